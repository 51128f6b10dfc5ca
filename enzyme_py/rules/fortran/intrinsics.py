"""The intrinsic functions that flang does not expand in line. The rules take arguments as those of `storage` do."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from enzyme_py.ir.builder import TRUE
from enzyme_py.ir.types import DOUBLE, FLOAT, I8, I32, I64, VOID, X86_FP80, ArrayType, FloatType, Type
from enzyme_py.ir.values import Int, Value, i64, real, zero
from enzyme_py.rules import builtins
from enzyme_py.rules.fortran.code import NULL, Array, Code, Descriptor, Dimension
from enzyme_py.rules.fortran.elements import BLANK, cloned, copy
from enzyme_py.rules.fortran.kinds import Uncovered
from enzyme_py.rules.fortran.storage import Rule

_WIDTHS: dict[Type, tuple[int, str]] = {FLOAT: (4, "f"), DOUBLE: (8, ""), X86_FP80: (10, "l")}
"""Fortran's kind, and libm's suffix."""


def _result(code: Code, result: Descriptor, like: Array, extents: Sequence[Value]) -> Array:
    code.write(result.address, array := code.allocated(code.shaped(like, extents)))
    return array


def _each_axis(code: Code, dim: Value, rank: int) -> Iterator[int]:
    """Code in the loop's body runs for the axis that `dim` names."""
    code.fail_if(code.compare("uge", code.binary("sub", dim, 1), rank), "DIM is out of range")
    for axis in range(rank):
        with code.when(code.compare("eq", dim, axis + 1)):
            yield axis


def _without(values: Sequence[Value], axis: int) -> list[Value]:
    return [*values[:axis], *values[axis + 1 :]]


def _line(code: Code, array: Array, axis: int, others: Sequence[Value]) -> Array:
    """The elements along `axis`, at these indices of the other axes."""
    start = code.at(array, [*others[:axis], i64(0), *others[axis:]])
    return replace(start, dimensions=array.dimensions[axis : axis + 1])


def _integer(code: Code, array: Array, indices: Sequence[Value]) -> Value:
    return code.resize(code.number(code.at(array, indices)), I64, signed=True)


def _is_set(code: Code, mask: Descriptor | None, indices: Sequence[Value]) -> Value:
    if mask is None:
        return TRUE
    result = code.variable(TRUE)
    with code.when(code.compare("ne", mask.address, NULL)):
        code.store(code.compare("ne", _integer(code, code.read(mask), indices), 0), result)
    return code.load(TRUE.type, result)


def _if_present(code: Code, optional: Descriptor | None) -> Iterator[Array]:
    if optional:
        with code.when(code.compare("ne", optional.address, NULL)):
            yield code.read(optional)


# ---- Reductions


def _fold(code: Code, array: Array, start: Value, step: Callable[[Value, Value], Value]) -> Value:
    total = code.variable(start)
    with code.each(array.extents) as indices:
        code.store(step(code.load(start.type, total), code.number(code.at(array, indices))), total)
    return code.load(start.type, total)


def _norm(code: Code, array: Array) -> Value:
    """Scaled so that no square overflows. The norm does not depend on the scale, so that is a constant."""
    type = array.kind.parts[0]

    def larger(most: Value, x: Value) -> Value:
        size = code.intrinsic("fabs", builtins.apply(code, builtins.CONSTANT, x))
        return code.select(code.compare("ogt", size, most), size, most)

    def add_square(total: Value, x: Value) -> Value:
        scaled = code.binary("fdiv", x, scale)
        return code.binary("fadd", total, code.binary("fmul", scaled, scaled))

    most = _fold(code, array, zero(type), larger)
    is_usable = code.all([code.compare("ogt", most, zero(type)), code.compare("olt", most, real(type, math.inf))])
    scale = code.select(is_usable, most, real(type, 1.0))
    return code.binary("fmul", scale, code.intrinsic("sqrt", _fold(code, array, zero(type), add_square)))


def _norms(code: Code, result: Descriptor, source: Descriptor, dim: Value, *place: Value) -> None:
    code.place, array = place, code.read(source)
    for axis in _each_axis(code, dim, array.kind.rank):
        norms = _result(code, result, array, _without(array.extents, axis))
        with code.each(norms.extents) as indices:
            code.store(_norm(code, _line(code, array, axis, indices)), code.at(norms, indices).base)


def _reduce_along(
    code: Code,
    result: Descriptor,
    source: Descriptor,
    dim: Value,
    file: Value,
    line: Value,
    mask: Descriptor | None,
    op: str,
) -> None:
    code.place, array = (file, line), code.read(source)
    type = array.kind.parts[0]
    for axis in _each_axis(code, dim, array.kind.rank):
        totals = _result(code, result, array, _without(array.extents, axis))
        with code.each(totals.extents) as others:
            total, is_first = code.variable(_identity(op, type)), code.variable(TRUE)
            with code.repeat(array.extents[axis]) as k:
                indices = [*others[:axis], k, *others[axis:]]
                with code.when(_is_set(code, mask, indices)):
                    old, x = code.load(type, total), code.number(code.at(array, indices))
                    code.store(_combined(code, op, old, x, code.load(TRUE.type, is_first)), total)
                    code.store(code.negated(TRUE), is_first)
            code.store(code.load(type, total), code.at(totals, others).base)


def _identity(op: str, type: Type) -> Value:
    if isinstance(type, FloatType):
        if type not in (FLOAT, DOUBLE) and op in ("gt", "lt"):
            raise Uncovered
        huge = math.ldexp(2 - 2.0**-type.mantissa, 127 if type == FLOAT else 1023) if op in ("gt", "lt") else 0
        return real(type, {"add": 0.0, "mul": 1.0, "gt": -huge, "lt": huge}[op])
    half = 1 << 8 * type.size - 1
    return Int(type, {"add": 0, "mul": 1, "gt": -half, "lt": half - 1}[op])


def _combined(code: Code, op: str, total: Value, x: Value, is_first: Value) -> Value:
    is_real = isinstance(x.type, FloatType)
    if op in ("add", "mul"):
        return code.binary("f" * is_real + op, total, x)
    wins = [is_first, code.compare(("o" if is_real else "s") + op, x, total)]
    return code.select(code.any([*wins, *([code.compare("uno", total, total)] if is_real else [])]), x, total)


# ---- Rearrangements


def _spread(code: Code, result: Descriptor, source: Descriptor, dim: Value, copies: Value, *place: Value) -> None:
    code.place, array = place, code.read(source)
    added = code.shaped(array, [code.intrinsic("smax", copies, i64(0))]).dimensions
    for axis in _each_axis(code, dim, result.kind.rank):
        repeated = replace(array, dimensions=[*array.dimensions[:axis], *added, *array.dimensions[axis:]])
        copy(code, _result(code, result, array, repeated.extents), repeated)


def _pack(
    code: Code, result: Descriptor, source: Descriptor, mask: Descriptor, vector: Descriptor | None, *place: Value
) -> None:
    code.place, array, count = place, code.read(source), code.variable(i64(0))
    with code.each(array.extents) as indices, code.when(_is_set(code, mask, indices)):
        code.next_of(count)
    chosen = code.load(I64, count)
    for rest in _if_present(code, vector):
        code.fail_if(code.compare("slt", rest.extents[0], chosen), "PACK: VECTOR is too short")
        code.store(rest.extents[0], count)
    packed, position = _result(code, result, array, [code.load(I64, count)]), code.variable(i64(0))
    with code.each(array.extents) as indices, code.when(_is_set(code, mask, indices)):
        copy(code, code.at(packed, [code.next_of(position)]), code.at(array, indices))
    for rest in _if_present(code, vector):
        with code.repeat(code.binary("sub", rest.extents[0], chosen)) as k:
            index = [code.binary("add", chosen, k, "nsw")]
            copy(code, code.at(packed, index), code.at(rest, index))


def _unpack(
    code: Code, result: Descriptor, vector: Descriptor, mask: Descriptor, field: Descriptor, *place: Value
) -> None:
    code.place, values, others, position = place, code.read(vector), code.read(field), code.variable(i64(0))
    array = _result(code, result, values, code.read(mask).extents)
    with code.each(array.extents) as indices:
        with code.when(is_set := _is_set(code, mask, indices)):
            code.fail_if(
                code.compare("sge", k := code.next_of(position), values.extents[0]), "UNPACK: VECTOR is too short"
            )
            copy(code, code.at(array, indices), code.at(values, [k]))
        with code.unless(is_set):
            copy(code, code.at(array, indices), code.at(others, indices))


def _element_number(code: Code, array: Array, number: Value) -> Array:
    indices = []
    for extent in array.extents[:-1]:
        indices.append(code.binary("urem", number, extent))
        number = code.binary("udiv", number, extent)
    return code.at(array, [*indices, number])


def _reshape(
    code: Code,
    result: Descriptor,
    source: Descriptor,
    shape: Descriptor,
    pad: Descriptor | None,
    order: Descriptor | None,
    *place: Value,
) -> None:
    code.place, values, axes = place, code.read(source), [i64(k) for k in range(result.kind.rank)]
    array = _result(code, result, values, [_integer(code, code.read(shape), [k]) for k in axes])
    chosen = [code.variable(k) for k in axes]
    for given in _if_present(code, order):
        for k, slot in zip(axes, chosen, strict=True):
            code.store(code.binary("sub", _integer(code, given, [k]), 1), slot)
    dimensions = []
    for slot in chosen:
        dimension, axis = array.dimensions[0], code.load(I64, slot)
        for k, other in zip(axes[1:], array.dimensions[1:], strict=True):
            test = code.compare("eq", axis, k)
            dimension = Dimension(*(code.select(test, new, old) for new, old in zip(other, dimension, strict=True)))
        dimensions.append(dimension)
    array, position, count = replace(array, dimensions=dimensions), code.variable(i64(0)), code.product(values.extents)
    padding = code.variable(i64(0))
    for extra in _if_present(code, pad):
        code.store(code.product(extra.extents), padding)
    is_short = code.compare("sgt", code.product(array.extents), count)
    code.fail_if(code.all([is_short, code.compare("eq", code.load(I64, padding), 0)]), "RESHAPE: too few elements")
    with code.each(array.extents) as indices:
        with code.when(is_own := code.compare("slt", taken := code.next_of(position), count)):
            copy(code, code.at(array, indices), _element_number(code, values, taken))
        with code.unless(is_own):
            for extra in _if_present(code, pad):
                number = code.binary("urem", code.binary("sub", taken, count), code.load(I64, padding))
                copy(code, code.at(array, indices), _element_number(code, extra, number))


def _shift(
    code: Code,
    result: Descriptor,
    source: Descriptor,
    shift: Descriptor | Value,
    boundary: Descriptor | None,
    dim: Value,
    *place: Value,
    wraps: bool = False,
) -> None:
    code.place, values = place, code.read(source)
    array = _result(code, result, values, values.extents)
    for axis in _each_axis(code, dim, values.kind.rank):
        with code.each(array.extents) as indices:
            others, extent, to = _without(indices, axis), array.extents[axis], code.at(array, indices)
            by = _integer(code, code.read(shift), others) if isinstance(shift, Descriptor) else shift
            k = code.binary("add", indices[axis], by)
            if wraps:
                k = code.binary("srem", code.binary("add", code.binary("srem", k, extent), extent), extent)
            with code.when(is_inside := TRUE if wraps else code.compare("ult", k, extent)):
                copy(code, to, code.at(_line(code, values, axis, others), [k]))
            if not wraps:
                with code.unless(is_inside):
                    _clear(code, to)
                    for edge in _if_present(code, boundary):
                        copy(code, to, code.at(edge, others))


def _clear(code: Code, scalar: Array) -> None:
    if scalar.kind.is_text:
        code.memset(scalar.base, scalar.length, BLANK)
    elif not scalar.kind.table:
        for k, part in enumerate(scalar.kind.parts):
            code.store(zero(part), code.offset(scalar.base, k * part.stride))


def _transfer(
    code: Code,
    result: Descriptor,
    source: Descriptor,
    mold: Descriptor,
    file: Value,
    line: Value,
    size: Value | None = None,
) -> None:
    packed, like = cloned(code, code.read(source), deep=False), code.read(mold)
    have = code.bytes_of(packed)
    if size is None:
        length = code.intrinsic("umax", like.length, i64(1))
        size = code.binary("udiv", code.binary("add", have, code.binary("sub", length, 1)), length)
    array = _result(code, result, like, [size][: result.kind.rank])
    code.memmove(array.base, packed.base, code.intrinsic("umin", have, code.bytes_of(array)))
    code.free(packed)


def _random(code: Code, harvest: Descriptor, *place: Value) -> None:
    """The numbers come through memory of our own, so that storing them ends the derivatives of what they replace."""
    array, descriptor = code.read(harvest), code.alloca(ArrayType(24 + 24 * harvest.kind.rank, I8), align=8)
    code.establish(descriptor, drawn := code.allocated(array))
    code.call(VOID, "__enzyme_real__FortranARandomNumber", descriptor, *place)
    copy(code, array, drawn)
    code.free(drawn)


# ---- Functions of scalars


def _mod(code: Code, x: Value, p: Value, *place: Value, floors: bool = False) -> Value:
    code.place, nothing = place, zero(x.type)
    code.fail_if(code.compare("oeq", p, nothing), "MOD or MODULO with P equal to 0")
    rest = code.binary("frem", x, p)
    if not floors:
        return rest
    differ = code.binary("xor", code.compare("olt", rest, nothing), code.compare("olt", p, nothing))
    return code.select(code.all([code.compare("one", rest, nothing), differ]), code.binary("fadd", rest, p), rest)


def _scale(code: Code, x: Value, power: Value) -> Value:
    return code.call(x.type, "scalbln" + _WIDTHS[x.type][1], x, power)


def _set_exponent(code: Code, x: Value, power: Value) -> Value:
    exponent = code.call(I64, f"_FortranAExponent{_WIDTHS[x.type][0]}_8", x)
    return _scale(code, x, code.binary("sub", power, exponent))


def _complex_power(code: Code, *arguments: Value) -> Value:
    """By repeated squaring. The base comes as two floats, or as one vector or array."""
    *base, power = arguments
    parts = base if len(base) == 2 else [code.extract(base[0], k) for k in range(2)]
    type = parts[0].type
    square, total = [code.variable(it) for it in parts], [code.variable(real(type, it)) for it in (1.0, 0.0)]

    def multiply(into: list[Value], by: list[Value]) -> None:
        a, b, c, d = (code.load(type, slot) for slot in (*into, *by))
        code.store(code.binary("fsub", code.binary("fmul", a, c), code.binary("fmul", b, d)), into[0])
        code.store(code.binary("fadd", code.binary("fmul", a, d), code.binary("fmul", b, c)), into[1])

    power = code.resize(power, I64, signed=True)
    is_negative = code.compare("slt", power, 0)
    bits = code.select(is_negative, code.binary("sub", i64(0), power), power)
    with code.repeat(code.binary("sub", i64(64), code.intrinsic("ctlz", bits, code.negated(TRUE)))) as k:
        with code.when(code.compare("ne", k, 0)):
            multiply(square, square)
        with code.when(code.compare("ne", code.binary("and", code.binary("lshr", bits, k), 1), 0)):
            multiply(total, square)
    with code.when(is_negative):
        a, b = (code.load(type, slot) for slot in total)
        divide = "__divdc3" if type == DOUBLE else "__divsc3"
        quotient = code.call(code.function.result, divide, real(type, 1.0), zero(type), a, b)
        for index, slot in enumerate(total):
            code.store(code.extract(quotient, index), slot)
    return code.pack(code.function.result, [code.load(type, slot) for slot in total])


_ONE = Int(I32, 1)
RULES: dict[str, Rule] = {
    **{f"Norm2_{kind}": lambda code, array, *_: _norm(code, code.read(array)) for kind, _ in _WIDTHS.values()},
    "Norm2Dim": _norms,
    "SumDim": partial(_reduce_along, op="add"),
    "ProductDim": partial(_reduce_along, op="mul"),
    "MaxvalDim": partial(_reduce_along, op="gt"),
    "MinvalDim": partial(_reduce_along, op="lt"),
    "Spread": _spread,
    "Pack": _pack,
    "Unpack": _unpack,
    "Reshape": _reshape,
    "Eoshift": _shift,
    "EoshiftVector": lambda code, to, source, by, edge, *place: _shift(code, to, source, by, edge, _ONE, *place),
    "Cshift": lambda code, to, source, by, *rest: _shift(code, to, source, by, None, *rest, wraps=True),
    "CshiftVector": lambda code, to, source, by, *place: _shift(code, to, source, by, None, _ONE, *place, wraps=True),
    **dict.fromkeys(("Transfer", "TransferSize"), _transfer),
    "RandomNumber": _random,
}
SCALAR_RULES: dict[str, Rule] = {
    **{f"ModReal{kind}": _mod for kind, _ in _WIDTHS.values()},
    **{f"ModuloReal{kind}": partial(_mod, floors=True) for kind, _ in _WIDTHS.values()},
    **{f"Scale{kind}": _scale for kind, _ in _WIDTHS.values()},
    **{f"SetExponent{kind}": _set_exponent for kind, _ in _WIDTHS.values()},
    **{f"Fraction{kind}": lambda code, x: _set_exponent(code, x, i64(0)) for kind, _ in _WIDTHS.values()},
    **dict.fromkeys(("cpowi", "cpowk", "zpowi", "zpowk"), _complex_power),
}
