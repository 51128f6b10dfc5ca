"""The functions through which a marker enters its derivative: they set up the tape and the globals' shadows."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from enzyme_py.ir.attributes import target_attributes
from enzyme_py.ir.builder import FALSE, TRUE, Builder
from enzyme_py.ir.types import I1, I32, I64, PTR, VOID, StructType, Type
from enzyme_py.ir.values import Argument, CallDetails, Function, Instruction, Symbol, Value, i64, zero
from enzyme_py.rules import builtins
from enzyme_py.transform.context import Context

_OWN_SHADOW = (
    "a pointer is passed as its own tangent, and is mixed with constant pointers in memory; pass a copy as the tangent"
)


def _calls(functions: Sequence[Function]) -> list[Instruction]:
    return [it for function in functions for it in function.instructions() if it.is_call]


def build_entries(context: Context, functions: Sequence[Function], name: str) -> list[Function]:
    """`functions` starts with the root, and in split mode its reverse half. There is an entry for each."""
    entries = _Entries(context, functions)
    return (
        [entries.whole(name), entries.reverse(name + ".back", functions[1])]
        if context.mode.split
        else [entries.whole(name)]
    )


class _Entries:
    def __init__(self, context: Context, functions: Sequence[Function]) -> None:
        self._context, self._root, calls = context, functions[0], _calls(functions)
        self._has_tape = any(call.callee.startswith(builtins.ON_ARENA) for call in calls)
        self._may_throw = any(map(self._throws, calls))
        personalities = [f.personality for f in functions if f.personality]
        known = [name for name in context.module.function_texts if "personality" in name]
        self._personality = next(iter([*personalities, *(Symbol(name).text for name in known)]), "")

    def _throws(self, call: Instruction) -> bool:
        module, name = self._context.module, call.callee
        if "nounwind" in call.details.attributes or name.startswith(("llvm.", "enzyme.")):
            return False
        return name not in module.function_texts or "nounwind" not in module.header(name).attributes

    def _start(self, name: str, result: Type, types: Sequence[Type]) -> Builder:
        build = Builder(
            Function(name, result, [Argument(type) for type in types], attributes=target_attributes(self._root))
        )
        for original, shadows in self._context.global_shadows.items():
            variable = self._context.module.variable(original)
            for shadow in shadows:
                build.memset(self._address(build, original, shadow), i64(variable.type.stride))
        for link in self._context.global_links:
            self._link(build, *link)
        return build

    def _link(self, build: Builder, holder: str, offset: int, target: str, shadows: Sequence[Symbol]) -> None:
        """If a global points into `target` now, its shadow must point into the target's."""
        context = self._context
        pointer = build.load(I64, build.offset(self._address(build, holder, Symbol(holder)), offset), 1)
        distance = build.binary("sub", pointer, build.resize(self._address(build, target, Symbol(target)), I64))
        with build.when(build.compare("ule", distance, context.module.variable(target).type.stride)):
            for own, shadow in zip(context.global_shadows[holder], shadows, strict=True):
                mirrored = build.offset(self._address(build, target, shadow), distance)
                build.store(mirrored, build.offset(self._address(build, holder, own), offset), 1)

    def _address(self, build: Builder, original: str, symbol: Symbol) -> Value:
        is_local = self._context.module.variable(original).thread_local
        return build.call(PTR, "llvm.threadlocal.address.p0", symbol) if is_local else symbol

    def _guarded_call(self, build: Builder, call: Instruction, clean_up: Callable[[], object]) -> Value:
        """Make `call`, which is not yet in a block. An exception that passes through releases the tape."""
        if not (self._may_throw and self._personality):
            return build.emit(call)
        build.function.personality = self._personality
        after, pad = build.function.add_block("returned"), build.function.add_block("unwinding")
        call.op, call.targets = "invoke", [after, pad]
        build.emit(call)
        build.block = pad
        exception = build.op("landingpad", StructType([PTR, I32]))
        exception.suffix = "cleanup"
        clean_up()
        build.op("resume", VOID, exception)
        build.block = after
        return call

    def whole(self, name: str) -> Function:
        root, mode = self._root, self._context.mode
        build = self._start(name, root.result, [p.type for p in root.parameters])
        parameters = build.function.parameters
        for k, parameter in enumerate(root.parameters if mode.forward and not mode.runtime_activity else ()):
            if self._context.compared_arguments.intersection(self._context.pointees(parameter)):
                builtins.stop(build, build.compare("eq", parameters[k], parameters[k + 1]), _OWN_SHADOW)
        call = Instruction("call", root.result, [*parameters, Symbol(root.name)])
        if not self._has_tape or (mode.nested and mode.split):
            build.ret(build.emit(call))
        elif mode.nested:
            mark = build.call(PTR, builtins.MARK)
            build.emit(call)
            build.call(VOID, builtins.RELEASE, mark)
            build.ret()
        elif mode.split:
            tape = build.call(PTR, builtins.RUNTIME + "open", zero(PTR))
            frame = self._guarded_call(build, call, lambda: self._close(build, tape, FALSE))
            build.store(frame, build.call(PTR, builtins.RUNTIME + "frame", tape))
            self._close(build, tape, TRUE)
            build.ret(tape)
        else:
            mark = build.call(PTR, builtins.RUNTIME + "enter")
            self._guarded_call(build, call, lambda: build.call(VOID, builtins.RUNTIME + "leave", mark))
            build.call(VOID, builtins.RUNTIME + "leave", mark)
            build.ret()
        return build.function

    def reverse(self, name: str, half: Function) -> Function:
        build = self._start(name, VOID, [PTR, I1, *(p.type for p in half.parameters[1:])])
        tape, keep, *shadows = build.function.parameters
        if self._context.mode.nested:
            build.call(VOID, half.name, tape, *shadows)
        else:
            build.call(PTR, builtins.RUNTIME + "open", tape)
            build.call(VOID, half.name, build.load(PTR, build.call(PTR, builtins.RUNTIME + "frame", tape)), *shadows)
            self._close(build, tape, keep)
        build.ret()
        return build.function

    def _close(self, build: Builder, tape: Value, keep: Value) -> None:
        build.call(VOID, builtins.RUNTIME + "close", tape, keep).details = CallDetails(arguments=["", "zeroext"])
