"""How tangents and shadows cross a call that was not inlined.

A linear function takes its primal's parameters, then the shadows of those that have any, then one pointer to an
exchange record. The record carries the tangents of the arguments and of the result, the result's shadows, and in
reverse mode the frame that the forward half leaves for the reverse half. So a call needs no transpose rule.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from enzyme_py.diagnostics import Location
from enzyme_py.ir.builder import TRUE
from enzyme_py.ir.types import I8, PTR, ArrayType, FloatType, Type, is_float, round_up
from enzyme_py.ir.values import Value
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Address

RESULT = -1
FRAME_OFFSET = 0


@dataclass
class Convention:
    name: str
    """The function to call: the tangent function, or the forward half."""
    reverse: str
    shadowed: list[int]
    """The parameters that have shadows."""
    tangents: dict[tuple[int, int], tuple[int, FloatType]] = field(default_factory=dict)
    """By parameter (or `RESULT`) and offset: the place in the record, and the type."""
    result_shadows: list[int] = field(default_factory=list)
    size: int = 8

    def reserve(self, type: Type) -> int:
        offset = round_up(self.size, min(type.align, 16))
        self.size = offset + max(type.stride, type.count * type.scalar.stride)
        return offset

    def add_floats(self, position: int, floats: dict[int, FloatType], width: int) -> None:
        for offset, type in floats.items():
            self.tangents[position, offset] = (self.reserve(linear.tangent_type(type, width)), type)

    def place(self, record: Value, position: int, offset: int) -> Address:
        return Address(TRUE, [record], self.tangents[position, offset][0])

    def floats(self, position: int) -> dict[int, FloatType]:
        return {offset: type for (at, offset), (_, type) in self.tangents.items() if at == position}

    @property
    def type(self) -> Type:
        return ArrayType(self.size, I8)


@dataclass(frozen=True)
class RuleUse:
    """A call of a function that has a custom rule."""

    symbol: str
    types: tuple[Type, ...]
    result: Type
    convention: Convention
    may_be_constant: tuple[int, ...]
    """The pointer arguments that may have no shadow."""
    location: Location | None = None
    needs_value: bool = True
    digest: str = ""
    """The function that hashes what its reverse rule reads, if a library may overwrite that."""
    windows: str = ""
    """The one that notes where it reads among what it may also write."""


def rule_convention(name: str, types: Sequence[Type], result: Type, width: int) -> Convention:
    """A rule keeps its signature, whatever is constant at one call."""
    convention = Convention(name, f"{name}.reverse", [k for k, type in enumerate(types) if type == PTR])
    for position, type in (*enumerate(types), (RESULT, result)):
        if is_float(type):
            convention.add_floats(position, {o: t for o, t in type.leaves() if isinstance(t, FloatType)}, width)
    convention.result_shadows = [convention.reserve(PTR) for _ in range(width) if result == PTR]
    return convention
