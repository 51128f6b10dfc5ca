"""Bounds the rounding of a trial's active floats as they are computed. At a singularity the bound is not finite."""

from collections.abc import Callable

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.ops import Instruction, Select
from enzyme_py.ir.types import DOUBLE, FloatType
from enzyme_py.ir.values import Value, float_type, real
from enzyme_py.rules.formula import Evaluator, number

_MARGINS = {52: 2.0**-40, 23: 2.0**-21}
"""By the bits of the mantissa. A library's series is often a few digits short of a double."""


def has_bound(value: Value, activity: Activity) -> bool:
    return isinstance(value.type, FloatType) and activity.is_active((value, 0))


def rounding_of(build: Builder, value: Value) -> Value:
    """Of one operation."""
    bits = min(52, float_type(value.type).mantissa)
    return _scaled(build, value, real(DOUBLE, _MARGINS.get(bits, 2.0**-bits)))


def _scaled(build: Builder, factor: Value, bound: Value) -> Value:
    return build.binary("fmul", build.intrinsic("fabs", build.convert_float(factor, DOUBLE)), bound)


def bound_of(
    build: Builder, it: Instruction, twin: Instruction, bounds: Callable[[Value], Value], activity: Activity
) -> Value:
    """`twin` computes what `it` does. `bounds` gives those of its operands."""
    if isinstance(it, Select):
        return build.select(twin.operands[0], bounds(it.then), bounds(it.otherwise))
    total, formula = rounding_of(build, twin), activity.memory.calls.of(it).formula
    names = formula.arguments if formula else ("x",) * (it.op in ("fpext", "fptrunc", "freeze"))
    values = dict[str, Value](zip(names, twin.operands, strict=False), result=twin)
    evaluate = Evaluator(build, activity.memory.book, it.type, values)
    for name, operand in zip(names, it.operands, strict=False):
        if has_bound(operand, activity) and (not formula or name in formula.partials):
            part = bounds(operand)
            if formula and number(formula.partials[name]) not in (1, -1):
                part = _scaled(build, evaluate(formula.partials[name]), part)
            total = build.binary("fadd", total, part)
    return total


def carried_round(build: Builder, old: Value, value: Value, bound: Value) -> Value:
    """For a loop's variable: its largest size so far. Summed over the iterations, a bound would grow without limit."""
    largest = build.intrinsic("maximum", old, rounding_of(build, value))
    return build.binary("fadd", largest, build.binary("fmul", bound, real(DOUBLE, 0)))
