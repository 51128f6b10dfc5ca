"""What does the solver of a declared solve do, besides finding the solution?

It runs without derivatives, on a copy of the unknowns. Any other float that it leaves would pass for a constant, so it
must not reach an output. The exception is the residual's own scratch, which the solve fills once more at the end.
"""

from collections.abc import Collection, Iterator

from enzyme_py.analysis.activity.floats import Activity, Transfer
from enzyme_py.analysis.activity.losses import writes_that_matter
from enzyme_py.analysis.activity.shadows import Shadows
from enzyme_py.analysis.activity.taint import holds_floats
from enzyme_py.analysis.errors import locate
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.analysis.memory.points_to import Memory
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Instruction, Load, Store
from enzyme_py.ir.storage import Offsets
from enzyme_py.ir.values import Int, Value
from enzyme_py.rules import solvers
from enzyme_py.rules.builtins import place_of


def _with_callees(code: Collection[Instruction], activity: Activity) -> set[Instruction]:
    """Leaves out what runs without derivatives, unless `code` does."""
    functions = activity.memory.functions

    def called(it: Instruction) -> Iterator[Instruction]:
        if it.callee in functions and (it in activity.frozen or not functions[it.callee].is_frozen):
            yield from activity.instructions(functions[it.callee])

    return set(reachable(code, called))


def _code_of(solver: Function, activity: Activity) -> set[Instruction]:
    return _with_callees(list(activity.instructions(solver)), activity)


def _rest_of_solve(call: Call, activity: Activity) -> set[Instruction]:
    def following(it: Instruction) -> list[Instruction]:
        if it.callee.startswith(solvers.CLOSE):
            return []
        if it is it.block.terminator:
            return [block.instructions[0] for block in (it.targets[:1] if it.op == "invoke" else it.targets)]
        return [it.block.instructions[it.block.instructions.index(it) + 1]]

    return _with_callees(reachable(list[Instruction]([call]), following), activity)


def _is_its_own(target: Object, code: Collection[Instruction]) -> bool:
    return target.site in code and not target.is_merged


def _places(write: Transfer, memory: Memory) -> dict[Object, Offsets]:
    """After any indirect call, a pointer of ours may also seem to be a library's. That is not held against a write."""
    places = memory.places(write.instruction, write.pointer)
    return {target: at for target, at in places.items() if target is not memory.world} or places


def _is_overwritten(
    write: Transfer, later: Collection[Transfer], code: Collection[Instruction], memory: Memory
) -> bool:
    """Whether the same statement of the user's writes the same places later, apart from the solver's own memory."""
    statement = place_of(write.instruction.location)
    twins = [
        memory.places(it.instruction, it.pointer) for it in later if place_of(it.instruction.location) == statement
    ]

    def is_alike(one: Offsets, other: Offsets) -> bool:
        """LLVM may have unrolled only one of the two."""
        return one == other if one.stride == other.stride else one.overlaps(write.size, other, None)

    return all(
        _is_its_own(target, code) or any(target in twin and is_alike(at, twin[target]) for twin in twins)
        for target, at in _places(write, memory).items()
    )


def _lasting_floats(call: Call, activity: Activity) -> list[Transfer]:
    memory, rest = activity.memory, _rest_of_solve(call, activity)
    code = _code_of(memory.functions[call.callee], activity)
    read = (target for it in activity.reads if it.instruction in code for target in memory.targets(it.pointer))
    if not any(target in activity.varied for target in (*read, *memory.reach(call.arguments))):
        return []
    writes, later = ([write for write in activity.writes if write.instruction in part] for part in (code, rest))
    lasting = {write for write in writes if not _is_overwritten(write, later, code, memory)}
    sources = (memory.transits.get(write.instruction) or memory.register(write.value) for write in lasting)
    handed_out = reachable((target for source in sources for target in source.pointees()), Object.pointees)
    lasting.update(write for write in writes if any(target in handed_out for target in _places(write, memory)))
    return [write for write in writes if write in lasting and _has_floats(write, activity)]


def solvers_other_results(activity: Activity) -> Iterator[Diagnostic]:
    calls = (call for function in activity.live if not function.is_frozen for call in activity.calls(function))
    for call in (call for call in calls if solvers.is_solver(call.callee)):
        lasting = {write: _places(write, activity.memory) for write in _lasting_floats(call, activity)}
        for it in writes_that_matter(lasting, activity):
            yield Diagnostic(
                "solver-result",
                "a solver stores a number here that is not its solution, and that would have no derivative",
                locate(it),
                help="compute it from the solution after the solve, or make it one of the unknowns; "
                "if this is scratch, give the solver memory that has no shadow and that nothing else uses",
            )


def _has_floats(write: Transfer, activity: Activity) -> bool:
    layout, places = activity.memory.layout(write.value), activity.memory.places(write.instruction, write.pointer)
    is_untyped = not (layout.integers or layout.pointers)
    return bool(layout.floats) or (is_untyped and any(holds_floats(o, at, write.size) for o, at in places.items()))


def appending_residuals(shadows: Shadows) -> Iterator[Diagnostic]:
    """The products with the Jacobian run the residual unseen, so a list that it lengthens would outgrow its shadow."""
    activity, memory = shadows.activity, shadows.memory
    calls = (call for function in activity.live for call in activity.calls(function))
    for call in (call for call in calls if call.callee.startswith(solvers.OPEN) and call not in activity.frozen):
        data = memory.reach(call.arguments) | reachable(memory.symbols.values(), Object.pointees)
        rest = _rest_of_solve(call, activity)
        for store in (write.instruction for write in activity.writes if write.instruction in rest):
            if isinstance(store, Store) and _moves_on(store, shadows) and data.keys() & memory.targets(store.address):
                message = "the residual of a solve appends to a list that outlasts it, and runs many times"
                way_out = "use a local list, or append after the solve"
                yield Diagnostic("unsupported", message, locate(store), help=way_out)


def _moves_on(store: Store, shadows: Shadows) -> bool:
    """Whether this is the `++` of `*end++ = x` or `list[count++] = x`, for a list that has a shadow."""
    step, memory = store.value, shadows.memory
    if not (
        isinstance(step, Instruction) and step.op in ("add", "getelementptr") and isinstance(step.operands[-1], Int)
    ):
        return False
    old = step.operands[0]
    if not (isinstance(old, Load) and memory.targets(old.address) == memory.targets(store.address)):
        return False
    uses = reachable(list[Value]([old]), lambda v: (u for u in v.users if u.op in ("sext", "zext", "getelementptr")))
    return any(isinstance(u, Store) and u.address is v and shadows.needs_shadow(v) for v in uses for u in v.users)


def _is_quiet(solver: Function, shadows: Shadows) -> bool:
    """Whether it leaves alone all the pointers that shadows repeat."""
    activity, memory = shadows.activity, shadows.memory
    code = _code_of(solver, activity)

    def is_shared(target: Object) -> bool:
        return target in shadows.shadowed and not _is_its_own(target, code)

    changed = [w.pointer for w in activity.writes if w.instruction in code and memory.layout(w.value).pointers]
    changed += [pointer for call, pointer in shadows.frees.items() if call in code]
    return not any(is_shared(target) for pointer in changed for target in memory.targets(pointer))


def outside_quiet_solvers(shadows: Shadows) -> list[Function]:
    """The live functions, less those that only run in a solver which needs no shadows. That one then needs no tape."""
    activity, functions = shadows.activity, shadows.memory.functions
    quiet = {f.name for f in activity.live if solvers.is_solver(f.name) and _is_quiet(f, shadows)}

    def callees(name: str) -> Iterator[str]:
        return (
            it.callee for it in activity.calls(functions[name]) if it.callee in functions and it.callee not in quiet
        )

    followed = reachable([activity.live[0].name], callees)
    return [function for function in activity.live if function.name in followed]
