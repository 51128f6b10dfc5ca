"""Block order, dominators and natural loops."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from enzyme_py.ir.function import Block, Function
from enzyme_py.ir.ops import Instruction, Phi
from enzyme_py.ir.values import Constant, Value

Node = TypeVar("Node")


def reverse_postorder(start: Node, successors: Callable[[Node], Iterable[Node]]) -> list[Node]:
    order, seen, stack = [], {start}, [(start, iter(successors(start)))]
    while stack:
        node, remaining = stack[-1]
        for following in remaining:
            if following not in seen:
                seen.add(following)
                stack.append((following, iter(successors(following))))
                break
        else:
            order.append(node)
            stack.pop()
    return order[::-1]


def reachable(starts: Iterable[Node], successors: Callable[[Node], Iterable[Node]]) -> dict[Node, None]:
    """An ordered set of the starts and all that they lead to."""
    seen = dict.fromkeys(starts)
    stack = list(seen)
    while stack:
        for following in successors(stack.pop()):
            if following not in seen:
                seen[following] = None
                stack.append(following)
    return seen


def components(nodes: Iterable[Node], successors: Callable[[Node], Iterable[Node]]) -> list[list[Node]]:
    """Strongly connected components of the graph on `nodes`; each comes after those that it leads to."""
    edges = {node: list(successors(node)) for node in nodes}
    sources: dict[Node | None, list[Node]] = {node: [] for node in edges}
    for node, targets in edges.items():
        for target in targets:
            if target in edges:
                sources[target].append(node)
    sources[None] = list(edges)
    root: Node | None = None
    found, placed = [], set[Node]()
    for start in reverse_postorder(root, lambda n: sources[n])[1:]:
        if start is not None and start not in placed:
            found.append(list(reachable([start], lambda n: (t for t in edges[n] if t in edges and t not in placed))))
            placed.update(found[-1])
    return found


def predecessors(blocks: Iterable[Block]) -> dict[Block, list[Block]]:
    found: dict[Block, list[Block]] = {block: [] for block in blocks}
    for block in found:
        for successor in block.successors:
            if successor in found:
                found[successor].append(block)
    return found


def has_loop(function: Function) -> bool:
    order = reverse_postorder(function.entry, lambda block: block.terminator.targets)
    rank = {block: k for k, block in enumerate(order)}
    return any(rank[target] <= k for block, k in rank.items() for target in block.terminator.targets)


def is_plain_branch(block: Block, targets: int) -> bool:
    return block.terminator.op == "br" and len(block.terminator.targets) == targets


class Dominators:
    """Of the graph whose reverse postorder is `order`. On reversed edges, these are post-dominators."""

    def __init__(self, order: Sequence[Block], sources: Mapping[Block, Sequence[Block]]) -> None:
        rank = {block: k for k, block in enumerate(order)}
        parent = self.parent = {order[0]: order[0]}
        changed = True
        while changed:
            changed = False
            for block in order[1:]:
                common, *others = (p for p in sources[block] if p in parent)
                for other in others:
                    while common is not other:
                        if rank[common] > rank[other]:
                            common = parent[common]
                        else:
                            other = parent[other]
                if parent.get(block) is not common:
                    parent[block], changed = common, True
        self._size = dict.fromkeys(order, 1)
        for block in order[:0:-1]:
            self._size[parent[block]] += self._size[block]
        self._first, free = {order[0]: 0}, {order[0]: 1}
        for block in order[1:]:
            self._first[block] = free[parent[block]]
            free[parent[block]] += self._size[block]
            free[block] = self._first[block] + 1

    def dominates(self, above: Block, below: Block) -> bool:
        first = self._first
        return above in first and below in first and 0 <= first[below] - first[above] < self._size[above]


class Loop:
    """A natural loop, or with no `parent` the whole function. `blocks` includes those of inner loops."""

    def __init__(self, header: Block, parent: Loop | None, blocks: dict[Block, None]) -> None:
        self.header, self.parent, self.blocks = header, parent, blocks
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: list[Loop] = []
        self.latches: list[Block] = []
        self.entries: list[Block] = []

    @property
    def latch(self) -> Block:
        (latch,) = self.latches
        return latch

    @property
    def preheader(self) -> Block:
        (preheader,) = self.entries
        return preheader

    @property
    def exit(self) -> Block:
        """Of a canonical loop, which leaves only from its latch."""
        (exit,) = (b for b in self.latch.successors if b not in self.blocks)
        return exit

    def defines(self, value: Value) -> bool:
        return isinstance(value, Instruction) and value.block in self.blocks

    def instructions(self) -> Iterator[Instruction]:
        for block in self.blocks:
            yield from block.instructions

    def live_ins(self) -> list[Value]:
        """What it takes from outside, but for the first values of its variables."""
        used = (
            value
            for it in self.instructions()
            for k, value in enumerate(it.operands)
            if not isinstance(it, Phi) or it.targets[k] in self.blocks
        )
        return [value for value in dict.fromkeys(used) if not isinstance(value, Constant) and not self.defines(value)]

    def lineage(self) -> Iterator[Loop]:
        """This loop and those around it, without the function."""
        loop = self
        while loop.parent:
            yield loop
            loop = loop.parent


class Flow:
    """The control flow of a function's paths that return.

    Blocks from which no return can be reached (aborts, panics, exceptions on their way out) are dead ends: they have no
    reverse, so they are left out here. `order` is topological but for back edges, and keeps each loop together.
    """

    def __init__(self, function: Function) -> None:
        sources = predecessors(function.blocks)
        returning = reachable((b for b in function.blocks if b.terminator.op == "ret"), sources.__getitem__)
        order = reverse_postorder(function.entry, lambda b: (s for s in b.successors[::-1] if s in returning))
        self.predecessors = predecessors(order)
        self.dominators = Dominators(order, self.predecessors)
        self.returns = [b for b in order if b.terminator.op == "ret"]
        self.top = Loop(function.entry, None, dict.fromkeys(order))
        self.loop_of = dict.fromkeys(order, self.top)
        self.loops: list[Loop] = []
        for header in order:
            if latches := [p for p in self.predecessors[header] if self.dominators.dominates(header, p)]:
                self._add_loop(header, latches)
        self.order = self._gather_loops(order) if self.loops else order
        for loop in self.loops:
            loop.blocks = {}
        self.top.blocks = dict.fromkeys(self.order)
        for block in self.order if self.loops else ():
            for loop in self.loop_of[block].lineage():
                loop.blocks[block] = None

    def _add_loop(self, header: Block, latches: list[Block]) -> None:
        body = reachable([header, *latches], lambda b: () if b is header else self.predecessors[b])
        parent = self.loop_of[header]
        loop = Loop(header, parent, body)
        loop.latches, loop.entries = latches, [p for p in self.predecessors[header] if p not in body]
        parent.children.append(loop)
        self.loops.append(loop)
        self.loop_of.update(dict.fromkeys(body, loop))

    def _gather_loops(self, order: list[Block]) -> list[Block]:
        rank = {block: k for k, block in enumerate(order)}
        return sorted(order, key=lambda b: [*[*(rank[n.header] for n in self.loop_of[b].lineage())][::-1], rank[b]])

    def successors(self, block: Block) -> list[Block]:
        return [s for s in block.successors if s in self.loop_of]

    def following(self, block: Block, start: int) -> Iterator[Instruction]:
        """What may run from the instruction at `start` on."""
        if loops := list(self.loop_of[block].lineage()):
            block, start = loops[-1].header, 0
        yield from block.instructions[start:]
        for later in self.order[self.order.index(block) + 1 :]:
            yield from later.instructions

    def after(self, it: Instruction) -> Iterator[Instruction]:
        return self.following(it.block, it.block.instructions.index(it) + 1)

    def exits(self, loop: Loop) -> list[tuple[Block, Block]]:
        return [(b, s) for b in loop.blocks for s in self.successors(b) if s not in loop.blocks]

    def leaves_by_latch(self, loop: Loop) -> bool:
        exits, latch = self.exits(loop), loop.latches[0]
        has_one_way_out = len(exits) == len(loop.latches) == 1 and exits[0][0] is latch
        return has_one_way_out and is_plain_branch(latch, 2) and self.loop_of[latch] is loop

    def is_canonical(self, loop: Loop) -> bool:
        entered = len(loop.entries) == 1 and is_plain_branch(loop.entries[0], 1)
        return entered and self.leaves_by_latch(loop) and len(self.predecessors[loop.exit]) == 1

    def has_dead_ends(self, loop: Loop) -> bool:
        return any(target not in self.loop_of for block in loop.blocks for target in block.successors)

    def post_dominators(self) -> Dominators:
        (end,) = self.returns
        order = reverse_postorder(end, self.predecessors.__getitem__)
        return Dominators(order, {block: self.successors(block) for block in order})
