"""Which writes may run between a function's forward half and its reverse half?

They are its own, and those that follow any of its calls, up to a function whose reverse sweep finds memory as its
forward sweep left it. Where a function's callers are not all seen, any write may.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from enzyme_py.ir.cfg import Flow, reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.ops import Instruction
from enzyme_py.ir.storage import Access
from enzyme_py.ir.values import Symbol
from enzyme_py.linear.ops import Restore

Writes = dict[Access, list[Instruction]]


class LaterWrites:
    def __init__(self, functions: Mapping[str, Function], tops: Iterable[str], shared: Iterable[str]) -> None:
        """The callers of `tops` do not count. `shared` are the functions that several threads may run at once."""
        self._functions, self._tops, self._shared = functions, set(tops), set(shared)
        self._flow = cache(lambda name: Flow(functions[name]))
        self._live_calls, self._rest = cache(self._find_live_calls), cache(self._find_rest)
        codes = {name: list(function.instructions()) for name, function in functions.items()}
        self._uses: defaultdict[str, list[tuple[str, Instruction]]] = defaultdict(list)
        self._named = {name: list(dict.fromkeys(self._names_in(code))) for name, code in codes.items()}
        # What cannot return is followed by no reverse sweep, unless a caller catches its exception.
        invokes = ((name, it) for name, code in codes.items() for it in code if it.op == "invoke")
        if any(it.targets[1] in self._flow(name).loop_of for name, it in invokes):
            self._writes = {name: by_access(code) for name, code in codes.items()}
        else:
            self._writes = {name: by_access(self._flow(name).top.instructions()) for name in functions}
        for user, code in codes.items():
            for it in code:
                for name in self._names_in([it]):
                    self._uses[name].append((user, it))
        self._callees = {it: it.callee for uses in self._uses.values() for _, it in uses}
        self._unplaced = [name for name in functions if name not in self._uses and name not in self._tops]
        self._restores = by_access(it for code in codes.values() for it in code if isinstance(it, Restore))

    def _names_in(self, code: Iterable[Instruction]) -> Iterator[str]:
        return (v.name for it in code for v in it.operands if isinstance(v, Symbol) and v.name in self._functions)

    def _callers(self, name: str) -> list[str]:
        return [] if name in self._tops else [user for user, _ in self._uses.get(name, ())]

    def of(self, name: str) -> Writes:
        below = [each for each in reachable([name], self._callers) if each not in self._tops]
        uses = [(each, user, it) for each in below for user, it in self._uses.get(each, ())]
        is_seen = all(each in self._uses and each not in self._shared for each in below)
        if not is_seen or any(self._callees[it] != each for each, _, it in uses):
            return _merged(self._writes.values())
        calls = {call for _, _, call in uses}
        firsts = {user: self._first_of(calls, user) for user in dict.fromkeys(user for _, user, _ in uses)}
        rests = {user: self._rest(user, first) for user, first in firsts.items() if first}
        named = (callee for _, callees in rests.values() for callee in callees)
        whole = reachable([*self._unplaced, name, *named], self._named.__getitem__)
        parts = (writes for user, (writes, _) in rests.items() if user not in whole)
        return _merged([self._restores, *parts, *map(self._writes.__getitem__, whole)])

    def _first_of(self, calls: set[Instruction], user: str) -> Instruction | None:
        """A call in a dead end has no reverse."""
        return next((it for it in self._live_calls(user) if it in calls), None)

    def _find_live_calls(self, user: str) -> list[Instruction]:
        return [it for it in self._flow(user).top.instructions() if it in self._callees]

    def _find_rest(self, user: str, call: Instruction) -> tuple[Writes, list[str]]:
        """What may follow the call there: writes, and the names of functions."""
        code = list(self._flow(user).after(call))
        return by_access(code), list(dict.fromkeys(self._names_in(code)))


def by_access(code: Iterable[Instruction]) -> Writes:
    writes: Writes = {}
    for it in code:
        if it.writes:
            writes.setdefault(it.writes, []).append(it)
    return writes


def _merged(parts: Iterable[Writes]) -> Writes:
    writes: Writes = {}
    for part in parts:
        for access, some in part.items():
            writes.setdefault(access, []).extend(some)
    return writes
