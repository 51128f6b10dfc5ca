"""One JAX primitive for every `Operation`. It lowers to a call of `native/xla.c`, so no Python runs under `jit`."""

import ctypes
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.extend.core import Primitive
from jax.interpreters import ad, batching, mlir

from enzyme_py.api.library import compile_own, workspace
from enzyme_py.api.native.plan import Plan, plan_for
from enzyme_py.api.operation import Operation, cotangent_terms, tangent_terms, value_of
from enzyme_py.api.signatures.signature import Parameter
from enzyme_py.api.sources import Source
from enzyme_py.api.values import as_array, is_traced, require_no_narrowing

_TARGET = "enzyme_py"
_primitive = Primitive(_TARGET)
_primitive.multiple_results = True


@dataclass(frozen=True, eq=False)
class JaxFunction:
    source: Source

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        model, given, named = self.source.specialise(arguments, keywords)
        for parameter in (model.parameters[place] for place in (*model.inputs, *model.outputs)):
            if jax.dtypes.canonicalize_dtype(parameter.dtype) != parameter.dtype:
                advice = "call jax.config.update('jax_enable_x64', True) first"
                raise TypeError(f"JAX would narrow `{parameter.name}`, which is {parameter.dtype}: {advice}")
        inputs, sizes = model.bind(given, named, _as_jax)
        return model.value(_apply(value_of(model, sizes), inputs))


def _as_jax(value: Any, parameter: Parameter) -> Any:
    if not any(isinstance(leaf, jax.Array) for leaf in jax.tree.leaves(value)):
        return jnp.asarray(as_array(value, parameter))
    array = jnp.asarray(value)
    if not (parameter.is_float or parameter.shape or is_traced(array)):
        return jnp.asarray(as_array(array, parameter))
    # A Python float that `jit` traces is weakly typed, and is rounded as it is in a plain call.
    is_number = array.weak_type and not array.shape and np.can_cast(array.dtype, parameter.dtype, "same_kind")
    if not (is_number and parameter.is_float):
        require_no_narrowing(array.dtype, parameter)
    return jax.lax.convert_element_type(array, parameter.dtype)


def _apply(operation: Operation, operands: Sequence[Any]) -> list[Any]:
    return list(_primitive.bind(*operands, operation=operation))


class _Kernel(ctypes.Structure):
    """`Kernel` in `xla.c`."""

    _fields_ = (
        ("next", ctypes.c_void_p),
        ("number", ctypes.c_int64),
        ("run", ctypes.c_void_p),
        ("name", ctypes.c_char_p),
    )


_kernels: dict[int, _Kernel] = {}
_lock = threading.Lock()


@cache
def _handler() -> ctypes.CDLL:
    headers = jax.ffi.include_dir()
    with workspace() as (clang, folder, _):
        interface = Path(headers, "xla/ffi/api/c_api.h").read_text()
        (path := folder / "xla.so").write_bytes(
            compile_own(clang, "native/xla.c", ("-shared", "-I", headers, "-lm"), interface)
        )
        handler = ctypes.CDLL(str(path))
    jax.ffi.register_ffi_target(_TARGET, jax.ffi.pycapsule(handler.py_handler), platform="cpu")
    return handler


def _number(plan: Plan) -> int:
    """By which the handler finds the plan's kernel."""
    number = int(plan.library.key[:15], 16)
    with _lock:
        if number not in _kernels:
            run, name = ctypes.cast(plan.library.code.py_run, ctypes.c_void_p), plan.operation.model.signature.name
            _handler().py_register(ctypes.byref(kernel := _Kernel(None, number, run, name.encode())))
            _kernels[number] = kernel
    return number


def _call(*operands: Any, operation: Operation) -> Any:
    plan = plan_for(operation)
    call = jax.ffi.ffi_call(_TARGET, [jax.ShapeDtypeStruct(*type) for type in plan.types])
    return call(*operands, plan=np.insert(plan.words, 0, _number(plan)))


def _result_types(*_: Any, operation: Operation) -> list[Any]:
    return [jax.core.ShapedArray(*operation.type_of(place)) for place in operation.results]


def _jvp(operands: Sequence[Any], tangents: Sequence[Any], *, operation: Operation) -> tuple[list[Any], list[Any]]:
    results = _apply(operation, operands)
    sums: dict[int, Any] = {}
    for term in tangent_terms(operation, operands, _without_zeros(tangents)):
        for index, part in zip(term.indices, _apply(term.operation, term.operands), strict=True):
            sums[index] = sums[index] + part if index in sums else part
    return results, [sums.get(k, ad.Zero(jax.typeof(result).to_tangent_aval())) for k, result in enumerate(results)]


def _transpose(cotangents: Sequence[Any], *operands: Any, operation: Operation) -> list[Any]:
    # JAX pairs complex numbers without conjugating either; as pairs of reals, one is.
    seeds = [seed if seed is None else jnp.conj(seed) for seed in _without_zeros(cotangents)]
    answer: list[Any] = [None] * len(operands)
    for term in cotangent_terms(operation, operands, seeds, [ad.is_undefined_primal(x) for x in operands]):
        for index, part in zip(term.indices, _apply(term.operation, term.operands), strict=True):
            answer[index] = jnp.conj(part.sum(0) if operation.shares(index) else part)
    return answer


def _batch(operands: Sequence[Any], axes: Sequence[int | None], *, operation: Operation) -> tuple[list[Any], list[int]]:
    mapped = {k: jnp.moveaxis(operands[k], axis, 0) for k, axis in enumerate(axes) if axis is not None}

    def apply(chosen: Operation, items: dict[int, Any]) -> list[Any]:
        return _apply(chosen, [items.get(k, operand) for k, operand in enumerate(operands)])

    if operation.count is None:
        count = len(next(iter(mapped.values())))
        results = apply(operation.batch(count, [axis is not None for axis in axes]), mapped)
    else:
        results = jax.lax.map(lambda items: apply(operation, items), mapped)
    return results, [0] * len(results)


def _without_zeros(tangents: Sequence[Any]) -> list[Any]:
    return [None if isinstance(t, ad.Zero) or t.dtype == jax.dtypes.float0 else t for t in tangents]


_primitive.def_impl(_call)
_primitive.def_abstract_eval(_result_types)
mlir.register_lowering(_primitive, mlir.lower_fun(_call, multiple_results=True), platform="cpu")
ad.primitive_jvps[_primitive] = _jvp
ad.primitive_transposes[_primitive] = _transpose
batching.primitive_batchers[_primitive] = _batch
