"""What must the two arms of a tie agree on, and what is put back to the plain arm's? The numbers are `sandbox.h`'s."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Instruction, Load
from enzyme_py.ir.storage import Access, Storage
from enzyme_py.ir.types import DOUBLE, FLOAT, PTR, Type, is_float
from enzyme_py.ir.values import Value
from enzyme_py.ties.needs import Needs
from enzyme_py.ties.neighbours import Neighbours
from enzyme_py.ties.reach import Follows, Reach, Site, is_plain_write, moved_by, only_counts, same_memory
from enzyme_py.ties.room import is_guarded


class Kind(IntEnum):
    ANYTHING = 0
    SAME = 1
    CLOSE_AS_EITHER = 2
    CLOSE_FLOATS = 3
    CLOSE_DOUBLES = 4


_KIND, _SCRATCH, _NEEDS_ROOM, _MOVABLE, _LAST_USE = 7, 8, 16, 32, 64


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
        self._neighbours = Neighbours(activity)
        self._kind, self._is_tried = cache(self._find_kind), cache(self._can_try)
        self.of: dict[Instruction, int] = {}

    @cached_property
    def needs(self) -> Needs:
        return Needs(self._activity)

    @cached_property
    def _readers(self) -> Readers:
        return Readers(self._activity)

    def add(self, site: Site, inputs: Sequence[Value], reach: Reach) -> None:
        self._movable[site] = self._neighbours.movable_loads(site, inputs, reach)
        keys: dict[Instruction, Hashable] = {load: load.reads for load in self._movable[site]}
        keys |= {it: it.allocates for it in reach.run_in(site) if it.allocates}
        keys |= {write: (write.writes, self._kind(write, reach)) for write in self._writes(site, reach)}
        for it, key in keys.items():
            self.of[it] = self._numbers.setdefault(key, len(Kind) + len(self._numbers))

    def _writes(self, site: Site, reach: Reach) -> list[Instruction]:
        return [it for it in reach.run_in(site) if it.writes and self._is_tried(it)]

    def _can_try(self, write: Instruction) -> bool:
        return is_plain_write(write, self._activity) or bool(self._element(write))

    def _element(self, write: Instruction) -> Type | None:
        """Of a library's operation that can be tried."""
        operation = self._activity.memory.calls.of(write).operation
        return operation.element if operation and operation.part("writes") else None

    def _find_kind(self, write: Instruction, reach: Reach) -> Kind:
        if element := self._element(write):
            return Kind.CLOSE_DOUBLES if element == DOUBLE else Kind.CLOSE_FLOATS
        moved = moved_by(write)
        layout = self._activity.memory.layout(moved)
        if moved.type == PTR or (layout.pointers and not layout.floats):
            return Kind.SAME
        if not (reach.moves_active_floats(write) and self.needs.has_write(write)):
            return Kind.ANYTHING
        types = {moved.type.scalar} if is_float(moved.type) else set(layout.floats.values())
        if not is_float(moved.type) and (layout.pointers or layout.integers or layout.unknown()):
            return Kind.CLOSE_AS_EITHER
        return Kind.CLOSE_DOUBLES if types == {DOUBLE} else Kind.CLOSE_FLOATS if types == {FLOAT} else Kind.SAME

    def policy(self, site: Site, reach: Reach) -> Policy:
        table, mended = bytearray([*Kind, *[0] * len(self._numbers)]), dict[int, Access]()
        after, is_met_again = _Afterwards(site, reach, self._readers), repeats(site, reach)
        marked = {write.writes for write in site.marked_writes if write.writes}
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
            is_exact = not is_float(moved_by(write).type) or site.follows is Follows.NOTHING
            if kind is Kind.ANYTHING and not is_decided(access) and is_exact:
                kind = Kind.SAME
            is_scratch = after.is_scratch(access)
            is_last_use = after.is_gone(access) or (is_scratch and not is_met_again)
            needs_room = write in site.moved_writes and not is_guarded(write, reach)
            flags = _SCRATCH * is_scratch | _NEEDS_ROOM * needs_room | table[number] & ~_KIND
            # What the region reads before it writes it is state, if the region may ever find it again.
            flags |= _LAST_USE * (is_scratch and is_last_use)
            table[number] = max(kind, table[number] & _KIND) | flags
            if kind is not Kind.SAME and not is_last_use:
                mended[number] = access
        return Policy(bytes(table), mended)


class Readers:
    """The functions that use what is in memory, other than to count on."""

    def __init__(self, activity: Activity) -> None:
        self._reads: defaultdict[Storage, dict[tuple[Access, Function], None]] = defaultdict(dict)
        for function in activity.live:
            for it in activity.instructions(function):
                if it.reads and not only_counts(it):
                    for target in it.reads.objects:
                        self._reads[target][it.reads, function] = None
        self._of = cache(self._find)

    def lie_outside(self, reach: Reach, access: Access) -> bool:
        """Whether another function may use it once this one has ended."""
        if reach.function is reach.activity.live[0] or reach.frame.issuperset(access.objects):
            return False
        return any(reader is not reach.function for reader in self._of(access))

    def _find(self, access: Access) -> set[Function]:
        near = (pair for target in access.objects for pair in self._reads[target])
        return {function for read, function in near if same_memory(access, read)}


class _Afterwards:
    """What becomes of memory after a site's join, which cannot lie beyond its function's end."""

    def __init__(self, site: Site, reach: Reach, readers: Readers) -> None:
        self._site, self._reach, self._readers = site, reach, readers
        self._gone = {target for it in reach.run_in(site) if it.frees and it.writes for target in it.writes.objects}
        self.is_scratch = cache(self._is_scratch)

    def is_read_elsewhere(self, access: Access) -> bool:
        return self._readers.lie_outside(self._reach, access)

    def _is_scratch(self, access: Access) -> bool:
        is_private = all(target.is_private for target in access.objects)
        return is_private and not self.is_read_elsewhere(access) and not self._reach.is_used_later(self._site, access)

    def is_gone(self, access: Access) -> bool:
        """Whether the region itself frees it."""
        return self._gone.issuperset(access.objects)


def repeats(site: Site, reach: Reach) -> bool:
    """Whether the tie may be met again after its join."""
    return reach.flow.loop_of[site.join.block].depth > 0 or site.function is not reach.activity.live[0]
