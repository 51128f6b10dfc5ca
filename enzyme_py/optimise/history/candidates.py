"""Which loops may fill a long tape that checkpoints would shorten? Only speed and memory depend on the answer."""

from collections.abc import Iterator, Sequence

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.analysis.loops.induction import inductions, trip_count
from enzyme_py.ir.cfg import Loop, reachable
from enzyme_py.ir.ops import Alloca, Call, Instruction, Load, Store, inputs_of
from enzyme_py.ir.types import is_float
from enzyme_py.ir.values import Constant, Int, Role, Value
from enzyme_py.linear.ops import Linear, Opaque, Scale
from enzyme_py.linear.program import Form, Routine, Settings
from enzyme_py.optimise.history.operations import is_repeatable
from enzyme_py.optimise.history.scope import CallGraph, Site
from enzyme_py.options import TapeStrategy
from enzyme_py.reverse.explain import place_of
from enzyme_py.reverse.plan import written_range
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Does

_FEW_TRIPS, _LARGEST_TEMPORARY = 16, 64
_TAPES_OF_A_MATRIX = ("Cholesky/LLT.h", "LU/PartialPivLU.h", "Core/products/")
"""Files of Eigen's. A tape of their loops is about as large as the matrix, and so as one checkpoint."""
_SHIFTS = ("shl", "lshr", "ashr", "sdiv", "udiv")


class Candidates:
    def __init__(self, graph: CallGraph, settings: Settings) -> None:
        self._graph, self._settings = graph, settings
        self._is_forced = settings.options.tape is TapeStrategy.CHECKPOINT

    def sites(self) -> Iterator[Site]:
        """A loop comes before those inside it."""
        graph = self._graph
        for name, routine in graph.routines.items():
            loops = (loop for call in graph.calls_above(name) for loop in graph.loops_around(call))
            is_seldom_called = routine.form is Form.CALLEE and not routine.in_team and all(map(self._is_short, loops))
            if (routine.is_tunable or is_seldom_called) and graph.flows[name].returns:
                yield from self._within(routine, graph.flows[name].top)

    def _within(self, routine: Routine, outer: Loop) -> Iterator[Site]:
        for loop in outer.children:
            if self._is_short(loop):
                yield from self._within(routine, loop)
            elif self._suits(loop) and (outer.parent is None or self._is_short(outer) or self._suits_within(loop)):
                yield Site(routine, self._graph.flows[routine.function.name], loop)
                yield from self._within(routine, loop)

    def _suits_within(self, loop: Loop) -> bool:
        """Each run of an inner loop costs an epoch, which is more than Newton's method on a few unknowns does."""
        has_nests = any(not all(map(is_short, child.children)) for child in loop.children)
        is_heavy = has_nests or self._settings.mode.memory_budget
        return bool(loop.parent and _is_most_of(loop, loop.parent)) or bool(is_heavy and is_a_solve(loop))

    def _is_short(self, loop: Loop) -> bool:
        return is_short(loop) and not self._is_forced

    def _suits(self, loop: Loop) -> bool:
        code = list(loop.instructions())
        if loop.header.remainder or not any(isinstance(it, Linear) for it in code):
            return False
        if place_of(loop).file.rpartition("Eigen/src/")[2].startswith(_TAPES_OF_A_MATRIX):
            return False
        calls = [it for it in code if isinstance(it, Call) and self._is_heavy(it)]
        has_tape = any(isinstance(it, Opaque) or (isinstance(it, Scale) and loop.defines(it.factor)) for it in code)
        is_deep = loop.children or calls or self._settings.mode.memory_budget
        return self._is_forced or bool(has_tape and is_deep and _rewrites_its_state(loop))

    def _is_heavy(self, call: Call) -> bool:
        effect = self._settings.calls.of(call)
        is_library = effect.does in (Does.INERT, Does.PARSE) and not builtins.is_bookkeeping(call.callee)
        is_ruled = call.role is Role.PURE_RULE or is_repeatable(call)
        return is_ruled or call.callee in self._graph.routines or (is_library and not effect.is_pure)


def is_short(loop: Loop) -> bool:
    trips = trip_count(loop, inductions(loop), at_most=True)
    numbers = [v.value for v in (trips.operands if trips else ()) if isinstance(v, Int)]
    is_few = len(numbers) == 3 and abs(numbers[2] - numbers[0]) <= _FEW_TRIPS * abs(numbers[1])
    return is_few or _doubles(loop)


def _doubles(loop: Loop) -> bool:
    """Whether it ends by an integer that is doubled or halved, as the stages of a transform do."""
    tested = reachable(loop.latch.terminator.operands, lambda v: inputs_of(v) if loop.defines(v) else ())
    steps = ((phi, phi.incoming(loop.latch)) for phi in loop.header.phis if phi in tested)
    return any(isinstance(it, Instruction) and it.op in _SHIFTS and it.operands[0] is phi for phi, it in steps)


def _is_most_of(loop: Loop, outer: Loop) -> bool:
    return bool(loop.children) and 3 * len(list(loop.instructions())) > 2 * len(list(outer.instructions()))


def is_a_solve(loop: Loop) -> bool:
    """Whether it sweeps over arrays until a norm is small. One run of such a loop may have a tape of gigabytes."""
    inner = {block for child in loop.children for block in child.blocks}
    tests = (it for it in loop.instructions() if it.op == "fcmp" and it.block not in inner)
    tested = reachable(
        list[Value](tests), lambda v: inputs_of(v) if loop.defines(v) and not isinstance(v, Load) else ()
    )
    headers = (each.header for each in reachable(loop.children, lambda outer: outer.children))
    has_test = any(phi in tested and is_float(phi.type) for header in headers for phi in header.phis)
    return has_test and not trip_count(loop, inductions(loop)) and not all(map(is_short, loop.children))


def _rewrites_its_state(loop: Loop) -> bool:
    """Where each iteration fills its own part of an array, what it overwrites is about as large as its tape."""

    def moves(write: Instruction) -> bool:
        pointers = written_range(write)[:1] if _has_one_address(write) else _given(write)
        return all(advances(pointer, loop) for pointer in pointers)

    deep = deep_writes(loop)
    return not deep or not all(map(moves, deep))


def advances(pointer: Value, loop: Loop) -> bool:
    """Whether it follows one of the loop's counters, other than round a few places."""

    def inputs(value: Value) -> Sequence[Value]:
        wraps = isinstance(value, Instruction) and value.op in ("and", "urem", "srem")
        is_cyclic = wraps and isinstance(last := inputs_of(value)[1], Int) and 0 <= last.value <= _FEW_TRIPS
        return inputs_of(value) if loop.defines(value) and not is_cyclic else ()

    return not inductions(loop).keys().isdisjoint(reachable([pointer], inputs))


def deep_writes(loop: Loop) -> list[Instruction]:
    """Those of its inner loops and calls, to memory that outlives an iteration."""
    code, inner = list(loop.instructions()), {block for child in loop.children for block in child.blocks}
    born = {it.allocates for it in code}
    writes = (it for it in code if it.writes and not (it.writes.shadow or it.frees or isinstance(it, Linear)))
    return [
        it
        for it in writes
        if it.op in ("store", "call", "invoke") and (it.block in inner or isinstance(it, Call))
        if it.writes and not born.issuperset(it.writes.objects) and not _fills_a_temporary(it)
    ]


def _given(call: Instruction) -> list[Value]:
    """Its pointers. A parallel region is given variables, of which those count that point to what it writes."""
    pointers, written = [v for v in call.operands if v.points_to], call.writes.objects if call.writes else ()
    slots = [slot for slot in pointers if isinstance(slot, Alloca)]
    stored = (it.value for slot in slots for it in slot.users if isinstance(it, Store) and it.address is slot)
    captured = [value for value in stored if not value.points_to.keys().isdisjoint(written)]
    return captured if captured and all(isinstance(v, (Alloca, Constant)) or v.mirrors for v in pointers) else pointers


def _has_one_address(write: Instruction) -> bool:
    return not isinstance(write, Call) or write.callee.startswith("llvm.mem")


def _fills_a_temporary(write: Instruction) -> bool:
    base = base_pointer(written_range(write)[0]) if _has_one_address(write) else None
    return isinstance(base, Alloca) and not base.operands and base.element.stride <= _LARGEST_TEMPORARY
