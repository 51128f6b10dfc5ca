"""Code, run before a function, that guesses how long its loops' tapes will be. Only speed and memory depend on it."""

from collections.abc import Iterable, Iterator, Sequence

from enzyme_py.analysis.loops.ranges import WIDE, Guesses, Unbounded
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.ops import Instruction, Store
from enzyme_py.ir.types import PTR
from enzyme_py.ir.values import Int, Role, Value, i64
from enzyme_py.linear.program import Plan, Settings
from enzyme_py.optimise.survey import Survey
from enzyme_py.options import DEFAULT_BUDGET
from enzyme_py.reverse.plan import written_range

Item = tuple[Instruction, list[Value]]
"""An instruction that fills the tape, with the factors of the bytes that it takes each time."""

MOST_ITEMS = 1 << 40
_ASSUMED_TRIPS = 256
_LARGEST_BELIEVED = 1 << 30
"""Of an array's extent, which is only an upper bound."""


def taped_by(plan: Plan) -> Iterator[Item]:
    for value in plan.stored:
        if isinstance(value, Instruction):
            yield value, [i64(value.type.stride)]
    for write in plan.undone:
        size = written_range(write)[1:] or [i64(write.value.type.stride if isinstance(write, Store) else PTR.size)]
        yield write, size
    for it in plan.skeleton.flow.top.instructions():
        if it.role is Role.ZEROING:
            yield it, [it.operands[2], i64(2)]


class Estimate:
    def __init__(self, found: Survey, settings: Settings) -> None:
        self._found, self._build, self._guesses = found, found.build, Guesses(found.ranges)
        self._budget = settings.mode.memory_budget

    def tapes(self, flow: Flow, loops: Iterable[Loop], items: Sequence[Item]) -> tuple[dict[Loop, Value], Value]:
        """The bytes of one iteration, for each of these outermost loops that has a tape; and the bytes of them all."""
        build, each = self._build, dict[Loop, Value]()
        total: Value = Int(WIDE, 0)
        for loop in loops:
            if inside := [(it, factors) for it, factors in items if loop.defines(it)]:
                taped: Value = Int(WIDE, 0)
                for it, factors in inside:
                    inner = list(flow.loop_of[it.block].lineage())[:-1]
                    taped = build.binary("add", taped, self._product([*factors, *inner]))
                each[loop] = build.intrinsic("umax", taped, Int(WIDE, 1))
                # A short loop that runs until it converges is common, so only a budget that was asked for covers it.
                unknown = MOST_ITEMS if loop.children or self._budget else _ASSUMED_TRIPS
                total = build.binary("add", total, build.binary("mul", taped, self._product([loop], unknown)))
        return each, total

    def data(self) -> Value:
        """The bytes of the caller's arrays, as far as they are known."""
        build = self._build
        data: Value = Int(WIDE, 0)
        for low, high in self._found.extents.values():
            size = build.binary("sub", high, low)
            data = build.binary(
                "add", data, build.select(build.compare("ult", size, _LARGEST_BELIEVED), size, Int(WIDE, 0))
            )
        return data

    def longest_tape(self, loops: Iterable[Loop], tolerated: Value) -> Value:
        """By default a flat loop may have a somewhat longer one: that is written so slowly that memory keeps up."""
        if self._budget:
            return Int(WIDE, self._budget)
        is_flat = not any(loop.children for loop in loops)
        return self._build.intrinsic("umax", Int(WIDE, DEFAULT_BUDGET * (2 if is_flat else 1)), tolerated)

    def _product(self, factors: Sequence[Value | Loop], unknown: int = _ASSUMED_TRIPS) -> Value:
        """At most this much. A loop stands for its trip count."""
        build = self._build
        total: Value = Int(WIDE, 1)
        for factor in factors:
            try:
                most = self._trips(factor) if isinstance(factor, Loop) else self._guesses.of(factor).high
            except Unbounded:
                most = Int(WIDE, MOST_ITEMS if isinstance(factor, Loop) and factor.header.remainder else unknown)
            total = build.binary("mul", total, build.intrinsic("smax", most, Int(WIDE, 0)))
            total = build.intrinsic("umin", total, Int(WIDE, MOST_ITEMS))
        return total

    def _trips(self, loop: Loop) -> Value:
        if loop.header.remainder and loop.header.remainder.most:
            return Int(WIDE, loop.header.remainder.most)
        return self._build.binary("add", self._guesses.turns(loop).high, 1)
