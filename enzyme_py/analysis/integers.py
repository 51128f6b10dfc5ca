"""Local facts about integer values: what they are multiples of, and which uses prove that they are no floats."""

from __future__ import annotations

from collections.abc import Sequence
from math import gcd

from enzyme_py.ir.types import I8, IntType, StructType, Type
from enzyme_py.ir.values import Constant, Instruction, Int, Value

_SMALL = 1 << 20


def address_terms(element: Type, indices: Sequence[Value]) -> tuple[int, list[tuple[Value, int]]]:
    """The offset of a `getelementptr`: a constant, and indices with their scales."""
    constant, terms, type = 0, [], element
    for position, index in enumerate(indices):
        if position and isinstance(type, StructType):
            offset, type = type.member(int(index.text.split()[-1].rstrip(")")) if isinstance(index, Constant) and index.text != "zeroinitializer" else 0)
            constant += offset
            continue
        type = type.member(0)[1] if position else type
        if isinstance(index, Int):
            constant += index.value * type.stride
        else:
            terms.append((index, type.stride))
    return constant, terms


def multiple_of(value: Value, seen: tuple[Value, ...] = ()) -> int:
    """A number that divides `value`; 0 divides only zero."""
    if isinstance(value, Int):
        return abs(value.value)
    if value in seen:
        return 0
    if not isinstance(value, Instruction) or len(seen) > 5:
        return 1
    op, operands, seen = value.op, value.operands, (*seen, value)
    if op == "mul":
        return multiple_of(operands[0], seen) * multiple_of(operands[1], seen)
    if op == "shl" and isinstance(operands[1], Int):
        return multiple_of(operands[0], seen) << operands[1].value
    if op == "and" and isinstance(operands[1], Int):
        return operands[1].value & -operands[1].value
    if op == "ashr" and "exact" in value.flags and isinstance(operands[1], Int):
        inner, divisor = multiple_of(operands[0], seen), 1 << operands[1].value
        return inner // gcd(inner, divisor)
    if op in ("add", "sub", "sext", "zext", "freeze", "phi") or (op == "or" and "disjoint" in value.flags):
        return gcd(*(multiple_of(v, seen) for v in operands))
    if op == "select" or value.callee.startswith(("llvm.umin", "llvm.umax", "llvm.smin", "llvm.smax")):
        return gcd(*(multiple_of(v, seen) for v in (operands[1:] if op == "select" else value.arguments)))
    return 1


def pointer_operands(value: Value) -> tuple[Value, Value] | None:
    """The two pointers whose difference `value` is."""

    def is_address(v: Value) -> bool:
        return (isinstance(v, Constant) and v.text.startswith("ptrto")) or (isinstance(v, Instruction) and v.op.startswith("ptrto"))

    if isinstance(value, Instruction) and value.op == "sub" and is_address(value.operands[1]):
        return value.operands[0], value.operands[1]
    return None


def integer_operands(it: Instruction) -> list[Value]:
    """The operands, and the result, that `it` treats as no program would treat a float's bits."""
    op, operands = it.op, it.operands
    found: list[Value] = []
    if op in ("sdiv", "udiv", "srem", "urem"):
        found = [it, *operands]
    elif op == "mul" or op in ("add", "sub"):
        small = isinstance(operands[1], Int) and abs(operands[1].value) < _SMALL
        found = [it, *operands] if small or "nsw" in it.flags else []
    elif op in ("fptosi", "fptoui"):
        found = [it]
    elif op in ("sitofp", "uitofp", "switch", "sext"):
        found = operands[:1]
    elif op == "getelementptr":
        found = operands[1:]
    elif op == "icmp" and (operands[0].type == I8 or not isinstance(operands[1], Constant)):
        found = operands
    return [v for v in found if isinstance(v.type, IntType) and v.type.bits >= 8]
