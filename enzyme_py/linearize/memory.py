"""What loads, stores, copies and a library's operations do to shadow memory.

A word that is a float at some times and a pointer at others has the same in its shadow. Where that shadow may hold a
seed, a store must leave the seed alone, and tells the two apart by their size (`copies.is_address`).
"""

from dataclasses import replace

from enzyme_py.analysis.activity.floats import Transfer, reads_and_writes
from enzyme_py.analysis.activity.losses import may_never_run
from enzyme_py.analysis.activity.taint import holds_floats
from enzyme_py.analysis.annotate import access_of
from enzyme_py.analysis.bytes import Layout, resolve
from enzyme_py.analysis.memory.evidence import stores_integer
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.analysis.memory.moves import moves_of
from enzyme_py.ir.builder import FALSE, TRUE, Builder, Insertions
from enzyme_py.ir.ops import Atomic, Call, Instruction, Load, MemoryAccess, Store, alignment_of, new_slot
from enzyme_py.ir.storage import Access
from enzyme_py.ir.types import DOUBLE, FLOAT, HALF, I64, PTR, VOID, ArrayType, FloatType, IntType, integer
from enzyme_py.ir.values import Constant, Int, Role, Value, float_type, i64, zero
from enzyme_py.linear import copies
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Address, Hooks, LaneCopy, ShadowCopy
from enzyme_py.linearize.arithmetic import extract
from enzyme_py.linearize.globals import GlobalShadows
from enzyme_py.linearize.links import LinkTests
from enzyme_py.linearize.mirror import Mirror
from enzyme_py.linearize.names import NameTests
from enzyme_py.linearize.task import Tangents, Task
from enzyme_py.rules import builtins
from enzyme_py.rules.libraries import Operation

Words = dict[int, list[Value]]
"""By offset, the shadow of a pointer in each lane."""

_MOST_INLINE_WORDS = 24
_SWALLOWED = (
    "an active value is stored in memory that has no shadow, and may be read back; "
    "pass that memory as `enzyme_dup` with a zeroed buffer"
)
_OWNED_TWICE = (
    "a smart pointer of an active argument is given a constant's block, which its shadow would then own too; "
    "assign it before the call, use a plain pointer, or pass the constant as `enzyme_dup`"
)


def _element_of(interleaved: Address) -> FloatType:
    assert interleaved.objects[0].element
    return float_type(interleaved.objects[0].element)


def _is_integer(write: Transfer) -> bool:
    """A word that is only moved may be a float, whatever its type in the source."""
    value = write.value
    is_moved = isinstance(value, Instruction) and (isinstance(value, Load) or moves_of(value) is not None)
    return not is_moved and stores_integer(write.instruction)


class ShadowMemory:
    def __init__(self, task: Task, insertions: Insertions, tangents: Tangents, globals: GlobalShadows) -> None:
        self._facts, self._width, self._insertions, self._tangents = task.facts, task.width, insertions, tangents
        self._activity, self._shadows, self._memory = task.facts.activity, task.facts.shadows, task.facts.memory
        self.mirror, self._target = Mirror(task, insertions, self._load_shadows), self._memory.book.target
        self._globals, self.tests = globals, NameTests(task, insertions, self.mirror, globals)
        self._links = LinkTests(task, insertions, self.mirror)
        self._spare: Instruction | None = None
        self._is_replayed = task.replayed or bool(self._shadows.mixed and not self._activity.forward)
        """Whether a load of a shadow must stay off the primal. A checkpoint writes back what such loads have found."""

    def transfer(self, it: Instruction) -> bool:
        """Handle a load, store, atomic, copy or fill. Says whether `it` was one."""
        reads, writes = reads_and_writes(it, self._memory)
        for each in (*reads, *writes):
            self.tests.add(each)
        for write in writes:
            self._links.add(write, reads[0] if reads and it in self._memory.transits else None)
        if it in self._memory.transits and writes:
            self._copy(writes[0], reads[0] if reads else None)
            return True
        if not isinstance(it, Load) and reads and self._shadows.needs_shadow(it):
            self.mirror.of(it)
        for read in reads:
            self._load(read)
        for write in writes:
            self._store(write)
        for variable in filter(self._activity.is_active, self._activity.borrowed.get(it, ())):
            self._borrow((reads or writes)[0], variable)
        return bool(reads or writes)

    def _targets(self, pointer: Value) -> list[Object]:
        return list(self._memory.targets(pointer))

    def _is_active(self, pointer: Value) -> bool:
        return any(self._activity.is_active(o) and o in self._shadows.shadowed for o in self._targets(pointer))

    def _is_visible(self, pointer: Value) -> bool:
        """Whether the caller can see what integers it writes. A web has only doubles of the caller's."""
        return any(o in self._activity.visible and not o.in_web for o in self._targets(pointer))

    def is_seeded(self, pointer: Value) -> bool:
        return any(o in self._shadows.seeded for o in self._targets(pointer))

    def _access(self, transfer: Transfer) -> Access:
        return access_of(transfer, self._memory, self._facts.storage).in_shadow

    def _borrow(self, transfer: Transfer, variable: Object) -> None:
        """An access through a pointer that has no shadow uses the global's, if it turns out to lie in the global."""
        it, pointer, value = transfer.instruction, transfer.pointer, transfer.value
        has_own, build = self.mirror.is_active(pointer), self._insertions.after(it)
        is_inside, distance = self._globals.place_in(build, variable, pointer)
        # The shadow of what is not active is read, though not believed.
        distance = build.select(is_inside, distance, i64(0))
        shadows = [build.offset(shadow, distance) for shadow in self.mirror.globals[variable.name]]
        active, type = build.all([is_inside, build.binary("xor", has_own, 1)]), float_type(value.type)
        at = Address(active, shadows, align=alignment_of(it), objects=[self._facts.storage[variable]])
        tangent = self._tangents.of((value, 0), type)
        if isinstance(it, Store):
            linear.store(build, tangent, at)
        elif self._activity.is_active((it, 0)):
            self._tangents.known[it, 0] = linear.add(build, tangent, linear.load(build, tangent.type, at))

    # ---- Loads

    def _load(self, read: Transfer) -> None:
        it, floats = read.instruction, self._activity.active_floats(read.value)
        if floats and self._is_active(read.pointer):
            at = self.mirror.address(read.pointer, alignment_of(it))
            build, layout = self._insertions.after(it), self._shadows.layout(read)
            for offset, type in floats.items():
                here = at.shifted(offset)
                if offset in layout.shared_words and self.is_seeded(read.pointer):
                    word = extract(build, self.mirror.stored(it)[0], offset, I64)
                    here = replace(here, active=build.all([at.active, build.compare("eq", word, 0)]))
                if offset in layout.floats:
                    self._tangents.load(build, (it, offset), type, here)

    def _load_shadows(self, it: Instruction) -> list[Value]:
        (read,), _ = reads_and_writes(it, self._memory)
        pointers, active = self.mirror.of(read.pointer), self.mirror.is_active(read.pointer)
        build, shadows = self._insertions.after(it), list[Value]()
        type = it.moved.type if isinstance(it, MemoryAccess) else it.type
        may_be_float = type != PTR and bool(self._memory.layout(it).shared_words)
        is_guarded = self._is_replayed and active is not TRUE
        for pointer in pointers:
            place = self._or_spare(build, active, pointer) if is_guarded else pointer
            load = build.load(type, place, min(8, alignment_of(it)))
            load.reads = replace(access_of(read, self._memory, self._facts.storage), shadow=True)
            shadow: Value = load
            if is_guarded:
                shadow = build.select(active, load, build.extract(it, 0) if it.op == "cmpxchg" else it)
            if self.is_seeded(read.pointer) and (shared := self._shadows.layout(read).shared_words):
                shadow = copies.only_pointers(build, shadow, shared, self._target)
            shadow = build.select(active, shadow, zero(type)) if may_be_float else shadow
            shadows.append(build.insert(it, shadow, 0) if it.op == "cmpxchg" else shadow)
        may_be_zero = self._shadows.is_mixed(read) or any(not o.duplicated for o in self._targets(read.pointer))
        if may_be_zero and not may_be_float and it.type in (PTR, I64) and self._shadows.may_be_constant(it, False):
            return self.mirror.or_primal(it, shadows)
        return shadows

    # ---- Stores

    def _writable(self, build: Builder, at: Address, lane: int) -> Value:
        """Where a shadow pointer or an integer is written: nowhere that matters, if the pointer is constant."""
        address = build.offset(at.shadows[lane], at.offset)
        return address if at.active is TRUE else self._or_spare(build, at.active, address)

    def _or_spare(self, build: Builder, active: Value, address: Value) -> Value:
        if self._spare is None:
            self._spare = self._insertions.at_entry().emit(new_slot(ArrayType(64, I64), "spare", 16))
        place = build.select(active, address, self._spare)
        if place not in (address, self._spare):
            place.role = Role.OR_SPARE
        return place

    def _mirror_store(
        self, build: Builder, values: list[Value], at: Address, write: Transfer, role: Role | None = None
    ) -> None:
        for lane, value in enumerate(values):
            store = build.store(value, self._writable(build, at, lane), min(at.align, value.type.align))
            store.writes, store.role = self._access(write), role

    def check_not_swallowed(self, build: Builder, write: Transfer, active: Value) -> None:
        if active is not TRUE and self._shadows.swallows(write):
            builtins.stop(build, build.binary("xor", active, 1), _SWALLOWED)

    def _store(self, write: Transfer) -> None:
        it, value = write.instruction, write.value
        if not self._shadows.needs_shadow(write.pointer):
            if may_never_run(write, self._activity):
                builtins.stop(self._insertions.before(it), TRUE, _SWALLOWED)
            return
        layout, at = self._stored_layout(write), self.mirror.address(write.pointer, alignment_of(it))
        # In a web, an integer that stood for itself would be taken for a tangent by a load that declares no type.
        is_untold = layout.shared_words or (
            self._memory.web and value.type == I64 and not self._is_visible(write.pointer)
        )
        words = (self.mirror.stored if is_untold else self.mirror.of)(value) if layout.pointers else []
        build = self._insertions.after(it)
        self.check_not_swallowed(build, write, at.active)
        if words and self._facts.blocks.may_take_a_constant(write):
            is_shared = [build.compare("eq", words[0], value), build.compare("ne", value, zero(value.type))]
            builtins.stop(build, build.all([at.active, *is_shared]), _OWNED_TWICE)
        if it.op == "cmpxchg":
            at = replace(at, active=build.all([at.active, build.extract(it, 1)]))
        floats = layout.floats if self._is_active(write.pointer) else {}
        tangents = {offset: self._stored_tangent(build, write, offset, type) for offset, type in floats.items()}
        pointers = {o: [w if value.type == PTR else extract(build, w, o, I64) for w in words] for o in layout.pointers}
        has_seeds = self._shadows.is_mixed(write) and self.is_seeded(write.pointer)
        (self._store_beside_seeds if has_seeds else self._store_words)(build, write, at, layout, pointers, tangents)
        if not (isinstance(it, Atomic) and it.operation not in ("", "xchg")):
            self._store_rest(build, write, layout, at)

    def _store_words(
        self, build: Builder, write: Transfer, at: Address, layout: Layout, pointers: Words, tangents: dict[int, Value]
    ) -> None:
        """In mixed memory, a pointer also ends the old float's influence, and a float also replaces the old pointer."""
        mixed = self._shadows.is_mixed(write)
        for offset in (offset for offset in pointers if mixed and offset not in layout.shared_words):
            self._linear_store(build, self._tangents.zero(DOUBLE), at.shifted(offset), write)
        for offset, tangent in tangents.items():
            if mixed:
                self._mirror_store(build, self._blank(tangent), at.shifted(offset), write)
            self._linear_store(build, tangent, at.shifted(offset), write)
        for offset, lanes in pointers.items():
            for lane, word in enumerate(lanes):
                here = replace(at.shifted(offset), shadows=[at.shadows[lane]])
                if tangents and offset in layout.shared_words:
                    here = replace(here, active=build.all([at.active, build.compare("ne", word, zero(word.type))]))
                self._mirror_store(build, [word], here, write)

    def _store_beside_seeds(
        self, build: Builder, write: Transfer, at: Address, layout: Layout, pointers: Words, tangents: dict[int, Value]
    ) -> None:
        shared = layout.shared_words
        for offset, lanes in pointers.items():
            here = at.shifted(offset)
            self._mirror_store(build, self._unless_seed(build, lanes, here) if offset in shared else lanes, here, write)
        for offset, tangent in tangents.items():
            here, word = at.shifted(offset), next((o for o in shared if o <= offset < o + 8), None)
            if word is not None:
                is_float = build.compare("eq", build.resize(pointers[word][0], I64), 0)
                here = replace(here, active=build.all([at.active, is_float]))
            elif tangent.type.scalar == DOUBLE:
                self._mirror_store(build, self._unless_seed(build, self._blank(tangent), here), here, write)
            self._linear_store(build, tangent, here, write)

    def _blank(self, tangent: Value) -> list[Value]:
        return [zero(integer(8 * tangent.type.scalar.size))] * self._width

    def _unless_seed(self, build: Builder, words: list[Value], at: Address) -> list[Value]:
        olds = [build.load(I64, build.offset(shadow, at.offset), 1) for shadow in at.shadows]
        return [
            copies.over_seed(build, build.resize(word, I64), old, self._target)
            for word, old in zip(words, olds, strict=True)
        ]

    def _stored_layout(self, write: Transfer) -> Layout:
        value = write.value
        if isinstance(value, Constant) and value.type != PTR and not isinstance(value.type.scalar, FloatType):
            return resolve(self._memory.register(value).facts.values(), value.type.size).without_doubt()
        return self._shadows.layout(write)

    def _linear_store(self, build: Builder, tangent: Value, at: Address, write: Transfer) -> None:
        store = linear.store(build, tangent, at)
        if self._shadows.is_mixed(write):
            store.writes = self._access(write)

    def _stored_tangent(self, build: Builder, write: Transfer, offset: int, type: FloatType) -> Value:
        it, tangent = write.instruction, self._tangents.of((write.value, offset), type)
        if not isinstance(it, Atomic) or it.operation in ("", "xchg"):
            return tangent
        old = self._tangents.known.get((it, offset))
        if old is None:
            old = linear.load(build, tangent.type, self.mirror.address(write.pointer, alignment_of(it)).shifted(offset))
        if it.operation in ("fadd", "fsub"):
            return linear.add(build, old, tangent if it.operation == "fadd" else linear.negate(build, tangent))
        if it.operation.startswith(("fmax", "fmin")):
            return linear.select(
                build, build.compare("oge" if "max" in it.operation else "olt", it, write.value), old, tangent
            )
        return linear.require(build, FALSE, old, "cannot differentiate atomic integer arithmetic on an active float")

    def _store_rest(self, build: Builder, write: Transfer, layout: Layout, at: Address) -> None:
        """The bytes that are neither whole floats nor pointers: integers, which the caller's shadows repeat."""
        value, size = write.value, write.value.type.size
        if not isinstance(value.type.scalar, IntType) and not value.type.count:
            return
        places = self._memory.places(write.instruction, write.pointer)
        blank = replace(layout, integers=set())
        for start, length in blank.unknown():
            is_integer = start in layout.integers
            in_a_float = any(
                self._activity.is_active(o) and holds_floats(o, p.shifted(start), length) for o, p in places.items()
            )
            if in_a_float and not is_integer and length in (2, 4):
                self._linear_store(build, self._tangents.zero(FLOAT if length == 4 else HALF), at.shifted(start), write)
            elif self._memory.web and in_a_float and length % 4 == 0 and not self._is_visible(write.pointer):
                # A web's memory is used again for other types, and an integer's bytes may be moved as a float's.
                self._mirror_store(build, [zero(integer(8 * length))] * self._width, at.shifted(start), write)
                for offset in range(start, start + length, 4):
                    self._linear_store(build, self._tangents.zero(FLOAT), at.shifted(offset), write)
            elif not self._is_visible(write.pointer) or (in_a_float and not is_integer):
                continue
            elif not is_integer and length % 4 == 0 and not _is_integer(write):
                # Nothing says what these bytes are. If they are a float, its old value's seed must go.
                for offset in range(start, start + length, 4):
                    self._linear_store(build, self._tangents.zero(FLOAT), at.shifted(offset), write)
            elif length == size or isinstance(value.type.scalar, IntType):
                part = value if length == size else extract(build, value, start, integer(8 * length))
                role = Role.OVER_FLOAT if in_a_float else None
                self._mirror_store(build, [part] * self._width, at.shifted(start), write, role)

    # ---- Copies and fills

    def _copy(self, write: Transfer, read: Transfer | None) -> None:
        it = write.instruction
        if not self._shadows.needs_shadow(write.pointer):
            return
        has_source = read is not None and self._shadows.needs_shadow(read.pointer)
        layout = self._shadows.layout(write)
        if read and layout.shared_words and has_source and not self._shadows.is_mixed(read):
            layout = layout.without_doubt()
        to = self.mirror.address(write.pointer, 1)
        source = self.mirror.address(read.pointer, 1) if read and has_source else None
        build = self._insertions.after(it)
        self.check_not_swallowed(build, write, to.active)
        is_constant = it in self._activity.frozen and not layout.pointers
        careful = any(self.is_seeded(t.pointer) for t in (write, read) if t)
        self.copy(build, layout, write, to, None if is_constant else source, it.operands[2], careful)

    def copy(
        self,
        build: Builder,
        layout: Layout,
        write: Transfer,
        to: Address,
        source: Address | None,
        size: Value,
        careful: bool,
    ) -> None:
        mixed, visible = self._shadows.is_mixed(write), self._is_visible(write.pointer)
        moves_floats = self._is_active(write.pointer)
        is_plain = not mixed and not layout.pointers and not (visible and layout.integers) and not layout.unknown()
        if (
            is_plain
            and isinstance(size, Int)
            and size.value == layout.period
            and len(layout.floats) <= _MOST_INLINE_WORDS
        ):
            floats = layout.floats.items() if moves_floats else ()
            zeros = {offset: self._tangents.zero(type) for offset, type in floats}
            tangents = [linear.load(build, z.type, source.shifted(o)) if source else z for o, z in zeros.items()]
            for (offset, _), tangent in zip(floats, tangents, strict=True):
                linear.store(build, tangent, to.shifted(offset))
            return
        size = build.select(to.active, build.resize(size, I64), i64(0))
        if source and source.spread != to.spread:
            self._copy_across(build, to, source, size)
            return
        if to.spread > 1:
            type = _element_of(to)
            size, layout = build.binary("mul", size, to.spread), Layout(type.size, True, {0: type})
        for lane in range(len(to.shadows)):
            origin = build.offset(source.shadows[lane], source.offset) if source else zero(PTR)
            start, is_active = build.offset(to.shadows[lane], to.offset), source.active if source else FALSE
            copy = linear.emit(build, ShadowCopy, VOID, start, origin, write.pointer, size, is_active)
            copy.layout, copy.moves_floats, copy.has_integers = layout, moves_floats or mixed, visible
            copy.is_wholesale, copy.sources = mixed and not careful, source.objects if source else ()
            copy.writes = self._access(write)

    def _copy_across(self, build: Builder, to: Address, source: Address, size: Value) -> None:
        """Between an interleaved shadow and those of single lanes."""
        type = _element_of(to if to.spread > 1 else source)
        for lane in range(self._width):
            ends = [
                build.offset(at.shadows[lane // at.spread], at.offset + lane % at.spread * type.size)
                for at in (to, source)
            ]
            copy = linear.emit(build, LaneCopy, VOID, *ends, size, source.active)
            copy.element, copy.steps = type, (to.spread, source.spread)

    # ---- Library calls

    def operate(self, call: Call, operation: Operation) -> None:
        mirror = self.mirror
        for pointer in operation.pointers(call, "rwu"):
            self.tests.add(Transfer(call, pointer, call, None))
        active = {p: mirror.is_active(p) for p in operation.pointers(call, "rwu") if self._is_active(p)}
        # A constant that overwrites active memory must still end the old values' influence.
        if not operation.always and not any(pointer in active for pointer in operation.pointers(call, "wu")):
            return
        shadows, build = {pointer: mirror.of(pointer) for pointer in active}, self._insertions.before(call)
        for pointer in operation.pointers(call, "w"):
            self.check_not_swallowed(build, Transfer(call, pointer, call, None), active.get(pointer, FALSE))
        for lane in range(self._width):
            pointers = (argument for argument in call.arguments if argument.type == PTR)
            given = [
                build.select(active[p], shadows[p][lane], zero(PTR)) if p in active else zero(PTR) for p in pointers
            ]
            linear.emit(build, Hooks, VOID, *given)

    def refresh_pointer(self, call: Instruction, pointer: Value) -> None:
        """A library may repoint a string that we own. Its shadow must then stop pointing to the old text's shadow."""
        places = self._memory.targets(pointer).items()
        stale = any(target in self._shadows.shadowed for o, at in places for target in o.cells.get(at.reduced, ()))
        if stale and self._shadows.needs_shadow(pointer):
            at, old = self.mirror.address(pointer, 8), self._insertions.before(call).load(PTR, pointer)
            build = self._insertions.after(call)
            new = build.load(PTR, pointer)
            old.role = new.role = Role.PRIMAL_LOAD
            at = replace(at, active=build.all([at.active, build.compare("ne", old, new)]))
            self._mirror_store(build, [new] * self._width, at, Transfer(call, pointer, new, 8))
