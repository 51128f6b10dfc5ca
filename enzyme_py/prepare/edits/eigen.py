"""Hands Eigen's symmetric eigensolver and SVD to the rules of `rules/libraries/eigen`.

Their iterations skip entries that are zero, so differentiating them gives 0 at a diagonal matrix. Here each becomes an
opaque call, which runs the user's own instance. Everything that allocates stays outside it, so results have shadows.
"""

import re
from dataclasses import dataclass, replace

from enzyme_py.ir.builder import TRUE, Builder, inserting_before
from enzyme_py.ir.edit import replace_call
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, CallDetails, Offset
from enzyme_py.ir.types import DOUBLE, FLOAT, I8, I32, I64, PTR, VOID, ArrayType, IntType, StructType, Type, round_up
from enzyme_py.ir.values import Argument, Int, Symbol, Value, i64, zero
from enzyme_py.rules.libraries import is_eigen_iteration

_DYNAMIC = -1
_MATRIX = re.compile(r"6MatrixI(?:(?P<real>[df])|St7complexI(?P<part>[df])E)" + r"Li(n?\d+)E" * 5 + "E")
_EIGENSOLVER = re.compile(r"_ZN5Eigen22SelfAdjointEigenSolverI.*E(7computeI.*|22computeFromTridiagonalE.*)")
_CLOSED_FORM = re.compile(r"_ZN5Eigen8internal30direct_selfadjoint_eigenvaluesI.*Li[23]ELb0EE3runE.*")
_REDUCTION = "_ZN5Eigen8internal26tridiagonalization_inplaceI"
_OBJECTS = 5
"""The most that the reduction takes in any version."""
_VALUES_ONLY, _WITH_VECTORS = 0x40, 0x80


@dataclass(frozen=True)
class Matrix:
    """The template arguments of an `Eigen::Matrix`, which fix its layout: the entries or a pointer to them, and then
    those of its sizes that are not known when compiling."""

    real: Type
    is_complex: bool
    rows: int
    columns: int
    is_row_major: bool
    most_rows: int
    most_columns: int

    @property
    def is_on_heap(self) -> bool:
        return _DYNAMIC in (self.most_rows, self.most_columns)

    @property
    def bytes(self) -> int:
        return PTR.size if self.is_on_heap else self.most_rows * self.most_columns * self.real.size << self.is_complex

    def data(self, build: Builder, matrix: Value) -> Value:
        return build.load(PTR, matrix) if self.is_on_heap else matrix

    def sizes(self, build: Builder, matrix: Value) -> list[Value]:
        places = iter(range(round_up(self.bytes, 8), self.bytes + 24, 8))
        return [
            build.load(I64, build.offset(matrix, next(places))) if size == _DYNAMIC else i64(size)
            for size in (self.rows, self.columns)
        ]

    def leading_dimension(self, build: Builder, matrix: Value) -> Value:
        rows, columns = self.sizes(build, matrix)
        return build.binary("sub", i64(0), columns) if self.is_row_major else rows

    def square(self, size: int, most: int) -> "Matrix":
        return replace(self, rows=size, columns=size, most_rows=most, most_columns=most)


def first_matrix(symbol: str) -> Matrix | None:
    if not (found := _MATRIX.match(symbol, max(0, symbol.find("6MatrixI")))):
        return None
    rows, columns, options, most_rows, most_columns = (int(n.replace("n", "-")) for n in found.groups()[2:])
    real = DOUBLE if "d" in (found["real"], found["part"]) else FLOAT
    return Matrix(real, bool(found["part"]), rows, columns, bool(options & 1), most_rows, most_columns)


def with_decompositions(function: Function, module: Module) -> Function | None:
    """What to differentiate for a function of the user's. None for an iteration that no rule fits."""
    if _EIGENSOLVER.fullmatch(function.name):
        _edit_eigensolver(function, module)
    if _CLOSED_FORM.fullmatch(function.name) and (matrix := first_matrix(function.name)):
        return _closed_form(function, matrix, module)
    return _svd(function, module) if is_eigen_iteration(function.name) else function


def opaque(module: Module, like: Function, result: Type, types: list[Type]) -> Builder:
    """Starts a function that a rule calls, and that is never differentiated."""
    attributes = like.attributes.for_machine
    return Builder(
        Function(module.fresh_name("enzyme.eigen"), result, list(map(Argument, types)), attributes=attributes)
    )


def call_again(build: Builder, call: Call, arguments: list[Value]) -> Call:
    again = build.call(call.type, call.callee, *arguments)
    again.details = CallDetails(call.details.prefix, arguments=call.details.arguments)
    return again


def _edit_eigensolver(function: Function, module: Module) -> None:
    """The reduction to tridiagonal form has no derivative at a diagonal matrix either, so one rule covers both."""
    calls = function.every(Call)
    iteration = next((call for call in calls if is_eigen_iteration(call.callee)), None)
    reduction = next((call for call in calls if call.callee.startswith(_REDUCTION)), None)
    is_reduced = "22computeFromTridiagonalE" in function.name
    if not (iteration and (matrix := first_matrix(iteration.callee)) and (reduction or is_reduced)):
        return
    values, below, limit, is_wanted, vectors = iteration.arguments
    if iteration.op == "invoke" or not isinstance(limit, Int):
        return
    objects = [vectors, values, below, *(reduction.arguments[3:-1] if reduction else ())]
    run = opaque(module, function, I32, [PTR] * _OBJECTS)
    given: list[Value] = list(run.function.parameters[: len(objects)])
    if reduction:
        call_again(run, reduction, [*given, TRUE])
        replace_call(function, reduction, None)
    run.ret(call_again(run, iteration, [given[1], given[2], limit, TRUE, given[0]]))
    module.define(run.function)
    if is_reduced:
        is_wanted = _always_with_vectors(function)
    with inserting_before(function, iteration) as build:
        # The vectors are as large as the values can be long, so all three arrays are on the heap, or none is.
        arrays = [matrix.data(build, each) for each in (vectors, values)]
        problem = [i64(matrix.is_complex), matrix.sizes(build, vectors)[0], build.resize(is_wanted, I64), *arrays]
        problem += [Symbol(run.function.name), *objects, *[zero(PTR)] * (_OBJECTS - len(objects))]
        if is_reduced:
            info = build.call(I32, f"enzyme.eigen.tridiagonal.{matrix.real}", matrix.data(build, below), *problem)
        else:
            info = build.call(I32, f"enzyme.eigen.symmetric.{matrix.real}", *problem)
    replace_call(function, iteration, info)


def _always_with_vectors(function: Function) -> Value:
    """Changes the options of `computeFromTridiagonal`. Returns whether the caller had asked for vectors."""
    options = function.parameters[-1]
    users = list(options.users)
    with inserting_before(function, function.entry.instructions[0]) as build:
        is_wanted = build.compare("ne", build.binary("and", options, _WITH_VECTORS), 0)
        changed = build.binary("or", build.binary("and", options, ~_VALUES_ONLY), _WITH_VECTORS)
    for user in users:
        user.operands = [changed if operand is options else operand for operand in user.operands]
    return is_wanted


def shell(like: Function) -> Builder:
    parameters = [parameter.copy() for parameter in like.parameters]
    build = Builder(Function(like.name, like.result, parameters, prefix=like.prefix, attributes=like.attributes))
    build.location = next((it.location for it in like.every(Call) if it.location), None)
    return build


def _closed_form(direct: Function, matrix: Matrix, module: Module) -> Function:
    """`computeDirect`, which has fixed vectors where values repeat. A solver starts with its vectors and its values."""
    run = opaque(module, direct, I32, [PTR] * _OBJECTS)
    run.call(VOID, direct.name, *run.function.parameters[:2], Int(I32, _WITH_VECTORS))
    run.ret(zero(I32))
    module.define(run.function)
    build, real, n = shell(direct), matrix.real, matrix.rows
    solver, given, options = build.function.parameters
    for i, j in ((i, j) for i in range(n) for j in range(n)):
        place = build.index(real, given, i64(i * n + j if matrix.is_row_major else i + j * n))
        build.store(build.load(real, place) if i >= j else zero(real), build.index(real, solver, i64(i + j * n)))
    is_wanted = build.resize(build.compare("ne", build.binary("and", options, _WITH_VECTORS), 0), I64)
    problem = [i64(0), i64(n), is_wanted, solver, build.offset(solver, matrix.bytes), Symbol(run.function.name)]
    build.call(I32, f"enzyme.eigen.symmetric.{real}", *problem, solver, given, *[zero(PTR)] * (_OBJECTS - 2))
    build.ret()
    return build.function


def fields_of(base: StructType) -> list[tuple[int, Type]]:
    """Without the arrays that clang pads it with."""
    return [(at, t) for at, t in zip(base.offsets, base.fields, strict=True) if not t.text.startswith("[")]


def _svd(compute: Function, module: Module) -> Function | None:
    """`SVDBase` starts with U, V and the values, and goes on with its flags and sizes."""
    allocation = next((call for call in compute.every(Call) if call.callee.endswith("8allocateEllj")), None)
    types = (it.element for it in compute.every(Offset))
    base = next((t for t in types if isinstance(t, StructType) and "Eigen::SVDBase" in t.text), None)
    if not (allocation and base and (matrix := first_matrix(compute.name))):
        return None
    places = [at for at, _ in fields_of(base)[:3]]
    most = [size for size in (matrix.most_rows, matrix.most_columns) if size != _DYNAMIC]
    longest = min(most, default=_DYNAMIC)
    results = [
        matrix.square(matrix.rows, matrix.most_rows),
        matrix.square(matrix.columns, matrix.most_columns),
        replace(matrix, is_complex=False, most_rows=longest, most_columns=1),
    ]
    build = shell(compute)
    solver, given, options = build.function.parameters
    sizes, members = matrix.sizes(build, given), [build.offset(solver, at) for at in places]
    run = opaque(module, compute, VOID, [PTR, PTR, I64, PTR, PTR, PTR])
    run_solver, run_matrix, run_options, run_u, run_values, run_v = run.function.parameters
    run.call(PTR, compute.name, run_solver, run_matrix, run.resize(run_options, I32))

    def decompose(inside: Value, arrays: list[Value]) -> None:
        u, v = (result.leading_dimension(build, member) for result, member in zip(results[:2], members, strict=False))
        # The rule reads a copy. The matrix may be shared among threads, and a rule's adjoint is not added atomically.
        size = build.binary("mul", build.binary("mul", sizes[0], sizes[1]), matrix.real.size << matrix.is_complex)
        copy = build.call(PTR, "malloc", size) if matrix.is_on_heap else build.alloca(_array(matrix.real, matrix.bytes))
        build.memmove(copy, matrix.data(build, given), size)
        operands = [i64(matrix.is_complex), *sizes, copy, matrix.leading_dimension(build, given)]
        operands += [arrays[2], arrays[0], u, arrays[1], v, Symbol(run.function.name), inside, given]
        build.call(VOID, f"enzyme.eigen.svd.{matrix.real}", *operands, build.resize(options, I64))
        if matrix.is_on_heap:
            build.call(VOID, "free", copy)

    size = solver.attributes.get("dereferenceable")
    if "9JacobiSVD" in compute.name[:20] and _DYNAMIC not in (matrix.rows, matrix.columns) and size:
        # A solver that holds no pointers runs in a twin. Its results are then separate objects, so that analysis can
        # see if the values go unused, as they do in a polar decomposition.
        twin = build.alloca(_array(I8, int(size)), align=64)
        build.memset(twin, i64(int(size)))
        arrays: list[Value] = [build.alloca(_array(matrix.real, result.bytes)) for result in results]
        for array, result, at, inner in zip(arrays, results, places, (run_u, run_v, run_values), strict=True):
            build.memset(array, i64(result.bytes))
            run.memmove(inner, run.offset(run_solver, at), i64(result.bytes))
        _copy_flags(build, base, solver, twin)
        decompose(twin, arrays)
        _copy_flags(build, base, twin, solver)
        for array, result, member in zip(arrays, results, members, strict=True):
            build.memmove(member, array, i64(result.bytes))
    else:
        call_again(build, allocation, [solver, *sizes, options])
        decompose(solver, [result.data(build, member) for result, member in zip(results, members, strict=True)])
    run.ret()
    module.define(run.function)
    build.ret(solver)
    return build.function


def _array(element: Type, size: int) -> Type:
    return ArrayType(size // element.size, element)


def _copy_flags(build: Builder, base: StructType, source: Value, to: Value) -> None:
    for at, type in fields_of(base):
        if isinstance(type, IntType):
            build.store(build.load(type, build.offset(source, at)), build.offset(to, at))
