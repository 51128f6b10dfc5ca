"""The tangents of instructions that touch no memory."""

from __future__ import annotations

import ast
import struct

from enzyme_py.analysis.activity.terms import Kind, Piece, Term
from enzyme_py.ir.builder import FALSE, Builder
from enzyme_py.ir.function import Function, erase, erase_unused
from enzyme_py.ir.ops import Instruction, Select
from enzyme_py.ir.types import DOUBLE, FLOAT, ArrayType, FloatType, StructType, Type, VectorType, integer
from enzyme_py.ir.values import Constant, Int, Value, float_type, member_of, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Add, Convert, Guard, Negate, Scale
from enzyme_py.linearize.exponents import exponent_of, times_power_of_two
from enzyme_py.linearize.slopes import Slopes
from enzyme_py.linearize.task import Tangents, Task
from enzyme_py.rules.book import SCALE
from enzyme_py.rules.formula import number

_NOT_A_MASK = "cannot differentiate integer arithmetic on the bits of an active float"


def extract(build: Builder, value: Value, offset: int, type: Type) -> Value:
    """The bytes of a register at `offset`, as a value of `type`."""
    while isinstance(value.type, (StructType, ArrayType)):
        index = max(k for k in range(value.type.count) if value.type.member(k)[0] <= offset)
        offset, value = offset - value.type.member(index)[0], build.extract(value, index)
    if value.type.scalar.size == type.size and isinstance(value.type, VectorType) and offset % type.size == 0:
        lane = offset // type.size
        value = member_of(value, lane) if isinstance(value, Constant) else build.extract(value, lane)
    elif value.type.size != type.size:
        whole = (
            value
            if not value.type.scalar.text.startswith("ptr")
            else build.resize(value, VectorType(value.type.count, integer(64)))
        )
        whole = build.cast("bitcast", whole, integer(8 * value.type.size))
        value = build.resize(build.binary("lshr", whole, 8 * offset), integer(8 * type.size))
    if value.type.text == "ptr":
        value = build.resize(value, integer(64))
    return build.cast("bitcast", value, type)


def _rounds_by_addition(it: Instruction, operand: int) -> Value | None:
    """The constant of `x + 2^52`, whose only use is to round x to a whole number."""
    other = it.operands[1 - operand] if it.op == "fadd" else None
    if not isinstance(other, Constant) or it.type.scalar not in (FLOAT, DOUBLE):
        return None
    lane = member_of(other, 0) if other.type.count else other
    if not lane.text[-1].isalnum() or lane.text[0] not in "-0123456789":
        return None
    value = (
        struct.unpack(">d", bytes.fromhex(lane.text[2:].zfill(16)))[0] if lane.text[1:2] == "x" else float(lane.text)
    )
    return other if value / 2 ** float_type(it.type).mantissa in (1.0, 1.5) else None


class Arithmetic:
    """Builds the tangent of each float in one instruction's result."""

    def __init__(self, task: Task, it: Instruction, build: Builder, tangents: Tangents) -> None:
        self._activity, self._it, self._build, self._tangents = task.facts.activity, it, build, tangents
        self._overflows, self._slopes = task.overflows, Slopes(task.overflows, build)

    def _tangent(self, piece: Piece) -> Value:
        return self._tangents.of(piece, self._activity.floats(piece[0])[piece[1]])

    def tangent(self, offset: int, type: FloatType) -> Value:
        it, build = self._it, self._build
        total = self._tangents.zero(type)
        terms = [t for t in self._activity.terms[it] if t.offset == offset and t.kind is not Kind.BROKEN]
        terms = [t for t in terms if self._activity.is_active(t.source)]
        if isinstance(it, Select):
            arms = [next((self._tangent(t.source) for t in terms if t.operand == arm), total) for arm in (0, 1)]
            return linear.select(build, self._lane(it.condition, offset), *arms)
        for term in terms:
            total = linear.add(build, total, self._term(term, type, total.type))
        return total

    def _lane(self, value: Value, offset: int) -> Value:
        return self._build.extract(value, offset // self._it.type.scalar.size) if value.type.count else value

    def _term(self, term: Term, type: FloatType, result: Type) -> Value:
        build, tangent = self._build, self._tangent(term.source)
        if term.kind is Kind.MOVE or linear.is_zero(tangent):
            return zero(result) if linear.is_zero(tangent) else tangent
        if term.kind is Kind.INTEGER:
            return linear.require(build, FALSE, tangent, _NOT_A_MASK)
        if term.kind in (Kind.CONVERT, Kind.PARTIAL):
            if tangent.type != result:
                tangent = linear.emit(build, Convert, result, tangent)
            return tangent if term.kind is Kind.CONVERT else self._partial(term, tangent)
        if term.kind is Kind.EXPONENT:
            ratio = build.binary(
                "fdiv", extract(build, self._it, term.offset, type), extract(build, *term.source, type)
            )
            return linear.scale(build, ratio, tangent)
        bits = integer(8 * type.size)
        before, after = extract(build, *term.source, bits), extract(build, self._it, term.offset, bits)
        flipped = build.compare("slt", build.binary("xor", before, after), 0)
        tangent = linear.select(build, flipped, linear.negate(build, tangent), tangent)
        return tangent if term.kind is Kind.SIGN else self._masked(term, before, tangent)

    def _masked(self, term: Term, own: Value, tangent: Value) -> Value:
        """The other operand must keep this one's magnitude or blot it out, unless this one has none."""
        build, it = self._build, self._it
        other = build.binary("shl", extract(build, it.operands[1 - term.operand], term.offset, own.type), 1)
        empty, full = build.compare("eq", other, 0), build.compare("eq", other, Int(own.type, -2))
        keeps, blots = (full, empty) if it.op == "and" else (empty, full if it.op == "or" else FALSE)
        blank = build.compare("eq", build.binary("shl", own, 1), 0)
        understood = build.binary("or", build.binary("or", keeps, blots), blank)
        sure = linear.select(build, keeps, tangent, zero(tangent.type))
        doubtful = linear.select(build, understood, zero(tangent.type), tangent)
        return linear.add(build, sure, linear.require(build, understood, doubtful, _NOT_A_MASK))

    def _partial(self, term: Term, tangent: Value) -> Value:
        it, build = self._it, self._build
        formula = self._activity.memory.calls.of(it).formula
        assert formula
        if magic := _rounds_by_addition(it, term.operand):
            rounds = build.compare("olt", build.intrinsic("fabs", it.operands[term.operand]), magic)
            return linear.select(build, self._lane(rounds, term.offset), zero(tangent.type), tangent)
        if formula is SCALE:
            factor = self._lane(it.operands[1 - term.operand], term.offset)
            scaled = linear.emit(build, Scale, tangent.type, factor, tangent)
            scaled.guard = Guard.EITHER_ZERO
            return scaled
        if not (merged := self._slopes.merged(it, term)):
            return self._scaled(formula.partials[formula.arguments[term.operand]], tangent, term)
        total: Value = zero(tangent.type)
        for factor, source in merged:
            part = self._tangent(source)
            if part.type != total.type and not linear.is_zero(part):
                part = linear.emit(build, Convert, total.type, part)
            total = linear.add(build, total, self._marked(factor, part, term._replace(source=source)))
        return total

    def _marked(self, factor: Value, tangent: Value, term: Term) -> Value:
        scaled = linear.scale(self._build, factor, tangent)
        if isinstance(scaled, Scale):
            scaled.overflows, scaled.absorbs = self._overflows.part_of(self._it, term)
        return scaled

    def _scaled(self, partial: ast.expr, tangent: Value, term: Term) -> Value:
        """A partial of 0 or 1, or a choice of those, costs no multiplication, and lets no NaN through."""
        build, constant = self._build, number(partial)
        if constant in (0, 1, -1):
            return zero(tangent.type) if constant == 0 else tangent if constant == 1 else linear.negate(build, tangent)
        if isinstance(partial, ast.UnaryOp) and isinstance(partial.op, ast.USub):
            return linear.negate(build, self._scaled(partial.operand, tangent, term))
        if isinstance(partial, ast.IfExp) and _is_piecewise_constant(partial):
            arms = [self._scaled(arm, tangent, term) for arm in (partial.body, partial.orelse)]
            return linear.select(build, self._slopes.evaluate(partial.test, self._it, term), *arms)
        if exponent := exponent_of(partial):
            return times_power_of_two(build, self._slopes.evaluate(exponent, self._it, term), tangent)
        return self._marked(self._slopes.evaluate(partial, self._it, term), tangent, term)


def erase_bypassed(function: Function) -> None:
    """Merged partials leave tangents that nothing uses. Their factors would still be put on the tape."""
    bypassed: list[Instruction] = []
    for it in reversed(list(function.instructions())):
        if isinstance(it, (Scale, Add, Negate, Convert)) and not it.users:
            it.withdraw()
            bypassed.append(it)
    erase(bypassed)
    erase_unused([it.factor for it in bypassed if isinstance(it, Scale)])


def _is_piecewise_constant(node: ast.expr) -> bool:
    if isinstance(node, ast.IfExp):
        return _is_piecewise_constant(node.body) and _is_piecewise_constant(node.orelse)
    return number(node) is not None
