"""Which active floats reach an output, if the fields of the function's own structs are told apart?

Activity takes an object whole. But a library returns a value with an estimate of its error, and a shortcut's estimate
is not the general arm's. Only what is needed must agree; the rest is mended.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Instruction, Load, MemoryAccess, Store
from enzyme_py.ir.storage import Offsets
from enzyme_py.ir.values import Value


class _Field(NamedTuple):
    target: Object
    at: Offsets
    size: int


class Needs:
    def __init__(self, activity: Activity) -> None:
        self._activity, self._memory = activity, activity.memory
        self._writes: defaultdict[Object, defaultdict[_Field, list[Value]]] = defaultdict(lambda: defaultdict(list))
        for write in (write for write in activity.writes if isinstance(write.instruction, MemoryAccess)):
            for field in self._fields(write.instruction):
                self._writes[field.target][field].append(write.value)
        self._written: set[_Field] = set()
        self._nodes = reachable(list[Hashable](activity.visible), self._sources)

    def has_float(self, value: Value, offset: int) -> bool:
        return (value, offset) in self._nodes

    def has_write(self, write: Instruction) -> bool:
        if not isinstance(write, Store):
            return True
        return any(field in self._written or field.target in self._nodes for field in self._fields(write))

    def _fields(self, it: Instruction) -> list[_Field]:
        assert isinstance(it, MemoryAccess)
        return [_Field(target, at, it.moved.type.size) for target, at in self._memory.places(it, it.address).items()]

    def _sources(self, node: Hashable) -> Iterator[Hashable]:
        if isinstance(node, _Field):
            return self._sources_of_field(node)
        fields: dict[Hashable, Hashable] = {}
        if isinstance(node, tuple) and isinstance(node[0], Load) and not self._memory.web:
            fields = {field.target: field for field in self._fields(node[0]) if field.target.is_own}
        return (fields.get(source, source) for source in self._activity.sources(node))

    def _sources_of_field(self, read: _Field) -> Iterator[Hashable]:
        """Copies and calls may write any of it."""
        yield from (source for source in self._activity.sources(read.target) if not isinstance(source, tuple))
        for field, values in self._writes[read.target].items():
            if field not in self._written and read.at.overlaps(read.size, field.at, field.size):
                self._written.add(field)
                yield from ((value, offset) for value in values for offset in self._activity.floats(value))
