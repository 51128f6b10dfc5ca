"""In a batch, drops the clearing of a shadow that is still as it was allocated, as when a `std::vector` is filled.

It proves that no path from the allocation to the clearing writes anything but zeros to any shadow.
"""

from collections.abc import Sequence

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.ir.builder import FALSE
from enzyme_py.ir.cfg import predecessors
from enzyme_py.ir.function import Block, erase
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.values import Role
from enzyme_py.linear.ops import Opaque, ShadowCopy, ShadowWrite, is_zero
from enzyme_py.linear.program import Program, Routine, Settings


def drop_clears(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    if routine.form.is_linear and settings.mode.width > 1 and not routine.in_team:
        sources = predecessors(routine.function.blocks)
        erase([it for it in routine.function.every(ShadowCopy) if _only_clears(it) and _finds_zeros(it, sources)])
    return [routine]


def _only_clears(copy: ShadowCopy) -> bool:
    return copy.is_active is FALSE and not (copy.layout.pointers or copy.has_integers)


def _finds_zeros(clear: ShadowCopy, sources: dict[Block, list[Block]]) -> bool:
    shadow = base_pointer(clear.to)
    if not isinstance(shadow, Instruction) or shadow.role is not Role.FRESH_SHADOW:
        return False
    pending, seen = [(clear.block, clear.block.instructions.index(clear))], set[Block]()
    while pending:
        block, end = pending.pop()
        start = block.instructions.index(shadow) if block is shadow.block else 0
        if any(map(_may_write_shadows, block.instructions[start:end])):
            return False
        earlier = [] if block is shadow.block else [source for source in sources[block] if source not in seen]
        seen.update(earlier)
        pending += ((source, len(source.instructions)) for source in earlier)
    return True


def _may_write_shadows(it: Instruction) -> bool:
    if isinstance(it, ShadowWrite):
        return not is_zero(it.tangent)
    if isinstance(it, Opaque):
        return not (isinstance(it, ShadowCopy) and _only_clears(it))
    is_linear_call = isinstance(it, Call) and any(argument.role is Role.EXCHANGE for argument in it.arguments)
    return is_linear_call or bool(it.writes and it.writes.shadow)
