"""Gives a variadic callee fixed parameters: the caller makes its `va_list`, laid out as the ABI would."""

from collections.abc import Iterable, Mapping

from enzyme_py.ir.attributes import tag
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.ops import Call, CallDetails
from enzyme_py.ir.types import I8, I32, PTR, X86_FP80, ArrayType, IntType, PointerType, Type, round_up
from enzyme_py.ir.values import Argument, Int, Value, i64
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
        made = build.alloca(ArrayType(va_list.size, I8), align=16)
        bases = {kind.base: _save_area(build, kind) for kind in _last_in_each_area(va_list)}
        buffer, end = build.alloca(I8, align=64), 0
        for k in range(fixed):
            _take_registers(call, k, free, va_list)
        for kind, places in free.items():
            build.store(Int(I32, places[0] if places else kind.places.stop), build.offset(made, kind.counter))
        build.store(buffer, build.offset(made, va_list.buffer))
        for offset, base in bases.items():
            build.store(base, build.offset(made, offset))
        for k, value in list(enumerate(call.arguments))[fixed:]:
            attributes = call.details.of_argument(k)
            if taken := _take_registers(call, k, free, va_list):
                parts = [build.extract(value, n) for n in range(len(taken))] if _is_array(value.type) else [value]
                for part, place in zip(parts, taken, strict=False):
                    build.store(part, build.offset(bases[_class_of(value.type, va_list).base], place), 8)
            elif type := attributes.pointee_of("byval"):
                end = round_up(end, max(va_list.slot, int(attributes.get("align") or type.align)))
                build.memmove(build.offset(buffer, end), value, i64(type.size))
                end += type.stride
            else:
                end = round_up(end, max(va_list.slot, int(attributes.get("alignstack") or value.type.align)))
                build.store(value, build.offset(buffer, end))
                end += value.type.stride
        buffer.element = ArrayType(round_up(end, va_list.slot), I8)
    call.operands = [*call.operands[:fixed], made, call.function]
    call.details = CallDetails(arguments=call.details.arguments[:fixed])


def _last_in_each_area(va_list: VaList) -> Iterable[Registers]:
    """The two classes may be saved in one area, the floats after the integers."""
    return {kind.base: kind for kind in (va_list.integers, va_list.floats)}.values()


def _save_area(build: Builder, kind: Registers) -> Value:
    """The address that the places count from. Where they are negative, that is the area's end."""
    below = max(0, -kind.places.start)
    return build.offset(build.alloca(ArrayType(below + kind.places.stop, I8), align=16), below)


def _is_array(type: Type) -> bool:
    """AArch64 passes a small struct as an array, with a register for each element."""
    return isinstance(type, ArrayType)


def _class_of(type: Type, va_list: VaList) -> Registers:
    element = type.member(0)[1] if _is_array(type) else type
    return va_list.integers if isinstance(element, (IntType, PointerType)) else va_list.floats


def _take_registers(call: Call, index: int, free: Mapping[Registers, list[int]], va_list: VaList) -> list[int]:
    """Where the argument's registers are saved; nowhere if it travels in memory."""
    type, attributes = call.operands[index].type, call.details.of_argument(index)
    kind = _class_of(type, va_list)
    places, count = free[kind], type.count if _is_array(type) else -(-type.size // kind.places.step)
    is_large = type == X86_FP80 or (kind is va_list.floats and count > 1 and not _is_array(type))
    if is_large or "byval" in attributes or ("sret" in attributes and not va_list.result_takes_register):
        return []
    if va_list.skips_registers and places and places[0] % type.align:
        del places[0]
    taken = places[:count] if len(places) >= count else []
    del places[: count if taken or va_list.skips_registers else 0]
    return taken
