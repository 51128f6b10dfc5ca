"""Evaluates partial derivatives, and merges those whose product is in range though they are not.

In `1 / d` with `d = 1 + exp(x)`, the partial `-1 / d²` underflows long before the slope does. So each slope of `d` is
divided by `d` first, which gives a share of about 1, and is only then multiplied by the result.
"""

from __future__ import annotations

import ast
import math
from functools import reduce
from typing import NamedTuple

from enzyme_py.analysis.activity.overflows import CARRIERS, SUMS_AND_PRODUCTS, Overflows
from enzyme_py.analysis.activity.terms import Kind, Piece, Term
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.values import Constant, Value, real, zero
from enzyme_py.rules.formula import Evaluator

_LONGEST, _MOST = 5, 8


class _Path(NamedTuple):
    """From a float's source to the float, through these steps."""

    source: Piece
    steps: tuple[tuple[Instruction, Term], ...] = ()
    is_steep: bool = False


class Slopes:
    def __init__(self, overflows: Overflows, build: Builder) -> None:
        self._overflows, self._build = overflows, build
        self._evaluators: dict[Instruction, Evaluator] = {}

    def evaluate(self, node: ast.expr, it: Instruction, term: Term) -> Value:
        """In the lane of the term."""
        if it not in self._evaluators:
            values = dict(zip(self._overflows.argument(it, term)[0].arguments, it.operands, strict=False), result=it)
            self._evaluators[it] = Evaluator(self._build, self._overflows.activity.memory.book, it.type, values)
        value = self._evaluators[it](node)
        return self._build.extract(value, term.offset // it.type.scalar.size) if value.type.count else value

    def merged(self, it: Instruction, term: Term) -> list[tuple[Value, Piece]]:
        """The term as factors for the tangents of earlier floats; nothing if its own partial will do."""
        formula, name = self._overflows.argument(it, term)
        paths = self._paths(term.source, _LONGEST) if name in formula.factors else []
        steep = sum(path.is_steep for path in paths)
        return [(self._slope(path, (it, term), steep == 1), path.source) for path in paths if steep]

    def _paths(self, piece: Piece, length: int) -> list[_Path]:
        it, paths = piece[0], list[_Path]()
        for term in self._overflows.steps.get(piece, ()) if length else ():
            assert isinstance(it, Instruction)
            grows = divides = False
            if term.kind is Kind.PARTIAL:
                formula, name = self._overflows.argument(it, term)
                grows, divides = name in formula.grows, name in formula.factors
                if not grows and formula.name not in CARRIERS:
                    return [_Path(piece)]
            before = [_Path(term.source)] if grows else self._paths(term.source, length - 1)
            paths += (_Path(p.source, (*p.steps, (it, term)), p.is_steep or grows or divides) for p in before)
        return paths if len(paths) <= _MOST and any(path.is_steep for path in paths) else [_Path(piece)]

    def _slope(self, path: _Path, last: tuple[Instruction, Term], is_only_steep: bool) -> Value:
        """The reciprocal in a path's first partial is multiplied last. So a pole there gives NaN and not zero."""
        build, slope, reciprocal = self._build, list[Value](), list[Value]()
        names = [self._overflows.argument(*step)[0].name for step in path.steps if step[1].kind is Kind.PARTIAL]
        is_exponential = is_only_steep and names[:1] == ["exp"] and SUMS_AND_PRODUCTS.issuperset(names[1:])
        for it, term in (*path.steps, last):
            slope, reciprocal = ([build.convert_float(v, it.type.scalar) for v in vs] for vs in (slope, reciprocal))
            if term.kind is Kind.CONVERT:
                continue
            formula, name = self._overflows.argument(it, term)
            if name not in formula.factors:
                slope = [self._product(*slope, self.evaluate(formula.partials[name], it, term))]
                continue
            outer, inner = (self.evaluate(factor, it, term) for factor in formula.factors[name])
            if not slope:
                slope, reciprocal = [outer], [inner]
                continue
            share, type = self._product(slope[0], inner), inner.type
            if name in formula.flattens:
                share = build.select(build.compare("oeq", inner, zero(type)), zero(type), share)
            elif is_exponential:
                share = build.select(build.compare("oeq", slope[0], real(type, math.inf)), real(type, 1), share)
            slope = [self._product(outer, share)]
        return self._product(*slope, *reciprocal)

    def _product(self, *factors: Value) -> Value:
        needed = [factor for factor in factors if not _is_one(factor)] or factors[:1]
        return reduce(lambda left, right: self._build.binary("fmul", left, right), needed)


def _is_one(value: Value) -> bool:
    return isinstance(value, Constant) and value.text == real(value.type, 1).text
