"""Does the function hand an active value to another thread? That thread's work would be left out of the derivative.

It is taken to, if it stores one where others can see it, and waits for another thread. Taking a lock is not waiting.
"""

import re
from collections.abc import Iterator

from enzyme_py.analysis import errors
from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.activity.losses import stores_varied
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.analysis.memory.points_to import RECORD, Memory
from enzyme_py.analysis.teams import Teams
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.cfg import Loop, reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Load, MemoryAccess, inputs_of

_BLOCKING = re.compile(
    r"pthread_(cond_(timed|clock)?wait|barrier_wait|join)|sem_(timed)?wait|cnd_(timed)?wait|thrd_join"
    r"|_ZNSt18condition_variable4wait|_ZNSt6thread4join|_ZNSt28__atomic_futex.*wait|.*std.*(Condvar.*wait|thread.*park)"
)
_LOCKING = re.compile(r"(pthread_(mutex|rwlock|spin)|mtx)_\w*lock")


def handed_to_other_threads(activity: Activity, teams: Teams) -> Iterator[Diagnostic]:
    memory = activity.memory
    if any(_waits(function, activity) for function in activity.live if function not in teams.inside):
        writes = [write for write in activity.writes if stores_varied(write, activity)]
        record = memory.targets(activity.live[0].parameters[RECORD])
        seen = reachable((o for o in memory.solver.objects if not o.is_own and o not in record), Object.pointees)
        for write in [write for write in writes if any(o in seen for o in memory.targets(write.pointer))][:1]:
            yield errors.handed_to_thread(write.instruction)


def _waits(function: Function, activity: Activity) -> bool:
    loops = activity.flows[function.name].loops
    return any(_BLOCKING.match(call.callee) for call in activity.calls(function)) or any(
        _polls(loop, activity.memory) for loop in loops
    )


def _polls(loop: Loop, memory: Memory) -> bool:
    """Whether only a change in shared memory can end the loop."""
    body = list(loop.instructions())
    is_ordered = any(isinstance(it, MemoryAccess) and (it.ordering or it.flags) for it in body)
    if not is_ordered and not any(_LOCKING.match(it.callee) for it in body):
        return False
    conditions = (value for block in loop.blocks for value in block.terminator.operands)
    sources = reachable(conditions, lambda value: inputs_of(value) if loop.defines(value) else ())
    loads = [it for it in sources if isinstance(it, Load) and loop.defines(it)]
    is_shared = any(not target.is_own for load in loads for target in memory.targets(load.address))
    return is_shared and not any(phi in sources for phi in loop.header.phis)
