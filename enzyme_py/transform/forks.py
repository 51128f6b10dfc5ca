"""Gives each version of a parallel region its team back: a function of the same name packs the arguments and forks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.module import Module
from enzyme_py.ir.types import PTR, VOID, StructType
from enzyme_py.ir.values import Argument, Function, Symbol, Value
from enzyme_py.rules.libraries import OPENMP
from enzyme_py.transform.calls import FRAME_OFFSET
from enzyme_py.transform.context import Context


def fork_regions(context: Context, functions: Sequence[Function], plain_names: Mapping[str, str]) -> list[Function]:
    """Renames the regions among `functions`, and returns the new functions that run them."""
    starts: dict[str, str] = {}
    for name, linear in context.teams.regions.items():
        starts[plain_names[name]] = "run_team"
        if linear.name != name and context.mode.forward:
            starts[linear.name] = "run_team"
        elif linear.name != name:
            starts[linear.name] = "record_team"
            starts[linear.name.removesuffix(".forward") + ".reverse"] = "reverse_team"
    return [new for f in functions if f.name in starts for new in _fork(context.module, f, starts[f.name])]


def _fork(module: Module, region: Function, start: str) -> list[Function]:
    packed = StructType([p.type for p in region.parameters])
    build = Builder(Function(region.name, VOID, [Argument(p.type) for p in region.parameters], prefix=region.prefix))
    region.name, region.prefix = module.fresh_name(region.name + ".thread"), ""
    member = _member(module, region, packed, start)
    given, arguments = build.function.parameters, build.alloca(packed)
    for offset, parameter in zip(packed.offsets, given, strict=True):
        build.store(parameter, build.offset(arguments, offset))
    if start == "record_team":
        # To the caller, the team is the frame that a forward half leaves.
        team = build.call(PTR, OPENMP + start, Symbol(member.name), arguments)
        build.store(team, build.offset(given[-1], FRAME_OFFSET))
    else:
        build.call(VOID, OPENMP + start, Symbol(member.name), arguments, *given[: start == "reverse_team"])
    build.ret()
    return [build.function, member]


def _member(module: Module, region: Function, packed: StructType, start: str) -> Function:
    """What one thread runs. Its frame is its own; the tangents in the exchange record are shared."""
    build = Builder(Function(module.fresh_name("enzyme.member"), VOID, [Argument(PTR), Argument(PTR)]))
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
