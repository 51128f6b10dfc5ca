"""Walks a `BTreeMap` or a `LinkedList` with its shadow, which gets its own copy of each node that it only borrows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from enzyme_py.driver.rust import layout
from enzyme_py.driver.rust.layout import Chain, Tree
from enzyme_py.ir.builder import NOUNWIND, Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.module import Module
from enzyme_py.ir.types import I64, PTR, VOID, integer
from enzyme_py.ir.values import Argument, Value, i64, zero


def is_lent(build: Builder, block: Value, shadow: Value) -> Value:
    return build.binary("or", build.compare("eq", shadow, block), build.compare("eq", shadow, zero(block.type)))


@dataclass(frozen=True)
class Nodes:
    module: Module
    allocate: str
    visit: Callable[[Builder, Metadata, Sequence[Value], bool], None]
    """Takes an element on both sides, and whether the shadow's is a fresh copy."""

    def tree(self, build: Builder, shape: Tree, both: Sequence[Value]) -> None:
        root, shadow = (build.load(PTR, build.offset(base, shape.root)) for base in both)
        with build.when(is_lent(build, root, shadow)):
            for offset in (shape.count, shape.height):
                build.store(build.load(I64, build.offset(both[0], offset)), build.offset(both[1], offset))
        height, other = (build.load(I64, build.offset(base, shape.height)) for base in both)
        with build.when(build.compare("ne", root, zero(PTR))), build.when(build.compare("eq", height, other)):
            build.call(VOID, self._subtree(shape), root, build.offset(both[1], shape.root), zero(PTR), height)

    def _subtree(self, shape: Tree) -> str:
        name, parameters = self.module.fresh_name("enzyme.twin"), [*(Argument(PTR) for _ in range(3)), Argument(I64)]
        build, (node, cell, parent, height) = Builder(Function(name, VOID, parameters, attributes=NOUNWIND)), parameters
        keys, align = layout.member(shape.leaf, "keys"), layout.alignment(shape.leaf)
        most_edges = keys.type.children("elements")[0].integer("count") + 1
        is_inner = build.compare("ne", height, 0)
        size = build.select(is_inner, i64(layout.after(shape.edges + 8 * most_edges, shape.leaf)), i64(shape.edges))
        twin, is_fresh = self._own(build, node, cell, size, align)
        count, other = (build.resize(build.load(integer(16), build.offset(b, shape.length)), I64) for b in (node, twin))
        with build.when(is_fresh):
            build.store(parent, build.offset(twin, layout.member(shape.leaf, "parent").offset))
            # Stale floats in the spare room would be taken for gradients.
            stride = layout.size(shape.element)
            used = build.binary("mul", count, stride)
            spare = build.binary("sub", i64(stride * (most_edges - 1)), used)
            build.memset(build.offset(build.offset(twin, shape.values), used), spare)
        with build.when(build.compare("eq", count, other)):
            with build.repeat(count) as index:
                for element, start in ((shape.key, keys.offset), (shape.element, shape.values)):
                    offset = build.binary("add", build.binary("mul", index, layout.size(element)), start)
                    self._element(build, element, [build.offset(base, offset) for base in (node, twin)], is_fresh)
            with build.when(is_inner), build.repeat(build.binary("add", count, 1)) as index:
                edge, own = (build.index(PTR, build.offset(base, shape.edges), index) for base in (node, twin))
                build.call(VOID, name, build.load(PTR, edge), own, twin, build.binary("sub", height, 1))
        build.ret()
        self.module.define(build.function)
        return name

    def chain(self, build: Builder, shape: Chain, both: Sequence[Value]) -> None:
        """A shadow that is shorter than its primal is filled up."""
        after, before, element = (layout.member(shape.node, field) for field in ("next", "prev", "element"))
        links, last, has_grown = [build.alloca(PTR) for _ in both], build.alloca(PTR), build.alloca(integer(1))
        for link, base in zip(links, both, strict=True):
            build.store(build.offset(base, shape.head), link)
        build.store(zero(PTR), last)
        build.store(zero(integer(1)), has_grown)
        length = build.load(I64, build.offset(both[0], shape.length))
        first_added, its_shadow = self._own_end(build, shape, both, length)
        with build.repeat(length):
            node, cell = build.load(PTR, build.load(PTR, links[0])), build.load(PTR, links[1])
            is_added = [build.compare("eq", node, first_added), build.compare("eq", node, build.load(PTR, cell))]
            with build.when(build.all(is_added)):
                build.store(its_shadow, cell)
                build.store(build.load(PTR, last), build.offset(its_shadow, before.offset))
            twin, is_fresh = self._own(build, node, cell, i64(layout.size(shape.node)), layout.alignment(shape.node))
            with build.when(is_fresh):
                build.store(build.load(PTR, last), build.offset(twin, before.offset))
            self._element(build, element.type, [build.offset(base, element.offset) for base in (node, twin)], is_fresh)
            for link, base in zip(links, (node, twin), strict=True):
                build.store(build.offset(base, after.offset), link)
            build.store(twin, last)
            build.store(is_fresh, has_grown)
        with build.when(build.load(integer(1), has_grown)):
            build.store(build.load(PTR, last), build.offset(both[1], shape.tail))
            build.store(length, build.offset(both[1], shape.length))

    def _own_end(self, build: Builder, shape: Chain, both: Sequence[Value], length: Value) -> list[Value]:
        """The first of the nodes that were added behind a constant's, on both sides. No shadow leads on to them."""
        found, links = ([build.alloca(PTR) for _ in both] for _ in range(2))
        for slot, link, base in zip(found, links, both, strict=True):
            build.store(zero(PTR), slot)
            build.store(build.load(PTR, build.offset(base, shape.tail)), link)
        with build.repeat(length):
            nodes = [build.load(PTR, link) for link in links]
            with build.when(build.binary("xor", is_lent(build, *nodes), 1)):
                for slot, link, node in zip(found, links, nodes, strict=True):
                    build.store(node, slot)
                    build.store(build.load(PTR, build.offset(node, layout.member(shape.node, "prev").offset)), link)
        return [build.load(PTR, slot) for slot in found]

    def _own(self, build: Builder, node: Value, cell: Value, size: Value, align: int) -> tuple[Value, Value]:
        """The shadow's node, and whether it is fresh."""
        with build.when(is_fresh := is_lent(build, node, build.load(PTR, cell))):
            build.store(twin := build.call(PTR, self.allocate, size, i64(align)), cell)
            build.memmove(twin, node, size)
        return build.load(PTR, cell), is_fresh

    def _element(self, build: Builder, node: Metadata, both: Sequence[Value], is_fresh: Value) -> None:
        with build.when(is_fresh):
            self.visit(build, node, both, True)
        with build.when(build.binary("xor", is_fresh, 1)):
            self.visit(build, node, both, False)
