"""Sums of the same adjoints with other weights are a small matrix times a vector, and can be computed as one."""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable
from dataclasses import dataclass

from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.values import Value
from enzyme_py.optimise.strips.recurrence import Recurrence, Weight

Column = tuple[Weight, ...]
_TURNING = 3
"""The cost, in multiplications, of turning a column of weights from the iterations' lanes to the pack's."""


@dataclass(eq=False)
class Pack:
    steps: list[Instruction]
    columns: dict[Value | None, Column]
    """For each adjoint, its weight in each lane. Spare lanes repeat the last step."""
    cost: float = 0

    @property
    def width(self) -> int:
        return 1 << (len(self.steps) - 1).bit_length()


def find_packs(recurrence: Recurrence, lanes: int, varying: Container[Value]) -> list[Pack]:
    """Those that cost less than their steps. A vector holds `lanes` doubles."""
    groups = defaultdict[Hashable, list[Instruction]](list)
    for it, terms in recurrence.steps.items():
        if terms and len(terms) > 1:
            groups[it.type, frozenset(terms)].append(it)
    packs = [
        _pack(recurrence, steps[first : first + lanes])
        for steps in groups.values()
        for first in range(0, len(steps) - 1, lanes)
    ]
    uses = Counter(column for pack in packs for column in pack.columns.values())
    for pack in packs:
        turned = (column for column in pack.columns.values() if is_varying(column, varying))
        pack.cost = 1 + 1.5 * len(pack.columns) + sum(_TURNING / uses[column] for column in turned)
    return [pack for pack in packs if pack.cost < len(pack.steps) * len(pack.columns)]


def is_varying(column: Column, varying: Container[Value]) -> bool:
    return any(weight.value in varying for weight in column if weight.value)


def _pack(recurrence: Recurrence, steps: list[Instruction]) -> Pack:
    pack = Pack(steps, {})
    rows = [recurrence.steps[steps[min(lane, len(steps) - 1)]] or {} for lane in range(pack.width)]
    pack.columns = {source: tuple(row[source] for row in rows) for source in rows[0]}
    return pack
