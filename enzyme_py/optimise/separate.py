"""Tests at run time that the caller's arrays do not overlap, where only that doubt would force a tape.

The gradient then exists twice: tuned for separate arrays, and in a general form that is always right.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.ops import Call, Instruction, Phi, inputs_of
from enzyme_py.ir.storage import Access, Apart
from enzyme_py.ir.types import VOID
from enzyme_py.linear.ops import Linear
from enzyme_py.linear.program import Program, Routine, Settings
from enzyme_py.optimise.survey import primal_accesses, survey

_MOST_PAIRS = 120


def separate(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    function, flow = routine.function, Flow(routine.function)
    if not routine.is_tunable or not (doubts := _doubtful_pairs(flow) | _pairs(*_watched(function))):
        return [routine]
    reads, writes = primal_accesses(flow)
    apart = _pairs(reads | writes, writes)
    if len(apart) > _MOST_PAIRS:
        return [routine]
    while True:
        found = survey(function, flow, apart, program, settings.calls)
        if (testable := frozenset(pair for pair in apart if pair <= found.extents.keys())) == apart:
            break
        apart = testable
    if not doubts & apart:
        return [routine]
    general, build = function.clone(function.name + ".general"), found.build
    function.name += ".apart"
    if not any(any(_watched(each.function)) for each in program.routines if each is not routine):
        _stop_watching(function, apart)
    tests = ((found.extents[a], found.extents[b]) for a, b in combinations(found.extents, 2) if {a, b} in apart)
    are_apart = [
        build.binary("or", build.compare("sle", a.high, b.low), build.compare("sle", b.high, a.low)) for a, b in tests
    ]
    with build.when(build.binary("xor", build.all(are_apart), 1)):
        found.leave_by(general)
    found.leave_by(function)
    return (
        found.finish(),
        replace(routine, apart=apart),
        replace(routine, function=general, is_rare=True, is_variant=True),
    )


def _watched(function: Function) -> tuple[list[Access], list[Access]]:
    """The reads and the writes that are tested for second names."""
    calls = [(call.type is not VOID, call.watches) for call in function.every(Call) if call.watches]
    return [access for reads, access in calls if reads], [access for reads, access in calls if not reads]


def _stop_watching(function: Function, apart: Apart) -> None:
    if _pairs(*_watched(function)) <= apart:
        watches = [call for call in function.every(Call) if call.watches]
        erase([*(stop for watch in watches for stop in watch.users), *watches])


def _pairs(accesses: Iterable[Access], writes: Collection[Access]) -> Apart:
    found = (pair for access in accesses for write in writes for pair in access.conflicts(write, frozenset()))
    return frozenset(frozenset(pair) for pair in found if pair[0] is not pair[1])


def _doubtful_pairs(flow: Flow) -> Apart:
    """Those whose possible overlap keeps a loop's reverse from reading memory again."""
    residuals = (v for it in flow.top.instructions() if isinstance(it, Linear) for v in it.residuals)
    needed = reachable(residuals, lambda v: () if isinstance(v, Phi) else inputs_of(v))
    reads = {v.reads for v in needed if isinstance(v, Instruction) and v.reads and flow.loop_of[v.block].parent}
    return _pairs(reads, primal_accesses(flow)[1])
