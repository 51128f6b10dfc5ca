"""Writes a strip's recurrence: a loop over its lanes, which meets the vectors through buffers on the stack."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.types import I1, I8, I64, Type, VectorType
from enzyme_py.ir.values import Value, i64, real
from enzyme_py.optimise.lanes.forms import Forms
from enzyme_py.optimise.strips.packs import Column, Pack, is_varying
from enzyme_py.optimise.strips.recurrence import Terms, Weight
from enzyme_py.optimise.strips.strip import Strip
from enzyme_py.optimise.vector_math import shuffle


class Serial:
    def __init__(self, strip: Strip, build: Builder, forms: Forms) -> None:
        self._strip, self._recurrence, self._build, self._forms = strip, strip.recurrence, build, forms
        self._packs: dict[Value, Pack] = {it: pack for pack in strip.packs for it in pack.steps}
        self._buffers: dict[Hashable, Value] = {}
        self._values: dict[Value, Value] = {}
        self._depths = self._recurrence.depths()
        self._lane: Value = i64(0)

    def give(self, value: Value) -> None:
        """In memory a vector of conditions would have a bit for each lane, and no address."""
        vector = self._forms.vector(value)
        self._keep(value, self._build.cast("zext", vector, self._forms.wide(I8)) if value.type == I1 else vector)

    def give_columns(self) -> None:
        build, forms = self._build, self._forms
        for pack in self._strip.packs:
            for column in pack.columns.values():
                if is_varying(column, self._strip.varying) and column not in self._buffers:
                    type = pack.steps[0].type
                    rows = [_signed(build, forms.vector(w.value or real(type, 1.0)), w) for w in column]
                    self._keep(column, _interleaved(build, rows))

    def _keep(self, key: Hashable, vector: Value) -> None:
        self._buffers[key] = slot = self._build.alloca(vector.type)
        self._build.store(vector, slot)

    def run(self, firsts: Sequence[Value]) -> list[Value]:
        """From the carried adjoints before the strip to those after it."""
        build, forms, cells, outputs = self._build, self._forms, self._recurrence.carried, self._strip.outputs
        for key in dict.fromkeys(self._packs.get(value, value) for value in outputs):
            self._buffers[key] = build.alloca(self._type_for(key))
        before, top = build.block, build.start("recurrence")
        self._lane = lane = build.phi(I64, (i64(forms.width - 1), before))
        phis = [build.phi(first.type, (first, before)) for first in firsts]
        for cell, phi in zip(cells, phis, strict=True):
            self._values[cell.start] = self._published(cell.start, phi)
        self._steps()
        ends = [self._get(cell.end) for cell in cells]
        for phi, end in zip(phis, ends, strict=True):
            phi.add_incoming(end, top)
        lane.add_incoming(build.binary("sub", lane, 1, "nsw"), top)
        build.branch(build.compare("ne", lane, 0), top, done := build.function.add_block("recurred"))
        build.block = done
        for value in outputs:
            key = self._packs.get(value, value)
            vector: Value = build.load(self._type_for(key), self._buffers[key])
            if isinstance(key, Pack):
                first = next(k for k, it in enumerate(key.steps) if it is value)
                vector = shuffle(build, vector, vector, range(first, vector.type.count, key.width))
            forms.define(value, [vector])
        return ends

    def _type_for(self, key: Value | Pack) -> Type:
        if isinstance(key, Pack):
            return VectorType(key.width * self._forms.width, key.steps[0].type)
        return self._forms.wide(key.type)

    def _steps(self) -> None:
        build = self._build
        for it, terms in self._recurrence.steps.items():
            build.location = it.location
            if it in self._values:
                continue
            if pack := self._packs.get(it):
                total = self._published(pack, self._sum_of_columns(pack))
                self._values.update((step, build.extract(total, k)) for k, step in enumerate(pack.steps))
            else:
                value = self._sum(terms) if terms else build.emit(it.copy(map(self._get, it.operands)))
                self._values[it] = self._published(it, value)

    def _place(self, key: Hashable, type: Type) -> Value:
        return self._build.index(type, self._buffers[key], self._lane, "inbounds")

    def _published(self, key: Value | Pack, value: Value) -> Value:
        if key in self._buffers:
            self._build.store(value, self._place(key, value.type))
        return value

    def _get(self, value: Value) -> Value:
        if value in self._values or value not in self._buffers:
            return self._values.get(value) or self._forms.shared(value)
        kept = I8 if value.type == I1 else value.type
        return self._build.cast("trunc", self._build.load(kept, self._place(value, kept)), value.type)

    def _earliest_first(self, terms: Mapping[Value | None, object]) -> list[Value | None]:
        return sorted(terms, key=self._depths.__getitem__)

    def _sum(self, terms: Terms) -> Value:
        factors = []
        for source in self._earliest_first(terms):
            first, *rest = (self._get(value) for value in (terms[source].value, source) if value)
            factors.append([_signed(self._build, first, terms[source]), *rest])
        return _sum_of_products(self._build, factors)

    def _sum_of_columns(self, pack: Pack) -> Value:
        type, build = VectorType(pack.width, pack.steps[0].type), self._build
        factors = (
            [self._column(pack.columns[source], type), *([build.broadcast(self._get(source), type)] if source else [])]
            for source in self._earliest_first(pack.columns)
        )
        return _sum_of_products(build, factors)

    def _column(self, column: Column, type: VectorType) -> Value:
        if column in self._buffers:
            return self._build.load(type, self._place(column, type))
        weights = (_signed(self._build, self._get(w.value or real(type.element, 1.0)), w) for w in column)
        return self._build.pack(type, list(weights))


def _signed(build: Builder, value: Value, weight: Weight) -> Value:
    return build.op("fneg", value.type, value) if weight.is_negative else value


def _sum_of_products(build: Builder, terms: Iterable[Sequence[Value]]) -> Value:
    """In this very order, which LLVM is not free to change: its own has longer waits."""
    total: Value | None = None
    for first, *second in terms:
        if total is None:
            total = build.binary("fmul", first, second[0], "nsz") if second else first
        elif second:
            total = build.intrinsic("fmuladd", first, second[0], total)
        else:
            total = build.binary("fadd", first, total, "nsz")
    assert total is not None
    return total


def _interleaved(build: Builder, rows: Sequence[Value]) -> Value:
    """The first lane of each row, then the second of each, and so on."""
    width, count = rows[0].type.count, len(rows)
    while len(rows) > 2:
        pairs = zip(rows[::2], rows[1::2], strict=True)
        rows = [shuffle(build, left, right, range(2 * left.type.count)) for left, right in pairs]
    return shuffle(build, rows[0], rows[1], [row * width + lane for lane in range(width) for row in range(count)])
