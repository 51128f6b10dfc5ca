"""Rewrites a loop's tangents as vectors of their slopes along the loop's inputs.

A tangent stays a sum of scalar multiples of such vectors for as long as it can, since scalars are cheaper to multiply.
"""

import math
import sys
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.function import Block, Function
from enzyme_py.ir.ops import Phi
from enzyme_py.ir.types import DOUBLE, I1, I8, VectorType, mangled
from enzyme_py.ir.values import Constant, Int, Value, real, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Choose, Linear, Negate, Scale, TangentPhi

_ONE, _MOST_TERMS = real(DOUBLE, 1), 4


@dataclass(frozen=True)
class _Sum:
    factors: Mapping[Value | int, Value]
    """Of vectors, and by their numbers of the inputs themselves."""
    reached: Value
    """A bit for each input that it depends on. No other may get an adjoint, which could be infinite."""


def is_finite(build: Builder, vector: Value) -> Value:
    lanes = build.compare("olt", build.intrinsic("fabs", vector), real(vector.type, math.inf))
    return build.call(I1, f"llvm.vector.reduce.and.{mangled(lanes.type)}", lanes)


class Slopes:
    """Those of the `inputs` that are not `driving` are only the first values of variables."""

    def __init__(self, function: Function, inputs: Sequence[Value], driving: Collection[Value], flags: str) -> None:
        self._function, self._inputs, self._flags = function, inputs, flags
        self._type = VectorType(1 << (len(inputs) - 1).bit_length(), DOUBLE)
        self._floors = [0 if tangent in driving else sys.float_info.min for tangent in inputs]
        self._sums = {tangent: _Sum({k: _ONE}, Int(I8, 1 << k)) for k, tangent in enumerate(inputs)}

    def _sum(self, tangent: Value) -> _Sum:
        return _Sum({}, zero(I8)) if linear.is_zero(tangent) else self._sums[tangent]

    def of(self, tangent: Value) -> tuple[Value, Value]:
        """The vector and the bits of a tangent that a phi or a choice takes."""
        found = self._sum(tangent)
        (base,) = found.factors or [zero(self._type)]
        return self._constant([0] * base + [1]) if isinstance(base, int) else base, found.reached

    def _constant(self, numbers: Sequence[float]) -> Constant:
        lanes = [*numbers, *[0] * (self._type.length - len(numbers))]
        return Constant(self._type, f"<{', '.join(f'double {real(DOUBLE, lane).text}' for lane in lanes)}>")

    def replace_tangents(self, blocks: Sequence[Block], leaving: Collection[Value]) -> None:
        """Of a loop, whose latch comes last."""
        takers = (it for block in blocks for it in block.instructions if isinstance(it, (TangentPhi, Choose)))
        whole, phis = {*leaving, *(tangent for it in takers for tangent in it.tangents)}, dict[Phi, tuple[Phi, Phi]]()
        for block in blocks:
            build = Builder(self._function, block)
            for it in block.take():
                if isinstance(it, TangentPhi):
                    slopes, reached = phis[it] = build.phi(self._type), build.phi(I8)
                    self._sums[it] = _Sum({slopes: _ONE}, reached)
                elif isinstance(it, Linear):
                    build.location = it.location
                    found = self._step(build, it)
                    self._sums[it] = self._as_vector(build, found) if it in whole else found
                else:
                    block.append(it)
        for phi, (slopes, reached) in phis.items():
            for tangent, source in zip(phi.operands, phi.targets, strict=True):
                vector, bits = self.of(tangent)
                slopes.add_incoming(self._without_dust(vector, source) if source is blocks[-1] else vector, source)
                reached.add_incoming(bits, source)

    def _step(self, build: Builder, it: Linear) -> _Sum:
        if isinstance(it, Choose):
            slopes, reached = (
                build.select(it.condition, *arms) for arms in zip(*map(self.of, it.tangents), strict=True)
            )
            return _Sum({slopes: _ONE}, reached)
        first, *others = map(self._sum, it.tangents)
        if isinstance(it, (Scale, Negate)):
            by = it.factor if isinstance(it, Scale) else real(DOUBLE, -1)
            first = self._as_vector(build, first) if len(first.factors) > _MOST_TERMS else first
            return _Sum({base: self._times(build, factor, by) for base, factor in first.factors.items()}, first.reached)
        (second,), factors = others, dict(first.factors)
        for base, factor in second.factors.items():
            factors[base] = build.binary("fadd", factors[base], factor, self._flags) if base in factors else factor
        return _Sum(factors, build.binary("or", first.reached, second.reached))

    def _times(self, build: Builder, factor: Value, value: Value) -> Value:
        return (
            value if factor is _ONE else build.binary("fmul", build.broadcast(factor, value.type), value, self._flags)
        )

    def _as_vector(self, build: Builder, found: _Sum) -> _Sum:
        total: Value = zero(self._type)
        for base, factor in found.factors.items():
            total = build.insert(total, factor, base) if isinstance(base, int) else total
        for base, factor in found.factors.items():
            if not isinstance(base, int):
                total = build.binary("fadd", total, self._times(build, factor, base), self._flags)
        return _Sum({total: _ONE}, found.reached)

    def _without_dust(self, slopes: Value, latch: Block) -> Value:
        """A slope along the first state dies away, and would stay at the least subnormal number, which is slow."""
        if not any(self._floors):
            return slopes
        with inserting_before(self._function, latch.terminator) as build:
            is_dust = build.compare("olt", build.intrinsic("fabs", slopes), self._constant(self._floors))
            return build.select(is_dust, zero(self._type), slopes)

    def combined(self, build: Builder, slopes: Value, reached: Value) -> Value:
        """The tangent again, from the inputs."""
        total: Value = zero(DOUBLE)
        for k, tangent in enumerate(self._inputs):
            has_reached = build.compare("ne", build.binary("and", reached, 1 << k), 0)
            term = linear.scale(build, build.extract(slopes, k), tangent)
            total = linear.add(build, total, linear.select(build, has_reached, term, zero(DOUBLE)))
        return total
