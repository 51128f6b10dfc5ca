"""Fill in the checks that the attributes ask for but cannot write, as a macro sees no types.

An `Active` must be a float. And a shadow must fit its primal, or the derivative would write outside it: for each
type we write a function that walks a value and its shadow together. It returns 0, or a code for the `Misfit` of
`tools/rust/src/body.rs`, which panics.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, IntEnum, auto

from enzyme_py.diagnostics import Diagnostic, refuse_if_any
from enzyme_py.driver.rust import layout
from enzyme_py.driver.rust.layout import Array, Pointer, Record, Vector
from enzyme_py.ir.metadata import Metadata, escape
from enzyme_py.ir.module import Module, symbols_in
from enzyme_py.ir.values import Symbol

_FIT = "__enzyme_fit_shadow_build_with_cargo_enzyme"
_FLOAT = "__enzyme_require_float_build_with_cargo_enzyme"
_REQUEST = re.compile(rf'@({_FIT}|{_FLOAT})\(ptr [\w ]*(@(?:"[^"]*"|[^,]+)), i32 [a-z ]*(\d+)(?:, )?')
_LOCATION = re.compile(r"!dbg !(\d+)")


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

    def replace(request: re.Match[str]) -> str:
        node = layout.slot_types(module, symbols_in(request[2])[0])[int(request[3])]
        if request[1] == _FIT:
            return f"@{writer.check(node, _Access.EXCLUSIVE, False)}("
        if not layout.is_float(node):
            at = _LOCATION.search(request.string, request.end())
            errors.append(_not_a_float(node, module.metadata[int(at[1])] if at else None))
        return "@llvm.donothing("

    for name, text in list(module.function_texts.items()):
        if _FIT in text or _FLOAT in text:
            module.function_texts[name] = _REQUEST.sub(replace, text)
    refuse_if_any(errors)
    module.remove([_FIT, _FLOAT])
    module.function_texts.setdefault("llvm.donothing", "declare void @llvm.donothing()")


def _not_a_float(node: Metadata, at: Metadata | None) -> Diagnostic:
    return Diagnostic(
        "active-type",
        f"Active can not be used for this type: it is `{layout.name(node) or 'an array'}`, not `f32` or `f64`",
        at.table.location(at) if at else None,
        help="pass it by reference as `Duplicated`, or make it `Const`",
    )


class _Body:
    """The text of one check, which has the primal at `%p`, the shadow at `%s` and the `Misfit` at `%misfit`."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def value(self, instruction: str) -> str:
        self.lines.append(f"%v{len(self.lines)} = {instruction}")
        return f"%v{len(self.lines) - 1}"

    def at(self, base: str, offset: int | str) -> str:
        return self.value(f"getelementptr i8, ptr {base}, i64 {offset}")

    def load(self, type: str, offset: int, bases: Sequence[str] = ("%p", "%s")) -> list[str]:
        return [self.value(f"load {type}, ptr {self.at(base, offset)}") for base in bases]

    def store(self, typed: str, base: str, offset: int) -> None:
        self.lines.append(f"store {typed}, ptr {self.at(base, offset)}")

    @contextmanager
    def when(self, comparison: str) -> Iterator[None]:
        condition, label = self.value(f"icmp {comparison}"), len(self.lines)
        self.lines += [f"br i1 {condition}, label %then{label}, label %after{label}", f"then{label}:"]
        yield
        self.lines += [f"br label %after{label}"] * (not self.lines[-1].startswith("ret")) + [f"after{label}:"]

    def return_if(self, comparison: str, code: int) -> None:
        with self.when(comparison):
            self.lines.append(f"ret i32 {code}")

    @contextmanager
    def loop(self, count: int | str) -> Iterator[str]:
        label = len(self.lines)
        self.lines += [f"br label %enter{label}", f"enter{label}:", f"br label %head{label}", f"head{label}:"]
        index = self.value(f"phi i64 [0, %enter{label}], [%next{label}, %latch{label}]")
        more = self.value(f"icmp ult i64 {index}, {count}")
        self.lines += [f"br i1 {more}, label %body{label}, label %done{label}", f"body{label}:"]
        yield index
        self.lines += [f"br label %latch{label}", f"latch{label}:", f"%next{label} = add i64 {index}, 1"]
        self.lines += [f"br label %head{label}", f"done{label}:"]

    def case(self, type: str, value: str, cases: Sequence[tuple[int | str, int]], default: int) -> str:
        chosen = str(default)
        for constant, number in cases:
            matches = self.value(f"icmp eq {type} {value}, {constant}")
            chosen = self.value(f"select i1 {matches}, i32 {number}, i32 {chosen}")
        return chosen


class _Writer:
    def __init__(self, module: Module, library_symbol: Callable[[str], str]) -> None:
        self._module, self._library_symbol = module, library_symbol
        self._written: dict[tuple[Metadata, _Access, bool], str] = {}

    def check(self, node: Metadata, access: _Access, on_cycle: bool) -> str:
        """`on_cycle` says that we came through a pointer that may lead back to itself; a second is not followed."""
        key = (node, access, on_cycle)
        if key not in self._written:
            name = self._written[key] = self._module.fresh_name("enzyme.fit")
            body = _Body()
            if _can_misfit(node):
                self._write(body, node, access, on_cycle)
            header = f"define internal i32 @{name}(ptr %p, ptr %s, ptr %misfit) nounwind {{"
            self._module.function_texts[name] = "\n  ".join([header, *body.lines, "ret i32 0\n}"])
        return self._written[key]

    def _write(self, body: _Body, node: Metadata, access: _Access, on_cycle: bool) -> None:
        match shape := layout.shape(node):
            case Record(fields, is_cell):
                access = _Access.SHARED if is_cell and access is _Access.READ else access
                for field in (field for field in fields if _can_misfit(field.type)):
                    check = self.check(field.type, access, on_cycle)
                    self._call(body, check, ("%p", "%s"), field.offset, field.place)
            case layout.Enum():
                self._enum(body, shape, access, on_cycle)
            case Array(element, length):
                self._elements(body, element, ("%p", "%s"), length, access, on_cycle)
            case Vector():
                self._vector(body, shape, access, on_cycle)
            case Pointer():
                self._pointer(body, node, shape, access, on_cycle)

    def _call(self, body: _Body, check: str, bases: Sequence[str], offset: int | str, place: str = "") -> None:
        primal, shadow = (body.at(base, offset) for base in bases)
        code = body.value(f"call i32 @{check}(ptr {primal}, ptr {shadow}, ptr %misfit)")
        with body.when(f"ne i32 {code}, 0"):
            if place:
                self._name_place(body, f" at `{place}`")
            body.lines.append(f"ret i32 {code}")

    def _name_place(self, body: _Body, place: str) -> None:
        """The innermost field is the one to name."""
        length = len(place.encode())
        definition = f'private constant [{length} x i8] c"{escape(place)}"'
        text = self._module.add_global(self._module.fresh_name("enzyme.place"), definition)
        with body.when(f"eq i64 {body.load('i64', 24, ['%misfit'])[0]}, 0"):
            body.store(f"ptr {text.text}", "%misfit", 16)
            body.store(f"i64 {length}", "%misfit", 24)

    def _elements(
        self, body: _Body, element: Metadata, bases: Sequence[str], count: int | str, access: _Access, on_cycle: bool
    ) -> None:
        if _can_misfit(element):
            with body.loop(count) as index:
                offset = body.value(f"mul i64 {index}, {layout.size(element)}")
                self._call(body, self.check(element, access, on_cycle), bases, offset)

    def _enum(self, body: _Body, shape: layout.Enum, access: _Access, on_cycle: bool) -> None:
        type, values = f"i{8 * layout.size(shape.tag.type)}", [value for value, _ in shape.variants]
        cases = [(value, number) for number, value in enumerate(values) if value is not None]
        default = values.index(None) if None in values else -1
        primal, shadow = (body.case(type, tag, cases, default) for tag in body.load(type, shape.tag.offset))
        for number, (_, variant) in enumerate(shape.variants):
            if _has_derivative(variant):
                with body.when(f"eq i32 {primal}, {number}"):
                    body.return_if(f"ne i32 {shadow}, {number}", _Misfit.VARIANT)
                    self._call(body, self.check(variant, access, on_cycle), ("%p", "%s"), 0)

    def _pointer(self, body: _Body, node: Metadata, shape: Pointer, access: _Access, on_cycle: bool) -> None:
        if shape.kind != "unique":
            access = _Access.READ if shape.kind == "shared" or access is _Access.READ else _Access.SHARED
        length = _long_enough(body, 8) if shape.slice else 1
        if shape.kind != "unique" and (shape.trait or (shape.target and node in layout.reachable(shape.target))):
            if on_cycle:
                return
            on_cycle = True
        targets = body.load("ptr", 0)
        body.return_if(f"eq ptr {targets[0]}, {targets[1]}", 0)
        if shape.trait:
            self._object(body, shape, targets, access, on_cycle)
        elif shape.target:
            bases = [body.at(target, _after(shape.header, shape.target)) for target in targets]
            self._elements(body, shape.target, bases, length, access, on_cycle)

    def _object(self, body: _Body, shape: Pointer, targets: list[str], access: _Access, on_cycle: bool) -> None:
        """A type may have several vtables, and some vtables are in units that we did not read."""
        tables = body.load("ptr", 8)
        body.return_if("ne i64 {}, {}".format(*body.load("i64", 8, tables)), _Misfit.TYPE)  # the objects' sizes
        known = [
            (s, h.fields.get("identifier", layout.name(h)), h) for s, h in layout.vtables(self._module, shape.trait)
        ]
        holders = {identity: holder for _, identity, holder in known}
        cases = [(Symbol(symbol).text, list(holders).index(identity)) for symbol, identity, _ in known]
        primal, shadow = (body.case("ptr", table, cases, -1) for table in tables)
        body.return_if(f"eq i32 {shadow}, -1", 0)
        for number, holder in enumerate(holders.values()):
            with body.when(f"eq i32 {primal}, {number}"):
                body.return_if(f"ne i32 {shadow}, {number}", _Misfit.TYPE)
                self._call(body, self.check(holder, access, on_cycle), targets, _after(shape.header, holder))

    def _vector(self, body: _Body, shape: Vector, access: _Access, on_cycle: bool) -> None:
        length, data = _long_enough(body, shape.length), body.load("ptr", shape.data)
        capacities = body.load("i64", shape.capacity)
        if shape.head is not None:
            # Elements are found from the primal's head and capacity.
            heads = body.load("i64", shape.head)
            for primal, shadow in (heads, capacities):
                body.return_if(f"ne i64 {primal}, {shadow}", _Misfit.CAPACITY)
            if _can_misfit(shape.element):
                with body.loop(length) as index:
                    slot = body.value(f"urem i64 {body.value(f'add i64 {heads[0]}, {index}')}, {capacities[0]}")
                    offset = body.value(f"mul i64 {slot}, {layout.size(shape.element)}")
                    self._call(body, self.check(shape.element, access, on_cycle), data, offset)
            return
        self._elements(body, shape.element, data, length, access, on_cycle)
        if access is not _Access.READ and layout.size(shape.element):
            self._make_room(body, shape, capacities, access)

    def _make_room(self, body: _Body, shape: Vector, capacities: list[str], access: _Access) -> None:
        """A `push` goes by the primal's capacity, and a `drop` frees by it. So the shadow gets the same, zeroed."""
        stride, align = layout.size(shape.element), layout.alignment(shape.element)
        counts = (*capacities, *body.load("i64", shape.length, ["%s"]))
        wanted, held, used = (body.value(f"mul i64 {count}, {stride}") for count in counts)
        if access is _Access.SHARED:
            body.return_if(f"ult i64 {held}, {wanted}", _Misfit.CAPACITY)
        body.return_if(f"ugt i64 {used}, {wanted}", 0)
        if access is _Access.EXCLUSIVE:
            allocate = self._declare(self._library_symbol("__rust_alloc"), "ptr", "i64, i64")
            free = self._declare(self._library_symbol("__rust_dealloc"), "void", "ptr, i64, i64")
            copy = self._declare("llvm.memcpy.p0.p0.i64", "void", "ptr, ptr, i64, i1")
            with body.when(f"ne i64 {held}, {wanted}"):
                (old,) = body.load("ptr", shape.data, ["%s"])
                with body.when(f"eq i64 {wanted}, 0"):
                    body.store(f"ptr inttoptr (i64 {align} to ptr)", "%s", shape.data)
                with body.when(f"ne i64 {wanted}, 0"):
                    new = body.value(f"call {allocate}(i64 {wanted}, i64 {align})")
                    body.return_if(f"eq ptr {new}, null", _Misfit.CAPACITY)
                    body.lines.append(f"call {copy}(ptr {new}, ptr {old}, i64 {used}, i1 false)")
                    body.store(f"ptr {new}", "%s", shape.data)
                with body.when(f"ne i64 {held}, 0"):
                    body.lines.append(f"call {free}(ptr {old}, i64 {held}, i64 {align})")
                body.store(f"i64 {capacities[0]}", "%s", shape.capacity)
        clear = self._declare("llvm.memset.p0.i64", "void", "ptr, i8, i64, i1")
        spare, extent = body.at(body.load("ptr", shape.data, ["%s"])[0], used), body.value(f"sub i64 {wanted}, {used}")
        body.lines.append(f"call {clear}(ptr {spare}, i8 0, i64 {extent}, i1 false)")

    def _declare(self, name: str, result: str, parameters: str) -> str:
        self._module.function_texts.setdefault(name, f"declare {result} @{name}({parameters})")
        return f"{result} @{name}"


def _long_enough(body: _Body, offset: int) -> str:
    primal, shadow = body.load("i64", offset)
    with body.when(f"ult i64 {shadow}, {primal}"):
        body.store(f"i64 {primal}", "%misfit", 0)
        body.store(f"i64 {shadow}", "%misfit", 8)
        body.lines.append(f"ret i32 {_Misfit.SHORT}")
    return primal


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
