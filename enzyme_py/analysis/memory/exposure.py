"""Can a pointer that was made before the marker lead to this global? In doubt it can."""

from collections.abc import Collection, Iterator
from enum import IntEnum
from functools import cache

from enzyme_py.ir.module import Module, symbols_in
from enzyme_py.ir.ops import Alloca, Call, Compare, Instruction, Load, MemoryAccess, Store
from enzyme_py.ir.values import Constant, Value
from enzyme_py.rules.book import intrinsic_name


class Exposure(IntEnum):
    HIDDEN = 0
    """Only its name leads to it."""
    POSSIBLE = 1
    STORED = 2
    """Code or data outside the differentiated function keeps its address in memory, or gives it to a marker."""


def exposure(name: str, module: Module, inside: Collection[str]) -> Exposure:
    """`inside` are the symbols that the differentiated function reaches."""
    found = [Exposure.POSSIBLE] * {"internal", "private"}.isdisjoint(module.variable(name).linkage)
    follower = _Follower(module)
    for user in (user for user in module.users({name}) if not user.startswith("llvm.")):
        ways = [Exposure.STORED] if user in module.variables else follower.named_in(user, name)
        found += (min(way, Exposure.POSSIBLE) if user in inside else way for way in ways)
    return max(found, default=Exposure.HIDDEN)


class _Follower:
    """Follows an address through registers, local variables, calls and returns."""

    def __init__(self, module: Module) -> None:
        self._module, self._parse, self._seen = module, cache(module.parse), set[Value]()

    def named_in(self, function: str, name: str) -> Iterator[Exposure]:
        for it in self._parse(function).instructions():
            for operand in it.operands:
                if isinstance(operand, Constant) and "@" in operand.text and name in symbols_in(operand.text):
                    yield from self._use(function, it, operand)

    def _uses(self, function: str, address: Value) -> Iterator[Exposure]:
        if address not in self._seen:
            self._seen.add(address)
            for user in address.users:
                yield from self._use(function, user, address)

    def _use(self, function: str, it: Instruction, address: Value) -> Iterator[Exposure]:
        module = self._module
        if isinstance(it, Store) and it.value is address:
            loads = _loads_of_variable(it.address)
            yield Exposure.STORED if loads is None else Exposure.POSSIBLE
            yield from (way for load in loads or () for way in self._uses(function, load))
        elif isinstance(it, Call) and not intrinsic_name(it.callee):
            yield Exposure.STORED if "__enzyme_" in it.callee else Exposure.POSSIBLE
            parameters = self._parse(it.callee).parameters if module.has_body(it.callee) else []
            for argument, parameter in zip(it.arguments, parameters, strict=False):
                yield from self._uses(it.callee, parameter) if argument is address else ()
        elif it.op == "ret":
            yield Exposure.POSSIBLE
            for caller in filter(module.has_body, module.users({function})):
                calls = (call for call in self._parse(caller).every(Call) if call.callee == function)
                yield from (way for call in calls for way in self._uses(caller, call))
        elif not isinstance(it, (MemoryAccess, Compare)):
            yield from self._uses(function, it)


def _loads_of_variable(slot: Value) -> list[Load] | None:
    """None unless this is a local variable that is only ever loaded and stored."""
    users = [user for user in slot.users if not intrinsic_name(user.callee).startswith("lifetime")]
    is_plain = isinstance(slot, Alloca) and all(isinstance(it, MemoryAccess) and it.moved is not slot for it in users)
    return [it for it in users if isinstance(it, Load)] if is_plain else None
