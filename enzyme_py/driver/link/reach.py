"""Which other objects hold code that an object's markers can reach?

The answer comes from the names that each definition mentions. In doubt it is "reached": that costs time at the link,
while the opposite mistake leaves a function without its derivative.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cache

from enzyme_py.driver.c.declarations import DECLARATION_KEYS
from enzyme_py.driver.cache import cache_key, recall, remember
from enzyme_py.driver.link.objects import LinkedObject
from enzyme_py.driver.link.resolution import Resolution

_DECLARATION = re.compile(DECLARATION_KEYS)
_DIFFERENTIATES = re.compile(r"__enzyme_(?:autodiff|fwddiff|augment|reverse|virtualreverse|sparse_|dense_jacobian)")


@dataclass(frozen=True)
class Summary:
    """All names are the object file's."""

    calls: dict[str, list[str]]
    addresses: dict[str, list[str]]
    """For each function and global that the module defines, the symbols whose address it takes."""
    shapes: dict[str, str]
    """The shape of each function: enough of its type to rule it out as the target of most indirect calls."""
    indirect: dict[str, list[str]]
    """The shapes of each function's indirect calls."""
    weak: list[str]


def needed_with(marked: LinkedObject, resolution: Resolution) -> set[LinkedObject]:
    """The objects to differentiate together, `marked` among them; none if the link adds nothing to what it knew."""
    objects = [item for item in resolution.objects if item.bitcode]
    if not (roots := _roots(marked)):
        return set()
    # Rules may be declared in any file.
    needed = {item for item in objects if item is not marked and _declares(item)}
    pending = [(marked, name) for name in roots]
    pending += [
        (item, name) for item in (marked, *needed) for name in summary_of(item).addresses if _DECLARATION.search(name)
    ]
    seen, shapes, is_rebound = set(pending), set[str](), False
    while pending:
        owner, name = pending.pop()
        summary, target, reached = summary_of(owner), resolution.target(owner, name), []
        is_doubtful = target != name or name in summary.weak
        is_doubtful |= name in owner.symbols.strong and resolution.replaces(owner, name)
        is_rebound |= is_doubtful
        if is_doubtful or name not in summary.addresses:
            reached += [(item, target) for item in objects if target in item.symbols.defined]
        reached += [(owner, other) for other in (*summary.calls.get(name, ()), *summary.addresses.get(name, ()))]
        for shape in set(summary.indirect.get(name, ())) - shapes:
            shapes.add(shape)
            reached += _targets(shape, objects)
        for step in set(reached) - seen:
            seen.add(step)
            pending.append(step)
            needed.add(step[0])
    return {marked, *needed} if is_rebound or needed - {marked} else set()


def _roots(marked: LinkedObject) -> list[str]:
    """A differentiated function has its address taken where the marker is, or in a caller of that function."""
    summary = summary_of(marked)
    holders = {name for name, callees in summary.calls.items() if any(map(_DIFFERENTIATES.search, callees))}
    while callers := {name for name, callees in summary.calls.items() if holders.intersection(callees)} - holders:
        holders |= callers
    return [name for holder in holders for name in summary.addresses[holder]]


def _targets(shape: str, objects: Iterable[LinkedObject]) -> list[tuple[LinkedObject, str]]:
    return [
        (item, name) for item in objects for name in _address_taken(item) if _shape_of(item, name, objects) == shape
    ]


@cache
def _address_taken(item: LinkedObject) -> set[str]:
    return {name for names in summary_of(item).addresses.values() for name in names}


def _shape_of(item: LinkedObject, name: str, objects: Iterable[LinkedObject]) -> str | None:
    if name not in summary_of(item).addresses:
        item = next((other for other in objects if name in other.symbols.defined), item)
    return summary_of(item).shapes.get(name)


def _declares(item: LinkedObject) -> bool:
    return b"__enzyme_" in item.elf.data and any(map(_DECLARATION.search, item.symbols.defined | item.symbols.local))


@cache
def summary_of(item: LinkedObject) -> Summary:
    key = cache_key("summary", item.bitcode)
    if saved := recall(key):
        return Summary(**json.loads(saved))
    from enzyme_py.driver.link.join import summarise  # a link that finds all in the cache never loads llvmlite

    summary = summarise(item.name, item.bitcode)
    remember(key, json.dumps(asdict(summary)).encode())
    return summary
