"""Stands in for the instructions that must not run a second time: calls, foreign accesses, allocations and frees."""

from collections.abc import Collection
from zlib import crc32

from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.edit import replace_call
from enzyme_py.ir.function import Function, erase, substitute
from enzyme_py.ir.ops import Call, CallDetails, Instruction
from enzyme_py.ir.storage import Storage
from enzyme_py.ir.types import I64, PTR, VOID
from enzyme_py.ir.values import Constant, Int, Role, Symbol, Value, i64, zero
from enzyme_py.linear.program import Helpers
from enzyme_py.optimise.history.changes import TESTS
from enzyme_py.reverse.sweep import as_deferred
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Does, allocated_size

_PRIMAL, _ZEROED_PRIMAL, _FLOAT_SHADOW, _OTHER_SHADOW = range(4)
"""As in `rules/bodies/history/blocks.h`."""


def _history(build: Builder, name: str, *arguments: Value, gives: bool = False) -> Call:
    return builtins.call(build, PTR if gives else VOID, builtins.HISTORY + name, *arguments)


def _wrap(function: Function, it: Instruction, helpers: Helpers) -> tuple[Builder, Instruction]:
    """Sends the instruction to a new function. Returns that, still empty, and the instruction as it must be there."""
    given = [v for v in it.operands if not isinstance(v, Constant)]
    build = helpers.start(it, "once", [value.type for value in given])
    build.function.result, build.location, inner = it.type, it.location, iter(build.function.parameters)
    twin = it.imitation([v if isinstance(v, Constant) else next(inner) for v in it.operands])
    twin.op, twin.targets = "call" if isinstance(it, Call) else it.op, []
    if isinstance(it, Call):
        it.operands, it.details, it.metadata = [*given, Symbol(build.function.name)], CallDetails(), {}
        it.reads, it.frees, it.allocates = None, False, None
    else:
        with inserting_before(function, it) as outer:
            call = outer.call(it.type, build.function.name, *given)
        call.writes, call.points_to = it.writes, it.points_to
        substitute({it: call})
    return build, twin


def run_once(function: Function, it: Instruction, is_noted: bool, helpers: Helpers) -> None:
    """`is_noted` says of a copy that its target is not foreign, so that a replay must fill it."""
    is_logged = bool(it.users) and it.callee not in TESTS
    fills = helpers.settings.calls.of(it).does is Does.COPY and is_noted
    build, twin = _wrap(function, it, helpers)
    size = build.resize(twin.operands[2], I64) if fills else i64(twin.type.size)
    with build.when(build.compare("ne", builtins.call(build, I64, builtins.HISTORY + "replays"), 0)):
        logged = _history(build, "recall", size, gives=True) if is_logged or fills else zero(PTR)
        if fills:
            build.memmove(twin.operands[0], logged, size)
        build.ret(build.load(twin.type, logged, 1) if is_logged else zero(twin.type))
        build.block = build.function.add_block("never")
    build.emit(twin)
    if is_logged:
        build.store(twin, slot := build.alloca(twin.type))
        _history(build, "remember", slot, size)
    elif fills:
        _history(build, "remember", twin.operands[0], size)
    build.ret(twin)


def log_allocation(function: Function, call: Instruction, mirrored: Collection[Storage], helpers: Helpers) -> None:
    """`mirrored` are the objects whose shadows the forward sweep writes."""
    calls, target = helpers.settings.calls, call.mirrors.allocates if isinstance(call.mirrors, Instruction) else None
    if calls.of(call).does is Does.REALLOCATE:
        return
    entry = calls.of(call).entry
    role = _FLOAT_SHADOW if target and target not in mirrored else _OTHER_SHADOW
    role = (_ZEROED_PRIMAL if entry and entry.zeroed else _PRIMAL) if call.allocates else role
    erase([user for user in call.users if user.role is Role.ZEROING])
    call.role = None
    if call.callee == builtins.ALLOCATE:
        assert isinstance(call, Call) and call.mirrors
        call.operands = [call.mirrors, *call.arguments, i64(role), Symbol(builtins.HISTORY + "shadow_block")]
        call.details = CallDetails()
        return
    # Only blocks that were asked for in the same way can stand for each other.
    others = [v for k, v in enumerate(call.operands) if not (entry and k in entry.size)]
    request = " ".join([str(role), *(v.text for v in others if isinstance(v, Constant))])
    kind = i64((1 + crc32(request.encode())) << 16 if all(isinstance(v, Constant) for v in others) else 0)
    build, twin = _wrap(function, call, helpers)
    size = allocated_size(build, twin, calls)
    block = _history(build, "take_block", size, kind, i64(role), gives=True)
    with build.when(build.compare("eq", build.resize(block, I64), Int(I64, -1))):
        build.ret(_history(build, "hold_block", build.emit(twin), size, kind, i64(role), gives=True))
        build.block = build.function.add_block("never")
    build.ret(block)


def put_off_free(function: Function, free: Instruction, helpers: Helpers) -> None:
    assert isinstance(free, Call)
    if free.callee == builtins.DEFER:
        free.function = Symbol(builtins.HISTORY + "give_block")
        return
    with inserting_before(function, free) as build:
        if helpers.settings.calls.of(free).does is Does.REALLOCATE:
            resized = _history(build, "resize_block", free.arguments[0], free.arguments[-1], gives=True)
            resized.points_to = free.points_to
        else:
            resized = _history(build, "give_block", *as_deferred(build, free))
    replace_call(function, free, resized if resized.type is PTR else None)
