"""Copies an array to the tape once, where a nest of loops would otherwise tape each of its many loads.

A separate reverse half cannot load again what the caller may change in between, and no reverse sweep can do so cheaply
if the nest may overwrite it as often as it reads. A matrix product's tape would be as long as its arithmetic. The nest
gets a version that reads copies, which runs if a test before it finds that the copies are small, and that the nest
writes none of their bytes. It must meet no other thread meanwhile.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.analysis.loops.induction import inductions
from enzyme_py.analysis.loops.ranges import WIDE, Interval, Ranges, Unbounded
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import Flow, Loop, reachable
from enzyme_py.ir.edit import repair_ssa, split_block, split_edge
from enzyme_py.ir.function import Block, Remainder, clone_blocks
from enzyme_py.ir.ops import Atomic, Instruction, Load, Offset, Phi
from enzyme_py.ir.storage import ANYWHERE, Access, Origin, Storage
from enzyme_py.ir.types import I64, PTR, is_float
from enzyme_py.ir.values import Int, Role, Value, i64, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.optimise.columns import Column, find_column
from enzyme_py.optimise.survey import needed_in_reverse, span_of
from enzyme_py.options import TapeStrategy
from enzyme_py.reverse.reloads import Reloads
from enzyme_py.rules import builtins

_LARGEST_NEST, _DEEP, _ASSUMED_TRIPS = 1500, 3, 16
_SHORTEST_TAPE, _LEAST_GAIN, _MOST_BYTES = 8 << 10, 2, 1 << 40
_DIVISIONS, _NEARBY = ("sdiv", "udiv"), ("add", "sext", "zext")


def copy_operands(program: Program, settings: Settings) -> Program:
    tape = Storage(len(program.storage), Origin.HEAP, "copies", read_only=True)

    def with_copies(routine: Routine) -> Routine:
        applies = routine.form in (Form.CALLEE, Form.HALVES) or routine.is_tunable
        return replace(routine, plan=None) if applies and _Copier(routine, program, settings, tape).run() else routine

    routines = tuple(map(with_copies, program.routines))
    is_used = any(new is not old for new, old in zip(routines, program.routines, strict=True))
    return replace(program, routines=routines, storage=(*program.storage, tape)) if is_used else program


class _Copier:
    def __init__(self, routine: Routine, program: Program, settings: Settings, tape: Storage) -> None:
        self._function, self._settings, self._tape = routine.function, settings, tape
        self._flow = Flow(routine.function)
        self._reloads = Reloads(routine, self._flow, program, settings)
        self._is_forced = settings.options.tape is TapeStrategy.CHECKPOINT
        self._unbounded: set[tuple[Load, Block]] = set()
        """With the header of a loop that was tried for it. One further in may know more."""

    def run(self) -> bool:
        """Whether any nest has got a second version."""
        taped, is_used = dict.fromkeys(self._taped_loads()), False
        while found := next(filter(None, (self._wanted(loop, taped) for loop in self._flow.loops)), None):
            loop, loads = found
            if self._copy_before(loop, [it for it in taped if loop.defines(it)], loads):
                is_used, self._flow = True, Flow(self._function)
                taped = {
                    it: None for it in taped if it not in loads and it.reads and self._tape not in it.reads.objects
                }
            else:
                self._unbounded.update((load, loop.header) for load in loads)
        return is_used

    # ---- Which loads

    def _taped_loads(self) -> Iterator[Load]:
        for it in needed_in_reverse(self._flow):
            if not (isinstance(it, Load) and is_float(it.type) and it.reads and not it.reads.shadow and not it.flags):
                continue
            if (loop := self._best_loop(it)) and self._must_be_taped(it, loop):
                yield it

    def _must_be_taped(self, load: Load, loop: Loop) -> bool:
        """Or else writes that are as frequent must be undone. Those of other nests get a snapshot, if they can."""
        nest = next(each for each in loop.lineage() if each.depth < _DEEP)
        hazards, depth = self._reloads.hazards(load, self._reloads.position[load]), self._flow.loop_of[load.block].depth
        if hazards is None or depth < _DEEP:
            return hazards is None
        inside = (it for it in hazards.writes if nest.defines(it))
        is_final = not all(map(self._reloads.can_get_past, hazards.writes[hazards.first :]))
        return is_final or any(self._flow.loop_of[it.block].depth >= depth for it in inside)

    def _reused_in(self, load: Load) -> list[Loop]:
        """The loops around its own that read the same places many times, from the inside out."""
        own, *around = list(self._flow.loop_of[load.block].lineage()) or [self._flow.top]
        # LLVM would have moved such a load out of its loop, had it known that no store meets it.
        is_invariant = bool(around) and not own.defines(load.address)
        return [loop for loop in around if is_invariant or _repeats(load.address, loop)]

    def _wanted(self, loop: Loop, taped: dict[Load, None]) -> tuple[Loop, list[Load]] | None:
        loads = [it for it in taped if loop.defines(it) and self._best_loop(it) is loop]
        return (loop, loads) if loads else None

    def _best_loop(self, load: Load) -> Loop | None:
        """The outermost that reuses it, and does not seem to write the same array."""
        untried = (loop for loop in self._reused_in(load) if (load, loop.header) not in self._unbounded)
        loops = [loop for loop in untried if _can_have_versions(loop) and not _writes_it(loop, load)]
        clear = [loop for loop in loops if not _shares_objects(loop, load)]
        return clear[-1] if clear else loops[0] if loops else None

    # ---- The test

    def _copy_before(self, loop: Loop, inside: list[Load], wanted: list[Load]) -> bool:
        """Other loads `inside` come along, if that saves them a version of their own."""
        build = Builder(self._function, Block())
        starts = (phi.incoming(loop.preheader) for phi in loop.header.phis)
        known = {value: value for value in (*loop.live_ins(), *starts)}

        def ranges_with(more: Mapping[Value, Value]) -> Ranges:
            return Ranges(build, self._flow, {**known, **more}, lambda _: False)

        ranges = ranges_with({})
        streams, rivals = defaultdict[Value, dict[Load, Interval]](dict), dict[Load, list[Interval]]()
        arrays = {self._array(load, loop) for load in wanted}
        for load in inside:
            array = self._array(load, loop)
            if array in arrays or not (_shares_objects(loop, load) or loop.defines(array)):
                try:
                    rivals[load] = [self._span(it, it.writes, ranges) for it in _rivals(load, loop)]
                    streams[array][load] = self._span(load, load.reads, ranges)
                except Unbounded:
                    rivals.pop(load, None)
        if not any(load in rivals for load in wanted):
            build.block.take()
            return False
        hulls = {base: ranges.hull(spans.values()) for base, spans in streams.items() if spans}
        columns = {
            base: found for base in hulls if (found := find_column(streams[base], self._flow, build, ranges_with))
        }
        sizes = [build.binary("mul", column.count, column.width) for column in columns.values()]
        sizes += [build.binary("sub", high, low) for base, (low, high) in hulls.items() if base not in columns]
        tests = [self._is_worth_it(build, ranges, loop, list(rivals), sizes)]
        for base, hull in hulls.items():
            tests += [build.compare("ult", end, 1 << 63) for end in hull]
            written = dict.fromkeys(span for load in streams[base] for span in rivals[load])
            tests += [build.are_apart(span, hull) for span in written]
        goes_on: Value = build.all(tests)
        copies: dict[Value, tuple[Value, Value]] = {}
        for base, hull in hulls.items():
            low, high = (build.resize(end, I64) for end in hull)
            name, arguments = "copy", [low, build.select(goes_on, high, low)]
            if column := columns.get(base):
                name = "gather"
                arguments += [column.first, column.step, build.resize(column.count, I64), i64(column.width)]
            copies[base] = builtins.call(build, PTR, builtins.ON_ARENA + name, *arguments), low
            goes_on = build.compare("ne", copies[base][0], zero(PTR))
        loop.preheader.insert(len(loop.preheader.instructions) - 1, *build.block.take())
        self._keep_general_version(loop, goes_on)
        for base, (copy, low) in copies.items():
            self._redirect(streams[base], copy, low, columns.get(base))
        return True

    def _array(self, load: Load, nest: Loop) -> Value:
        base = base_pointer(load.address)
        if base in map(base_pointer, _written(nest, load)):
            return _slice(load.address, nest)
        while isinstance(base, Phi) and (loop := self._flow.loop_of[base.block]).parent and base in inductions(loop):
            base = base_pointer(base.incoming(loop.preheader))
        return base

    def _span(self, it: Instruction, access: Access | None, ranges: Ranges) -> Interval:
        assert access
        return span_of(it, access, ranges, self._settings.calls)

    def _is_worth_it(self, build: Builder, ranges: Ranges, loop: Loop, loads: list[Load], sizes: list[Value]) -> Value:
        taped: Value = Int(WIDE, 0)
        for load in loads:
            bytes: Value = Int(WIDE, load.type.size)
            for inner in (each for each in self._flow.loop_of[load.block].lineage() if each.depth >= loop.depth):
                trips = build.binary("add", _turns(ranges, inner), 1)
                bytes = build.intrinsic("umin", build.binary("mul", bytes, trips), Int(WIDE, _MOST_BYTES))
            taped = build.binary("add", taped, bytes)
        copied: Value = Int(WIDE, 0)
        for size in sizes:
            copied = build.binary("add", copied, size)
        if self._is_forced:
            return build.compare("ule", copied, _SHORTEST_TAPE)
        least = build.intrinsic("umax", build.binary("mul", copied, _LEAST_GAIN), Int(WIDE, _SHORTEST_TAPE))
        return build.compare("uge", taped, least)

    # ---- The two versions

    def _keep_general_version(self, loop: Loop, is_special: Value) -> None:
        function, fork, exit = self._function, loop.preheader, loop.exit
        start, join = split_edge(function, fork, loop.header), split_block(function, exit, exit.after_phis)
        Builder(function, exit).jump(join)
        values: dict[Value, Value] = {}
        twins = clone_blocks([start, *loop.blocks, exit], values)
        function.blocks += twins.values()
        twins[loop.header].remainder = Remainder(None)
        for block in loop.blocks:
            for phi in (phi for end in block.successors if end not in twins for phi in end.phis):
                phi.add_incoming(values.get(phi.incoming(block), phi.incoming(block)), twins[block])
        for phi in exit.phis:
            users = list(phi.users)
            join.insert(0, either := linear.phi_like(phi, phi.type, (phi, exit), (values[phi], twins[exit])))
            for user in users:
                user.operands = [either if operand is phi else operand for operand in user.operands]
        fork.take_terminator()
        Builder(function, fork).branch(is_special, start, twins[start])
        repair_ssa(function)

    def _redirect(self, loads: Collection[Load], copy: Value, low: Value, column: Column | None) -> None:
        if column:
            column.redirect(self._function, copy)
        for load in loads:
            load.reads = Access(((self._tape, ANYWHERE),))
            if not column:
                with inserting_before(self._function, load) as build:
                    load.address = build.offset(copy, build.binary("sub", build.resize(load.address, I64), low))


def _repeats(address: Value, loop: Loop) -> bool:
    """It does not change with the loop's variables, or only with a quotient, as in loops that OpenMP has collapsed."""

    def inputs(value: Value) -> Sequence[Value]:
        assert isinstance(value, Instruction)
        is_cut = value.op in _DIVISIONS or _starts_at_the_diagonal(value, loop)
        return [] if is_cut else [v for v in value.operands if loop.defines(v)]

    sources = reachable([address] * loop.defines(address), inputs)
    return any(isinstance(v, Instruction) and v.op in _DIVISIONS for v in sources) or not any(
        phi in sources for phi in loop.header.phis
    )


def _starts_at_the_diagonal(counter: Instruction, outer: Loop) -> bool:
    """As `j` does in a loop over the pairs with `i < j`."""
    inner = next((child for child in outer.children if child.header is counter.block), None)
    if not (inner and isinstance(counter, Phi) and counter.type != PTR and counter in inductions(inner)):
        return False
    start = counter.incoming(inner.preheader)
    sources = reachable([start], lambda v: v.operands if isinstance(v, Instruction) and v.op in _NEARBY else ())
    steps = [found.step for phi, found in inductions(outer).items() if phi in sources]
    return bool(steps) and all(isinstance(step, Int) and step.value == 1 for step in steps)


def _can_have_versions(loop: Loop) -> bool:
    body = list(loop.instructions())
    is_special = (it.allocates or it.frees or isinstance(it, Atomic) or linear.may_wait(it) for it in body)
    is_seldom_run = any(each.header.remainder for each in loop.lineage())
    return len(body) <= _LARGEST_NEST and not any(is_special) and not is_seldom_run


def _rivals(load: Load, loop: Loop) -> list[Instruction]:
    """The loop's writes that may change what it reads. A tie's trial writes only what its arms do."""
    own = (it for it in loop.instructions() if it.role is not Role.TRIAL)
    return [it for it in own if it.writes and load.reads and load.reads.meets(it.writes, frozenset())]


def _written(loop: Loop, load: Load) -> list[Value]:
    return [operand for it in _rivals(load, loop) for operand in it.operands]


def _slice(pointer: Value, loop: Loop) -> Value:
    """Where its part of a block starts, as far as that is computed before the loop."""
    while isinstance(pointer, Offset) and loop.defines(pointer):
        pointer = pointer.base
    return pointer


def _writes_it(loop: Loop, load: Load) -> bool:
    return any(_slice(operand, loop) is _slice(load.address, loop) for operand in _written(loop, load))


def _shares_objects(loop: Loop, load: Load) -> bool:
    objects = set(load.reads.objects if load.reads else ())
    return any(objects.intersection(it.writes.objects) for it in _rivals(load, loop) if it.writes)


def _turns(ranges: Ranges, loop: Loop) -> Value:
    try:
        return ranges.turns(loop).high
    except Unbounded:
        return Int(WIDE, _ASSUMED_TRIPS)
