"""A function or any of its derivatives, as one kind of value that is closed under differentiation.

The number w · Dᵐf(x)[v₁, …, vₘ] is linear in each of its *slots*: the weights w, and the directions. An operation is
given x and all slots but one, and returns that number's gradient in the *open* slot.

    slots      open   is
    w          w      the value
    w, v       w      a Jacobian-vector product
    w, v       v      a vector-Jacobian product
    w, v₁, v₂  v₁     a Hessian-vector product

Differentiating in x adds a slot, and transposing opens another one. So any nesting of a framework's transformations
comes down to forward mode, repeated, over at most one reverse mode. A complex number counts as two real ones.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from enzyme_py.api.model import Layout, Model, Places, Sizes

T = TypeVar("T")
WEIGHTS, POINT = 0, -1


class Operand(NamedTuple):
    slot: int
    """`POINT` for the function's own inputs."""
    place: int


@dataclass(frozen=True)
class Operation:
    model: Model
    sizes: Sizes
    slots: tuple[Places, ...]
    """The outputs that have weights, and then the inputs that each direction moves. The rest is zero."""
    open: int = WEIGHTS
    count: int | None = None
    """If it is a batch: the length of a first axis that all results have, and the operands in `batched`."""
    batched: frozenset[Operand] = frozenset()

    def __repr__(self) -> str:
        order = len(self.slots) - 1
        return self.model.signature.name + "'" * order + (".T" if self.open != WEIGHTS else "")

    @cached_property
    def layout(self) -> Layout:
        return self.model.layout(self.sizes)

    @cached_property
    def operands(self) -> list[Operand]:
        filled = (Operand(slot, p) for slot, places in enumerate(self.slots) if slot != self.open for p in places)
        return [*(Operand(POINT, place) for place in self.model.inputs), *filled]

    @property
    def results(self) -> Places:
        return self.slots[self.open]

    def type_of(self, place: int) -> tuple[tuple[int, ...], np.dtype[Any]]:
        """The shape and dtype of a result."""
        batch = () if self.count is None else (self.count,)
        return (*batch, *self.layout.shapes[place]), self.model.parameters[place].dtype

    def shares(self, index: int) -> bool:
        """Whether this is a batch whose items all have the same operand there."""
        return self.count is not None and self.operands[index] not in self.batched

    def batch(self, count: int, is_batched: Sequence[bool]) -> "Operation":
        batched = frozenset(operand for operand, is_it in zip(self.operands, is_batched, strict=True) if is_it)
        return Operation(self.model, self.sizes, self.slots, self.open, count, batched)


def value_of(model: Model, sizes: Sizes) -> Operation:
    return Operation(model, sizes, (model.outputs,))


@dataclass(frozen=True)
class Term(Generic[T]):
    """An operation to apply to these operands. Its results belong at these indices of the answer."""

    operation: Operation
    operands: list[T]
    indices: list[int]


def tangent_terms(operation: Operation, operands: Sequence[T], tangents: Sequence[T | None]) -> Iterator[Term[T]]:
    """The terms add up to the tangents of the results. `None` is zero."""
    given = dict(zip(operation.operands, operands, strict=True))
    moved = {operand: t for operand, t in zip(operation.operands, tangents, strict=True) if t is not None}
    indices = [k for k, place in enumerate(operation.results) if operation.model.parameters[place].is_float]
    wanted = tuple(operation.results[k] for k in indices)
    for slot in dict.fromkeys(operand.slot for operand in moved):
        target = len(operation.slots) if slot == POINT else slot
        values = {operand: value for operand, value in given.items() if operand.slot != target}
        batched = {operand for operand in operation.batched if operand.slot != target}
        for operand in (operand for operand in moved if operand.slot == slot):
            values[Operand(target, operand.place)] = moved[operand]
            batched |= {Operand(target, operand.place)} if operand in operation.batched else set()
        yield _term(operation, values, batched, operation.open, wanted, indices)


def cotangent_terms(
    operation: Operation, operands: Sequence[T], cotangents: Sequence[T | None], needed: Sequence[bool]
) -> Iterator[Term[T]]:
    """Each term gives the cotangents of some needed operands. For one that a batch shares, the caller sums them."""
    pairs = zip(operation.results, cotangents, strict=True)
    seeds = {Operand(operation.open, place): seed for place, seed in pairs if seed is not None}
    given = dict(zip(operation.operands, operands, strict=True)) | seeds
    asked = {k: operand for k, operand in enumerate(operation.operands) if needed[k] and seeds}
    for slot in dict.fromkeys(operand.slot for operand in asked.values()):
        target = len(operation.slots) if slot == POINT else slot
        values = {operand: value for operand, value in given.items() if operand.slot != target}
        batched = {o for o in values if o in operation.batched or (o in seeds and operation.count is not None)}
        indices = [k for k, operand in asked.items() if operand.slot == slot]
        yield _term(operation, values, batched, target, tuple(asked[k].place for k in indices), indices)


def _term(
    old: Operation, values: dict[Operand, T], batched: set[Operand], open: int, wanted: Places, indices: list[int]
) -> Term[T]:
    last = max(open, *(operand.slot for operand in values))
    slots = tuple(wanted if k == open else tuple(o.place for o in values if o.slot == k) for k in range(last + 1))
    new = Operation(old.model, old.sizes, slots, open, old.count, frozenset(batched))
    return Term(new, [values[operand] for operand in new.operands], indices)
