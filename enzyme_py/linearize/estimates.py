"""For `__enzyme_error_estimate`: rounding errors move as tangents do, but each operation has a rule of its own.

The error of `r = f(x1, ...)` is the sum of `|e_i * x_i / r * df/dx_i|`, and at least one unit in the last place of `r`.
"""

from collections.abc import Iterator

from enzyme_py.analysis.activity.terms import Kind, Term
from enzyme_py.analysis.errors import locate
from enzyme_py.analysis.facts import Facts
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.ops import Atomic
from enzyme_py.ir.types import FloatType, Type, integer
from enzyme_py.ir.values import Value, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Bound, Hooks
from enzyme_py.linear.program import Program
from enzyme_py.linearize.arithmetic import Arithmetic, extract


class Estimates(Arithmetic):
    def tangent(self, offset: int, type: FloatType) -> Value:
        terms = [t for t in self._activity.terms[self._it] if t.offset == offset and t.kind is not Kind.BROKEN]
        terms = [t for t in terms if self._activity.is_active(t.source)]
        rounds = self._it.op == "fptrunc" or any(term.kind is Kind.PARTIAL for term in terms)
        if not terms or (not rounds and all(term.kind in (Kind.MOVE, Kind.CONVERT) for term in terms)):
            return super().tangent(offset, type)
        result = self._tangents.zero(type).type
        floor = self._last_place(offset, type) if rounds else zero(type)
        return linear.emit(self._build, Bound, result, floor, *(self._term(term, type, result) for term in terms))

    def _last_place(self, offset: int, type: FloatType) -> Value:
        build, bits = self._build, extract(self._build, self._it, offset, integer(8 * type.size))
        value, neighbour = (build.cast("bitcast", v, type) for v in (bits, build.binary("xor", bits, 1)))
        return build.intrinsic("fabs", build.binary("fsub", value, neighbour))

    def _term(self, term: Term, type: FloatType, result: Type) -> Value:
        return self._tangent(term.source) if term.kind is Kind.EXPONENT else super()._term(term, type, result)

    def _partial(self, term: Term, tangent: Value) -> Value:
        build, formula = self._build, self._activity.memory.calls.of(self._it).formula
        assert formula
        value, offset = term.source
        operand = extract(build, value, offset, self._activity.floats(value)[offset])
        result = extract(build, self._it, term.offset, tangent.type.scalar)
        ratio = build.binary("fdiv", build.convert_float(operand, result.type), result)
        return self._scaled(
            formula.partials[formula.arguments[term.operand]], linear.scale(build, ratio, tangent), term
        )


def without_estimates(program: Program, facts: Facts) -> Iterator[Diagnostic]:
    """What has a derivative, but does its arithmetic where no estimate can follow it."""
    way_out = "write that arithmetic as a plain loop, in one thread"
    for it in (it for routine in program.linear for it in routine.function.instructions()):
        is_sum = isinstance(it, Atomic) and it.operation in ("fadd", "fsub") and facts.activity.is_varied(it.moved)
        if isinstance(it, Hooks) or is_sum:
            what = "an atomic sum" if is_sum else "a library's routine"
            yield Diagnostic("unsupported", f"cannot estimate the rounding error of {what}", locate(it), help=way_out)
