"""What may a library's call write beside a loop that runs again?"""

from dataclasses import replace

from enzyme_py.analysis.memory.containers import changes_a_string
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.storage import Access, Origin, Storage
from enzyme_py.ir.types import PTR, words
from enzyme_py.ir.values import Symbol, Value
from enzyme_py.optimise.history.scope import Obstacle
from enzyme_py.rules.calls import Calls

_GUARD = "_ZGV"
"""Of a function's static variable. It has no second name."""
_ONLY_READ = words("strlen strnlen strcmp strncmp memcmp bcmp strchr strrchr strstr memchr")
_STREAMS = (
    *("_ZNSo", "_ZNSi", "_ZNKSo", "_ZNKSi", "_ZSt4endl", "_ZSt5flush"),
    *("_ZNKSt5ctype", "_ZNSt8ios_base", "_ZNSt9basic_ios", "_ZNKSt9basic_ios"),
)


def as_seen(call: Instruction) -> Access:
    """What a library writes. Under another name, nobody reads its text, seed or clock as anything but bytes."""
    assert call.writes
    is_plain = call.writes.size and not changes_a_string(call)
    return replace(call.writes, scalar="a library's") if is_plain else call.writes


def fills_few_bytes(call: Instruction, shadowed: set[Storage]) -> bool:
    """As a clock does in a timer, or `strcpy` in a name, of memory that cannot be left foreign: the caller's, or what
    has a shadow."""
    assert call.writes
    targets = call.writes.objects
    is_bounded = (call.writes.size and not changes_a_string(call)) or call.callee == "strcpy"
    is_known = all(target.origin is not Origin.UNKNOWN for target in targets)
    return bool(is_bounded) and is_known and any(not target.is_own or target in shadowed for target in targets)


def reads_only_constants(call: Call, calls: Calls) -> bool:
    """As in a search through a table of names. A replay can make such a call again, and needs no log."""
    module = calls.book.module

    def is_constant(pointer: Value) -> bool:
        if isinstance(pointer, Symbol):
            return pointer.name in module.variables and module.variable(pointer.name).is_fixed
        return bool(pointer.points_to) and all(target.read_only for target in pointer.points_to)

    return call.callee in _ONLY_READ and all(is_constant(v) for v in call.arguments if v.type == PTR)


def writes_a_stream(call: Instruction, calls: Calls) -> bool:
    entry = calls.of(call).entry
    return call.callee.startswith(_STREAMS) or bool(entry and entry.stream and call.callee.startswith("_Z"))


def check_library(call: Instruction, matters: bool, calls: Calls) -> None:
    """Memory of the caller's may have a second name, under which a replay would see a library's later writes. A
    stream is taken to have none. A lock matters in any case, since a replay would not hold it."""
    assert isinstance(call, Call) and call.writes
    entry = calls.of(call).entry
    if not entry:
        if matters:
            raise Obstacle(call, "this call may change what the loop reads")
        return
    written = [call.operands[k] for k in entry.written(len(call.arguments))]
    is_stream = writes_a_stream(call, calls)
    reached = [o for o in call.writes.objects if not is_stream and o.origin is not Origin.UNKNOWN]
    named = (o for pointer in written[is_stream:] for o in pointer.points_to)
    if not all(o.is_own or o.read_only or o.name.startswith(_GUARD) for o in (*reached, *named)):
        raise Obstacle(call, "this call writes memory of the caller's, and nothing says which bytes")
