"""Memory that each iteration writes before it reads, so that each lane can have its own.

Either the iteration allocates it, or it starts by filling a stretch and touches nothing outside that stretch. The
second is tested at run time, before the loop. The lanes' copies are interleaved: byte `k` moves to `k * width`.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import combinations

from enzyme_py.analysis.loops.affine import Addresses, Affine
from enzyme_py.analysis.loops.induction import inductions, trip_count
from enzyme_py.analysis.loops.ranges import WIDE, Ranges, Unbounded
from enzyme_py.ir.builder import FALSE, Builder
from enzyme_py.ir.cfg import Dominators, Flow, Loop
from enzyme_py.ir.function import Block
from enzyme_py.ir.ops import Instruction, Load, MemoryAccess, Offset, Phi, Select, Store, alignment_of
from enzyme_py.ir.storage import Origin, Storage, may_be_same
from enzyme_py.ir.types import DOUBLE, FLOAT, I8, I32, I64, PTR
from enzyme_py.ir.values import Constant, Int, Role, Symbol, Value, i64
from enzyme_py.linear.ops import Linear, LinearLoad, Opaque, ShadowAccess, ShadowCopy
from enzyme_py.reverse.reloads import Reloads
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import Calls, allocated_size

_MOST_BYTES = 8192
"""For one lane. More would not stay in the cache, and the first run takes its copies from the stack."""
Space = tuple[Storage, bool]
"""An object, or if true its shadow."""


class Shared(Exception):
    """The iterations may pass something to each other through memory."""


@dataclass
class Scratch:
    """The values are computed before the loop."""

    sizes: dict[Storage, Value] = field(default_factory=dict)
    pointers: dict[Value, Space] = field(default_factory=dict)
    """Every pointer into scratch that the loop uses."""
    offsets: dict[Value, Value] = field(default_factory=dict)
    """For those that come from outside the loop: how far into the stretch they point."""
    tests: list[Value] = field(default_factory=list)


def is_memset(it: Instruction) -> bool:
    return intrinsic_name(it.callee) == "memset"


def accessed(it: Instruction) -> Value | None:
    """The pointer through which an instruction reads or writes."""
    if isinstance(it, Opaque) or is_memset(it):
        return it.operands[0]
    return it.address if isinstance(it, MemoryAccess) else it.at.shadows[-1] if isinstance(it, ShadowAccess) else None


class ScratchFinder:
    """`build` gets the code that must run before the loop; `inputs` are the values that it may use."""

    def __init__(
        self, flow: Flow, after: Dominators, reloads: Reloads, loop: Loop, inputs: list[Value], calls: Calls
    ) -> None:
        self._calls, self._flow, self._after, self._reloads, self._loop = calls, flow, after, reloads, loop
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

    def _can_load_early(self, load: Load) -> bool:
        """All that the loop reads, but for scratch, is never overwritten; or else the loop does not run in lanes."""
        pointer, flow = load.address, self._flow
        is_sure = not flow.has_dead_ends(self._loop) and flow.dominators.dominates(load.block, self._loop.latch)
        return not self._space(pointer) and (is_sure or load.block is self._loop.header or isinstance(pointer, Symbol))

    def _find(self) -> None:
        found, build = self._found, self._build
        writes = [it.writes for it in self._body if it.writes]
        sites = {it.allocates: it for it in self._body if it.allocates}
        objects = list(dict.fromkeys([*sites, *(target for write in writes for target in write.objects)]))
        if any(write.shadow for write in writes) or any(o.origin in (Origin.GLOBAL, Origin.UNKNOWN) for o in objects):
            raise Shared
        if any(may_be_same(*pair, self._reloads.apart) for pair in combinations(objects, 2)):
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

    def _label(self, objects: list[Storage]) -> None:
        for value in (*self._inputs, *self._body):
            primal = value.mirrors or value
            if isinstance(value, Offset) and (base := self._space(value.base)):
                self._found.pointers[value] = base
            if any(target in objects for target in primal.points_to) and value.type == PTR:
                (target, *others) = primal.points_to
                if others:
                    raise Shared
                self._found.pointers[value] = target, primal is not value
        for it in self._body:
            is_unlabelled = (
                isinstance(it, ShadowAccess) and not self._space(accessed(it)) and set(it.objects) & set(objects)
            )
            if is_unlabelled or not self._is_understood(it):
                raise Shared

    def _is_understood(self, it: Instruction) -> bool:
        """Whether the instruction means the same on interleaved copies."""
        own, pointer = self._space(it), accessed(it)
        operands = [v for v in it.operands if v.type == PTR and v is not pointer and not isinstance(v, Constant)]
        if own and (it.allocates or it.role is Role.FRESH_SHADOW):
            return True
        if own:
            is_address = isinstance(it, (Offset, Phi, Select)) and not it.type.count
            is_carried = isinstance(it, Phi) and it.block is self._loop.header
            return is_address and not is_carried and all(self._space(v) == own for v in operands)
        spaces = {self._space(v) for v in operands}
        if it.frees:
            return all(space and self._is_local(space[0]) for space in spaces) and bool(spaces)
        if it.op == "icmp" and any(spaces):
            return len(spaces) == 1 and all(len(operands) == 2 or self._is_local(s[0]) for s in spaces if s)
        writes = pointer is not None and not isinstance(it, (Load, LinearLoad))
        return not any(spaces) and (bool(self._space(pointer)) or not writes)

    def _is_local(self, target: Storage) -> bool:
        site = self._reloads.site_of(target)
        return site is not None and self._loop.defines(site)

    def _element_size(self, accesses: list[Instruction]) -> int:
        """Interleaving needs every access to be of whole elements of one size."""
        sizes, stretches = set[int](), list[Value]()
        for it in accesses:
            if isinstance(it, Opaque):
                if not (isinstance(it, ShadowCopy) and it.is_active is FALSE):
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
        effect = self._calls.of(site).entry
        if not (
            effect and effect.kind == "allocate" and self._reloads.stays_inside(site, self._flow.loop_of[site.block])
        ):
            raise Shared
        twin = site.copy([self._exact(v) if k in effect.size else v for k, v in enumerate(site.operands)])
        return allocated_size(self._build, twin, self._calls)

    def _filled(self, target: Storage, accesses: list[Instruction], element: int) -> Value:
        """The size of the stretch that is written before anything is read."""
        build, found, position = self._build, self._found, self._reloads.position
        primal = [it for it in accesses if not isinstance(it, Linear)]
        first_read = min((position[it] for it in primal if isinstance(it, Load)), default=len(position))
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
            # A variable that has moved to the arena is gone, though its shadow still mirrors it.
            is_gone = isinstance(value.mirrors, Instruction) and not value.mirrors.is_placed
            if is_gone or (found.pointers[value][1] and not value.mirrors):
                raise Shared
            address = build.resize(value.mirrors or value, I64)
            found.offsets[value] = build.binary("sub", address, build.resize(start, I64))
        return size

    def _fills(self, writes: list[Instruction], first_read: int, element: int) -> Iterator[tuple[Block, Value, Value]]:
        """The block, start and size of each write without gaps: a `memset`, a run of stores, or a loop of them."""
        runs: defaultdict[Hashable, dict[int, tuple[Store, Affine]]] = defaultdict(dict)
        for it in writes:
            if is_memset(it):
                yield it.block, self._exact(it.operands[0]), self._build.resize(self._exact(it.operands[2]), I64)
            elif isinstance(it, Store) and (form := Addresses(self._flow.loop_of[it.block]).of(it.address)):
                runs[it.block, form.base][form.offset] = it, form
        for run in sorted(runs.values(), key=lambda run: (not run[min(run)][1].stride, -len(run))):
            (store, form), span = run[min(run)], element * len(run)
            level = self._flow.loop_of[store.block]
            if sorted(run) != list(range(form.offset, form.offset + span, element)):
                continue
            if form.stride == 0:
                yield store.block, self._exact(store.address), i64(span)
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
                        self._exact(store.address, first_turn),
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
