"""Results kept between runs, under a hash of all that they depend on, this package and llvmlite included."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import astuple
from functools import cache
from pathlib import Path

from enzyme_py.driver.files import read_input, replace_file
from enzyme_py.llvm.versions import llvmlite_version
from enzyme_py.options import Options
from enzyme_py.resources import resource

_CAPACITY = 512 << 20
_SEAL_SIZE = hashlib.sha256().digest_size


def cache_key(*parts: bytes | str | Options) -> str:
    digest = hashlib.sha256(_installation())
    for part in parts:
        for data in _contents(part):
            digest.update(len(data).to_bytes(8, "little"))
            digest.update(data)
    return digest.hexdigest()


def recall(key: str) -> bytes | None:
    """A damaged entry counts as absent, so it is made again."""
    try:
        entry = (_folder() / key).read_bytes()
    except OSError:
        return None
    seal, data = entry[:_SEAL_SIZE], entry[_SEAL_SIZE:]
    if seal != _seal(key, data):
        return None
    with suppress(OSError):
        os.utime(_folder() / key)
    return data


def remember(key: str, data: bytes) -> None:
    """A cache that cannot be written costs only time, so that is no error."""
    with suppress(OSError):
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        replace_file(_folder() / key, _seal(key, data) + data)
        _evict()


def _seal(key: str, data: bytes) -> bytes:
    return hashlib.sha256(key.encode() + data).digest()


def cache_folder() -> Path:
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(os.environ.get("ENZYME_PY_CACHE") or Path(home, "enzyme-py"))


def _folder() -> Path:
    return cache_folder() / "results"


def _evict() -> None:
    used = 0
    entries = [(path.stat(), path) for path in _folder().glob("[0-9a-f]" * 64)]
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
        used += status.st_size
        if used > _CAPACITY:
            path.unlink()


def _contents(part: bytes | str | Options) -> Iterable[bytes]:
    if isinstance(part, Options):
        values = [sorted(value) if isinstance(value, frozenset) else value for value in astuple(part)]
        return [repr(values).encode(), *(read_input(str(path)) for path in part.rule_files)]
    return [os.fsencode(part)]


@cache
def _installation() -> bytes:
    files = sorted([*Path(__file__).parents[1].rglob("*.py"), *resource("rules").rglob("*")])
    return repr([llvmlite_version(), *((str(path), path.stat().st_mtime_ns) for path in files)]).encode()
