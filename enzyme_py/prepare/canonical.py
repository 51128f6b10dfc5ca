"""Puts control flow in the one shape that the later stages handle.

There is one return and no irreducible cycle. Each loop has one preheader, and one latch that is also its only way out
(dead ends aside), to an exit block of its own, where a phi takes each value that is used further on. An `invoke` has
a block of its own to return to, and if the exception can be caught, a landing pad of its own.
"""

from collections import defaultdict
from collections.abc import Iterable

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, Loop, components, is_plain_branch, predecessors
from enzyme_py.ir.edit import Edge, merge_edges, remove_unreachable, repair_ssa, retarget, split_edge
from enzyme_py.ir.function import Block, Function, substitute
from enzyme_py.ir.ops import Instruction, Phi
from enzyme_py.ir.values import Value


def canonicalise(function: Function) -> None:
    remove_unreachable(function)
    _unify_returns(function)
    flow = Flow(function)
    _separate_invokes(function, flow)
    edited = False
    while edges := _irreducible_entries(flow := Flow(function)):
        merge_edges(function, edges)
        edited = True
    while crooked := [loop for loop in flow.loops if not flow.is_canonical(loop)]:
        deepest, sources = max(loop.depth for loop in crooked), _Sources(function)
        for loop in crooked:
            if loop.depth == deepest:
                _straighten(function, loop, flow, sources)
        flow, edited = Flow(function), True
    if edited:
        repair_ssa(function)
    close_loops(function, flow)


def _unify_returns(function: Function) -> None:
    returns = [block.terminator for block in function.blocks if block.terminator.op == "ret"]
    if len(returns) > 1:
        end = Builder(function, function.add_block("return"))
        end.ret(end.phi(function.result, *((r.operands[0], r.block) for r in returns)) if returns[0].operands else None)
        for old in returns:
            old.op, old.operands, old.targets = "br", [], [end.block]


def _separate_invokes(function: Function, flow: Flow) -> None:
    sources, pads = predecessors(function.blocks), dict[Block, list[Block]]()
    for block in list(function.blocks):
        if block.terminator.op == "invoke":
            normal, pad = block.terminator.targets
            if len(sources[normal]) > 1 or normal.phis:
                split_edge(function, block, normal)
            if pad in flow.loop_of:
                pads.setdefault(pad, []).append(block)
    for pad, throwers in pads.items():
        landing, phis = pad.instructions[pad.after_phis], pad.phis
        own = {thrower: Builder(function, function.add_block("landing")) for thrower in throwers}
        merged = Builder(function, pad).phi(landing.type, *((b.emit(landing.copy()), b.block) for b in own.values()))
        for thrower, build in own.items():
            build.jump(pad)
            retarget(thrower, pad, build.block)
        for phi in phis:
            phi.targets = [own[source].block for source in phi.targets]
        substitute({landing: merged})


def _irreducible_entries(flow: Flow) -> list[Edge]:
    """The edges into the entries of one cycle that has several."""
    rank = {block: k for k, block in enumerate(flow.order)}
    if all(rank[s] > rank[b] or flow.dominators.dominates(s, b) for b in flow.order for s in flow.successors(b)):
        return []
    regions = [flow.order]
    while regions:
        for cycle in components(regions.pop(), flow.successors):
            inside = set(cycle)
            entries = [b for b in cycle if any(p not in inside for p in flow.predecessors[b])]
            if len(entries) > 1:
                return [(p, entry) for entry in entries for p in flow.predecessors[entry]]
            if len(cycle) > 1:
                regions.append([b for b in cycle if b not in entries])
    raise AssertionError("a retreating edge must lie on a cycle with several entries")


class _Sources:
    """The predecessors of blocks, while edges are sent through new ones."""

    def __init__(self, function: Function) -> None:
        self._function, self._count = function, 0
        self._once: defaultdict[Block, dict[Block, None]] = defaultdict(dict)
        self.update(())

    def update(self, changed: Iterable[Block]) -> None:
        for block in (*changed, *self._function.blocks[self._count :]):
            for successor in block.successors:
                self._once[successor][block] = None
        self._count = len(self._function.blocks)

    def of(self, block: Block) -> list[Block]:
        return [source for source in self._once[block] if block in source.successors]


def _straighten(function: Function, loop: Loop, flow: Flow, sources: _Sources) -> None:
    """Take one step towards the canonical form. The caller looks at the loops afresh after each."""
    entries = [p for p in sources.of(loop.header) if p not in loop.blocks]
    if len(entries) > 1 or not is_plain_branch(entries[0], 1):
        merge_edges(function, [(entry, loop.header) for entry in entries])
        sources.update(entries)
    if flow.leaves_by_latch(loop):
        if len(sources.of(loop.exit)) > 1:
            split_edge(function, loop.latch, loop.exit)
            sources.update([loop.latch])
        return
    # Nothing may come between an invoke and its landing pad, so the pad joins the loop.
    exits = [(t, t.successors[0]) if t.first_insertion > t.after_phis else (b, t) for b, t in flow.exits(loop)]
    after = merge_edges(function, exits)
    sources.update(source for source, _ in exits)
    edges = [*((b, after) for b in sources.of(after)), *((latch, loop.header) for latch in loop.latches)]
    merge_edges(function, edges)
    sources.update(source for source, _ in edges)


def close_loops(function: Function, flow: Flow) -> None:
    """Make each value that is used outside its loop pass through a phi in the loop's exit."""
    closed: dict[tuple[Value, Loop], Instruction] = {}
    for user in [i for block in flow.order for i in block.instructions]:
        for k, operand in enumerate(user.operands):
            where = user.targets[k] if isinstance(user, Phi) else user.block
            while isinstance(operand, Instruction) and where not in (loop := flow.loop_of[operand.block]).blocks:
                if (operand, loop) not in closed:
                    closed[operand, loop] = Builder(function, loop.exit).phi(operand.type, (operand, loop.latch))
                user.set_operand(k, operand := closed[operand, loop])
