"""Check a call's arguments against the signature, so that C never sees an array of the wrong kind or size."""

import ctypes
import operator
from collections.abc import Sequence
from functools import lru_cache
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from enzyme_py.api.signature import FLOATS, Parameter, Signature

C_TYPES: dict[str, Any] = {
    **{"double": ctypes.c_double, "float": ctypes.c_float},
    **{"signed char": ctypes.c_byte, "short": ctypes.c_short, "int": ctypes.c_int, "long": ctypes.c_long},
    **{"unsigned char": ctypes.c_ubyte, "unsigned short": ctypes.c_ushort},
    **{"unsigned int": ctypes.c_uint, "unsigned long": ctypes.c_ulong},
}
DTYPES: dict[str, np.dtype[Any]] = {name: np.dtype(kind) for name, kind in C_TYPES.items()}

Array = NDArray[Any]


class Binder:
    """Turns what the caller passes into the function's own arguments.

    The caller passes the input first, and leaves out the output and the integers that are some array's extent.
    """

    def __init__(self, signature: Signature, wrt: Parameter, output: Parameter | None) -> None:
        self._name, self._parameters, self._output = signature.name, signature.parameters, output
        extents = {extent for p in signature.parameters if p is not output for extent in p.shape or ()}
        others = [p for p in signature.parameters if p not in (wrt, output) and f"_{p.name}" not in extents]
        self._passed = [wrt, *others]
        self._places = [(i, signature.parameters.index(p), p, DTYPES[p.type]) for i, p in enumerate(self._passed)]
        self._output_place = signature.parameters.index(output) if output else 0
        self._sizes = lru_cache(maxsize=64)(self._work_out_sizes)

    def bind(self, given: Sequence[object]) -> list[Any]:
        if len(given) != len(self._passed):
            names = ", ".join(p.name for p in self._passed)
            raise TypeError(f"`{self._name}` takes {len(self._passed)} arguments ({names}), not {len(given)}")
        values: list[Any] = [None] * len(self._parameters)
        sizes: list[Any] = []
        for index, place, parameter, dtype in self._places:
            value = given[index]
            if parameter.shape is not None:
                array = check_array(value, parameter.name, dtype)
                values[place] = array.copy() if parameter.writable else array
                sizes.append(array.shape)
            elif parameter.type in FLOATS:
                if not isinstance(value, (float, Real)):
                    raise TypeError(f"`{parameter.name}` must be a real number, not {type(value).__name__}")
                values[place] = float(value)
                sizes.append(None)
            else:
                sizes.append(_integer(value, parameter.name))
        integers, output_shape = self._sizes(tuple(sizes))
        for place, integer in integers:
            values[place] = integer
        if self._output:
            values[self._output_place] = np.zeros(output_shape, DTYPES[self._output.type])
        return values

    def _work_out_sizes(self, sizes: tuple[Any, ...]) -> tuple[list[tuple[int, int]], tuple[int, ...]]:
        """From each array's shape and each integer passed: every integer parameter, and the output's shape."""
        passed = list(zip(self._passed, sizes, strict=True))
        known: dict[str, int] = {f"_{p.name}": size for p, size in passed if isinstance(size, int)}
        arrays = [(p, p.shape, size) for p, size in passed if p.shape is not None]
        for parameter, extents, shape in arrays:
            if len(shape) != len(extents):
                raise ValueError(f"`{parameter.name}` must have shape {_show(extents)}, not {shape}")
            known = {e: size for e, size in zip(extents, shape, strict=True) if e.isidentifier()} | known
        for parameter, extents, shape in arrays:
            if (expected := _evaluate(extents, known)) != shape:
                wanted = _show(extents) + ("" if _show(extents) == str(expected) else f" = {expected}")
                raise ValueError(f"`{parameter.name}` must have shape {wanted}, not {shape}")
        integers = []
        for place, parameter in enumerate(self._parameters):
            if (value := known.get(f"_{parameter.name}")) is not None:
                if C_TYPES[parameter.type](value).value != value:
                    raise ValueError(f"`{parameter.name}` is {value}, which does not fit in `{parameter.type}`")
                integers.append((place, value))
        return integers, _evaluate(self._output.shape or (), known) if self._output else ()


def check_array(value: object, name: str, dtype: np.dtype[Any]) -> Array:
    if not isinstance(value, np.ndarray):
        raise TypeError(f"`{name}` must be a NumPy array, not {type(value).__name__}")
    if value.dtype is not dtype and value.dtype != dtype:
        raise TypeError(f"`{name}` must have dtype {dtype}, not {value.dtype}; convert it with `.astype('{dtype}')`")
    flags = value.flags
    if not (flags.c_contiguous and flags.aligned):
        raise ValueError(f"`{name}` must be C-contiguous and aligned; pass `{name}.copy(order='C')`")
    return value


def _integer(value: Any, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"`{name}` must be an integer, not {type(value).__name__}") from None


def _evaluate(extents: tuple[str, ...], known: dict[str, int]) -> tuple[int, ...]:
    # `signature` admits only integer arithmetic on these names.
    return tuple(eval(extent, {"__builtins__": {}}, known) for extent in extents)


def _show(extents: tuple[str, ...]) -> str:
    shown = ", ".join(" ".join(word.replace("_", "", 1) for word in extent.split()) for extent in extents)
    return f"({shown}{',' * (len(extents) == 1)})"
