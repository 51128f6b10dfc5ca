"""The linear instructions that only sets have."""

from collections.abc import Sequence

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.types import Type
from enzyme_py.ir.values import Value, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Convert, Linear


class InputAt(Linear):
    """The input whose shadow has this address; none, if the address lies outside. It touches no memory."""

    OP, PRIMAL = "linear.input_at", slice(0, None)


class AtomicUnion(Linear):
    """Of the set in the second shadow into that in the first. Either may be null."""

    OP, PRIMAL = "linear.atomic_union", slice(0, None)


def union(build: Builder, type: Type, tangents: Sequence[Value]) -> Value:
    total: Value = zero(type)
    for tangent in (tangent for tangent in tangents if not linear.is_zero(tangent)):
        total = linear.add(
            build, total, tangent if tangent.type == type else linear.emit(build, Convert, type, tangent)
        )
    return total
