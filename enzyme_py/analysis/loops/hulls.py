"""The least and the greatest of the numbers that a nest of loops meets, measured while it runs."""

from collections.abc import Iterable

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.types import I64
from enzyme_py.ir.values import Value, i64

_LARGEST = (1 << 63) - 1


class Hull:
    """It is kept in stack slots, so the nest must stay in its function. If it is empty, its ends are crossed."""

    def __init__(self, before: Builder) -> None:
        self._low, self._high = before.alloca(I64), before.alloca(I64)
        before.store(i64(_LARGEST), self._low)
        before.store(i64(-_LARGEST), self._high)

    def widen(self, build: Builder, points: Iterable[Value], below: int, above: int) -> None:
        """To hold each point, with these offsets from it."""
        for point in dict.fromkeys(points):
            for slot, bound, offset in ((self._low, "smin", below), (self._high, "smax", above)):
                end = build.binary("add", build.resize(point, I64), offset)
                build.store(build.intrinsic(bound, build.load(I64, slot), end), slot)

    def ends(self, after: Builder) -> tuple[Value, Value]:
        return after.load(I64, self._low), after.load(I64, self._high)
