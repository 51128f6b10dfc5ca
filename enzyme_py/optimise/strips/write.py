"""Puts a loop over strips in front of a reverse loop, which keeps the iterations that are left: at least one.

A strip changes nothing until its tests have passed. If one fails, the reverse loop takes over from there.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.ir.builder import FALSE, TRUE, Builder
from enzyme_py.ir.edit import rename_predecessor, split_edge
from enzyme_py.ir.function import Block, Remainder
from enzyme_py.ir.ops import Instruction, Phi
from enzyme_py.ir.types import I1, I64, Type, integer
from enzyme_py.ir.values import Constant, Value, i64, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Address, Guard, Linear, Scale, ShadowAccess, Sum
from enzyme_py.linear.program import Routine, Settings
from enzyme_py.optimise.lanes.forms import Forms
from enzyme_py.optimise.lanes.operations import any_lane
from enzyme_py.optimise.lanes.vectors import on_vectors
from enzyme_py.optimise.streams import Stream, rivals
from enzyme_py.optimise.strips.body import Cell
from enzyme_py.optimise.strips.serial import Serial
from enzyme_py.optimise.strips.strip import LEAST_TRIPS, Strip, in_order

_PARTIAL_SUMS = 4


def write_strips(routine: Routine, strip: Strip, settings: Settings) -> None:
    _Writer(routine, strip, settings).run()


class _Writer:
    """The first lane holds the last turn, so that the lanes of an array lie as they do in memory."""

    def __init__(self, routine: Routine, strip: Strip, settings: Settings) -> None:
        self._routine, self._strip, self._body, self._settings = routine, strip, strip.body, settings
        self._function, self._loop, self._roles = routine.function, strip.body.loop, strip.roles
        self._width = settings.target.lane_count(settings.machine)
        self._build = Builder(self._function, split_edge(self._function, self._loop.preheader, self._loop.header))
        self._forms = Forms(self._build, self._width, strip.varying)
        self._serial = Serial(strip, self._build, self._forms)
        self._done: set[Value] = set()

    def run(self) -> None:
        build, header, reversal = self._build, self._loop.header, self._loop.header.reversal
        assert reversal
        edge, firsts = build.block, [phi.incoming(build.block) for phi in header.phis]
        edge.take_terminator()
        flags = [flag if wanted else build.binary("xor", flag, 1) for flag, wanted in self._body.flags.items()]
        has_room = build.compare("uge", reversal.count, LEAST_TRIPS)
        may_start, before = self._starts_on_main_path(build.all([has_room, *flags]), firsts), build.block
        with build.when(may_start):
            lasts = self._strips(firsts, reversal.turn, reversal.count)
            after = build.block
        starts = [build.phi(a.type, (a, before), (b, after)) for a, b in zip(firsts, lasts, strict=True)]
        rename_predecessor(header, edge, build.block)
        for phi, start in zip(header.phis, starts, strict=True):
            phi.set_incoming(build.block, start)
        # What is left is a reverse loop like any other, of the first iterations.
        left = build.binary("sub", reversal.count, reversal.turn.incoming(build.block), "nuw nsw")
        reversal.turn.set_incoming(build.block, i64(0))
        reversal.iteration.set_operand(0, build.binary("sub", left, 1, "nuw nsw"))
        test = self._loop.latch.terminator.operands[0]
        assert isinstance(test, Instruction)
        test.set_operand(1, left)
        build.jump(header)
        header.reversal = replace(reversal, count=left)
        # One with branches may well be left all its iterations, so it is still worth tuning.
        header.remainder = None if self._body.conditions else Remainder(None)

    def _starts_on_main_path(self, holds: Value, firsts: Sequence[Value]) -> Value:
        """Only then is it safe to load what no iteration changes before the first strip."""
        build, values = self._build, dict[Value, Value](zip(self._loop.header.phis, firsts, strict=True))
        ends, decided = list[tuple[Value, Block]](), self._function.add_block("decided")
        for condition in self._body.conditions:
            ends.append((FALSE, build.block))
            build.branch(holds, following := self._function.add_block("path"), decided)
            build.block = following
            for it in in_order([condition], values):
                values[it] = build.emit(it.copy(values.get(value, value) for value in it.operands))
            holds = values[condition]
        ends.append((holds, build.block))
        build.jump(decided)
        build.block = decided
        return build.phi(I1, *ends)

    def _strips(self, firsts: Sequence[Value], turn: Phi, count: Value) -> list[Value]:
        """Returns what the header's phis have come to."""
        build, forms, phis = self._build, self._forms, self._loop.header.phis
        totals = self._set_up()
        entry, top, end = build.block, build.start("strip"), self._function.add_block("strips.done")
        states = [build.phi(first.type, (first, entry)) for first in firsts]
        nexts = {phi: self._step(phi, state) for phi, state in zip(phis, states, strict=True)}
        for cell in self._roles.constants:
            forms.define(cell.start, [cell.read(build, self._address(cell))])
        for cell in self._roles.cleared:
            first = cell.read(build, self._address(cell))
            forms.define(cell.start, [build.insert(zero(forms.wide(first.type)), first, self._width - 1)])
        failed = [self._require(self._holds_in_all(condition), end) for condition in self._body.conditions]
        failed.append(self._require(self._before_recurrence(), end))
        if cells := self._roles.carried:
            ends = self._serial.run([cell.read(build, self._address(cell)) for cell in cells])
            for cell, value in zip(cells, ends, strict=True):
                cell.write(build, self._address(cell), value)
            self._done |= self._strip.recurrence.values
        self._after_recurrence(totals)
        for phi, state in zip(phis, states, strict=True):
            state.add_incoming(nexts[phi], build.block)
        latch = build.block
        build.branch(build.compare("ugt", build.binary("sub", count, nexts[turn], "nuw nsw"), self._width), top, end)
        build.block = end
        lasts: list[Value] = [
            build.phi(phi.type, *((state, block) for block in failed), (nexts[phi], latch))
            for phi, state in zip(phis, states, strict=True)
        ]
        for cell, total in totals.items():
            summed = linear.emit(build, Sum, cell.start.type, build.load(forms.wide(cell.start.type), total))
            cell.add(build, self._address(cell), summed)
        return lasts

    def _require(self, test: Value, end: Block) -> Block:
        """Returns the block that the strip may end in."""
        tested, self._build.block = self._build.block, self._function.add_block("strip.passed")
        Builder(self._function, tested).branch(test, self._build.block, end)
        return tested

    def _holds_in_all(self, condition: Value) -> Value:
        self._compute([condition])
        vector = self._forms.vector(condition)
        return self._build.compare("eq", self._build.cast("bitcast", vector, integer(self._width)), -1)

    def _set_up(self) -> dict[Cell, Value]:
        """Computes what no iteration changes. Returns a slot for the lanes of each sum."""
        strip, build = self._strip, self._build
        used = (*strip.early, *strip.late, *(value for it in strip.nodes for value in it.operands))
        for value in (v for v in used if not isinstance(v, Instruction) or v.is_placed):
            if not isinstance(value, Constant) and value not in strip.varying:
                self._forms.define(value, [value])
        steady: set[Value] = {cell.start for cell in self._roles.constants}
        for it in (it for it in strip.nodes if it not in strip.varying):
            if steady.isdisjoint(it.operands):
                self._compute([it])
            else:
                steady.add(it)
        totals: dict[Cell, Value] = {}
        for cell in self._roles.sums:
            totals[cell] = build.alloca(wide := self._forms.wide(cell.start.type), "sum")
            build.store(zero(wide), totals[cell])
        return totals

    def _step(self, phi: Phi, state: Value) -> Value:
        step, values = phi.incoming(self._loop.latch), [state]
        assert isinstance(step, Instruction)
        for _ in range(self._width):
            values.append(self._build.emit(step.copy([values[-1] if v is phi else v for v in step.operands])))
        self._forms.define(phi, values[-2::-1])
        return values[-1]

    def _address(self, cell: Cell) -> Address | None:
        if not isinstance(cell.home, ShadowAccess):
            return None
        return cell.home.address_from([TRUE, self._forms.shared(cell.home.operands[-1])])

    # ---- On vectors

    def _compute(self, roots: Sequence[Value]) -> None:
        for it in in_order(roots, self._done):
            self._done.add(it)
            self._build.location = it.location
            self._forms.define(it, self._parts(it))

    def _parts(self, it: Instruction) -> list[Value]:
        build, forms, is_wide = self._build, self._forms, it in self._strip.on_vectors
        if it not in self._strip.varying:
            return [build.emit(it.copy(map(forms.shared, it.operands)))]
        if it in self._body.rising and is_wide:
            twin = it.copy([*[TRUE] * isinstance(it, Linear), forms.lanes(it.operands[-1])[0]])
        elif isinstance(it, Linear) and is_wide:
            twin = it.copy(map(forms.vector, it.operands))
            if isinstance(twin, Scale) and twin.guard is Guard.ZERO_TANGENT:
                twin.guard = Guard.NEVER
        elif is_wide:
            return [on_vectors(it, build, forms, self._settings)]
        elif isinstance(it, ShadowAccess):
            return [build.emit(it.copy([TRUE, lane])) for lane in forms.lanes(it.operands[-1])]
        else:
            return [build.emit(it.copy(lane)) for lane in zip(*map(forms.lanes, it.operands), strict=True)]
        twin.type = forms.wide(it.type)
        return [build.emit(twin)]

    def _before_recurrence(self) -> Value:
        """Returns whether the strip may go on."""
        strip, build, forms = self._strip, self._build, self._forms
        buffered, tested = set(strip.buffered), set(strip.tested)
        sums: dict[tuple[Type, int], Value] = {}
        for value in dict.fromkeys(strip.early):
            self._compute([value])
            if value in buffered:
                self._serial.give(value)
            if value in tested:
                tested.remove(value)
                key, factor = (value.type, len(tested) % _PARTIAL_SUMS), forms.vector(value)
                sums[key] = build.binary("fadd", sums[key], factor) if key in sums else factor
        self._serial.give_columns()
        tests = self._apart()
        for type in dict.fromkeys(type for type, _ in sums):
            total = reduce(lambda a, b: build.binary("fadd", a, b), (v for key, v in sums.items() if key[0] == type))
            is_lost = build.compare("uno", build.binary("fsub", total, total), zero(total.type))
            tests.append(build.binary("xor", any_lane(build, is_lost), 1))
        return build.all(tests)

    def _apart(self) -> list[Value]:
        build, pairs = self._build, rivals(self._body.streams)
        hulls = {stream: self._hull(stream) for stream in dict.fromkeys(stream for pair in pairs for stream in pair)}
        return [build.are_apart(hulls[a], hulls[b]) for a, b in pairs]

    def _hull(self, stream: Stream) -> tuple[Value, Value]:
        """It is found as distances from the array's start, which LLVM can share among arrays with the same indices."""
        build, lows, highs = self._build, list[Value](), list[Value]()
        array = base_pointer(next(iter(stream.offsets)).operands[-1])
        origin = i64(0) if self._loop.defines(array) else build.resize(array, I64)
        for span in self._body.spans[stream]:
            first = span.lowest
            lanes = self._forms.lanes(self._body.copies.get(first.operands[-1], first.operands[-1]))
            places = dict.fromkeys([lanes[0], lanes[-1]] if stream.is_affine else lanes)
            distances = [build.binary("sub", build.resize(place, I64), origin) for place in places]
            lows.append(build.binary("add", self._extreme("smin", distances), first.offset))
            highs.append(build.binary("add", self._extreme("smax", distances), first.offset + span.width))
        low, high = self._extreme("smin", lows), self._extreme("smax", highs)
        return build.binary("add", low, origin), build.binary("add", high, origin)

    def _extreme(self, name: str, values: Sequence[Value]) -> Value:
        return reduce(lambda a, b: self._build.intrinsic(name, a, b), values)

    def _after_recurrence(self, totals: dict[Cell, Value]) -> None:
        build, forms, writes = self._build, self._forms, self._body.writes
        for cell, total in totals.items():
            forms.define(cell.start, [build.load(forms.wide(cell.start.type), total)])
            self._compute([cell.end])
            build.store(forms.vector(cell.end), total)
        self._compute([write.operands[0] for write in writes])
        for cell in self._roles.cleared:
            cell.write(build, self._address(cell), cell.end)
        wide = [it for it in writes if it in self._strip.on_vectors and not self._routine.is_contested(it.objects)]
        for it in wide:
            build.emit(it.copy([forms.vector(it.operands[0]), TRUE, forms.lanes(it.operands[-1])[0]]))
        for lane in reversed(range(self._width)):
            for it in (it for it in writes if it not in wide):
                build.emit(it.copy([forms.lanes(it.operands[0])[lane], TRUE, forms.lanes(it.operands[-1])[lane]]))
