"""Bounds on integers and addresses, computed at run time from a function's arguments before it starts.

A bound may be too wide, never too narrow. Arithmetic is done in 128 bits, so that it cannot wrap.
"""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import NamedTuple

from enzyme_py.analysis.integers import address_terms, is_complement
from enzyme_py.analysis.loops.induction import TripCount, inductions, trip_count
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.ops import Instruction, Load, Offset, Phi, Select
from enzyme_py.ir.types import I64, PTR, IntType, integer, words
from enzyme_py.ir.values import Int, Role, Value, i64, is_undefined
from enzyme_py.rules import builtins

WIDE = integer(128)
_DEEPEST = 60
_SIMPLE = words(
    "add sub mul shl ashr lshr sdiv udiv and or xor sext zext trunc ptrtoint getelementptr select icmp freeze"
)


class Interval(NamedTuple):
    """Both ends belong to it. A narrow integer counts as signed."""

    low: Value
    high: Value


class Unbounded(Exception):
    """The value depends on something that is not known at the start."""


def _rises_in_blocks(trips: TripCount) -> bool:
    """As in `for (i = 0; i < n; i += block)`."""
    induction = trips.induction
    is_plain = trips.predicate == "slt" and trips.stepped and trips.bound.type == induction.phi.type != PTR
    return is_plain and induction.constant_step is None and induction.scale == 1


class Ranges:
    """`is_fixed` says whether a load may be made early, and will then read what it reads in its turn."""

    def __init__(
        self, build: Builder, flow: Flow, arguments: dict[Value, Value], is_fixed: Callable[[Load], bool]
    ) -> None:
        self._build, self._flow, self._is_fixed = build, flow, is_fixed
        self._exact: dict[Value, Value | None] = dict(arguments)
        self._intervals: dict[Value, Interval | None] = {}
        self._depth = 0

    def exact(self, value: Value) -> Value | None:
        """The value itself, if it is the same all through the call."""
        if not isinstance(value, Instruction):
            return self._exact.get(value, value)
        if value not in self._exact:
            self._exact[value] = None
            is_safe = value.op in _SIMPLE and (value.op not in ("sdiv", "udiv") or isinstance(value.operands[1], Int))
            is_safe |= value.callee.startswith(("llvm.umin", "llvm.umax", "llvm.smin", "llvm.smax", "llvm.usub.sat"))
            is_safe |= value.callee == builtins.MOVED
            if (
                (is_safe or (isinstance(value, Load) and self._is_fixed(value)))
                and len(self._exact) < 5000
                and self._depth < _DEEPEST
            ):
                self._depth += 1
                operands = [self.exact(v) for v in value.operands]
                self._depth -= 1
                if None not in operands:
                    twin = self._exact[value] = self._build.emit(value.imitation(v for v in operands if v))
                    twin.flags = ()
        return self._exact[value]

    def of(self, value: Value) -> Interval:
        if value not in self._intervals:
            self._intervals[value] = None
            self._depth += 1
            try:
                if self._depth < _DEEPEST and (
                    value.type == PTR or (isinstance(value.type, IntType) and value.type.size <= 8)
                ):
                    self._intervals[value] = self._bound(value)
            finally:
                self._depth -= 1
        if (found := self._intervals[value]) is None:
            raise Unbounded
        return found

    def constant(self, low: int, high: int | None = None) -> Interval:
        return Interval(Int(WIDE, low), Int(WIDE, low if high is None else high))

    def hull(self, intervals: Iterable[Interval]) -> Interval:
        return reduce(
            lambda a, b: Interval(
                self._build.intrinsic("smin", a.low, b.low), self._build.intrinsic("smax", a.high, b.high)
            ),
            intervals,
        )

    def sum(self, left: Interval, right: Interval) -> Interval:
        return Interval(
            self._build.binary("add", left.low, right.low), self._build.binary("add", left.high, right.high)
        )

    def product(self, left: Interval, right: Interval) -> Interval:
        if isinstance(right.low, Int) and isinstance(right.high, Int) and right.low.value == right.high.value:
            low, high = (self._build.binary("mul", end, right.low) for end in left)
            return Interval(low, high) if right.low.value >= 0 else Interval(high, low)
        corners = (self._build.binary("mul", a, b) for a in dict.fromkeys(left) for b in dict.fromkeys(right))
        return self.hull(Interval(corner, corner) for corner in corners)

    def turns(self, loop: Loop) -> Interval:
        """The number of iterations, less one."""
        trips = trip_count(loop, inductions(loop), at_most=True)
        if trips is None or not (trips.induction.constant_step or _rises_in_blocks(trips)):
            raise Unbounded
        low, high = self.of(trips.induction.phi)
        span = self._build.intrinsic("smax", self._build.binary("sub", high, low), Int(WIDE, 0))
        if not (step := trips.induction.constant_step):
            return Interval(Int(WIDE, 0), self._quotient(Interval(span, span), self.of(trips.induction.step)).high)
        return Interval(Int(WIDE, 0), span if abs(step) == 1 else self._build.binary("udiv", span, abs(step)))

    def _bound(self, value: Value) -> Interval:
        if (exact := self.exact(value)) is not None:
            point = self._build.resize(exact, WIDE, signed=True)
            return Interval(point, point)
        assert isinstance(value, Instruction)
        if isinstance(value, (Phi, Select)):
            return self._choice(value)
        if isinstance(value, Offset):
            constant, terms = address_terms(value.element, value.operands[1:])
            moves = (self.product(self.of(index), self.constant(scale)) for index, scale in terms)
            return reduce(self.sum, moves, self.sum(self.of(value.base), self.constant(constant)))
        assert isinstance(value.type, IntType) or value.type == PTR
        return self._fitted(self._arithmetic(value), value)

    def _arithmetic(self, it: Instruction) -> Interval:
        op, operands, build = it.op, it.operands, self._build
        amount = operands[1].value if len(operands) == 2 and isinstance(operands[1], Int) else -1
        if op in ("sext", "trunc", "freeze", "ptrtoint") or (op == "zext" and "nneg" in it.flags):
            return self.of(operands[0])
        if op == "zext":
            (low, high), size = self.of(operands[0]), 8 * operands[0].type.size
            is_negative = build.compare("slt", low, 0)
            return Interval(
                build.select(is_negative, Int(WIDE, 0), low), build.select(is_negative, Int(WIDE, 1 << size), high)
            )
        if op == "add" or "disjoint" in it.flags:
            return self.sum(self.of(operands[0]), self.of(operands[1]))
        if op == "sub":
            return self.sum(self.of(operands[0]), self.product(self.of(operands[1]), self.constant(-1)))
        if is_complement(it):
            return self.sum(self.constant(-1), self.product(self.of(operands[0]), self.constant(-1)))
        if op == "mul" or (op == "shl" and amount >= 0):
            return self.product(
                self.of(operands[0]), self.of(operands[1]) if op == "mul" else self.constant(1 << amount)
            )
        if op in ("ashr", "sdiv") and amount > 0:
            return Interval(*(build.binary(op, end, amount) for end in self.of(operands[0])))
        if op in ("sdiv", "udiv"):
            return self._quotient(self.of(operands[0]), self.of(operands[1]))
        if op == "and" and amount >= 0:
            return self._masked(operands[0], amount)
        if op in ("urem", "srem"):
            # A remainder is smaller than its divisor; one of a signed number may be negative, unless that is not.
            top = build.binary(
                "sub", self.hull([divisor := self.of(operands[1]), self.product(divisor, self.constant(-1))]).high, 1
            )
            lowest = self.of(operands[0]).low if op == "srem" else divisor.low
            return Interval(build.select(build.compare("slt", lowest, 0), Int(WIDE, -1 << 64), Int(WIDE, 0)), top)
        if it.callee.startswith(("llvm.smin", "llvm.smax")):
            left, right = self.of(operands[0]), self.of(operands[1])
            return Interval(*(build.intrinsic(it.callee[5:9], a, b) for a, b in zip(left, right, strict=True)))
        raise Unbounded

    def _quotient(self, dividend: Interval, divisor: Interval) -> Interval:
        """Too wide for any type, unless both are positive. The division is in 64 bits, which needs no library."""
        build = self._build
        is_plain = build.all([build.compare("sge", dividend.low, 0), build.compare("sgt", divisor.low, 0)])
        ends = []
        for top, bottom, other in ((dividend.low, divisor.high, -1 << 64), (dividend.high, divisor.low, 1 << 64)):
            by = build.intrinsic("umax", build.resize(bottom, I64), i64(1))
            quotient = build.resize(build.binary("udiv", build.resize(top, I64), by), WIDE)
            ends.append(build.select(is_plain, quotient, Int(WIDE, other)))
        return Interval(*ends)

    def _masked(self, value: Value, mask: int) -> Interval:
        build, whole = self._build, self.constant(0, mask)
        try:
            low, high = self.of(value)
        except Unbounded:
            return whole
        most = build.select(build.compare("slt", low, 0), whole.high, build.intrinsic("smin", high, whole.high))
        return Interval(whole.low, most)

    def _fitted(self, interval: Interval, it: Instruction) -> Interval:
        """What may have wrapped around can be anything of its type."""
        build, half = self._build, 1 << 8 * it.type.size - 1
        fits = build.binary("and", build.compare("sge", interval.low, -half), build.compare("slt", interval.high, half))
        return Interval(
            build.select(fits, interval.low, Int(WIDE, -half)), build.select(fits, interval.high, Int(WIDE, half - 1))
        )

    def _choice(self, it: Instruction) -> Interval:
        if (loop := self._loop_counted_by(it)) is not None:
            return self._induction(it, loop)

        def choices(value: Value) -> list[Value]:
            if not isinstance(value, Instruction) or self._exact.get(value) or self._loop_counted_by(value):
                return []
            if isinstance(value, Select):
                return [value.then, value.otherwise]
            return (
                list(value.operands[: 1 if value.role is Role.RESUMPTION else None]) if isinstance(value, Phi) else []
            )

        leaves = [v for v in reachable(list[Value]([it]), choices) if not choices(v) and not is_undefined(v)]
        return self.hull(self.of(leaf) for leaf in leaves) if leaves else self.constant(0)

    def _loop_counted_by(self, phi: Instruction) -> Loop | None:
        loop = self._flow.loop_of.get(phi.block)
        return loop if loop and loop.parent and phi.block is loop.header and phi in inductions(loop) else None

    def _induction(self, phi: Instruction, loop: Loop) -> Interval:
        known = inductions(loop)
        induction, trips = known[phi], trip_count(loop, known, at_most=True)
        start, step = self.of(induction.start), induction.constant_step
        if trips and trips.induction is induction and _rises_in_blocks(trips):
            return self._blocks(trips)
        if trips is None or trips.induction is not induction or not step:
            stride = self.product(self.of(induction.step), self.constant(induction.scale))
            return self._fitted(self.sum(start, self.product(self.turns(loop), stride)), phi)
        relation, bound, build = trips.predicate[-2:], self.of(trips.bound), self._build
        short = step if relation == "ne" else 0 if relation in ("le", "ge") else (step > 0) - (step < 0)
        last = build.binary("add", bound.high if step > 0 else bound.low, step * (not trips.stepped) - short)
        if relation != "ne":
            last = build.intrinsic("smax" if step > 0 else "smin", last, start.high if step > 0 else start.low)
        interval = Interval(start.low, last) if step > 0 else Interval(last, start.high)
        is_truncated, half = trips.bound.type != phi.type, 1 << 8 * trips.bound.type.size - 1
        if is_truncated or (trips.predicate[0] != "s" and not trip_count(loop, known)):
            is_reached = self._is_reached(*((start, bound) if step > 0 else (bound, start)), trips)
            if is_truncated:
                fits = [build.compare("sge", start.low, -half), build.compare("slt", start.high, half)]
                is_reached = build.all([is_reached, *fits])
            return self._fitted(
                Interval(interval.low, build.select(is_reached, interval.high, Int(WIDE, 1 << 64))), phi
            )
        if trips.predicate[0] == "s" or phi.type.size == 8:
            return interval
        # Counted as signed, an unsigned or unequal bound that is negative would be far too small.
        is_plain: Value = (
            build.compare("sge", bound.low, start.low) if step > 0 else build.compare("sle", bound.high, start.high)
        )
        is_plain = build.binary("or", is_plain, build.compare("sge", build.intrinsic("smin", bound.low, start.low), 0))
        return self._fitted(Interval(interval.low, build.select(is_plain, interval.high, Int(WIDE, 1 << 64))), phi)

    def _blocks(self, trips: TripCount) -> Interval:
        build, induction = self._build, trips.induction
        start, last = self.of(induction.start), build.binary("sub", self.of(trips.bound).high, 1)
        rises = build.compare("sgt", self.of(induction.step).low, 0)
        high = build.select(rises, build.intrinsic("smax", last, start.high), Int(WIDE, 1 << 64))
        return self._fitted(Interval(start.low, high), induction.phi)

    def _is_reached(self, lower: Interval, upper: Interval, trips: TripCount) -> Value:
        """In a loop with another way out, the bound may stand for "no limit": unsigned and huge, or never met."""
        build, step = self._build, abs(trips.induction.constant_step or 1)
        if trips.predicate != "ne":
            return build.compare("sge", build.intrinsic("smin", lower.low, upper.low), 0)
        if step > 1 and not (lower.low is lower.high and upper.low is upper.high):
            raise Unbounded
        gap = build.binary("sub", upper.low, lower.high)
        is_ahead = build.compare("sge", gap, step * trips.stepped)
        return build.all([is_ahead, build.compare("eq", build.binary("srem", gap, step), 0)])


class Guesses(Ranges):
    """Likely bounds, which may only decide what is quicker. They also cover the length of a `std::vector` of ours."""

    def __init__(self, ranges: Ranges) -> None:
        super().__init__(ranges._build, ranges._flow, {}, ranges._is_fixed)
        self._exact = ranges._exact

    def _bound(self, value: Value) -> Interval:
        return self.constant(0) if isinstance(value, Instruction) and value.allocates else super()._bound(value)

    def _arithmetic(self, it: Instruction) -> Interval:
        if it.callee.startswith(("llvm.umin", "llvm.umax")):
            pairs = zip(self.of(it.operands[0]), self.of(it.operands[1]), strict=True)
            return Interval(*(self._build.intrinsic("s" + it.callee[6:9], a, b) for a, b in pairs))
        return super()._arithmetic(it)
