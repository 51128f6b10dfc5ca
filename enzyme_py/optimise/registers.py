"""Keeps in a register what an innermost loop of the forward sweep updates at one place in memory.

In `force[i] += f; force[j] -= f`, each addition to `force[i]` would wait for the one before to come back from memory. A
test before the loop shows that nothing else in it touches that place. The additions keep their order.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from enzyme_py.analysis.loops.footprints import Footprints
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.edit import rename_predecessor, split_edge
from enzyme_py.ir.function import Function, substitute
from enzyme_py.ir.metadata import MetadataTable
from enzyme_py.ir.ops import Instruction, Load, Store
from enzyme_py.ir.storage import Apart
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Accumulate, ShadowAccess
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.optimise import places
from enzyme_py.optimise.places import Pair
from enzyme_py.optimise.versions import can_copy, keep_slow_copy
from enzyme_py.rules.calls import Calls


@dataclass(frozen=True)
class _Cells:
    loop: Loop
    accesses: list[Sequence[Instruction]]
    """Of each place that is to be kept."""
    footprints: Footprints
    pairs: list[Pair]


def keep_in_registers(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    if routine.form is Form.PLAIN or routine.is_rare or routine.in_lanes:
        return [routine]
    flow, table = Flow(routine.function), MetadataTable()
    loops = (loop for loop in flow.loops if not (loop.children or loop.header.reversal or loop.header.remainder))
    for cells in [cells for loop in loops if (cells := _find(loop, flow, routine.apart, settings.calls))]:
        _keep(routine.function, cells, table)
    return [routine]


def _find(loop: Loop, flow: Flow, apart: Apart, calls: Calls) -> _Cells | None:
    body = [it for it in loop.instructions() if not (isinstance(it, Store) and it.tape_array)]
    if all(loop.defines(it.address) for it in body if isinstance(it, Store)) or not flow.is_canonical(loop):
        return None
    if flow.has_dead_ends(loop) or not all(places.has_known_effect(it, calls) for it in body) or not can_copy(loop):
        return None
    found = places.places_of(body)
    fixed = [place for place, its in found.items() if not loop.defines(place.address) and _can_keep(its, loop, flow)]
    rivals = {a: [b for b in found if b is not a and places.may_clash(found[a], found[b], apart)] for a in fixed}
    written = [place for place in fixed if places.is_written(found[place])]
    pairs = [(a, b) for a in written for b in rivals[a]]
    footprints = Footprints(loop, flow, places.steady_values(loop, apart))
    if not written or not places.can_test(pairs, footprints):
        return None
    # LLVM may not know that the loop leaves the others alone.
    return _Cells(loop, [found[place] for place in fixed if place in written or not rivals[place]], footprints, pairs)


def _can_keep(accesses: Sequence[Instruction], loop: Loop, flow: Flow) -> bool:
    """Each iteration must use it, or a load before the loop or a store after it might be one that is made up."""
    if any(isinstance(it, Accumulate) for it in accesses):
        return False  # its rivals would not include other additions
    flags = (it.at.active for it in accesses if isinstance(it, ShadowAccess))
    in_each_iteration = all(flow.dominators.dominates(it.block, loop.latch) for it in accesses)
    return in_each_iteration and places.are_alike(accesses) and not any(map(loop.defines, flags))


def _keep(function: Function, cells: _Cells, table: MetadataTable) -> None:
    loop, build = cells.loop, Builder(function, cells.loop.preheader)
    if cells.pairs:
        end = build.block.take_terminator()
        are_apart = places.test(build, cells.footprints, cells.pairs, lambda a, b: a.misses(build, b))
        build.emit(end)
        rename_predecessor(loop.header, loop.preheader, build.block)
        loop.entries = [build.block]
        keep_slow_copy(function, loop, are_apart, table)
    with (
        inserting_before(function, loop.preheader.terminator) as before,
        inserting_before(function, split_edge(function, loop.latch, loop.exit).terminator) as after,
    ):
        for accesses in cells.accesses:
            if places.is_written(accesses):
                _move_to_a_slot(accesses, before, after)
            else:
                substitute(dict.fromkeys(accesses, before.emit(accesses[0].copy())))


def _move_to_a_slot(accesses: Sequence[Instruction], before: Builder, after: Builder) -> None:
    first = accesses[0]
    if isinstance(first, ShadowAccess):
        type, home = first.moved, first.at
        slot = before.alloca(type, "cell")
        inside = replace(home, shadows=[slot], offset=0, objects=())
        linear.store(before, linear.load(before, type, home), inside)
        linear.store(after, linear.load(after, type, inside), home)
    else:
        assert isinstance(first, (Load, Store))
        slot = before.alloca(type := first.moved.type, "cell")
        before.store(before.load(type, first.address, first.align), slot)
        after.store(after.load(type, slot), first.address, first.align)
    for it in accesses:
        if isinstance(it, ShadowAccess):
            it.offset, it.objects = 0, ()
        it.set_operand(-1, slot)
        it.reads = it.writes = None
