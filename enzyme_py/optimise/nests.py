"""Undoes the writes of a whole nest of loops at once, so that a tape follows the data and not the arithmetic.

The layers of a network work on slices that may overlap for all that the compiler knows. To load a slice again, the
reverse sweep must undo every later write, and one accumulation deep in a nest makes that as costly as taping the loads.
A snapshot keeps each byte that a nest writes just once. Only the loads of the nest itself still meet its writes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from enzyme_py.ir.builder import Insertions
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.ops import Instruction, Load, Store
from enzyme_py.ir.storage import Origin, Storage
from enzyme_py.ir.types import PTR, VOID, is_float
from enzyme_py.linear import ops as linear
from enzyme_py.linear.program import Form, Plan, Program, Routine, Settings
from enzyme_py.optimise.history.barriers import Barriers
from enzyme_py.options import TapeStrategy
from enzyme_py.reverse.plan import needs_redoing, plan_tape
from enzyme_py.reverse.reloads import Reloads
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Does

_DEEP, _TRIPS = 3, 16


def snapshot_nests(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    if not (routine.is_tunable or routine.form in (Form.STRETCH, Form.REPLAY)):
        return [routine]
    flow = Flow(routine.function)
    is_forced = settings.options.tape is TapeStrategy.CHECKPOINT
    nests = list(_nests(flow.top, 1 if is_forced else _DEEP))
    if len(nests) < 2 or not (is_forced or any(loop.depth >= _DEEP for loop in flow.loops)):
        return [routine]
    plan = routine.plan or plan_tape(routine, program, settings)
    chooser = _Chooser(routine, flow, program, settings)
    deep = ((nest, it) for nest in nests for it in _deep_loads(nest, plan, is_forced) if chooser.could_repeat(it))
    loads = [it for nest, it in deep if is_forced or not _is_taped_anyway(it, chooser.hazards(it), nest, flow)]
    wanted = {it: [n for n in nests if not n.defines(it) and any(map(n.defines, chooser.hazards(it)))] for it in loads}
    paying = [some for some in wanted.values() if is_forced or _pays(some, wanted, flow)]
    needed = [nest for nest in nests if any(nest in some for some in paying)]
    if not (covered := {nest: found for nest in needed if (found := chooser.coverable(nest))}):
        return [replace(routine, plan=plan)]
    _surround(routine, flow, covered, settings)
    return [replace(routine, plan=None, keeps=routine.keeps | chooser.kept)]


def _pays(nests: list[Loop], wanted: dict[Load, list[Loop]], flow: Flow) -> bool:
    """Whether the loads that need no snapshots but these run more often than their writes must, at the least."""
    loads = (load for load, some in wanted.items() if all(nest in nests for nest in some))
    writes = (nest for nest in nests for it in nest.instructions() if it.writes and _may_last(it))
    return sum(_TRIPS ** flow.loop_of[it.block].depth for it in loads) > sum(_TRIPS**nest.depth for nest in writes)


def _may_last(write: Instruction) -> bool:
    assert write.writes
    return not write.writes.shadow and any(o.origin is not Origin.STACK for o in write.writes.objects)


def _height(loop: Loop) -> int:
    return 1 + max(map(_height, loop.children), default=0)


def _nests(outer: Loop, deep: int) -> Iterator[Loop]:
    """The loops that stand side by side in the function, or in a loop over its layers."""
    for loop in outer.children:
        inner = loop
        while len(inner.children) == 1:
            (inner,) = inner.children
        yield from _nests(loop, deep) if len(inner.children) > 1 and _height(inner) > deep else [loop]


def _deep_loads(nest: Loop, plan: Plan, is_forced: bool) -> Iterator[Load]:
    """Those for whose sake the plan fills a tape in a deep loop: with their values, or with what overwrites them."""

    def depth(it: Instruction) -> int:
        return plan.skeleton.flow.loop_of[it.block].depth

    deepest, least = max(map(depth, plan.undone), default=0), max(_DEEP, nest.depth + 1)
    costly = [*plan.stored, *(it for it in plan.recomputed if is_forced or depth(it) <= deepest)]
    loads = (it for it in costly if isinstance(it, Load) and it.reads and is_float(it.type) and nest.defines(it))
    return (load for load in loads if is_forced or depth(load) >= least)


def _is_taped_anyway(load: Load, hazards: Sequence[Instruction], nest: Loop, flow: Flow) -> bool:
    """Undoing its own nest's writes would cost as much, if they are as deep."""
    return any(nest.defines(it) and flow.loop_of[it.block].depth >= flow.loop_of[load.block].depth for it in hazards)


class _Chooser:
    def __init__(self, routine: Routine, flow: Flow, program: Program, settings: Settings) -> None:
        self._reloads, self._calls = Reloads(routine, flow, program, settings), settings.calls
        self.kept: frozenset[Storage] = frozenset()
        """The heap objects that must outlive their `free`, to be written again."""

    def hazards(self, load: Load) -> list[Instruction]:
        return self._reloads.conflicts(load.reads) if load.reads else []

    def could_repeat(self, load: Load) -> bool:
        return all(map(self._reloads.can_get_past, self.hazards(load)))

    def coverable(self, nest: Loop) -> list[Instruction]:
        """None of the nest's other writes may reach the same bytes, or the snapshot would miss their first values."""
        reloads, born = self._reloads, {it.allocates for it in nest.instructions()}
        writes = [it for it in nest.instructions() if it.writes and not it.writes.shadow]
        # Code that we cannot see may ask for a gradient, whose nests would use the same sheets.
        if any(o.origin is Origin.UNKNOWN for it in writes if it.callee and it.writes for o in it.writes.objects):
            return []
        covered = {it: None for it in writes if self._can_cover(it, born)}
        rivals = (other for it in covered if it.writes for other in reloads.conflicts(it.writes))
        families = [reloads.family_of(free) for it in covered for free in reloads.frees_under(it)]
        if any(nest.defines(other) and other not in covered for other in rivals) or not all(families):
            return []
        self.kept = self.kept.union(*filter(None, families))
        return list(covered)

    def _can_cover(self, write: Instruction, born: set[Storage | None]) -> bool:
        assert write.writes
        is_plain = isinstance(write, Store) or self._calls.of(write).does in (Does.COPY, Does.FILL)
        is_lasting = not any(o.origin is Origin.STACK or o in born for o in write.writes.objects)
        return is_plain and is_lasting and not write.is_rewound and self._reloads.can_undo(write)


def _surround(routine: Routine, flow: Flow, covered: dict[Loop, list[Instruction]], settings: Settings) -> None:
    insertions = Insertions(routine.function)
    places = {
        nest: builtins.call(insertions.before(nest.preheader.terminator), PTR, builtins.NEST + "open_nest")
        for nest in covered
    }
    barriers = Barriers(builtins.NEST, flow, insertions, (), settings.calls)
    for nest, writes in covered.items():
        linear.opaque(insertions.before(nest.preheader.terminator), [places[nest]], builtins.NEST + "undo_nest")
        builtins.call(after := insertions.at_start(nest.exit), VOID, builtins.NEST + "close_nest", places[nest])
        if any(needs_redoing(write, routine.form) for write in writes):
            linear.opaque(after, [places[nest]], builtins.NEST + "redo_nest")
        for write in writes:
            barriers.add(write)
            write.undone_by = places[nest]
    insertions.splice()
