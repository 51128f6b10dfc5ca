"""Gives each version of a parallel region its team back, and lets its threads add to the shadows that they share."""

from collections.abc import Sequence

from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.types import DOUBLE, FLOAT, PTR, VOID, StructType
from enzyme_py.ir.values import Argument, Symbol, Value, i64, zero
from enzyme_py.linear.conventions import FRAME_OFFSET
from enzyme_py.linear.ops import Address
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.rules import threads
from enzyme_py.rules.libraries import OPENMP

_BODY = ".thread"
_STARTS = {Form.FORWARD_HALF: "record_team", Form.REVERSE_HALF: "reverse_team"}


def accumulate_in_team(build: Builder, adjoint: Value, at: Address, places: Sequence[Value], program: Program) -> None:
    """A sum may wait until the next barrier if the region writes no memory whose shadow could be the same."""
    type, written = adjoint.type, {target.shadow_space for target in program.storage if target.written_by_team}
    way = "privately" if at.objects and written.isdisjoint(at.spaces) else "atomically"
    for lane in range(type.count or 1):
        place = places[lane] if len(places) > 1 else build.offset(places[0], lane * type.scalar.size)
        term = build.extract(adjoint, lane) if type.count else adjoint
        if type.scalar in (FLOAT, DOUBLE):
            build.call(VOID, f"{OPENMP}add_{way}_{type.scalar}", build.select(at.active, place, zero(PTR)), term)
        else:
            build.atomic_add(place, term)


def fork(routine: Routine, settings: Settings, in_crew: bool) -> list[Function]:
    """Renames the region. A function of its old name packs the arguments and forks."""
    region, start = routine.function, _STARTS.get(routine.form, "run_team")
    is_task = threads.is_task(region.name)
    kind = "crew" if threads.is_crew(region.name) else "hired_team" if in_crew else "team"
    packed = StructType([p.type for p in region.parameters])
    build = Builder(Function(region.name, VOID, [Argument(p.type) for p in region.parameters], prefix=region.prefix))
    region.name, region.prefix = region.name + _BODY if is_task else settings.fresh_name(region.name + _BODY), NONE
    if is_task and routine.form is Form.REVERSE_HALF:
        # Its thread was started when the reverse sweep came to the task's end.
        build.call(VOID, OPENMP + "finish_task", build.function.parameters[0])
        build.ret()
        return [build.function]
    member = _member(region, packed, start, settings)
    given, arguments = build.function.parameters, build.alloca(packed)
    for offset, parameter in zip(packed.offsets, given, strict=True):
        build.store(parameter, build.offset(arguments, offset))
    is_recorded, runner = start == "record_team", OPENMP + start.replace("team", kind)
    if is_task:
        reverse = Symbol(routine.reverse + _BODY) if is_recorded else zero(PTR)
        runner = OPENMP + ("submit_task" if threads.is_openmp_task(region.name) else "start_task")
        team = build.call(PTR, runner, Symbol(member.name), arguments, i64(packed.size), reverse)
    else:
        rest = given[: start == "reverse_team"]
        team = build.call(PTR if is_recorded else VOID, runner, Symbol(member.name), arguments, *rest)
    if is_recorded:
        # To the caller, the team is the frame that a forward half leaves.
        build.store(team, build.offset(given[-1], FRAME_OFFSET))
    build.ret()
    return [build.function, member]


def _member(region: Function, packed: StructType, start: str, settings: Settings) -> Function:
    """What one thread runs. Its frame is its own; the tangents in the exchange record are shared."""
    build = Builder(Function(settings.fresh_name("enzyme.member"), VOID, [Argument(PTR), Argument(PTR)]))
    arguments, frame = build.function.parameters
    values: list[Value] = [
        build.load(parameter.type, build.offset(arguments, offset))
        for offset, parameter in zip(packed.offsets, region.parameters, strict=True)
    ]
    if start == "record_team":
        values[-1] = build.offset(frame, -FRAME_OFFSET)
    elif start == "reverse_team":
        values[0] = build.load(PTR, frame)
    build.call(VOID, region.name, *values)
    build.ret()
    return build.function
