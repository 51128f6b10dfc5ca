"""Local facts about integer values: what they are multiples of, and which uses prove that they are no floats."""

from collections.abc import Callable, Sequence
from math import gcd

from enzyme_py.ir.ops import Instruction, Offset
from enzyme_py.ir.types import I8, IntType, StructType, Type
from enzyme_py.ir.values import Constant, Expression, Int, Value

_SMALL = 1 << 20
_DEEPEST = 5


def address_terms(element: Type, indices: Sequence[Value]) -> tuple[int, list[tuple[Value, int]]]:
    """The offset of a `getelementptr`: a constant, and indices with their scales."""
    constant, terms, type = 0, [], element
    for position, index in enumerate(indices):
        if position and isinstance(type, StructType):
            offset, type = type.member(
                int(index.text.split()[-1].rstrip(")"))
                if isinstance(index, Constant) and index.text != "zeroinitializer"
                else 0
            )
            constant += offset
            continue
        type = type.member(0)[1] if position else type
        if isinstance(index, Int):
            constant += index.value * type.stride
        else:
            terms.append((index, type.stride))
    return constant, terms


Difference = Callable[[Value, Value], int | None]


def multiple_of(value: Value, difference: Difference | None = None, seen: tuple[Value, ...] = ()) -> int:
    """A number that divides `value`; 0 divides only zero. `difference` answers for the distance between addresses."""
    if isinstance(value, Int):
        return abs(value.value)
    if value in seen:
        return 0
    if not isinstance(value, Instruction) or len(seen) > _DEEPEST:
        return 1
    op, operands, seen = value.op, value.operands, (*seen, value)
    if op == "sub" and difference and (known := difference(*operands)) is not None:
        return known
    if op == "mul":
        return multiple_of(operands[0], difference, seen) * multiple_of(operands[1], difference, seen)
    if op in ("shl", "and", "ashr", "lshr") and isinstance(operands[1], Int):
        inner, amount = multiple_of(operands[0], difference, seen), operands[1].value
        if op == "and":
            return inner and max(inner & -inner, amount & -amount)
        return inner << amount if op == "shl" else inner // gcd(inner, 1 << amount) if "exact" in value.flags else 1
    if op in ("add", "sub", "sext", "zext", "freeze", "phi") or (op == "or" and "disjoint" in value.flags):
        return gcd(*(multiple_of(v, difference, seen) for v in operands))
    if op == "select" or value.callee.startswith(("llvm.umin", "llvm.umax", "llvm.smin", "llvm.smax")):
        return gcd(*(multiple_of(v, difference, seen) for v in (operands[1:] if op == "select" else operands[:-1])))
    return 1


def has_difference(value: Value) -> bool:
    """Whether what `value` is a multiple of depends on a subtraction."""
    found: list[Value] = []
    multiple_of(value, lambda end, _: found.append(end))
    return bool(found)


def is_address(value: Value) -> bool:
    return isinstance(value, (Instruction, Expression)) and value.op.startswith("ptrto")


def pointer_source(value: Value) -> Value:
    """The integer from which `value`, an address, is made by masking or by adding an offset."""
    while isinstance(value, Instruction) and value.op in ("and", "or", "xor", "add", "sub"):
        left, right = value.operands
        value = (
            right
            if value.op != "sub" and not isinstance(right, Constant) and (is_address(right) or multiple_of(left) != 1)
            else left
        )
    return value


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
        found = [operands[0]]
    elif op == "getelementptr":
        found = list(operands[1:])
    elif op == "icmp" and (operands[0].type == I8 or not isinstance(operands[1], Constant)):
        found = list(operands)
    return [v for v in found if isinstance(v.type, IntType) and v.type.bits >= 8]


def is_complement(it: Instruction) -> bool:
    """Whether it is `-1 - x`, which LLVM writes as `x ^ -1`."""
    return it.op == "xor" and isinstance(mask := it.operands[1], Int) and mask.value == -1


def base_pointer(pointer: Value) -> Value:
    """What a chain of `getelementptr`s starts from."""
    while isinstance(pointer, Offset):
        pointer = pointer.base
    return pointer
