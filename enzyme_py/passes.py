"""The passes over linear IR, in order. Without the optional ones a derivative is slower, and still right."""

import os
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from enzyme_py.linear.program import Program, Routine, Settings
from enzyme_py.linear.text import parse_program, print_program
from enzyme_py.linear.verify import verify
from enzyme_py.lower.finish import Finished, finish
from enzyme_py.lower.frames import limit_frame
from enzyme_py.lower.linear import lower
from enzyme_py.lower.pieces.choose import cut_into_pieces
from enzyme_py.lower.state import shield_state
from enzyme_py.lower.tangents import apply_tangents
from enzyme_py.optimise.bets import bet_on_numbers
from enzyme_py.optimise.checkpoint.choose import checkpoint_loops
from enzyme_py.optimise.clears import drop_clears
from enzyme_py.optimise.extrema import defer_extrema
from enzyme_py.optimise.forwards.choose import carry_forwards
from enzyme_py.optimise.history.choose import keep_history
from enzyme_py.optimise.history.untaped import share_temporaries
from enzyme_py.optimise.jam.choose import jam_nests
from enzyme_py.optimise.lanes.copies import expand_copies
from enzyme_py.optimise.lanes.split import run_in_lanes
from enzyme_py.optimise.loops import tune_loops
from enzyme_py.optimise.nests import snapshot_nests
from enzyme_py.optimise.operands import copy_operands
from enzyme_py.optimise.prefetch import fetch_records_ahead
from enzyme_py.optimise.quotients import divide_on_vectors
from enzyme_py.optimise.recursion import pass_on_pointers
from enzyme_py.optimise.registers import keep_in_registers
from enzyme_py.optimise.rerun.choose import plan_rerun
from enzyme_py.optimise.rewinds import rewind_for_callees
from enzyme_py.optimise.separate import separate
from enzyme_py.optimise.sink import sink_tangents
from enzyme_py.optimise.strips.choose import reverse_in_strips
from enzyme_py.optimise.teams.claims import claim_shadows
from enzyme_py.optimise.terms.choose import reverse_terms
from enzyme_py.optimise.updates import fuse_updates
from enzyme_py.optimise.vector_math import offer_vector_variants
from enzyme_py.options import STAGES, Optimisation, Options
from enzyme_py.reverse.guards import guard_unused
from enzyme_py.reverse.plan import plan_tapes
from enzyme_py.reverse.replay.halves import Halves
from enzyme_py.reverse.sweep import prepare_sweeps
from enzyme_py.reverse.transpose import transpose
from enzyme_py.rules.book import Rulebook
from enzyme_py.rules.calls import Calls
from enzyme_py.ties.decide import Ties

Trace = Callable[[str, str], None]
Run = Callable[[Program, Settings], Program]


class Modes(Enum):
    FORWARD = auto()
    REVERSE = auto()
    BOTH = auto()


@dataclass(frozen=True)
class Pass:
    name: str
    run: Run
    modes: Modes = Modes.REVERSE
    optional: Optimisation | None = None
    is_for_loops: bool = False

    def applies(self, settings: Settings) -> bool:
        is_for_mode = self.modes in (Modes.BOTH, Modes.FORWARD if settings.mode.forward else Modes.REVERSE)
        return is_for_mode and (self.optional is None or settings.uses(self.optional))


def each(change: Callable[[Routine, Program, Settings], Sequence[Routine]]) -> Run:
    """A pass that replaces one routine at a time. The first of its replacements keeps its name."""
    return lambda program, settings: program.each(lambda routine: change(routine, program, settings))


PASSES = (
    Pass("sweeps", prepare_sweeps),
    Pass("sink", each(sink_tangents), optional=Optimisation.SINK),
    Pass("guards", each(guard_unused), Modes.BOTH),
    Pass("clears", each(drop_clears), Modes.FORWARD, Optimisation.INTERLEAVE),
    Pass("updates", each(fuse_updates), optional=Optimisation.UPDATES),
    Pass("ownership", each(claim_shadows), optional=Optimisation.OWNERSHIP),
    Pass("copy-loops", each(expand_copies), optional=Optimisation.LANES, is_for_loops=True),
    Pass("separate", each(separate), optional=Optimisation.SEPARATE),
    Pass("terms", reverse_terms, optional=Optimisation.TERMS, is_for_loops=True),
    Pass("lanes", run_in_lanes, Modes.BOTH, Optimisation.LANES, is_for_loops=True),
    Pass("tangents", apply_tangents, Modes.FORWARD),
    Pass("extrema", each(defer_extrema), optional=Optimisation.EXTREMA, is_for_loops=True),
    Pass("forwards", carry_forwards, optional=Optimisation.FORWARDS, is_for_loops=True),
    Pass("history", keep_history, optional=Optimisation.CHECKPOINT),
    Pass("checkpoint", each(checkpoint_loops), optional=Optimisation.CHECKPOINT),
    Pass("rewinds", rewind_for_callees, optional=Optimisation.UNDO, is_for_loops=True),
    Pass("operands", copy_operands, optional=Optimisation.OPERANDS, is_for_loops=True),
    Pass("nests", each(snapshot_nests), optional=Optimisation.NESTS, is_for_loops=True),
    Pass("jam", each(jam_nests), Modes.BOTH, Optimisation.JAM, is_for_loops=True),
    Pass("recursion", pass_on_pointers, optional=Optimisation.RECURSION),
    Pass("plan", plan_tapes),
    Pass("temporaries", share_temporaries, optional=Optimisation.CHECKPOINT),
    Pass("transpose", each(transpose)),
    Pass("strips", each(reverse_in_strips), optional=Optimisation.STRIPS, is_for_loops=True),
    Pass("registers", each(keep_in_registers), Modes.BOTH, Optimisation.REGISTERS, is_for_loops=True),
    Pass("quotients", each(divide_on_vectors), optional=Optimisation.QUOTIENTS, is_for_loops=True),
    Pass("loops", each(tune_loops), Modes.BOTH, Optimisation.LOOPS, is_for_loops=True),
    Pass("prefetch", each(fetch_records_ahead), optional=Optimisation.LOOPS),
    Pass("vector-math", each(offer_vector_variants), Modes.BOTH, Optimisation.VECTOR_MATH),
    Pass("bets", each(bet_on_numbers), optional=Optimisation.BETS),
    Pass("lower", each(lower), Modes.BOTH),
    Pass("pieces", cut_into_pieces, Modes.BOTH),
    Pass("frames", each(limit_frame), Modes.BOTH),
    Pass("state", shield_state, Modes.BOTH),
)


def run_passes(program: Program, settings: Settings, trace: Trace | None, only: Collection[str] = STAGES) -> Program:
    for step in PASSES:
        if step.applies(settings) and step.name in only:
            program = step.run(program, settings) if not step.is_for_loops or program.has_loops else program
            inspect(step.name, program, settings, trace)
    return program


def inspect(stage: str, program: Program, settings: Settings, trace: Trace | None) -> None:
    if trace and stage in settings.options.print_after:
        trace(stage, print_program(program, settings.mode, settings.calls.book.module))
    if settings.options.verify or os.environ.get("ENZYME_PY_VERIFY"):
        verify(program, stage)


def run_on_linear_text(text: str, names: Collection[str], options: Options) -> str:
    """Some of the passes, on linear IR as `--print-after` gives it."""
    program, mode, module = parse_program(text)
    settings = Settings(mode, Calls(Rulebook(module, options), mode.forward), program.routines[0].function.own_target)
    inspect("parsing", program, settings, None)
    return print_program(run_passes(program, settings, None, names), mode, module)


def finish_split(
    program: Program, ties: Ties, settings: Settings, name: str, trace: Trace | None
) -> tuple[Program, Finished]:
    """With a long loop there are two pairs of halves, and the first half's entry chooses."""
    program, rerun = plan_rerun(program, ties.functions, settings)
    planned = STAGES.index("plan") + 1
    program = run_passes(program, settings, trace, STAGES[:planned])
    choice = rerun and rerun.choice(program)
    program = run_passes(program, settings, trace, STAGES[planned:])
    taped = finish(program, settings, name)
    if not (rerun and choice):
        return program, taped
    first, whole = (replace(settings, mode=mode) for mode in rerun.modes)
    recording = run_passes(rerun.recording, first, trace, ["lower", "pieces", "frames"])
    gradient = run_passes(rerun.gradient, whole, trace)
    parts = (taped, finish(recording, first, name + ".record"), finish(gradient, whole, name + ".rerun"))
    functions = [function for part in parts for function in (*part.functions, *part.entries)]
    entries = rerun.entries(choice, *(part.entries for part in parts))
    return replace(program, notes=(*program.notes, *gradient.notes)), Finished(entries, functions, taped.variables)


def finish_replayed(halves: Halves, settings: Settings, name: str, trace: Trace | None) -> Finished:
    """The optional passes would look in vain for the primal's accesses."""
    whole = replace(settings, mode=replace(settings.mode, split=False))
    first = finish(run_passes(halves.recording, settings, trace, ["state"]), settings, name + ".record")
    needed = [step.name for step in PASSES if step.optional is None]
    second = finish(run_passes(halves.replaying, whole, trace, needed), whole, name + ".replay")
    functions = [*first.functions, *first.entries, *second.functions, *second.entries]
    return Finished(halves.entries(first.entries[0], second.entries[0]), functions, second.variables)
