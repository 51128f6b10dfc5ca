"""Arithmetic on vectors: how wide, at what gain, and with glibc's vector library, which rounds unlike libm."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from enzyme_py.ir.builder import PURE, Builder
from enzyme_py.ir.types import DOUBLE, FLOAT, I32, Type, VectorType, is_float
from enzyme_py.ir.values import Argument, Constant, Function, Instruction, Value
from enzyme_py.rules.tables import Formula
from enzyme_py.transform.context import Context

_DIVISION, _LIBRARY_CALL = 4, 10
_UNITS = (("b", 16, ""), ("d", 32, r"\+avx2\b"), ("e", 64, r"\+avx512f\b"))


def lane_count(function: Function) -> int:
    return 8 if "+avx512f" in function.own_target else 4


def arithmetic_cost(it: Instruction) -> int:
    """In multiplications, of what vectors would make cheaper."""
    if not is_float(it.type) or it.op in ("phi", "load", "linear.load"):
        return 0
    is_library = it.is_call and not it.callee.startswith(("llvm.fm", "llvm.fabs", "enzyme."))
    return _LIBRARY_CALL if is_library else _DIVISION if it.op == "fdiv" else 1


def library_formula(context: Context, call: Instruction) -> Formula | None:
    """Of a call of libm itself, rather than of a function that only has the same derivative."""
    is_users = call.callee in context.book.declared.likenesses or context.module.has_body(call.callee)
    return context.book.formula(call) if call.op == "call" and not is_users else None


def _variants(formula: Formula, type: Type, target: str) -> Iterator[tuple[VectorType, str]]:
    """The narrowest first."""
    for unit, size, feature in _UNITS:
        if re.search(feature, target):
            vector, shape = VectorType(size // type.size, type), "v" * len(formula.arguments)
            yield vector, f"_ZGV{unit}N{vector.length}{shape}_{formula.name}{'f' * (type == FLOAT)}"


def offer_vector_variants(context: Context, function: Function, target: str) -> None:
    """To LLVM's loop vectoriser."""
    for call in function.instructions() if context.has_vector_math else ():
        formula = library_formula(context, call) if call in context.for_partials else None
        if formula and formula.vector and call.type in (FLOAT, DOUBLE):
            offers, shape = [], "v" * len(call.arguments)
            for type, name in _variants(formula, call.type, target):
                if name not in context.module:
                    parameters = [Argument(type) for _ in shape]
                    context.module.declare(Function(name, type, parameters, attributes="nounwind memory(none)"))
                context.module.keep(name)
                offers.append(f"_ZGV_LLVM_N{type.length}{shape}_{call.callee}({name})")
            attribute = f'"vector-function-abi-variant"="{",".join(offers)}"'
            call.details = replace(call.details, attributes=f"{call.details.attributes} {attribute}")


def call_on_vectors(build: Builder, formula: Formula, arguments: Sequence[Value]) -> Value:
    """In one call, or in two if the vectors are twice as wide as the processor's."""
    whole = arguments[0].type
    type, name = [v for v in _variants(formula, whole.scalar, build.function.own_target) if v[0].size <= whole.size][-1]
    if type == whole:
        return build.call(type, name, *arguments, attributes=PURE)
    starts = (0, type.length)
    halves = [[_shuffle(build, v, v, range(start, start + type.length)) for v in arguments] for start in starts]
    low, high = (build.call(type, name, *half, attributes=PURE) for half in halves)
    return _shuffle(build, low, high, range(whole.count))


def _shuffle(build: Builder, left: Value, right: Value, lanes: range) -> Value:
    mask = Constant(VectorType(len(lanes), I32), f"<{', '.join(f'i32 {lane}' for lane in lanes)}>")
    return build.op("shufflevector", VectorType(len(lanes), left.type.scalar), left, right, mask)
