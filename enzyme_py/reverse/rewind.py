"""Gives a custom reverse rule the memory that its pointer arguments had at its own call.

Each later write to that memory keeps what it overwrites, and its transpose puts that back. What a rule's own forward
half overwrites is the rule's to keep on its tape. What a library overwrites is found by `prepare/digests.py`.
"""

from collections.abc import Iterator

from enzyme_py.analysis.errors import locate
from enzyme_py.analysis.integers import base_pointer
from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Instruction, MemoryAccess, written_address
from enzyme_py.ir.storage import Access, Origin
from enzyme_py.ir.types import I64, PTR, VOID
from enzyme_py.ir.values import Int, Value, i64
from enzyme_py.linear import ops as linear
from enzyme_py.linear.ops import Linear, Restore
from enzyme_py.linear.program import Form, Helpers, Program, Routine
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Calls, Does, allocated_size

_LARGEST_SNAPSHOT = 1024
_EXCEPTIONS = ("__cxa_allocate_exception", "__cxa_begin_catch")


def rewind_for_rules(routine: Routine, program: Program, helpers: Helpers) -> None:
    rules, reread = {use.convention.name for use in program.rules}, _reread(program)
    for it in _writes_after_rules(routine, program) if reread.places else ():
        if it.writes and _changes(reread, it.writes) and not _fills_an_exception(it):
            _keep_old_bytes(routine.function, it, it.callee in rules, helpers)


def may_miss_writes(program: Program, calls: Calls) -> bool:
    """Whether a library may write what a reverse rule reads. It may have kept any pointer that it has ever had."""
    reread, rules = _reread(program), {use.convention.name for use in program.rules}
    is_known = any(not target.is_own or target.pinned for target in reread.objects)
    for routine in program.routines if is_known else ():
        for it in _writes_after_rules(routine, program):
            effect = calls.of(it)
            is_library = (effect.does is Does.UNKNOWN or effect.entry) and it.callee not in rules
            if is_library and it.writes:
                may_have_kept = not effect.entry or effect.entry.writes_from == 0
                if may_have_kept or _changes(reread, it.writes):
                    return True
    return False


def _reread(program: Program) -> Access:
    return Access.anywhere_in(target for target in program.storage if target.reread_by_rule)


def _writes_after_rules(routine: Routine, program: Program) -> Iterator[Instruction]:
    flow = Flow(routine.function)
    # A callee may be a rule's caller, and may itself be called after any rule.
    callers = {use.convention.name for use in program.rules} | {each.function.name for each in program.linear}
    has_run = routine.form in (Form.CALLEE, Form.PLAIN)
    for it in list(flow.top.instructions()):
        loops = list(flow.loop_of[it.block].lineage())
        if not has_run and loops and it is loops[-1].header.instructions[0]:
            has_run = any(inner.callee in callers for inner in loops[-1].instructions())
        if has_run and it.writes and not it.writes.shadow and not it.frees and not isinstance(it, Linear):
            yield it
        has_run |= it.callee in callers


def _changes(reread: Access, write: Access) -> bool:
    """A library's own memory, such as an exception, is left alone: it may be gone before the reverse sweep."""
    written = (target for _, target in reread.conflicts(write, frozenset()))
    return any(target.reread_by_rule or target.origin is not Origin.UNKNOWN for target in written)


def _fills_an_exception(write: Instruction) -> bool:
    base = base_pointer(written_address(write))
    return isinstance(base, Call) and base.callee in _EXCEPTIONS


def _keep_old_bytes(function: Function, write: Instruction, is_rule: bool, helpers: Helpers) -> None:
    mode, objects = helpers.settings.mode, write.writes.objects if write.writes else []
    is_seen_later = mode.split or any(target.origin is not Origin.STACK for target in objects)
    with inserting_before(function, write) as build:
        for address, size in list(_written(build, write, is_rule, helpers.settings.calls)):
            if mode.nested and is_seen_later:
                raise _refusal(write)
            copy = builtins.allocate(build, size)
            build.memmove(copy, address, size)
            restore = linear.emit(build, Restore, VOID, address, copy, size)
            restore.transposed, restore.writes = _restorer(helpers, is_seen_later), write.writes


def _written(build: Builder, write: Instruction, is_rule: bool, calls: Calls) -> Iterator[tuple[Value, Value]]:
    """Addresses and sizes. A function without a body is taken to write all of an allocation that it is handed."""
    effect = calls.of(write)
    if isinstance(write, MemoryAccess):
        yield write.address, i64(write.moved.type.size)
    elif effect.does in (Does.COPY, Does.FILL):
        yield write.operands[0], build.resize(write.operands[2], I64)
    elif isinstance(write, Call) and (is_rule or effect.does is not Does.RUN):
        for pointer in effect.operation.pointers(write, "wuo") if effect.operation else write.arguments:
            if any(target.reread_by_rule for target in pointer.points_to):
                site = base_pointer(pointer)
                size = allocated_size(build, site, calls) if isinstance(site, Instruction) and site.allocates else None
                is_small = isinstance(size, Int) and size.value <= _LARGEST_SNAPSHOT
                if size and (is_small or pointer is site or effect.operation):
                    yield site, size
                elif effect.operation:
                    raise _refusal(write)


def _refusal(write: Instruction) -> Refusal:
    message = "this overwrites memory that a custom reverse rule reads, and the old contents cannot be kept"
    way_out = "give the rule a copy, or let its forward half keep the values on its tape"
    return Refusal(Diagnostic("unsupported", message, locate(write), help=way_out))


def _restorer(helpers: Helpers, is_seen_later: bool) -> str:
    if (key := ("restore", is_seen_later)) not in helpers.functions:
        build = helpers.start(key, "restore", [PTR, PTR, I64])
        address, copy, size = build.function.parameters
        if is_seen_later:
            builtins.call(build, VOID, builtins.REDO, address, size)
        build.memmove(address, copy, size)
        build.ret()
    return helpers.functions[key].name
