"""Just enough of 64-bit little-endian ELF objects to read their symbols and carry sections of our own."""

import struct
from collections.abc import Mapping
from typing import NamedTuple

_IDENTITY = b"\x7fELF\x02\x01"
_RELOCATABLE = b"\x01\x00"
_SECTION = struct.Struct("<IIQQQQIIQQ")
_SYMBOL = struct.Struct("<IBxH16x")
_TABLE_OFFSET_AT, _COUNT_AT = 0x28, 0x3C
_PROGBITS, _SYMTAB = 1, 2
_LEFT_OUT_OF_PROGRAMS = 0x80000000
_LOCAL, _WEAK = 0, 2
_FILE_SYMBOL = 4
_MANY_SECTIONS, _INDEX_ELSEWHERE = 0xFF00, 0xFFFF


class _Section(NamedTuple):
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


class Symbols(NamedTuple):
    defined: frozenset[str]
    undefined: frozenset[str]
    """Weak references are left out, as they pull nothing from an archive."""
    local: frozenset[str]
    source_files: int
    """More than one in an object that `ld -r` made of several."""


def is_object(data: bytes) -> bool:
    return data.startswith(_IDENTITY) and data[16:18] == _RELOCATABLE


class ElfObject:
    """Raises `struct.error`, `IndexError` or `ValueError` for a damaged file."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        (table,) = struct.unpack_from("<Q", data, _TABLE_OFFSET_AT)
        count, names = struct.unpack_from("<HH", data, _COUNT_AT)
        # Counts that do not fit the header are in the first section's entry.
        first = _Section(*_SECTION.unpack_from(data, table))
        rows = data[table : table + (count or first.size) * _SECTION.size]
        self._sections = [_Section(*row) for row in _SECTION.iter_unpack(rows)]
        self._names_index: int = first.link if names == _INDEX_ELSEWHERE else names
        self._names = self._contents(self._sections[self._names_index])

    def section(self, name: str) -> bytes | None:
        index = self._index(name)
        return None if index is None else self._contents(self._sections[index])

    def symbols(self) -> Symbols:
        defined, undefined, local, files = set(), set(), set(), 0
        for table in (section for section in self._sections if section.type == _SYMTAB):
            strings = self._contents(self._sections[table.link])
            for start, info, section in _SYMBOL.iter_unpack(self._contents(table)):
                name = strings[start : strings.index(0, start)].decode(errors="surrogateescape")
                if info & 15 == _FILE_SYMBOL:
                    files += 1
                elif info >> 4 == _LOCAL:
                    local.add(name)
                elif section:
                    defined.add(name)
                elif info >> 4 != _WEAK:
                    undefined.add(name)
        return Symbols(frozenset(defined), frozenset(undefined), frozenset(local), files)

    def with_sections(self, added: Mapping[str, bytes], renamed: Mapping[str, str]) -> bytes:
        """A copy with sections added and renamed. Linkers leave both kinds out of programs."""
        data, names, sections = bytearray(self.data), bytearray(self._names), list(self._sections)
        for old, new in renamed.items():
            if (index := self._index(old)) is not None:
                sections[index] = sections[index]._replace(name=len(names), flags=_LEFT_OUT_OF_PROGRAMS)
                names += new.encode() + b"\0"
        for name, contents in added.items():
            sections.append(_Section(len(names), offset=len(data), size=len(contents)))
            names += name.encode() + b"\0"
            data += contents
        sections[self._names_index] = sections[self._names_index]._replace(offset=len(data), size=len(names))
        data += names + bytes(-(len(data) + len(names)) % 8)
        many = len(sections) >= _MANY_SECTIONS
        sections[0] = sections[0]._replace(size=len(sections) if many else 0)
        struct.pack_into("<Q", data, _TABLE_OFFSET_AT, len(data))
        struct.pack_into("<H", data, _COUNT_AT, 0 if many else len(sections))
        return bytes(data) + b"".join(_SECTION.pack(*section) for section in sections)

    def _index(self, name: str) -> int | None:
        wanted = name.encode() + b"\0"
        return next((i for i, s in enumerate(self._sections) if self._names.startswith(wanted, s.name)), None)

    def _contents(self, section: _Section) -> bytes:
        return self.data[section.offset : section.offset + section.size]
