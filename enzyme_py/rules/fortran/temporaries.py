"""The values that an array constructor gathers, and those that `forall` and `where` keep before they assign.

The calls for one of these share a state, whose layout is ours. So all of them get stand-ins, or none.
"""

from dataclasses import replace

from enzyme_py.ir.types import I64, PTR, VOID
from enzyme_py.ir.values import Symbol, Value, i64
from enzyme_py.rules.fortran.code import NULL, Array, Code, Descriptor
from enzyme_py.rules.fortran.elements import cloned, copy
from enzyme_py.rules.fortran.kinds import Uncovered
from enzyme_py.rules.fortran.storage import Rule

# ---- Array constructors. flang reserves room for the library's state, in which we keep three words of our own.

_RESULT, _COUNT, _ROOM = 0, 8, 16


def _start_constructor(code: Code, state: Value, result: Descriptor, *_: Value) -> None:
    if result.kind.is_text or result.kind.is_class:
        raise Uncovered
    array = code.read(result)
    room = code.select(code.is_allocated(array), array.extents[0], i64(0))
    for offset, word in ((_RESULT, result.address), (_COUNT, i64(0)), (_ROOM, room)):
        code.store(word, code.offset(state, offset))
    code.write(result.address, code.packed(code.shaped(array, [room]), array.base))


def _push(code: Code, state: Value, source: Array) -> None:
    kind = replace(source.kind, rank=1, is_allocatable=True, is_pointer=False)
    if kind.is_text or kind.is_class:
        raise Uncovered
    result = Descriptor(code.load(PTR, code.offset(state, _RESULT)), kind)
    count, room = (code.load(I64, code.offset(state, offset)) for offset in (_COUNT, _ROOM))
    total, old = code.binary("add", count, code.product(source.extents), "nsw"), code.read(result)
    with code.when(code.any([code.compare("sgt", total, room), code.negated(code.is_allocated(old))])):
        more = code.intrinsic("smax", total, code.binary("mul", room, 2))
        new = code.allocated(code.shaped(old, [more]))
        copy(code, code.packed(code.shaped(new, [count]), new.base), old, deep=False)
        code.free(old)
        code.store(new.base, result.address)
        code.store(more, code.offset(state, _ROOM))
    array = code.read(result)
    copy(code, code.packed(source, code.at(array, [count]).base), source)
    code.store(total, code.offset(state, _COUNT))
    code.set_bounds(result.address, 0, i64(1), code.intrinsic("smax", total, array.extents[0]))


def _push_scalar(code: Code, state: Value, value: Descriptor) -> None:
    table = Symbol(value.kind.table) if value.kind.table else NULL
    _push(code, state, Array(value.kind, value.address, i64(code.types.size(value.kind)), (), table))


# ---- Stacks of values. The result is an array of entries, each an address and the extents of the highest rank.

_ENTRY_BYTES = 128


def _start_stack(code: Code, *place: Value) -> Value:
    state = code.call(PTR, "malloc", i64(_ROOM + 8))
    for offset, word in ((_RESULT, NULL), (_COUNT, i64(0)), (_ROOM, i64(0))):
        code.store(word, code.offset(state, offset))
    return state


def _entry(code: Code, state: Value, index: Value) -> Value:
    return code.offset(code.load(PTR, state), code.binary("mul", index, _ENTRY_BYTES, "nsw"))


def _stack(code: Code, state: Value, value: Descriptor) -> None:
    if value.kind.is_text or not code.types.is_plain(value.kind):
        raise Uncovered
    count = code.next_of(code.offset(state, _COUNT))
    with code.when(code.compare("eq", count, code.load(I64, code.offset(state, _ROOM)))):
        code.store(room := code.binary("mul", code.binary("add", count, 1), 2), code.offset(state, _ROOM))
        code.store(code.call(PTR, "realloc", code.load(PTR, state), code.binary("mul", room, _ENTRY_BYTES)), state)
    kept, entry = cloned(code, code.read(value)), _entry(code, state, count)
    for k, word in enumerate((kept.base, *kept.extents)):
        code.store(word, code.offset(entry, 8 * k))


def _stacked(code: Code, state: Value, index: Value, result: Descriptor) -> None:
    kind, entry = result.kind, _entry(code, state, index)
    extents = [code.load(I64, code.offset(entry, 8 + 8 * k)) for k in range(kind.rank)]
    scalar = Array(kind, NULL, i64(code.types.size(kind)), (), Symbol(kind.table) if kind.table else NULL)
    code.establish(result.address, code.packed(code.shaped(scalar, extents), code.load(PTR, entry)))


def _end_stack(code: Code, state: Value) -> None:
    with code.repeat(code.load(I64, code.offset(state, _COUNT))) as index:
        code.call(VOID, "free", code.load(PTR, _entry(code, state, index)))
    code.call(VOID, "free", code.load(PTR, state))
    code.call(VOID, "free", state)


RULES: dict[str, Rule] = {
    "InitArrayConstructorVector": _start_constructor,
    "PushArrayConstructorValue": lambda code, state, value: _push(code, state, code.read(value)),
    "PushArrayConstructorSimpleScalar": _push_scalar,
    "CreateValueStack": _start_stack,
    "PushValue": _stack,
    "ValueAt": _stacked,
    "DestroyValueStack": _end_stack,
}
