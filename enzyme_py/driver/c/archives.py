"""The members of a static library, in the GNU format, whole or thin."""

import os
from collections.abc import Iterator
from pathlib import Path

_WHOLE, _THIN = b"!<arch>\n", b"!<thin>\n"
_HEADER_SIZE = 60


def is_archive(data: bytes) -> bool:
    return data.startswith((_WHOLE, _THIN))


def members(path: Path, data: bytes) -> Iterator[tuple[str, bytes]]:
    """The name and contents of each. Raises `ValueError` for a damaged file."""
    at, long_names = len(_WHOLE), b""
    while at + _HEADER_SIZE <= len(data):
        name, size = data[at : at + 16].rstrip(), abs(int(data[at + 48 : at + 58]))
        at += _HEADER_SIZE
        is_table = name in (b"/", b"//", b"/SYM64/")
        stored = size if is_table or data.startswith(_WHOLE) else 0
        contents = data[at : at + stored]
        at += stored + stored % 2
        if name == b"//":
            long_names = contents
        elif not is_table:
            if name.startswith(b"/"):
                name = long_names[int(name[1:].rstrip(b" /")) :].partition(b"\n")[0]
            member = os.fsdecode(name.removesuffix(b"/"))
            yield member, contents if data.startswith(_WHOLE) else (path.parent / member).read_bytes()
