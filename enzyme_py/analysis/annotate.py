"""Writes onto each instruction what it reads, writes, allocates and points to. In doubt it touches more."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from enzyme_py.analysis.activity.floats import Transfer, reads_and_writes
from enzyme_py.analysis.activity.shadows import Shadows
from enzyme_py.analysis.activity.taint import holds_floats
from enzyme_py.analysis.memory.containers import STRING_BYTES, changes_a_string, text_limit, writes_characters
from enzyme_py.analysis.memory.evidence import tbaa_name
from enzyme_py.analysis.memory.graph import HERE, Object
from enzyme_py.analysis.memory.points_to import RECORD, Memory
from enzyme_py.analysis.teams import Teams
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Alloca, Call, Instruction
from enzyme_py.ir.storage import ANYWHERE, Access, Offsets, Origin, Storage
from enzyme_py.ir.types import PTR
from enzyme_py.ir.values import Constant, Role, Value
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Does

_MOST_WORDS = 32
"""Of one object, in the summary of a callee."""


def describe_storage(shadows: Shadows, teams: Teams) -> dict[Object, Storage]:
    memory, activity = shadows.memory, shadows.activity
    root, *callees = memory.functions.values()
    numbers = {target: number for number, target in enumerate(memory.solver.objects)}
    held = {target for holder in numbers for target in holder.pointees()}
    freed = (shadows.frees[it] for callee in callees for it in callee.instructions() if it in shadows.frees)
    freed_by_callees, written = {target for pointer in freed for target in memory.targets(pointer)}, set(teams.written)
    read = {o for transfer in activity.reads for o in memory.targets(transfer.pointer)} | set(shadows.read_by_rules)
    entries = {function.entry for function in memory.functions.values()}
    record, published = memory.targets(root.parameters[RECORD]), _published(memory)
    return {
        o: Storage(
            number,
            o.origin,
            o.name,
            duplicated=o.duplicated or o.lent,
            read_only=o.read_only,
            unshared=o.unshared,
            unshared_shadow=o in record or (o.unshared and o not in read),
            published=o in published,
            escaped=o in shadows.escaped,
            pinned=o in shadows.pinned,
            held=o in held or o.is_merged,
            is_merged=o.is_merged,
            family=numbers[shadows.families[o][0]] if o in shadows.families else None,
            freed_by_callee=o in freed_by_callees,
            temporary=o in shadows.families and shadows.is_temporary(o),
            in_root_frame=isinstance(o.site, Alloca) and o.site.block is root.entry,
            is_dynamic=isinstance(o.site, Alloca) and (bool(o.site.operands) or o.site.block not in entries),
            renewed_at=o.site.renewed_at if isinstance(o.site, Alloca) and o not in held and not o.is_merged else 0,
            read_by_rule=o in shadows.read_by_rules,
            reread_by_rule=o in shadows.reread_by_rules,
            shared=o in teams.shared,
            written_by_team=o in written and activity.is_active(o),
            mixed=shadows.mixed.get(o, ()),
            element=o.element,
        )
        for o, number in numbers.items()
    }


def _published(memory: Memory) -> Collection[Object]:
    """What is stored under one name may be loaded under another, if the caller's memory has two that hold pointers."""
    holders = [o for o in memory.solver.objects if not (o.is_own or o.unshared or o.read_only) and o.children]
    named = (o for o in memory.solver.objects if not (o.is_own or o.unshared) and any(h is not o for h in holders))
    stored = (target for holder in named for target in holder.pointees() if target.is_own)
    return reachable(stored, lambda holder: (target for target in holder.pointees() if target.is_own))


def annotate(shadows: Shadows, storage: Mapping[Object, Storage]) -> None:
    memory, annotator = shadows.memory, _Annotator(shadows, storage)
    for function in memory.functions.values():
        for value in (*function.parameters, *function.instructions()):
            annotator.pointers(value)
        for it in function.instructions():
            annotator.effects(it)
    _summarise_calls(memory.functions)


def _summarise_calls(functions: Mapping[str, Function]) -> None:
    """A call writes the words that its callees do."""
    written = {
        name: {w for it in f.instructions() if it.writes for w in _words(it.writes)} for name, f in functions.items()
    }
    calls = {name: [c for c in f.every(Call) if c.callee in written] for name, f in functions.items()}
    summaries: dict[str, Access] = {}
    for call in (call for found in calls.values() for call in found):
        if call.callee not in summaries:
            reached = reachable([call.callee], lambda name: (inner.callee for inner in calls[name]))
            words = {word for name in reached for word in written[name]}
            counts = Counter(o for o, _ in words)
            whole = {o for o, at in words if at == ANYWHERE or counts[o] > _MOST_WORDS}
            places = {(o, ANYWHERE if o in whole else at) for o, at in words}
            summaries[call.callee] = Access(tuple(sorted(places, key=lambda it: (it[0].number, it[1]))), PTR.size)
        call.writes = summaries[call.callee]


def _words(write: Access) -> Iterator[tuple[Storage, Offsets]]:
    starts = range(0, write.size, PTR.size) if write.size and write.size <= _MOST_WORDS * PTR.size else None
    for target, at in (place for place in write.places if not place[0].read_only):
        yield from ((target, at.shifted(start).reduced) for start in starts) if starts else [(target, ANYWHERE)]


def access_of(transfer: Transfer, memory: Memory, storage: Mapping[Object, Storage]) -> Access:
    places = memory.places(transfer.instruction, transfer.pointer) or {memory.world: ANYWHERE}
    scalar = tbaa_name(transfer.instruction.metadata.get("tbaa"))
    return Access(tuple((storage[o], at.reduced) for o, at in places.items()), transfer.size, scalar)


class _Annotator:
    def __init__(self, shadows: Shadows, storage: Mapping[Object, Storage]) -> None:
        self._shadows, self._memory, self._storage = shadows, shadows.memory, storage
        self._accesses: dict[Access, Access] = {}

    def _access(self, transfer: Transfer) -> Access:
        """Equal ones are one object, which is quick to compare."""
        access = access_of(transfer, self._memory, self._storage)
        return self._accesses.setdefault(access, access)

    def pointers(self, value: Value) -> None:
        if value.type.size >= PTR.size and (cells := self._memory.register(value).cells):
            places = ((o, at if cell == HERE else ANYWHERE) for cell in cells for o, at in cells[cell].items())
            value.points_to = {self._storage[o]: at for o, at in places}

    def effects(self, it: Instruction) -> None:
        memory = self._memory
        reads, writes = reads_and_writes(it, memory)
        if it in self._shadows.activity.terms:
            it.role = Role.ARITHMETIC
        if it in memory.allocations:
            it.allocates = self._storage[memory.allocations[it]]
        if reads:
            it.reads = self._access(reads[0])
        if writes:
            it.writes = self._access(writes[0])
        elif isinstance(it, Call):
            it.frees, it.writes = it in self._shadows.frees, self._written_by(it)
            if operation := memory.calls.of(it).operation:
                it.reads = self._behind(operation.pointers(it, "rwuio"))

    def _written_by(self, call: Call) -> Access | None:
        memory, effect = self._memory, self._memory.calls.of(call)
        if effect.formula or effect.does is Does.RUN or call.callee == builtins.DEFER:
            return None
        if call.callee == builtins.MEND:
            return Access.anywhere_in(self._storage.values())
        if effect.operation:
            return self._behind(effect.operation.pointers(call, "wuo"))
        if call in self._shadows.frees:
            return self._whole(o for o in memory.targets(self._shadows.frees[call]) if o.origin is not Origin.STACK)
        if effect.entry and effect.entry.writes_from != 0:
            written = [call.operands[k] for k in effect.entry.written(len(call.arguments))]
            if written and changes_a_string(call):
                return self._strings(written)
            if written and (effect.entry.extent or writes_characters(call)):
                return self._bytes_at(written, effect.entry.extent or text_limit(call))
            return self._whole(memory.reach(written)) if written else None
        if (intrinsic := intrinsic_name(call.callee)) == "stackrestore":
            return Access.anywhere_in(o for o in self._storage.values() if o.is_dynamic)
        if effect.is_on_registers:
            has_effects = intrinsic and intrinsic != "prefetch" and not call.type.size
            return self._whole(memory.reach(call.arguments)) if has_effects else None
        if call.details.attributes.get("memory") == "none" or call.is_assembly_on_registers:
            return None
        return self._whole([*memory.reach(call.arguments), memory.world])

    def _bytes_at(self, pointers: Sequence[Value], size: int | None) -> Access:
        targets = {pointer: self._memory.targets(pointer) for pointer in pointers}
        if size is None or not all(found or isinstance(pointer, Constant) for pointer, found in targets.items()):
            return self._behind(pointers)
        places = ((o, at) for found in targets.values() for o, at in found.items() if not o.read_only)
        return Access(tuple((self._storage[o], at.reduced) for o, at in places), size)

    def _strings(self, pointers: Iterable[Value]) -> Access:
        """The objects and their characters, and not the rest of a struct that they are members of."""
        places = [(o, at) for pointer in pointers for o, at in self._memory.targets(pointer).items()]
        cells = ((o, targets) for o, at in places for cell, targets in o.cells.items() if cell.overlaps(8, at, 8))
        held = (target for o, targets in cells for target in targets if target is not o)
        buffers = [(buffer, ANYWHERE) for buffer in (*held, self._memory.world)]
        is_string = not any(
            holds_floats(o, at, STRING_BYTES) and self._shadows.records.undeclared(o, [at]) for o, at in places
        )
        written = ((self._storage[o], at.reduced) for o, at in (*places, *buffers) if not o.read_only)
        return Access(tuple(dict.fromkeys(written)), STRING_BYTES, is_string=is_string)

    def _whole(self, objects: Iterable[Object]) -> Access:
        return Access.anywhere_in(self._storage[o] for o in objects)

    def _behind(self, pointers: Iterable[Value]) -> Access:
        """To any byte of the objects that these pointers point into."""
        memory = self._memory
        places = (memory.targets(p) or [memory.world] * (not isinstance(p, Constant)) for p in pointers)
        return self._whole(o for targets in places for o in targets if o.origin is not Origin.FUNCTION)
