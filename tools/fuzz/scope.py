"""What generated code may name at one point, and random expressions over that.

Programs are well defined by construction. Every variable is initialised, every array has at least `n + 4` elements,
and every loop index lies in `0 <= i < n`. So no access depends on a guard, which shrinking could remove.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from random import Random
from typing import TypeVar

from tools.fuzz.tree import Node, expression, statement

T = TypeVar("T")

_UNARY = (
    "sin(@)", "cos(@)", "tanh(@)", "atan(@)", "exp(-fabs(@))", "sqrt(1 + square(@))", "log(1.5 + sin(@))",
    "square(@)", "(-@)", "fabs(@)", "(0.6 * @)", "(0.3 + @)", "(1 / (2 + cos(@)))", "fmax(@, 0.1037)",
)  # fmt: skip
_RARE_UNARY = (
    "guarded_root(@)", "guarded_log(@)", "negate_bits(@)", "through_bits(@)", "pow(1.1 + fabs(@), 0.7)",
    "fraction(@)", "erf(@)", "through_wider(@)", "softplus(@)",
)  # fmt: skip
_BINARY = ("(@ * @)", "(@ * @)", "(@ * @)", "(@ + @)", "(@ - @)", "(0.5 * @ + 0.4 * @)", "(@ / (1 + square(@)))")
_RARE_BINARY = ("fmax(@, @)", "fmin(@, @)", "hypot(@, 0.5 + square(@))", "atan2(@, 2 + sin(@))")
# No sum or product of the other constants lies near these, where fusing would decide a comparison.
_THRESHOLDS = ("0.05171", "0.45313", "-0.35297")


class Feature(Enum):
    """What only some programs have, as it needs arguments, headers or a way of calling of its own."""

    ENDS = "ends"
    """Arguments `begin` and `end`."""
    SPAN = "span"
    """The same two pointers in an argument `span`."""
    TIES = "ties"
    """An array `z` of round numbers."""
    RULES = "rules"
    SECOND_NAME = "second-name"
    """The global `cells`, and an array that may be the same."""
    STRUCT_TWICE = "struct-twice"
    """Arguments `to` and `from`, which may be one struct."""
    CONTAINERS = "containers"
    THREADS = "threads"
    SHORTCUTS = "shortcuts"
    """Tests of equality on `z`."""
    SWAPS = "swaps"
    """An argument `solver`, whose two fields are swapped."""
    MOVES = "moves"
    """The same, but they are also grown and replaced."""
    OBJECTIVE = "objective"
    """The function ends with a sum or a recurrence."""


@dataclass(frozen=True)
class Array:
    name: str
    writable: bool
    is_matrix: bool = False
    """Has room for `n` or `steps + 1` rows of `n`."""


@dataclass(frozen=True)
class Scope:
    random: Random
    arrays: tuple[Array, ...]
    variables: tuple[str, ...]
    """Scalars that may be assigned."""
    values: tuple[str, ...] = ()
    """Scalars that may only be read."""
    indices: tuple[str, ...] = ()
    procedures: tuple[str, ...] = ()
    """Functions of type `real (const real *, real *, real, int n)`."""
    functions: tuple[str, ...] = ()
    """Pure functions of type `real (real)`."""
    features: frozenset[Feature] = frozenset()
    loops_left: int = 3
    nesting_left: int = 3
    is_entry: bool = False
    """Only the entry function has `index`, `r` and `steps`."""
    may_break: bool = False
    may_return: bool = True
    may_throw: bool = False
    is_batched: bool = False
    """Whether a marker has several lanes, which rules out rules that update memory in place."""
    second_name: str = ""
    counter: Iterator[int] = field(default_factory=itertools.count)

    def fresh(self, stem: str) -> str:
        return f"{stem}{next(self.counter)}"

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, choices: Sequence[T]) -> T:
        return self.random.choice(choices)

    def pick_recent(self, choices: Sequence[T]) -> T:
        """Favours the last, so that code uses what was declared for it."""
        return choices[-1] if self.chance(0.4) else self.pick(choices)

    def nested(self) -> Scope:
        return replace(self, nesting_left=self.nesting_left - 1)

    def in_loop(self, *indices: str) -> Scope:
        return replace(self.nested(), indices=self.indices + indices, loops_left=self.loops_left - 1, may_break=True)

    def sealed(self) -> Scope:
        """For code that must reach its end, where something is freed or advanced."""
        return replace(self, may_break=False, may_return=False, may_throw=False)

    def with_array(self, name: str, writable: bool = True) -> Scope:
        return replace(self, arrays=(*self.arrays, Array(name, writable)))

    def with_values(self, *values: str) -> Scope:
        return replace(self, values=self.values + values)

    def with_variable(self, name: str) -> Scope:
        return replace(self, variables=(*self.variables, name))

    def source(self) -> Array:
        return self.pick_recent(self.arrays)

    def destination(self) -> Array:
        return self.pick_recent([array for array in self.arrays if array.writable])

    def variable(self) -> str:
        return self.pick_recent(self.variables)

    def element(self, array: Array) -> str:
        if not self.indices or self.chance(0.12):
            return f"{array.name}[{self.pick(['0', '1', '2', '3', 'n'])}]"
        i, j = self.pick(self.indices), self.pick_recent(self.indices)
        forms = [j] * 8 + [f"{j} + 1"] * 2 + [f"{j} + 2", f"n - 1 - {j}", f"({j} + 1) % n", f"{j} / 2"]
        forms += [f"index[{j}]"] * self.is_entry
        forms += [f"2 * {j}", *[f"{i} * n + {j}"] * (6 if i != j else 1)] * array.is_matrix
        return f"{array.name}[{self.pick(forms)}]"

    def target(self) -> str:
        return self.variable() if self.chance(0.4) else self.element(self.destination())

    def constant(self) -> str:
        return f"{self.random.randrange(5, 125) / 100}"

    def leaf(self) -> Node:
        if self.chance(0.05):
            return expression(f"(real){self.constant()}")
        if self.chance(0.62):
            return expression(self.element(self.source()))
        return expression(self.pick_recent(self.variables + self.values))

    def value(self, depth: int = 2) -> Node:
        if depth == 0 or self.chance(0.12):
            return self.leaf()
        if self.chance(0.05):
            return expression("(@ < @ ? @ : @)", self.leaf(), self.leaf(), self.value(depth - 1), self.value(depth - 1))
        if self.functions and self.chance(0.15):
            return expression(f"{self.pick(self.functions)}(@)", self.value(depth - 1))
        template = self.pick(_RARE_UNARY + _RARE_BINARY if self.chance(0.1) else _UNARY + _BINARY * 3)
        return expression(template, *(self.value(depth - 1) for _ in range(template.count("@"))))

    def using(self, operand: str) -> Node:
        """A value that depends on `operand`, mostly in a way that needs it again in the reverse sweep."""
        template = self.pick(["(@ * @)", "sin(@ + @)", "(tanh(@) * @)", "(0.7 * @ + 0.2 * @)", "(cos(@) - 0.3 * @)"])
        return expression(template, expression(operand), self.value(1))

    def condition(self) -> Node:
        if self.chance(0.6):
            return statement(f"@ {self.pick(['<', '>', '<=', '>='])} {self.pick(_THRESHOLDS)}", self.value(1))
        forms = [
            "n % 2",
            "n > 3",
            *(form.format(i) for i in self.indices[-1:] for form in ("{} % 2", "{} == 2", "{} < 3")),
        ]
        return statement(self.pick(forms + ["index[1] % 2", "steps > 2"] * self.is_entry))
