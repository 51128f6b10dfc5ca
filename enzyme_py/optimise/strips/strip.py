"""Says how a strip gets each value: once for all, on vectors, lane by lane, or from the recurrence."""

from collections.abc import Container, Iterable, Sequence

from enzyme_py.analysis.activity.overflows import SUMS_AND_PRODUCTS
from enzyme_py.ir.cfg import reachable, reverse_postorder
from enzyme_py.ir.ops import Instruction, Load, inputs_of
from enzyme_py.ir.types import DOUBLE, FLOAT
from enzyme_py.ir.values import Constant, Value
from enzyme_py.linear.ops import Guard, Linear, Scale, ShadowAccess
from enzyme_py.linear.program import Settings
from enzyme_py.optimise.lanes.vectors import has_vector_form
from enzyme_py.optimise.strips.body import Body
from enzyme_py.optimise.strips.packs import find_packs
from enzyme_py.optimise.strips.recurrence import Recurrence, Roles
from enzyme_py.rules.book import intrinsic_name

LEAST_TRIPS = 12
"""A shorter loop does not repay the start of strips. It is more than the widest strip."""


def in_order(roots: Sequence[Value], given: Container[Value] = ()) -> list[Instruction]:
    """The graph's instructions that these values need, each after its operands."""

    def operands(value: Value | None) -> Iterable[Value | None]:
        found = roots if value is None else inputs_of(value)
        return [v for v in found if isinstance(v, Instruction) and not v.is_placed and v not in given]

    return [it for it in reversed(reverse_postorder(None, operands)) if isinstance(it, Instruction)]


def _parts(value: Value) -> Sequence[Value]:
    """Those of its operands that are finite if it is."""
    if not isinstance(value, Instruction) or value.is_placed:
        return ()
    if set(value.flags) - {"nsz", "contract"} or (intrinsic_name(value.callee) or value.op) not in SUMS_AND_PRODUCTS:
        return ()
    return value.operands


class Strip:
    """`whole` is the graph before the recurrence was taken out. Calls among `relaxed` may use the vector library."""

    def __init__(
        self,
        body: Body,
        whole: Sequence[Instruction],
        roles: Roles,
        recurrence: Recurrence,
        settings: Settings,
        relaxed: Container[Value],
    ) -> None:
        self.body, self.roles, self.recurrence = body, roles, recurrence
        guarded = (it.factor for it in whole if isinstance(it, Scale) and it.guard is Guard.ZERO_TANGENT)
        factors = [v for v in dict.fromkeys([*guarded, *recurrence.products]) if not isinstance(v, Constant)]
        implied = reachable((part for factor in factors for part in _parts(factor)), _parts)
        self.tested = [factor for factor in factors if factor not in implied]
        """A strip has no guards, which is right if these factors are finite."""
        moving = (it for stream in body.streams for it in stream.offsets)
        addresses = [body.copies.get(it.operands[-1], it.operands[-1]) for it in moving]
        own = recurrence.values
        self.early = [*body.conditions, *addresses, *recurrence.inputs(), *self.tested]
        """What is needed before the recurrence runs."""
        self.late = [*(cell.end for cell in roles.sums), *(write.operands[0] for write in body.writes)]
        self.nodes = in_order([*self.early, *self.late, *body.writes], own)
        used = (*self.late, *(value for it in self.nodes for value in it.operands))
        self.outputs = [value for value in dict.fromkeys(used) if value in own]
        """What the vectors take from the recurrence."""
        self.varying = {*body.loop.header.phis, *own, *(cell.start for cell in (*roles.sums, *roles.cleared))}
        for it in self.nodes:
            if isinstance(it, Linear) or not self.varying.isdisjoint(it.operands):
                self.varying.add(it)
        self.lanes = settings.target.units(settings.machine)[-1].size // DOUBLE.size
        """Of the processor's vectors."""
        # A pack saves operations, but each of its results arrives later.
        is_busy = recurrence.length > 1.25 * recurrence.latency
        self.packs = find_packs(recurrence, self.lanes, self.varying) if is_busy else []
        packed = {it for pack in self.packs for it in pack.steps}
        self.buffered = [value for value in recurrence.inputs(packed) if value in self.varying]
        loose = {it for it in self.nodes if it.callee and it in body.originals and body.originals[it] in relaxed}
        self.on_vectors = {it for it in self.nodes if it in self.varying and self._is_wide(it, settings, loose)}

    def _is_wide(self, it: Instruction, settings: Settings, loose: Container[Value]) -> bool:
        if isinstance(it, (Load, ShadowAccess)):
            return self.body.rising.get(it, False) and (isinstance(it, ShadowAccess) or it.type in (FLOAT, DOUBLE))
        return isinstance(it, Linear) or has_vector_form(it, settings, loose)
