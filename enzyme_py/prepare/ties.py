"""Hides float comparisons, and functions with a kink, while LLVM simplifies.

Simplification keeps values, not derivatives. After `if (x == 2.0) return x * x;` LLVM would return the constant 4, and
it turns `fabs(-x)` into `fabs(x)` and `fmax(1, x)` into `fmax(x, 1)`, whose slopes differ at the tie.
"""

import math
import operator
from collections.abc import Hashable
from dataclasses import replace

from enzyme_py.ir.builder import NOUNWIND, PURE, Builder, inserting_before
from enzyme_py.ir.cfg import is_plain_branch
from enzyme_py.ir.edit import remove_unreachable, take_incoming
from enzyme_py.ir.function import Function, substitute
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, Compare, Instruction, arguments_of
from enzyme_py.ir.values import Constant, Value, member_of, number_of
from enzyme_py.prepare.equalities import Pair, find_pairs
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import CallEffect, Calls, Does

_KINKED = ("fabs", "copysign", "fmax", "fmin", "fdim", "hypot")
_RELATIONS = ("eq", "ne", "lt", "le", "gt", "ge")


class Ties:
    """Each kind of hidden instruction becomes a call of a function that LLVM knows nothing of."""

    def __init__(self, calls: Calls) -> None:
        self._calls, self._names = calls, dict[Hashable, str]()
        self.hidden: dict[str, Instruction] = {}
        """By symbol, an instruction of the kind that it stands for."""
        self._pairs: dict[str, Pair] = {}
        """Those that are second tests also take the operands of the first."""

    def _has_tie(self, it: Instruction) -> bool:
        if isinstance(it, Compare):
            return it.op == "fcmp" and it.predicate not in ("ord", "uno")
        effect = self._calls.of(it)
        # With fast-math flags, `sqrt(x * x)` would become `fabs(x)`.
        return it.op == "call" and _is_named(effect, (*_KINKED, "sqrt") if it.flags else _KINKED)

    def declare(self, scratch: Module) -> None:
        """A call through a pointer cannot be hidden until it is direct, so LLVM must not know its target."""
        for name in list(scratch.functions):
            if name in self.hidden:
                scratch.declare(replace(scratch.header(name), attributes=PURE | "speculatable"))
            elif _is_named(self._calls.of_symbol(name), _KINKED) and not intrinsic_name(name):
                scratch.declare(replace(scratch.header(name), attributes=NOUNWIND | "nobuiltin"))

    def hide(self, function: Function) -> None:
        calls, tests = dict[Value, Value](), [it for it in function.instructions() if self._has_tie(it)]
        pairs = find_pairs(function) if len(tests) > 1 else {}
        for it in (it for it in tests if not _is_settled(it)):
            # Two tests for one tie stay two, since one may be a shortcut and the other guard a singularity.
            own = it if is_equality(it) or it in pairs else isinstance(it, Compare) and it.is_users
            key = (it.predicate if isinstance(it, Compare) else it.callee, it.flags, it.operands[0].type, own)
            if key not in self._names:
                self._names[key] = self._calls.book.module.fresh_name("enzyme.tie")
                self.hidden[self._names[key]] = it.copy()
            name, arguments = self._names[key], list(arguments_of(it))
            if pair := pairs.get(it):
                self._pairs[name] = pair
                arguments += pair.first[0].operands
            with inserting_before(function, it) as build:
                calls[it] = build.call(it.type, name, *arguments, attributes=PURE)
        substitute(calls)

    def reveal(self, function: Function) -> dict[Compare, str]:
        """A branch that has turned out to compare constants loses the arm that is never taken.

        Returns the second tests of pairs that have turned out to find a tie, each with its equality.
        """
        originals, seconds = dict[Value, Value](), dict[Compare, str]()
        for call in (call for call in function.every(Call) if call.callee in self.hidden):
            model = self.hidden[call.callee]
            count = len(arguments_of(model))
            original = model.imitation([*call.arguments[:count], *model.operands[count:]])
            if (pair := self._pairs.get(call.callee)) and (predicate := pair.equality(call.arguments)):
                assert isinstance(original, Compare)
                seconds[original] = predicate
            original.location, original.name = call.location, call.name
            with inserting_before(function, call) as build:
                originals[call] = _for_each_element(build, original) if _is_simd(original) else build.emit(original)
        substitute(originals)
        for block in (block for block in function.blocks if is_plain_branch(block, 2)):
            test = block.terminator.operands[0]
            if isinstance(test, Compare) and (holds := _outcome(test)) is not None and len(block.successors) == 2:
                then, otherwise = block.take_terminator().targets
                for phi in (otherwise if holds else then).phis:
                    take_incoming(phi, block)
                Builder(function, block).jump(then if holds else otherwise)
        remove_unreachable(function)
        return seconds


def is_equality(it: Instruction) -> bool:
    return isinstance(it, Compare) and it.is_users and it.op == "fcmp" and it.predicate[1:] in ("eq", "ne")


def _is_simd(test: Instruction) -> bool:
    """A trial follows no slopes through vectors, so the guard of a root or a quotient is left to stand."""
    if not (is_equality(test) and test.type.count) or test.operands[0] is test.operands[1]:
        return False
    uses = ((user, vector) for vector in test.operands for user in vector.users)
    return not any("sqrt" in user.callee or (user.op == "fdiv" and user.operands[1] is v) for user, v in uses)


def _for_each_element(build: Builder, test: Instruction) -> Value:
    """Each element of a vector meets its ties alone."""
    results = []
    for k in range(test.type.count):
        single = test.imitation(
            member_of(v, k) if isinstance(v, Constant) else build.extract(v, k) for v in test.operands
        )
        single.type = test.type.scalar
        results.append(build.emit(single))
    return build.pack(test.type, results)


def _outcome(test: Compare) -> bool | None:
    left, right = number_of(test.left), number_of(test.right)
    if left is None or right is None or math.isnan(left - right) or test.predicate[1:] not in _RELATIONS:
        return None
    return bool(getattr(operator, test.predicate[1:])(left, right))


def _is_named(effect: CallEffect, stems: tuple[str, ...]) -> bool:
    return effect.does is Does.FORMULA and effect.formula is not None and effect.formula.name.startswith(stems)


def _is_settled(it: Instruction) -> bool:
    return all(isinstance(value, Constant) for value in arguments_of(it))
