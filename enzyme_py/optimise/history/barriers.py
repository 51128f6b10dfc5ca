"""Puts before a write the call that keeps what it overwrites. Where it can, that goes before the write's loop."""

from collections.abc import Collection

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.analysis.loops.ends import Ends
from enzyme_py.ir.builder import Builder, Insertions
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Alloca, Call, Instruction, MemoryAccess, Select, Store
from enzyme_py.ir.types import I64, VOID
from enzyme_py.ir.values import Role, Symbol, Value, i64
from enzyme_py.linear.program import Helpers, Program
from enzyme_py.optimise.history.changes import Changes
from enzyme_py.optimise.history.operations import note_writes
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls, Does


class Barriers:
    """`stem` says whose they are. `cut` are the loops that will be cut into epochs, each with its own writes."""

    def __init__(self, stem: str, flow: Flow, insertions: Insertions, cut: Collection[Loop], calls: Calls) -> None:
        self._stem, self._flow, self._insertions, self._calls = stem, flow, insertions, calls
        broken = {outer for loop in cut for outer in loop.lineage()}
        whole = (loop for loop in flow.loops if loop not in broken and self._runs_to_its_end(loop))
        self._ends = {loop: Ends(flow, loop, insertions.before(loop.preheader.terminator)) for loop in whole}
        self._addresses = {loop: Addresses(loop) for loop in self._ends}

    def add(self, write: Instruction) -> None:
        """For a load, a store, a copy or a fill."""
        if not isinstance(write, MemoryAccess):
            _touch(self._insertions.before(write), self._stem, write.operands[0], write.operands[2])
        elif hoisted := self.hoist(write):
            builtins.call(hoisted[0], VOID, self._stem + "touch_each", *hoisted[1])
        else:
            build = self._insertions.before(write)
            _touch(build, self._stem, write.address, _size_unless_spare(build, write))

    def add_copy_of_links(self, call: Instruction) -> None:
        """See `linear/copies.py`."""
        build, (to, source, _, size, is_active) = self._insertions.before(call), call.operands[:-1]
        _touch(build, self._stem, to, size)
        _touch(build, self._stem, source, build.select(is_active, size, i64(0)))

    def _runs_to_its_end(self, loop: Loop) -> bool:
        """Otherwise a failed check might be all that keeps it from memory that does not exist."""
        has_calls = any(isinstance(it, Call) and not self._returns(it) for it in loop.instructions())
        return not (has_calls or self._flow.has_dead_ends(loop))

    def _returns(self, call: Call) -> bool:
        """In a plain call, which has none of our tests."""
        barriers = (builtins.HISTORY + "touch", builtins.LINKS)
        is_ours = call.callee.startswith((builtins.MOVES, *barriers, builtins.STOP, *builtins.WATCHES))
        return is_ours or self._calls.of(call).is_on_registers

    def hoist(self, it: MemoryAccess) -> tuple[Builder, list[Value]] | None:
        """A place before its loop, and there its lowest and highest address, its stride and its size."""
        loop = self._flow.loop_of[it.block]
        form = self._addresses[loop].of(it.address) if loop in self._ends else None
        if form is None or form.stride is None or not (ends := self._ends[loop].of(it, it.address)):
            return None
        low, high = ends if form.stride >= 0 else ends[::-1]
        sizes = (abs(form.stride), it.moved.type.size)
        return self._insertions.before(loop.preheader.terminator), [low, high, *map(i64, sizes)]


def _size_unless_spare(build: Builder, it: MemoryAccess) -> Value:
    """The spare variable may be on another thread's stack."""
    address, size = it.address, i64(it.moved.type.size)
    if isinstance(address, Select) and address.role is Role.OR_SPARE:
        return build.select(address.operands[0], size, i64(0))
    return size


def _touch(build: Builder, stem: str, address: Value, size: Value) -> None:
    builtins.call(build, VOID, stem + "touch", address, build.resize(size, I64))


def add_barriers(
    function: Function,
    flow: Flow,
    changes: Changes,
    cut: Collection[Loop],
    program: Program,
    helpers: Helpers,
) -> None:
    """Those of the history."""
    insertions, calls = Insertions(function), helpers.settings.calls
    barriers, links = (Barriers(stem, flow, insertions, cut, calls) for stem in (builtins.HISTORY, builtins.LINKS))
    for it in (it for it in flow.top.instructions() if it in changes.swapped):
        (links.add_copy_of_links if isinstance(it, Call) else links.add)(it)
    for it in (it for it in flow.top.instructions() if it in changes.noted):
        if isinstance(it, Store) or calls.of(it).does in (Does.COPY, Does.FILL):
            barriers.add(it)
        elif isinstance(it, Call) and (operation := calls.of(it).operation):
            note_writes(insertions.before(it), it, operation, calls)
        elif it.callee == builtins.MEND:
            builtins.call(insertions.before(it), VOID, builtins.HISTORY + "touch_mended", *it.operands[:2])
        elif it.callee != builtins.CLOSE_JOURNAL:  # which has barriers of its own
            assert isinstance(it, Call)
            it.function = Symbol(_noting_copy(it.callee, program, helpers))
    insertions.splice()


def _noting_copy(name: str, program: Program, helpers: Helpers) -> str:
    """Of a helper that copies the pointers in shadows."""
    if (key := ("noting", name)) not in helpers.functions:
        original = next(routine.function for routine in program.routines if routine.function.name == name)
        twin = helpers.functions[key] = original.clone(helpers.settings.fresh_name(name))
        insertions = Insertions(twin)
        for store in (it for it in twin.every(Store) if not isinstance(base_pointer(it.address), Alloca)):
            _touch(insertions.before(store), builtins.HISTORY, store.address, i64(store.value.type.size))
        insertions.splice()
    return helpers.functions[key].name
