"""Adds the calls that note which blocks of the caller's shadows move. `rules/bodies/moves/` has the other side.

The derivative itself knows nothing of names: a shadow's pointers follow the primal's, and adjoints stay with their
blocks. Once the function has returned, the journal moves the seeds; after the reverse sweep, the gradients.
"""

from collections.abc import Iterable, Sequence

from enzyme_py.analysis.activity.blocks import Hit
from enzyme_py.analysis.activity.floats import Transfer
from enzyme_py.analysis.loops.ends import Ends
from enzyme_py.analysis.loops.hulls import Hull
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.diagnostics import Location
from enzyme_py.ir.builder import Builder, Insertions
from enzyme_py.ir.cfg import Loop, reachable
from enzyme_py.ir.ops import Call, Compare, Instruction, Load, Offset, Phi, Store, inputs_of
from enzyme_py.ir.storage import Access
from enzyme_py.ir.types import I64, PTR, VOID
from enzyme_py.ir.values import Role, Symbol, Value, i64, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linearize.mirror import Mirror
from enzyme_py.linearize.moves.allocators import is_measurable
from enzyme_py.linearize.moves.shapes import Field, Shapes
from enzyme_py.linearize.moves.text import Texts
from enzyme_py.linearize.task import Task
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import allocated_size

_NO_PLACE = (
    "this shrinks, frees or gives away memory of an active argument, and a gradient of its old contents has no place "
    "left in the shadow; keep the argument's size, or work on a copy"
)
_NO_ROOM = "the shadow of this vector has less capacity than the vector, and cannot be given more; reserve the same"
_UNSEEN = (
    "this is given a block of an active argument that moves to another field, and nothing shows how long it is; "
    "swap local pointers and copy the result back, or use a container"
)
_NESTED = (
    "this moves a block of an active argument, which a gradient that is differentiated again cannot follow; "
    "work on a copy, or assign into the block"
)


class Journal:
    """What all functions of one derivative share."""

    def __init__(self, task: Task) -> None:
        facts, blocks = task.facts, task.facts.blocks
        self.task, self.texts = task, Texts(facts)
        self.is_kept = blocks.is_needed and not (task.nested and facts.activity.forward)
        self.closes = self.is_kept and (blocks.adopts or not facts.activity.forward)
        self.shapes = Shapes(facts, self.texts)
        self.reads = {r: hits for r in facts.activity.reads if self.is_kept and (hits := blocks.read_fields(r))}
        accesses = (*facts.activity.reads, *facts.activity.writes)
        bare = (t for t in accesses if self.is_kept and not blocks.bare.isdisjoint(facts.memory.targets(t.pointer)))
        self.touches = dict.fromkeys(bare)
        self.doubtful = {t for t in self.touches if not all(map(self._is_told_apart, facts.memory.targets(t.pointer)))}
        """The touches that may be of another array."""
        pointers = [*(t.pointer for t in (*blocks.writes, *self.reads, *self.touches)), *blocks.frees.values()]
        self.own = {*blocks.movable, *(o for pointer in pointers for o in facts.memory.targets(pointer))}
        """Of these, the function's own must be told from the caller's."""

    def _is_told_apart(self, target: Object) -> bool:
        facts = self.task.facts
        return target in facts.blocks.bare or target.is_own or target not in facts.shadows.shadowed


class Entries:
    """Of one function."""

    def __init__(self, journal: Journal, insertions: Insertions, mirror: Mirror) -> None:
        self._journal, self._insertions, self._mirror = journal, insertions, mirror
        self._facts, self._shapes = journal.task.facts, journal.shapes
        self._blocks, self._flow = self._facts.blocks, self._facts.activity.flows[insertions.function.name]
        self._ends: dict[Loop, Ends] = {}
        self._spanned: set[tuple[Value, int | None, Loop]] = set()
        self._hulls: dict[tuple[Value, Loop, bool], Hull] = {}
        self.handle: Value = zero(PTR)

    def open(self) -> None:
        """At the root's entry."""
        task, build = self._journal.task, self._insertions.at_entry()
        flags = (not self._facts.activity.forward, self._blocks.grows, bool(self._facts.teams.inside), task.nested)
        self.handle = builtins.call(build, PTR, builtins.OPEN_JOURNAL, i64(sum(f << k for k, f in enumerate(flags))))
        linear.opaque(build, [self.handle], builtins.MOVES + "deliver")

    def close(self) -> None:
        """At the root's return. Closing may put the caller's own pointers back into the shadows."""
        blocks, storage = self._blocks, self._facts.storage
        hits = [hit for found in blocks.writes.values() for hit in found]
        places = [(hit.holder, hit.place.shifted(d - hit.distance)) for hit in hits for d in _words(hit)]
        places += ((o, cell) for o in blocks.movable if blocks.adopts for cell in o.cells)
        for block in self._flow.returns if self._journal.closes else ():
            build = self._insertions.before(block.terminator)
            call = builtins.call(build, VOID, builtins.CLOSE_JOURNAL, self.handle)
            call.writes = Access(tuple(dict.fromkeys((storage[o], at.reduced) for o, at in places)), 8, shadow=True)
            linear.opaque(build, [self.handle], builtins.MOVES + "seed")

    def _note(self, build: Builder, name: str, *arguments: Value) -> None:
        builtins.call(build, VOID, builtins.MOVES + name, self.handle, *arguments).role = Role.REPEATABLE

    def _shadows(self, pointer: Value, at: Instruction) -> tuple[Builder, list[Value]]:
        """Null for a constant."""
        active, shadows = self._mirror.is_active(pointer), self._mirror.of(pointer)
        build = self._insertions.before(at)
        return build, [build.select(active, shadow, zero(PTR)) for shadow in shadows]

    def _message(self, at: Instruction, text: str) -> Symbol:
        is_nested = self._journal.task.nested and text is _NO_PLACE
        return self._journal.task.message(builtins.located(_location(at), _NESTED if is_nested else text))

    def transfer(self, reads: Iterable[Transfer], writes: Iterable[Transfer]) -> None:
        if not self._journal.is_kept:
            return
        for read in (read for read in reads if read in self._journal.reads):
            self._access("reading", read, self._journal.reads[read], {})
        for write in writes:
            hits, integers = self._blocks.writes.get(write, ()), self._blocks.integers(write)
            if hits or integers:
                self._access("writing", write, hits, integers)
        for each in (each for each in (*reads, *writes) if each in self._journal.touches):
            self._touch(each)

    def _size(self, build: Builder, transfer: Transfer) -> Value:
        return i64(transfer.size) if transfer.size is not None else build.resize(transfer.instruction.operands[2], I64)

    def _access(self, name: str, transfer: Transfer, hits: Sequence[Hit], integers: dict[int, bool]) -> None:
        it, layout = transfer.instruction, self._facts.memory.layout(transfer.value)
        marks = {offset: "i" if is_copy else "n" for offset, is_copy in integers.items()}
        marks |= {hit.offset: "p" for hit in hits}
        kinds = "".join(marks.get(offset, "f") for offset in range(layout.period if layout.repeats else max(marks) + 8))
        shape = self._shapes.of_access(kinds, layout.repeats, self._fields(hits))
        build, shadows = self._shadows(transfer.pointer, it)
        message = self._message(it, _NO_PLACE)
        for shadow in shadows:
            room = [self._message(it, _NO_ROOM)] * (name == "reading")
            self._note(build, name, transfer.pointer, shadow, self._size(build, transfer), shape, message, *room)

    def _fields(self, hits: Sequence[Hit]) -> list[Field]:
        same: dict[int, list[Hit]] = {}
        for hit in (hit for hit in hits if hit.is_pointer):
            same.setdefault(hit.offset - hit.distance, []).append(hit)
        return [
            self._shapes.field(k, some[0].container, (o for hit in some for o in hit.targets))
            for k, some in same.items()
        ]

    def passing(self, call: Call) -> None:
        for pointer in (v for v in call.arguments if self._journal.is_kept and v.type == PTR):
            if hits := self._blocks.passed_fields(pointer):
                self._access("reading", Transfer(call, pointer, pointer, 8), hits, {})

    def handing_over(self, call: Call) -> None:
        """To a library or a custom rule, of whose accesses nothing is known here."""
        for pointer in (v for v in call.arguments if self._journal.is_kept and v.type == PTR):
            if not self._blocks.bare.isdisjoint(self._facts.memory.targets(pointer)):
                build, shadows = self._shadows(self._mirror.steady_base(pointer), call)
                for shadow in shadows:
                    self._note(build, "handing_over", shadow, self._message(call, _UNSEEN))

    def _touch(self, transfer: Transfer) -> None:
        it, pointer, base = transfer.instruction, transfer.pointer, self._mirror.steady_base(transfer.pointer)
        loop, at, ends = self._flow.loop_of[it.block], it, (pointer, pointer)
        if loop.parent and transfer.size is not None and not loop.defines(base):
            if (pointer, transfer.size, loop) in self._spanned:
                return
            before = self._insertions.before(loop.preheader.terminator)
            if found := self._ends.setdefault(loop, Ends(self._flow, loop, before)).of(it, pointer):
                at, ends = loop.preheader.terminator, found
                self._spanned.add((pointer, transfer.size, loop))
        build, is_sure = self._insertions.before(at), transfer not in self._journal.doubtful
        offsets = [build.binary("sub", build.resize(end, I64), build.resize(base, I64)) for end in ends]
        nest = [each for each in loop.lineage() if not each.defines(base) and each.defines(at)]
        if nest and transfer.size and self._insertions.function in self._facts.teams.inside:
            self._hull(base, nest[-1], is_sure).widen(build, offsets, 0, transfer.size - 1)
            return
        for shadow in self._shadows(base, at)[1]:
            self._note(build, "touching", shadow, *offsets, self._size(build, transfer), i64(is_sure))

    def _hull(self, base: Value, nest: Loop, is_sure: bool) -> Hull:
        """A thread must take a lock to note anything, so it notes a whole nest's touches at the end."""
        if (base, nest, is_sure) not in self._hulls:
            hull = self._hulls[base, nest, is_sure] = Hull(self._insertions.before(nest.preheader.terminator))
            build, shadows = self._shadows(base, nest.exit.instructions[nest.exit.first_insertion])
            low, high = hull.ends(build)
            size = build.resize(build.compare("sle", low, high), I64)
            for shadow in shadows:
                self._note(build, "touching", shadow, low, high, size, i64(is_sure))
        return self._hulls[base, nest, is_sure]

    def follow_pointers(self, it: Instruction) -> None:
        """Where a pointer into a bare block is handed on, later accesses no longer show what it was made from."""
        if not self._journal.doubtful or isinstance(it, (Offset, Load, Compare)) or it.reads:
            return
        if isinstance(it, Phi) and self._mirror.steady_base(it) is not it:
            return
        for k, pointer in enumerate(it.operands[:1] if isinstance(it, Store) else it.operands):
            is_bare = pointer.type == PTR and not self._blocks.bare.isdisjoint(self._facts.memory.targets(pointer))
            if is_bare and (base := self._mirror.steady_base(pointer)) is not pointer:
                at = it.targets[k].terminator if isinstance(it, Phi) else it
                build, shadows = self._shadows(base, at)
                offset = build.binary("sub", build.resize(pointer, I64), build.resize(base, I64))
                for shadow in shadows:
                    self._note(build, "leading", shadow, offset)

    def allocated(self, site: Instruction, target: Object) -> None:
        if self._journal.closes and target in self._journal.own and target not in self._facts.interleaved:
            build = self._insertions.after(site)
            for shadow in self._mirror.sources.get(site, ()):
                self._note(build, "allocated", shadow, allocated_size(build, site, self._facts.memory.calls))

    def freeing(self, call: Instruction, pointer: Value, happens: Value | None = None) -> None:
        """`happens` is the condition under which a `realloc` has freed its block."""
        targets = self._facts.memory.targets(pointer)
        if not (self._journal.closes and any(o.duplicated for o in targets)):
            return
        size: Value = i64(-is_measurable(call, self._facts.memory.book.module))
        size = call.operands[1] if "__rust_dealloc" in call.callee else size
        shape = self._shapes.of(self._shapes.field(0, None, targets).objects)
        build, shadows = self._shadows(pointer, call)
        for shadow in shadows:
            build = self._insertions.after(call) if happens else build
            shadow = build.select(happens, shadow, zero(PTR)) if happens else shadow
            self._note(build, "freeing", shadow, size, shape, self._message(call, _NO_PLACE))


def _location(it: Instruction) -> Location | None:
    """A store that LLVM has moved out of a loop has lost its line. What it stores still has one."""
    places = (v.location for v in reachable(list[Value]([it]), inputs_of) if isinstance(v, Instruction))
    return (
        it.location if it.location and it.location.line else next((at for at in places if at and at.line), it.location)
    )


def _words(hit: Hit) -> Iterable[int]:
    return hit.container.words if hit.container else (0,)
