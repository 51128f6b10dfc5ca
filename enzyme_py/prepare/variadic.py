"""Gives a variadic callee fixed parameters: its extra arguments come in one buffer that the caller fills.

The callee's `va_list` is set up as if all registers were used up, so `va_arg` reads that buffer. This follows the
System V ABI for x86-64.
"""

from __future__ import annotations

import re

from enzyme_py.ir.builder import inserting_before
from enzyme_py.ir.module import Module
from enzyme_py.ir.types import I8, I32, PTR, ArrayType, round_up
from enzyme_py.ir.values import Argument, CallDetails, Function, Instruction, Int, i64, zero

_BUFFER = "variadic.arguments"
_INTEGER_REGISTERS_END, _FLOAT_REGISTERS_END = 48, 176


def fixed_count(function: Function) -> int | None:
    """How many parameters come before the `...`, if there is or was one."""
    if function.parameters and function.parameters[-1].name == _BUFFER:
        return len(function.parameters) - 1
    return len(function.parameters) if function.variadic else None


def fix_parameters(function: Function) -> None:
    if not function.variadic:
        return
    function.variadic = False
    function.parameters.append(buffer := Argument(PTR, _BUFFER))
    calls = [i for i in function.instructions() if i.callee.startswith("llvm.va_")]
    for call in calls:
        with inserting_before(function, call) as build:
            if "start" in call.callee:
                fields = (Int(I32, _INTEGER_REGISTERS_END), Int(I32, _FLOAT_REGISTERS_END), buffer, zero(PTR))
                for offset, value in zip((0, 4, 8, 16), fields, strict=True):
                    build.store(value, build.offset(call.operands[0], offset))
            elif "copy" in call.callee:
                build.memmove(call.operands[0], call.operands[1], i64(24))
    function.remove(calls)


def pack_arguments(function: Function, call: Instruction, fixed: int, module: Module) -> None:
    with inserting_before(function, call) as build:
        buffer, end = build.alloca(I8, align=64), 0
        for k, value in list(enumerate(call.arguments))[fixed:]:
            attributes = call.details.of_argument(k)
            in_memory = re.search(r"\bbyval\(", attributes)
            type = module.cursor(attributes[in_memory.end() :]).type() if in_memory else value.type
            end = round_up(end, max(8, type.align))
            if in_memory:
                build.memmove(build.offset(buffer, end), value, i64(type.size))
            else:
                build.store(value, build.offset(buffer, end))
            end += type.stride
        buffer.element = ArrayType(round_up(end, 8), I8)
    call.operands = [*call.operands[:fixed], buffer, call.operands[-1]]
    call.details = CallDetails(arguments=call.details.arguments[:fixed])
