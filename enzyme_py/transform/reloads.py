"""Which loads can the reverse sweep repeat, and at what price?

A load can be repeated if each write that may come after it and change its bytes is undone first, and each such `free`
is put off. "After" includes later iterations of every enclosing loop, and for a separate reverse half, whatever the
caller does in between. In doubt a load cannot be repeated.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto

from enzyme_py.analysis.graph import Object, Origin
from enzyme_py.analysis.overwrites import Access
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.values import Function, Instruction, Value
from enzyme_py.rules import builtins
from enzyme_py.transform.allocations import required_alignment
from enzyme_py.transform.context import Context


class Role(Enum):
    WHOLE = auto()
    """The marker's function, with its reverse sweep right behind."""
    REPLAY = auto()
    """A loop's body that runs again on private memory, with its reverse sweep right behind."""
    GROUP = auto()
    """The same for a group of iterations, one in each lane. Its tape stays in the cache."""
    HALVES = auto()
    """The marker's function in split mode."""
    CALLEE = auto()

    @property
    def is_split(self) -> bool:
        return self in (Role.HALVES, Role.CALLEE)


@dataclass(frozen=True)
class Hazards:
    """The writes from `first` on. Loads that meet the same writes share the list."""

    writes: list[Instruction]
    first: int


class Reloads:
    def __init__(self, context: Context, function: Function, flow: Flow, role: Role) -> None:
        self._context, self._function, self._flow, self._role = context, function, flow, role
        self._overwrites = context.overwrites
        self.position: dict[Value, int] = {it: k for k, it in enumerate(flow.top.instructions())}
        self._by_access: defaultdict[Access, list[Instruction]] = defaultdict(list)
        pool = self._overwrites.writes if role is Role.CALLEE else flow.top.instructions()
        for it in pool:
            if it in self._overwrites.writes:
                self._by_access[self._overwrites.writes[it]].append(it)
        self._conflicts: dict[Access, list[Instruction]] = {}
        self._sites = {
            context.memory.allocations[it]: it for it in flow.top.instructions() if it in context.memory.allocations
        }
        self._own_frees = {it for it in function.instructions() if it in context.shadows.frees}
        self._fresh: dict[tuple[Value, Loop], bool] = {}

    def conflicts(self, read: Access) -> list[Instruction]:
        if read not in self._conflicts:
            found = [
                it
                for access, writes in self._by_access.items()
                if any(self._overwrites.conflicts(read, access))
                for it in writes
            ]
            self._conflicts[read] = sorted(found, key=lambda it: self.position.get(it, -1))
        return self._conflicts[read]

    def hazards(self, load: Instruction, last_use: int) -> Hazards | None:
        """What must be undone to repeat a load as far on as `last_use`; None if nothing would do."""
        read = self._overwrites.reads.get(load)
        if read is None or load.flags or not all(map(self._survives, read.objects)):
            return None
        writes = self.conflicts(read)
        if self._role is Role.CALLEE:
            return None if writes else Hazards(writes, 0)
        here = self.position[load]
        for write in writes[bisect_left(writes, here, key=self.position.__getitem__) :]:
            if self.position[write] > last_use:
                break
            if write not in self._own_frees:
                return None
        loops = [
            loop
            for loop in self._flow.loop_of[load.block].lineage()
            if not self._is_fresh(load.operands[0], read, loop)
        ]
        start = self.position[loops[-1].header.instructions[0]] if loops else here
        return Hazards(writes, bisect_left(writes, start, key=self.position.__getitem__))

    def _survives(self, target: Object) -> bool:
        """Whether nothing outside this function's sight can end or change the object before the reverse half runs."""
        if target.read_only or not self._role.is_split:
            return True
        if target.origin is Origin.STACK:
            return not self._context.mode.split and target.site in self._context.root_slots
        return not self._context.mode.split or target not in self._context.shadows.escaped

    def _is_fresh(self, pointer: Value, read: Access, loop: Loop) -> bool:
        """Whether the memory was allocated in this very iteration, and later ones cannot reach it."""
        sites = [self._sites.get(target) for target in read.objects]
        return all(site and loop.defines(site) and self.stays_inside(site, loop) for site in sites)

    def stays_inside(self, site: Instruction, loop: Loop) -> bool:
        """Whether no pointer to an allocation outlives the iteration that made it."""
        if (site, loop) not in self._fresh:
            memory, target = self._context.memory, self._context.memory.allocations[site]
            carriers = [phi for phi in (*loop.header.phis, *loop.exit.phis) if phi.type.size >= 8]
            held = any(target in holder.pointees() for holder in memory.solver.objects)
            self._fresh[site, loop] = not held and not any(target in self._context.pointees(phi) for phi in carriers)
        return self._fresh[site, loop]

    def family_of(self, free: Instruction) -> list[Object] | None:
        """The allocations that must move to the tape for this `free` to be dropped, if they can."""
        context = self._context
        freed = self._overwrites.writes[free].objects if free in self._own_frees else []
        family = context.shadows.families.get(freed[0], []) if freed else []
        for target in family:
            site = self._sites.get(target)
            effect = context.book.effect(site) if site else None
            if not (site and effect and effect.kind == "allocate" and site.callee != builtins.ALLOCATE):
                return None
            if (
                target in context.shadows.pinned
                or required_alignment(site, context.book) is None
                or target in context.freed_by_callees
            ):
                return None
        return family or None

    def site_of(self, target: Object) -> Instruction | None:
        return self._sites.get(target)

    def can_undo(self, write: Instruction) -> bool:
        access, context = self._overwrites.writes[write], self._context
        is_plain = (write.op == "store" and not write.flags) or write.callee.startswith(
            ("llvm.memcpy", "llvm.memmove", "llvm.memset")
        )
        if self._role.is_split or context.mode.nested or access.shadow or not is_plain:
            return False
        return not any(o.origin is Origin.STACK and o.site and o.site.operands for o in access.objects)

    def frees_under(self, write: Instruction) -> list[Instruction]:
        """The frees that may take away the memory that undoing a write needs."""
        access = self._overwrites.writes[write]
        anywhere = Access(access.places)
        return [
            it
            for it in self.conflicts(anywhere)
            if it in self._own_frees or (it.is_call and not it.callee.startswith("llvm."))
        ]
