"""Which functions are inlined? Those that a right derivative needs in their callers, then all that a budget allows."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from enzyme_py.ir.cfg import components, reachable
from enzyme_py.ir.function import Function
from enzyme_py.ir.types import IntType, words
from enzyme_py.options import Optimisation
from enzyme_py.prepare.clone import Cloner
from enzyme_py.prepare.dispatch import indirect_calls
from enzyme_py.prepare.edits.products import chooses_blocks
from enzyme_py.prepare.ties import is_equality

_BUDGET = 30_000
"""Instructions that a round may add, not counting the memory traffic and calls that simplification removes."""
_LIMITS = (1 << 30, 5000, 1000, 200, 40)
_LARGEST_PREFERRED = 200
_FREE = words("alloca load store call br ret getelementptr")


@dataclass
class Inlining:
    """What lasts from one round of simplification to the next."""

    is_web: bool = False
    """In a web only small functions are inlined, and none that is called indirectly."""
    targets: set[str] = field(default_factory=set)
    """The functions that were first called indirectly. Those that make indirect calls themselves are not inlined, or
    recursion through a pointer would be unrolled for ever."""
    needed: Collection[str] = ()
    """Those that analysis has asked for. Each may take a whole budget."""
    is_forced: bool = False
    """Whether `--disable=inline` has given way, to avoid a refusal."""


class Inliner:
    """For one round."""

    def __init__(self, bodies: Mapping[str, Function], cloner: Cloner, inlining: Inlining) -> None:
        """The root comes first."""
        self._bodies, self._cloner, self._inlining, self._root = bodies, cloner, inlining, next(iter(bodies))
        self._calls = {
            name: [it.callee for it in function.instructions() if it.callee in bodies]
            for name, function in bodies.items()
        }
        self._preferred = {name for name in bodies if self._tells_of_a_tie(name) or self._is_ours(name)}
        self.apart = self._find_apart()
        """The functions that LLVM must not inline of its own accord."""
        self.chosen = self._choose()

    def _is_ours(self, name: str) -> bool:
        """Our bodies for a library's functions choose by their arguments, such as a datatype."""
        return name in self._cloner.originals and self._cloner.is_ours(self._cloner.originals[name])

    def _tells_of_a_tie(self, name: str) -> bool:
        """Whether its integer result may be that of an equality of floats. Such a test must stand beside its arms."""

        def is_integer(name: str) -> bool:
            return isinstance(self._bodies[name].result, IntType)

        names = reachable([name] * is_integer(name), lambda name: filter(is_integer, self._calls[name]))
        hidden = (self._cloner.ties.hidden.get(it.callee) for name in names for it in self._bodies[name].instructions())
        return any(it and is_equality(it) for it in hidden)

    def _find_apart(self) -> set[str]:
        bodies, calls, inlining = self._bodies, self._calls, self._inlining
        indirect, late = {name for name in bodies if indirect_calls(bodies[name])}, inlining.targets & set(bodies)
        apart = {name for name in late if inlining.is_web or indirect & set(reachable([name], calls.__getitem__))}
        apart |= set(filter(chooses_blocks, bodies))
        apart |= indirect - {self._root} if inlining.is_web else set()
        if Optimisation.INLINE in self._cloner.book.options.disabled and not inlining.is_forced:
            apart |= set(bodies) - {self._root, *calls[self._root], *self._preferred}
        return apart.difference(inlining.needed) | {name for name in bodies if bodies[name].is_region}

    def _choose(self) -> set[str]:
        bodies, calls = self._bodies, self._calls
        groups, features = components(bodies, calls.__getitem__), bodies[self._root].attributes.features
        single = (name for name, *others in groups if not others and name not in calls[name])
        allowed = {name for name in single if bodies[name].attributes.features <= features} - self.apart - {self._root}
        own = {name: 1 + sum(it.op not in _FREE for it in body.instructions()) for name, body in bodies.items()}
        sites = Counter(callee for callees in calls.values() for callee in callees)
        for limit in _LIMITS[-1:] if self._inlining.is_web else _LIMITS:
            size, chosen = dict[str, int](), set[str]()
            for name in (name for group in groups for name in group):
                size[name] = own[name] + sum(size[callee] for callee in calls[name] if callee in chosen)
                is_small = size[name] <= max(limit, _LARGEST_PREFERRED * (name in self._preferred))
                is_needed = name in self._inlining.needed and size[name] * (sites[name] - 1) <= _BUDGET
                if name in allowed and (is_small or is_needed or sites[name] == 1):
                    chosen.add(name)
            if sum(size[name] for name in bodies if name not in chosen) <= sum(own.values()) + _BUDGET:
                break
        return chosen
