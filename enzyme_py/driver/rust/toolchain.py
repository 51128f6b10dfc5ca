"""What we need of rustc: an LLVM that ours can read, the flags that make us its linker, and the `enzyme` crate."""

import platform
import re
import shlex
import subprocess
import sys
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.cache import cache_key, recall, remember
from enzyme_py.driver.files import replace_file
from enzyme_py.llvm.versions import LLVM_VERSION
from enzyme_py.resources import resource

CRATE = resource("tools/rust")
_OLDEST_RUST = 82


def flags(linker: Path) -> list[str]:
    """They go after the user's own, so that they win."""
    return [
        "-Clinker-plugin-lto",  # objects are bitcode
        f"-Clinker={linker}",
        "-Clto=off",  # it would vectorise before we differentiate
        "-Cno-prepopulate-passes",  # simplification keeps values, not derivatives; the linker optimises instead
        "-Cdebuginfo=2",  # the only account of which bytes are floats
    ]


def checked_version(rustc: list[str]) -> str:
    """What `rustc -vV` prints, if we can work with that compiler."""
    try:
        version = subprocess.run([*rustc, "-vV"], stdout=subprocess.PIPE, text=True, check=True).stdout
    except FileNotFoundError:
        advice = "install Rust with rustup, or name the compiler in `RUSTC`"
        raise Refusal(Diagnostic("tool", f"cannot find `{rustc[0]}`", help=advice)) from None
    release = re.search(r"^release: (1\.(\d+)\S*)", version, re.M)
    llvm = re.search(r"^LLVM version: ((\d+)\S*)", version, re.M)
    if not (release and llvm):
        raise Refusal(Diagnostic("tool", f"`{rustc[0]} -vV` does not name a Rust release and an LLVM version"))
    if int(llvm[2]) > LLVM_VERSION:
        message = f"rustc {release[1]} uses LLVM {llvm[1]}, but enzyme-py reads IR up to LLVM {LLVM_VERSION}"
        advice = "upgrade enzyme-py, or choose an older compiler, for example with `rustup override set 1.95`"
        raise Refusal(Diagnostic("newer-llvm", message, help=advice))
    if int(release[2]) < _OLDEST_RUST:
        message = f"rustc {release[1]} is too old: the `enzyme` crate needs 1.{_OLDEST_RUST}"
        raise Refusal(Diagnostic("tool", message, help="run `rustup update`"))
    return version


def write_hook(folder: Path, entry: str) -> Path:
    """An executable for a function of `cli.main`: rustc and cargo take a path, not a command."""
    code = f"from enzyme_py.cli.main import {entry}; {entry}()"
    script = f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -P -c {shlex.quote(code)} "$@"\n'.encode()
    path = folder / f"enzyme-{entry}"
    if not path.exists() or path.read_bytes() != script:
        replace_file(path, script)
    path.chmod(0o755)
    return path


def crate_files() -> list[Path]:
    return [CRATE / "Cargo.toml", CRATE / "rustfmt.toml", *sorted(CRATE.glob("src/*.rs"))]


def build_crate(rustc: list[str], version: str, folder: Path) -> Path:
    """The compiled `enzyme` crate, in `folder`."""
    library = folder / "libenzyme.so"
    key = cache_key(version, *platform.libc_ver(), *(path.read_bytes() for path in crate_files()))
    if compiled := recall(key):
        library.write_bytes(compiled)
        return library
    options = ["--edition=2021", "--crate-type=proc-macro", "--crate-name=enzyme", "--extern=proc_macro"]
    options += ["-Cstrip=debuginfo", "--cap-lints=allow"]
    subprocess.run([*rustc, *options, CRATE / "src/lib.rs", "-o", library], check=True)
    remember(key, library.read_bytes())
    return library
