"""Diagnostics, as a Python program gets them: an exception or a warning that holds the commands' text."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from enzyme_py.diagnostics import Diagnostic, Location, Note, Refusal
from enzyme_py.driver.lowering import Listener
from enzyme_py.render import render

ENTRY_FILE = "<Function>"
"""Where the markers that we write claim to be. A note that points there would tell the user nothing."""


class CompileError(Exception):
    """The source does not compile, or has no derivative. `diagnostics` is empty when the error is clang's."""

    def __init__(self, message: str, diagnostics: tuple[Diagnostic, ...] = ()) -> None:
        super().__init__(message)
        self.diagnostics = diagnostics


class Stopped(RuntimeError):
    """The function failed an `assert`, threw or exited, or its derivative stopped at run time."""


class OutsidePattern(ValueError):
    """The derivative has an entry, at `row` and `column`, that a fixed sparsity pattern lacks."""

    def __init__(self, row: int, column: int) -> None:
        super().__init__(row, column)
        self.row, self.column = row, column

    def __str__(self) -> str:
        return f"the entry ({self.row}, {self.column}) is not in the sparsity pattern; `cover` this point to add it"


class EnzymeWarning(UserWarning):
    """A warning or note from differentiation."""


@contextmanager
def python_diagnostics() -> Iterator[Listener]:
    try:
        yield Listener(
            lambda diagnostic: warnings.warn(render(diagnostic), EnzymeWarning, stacklevel=2),
            lambda _, text: print(text),
        )
    except Refusal as refusal:
        diagnostics = tuple(map(_without_entry, refusal.diagnostics))
        raise CompileError("\n".join(map(render, diagnostics)), diagnostics) from None


def _without_entry(diagnostic: Diagnostic) -> Diagnostic:
    """The innermost function that we write, `py_level0`, has the parameters of the user's."""
    kept = (note for note in diagnostic.notes if not _is_entry(note.at))
    notes = (Note(note.message.replace("`py_level0`", "the function"), _in_source(note.at)) for note in kept)
    return replace(diagnostic, at=_in_source(diagnostic.at), notes=tuple(notes))


def _is_entry(at: Location | None) -> bool:
    return at is not None and at.file.endswith(ENTRY_FILE)


def _in_source(at: Location | None) -> Location | None:
    return at and replace(at, inlined_at=None if _is_entry(at.inlined_at) else _in_source(at.inlined_at))
