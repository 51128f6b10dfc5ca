"""Which constant memory is a workspace, and is lent a shadow of ours for the length of the call?

The shadow is found from the address alone (`rules/bodies/loans.h`), so two names that are both lent share it. A name
that is not lent, or of which analysis knows less, is tested at run time against marks that the stores leave.
"""

from collections.abc import Collection

from enzyme_py.analysis.activity.floats import Activity, Transfer, pointees_of
from enzyme_py.analysis.activity.losses import stores_varied
from enzyme_py.analysis.activity.names import SecondNames
from enzyme_py.analysis.activity.shadows import Shadows
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.storage import Origin

_MOST_KINDS = 63


def with_loans(activity: Activity, inside: Collection[str]) -> Activity:
    """Nothing is lent if the caller's own shadows could come to hold a loan, or be resized with one."""
    lending, lent = activity, list[Object]()
    while wanted := [o for o in _workspaces(lending) if not o.lent]:
        for target in wanted:
            target.lent = True
        lending, lent = Activity(activity.memory, inside), lent + wanted
    if lent:
        shadows = Shadows(lending)
        held, ours = {target for holder in lending.visible for target in holder.pointees()}, _on_ledger(shadows)
        resized = (activity.memory.targets(call) for call in shadows.frees if call in activity.memory.allocations)
        is_mixed = any(any(o.duplicated for o in both) and not ours.isdisjoint(both) for both in resized)
        if held.isdisjoint(ours) and not is_mixed:
            return lending
    for target in lent:
        target.lent = False
    return activity


def _workspaces(activity: Activity) -> list[Object]:
    """What is given active floats, or pointers to them, that are read back."""
    memory, found = activity.memory, dict[Object, None]()
    for write in activity.writes:
        places = memory.places(write.instruction, write.pointer)
        # A pointer that may lead into a global is taken to do so, and tested.
        if any(o.origin is Origin.GLOBAL for o in places):
            continue
        for target, at in ((o, at) for o, at in places.items() if o.is_lendable):
            is_read = any(at.overlaps(write.size, c.start, c.size) and c.target.pointees() for c in target.outgoing)
            is_scratch = stores_varied(write, activity) and target in activity.useful
            if is_scratch or (is_read and _leads_to_active(write, activity)):
                found[target] = None
    return list(found)


def _leads_to_active(transfer: Transfer, activity: Activity) -> bool:
    return any(map(activity.is_active, reachable(pointees_of(transfer, activity.memory), Object.pointees)))


def _on_ledger(shadows: Shadows) -> set[Object]:
    lent = [o for o in shadows.memory.solver.objects if o.lent]
    owned = reachable(lent, lambda holder: (o for o in holder.pointees() if o.origin is Origin.HEAP))
    related = reachable(owned, lambda target: shadows.families.get(target, ()))
    return {o for o in related if o in shadows.shadowed and not o.duplicated}


class Loans:
    def __init__(self, shadows: Shadows, names: SecondNames) -> None:
        activity, memory = self._activity, self._memory = shadows.activity, shadows.memory
        self._names = names
        self.on_ledger = _on_ledger(shadows)
        """The lent objects, and allocations that they may own or be freed with. These shadows end with the call."""
        self.marks: dict[Transfer, int] = {}
        """The stores that leave a mark, with its kind."""
        self.tests: dict[Transfer, int] = {}
        """The accesses that must meet no mark, with a bit for each kind that they know of if their shadow is lent."""
        self.are_freed = any(o.lent for pointer in shadows.frees.values() for o in memory.targets(pointer))
        stores = [w for w in activity.writes if any(o.lent and o in self.on_ledger for o in names.others(w))]
        stores = [w for w in stores if stores_varied(w, activity) or _leads_to_active(w, activity)]
        kinds = {
            w: (stores_varied(w, activity), self._leaves_a_shadow(w), frozenset(pointees_of(w, memory))) for w in stores
        }
        numbers = {kind: 1 + k % _MOST_KINDS for k, kind in enumerate(dict.fromkeys(kinds.values()))}
        accesses = (*((t, False) for t in activity.reads), *((t, True) for t in activity.writes))
        groups, marked = names.alike(stores, kinds.__getitem__), dict[Transfer, int]()
        for access, writes in ((t, writes) for t, writes in accesses if stores and names.others(t)):
            counts = ((group[0], names.count_before(access, group)) for group in groups)
            earlier = {first: count for first, count in counts if count and self._may_meet(access, writes, first)}
            unknown = {numbers[kinds[w]] for w in earlier if not self._knows(access, writes, w)}
            if earlier and (unknown or not all(o.lent for o in names.others(access))):
                self.tests[access] = sum(1 << number for number in set(numbers.values()) - unknown)
                marked |= {first: max(count, marked.get(first, 0)) for first, count in earlier.items()}
        self.marks = {w: numbers[kinds[w]] for group in groups for w in group[: marked.get(group[0], 0)]}

    def _leaves_a_shadow(self, store: Transfer) -> bool:
        """A clock that no result reads has none."""
        return _leads_to_active(store, self._activity) or any(map(self._activity.is_active, self._names.others(store)))

    def _may_meet(self, access: Transfer, writes: bool, store: Transfer) -> bool:
        """A write counts too: it would leave the old value's derivative in place."""
        activity = self._activity
        finds_floats = stores_varied(store, activity) and self._names.is_useful(access)
        finds_pointers = _leads_to_active(store, activity) and bool(pointees_of(access, activity.memory))
        may_matter = (writes and self._leaves_a_shadow(store)) or finds_floats or finds_pointers
        return may_matter and self._names.may_meet(access, store, shadowless=False)

    def _knows(self, access: Transfer, writes: bool, store: Transfer) -> bool:
        """Whether, with a lent shadow, the access does all that it would if analysis knew it to follow the store."""
        activity, lent = self._activity, [o for o in self._names.others(access) if o.lent]
        moves_floats = not stores_varied(store, activity) or any(map(activity.is_active, lent))
        follows = writes or {*pointees_of(store, activity.memory)} <= {*pointees_of(access, activity.memory)}
        return moves_floats and follows and any(o in self.on_ledger for o in lent)
