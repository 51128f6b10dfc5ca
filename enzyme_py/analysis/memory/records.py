"""Which of the program's structs is an object, or an array of?

An array inside a struct seems to run over all its other members, since an offset has a stride and no end. The struct's
declaration says which words it cannot reach. An object is taken for a struct if that has its size, and has a float or
a pointer wherever the object is seen to start one.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from math import gcd, prod
from typing import NamedTuple

from enzyme_py.analysis.bytes import Fact
from enzyme_py.analysis.memory.evidence import debug_member_at, debug_size
from enzyme_py.analysis.memory.graph import Object
from enzyme_py.ir.ops import Alloca
from enzyme_py.ir.storage import Offsets
from enzyme_py.ir.types import I8, PTR, ArrayType, IntType, StructType, Type, VectorType
from enzyme_py.ir.values import Int
from enzyme_py.rules.calls import Calls

_DECLARED = ("struct.", "class.")


def _is_declared(name: str) -> bool:
    """By C or C++, and not as a union. Rust's IR types do not say what an enum's bytes hold."""
    return name.lstrip('%"').startswith(_DECLARED)


def _member_at(type: Type, offset: int) -> Type | None:
    """The scalar that covers a byte. None for a union, padding or plain bytes, which may hold anything."""
    while True:
        if isinstance(type, StructType):
            if not type.fields or (type.text[0] == "%" and not _is_declared(type.text)):
                return None
            start, type = type.member(bisect_right(type.offsets, offset) - 1)
            offset -= start
        elif isinstance(type, (ArrayType, VectorType)) and offset < type.size:
            type = type.member(0)[1]
            offset %= type.stride
        else:
            return type if offset < type.size and type != I8 else None


class _Record(NamedTuple):
    size: int
    member_at: Callable[[int], Type | None]


class Records:
    def __init__(self, calls: Calls) -> None:
        self._calls, self._module = calls, calls.book.module

    @cached_property
    def _by_size(self) -> dict[int, list[_Record]]:
        module, found = self._module, defaultdict[int, list[_Record]](list)
        for type in map(module.named_type, filter(_is_declared, module.type_lines)):
            found[type.stride].append(_Record(type.stride, partial(_member_at, type)))
        # Rust declares its structs only in the debug info.
        for number, text in () if found else module.metadata.nodes.items():
            if "tag: DW_TAG_structure_type" in text and (size := debug_size(node := module.metadata[number])):
                found[size].append(_Record(size, partial(debug_member_at, node, target=self._calls.book.target)))
        return found

    def undeclared(self, target: Object, words: list[Offsets]) -> list[Offsets]:
        """Those of the words whose type no declaration fixes."""
        facts = [fact for fact in target.facts.values() if fact.strength and not isinstance(fact.type, IntType)]
        # A function that is given several members of one struct seems to step through them.
        strides = [fact.at.stride for fact in facts if fact.type is PTR]
        sizes = {self._size(target), gcd(*strides), gcd(*(stride for stride in strides if stride > PTR.size))} - {0}
        records = [each for size in sizes for each in self._by_size.get(size, ()) if _explains(each, facts)]
        return [at for at in words if not (records and all(all(_members(each, at)) for each in records))]

    def _size(self, target: Object) -> int:
        """Zero unless it is a constant."""
        if not (site := target.site) or target.is_merged:
            return 0
        entry = self._calls.of(site).entry
        factors = [site.operands[k] for k in entry.size] if entry else site.operands
        size = prod(factor.value if isinstance(factor, Int) else 0 for factor in factors)
        return size * site.element.stride if isinstance(site, Alloca) else size


def _explains(record: _Record, facts: list[Fact]) -> bool:
    """It must declare one of the floats itself, or any struct of plain bytes would do."""
    # A loop over a member's pointers may count its offset from the struct's start.
    placed = (f for f in facts if not (f.type is PTR and f.at.stride and PTR in _members(record, f.at)))
    members = [(fact.type, record.member_at(fact.at.start % record.size)) for fact in placed]
    has_a_float = any(seen == declared and seen is not PTR for seen, declared in members)
    return has_a_float and all(declared in (None, seen) for seen, declared in members)


def _members(record: _Record, at: Offsets) -> Iterator[Type | None]:
    step = gcd(at.stride, record.size)
    return (record.member_at(offset) for offset in range(at.start % step, record.size, step))
