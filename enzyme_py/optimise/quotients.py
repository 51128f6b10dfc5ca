"""Takes the roots and quotients of four iterations at once, in a forward loop whose sums must keep their order.

LLVM vectorises no such loop, and pair forces then wait for the divider. A group first computes on vectors those that
depend on nothing which the loop changes, and then runs its iterations one after another. Each lane rounds as before.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from enzyme_py.analysis.loops.induction import Induction, TripCount, inductions, trip_count
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.edit import rename_predecessor
from enzyme_py.ir.function import Function, Remainder
from enzyme_py.ir.ops import PURE_OPS, Alloca, Instruction, Load, Store, inputs_of
from enzyme_py.ir.types import I64, is_float
from enzyme_py.ir.values import Value, i64
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.optimise import places
from enzyme_py.optimise.lanes.forms import Forms
from enzyme_py.optimise.lanes.vectors import has_vector_form, on_vectors
from enzyme_py.rules.book import intrinsic_name

_WIDTH, _LARGEST = 4, 150
_CYCLES = {"fdiv": 5, "sqrt": 9}
"""For which each keeps the divider busy, whether on a scalar or on a vector."""
_INSTRUCTIONS_A_CYCLE = 5


@dataclass(frozen=True)
class _Found:
    loop: Loop
    trips: TripCount
    counters: dict[Value, Induction]
    early: list[Instruction]
    """The roots and quotients, with all that they are computed from, in order."""


def divide_on_vectors(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    if routine.form is Form.PLAIN or routine.is_rare or routine.in_lanes:
        return [routine]
    flow = Flow(routine.function)
    loops = (
        loop for loop in flow.loops if len(loop.blocks) == 1 and not (loop.header.reversal or loop.header.remainder)
    )
    for found in [found for loop in loops if flow.is_canonical(loop) and (found := _find(loop, routine, settings))]:
        _write(routine.function, found, settings)
    return [routine]


def _cycles(it: Instruction) -> int:
    return _CYCLES.get(intrinsic_name(it.callee) or it.op, 0)


def _find(loop: Loop, routine: Routine, settings: Settings) -> _Found | None:
    body, counters = loop.header.instructions[loop.header.after_phis : -1], inductions(loop)
    trips, stores = trip_count(loop, counters), [it for it in body if isinstance(it, Store)]
    if not trips or len(body) > _LARGEST or not any(map(_cycles, body)) or not _has_ordered_sum(loop):
        return None
    if not all(_is_ours(it) or places.has_known_effect(it, settings.calls) for it in body):
        return None
    known = set(counters)
    for it in body:
        is_fixed = isinstance(it, Load) and it.reads and not places.may_clash([it], stores, routine.apart)
        computes = has_vector_form(it, settings, ()) if is_float(it.type) else _is_safe(it)
        if (is_fixed or computes) and all(v in known or not loop.defines(v) for v in it.operands):
            known.add(it)
    costly: list[Value] = [it for it in body if it in known and _cycles(it)]
    needed = reachable(costly, lambda v: inputs_of(v) if loop.defines(v) and v not in counters else ())
    early = [it for it in body if it in needed]
    waits = sum(map(_cycles, early)) * _INSTRUCTIONS_A_CYCLE > len(body)
    return _Found(loop, trips, counters, early) if waits else None


def _is_ours(it: Instruction) -> bool:
    """An access to the tape, or to a slot that a pass has made."""
    if not isinstance(it, (Load, Store)) or it.reads or it.writes or it.flags:
        return False
    return bool(it.tape_array) or isinstance(it.address, Alloca)


def _is_safe(it: Instruction) -> bool:
    return it.op in PURE_OPS and not it.op.endswith(("div", "rem"))


def _has_ordered_sum(loop: Loop) -> bool:
    kept = (it.value for it in loop.instructions() if isinstance(it, Store) and not loop.defines(it.address))
    sums = [*kept, *(phi.incoming(loop.latch) for phi in loop.header.phis)]
    return any(isinstance(v, Instruction) and is_float(v.type) and not {"fast", "reassoc"} & {*v.flags} for v in sums)


def _write(function: Function, found: _Found, settings: Settings) -> None:
    """The loop itself runs the last iterations, at least one."""
    loop, fork, build = found.loop, found.loop.preheader, Builder(function, found.loop.preheader)
    build.location = fork.take_terminator().location
    groups = build.binary("udiv", build.binary("sub", found.trips.emit(build, *found.trips.operands), 1), _WIDTH)
    group, rest = function.add_block("quotients"), Builder(function, function.add_block("rest"))
    build.branch(build.compare("ne", groups, 0), group, rest.block)
    build.block, phis = group, loop.header.phis
    turn, states = build.phi(I64, (i64(0), fork)), [build.phi(phi.type, (phi.incoming(fork), fork)) for phi in phis]
    forms = _on_vectors(build, found, build.binary("mul", turn, _WIDTH, "nuw nsw"), settings)
    latest: list[Value] = list(states)
    for lane in range(_WIDTH):
        values: dict[Value, Value] = dict(zip(phis, latest, strict=True))
        for it in loop.header.instructions[len(phis) : -1]:
            is_done = it in found.early and _cycles(it)
            values[it] = (
                forms.lanes(it)[lane] if is_done else build.emit(it.copy(values.get(v, v) for v in it.operands))
            )
        latest = [values.get(phi.incoming(loop.latch), phi.incoming(loop.latch)) for phi in phis]
    turn.add_incoming(following := build.binary("add", turn, 1, "nuw nsw"), group)
    build.branch(build.compare("ne", following, groups), group, rest.block)
    for phi, state, last in zip(phis, states, latest, strict=True):
        state.add_incoming(last, group)
        phi.set_incoming(fork, rest.phi(phi.type, (phi.incoming(fork), fork), (last, group)))
    rename_predecessor(loop.header, fork, rest.block)
    rest.jump(loop.header)
    loop.header.remainder = Remainder(_WIDTH)


def _on_vectors(build: Builder, found: _Found, first: Value, settings: Settings) -> Forms:
    forms = Forms(build, _WIDTH, {*found.counters, *found.early})
    for value in found.loop.live_ins():
        forms.define(value, [value])
    turns = [build.binary("add", first, lane, "nuw nsw") for lane in range(_WIDTH)]
    for phi, counter in found.counters.items():
        forms.define(phi, [counter.at(build, counter.start, counter.step, turn) for turn in turns])
    for it in found.early:
        if has_vector_form(it, settings, ()):
            forms.define(it, [on_vectors(it, build, forms, settings)])
        else:
            forms.define(it, [build.emit(it.copy(lane)) for lane in zip(*map(forms.lanes, it.operands), strict=True)])
    return forms
