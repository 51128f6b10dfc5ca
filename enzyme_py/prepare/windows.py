"""Makes, of a custom reverse rule, a function that notes what it reads behind pointers that it may write through.

Such memory may be an input, scratch, or an adjoint that rules hand to each other. `rules/bodies/rereads.h` tells them
apart at run time. Of what a function without a body is given, only the first word is sure to be there.
"""

from collections.abc import Collection, Iterator, Sequence

from enzyme_py.analysis.integers import address_terms
from enzyme_py.ir.builder import Builder
from enzyme_py.ir.cfg import reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Call, Instruction, Load, Offset, Phi, Select, Store
from enzyme_py.ir.types import I64, PTR, VOID, Type, is_float
from enzyme_py.ir.values import Value, i64
from enzyme_py.prepare.clone import Cloner
from enzyme_py.prepare.rule_reads import Reads, Rule, bases, copy_of_rule
from enzyme_py.rules import builtins
from enzyme_py.rules.calls import Does

_INPUT, _MAYBE_SCRATCH, _HANDED = range(3)


def windows_of(reverse: str, types: Sequence[Type], constants: Collection[int], cloner: Cloner) -> Function | None:
    """It takes what a digest takes. `constants` are the positions of the pointers that may have no shadow."""
    if not (rule := copy_of_rule(reverse, types, cloner)):
        return None
    writes, windows = _Writes(rule), _Windows()
    known = {*rule.primals, rule.given[-1]}
    reads = Reads(rule, lambda load: bases(load.address) <= known and not writes.to(load, load.address))
    for it in list(rule.flow.top.instructions()):
        for address, size, kind in _stretches(it, rule, writes, constants):
            is_new = bases(address) <= rule.primals.keys() and not bases(address) <= rule.untouched
            if is_new and _is_one_array(address) and reads.admit(it, address, size):
                windows.places.append(it)
                windows.extents.append((address, size, kind))
    return reads.cut_down(cloner.book.module.fresh_name("enzyme.windows"), windows) if windows.places else None


def _stretches(
    it: Instruction, rule: Rule, writes: "_Writes", constants: Collection[int]
) -> Iterator[tuple[Value, Value, int]]:
    if isinstance(it, Call) and rule.calls.of(it).does is Does.UNKNOWN:
        # An active array may be a later rule's result, which the library is given but does not read.
        for pointer in dict.fromkeys(v for v in it.arguments if v.type == PTR):
            if pointer not in rule.primals or rule.primals[pointer] in constants:
                yield pointer, i64(8), _HANDED
    elif not isinstance(it, Load) or (is_float(it.type) and not _only_accumulates(it)):
        for address, size in rule.read_by(it):
            is_input = all(_follows_in_place(write, it) for write in writes.to(it, address))
            yield address, size, _INPUT if is_input else _MAYBE_SCRATCH


def _follows_in_place(write: Instruction, read: Instruction) -> bool:
    if not (isinstance(write, Store) and isinstance(read, Load) and write.address is read.address):
        return False
    return write in read.block.instructions[read.block.instructions.index(read) :]


def _only_accumulates(load: Load) -> bool:
    """Whether its value goes nowhere but back to its place."""
    uses = reachable(list[Instruction]([load]), lambda it: it.users)
    return all(_follows_in_place(it, load) for it in uses if it.type == VOID or (isinstance(it, Call) and not it.users))


def _roots(pointer: Value) -> list[Value]:
    """What it is stepped on from."""

    def sources(value: Value) -> list[Value]:
        return [v for v in value.operands if v.type == PTR] if isinstance(value, (Offset, Phi, Select)) else []

    return [value for value in reachable([pointer], sources) if not sources(value)]


def _is_one_array(pointer: Value) -> bool:
    """Whether all its values lie in one block: that of a parameter, or of a fixed field of such a block."""
    root, *others = _roots(pointer)
    if others or not isinstance(root, Load):
        return not others
    return _offset(root.address) is not None and _is_one_array(root.address)


def _offset(pointer: Value) -> int | None:
    """From its root, if that is constant."""
    total = 0
    while isinstance(pointer, Offset):
        constant, terms = address_terms(pointer.element, pointer.operands[1:])
        if terms:
            return None
        total, pointer = total + constant, pointer.base
    return None if isinstance(pointer, (Phi, Select)) else total


def _may_share_a_block(one: Value, other: Value) -> bool:
    """Pointers that come from different fields are taken to lead to different blocks."""

    def may_be_equal(root: Value, rival: Value) -> bool:
        if not (isinstance(root, Load) and isinstance(rival, Load)):
            return root is rival
        fields = {_offset(root.address), _offset(rival.address)}
        return (None in fields or len(fields) == 1) and not bases(root).isdisjoint(bases(rival))

    return any(may_be_equal(root, rival) for root in _roots(one) for rival in _roots(other))


class _Writes:
    def __init__(self, rule: Rule) -> None:
        self._calls = rule.calls
        self._all = [(it, pointer) for it in rule.flow.top.instructions() for pointer in rule.changed_by(it)]

    def to(self, read: Instruction, address: Value) -> list[Instruction]:
        return [write for write, pointer in self._all if self._may_change(write, pointer, read, address)]

    def _may_change(self, write: Instruction, pointer: Value, read: Instruction, address: Value) -> bool:
        if self._calls.of(write).does in (Does.COPY, Does.FILL):
            return _may_share_a_block(pointer, address)
        if not (isinstance(write, Store) and pointer is write.address):
            holders = reachable([address], lambda v: [root.address for root in _roots(v) if isinstance(root, Load)])
            return any(_may_share_a_block(pointer, holder) for holder in holders)
        if not (isinstance(read, Load) and _may_share_a_block(pointer, address)):
            return _may_share_a_block(pointer, address)
        written, start = _offset(pointer), _offset(address)
        if written is not None and start is not None:
            return -write.moved.type.size < written - start < read.type.size
        return not is_float(write.moved.type) or is_float(read.type)


class _Windows:
    result: Type = PTR

    def __init__(self) -> None:
        self.places: list[Instruction] = []
        self.extents: list[tuple[Value, Value, int]] = []

    def begin(self, build: Builder) -> None:
        self._call = builtins.call(build, PTR, builtins.REREAD + "begin_call", i64(len(self.places)))

    def note(self, build: Builder, k: int) -> None:
        address, size, kind = self.extents[k]
        widen = builtins.RUNTIME + "reread.widen_window"
        builtins.call(build, VOID, widen, self._call, i64(k), i64(kind), address, build.resize(size, I64))

    def end(self, build: Builder) -> Value:
        builtins.call(build, VOID, builtins.REREAD + "end_call", self._call)
        return self._call
