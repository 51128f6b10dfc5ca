"""In a loop with several exits, a sum reaches the latch as two phis: one to go round again, and one to leave.

Each has zero on the edges where the other counts. Joined, they are one sum again.
"""

from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.function import erase, replace_uses
from enzyme_py.ir.ops import Phi
from enzyme_py.ir.values import Int, zero
from enzyme_py.linear.ops import TangentPhi
from enzyme_py.optimise.lanes.sums import only_adds


def join_sums(loop: Loop) -> None:
    for child in loop.children:
        join_sums(child)
    latch, (selector,) = loop.latch, loop.latch.terminator.operands
    if latch is loop.header or not (isinstance(selector, Phi) and selector.block is latch):
        return
    ways = {
        source: v.value for v, source in zip(selector.operands, selector.targets, strict=True) if isinstance(v, Int)
    }
    if len(ways) < len(selector.targets):
        return
    stays = {source for source, way in ways.items() if latch.terminator.targets[0 if way else 1] is loop.header}
    for phi in (phi for phi in loop.header.phis if isinstance(phi, TangentPhi)):
        going = phi.incoming(latch)
        if not (isinstance(going, Phi) and going.block is latch and list(going.users) == [phi]):
            continue
        for leaving in (it for it in latch.phis if isinstance(it, TangentPhi) and it.type == phi.type):
            if leaving.users and all(user.block is loop.exit for user in leaving.users):
                before = going.operands, leaving.operands
                going.operands = [(going if source in stays else leaving).incoming(source) for source in going.targets]
                leaving.operands = [zero(phi.type)] * len(leaving.operands)
                if only_adds(phi, loop):
                    replace_uses({leaving: going})
                    erase([leaving])
                    break
                going.operands, leaving.operands = before
