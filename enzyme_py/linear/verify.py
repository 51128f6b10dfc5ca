"""Checks what every pass may rely on: use lists, types, dominance, the form of loops, and linearity."""

from collections.abc import Iterator, Sequence

from enzyme_py.ir.cfg import Dominators, Flow, predecessors, reverse_postorder
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import BINARY, Compare, Instruction, MemoryAccess, Phi, Select
from enzyme_py.ir.types import I1, VOID, PointerType
from enzyme_py.ir.values import Constant, Value, zero
from enzyme_py.linear.ops import Add, Choose, Linear, Negate, Require, Scale, ShadowAccess
from enzyme_py.linear.program import Program
from enzyme_py.linear.text import LinearPrinter


class Broken(Exception):
    """A pass has left invalid IR. That is our fault, so this is no `Refusal`."""


def verify(program: Program, stage: str) -> None:
    for routine in program.routines:
        function, faults = routine.function, [_structure, _types, _dominance]
        for find in [*faults, _loop_form, _linearity] if routine.form.is_linear else faults:
            for it, fault in find(function):
                raise Broken(f"after {stage}, in {function.name}: {fault}: {LinearPrinter(function).located(it)}")


Faults = Iterator[tuple[Instruction, str]]


def _structure(function: Function) -> Faults:
    present: set[Value] = {*function.parameters, *function.instructions()}
    sources = predecessors(function.blocks)
    for block in function.blocks:
        for k, it in enumerate(block.instructions):
            ends = it.op in ("ret", "unreachable", "resume") or (bool(it.targets) and not isinstance(it, Phi))
            if it.block is not block or ends != (k == len(block.instructions) - 1):
                yield it, "it is out of place"
            if isinstance(it, Phi) and (k >= block.after_phis or set(it.targets) != set(sources[block])):
                yield it, "the phi does not match its block"
            if any(v not in present or it not in v.users for v in it.operands if not isinstance(v, Constant)):
                yield it, "an operand is gone, or does not know of this use"
            if any(user not in present or it not in user.operands for user in it.users):
                yield it, "it has a user that is gone"


def _types(function: Function) -> Faults:
    for it in function.instructions():
        alike: Sequence[Value] = ()
        pointers: Sequence[Value] = ()
        conditions: Sequence[Value] = ()
        if isinstance(it, ShadowAccess):
            pointers, conditions = it.at.shadows, [it.at.active]
        elif isinstance(it, (Scale, Add, Negate, Choose, Require)):
            alike, conditions = [it, *it.tangents], () if isinstance(it, Scale) else it.residuals
        elif it.op in BINARY or isinstance(it, Phi):
            alike = [it, *it.operands]
        elif isinstance(it, Select):
            alike, conditions = [it, it.then, it.otherwise], [it.condition]
        elif isinstance(it, Compare):
            alike = it.operands
        elif isinstance(it, MemoryAccess):
            pointers = [it.address]
        elif it.op == "br":
            conditions = it.operands
        is_typed = len({v.type for v in alike}) < 2 and all(isinstance(v.type, PointerType) for v in pointers)
        is_typed &= not isinstance(it, Scale) or it.factor.type in (it.type, it.type.scalar)
        is_typed &= it.op != "ret" or [v.type for v in it.operands] == [function.result] * (function.result != VOID)
        if not is_typed or any(v.type.scalar != I1 for v in conditions):
            yield it, "its types do not agree"


def _dominance(function: Function) -> Faults:
    order = reverse_postorder(function.entry, lambda block: block.successors)
    dominators, reached = Dominators(order, predecessors(order)), set(order)
    position = {it: k for block in order for k, it in enumerate(block.instructions)}
    for it in position:
        for k, operand in enumerate(it.operands):
            where = it.targets[k] if isinstance(it, Phi) else it.block
            if isinstance(operand, Instruction) and where in reached:
                is_late = operand.block is where and not isinstance(it, Phi) and position[operand] >= position[it]
                if is_late or not dominators.dominates(operand.block, where):
                    yield it, "an operand does not dominate it"


def _loop_form(function: Function) -> Faults:
    flow = Flow(function)
    if len(flow.returns) > 1:
        yield flow.returns[1].terminator, "there is a second return"
    for loop in flow.loops:
        if not flow.is_canonical(loop):
            yield loop.header.terminator, "its loop lacks one preheader, or one latch that is the only way out"
    for it in flow.top.instructions():
        for k, operand in enumerate(it.operands):
            where = it.targets[k] if isinstance(it, Phi) else it.block
            if (
                isinstance(operand, Instruction)
                and where in flow.loop_of
                and where not in flow.loop_of[operand.block].blocks
            ):
                yield it, "an operand leaves its loop without a phi"


def _linearity(function: Function) -> Faults:
    for it in function.instructions():
        primal, tangents = (it.residuals, it.tangents) if isinstance(it, Linear) else (it.operands, ())
        if any(isinstance(value, Linear) for value in primal):
            yield it, "a tangent is used as a primal value"
        if not all(
            isinstance(v, Linear) or (isinstance(v, Constant) and v.text == zero(v.type).text) for v in tangents
        ):
            yield it, "a primal value is used as a tangent"
