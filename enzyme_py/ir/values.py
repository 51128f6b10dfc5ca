"""Parameters and constants, and what they share with instructions. Values compare by identity."""

from __future__ import annotations

import copy
import math
import re
import struct
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Self

from enzyme_py.ir.attributes import NONE, Attributes
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.storage import Offsets, Storage
from enzyme_py.ir.types import (
    BFLOAT,
    DOUBLE,
    FLOAT,
    FP128,
    HALF,
    I64,
    PTR,
    X86_FP80,
    FloatType,
    IntType,
    PointerType,
    Type,
    VectorType,
)

if TYPE_CHECKING:
    from enzyme_py.ir.ops import Instruction

_BARE_NAME = re.compile(r"[-a-zA-Z$._][-a-zA-Z$._0-9]*")


def spell(name: str) -> str:
    """A name, which keeps LLVM's escapes, as it is written after `@`."""
    return name if _BARE_NAME.fullmatch(name) else f'"{name}"'


class Role(Enum):
    """Why a value exists, where a later pass must know."""

    ARITHMETIC = auto()
    """The program's own, on registers."""
    ACTIVITY_TEST = auto()
    """Compares a shadow with its primal."""
    FRESH_SHADOW = auto()
    ZEROING = auto()
    """Of a fresh shadow."""
    GLOBAL_ZEROING = auto()
    GLOBAL_SHADOW = auto()
    """A parameter through which a callee gets the shadow that the root has made for a global."""
    SHADOW_FREE = auto()
    OVER_FLOAT = auto()
    """A store of an integer into a shadow, where at other times an adjoint may lie."""
    OR_SPARE = auto()
    """Chooses between a place in a shadow and a spare variable, which stands in for a constant's shadow."""
    EXCHANGE = auto()
    """A record that carries tangents across a call. It is zero between calls, so each sweep has its own."""
    REPEATABLE = auto()
    """A call that a replay may make again: it only reads memory which nothing overwrites, or keeps a record of ours."""
    PURE_RULE = auto()
    """A call of a custom rule's forward half that only computes, but for what it puts on our tape."""
    TRIAL = auto()
    """Decides a tie, or puts back what the plain arm gives. It touches only what the tie's own arms do."""
    PRIMAL_LOAD = auto()
    """A load that the derivative adds, of the program's own memory."""
    REVERSE = auto()
    """A residual that only the reverse sweep can compute."""
    RESUMPTION = auto()
    """A phi that starts a loop's variable at its first operand, or at a value that it would reach from there."""


class Value:
    points_to: Mapping[Storage, Offsets] = {}
    """The targets of the pointers in it, once analysis has found them."""
    mirrors: Value | None = None
    """Of a shadow: its primal."""
    role: Role | None = None

    def __init__(self, type: Type, name: str = "") -> None:
        self.type = type
        self.name = name
        self.users: dict[Instruction, None] = {}
        """An ordered set. A constant's stays empty."""


class Argument(Value):
    def __init__(self, type: Type, name: str = "", attributes: Attributes = NONE) -> None:
        super().__init__(type, name)
        self.attributes = attributes

    def copy(self) -> Argument:
        twin = copy.copy(self)
        twin.users = {}
        return twin


class Constant(Value):
    """Printed as `text`. Subclasses cover the constants that we look inside."""

    def __init__(self, type: Type, text: str) -> None:
        super().__init__(type)
        self.text = text

    def again(self) -> Self:
        """Each use has a constant of its own."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin


class Int(Constant):
    def __init__(self, type: Type, value: int) -> None:
        assert isinstance(type, IntType)
        half = 1 << (type.bits - 1)
        self.value = value & 1 if type.bits == 1 else (value + half) % (2 * half) - half
        super().__init__(type, ("false", "true")[self.value] if type.bits == 1 else str(self.value))


class Symbol(Constant):
    """The address of a global or function."""

    def __init__(self, name: str, type: Type = PTR) -> None:
        super().__init__(type, "@" + spell(name))
        self.name = name


class Aggregate(Constant):
    def __init__(self, type: Type, text: str, elements: Sequence[Constant]) -> None:
        super().__init__(type, text)
        self.elements = elements


class Expression(Constant):
    def __init__(self, type: Type, text: str, op: str, operands: Sequence[Constant], element: Type | None) -> None:
        super().__init__(type, text)
        self.op, self.operands, self.element = op, operands, element


class NodeOperand(Constant):
    """A `metadata !N` argument. Its number belongs to one module, so the printer looks it up again."""

    def __init__(self, type: Type, node: Metadata) -> None:
        super().__init__(type, f"!{node.number}")
        self.node = node


def i64(value: int) -> Int:
    return Int(I64, value)


def poison(type: Type) -> Constant:
    return Constant(type, "poison")


def zero(type: Type) -> Constant:
    if isinstance(type, IntType):
        return Int(type, 0)
    return Constant(type, "null" if isinstance(type, PointerType) else "zeroinitializer")


def splat(type: Type, element: Constant) -> Constant:
    if isinstance(type, VectorType):
        return Aggregate(type, f"splat ({element.type} {element.text})", [element] * type.length)
    return element


def is_same(one: Value, other: Value) -> bool:
    """Equal constants are different objects."""
    return one is other or (isinstance(one, Constant) and isinstance(other, Constant) and one.text == other.text)


def is_null(pointer: Value) -> bool:
    return isinstance(pointer, Constant) and pointer.text == "null"


def is_undefined(value: Value) -> bool:
    return isinstance(value, Constant) and value.text in ("poison", "undef")


def member_of(constant: Constant, index: int) -> Constant:
    if isinstance(constant, Aggregate):
        return constant.elements[index]
    _, type = constant.type.member(index)
    return zero(type) if constant.text == "zeroinitializer" else poison(type)


def first_element(value: Value) -> Value:
    """Of a vector constant. Any other value is its own."""
    return member_of(value, 0) if isinstance(value, Constant) and value.type.count else value


def real(type: Type, value: float) -> Constant:
    """The float, or vector of equal floats, nearest to `value`."""
    scalar = type.scalar
    if scalar == HALF:
        text = "0xH" + struct.pack(">e", value).hex().upper()
    elif scalar == BFLOAT:
        text = f"0xR{(int.from_bytes(struct.pack('>f', value), 'big') + 0x8000) >> 16:04X}"
    elif scalar in (X86_FP80, FP128):
        text = _wide_real(value, scalar == X86_FP80)
    else:
        exact = struct.unpack(">f", struct.pack(">f", value))[0] if scalar == FLOAT else value
        text = "0x" + struct.pack(">d", exact).hex().upper()
    return splat(type, Constant(scalar, text))


def _wide_real(value: float, extended: bool) -> str:
    fraction, power = (0.5, 16385) if math.isinf(value) else math.frexp(abs(value))
    top = (0x8000 if math.copysign(1, value) < 0 else 0) | (power + 16382 if value else 0)
    significand = int(math.ldexp(fraction, 64))
    if extended:
        return f"0xK{top:04X}{significand:016X}"
    bits = top << 112 | (significand & (1 << 63) - 1) << 49
    return f"0xL{bits & (1 << 64) - 1:016X}{bits >> 64:016X}"


def bits_of(value: Value) -> int | None:
    """The bytes of a number or vector constant, as one little-endian unsigned integer."""
    if isinstance(value, Int):
        return value.value % (1 << 8 * value.type.size)
    if not isinstance(value, Constant):
        return None
    if value.text == "zeroinitializer":
        return 0
    if isinstance(value, Aggregate) and isinstance(value.type, VectorType):
        lanes = [0 if is_undefined(e) else bits_of(e) for e in value.elements]
        width = 8 * value.type.element.size
        return None if None in lanes else sum((lane or 0) << width * k for k, lane in enumerate(lanes))
    return None


def number_of(value: Value) -> float | None:
    """Of a `float` or `double` constant."""
    if not isinstance(value, Constant) or value.type not in (FLOAT, DOUBLE):
        return None
    if value.text.startswith("0x"):
        return float(struct.unpack(">d", int(value.text, 16).to_bytes(8))[0])
    return 0.0 if value.text == "zeroinitializer" else float(value.text) if value.text[-1].isdigit() else None


def float_type(type: Type) -> FloatType:
    assert isinstance(type.scalar, FloatType)
    return type.scalar
