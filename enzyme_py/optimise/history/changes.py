"""What must be noted for some loops to run again in place, or what prevents that.

A replay finds memory as the first run did, if all writes from then on that could change what it reads are noted and put
back. Their memory must last, so its frees are put off. Memory that a library writes cannot be noted. It is *foreign*:
a replay takes all that it loads from there from a log, and writes nothing there.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from operator import ior

from enzyme_py.analysis.memory.containers import changes_a_string
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Call, Instruction, Load, Store
from enzyme_py.ir.storage import ANYWHERE, Access, Origin, Storage, may_be_same
from enzyme_py.ir.values import Role, Value
from enzyme_py.linear.ops import Linear, Opaque, Restore, ShadowAccess
from enzyme_py.optimise.checkpoint.replayable import is_closed_inside
from enzyme_py.optimise.history.libraries import as_seen, check_library, fills_few_bytes, reads_only_constants
from enzyme_py.optimise.history.links import swapped_accesses
from enzyme_py.optimise.history.operations import has_known_extents, is_repeatable
from enzyme_py.optimise.history.scope import CallGraph, Code, Obstacle, Site
from enzyme_py.optimise.history.strings import Strings
from enzyme_py.optimise.history.teams import changes_teams, is_teamwork
from enzyme_py.prepare.edits.openmp import is_lock
from enzyme_py.reverse.sweep import is_plain_free
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Calls, Does

_REPEATED = (builtins.STOP, builtins.LEND, builtins.ON_ARENA + "before_mending", "malloc_usable_size")
TESTS = (builtins.MARK_LOAN, builtins.MISSES_LOAN)
"""They have passed in the first run."""
_UNKNOWN_TARGET = "this pointer was set outside the function, and may lead to code that changes what the loop reads"


@dataclass
class Changes:
    noted: Code = field(default_factory=dict)
    """The writes that keep what they overwrite."""
    swapped: Code = field(default_factory=dict)
    """The accesses to shadows that keep what they find. If there are any, no write to a shadow is noted."""
    once: Code = field(default_factory=dict)
    """What a replay leaves out, and takes the result of from the log."""
    refilled: Code = field(default_factory=dict)
    """The calls of a library whose few bytes are noted, and logged for a replay to write again."""
    allocations: Code = field(default_factory=dict)
    """Those that a replay gets from the log, shadows included."""
    frees: Code = field(default_factory=dict)
    lasting: set[Storage] = field(default_factory=set)
    """The objects that must stay where they are until the marker ends."""
    followed: set[Site] = field(default_factory=set)
    """The loops after which something that they read may be written."""


def find_changes(sites: Sequence[Site], graph: CallGraph, calls: Calls) -> Changes:
    return _Finder(sites, graph, calls).find()


def _objects(access: Access | None) -> list[Storage]:
    return access.objects if access else []


def _shadowed(it: Instruction) -> list[Storage]:
    """The objects whose shadows it uses."""
    found = [*(_objects(it.reads) if it.reads and it.reads.shadow else ()), *getattr(it, "sources", ())]
    found += _objects(it.writes) if it.writes and it.writes.shadow and not isinstance(it, Opaque) else ()
    return [*found, *(it.objects if isinstance(it, ShadowAccess) else ())]


def _is_address_seen(it: Instruction) -> bool:
    """Other than in a difference. The program may hash it, or sort by it."""
    return it.op == "ptrtoint" and any(user.op not in ("sub", "icmp") for user in it.users)


class _Finder:
    def __init__(self, sites: Sequence[Site], graph: CallGraph, calls: Calls) -> None:
        self._sites, self._graph, self._calls, self._found = sites, graph, calls, Changes()
        self._under = {site: graph.under(site) for site in sites}
        self._after = {site: graph.after(site) for site in sites}
        self._inside: Code = reduce(ior, self._under.values(), {})
        self._later: Code = reduce(ior, self._after.values(), dict(self._inside))
        self._born = {it.allocates for it in self._inside if it.allocates}
        self._strings = self._find_strings()
        own = (it for it in self._inside if not self._is_opaque(it) and it.callee not in graph.routines)
        self._own_accesses = {access for it in own for access in (it.reads, it.writes) if access and not it.frees}
        self._refillable = self._find_refillable()
        self._foreign = self._find_foreign()
        self._fleeting = {o for o in self._born if o.origin is Origin.STACK}

    def find(self) -> Changes:
        found = self._found
        found.swapped = swapped_accesses(self._inside, self._graph, self._fleeting)
        for site in self._sites:
            self._check_form(site)
        for it in self._inside:
            self._repeat(it)
        for site in self._sites:
            self._follow(site)
        found.lasting = self._lasting()
        for it in self._inside:
            self._note_inside(it)
        self._wrap_frees()
        self._check_teams()
        return found

    def _check_teams(self) -> None:
        """A team's threads may note their writes, but the logs have room for one thread only."""
        found, graph = self._found, self._graph
        needed = (it for it in found.once if (it.users and it.callee not in TESTS) or it in found.noted)
        logged = [
            *needed,
            *found.refilled,
            *found.frees,
            *found.allocations,
            *(it for it in found.once if is_lock(it.callee)),
        ]
        kept = [it for it in (*found.noted, *found.swapped) if it in graph.threaded]
        for it in (it for it in (*logged, *(kept if graph.has_crew else ())) if it in graph.threaded):
            raise Obstacle(it, "a second run of its parallel region could not do this in the same way")
        private = {it.allocates for it in graph.threaded}
        for it in (it for it in kept if not private.isdisjoint(_objects(it.writes or it.reads))):
            raise Obstacle(it, "this may write memory that a parallel region has allocated")
        has_teams = any(is_teamwork(it) or it in graph.threaded for it in self._inside)
        for it in filter(changes_teams, self._later if has_teams else ()):
            raise Obstacle(it, "a second run would have other threads after this")

    def _find_strings(self) -> Strings:
        is_plain = not self._calls.book.module.was_optimised
        inside, later = (
            [it for it in code if is_plain and it.callee not in self._graph.routines]
            for code in (self._inside, self._later)
        )
        return Strings(inside, later, self._graph.home)

    def _find_refillable(self) -> set[Instruction]:
        """Only those whose bytes the loops use."""
        used = {it.reads for it in self._inside if it.reads} | self._own_accesses
        shadowed = {target for it in self._inside for target in _shadowed(it)}
        calls = (it for it in self._later if self._is_opaque(it) and fills_few_bytes(it, shadowed))
        return {it for it in calls if any(access.meets(as_seen(it), frozenset()) for access in used)}

    def _find_foreign(self) -> set[Storage]:
        """A member that the loops leave to the library does not make the rest of its struct foreign."""
        opaque = {it: as_seen(it) for it in self._later if self._is_opaque(it) and it not in self._refillable}
        foreign = {o for write in opaque.values() for o, at in write.places if at == ANYWHERE or o in self._born}
        foreign |= self._strings.foreign
        unlogged = [access for access in self._own_accesses if not foreign.issuperset(access.objects)]
        bounded = {write for it, write in opaque.items() if write.size and it not in self._strings.changes}
        return foreign | {
            o for write in bounded for access in unlogged for _, o in access.conflicts(write, frozenset())
        }

    def _is_opaque(self, it: Instruction) -> bool:
        """Whether it is a call that writes, and nothing says which bytes."""
        if not (isinstance(it, Call) and it.writes) or it.writes.shadow or it.frees or it.role is Role.TRIAL:
            return False
        is_seen = it.callee in self._graph.routines or self._calls.of(it).does in (Does.COPY, Does.FILL)
        is_seen |= is_repeatable(it) or is_teamwork(it)
        return not is_seen and intrinsic_name(it.callee) != "stackrestore" and bool(it.writes.places)

    def _check_form(self, site: Site) -> None:
        graph, above = self._graph, self._graph.above(site.routine.function.name)
        for call in (it for it in self._under[site] if it.callee in above):
            raise Obstacle(call, "it leads back to the loop's own function")
        calls = graph.calls_above(site.routine.function.name)
        ends = (end for call in calls for end in call.targets if end in graph.flows[graph.home[call]].loop_of)
        catching = (it for end in ends for it in end.instructions)
        for pad in (it for it in (*self._under[site], *catching) if it.op == "landingpad"):
            raise Obstacle(pad, "an exception is caught here")
        own = self._fleeting & {it.allocates for it in self._under[site]}
        enclosing = (other for other in self._sites if site.loop.header.terminator in self._under[other])
        others = self._fleeting & {it.allocates for other in enclosing for it in self._under[other]} - own
        for it in (it for it in self._under[site] if not others.isdisjoint(_objects(it.reads or it.writes))):
            raise Obstacle(it, "this uses a variable-length array of an enclosing loop")
        arrays = {o for it in site.loop.instructions() if (o := it.allocates) and o in own and o.is_dynamic}
        for it in (it for it in self._after[site] if it not in self._under[site]) if arrays else ():
            is_used = not arrays.isdisjoint([*_objects(it.reads), *_objects(it.writes)])
            is_summary = it.callee in graph.routines or isinstance(it, Opaque)
            if is_used and not is_summary and intrinsic_name(it.callee) != "stackrestore":
                raise Obstacle(it, "this uses a variable-length array of the loop, which has ended")
        carried = {o for phi in site.loop.header.phis for o in phi.points_to}
        has_scopes = any(intrinsic_name(it.callee) == "stackrestore" for it in site.loop.instructions())
        for it in site.loop.instructions():
            if (slot := it.allocates) in own and slot and (slot in carried or (slot.held and not has_scopes)):
                raise Obstacle(it, "this memory on the stack outlives its iteration")
            if it.role is Role.TRIAL and not is_closed_inside(it.operands[0], site.loop):
                self._decide_once(it)

    def _decide_once(self, decider: Instruction) -> None:
        """The arms of its tie join after the loop, so a replay needs only the verdict. Not if it runs the join too."""
        closings = (it for it in decider.operands[0].users if it.callee == builtins.CLOSE_TRIALS)
        if any(it in self._inside for it in closings):
            raise Obstacle(decider, "this test of equality can end the loop, or its result is used after it")
        self._found.once[decider] = None

    # ---- During the loop

    def _repeat(self, it: Instruction) -> None:
        accessed = [*_objects(it.reads), *_objects(it.writes)]
        if it.op in ("atomicrmw", "cmpxchg", "fence", "va_arg"):
            raise Obstacle(it, "it works together with other threads, or on variable arguments")
        if isinstance(it, Restore) or any(o.read_by_rule for o in accessed):
            raise Obstacle(it, "a custom reverse rule reads this memory")
        if not self._foreign.isdisjoint(_shadowed(it)):
            raise Obstacle(it, "a library writes the same object as this, which holds active values")
        if isinstance(it, Load):
            if it.flags or self._is_outside(it.reads) or it in self._strings.loads:
                self._once(it)
        elif it in self._strings.changes:
            self._once(it)
        elif isinstance(it, Call) and it.role not in (Role.TRIAL, Role.REPEATABLE, Role.PURE_RULE, Role.ZEROING):
            self._call(it)

    def _is_outside(self, read: Access | None) -> bool:
        return any(
            o in self._foreign or (o.origin is Origin.UNKNOWN and self._graph.uses_library_memory)
            for o in _objects(read)
        )

    def _once(self, it: Instruction) -> None:
        if it.users and (not self._fleeting.isdisjoint(it.points_to) or (it.reads and it.reads.shadow)):
            raise Obstacle(it, "a library gives an address that would be another in a second run")
        self._found.once[it] = None

    def _call(self, call: Call) -> None:
        effect, routine = self._calls.of(call), self._graph.routines.get(call.callee)
        if routine and routine.is_region and self._graph.has_crew:
            raise Obstacle(call, "it starts threads or tasks")
        if is_teamwork(call):
            return
        if effect.does is Does.COPY and self._is_outside(call.reads):
            self._once(call)
        elif is_repeatable(call):
            if self._is_outside(call.reads):
                raise Obstacle(call, "this reads memory that another library writes")
        elif call.is_assembly_on_registers:
            self._once(call)
        elif call.callee in TESTS or effect.does in (Does.INERT, Does.FORMAT, Does.PARSE):
            if not (effect.is_pure or call.callee == builtins.STOP or reads_only_constants(call, self._calls)):
                self._once(call)
        elif not (
            routine
            or (call.writes and call.writes.shadow and not builtins.is_bookkeeping(call.callee))
            or call.callee in (*_REPEATED, builtins.ALLOCATE, builtins.DEFER)
            or effect.does in (Does.COPY, Does.FILL, Does.ALLOCATE, Does.REALLOCATE, Does.FREE)
            or (effect.is_on_registers and not self._is_opaque(call))
        ):
            raise Obstacle(call, "this call cannot be made a second time" if call.callee else _UNKNOWN_TARGET)

    # ---- After it

    def _follow(self, site: Site) -> None:
        under, found = self._under[site], self._found
        reads = {it.reads for it in under if it.reads and it not in found.once}
        reads |= {it.reads.in_shadow for it in under if it.reads and isinstance(it, Call)}
        is_read = cache(lambda write: any(read.meets(write, site.routine.apart) for read in reads))
        for it in (*under, *self._after[site]):
            if not it.writes or it.callee in self._graph.routines or (isinstance(it, Opaque) and it.writes.shadow):
                continue
            if it in self._strings.changes or self._is_swapped(it):
                continue
            if it in self._refillable:
                found.refilled[it] = None
                found.followed.update([site] * (it in self._after[site]))
            elif self._is_opaque(it) and it.writes.size:
                if is_read(as_seen(it)) or (it in under and changes_a_string(it)):
                    check_library(it, True, self._calls)
            elif self._is_opaque(it):
                check_library(it, it in under or is_read(it.writes), self._calls)
            elif it.op in ("atomicrmw", "cmpxchg") and not all(o.is_own for o in it.writes.objects):
                raise Obstacle(it, "it works together with other threads")
            elif it in self._after[site] and not it.frees and is_read(it.writes):
                found.followed.add(site)
                self._note(it)

    def _is_swapped(self, write: Instruction) -> bool:
        """The journal moves pointers that no epoch has kept."""
        assert write.writes
        return bool(self._found.swapped) and write.writes.shadow and not builtins.is_bookkeeping(write.callee)

    def _note(self, write: Instruction) -> None:
        assert write.writes
        objects = write.writes.objects
        if intrinsic_name(write.callee) == "stackrestore" or self._fleeting.issuperset(objects):
            return
        if isinstance(write, Call) and (operation := self._calls.of(write).operation):
            if self._is_outside(write.writes) or not has_known_extents(write, operation):
                raise Obstacle(write, "nothing says which bytes this call writes")
            self._found.noted[write] = None
        elif write.role is Role.OVER_FLOAT or (not write.writes.shadow and self._foreign.issuperset(objects)):
            self._found.once.update({write: None} if write in self._inside else {})
        elif self._is_outside(write.writes):
            raise Obstacle(write, "this may write memory that a library keeps")
        elif isinstance(write, Linear) or (write.writes.shadow and write.writes.is_mixed):
            raise Obstacle(write, "this overwrites what the loop reads, in a way that cannot be put back")
        elif builtins.is_bookkeeping(write.callee) and write.callee != builtins.CLOSE_JOURNAL:
            raise Obstacle(write, "this changes a string that the loop reads")
        elif write.op not in ("store", "call", "invoke") or (isinstance(write, Store) and write.ordering):
            raise Obstacle(write, "it works together with other threads")
        else:
            self._found.noted[write] = None

    # ---- Memory that must last

    def _lasting(self) -> set[Storage]:
        """All that the loops use but the blocks that one iteration has to itself, and all that shares a write or a
        `free` with such an object."""
        carried: list[Value] = [it for it in self._inside if it in self._found.once or it.callee == builtins.MEND]
        carried += (it.operands[0] for it in self._inside if _is_address_seen(it))
        for loop in (site.loop for site in self._sites):
            carried += (*loop.live_ins(), *loop.header.phis, *loop.exit.phis)
        cleaning = (it for site in self._sites for block in site.dead_ends for it in block.instructions if it.frees)
        used = {o for it in (*self._inside, *cleaning) for o in (*_objects(it.reads), *_objects(it.writes))}
        lasting = {o for o in used | self._born if o not in self._born or o.held or o in self._foreign}
        lasting.update(o for value in carried for o in value.points_to)
        lasting.update(o for it in self._later if it.callee == builtins.MEND for o in _objects(it.writes))
        lasting.update(o for it in (*self._found.noted, *self._found.refilled) for o in _objects(it.writes))
        frees = [it for it in self._graph.home if it.frees]
        freed = (o for it in frees if it in self._later for o in _objects(it.writes))
        lasting.update(o for o in freed if not o.is_own or any(may_be_same(o, other, frozenset()) for other in used))
        writes = (it for it in self._inside if not isinstance(it, Opaque) and it.callee not in self._graph.routines)
        return set(reachable(lasting, _Sharing([*frees, *writes]).with_one))

    def _note_inside(self, it: Instruction) -> None:
        found, effect = self._found, self._calls.of(it)
        target = it.allocates or (it.mirrors.allocates if isinstance(it.mirrors, Instruction) else None)
        if effect.does in (Does.ALLOCATE, Does.REALLOCATE) or it.callee == builtins.ALLOCATE:
            self._allocation(it, target)
        elif it.callee == builtins.DEFER:
            found.frees[it] = None
        elif it.writes and not (
            it.frees or isinstance(it, Opaque) or self._is_opaque(it) or it in self._strings.changes
        ):
            is_kept = it.callee == builtins.MEND or not found.lasting.isdisjoint(it.writes.objects)
            if is_kept and it.callee not in self._graph.routines and not self._is_swapped(it):
                self._note(it)

    def _allocation(self, call: Instruction, target: Storage | None) -> None:
        found, is_on_tape = self._found, call.callee == builtins.ALLOCATE
        if target in self._foreign:
            if not call.allocates or is_on_tape:
                raise Obstacle(call, "a library writes this memory, which has a shadow")
            found.once[call] = None
        elif target in found.lasting and target.origin is Origin.HEAP:
            if is_on_tape and call.allocates:
                raise Obstacle(call, "an inner derivative's tape outlives an iteration")
            found.allocations[call] = None
        elif not (is_on_tape or call.allocates):
            found.allocations[call] = None

    def _wrap_frees(self) -> None:
        """Before the loops too, or the plan might move a block to the tape that a later `free` is given."""
        found = self._found
        for free in (it for it in self._graph.home if it.frees and not found.lasting.isdisjoint(_objects(it.writes))):
            objects = _objects(free.writes)
            if free in self._graph.threaded and free not in self._later:
                continue
            if not is_plain_free(free, self._calls):
                raise Obstacle(free, "this frees through an allocator that takes more than a pointer and sizes")
            if self._foreign.isdisjoint(objects):
                found.frees[free] = None
            elif not self._foreign.issuperset(objects):
                raise Obstacle(free, "this may free memory that a library keeps")
            elif free in self._inside:
                found.once[free] = None


class _Sharing:
    def __init__(self, writes: Iterable[Instruction]) -> None:
        self._groups: dict[Storage, list[Access]] = {}
        self._seen: set[Access] = set()
        for access in dict.fromkeys(replace(it.writes, size=None) for it in writes if it.writes):
            for target in access.objects:
                self._groups.setdefault(target, []).append(access)

    def with_one(self, target: Storage) -> Iterator[Storage]:
        for access in self._groups.get(target, ()):
            if access not in self._seen:
                self._seen.add(access)
                yield from access.objects
