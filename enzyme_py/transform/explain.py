"""Says, for each loop, what its tape holds and why."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from enzyme_py.analysis.errors import locate
from enzyme_py.diagnostics import Diagnostic, Location, Note
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.metadata import MetadataTable
from enzyme_py.ir.printer import Printer
from enzyme_py.ir.values import Function, Instruction
from enzyme_py.transform.context import Context
from enzyme_py.transform.plan import Plan
from enzyme_py.transform.reloads import Role

_MOST_NOTES = 4
_VERSIONS = {Role.REPLAY: " when it is checkpointed", Role.GROUP: ", for one group of lanes at a time"}


def explain_lanes(loop: Loop, width: int) -> Diagnostic:
    message = f"this loop stores nothing: its iterations run in {width} lanes, and again in the reverse sweep"
    return Diagnostic("explain", message, _place(loop), severity="note")


def explain(context: Context, plan: Plan) -> Iterator[Diagnostic]:
    flow, version = plan.skeleton.flow, _VERSIONS.get(plan.role, "")
    taped: defaultdict[Loop, list[Instruction]] = defaultdict(list)
    for value in (*plan.stored, *plan.undone):
        if isinstance(value, Instruction):
            taped[flow.loop_of[value.block]].append(value)
    for loop in plan.skeleton.loops:
        if any(outer.header in context.remainders for outer in loop.lineage()):
            continue
        sizes = [it.operands[0].type.stride if it.op == "store" else it.type.stride for it in taped[loop]]
        reasons = [_reason(context, plan, it) for it in taped[loop]]
        notes = [
            Note(f"{f'{n} bytes' if n else 'a block'}: {why}", locate(it))
            for it, n, (why, _) in zip(taped[loop], sizes, reasons, strict=True)
        ]
        stores = f"stores {sum(sizes)} bytes an iteration" if sizes else "stores nothing"
        ways_out = "; ".join(dict.fromkeys(way_out for _, way_out in reasons if way_out))
        yield Diagnostic(
            "explain", f"this loop {stores}{version}", _place(loop), tuple(notes[:_MOST_NOTES]), ways_out, "note"
        )


def describe(function: Function, plan: Plan) -> str:
    """For `--print-after=plan`."""
    printer, flow = Printer(function, MetadataTable()), plan.skeleton.flow
    printer.text()
    lines = [f"; plan of {function.name}"]
    for fate, values in (("store", plan.stored), ("recompute", plan.recomputed), ("undo", plan.undone)):
        for it in (value for value in values if isinstance(value, Instruction)):
            lines.append(f"{fate} at depth {flow.loop_of[it.block].depth}: {printer.instruction(it)}")
    return "\n".join([*lines, *(f"keep {target}" for target in plan.kept), ""])


def _place(loop: Loop) -> Location:
    located = (it for it in reversed(list(loop.instructions())) if it.location and it.location.line)
    return locate(next(located, loop.latch.terminator))


def _reason(context: Context, plan: Plan, it: Instruction) -> tuple[str, str]:
    """Why, and what in the source would avoid it."""
    overwrites = context.overwrites
    if it in plan.undone:
        return "the value that this overwrites, which is read again", "write results to an array of their own"
    if it.op == "phi":
        return "a variable that changes on the way here, or the way that control came", ""
    if it.op != "load" and not it.is_call:
        return "a result that is cheaper to keep than to compute again from values that change", ""
    if it.is_call:
        return "the result of a call", ""
    read = overwrites.reads.get(it)
    pairs = (
        [p for w in plan.reloads.conflicts(read) for p in overwrites.conflicts(read, overwrites.writes[w])]
        if read
        else []
    )
    if pairs and all(one is not other for one, other in pairs):
        return "a value from memory that another argument may overlap", "declare the pointer parameters `restrict`"
    if pairs:
        return "a value from memory that is overwritten or freed later", "write results to an array of their own"
    return "a value from memory that may change before the reverse sweep", ""
