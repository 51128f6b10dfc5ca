"""Marks the scalings whose result may go unused, so that a zero adjoint stays zero even if the partial is NaN.

`x > 0 ? x * sqrt(x) : 0` becomes a `select`, and at -1 the arm that is not taken has a NaN partial.
"""

from __future__ import annotations

from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.values import Constant, Instruction, Value
from enzyme_py.transform.linear import Linear, LinearFunction


def guard_unused(linear: LinearFunction, everywhere: bool) -> None:
    flow = Flow(linear.function)
    if not flow.returns:
        return
    after, used = flow.post_dominators(), set[Value]()
    headers = {loop.header: loop for loop in flow.loops}
    for block in reversed(flow.order):
        for it in (i for i in reversed(block.instructions) if isinstance(i, Linear)):
            if it.op == "linear.scale" and not it.flags and not isinstance(it.operands[0], Constant):
                it.flags = "guarded" if everywhere or it not in used else ""
            if (
                not (it in used or (linear.is_root and _is_sure_store(it)))
                or it.op == "linear.select"
                or it.flags == "vanishing"
            ):
                continue
            for k, operand in enumerate(it.operands):
                place = it.targets[k] if it.op == "phi" else block
                # What goes round a loop once more is unused in the last iteration.
                is_sure = (
                    it.op != "phi"
                    or len(flow.successors(place)) == 1
                    or (block not in headers and len(it.targets) == 1)
                )
                if is_sure and isinstance(operand, Linear) and after.dominates(place, operand.block):
                    used.add(operand)


def _is_sure_store(it: Instruction) -> bool:
    """A masked-off lane is stored to a spare slot, through a `select`."""
    return it.op == "linear.store" and not (isinstance(active := it.operands[1], Instruction) and active.op == "select")
