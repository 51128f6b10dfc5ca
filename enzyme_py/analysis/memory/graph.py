"""The memory graph and its solver.

A region is a register or an abstract object in memory. Loads, stores and moves are all copies between regions.
Pointers flow forwards along copies; evidence about types flows both ways. Nothing here depends on the order of
instructions, so in doubt a pointer has more targets, and a byte more types.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import product
from math import gcd

from enzyme_py.analysis.bytes import Fact, Strength, carried
from enzyme_py.analysis.memory.index import ByPlace
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.storage import Offsets, Origin
from enzyme_py.ir.types import DOUBLE, FLOAT, PTR, FloatType, Type

HERE = Offsets()
_MOST_PER_LONG_COPY = 48

Watcher = Callable[["Object", Offsets], None]
FactKey = tuple[Type, Offsets, bool | None]


class Region:
    is_code = False

    def __init__(self) -> None:
        self.facts: dict[FactKey, Fact] = {}
        self.cells: dict[Offsets, dict[Object, Offsets]] = {}
        """Where pointers lie in the region, and what they point to."""
        self.outgoing: list[Copy] = []
        self.incoming: list[Copy] = []
        self.scalar: Type | None = None
        """Of a register of pointers or floats."""
        self.is_plain = False
        """Whether the register surely holds what its type says, whatever else its memory holds at times."""
        self.watchers: list[Watcher] = []

    @property
    def targets(self) -> dict[Object, Offsets]:
        """What a register that is one pointer points to."""
        return self.cells.get(HERE, {})

    def pointees(self) -> list[Object]:
        return [target for cell in self.cells.values() for target in cell]


class Object(Region):
    def __init__(self, origin: Origin, name: str, site: Instruction | None = None, root: Object | None = None) -> None:
        super().__init__()
        self.origin, self.name, self.site = origin, name, site
        self.is_code = origin is Origin.FUNCTION
        self.root: Object = root or self
        self.duplicated: bool = root.duplicated if root else False
        """Whether the caller gave it a shadow."""
        self.lent = False
        """Whether it is a constant workspace, to which we lend one."""
        self.read_only = False
        self.unshared = False
        """Whether no other argument can reach it."""
        self.is_merged = False
        """Whether it stands for several allocations, of which `site` is one."""
        self.is_of_doubles = False
        """Whether it is the caller's, and declared to hold nothing else."""
        self.in_web = False
        """Whether any word of it may be of any type, and point to any other such object."""
        self.children: dict[Hashable, Object] = {}
        self.known, self.read, self.written = ByPlace[FactKey](), ByPlace[Copy](), ByPlace[Copy]()
        """Its facts, and its outgoing and incoming copies, while it is being solved."""

    @property
    def is_own(self) -> bool:
        return self.origin.is_own

    @property
    def is_lendable(self) -> bool:
        return self.origin in (Origin.ARGUMENT, Origin.LOADED) and not (self.duplicated or self.in_web)

    @property
    def element(self) -> FloatType | None:
        """Of an array of `float` or of `double`."""
        types = {fact.type for fact in self.facts.values()}
        return next((type for type in (FLOAT, DOUBLE) if types == {type}), None)

    def __repr__(self) -> str:
        return f"{self.origin.name.lower()} {self.name}".strip()


@dataclass(eq=False)
class Copy:
    source: Region
    start: Offsets
    target: Region
    to: Offsets
    size: int | None
    site: Instruction | None
    only_types: bool = False
    only_forwards: bool = False
    seen: dict[Hashable, list[int]] = field(default_factory=dict)

    def bounded(self, key: Hashable, at: Offsets) -> Offsets:
        """A long copy within one object would shift an offset for ever, so after a while offsets become a stride."""
        if at.stride or (self.size is not None and self.size <= 512):
            return at
        starts = self.seen.setdefault(key, [])
        if at.start in starts:
            return at
        if len(starts) < _MOST_PER_LONG_COPY:
            starts.append(at.start)
            return at
        return Offsets(starts[0], gcd(*(start - starts[0] for start in (*starts, at.start))))


class Overworked(Exception):
    """The solver has used up its allowance. It can go on from there."""


class Solver:
    def __init__(self, folded: Collection[str]) -> None:
        self._folded = folded
        self.objects: list[Object] = []
        self._facts: deque[tuple[Region, Fact, bool | None]] = deque()
        self._cells: deque[tuple[Region, Offsets]] = deque()
        self._news: dict[tuple[Region, Offsets], dict[Object, Offsets]] = {}
        """For each of those cells, the targets that it has not passed on yet."""
        self._copies: set[Hashable] = set()
        self._work = 0
        self.when_idle: list[Callable[[], None]] = []

    def new_object(
        self, origin: Origin, name: str, site: Instruction | None = None, root: Object | None = None
    ) -> Object:
        self.objects.append(Object(origin, name, site, root))
        return self.objects[-1]

    def know(
        self,
        region: Region,
        type: Type,
        at: Offsets = HERE,
        strength: Strength = Strength.CERTAIN,
        forwards: bool | None = None,
    ) -> None:
        """Evidence that came into a register along a copy goes on in the same direction. Were it to turn round, each
        target of a pointer would get the types of all the others."""
        key = (type, at.reduced, forwards)
        old = region.facts.get(key)
        if old is None or old.strength < strength:
            if old is None and isinstance(region, Object):
                region.known.add(key, at, type.size)
            fact = region.facts[key] = Fact(type, at, strength)
            self._facts.append((region, fact, forwards))

    def point(self, region: Region, target: Object, offsets: Offsets = HERE, cell: Offsets = HERE) -> None:
        self._point_all(region, {target: offsets}, cell.reduced)

    def _point_all(self, region: Region, more: Mapping[Object, Offsets], cell: Offsets) -> None:
        targets = region.cells.setdefault(cell, {})
        if more.items() <= targets.items():
            return
        for target, offsets in list(more.items()):
            old = targets.get(target)
            if old != offsets and (new := offsets if old is None else old.joined(offsets)) != old:
                if (region, cell) not in self._news:
                    self._cells.append((region, cell))
                targets[target] = self._news.setdefault((region, cell), {})[target] = new

    def watch(self, pointer: Region, watcher: Watcher) -> None:
        """Call `watcher` with each target of a pointer in this region, and again when its offsets grow."""
        pointer.watchers.append(watcher)
        for cell in list(pointer.cells.values()):
            for target, offsets in list(cell.items()):
                watcher(target, offsets)

    def each_target(self, pointer: Region, watcher: Watcher) -> None:
        """As `watch`, for a watcher that must meet the objects themselves, and nothing that stands in for them."""
        self.watch(pointer, watcher)

    def finish(self, regions: Iterable[Region]) -> None:
        """Nothing more will be added. `regions` are all that are no objects."""

    def copy(self, copy: Copy) -> None:
        key = (copy.source, copy.start, copy.target, copy.to, copy.size)
        if key in self._copies or copy.source.is_code or copy.target.is_code:
            return
        self._copies.add(key)
        copy.source.outgoing.append(copy)
        copy.target.incoming.append(copy)
        for region, at, forwards in ((copy.source, copy.start, True), (copy.target, copy.to, False)):
            if isinstance(region, Object):
                (region.read if forwards else region.written).add(copy, at, copy.size)
            for known in region.known.near(at, copy.size) if isinstance(region, Object) else list(region.facts):
                if known[2] in (None, forwards):
                    self._carry_fact(copy, region.facts[known], forwards)
        for cell, targets in list(copy.source.cells.items()):
            self._carry_pointers(copy, cell, targets)

    def check_work(self, most: int) -> None:
        if self._work > most:
            raise Overworked

    def solve(self, most_work: int) -> None:
        while self._cells or self._facts or self.when_idle:
            self.check_work(most_work)
            if self._cells:
                region, cell = self._cells.popleft()
                news = self._news.pop((region, cell))
                for copy in region.outgoing:
                    self._carry_pointers(copy, cell, news)
                for watcher, target in product(region.watchers, news):
                    watcher(target, region.cells[cell][target])
            elif self._facts:
                self._spread(*self._facts.popleft())
            else:
                self.when_idle.pop()()

    def _spread(self, region: Region, fact: Fact, forwards: bool | None) -> None:
        outgoing, incoming = region.outgoing, region.incoming
        if isinstance(region, Object):
            outgoing, incoming = (each.near(fact.at, fact.type.size) for each in (region.read, region.written))
        for copy in outgoing if forwards is not False else ():
            self._carry_fact(copy, fact, True)
        for copy in incoming if not forwards else ():
            self._carry_fact(copy, fact, False)

    def _carry_pointers(self, copy: Copy, cell: Offsets, targets: Mapping[Object, Offsets]) -> None:
        self._work += 1
        source, region = copy.source, copy.target
        if copy.only_types or (region.is_plain and region.scalar is not PTR):
            return
        if isinstance(region, Object) and (
            region.read_only or (isinstance(source.scalar, FloatType) and not region.is_own)
        ):
            return
        if isinstance(source, Object) and source.origin is Origin.UNKNOWN:
            targets = {source: targets[source]} if source in targets else {}
        for at, _ in carried(cell, 8, copy.start, copy.to, copy.size) if targets else ():
            self._point_all(region, targets, copy.bounded(None, at).reduced)

    def _carry_fact(self, copy: Copy, fact: Fact, forwards: bool) -> None:
        self._work += 1
        start, region, to = (copy.start, copy.target, copy.to) if forwards else (copy.to, copy.source, copy.start)
        if (
            region.is_plain
            or (copy.only_forwards and not (forwards and fact.strength))
            or (copy.only_types and not isinstance(fact.type, FloatType))
        ):
            return
        if isinstance(region, Object):
            # The unknown object stands for unrelated memory, whose types must not mix.
            if region.origin is Origin.UNKNOWN or region.read_only:
                return
            # The caller's memory is believed to hold what it is loaded as, or stored as if that is a float.
            if forwards and not region.is_own and isinstance(copy.source.scalar, FloatType) and fact.type is PTR:
                return
            if not forwards and not region.is_own and copy.target.scalar not in (None, fact.type):
                return
        for at, sure in carried(fact.at, fact.type.size, start, to, copy.size):
            bounded = copy.bounded((fact.type, forwards), at)
            strength = fact.strength if sure and bounded == at else Strength.SMEARED
            if region.scalar is PTR and not (strength and isinstance(fact.type, FloatType)):
                continue
            self.know(region, fact.type, bounded, strength, None if isinstance(region, Object) else forwards)
            if not forwards and fact.type is PTR and isinstance(region, Object):
                self.child(region, bounded, (copy.site, at.start - to.start))

    def child(self, parent: Object, at: Offsets, reader: Hashable) -> Object | None:
        """What a pointer that was in `parent` before the call points to.

        All that one instruction finds under one argument is one object, which folds lists and trees up.
        """
        if parent.is_own or (parent.read_only and parent.origin is Origin.GLOBAL):
            return None
        if at.reduced not in parent.children:
            root, key = parent.root, (None if parent.root.name in self._folded else reader,)
            if key not in root.children:
                root.children[key] = self.new_object(Origin.LOADED, root.name, root=root)
            parent.children[at.reduced] = root.children[key]
            self.point(parent, root.children[key], HERE, at)
        return parent.children[at.reduced]
