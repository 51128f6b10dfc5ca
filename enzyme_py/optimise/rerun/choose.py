"""Gives a split-mode derivative with a long loop a second pair of halves, and chooses it if the tape would be too long.

The caller may overwrite or free its memory between the halves, so no loop can be replayed there. Instead the forward
half keeps no tape but an *image* of the bytes that it uses (`rules/bodies/image.h`). The reverse half is then a whole
gradient on a copy of those, with its checkpoints and all its other optimisations.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.builder import TRUE, ZEROEXT, Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import CallDetails
from enzyme_py.ir.types import PTR, VOID, Type
from enzyme_py.ir.values import Argument, Role, Value
from enzyme_py.linear.program import Form, Program, Settings
from enzyme_py.optimise.checkpoint.estimate import Estimate
from enzyme_py.optimise.history.choose import blame
from enzyme_py.optimise.history.scope import CallGraph, Obstacle, Site
from enzyme_py.optimise.rerun import versions
from enzyme_py.optimise.rerun.gains import long_loops, saved_items
from enzyme_py.optimise.rerun.needs import Needs, find_needs
from enzyme_py.optimise.survey import primal_accesses, survey
from enzyme_py.options import TapeStrategy
from enzyme_py.reverse.explain import place_of
from enzyme_py.rules import builtins

_COPIES = 3
"""Of the caller's data, at the worst time. By default a tape may be as long."""
_MOST_OBJECTS = 64
_RERUN = "past the memory budget, the forward half keeps only its inputs, and the reverse half runs this loop again"


def plan_rerun(program: Program, trials: Sequence[Function], settings: Settings) -> "tuple[Program, Rerun | None]":
    """`trials` are the functions that decide the program's ties."""
    graph = CallGraph(program)
    if not (sites := long_loops(graph, settings)):
        return program, None
    try:
        needs = find_needs(program, graph, trials, settings)
    except Obstacle as obstacle:
        obstacle.cause = "split mode must run the whole function again, and " + obstacle.cause
        notes = [note for site in sites for note in blame(site, obstacle, settings)]
        return replace(program, notes=(*program.notes, *notes)), None
    return program, Rerun(program, graph, sites, needs, settings)


class Rerun:
    def __init__(
        self, program: Program, graph: CallGraph, sites: Sequence[Site], needs: Needs, settings: Settings
    ) -> None:
        root, mode = graph.roots[0].function, settings.mode
        self._settings, self._frame = settings, versions.frame_type(root)
        self._is_given = [parameter.role is Role.EXCHANGE for parameter in root.parameters]
        self._headers = {site.loop.header for site in sites}
        self._has_site_in_callee = any(site.routine.form is Form.CALLEE for site in sites)
        self.modes = replace(mode, forward=True), replace(mode, split=False)
        """Of the two programs. The first is a half without a reverse."""
        self.recording = versions.recording(program, graph, needs, settings)
        self.gradient, self._moved = versions.gradient(program, graph, needs, settings)
        if settings.options.explain:
            notes = (Diagnostic("explain", _RERUN, place_of(site.loop), severity="note") for site in sites)
            self.gradient = replace(self.gradient, notes=tuple(notes))

    def choice(self, taped: Program) -> tuple[Builder, Value] | None:
        """The start of the first entry, and there whether the tape would be too long. None if it never is."""
        root, settings = taped.routines[0], self._settings
        assert root.plan
        flow = root.plan.skeleton.flow
        # A guess may take all arguments to lie apart.
        objects = {o for accesses in primal_accesses(flow) for access in accesses for o in access.objects}
        apart = frozenset(map(frozenset, combinations(objects, 2) if len(objects) <= _MOST_OBJECTS else ()))
        found = survey(root.function, flow, apart, taped, settings.calls)
        if self._has_site_in_callee or settings.options.tape is TapeStrategy.CHECKPOINT:
            return found.build, TRUE
        loops = [loop for loop in flow.top.children if not self._headers.isdisjoint(loop.blocks)]
        estimate, build = Estimate(found, settings), found.build
        each, total = estimate.tapes(flow, loops, list(saved_items(taped, found.extents)))
        longest = estimate.longest_tape(each, build.binary("mul", estimate.data(), _COPIES))
        return (build, build.compare("sgt", total, longest)) if each else None

    def entries(
        self,
        choice: tuple[Builder, Value],
        taped: Sequence[Function],
        recording: Sequence[Function],
        gradient: Sequence[Function],
    ) -> list[Function]:
        """From those of the three programs."""
        (build, is_too_long), first = choice, choice[0].function
        first.name, first.result, first.attributes = self._settings.fresh_name(taped[0].name), PTR, taped[0].attributes
        arms = [first.add_block("recording"), first.add_block("taped")]
        build.branch(is_too_long, *arms)
        for build.block, entry in zip(arms, (recording[0], taped[0]), strict=True):
            build.ret(build.call(PTR, entry.name, *first.parameters))
        return [first, self._second_entry(taped[1], gradient[0])]

    def _second_entry(self, taped: Function, gradient: Function) -> Function:
        parameters = [Argument(parameter.type) for parameter in taped.parameters]
        build = Builder(Function(self._settings.fresh_name(taped.name), VOID, parameters, attributes=taped.attributes))
        (tape, keep, *shadows), arms = parameters, [build.function.add_block(name) for name in ("rerun", "taped")]
        build.branch(builtins.has_image(build, tape), *arms)
        build.block = arms[1]
        build.call(VOID, taped.name, *parameters)
        build.ret()
        build.block = arms[0]
        builtins.call(build, PTR, builtins.RUNTIME + "open", tape)
        _image(build, VOID, "unfold", tape)
        frame, given = build.load(PTR, builtins.call(build, PTR, builtins.RUNTIME + "frame", tape)), iter(shadows)
        fields = zip(gradient.parameters, self._frame.offsets, strict=False)
        first = [build.load(parameter.type, build.offset(frame, offset)) for parameter, offset in fields]
        arguments = [next(given) if is_given else old for is_given, old in zip(self._is_given, first, strict=True)]
        moved = [_image(build, PTR, "moved", tape, first[k]) for k in self._moved]
        build.call(VOID, gradient.name, *arguments, *moved)
        _image(build, VOID, "fold", tape)
        close = builtins.call(build, VOID, builtins.RUNTIME + "close", tape, keep)
        close.details = CallDetails(arguments=[NONE, ZEROEXT])
        build.ret()
        return build.function


def _image(build: Builder, type: Type, name: str, *arguments: Value) -> Value:
    return builtins.call(build, type, builtins.RUNTIME + "image." + name, *arguments)
