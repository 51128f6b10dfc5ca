"""The attributes of a function, a call or a parameter."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from enzyme_py.ir.types import Type, words

_TOKEN = re.compile(r'"[^"]*"|[()=]|[^\s()="]+')


class _Attribute(NamedTuple):
    spelling: str
    argument: str


@cache
def _parse(text: str) -> dict[str, _Attribute]:
    """An attribute is `name`, `name 8`, `name(...)`, `"name"` or `"name"="value"`."""
    spans: list[tuple[re.Match[str], int]] = []
    depth, previous = 0, ""
    for token in _TOKEN.finditer(text):
        goes_on = depth or token[0] in ("(", "=") or previous == "=" or token[0].isdigit()
        spans.append((spans.pop()[0] if goes_on else token, token.end()))
        depth, previous = depth + (token[0] == "(") - (token[0] == ")"), token[0]
    rests = ((name, end, text[name.end() : end]) for name, end in spans)
    return {
        name[0].strip('"'): _Attribute(text[name.start() : end], rest[1:-1] if rest[:1] == "(" else rest.strip('=" '))
        for name, end, rest in rests
    }


@dataclass(frozen=True)
class Attributes:
    """A set of names, each perhaps with an argument. A calling convention counts as one."""

    text: str = ""
    pointee: Type | None = None
    """The `T` of `byval(T)` or `sret(T)`."""

    def __str__(self) -> str:
        return self.text

    def __contains__(self, name: str) -> bool:
        return name in _parse(self.text)

    def get(self, name: str) -> str:
        """The argument or value; empty if there is none."""
        return found.argument if (found := _parse(self.text).get(name)) else ""

    def pointee_of(self, name: str) -> Type | None:
        return self.pointee if name in self else None

    def __or__(self, other: Attributes | str) -> Attributes:
        """Where both have a name, the other's argument holds."""
        merged = _parse(self.text) | _parse(str(other))
        return Attributes(" ".join(attribute.spelling for attribute in merged.values()), self.pointee)

    def where(self, keeps: Callable[[str], bool]) -> Attributes:
        kept = {name: attribute.spelling for name, attribute in _parse(self.text).items() if keeps(name)}
        return Attributes(" ".join(kept.values()), self.pointee if "byval" in kept or "sret" in kept else None)

    def only(self, *names: str) -> Attributes:
        return self.where(names.__contains__)

    def without(self, *names: str) -> Attributes:
        return self.where(lambda name: name not in names)

    @property
    def features(self) -> set[str]:
        """Those of the processor that are switched on."""
        return {feature[1:] for feature in self.get("target-features").split(",") if feature[:1] == "+"}

    @property
    def for_machine(self) -> Attributes:
        """Those that say which machine code is compiled for, and how it is instrumented."""
        return self.where(lambda name: name in _MACHINE or name.startswith("denormal-fp-math"))


def tag(name: str, value: str = "") -> Attributes:
    """An attribute that LLVM carries along without reading it. `value` has LLVM's escapes."""
    return Attributes(f'"{name}"="{value}"' if value else f'"{name}"')


NONE = Attributes()
# Not `min-legal-vector-width`: under it, LLVM would pass a 512-bit argument that we add in two halves.
_MACHINE = words(
    "target-cpu target-features tune-cpu prefer-vector-width frame-pointer probe-stack uwtable "
    "sanitize_address sanitize_thread sanitize_memory sanitize_hwaddress"
)
