"""The objects that a file brings to a link, with the bitcode and recipe that we left in them."""

import struct
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.c.recipe import IR_SECTION, RECIPE_SECTION, Recipe, decode
from enzyme_py.driver.link.archives import Archive, is_archive
from enzyme_py.elf import ElfObject, Symbols, is_object

_DAMAGE = (struct.error, IndexError, KeyError, TypeError, ValueError)


@dataclass(frozen=True, eq=False)
class LinkedObject:
    file: Path
    member: str
    """Its name in the library `file`; empty if `file` is the object itself."""
    elf: ElfObject
    position: int | None
    """The index of the command line's item that names `file`, if one does."""
    is_thin: bool = False
    """Whether `member` is a path from the library's folder."""

    @property
    def name(self) -> str:
        return f"{self.file}({self.member})" if self.member else str(self.file)

    @cached_property
    def symbols(self) -> Symbols:
        try:
            return self.elf.symbols()
        except _DAMAGE:
            raise _damaged(self.name) from None

    @cached_property
    def bitcode(self) -> bytes:
        return self._own_section(IR_SECTION)

    @property
    def has_markers(self) -> bool:
        return bool(self._own_section(RECIPE_SECTION))

    def recipe(self, scratch: Path) -> Recipe:
        try:
            return decode(self._own_section(RECIPE_SECTION), scratch)
        except _DAMAGE:
            message = f"`{self.name}` was written by a newer version of enzyme-py, or is damaged"
            raise Refusal(Diagnostic("link", message, help="compile it again")) from None

    def _own_section(self, name: str) -> bytes:
        """In an object joined from several, our sections describe only some of its code."""
        data = self.elf.section(name)
        return data if data and self.symbols.source_files <= 1 else b""


def objects_in(file: Path, position: int | None) -> list[LinkedObject]:
    with file.open("rb") as stream:
        head = stream.read(32)
    try:
        if is_archive(head):
            archive = Archive(file)
            members = ((name, data) for name, data in archive.members() if is_object(data))
            return [LinkedObject(file, name, ElfObject(data), position, archive.is_thin) for name, data in members]
        return [LinkedObject(file, "", ElfObject(file.read_bytes()), position)] if is_object(head) else []
    except _DAMAGE:
        raise _damaged(str(file)) from None


def _damaged(name: str) -> Refusal:
    return Refusal(Diagnostic("link", f"`{name}` is damaged", help="build it again"))
