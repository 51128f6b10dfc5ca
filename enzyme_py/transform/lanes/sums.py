"""Do a loop's iterations share nothing but sums?

Then the adjoint of each sum is the same in every iteration, and any iteration can be reversed without the others. The
primal may carry any recurrence that only feeds itself, since the reverse sweep never needs it.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from enzyme_py.analysis.induction import Induction
from enzyme_py.ir.cfg import Loop, reachable
from enzyme_py.ir.types import PTR
from enzyme_py.ir.values import Instruction, Value
from enzyme_py.transform.linear import Linear

Users = Mapping[Value, list[Instruction]]


@dataclass(frozen=True)
class Sums:
    primal: list[Instruction]
    """Phis of the header, as are `tangents`."""
    tangents: list[Instruction]
    chain: Collection[Instruction]
    """The primal phis, and all in the loop that depends on them."""


def find_sums(
    loop: Loop, counters: Mapping[Value, Induction], users: Users, is_pure: Callable[[Instruction], bool]
) -> Sums | None:
    def downstream(phis: list[Instruction]) -> dict[Instruction, None]:
        return reachable(phis, lambda it: (user for user in users[it] if user.block in loop.blocks))

    carried = [phi for phi in loop.header.phis if phi not in counters]
    primal, tangents = ([phi for phi in carried if isinstance(phi, Linear) == side] for side in (False, True))
    chain = downstream(primal)
    if not all(it.type != PTR and not isinstance(it, Linear) and (it.op == "phi" or is_pure(it)) for it in chain):
        return None
    if tangents and all(_only_adds(phi, downstream([phi]), loop) for phi in tangents):
        return Sums(primal, tangents, chain)
    return None


def _only_adds(phi: Instruction, chain: Collection[Instruction], loop: Loop) -> bool:
    """Whether every path round the loop takes the tangent along exactly once, and nothing else reads it."""

    def passes_on(it: Instruction) -> bool:
        taken = [operand in chain for operand in it.operands]
        if it.op == "linear.add":
            return taken.count(True) == 1
        return it.op in ("phi", "linear.select") and all(taken[it.op != "phi" :])

    return phi.incoming(loop.latch) in chain and all(passes_on(it) for it in chain if it is not phi)
