"""Which of the caller's objects may be one memory under two names, where that would lose a derivative?

Arguments that have shadows are the caller's business, since their shadows alias as they do. That leaves globals, whose
shadows are ours, and memory that has none. Such objects are apart only if a test at run time says so.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import Enum, auto
from functools import partial

from enzyme_py.analysis.activity.floats import Transfer
from enzyme_py.analysis.activity.links import Links
from enzyme_py.analysis.activity.losses import stores_varied
from enzyme_py.analysis.activity.shadows import Shadows
from enzyme_py.analysis.activity.shared import SharedBlocks
from enzyme_py.analysis.memory.evidence import tbaa_name
from enzyme_py.analysis.memory.exposure import Exposure
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.ir.storage import Origin


class Watch(Enum):
    STORE = auto()
    LOAD = auto()
    LOAD_IF_SHARED = auto()
    """Tested only if its own pointer turns out to have no shadow."""


class SecondNames:
    def __init__(self, shadows: Shadows, runtime_activity: bool) -> None:
        activity = self._activity = shadows.activity
        self._memory, self.links = shadows.memory, Links(shadows)
        self._flow = activity.flows[activity.live[0].name]
        self._positions = {it: k for k, it in enumerate(self._flow.top.instructions())}
        transfers = (*((t, False) for t in activity.reads), *((t, True) for t in activity.writes))
        floats = [(t, writes) for t, writes in transfers if self._has_floats(t)]
        self.tested: dict[Transfer, list[Object]] = {}
        """The globals that a transfer's pointer must not lead into."""
        self.watched: dict[Transfer, Watch] = {}
        """Writes of active values to memory without a shadow, and the reads that must not find them."""
        self.watched_links: dict[Transfer, Watch] = {}
        """The same for pointers to active values."""
        read, written = (
            {o for t, writes in floats if writes == side for o in self._memory.targets(t.pointer)}
            for side in (False, True)
        )
        for transfer, writes in floats:
            candidates = (o for o in self._memory.symbols.values() if o in written or (writes and o in read))
            if found := [o for o in candidates if self._may_be_confused(transfer, writes, o)]:
                self.tested[transfer] = found
        self._open = dict.fromkeys(t for t in activity.writes if not shadows.stops_in_web(t))
        floats = [(t, writes) for t, writes in floats if not writes or t in self._open]
        lost = [t for t, writes in floats if writes and stores_varied(t, activity) and self.others(t, shadowless=True)]
        untyped = [t for t in self._open if self.others(t) and self.links.is_untyped(t)]
        lost += (t for t in untyped if t not in lost and self.others(t, shadowless=True))
        useful = [t for t, writes in floats if not writes and self.is_useful(t)]
        self._watch(self.watched, lost, useful, self.may_meet, Watch.LOAD)
        blocks = SharedBlocks(activity, runtime_activity)
        results = [t for t, writes in floats if writes and blocks.may_take_results(t)]
        results += (t for t in untyped if not self._has_floats(t) and blocks.may_touch(t))
        reads = [read for read in useful if results and blocks.may_pass_on(read)]
        self._watch(self.watched, results, reads, blocks.may_meet, Watch.LOAD_IF_SHARED)
        self._watch_links(blocks)

    @property
    def has_watches(self) -> bool:
        return bool(self.watched or self.watched_links)

    def _watch_links(self, blocks: SharedBlocks) -> None:
        activity, links, watched = self._activity, self.links, self.watched_links
        stores = [t for t in activity.writes if not all(o.is_own for o in self._memory.targets(t.pointer))]
        stores = list(filter(links.stores, stores))
        reads = [read for read in activity.reads if stores and links.follows(read)]
        unstopped = [t for t in stores if t in self._open]
        lost = [t for t in unstopped if self.others(t, shadowless=True) or self.is_beyond_loans(t)]
        self._watch(watched, lost, reads, partial(self.may_meet, shadowless=False), Watch.LOAD)
        shared = [t for t in unstopped if blocks.may_touch(t) and not links.stops_by_itself(t)]
        self._watch(watched, shared, reads, lambda read, _: blocks.may_touch(read), Watch.LOAD_IF_SHARED)
        for transfers, rivals in ((reads, stores), (stores, reads)):
            named = dict.fromkeys(
                o for t in rivals for o in self._memory.targets(t.pointer) if o.origin is Origin.GLOBAL
            )
            known = [o for o in named if activity.can_carry(o) and not o.duplicated]
            known = [o for o in known if activity.exposure(o) is not Exposure.HIDDEN]
            for transfer in (t for t in transfers if known and self.others(t)):
                self.tested[transfer] = list(dict.fromkeys([*self.tested.get(transfer, ()), *known]))

    def is_beyond_loans(self, write: Transfer) -> bool:
        """Whether it gives a lent workspace a link that the loan's own marks know nothing of."""
        is_lent = any(o.lent for o in self.others(write))
        return is_lent and (self.links.is_untyped(write) or not self.links.have_shadows(write))

    def _watch(
        self,
        watched: dict[Transfer, Watch],
        writes: list[Transfer],
        reads: list[Transfer],
        may_meet: Callable[[Transfer, Transfer], bool],
        kind: Watch,
    ) -> None:
        for group in self.alike(writes):
            rivals = (read for read in reads if may_meet(read, group[0]) and _may_share_a_type(read, group[0]))
            counts = {read: count for read in rivals if (count := self.count_before(read, group))}
            watched |= dict.fromkeys(group[: max(counts.values(), default=0)], Watch.STORE)
            watched |= {read: kind for read in counts if read not in watched}

    def _has_floats(self, transfer: Transfer) -> bool:
        """Those of a library's operation are floats by its rule."""
        is_operation = self._memory.calls.of(transfer.instruction).operation is not None
        return is_operation or bool(self._memory.layout(transfer.value).floats)

    def others(self, transfer: Transfer, shadowless: bool = False) -> list[Object]:
        """The targets that are known only through pointers from the caller."""
        targets = self._memory.targets(transfer.pointer)
        found = [o for o in targets if o.origin in (Origin.ARGUMENT, Origin.LOADED, Origin.UNKNOWN) and not o.unshared]
        return [o for o in found if not (shadowless and (o.duplicated or o.lent))]

    def is_useful(self, read: Transfer) -> bool:
        return self._activity.is_useful(read.value) or read.value in self._activity.useful

    def _may_be_confused(self, transfer: Transfer, writes: bool, variable: Object) -> bool:
        activity, others = self._activity, self.others(transfer)
        has_shadow = any(o.duplicated or o.lent for o in others)
        if not others or not activity.can_carry(variable) or not (writes or self.is_useful(transfer)):
            return False
        if variable in activity.borrowed.get(transfer.instruction, ()) and not has_shadow:
            return False
        is_lost = has_shadow or variable in activity.varied or (writes and stores_varied(transfer, activity))
        return is_lost and not variable.duplicated and activity.exposure(variable) is not Exposure.HIDDEN

    def may_meet(self, read: Transfer, write: Transfer, shadowless: bool = True) -> bool:
        """Under two names, if the read comes later."""
        if all(one is other for one in self.others(read) for other in self.others(write, shadowless)):
            return False
        return _may_share_a_type(read, write)

    def alike(
        self, writes: Iterable[Transfer], key: Callable[[Transfer], Hashable] = lambda _: None
    ) -> list[list[Transfer]]:
        """Groups for which `may_meet` has one answer. Each is in the order in which its writes may first run."""
        groups: defaultdict[Hashable, list[Transfer]] = defaultdict(list)
        for write in sorted(writes, key=self._first_run):
            groups[frozenset(self.others(write)), _type_of(write), key(write)].append(write)
        return list(groups.values())

    def count_before(self, read: Transfer, writes: Sequence[Transfer]) -> int:
        """How many of a group may run before the read."""
        return bisect_left(writes, self._positions.get(read.instruction, len(self._positions)), key=self._first_run)

    def _first_run(self, write: Transfer) -> int:
        """In a loop, it may come before any of the loop's instructions. In a callee, before all."""
        if write.instruction not in self._positions:
            return -1
        loops = list(self._flow.loop_of[write.instruction.block].lineage())
        return self._positions[loops[-1].header.instructions[0]] - 1 if loops else self._positions[write.instruction]


def _type_of(transfer: Transfer) -> str:
    return tbaa_name(transfer.instruction.metadata.get("tbaa"))


def _may_share_a_type(read: Transfer, write: Transfer) -> bool:
    return len({_type_of(read), _type_of(write)} - {""}) < 2
