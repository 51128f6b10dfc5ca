"""Which loads can the reverse sweep repeat, and at what price?

A load can be repeated if each write that may come after it and change its bytes is undone first, and each such `free`
is put off. "After" includes later iterations of every enclosing loop, and for a separate reverse half, whatever the
caller does in between. In doubt a load cannot be repeated.
"""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache

from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.ops import Call, Instruction, Load, Store
from enzyme_py.ir.storage import Access, Origin, Storage
from enzyme_py.ir.values import Role, Value
from enzyme_py.linear.later import by_access
from enzyme_py.linear.ops import Restore
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.options import Optimisation
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Does, required_alignment


@dataclass(frozen=True)
class Hazards:
    """The writes from `first` on. Loads that meet the same writes share the list."""

    writes: list[Instruction]
    first: int


def is_seen_afterwards(write: Instruction) -> bool:
    return write.writes is not None and any(o.escaped and o.origin is not Origin.STACK for o in write.writes.objects)


class Reloads:
    def __init__(self, routine: Routine, flow: Flow, program: Program, settings: Settings) -> None:
        self._flow, self._form, self._program, self._settings = flow, routine.form, program, settings
        self.apart = routine.apart
        self.position: dict[Value, int] = {it: k for k, it in enumerate(flow.top.instructions())}
        is_callee = routine.form is Form.CALLEE
        self._by_access = (
            program.later_writes.of(routine.function.name) if is_callee else by_access(flow.top.instructions())
        )
        self._conflicts: dict[Access, list[Instruction]] = {}
        self._sites = {
            it.allocates: it for it in flow.top.instructions() if it.allocates and not it.allocates.is_merged
        }
        self._own_frees = {it for it in routine.function.instructions() if it.frees}
        self._nests = {
            loop: it.undone_by
            for it in flow.top.instructions()
            for loop in (flow.loop_of[it.block].lineage() if it.undone_by else ())
            if it.undone_by and not loop.defines(it.undone_by)
        }
        self._remaining: dict[tuple[Access, Instruction | None], list[Instruction]] = {}
        self._fresh: dict[tuple[Value, Loop], bool] = {}
        self._own_hazards = cache(self._find_own_hazards)

    def conflicts(self, read: Access) -> list[Instruction]:
        if read not in self._conflicts:
            found = [it for access in self.rivals(read) for it in self._by_access[access]]
            self._conflicts[read] = sorted(found, key=lambda it: self.position.get(it, -1))
        return self._conflicts[read]

    def rivals(self, read: Access) -> list[Access]:
        return [write for write in self._by_access if read.meets(write, self.apart)]

    def hazards(self, load: Load, last_use: int) -> Hazards | None:
        """What must be undone to repeat a load as far on as `last_use`; None if nothing would do."""
        read = load.reads
        if read is None or load.flags or not all(map(self.survives, read.objects)):
            return None
        # A reverse sweep may put back what a rule reads. In split mode it may clear shadows, and to a word that may be
        # a float it adds what a copy of it held, even if that was a pointer.
        writes, is_swapped = self.conflicts(read), self._program.swaps_links
        is_disturbed = read.shadow and (self._settings.mode.split or is_swapped or read.is_mixed)
        if is_disturbed or any(isinstance(write, Restore) for write in writes):
            return None
        here = self.position[load]
        if self._form is Form.CALLEE:
            own = self._own_hazards(read)
            return None if own is None or any(here < position <= last_use for position in own) else Hazards([], 0)
        for write in writes[bisect_left(writes, here, key=self.position.__getitem__) :]:
            if self.position[write] > last_use:
                break
            if write not in self._own_frees:
                return None
        writes = self._uncovered(read, load)
        loops = [loop for loop in self._flow.loop_of[load.block].lineage() if not self._is_fresh(read, loop)]
        start = self.position[loops[-1].header.instructions[0]] if loops else here
        return Hazards(writes, bisect_left(writes, start, key=self.position.__getitem__))

    def _find_own_hazards(self, read: Access) -> list[int] | None:
        """Of a callee: the positions of its own writes and calls. None unless all later writes are undone anyway."""
        writes = self.conflicts(read)
        if not all(it.is_rewound or it.callee in self._program.callees for it in writes):
            return None
        return [self.position[it] for it in writes if it in self.position]

    def _uncovered(self, read: Access, load: Load) -> list[Instruction]:
        """A snapshot has undone the writes of any nest but the load's own."""
        nest = next(
            (self._nests[loop] for loop in self._flow.loop_of[load.block].lineage() if loop in self._nests), None
        )
        if (read, nest) not in self._remaining:
            self._remaining[read, nest] = [it for it in self.conflicts(read) if it.undone_by in (None, nest)]
        return self._remaining[read, nest]

    def survives(self, target: Storage) -> bool:
        """Whether nothing outside this function's sight can end or change the object before the reverse half runs."""
        if target.read_only or not self._form.is_split:
            return True
        if self._form is Form.STRETCH:
            return not (target.origin is Origin.STACK and target in self._sites)
        if target.origin is Origin.STACK:
            return not self._settings.mode.split and target.in_root_frame
        return not self._settings.mode.split or not target.escaped

    def _is_fresh(self, read: Access, loop: Loop) -> bool:
        """Whether the memory was allocated in this very iteration, and later ones cannot reach it."""
        sites = [self._sites.get(target) for target in read.objects]
        return all(site and loop.defines(site) and self.stays_inside(site, loop) for site in sites)

    def stays_inside(self, site: Instruction, loop: Loop) -> bool:
        """Whether no pointer to an allocation outlives the iteration that made it."""
        if (site, loop) not in self._fresh:
            target, carriers = site.allocates, (*loop.header.phis, *loop.exit.phis)
            assert target
            self._fresh[site, loop] = not target.held and not any(target in phi.points_to for phi in carriers)
        return self._fresh[site, loop]

    def family_of(self, free: Instruction) -> list[Storage] | None:
        """The allocations that must move to the tape for this `free` to be dropped, if they can."""
        calls, freed = self._settings.calls, free.writes.objects if free.writes and free in self._own_frees else []
        family = self._program.family(freed[0]) if freed else []
        for target in family:
            site = self._sites.get(target)
            if not site or calls.of(site).does is not Does.ALLOCATE or site.callee == builtins.ALLOCATE:
                return None
            if target.pinned or target.freed_by_callee or required_alignment(site, calls) is None:
                return None
        return family or None

    def site_of(self, target: Storage) -> Instruction | None:
        return self._sites.get(target)

    def can_undo(self, write: Instruction) -> bool:
        """As its own plan sees fit. A callee cannot know that its callers have no more need of the write."""
        return self._form is not Form.CALLEE and self.can_rewind(write)

    def can_rewind(self, write: Instruction) -> bool:
        settings, access = self._settings, write.writes
        is_block = settings.calls.of(write).does in (Does.COPY, Does.FILL)
        is_plain = is_block or (isinstance(write, Store) and not write.flags)
        is_plain |= write.role is Role.TRIAL and not settings.mode.nested
        if not access or not is_plain or not settings.uses(Optimisation.UNDO):
            return False
        if self._form is Form.TERM and not all(o in self._sites or o.renewed_at for o in access.objects):
            return False
        if self._form.is_split and (self._form is Form.HALVES or not all(map(self.survives, access.objects))):
            return False
        # Final values are put back when the frame is gone.
        on_stack = [target for target in access.objects if target.origin is Origin.STACK]
        is_brief = any(target.is_dynamic or is_seen_afterwards(write) for target in on_stack)
        return not access.shadow and not is_brief

    def can_get_past(self, hazard: Instruction) -> bool:
        """Whether it can be undone, or put off."""
        return self.can_undo(hazard) or bool(self.family_of(hazard))

    def frees_under(self, write: Instruction) -> list[Instruction]:
        """The frees that may take away the memory that undoing a write needs."""
        assert write.writes
        anywhere = Access(write.writes.places)
        return [
            it
            for it in self.conflicts(anywhere)
            if it in self._own_frees
            or (isinstance(it, Call) and not intrinsic_name(it.callee) and it.role is not Role.TRIAL)
        ]
