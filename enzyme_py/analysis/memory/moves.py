"""Which instructions only move bytes between registers, and where the bytes go."""

from collections.abc import Sequence
from typing import NamedTuple

from enzyme_py.analysis.memory.evidence import tbaa_name
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Instruction, Load, Store
from enzyme_py.ir.types import PTR, IntType, Type, VectorType, is_float, nested_member, words
from enzyme_py.ir.values import Constant, Int, Value, bits_of, member_of
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Calls, Does

_WHOLE = frozenset(["bitcast", "freeze", "addrspacecast"])
_TYPED = words("fcmp icmp fpext fptrunc fptosi fptoui sitofp uitofp getelementptr alloca")
_IDENTITIES = frozenset(
    ["threadlocal.address", "launder.invariant.group", "strip.invariant.group", "ptr.annotation", "ssa.copy"]
)


class Move(NamedTuple):
    source: Value
    start: int
    to: int
    size: int


def _lanewise(source: Value, result: Type, start: int, to: int, size: int) -> list[Move]:
    old, new = source.type.scalar.size, result.scalar.size
    return [Move(source, lane * old + start, lane * new + to, size) for lane in range(result.count or 1) if size > 0]


def _amount(value: Value) -> int | None:
    """A shift by whole bytes, the same in each lane."""
    if not isinstance(value, Constant):
        return None
    lanes = [member_of(value, k) for k in range(value.type.count)] or [value]
    amounts = {lane.value if isinstance(lane, Int) else -1 for lane in lanes}
    return amount // 8 if len(amounts) == 1 and (amount := amounts.pop()) % 8 == 0 else None


def _replaced(whole: Value, part: Value, offset: int) -> list[Move]:
    end = offset + part.type.size
    moves = [
        Move(whole, 0, 0, offset),
        Move(part, 0, offset, part.type.size),
        Move(whole, end, end, whole.type.size - end),
    ]
    return [move for move in moves if move.size]


def moves_of(it: Instruction) -> Sequence[Move] | None:
    """None if it computes. Bytes of the result that no move writes are constants, or signs."""
    op, type = it.op, it.type
    if not it.operands or (
        isinstance(type, VectorType) and isinstance(type.element, IntType) and type.element.bits % 8
    ):
        return None
    first, width = it.operands[0], type.scalar.size
    if op in _WHOLE or intrinsic_name(it.callee) in _IDENTITIES:
        return [Move(first, 0, 0, type.size)]
    if op == "phi":
        return [Move(value, 0, 0, type.size) for value in it.operands]
    if op == "select":
        return [Move(value, 0, 0, type.size) for value in it.operands[1:]]
    if op in ("trunc", "zext", "sext", "ptrtoint", "ptrtoaddr", "inttoptr"):
        return _lanewise(first, type, 0, 0, min(width, first.type.scalar.size))
    if op in ("shl", "lshr", "ashr") and (shift := _amount(it.operands[1])) is not None:
        return _lanewise(first, type, shift * (op != "shl"), shift * (op == "shl"), width - shift)
    if op == "extractvalue":
        return [Move(first, nested_member(first.type, it.indices)[0], 0, type.size)]
    if op == "insertvalue":
        return _replaced(first, it.operands[1], nested_member(type, it.indices)[0])
    if op in ("extractelement", "insertelement") and isinstance(lane := it.operands[-1], Int):
        offset = lane.value * width
        return [Move(first, offset, 0, width)] if op == "extractelement" else _replaced(first, it.operands[1], offset)
    if op == "shufflevector" and isinstance(mask := it.operands[2], Constant):
        chosen = [member_of(mask, k) for k in range(type.count)]
        places = [(k, divmod(c.value, first.type.count)) for k, c in enumerate(chosen) if isinstance(c, Int)]
        return [Move(it.operands[side], lane * width, k * width, width) for k, (side, lane) in places]
    if op == "call" and intrinsic_name(it.callee) in ("fshl", "fshr") and (shift := _amount(it.operands[2])):
        shift = shift % width if "fshl" in it.callee else -shift % width
        return _lanewise(first, type, 0, shift, width - shift) + _lanewise(
            it.operands[1], type, width - shift, 0, shift
        )
    if op == "and" and (kept := bits_of(it.operands[1])) is not None and type.size % 4 == 0:
        words = [kept >> 8 * offset & 0xFFFFFFFF for offset in range(0, type.size, 4)]
        if all(word in (0, 0xFFFFFFFF) for word in words):
            return _runs(first, [word != 0 for word in words])
    return None


def _runs(source: Value, kept: list[bool]) -> list[Move]:
    moves: list[Move] = []
    for word, keep in enumerate(kept):
        if keep and word and kept[word - 1]:
            moves[-1] = moves[-1]._replace(size=moves[-1].size + 4)
        elif keep:
            moves.append(Move(source, 4 * word, 4 * word, 4))
    return moves


def plain_registers(function: Function, calls: Calls) -> list[Value]:
    """The floats and pointers that are only used as such, or only made as such. Others may be a union's bytes."""
    typed = [v for v in (*function.parameters, *function.instructions()) if is_float(v.type) or v.type == PTR]
    moved: dict[Value, Sequence[Move]] = {
        v: moves for v in typed if isinstance(v, Instruction) and (moves := moves_of(v)) is not None
    }

    def means_its_type(it: Value) -> bool:
        if not isinstance(it, Instruction):
            return False
        if isinstance(it, (Load, Store)):
            return tbaa_name(it.metadata.get("tbaa")) in ("double", "float", "any pointer")
        effect = calls.of(it)
        return it.op in _TYPED or bool(effect.entry or effect.formula) or effect.does in (Does.COPY, Does.FILL)

    def leaks(value: Value, user: Instruction) -> bool:
        is_address = isinstance(user, (Load, Store, Call)) and value not in user.operands[:-1]
        return not (
            is_address
            or (user in moved and user.type.scalar == value.type.scalar)
            or (not isinstance(user, Store) and means_its_type(user))
        )

    def sources(value: Value) -> list[Value]:
        return [m.source for m in moved.get(value, ()) if not isinstance(m.source, Constant)]

    leaking = reachable((v for v in typed if any(leaks(v, user) for user in v.users)), sources)
    entering = [
        v
        for v in typed
        if any(s.type.scalar != v.type.scalar for s in sources(v)) or not (v in moved or means_its_type(v))
    ]
    foreign = reachable(entering, lambda value: [user for user in value.users if user in moved])
    converted = {v for v in moved if isinstance(v, Instruction) and v.op in ("bitcast", "inttoptr")}
    return [v for v in typed if v not in foreign or (v not in leaking and v not in converted)]
