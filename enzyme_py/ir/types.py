"""LLVM types, with the sizes and offsets of 64-bit targets. Two types are equal when they print alike."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from enzyme_py.ir import limits


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


class Type:
    """`size` is the bytes that a load touches; `stride` is the distance between array elements."""

    depth = 0
    parts = 1
    """How many scalars `leaves` walks past, at most."""

    def __init__(self, text: str, size: int = 0, align: int = 1) -> None:
        self.text = text
        self.size = size
        self.align = align
        self.stride = round_up(size, align)

    def _contain(self, members: Sequence[Type], times: int = 1) -> None:
        self.depth = 1 + max((member.depth for member in members), default=0)
        self.parts = max(1, times * sum(member.parts for member in members))
        if self.depth > limits.NESTING:
            raise limits.exceeded("types are nested too deeply", limits.NESTING)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return self.text

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Type) and self.text == other.text)

    def __hash__(self) -> int:
        return hash(self.text)

    @property
    def scalar(self) -> Type:
        return self

    @property
    def count(self) -> int:
        return 0

    def member(self, index: int) -> tuple[int, Type]:
        """The byte offset and type of a field, element or lane."""
        raise TypeError(f"{self} has no members")

    def leaves(self, offset: int = 0) -> Iterator[tuple[int, Type]]:
        """Every scalar in a value of this type, with its byte offset."""
        if isinstance(self, (StructType, ArrayType, VectorType)):
            for index in range(self.count):
                at, member = self.member(index)
                yield from member.leaves(offset + at)
        elif self.size:
            yield offset, self


def _natural_alignment(size: int) -> int:
    return 1 << max(size - 1, 0).bit_length()


class IntType(Type):
    def __init__(self, bits: int) -> None:
        if bits > limits.INTEGER_BITS:
            raise limits.exceeded(f"`i{bits}` has too many bits", limits.INTEGER_BITS)
        size = (bits + 7) // 8
        super().__init__(f"i{bits}", size, min(16, _natural_alignment(size)))
        self.bits = bits


class FloatType(Type):
    def __init__(self, text: str, size: int, mantissa: int, suffix: str) -> None:
        super().__init__(text, size, _natural_alignment(size))
        self.mantissa = mantissa
        self.suffix = suffix


class PointerType(Type):
    def __init__(self, text: str = "ptr") -> None:
        super().__init__(text, 8, 8)


class _Sequence(Type):
    element: Type
    length: int

    @property
    def count(self) -> int:
        return self.length


class VectorType(_Sequence):
    def __init__(self, length: int, element: Type) -> None:
        size = (length * element.bits + 7) // 8 if isinstance(element, IntType) else length * element.size
        super().__init__(f"<{length} x {element}>", size, _natural_alignment(size))
        self.length, self.element = length, element
        self._contain([element], length)
        check_fits_a_value(self)

    @property
    def scalar(self) -> Type:
        return self.element

    def member(self, index: int) -> tuple[int, Type]:
        return index * self.element.size, self.element


class ArrayType(_Sequence):
    def __init__(self, length: int, element: Type) -> None:
        super().__init__(f"[{length} x {element}]", length * element.stride, element.align)
        self.length, self.element = length, element
        self._contain([element], length)

    def member(self, index: int) -> tuple[int, Type]:
        return index * self.element.stride, self.element


class StructType(Type):
    def __init__(self, fields: Sequence[Type], packed: bool = False, name: str = "") -> None:
        self.fields = tuple(fields)
        self._contain(fields)
        self.offsets: list[int] = []
        end, align = 0, 1
        for field in self.fields:
            field_align = 1 if packed else field.align
            align = max(align, field_align)
            self.offsets.append(round_up(end, field_align))
            end = self.offsets[-1] + field.stride
        body = "{ " + ", ".join(f.text for f in self.fields) + " }" if self.fields else "{}"
        super().__init__(name or (f"<{body}>" if packed else body), round_up(end, align), align)

    @property
    def count(self) -> int:
        return len(self.fields)

    def member(self, index: int) -> tuple[int, Type]:
        return self.offsets[index], self.fields[index]


def check_fits_a_value(type: Type) -> None:
    if type.parts > limits.VALUE_SCALARS:
        raise limits.exceeded(f"a value of type `{type.text[:60]}` has too many scalars", limits.VALUE_SCALARS)


@cache
def integer(bits: int) -> IntType:
    return IntType(bits)


VOID, METADATA, TOKEN, LABEL = Type("void"), Type("metadata"), Type("token"), Type("label")
I1, I8, I32, I64 = integer(1), integer(8), integer(32), integer(64)
PTR = PointerType()
HALF = FloatType("half", 2, 10, "f16")
BFLOAT = FloatType("bfloat", 2, 7, "bf16")
FLOAT = FloatType("float", 4, 23, "f32")
DOUBLE = FloatType("double", 8, 52, "f64")
X86_FP80 = FloatType("x86_fp80", 10, 64, "f80")
FP128 = FloatType("fp128", 16, 112, "f128")
FLOATS = (HALF, BFLOAT, FLOAT, DOUBLE, X86_FP80, FP128)


def like(shape: Type, element: Type) -> Type:
    """`element`, or a vector of it with as many lanes as `shape`."""
    return VectorType(shape.length, element) if isinstance(shape, VectorType) else element


def is_float(type: Type) -> bool:
    """Whether this is a float or a vector of floats."""
    return isinstance(type.scalar, FloatType)


def mangled(type: Type) -> str:
    """The suffix that selects an overload of an intrinsic."""
    if isinstance(type, VectorType):
        return f"v{type.length}{mangled(type.element)}"
    if isinstance(type, FloatType):
        return type.suffix
    return "p0" if isinstance(type, PointerType) else type.text


def nested_member(type: Type, indices: Sequence[int]) -> tuple[int, Type]:
    offset = 0
    for index in indices:
        at, type = type.member(index)
        offset += at
    return offset, type
