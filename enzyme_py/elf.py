"""Just enough of 64-bit little-endian ELF objects to read and adjust their symbols, and carry sections of our own."""

import struct
from collections.abc import Container, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

_IDENTITY = b"\x7fELF\x02\x01"
_RELOCATABLE = b"\x01\x00"
_MACHINES = {62: "x86_64", 183: "aarch64"}
_SECTION = struct.Struct("<IIQQQQIIQQ")
_SYMBOL = struct.Struct("<IBBHQQ")
_TABLE_OFFSET_AT, _COUNT_AT, HEADER_SIZE = 0x28, 0x3C, 0x40
_PROGBITS, _SYMTAB, _RELA = 1, 2, 4
_LEFT_OUT_OF_PROGRAMS = 0x80000000
_LOCAL, _GLOBAL, _WEAK = 0, 1, 2
_FILE_SYMBOL, _THREAD_LOCAL = 4, 6
_INFO_AT, _VISIBILITY_AT, _HIDDEN = 4, 5, 2
_COMMON = 0xFFF2
MANY_SECTIONS, INDEX_ELSEWHERE = 0xFF00, 0xFFFF


class Section(NamedTuple):
    name: int
    type: int = _PROGBITS
    flags: int = _LEFT_OUT_OF_PROGRAMS
    address: int = 0
    offset: int = 0
    size: int = 0
    link: int = 0
    info: int = 0
    alignment: int = 1
    entry_size: int = 0


class _Symbol(NamedTuple):
    name: str
    binding: int
    type: int
    visibility: int
    section: int
    offset: int
    value: int
    size: int


class Symbols(NamedTuple):
    defined: frozenset[str]
    strong: frozenset[str]
    weak: frozenset[str]
    """A common symbol is defined, but neither strong nor weak."""
    exported: frozenset[str]
    undefined: frozenset[str]
    optional: frozenset[str]
    """Weak references, which pull nothing from a library."""
    thread_local: frozenset[str]
    local: frozenset[str]
    source_files: int
    """More than one in an object that `ld -r` made of several."""


def is_object(data: bytes) -> bool:
    return data.startswith(_IDENTITY) and data[16:18] == _RELOCATABLE


def machine_of(file: Path) -> str:
    """As `uname` names it; empty if this is no ELF file for one that we know."""
    with file.open("rb") as stream:
        head = stream.read(20)
    return _MACHINES.get(int.from_bytes(head[18:], "little"), "") if head.startswith(_IDENTITY) else ""


def with_section_table(pieces: Sequence[bytes | bytearray], sections: Sequence[Section]) -> bytes:
    """The first piece starts with the file's header."""
    header, size = bytearray(pieces[0][:HEADER_SIZE]), sum(map(len, pieces))
    many = len(sections) >= MANY_SECTIONS
    first = sections[0]._replace(size=len(sections) if many else 0)
    struct.pack_into("<Q", header, _TABLE_OFFSET_AT, size + -size % 8)
    struct.pack_into("<H", header, _COUNT_AT, 0 if many else len(sections))
    rows = (_SECTION.pack(*section) for section in (first, *sections[1:]))
    return b"".join([header, memoryview(pieces[0])[HEADER_SIZE:], *pieces[1:], bytes(-size % 8), *rows])


class ElfObject:
    """Raises `struct.error`, `IndexError` or `ValueError` for a damaged file."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        (table,) = struct.unpack_from("<Q", data, _TABLE_OFFSET_AT)
        count, names = struct.unpack_from("<HH", data, _COUNT_AT)
        # Counts that do not fit the header are in the first section's entry.
        first = Section(*_SECTION.unpack_from(data, table))
        rows = data[table : table + (count or first.size) * _SECTION.size]
        self.sections = [Section(*row) for row in _SECTION.iter_unpack(rows)]
        self.names_index: int = first.link if names == INDEX_ELSEWHERE else names
        self._names = self.contents(self.sections[self.names_index])

    def section(self, name: str) -> bytes | None:
        index = self._index(name)
        return None if index is None else self.contents(self.sections[index])

    def symbols(self) -> Symbols:
        symbols = list(self._symbols())
        defined = [s for s in symbols if s.binding != _LOCAL and s.section]
        undefined = [s for s in symbols if s.binding != _LOCAL and not s.section]
        return Symbols(
            defined=frozenset(s.name for s in defined),
            strong=frozenset(s.name for s in defined if s.binding == _GLOBAL and s.section != _COMMON),
            weak=frozenset(s.name for s in defined if s.binding != _GLOBAL),
            exported=frozenset(s.name for s in defined if not s.visibility),
            undefined=frozenset(s.name for s in undefined),
            optional=frozenset(s.name for s in undefined if s.binding == _WEAK),
            thread_local=frozenset(s.name for s in symbols if s.type == _THREAD_LOCAL),
            local=frozenset(s.name for s in symbols if s.binding == _LOCAL),
            source_files=sum(s.type == _FILE_SYMBOL for s in symbols),
        )

    def variables(self) -> dict[str, bytes]:
        """The contents of the global symbols that have any in the file."""
        defined = (it for it in self._symbols() if it.binding != _LOCAL and it.section < MANY_SECTIONS)
        return {
            it.name: self.data[section.offset + it.value : section.offset + it.value + it.size]
            for it in defined
            if (section := self.sections[it.section]).type == _PROGBITS
        }

    @property
    def has_relocations(self) -> bool:
        return any(section.type == _RELA for section in self.sections)

    def with_symbols(self, optional: Container[str], hidden: Container[str]) -> bytes:
        """A copy in which some references are weak, and some definitions hidden."""
        data = bytearray(self.data)
        for symbol in (symbol for symbol in self._symbols() if symbol.binding != _LOCAL):
            if not symbol.section and symbol.name in optional:
                data[symbol.offset + _INFO_AT] = _WEAK << 4 | symbol.type
            if symbol.section and symbol.name in hidden:
                data[symbol.offset + _VISIBILITY_AT] = _HIDDEN
        return bytes(data)

    def with_sections(self, added: Mapping[str, bytes], renamed: Mapping[str, str]) -> bytes:
        """A copy with sections added and renamed. Linkers leave both kinds out of programs."""
        size, names, sections = len(self.data), bytearray(self._names), list(self.sections)
        for old, new in renamed.items():
            if (index := self._index(old)) is not None:
                sections[index] = sections[index]._replace(name=len(names), flags=_LEFT_OUT_OF_PROGRAMS)
                names += new.encode() + b"\0"
        for name, contents in added.items():
            sections.append(Section(len(names), offset=size, size=len(contents)))
            names += name.encode() + b"\0"
            size += len(contents)
        sections[self.names_index] = sections[self.names_index]._replace(offset=size, size=len(names))
        return with_section_table([self.data, *added.values(), names], sections)

    def _symbols(self) -> Iterator[_Symbol]:
        for table in (section for section in self.sections if section.type == _SYMTAB):
            strings = self.contents(self.sections[table.link])
            for index, (start, info, other, section, *place) in enumerate(_SYMBOL.iter_unpack(self.contents(table))):
                name = strings[start : strings.index(0, start)].decode(errors="surrogateescape")
                offset = table.offset + index * _SYMBOL.size
                yield _Symbol(name, info >> 4, info & 15, other & 3, section, offset, *place)

    def _index(self, name: str) -> int | None:
        wanted = name.encode() + b"\0"
        return next((i for i, s in enumerate(self.sections) if self._names.startswith(wanted, s.name)), None)

    def contents(self, section: Section) -> bytes:
        return self.data[section.offset : section.offset + section.size]
