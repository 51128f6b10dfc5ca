"""Which runs of blocks become functions of their own?

LLVM's time and memory grow with the number of live values times the length of a function, and in a gradient every
residual is live at once. Code of that size waits for its instructions to be fetched, so a call now and then costs
little. What is measured is a loop's own code, or the function's, without the loops inside. Those run most, and LLVM
knows more of their pointers where they stand.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, Loop, has_loop
from enzyme_py.ir.edit import remove_unreachable, retarget, split_block, take_incoming
from enzyme_py.ir.function import Block, Function, clone_blocks, size_of, substitute
from enzyme_py.ir.ops import Alloca, Call, Instruction
from enzyme_py.ir.types import words
from enzyme_py.ir.values import Value
from enzyme_py.linear.program import Program, Routine, Settings
from enzyme_py.lower.frames import fixed_size
from enzyme_py.lower.pieces.outline import Run, outline

HUGE, LENGTH = 6000, 600
"""In instructions."""
MANY_LOOPS = 200
_LONGEST_DEAD_END = 30
_STAY = words("alloca invoke landingpad resume")
_OF_THE_FRAME = tuple(
    f"llvm.{name}"
    for name in words(
        "stack va_ lifetime. frameaddress returnaddress addressofreturnaddress sponentry eh. experimental."
    )
)


def cut_into_pieces(program: Program, settings: Settings) -> Program:
    """An inner derivative is cut as a part of the outer one."""
    pieces = (
        Routine(piece, is_rare=routine.is_rare)
        for routine in program.routines
        if not (settings.mode.nested or routine.in_lanes)
        for piece in _cut(routine.function, settings)
    )
    return replace(program, routines=(*program.routines, *pieces))


def _cut(function: Function, settings: Settings) -> list[Function]:
    if size_of(function.blocks) < HUGE or any(map(_jumps, function.instructions())):
        return []
    if has_loop(function) and not _huge_levels(Flow(function)):
        return []
    _shorten_blocks(function)
    flow = Flow(function)
    runs = [
        Run(run, list(_own_dead_ends(function, run, flow)), len({flow.loop_of[b] for b in run}) > 1)
        for run in list(_Runs(flow))
    ]
    remove_unreachable(function)
    return outline(function, flow, runs, settings) if runs else []


def _jumps(it: Instruction) -> bool:
    return it.op in ("callbr", "indirectbr") or (isinstance(it, Call) and "returns_twice" in it.details.attributes)


def _huge_levels(flow: Flow) -> set[Loop]:
    sizes = Counter[Loop]()
    for block, loop in flow.loop_of.items():
        sizes[loop] += len(block.instructions)
    return {loop for loop, size in sizes.items() if size >= HUGE}


def _shorten_blocks(function: Function) -> None:
    """So that a run need only end between blocks. The fixed slots get the entry block to themselves."""
    entry = function.entry
    slots = {it: None for it in entry.instructions if isinstance(it, Alloca) and fixed_size(it, function) is not None}
    entry.instructions = [*slots, *(it for it in entry.instructions if it not in slots)]
    step = max(1, LENGTH // 4)
    for block in list(function.blocks):
        start = len(slots) if block is entry else block.first_insertion + step
        for index in reversed(range(start, len(block.instructions) - (block is not entry), step)):
            rest = split_block(function, block, index)
            Builder(function, block).jump(rest)


def _can_move(block: Block) -> bool:
    return not any(it.op in _STAY or it.callee.startswith(_OF_THE_FRAME) for it in block.instructions)


def _is_short_dead_end(block: Block) -> bool:
    """Such as a failed test of bounds."""
    return block.terminator.op == "unreachable" and len(block.instructions) < _LONGEST_DEAD_END and _can_move(block)


def _own_dead_ends(function: Function, run: Sequence[Block], flow: Flow) -> Iterator[Block]:
    for block in run[:-1]:
        for end in (end for end in block.successors if end not in flow.loop_of):
            twin = clone_blocks([end], values := dict[Value, Value]())[end]
            substitute({values[phi]: take_incoming(phi, block) for phi in end.phis})
            retarget(block, end, twin)
            function.blocks.append(twin)
            yield twin


class _Runs:
    """Of blocks that are neighbours in the flow's order. Control enters only the first, and leaves only the last."""

    def __init__(self, flow: Flow) -> None:
        self._flow, self._huge = flow, _huge_levels(flow)
        self._rank = {block: k for k, block in enumerate(flow.order)}
        self._movable = {block for block in flow.order if self._is_cut(flow.loop_of[block]) and _can_move(block)}

    def _is_cut(self, loop: Loop) -> bool:
        """Among so many loops, none stands out."""
        around = (inner.parent for inner in loop.lineage())
        return loop in self._huge or any(it in self._huge and len(it.children) >= MANY_LOOPS for it in around if it)

    def __iter__(self) -> Iterator[list[Block]]:
        order, first = self._flow.order, 1
        while first < len(order):
            run = order[first : self._end(first)] if self._flow.loop_of[order[first]] in self._huge else []
            is_worth_it = size_of(run) > LENGTH // 8
            if is_worth_it:
                yield run
            first += len(run) if is_worth_it else 1

    def _end(self, first: int) -> int:
        flow, rank, end, size, least = self._flow, self._rank, first, 0, first
        for k in range(first, len(flow.order)):
            block = flow.order[k]
            sources = [rank[source] for source in flow.predecessors[block]] if k > first else []
            size += len(block.instructions)
            if block not in self._movable or size > 3 * LENGTH or min(sources, default=first) < first:
                break
            least = max([least, *(source + 1 for source in sources)])
            if least <= k:
                end = k + 1
                if size >= LENGTH:
                    break
            onwards = [rank[target] for target in flow.successors(block)]
            ends = (target for target in block.successors if target not in rank)
            if min(onwards, default=first) <= first or not all(map(_is_short_dead_end, ends)):
                break
            least = max([least, *onwards])
        return end
