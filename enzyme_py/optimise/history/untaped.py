"""Versions of a stretch and of its callees for the runs that keep no tape."""

from collections.abc import Mapping
from dataclasses import replace

from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.ops import Call, Instruction, Offset, Store
from enzyme_py.ir.values import Role, Symbol
from enzyme_py.linear.ops import Linear
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.optimise.history.operations import is_hook
from enzyme_py.optimise.history.trials import drop_trials
from enzyme_py.reverse.tape import keep_allocations
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls

SUFFIX = ".untaped"
_MOST_INSTRUCTIONS = 12_000
"""In the callees that get a version. Any others fill a tape, which is thrown away."""


def untaped_versions(stretches: list[Routine], routines: Mapping[str, Routine], calls: Calls) -> list[Routine]:
    def callees(name: str) -> list[str]:
        called = (it.callee for it in known[name].function.instructions())
        return [callee for callee in called if callee in known and known[callee].form is Form.CALLEE]

    known = {**routines, **{stretch.function.name: stretch for stretch in stretches}}
    chosen, room = dict[str, Routine](), _MOST_INSTRUCTIONS
    for name in reachable([stretch.function.name for stretch in stretches], callees):
        size = sum(len(block.instructions) for block in known[name].function.blocks)
        if known[name].form is Form.STRETCH or (room := room - size) >= 0:
            chosen[name] = _without_tape(known[name], calls)
    for call in (call for routine in chosen.values() for call in routine.function.every(Call)):
        if call.callee in chosen:
            call.function = Symbol(call.callee + SUFFIX)
    called = reachable([s.function.name for s in stretches], lambda name: [c for c in callees(name) if c in chosen])
    return [chosen[name] for name in called]


def share_temporaries(program: Program, settings: Settings) -> Program:
    """What a stretch takes from the tape, its untaped version does too. The allocator would map large blocks anew."""
    plans = {r.function.name + SUFFIX: r.plan for r in program.routines if r.form is Form.STRETCH}
    for routine in program.routines:
        if plan := plans.get(routine.function.name):
            keep_allocations(routine.function, set(plan.kept), settings.calls)
    return program


def _without_tape(routine: Routine, calls: Calls) -> Routine:
    function = routine.function.clone(routine.function.name + SUFFIX)
    sites = (
        it for it in function.instructions() if it.role is Role.FRESH_SHADOW and isinstance(it.mirrors, Instruction)
    )
    unread = [it for it in sites if (target := getattr(it.mirrors, "allocates", None)) and target.element]
    erase([user for shadow in unread for user in shadow.users if user.role is Role.ZEROING])
    erase([it for it in function.instructions() if isinstance(it, Linear) or is_hook(it) or it.role is Role.REVERSE])
    _drop_unread_records(function)
    drop_trials(function, calls)
    return replace(routine, function=function, form=Form.PLAIN, reverse="", keeps=frozenset())


def _drop_unread_records(function: Function) -> None:
    """They were for the reverse sweep."""
    for record in [it for it in function.every(Call) if it.callee == builtins.ALLOCATE and not it.points_to]:
        uses = reachable(list[Instruction]([record]), lambda it: it.users)
        if all(isinstance(it, Offset) or (isinstance(it, Store) and it.value not in uses) for it in list(uses)[1:]):
            erase(uses)
