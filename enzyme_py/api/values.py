"""Make what the caller passes into the array that C reads, or refuse it. A conversion never loses a digit."""

import operator
from numbers import Complex, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from enzyme_py.api.signatures.signature import Parameter

Array = NDArray[Any]


def as_array(value: Any, parameter: Parameter) -> Array:
    """C-contiguous and aligned. It is `value` itself if that will do."""
    dtype = parameter.dtype
    if type(value) is np.ndarray and value.dtype is dtype:
        flags = value.flags
        if flags.c_contiguous and flags.aligned:
            return value
    if not parameter.shape:
        if type(value) is float and dtype.char == "d":
            return np.array(value)
        if dtype.kind in "iu" or (dtype.kind == "b" and isinstance(value, int)):
            return np.array(as_integer(value, parameter), dtype)
        if parameter.is_float and isinstance(value, Complex):
            return _float(value, parameter)
    expected = "an array of numbers" if parameter.shape else "a real number" if dtype.kind == "f" else "a number"
    array = viewed(value, parameter.name, expected)
    is_typed = not isinstance(value, (list, tuple, range, int))
    if is_typed or array.dtype.kind == "c":
        require_no_narrowing(array.dtype, parameter)
    if not is_typed and array.dtype.kind == "f" and np.any(abs(array) >= 2.0**53):
        array = np.array(value, np.longdouble)  # NumPy rounds the integers of a list that has floats too
    if np.can_cast(array.dtype, dtype) and not (array.dtype.kind in "iu" and parameter.is_float):
        return np.require(array, dtype, ("C", "A"))
    # Python's numbers have no width, and an integer's width says little about whether a float can hold it.
    with np.errstate(all="ignore"):
        converted = array.astype(dtype, order="C")
    if not np.array_equal(converted.real.astype(np.longdouble), array, equal_nan=True):
        raise TypeError(f"`{parameter.name}` holds numbers that {dtype} cannot; convert it to that if you mean to")
    return converted


def require_no_narrowing(given: np.dtype[Any], parameter: Parameter) -> None:
    if not np.can_cast(given, wanted := parameter.dtype):
        raise TypeError(
            f"`{parameter.name}` must have dtype {wanted}, not {given}; convert it if you mean to narrow it"
        )


def as_integer(value: Any, parameter: Parameter) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        advice = "; an extent cannot be traced, so name it in `static_argnums`" * is_traced(value)
        raise TypeError(f"`{parameter.name}` must be an integer, not {type(value).__name__}{advice}") from None
    bits, is_signed = 1 if parameter.dtype.kind == "b" else 8 * parameter.dtype.itemsize, parameter.dtype.kind == "i"
    if not 0 <= number + (is_signed << bits - 1) < 1 << bits:
        raise ValueError(f"`{parameter.name}` is {number}, which does not fit in `{parameter.type}`")
    return number


def is_traced(value: object) -> bool:
    """By JAX, so that it has a shape and a dtype, but no numbers."""
    return type(value).__name__.endswith("Tracer")


def _float(value: Any, parameter: Parameter) -> Array:
    """A single number is rounded to the parameter's type, as a literal is in C."""
    if parameter.dtype.kind == "f" and not isinstance(value, Real):
        raise TypeError(f"`{parameter.name}` must be a real number, not {type(value).__name__}")
    try:
        with np.errstate(over="raise", under="ignore"):
            return np.array(value, parameter.dtype)
    except (FloatingPointError, OverflowError):
        raise ValueError(f"`{parameter.name}` is too large for `{parameter.type}`") from None


def viewed(value: Any, name: str, expected: str) -> Array:
    if np.ma.is_masked(value):
        raise TypeError(f"`{name}` has masked entries; fill them or leave them out")
    has_only_dlpack = hasattr(value, "__dlpack__") and not hasattr(value, "__array__")
    try:
        array = np.from_dlpack(value) if has_only_dlpack else np.asarray(value)
    except (ValueError, BufferError) as error:
        raise ValueError(f"`{name}` is not an array: {error}") from None
    if array.dtype.kind not in "biufc":
        found = f"{type(value).__name__}{f' of {array.dtype}' * bool(array.ndim)}"
        raise TypeError(f"`{name}` must be {expected}, not {found}")
    return array
