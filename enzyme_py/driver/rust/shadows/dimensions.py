"""Compares the sizes and strides of an array with its shadow's, since the derivative goes by the primal's."""

import re
from collections.abc import Sequence
from functools import reduce
from itertools import combinations

from enzyme_py.driver.rust import layout
from enzyme_py.driver.rust.layout import Array, Field, Pointer, Record, Vector
from enzyme_py.driver.rust.shadows.body import Body, Misfit, step
from enzyme_py.driver.rust.shadows.reliance import Relied, integer_fields
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.module import Module
from enzyme_py.ir.types import I64, PTR, integer
from enzyme_py.ir.values import Value, i64

_SHAPE_NAME = re.compile(r"\.(shape|dims|strides|\w+_stride)$")
_MOST_FACTORS = 8


def check(body: Body, module: Module, node: Metadata, relied: Relied) -> None:
    own = [dimension for dimension in relied if dimension.holder == node]
    fields = sorted({dimension.field for dimension in own}, key=lambda field: field.offset)
    lengths = [field for field in fields if not any(each.is_stride for each in own if each.field == field)]
    for field in fields:
        # With a second length, a longer shadow would lie differently.
        _compare(body, module, field, "ugt" if lengths == [field] and layout.is_integer(field.type) else "ne")
    if (length := _buffer_length(node)) is not None:
        _check_matrix(body, module, node, length)


def _buffer_length(node: Metadata) -> int | None:
    """Where the length lies, if the type is a user's struct with one buffer of floats."""
    shape, lengths = layout.shape(node), []
    for field in shape.fields if isinstance(shape, Record) and layout.is_own(node) else ():
        match layout.shape(field.type):
            case Vector(length=length, head=None) if layout.may_hold_floats(field.type):
                lengths.append(field.offset + length)
            case Pointer(slice=True) if layout.may_hold_floats(field.type):
                lengths.append(field.offset + 8)
    return lengths[0] if len(lengths) == 1 else None


def _check_matrix(body: Body, module: Module, node: Metadata, length: int) -> None:
    """A buffer whose length is checked is safe, but another shape would permute its gradient. An integer may also be an
    index, or be left zero. So it counts by its name, or where some multiply to the length on both sides."""
    fields = list(integer_fields(node))
    for field in (field for field in fields if _SHAPE_NAME.search(field.place)):
        _compare(body, module, field, "ne", unless_zero=True)
    factors = [field for field in fields if layout.is_integer(field.type)]
    groups = (group for count in (2, 3) for group in combinations(factors[:_MOST_FACTORS], count))
    for group in groups:
        sides = list(zip(*(_integers(body, field.type, field.offset) for field in group), strict=True))
        products = (reduce(lambda a, b: body.binary("mul", a, b), side) for side in sides)
        fit = [body.compare("eq", *pair) for pair in zip(products, body.fields(I64, length), strict=True)]
        spread = [body.all([body.compare("ugt", factor, 1) for factor in side]) for side in sides]
        has_floats = body.compare("ne", body.fields(I64, length)[0], 0)
        with body.when(body.all([*fit, has_floats, body.binary("or", spread[0], spread[1])])):
            for field in group:
                _compare(body, module, field, "ne")


def _integers(body: Body, node: Metadata, offset: int) -> list[Value]:
    is_signed = node.fields.get("encoding") == "DW_ATE_signed"
    return [body.resize(word, I64, is_signed) for word in body.fields(integer(8 * layout.size(node)), offset)]


def _compare(body: Body, module: Module, field: Field, fault: str, unless_zero: bool = False) -> None:
    body.descend(_Comparison(module, fault, unless_zero).of(field.type), body.both, field.offset, field.place)


class _Comparison:
    """Of the integers in a type. `fault` is the predicate that must not hold between the primal's and the shadow's."""

    def __init__(self, module: Module, fault: str, unless_zero: bool) -> None:
        self._module, self._fault, self._unless_zero = module, fault, unless_zero
        self._written: dict[Metadata, str] = {}

    def of(self, node: Metadata) -> str:
        if node not in self._written:
            self._written[node] = self._module.fresh_name("enzyme.dimension")
            with step(self._module, self._written[node]) as body:
                self._write(body, node)
        return self._written[node]

    def _write(self, body: Body, node: Metadata) -> None:
        match shape := layout.shape(node):
            case _ if layout.is_integer(node):
                self._require(body, *_integers(body, node, 0))
            case Record(fields):
                for field in fields:
                    body.descend(self.of(field.type), body.both, field.offset)
            case layout.Enum(_, variants):
                primal, shadow = (body.resize(number, I64) for number in body.variants(shape))
                self._require(body, primal, shadow)
                for number, (_, variant) in enumerate(variants):
                    with body.test("eq", primal, number):
                        body.descend(self.of(variant), body.both, 0)
            case Array(element, length):
                self._elements(body, element, body.both, [i64(length)] * 2)
            case Vector(element, data, _, length, None):
                self._elements(body, element, body.fields(PTR, data), body.fields(I64, length))
            case Pointer(Metadata() as element) if node not in layout.reachable(element):
                bases = [body.offset(base, layout.after(shape.header, element)) for base in body.fields(PTR, 0)]
                self._elements(body, element, bases, body.fields(I64, 8) if shape.slice else [i64(1)] * 2)

    def _require(self, body: Body, primal: Value, shadow: Value) -> None:
        with body.test(self._fault, primal, shadow):
            if self._unless_zero:
                body.leave_if("eq", shadow, 0, 0)
            body.store(primal, body.misfit)
            body.store(shadow, body.offset(body.misfit, 8))
            body.leave(Misfit.DIMENSION)

    def _elements(self, body: Body, element: Metadata, bases: Sequence[Value], counts: list[Value]) -> None:
        self._require(body, *counts)
        with body.repeat(counts[0]) as index:
            body.descend(self.of(element), bases, body.binary("mul", index, layout.size(element)))
