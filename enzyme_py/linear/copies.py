"""Functions that copy or clear a stretch of shadow memory, given its layout.

Each takes `(to, from, primal, bytes, from is active)`, where `primal` is the primal destination, already written.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from enzyme_py.analysis.bytes import Layout
from enzyme_py.ir.builder import TRUE, Builder
from enzyme_py.ir.types import DOUBLE, FLOAT, I1, I8, I64, PTR, VOID, Type
from enzyme_py.ir.values import Value, i64, zero
from enzyme_py.linear.ops import LaneCopy, ShadowCopy
from enzyme_py.linear.program import Helpers
from enzyme_py.rules.libraries import OPENMP
from enzyme_py.target import Target

_MOST_RUNS = 32
_SHARED = Type("shared", 8, 8)
"""A word of the caller's that is a pointer at some times and a double at others."""


class Run(NamedTuple):
    offset: int
    length: int
    type: Type
    step: int


def _runs(items: list[tuple[int, Type]]) -> list[Run]:
    """Items that lie side by side; or, in a long array of structs, the same field of each."""
    items = sorted(items, key=lambda item: item[0])
    runs = _runs_by(items, 0)
    for step in range(4, 1028, 4) if len(runs) > _MOST_RUNS else ():
        if len(strided := _runs_by(items, step)) <= max(_MOST_RUNS, 2 * step // 4) and len(strided) < len(runs):
            return strided
    return runs


def _runs_by(items: list[tuple[int, Type]], step: int) -> list[Run]:
    expected: dict[tuple[int, Type], Run] = {}
    for offset, type in items:
        run = expected.pop((offset, type), Run(offset, 0, type, step or type.stride))
        expected[offset + run.step, type] = run._replace(length=run.length + 1)
    return sorted(expected.values(), key=lambda run: run.offset)


def is_address(build: Builder, word: Value, target: Target) -> Value:
    """Read as a double, an address is below 1e-308. So a shadow word shows which it is, to within that.

    With a memory tag, it is below 1e-235.
    """
    if target.tag_bits:
        word = build.binary("and", word, ~target.tag_bits)
    return build.compare("ult", word, 1 << target.address_bits)


def over_seed(build: Builder, new: Value, old: Value, target: Target) -> Value:
    """What a shadow word becomes in the forward sweep: a pointer replaces anything; a float keeps its seed."""
    return build.select(build.binary("or", build.compare("ne", new, 0), is_address(build, old, target)), new, old)


def only_pointers(build: Builder, shadow: Value, offsets: list[int], target: Target) -> Value:
    """A register of shadow words, with zero for those of `offsets` that hold a gradient."""
    slot = build.alloca(shadow.type)
    build.store(shadow, slot)
    for offset in offsets:
        word = build.load(I64, build.offset(slot, offset), 1)
        build.store(build.select(is_address(build, word, target), word, i64(0)), build.offset(slot, offset), 1)
    return build.load(shadow.type, slot)


def mirrored_integers(layout: Layout) -> list[int]:
    taken = {o + k for o, t in layout.floats.items() for k in range(t.size)} | {
        o + k for o in layout.pointers for k in range(8)
    }
    return sorted(layout.integers - taken)


def _spare_bytes(layout: Layout) -> list[int]:
    """Those that are neither of a float nor of a pointer."""
    return [o for start, length in replace(layout, integers=set()).unknown() for o in range(start, start + length)]


def _each(
    build: Builder, layout: Layout, runs: list[Run], size: Value, down: bool, do: Callable[[Value, Type], None]
) -> None:
    """Visit each whole item in the first `size` bytes, by rising or falling offset."""
    if len(runs) == 1 and layout.repeats and runs[0].length * runs[0].step == layout.period:
        layout, runs = Layout(0), [runs[0]._replace(length=1 << 60)]
    periods: Value = i64(1)
    if layout.repeats:
        periods = build.binary("udiv", build.binary("add", size, layout.period - 1), layout.period)
    with _ordered(build, periods, down) as period:
        for offset, length, type, step in runs[::-1] if down else runs:
            start = build.binary("add", build.binary("mul", period, layout.period), offset)
            room = build.intrinsic("usub.sat", build.binary("add", size, step - type.size), start)
            with _ordered(build, build.intrinsic("umin", build.binary("udiv", room, step), i64(length)), down) as k:
                do(build.binary("add", start, build.binary("mul", k, step)), type)


@contextmanager
def _ordered(build: Builder, count: Value, down: bool) -> Iterator[Value]:
    with build.repeat(count) as k:
        yield build.binary("sub", build.binary("sub", count, 1), k) if down else k


def _either_way(
    build: Builder, layout: Layout, runs: list[Run], to_first: bool, do: Callable[[Value, Type], None]
) -> None:
    """Choose the direction in which overlapping ranges work, as `memmove` does."""
    to, source, _, size, _ = build.function.parameters
    ahead, behind = (to, source) if to_first else (source, to)
    must_fall = build.compare("ult", build.binary("sub", build.resize(ahead, I64), build.resize(behind, I64)), size)
    for down in (True, False) if runs else ():
        with build.when(must_fall if down else build.binary("xor", must_fall, 1)):
            _each(build, layout, runs, size, down, do)


def _start(helpers: Helpers, key: Hashable, name: str) -> Builder:
    return helpers.start(key, name, [PTR, PTR, PTR, I64, I1])


def _key(name: str, layout: Layout, *more: Hashable) -> Hashable:
    items = (*layout.floats.items(), *layout.pointers, *sorted(layout.integers))
    return name, layout.period, layout.repeats, *items, *more


def _write_inert(build: Builder, layout: Layout, integers: bool, pointers: bool) -> None:
    """Repeat integers, and pointers to constant memory, from the primal."""
    to, _, primal, size, _ = build.function.parameters
    items: list[tuple[int, Type]] = [(o, I8) for o in mirrored_integers(layout) if integers]
    items += [(o, PTR) for o in sorted(layout.pointers.keys() - layout.shared_words) if pointers]

    def repeat(at: Value, type: Type) -> None:
        build.store(build.load(type, build.offset(primal, at), 1), build.offset(to, at), 1)

    if items:
        _each(build, layout, _runs(items), size, False, repeat)


def tangent_copy(helpers: Helpers, copy: ShadowCopy) -> str:
    """For forward mode, where a shadow is copied byte for byte."""
    layout, integers = copy.layout, copy.has_integers
    if (key := _key("tangent", layout, integers)) not in helpers.functions:
        build = _start(helpers, key, "copy")
        to, source, _, size, active = build.function.parameters
        with build.when(active):
            build.memmove(to, source, size)
        with build.when(build.binary("xor", active, 1)):
            build.memset(to, size)
            _write_inert(build, layout, False, True)
        _write_inert(build, layout, integers, False)
        build.ret()
    return helpers.functions[key].name


def sweep_copy(helpers: Helpers, copy: ShadowCopy) -> str:
    """For the forward sweep, which moves shadow pointers and leaves the floats' seeds where they are."""
    layout, integers, target = copy.layout, copy.has_integers, helpers.settings.target
    if copy.is_wholesale:
        return tangent_copy(helpers, copy)
    if not (layout.pointers or (integers and mirrored_integers(layout))):
        return ""
    if (key := _key("sweep", layout, integers)) not in helpers.functions:
        build, shared = _start(helpers, key, "mirror"), set(layout.shared_words)
        to, source, _, size, active = build.function.parameters

        def put(at: Value, word: Value) -> None:
            place = build.offset(to, at)
            build.store(over_seed(build, word, build.load(I64, place, 1), target), place, 1)

        def move(at: Value, type: Type) -> None:
            word = build.load(I64 if type is _SHARED else PTR, build.offset(source, at), 1)
            if type is _SHARED:
                put(at, build.select(is_address(build, word, target), word, i64(0)))
            else:
                build.store(word, build.offset(to, at), 1)

        with build.when(active):
            _either_way(
                build, layout, _runs([(o, _SHARED if o in shared else PTR) for o in layout.pointers]), True, move
            )
        with build.when(build.binary("xor", active, 1)):
            _write_inert(build, layout, False, True)
            _each(
                build, layout, _runs([(o, _SHARED) for o in sorted(shared)]), size, False, lambda at, _: put(at, i64(0))
            )
        _write_inert(build, layout, integers, False)
        build.ret()
    return helpers.functions[key].name


def transposed_copy(helpers: Helpers, copy: ShadowCopy, atomic: bool) -> str:
    """Moves each adjoint back and clears its place. Bytes of unknown type are only cleared: they came from nowhere."""
    layout, wholesale, target = copy.layout, copy.is_wholesale, helpers.settings.target
    if (key := _key("contested" if atomic else "transposed", layout, wholesale)) not in helpers.functions:
        build, shared = _start(helpers, key, "uncopy"), set(layout.shared_words)
        to, source, _, size, active = build.function.parameters
        floats = [(o, _SHARED if o in shared and not wholesale else type) for o, type in layout.floats.items()]

        def holds_adjoint(at: Value, type: Type) -> Value:
            if type is not _SHARED:
                return TRUE
            return build.binary("xor", is_address(build, build.load(I64, build.offset(to, at), 1), target), 1)

        def clear(at: Value, type: Type) -> None:
            with build.when(holds_adjoint(at, type)):
                build.store(zero(DOUBLE if type is _SHARED else type), build.offset(to, at), 1)

        def move(at: Value, type: Type) -> None:
            with build.when(holds_adjoint(at, type)):
                type = DOUBLE if type is _SHARED else type
                adjoint = build.load(type, build.offset(to, at), 1)
                clear(at, type)
                if type not in (I8, I64) and atomic:
                    build.atomic_add(build.offset(source, at), adjoint)
                elif type not in (I8, I64):
                    total = build.binary("fadd", build.load(type, build.offset(source, at), 1), adjoint)
                    build.store(total, build.offset(source, at), 1)

        if atomic:
            build.call(VOID, OPENMP + "allow_atomic_sums")
        stale: list[tuple[int, Type]] = [(o, I64) for o in layout.pointers if wholesale and o not in shared]
        # The shadow of an integer or of padding may have been that of a pointer, and the place that of a float.
        stale += [(o, I8) for o in _spare_bytes(layout) if wholesale]
        with build.when(active):
            _either_way(build, layout, _runs(floats + stale), False, move)
        with build.when(build.binary("xor", active, 1)):
            unknown = [(o, FLOAT) for start, n in layout.unknown() for o in range(start + -start % 4, start + n - 3, 4)]
            if wholesale or not (layout.pointers or mirrored_integers(layout)):
                build.memset(to, size)
            else:
                _each(build, layout, _runs([*floats, *unknown]), size, False, clear)
        build.ret()
    return helpers.functions[key].name


def strided_copy(helpers: Helpers, copy: LaneCopy, transposed: bool) -> str:
    """Copies one lane of floats, or moves its adjoints back. It takes no `primal`."""
    type, (to_step, source_step) = copy.element, copy.steps
    if (key := ("strided", type, to_step, source_step)) not in helpers.functions:
        build = helpers.start(key, "lane", [PTR, PTR, I64, I1])
        to, source, size, active = build.function.parameters
        with build.repeat(build.binary("udiv", size, type.size)) as k:
            here = build.index(type, to, build.binary("mul", k, to_step))
            moved = build.load(type, here, 1)
            build.store(zero(type), here, 1)
            with build.when(active):
                there = build.index(type, source, build.binary("mul", k, source_step))
                if not transposed:
                    build.store(build.load(type, there, 1), here, 1)
                else:
                    build.store(build.binary("fadd", build.load(type, there, 1), moved), there, 1)
        build.ret()
    return helpers.functions[key].name
