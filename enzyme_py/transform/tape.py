"""Carries out the forward sweep's half of a tape plan.

A value is stored at the depth of the loop that computes it. A loop whose trip count is known beforehand has one array
for each value; any other takes a record for each iteration, linked to the one before. Either way the tape's address
becomes one more value that the enclosing loop stores.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.edit import replace_call
from enzyme_py.ir.types import I8, I64, PTR, ArrayType, StructType, round_up
from enzyme_py.ir.values import Instruction, Int, Value, i64, zero
from enzyme_py.rules import builtins
from enzyme_py.transform.allocations import allocated_size, required_alignment, tape_alignment
from enzyme_py.transform.context import Context
from enzyme_py.transform.mirror import Insertions
from enzyme_py.transform.plan import Plan, written_range

_MOST_STACK_BYTES = 2048
_MOST_ARRAYS = 8


@dataclass(frozen=True)
class Array:
    """It lies in `block`, after arrays that take `before` bytes an iteration; or among them, in rows of `row` bytes."""

    block: Value
    before: int
    row: int = 0

    def element(self, build: Builder, value: Value, block: Value, count: Value, iteration: Value) -> Value:
        if self.row:
            return build.offset(build.index(ArrayType(self.row, I8), block, iteration, "inbounds"), self.before)
        start = build.offset(block, build.binary("mul", count, self.before)) if self.before else block
        return build.index(value.type, start, iteration, "inbounds")


@dataclass
class Tape:
    merged: dict[Value, Value] = field(default_factory=dict)
    """For a value outside all loops that only some paths compute: the same value where the paths have met again."""
    arrays: dict[Value, Array] = field(default_factory=dict)
    offsets: dict[Value, int] = field(default_factory=dict)
    """In the record of an iteration, or of the function."""
    last_records: dict[Loop, Value] = field(default_factory=dict)
    frame: Value | None = None
    old_values: dict[Instruction, Value] = field(default_factory=dict)
    """What each undone store overwrote; for a block, the address of a copy."""


def record_tape(context: Context, plan: Plan) -> Tape:
    function, flow = plan.skeleton.function, plan.skeleton.flow
    tape, stored = Tape(), {loop: dict[Value, None]() for loop in (flow.top, *flow.loops)}

    def store(value: Value) -> None:
        stored[flow.loop_of[value.block] if isinstance(value, Instruction) else flow.top][value] = None

    for write in plan.undone:
        tape.old_values[write] = _old_value(context, plan, write)
    for value in (*plan.stored, *tape.old_values.values()):
        store(value)
    insertions = Insertions(function)
    for loop in reversed(flow.loops):
        if values := list(stored[loop]):
            is_counted = plan.skeleton.countings[loop].known
            for address in (_arrays if is_counted else _records)(context, plan, loop, values, tape, insertions):
                store(address)
    values = list(stored[flow.top])
    if plan.role.is_split:
        record = StructType([value.type for value in values])
        tape.frame = builtins.allocate(insertions.at_entry(), i64(record.size), max(16, record.align))
        _fill_record(tape.frame, record.offsets, values, tape, insertions)
    else:
        post = flow.post_dominators()
        for value in values:
            assert isinstance(value, Instruction)
            join = value.block
            while not flow.dominators.dominates(join, flow.returns[0]):
                join = post.parent[join]
            if join is not value.block:
                slot = insertions.at_entry().op("alloca", PTR)
                slot.element = value.type
                insertions.at_start(flow.dominators.parent[join]).store(zero(value.type), slot)
                insertions.after(value).store(value, slot)
                tape.merged[value] = insertions.at_start(join).load(value.type, slot)
    insertions.splice()
    return tape


def _old_value(context: Context, plan: Plan, write: Instruction) -> Value:
    address, *size = written_range(write)
    if not size and (earlier := _loaded_before(context, plan, write)):
        return earlier
    with inserting_before(plan.skeleton.function, write) as build:
        if not size:
            return build.load(write.operands[0].type, address, 1)
        copy = builtins.allocate(build, build.resize(size[0], I64))
        build.memmove(copy, address, size[0])
        return copy


def _loaded_before(context: Context, plan: Plan, store: Instruction) -> Instruction | None:
    """The load of an update in place, which has the old value already."""
    value, address = store.operands
    instructions = store.block.instructions
    for it in reversed(instructions[max(0, instructions.index(store) - 32) : instructions.index(store)]):
        if it.op == "load" and it.operands[0] is address and it.type == value.type and it in plan.reloads.position:
            return it
        if it in plan.reloads.conflicts(context.overwrites.writes[store]):
            break
    return None


def _arrays(
    context: Context, plan: Plan, loop: Loop, values: list[Value], tape: Tape, insertions: Insertions
) -> list[Value]:
    counting, ordered = plan.skeleton.countings[loop], sorted(values, key=lambda value: -value.type.align)
    # An outer derivative tells arrays apart by their allocations; otherwise one allocation is cheaper.
    groups = [[value] for value in ordered] if context.mode.nested else [ordered]
    addresses: list[Value] = []
    with inserting_before(plan.skeleton.function, loop.preheader.terminator) as build:
        for group in groups:
            row = round_up(sum(value.type.stride for value in group), group[0].type.align)
            size = build.binary("mul", counting.count, row)
            # Separate arrays suit a vector loop, but each is one more stream for the caches to follow.
            is_interleaved = len(group) > (1 if loop.children else _MOST_ARRAYS)
            if isinstance(size, Int) and size.value <= _MOST_STACK_BYTES and loop.depth == 1 and not plan.role.is_split:
                addresses.append(build.alloca(ArrayType(size.value, I8), align=64))
            else:
                align = max(group[0].type.align, tape_alignment(size) if loop.depth == 1 else 16)
                addresses.append(builtins.allocate(build, size, align))
            before = 0
            for value in group:
                tape.arrays[value], after = Array(addresses[-1], before, row * is_interleaved), insertions.after(value)
                context.tape_arrays[
                    after.store(
                        value, tape.arrays[value].element(after, value, addresses[-1], counting.count, counting.counter)
                    )
                ] = value
                before += value.type.stride
    return addresses


def _records(
    context: Context, plan: Plan, loop: Loop, values: list[Value], tape: Tape, insertions: Insertions
) -> list[Value]:
    function, type = plan.skeleton.function, StructType([PTR, *(value.type for value in values)])
    previous = Builder(function, loop.header).phi(PTR, (zero(PTR), loop.preheader))
    build = insertions.after(previous)
    record = builtins.allocate(build, i64(type.size), max(16, type.align))
    build.store(previous, record)
    previous.add_incoming(record, loop.latch)
    _fill_record(record, type.offsets[1:], values, tape, insertions)
    tape.last_records[loop] = Builder(function, loop.exit).phi(PTR, (record, loop.latch))
    return [tape.last_records[loop]]


def _fill_record(record: Value, offsets: list[int], values: list[Value], tape: Tape, insertions: Insertions) -> None:
    for value, offset in zip(values, offsets, strict=True):
        build = insertions.after(value)
        tape.offsets[value] = offset
        build.store(value, build.offset(record, offset))


def keep_allocations(context: Context, plan: Plan) -> None:
    """Take the memory of kept objects from the tape, and drop their frees."""
    function, kept = plan.skeleton.function, set(plan.kept)
    replaced: dict[Value, Value] = {}
    for it in list(function.instructions()) if kept else ():
        if it in context.shadows.frees and kept.intersection(
            context.overwrites.writes[it].objects if it in context.overwrites.writes else ()
        ):
            replace_call(function, it, None)
        elif context.memory.allocations.get(it) in kept:
            effect = context.book.effect(it)
            with inserting_before(function, it) as build:
                size = allocated_size(build, it, context.book)
                replaced[it] = builtins.allocate(
                    build, size, tape_alignment(size, required_alignment(it, context.book) or 16)
                )
                if effect and effect.zeroed:
                    build.memset(replaced[it], size)
            replace_call(function, it, None)
    function.replace(replaced)
