"""Describes one marker to the run-time part, as the `Site` and the `Argument`s of `rules/check/site.h`."""

from __future__ import annotations

from collections.abc import Sequence

from enzyme_py.analysis.memory.points_to import RECORD
from enzyme_py.demangle import demangle
from enzyme_py.diagnostics import Location
from enzyme_py.ir.metadata import unescape
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Alloca, Instruction, Offset
from enzyme_py.ir.values import Constant, Symbol, Value
from enzyme_py.markers.decode import Site
from enzyme_py.markers.names import parameter_name
from enzyme_py.markers.operands import Operands
from enzyme_py.markers.thunk import Thunk
from enzyme_py.render import users_frame

PREFIX = "enzyme.check."
"""Of all the symbols of the run-time part, which is in `rules/check`."""
_ARGUMENT = "{ ptr, i64, i64, i64, i64 }"
_SITE = "{ ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, i64, i64, i64 }"


def shadow_room(site: Site, operands: Operands, module: Module) -> dict[int, int]:
    """For each parameter whose first shadow is a whole variable, the bytes of that variable."""
    arguments = site.call.arguments
    given = {k: arguments[passed.shadows[0]] for k, passed in enumerate(site.passed) if passed.shadows}
    return {k: _variable_size(shadow, operands, module) for k, shadow in given.items()}


def _variable_size(pointer: Value, operands: Operands, module: Module) -> int:
    base, *others = operands.origins(pointer) or [pointer]
    if others:
        return 0
    if isinstance(base, Symbol):
        variable = module.variable(base.name) if base.name in module.variables else None
        return (
            variable.type.stride if variable and variable.kind in ("global", "constant") and variable.initializer else 0
        )
    if not isinstance(base, Instruction):
        return 0
    if isinstance(base, Offset) and all(isinstance(k, Constant) and k.text == "0" for k in base.operands[1:]):
        return _variable_size(base.operands[0], operands, module)
    return base.element.stride if isinstance(base, Alloca) and not base.operands else 0


def describe_site(
    module: Module, site: Site, thunk: Thunk, slots: Sequence[int], room: dict[int, int], runs: Sequence[str]
) -> Symbol:
    """`slots` has the offset of each of the thunk's parameters among the packed arguments."""
    rows = []
    for k in sorted({*thunk.fields, *(k for i, k in enumerate(thunk.direct) if thunk.active[2 + i])}, key=_result_last):
        if k in thunk.fields:
            slot, offset, size = slots[RECORD], thunk.record.offsets[thunk.fields[k]], 0
        else:
            slot, offset, size = slots[2 + thunk.direct.index(k)], -1, room.get(k, 0)
        is_result = k < 0 or "sret" in site.target.parameters[k].attributes
        name = module.add_string(PREFIX + "text", parameter_name(site.target, k)).text
        rows.append(f"{_ARGUMENT} {{ ptr {name}, i64 {slot}, i64 {offset}, i64 {size}, i64 {int(is_result)} }}")
    table = module.add_global(
        module.fresh_name(PREFIX + "arguments"), f"private constant [{len(rows)} x {_ARGUMENT}] [{', '.join(rows)}]"
    )
    texts = [
        module.add_string(PREFIX + "text", text).text
        for text in (place_of(site.call.location), demangle(unescape(site.target.name)))
    ]
    pointers = [*texts, *(Symbol(name).text for name in runs), table.text]
    numbers = [len(rows), site.request.width, int(site.request.forward), 0, 0]
    fields = ", ".join([*(f"ptr {pointer}" for pointer in pointers), *(f"i64 {number}" for number in numbers)])
    return module.add_global(module.fresh_name(PREFIX + "site"), f"private global {_SITE} {{ {fields} }}, align 8")


def _result_last(parameter: int) -> tuple[bool, int]:
    return parameter < 0, parameter


def place_of(location: Location | None) -> str:
    at = users_frame(location) or location
    if at and at.line:
        return f"{at.path}:{at.line}" + (f":{at.column}" if at.column else "")
    return f"in function `{demangle(at.function if at else '')}`"
