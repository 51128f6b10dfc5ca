"""Takes linear functions to finished LLVM functions, in either mode."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from enzyme_py.analysis.graph import Origin
from enzyme_py.ir.builder import inserting_before
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.values import Function, Symbol, zero
from enzyme_py.rules import builtins, libraries
from enzyme_py.transform.context import Context
from enzyme_py.transform.explain import describe, explain
from enzyme_py.transform.forks import fork_regions
from enzyme_py.transform.guards import guard_unused
from enzyme_py.transform.lanes.groups import IN_LANES
from enzyme_py.transform.linear import Linear, LinearFunction, emit
from enzyme_py.transform.loops import tune_loops
from enzyme_py.transform.lower import lower
from enzyme_py.transform.ownership import claim_shadows
from enzyme_py.transform.plan import Plan, plan_tape
from enzyme_py.transform.reloads import Role
from enzyme_py.transform.transpose import transpose
from enzyme_py.transform.updates import fuse_updates
from enzyme_py.transform.vector_math import offer_vector_variants
from enzyme_py.transform.versions import RARELY_RUN, Versions

Show = Callable[[str, Callable[[], str]], None]
_LARGEST_INLINED = 100


def tidy(context: Context, linears: Sequence[LinearFunction], needs_value: bool) -> list[Function]:
    for linear in linears:
        _forget_promises(context, linear.function)
        if context.mode.strong_zero or not context.mode.forward:
            guard_unused(linear, context.mode.strong_zero)
        if not context.mode.forward:
            _copy_leaving_phis(linear.function)
        if context.is_tuned and not context.mode.forward:
            fuse_updates(context, linear.function)
            if linear.function in context.teams.regions.values():
                claim_shadows(context, linear.function)
    if not needs_value:
        _drop_result(context, linears[0].function)
    return [linear.function for linear in linears]


def _forget_promises(context: Context, function: Function) -> None:
    """Drop what was true of the primal and need not be of its derivative. LLVM infers again what still holds."""
    function.attributes = function.own_target
    for it in function.instructions():
        if it.metadata:
            it.metadata = {kind: node for kind, node in it.metadata.items() if kind in ("tbaa", "prof")}
    if not context.mode.forward:
        # The tape of an inner derivative must last until the reverse sweep of this one is done.
        function.remove([it for it in function.instructions() if it.callee in (builtins.MARK, builtins.RELEASE)])


def _copy_leaving_phis(function: Function) -> None:
    """To the reverse loop, a variable's adjoint is that of its next value. Its last value needs one of its own."""
    for loop in Flow(function).loops:
        for leaving in (phi for phi in loop.exit.phis if isinstance(phi, Linear)):
            if leaving.operands[0] in loop.header.phis:
                with inserting_before(function, loop.latch.terminator) as build:
                    leaving.operands = [emit(build, "add", leaving.type, leaving.operands[0], zero(leaving.type))]


def _drop_result(context: Context, root: Function) -> None:
    """The caller does not want the function's value. Only the thunk stores to the first two arguments."""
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

    def plan(linear: LinearFunction, role: Role) -> Plan:
        found = plan_tape(context, linear, role)
        show("plan", lambda: describe(linear.function, found))
        if context.options.explain and not linear.function.name.endswith((".general", ".checkpointed", ".divided")):
            context.notes += explain(context, found)
        return found

    def transposed(linear: LinearFunction, role: Role) -> list[Function]:
        name = linear.function.name.removesuffix(".forward") + ".reverse"
        return transpose(context, linear, plan(linear, role), name)

    root, *callees = linears
    halves = [half for linear in callees for half in transposed(linear, Role.CALLEE)]
    if context.is_tuned and not context.mode.split and Flow(root.function).returns:
        return [*Versions(context, root, plan).build(), *halves]
    return [*transposed(root, Role.HALVES if context.mode.split else Role.WHOLE), *halves]


def _is_too_large_to_inline(function: Function) -> bool:
    """LLVM inlines whatever has one caller, and then optimises it all again, at each level of calls."""
    is_large = sum(len(block.instructions) for block in function.blocks) > _LARGEST_INLINED
    return is_large and IN_LANES not in function.attributes and any(loop.children for loop in Flow(function).loops)


def finish_derivative(
    context: Context, functions: Sequence[Function], plain: Sequence[Function], target: str
) -> list[Function]:
    """Lower the linear instructions. Returns all that the derivative is made of, under names of its own."""
    for function in functions:
        if context.is_tuned and RARELY_RUN not in function.attributes and IN_LANES not in function.attributes:
            tune_loops(context, function)
            offer_vector_variants(context, function, target)
        lower(context, function)
        if _is_too_large_to_inline(function):
            function.attributes += " noinline"
    everything = [*functions, *plain, *context.helpers.values()]
    names = {function.name: context.module.fresh_name(function.name.rpartition(".")[0]) for function in plain}
    for function in plain:
        function.name, function.attributes = names[function.name], function.own_target
    for function in everything:
        # What a function asks for itself, such as more of the processor than the root has, comes last and so holds.
        features = function.own_target.split('"')[3].split(",") if function.own_target else []
        is_covered = all(feature in target for feature in features if feature[:1] == "+")
        function.attributes = (
            f"{target} {function.attributes.replace(function.own_target, '') if is_covered else function.attributes}"
        )
        for call in function.instructions():
            if call.callee in names:
                call.operands[-1] = Symbol(names[call.callee])
    everything += fork_regions(context, everything, names)
    return everything + libraries.definitions(everything, context.module)
