"""Writes code on arrays, as flang's descriptors give them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from enzyme_py.ir.builder import TRUE, Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module
from enzyme_py.ir.types import I1, I8, I32, I64, PTR, VOID, Type
from enzyme_py.ir.values import Argument, Int, Symbol, Value, i64, zero
from enzyme_py.rules.fortran.kinds import Kind, Types, Uncovered

PREFIX = "enzyme.fortran."
NULL = zero(PTR)
# A descriptor holds its address, an element's bytes, a header, three words for each dimension, and then a type's table.
_LENGTH, _HEADER, _DIMENSIONS, _DIMENSION_BYTES = 8, 16, 24, 24
_VERSION = 20240719


class Dimension(NamedTuple):
    lower: Value
    extent: Value
    stride: Value
    """In bytes."""


@dataclass(frozen=True)
class Array:
    """A scalar is an array without dimensions."""

    kind: Kind
    base: Value
    length: Value
    """The bytes of an element."""
    dimensions: Sequence[Dimension] = ()
    table: Value = NULL
    """Of its dynamic type."""

    @property
    def extents(self) -> list[Value]:
        return [dimension.extent for dimension in self.dimensions]


@dataclass(frozen=True)
class Descriptor:
    address: Value
    kind: Kind


class Code(Builder):
    def __init__(self, function: Function, module: Module, types: Types, made: dict[str, Function]) -> None:
        super().__init__(function)
        self.module, self.types, self._made = module, types, made
        self.place: Sequence[Value] = (NULL, Int(I32, 0))
        """The file and line to report an error at."""

    def run(self, name: str, write: Callable[..., None], *pointers: Value) -> None:
        """Call the helper that `write` makes from a `Code` and the parameters. A recursive type needs one."""
        if (name := PREFIX + name) not in self._made:
            helper = self._made[name] = Function(name, VOID, [Argument(PTR) for _ in pointers])
            write(code := Code(helper, self.module, self.types, self._made), *helper.parameters)
            code.ret()
        self.call(VOID, name, *pointers)

    # ---- Scalars and control

    def negated(self, condition: Value) -> Value:
        return Int(I1, not condition.value) if isinstance(condition, Int) else self.op("xor", I1, condition, TRUE)

    def any(self, conditions: Sequence[Value]) -> Value:
        return self.negated(self.all([self.negated(condition) for condition in conditions]))

    def product(self, factors: Sequence[Value]) -> Value:
        total: Value = i64(1)
        for factor in factors:
            total = self.binary("mul", factor, total, "nsw")
        return total

    def variable(self, value: Value) -> Value:
        self.store(value, slot := self.alloca(value.type))
        return slot

    def next_of(self, counter: Value) -> Value:
        self.store(self.binary("add", value := self.load(I64, counter), 1, "nsw"), counter)
        return value

    @contextmanager
    def unless(self, condition: Value) -> Iterator[None]:
        with self.when(self.negated(condition)):
            yield

    @contextmanager
    def leaving_if(self, condition: Value) -> Iterator[None]:
        """The code inside must end its block."""
        inside, after = self.function.add_block("leave"), self.function.add_block("stay")
        self.branch(condition, inside, after)
        self.block = inside
        yield
        self.block = after

    def text(self, message: str) -> Symbol:
        name = PREFIX + "text." + "_".join(message.split())
        definition = f'private unnamed_addr constant [{len(message) + 1} x i8] c"{message}\\00"'
        return self.module.add_global(name, definition)

    def fail_if(self, condition: Value, message: str) -> None:
        with self.leaving_if(condition):
            self.call(VOID, "_FortranAReportFatalUserError", self.text(message), *self.place)
            self.op("unreachable", VOID)

    # ---- Descriptors

    def read(self, descriptor: Descriptor) -> Array:
        address, kind = descriptor.address, descriptor.kind

        def word(offset: int, type: Type = I64) -> Value:
            return self.load(type, self.offset(address, offset))

        # A constant length keeps the fields of an array's elements apart. `each_type` stops if it is the wrong one.
        is_lone = kind.is_component and kind.is_allocatable and len(self.types.extending(kind.table)) == 1
        may_grow = kind.is_class and not is_lone
        length = word(_LENGTH) if kind.is_text or may_grow else i64(self.types.size(kind))
        starts = [_DIMENSIONS + _DIMENSION_BYTES * k for k in range(kind.rank + 1)]
        dimensions = [Dimension(word(at), word(at + 8), word(at + 16)) for at in starts[:-1]]
        table = word(starts[-1], PTR) if kind.is_class else Symbol(kind.table) if kind.table else NULL
        array = Array(kind, word(0, PTR), length, dimensions, table)
        return self.packed(array, array.base) if kind.is_allocatable else array

    def write(self, address: Value, array: Array) -> None:
        """All but the header, which says what the descriptor is for and never changes."""
        words = [array.base, array.length, None, *(word for dimension in array.dimensions for word in dimension)]
        for k, word in enumerate([*words, *([array.table, i64(0)] if array.kind.table else [])]):
            if word is not None:
                self.store(word, self.offset(address, 8 * k))

    def establish(self, address: Value, array: Array) -> None:
        kind = array.kind
        self.store(Int(I32, _VERSION), self.offset(address, _HEADER))
        for k, byte in enumerate((kind.rank, kind.code, 2 * kind.is_allocatable + kind.is_pointer, bool(kind.table))):
            self.store(Int(I8, byte), self.offset(address, _HEADER + 4 + k))
        self.write(address, array)

    def set_bounds(self, address: Value, index: int, lower: Value, upper: Value) -> None:
        is_empty, at = self.compare("slt", upper, lower), _DIMENSIONS + _DIMENSION_BYTES * index
        extent = self.binary("add", self.binary("sub", upper, lower), 1)
        self.store(self.select(is_empty, i64(1), lower), self.offset(address, at))
        self.store(self.select(is_empty, i64(0), extent), self.offset(address, at + 8))

    def is_allocated(self, array: Array) -> Value:
        return self.compare("ne", array.base, NULL)

    # ---- Arrays

    def shaped(self, array: Array, extents: Sequence[Value]) -> Array:
        dimensions = [Dimension(i64(1), extent, i64(0)) for extent in extents]
        return replace(array, kind=replace(array.kind, rank=len(extents)), dimensions=dimensions)

    def packed(self, array: Array, base: Value) -> Array:
        """An array of that shape and type, whose elements lie side by side from `base`."""
        dimensions, stride = [], array.length
        for dimension in array.dimensions:
            dimensions.append(dimension._replace(stride=stride))
            stride = self.binary("mul", dimension.extent, stride, "nsw")
        return replace(array, base=base, dimensions=dimensions)

    def bytes_of(self, array: Array) -> Value:
        return self.product([array.length, *array.extents])

    def allocated(self, like: Array) -> Array:
        """An empty array is allocated too, so it needs an address."""
        return self.packed(like, self.call(PTR, "malloc", self.intrinsic("umax", self.bytes_of(like), i64(1))))

    def free(self, array: Array) -> None:
        self.call(VOID, "free", array.base)

    def at(self, array: Array, indices: Sequence[Value]) -> Array:
        """The element, counting from 0. A scalar is the same at every index."""
        address = array.base
        for dimension, index in reversed(list(zip(array.dimensions, indices, strict=False))):
            address = self.offset(address, self.binary("mul", index, dimension.stride, "nsw"))
        return replace(array, kind=replace(array.kind, rank=0), base=address, dimensions=())

    @contextmanager
    def each(self, extents: Sequence[Value]) -> Iterator[list[Value]]:
        """Loops over all indices, in Fortran's order."""
        with ExitStack() as loops:
            yield [loops.enter_context(self.repeat(extent)) for extent in reversed(extents)][::-1]

    def number(self, scalar: Array) -> Value:
        if len(scalar.kind.parts) != 1:
            raise Uncovered
        return self.load(scalar.kind.parts[0], scalar.base)

    def each_type(self, array: Array) -> Iterator[Array]:
        """Code in the loop's body runs for the one type that the array turns out to have."""
        if not array.kind.is_class:
            yield array
            return
        tests = {
            table: self.compare("eq", array.table, Symbol(table)) for table in self.types.extending(array.kind.table)
        }
        message = "a derivative met a dynamic type that its file does not know: use the module of that type there"
        self.fail_if(self.negated(self.any(list(tests.values()))), message)
        for table, test in tests.items():
            with self.when(test):
                yield self.as_type(array, table)

    def as_type(self, array: Array, table: str) -> Array:
        """The part of each element that is of this type."""
        return replace(array, kind=array.kind.of_type(table), length=i64(self.types[table].size), table=Symbol(table))
