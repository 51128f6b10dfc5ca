"""Inlines and simplifies a thunk and all that it calls."""

from dataclasses import replace

from enzyme_py.diagnostics import Location
from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.module import Module, rename_symbols
from enzyme_py.ir.ops import Call, Compare
from enzyme_py.ir.transfer import adopt, declare_from, scratch_module
from enzyme_py.ir.types import Type, words
from enzyme_py.ir.values import Value
from enzyme_py.llvm.simplify import simplify
from enzyme_py.options import Optimisation
from enzyme_py.prepare.canonical import canonicalise
from enzyme_py.prepare.clone import KEPT_METADATA, UNLOCATED, Cloner, Original
from enzyme_py.prepare.edits import fftw, hashbrown, openmp, threads
from enzyme_py.prepare.edits.expand import expand_intrinsics
from enzyme_py.prepare.equalities import spell_out_equalities
from enzyme_py.prepare.inlining import Inliner, Inlining
from enzyme_py.prepare.lifetimes import note_lifetimes
from enzyme_py.prepare.unroll import mark_small_nests
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Does
from enzyme_py.rules.threads import is_task

Functions = dict[str, Function]
"""By name, the root first."""

_HINTS = words("lifetime.start lifetime.end assume experimental.noalias.scope.decl invariant.start invariant.end")


def simplified(functions: Functions, cloner: Cloner, inlining: Inlining) -> Functions:
    """Calls that simplification makes direct are inlined in a further round."""
    while True:
        functions = _round(functions, cloner, inlining)
        if not redirect_all(functions, cloner, inlining.targets):
            return functions


def unrolled(functions: Functions, cloner: Cloner, inlining: Inlining) -> Functions:
    def is_plain(call: Call) -> bool:
        effect = cloner.calls.of(call)
        return effect.is_on_registers or effect.does in (Does.COPY, Does.FILL) or call.callee in cloner.ties.hidden

    has_marks = cloner.book.options.allows(Optimisation.UNROLL) and mark_small_nests(functions.values(), is_plain)
    return simplified(functions, cloner, inlining) if has_marks else functions


def redirect_all(functions: Functions, cloner: Cloner, targets: set[str]) -> bool:
    found = []
    for function in functions.values():
        found += cloner.redirect(function, Original("", function.is_frozen, bool(function.rule_of)))
    targets.update(found)
    return bool(found)


def _round(functions: Functions, cloner: Cloner, inlining: Inlining) -> Functions:
    module, root = cloner.book.module, next(iter(functions))

    def body(name: str) -> Function:
        return functions[name] if name in functions else cloner.clone(name)

    def callees(name: str) -> list[str]:
        return [i.callee for i in body(name).instructions() if i.callee in cloner.originals]

    bodies = {name: body(name) for name in reachable([root], callees)}
    if any(map(is_task, bodies)):
        threads.refuse_messages(bodies)
        bodies = {name: threads.without_catch(function) for name, function in bodies.items()}
    inliner = Inliner(bodies, cloner, inlining)
    scratch, pinned = scratch_module(module), {root, *inliner.apart}
    for name, function in bodies.items():
        attributes = function.attributes.without("alwaysinline", "noinline")
        attributes |= "alwaysinline" if name in inliner.chosen else "noinline" if name in inliner.apart else NONE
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
