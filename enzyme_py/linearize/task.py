"""What the parts of linearization share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, partial

from enzyme_py.analysis.activity.overflows import Overflows
from enzyme_py.analysis.activity.terms import Piece
from enzyme_py.analysis.facts import Facts
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.types import FloatType
from enzyme_py.ir.values import Symbol, Value, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Address


@dataclass(frozen=True)
class Task:
    facts: Facts
    width: int
    runtime_activity: bool
    """Whether an argument that equals its shadow is a constant."""
    nested: bool
    """Whether the derivative will be differentiated in turn."""
    replayed: bool = False
    """Whether the tangents will be computed later, when the program's own memory may be gone."""
    estimates: bool = False
    """Whether rounding errors take the place of tangents."""

    @cached_property
    def overflows(self) -> Overflows:
        return Overflows(self.facts.activity)

    @cached_property
    def message(self) -> Callable[[str], Symbol]:
        """The global that holds a text."""
        return cache(partial(self.facts.memory.book.module.add_string, "enzyme.message"))

    def spread(self, pointer: Value) -> int:
        """How many lanes lie side by side in each of this pointer's shadows."""
        return self.width if any(o in self.facts.interleaved for o in self.facts.memory.targets(pointer)) else 1


class Tangents:
    """Of the floats in one function's registers."""

    def __init__(self, width: int) -> None:
        self.width, self.known = width, dict[Piece, Value]()

    def zero(self, type: FloatType) -> Value:
        return zero(linear.tangent_type(type, self.width))

    def of(self, piece: Piece, type: FloatType) -> Value:
        return self.known.get(piece) or self.zero(type)

    def load(self, build: Builder, piece: Piece, type: FloatType, at: Address) -> None:
        self.known[piece] = linear.load(build, linear.tangent_type(type, self.width), at)
