"""Does the function hand an active value to another thread? That thread's work would be left out of the derivative.

It is taken to, if it stores one where others can see it, and waits for another thread. Taking a lock is not waiting.
"""

import re
from collections.abc import Collection, Iterator

from enzyme_py.analysis import errors
from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.activity.losses import stores_varied
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.analysis.memory.points_to import RECORD, Memory
from enzyme_py.analysis.teams import Teams
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.cfg import Loop, reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Instruction, Load, MemoryAccess, Store, inputs_of
from enzyme_py.ir.values import Value
from enzyme_py.rules import threads

_BLOCKING = re.compile(
    r"pthread_(cond_(timed|clock)?wait|barrier_wait|join)|sem_(timed)?wait|cnd_(timed)?wait|thrd_join"
    r"|_ZNSt18condition_variable4wait|_ZNSt6thread4join|_ZNSt28__atomic_futex.*wait|.*std.*(Condvar.*wait|thread.*park)"
    r"|_RNv.*_3std3sys6thread.*6Thread4join"
)
_SIGNALLING = re.compile(
    r"pthread_(cond_(signal|broadcast)|detach|exit|cancel|kill|self|\w+_np|[gs]etsched\w+)|sem_|_ZNSt6thread6detach"
    r"|_ZNSt18condition_variable\d+notify|syscall$|.*3std.*(Condvar|4mpmc|4mpsc|7Barrier|unpark)"
)
_FUTURE_WAIT = "_ZNSt28__atomic_futex_unsigned_base"
_SCOPES = "std/src/thread/scoped.rs"
_LOCKING = re.compile(r"(pthread_(mutex|rwlock|spin)|mtx)_\w*lock")


def handed_to_other_threads(activity: Activity, teams: Teams) -> Iterator[Diagnostic]:
    memory = activity.memory
    yield from _other_than_fork_and_join(activity, teams) if teams.has_crew else ()
    if any(_waits(function, activity) for function in activity.live if function not in teams.inside):
        writes = [write for write in activity.writes if stores_varied(write, activity)]
        record = memory.targets(activity.live[0].parameters[RECORD])
        seen = reachable((o for o in memory.solver.objects if not o.is_own and o not in record), Object.pointees)
        for write in [write for write in writes if any(o in seen for o in memory.targets(write.pointer))][:1]:
            yield errors.handed_to_thread(write.instruction)


def _other_than_fork_and_join(activity: Activity, teams: Teams) -> Iterator[Diagnostic]:
    """Where the function starts threads, it may wait only for their ends, and for locks."""
    calls = [call for function in teams.inside for call in function.every(Call)]
    waits = {call for call in calls if threads.JOIN in call.details.attributes or _ends_a_scope(call)}
    memory, has_joins = activity.memory, bool(waits)
    # A future that only the function's own threads know is one more lock.
    foreign = reachable((o for o in memory.solver.objects if not o.is_own), Object.pointees)
    futures = (call for call in calls if call.callee.startswith(_FUTURE_WAIT) and "wait" in call.callee)
    waits |= {call for call in futures if not any(o in foreign for o in memory.targets(call.arguments[1]))}
    for call in (call for call in calls if call not in waits):
        if _BLOCKING.match(call.callee) or _SIGNALLING.match(call.callee):
            yield errors.beside_threads(call, f"a call of `{call.callee}`, which is neither a join nor a lock,")
        elif threads.is_task(call.callee) and not threads.is_openmp_task(call.callee) and not has_joins:
            yield errors.beside_threads(call, "a thread that is never joined,")
    for loop in (loop for function in activity.live for loop in activity.flows[function.name].loops):
        if waits.isdisjoint(loop.instructions()) and _polls(loop, activity.memory, teams.shared):
            read = next(it for it in loop.instructions() if isinstance(it, Load))
            yield errors.beside_threads(read, "a loop that waits for another thread,")


def _is_step(value: Value) -> bool:
    return isinstance(value, Instruction) and value.op in ("add", "sub")


def _ends_a_scope(call: Call) -> bool:
    return call.callee.endswith("6Thread4park") and call.location is not None and call.location.file.endswith(_SCOPES)


def _waits(function: Function, activity: Activity) -> bool:
    loops = activity.flows[function.name].loops
    return any(_BLOCKING.match(call.callee) for call in activity.calls(function)) or any(
        _polls(loop, activity.memory) for loop in loops
    )


def _polls(loop: Loop, memory: Memory, shared: Collection[Object] = ()) -> bool:
    """Whether only a change in shared memory can end the loop. `shared` is what the function's own threads know."""

    def is_shared(access: MemoryAccess) -> bool:
        return any(not o.is_own or o in shared for o in memory.targets(access.address))

    body = list(loop.instructions())
    # Numerical code makes a variable volatile to have it rounded.
    is_ordered = any(isinstance(it, MemoryAccess) and (it.ordering or (it.flags and is_shared(it))) for it in body)
    if not is_ordered and not any(_LOCKING.match(it.callee) for it in body):
        return False
    conditions = (value for block in loop.blocks for value in block.terminator.operands)
    sources = reachable(conditions, lambda value: inputs_of(value) if loop.defines(value) else ())
    loads = [it for it in sources if isinstance(it, Load) and loop.defines(it)]
    if shared:
        # Threads that draw numbers from one counter each move it on themselves.
        counted = {v for it in body if isinstance(it, Store) and _is_step(it.value) for v in inputs_of(it.value)}
        if any(load in counted for load in loads):
            return False
    return any(map(is_shared, loads)) and not any(phi in sources for phi in loop.header.phis)
