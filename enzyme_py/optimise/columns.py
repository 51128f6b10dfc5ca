"""Loads that one inner loop makes at a stride which only the run knows, and that the rest of its nest makes again.

A column of a matrix is such, and so are the roots of a butterfly. Side by side they take far less than their array.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.analysis.loops.induction import inductions
from enzyme_py.analysis.loops.ranges import Ranges, Unbounded
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Load
from enzyme_py.ir.types import I64
from enzyme_py.ir.values import Value, i64
from enzyme_py.linear.skeleton import count_iterations


@dataclass(frozen=True)
class Column:
    loop: Loop
    offsets: dict[Load, int]
    """Within an element."""
    width: int
    first: Value
    step: Value
    count: Value
    """At most. It is as wide as a bound of `Ranges`."""

    def redirect(self, function: Function, copy: Value) -> None:
        turn = count_iterations(function, self.loop).counter
        for load, offset in self.offsets.items():
            with inserting_before(function, load) as build:
                element = build.offset(copy, build.binary("mul", turn, self.width, "nuw nsw"))
                load.address, load.align = build.offset(element, offset), 1


def find_column(
    loads: Collection[Load], flow: Flow, build: Builder, ranges_with: Callable[[Mapping[Value, Value]], Ranges]
) -> Column | None:
    """`ranges_with` writes before the nest, and knows these values besides those that the nest is given."""
    loop, *others = {flow.loop_of[load.block] for load in loads}
    addresses, ranges = Addresses(loop), ranges_with({})
    forms = {load: form for load in loads if (form := addresses.of(load.address)) and form.stride is None}
    if others or len(forms) < len(loads) or len({form.base for form in forms.values()}) > 1:
        return None
    lowest = min(loads, key=lambda load: forms[load].offset)
    places = []
    for turn in (0, 1):
        known = ((phi, it, ranges.exact(it.start), ranges.exact(it.step)) for phi, it in inductions(loop).items())
        counters = {phi: it.at(build, start, step, i64(turn)) for phi, it, start, step in known if start and step}
        if (place := ranges_with(counters).exact(lowest.address)) is None:
            return None
        places.append(build.resize(place, I64))
    try:
        count = build.binary("add", ranges.turns(loop).high, 1)
    except Unbounded:
        return None
    offsets = {load: form.offset - forms[lowest].offset for load, form in forms.items()}
    width = max(offset + load.type.size for load, offset in offsets.items())
    return Column(loop, offsets, width, places[0], build.binary("sub", places[1], places[0]), count)
