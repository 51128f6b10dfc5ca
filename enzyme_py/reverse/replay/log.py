"""The log: blocks on the tape, each linked to the next. Both halves ask for the same sizes in the same order.

A block starts with its link and its end. A cursor is the next byte, the end of its block, and the link to follow.
"""

from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.types import I64, PTR, ArrayType
from enzyme_py.ir.values import Argument, Value, i64, zero
from enzyme_py.rules import builtins

_END, _LINK, _STEP = 8, 16, 24
_HEADER, _FIRST_BLOCK, _LARGEST_BLOCK = 16, 256, 1 << 20


def open_cursor(build: Builder, link: Value) -> Value:
    """`link` is where the address of the first block is, or will be."""
    cursor = build.alloca(ArrayType(4, I64), "cursor")
    for offset, value in ((0, zero(PTR)), (_END, zero(PTR)), (_LINK, link), (_STEP, i64(_FIRST_BLOCK))):
        build.store(value, build.offset(cursor, offset))
    return cursor


def advance(name: str, writes: bool) -> Function:
    """A function of the cursor and a size, which gives the place of the next entry."""
    build = Builder(Function(name, PTR, [Argument(PTR), Argument(I64)], attributes=Attributes("alwaysinline nounwind")))
    cursor, size = build.function.parameters
    end, link = build.offset(cursor, _END), build.offset(cursor, _LINK)
    with build.when(build.compare("ugt", build.offset(build.load(PTR, cursor), size), build.load(PTR, end))):
        if writes:
            build.store(_new_block(build, cursor, size), build.load(PTR, link))
        build.store(block := build.load(PTR, build.load(PTR, link)), link)
        build.store(build.load(PTR, build.offset(block, _END)), end)
        build.store(build.offset(block, _HEADER), cursor)
    place = build.load(PTR, cursor)
    build.store(build.offset(place, size), cursor)
    build.ret(place)
    return build.function


def _new_block(build: Builder, cursor: Value, least: Value) -> Value:
    step = build.load(I64, build.offset(cursor, _STEP))
    build.store(build.intrinsic("umin", build.binary("mul", step, 2), i64(_LARGEST_BLOCK)), build.offset(cursor, _STEP))
    size = build.binary("add", build.intrinsic("umax", step, least), _HEADER)
    block = builtins.allocate(build, size)
    build.store(build.offset(block, size), build.offset(block, _END))
    return block
