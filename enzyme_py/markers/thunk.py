"""Restates a request as one about a `void` function of pointers and constants.

Active arguments that travel by value, and an active result, go through one record in memory. So the later stages
know only two activities, and a seed, a tangent and a gradient are all just the record's shadow.
"""

from dataclasses import dataclass

from enzyme_py.analysis.memory.points_to import PLAIN_RESULT, RECORD
from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.builder import NOALIAS, Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import CallDetails
from enzyme_py.ir.types import PTR, VOID, StructType, Type, is_float
from enzyme_py.ir.values import Argument, Symbol, Value
from enzyme_py.markers.request import Passing, Request


@dataclass(frozen=True)
class Thunk:
    function: Function
    record: StructType
    fields: dict[int, int]
    """The record's field for each parameter of the user's function that has one; the result's key is -1."""
    direct: list[int]
    """The parameters that follow the first two."""
    active: list[bool]
    """For each parameter of the thunk."""
    pointees: list[Type | None]


def build_thunk(request: Request, target: Function, name: str) -> Thunk:
    types, activities = [p.type for p in target.parameters], list(request.activities)
    for k, type in enumerate(types):
        if activities[k] is Passing.DUP and is_float(type) and not request.forward:
            activities[k] = Passing.CONST
    recorded = [k for k, type in enumerate(types) if type != PTR and activities[k] is not Passing.CONST]
    recorded += [-1] * (request.result is not Passing.CONST)
    record = StructType([types[k] if k >= 0 else target.result for k in recorded])
    direct = [k for k in range(len(types)) if k not in recorded]

    parameters = [Argument(PTR, "record", NOALIAS), Argument(PTR, "result", NOALIAS)]
    for k in direct:
        attributes = target.parameters[k].attributes
        unshared = attributes.pointee is not None or "noalias" in attributes
        kept = attributes.only("dereferenceable") | (NOALIAS if unshared else NONE)
        parameters.append(Argument(types[k], target.parameters[k].name, kept))
    function = Function(name, VOID, parameters, attributes=target.attributes.for_machine)
    build = Builder(function)
    slots = {k: build.offset(parameters[RECORD], offset) for k, offset in zip(recorded, record.offsets, strict=True)}
    arguments: dict[int, Value] = dict(zip(direct, parameters[2:], strict=True))
    for k in (k for k in recorded if k >= 0):
        arguments[k] = load = build.load(types[k], slots[k])
        # Each half has a record of its own, so LLVM must not make one load of `c ? x : *p`, whose address is taped.
        load.flags = ("volatile",) if request.split and not request.forward else ()
    arguments |= {k: Symbol(known) for k, known in request.known_functions}
    call = build.call(target.result, target.name, *(arguments[k] for k in range(len(types))))
    signature = f"({', '.join([*map(str, types), '...'])})" * target.variadic
    call.details = CallDetails(target.prefix, signature, [p.attributes for p in target.parameters])
    if target.result != VOID:
        build.store(call, slots.get(-1, parameters[PLAIN_RESULT]))
    build.ret()
    active = [True, False, *(activities[k] is Passing.DUP for k in direct)]
    pointees = [record, None, *(request.pointees[k] for k in direct)]
    return Thunk(function, record, {k: field for field, k in enumerate(recorded)}, direct, active, pointees)
