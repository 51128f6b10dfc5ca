"""Makes innermost loops fit for LLVM's vectoriser.

A loop gets a fast copy, which runs when all its pointers are active and its shadows lie apart. There, iterations of an
adjoint loop run upwards, sums into one place stay in a register, and a stencil's scatter becomes a gather.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import combinations

from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.ir.builder import TRUE, Builder, inserting_before
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.edit import split_edge
from enzyme_py.ir.function import erase
from enzyme_py.ir.metadata import MetadataTable, loop_hints
from enzyme_py.ir.ops import Instruction, Load, MemoryAccess, Select, Store
from enzyme_py.ir.types import I64
from enzyme_py.ir.values import Constant, Int, Value, i64, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Accumulate, Guard, Scale, ShadowAccess, Sharing
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.optimise import versions
from enzyme_py.optimise.places import MOST_TESTS
from enzyme_py.optimise.scopes import add_scopes
from enzyme_py.optimise.streams import Stream, find_streams, rivals
from enzyme_py.optimise.vector_math import arithmetic_cost
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Does

_WIDEST_STENCIL = 8
_WORK_FOR_A_GATHER = 8


def tune_loops(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    if routine.form is Form.PLAIN or routine.is_rare or routine.in_lanes:
        return [routine]
    flow, table = Flow(routine.function), MetadataTable()
    for loop in flow.loops:
        if not loop.children and len(loop.latches) == len(loop.entries) == 1:
            _Tuner(routine, flow, loop, table, settings).run()
    return [routine]


class _Tuner:
    def __init__(self, routine: Routine, flow: Flow, loop: Loop, table: MetadataTable, settings: Settings) -> None:
        self._routine, self._function, self._flow, self._loop = routine, routine.function, flow, loop
        self._table, self._settings, self._reverse = table, settings, loop.header.reversal
        self._instructions = list(loop.instructions())
        self._accesses = [it for it in self._instructions if isinstance(it, ShadowAccess)]

    def run(self) -> None:
        loop, reverse = self._loop, self._reverse
        can_copy = versions.can_copy(loop) and not (reverse and loop.header.remainder)
        idle = [
            it
            for it in self._accesses
            if can_copy and it.sharing is Sharing.FALLBACK and not loop.defines(it.at.active)
        ]
        self._accesses = [it for it in self._accesses if it not in idle]
        watches = self._steady_watches() if can_copy else {}
        self._instructions = [it for it in self._instructions if it not in watches]
        flags = [
            f
            for f in dict.fromkeys([*(it.at.active for it in self._accesses), *watches.values()])
            if not isinstance(f, Constant) and not loop.defines(f)
        ]
        for it in self._instructions if reverse and reverse.is_recurrence else ():
            if isinstance(it, Scale) and it.guard is Guard.ZERO_TANGENT and not it.type.count:
                it.guard = Guard.ZERO_TANGENT_BY_BRANCH
        streams = self._streams()
        tests = self._tests(streams) if reverse and streams and self._settings.options.reassociate else None
        crossing = None
        if not can_copy:
            flags, tests = [], None if tests else tests
        elif tests is not None and reverse and reverse.is_order_free:
            crossing = self._crossing_sums(streams)
        if flags or tests or crossing or idle:
            with inserting_before(self._function, loop.preheader.terminator) as build:
                are_idle = [build.binary("xor", flag, 1) for flag in dict.fromkeys(it.at.active for it in idle)]
            self._test_before([*flags, *are_idle], [*(tests or []), *(crossing or [])], is_rare=not crossing)
            erase([*idle, *watches])
            for it in self._accesses:
                it.operands = [TRUE if v in flags else v for v in it.operands]
        add_scopes(self._instructions, self._table)
        if reverse and tests is not None:
            after = Builder(self._function, split_edge(self._function, loop.latch, loop.exit))
            end = after.block.take_terminator()
            # Under a loop that runs downwards through a tape, turning round in each row would defeat prefetching.
            reads_tape = any(isinstance(it, MemoryAccess) and it.tape_array for it in self._instructions)
            if rises := reverse.is_order_free and not (reads_tape and loop.depth > 1):
                reverse.iteration.op, reverse.iteration.operands = "add", [reverse.turn, i64(0)]
            for stream in streams:
                self._combine(stream, rises, after)
            after.emit(end)
            if crossing is not None and not any(self._routine.is_contested_sum(it) for it in self._accesses):
                self._mark_parallel(streams)

    # ---- When the fast copy may run

    def _steady_watches(self) -> dict[Instruction, Value]:
        """The tests for a block without a shadow, each with a flag from before the loop that makes it idle."""
        flags: dict[Instruction, Value] = {}
        for it in (it for it in self._instructions if it.callee in builtins.WATCHES):
            if isinstance(switch := it.operands[0], Select) and isinstance(switch.then, Int) and not switch.then.value:
                flags[it] = switch.condition
        return {it: f for it, f in flags.items() if not isinstance(f, Constant) and not self._loop.defines(f)}

    def _streams(self) -> list[Stream]:
        effects = map(self._settings.calls.of, (it for it in self._instructions if it.callee != builtins.STOP))
        if not all(
            effect.formula or effect.does in (Does.NO_CALL, Does.INTRINSIC, Does.COPY, Does.FILL) for effect in effects
        ):
            return []
        return find_streams(self._accesses, Addresses(self._loop))

    def _tests(self, streams: list[Stream]) -> list[tuple[Stream, Stream]] | None:
        """The pairs that must lie apart for the iterations to be independent; None if that would not do."""
        if any(stream.ties_iterations for stream in streams):
            return None
        pairs = rivals(streams)
        return pairs if all(a.is_affine and b.is_affine for a, b in pairs) and len(pairs) <= MOST_TESTS else None

    def _crossing_sums(self, streams: list[Stream]) -> list[tuple[Stream, Stream]] | None:
        """The further pairs that must lie apart for no two iterations to touch one place; None if that would not do."""
        for stream in (stream for stream in streams if not stream.only_reads):
            is_combined = all(
                self._flow.dominators.dominates(it.block, self._loop.latch) and not self._loop.defines(it.at.active)
                for it in stream.offsets
            )
            if (
                stream.stride is None
                or not is_combined
                or stream.may_be_reordered
                or stream.width > abs(stream.stride) * _WIDEST_STENCIL > 0
                or len({it.moved.size for it in stream.offsets}) > 1
            ):
                return None
        pairs = [
            (a, b)
            for a, b in combinations(streams, 2)
            if a.stride and b.stride and not (a.is_ordered or b.is_ordered) and a.spaces & b.spaces
        ]
        return pairs if len(pairs) <= MOST_TESTS else None

    def _at(self, build: Builder, value: Value, known: dict[Value, Value]) -> Value:
        """An affine value of the loop, in the turn that `known` gives."""
        if value not in known and self._loop.defines(value):
            assert isinstance(value, Instruction)
            twin = value.imitation([self._at(build, v, known) for v in value.operands])
            # An access under a condition may have no valid address in this turn.
            twin.flags = ()
            known[value] = build.emit(twin)
        return known.get(value, value)

    def _extent(self, build: Builder, stream: Stream, turns: list[dict[Value, Value]]) -> tuple[Value, Value]:
        first = stream.lowest
        ends = [
            build.binary("add", build.resize(self._at(build, first.at.shadows[0], turn), I64), first.offset)
            for turn in turns
        ]
        return build.intrinsic("umin", *ends), build.binary("add", build.intrinsic("umax", *ends), stream.width)

    def _test_before(self, flags: list[Value], tests: list[tuple[Stream, Stream]], is_rare: bool) -> None:
        function, loop = self._function, self._loop
        fork, conditions = loop.preheader, list(flags)
        with inserting_before(function, fork.terminator) as build:
            if tests and (reverse := self._reverse):
                turns: list[dict[Value, Value]] = [
                    {reverse.turn: i64(0)},
                    {reverse.turn: build.binary("sub", reverse.count, 1)},
                ]
                extents = {s: self._extent(build, s, turns) for s in dict.fromkeys(s for pair in tests for s in pair)}
                conditions += [build.are_apart(extents[a], extents[b]) for a, b in tests]
            is_fast = build.all(conditions)
        versions.keep_slow_copy(function, loop, is_fast, self._table if is_rare else None)

    # ---- The fast copy

    def _combine(self, stream: Stream, rises: bool, after: Builder) -> None:
        latch = self._loop.latch
        sums = [
            it
            for it in stream.offsets
            if isinstance(it, Accumulate)
            and not self._loop.defines(it.at.active)
            and self._flow.dominators.dominates(it.block, latch)
        ]
        if stream.is_ordered or stream.stride is None:
            return
        stride = -stream.stride if rises else stream.stride
        chains: defaultdict[Hashable, list[Accumulate]] = defaultdict(list)
        for it in sums:
            chains[stream.offsets[it] % stride if stride else stream.offsets[it], it.moved, it.at.active].append(it)
        for chain in chains.values():
            if stride == 0:
                self._sum_in_register(chain, after)
            elif len(chain) > 1:
                last = min(chain, key=lambda it: stream.offsets[it] // stride)
                lags = {it: (stream.offsets[it] - stream.offsets[last]) // stride for it in chain}
                self._gather(last, {it: lag for it, lag in lags.items() if lag <= _WIDEST_STENCIL}, stride, after)

    def _mark_parallel(self, streams: list[Stream]) -> None:
        """LLVM's own tests would cover the whole of the enclosing loop, where a stencil's rows do overlap."""
        table = self._table
        group = table.add("distinct !{}")
        for it in self._loop.instructions():
            if isinstance(it, (Load, Store, ShadowAccess)):
                it.metadata = {**it.metadata, "llvm.access.group": group}
        hints = [f'!"llvm.loop.parallel_accesses", !{group.number}']
        # LLVM's cost model gives up on arrays of structs, however much arithmetic each element takes.
        gathers = sum(
            len(set(s.offsets.values()))
            for s in streams
            if s.stride and abs(s.stride) > next(iter(s.offsets)).moved.size
        )
        # LLVM prints a remark if it is given a width and cannot vectorise.
        is_plain = len(self._loop.blocks) == 1 and not any(it.type.count for it in self._instructions)
        if gathers and is_plain and sum(map(arithmetic_cost, self._instructions)) > _WORK_FOR_A_GATHER * gathers:
            hints.append(
                f'!"llvm.loop.vectorize.width", i32 {self._settings.target.lane_count(self._function.attributes)}'
            )
        self._loop.latch.terminator.metadata = loop_hints(table, *hints)

    def _register(self, access: Accumulate) -> Value:
        type = access.moved
        with inserting_before(self._function, self._loop.preheader.terminator) as build:
            build.store(zero(type), slot := build.alloca(type, "sum"))
        return slot

    def _sum_in_register(self, chain: list[Accumulate], after: Builder) -> None:
        slot, type = self._register(chain[0]), chain[0].moved
        for it in chain:
            with inserting_before(self._function, it) as build:
                build.store(linear.add(build, build.load(type, slot), it.tangent), slot)
        erase(chain)
        linear.accumulate(after, after.load(type, slot), chain[0].at)

    def _gather(self, last: Accumulate, lags: dict[Accumulate, int], stride: int, after: Builder) -> None:
        """What is added ahead of `last` waits in registers until `last` gets there, so each place is written once."""
        type, at = last.moved, last.at
        waiting = {lag: self._register(last) for lag in range(1, max(lags.values()) + 1)}
        with inserting_before(self._function, self._loop.latch.terminator) as build:
            carried = {lag: build.load(type, slot) for lag, slot in waiting.items()}
            for lag in range(len(waiting), -1, -1):
                total: Value = carried.get(lag + 1) or zero(type)
                for it in (it for it in lags if lags[it] == lag):
                    total = linear.add(build, it.tangent, total)
                if lag:
                    build.store(total, waiting[lag])
            linear.accumulate(build, total, at).metadata = last.metadata
        for lag, slot in waiting.items():
            linear.accumulate(after, after.load(type, slot), replace(at, offset=at.offset + lag * stride))
        erase(lags)
