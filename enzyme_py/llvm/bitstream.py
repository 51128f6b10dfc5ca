"""Just enough of LLVM's bitcode to blank a few fields of a module, which llvmlite has no calls for.

Only bitcode that LLVM has accepted comes here. A field keeps its width, so nothing else moves.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

_MAGIC = b"BC\xc0\xde"
_END, _BLOCK, _DEFINITION, _UNABBREVIATED = range(4)
_LITERAL, _FIXED, _VARIABLE, _ARRAY, _CHARACTER, _BLOB = range(6)
_MODULE_BLOCK, _CONSTANTS_BLOCK, _FUNCTION_BLOCK = 8, 11, 12
_VERSION, _ASSEMBLY, _GLOBAL = 1, 4, 7
_KNOWN_VERSION, _INITIALIZER_AT = 2, 5

Encoding = tuple[int, int]
"""A kind, and a width or a literal's value."""


class Field(NamedTuple):
    value: int
    bits: list[range]
    """Those that hold the value."""


class Outline(NamedTuple):
    initializers: list[Field]
    """One for each global variable, in order. Zero says that it has none."""
    assembly: list[Field]
    """The codes of the records of module-level assembly. LLVM passes over a record whose code is zero."""
    constant_bytes: int


def outline(bitcode: bytes) -> Outline | None:
    """None if this is not laid out as LLVM's own writer does it."""
    try:
        return _Reader(bitcode).outline() if bitcode.startswith(_MAGIC) else None
    except (LookupError, ValueError):
        return None


def blanked(bitcode: bytes, fields: Iterable[Field]) -> bytes:
    data = bytearray(bitcode)
    for bit in (bit for field in fields for bits in field.bits for bit in bits):
        data[bit >> 3] &= ~(1 << (bit & 7))
    return bytes(data)


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 8 * len(_MAGIC)

    def outline(self) -> Outline:
        while (block := self._enter(self._fixed(2)))[0] != _MODULE_BLOCK:
            self._at += 8 * block[2]
        initializers, assembly, abbreviations = list[Field](), list[Field](), list[list[Encoding]]()
        while (kind := self._fixed(block[1])) != _END:
            if kind == _BLOCK:
                inner, _, size = self._enter(kind)
                if inner in (_CONSTANTS_BLOCK, _FUNCTION_BLOCK):
                    return Outline(initializers, assembly, size * (inner == _CONSTANTS_BLOCK))
                self._at += 8 * size
            elif kind == _DEFINITION:
                abbreviations.append([self._encoding() for _ in range(self._variable(5))])
            else:
                record = list(self._plain() if kind == _UNABBREVIATED else self._abbreviated(abbreviations[kind - 4]))
                code = record[0].value
                if code == _GLOBAL:
                    initializers.append(_writable(record[_INITIALIZER_AT]))
                elif code == _ASSEMBLY:
                    assembly.append(_writable(record[0]))
                elif code == _VERSION and record[1].value != _KNOWN_VERSION:
                    raise ValueError(record[1].value)
        return Outline(initializers, assembly, 0)

    def _enter(self, kind: int) -> tuple[int, int, int]:
        """A block's number, the width of its records' kinds, and its size in bytes."""
        if kind != _BLOCK:
            raise ValueError(kind)
        number, width = self._variable(8), self._variable(4)
        self._at += -self._at % 32
        return number, width, 4 * self._fixed(32)

    def _encoding(self) -> Encoding:
        if self._fixed(1):
            return _LITERAL, self._variable(8)
        kind = self._fixed(3)
        return kind, self._variable(5) if kind in (_FIXED, _VARIABLE) else 6

    def _plain(self) -> Iterator[Field]:
        yield self._field(_VARIABLE, 6)
        yield from (self._field(_VARIABLE, 6) for _ in range(self._variable(6)))

    def _abbreviated(self, encodings: list[Encoding]) -> Iterator[Field]:
        for kind, width in encodings:
            if kind == _ARRAY:
                yield from (self._field(*encodings[-1]) for _ in range(self._variable(6)))
                return
            yield self._field(kind, width)

    def _field(self, kind: int, width: int) -> Field:
        start = self._at
        if kind == _BLOB:
            raise ValueError(kind)
        if kind == _LITERAL or not width:
            return Field(width, [])
        if kind == _VARIABLE:  # the top bit of each chunk says whether another follows
            return Field(self._variable(width), [range(at, at + width - 1) for at in range(start, self._at, width)])
        return Field(self._fixed(width), [range(start, self._at)])

    def _fixed(self, width: int) -> int:
        start, self._at = self._at, self._at + width
        return int.from_bytes(self._data[start >> 3 : (self._at + 7) >> 3], "little") >> (start & 7) & ~(-1 << width)

    def _variable(self, width: int) -> int:
        value, shift, more = 0, 0, 1 << (width - 1)
        while (chunk := self._fixed(width)) & more:
            value, shift = value | (chunk ^ more) << shift, shift + width - 1
        return value | chunk << shift


def _writable(field: Field) -> Field:
    if field.value and not field.bits:
        raise ValueError(field.value)
    return field
