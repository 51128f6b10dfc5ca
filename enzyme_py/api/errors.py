"""Diagnostics, as a Python program gets them: an exception or a warning that holds the commands' text."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.lowering import Listener
from enzyme_py.render import render


class CompileError(Exception):
    """The source does not compile, or has no derivative. `diagnostics` is empty when the error is clang's."""

    def __init__(self, message: str, diagnostics: tuple[Diagnostic, ...] = ()) -> None:
        super().__init__(message)
        self.diagnostics = diagnostics


class Stopped(RuntimeError):
    """The function failed an `assert`, threw or exited, or its derivative stopped at run time."""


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
        raise CompileError("\n".join(map(render, refusal.diagnostics)), refusal.diagnostics) from None
