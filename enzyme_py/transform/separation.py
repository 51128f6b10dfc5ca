"""Tests at run time that the caller's arrays do not overlap, where only that doubt would force a tape.

The gradient then exists twice: tuned for separate arrays, and in a general form that is always right.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import combinations

from enzyme_py.analysis.activity import reads_and_writes
from enzyme_py.analysis.graph import Object
from enzyme_py.analysis.overwrites import Access
from enzyme_py.analysis.ranges import Interval, Ranges, Unbounded
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.values import Argument, Function, Instruction, Int, Value
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Linear

Pair = frozenset[Object]
_MOST_PAIRS = 120


@dataclass
class Survey:
    """Code, run before a function, that bounds the memory it will touch. Each high end is one past the last byte."""

    build: Builder
    ranges: Ranges
    extents: dict[Object, Interval] = field(default_factory=dict)
    pairs: list[tuple[Object, Object]] = field(default_factory=list)

    def are_apart(self) -> Value:
        build, extents = self.build, self.extents
        tests = ((extents[one], extents[other]) for one, other in self.pairs)
        return build.all(
            [
                build.binary("or", build.compare("sle", a.high, b.low), build.compare("sle", b.high, a.low))
                for a, b in tests
            ]
        )


def _accesses(context: Context, flow: Flow) -> tuple[set[Access], set[Access]]:
    reads, writes = context.overwrites.reads, context.overwrites.writes
    return tuple(
        {table[it] for it in flow.top.instructions() if it in table and not table[it].shadow}
        for table in (reads, writes)
    )  # type: ignore[return-value]


def doubtful_pairs(context: Context, flow: Flow) -> set[Pair]:
    """The pairs of objects whose possible overlap keeps a loop's reverse from reading memory again."""
    residuals = (v for it in flow.top.instructions() if isinstance(it, Linear) for v in it.residuals)
    needed = reachable(residuals, lambda v: v.operands if isinstance(v, Instruction) and v.op != "phi" else ())
    loads = [
        v
        for v in needed
        if isinstance(v, Instruction) and v in context.overwrites.reads and flow.loop_of[v.block].parent
    ]
    writes = _accesses(context, flow)[1]
    found = (
        pair
        for read in {context.overwrites.reads[v] for v in loads}
        for write in writes
        for pair in context.overwrites.conflicts(read, write)
    )
    return {frozenset(pair) for pair in found if pair[0] is not pair[1]}


def survey(context: Context, function: Function, flow: Flow, name: str, separate: bool) -> Survey:
    """If asked, sets `overwrites.separate` to the pairs that the survey can test."""
    overwrites = context.overwrites
    overwrites.separate = set()
    reads, writes = _accesses(context, flow)
    candidates = {
        frozenset(p)
        for read in (*reads, *writes)
        for write in writes
        for p in overwrites.conflicts(read, write)
        if p[0] is not p[1]
    }
    # A pointer or a size may be loaded early only if no write changes it, which may itself rest on a test.
    overwrites.separate = candidates if separate and len(candidates) <= _MOST_PAIRS else set()
    while True:
        found = _measure(context, function, flow, name, writes)
        tested = {pair for pair in overwrites.separate if pair <= found.extents.keys()}
        if tested == overwrites.separate:
            found.pairs = [pair for pair in combinations(found.extents, 2) if frozenset(pair) in tested]
            return found
        overwrites.separate = tested


def _measure(context: Context, function: Function, flow: Flow, name: str, writes: set[Access]) -> Survey:
    overwrites, after = context.overwrites, flow.post_dominators()
    always = {
        _base(it.operands[0])
        for it in flow.top.instructions()
        if it.op == "load" and after.dominates(it.block, function.entry)
    }

    def is_fixed(load: Instruction) -> bool:
        read = overwrites.reads.get(load)
        is_safe = after.dominates(load.block, function.entry) or (
            isinstance(base := _base(load.operands[0]), Argument) and base in always
        )
        return (
            read is not None
            and is_safe
            and not load.flags
            and not read.shadow
            and not any(o.is_own for o in read.objects)
            and not any(any(overwrites.conflicts(read, w)) for w in writes)
        )

    parameters = [Argument(p.type) for p in function.parameters]
    build = Builder(Function(name, function.result, parameters))
    ranges = Ranges(build, flow, dict(zip(function.parameters, parameters, strict=True)), is_fixed)
    spans: defaultdict[Object, list[Interval]] = defaultdict(list)
    unbounded: set[Object] = {context.memory.world}
    for it in flow.top.instructions():
        tables = [table[it] for table in (overwrites.reads, overwrites.writes) if it in table and not table[it].shadow]
        transfers = [t for side in reads_and_writes(it, context.memory) for t in side] if tables else []
        if not transfers:
            unbounded.update(o for access in tables for o in access.objects)
        for transfer in transfers:
            objects = [o for o in context.targets(transfer.pointer) if not o.is_own and not o.read_only]
            try:
                size = (
                    ranges.of(it.operands[2]).high
                    if objects and transfer.size is None
                    else Int(ranges.constant(0).low.type, transfer.size or 0)
                )
                for target in objects:
                    spans[target].append(
                        ranges.sum(ranges.of(transfer.pointer), Interval(ranges.constant(0).low, size))
                    )
            except Unbounded:
                unbounded.update(objects)
    for callee in list(context.memory.functions.values())[1:]:
        unbounded.update(
            o for it in callee.instructions() if it in overwrites.reads for o in overwrites.reads[it].objects
        )
    return Survey(
        build, ranges, {o: ranges.hull(list(dict.fromkeys(found))) for o, found in spans.items() if o not in unbounded}
    )


def _base(pointer: Value) -> Value:
    while (
        isinstance(pointer, Instruction)
        and pointer.op == "getelementptr"
        and all(isinstance(v, Int) for v in pointer.operands[1:])
    ):
        pointer = pointer.operands[0]
    return pointer
