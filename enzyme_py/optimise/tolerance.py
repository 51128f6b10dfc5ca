"""Which floats may be off by a few rounding errors, as those from a vector math library are?

Only those that end up as factors of tangents, by steps that never enlarge a relative error. Whatever the program can
see, or feeds a difference, a step function, a comparison or a recurrence, keeps the user's rounding. So does all else
that is in doubt.
"""

import math
from collections.abc import Collection, Sequence

from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Atomic, Call, Compare, Instruction, Load, Phi, Store, inputs_of
from enzyme_py.ir.types import words
from enzyme_py.ir.values import Value, number_of
from enzyme_py.linear.ops import Linear
from enzyme_py.linear.program import Settings
from enzyme_py.options import Optimisation
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Calls

_KEEP_RELATIVE_ERROR = words("fmul fdiv fneg fpext fptrunc select fabs sqrt")
_NEVER_NEGATIVE = words("exp exp2 exp10 cosh fabs sqrt hypot")
_KEEP_SIGN = words("fadd fmul fdiv fmuladd fpext fptrunc phi")


def tolerant(function: Function, settings: Settings, ignored: Collection[Instruction] = ()) -> set[Value]:
    """`ignored` are instructions that will not run."""
    if not (settings.options.reassociate and settings.uses(Optimisation.VECTOR_MATH)):
        return set()
    steps = _Steps(function, settings.calls)
    effects = (it for it in function.instructions() if isinstance(it, Linear) or steps.has_effect(it))
    live = reachable(list[Value](effects), lambda v: (operand for operand in inputs_of(v) if operand not in ignored))
    # What goes on a tape here may come off it in another function.
    fetched = {load.tape_array for load in function.every(Load)} - {None}
    taped = {store.tape_array: store for store in function.every(Store) if store.tape_array in fetched}
    users = (it for it in live if isinstance(it, Instruction) and not steps.is_gentle(it))
    needs_exact = (v for it in users if not (isinstance(it, Store) and it.tape_array in taped) for v in it.operands)

    def sources(value: Value) -> Sequence[Value]:
        return inputs_of(taped.get(value.tape_array, value) if isinstance(value, Load) else value)

    return set[Value](function.instructions()).difference(reachable(needs_exact, sources))


class _Steps:
    def __init__(self, function: Function, calls: Calls) -> None:
        self._calls, self._flow = calls, Flow(function)

    def has_effect(self, it: Instruction) -> bool:
        return not it.type.size or isinstance(it, Atomic) or (isinstance(it, Call) and not self._calls.of(it).is_pure)

    def _name(self, value: Value) -> str:
        if not isinstance(value, Call):
            return value.op if isinstance(value, Instruction) else ""
        effect = self._calls.of(value)
        return intrinsic_name(value.callee) or (effect.formula.name if effect.formula and effect.is_libm else "")

    def is_gentle(self, it: Instruction) -> bool:
        """Whether a small relative error in an operand is as small in the result."""
        name = self._name(it)
        if isinstance(it, Linear) or name in _KEEP_RELATIVE_ERROR:
            return True
        if isinstance(it, Compare):
            return it.op == "fcmp" and (it.predicate in ("ord", "uno") or number_of(it.right) in (0, math.inf))
        if isinstance(it, Phi):
            loop = self._flow.loop_of.get(it.block)
            return loop is not None and (it.block is not loop.header or self._is_plain_sum(it, loop))
        return name in ("fadd", "fmuladd") and self._is_never_negative(it)

    def _is_plain_sum(self, phi: Phi, loop: Loop) -> bool:
        chain = reachable(list[Instruction]([phi]), lambda it: (u for u in it.users if u.block in loop.blocks))
        return all(it is phi or (it.op == "fadd" and sum(v in chain for v in it.operands) == 1) for it in chain)

    def _is_never_negative(self, value: Value) -> bool:
        def parts(value: Value) -> Sequence[Value]:
            name, operands = self._name(value), value.arguments if isinstance(value, Call) else inputs_of(value)
            is_square = name in ("fmul", "fmuladd") and operands[0] is operands[1]
            return operands[2 * is_square :] if name in _KEEP_SIGN else ()

        return all(
            self._name(part) in _KEEP_SIGN | _NEVER_NEGATIVE
            or ((number := number_of(part)) is not None and number >= 0)
            for part in reachable([value], parts)
        )
