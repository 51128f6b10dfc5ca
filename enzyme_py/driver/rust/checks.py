"""Fill in the checks that the attributes ask for but cannot write, as a macro sees no types.

An `Active` must be a float. And a shadow must fit its primal, or the derivative would write outside it: for each
type we write a function that walks a value and its shadow together. It returns 0, or a code for the `Misfit` of
`tools/rust/src/body.rs`, which panics.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from enum import Enum, IntEnum, auto

from enzyme_py.diagnostics import Diagnostic, refuse_if_any
from enzyme_py.driver.rust import layout
from enzyme_py.driver.rust.layout import Array, Pointer, Record, Vector
from enzyme_py.ir.builder import NOUNWIND, Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, CallDetails
from enzyme_py.ir.types import I32, I64, PTR, VOID, Type, integer
from enzyme_py.ir.values import Argument, Int, Symbol, Value, i64, zero

_FIT = "__enzyme_fit_shadow_build_with_cargo_enzyme"
_FLOAT = "__enzyme_require_float_build_with_cargo_enzyme"


class _Misfit(IntEnum):
    SHORT, VARIANT, TYPE, CAPACITY = 1, 2, 3, 4


class _Access(Enum):
    READ = auto()
    SHARED = auto()
    """The function may write it, and others may hold references into its shadow."""
    EXCLUSIVE = auto()


def write_checks(module: Module, library_symbol: Callable[[str], str]) -> None:
    """`library_symbol` gives the mangled name of an allocator function, such as `__rust_alloc`."""
    writer, errors = _Writer(module, library_symbol), list[Diagnostic]()
    for function in map(module.parse, module.users([_FIT, _FLOAT])):
        for call in (call for call in function.every(Call) if call.callee in (_FIT, _FLOAT)):
            thunk, slot, *arguments = call.arguments
            assert isinstance(slot, Int)
            node = layout.slot_types(module, thunk.name)[slot.value]
            if call.callee == _FLOAT and not layout.is_float(node):
                errors.append(_not_a_float(node, call))
            check = writer.check(node, _Access.EXCLUSIVE, False) if call.callee == _FIT else "llvm.donothing"
            call.operands, call.details = [*arguments, Symbol(check)], CallDetails()
        module.define(function)
    refuse_if_any(errors)
    module.remove([_FIT, _FLOAT])


def _not_a_float(node: Metadata, call: Call) -> Diagnostic:
    message = f"Active can not be used for this type: it is `{layout.name(node) or 'an array'}`, not `f32` or `f64`"
    advice = "pass it by reference as `Duplicated`, or make it `Const`"
    return Diagnostic("active-type", message, call.location, help=advice)


class _Body(Builder):
    """One check. It takes the addresses of the primal, the shadow and the `Misfit`."""

    def __init__(self, name: str) -> None:
        super().__init__(Function(name, I32, [Argument(PTR) for _ in range(3)], attributes=NOUNWIND))
        *self.both, self.misfit = self.function.parameters

    def fields(self, type: Type, offset: int, bases: Sequence[Value] = ()) -> list[Value]:
        return [self.load(type, self.offset(base, offset)) for base in bases or self.both]

    def test(self, predicate: str, left: Value, right: Value | int) -> AbstractContextManager[None]:
        return self.when(self.compare(predicate, left, right))

    def leave(self, code: Value | int) -> None:
        self.ret(Int(I32, int(code)) if isinstance(code, int) else code)
        self.block = self.function.add_block()

    def leave_if(self, predicate: str, left: Value, right: Value | int, code: int) -> None:
        with self.test(predicate, left, right):
            self.leave(code)

    def case(self, value: Value, cases: Sequence[tuple[Value | int, int]], default: int) -> Value:
        chosen: Value = Int(I32, default)
        for constant, number in cases:
            chosen = self.select(self.compare("eq", value, constant), Int(I32, number), chosen)
        return chosen

    def common_length(self, offset: int) -> Value:
        primal, shadow = self.fields(I64, offset)
        with self.test("ult", shadow, primal):
            self.store(primal, self.misfit)
            self.store(shadow, self.offset(self.misfit, 8))
            self.leave(_Misfit.SHORT)
        return primal


class _Writer:
    def __init__(self, module: Module, library_symbol: Callable[[str], str]) -> None:
        self._module, self._library_symbol = module, library_symbol
        self._written: dict[tuple[Metadata, _Access, bool], str] = {}

    def check(self, node: Metadata, access: _Access, on_cycle: bool) -> str:
        """`on_cycle` says that we came through a pointer that may lead back to itself; a second is not followed."""
        key = (node, access, on_cycle)
        if key not in self._written:
            self._written[key] = self._module.fresh_name("enzyme.fit")
            body = _Body(self._written[key])
            if _can_misfit(node):
                self._write(body, node, access, on_cycle)
            body.ret(zero(I32))
            self._module.define(body.function)
        return self._written[key]

    def _write(self, body: _Body, node: Metadata, access: _Access, on_cycle: bool) -> None:
        match shape := layout.shape(node):
            case Record(fields, is_cell):
                access = _Access.SHARED if is_cell and access is _Access.READ else access
                for field in (field for field in fields if _can_misfit(field.type)):
                    self._call(body, self.check(field.type, access, on_cycle), body.both, field.offset, field.place)
            case layout.Enum():
                self._enum(body, shape, access, on_cycle)
            case Array(element, length):
                self._elements(body, element, body.both, i64(length), access, on_cycle)
            case Vector():
                self._vector(body, shape, access, on_cycle)
            case Pointer():
                self._pointer(body, node, shape, access, on_cycle)

    def _call(self, body: _Body, check: str, bases: Sequence[Value], offset: Value | int, place: str = "") -> None:
        code = body.call(I32, check, *(body.offset(base, offset) for base in bases), body.misfit)
        with body.test("ne", code, 0):
            if place:
                text, length = f" at `{place}`", body.offset(body.misfit, 24)
                with body.test("eq", body.load(I64, length), 0):  # the innermost field is the one to name
                    body.store(self._module.add_string("enzyme.place", text), body.offset(body.misfit, 16))
                    body.store(i64(len(text.encode())), length)
            body.leave(code)

    def _elements(
        self, body: _Body, element: Metadata, bases: Sequence[Value], count: Value, access: _Access, on_cycle: bool
    ) -> None:
        if _can_misfit(element):
            with body.repeat(count) as index:
                offset = body.binary("mul", index, layout.size(element))
                self._call(body, self.check(element, access, on_cycle), bases, offset)

    def _enum(self, body: _Body, shape: layout.Enum, access: _Access, on_cycle: bool) -> None:
        type, values = integer(8 * layout.size(shape.tag.type)), [value for value, _ in shape.variants]
        cases = [(value, number) for number, value in enumerate(values) if value is not None]
        default = values.index(None) if None in values else -1
        primal, shadow = (body.case(tag, cases, default) for tag in body.fields(type, shape.tag.offset))
        for number, (_, variant) in enumerate(shape.variants):
            if _has_derivative(variant):
                with body.test("eq", primal, number):
                    body.leave_if("ne", shadow, number, _Misfit.VARIANT)
                    self._call(body, self.check(variant, access, on_cycle), body.both, 0)

    def _pointer(self, body: _Body, node: Metadata, shape: Pointer, access: _Access, on_cycle: bool) -> None:
        if shape.kind != "unique":
            access = _Access.READ if shape.kind == "shared" or access is _Access.READ else _Access.SHARED
        length = body.common_length(8) if shape.slice else i64(1)
        if shape.kind != "unique" and (shape.trait or (shape.target and node in layout.reachable(shape.target))):
            if on_cycle:
                return
            on_cycle = True
        targets = body.fields(PTR, 0)
        body.leave_if("eq", targets[0], targets[1], 0)
        if shape.trait:
            self._object(body, shape, targets, access, on_cycle)
        elif shape.target:
            bases = [body.offset(target, _after(shape.header, shape.target)) for target in targets]
            self._elements(body, shape.target, bases, length, access, on_cycle)

    def _object(self, body: _Body, shape: Pointer, targets: list[Value], access: _Access, on_cycle: bool) -> None:
        """A type may have several vtables, and some vtables are in units that we did not read."""
        tables = body.fields(PTR, 8)
        sizes = body.fields(I64, 8, tables)
        body.leave_if("ne", sizes[0], sizes[1], _Misfit.TYPE)
        known = [
            (s, h.fields.get("identifier", layout.name(h)), h) for s, h in layout.vtables(self._module, shape.trait)
        ]
        holders = {identity: holder for _, identity, holder in known}
        cases = [(Symbol(symbol), list(holders).index(identity)) for symbol, identity, _ in known]
        primal, shadow = (body.case(table, cases, -1) for table in tables)
        body.leave_if("eq", shadow, -1, 0)
        for number, holder in enumerate(holders.values()):
            with body.test("eq", primal, number):
                body.leave_if("ne", shadow, number, _Misfit.TYPE)
                self._call(body, self.check(holder, access, on_cycle), targets, _after(shape.header, holder))

    def _vector(self, body: _Body, shape: Vector, access: _Access, on_cycle: bool) -> None:
        length, data = body.common_length(shape.length), body.fields(PTR, shape.data)
        capacities = body.fields(I64, shape.capacity)
        if shape.head is None:
            self._elements(body, shape.element, data, length, access, on_cycle)
            if access is not _Access.READ and layout.size(shape.element):
                self._make_room(body, shape, capacities, access)
            return
        # Elements are found from the primal's head and capacity.
        heads = body.fields(I64, shape.head)
        for primal, shadow in (heads, capacities):
            body.leave_if("ne", primal, shadow, _Misfit.CAPACITY)
        if _can_misfit(shape.element):
            with body.repeat(length) as index:
                slot = body.binary("urem", body.binary("add", heads[0], index), capacities[0])
                offset = body.binary("mul", slot, layout.size(shape.element))
                self._call(body, self.check(shape.element, access, on_cycle), data, offset)

    def _make_room(self, body: _Body, shape: Vector, capacities: list[Value], access: _Access) -> None:
        """A `push` goes by the primal's capacity, and a `drop` frees by it. So the shadow gets the same, zeroed."""
        stride, align = layout.size(shape.element), i64(layout.alignment(shape.element))
        data, capacity, length = (body.offset(body.both[1], at) for at in (shape.data, shape.capacity, shape.length))
        wanted, held, used = (body.binary("mul", count, stride) for count in (*capacities, body.load(I64, length)))
        if access is _Access.SHARED:
            body.leave_if("ult", held, wanted, _Misfit.CAPACITY)
        body.leave_if("ugt", used, wanted, 0)
        if access is _Access.EXCLUSIVE:
            with body.test("ne", held, wanted):
                old = body.load(PTR, data)
                with body.test("eq", wanted, 0):
                    body.store(body.cast("inttoptr", align, PTR), data)
                with body.test("ne", wanted, 0):
                    new = body.call(PTR, self._library_symbol("__rust_alloc"), wanted, align)
                    body.leave_if("eq", new, zero(PTR), _Misfit.CAPACITY)
                    body.memmove(new, old, used)
                    body.store(new, data)
                with body.test("ne", held, 0):
                    body.call(VOID, self._library_symbol("__rust_dealloc"), old, held, align)
                body.store(capacities[0], capacity)
        body.memset(body.offset(body.load(PTR, data), used), body.binary("sub", wanted, used))


def _after(header: int, node: Metadata) -> int:
    return header + -header % layout.alignment(node)


def _has_derivative(node: Metadata) -> bool:
    return any(layout.is_float(n) or isinstance(layout.shape(n), Pointer | Vector) for n in layout.reachable(node))


def _can_misfit(node: Metadata) -> bool:
    return any(_varies(part) for part in layout.reachable(node))


def _varies(node: Metadata) -> bool:
    match shape := layout.shape(node):
        case Pointer():
            return shape.slice or bool(shape.trait)
        case layout.Enum():
            return _has_derivative(node)
        case _:
            return isinstance(shape, Vector)
