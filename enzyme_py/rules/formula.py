"""Turns a formula's partial derivative into instructions."""

from __future__ import annotations

import ast
import math
from collections.abc import Mapping

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.builder import PURE, Builder
from enzyme_py.ir.types import (
    DOUBLE,
    FLOAT,
    FP128,
    I1,
    I32,
    X86_FP80,
    IntType,
    Type,
    VectorType,
    integer,
    is_float,
    like,
    mangled,
)
from enzyme_py.ir.values import Int, Value, float_type, real, splat, zero
from enzyme_py.rules.book import Rulebook, library_with
from enzyme_py.rules.tables import Formula

_FLOAT_OPS = {ast.Add: "fadd", ast.Sub: "fsub", ast.Mult: "fmul", ast.Div: "fdiv"}
_INTEGER_OPS = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul"}
_PREDICATES = {ast.Lt: "olt", ast.LtE: "ole", ast.Gt: "ogt", ast.GtE: "oge", ast.Eq: "oeq", ast.NotEq: "une"}
_SUFFIXES: dict[Type, str] = {FLOAT: "f", DOUBLE: "", FP128: "f128"}
_CONSTANTS = {
    "pi": (math.pi, 1.2246467991473532e-16),
    "ln2": (math.log(2), 2.3190468138462996e-17),
    "ln10": (math.log(10), -2.1707562233822494e-16),
    "inf": (math.inf, 0.0),
}
"""Each with what rounding to a double took from it."""


def number(node: ast.expr) -> float | None:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return None if (inner := number(node.operand)) is None else -inner
    return float(node.value) if isinstance(node, ast.Constant) and isinstance(node.value, (int, float)) else None


def _fraction_bits(type: Type) -> int:
    """The x87 format stores the leading bit of its mantissa too."""
    return float_type(type).mantissa - (type.scalar == X86_FP80)


class Evaluator:
    """Evaluates expressions over `values`, in which floats have the type `type`. Equal parts are computed once."""

    def __init__(self, builder: Builder, book: Rulebook, type: Type, values: Mapping[str, Value]):
        self._builder, self._formulas, self._target, self._type = builder, book.formulas, book.target, type
        self._known: dict[str, Value] = {}
        self._values = values

    def __call__(self, node: ast.expr) -> Value:
        if isinstance(node, ast.Name) and node.id in self._values:
            value = self._values[node.id]
            return self._builder.convert_float(value, self._type) if is_float(value.type) else value
        key = ast.dump(node)
        if key not in self._known:
            self._known[key] = self._evaluate(node)
        return self._known[key]

    def _whole(self, node: ast.expr, type: Type) -> Value:
        return self(node) if (n := number(node)) is None else splat(type, Int(type.scalar, int(n)))

    def _evaluate(self, node: ast.expr) -> Value:
        build, type = self._builder, self._type
        if (constant := number(node)) is not None:
            return real(type, constant)
        match node:
            case ast.Name(name) if name in _CONSTANTS:
                high, low = (real(type, part) for part in _CONSTANTS[name])
                return build.binary("fadd", high, low) if type.scalar.size > 8 else high
            case ast.Name("epsilon"):
                return real(type, 2.0 ** -_fraction_bits(type))
            case ast.Name("tiny"):
                leading = 0b11 if type.scalar == X86_FP80 else 1
                least = Int(integer(8 * type.scalar.size), leading << _fraction_bits(type))
                return build.cast("bitcast", splat(like(type, least.type), least), type)
            case ast.UnaryOp(ast.USub(), operand):
                value = self(operand)
                return (
                    build.op("fneg", type, value)
                    if value.type == type
                    else build.binary("sub", zero(value.type), value)
                )
            case ast.UnaryOp(ast.Not(), operand):
                return build.binary("xor", self(operand), splat(like(type, I1), Int(I1, 1)))
            case ast.BinOp(left, op, right) if op.__class__ in _FLOAT_OPS:
                first = self(left)
                if is_float(first.type):
                    return build.binary(_FLOAT_OPS[op.__class__], first, self._float(right))
                if op.__class__ in _INTEGER_OPS:
                    return build.binary(_INTEGER_OPS[op.__class__], first, self._whole(right, first.type))
            case ast.BoolOp(op, [first_part, *others]):
                result = self(first_part)
                for other in others:
                    result = build.binary("and" if isinstance(op, ast.And) else "or", result, self(other))
                return result
            case ast.Compare(left, [relation], [right]) if relation.__class__ in _PREDICATES:
                return build.compare(_PREDICATES[relation.__class__], self._float(left), self._float(right))
            case ast.IfExp(test, body, orelse):
                return build.select(self(test), self(body), self(orelse))
            case ast.Call(ast.Name("real"), [argument]):
                return self._float(argument)
            case ast.Call(ast.Name("int"), [argument]):
                whole = like(type, I32)
                return build.call(whole, f"llvm.fptosi.sat.{mangled(whole)}.{mangled(type)}", self._float(argument))
            case ast.Call(ast.Name("isnan"), [argument]):
                return build.compare("uno", self(argument), zero(type))
            case ast.Call(ast.Name("signbit"), [argument]):
                bits = build.cast("bitcast", self(argument), like(type, integer(8 * type.scalar.size)))
                return build.compare("slt", bits, zero(bits.type))
            case ast.Call(ast.Name(name), arguments) if name in self._formulas:
                formula = self._formulas[name]
                if len(arguments) == len(formula.arguments):
                    pairs = zip(formula.arguments, arguments, strict=True)
                    return self._call(
                        formula, [self._whole(a, I32) if n in formula.integers else self._float(a) for n, a in pairs]
                    )
        message = f"cannot evaluate `{ast.unparse(node)}` in a rule's partial derivative"
        raise Refusal(
            Diagnostic("bad-rule", message, build.location, help="`docs/rules.md` lists what a partial may use")
        )

    def _float(self, node: ast.expr) -> Value:
        value = self(node)
        if isinstance(value.type.scalar, IntType):
            return self._builder.broadcast(
                self._builder.op("sitofp", like(value.type, self._type.scalar), value), self._type
            )
        return value

    def _call(self, formula: Formula, arguments: list[Value]) -> Value:
        build, type = self._builder, self._type
        if formula.intrinsic:
            overloads = [type, *(a.type for a in arguments if not is_float(a.type))]
            return build.call(type, f"llvm.{formula.intrinsic}." + ".".join(map(mangled, overloads)), *arguments)
        if not isinstance(type, VectorType):
            return self._scalar_call(formula, arguments)
        lanes = [[build.extract(a, k) if a.type.count else a for a in arguments] for k in range(type.length)]
        return build.pack(type, [self._scalar_call(formula, lane) for lane in lanes])

    def _scalar_call(self, formula: Formula, arguments: list[Value]) -> Value:
        build, scalar = self._builder, self._type.scalar
        suffixes = _SUFFIXES | {self._target.long_double: "l"}
        working = scalar if scalar in suffixes else FLOAT
        if formula.body and not library_with(formula.name + suffixes[working], self._target):
            working = DOUBLE
        converted = [build.convert_float(a, working) if is_float(a.type) else a for a in arguments]
        return build.convert_float(
            build.call(working, formula.name + suffixes[working], *converted, attributes=PURE), scalar
        )
