"""Which integers beside a raw pointer does a derivative rely on, when it follows the shadow's pointer?

Those that the function computes an address from, and those that decide whether it goes there. A counter or a capacity
usually does neither. In doubt an integer is relied on, which costs a panic where the opposite would corrupt memory.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from functools import cached_property
from typing import NamedTuple

from enzyme_py.analysis.activity.floats import reads_and_writes
from enzyme_py.analysis.bytes import carried
from enzyme_py.analysis.memory.graph import Object, Region
from enzyme_py.analysis.memory.points_to import Memory, Parameter
from enzyme_py.diagnostics import Refusal
from enzyme_py.driver.rust import layout
from enzyme_py.driver.rust.layout import Array, Field, Pointer, Record, Tree, Vector
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.function import Block
from enzyme_py.ir.limits import bounded_recursion
from enzyme_py.ir.metadata import Metadata
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Instruction, Load, MemoryAccess, Phi
from enzyme_py.ir.storage import ANYWHERE, Offsets
from enzyme_py.ir.types import FloatType, is_float
from enzyme_py.ir.values import Constant, Value
from enzyme_py.options import Options
from enzyme_py.prepare.clone import Cloner
from enzyme_py.prepare.targets import Preparation
from enzyme_py.rules.book import Rulebook
from enzyme_py.rules.calls import Calls

_FARTHEST = 1 << 12


class Dimension(NamedTuple):
    holder: Metadata
    field: Field
    is_stride: bool
    """Whether an address is computed from it. Otherwise it is only compared, as a length is."""


Relied = frozenset[Dimension]


class _Bytes(NamedTuple):
    region: Region
    at: Offsets
    size: int


def integer_fields(node: Metadata, offset: int = 0, place: str = "") -> Iterator[Field]:
    """The parts of a struct that hold only integers, through the structs in it."""
    if isinstance(shape := layout.shape(node), Record) and shape.fields:
        for field in shape.fields:
            yield from integer_fields(field.type, offset + field.offset, place or field.place)
    elif not layout.may_hold_floats(node) and any(
        layout.is_integer(part) and layout.size(part) > 1 for part in layout.reachable(node)
    ):
        yield Field(offset, node, place)


class Reliance:
    """`thunks` are those of all derivatives. The module must not have been changed yet."""

    def __init__(self, module: Module, thunks: Collection[str], options: Options) -> None:
        self._module, self._thunks, self._options = module, thunks, options
        self._known: dict[str, Relied] = {}

    def of(self, thunk: str, node: Metadata) -> Relied:
        """Of a thunk that has an argument of this type. An inner derivative's function counts too."""
        types = self._with_implementations(node)
        if not any(layout.is_own(each) and _holds_raw_pointer(each) for each in types):
            return frozenset()
        inner = [name for name in self._module.reach([thunk]) if name in self._thunks]
        return frozenset().union(*map(self._of_thunk, {thunk, *inner}))

    def _with_implementations(self, node: Metadata) -> Collection[Metadata]:
        return reachable([node], lambda each: [*layout.parts(each), *_implementations(self._module, each)])

    @cached_property
    def _cloner(self) -> Cloner:
        module = Module(str(self._module))
        calls = Calls(Rulebook(module, self._options), forward=True)
        return Cloner(calls, lambda name: module.parse(name) if module.has_body(name) else None, has_state=False)

    def _of_thunk(self, thunk: str) -> Relied:
        if thunk not in self._known:
            function = self._cloner.book.module.parse(thunk)
            function.name = self._cloner.book.module.fresh_name("enzyme.surveyed")
            try:
                with bounded_recursion():
                    memory = Preparation([Parameter(True)] * len(function.parameters), self._cloner).run(
                        function, thunk
                    )
            except Refusal:
                return frozenset()  # differentiation meets it too, and says more
            walk, root = _Walk(self._module, memory), next(iter(memory.functions.values()))
            for parameter, node in zip(root.parameters, layout.slot_types(self._module, thunk), strict=True):
                for target, at in memory.targets(parameter).items():
                    walk.visit(node, target, at)
            self._known[thunk] = frozenset(walk.found)
        return self._known[thunk]


def _implementations(module: Module, node: Metadata) -> list[Metadata]:
    shape = layout.shape(node)
    return [h for _, h in layout.vtables(module, shape.trait)] if isinstance(shape, Pointer) and shape.trait else []


def _holds_raw_pointer(node: Metadata) -> bool:
    """Itself, or in a wrapper such as `NonNull`."""
    fields = reachable([node], lambda n: layout.parts(n) if n is node or not layout.is_own(n) else ())
    return any(map(layout.raw_target, fields))


def _behind(holder: Region, at: Offsets, size: int) -> list[tuple[Object, Offsets]]:
    return [found for cell, held in holder.cells.items() if at.overlaps(size, cell, 8) for found in held.items()]


class _Walk:
    """Goes through an argument's type and its objects together."""

    def __init__(self, module: Module, memory: Memory) -> None:
        self._module, self._slicer = module, _Slicer(memory)
        self._entered: set[Hashable] = set()
        self.found: set[Dimension] = set()

    def visit(self, node: Metadata, holder: Object, at: Offsets) -> list[Object]:
        """Returns what raw pointers lead to, for which no dimension has been found yet."""
        if element := layout.raw_target(node):
            targets = [target for target, _ in _behind(holder, at, 8)]
            return [t for t in targets if layout.may_hold_floats(element) or _is_read_as_floats(t)]
        match shape := layout.shape(node):
            case Record(fields):
                raw = [o for field in fields for o in self.visit(field.type, holder, at.shifted(field.offset))]
                return [] if raw and layout.is_own(node) and self._note(node, holder, at, raw) else raw
            case layout.Enum(_, variants):
                return [o for _, variant in variants for o in self.visit(variant, holder, at)]
            case Array(element):
                return self.visit(element, holder, at.shifted(0, layout.size(element)))
            case Vector(element, data):
                return self._enter([element], _behind(holder, at.shifted(data), 8), 0)
            case Pointer(target):
                types = [target] if target else _implementations(self._module, node)
                return self._enter(types, _behind(holder, at, 8), shape.header)
            case Tree(element):
                nodes = reachable((o for o, _ in _behind(holder, at, layout.size(node))), Object.pointees)
                return self._enter([element], [(o, Offsets(shape.values)) for o in nodes], 0)
        return []

    def _enter(self, elements: list[Metadata], places: list[tuple[Object, Offsets]], header: int) -> list[Object]:
        fresh = [(element, *place) for element in elements for place in places if (element, place) not in self._entered]
        self._entered.update((element, (target, at)) for element, target, at in fresh)
        starts = ((e, target, at.shifted(layout.after(header, e), layout.size(e))) for e, target, at in fresh)
        return [raw for start in starts for raw in self.visit(*start)]

    def _note(self, node: Metadata, holder: Object, at: Offsets, raw: list[Object]) -> bool:
        strides, all_read = self._slicer.reads_behind(frozenset(raw))
        found = []
        for field in integer_fields(node):
            start, size = at.shifted(field.offset), layout.size(field.type)
            owned = reachable((target for target, _ in _behind(holder, start, size)), Object.pointees)
            hits = [
                b for b in all_read if b.region in owned or (b.region is holder and start.overlaps(size, b.at, b.size))
            ]
            found += [Dimension(node, field, not strides.isdisjoint(hits))] * bool(hits)
        self.found.update(found)
        return bool(found)


def _is_read_as_floats(target: Object) -> bool:
    return any(isinstance(fact.type, FloatType) for fact in target.facts.values())


class _Slicer:
    """Goes back from accesses: through registers, memory and calls, and to the branches that blocks depend on."""

    def __init__(self, memory: Memory) -> None:
        self._memory, self._sources = memory, defaultdict[Hashable, list[Hashable]](list)
        self._controls = defaultdict[Hashable, list[Hashable]](list)
        self._assertions: list[Value] = []
        self._live: list[Instruction] = []
        flows = {name: Flow(function) for name, function in memory.functions.items()}
        for flow in (flow for flow in flows.values() if flow.returns):
            self._note_branches(flow)
            self._live += flow.top.instructions()
        for it in (it for it in self._live if it.callee in flows):
            callee = memory.functions[it.callee]
            for argument, parameter in zip(it.operands, callee.parameters, strict=False):
                self._sources[parameter].append(argument)
            self._sources[it] += (value for end in flows[it.callee].returns for value in end.terminator.operands)
            for block in callee.blocks:
                self._controls[block].append(it.block)

    def _note_branches(self, flow: Flow) -> None:
        after = flow.post_dominators()
        for block in (block for block in flow.order if block.terminator.op in ("br", "switch")):
            condition = block.terminator.operands[:1]
            for following in block.successors if condition else ():
                if following not in flow.loop_of:
                    # A debug build tests each counter that it adds to.
                    if not any("overflow" in it.callee for it in following.instructions):
                        self._assertions += condition
                    continue
                while following is not after.parent[block]:
                    self._controls[following] += (*condition, block)
                    following = after.parent[following]

    def reads_behind(self, targets: frozenset[Object]) -> tuple[set[_Bytes], set[_Bytes]]:
        """The bytes that go into the addresses of the accesses to `targets`, and all that those depend on."""
        memory, addresses, conditions = self._memory, list[Hashable](), list[Hashable]()
        for it in self._live:
            reads, writes = reads_and_writes(it, memory)
            is_library = memory.calls.of(it).operation is not None
            pointers = it.operands if is_library else [transfer.pointer for transfer in (*reads, *writes)]
            if touching := [pointer for pointer in pointers if not targets.isdisjoint(memory.targets(pointer))]:
                addresses += it.operands if is_library else touching
                conditions += (it.block, *(it.operands[2:3] if it in memory.transits else ()))
        strides = reachable(addresses, self._inputs)
        starts = [*addresses, *conditions, *(self._assertions if addresses else ())]
        everything = reachable(starts, lambda node: (*self._inputs(node), *self._branches(node)))
        return {n for n in strides if isinstance(n, _Bytes)}, {n for n in everything if isinstance(n, _Bytes)}

    def _branches(self, node: Hashable) -> list[Hashable]:
        if isinstance(node, Phi):
            ends = [block.terminator for block in node.targets]
            return [*node.targets, *(value for end in ends if end.op in ("br", "switch") for value in end.operands[:1])]
        return self._controls.get(node, []) if isinstance(node, Block) else []

    def _inputs(self, node: Hashable) -> Iterator[Hashable]:
        if isinstance(node, _Bytes):
            for copy in (copy for copy in node.region.incoming if copy.to.overlaps(copy.size, node.at, node.size)):
                if isinstance(copy.site, MemoryAccess):
                    yield copy.site.moved
                    continue
                for at, _ in carried(node.at, 1, copy.to, copy.start, copy.size):
                    yield _Bytes(copy.source, at.reduced if at.start < _FARTHEST else ANYWHERE, node.size)
        elif isinstance(node, Load) and not is_float(node.type):
            yield from (_Bytes(o, at, node.type.size) for o, at in self._memory.places(node, node.address).items())
        elif node in self._sources:
            yield from self._sources[node]
        elif isinstance(node, Instruction) and not is_float(node.type):
            yield from (value for value in node.operands if not isinstance(value, Constant))
