"""Which inputs may a second trial move, without leaving the tie?

Arms can agree by chance: a sentinel's term is skipped, and its weight is still zero. A shortcut also agrees at
neighbouring values of the other inputs. An input is moved only if all that the arms take from it moves along.
"""

from collections.abc import Hashable, Sequence
from functools import cache, cached_property

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Instruction, Load, Phi, inputs_of
from enzyme_py.ir.storage import Access
from enzyme_py.ir.types import FloatType
from enzyme_py.ir.values import Value
from enzyme_py.ties.reach import Reach, Site, same_memory


class Neighbours:
    def __init__(self, activity: Activity) -> None:
        self._activity, self._origins = activity, dict[Hashable, int]()
        """For each node, a bit for each of the objects so far that it depends on."""
        self._is_unwritten, self._is_input = cache(self._find_if_unwritten), cache(self._find_if_input)
        self._bits: dict[Object, int] = {}

    @cached_property
    def _writes(self) -> set[Access]:
        activity = self._activity
        run = (it for function in activity.live for it in activity.instructions(function))
        return {it.writes for it in run if it.writes and it.callee not in activity.memory.functions}

    def _find_if_unwritten(self, read: Access) -> bool:
        return not any(same_memory(read, write) for write in self._writes)

    def _find_if_input(self, it: Value) -> bool:
        if not (isinstance(it, Load) and isinstance(it.type, FloatType) and it.reads):
            return False
        return self._activity.is_varied(it) and self._is_unwritten(it.reads)

    def _reaches(self, target: Object, nodes: Sequence[Hashable]) -> bool:
        if target not in self._bits:
            self._bits[target] = 1 << len(self._bits)
            for node in self._activity.dependents(target):
                self._origins[node] = self._origins.get(node, 0) | self._bits[target]
        return any(self._origins.get(node, 0) & self._bits[target] for node in nodes)

    def movable_loads(self, site: Site, inputs: Sequence[Value], reach: Reach) -> list[Load]:
        """Of the region, and among its `inputs`."""
        is_input, used = self._is_input, dict.fromkeys([*inputs, *reach.run_in(site)])
        if not (loads := [it for it in used if isinstance(it, Load) and is_input(it)]):
            return []

        def parts(value: Value) -> Sequence[Value]:
            is_carried = isinstance(value, Phi) and value.block is reach.flow.loop_of[value.block].header
            return () if is_carried or isinstance(value, Load) else inputs_of(value)

        tested = reachable((operand for test in site.tests for operand in test.operands), parts)
        derived = reachable((value for value in inputs if not is_input(value)), parts)
        fixed = [*tested, *derived, *(it for it in used if not is_input(it))]
        held: set[Access] = {it.reads for it in fixed if isinstance(it, Instruction) and it.reads}
        # What is tested may have come from an input by way of memory, or of a loop's variable.
        hidden: list[Hashable] = [(v, 0) for v in tested if not is_input(v) and not parts(v)]
        return [
            it
            for it in loads
            if not any(self._reaches(target, hidden) for target in self._activity.memory.targets(it.address))
            and not any(it.reads and same_memory(it.reads, other) for other in held)
        ]
