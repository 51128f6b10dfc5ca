"""Takes the tangents out of a search for the largest or the least, which then has no tape and no reverse loop.

Only the last iteration that wins has a part in the result. So the loop keeps that one's partials and addresses, and the
tangent is computed from them once, afterwards. Nothing in the loop may change a shadow.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from enzyme_py.ir.builder import TRUE, Builder, inserting_before
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.function import Function, erase, substitute
from enzyme_py.ir.ops import Instruction, Phi
from enzyme_py.ir.values import Role, Value, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import ARITHMETIC, Add, Choose, Linear, LinearLoad, TangentPhi
from enzyme_py.linear.program import Program, Routine, Settings
from enzyme_py.optimise.sink import may_change_shadows

_MOST_KEPT = 8
"""Each value that is kept costs a choice in every iteration."""


@dataclass(frozen=True)
class _Search:
    loop: Loop
    best: Phi
    choice: list[Linear]
    """What gives the next value of `best`, which is last."""
    condition: Value
    wins_if: bool
    candidate: Value
    steps: list[Linear]
    """Those of the loop that compute the candidate, in their order."""


def defer_extrema(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    is_wanted = routine.form.is_linear and not (routine.in_lanes or routine.is_rare)
    flow = Flow(routine.function) if is_wanted else None
    for loop in (loop for loop in flow.loops if not loop.children) if flow else ():
        for phi in (phi for phi in loop.header.phis if isinstance(phi, TangentPhi)):
            search = _search(phi, loop)
            if search and not any(may_change_shadows(it, settings.calls) for it in loop.instructions()):
                _defer(routine.function, search)
    return [routine]


def _search(best: Phi, loop: Loop) -> _Search | None:
    following = best.incoming(loop.latch)
    # `fmax` adds two choices, of which one is zero.
    parts = list(following.operands) if isinstance(following, Add) else [following]
    choices = [part for part in parts if isinstance(part, Choose) and loop.defines(part)]
    if not isinstance(following, Linear) or len(choices) < len(parts) or len({it.condition for it in choices}) > 1:
        return None
    arms = [[it.tangents[k] for it in choices if not linear.is_zero(it.tangents[k])] for k in (0, 1)]
    if [best] not in arms or any(len(arm) != 1 for arm in arms):
        return None
    wins_if, choice = arms[1] == [best], list(dict.fromkeys([*choices, following]))
    (candidate,), inner = arms[not wins_if], (best, *choice[:-1])
    is_private = all(len(it.users) == 1 for it in inner) and all(
        u is best or not loop.defines(u) for u in following.users
    )
    used = reachable([candidate], lambda v: v.tangents if isinstance(v, Linear) and loop.defines(v) else ())
    steps = [it for it in loop.instructions() if it in used and isinstance(it, Linear)]
    kept = {value for it in steps for value in it.residuals if loop.defines(value)}
    if not is_private or len(kept) > _MOST_KEPT or not all(map(_can_wait, steps)):
        return None
    return _Search(loop, best, choice, choices[0].condition, wins_if, candidate, steps)


def _can_wait(it: Linear) -> bool:
    """A record that carries tangents across a call belongs to no object, and each sweep has its own. Where a
    thread's private sums lie is known only in the reverse sweep."""
    if any(isinstance(value, Instruction) and value.role is Role.REVERSE for value in it.residuals):
        return False
    return isinstance(it, ARITHMETIC) or (isinstance(it, LinearLoad) and bool(it.objects))


def _defer(function: Function, search: _Search) -> None:
    loop, following = search.loop, search.choice[-1]
    results = [user for user in following.users if user is not search.best]
    twins: dict[Value, Value] = {}
    with (
        inserting_before(function, following) as inside,
        inserting_before(function, loop.exit.instructions[loop.exit.after_phis]) as after,
    ):

        def of_winner(value: Value) -> Value:
            kept = Builder(function, loop.header).phi(value.type, (zero(value.type), loop.preheader))
            arms = (value, kept) if search.wins_if else (kept, value)
            kept.add_incoming(latest := inside.select(search.condition, *arms), loop.latch)
            return Builder(function, loop.exit).phi(value.type, (latest, loop.latch))

        has_winner = of_winner(TRUE)
        for it in search.steps:
            twins |= {v: of_winner(v) for v in dict.fromkeys(it.residuals) if loop.defines(v) and v not in twins}
            operands = [twins.get(value, value) for value in it.operands]
            if isinstance(it, LinearLoad):
                operands[0] = after.all([operands[0], has_winner])
            twins[it] = after.emit(it.copy(operands))
        first = search.best.incoming(loop.preheader)
        result = linear.select(after, has_winner, twins.get(search.candidate, search.candidate), first)
    substitute(dict.fromkeys(results, result))
    erase([search.best, *search.choice])
    for step in reversed(search.steps):
        erase([step] if not step.users else [])
