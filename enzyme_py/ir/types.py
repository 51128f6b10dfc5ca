"""LLVM types, with the sizes and offsets of 64-bit targets. Two types are equal when they print alike."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


class Type:
    """`size` is the bytes that a load touches; `stride` is the distance between array elements."""

    def __init__(self, text: str, size: int = 0, align: int = 1) -> None:
        self.text = text
        self.size = size
        self.align = align
        self.stride = round_up(size, align)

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

    @property
    def scalar(self) -> Type:
        return self.element

    def member(self, index: int) -> tuple[int, Type]:
        return index * self.element.size, self.element


class ArrayType(_Sequence):
    def __init__(self, length: int, element: Type) -> None:
        super().__init__(f"[{length} x {element}]", length * element.stride, element.align)
        self.length, self.element = length, element

    def member(self, index: int) -> tuple[int, Type]:
        return index * self.element.stride, self.element


class StructType(Type):
    def __init__(self, fields: Sequence[Type], packed: bool = False, name: str = "") -> None:
        self.fields = tuple(fields)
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
