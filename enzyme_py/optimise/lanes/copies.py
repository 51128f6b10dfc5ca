"""Rewrites a copy of floats into the function's own memory as loads and stores, which can run in lanes."""

from collections.abc import Sequence

from enzyme_py.analysis.integers import multiple_of
from enzyme_py.analysis.loops.induction import inductions
from enzyme_py.ir.builder import TRUE, Builder
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.edit import split_block
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.ops import Instruction, alignment_of
from enzyme_py.ir.storage import Access, may_be_same
from enzyme_py.ir.types import I64, Type
from enzyme_py.ir.values import Value
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Address, ShadowCopy
from enzyme_py.linear.program import Program, Routine, Settings
from enzyme_py.optimise.lanes.choose import suits_lanes
from enzyme_py.optimise.lanes.sums import find_sums
from enzyme_py.rules.calls import Does


def expand_copies(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    """Only inside loops whose registers carry nothing but sums."""
    if not suits_lanes(routine, settings):
        return [routine]
    flow = Flow(routine.function)
    copies = [it for it in flow.top.instructions() if settings.calls.of(it).does is Does.COPY]
    around = {loop for it in copies for loop in flow.loop_of[it.block].lineage()}
    sums = {loop for loop in around if find_sums(loop, inductions(loop), lambda it: bool(it.type.size))}
    for copy in [it for it in copies if not sums.isdisjoint(flow.loop_of[it.block].lineage())]:
        if element := _element_of(copy):
            _expand(routine.function, copy, element)
    return [routine]


def _element_of(copy: Instruction) -> Type | None:
    (to, _, size) = copy.operands[:3]
    targets = list(copy.operands[0].points_to)
    sources = copy.reads.objects if copy.reads else []
    if len(targets) != 1 or not targets[0].is_own or not (element := targets[0].element) or not sources:
        return None
    may_overlap = any(o is targets[0] or may_be_same(o, targets[0], frozenset()) for o in sources)
    is_whole = alignment_of(copy, to) >= element.size and multiple_of(size) % element.size == 0
    return element if is_whole and not may_overlap else None


def _expand(function: Function, copy: Instruction, element: Type) -> None:
    (to, source, size), block = copy.operands[:3], copy.block
    assert copy.reads and copy.writes
    # A short copy has linear loads and stores instead, which stay as they are.
    following = block.instructions[block.instructions.index(copy) + 1 :]
    after = next(it for it in following if it.op not in ("getelementptr", "zext", "select"))
    shadows = after if isinstance(after, ShadowCopy) and after.size is size else None
    rest = split_block(function, block, block.instructions.index(shadows or copy))
    erase([copy, shadows or copy])
    build = Builder(function, block)
    build.location = copy.location

    def address(pointer: Value, index: Value) -> Value:
        found = build.index(element, pointer, index, "inbounds")
        found.points_to = pointer.points_to
        return found

    with build.repeat(build.binary("udiv", build.resize(size, I64), element.size)) as k:
        load = build.load(element, read := address(source, k), alignment_of(copy, source))
        store = build.store(load, written := address(to, k))
        load.reads, store.writes = Access.anywhere_in(copy.reads.objects), Access.anywhere_in(copy.writes.objects)
        if shadows:
            target, origin = build.index(element, shadows.to, k), build.index(element, shadows.source, k)
            target.mirrors, origin.mirrors = written, read
            tangent = linear.load(build, element, Address(shadows.is_active, [origin], 0, 1, copy.reads.objects))
            linear.store(build, tangent, Address(TRUE, [target], 0, 1, copy.writes.objects))
    build.jump(rest)
