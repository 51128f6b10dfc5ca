"""Gives each shadowed allocation its shadow, from the primal's own allocator, and each `free` the shadow's."""

from enzyme_py.analysis.activity.floats import Transfer
from enzyme_py.analysis.bytes import resolve
from enzyme_py.ir.builder import NOUNWIND, Builder, Insertions
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.ops import Call, Instruction, Phi, new_slot, plain_twin
from enzyme_py.ir.storage import Access, Origin
from enzyme_py.ir.types import I8, I64, PTR, VOID
from enzyme_py.ir.values import Role, Value, i64, zero
from enzyme_py.linear.ops import Address
from enzyme_py.linearize.memory import ShadowMemory
from enzyme_py.linearize.moves.allocators import declared
from enzyme_py.linearize.moves.journal import Entries
from enzyme_py.linearize.task import Task
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import allocated_size
from enzyme_py.rules.tables import Effect


class Allocations:
    def __init__(self, task: Task, insertions: Insertions, memory: ShadowMemory, entries: Entries) -> None:
        self._task, self._facts, self._calls = task, task.facts, task.facts.memory.calls
        self._insertions, self._memory, self._mirror = insertions, memory, memory.mirror
        self._entries = entries

    def allocate(self, site: Instruction) -> None:
        target, entry = self._facts.memory.allocations[site], self._calls.of(site).entry
        if entry and entry.kind == "reallocate":
            self._reallocate(site, entry)
        elif target in self._facts.loans.on_ledger:
            self._mirror.sources[site] = self._mirror.borrower.blocks(site)
        elif target in self._facts.shadows.shadowed:
            build = self._insertions.after(site)
            size = allocated_size(build, site, self._calls)
            if target in self._facts.interleaved:
                shadows = [self._interleaved(build, site, build.binary("mul", size, self._task.width))]
            else:
                shadows = [self._new_shadow(build, site, size, entry) for _ in range(self._task.width)]
            for shadow in shadows:
                shadow.role = Role.FRESH_SHADOW
            self._mirror.sources[site] = shadows
        self._entries.allocated(site, target)

    def _interleaved(self, build: Builder, site: Instruction, size: Value) -> Value:
        if site.callee == builtins.ALLOCATE:
            # An inner derivative's tape is never freed, but ends with the arena.
            shadow = builtins.allocate(build, size, 64)
        elif isinstance(site, Call):
            return build.call(PTR, "calloc", size, i64(1), attributes=NOUNWIND)
        else:
            shadow = build.emit(new_slot(I8, align=64, count=size))
        build.memset(shadow, size).role = Role.ZEROING
        return shadow

    def _new_shadow(self, build: Builder, site: Instruction, size: Value, entry: Effect | None) -> Value:
        shadow = build.emit(plain_twin(site) if isinstance(site, Call) else site.imitation())
        if not (entry and entry.zeroed):
            may_fail = isinstance(site, Call) and "nonnull" not in site.details.prefix
            size = build.select(build.compare("eq", shadow, zero(PTR)), i64(0), size) if may_fail else size
            build.memset(shadow, size).role = Role.ZEROING
        return shadow

    def _reallocate(self, call: Instruction, entry: Effect) -> None:
        """The shadow is allocated afresh, copied and freed. The allocator knows the old size."""
        facts, old = self._facts, call.operands[entry.pointer]
        if not facts.shadows.needs_shadow(call):
            return
        source = Address(self._mirror.is_active(old), self._mirror.of(old))
        build = self._insertions.after(call)
        size = allocated_size(build, call, self._calls)
        borrower, is_lent = self._mirror.borrower, not facts.loans.on_ledger.isdisjoint(facts.memory.targets(call))
        if is_lent:
            shadows, held = borrower.blocks(call), borrower.size_before(call, old, source.shadows[0])
        else:
            shadows = [build.call(PTR, "calloc", size, i64(1)) for _ in range(self._task.width)]
            held = build.call(I64, "malloc_usable_size", build.select(source.active, source.shadows[0], zero(PTR)))
        self._mirror.sources[call] = shadows
        layout, moved = resolve(facts.memory.transits[call].facts.values(), None), build.compare("ne", call, zero(PTR))
        size, write = build.intrinsic("umin", held, size), Transfer(call, call, call, None)
        self._memory.copy(build, layout, write, Address(moved, shadows), source, size, self._memory.is_seeded(call))
        self._entries.freeing(call, old, moved)
        for shadow in () if is_lent else source.shadows:
            doomed = build.select(build.all([source.active, moved]), shadow, zero(PTR))
            build.call(VOID, "free", doomed).role = Role.SHADOW_FREE

    def free(self, call: Call, entry: Effect) -> None:
        facts, pointer = self._facts, call.operands[entry.pointer]
        shadowed = (o for o in facts.memory.targets(pointer) if o in facts.shadows.shadowed)
        heap = [o for o in shadowed if o.origin not in (Origin.STACK, Origin.GLOBAL)]
        if not heap:
            return
        if not facts.loans.on_ledger.isdisjoint(heap):
            return  # the ledger frees these shadows
        active = self._mirror.is_active(pointer)
        shadows = self._mirror.of(pointer)
        build = self._insertions.before(call)
        for shadow in shadows:
            if self._task.spread(pointer) > 1:
                release = build.call(VOID, "free", shadow, attributes=NOUNWIND)
            else:
                (release := plain_twin(call)).set_operand(entry.pointer, build.select(active, shadow, zero(PTR)))
                if call.callee in ("_ZdlPvm", "_ZdaPvm") and any(o.duplicated for o in heap):
                    # The caller's shadow may have another capacity than its primal.
                    unsized = declared(facts.memory.book.module, call.callee[:-1], VOID, PTR)
                    release.operands = [release.operands[0], unsized]
                build.emit(release)
            release.role = Role.SHADOW_FREE
            release.writes = Access.anywhere_in(facts.storage[o] for o in heap).in_shadow

    def free_in_dead_ends(self, flow: Flow) -> None:
        """Where an exception's clean-up frees an allocation of this function, free its shadow too."""
        for call in self._insertions.function.every(Call):
            entry = self._calls.of(call).entry if call.frees and call.block not in flow.loop_of else None
            if entry and entry.kind == "free":
                origins = reachable([call.operands[entry.pointer]], lambda v: v.operands if isinstance(v, Phi) else ())
                if all(
                    v.block in flow.loop_of for v in origins if isinstance(v, Instruction) and not isinstance(v, Phi)
                ):
                    self.free(call, entry)
