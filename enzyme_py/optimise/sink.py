"""Moves tangents under the branch that uses them, so that a pair beyond its cut-off has no adjoint to compute."""

from collections.abc import Sequence
from itertools import accumulate

from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.function import Block
from enzyme_py.ir.ops import Call, Instruction, Phi
from enzyme_py.linear.ops import ARITHMETIC, LinearLoad, Opaque, ShadowWrite
from enzyme_py.linear.program import Program, Routine, Settings
from enzyme_py.rules.calls import Calls


def sink_tangents(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    if not routine.form.is_linear or not (flow := Flow(routine.function)).returns:
        return [routine]

    after = flow.post_dominators()
    changing = {it for it in flow.top.instructions() if may_change_shadows(it, settings.calls)}
    counts = accumulate((len(changing.intersection(block.instructions)) for block in flow.order), initial=0)
    changes_before = dict(zip(flow.order, counts, strict=False))
    for block in (block for block in reversed(flow.order) if len(flow.successors(block)) > 1):
        staying, changes = list[Instruction](), changes_before[block] + len(changing.intersection(block.instructions))
        is_unchanged = True
        for it in reversed(block.instructions):
            target = _first_use(it, flow) if isinstance(it, (*ARITHMETIC, LinearLoad)) else block
            keeps_its_value = not isinstance(it, LinearLoad) or (is_unchanged and changes_before[target] == changes)
            if keeps_its_value and not after.dominates(target, block):
                target.insert(target.first_insertion, it)
            else:
                staying.append(it)
            is_unchanged = is_unchanged and it not in changing
        block.instructions = staying[::-1]
    return [routine]


def may_change_shadows(it: Instruction, calls: Calls) -> bool:
    is_impure = isinstance(it, Call) and not calls.of(it).is_pure
    return is_impure or isinstance(it, (ShadowWrite, Opaque)) or bool(it.writes and it.writes.shadow)


def _first_use(it: Instruction, flow: Flow) -> Block:
    """The last block of its own loop that comes before all its uses."""
    uses = [
        user.targets[k] if isinstance(user, Phi) else user.block
        for user in it.users
        for k, operand in enumerate(user.operands)
        if operand is it
    ]
    if not uses or any(use not in flow.loop_of for use in uses):
        return it.block
    target, above = uses[0], flow.dominators
    while flow.loop_of[target] is not flow.loop_of[it.block] or not all(above.dominates(target, use) for use in uses):
        target = above.parent[target]
    return target
