"""How far does a tie reach? Its join is the first place after which only active floats tell its arms apart.

All else that depends on the test is *marked*: flags, counts, pointers, and memory that holds such. The join lies past
each use of a marked value that could change an active float. A counter that is only counted on does not move it.
"""

from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, cached_property
from itertools import count

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Block, Function
from enzyme_py.ir.ops import BINARY, Alloca, Call, Compare, Instruction, Load, Phi, Store, written_address
from enzyme_py.ir.storage import Access
from enzyme_py.ir.types import FloatType, is_float
from enzyme_py.ir.values import Constant, Int, Value
from enzyme_py.ties.effects import Treatment, treatment_of
from enzyme_py.ties.find import callees_of

_PROBE = -1


class Follows(Enum):
    """Which marks move a join. Those that do not must be the same in both arms, if they matter later."""

    ALL = auto()
    FLAGS = auto()
    NOTHING = auto()


@dataclass(eq=False)
class Site:
    """A place where a tie is decided, for one test or for all repetitions of one."""

    number: int
    function: Function
    tests: Sequence[Compare]
    follows: Follows = Follows.ALL
    is_last: bool = True
    """Whether it gives its test's result. If one before it finds no shortcut, it leaves the tie to the next."""
    marked: dict[Value, int] = field(default_factory=dict)
    """Each with the greatest depth of loops at which a join lies past all its uses."""
    marked_writes: dict[Instruction, int] = field(default_factory=dict)
    writers: set[Instruction] = field(default_factory=set)
    """Those, and the calls that run them."""
    moved_writes: set[Instruction] = field(default_factory=set)
    """Those into arrays whose address depends on the ties of earlier iterations."""
    controlled: set[Block] = field(default_factory=set)
    last: int = 0
    depth: int = 0
    """The join lies after that position, in no deeper loop than this."""
    join: Instruction = field(init=False)
    """The first instruction that both arms share again."""
    region: dict[Instruction, None] = field(default_factory=dict)

    @property
    def start(self) -> Compare:
        return self.tests[0]

    @property
    def is_answered(self) -> bool:
        """A probe asks only whether the join would move."""
        return self.number == _PROBE and self.last > 0


def same_memory(one: Access, other: Access) -> bool:
    """Under one name. A second name costs no wrong value, since the plain arm's are restored."""
    return one.overlaps(other)


class Reach:
    """Of the ties in one function."""

    def __init__(self, function: Function, activity: Activity) -> None:
        self.function, self.activity, self.flow = function, activity, activity.flows[function.name]
        self._after = self.flow.post_dominators()
        self.position = {it: k for k, it in enumerate(self.flow.top.instructions())}
        self.run_by, self._readers_of, self._numbers = cache(self._run_by), cache(self._find_readers), count()
        self.frame = {slot.allocates for slot in function.every(Alloca)}
        self.moves_active_floats = cache(self._moves_active_floats)
        self._uses_of, self._uses = cache(self._find_uses), cache(self._find_if_used)

    def _run_by(self, it: Instruction) -> list[Instruction]:
        """The instruction, or for a call of a prepared function those that it runs."""
        callees = callees_of([it], self.activity)
        return [inner for callee in callees for inner in self.activity.instructions(callee)] if callees else [it]

    @cached_property
    def _readers(self) -> dict[Access, list[Instruction]]:
        readers: dict[Access, list[Instruction]] = {}
        for it in self.position:
            for access in dict.fromkeys(inner.reads for inner in self.run_by(it) if inner.reads):
                readers.setdefault(access, []).append(it)
        return readers

    def _find_readers(self, write: Access) -> list[Instruction]:
        accesses = (access for access in self._readers if same_memory(access, write))
        return list(dict.fromkeys(reader for access in accesses for reader in self._readers[access]))

    def _find_uses(self, reader: Instruction) -> set[Access]:
        return {it.reads for it in self.run_by(reader) if it.reads and not only_counts(it)}

    def _find_if_used(self, reader: Instruction, write: Access) -> bool:
        return any(same_memory(read, write) for read in self._uses_of(reader))

    def is_smooth(self, value: Value) -> bool:
        return is_float(value.type) and bool(self.activity.active_floats(value))

    def _moves_active_floats(self, write: Instruction) -> bool:
        value, memory = moved_by(write), self.activity.memory
        is_active = any(map(self.activity.is_active, memory.targets(written_address(write))))
        return is_active and (is_float(value.type) or bool(memory.layout(value).floats))

    def changes_marks(self, write: Instruction) -> bool:
        """Whether it writes more than active floats, which a trial compares."""
        return not self.moves_active_floats(write) or bool(self.activity.memory.layout(moved_by(write)).pointers)

    def run_in(self, site: Site) -> list[Instruction]:
        each_once = {it.callee if it.callee in self.activity.memory.functions else it: it for it in site.region}
        return list(dict.fromkeys(inner for it in each_once.values() for inner in self.run_by(it)))

    def site(self, tests: Sequence[Compare], follows: Follows = Follows.ALL) -> Site:
        """With all that is marked, and so a first join."""
        site = Site(next(self._numbers), self.function, tests, follows)
        site.depth = self.flow.loop_of[site.start.block].depth
        site.last, pending = self.position[site.tests[-1]], list[Value]()
        for test in site.tests:
            self._mark(site, test, site.depth, pending)
        self._spread(site, pending)
        self._include_frees(site)
        self._place_join(site)
        self._include_reuse(site)
        return site

    def _include_reuse(self, site: Site) -> None:
        """A list's array may be filled again for another purpose. Only a trial that goes so far can tell."""
        moved = site.moved_writes if site.follows is Follows.ALL else ()
        lists = {it.writes for it in moved if it.writes and all(o.is_private for o in it.writes.objects)}
        around = [*self.flow.loop_of[site.start.block].lineage(), self.flow.top]
        while readers := [it for access in lists for it in self._later_users(site, access)]:
            before = site.join
            for it in readers:
                common = next(loop for loop in around if it.block in loop.blocks)
                self._include(site, it, common.depth - (self.position[it] < self.position[site.join]))
            self._place_join(site)
            if site.join is before:
                break

    def _include_frees(self, site: Site) -> None:
        """An array whose zeros are dropped in place differs between the arms for as long as it exists."""
        lists = {target for it in site.marked_writes if site.moved_writes and it.writes for target in it.writes.objects}
        for it, position in self.position.items() if lists else ():
            loop = self.flow.loop_of[it.block]
            if position > site.last and loop.depth == site.depth and site.start.block in loop.blocks:
                frees = (inner.writes for inner in self.run_by(it) if inner.frees and inner.writes)
                if any(not lists.isdisjoint(access.objects) for access in frees):
                    self._include(site, it, site.depth)

    def _spread(self, site: Site, pending: list[Value]) -> None:
        while pending and not site.is_answered:
            value = pending.pop()
            for user in (user for user in value.users if user in self.position):
                self._use(site, value, user, pending)

    def _is_left_out(self, site: Site, it: Instruction) -> bool:
        """Of a phi or a write that the test controls."""
        is_flag = isinstance(it, Phi) and any(isinstance(v, Int) for v in it.operands)
        if site.follows is Follows.ALL or (is_flag and site.follows is Follows.FLAGS) or self.is_smooth(it):
            return False
        probe, pending = Site(_PROBE, self.function, site.tests, controlled=set(site.controlled)), list[Value]()
        (self._mark if isinstance(it, Phi) else self._mark_writes)(probe, it, site.depth, pending)
        self._spread(probe, pending)
        return probe.last > 0

    def _mark(self, site: Site, it: Instruction, depth: int, pending: list[Value]) -> None:
        loop = self.flow.loop_of[it.block]
        if isinstance(it, Phi) and it.block is loop.header and site.start.block in loop.blocks:
            depth = min(depth, loop.depth - 1)
        if self.is_smooth(it):
            self._include(site, it, depth)
        elif it.type.size and depth < site.marked.get(it, depth + 1):
            site.marked[it] = depth
            pending.append(it)
            if self.activity.active_floats(it):
                self._include(site, it, depth)

    def _include(self, site: Site, it: Instruction, depth: int) -> None:
        site.last, site.depth = max(site.last, self.position[it]), min(site.depth, depth)

    def _use(self, site: Site, value: Value, user: Instruction, pending: list[Value]) -> None:
        depth, is_call = site.marked[value], isinstance(user, Call)
        treatment = treatment_of(user, self.activity.memory) if is_call else Treatment.REPEAT
        if treatment is Treatment.PRINT or user.op == "ret":
            return
        is_only_stored = isinstance(user, Store) and user.address is not value
        if not is_only_stored and (
            user.reads or user.writes or treatment is not Treatment.REPEAT or not user.type.size
        ):
            self._include(site, user, depth)
        if site.follows is Follows.NOTHING and user.op == "select" and is_float(user.type):
            self._include(site, user, depth)
            return
        self._mark(site, user, depth, pending)
        if user.op in ("br", "switch") and len(self.flow.successors(user.block)) > 1:
            self._control(site, user.block, depth, pending)
        elif user.writes:
            if not is_only_stored and depth < self.flow.loop_of[site.start.block].depth and value.points_to:
                arrays = (it for it in self.run_by(user) if it.writes and any(at.stride for _, at in it.writes.places))
                site.moved_writes.update(arrays)
            self._mark_writes(site, user, depth, pending)

    def _control(self, site: Site, branching: Block, depth: int, pending: list[Value]) -> None:
        end, successors = self._after.parent[branching], self.flow.successors
        blocks = reachable((b for b in successors(branching) if b is not end), lambda b: set(successors(b)) - {end})
        site.controlled.update(blocks)
        site.last = max(site.last, self.position[end.instructions[0]] - 1)
        for phi in (phi for phi in end.phis if _computation(phi, site.controlled) is phi):
            if not self._is_left_out(site, phi):
                self._mark(site, phi, depth, pending)
        for it in (it for block in blocks for it in block.instructions if it.writes):
            if not self._is_left_out(site, it):
                self._mark_writes(site, it, depth, pending)

    def _mark_writes(self, site: Site, it: Instruction, depth: int, pending: list[Value]) -> None:
        if it in site.writers or site.is_answered:
            return
        site.writers.add(it)
        changed: dict[Access, None] = {}
        for write in self.run_by(it):
            if write.writes and write not in site.marked_writes and is_plain_write(write, self.activity):
                site.marked_writes[write] = depth
                if self.changes_marks(write):
                    changed[write.writes] = None
        for access in (access for access in changed if not site.is_answered):
            for reader in self._readers_of(access):
                if reader.block not in site.controlled and (shared := self._depth_between(it, reader)) is not None:
                    self._read(site, reader, access, min(depth, shared), pending)

    def _depth_between(self, write: Instruction, read: Instruction) -> int | None:
        """A read in the same loop may come an iteration later. None if it cannot come after the write at all."""
        if any(read.block in loop.blocks for loop in self.flow.loop_of[write.block].lineage()):
            return 0
        return self.flow.loop_of[write.block].depth if self.position[read] > self.position[write] else None

    def _read(self, site: Site, reader: Instruction, write: Access, depth: int, pending: list[Value]) -> None:
        if not isinstance(reader, Load):
            if not self._uses(reader, write):
                return
            self._include(site, reader, depth)
            self._mark_writes(site, reader, depth, pending)
        self._mark(site, reader, depth, pending)

    def _place_join(self, site: Site) -> None:
        site.join = next(self._places(site), self.flow.returns[0].terminator)
        start, join, flow = site.start, site.join, self.flow
        first, last = self.position[start], self.position[join]
        if join.block is start.block:
            site.region = {it: None for it in start.block.instructions if first <= self.position[it] < last}
            return
        blocks = reachable(flow.successors(start.block), lambda b: () if b is join.block else flow.successors(b))
        tail = (it for it in start.block.instructions if self.position[it] >= first)
        whole = (it for b in blocks for it in b.instructions if b is not join.block or self.position[it] < last)
        site.region = dict.fromkeys([*tail, *whole])

    def _places(self, site: Site) -> Iterator[Instruction]:
        block = site.start.block
        while True:
            loop = self.flow.loop_of[block]
            if loop.depth <= site.depth and site.start.block in loop.blocks:
                yield from (it for it in block.instructions[block.first_insertion :] if self.position[it] > site.last)
            if block is self._after.parent[block]:
                return
            block = self._after.parent[block]

    def nest(self, sites: Sequence[Site]) -> None:
        """A tie that opens inside another's region must close there too. At one test, the first site is outermost,
        unless it follows nothing."""
        for _ in range(1 + len(self.flow.loops)):
            before = [site.join for site in sites]
            for site in sorted(sites, key=lambda site: -self.position[site.start]):
                self._close_around(site, sites)
            if before == [site.join for site in sites]:
                break

    def _close_around(self, site: Site, sites: Sequence[Site]) -> None:
        outer = sites if site.follows is Follows.NOTHING else sites[: sites.index(site)]
        around = [other for other in outer if other.start is site.start]
        inner = [self.position[other.join] for other in sites if other.start in site.region and other not in around]
        if max(inner, default=0) > self.position[site.join]:
            site.last = max(inner) - 1
            self._place_join(site)

    def live_outs(self, site: Site) -> list[Instruction]:
        def is_later(user: Instruction, value: Instruction) -> bool:
            if not isinstance(user, Phi):
                return user in self.position and user not in site.region
            sources = (block for v, block in zip(user.operands, user.targets, strict=True) if v is value)
            return any(b.terminator in self.position and b.terminator not in site.region for b in sources)

        return [it for it in site.region if self.precedes(it, site.join) and any(is_later(u, it) for u in it.users)]

    def compared_results(self, site: Site) -> list[Instruction]:
        """The floats that its test's arms merge, and that later comparisons in its region use."""
        users = [user for user in site.start.users if user in self.position]
        ends = (self._after.parent[user.block] for user in users if user.op == "br")
        merged = [*(user for user in users if user.op == "select"), *(phi for end in ends for phi in end.phis)]

        def is_compared(value: Instruction) -> bool:
            uses = reachable([value], lambda it: it.users if isinstance(it.type, FloatType) else ())
            return any(it.op == "fcmp" and it in site.region for it in uses)

        floats = (it for it in merged if isinstance(it.type, FloatType) and not self.is_smooth(it))
        return [it for it in floats if it in site.region and is_compared(it)]

    def precedes(self, value: Value, place: Instruction) -> bool:
        """Whether it has been computed, on every way there, and its loop has not ended."""
        if not isinstance(value, Instruction):
            return True
        if value not in self.position or place.block not in self.flow.loop_of[value.block].blocks:
            return False
        return self.flow.dominators.dominates(value.block, place.block) and self.position[value] < self.position[place]

    def is_used_later(self, site: Site, access: Access) -> bool:
        return bool(self._later_users(site, access))

    def _later_users(self, site: Site, access: Access) -> list[Instruction]:
        """Among what may run after the join, other than the region itself."""
        loops = list(self.flow.loop_of[site.join.block].lineage())
        first = self.position[loops[-1].header.instructions[0] if loops else site.join]
        later = (it for it in self._readers_of(access) if self.position[it] >= first and it not in site.region)
        return [it for it in later if self._uses(it, access)]


def _computation(value: Value, arms: Collection[Block], depth: int = 4) -> Hashable:
    """The same for values that are computed alike. LLVM may have put a loop's `i + 1` into each arm."""
    if isinstance(value, Phi) and depth and (depth == 4 or value.block in arms):
        ways = {_computation(operand, arms, depth - 1) for operand in value.operands}
        return ways.pop() if len(ways) == 1 else value
    if isinstance(value, Instruction) and depth and value.op in BINARY and value.block in arms:
        return value.op, *(_computation(operand, arms, depth - 1) for operand in value.operands)
    return value.text if isinstance(value, Constant) else value


def moved_by(write: Instruction) -> Value:
    return write.value if isinstance(write, Store) else write


def is_plain_write(it: Instruction, activity: Activity) -> bool:
    return isinstance(it, Store) or (it in activity.memory.transits and it not in activity.memory.allocations)


def only_counts(read: Instruction) -> bool:
    """Whether what it reads is only added to, and stored."""
    sums = read.users if isinstance(read, Load) else None
    return sums is not None and all(
        it.op in ("add", "fadd") and all(isinstance(user, Store) for user in it.users) for it in sums
    )
