"""Hands a result to the caller in the form that the marker was declared with."""

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.types import VOID, ArrayType, IntType, PointerType, StructType, Type, round_up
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
