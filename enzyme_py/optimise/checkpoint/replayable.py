"""Which loops can run a second time, during the reverse sweep, and what must be saved for that?

The second run works on private copies of the memory that the loop changes, so it has no effect that anyone could see.
All else that the loop reads must still be as it was.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from enzyme_py.analysis.loops.induction import inductions
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.ops import Call, Instruction, MemoryAccess, inputs_of
from enzyme_py.ir.storage import Origin, Storage
from enzyme_py.ir.values import Role, Value
from enzyme_py.linear.ops import Restore
from enzyme_py.optimise.checkpoint.pointers import Moves, pointers_to_move
from enzyme_py.reverse.plan import written_range
from enzyme_py.reverse.reloads import Reloads
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls, Does


@dataclass(frozen=True)
class Replay:
    loop: Loop
    saved: list[Storage]
    """Copied at the start of each segment."""
    kept: list[Storage]
    """Only read, but freed before the reverse sweep unless that is put off."""
    moves: Moves


def plan_replay(flow: Flow, reloads: Reloads, loop: Loop, bounded: Collection[Storage], calls: Calls) -> Replay | None:
    """`bounded` are the objects of the caller's whose extents are known at run time."""
    position, body = reloads.position, list(loop.instructions())
    sites = {it.allocates: it for it in body if it.allocates}
    if not all(_can_repeat(it, loop, sites, calls) for it in body) or not all(
        reloads.stays_inside(it, loop) for it in sites.values()
    ):
        return None
    saved = {o: None for it in body if it.writes for o in it.writes.objects if o not in sites}
    kept: dict[Storage, None] = {}
    for access in dict.fromkeys(access for it in body for access in (it.reads, it.writes) if access):
        for write in (w for w in reloads.conflicts(access) if position[w] >= position[body[0]]):
            assert write.writes
            for one, other in access.conflicts(write.writes, reloads.apart):
                if one is not other or access.shadow:
                    return None
                if one not in sites and (family := reloads.family_of(write)):
                    kept |= dict.fromkeys(family if one not in saved else ())
                elif one not in sites:
                    saved[one] = None
    can_save = all(_can_save(target, flow, reloads, loop, bounded) for target in saved)
    moves = pointers_to_move(loop, saved) if can_save else None
    return None if moves is None else Replay(loop, list(saved), list(kept), moves)


def _can_repeat(it: Instruction, loop: Loop, local: Collection[Storage], calls: Calls) -> bool:
    if (it.writes and it.writes.shadow) or it.op in ("atomicrmw", "cmpxchg", "fence", "landingpad", "alloca", "va_arg"):
        return False
    if it.frees:
        return it.writes is not None and all(target in local for target in it.writes.objects)
    if not isinstance(it, Call):
        return not isinstance(it, Restore) and not (isinstance(it, MemoryAccess) and it.flags)
    if it.role is Role.TRIAL:
        return is_closed_inside(it.operands[0], loop)
    if it.allocates or it.callee in (builtins.ALLOCATE, builtins.STOP) or it.role is Role.REPEATABLE:
        return True
    return calls.of(it).is_pure or calls.of(it).does in (Does.COPY, Does.FILL)


def is_closed_inside(trials: Value, loop: Loop) -> bool:
    """Whether a tie's arms join in the loop. Otherwise its trial would run on into what comes after."""
    return all(loop.defines(user) for user in trials.users if isinstance(user, Call))


def _can_save(target: Storage, flow: Flow, reloads: Reloads, loop: Loop, bounded: Collection[Storage]) -> bool:
    if not target.is_own:
        return target in bounded and target.origin is not Origin.GLOBAL
    site, start = reloads.site_of(target), reloads.position[loop.header.instructions[0]]
    if site is None or flow.loop_of[site.block] is not flow.top or target.is_dynamic or target.freed_by_callee:
        return False
    frees = (it for it in flow.top.instructions() if it.frees and it.writes and target in it.writes.objects)
    return all(reloads.position[free] > start for free in frees)


def rewrites_the_same_places(replay: Replay) -> bool:
    """Otherwise each iteration fills its own part of an array, and copies of the whole would cost more than a tape."""
    loop, counters = replay.loop, inductions(replay.loop)

    def inputs(value: Value) -> Sequence[Value]:
        return inputs_of(value) if loop.defines(value) else ()

    writes = [
        it for it in loop.instructions() if it.writes and not it.frees and set(it.writes.objects) & set(replay.saved)
    ]
    return not any(
        value in counters for value in reachable((v for it in writes for v in written_range(it)[:1]), inputs)
    )
