"""One iteration of a reverse loop, as a graph of values with no memory between them.

The graph's instructions are copies that stand in no block, so a loop that is examined and left has not changed.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise

from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Loop, reachable
from enzyme_py.ir.function import Block
from enzyme_py.ir.ops import PURE_OPS, Alloca, Call, Compare, Instruction, Load, Phi, inputs_of
from enzyme_py.ir.types import DOUBLE, FLOAT, I1, VOID
from enzyme_py.ir.values import Argument, Constant, Int, Value, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import (
    Accumulate,
    Add,
    Address,
    Choose,
    Convert,
    Linear,
    LinearLoad,
    Negate,
    Scale,
    ShadowAccess,
    Sharing,
)
from enzyme_py.linear.program import Routine, Settings
from enzyme_py.optimise.places import MOST_TESTS
from enzyme_py.optimise.streams import Stream, find_streams, rivals
from enzyme_py.optimise.strips.elements import Elements


@dataclass(eq=False)
class Cell:
    """An adjoint that lasts from one iteration to the next: in a stack slot, or at a fixed place in a shadow."""

    home: Alloca | ShadowAccess
    start: Argument
    end: Value

    def read(self, build: Builder, at: Address | None) -> Value:
        return linear.load(build, self.start.type, at) if at else build.load(self.start.type, self.home)

    def write(self, build: Builder, at: Address | None, value: Value) -> None:
        if at:
            linear.store(build, value, at)
        else:
            build.store(value, self.home)

    def add(self, build: Builder, at: Address | None, value: Value) -> None:
        if at:
            linear.accumulate(build, value, at)
        else:
            self.write(build, at, linear.add(build, self.read(build, at), value))


@dataclass
class Body:
    loop: Loop
    streams: list[Stream]
    """Of the loop's own instructions."""
    spans: dict[Stream, list[Stream]]
    """The accesses of each stream, grouped by which are neighbours within one iteration."""
    flags: dict[Value, bool]
    """What each must be for the graph to be right: it has no access that is idle."""
    copies: dict[Value, Value] = field(default_factory=dict)
    originals: dict[Value, Instruction] = field(default_factory=dict)
    rising: dict[Value, bool] = field(default_factory=dict)
    """Of each access that moves by its own size: whether its address rises with the iteration that is reversed."""
    conditions: list[Value] = field(default_factory=list)
    """For an iteration to take the main path. Each may be computed only if those before it hold."""
    cells: list[Cell] = field(default_factory=list)
    writes: list[ShadowAccess] = field(default_factory=list)
    """In their order, and without those of cells. No load needs what one of them has written."""


def read_body(routine: Routine, loop: Loop, slots: Mapping[Instruction, Alloca], settings: Settings) -> Body | None:
    """If the iterations meet only in cells, given that they take the main path and that rival streams lie apart."""
    blocks = _main_path(loop, lambda it: it in slots or _is_supported(it, settings))
    if blocks is None:
        return None
    instructions = [it for block in blocks for it in _work_of(block)]
    if not all(_steps_by_itself(phi, loop) for phi in loop.header.phis):
        return None
    accesses = [it for it in instructions if isinstance(it, ShadowAccess)]
    flags = {it.at.active: it.sharing is not Sharing.FALLBACK for it in accesses}
    if any(loop.defines(flag) for flag in flags):
        return None
    varying: set[Value] = set(loop.header.phis)
    for it in instructions:
        if it in slots or isinstance(it, Linear) or varying.intersection(it.operands):
            varying.add(it)
    addresses = Addresses(loop, varying.__contains__)
    streams = find_streams((it for it in accesses if flags[it.at.active]), addresses)
    # A cell's address is needed before the loop.
    if any(it.operands[-1] in varying for stream in streams if stream.stride == 0 for it in stream.offsets):
        return None
    if len(rivals(streams)) > MOST_TESTS or not all(_can_wait(stream, routine) for stream in streams):
        return None
    body = Body(loop, streams, {stream: _neighbours(stream, loop) for stream in streams}, flags)
    _copy(body, instructions, slots, addresses, Elements(routine.function))
    for block, following in pairwise(blocks):
        if choice := block.terminator.operands[:1]:
            body.conditions.append(_leads_to(following, block.terminator, body.copies.get(choice[0], choice[0])))
    needed = reachable(body.conditions, lambda v: () if isinstance(v, Instruction) and v.is_placed else inputs_of(v))
    return None if any(cell.start in needed for cell in body.cells) else body


def _work_of(block: Block) -> list[Instruction]:
    return block.instructions[block.after_phis : -1]


def _main_path(loop: Loop, is_supported: Callable[[Instruction], bool]) -> list[Block] | None:
    """The one with most to do. The others tend to handle a failure, or to make room in a container."""
    best: dict[Block, tuple[int, list[Block]]] = {loop.header: (0, [])}
    for block in loop.blocks:
        work = _work_of(block)
        is_plain = block.terminator.op in ("br", "switch") and (block is loop.header or not block.phis)
        if block in best and is_plain and all(map(is_supported, work)):
            size, path = best[block][0] + sum(isinstance(it, Linear) for it in work), [*best[block][1], block]
            if block is loop.latch:
                return path
            for following in block.successors:
                if following not in best or size > best[following][0]:
                    best[following] = size, path
    return None


def _leads_to(following: Block, branch: Instruction, choice: Value) -> Instruction:
    """The reverse sweep's switches go to the target whose number they are given."""
    number = branch.targets.index(following)
    test = Compare("icmp", I1, [choice, Int(choice.type, number if branch.op == "switch" else 1 - number)])
    test.predicate = "eq"
    return test


def _is_supported(it: Instruction, settings: Settings) -> bool:
    if isinstance(it, ShadowAccess):
        return it.moved in (FLOAT, DOUBLE) and len(it.at.shadows) == 1 and not it.writes
    if isinstance(it, Linear):
        return isinstance(it, linear.ARITHMETIC) and all(value.type in (FLOAT, DOUBLE) for value in (it, *it.tangents))
    if isinstance(it, Load):
        return not it.flags and not it.ordering
    return it.op in PURE_OPS or (isinstance(it, Call) and settings.calls.of(it).is_pure)


def _steps_by_itself(phi: Phi, loop: Loop) -> bool:
    """As the count of turns does, and the pointer to a record of the tape."""
    step = phi.incoming(loop.latch)
    return isinstance(step, Instruction) and all(v is phi or isinstance(v, Constant) for v in step.operands)


def _can_wait(stream: Stream, routine: Routine) -> bool:
    """Whether a strip may load from it first, and write to it last."""
    pairs = [
        (first, second, here == there and first.moved == second.moved)
        for (first, here), (second, there) in combinations(stream.offsets.items(), 2)
        if stream.is_affine and here < there + second.moved.size and there < here + first.moved.size
    ]
    if not all(is_same for _, _, is_same in pairs):
        return False
    if stream.stride == 0:
        return not (stream.ties_iterations and any(routine.is_contested(it.objects) for it in stream.offsets))
    reads_back = (not isinstance(first, LinearLoad) and isinstance(second, LinearLoad) for first, second, _ in pairs)
    return not stream.ties_iterations and not any(reads_back)


def _neighbours(stream: Stream, loop: Loop) -> list[Stream]:
    addresses, groups = Addresses(loop, lambda _: False), defaultdict[Hashable, Stream](Stream)
    for it in stream.offsets:
        form = addresses.of(it.operands[-1])
        groups[form.base if form else it].offsets[it] = it.offset + (form.offset if form else 0)
    return list(groups.values())


def _copy(
    body: Body,
    instructions: Iterable[Instruction],
    slots: Mapping[Instruction, Alloca],
    addresses: Addresses,
    elements: Elements,
) -> None:
    copies, cells = body.copies, dict[Hashable, Cell]()
    fixed = {it: (stream, at) for stream in body.streams if stream.stride == 0 for it, at in stream.offsets.items()}
    for it in instructions:
        operands = [copies.get(value, value) for value in it.operands]
        if isinstance(it, ShadowAccess) and not body.flags[it.at.active]:
            copies[it] = zero(it.moved)
        elif home := slots.get(it) or (it.copy(operands) if isinstance(it, ShadowAccess) and it in fixed else None):
            key = fixed[it] if isinstance(it, ShadowAccess) else home
            if key not in cells:
                start = Argument(home.element if isinstance(home, Alloca) else home.moved)
                cells[key] = Cell(home, start, start)
            cell = cells[key]
            if it.type != VOID:
                copies[it] = cell.end
            else:
                cell.end = _sum(cell.end, operands[0]) if isinstance(it, Accumulate) else operands[0]
        else:
            twin = _simplified(it, operands) if isinstance(it, Linear) else elements.simplified(it.copy(operands))
            copies[it] = twin
            body.originals.setdefault(twin, it)
            if isinstance(it, (Load, ShadowAccess)):
                form = addresses.of(it.operands[-1])
                moved = it.type if it.type != VOID else it.operands[0].type
                if form and form.stride in (moved.size, -moved.size):
                    body.rising[twin] = form.stride < 0
            if isinstance(twin, ShadowAccess) and it.type == VOID:
                body.writes.append(twin)
    body.cells = list(cells.values())


def _sum(left: Value, right: Value) -> Value:
    return right if linear.is_zero(left) else left if linear.is_zero(right) else Add(Add.OP, left.type, [left, right])


def _simplified(it: Instruction, operands: Sequence[Value]) -> Value:
    """A cell that was cleared earlier in the iteration gives zeros."""
    if isinstance(it, Add):
        return _sum(*operands)
    twin = it.copy(operands)
    is_nothing = isinstance(twin, (Scale, Negate, Choose, Convert)) and all(map(linear.is_zero, twin.tangents))
    return zero(it.type) if is_nothing else twin
