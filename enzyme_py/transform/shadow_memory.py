"""What loads, stores, copies and allocations do to shadow memory."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from enzyme_py.analysis.activity import Transfer, reads_and_writes
from enzyme_py.analysis.bytes import Layout, resolve
from enzyme_py.analysis.graph import Object, Origin
from enzyme_py.analysis.losses import has_no_shadow, holds_floats, stores_varied
from enzyme_py.analysis.memory import alignment_of
from enzyme_py.analysis.moves import moves_of
from enzyme_py.analysis.overwrites import Access
from enzyme_py.analysis.terms import Piece
from enzyme_py.ir.builder import FALSE, TRUE, Builder
from enzyme_py.ir.types import DOUBLE, FLOAT, HALF, I64, PTR, VOID, ArrayType, FloatType, IntType, Type, integer
from enzyme_py.ir.values import Argument, Constant, Instruction, Int, Value, float_type, i64, zero
from enzyme_py.rules import builtins
from enzyme_py.transform import copies, linear
from enzyme_py.transform.arithmetic import extract
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Address
from enzyme_py.transform.mirror import Insertions, Mirror

_MOST_INLINE_WORDS = 24
_SWALLOWED = (
    "an active value is stored in memory that has no shadow, and may be read back; "
    "pass that memory as `enzyme_dup` with a zeroed buffer"
)


def _element_of(interleaved: Address) -> FloatType:
    return float_type(next(iter(interleaved.objects[0].facts.values())).type)


class ShadowMemory:
    def __init__(
        self,
        context: Context,
        insertions: Insertions,
        tangents: dict[Piece, Value],
        tangent: Callable[[Piece, FloatType], Value],
    ) -> None:
        self._context, self._insertions, self._tangents, self._tangent = context, insertions, tangents, tangent
        self._activity, self._shadows, self._memory = context.activity, context.shadows, context.memory
        self.mirror = Mirror(context, insertions, self._load_shadows)
        self._forward, self._width = context.mode.forward, context.mode.width
        self._spare: Instruction | None = None

    def transfer(self, it: Instruction) -> bool:
        """Handle a load, store, atomic, copy or fill. Says whether `it` was one."""
        reads, writes = reads_and_writes(it, self._memory)
        if it in self._memory.transits and writes:
            self._copy(writes[0], reads[0] if reads else None)
            return True
        if it.op != "load" and reads and self._shadows.needs_shadow(it):
            self.mirror.of(it)
        for read in reads:
            self._load(read)
        for write in writes:
            self._store(write)
        return bool(reads or writes)

    def _targets(self, pointer: Value) -> list[Object]:
        return list(self._memory.targets(pointer))

    def _is_active(self, pointer: Value) -> bool:
        return any(self._activity.is_active(o) and o in self._shadows.shadowed for o in self._targets(pointer))

    def _is_mixed(self, pointer: Value) -> bool:
        return any(o in self._shadows.mixed for o in self._targets(pointer))

    def _is_visible(self, pointer: Value) -> bool:
        return any(o in self._activity.visible for o in self._targets(pointer))

    def _must_tell_apart(self, pointer: Value) -> bool:
        """In the caller's shadows, the forward sweep must leave seeds alone and the reverse sweep pointers."""
        return not self._forward and self._is_visible(pointer)

    def _linear_type(self, type: FloatType) -> Type:
        return linear.tangent_type(type, self._width)

    def _note(self, table: dict[Instruction, Access], new: Instruction, transfer: Transfer) -> None:
        table[new] = self._context.overwrites.access(transfer.instruction, transfer.pointer, transfer.size, shadow=True)

    # ---- Loads

    def _load(self, read: Transfer) -> None:
        it, floats = read.instruction, self._activity.active_floats(read.value)
        if floats and self._is_active(read.pointer):
            at = self.mirror.address(read.pointer, alignment_of(it))
            build, layout = self._insertions.after(it), self._shadows.layout(read)
            for offset, type in floats.items():
                here = at.shifted(offset)
                if offset in layout.shared_words and self._must_tell_apart(read.pointer):
                    word = extract(build, self.mirror.stored(it)[0], offset, I64)
                    here = replace(here, active=build.all([at.active, build.compare("eq", word, 0)]))
                if offset in layout.floats:
                    self._tangents[it, offset] = linear.load(build, self._linear_type(type), here)

    def _load_shadows(self, it: Instruction) -> list[Value]:
        (read,), _ = reads_and_writes(it, self._memory)
        pointers, active = self.mirror.of(read.pointer), self.mirror.is_active(read.pointer)
        build, shadows = self._insertions.after(it), list[Value]()
        type = it.operands[-1].type if it.op != "load" else it.type
        may_be_float = type != PTR and bool(self._memory.layout(it).shared_words)
        for pointer in pointers:
            load = build.load(type, pointer, min(8, alignment_of(it)))
            self._note(self._context.overwrites.reads, load, read)
            shadow: Value = load
            if self._must_tell_apart(read.pointer) and (shared := self._shadows.layout(read).shared_words):
                shadow = copies.only_pointers(build, shadow, shared)
            shadow = build.select(active, shadow, zero(type)) if may_be_float else shadow
            shadows.append(build.insert(it, shadow, 0) if it.op == "cmpxchg" else shadow)
        may_be_zero = self._is_mixed(read.pointer) or any(not o.duplicated for o in self._targets(read.pointer))
        if may_be_zero and not may_be_float and it.type in (PTR, I64) and self._shadows.may_be_constant(it, False):
            return self.mirror.or_primal(it, shadows)
        return shadows

    # ---- Stores

    def _writable(self, build: Builder, at: Address, lane: int) -> Value:
        """Where a shadow pointer or an integer is written: nowhere that matters, if the pointer is constant."""
        address = build.offset(at.shadows[lane], at.offset)
        if at.active is TRUE:
            return address
        if self._spare is None:
            self._spare = self._insertions.at_entry().emit(Instruction("alloca", PTR, name="spare"))
            self._spare.element, self._spare.suffix = ArrayType(64, I64), ", align 16"
        return build.select(at.active, address, self._spare)

    def _mirror_store(self, build: Builder, values: list[Value], at: Address, write: Transfer) -> None:
        for lane, value in enumerate(values):
            store = build.store(value, self._writable(build, at, lane), min(at.align, value.type.align))
            self._note(self._context.overwrites.writes, store, write)

    def check_not_swallowed(self, build: Builder, write: Transfer, active: Value) -> None:
        if active is not TRUE and stores_varied(write, self._activity):
            doubtful = [o for o in self._targets(write.pointer) if has_no_shadow(o) or o.origin is Origin.LOADED]
            if any(o in self._activity.useful and self._activity.feeds_another(o) for o in doubtful):
                builtins.stop(build, build.binary("xor", active, 1), _SWALLOWED)

    def _store(self, write: Transfer) -> None:
        it, value = write.instruction, write.value
        if not self._shadows.needs_shadow(write.pointer):
            return
        layout, at = self._stored_layout(write), self.mirror.address(write.pointer, alignment_of(it))
        words = (self.mirror.stored if layout.shared_words else self.mirror.of)(value) if layout.pointers else []
        build, mixed = self._insertions.after(it), self._is_mixed(write.pointer)
        self.check_not_swallowed(build, write, at.active)
        if it.op == "cmpxchg":
            at = replace(at, active=build.all([at.active, build.extract(it, 1)]))
        floats = layout.floats if self._is_active(write.pointer) else {}
        shared, careful = layout.shared_words, mixed and self._must_tell_apart(write.pointer)
        for offset in layout.pointers:
            lanes = [w if value.type == PTR else extract(build, w, offset, I64) for w in words]
            if careful and offset in shared:
                lanes = self._unless_seed(build, lanes, at.shifted(offset))
            self._mirror_store(build, lanes, at.shifted(offset), write)
            if mixed and not (self._forward or careful or offset in shared):
                self._linear_store(build, zero(self._linear_type(DOUBLE)), at.shifted(offset), write)
        for offset, type in floats.items():
            here, word = at.shifted(offset), next((o for o in shared if o <= offset < o + 8), None)
            blank: list[Value] = [zero(integer(8 * type.size))] * self._width
            if word is not None and (self._forward or careful):
                is_float = build.compare("eq", extract(build, words[0], word, I64), 0)
                here = replace(here, active=build.all([at.active, is_float]))
            elif careful and type == DOUBLE:
                self._mirror_store(build, self._unless_seed(build, blank, here), here, write)
            elif mixed and word is None and not (self._forward or careful):
                self._mirror_store(build, blank, here, write)
            self._linear_store(build, self._stored_tangent(build, write, offset, type), here, write)
        if it.op != "atomicrmw" or it.predicate == "xchg":
            self._store_rest(build, write, layout, at)

    def _unless_seed(self, build: Builder, words: list[Value], at: Address) -> list[Value]:
        olds = [build.load(I64, build.offset(shadow, at.offset), 1) for shadow in at.shadows]
        return [copies.over_seed(build, build.resize(word, I64), old) for word, old in zip(words, olds, strict=True)]

    def _stored_layout(self, write: Transfer) -> Layout:
        value = write.value
        if isinstance(value, Constant) and value.type != PTR and not isinstance(value.type.scalar, FloatType):
            return resolve(self._memory.register(value).facts.values(), value.type.size).without_doubt()
        return self._shadows.layout(write)

    def _linear_store(self, build: Builder, tangent: Value, at: Address, write: Transfer) -> None:
        store = linear.store(build, tangent, at)
        if self._is_mixed(write.pointer):
            self._note(self._context.overwrites.writes, store, write)

    def _stored_tangent(self, build: Builder, write: Transfer, offset: int, type: FloatType) -> Value:
        it, tangent = write.instruction, self._tangent((write.value, offset), type)
        if it.op != "atomicrmw" or it.predicate == "xchg":
            return tangent
        old = self._tangents.get((it, offset))
        if old is None:
            old = linear.load(build, tangent.type, self.mirror.address(write.pointer, alignment_of(it)).shifted(offset))
        if it.predicate in ("fadd", "fsub"):
            return linear.add(build, old, tangent if it.predicate == "fadd" else linear.negate(build, tangent))
        if it.predicate.startswith(("fmax", "fmin")):
            return linear.select(
                build, build.compare("oge" if "max" in it.predicate else "olt", it, write.value), old, tangent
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
                self._linear_store(
                    build, zero(self._linear_type(FLOAT if length == 4 else HALF)), at.shifted(start), write
                )
            elif not self._is_visible(write.pointer) or (in_a_float and not is_integer):
                continue
            elif not is_integer and length % 4 == 0 and not self._looks_like_an_integer(value):
                # Nothing says what these bytes are. If they are a float, its old value's seed must go.
                for offset in range(start, start + length, 4):
                    self._linear_store(build, zero(self._linear_type(FLOAT)), at.shifted(offset), write)
            elif length == size or isinstance(value.type.scalar, IntType):
                part = value if length == size else extract(build, value, start, integer(8 * length))
                self._mirror_store(build, [part] * self._width, at.shifted(start), write)

    def _looks_like_an_integer(self, value: Value) -> bool:
        is_computed = isinstance(value, Instruction) and value.op != "load" and moves_of(value) is None
        return is_computed or isinstance(value, Argument) or (isinstance(value, Int) and 0 < abs(value.value) < 1 << 20)

    # ---- Copies and fills

    def _copy(self, write: Transfer, read: Transfer | None) -> None:
        it = write.instruction
        if not self._shadows.needs_shadow(write.pointer):
            return
        has_source = read is not None and self._shadows.needs_shadow(read.pointer)
        layout = self._shadows.layout(write)
        if read and layout.shared_words and has_source and not self._is_mixed(read.pointer):
            layout = layout.without_doubt()
        to = self.mirror.address(write.pointer, 1)
        source = self.mirror.address(read.pointer, 1) if read and has_source else None
        build = self._insertions.after(it)
        self.check_not_swallowed(build, write, to.active)
        is_constant = it in self._activity.frozen and not layout.pointers
        careful = any(self._must_tell_apart(t.pointer) for t in (write, read) if t)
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
        context, mixed = self._context, self._is_mixed(write.pointer)
        visible, moves_floats = self._is_visible(write.pointer), self._is_active(write.pointer)
        # Copying shadows wholesale suits only memory of ours, where the forward sweep finds no seeds.
        wholesale = mixed and not careful
        is_plain = not mixed and not layout.pointers and not (visible and layout.integers) and not layout.unknown()
        if (
            is_plain
            and isinstance(size, Int)
            and size.value == layout.period
            and len(layout.floats) <= _MOST_INLINE_WORDS
        ):
            floats = layout.floats.items() if moves_floats else ()
            tangents = [
                linear.load(build, self._linear_type(t), source.shifted(o)) if source else zero(self._linear_type(t))
                for o, t in floats
            ]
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
            operands = [
                build.offset(to.shadows[lane], to.offset),
                origin,
                write.pointer,
                size,
                source.active if source else FALSE,
            ]
            if self._forward:
                linear.opaque(build, operands, tangent=copies.tangent_copy(context, layout, visible))
                continue
            if mirror := copies.sweep_copy(context, layout, visible, wholesale):
                self._note(context.overwrites.writes, build.call(VOID, mirror, *operands), write)
            if moves_floats or mixed:
                operands[2] = zero(PTR)
                atomic = source is not None and context.teams.is_contested(build.function, source.objects)
                linear.opaque(build, operands, transposed=copies.transposed_copy(context, layout, wholesale, atomic))

    def _copy_across(self, build: Builder, to: Address, source: Address, size: Value) -> None:
        """Between an interleaved shadow and those of single lanes."""
        type = _element_of(to if to.spread > 1 else source)
        name = copies.strided_copy(self._context, type, to.spread, source.spread)
        for lane in range(self._width):
            ends = [
                build.offset(at.shadows[lane // at.spread], at.offset + lane % at.spread * type.size)
                for at in (to, source)
            ]
            linear.opaque(build, [*ends, size, source.active], *((name, "") if self._forward else ("", name)))

    # ---- Library calls

    def refresh_pointer(self, call: Instruction, pointer: Value) -> None:
        """A library may repoint a string that we own. Its shadow must then stop pointing to the old text's shadow."""
        places = self._memory.targets(pointer).items()
        stale = any(target in self._shadows.shadowed for o, at in places for target in o.cells.get(at.reduced, ()))
        if stale and self._shadows.needs_shadow(pointer):
            at, old = self.mirror.address(pointer, 8), self._insertions.before(call).load(PTR, pointer)
            build = self._insertions.after(call)
            new = build.load(PTR, pointer)
            at = replace(at, active=build.all([at.active, build.compare("ne", old, new)]))
            self._mirror_store(build, [new] * self._width, at, Transfer(call, pointer, new, 8))
