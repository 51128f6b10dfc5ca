"""Sparse Jacobians and Hessians as SciPy's matrices. `rules/jacobians` finds, colours and evaluates them."""

import math
import threading
import weakref
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from enzyme_py.api.errors import OutsidePattern
from enzyme_py.api.model import Model, Sizes
from enzyme_py.api.native import flat
from enzyme_py.api.native.flat import Form, Pattern, Word
from enzyme_py.api.native.plan import Guarded
from enzyme_py.api.operation import value_of
from enzyme_py.api.sources import Source
from enzyme_py.api.values import Array, as_array
from enzyme_py.api.vectors import unit_weight, vectors


class Sparse:
    """A prepared sparse derivative. Its methods take the function's arguments, in the shapes that it was prepared for.

    Those of a Hessian also take `cotangent`. Threads that share one take turns.
    """

    def __init__(self, source: Source, form: Form, model: Model, sizes: Sizes, grows: bool = False) -> None:
        self._source, self._form, self._model, self._sizes, self._grows = source, form, model, sizes, grows
        self._operation, self._lock = value_of(model, sizes), threading.RLock()
        parameters, layout = model.parameters, self._operation.layout
        moving = [parameters[place] for place in (*model.wrt, *model.float_outputs)]
        if name := next((parameter.name for parameter in moving if parameter.dtype.kind == "c"), None):
            raise TypeError(f"a sparse derivative is of real numbers, and `{name}` is complex")
        self._dtype = np.result_type(*(parameter.dtype for parameter in moving))
        lengths = np.array([math.prod(shape) for shape in layout.shapes], np.int64)
        n, m = (int(lengths[list(places)].sum()) for places in (model.wrt, model.float_outputs))
        self._constants = [*(np.array(layout.integers.get(k, 0), p.dtype) for k, p in enumerate(parameters)), lengths]
        self._words, nothing = np.zeros(len(Word), np.int64), np.zeros(0)
        self._words[[Word.INPUTS, Word.OUTPUTS, Word.IS_WHOLE]] = n, m, form is Form.HESSIAN
        library = model.program.library(flat.source(model, form))
        self._run = Guarded(model, library, 4 + len(self._constants))
        self._run(self._words, nothing, nothing, nothing, *self._constants)
        if not (handle := int(self._words[Word.HANDLE])):
            raise ValueError(f"a sparse derivative has at most 2**27 rows and columns, not {max(n, m)}")
        self._handle, self._pattern = handle, Pattern.from_address(handle)
        self._calls = self._pattern.calls.contents
        # At exit another thread may still be evaluating.
        weakref.finalize(self, self._calls.release, handle).atexit = False
        self._x, self._y, self._weights = (
            np.zeros(n),
            np.zeros(self._pattern.rows),
            np.ones(m * (form is not Form.JACOBIAN)),
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self._source, self._form, self._model, self._sizes, self.structure)

    @property
    def shape(self) -> tuple[int, int]:
        return self._pattern.rows, self._pattern.columns

    @property
    def colours(self) -> tuple[int, int]:
        """The directions of forward mode, and of reverse mode."""
        return self._pattern.column_colours, self._pattern.row_colours

    @property
    def structure(self) -> tuple[Array, Array]:
        """The row and the column of each entry."""
        with self._lock:
            return self._view("row").copy(), self._view("column").copy()

    def cover(self, /, *arguments: Any, cotangent: Any = None, **keywords: Any) -> None:
        """Add to the pattern the entries that the derivative has at these arguments."""
        with self._lock:
            self._cover(self._bind(arguments, keywords, cotangent, needs_weights=False))

    def entries(self, /, *arguments: Any, cotangent: Any = None, out: Array | None = None, **keywords: Any) -> Array:
        """In the order of `structure`. `out` is a contiguous array of doubles to fill."""
        with self._lock:
            point = self._bind(arguments, keywords, cotangent, needs_weights=True)
            if self._grows and not self._pattern.count:
                self._cover(point)
            values = self._evaluate(point, out)
            if values is None and self._grows:
                self._cover(point)
                values = self._evaluate(point, out)
            if values is None:
                raise OutsidePattern(self._pattern.missing_row, self._pattern.missing_column)
            return values if out is not None else values.astype(self._dtype, copy=False)

    def __call__(self, /, *arguments: Any, cotangent: Any = None, **keywords: Any) -> Any:
        """A new `scipy.sparse.csr_array`."""
        from scipy.sparse import csr_array

        with self._lock:
            values = self.entries(*arguments, cotangent=cotangent, **keywords)
            return csr_array((values, self._view("column").copy(), self._view("starts").copy()), self.shape)

    def add(self, pattern: Any) -> None:
        """Add the stored entries of a sparse matrix, those of an array that are not zero, or `(rows, columns)`."""
        if not isinstance(pattern, tuple):
            is_sparse = hasattr(pattern, "tocoo")
            matrix: Any = pattern.tocoo() if is_sparse else np.asarray(pattern)
            if matrix.shape != self.shape:
                raise ValueError(f"`pattern` must have shape {self.shape}, not {matrix.shape}")
            pattern = (matrix.row, matrix.col) if is_sparse else matrix.nonzero()
        indices = [np.asarray(part) for part in pattern]
        if len(indices) != 2 or any(part.shape != (indices[0].size,) for part in indices):
            raise ValueError("`pattern` must be a matrix, or rows and columns of the same length")
        for part, extent in zip(indices, self.shape, strict=True):
            if part.size and not (part.dtype.kind in "iu" and part.min() >= 0 and part.max() < extent):
                raise ValueError(f"the indices of `pattern` must be integers inside the shape {self.shape}")
        rows, columns = (np.ascontiguousarray(part, np.intc) for part in indices)
        with self._lock:
            self._calls.add(self._handle, rows.size, rows.ctypes.data, columns.ctypes.data)

    def _view(self, name: str) -> Array:
        length = self._pattern.rows + 1 if name == "starts" else self._pattern.count
        return np.ctypeslib.as_array(getattr(self._pattern, name), (length,))

    def _bind(
        self, arguments: Sequence[Any], keywords: Mapping[str, Any], cotangent: Any, needs_weights: bool
    ) -> list[Array]:
        """`x`, and then the parameters. Also sets the weights."""
        model, given, keywords = self._source.specialise(arguments, keywords)
        inputs, sizes = model.bind(given, keywords, as_array)
        if sizes != self._sizes or model.parameters != self._model.parameters:
            raise ValueError(f"this derivative was prepared for other types or sizes: {self._sizes}, not {sizes}")
        if self._form is Form.JACOBIAN and cotangent is not None:
            raise TypeError("a Jacobian takes no `cotangent`")
        if self._form is not Form.JACOBIAN and (needs_weights or cotangent is not None):
            weights = (
                [unit_weight(model, "a Hessian, unless `cotangent` is given")]
                if cotangent is None
                else vectors(self._operation, model.outputs, model.has_several_outputs, cotangent, "cotangent")
            )
            np.concatenate(weights, axis=None, out=self._weights)
            self._calls.weigh(self._handle, 0, self._weights.ctypes.data)
        passed = dict(zip(model.inputs, inputs, strict=True))
        np.concatenate([passed[place] for place in model.wrt], axis=None, out=self._x)
        return [passed.get(place, constant) for place, constant in enumerate(self._constants)]

    def _cover(self, point: list[Array]) -> None:
        self._words[Word.FUNCTION], self._words[Word.HAS_RESULTS] = self._calls.cover, False
        self._run(self._words, self._x, self._y, self._y, *point)

    def _evaluate(self, point: list[Array], out: Array | None) -> Array | None:
        count = self._pattern.count
        values = np.empty(count) if out is None else out
        if not (
            isinstance(values, np.ndarray)
            and values.shape == (count,)
            and values.dtype == float
            and values.flags.carray
        ):
            raise ValueError(f"`out` must be a contiguous, writable array of {count} doubles")
        if out is not None and any(np.may_share_memory(out, array) for array in point):
            raise ValueError("`out` must not overlap an argument")
        self._words[Word.FUNCTION], self._words[Word.HAS_RESULTS] = self._calls.evaluate, True
        self._run(self._words, self._x, self._y, values, *point)
        return None if self._words[Word.STATUS] else values


def prepared(source: Source, form: Form, pattern: Any, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Sparse:
    model, given, named = source.specialise(arguments, {k: v for k, v in keywords.items() if k != "cotangent"})
    sparse = Sparse(source, form, model, model.bind(given, named, as_array)[1])
    if pattern is None:
        sparse.cover(*arguments, **keywords)
    else:
        sparse.add(pattern)
    return sparse


def _restored(source: Source, form: Form, model: Model, sizes: Sizes, structure: tuple[Array, Array]) -> Sparse:
    sparse = Sparse(source, form, model, sizes)
    sparse.add(structure)
    return sparse
