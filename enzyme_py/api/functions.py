"""A C, C++ or IR function and its derivatives, callable on NumPy arrays."""

import ctypes
import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import DTypeLike

from enzyme_py.api.arguments import C_TYPES, DTYPES, Array, Binder, check_array
from enzyme_py.api.entry import ENTRY, Derivative, entry_source
from enzyme_py.api.library import Program
from enzyme_py.api.signature import FLOATS, Parameter, Shape, Signature, from_ir, from_source, with_arrays
from enzyme_py.driver.c.arguments import LANGUAGES
from enzyme_py.options import Options

Language = Literal["c", "c++", "ir"]
Argument = Array | float | int


class Function:
    """The function `name` of `source`, which is text, bitcode or a path.

    It returns a float, or it returns nothing and fills the array `output`. Derivatives are with respect to the array
    `wrt`. Each is compiled when first used, and cached on disk.

    Every method takes that array first and then the other arguments in order, without the output and the integers
    that an array's shape gives. Arguments are never modified.
    """

    def __init__(
        self,
        source: str | bytes | os.PathLike[str],
        name: str,
        *,
        shapes: Mapping[str, Shape] | None = None,
        wrt: str | None = None,
        output: str | None = None,
        language: Language | None = None,
        dtypes: Mapping[str, DTypeLike] | None = None,
        flags: Sequence[str] = (),
        options: Options | None = None,
    ) -> None:
        """
        shapes: for arrays declared as pointers, their extents: `{"x": "n", "points": ("m", 3)}`.
        wrt: by default the first array of floats.
        output: by default the last array of floats that is not `const`.
        language: by default from a path's suffix; text is C unless it is IR.
        dtypes: for IR, the element type of the arrays that do not hold doubles.
        flags: for clang, after `-O3 -march=native -fno-math-errno`.
        """
        self._program = _program(source, language, flags, options or Options())
        if dtypes and self._program.language != "ir":
            raise ValueError("`dtypes` is for IR; C and C++ declare their types")
        read = from_ir if self._program.language == "ir" else from_source
        types = {array: _c_type(dtype) for array, dtype in (dtypes or {}).items()}
        self._signature = signature = with_arrays(read(self._program.text, name), shapes or {}, types)
        self._output = _choose_output(signature, output)
        self._wrt = _choose_input(signature, wrt, self._output)
        # An array that the function may write can carry derivatives from one statement to another.
        self._active = [p for p in signature.parameters if p is self._wrt or (p.is_float_array and p.writable)]
        self._active_places = [signature.parameters.index(p) for p in self._active]
        self._input_shadow = self._active.index(self._wrt)
        self._output_shadow = self._active.index(self._output) if self._output else -1
        self._output_place = signature.parameters.index(self._output) if self._output else -1
        self._dtype = DTYPES[self._output.type if self._output else signature.result]
        self._zero, self._one = np.zeros((), self._dtype), np.ones((), self._dtype)
        self._bind = Binder(signature, self._wrt, self._output).bind
        self._entries: dict[Derivative, Callable[..., bytes | None]] = {}

    def __call__(self, x: Array, *arguments: Argument) -> Any:
        """The value: a float, or the output array."""
        values = self._values(x, arguments)
        self._run(Derivative.NONE, values)
        return values[self._output_place] if self._output else float(values[-1])

    def value_and_gradient(self, x: Array, *arguments: Argument) -> tuple[float, Array]:
        """As `scipy.optimize.minimize` takes it with `jac=True`."""
        self._require_scalar("a gradient")
        values = self._values(x, arguments)
        shadows = self._shadows(values, self._one)
        self._run(Derivative.REVERSE, values + shadows)
        return float(values[-1]), shadows[self._input_shadow]

    def jacobian(self, x: Array, *arguments: Argument) -> Array:
        """Its shape is the value's followed by `x`'s. The function runs once a row or column, whichever are fewer."""
        value_shape = self._values(x, arguments)[self._output_place].shape
        matrix = np.empty((int(np.prod(value_shape)), x.size), self._dtype)
        if x.size < len(matrix):
            derivative, lines, seeded, read = Derivative.FORWARD, matrix.T, self._input_shadow, self._output_shadow
        else:
            derivative, lines, seeded, read = Derivative.REVERSE, matrix, self._output_shadow, self._input_shadow
        for index, line in enumerate(lines):
            values = self._values(x, arguments)
            shadows = self._shadows(values, self._zero)
            shadows[seeded].flat[index] = 1
            self._run(derivative, values + shadows)
            line[:] = shadows[read].ravel()
        return matrix.reshape(value_shape + x.shape)

    def hessian_vector_product(self, x: Array, v: Array, *arguments: Argument) -> Array:
        """As `scipy.optimize.minimize` takes it for `hessp`."""
        self._require_scalar("a Hessian")
        values = self._values(x, arguments)
        if check_array(v, "v", x.dtype).shape != x.shape:
            raise ValueError(f"`v` must have the shape of `{self._wrt.name}`, {x.shape}, not {v.shape}")
        shadows, tangents, products = (self._shadows(values, seed) for seed in (self._one, self._zero, self._zero))
        tangents[self._input_shadow][...] = v
        self._run(Derivative.SECOND, values + shadows + tangents + products)
        return products[self._input_shadow]

    def _values(self, x: Array, arguments: tuple[Argument, ...]) -> list[Any]:
        values = self._bind((x, *arguments))
        values.append(self._zero.copy())
        return values

    def _shadows(self, values: list[Any], seed: Array) -> list[Array]:
        """Zeros for each active array, and `seed` for the result."""
        shadows = [np.zeros(values[place].shape, values[place].dtype) for place in self._active_places]
        shadows.append(seed.copy())
        return shadows

    def _run(self, derivative: Derivative, values: list[Any]) -> None:
        entry = self._entries.get(derivative) or self._compile(derivative, len(values))
        if (message := entry(*values)) is not None:
            raise RuntimeError(f"`{self._signature.name}` threw: {message.decode(errors='replace')}")

    def _compile(self, derivative: Derivative, count: int) -> Callable[..., bytes | None]:
        source = entry_source(self._signature, self._active, derivative, self._program.language)
        types = [C_TYPES[p.type] if p.shape is None else ctypes.py_object for p in self._signature.parameters]
        prototype = ctypes.CFUNCTYPE(ctypes.c_char_p, *types, *[ctypes.py_object] * (count - len(types)))
        return self._entries.setdefault(derivative, prototype((ENTRY, self._program.library(source))))

    def _require_scalar(self, what: str) -> None:
        if self._output:
            raise TypeError(f"`{self._signature.name}` fills an array, so it has a Jacobian and not {what}")


def _program(
    source: str | bytes | os.PathLike[str], language: str | None, flags: Sequence[str], options: Options
) -> Program:
    if isinstance(flags, str):
        raise TypeError("`flags` is a list of words, such as ['-I', 'include']")
    if isinstance(source, (str, bytes)):
        path, data = None, source.encode() if isinstance(source, str) else source
        guess = "ir" if data.startswith(b"BC\xc0\xde") or re.search(rb"^\s*define .*@", data, re.M) else "c"
    else:
        path = Path(source).resolve()
        data, guess = path.read_bytes(), LANGUAGES.get(path.suffix, "c")
    if (language := language or guess) not in ("c", "c++", "ir"):
        raise ValueError(f"`language` must be 'c', 'c++' or 'ir', not {language!r}")
    return Program(data, path, language, tuple(flags), options)


def _c_type(dtype: DTypeLike) -> str:
    if name := next((name for name, known in DTYPES.items() if known == np.dtype(dtype)), None):
        return name
    raise TypeError(f"arrays of {np.dtype(dtype)} are not supported")


def _choose_output(signature: Signature, name: str | None) -> Parameter | None:
    if signature.result in FLOATS and name is None:
        return None
    if signature.result != "void":
        raise TypeError(f"`{signature.name}` must return a float, or return nothing and fill an array")
    candidates = [p for p in signature.parameters if p.is_float_array and p.writable and name in (None, p.name)]
    if not candidates:
        raise ValueError(f"`{signature.name}` has no writable array of floats{f' called `{name}`' if name else ''}")
    return candidates[-1]


def _choose_input(signature: Signature, name: str | None, output: Parameter | None) -> Parameter:
    candidates = [p for p in signature.parameters if p.is_float_array and p is not output and name in (None, p.name)]
    if not candidates:
        raise ValueError(f"`{signature.name}` has no input array of floats{f' called `{name}`' if name else ''}")
    return candidates[0]
