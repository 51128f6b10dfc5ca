"""Finds the derivatives that would be lost in text: printed and parsed again, or copied as characters."""

import re
from collections.abc import Sequence

from enzyme_py.analysis.activity.floats import Activity
from enzyme_py.analysis.activity.order import from_the_first_of
from enzyme_py.analysis.activity.taint import Taint, holds_floats, touches_varied
from enzyme_py.analysis.memory.containers import STRING_BYTES, writes_characters
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.analysis.memory.points_to import constant_size
from enzyme_py.ir.ops import Call, Instruction
from enzyme_py.ir.storage import ANYWHERE, Offsets
from enzyme_py.ir.types import I64, PTR, FloatType, IntType

_INSERTERS = ("_ZStls", "_ZSt16__ostream_insert", "_ZSt4endl", "_ZSt4ends", "_ZSt5flush")
_POINTS_TO_TEXT = re.compile(
    r"_ZNK?St7__cxx1112basic_string.*|_ZSt16__ostream_insert.*|(__)?(st[rp]n?c(py|at)|(f|s|sn)?printf|f?puts)(_chk)?"
)


def taint_copied_bytes(calls: Sequence[Call], taint: Taint) -> None:
    """What copies text also copies the bytes of a float, as `append((char *)&x, sizeof x)` does, but not its shadow."""
    activity, memory = taint.activity, taint.memory
    copies = {call: entry for call in calls if (entry := memory.calls.of(call).entry) and entry.kind == "format"}
    count, streamed = -1, list[Instruction]()
    while copies and count != (count := len(copies)):
        taint.spread()
        for call, effect in list(copies.items()):
            origins = [taint.values[v] for v in call.arguments if v in taint.values]
            origins += [taint.objects[o] for o in memory.reach(call.arguments) if o in taint.objects]
            origins += [call] * _is_given_float_bytes(call, activity) + streamed[: effect.stream]
            if origins:
                streamed += origins[: copies.pop(call).stream]
                taint.value(call, origins[0])
            for k in effect.written(len(call.arguments)):
                for target, at in memory.targets(call.operands[k]).items():
                    _overwrite(target, at, call, origins[:1], taint)
                    is_active = _writes_plain_bytes(call, k) and at.stride != 1 and activity.is_active(target)
                    if is_active and _leads_to_floats(target, at, 1, memory.world):
                        taint.blamed[call] = None


def _is_given_float_bytes(call: Call, activity: Activity) -> bool:
    """A pointer is followed by its length, or by the end of its range. Text that has neither starts where it points."""
    memory = activity.memory
    for k, (given, after) in enumerate(zip(call.arguments, (*call.arguments[1:], None), strict=False)):
        if isinstance(given.type, IntType) and activity.is_varied(given):
            return True
        is_destination = k == 0 and writes_characters(call)
        for target, at in memory.targets(given).items() if given.type == PTR and not is_destination else ():
            is_bounded = (
                after and "printf" not in call.callee and (after.type == I64 or target in memory.targets(after))
            )
            size = constant_size(after) if after and is_bounded else 1
            is_object = k == 0 and call.callee.startswith(("_ZN", "_R", *_INSERTERS))
            if target in activity.varied and not is_object and _leads_to_floats(target, at, size, memory.world):
                return True
    return False


def _leads_to_floats(target: Object, at: Offsets, size: int | None, world: Object) -> bool:
    """A `std::string` starts with a pointer. Floats among its characters are known by lying anywhere in its owner."""
    facts = target.facts.values()
    is_string = size == 1 and any(f.type is PTR and f.at.overlaps(8, at, 1) for f in facts)
    if is_string or (at.stride == 1 and world in target.pointees()):
        return any(isinstance(f.type, FloatType) and f.at.stride == 1 for f in facts)
    return holds_floats(target, at, size)


def _writes_plain_bytes(call: Call, operand: int) -> bool:
    """And not a string object or a C string, which nobody reads as floats. `strncpy` fills a field of any type."""
    if call.callee.startswith("_Z"):
        return operand > 0
    return not writes_characters(call) or "ncpy" in call.callee


def _overwrite(target: Object, at: Offsets, call: Call, origins: Sequence[Instruction], taint: Taint) -> None:
    """What is written may be a `std::string`, with its characters inside it or in a buffer that is not ours."""
    activity, size = taint.activity, STRING_BYTES if call.callee.startswith("_Z") else 1
    for origin in origins:
        if target not in activity.varied or _leads_to_floats(target, at, size, taint.memory.world):
            taint.bytes(target, at, None, origin)
        for buffer in (o for cell, held in target.cells.items() if cell.overlaps(8, at, 8) for o in held):
            if not buffer.is_own:
                taint.bytes(buffer, ANYWHERE, None, origin)


def _formats_varied(call: Call, activity: Activity) -> bool:
    """A name that lies in one struct with active floats says nothing of them."""
    if _POINTS_TO_TEXT.fullmatch(call.callee):
        given = (value for value in call.arguments if value.type != PTR)
        return any(map(activity.is_varied, given)) or _is_given_float_bytes(call, activity)
    return touches_varied(call, activity)


def taint_parsed_text(calls: Sequence[Call], taint: Taint) -> None:
    activity, memory = taint.activity, taint.memory
    effects = [(call, effect) for call in calls if (effect := memory.calls.of(call).entry)]
    if not any(effect.kind == "parse" for _, effect in effects):
        return
    sources = {call for call, effect in effects if effect.kind == "format" and _formats_varied(call, activity)}
    sources |= {call for call, _ in effects if any(v in taint.values for v in call.arguments)}
    # Settings that are read before anything is logged cannot come from the log.
    late = from_the_first_of(sources, activity)
    text, count = Taint(activity, text=True), -1
    while count != (count := len(text.objects) + len(text.values)):
        for call, effect in (pair for pair in effects if pair[0] in late):
            reads_text = any(o in text.objects for o in memory.reach(call.arguments))
            reads_text |= call in sources or any(v in text.values for v in call.arguments)
            if effect.kind == "parse" and (reads_text or (effect.stream and memory.world in text.objects)):
                text.value(call, call)
            if effect.kind == "format" and reads_text:
                written = memory.reach([call.operands[k] for k in effect.written(len(call.arguments))])
                for target in [*written, *[memory.world] * effect.stream]:
                    text.bytes(target, ANYWHERE, None, call)
        text.spread()
    for call, effect in effects:
        if effect.kind == "parse":
            read = memory.reach([call.operands[k] for k in effect.reads if k < len(call.arguments)])
            is_tainted = call in late and any(o in text.objects for o in [*read, *[memory.world] * effect.stream])
            for k in effect.written(len(call.arguments)):
                behind = dict.fromkeys(memory.reach([call.operands[k]]) if effect.indirect else (), ANYWHERE)
                for target, at in (behind | memory.targets(call.operands[k])).items():
                    if is_tainted:
                        taint.bytes(target, at, None, call)
                    if activity.is_active(target) and holds_floats(target, at, 1):
                        taint.blamed[call] = None
            if is_tainted:
                taint.value(call, call)
