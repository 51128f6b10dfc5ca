"""Keeps the memory graph small where records point at one another in every way, as in a pool or a hash table.

The solver's work grows with the cube of the number of objects that one pointer may lead to. Once it passes a limit, the
objects that such pointers cannot tell apart become one, and the solver starts again. That only loses precision.
Where even that would not do, the records are taken for a web (`web.py`).
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from enzyme_py.analysis.memory.graph import Object, Overworked
from enzyme_py.analysis.memory.points_to import Memory, Merged, Parameter
from enzyme_py.analysis.memory.web import Web, WebSolver
from enzyme_py.ir import limits
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.storage import Origin
from enzyme_py.ir.types import PTR, FloatType
from enzyme_py.rules.calls import Calls, Does

_LEAST_WORK, _WORK_FOR_AN_INSTRUCTION = 100_000, 30
_MOST_TARGETS = 8


def build_memory(functions: Mapping[str, Function], parameters: Sequence[Parameter], calls: Calls) -> Memory:
    if memory := _build(functions, parameters, calls, lambda _: False):
        return memory
    help = "build records that point at one another inside the function, and hand it only numbers; see `docs/webs.md`"
    raise limits.exceeded("following the pointers takes too many steps", limits.POINTER_STEPS, help=help)


def build_unless_tangled(
    functions: Mapping[str, Function], parameters: Sequence[Parameter], calls: Calls
) -> Memory | None:
    """Once a costly graph has lost the fields of its records, more steps would give little more than a web does."""
    return _build(functions, parameters, calls, lambda memory: any(map(_is_tangled, memory.solver.objects)))


def _build(
    functions: Mapping[str, Function], parameters: Sequence[Parameter], calls: Calls, gives_up: Callable[[Memory], bool]
) -> Memory | None:
    memory = Memory(functions, parameters, calls, merged := Merged())
    work = first = _allowance(functions)
    while True:
        try:
            memory.solve(work)
        except Overworked:
            if gives_up(memory):
                return None
            more = _merged(memory, merged) if _may_merge(functions) else merged
            if more != merged:
                memory = Memory(functions, parameters, calls, merged := more)
            elif (work := 2 * work) > first + limits.POINTER_STEPS:
                return None
        else:
            return memory


def build_web(
    functions: Mapping[str, Function], parameters: Sequence[Parameter], calls: Calls, tables: Collection[str]
) -> Memory | None:
    """None if the caller could see into it. The solver starts again until it knows all members from the start."""
    merged = Merged(web=Web(frozenset(tables)))
    while True:
        memory = Memory(functions, parameters, calls, merged)
        try:
            memory.solve(_allowance(functions) + limits.POINTER_STEPS)
        except Overworked:
            return None
        solver = memory.solver
        assert isinstance(solver, WebSolver)
        if not solver.is_hidden():
            return None
        if (web := solver.found()) == merged.web:
            return memory
        heap = [o for o in solver.members if o.origin is Origin.HEAP and _may_merge(functions)]
        roots = frozenset(o.root.name for o in solver.members if o.origin is Origin.LOADED)
        merged = Merged(_leaders([heap] if heap else [], memory), roots, web)


def rebuilt(memory: Memory, parameters: Sequence[Parameter]) -> Memory:
    """After a small change to the code or the parameters."""
    subject = (memory.functions, parameters, memory.calls)
    return (build_web(*subject, memory.web.tables) if memory.web else None) or build_memory(*subject)


def _allowance(functions: Mapping[str, Function]) -> int:
    size = sum(len(block.instructions) for function in functions.values() for block in function.blocks)
    return _LEAST_WORK + _WORK_FOR_AN_INSTRUCTION * size


def _is_tangled(target: Object) -> bool:
    """Whether it leads to itself from words that seem to be anywhere in it, and to hold floats too."""
    loops = [cell for cell, held in target.cells.items() if 0 < cell.stride <= PTR.size and target in held]
    return bool(loops) and any(isinstance(fact.type, FloatType) and fact.at.stride for fact in target.facts.values())


def _may_merge(functions: Mapping[str, Function]) -> bool:
    """An object of a parallel region is one thread's own, so it can stand for no other."""
    return not any(function.is_region for function in functions.values())


def _merged(memory: Memory, before: Merged) -> Merged:
    """Arrays of numbers stay apart, since their types and activity would mix."""
    cells = (cell for region in memory.registers for cell in region.cells.values() if len(cell) > 1)
    holders = ([o for o in cell if o.origin in (Origin.HEAP, Origin.LOADED) and o.cells] for cell in cells)
    crowds = [crowd for crowd in holders if len(crowd) > _MOST_TARGETS or any(o.is_merged for o in crowd)]
    roots = (o.root.name for crowd in crowds for o in crowd if o.origin is Origin.LOADED)
    heaps = ([o for o in crowd if o.origin is Origin.HEAP] for crowd in crowds)
    return Merged(_leaders(filter(None, heaps), memory), before.roots.union(roots))


def _leaders(groups: Iterable[Sequence[Object]], memory: Memory) -> dict[Instruction, Instruction]:
    """For each allocation, the one whose object it shares. That is a `realloc`, if there is one among them."""
    partners, sites = defaultdict[Object, set[Object]](set), defaultdict[Object, list[Instruction]](list)
    for first, *others in groups:
        partners[first].update(others)
        for other in others:
            partners[other].add(first)
    for site, target in memory.allocations.items():
        sites[target].append(site)
    leaders: dict[Instruction, Instruction] = {}
    for target, own in sites.items():
        if own[0] not in leaders:
            members = reachable([target], partners.__getitem__)
            together = [site for site, member in memory.allocations.items() if member in members]
            leader = max(together, key=lambda site: memory.calls.of(site).does is Does.REALLOCATE)
            leaders |= dict.fromkeys(together, leader)
    return {site: leader for site, leader in leaders.items() if site is not leader}
