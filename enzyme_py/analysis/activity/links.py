"""Which accesses store a link, a pointer that leads to active floats, and which follow one?

A link that is stored without its shadow, and found under another name, would be taken for a pointer to constants.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from enzyme_py.analysis.activity.floats import Transfer, pointees_of
from enzyme_py.analysis.activity.losses import stores_varied
from enzyme_py.analysis.activity.shadows import Shadows, copies_of_arguments
from enzyme_py.analysis.activity.taint import holds_floats
from enzyme_py.analysis.memory.graph import Object, Region
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.storage import ANYWHERE
from enzyme_py.ir.types import PTR, IntType


class Links:
    def __init__(self, shadows: Shadows) -> None:
        self._shadows, self._activity, self._memory = shadows, shadows.activity, shadows.memory

    def is_untyped(self, write: Transfer) -> bool:
        """Whether it moves whole words of active memory, of which no use shows what they are."""
        if write.value in self._memory.transits:
            is_active = stores_varied(write, self._activity)
        else:
            is_word = isinstance(write.value.type.scalar, IntType) and write.value.type.size >= PTR.size
            is_active = is_word and self._memory.register(write.value) in self._from_the_caller
        if not is_active or write.instruction in self._activity.frozen:
            return False
        layout = self._memory.layout(write.value)
        is_prefix = write.size != layout.period and not layout.repeats
        return is_prefix or any(length >= min(PTR.size, layout.period) for _, length in layout.unknown())

    def stores(self, write: Transfer) -> bool:
        is_link = not self._to_varied.keys().isdisjoint(pointees_of(write, self._memory))
        return (is_link and write.instruction not in self._activity.frozen) or self.is_untyped(write)

    def follows(self, read: Transfer) -> bool:
        """A write through it counts too: it would leave the old value's derivative in place."""
        is_followed = not self._to_used.keys().isdisjoint(pointees_of(read, self._memory))
        return is_followed and read.instruction not in self._activity.frozen

    def stops_by_itself(self, write: Transfer) -> bool:
        """Whether each of its links is tested where it is stored (`linearize/links.py`)."""
        layout = self._shadows.layout(write)
        is_whole = write.size == layout.period and not layout.shared_words and not self.is_untyped(write)
        return is_whole and self.have_shadows(write) and self._shadows.may_lose_a_link(write)

    def have_shadows(self, write: Transfer) -> bool:
        """Whether its links can be told from pointers to constants by their shadows."""
        return all(o in self._shadows.shadowed for o in pointees_of(write, self._memory) if o in self._to_varied)

    @cached_property
    def _from_the_caller(self) -> dict[Region, None]:
        return copies_of_arguments(self._memory)

    @cached_property
    def _to_varied(self) -> dict[Object, None]:
        varied = (o for o in self._memory.solver.objects if o in self._activity.varied)
        return self._leading_to(o for o in varied if o.duplicated or holds_floats(o, ANYWHERE, None))

    @cached_property
    def _to_used(self) -> dict[Object, None]:
        activity, memory = self._activity, self._memory
        written = {o for write in activity.writes for o in memory.targets(write.pointer)}
        used = (o for o in memory.solver.objects if o in activity.useful or o in written)
        return self._leading_to(o for o in used if not o.facts or holds_floats(o, ANYWHERE, None))

    def _leading_to(self, objects: Iterable[Object]) -> dict[Object, None]:
        holders = defaultdict[Object, list[Object]](list)
        for holder in self._memory.solver.objects:
            for target in holder.pointees():
                holders[target].append(holder)
        return reachable(objects, holders.__getitem__)
