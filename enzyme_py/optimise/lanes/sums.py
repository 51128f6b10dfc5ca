"""Do a loop's iterations share nothing but sums?

Then the adjoint of each sum is the same in every iteration, and any iteration can be reversed without the others. The
primal may carry any recurrence that only feeds itself, since the reverse sweep never needs it.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from enzyme_py.analysis.loops.induction import Induction
from enzyme_py.ir.cfg import Loop, reachable
from enzyme_py.ir.ops import Instruction, Phi
from enzyme_py.ir.types import PTR
from enzyme_py.ir.values import Value
from enzyme_py.linear.ops import Add, Choose, Linear


@dataclass(frozen=True)
class Sums:
    primal: list[Phi]
    """Phis of the header, as are `tangents`."""
    tangents: list[Phi]
    chain: Collection[Instruction]
    """The primal phis, and all in the loop that depends on them."""


def find_sums(loop: Loop, counters: Mapping[Value, Induction], is_pure: Callable[[Instruction], bool]) -> Sums | None:
    carried = [phi for phi in loop.header.phis if phi not in counters]
    primal, tangents = ([phi for phi in carried if isinstance(phi, Linear) == side] for side in (False, True))
    chain = _downstream(primal, loop)
    if not all(it.type != PTR and not isinstance(it, Linear) and (isinstance(it, Phi) or is_pure(it)) for it in chain):
        return None
    if tangents and all(only_adds(phi, loop) for phi in tangents):
        return Sums(primal, tangents, chain)
    return None


def _downstream(phis: list[Phi], loop: Loop) -> dict[Instruction, None]:
    return reachable(list[Instruction](phis), lambda it: (user for user in it.users if user.block in loop.blocks))


def only_adds(phi: Phi, loop: Loop) -> bool:
    """Whether every path round the loop takes the tangent along exactly once, and nothing else reads it."""
    chain = _downstream([phi], loop)

    def passes_on(it: Instruction) -> bool:
        taken = [tangent in chain for tangent in it.tangents] if isinstance(it, Linear) else []
        if isinstance(it, Add):
            return taken.count(True) == 1
        return isinstance(it, (Phi, Choose)) and all(taken)

    return phi.incoming(loop.latch) in chain and all(passes_on(it) for it in chain if it is not phi)
