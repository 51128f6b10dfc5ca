"""Finds the shadows that one thread alone adds to in a shared loop, where no atomic addition is needed.

Each array must move by a fixed stride from one iteration to the next, and an iteration must stay within its stride. Any
two of the caller's shadows may overlap, so the rest is tested before the loop, on values that all threads have alike.
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.analysis.loops.affine import Addresses
from enzyme_py.analysis.loops.ranges import Interval, Ranges, Unbounded
from enzyme_py.analysis.loops.worksharing import SharedLoop, is_barrier, shared_loops
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.function import Block
from enzyme_py.ir.ops import PURE_OPS, Instruction, Load, Phi
from enzyme_py.ir.storage import Origin
from enzyme_py.ir.values import Argument, Int, Value
from enzyme_py.linear.ops import LinearLoad, Opaque
from enzyme_py.linear.program import Routine
from enzyme_py.rules.libraries import OPENMP

_MOST_STREAMS = 10


@dataclass(frozen=True)
class _Stream:
    loads: list[LinearLoad]
    first: Interval
    """The bytes of the first iteration."""
    stride: Value
    whole: Interval


def owned_loads(routine: Routine, flow: Flow) -> dict[LinearLoad, Value]:
    """For each load of a region that may be one thread's own: whether it is."""
    claims = [_Claims(routine, flow, shared).find() for shared in shared_loops(flow)]
    return {load: is_owned for found in claims for load, is_owned in found.items()}


class _Claims:
    def __init__(self, routine: Routine, flow: Flow, shared: SharedLoop) -> None:
        self._routine, self._region, self._flow, self._shared = routine, routine.function, flow, shared
        self._build, self._body = Builder(routine.function, Block()), list(shared.loop.instructions())

    def find(self) -> dict[LinearLoad, Value]:
        shared, claims = self._shared, dict[LinearLoad, Value]()
        opaque = [it for it in (*self._body, *shared.beside) if isinstance(it, Opaque)]
        elsewhere = self._by_space(shared.beside)
        if any(not it.transposed.startswith(OPENMP) for it in opaque) or None in elsewhere:
            return {}
        spaces = self._by_space(self._body)
        for space, loads in spaces.items() if None not in spaces else ():
            streams = self._streams(loads) if space not in elsewhere else []
            for stream in (s for s in streams if not (isinstance(s.stride, Int) and s.stride.value == 0)):
                is_owned = self._build.all([self._cannot_collide(stream, other) for other in streams])
                claims |= dict.fromkeys(stream.loads, is_owned)
        preheader, tests = shared.loop.preheader, self._build.block.take()
        preheader.insert(len(preheader.instructions) - 1, *(tests if claims else ()))
        return claims

    def _by_space(self, instructions: list[Instruction]) -> dict[Hashable, list[LinearLoad]]:
        """The loads whose transposes would be atomic. Those that may be in several spaces are under None."""
        found: defaultdict[Hashable, list[LinearLoad]] = defaultdict(list)
        for it in instructions:
            if isinstance(it, LinearLoad) and self._routine.is_contested(it.objects):
                spaces = it.at.spaces
                found[spaces.pop() if len(spaces) == 1 else None].append(it)
        return found

    # ---- Addresses

    def _streams(self, loads: list[LinearLoad]) -> list[_Stream]:
        """None at all unless each load belongs to one."""
        shared, groups = self._shared, defaultdict[tuple[Value, frozenset[Hashable]], list[LinearLoad]](list)
        sources = reachable((v for load in loads for v in load.at.shadows), self._inputs)
        if not all(map(self._is_alike, sources)) or not all(
            map(self._is_alike, reachable([shared.last], self._inputs))
        ):
            return []
        users = {v: [user for user in sources if v in self._inputs(user)] for v in sources}
        addresses = Addresses(shared.loop, reachable([shared.counter], lambda v: users.get(v, ())).__contains__)
        for load in loads:
            forms = [addresses.of(shadow) for shadow in load.at.shadows]
            if len(forms) != 1 or not forms[0]:
                return []
            groups[base_pointer(load.at.shadows[0]), forms[0].movement].append(load)
        try:
            turns = [self._at(value) for value in (Int(shared.counter.type, 0), Int(shared.counter.type, 1), None)]
            streams = [self._stream(group, bool(movement), turns) for (_, movement), group in groups.items()]
        except Unbounded:
            return []
        return streams if len(streams) <= _MOST_STREAMS else []

    def _inputs(self, value: Value) -> list[Value]:
        if not isinstance(value, Instruction) or value is self._shared.counter:
            return []
        if isinstance(value, Phi) and self._shared.loop.defines(value):
            return [*value.operands, *self._flow.loop_of[value.block].latch.terminator.operands]
        return list(value.operands)

    def _is_alike(self, value: Value) -> bool:
        """Whether all threads have the same value, if they have the same inputs."""
        if not isinstance(value, Instruction) or value is self._shared.counter:
            return True
        if isinstance(value, Phi):
            loop = self._flow.loop_of[value.block]
            if not loop.parent or value.block is not loop.header or loop is self._shared.loop:
                return False
            # A barrier in each round keeps the threads in the same round of a loop around the construct.
            barriers = (it.block for it in loop.instructions() if is_barrier(it))
            is_in_step = any(self._flow.dominators.dominates(block, loop.latch) for block in barriers)
            return self._shared.loop.defines(value) or is_in_step
        if isinstance(value, Load):
            return self._is_unchanged(value)
        return value.op in PURE_OPS or value.callee.startswith(("llvm.smin", "llvm.smax", "llvm.umin", "llvm.umax"))

    def _is_unchanged(self, load: Instruction) -> bool:
        read, writes = load.reads, {it.writes for it in self._region.instructions() if it.writes}
        return read is not None and not load.flags and not any(read.meets(write, frozenset()) for write in writes)

    def _can_load_early(self, load: Load) -> bool:
        """A variable that the region captures can always be read."""
        pointer, loop = load.address, self._shared.loop
        objects = pointer.points_to
        is_captured = isinstance(pointer, Argument) and all(target.origin is Origin.STACK for target in objects)
        is_invariant = self._shared.counter not in reachable(list[Value]([load]), self._inputs)
        return is_captured or (is_invariant and self._flow.dominators.dominates(load.block, loop.latch))

    def _at(self, counter: Value | None) -> Ranges:
        """In one iteration; by default the last."""
        shared, build = self._shared, self._build
        known = {value: value for value in (*shared.loop.live_ins(), *self._region.parameters)}
        known[shared.counter] = counter or build.resize(shared.last, shared.counter.type)
        return Ranges(build, self._flow, known, self._can_load_early)

    def _stream(self, loads: list[LinearLoad], moves: bool, turns: list[Ranges]) -> _Stream:
        first, second, last = (
            ranges.hull(
                ranges.sum(ranges.of(it.at.shadows[0]), ranges.constant(it.offset, it.offset + it.type.size))
                for it in loads
            )
            for ranges in turns
        )
        stride = self._build.binary("sub", second.low, first.low) if moves else turns[0].constant(0).low
        return _Stream(loads, first, stride, turns[0].hull([first, last]))

    def _cannot_collide(self, one: _Stream, other: _Stream) -> Value:
        build = self._build
        low = build.intrinsic("smin", one.first.low, other.first.low)
        span = build.binary("sub", build.intrinsic("smax", one.first.high, other.first.high), low)
        in_step = build.all([build.compare("eq", one.stride, other.stride), build.compare("sle", span, one.stride)])
        return in_step if one is other else build.binary("or", in_step, build.are_apart(one.whole, other.whole))
