"""Which accesses may lose a derivative in a block that primal and shadow turn out to share, as `dm = m` leaves them?

Results may go to such a block. They must not be read back and passed on, for they would then be taken for constants.
"""

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from enzyme_py.analysis.activity.floats import Activity, Transfer
from enzyme_py.analysis.activity.losses import stores_varied
from enzyme_py.analysis.integers import base_pointer
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Compare, Instruction, Load, Store
from enzyme_py.ir.storage import Offsets, Origin
from enzyme_py.ir.values import Value


class SharedBlocks:
    def __init__(self, activity: Activity, runtime_activity: bool) -> None:
        self._activity, self._memory = activity, activity.memory
        self._origins = (Origin.LOADED, Origin.ARGUMENT) if runtime_activity else (Origin.LOADED,)

    def _blocks(self, transfer: Transfer) -> list[Object]:
        return [o for o in self._memory.targets(transfer.pointer) if o.duplicated and o.origin in self._origins]

    def may_take_results(self, write: Transfer) -> bool:
        """A write that is seen to be read back is left out: it stops the program by itself."""
        activity, blocks = self._activity, self._blocks(write)
        is_read_back = any(o.origin is Origin.LOADED and activity.feeds_another(o) for o in blocks)
        return bool(blocks) and not is_read_back and stores_varied(write, activity)

    def may_touch(self, transfer: Transfer) -> bool:
        return bool(self._blocks(transfer))

    def may_pass_on(self, read: Transfer) -> bool:
        return self.may_touch(read) and not self._only_updates(read)

    def may_meet(self, read: Transfer, write: Transfer) -> bool:
        """What one block feeds only to itself is a result still."""
        pairs = ((one, other) for one in self._blocks(read) for other in self._blocks(write))
        return any(one is not other or one in self._several for one, other in pairs)

    def _only_updates(self, read: Transfer) -> bool:
        """Whether all that is computed from it goes back through the same pointer."""

        def users(value: Value) -> list[Instruction]:
            return [user for user in value.users if not isinstance(user, Compare)]

        def stays(it: Value) -> bool:
            if isinstance(it, Store):
                return base_pointer(it.address) is base_pointer(read.pointer)
            return it in self._activity.terms and not (isinstance(it, Instruction) and it.op == "ret")

        first = read.instruction
        return isinstance(first, Load) and all(map(stays, reachable(users(first), users)))

    @cached_property
    def _several(self) -> Collection[Object]:
        """The objects that may stand for more than one block, as the rows of a matrix do."""
        objects, names = self._memory.solver.objects, defaultdict[Object, int](int)
        for parent in objects:
            for at, child in parent.children.items():
                if isinstance(at, Offsets):
                    names[child] += 2 if at.stride else 1
        return reachable((o for o, count in names.items() if count > 1), _loaded_from)


def _loaded_from(parent: Object) -> list[Object]:
    return [child for at, child in parent.children.items() if isinstance(at, Offsets)]
