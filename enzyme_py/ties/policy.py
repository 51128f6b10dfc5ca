"""What must the two arms of a tie agree on, and what is put back to the plain arm's? The numbers are `trial.h`'s."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.ir.ops import Alloca, Instruction, Load
from enzyme_py.ir.storage import Access, Origin
from enzyme_py.ir.types import DOUBLE, FLOAT, PTR, Type, is_float
from enzyme_py.ir.values import Value
from enzyme_py.ties.find import callees_of
from enzyme_py.ties.neighbours import movable_loads
from enzyme_py.ties.reach import Reach, Site, is_plain_write, moved_by, only_counts, same_memory


class Kind(IntEnum):
    ANYTHING = 0
    SAME = 1
    CLOSE_AS_EITHER = 2
    CLOSE_FLOATS = 3
    CLOSE_DOUBLES = 4


_SCRATCH, _MOVED_BY_TIE, _MOVABLE = 8, 16, 32


@dataclass(frozen=True)
class Policy:
    table: bytes
    """For each number of `Stores`."""
    mended: dict[int, Access]


class Stores:
    """Numbers the writes of trials, and the loads that they may move. Like ones share a number; a `Kind` is its own."""

    def __init__(self, activity: Activity) -> None:
        self._activity, self._numbers = activity, dict[tuple[Access | None, Kind | None], int]()
        self._movable: dict[Site, list[Load]] = {}
        self.of: dict[Instruction, int] = {}

    def add(self, site: Site, inputs: Sequence[Value], reach: Reach) -> None:
        self._movable[site] = movable_loads(site, inputs, reach)
        for load in self._movable[site]:
            self.of[load] = self._numbers.setdefault((load.reads, None), len(Kind) + len(self._numbers))
        for write in self._writes(site, reach):
            key = (write.writes, self._kind(write, reach))
            self.of[write] = self._numbers.setdefault(key, len(Kind) + len(self._numbers))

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
        freed = {target for it in reach.run_in(site) if it.frees and it.writes for target in it.writes.objects}
        callees = {block for callee in callees_of(site.region, self._activity) for block in callee.blocks}
        here = _reads(inner for it in reach.later(site) for inner in reach.run_by(it))
        elsewhere, frame = self._reads_of_callers(site), {slot.allocates for slot in site.function.every(Alloca)}
        for write in self._writes(site, reach):
            access, number = write.writes, self.of[write]
            assert access
            kind: int = self._kind(write, reach)
            is_needed_elsewhere = not frame.issuperset(access.objects) and any(
                same_memory(access, r) for r in elsewhere
            )
            # A number that the test does not decide is the same but for rounding, which must not change an integer.
            is_decided = write in site.marked_writes and not is_needed_elsewhere
            if kind == Kind.ANYTHING and not is_decided and not is_float(moved_by(write).type):
                kind = Kind.SAME
            is_private = all(target.is_own and not target.escaped for target in access.objects)
            is_scratch = is_private and not is_needed_elsewhere and not any(same_memory(access, read) for read in here)
            flags = _SCRATCH * is_scratch | _MOVED_BY_TIE * (write in site.moved_writes) | table[number] & _MOVED_BY_TIE
            table[number] = max(kind, table[number] & 7) | flags
            is_gone = freed.issuperset(access.objects) or (
                write.block in callees and is_scratch and all(o.origin is Origin.STACK for o in access.objects)
            )
            if kind != Kind.SAME and not is_gone and (not is_scratch or repeats(site, reach)):
                mended[number] = access
        for load in self._movable[site]:
            table[self.of[load]] = _MOVABLE
        return Policy(bytes(table), mended)

    def _reads_of_callers(self, site: Site) -> set[Access]:
        """The join cannot lie beyond the function's end."""
        activity = self._activity
        if site.function is activity.live[0]:
            return set()
        callers = (f for f in activity.live if f is not site.function)
        return _reads(it for function in callers for it in activity.instructions(function))


def _reads(instructions: Iterable[Instruction]) -> set[Access]:
    return {it.reads for it in instructions if it.reads and not only_counts(it)}


def repeats(site: Site, reach: Reach) -> bool:
    """Whether the tie may be met again after its join."""
    return reach.flow.loop_of[site.join.block].depth > 0 or site.function is not reach.activity.live[0]
