"""Which floats in an instruction's operands does each float in its result depend on, and how?

A float is named by its register and its byte offset there, whatever the register's LLVM type.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from enzyme_py.analysis.integers import multiple_of
from enzyme_py.analysis.memory.evidence import accessed_float
from enzyme_py.analysis.memory.moves import Move, moves_of
from enzyme_py.analysis.memory.points_to import Memory
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.types import X86_FP80, FloatType, IntType, is_float
from enzyme_py.ir.values import Constant, Int, Value, bits_of, first_element
from enzyme_py.rules.calls import Does

Piece = tuple[Value, int]


class Kind(Enum):
    MOVE = auto()
    CONVERT = auto()
    PARTIAL = auto()
    SIGN = auto()
    """The same magnitude, perhaps with another sign."""
    EXPONENT = auto()
    """The same mantissa, with another exponent."""
    MASKED = auto()
    """Combined bitwise with a value that, at run time, should be a mask or a sign."""
    INTEGER = auto()
    """Integer arithmetic on bytes that are at other times a float."""
    BROKEN = auto()
    """The float's bits reach the result in a way that has no derivative."""


class Term(NamedTuple):
    kind: Kind
    source: Piece
    offset: int
    """Of the float in the result."""
    operand: int = 0


def _floats(memory: Memory, value: Value) -> dict[int, FloatType]:
    return {} if isinstance(value, Constant) or not value.type.size else memory.layout(value).floats


def terms_of(it: Instruction, memory: Memory) -> Iterator[Term]:
    """For an instruction that touches no memory."""
    if it.op in ("icmp", "fcmp", "fptosi", "fptoui", "sitofp", "uitofp", "br", "switch", "getelementptr"):
        return
    if it.op in ("lshr", "ashr") and _drops_mantissas(it, memory):
        return
    if (moves := moves_of(it)) is not None:
        yield from _moved(it, moves, memory)
    elif it.op in ("fpext", "fptrunc"):
        yield from _lanewise(Kind.CONVERT, it, 0, memory)
    elif formula := (effect := memory.calls.of(it)).formula:
        for operand, name in enumerate(formula.arguments):
            if name in formula.partials:
                yield from _lanewise(Kind.PARTIAL, it, operand, memory)
            elif name in formula.lacks:
                yield from _lanewise(Kind.BROKEN, it, operand, memory)
    elif effect.does is Does.TANGENT:
        yield from _lanewise(Kind.MOVE, it, 1, memory)
    elif effect.does is not Does.CONSTANT:
        # The integers that a processor's own instruction gives may be the bits of narrower floats.
        may_pack = effect.does is Does.INTRINSIC and it.callee.startswith(("llvm.x86.", "llvm.aarch64."))
        for operand, value in enumerate(it.operands):
            if may_pack and is_float(value.type):
                yield from (Term(Kind.BROKEN, (value, offset), offset) for offset in _floats(memory, value))
            elif not (is_float(value.type) and isinstance(it.type.scalar, IntType)):
                for offset, type in _floats(memory, value).items():
                    yield from _bitwise(it, operand, offset, type, memory)


def _lanewise(kind: Kind, it: Instruction, operand: int, memory: Memory) -> Iterator[Term]:
    source = it.operands[operand]
    if is_float(it.type):
        for start, offset in zip(_floats(memory, source), _floats(memory, it), strict=False):
            yield Term(kind, (source, start), offset, operand)


def _moved(it: Instruction, moves: Sequence[Move], memory: Memory) -> Iterator[Term]:
    for number, (source, start, to, size) in enumerate(moves):
        for at, type in _floats(memory, source).items():
            if start < at + type.size and at < start + size:
                offset = at - start + to
                if start <= at and at + type.size <= start + size and _floats(memory, it).get(offset) == type:
                    yield Term(Kind.MOVE, (source, at), offset, number)
                elif not memory.layout(it).integers:
                    yield from _cut(it, (source, at), offset, memory)


def _cut(it: Instruction, piece: Piece, offset: int, memory: Memory) -> list[Term]:
    """For a part of a float. Where the whole is only possibly one, and the result too, a test at run time decides."""
    type = _floats(memory, piece[0])[piece[1]]
    is_tested = memory.web and not _is_surely_float(piece[0]) and it.op not in ("phi", "select")
    tests = [Term(Kind.INTEGER, piece, at) for at, each in _floats(memory, it).items() if is_tested and each == type]
    return tests or [Term(Kind.BROKEN, piece, offset)]


def _drops_mantissas(shift: Instruction, memory: Memory) -> bool:
    """What is left of a float without its mantissa is a step function of it."""
    amount, types = shift.operands[1], _floats(memory, shift.operands[0]).values()
    lane = first_element(amount)
    return isinstance(lane, Int) and all(t.size == shift.type.scalar.size and lane.value >= t.mantissa for t in types)


def _constant_bits(value: Value, offset: int, type: FloatType) -> int | None:
    bits = bits_of(value)
    return None if bits is None else bits >> 8 * offset & (1 << 8 * type.size) - 1


def _keeps_only_mantissa(value: Value, offset: int, type: FloatType) -> bool:
    if not (isinstance(value, Instruction) and value.op == "and"):
        return False
    mask, sign = _constant_bits(value.operands[1], offset, type), 1 << 8 * type.size - 1
    return mask is not None and mask & ~sign == (1 << type.mantissa) - 1


def _bitwise(it: Instruction, operand: int, offset: int, type: FloatType, memory: Memory) -> Iterator[Term]:
    source = it.operands[operand]
    kind: Kind | None = Kind.BROKEN
    if it.op in ("and", "or", "xor", "add", "sub") and type != X86_FP80:
        other = it.operands[1 - operand]
        bits, mantissa = _constant_bits(other, offset, type), (1 << type.mantissa) - 1
        only_exponent = multiple_of(other) & mantissa == 0 if bits is None else bits & mantissa == 0
        if it.op == "or" and only_exponent and _keeps_only_mantissa(source, offset, type):
            assert isinstance(source, Instruction)
            kind, source = Kind.EXPONENT, source.operands[0]
        elif it.op in ("add", "sub"):
            fits = only_exponent and it.type.scalar.size == type.size and (it.op == "add" or operand == 0)
            kind = Kind.EXPONENT if fits else Kind.BROKEN
        else:
            kind = Kind.MASKED if bits is None else _with_constant(it.op, bits, type)
    # In a web any word may be a float, so a test at run time must say.
    if kind is Kind.BROKEN and (memory.web or offset in memory.layout(it).integers) and not _is_surely_float(source):
        kind = Kind.INTEGER
    if kind in (Kind.BROKEN, None) or _floats(memory, it).get(offset) == type:
        yield from [Term(kind, (source, offset), offset, operand)] if kind else []
    elif kind is not Kind.INTEGER:
        yield Term(Kind.BROKEN, (source, offset), offset)


def _with_constant(op: str, bits: int, type: FloatType) -> Kind | None:
    sign, mantissa = 1 << 8 * type.size - 1, (1 << type.mantissa) - 1
    if op != "and":
        return Kind.SIGN if bits & ~sign == 0 else None if op == "or" and bits & mantissa == mantissa else Kind.BROKEN
    if bits & mantissa == 0:
        return None
    # Clearing the low bits of the mantissa is a rounding, which counts as the identity.
    leading = (sign - 1) & ~(mantissa >> 4)
    return Kind.SIGN if bits & leading == leading else Kind.BROKEN


def _is_surely_float(bits: Value) -> bool:
    return isinstance(bits, Instruction) and (bits.op == "bitcast" or accessed_float(bits) is not None)
