"""Writes one step of a walk. It returns 0, or a code for the `Misfit` of `tools/rust/src/body.rs`, which panics."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from enum import IntEnum

from enzyme_py.driver.rust import layout
from enzyme_py.ir.builder import NOUNWIND, Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.module import Module
from enzyme_py.ir.types import I8, I32, I64, PTR, Type, integer
from enzyme_py.ir.values import Argument, Int, Symbol, Value, i64, zero


class Misfit(IntEnum):
    SHORT, VARIANT, TYPE, CAPACITY, DIMENSION, NODES, SHARED, UNSEEN, KEYS = range(1, 10)


class Body(Builder):
    """It takes the addresses of the primal, the shadow and the `Misfit`."""

    def __init__(self, module: Module, name: str) -> None:
        super().__init__(Function(name, I32, [Argument(PTR) for _ in range(3)], attributes=NOUNWIND))
        *self.both, self.misfit = self.function.parameters
        self._module = module

    def fields(self, type: Type, offset: int, bases: Sequence[Value] = ()) -> list[Value]:
        return [self.load(type, self.offset(base, offset)) for base in bases or self.both]

    def test(self, predicate: str, left: Value, right: Value | int) -> AbstractContextManager[None]:
        return self.when(self.compare(predicate, left, right))

    def leave(self, code: Value | int) -> None:
        self.ret(Int(I32, int(code)) if isinstance(code, int) else code)
        self.block = self.function.add_block()

    def leave_if(self, predicate: str, left: Value, right: Value | int, code: Value | int) -> None:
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
            self.leave(Misfit.SHORT)
        return primal

    def descend(self, step: str, bases: Sequence[Value], offset: Value | int, place: str = "") -> None:
        code = self.call(I32, step, *(self.offset(base, offset) for base in bases), self.misfit)
        with self.test("ne", code, 0):
            if place:
                text, length = f" at `{place}`", self.offset(self.misfit, 24)
                with self.test("eq", self.load(I64, length), 0):  # the innermost field is the one to name
                    self.store(self._module.add_string("enzyme.place", text), self.offset(self.misfit, 16))
                    self.store(i64(len(text.encode())), length)
            self.leave(code)

    def variants(self, shape: layout.Enum) -> list[Value]:
        """The number of each side's variant."""
        type, values = integer(8 * layout.size(shape.tag.type)), [value for value, _ in shape.variants]
        cases = [(value, number) for number, value in enumerate(values) if value is not None]
        default = values.index(None) if None in values else -1
        return [self.case(tag, cases, default) for tag in self.fields(type, shape.tag.offset)]

    def implementations(self, trait: str) -> tuple[list[Value], list[Metadata]]:
        """Each side's type behind `dyn`, as an index into the list or -1. A type may have several vtables."""
        known = [(s, h.fields.get("identifier", layout.name(h)), h) for s, h in layout.vtables(self._module, trait)]
        holders = {identity: holder for _, identity, holder in known}
        cases = [(Symbol(symbol), list(holders).index(identity)) for symbol, identity, _ in known]
        return [self.case(table, cases, -1) for table in self.fields(PTR, 8)], list(holders.values())

    def ring_offset(self, head: Value, index: Value, capacity: Value, element: Metadata) -> Value:
        return self.binary("mul", self.binary("urem", self.binary("add", head, index), capacity), layout.size(element))

    def table(self, shape: layout.Table, each_element: Callable[[list[Value], Value], None]) -> None:
        """Visit the elements of two hash tables, which must have them in the same places."""
        controls, masks = self.fields(PTR, shape.control), self.fields(I64, shape.mask)
        self.leave_if("ne", masks[0], masks[1], Misfit.KEYS)
        with self.repeat(self.binary("add", masks[0], 1)) as index:
            own, other = (self.load(I8, self.offset(control, index)) for control in controls)
            with self.test("sge", own, 0):
                self.leave_if("ne", own, other, Misfit.KEYS)
                each_element(controls, self.binary("mul", self.binary("add", index, 1), -layout.size(shape.element)))

    def tree(self, shape: layout.Tree, each_value: Callable[["Body", list[Value], Value], None]) -> None:
        """Visit the values of two trees, which must have the same nodes."""
        name = self._module.fresh_name("enzyme.node")
        with step(self._module, name) as node:
            node.function.parameters.append(height := Argument(I64))
            count, other = (node.resize(word, I64) for word in node.fields(integer(16), shape.length))
            node.leave_if("ne", count, other, Misfit.NODES)
            with node.repeat(count) as index:
                values = [node.offset(base, shape.values) for base in node.both]
                each_value(node, values, node.binary("mul", index, layout.size(shape.element)))
            with node.test("ne", height, 0), node.repeat(node.binary("add", count, 1)) as index:
                edges = node.fields(PTR, shape.edges, [node.index(PTR, base, index) for base in node.both])
                code = node.call(I32, name, *edges, node.misfit, node.binary("sub", height, 1))
                node.leave_if("ne", code, 0, code)
        roots = self.fields(PTR, shape.root)
        self.leave_if("eq", self.load(I64, self.offset(self.both[0], shape.count)), 0, 0)
        self.leave_if("eq", roots[1], zero(PTR), Misfit.NODES)
        heights = self.fields(I64, shape.height)
        self.leave_if("ne", heights[0], heights[1], Misfit.NODES)
        self.leave(self.call(I32, name, *roots, self.misfit, heights[0]))


@contextmanager
def step(module: Module, name: str) -> Iterator[Body]:
    yield (body := Body(module, name))
    body.ret(zero(I32))
    module.define(body.function)
