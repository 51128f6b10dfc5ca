"""Fits a call of a Fortran routine to its stand-in body, however the caller declared it."""

from dataclasses import replace

from enzyme_py.ir.function import Function, replace_uses
from enzyme_py.ir.ops import Call
from enzyme_py.ir.types import PTR, VOID, IntType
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
