"""Takes all but the last few iterations out of a sum, and runs them in groups, one iteration in each lane.

In the forward sweep the groups compute only the sums, in the program's own order, and store nothing. The reverse sweep
computes each group again and reverses it at once, so its tape stays in the cache. The loop itself then runs the last
iterations as it would have, which leaves its scratch and its variables as the program expects. It runs them all if the
count is small, if a test of the scratch fails, or if an iteration would meet a tie or leave by a dead end.
"""

from collections.abc import Sequence
from dataclasses import replace

from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.edit import rename_predecessor
from enzyme_py.ir.function import Block, Function, Remainder
from enzyme_py.ir.ops import Phi
from enzyme_py.ir.types import I8, ArrayType, VectorType
from enzyme_py.ir.values import Role, Value, i64, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Spread, Sum
from enzyme_py.linear.program import Form, Helpers, Program, Routine, Settings
from enzyme_py.optimise.lanes.choose import Candidate, Chooser, suits_lanes
from enzyme_py.optimise.lanes.groups import SLOT, Groups
from enzyme_py.reverse.explain import explain_lanes

_READS_ONLY = Attributes("nounwind willreturn memory(read)")


def run_in_lanes(program: Program, settings: Settings) -> Program:
    helpers, notes = Helpers(settings), list(program.notes)

    def with_groups(routine: Routine) -> Sequence[Routine]:
        if not suits_lanes(routine, settings):
            return [routine]
        flow, made = Flow(routine.function), list[Routine]()
        candidates = list(Chooser(routine, flow, program, settings).within(flow.top))
        for found in candidates:
            groups = Groups(found, routine.function, helpers)
            *finished, group = _split(routine.function, found, groups)
            found.trials.restore()
            made += (Routine(function, Form.FINISHED, in_lanes=True) for function in finished)
            made.append(Routine(group, Form.GROUP, in_lanes=True, apart=routine.apart))
            notes.extend([explain_lanes(found.loop, groups.width)] if settings.options.explain else ())
        return replace(routine, keeps=routine.keeps.union(*(found.kept for found in candidates))), *made

    result = program.each(with_groups).plus(helpers.functions.values())
    return replace(result, notes=tuple(notes))


def _split(function: Function, found: Candidate, made: Groups) -> list[Function]:
    """Returns the new functions. The last is for one group, and is still to be transposed."""
    loop, width, scratch = found.loop, made.width, found.scratch
    (value, value_of_group), (reverse, group) = made.value(), made.reverse()
    fork, firsts = loop.preheader, {phi: phi.incoming(loop.preheader) for phi in loop.header.phis}
    build = Builder(function, fork)
    build.location = fork.take_terminator().location
    fork.insert(len(fork.instructions), *found.setup)
    count = found.trips.emit(build, *found.trips.operands)
    groups = build.binary("udiv", build.binary("sub", count, 1), width)
    arguments = [groups, *scratch.sizes.values(), *(scratch.offsets.get(v, v) for v in made.primal_inputs)]
    trial, grouped, rest = (function.add_block(name) for name in ("lanes", "lanes.done", "rest"))
    build.branch(build.all([build.compare("ne", groups, 0), *scratch.tests]), trial, rest)

    build.block = trial
    totals = [firsts[phi] for phi in found.sums.primal]
    result = build.call(made.result, value.name, *arguments, *totals, attributes=_READS_ONLY)
    result.role = Role.REPEATABLE
    if made.may_fail:
        build.branch(build.extract(result, 0), grouped, rest)
    else:
        build.jump(grouped)

    build.block, done = grouped, Builder(function, grouped).binary("mul", groups, width)
    lasts: dict[Value, Value] = {phi: c.at(build, c.start, c.step, done) for phi, c in found.counters.items()}
    lasts |= {phi: build.extract(result, k) for k, phi in enumerate(found.sums.primal, 1)}
    added = _exchange(build, made, found, width, reverse.name, arguments)
    lasts |= {phi: linear.add(build, firsts[phi], tangent) for phi, tangent in added.items()}
    build.jump(rest)

    _resume(function, found, rest, {phi: [(firsts[phi], fork), (lasts[phi], grouped)] for phi in firsts})
    for phi in rest.phis if made.may_fail else ():
        phi.add_incoming(phi.incoming(fork), trial)
    loop.header.remainder = Remainder(None if scratch.tests or found.trials.met else width)
    return [value, value_of_group, reverse, group]


def _exchange(
    build: Builder, made: Groups, found: Candidate, width: int, reverse: str, arguments: list[Value]
) -> dict[Phi, Value]:
    """The groups as one linear instruction. Returns what they add to each sum's tangent."""
    sums, entry = found.sums.tangents, build.function.entry
    record = build.alloca(ArrayType(SLOT * (len(made.tangent_inputs) + len(sums)), I8), "exchange", SLOT)
    with inserting_before(build.function, entry.instructions[1]) as start:
        start.memset(record, i64(SLOT * (len(made.tangent_inputs) + len(sums))))
    for tangent in made.tangent_inputs:
        linear.store(
            build, linear.emit(build, Spread, VectorType(width, tangent.type), tangent), made.place(record, tangent)
        )
    for phi in sums:
        linear.store(build, zero(VectorType(width, phi.type)), made.place(record, phi))
    linear.opaque(build, [*arguments, record], reverse)
    lanes = {phi: linear.load(build, VectorType(width, phi.type), made.place(record, phi)) for phi in sums}
    return {phi: linear.emit(build, Sum, phi.type, vector) for phi, vector in lanes.items()}


def _resume(
    function: Function,
    found: Candidate,
    rest: Block,
    incoming: dict[Phi, list[tuple[Value, Block]]],
) -> None:
    """Make `rest` the loop's preheader."""
    loop = found.loop
    rename_predecessor(loop.header, loop.preheader, rest)
    for phi, edges in incoming.items():
        rest.insert(0, start := linear.phi_like(phi, phi.type, *edges))
        start.role = Role.RESUMPTION
        phi.set_incoming(rest, start)
    Builder(function, rest).jump(loop.header)
    loop.entries = [rest]
