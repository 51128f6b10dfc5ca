"""Which comparisons test for a tie, and which of those are seen at compile time to stand?"""

import math
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.ir.cfg import Dominators, Flow, reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Compare, Instruction, Load, Phi, Select, inputs_of
from enzyme_py.ir.types import FloatType, words
from enzyme_py.ir.values import Constant, Value, number_of

_KEEP_ZERO = words("fneg fmul fpext fptrunc fabs sqrt sin tan sinh tanh asin atan expm1 log1p")
_POLE_AT_ZERO = words("log log2 log10")
_CHOOSERS = ("fmax", "fmin")
_KEEP_SIGN = words("fadd fpext fptrunc sqrt fmax")
_FUSED = ("fma", "fmuladd")


def holds_if_unequal(test: Compare) -> bool:
    return test.predicate[1:] in ("ne", "gt", "lt")


class Finder:
    def __init__(self, function: Function, activity: Activity) -> None:
        self._activity, self._calls = activity, activity.memory.calls
        self._function, self._flow = function, activity.flows[function.name]

    def tests(self) -> list[Compare]:
        """In program order. A comparison that is left out keeps the arm that the program takes."""
        found = [it for it in self._activity.instructions(self._function) if isinstance(it, Compare)]
        found = [it for it in found if self._is_equality(it) and any(map(self._activity.is_varied, it.operands))]
        after = self._flow.post_dominators() if found else None
        return [it for it in found if after and not self._is_a_copy(it) and not self._stands(it, after)]

    def _name(self, value: Value) -> str:
        if not isinstance(value, Instruction):
            return ""
        return formula.name if (formula := self._calls.of(value).formula) else value.op

    def _is_equality(self, test: Compare) -> bool:
        """`fabs(x) > 0` is how one writes `x != 0` without a compiler's warning, and `norm(v) > 0` for a vector."""
        if not test.is_users or not isinstance(test.left.type, FloatType) or test.left is test.right:
            return False
        if test.predicate[1:] in ("gt", "le"):
            return number_of(test.right) == 0 and self._is_a_norm(test.left)
        if test.predicate[1:] in ("lt", "ge"):
            return number_of(test.left) == 0 and self._is_a_norm(test.right)
        return test.predicate[1:] in ("eq", "ne") and all(math.isfinite(number_of(v) or 0) for v in test.operands)

    def _is_a_norm(self, value: Value) -> bool:
        """Whether it is made of squares and absolute values, and so is never below zero."""

        def parts(it: Value) -> Sequence[Value]:
            name, inputs = self._name(it), it.arguments if isinstance(it, Call) else inputs_of(it)
            if isinstance(it, Select):
                return it.then, it.otherwise
            if name in _FUSED and inputs[0] is inputs[1]:
                return inputs[2:]
            return inputs if name in _KEEP_SIGN or isinstance(it, Phi) else ()

        def is_square(it: Value) -> bool:
            name = self._name(it)
            return name in ("fabs", "hypot") or (name in ("fmul", *_FUSED) and inputs_of(it)[0] is inputs_of(it)[1])

        # Most values fail within a few steps, however long their history.
        seen, pending = {value}, deque([value])
        while pending:
            if not (is_square(it := pending.popleft()) or parts(it) or number_of(it) == 0):
                return False
            pending += (part for part in parts(it) if part not in seen)
            seen.update(parts(it))
        return any(map(is_square, seen))

    def _is_a_copy(self, test: Compare) -> bool:
        """Whether it asks which of several values was chosen, as `x[i] == largest` does. That holds on an open set."""

        def choices(value: Value) -> Sequence[Value]:
            passes = isinstance(value, (Phi, Select)) or self._name(value).startswith(("fabs", *_CHOOSERS))
            return [v for v in inputs_of(value) if passes and v.type == value.type and not isinstance(v, Constant)]

        sides = [reachable([operand], choices) for operand in test.operands]
        is_chosen = any(isinstance(v, Select) or self._name(v).startswith(_CHOOSERS) for side in sides for v in side)
        left, right = ({key for value in side for key in _origins(value)} for side in sides)
        return is_chosen and not left.isdisjoint(right)

    def _stands(self, test: Compare, after: Dominators) -> bool:
        return all(self._stands_at(user, test, after) for user in test.users if user.block in self._flow.loop_of)

    def _stands_at(self, user: Instruction, test: Compare, after: Dominators) -> bool:
        """Whether the general arm surely stops the program, never ends, or meets a pole."""
        flow, general = self._flow, 0 if holds_if_unequal(test) else 1
        if isinstance(user, Select) and user.condition is test:
            arm = user.operands[1 + general]
            computed = reachable([arm], lambda v: () if isinstance(v, (Phi, Select, Load)) else inputs_of(v))
            return any(pole in computed for pole in self._poles(test))
        if user.op != "br":
            return False
        start, loop = user.targets[general], flow.loop_of[user.block]
        if len(flow.successors(user.block)) < 2 or (loop.parent and user.block is loop.latch and start is loop.header):
            return True
        join = after.parent[user.block]
        return any(
            after.dominates(pole.block, start) and not after.dominates(pole.block, join) for pole in self._poles(test)
        )

    def _poles(self, test: Compare) -> Iterator[Instruction]:
        left, right = test.operands[:: -1 if number_of(test.left) == 0 else 1]
        zeros: list[Value] = [left] if number_of(right) == 0 else []
        zeros += inputs_of(left)[:1] if zeros and self._name(left) == "fabs" else ()
        zeros += (it for it in left.users if it.op == "fsub" and set(it.operands) == {left, right})
        for zero in reachable(zeros, lambda v: (user for user in v.users if self._name(user) in _KEEP_ZERO)):
            for user in (user for user in zero.users if self._activity.active_floats(user)):
                if (user.op == "fdiv" and user.operands[1] is zero) or self._name(user) in _POLE_AT_ZERO:
                    yield user


def _origins(value: Value) -> Iterable[Hashable]:
    return value.reads.objects if isinstance(value, Load) and value.reads else [value]


def tests_same_memory(one: Compare, other: Compare) -> bool:
    def read_by(test: Compare) -> set[Hashable]:
        sources = reachable(test.operands, lambda v: () if isinstance(v, Load) else inputs_of(v))
        return {key for v in sources if isinstance(v, Load) and isinstance(v.type, FloatType) for key in _origins(v)}

    return not read_by(one).isdisjoint(read_by(other))


def repetitions(tests: Sequence[Compare], flow: Flow) -> list[list[Compare]]:
    """Tests of the same thing, each group from a first one on. One may skip what only another's arm needs."""

    def key(value: Value) -> Hashable:
        if isinstance(value, Load):
            return "load", key(value.address)
        if isinstance(value, Instruction) and value.op == "getelementptr":
            return tuple(map(key, value.operands))
        # LLVM may have copied a load, and a test with it, into each way here.
        if isinstance(value, Phi) and value.block is not flow.loop_of[value.block].header:
            ways = {key(way) if isinstance(way, Load) else way for way in value.operands}
            return ways.pop() if len(ways) == 1 else value
        return value.text if isinstance(value, Constant) else value

    def followers(first: Compare, later: Sequence[Compare]) -> Iterator[Compare]:
        loop = flow.loop_of[first.block]
        ahead = reachable([first.block], lambda block: (s for s in flow.successors(block) if s is not loop.header))
        return (test for test in later if test.block in ahead and test.block in loop.blocks)

    alike, groups = defaultdict[Hashable, list[Compare]](list), list[list[Compare]]()
    for test in tests:
        alike[tuple(map(key, test.operands))].append(test)
    for rest in alike.values():
        while len(rest) > 1:
            groups.append(group := [rest[0], *followers(rest[0], rest[1:])])
            rest = [it for it in rest if not (it in group and flow.dominators.dominates(rest[0].block, it.block))]
    return [group for group in groups if len(group) > 1]


def is_round(test: Compare) -> bool:
    """Whether it compares with a number for which libraries have shortcuts. Others are mostly sentinels."""
    return any(isinstance(v, Constant) and number_of(v) in (0, 1, -1, None) for v in test.operands)


def callees_of(calls: Iterable[Instruction], activity: Activity) -> list[Function]:
    """The prepared functions that these instructions run, directly or not."""
    functions = activity.memory.functions

    def called(instructions: Iterable[Instruction]) -> Iterator[str]:
        return (it.callee for it in instructions if isinstance(it, Call) and it.callee in functions)

    names = reachable(called(calls), lambda name: called(activity.instructions(functions[name])))
    return [functions[name] for name in names]
