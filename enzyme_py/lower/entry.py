"""The functions through which a marker enters its derivative: they set up the tape and the globals' shadows."""

from collections.abc import Callable, Sequence

from enzyme_py.ir.attributes import NONE
from enzyme_py.ir.builder import FALSE, TRUE, ZEROEXT, Builder
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, CallDetails
from enzyme_py.ir.types import I1, I32, PTR, VOID, StructType, Type
from enzyme_py.ir.values import Argument, Symbol, Value, zero
from enzyme_py.linear.program import Program, Settings
from enzyme_py.rules import builtins

_OWN_SHADOW = (
    "a pointer is passed as its own tangent, and is mixed with constant pointers in memory; pass a copy as the tangent"
)
_SWEPT_AGAIN = (
    "an inner tape that is kept with `enzyme_nofree` cannot have a constant workspace; pass it as `enzyme_dup`"
)
_FORWARD_TAPE = (
    "`__enzyme_reverse` is given a tape that was made for `__enzyme_fwdsplit`; "
    "give each of the two a function of its own that calls yours"
)
_OTHER_BUDGET = (
    "`__enzyme_reverse` is given a tape that was made under another memory budget; "
    "give both halves the same tags and flags"
)


def build_entries(program: Program, functions: Sequence[Function], settings: Settings, name: str) -> list[Function]:
    """`functions` starts with the root, and in split mode its reverse half. There is an entry for each."""
    entries = _Entries(program, functions, settings)
    halves = [entries.reverse(name + ".back", functions[1])] if settings.mode.has_reverse_half else []
    return [entries.whole(name), *halves]


class _Entries:
    def __init__(self, program: Program, functions: Sequence[Function], settings: Settings) -> None:
        self._program = program
        self._root = functions[0]
        self._mode = settings.mode
        self._module = settings.calls.book.module
        calls = [call for function in functions for call in function.every(Call)]
        self._has_tape = any(builtins.stem(call.callee) == builtins.ON_ARENA for call in calls)
        self._has_loans = any(call.callee == builtins.OPEN_LEDGER for call in calls)
        self._may_throw = any(map(self._throws, calls))
        self._personality = next((f.personality for f in functions if f.personality), self._module.personality)

    def _throws(self, call: Call) -> bool:
        module, name = self._module, call.callee
        if "nounwind" in call.details.attributes or name.startswith(("llvm.", "enzyme.")):
            return False
        return name not in module.functions or "nounwind" not in module.header(name).attributes

    def _start(self, name: str, result: Type, types: Sequence[Type]) -> Builder:
        parameters = [Argument(type) for type in types]
        return Builder(Function(name, result, parameters, attributes=self._root.attributes.for_machine))

    def _guarded_call(self, build: Builder, call: Call, clean_up: Callable[[], object]) -> Value:
        """Make `call`, which is not yet in a block. An exception that passes through releases the tape."""
        if not (self._may_throw and self._personality):
            return build.emit(call)
        build.function.personality = self._personality
        after, pad = build.function.add_block("returned"), build.function.add_block("unwinding")
        call.op, call.targets = "invoke", [after, pad]
        build.emit(call)
        build.block = pad
        exception = build.op("landingpad", StructType([PTR, I32]))
        exception.trailer = "cleanup"
        clean_up()
        build.op("resume", VOID, exception)
        build.block = after
        return call

    def whole(self, name: str) -> Function:
        root, mode = self._root, self._mode
        build = self._start(name, root.result, [p.type for p in root.parameters])
        parameters = build.function.parameters
        for k in self._program.compared if mode.forward and not mode.runtime_activity else ():
            builtins.stop(build, build.compare("eq", parameters[k], parameters[k + 1]), _OWN_SHADOW)
        call = Call("call", root.result, [*parameters, Symbol(root.name)])
        if not self._has_tape or (mode.nested and mode.split):
            build.ret(build.emit(call))
        elif mode.nested:
            mark = builtins.call(build, PTR, builtins.MARK)
            build.emit(call)
            builtins.call(build, VOID, builtins.RELEASE, mark)
            build.ret()
        elif mode.split:
            tape = builtins.call(build, PTR, builtins.RUNTIME + "open", zero(PTR))
            frame = self._guarded_call(build, call, lambda: self._close(build, tape, FALSE))
            build.store(frame, builtins.call(build, PTR, builtins.RUNTIME + "frame", tape))
            self._close(build, tape, TRUE)
            build.ret(tape)
        else:
            mark = builtins.call(build, PTR, builtins.ENTER)
            self._guarded_call(build, call, lambda: builtins.call(build, VOID, builtins.LEAVE, mark))
            builtins.call(build, VOID, builtins.LEAVE, mark)
            build.ret()
        return build.function

    def reverse(self, name: str, half: Function) -> Function:
        build = self._start(name, VOID, [PTR, I1, *(p.type for p in half.parameters[1:])])
        tape, keep, *shadows = build.function.parameters
        if self._mode.nested:
            if self._has_loans:
                builtins.stop(build, keep, _SWEPT_AGAIN)
            build.call(VOID, half.name, tape, *shadows)
        else:
            builtins.stop(build, builtins.is_forward_tape(build, tape), _FORWARD_TAPE)
            builtins.stop(build, builtins.has_image(build, tape), _OTHER_BUDGET)
            builtins.call(build, PTR, builtins.RUNTIME + "open", tape)
            build.call(
                VOID, half.name, build.load(PTR, builtins.call(build, PTR, builtins.RUNTIME + "frame", tape)), *shadows
            )
            self._close(build, tape, keep)
        build.ret()
        return build.function

    def _close(self, build: Builder, tape: Value, keep: Value) -> None:
        builtins.call(build, VOID, builtins.RUNTIME + "close", tape, keep).details = CallDetails(
            arguments=[NONE, ZEROEXT]
        )
