"""What `runner.c` needs to carry out an operation: a compiled kernel, and where each of its buffers comes from."""

import ctypes
import math
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cached_property, lru_cache
from weakref import WeakKeyDictionary

import numpy as np

from enzyme_py.api.errors import Stopped
from enzyme_py.api.library import Library
from enzyme_py.api.model import Model
from enzyme_py.api.native.entry import REVERSE, Buffer, Kernel
from enzyme_py.api.numba.runtime import raised
from enzyme_py.api.operation import POINT, WEIGHTS, Operation
from enzyme_py.api.values import Array

WIDEST = 8
_NONE = -1
_CALL = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_char_p, ctypes.py_object)
_libraries: WeakKeyDictionary[Model, dict[tuple[object, ...], Library]] = WeakKeyDictionary()


class _Start(IntEnum):
    """`Start` in `runner.c`."""

    ZERO = 0
    COPY = 1
    BORROW = 2
    INTEGER = 3


class Plan:
    """
    with_value: the function's outputs come before the results. Not for a batch.
    sliding: each item of a batched operand starts one real number before the last, as the rows of an identity can.
    """

    def __init__(self, operation: Operation, with_value: bool = False, sliding: bool = False) -> None:
        model, self.operation = operation.model, operation
        kernel, level_of = _kernel(operation)
        forward = tuple(level for level in kernel.levels if level != REVERSE)
        # Seeds and gradients are the adjoints at the two ends of the reverse sweep.
        sources = {Buffer(o.place, level_of[o.slot]): k for k, o in enumerate(operation.operands)}
        wanted = [Buffer(place) for place in model.outputs if with_value]
        wanted += [Buffer(p, (*[REVERSE] * (operation.open != WEIGHTS), *forward)) for p in operation.results]
        self.types = [operation.type_of(buffer.place) for buffer in wanted]
        rows, buffers = [], kernel.buffers()
        for buffer in buffers:
            dtype, source = model.parameters[buffer.place].dtype, sources.get(buffer, _NONE)
            size, step = math.prod(operation.layout.shapes[buffer.place]) * dtype.itemsize, 0
            if buffer.place in operation.layout.integers:
                start, source = _Start.INTEGER, operation.layout.integers[buffer.place]
            elif source == _NONE:
                start = _Start.ZERO
            else:
                # A tangent is copied, or a caller could pass an array as its own tangent, which means a constant.
                start = _Start.COPY if buffer.levels or kernel.is_written(buffer) else _Start.BORROW
                if operation.operands[source] in operation.batched:
                    step = -np.finfo(dtype).dtype.itemsize if sliding else size
            lanes = kernel.width_at(buffer.levels[-1]) if buffer.levels else 1
            target = len(operation.operands) + wanted.index(buffer) if buffer in wanted else _NONE
            rows += [size, lanes, start, source, step, target]
        count = 1 if operation.count is None else operation.count
        header = [count, kernel.width, len(buffers), len(operation.operands) + len(wanted)]
        self.words = np.array([word % 2**64 for word in (*header, *rows)], np.uint64).view(np.int64)
        self.library = _library(kernel)
        self._bytes = self.words.tobytes()

    @cached_property
    def _call(self) -> Callable[[bytes, tuple[Array, ...]], bytes | None]:
        return _CALL(("py_call", self.library.code))

    def __call__(self, operands: Sequence[Array]) -> list[Array]:
        """The operands must be C-contiguous, and have the operation's shapes and dtypes."""
        results = [np.empty(shape, dtype) for shape, dtype in self.types]
        if (message := self._call(self._bytes, (*operands, *results))) is not None:
            raise _stop(self.operation.model, self.library, message)
        return results


class Guarded:
    """Runs a `py_body` whose buffers are the arrays as they are."""

    def __init__(self, model: Model, library: Library, count: int) -> None:
        rows = (word for k in range(count) for word in (0, 1, _Start.BORROW, k, 0, _NONE))
        self._model, self._library, self._call = model, library, _CALL(("py_call", library.code))
        self._bytes = np.array([1, 1, count, count, *rows], np.int64).tobytes()

    def __call__(self, *arrays: Array) -> None:
        if (message := self._call(self._bytes, arrays)) is not None:
            raise _stop(self._model, self._library, message)


def _stop(model: Model, library: Library, message: bytes) -> BaseException:
    return raised(library.code) or Stopped(f"`{model.signature.name}` {message.decode(errors='replace').rstrip()}")


plan_for = lru_cache(maxsize=256)(Plan)


def passes(count: int) -> int:
    """How often the function runs for a batch of directions or weights."""
    return -(-count // WIDEST)


def _kernel(operation: Operation) -> tuple[Kernel, dict[int, tuple[int, ...]]]:
    """Also the levels of the buffers that each slot fills."""
    is_reverse, slots = operation.open != WEIGHTS, operation.slots
    # Where the items of a batch differ in one slot only, they can share a run of the function, as lanes.
    varying = {operand.slot for operand in operation.batched}
    directions = sorted((k for k in range(1, len(slots)) if k != operation.open), key=lambda k: k in varying)
    has_lanes = varying == {directions[-1] if directions else WEIGHTS}
    width = min(WIDEST, 1 << max(0, (operation.count or 0) - 1).bit_length()) if has_lanes else 1
    gradient = tuple(sorted(operation.results)) if is_reverse else None
    kernel = Kernel(operation.model, gradient, tuple(tuple(sorted(slots[k])) for k in directions), width)
    return kernel, {POINT: (), WEIGHTS: (REVERSE,)} | {slot: (k,) for k, slot in enumerate(directions, 1)}


def _library(kernel: Kernel) -> Library:
    known, key = _libraries.setdefault(kernel.model, {}), (kernel.gradient, kernel.directions, kernel.width)
    if key not in known:
        known[key] = kernel.model.program.library(kernel.source())
    return known[key]
