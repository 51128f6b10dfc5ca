"""Memory, as the passes know it. Analysis writes these records onto instructions, and copies carry them along.

In doubt two accesses conflict. That costs memory or time; the opposite mistake gives a wrong gradient.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from math import gcd, lcm
from typing import NamedTuple

from enzyme_py.ir.types import Type


class Offsets(NamedTuple):
    """`start` plus any multiple of `stride`; with no stride, `start` alone."""

    start: int = 0
    stride: int = 0

    def shifted(self, by: int, stride: int = 0) -> Offsets:
        return Offsets(self.start + by, gcd(self.stride, stride))

    def joined(self, other: Offsets) -> Offsets:
        return Offsets(self.start, gcd(self.stride, other.stride, self.start - other.start))

    @property
    def reduced(self) -> Offsets:
        return Offsets(self.start % self.stride, self.stride) if self.stride else self

    def aligned(self, alignment: int) -> Offsets:
        """Those that an access with this alignment can have."""
        if self.stride % alignment:
            for k in range(alignment):
                if (self.start + k * self.stride) % alignment == 0:
                    return Offsets(self.start + k * self.stride, lcm(self.stride, alignment))
        return self

    def overlaps(self, size: int | None, other: Offsets, other_size: int | None) -> bool:
        """Whether `size` bytes here can meet `other_size` bytes there. No size is any size."""
        distance, period = other.start - self.start, gcd(self.stride, other.stride)
        if period == 0:
            return (size is None or distance < size) and (other_size is None or -distance < other_size)
        return size is None or other_size is None or distance % period < size or -distance % period < other_size


ANYWHERE = Offsets(0, 1)


class Origin(Enum):
    STACK = auto()
    HEAP = auto()
    GLOBAL = auto()
    FUNCTION = auto()
    ARGUMENT = auto()
    LOADED = auto()
    """Reached through a pointer that was in memory before the call."""
    UNKNOWN = auto()

    @property
    def is_own(self) -> bool:
        """Whether the differentiated code allocates it."""
        return self in (Origin.STACK, Origin.HEAP)


@dataclass(frozen=True, eq=False)
class Storage:
    """An allocation, a global, or what an argument leads to."""

    number: int
    origin: Origin
    name: str = ""
    duplicated: bool = False
    """Whether the caller gave it a shadow, or we lend it one."""
    read_only: bool = False
    unshared: bool = False
    """Whether no other argument can reach it."""
    unshared_shadow: bool = False
    """The same of its shadow, which the reverse sweep writes even where the primal is only read."""
    published: bool = False
    """Whether it is ours, and may be found through memory of the caller's that has a second name."""
    escaped: bool = False
    """Whether code that we cannot see may know it: during the call, or after it."""
    pinned: bool = False
    """Whether a library may free or measure it, so that it must stay the allocator's."""
    held: bool = False
    """Whether a pointer to it may lie in memory."""
    is_merged: bool = False
    """Whether several instructions allocate it."""
    family: int | None = None
    """Heap objects that share a `free` have the same, and must get their memory from the same place."""
    freed_by_callee: bool = False
    temporary: bool = False
    """Whether its shadow can live on the tape, and never be freed."""
    in_root_frame: bool = False
    is_dynamic: bool = False
    """Whether it is a stack slot whose size is computed, or that is made anew each time control passes."""
    renewed_at: int = 0
    """Of a variable that is declared in a loop: that loop's depth. It carries nothing to the next iteration."""
    read_by_rule: bool = False
    """Whether a custom reverse rule is handed it again."""
    reread_by_rule: bool = False
    """Whether such a rule may also look at it."""
    shared: bool = False
    """Whether several threads of a team may know it."""
    written_by_team: bool = False
    mixed: tuple[Offsets, ...] = ()
    """The words that are a float at some times and a pointer at others."""
    element: Type | None = None
    """Of an array of `float` or of `double`."""

    @cached_property
    def is_own(self) -> bool:
        return self.origin.is_own

    @property
    def is_private(self) -> bool:
        return self.is_own and not self.escaped

    @property
    def shadow_space(self) -> Hashable:
        """Shadows in different spaces lie apart. Any two of the caller's may be the same memory."""
        return "shadow", "caller's" if (self.duplicated or self.published) and not self.unshared_shadow else self

    def __str__(self) -> str:
        return f"{self.origin.name.lower()} {self.name}".strip()


Apart = frozenset[frozenset[Storage]]
"""Pairs that a test at run time has shown not to overlap."""


def may_be_same(one: Storage, other: Storage, apart: Apart) -> bool:
    """Whether two objects may be the same memory under two names."""
    if one.read_only or other.read_only or one.unshared or other.unshared:
        return False
    if one.is_own or other.is_own:
        own, rest = (one, other) if one.is_own else (other, one)
        return (rest.origin is Origin.UNKNOWN and own.escaped) or (rest.origin is Origin.LOADED and own.published)
    return not (one.origin is other.origin is Origin.GLOBAL) and frozenset((one, other)) not in apart


@dataclass(frozen=True)
class Access:
    places: tuple[tuple[Storage, Offsets], ...]
    size: int | None = None
    scalar: str = ""
    """The C type that TBAA says is accessed."""
    shadow: bool = False
    """Whether it is the shadows of these places that are accessed."""
    is_string: bool = False
    """Whether its exact places are `std::string`s, which an array of floats beside them only seems to run over."""

    @staticmethod
    def anywhere_in(objects: Iterable[Storage]) -> Access:
        return Access(tuple((target, ANYWHERE) for target in dict.fromkeys(objects) if not target.read_only))

    @property
    def objects(self) -> list[Storage]:
        return [target for target, _ in self.places]

    @property
    def in_shadow(self) -> Access:
        return Access(self.places, self.size, shadow=True)

    @property
    def is_mixed(self) -> bool:
        return any(at.overlaps(self.size, word, 8) for target, at in self.places for word in target.mixed)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.places, self.size, self.scalar, self.shadow))

    @cached_property
    def _offsets(self) -> dict[Storage, list[Offsets]]:
        offsets: dict[Storage, list[Offsets]] = {}
        for target, at in self.places:
            offsets.setdefault(target, []).append(at)
        return offsets

    def _overlaps_at(self, here: Offsets, write: Access, there: Offsets) -> bool:
        is_beside = write.is_string and there != ANYWHERE and self.scalar in ("float", "double")
        return here.overlaps(self.size, there, write.size) and not is_beside

    def overlaps(self, write: Access) -> bool:
        """Whether the two may meet in an object that both name."""
        pairs = ((here, there) for target, here in self.places for there in write._offsets.get(target, ()))
        return self.shadow == write.shadow and any(self._overlaps_at(here, write, there) for here, there in pairs)

    def conflicts(self, write: Access, apart: Apart) -> Iterator[tuple[Storage, Storage]]:
        """The pairs of objects through which the two accesses may meet."""
        # Memory may be reused for another type, so types tell apart only what has different names.
        same_type = not (self.scalar and write.scalar) or self.scalar == write.scalar
        for one, here in self.places if self.shadow == write.shadow else ():
            for other, there in write.places:
                if one is other:
                    if self._overlaps_at(here, write, there):
                        yield one, other
                elif same_type and may_be_same(one, other, apart):
                    yield one, other

    def meets(self, write: Access, apart: Apart) -> bool:
        return any(self.conflicts(write, apart))
