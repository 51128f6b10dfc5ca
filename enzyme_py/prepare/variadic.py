"""Gives a variadic callee fixed parameters: its extra arguments come in one buffer that the caller fills.

The callee's `va_list` is set up as if all registers were used up, so `va_arg` reads that buffer.
"""

from enzyme_py.ir.builder import inserting_before
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.ops import Call, CallDetails
from enzyme_py.ir.types import I8, I32, PTR, ArrayType, round_up
from enzyme_py.ir.values import Argument, Int, i64
from enzyme_py.target import VaList

_BUFFER = "variadic.arguments"


def fixed_count(function: Function) -> int | None:
    """How many parameters come before the `...`, if there is or was one."""
    if function.parameters and function.parameters[-1].name == _BUFFER:
        return len(function.parameters) - 1
    return len(function.parameters) if function.variadic else None


def fix_parameters(function: Function, va_list: VaList) -> None:
    if not function.variadic:
        return
    function.variadic = False
    function.parameters.append(buffer := Argument(PTR, _BUFFER))
    calls = [i for i in function.instructions() if i.callee.startswith("llvm.va_")]
    for call in calls:
        with inserting_before(function, call) as build:
            if "start" in call.callee:
                build.memset(call.operands[0], i64(va_list.size))
                build.store(buffer, build.offset(call.operands[0], va_list.buffer))
                for offset, count in va_list.counters.items():
                    build.store(Int(I32, count), build.offset(call.operands[0], offset))
            elif "copy" in call.callee:
                build.memmove(call.operands[0], call.operands[1], i64(va_list.size))
    erase(calls)


def pack_arguments(function: Function, call: Call, fixed: int, va_list: VaList) -> None:
    with inserting_before(function, call) as build:
        buffer, end = build.alloca(I8, align=64), 0
        for k, value in list(enumerate(call.arguments))[fixed:]:
            attributes = call.details.of_argument(k)
            in_memory = attributes.pointee_of("byval")
            type = in_memory or value.type
            end = round_up(end, max(va_list.slot, int(attributes.get("align")) if in_memory else type.align))
            if in_memory:
                build.memmove(build.offset(buffer, end), value, i64(type.size))
            else:
                build.store(value, build.offset(buffer, end))
            end += type.stride
        buffer.element = ArrayType(round_up(end, va_list.slot), I8)
    call.operands = [*call.operands[:fixed], buffer, call.function]
    call.details = CallDetails(arguments=call.details.arguments[:fixed])
