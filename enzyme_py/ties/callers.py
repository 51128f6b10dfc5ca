"""Which functions tell their callers how a tie came out? Its join lies out there, so they must be inlined."""

from collections.abc import Sequence

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.ties.policy import Readers
from enzyme_py.ties.reach import Reach, Site
from enzyme_py.ties.sites import Sites


def telling_their_callers(found: Sequence[Sites], activity: Activity) -> set[str]:
    inner = [sites for sites in found if sites.reach.function is not activity.live[0]]
    if not inner:
        return set()
    readers = Readers(activity)
    telling = (sites for sites in inner if any(_tells(site, sites.reach, readers) for site in sites.farthest))
    return {sites.reach.function.name for sites in telling}


def _tells(site: Site, reach: Reach, readers: Readers) -> bool:
    """By its result, or by a flag, a count or a list in memory. In a web any memory would seem to be read elsewhere."""
    if any(user.op == "ret" for value in site.marked for user in value.users):
        return True
    writes = site.moved_writes.union(
        filter(reach.changes_marks, () if reach.activity.memory.web else site.marked_writes)
    )
    return any(readers.lie_outside(reach, access) for access in {it.writes for it in writes if it.writes})
