"""Rust's `HashMap` keeps its elements and its control bytes in one block, and reads the bytes a vector at a time.

Analysis would take those bytes for parts of the elements' floats. These edits show it that they are constants, and
where the elements start. If the table's code changes so that they no longer apply, the function is refused.
"""

from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.ops import Instruction, Offset
from enzyme_py.ir.types import I8, VectorType
from enzyme_py.ir.values import Int, Value, i64
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.crates import hashbrown_function

_GROUP, _FEWEST_BUCKETS = 16, 4


def separate_control_bytes(function: Function) -> None:
    for it in [it for it in function.instructions() if it.op in ("icmp", "ashr", "call", "getelementptr")]:
        if not (inside := hashbrown_function(it.location)):
            continue
        first, is_copy = it.operands[0], intrinsic_name(it.callee) in ("memcpy", "memmove")
        with inserting_before(function, it) as build:
            if it.op in ("icmp", "ashr") and isinstance(first.type, VectorType) and first.type.element == I8:
                it.set_operand(0, builtins.apply(build, builtins.CONSTANT, first))
            elif isinstance(it, Offset) and inside == "new_uninitialized":
                it.set_operand(1, _as_product(build, it.operands[1]))
            elif is_copy := is_copy and inside in ("load", "load_aligned", "prepare_rehash_in_place"):
                _copy_group(build, *it.operands[:3])
        erase([it] * is_copy)


def _copy_group(build: Builder, to: Value, source: Value, size: Value) -> None:
    """A group, or the fewer bytes of a small table. They do not overlap."""
    if isinstance(size, Int):
        build.store(builtins.apply(build, builtins.CONSTANT, build.load(VectorType(size.value, I8), source, 1)), to, 1)
        return
    for k in range(_GROUP):
        at = build.intrinsic("umin", build.binary("sub", size, 1), i64(k))
        byte = build.load(I8, build.offset(source, at))
        build.store(builtins.apply(build, builtins.CONSTANT, byte), build.offset(to, at))


def _inside(value: Value, op: str) -> Value:
    return value.operands[0] if isinstance(value, Instruction) and value.op == op else value


def _as_product(build: Builder, offset: Value) -> Value:
    """The elements' size times their number, which is rounded up to a group for nothing if that size is a float's."""
    value = _inside(_inside(offset, "and"), "add") if _inside(offset, "and") is not offset else offset
    value = _inside(value, "extractvalue")
    if not isinstance(value, Instruction) or not isinstance(last := value.operands[:2][-1], Int):
        return offset
    is_product = value.op == "mul" or intrinsic_name(value.callee) == "umul.with.overflow"
    size = last.value if is_product else 1 << last.value if value.op == "shl" else 1
    return offset if size * _FEWEST_BUCKETS % _GROUP else build.binary("mul", value.operands[0], size)
