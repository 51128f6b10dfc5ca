"""A function as a pure one, from inputs to outputs: the role of each parameter, and the arrays' shapes at a call."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from enzyme_py.api.library import Program
from enzyme_py.api.signatures.signature import RESULT, Parameter, Signature, evaluate, names_in
from enzyme_py.api.values import as_integer

Names = str | Sequence[str] | None
Places = tuple[int, ...]
"""Indices into `Model.parameters`."""
Sizes = tuple[Any, ...]
"""For each argument of a call: its shape, or the integer itself if an extent depends on it."""


@dataclass(frozen=True)
class Roles:
    """As the user names them."""

    wrt: Names = None
    output: Names = None
    inplace: Names = None


@dataclass(frozen=True)
class Layout:
    shapes: tuple[tuple[int, ...], ...]
    """Of each parameter."""
    integers: Mapping[int, int]
    """The value of each parameter that an extent depends on."""


@dataclass(frozen=True, eq=False)
class Model:
    program: Program
    signature: Signature
    parameters: tuple[Parameter, ...]
    """The function's, and last its result, as an array that it fills."""
    passed: Places
    """In the order of a call from Python."""
    outputs: Places
    wrt: Places
    has_several_wrt: bool
    has_several_outputs: bool

    @cached_property
    def inputs(self) -> Places:
        """What is passed, without the integers that extents depend on."""
        named = {name for p in self.parameters for extent in p.shape or () for name in names_in(extent)}
        return tuple(place for place in self.passed if self.parameters[place].name not in named)

    @cached_property
    def float_outputs(self) -> Places:
        return tuple(place for place in self.outputs if self.parameters[place].is_float)

    @cached_property
    def _arguments(self) -> list[tuple[Parameter, bool]]:
        return [(self.parameters[place], place in self.inputs) for place in self.passed]

    def bind(
        self, given: Sequence[object], keywords: Mapping[str, object], convert: Callable[[Any, Parameter], Any]
    ) -> tuple[list[Any], Sizes]:
        """The inputs, as `convert` makes arrays of them."""
        if keywords or len(given) != len(self.passed):
            given = in_order(self.signature.name, [p.name for p, _ in self._arguments], given, keywords)
        inputs, sizes = [], []
        for index, (parameter, is_input) in enumerate(self._arguments):
            if is_input:
                array = convert(given[index], parameter)
                inputs.append(array)
                sizes.append(array.shape)
            else:
                sizes.append(as_integer(given[index], parameter))
        return inputs, tuple(sizes)

    def layout(self, sizes: Sizes) -> Layout:
        """Checks the shapes, so that C never sees an array of the wrong size."""
        passed = [(self.parameters[place], size) for place, size in zip(self.passed, sizes, strict=True)]
        known: dict[str, int] = {p.name: size for p, size in passed if isinstance(size, int)}
        arrays = [(p.name, p.shape or (), tuple(size)) for p, size in passed if not isinstance(size, int)]
        for name, extents, shape in arrays:
            if len(shape) != len(extents):
                raise ValueError(f"`{name}` must have shape {_show(extents)}, not {shape}")
            known = {e: size for e, size in zip(extents, shape, strict=True) if e.isidentifier()} | known
        for name, extents, shape in arrays:
            if (expected := evaluate(extents, known)) != shape:
                wanted = _show(extents) + ("" if _show(extents) == str(expected) else f" = {expected}")
                raise ValueError(f"`{name}` must have shape {wanted}, not {shape}")
        shapes = tuple(evaluate(p.shape or (), known) for p in self.parameters)
        for parameter, shape in zip(self.parameters, shapes, strict=True):
            if min(shape, default=0) < 0 or np.prod(shape, dtype=float) > 2.0**56:
                raise ValueError(f"`{parameter.name}` would have shape {_show(parameter.shape or ())} = {shape}")
        integers = {k: as_integer(known[p.name], p) for k, p in enumerate(self.parameters) if p.name in known}
        return Layout(shapes, integers)

    def value(self, outputs: Sequence[Any]) -> Any:
        return tuple(outputs) if self.has_several_outputs else outputs[0]


def model_of(program: Program, signature: Signature, roles: Roles) -> Model:
    name, parameters = signature.name, signature.parameters
    writable = [k for k, p in enumerate(parameters) if p.writable]
    floats = [k for k, p in enumerate(parameters) if p.is_float]

    def find(names: Names, among: Sequence[int], what: str) -> list[int]:
        places, listed = {parameters[k].name: k for k in among}, as_list(names)
        for word in listed:
            if word not in places:
                raise ValueError(f"`{name}` has no {what} called `{word}`; it has {', '.join(places) or 'none'}")
            if listed.count(word) > 1:
                raise ValueError(f"`{word}` is named twice")
        return [places[word] for word in listed]

    wrt = find(roles.wrt, floats, "float, or array of floats,")
    filled, updated = find(roles.output, writable, "writable array"), find(roles.inplace, writable, "writable array")
    if signature.result != "void":
        parameters += (Parameter(RESULT, signature.result, (), writable=True),)
    result = [len(parameters) - 1] * (signature.result != "void")
    if roles.output is None and not any(parameters[k].is_float for k in (*result, *updated)):
        filled = [k for k in writable if k in floats][-1:]
    outputs = list(dict.fromkeys((*result, *filled, *updated)))
    if not any(parameters[k].is_float for k in outputs):
        raise TypeError(f"`{name}` must return a float, or fill an array of floats")
    # An output that derivatives are taken with respect to is an input too.
    inputs = [k for k in floats if k not in filled or k in updated] or floats
    if roles.wrt is None:
        wrt = ([k for k in inputs if parameters[k].shape] or inputs)[:1]
    if not wrt:
        raise ValueError(f"`{name}` has no float to take derivatives with respect to")
    others = [k for k in range(len(signature.parameters)) if k not in wrt and (k not in filled or k in updated)]
    extents = {extent for k in (*wrt, *others) for extent in parameters[k].shape or ()}
    passed = (*wrt, *(k for k in others if parameters[k].name not in extents))
    return Model(
        *(program, signature, parameters, passed, tuple(outputs), tuple(wrt)),
        has_several_wrt=not isinstance(roles.wrt, str | None),
        has_several_outputs=len(outputs) > 1,
    )


def as_list(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names or ())


def in_order(function: str, names: Sequence[str], given: Sequence[object], keywords: Mapping[str, object]) -> list[Any]:
    takes = f"`{function}` takes {len(names)} argument{'s' * (len(names) != 1)} ({', '.join(names)})"
    for keyword in keywords:
        if keyword not in names[len(given) :]:
            raise TypeError(f"`{keyword}` is given twice" if keyword in names else f"{takes}, and no `{keyword}`")
    if len(given) + len(keywords) != len(names):
        raise TypeError(f"{takes}, not {len(given) + len(keywords)}")
    return [*given, *(keywords[name] for name in names[len(given) :])]


def _show(extents: tuple[str, ...]) -> str:
    return f"({', '.join(extents)}{',' * (len(extents) == 1)})"
