"""Which overflows can be absorbed, as that of `exp` is in `1 / (1 + exp(-x))`?

There the chain rule multiplies an infinite slope by zero, and the right product is zero. That is so only of a function
that grows. At a pole, as in `1 / (1 / x)`, the product may be anything, so in doubt it stays NaN.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.activity.terms import Kind, Piece, Term
from enzyme_py.analysis.memory.points_to import RECORD
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.types import words
from enzyme_py.rules.tables import Formula

SUMS_AND_PRODUCTS = words("fadd fsub fneg fmul fma fmuladd")
CARRIERS = SUMS_AND_PRODUCTS | words("fdiv sqrt cbrt hypot pow powi")
"""Their results can be huge because an argument is."""


class Overflows:
    def __init__(self, activity: Activity) -> None:
        self.activity = activity
        self.steps: defaultdict[Piece, list[Term]] = defaultdict(list)
        """The active terms of each float that a formula or a conversion gives."""
        self._record = activity.memory.targets(activity.live[0].parameters[RECORD])
        """It holds both the arguments and the result, but the result does not come back as an argument."""
        flat, grown, poles = list[Hashable](), list[Hashable](), list[Hashable]()
        for it, terms in activity.terms.items():
            for term in (t for t in terms if t.kind in (Kind.PARTIAL, Kind.CONVERT) and activity.is_active(t.source)):
                self.steps[it, term.offset].append(term)
                if term.kind is Kind.PARTIAL:
                    formula, name = self.argument(it, term)
                    flat += [term.source] * (name in formula.flattens)
                    grown += [(it, term.offset)] * (name in formula.grows)
                    poles += [(it, term.offset)] * (name in formula.factors)
        self._absorbed, users = reachable(flat if grown else [], self._carried), defaultdict(list)
        for node in self._absorbed:
            for source in self._carried(node):
                users[source].append(node)
        self._overflowing = set(reachable(grown, users.__getitem__)) - set(reachable(poles, users.__getitem__))

    def argument(self, it: Instruction, term: Term) -> tuple[Formula, str]:
        formula = self.activity.memory.calls.of(it).formula
        assert formula
        return formula, formula.arguments[term.operand]

    def _carried(self, node: Hashable) -> Iterable[Hashable]:
        it = node[0] if isinstance(node, tuple) else None
        formula = self.activity.memory.calls.of(it).formula if isinstance(it, Instruction) else None
        is_end = node in self._record or (formula and formula.name not in CARRIERS)
        return () if is_end else self.activity.sources(node)

    def part_of(self, it: Instruction, term: Term) -> tuple[bool, bool]:
        """Whether this partial may be the infinity that a later one absorbs, and whether it may be that later zero."""
        formula, name = self.argument(it, term)
        overflows = name in formula.grows and (it, term.offset) in self._absorbed
        return overflows, name in formula.flattens and term.source in self._overflowing
