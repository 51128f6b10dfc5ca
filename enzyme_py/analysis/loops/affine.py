"""Addresses inside a loop, as polynomials in the loop's iteration and in values that the loop does not change."""

from collections.abc import Callable
from dataclasses import dataclass

from enzyme_py.analysis.integers import address_terms, is_complement
from enzyme_py.analysis.loops.induction import inductions
from enzyme_py.ir.cfg import Loop
from enzyme_py.ir.ops import Instruction, Offset
from enzyme_py.ir.types import I64
from enzyme_py.ir.values import Int, Value

Monomial = tuple[int, ...]
"""The identities of the values that are multiplied; 0 is the iteration."""
Polynomial = dict[Monomial, int]
_ITERATION, _MOST_TERMS, _DEEPEST = 0, 24, 40


def _sum(left: Polynomial, right: Polynomial, scale: int = 1) -> Polynomial:
    total = {m: left.get(m, 0) + scale * right.get(m, 0) for m in (*left, *right)}
    return {m: c for m, c in total.items() if c}


def _product(left: Polynomial, right: Polynomial) -> Polynomial:
    total: Polynomial = {}
    for factor, scale in left.items():
        total = _sum(total, {tuple(sorted(factor + m)): c for m, c in right.items()}, scale)
    return total


@dataclass(frozen=True)
class Affine:
    """`base + offset`, where the base moves by the same amount in each iteration: `stride`, if that is a constant."""

    base: frozenset[tuple[Monomial, int]]
    offset: int
    stride: int | None

    @property
    def movement(self) -> frozenset[tuple[Monomial, int]]:
        """The terms that change with the iteration."""
        return frozenset(term for term in self.base if _ITERATION in term[0])


class Addresses:
    """`varies` says which values may differ between iterations; by default, all that the loop defines."""

    def __init__(self, loop: Loop, varies: Callable[[Value], bool] | None = None) -> None:
        self._varies, self._inductions = varies or loop.defines, inductions(loop)
        self._known: dict[Value, Polynomial | None] = {}

    def of(self, pointer: Value) -> Affine | None:
        form = self._form(pointer, 0)
        if form is None or any(m.count(_ITERATION) > 1 for m in form):
            return None
        is_constant = all(m == (_ITERATION,) for m in form if _ITERATION in m)
        base = frozenset((m, c) for m, c in form.items() if m)
        return Affine(base, form.get((), 0), form.get((_ITERATION,), 0) if is_constant else None)

    def _form(self, value: Value, depth: int) -> Polynomial | None:
        if isinstance(value, Int):
            return {(): value.value} if value.value else {}
        if value not in self._known:
            form = self._expand(value, depth + 1) if isinstance(value, Instruction) and depth < _DEEPEST else None
            if form is None or len(form) > _MOST_TERMS:
                form = None if self._varies(value) else {(id(value),): 1}
            self._known[value] = form
        return self._known[value]

    def _expand(self, it: Instruction, depth: int) -> Polynomial | None:
        op, flags = it.op, it.flags
        if is_complement(it):
            form = self._form(it.operands[0], depth)
            return None if form is None else _sum({(): -1}, form, -1)
        # Narrow arithmetic is only a polynomial if it cannot wrap. Each narrow value stands for its sign extension.
        if it.type.size < I64.size and not {"nsw", "disjoint"} & set(flags) and it not in self._inductions:
            return None
        if induction := self._inductions.get(it):
            start, step = self._form(induction.start, depth), self._form(induction.step, depth)
            is_exact = it.type.size == I64.size or "nsw" in induction.next.flags
            return (
                _sum(start, _product(step, {(_ITERATION,): induction.scale}))
                if start is not None and step is not None and is_exact
                else None
            )
        if isinstance(it, Offset):
            constant, terms = address_terms(it.element, it.operands[1:])
            total = self._form(it.base, depth)
            for index, scale in terms:
                part = self._form(index, depth)
                total = None if total is None or part is None else _sum(total, part, scale)
            return None if total is None else _sum(total, {(): constant})
        if op in ("sext", "trunc") or (op == "zext" and "nneg" in flags):
            return self._form(it.operands[0], depth)
        if op not in ("add", "sub", "mul", "shl") and "disjoint" not in flags:
            return None
        left, right = (self._form(v, depth) for v in it.operands)
        if left is None or right is None:
            return None
        if op == "shl":
            return _product(left, {(): 1 << it.operands[1].value}) if isinstance(it.operands[1], Int) else None
        return _product(left, right) if op == "mul" else _sum(left, right, -1 if op == "sub" else 1)
