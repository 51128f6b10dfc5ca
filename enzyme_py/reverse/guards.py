"""Marks the scalings whose result may go unused, so that a zero adjoint stays zero even if the partial is NaN.

`x > 0 ? x * sqrt(x) : 0` becomes a `select`, and at -1 the arm that is not taken has a NaN partial. In doubt a scaling
is guarded, which costs a comparison.
"""

from collections import defaultdict
from collections.abc import Sequence

from enzyme_py.ir.cfg import Dominators, Flow
from enzyme_py.ir.function import Block
from enzyme_py.ir.ops import Alloca, Instruction, Phi, Select
from enzyme_py.ir.values import Constant, Role, Value
from enzyme_py.linear.ops import Choose, Guard, Linear, LinearStore, Scale
from enzyme_py.linear.program import Form, Program, Routine, Settings

Use = tuple[Block, Block | None]
"""In a block, or for a phi, on the edge from the first block to the second."""
_FARTHEST = 16


def guard_unused(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    """With `strong_zero` every scaling is guarded, also in forward mode."""
    mode = settings.mode
    # An overflow and the zero that absorbs it meet at whichever of the two the mode comes to later.
    for it in routine.function.every(Scale):
        if it.absorbs if mode.forward else it.overflows:
            it.guard = Guard.EITHER_ZERO if mode.forward else Guard.ZERO_TANGENT
    if routine.form.is_linear and (mode.strong_zero or not mode.forward) and (flow := Flow(routine.function)).returns:
        _guard(flow, routine.form is not Form.CALLEE, mode.strong_zero, program.has_inner_guards)
    return [routine]


def _guard(flow: Flow, is_root: bool, everywhere: bool, has_tape: bool) -> None:
    after, uses = flow.post_dominators(), defaultdict[Value, set[Use]](set)
    for block in reversed(flow.order):
        for it in (i for i in reversed(block.instructions) if isinstance(i, Linear)):
            is_used = (is_root and _is_sure_store(it, has_tape)) or _is_always_used(block, uses[it], flow, after)
            if isinstance(it, Scale) and it.guard is Guard.NEVER and not isinstance(it.factor, Constant):
                it.guard = Guard.ZERO_TANGENT if everywhere or not is_used else Guard.NEVER
            it.may_go_unused = not is_used
            may_drop = isinstance(it, Choose) or (isinstance(it, Scale) and it.guard is Guard.EITHER_ZERO)
            if is_used and not may_drop and not _takes_only_the_last(it, flow):
                # What goes round a loop once more is unused in the last iteration, and has been judged already.
                for k, operand in enumerate(it.operands):
                    uses[operand].add((it.targets[k], block) if isinstance(it, Phi) else (block, None))


def _takes_only_the_last(it: Linear, flow: Flow) -> bool:
    """Whether this is a phi after a loop whose other iterations compute its operand for nothing."""
    loop = flow.loop_of[it.targets[0]] if isinstance(it, Phi) else flow.top
    return it.block not in loop.blocks and all(it.operands[0] not in phi.operands for phi in loop.header.phis)


def _is_always_used(start: Block, uses: set[Use], flow: Flow, after: Dominators) -> bool:
    """Whether every path from `start` to the return meets one of the uses."""
    sure = [
        block for block, target in uses if target is None or len(target.phis[0].targets) == 1 == _ways_out(block, flow)
    ]
    pending, seen = [start] if uses else [], {start}
    while pending:
        block = pending.pop()
        if not any(after.dominates(place, block) for place in sure):
            onwards = [
                s for s in flow.successors(block) if (block, s) not in uses and not flow.dominators.dominates(s, block)
            ]
            if block in flow.returns or len(seen) > _FARTHEST:
                return False
            pending += (following for following in onwards if following not in seen)
            seen.update(onwards)
    return bool(uses)


def _ways_out(block: Block, flow: Flow) -> int:
    return sum(not flow.dominators.dominates(following, block) for following in flow.successors(block))


def _is_sure_store(it: Instruction, has_tape: bool) -> bool:
    """A masked-off lane is stored to a spare slot, through a `select`. An argument is only as used as its call."""
    if not isinstance(it, LinearStore) or isinstance(it.at.active, Select):
        return False
    if has_tape and not all(target.duplicated for target in it.at.objects):
        return False
    return not (isinstance(place := it.at.shadows[0], Alloca) and place.role is Role.EXCHANGE)
