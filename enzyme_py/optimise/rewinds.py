"""Undoes writes across calls, so that a callee's reverse half can load again what its forward half read.

A function's plan sees only its own writes, so a callee would tape every load that anything overwrites or frees later.
Here the writers are told to undo, and frees are put off, wherever that happens less often than the loads.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.edit import replace_call, split_block
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Instruction, Load, Store
from enzyme_py.ir.storage import Access, Storage
from enzyme_py.linear.ops import Opaque
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.optimise.history.untaped import SUFFIX
from enzyme_py.optimise.survey import needed_in_reverse
from enzyme_py.options import TapeStrategy
from enzyme_py.reverse.reloads import Reloads
from enzyme_py.reverse.sweep import defer, is_plain_free
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Does

_TOPS = (Form.WHOLE, Form.STRETCH)
_BLOCKS = (Does.COPY, Does.FILL)


@dataclass
class _Remedy:
    undone: dict[Instruction, None] = field(default_factory=dict)
    frees: dict[Instruction, None] = field(default_factory=dict)


def rewind_for_callees(program: Program, settings: Settings) -> Program:
    """Not between the halves of split mode, nor beside threads that run while their starter does."""
    callees = [routine for routine in program.routines if routine.form is Form.CALLEE and routine.returns]
    if not callees or settings.mode.split or program.has_crew:
        return program
    chooser, chosen = _Chooser(program, settings), _Remedy()
    for remedy in (remedy for routine in callees for remedy in chooser.remedies(routine)):
        chosen.undone |= remedy.undone
        chosen.frees |= remedy.frees
    if not (chosen.undone or chosen.frees):
        return program
    families = {free: chooser.family_of(free) for free in chosen.frees}
    for write in chosen.undone:
        write.is_rewound = True
    keeps = {routine.function: set[Storage]() for routine in program.routines}
    for free, family in families.items():
        function = chooser.home[free].function
        if family:
            keeps[function].update(family)
            free.is_rewound = True
        else:
            assert isinstance(free, Call)
            defer(function, free)
            replace_call(function, free, None)

    def changed(routine: Routine) -> list[Routine]:
        has_split = bool(chosen.undone) and routine.form.is_linear and _end_blocks_at_calls(routine.function)
        is_home = any(chooser.home[it] is routine for it in (*chosen.undone, *chosen.frees))
        is_changed = has_split or is_home or routine.form is Form.CALLEE
        return [replace(routine, plan=None, keeps=routine.keeps | keeps[routine.function]) if is_changed else routine]

    return program.each(changed)


def _end_blocks_at_calls(function: Function) -> bool:
    """The reverse of a block undoes its writes last, and loads again at any time. So no call may come between."""
    places = [it for it in function.every(Opaque) if any(later.reads or later.writes for later in _rest(it))]
    for it in places:
        block = it.block
        rest = split_block(function, block, block.instructions.index(it) + 1)
        Builder(function, block).jump(rest)
    return bool(places)


def _is_ours(symbol: str) -> bool:
    return builtins.is_derived(symbol) or builtins.is_bookkeeping(symbol) or symbol.startswith(builtins.HISTORY)


def _rest(it: Instruction) -> list[Instruction]:
    return it.block.instructions[it.block.instructions.index(it) + 1 :]


class _Chooser:
    def __init__(self, program: Program, settings: Settings) -> None:
        self._program, self._settings = program, settings
        self._routines = {routine.function.name: routine for routine in program.routines}
        self.home = {it: routine for routine in program.routines for it in routine.function.instructions()}
        self._calls: dict[str, list[Instruction]] = {name: [] for name in self._routines}
        for it in (it for it in self.home if it.callee in self._calls):
            self._calls[it.callee].append(it)
        self._flow = cache(lambda name: Flow(self._routines[name].function))
        self._reloads = cache(lambda name: Reloads(self._routines[name], self._flow(name), program, settings))
        self._can_undo, self._frees_of = cache(self._find_if_undoable), cache(self._find_frees)
        self._is_reversed = cache(self._find_if_reversed)
        self._depths: dict[str, int] = {}

    def remedies(self, routine: Routine) -> Iterator[_Remedy]:
        flow, reloads, depths = self._flow(name := routine.function.name), self._reloads(name), dict[Access, int]()
        is_forced = self._settings.options.tape is TapeStrategy.CHECKPOINT
        for it in needed_in_reverse(flow):
            is_load = isinstance(it, Load) and not it.flags and (is_forced or flow.loop_of[it.block].parent)
            if is_load and isinstance(it, Load) and it.reads and not it.reads.shadow:
                depths[it.reads] = max(depths.get(it.reads, 0), self._depth(it))
        for read, depth in depths.items():
            remedy = self._remedy(reloads.conflicts(read)) if all(map(reloads.survives, read.objects)) else None
            if remedy and (is_forced or all(self._depth(it) < depth for it in (*remedy.undone, *remedy.frees))):
                yield remedy

    def _depth(self, it: Instruction) -> int:
        """In loops, with those around the calls that lead to it."""
        name = self.home[it].function.name
        if name not in self._depths:
            self._depths[name] = 1  # for a recursive call
            self._depths[name] = max(map(self._depth, self._calls[name]), default=0)
        loop = self._flow(name).loop_of.get(it.block)
        return self._depths[name] + (loop.depth if loop else 0)

    def _remedy(self, hazards: list[Instruction]) -> _Remedy | None:
        remedy = _Remedy()
        for it in (it for it in hazards if it.callee not in self._program.callees):
            if not it.frees and not self._can_undo(it):
                return None
            remedy.undone |= {} if it.frees else {it: None}
            assert it.writes
            remedy.frees |= dict.fromkeys([it] if it.frees else self._frees_of(Access(it.writes.places)))
        return remedy if all(map(self._can_put_off, remedy.frees)) else None

    def _find_if_undoable(self, write: Instruction) -> bool:
        routine = self.home[write]
        is_plain = isinstance(write, Store) or self._settings.calls.of(write).does in _BLOCKS
        if not (is_plain and write.writes and routine.form.is_linear and routine.returns and not routine.in_lanes):
            return False
        if any(target.read_by_rule for target in write.writes.objects):
            return False
        name = routine.function.name
        return (routine.form is not Form.CALLEE or self._is_reversed(name)) and self._reloads(name).can_rewind(write)

    def _find_if_reversed(self, name: str) -> bool:
        """Whether one thread reverses each of its calls, when nothing needs its writes any more."""

        def callers(name: str) -> list[str]:
            return [self.home[call].function.name for call in self._calls[name] if self._is_taped(call)]

        above = [self._routines[each] for each in reachable([name], callers)]
        calls = (call for each in above for call in self._calls[each.function.name] if self._is_taped(call))
        is_caught = any(call.op == "invoke" and self._is_live(call.targets[1].terminator) for call in calls)
        return not is_caught and all(
            it.form in (Form.CALLEE, *_TOPS) and not (it.in_team or it.is_region) for it in above
        )

    def _is_taped(self, it: Instruction) -> bool:
        return not self.home[it].function.name.endswith(SUFFIX)

    def _is_live(self, it: Instruction) -> bool:
        return it.block in self._flow(self.home[it].function.name).loop_of

    @cached_property
    def _enders(self) -> list[Instruction]:
        """The calls that may free what they write."""
        calls = (it for it in self.home if isinstance(it, Call) and it.writes and self._is_taped(it))
        unseen = (it for it in calls if not _is_ours(it.callee))
        return [it for it in unseen if self._is_live(it) and self._settings.calls.of(it).does not in _BLOCKS]

    def _find_frees(self, written: Access) -> list[Instruction]:
        return [it for it in self._enders if it.writes and written.meets(it.writes, frozenset())]

    def family_of(self, free: Instruction) -> list[Storage] | None:
        routine = self.home[free]
        return self._reloads(routine.function.name).family_of(free) if routine.form in (*_TOPS, Form.TERM) else None

    def _can_put_off(self, free: Instruction) -> bool:
        """Its block moves to the tape; or, if it runs once, it waits until the marker ends."""
        routine, calls = self.home[free], self._settings.calls
        if not free.frees or self.family_of(free):
            return free.frees
        runs_once = routine.form is Form.WHOLE and self._depth(free) == 0
        return runs_once and calls.of(free).does is Does.FREE and is_plain_free(free, calls)
