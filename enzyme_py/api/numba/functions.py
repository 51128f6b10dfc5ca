"""Models of the functions that `numba.njit` and `numba.cfunc` make."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numba
import numpy as np
from numba.core import types
from numba.core.ccallback import CFunc
from numba.np.numpy_support import as_dtype

from enzyme_py.api.errors import CompileError
from enzyme_py.api.model import Model, Roles, as_list, in_order, model_of
from enzyme_py.api.numba.runtime import ENTRY
from enzyme_py.api.numba.wrapper import compiled, wrapped
from enzyme_py.api.signatures.signature import (
    Parameter,
    Shape,
    Signature,
    c_type,
    extents_of,
    names_in,
    with_arrays,
)
from enzyme_py.api.sources import Call, Source, Typed
from enzyme_py.api.values import is_traced, viewed
from enzyme_py.options import Options

_SHAPES_KEPT = 64
Kind = tuple[np.dtype[Any], int]
"""Of an argument or a result: its dtype, and its rank, which is 0 for a number."""


def from_numba(
    function: Any, roles: Roles, shapes: Mapping[str, Shape], flags: tuple[str, ...], options: Options
) -> Source:
    if isinstance(function, CFunc):
        return Typed(_declared(function, roles, shapes, flags, options))
    if not isinstance(function, numba.core.registry.CPUDispatcher):
        raise TypeError(f"{function!r} must be made by `numba.njit` or `numba.cfunc`")
    return Jitted(function, roles, shapes, flags, options)


def _declared(
    function: Any, roles: Roles, shapes: Mapping[str, Shape], flags: tuple[str, ...], options: Options
) -> Model:
    declared, parameters = function._sig, []
    for name, type in zip(inspect.signature(function.__wrapped__).parameters, declared.args, strict=True):
        is_array = isinstance(type, types.CPointer)
        number = c_type(_dtype(type.dtype if is_array else type, f"`{name}`", allows_complex=is_array))
        parameters.append(Parameter(name, number, ("",) if is_array else None, is_array))
    returned = declared.return_type
    result = "void" if returned == types.void else c_type(_dtype(returned, "the result", allows_complex=False))
    signature = with_arrays(Signature(function.__name__, result, tuple(parameters)), shapes, {})
    chosen = {**function._compiler.targetoptions, "locals": function._compiler.locals}
    program = compiled(function.__wrapped__, declared, chosen, flags, options)
    return model_of(program, replace(signature, symbol=ENTRY), roles)


@dataclass
class Jitted:
    """It is compiled for the types of each call, as Numba does it."""

    function: Any
    roles: Roles
    shapes: Mapping[str, Shape]
    flags: tuple[str, ...]
    options: Options
    _models: dict[tuple[Kind, ...], tuple[Model, list[str]]] = field(default_factory=dict)
    """With the integers that are extents of a result, and of nothing else."""
    _measured: dict[tuple[Any, ...], dict[str, int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._name, parameters = self.function.__name__, inspect.signature(self.function.py_func).parameters
        if any(p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD) for p in parameters.values()):
            raise TypeError(f"`{self._name}` must name each of its parameters")
        self._names = list(parameters)
        self._defaults = {name: p.default for name, p in parameters.items() if p.default is not p.empty}
        # Its shape comes from the caller, so an array that it fills is passed like one that it updates.
        updated = list(dict.fromkeys(as_list(self.roles.output) + as_list(self.roles.inplace)))
        wrt = self._names[:1] if self.roles.wrt is None else as_list(self.roles.wrt)
        if unknown := [name for name in (*wrt, *updated) if name not in parameters]:
            raise ValueError(f"`{self._name}` has no parameter `{unknown[0]}`; it has {', '.join(self._names)}")
        self._wrt, self._updated, self._order = wrt, updated, [*wrt, *(n for n in self._names if n not in wrt)]

    @property
    def wrt_count(self) -> int:
        return len(self._wrt)

    def specialise(self, given: Sequence[Any], keywords: Mapping[str, Any]) -> Call:
        defaults = {name: value for name, value in self._defaults.items() if name not in self._order[: len(given)]}
        ordered = in_order(self._name, self._order, given, {**defaults, **keywords})
        values = {name: _with_dtype(value, name) for name, value in zip(self._order, ordered, strict=True)}
        kinds = tuple(self._kind(name, values[name]) for name in self._names)
        if kinds not in self._models:
            self._models[kinds] = self._model(kinds)
        model, unknown = self._models[kinds]
        return model, (), {**values, **(self._measure(values, kinds, unknown) if unknown else {})}

    def _kind(self, name: str, value: Any) -> Kind:
        spelling = value.dtype.char if isinstance(value.dtype, np.dtype) else str(value.dtype).removeprefix("torch.")
        dtype = np.dtype(spelling)
        return np.dtype(float) if name in self._wrt and dtype.kind not in "fc" else dtype, len(value.shape)

    def _measure(self, values: Mapping[str, Any], kinds: tuple[Kind, ...], unknown: list[str]) -> dict[str, int]:
        """The extents of the results, by running the function once for these shapes and integers."""
        arguments = [(values[name], dtype, rank) for name, (dtype, rank) in zip(self._names, kinds, strict=True)]
        if any(is_traced(value) for value, _, _ in arguments):
            advice = "state it for JAX, as in shapes={'x': 'n', 'result': 'n'}"
            raise TypeError(f"the shape of the result of `{self._name}` is not known: {advice}")
        key = tuple(int(v) if dtype.kind in "biu" and not rank else tuple(v.shape) for v, dtype, rank in arguments)
        if key not in self._measured:
            copies = [_copy(value, dtype) for value, dtype, _ in arguments]
            returned = self.function(*copies)
            named = zip(_result_names(returned), returned if isinstance(returned, tuple) else [returned], strict=True)
            extents = {_extent(name, axis): n for name, result in named for axis, n in enumerate(np.shape(result))}
            if len(self._measured) >= _SHAPES_KEPT:
                self._measured.clear()
            self._measured[key] = {name: extents[name] for name in unknown}
        return self._measured[key]

    def _model(self, kinds: tuple[Kind, ...]) -> tuple[Model, list[str]]:
        arguments = dict(zip(self._names, kinds, strict=True))
        returned = self._result_type(kinds)
        is_tuple = isinstance(returned, types.BaseTuple)
        parts = [] if returned == types.void else list(returned) if is_tuple else [returned]
        names = _result_names(tuple(parts) if is_tuple else returned)[: len(parts)]
        results = {name: _result_kind(part, self._name) for name, part in zip(names, parts, strict=True)}
        if clash := [name for name in results if name in arguments]:
            raise ValueError(f"`{self._name}` has a parameter `{clash[0]}`, which is the name of its result; rename it")
        signature = self._signature(arguments, results)
        wrapper, declared = wrapped(self.function, signature, list(arguments), list(results), is_tuple)
        program = compiled(wrapper, declared, {}, self.flags, self.options)
        floats = [name for name, (dtype, rank) in arguments.items() if rank and dtype.kind in "fc"]
        updated = self._updated or ([] if results else floats[-1:])
        model = model_of(
            program, replace(signature, symbol=ENTRY), Roles(self.roles.wrt or self._wrt[0], names, updated)
        )
        unknown = [name for place in model.passed if (name := model.parameters[place].name) not in arguments]
        if stray := [name for name in unknown if not name.startswith("result")]:
            raise ValueError(f"the extent `{stray[0]}` is neither a parameter of `{self._name}` nor an extent of one")
        # An integer of its own is passed even if it is the extent of an array.
        passed = tuple(dict.fromkeys((*model.passed, *range(len(arguments)))))
        return replace(model, passed=passed, has_several_outputs=is_tuple or model.has_several_outputs), unknown

    def _signature(self, arguments: Mapping[str, Kind], results: Mapping[str, Kind]) -> Signature:
        """The results are arrays to fill, and each extent that `shapes` does not tie to an argument is one more."""
        parameters, every = [], {**arguments, **results}
        for name, (dtype, rank) in every.items():
            shape = extents_of(self.shapes.get(name, tuple(_extent(name, axis) for axis in range(rank))))
            if len(shape) != rank:
                raise ValueError(f"`{name}` has {rank} axes, and not the {len(shape)} that `shapes` gives it")
            # The function may write any array. A complex number goes by address, as Numba's ABI for it is not C's.
            is_written = bool(rank) or name in results
            parameters.append(
                Parameter(name, c_type(dtype), shape if is_written or dtype.kind == "c" else None, is_written)
            )
        extents = dict.fromkeys(n for p in parameters for e in p.shape or () for n in names_in(e) if n not in every)
        signature = Signature(self._name, "void", (*parameters, *(Parameter(name, "long") for name in extents)))
        return with_arrays(signature, self.shapes, {})

    def _result_type(self, kinds: tuple[Kind, ...]) -> Any:
        numbers = [(numba.from_dtype(dtype), rank) for dtype, rank in kinds]
        given = tuple(types.Array(number, rank, "C") if rank else number for number, rank in numbers)
        context = self.function.typingctx
        context.refresh()
        try:
            found = context.resolve_function_type(numba.typeof(self.function), given, {})
        except numba.core.errors.NumbaError as error:
            raise CompileError(str(error)) from None
        if found is None:
            raise TypeError(f"`{self._name}` has no signature for {given}")
        # Numba would narrow an argument to fit a signature that was declared.
        for name, ours, theirs in zip(self._names, given, found.args, strict=True):
            if isinstance(ours, types.Float) and not np.can_cast(as_dtype(ours), as_dtype(theirs)):
                raise TypeError(f"`{name}` must have dtype {theirs}, not {ours}; convert it if you mean to narrow it")
        return found.return_type


def _with_dtype(value: Any, name: str) -> Any:
    """A framework's array stays as it is."""
    return value if type(value).__module__.startswith(("jax", "torch")) else viewed(value, name, "a number or an array")


def _copy(value: Any, dtype: np.dtype[Any]) -> Any:
    """Under its transformations PyTorch gives a tensor's numbers only as a list."""
    return np.array(value if isinstance(value, np.ndarray) else value.tolist(), dtype, order="C").reshape(value.shape)[
        ()
    ]


def _dtype(type: Any, what: str, allows_complex: bool = True) -> np.dtype[Any]:
    if not isinstance(type, (types.Integer, types.Float, types.Boolean, *[types.Complex] * allows_complex)):
        raise TypeError(f"cannot pass {what}, of type `{type}`; numbers and arrays of numbers are supported")
    dtype: np.dtype[Any] = as_dtype(types.unliteral(type))
    return dtype


def _result_kind(type: Any, function: str) -> Kind:
    is_array = isinstance(type, types.Array) and type.ndim > 0
    return _dtype(type.dtype if is_array else type, f"the result of `{function}`"), type.ndim if is_array else 0


def _result_names(returned: object) -> list[str]:
    return [f"result{k}" for k, _ in enumerate(returned)] if isinstance(returned, tuple) else ["result"]


def _extent(array: str, axis: int) -> str:
    return f"{array}_shape{axis}"
