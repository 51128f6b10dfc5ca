"""What rules and libraries do to a pattern. Their derivatives compute with numbers, which sets are not."""

from collections.abc import Iterator

from enzyme_py.analysis.errors import locate
from enzyme_py.diagnostics import Diagnostic, refuse_if_any
from enzyme_py.ir.builder import Insertions
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.types import VOID
from enzyme_py.ir.values import Value, zero
from enzyme_py.jacobians.ops import AtomicUnion, union
from enzyme_py.linear import ops as linear
from enzyme_py.linear.conventions import RESULT, RuleUse
from enzyme_py.linear.hooks import hooked_calls
from enzyme_py.linear.ops import Opaque, ShadowCopy
from enzyme_py.linear.program import Program, Settings
from enzyme_py.rules import solvers, threads


def no_pattern(what: str, it: Instruction, way_out: str) -> Diagnostic:
    return Diagnostic("no-pattern", f"cannot find the sparsity pattern of {what}", locate(it), help=way_out)


def open_up(program: Program, settings: Settings) -> None:
    """Afterwards only linear instructions and copies move tangents."""
    rules = {use.convention.name: use for use in program.rules}
    for function in (routine.function for routine in program.linear):
        # A signature is handed from caller to callee, which must not run beside each other.
        starts = (call for call in function.every(Call) if threads.is_task(call.callee))
        refuse_if_any(no_pattern("a thread or a task", call, "take a dense Jacobian") for call in starts)
        insertions = Insertions(function)
        for call in (call for call in function.every(Call) if call.callee in rules):
            _around_rule(call, rules[call.callee], insertions)
        hooks = list[Value]()
        for each in hooked_calls(function, settings.calls):
            is_idle = not (each.operation.part("tangent_before") or each.operation.part("tangent_after"))
            is_sum = each.operation.library == "openmp" and each.operation.name.startswith("add_")
            if is_sum:
                linear.emit(insertions.before(each.call), AtomicUnion, VOID, *each.hooks.operands)
            if not is_idle and each.operation.library == solvers.LIBRARY:
                way_out = "call the solver without the declaration, or take a dense Jacobian"
                refuse_if_any([no_pattern("a declared solve", each.call, way_out)])
            if not (is_idle or is_sum):
                way_out = "write it as loops or compile the routine from source, or take a dense Jacobian"
                refuse_if_any([no_pattern("a library's routine", each.call, way_out)])
            hooks.append(each.hooks)
        insertions.splice()
        erase(hooks)
        refuse_if_any(_unknown(function))


def _around_rule(call: Call, use: RuleUse, insertions: Insertions) -> None:
    """A rule on numbers: each result depends on all arguments. It runs for its value, on zero tangents."""
    convention, record, before = use.convention, call.arguments[-1], insertions.before(call)
    if convention.shadowed or convention.result_shadows:
        way_out = "write the rule as sums and products of its tangents, in code that has a body"
        refuse_if_any([no_pattern(f"the custom rule of `{use.symbol}`", call, way_out)])
    given = list[Value]()
    for (position, offset), (_, type) in convention.tangents.items():
        if position != RESULT:
            given.append(linear.load(before, type, convention.place(record, position, offset)))
            linear.store(before, zero(type), convention.place(record, position, offset))
    for offset, type in convention.floats(RESULT).items():
        # Ahead of the loads of the results, and in whichever block the call returns to.
        first = next(it for it in record.users if isinstance(it, Opaque))
        build = insertions.before(first)
        linear.store(build, union(build, type, given), convention.place(record, RESULT, offset))


def _unknown(function: Function) -> Iterator[Diagnostic]:
    """A plain `Opaque` that calls nothing stands after each linear call."""
    for it in function.every(Opaque):
        if not isinstance(it, ShadowCopy) and (type(it) is not Opaque or it.applied):
            yield no_pattern("this operation", it, "take a dense Jacobian")
