"""Interprets linear IR with sets of inputs in place of tangents.

A set is a small integer that travels in a tangent's bits, so loads, stores, copies and calls stay as they are. A sum
becomes a union, and a scaling nothing: an entry whose value happens to be zero stays in the pattern.
"""

from collections.abc import Sequence
from dataclasses import replace

from enzyme_py.analysis.memory.points_to import PLAIN_RESULT
from enzyme_py.diagnostics import refuse_if_any
from enzyme_py.ir.builder import Builder, Insertions
from enzyme_py.ir.function import Function, erase_unused, substitute
from enzyme_py.ir.ops import Call
from enzyme_py.ir.types import I32, PTR, VOID, Type, integer
from enzyme_py.ir.values import Argument, Symbol, Value, i64, zero
from enzyme_py.jacobians.arms import cover_both_arms
from enzyme_py.jacobians.opaque import no_pattern, open_up
from enzyme_py.jacobians.ops import AtomicUnion, InputAt
from enzyme_py.jacobians.run import PREFIX, SETS, SIGNATURE, field
from enzyme_py.jacobians.signature import take_signature
from enzyme_py.linear.ops import Add, Convert, Linear, Negate, Require, Scale
from enzyme_py.linear.program import Program, Routine, Settings
from enzyme_py.lower.tangents import apply_tangents
from enzyme_py.rules import builtins

_RUN = PLAIN_RESULT + 1
"""Among the root's parameters. The function returns nothing, so the pointer to its result is free for this."""
_X, _Y = _RUN + 1, _RUN + 3


def as_pattern(program: Program, settings: Settings) -> Program:
    """The new root traces the pattern if its run has sets, and otherwise takes the signature."""
    open_up(program, settings)
    root, tracing = program.routines[0].function, program.linear
    inputs, outputs = (root.parameters[k].points_to for k in (_X, _Y))
    cover_both_arms([routine.function for routine in tracing], inputs)
    _add_parameter(tracing)
    signing = _copies(tracing, settings)
    take_signature(signing, settings.calls, outputs)
    for routine in tracing:
        _join_sets(routine)
    chooser = Routine(_chooser(root, signing[0].function, settings))
    return apply_tangents(replace(program, routines=(chooser, *program.routines, *signing)), settings)


def _add_parameter(routines: Sequence[Routine]) -> None:
    names = {routine.function.name for routine in routines}
    for function in (routine.function for routine in routines):
        function.parameters = [*function.parameters, Argument(PTR, "pattern")]
        for call in (call for call in function.every(Call) if call.callee in names):
            call.operands = [*call.arguments, function.parameters[-1], call.function]


def _copies(routines: Sequence[Routine], settings: Settings) -> list[Routine]:
    names = {routine.function.name: settings.fresh_name(routine.function.name + ".signature") for routine in routines}
    copies = [replace(routine, function=routine.function.clone(names[routine.function.name])) for routine in routines]
    for call in (call for copy in copies for call in copy.function.every(Call) if call.callee in names):
        call.function = Symbol(names[call.callee])
    return copies


def _join_sets(routine: Routine) -> None:
    function = routine.function
    insertions, sets, replaced = Insertions(function), function.parameters[-1], dict[Value, Value]()
    for it in function.every(Linear):
        if any(0 < value.type.size < I32.size for value in (it, *it.tangents)):
            refuse_if_any([no_pattern("arithmetic on floats of 16 bits", it, "compute in `float`")])
        build = insertions.before(it)
        if isinstance(it, (Scale, Negate, Require)):
            replaced[it] = it.tangents[0]
        elif isinstance(it, Convert):
            replaced[it] = _in_float(build, _set_in(build, it.operands[0]), it.type)
        elif isinstance(it, Add):
            join = PREFIX + ("join_in_team" if routine.in_team else "join")
            both = builtins.call(build, I32, join, sets, *(_set_in(build, tangent) for tangent in it.operands))
            replaced[it] = _in_float(build, both, it.type)
        elif isinstance(it, InputAt):
            replaced[it] = _in_float(build, builtins.call(build, I32, PREFIX + "input_at", sets, *it.operands), it.type)
        elif isinstance(it, AtomicUnion):
            replaced[it] = builtins.call(build, VOID, PREFIX + "join_into", sets, *it.operands)
    insertions.splice()
    factors = [it.factor for it in replaced if isinstance(it, Scale)]
    substitute(replaced)
    erase_unused(factors)


def _set_in(build: Builder, tangent: Value) -> Value:
    return build.resize(build.cast("bitcast", tangent, integer(8 * tangent.type.size)), I32)


def _in_float(build: Builder, set: Value, type: Type) -> Value:
    return build.cast("bitcast", build.resize(set, integer(8 * type.size)), type)


def _chooser(tracing: Function, signing: Function, settings: Settings) -> Function:
    parameters = [Argument(parameter.type) for parameter in tracing.parameters[:-1]]
    build = Builder(Function(settings.fresh_name("enzyme.pattern"), VOID, parameters))
    sets = build.load(PTR, field(build, parameters[_RUN], SETS))
    with build.when(build.compare("ne", sets, zero(PTR))):
        build.call(VOID, tracing.name, *parameters, sets)
    with build.when(build.compare("eq", sets, zero(PTR))):
        build.store(i64(0), signature := field(build, parameters[_RUN], SIGNATURE))
        build.call(VOID, signing.name, *parameters, signature)
    build.ret()
    return build.function
