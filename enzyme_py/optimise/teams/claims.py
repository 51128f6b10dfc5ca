"""Makes two loads of each that may need no atomic addition. Tests at run time leave one of the two active."""

from collections.abc import Sequence
from dataclasses import replace

from enzyme_py.ir.builder import FALSE, Builder, Insertions
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.function import substitute
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.values import Role, Value, i64
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Linear, LinearLoad, Sharing
from enzyme_py.linear.program import Program, Routine, Settings
from enzyme_py.optimise.teams.ownership import owned_loads
from enzyme_py.optimise.teams.windows import Opening, open_windows
from enzyme_py.options import TapeStrategy


def claim_shadows(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    if not (routine.in_team and routine.form.is_linear):
        return [routine]
    flow, insertions = Flow(routine.function), Insertions(routine.function)
    # In a crew, a task or another team may run beside a shared loop.
    owned = owned_loads(routine, flow) if routine.is_region and not program.has_crew else {}
    openings = open_windows(routine, flow, owned, insertions, settings.options.tape is TapeStrategy.CHECKPOINT)
    twins = _Twins(flow, insertions)
    loads = (it for it in routine.function.every(LinearLoad) if it in owned or it in openings)
    replaced: dict[Value, Value] = {it: twins.of(it, owned.get(it, FALSE), openings.get(it)) for it in loads}
    insertions.splice()
    substitute(replaced)
    return [routine]


class _Twins:
    def __init__(self, flow: Flow, insertions: Insertions) -> None:
        self._flow, self._insertions = flow, insertions
        self._ways: dict[tuple[Instruction, Value, Value, Opening | None], tuple[Value, Value, Value]] = {}

    def of(self, load: LinearLoad, is_owned: Value, opening: Opening | None) -> Value:
        at, place = load.at, self._earliest(load, is_owned, opening)
        if (key := (place, at.active, is_owned, opening)) not in self._ways:
            self._ways[key] = self._choose(self._insertions.before(place), at.active, is_owned, opening)
        (is_plain, is_atomic, shift), build = self._ways[key], self._insertions.before(load)
        shadows = [build.offset(shadow, shift) for shadow in at.shadows]
        for moved in shadows if opening else ():
            moved.role = Role.REVERSE
        plain = replace(at, active=is_plain, shadows=shadows, sharing=Sharing.EXCLUSIVE)
        atomic = replace(at, active=is_atomic, sharing=Sharing.FALLBACK)
        return linear.add(build, linear.load(build, load.type, plain), linear.load(build, load.type, atomic))

    def _earliest(self, load: Linear, is_owned: Value, opening: Opening | None) -> Instruction:
        """Where its flags can be computed. A loop gets a fast copy only if they come from outside it."""
        place: Instruction = load
        for loop in self._flow.loop_of[load.block].lineage():
            if loop.defines(load.operands[0]) or loop.defines(is_owned):
                break
            place = loop.preheader.terminator
            if opening and loop is opening.loop:
                break
        return place

    @staticmethod
    def _choose(build: Builder, active: Value, is_owned: Value, opening: Opening | None) -> tuple[Value, Value, Value]:
        start = len(build.block.instructions)
        is_alone = build.binary("or", opening.is_private, is_owned) if opening else is_owned
        shift = build.select(is_owned, i64(0), opening.shift) if opening else i64(0)
        flags = build.all([active, is_alone]), build.all([active, build.binary("xor", is_alone, 1)])
        for it in build.block.instructions[start:] if opening else ():
            it.role = Role.REVERSE
        return *flags, shift
