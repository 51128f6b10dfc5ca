"""Leaves ties untried in a run that keeps no tape: either arm ends with the plain one's values.

The replay may then take the other arm, so neither may use the history's logs, or tell the journal or a watch anything.
"""

from collections.abc import Iterator

from enzyme_py.ir.builder import inserting_before
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function, erase, substitute
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.types import I1, VOID
from enzyme_py.ir.values import Int, Role, Value
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls, Does
from enzyme_py.ties.find import holds_if_unequal


def drop_trials(function: Function, calls: Calls) -> None:
    deciders = [call for call in function.every(Call) if builtins.TIE_TEST in call.details.attributes]
    slots = dict.fromkeys(call.arguments[0] for call in deciders)
    for call in deciders:
        if call.arguments[0] in slots and not all(_leaves_no_trace(it, calls) for it in _up_to_the_join(call)):
            del slots[call.arguments[0]]
    for call in [call for call in function.every(Call) if call.operands[0] in slots]:
        if call.type is VOID:
            erase([call])
        else:
            substitute({call: _untried(function, call)})


def _up_to_the_join(decider: Call) -> Iterator[Instruction]:
    def run_from(first: Instruction) -> list[Instruction]:
        rest = first.block.instructions[first.block.instructions.index(first) :]
        joins = (it for it in rest if it.callee == builtins.CLOSE_TRIALS and it.operands[0] is decider.operands[0])
        return rest[: rest.index(next(joins, rest[-1])) + 1]

    def following(first: Instruction) -> list[Instruction]:
        return [target.instructions[0] for target in run_from(first)[-1].targets]

    return (it for first in reachable(list[Instruction]([decider]), following) for it in run_from(first))


def _leaves_no_trace(it: Instruction, calls: Calls) -> bool:
    is_ours = it.role is Role.TRIAL or it.callee.startswith((builtins.HISTORY + "touch", builtins.STOP))
    return is_ours or calls.of(it).is_on_registers or calls.of(it).does in (Does.COPY, Does.FILL)


def _untried(function: Function, call: Call) -> Value:
    """What one of the calls of `ties/decide.py` gives if its slot stays empty."""
    if builtins.TIE_TEST not in call.details.attributes:
        return call.arguments[-1]
    _, left, right, is_decided, *_ = call.arguments
    if not (predicate := call.details.attributes.get(builtins.TIE_TEST)):
        return is_decided
    with inserting_before(function, call) as build:
        test = build.compare(predicate, left, right)
        return build.select(is_decided, Int(I1, holds_if_unequal(test)), test)
