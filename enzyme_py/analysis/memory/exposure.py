"""Can a pointer that was made before the marker lead to this global? In doubt it can."""

from collections.abc import Collection, Iterator
from enum import IntEnum

from enzyme_py.analysis.integers import base_pointer
from enzyme_py.ir.function import Function
from enzyme_py.ir.module import Module, symbols_in
from enzyme_py.ir.ops import Call, Compare, MemoryAccess, Offset, Store
from enzyme_py.ir.values import Constant, Value
from enzyme_py.rules.book import intrinsic_name


class Exposure(IntEnum):
    HIDDEN = 0
    """Only its name leads to it."""
    POSSIBLE = 1
    STORED = 2
    """Code or data outside the differentiated function keeps its address in memory."""


def exposure(name: str, module: Module, inside: Collection[str]) -> Exposure:
    """`inside` are the symbols that the differentiated function reaches."""
    found = [Exposure.POSSIBLE] * {"internal", "private"}.isdisjoint(module.variable(name).linkage)
    for user in (user for user in module.users({name}) if not user.startswith("llvm.")):
        ways = [Exposure.STORED] if user in module.variables else _uses(name, module.parse(user))
        found += (min(way, Exposure.POSSIBLE) if user in inside else way for way in ways)
    return max(found, default=Exposure.HIDDEN)


def _uses(name: str, function: Function) -> Iterator[Exposure]:
    def is_address(value: Value) -> bool:
        base = base_pointer(value)
        if isinstance(base, Call) and intrinsic_name(base.callee) == "threadlocal.address":
            base = base.operands[0]
        return isinstance(base, Constant) and "@" in base.text and name in symbols_in(base.text)

    for it in (it for it in function.instructions() if any(map(is_address, it.operands))):
        if isinstance(it, Store) and is_address(it.value):
            yield Exposure.STORED
        elif not isinstance(it, (MemoryAccess, Offset, Compare)) and not intrinsic_name(it.callee):
            yield Exposure.POSSIBLE
