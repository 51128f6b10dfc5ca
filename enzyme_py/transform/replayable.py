"""Which loops can run a second time, during the reverse sweep, and what must be saved for that?

The second run works on private copies of the memory that the loop changes, so it has no effect that anyone could see.
All else that the loop reads must still be as it was.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from enzyme_py.analysis.bytes import Offsets
from enzyme_py.analysis.graph import Object, Origin
from enzyme_py.analysis.induction import inductions
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.types import I64, PTR
from enzyme_py.ir.values import Constant, Instruction, Value
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Linear
from enzyme_py.transform.reloads import Reloads

_BUILTINS = (builtins.ATTACH, builtins.SCALE, builtins.CONSTANT, builtins.TANGENT)


@dataclass(frozen=True)
class Replay:
    loop: Loop
    saved: list[Object]
    """Copied at the start of each segment."""
    kept: list[Object]
    """Only read, but freed before the reverse sweep unless that is put off."""


def live_ins(loop: Loop) -> list[Value]:
    used = (
        v
        for it in loop.instructions()
        for k, v in enumerate(it.operands)
        if it.op != "phi" or it.targets[k] in loop.blocks
    )
    return [v for v in dict.fromkeys(used) if not isinstance(v, Constant) and not loop.defines(v)]


def plan_replay(
    context: Context, flow: Flow, reloads: Reloads, loop: Loop, bounded: Collection[Object]
) -> Replay | None:
    """`bounded` are the objects of the caller's whose extents are known at run time."""
    overwrites, position, body = context.overwrites, reloads.position, list(loop.instructions())
    sites = [it for it in body if it in context.memory.allocations]
    local = {context.memory.allocations[site] for site in sites}
    if not all(_can_repeat(context, it, local) for it in body) or not all(
        reloads.stays_inside(site, loop) for site in sites
    ):
        return None
    saved = {o: None for it in body if it in overwrites.writes for o in overwrites.writes[it].objects if o not in local}
    kept: dict[Object, None] = {}
    for access in dict.fromkeys(
        table[it] for it in body for table in (overwrites.reads, overwrites.writes) if it in table
    ):
        for write in (w for w in reloads.conflicts(access) if position[w] >= position[body[0]]):
            for one, other in overwrites.conflicts(access, overwrites.writes[write]):
                if one is not other or access.shadow:
                    return None
                if one not in local and (family := reloads.family_of(write)):
                    kept |= dict.fromkeys(family if one not in saved else ())
                elif one not in local:
                    saved[one] = None
    if all(_can_save(context, flow, reloads, loop, target, bounded) for target in saved) and _can_redirect(
        context, loop, saved
    ):
        return Replay(loop, list(saved), list(kept))
    return None


def _can_repeat(context: Context, it: Instruction, local: set[Object]) -> bool:
    written = context.overwrites.writes.get(it)
    if (written and written.shadow) or it.op in ("atomicrmw", "cmpxchg", "fence", "landingpad", "alloca", "va_arg"):
        return False
    if it in context.shadows.frees:
        return written is not None and local.issuperset(written.objects)
    if not it.is_call:
        return not (it.op in ("load", "store") and it.flags)
    if it in context.memory.allocations or it.callee in (builtins.ALLOCATE, builtins.STOP, *context.repeatable):
        return True
    return intrinsic_name(it.callee) in ("memcpy", "memmove", "memset") or is_pure_call(context, it)


def is_pure_call(context: Context, call: Instruction) -> bool:
    if name := intrinsic_name(call.callee):
        return bool(call.type.size) and not name.startswith(("stack", "read", "x86.rd"))
    is_formula = context.book.formula(call) is not None and not context.module.has_body(call.callee)
    return is_formula or call.callee.startswith(_BUILTINS)


def _can_save(
    context: Context, flow: Flow, reloads: Reloads, loop: Loop, target: Object, bounded: Collection[Object]
) -> bool:
    if not target.is_own:
        return target in bounded and target.origin is not Origin.GLOBAL
    site, start = reloads.site_of(target), reloads.position[loop.header.instructions[0]]
    if site is None or flow.loop_of[site.block] is not flow.top or (site.op == "alloca" and site.operands):
        return False
    frees = [
        it for it in context.shadows.frees if it in reloads.position and target in context.overwrites.writes[it].objects
    ]
    return target not in context.freed_by_callees and all(reloads.position[free] > start for free in frees)


def _can_redirect(context: Context, loop: Loop, saved: Collection[Object]) -> bool:
    """Every pointer into saved memory must come into the loop in a register, where it can be moved to the copy."""
    found = [
        it if it.op == "load" else it.operands[1]
        for it in loop.instructions()
        if it.op == "load" or it in context.activity_tests
    ]
    if any(o in saved for value in found for o in context.pointees(value)):
        return False
    for value in (v for v in (*live_ins(loop), *loop.header.phis) if any(o in saved for o in context.pointees(v))):
        # Where there is a choice, the pointer must be the start of one of our objects, to be told from the others.
        targets = context.targets(value)
        is_start = all(at == Offsets() and (o.is_own or o not in saved) for o, at in targets.items())
        if value.type not in (PTR, I64) or (len(targets) > 1 and not is_start):
            return False
    return True


def rewrites_the_same_places(context: Context, replay: Replay) -> bool:
    """Otherwise each iteration fills its own part of an array, and copies of the whole would cost more than a tape."""
    loop, counters = replay.loop, inductions(replay.loop)

    def inputs(value: Value) -> list[Value]:
        return (
            value.operands
            if isinstance(value, Instruction) and loop.defines(value) and not isinstance(value, Linear)
            else []
        )

    writes = [it for it in loop.instructions() if it in context.overwrites.writes and it not in context.shadows.frees]
    saving = [it for it in writes if any(o in replay.saved for o in context.overwrites.writes[it].objects)]
    return not any(value in counters for value in reachable((it.operands[it.op == "store"] for it in saving), inputs))
