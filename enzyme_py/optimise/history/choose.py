"""Gives a gradient a history, if it has a loop that cannot be replayed on copies of its memory.

The choice between a tape and checkpoints is made while the loop runs, in `rules/bodies/history/loops.h`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from enzyme_py.analysis.errors import locate
from enzyme_py.analysis.integers import base_pointer
from enzyme_py.diagnostics import Diagnostic, Note
from enzyme_py.ir.builder import inserting_before
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Alloca, Instruction
from enzyme_py.ir.storage import Access
from enzyme_py.ir.types import I32, PTR, VOID, words
from enzyme_py.ir.values import Int, Role, i64
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Linear, Opaque
from enzyme_py.linear.program import Helpers, Program, Routine, Settings
from enzyme_py.optimise.checkpoint.choose import loops_on_copies
from enzyme_py.optimise.history.barriers import add_barriers
from enzyme_py.optimise.history.candidates import Candidates, is_a_solve
from enzyme_py.optimise.history.changes import Changes, find_changes
from enzyme_py.optimise.history.outline import Outliner, inputs_of_loop
from enzyme_py.optimise.history.scope import CallGraph, Obstacle, Site
from enzyme_py.optimise.history.teams import fix_outcomes
from enzyme_py.optimise.history.untaped import SUFFIX, untaped_versions
from enzyme_py.optimise.history.wrappers import log_allocation, put_off_free, run_once
from enzyme_py.options import DEFAULT_BUDGET, TapeStrategy
from enzyme_py.reverse.explain import place_of
from enzyme_py.reverse.sweep import move_to_arena
from enzyme_py.rules import builtins

_MOST_LOOPS = 12
_IS_FOLLOWED, _MAY_GROW = 1, 2
LOOSE = words("fast reassoc contract arcp afn")


def keep_history(program: Program, settings: Settings) -> Program:
    """Not between the halves of split mode (see `rerun`), nor where a replay could change `errno`."""
    if settings.mode.split or settings.mode.state:
        return program
    graph = CallGraph(program)
    if not (sites := list(Candidates(graph, settings).sites())):
        return program
    roots = [(root, graph.flows[root.function.name]) for root in graph.roots]
    on_copies = [Site(r, flow, loop) for r, flow in roots for loop in loops_on_copies(r, flow, program, settings)]
    covered = {site.loop for site in on_copies}
    # A replay on copies is the quicker, but it tapes each of its iterations whole.
    solves = (site.loop for site in sites if settings.mode.memory_budget and is_a_solve(site.loop))
    covered -= {outer for loop in solves for outer in list(loop.lineage())[1:]}
    on_copies = [site for site in on_copies if site.loop in covered]
    needy = [site for site in sites if covered.isdisjoint(site.loop.lineage())][:_MOST_LOOPS]
    if not needy:
        return program
    chosen, notes = list[Site](), list(program.notes)
    if _add(needy, chosen, graph, settings):  # only then must each be tried alone
        for site in needy:
            if obstacle := _add([site], chosen, graph, settings):
                notes += blame(site, obstacle, settings)
    if not chosen:
        return replace(program, notes=tuple(notes))
    # A replay on copies would note its writes to them, so this pass takes those loops too.
    for site in (site for site in on_copies if any(isinstance(it, Linear) for it in site.loop.instructions())):
        _add([site], chosen, graph, settings)
    return _Builder(replace(program, notes=tuple(notes)), graph, chosen, settings).build()


def _add(sites: Sequence[Site], chosen: list[Site], graph: CallGraph, settings: Settings) -> Obstacle | None:
    try:
        find_changes([*chosen, *sites], graph, settings.calls)
    except Obstacle as obstacle:
        return obstacle
    chosen += sites
    return None


def blame(site: Site, obstacle: Obstacle, settings: Settings) -> list[Diagnostic]:
    """The message if memory runs out from this loop on, and the note for `--explain`."""
    at, cause = place_of(site.loop), locate(obstacle.at)
    text = builtins.located(at, "out of memory for a derivative's tape, and this loop cannot be checkpointed")
    text += f"{builtins.place_of(cause)}note: {obstacle.cause}\n"
    with inserting_before(site.routine.function, site.loop.preheader.terminator) as build:
        message = settings.calls.book.module.add_string("enzyme.message", text)
        builtins.call(build, VOID, builtins.BLAME, message).role = Role.REPEATABLE
    note = Diagnostic(
        "explain", "this loop cannot be checkpointed", at, (Note(obstacle.cause, cause),), severity="note"
    )
    return [note] if settings.options.explain else []


class _Builder:
    def __init__(self, program: Program, graph: CallGraph, sites: Sequence[Site], settings: Settings) -> None:
        self._program, self._graph, self._sites, self._settings = program, graph, sites, settings
        self._changes: Changes = find_changes(sites, graph, settings.calls)
        self._helpers = Helpers(settings)

    def build(self) -> Program:
        graph, changes = self._graph, self._changes
        under = {site: list(graph.with_callees(site.loop.instructions())) for site in self._sites}
        writes = {site: _writes_of(code) for site, code in under.items()}
        is_exact = {site: all(LOOSE.isdisjoint(it.flags) for it in code) for site, code in under.items()}
        self._instrument()
        fix_outcomes(it for code in under.values() for it in code)
        for name in {name for site in self._sites for name in graph.above(site.routine.function.name)}:
            self._move_variables(graph.routines[name].function)
        for root in graph.roots:
            _open_history(root.function)
        stretches = self._outline(writes, is_exact)
        moved = changes.lasting.union(*(stretch.keeps for stretch in stretches))
        routines = (r if r.in_lanes else replace(r, keeps=r.keeps - moved) for r in self._program.routines)
        program = replace(
            self._program, routines=(*routines, *stretches), has_history=True, swaps_links=bool(changes.swapped)
        )
        return program.plus(self._helpers.functions.values())

    def _instrument(self) -> None:
        graph, changes, helpers = self._graph, self._changes, self._helpers
        shadows = (it.writes for it in graph.home if it.writes and it.writes.shadow and not isinstance(it, Opaque))
        mirrored = {target for access in shadows for target in access.objects}

        def home(it: Instruction) -> Function:
            return graph.routines[graph.home[it]].function

        for name in dict.fromkeys(graph.home[it] for it in (*changes.noted, *changes.swapped)):
            function, cut = graph.routines[name].function, [site.loop for site in self._sites]
            add_barriers(function, graph.flows[name], changes, cut, self._program, helpers)
        # A shadow asks its primal what it is, so it comes first.
        for call in sorted(changes.allocations, key=lambda call: call.allocates is not None):
            log_allocation(home(call), call, mirrored, helpers)
        for free in changes.frees:
            put_off_free(home(free), free, helpers)
        for it in changes.once | changes.refilled:
            run_once(home(it), it, it in changes.noted, it in changes.refilled, helpers)

    def _move_variables(self, function: Function) -> None:
        """To the arena, from a frame whose addresses the history takes for fleeting, or that ends before the replay."""
        lasting = self._changes.lasting
        for slot in function.every(Alloca):
            original = slot.mirrors if slot.role is Role.FRESH_SHADOW else slot
            is_global = any(user.role is Role.GLOBAL_ZEROING for user in slot.users)
            is_used = isinstance(original, Instruction) and original.allocates in lasting
            is_inside = any(slot.block in site.loop.blocks for site in self._sites)
            if (is_global or is_used) and not is_inside and slot.users:
                move_to_arena(function, slot, self._settings.calls)

    def _outline(self, writes: dict[Site, list[Access]], is_exact: dict[Site, bool]) -> list[Routine]:
        made, exact = list[Routine](), list[Routine]()
        places = {site: (site.routine, site.loop.header) for site in self._sites}
        for site in self._sites:
            routine, header = places[site]
            flow, name = Flow(routine.function), self._settings.fresh_name(site.routine.function.name + ".stretch")
            current = Site(routine, flow, flow.loop_of[header])
            for value in inputs_of_loop(current) if routine.form.is_split else ():
                if isinstance(slot := base_pointer(value), Alloca) and slot.users:
                    move_to_arena(routine.function, slot, self._settings.calls)
            outliner = Outliner(current, name)
            stretch = outliner.stretch()
            stretch = replace(stretch, keeps=stretch.keeps - self._changes.lasting)
            made = [replace(r, keeps=r.keeps - stretch.keeps) for r in made]
            made.append(stretch)
            exact += [stretch] * is_exact[site]
            names = [(name + SUFFIX) * is_exact[site], name, stretch.reverse]
            outliner.leave_call(names, self._pace(site), writes[site])
            places |= {s: (stretch, outliner.twins[h]) for s, (_, h) in places.items() if h in outliner.twins}
        return made + untaped_versions(exact, self._graph.routines, self._settings.calls)

    def _pace(self, site: Site) -> list[Int]:
        """A budget that was asked for is shared by the first tape, the checkpoints and a leaf."""
        given, is_forced = self._settings.mode.memory_budget, self._settings.options.tape is TapeStrategy.CHECKPOINT
        budget = given // 3 if given else 0 if is_forced else DEFAULT_BUDGET
        return [i64(budget), i64(_IS_FOLLOWED * (site in self._changes.followed) | _MAY_GROW * (not given))]


def _writes_of(code: Iterable[Instruction]) -> list[Access]:
    """To primal memory, and to shadows."""
    accesses = [it.writes for it in code if it.writes]
    places = (dict.fromkeys(o for a in accesses if a.shadow is shadow for o in a.objects) for shadow in (False, True))
    primal, shadows = map(Access.anywhere_in, places)
    return [primal, shadows.in_shadow]


def _open_history(root: Function) -> None:
    """Memory gets its last values back before the journal of moves delivers the gradients."""
    root.attributes |= "noinline"
    code = root.entry.instructions
    journal = [
        k + 1 for k, it in enumerate(code) if isinstance(it, Opaque) and it.transposed.startswith(builtins.MOVES)
    ]
    with inserting_before(root, code[journal[0] if journal else 0]) as build:
        frame = build.call(PTR, "llvm.frameaddress.p0", Int(I32, 0))
        builtins.call(build, VOID, builtins.HISTORY + "open_history", frame)
        linear.opaque(build, [], builtins.HISTORY + "end_history")
