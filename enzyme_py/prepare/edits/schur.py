"""Hands Eigen's Schur and QZ forms to the rules of `rules/libraries/eigen/schur.h`.

Their iterations take a small entry below the diagonal for zero, and lose its slope. Schur's is still differentiated,
since only it knows how the phases that it chooses will turn. The rule follows it, and keeps no more than that.
"""

import re
from dataclasses import replace

from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.builder import TRUE, Builder, Insertions
from enzyme_py.ir.function import Function, replace_uses
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, Compare, Offset
from enzyme_py.ir.types import I64, PTR, VOID, StructType
from enzyme_py.ir.values import Symbol, Value, i64, real
from enzyme_py.prepare.edits.eigen import Matrix, call_again, fields_of, first_matrix, opaque, shell
from enzyme_py.rules import builtins
from enzyme_py.rules.libraries import is_eigen_iteration

PART_OF = "enzyme.schur."
"""Before a symbol, it names the version of that function which `compute` calls."""

COMPUTE = re.compile(r"_ZN5Eigen(?:9(RealSchur)|12(ComplexSchur)|6(RealQZ))I.*E7compute[IE].*")
READS_BLOCKS = re.compile(
    r"_ZN5Eigen(8internal\d+matrix_sqrt_quasi_triangular_(off_)?diagonal|11EigenSolver|22GeneralizedEigenSolver)I"
)
"""These test a form's zeros to find its blocks. Those zeros stay, so the tests are no ties."""
_HESSENBERG = re.compile(r"_ZN5Eigen23HessenbergDecompositionI.*E7computeI")
_TO_HESSENBERG = "_ZN5Eigen8internal34complex_schur_reduce_to_hessenbergI"
_ITERATION = "21computeFromHessenbergI"


def with_rule(compute: Function, module: Module) -> Function | None:
    """None if no rule fits. A solver starts with its results."""
    found, matrix = COMPUTE.fullmatch(compute.name), first_matrix(compute.name)
    assert found
    kind = next(filter(None, found.groups()))
    types = (it.element for it in compute.every(Offset))
    solver = next((t for t in types if isinstance(t, StructType) and f"class.Eigen::{kind}" in t.text), None)
    if not (matrix and solver):
        return None
    places = [at for at, _ in fields_of(solver)]
    return _qz(compute, matrix, places, module) if kind == "RealQZ" else _schur(compute, matrix, places, kind)


def _call_of(function: Function, part: str) -> Call | None:
    return next((call for call in function.every(Call) if part in call.callee), None)


def _schur(compute: Function, matrix: Matrix, places: list[int], kind: str) -> Function | None:
    iteration, is_complex, edits = _call_of(compute, _ITERATION), kind == "ComplexSchur", Insertions(compute)
    if is_complex:
        reduction = _call_of(compute, _TO_HESSENBERG)
    else:
        reduction = next((call for call in compute.every(Call) if _HESSENBERG.match(call.callee)), None)
    if not (iteration and reduction) or not (is_complex or _scale_by_a_constant(compute, edits)):
        return None
    solver, _, has_vectors = compute.parameters
    replace_uses({has_vectors: TRUE})  # the rule needs them
    iteration.function = Symbol(PART_OF + iteration.callee)
    if is_complex:
        copy = _copy(edits.before(reduction), matrix, reduction.arguments[1])
    else:
        reduction.function, copy = Symbol(PART_OF + reduction.callee), reduction
        reduction.details = replace(reduction.details, prefix=NONE)
    build, result = edits.after(iteration), replace(matrix, is_complex=is_complex)
    t, u = (build.offset(solver, at) for at in places[:2])
    operands = [i64(is_complex), i64(matrix.is_complex), result.sizes(build, t)[0], result.leading_dimension(build, t)]
    operands += [build.resize(has_vectors, I64), copy, result.data(build, t), result.data(build, u)]
    build.call(VOID, f"enzyme.eigen.schur.{matrix.real}", *operands)
    build.call(VOID, "free", copy)
    edits.splice()
    return compute


def _scale_by_a_constant(compute: Function, edits: Insertions) -> bool:
    """`RealSchur` divides by its largest entry, and has a shortcut for zero. That matrix now takes the general way."""
    largest = _call_of(compute, "8maxCoeff")
    least = next((test.right for test in compute.every(Compare) if test.predicate == "olt"), None)
    if not (largest and least):
        return False
    users, build = list(largest.users), edits.after(largest)
    scale = builtins.apply(build, builtins.CONSTANT, largest)
    scale = build.select(build.compare("olt", scale, least), real(largest.type, 1), scale)
    for user in users:
        user.operands = [scale if operand is largest else operand for operand in user.operands]
    return True


def _qz(compute: Function, matrix: Matrix, places: list[int], module: Module) -> Function | None:
    """It leaves nothing to choice, so it runs as an opaque call. All is allocated before, so as to have shadows."""
    assignment, resize = _call_of(compute, "EaS"), _call_of(compute, "6resizeEl")
    if not (assignment and resize):
        return None
    run = opaque(module, compute, VOID, [PTR] * 3)
    run.call(PTR, compute.name, *run.function.parameters, TRUE)
    run.ret()
    module.define(run.function)
    build = shell(compute)
    solver, *given, _ = build.function.parameters
    *results, workspace = (build.offset(solver, at) for at in places[:5])
    n, copies = matrix.sizes(build, given[0])[0], [_copy(build, matrix, each) for each in given]
    for result in results:
        call_again(build, assignment, [result, given[0]])
    call_again(build, resize, [workspace, build.binary("mul", n, 2)])
    operands = [n, matrix.leading_dimension(build, given[0]), *copies, *(matrix.data(build, it) for it in results)]
    build.call(VOID, f"enzyme.eigen.qz.{matrix.real}", *operands, Symbol(run.function.name), solver, *given)
    for copy in copies:
        build.call(VOID, "free", copy)
    build.ret(solver)
    return build.function


def part(symbol: str, module: Module) -> Function:
    function = module.parse(symbol.removeprefix(PART_OF))
    if _HESSENBERG.match(function.name):
        _return_a_copy(function)
    for call in (call for call in function.every(Call) if is_eigen_iteration(call.callee)):
        call.function = Symbol(PART_OF + call.callee)
    return function


def _return_a_copy(reduction: Function) -> None:
    """It first evaluates its argument into a matrix. It now returns a copy of that, in place of itself."""
    assignment, matrix, edits = _call_of(reduction, "EaS"), first_matrix(reduction.name), Insertions(reduction)
    assert assignment and matrix
    copy = _copy(edits.after(assignment), matrix, assignment.arguments[0])
    edits.splice()
    reduction.prefix = NONE
    for it in (it for it in reduction.instructions() if it.op == "ret"):
        it.set_operand(0, copy)


def _copy(build: Builder, matrix: Matrix, given: Value) -> Value:
    rows, columns = matrix.sizes(build, given)
    size = build.binary("mul", build.binary("mul", rows, columns), matrix.real.size << matrix.is_complex)
    copy = build.call(PTR, "malloc", size)
    build.memmove(copy, matrix.data(build, given), size)
    return copy
