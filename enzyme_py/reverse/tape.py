"""Carries out the forward sweep's half of a tape plan.

A value is stored at the depth of the loop that computes it. A loop whose trip count is known beforehand has one array
for each value; any other takes a record for each iteration, linked to the one before. Either way the tape's address
becomes one more value that the enclosing loop stores.
"""

from dataclasses import dataclass, field

from enzyme_py.ir.builder import Builder, Insertions, inserting_before
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.edit import replace_call
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Instruction, Load, Store, new_slot
from enzyme_py.ir.storage import Apart, Storage
from enzyme_py.ir.types import I8, I64, PTR, ArrayType, StructType, round_up
from enzyme_py.ir.values import Int, Value, i64, zero
from enzyme_py.linear.program import Plan, Routine
from enzyme_py.reverse.plan import written_range
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls, allocated_size, required_alignment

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


def record_tape(routine: Routine, plan: Plan, is_nested: bool) -> Tape:
    function, flow = plan.skeleton.function, plan.skeleton.flow
    tape, stored = Tape(), {loop: dict[Value, None]() for loop in (flow.top, *flow.loops)}

    def store(value: Value) -> None:
        stored[flow.loop_of[value.block] if isinstance(value, Instruction) else flow.top][value] = None

    for write in plan.undone:
        tape.old_values[write] = _old_value(routine, write)
    for value in (*plan.stored, *tape.old_values.values()):
        store(value)
    insertions = Insertions(function)
    for loop in reversed(flow.loops):
        if values := list(stored[loop]):
            if plan.skeleton.countings[loop].known:
                # An outer derivative tells arrays apart by their allocations; otherwise one allocation is cheaper.
                for group in [[value] for value in values] if is_nested else [values]:
                    store(_arrays(plan, loop, group, tape, insertions, may_use_stack=not routine.form.is_split))
            else:
                store(_records(plan, loop, values, tape, insertions))
    values = list(stored[flow.top])
    if routine.form.is_split:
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
                slot = insertions.at_entry().emit(new_slot(value.type))
                insertions.at_start(flow.dominators.parent[join]).store(zero(value.type), slot)
                insertions.after(value).store(value, slot)
                tape.merged[value] = insertions.at_start(join).load(value.type, slot)
    insertions.splice()
    return tape


def _old_value(routine: Routine, write: Instruction) -> Value:
    if isinstance(write, Store) and (earlier := _loaded_before(write, routine.apart)):
        return earlier
    with inserting_before(routine.function, write) as build:
        if isinstance(write, Store):
            return build.load(write.value.type, write.address, 1)
        if write.callee == builtins.MEND:
            return builtins.call(build, PTR, builtins.ON_ARENA + "before_mending", *write.operands[:2])
        address, size = written_range(write)
        copy = builtins.allocate(build, build.resize(size, I64))
        build.memmove(copy, address, size)
        return copy


def _loaded_before(store: Store, apart: Apart) -> Instruction | None:
    """The load of an update in place, which has the old value already."""
    end = store.block.instructions.index(store)
    for it in reversed(store.block.instructions[max(0, end - 32) : end]):
        if isinstance(it, Load) and it.reads and it.address is store.address and it.type == store.value.type:
            return it
        if it.writes and store.writes and store.writes.meets(it.writes, apart):
            break
    return None


def _arrays(
    plan: Plan, loop: Loop, values: list[Value], tape: Tape, insertions: Insertions, may_use_stack: bool
) -> Value:
    counting, ordered = plan.skeleton.countings[loop], sorted(values, key=lambda value: -value.type.align)
    row = round_up(sum(value.type.stride for value in ordered), ordered[0].type.align)
    with inserting_before(plan.skeleton.function, loop.preheader.terminator) as build:
        size = build.binary("mul", counting.count, row)
        if isinstance(size, Int) and size.value <= _MOST_STACK_BYTES and loop.depth == 1 and may_use_stack:
            block: Value = build.alloca(ArrayType(size.value, I8), align=64)
        else:
            align = builtins.tape_alignment(size) if loop.depth == 1 else 16
            block = builtins.allocate(build, size, max(ordered[0].type.align, align))
    # Separate arrays suit a vector loop, but each is one more stream for the caches to follow.
    is_interleaved, before = len(ordered) > (1 if loop.children else _MOST_ARRAYS), 0
    for value in ordered:
        tape.arrays[value], after = Array(block, before, row * is_interleaved), insertions.after(value)
        after.store(
            value, tape.arrays[value].element(after, value, block, counting.count, counting.counter)
        ).tape_array = value
        before += value.type.stride
    return block


def _records(plan: Plan, loop: Loop, values: list[Value], tape: Tape, insertions: Insertions) -> Value:
    function, type = plan.skeleton.function, StructType([PTR, *(value.type for value in values)])
    previous = Builder(function, loop.header).phi(PTR, (zero(PTR), loop.preheader))
    build = insertions.after(previous)
    record = builtins.allocate(build, i64(type.size), max(16, type.align))
    build.store(previous, record)
    previous.add_incoming(record, loop.latch)
    _fill_record(record, type.offsets[1:], values, tape, insertions)
    tape.last_records[loop] = Builder(function, loop.exit).phi(PTR, (record, loop.latch))
    return tape.last_records[loop]


def _fill_record(record: Value, offsets: list[int], values: list[Value], tape: Tape, insertions: Insertions) -> None:
    for value, offset in zip(values, offsets, strict=True):
        build = insertions.after(value)
        tape.offsets[value] = offset
        build.store(value, build.offset(record, offset))


def keep_allocations(function: Function, kept: set[Storage], calls: Calls) -> None:
    """Take the memory of kept objects from the tape, and drop their frees."""
    for call in function.every(Call) if kept else ():
        if call.frees and call.writes and kept.intersection(call.writes.objects):
            replace_call(function, call, None)
        elif call.allocates in kept:
            with inserting_before(function, call) as build:
                size, entry = allocated_size(build, call, calls), calls.of(call).entry
                memory = builtins.allocate(
                    build, size, builtins.tape_alignment(size, required_alignment(call, calls) or 16)
                )
                if entry and entry.zeroed:
                    build.memset(memory, size)
            replace_call(function, call, memory)
