"""Knows Eigen's solvers by their arithmetic, where an optimiser has inlined them and left neither lines nor types.

An iteration is refused, as in `inlined.py`. The closed forms of `computeDirect` are wrong only in the vectors of a
repeated eigenvalue, so the program stops there.
"""

import math

from enzyme_py.diagnostics import Diagnostic, Location, Refusal
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, Compare, Instruction
from enzyme_py.ir.types import DOUBLE, FLOAT, Type
from enzyme_py.ir.values import Value, first_element, number_of, real
from enzyme_py.rules import builtins

_WAY_OUT = "build with `enzyme-c++`, or pass `-Xclang -disable-llvm-passes` to clang"
_REPEATED = (
    "two eigenvalues are equal, and Eigen's `computeDirect` is inlined in this optimised IR, where it has the wrong "
    f"slope; {_WAY_OUT}"
)
_EPSILON: dict[Type, float] = {FLOAT: 2.0**-23, DOUBLE: 2.0**-52}
_TINY: dict[Type, float] = {FLOAT: 2.0**-126, DOUBLE: 2.0**-1022}


def guard_unnamed_solvers(function: Function, module: Module) -> None:
    if function.generated or "optnone" in function.attributes or function.name.startswith("enzyme."):
        return
    signs = [it for it in function.instructions() if it.op == "fcmp" or "atan2" in it.callee]
    found = [it for it in signs if _tests_a_gap(it) or _is_an_angle(it, function)]
    tests = {it.operands[0].type: it for it in signs if _compares_with_tiny(it)}
    if not (found or tests) or not module.was_optimised:
        return
    for type, test in tests.items():
        # Constants alone could be anyone's, so the module must have some trace of Eigen.
        if (solver := _iteration_in(function, _EPSILON[type])) and "Eigen" in str(module):
            message = f"Eigen's `{solver}` is inlined in this optimised IR, to judge by its constants"
            message += ", and has the wrong slope where an entry is zero"
            at = test.location or Location(function=function.name)
            raise Refusal(Diagnostic("inlined-rule", message, at, help=_WAY_OUT))
    for it in found:
        with inserting_before(function, it) as build:
            small, bound = _sides(build, it)
            is_repeated = build.all([build.compare("ole", small, bound), builtins.is_varied(build, small)])
            builtins.stop(build, is_repeated, _REPEATED)


def _sides(build: Builder, it: Instruction) -> tuple[Value, Value]:
    if isinstance(it, Compare):
        return (it.left, it.right) if _is(it.right, "fmul") else (it.right, it.left)
    # The discriminant is only known to within epsilon, and this is its root.
    root, other = it.operands[:2]
    return root, build.binary("fmul", build.intrinsic("fabs", other), real(it.type, 4 * math.sqrt(_EPSILON[it.type])))


def _is(value: Value, name: str) -> bool:
    if isinstance(value, Call):
        return value.callee in (name, name + "f") or value.callee.startswith(f"llvm.{name}.")
    return isinstance(value, Instruction) and value.op == name


def _inputs(value: Value) -> list[Value]:
    return list(value.operands) if isinstance(value, Instruction) and value.op not in ("phi", "load") else []


def _constants(value: Value) -> list[float]:
    return [number for operand in _inputs(value) if (number := number_of(first_element(operand)))]


def _compares_with_tiny(it: Instruction) -> bool:
    """Each iteration does. So does a QR factorisation, which is let through."""
    return it.op == "fcmp" and _TINY.get(it.operands[0].type) in _constants(it)


def _iteration_in(function: Function, epsilon: float) -> str:
    factors = {number for it in function.instructions() if it.op == "fmul" for number in _constants(it)}
    callees = {it.callee for it in function.instructions()}
    signs = {
        "SelfAdjointEigenSolver": 1 / epsilon in factors,
        "JacobiSVD": 2 * epsilon in factors,
        "RealSchur": epsilon**2 in factors and -0.4375 in factors,
        "ComplexSchur": epsilon in factors and not callees.isdisjoint(("csqrt", "csqrtf")),
        "RealQZ": epsilon in factors and "rand" in callees,
    }
    return next((name for name in signs if signs[name]), "")


def _tests_a_gap(it: Instruction) -> bool:
    """Of order two: `high - low <= fabs(high) * epsilon`, where both come from one `sqrt(a * a + 4 * b * b)`."""
    if it.op != "fcmp" or not (epsilon := _EPSILON.get(it.operands[0].type)):
        return False
    gap, bound = sorted(it.operands, key=lambda side: _is(side, "fmul"))
    sizes = [size for size in _inputs(bound) if _is(size, "fabs")]
    if not (sizes and _is(bound, "fmul") and epsilon in _constants(bound)):
        return False
    high = _inputs(sizes[0])[0]
    # With fast-math flags, the gap is the root itself.
    if not (_is(gap, "sqrt") or (_is(gap, "fsub") and _inputs(gap)[0] is high)):
        return False
    ours, theirs = (reachable([end], lambda v: [] if _is(v, "sqrt") else _inputs(v)) for end in (high, gap))
    sums = [_inputs(value)[0] for value in ours if value in theirs and _is(value, "sqrt")]
    return any(4 in _constants(v) for total in sums for term in _inputs(total) for v in (total, term, *_inputs(term)))


def _is_an_angle(it: Instruction, function: Function) -> bool:
    """Of order three: `atan2(sqrt(discriminant), b) / 3`, in a function that also tests a gap against two epsilons."""
    if not (_is(it, "atan2") and it.type in _EPSILON and _is(it.operands[0], "sqrt")):
        return False
    is_third = any(math.isclose(number, 1 / 3, rel_tol=1e-7) for user in it.users for number in _constants(user))
    return is_third and any(2 * _EPSILON[it.type] in _constants(other) for other in function.instructions())
