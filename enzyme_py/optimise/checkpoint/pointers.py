"""Which pointers must move when a replay works on copies of the memory that its loop changes?

Those into that memory, and those that are compared with them or subtracted from them, as the end of an array is. Any
other use of a moved address could come out differently the second time, and then the loop is not replayed.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping

from enzyme_py.ir.cfg import Loop, reachable
from enzyme_py.ir.ops import Instruction, Load, Phi, Select, Store, inputs_of
from enzyme_py.ir.storage import Offsets, Storage
from enzyme_py.ir.types import I64, PTR
from enzyme_py.ir.values import Constant, Int, Role, Value, zero
from enzyme_py.linear.ops import Linear

Moves = Mapping[Storage, Storage]
"""For each object whose pointers move, the saved one whose copy they move with."""

KEPT_ALIGNMENT = 64
"""A copy's address is its original's, modulo this."""


def pointers_to_move(loop: Loop, saved: Collection[Storage]) -> Moves | None:
    body, partners = list(loop.instructions()), defaultdict[Storage, list[Storage]](list)
    for it in (it for it in body if it.op in ("icmp", "sub")):
        if all(len(operand.points_to) == 1 for operand in it.operands):
            (one,), (other,) = (operand.points_to for operand in it.operands)
            partners[one].append(other)
            partners[other].append(one)
    moves = {partner: target for target in saved for partner in reachable([target], partners.__getitem__)}
    accessed = {o for it in body for access in (it.reads, it.writes) if access for o in access.objects}
    is_sound = (
        all(target is leader or (target not in accessed and target not in saved) for target, leader in moves.items())
        and all(_is_indifferent(it, moves) for it in body)
        and all(_can_move(value, moves) for value in (*loop.live_ins(), *loop.header.phis))
    )
    return moves if is_sound else None


def _movement(value: Value, moves: Moves) -> set[Storage | None]:
    return {moves.get(target) for target in value.points_to}


def _is_moved(value: Value, moves: Moves) -> bool:
    return any(target in moves for target in value.points_to)


def _is_indifferent(it: Instruction, moves: Moves) -> bool:
    """Whether the instruction gives the same result, or the moved address of the same place."""
    moved = [operand for operand in it.operands if _is_moved(operand, moves)]
    if isinstance(it, Load):
        return not _is_moved(it, moves)
    if not moved or isinstance(it, (Store, Phi, Select, Linear)) or it.reads or it.writes or it.role is Role.TRIAL:
        return True
    first, last = it.operands[0], it.operands[-1]
    if it.op in ("icmp", "sub") and len(moved) == 2:
        # Pointers with several targets each must have the same ones, or an order between them might change.
        is_single = len(_movement(first, moves) | _movement(last, moves)) == 1
        return is_single or first.points_to.keys() == last.points_to.keys()
    if it.op == "icmp":
        return isinstance(last, Constant) and last.text == zero(last.type).text
    if it.op == "and":
        return isinstance(last, Int) and -KEPT_ALIGNMENT <= last.value < KEPT_ALIGNMENT
    is_carried = moved == [first] or (it.op == "add" and len(moved) == 1)
    return is_carried and it.op in ("getelementptr", "ptrtoint", "inttoptr", "freeze", "add", "sub")


def _can_move(value: Value, moves: Moves) -> bool:
    """It must come into the loop in a register, and be an address itself: not its complement, say."""
    if not _is_moved(value, moves):
        return True
    sources = reachable([value], lambda v: [o for o in inputs_of(v) if v.type == I64 and o.points_to])
    is_mangled = any(isinstance(v, Instruction) and v.op in ("xor", "or") for v in sources)
    # Where there is a choice, the pointer must be the start of one of our objects, to be told from the others.
    is_start = all(at == Offsets() and (o.is_own or o not in moves) for o, at in value.points_to.items())
    return value.type in (PTR, I64) and not is_mangled and (len(value.points_to) == 1 or is_start)
