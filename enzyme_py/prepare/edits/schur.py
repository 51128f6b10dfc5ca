"""Follows Eigen's Schur and QZ iterations with the rules of `rules/libraries/eigen/schur.h`.

They take a small entry below the diagonal for zero, and lose its slope. The rules replace their tangents. The iteration
is still differentiated, since only it knows how the phases that it chooses will turn.
"""

import re
from dataclasses import replace

from enzyme_py.ir.attributes import NONE, tag
from enzyme_py.ir.builder import TRUE, Builder, Insertions
from enzyme_py.ir.function import Function, replace_uses
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, Compare, Instruction, Offset
from enzyme_py.ir.types import I64, PTR, VOID, StructType
from enzyme_py.ir.values import Symbol, Value, i64, real
from enzyme_py.prepare.edits.eigen import Matrix, fields_of, first_matrix
from enzyme_py.rules import builtins

PART_OF = "enzyme.schur."
"""Before a symbol, it names the version of that function which `compute` calls."""

COMPUTE = re.compile(r"_ZN5Eigen(?:9(RealSchur)|12(ComplexSchur)|6(RealQZ))I.*E7compute[IE].*")
_HESSENBERG = re.compile(r"_ZN5Eigen23HessenbergDecompositionI.*E7computeI")
_TO_HESSENBERG = "_ZN5Eigen8internal34complex_schur_reduce_to_hessenbergI"
_ITERATION = "21computeFromHessenbergI"
_TO_TRIANGULAR = "20hessenbergTriangularEv"


def with_rule(compute: Function) -> Function | None:
    """None if no rule fits."""
    found, matrix = COMPUTE.fullmatch(compute.name), first_matrix(compute.name)
    assert found
    kind = next(filter(None, found.groups()))
    types = (it.element for it in compute.every(Offset))
    solver = next((t for t in types if isinstance(t, StructType) and f"class.Eigen::{kind}" in t.text), None)
    if not (matrix and solver):
        return None
    edits = Insertions(compute)
    start = edits.at_entry()
    start.location = next((call.location for call in compute.every(Call) if call.location), None)
    members = [start.offset(compute.parameters[0], at) for at, _ in fields_of(solver)[:4]]
    # The rules need the vectors.
    has_vectors = compute.parameters[-1]
    replace_uses({has_vectors: TRUE})
    if kind == "RealQZ":
        fits = _edit_qz(compute, edits, matrix, members)
    else:
        fits = _edit_schur(compute, edits, matrix, kind == "ComplexSchur", members, has_vectors)
    edits.splice()
    return compute if fits else None


def _call_of(function: Function, part: str) -> Call | None:
    return next((call for call in function.every(Call) if part in call.callee), None)


def _edit_schur(
    compute: Function, edits: Insertions, matrix: Matrix, is_complex: bool, members: list[Value], has_vectors: Value
) -> bool:
    iteration = _call_of(compute, _ITERATION)
    if is_complex:
        reduction = _call_of(compute, _TO_HESSENBERG)
    else:
        reduction = next((call for call in compute.every(Call) if _HESSENBERG.match(call.callee)), None)
    if not (iteration and reduction) or not (is_complex or _scale_by_a_constant(compute, edits)):
        return False
    iteration.function = Symbol(PART_OF + iteration.callee)
    if is_complex:
        copy = _copy(edits.before(reduction), matrix, reduction.arguments[1])
    else:
        reduction.function, copy = Symbol(PART_OF + reduction.callee), reduction
        reduction.details = replace(reduction.details, prefix=NONE)
    build, result = edits.after(iteration), replace(matrix, is_complex=is_complex)
    sizes = [result.sizes(build, members[0])[0], result.leading_dimension(build, members[0])]
    operands = [i64(is_complex), i64(matrix.is_complex), *sizes, build.resize(has_vectors, I64), copy]
    build.call(VOID, f"enzyme.eigen.schur.{matrix.real}", *operands, *(result.data(build, m) for m in members[:2]))
    build.call(VOID, "free", copy)
    return True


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


def _edit_qz(compute: Function, edits: Insertions, matrix: Matrix, members: list[Value]) -> bool:
    if not (reduction := _call_of(compute, _TO_TRIANGULAR)):
        return False
    reduction.function = Symbol(PART_OF + reduction.callee)
    copies = [_copy(edits.before(reduction), matrix, given) for given in compute.parameters[1:3]]
    for build in map(edits.before, _returns(compute)):
        sizes = [matrix.sizes(build, members[0])[0], matrix.leading_dimension(build, members[0])]
        build.call(VOID, f"enzyme.eigen.qz.{matrix.real}", *sizes, *copies, *(matrix.data(build, m) for m in members))
        for copy in copies:
            build.call(VOID, "free", copy)
    return True


def part(symbol: str, module: Module) -> Function:
    function = module.parse(symbol.removeprefix(PART_OF))
    if _HESSENBERG.match(function.name):
        _return_a_copy(function)
    elif function.name.endswith(_TO_TRIANGULAR):
        # The derivative of a QR factorisation may negate rows, which would show in the results. The rule needs none.
        for call in function.every(Call):
            if re.match(r"_ZN5Eigen13HouseholderQRI.*EC[12]I", call.callee):
                call.details = replace(call.details, attributes=call.details.attributes | tag(builtins.INERT))
    return function


def _return_a_copy(reduction: Function) -> None:
    """It first evaluates its argument into a matrix. It now returns a copy of that, in place of itself."""
    assignment, matrix, edits = _call_of(reduction, "EaS"), first_matrix(reduction.name), Insertions(reduction)
    assert assignment and matrix
    copy = _copy(edits.after(assignment), matrix, assignment.arguments[0])
    edits.splice()
    reduction.prefix = NONE
    for it in _returns(reduction):
        it.set_operand(0, copy)


def _returns(function: Function) -> list[Instruction]:
    return [block.terminator for block in function.blocks if block.terminator.op == "ret"]


def _copy(build: Builder, matrix: Matrix, given: Value) -> Value:
    size = build.binary("mul", build.binary("mul", *matrix.sizes(build, given)), matrix.real.size << matrix.is_complex)
    copy = build.call(PTR, "malloc", size)
    build.memmove(copy, matrix.data(build, given), size)
    return copy
