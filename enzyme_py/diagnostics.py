"""Errors and warnings as values. Only `cli` prints them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal


@dataclass(frozen=True)
class Location:
    """A place in the user's source, or, when `line` is 0, an instruction of `function`."""

    file: str = ""
    line: int = 0
    column: int = 0
    function: str = ""
    inlined_at: Location | None = None
    instruction: str = ""
    directory: str = ""

    @property
    def path(self) -> str:
        """The file as the compiler named it, unless that name means something else from here. It does when linking,
        and where clang has cut off a parent that the file shares with the working folder."""
        path = Path(self.directory, self.file)
        return str(path) if path.is_file() and path.resolve() != Path(self.file).resolve() else self.file

    def __hash__(self) -> int:
        """A chain of inlined calls can be long."""
        if not (known := self.__dict__.get("_hash")):
            known = self.__dict__["_hash"] = hash((self.line, self.column, self.function, self.inlined_at))
        return known


@dataclass(frozen=True)
class Note:
    message: str
    at: Location | None = None


@dataclass(frozen=True)
class Unruled:
    """A function with no body and no rule. If a library turns out to define it, the help shows `rule`."""

    symbol: str
    rule: str


@dataclass(frozen=True)
class Diagnostic:
    """`code` names the kind of error, as `docs/errors.md` lists it."""

    code: str
    message: str
    at: Location | None = None
    notes: tuple[Note, ...] = ()
    help: str = ""
    severity: Literal["error", "warning", "note"] = "error"
    unruled: Unruled | None = None
    needs_bodies: bool = False
    """Whether it is about memory that another file defines, or that a function without a body has handed out."""


class Refusal(Exception):
    """The input has no derivative that we can vouch for, or is malformed."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__("; ".join(d.message for d in diagnostics))
        self.diagnostics = diagnostics


def refuse_if_any(diagnostics: Iterable[Diagnostic]) -> None:
    if distinct := tuple(dict.fromkeys(diagnostics)):
        raise Refusal(*distinct)
