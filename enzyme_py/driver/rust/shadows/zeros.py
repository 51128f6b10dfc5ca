"""Fills in `zero!`: for each type, a function that clears the floats which a value owns."""

from collections.abc import Sequence

from enzyme_py.diagnostics import Diagnostic, Location, refuse_if_any
from enzyme_py.driver.rust import layout
from enzyme_py.driver.rust.layout import Array, Pointer, Record, Table, Tree, Vector
from enzyme_py.driver.rust.shadows.body import Body, Misfit, step
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, CallDetails
from enzyme_py.ir.types import I64, PTR
from enzyme_py.ir.values import Symbol, Value, i64

ZERO = "__enzyme_zero_for_autodiff_build_with_cargo_enzyme"
_NDARRAY, _NDARRAY_BUFFER = "ndarray::ArrayBase", "ndarray::data_repr::OwnedRepr"


def write_zeroing(module: Module) -> None:
    writer = _Writer(module)
    for function in map(module.parse, module.users([ZERO])):
        for call in (call for call in function.every(Call) if call.callee == ZERO):
            thunk, slot, misfit = call.arguments
            writer.location = call.location
            clear = writer.clear(layout.slot_types(module, thunk.name)[0], "")
            call.operands, call.details = [slot, slot, misfit, Symbol(clear)], CallDetails()
        module.define(function)
    refuse_if_any(writer.errors)
    module.remove([ZERO])


class _Writer:
    """The steps take a value twice, as those of the checks take a primal and a shadow."""

    def __init__(self, module: Module) -> None:
        self._module, self._written = module, dict[Metadata, str]()
        self.location: Location | None = None
        self.errors: list[Diagnostic] = []

    def clear(self, node: Metadata, place: str) -> str:
        if node not in self._written:
            self._written[node] = self._module.fresh_name("enzyme.zero")
            with step(self._module, self._written[node]) as body:
                if layout.may_hold_floats(node):
                    self._write(body, node, place)
        return self._written[node]

    def _write(self, body: Body, node: Metadata, place: str) -> None:
        shape, path, here = layout.shape(node), layout.path(node), body.both[0]
        if layout.is_float(node):
            body.memset(here, i64(layout.size(node)))
        elif path == _NDARRAY and layout.may_hold_floats((data := layout.member(node, "data")).type):
            body.descend(self.clear(data.type, place), body.both, data.offset)
        elif path == _NDARRAY_BUFFER:
            pointer, length = (layout.member(node, field) for field in ("pointer", "len"))
            (element,), count = layout.hidden_parts(pointer.type), body.fields(I64, length.offset)[0]
            self._elements(body, element, body.fields(PTR, pointer.offset), count, place)
        elif layout.hidden_parts(node):
            message = f"cannot zero the floats{place and f' in `{place}`'}: they lie behind a raw pointer or in a union"
            self.errors.append(Diagnostic("opaque-shadow", message, self.location, help="zero that part yourself"))
        else:
            self._contents(body, shape, place)

    def _contents(self, body: Body, shape: layout.Shape, place: str) -> None:
        match shape:
            case Record(fields):
                for field in (field for field in fields if layout.may_hold_floats(field.type)):
                    body.descend(self.clear(field.type, field.place or place), body.both, field.offset, field.place)
            case layout.Enum(_, variants):
                chosen, _ = body.variants(shape)
                for number, (_, variant) in enumerate(variants):
                    with body.test("eq", chosen, number):
                        body.descend(self.clear(variant, place), body.both, 0)
            case Array(element, length):
                self._elements(body, element, body.both, i64(length), place)
            case Vector(element, data, _, length, None):
                self._elements(body, element, body.fields(PTR, data), body.fields(I64, length)[0], place)
            case Vector(element, data, capacity, length, int(head)):
                first, room, count = (body.fields(I64, offset)[0] for offset in (head, capacity, length))
                with body.repeat(count) as index:
                    offset = body.ring_offset(first, index, room, element)
                    body.descend(self.clear(element, place), body.fields(PTR, data), offset)
            case Tree(element):
                body.tree(shape, lambda node, values, offset: node.descend(self.clear(element, place), values, offset))
            case Table(element):
                body.table(shape, lambda controls, offset: body.descend(self.clear(element, place), controls, offset))
            case Pointer(kind="unique" | "counted"):
                self._pointer(body, shape, place)

    def _elements(self, body: Body, element: Metadata, bases: Sequence[Value], count: Value, place: str) -> None:
        if layout.is_float(element):
            body.memset(bases[0], body.binary("mul", count, layout.size(element)))
            return
        with body.repeat(count) as index:
            body.descend(self.clear(element, place), bases, body.binary("mul", index, layout.size(element)))

    def _pointer(self, body: Body, shape: Pointer, place: str) -> None:
        if shape.target:
            self._target(body, shape, shape.target, place)
        elif shape.trait:
            (chosen, _), holders = body.implementations(shape.trait)
            body.leave_if("eq", chosen, -1, Misfit.UNSEEN)
            for number, holder in enumerate(holders):
                with body.test("eq", chosen, number):
                    self._target(body, shape, holder, place)

    def _target(self, body: Body, shape: Pointer, target: Metadata, place: str) -> None:
        if layout.may_hold_floats(target):
            blocks = body.fields(PTR, 0)
            if shape.kind == "counted":
                body.leave_if("ne", body.load(I64, blocks[0]), 1, Misfit.SHARED)
            bases = [body.offset(block, layout.after(shape.header, target)) for block in blocks]
            self._elements(body, target, bases, body.fields(I64, 8)[0] if shape.slice else i64(1), place)
