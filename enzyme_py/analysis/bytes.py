"""Sets of byte offsets, the evidence about what they hold, and the layout that follows from it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from math import gcd, lcm
from typing import NamedTuple

from enzyme_py.ir.storage import Offsets
from enzyme_py.ir.types import FloatType, IntType, Type, round_up

_MOST_EXPANDED = 32
_LONGEST_PERIOD = 1 << 18


class Strength(IntEnum):
    SMEARED = 0
    """It may be only an artefact of strides: an array inside a struct seems to cover the other fields too."""
    TYPED = 1
    """The bytes were moved in a register of this type."""
    CERTAIN = 2


class Fact(NamedTuple):
    type: Type
    at: Offsets
    strength: Strength


@lru_cache(maxsize=1 << 17)
def carried(
    at: Offsets, item: int, source: Offsets, target: Offsets, size: int | None
) -> Sequence[tuple[Offsets, bool]]:
    """Where an item of `item` bytes lands when `size` bytes are copied, and whether that is more than an artefact."""
    return tuple(_landings(at, item, source, target, size))


def _landings(
    at: Offsets, item: int, source: Offsets, target: Offsets, size: int | None
) -> Iterator[tuple[Offsets, bool]]:
    distance, period = at.start - source.start, gcd(at.stride, source.stride)
    if period == 0:
        if distance >= 0 and (size is None or distance + item <= size):
            yield target.shifted(distance), True
    elif size is not None and size <= _MOST_EXPANDED * period:
        coarser = max(at.stride, source.stride) if at.stride and source.stride else 0
        for inside in range(distance % period, size - item + 1, period):
            miss = distance - inside
            yield target.shifted(inside), at.stride == source.stride or (miss % coarser if coarser else miss) == 0
    else:
        yield target.shifted(distance if distance >= 0 else distance % period, period), True


@dataclass
class Layout:
    """What a range of bytes holds. It repeats every `period` bytes if `repeats`. A word may be float and pointer."""

    period: int
    repeats: bool = False
    floats: dict[int, FloatType] = field(default_factory=dict)
    pointers: dict[int, Strength] = field(default_factory=dict)
    integers: set[int] = field(default_factory=set)
    """Single bytes."""
    doubtful: set[int] = field(default_factory=set)
    """The floats that are only smeared."""
    clash: bool = False
    """Whether floats of different types, or places, have equal claims to some byte."""

    def unknown(self) -> list[tuple[int, int]]:
        """The offset and length of each run of bytes that nothing is known about."""
        known = set(self.integers)
        for offset, size in (*((o, t.stride) for o, t in self.floats.items()), *((o, 8) for o in self.pointers)):
            known.update(range(offset, offset + size))
        runs: list[tuple[int, int]] = []
        for byte in range(self.period):
            if byte not in known:
                runs.append((runs[-1][0], runs.pop()[1] + 1) if runs and sum(runs[-1]) == byte else (byte, 1))
        return runs

    def without_doubt(self) -> Layout:
        """Where a word seems to be both float and pointer, believe the better evidence."""
        floats = {o: t for o, t in self.floats.items() if not (o in self.doubtful and self.pointers.get(o - o % 8))}
        pointers = {o: s for o, s in self.pointers.items() if s or o not in floats or o in self.doubtful}
        return Layout(self.period, self.repeats, floats, pointers, self.integers, self.doubtful, self.clash)

    @property
    def shared_words(self) -> list[int]:
        return [o for o in self.pointers if any(o + k in self.floats for k in range(8))]


def resolve(facts: Iterable[Fact], size: int | None, multiple: int = 1) -> Layout:
    """The layout of `size` bytes, or of an unknown number that is a multiple of `multiple`."""
    facts = list(facts)
    if size is not None and size <= 256:
        layout = Layout(size)
    else:
        period = lcm(*(f.at.stride for f in facts if f.at.stride), 1)
        types = {f.type for f in facts}
        if len(types) == 1 and (period > 1 or size is None) and isinstance(only := types.pop(), FloatType):
            is_aligned = all(f.at.start % only.stride == 0 for f in facts)
            is_array = any(f.at.stride == only.stride for f in facts) and all(
                f.at.stride % only.stride == 0 for f in facts
            )
            if is_aligned and (is_array or period <= only.stride):
                return Layout(only.stride, True, {0: only})
            return _fill(Layout(min(max(period, only.stride), _LONGEST_PERIOD), True), facts)
        extent = round_up(max((f.at.start + f.type.size for f in facts), default=0), 8)
        is_all_alike = period == 8 and all(f.at.stride for f in facts) and (size or 0) % 8 == 0
        if size is not None and size <= _LONGEST_PERIOD and not is_all_alike:
            layout = Layout(size)
        elif any(f.at.stride for f in facts):
            layout = Layout(
                min(lcm(period, 8 if period < 8 else 1, multiple if multiple >= extent else 1), _LONGEST_PERIOD), True
            )
        else:
            layout = Layout(multiple, True) if multiple >= extent and facts else Layout(extent)
    return _fill(layout, facts)


def _fill(layout: Layout, facts: list[Fact]) -> Layout:
    period, claims = layout.period, list[tuple[Strength, int, FloatType]]()
    for type, at, strength in facts:
        first = at.start % period if layout.repeats else at.start
        for offset in range(first % at.stride, period, at.stride) if at.stride else (first,):
            if offset + type.size > period or (0 < at.stride < type.size and offset % type.align):
                continue
            sure = strength if offset == at.start or at.stride == period else Strength.SMEARED
            if isinstance(type, FloatType):
                claims.append((sure, offset, type))
            elif not isinstance(type, IntType):
                layout.pointers[offset] = max(sure, layout.pointers.get(offset, sure))
            elif sure:
                layout.integers.update(range(offset, offset + type.size))
    taken: dict[int, Strength] = {}
    for sure, offset, type in sorted(claims, key=lambda claim: (-claim[0], -claim[2].size)):
        rivals = [taken[byte] for byte in range(offset, offset + type.size) if byte in taken]
        if rivals:
            layout.clash |= max(rivals) == sure and layout.floats.get(offset) != type
        elif sure or offset not in layout.integers:
            layout.floats[offset] = type
            taken.update(dict.fromkeys(range(offset, offset + type.size), sure))
            if not sure:
                layout.doubtful.add(offset)
    for offset in [offset for offset in layout.pointers if offset % 8 and _is_an_echo(offset, layout)]:
        del layout.pointers[offset]
    return layout


def _is_an_echo(offset: int, layout: Layout) -> bool:
    """A byte-sized stride makes a pointer seem to start at each byte. Its shadow would spoil those of the floats."""
    words = (offset - offset % 8, offset - offset % 8 + 8)
    has_floats = any(word + k in layout.floats for word in words for k in range(8))
    return has_floats and any(layout.pointers.get(word, -1) >= layout.pointers[offset] for word in words)
