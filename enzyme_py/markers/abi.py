"""Converts between values and the registers that the C ABI packs them into."""

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.types import VOID, ArrayType, IntType, PointerType, StructType, Type, is_float, round_up
from enzyme_py.ir.values import Value, zero


def _is_same_data(result: Type, declared: Type) -> bool:
    """Whether `declared` is the registers that carry `result`, as the C ABI packs them, or the same struct."""
    if not result.size <= declared.stride <= round_up(result.size, max(8, declared.align)):
        return False
    # An integer register may carry anything; a float register carries only floats of its own type.
    carried = dict(result.leaves())
    for offset, leaf in declared.leaves():
        inside = [type for at, type in carried.items() if at < offset + leaf.size and offset < at + type.size]
        # Narrow floats pair up in a register that is typed as one wider float.
        is_pair = len(inside) > 1 and not any(isinstance(type, (IntType, PointerType)) for type in inside)
        if not isinstance(leaf, (IntType, PointerType)) and any(type != leaf for type in inside) and not is_pair:
            return False
    return True


def is_coerced(registers: Type, struct: Type) -> bool:
    """Whether AArch64 passes `struct` as these registers, which are an array or an integer."""
    is_packed = isinstance(registers, (ArrayType, IntType)) and isinstance(struct, (StructType, ArrayType))
    if not (is_packed and registers != struct and _is_same_data(struct, registers)):
        return False
    # Floats that are all of one type stay floats.
    given, wanted = ({leaf for _, leaf in type.leaves()} for type in (registers, struct))
    return given == wanted or len(wanted) > 1 or not any(map(is_float, wanted))


def reinterpret(build: Builder, value: Value, type: Type) -> Value:
    """The same bytes."""
    if value.type == type:
        return value
    build.store(value, slot := build.alloca(max(value.type, type, key=lambda it: it.stride), align=16))
    return build.load(type, slot)


def carrier(result: Type, declared: Type, may_be_larger: bool) -> Type | None:
    """The type to read from the start of the result's bytes, or None if `declared` cannot carry it."""
    if (
        declared == VOID
        or result == VOID
        or (may_be_larger and declared.size > result.size)
        or _is_same_data(result, declared)
    ):
        return declared
    while isinstance(result, (StructType, ArrayType)) and result.count:
        if (result := result.member(0)[1]) == declared:
            return declared
    return None


def read_result(build: Builder, result: Type, declared: Type, bytes: Value) -> Value | None:
    if declared == VOID:
        return None
    return zero(declared) if result == VOID else build.load(declared, bytes)
