"""The first and last address that an access has in its innermost loop, computed before the loop."""

from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.analysis.loops.induction import inductions, trip_count
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Dominators, Flow, Loop
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.values import Value, i64


class Ends:
    def __init__(self, flow: Flow, loop: Loop, build: Builder) -> None:
        """`build` writes at the end of the loop's preheader."""
        self._loop, self._build, self._addresses, self._inductions = loop, build, Addresses(loop), inductions(loop)
        self._dominators: Dominators = flow.dominators
        self._count = trip_count(loop, self._inductions)
        self._known: dict[tuple[Value, bool], Value] = {}

    def of(self, access: Instruction, pointer: Value) -> tuple[Value, Value] | None:
        """None unless each iteration makes the access, at evenly spaced addresses."""
        if not (self._count and self._dominators.dominates(access.block, self._loop.latch)):
            return None
        return (self._at(pointer, False), self._at(pointer, True)) if self._addresses.of(pointer) else None

    def _at(self, value: Value, is_last: bool) -> Value:
        if not self._loop.defines(value):
            return value
        assert isinstance(value, Instruction) and self._count
        if (value, is_last) not in self._known:
            build = self._build
            if induction := self._inductions.get(value):
                turns = build.binary("sub", self._count.emit(build, *self._count.operands), 1) if is_last else i64(0)
                found = induction.at(build, induction.start, induction.step, turns)
            else:
                found = build.emit(value.imitation([self._at(operand, is_last) for operand in value.operands]))
            self._known[value, is_last] = found
        return self._known[value, is_last]
