"""A coarse solver, whose work grows only with the code. It is for records that point at one another in every way.

All objects that such records lead to are members of one *web*. Any word of a member may point anywhere into any member,
and may hold any float that a member does. So only the accesses say what bytes are, and every word is a mixed one.

While solving, one stand-in is the target of each pointer that was loaded from a member. The members replace it last.
"""

from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from enzyme_py.analysis.bytes import Fact, Strength
from enzyme_py.analysis.memory.evidence import Field, declared_fields
from enzyme_py.analysis.memory.graph import HERE, Copy, Object, Region, Solver, Watcher
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.storage import ANYWHERE, Offsets, Origin
from enzyme_py.ir.types import DOUBLE, PTR, FloatType, IntType, Type

_WORDS = Offsets(0, 8)
_MOST_TARGETS, _MOST_CELLS, _MOST_FACTS = 512, 64, 512
"""Past these, the objects of a pointer, or one object, join the web too."""


def identity(target: Object) -> Hashable:
    """What names the object again when the solver starts afresh."""
    return target.site or (target.origin, target.name)


def _may_be_a_pointer(field: Field) -> bool:
    return field.type.size == PTR.size and not isinstance(field.type, FloatType)


@dataclass(frozen=True)
class Web:
    tables: frozenset[str]
    """The globals whose pointers are tested, on entry, to be those that they were defined with."""
    members: frozenset[Hashable] = frozenset()
    """The identities of those that are known. Others that join keep the evidence that they had by then."""
    passed_on: frozenset[Instruction] = frozenset()
    """The reads whose bytes may come back into the web unchanged."""


class WebSolver(Solver):
    def __init__(self, folded: Collection[str], web: Web) -> None:
        super().__init__(folded)
        self._web, self._joining = web, list[Object]()
        self._stand_in = Object(Origin.HEAP, "web")
        self._roster, self._fields_of = Region(), cache(declared_fields)
        self._floats: dict[FloatType, None] = {}
        self.members = self._roster.cells[HERE] = {}
        self._open(self._stand_in)

    def new_object(
        self, origin: Origin, name: str, site: Instruction | None = None, root: Object | None = None
    ) -> Object:
        made = super().new_object(origin, name, site, root)
        if identity(made) in self._web.members:
            super()._point_all(self._roster, {made: ANYWHERE}, HERE)
            self._joining.append(made)  # it is opened once its maker has said whether it is read-only
        return made

    def each_target(self, pointer: Region, watcher: Watcher) -> None:
        self.watch(pointer, lambda o, at: self.watch(self._roster, watcher) if o is self._stand_in else watcher(o, at))

    def _is_open(self, region: Region) -> bool:
        """Whether it is a member whose contents are the web's. Those of a constant, or of doubles, stay known."""
        return region is self._stand_in or (
            isinstance(region, Object)
            and region in self.members
            and not (region.read_only or region.is_of_doubles)
            and region.origin is not Origin.UNKNOWN
        )

    def _join(self, objects: Iterable[Object]) -> None:
        new = [target for target in objects if target not in self.members and target is not self._stand_in]
        if new:
            super()._point_all(self._roster, dict.fromkeys(new, ANYWHERE), HERE)
            self._joining += new

    def _open(self, member: Object) -> None:
        super()._point_all(member, {self._stand_in: ANYWHERE}, _WORDS)
        for type in (PTR, *self._floats):
            super().know(member, type, Offsets(0, type.stride), Strength.TYPED)

    def _point_all(self, region: Region, more: Mapping[Object, Offsets], cell: Offsets) -> None:
        if self._is_open(region):
            self._join(more)
            # A global's shadow starts with links to those of other globals, at the places that are known.
            if isinstance(region, Object) and region.origin is Origin.GLOBAL and not cell.stride:
                super()._point_all(region, {o: at for o, at in more.items() if o.origin is Origin.GLOBAL}, cell)
            return
        held = region.cells.get(cell, {})
        if len(held) + len(more) > _MOST_TARGETS and len(crowd := {**held, **more}) > _MOST_TARGETS:
            self._join(crowd)
            more = {self._stand_in: ANYWHERE}
        if self._stand_in in more or self._stand_in in held:
            more = {o: ANYWHERE if o is self._stand_in else at for o, at in more.items() if o not in self.members}
        super()._point_all(region, more, cell)
        if isinstance(region, Object) and (region.origin is Origin.HEAP or len(region.cells) > _MOST_CELLS):
            self._join([region])

    def know(
        self,
        region: Region,
        type: Type,
        at: Offsets = HERE,
        strength: Strength = Strength.CERTAIN,
        forwards: bool | None = None,
    ) -> None:
        if not self._is_open(region):
            super().know(region, type, at, strength, forwards)
            if len(region.facts) > _MOST_FACTS and isinstance(region, Object):
                self._join([region])
        elif isinstance(type, FloatType) and type not in self._floats:
            self._floats[type] = None
            for member in filter(self._is_open, (self._stand_in, *self.members)):
                super().know(member, type, Offsets(0, type.stride), Strength.TYPED)

    def child(self, parent: Object, at: Offsets, reader: Hashable) -> Object | None:
        return super().child(parent, at, reader) if parent not in self.members and self._has_past(parent) else None

    def _has_past(self, holder: Object) -> bool:
        """Whether it may hold pointers that were made before the call."""
        if holder.is_of_doubles:
            return False
        if holder.origin is Origin.GLOBAL:
            return holder.name not in self._web.tables
        return holder.origin in (Origin.ARGUMENT, Origin.LOADED)

    def _declared(self, start: Region, copy: Copy) -> list[Field] | None:
        return self._fields_of(copy.site) if copy.site and self._is_open(start) else None

    def _carry_pointers(self, copy: Copy, cell: Offsets, targets: Mapping[Object, Offsets]) -> None:
        if (fields := self._declared(copy.source, copy)) is None:
            super()._carry_pointers(copy, cell, targets)
        elif not copy.target.is_plain or copy.target.scalar is PTR:
            for each in filter(_may_be_a_pointer, fields):
                self.point(copy.target, self._stand_in, ANYWHERE, each.at)

    def _carry_fact(self, copy: Copy, fact: Fact, forwards: bool) -> None:
        """An access that declares its types takes none from the web. But an integer may be a pointer, and one that is
        passed on as it is may be a float's bits."""
        start, end = (copy.source, copy.target) if forwards else (copy.target, copy.source)
        if (fields := self._declared(start, copy)) is None:
            super()._carry_fact(copy, fact, forwards)
            return
        is_passed_on = forwards and copy.site in self._web.passed_on
        for each in () if end.is_plain else fields:
            is_bits = is_passed_on and isinstance(each.type, IntType) and each.type.size == fact.type.size
            if _may_be_a_pointer(each) if fact.type is PTR else is_bits:
                self.know(end, fact.type, each.at, Strength.TYPED, forwards)

    def found(self) -> Web:
        """What the next start should know."""
        ends: list[Region] = [self._stand_in, *filter(self._is_open, self.members)]
        stored = reachable(ends, lambda to: (copy.source for copy in to.incoming if not copy.only_types))
        reads = (copy for member in ends for copy in member.outgoing if copy.site and self._fields_of(copy.site))
        passed_on = self._web.passed_on.union(copy.site for copy in reads if copy.site and copy.target in stored)
        return Web(self._web.tables, self._web.members.union(map(identity, self.members)), passed_on)

    def solve(self, most_work: int) -> None:
        super().solve(most_work)
        while self._joining:
            while self._joining:
                member = self._joining.pop()
                self._join(member.pointees())
                for fact in list(member.facts.values()):
                    self.know(self._stand_in, fact.type)
                if self._is_open(member):
                    self._open(member)
                if self._has_past(member) and (child := super().child(member, _WORDS, None)):
                    self._join([child])
            super().solve(most_work)

    def is_hidden(self) -> bool:
        """Whether the caller sees the shadows of no members but its own doubles. In others, a web could not tell seeds
        from integers, nor move them with the blocks that change hands."""
        seen = [o for o in reachable((o for o in self.objects if o.duplicated), Object.pointees) if o.in_web]
        are_plain = all(o.is_of_doubles or (o.read_only and not o.duplicated) for o in seen)
        return are_plain and (self._floats.keys() <= {DOUBLE} or not any(o.duplicated for o in seen))

    def finish(self, regions: Iterable[Region]) -> None:
        """No access reaches a function, and one constant stands for all that lead to no variable."""
        inert = [o for o in self.members if all(t.read_only for t in reachable([o], Object.pointees))]
        left_out = set(inert) - set([o for o in inert if not o.is_code][:1])
        stand_in, data = self._stand_in, {o: at for o, at in self.members.items() if o not in left_out}
        for region in (*regions, *self.objects):
            for cell, targets in region.cells.items():
                if stand_in in targets:
                    others = {o: at for o, at in targets.items() if o is not stand_in and o not in self.members}
                    region.cells[cell] = data | others if others else data
        links = [Copy(stand_in, ANYWHERE, member, ANYWHERE, None, None) for member in data]
        for member in data:
            member.in_web = True
            member.outgoing += stand_in.outgoing
            member.incoming += stand_in.incoming
        stand_in.outgoing += links
