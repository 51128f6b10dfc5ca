"""Turns OpenMP's fork into a plain call of a region, which analysis sees through, and marks where threads meet.

A region is never inlined, and gets its team back after lowering.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from enzyme_py.ir.attributes import NONE, Attributes, tag
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import REGION, Function, erase
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Atomic, Call, CallDetails, Instruction
from enzyme_py.ir.types import DOUBLE, FLOAT, I32, PTR, VOID, IntType
from enzyme_py.ir.values import Argument, Int, Symbol, Value, zero
from enzyme_py.prepare.edits.captures import FORK, Captures
from enzyme_py.rules import threads
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.libraries import OPENMP

REGION_OF = "enzyme.region."
_STEADY = "$$"
"""In a region's symbol, it comes before the place of each captured variable that is read just once."""
_SHARES_OUT = ("__kmpc_for_static_init_", "__kmpc_dispatch_next_")
_PUSH = "__kmpc_push_num_threads"
# A flush is among them, since what it orders must be reversed in the opposite order too.
_TAKES = re.compile(
    r"__kmpc_(critical\w*|ordered|flush)|omp_(set|test)_(nest_)?lock|(mtx|pthread_(mutex|rwlock|spin))_(?!un)\w*lock"
)
_RELEASES = re.compile(r"__kmpc_end_(critical|ordered)|omp_unset_(nest_)?lock|(mtx|pthread_(mutex|rwlock|spin))_unlock")
# In a crew, these may take or release. A scope's threads count themselves out, and its owner reads the count.
_TAKES_OR_RELEASES = re.compile(r"__cxa_guard_\w+|_RNv\w*_3std(3sys4sync|6thread6scoped\w*decrement)\w*")
# Where a thread may run tasks, or wait for them.
_SCHEDULES = re.compile(rf"__kmpc_(omp_task(wait\w*|yield)|omp_wait_deps|end_taskgroup)|{OPENMP}operation\.barrier\..*")
_EVENT, _LOCK, _UNLOCK = (f"{OPENMP}operation.{name}.double..always" for name in ("event", "lock", "unlock"))


def call_regions(function: Function, module: Module) -> None:
    """Replace each fork by a call of the region's symbol."""
    captures = Captures(module)
    # LLVM may then keep a loop's bounds in registers.
    for call in (call for call in function.every(Call) if call.callee.startswith(_SHARES_OUT)):
        marks = [Attributes("captures(none)") if v.type == PTR else NONE for v in call.arguments]
        call.details = replace(call.details, arguments=marks)
    forks = (call for call in function.every(Call) if call.callee == FORK and module.has_body(call.operands[2].name))
    steady = {fork: captures.steady(fork.arguments[3:], fork.operands[2].name) for fork in forks}
    for block in function.blocks:
        calls = [
            it for it in block.instructions if isinstance(it, Call) and not it.targets and not intrinsic_name(it.callee)
        ]
        for k, call in enumerate(calls):
            if call in steady:
                _call_region(call, call.operands[2].name + "".join(f"{_STEADY}{k}" for k in steady[call]), 3)
            elif call.callee == "__kmpc_fork_call_if" and module.has_body(call.operands[2].name):
                _fork_if(function, call, module)
            elif call.callee == "__kmpc_serialized_parallel" and _is_serial_region(calls[k + 1 : k + 3], module):
                # An `if` clause that is false asks for a team of one.
                call.operands = [*call.arguments, Int(I32, 1), Symbol(_PUSH)]
                call.details = CallDetails()
                _call_region(calls[k + 1], calls[k + 1].callee, 2)
                erase([calls[k + 2]])


def _fork_if(function: Function, call: Call, module: Module) -> None:
    """flang's `if` clause. Its last argument is the region's only one, or null."""
    site, _, outlined, condition, _ = call.arguments
    with inserting_before(function, call) as build:
        thread = build.call(I32, "__kmpc_global_thread_num", site)
        pushes = (it for it in call.block.instructions[: call.block.instructions.index(call)] if it.callee == _PUSH)
        asked = [it.operands[2] for it in pushes][-1:] or [build.call(I32, "omp_get_max_threads")]
        build.call(VOID, _PUSH, site, thread, build.select(build.compare("ne", condition, 0), asked[0], Int(I32, 1)))
    _call_region(call, outlined.name, 4 if len(module.header(outlined.name).parameters) > 2 else 5)


def _is_serial_region(calls: list[Call], module: Module) -> bool:
    if len(calls) != 2 or calls[1].callee != "__kmpc_end_serialized_parallel":
        return False
    return "omp_outlined" in calls[0].callee and module.has_body(calls[0].callee)


def _call_region(call: Call, outlined: str, first: int) -> None:
    call.operands, call.details = [*call.arguments[first:], Symbol(REGION_OF + outlined)], CallDetails()


def region_function(symbol: str, module: Module) -> Function:
    """What each thread runs: the outlined function, which takes the thread's two numbers by reference."""
    name, *steady = symbol.removeprefix(REGION_OF).split(_STEADY)
    outlined, captures = module.header(name), Captures(module)
    parameters = [Argument(p.type) for p in outlined.parameters[2:]]
    build = Builder(Function(symbol, VOID, parameters, attributes=tag(REGION) | outlined.own_target))
    numbers = [build.call(I32, "__kmpc_global_thread_num", zero(PTR)), build.call(I32, "omp_get_thread_num")]
    slots = [build.alloca(I32) for _ in numbers]
    for number, slot in zip(numbers, slots, strict=True):
        build.store(number, slot)
    variables: list[Value] = list(parameters)
    for k in map(int, steady):
        type = captures.read_type(name, k)
        assert type
        variables[k] = build.alloca(type)
        build.store(build.load(type, parameters[k]), variables[k])
    build.call(VOID, name, *slots, *variables)
    build.ret()
    return build.function


def mark_synchronisation(functions: Mapping[str, Function]) -> None:
    """In all that regions run, put events inside the locks, and turn atomic instructions into operations."""

    def callees(name: str) -> list[str]:
        return [it.callee for it in functions[name].instructions() if it.callee in functions]

    regions = [name for name, function in functions.items() if function.is_region]
    inside = [(functions[name], it) for name in reachable(regions, callees) for it in functions[name].instructions()]
    # A sum's place in the order matters as soon as anything may look at the total meanwhile.
    sums_commute = all(_is_sum(it) and not it.users for _, it in inside if _is_ordered_atomic(it))
    in_crew = any(map(threads.is_crew, regions))
    event = threads.MEETING if in_crew else _EVENT
    for function, it in inside:
        if isinstance(it, Atomic) and _is_sum(it) and sums_commute:
            _replace_sum(function, it)
        elif _is_ordered_atomic(it):
            _surround(function, it, [_LOCK, event], [event, _UNLOCK])
        elif _TAKES.fullmatch(it.callee) or it.callee.startswith(OPENMP + "operation.take_turn."):
            _surround(function, it, [], [event])
        elif _RELEASES.fullmatch(it.callee) or it.callee.startswith(OPENMP + "operation.pass_turn."):
            _surround(function, it, [event], [])
        elif in_crew and _may_order_threads(it, functions):
            _surround(function, it, [event], [event])
        elif in_crew and it.op == "ret" and threads.is_team(function):
            with inserting_before(function, it) as build:
                build.call(VOID, event)


def is_lock(symbol: str) -> bool:
    return bool(_TAKES.fullmatch(symbol) or _RELEASES.fullmatch(symbol))


def _may_order_threads(it: Instruction, functions: Mapping[str, Function]) -> bool:
    if it.op == "fence" or _TAKES_OR_RELEASES.fullmatch(it.callee):
        return True
    is_team = it.callee in functions and threads.is_team(functions[it.callee])
    return is_team or threads.is_openmp_task(it.callee) or bool(_SCHEDULES.fullmatch(it.callee))


def _is_ordered_atomic(it: Instruction) -> bool:
    """A relaxed counter neither holds a derivative nor orders anything."""
    if isinstance(it, Atomic):
        return not (isinstance(it.type, IntType) and it.operation != "xchg" and "monotonic" in it.ordering)
    return "atomic" in it.flags


def _is_sum(it: Instruction) -> bool:
    is_addition = isinstance(it, Atomic) and it.operation in ("fadd", "fsub") and "monotonic" in it.ordering
    return is_addition and it.type in (FLOAT, DOUBLE)


def _replace_sum(function: Function, it: Atomic) -> None:
    total, term = it.operands
    with inserting_before(function, it) as build:
        slot = build.alloca(it.type)
        build.store(term if it.operation == "fadd" else build.op("fneg", it.type, term), slot)
        build.call(VOID, f"{OPENMP}operation.add_{it.type}.{it.type}.wr.scalar", total, slot)
    erase([it])


def following(it: Instruction) -> Instruction:
    """What runs next, unless it throws."""
    block = it.targets[0] if it.op == "invoke" else it.block
    return block.instructions[block.first_insertion if it.op == "invoke" else block.instructions.index(it) + 1]


def _surround(function: Function, it: Instruction, before: list[str], after: list[str]) -> None:
    for place, symbols in ((following(it), after), (it, before)):
        with inserting_before(function, place) as build:
            for symbol in symbols:
                build.call(VOID, symbol)
