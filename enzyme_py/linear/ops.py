"""The linear instructions, which compute tangents. They are opcodes of our own, so that they can be transposed.

A tangent is one float, or a vector with a lane for each direction of a batch or each iteration of a group. Its memory
is one shadow for each lane, or one place that holds the vector. A constant in a tangent's place is zero.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from typing import ClassVar, TypeVar

from enzyme_py.analysis.bytes import Layout
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Block
from enzyme_py.ir.ops import Instruction, Operand, Phi
from enzyme_py.ir.storage import Storage
from enzyme_py.ir.types import VOID, FloatType, Type, VectorType
from enzyme_py.ir.values import Constant, Value

L = TypeVar("L", bound="Linear")
_split = cache(lambda flags: tuple(flags.split()))


class Linear(Instruction):
    OP: ClassVar[str]
    PRIMAL: ClassVar[slice] = slice(0)
    """Which operands are primal values. The others are tangents."""

    may_go_unused: bool = False

    @property
    def residuals(self) -> Sequence[Value]:
        """The primal operands, which the reverse sweep needs."""
        return self.operands[self.PRIMAL]

    @property
    def tangents(self) -> Sequence[Value]:
        operands = self.operands
        start, stop, _ = self.PRIMAL.indices(len(operands))
        return (*operands[:start], *operands[stop:]) if start else operands[stop:]

    def become(self, op: str, flags: str) -> None:
        """Turn into LLVM's arithmetic in place, which spares its users a new operand."""
        plain: Instruction = self
        plain.__class__ = Instruction
        self.op, self.flags, self.name, self.metadata = op, _split(flags), "", {}


class TangentPhi(Phi, Linear):
    OP = "phi"


class Guard(Enum):
    """When a scaling gives zero, though its other operand is infinite or NaN."""

    NEVER = auto()
    ZERO_TANGENT = auto()
    ZERO_TANGENT_BY_BRANCH = auto()
    """The same, with the test kept out of a recurrence's way."""
    EITHER_ZERO = auto()


class Scale(Linear):
    OP, PRIMAL = "linear.scale", slice(1)
    factor, tangent = Operand(0), Operand(1)
    guard = Guard.NEVER
    overflows = absorbs = False
    """Whether the factor may be an infinity that a later zero absorbs, or that zero."""


class Add(Linear):
    OP = "linear.add"


class Negate(Linear):
    OP = "linear.neg"


class Convert(Linear):
    """To another float type."""

    OP = "linear.convert"


class Spread(Linear):
    """To every lane of a vector."""

    OP = "linear.spread"


class Sum(Linear):
    """Of a vector's lanes."""

    OP = "linear.sum"


class Choose(Linear):
    OP, PRIMAL = "linear.select", slice(1)
    condition = Operand(0)


class Require(Linear):
    """Its tangent. The program stops with `message` if that is not zero while the condition is false."""

    OP, PRIMAL = "linear.require", slice(1)
    condition, tangent = Operand(0), Operand(1)
    message: str


class Bound(Linear):
    """The sum of its tangents' magnitudes, but at least `floor`. Only estimates of errors have it: it is not linear."""

    OP, PRIMAL = "linear.bound", slice(1)
    floor = Operand(0)


class Seed(Linear):
    """Its tangent's adjoint is `seed`, which the forward sweep knows already."""

    OP, PRIMAL = "linear.seed", slice(1)
    seed, tangent = Operand(0), Operand(1)
    is_early = False
    """Whether the loop that it follows may add to shadows during the forward sweep."""


class Sharing(Enum):
    """Of an access in a parallel region."""

    ANY = auto()
    EXCLUSIVE = auto()
    """No other thread adds to its place."""
    FALLBACK = auto()
    """It is active when its exclusive twin is not."""


@dataclass(frozen=True)
class Address:
    """A place in shadow memory, which exists only if `active`."""

    active: Value
    shadows: Sequence[Value]
    offset: int = 0
    align: int = 8
    objects: Sequence[Storage] = ()
    """Whose shadows it may lie in; nothing if that is not known."""
    spread: int = 1
    sharing: Sharing = Sharing.ANY

    def shifted(self, by: int) -> Address:
        return replace(self, offset=self.offset + by * self.spread, align=min(self.align, by & -by or self.align))

    @property
    def spaces(self) -> set[Hashable]:
        return {target.shadow_space for target in self.objects}


class ShadowAccess(Linear):
    """Its residuals are the `active` and `shadows` of its address."""

    offset: int = 0
    align: int
    objects: Sequence[Storage] = ()
    sharing = Sharing.ANY

    @property
    def at(self) -> Address:
        return self.address_from(self.residuals)

    def address_from(self, residuals: Sequence[Value]) -> Address:
        return Address(residuals[0], residuals[1:], self.offset, self.align, self.objects, sharing=self.sharing)

    @property
    def moved(self) -> Type:
        return self.tangents[0].type if self.tangents else self.type


class LinearLoad(ShadowAccess):
    OP, PRIMAL = "linear.load", slice(0, None)


class ShadowWrite(ShadowAccess):
    PRIMAL = slice(1, None)
    tangent = Operand(0)


class LinearStore(ShadowWrite):
    OP = "linear.store"


class Accumulate(ShadowWrite):
    OP = "linear.accumulate"


class Opaque(Linear):
    """Works on shadows as a whole, through functions that take all its operands."""

    OP, PRIMAL = "linear.opaque", slice(0, None)
    applied: str = ""
    """What it calls in forward mode, if anything is left to do there."""
    transposed: str = ""
    """What it calls in the reverse sweep."""


class ShadowCopy(Opaque):
    """Of a stretch of shadow memory. Unless the source `is_active`, it clears the floats."""

    OP = "linear.copy"
    to, source, primal, size, is_active = map(Operand, range(5))
    layout: Layout
    moves_floats: bool
    has_integers: bool
    """Whether the shadow repeats the primal's integers."""
    is_wholesale: bool
    """Whether the shadows can be copied byte for byte, as no seeds are in the way."""
    sources: Sequence[Storage]


class LaneCopy(Opaque):
    """Of one lane of floats, to or from a shadow that has its lanes side by side. Steps are in elements."""

    OP = "linear.copy_lane"
    element: FloatType
    steps: tuple[int, int]


class Hooks(Opaque):
    """The derivative of the library's operation that is called next. Each pointer has a shadow here, or null."""

    OP = "linear.hooks"


class Restore(Opaque):
    """Its transpose puts back the primal bytes that the next instruction overwrites."""

    OP = "linear.restore"


ARITHMETIC = (Scale, Add, Negate, Choose, Convert)
"""Those that only compute a tangent from others of its shape."""
CLASSES: tuple[type[Linear], ...] = (
    *(TangentPhi, Scale, Add, Negate, Convert, Spread, Sum, Choose, Require, Bound, Seed),
    *(LinearLoad, LinearStore, Accumulate, Opaque, ShadowCopy, LaneCopy, Hooks, Restore),
)


def tangent_type(type: FloatType, width: int) -> Type:
    return type if width == 1 else VectorType(width, type)


def may_wait(it: Instruction) -> bool:
    """Whether it may meet another thread. It may then also use any shadow."""
    return isinstance(it, Opaque) and not isinstance(it, ShadowCopy)


def is_zero(tangent: Value) -> bool:
    return isinstance(tangent, Constant)


def emit(build: Builder, kind: type[L], result: Type, *operands: Value) -> L:
    return build.emit(kind(kind.OP, result, operands))


def phi_like(model: Value, type: Type, *incoming: tuple[Value, Block]) -> Phi:
    """Of tangents, if the model is one."""
    kind = TangentPhi if isinstance(model, Linear) else Phi
    phi = kind("phi", type, [value for value, _ in incoming], [block for _, block in incoming])
    if model.points_to:
        phi.points_to = model.points_to
    return phi


def add(build: Builder, left: Value, right: Value) -> Value:
    return right if is_zero(left) else left if is_zero(right) else emit(build, Add, left.type, left, right)


def negate(build: Builder, tangent: Value) -> Value:
    return tangent if is_zero(tangent) else emit(build, Negate, tangent.type, tangent)


def scale(build: Builder, factor: Value, tangent: Value) -> Value:
    return tangent if is_zero(tangent) else emit(build, Scale, tangent.type, factor, tangent)


def select(build: Builder, condition: Value, then: Value, otherwise: Value) -> Value:
    return then if is_zero(then) and is_zero(otherwise) else emit(build, Choose, then.type, condition, then, otherwise)


def require(build: Builder, condition: Value, tangent: Value, message: str) -> Value:
    if is_zero(tangent):
        return tangent
    checked = emit(build, Require, tangent.type, condition, tangent)
    checked.message = message
    return checked


def _access(
    build: Builder, kind: type[ShadowAccess], result: Type, tangents: Sequence[Value], at: Address
) -> ShadowAccess:
    access = emit(build, kind, result, *tangents, at.active, *at.shadows)
    access.offset, access.align = at.offset, min(at.align, access.moved.scalar.align)
    access.objects, access.sharing = at.objects, at.sharing
    return access


def load(build: Builder, type: Type, at: Address) -> ShadowAccess:
    return _access(build, LinearLoad, type, [], at)


def store(build: Builder, tangent: Value, at: Address) -> ShadowAccess:
    return _access(build, LinearStore, VOID, [tangent], at)


def accumulate(build: Builder, tangent: Value, at: Address) -> ShadowAccess:
    return _access(build, Accumulate, VOID, [tangent], at)


def opaque(build: Builder, operands: Sequence[Value], transposed: str) -> Opaque:
    call = emit(build, Opaque, VOID, *operands)
    call.transposed = transposed
    return call
