"""Rewrites the NEON intrinsics that compute or move floats as plain instructions, with the same values to the bit."""

import re
from collections.abc import Callable, Sequence

from enzyme_py.ir.attributes import tag
from enzyme_py.ir.builder import PURE, Builder
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.types import HALF, VectorType
from enzyme_py.ir.values import Int, Value, i64, real
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import is_marked_inert

Expansion = Callable[[Builder, Instruction, str], Value | None]

_NAME = re.compile(r"aarch64\.(?:neon|sisd)\.(.*)")
_COMBINES = re.compile(r"f(add|max|min|maxnm|minnm)([pv]?)")
_MOVES = re.compile(r"(ld|st)(1x)?([234])(r|lane)?")
_HALVES = VectorType(4, HALF)
_EXTREMES = {"max": "maximum", "min": "minimum", "maxnm": "maxnum", "minnm": "minnum"}


def _lanes(build: Builder, vector: Value) -> list[Value]:
    return [build.extract(vector, lane) for lane in range(vector.type.count)]


def _negated(build: Builder, value: Value) -> Value:
    return build.op("fneg", value.type, value)


def _combine(build: Builder, call: Instruction, op: str, form: str) -> Value:
    """Of two registers lane by lane; of their neighbouring lanes (`p`); or of all the lanes of one, in pairs (`v`)."""

    def combined(a: Value, b: Value) -> Value:
        return build.binary("fadd", a, b) if op == "add" else build.intrinsic(_EXTREMES[op], a, b)

    def paired(values: Sequence[Value]) -> list[Value]:
        return [combined(a, b) for a, b in zip(values[::2], values[1::2], strict=True)]

    operands = call.operands[:-1]
    if not form:
        return combined(*operands)
    values = paired([lane for vector in operands for lane in _lanes(build, vector)])
    if form == "p":
        return build.pack(call.type, values)
    while len(values) > 1:
        values = paired(values)
    return values[0]


def _move(build: Builder, call: Instruction, kind: str, is_plain: bool, count: int, form: str) -> Value | None:
    """Several registers, one after the other in memory or with their lanes interleaved.

    The form `lane` moves one lane of each, and `r` loads one value into all the lanes of each.
    """
    *given, address = call.operands[:-1]
    vector = call.type.member(0)[1] if kind == "ld" else given[0].type
    only = given.pop() if form == "lane" else None
    lanes = [only.value] if isinstance(only, Int) else range(vector.count)

    def place(register: int, lane: int) -> Value:
        index = register if form else register * vector.count + lane if is_plain else lane * count + register
        return build.index(vector.scalar, address, i64(index))

    loaded = []
    for register in range(count):
        if kind == "st":
            for lane in lanes:
                build.store(build.extract(given[register], lane), place(register, lane), 1)
        elif only is None:
            loaded.append(build.pack(vector, [build.load(vector.scalar, place(register, lane), 1) for lane in lanes]))
        else:
            loaded.append(build.insert(given[register], build.load(vector.scalar, place(register, 0), 1), lanes[0]))
    return build.pack(call.type, loaded) if loaded else None


def _turned(build: Builder, vector: Value, degrees: int) -> Value:
    """Each pair of lanes is a complex number."""
    lanes = _lanes(build, vector)
    for _ in range(degrees // 90):
        lanes = [part for k in range(0, len(lanes), 2) for part in (_negated(build, lanes[k + 1]), lanes[k])]
    return build.pack(vector.type, lanes)


def _complex(build: Builder, call: Instruction, op: str, degrees: int) -> Value:
    total, *others = call.operands[:-1]
    turned = _turned(build, others[-1], degrees)
    if op == "vcadd":
        return build.binary("fadd", total, turned)
    parts = _lanes(build, others[0])
    factor = build.pack(call.type, [parts[k - k % 2 + degrees // 90 % 2] for k in range(len(parts))])
    return build.intrinsic("fma", factor, turned, total)


def _widening(build: Builder, call: Instruction, subtracts: bool, is_upper: bool) -> Value:
    total, *factors = call.operands[:-1]
    halves = (_lanes(build, vector)[is_upper * call.type.count :][: call.type.count] for vector in factors)
    a, b = (build.pack(call.type, [build.convert_float(x, call.type.scalar) for x in half]) for half in halves)
    return build.intrinsic("fma", _negated(build, a) if subtracts else a, b, total)


def _less_product(build: Builder, start: float, a: Value, b: Value) -> Value:
    return build.binary("fsub", real(a.type, start), build.binary("fmul", a, b))


_MODELS: dict[str, Callable[..., Value]] = {
    "frecpe": lambda build, type, a: build.binary("fdiv", real(type, 1), a),
    "frsqrte": lambda build, type, a: build.binary("fdiv", real(type, 1), build.intrinsic("sqrt", a)),
    "frecps": lambda build, type, a, b: _less_product(build, 2, a, b),
    "frsqrts": lambda build, type, a, b: build.binary("fmul", _less_product(build, 3, a, b), real(type, 0.5)),
    "fmulx": lambda build, type, a, b: build.binary("fmul", a, b),
    "fcvtxn": lambda build, type, a: build.convert_float(a, type),
}
"""Estimates, and what rounds or treats infinity in a way of its own. Each has the derivative of this exact function."""


def _modelled(build: Builder, call: Instruction, name: str) -> Value:
    type = call.type
    value = build.call(type, call.callee, *call.operands[:-1], attributes=PURE | tag(builtins.INERT))
    return builtins.apply(build, builtins.ATTACH, value, _MODELS[name](build, type, *call.operands[:-1]))


def expansion_of(call: Instruction, intrinsic: str) -> Expansion | None:
    found = _NAME.fullmatch(intrinsic)
    if not (found and isinstance(call, Call)) or is_marked_inert(call):
        return None
    name = found[1]
    if name in _MODELS:
        return lambda build, it, _: _modelled(build, it, name)
    if name == "fabd":
        return lambda build, it, _: build.intrinsic("fabs", build.binary("fsub", it.operands[0], it.operands[1]))
    if name == "vcvtfp2hf":
        return lambda build, it, _: build.cast("bitcast", build.convert_float(it.operands[0], _HALVES), it.type)
    if name == "vcvthf2fp":
        return lambda build, it, _: build.convert_float(build.cast("bitcast", it.operands[0], _HALVES), it.type)
    if combines := _COMBINES.fullmatch(name):
        return lambda build, it, _: _combine(build, it, combines[1], combines[2])
    if moves := _MOVES.fullmatch(name):
        return lambda build, it, _: _move(build, it, moves[1], bool(moves[2]), int(moves[3]), moves[4] or "")
    if turns := re.fullmatch(r"(vcadd|vcmla)\.rot(\d+)", name):
        return lambda build, it, _: _complex(build, it, turns[1], int(turns[2]))
    if widens := re.fullmatch(r"fml([as])l(2?)", name):
        return lambda build, it, _: _widening(build, it, widens[1] == "s", bool(widens[2]))
    return None
