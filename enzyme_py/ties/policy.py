"""What must the two arms of a tie agree on, and what is put back to the plain arm's? The numbers are `sandbox.h`'s."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.ir.ops import Alloca, Instruction, Load
from enzyme_py.ir.storage import Access
from enzyme_py.ir.types import DOUBLE, FLOAT, PTR, Type, is_float
from enzyme_py.ir.values import Value
from enzyme_py.ties.neighbours import movable_loads
from enzyme_py.ties.reach import Reach, Site, is_plain_write, moved_by, only_counts, same_memory
from enzyme_py.ties.room import is_guarded


class Kind(IntEnum):
    ANYTHING = 0
    SAME = 1
    CLOSE_AS_EITHER = 2
    CLOSE_FLOATS = 3
    CLOSE_DOUBLES = 4


_KIND, _SCRATCH, _NEEDS_ROOM, _MOVABLE = 7, 8, 16, 32


@dataclass(frozen=True)
class Policy:
    table: bytes
    """For each number of `Stores`."""
    mended: dict[int, Access]


class Stores:
    """Numbers trials' writes, allocations and movable loads. Like ones share a number, and a `Kind` is its own."""

    def __init__(self, activity: Activity) -> None:
        self._activity, self._numbers = activity, dict[Hashable, int]()
        self._movable: dict[Site, list[Load]] = {}
        self.of: dict[Instruction, int] = {}

    def add(self, site: Site, inputs: Sequence[Value], reach: Reach) -> None:
        self._movable[site] = movable_loads(site, inputs, reach)
        keys: dict[Instruction, Hashable] = {load: load.reads for load in self._movable[site]}
        keys |= {it: it.allocates for it in reach.run_in(site) if it.allocates}
        keys |= {write: (write.writes, self._kind(write, reach)) for write in self._writes(site, reach)}
        for it, key in keys.items():
            self.of[it] = self._numbers.setdefault(key, len(Kind) + len(self._numbers))

    def _writes(self, site: Site, reach: Reach) -> list[Instruction]:
        writes = (it for it in reach.run_in(site) if it.writes)
        return [it for it in writes if is_plain_write(it, self._activity) or self._element(it)]

    def _element(self, write: Instruction) -> Type | None:
        """Of a library's operation that can be tried."""
        operation = self._activity.memory.calls.of(write).operation
        return operation.element if operation and operation.part("writes") else None

    def _kind(self, write: Instruction, reach: Reach) -> Kind:
        if element := self._element(write):
            return Kind.CLOSE_DOUBLES if element == DOUBLE else Kind.CLOSE_FLOATS
        moved = moved_by(write)
        layout = self._activity.memory.layout(moved)
        if moved.type == PTR or (layout.pointers and not layout.floats):
            return Kind.SAME
        if not reach.moves_active_floats(write):
            return Kind.ANYTHING
        types = {moved.type.scalar} if is_float(moved.type) else set(layout.floats.values())
        if not is_float(moved.type) and (layout.pointers or layout.integers or layout.unknown()):
            return Kind.CLOSE_AS_EITHER
        return Kind.CLOSE_DOUBLES if types == {DOUBLE} else Kind.CLOSE_FLOATS if types == {FLOAT} else Kind.SAME

    def policy(self, site: Site, reach: Reach) -> Policy:
        table, mended = bytearray([*Kind, *[0] * len(self._numbers)]), dict[int, Access]()
        after, marked = _Afterwards(site, reach), {write.writes for write in site.marked_writes if write.writes}
        for load in self._movable[site]:
            table[self.of[load]] = _MOVABLE
        for it in reach.run_in(site):
            if it.allocates:
                table[self.of[it]] = _SCRATCH * after.is_scratch(Access.anywhere_in([it.allocates]))
        is_decided = cache(
            lambda it: any(same_memory(it, other) for other in marked) and not after.is_read_elsewhere(it)
        )
        for write in self._writes(site, reach):
            access, number, kind = write.writes, self.of[write], self._kind(write, reach)
            assert access
            # A number that the test does not decide is the same but for rounding, which must not change an integer.
            if kind is Kind.ANYTHING and not is_decided(access) and not is_float(moved_by(write).type):
                kind = Kind.SAME
            is_scratch = after.is_scratch(access)
            needs_room = write in site.moved_writes and not is_guarded(write, reach)
            flags = _SCRATCH * is_scratch | _NEEDS_ROOM * needs_room | table[number] & ~_KIND
            table[number] = max(kind, table[number] & _KIND) | flags
            if kind is not Kind.SAME and not after.is_gone(access) and (not is_scratch or repeats(site, reach)):
                mended[number] = access
        return Policy(bytes(table), mended)


class _Afterwards:
    """What becomes of memory after a site's join, which cannot lie beyond its function's end."""

    def __init__(self, site: Site, reach: Reach) -> None:
        activity, run = reach.activity, reach.run_in(site)
        others = [] if site.function is activity.live[0] else [f for f in activity.live if f is not site.function]
        self._here = _reads(inner for it in reach.later(site) for inner in reach.run_by(it))
        self._elsewhere = _reads(it for function in others for it in activity.instructions(function))
        self._frame = {slot.allocates for slot in site.function.every(Alloca)}
        self._gone = {target for it in run if it.frees and it.writes for target in it.writes.objects}
        self.is_read_elsewhere, self.is_scratch = cache(self._is_read_elsewhere), cache(self._is_scratch)

    def _is_read_elsewhere(self, access: Access) -> bool:
        return not self._frame.issuperset(access.objects) and any(same_memory(access, r) for r in self._elsewhere)

    def _is_scratch(self, access: Access) -> bool:
        is_private = all(target.is_own and not target.escaped for target in access.objects)
        return is_private and not self.is_read_elsewhere(access) and not any(same_memory(access, r) for r in self._here)

    def is_gone(self, access: Access) -> bool:
        """Whether the region itself frees it."""
        return self._gone.issuperset(access.objects)


def _reads(instructions: Iterable[Instruction]) -> set[Access]:
    return {it.reads for it in instructions if it.reads and not only_counts(it)}


def repeats(site: Site, reach: Reach) -> bool:
    """Whether the tie may be met again after its join."""
    return reach.flow.loop_of[site.join.block].depth > 0 or site.function is not reach.activity.live[0]
