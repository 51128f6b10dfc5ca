"""Hands Eigen's products of large matrices, and its triangular solves, to the rules of `rules/libraries/products`.

As code, their packed and unrolled kernels would tape as much as they compute, and take most of the build.
"""

import re
from collections.abc import Sequence
from zlib import crc32

from enzyme_py.ir.edit import replace_call
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.types import DOUBLE, FLOAT, I64, PTR, VOID, ArrayType, Type
from enzyme_py.ir.values import Int, Symbol, Value, i64, zero
from enzyme_py.prepare.edits.eigen import opaque, shell
from enzyme_py.rules import libraries
from enzyme_py.rules.book import Rulebook

_FULL, _UPPER, _LOWER, _STRICT, _UNIT, _MIRRORED = 0, 1, 2, 4, 8, 16
"""As in `kernels.h`."""
_OF_MODE = {1: _LOWER, 2: _UPPER, 4: _STRICT | _UNIT, 8: _STRICT}
"""By the bits of Eigen's `UpLoType`."""
_BLOCK_SIZES = (16, 24, 32)
"""In a `level3_blocking`, after the pointers to its two buffers."""
_ON_THE_RIGHT = 2

_BOOL, _REAL, _BY_COLUMNS = "Lb[01]E", "(?P<real>[df])", r"Li0ELin?\d+E"
_LEFT, _RIGHT, _MODE = "Li(?P<left>[01])E", "Li(?P<right>[01])E", r"Li(?P<mode>\d+)E"
_OPERANDS = f"l{_REAL}{_LEFT}{_BOOL}(?P=real){_RIGHT}{_BOOL}{_BY_COLUMNS}"
_KERNELS = {
    "29general_matrix_matrix_product": (_OPERANDS, "iiipipipiirpp"),
    "40general_matrix_matrix_triangular_product": (rf"{_OPERANDS}{_MODE}Li\dE", "iipipipiipp"),
    "32product_triangular_matrix_matrix": (
        rf"{_REAL}l{_MODE}Lb(?P<is_left>[01])E{_LEFT}{_BOOL}{_RIGHT}{_BOOL}{_BY_COLUMNS}Li\dE",
        "iiipipipiipp",
    ),
    "26product_selfadjoint_matrix": (
        f"{_REAL}l{_LEFT}Lb(?P<is_left>[01])E{_BOOL}{_RIGHT}{_BOOL}{_BOOL}{_BY_COLUMNS}",
        "iipipipiipp",
    ),
    "23triangular_solve_matrix": (f"{_REAL}lLi(?P<side>[12])E{_MODE}{_BOOL}{_LEFT}{_BY_COLUMNS}", "iipipiip"),
}
"""The template arguments of each, and the parameters of its `run` in Eigen 3.4: integers, pointers and a real."""
_KERNEL = re.compile(f"_ZN5Eigen8internal({'|'.join(_KERNELS)})I(.*?)E3runE")
_SHARES_OUT, _THREADS = "_ZN5Eigen8internal16parallelize_gemmI", "_ZN5Eigen9nbThreadsEv"


def product_as_body(book: Rulebook, kernel: Function) -> Function | None:
    """None for any other function, and where Eigen calls a BLAS, which has rules of its own."""
    module, name = book.module, _KERNEL.match(kernel.name)
    if not (name and (found := re.fullmatch(_KERNELS[name[1]][0], name[2]))):
        return None
    type = DOUBLE if found["real"] == "d" else FLOAT
    types = [{"i": I64, "p": PTR, "r": type}[letter] for letter in _KERNELS[name[1]][1]]
    if [p.type for p in kernel.parameters] != types or any(map(book.has_library_rule, module.references(kernel.name))):
        return None
    arguments = {key: int(text) for key, text in found.groupdict().items() if key != "real"}
    return _Body(book, kernel, type, arguments).write(name[1])


def keep_to_one_thread(function: Function) -> None:
    """The threads of Eigen's own parallel product spin on each other's flags, which no reverse sweep can follow."""
    if function.name.startswith(_SHARES_OUT):
        for call in [call for call in function.every(Call) if call.callee == _THREADS]:
            replace_call(function, call, Int(call.type, 1))


def is_product(call: Instruction) -> bool:
    return call.callee.startswith(libraries.PREFIX + "products_")


def chooses_blocks(copy: str) -> bool:
    """Eigen's choice of sizes is long, is made for each product, and touches no float. Inlining it gains nothing."""
    return "_ZN5Eigen8internal37evaluateProductBlockingSizesHeuristicI" in copy


def _shape(mode: int) -> int:
    return sum(shape for bit, shape in _OF_MODE.items() if mode & bit)


def _matrix(data: Value, stride: Value, is_by_rows: int) -> list[Value]:
    return [data, stride, i64(1)] if is_by_rows else [data, i64(1), stride]


class _Body:
    def __init__(self, book: Rulebook, kernel: Function, type: Type, arguments: dict[str, int]) -> None:
        self._module, self._kernel, self._type, self._arguments = book.module, kernel, type, arguments
        self._build, features = shell(kernel), kernel.attributes.features
        self._vector = max(
            unit.size for unit in book.target.vector_units if not unit.feature or unit.feature in features
        )

    def write(self, name: str) -> Function:
        build, given = self._build, list[Value](self._build.function.parameters)
        blocking = given[-2 if given[-3].type == self._type else -1]
        blocks: list[Value] = [build.load(I64, build.offset(blocking, at)) for at in _BLOCK_SIZES]
        product = self._own(f"product_{self._vector}")
        if "solve" in name:
            operation, own, operands = "solve", self._own("solver"), [product, *blocks, *self._of_solve(given)]
        else:
            operation, own, operands = "product", product, [*blocks, *self._of_product(name, given)]
        run = self._run(operands, blocks, blocking)
        build.call(VOID, f"enzyme.eigen.{operation}.{self._type}", run, own, *operands)
        build.ret()
        return build.function

    def _of_solve(self, given: list[Value]) -> list[Value]:
        """X A = B is solved as its transpose."""
        order, count, triangle, stride, other, down, across, _ = given
        shape, is_by_rows = _shape(self._arguments["mode"]), self._arguments["left"]
        if self._arguments["side"] == _ON_THE_RIGHT:
            shape, is_by_rows, down, across = shape ^ (_UPPER | _LOWER), not is_by_rows, across, down
        return [order, count, i64(shape), *_matrix(triangle, stride, is_by_rows), other, down, across]

    def _of_product(self, name: str, given: list[Value]) -> list[Value]:
        first = next(k for k, value in enumerate(given) if value.type == PTR)
        sizes, (a, a_stride, b, b_stride, c, down, across, alpha) = given[:first], given[first : first + 8]
        shapes, is_left = [_FULL] * 3, self._arguments.get("is_left")
        if "selfadjoint" in name:
            sizes, shapes[0 if is_left else 1] = [*sizes, sizes[0 if is_left else 1]], _LOWER | _MIRRORED
        elif is_left is not None:
            shapes[0 if is_left else 1] = _shape(self._arguments["mode"])
        elif "mode" in self._arguments:
            sizes, shapes[2] = [sizes[0], *sizes], _shape(self._arguments["mode"])
        if alpha.type != PTR:
            alpha = self._build.store(alpha, self._build.alloca(self._type)).address
        operands = [*_matrix(a, a_stride, self._arguments["left"]), *_matrix(b, b_stride, self._arguments["right"])]
        return [*sizes, *map(i64, shapes), alpha, *operands, c, down, across]

    def _run(self, operands: Sequence[Value], blocks: Sequence[Value], blocking: Value) -> Symbol:
        """Calls the user's kernel from the operation's arguments. Without buffers, it finds its own."""
        run = opaque(self._module, self._kernel, VOID, [value.type for value in operands])
        known: dict[Value, Value] = dict(zip(operands, run.function.parameters, strict=True))
        known[blocking] = run.alloca(ArrayType(5, I64))
        run.memset(known[blocking], i64(_BLOCK_SIZES[0]))
        for size, at in zip(blocks, _BLOCK_SIZES, strict=True):
            run.store(known[size], run.offset(known[blocking], at))
        pointers = (p for p in run.function.parameters if p.type == PTR)
        for alpha in (p for p in self._build.function.parameters if p.type == self._type):
            known[alpha] = run.load(self._type, next(pointers))
        run.call(VOID, self._kernel.name, *(known.get(p, zero(PTR)) for p in self._build.function.parameters))
        run.ret()
        self._module.define(run.function)
        return Symbol(run.function.name)

    def _own(self, name: str) -> Symbol:
        """One of our kernels, for the processor that the user's is for."""
        machine = self._kernel.attributes.for_machine.without("min-legal-vector-width")
        symbol = f"enzyme.eigen.{name}.{self._type}.{crc32(machine.text.encode())}"
        if symbol not in self._module:
            function = libraries.pattern(f"products_{self._type}", name, self._module)
            function.name, function.linkage, function.generated = symbol, ("internal",), True
            function.attributes |= machine
            self._module.define(function)
        return Symbol(symbol)
