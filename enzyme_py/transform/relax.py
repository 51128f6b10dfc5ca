"""Lets arithmetic that only feeds derivatives be reassociated, and use the vector math library.

What the user can observe keeps the user's own flags, and so does whatever decides a branch.
"""

from __future__ import annotations

from collections import defaultdict

from enzyme_py.analysis.graph import Object
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.types import is_float
from enzyme_py.ir.values import Function, Instruction, Value
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Linear


def relax_unobserved(context: Context, function: Function, flow: Flow) -> None:
    def inputs(value: Value) -> list[Value]:
        return value.operands if isinstance(value, Instruction) else []

    primal = [it for it in function.instructions() if not isinstance(it, Linear)]
    seen = [it for it in primal if it in context.activity.terms and not is_float(it.type)]
    seen += [
        it
        for it in primal
        if not it.type.size or (it.is_call and not context.book.formula(it)) or it.op.startswith(("atomic", "cmpx"))
    ]
    observed = reachable(list[Value](seen), inputs)
    relax(context, [it for it in primal if it not in observed and flow.loop_of.get(it.block, flow.top).parent])


def relax(context: Context, instructions: list[Instruction]) -> None:
    for it in instructions if context.options.reassociate else ():
        if it.op in ("fadd", "fsub") or it.callee.startswith("llvm.fmuladd"):
            it.flags = it.flags or "reassoc nsz contract"
        elif it.op == "call":
            context.for_partials.add(it)


def behind_decisions(context: Context, instructions: list[Instruction]) -> set[Value]:
    """Of code that runs a second time: what must round as it did, or a test like `distance == least` would go wrong."""
    inside, reads, writes = set(instructions), context.overwrites.reads, context.overwrites.writes
    writers: defaultdict[Object, list[Value]] = defaultdict(list)
    for it in (it for it in instructions if it in writes):
        for target in writes[it].objects:
            writers[target].append(it)

    def inputs(value: Value) -> list[Value]:
        if value not in inside or not isinstance(value, Instruction):
            return []
        read = reads[value].objects if value in reads else []
        return [*value.operands, *(write for target in read for write in writers[target])]

    choices = {frozenset(it.operands[1:]) | {it.operands[0]} for it in instructions if it.op == "select"}
    decisions = [it for it in instructions if decides(context, it) and not _picks_an_extreme(it, choices)]
    return set(reachable(list[Value](decisions), inputs))


def decides(context: Context, it: Instruction) -> bool:
    """Whether this is the primal's own step from floats to something discrete, which must come out as it did."""
    return it in context.activity.terms and not is_float(it.type) and any(is_float(v.type) for v in it.operands)


def _picks_an_extreme(test: Instruction, choices: set[frozenset[Value]]) -> bool:
    """Whether a comparison chooses between its own operands, or their addresses. Near a tie, either will do."""
    addresses = [v.operands[0] for v in test.operands if isinstance(v, Instruction) and v.op == "load"]
    is_ordering = test.op == "fcmp" and test.predicate[1:] in ("lt", "le", "gt", "ge")
    return is_ordering and any(frozenset([test, *arms]) in choices for arms in (test.operands, addresses))
