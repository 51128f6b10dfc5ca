"""The linear instructions, which compute tangents. They are opcodes of our own, so that they can be transposed.

    linear.scale   factor, t           factor * t; if `guarded ...`, zero for a zero t whatever the factor;
                                       if `vanishing`, zero for a zero factor too
    linear.add     t, u
    linear.neg     t
    linear.convert t                   to another float type
    linear.spread  t                   to every lane of a vector
    linear.sum     t                   of a vector's lanes
    linear.select  condition, t, u
    linear.require condition, t        t; the program stops if it is not zero while the condition is false
    phi                                of tangents
    linear.load    active, shadows...  from a constant offset; zero unless `active`
    linear.store   t, active, shadows...
    linear.accumulate t, active, shadows...
    linear.opaque  operands...         calls of declared functions, for what works on shadows as a whole

A tangent is one float, or a vector with a lane for each direction of a batch or each iteration of a group. Its memory
is one shadow for each lane, or one place that holds the vector.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from enzyme_py.analysis.graph import Object
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.types import VOID, FloatType, Type, VectorType
from enzyme_py.ir.values import Argument, Constant, Function, Instruction, Value, zero

EXCLUSIVE, FALLBACK = "exclusive", "fallback"
"""Flags of an access in a parallel region: no other thread adds to its place; or it is active when others may."""


class Linear(Instruction):
    """Each of the three functions of an opaque instruction takes all its operands."""

    tangent: str = ""
    """What an opaque instruction calls in forward mode."""
    transposed: str = ""
    """What it calls in the reverse sweep."""
    objects: Sequence[Object] = ()
    """Whose shadows a load or store may touch; nothing if that is not known."""
    may_go_unused: bool = False
    message: str = ""
    """Why `linear.require` stops the program."""

    @property
    def residuals(self) -> list[Value]:
        """The primal operands, which the reverse sweep needs."""
        if self.op == "phi":
            return []
        first = {"linear.scale": 1, "linear.select": 1, "linear.require": 1}.get(self.op)
        if first is not None:
            return self.operands[:first]
        return self.operands[self.op in ("linear.store", "linear.accumulate") :] if self.touches_memory else []

    @property
    def touches_memory(self) -> bool:
        return self.op in ("linear.load", "linear.store", "linear.accumulate", "linear.opaque")


@dataclass(frozen=True)
class Address:
    """A place in shadow memory, which exists only if `active`."""

    active: Value
    shadows: Sequence[Value]
    offset: int = 0
    align: int = 8
    objects: Sequence[Object] = ()
    spread: int = 1
    sharing: str = ""

    def shifted(self, by: int) -> Address:
        return replace(self, offset=self.offset + by * self.spread, align=min(self.align, by & -by or self.align))


@dataclass
class LinearFunction:
    function: Function
    is_root: bool
    exchanges: list[Instruction] = field(default_factory=list)
    """Stack slots that carry tangents to and from callees. They are zero between calls, so each sweep has its own."""
    repassed: list[Argument] = field(default_factory=list)
    """The parameters that a separate reverse half is given again."""


def tangent_type(type: FloatType, width: int) -> Type:
    return type if width == 1 else VectorType(width, type)


def is_zero(tangent: Value) -> bool:
    return isinstance(tangent, Constant)


def emit(build: Builder, op: str, type: Type, *operands: Value, flags: str = "") -> Linear:
    instruction = build.emit(Linear("linear." + op, type, operands))
    instruction.flags = flags
    return instruction


def add(build: Builder, left: Value, right: Value) -> Value:
    return right if is_zero(left) else left if is_zero(right) else emit(build, "add", left.type, left, right)


def negate(build: Builder, tangent: Value) -> Value:
    return tangent if is_zero(tangent) else emit(build, "neg", tangent.type, tangent)


def scale(build: Builder, factor: Value, tangent: Value) -> Value:
    return tangent if is_zero(tangent) else emit(build, "scale", tangent.type, factor, tangent)


def select(build: Builder, condition: Value, then: Value, otherwise: Value) -> Value:
    return (
        then if is_zero(then) and is_zero(otherwise) else emit(build, "select", then.type, condition, then, otherwise)
    )


def spread(build: Builder, tangent: Value, vector: Type) -> Value:
    return emit(build, "spread", vector, tangent)


def require(build: Builder, condition: Value, tangent: Value, message: str) -> Value:
    if is_zero(tangent):
        return tangent
    checked = emit(build, "require", tangent.type, condition, tangent)
    checked.message = message
    return checked


def _access(build: Builder, op: str, type: Type, values: Sequence[Value], at: Address, scalar: Type) -> Linear:
    access = emit(build, op, type, *values, at.active, *at.shadows, flags=at.sharing)
    access.indices, access.suffix = (at.offset,), f", align {min(at.align, scalar.align)}"
    access.objects = at.objects
    return access


def load(build: Builder, type: Type, at: Address) -> Linear:
    return _access(build, "load", type, [], at, type.scalar)


def store(build: Builder, tangent: Value, at: Address) -> Linear:
    return _access(build, "store", VOID, [tangent], at, tangent.type.scalar)


def accumulate(build: Builder, tangent: Value, at: Address) -> Linear:
    return _access(build, "accumulate", VOID, [tangent], at, tangent.type.scalar)


def address_of(access: Linear, operands: Sequence[Value]) -> Address:
    """The address of a load, store or accumulation, given its residuals."""
    align = int(access.suffix.split()[-1])
    return Address(operands[0], operands[1:], access.indices[0], align, access.objects, sharing=access.flags)


def opaque(build: Builder, operands: Sequence[Value], tangent: str = "", transposed: str = "") -> Linear:
    call = emit(build, "opaque", VOID, *operands, flags=" ".join(f"@{name}" for name in (tangent, transposed) if name))
    call.tangent, call.transposed = tangent, transposed
    return call


def verify(function: Function) -> None:
    """No primal instruction, branch or address may read a tangent, and a tangent is built of tangents alone."""
    for it in function.instructions():
        primal = it.residuals if isinstance(it, Linear) else it.operands
        if any(isinstance(value, Linear) for value in primal):
            raise AssertionError(f"a tangent is used as a primal value by {it} in {function.name}")
        tangents = [v for v in it.operands if v not in primal]
        if not all(
            isinstance(v, Linear) or (is_zero(v) and isinstance(v, Constant) and v.text == zero(v.type).text)
            for v in tangents
        ):
            raise AssertionError(f"a primal value is used as a tangent by {it} in {function.name}")
