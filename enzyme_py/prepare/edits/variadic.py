"""Gives a variadic callee fixed parameters: the caller makes its `va_list`, laid out as the ABI would."""

from collections.abc import Mapping

from enzyme_py.ir.attributes import tag
from enzyme_py.ir.builder import inserting_before
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.ops import Call, CallDetails
from enzyme_py.ir.types import I8, I32, PTR, X86_FP80, ArrayType, IntType, PointerType, round_up
from enzyme_py.ir.values import Argument, Int, i64
from enzyme_py.target import Registers, VaList

_LIST = "enzyme.va_list"


def fixed_count(function: Function) -> int | None:
    """How many parameters come before the `...`, if there is or was one."""
    if function.parameters and _LIST in function.parameters[-1].attributes:
        return len(function.parameters) - 1
    return len(function.parameters) if function.variadic else None


def fix_parameters(function: Function, va_list: VaList) -> None:
    if not function.variadic:
        return
    function.variadic = False
    function.parameters.append(given := Argument(PTR, attributes=tag(_LIST)))
    calls = [i for i in function.instructions() if i.callee.startswith("llvm.va_")]
    for call in (call for call in calls if "va_end" not in call.callee):
        with inserting_before(function, call) as build:
            build.memmove(call.operands[0], given if "start" in call.callee else call.operands[1], i64(va_list.size))
    erase(calls)


def pack_arguments(function: Function, call: Call, fixed: int, va_list: VaList) -> None:
    free = {kind: list(kind.places) for kind in (va_list.integers, va_list.floats)}
    with inserting_before(function, call) as build:
        made, saved = (
            build.alloca(ArrayType(size, I8), align=16) for size in (va_list.size, va_list.floats.places.stop)
        )
        buffer, end = build.alloca(I8, align=64), 0
        for k in range(fixed):
            _take_register(call, k, free, va_list)
        for kind, places in free.items():
            build.store(Int(I32, places[0] if places else kind.places.stop), build.offset(made, kind.counter))
        build.store(buffer, build.offset(made, va_list.buffer))
        build.store(saved, build.offset(made, va_list.saved))
        for k, value in list(enumerate(call.arguments))[fixed:]:
            attributes = call.details.of_argument(k)
            if (place := _take_register(call, k, free, va_list)) is not None:
                build.store(value, build.offset(saved, place), 8)
            elif type := attributes.pointee_of("byval"):
                end = round_up(end, max(va_list.slot, int(attributes.get("align") or type.align)))
                build.memmove(build.offset(buffer, end), value, i64(type.size))
                end += type.stride
            else:
                end = round_up(end, max(va_list.slot, value.type.align))
                build.store(value, build.offset(buffer, end))
                end += value.type.stride
        buffer.element = ArrayType(round_up(end, va_list.slot), I8)
    call.operands = [*call.operands[:fixed], made, call.function]
    call.details = CallDetails(arguments=call.details.arguments[:fixed])


def _take_register(call: Call, index: int, free: Mapping[Registers, list[int]], va_list: VaList) -> int | None:
    """Where the argument's registers are saved; None if it travels in memory."""
    type = call.operands[index].type
    kind = va_list.integers if isinstance(type, (IntType, PointerType)) else va_list.floats
    places, count = free[kind], -(-type.size // kind.places.step)
    is_large = type == X86_FP80 or (kind is va_list.floats and count > 1)
    if is_large or "byval" in call.details.of_argument(index) or len(places) < count:
        return None
    first = places[0]
    del places[:count]
    return first
