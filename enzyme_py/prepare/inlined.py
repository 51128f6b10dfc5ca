"""Has an optimiser inlined one of Eigen's iterations into this function, where no rule can find it?

Debug info says so outright. Without it, the signs are a solver that the function holds or writes to, together with a
threshold such as epsilon. A function that only reads a solver is let through.
"""

import math
import re

from enzyme_py.diagnostics import Diagnostic, Location, Refusal
from enzyme_py.ir.function import Function
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Alloca, Instruction, Store
from enzyme_py.ir.values import first_element, number_of

_SOLVERS = "SelfAdjointEigenSolver|JacobiSVD|BDCSVD|RealSchur|ComplexSchur|RealQZ"
_TYPE = re.compile(rf"Eigen(?:::|\d+)({_SOLVERS}|SVDBase|(?:Complex|Generalized(?:SelfAdjoint)?)?EigenSolver)")
_HEADER = re.compile(rf"/({_SOLVERS})\.h$")
_LEAST_EXPONENT = 20
"""Thresholds are powers of two beyond this, in every precision."""


def refuse_inlined_iteration(function: Function, module: Module) -> None:
    if function.generated or function.name.startswith("enzyme.") or not module.was_optimised:
        return
    if found := _by_debug_info(function) or _by_types(function):
        solver, at = found
        message = f"Eigen's `{solver}` is inlined in this optimised IR, and has the wrong slope where an entry is zero"
        way_out = "build with `enzyme-c++`, or pass `-Xclang -disable-llvm-passes` to clang"
        raise Refusal(Diagnostic("inlined-rule", message, at or Location(function=function.name), help=way_out))


def _by_debug_info(function: Function) -> tuple[str, Location | None] | None:
    for test in (it for it in function.instructions() if it.op == "fcmp"):
        at = test.location
        while at and at.inlined_at:
            if at.function.startswith("compute") and (header := _HEADER.search(at.file)):
                return header[1], test.location
            at = at.inlined_at
    return None


def _by_types(function: Function) -> tuple[str, Location | None] | None:
    own = _TYPE.match(function.name.removeprefix("_ZN5"))
    solver = own or next(filter(None, (_TYPE.search(_type_written(it)) for it in function.instructions())), None)
    threshold = solver and next(filter(_has_threshold, function.instructions()), None)
    return (solver[1], threshold.location) if solver and threshold else None


def _type_written(it: Instruction) -> str:
    if isinstance(it, Alloca):
        return it.element.text
    tag = it.metadata.get("tbaa") if isinstance(it, Store) else None
    return base.text if tag and isinstance(base := tag.elements[0], Metadata) else ""


def _has_threshold(it: Instruction) -> bool:
    numbers = (number_of(first_element(operand)) for operand in it.operands if it.op in ("fmul", "fcmp"))
    parts = (math.frexp(number) for number in numbers if number)
    return any(fraction == 0.5 and abs(exponent) > _LEAST_EXPONENT for fraction, exponent in parts)
