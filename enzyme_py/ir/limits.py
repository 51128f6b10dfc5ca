"""How large and how deep IR may be. Past a limit the answer is a refusal, not a long wait or an overflowing stack.

`docs/limits.md` states the same numbers.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from enzyme_py.demangle import demangle
from enzyme_py.diagnostics import Diagnostic, Location, Refusal

INPUT_BYTES = 1 << 30
NESTING = 512
"""Of brackets in text, and of types through their names."""
INTEGER_BITS = 8192
VALUE_SCALARS = 16384
"""In one value that is loaded, stored or passed whole. Memory of any size is fine."""
FUNCTION_LINES = 2_000_000
"""Of IR, in a function that a derivative needs. So many take over ten minutes and ten gigabytes."""
POINTER_STEPS = 8_000_000
"""Of the solver that finds what pointers lead to, beyond some for each instruction."""
PYTHON_FRAMES = 6000
"""Enough for `NESTING`, and little enough for a stack of 8 MB."""

_STRING_OR_COMMENT = re.compile(rb'"[^"]*"|;.*')
_AS_PARENTHESES = bytes.maketrans(b"[{<]}>", b"((()))")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"([{<)]}>"))


def exceeded(
    what: str, limit: int, at: Location | None = None, help: str = "`docs/limits.md` lists the limits"
) -> Refusal:
    return Refusal(Diagnostic("limit", f"{what}: the limit is {limit}", at, help=help))


def unsupported(what: str) -> Refusal:
    way_out = "keep this code out of the functions that are differentiated, and out of those that hold a marker"
    return Refusal(Diagnostic("unsupported", f"{what} is not supported", help=way_out))


def check_length(name: str, text: str) -> None:
    if (lines := text.count("\n")) > FUNCTION_LINES:
        message = f"`{demangle(name)}` has {lines} lines of IR: the limit is {FUNCTION_LINES}"
        way_out = "write its repeated statements as loops over tables, or give it a custom rule"
        raise Refusal(Diagnostic("limit", message, Location(function=name), help=way_out))


def check_nesting(text: bytes, at: Location) -> None:
    """LLVM's parser recurses without a limit of its own."""
    brackets = _STRING_OR_COMMENT.sub(b"", text).translate(_AS_PARENTHESES, _NOT_BRACKETS)
    for peeled in range(NESTING + 1):
        if b"(" * (NESTING + 1 - peeled) in brackets:
            raise exceeded("brackets are nested too deeply", NESTING, at)
        if b"()" not in brackets:
            return
        brackets = brackets.replace(b"()", b"")


@contextmanager
def bounded_recursion() -> Iterator[None]:
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(max(before, PYTHON_FRAMES))
    try:
        yield
    except RecursionError:
        raise exceeded("a chain of definitions or of inlined calls takes too many levels", PYTHON_FRAMES) from None
    finally:
        sys.setrecursionlimit(before)
