"""Repeats in the caller's shadows what a library does to strings, so that those stay valid and own their characters."""

import re
from collections import defaultdict
from collections.abc import Iterator

from enzyme_py.analysis.facts import Facts
from enzyme_py.analysis.memory.containers import STRING_BYTES, rust_string, rust_string_written
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.ir.builder import Insertions
from enzyme_py.ir.ops import Call
from enzyme_py.ir.storage import Access, Offsets
from enzyme_py.ir.types import PTR, VOID
from enzyme_py.ir.values import Value, i64, zero
from enzyme_py.linearize.mirror import Mirror
from enzyme_py.linearize.moves.allocators import allocator_of
from enzyme_py.rules import builtins

_MEMBER = re.compile(r"_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE(.*)")
_RESULTS = re.compile(r"_ZNKR?St7__cxx11.*Ic.*EE(6substrEmm|3strEv)|_ZStplIc.*")
_READER = re.compile(r"_ZSt(7getline|rs)Ic.*basic_string.*")
_MEMBERS = {
    r"C[12]E": "construct",
    r"12_Alloc_hiderC": "clear",
    r"D[012]E": "drop",
    r"6append|9_M_append|pLE|9push_back": "append",
    r"\d+_S_|7_M_dataE|11_M_capacity|9_M_length|9_M_create|10_M_d(ispose|estroy)|9_M_mutate|15_M_replace_cold": "",
    r"": "assign",
}
"""What a member does to its string. One that leaves it half made does nothing to the shadow."""


class Texts:
    def __init__(self, facts: Facts) -> None:
        self._facts, self._module, activity = facts, facts.memory.book.module, facts.activity
        self.places: defaultdict[Object, set[Offsets]] = defaultdict(set)
        """Where there are `std::string`s with shadows."""
        for call in (call for function in activity.live for call in activity.calls(function)):
            for pointer, _ in self._changes(call):
                targets = facts.memory.targets(pointer)
                for target in targets if any(o in activity.visible for o in targets) else ():
                    self.places[target].add(targets[target].reduced)

    def _changes(self, call: Call) -> Iterator[tuple[Value, str]]:
        entry = self._facts.memory.calls.of(call).entry
        if not entry or not (written := entry.written(len(call.arguments))):
            return
        if member := _MEMBER.match(call.callee):
            first = next(change for pattern, change in _MEMBERS.items() if re.match(pattern, member[1]))
            yield from ((call.operands[k], "assign" if k else first) for k in written if first)
        elif _RESULTS.fullmatch(call.callee):
            yield call.operands[0], "construct"
        elif _READER.fullmatch(call.callee):
            yield call.operands[1], "assign"

    def repeat(self, call: Call, insertions: Insertions, mirror: Mirror) -> list[Value]:
        """Returns the strings that it has seen to."""
        memory, done = self._facts.memory, list[Value]()
        if rust_string_written(call, self._module):
            self._lend(call, insertions, mirror)
            return [call.operands[0]]
        for pointer, change in self._changes(call):
            if any(o in self.places for o in memory.targets(pointer)) and self._facts.shadows.needs_shadow(pointer):
                active, shadows, build = mirror.is_active(pointer), mirror.of(pointer), insertions.after(call)
                functions = [each or zero(PTR) for each in allocator_of("new", self._module)]
                for shadow in (build.select(active, shadow, zero(PTR)) for shadow in shadows):
                    how = i64(("clear", "drop", "construct", "assign", "append").index(change))
                    repeated = builtins.call(
                        build, VOID, builtins.MOVES + "repeat_string", shadow, pointer, how, *functions
                    )
                    repeated.writes = self._access(pointer, STRING_BYTES)
                done.append(pointer)
        return done

    def _access(self, pointer: Value, size: int) -> Access:
        places = self._facts.memory.targets(pointer).items()
        return Access(tuple((self._facts.storage[o], at.reduced) for o, at in places), size, shadow=True)

    def _lend(self, call: Call, insertions: Insertions, mirror: Mirror) -> None:
        """A Rust `String` becomes a constant, its own shadow. The attribute's code makes a twin after the call."""
        facts, pointer = self._facts, call.operands[0]
        if not facts.shadows.needs_shadow(pointer):
            return
        offset, string = rust_string(self._module)
        held = [t for o in facts.memory.targets(pointer) for t in o.pointees() if t in facts.shadows.families]
        is_on_tape = not facts.activity.forward and any(t.is_own and facts.shadows.is_temporary(t) for t in held)
        release = None if is_on_tape or "format_inner" in call.callee else allocator_of("rust", self._module)[1]
        active, shadows = mirror.is_active(pointer), mirror.of(pointer)
        before, after = insertions.before(call), insertions.after(call)
        for shadow in (before.select(active, shadow, zero(PTR)) for shadow in shadows):
            if release:
                places = i64(offset), i64(offset + string.capacity)
                builtins.call(before, VOID, builtins.GIVE_UP_TEXT, shadow, pointer, *places, release)
            lent = builtins.call(after, VOID, builtins.MOVES + "lend_text", shadow, pointer)
            lent.writes = self._access(pointer, 24)
