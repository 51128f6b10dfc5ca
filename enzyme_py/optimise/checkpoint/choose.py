"""Gives a gradient a checkpointed version, and chooses it at run time if the tape would pass the memory budget."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from enzyme_py.ir.builder import TRUE
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.storage import Storage
from enzyme_py.ir.types import I1, I64, PTR
from enzyme_py.ir.values import Argument, Value, i64
from enzyme_py.linear.program import Plan, Program, Routine, Settings
from enzyme_py.optimise.checkpoint.estimate import Estimate, taped_by
from enzyme_py.optimise.checkpoint.replay import Allowance, Extent, checkpoint
from enzyme_py.optimise.checkpoint.replayable import Replay, plan_replay, rewrites_the_same_places
from enzyme_py.optimise.survey import survey
from enzyme_py.options import DEFAULT_BUDGET, TapeStrategy
from enzyme_py.reverse.plan import plan_tape
from enzyme_py.reverse.reloads import Reloads
from enzyme_py.rules import builtins

_LARGE_FUNCTION = 1500


def checkpoint_loops(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    flow = Flow(routine.function)
    applies = routine.is_tunable and flow.loops and not program.has_history
    return _Chooser(routine, flow, program, settings).build() if applies else [routine]


def loops_on_copies(routine: Routine, flow: Flow, program: Program, settings: Settings) -> list[Loop]:
    """Those that this pass could checkpoint."""
    replays = _Chooser(routine, flow, program, settings).replays(routine) if routine.is_tunable else {}
    return [flow.top.children[number] for number in replays]


class _Chooser:
    def __init__(self, routine: Routine, flow: Flow, program: Program, settings: Settings) -> None:
        self._routine, self._program, self._settings = routine, program, settings
        self._found = survey(routine.function, flow, routine.apart, program, settings.calls)
        self._budget = settings.mode.memory_budget or DEFAULT_BUDGET
        self._is_forced = settings.options.tape is TapeStrategy.CHECKPOINT

    def build(self) -> Sequence[Routine]:
        routine, function, found = self._routine, self._routine.function, self._found
        if not (replays := self.replays(routine)):
            return [routine]
        checkpointed = replace(routine, function=function.clone(function.name + ".checkpointed"), is_variant=True)
        taped = replace(routine, plan=(plan := plan_tape(routine, self._program, self._settings)))
        each, too_large = self._estimate(plan, replays)
        if not each:
            return [taped]
        function.name += ".taped"
        versions = self._checkpoint(checkpointed, each, too_large)
        if too_large is not TRUE or any(not o.is_own for number in each for o in replays[number].saved):
            versions.insert(0, taped)
            found.leave_by(function)
        return found.finish(), *versions

    def replays(self, routine: Routine) -> dict[int, Replay]:
        """The outermost loops that could be checkpointed, by their number."""
        flow, replays = Flow(routine.function), dict[int, Replay]()
        reloads = Reloads(routine, flow, self._program, self._settings)
        # A second version of a large function takes long to compile, which a single loop's tape does not repay.
        is_large = len(reloads.position) > _LARGE_FUNCTION and not self._is_forced
        for number, loop in enumerate(flow.top.children):
            is_slight = is_large and not loop.children and 4 * len(list(loop.instructions())) < len(reloads.position)
            if not is_slight and not (loop.header.remainder and loop.header.remainder.most):
                replay = plan_replay(flow, reloads, loop, self._found.extents, self._settings.calls)
                if replay and (self._is_forced or rewrites_the_same_places(replay)):
                    replays[number] = replay
        return replays

    def _estimate(self, plan: Plan, replays: Collection[int]) -> tuple[dict[int, Value], Value]:
        """The loops worth checkpointing, with the bytes of an iteration's tape, and whether they pass the budget."""
        build, loops = self._found.build, plan.skeleton.flow.top.children
        estimate = Estimate(self._found, self._settings)
        each, total = estimate.tapes(plan.skeleton.flow, [loops[number] for number in replays], list(taped_by(plan)))
        chosen = {loops.index(loop): build.resize(taped, I64) for loop, taped in each.items()}
        if self._is_forced:
            return chosen, TRUE
        # By default, a tape that is small beside the caller's own arrays is not worth another run of the loop.
        longest = estimate.longest_tape(each, build.binary("lshr", estimate.data(), 2))
        return chosen, build.compare("sgt", total, longest)

    def _checkpoint(self, routine: Routine, chosen: dict[int, Value], too_large: Value) -> list[Routine]:
        function, found, build = routine.function, self._found, self._found.build
        replays = [replay for number, replay in self.replays(routine).items() if number in chosen]
        function.parameters += (per_iteration := [Argument(I64, "taped") for _ in chosen])
        given: dict[Storage, Extent] = {}
        for target in dict.fromkeys(o for replay in replays for o in replay.saved if not o.is_own):
            function.parameters += (extent := (Argument(PTR, "start"), Argument(I64, "size")))
            given[target] = extent
        with build.when(too_large):
            ends = [[build.resize(end, I64) for end in found.extents[target]] for target in given]
            fits = [build.compare("ult", end, 1 << 63) for target in given for end in found.extents[target]]
            with build.when(build.all(fits)):
                readable = [builtins.call(build, I1, builtins.RUNTIME + "readable", *pair) for pair in ends]
                with build.when(build.all(readable)):
                    extents = [
                        v
                        for low, high in ends
                        for v in (build.op("inttoptr", PTR, low), build.binary("sub", high, low))
                    ]
                    found.leave_by(function, *chosen.values(), *extents)
        segments: list[Routine] = []
        for replay, taped in zip(replays, per_iteration, strict=True):
            allowance = Allowance(taped, i64(self._budget), grows=not self._settings.mode.memory_budget)
            segments += checkpoint(routine, replay, given, allowance, self._settings)
        return [replace(routine, keeps=routine.keeps.union(*(replay.kept for replay in replays))), *segments]
