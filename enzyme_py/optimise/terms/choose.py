"""Which sums are reversed in the forward sweep? Those whose seeds are known, and whose terms share no tangent."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.analysis.loops.induction import inductions
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.storage import Access, Origin, Storage
from enzyme_py.linear.ops import Linear, LinearLoad, ShadowWrite
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.optimise.history.candidates import is_short
from enzyme_py.optimise.history.scope import Site
from enzyme_py.optimise.lanes.choose import Chooser, suits_lanes
from enzyme_py.optimise.lanes.sums import only_adds
from enzyme_py.optimise.terms.effects import Effects, Unsuited
from enzyme_py.optimise.terms.exits import join_sums
from enzyme_py.optimise.terms.outline import Term
from enzyme_py.optimise.terms.seeds import Seeder, SeedFinder, Seeds
from enzyme_py.options import Optimisation
from enzyme_py.reverse.explain import explain_untaped
from enzyme_py.reverse.reloads import Reloads
from enzyme_py.rules import builtins

_MOST_LOOPS = 8
"""Of a function, counted from its end. Each is checked against all the code that follows it."""


def reverse_terms(program: Program, settings: Settings) -> Program:
    """Not where `errno` is read, which the reverse sweep must leave as the whole function left it."""
    if settings.mode.state or program.has_crew:
        return program
    chooser = _Terms(program, settings)
    result = program.each(lambda routine: list(chooser.divide(routine, 1)))
    return replace(result, notes=(*program.notes, *chooser.notes))


class _Terms:
    def __init__(self, program: Program, settings: Settings) -> None:
        self._program, self._settings, self._effects = program, settings, Effects(program, settings.calls)
        self.notes: list[Diagnostic] = []

    def divide(self, routine: Routine, depth: int) -> Iterator[Routine]:
        """The routine, and its terms. `depth` is that of its outermost loops in the marker's function."""
        yield routine
        has_seeds = routine.form is not Form.CALLEE and suits_lanes(routine, self._settings)
        if not has_seeds or not (flow := Flow(routine.function)).loops:
            return
        chosen = list(self._choose(routine, flow, depth))
        seeder = Seeder(routine.function, flow)
        for seeds, _ in chosen:
            seeder.seed(seeds)
        seeder.finish()
        for header in (seeds.loop.header for seeds, in_lanes in chosen if not in_lanes):
            flow = Flow(routine.function)
            yield from self.divide(self._outline(Site(routine, flow, flow.loop_of[header])), depth + 1)

    def _choose(self, routine: Routine, flow: Flow, depth: int) -> Iterator[tuple[Seeds, bool]]:
        """Each with whether it will run in lanes."""
        after, settings = flow.post_dominators(), self._settings
        for loop in flow.top.children[-_MOST_LOOPS:]:
            join_sums(loop)
            with suppress(Unsuited):
                finder = SeedFinder(flow, after, loop, self._effects)
                paths, in_lanes = finder.paths(), None
                if settings.uses(Optimisation.LANES):
                    in_lanes = Chooser(routine, flow, self._program, settings).scratch_of(loop)
                scratch = self._scratch(Site(routine, flow, loop), depth) if in_lanes is None else in_lanes
                yield finder.find(paths, scratch), in_lanes is not None

    def _scratch(self, site: Site, depth: int) -> list[Storage]:
        """The objects that an iteration has to itself, if the loop can be divided into terms and gains by it."""
        loop, program = site.loop, self._program
        own = list(loop.instructions())
        code = self._effects.with_callees(own)
        if not all(map(self._effects.is_plain, code)) or not self._gains(loop, len(code) > len(own)):
            raise Unsuited
        reloads, sites = Reloads(site.routine, site.flow, program, self._settings), [it for it in code if it.allocates]
        for it in (it for it in sites if it.allocates and it.allocates.origin is not Origin.STACK):
            if not (it.allocates and it.allocates.temporary and loop.defines(it) and reloads.stays_inside(it, loop)):
                raise Unsuited
        born = [it.allocates for it in sites if it.allocates]
        if not all(it.writes and set(it.writes.objects) <= set(born) for it in code if it.frees):
            raise Unsuited
        return [*born, *(o for o in program.storage if o.in_root_frame and o.renewed_at >= depth)]

    def _gains(self, loop: Loop, has_callees: bool) -> bool:
        """A term is taped whole, so a time loop inside it would lose its checkpoints."""
        inner = list(reachable(loop.children, lambda outer: outer.children))
        if is_short(loop) or any(map(_is_time_loop, inner)):
            return False
        if inner or has_callees:
            return not self._settings.mode.memory_budget
        # LLVM vectorises the reverse of the plainest sums, though it must keep the order of the sum itself.
        counters, addresses = inductions(loop), Addresses(loop)
        forms = (addresses.of(it.at.shadows[0]) for it in loop.instructions() if isinstance(it, LinearLoad))
        variables = [phi for phi in loop.header.phis if phi not in counters and not isinstance(phi, Linear)]
        following = reachable(list[Instruction](variables), lambda it: (u for u in it.users if u.block in loop.blocks))
        has_gathers = any(form is None or form.stride is None for form in forms)
        is_impure = any(isinstance(it, Call) and not self._settings.calls.of(it).is_pure for it in loop.instructions())
        return len(loop.blocks) > 1 or has_gathers or is_impure or any(isinstance(it, Linear) for it in following)

    def _outline(self, site: Site) -> Routine:
        code = self._effects.with_callees(site.loop.instructions())
        born = {it.allocates for it in code}
        written = (o for it in code if it.writes and not it.writes.shadow for o in it.writes.objects if o not in born)
        writes = Access.anywhere_in(written)
        has_tape = bool(site.loop.children) or any(builtins.is_derived(it.callee) or it.allocates for it in code)
        if self._settings.options.explain:
            self.notes.append(explain_untaped(site.loop, "each term of its sum is reversed as soon as it is computed"))
        term = Term(site, self._settings.fresh_name(site.routine.function.name + ".term"))
        routine = term.routine()
        term.leave_call(writes, has_tape or bool(writes.places))
        return routine


def _is_time_loop(loop: Loop) -> bool:
    """Whether it steps a state of tangents that takes loops of its own."""
    if is_short(loop) or not any(isinstance(it, Linear) for child in loop.children for it in child.instructions()):
        return False
    is_carried = any(isinstance(phi, Linear) and not only_adds(phi, loop) for phi in loop.header.phis)
    return is_carried or any(isinstance(it, ShadowWrite) for it in loop.instructions())
