"""Takes all but the last few iterations out of a sum, and runs them in groups, one iteration in each lane.

In the forward sweep the groups compute only the sums, in the program's own order, and store nothing. The reverse sweep
computes each group again and reverses it at once, so its tape stays in the cache. The loop itself then runs the last
iterations as it would have, which leaves its scratch and its variables as the program expects. It runs them all if the
count is small, if a test of the scratch fails, or if an iteration would meet a tie or leave by a dead end.

Where the sums' seeds are known already, the forward sweep reverses each group too. The loop then takes over from the
group that fails, if one does. So it is in forward mode, where each group computes its values and tangents together.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.builder import NOUNWIND, Builder, inserting_before
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.edit import rename_predecessor
from enzyme_py.ir.function import Block, Function, Remainder
from enzyme_py.ir.ops import Phi
from enzyme_py.ir.types import I8, ArrayType, VectorType
from enzyme_py.ir.values import Role, Value, i64, zero
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Seed, Spread, Sum
from enzyme_py.linear.program import Form, Helpers, Program, Routine, Settings
from enzyme_py.optimise.lanes.choose import Candidate, Chooser, suits_lanes
from enzyme_py.optimise.lanes.groups import SLOT, Groups
from enzyme_py.optimise.terms.seeds import given_seeds
from enzyme_py.reverse.explain import explain_untaped

_READS_ONLY = Attributes("nounwind willreturn memory(read)")


def run_in_lanes(program: Program, settings: Settings) -> Program:
    helpers, notes, forward = Helpers(settings), list(program.notes), settings.mode.forward

    def with_groups(routine: Routine) -> Sequence[Routine]:
        if not suits_lanes(routine, settings):
            return [routine]
        flow, made = Flow(routine.function), list[Routine]()
        candidates = list(Chooser(routine, flow, program, settings).within(flow.top))
        for found in candidates:
            groups = Groups(found, routine.function, helpers)
            seeds = given_seeds(found.loop) if found.has_wide_value and not forward else {}
            *finished, group = _split(routine.function, found, groups, seeds, forward)
            found.trials.restore()
            made += (Routine(function, Form.FINISHED, in_lanes=True) for function in finished)
            made.append(Routine(group, Form.FINISHED if forward else Form.GROUP, in_lanes=True, apart=routine.apart))
            if settings.options.explain and not forward:
                how = "and are reversed at once" if seeds else "and again in the reverse sweep"
                notes.append(explain_untaped(found.loop, f"its iterations run in {groups.width} lanes, {how}"))
        return replace(routine, keeps=routine.keeps.union(*(found.kept for found in candidates))), *made

    result = program.each(with_groups).plus(helpers.functions.values())
    return replace(result, notes=tuple(notes))


def _split(
    function: Function, found: Candidate, made: Groups, seeds: Mapping[Phi, Seed], forward: bool
) -> list[Function]:
    """Returns the new functions. The last is for one group, and in reverse mode is still to be transposed."""
    loop, width, scratch = found.loop, made.width, found.scratch
    at_once = forward or bool(seeds)
    functions = [*made.both()] if at_once else [*made.value(), *made.reverse()]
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
    totals, may_fail = [firsts[phi] for phi in found.sums.primal], made.may_fail and not at_once
    if at_once:
        record = _new_record(build, made, found)
        if forward:
            _clear_sums(build, made, found, record)
        for phi, it in seeds.items():
            place = made.place(record, phi)
            build.store(build.broadcast(it.seed, VectorType(width, phi.type)), build.offset(record, place.offset))
        result = build.call(made.progress, functions[0].name, *arguments, *totals, record, attributes=NOUNWIND)
    else:
        result = build.call(made.result, functions[0].name, *arguments, *totals, attributes=_READS_ONLY)
        result.role = Role.REPEATABLE
    if may_fail:
        build.branch(build.extract(result, 0), grouped, rest)
    else:
        build.jump(grouped)

    build.block = grouped
    done = build.extract(result, 0) if at_once else build.binary("mul", groups, width)
    lasts: dict[Value, Value] = {phi: c.at(build, c.start, c.step, done) for phi, c in found.counters.items()}
    lasts |= {phi: build.extract(result, k) for k, phi in enumerate(found.sums.primal, 1)}
    if not at_once:
        _clear_sums(build, made, found, record := _new_record(build, made, found))
        linear.opaque(build, [*arguments, record], functions[2].name)
    added = {} if seeds else _summed_lanes(build, made, found, record)
    lasts |= {phi: linear.add(build, firsts[phi], added.get(phi, zero(phi.type))) for phi in found.sums.tangents}
    build.jump(rest)

    _resume(function, found, rest, {phi: [(firsts[phi], fork), (lasts[phi], grouped)] for phi in firsts})
    for phi in rest.phis if may_fail else ():
        phi.add_incoming(phi.incoming(fork), trial)
    loop.header.remainder = Remainder(None if scratch.tests or found.trials.met else width)
    return functions


def _new_record(build: Builder, made: Groups, found: Candidate) -> Value:
    """With the tangents that the groups take from outside."""
    size, entry = SLOT * (len(made.tangent_inputs) + len(found.sums.tangents)), build.function.entry
    record = build.alloca(ArrayType(size, I8), "exchange", SLOT)
    record.role = Role.EXCHANGE
    with inserting_before(build.function, entry.instructions[1]) as start:
        start.memset(record, i64(size))
    for tangent in made.tangent_inputs:
        spread = linear.emit(build, Spread, VectorType(made.width, tangent.type), tangent)
        linear.store(build, spread, made.place(record, tangent))
    return record


def _clear_sums(build: Builder, made: Groups, found: Candidate, record: Value) -> None:
    for phi in found.sums.tangents:
        linear.store(build, zero(VectorType(made.width, phi.type)), made.place(record, phi))


def _summed_lanes(build: Builder, made: Groups, found: Candidate, record: Value) -> dict[Phi, Value]:
    """What the groups add to each sum's tangent."""
    wide = {phi: VectorType(made.width, phi.type) for phi in found.sums.tangents}
    lanes = {phi: linear.load(build, type, made.place(record, phi)) for phi, type in wide.items()}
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
