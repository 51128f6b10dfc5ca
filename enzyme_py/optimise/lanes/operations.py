"""Writes one instruction of the loop for all lanes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from enzyme_py.analysis.integers import address_terms
from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.ir.builder import FALSE, TRUE, Builder
from enzyme_py.ir.ops import Call, Instruction, Load, Offset, Store
from enzyme_py.ir.storage import Access
from enzyme_py.ir.types import I8, I64, PTR, ArrayType, Type, integer, is_float
from enzyme_py.ir.values import Constant, Role, Value, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Address, Linear, LinearLoad, LinearStore, ShadowAccess, ShadowCopy, ShadowWrite, Spread
from enzyme_py.linear.program import Helpers
from enzyme_py.optimise.lanes.choose import Candidate
from enzyme_py.optimise.lanes.forms import Forms, suits_a_vector
from enzyme_py.optimise.lanes.scratch import Space, is_memset
from enzyme_py.optimise.lanes.vectors import has_vector_form, on_vectors
from enzyme_py.optimise.tolerance import Tolerant
from enzyme_py.rules.calls import allocated_size


def any_lane(build: Builder, mask: Value) -> Value:
    return build.compare("ne", build.cast("bitcast", mask, integer(mask.type.count)), 0)


class Operations:
    """`buffers` are the interleaved copies of the scratch. Calls among `relaxed` may use the vector math library."""

    def __init__(
        self,
        found: Candidate,
        build: Builder,
        forms: Forms,
        buffers: Mapping[Space, Value],
        spare: Value,
        relaxed: Tolerant,
        helpers: Helpers,
    ) -> None:
        self._build, self._forms, self._helpers, self._settings = build, forms, helpers, helpers.settings
        self._buffers, self._spare, self._relaxed = buffers, spare, relaxed
        self._scratch, self._addresses = found.scratch.pointers, Addresses(found.loop, forms.varies)

    def primal(self, it: Instruction, mask: Value | None) -> None:
        forms, build = self._forms, self._build
        if it.frees or it.role is Role.ZEROING:
            # A shadow is zero again when its iteration has been reversed.
            return
        if it in self._scratch and isinstance(it, Call):
            self._allocate(it)
        elif isinstance(it, Load):
            forms.define(it, self._load(it, mask))
        elif isinstance(it, Store):
            build.store(forms.vector(it.value), forms.shared(it.address), it.value.type.align).writes = it.writes
        elif is_memset(it):
            address, byte, size = map(forms.shared, it.operands[:3])
            build.memset(address, build.binary("mul", size, forms.width), byte).writes = it.writes
        elif it in self._scratch and isinstance(it, Offset):
            forms.define(it, self._each(it, lambda operands: self._spread_address(it, operands)))
        elif forms.varies(it) and has_vector_form(it, self._settings, self._relaxed):
            forms.define(it, [on_vectors(it, build, forms, self._settings)])
        elif mask and isinstance(it, Call):
            forms.define(it, self._each(it, lambda operands: self.twin(it, list(map(self._frozen, operands)))))
        else:
            forms.define(it, self._each(it, lambda operands: self.twin(it, operands)))

    def twin(self, it: Instruction, operands: Sequence[Value]) -> Instruction:
        return self._build.emit(it.copy(operands))

    def _frozen(self, value: Value) -> Value:
        """A lane that is masked off may have undefined values, which a function may not be given."""
        return value if isinstance(value, Constant) else self._build.op("freeze", value.type, value)

    def _each(self, it: Instruction, make: Callable[[Sequence[Value]], Value]) -> list[Value]:
        if not self._forms.varies(it):
            return [make([self._forms.shared(v) for v in it.operands])]
        return [make(operands) for operands in zip(*map(self._forms.lanes, it.operands), strict=True)]

    # ---- Memory

    def _allocate(self, site: Instruction) -> None:
        calls, build, space = self._settings.calls, self._build, self._scratch[site]
        self._forms.define(site, [self._buffers[space]])
        if (entry := calls.of(site).entry) and entry.zeroed and not space[1]:
            shared = site.copy(map(self._forms.shared, site.operands))
            size = build.binary("mul", allocated_size(build, shared, calls), self._forms.width)
            build.memset(self._buffers[space], size).writes = Access.anywhere_in([space[0]])
            if shadow := self._buffers.get((space[0], True)):
                self._clear(shadow, size)

    def _clear(self, shadow: Value, size: Value) -> None:
        if "clear" not in self._helpers.functions:
            build = self._helpers.start("clear", "clear", [PTR, I64])
            build.memset(*build.function.parameters)
            build.ret()
        name = self._helpers.functions["clear"].name
        linear.opaque(self._build, [shadow, size], name).applied = name

    def _spread_address(self, address: Offset, operands: Sequence[Value]) -> Value:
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

    def _load(self, it: Load, mask: Value | None) -> list[Value]:
        forms, build, pointer = self._forms, self._build, it.address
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
        if isinstance(it, ShadowCopy):
            self._clear(forms.shared(it.to), build.binary("mul", forms.shared(it.size), forms.width))
        else:
            assert isinstance(it, ShadowWrite)
            write = linear.store if isinstance(it, LinearStore) else linear.accumulate
            write(build, tangent(it.tangent), self._in_scratch(it))

    def tangents(self, it: Linear, mask: Value | None, tangent: Callable[[Value], Value]) -> Value:
        """`tangent` gives an operand, with zero in the lanes that are masked off."""
        forms = self._forms
        if isinstance(it, LinearLoad):
            loaded = self._load_tangents(it, mask)
            return linear.select(self._build, mask, loaded, zero(loaded.type)) if mask else loaded
        primal = [forms.vector(v) if forms.varies(v) else forms.shared(v) for v in it.residuals]
        twin = self.twin(it, [*primal, *map(tangent, it.tangents)])
        twin.type = forms.wide(it.type)
        return twin

    def _in_scratch(self, it: ShadowAccess) -> Address:
        at = it.address_from([TRUE, self._forms.shared(it.operands[-1])])
        return replace(at, offset=at.offset * self._forms.width)

    def _load_tangents(self, it: LinearLoad, mask: Value | None) -> Value:
        forms, build, (flag, shadow) = self._forms, self._build, it.operands
        active, wide = TRUE if shadow in self._scratch else forms.shared(flag), forms.wide(it.type)
        if forms.varies(shadow):
            places = self._places(shadow, it.offset, it.type, mask)
            return linear.load(build, wide, replace(it.address_from([active, *places]), offset=0))
        active = build.select(any_lane(build, mask), active, FALSE) if mask else active
        if shadow in self._scratch:
            return linear.load(build, wide, replace(self._in_scratch(it), active=active))
        return linear.emit(
            build, Spread, wide, linear.load(build, it.type, it.address_from([active, forms.shared(shadow)]))
        )
