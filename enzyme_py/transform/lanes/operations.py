"""Writes one instruction of the loop for all lanes."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from enzyme_py.analysis.affine import Addresses
from enzyme_py.analysis.integers import address_terms
from enzyme_py.ir.builder import FALSE, TRUE, Builder
from enzyme_py.ir.types import I8, I64, PTR, ArrayType, Type, integer, is_float
from enzyme_py.ir.values import Instruction, Value, zero
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.transform import linear
from enzyme_py.transform.allocations import allocated_size
from enzyme_py.transform.context import Context
from enzyme_py.transform.lanes.choose import Candidate
from enzyme_py.transform.lanes.forms import Forms, suits_a_vector
from enzyme_py.transform.lanes.scratch import Space, is_memset
from enzyme_py.transform.linear import Linear
from enzyme_py.transform.vector_math import call_on_vectors, library_formula

_LANEWISE = frozenset(
    ["fadd", "fsub", "fmul", "fdiv", "fneg", "fcmp", "fpext", "fptrunc", "select", "and", "or", "xor"]
)
_EXACT_INTRINSICS = frozenset(
    ["fmuladd", "fma", "fabs", "copysign", "maxnum", "minnum", "sqrt", "floor", "ceil", "trunc", "rint", "round"]
)


def any_lane(build: Builder, mask: Value) -> Value:
    return build.compare("ne", build.cast("bitcast", mask, integer(mask.type.count)), 0)


class Operations:
    """`buffers` are the interleaved copies of the scratch. Calls among `relaxed` may use the vector math library."""

    def __init__(
        self,
        context: Context,
        found: Candidate,
        build: Builder,
        forms: Forms,
        buffers: Mapping[Space, Value],
        spare: Value,
        relaxed: Collection[Value],
    ) -> None:
        self._context, self._build, self._forms = context, build, forms
        self._buffers, self._spare, self._relaxed = buffers, spare, relaxed
        self._scratch, self._addresses = found.scratch.pointers, Addresses(found.loop, forms.varies)
        self._zeroings = set(context.fresh_shadows.values())

    def primal(self, it: Instruction, mask: Value | None) -> None:
        context, forms, build = self._context, self._forms, self._build
        if it in context.shadows.frees or it in self._zeroings:
            # A shadow is zero again when its iteration has been reversed.
            return
        if it in self._scratch and it.is_call:
            self._allocate(it)
        elif it.op == "load":
            forms.define(it, self._load(it, mask))
        elif it.op == "store":
            value, address = it.operands
            self._inherit(it, build.store(forms.vector(value), forms.shared(address), value.type.align))
        elif is_memset(it):
            address, byte, size = map(forms.shared, it.operands[:3])
            self._inherit(it, build.memset(address, build.binary("mul", size, forms.width), byte))
        elif it in self._scratch and it.op == "getelementptr":
            forms.define(it, self._each(it, lambda operands: self._spread_address(it, operands)))
        elif forms.varies(it) and (vector := self._on_vectors(it)):
            forms.define(it, [vector])
        else:
            forms.define(it, self._each(it, lambda operands: self.twin(it, operands)))

    def twin(self, it: Instruction, operands: Sequence[Value]) -> Instruction:
        twin = self._build.emit(it.copy())
        twin.operands = list(operands)
        return self._inherit(it, twin)

    def _inherit(self, it: Instruction, twin: Instruction) -> Instruction:
        self._context.inherit({it: twin})
        return twin

    def _each(self, it: Instruction, make: Callable[[Sequence[Value]], Value]) -> list[Value]:
        if not self._forms.varies(it):
            return [make([self._forms.shared(v) for v in it.operands])]
        return [make(operands) for operands in zip(*map(self._forms.lanes, it.operands), strict=True)]

    def _on_vectors(self, it: Instruction) -> Value | None:
        forms, build = self._forms, self._build
        arguments = it.arguments if it.is_call else it.operands
        if not all(suits_a_vector(value.type) for value in (it, *arguments)):
            return None
        if it.op in _LANEWISE:
            twin = self.twin(it, [forms.vector(v) for v in arguments])
            twin.type, twin.metadata = forms.wide(it.type), {}
            return twin
        formula = library_formula(self._context, it)
        if (name := intrinsic_name(it.callee) or (formula and formula.intrinsic)) in _EXACT_INTRINSICS:
            return build.intrinsic(name, *map(forms.vector, arguments))
        if builtin := next((b for b in (builtins.ATTACH, builtins.SCALE) if it.callee.startswith(b)), None):
            return builtins.apply(build, builtin, *map(forms.vector, arguments))
        if formula and formula.vector and it in self._relaxed and self._context.has_vector_math:
            return call_on_vectors(build, formula, [forms.vector(v) for v in arguments])
        return None

    # ---- Memory

    def _allocate(self, site: Instruction) -> None:
        context, build, space = self._context, self._build, self._scratch[site]
        self._forms.define(site, [self._buffers[space]])
        if (effect := context.book.effect(site)) and effect.zeroed and not space[1]:
            shared = site.copy()
            shared.operands = [self._forms.shared(v) for v in site.operands]
            size = build.binary("mul", allocated_size(build, shared, context.book), self._forms.width)
            context.overwrites.writes[build.memset(self._buffers[space], size)] = context.overwrites.anywhere([site])
            if shadow := self._buffers.get((space[0], True)):
                self._clear(shadow, size)

    def _clear(self, shadow: Value, size: Value) -> None:
        if "clear" not in self._context.helpers:
            build = self._context.helper("clear", "clear", [PTR, I64])
            build.memset(*build.function.parameters)
            build.ret()
        linear.opaque(self._build, [shadow, size], transposed=self._context.helpers["clear"].name)

    def _spread_address(self, address: Instruction, operands: Sequence[Value]) -> Value:
        assert address.element
        result, width = operands[0], self._forms.width
        constant, terms = address_terms(address.element, operands[1:])
        for index, scale in terms:
            result = self._build.index(ArrayType(scale * width, I8), result, index)
        return self._build.offset(result, constant * width)

    def _places(self, pointer: Value, offset: int, type: Type, mask: Value | None) -> list[Value]:
        """Where each lane reads, for a pointer that varies; or one place, if the lanes read side by side."""
        build, lanes = self._build, self._forms.lanes(pointer)
        if pointer in self._scratch:
            places = [build.offset(lane, offset * len(lanes) + k * type.size) for k, lane in enumerate(lanes)]
        elif (form := self._addresses.of(pointer)) and form.stride is not None:
            count = (
                1 if form.stride == type.size and is_float(type) and suits_a_vector(type) and not mask else len(lanes)
            )
            places = [build.offset(lanes[0], offset + k * form.stride) for k in range(count)]
        else:
            places = [build.offset(lane, offset) for lane in lanes]
        return [build.select(build.extract(mask, k), p, self._spare) for k, p in enumerate(places)] if mask else places

    def _load(self, it: Instruction, mask: Value | None) -> list[Value]:
        forms, build, pointer = self._forms, self._build, it.operands[0]
        if forms.varies(pointer):
            places = self._places(pointer, 0, it.type, mask)
        else:
            places = [build.select(any_lane(build, mask) if mask else TRUE, forms.shared(pointer), self._spare)]
        loads = [self.twin(it, [place]) for place in places]
        if len(loads) == 1 and forms.varies(it):
            loads[0].type, loads[0].metadata = forms.wide(it.type), {}
        return list(loads)

    # ---- Tangents

    def write_tangents(self, it: Linear, tangent: Callable[[Value], Value]) -> None:
        forms, build = self._forms, self._build
        if it.op == "linear.opaque":
            self._clear(forms.shared(it.operands[0]), build.binary("mul", forms.shared(it.operands[3]), forms.width))
        else:
            write = linear.store if it.op == "linear.store" else linear.accumulate
            write(build, tangent(it.operands[0]), self._in_scratch(it))

    def tangents(self, it: Linear, mask: Value | None, tangent: Callable[[Value], Value]) -> Value:
        """`tangent` gives an operand, with zero in the lanes that are masked off."""
        forms = self._forms
        if it.op == "linear.load":
            loaded = self._load_tangents(it, mask)
            return linear.select(self._build, mask, loaded, zero(loaded.type)) if mask else loaded
        primal = [forms.vector(v) if forms.varies(v) else forms.shared(v) for v in it.residuals]
        twin = self.twin(it, [*primal, *map(tangent, it.operands[len(primal) :])])
        twin.type = forms.wide(it.type)
        return twin

    def _in_scratch(self, it: Linear) -> linear.Address:
        at = linear.address_of(it, [TRUE, self._forms.shared(it.operands[-1])])
        return replace(at, offset=at.offset * self._forms.width)

    def _load_tangents(self, it: Linear, mask: Value | None) -> Value:
        forms, build, (flag, shadow) = self._forms, self._build, it.operands
        active, wide = TRUE if shadow in self._scratch else forms.shared(flag), forms.wide(it.type)
        if forms.varies(shadow):
            places = self._places(shadow, it.indices[0], it.type, mask)
            return linear.load(build, wide, replace(linear.address_of(it, [active, *places]), offset=0))
        active = build.select(any_lane(build, mask), active, FALSE) if mask else active
        if shadow in self._scratch:
            return linear.load(build, wide, replace(self._in_scratch(it), active=active))
        return linear.spread(
            build, linear.load(build, it.type, linear.address_of(it, [active, forms.shared(shadow)])), wide
        )
