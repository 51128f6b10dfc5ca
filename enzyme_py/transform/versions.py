"""Builds the versions of a gradient, and the function that chooses among them at run time.

general        for arguments that overlap, where the others assume that they do not
checkpointed   for a tape that would pass the memory budget
taped          for the rest
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator

from enzyme_py.analysis.graph import Object
from enzyme_py.analysis.ranges import WIDE, Unbounded
from enzyme_py.ir.builder import TRUE, Builder
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.types import I1, I64, PTR, VOID
from enzyme_py.ir.values import Argument, Function, Instruction, Int, Value, i64
from enzyme_py.options import DEFAULT_BUDGET, TapeStrategy
from enzyme_py.rules import builtins
from enzyme_py.transform.context import Context
from enzyme_py.transform.explain import explain_lanes
from enzyme_py.transform.lanes.copies import expand_copies
from enzyme_py.transform.lanes.split import candidates, split
from enzyme_py.transform.linear import LinearFunction
from enzyme_py.transform.plan import Plan
from enzyme_py.transform.relax import relax_unobserved
from enzyme_py.transform.reloads import Reloads, Role
from enzyme_py.transform.replay import Allowance, Extent, checkpoint
from enzyme_py.transform.replayable import Replay, plan_replay, rewrites_the_same_places
from enzyme_py.transform.separation import Survey, doubtful_pairs, survey
from enzyme_py.transform.transpose import transpose

RARELY_RUN = "cold optsize noinline"
Planner = Callable[[LinearFunction, Role], Plan]
_READABLE = builtins.RUNTIME + "readable"
_LARGE_FUNCTION = 1500
_ASSUMED_TRIPS = 256
_MOST_ITEMS = 1 << 40
_LARGEST_BELIEVED = 1 << 30
"""Of an array's extent, which is only an upper bound."""


class Versions:
    def __init__(self, context: Context, root: LinearFunction, planner: Planner) -> None:
        self._context, self._root, self._planner = context, root, planner
        self._functions: list[Function] = []
        self._uses_lanes = context.options.tape is TapeStrategy.TUNED and context.mode.width == 1
        self._budget = context.mode.memory_budget or DEFAULT_BUDGET

    def build(self) -> list[Function]:
        """The function to call comes first."""
        context, root = self._context, self._root
        if self._uses_lanes:
            expand_copies(context, root.function)
        flow = Flow(root.function)
        relax_unobserved(context, root.function, flow)
        if not flow.loops:
            self._finish(root, self._planner(root, Role.WHOLE))
            return self._functions
        name, doubts = root.function.name, doubtful_pairs(context, flow)
        found = survey(context, root.function, flow, name + ".chooser", separate=bool(doubts))
        needs_general = bool(doubts & context.overwrites.separate)
        if not needs_general:
            found = survey(context, root.function, flow, name + ".chooser", separate=False) if doubts else found
        general = context.copy_of(root, name + ".general") if needs_general else None
        grouped = self._run_in_lanes(flow, found)
        # Lanes leave these loops too few iterations for a checkpoint.
        outermost = Flow(root.function).top.children
        short = {k for k, loop in enumerate(outermost) if isinstance(context.remainders.get(loop.header), Int)}
        replays = {number: replay for number, replay in self._replays(root, found) if number not in short}
        checkpointed = context.copy_of(root, name + ".checkpointed") if replays else None
        plan = self._planner(root, Role.WHOLE)
        chosen, too_large = self._choose(plan, replays, found)

        chooser, build = found.build.function, found.build
        if general:
            with build.when(build.binary("xor", found.are_apart(), 1)):
                self._leave_by(build, general.function, [])
        if checkpointed and chosen:
            self._checkpoint(checkpointed, chosen, found, too_large)
        if too_large is not TRUE or any(not o.is_own for k in chosen for o in replays[k].saved):
            self._finish(root, plan)
            build.call(VOID, name, *chooser.parameters)
        build.ret()
        context.overwrites.separate = set()
        if general:
            general.function.attributes += " " + RARELY_RUN
            self._finish(general, self._planner(general, Role.WHOLE))
        return [chooser] * bool(general or chosen) + self._functions + grouped

    def _run_in_lanes(self, flow: Flow, found: Survey) -> list[Function]:
        context, function, made = self._context, self._root.function, list[Function]()
        for candidate in candidates(context, function, flow) if self._uses_lanes else ():
            loop = candidate.loop
            # Unless a test may fail, the loop is left with no more iterations than there are lanes.
            turns = self._product(found, [loop], _MOST_ITEMS) if candidate.scratch.tests else None
            parts = split(context, function, candidate)
            context.remainders[loop.header] = turns or Int(WIDE, parts.width)
            if context.options.explain:
                context.notes.append(explain_lanes(loop, parts.width))
            made += [*parts.finished, *transpose(context, parts.group, self._planner(parts.group, Role.GROUP), "")]
        return made

    def _finish(self, linear: LinearFunction, plan: Plan) -> None:
        self._functions += transpose(self._context, linear, plan, "")

    def _leave_by(self, build: Builder, version: Function, more: list[Value]) -> None:
        build.call(VOID, version.name, *build.function.parameters, *more)
        build.ret()
        build.block = build.function.add_block("never")

    def _replays(self, linear: LinearFunction, found: Survey) -> Iterator[tuple[int, Replay]]:
        """The outermost loops that could be checkpointed, by their number."""
        context, flow = self._context, Flow(linear.function)
        reloads = Reloads(context, linear.function, flow, Role.WHOLE)
        # A second version of a large function takes long to compile, which a single loop's tape does not repay.
        is_large = len(reloads.position) > _LARGE_FUNCTION and context.options.tape is not TapeStrategy.CHECKPOINT
        for number, loop in enumerate(flow.top.children):
            if is_large and not loop.children and 4 * len(list(loop.instructions())) < len(reloads.position):
                continue
            replay = plan_replay(context, flow, reloads, loop, found.extents)
            if replay and (
                context.options.tape is TapeStrategy.CHECKPOINT or rewrites_the_same_places(context, replay)
            ):
                yield number, replay

    def _choose(self, plan: Plan, replays: dict[int, Replay], found: Survey) -> tuple[dict[int, Value], Value]:
        """The loops worth checkpointing, with the bytes of an iteration's tape, and whether they pass the budget."""
        build, options, flow = found.build, self._context.options, plan.skeleton.flow
        total: Value = Int(WIDE, 0)
        chosen: dict[int, Value] = {}
        taped: defaultdict[Loop, list[tuple[Instruction, list[Value]]]] = defaultdict(list)
        for it, factors in _taped(self._context, plan):
            for loop in flow.loop_of[it.block].lineage():
                taped[loop].append((it, factors))
        for number in replays:
            loop = flow.top.children[number]
            # A short loop that runs until it converges is common, so only a budget that was asked for covers it.
            unknown = _MOST_ITEMS if loop.children or self._context.mode.memory_budget else None
            if items := taped[loop]:
                each: Value = Int(WIDE, 0)
                for it, factors in items:
                    each = build.binary(
                        "add", each, self._product(found, [*factors, *list(flow.loop_of[it.block].lineage())[:-1]])
                    )
                chosen[number] = build.resize(build.intrinsic("umax", each, Int(WIDE, 1)), I64)
                total = build.binary(
                    "add",
                    total,
                    build.binary("mul", each, self._product(found, [loop], unknown)),
                )
        if options.tape is TapeStrategy.CHECKPOINT:
            return chosen, Int(I1, 0) if not chosen else TRUE
        return chosen, build.compare("sgt", total, self._longest_tape(found))

    def _longest_tape(self, found: Survey) -> Value:
        """By default, a tape that is small beside the caller's own arrays is not worth another run of the loop."""
        build, budget = found.build, Int(WIDE, self._budget)
        if self._context.mode.memory_budget:
            return budget
        data: Value = Int(WIDE, 0)
        for low, high in found.extents.values():
            size = build.binary("sub", high, low)
            data = build.binary(
                "add", data, build.select(build.compare("ult", size, _LARGEST_BELIEVED), size, Int(WIDE, 0))
            )
        return build.intrinsic("umax", budget, build.binary("lshr", data, 2))

    def _product(self, found: Survey, factors: list[Value | Loop], unknown: int | None = None) -> Value:
        """At most this much. A loop stands for its trip count."""
        build, ranges = found.build, found.ranges
        total: Value = Int(WIDE, 1)
        for factor in factors:
            try:
                most = (
                    self._context.remainders.get(factor.header) or build.binary("add", ranges.turns(factor).high, 1)
                    if isinstance(factor, Loop)
                    else ranges.of(factor).high
                )
            except Unbounded:
                most = Int(WIDE, unknown or _ASSUMED_TRIPS)
            total = build.binary("mul", total, build.intrinsic("smax", most, Int(WIDE, 0)))
            total = build.intrinsic("umin", total, Int(WIDE, _MOST_ITEMS))
        return total

    def _checkpoint(self, linear: LinearFunction, chosen: dict[int, Value], found: Survey, too_large: Value) -> None:
        context, function, build = self._context, linear.function, found.build
        replays = [replay for number, replay in self._replays(linear, found) if number in chosen]
        function.parameters += (per_iteration := [Argument(I64, "taped") for _ in chosen])
        given: dict[Object, Extent] = {}
        for target in dict.fromkeys(o for replay in replays for o in replay.saved if not o.is_own):
            function.parameters += (extent := (Argument(PTR, "start"), Argument(I64, "size")))
            given[target] = extent
        with build.when(too_large):
            ends = [[build.resize(end, I64) for end in found.extents[target]] for target in given]
            fits = [build.compare("ult", end, 1 << 63) for target in given for end in found.extents[target]]
            with (
                build.when(build.all(fits)),
                build.when(build.all([build.call(I1, _READABLE, *pair) for pair in ends])),
            ):
                extents = [
                    v for low, high in ends for v in (build.op("inttoptr", PTR, low), build.binary("sub", high, low))
                ]
                self._leave_by(build, function, [*chosen.values(), *extents])
        budget, segments = i64(self._budget), list[LinearFunction]()
        for replay, taped in zip(replays, per_iteration, strict=True):
            chooser, parts = checkpoint(
                context, function, replay, given, Allowance(taped, budget, grows=not context.mode.memory_budget)
            )
            segments += parts
            self._functions.append(chooser)
        self._finish(linear, self._planner(linear, Role.WHOLE))
        context.must_keep.clear()
        for segment in segments:
            self._finish(segment, self._planner(segment, Role.REPLAY))


def _taped(context: Context, plan: Plan) -> Iterator[tuple[Instruction, list[Value]]]:
    """Each instruction that fills the tape, with the factors of the bytes that it takes each time."""
    for value in plan.stored:
        if isinstance(value, Instruction):
            yield value, [Int(I64, value.type.stride)]
    for write in plan.undone:
        yield write, [Int(I64, write.operands[0].type.stride) if write.op == "store" else write.operands[2]]
    for shadow, zeroing in context.fresh_shadows.items():
        if shadow.block in plan.skeleton.flow.loop_of:
            yield shadow, [zeroing.operands[2], Int(I64, 2)]
