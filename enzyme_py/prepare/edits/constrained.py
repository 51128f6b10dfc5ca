"""Rewrites the arithmetic that `-frounding-math` and `-ftrapping-math` give as ordinary instructions.

Those run in the caller's rounding mode too, but LLVM may move them. So a change of that mode on the way is refused.
"""

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.function import Function, substitute
from enzyme_py.ir.ops import Call
from enzyme_py.ir.types import words
from enzyme_py.ir.values import Constant, Value
from enzyme_py.rules.book import intrinsic_name

_PREFIX = "experimental.constrained."
_ARITHMETIC = ("fadd", "fsub", "fmul", "fdiv", "frem")
_CASTS = ("fptosi", "fptoui", "sitofp", "uitofp", "fptrunc", "fpext")
_SETS_ROUNDING = words("fesetround fesetenv fesetmode llvm.set.rounding llvm.x86.sse.ldmxcsr llvm.aarch64.set.fpcr")


def unconstrain(function: Function) -> None:
    if "strictfp" not in function.attributes:
        return
    function.attributes = function.attributes.without("strictfp")
    replaced: dict[Value, Value] = {}
    for call in function.every(Call):
        if call.callee in _SETS_ROUNDING:
            message = f"cannot differentiate through `{call.callee}`: it may change the rounding mode"
            raise Refusal(Diagnostic("unsupported", message, call.location, help="set the mode before the marker"))
        if (name := intrinsic_name(call.callee)).startswith(_PREFIX):
            with inserting_before(function, call) as build:
                replaced[call] = _ordinary(build, call, name.removeprefix(_PREFIX))
    substitute(replaced)


def _ordinary(build: Builder, call: Call, op: str) -> Value:
    operands = [value for value in call.arguments if value.type.text != "metadata"]
    if op in _ARITHMETIC or op in _CASTS:
        return build.op(op, call.type, *operands)
    if op in ("fcmp", "fcmps"):
        predicate = call.arguments[2]
        assert isinstance(predicate, Constant)
        return build.compare(predicate.text.split('"')[1], *operands)
    exponent = ".i32" if op == "powi" else ""  # the ordinary one is overloaded on that too
    return build.call(call.type, call.callee.replace(_PREFIX, "") + exponent, *operands)
