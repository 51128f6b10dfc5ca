"""Fits a call of a Fortran or CBLAS routine to its stand-in body, however the caller declared it."""

from dataclasses import replace

from enzyme_py.ir.builder import inserting_before
from enzyme_py.ir.function import Function, replace_uses
from enzyme_py.ir.ops import Call
from enzyme_py.ir.types import I32, I64, PTR, VOID, IntType
from enzyme_py.ir.values import zero


def fit_fortran_call(call: Call, body: Function) -> None:
    """Drop the hidden lengths of strings, and the integer result that f2c gives a subroutine."""
    count = len(body.parameters)
    given, hidden = call.arguments[:count], call.arguments[count:]
    if [v.type for v in given] != [PTR] * count or not all(isinstance(v.type, IntType) for v in hidden):
        return
    if body.result == VOID and isinstance(call.type, IntType):
        replace_uses({call: zero(call.type)})
        call.type, call.name = VOID, ""
    if call.type == body.result:
        call.operands = [*given, call.function]
        call.details = replace(call.details, arguments=call.details.arguments[:count])


def widen_integers(function: Function, call: Call, body: Function) -> None:
    """The bodies for CBLAS take integers of 64 bits, so that they serve libraries of either width."""
    wanted = [parameter.type for parameter in body.parameters]
    if wanted == [I64 if v.type == I32 else v.type for v in call.arguments] and call.type == body.result:
        with inserting_before(function, call) as build:
            widened = [build.resize(v, I64, signed=True) if v.type == I32 else v for v in call.arguments]
        call.operands, call.details = [*widened, call.function], replace(call.details, arguments=())
