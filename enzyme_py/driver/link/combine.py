"""Makes one object of two that LLVM wrote for one source file. Unlike `ld -r`, it lets them share internal symbols."""

import struct
from collections.abc import Container, Iterator
from typing import NamedTuple

from enzyme_py.elf import HEADER_SIZE, INDEX_ELSEWHERE, MANY_SECTIONS, ElfObject, Section, with_section_table

_SYMBOL, _RELOCATION, _INDEX = struct.Struct("<IBBHQQ"), struct.Struct("<QIIq"), struct.Struct("<I")
_SYMTAB, _STRTAB, _RELA, _NOTE, _NOBITS, _GROUP, _INDICES = 2, 3, 4, 7, 8, 17, 18
_IN_GROUP = 0x200
_OF_SECTION, _OF_FILE = 3, 4


class _Symbol(NamedTuple):
    name: int
    info: int
    other: int
    section: int
    """Negative for what is in no section, such as a common symbol."""
    value: int
    size: int

    @property
    def is_local(self) -> bool:
        return self.info < 16


def combined(first: bytes, second: bytes, internal: Container[str]) -> bytes:
    """What both define is weak, and the first's is used. The symbols named `internal` become local."""
    whole, part = _Object(first), _Object(second)
    places = whole.take_sections(part)
    numbers = whole.take_symbols(part, places, internal)
    for section, data in zip(part.sections, part.contents, strict=True):
        if section.type == _RELA and section.info in places:
            target, start = places[section.info]
            rows = bytearray()
            for offset, kind, symbol, addend in _RELOCATION.iter_unpack(data):
                number, shift = numbers[symbol]
                rows += _RELOCATION.pack(start + offset, kind, number, addend + shift)
            whole.relocations(target, section._replace(name=section.name + whole.shift)).extend(rows)
    return whole.written()


class _Object:
    """LLVM keeps the names of sections and symbols in one table."""

    def __init__(self, data: bytes) -> None:
        elf = ElfObject(data)
        self._header, self.sections = data[:HEADER_SIZE], list(elf.sections)
        self.contents = [bytearray(elf.contents(it) if it.type not in (0, _NOBITS) else b"") for it in elf.sections]
        self._table, self._names = self._find(_SYMTAB), self.contents[elf.names_index]
        self.shift = len(self._names)
        """Where the other object's names start."""
        self.symbols = list(self._read_symbols())

    def _find(self, type: int) -> int:
        return next((index for index, section in enumerate(self.sections) if section.type == type), 0)

    def _add(self, section: Section) -> int:
        self.sections.append(section._replace(flags=section.flags & ~_IN_GROUP, size=0))
        self.contents.append(bytearray())
        return len(self.sections) - 1

    def _read_symbols(self) -> Iterator[_Symbol]:
        indices = self.contents[self._find(_INDICES)]
        for number, symbol in enumerate(map(_Symbol._make, _SYMBOL.iter_unpack(self.contents[self._table]))):
            if symbol.section == INDEX_ELSEWHERE:
                yield symbol._replace(section=_INDEX.unpack_from(indices, number * _INDEX.size)[0])
            else:
                yield symbol._replace(section=-symbol.section) if symbol.section >= MANY_SECTIONS else symbol

    def name(self, start: int) -> str:
        return self._names[start : self._names.index(0, start)].decode(errors="surrogateescape")

    def _kind(self, section: Section) -> tuple[str, int, int, int]:
        return self.name(section.name), section.type, section.flags, section.entry_size

    def take_sections(self, part: "_Object") -> dict[int, tuple[int, int]]:
        """The section and offset where each went. Those of a kind join, as GNU ld expects one `.eh_frame`."""
        self._names += part._names
        ours, places = {self._kind(section): index for index, section in enumerate(self.sections)}, {}
        for index, section in enumerate(part.sections):
            if section.type in (0, _SYMTAB, _STRTAB, _RELA, _NOTE, _GROUP, _INDICES):
                continue
            section = section._replace(name=section.name + self.shift, flags=section.flags & ~_IN_GROUP)
            home = ours.get(self._kind(section)) or self._add(section)
            old, data = self.sections[home], self.contents[home]
            # In `.eh_frame`, padding would read as its end.
            start = old.size + (-old.size % max(1, section.alignment) if self.name(old.name) != ".eh_frame" else 0)
            if section.type != _NOBITS:
                data += bytes(start - old.size) + part.contents[index]
            alignment = max(old.alignment, section.alignment)
            self.sections[home] = old._replace(size=start + section.size, alignment=alignment)
            places[index] = home, start
        return places

    def take_symbols(
        self, part: "_Object", places: dict[int, tuple[int, int]], internal: Container[str]
    ) -> list[tuple[int, int]]:
        """The number that each has here, and what a relocation must add to it."""
        ours = {self.name(symbol.name): number for number, symbol in enumerate(self.symbols) if symbol.name}
        ours = {name: number for name, number in ours.items() if self.symbols[number].info & 15 != _OF_FILE}
        numbers = [(0, 0)]
        for symbol in part.symbols[1:]:
            name, (home, start) = part.name(symbol.name), places.get(symbol.section, (symbol.section, 0))
            shift = start if symbol.info == _OF_SECTION else 0
            moved = symbol._replace(name=symbol.name + self.shift, section=home, value=symbol.value + start - shift)
            if name in internal:
                moved = moved._replace(info=moved.info & 15, other=moved.other & ~3)
            known = None if symbol.is_local else ours.get(name)
            if symbol.info == _OF_FILE:  # a second would say that `ld -r` made this
                numbers.append((0, 0))
            elif known is None:
                numbers.append((len(self.symbols), shift))
                self.symbols.append(moved)
            else:
                numbers.append((known, 0))
                if symbol.section and not self.symbols[known].section:
                    self.symbols[known] = moved
        return numbers

    def relocations(self, target: int, like: Section) -> bytearray:
        found = (index for index, it in enumerate(self.sections) if it.type == _RELA and it.info == target)
        return self.contents[next(found, 0) or self._add(like._replace(link=self._table, info=target))]

    def _write_symbols(self) -> list[int]:
        """Local ones must come first. Returns each one's new number."""
        order = sorted(range(len(self.symbols)), key=lambda number: not self.symbols[number].is_local)
        symbols = [self.symbols[number] for number in order]
        short = (INDEX_ELSEWHERE if it.section >= MANY_SECTIONS else abs(it.section) for it in symbols)
        rows = (_SYMBOL.pack(*it._replace(section=index)) for it, index in zip(symbols, short, strict=True))
        self.contents[self._table] = bytearray(b"".join(rows))
        self.sections[self._table] = self.sections[self._table]._replace(info=sum(it.is_local for it in symbols))
        if len(self.sections) >= MANY_SECTIONS:
            home = self._find(_INDICES) or self._add(Section(0, _INDICES, 0, link=self._table, entry_size=_INDEX.size))
            long = (it.section if it.section >= MANY_SECTIONS else 0 for it in symbols)
            self.contents[home] = bytearray(b"".join(map(_INDEX.pack, long)))
        return sorted(range(len(order)), key=order.__getitem__)

    def written(self) -> bytes:
        numbers = self._write_symbols()
        data, sections = bytearray(self._header), self.sections[:1]
        for section, contents in zip(self.sections[1:], self.contents[1:], strict=True):
            if section.type == _RELA:
                rows = _RELOCATION.iter_unpack(contents)
                contents = bytearray(b"".join(_RELOCATION.pack(at, kind, numbers[n], add) for at, kind, n, add in rows))
            elif section.type == _GROUP:
                section = section._replace(info=numbers[section.info])
            data += bytes(-len(data) % max(8, section.alignment))
            size = section.size if section.type == _NOBITS else len(contents)
            sections.append(section._replace(offset=len(data), size=size))
            data += contents
        return with_section_table([data], sections)
