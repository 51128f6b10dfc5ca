"""What split forward mode refuses: all whose tangent would read the program's own memory."""

from collections.abc import Iterator
from itertools import accumulate

from enzyme_py.analysis.errors import locate
from enzyme_py.analysis.facts import Facts
from enzyme_py.analysis.memory.points_to import PLAIN_RESULT, RECORD
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.storage import Access
from enzyme_py.ir.types import PTR, is_float
from enzyme_py.linear.conventions import RuleUse
from enzyme_py.linear.ops import Hooks
from enzyme_py.linear.program import Program
from enzyme_py.rules.calls import Does
from enzyme_py.rules.custom import uses_parameter


def without_replay(program: Program, facts: Facts) -> Iterator[Diagnostic]:
    linear = {routine.function.name: routine for routine in program.linear}
    rules = {use.convention.name: use for use in program.rules}
    causes: dict[tuple[str, str], Instruction] = {}
    for routine in program.linear:
        live = Flow(routine.function).loop_of
        for it in routine.function.instructions():
            callee = linear.get(it.callee)
            if isinstance(it, Hooks):
                causes.setdefault(("a routine of a library", "give a function around it a split rule"), it)
            elif callee and callee.is_region:
                causes.setdefault(("an OpenMP region", "put the two halves inside the region"), it)
            elif (callee or it.callee in rules) and it.op == "invoke" and it.targets[1] in live:
                causes.setdefault(("an exception out of this call", "catch it inside the function that is called"), it)
            elif isinstance(it, Call) and it.callee in rules:
                yield from _misused_pointers(it, rules[it.callee], program, facts)
    if facts.blocks.is_needed:
        cause = "an argument's container that may grow, or be given a constant's block"
        causes[cause, "give it its size beforehand"] = next(iter(facts.blocks.writes)).instruction
    if facts.loans.on_ledger:
        lent = (w for w in facts.activity.writes if any(o.lent for o in facts.memory.targets(w.pointer)))
        causes["a constant workspace", "pass it as `enzyme_dup`"] = next(lent).instruction
    for (cause, way_out), it in causes.items():
        message = f"`__enzyme_fwdsplit` cannot follow {cause}"
        yield Diagnostic("unsupported", message, locate(it), help=f"{way_out}, or use `__enzyme_fwddiff`")


def _misused_pointers(call: Call, use: RuleUse, program: Program, facts: Facts) -> Iterator[Diagnostic]:
    module = facts.memory.book.module
    augment, tangent = facts.memory.book.declared.split_derivatives[use.symbol]
    places = accumulate((1 if is_float(type) else 2 for type in use.types), initial=0)
    for k, (type, place) in enumerate(zip(use.types, places, strict=False)):
        if type != PTR:
            continue
        read = Access.anywhere_in(call.operands[k].points_to)
        is_lost = any(target.is_own for target in read.objects) or any(
            it.writes and it.callee not in (use.symbol, call.callee) and read.meets(it.writes, frozenset())
            for it in program.writes
        )
        if uses_parameter(module, augment, place + 1):
            message = f"the custom rule `{augment}` uses the shadow of argument {k + 1}, which does not exist yet"
            yield Diagnostic("bad-rule", message, locate(call), help=f"use it in `{tangent}`")
        elif is_lost and uses_parameter(module, tangent, 2 * k):
            message = f"the custom rule `{tangent}` uses argument {k + 1}, whose memory may have changed by then"
            yield Diagnostic("bad-rule", message, locate(call), help=f"have `{augment}` keep the values on its tape")


def repeated_effects(facts: Facts) -> Iterator[Diagnostic]:
    """Without a tape the function runs again, which must not show."""
    root = next(iter(facts.memory.functions.values()))
    direct = (p for k, p in enumerate(root.parameters) if k in (RECORD, PLAIN_RESULT))
    ours = {target for parameter in direct for target in parameter.points_to}
    harmless = (Does.RUN, Does.COPY, Does.FILL, Does.ALLOCATE, Does.REALLOCATE, Does.FREE)
    for function in facts.activity.live:
        for it in facts.activity.instructions(function):
            effect = facts.memory.calls.of(it)
            is_seen = it.writes and any(not (o.is_own or o in ours) for o in it.writes.objects)
            if effect.does is not Does.RUN and (is_seen or not (effect.is_on_registers or effect.does in harmless)):
                message = "`__enzyme_fwdsplit` has a null tape, so it would have to do this again"
                yield Diagnostic("bad-marker", message, locate(it), help="pass the tape of `__enzyme_augmentfwd`")
                return
