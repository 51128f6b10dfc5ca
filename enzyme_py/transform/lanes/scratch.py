"""Memory that each iteration writes before it reads, so that each lane can have its own.

Either the iteration allocates it, or it starts by filling a stretch and touches nothing outside that stretch. The
second is tested at run time, before the loop. The lanes' copies are interleaved: byte `k` moves to `k * width`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import combinations

from enzyme_py.analysis.affine import Addresses, Affine
from enzyme_py.analysis.graph import Object, Origin
from enzyme_py.analysis.induction import inductions, trip_count
from enzyme_py.analysis.memory import alignment_of
from enzyme_py.analysis.ranges import WIDE, Ranges, Unbounded
from enzyme_py.ir.builder import FALSE, Builder
from enzyme_py.ir.cfg import Dominators, Flow, Loop
from enzyme_py.ir.types import DOUBLE, FLOAT, I8, I32, I64, PTR
from enzyme_py.ir.values import Block, Constant, Instruction, Int, Symbol, Value, i64
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.transform.allocations import allocated_size
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Linear
from enzyme_py.transform.reloads import Reloads

_MOST_BYTES = 8192
"""For one lane. More would not stay in the cache, and the first run takes its copies from the stack."""
Space = tuple[Object, bool]
"""An object, or if true its shadow."""


class Shared(Exception):
    """The iterations may pass something to each other through memory."""


@dataclass
class Scratch:
    """The values are computed before the loop."""

    sizes: dict[Object, Value] = field(default_factory=dict)
    pointers: dict[Value, Space] = field(default_factory=dict)
    """Every pointer into scratch that the loop uses."""
    offsets: dict[Value, Value] = field(default_factory=dict)
    """For those that come from outside the loop: how far into the stretch they point."""
    tests: list[Value] = field(default_factory=list)


def is_memset(it: Instruction) -> bool:
    return intrinsic_name(it.callee) == "memset"


def accessed(it: Instruction) -> Value | None:
    """The pointer through which an instruction reads or writes."""
    if it.op in ("load", "linear.opaque") or is_memset(it):
        return it.operands[0]
    return it.operands[-1] if it.op in ("store", "linear.load", "linear.store", "linear.accumulate") else None


class ScratchFinder:
    """`build` gets the code that must run before the loop; `inputs` are the values that it may use."""

    def __init__(
        self, context: Context, flow: Flow, after: Dominators, reloads: Reloads, loop: Loop, inputs: list[Value]
    ) -> None:
        self._context, self._flow, self._after, self._reloads, self._loop = context, flow, after, reloads, loop
        self._inputs, self._body, self._found = inputs, list(loop.instructions()), Scratch()

    def find(self, build: Builder) -> Scratch | None:
        self._build, self._ranges = build, self._new_ranges(build, {})
        try:
            self._find()
        except (Shared, Unbounded):
            return None
        return self._found

    def _new_ranges(self, build: Builder, known: dict[Value, Value]) -> Ranges:
        return Ranges(build, self._flow, {value: value for value in self._inputs} | known, self._can_load_early)

    def _can_load_early(self, load: Instruction) -> bool:
        """All that the loop reads, but for scratch, is never overwritten; or else the loop does not run in lanes."""
        pointer, flow, blocks = load.operands[0], self._flow, self._loop.blocks
        has_dead_ends = any(len(flow.successors(block)) < len(block.successors) for block in blocks)
        is_sure = not has_dead_ends and flow.dominators.dominates(load.block, self._loop.latch)
        return not self._space(pointer) and (is_sure or load.block is self._loop.header or isinstance(pointer, Symbol))

    def _find(self) -> None:
        context, found, build = self._context, self._found, self._build
        writes = [context.overwrites.writes[it] for it in self._body if it in context.overwrites.writes]
        sites = {context.memory.allocations[it]: it for it in self._body if it in context.memory.allocations}
        objects = list(dict.fromkeys([*sites, *(target for write in writes for target in write.objects)]))
        if any(write.shadow for write in writes) or any(o.origin in (Origin.GLOBAL, Origin.UNKNOWN) for o in objects):
            raise Shared
        if any(context.overwrites.may_be_same(*pair) for pair in combinations(objects, 2)):
            raise Shared
        self._label(objects)
        total: Value = i64(0)
        for target in objects:
            accesses = [it for it in self._body if self._space(accessed(it))[:1] == (target,)]
            element = self._element_size(accesses)
            size = self._allocated(sites[target]) if target in sites else self._filled(target, accesses, element)
            found.sizes[target], total = size, build.binary("add", size, total)
            found.tests += [build.compare("ule", bytes, _MOST_BYTES) for bytes in (size, total)]

    def _space(self, value: Value | None) -> Space | tuple[()]:
        return self._found.pointers.get(value, ()) if value else ()

    def _exact(self, value: Value, ranges: Ranges | None = None) -> Value:
        if (exact := (ranges or self._ranges).exact(value)) is None:
            raise Shared
        return exact

    # ---- Pointers

    def _label(self, objects: list[Object]) -> None:
        context = self._context
        for value in (*self._inputs, *self._body):
            primal = context.primals.get(value, value)
            if (
                isinstance(value, Instruction)
                and value.op == "getelementptr"
                and (base := self._space(value.operands[0]))
            ):
                self._found.pointers[value] = base
            if any(target in objects for target in context.pointees(primal)) and value.type == PTR:
                (target, *others) = context.pointees(primal)
                if others:
                    raise Shared
                self._found.pointers[value] = target, primal is not value
        for it in self._body:
            is_unlabelled = isinstance(it, Linear) and not self._space(accessed(it)) and set(it.objects) & set(objects)
            if is_unlabelled or not self._is_understood(it):
                raise Shared

    def _is_understood(self, it: Instruction) -> bool:
        """Whether the instruction means the same on interleaved copies."""
        context, own, pointer = self._context, self._space(it), accessed(it)
        operands = [v for v in it.operands if v.type == PTR and v is not pointer and not isinstance(v, Constant)]
        if own and (it in context.memory.allocations or it in context.fresh_shadows):
            return True
        if own:
            is_address = it.op in ("getelementptr", "phi", "select") and not it.type.count
            is_carried = it.op == "phi" and it.block is self._loop.header
            return is_address and not is_carried and all(self._space(v) == own for v in operands)
        spaces = {self._space(v) for v in operands}
        if it in context.shadows.frees:
            return all(space and self._is_local(space[0]) for space in spaces) and bool(spaces)
        if it.op == "icmp" and any(spaces):
            return len(spaces) == 1 and all(len(operands) == 2 or self._is_local(s[0]) for s in spaces if s)
        writes = pointer is not None and it.op not in ("load", "linear.load")
        return not any(spaces) and (bool(self._space(pointer)) or not writes)

    def _is_local(self, target: Object) -> bool:
        site = self._reloads.site_of(target)
        return site is not None and self._loop.defines(site)

    def _element_size(self, accesses: list[Instruction]) -> int:
        """Interleaving needs every access to be of whole elements of one size."""
        sizes, stretches = set[int](), list[Value]()
        for it in accesses:
            if it.op == "linear.opaque":
                if not _only_clears(it):
                    raise Shared
            elif is_memset(it):
                stretches.append(self._exact(it.operands[2]))
            else:
                type = it.type if it.type.size else it.operands[0].type
                pointer = accessed(it)
                is_aligned = isinstance(it, Linear) or (pointer and alignment_of(it, pointer) >= type.size)
                if type not in (DOUBLE, FLOAT, I64, I32, I8) or not is_aligned:
                    raise Shared
                sizes.add(type.size)
                self._found.tests += [self._exact(flag) for flag in it.residuals[:1]] if isinstance(it, Linear) else []
        if len(sizes) != 1:
            raise Shared
        (size,) = sizes
        self._found.tests += [self._build.compare("eq", self._build.binary("and", n, size - 1), 0) for n in stretches]
        return size

    # ---- Extents

    def _allocated(self, site: Instruction) -> Value:
        effect = self._context.book.effect(site) if site.is_call else None
        if not (
            effect and effect.kind == "allocate" and self._reloads.stays_inside(site, self._flow.loop_of[site.block])
        ):
            raise Shared
        twin = site.copy()
        twin.operands = [self._exact(v) if k in effect.size else v for k, v in enumerate(site.operands)]
        return allocated_size(self._build, twin, self._context.book)

    def _filled(self, target: Object, accesses: list[Instruction], element: int) -> Value:
        """The size of the stretch that is written before anything is read."""
        build, found, position = self._build, self._found, self._reloads.position
        primal = [it for it in accesses if not isinstance(it, Linear)]
        first_read = min((position[it] for it in primal if it.op == "load"), default=len(position))
        fills = self._fills([it for it in primal if position[it] < first_read], first_read, element)
        if (fill := next(fills, None)) is None:
            raise Shared
        block, start, size = fill
        found.tests += self._conditions_of(block)
        low = build.resize(start, WIDE)
        high = build.binary("add", low, build.resize(size, WIDE))
        for it in primal:
            pointer = accessed(it)
            assert pointer
            span = self._ranges.of(pointer)
            length = build.resize(self._exact(it.operands[2]), WIDE) if is_memset(it) else Int(WIDE, element)
            found.tests.append(build.compare("sle", low, span.low))
            found.tests.append(build.compare("sle", build.binary("add", span.high, length), high))
        for value in (value for value in self._inputs if self._space(value)[:1] == (target,)):
            if found.pointers[value][1] and value not in self._context.primals:
                raise Shared
            address = build.resize(self._context.primals.get(value, value), I64)
            found.offsets[value] = build.binary("sub", address, build.resize(start, I64))
        return size

    def _fills(self, writes: list[Instruction], first_read: int, element: int) -> Iterator[tuple[Block, Value, Value]]:
        """The block, start and size of each write without gaps: a `memset`, a run of stores, or a loop of them."""
        runs: defaultdict[Hashable, dict[int, tuple[Instruction, Affine]]] = defaultdict(dict)
        for it in writes:
            if is_memset(it):
                yield it.block, self._exact(it.operands[0]), self._build.resize(self._exact(it.operands[2]), I64)
            elif form := Addresses(self._flow.loop_of[it.block]).of(it.operands[1]):
                runs[it.block, form.base][form.offset] = it, form
        for run in sorted(runs.values(), key=lambda run: (not run[min(run)][1].stride, -len(run))):
            (store, form), span = run[min(run)], element * len(run)
            level = self._flow.loop_of[store.block]
            if sorted(run) != list(range(form.offset, form.offset + span, element)):
                continue
            if form.stride == 0:
                yield store.block, self._exact(store.operands[1]), i64(span)
            elif form.stride == span and level is not self._loop:
                counters = inductions(level)
                if (trips := trip_count(level, counters)) and self._reloads.position[
                    level.latch.terminator
                ] < first_read:
                    starts = {phi: self._ranges.exact(found.start) for phi, found in counters.items()}
                    first_turn = self._new_ranges(self._build, {phi: v for phi, v in starts.items() if v})
                    count = trips.emit(self._build, *map(self._exact, trips.operands))
                    self._found.tests.append(self._build.compare("ule", count, _MOST_BYTES))
                    yield (
                        store.block,
                        self._exact(store.operands[1], first_turn),
                        self._build.binary("mul", count, span),
                    )

    def _conditions_of(self, block: Block) -> Iterator[Value]:
        """What makes sure that every iteration reaches the block."""
        flow = self._flow
        while block is not self._loop.header:
            above = flow.dominators.parent[block]
            if not self._after.dominates(block, above):
                branch = above.terminator
                if flow.predecessors[block] != [above] or branch.op != "br":
                    raise Shared
                condition = self._exact(branch.operands[0])
                yield condition if branch.targets[0] is block else self._build.compare("eq", condition, FALSE)
            block = above


def _only_clears(copy: Instruction) -> bool:
    """Whether an opaque instruction is the shadow of a `memset`."""
    return len(copy.operands) == 5 and copy.operands[-1] is FALSE
