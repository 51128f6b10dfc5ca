"""C source as a tree of text, with just enough structure to shrink it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

HOLE = "@"


class Kind(Enum):
    EXPRESSION = auto()
    """Has a float value and no effect, so any other expression may replace it."""
    STATEMENT = auto()
    SEQUENCE = auto()
    """Any of its children may be left out, and what remains is well defined if it compiles."""


@dataclass(frozen=True)
class Node:
    """`template` has a hole for each child."""

    kind: Kind
    template: str
    children: tuple[Node, ...] = ()
    shape: str = ""
    """The name of the shape that made it, if any."""

    def shapes(self) -> set[str]:
        return {self.shape}.union(*(child.shapes() for child in self.children)) - {""}

    def text(self) -> str:
        if self.kind is Kind.SEQUENCE:
            return "\n".join(child.text() for child in self.children)
        first, *pieces = self.template.split(HOLE)
        return first + "".join(child.text() + piece for child, piece in zip(self.children, pieces, strict=True))


def expression(template: str, *children: Node) -> Node:
    return Node(Kind.EXPRESSION, template, children)


def statement(template: str, *children: Node) -> Node:
    return Node(Kind.STATEMENT, template, children)


def sequence(children: Iterable[Node]) -> Node:
    return Node(Kind.SEQUENCE, "", tuple(children))


def under(heading: str, body: Node) -> Node:
    return statement(f"{heading} {{\n@\n}}".lstrip(), body)


def indented(text: str) -> str:
    lines, depth = [], 0
    for line in filter(None, (line.strip() for line in text.splitlines())):
        lines.append("  " * (depth - line.startswith("}")) + line)
        depth += line.count("{") - line.count("}")
    return "\n".join(lines)
