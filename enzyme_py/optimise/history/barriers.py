"""Puts before each noted write the call that keeps what it overwrites. Where it can, that goes before the loop."""

from collections.abc import Collection

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.analysis.loops.ends import Ends
from enzyme_py.ir.builder import Builder, Insertions
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Alloca, Call, Instruction, Store
from enzyme_py.ir.types import I64, VOID
from enzyme_py.ir.values import Symbol, Value, i64
from enzyme_py.linear.program import Helpers, Program
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls, Does


def _touch(build: Builder, address: Value, size: Value) -> None:
    builtins.call(build, VOID, builtins.HISTORY + "touch", address, build.resize(size, I64))


def add_barriers(
    function: Function,
    flow: Flow,
    noted: Collection[Instruction],
    cut: Collection[Loop],
    program: Program,
    helpers: Helpers,
) -> None:
    """`cut` are the loops that will be cut into epochs, each of which must note its own writes."""
    insertions, calls = Insertions(function), helpers.settings.calls
    whole = (loop for loop in flow.loops if loop not in cut and _runs_to_its_end(loop, flow, calls))
    hoisters = {loop: _Hoister(flow, loop, insertions) for loop in whole}
    for it in (it for it in flow.top.instructions() if it in noted):
        build = insertions.before(it)
        if isinstance(it, Store):
            if not ((hoister := hoisters.get(flow.loop_of[it.block])) and hoister.covers(it)):
                _touch(build, it.address, i64(it.value.type.size))
        elif calls.of(it).does in (Does.COPY, Does.FILL):
            _touch(build, it.operands[0], it.operands[2])
        elif it.callee == builtins.MEND:
            builtins.call(build, VOID, builtins.HISTORY + "touch_mended", *it.operands[:2])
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
            _touch(insertions.before(store), store.address, i64(store.value.type.size))
        insertions.splice()
    return helpers.functions[key].name


def _runs_to_its_end(loop: Loop, flow: Flow, calls: Calls) -> bool:
    """Otherwise a failed check might be all that keeps it from memory that does not exist."""
    has_calls = any(isinstance(it, Call) and not _returns(it, calls) for it in loop.instructions())
    has_dead_ends = any(target not in flow.loop_of for block in loop.blocks for target in block.successors)
    return not (loop.children or has_calls or has_dead_ends)


def _returns(call: Call, calls: Calls) -> bool:
    return calls.of(call).is_on_registers or builtins.is_bookkeeping(call.callee)


class _Hoister:
    def __init__(self, flow: Flow, loop: Loop, insertions: Insertions) -> None:
        self._build = insertions.before(loop.preheader.terminator)
        self._ends, self._addresses = Ends(flow, loop, self._build), Addresses(loop)

    def covers(self, store: Store) -> bool:
        form = self._addresses.of(store.address)
        if form is None or form.stride is None or not (ends := self._ends.of(store, store.address)):
            return False
        low, high = ends if form.stride >= 0 else ends[::-1]
        sizes = i64(abs(form.stride)), i64(store.value.type.size)
        builtins.call(self._build, VOID, builtins.HISTORY + "touch_each", low, high, *sizes)
        return True
