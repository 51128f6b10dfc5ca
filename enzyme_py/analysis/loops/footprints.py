"""Which addresses does an access reach in one iteration of a loop, over all its inner loops, and how do they move?

They are computed before the loop, for an address that is affine in the iterations of a rectangular nest. Arithmetic in
fewer than 64 bits is taken not to wrap, and a test makes sure of that.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from enzyme_py.analysis.integers import address_terms
from enzyme_py.analysis.loops.induction import inductions, trip_count
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.function import Block
from enzyme_py.ir.ops import Instruction, Load, Offset
from enzyme_py.ir.types import I1, I64, IntType
from enzyme_py.ir.values import Int, Value, i64

Guard = tuple[Value, bool]
"""A branch's condition, and the value that it must have."""
Form = dict[Loop | None, Value]
"""What a number grows by in each iteration of a loop; under None, its first value."""


@dataclass(frozen=True)
class Footprint:
    """From `low` up to `high` in the first iteration. It moves by `step` in each, and by `travel` in all."""

    low: Value
    high: Value
    step: Value
    travel: Value

    def around(self, build: Builder, offset: int, size: int) -> Footprint:
        return replace(
            self, low=build.binary("add", self.low, offset), high=build.binary("add", self.high, offset + size)
        )

    def whole(self, build: Builder) -> tuple[Value, Value]:
        return _widened(build, self.low, self.high, self.travel)

    def misses(self, build: Builder, other: Footprint) -> Value:
        """Over the whole loop."""
        return build.are_apart(self.whole(build), other.whole(build))


def _widened(build: Builder, low: Value, high: Value, travel: Value) -> tuple[Value, Value]:
    down, up = (build.intrinsic(side, travel, i64(0)) for side in ("smin", "smax"))
    return build.binary("add", low, down), build.binary("add", high, up)


class Footprints:
    """`steady` are the loop's instructions that give the same in all its iterations."""

    def __init__(self, loop: Loop, flow: Flow, steady: Collection[Value]) -> None:
        self._loop, self._flow, self._steady, self._after = loop, flow, steady, flow.post_dominators()
        nest = [each for each in flow.loops if each.header in loop.blocks]
        self._trips = {each: trips for each in nest if (trips := trip_count(each, inductions(each)))}
        self._counters = {phi: (each, it) for each in self._trips for phi, it in inductions(each).items()}
        self._early: dict[Value, Value] = {}
        self._forms: dict[Value, Form] = {}
        self._turns: dict[Loop, Value] = {}

    def covers(self, address: Value) -> bool:
        parts = reachable([address], lambda value: self._parts(value) or ())
        return all(self._parts(value) is not None for value in parts)

    def _is_steady(self, value: Value) -> bool:
        return value in self._steady or not self._loop.defines(value)

    def _parts(self, value: Value) -> Sequence[Value] | None:
        """What a value is computed from, if that can be done before the loop."""
        if not self._loop.defines(value):
            return ()
        assert isinstance(value, Instruction)
        if value in self._steady:
            guards = self._guards(value)
            return None if guards is None else [*value.operands, *(condition for condition, _ in guards)]
        if value in self._counters:
            loop, counter = self._counters[value]
            fixed = [counter.step, *self._trips[loop].operands]
            return [counter.start, *fixed] if all(map(self._is_steady, fixed)) else None
        is_affine = value.op in ("add", "sub", "sext", "zext", "trunc", "getelementptr") or "disjoint" in value.flags
        is_affine |= value.op == "mul" and any(map(self._is_steady, value.operands))
        is_affine |= value.op == "shl" and isinstance(value.operands[1], Int)
        return value.operands if is_affine and not value.type.count and value.type.size <= I64.size else None

    def _guards(self, it: Instruction) -> list[Guard] | None:
        """Under these the first iteration runs the instruction, so that it cannot trap if it is run early."""
        guards: list[Guard] = []
        for above, block in self._steps_up(it.block) if isinstance(it, Load) or it.op.endswith(("div", "rem")) else ():
            if not self._after.dominates(block, above):
                if self._flow.predecessors[block] != [above] or not self._is_steady(above.terminator.operands[0]):
                    return None
                guards.insert(0, (above.terminator.operands[0], above.terminator.targets[0] is block))
        return guards

    def _steps_up(self, block: Block) -> Iterator[tuple[Block, Block]]:
        while block is not self._loop.header:
            yield (above := self._flow.dominators.parent[block]), block
            block = above

    def measure(self, build: Builder, addresses: Sequence[Value], require: Callable[[Value], None]) -> list[Footprint]:
        """`require` leaves the code that `build` writes, unless its condition holds."""
        self._build, self._require = build, require
        return [self._footprint(self._form(address)) for address in addresses]

    def _footprint(self, form: Form) -> Footprint:
        build, step = self._build, form.get(self._loop, i64(0))
        low = high = form[None]
        for loop in (loop for loop in form if loop and loop is not self._loop):
            low, high = _widened(build, low, high, build.binary("mul", form[loop], self._turns[loop]))
        return Footprint(low, high, step, build.binary("mul", self._turns.get(self._loop, i64(0)), step))

    def _before(self, value: Value) -> Value:
        """A steady value."""
        if isinstance(value, Instruction) and self._loop.defines(value) and value not in self._early:
            for condition, wanted in self._guards(value) or ():
                early = self._before(condition)
                self._require(early if wanted else self._build.binary("xor", early, 1))
            twin = value.imitation([self._before(operand) for operand in value.operands])
            twin.flags = ()
            self._early[value] = self._build.emit(twin)
        return self._early.get(value, value)

    def _form(self, value: Value) -> Form:
        if value not in self._forms:
            if isinstance(value, Instruction) and not self._is_steady(value):
                self._forms[value] = self._expand(value)
            else:
                self._forms[value] = {None: self._build.resize(self._before(value), I64, signed=True)}
        return self._forms[value]

    def _expand(self, it: Instruction) -> Form:
        if it in self._counters:
            loop, counter = self._counters[it]
            if loop not in self._turns:
                trips = self._trips[loop]
                count = trips.emit(self._build, *[self._before(operand) for operand in trips.operands])
                self._turns[loop] = self._build.binary("sub", count, 1)
            return self._sum(self._form(counter.start), {loop: self._form(counter.step)[None]}, i64(counter.scale))
        if isinstance(it, Offset):
            constant, terms = address_terms(it.element, it.operands[1:])
            total = self._sum(self._form(it.base), {None: i64(constant)}, i64(1))
            for index, scale in terms:
                total = self._sum(total, self._extended(index, is_signed=True), i64(scale))
            return total
        left, right = it.operands[0], it.operands[-1]
        if it.op in ("sext", "zext", "trunc"):
            return self._form(left) if it.op == "trunc" else self._extended(left, it.op == "sext")
        if it.op == "shl" and isinstance(right, Int):
            return self._sum({}, self._form(left), i64(1 << right.value))
        if it.op == "mul":
            factor, moving = (left, right) if self._is_steady(left) else (right, left)
            return self._sum({}, self._form(moving), self._form(factor)[None])
        return self._sum(self._form(left), self._form(right), i64(-1 if it.op == "sub" else 1))

    def _extended(self, value: Value, is_signed: bool) -> Form:
        """A form holds only a narrow value's own bits, unless it stays in that value's range."""
        form, build = self._form(value), self._build
        if isinstance(value.type, IntType) and value.type.bits < 64:
            (low, high), half = self._footprint(form).whole(build), 1 << value.type.bits - 1
            fits = [build.compare("sge", low, -half * is_signed), build.compare("slt", high, half)]
            self._require(build.op("freeze", I1, build.all(fits)))
        return form

    def _sum(self, left: Form, right: Form, factor: Value) -> Form:
        build = self._build
        scaled = {key: build.binary("mul", value, factor) for key, value in right.items()}
        return left | {
            key: build.binary("add", value, left[key]) if key in left else value for key, value in scaled.items()
        }
