"""Induction variables, trip counts, and addresses that are affine in them."""

from __future__ import annotations

from dataclasses import dataclass

from enzyme_py.analysis.integers import address_terms
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.types import I8, I64, PTR, IntType
from enzyme_py.ir.values import Instruction, Int, Value, i64, is_undefined

_NEGATED = {"eq": "ne", "lt": "ge", "le": "gt", "ne": "eq", "ge": "lt", "gt": "le"}
_SWAPPED = {"eq": "eq", "ne": "ne", "lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}


def negated(predicate: str) -> str:
    return predicate[:-2] + _NEGATED[predicate[-2:]]


def swapped(predicate: str) -> str:
    return predicate[:-2] + _SWAPPED[predicate[-2:]]


@dataclass(frozen=True)
class Induction:
    """A phi that is `start + k * scale * step` in iteration k, in bytes if it is a pointer."""

    phi: Instruction
    next: Instruction
    start: Value
    step: Value
    scale: int

    @property
    def constant_step(self) -> int | None:
        return self.step.value * self.scale if isinstance(self.step, Int) else None

    def at(self, build: Builder, start: Value, step: Value, iteration: Value) -> Value:
        """Its value in an iteration, given `start` and `step` as they are available to `build`."""
        type = I64 if self.phi.type == PTR else self.phi.type
        stride = build.binary("mul", build.resize(step, type, signed=True), self.scale)
        # Keeping the source's promise of no overflow lets LLVM see consecutive addresses.
        flags = "nsw" if "nsw" in self.next.flags.split() and (type == I64 or self.constant_step in (1, -1)) else ""
        count = iteration if type == I64 else build.op("trunc", type, iteration, flags=flags)
        moved = build.binary("mul", count, stride, flags)
        return build.index(I8, start, moved) if self.phi.type == PTR else build.binary("add", moved, start, flags)


def inductions(loop: Loop) -> dict[Value, Induction]:
    found: dict[Value, Induction] = {}
    for phi in loop.header.phis:
        following = phi.incoming(loop.latch)
        if (
            isinstance(following, Instruction)
            and following.op == "phi"
            and following.block is loop.latch is not loop.header
        ):
            # Where the latch merges several exits, only the edge that goes round again brings a value.
            defined = {v for v in following.operands if not is_undefined(v)}
            following = defined.pop() if len(defined) == 1 else following
        if not (
            isinstance(following, Instruction)
            and (phi.type == PTR or isinstance(phi.type, IntType))
            and phi.type.size <= 8
        ):
            continue
        if (stepped := _step(following, phi)) and not loop.defines(stepped[0]):
            found[phi] = Induction(phi, following, phi.incoming(loop.preheader), *stepped)
    return found


def _step(following: Instruction, phi: Instruction) -> tuple[Value, int] | None:
    operands = following.operands
    if following.op == "add" and phi in operands:
        return operands[operands[0] is phi], 1
    if following.op == "sub" and operands[0] is phi:
        return operands[1], -1
    total, value = 0, following
    while value.op == "getelementptr" and value.element:
        constant, terms = address_terms(value.element, value.operands[1:])
        total += constant
        if value.operands[0] is phi and len(terms) <= (total == 0):
            return terms[0] if terms else (i64(total), 1)
        if terms or not isinstance(value.operands[0], Instruction):
            break
        value = value.operands[0]
    return None


@dataclass(frozen=True)
class TripCount:
    """The loop goes on while `induction` (after its step, if `stepped`) is `predicate` to `bound`."""

    induction: Induction
    stepped: bool
    predicate: str
    bound: Value

    @property
    def operands(self) -> list[Value]:
        return [self.induction.start, self.induction.step, self.bound]

    def emit(self, build: Builder, start: Value, step: Value, bound: Value) -> Value:
        """The number of iterations, at least 1, as an `i64`."""
        type = I64 if bound.type == PTR else bound.type
        constant, relation = self.induction.constant_step, self.predicate[-2:]
        stride = build.binary("mul", build.resize(step, type, signed=True), self.induction.scale)
        first, bound = build.resize(start, type), build.resize(bound, type)
        first = build.binary("add", first, stride) if self.stepped else first
        rising = (constant or 0) > 0 if relation == "ne" else relation in ("lt", "le")
        distance = build.resize(build.binary("sub", *((bound, first) if rising else (first, bound))), I64)
        size: Value = i64(abs(constant or 0))
        if constant is None:
            size = build.intrinsic(
                "smax", build.binary("mul", build.resize(stride, I64, True), 1 if rising else -1), i64(1)
            )
        if relation in ("lt", "gt"):
            distance = build.binary("sub", distance, 1)
        more = distance if constant in (1, -1) else build.binary("udiv", distance, size)
        if relation == "ne":
            return build.binary("add", more, 1)
        return build.select(build.compare(self.predicate, first, bound), build.binary("add", more, 2), i64(1))


def trip_count(loop: Loop, known: dict[Value, Induction], at_most: bool = False) -> TripCount | None:
    """With `at_most`, the loop may also have other ways out."""
    branch, onwards = loop.latch.terminator, loop.header
    test = branch.operands[0]
    if at_most and isinstance(test, Instruction) and test.op == "phi" and test.block is loop.latch:
        # The latch merges the exits. The one edge that goes round again comes from the source's own test.
        goes_on = "true" if branch.targets[0] is loop.header else "false"
        edges = [
            b for v, b in zip(test.operands, test.targets, strict=True) if not isinstance(v, Int) or v.text == goes_on
        ]
        forks = [b for b in loop.blocks if edges[0] in b.successors] if len(edges) == 1 else []
        if (
            len(forks) == 1
            and forks[0].terminator.op == "br"
            and forks[0].terminator.operands
            and isinstance(test.incoming(edges[0]), Int)
        ):
            branch, onwards = forks[0].terminator, edges[0]
            test = branch.operands[0]
    if not (isinstance(test, Instruction) and test.op == "icmp"):
        return None
    predicate = test.predicate if branch.targets[0] is onwards else negated(test.predicate)
    for side, relation in ((0, predicate), (1, swapped(predicate))):
        tested, bound = test.operands[side], test.operands[1 - side]
        if isinstance(tested, Instruction) and tested.op == "trunc":
            tested = tested.operands[0]
            if relation != "ne":
                continue
        for induction in known.values():
            if tested in (induction.phi, induction.next) and not loop.defines(bound) and _must_end(induction, relation):
                return TripCount(induction, tested is induction.next, relation, bound)
    return None


def _must_end(induction: Induction, predicate: str) -> bool:
    """Whether the variable reaches its bound without wrapping around."""
    step, relation, flags = induction.constant_step, predicate[-2:], induction.next.flags.split()
    no_wrap = "inbounds" in flags or ("nsw" if predicate[0] == "s" else "nuw") in flags
    if relation == "ne":
        return step in (1, -1) or (bool(step) and bool(flags))
    if relation == "eq" or (step is not None and (step > 0) != (relation in ("lt", "le"))) or step == 0:
        return False
    return no_wrap or (step in (1, -1) and relation in ("lt", "gt"))
