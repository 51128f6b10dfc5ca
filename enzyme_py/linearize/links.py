"""Tests for memory that turns out to be constant when the program runs, as where primal and shadow share a block.

A pointer that is put there and read back would be taken for its own shadow, and a float for a constant.
"""

from collections.abc import Iterator
from functools import cached_property

from enzyme_py.analysis.activity.floats import Transfer
from enzyme_py.analysis.activity.losses import stores_varied
from enzyme_py.analysis.annotate import access_of
from enzyme_py.ir.builder import TRUE, Builder, Insertions
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.ops import Instruction, Load, new_slot
from enzyme_py.ir.storage import Origin
from enzyme_py.ir.types import I64
from enzyme_py.ir.values import Value, i64, zero
from enzyme_py.linearize.arithmetic import extract
from enzyme_py.linearize.mirror import Mirror
from enzyme_py.linearize.task import Task
from enzyme_py.rules import builtins

_LOST = (
    "a pointer to active memory is stored in memory that has no shadow, and may be read back; "
    "give that memory a shadow of its own, with zeros for its floats"
)
_TWO_FIELDS = (
    "an active value is stored in memory that has no shadow, and may be read back through another pointer; "
    "give that memory a shadow of its own, with zeros for its floats"
)


class LinkTests:
    def __init__(self, task: Task, insertions: Insertions, mirror: Mirror) -> None:
        self._facts, self._shadows, self._insertions, self._mirror = task.facts, task.facts.shadows, insertions, mirror
        self._starts: tuple[dict[Instruction, Transfer], dict[Instruction, Transfer]] = ({}, {})
        """The loaded pointers through which floats are read, and those through which results are written."""

    @cached_property
    def _flow(self) -> Flow:
        return Flow(self._insertions.function)

    def compare_starts(self, transfer: Transfer, writes: bool) -> None:
        """Results may go to a shared block, unless another field leads to it too. An inner loop pays for no test."""
        facts, activity = self._facts, self._facts.activity
        fields = [o for o in facts.names.others(transfer) if o.duplicated and o.origin is Origin.LOADED]
        if not fields or not (stores_varied(transfer, activity) if writes else facts.names.is_useful(transfer)):
            return
        start = self._mirror.steady_base(transfer.pointer)
        if (
            not isinstance(start, Load)
            or start in self._starts[writes]
            or not (loop := self._flow.loop_of.get(start.block))
        ):
            return
        if (loop.parent and not loop.children) or (writes and any(map(activity.feeds_another, fields))):
            return
        self._starts[writes][start] = transfer
        for other, access in self._starts[not writes].items():
            read, write = (access, transfer) if writes else (transfer, access)
            if (
                other is not start
                and facts.names.may_meet(read, write, False)
                and facts.names.count_before(read, [write])
            ):
                self._stop_if_same(start, other, write)

    def _stop_if_same(self, one: Instruction, other: Instruction, write: Transfer) -> None:
        dominates = self._flow.dominators.dominates
        if one.block is other.block:
            later = max(one, other, key=one.block.instructions.index)
        elif dominates(one.block, other.block) or dominates(other.block, one.block):
            later = other if dominates(one.block, other.block) else one
        else:
            return
        has_shadow = [self._mirror.is_active(start) for start in (one, other)]
        build = self._insertions.after(later)
        build.location = write.instruction.location
        is_same = [build.compare("eq", one, other), build.compare("ne", one, zero(one.type))]
        builtins.stop(build, build.all([*is_same, *(build.binary("xor", it, 1) for it in has_shadow)]), _TWO_FIELDS)

    def add(self, write: Transfer, copied: Transfer | None) -> None:
        """`copied` is what a `memcpy` reads."""
        shadows = self._shadows
        if not shadows.may_lose_a_link(write) or not shadows.needs_shadow(copied.pointer if copied else write.value):
            return
        active, layout = self._mirror.is_active(write.pointer), shadows.layout(write)
        if active is TRUE or not (offsets := [at for at in layout.pointers if at not in layout.shared_words]):
            return
        build = self._insertions.before(write.instruction)
        for offset in offsets:
            if copied:
                pointer, shadow = self._copied_words(build, copied, offset)
            else:
                both = (write.value, self._mirror.of(write.value)[0])
                pointer, shadow = (extract(build, value, offset, I64) for value in both)
            has_shadow = [build.compare("ne", shadow, pointer), build.compare("ne", shadow, 0)]
            builtins.stop(build, build.all([build.binary("xor", active, 1), *has_shadow]), _LOST)

    def _copied_words(self, build: Builder, read: Transfer, offset: int) -> Iterator[Value]:
        """Of the first element. A copy that is too short, or whose source is constant, gives zeros."""
        blank = self._insertions.at_entry().emit(new_slot(I64))
        build.store(i64(0), blank)
        is_long = build.compare("uge", build.resize(read.instruction.operands[2], I64), offset + 8)
        is_there = build.all([self._mirror.is_active(read.pointer), is_long])
        access = access_of(read, self._facts.memory, self._facts.storage)
        for base, reads in ((read.pointer, access), (self._mirror.of(read.pointer)[0], access.in_shadow)):
            load = build.load(I64, build.select(is_there, build.offset(base, offset), blank), 1)
            load.reads = reads
            yield load
