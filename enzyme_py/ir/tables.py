"""Long arrays of plain numbers. Nothing looks at their entries, and reading each would take most of a build."""

import re
import struct
from typing import NamedTuple

_LONG = 100_000
"""Characters."""
_START = re.compile(
    r'@(?:"[^"]*"|\S+) = [\w ()]*?(?:constant|global) ((?:\[\d+ x )+(double|float|i16|i32|i64)\]+) (?=\[)'
)
_ROW_TYPE = re.compile(r"(?:\[\d+ x )+\w+\]+ ")
_FORMATS = {"double": "d", "float": "f", "i16": "h", "i32": "i", "i64": "q"}


class Table(NamedTuple):
    before: str
    value: str
    after: str
    type: str
    element: str


def long_table(line: str) -> Table | None:
    """The parts of a global's line."""
    if len(line) < _LONG or not (start := _START.match(line)):
        return None
    quote = line.find('"', start.end())  # a section's name
    end = line.rindex("]", 0, quote if quote >= 0 else None) + 1
    value = line[start.end() : end]
    return None if "@" in value or "(" in value else Table(start[0], value, line[end:], start[1], start[2])


def as_bytes(line: str) -> str | None:
    """The same global as a little-endian string, which LLVM reads ten times faster. None if it is no such table."""
    table = long_table(line)
    if not table or ", align " not in table.after or any(word in table.value for word in ("zero", "undef", "poison")):
        return None
    rows = _ROW_TYPE.sub("", table.value) if table.type.count("[") > 1 else table.value
    words = rows.replace(table.element, "").replace("[", "").replace("]", "").split(",")
    if table.element.startswith("i"):
        numbers: list[int] | list[float] = list(map(int, words))
    else:
        # LLVM writes a float as the double that it equals, in decimal only if that is exact.
        numbers = [struct.unpack(">d", bytes.fromhex(w[-16:]))[0] if len(w) > 17 else float(w) for w in words]
        if any(number != number for number in numbers):  # a NaN's bits might change on the way
            return None
    data = struct.pack(f"<{len(numbers)}{_FORMATS[table.element]}", *numbers)
    escaped = data.hex("\\")
    return f'{table.before.removesuffix(table.type + " ")}[{len(data)} x i8] c"\\{escaped}"{table.after}'
