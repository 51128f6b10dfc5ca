"""Which of the caller's objects may be one memory under two names, where that would lose a derivative?

Arguments that have shadows are the caller's business, since their shadows alias as they do. That leaves globals, whose
shadows are ours, and memory that has none. Such objects are apart only if a test at run time says so.
"""

from enzyme_py.analysis.activity.floats import Activity, Transfer
from enzyme_py.analysis.activity.losses import stores_varied
from enzyme_py.analysis.memory.evidence import tbaa_name
from enzyme_py.analysis.memory.exposure import Exposure
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.analysis.teams import Teams
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.storage import Origin


class SecondNames:
    def __init__(self, activity: Activity, teams: Teams) -> None:
        self._activity, self._memory = activity, activity.memory
        transfers = (*((t, False) for t in activity.reads), *((t, True) for t in activity.writes))
        floats = [(t, writes) for t, writes in transfers if self._has_floats(t)]
        self.tested: dict[Transfer, list[Object]] = {}
        """The globals that a transfer's pointer must not lead into."""
        self.watched: dict[Transfer, bool] = {}
        """Writes (true) of active values to memory without a shadow, and the reads that must not find them."""
        read, written = (
            {o for t, writes in floats if writes == side for o in self._memory.targets(t.pointer)}
            for side in (False, True)
        )
        for transfer, writes in floats:
            candidates = (o for o in self._memory.symbols.values() if o in written or (writes and o in read))
            if found := [o for o in candidates if self._may_be_confused(transfer, writes, o)]:
                self.tested[transfer] = found
        # The table of watched stores is not for several threads.
        in_teams = {it for function in teams.inside for it in function.instructions()}
        lost = [t for t, writes in floats if writes and stores_varied(t, activity) and self.others(t, shadowless=True)]
        for read_back in (t for t, writes in floats if not writes and self.is_useful(t)):
            for write in (
                write for write in lost if write.instruction not in in_teams and self.may_find(read_back, write)
            ):
                self.watched |= {write: True, read_back: False}

    def _has_floats(self, transfer: Transfer) -> bool:
        """Those of a library's operation are floats by its rule."""
        is_operation = self._memory.calls.of(transfer.instruction).operation is not None
        return is_operation or bool(self._memory.layout(transfer.value).floats)

    def others(self, transfer: Transfer, shadowless: bool = False) -> list[Object]:
        """The targets that are known only through pointers from the caller."""
        targets = self._memory.targets(transfer.pointer)
        found = [o for o in targets if o.origin in (Origin.ARGUMENT, Origin.LOADED, Origin.UNKNOWN) and not o.unshared]
        return [o for o in found if not (shadowless and (o.duplicated or o.lent))]

    def is_useful(self, read: Transfer) -> bool:
        return self._activity.is_useful(read.value) or read.value in self._activity.useful

    def _may_be_confused(self, transfer: Transfer, writes: bool, variable: Object) -> bool:
        activity, others = self._activity, self.others(transfer)
        has_shadow = any(o.duplicated or o.lent for o in others)
        if not others or not activity.can_carry(variable) or not (writes or self.is_useful(transfer)):
            return False
        if variable in activity.borrowed.get(transfer.instruction, ()) and not has_shadow:
            return False
        is_lost = has_shadow or variable in activity.varied or (writes and stores_varied(transfer, activity))
        return is_lost and not variable.duplicated and activity.exposure(variable) is not Exposure.HIDDEN

    def may_find(self, read: Transfer, write: Transfer, shadowless: bool = True) -> bool:
        if all(one is other for one in self.others(read) for other in self.others(write, shadowless)):
            return False
        types = {tbaa_name(transfer.instruction.metadata.get("tbaa")) for transfer in (read, write)} - {""}
        return len(types) < 2 and self._may_follow(read.instruction, write.instruction)

    def _may_follow(self, later: Instruction, earlier: Instruction) -> bool:
        flow = self._activity.flows[self._activity.live[0].name]
        if later.block not in flow.loop_of or earlier.block not in flow.loop_of:
            return True
        if later.block is earlier.block and flow.loop_of[later.block] is flow.top:
            return later.block.instructions.index(later) > later.block.instructions.index(earlier)
        return later.block in reachable(flow.successors(earlier.block), flow.successors)
