"""Which accesses may give a field of the caller's shadowed memory another block, or change its block's length?

In doubt an access may. That costs a call at run time, where it is found out what really moved.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from enzyme_py.analysis.activity.floats import Transfer
from enzyme_py.analysis.activity.shadows import Shadows
from enzyme_py.analysis.memory.containers import Container, rust_containers, tagged_container
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Call, Compare, Instruction, Load, Phi, Select, Store
from enzyme_py.ir.storage import Offsets, Origin
from enzyme_py.ir.types import I32, I64, PTR, IntType, is_float
from enzyme_py.ir.values import Constant, Value

_LONGEST_SEARCHED = 4096
Words = list[tuple[Object, Offsets]]


@dataclass(frozen=True)
class Hit:
    """A word of an access that belongs to a field."""

    offset: int
    distance: int
    """From the field's pointer."""
    container: Container | None
    holder: Object
    place: Offsets
    """Of the word, in the holder."""
    is_pointer: bool = True
    """Otherwise it may be any word of some container."""

    @property
    def targets(self) -> list[Object]:
        return held_at(self.holder, self.place.shifted(-self.distance)) if self.is_pointer else []


def held_at(holder: Object, at: Offsets) -> list[Object]:
    return [target for cell, targets in holder.cells.items() if cell.overlaps(1, at, 1) for target in targets]


def _includes(offsets: Offsets, offset: int) -> bool:
    return offsets.overlaps(1, Offsets(offset), 1)


def _is_copied(value: Value) -> bool:
    sources = reachable([value], lambda v: v.operands[isinstance(v, Select) :] if isinstance(v, Phi | Select) else ())
    return all(isinstance(v, Load | Phi | Select | Constant) for v in sources)


def _is_compared(value: Value) -> bool:
    """In doubt it is. What goes through memory is looked at where it is loaded."""
    derived = reachable([value], lambda v: [user for user in v.users if not isinstance(user, Store | Call)])
    users = (user for v in derived for user in v.users if not (user.frees or isinstance(user, Store)))
    return any(isinstance(user, Call | Compare) or user.op == "ret" for user in users)


class MovingBlocks:
    def __init__(self, shadows: Shadows) -> None:
        self._shadows, self._activity, self._memory = shadows, shadows.activity, shadows.memory
        activity, memory = self._activity, self._memory
        self.containers: defaultdict[Object, dict[Offsets, Container]] = defaultdict(dict)
        """By the place of their pointers."""
        self._local_containers: defaultdict[Object, dict[Offsets, Container]] = defaultdict(dict)
        self._find_containers()
        self.frees = {
            call: pointer
            for call, pointer in shadows.frees.items()
            if not activity.forward and any(o.duplicated for o in memory.targets(pointer))
        }
        self.freed = {o for pointer in shadows.frees.values() for o in memory.targets(pointer)}
        self._cells = Counter(o for holder in activity.visible for o in holder.pointees())
        hits = {write: [hit for hit in self._hits(write) if self._may_move(hit)] for write in activity.writes}
        self.writes = {write: found for write, found in hits.items() if found}
        fields = [hit for found in self.writes.values() for hit in found]
        self.movable = reachable(
            (o for hit in fields for o in hit.targets if o in activity.visible),
            lambda holder: (o for o in holder.pointees() if o in activity.visible),
        )
        vectors = ((w, hit) for w, found in self.writes.items() for hit in found if hit.container)
        self.grows = any(
            hit.container and not hit.container.unit and hit.distance == 8 and not _is_copied(w.value)
            for w, hit in vectors
        ) and any(_is_compared(read.value) for read in activity.reads if self._reads_capacity(read))
        """Whether a `std::vector` may be lengthened."""
        self.adopts = any(
            o.origin is Origin.LOADED and not o.duplicated
            for hit in fields
            if hit.container and not (activity.forward and hit.container.allocator == "rust")
            for o in reachable(hit.targets, Object.pointees)
        )
        """Whether a container may be given a constant's block."""
        self.is_needed = bool(self.writes or self.frees) if not activity.forward else self.grows or self.adopts
        self.bare = set() if activity.forward else self._bare(fields)
        """The caller's blocks whose size only the accesses to them show."""
        self._written = {(hit.holder, hit.place.shifted(-hit.distance)) for hit in fields}
        self._vague = {hit.holder for hit in fields if self._is_vague(hit)}
        self._bare_holders = {hit.holder for hit in fields if not hit.container}

    def _find_containers(self) -> None:
        memory, visible = self._memory, self._activity.visible
        root = set(self._activity.live[0].blocks)
        for transfer in (*self._activity.reads, *self._activity.writes):
            if found := tagged_container(transfer.instruction):
                container, distance = found
                span = max(container.words) - min(container.words)
                for target, at in memory.places(transfer.instruction, transfer.pointer).items():
                    # In a callee a stride may only stand for several fields.
                    place, is_array = at.shifted(-distance), at.stride > span and transfer.instruction.block in root
                    held = (self.containers if target in visible else self._local_containers)[target]
                    held[place.reduced if is_array else Offsets(place.start)] = container
        for target, type in memory.described:
            for offset, container in rust_containers(type):
                self.containers[target][Offsets(offset, type.integer("size") // 8)] = container

    def _hits(self, transfer: Transfer) -> Iterator[Hit]:
        it, memory = transfer.instruction, self._memory
        places = memory.places(it, transfer.pointer)
        holders = [(o, at) for o, at in places.items() if o.duplicated and (o.cells or o in self.containers)]
        if not holders or (transfer.size or 8) < 8 or memory.calls.of(it).operation:
            return
        if found := tagged_container(it):
            yield from (Hit(0, found[1], found[0], holder, at) for holder, at in holders)
            return
        layout = memory.layout(transfer.value)
        for offset in range(0, layout.period - 7, 8) if layout.period <= _LONGEST_SEARCHED else layout.pointers:
            words = [(holder, at.shifted(offset, layout.period * layout.repeats)) for holder, at in holders]
            others = [(o, at.shifted(offset)) for o, at in places.items() if self._is_local(o) and isinstance(it, Load)]
            # In shared code a container's word may also seem to be a float.
            is_in_container = any(_includes(word, at.start) for holder, at in words for word in self._words(holder))
            may_be_other = not is_float(transfer.value.type) and is_in_container
            if offset not in layout.floats or offset in layout.doubtful or may_be_other:
                yield from self._untagged(offset, words, others, bool(layout.pointers.get(offset)))

    def _is_local(self, target: Object) -> bool:
        return not target.duplicated and target in self._shadows.shadowed

    def _untagged(self, offset: int, words: Words, others: Words, is_pointer: bool) -> Iterator[Hit]:
        """Code that is shared between fields does not know which it has. The journal finds out from other accesses.

        `others` are the function's own words that it may have. One that is no vector must not be fitted as one.
        """
        roles = [self._role(holder, at) for holder, at in words]
        for (holder, at), role in zip(words, roles, strict=True):
            cells = (cell for cell in holder.children if isinstance(cell, Offsets))
            is_sure = role and (role[1].unit or all(self._role(*other) == role for other in others))
            if role and is_sure and all(other == role for other in roles):
                yield Hit(offset, *role, holder, at)
            elif is_pointer or any(_includes(cell, at.start) for cell in cells):
                yield Hit(offset, 0, None, holder, at)
            elif any(at.overlaps(8, word, 8) for word in self._words(holder)):
                yield Hit(offset, 0, None, holder, at, is_pointer=False)

    def _words(self, holder: Object) -> Iterator[Offsets]:
        return (place.shifted(d) for place, each in self.containers.get(holder, {}).items() for d in each.words)

    def _role(self, holder: Object, at: Offsets) -> tuple[int, Container] | None:
        for place, container in (self.containers.get(holder) or self._local_containers.get(holder, {})).items():
            # An array of vectors seems to run on over the other fields of its struct.
            is_sure = at.stride or not place.stride or container.allocator == "rust"
            for distance in container.words if is_sure else ():
                if _includes(place, at.start - distance) and _includes(place, at.start + at.stride - distance):
                    return distance, container
        return None

    def _reads_capacity(self, read: Transfer) -> bool:
        if found := tagged_container(read.instruction):
            return found[1] == found[0].capacity != 0
        places = self._memory.targets(read.pointer).items() if isinstance(read.instruction, Load) else ()
        held = ((at, place, each) for o, at in places for place, each in self.containers.get(o, {}).items())
        return any(
            each.capacity and at.overlaps(read.size, place.shifted(each.capacity), 8) for at, place, each in held
        )

    def _may_move(self, hit: Hit) -> bool:
        """A cursor stays in its block, and a block of integers has no gradient."""
        if hit.container or self._is_vague(hit):
            return True
        targets = [o for o in hit.targets if o in self._activity.visible]
        changes = len(targets) > 1 or any(hit.place.stride or self._cells[o] > 1 or o in self.freed for o in targets)
        facts = [fact for o in targets for fact in o.facts.values()]
        is_inert = facts and all(isinstance(fact.type, IntType) for fact in facts)
        return changes and not is_inert and not self.is_linked(targets)

    def _is_vague(self, hit: Hit) -> bool:
        return not hit.container and any(hit.place.overlaps(8, word, 8) for word in self._words(hit.holder))

    def is_linked(self, objects: Iterable[Object]) -> bool:
        """Whether they are nodes of a list or a tree, or have virtual functions. Those go by their addresses."""
        objects = set(objects)
        below = reachable((t for o in objects for t in o.pointees() if t in self._activity.visible), Object.pointees)
        return not objects.isdisjoint(below) or any(
            map(self._is_vtable, (t for o in objects for t in held_at(o, Offsets())))
        )

    def _is_vtable(self, target: Object) -> bool:
        loads = (copy.site for copy in target.outgoing if isinstance(copy.site, Load) and copy.site.type == PTR)
        is_called = any(isinstance(user, Call) and user.function is load for load in loads for user in load.users)
        return is_called or (target.origin is Origin.GLOBAL and target.name.startswith("_ZTV"))

    def _bare(self, fields: list[Hit]) -> set[Object]:
        found = {o for hit in fields if not hit.container for o in hit.targets}
        for holder in self.movable:
            owned = list(self._words(holder))
            cells = (cell for cell in holder.cells if not any(_includes(place, cell.start) for place in owned))
            found.update(o for cell in cells for o in holder.cells[cell])
        return {o for o in found if o.duplicated}

    def may_take_a_constant(self, write: Transfer) -> bool:
        """Whether a C++ smart pointer that the caller sees may get a constant's block here. It can have no twin."""
        constants = (o for o in self._memory.targets(write.value) if not (o.is_own or o.duplicated))
        if (
            write.value.type not in (PTR, I64)
            or self._owned.isdisjoint(constants)
            or tagged_container(write.instruction)
        ):
            return False
        places = self._memory.places(write.instruction, write.pointer).items()
        holders = [(o, at) for o, at in places if o in self._activity.visible]
        return bool(holders) and not any(at.overlaps(8, word, 8) for o, at in holders for word in self._words(o))

    @cached_property
    def _owned(self) -> set[Object]:
        """What is given to `delete`, the counts of `shared_ptr`s, and what a `unique_ptr` may give up."""
        deleted = (p for call, p in self._shadows.frees.items() if call.callee.startswith(("_ZdlPv", "_ZdaPv")))
        is_shared = self._memory.book.module.has_function_like("_Sp_counted_base")
        atomics = (write for write in self._activity.writes if is_shared and write.instruction.op == "atomicrmw")
        counted = (write.pointer for write in atomics if write.value.type == I32)
        owned = {o for pointer in (*deleted, *counted) for o in self._memory.targets(pointer)}
        if self._memory.book.module.has_function_like("St10unique_ptr"):
            constants = (write for write in self._activity.writes if isinstance(write.value, Constant))
            for write in (write for write in constants if write.value.type == PTR):
                places = self._memory.places(write.instruction, write.pointer).items()
                owned.update(o for holder, at in places if not holder.is_own for o in held_at(holder, at))
        return owned

    def read_fields(self, read: Transfer) -> list[Hit]:
        """The vectors whose shadows must fit before this, and the pointers to bare blocks."""

        return [hit for hit in self._hits(read) if self._matters(hit)]

    def _matters(self, hit: Hit) -> bool:
        if not hit.container:
            return not self.bare.isdisjoint(hit.targets)
        pointer = hit.place.shifted(-hit.distance)
        is_written = any(o is hit.holder and at.overlaps(1, pointer, 1) for o, at in self._written)
        is_fitted = not hit.container.unit and (is_written or hit.holder in self.movable)
        return is_fitted or hit.holder in self._vague

    @cached_property
    def _read_unknowingly(self) -> set[Object]:
        """The holders of vectors whose words some shared code reads, such as an iterator's constructor."""
        return {hit.holder for read in self._activity.reads for hit in self._hits(read) if self._is_vague(hit)}

    def passed_fields(self, pointer: Value) -> list[Hit]:
        """The containers around an argument of a call, if the callee will not know them."""
        targets = list(self._memory.targets(pointer).items())
        if any(o in self.containers and o in self._read_unknowingly for o, _ in targets):
            roles = {self._role(o, at) for o, at in targets if o in self._shadows.shadowed}
            if len(roles) == 1 and (role := roles.pop()) and not role[1].unit:
                return list(filter(self._matters, (Hit(0, *role, o, at) for o, at in targets if o.duplicated)))
        holder, at = targets[0] if len(targets) == 1 else (None, Offsets())
        held = self.containers[holder].items() if holder in self._vague else ()
        return [
            Hit(0, at.start % place.stride - place.start, each, holder, at)
            for place, each in held
            if holder and each.allocator == "rust" and at.stride % place.stride == 0
        ]

    def integers(self, write: Transfer) -> dict[int, bool]:
        """The offsets at which this may write the length of a bare block, and whether it is a copy of another."""
        it, targets = write.instruction, self._memory.targets(write.pointer)
        is_copy = not isinstance(it, Store) or (_is_copied(write.value) and isinstance(write.value, Instruction))
        is_beside = not self._bare_holders.isdisjoint(targets)
        if not self.bare or not (is_beside or (is_copy and any(o.duplicated for o in targets))):
            return {}
        layout = self._memory.layout(write.value)
        free = (
            o
            for o in range(0, min(layout.period, _LONGEST_SEARCHED) - 3, 8)
            if o not in layout.floats | layout.pointers
        )
        return {offset: is_copy for offset in free if offset in layout.integers or is_beside}
