"""The codegen units of a link, and which of them defines a symbol.

The user's units are bitcode files. Those of the standard library are native objects that carry their bitcode in a
section: we can read their functions, but the program must go on using the compiled ones.
"""

import mmap
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from enzyme_py.driver.c.archives import members
from enzyme_py.driver.c.elf import ElfObject, is_object
from enzyme_py.ir.module import Module
from enzyme_py.llvm.load import Source, load
from enzyme_py.llvm.symbols import exported_symbols, stripped_text

BITCODE_MAGIC = b"BC\xc0\xde"
_INDEX_AT, _HEADER_SIZE = 8, 60


@dataclass(frozen=True, eq=False)
class Unit:
    file: Path
    """The object, or the rlib that holds it."""
    bitcode: bytes
    precompiled: bool = False

    @property
    def crate(self) -> Path | None:
        """The rlib; None for the crate being linked."""
        return self.file if self.file.suffix == ".rlib" else None

    @property
    def source(self) -> Source:
        return Source(self.file.name, self.bitcode)

    @cached_property
    def module(self) -> Module:
        return Module(stripped_text(self.bitcode) if self.precompiled else load([self.source]))


class Units:
    def __init__(self, files: Sequence[Path], standard_library: Sequence[Path]) -> None:
        self.users = [Unit(file, data) for file in files for data in objects_in(file) if data.startswith(BITCODE_MAGIC)]
        self._archives = [*(file for file in files if file.suffix == ".rlib"), *standard_library]
        self._members = {unit.bitcode: unit for unit in self.users}

    def defining(self, symbol: str) -> Unit | None:
        if symbol in self._loose:
            return self._loose[symbol]
        if symbol not in self._indexed:
            return None
        file, archive, offset = self._indexed[symbol]
        data = _member_at(archive, offset)
        if data not in self._members and is_object(data) and (bitcode := ElfObject(data).section(".llvmbc")):
            self._members[data] = Unit(file, bitcode, precompiled=True)
        return self._members.get(data)

    def names(self) -> Iterator[str]:
        yield from self._loose
        yield from self._indexed

    @cached_property
    def _loose(self) -> dict[str, Unit]:
        return {name: unit for unit in self.users if not unit.crate for name in exported_symbols(unit.bitcode)}

    @cached_property
    def _indexed(self) -> dict[str, tuple[Path, mmap.mmap, int]]:
        found = {}
        for file in reversed(self._archives):  # the first definition wins
            with file.open("rb") as stream:
                archive = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
            found.update({name: (file, archive, offset) for name, offset in _symbol_index(archive)})
        return found


def objects_in(file: Path) -> list[bytes]:
    data = file.read_bytes()
    return [member for name, member in members(file, data) if name.endswith(".o")] if file.suffix == ".rlib" else [data]


def _member_at(archive: mmap.mmap, offset: int) -> bytes:
    start = offset + _HEADER_SIZE
    return archive[start : start + int(archive[offset + 48 : offset + 58])]


def _symbol_index(archive: mmap.mmap) -> Iterator[tuple[str, int]]:
    """Each symbol with the offset of its member: a count, that many offsets, then the names."""
    if archive[_INDEX_AT : _INDEX_AT + 2] == b"/ ":
        index = _member_at(archive, _INDEX_AT)
        (count,) = struct.unpack_from(">I", index)
        names = index[4 + 4 * count :].decode(errors="replace").split("\0")
        yield from zip(names, struct.unpack_from(f">{count}I", index, 4), strict=False)
