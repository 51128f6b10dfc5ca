"""Inlines and simplifies a thunk and all that it calls."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from enzyme_py.diagnostics import Location
from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.cfg import components, reachable
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.module import Module, rename_symbols
from enzyme_py.ir.ops import Call, Compare
from enzyme_py.ir.transfer import adopt, declare_from, scratch_module
from enzyme_py.ir.types import IntType, Type, words
from enzyme_py.ir.values import Value
from enzyme_py.llvm.simplify import simplify
from enzyme_py.options import Optimisation
from enzyme_py.prepare.canonical import canonicalise
from enzyme_py.prepare.clone import KEPT_METADATA, UNLOCATED, Cloner, Original
from enzyme_py.prepare.dispatch import indirect_calls
from enzyme_py.prepare.edits import fftw, hashbrown, openmp, threads
from enzyme_py.prepare.edits.expand import expand_intrinsics
from enzyme_py.prepare.equalities import spell_out_equalities
from enzyme_py.prepare.lifetimes import note_lifetimes
from enzyme_py.prepare.ties import is_equality
from enzyme_py.prepare.unroll import mark_small_nests
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Does
from enzyme_py.rules.threads import is_task

Functions = dict[str, Function]
"""By name, the root first."""

_BUDGET = 30_000
"""Instructions that inlining may add, not counting the memory traffic and calls that simplification removes."""
_LIMITS = (1 << 30, 5000, 1000, 200, 40)
_LARGEST_PREDICATE = 200
_FREE = words("alloca load store call br ret getelementptr")
_HINTS = words("lifetime.start lifetime.end assume experimental.noalias.scope.decl invariant.start invariant.end")


def simplified(functions: Functions, cloner: Cloner, targets: set[str], is_web: bool = False) -> Functions:
    """Calls that simplification makes direct are inlined in a further round.

    `targets` gathers the functions that were first called indirectly. Those that make indirect calls themselves are
    not inlined, or recursion through a pointer would be unrolled for ever. In a web none of them is, and of the
    others only the small ones.
    """
    while True:
        functions = _round(functions, cloner, targets, is_web)
        if not redirect_all(functions, cloner, targets):
            return functions


def unrolled(functions: Functions, cloner: Cloner, targets: set[str]) -> Functions:
    def is_plain(call: Call) -> bool:
        effect = cloner.calls.of(call)
        return effect.is_on_registers or effect.does in (Does.COPY, Does.FILL) or call.callee in cloner.ties.hidden

    has_marks = cloner.book.options.allows(Optimisation.UNROLL) and mark_small_nests(functions.values(), is_plain)
    return simplified(functions, cloner, targets) if has_marks else functions


def redirect_all(functions: Functions, cloner: Cloner, targets: set[str]) -> bool:
    found = []
    for function in functions.values():
        found += cloner.redirect(function, Original("", function.is_frozen, bool(function.rule_of)))
    targets.update(found)
    return bool(found)


def _round(functions: Functions, cloner: Cloner, targets: set[str], is_web: bool) -> Functions:
    module, root = cloner.book.module, next(iter(functions))
    calls: dict[str, list[str]] = {}

    def body(name: str) -> Function:
        return functions[name] if name in functions else cloner.clone(name)

    def callees(name: str) -> list[str]:
        calls[name] = [i.callee for i in body(name).instructions() if i.callee in cloner.originals]
        return calls[name]

    bodies = {name: body(name) for name in reachable([root], callees)}
    if any(map(is_task, bodies)):
        threads.refuse_messages(bodies)
        bodies = {name: threads.without_catch(function) for name, function in bodies.items()}
    indirect = {name for name, function in bodies.items() if indirect_calls(function)}
    apart = {name for name in targets & set(bodies) if is_web or indirect & set(reachable([name], calls.__getitem__))}
    apart |= {name for name, function in bodies.items() if function.is_region}
    apart |= indirect - {root} if is_web else set()
    predicates = {name for name, function in bodies.items() if _tells_of_a_tie(function, calls, bodies, cloner)}
    if Optimisation.INLINE in cloner.book.options.disabled:
        apart |= set(bodies) - {root, *calls[root], *predicates}
    inlined = _choose_inlined(bodies, calls, apart, predicates, _LIMITS[-1:] if is_web else _LIMITS)
    scratch, pinned = scratch_module(module), {root, *apart}
    for name, function in bodies.items():
        attributes = function.attributes.without("alwaysinline", "noinline")
        attributes |= "alwaysinline" if name in inlined else "noinline" if name in apart else NONE
        # Interprocedural optimisation would move floats across the boundary of an inactive function.
        if function.is_frozen or function.rule_of:
            pinned.add(name)
        scratch.define(replace(function, attributes=attributes, linkage=() if name in pinned else ("internal",)))
    declare_from(scratch, module, [s for name in bodies for s in scratch.references(name)])
    cloner.ties.declare(scratch)
    text = simplify(str(scratch), cloner.book.target.plain_processor, rounds=2)
    result = Module(text)
    names = {name: module.fresh_name("enzyme.table") for name in result.variables if name not in scratch.variables}
    # LLVM may have changed the parameters of the others, so they are no longer what their names stand for.
    names |= {name: cloner.rename(name) for name in bodies if name not in pinned and result.has_body(name)}
    result = Module(rename_symbols(text, names)) if names else result
    new = [name for name in (*result.variables, *result.functions) if name not in module]
    adopt(module, result, [name for name in new if not result.has_body(name) and name not in cloner.ties.hidden])
    parsed: Functions = {}

    def parse(name: str) -> list[str]:
        parsed[name] = result.parse(name)
        parsed[name].generated, parsed[name].linkage = True, ("internal",)
        for it in parsed[name].instructions():
            if isinstance(it, Compare) and it.op == "fcmp":
                it.is_users = True  # all others are hidden, so LLVM has made it of a test on bits
            if it.metadata:
                it.metadata = {kind: node for kind, node in it.metadata.items() if kind in KEPT_METADATA}
        return [i.callee for i in parsed[name].instructions() if result.has_body(i.callee)]

    return {name: parsed[name] for name in reachable([root], parse)}


def _tells_of_a_tie(function: Function, calls: dict[str, list[str]], bodies: Functions, cloner: Cloner) -> bool:
    """Whether its integer result may be that of an equality of floats. Such a test must stand beside its arms."""
    if not isinstance(function.result, IntType):
        return False
    names = reachable([function.name], lambda name: (n for n in calls[name] if isinstance(bodies[n].result, IntType)))
    hidden = (cloner.ties.hidden.get(it.callee) for name in names for it in bodies[name].instructions())
    return any(it and is_equality(it) for it in hidden)


def _choose_inlined(
    bodies: Functions, calls: dict[str, list[str]], apart: set[str], wanted: set[str], limits: Sequence[int]
) -> set[str]:
    """All that the budget allows: inlining is what keeps one caller's pointers apart from another's."""
    root, groups = next(iter(bodies)), components(bodies, calls.__getitem__)
    features = bodies[root].attributes.features
    allowed = {
        g[0] for g in groups if len(g) == 1 and g[0] not in calls[g[0]] and bodies[g[0]].attributes.features <= features
    }
    own = {name: 1 + sum(i.op not in _FREE for i in function.instructions()) for name, function in bodies.items()}
    sites = Counter(callee for callees in calls.values() for callee in callees)
    for limit in limits:
        size, inlined = dict[str, int](), set[str]()
        for name in (name for group in groups for name in group):
            size[name] = own[name] + sum(size[callee] for callee in calls[name] if callee in inlined)
            is_small = size[name] <= max(limit, _LARGEST_PREDICATE * (name in wanted))
            if name in allowed and name != root and name not in apart and (is_small or sites[name] == 1):
                inlined.add(name)
        if sum(size[name] for name in bodies if name not in inlined) <= sum(own.values()) + _BUDGET:
            break
    return inlined


def finished_copies(functions: Functions, record: Type | None, cloner: Cloner, twins: dict[Value, Value]) -> Functions:
    """Copies in the form that analysis takes. `twins` receives the copy of each instruction."""
    finished, has_tasks = {}, any(map(is_task, functions))
    for name, function in functions.items():
        finished[name] = function = function.clone(name, twins)
        spell_out_equalities(function, cloner.ties.reveal(function))
        note_lifetimes(function)
        erase([i for i in function.instructions() if intrinsic_name(i.callee) in _HINTS])
        expand_intrinsics(function)
        for instruction in function.instructions():
            instruction.location = _located(instruction.location, cloner)
            if isinstance(instruction, Call) and instruction.details.tail:
                instruction.details = replace(instruction.details, tail="")
        if has_tasks:
            threads.stop_at_unknown_targets(function)
        hashbrown.separate_control_bytes(function)
        fftw.find_planned_arrays(function, cloner.calls, is_root=len(finished) == 1)
        canonicalise(function)
    finished = threads.as_crew(finished, record, cloner.book.module)
    openmp.mark_synchronisation(finished)
    return finished


def _located(location: Location | None, cloner: Cloner) -> Location | None:
    if location and location.file == UNLOCATED:
        return cloner.unlocated[location.line - 1] if location.line else None
    return location
