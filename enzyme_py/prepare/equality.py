"""Hides tests of float equality while LLVM simplifies.

Simplification keeps values, not derivatives: after `if (x == 2.0) return x * x;` LLVM would return the constant 4.
"""

from enzyme_py.ir.builder import PURE
from enzyme_py.ir.values import CallDetails, Function, Symbol
from enzyme_py.rules.builtins import overload

_HIDDEN = "enzyme.equal."


def hide(function: Function) -> None:
    for test in function.instructions():
        if test.op == "fcmp" and test.predicate in ("oeq", "ueq", "one", "une"):
            test.operands.append(Symbol(overload(f"{_HIDDEN}{test.predicate}.", test.operands[0].type)))
            test.op, test.predicate, test.flags = "call", "", ""
            test.details = CallDetails(attributes=PURE)


def reveal(function: Function) -> None:
    for test in function.instructions():
        if test.callee.startswith(_HIDDEN):
            test.predicate = test.operands.pop().name.split(".")[2]
            test.op, test.details = "fcmp", CallDetails()
