"""Turns the start of a thread into a plain call of a task, which analysis sees through, and marks where threads meet.

A task is a region, so it is never inlined, and gets its thread back after lowering. Each place that starts threads has
a task of its own, which keeps its pointers apart from another's.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from enzyme_py.analysis import errors
from enzyme_py.diagnostics import Refusal
from enzyme_py.ir.attributes import tag
from enzyme_py.ir.builder import NOUNWIND, TRUE, Builder, inserting_before
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.edit import remove_unreachable, replace_call
from enzyme_py.ir.function import REGION, Function, erase
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.types import I32, I64, PTR, VOID, StructType, Type
from enzyme_py.ir.values import Argument, Constant, Int, Symbol, Value, i64, zero
from enzyme_py.prepare.dispatch import indirect_calls
from enzyme_py.prepare.edits import futures
from enzyme_py.prepare.edits.openmp import following
from enzyme_py.rules import builtins, threads

_POSIX_START, _POSIX_JOIN, _POSIX_EXIT = "pthread_create", "pthread_join", "pthread_exit"
_CXX_START = "_ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE"
_CXX_JOIN = "_ZNSt6thread4joinEv"
_OPENMP_NEW, _OPENMP_END = "__kmpc_omp_task_alloc", "__kmpc_omp_task_complete_if0"
_OPENMP_STARTS = ("__kmpc_omp_task", "__kmpc_omp_task_with_deps", "__kmpc_omp_task_begin_if0")
_TIED, _HAS_DESTRUCTOR, _DESTRUCTOR = 1, 8, 24
_RUST_START, _RUST_JOIN = (re.compile(rf"_RNvM\w*_3std3sys6thread4unix\w*6Thread{name}") for name in ("3new", "4join"))
_RUST_SCOPED = re.compile(r"_RNvM\w*_3std6thread6scoped\w*29increment_num_running_threads")
_RUST_STACK_SIZE = re.compile(r".*(3std3env\w*var_os|8converts9from_utf8).*")
_RAYON_ASKS = re.compile(r"10rayon_core4join6enzyme17is_differentiated")
"""See `rules/libraries/rayon.rs`."""
_RUST_CATCH = "9panicking12catch_unwind7cleanup"
_RUST_PAYLOAD = re.compile(r"drop_in_place<alloc::boxed::Box<\(dyn core::(any::Any|error::Error) \+ core::marker::Send")
_RUST_MESSAGES = re.compile(r".*(3std4sync|std\.\.sync\.\.)(\d*(poison|nonpoison)\.*)?\d*(mpmc|mpsc|barrier|condvar).*")
_RUST_HANDLE_DROP = re.compile(
    r".*drop_in_place(\$LT\$std..thread..thread..Thread\$GT|\w*_3std6thread6thread6ThreadE).*"
)
_UNKNOWN_TARGET = (
    "a function that starts threads calls through a pointer to a function that this module does not define; "
    "link the file that defines it"
)
_HOLD = "enzyme.hold"
"""Tells LLVM that a pointer is known elsewhere, so that it moves no access to that memory across a join."""

# What a POSIX thread's handle points to.
_HANDLE, _ARGUMENT, _RESULT, _START, _BOX = 0, 8, 16, 24, 32


class Tasks:
    """`source` gives a new copy of a function with a body."""

    def __init__(self, module: Module, source: Callable[[str], Function | None]) -> None:
        self._module, self._source = module, source
        self.made: dict[str, Function] = {}

    def replace_starts(self, function: Function) -> None:
        count = len(self.made)
        for call in function.every(Call):
            if call.callee == _POSIX_START and not self._module.has_body(call.callee):
                self._start_posix(function, call)
            elif call.callee == _CXX_START:
                self._start_cxx(function, call)
            elif _RUST_START.fullmatch(call.callee) and [v.type for v in call.arguments] == [I64, PTR]:
                self._start_rust(function, call)
            elif call.callee == _OPENMP_NEW:
                self._start_openmp(function, call)
            elif _RAYON_ASKS.search(call.callee):
                replace_call(function, call, TRUE)
            elif self._finds_stack_size(call.callee):
                _leave_as_it_is(call)
        if len(self.made) > count:
            for call in function.every(Call):
                if _RUST_STACK_SIZE.fullmatch(call.callee):
                    _leave_as_it_is(call)
            remove_unreachable(function)

    def _finds_stack_size(self, symbol: str) -> bool:
        """Whether this is the closure in which Rust reads `RUST_MIN_STACK`."""
        if "spawn_unchecked" not in symbol or not self._module.has_body(symbol):
            return False
        names = self._module.references(symbol)
        return any(name.endswith("3MIN") for name in names) and not any(map(_RUST_START.fullmatch, names))

    def _new(self, stem: str, parent: Function) -> tuple[Builder, Argument]:
        name, given = self._module.fresh_name(threads.TASK + stem), Argument(PTR)
        self.made[name] = Function(name, VOID, [given], attributes=tag(REGION) | parent.own_target)
        if _HOLD not in self._module:
            self._module.declare(Function(_HOLD, VOID, [Argument(PTR)], linkage=()))
        build = Builder(self.made[name])
        build.call(VOID, _HOLD, given, attributes=NOUNWIND)
        return build, given

    def _start_posix(self, function: Function, call: Call) -> None:
        """The handle is the address of a box, so that what the thread returns has a way to its join."""
        out, attributes, start, argument = call.arguments
        task, box = self._new("posix", function)
        task.location = call.location
        known = Symbol(self._returning(start.name)) if isinstance(start, Symbol) else None
        result = _call(task, PTR, known or _field(task, box, _START), _field(task, box, _ARGUMENT))
        task.store(result, task.offset(box, _RESULT))
        task.ret()
        with inserting_before(function, call) as build:
            new = build.call(PTR, "malloc", i64(_BOX), attributes=NOUNWIND)
            build.store(argument, build.offset(new, _ARGUMENT))
            build.store(zero(PTR) if known else start, build.offset(new, _START))
            build.store(new, out)
            build.call(VOID, threads.STACK_OF, attributes, attributes=NOUNWIND)
            build.store(_run(build, task, new), build.offset(new, _HANDLE))
        replace_call(function, call, zero(I32))

    def _returning(self, start: str) -> str:
        """In a thread's first function, `pthread_exit` is a return."""
        if not self._module.has_body(start) or _POSIX_EXIT not in self._module.references(start):
            return start
        function = self._source(start)
        if function is None or function.result != PTR:
            return start
        for call in function.every(Call):
            # With an `invoke`, destructors run.
            if call.callee == _POSIX_EXIT and call.op == "call" and call.block.terminator.op == "unreachable":
                block, result = call.block, call.arguments[0]
                block.take(block.instructions.index(call))
                Builder(function, block).ret(result)
        function.attributes = function.attributes.without("noreturn")
        name = self._module.fresh_name("enzyme.start")
        self.made[name] = function
        return name

    def _start_openmp(self, function: Function, new: Call) -> None:
        """The task's variables move to blocks of our own. One that is untied, or part of a loop, stays refused."""
        _, _, flags, size, shared_size, entry = new.arguments
        uses = [it for it in new.users if isinstance(it, Call) and it.callee.startswith("__kmpc_")]
        parts = flags.operands if isinstance(flags, Instruction) and flags.op == "or" else [flags]
        fixed = sum(part.value for part in parts if isinstance(part, Int))
        if not fixed & _TIED or any(it.callee not in (*_OPENMP_STARTS, _OPENMP_END) for it in uses):
            return
        task, variables = self._new("openmp", function)
        task.location = new.location
        thread = task.call(I32, "__kmpc_global_thread_num", zero(PTR), attributes=NOUNWIND)
        for target in [entry, *([_field(task, variables, _DESTRUCTOR)] if fixed & _HAS_DESTRUCTOR else [])]:
            task.emit(Call("call", I32, [thread, variables, target]))
        for block in (task.load(PTR, variables), variables):
            task.call(VOID, "free", block, attributes=NOUNWIND)
        task.ret()
        # If its `if` clause is false, the program calls the task's function itself.
        erase([it for it in new.users if it.callee in (entry.name, _OPENMP_END)])
        with inserting_before(function, new) as build:
            whole = build.binary("and", build.binary("add", size, 63), -64)
            own = build.call(PTR, "aligned_alloc", i64(64), whole, attributes=NOUNWIND)
            build.store(build.call(PTR, "malloc", shared_size, attributes=NOUNWIND), own)
        for start in (it for it in uses if it.callee in _OPENMP_STARTS):
            dependences = start.arguments[3:5] or [Int(I32, -start.callee.endswith("if0")), zero(PTR)]
            with inserting_before(function, start) as build:
                build.call(VOID, threads.CLAUSES, flags, *dependences, attributes=NOUNWIND)
                build.call(VOID, task.function.name, own, attributes=NOUNWIND)
            replace_call(function, start, None if start.type == VOID else zero(start.type))
        replace_call(function, new, own)

    def _start_cxx(self, function: Function, call: Call) -> None:
        """libstdc++'s state has two destructors, of which the second deletes it, and then the function to run."""
        thread, owner, _ = call.arguments
        task, state = self._new("cxx", function)
        task.location, table = call.location, task.load(PTR, state)
        for slot in (2, 1):
            _call(task, VOID, _field(task, table, slot * PTR.size), state)
        task.ret()
        with inserting_before(function, call) as build:
            taken = build.load(PTR, owner)
            build.store(zero(PTR), owner)
            build.store(_run(build, task, taken), thread)
        replace_call(function, call, None)

    def _start_rust(self, function: Function, call: Call) -> None:
        """The box holds a handle and a `Box<dyn FnOnce()>`, whose table has a size, an alignment and then the call."""
        stack, init = call.arguments
        free = next((name for name in self._module.functions if name.endswith("__rust_dealloc")), None)
        drop = next(filter(_RUST_HANDLE_DROP.fullmatch, self._module.functions), None)
        if not free or not drop or call.type != StructType([I64, PTR]):
            return
        task, box = self._new("rust", function)
        task.location = call.location
        closure, table = _field(task, box, 8), _field(task, box, 16)
        _call(task, VOID, _field(task, table, 24), closure)
        task.call(VOID, free, closure, *(task.load(I64, task.offset(table, at)) for at in (8, 16)))
        handle = task.alloca(PTR)
        task.store(task.load(PTR, box), handle)
        task.call(VOID, drop, handle, attributes=NOUNWIND)
        task.call(VOID, free, box, i64(24), i64(8))
        task.ret()
        with inserting_before(function, call) as build:
            build.call(VOID, threads.STACK, stack, attributes=NOUNWIND)
            result = build.pack(call.type, [i64(0), build.op("inttoptr", PTR, _run(build, task, init))])
        replace_call(function, call, result)


def _leave_as_it_is(call: Call) -> None:
    attributes = call.details.attributes | tag(builtins.INERT) | tag(builtins.UNCOPIED)
    call.details = replace(call.details, attributes=attributes)


def _field(build: Builder, holder: Value, offset: int) -> Value:
    return build.load(PTR, build.offset(holder, offset))


def _call(build: Builder, type: Type, target: Value, argument: Value) -> Value:
    return build.emit(Call("call", type, [argument, target]))


def _run(build: Builder, task: Builder, argument: Value) -> Value:
    """Returns the C library's handle."""
    slot = build.alloca(I64)
    build.call(VOID, task.function.name, argument, attributes=NOUNWIND)
    build.call(VOID, threads.STARTED, slot, attributes=NOUNWIND)
    return build.load(I64, slot)


def refuse_messages(functions: Mapping[str, Function]) -> None:
    """Rust's channels and conditions have bodies, which would take minutes to follow down to where they wait."""
    callers = (function for name, function in functions.items() if not _RUST_MESSAGES.fullmatch(name))
    for call in (it for function in callers for it in function.every(Call)):
        if _RUST_MESSAGES.fullmatch(call.callee) and "drop_in_place" not in call.callee:
            raise Refusal(errors.beside_threads(call, "a channel, a barrier or a condition variable"))


def stop_at_unknown_targets(function: Function) -> None:
    """A function that is not known might wait. Without it, each round finds only the targets that a call can have."""
    for call in indirect_calls(function):
        with inserting_before(function, call) as build:
            builtins.stop(build, TRUE, _UNKNOWN_TARGET)
        replace_call(function, call, None if call.type == VOID else zero(call.type))


def without_catch(function: Function) -> Function:
    """Rust catches each thread's panic, to pass it on at the join. The reverse sweep could not follow."""
    if any(map(_handles_a_panic, function.every(Call))):
        function = function.clone(function.name)
        calls = list(filter(_handles_a_panic, function.every(Call)))
        futures.stop_at(function, calls, "a panic or a boxed error is handled in a function that starts threads")
    return function


def _handles_a_panic(call: Call) -> bool:
    """The destructor of a payload could be any function at all."""
    drops_payload = not call.callee and call.location is not None and _RUST_PAYLOAD.match(call.location.function)
    return _RUST_CATCH in call.callee or bool(drops_payload)


def as_crew(functions: dict[str, Function], record: Type | None, module: Module) -> dict[str, Function]:
    """With tasks or nested teams, all that the root does moves into a region, whose events have one order.

    The region works on a copy of the root's `record`: each half of split mode has its own, so no tape may point there.
    """

    def callees(name: str) -> list[str]:
        return [it.callee for it in functions[name].instructions() if it.callee in functions]

    teams = [name for name, function in functions.items() if threads.is_team(function)]
    inside = reachable([callee for team in teams for callee in callees(team)], callees)
    if not any(map(threads.is_task, functions)) and not any(team in inside for team in teams):
        return functions
    root, *others = functions.values()
    for function in functions.values():
        erase([it for it in function.instructions() if it.callee == _HOLD])
        for call in () if function.is_frozen else function.every(Call):
            _mark_join(function, call)
    build = Builder(replace(root, parameters=[parameter.copy() for parameter in root.parameters], blocks=[]))
    root.name = module.fresh_name(builtins.derived_name(threads.CREW + "all"))
    root.attributes |= tag(REGION)
    if record:
        (given, *rest), copy = build.function.parameters, build.alloca(record)
        _copy_fields(build, record, copy, given)
        build.call(VOID, root.name, copy, *rest)
        _copy_fields(build, record, given, copy)
    else:
        build.call(VOID, root.name, *build.function.parameters)
    build.ret()
    return {function.name: function for function in (build.function, root, *others)}


def _copy_fields(build: Builder, record: Type, to: Value, source: Value) -> None:
    for offset, type in record.leaves():
        build.store(build.load(type, build.offset(source, offset)), build.offset(to, offset))


def _mark_join(function: Function, call: Call) -> None:
    if _RUST_SCOPED.fullmatch(call.callee):
        with inserting_before(function, call) as build:
            build.call(VOID, threads.SCOPED)
    if call.callee not in (_POSIX_JOIN, _CXX_JOIN) and not _RUST_JOIN.fullmatch(call.callee):
        return
    call.details = replace(call.details, attributes=call.details.attributes | tag(builtins.INERT) | tag(threads.JOIN))
    with inserting_before(function, call) as build:
        handle = call.arguments[0]
        if call.callee == _POSIX_JOIN:
            box, out = build.op("inttoptr", PTR, handle), call.arguments[1]
            call.operands = [handle := build.load(I64, build.offset(box, _HANDLE)), zero(PTR), call.function]
        elif call.callee == _CXX_JOIN:
            # The library is given a copy, since the object may lie beside active values.
            thread, copy = handle, build.alloca(I64)
            build.store(handle := build.load(I64, thread), copy)
            build.store(i64(0), thread)
            call.set_operand(0, copy)
        build.call(VOID, threads.JOINING, handle)
    with inserting_before(function, following(call)) as build:
        build.call(VOID, threads.MEETING)
        if call.callee == _POSIX_JOIN:
            if not (isinstance(out, Constant) and out.text == "null"):
                place = build.select(build.compare("eq", out, zero(PTR)), build.alloca(PTR), out)
                build.store(_field(build, box, _RESULT), place)
            build.call(VOID, "free", box)
