"""Marks the scalings whose result may go unused, so that a zero adjoint stays zero even if the partial is NaN.

`x > 0 ? x * sqrt(x) : 0` becomes a `select`, and at -1 the arm that is not taken has a NaN partial. In doubt a scaling
is guarded, which costs a comparison.
"""

from __future__ import annotations

from collections import defaultdict

from enzyme_py.ir.cfg import Dominators, Flow
from enzyme_py.ir.values import Block, Constant, Instruction, Value
from enzyme_py.transform.linear import Linear, LinearFunction

Use = tuple[Block, Block | None]
"""In a block, or for a phi, on the edge from the first block to the second."""
_FARTHEST = 16


def guard_unused(linear: LinearFunction, everywhere: bool) -> None:
    flow = Flow(linear.function)
    if not flow.returns:
        return
    after, uses = flow.post_dominators(), defaultdict[Value, set[Use]](set)
    for block in reversed(flow.order):
        for it in (i for i in reversed(block.instructions) if isinstance(i, Linear)):
            is_used = (linear.is_root and _is_sure_store(it)) or _is_always_used(block, uses[it], flow, after)
            if it.op == "linear.scale" and not it.flags and not isinstance(it.operands[0], Constant):
                it.flags = "guarded" if everywhere or not is_used else ""
            it.may_go_unused = not is_used
            if is_used and it.op != "linear.select" and it.flags != "vanishing" and not _takes_only_the_last(it, flow):
                # What goes round a loop once more is unused in the last iteration, and has been judged already.
                for k, operand in enumerate(it.operands):
                    uses[operand].add((it.targets[k], block) if it.op == "phi" else (block, None))


def _takes_only_the_last(it: Linear, flow: Flow) -> bool:
    """Whether this is a phi after a loop whose other iterations compute its operand for nothing."""
    loop = flow.loop_of[it.targets[0]] if it.op == "phi" else flow.top
    return it.block not in loop.blocks and all(it.operands[0] not in phi.operands for phi in loop.header.phis)


def _is_always_used(start: Block, uses: set[Use], flow: Flow, after: Dominators) -> bool:
    """Whether every path from `start` to the return meets one of the uses."""
    sure = [
        block for block, target in uses if target is None or len(target.phis[0].targets) == 1 == _ways_out(block, flow)
    ]
    pending, seen = [start] if uses else [], {start}
    while pending:
        block = pending.pop()
        if not any(after.dominates(place, block) for place in sure):
            onwards = [
                s for s in flow.successors(block) if (block, s) not in uses and not flow.dominators.dominates(s, block)
            ]
            if block in flow.returns or len(seen) > _FARTHEST:
                return False
            pending += (following for following in onwards if following not in seen)
            seen.update(onwards)
    return bool(uses)


def _ways_out(block: Block, flow: Flow) -> int:
    return sum(not flow.dominators.dominates(following, block) for following in flow.successors(block))


def _is_sure_store(it: Instruction) -> bool:
    """A masked-off lane is stored to a spare slot, through a `select`."""
    return it.op == "linear.store" and not (isinstance(active := it.operands[1], Instruction) and active.op == "select")
