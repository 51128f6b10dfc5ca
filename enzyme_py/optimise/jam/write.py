"""Puts before a loop one that runs its iterations in groups. The loop runs the last few, or all if a test fails."""

from functools import partial

from enzyme_py.analysis.loops.footprints import Footprint
from enzyme_py.ir.builder import FALSE, Builder
from enzyme_py.ir.edit import rename_predecessor
from enzyme_py.ir.function import Block, Function, erase
from enzyme_py.ir.ops import Instruction, Load, Phi, Store
from enzyme_py.ir.types import I1, I64
from enzyme_py.ir.values import Value, i64, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Accumulate, LinearLoad, LinearStore
from enzyme_py.optimise import places
from enzyme_py.optimise.jam.nest import TOGETHER, Nest
from enzyme_py.optimise.places import Place
from enzyme_py.optimise.versions import join_after


def jam(function: Function, nest: Nest) -> None:
    loop, fork = nest.loop, nest.loop.preheader
    build, start, end = (Builder(function, b) for b in (fork, function.add_block("jam"), function.add_block("jammed")))
    build.location, rest = fork.take_terminator().location, Builder(function, function.add_block("rest"))
    count = nest.trips.emit(build, *nest.trips.operands)
    groups = build.binary("udiv", count, TOGETHER)
    with build.when(build.compare("ne", groups, 0)):
        have_room = places.test(build, nest.footprints, nest.pairs, partial(_never_meet, build))
        tested = build.block
    build.branch(build.phi(I1, (FALSE, fork), (have_room, tested)), start.block, rest.block)
    lasts = _Groups(function, nest, fork).write(start, groups, end)
    jammed = end.binary("mul", groups, TOGETHER, "nuw nsw")
    done = rest.phi(I64, (i64(0), build.block), (jammed, end.block))
    for phi in loop.header.phis:
        if counter := nest.counters.get(phi):
            first = counter.at(rest, counter.start, counter.step, done)
        else:
            last = lasts[phi.incoming(loop.latch)]
            first = linear.phi_like(phi, phi.type, (phi.incoming(fork), build.block), (last, end.block))
            rest.block.insert(0, first)
        phi.set_incoming(fork, first)
    rename_predecessor(loop.header, fork, rest.block)
    rest.jump(loop.header)
    end.branch(end.compare("eq", jammed, count), join_after(function, loop, end.block, lasts), rest.block)


def _never_meet(build: Builder, one: Footprint, other: Footprint) -> Value:
    """In different iterations: the two lie apart, or they move together by more than they cover."""
    low, high = build.intrinsic("smin", one.low, other.low), build.intrinsic("smax", one.high, other.high)
    distance = build.intrinsic("smax", one.step, build.binary("sub", i64(0), one.step))
    has_room = build.compare("sle", build.binary("sub", high, low), distance)
    test = build.all([build.compare("eq", one.step, other.step), has_room])
    return test if one is other else build.binary("or", test, one.misses(build, other))


class _Groups:
    def __init__(self, function: Function, nest: Nest, fork: Block) -> None:
        self._function, self._nest, self._loop, self._fork = function, nest, nest.loop, fork
        self._blocks = {block: function.add_block(block.name) for block in nest.loop.blocks}
        self._lanes: list[dict[Value, Value]] = [{} for _ in range(TOGETHER)]
        self._phis: list[tuple[Phi, dict[Value, Value]]] = []
        self._carried = [phi for phi in nest.loop.header.phis if phi not in nest.counters]

    def write(self, start: Builder, groups: Value, end: Builder) -> dict[Value, Phi]:
        """Returns, of each value that leaves the loop or goes round it, the last."""
        loop, lanes = self._loop, self._lanes
        header, latch = (Builder(self._function, self._blocks[block]) for block in (loop.header, loop.latch))
        start.jump(header.block)
        header.block.is_jammed = True
        turn, variables = header.phi(I64, (i64(0), start.block)), dict[Phi, Phi]()
        for phi in self._carried:
            header.block.insert(0, variable := linear.phi_like(phi, phi.type, (phi.incoming(self._fork), start.block)))
            lanes[0][phi] = variables[phi] = variable
        first = header.binary("mul", turn, TOGETHER, "nuw nsw")
        for k, lane in enumerate(lanes):
            iteration = header.binary("add", first, k, "nuw nsw")
            lane |= {phi: it.at(header, it.start, it.step, iteration) for phi, it in self._nest.counters.items()}
        for block in loop.blocks:
            self._copy(block)
        for phi, lane in self._phis:
            phi.operands = [lane.get(v, v) for v in phi.operands]
        turn.add_incoming(following := latch.binary("add", turn, 1, "nuw nsw"), latch.block)
        latch.branch(latch.compare("ne", following, groups), header.block, end.block)
        for phi, variable in variables.items():
            variable.add_incoming(lanes[-1][phi.incoming(loop.latch)], latch.block)
        leaving = (phi.incoming(loop.latch) for phi in (*variables, *loop.exit.phis))
        lasts = {
            v: linear.phi_like(v, v.type, (lanes[-1][v], latch.block))
            for v in dict.fromkeys(leaving)
            if loop.defines(v)
        }
        end.block.insert(0, *lasts.values())
        return lasts

    def _copy(self, block: Block) -> None:
        """One iteration's copy of the block after another. What they share is in the first."""
        loop, build = self._loop, Builder(self._function, self._blocks[block])
        for phi in block.phis if block is not loop.header else ():
            for lane in self._lanes[: TOGETHER if phi in self._nest.varying else 1]:
                merge = build.emit(phi.copy())
                merge.targets = [self._blocks[source] for source in phi.targets]
                self._phis.append((merge, lane))
                self._record(phi, merge, lane)
        latest: dict[Place, Instruction] = {}
        for k, lane in enumerate(self._lanes):
            for phi in self._carried if k else ():
                if (following := phi.incoming(loop.latch)) in self._lanes[k - 1]:
                    lane[phi] = self._lanes[k - 1][following]
            for it in block.instructions[block.after_phis : -1]:
                if it in self._nest.varying or not k:
                    twin = it.copy([lane.get(v, v) for v in it.operands])
                    twin.mirrors = it.mirrors and lane.get(it.mirrors, it.mirrors)
                    place = self._nest.cells.get(it)
                    self._record(it, _update(build, twin, place, latest) if place else build.emit(twin), lane)
        if block is not loop.latch:
            end = block.terminator.copy([self._lanes[0].get(v, v) for v in block.terminator.operands])
            end.targets = [self._blocks[target] for target in end.targets]
            build.emit(end)

    def _record(self, it: Instruction, twin: Value, lane: dict[Value, Value]) -> None:
        for each in [lane] if it in self._nest.varying else self._lanes:
            each[it] = twin


def _update(build: Builder, access: Instruction, place: Place, latest: dict[Place, Instruction]) -> Value:
    """Writes an access to a cell, given the latest write to it. Only the last of several reaches memory."""
    before = latest.get(place)
    if isinstance(access, (Load, LinearLoad)):
        if isinstance(before, Store):
            return before.value
        if isinstance(before, LinearStore):
            return linear.select(build, before.at.active, before.tangent, zero(access.type))
        latest.pop(place, None)
        return build.emit(access)
    if before and isinstance(access, Accumulate):
        access = before.copy([linear.add(build, before.operands[0], access.tangent), *before.operands[1:]])
    erase([before] if before else [])
    latest[place] = build.emit(access)
    return access
