"""How tests build programs for AArch64 on another machine, and run them under Debian's `qemu-user`."""

from pathlib import Path

TARGET = "--target=aarch64-linux-gnu"
ROOT = Path(__file__).resolve().parent.parent / "build" / "aarch64"
"""Where `make test-long` unpacks Debian's arm64 builds of the numerical libraries."""
_LIBRARIES = ROOT / "usr/lib/aarch64-linux-gnu"
_FOLDERS = (_LIBRARIES, _LIBRARIES / "openblas-pthread", ROOT / "lib/aarch64-linux-gnu")
LINK_FLAGS = (
    *(f"-L{folder}" for folder in _FOLDERS),
    *("-Wl,--disable-new-dtags", *(f"-Wl,-rpath,{folder}" for folder in _FOLDERS)),
)
# Vectors as long as those of Graviton 4 and Grace, and a kind of pointer signature that is quick to emulate.
QEMU = ("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "-cpu", "max,sve-default-vector-length=16,pauth-impdef=on")
