"""Makes Eigen's QR factorisations reflect a column that is already zero below the diagonal.

Eigen skips such a column, and with it the derivative by those zeros. To reflect it only negates a row of R and a column
of Q, which changes no solution, rank or determinant's size. A program that looks at Q or R would see that: it stops.
So does one that looks at a Hessenberg or tridiagonal form, which is made in the same way.
"""

import math
import re

from enzyme_py.ir.builder import FALSE, TRUE, Builder, inserting_before
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, Compare, Phi
from enzyme_py.ir.types import I1
from enzyme_py.ir.values import Constant, Symbol, Value, real
from enzyme_py.rules import builtins

REFLECTOR_OF = "enzyme.reflector."
"""Before a symbol, it names the version of that function which a QR factorisation calls."""

_FACTORISATION = re.compile(r"_ZN5Eigen(8internal32householder_qr_inplace_unblocked|\d+(Col|Full)PivHouseholderQR)I")
_REFLECTOR = re.compile(r"_ZNK?5Eigen10MatrixBaseI.*E(22makeHouseholderInPlaceE|15makeHouseholderI)")
_FACTOR = re.compile(
    r"_ZNK5Eigen\d+(\w*HouseholderQR|CompleteOrthogonalDecomposition)I.*E"
    r"\d+(matrix(QR|Q|R|T|Z|QTZ)|householderQ|[hz]Coeffs)Ev"
)
_REDUCTION = re.compile(r"_ZN5Eigen(23HessenbergDecompositionI.*E8_computeE|8internal26tridiagonalization_inplaceI)")
_REDUCED = re.compile(
    r"_ZNK5Eigen\d+(HessenbergDecomposition|Tridiagonalization)I.*E"
    r"\d+(matrix[QHT]|packedMatrix|householderCoefficients|diagonal|subDiagonal)Ev"
)
_SIGNS_JUMP = (
    "a column is already zero below the diagonal, where the signs of Eigen's factors jump; "
    "use only `solve` and its kin, or put a tiny number such as 1e-100 there"
)


def redirect_reflectors(function: Function, module: Module) -> None:
    if _FACTORISATION.match(function.name) or (_REDUCTION.match(function.name) and _use_of(_REDUCED, module)):
        _redirect(function)


def _redirect(function: Function) -> None:
    for call in (call for call in function.every(Call) if _REFLECTOR.match(call.callee)):
        call.function = Symbol(REFLECTOR_OF + call.callee)


def reflector(symbol: str, module: Module) -> Function:
    function = module.parse(symbol.removeprefix(REFLECTOR_OF))
    _redirect(function)
    calls, phis = function.every(Call), function.every(Phi)
    norm = next((call for call in calls if call.callee.endswith("11squaredNormEv")), None)
    first = next((call for call in calls if call.callee.endswith("5coeffEl")), None)
    is_skipped = next((phi for phi in phis if phi.type == I1), None)
    tail = next((phi for phi in phis if norm in phi.operands), None)
    if first and is_skipped and tail:
        reduced = _use_of(_REDUCED, module)
        _edit(function, first, is_skipped, tail, _use_of(_FACTOR, module) or reduced, may_be_zero=bool(reduced))
    return function


def _edit(function: Function, first: Call, is_skipped: Phi, tail: Phi, use: Call | None, may_be_zero: bool) -> None:
    """`first` points to the entry on the diagonal. `tail` is the squared norm below, or zero in the last row.

    A column that is all zero makes a QR factorisation singular, but a reduction has one at any diagonal matrix.
    """
    branch = is_skipped.block.terminator
    least = next(test.right for test in function.every(Compare) if test.predicate == "ole")
    # In the last row only an imaginary part is lost.
    is_complex = "St7complex" in function.name
    sources = zip(tail.operands, tail.targets, strict=True)
    loses = [(FALSE if isinstance(v, Constant) and not is_complex else TRUE, block) for v, block in sources]
    conditions: list[Value] = [is_skipped, Builder(function, tail.block).phi(I1, *loses)]
    with inserting_before(function, branch) as build:
        entry = build.load(tail.type, first)
        square = build.binary("fmul", entry, entry)
        conditions.append(build.compare("olt", square, real(tail.type, math.inf)))
        conditions += [] if may_be_zero else [build.compare("ogt", square, least)]
        reflects = build.all([*conditions, builtins.is_varied(build, entry)])
        if use:
            build.location = use.location
            builtins.stop(build, reflects, _SIGNS_JUMP)
        else:
            branch.set_operand(0, build.binary("xor", is_skipped, reflects))


def _use_of(accessor: re.Pattern[str], module: Module) -> Call | None:
    """By code that is not Eigen's."""
    factors = {name for name in module.functions if accessor.fullmatch(name)}
    users = (name for name in module.users(factors) if not name.startswith(("_ZN5Eigen", "_ZNK5Eigen")))
    calls = (call for name in users if module.has_body(name) for call in module.parse(name).every(Call))
    return next((call for call in calls if call.callee in factors), None)
