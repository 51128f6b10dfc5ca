"""What a value of the loop becomes in lanes.

One that all lanes share stays as it is. Otherwise a float or a condition is one vector, and anything else, such as an
address, is one value for each lane.
"""

from collections.abc import Collection, Sequence

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Block
from enzyme_py.ir.types import DOUBLE, FLOAT, I1, Type, VectorType
from enzyme_py.ir.values import Constant, Value, splat
from enzyme_py.linear.ops import Linear


def suits_a_vector(type: Type) -> bool:
    return type in (FLOAT, DOUBLE, I1)


class Forms:
    def __init__(self, build: Builder, width: int, varying: Collection[Value]) -> None:
        self._build, self.width, self._varying = build, width, varying
        self._parts: dict[Value, Sequence[Value]] = {}
        self._converted: dict[tuple[Value, Block], Sequence[Value]] = {}

    def varies(self, value: Value) -> bool:
        """Every tangent does."""
        return value in self._varying or isinstance(value, Linear)

    def wide(self, type: Type) -> Type:
        return VectorType(self.width, type) if self.width > 1 else type

    def types(self, like: Value) -> list[Type]:
        """Of the parts that a value is kept in."""
        if not self.varies(like):
            return [like.type]
        return [self.wide(like.type)] if suits_a_vector(like.type) else [like.type] * self.width

    def parts(self, value: Value, like: Value) -> Sequence[Value]:
        """`value`, in the form that `like` is kept in."""
        if not self.varies(like):
            return [self.shared(value)]
        return [self.vector(value)] if suits_a_vector(like.type) else self.lanes(value)

    def define(self, value: Value, parts: Sequence[Value]) -> None:
        """`parts` may be in either form."""
        if len(parts) < len(self.types(value)):
            parts = self._split(parts[0])
        elif len(parts) > len(self.types(value)):
            parts = [self._build.pack(self.wide(value.type), parts)]
        self._parts[value] = parts

    def shared(self, value: Value) -> Value:
        return value if isinstance(value, Constant) else self._parts[value][0]

    def vector(self, value: Value) -> Value:
        if isinstance(value, Constant):
            wide = self.wide(value.type)
            return Constant(wide, value.text) if value.text in ("zeroinitializer", "poison") else splat(wide, value)
        if self.varies(value) and suits_a_vector(value.type):
            return self._parts[value][0]
        if (key := (value, self._build.block)) not in self._converted:
            parts, wide = self._parts[value], self.wide(value.type)
            self._converted[key] = [
                self._build.pack(wide, parts) if parts[1:] else self._build.broadcast(parts[0], wide)
            ]
        return self._converted[key][0]

    def lanes(self, value: Value) -> Sequence[Value]:
        if not self.varies(value):
            return [self.shared(value)] * self.width
        if not suits_a_vector(value.type):
            return self._parts[value]
        if (key := (value, self._build.block)) not in self._converted:
            self._converted[key] = self._split(self._parts[value][0])
        return self._converted[key]

    def _split(self, vector: Value) -> list[Value]:
        return [self._build.extract(vector, lane) for lane in range(self.width)]
