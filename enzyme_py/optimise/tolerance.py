"""Which floats may be off by a few rounding errors, as those from a vector math library are?

Only those that end up as factors of tangents, by steps that never enlarge a relative error. Whatever the program can
see, or feeds a difference, a step function, a comparison or a recurrence, keeps the user's rounding. So does all else
that is in doubt.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cached_property

from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Atomic, Call, Compare, Instruction, Load, Phi, Store, inputs_of
from enzyme_py.ir.types import words
from enzyme_py.ir.values import Value, number_of
from enzyme_py.linear.ops import Linear
from enzyme_py.linear.program import Settings
from enzyme_py.options import Optimisation
from enzyme_py.rules.book import intrinsic_name

_KEEP_RELATIVE_ERROR = words("fmul fdiv fneg fpext fptrunc select fabs sqrt")
_NEVER_NEGATIVE = words("exp exp2 exp10 cosh fabs sqrt hypot")
_KEEP_SIGN = words("fadd fmul fdiv fmuladd fpext fptrunc phi")


def _is_coarse_test(it: Instruction) -> bool:
    """Whether it asks only for a sign, a zero, an infinity or a NaN."""
    return isinstance(it, Compare) and (it.predicate in ("ord", "uno") or number_of(it.right) in (0, math.inf))


class Tolerant:
    """The set of those values in a function. `ignored` are instructions that will not run."""

    def __init__(self, function: Function, settings: Settings, ignored: Collection[Instruction] = ()) -> None:
        self._function, self._calls, self._ignored = function, settings.calls, ignored
        self._is_allowed = settings.options.reassociate and settings.uses(Optimisation.VECTOR_MATH)

    def __contains__(self, value: object) -> bool:
        """What follows from an exact use must be dead."""
        assert isinstance(value, Value)
        seen, pending = set[tuple[Instruction, bool]](), [(user, True) for user in self._users(value)]
        while pending and self._is_allowed:
            it, is_slight = pending.pop()
            if (it, is_slight) in seen or (is_slight and isinstance(it, Linear)):
                continue
            seen.add((it, is_slight))
            if is_slight and _is_coarse_test(it):
                continue
            # What goes on a tape here may come off it in another function.
            fetches = self._fetches.get(it.tape_array, []) if isinstance(it, Store) else []
            if not fetches and self._has_effect(it):
                return False
            followers = [user for source in fetches or [it] for user in self._users(source)]
            pending += ((user, is_slight and (bool(fetches) or self._is_gentle(it))) for user in followers)
        return self._is_allowed

    @cached_property
    def _flow(self) -> Flow:
        return Flow(self._function)

    @cached_property
    def _fetches(self) -> Mapping[Value | None, list[Instruction]]:
        fetches = defaultdict[Value | None, list[Instruction]](list)
        for load in (load for load in self._function.every(Load) if load.tape_array):
            fetches[load.tape_array].append(load)
        return fetches

    def _users(self, value: Value) -> list[Instruction]:
        return [user for user in value.users if user not in self._ignored]

    def _has_effect(self, it: Instruction) -> bool:
        is_impure = isinstance(it, Call) and not self._calls.of(it).is_pure
        return is_impure or not it.type.size or isinstance(it, (Atomic, Linear))

    def _name(self, value: Value) -> str:
        if not isinstance(value, Call):
            return value.op if isinstance(value, Instruction) else ""
        effect = self._calls.of(value)
        return intrinsic_name(value.callee) or (effect.formula.name if effect.formula and effect.is_libm else "")

    def _is_gentle(self, it: Instruction) -> bool:
        """Whether a small relative error in an operand is as small in the result."""
        name = self._name(it)
        if name in _KEEP_RELATIVE_ERROR:
            return True
        if isinstance(it, Phi):
            loop = self._flow.loop_of.get(it.block)
            return loop is not None and (it.block is not loop.header or self._is_plain_sum(it, loop))
        return name in ("fadd", "fmuladd") and self._is_never_negative(it)

    def _is_plain_sum(self, phi: Phi, loop: Loop) -> bool:
        chain = reachable(list[Instruction]([phi]), lambda it: (u for u in it.users if u.block in loop.blocks))
        return all(it is phi or (it.op == "fadd" and sum(v in chain for v in it.operands) == 1) for it in chain)

    def _is_never_negative(self, value: Value) -> bool:
        return value not in self._may_be_negative

    @cached_property
    def _may_be_negative(self) -> Collection[Value]:
        wholes, suspects = defaultdict[Value, list[Value]](list), list[Value]()
        for it in self._function.instructions():
            name, operands = self._name(it), it.arguments if isinstance(it, Call) else inputs_of(it)
            is_square = name in ("fmul", "fmuladd") and operands[0] is operands[1]
            for part in operands[2 * is_square :] if name in _KEEP_SIGN else ():
                wholes[part].append(it)
        for part in wholes:
            is_positive = (number := number_of(part)) is not None and number >= 0
            if not (is_positive or self._name(part) in _KEEP_SIGN | _NEVER_NEGATIVE):
                suspects.append(part)
        return reachable(suspects, lambda part: wholes.get(part, ()))
