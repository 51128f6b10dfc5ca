"""Read a static library in the GNU format, whole or thin. A damaged one raises `ValueError` or `struct.error`."""

import mmap
import os
import struct
from collections.abc import Iterator
from pathlib import Path

_WHOLE, _THIN = b"!<arch>\n", b"!<thin>\n"
_HEADER_SIZE = 60


def is_archive(data: bytes) -> bool:
    return data.startswith((_WHOLE, _THIN))


class Archive:
    def __init__(self, path: Path) -> None:
        self.path = path
        with path.open("rb") as file:
            self._data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.is_thin = self._data[: len(_THIN)] == _THIN

    def members(self) -> Iterator[tuple[str, bytes]]:
        """The name and contents of each."""
        at, long_names = len(_WHOLE), b""
        while at + _HEADER_SIZE <= len(self._data):
            name = self._data[at : at + 16].rstrip()
            is_table = name in (b"/", b"//", b"/SYM64/")
            contents = self.stored_at(at) if is_table or not self.is_thin else b""
            at += _HEADER_SIZE + len(contents) + len(contents) % 2
            if name == b"//":
                long_names = contents
            elif not is_table:
                if name.startswith(b"/"):
                    name = long_names[int(name[1:].rstrip(b" /")) :].partition(b"\n")[0]
                member = os.fsdecode(name.removesuffix(b"/"))
                yield member, (self.path.parent / member).read_bytes() if self.is_thin else contents

    def index(self) -> Iterator[tuple[str, int]]:
        """Each symbol with the offset of its member. The table holds a count, that many offsets, then the names."""
        if self._data[len(_WHOLE) : len(_WHOLE) + 2] == b"/ ":
            table = self.stored_at(len(_WHOLE))
            (count,) = struct.unpack_from(">I", table)
            names = table[4 + 4 * count :].decode(errors="replace").split("\0")
            yield from zip(names, struct.unpack_from(f">{count}I", table, 4), strict=False)

    def stored_at(self, offset: int) -> bytes:
        start = offset + _HEADER_SIZE
        return self._data[start : start + int(self._data[offset + 48 : offset + 58])]
