"""Puts the hooks of a library's operation around its call.

A hook takes one record. Each integer argument is a word of it, and each pointer four: the primal, the shadow or null,
whether the values last until the reverse sweep, and a spare. `rules/libraries/rule.h` has the other side.
"""

from __future__ import annotations

from enzyme_py.analysis import errors
from enzyme_py.analysis.activity import Transfer
from enzyme_py.analysis.graph import Origin
from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.builder import FALSE, Builder
from enzyme_py.ir.cfg import Flow
from enzyme_py.ir.types import I64, PTR, VOID, ArrayType
from enzyme_py.ir.values import Instruction, Value, i64, zero
from enzyme_py.rules import builtins
from enzyme_py.rules.libraries import Operation
from enzyme_py.transform import linear
from enzyme_py.transform.context import Context
from enzyme_py.transform.mirror import Insertions
from enzyme_py.transform.shadow_memory import ShadowMemory

_SPARE_WORDS = 8


class Operations:
    def __init__(self, context: Context, insertions: Insertions, memory: ShadowMemory, flow: Flow) -> None:
        self._context, self._insertions, self._memory, self._flow = context, insertions, memory, flow

    def linearize(self, call: Instruction, operation: Operation) -> None:
        context, mirror = self._context, self._memory.mirror
        active = {p: mirror.is_active(p) for p in operation.pointers(call, "rwu") if self._is_active(p)}
        # A constant that overwrites active memory must still end the old values' influence.
        if not operation.always and not any(pointer in active for pointer in operation.pointers(call, "wu")):
            return
        if operation.always and context.mode.nested:
            message = "cannot take a second derivative through communication between ranks or threads"
            way_out = "nest the markers inside the code that each rank or thread runs"
            context.errors.append(Diagnostic("unsupported", message, errors.locate(call), help=way_out))
        shadows = {pointer: mirror.of(pointer) for pointer in active}
        before, after = self._insertions.before(call), self._insertions.after(call)
        for pointer in operation.pointers(call, "w"):
            self._memory.check_not_swallowed(before, Transfer(call, pointer, call, None), active.get(pointer, FALSE))
        stem = "tangent" if context.mode.forward else "keep"
        staying = [] if context.mode.forward else [p for p in operation.pointers(call, "r") if self._stays(call, p)]
        for lane in range(context.mode.width):
            words: list[Value] = []
            for argument in call.arguments:
                words.append(argument)
                if argument.type == PTR:
                    shadow: Value = zero(PTR)
                    if argument in active:
                        shadow = before.select(active[argument], shadows[argument][lane], shadow)
                    words += [shadow, i64(argument in staying), i64(0)]
            record = self._record(before, words)
            for build, moment in ((before, "before"), (after, "after")):
                if hook := operation.part(f"{stem}_{moment}"):
                    build.call(VOID, hook, record)
            if not context.mode.forward and (hook := operation.part("reverse")):
                linear.opaque(after, [record], transposed=hook)

    def _is_active(self, pointer: Value) -> bool:
        context = self._context
        targets = context.memory.targets(pointer)
        return any(context.activity.is_active(o) and o in context.shadows.shadowed for o in targets)

    def _record(self, build: Builder, words: list[Value]) -> Value:
        type = ArrayType(len(words) + _SPARE_WORDS, I64)
        if self._context.mode.forward:
            record = self._insertions.at_entry().emit(Instruction("alloca", PTR, name="operation"))
            record.element, record.suffix = type, ", align 16"
        else:
            record = builtins.allocate(build, i64(type.size))
        build.memset(record, i64(type.size))
        for k, word in enumerate(words):
            build.store(word, build.offset(record, 8 * k))
        return record

    def _stays(self, call: Instruction, pointer: Value) -> bool:
        """Whether nothing can write or free this memory between the call and its reverse. In doubt it is copied."""
        context, overwrites = self._context, self._context.overwrites
        read = overwrites.anywhere([pointer])
        slots = [o.site for o in read.objects if o.origin is Origin.STACK]
        if context.mode.split or context.mode.nested or not context.root_slots.issuperset(slots):
            return False
        earlier = set()
        if self._insertions.function is context.activity.live[0] and self._flow.loop_of[call.block] is self._flow.top:
            order = list(self._flow.top.instructions())
            earlier = set(order[: order.index(call)])
        return not any(it not in earlier and any(overwrites.conflicts(read, w)) for it, w in overwrites.writes.items())
