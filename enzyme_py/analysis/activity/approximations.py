"""Finds the quick logarithm that converts a float's bits to a number, and the quick exponential that does the reverse.

A conversion between integers and floats is a step function, with slope zero. Here the steps are so fine that the
program means a slope, which we cannot give. A few leading bits that pick from a table, and an exponent, are true steps.
"""

from collections.abc import Iterator

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.memory.evidence import accessed_float
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Instruction, Load, Store
from enzyme_py.ir.types import FloatType, IntType, is_float, words
from enzyme_py.ir.values import Int, Value, first_element, number_of
from enzyme_py.rules.book import intrinsic_name

_FINE = 16
"""So many leading bits of a mantissa are no table's index."""
_IN_PLACE = words("add sub zext sext trunc freeze extractelement smin smax umin umax")

Bits = tuple[Instruction, int]
"""An integer, and the lowest of `_FINE` bits in it."""


def fine_conversions(activity: Activity) -> Iterator[Instruction]:
    """The instructions whose results have lost a slope in this way."""
    for it in (it for it in activity.terms if isinstance(it.type.scalar, IntType)):
        if it.op in ("fptosi", "fptoui") and activity.is_varied(it.operands[0]):
            for value, lowest in reachable([(it, 0)], _moved):
                if any(lowest + _FINE <= type.mantissa for type in _taken_as(value)):
                    yield value
    loads = (read.instruction for read in activity.reads if read.instruction not in activity.frozen)
    for it in filter(_holds_float_bits, (*activity.terms, *loads)):
        floats = (each for each in activity.floats(it).items() if (it, each[0]) in activity.varied)
        starts = [(it, (8 * offset + type.mantissa - _FINE) % (8 * it.type.scalar.size)) for offset, type in floats]
        numbers = (u for value, _ in reachable(starts, _moved) for u in value.users if u.op in ("sitofp", "uitofp"))
        is_computed = isinstance(source := it.operands[0], Instruction) and activity.memory.calls.of(source).formula
        yield from (number for number in numbers if is_computed or _is_scaled_down(number))


def _is_scaled_down(number: Instruction) -> bool:
    """LLVM also keeps a union's integer in a float's register. That is converted too, but is no fraction."""

    def shifted(value: Value) -> Iterator[Value]:
        return (user for user in value.users if user.op in ("fadd", "fsub", "fpext", "fptrunc"))

    for user in (user for value in reachable(list[Value]([number]), shifted) for user in value.users):
        constants = map(first_element, user.operands[:2])
        factors = [abs(factor) for factor in map(number_of, constants) if factor]
        if "ldexp" in user.callee or any((1 / f if user.op == "fdiv" else f) < 2**-_FINE for f in factors):
            return True
    return False


def _holds_float_bits(it: Instruction) -> bool:
    """Other integers in memory that also holds floats may be a union's."""
    is_cast = it.op == "bitcast" and is_float(it.operands[0].type)
    return isinstance(it.type.scalar, IntType) and (is_cast or (isinstance(it, Load) and bool(accessed_float(it))))


def _taken_as(integer: Value) -> Iterator[FloatType]:
    for user in integer.users:
        if user.op == "bitcast" and isinstance(type := user.type.scalar, FloatType):
            yield type
        elif isinstance(user, Store) and (stored := accessed_float(user)):
            yield stored


def _moved(bits: Bits) -> Iterator[Bits]:
    """Not through a choice between values, which may be the members of a union."""
    value, lowest = bits
    for user in (user for user in value.users if isinstance(user.type.scalar, IntType)):
        constant, place = _constant_operand(user), None
        if (intrinsic_name(user.callee) or user.op) in _IN_PLACE or (user.op == "or" and constant is None):
            place = lowest
        elif user.op in ("shl", "lshr", "ashr") and constant is not None:
            place = lowest + (constant if user.op == "shl" else -constant)
        elif user.op == "and" and constant is not None and ~constant >> lowest & (1 << _FINE) - 1 == 0:
            place = lowest
        if place is not None and 0 <= place <= 8 * user.type.scalar.size - _FINE:
            yield user, place


def _constant_operand(it: Instruction) -> int | None:
    lane = first_element(it.operands[-1])
    return lane.value if isinstance(lane, Int) else None
