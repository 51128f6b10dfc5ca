"""Gives a thread private sums for the shared shadows that a loop reads.

The forward sweep measures a *window* for each array: the lowest and highest address that this thread read. The loop's
reverse adds to a zeroed copy of the window, which is added to the shadow when the loop is done. That is right if the
loop meets no other thread, and if it writes nothing in the window; the second is tested on windows of its writes.
`rules/libraries/sums.h` has the rest.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from enzyme_py.analysis.integers import address_terms, base_pointer
from enzyme_py.analysis.loops.ends import Ends
from enzyme_py.analysis.loops.hulls import Hull
from enzyme_py.ir.builder import TRUE, Builder, Insertions
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.function import Block
from enzyme_py.ir.ops import Offset
from enzyme_py.ir.storage import Offsets
from enzyme_py.ir.types import DOUBLE, FLOAT, I1, I64, Type
from enzyme_py.ir.values import Role, Value, i64
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import LinearLoad, ShadowAccess, ShadowCopy, ShadowWrite
from enzyme_py.linear.program import Routine
from enzyme_py.rules import builtins
from enzyme_py.rules.libraries import OPENMP

_LOW, _HIGH, _VISITED, _ELEMENT, _RIVALS, _SHIFT, _IS_PRIVATE, _MEMORY, _SIZE = range(0, 72, 8)
"""The fields of a `Window` in C."""
_MOST_WINDOWS, _FORCED_WEIGHT = 63, 64


@dataclass(frozen=True)
class Opening:
    """What the reverse sweep finds of a window, for all of one loop."""

    loop: Loop
    shift: Value
    is_private: Value


Openings = dict[ShadowAccess, Opening]


@dataclass
class _Stream:
    base: Value
    element: Type
    accesses: list[ShadowAccess] = field(default_factory=list)


def open_windows(
    routine: Routine, flow: Flow, owned: Mapping[LinearLoad, Value], insertions: Insertions, is_forced: bool
) -> Openings:
    """`owned` says, for some loads, whether they need no window. With `is_forced`, the shortest loop gets one."""
    openings: Openings = {}
    for loop in _unsynchronised(flow.top):
        accesses = [it for it in loop.instructions() if isinstance(it, ShadowAccess)]
        reads = _streams([it for it in accesses if _fits_a_window(it) and routine.is_contested(it.objects)])
        stores = [it for it in accesses if isinstance(it, ShadowWrite)]
        writes = _streams([it for it in stores if any(_may_meet(it, read, loop) for read in reads)])
        copies = [it for it in loop.instructions() if isinstance(it, ShadowCopy)]
        is_batch = any(len(it.at.shadows) > 1 for it in accesses)
        if reads and len(reads) + len(writes) + len(copies) <= _MOST_WINDOWS and not is_batch:
            openings |= _Windows(flow, loop, owned, insertions, _FORCED_WEIGHT if is_forced else 1).open(
                reads, writes, copies
            )
    return openings


def _unsynchronised(outer: Loop) -> Iterator[Loop]:
    for loop in outer.children:
        yield from _unsynchronised(loop) if any(map(linear.may_wait, loop.instructions())) else [loop]


def _fits_a_window(it: ShadowAccess) -> bool:
    is_aligned = it.type.scalar in (FLOAT, DOUBLE) and it.align == it.type.scalar.size
    return isinstance(it, LinearLoad) and is_aligned


def _streams(accesses: list[ShadowAccess]) -> list[_Stream]:
    streams: dict[tuple[Value, Type], _Stream] = {}
    for it in accesses:
        key = base_pointer(it.at.shadows[0]), it.moved.scalar
        streams.setdefault(key, _Stream(*key)).accesses.append(it)
    return list(streams.values())


def _may_meet(write: ShadowAccess, read: _Stream, loop: Loop) -> bool:
    """The fields of an array of structs lie apart, though their windows overlap."""
    is_same_array = base_pointer(write.at.shadows[0]) is read.base and not loop.defines(read.base)
    return any(
        (not (write.objects and it.objects) or write.at.spaces & it.at.spaces)
        and (not is_same_array or _offsets(write).overlaps(write.moved.size, _offsets(it), it.moved.size))
        for it in read.accesses
    )


def _offsets(it: ShadowAccess) -> Offsets:
    """From its base pointer."""
    offsets, pointer = Offsets(it.offset), it.at.shadows[0]
    while isinstance(pointer, Offset):
        constant, terms = address_terms(pointer.element, pointer.operands[1:])
        offsets, pointer = offsets.shifted(constant), pointer.base
        for _, scale in terms:
            offsets = offsets.shifted(0, scale)
    return offsets


class _Windows:
    def __init__(
        self, flow: Flow, loop: Loop, owned: Mapping[LinearLoad, Value], insertions: Insertions, weight: int
    ) -> None:
        self._weight = weight
        self._flow, self._loop, self._owned, self._insertions = flow, loop, owned, insertions
        self._before, self._after = insertions.before(loop.preheader.terminator), insertions.at_start(loop.exit)
        self._ends: dict[Loop, Ends] = {}

    def open(self, reads: list[_Stream], writes: list[_Stream], copies: list[ShadowCopy]) -> Openings:
        before, after = self._before, self._after
        windows = [*map(self._measure, writes), *map(self._measure_copy, copies)]
        record = builtins.allocate(before, i64(_SIZE * (len(windows) + len(reads))))
        first, openings = len(windows), Openings()
        for stream in reads:
            meets = [any(_may_meet(it, stream, self._loop) for it in other.accesses) for other in writes]
            rivals = sum(is_rival << k for k, is_rival in enumerate(meets + [True] * len(copies)))
            openings |= dict.fromkeys(stream.accesses, self._opening(before.offset(record, _SIZE * len(windows))))
            counts = {_VISITED: self._count(stream), _ELEMENT: i64(stream.element.size), _RIVALS: i64(rivals)}
            windows.append(self._measure(stream) | counts)
        for number, fields in enumerate(windows):
            for offset, value in fields.items():
                after.store(value, after.offset(record, number * _SIZE + offset))
        linear.opaque(before, [record, i64(first), i64(len(windows))], OPENMP + "close_windows")
        linear.opaque(after, [record, i64(first), i64(len(windows))], OPENMP + "open_windows")
        return openings

    def _opening(self, window: Value) -> Opening:
        build = self._before
        shift, word = (build.load(I64, build.offset(window, offset)) for offset in (_SHIFT, _IS_PRIVATE))
        is_private = build.op("trunc", I1, word)
        shift.role = word.role = is_private.role = Role.REVERSE
        return Opening(self._loop, shift, is_private)

    def _measure_copy(self, copy: ShadowCopy) -> dict[int, Value]:
        hull, build = Hull(self._before), self._insertions.before(copy)
        hull.widen(build, [copy.to, build.offset(copy.to, copy.size)], 0, 0)
        return dict(zip((_LOW, _HIGH), hull.ends(self._after), strict=True))

    def _measure(self, stream: _Stream) -> dict[int, Value]:
        hull, spans = Hull(self._before), dict[tuple[Value, Block], list[ShadowAccess]]()
        for it in stream.accesses:
            spans.setdefault((it.at.shadows[0], it.block), []).append(it)
        for (pointer, _), accesses in spans.items():
            first, end = min(it.offset for it in accesses), max(it.offset + it.moved.size for it in accesses)
            hull.widen(*self._addresses(accesses[0], pointer), first, end)
        return dict(zip((_LOW, _HIGH), hull.ends(self._after), strict=True))

    def _addresses(self, access: ShadowAccess, pointer: Value) -> tuple[Builder, tuple[Value, ...]]:
        """Only the first and the last, ahead of the access's own loop, if they are known there."""
        inner = self._flow.loop_of[access.block]
        ahead = self._insertions.before(inner.preheader.terminator)
        if inner not in self._ends:
            self._ends[inner] = Ends(self._flow, inner, ahead)
        ends = self._ends[inner].of(access, pointer)
        return (ahead, ends) if ends else (self._insertions.before(access), (pointer,))

    def _count(self, stream: _Stream) -> Value:
        self._before.store(i64(0), visited := self._before.alloca(I64))
        for it in stream.accesses:
            build, owned = self._insertions.before(it), self._owned.get(it) if isinstance(it, LinearLoad) else None
            counts = build.all([it.at.active, build.binary("xor", owned, 1) if owned else TRUE])
            more = build.select(counts, i64(it.moved.size * self._weight), i64(0))
            build.store(build.binary("add", build.load(I64, visited), more), visited)
        return self._after.load(I64, visited)
