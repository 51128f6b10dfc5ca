"""Gives a shadow its own copy of whatever constant the function has left in it, such as a `String` from `format!`.

Inside a derivative a constant is its own shadow. Safe Rust would free it twice, so after each marker a function that
is written for the type walks the value and its shadow together.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto

from enzyme_py.driver.rust import layout
from enzyme_py.driver.rust.layout import Array, Pointer, Record, Table, Tree, Vector
from enzyme_py.driver.rust.shadows.nodes import Nodes, is_lent
from enzyme_py.ir import cfg
from enzyme_py.ir.builder import NOUNWIND, TRUE, Builder, Insertions
from enzyme_py.ir.edit import split_block, split_edge, take_incoming
from enzyme_py.ir.function import Function
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Atomic, Call
from enzyme_py.ir.types import I8, I32, I64, PTR, VOID, StructType, integer
from enzyme_py.ir.values import Argument, Symbol, Value, i64
from enzyme_py.target import AARCH64, machine_of

_MARKERS = tuple(f"__enzyme_{name}_build_with_cargo_enzyme" for name in ("autodiff", "fwddiff"))
_DUP, _CONST = (f"enzyme_{name}_build_with_cargo_enzyme" for name in ("dup", "const"))


class _Held(Enum):
    """How the function has had the value."""

    MOVED = auto()
    """It is gone, and only what its references lead to is left."""
    SHARED = auto()
    EXCLUSIVE = auto()
    IN_CELL = auto()
    """It may have been changed, and may be reached more than once."""
    RETURNED = auto()
    COPIED = auto()
    """The shadow is a copy of the primal's bytes."""


def write_twins(module: Module, library_symbol: Callable[[str], str]) -> None:
    """A shadow gives up its share of a constant `Rc` during the call, and then takes one of whichever it holds."""
    before, after, unmark = (_Writer(module, library_symbol("__rust_alloc"), shares) for shares in (-1, 1, 0))
    for function in map(module.parse, module.users(_MARKERS)):
        insertions = Insertions(function)
        for call in [call for call in function.every(Call) if call.callee in _MARKERS]:
            types = layout.slot_types(module, call.operands[0].name)
            *arguments, result = (
                [(node, [primal, shadow]) for shadow in shadows]
                for node, (primal, *shadows) in zip(types, _slots(call.arguments), strict=True)
            )
            owners = [(node, both) for lanes in arguments for node, both in lanes if _has_work(node, _Held.MOVED)]
            ends = [*_unwinding(call, insertions, module.personality), insertions.after(call)] if owners else []
            given = [(node, _Held.MOVED, both) for node, both in owners]
            returned = [(node, _Held.RETURNED, both) for node, both in result]
            walks = [
                (before, insertions.before(call), [it for it in given if any(map(_is_shared_or_hashed, _all(it[0])))]),
                *((after, build, given) for build in ends[:-1]),
                (after, insertions.after(call), [*given, *returned]),
            ]
            for writer, build, values in walks:
                for value in values:
                    writer.call(build, *value)
                for value in (value for value in values if _has_share_in_cell(value[0])):
                    unmark.call(build, *value)
            # LLVM inlines these calls, and requires a source location of what they call.
            builders = (insertions.before(call), *ends, insertions.after(call))
            for added in (it for build in builders for it in build.block.instructions):
                added.metadata = {kind: node for kind, node in call.metadata.items() if kind == "dbg"}
        insertions.splice()
        module.define(function)


def _unwinding(call: Call, insertions: Insertions, personality: str) -> Iterator[Builder]:
    """Where a panic passes. The marker's own function has nothing else to drop."""
    function = insertions.function
    if not personality or "nounwind" in call.details.attributes | function.attributes:
        return
    pad = Builder(function, function.add_block("unwinding"))
    exception = pad.op("landingpad", StructType([PTR, I32]))
    exception.trailer, resume = "cleanup", pad.op("resume", VOID, exception)
    if call.op == "invoke":
        for phi in call.targets[1].phis:
            take_incoming(phi, call.block)
        call.targets = [split_edge(function, call.block, call.targets[0]), pad.block]
    else:
        rest = split_block(function, call.block, call.block.instructions.index(call) + 1)
        call.op, call.targets = "invoke", [rest, pad.block]
    function.personality = personality
    yield insertions.before(resume)


def _slots(arguments: Sequence[Value]) -> Iterator[Sequence[Value]]:
    tags = [k for k, value in enumerate(arguments) if isinstance(value, Symbol) and value.name in (_DUP, _CONST)]
    return (arguments[start + 1 : end] for start, end in zip(tags, [*tags[1:], len(arguments)], strict=True))


def _all(node: Metadata) -> list[Metadata]:
    """The types that it leads to, with the keys of trees and the elements of lists."""

    def parts(node: Metadata) -> list[Metadata]:
        if chain := layout.chain(node):
            return [chain.element]
        if isinstance(shape := layout.shape(node), Tree):
            return [shape.key, shape.element]
        return layout.parts(node)

    return list(cfg.reachable([node], parts))


def _owns(node: Metadata) -> bool:
    if isinstance(shape := layout.shape(node), Pointer):
        return not layout.name(node).startswith("&")
    return isinstance(shape, Vector | Table | Tree) or bool(layout.chain(node))


def _is_counted(node: Metadata) -> bool:
    return isinstance(shape := layout.shape(node), Pointer) and shape.kind == "counted"


def _is_cell(node: Metadata) -> bool:
    return isinstance(shape := layout.shape(node), Record) and shape.is_cell


def _is_shared_or_hashed(node: Metadata) -> bool:
    return isinstance(layout.shape(node), Table) or _is_counted(node) or _is_object(node)


def _is_object(node: Metadata) -> bool:
    """Behind `dyn` there may be anything."""
    return isinstance(shape := layout.shape(node), Pointer) and bool(shape.trait)


def _has_share_in_cell(node: Metadata) -> bool:
    parts = _all(node)
    return any(map(_is_object, parts)) or any(_is_counted(it) for cell in filter(_is_cell, parts) for it in _all(cell))


def _has_work(node: Metadata, held: _Held) -> bool:
    parts = _all(node)
    if held is _Held.SHARED and not any(map(_is_cell, parts)):
        return False
    may_be_null = held in (_Held.EXCLUSIVE, _Held.IN_CELL, _Held.RETURNED)
    return any(
        _owns(part)
        or (may_be_null and layout.name(part)[:1] == "&")
        or (held is _Held.COPIED and layout.is_float(part))
        for part in parts
    )


def _fill_in(build: Builder, both: Sequence[Value], offset: int, size: int) -> None:
    """Where an enum has floats in other variants, the shadow of a constant pointer is null, and that of a length 0."""
    primal, shadow = (build.offset(base, offset) for base in both)
    with build.when(is_lent(build, build.load(PTR, primal), build.load(PTR, shadow))):
        build.memmove(shadow, primal, i64(size))


class _Writer:
    def __init__(self, module: Module, allocate: str, shares: int) -> None:
        """`shares` is added to the count of each constant `Rc` that the function can replace.

        One in a cell may be reached twice, so its shadow's pointer is marked by one byte. A walk with no shares
        follows, and takes the marks off.
        """
        self._shares = shares
        self._module, self._allocate, self._written = module, allocate, dict[tuple[Metadata, _Held], str]()

    def call(self, build: Builder, node: Metadata, held: _Held, both: Sequence[Value], offset: Value | int = 0) -> None:
        if (node, held) not in self._written:
            name = self._written[node, held] = self._module.fresh_name("enzyme.twin") * _has_work(node, held)
            if name:
                body = Builder(Function(name, VOID, [Argument(PTR), Argument(PTR)], attributes=NOUNWIND))
                self._write(body, node, held, body.function.parameters)
                body.ret()
                self._module.define(body.function)
        if name := self._written[node, held]:
            build.call(VOID, name, *(build.offset(base, offset) for base in both))

    def _write(self, build: Builder, node: Metadata, held: _Held, both: Sequence[Value]) -> None:
        def visit(build: Builder, element: Metadata, both: Sequence[Value], is_fresh: bool) -> None:
            self.call(build, element, _Held.COPIED if is_fresh else held, both)

        nodes = Nodes(self._module, self._allocate, visit)
        match shape := layout.shape(node):
            case Record() if chain := layout.chain(node):
                if held is not _Held.MOVED:
                    nodes.chain(build, chain, both)
            case Tree() if held is not _Held.MOVED:
                nodes.tree(build, shape, both)
            case Record() if layout.name(node) == "&str":
                _fill_in(build, both, 0, layout.size(node))
            case Record() if layout.is_float(node):
                build.memset(both[1], i64(layout.size(node)))
            case Record(fields, is_cell):
                for field in fields:
                    self.call(
                        build,
                        field.type,
                        _Held.IN_CELL if is_cell and held is _Held.SHARED else held,
                        both,
                        field.offset,
                    )
            case layout.Enum():
                self._enum(build, shape, held, both)
            case Array(element, length):
                self._elements(build, element, held, both, i64(length))
            case Vector() if held is not _Held.MOVED:
                self._vector(build, shape, held, both)
            case Table() if held not in (_Held.MOVED, _Held.SHARED):
                self._table(build, node, shape, held, both)
            case Pointer() if held is not (_Held.MOVED if _owns(node) else _Held.COPIED):
                self._pointer(build, node, shape, held, both)

    def _elements(self, build: Builder, node: Metadata, held: _Held, both: Sequence[Value], count: Value) -> None:
        if _has_work(node, held):
            with build.repeat(count) as index:
                self.call(build, node, held, both, build.binary("mul", index, layout.size(node)))

    def _enum(self, build: Builder, shape: layout.Enum, held: _Held, both: Sequence[Value]) -> None:
        tags = [build.load(integer(8 * layout.size(shape.tag.type)), build.offset(b, shape.tag.offset)) for b in both]
        others = [value for value, _ in shape.variants if value is not None]
        for value, variant in shape.variants:
            tests = [("ne", other) for other in others] if value is None else [("eq", value)]
            primal, shadow = (build.all([build.compare(how, tag, number) for how, number in tests]) for tag in tags)
            if held is _Held.RETURNED:
                with build.when(build.all([primal, build.binary("xor", shadow, 1)])):
                    build.store(tags[0], build.offset(both[1], shape.tag.offset))
            with build.when(primal if held is _Held.RETURNED else build.all([primal, shadow])):
                self.call(build, variant, held, both)

    def _own(
        self,
        build: Builder,
        cells: Sequence[Value],
        sizes: Sequence[Value],
        held: _Held,
        walk: Callable[[_Held, Sequence[Value]], None],
    ) -> None:
        """`sizes` are the block's bytes in use, its bytes in all, and its alignment."""
        (used, room, align), (block, shadow) = sizes, (build.load(PTR, cell) for cell in cells)
        with build.when(lent := is_lent(build, block, shadow)):
            build.store(block, cells[1])
            with build.when(build.compare("ne", room, 0)):
                build.store(twin := build.call(PTR, self._allocate, room, align), cells[1])
                build.memmove(twin, block, used)
                walk(_Held.COPIED, [block, twin])
        with build.when(build.binary("xor", lent, 1)):
            walk(held, [block, shadow])

    def _vector(self, build: Builder, shape: Vector, held: _Held, both: Sequence[Value]) -> None:
        def words(offset: int) -> list[Value]:
            return [build.load(I64, build.offset(base, offset)) for base in both]

        block, shadow = words(shape.data)
        with build.when(TRUE if held is _Held.RETURNED else is_lent(build, block, shadow)):
            for offset in (at for at in (shape.length, shape.capacity, shape.head) if at is not None):
                build.store(words(offset)[0], build.offset(both[1], offset))
        size, lengths, capacity = layout.size(shape.element), words(shape.length), words(shape.capacity)[0]
        length, head = build.intrinsic("umin", *lengths), None if shape.head is None else words(shape.head)[0]

        def walk(held: _Held, blocks: Sequence[Value]) -> None:
            if layout.name(shape.element) == "u8" and not head and held is not _Held.SHARED:
                # A `String` must stay valid text.
                with build.when(build.compare("eq", *lengths)):
                    build.memmove(blocks[1], blocks[0], length)
            elif _has_work(shape.element, held):
                with build.repeat(length) as index:
                    slot = build.binary("urem", build.binary("add", head, index), capacity) if head else index
                    self.call(build, shape.element, held, blocks, build.binary("mul", slot, size))

        used, room = (build.binary("mul", count, size) for count in (capacity if head else lengths[0], capacity))
        cells = [build.offset(base, shape.data) for base in both]
        self._own(build, cells, (used, room, i64(layout.alignment(shape.element))), held, walk)

    def _table(self, build: Builder, node: Metadata, shape: Table, held: _Held, both: Sequence[Value]) -> None:
        """A shadow of another size is replaced too, since the function's stores would overrun it."""
        (mask, other), size = (build.load(I64, build.offset(b, shape.mask)) for b in both), layout.size(shape.element)
        cells, buckets = [build.offset(base, shape.control) for base in both], build.binary("add", mask, 1)
        control, shadow = (build.load(PTR, cell) for cell in cells)

        def walk(held: _Held, controls: Sequence[Value]) -> None:
            with build.repeat(buckets if _has_work(shape.element, held) else i64(0)) as index:
                are_full = [build.compare("sge", build.load(I8, build.offset(c, index)), 0) for c in controls]
                with build.when(build.all(are_full)):
                    offset = build.binary("mul", build.binary("add", index, 1), -size)
                    self.call(build, shape.element, held, controls, offset)

        lacks = build.binary("or", is_lent(build, control, shadow), build.compare("ne", mask, other))
        with build.when(lacks):
            build.memmove(both[1], both[0], i64(layout.size(node)))
            with build.when(build.compare("ne", mask, 0)):
                group = 8 if machine_of(self._module) is AARCH64 else 16  # the control bytes that it reads at once
                align = max(group, layout.alignment(shape.element))
                below = build.binary("and", build.binary("add", build.binary("mul", buckets, size), align - 1), -align)
                total = build.binary("add", build.binary("add", below, buckets), group)
                block = build.call(PTR, self._allocate, total, i64(align))
                build.memmove(block, build.offset(control, build.binary("sub", i64(0), below)), total)
                build.store(twin := build.offset(block, below), cells[1])
                walk(_Held.COPIED, [control, twin])
        with build.when(build.binary("xor", lacks, 1)):
            walk(held, [control, shadow])

    def _pointer(self, build: Builder, node: Metadata, shape: Pointer, held: _Held, both: Sequence[Value]) -> None:
        if shape.trait and held is not _Held.SHARED:
            _fill_in(build, both, 8, 8)
        target, seconds = (
            shape.target,
            [build.load(I64, build.offset(b, 8)) for b in both if shape.slice or shape.trait],
        )
        count = build.intrinsic("umin", *seconds) if shape.slice else i64(1)

        def walk(held: _Held, blocks: Sequence[Value]) -> None:
            for symbol, holder in layout.vtables(self._module, shape.trait) if shape.trait else ():
                table = build.resize(Symbol(symbol), I64)
                with build.when(build.all([build.compare("eq", second, table) for second in seconds])):
                    self.call(build, holder, held, blocks)
            if target:
                start = layout.after(shape.header, target)
                self._elements(build, target, held, [build.offset(block, start) for block in blocks], count)

        if shape.kind == "unique" and _owns(node):
            size: Value
            align: Value
            if shape.trait:
                size, align = (
                    build.load(I64, build.offset(build.load(PTR, build.offset(both[0], 8)), k)) for k in (8, 16)
                )
            else:
                size = build.binary("mul", seconds[0] if seconds else count, layout.size(target) if target else 1)
                align = i64(layout.alignment(target) if target else 1)
            self._own(build, both, (size, size, align), held, walk)
            return
        _fill_in(build, both, 0, layout.size(node))
        block, shadow = (build.load(PTR, cell) for cell in both)
        lent: Value = build.compare("eq", shadow, block)
        if shape.kind == "counted" and held is not _Held.SHARED:
            with build.when(lent):
                shares = self._shares if held in (_Held.EXCLUSIVE, _Held.IN_CELL) else abs(self._shares)
                count_up = build.emit(Atomic("atomicrmw", I64, [block, i64(shares)]))
                count_up.operation, count_up.ordering, count_up.align = "add", ("monotonic",), 8
        if shape.kind == "counted" and held is _Held.IN_CELL:
            marked = build.offset(block, 1)
            with build.when(lent := build.binary("or", lent, build.compare("eq", shadow, marked))):
                build.store(marked if self._shares else block, both[1])
        may_cycle = shape.kind != "unique" and (not target or node in layout.reachable(target))
        with build.when(build.binary("xor", lent, 1)):
            if not may_cycle:
                inside = held if held in (_Held.SHARED, _Held.IN_CELL) else _Held.EXCLUSIVE
                walk(inside if shape.kind == "unique" else _Held.SHARED, [block, shadow])
