"""The two copies of a program: one that only runs and keeps its inputs, and a whole gradient that finds them again."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from enzyme_py.ir.attributes import NONE, Attributes
from enzyme_py.ir.builder import FALSE, TRUE, Builder, Insertions, inserting_before
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.edit import remove_unreachable, replace_call
from enzyme_py.ir.function import Function, erase, erase_unused, substitute
from enzyme_py.ir.ops import Call, CallDetails, Compare, Instruction, Load, MemoryAccess
from enzyme_py.ir.types import I64, PTR, VOID, FloatType, StructType, Type, integer
from enzyme_py.ir.values import Argument, Symbol, Value, i64, zero
from enzyme_py.linear.ops import Linear, Opaque, ShadowCopy
from enzyme_py.linear.program import Form, Helpers, Program, Routine, Settings
from enzyme_py.optimise.history.barriers import Barriers
from enzyme_py.optimise.history.scope import CallGraph
from enzyme_py.optimise.rerun.needs import Needs
from enzyme_py.optimise.rerun.origins import Twins, steady
from enzyme_py.optimise.separate import stop_watching
from enzyme_py.reverse.sweep import split_off_pointers
from enzyme_py.rules import builtins

_ABI = ("sret", "signext", "zeroext", "inreg", "nest")
_MARGIN = 4096
"""As in `rules/bodies/image.h`: so many bytes can be read at any moved pointer."""


class _Copy:
    """Of the functions that the root calls, and of their needs. What a copy of shadows moves has a call of its own."""

    def __init__(self, graph: CallGraph, needs: Needs, settings: Settings) -> None:
        self.helpers, self._graph, self._needs = Helpers(settings), graph, needs
        self.routines, self._twins = dict[str, Routine](), dict[Value, Value]()
        old = (name for routine in graph.routines.values() for name in (routine.function.name, routine.reverse))
        names = {name: settings.fresh_name(name) for name in old if name}
        for name, routine in graph.routines.items():
            function = routine.function.clone(names[name], self._twins)
            self.routines[name] = replace(routine, function=function, reverse=names.get(routine.reverse, ""))
            for it in list(function.instructions()):
                if isinstance(it, Call) and it.callee in names:
                    it.function, it.details = Symbol(names[it.callee]), _without_promises(it.details)
                elif isinstance(it, Opaque):
                    it.transposed = names.get(it.transposed, it.transposed)
        self._old_names = {names[name]: name for name in graph.routines}
        # A linear callee's exchange record stays last.
        self._first_added = {n: len(r.function.parameters) - (r.form is Form.CALLEE) for n, r in graph.routines.items()}
        self._mirrors = {
            copy: split_off_pointers(routine.function, copy, self.helpers)
            for routine in self.routines.values()
            for copy in routine.function.every(ShadowCopy)
        }

    def _twin(self, it: Instruction) -> Instruction | None:
        twin = self._twins[it]
        assert isinstance(twin, Instruction)
        return self._mirrors[twin] if isinstance(twin, ShadowCopy) else twin

    def among(self, code: Mapping[Instruction, object], name: str) -> dict[Instruction, Instruction]:
        """The twins of those that lie in this function, and what each is the twin of."""
        return {twin: it for it in code if self._graph.home[it] == name and (twin := self._twin(it))}

    def twins(self, name: str, insertions: Insertions, start: Callable[[Value], Value], flow: Flow | None) -> Twins:
        """They come into the function beside its mixed parameters, and go into its callees beside theirs."""
        function, mixed = insertions.function, self._needs.origins.mixed
        passed: dict[Value, Argument] = {function.parameters[k]: Argument(PTR) for k in mixed[name]}
        for parameter, companion in passed.items():
            companion.points_to = {} if flow else parameter.points_to
        origins = [self._twins.get(origin, origin) for origin in self._needs.origins.found[name]]
        twins = Twins(insertions, origins, lambda v: passed[v] if v in passed else start(v), flow)
        at = self._first_added[name]
        function.parameters[at:at] = passed.values()
        for call in function.every(Call):
            if (callee := self._old_names.get(call.callee)) and mixed[callee]:
                at, added = self._first_added[callee], [twins.of(call.operands[k]) for k in mixed[callee]]
                call.operands = [*call.operands[:at], *added, *call.operands[at:]]
        return twins


def _without_promises(details: CallDetails) -> CallDetails:
    """Of what memory the callee uses."""
    arguments = [attributes.only(*_ABI) for attributes in details.arguments]
    prefix = details.prefix.without("dereferenceable", "dereferenceable_or_null")
    return replace(details, prefix=prefix, arguments=arguments, attributes=details.attributes.only("nounwind"))


def frame_type(root: Function) -> StructType:
    """It holds the arguments of the forward half."""
    return StructType([parameter.type for parameter in root.parameters])


# ---- The forward half


def recording(program: Program, graph: CallGraph, needs: Needs, settings: Settings) -> Program:
    copy, sites = _Copy(graph, needs, settings), {it: k for k, it in enumerate(needs.accesses)}
    for name, routine in copy.routines.items():
        function = routine.function
        erase([it for it in function.instructions() if isinstance(it, Linear)])
        flow, insertions = Flow(function), Insertions(function)
        origins = copy.twins(name, insertions, lambda origin: origin, flow)
        barriers = Barriers(builtins.IMAGE, flow, insertions, (), settings.calls)
        for it, old in copy.among(needs.accesses, name).items():
            for k in needs.accesses[old]:
                pointer = it.operands[k]
                site = i64(sites[old] + k), origins.of(pointer)
                is_steady = not flow.loop_of[it.block].defines(steady(pointer, flow))
                if isinstance(it, MemoryAccess) and is_steady and (hoisted := barriers.hoist(it)):
                    builtins.call(hoisted[0], VOID, builtins.IMAGE + "keep_each", *site, *hoisted[1])
                else:
                    build = insertions.before(it)
                    builtins.call(build, VOID, builtins.IMAGE + "keep", *site, pointer, _size(build, it, k, old))
        for call in (call for call, old in copy.among(needs.once, name).items() if old.users):
            build = insertions.after(call)
            builtins.call(build, VOID, builtins.IMAGE + "log_result", _as_word(build, call), i64(call.type.size))
        origins.finish()
        insertions.splice()
    root, *rest = (replace(r, form=Form.FINISHED if r.form.is_linear else r.form) for r in copy.routines.values())
    routines = (Routine(_first_half(root.function, settings)), root, *rest)
    return Program(routines, program.storage).plus(copy.helpers.functions.values())


def _size(build: Builder, it: Instruction, operand: int, original: Instruction) -> Value:
    """Of the access through that operand."""
    if isinstance(it, MemoryAccess):
        return i64(it.moved.type.size)
    if not isinstance(original, ShadowCopy):
        return build.resize(it.operands[2], I64)
    size, source_is_active = it.operands[3:5]
    return build.select(source_is_active, size, i64(0)) if operand == 1 else size


def _as_word(build: Builder, value: Value) -> Value:
    bits = build.op("bitcast", integer(8 * value.type.size), value) if isinstance(value.type, FloatType) else value
    return build.resize(bits, I64)


def _first_half(root: Function, settings: Settings) -> Function:
    parameters, type = [Argument(parameter.type) for parameter in root.parameters], frame_type(root)
    build = Builder(Function(settings.fresh_name(root.name), PTR, parameters))
    builtins.call(build, VOID, builtins.IMAGE + "open_image")
    frame = builtins.allocate(build, i64(type.size), max(16, type.align))
    for parameter, offset in zip(parameters, type.offsets, strict=True):
        build.store(parameter, build.offset(frame, offset))
    build.call(VOID, root.name, *parameters)
    builtins.call(build, VOID, builtins.IMAGE + "close_image")
    build.ret(frame)
    return build.function


# ---- The reverse half


def gradient(program: Program, graph: CallGraph, needs: Needs, settings: Settings) -> tuple[Program, list[int]]:
    """Its root takes more parameters: the moved pointers of those whose numbers are returned."""
    copy, given = _Copy(graph, needs, settings), dict[Value, Argument]()
    root = next(iter(copy.routines.values())).function
    for name, routine in copy.routines.items():
        function = routine.function
        insertions = Insertions(function)

        def move(origin: Value, insertions: Insertions = insertions) -> Value:
            if isinstance(origin, Argument) and origin in root.parameters:
                moved: Value = given.setdefault(origin, Argument(PTR, origin.name, _readable(origin)))
            else:
                moved = builtins.call(insertions.after(origin), PTR, builtins.MOVED, origin)
            moved.points_to = origin.points_to
            return moved

        twins, accesses = copy.twins(name, insertions, move, None), copy.among(needs.accesses, name)
        origins = copy.twins(name, insertions, lambda origin: origin, Flow(function))
        changes = [(it, k, twins.of(it.operands[k])) for it, old in accesses.items() for k in needs.accesses[old]]
        tests = {it: [origins.of(pointer) for pointer in it.operands] for it in copy.among(needs.compared, name)}
        twins.finish()
        origins.finish()
        insertions.splice()
        _redirect(changes)
        for test, pair in tests.items():
            _tell_apart(function, test, pair)
        for call, old in copy.among(needs.once, name).items():
            _recall(function, call, is_logged=bool(old.users))
        _drop_tests(function)
        remove_unreachable(function)
    moved = [root.parameters.index(origin) for origin in given if isinstance(origin, Argument)]
    for routine in copy.routines.values():
        _forget_validity(routine.function)
    root.parameters += given.values()
    whole = Program(tuple(copy.routines.values()), program.storage)
    return whole.plus(copy.helpers.functions.values()), moved


def _forget_validity(function: Function) -> None:
    """The caller's own memory may be gone."""
    function.prefix = function.prefix.without("dereferenceable", "dereferenceable_or_null")
    for parameter in function.parameters:
        parameter.attributes = parameter.attributes.only(*_ABI)
    for it in (it for it in function.instructions() if it.metadata):
        it.metadata = {kind: node for kind, node in it.metadata.items() if kind in ("tbaa", "prof")}


def _readable(parameter: Argument) -> Attributes:
    is_small = int(parameter.attributes.get("dereferenceable") or 0) <= _MARGIN
    return parameter.attributes.only("dereferenceable") if is_small else NONE


def _redirect(changes: list[tuple[Instruction, int, Value]]) -> None:
    """Only the loads from the root's record can be volatile, and the second run has one record."""
    old = [it.operands[k] for it, k, _ in changes]
    for it, k, pointer in changes:
        it.set_operand(k, pointer)
        it.flags = () if isinstance(it, Load) else it.flags
    erase_unused(old)


def _tell_apart(function: Function, test: Instruction, origins: list[Value]) -> None:
    """A block of ours may now lie where one of the caller's lay."""
    assert isinstance(test, Compare)
    with inserting_before(function, test) as build:
        left, right = (build.compare("eq", origin, zero(PTR)) for origin in origins)
        apart = TRUE if test.predicate == "ne" else FALSE
        result = build.select(build.binary("xor", left, right), apart, build.emit(test.copy()))
    substitute({test: result})


def _recall(function: Function, call: Instruction, is_logged: bool) -> None:
    with inserting_before(function, call) as build:
        result = _from_word(build, call.type) if is_logged else None
    if result:
        result.points_to = call.points_to
    replace_call(function, call, result)


def _from_word(build: Builder, type: Type) -> Value:
    word = builtins.call(build, I64, builtins.RECALL, i64(type.size))
    if isinstance(type, FloatType):
        return build.op("bitcast", type, build.resize(word, integer(8 * type.size)))
    return build.op("inttoptr", PTR, word) if type == PTR else build.resize(word, type)


def _drop_tests(function: Function) -> None:
    """They have passed in the first run."""
    stop_watching(function)
    for stop in [call for call in function.every(Call) if call.callee == builtins.STOP]:
        replace_call(function, stop, None)
        erase_unused(stop.operands)
