"""Lets arithmetic that only feeds derivatives be reassociated, and use the vector math library.

What the user can observe keeps the user's own flags, and so does whatever decides a branch.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.ops import Atomic, Call, Compare, Instruction, Load, Select, inputs_of
from enzyme_py.ir.storage import Storage
from enzyme_py.ir.types import is_float
from enzyme_py.ir.values import Role, Value
from enzyme_py.linear.ops import Linear
from enzyme_py.linear.program import Program, Routine, Settings
from enzyme_py.options import Optimisation
from enzyme_py.reverse.plan import decides
from enzyme_py.rules.book import intrinsic_name


def relax_unobserved(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    if routine.is_tunable:
        flow = Flow(routine.function)
        primal = [it for it in routine.function.instructions() if not isinstance(it, Linear)]
        seen = [it for it in primal if it.role is Role.ARITHMETIC and not is_float(it.type)]
        seen += [it for it in primal if not it.type.size or isinstance(it, Atomic)]
        seen += [it for it in primal if isinstance(it, Call) and not settings.calls.of(it).formula]
        observed = reachable(list[Value](seen), inputs_of)
        relax([it for it in primal if it not in observed and flow.loop_of.get(it.block, flow.top).parent], settings)
    return [routine]


def relax(instructions: Iterable[Instruction], settings: Settings) -> None:
    for it in instructions if settings.options.reassociate and settings.uses(Optimisation.RELAX) else ():
        if it.op in ("fadd", "fsub") or intrinsic_name(it.callee) == "fmuladd":
            it.flags = it.flags or ("reassoc", "nsz", "contract")
        elif it.op == "call":
            it.is_relaxed = True


def behind_decisions(instructions: list[Instruction]) -> set[Value]:
    """Of code that runs a second time: what must round as it did, or a test like `distance == least` would go wrong."""
    inside, writers = set(instructions), defaultdict[Storage, list[Value]](list)
    for it in instructions:
        for target in it.writes.objects if it.writes else ():
            writers[target].append(it)

    def inputs(value: Value) -> list[Value]:
        if value not in inside or not isinstance(value, Instruction):
            return []
        return [
            *value.operands,
            *(write for target in (value.reads.objects if value.reads else ()) for write in writers[target]),
        ]

    choices = {frozenset(it.operands) for it in instructions if isinstance(it, Select)}
    decisions = [it for it in instructions if decides(it) and not _picks_an_extreme(it, choices)]
    return set(reachable(list[Value](decisions), inputs))


def _picks_an_extreme(test: Instruction, choices: set[frozenset[Value]]) -> bool:
    """Whether a comparison chooses between its own operands, or their addresses. Near a tie, either will do."""
    addresses = [v.address for v in test.operands if isinstance(v, Load)]
    is_ordering = isinstance(test, Compare) and test.predicate[1:] in ("lt", "le", "gt", "ge")
    return is_ordering and any(frozenset([test, *arms]) in choices for arms in (test.operands, addresses))
