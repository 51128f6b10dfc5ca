"""Is a forward rule linear in its tangents? Only then is its transpose the function's reverse rule."""

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.activity.terms import Kind
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Instruction, Load
from enzyme_py.ir.types import PTR
from enzyme_py.rules.calls import Does

_LINEAR_IN = {
    **{name: [{0, 1}] for name in ("fadd", "fsub", "fneg", "enzyme_attach", "arithmetic_fence")},
    **{name: [{0}, {1}] for name in ("fmul", "enzyme_scale")},
    **{name: [{0, 2}, {1, 2}] for name in ("fma", "fmuladd")},
    **{name: [{0}] for name in ("fdiv", "ldexp", "scalbn")},
}
"""The sets of operands that may vary together."""


def nonlinear_rules(activity: Activity) -> list[str]:
    """The functions whose forward rule was tried in reverse mode, and will not do."""
    functions, found = activity.memory.functions, []
    for function in activity.live:
        if symbol := function.rule_of:
            names = reachable(
                [function.name], lambda n: (i.callee for i in functions[n].instructions() if i.callee in functions)
            )
            if not all(_is_linear(it, activity) for name in names for it in activity.instructions(functions[name])):
                found.append(symbol)
    return found


def _is_linear(it: Instruction, activity: Activity) -> bool:
    memory, effect = activity.memory, activity.memory.calls.of(it)
    if effect.does in (Does.CONSTANT, Does.TANGENT, Does.RUN):
        return True
    if isinstance(it, Load) and it.type == PTR:
        # A tangent's stand-in is plain zeros, so it has no pointers to follow.
        return not any(target in activity.varied and not target.is_own for target in memory.targets(it.address))
    varied = {k for k, operand in enumerate(it.operands) if activity.is_varied(operand)}
    if not varied or it.op in ("store", "ret"):
        return True
    if formula := effect.formula:
        return any(varied <= allowed for allowed in _LINEAR_IN.get(formula.name, ()))
    terms = activity.terms.get(it, [])
    return bool(terms) and all(term.kind in (Kind.MOVE, Kind.CONVERT) for term in terms)
