"""The control flow of the reverse sweep: which blocks it visits, and which primal values steer it.

The values that it adds to the function (trip counts, counters, selectors) are ordinary instructions, so the tape plan
stores or recomputes them like any other.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from enzyme_py.analysis.loops.induction import Induction, inductions, trip_count
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.edit import selector_type
from enzyme_py.ir.function import Block, Function
from enzyme_py.ir.ops import Instruction, Phi
from enzyme_py.ir.types import I64
from enzyme_py.ir.values import Int, Value, i64
from enzyme_py.linear.ops import Linear


@dataclass
class Counting:
    counter: Phi
    """The number of iterations before this one."""
    count: Value
    """Of all iterations. It is known before the loop if `known`, and otherwise after it."""
    known: bool
    inductions: dict[Value, Induction]


@dataclass
class Way:
    """Where the reverse sweep goes after a block: to `sources[selector]`. With `skips`, no edge joins the two."""

    sources: list[Block]
    selector: Value | None = None
    skips: bool = False


def count_iterations(function: Function, loop: Loop) -> Counting:
    known = inductions(loop)
    trips = trip_count(loop, known)
    counter = Builder(function, loop.header).phi(I64, (i64(0), loop.preheader))
    with inserting_before(function, loop.latch.terminator) as build:
        following = build.binary("add", counter, 1, "nuw nsw")
    counter.add_incoming(following, loop.latch)
    if trips is None:
        return Counting(counter, Builder(function, loop.exit).phi(I64, (following, loop.latch)), False, known)
    with inserting_before(function, loop.preheader.terminator) as build:
        return Counting(counter, trips.emit(build, *trips.operands), True, known)


class Skeleton:
    def __init__(self, function: Function, flow: Flow) -> None:
        self.function, self.flow = function, flow
        self.ways: dict[Block, Way] = {}
        """For each block that the reverse sweep visits, but for the entry."""
        self.countings: dict[Loop, Counting] = {}
        self._selectors: dict[Block, Way] = {}
        self._busy: set[Block] = set()

    def lay_out(self, undone: Collection[Instruction] = ()) -> None:
        flow = self.flow
        self._busy = {b for b in flow.order if any(isinstance(i, Linear) for i in b.instructions)}
        self._busy.update(store.block for store in undone)
        self.ways = {}
        pending = list(flow.returns)
        while pending:
            block = pending.pop()
            if block not in self.ways and block is not self.function.entry:
                self.ways[block] = self._way(block)
                pending += self.ways[block].sources
        for loop in self.loops:
            if loop not in self.countings:
                self.countings[loop] = count_iterations(self.function, loop)

    @property
    def loops(self) -> list[Loop]:
        return [loop for loop in self.flow.loops if loop.header in self.ways]

    def visits(self, block: Block) -> bool:
        return block in self.ways or block is self.function.entry

    def needs(self) -> Iterator[tuple[Value, Block]]:
        """The values that steer the reverse sweep, each with the block whose reverse reads it."""
        for block, way in self.ways.items():
            if way.selector is not None:
                yield way.selector, block
        for loop in self.loops:
            yield self.countings[loop].count, loop.exit

    def _way(self, block: Block) -> Way:
        flow = self.flow
        sources, loop = flow.predecessors[block], flow.loop_of[block]
        if block is loop.header:
            return Way([loop.preheader])
        has_phis = any(isinstance(phi, Linear) for phi in block.phis)
        if len(sources) == 1:
            inner = flow.loop_of[sources[0]]
            is_idle = inner is not loop and not any(b in self._busy for b in inner.blocks) and not has_phis
            return Way([inner.preheader], skips=True) if is_idle else Way(sources)
        fork = flow.dominators.parent[block]
        if not has_phis:
            between = reachable(sources, lambda b: () if b is fork or b in self._busy else flow.predecessors[b])
            if not any(b in self._busy and b is not fork for b in between):
                return Way([fork], skips=True)
        if block not in self._selectors:
            self._selectors[block] = self._by_condition(block, fork, sources) or self._by_phi(block, sources)
        return self._selectors[block]

    def _by_condition(self, block: Block, fork: Block, sources: list[Block]) -> Way | None:
        """After a plain `if`, its condition says which way control came."""
        branch, flow = fork.terminator, self.flow
        if len(sources) != 2 or branch.op != "br" or len(branch.targets) != 2:
            return None

        def comes_by(source: Block, arm: Block) -> bool:
            return (
                source is fork
                if arm is block
                else len(flow.predecessors.get(arm, ())) == 1 and flow.dominators.dominates(arm, source)
            )

        for order in (sources, sources[::-1]):
            if comes_by(order[0], branch.targets[1]) and comes_by(order[1], branch.targets[0]):
                return Way(order, branch.operands[0])
        return None

    def _by_phi(self, block: Block, sources: list[Block]) -> Way:
        type = selector_type(len(sources))
        edges = [
            (Int(type, k), source)
            for k, source in enumerate(sources)
            for target in source.terminator.targets
            if target is block
        ]
        return Way(sources, Builder(self.function, block).phi(type, *edges))
