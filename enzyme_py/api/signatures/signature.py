"""A function's parameters, and the extents of its arrays."""

import ast
import platform
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

DTYPES: dict[str, np.dtype[Any]] = {
    name: np.dtype(code)
    for code, names in {
        "f8": ("double",),
        "f4": ("float",),
        "c16": ("_Complex double", "std::complex<double>"),
        "c8": ("_Complex float", "std::complex<float>"),
        "?": ("_Bool", "bool"),
        "i1": ("signed char",),
        "i2": ("short",),
        "i4": ("int",),
        "i8": ("long", "long long"),
        "u1": ("unsigned char",),
        "u2": ("unsigned short",),
        "u4": ("unsigned int",),
        "u8": ("unsigned long", "unsigned long long"),
    }.items()
    for name in names
}
"""The number types, as clang spells them."""
DTYPES["char"] = DTYPES["unsigned char" if platform.machine() == "aarch64" else "signed char"]
RESULT = "return"
SUPPORTED = "numbers, and pointers to numbers, are supported: write a small function that takes those"
_NAME = re.compile(r"\b[^\W\d]\w*")
_ARITHMETIC = (ast.Expression, ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Name, ast.Load, ast.Constant)

Shape = int | str | tuple[int | str, ...]


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str
    """A key of `DTYPES`; for an array, that of its elements."""
    shape: tuple[str, ...] | None = None
    """An expression for each extent, and empty ones where they are not known. `None` for a number."""
    writable: bool = False
    cast: str = ""
    """What turns the `void *` of an array into the argument, in C++."""

    @cached_property
    def dtype(self) -> np.dtype[Any]:
        return DTYPES[self.type]

    @property
    def is_float(self) -> bool:
        """Real or complex."""
        return self.dtype.kind in "fc"


@dataclass(frozen=True)
class Signature:
    name: str
    result: str
    """A key of `DTYPES`, or `void`."""
    parameters: tuple[Parameter, ...]
    symbol: str = ""
    """In IR, if it is not `name`."""


def c_type(dtype: DTypeLike) -> str:
    if name := next((name for name, known in DTYPES.items() if known == np.dtype(dtype)), None):
        return name
    raise TypeError(f"numbers of type {np.dtype(dtype)} are not supported")


def with_arrays(signature: Signature, shapes: Mapping[str, Shape], dtypes: Mapping[str, DTypeLike]) -> Signature:
    """Complete and check what is known about the arrays."""
    arrays = [p.name for p in signature.parameters if p.shape is not None]
    if unknown := [name for name in (*shapes, *dtypes) if name not in arrays]:
        raise ValueError(f"`{signature.name}` has no array `{unknown[0]}`; it has {', '.join(arrays) or 'none'}")
    integers = {p.name for p in signature.parameters if p.shape is None and p.dtype.kind in "iu"}
    parameters = []
    for parameter in signature.parameters:
        given = shapes.get(parameter.name, parameter.shape)
        if given is not None:
            shape = tuple(_extent(extent, parameter.name, integers) for extent in extents_of(given))
            type = c_type(dtypes[parameter.name]) if parameter.name in dtypes else parameter.type
            parameter = replace(parameter, shape=shape, type=type)
        parameters.append(parameter)
    return replace(signature, parameters=tuple(parameters))


def extents_of(shape: Shape) -> tuple[str, ...]:
    return tuple(map(str, shape if isinstance(shape, (tuple, list)) else (shape,)))


def names_in(extent: str) -> list[str]:
    return _NAME.findall(extent)


def renamed(extent: str, rename: Callable[[str], str]) -> str:
    return _NAME.sub(lambda name: rename(name[0]), extent)


def evaluate(extents: tuple[str, ...], integers: Mapping[str, int]) -> tuple[int, ...]:
    known = {f"_{name}": value for name, value in integers.items()}
    # `with_arrays` admits only integer arithmetic on these names.
    return tuple(eval(_as_python(extent), {"__builtins__": {}}, known) for extent in extents)


def _as_python(extent: str) -> str:
    """Each name gets a prefix, so that none is a keyword."""
    return renamed(re.sub("/+", "//", extent), lambda name: f"_{name}")


def _extent(text: str, array: str, integers: set[str]) -> str:
    advice = f"state it with the function's integer parameters, as in shapes={{'{array}': 'n'}}"
    if not (text := text.strip()):
        raise ValueError(f"the shape of `{array}` is not known: {advice}")
    try:
        nodes = list(ast.walk(ast.parse(_as_python(text), mode="eval")))
    except SyntaxError:
        nodes = []
    whole = all(type(node.value) is int for node in nodes if isinstance(node, ast.Constant))
    if not (nodes and whole and integers.issuperset(names_in(text)) and all(isinstance(n, _ARITHMETIC) for n in nodes)):
        raise ValueError(f"cannot work out the extent `{text}` of `{array}`: {advice}")
    return re.sub(r"\b_", "", ast.unparse(nodes[0]))
