"""Takes linear functions to finished LLVM functions, in either mode."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from enzyme_py.analysis.graph import Origin
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.types import VOID
from enzyme_py.ir.values import Function, Symbol
from enzyme_py.rules import builtins
from enzyme_py.transform.context import Context
from enzyme_py.transform.guards import guard_unused
from enzyme_py.transform.linear import LinearFunction
from enzyme_py.transform.loops import tune_loops
from enzyme_py.transform.lower import lower
from enzyme_py.transform.plan import plan_tape
from enzyme_py.transform.relax import offer_vector_variants, relax_unobserved
from enzyme_py.transform.reloads import Role
from enzyme_py.transform.separation import Survey, doubtful_pairs, survey
from enzyme_py.transform.transpose import transpose

Show = Callable[[str, Iterable[Function]], None]
RARELY_RUN = "cold optsize noinline"


def forget_promises(context: Context, function: Function) -> None:
    """Drop what was true of the primal and need not be of its derivative. LLVM infers again what still holds."""
    function.attributes = function.own_target
    for it in function.instructions():
        if it.metadata:
            it.metadata = {kind: node for kind, node in it.metadata.items() if kind in ("tbaa", "prof")}
    if not context.mode.forward:
        # The tape of an inner derivative must last until the reverse sweep of this one is done.
        function.remove([it for it in function.instructions() if it.callee in (builtins.MARK, builtins.RELEASE)])


def drop_result(context: Context, root: Function) -> None:
    """The caller does not want the function's value. Its only store is the thunk's, to the record or the plain result."""
    slots = [o for o in context.memory.solver.objects if o.origin is Origin.ARGUMENT][:2]
    writes = context.overwrites.writes
    root.remove(
        [
            it
            for it in root.instructions()
            if it.op == "store" and it in writes and not writes[it].shadow and set(writes[it].objects) <= set(slots)
        ]
    )


def reverse(context: Context, linears: Sequence[LinearFunction], show: Show) -> list[Function]:
    """The root first. In split mode its reverse half is second."""
    for linear in linears:
        guard_unused(linear, context.mode.strong_zero)
    root, *callees = linears
    halves = [f for linear in callees for f in _transposed(context, linear, Role.CALLEE, show)]
    if context.mode.split:
        return [*_transposed(context, root, Role.HALVES, show), *halves]
    return [*_whole(context, root, show), *halves]


def _transposed(context: Context, linear: LinearFunction, role: Role, show: Show) -> list[Function]:
    plan = plan_tape(context, linear, role)
    return transpose(context, linear, plan, linear.function.name.removesuffix(".forward") + ".reverse")


def _whole(context: Context, root: LinearFunction, show: Show) -> list[Function]:
    function, flow = root.function, Flow(root.function)
    if not context.is_tuned or not flow.returns:
        return _transposed(context, root, Role.WHOLE, show)
    relax_unobserved(context, function)
    doubts = doubtful_pairs(context, flow)
    found = survey(context, function, flow, function.name + ".chooser") if doubts else None
    if found is None or not doubts & context.overwrites.separate:
        context.overwrites.separate = set()
        return _transposed(context, root, Role.WHOLE, show)
    general = context.copy_of(root, function.name + ".general")
    general.function.attributes += " " + RARELY_RUN
    tuned = _transposed(context, root, Role.WHOLE, show)
    context.overwrites.separate = set()
    return [_chooser(found, function, general.function), *tuned, *_transposed(context, general, Role.WHOLE, show)]


def _chooser(found: Survey, tuned: Function, general: Function) -> Function:
    build, chooser = found.build, found.build.function
    arms = [Builder(chooser, chooser.add_block(name)) for name in ("apart", "overlapping")]
    build.branch(found.are_apart(), arms[0].block, arms[1].block)
    for arm, function in zip(arms, (tuned, general), strict=True):
        arm.call(VOID, function.name, *chooser.parameters)
        arm.ret()
    return chooser


def finish_derivative(
    context: Context, functions: Sequence[Function], plain: Sequence[Function], target: str
) -> list[Function]:
    """Lower the linear instructions. Returns all that the derivative is made of, under names of its own."""
    for function in functions:
        if context.is_tuned and RARELY_RUN not in function.attributes:
            tune_loops(context, function)
            offer_vector_variants(context, function, target)
        lower(context, function)
    everything = [*functions, *plain, *context.helpers.values()]
    names = {function.name: context.module.fresh_name(function.name.rpartition(".")[0]) for function in plain}
    for function in plain:
        function.name, function.attributes = names[function.name], function.own_target
    for function in everything:
        # A function that asks for more of the processor than the root keeps what it asked for.
        features = function.own_target.split('"')[3].split(",") if function.own_target else []
        if all(feature in target for feature in features if feature[:1] == "+"):
            function.attributes = f"{function.attributes.replace(function.own_target, '')} {target}"
        for call in function.instructions():
            if call.callee in names:
                call.operands[-1] = Symbol(names[call.callee])
    return everything
