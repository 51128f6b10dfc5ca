"""Takes apart the program's own vectors, such as Eigen's, since a strip has its own use for the lanes."""

from enzyme_py.analysis.memory.moves import moves_of
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Block, Function
from enzyme_py.ir.ops import Instruction, Load, arguments_of
from enzyme_py.ir.types import DOUBLE, FLOAT
from enzyme_py.ir.values import Constant, Value, member_of
from enzyme_py.optimise.lanes.vectors import EXACT_INTRINSICS, LANEWISE
from enzyme_py.rules.book import intrinsic_name


class Elements:
    """It is shown the copies of an iteration's instructions, in their order, and makes more such."""

    def __init__(self, function: Function) -> None:
        self._build = Builder(function, Block())
        self._floats: dict[Value, dict[int, Value]] = {}
        """Those that are known to lie in a value, by their offsets."""

    def simplified(self, it: Instruction) -> Value:
        """Itself, unless it takes a float out of a larger value."""
        if it.op not in ("select", "freeze") and (moves := moves_of(it)) is not None:
            self._floats[it] = {
                move.to + offset - move.start: part
                for move in moves
                for offset, part in self._within(move.source).items()
                if move.start <= offset <= move.start + move.size - part.type.size
            }
        elif it.type.count and it.type.scalar in (FLOAT, DOUBLE):
            self._floats[it] = {k * it.type.scalar.size: part for k, part in enumerate(self._divided(it))}
        self._build.block.take()
        whole = self._floats.get(it, {}).get(0)
        return whole if whole and whole.type == it.type else it

    def _within(self, value: Value) -> dict[int, Value]:
        if value.type.scalar not in (FLOAT, DOUBLE):
            return self._floats.get(value, {})
        return {k * value.type.scalar.size: part for k, part in enumerate(self._lanes(value, value.type.count or 1))}

    def _lanes(self, value: Value, count: int) -> list[Value]:
        if not value.type.count:
            return [value] * count
        if isinstance(value, Constant):
            return [member_of(value, k) for k in range(count)]
        known = self._floats.setdefault(value, {}) if value.type.scalar in (FLOAT, DOUBLE) else {}
        size = value.type.scalar.size
        for k in range(count):
            if k * size not in known or known[k * size].type != value.type.scalar:
                known[k * size] = self._build.extract(value, k)
        return [known[k * size] for k in range(count)]

    def _divided(self, it: Instruction) -> list[Value]:
        build, type, count, name = self._build, it.type.scalar, it.type.count, intrinsic_name(it.callee)
        if isinstance(it, Load):
            places = (build.offset(it.address, k * type.size) for k in range(count))
            return [build.load(type, place, min(it.align, type.align)) for place in places]
        if it.op not in LANEWISE and name not in EXACT_INTRINSICS:
            return []
        parts: list[Value] = []
        for lane in zip(*(self._lanes(v, count) for v in arguments_of(it)), strict=True):
            parts.append(part := build.intrinsic(name, *lane) if name else it.copy(lane))
            part.type = type
        return parts
