"""Checkpointing: a loop runs without a tape, and again, a segment at a time, just before each segment's reverse.

Segment k has k iterations. So n iterations, known beforehand or not, leave about sqrt(2n) checkpoints, and no tape is
longer than that. A loop that only sums has nothing to save, and if nobody reads the sum LLVM deletes the first run.

A segment becomes a function of its own, and to the rest of the code one opaque linear instruction.
"""

from __future__ import annotations

from collections.abc import Mapping

from enzyme_py.analysis.graph import Object
from enzyme_py.analysis.induction import inductions, trip_count
from enzyme_py.ir.builder import TRUE, Builder, inserting_before
from enzyme_py.ir.edit import remove_unreachable, rename_predecessor, retarget
from enzyme_py.ir.types import I8, I64, PTR, VOID, ArrayType, round_up
from enzyme_py.ir.values import Argument, Block, Function, Instruction, Value, clone_blocks, i64, zero
from enzyme_py.rules import builtins
from enzyme_py.transform import linear
from enzyme_py.transform.allocations import allocated_size
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Address, Linear, LinearFunction
from enzyme_py.transform.mirror import Insertions
from enzyme_py.transform.relax import relax
from enzyme_py.transform.replayable import Replay, live_ins

Extent = tuple[Value, Value]
"""An address and a size."""
_LINE = 64


def checkpoint(context: Context, function: Function, replay: Replay, given: Mapping[Object, Extent]) -> LinearFunction:
    """Edits `function`, and returns the segment, still to be transposed. `given` has the extents of the caller's objects."""
    return _Checkpointer(context, function, replay, given).run()


class _Checkpointer:
    def __init__(self, context: Context, function: Function, replay: Replay, given: Mapping[Object, Extent]) -> None:
        self._context, self._function, self._replay, self._given = context, function, replay, given
        loop = self._loop = replay.loop
        self._exit, self._carried = loop.exit, loop.header.phis
        self._inputs = [*live_ins(loop), *self._carried]
        results = [*(phi.incoming(loop.latch) for phi in self._carried), *(phi.operands[0] for phi in self._exit.phis)]
        self._results = [value for value in dict.fromkeys(results) if loop.defines(value)]
        self._places: dict[tuple[bool, Value], int] = {}
        """In the exchange record, of each tangent that goes in or (if true) comes out."""
        self._size, self._extents = 0, self._record_extents()
        for key in (*((False, v) for v in self._inputs), *((True, v) for v in self._results)):
            if isinstance(key[1], Linear):
                self._places[key] = self._size
                self._size += round_up(max(key[1].type.stride, key[1].type.count * key[1].type.scalar.stride), 16)

    def run(self) -> LinearFunction:
        segment = self._segment()
        self._run_in_segments(segment.name)
        self._context.must_keep.update(self._replay.kept)
        return LinearFunction(segment, is_root=False)

    def _place(self, record: Value, value: Value, is_result: bool) -> Address:
        return Address(TRUE, [record], self._places[is_result, value])

    def _segment(self) -> Function:
        """It takes the record, the number of iterations, and the primal inputs."""
        loop, context = self._loop, self._context
        record, length = Argument(PTR, "exchange"), Argument(I64, "length")
        name = context.module.fresh_name(self._function.name + ".segment")
        segment = Function(name, VOID, [record, length], attributes=self._function.attributes)
        build, inputs = Builder(segment), dict[Value, Value]()
        for value in self._inputs:
            if isinstance(value, Linear):
                inputs[value] = linear.load(build, value.type, self._place(record, value, False))
            else:
                segment.parameters.append(parameter := Argument(value.type, value.name))
                inputs[value] = parameter
        values = {old: new for old, new in inputs.items() if not loop.defines(old)}
        twins = clone_blocks(loop.blocks, values)
        segment.blocks += twins.values()
        context.inherit(values)
        header, latch, end = twins[loop.header], twins[loop.latch], segment.add_block("done")
        build.jump(header)
        for phi, twin in zip(self._carried, header.phis, strict=True):
            twin.operands, twin.targets = [inputs[phi], twin.incoming(latch)], [build.block, latch]
        latch.instructions.pop()
        turn, build.block = Builder(segment, header).phi(I64, (i64(0), build.block)), latch
        turn.add_incoming(build.binary("add", turn, 1, "nuw nsw"), latch)
        build.branch(build.compare("ne", turn.incoming(latch), length), header, end)
        build.block = end
        for value in (value for value in self._results if isinstance(value, Linear)):
            leaving = Linear("phi", value.type, [values[value]], [latch])
            end.insert(0, leaving)
            linear.store(build, leaving, self._place(record, value, True))
        build.ret()
        self._cut_dead_ends(segment, list(twins.values()))
        # If floats decide when the loop ends, the second run must round exactly as the first did.
        if trip_count(loop, inductions(loop)):
            relax(context, [it for it in segment.instructions() if not isinstance(it, Linear)])
        return segment

    def _cut_dead_ends(self, segment: Function, blocks: list[Block]) -> None:
        """The first run did not take them."""
        inside, never = set(segment.blocks), Builder(segment, segment.add_block("never"))
        never.op("unreachable", VOID)
        for block in blocks:
            last = block.terminator
            if last.op == "invoke":
                following, last.op, last.targets = last.targets[0], "call", []
                Builder(segment, block).jump(following)
            else:
                last.targets = [target if target in inside else never.block for target in last.targets]
        remove_unreachable(segment)

    def _run_in_segments(self, segment: str) -> None:
        function, loop = self._function, self._loop
        header, latch, preheader = loop.header, loop.latch, loop.preheader
        with inserting_before(function, preheader.terminator) as build:
            record = build.alloca(ArrayType(self._size, I8), "exchange", 16)
            build.memset(record, i64(self._size))
        start, finish = (
            Builder(function, function.add_block("segment")),
            Builder(function, function.add_block("segment.end")),
        )
        retarget(preheader, header, start.block)
        rename_predecessor(header, preheader, start.block)
        limit, states = start.phi(I64, (i64(1), preheader)), dict[Value, Instruction]()
        for phi in self._carried:
            states[phi] = type(phi)("phi", phi.type, [phi.incoming(start.block)], [preheader])
            start.block.insert(0, states[phi])
            phi.operands[phi.targets.index(start.block)] = states[phi]
        self._context.inherit(states)
        copies, arguments = self._save(start), list[Value]()
        for value in self._inputs:
            if isinstance(value, Linear):
                linear.store(start, states.get(value, value), self._place(record, value, False))
            else:
                arguments.append(self._redirected(start, states.get(value, value), copies))
        start.jump(header)

        branch, build = latch.instructions.pop(), Builder(function, latch)
        turn = Builder(function, header).phi(I64, (i64(0), start.block))
        turn.add_incoming(length := build.binary("add", turn, 1, "nuw nsw"), latch)
        goes_on = branch.operands[0] if branch.targets[0] is header else build.binary("xor", branch.operands[0], 1)
        build.branch(build.binary("and", goes_on, build.compare("ne", length, limit)), header, finish.block)

        goes_on, length = finish.phi(goes_on.type, (goes_on, latch)), finish.phi(I64, (length, latch))
        linear.opaque(finish, [record, length, *arguments], transposed=segment)
        results: dict[Value, Value] = {}
        for value in self._results:
            is_tangent = isinstance(value, Linear)
            results[value] = (
                linear.load(finish, value.type, self._place(record, value, True))
                if is_tangent
                else finish.phi(value.type, (value, latch))
            )
        self._context.inherit({old: new for old, new in results.items() if not isinstance(new, Linear)})
        for phi in self._carried:
            states[phi].add_incoming(results.get(phi.incoming(latch), phi.incoming(latch)), finish.block)
        limit.add_incoming(finish.binary("add", limit, 1), finish.block)
        finish.branch(goes_on, start.block, self._exit)
        for phi in self._exit.phis:
            phi.operands, phi.targets = [results.get(phi.operands[0], phi.operands[0])], [finish.block]
        shadows = {shadow: zeroing for shadow, zeroing in self._context.fresh_shadows.items() if loop.defines(shadow)}
        function.remove([*(it for it in loop.instructions() if isinstance(it, Linear)), *shadows, *shadows.values()])
        function.replace(dict.fromkeys(shadows, zero(PTR)))

    def _record_extents(self) -> dict[Object, list[Instruction]]:
        """An allocation need not run on every path, so it leaves its address and size in slots."""
        insertions, slots = Insertions(self._function), dict[Object, list[Instruction]]()
        for site in self._function.instructions():
            if (target := self._context.memory.allocations.get(site)) and target in self._replay.saved:
                entry, after = insertions.at_entry(), insertions.after(site)
                slots[target] = [entry.emit(Instruction("alloca", PTR)) for _ in range(2)]
                for slot, value in zip(
                    slots[target], (site, allocated_size(after, site, self._context.book)), strict=True
                ):
                    slot.element = value.type
                    entry.store(zero(value.type), slot)
                    after.store(value, slot)
        insertions.splice()
        return slots

    def _save(self, build: Builder) -> dict[Object, tuple[Value, Value]]:
        """The address of each saved object, and of its copy, which is aligned as the object is."""
        copies = {}
        for target in self._replay.saved:
            slots = self._extents.get(target)
            address, size = (build.load(PTR, slots[0]), build.load(I64, slots[1])) if slots else self._given[target]
            room = builtins.allocate(build, build.binary("add", size, _LINE), _LINE)
            copies[target] = address, build.offset(room, build.binary("and", build.resize(address, I64), _LINE - 1))
            build.memmove(copies[target][1], address, size)
        return copies

    def _redirected(self, build: Builder, value: Value, copies: dict[Object, tuple[Value, Value]]) -> Value:
        targets, result = self._context.targets(value), value
        for address, copy in (copies[target] for target in targets if target in copies):
            here, origin = build.resize(value, I64), build.resize(address, I64)
            moved = build.offset(copy, build.binary("sub", here, origin))
            is_inside: Value = build.compare("eq", here, origin) if len(targets) > 1 else TRUE
            is_inside = build.all([is_inside, build.compare("ne", here, 0)])
            result = build.select(is_inside, moved if value.type == PTR else build.resize(moved, I64), result)
        return result


def release_tape_at_end(segment: Function) -> None:
    with inserting_before(segment, segment.entry.instructions[0]) as build:
        mark = build.call(PTR, builtins.MARK)
    for end in [block.terminator for block in segment.blocks if block.terminator.op == "ret"]:
        with inserting_before(segment, end) as build:
            build.call(VOID, builtins.RELEASE, mark)
