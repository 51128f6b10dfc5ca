"""Can some iterations of a loop run together, block by block?

They must all take the same way through its body, and what one writes, no other may touch. The first is proved here. For
the second, this lists the pairs of places that only a test at run time can tell apart.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from itertools import combinations_with_replacement

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.analysis.loops.footprints import Footprints
from enzyme_py.analysis.loops.induction import Induction, TripCount, inductions, trip_count
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.ops import PURE_OPS, Instruction, Load, MemoryAccess, Phi, Store
from enzyme_py.ir.storage import Apart
from enzyme_py.ir.values import Int, Value
from enzyme_py.linear.ops import ARITHMETIC, Accumulate, LinearLoad, ShadowAccess
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls

TOGETHER = 4
_MOST_TESTS = 24
_BARRIERS = (builtins.NEST + "touch", builtins.HISTORY + "touch")
"""They keep the first value of each byte, in whatever order they run."""


@dataclass(frozen=True)
class Place:
    address: Value
    offset: int
    size: int

    @property
    def array(self) -> Value:
        return base_pointer(self.address)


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
    pairs: list[tuple[Place, Place]]


def read_nest(loop: Loop, flow: Flow, apart: Apart, calls: Calls) -> Nest | None:
    inner = [each for each in flow.loops if each is not loop and each.header in loop.blocks]
    if not all(map(flow.is_canonical, (loop, *inner))) or flow.has_dead_ends(loop):
        return None
    counters, body = inductions(loop), [it for it in loop.instructions() if it is not loop.latch.terminator]
    trips = trip_count(loop, counters)
    if not trips or _is_short(trips) or not all(_is_plain(it, calls) for it in body):
        return None
    if not all(_passes_within_a_block(phi, loop, flow) for phi in loop.header.phis if phi not in counters):
        return None
    places: defaultdict[Place, list[Instruction]] = defaultdict(list)
    for it in body:
        if isinstance(it, (Load, Store, ShadowAccess)):
            places[_place(it)].append(it)
    moving = _following(loop.header.phis, loop)
    updated = {place: its for place, its in places.items() if place.address not in moving and any(map(_writes, its))}
    cells = {it: place for place, its in updated.items() for it in its}
    varying = _following([*loop.header.phis, *cells], loop)
    choices = [it for it in body if it.op == "br" or it.callee == builtins.STOP]
    if varying.intersection([*choices, *(place.address for place in updated)]):
        return None
    if not all(_is_cell(place, its, loop, flow) for place, its in updated.items()):
        return None
    pairs = [
        (a, b)
        for a, b in combinations_with_replacement(places, 2)
        if not (a is b and a in updated) and any(_may_clash(x, y, apart) for x in places[a] for y in places[b])
    ]
    # A state that each iteration takes from the one before would never pass its test.
    if any(a.array is b.array and moving.isdisjoint((a.address, b.address)) for a, b in pairs):
        return None
    steady = _steady(body, lambda load: not any(_may_clash(load, it, apart) for it in body if isinstance(it, Store)))
    footprints = Footprints(loop, flow, steady)
    if len(pairs) > _MOST_TESTS or not all(footprints.covers(place.address) for pair in pairs for place in pair):
        return None
    return Nest(loop, inner, trips, counters, varying, steady, cells, footprints, pairs)


def _is_short(trips: TripCount) -> bool:
    start, _, bound = trips.operands
    return isinstance(start, Int) and isinstance(bound, Int) and abs(bound.value - start.value) <= 2 * TOGETHER


def _is_plain(it: Instruction, calls: Calls) -> bool:
    if isinstance(it, (Load, Store)):
        access = it.reads or it.writes
        return access is not None and not (it.flags or access.is_mixed or (access.shadow and it.writes))
    if isinstance(it, ShadowAccess):
        return len(it.at.shadows) == 1
    if it.op == "call":
        return calls.of(it).is_pure or it.callee.startswith((builtins.STOP, *_BARRIERS))
    return it.op in PURE_OPS or it.op in ("phi", "br", "freeze") or isinstance(it, ARITHMETIC)


def _passes_within_a_block(phi: Phi, loop: Loop, flow: Flow) -> bool:
    """Whether one block both takes a variable and gives its next value, which then goes from copy to copy of it."""
    following = phi.incoming(loop.latch)
    if not isinstance(following, Instruction) or isinstance(following, Phi):
        return False
    return flow.loop_of[following.block] is loop and all(user.block is following.block and not isinstance(user, Phi) for user in phi.users)


def _place(it: MemoryAccess | ShadowAccess) -> Place:
    if isinstance(it, ShadowAccess):
        return Place(it.at.shadows[0], it.offset, it.moved.size)
    return Place(it.address, 0, it.moved.type.size)


def _writes(it: Instruction) -> bool:
    return not isinstance(it, (Load, LinearLoad))


def _following(sources: Iterable[Instruction], loop: Loop) -> set[Instruction]:
    return set(reachable(sources, lambda it: (user for user in it.users if user.block in loop.blocks)))


def _is_cell(place: Place, accesses: Collection[Instruction], loop: Loop, flow: Flow) -> bool:
    """Whether one block has them all, and meets each address once in an iteration. Their order is then kept."""
    spellings = {
        (it.block, it.moved, it.at.active) if isinstance(it, ShadowAccess) else (it.block, it.moved.type, None)
        for it in accesses
        if isinstance(it, (MemoryAccess, ShadowAccess))
    }
    if len(spellings) > 1:
        return False
    block, _, active = spellings.pop()
    level = flow.loop_of[block]
    form = Addresses(level).of(place.address) if level.parent is loop else None
    is_steady = active is None or active not in _following(loop.header.phis, loop)
    return is_steady and (level is loop or bool(form and form.stride and abs(form.stride) >= place.size))


def _may_clash(one: Instruction, other: Instruction, apart: Apart) -> bool:
    """Whether their order may matter. That of two additions to a shadow does not."""
    if not (_writes(one) or _writes(other)) or (isinstance(one, Accumulate) and isinstance(other, Accumulate)):
        return False
    if isinstance(one, ShadowAccess) and isinstance(other, ShadowAccess):
        return bool(one.at.spaces & other.at.spaces) or not (one.objects and other.objects)
    first, second = one.reads or one.writes, other.reads or other.writes
    return bool(first and second and first.meets(second, apart))


def _steady(body: list[Instruction], is_fixed: Callable[[Load], bool]) -> set[Value]:
    inside, found = set(body), set[Value]()
    for it in body:
        only_computes = it.op in PURE_OPS or it.callee.startswith(("llvm.smax", "llvm.smin", "llvm.umax", "llvm.umin"))
        has_steady_operands = all(v in found or v not in inside for v in it.operands)
        if has_steady_operands and (only_computes or (isinstance(it, Load) and is_fixed(it))):
            found.add(it)
    return found
