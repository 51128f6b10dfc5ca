"""Read the text of flang's intermediate code, which has the Fortran types that LLVM IR has lost."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from enzyme_py.diagnostics import Location
from enzyme_py.ir.metadata import unescape

_DEFINITION = re.compile(r"\s*(%\w+)(?::\d+)? = ")
_BRACKET = re.compile(r"->|[<>(){},]")
_LOCATION = re.compile(r' loc\((?:[^"]*)"((?:\\.|[^"])*)":(\d+):(\d+).*$')
_WRAPPERS = re.compile(r"!fir\.(ref|box|class|heap|ptr)<")
_ARRAY = re.compile(r"!fir\.array<(\*:|(?:(?:\?|\d+)x)+)")
_ELEMENT = re.compile(r"!fir\.(?:type<[\w.]+|\w+<\d+)|complex<\w+|!fir\.\w+|\w+|")


@dataclass(frozen=True)
class FirType:
    """The type of a variable, taken apart."""

    text: str
    wrappers: tuple[str, ...]
    """From the outside in, such as `ref`, `box`, `heap` for an allocatable."""
    extents: tuple[str, ...]
    """Each is a number or `?`. An assumed rank is one `*`."""
    element: str
    """Such as `f64`, `complex.f64`, `logical.4`, `char.1` or `type._QMshapesTcircle`."""

    @staticmethod
    def of(text: str) -> "FirType":
        wrappers, at = [], 0
        while wrapper := _WRAPPERS.match(text, at):
            wrappers.append(wrapper[1])
            at = wrapper.end()
        array = _ARRAY.match(text, at)
        element = _ELEMENT.match(text, array.end() if array else at)
        name = element[0].removeprefix("!fir.").replace("<", ".") if element else ""
        extents = tuple(re.findall(r"\d+|[?*]", array[1])) if array else ()
        return FirType(text, tuple(wrappers), extents, name.replace("boxchar", "char"))

    @property
    def has_descriptor(self) -> bool:
        return "box" in self.wrappers or "class" in self.wrappers


def type_list(text: str) -> tuple[list[str], str]:
    """The types in the parentheses that `text` starts with, and what follows those. A lone type has none."""
    if not text.startswith("("):
        return [text], ""
    types, start, depth = list[str](), 1, 0
    for bracket in _BRACKET.finditer(text):
        depth += (bracket[0] in "<({") - (bracket[0] in (">", ")", "}"))
        if depth == 0 or (depth == 1 and bracket[0] == ","):
            types += filter(None, [text[start : bracket.start()].strip()])
            start = bracket.end()
        if depth == 0:
            break
    return types, text[start:]


@dataclass(frozen=True)
class Operation:
    """One line, without the names of its results."""

    text: str = ""

    @property
    def name(self) -> str:
        return re.split(r"[ (]", self.text, maxsplit=1)[0]

    @property
    def operands(self) -> list[str]:
        return re.findall(r"%\w+(?:#\d+)?", self.text.partition(" : ")[0])

    @property
    def symbol(self) -> str:
        found = re.match(r"[\w.]+[ (]@([\w.$]+)", self.text)
        return found[1] if found else ""

    @property
    def signature(self) -> tuple[list[str], list[str]]:
        """The types of its operands and of its results, where it lists both."""
        operands, rest = type_list(self.text.removesuffix(self.place).partition(" : ")[2])
        return operands, type_list(rest.removeprefix(" -> "))[0]

    @property
    def place(self) -> str:
        """The suffix that gives its location."""
        return found[0] if (found := _LOCATION.search(self.text)) else ""

    @property
    def location(self) -> Location:
        found = _LOCATION.search(self.text)
        return Location(unescape(found[1]), int(found[2]), int(found[3])) if found else Location()


class Listing:
    def __init__(self, text: str) -> None:
        self.lines = text.rstrip().split("\n")
        self._definitions: dict[str, str] = {}

    def calls(self) -> Iterator[tuple[int, Operation]]:
        """Each with the index of its line. Regions reuse names, so `definition` answers for the call last given."""
        for index, line in enumerate(self.lines):
            defined = _DEFINITION.match(line)
            text = line[defined.end() :] if defined else line.lstrip()
            if text.startswith("func.func"):
                self._definitions = {}
            elif text.startswith("fir.call "):
                yield index, Operation(text)
            if defined:
                self._definitions[defined[1]] = text

    def definition(self, value: str) -> Operation:
        return Operation(self._definitions.get(value.partition("#")[0], ""))

    def unconverted(self, value: str, type: str = "") -> tuple[str, str]:
        """The value that this one is a cast of, and its type."""
        while (cast := self.definition(value)).name == "fir.convert":
            value, type = cast.operands[0], cast.signature[0][0]
        return value, type

    def text(self, declarations: list[str]) -> str:
        """With these added to the module."""
        end = max(index for index, line in enumerate(self.lines) if line.startswith("}"))
        return "\n".join([*self.lines[:end], *declarations, *self.lines[end:], ""])
