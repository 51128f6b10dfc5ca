"""Takes out of libstdc++'s futures what analysis cannot follow. What remains is a `std::thread` and some atomics."""

import re

from enzyme_py.ir.builder import TRUE, Builder
from enzyme_py.ir.edit import remove_unreachable, replace_call, split_block
from enzyme_py.ir.function import Function, substitute
from enzyme_py.ir.module import Module
from enzyme_py.ir.ops import Call, CallDetails
from enzyme_py.ir.types import I64, VOID
from enzyme_py.ir.values import Int, Symbol, i64
from enzyme_py.rules import builtins

_MEMBER = "M(NSt13__future_base|St6threadFvvE)"
_ONCE, _INVOKE = re.compile("_ZSt9call_onceI" + _MEMBER), re.compile("_ZSt13__invoke_implIv" + _MEMBER)
_CATCHES = re.compile(r"_ZNK?St13__future_base(12_Task_setter|17_Async_state_impl)|_ZSt5asyncI")


def make_plain(function: Function, module: Module) -> None:
    if _ONCE.match(function.name):
        _call_once(function, module)
    elif _INVOKE.match(function.name):
        _call_plain_member(function)
    elif _CATCHES.match(function.name):
        catches = [it for it in function.every(Call) if it.callee == "__cxa_begin_catch"]
        stop_at(function, catches, "an exception leaves a function that `std::async` runs")


def _call_once(function: Function, module: Module) -> None:
    """Call the lambda that `std::call_once` makes, in place of leaving its address for the library."""
    calls, call = function.every(Call), f"_ZZ{function.name.removeprefix('_Z')}ENKUlvE_clEv"
    handing = [it for it in calls if "18_Prepare_execution" in it.callee]
    onces = [it for it in calls if "__gthread_once" in it.callee]
    if len(onces) == 1 and handing and len(handing[0].arguments) == 2 and module.has_body(call):
        (once,) = onces
        once.operands = [once.arguments[0], Symbol(call), handing[0].arguments[1], Symbol("enzyme.call_once")]
        once.details = CallDetails()
        for it in handing:
            replace_call(function, it, None)
        remove_unreachable(function)


def _call_plain_member(function: Function) -> None:
    """The library's own pointers to members are never virtual, and never adjust `this`."""
    found = [it for it in function.instructions() if it.type == I64]
    adjustments = [it for it in found if it.op == "extractvalue" and tuple(it.indices) == (1,)]
    tests = [it for it in found if it.op == "and" and isinstance(bit := it.operands[1], Int) and bit.value == 1]
    substitute({it: i64(0) for it in (*adjustments, *tests)})


def stop_at(function: Function, calls: list[Call], message: str) -> None:
    """Make a dead end of each of these calls."""
    for call in calls:
        build = Builder(function, call.block)
        build.location = call.location
        split_block(function, call.block, call.block.instructions.index(call))
        builtins.stop(build, TRUE, message)
        build.op("unreachable", VOID)
    remove_unreachable(function)
