"""Can some iterations of a loop run together, block by block?

They must all take the same way through its body, and what one writes, no other may touch. The first is proved here. For
the second, this lists the pairs of places that only a test at run time can tell apart.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.analysis.loops.footprints import Footprints
from enzyme_py.analysis.loops.induction import Induction, TripCount, inductions, trip_count
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.ops import Instruction, Phi
from enzyme_py.ir.storage import Apart
from enzyme_py.ir.values import Int, Value
from enzyme_py.linear.ops import ShadowAccess
from enzyme_py.optimise import places
from enzyme_py.optimise.places import Pair, Place
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls

TOGETHER = 4
_BARRIERS = (builtins.NEST + "touch", builtins.HISTORY + "touch")
"""They keep the first value of each byte, in whatever order they run."""


@dataclass(frozen=True)
class Nest:
    loop: Loop
    inner: list[Loop]
    trips: TripCount
    counters: dict[Value, Induction]
    varying: set[Instruction]
    """What each iteration computes for itself."""
    steady: set[Value]
    """What is the same all through the loop."""
    cells: dict[Instruction, Place]
    """The accesses to a place that the iterations update in turn, which can pass between them in a register."""
    footprints: Footprints
    pairs: list[Pair]


def read_nest(loop: Loop, flow: Flow, apart: Apart, calls: Calls) -> Nest | None:
    inner = [each for each in flow.loops if each is not loop and each.header in loop.blocks]
    if not all(map(flow.is_canonical, (loop, *inner))) or flow.has_dead_ends(loop):
        return None
    counters, body = inductions(loop), [it for it in loop.instructions() if it is not loop.latch.terminator]
    trips = trip_count(loop, counters)
    is_plain = all(places.has_known_effect(it, calls) or it.callee.startswith(_BARRIERS) for it in body)
    if not trips or _is_short(trips) or not is_plain:
        return None
    if not all(_passes_within_a_block(phi, loop, flow) for phi in loop.header.phis if phi not in counters):
        return None
    found, moving = places.places_of(body), _following(loop.header.phis, loop)
    updated = [place for place in found if place.address not in moving and places.is_written(found[place])]
    cells = {it: place for place in updated for it in found[place]}
    varying = _following([*loop.header.phis, *cells], loop)
    choices = [it for it in body if it.op == "br" or it.callee == builtins.STOP]
    flags = [it.at.active for it in cells if isinstance(it, ShadowAccess)]
    if varying.intersection([*choices, *flags, *(place.address for place in updated)]):
        return None
    if not all(_is_cell(place, found[place], loop, flow) for place in updated):
        return None
    others = ((a, b) for a, b in combinations_with_replacement(found, 2) if a is not b or a not in updated)
    pairs = [(a, b) for a, b in others if places.may_clash(found[a], found[b], apart)]
    # A state that each iteration takes from the one before would never pass its test.
    still = ((a, b) for a, b in pairs if a.array is b.array and moving.isdisjoint((a.address, b.address)))
    if any(found[a][0].block is not found[b][0].block for a, b in still):
        return None
    footprints = Footprints(loop, flow, steady := places.steady_values(loop, apart))
    nest = Nest(loop, inner, trips, counters, varying, steady, cells, footprints, pairs)
    return nest if places.can_test(pairs, footprints) else None


def _is_short(trips: TripCount) -> bool:
    start, _, bound = trips.operands
    return isinstance(start, Int) and isinstance(bound, Int) and abs(bound.value - start.value) <= 2 * TOGETHER


def _passes_within_a_block(phi: Phi, loop: Loop, flow: Flow) -> bool:
    """Whether one block both takes a variable and gives its next value, which then goes from copy to copy of it."""
    following = phi.incoming(loop.latch)
    if not isinstance(following, Instruction) or isinstance(following, Phi):
        return False
    return flow.loop_of[following.block] is loop and all(
        user.block is following.block and not isinstance(user, Phi) for user in phi.users
    )


def _following(sources: Iterable[Instruction], loop: Loop) -> set[Instruction]:
    return set(reachable(sources, lambda it: (user for user in it.users if user.block in loop.blocks)))


def _is_cell(place: Place, accesses: Sequence[Instruction], loop: Loop, flow: Flow) -> bool:
    """Whether one block has them all, and meets each address once in an iteration. Their order is then kept."""
    level = flow.loop_of[block := accesses[0].block]
    form = Addresses(level).of(place.address) if level.parent is loop else None
    is_met_once = level is loop or bool(form and form.stride and abs(form.stride) >= place.size)
    return is_met_once and places.are_alike(accesses) and all(it.block is block for it in accesses)
