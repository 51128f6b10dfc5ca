"""The codegen units of a link, and which of them defines a symbol.

The user's units are bitcode files. Those of the standard library are native objects that carry their bitcode in a
section: we can read their functions, but the program must go on using the compiled ones.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from enzyme_py.driver.link.archives import Archive
from enzyme_py.elf import ElfObject, is_object
from enzyme_py.ir.module import Module
from enzyme_py.llvm.load import Source, load
from enzyme_py.llvm.symbols import exported_symbols, stripped_text

BITCODE_MAGIC = b"BC\xc0\xde"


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

    def holding(self, text: bytes) -> list[Unit]:
        return [unit for unit in self.users if text in unit.bitcode]

    def defining(self, symbol: str) -> Unit | None:
        if symbol in self._loose:
            return self._loose[symbol]
        if symbol not in self._indexed:
            return None
        archive, offset = self._indexed[symbol]
        data = archive.stored_at(offset)
        if data not in self._members and is_object(data) and (bitcode := ElfObject(data).section(".llvmbc")):
            self._members[data] = Unit(archive.path, bitcode, precompiled=True)
        return self._members.get(data)

    def names(self) -> Iterator[str]:
        yield from self._loose
        yield from self._indexed

    @cached_property
    def _loose(self) -> dict[str, Unit]:
        return {name: unit for unit in self.users if not unit.crate for name in exported_symbols(unit.bitcode)}

    @cached_property
    def _indexed(self) -> dict[str, tuple[Archive, int]]:
        archives = map(Archive, reversed(self._archives))  # the first definition wins
        return {name: (archive, offset) for archive in archives for name, offset in archive.index()}


def objects_in(file: Path) -> list[bytes]:
    if file.suffix != ".rlib":
        return [file.read_bytes()]
    return [member for name, member in Archive(file).members() if name.endswith(".o")]
