"""Long arrays of plain numbers. Nothing looks at their entries, and reading each would take most of a build."""

import re
from typing import NamedTuple

SET_ASIDE = "enzyme.table."
"""Starts the partition of a variable whose value is kept elsewhere (`llvm/tables.py`). Its `poison` means nothing."""
_LONG = 100_000
"""Characters."""
_START = re.compile(
    r'@(?:"[^"]*"|\S+) = [\w ()]*?(?:constant|global) (?:\[\d+ x )+(?:double|float|i16|i32|i64)\]+ (?=\[)'
)
_STAND_IN = re.compile(rf'poison(?=(?:, section "[^"]*")?, partition "{SET_ASIDE})')


class Table(NamedTuple):
    before: str
    value: str
    after: str


def long_table(line: str) -> Table | None:
    """The parts of a global's line. LLVM cannot read the value given for a stand-in, so no copy goes unnoticed."""
    if SET_ASIDE in line and (found := _STAND_IN.search(line)):
        return Table(line[: found.start()], "<set aside>", line[found.end() :])
    if len(line) < _LONG or not (start := _START.match(line)):
        return None
    quote = line.find('"', start.end())  # a section's name
    end = line.rindex("]", 0, quote if quote >= 0 else None) + 1
    value = line[start.end() : end]
    return None if "@" in value or "(" in value else Table(start[0], value, line[end:])
