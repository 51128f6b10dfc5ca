"""Read and write the user's files: errors are diagnostics, and no output is ever left half written."""

import os
import sys
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic, Refusal

STANDARD_STREAM = "-"


def read_input(name: str) -> bytes:
    try:
        return sys.stdin.buffer.read() if name == STANDARD_STREAM else Path(name).read_bytes()
    except OSError as error:
        raise Refusal(Diagnostic("file", f"cannot read `{name}`: {error.strerror}")) from None


def write_output(name: str, data: bytes) -> None:
    if name == STANDARD_STREAM:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
        return
    try:
        if os.path.exists(name) and not os.path.isfile(name):  # /dev/null or a pipe must not be replaced
            Path(name).write_bytes(data)
        else:
            replace_file(Path(name).resolve(), data)
    except OSError as error:
        raise Refusal(Diagnostic("file", f"cannot write `{name}`: {error.strerror}")) from None


def replace_file(path: Path, data: bytes) -> None:
    """Afterwards `path` holds all of `data`, or what it held before."""
    partial = path.with_name(f".enzyme-{os.urandom(6).hex()}.tmp")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
