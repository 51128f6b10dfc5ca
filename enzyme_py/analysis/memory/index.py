"""Finds the items that may touch some bytes. Generated code uses thousands of fixed places of one array."""

from collections import defaultdict
from typing import Generic, TypeVar

from enzyme_py.ir.storage import Offsets

T = TypeVar("T")
_LINE = 32
"""Bytes. A longer item may touch anything."""


def _lines(at: Offsets, size: int | None) -> range | None:
    is_exact = not at.stride and size is not None and size <= _LINE
    return range(at.start // _LINE, (at.start + max(size or 0, 1) - 1) // _LINE + 1) if is_exact else None


class ByPlace(Generic[T]):
    def __init__(self) -> None:
        self._all, self._vague = list[T](), list[T]()
        self._in_line: defaultdict[int, list[T]] = defaultdict(list)

    def add(self, item: T, at: Offsets, size: int | None) -> None:
        self._all.append(item)
        lines = _lines(at, size)
        for items in [self._vague] if lines is None else (self._in_line[line] for line in lines):
            items.append(item)

    def near(self, at: Offsets, size: int | None) -> list[T]:
        """Some may come twice."""
        if (lines := _lines(at, size)) is None:
            return list(self._all)
        return [*self._vague, *(item for line in lines for item in self._in_line.get(line, ()))]
