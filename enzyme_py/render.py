"""A diagnostic as the text that the user reads: their line, a caret, names as they wrote them, and the way out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from enzyme_py.demangle import demangle
from enzyme_py.diagnostics import Diagnostic, Location, Note
from enzyme_py.resources import resource

_LIBRARY_FILE = re.compile(
    r"^/usr/(?:local/)?(?:include|lib)|^/usr/bin/\.\./|^/rustc/|^/rust/deps/|/include/c\+\+/|/lib/clang/|/ziglang/lib/"
    r"|/\.?cargo/(?:registry|git)/|/lib/rustlib/|/Eigen/src/"
)
_COLOURS = {"error": "1;31", "warning": "1;35", "note": "1;36", "help": "1;32", "caret": "1;32", "place": "1"}
_FIRST_NOTES, _LAST_NOTES = 5, 3
_WIDEST_LINE = 160


def render(diagnostic: Diagnostic, program: str = "enzyme-py", colour: bool = False) -> str:
    """An error takes under 30 lines, however long its chain of calls."""

    def paint(kind: str, text: str) -> str:
        return f"\x1b[{_COLOURS[kind]}m{text}\x1b[0m" if colour else text

    def entry(kind: str, message: str, at: Location | None, default_place: str = "") -> Iterator[str]:
        place = _place(at) or default_place
        yield f"{paint('place', place + ':') + ' ' if place else ''}{paint(kind, kind + ':')} {demangle(message)}"
        if at and not at.line and at.instruction:
            yield f"      | {_clip(at.instruction.strip(), 0)[0]}"
        elif at and (line := _source_line(at)) is not None:
            shown, column = _clip(line, len(line.encode()[: max(at.column - 1, 0)].decode(errors="ignore")))
            yield f"{at.line:5} | {shown.expandtabs(4)}"
            if at.column:
                yield f"      | {' ' * len(shown[:column].expandtabs(4))}{paint('caret', '^')}"

    diagnostic = _with_callers(_blame_user(diagnostic))
    lines = list(entry(diagnostic.severity, diagnostic.message, diagnostic.at, program))
    notes = _abridged(diagnostic.notes) if diagnostic.severity == "error" else diagnostic.notes
    for index, note in enumerate(notes):
        # In a long chain only the last link, which is the marker, keeps its source line.
        whole = len(notes) <= _FIRST_NOTES or index == len(notes) - 1
        lines += islice(entry("note", note.message, note.at), None if whole else 1)
    if diagnostic.help:
        lines += entry("help", diagnostic.help, None)
    return "\n".join(lines)


def _blame_user(diagnostic: Diagnostic) -> Diagnostic:
    """Move the error from a library's header to the user's line that led there."""
    notes = tuple(Note(note.message, users_frame(note.at) or note.at) for note in diagnostic.notes)
    inner = diagnostic.at
    candidates = (users_frame(at) for at in (inner, *(note.at for note in notes)))
    blamed = next((at for at in candidates if at), None) if inner and inner.line else None
    if inner is None or blamed is None or blamed is inner:
        return replace(diagnostic, notes=notes)
    where = f"inside `{inner.function}`" if inner.function else "inside a library"
    return replace(diagnostic, at=blamed, notes=(Note(f"it happens {where}", inner), *notes))


def _with_callers(diagnostic: Diagnostic) -> Diagnostic:
    """An error lists the user's calls that lead to it, innermost first, before the last note, which is the marker."""
    calls, frame = [], diagnostic.at
    while diagnostic.severity == "error" and frame and (caller := users_frame(frame.inlined_at)):
        how = "called" if caller is frame.inlined_at else "reached through a library"
        calls.append(Note(f"in `{frame.function}`, {how} here", caller))
        frame = caller
    return replace(diagnostic, notes=(*diagnostic.notes[:-1], *calls, *diagnostic.notes[-1:]))


def users_frame(at: Location | None) -> Location | None:
    while at and not (at.line and _is_users(at)):
        at = at.inlined_at
    return at


def _is_users(at: Location) -> bool:
    path = Path(at.directory, at.file)
    return not _LIBRARY_FILE.search(str(path)) and not any(
        path.is_relative_to(resource(folder)) for folder in ("tools/include", "rules")
    )


def _abridged(notes: tuple[Note, ...]) -> tuple[Note, ...]:
    left_out = len(notes) - _FIRST_NOTES - _LAST_NOTES
    if left_out <= 1:
        return notes
    return (*notes[:_FIRST_NOTES], Note(f"({left_out} more notes left out)"), *notes[-_LAST_NOTES:])


def _place(at: Location | None) -> str:
    if at is None:
        return ""
    if at.line:
        return f"{at.path}:{at.line}" + (f":{at.column}" if at.column else "")
    return ": ".join(part for part in (at.file, at.function and f"in function `{demangle(at.function)}`") if part)


def _source_line(at: Location) -> str | None:
    path = Path(at.path)
    if not at.line or not path.is_file():
        return None
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as lines:
            line = next(islice(lines, at.line - 1, None), None)
    except OSError:
        return None
    return line and re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", " ", line.rstrip())


def _clip(line: str, column: int) -> tuple[str, int]:
    """The part of a long line around `column`, and the column within it."""
    start = max(0, min(column - _WIDEST_LINE // 2, len(line) - _WIDEST_LINE))
    before, after = "..." * (start > 0), "..." * (start + _WIDEST_LINE < len(line))
    return before + line[start : start + _WIDEST_LINE] + after, column - start + len(before)
