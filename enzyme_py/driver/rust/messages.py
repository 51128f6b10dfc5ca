"""Makes a diagnostic speak of the user's Rust, and not of the code that an attribute has put around it."""

import re
from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import cached_property

from enzyme_py.demangle import demangle
from enzyme_py.diagnostics import Diagnostic, Location, Note
from enzyme_py.driver.rust import layout
from enzyme_py.ir.module import Module
from enzyme_py.render import users_frame
from enzyme_py.rust_terms import in_rust

_ARGUMENT = re.compile(r"argument (\d+)(?: \(`\w+`\))? of `([^`]+)`")
_DERIVATIVE = re.compile(r"derivative of `([^`]+)`")
_SLOT = "__slot_of_"
"""`tools/rust/src/body.rs` names a thunk's parameters after the function's."""
_OF_RULES = ("__apply", "__primal", "__inactive", "__enzyme_inactive_call")
_THREADS = "write this part as a plain loop or iterator, or give the function that holds it a `#[custom_rule]`"


class Speaker:
    def __init__(self, module: Module) -> None:
        self._module = module

    def translate(self, diagnostic: Diagnostic) -> Diagnostic:
        asked = diagnostic.notes[-1] if diagnostic.notes else Note("")
        thunk = _DERIVATIVE.search(asked.message)
        marker, function = (asked.at, self._function(thunk[1])) if thunk else (None, "")
        notes = tuple(Note(self._text(note.message), _frames(note.at, marker, function)) for note in diagnostic.notes)
        is_threads = diagnostic.code == "unsupported" and "left out of the derivative" in diagnostic.message
        return replace(
            diagnostic,
            message=self._text(diagnostic.message),
            at=_frames(diagnostic.at, marker, function),
            notes=(*notes[:-1], replace(notes[-1], at=asked.at)) if notes else (),
            help=_THREADS if is_threads else in_rust(diagnostic.help),
        )

    def _text(self, text: str) -> str:
        text = _DERIVATIVE.sub(lambda found: f"derivative of `{self._function(found[1])}`", text)
        text = _ARGUMENT.sub(lambda found: self._parameter(found[2], int(found[1])) or found[0], text)
        return in_rust(demangle(text).replace("::__primal", ""))

    def _function(self, symbol: str) -> str:
        subprogram = self._module.header(symbol).metadata.get("dbg") if self._module.has_body(symbol) else None
        return layout.name(subprogram).partition("<")[0] if subprogram else symbol

    def _parameter(self, thunk: str, number: int) -> str:
        subprogram = self._module.header(thunk).metadata.get("dbg") if self._module.has_body(thunk) else None
        name = self._slots.get((subprogram.number, number)) if subprogram else None
        return f"`{name}`" if name else ""

    @cached_property
    def _slots(self) -> dict[tuple[int, int], str]:
        table, start = self._module.metadata, f'!DILocalVariable(name: "{_SLOT}'
        variables = (table[number] for number, text in table.nodes.items() if text.startswith(start))
        return {
            (scope.number, each.integer("arg")): layout.name(each).removeprefix(_SLOT)
            for each in variables
            if (scope := each.child("scope"))
        }


def _frames(at: Location | None, marker: Location | None, function: str) -> Location | None:
    """Without the attribute's own frames. The closure that holds a copy of the body stands for the function."""
    frames: list[Location] = []
    while at:
        frames += [at] * (at.inlined_at is None or at.function.partition("<")[0] not in _OF_RULES)
        at = at.inlined_at
    own = (k for k, frame in enumerate(frames) if marker and (frame.file, frame.line) == (marker.file, marker.line))
    if first := next(own, 0):
        frames = frames[:first]
        if frames[-1].function.startswith("{closure"):
            frames[-1] = replace(frames[-1], function=function)
    chain = None
    for frame in reversed(frames):
        chain = replace(frame, function=frame.function.partition("<")[0] or frame.function, inlined_at=chain)
    return chain


def one_for_each_cause(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """A library's code reports many times what the user's has caused once, and so does each attribute of a function."""
    first: dict[Hashable, Diagnostic] = {}
    for each in diagnostics:
        at = users_frame(each.at) or each.at or Location()
        place = at.function if each.code == "float-bits" else at.line
        first.setdefault((each.code, at.file, place, each.help if at is not each.at else each.message), each)
    return list(first.values())
