"""Adds the calls that find a value or link read back from memory without a shadow. See `rules/bodies/watch.h`."""

from functools import cache
from typing import cast

from enzyme_py.analysis.activity.floats import Transfer, reads_and_writes
from enzyme_py.analysis.activity.names import Watch
from enzyme_py.analysis.annotate import access_of
from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.analysis.loops.ends import Ends
from enzyme_py.ir.builder import FALSE, TRUE, Builder, Insertions
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.ops import Call, Instruction, Load, MemoryAccess
from enzyme_py.ir.types import DOUBLE, I64, PTR, VOID
from enzyme_py.ir.values import Role, Value, i64, zero
from enzyme_py.linearize.arithmetic import extract
from enzyme_py.linearize.mirror import Mirror
from enzyme_py.linearize.task import Task
from enzyme_py.rules import builtins

_READ_BACK = (
    "this reads an active value that was stored, under another name, in memory that has no shadow; "
    "pass that memory as `enzyme_dup` with a zeroed buffer"
)
_SHARED = (
    "this reads back an active value that was stored in a block which primal and shadow share; "
    "give that block a shadow of its own, with zeros for its floats"
)

_LINK = (
    "this reads back a pointer to active memory that was stored in memory without a shadow; "
    "pass that memory as `enzyme_dup`, with a shadow that shares no block with it"
)


def _is_just_loaded(write: Transfer) -> bool:
    """Whether the place that it comes from still holds it."""
    load, code = write.value, write.instruction.block.instructions
    if not (isinstance(load, Load) and load.block is write.instruction.block):
        return False
    return not any(it.writes for it in code[code.index(load) : code.index(write.instruction)])


class Watches:
    """Of one function."""

    def __init__(self, task: Task, insertions: Insertions, mirror: Mirror) -> None:
        self._task, self._facts, self._insertions, self._mirror = task, task.facts, insertions, mirror
        self._flow = task.facts.activity.flows[insertions.function.name]
        self._hoisting = cache(self._plan_hoisting)
        self.handle: Value = zero(PTR)

    def open(self) -> None:
        """In the root."""
        has_team = i64(bool(self._facts.teams.inside))
        self.handle = builtins.call(self._insertions.at_entry(), PTR, builtins.OPEN_WATCH, has_team)
        for block in self._flow.returns:
            builtins.call(self._insertions.before(block.terminator), VOID, builtins.END_WATCH, self.handle)

    def add(self, transfer: Transfer, kind: Watch, is_link: bool = False) -> None:
        it, facts, base = transfer.instruction, self._facts, self._mirror.steady_base(transfer.pointer)
        active = FALSE if kind is Watch.LOAD else self._mirror.is_active(base)
        if active is TRUE:
            return
        at, stretch = self._before_loop(it, base) or (it, [transfer.pointer, transfer.pointer, i64(0)])
        build = self._insertions.before(at)
        size = build.resize(it.operands[2], I64) if it in facts.memory.transits else i64(transfer.size or DOUBLE.size)
        arguments = [build.select(active, i64(0), i64(1)), self.handle, *stretch, size]
        if kind is Watch.STORE:
            call = builtins.call(build, VOID, builtins.WATCH_STORE, *arguments)
        else:
            text = _LINK if is_link else _READ_BACK if kind is Watch.LOAD else _SHARED
            arguments.append(self._task.message(builtins.located(it.location, text)))
            call = builtins.call(build, VOID, builtins.WATCH_LOAD_LINK if is_link else builtins.WATCH_LOAD, *arguments)
        self._describe(call, transfer)

    def mark_links(self, write: Transfer) -> None:
        """A word that is its own shadow points to constants, and gets no mark. In doubt a word is a link."""
        it, facts, mirror = write.instruction, self._facts, self._mirror
        active = FALSE if facts.names.is_beyond_loans(write) else mirror.is_active(write.pointer)
        if active is TRUE:
            return
        is_told, is_untyped = facts.names.links.have_shadows(write), facts.names.links.is_untyped(write)
        is_copy = it in facts.memory.transits
        if is_copy or (is_untyped and _is_just_loaded(write)):
            (read,), _ = reads_and_writes(it if is_copy else cast(Load, write.value), facts.memory)
            is_told &= facts.shadows.needs_shadow(read.pointer)
            is_told &= not is_untyped or all(o.duplicated for o in facts.memory.targets(read.pointer))
            source = [read.pointer, mirror.of(read.pointer)[0]] if is_told else [zero(PTR)] * 2
            build = self._insertions.before(it)
            size = build.resize(it.operands[2], I64) if is_copy else i64(write.value.type.size)
            self._mark(build, write, active, [write.pointer, *source, size])
            return
        shadow = mirror.of(write.value)[0] if is_told and not is_untyped else None
        build, words = self._insertions.before(it), range(0, write.value.type.size - PTR.size + 1, PTR.size)
        for offset in words if is_untyped else facts.memory.layout(write.value).pointers:
            is_safe = active
            if shadow:
                word, twin = (extract(build, value, offset, I64) for value in (write.value, shadow))
                for is_constant in (build.compare("eq", twin, word), build.compare("eq", twin, 0)):
                    is_safe = build.binary("or", is_safe, is_constant)
            self._mark(
                build, write, is_safe, [build.offset(write.pointer, offset), zero(PTR), zero(PTR), i64(PTR.size)]
            )

    def _mark(self, build: Builder, write: Transfer, is_safe: Value, words: list[Value]) -> None:
        is_lost = build.select(is_safe, i64(0), i64(1))
        self._describe(builtins.call(build, VOID, builtins.WATCH_STORE_LINKS, is_lost, self.handle, *words), write)

    def _describe(self, call: Call, transfer: Transfer) -> None:
        call.watches = access_of(transfer, self._facts.memory, self._facts.storage)
        # An outer derivative's replay would not open the watch again.
        call.role = None if self._task.nested else Role.REPEATABLE

    def _before_loop(self, it: Instruction, base: Value) -> tuple[Instruction, list[Value]] | None:
        """The end of its loop's preheader, with its lowest and highest address and the step between."""
        loop = self._flow.loop_of[it.block]
        plan = self._hoisting(loop) if loop.parent and not loop.defines(base) else None
        if not plan or not isinstance(it, MemoryAccess):
            return None
        form = plan[0].of(it.address)
        if form is None or form.stride is None or not (ends := plan[1].of(it, it.address)):
            return None
        return loop.preheader.terminator, [*(ends if form.stride >= 0 else ends[::-1]), i64(abs(form.stride))]

    def _plan_hoisting(self, loop: Loop) -> tuple[Addresses, Ends] | None:
        """None where the order of a load and a store would be lost, or the loop may be left by a dead end."""
        watched = (*self._facts.names.watched.items(), *self._facts.names.watched_links.items())
        stores = {kind is Watch.STORE for t, kind in watched if loop.defines(t.instruction)}
        has_callees = any(it.callee in self._facts.memory.functions for it in loop.instructions())
        if len(stores) > 1 or has_callees or self._flow.has_dead_ends(loop):
            return None
        return Addresses(loop), Ends(self._flow, loop, self._insertions.before(loop.preheader.terminator))
