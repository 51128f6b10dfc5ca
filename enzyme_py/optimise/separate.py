"""Tests at run time that the caller's arrays do not overlap, where only that doubt would force a tape.

The gradient then exists twice: tuned for separate arrays, and in a general form that is always right.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.storage import Access, Apart
from enzyme_py.linear.program import Program, Routine, Settings
from enzyme_py.optimise.survey import needed_in_reverse, primal_accesses, survey
from enzyme_py.rules import builtins

_MOST_PAIRS = 120
_READS = (builtins.WATCH_LOAD, builtins.WATCH_LOAD_LINK, builtins.MISSES_LOAN)


def separate(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    function, flow = routine.function, Flow(routine.function)
    if not routine.is_tunable:
        return [routine]
    doubts, watched = _doubtful_pairs(flow), _watched_pairs(function, program)
    if not doubts and not watched:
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
    can_stop_watching = bool(watched) and watched <= apart
    if not doubts & apart and not can_stop_watching:
        return [routine]
    general, build = function.clone(function.name + ".general"), found.build
    function.name += ".apart"
    if can_stop_watching:
        stop_watching(function)
    tests = ((found.extents[a], found.extents[b]) for a, b in combinations(found.extents, 2) if {a, b} in apart)
    are_apart = [build.are_apart(a, b) for a, b in tests]
    with build.when(build.binary("xor", build.all(are_apart), 1)):
        found.leave_by(general)
    found.leave_by(function)
    return (
        found.finish(),
        replace(routine, apart=apart),
        replace(routine, function=general, is_rare=True, is_variant=True),
    )


def _watched_pairs(function: Function, program: Program) -> Apart:
    """Those that are tested for second names. The tests can go only all at once, and so only if no callee has any."""
    others = (each.function for each in program.routines if each.function is not function)
    calls = [call for call in function.every(Call) if call.watches]
    if not calls or any(call.watches for other in others for call in other.every(Call)):
        return frozenset()
    reads, writes = ({c.watches for c in calls if c.watches and (c.callee in _READS) == side} for side in (True, False))
    return _pairs(reads, writes)


def stop_watching(function: Function) -> None:
    watches = [call for call in function.every(Call) if call.watches or call.callee == builtins.END_WATCH]
    erase([*(stop for watch in watches for stop in watch.users), *watches])
    erase([call for call in function.every(Call) if call.callee == builtins.OPEN_WATCH and not call.users])


def _pairs(accesses: Iterable[Access], writes: Collection[Access]) -> Apart:
    found = (pair for access in accesses for write in writes for pair in access.conflicts(write, frozenset()))
    return frozenset(frozenset(pair) for pair in found if pair[0] is not pair[1])


def _doubtful_pairs(flow: Flow) -> Apart:
    """Those whose possible overlap keeps a loop's reverse from reading memory again."""
    needed = needed_in_reverse(flow)
    reads = {v.reads for v in needed if isinstance(v, Instruction) and v.reads and flow.loop_of[v.block].parent}
    return _pairs(reads, primal_accesses(flow)[1])
