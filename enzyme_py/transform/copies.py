"""Functions that copy or clear a stretch of shadow memory, given its layout.

Each takes `(to, from, primal, bytes, from is active)`, where `primal` is the primal destination, already written.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from enzyme_py.analysis.bytes import Layout
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.types import FLOAT, I1, I8, I64, PTR, Type
from enzyme_py.ir.values import Value, i64, zero
from enzyme_py.transform.context import Context

Run = tuple[int, int, Type]
"""An offset, a count, and the type of the items that lie side by side from there."""


def _runs(items: list[tuple[int, Type]]) -> list[Run]:
    runs: list[Run] = []
    for offset, type in sorted(items, key=lambda item: item[0]):
        if runs and runs[-1][2] == type and runs[-1][0] + runs[-1][1] * type.stride == offset:
            runs[-1] = (runs[-1][0], runs[-1][1] + 1, type)
        else:
            runs.append((offset, 1, type))
    return runs


def mirrored_integers(layout: Layout) -> list[int]:
    taken = {o + k for o, t in layout.floats.items() for k in range(t.size)} | {
        o + k for o in layout.pointers for k in range(8)
    }
    return sorted(layout.integers - taken)


def _each(
    build: Builder, layout: Layout, runs: list[Run], size: Value, down: bool, do: Callable[[Value, Type], None]
) -> None:
    """Visit each whole item in the first `size` bytes, by rising or falling offset."""
    if len(runs) == 1 and layout.repeats and runs[0][1] * runs[0][2].stride == layout.period:
        layout, runs = Layout(0), [(0, 1 << 60, runs[0][2])]
    periods = (
        build.binary("udiv", build.binary("add", size, layout.period - 1), layout.period) if layout.repeats else i64(1)
    )
    with _ordered(build, periods, down) as period:
        for offset, count, type in runs[::-1] if down else runs:
            start = build.binary("add", build.binary("mul", period, layout.period), offset)
            room = build.intrinsic("usub.sat", build.binary("add", size, type.stride - type.size), start)
            with _ordered(
                build, build.intrinsic("umin", build.binary("udiv", room, type.stride), i64(count)), down
            ) as k:
                do(build.binary("add", start, build.binary("mul", k, type.stride)), type)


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


def _start(context: Context, key: object, name: str) -> Builder:
    return context.helper(key, name, [PTR, PTR, PTR, I64, I1])


def _key(name: str, layout: Layout, *more: object) -> object:
    return (
        name,
        layout.period,
        layout.repeats,
        *layout.floats.items(),
        *layout.pointers,
        *sorted(layout.integers),
        *more,
    )


def _write_inert(build: Builder, layout: Layout, integers: bool, pointers: bool) -> None:
    """Repeat integers, and pointers to constant memory, from the primal."""
    to, _, primal, size, _ = build.function.parameters
    items: list[tuple[int, Type]] = [(o, I8) for o in mirrored_integers(layout) if integers]
    items += [(o, PTR) for o in layout.pointers if pointers and o not in layout.shared_words]

    def repeat(at: Value, type: Type) -> None:
        build.store(build.load(type, build.offset(primal, at), 1), build.offset(to, at), 1)

    if items:
        _each(build, layout, _runs(items), size, False, repeat)


def tangent_copy(context: Context, layout: Layout, integers: bool) -> str:
    """For forward mode, where a shadow is copied byte for byte."""
    if (key := _key("tangent", layout, integers)) not in context.helpers:
        build = _start(context, key, "copy")
        to, source, _, size, active = build.function.parameters
        with build.when(active):
            build.memmove(to, source, size)
        with build.when(build.binary("xor", active, 1)):
            build.memset(to, size)
            _write_inert(build, layout, False, True)
        _write_inert(build, layout, integers, False)
        build.ret()
    return context.helpers[key].name


def sweep_copy(context: Context, layout: Layout, integers: bool, mixed: bool) -> str:
    """For the forward sweep, which moves shadow pointers and leaves the floats' seeds where they are."""
    if not (layout.pointers or mixed or (integers and mirrored_integers(layout))):
        return ""
    if mixed:
        return tangent_copy(context, layout, integers)
    if (key := _key("sweep", layout, integers)) not in context.helpers:
        build = _start(context, key, "mirror")
        to, source, _, _, active = build.function.parameters

        def move(at: Value, type: Type) -> None:
            build.store(build.load(type, build.offset(source, at), 1), build.offset(to, at), 1)

        with build.when(active):
            _either_way(build, layout, _runs([(offset, PTR) for offset in layout.pointers]), True, move)
        with build.when(build.binary("xor", active, 1)):
            _write_inert(build, layout, False, True)
        _write_inert(build, layout, integers, False)
        build.ret()
    return context.helpers[key].name


def transposed_copy(context: Context, layout: Layout, mixed: bool) -> str:
    """Moves each adjoint back and clears its place. Bytes of unknown type are only cleared: they came from nowhere."""
    if (key := _key("transposed", layout, mixed)) not in context.helpers:
        build = _start(context, key, "uncopy")
        to, source, _, size, active = build.function.parameters
        floats: list[tuple[int, Type]] = list(layout.floats.items())

        def move(at: Value, type: Type) -> None:
            adjoint = build.load(type, build.offset(to, at), 1)
            build.store(zero(type), build.offset(to, at), 1)
            if type != I64:
                total = build.binary("fadd", build.load(type, build.offset(source, at), 1), adjoint)
                build.store(total, build.offset(source, at), 1)

        stale: list[tuple[int, Type]] = [(o, I64) for o in layout.pointers if mixed and o not in layout.shared_words]
        with build.when(active):
            _either_way(build, layout, _runs(floats + stale), False, move)
        with build.when(build.binary("xor", active, 1)):
            unknown = [(o, FLOAT) for start, n in layout.unknown() for o in range(start + -start % 4, start + n - 3, 4)]
            if mixed or not (layout.pointers or mirrored_integers(layout)):
                build.memset(to, size)
            else:
                _each(build, layout, _runs([*floats, *unknown]), size, False, lambda at, t: _clear(build, to, at, t))
        build.ret()
    return context.helpers[key].name


def _clear(build: Builder, to: Value, at: Value, type: Type) -> None:
    build.store(zero(type), build.offset(to, at), 1)
