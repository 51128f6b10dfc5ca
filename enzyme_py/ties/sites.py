"""Where a function's ties are decided, where their arms join, and which registers go in and come out."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.ops import Call, Compare, Instruction, Phi
from enzyme_py.ir.types import PTR, StructType, is_float
from enzyme_py.ir.values import Constant, Value
from enzyme_py.ties.effects import Treatment, treatment_of
from enzyme_py.ties.find import Finder, repetitions, tests_same_memory
from enzyme_py.ties.reach import Follows, Reach, Site, is_plain_write
from enzyme_py.ties.room import Room, moved_from, rooms_of


@dataclass(frozen=True, eq=False)
class Join:
    """Where some ties' arms meet."""

    sites: Sequence[Site]
    values: Sequence[Instruction]
    """The registers that leave their regions."""
    exact: Sequence[Instruction]
    """Those that the arms must give alike. The others become the plain arm's, and their active floats must be close."""

    @property
    def place(self) -> Instruction:
        return self.sites[0].join

    @property
    def record(self) -> StructType:
        return StructType([value.type for value in self.values])


@dataclass(frozen=True)
class Sites:
    """Of one function."""

    reach: Reach
    joins: Sequence[Join]
    inputs: Mapping[Site, Sequence[Value]]
    rooms: Mapping[Site, Mapping[Instruction, Room]]
    farthest: Sequence[Site]
    """One for each test, whether or not it matters in this function."""

    def record(self, site: Site) -> StructType:
        """What its trial is given: a mark for each site whose general arm is running, and the inputs."""
        return StructType([PTR, *(value.type for value in self.inputs[site])])

    def around(self, site: Site) -> list[Instruction]:
        """The joins of the sites that may be open at its start, and that have a test in its region."""
        others = (other for other in self.inputs if other.start is not site.start and site.start in other.region)
        return list(dict.fromkeys(other.join for other in others if any(it in site.region for it in other.tests)))


def find_sites(activity: Activity) -> list[Sites]:
    return [sites for function in activity.live if (sites := _sites_of(function, activity))]


def _sites_of(function: Function, activity: Activity) -> Sites | None:
    tests = [] if function.is_frozen or function.rule_of else Finder(function, activity).tests()
    if not tests:
        return None
    reach = Reach(function, activity)
    if hoisted := {test: user for test in tests if (user := _better_place(test, reach))}:
        erase(hoisted)
        for test, user in hoisted.items():
            user.block.insert(user.block.instructions.index(user), test)
        reach = Reach(function, activity)
    farthest = [reach.site([test]) for test in sorted(tests, key=reach.position.__getitem__)]
    singles = [site for site in farthest if _matters(site, reach)]
    sites = list(_counts_with_their_lists(singles, reach))
    for group in repetitions([site.start for site in singles], reach.flow):
        sites += _short_of_throws(reach.site(group), reach)
    for far in singles:
        near = reach.site(far.tests, Follows.FLAGS)
        sites += _short_of_loops(far, reach)
        sites += [far, *_short_of_throws(near, reach)] if near.join is not far.join else _short_of_throws(far, reach)
    for site in sites:
        site.is_last = site is next(other for other in reversed(sites) if other.start is site.start)
    reach.nest(sites)
    by_join = defaultdict[Instruction, list[Site]](list)
    for site in sites:
        by_join[site.join].append(site)
    joins = {place: _join(group, reach) for place, group in by_join.items()}
    rooms = {site: rooms_of(site, reach) for site in sites}
    inputs = {site: list(dict.fromkeys(_inputs(site, joins[site.join], rooms[site], reach))) for site in sites}
    return Sites(reach, list(joins.values()), inputs, rooms, farthest)


def _short_of_loops(far: Site, reach: Reach) -> list[Site]:
    """A check of the inputs may decide whether a whole simulation runs. If its own arms leave everything the same, no
    trial need go further. That is asked first, where the tie is outside all loops and so costs it once."""
    if reach.flow.loop_of[far.start.block].parent or not any(reach.flow.loop_of[it.block].parent for it in far.region):
        return []
    nearest = reach.site(far.tests, Follows.NOTHING)
    return [] if any(reach.flow.loop_of[it.block].parent for it in nearest.region) else [nearest]


def _short_of_throws(site: Site, reach: Reach) -> list[Site]:
    """A trial gives up at an exception that is caught, though both arms may throw it. So a nearer join follows."""
    if not any(it.op == "landingpad" for it in site.region):
        return [site]
    nearest = reach.site(site.tests, Follows.NOTHING)
    return [site, nearest] if nearest.join is not site.join else [site]


def _counts_with_their_lists(singles: Sequence[Site], reach: Reach) -> Iterator[Site]:
    """One loop counts the entries that are not zero, and a later one lists them. Neither arm is general alone."""
    for count in singles:
        later = (site for site in singles if reach.position[site.start] > reach.position[count.start])
        near = (site for site in later if site.moved_writes and site.start in count.region)
        lists = [site for site in near if tests_same_memory(site.start, count.start)]
        # Another count's list would overflow, so those whose size this one gives are also tried without the rest.
        sized = {it.allocates for it in count.marked if isinstance(it, Instruction)}
        own = [
            site
            for site in lists
            if any(sized.intersection(it.writes.objects) for it in site.moved_writes if it.writes)
        ]
        for some in filter(None, (own, lists) if own != lists else (lists,)):
            yield reach.site([count.start, *(site.start for site in some)])


def can_try(site: Site, reach: Reach) -> bool:
    calls = (it for it in reach.run_in(site) if isinstance(it, Call))
    return not any(treatment_of(it, reach.activity.memory) in (Treatment.DOUBT, Treatment.UNKNOWN) for it in calls)


def _better_place(test: Compare, reach: Reach) -> Instruction | None:
    """A test that LLVM has moved out of a loop is tried once for all of it. If that cannot be, it moves back."""
    blocks = {user.block for user in test.users if user in reach.position}
    can_move = all(user.block in blocks and not isinstance(user, Phi) for user in test.users)
    if len(blocks) != 1 or test.block in blocks or not can_move:
        return None
    return None if can_try(reach.site([test]), reach) else min(test.users, key=reach.position.__getitem__)


def _matters(site: Site, reach: Reach) -> bool:
    writes = (it for it in reach.run_in(site) if it.writes and not it.frees)
    return any(map(reach.activity.active_floats, reach.live_outs(site))) or any(
        not is_plain_write(it, reach.activity) or reach.moves_active_floats(it) for it in writes
    )


def _join(sites: Sequence[Site], reach: Reach) -> Join:
    values = list(dict.fromkeys(value for site in sites for value in reach.live_outs(site)))
    is_root = reach.function is reach.activity.live[0]

    def may_differ(value: Instruction) -> bool:
        """A count that the tie decides may, since nothing active depends on it any more. A caller's code might."""
        if is_float(value.type):
            return reach.is_smooth(value) or all(site.follows is not Follows.NOTHING for site in sites)
        is_returned = not is_root and any(user.op == "ret" for user in value.users)
        is_decided = any(value in site.marked for site in sites) or bool(reach.activity.active_floats(value))
        return is_decided and not value.points_to and not is_returned

    return Join(sites, values, [value for value in values if not may_differ(value)])


def _inputs(site: Site, join: Join, rooms: Mapping[Instruction, Room], reach: Reach) -> Iterator[Value]:
    """What a trial takes from the code before it. A loop's variables carry their bounds round, so they count too."""
    used = [*(operand for it in site.region for operand in it.operands), *join.values]
    used += (value for room in rooms.values() for value in (room.start, room.size))
    used += filter(None, map(moved_from, site.region))
    used += (phi for it in site.region if it.op == "br" for target in it.targets for phi in target.phis)
    return (v for v in used if not isinstance(v, Constant) and v.type.size and reach.precedes(v, site.start))
