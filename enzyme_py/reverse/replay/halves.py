"""Makes the two programs of a split forward derivative, and the functions through which the markers enter them.

Only the second half touches shadows, and it is given its own. The first half's addresses are mere numbers by then, and
a shadow that happened to equal its primal would be taken for a constant. So the function's variables and frees
wait for the end of the tape where that is tested, and if the caller reuses a place the program stops.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from enzyme_py.analysis.facts import Facts
from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.builder import FALSE, NOUNWIND, ZEROEXT, Builder, inserting_before
from enzyme_py.ir.edit import replace_call
from enzyme_py.ir.function import Function, erase
from enzyme_py.ir.ops import Alloca, Call, CallDetails, Compare, Instruction
from enzyme_py.ir.storage import Storage
from enzyme_py.ir.types import I1, I8, I64, PTR, VOID, Type
from enzyme_py.ir.values import Argument, Role, Symbol, Value, i64, zero
from enzyme_py.linear.custom import RuleAdapter
from enzyme_py.linear.program import Program, Routine, Settings
from enzyme_py.reverse.replay import log
from enzyme_py.reverse.replay.divide import Callee, Context, Division
from enzyme_py.reverse.sweep import defer, move_to_arena
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Does

_OWNER, _IS_KEPT, _FRAME_BYTES = 8, 16, 24
"""A tape's frame starts with the link to its log."""
_OTHER_TAPE = (
    "`__enzyme_fwdsplit` is given a tape that was not made for it, or was used without `enzyme_nofree`; give both "
    "halves the same function and tags, and a tape for `__enzyme_reverse` a function of its own"
)
_SAME_PLACE = (
    "a shadow lies where its primal lay in `__enzyme_augmentfwd`; if that marks a constant, pass "
    "`enzyme_runtime_activity` and the same primal, and otherwise make the shadow before the primal is freed"
)


class Halves:
    def __init__(self, program: Program, added: Collection[Value], facts: Facts, settings: Settings, name: str) -> None:
        """`added` are the parameters and instructions that linearization has added."""
        self._facts, self._settings, self._name = facts, settings, name
        write, read = (log.advance(settings.fresh_name("enzyme.log"), writes) for writes in (True, False))
        root, linear = program.routines[0].function, program.linear
        shadowed = [k for k, pair in enumerate(pairwise(root.parameters)) if pair[0] not in added and pair[1] in added]
        tested = shadowed if settings.mode.runtime_activity else program.compared
        primals = {r.function.name: [p for p in r.function.parameters if p not in added] for r in linear}
        callees = {own: Callee(own + ".record", len(parameters)) for own, parameters in primals.items()}
        first, second = [write], [read]
        for use in program.rules:
            own, adapter = use.convention.name, RuleAdapter(use, settings)
            callees[own] = Callee(own + ".record", len(use.types), PTR.size * settings.mode.width)
            first.append(adapter.recording(callees[own].recording))
            second.append(adapter.replaying())
        compared = {target for it in added if isinstance(it, Compare) for target in it.right.points_to}
        context = Context({*added, *self._tests(program)}, callees, settings.calls, write.name, read.name)
        recordings = []
        for function in (routine.function for routine in linear):
            recordings.append(Division(function, primals[function.name], context).divide(function.name + ".record"))
            self._reserve(recordings[-1], compared)
        plain = [routine for routine in program.routines if not routine.form.is_linear]
        places = [primals[root.name].index(root.parameters[k]) for k in tested]
        start = Routine(self._start_recording(recordings[0], write.name, places))
        self.recording = Program((start, *plain)).plus([*recordings, *first])
        start = Routine(self._start_replay(root, read.name, tested))
        self.replaying = replace(program, routines=(start, *linear), rules=(), compared=()).plus(second)

    def _tests(self, program: Program) -> list[Instruction]:
        """Stop where a pointer is taken for a constant although the function has none to put there."""
        memory, shadowed, made = self._facts.memory, self._facts.shadows.shadowed, list[Instruction]()
        for function in (routine.function for routine in program.linear if not self._settings.mode.runtime_activity):
            for test in (it for it in function.every(Compare) if it.role is Role.ACTIVITY_TEST):
                if all(target in shadowed for target in memory.targets(test.right)):
                    made += _require_apart(function, test, test.left, test.right)
        return made

    def _reserve(self, recording: Function, compared: Collection[Storage]) -> None:
        calls = self._settings.calls
        # An inner derivative would release the log along with its own tape.
        erase([call for call in recording.every(Call) if call.callee in (builtins.MARK, builtins.RELEASE)])
        for it in list(recording.instructions()):
            freed = it.writes.objects if it.frees and it.writes and calls.of(it).does is Does.FREE else ()
            if isinstance(it, Alloca) and it.allocates in compared:
                move_to_arena(recording, it, calls)
            elif isinstance(it, Call) and any(target in compared for target in freed):
                defer(recording, it)
                replace_call(recording, it, None)
            elif it.callee == "realloc" and any(target in compared for target in it.points_to):
                replace_call(recording, it, _reallocate_apart(recording, it))

    def _start_recording(self, root: Function, write: str, tested: Sequence[int]) -> Function:
        """It takes the thunk's parameters, then the place and size of the function's value, and gives the frame."""
        types = [*(p.type for p in root.parameters[:-1]), PTR, I64]
        build = Builder(Function(root.name + ".start", PTR, [Argument(type) for type in types]))
        *arguments, value, size = build.function.parameters
        frame = builtins.allocate(build, i64(_FRAME_BYTES))
        cursor = log.open_cursor(build, frame)
        for k in tested:
            build.store(arguments[k], build.call(PTR, write, cursor, i64(PTR.size)), 1)
        build.call(VOID, root.name, *arguments, cursor)
        build.memmove(build.call(PTR, write, cursor, size), value, size)
        build.ret(frame)
        return build.function

    def _start_replay(self, root: Function, read: str, tested: Sequence[int]) -> Function:
        """It takes the frame, the thunk's parameters with their shadows, and the place and size of the value."""
        types = [PTR, *(p.type for p in root.parameters[:-1]), PTR, I64]
        build = Builder(Function(root.name + ".start", VOID, [Argument(type) for type in types]))
        frame, *arguments, value, size = build.function.parameters
        cursor = log.open_cursor(build, frame)
        for k in tested:
            old, shadow = build.load(PTR, build.call(PTR, read, cursor, i64(PTR.size)), 1), arguments[k + 1]
            is_meant = build.compare("eq", shadow, arguments[k]) if self._settings.mode.runtime_activity else FALSE
            is_misread = build.binary("xor", build.compare("eq", shadow, old), is_meant)
            builtins.stop(build, build.all([is_misread, build.compare("ne", old, zero(PTR))]), _SAME_PLACE)
        build.call(VOID, root.name, *arguments, cursor, attributes=NOUNWIND)
        build.memmove(value, build.call(PTR, read, cursor, size), size)
        build.ret()
        return build.function

    def entries(self, record: Function, replay: Function) -> list[Function]:
        """Each also takes whether the tape is to be kept. The second says whether it has freed it."""
        second = self._entry(self._name + ".tangent.entry", I1, replay)
        tagged, *arguments, keeps = second.function.parameters
        builtins.stop(second, second.binary("xor", builtins.is_forward_tape(second, tagged), 1), _OTHER_TAPE)
        tape = second.offset(tagged, -1)
        frame, owner = _frame(second, tape), Symbol(second.function.name)
        builtins.stop(second, second.compare("ne", second.load(PTR, second.offset(frame, _OWNER)), owner), _OTHER_TAPE)
        second.call(VOID, replay.name, frame, *arguments)
        is_kept = second.binary("or", second.load(I8, second.offset(frame, _IS_KEPT)), second.resize(keeps, I8))
        with second.when(is_freed := second.compare("eq", is_kept, 0)):
            builtins.call(second, PTR, builtins.RUNTIME + "open", tape)
            closing = builtins.call(second, VOID, builtins.RUNTIME + "close", tape, FALSE)
            closing.details = CallDetails(arguments=[NONE, ZEROEXT])
        second.ret(is_freed)

        first = self._entry(self._name, PTR, record)
        *arguments, keeps = first.function.parameters
        frame = _frame(first, tape := first.call(PTR, record.name, *arguments))
        first.store(owner, first.offset(frame, _OWNER))
        first.store(first.resize(keeps, I8), first.offset(frame, _IS_KEPT))
        first.ret(first.offset(tape, 1))
        return [first.function, second.function]

    def _entry(self, name: str, result: Type, callee: Function) -> Builder:
        parameters = [Argument(type) for type in (*(p.type for p in callee.parameters), I1)]
        return Builder(Function(name, result, parameters, attributes=self._settings.machine))


def _frame(build: Builder, tape: Value) -> Value:
    return build.load(PTR, builtins.call(build, PTR, builtins.RUNTIME + "frame", tape))


def _reallocate_apart(function: Function, call: Instruction) -> Value:
    """As `realloc`, but the old block lasts as long as the tape."""
    old, size = call.operands[:2]
    with inserting_before(function, call) as build:
        new = builtins.call(build, PTR, builtins.RUNTIME + "checked", builtins.call(build, PTR, "malloc", size))
        build.memmove(new, old, build.intrinsic("umin", builtins.call(build, I64, "malloc_usable_size", old), size))
        builtins.call(build, VOID, builtins.DEFER, Symbol("free"), old, i64(0), i64(0))
    return new


def _require_apart(function: Function, at: Instruction, shadow: Value, primal: Value) -> list[Instruction]:
    with inserting_before(function, at) as build:
        is_same = build.all([build.compare("eq", shadow, primal), build.compare("ne", primal, zero(primal.type))])
        builtins.stop(build, is_same, _SAME_PLACE)
        return list(build.block.instructions)
