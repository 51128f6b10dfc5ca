"""Which objects have a shadow, where it comes from, and which pointers need one."""

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property

from enzyme_py.analysis import errors
from enzyme_py.analysis.activity.floats import Activity, Transfer, pointees_of
from enzyme_py.analysis.activity.losses import has_no_shadow, stores_varied
from enzyme_py.analysis.activity.taint import holds_floats
from enzyme_py.analysis.bytes import Layout
from enzyme_py.analysis.memory.containers import gives_characters
from enzyme_py.analysis.memory.graph import Object, Region
from enzyme_py.analysis.memory.points_to import Memory
from enzyme_py.analysis.memory.records import Records
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.storage import ANYWHERE, Offsets, Origin
from enzyme_py.ir.types import DOUBLE, PTR, FloatType
from enzyme_py.ir.values import Constant, Value
from enzyme_py.rules import builtins
from enzyme_py.rules.book import OPAQUE_INERT
from enzyme_py.rules.calls import Does
from enzyme_py.rules.custom import used_arguments


class Shadows:
    def __init__(self, activity: Activity) -> None:
        self.activity, self.memory = activity, activity.memory
        objects = self.memory.solver.objects
        self._holders: defaultdict[Object, list[Object]] = defaultdict(list)
        for holder in objects:
            if not has_no_shadow(holder) and (activity.can_carry(holder) or holder.read_only):
                for target in holder.pointees():
                    self._holders[target].append(holder)
        active = [o for o in objects if activity.is_active(o) and not has_no_shadow(o)]
        self.shadowed = reachable(active, self._holders.__getitem__)
        self.frees: dict[Instruction, Value] = {}
        """Each call that frees memory, with the pointer."""
        self._pinned: list[Value] = []
        for function in self.memory.functions.values():
            for call in function.every(Call):
                if call.callee not in self.memory.functions:
                    self._note_call(call)
        # Not on demand: linearization renames the functions.
        self._reads_text = any(gives_characters(it) for function in activity.live for it in activity.calls(function))
        self.seeded: Collection[Object] = () if activity.forward else activity.visible
        """The objects whose shadows hold seeds, which must last until they are used."""
        self.records = Records(self.memory.calls)
        self.mixed = {o: words for o in self.shadowed if (words := self._mixed_words(o))}
        """The words that are sometimes a float and sometimes a pointer, and whose shadows must track which."""
        self.families = self._families()
        """The heap objects that share a `free` with each, and so must get their memory from the same place."""

    def _note_call(self, call: Call) -> None:
        effect = self.memory.calls.of(call).entry
        if effect and effect.kind in ("free", "reallocate"):
            self.frees[call] = call.operands[effect.pointer]
        elif not call.callee.startswith("llvm.") and not (effect and effect.kind == "allocate"):
            self._pinned += call.arguments

    @cached_property
    def escaped(self) -> dict[Object, None]:
        """The objects that code we cannot see may know: during the call, or after it."""
        outside = [o for o in self.memory.solver.objects if not o.is_own]
        calls = (call for function in self.memory.functions.values() for call in function.every(Call))
        handed_over = [*self.memory.unknown_calls, *filter(self._may_keep_pointers, calls)]
        return reachable(
            [*outside, *self.memory.reach([v for call in handed_over for v in call.arguments])], Object.pointees
        )

    def _may_keep_pointers(self, call: Call) -> bool:
        """To declare a function inactive says only that it has no derivative."""
        effect = self.memory.calls.of(call)
        is_unseen = effect.entry is OPAQUE_INERT and builtins.INERT not in call.details.attributes
        return is_unseen or effect.does is Does.CONSTANT

    @cached_property
    def read_by_rules(self) -> dict[Object, None]:
        """What a custom reverse rule is handed again, and so must still exist in the reverse sweep."""
        return self.memory.reach([argument for call in self._reversed_rules() for argument in call.arguments])

    @cached_property
    def reread_by_rules(self) -> dict[Object, None]:
        book, calls = self.memory.book, self._reversed_rules()
        rules = {call: book.declared.gradients[call.callee][1] for call in calls}
        read = self.memory.reach([v for call in calls for v in used_arguments(book.module, rules[call], call)])
        return read | dict.fromkeys(self._unknown_names(read) if read else ())

    def _unknown_names(self, objects: Collection[Object]) -> Iterator[Object]:
        """The unknown memory that may be one of these, since a library was handed them or it was an integer."""
        memory = self.memory
        code = (it for function in self.activity.live for it in self.activity.instructions(function))
        for it in (it for it in code if it.type == PTR):
            is_handed = isinstance(it, Call) and any(target in objects for target in memory.reach(it.arguments))
            if is_handed or it.op in ("inttoptr", "va_arg"):
                yield from (target for target in memory.targets(it) if target.origin is Origin.UNKNOWN)

    def _reversed_rules(self) -> list[Call]:
        return [] if self.activity.forward else list(filter(self.activity.is_active, self.activity.ruled_calls))

    @cached_property
    def pinned(self) -> dict[Object, None]:
        """The objects whose memory a library may free or measure, so that it must stay the allocator's."""
        return self.handed_over | self.escaped

    @cached_property
    def handed_over(self) -> dict[Object, None]:
        """The objects that a library or a rule is given."""
        held = [
            o for v in self._pinned for first in self.memory.register(v).pointees() for o in (first, *first.pointees())
        ]
        return reachable(held, Object.pointees)

    def _mixed_words(self, target: Object) -> tuple[Offsets, ...]:
        floats = [f for f in target.facts.values() if isinstance(f.type, FloatType)]
        pointers = (p for p in target.facts.values() if p.type is PTR)
        pairs = [(f, p) for p in pointers for f in floats if f.at.overlaps(f.type.size, p.at, 8)]
        # Care is costly beside seeds, so there an array that only seems to run over a pointer does not count.
        is_sure = target not in self.seeded or any(
            f.strength and p.strength and (f.at.stride == p.at.stride or f.at.start == p.at.start) for f, p in pairs
        )
        words = list(dict.fromkeys(p.at for _, p in pairs))
        if target.in_web:
            return tuple(words)
        return tuple(self.records.undeclared(target, words)) if words and is_sure else ()

    def is_mixed(self, transfer: Transfer) -> bool:
        places = self.memory.targets(transfer.pointer).items()
        return any(at.overlaps(transfer.size, word, 8) for o, at in places for word in self.mixed.get(o, ()))

    def _families(self) -> dict[Object, list[Object]]:
        together: defaultdict[Object, list[Object]] = defaultdict(list)
        for call, pointer in self.frees.items():
            # What `realloc` returns points to the old block too.
            targets = self.memory.targets(call if call in self.memory.allocations else pointer)
            freed = [o for o in targets if o.origin not in (Origin.STACK, Origin.GLOBAL, Origin.FUNCTION)]
            for one, other in itertools.pairwise(freed):
                together[one].append(other)
                together[other].append(one)
        families: dict[Object, list[Object]] = {}
        for target in [*self.memory.allocations.values(), *together]:
            if target not in families:
                family = list(reachable([target], together.__getitem__))
                families.update(dict.fromkeys(family, family))
        return families

    def is_temporary(self, target: Object) -> bool:
        """Whether the object's shadow can live on the tape, and never be freed."""
        is_resized = any(o.site and self.memory.calls.of(o.site).does is Does.REALLOCATE for o in self.families[target])
        ours = all(o.is_own and o not in self.activity.visible for o in self.families[target] if o in self.shadowed)
        return ours and not is_resized

    def needs_shadow(self, value: Value) -> bool:
        if isinstance(value, Constant) and "@" not in value.text:
            return False
        return value.type.size >= 8 and any(o in self.shadowed for o in self.memory.register(value).pointees())

    def may_be_constant(self, pointer: Value, runtime_activity: bool) -> bool:
        """A pointer from the caller's memory may be its own shadow, as `dm = m` leaves it."""
        doubtful = (Origin.LOADED, Origin.ARGUMENT) if runtime_activity else (Origin.LOADED,)
        if self._reads_text and any(at.stride == 1 for at in self.memory.targets(pointer).values()):
            return True
        return any(o not in self.shadowed or o.origin in doubtful for o in self.memory.register(pointer).pointees())

    def swallows(self, write: Transfer) -> list[Object]:
        """The objects for whose sake it stops the program, if its pointer turns out to have no shadow."""
        activity = self.activity
        targets = self.memory.targets(write.pointer) if stores_varied(write, activity) else ()
        doubtful = (o for o in targets if has_no_shadow(o) or o.origin is Origin.LOADED)
        return [o for o in doubtful if o in activity.useful and activity.feeds_another(o)]

    def stops_in_web(self, write: Transfer) -> bool:
        """Whether it stops the program rather than put a float or a link where there is no shadow."""
        if not (self.memory.web and self.needs_shadow(write.pointer)):
            return False
        is_tested = self.may_lose_a_link(write) and self.memory.layout(write.value).period == write.size
        targets = self.swallows(write) or (self.memory.targets(write.pointer) if is_tested else ())
        return any(o.in_web for o in targets)

    def layout(self, transfer: Transfer) -> Layout:
        """What the transfer does to shadows. Only mixed words can be both float and pointer."""
        layout = self.memory.layout(transfer.value)
        if layout.shared_words and not self.is_mixed(transfer):
            return layout.without_doubt()
        return layout

    def problems(self) -> Iterator[Diagnostic]:
        yield from self._pointers_in_constant_memory()
        yield from self._globals_without_size()
        for call in filter(self.activity.is_active, self.activity.ruled_calls):
            held = (t for o in self.memory.reach(call.arguments) if o.is_own for t in o.pointees())
            constants = [t for t in held if t.origin is Origin.ARGUMENT and not t.duplicated]
            if any(not t.facts or any(isinstance(f.type, FloatType) for f in t.facts.values()) for t in constants):
                yield errors.constant_inside_argument(call)
        if not self.activity.forward:
            yield from self._ambiguous_transfers()
        for write in untyped_writes(self.activity):
            # Forward mode needs no types for a `memcpy`: it copies the shadows as they are.
            if self.activity.forward and write.instruction in self.memory.transits:
                continue
            yield errors.unknown_type(write.instruction, "no use of these bytes shows whether they are floats")

    def _globals_without_size(self) -> Iterator[Diagnostic]:
        for target in (o for o in self.shadowed if o.origin is Origin.GLOBAL and not o.duplicated):
            variable = self.memory.book.module.variable(target.name)
            if variable.initializer is None and not variable.type.size:
                accesses = (*self.activity.writes, *self.activity.reads)
                users = [t.instruction for t in accesses if target in self.memory.targets(t.pointer)]
                yield from (errors.unsized_global(it, target.name) for it in users[:1])

    def _pointers_in_constant_memory(self) -> Iterator[Diagnostic]:
        """A store that may also go to shadowed memory is tested at run time instead."""
        memory, activity = self.memory, self.activity
        for write in activity.writes:
            if write.value.type == PTR and self.needs_shadow(write.pointer) and self.may_lose_a_link(write):
                continue
            if self.stops_in_web(write):
                continue
            if any(activity.is_active(o) and not has_no_shadow(o) for o in pointees_of(write, memory)):
                for target in filter(has_no_shadow, self._read_back(write)):
                    yield errors.lost_in_constant(write.instruction, target, "a pointer to active memory")

    def _read_back(self, write: Transfer) -> Iterator[Object]:
        """The objects from which a pointer that this writes may be loaded again."""
        places = self.memory.places(write.instruction, write.pointer)
        for target, at in places.items():
            # Many pointers may be a library's; only one that can be nothing else is held against the store.
            is_sure = target.origin is not Origin.UNKNOWN or all(o.origin is Origin.UNKNOWN for o in places)
            copies = (copy for copy in target.outgoing if copy.target.pointees())
            if is_sure and any(at.overlaps(write.size, copy.start, copy.size) for copy in copies):
                yield target

    def may_lose_a_link(self, write: Transfer) -> bool:
        """Whether a pointer that leads to active floats is read back from memory which may turn out to be constant."""
        if (
            self._leads_to_floats.keys().isdisjoint(pointees_of(write, self.memory))
            or write.instruction in self.activity.frozen
        ):
            return False
        if any(has_no_shadow(o) or o.origin in (Origin.LOADED, Origin.ARGUMENT) for o in self._read_back(write)):
            return True
        # Two paths from one argument may meet, as a list's head and tail do.
        loaded = (o for o in self.memory.targets(write.pointer) if o.origin is Origin.LOADED)
        return any(o.root is other.root or (o.duplicated and other.duplicated) for o in loaded for other in self._links)

    @cached_property
    def _links(self) -> list[Object]:
        """The caller's inner objects in which the function finds its way to floats."""
        loaded = [o for o in self.memory.solver.objects if o.origin is Origin.LOADED]
        return [
            o
            for o in loaded
            if any(holds_floats(t, ANYWHERE, None) for t in reachable(o.pointees(), Object.pointees))
            and any(copy.target.pointees() for copy in o.outgoing)
        ]

    @cached_property
    def _leads_to_floats(self) -> dict[Object, None]:
        active = (o for o in self.shadowed if self.activity.is_active(o) and holds_floats(o, ANYWHERE, None))
        return reachable(active, self._holders.__getitem__)

    def _ambiguous_transfers(self) -> Iterator[Diagnostic]:
        activity = self.activity
        for transfer in (*activity.reads, *activity.writes):
            targets = [o for o in self.memory.targets(transfer.pointer) if activity.is_active(o)]
            if not targets or transfer.instruction in activity.frozen:
                continue
            layout = self.layout(transfer)
            is_narrow = any(layout.floats.get(offset) != DOUBLE for offset in layout.shared_words)
            if layout.clash and (activity.is_active(transfer.instruction) or activity.active_floats(transfer.value)):
                yield errors.unknown_type(transfer.instruction, "the same bytes are used as floats of different types")
            elif is_narrow and any(o in activity.visible for o in targets):
                cause = "in the caller's memory, the same bytes are used as a `float` and as a pointer"
                yield errors.unknown_type(transfer.instruction, cause)


def copies_of_arguments(memory: Memory) -> dict[Region, None]:
    """The caller's active memory, and all that its bytes may be moved to."""
    given: list[Region] = [o for o in memory.solver.objects if o.duplicated]
    return reachable(given, lambda region: (copy.target for copy in region.outgoing if not copy.only_types))


def untyped_writes(activity: Activity) -> list[Transfer]:
    """The writes that move bytes of unknown type from the caller's active memory to where a seed may lie."""
    memory = activity.memory

    def gaps(transfer: Transfer) -> bool:
        if isinstance(transfer.value, Constant) or (transfer.value.type == PTR):
            return False
        layout = memory.layout(transfer.value)
        is_blank = not (layout.floats or layout.pointers or layout.integers)
        is_prefix = transfer.size != layout.period and not layout.repeats
        return is_blank or is_prefix or any(length >= 4 for _, length in layout.unknown())

    writes = [w for w in activity.writes if w.instruction not in activity.frozen and gaps(w)]
    if not writes:
        return []
    raw = copies_of_arguments(memory)
    exposed = {**activity.visible, **memory.reach([v for call in activity.ruled_calls for v in call.arguments])}
    return [
        write
        for write in writes
        if (memory.transits.get(write.instruction) or memory.register(write.value)) in raw
        and any(o in exposed for o in memory.targets(write.pointer))
    ]
