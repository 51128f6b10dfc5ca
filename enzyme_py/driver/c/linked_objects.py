"""Which objects will the linker put in the program?

Those on the command line, and the members of static libraries that define something wanted. Like lld, and unlike
GNU ld, this does not care about the order of libraries.
"""

import os
import re
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.c import archives
from enzyme_py.driver.c.arguments import Flag, Input
from enzyme_py.driver.c.elf import ElfObject, Symbols, is_object
from enzyme_py.driver.c.recipe import IR_SECTION, RECIPE_SECTION, Recipe, decode

_SYSTEM_FOLDERS = ("/usr/local/lib", "/usr/lib")
_DAMAGE = (struct.error, IndexError, KeyError, TypeError, ValueError)


@dataclass(frozen=True, eq=False)
class LinkedObject:
    name: str
    elf: ElfObject
    position: int
    """The index of the command line's item that it comes from."""
    on_demand: bool
    """A member of a library, which is linked only if it defines something wanted."""

    @cached_property
    def symbols(self) -> Symbols:
        try:
            return self.elf.symbols()
        except _DAMAGE:
            raise _damaged(self.name) from None

    @cached_property
    def bitcode(self) -> bytes | None:
        return self._own_section(IR_SECTION)

    @cached_property
    def recipe(self) -> Recipe | None:
        data = self._own_section(RECIPE_SECTION)
        try:
            return None if data is None else decode(data)
        except _DAMAGE:
            message = f"`{self.name}` was written by another version of enzyme-py"
            raise Refusal(Diagnostic("link", message, help="compile it again")) from None

    def _own_section(self, name: str) -> bytes | None:
        """In an object joined from several, our sections describe only some of its code."""
        data = self.elf.section(name)
        return data if data is not None and self.symbols.source_files <= 1 else None


def offered_objects(items: Sequence[Flag | Input]) -> list[LinkedObject]:
    """Every object that the command line names, directly or in a static library."""
    objects = []
    for position, path, whole in _files(items):
        with path.open("rb") as file:
            head = file.read(32)
        try:
            if is_object(head):
                objects.append(LinkedObject(str(path), ElfObject(path.read_bytes()), position, on_demand=False))
            elif archives.is_archive(head):
                objects += [
                    LinkedObject(f"{path}({name})", ElfObject(data), position, on_demand=not whole)
                    for name, data in archives.members(path, path.read_bytes())
                    if is_object(data)
                ]
        except _DAMAGE:
            raise _damaged(str(path)) from None
    return objects


def select(offered: Sequence[LinkedObject], items: Sequence[Flag | Input]) -> list[LinkedObject]:
    chosen = {item for item in offered if not item.on_demand}
    defined = {name for item in chosen for name in item.symbols.defined}
    providers = {name: item for item in reversed(offered) if item.on_demand for name in item.symbols.defined}
    wanted = ["main", *_values(items, "-u", "--undefined")]
    wanted += [name for item in offered if item in chosen for name in sorted(item.symbols.undefined)]
    for name in wanted:  # grows as members are pulled in
        if name not in defined and (member := providers.get(name)):
            chosen.add(member)
            defined |= member.symbols.defined
            wanted += sorted(member.symbols.undefined)
    return [item for item in offered if item in chosen]


def _files(items: Sequence[Flag | Input]) -> Iterator[tuple[int, Path, bool]]:
    folders = [
        *_values(items, "-L", "--library-path"),
        *os.environ.get("LIBRARY_PATH", "").split(":"),
        *_SYSTEM_FOLDERS,
    ]
    static, whole = any(item in (("-static",), ("-static-pie",)) for item in items), False
    for position, item in enumerate(items):
        names: list[str] = []
        match item:
            case Input(path, ""):
                names = [path]
            case ("-l", library):
                names = _library_files(library, folders, static)
            case ("-Xlinker", word) if word.startswith("-l"):
                names = _library_files(word[2:], folders, static)
            case ("-Xlinker", word) if word.endswith((".a", ".o")):
                names = [word]
            case ("-Xlinker", word) if re.fullmatch(r"--?(no-)?whole-archive", word):
                whole = "no-" not in word
            case ("-Xlinker", "-Bstatic" | "-Bdynamic" as word):
                static = word == "-Bstatic"
        if found := next((name for name in names if os.path.isfile(name)), None):
            yield position, Path(found), whole


def _library_files(library: str, folders: list[str], static: bool) -> list[str]:
    names = [library[1:]] if library.startswith(":") else [f"lib{library}.so"] * (not static) + [f"lib{library}.a"]
    return [os.path.join(folder, name) for folder in folders if folder for name in names]


def _values(items: Sequence[Flag | Input], short: str, long: str) -> list[str]:
    """The values of a linker option, given to clang or through `-Wl`."""
    flags = [item for item in items if not isinstance(item, Input)]
    words = [word for flag in flags if flag[0] in (short, "-Xlinker") for word in flag if word != "-Xlinker"]
    separate = [value for word, value in zip(words, words[1:], strict=False) if word in (short, long)]  # noqa: RUF007
    return separate + [found[1] for word in words if (found := re.fullmatch(f"(?:{short}|{long}=)(.+)", word))]


def _damaged(name: str) -> Refusal:
    return Refusal(Diagnostic("link", f"`{name}` is damaged", help="build it again"))
