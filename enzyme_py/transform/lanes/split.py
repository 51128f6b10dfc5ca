"""Takes all but the last few iterations out of a sum, and runs them in groups, one iteration in each lane.

In the forward sweep the groups compute only the sums, in the program's own order, and store nothing. The reverse sweep
computes each group again and reverses it at once, so its tape stays in the cache. The loop itself then runs the last
iterations as it would have, which leaves its scratch and its variables as the program expects. It runs them all if the
count is small, if a test of the scratch fails, or if an iteration would leave by a dead end.
"""

from __future__ import annotations

from dataclasses import dataclass

from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.edit import rename_predecessor
from enzyme_py.ir.types import I8, ArrayType, VectorType
from enzyme_py.ir.values import Block, Function, Instruction, Value, i64, zero
from enzyme_py.transform import linear
from enzyme_py.transform.context import Context
from enzyme_py.transform.lanes.choose import Candidate, Chooser
from enzyme_py.transform.lanes.groups import SLOT, Groups
from enzyme_py.transform.linear import LinearFunction
from enzyme_py.transform.vector_math import lane_count

_READS_ONLY = "nounwind willreturn memory(read)"


@dataclass(frozen=True)
class Split:
    width: int
    group: LinearFunction
    """Still to be transposed."""
    finished: list[Function]


def candidates(context: Context, function: Function, flow: Flow) -> list[Candidate]:
    return list(Chooser(context, function, flow).within(flow.top))


def split(context: Context, function: Function, found: Candidate) -> Split:
    loop, width, scratch = found.loop, lane_count(function), found.scratch
    made = Groups(context, found, width, context.module.fresh_name(function.name + ".lanes"), function.own_target)
    (value, value_of_group), (reverse, group) = made.value(), made.reverse()
    fork, firsts = loop.preheader, {phi: phi.incoming(loop.preheader) for phi in loop.header.phis}
    build = Builder(function, fork)
    build.location = fork.instructions.pop().location
    fork.insert(len(fork.instructions), *found.setup.instructions)
    count = found.trips.emit(build, *found.trips.operands)
    groups = build.binary("udiv", build.binary("sub", count, 1), width)
    arguments = [groups, *scratch.sizes.values(), *(scratch.offsets.get(v, v) for v in made.primal_inputs)]
    trial, grouped, rest = (function.add_block(name) for name in ("lanes", "lanes.done", "rest"))
    build.branch(build.all([build.compare("ne", groups, 0), *scratch.tests]), trial, rest)

    build.block = trial
    totals = [firsts[phi] for phi in found.sums.primal]
    result = build.call(made.result, value.name, *arguments, *totals, attributes=_READS_ONLY)
    context.repeatable.add(value.name)
    has_dead_ends = any(b.name == "failed" for b in value_of_group.blocks)
    if has_dead_ends:
        build.branch(build.extract(result, 0), grouped, rest)
    else:
        build.jump(grouped)

    build.block, done = grouped, Builder(function, grouped).binary("mul", groups, width)
    lasts: dict[Value, Value] = {phi: c.at(build, c.start, c.step, done) for phi, c in found.counters.items()}
    lasts |= {phi: build.extract(result, k) for k, phi in enumerate(found.sums.primal, 1)}
    added = _exchange(build, made, found, width, reverse.name, arguments)
    lasts |= {phi: linear.add(build, firsts[phi], tangent) for phi, tangent in added.items()}
    build.jump(rest)

    _resume(context, function, found, rest, {phi: [(firsts[phi], fork), (lasts[phi], grouped)] for phi in firsts})
    for phi in rest.phis if has_dead_ends else ():
        phi.add_incoming(phi.incoming(fork), trial)
    context.read_by_lanes.update(found.kept)
    return Split(width, LinearFunction(group, False), [value, value_of_group, reverse])


def _exchange(
    build: Builder, made: Groups, found: Candidate, width: int, reverse: str, arguments: list[Value]
) -> dict[Instruction, Value]:
    """The groups as one linear instruction. Returns what they add to each sum's tangent."""
    sums, entry = found.sums.tangents, build.function.entry
    record = build.alloca(ArrayType(SLOT * (len(made.tangent_inputs) + len(sums)), I8), "exchange", SLOT)
    with inserting_before(build.function, entry.instructions[1]) as start:
        start.memset(record, i64(SLOT * (len(made.tangent_inputs) + len(sums))))
    for tangent in made.tangent_inputs:
        linear.store(build, linear.spread(build, tangent, VectorType(width, tangent.type)), made.place(record, tangent))
    for phi in sums:
        linear.store(build, zero(VectorType(width, phi.type)), made.place(record, phi))
    linear.opaque(build, [*arguments, record], transposed=reverse)
    lanes = {phi: linear.load(build, VectorType(width, phi.type), made.place(record, phi)) for phi in sums}
    return {phi: linear.emit(build, "sum", phi.type, vector) for phi, vector in lanes.items()}


def _resume(
    context: Context,
    function: Function,
    found: Candidate,
    rest: Block,
    incoming: dict[Instruction, list[tuple[Value, Block]]],
) -> None:
    """Make `rest` the loop's preheader."""
    loop = found.loop
    rename_predecessor(loop.header, loop.preheader, rest)
    for phi, edges in incoming.items():
        start = type(phi)("phi", phi.type, [value for value, _ in edges], [block for _, block in edges])
        rest.insert(0, start)
        phi.operands[phi.targets.index(rest)] = start
        context.inherit({phi: start})
    Builder(function, rest).jump(loop.header)
    loop.entries = [rest]
