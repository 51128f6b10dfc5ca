"""Dense Jacobians and Hessians: one batch of products with the rows of an identity."""

import math
import re
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from enzyme_py.api.model import Model, Places, Sizes
from enzyme_py.api.native.plan import Plan, passes
from enzyme_py.api.operation import WEIGHTS, Operation
from enzyme_py.api.values import Array

_REVERSE_COST = 2
"""Of a reverse pass, in forward passes."""
_REVERSE_RULE = re.compile(rb"__enzyme_register_gradient|!enzyme_gradient")
"""Forward mode would pass over it, and disagree with the gradient."""


class Dense:
    """Gives a block for each of `rows` and each of the model's `wrt`.

    A block has the row's shape followed by the input's, and for a complex input a last axis: the derivatives in its
    real and its imaginary part.
    """

    def __init__(self, operation: Operation, seeded: int, rows: Places) -> None:
        model, self._rows, self._by_rows = operation.model, rows, seeded == WEIGHTS
        self._model, self._shapes, places = model, operation.layout.shapes, operation.slots[seeded]
        ends = list(accumulate((_reals(operation, place) for place in places), initial=0))
        self._parts = {place: slice(*ends[k : k + 2]) for k, place in enumerate(places)}
        self._seeds = [self._identity(place, ends[-1]) for place in places]
        is_batched = [operand.slot == seeded for operand in operation.operands]
        self._plan = Plan(operation.batch(ends[-1], is_batched), sliding=True)

    def _identity(self, place: int, count: int) -> Array:
        """The first row of this parameter's part of it. Each later row starts one number earlier in the same memory."""
        part = self._parts[place]
        line = np.zeros(2 * count + 1, np.finfo(self._model.parameters[place].dtype).dtype)
        line[count] = 1
        return line[count + part.start :]

    def __call__(self, operands: Sequence[Array]) -> list[list[Array]]:
        results = dict(zip(self._plan.operation.results, self._plan([*operands, *self._seeds]), strict=True))
        return [[self._block(row, column, results) for column in self._model.wrt] for row in self._rows]

    def _block(self, row: int, column: int, results: dict[int, Array]) -> Array:
        row_type, column_type = (self._model.parameters[place].dtype for place in (row, column))
        shape = (*self._shapes[row], *self._shapes[column], *[2] * (column_type.kind == "c"))
        real = np.finfo(column_type).dtype
        dtype = np.promote_types(row_type, real)
        if self._by_rows:
            lines = results[column][self._parts[row]]
            block = lines.reshape(len(lines), math.prod(lines.shape[1:])).view(real)
            if row_type.kind == "c":
                parts, block = block, np.empty(block[::2].shape, dtype)
                block.real, block.imag = parts[::2], parts[1::2]
        else:
            lines = results[row][self._parts[column]]
            block = lines.reshape(len(lines), math.prod(lines.shape[1:])).T
        return block.reshape(shape).astype(dtype, copy=False)


def jacobian(model: Model, sizes: Sizes) -> Dense:
    forward = Operation(model, sizes, (model.float_outputs, model.wrt))
    rows, columns = (sum(_reals(forward, place) for place in places) for places in forward.slots)
    # A single row is the gradient, which may be compiled already.
    if rows == 1 or _REVERSE_RULE.search(model.program.text) or _REVERSE_COST * passes(rows) < passes(columns):
        return Dense(Operation(model, sizes, forward.slots, open=1), WEIGHTS, model.float_outputs)
    return Dense(forward, 1, model.float_outputs)


def hessian(model: Model, sizes: Sizes) -> Dense:
    """Its operands are the inputs, and then the outputs' weights."""
    return Dense(Operation(model, sizes, (model.float_outputs, model.wrt, model.wrt), open=1), 2, model.wrt)


def _reals(operation: Operation, place: int) -> int:
    return math.prod(operation.layout.shapes[place]) * (2 if operation.model.parameters[place].dtype.kind == "c" else 1)
