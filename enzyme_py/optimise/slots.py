"""The stack slots in which the reverse sweep keeps adjoints from one block to the next."""

from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Alloca, Instruction, Load, Store
from enzyme_py.ir.types import DOUBLE, FLOAT


def slot_accesses(function: Function) -> dict[Instruction, Alloca]:
    """The loads and stores of each slot for a float that nothing else can reach."""

    def is_plain(it: Instruction, slot: Alloca) -> bool:
        return (
            isinstance(it, (Load, Store)) and it.moved.type == slot.element and not (it.reads or it.writes or it.flags)
        )

    slots = (it for it in function.entry.instructions if isinstance(it, Alloca) and it.element in (FLOAT, DOUBLE))
    return {it: slot for slot in slots if all(is_plain(it, slot) for it in slot.users) for it in slot.users}
