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
from enzyme_py.ir.values import Symbol
from enzyme_py.linear.ops import Restore


class LaterWrites:
    def __init__(self, functions: Mapping[str, Function], tops: Iterable[str], shared: Iterable[str]) -> None:
        """The callers of `tops` do not count. `shared` are the functions that several threads may run at once."""
        self._functions, self._tops, self._shared = functions, set(tops), set(shared)
        self._flow = cache(lambda name: Flow(functions[name]))
        self._code = {name: list(function.instructions()) for name, function in functions.items()}
        self._uses: defaultdict[str, list[tuple[str, Instruction]]] = defaultdict(list)
        self._named = {name: list(self._names_in(code)) for name, code in self._code.items()}
        for user, code in self._code.items():
            for it in code:
                for name in self._names_in([it]):
                    self._uses[name].append((user, it))
        unplaced = [name for name in functions if name not in self._uses and name not in self._tops]
        restores = (it for code in self._code.values() for it in code if isinstance(it, Restore))
        self._always = [*self._under(unplaced), *restores]

    def _names_in(self, code: Iterable[Instruction]) -> Iterator[str]:
        return (v.name for it in code for v in it.operands if isinstance(v, Symbol) and v.name in self._functions)

    def _under(self, names: Iterable[str]) -> Iterator[Instruction]:
        return (it for name in reachable(names, self._named.__getitem__) for it in self._code[name])

    def _callers(self, name: str) -> list[str]:
        return [] if name in self._tops else [user for user, _ in self._uses.get(name, ())]

    def of(self, name: str) -> list[Instruction]:
        below = [each for each in reachable([name], self._callers) if each not in self._tops]
        uses = [(each, user, it) for each in below for user, it in self._uses.get(each, ())]
        is_seen = all(each in self._uses and each not in self._shared for each in below)
        if not is_seen or any(it.callee != each for each, _, it in uses):
            return [it for code in self._code.values() for it in code if it.writes]
        calls = {call for _, _, call in uses}
        after = [it for user in dict.fromkeys(user for _, user, _ in uses) for it in self._after_first(calls, user)]
        code = (*self._always, *after, *self._under([name, *self._names_in(after)]))
        return [it for it in dict.fromkeys(code) if it.writes]

    def _after_first(self, calls: set[Instruction], user: str) -> Iterable[Instruction]:
        """A call in a dead end has no reverse."""
        flow = self._flow(user)
        first = next((it for it in flow.top.instructions() if it in calls), None)
        return flow.following(first.block, first.block.instructions.index(first) + 1) if first else ()
