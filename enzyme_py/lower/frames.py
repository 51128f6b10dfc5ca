"""Keeps a derivative within the stack wherever its function fits there.

Shadows, and the variables of all that was inlined, would add up in one frame, so the large ones move to the arena. The
frames of a recursion cannot, so a recursive derivative runs on a larger stack.
"""

import math
from collections.abc import Sequence

from enzyme_py.ir.attributes import Attributes
from enzyme_py.ir.builder import Builder, inserting_before
from enzyme_py.ir.cfg import components, reachable
from enzyme_py.ir.function import Function, substitute
from enzyme_py.ir.ops import Alloca, Call, Load, Store, new_slot
from enzyme_py.ir.types import I8, I64, PTR, VOID, ArrayType, StructType
from enzyme_py.ir.values import Argument, Int, Role, Symbol
from enzyme_py.linear.program import Form, Program, Routine, Settings
from enzyme_py.rules import builtins
from enzyme_py.rules.book import intrinsic_name
from enzyme_py.rules.calls import allocated_size

_LARGEST_FRAME = 64 << 10


def limit_frame(routine: Routine, program: Program, settings: Settings) -> Sequence[Routine]:
    """An inner derivative's frame becomes part of the outer one's. A half has its shadows on the tape already."""
    function, calls = routine.function, settings.calls
    if routine.form is not Form.FINISHED or routine.in_lanes or settings.mode.nested:
        return [routine]
    slots = [slot for slot in function.every(Alloca) if not is_register(slot)]
    sizes = {slot: size for slot in slots if (size := fixed_size(slot, function)) is not None}
    moved, total = [slot for slot in slots if slot not in sizes and slot.role is Role.FRESH_SHADOW], sum(sizes.values())
    for slot in sorted(sizes, key=sizes.__getitem__, reverse=True):
        if total > _LARGEST_FRAME:
            moved.append(slot)
            total -= sizes[slot]
    if moved:
        _follow_stack(function)
        for slot in moved:
            with inserting_before(function, slot) as build:
                memory = builtins.allocate(build, allocated_size(build, slot, calls), max(64, slot.align))
            substitute({slot: memory})
        with inserting_before(function, function.entry.instructions[0]) as build:
            mark = builtins.call(build, PTR, builtins.ENTER)
        for end in (block.terminator for block in function.blocks if block.terminator.op == "ret"):
            with inserting_before(function, end) as build:
                builtins.call(build, VOID, builtins.LEAVE, mark)
    return [routine]


def is_register(slot: Alloca) -> bool:
    """Whether it only holds one scalar or vector, which LLVM will keep in a register."""
    accesses = (it for it in slot.users if isinstance(it, (Load, Store)) and not (it.flags or it.ordering))
    whole = sum(it.moved is not slot and it.moved.type == slot.element for it in accesses)
    return whole == len(slot.users) and not slot.operands and not isinstance(slot.element, (ArrayType, StructType))


def fixed_size(slot: Alloca, function: Function) -> int | None:
    counts = [count.value for count in slot.operands if isinstance(count, Int)]
    is_fixed = slot.block is function.entry and len(counts) == len(slot.operands)
    return slot.element.stride * math.prod(counts) if is_fixed else None


def _follow_stack(function: Function) -> None:
    """In forward mode, a variable-length array's shadow ends with its scope."""
    for save in (call for call in function.every(Call) if intrinsic_name(call.callee) == "stacksave"):
        has_tape = any(call.callee == builtins.ALLOCATE for call in function.every(Call))
        if not has_tape and all(intrinsic_name(user.callee) == "stackrestore" for user in save.users):
            with inserting_before(function, save) as build:
                mark = builtins.call(build, PTR, builtins.MARK)
            for restore in save.users:
                with inserting_before(function, restore) as build:
                    builtins.call(build, VOID, builtins.RELEASE, mark)


def is_recursive(functions: Sequence[Function]) -> bool:
    names = {function.name for function in functions}
    used = {f.name: (v for call in f.every(Call) for v in call.operands if isinstance(v, Symbol)) for f in functions}
    callees = {name: [symbol.name for symbol in symbols if symbol.name in names] for name, symbols in used.items()}
    reached = reachable([functions[0].name], callees.__getitem__)
    return any(len(group) > 1 or group[0] in callees[group[0]] for group in components(reached, callees.__getitem__))


def on_deep_stack(callee: Function, name: str) -> Function:
    """A function that calls `callee` there. A variable of the right length moves the stack, in a way that unwinds."""
    parameters = [Argument(p.type) for p in callee.parameters]
    build = Builder(Function(name, callee.result, parameters, attributes=Attributes("noinline uwtable")))
    here = build.call(PTR, "llvm.stacksave.p0")
    gap = build.emit(new_slot(I8, count=builtins.call(build, I64, builtins.RUNTIME + "stack_gap", here)))
    build.store(gap, build.alloca(PTR)).flags = ("volatile",)
    build.ret(build.call(callee.result, callee.name, *parameters, attributes=Attributes("noinline")))
    return build.function
