"""Says, for each loop, what its tape holds and why."""

from collections import defaultdict
from collections.abc import Iterator

from enzyme_py.analysis.errors import locate
from enzyme_py.diagnostics import Diagnostic, Location, Note
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.ops import Call, Instruction, Load, Phi, Store
from enzyme_py.linear.program import Form, Plan, Program, Routine, Settings
from enzyme_py.reverse.reloads import Reloads

_MOST_NOTES = 4
_VERSIONS = {
    Form.REPLAY: " when it is checkpointed",
    Form.STRETCH: ", until checkpoints take over",
    Form.TERM: ", for one term of the sum at a time",
    Form.GROUP: ", for one group of lanes at a time",
}


def explain_untaped(loop: Loop, why: str) -> Diagnostic:
    return Diagnostic("explain", f"this loop stores nothing: {why}", place_of(loop), severity="note")


def explain_web(at: Location | None) -> Diagnostic:
    message = "this function's records form a web, so all that it loads from them is taped; see `docs/webs.md`"
    return Diagnostic("explain", message, at, severity="note")


def explain(routine: Routine, plan: Plan, program: Program, settings: Settings) -> Iterator[Diagnostic]:
    flow, version = plan.skeleton.flow, _VERSIONS.get(routine.form, "")
    reloads = Reloads(routine, flow, program, settings)
    taped: defaultdict[Loop, list[Instruction]] = defaultdict(list)
    for value in (*plan.stored, *plan.undone):
        if isinstance(value, Instruction):
            taped[flow.loop_of[value.block]].append(value)
    for loop in plan.skeleton.loops:
        if any(outer.header.remainder or outer.header.is_jammed for outer in loop.lineage()):
            continue
        sizes = [it.value.type.stride if isinstance(it, Store) else it.type.stride for it in taped[loop]]
        reasons = [_reason(it, plan, reloads) for it in taped[loop]]
        notes = [
            Note(f"{f'{n} bytes' if n else 'a block'}: {why}", locate(it))
            for it, n, (why, _) in zip(taped[loop], sizes, reasons, strict=True)
        ]
        stores = f"stores {sum(sizes)} bytes an iteration" if sizes else "stores nothing"
        ways_out = "; ".join(dict.fromkeys(way_out for _, way_out in reasons if way_out))
        yield Diagnostic(
            "explain", f"this loop {stores}{version}", place_of(loop), tuple(notes[:_MOST_NOTES]), ways_out, "note"
        )


def place_of(loop: Loop) -> Location:
    located = (it for it in reversed(list(loop.instructions())) if it.location and it.location.line)
    return locate(next(located, loop.latch.terminator))


def _reason(it: Instruction, plan: Plan, reloads: Reloads) -> tuple[str, str]:
    """Why, and what in the source would avoid it."""
    if it in plan.undone:
        return "the value that this overwrites, which is read again", "write results to an array of their own"
    if isinstance(it, Phi):
        return "a variable that changes on the way here, or the way that control came", ""
    if not isinstance(it, Load) and not isinstance(it, Call):
        return "a result that is cheaper to keep than to compute again from values that change", ""
    if isinstance(it, Call):
        return "the result of a call", ""
    read = it.reads
    rivals = reloads.rivals(read) if read else []
    if read and rivals and not any(map(read.overlaps, rivals)):
        return "a value from memory that another argument may overlap", "declare the pointer parameters `restrict`"
    if rivals:
        return "a value from memory that is overwritten or freed later", "write results to an array of their own"
    return "a value from memory that may change before the reverse sweep", ""
