"""Hides tests of float equality while LLVM simplifies.

Simplification keeps values, not derivatives: after `if (x == 2.0) return x * x;` LLVM would return the constant 4.
"""

from enzyme_py.ir.builder import PURE, inserting_before
from enzyme_py.ir.function import Function, substitute
from enzyme_py.ir.ops import Call, Compare
from enzyme_py.ir.values import Value
from enzyme_py.rules.builtins import overload

_HIDDEN = "enzyme.equal."


def hide(function: Function) -> None:
    hidden: dict[Value, Value] = {}
    for test in function.every(Compare):
        if test.predicate in ("oeq", "ueq", "one", "une"):
            with inserting_before(function, test) as build:
                name = overload(f"{_HIDDEN}{test.predicate}.", test.left.type)
                hidden[test] = build.call(test.type, name, *test.operands, attributes=PURE)
    substitute(hidden)


def is_hidden(symbol: str) -> bool:
    return symbol.startswith(_HIDDEN)


def reveal(function: Function) -> None:
    tests: dict[Value, Value] = {}
    for call in (call for call in function.every(Call) if is_hidden(call.callee)):
        with inserting_before(function, call) as build:
            tests[call] = build.compare(call.callee.split(".")[2], *call.arguments)
    substitute(tests)
