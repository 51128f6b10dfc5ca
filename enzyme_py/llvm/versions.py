"""Which LLVM wrote a module, and can ours read it?"""

import re
from bisect import bisect_right

from enzyme_py.diagnostics import Diagnostic, Location

LLVM_VERSION = 22
"""The LLVM inside the llvmlite that `pyproject.toml` pins. A constant, as importing llvmlite is slow."""

OLDEST_READER = 15
"""Older releases need typed pointers, which loading discards."""

_IDENT = re.compile(r'^!\d+ = !\{!"(?!Apple)[^"\n]*?\b(?:[cf]lang(?:-new)? version (\d+)|rustc version 1\.(\d+))', re.M)
# The first Rust 1.x to ship each LLVM, from OLDEST_READER on.
_RUST_RELEASES = (65, 70, 73, 78, 82, 87, 91, 95)


def llvmlite_version() -> str:
    import llvmlite  # quick, as this does not load LLVM

    return str(llvmlite.__version__)


def producers(text: str) -> list[int]:
    """The major LLVM version of each compiler that signed `text`."""
    return [
        int(clang) if clang else OLDEST_READER - 1 + bisect_right(_RUST_RELEASES, int(rust))
        for clang, rust in _IDENT.findall(text)
    ]


def too_new(what: str, version: int, at: Location | None = None) -> Diagnostic:
    return Diagnostic(
        "newer-llvm",
        f"{what} LLVM {version}, but enzyme-py reads IR up to LLVM {LLVM_VERSION}",
        at,
        help=f"use a compiler based on LLVM {LLVM_VERSION} or older, for example `ENZYME_CLANG=clang-{LLVM_VERSION}`",
    )
