"""Adds the calls that find an active value read back from memory without a shadow. See `rules/bodies/watch.h`."""

from functools import cache

from enzyme_py.analysis.activity.floats import Transfer
from enzyme_py.analysis.activity.names import Watch
from enzyme_py.analysis.annotate import access_of
from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.analysis.loops.ends import Ends
from enzyme_py.ir.builder import FALSE, TRUE, Insertions
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.ops import Instruction, MemoryAccess
from enzyme_py.ir.types import DOUBLE, I64, PTR, VOID
from enzyme_py.ir.values import Role, Value, i64, zero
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

    def add(self, transfer: Transfer, kind: Watch) -> None:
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
            message = self._task.message(builtins.located(it.location, _READ_BACK if kind is Watch.LOAD else _SHARED))
            call = builtins.call(build, VOID, builtins.WATCH_LOAD, *arguments, message)
        call.watches = access_of(transfer, facts.memory, facts.storage)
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
        stores = {kind is Watch.STORE for t, kind in self._facts.names.watched.items() if loop.defines(t.instruction)}
        has_callees = any(it.callee in self._facts.memory.functions for it in loop.instructions())
        if len(stores) > 1 or has_callees or self._flow.has_dead_ends(loop):
            return None
        return Addresses(loop), Ends(self._flow, loop, self._insertions.before(loop.preheader.terminator))
