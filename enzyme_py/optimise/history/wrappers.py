"""Stands in for the instructions that must not run a second time: calls, foreign accesses, allocations and frees."""

from collections.abc import Collection
from zlib import crc32

from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.edit import replace_call
from enzyme_py.ir.function import Function, erase, substitute
from enzyme_py.ir.ops import Call, CallDetails, Instruction
from enzyme_py.ir.storage import Storage
from enzyme_py.ir.types import I64, PTR, VOID, Type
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


def run_once(function: Function, it: Instruction, is_noted: bool, is_refilled: bool, helpers: Helpers) -> None:
    """`is_noted` says of a copy that its target is not foreign, so that a replay must fill it."""
    is_logged, effect, writes = bool(it.users) and it.callee not in TESTS, helpers.settings.calls.of(it), it.writes
    build, twin = _wrap(function, it, helpers)
    if it.role is Role.TRIAL:
        it.role = None
        _unless_tied(build, twin)
    is_replay = build.compare("ne", builtins.call(build, I64, builtins.HISTORY + "replays"), 0)
    fills: list[tuple[Value, Value]] = []
    if effect.does is Does.COPY and is_noted:
        fills = [(twin.operands[0], build.resize(twin.operands[2], I64))]
    elif is_refilled:
        assert effect.entry and writes
        size = i64(writes.size) if writes.size else _copied_length(build, twin.operands[1], is_replay)
        for pointer in (twin.operands[k] for k in effect.entry.written(len(twin.operands) - 1)):
            fills.append((pointer, build.select(build.compare("eq", pointer, zero(PTR)), i64(0), size)))
            _history(build, "touch", *fills[-1])
    with build.when(is_replay):
        for pointer, size in fills:
            build.memmove(pointer, _history(build, "recall", size, gives=True), size)
        build.ret(_recalled(build, twin.type) if is_logged else zero(twin.type))
        build.block = build.function.add_block("never")
    build.emit(twin)
    for pointer, size in fills:
        _history(build, "remember", pointer, size)
    if is_logged:
        _remember(build, twin)
    build.ret(twin)


def _unless_tied(build: Builder, decider: Instruction) -> None:
    """A test of unequal operands tries nothing, and so needs no log."""
    build.function.attributes |= "alwaysinline"
    if isinstance(decider, Call) and builtins.TIE_TEST in decider.details.attributes:
        with build.when(build.compare("une", *decider.operands[1:3])):
            build.ret(build.emit(decider.imitation()))
            build.block = build.function.add_block("never")


def _remember(build: Builder, value: Value) -> None:
    build.store(value, slot := build.alloca(value.type))
    _history(build, "remember", slot, i64(value.type.size))


def _recalled(build: Builder, type: Type) -> Value:
    return build.load(type, _history(build, "recall", i64(type.size), gives=True), 1)


def _copied_length(build: Builder, text: Value, is_replay: Value) -> Value:
    """With its end. By the time of a replay the text may be gone."""
    length = build.alloca(I64)
    with build.when(is_replay):
        build.store(_recalled(build, I64), length)
    with build.when(build.binary("xor", is_replay, 1)):
        _remember(build, build.store(build.binary("add", build.call(I64, "strlen", text), 1), length).value)
    return build.load(I64, length)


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
