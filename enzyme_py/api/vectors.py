"""Tangents and cotangents, from what the user passes to one array for each parameter."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from enzyme_py.api.model import Model, Places
from enzyme_py.api.operation import Operation
from enzyme_py.api.signatures.signature import Parameter
from enzyme_py.api.values import Array, as_array


def unit_weight(model: Model, what: str) -> Array:
    first, *more = (model.parameters[place] for place in model.float_outputs)
    if more or first.shape or first.dtype.kind == "c":
        name = model.signature.name
        raise TypeError(f"the value of `{name}` is not one real number, so it has a Jacobian and not {what}")
    return np.ones((), first.dtype)


def vectors(operation: Operation, places: Places, is_tuple: bool, given: Any, name: str) -> list[Array]:
    """A tangent or cotangent, as an array for each float. `None` in a tuple is zero."""
    parameters, arrays = operation.model.parameters, []
    if is_tuple and not (isinstance(given, (tuple, list)) and len(given) == len(places)):
        raise TypeError(f"`{name}` must be a tuple of {len(places)}: ({', '.join(parameters[p].name for p in places)})")
    for index, (place, value) in enumerate(zip(places, given if is_tuple else [given], strict=True)):
        if (parameter := parameters[place]).is_float:
            (shape, dtype), label = operation.type_of(place), f"{name}[{index}]" if is_tuple else name
            is_zero = is_tuple and value is None
            array = np.zeros(shape, dtype) if is_zero else as_array(value, _renamed(parameter, label))
            if array.shape != shape:
                raise ValueError(f"`{label}` must have the shape of `{parameter.name}`, {shape}, not {array.shape}")
            arrays.append(array)
    return arrays


@lru_cache(maxsize=256)
def _renamed(parameter: Parameter, name: str) -> Parameter:
    return replace(parameter, name=name)
