"""The part of an iteration that must wait for the one before, written as sums of products.

Its factors do not wait. So they are computed on vectors, and where that shortens the recurrence, multiplied together.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.types import DOUBLE
from enzyme_py.ir.values import Value, real
from enzyme_py.linear.ops import Add, Guard, Linear, Negate, Scale, is_zero
from enzyme_py.optimise.strips.body import Cell

_LATENCY = 8


class Weight(NamedTuple):
    value: Value | None
    """None for one."""
    is_negative: bool = False


Terms = dict[Value | None, Weight]
"""The weight of each adjoint of the recurrence. That of None is the part of the sum that does not wait."""


@dataclass
class Roles:
    """What an iteration does with each cell."""

    constants: list[Cell]
    sums: list[Cell]
    """It only adds to them."""
    cleared: list[Cell]
    """Only the first iteration can find anything there."""
    carried: list[Cell]


def roles_of(cells: Sequence[Cell], nodes: Sequence[Instruction]) -> Roles:
    users = defaultdict[Value, list[Instruction | Cell]](list)
    for it in nodes:
        for operand in it.operands:
            users[operand].append(it)
    for cell in cells:
        users[cell.end].append(cell)
    roles = Roles([], [], [], [])
    for cell in cells:
        value: Value = cell.start
        while len(users[value]) == 1 and isinstance(user := users[value][0], Add):
            value = user
        if cell.end is cell.start:
            roles.constants.append(cell)
        elif is_zero(cell.end):
            roles.cleared.append(cell)
        else:
            (roles.sums if users[value] == [cell] else roles.carried).append(cell)
    return roles


class Recurrence:
    """`nodes` are in their order. If `is_collapsed`, each sum is in terms of the iteration's first adjoints."""

    def __init__(self, carried: Sequence[Cell], nodes: Sequence[Instruction], is_collapsed: bool) -> None:
        self.carried = carried
        self.steps: dict[Instruction, Terms | None] = {}
        """In their order. One without terms is no sum, and runs as it is."""
        self.products: dict[Value, None] = {}
        """The weights that no iteration of the loop itself computes, and that may overflow."""
        self._made: dict[tuple[str, Value, Value], Instruction] = {}
        waiting: set[Value] = {cell.start for cell in carried}
        for it in nodes:
            if isinstance(it, Linear) and waiting.intersection(it.tangents):
                waiting.add(it)
        ends = [cell.end for cell in carried]
        needed = reachable(ends, lambda v: v.tangents if isinstance(v, Linear) and v in waiting else ())
        chain = [it for it in nodes if isinstance(it, Linear) and it in waiting and it in needed]
        self._shorten(chain, waiting, is_collapsed)

    def _shorten(self, chain: Sequence[Linear], waiting: set[Value], is_collapsed: bool) -> None:
        uses = Counter(value for it in chain for value in it.tangents)
        scalings = Counter(it.tangent for it in chain if isinstance(it, Scale))
        kept = {cell.end for cell in self.carried}.union(*(it.tangents for it in chain if not _is_sum(it)))
        merged: dict[Value, Terms] = {}
        for it in chain:
            if not _is_sum(it):
                self.steps[it] = None
                continue
            terms: Terms = {}
            outer = Weight(it.factor if isinstance(it, Scale) else None, isinstance(it, Negate))
            for value in it.tangents:
                own: Terms = {value: Weight(None)} if value in waiting else {None: Weight(value)}
                for source, inner in merged.get(value, own).items():
                    weight = self._times(outer, inner)
                    terms[source] = self._plus(terms[source], weight, it) if source in terms else weight
            products = scalings[it] * sum(bool(source and weight.value) for source, weight in terms.items())
            is_cheap = min(len(terms), uses[it]) == 1 and products <= 1 and it not in kept
            # A product of `float`s would leave their range too soon.
            if (is_cheap or is_collapsed) and (it.type == DOUBLE or not products):
                merged[it] = terms
            if it in kept or it not in merged:
                self.steps[it] = terms
        weights = (w.value for terms in self.steps.values() for source, w in (terms or {}).items() if source)
        made = set(self._made.values())
        self.products = {weight: None for weight in weights if weight and weight in made}

    def _make(self, op: str, left: Value, right: Value) -> Instruction:
        if (op, left, right) not in self._made:
            self._made[op, left, right] = made = Instruction(op, left.type, [left, right])
            made.flags = ("nsz", "contract")
        return self._made[op, left, right]

    def _times(self, one: Weight, other: Weight) -> Weight:
        value = self._make("fmul", one.value, other.value) if one.value and other.value else one.value or other.value
        return Weight(value, one.is_negative != other.is_negative)

    def _plus(self, one: Weight, other: Weight, like: Value) -> Weight:
        unit = real(like.type, 1.0)
        op = "fadd" if one.is_negative == other.is_negative else "fsub"
        return Weight(self._make(op, one.value or unit, other.value or unit), one.is_negative)

    @property
    def values(self) -> set[Value]:
        """Those that it has in each iteration."""
        return {*(cell.start for cell in self.carried), *self.steps}

    def inputs(self, without: Container[Value] = ()) -> list[Value]:
        """What it takes from the vectors, but for these steps."""
        own, found = self.values, [cell.end for cell in self.carried]
        for it, terms in (step for step in self.steps.items() if step[0] not in without):
            found += it.operands if terms is None else (weight.value for weight in terms.values() if weight.value)
        return [value for value in dict.fromkeys(found) if value not in own]

    @property
    def length(self) -> int:
        return sum(len(terms) if terms else 2 for terms in self.steps.values())

    @property
    def latency(self) -> int:
        """In the multiplications that a processor could do meanwhile."""
        return _LATENCY * max(self.depths().values(), default=0)

    def depths(self) -> dict[Value | None, int]:
        """The longest run of operations up to each step, if a sum takes its earliest terms first."""
        depths = defaultdict[Value | None, int](int)
        for it, terms in self.steps.items():
            for arrival in sorted(depths[source] for source in terms or it.operands if source):
                depths[it] = max(depths[it], arrival) + 1
        return depths


def _is_sum(it: Linear) -> bool:
    return isinstance(it, (Add, Negate)) or (isinstance(it, Scale) and it.guard is not Guard.EITHER_ZERO)
