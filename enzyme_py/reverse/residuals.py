"""Gives the reverse sweep the primal values that it needs: from a register, from the tape, or computed again."""

from collections import defaultdict
from collections.abc import Mapping

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.function import Block, Reversal
from enzyme_py.ir.ops import Instruction, Phi
from enzyme_py.ir.values import Constant, Value
from enzyme_py.linear.program import Plan
from enzyme_py.reverse.tape import Tape


class Residuals:
    """`builders` write the reverse of each block, and `loops` fills up as the reverse loops are opened.

    A separate reverse half has the tape's `frame`, and `given` in place of some of the forward half's values.
    """

    def __init__(
        self,
        plan: Plan,
        tape: Tape,
        builders: Mapping[Block, Builder],
        loops: Mapping[Loop, Reversal],
        frame: Value | None,
        given: Mapping[Value, Value],
    ) -> None:
        self._skeleton, self._flow, self._tape = plan.skeleton, plan.skeleton.flow, tape
        self._builders, self._loops, self._frame, self._given = builders, loops, frame, given
        self._after, self._fetched = self._flow.post_dominators(), defaultdict[Block, dict[Value, Value]](dict)
        self._recomputed = {
            it: None for it in plan.recomputed if it not in self._tape.arrays and it not in self._tape.offsets
        }

    def at(self, value: Value, block: Block) -> Value:
        """A primal value, as the reverse of `block` has it."""
        pending = [(value, block)]
        while pending:
            wanted, where = pending[-1]
            if self._known(wanted, where) is not None:
                pending.pop()
                continue
            where = self._place(wanted, where)
            missing = [(v, where) for v in self._inputs(wanted) if self._known(v, where) is None]
            pending += missing
            if not missing:
                self._fetched[where][wanted] = self._fetch(
                    wanted, where, [self.at(v, where) for v in self._inputs(wanted)]
                )
        found = self._known(value, block)
        assert found is not None
        return found

    def _level(self, value: Value) -> Loop:
        return self._flow.loop_of.get(value.block, self._flow.top) if isinstance(value, Instruction) else self._flow.top

    def _place(self, value: Value, block: Block) -> Block:
        """What comes from outside a loop is fetched once, before the loop's reverse."""
        level = self._level(value)
        return next((loop.exit for loop in self._flow.loop_of[block].lineage() if loop.parent is level), block)

    def _known(self, value: Value, block: Block) -> Value | None:
        if isinstance(value, Constant) or value in self._given:
            return self._given.get(value, value)
        level = self._level(value)
        if level is self._flow.top and self._tape.frame is None:
            return self._tape.merged.get(value, value)
        block = self._place(value, block)
        for _ in range(64):
            if self._flow.loop_of[block] is level and value in self._fetched[block]:
                return self._fetched[block][value]
            if (block := self._after.parent[block]) not in level.blocks:
                break
        return None

    def _inputs(self, value: Value) -> list[Value]:
        if value in self._tape.arrays:
            return [self._tape.arrays[value].block]
        if value not in self._recomputed:
            return []
        assert isinstance(value, Instruction)
        if isinstance(value, Phi):
            induction = self._skeleton.countings[self._level(value)].inductions[value]
            return [induction.start, induction.step]
        return list(value.operands)

    def _fetch(self, value: Value, block: Block, inputs: list[Value]) -> Value:
        build, tape, level = self._builders[block], self._tape, self._level(value)
        if value in tape.arrays:
            loop = self._loops[level]
            load = build.load(
                value.type, tape.arrays[value].element(build, value, inputs[0], loop.count, loop.iteration)
            )
            load.tape_array = value
            return load
        if value in tape.offsets:
            record = self._frame if level is self._flow.top else self._loops[level].record
            assert record
            return build.load(value.type, build.offset(record, tape.offsets[value]))
        assert isinstance(value, Instruction) and value in self._recomputed, f"{value} is neither stored nor recomputed"
        if isinstance(value, Phi):
            return (
                self._skeleton.countings[level]
                .inductions[value]
                .at(build, inputs[0], inputs[1], self._loops[level].iteration)
            )
        twin = build.emit(value.copy(inputs))
        twin.metadata = {}
        return twin
