"""Checkpointing: a loop runs without a tape, and again, a segment at a time, just before each segment's reverse.

A segment becomes a function of its own, and to the rest of the code one opaque linear instruction. If its tape would
not fit what is left of the memory budget, it is checkpointed in turn. A loop that only sums has nothing to save, and if
nobody reads the sum LLVM deletes the first run.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from enzyme_py.analysis.loops.induction import inductions, trip_count
from enzyme_py.ir.builder import TRUE, Builder, Insertions, inserting_before
from enzyme_py.ir.cfg import Flow, Loop
from enzyme_py.ir.edit import remove_unreachable, rename_predecessor, retarget, stop_after
from enzyme_py.ir.function import Block, Function, clone_blocks, erase, substitute
from enzyme_py.ir.ops import Phi, new_slot
from enzyme_py.ir.storage import Storage
from enzyme_py.ir.types import I8, I64, PTR, VOID, ArrayType, round_up
from enzyme_py.ir.values import Argument, Role, Value, i64, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Address, Linear
from enzyme_py.linear.program import Form, Routine, Settings
from enzyme_py.optimise.checkpoint.pointers import KEPT_ALIGNMENT, Moves
from enzyme_py.optimise.checkpoint.replayable import Replay
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls, allocated_size

Extent = tuple[Value, Value]
"""An address and a size."""
_STATES, _LARGEST_BUDGET = 128, 1 << 30


@dataclass(frozen=True)
class Allowance:
    taped: Value
    """The bytes of tape that one iteration is thought to take."""
    budget: Value
    grows: bool = False
    """Whether a large state may raise the budget, rather than cost more runs of the loop."""


@dataclass(frozen=True)
class _Boundary:
    """What goes into a loop and what comes out. Tangents among them pass through a record, in this order."""

    inputs: Sequence[Value]
    results: Sequence[Value]

    def places(self, record: Value) -> tuple[dict[Value, Address], dict[Value, Address], int]:
        sides: list[dict[Value, Address]] = [{}, {}]
        size = 0
        for side, values in zip(sides, (self.inputs, self.results), strict=True):
            for value in (value for value in values if isinstance(value, Linear)):
                side[value] = Address(TRUE, [record], size)
                size += round_up(max(value.type.stride, value.type.count * value.type.scalar.stride), 16)
        return sides[0], sides[1], size

    def mapped(self, values: Mapping[Value, Value]) -> _Boundary:
        return _Boundary([values[v] for v in self.inputs], [values[v] for v in self.results])


def checkpoint(
    routine: Routine, replay: Replay, given: Mapping[Storage, Extent], allowance: Allowance, settings: Settings
) -> list[Routine]:
    """Edits the routine. `given` has the extents of the caller's objects.

    Returns the function that reverses a segment, and the two that it chooses between.
    """
    function, loop, values = routine.function, replay.loop, dict[Value, Value]()
    name = settings.fresh_name(function.name + ".segment")
    boundary = _Boundary([*loop.live_ins(), *loop.header.phis], _leaving(loop))
    taped, inside = _outline(function, replay, boundary, name + ".taped")
    divided = taped.clone(name + ".divided", values)
    _, _, per_iteration, budget, *rest = divided.parameters
    copies = {target: (rest[2 * k], rest[2 * k + 1]) for k, target in enumerate(replay.saved)}
    _Segmenter(divided, Flow(divided).top.children[0], inside.mapped(values), replay.moves).run(
        name, copies, Allowance(per_iteration, budget)
    )
    extents = {**given, **_record_extents(function, replay, settings.calls)}
    _Segmenter(function, loop, boundary, replay.moves).run(name, {o: extents[o] for o in replay.saved}, allowance)
    segment = Routine(taped, Form.REPLAY, apart=routine.apart)
    return [
        Routine(_chooser(name, taped, divided), Form.FINISHED),
        segment,
        replace(segment, function=divided, is_variant=True),
    ]


def _leaving(loop: Loop) -> list[Value]:
    values = [*(phi.incoming(loop.latch) for phi in loop.header.phis), *(phi.operands[0] for phi in loop.exit.phis)]
    return [value for value in dict.fromkeys(values) if loop.defines(value)]


def _chooser(name: str, taped: Function, divided: Function) -> Function:
    chooser = Function(name, VOID, [Argument(p.type) for p in taped.parameters])
    build, (_, length, per_iteration, budget, *_) = Builder(chooser), chooser.parameters
    mark, arms = builtins.call(build, PTR, builtins.MARK), [chooser.add_block("taped"), chooser.add_block("divided")]
    most = build.intrinsic("umax", build.binary("udiv", budget, per_iteration), i64(1))
    build.branch(build.compare("ule", length, most), *arms)
    for build.block, function in zip(arms, (taped, divided), strict=True):
        build.call(VOID, function.name, *chooser.parameters)
        builtins.call(build, VOID, builtins.RELEASE, mark)
        build.ret()
    return chooser


def _outline(function: Function, replay: Replay, boundary: _Boundary, name: str) -> tuple[Function, _Boundary]:
    """A function that runs some iterations of the loop, and the boundary of the loop inside it.

    It takes the record, the number of iterations, an allowance, the extent of each saved copy, and the primal inputs.
    """
    loop, record, length = replay.loop, Argument(PTR, "exchange"), Argument(I64, "length")
    pacing = [Argument(type) for type in (I64, I64, *(PTR, I64) * len(replay.saved))]
    segment = Function(name, VOID, [record, length, *pacing], attributes=function.attributes)
    build, inputs, (going_in, coming_out, _) = Builder(segment), dict[Value, Value](), boundary.places(record)
    for value in boundary.inputs:
        if value in going_in:
            inputs[value] = linear.load(build, value.type, going_in[value])
        else:
            segment.parameters.append(parameter := Argument(value.type, value.name))
            inputs[value], parameter.points_to = parameter, value.points_to
    values = {old: new for old, new in inputs.items() if not loop.defines(old)}
    twins = clone_blocks(loop.blocks, values)
    segment.blocks += twins.values()
    header, latch, end = twins[loop.header], twins[loop.latch], segment.add_block("done")
    build.jump(header)
    for phi, twin in zip(loop.header.phis, header.phis, strict=True):
        twin.operands, twin.targets = [inputs[phi], twin.incoming(latch)], [build.block, latch]
    latch.take_terminator()
    turn, build.block = Builder(segment, header).phi(I64, (i64(0), build.block)), latch
    turn.add_incoming(build.binary("add", turn, 1, "nuw nsw"), latch)
    build.branch(build.compare("ne", turn.incoming(latch), length), header, end)
    build.block = end
    for value, place in coming_out.items():
        end.insert(0, leaving := linear.phi_like(value, value.type, (values[value], latch)))
        linear.store(build, leaving, place)
    build.ret()
    _cut_dead_ends(segment, list(twins.values()))
    return segment, boundary.mapped(values)


def _cut_dead_ends(segment: Function, blocks: list[Block]) -> None:
    """The first run did not take them."""
    inside, never = set(segment.blocks), Builder(segment, segment.add_block("never"))
    never.op("unreachable", VOID)
    for block in blocks:
        last = block.terminator
        if last.op == "invoke":
            following, last.op, last.targets = last.targets[0], "call", []
            Builder(segment, block).jump(following)
        else:
            last.targets = [target if target in inside else never.block for target in last.targets]
    remove_unreachable(segment)


def _record_extents(function: Function, replay: Replay, calls: Calls) -> dict[Storage, Extent]:
    """Of our own saved objects. An allocation need not run on every path, so it leaves its extent in slots."""
    insertions, extents = Insertions(function), dict[Storage, Extent]()
    before = insertions.before(replay.loop.preheader.terminator)
    for site in function.instructions():
        if (target := site.allocates) and target in replay.saved:
            entry, after, loaded = insertions.at_entry(), insertions.after(site), list[Value]()
            for value in (site, allocated_size(after, site, calls)):
                slot = entry.emit(new_slot(value.type))
                entry.store(zero(value.type), slot)
                after.store(value, slot)
                loaded.append(before.load(value.type, slot))
            extents[target] = loaded[0], loaded[1]
    insertions.splice()
    return extents


class _Segmenter:
    """Wraps a loop in one over its segments, and takes the linear instructions out of it."""

    def __init__(self, function: Function, loop: Loop, boundary: _Boundary, moves: Moves) -> None:
        self._function, self._loop, self._boundary, self._moves = function, loop, boundary, moves

    def run(self, segment: str, extents: Mapping[Storage, Extent], allowance: Allowance) -> None:
        function, loop = self._function, self._loop
        header, latch, preheader, exit, carried = loop.header, loop.latch, loop.preheader, loop.exit, loop.header.phis
        leaving = list(dict.fromkeys([*self._boundary.results, *_leaving(loop)]))
        with inserting_before(function, preheader.terminator) as build:
            record = build.alloca(I8, "exchange", 16)
            going_in, coming_out, size = self._boundary.places(record)
            record.element = ArrayType(size, I8)
            build.memset(record, i64(size))
            first_limit, growth, budget = self._pace(build, extents, allowance)
        start, finish = (Builder(function, function.add_block(name)) for name in ("segment", "segment.end"))
        retarget(preheader, header, start.block)
        rename_predecessor(header, preheader, start.block)
        limit, states = start.phi(I64, (first_limit, preheader)), dict[Value, Phi]()
        for phi in carried:
            states[phi] = linear.phi_like(phi, phi.type, (phi.incoming(start.block), preheader))
            start.block.insert(0, states[phi])
            phi.set_incoming(start.block, states[phi])
        copies = {target: self._save(start, *extent) for target, extent in extents.items()}
        arguments = [allowance.taped, budget, *(v for o, (_, size) in extents.items() for v in (copies[o], size))]
        for value in self._boundary.inputs:
            if value in going_in:
                linear.store(start, states.get(value, value), going_in[value])
            else:
                arguments.append(self._redirected(start, states.get(value, value), extents, copies))
        start.jump(header)

        goes_on, length = self._leave_after(limit, start.block, finish)
        linear.opaque(finish, [record, length, *arguments], segment)
        results: dict[Value, Value] = {v: linear.load(finish, v.type, at) for v, at in coming_out.items()}
        for value in (value for value in leaving if value not in coming_out):
            finish.block.insert(0, closed := linear.phi_like(value, value.type, (value, latch)))
            results[value] = closed
        for phi in carried:
            states[phi].add_incoming(results.get(phi.incoming(latch), phi.incoming(latch)), finish.block)
        longer = finish.binary("add", finish.binary("udiv", limit, growth), 1) if growth else i64(0)
        limit.add_incoming(finish.binary("add", limit, longer), finish.block)
        finish.branch(goes_on, start.block, exit)
        for phi in exit.phis:
            phi.operands, phi.targets = [results.get(phi.operands[0], phi.operands[0])], [finish.block]
        erase([it for it in loop.instructions() if isinstance(it, Linear) or it.role is Role.ZEROING])
        substitute({it: zero(PTR) for it in loop.instructions() if it.role is Role.FRESH_SHADOW})

    def _pace(
        self, build: Builder, extents: Mapping[Storage, Extent], allowance: Allowance
    ) -> tuple[Value, Value | None, Value]:
        """The first segment's length; what a length is divided by to get its growth; and the budget left to a segment.

        With an unknown trip count, segments grow, at last geometrically, so that checkpoints stay few.
        """
        saved: Value = i64(KEPT_ALIGNMENT)
        for _, size in extents.values():
            saved = build.binary("add", saved, build.binary("add", size, 2 * KEPT_ALIGNMENT))
        if allowance.grows:
            state = build.binary("mul", build.binary("add", saved, allowance.taped), _STATES)
            roomy = build.intrinsic("umax", allowance.budget, build.intrinsic("umin", state, i64(_LARGEST_BUDGET)))
            allowance = replace(allowance, budget=roomy)
        # A loop that ends early has its last segment divided by the length that it turns out to have.
        if (trips := trip_count(self._loop, inductions(self._loop), at_most=True)) is None:
            slots = build.binary("udiv", allowance.budget, build.binary("mul", saved, 16))
            return i64(1), build.intrinsic("umax", slots, i64(1)), build.binary("lshr", allowance.budget, 1)
        most = build.intrinsic("umin", build.binary("sub", trips.emit(build, *trips.operands), 1), i64(1 << 48))
        count = build.binary("add", most, 1)
        span = builtins.call(build, I64, builtins.RUNTIME + "span", count, saved, allowance.taped, allowance.budget)
        checkpoints = build.binary("add", build.binary("udiv", build.binary("sub", count, 1), span), 1)
        return span, None, build.intrinsic("usub.sat", allowance.budget, build.binary("mul", checkpoints, saved))

    def _leave_after(self, limit: Value, start: Block, finish: Builder) -> tuple[Value, Value]:
        """End the loop after `limit` iterations too. Returns whether it would go on, and how many it ran."""
        latch = self._loop.latch
        goes_on, length = stop_after(limit, self._loop.header, Builder(self._function, latch), start, finish.block)
        return finish.phi(goes_on.type, (goes_on, latch)), finish.phi(I64, (length, latch))

    def _save(self, build: Builder, address: Value, size: Value) -> Value:
        """A copy that is aligned as the original is."""
        room = builtins.allocate(build, build.binary("add", size, KEPT_ALIGNMENT), KEPT_ALIGNMENT)
        copy = build.offset(room, build.binary("and", build.resize(address, I64), KEPT_ALIGNMENT - 1))
        build.memmove(copy, address, size)
        return copy

    def _redirected(
        self, build: Builder, value: Value, extents: Mapping[Storage, Extent], copies: Mapping[Storage, Value]
    ) -> Value:
        targets, result = value.points_to, value
        for target in (self._moves[target] for target in targets if target in self._moves):
            here, origin = build.resize(value, I64), build.resize(extents[target][0], I64)
            moved = build.offset(copies[target], build.binary("sub", here, origin))
            is_inside = build.compare("eq", here, origin) if len(targets) > 1 else TRUE
            is_moved = build.all([is_inside, build.compare("ne", here, 0)])
            result = build.select(is_moved, moved if value.type == PTR else build.resize(moved, I64), result)
        return result
