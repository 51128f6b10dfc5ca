"""One `torch.autograd.Function` for every `Operation`. Its derivatives are itself again, so they nest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch.autograd import forward_ad

from enzyme_py.api.native.plan import plan_for
from enzyme_py.api.operation import Operation, cotangent_terms, tangent_terms, value_of
from enzyme_py.api.signatures.signature import DTYPES, Parameter
from enzyme_py.api.sources import Source
from enzyme_py.api.values import as_array, require_no_narrowing

_TORCH_TYPES = {dtype: getattr(torch, dtype.name) for dtype in (*DTYPES.values(), np.dtype("float16"))}
_NUMPY_TYPES = {theirs: ours for ours, theirs in _TORCH_TYPES.items()} | {torch.bfloat16: np.dtype("float32")}


@dataclass(frozen=True, eq=False)
class TorchFunction:
    source: Source

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        model, given, named = self.source.specialise(arguments, keywords)
        inputs, sizes = model.bind(given, named, _as_tensor)
        return model.value(_apply(value_of(model, sizes), inputs))


def _as_tensor(value: Any, parameter: Parameter) -> Any:
    if isinstance(value, (list, tuple)) and _holds_tensors(value):  # through NumPy they would lose their derivatives
        return torch.stack([_as_tensor(item, parameter) for item in value])
    if not isinstance(value, torch.Tensor):
        return torch.tensor(as_array(value, parameter), device="cpu")
    if value.device.type != "cpu":
        raise ValueError(f"`{parameter.name}` is on the device {value.device}; the function runs on the CPU")
    require_no_narrowing(_NUMPY_TYPES.get(value.dtype, np.dtype(object)), parameter)
    return value.to(_TORCH_TYPES[parameter.dtype])


def _holds_tensors(value: Any) -> bool:
    return any(map(_holds_tensors, value)) if isinstance(value, (list, tuple)) else isinstance(value, torch.Tensor)


def _apply(operation: Operation, operands: Sequence[Any]) -> tuple[Any, ...]:
    return tuple(_Operation.apply(operation, *operands))


class _Operation(torch.autograd.Function):
    @staticmethod
    def forward(operation: Operation, *operands: Any) -> tuple[Any, ...]:
        arrays = []
        for operand, tensor in zip(operation.operands, operands, strict=True):
            # PyTorch lets a tangent have another dtype than its value.
            arrays.append(
                np.require(tensor.numpy(force=True), operation.model.parameters[operand.place].dtype, ("C", "A"))
            )
        return tuple(map(torch.from_numpy, plan_for(operation)(arrays)))

    @staticmethod
    def setup_context(ctx: Any, inputs: tuple[Any, ...], output: tuple[Any, ...]) -> None:
        ctx.operation, *operands = inputs
        ctx.save_for_backward(*operands)
        ctx.save_for_forward(*operands)
        ctx.set_materialize_grads(False)

    @staticmethod
    def backward(ctx: Any, *cotangents: Any) -> tuple[Any, ...]:
        operation, operands = ctx.operation, ctx.saved_tensors
        answer: list[Any] = [None] * len(operands)
        for term in cotangent_terms(operation, operands, cotangents, ctx.needs_input_grad[1:]):
            for index, part in zip(term.indices, _apply(term.operation, term.operands), strict=True):
                answer[index] = part.sum(0) if operation.shares(index) else part
        return None, *answer

    @staticmethod
    def jvp(ctx: Any, _: None, *tangents: Any) -> tuple[Any, ...]:
        sums: dict[int, Any] = {}
        # PyTorch switches forward mode off here, for the transformations around this one too, whose tangents are lost.
        with forward_ad._set_fwd_grad_enabled(True):
            operands = [forward_ad.unpack_dual(tensor).primal for tensor in ctx.saved_tensors]
            for term in tangent_terms(ctx.operation, operands, tangents):
                for index, part in zip(term.indices, _apply(term.operation, term.operands), strict=True):
                    sums[index] = sums[index] + part if index in sums else part
        return tuple(map(sums.get, range(len(ctx.operation.results))))

    @staticmethod
    def vmap(info: Any, in_dims: tuple[int | None, ...], operation: Operation, *operands: Any) -> tuple[Any, int]:
        axes = in_dims[1:]
        moved = [
            (x if axis is None else x.movedim(axis, 0), axis is not None)
            for x, axis in zip(operands, axes, strict=True)
        ]
        if operation.count is None:
            return _apply(
                operation.batch(info.batch_size, [is_mapped for _, is_mapped in moved]), [x for x, _ in moved]
            ), 0
        items = [
            _apply(operation, [x[k] if is_mapped else x for x, is_mapped in moved]) for k in range(info.batch_size)
        ]
        return tuple(map(torch.stack, zip(*items, strict=True))), 0
