"""Takes linear functions to finished LLVM functions, in either mode."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from enzyme_py.ir.values import CallDetails, Function
from enzyme_py.rules import builtins
from enzyme_py.transform.context import Context
from enzyme_py.transform.guards import guard_unused
from enzyme_py.transform.linear import LinearFunction
from enzyme_py.transform.plan import Plan, plan_tape
from enzyme_py.transform.reloads import Role
from enzyme_py.transform.transpose import transpose


def forget_promises(function: Function, context: Context) -> None:
    """Drop what was true of the primal and need not be of its derivative. Only ABI, target and TBAA remain."""
    for it in function.instructions():
        if it.metadata:
            it.metadata = {kind: node for kind, node in it.metadata.items() if kind in ("tbaa", "prof")}
    if not context.mode.forward:
        # The tape of an inner derivative must last until the reverse sweep of this one is done.
        function.remove([it for it in function.instructions() if it.callee in (builtins.MARK, builtins.RELEASE)])


def plan_all(context: Context, linears: Sequence[LinearFunction]) -> list[Plan]:
    plans = []
    for linear in linears:
        guard_unused(linear, context.mode.strong_zero)
        role = Role.CALLEE if not linear.is_root else Role.HALVES if context.mode.split else Role.WHOLE
        plans.append(plan_tape(context, linear, role))
    return plans


def transpose_all(context: Context, linears: Sequence[LinearFunction], plans: Sequence[Plan]) -> list[Function]:
    names = [linear.function.name.removesuffix(".forward") + ".reverse" for linear in linears]
    return [half for linear, plan, name in zip(linears, plans, names, strict=True) for half in transpose(context, linear, plan, name)]
