"""Fill in the checks that the attributes ask for but cannot write.

An `Active` parameter must be plain data with floats. And a shadow must fit its primal, or the derivative would write
outside it: for each type we write a function that walks a value and its shadow together.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from enzyme_py.diagnostics import Diagnostic, refuse_if_any
from enzyme_py.driver.rust import layout
from enzyme_py.driver.rust.layout import Array, Pointer, Record, Table, Tree, Vector
from enzyme_py.driver.rust.shadows import dimensions
from enzyme_py.driver.rust.shadows.body import Body, Misfit, step
from enzyme_py.driver.rust.shadows.reliance import Reliance, Relied
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, CallDetails
from enzyme_py.ir.types import I64, PTR, VOID
from enzyme_py.ir.values import Int, Symbol, Value, i64, zero
from enzyme_py.options import Options

_FIT = "__enzyme_fit_shadow_build_with_cargo_enzyme"
_FLOAT = "__enzyme_require_float_build_with_cargo_enzyme"


class _Access(Enum):
    READ = auto()
    SHARED = auto()
    """The function may write it, and others may hold references into its shadow."""
    EXCLUSIVE = auto()


def write_checks(module: Module, library_symbol: Callable[[str], str], options: Options) -> None:
    """`library_symbol` gives the mangled name of an allocator function, such as `__rust_alloc`."""
    functions, errors = [module.parse(name) for name in module.users([_FIT, _FLOAT])], list[Diagnostic]()
    thunks = {call.arguments[0].name for function in functions for call in function.every(Call) if call.callee == _FIT}
    reliance, writers = Reliance(module, thunks, options), dict[Relied, _Writer]()
    for function in functions:
        for call in (call for call in function.every(Call) if call.callee in (_FIT, _FLOAT)):
            thunk, slot, *arguments = call.arguments
            assert isinstance(slot, Int)
            node = layout.slot_types(module, thunk.name)[slot.value]
            if call.callee == _FLOAT and (fault := _not_plain(node)):
                message = f"Active can not be used for this type: `{layout.name(node) or 'an array'}` {fault}"
                advice = "pass it by reference as `Duplicated`, or make it `Const`"
                errors.append(Diagnostic("active-type", message, call.location, help=advice))
            check = "llvm.donothing"
            if call.callee == _FIT:
                relied = reliance.of(thunk.name, node)
                writer = writers.setdefault(relied, _Writer(module, library_symbol, relied))
                check = writer.check(node, _Access.EXCLUSIVE, False)
            call.operands, call.details = [*arguments, Symbol(check)], CallDetails()
        module.define(function)
    refuse_if_any(errors)
    module.remove([_FIT, _FLOAT])


def _not_plain(node: Metadata) -> str:
    """A gradient is returned as a copy of the argument's bytes, with other floats."""
    for part in layout.reachable(node):
        if layout.hidden_parts(part) or not isinstance(layout.shape(part), Record | Array | layout.Enum):
            return "holds a pointer or a union"
    return "" if layout.may_hold_floats(node) else "has no `f32` or `f64`"


class _Writer:
    def __init__(self, module: Module, library_symbol: Callable[[str], str], relied: Relied) -> None:
        self._module, self._library_symbol, self._relied = module, library_symbol, relied
        self._written: dict[tuple[Metadata, _Access, bool], str] = {}

    def check(self, node: Metadata, access: _Access, on_cycle: bool) -> str:
        """`on_cycle` says that we came through a pointer that may lead back to itself; a second is not followed."""
        key = (node, access, on_cycle)
        if key not in self._written:
            self._written[key] = self._module.fresh_name("enzyme.fit")
            with step(self._module, self._written[key]) as body:
                if self._can_misfit(node):
                    self._write(body, node, access, on_cycle)
        return self._written[key]

    def _can_misfit(self, node: Metadata) -> bool:
        holders = {dimension.holder for dimension in self._relied}
        return any(_varies(part) or part in holders for part in layout.reachable(node))

    def _write(self, body: Body, node: Metadata, access: _Access, on_cycle: bool) -> None:
        match shape := layout.shape(node):
            case Record(fields, is_cell):
                access = _Access.SHARED if is_cell and access is _Access.READ else access
                for field in (field for field in fields if self._can_misfit(field.type)):
                    body.descend(self.check(field.type, access, on_cycle), body.both, field.offset, field.place)
                dimensions.check(body, self._module, node, self._relied)
            case layout.Enum():
                self._enum(body, shape, access, on_cycle)
            case Array(element, length):
                self._elements(body, element, body.both, i64(length), access, on_cycle)
            case Vector():
                self._vector(body, shape, access, on_cycle)
            case Tree(element) if _has_derivative(element):
                each = self.check(element, access, on_cycle)
                body.tree(shape, lambda node, values, offset: node.descend(each, values, offset))
            case Table(element) if layout.may_hold_floats(element):
                each = self.check(element, access, on_cycle)
                body.table(shape, lambda controls, offset: body.descend(each, controls, offset))
            case Pointer():
                self._pointer(body, node, shape, access, on_cycle)

    def _elements(
        self, body: Body, element: Metadata, bases: Sequence[Value], count: Value, access: _Access, on_cycle: bool
    ) -> None:
        if self._can_misfit(element):
            with body.repeat(count) as index:
                offset = body.binary("mul", index, layout.size(element))
                body.descend(self.check(element, access, on_cycle), bases, offset)

    def _enum(self, body: Body, shape: layout.Enum, access: _Access, on_cycle: bool) -> None:
        primal, shadow = body.variants(shape)
        for number, (_, variant) in enumerate(shape.variants):
            if _has_derivative(variant) or self._can_misfit(variant):
                with body.test("eq", primal, number):
                    body.leave_if("ne", shadow, number, Misfit.VARIANT)
                    body.descend(self.check(variant, access, on_cycle), body.both, 0)

    def _pointer(self, body: Body, node: Metadata, shape: Pointer, access: _Access, on_cycle: bool) -> None:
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
            bases = [body.offset(target, layout.after(shape.header, shape.target)) for target in targets]
            self._elements(body, shape.target, bases, length, access, on_cycle)

    def _object(self, body: Body, shape: Pointer, targets: list[Value], access: _Access, on_cycle: bool) -> None:
        """Some vtables are in units that we did not read."""
        tables = body.fields(PTR, 8)
        sizes = body.fields(I64, 8, tables)
        body.leave_if("ne", sizes[0], sizes[1], Misfit.TYPE)
        (primal, shadow), holders = body.implementations(shape.trait)
        body.leave_if("eq", shadow, -1, 0)
        for number, holder in enumerate(holders):
            with body.test("eq", primal, number):
                body.leave_if("ne", shadow, number, Misfit.TYPE)
                body.descend(self.check(holder, access, on_cycle), targets, layout.after(shape.header, holder))

    def _vector(self, body: Body, shape: Vector, access: _Access, on_cycle: bool) -> None:
        length, data = body.common_length(shape.length), body.fields(PTR, shape.data)
        capacities = body.fields(I64, shape.capacity)
        if shape.head is None:
            self._elements(body, shape.element, data, length, access, on_cycle)
            if access is not _Access.READ and layout.size(shape.element):
                self._make_room(body, shape, capacities, access)
            return
        # Elements are found from the primal's head and capacity.
        if access is _Access.EXCLUSIVE and layout.size(shape.element):
            self._turn_ring(body, shape, shape.head)
        data, heads, capacities = (
            body.fields(PTR, shape.data),
            body.fields(I64, shape.head),
            body.fields(I64, shape.capacity),
        )
        for primal, shadow in (heads, capacities):
            body.leave_if("ne", primal, shadow, Misfit.CAPACITY)
        if self._can_misfit(shape.element):
            with body.repeat(length) as index:
                offset = body.ring_offset(heads[0], index, capacities[0], shape.element)
                body.descend(self.check(shape.element, access, on_cycle), data, offset)

    def _turn_ring(self, body: Body, shape: Vector, head: int) -> None:
        """Move the shadow's elements to where the primal has its own."""
        stride, align, shadow = layout.size(shape.element), i64(layout.alignment(shape.element)), body.both[1]
        heads, capacities = body.fields(I64, head), body.fields(I64, shape.capacity)
        length, old = body.fields(I64, shape.length)[1], body.fields(PTR, shape.data)[1]
        differs = body.binary("or", body.compare("ne", *heads), body.compare("ne", *capacities))
        fits = [body.compare("ule", length, capacities[0]), body.compare("ne", capacities[0], 0)]
        with body.when(body.all([differs, *fits])):
            wanted, held = (body.binary("mul", capacity, stride) for capacity in capacities)
            new = body.call(PTR, self._library_symbol("__rust_alloc_zeroed"), wanted, align)
            body.leave_if("eq", new, zero(PTR), Misfit.CAPACITY)
            with body.repeat(length) as index:
                to, source = (body.ring_offset(heads[k], index, capacities[k], shape.element) for k in range(2))
                body.memmove(body.offset(new, to), body.offset(old, source), i64(stride))
            with body.test("ne", held, 0):
                body.call(VOID, self._library_symbol("__rust_dealloc"), old, held, align)
            for value, offset in ((new, shape.data), (heads[0], head), (capacities[0], shape.capacity)):
                body.store(value, body.offset(shadow, offset))

    def _make_room(self, body: Body, shape: Vector, capacities: list[Value], access: _Access) -> None:
        """A `push` goes by the primal's capacity, and a `drop` frees by it. So the shadow gets the same, zeroed."""
        stride, align = layout.size(shape.element), i64(layout.alignment(shape.element))
        data, capacity, length = (body.offset(body.both[1], at) for at in (shape.data, shape.capacity, shape.length))
        wanted, held, used = (body.binary("mul", count, stride) for count in (*capacities, body.load(I64, length)))
        if access is _Access.SHARED:
            body.leave_if("ult", held, wanted, Misfit.CAPACITY)
        body.leave_if("ugt", used, wanted, 0)
        if access is _Access.EXCLUSIVE:
            with body.test("ne", held, wanted):
                old = body.load(PTR, data)
                with body.test("eq", wanted, 0):
                    body.store(body.cast("inttoptr", align, PTR), data)
                with body.test("ne", wanted, 0):
                    new = body.call(PTR, self._library_symbol("__rust_alloc"), wanted, align)
                    body.leave_if("eq", new, zero(PTR), Misfit.CAPACITY)
                    body.memmove(new, old, used)
                    body.store(new, data)
                with body.test("ne", held, 0):
                    body.call(VOID, self._library_symbol("__rust_dealloc"), old, held, align)
                body.store(capacities[0], capacity)
        body.memset(body.offset(body.load(PTR, data), used), body.binary("sub", wanted, used))


def _has_derivative(node: Metadata) -> bool:
    has_pointers = any(isinstance(layout.shape(part), Pointer | Vector) for part in layout.reachable(node))
    return has_pointers or layout.may_hold_floats(node)


def _varies(node: Metadata) -> bool:
    match shape := layout.shape(node):
        case Pointer():
            return shape.slice or bool(shape.trait)
        case layout.Enum() | Tree():
            return _has_derivative(node)
        case Table():
            return layout.may_hold_floats(node)
        case _:
            return isinstance(shape, Vector)
