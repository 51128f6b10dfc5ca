"""Adds to each function the linear instructions that compute its tangents. Functions are edited in place."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from enzyme_py.analysis import errors
from enzyme_py.analysis.losses import touches_varied
from enzyme_py.analysis.terms import Kind, Piece
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.builder import TRUE
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.types import PTR, VOID, FloatType
from enzyme_py.ir.values import Argument, CallDetails, Constant, Function, Instruction, Symbol, Value, i64, zero
from enzyme_py.rules import builtins
from enzyme_py.rules.libraries import operation_of
from enzyme_py.transform import linear
from enzyme_py.transform.allocations import Allocations
from enzyme_py.transform.arithmetic import Arithmetic
from enzyme_py.transform.calls import FRAME_OFFSET, RESULT, Convention, RuleAdapter
from enzyme_py.transform.context import Context
from enzyme_py.transform.linear import Linear, LinearFunction
from enzyme_py.transform.mirror import Insertions
from enzyme_py.transform.operations import Operations
from enzyme_py.transform.shadow_memory import ShadowMemory

_UNKNOWN_TARGET = (
    "an active value reaches a call through a pointer to a function that this module does not define; "
    "link the file that defines it"
)


def linearize(context: Context, active_parameters: Sequence[bool]) -> tuple[list[LinearFunction], list[Function]]:
    """The linear functions, the root first, and plain copies of all functions for the calls that carry nothing."""
    functions, activity = context.memory.functions, context.activity
    root, *others = activity.live
    plain = [function.clone(name) for name, function in functions.items() if function is not root]
    callers: dict[str, list[str]] = {function.name: [] for function in activity.live}
    for function in activity.live:
        for call in activity.instructions(function):
            if call.callee in callers:
                callers[call.callee].append(function.name)
    busy = reachable((f.name for f in others if _has_work(f, context)), callers.__getitem__)
    conventions = {f.name: _convention(f, context) for f in others if f.name in busy}
    results = [_Linearizer(context, root, conventions).root(active_parameters)]
    results += [_Linearizer(context, functions[name], conventions).callee() for name in conventions]
    for result in results:
        linear.verify(result.function)
    return results, plain


def _has_work(function: Function, context: Context) -> bool:
    if any((found := operation_of(it.callee)) and found.always for it in context.activity.instructions(function)):
        return True
    values: list[Value] = [*function.parameters, *context.activity.instructions(function)]
    values += [v for it in context.activity.instructions(function) for v in it.operands if isinstance(v, Constant)]
    return any(context.activity.active_floats(value) or context.shadows.needs_shadow(value) for value in values) or any(
        call in context.memory.unknown_calls and touches_varied(call, context.activity)
        for call in context.activity.instructions(function)
        if call.is_call
    )


def _convention(function: Function, context: Context) -> Convention:
    activity, width = context.activity, context.mode.width
    stem = context.module.fresh_name(function.name.rpartition(".")[0])
    shadowed = [k for k, parameter in enumerate(function.parameters) if context.shadows.needs_shadow(parameter)]
    convention = Convention(f"{stem}.{'tangent' if context.mode.forward else 'forward'}", f"{stem}.reverse", shadowed)
    for position, parameter in enumerate(function.parameters):
        convention.add_floats(position, activity.active_floats(parameter), width)
    for block in activity.flows[function.name].returns:
        for result in block.terminator.operands:
            if builtins.FROZEN not in function.attributes:
                convention.add_floats(RESULT, activity.active_floats(result), width)
            if context.shadows.needs_shadow(result):
                convention.result_shadows = [convention.reserve(result.type) for _ in range(width)]
    return convention


class _Linearizer:
    def __init__(self, context: Context, function: Function, conventions: dict[str, Convention]) -> None:
        self._context, self._function, self._conventions = context, function, conventions
        self._activity, self._width = context.activity, context.mode.width
        self._flow = context.activity.flows[function.name]
        self._tangents: dict[Piece, Value] = {}
        self._insertions = Insertions(function)
        self._memory = ShadowMemory(context, self._insertions, self._tangents, self._tangent)
        self._mirror = self._memory.mirror
        self._result = LinearFunction(function, function is context.activity.live[0])
        outlives_frame = context.mode.split or not self._result.is_root
        self._allocations = Allocations(context, self._insertions, self._memory, outlives_frame)
        self._unknown = set(context.memory.unknown_calls)
        self._edits: list[tuple[Instruction, list[Value], str]] = []

    def _tangent(self, piece: Piece, type: FloatType) -> Value:
        return self._tangents.get(piece) or zero(linear.tangent_type(type, self._width))

    def _shadow_parameters(self, parameter: Argument) -> list[Argument]:
        shadows = [Argument(parameter.type, "shadow") for _ in range(self._width)]
        self._mirror.sources[parameter] = list(shadows)
        return shadows

    def root(self, active: Sequence[bool]) -> LinearFunction:
        """Each active parameter is followed by its shadows."""
        old = self._function.parameters
        shadows = [self._shadow_parameters(p) if is_active else [] for p, is_active in zip(old, active, strict=True)]
        self._result.repassed = shadows[0]
        self._body()
        self._function.parameters = [p for primal, lanes in zip(old, shadows, strict=True) for p in (primal, *lanes)]
        return self._finish()

    def callee(self) -> LinearFunction:
        function, convention = self._function, self._conventions[self._function.name]
        shadows = [s for k in convention.shadowed for s in self._shadow_parameters(function.parameters[k])]
        record = Argument(PTR, "exchange")
        build = self._insertions.after(record)
        for position, parameter in enumerate(function.parameters):
            for offset, type in convention.floats(position).items():
                at = convention.place(record, position, offset)
                self._tangents[parameter, offset] = linear.load(build, linear.tangent_type(type, self._width), at)
        self._body()
        for end in (block.terminator for block in self._flow.returns if block.terminator.operands):
            results = self._mirror.words(end.operands[0], end.operands[0]) if convention.result_shadows else []
            build = self._insertions.before(end)
            for offset, type in convention.floats(RESULT).items():
                linear.store(
                    build, self._tangent((end.operands[0], offset), type), convention.place(record, RESULT, offset)
                )
            for place, shadow in zip(convention.result_shadows, results, strict=True):
                build.store(shadow, build.offset(record, place), 8)
        function.parameters, self._result.repassed = [*function.parameters, *shadows, record], [record]
        self._finish()
        function.name, function.prefix = convention.name, ""
        return self._result

    def _finish(self) -> LinearFunction:
        self._mirror.finish()
        self._insertions.splice()
        self._allocations.outlast_rules(self._function)
        for call, extra, name in self._edits:
            call.operands, call.details, call.metadata = [*call.arguments, *extra, Symbol(name)], CallDetails(), {}
        for parameter in self._function.parameters:
            parameter.attributes = ""
        return self._result

    def _body(self) -> None:
        activity = self._activity
        live = list(activity.instructions(self._function))
        phis = [
            (it, offset, type) for it in live if it.op == "phi" for offset, type in activity.active_floats(it).items()
        ]
        for phi, offset, type in phis:
            self._tangents[phi, offset] = self._insertions.phi(
                Linear("phi", linear.tangent_type(type, self._width)), phi
            )
        for it in live:
            self._instruction(it)
        for phi, offset, type in phis:
            sources = {t.operand: t.source for t in activity.terms[phi] if t.offset == offset and t.kind is Kind.MOVE}
            twin = self._tangents[phi, offset]
            assert isinstance(twin, Instruction)
            twin.operands = [self._tangent(sources.get(k, (twin, 0)), type) for k in range(len(phi.operands))]
        if self._context.mode.forward:
            self._free_in_dead_ends()

    def _free_in_dead_ends(self) -> None:
        """Where an exception's clean-up frees an allocation of this function, free its shadow too."""
        for block in (b for b in self._function.blocks if b not in self._flow.loop_of):
            for call in block.instructions:
                effect = self._context.book.effect(call) if call in self._context.shadows.frees else None
                if effect and effect.kind == "free" and self._is_mirrored(call.operands[effect.pointer]):
                    self._allocations.free(call, effect)

    def _is_mirrored(self, pointer: Value) -> bool:
        def sources(value: Value) -> list[Value]:
            return value.operands if isinstance(value, Instruction) and value.op == "phi" else []

        origins = [v for v in reachable([pointer], sources) if isinstance(v, Instruction) and v.op != "phi"]
        return all(origin.block in self._flow.loop_of for origin in origins)

    def _instruction(self, it: Instruction) -> None:
        if it in self._context.memory.allocations:
            self._allocations.allocate(it)
        elif it in self._activity.terms:
            if it.op != "phi" and (floats := self._activity.active_floats(it)):
                tangent = lambda piece: self._tangent(piece, self._activity.floats(piece[0])[piece[1]])  # noqa: E731
                arithmetic = Arithmetic(self._context, it, self._insertions.after(it), tangent)
                for offset, type in floats.items():
                    self._tangents[it, offset] = arithmetic.tangent(offset, type)
        elif not self._memory.transfer(it) and it.is_call:
            self._call(it)

    def _call(self, call: Instruction) -> None:
        context = self._context
        if call.callee in self._conventions:
            self._linear_call(call, self._conventions[call.callee])
            self._check_unwinding(call)
        elif operation := operation_of(call.callee):
            Operations(context, self._insertions, self._memory, self._flow).linearize(call, operation)
        elif call in self._activity.ruled_calls:
            if self._activity.is_active(call):
                self._linear_call(call, RuleAdapter(context, call).convention)
        elif effect := context.book.effect(call):
            if effect.kind == "free":
                self._allocations.free(call, effect)
            for index in effect.written(len(call.arguments)):
                if call.operands[index].type == PTR:
                    self._memory.refresh_pointer(call, call.operands[index])
        elif (
            call in self._unknown
            and not isinstance(call.operands[-1], Constant)
            and (
                call not in self._activity.frozen
                and touches_varied(call, self._activity)
                and not context.options.bodiless_inactive
            )
        ):
            builtins.stop(self._insertions.before(call), TRUE, _UNKNOWN_TARGET)

    def _check_unwinding(self, call: Instruction) -> None:
        """A callee that throws leaves no frame, so what it did to active memory before could not be reversed."""
        if call.op == "invoke" and call.targets[1] in self._flow.loop_of and not self._context.mode.forward:
            reached = self._context.memory.reach(call.arguments)
            written = [o for o in self._context.overwrites.writes[call].objects if o in reached or not o.is_own]
            if any(map(self._activity.is_active, written)):
                message = "cannot catch an exception from a recursive or very large function that writes active memory"
                way_out = "catch the exception inside that function, or report the failure through its result"
                self._context.errors.append(Diagnostic("caught-exception", message, errors.locate(call), help=way_out))

    def _linear_call(self, call: Instruction, convention: Convention) -> None:
        context, arguments = self._context, call.arguments
        shadows = [s for k in convention.shadowed for s in self._mirror.words(arguments[k], arguments[k])]
        start = self._insertions.at_entry()
        record = start.emit(Instruction("alloca", PTR, name="exchange"))
        record.element, record.suffix = convention.type, ", align 16"
        start.memset(record, i64(convention.size))
        self._result.exchanges.append(record)
        build = self._insertions.before(call)
        for position, argument in enumerate(arguments):
            for offset, type in convention.floats(position).items():
                linear.store(build, self._tangent((argument, offset), type), convention.place(record, position, offset))
        self._edits.append((call, [*shadows, record], convention.name))
        build = self._insertions.after(call)
        if not context.mode.forward:
            linear.opaque(
                build, [build.load(PTR, build.offset(record, FRAME_OFFSET)), record], transposed=convention.reverse
            )
            if written := context.overwrites.writes.get(call):
                context.overwrites.writes[build.call(VOID, "llvm.donothing")] = replace(written, shadow=True)
        for offset, type in convention.floats(RESULT).items():
            if self._activity.is_active((call, offset)):
                at = convention.place(record, RESULT, offset)
                self._tangents[call, offset] = linear.load(build, linear.tangent_type(type, self._width), at)
        if convention.result_shadows:
            self._mirror.sources[call] = [
                build.load(call.type, build.offset(record, at), 8) for at in convention.result_shadows
            ]
