"""Scales a tangent by a power of two, which may itself lie outside the range of floats.

`frexp` takes an exponent out so that `ldexp` can put it back. Between the two, a tangent or an adjoint may overflow
though the slope of the whole is ordinary. So the exponents that meet along a short path are added first.
"""

from __future__ import annotations

import ast

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.types import I32, mangled
from enzyme_py.ir.values import Value, real
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Add, Choose, Guard, Linear, Negate, Scale
from enzyme_py.rules.formula import number

_LONGEST_PATH = 8


class _Shifted(Scale):
    """Its result is `mantissa * 2^exponent * source`."""

    mantissa: Value
    exponent: Value
    source: Value


def exponent_of(partial: ast.expr) -> ast.expr | None:
    """The `n` of `ldexp(1, n)`."""
    match partial:
        case ast.Call(ast.Name("ldexp"), [one, exponent]) if number(one) == 1 and number(exponent) is None:
            return exponent
    return None


def times_power_of_two(build: Builder, exponent: Value, tangent: Value) -> Value:
    return _shift(build, real(tangent.type.scalar, 1), build.resize(exponent, I32, signed=True), tangent)


def _follows_a_shift(tangent: Value, steps: int = _LONGEST_PATH) -> bool:
    if isinstance(tangent, _Shifted):
        return True
    if not (steps and isinstance(tangent, (Scale, Add, Negate, Choose))):
        return False
    is_guarded = isinstance(tangent, Scale) and tangent.guard is not Guard.NEVER
    return not is_guarded and any(_follows_a_shift(operand, steps - 1) for operand in tangent.tangents)


def _shift(build: Builder, factor: Value, exponent: Value, tangent: Value) -> Value:
    if linear.is_zero(tangent):
        return tangent
    if isinstance(tangent, _Shifted):
        total = build.intrinsic("sadd.sat", exponent, tangent.exponent)
        return _in_two_steps(build, build.binary("fmul", factor, tangent.mantissa), total, tangent.source)
    if not (isinstance(tangent, Linear) and _follows_a_shift(tangent)):
        return _in_two_steps(build, factor, exponent, tangent)
    if isinstance(tangent, Scale):
        return _shift(build, build.binary("fmul", factor, tangent.factor), exponent, tangent.tangent)
    shifted = [_shift(build, factor, exponent, operand) for operand in tangent.tangents]
    return build.emit(tangent.copy([*tangent.residuals, *shifted]))


def _in_two_steps(build: Builder, factor: Value, exponent: Value, tangent: Value) -> Value:
    """Half of an exponent is in range whenever a normal number can be shifted by it to another."""
    type, half = factor.type, build.binary("ashr", exponent, 1)
    ldexp = f"llvm.ldexp.{mangled(type)}.i32"
    first = linear.scale(build, build.call(type, ldexp, factor, half), tangent)
    rest = build.call(type, ldexp, real(type, 1), build.binary("sub", exponent, half))
    shifted = linear.emit(build, _Shifted, tangent.type, rest, first)
    shifted.mantissa, shifted.exponent, shifted.source = factor, exponent, tangent
    return shifted
