"""Find the user's clang, and run it."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import IO

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.c.arguments import Flag, response_file
from enzyme_py.driver.c.libc import glibc_version
from enzyme_py.llvm.versions import LLVM_VERSION, too_new
from enzyme_py.resources import resource

_OLDEST_CLANG, _NEWEST_SOUGHT = 14, 40
# Enzyme's plugin defines the macros. They name the release whose interface we have.
HEADER_FLAGS = (
    *("-isystem", str(resource("tools/include"))),
    *("-DENZYME_VERSION_MAJOR=0", "-DENZYME_VERSION_MINOR=0", "-DENZYME_VERSION_PATCH=79"),
)
_LONGEST_COMMAND = 100_000
# Zig's driver has defaults of its own; these put clang's back.
_ZIG_DEFAULTS = ("-fno-sanitize=undefined", "-mcpu=baseline", "-UNDEBUG", "-g0")


@dataclass(frozen=True)
class Clang:
    command: tuple[str, ...]
    messages: IO[bytes] | None = None
    """Where its errors and warnings go, if not to our own stderr."""

    @property
    def own_flags(self) -> Sequence[str]:
        return ("--start-no-unused-arguments", *HEADER_FLAGS, "--end-no-unused-arguments")

    def run(
        self, arguments: Sequence[str], stdin: bytes | None = None, *, capture: bool = False, hold_errors: bool = False
    ) -> subprocess.CompletedProcess[bytes]:
        """A failure raises `CalledProcessError`, unless the caller asks to hold the messages and look for itself."""
        arguments = [*arguments, *self.own_flags]
        # Beside a dependency file, Zig would write no bitcode.
        if self.is_zig and {"-c", "-emit-llvm", "-MF"} <= set(arguments):
            arguments = [*(word for word in arguments if word != "-emit-llvm"), "-Xclang", "-emit-llvm-bc"]
        with tempfile.TemporaryFile() as response:
            if sum(map(len, arguments)) > _LONGEST_COMMAND:
                response.write(response_file(arguments))
                response.flush()
                arguments = [f"@/dev/fd/{response.fileno()}"]
            return subprocess.run(
                [*self.command, *arguments],
                input=stdin,
                stdout=subprocess.PIPE if capture else None,
                stderr=subprocess.PIPE if hold_errors else self.messages,
                check=not hold_errors,
                pass_fds=[response.fileno()],
            )

    def output(self, arguments: Sequence[str], stdin: bytes | None = None) -> bytes:
        """What clang writes. It goes through a file, as Zig's driver does not take `-o -` everywhere."""
        with tempfile.TemporaryDirectory(prefix="enzyme-") as folder:
            path = Path(folder, "output")
            self.run([*arguments, "-o", str(path)], stdin)
            return path.read_bytes()

    def finish(self, run: subprocess.CompletedProcess[bytes]) -> None:
        """Pass on the messages of a run that held them, and raise if it failed."""
        stream = self.messages or sys.stderr.buffer
        stream.write(run.stderr)
        stream.flush()
        run.check_returncode()

    def glibc(self, flags: Iterable[Flag]) -> tuple[int, ...]:
        """The version of the target's. Zig links its own copy, which has no vector library."""
        return () if self.is_zig else glibc_version(self.command, flags)

    @property
    def is_zig(self) -> bool:
        return any(Path(word).name in ("zig", "ziglang") for word in self.command)

    @cached_property
    def identity(self) -> bytes:
        """The command, and all that it says of its version."""
        return (
            os.fsencode(repr(self.command)) + subprocess.run([*self.command, "--version"], capture_output=True).stdout
        )

    @cached_property
    def version(self) -> int:
        if not (found := re.search(rb"clang version (\d+)", self.identity)):
            advice = "set `ENZYME_CLANG` to a clang, such as `clang-22`"
            raise Refusal(Diagnostic("no-clang", f"`{self.command[0]}` is not clang", help=advice))
        return int(found[1])

    @property
    def has_our_llvm(self) -> bool:
        """Whether it can take llvmlite's place."""
        return not self.is_zig and self.version == LLVM_VERSION

    def require_readable(self) -> None:
        if self.version > LLVM_VERSION:
            raise Refusal(too_new(f"`{self.command[0]}` is based on", self.version))


def find_clang(cxx: bool, chosen: Sequence[str] = ()) -> Clang:
    """The one chosen, else `ENZYME_CLANG`, else the newest on the path whose IR we read, else that of `ziglang`."""
    command = list(chosen) or shlex.split(os.environ.get("ENZYME_CLANG", "")) or _on_path()
    if not command and find_spec("ziglang"):
        return Clang((sys.executable, "-m", "ziglang", "c++" if cxx else "cc", *_ZIG_DEFAULTS))
    if not command or not shutil.which(command[0]):
        advice = f"install clang {_OLDEST_CLANG} to {LLVM_VERSION}, or the `ziglang` extra; `ENZYME_CLANG` chooses one"
        raise Refusal(Diagnostic("no-clang", f"cannot find `{command[0] if command else 'clang'}`", help=advice))
    if os.path.basename(command[0]) in ("enzyme-cc", "enzyme-c++"):
        raise Refusal(Diagnostic("no-clang", f"`{command[0]}` cannot be its own compiler", help="name a clang"))
    return Clang((*command, *["--driver-mode=g++"] * cxx))


def _on_path() -> list[str]:
    versions = (v for v in range(LLVM_VERSION, _OLDEST_CLANG - 1, -1) if shutil.which(f"clang-{v}"))
    newest = next(versions, 0)
    if newest < LLVM_VERSION and shutil.which("clang") and newest < Clang(("clang",)).version <= LLVM_VERSION:
        return ["clang"]
    if newest:
        return [f"clang-{newest}"]
    if find_spec("ziglang"):
        return []
    # One that is too new still compiles files without markers, and is named in the error about the others.
    newer = ["clang", *(f"clang-{v}" for v in range(LLVM_VERSION + 1, _NEWEST_SOUGHT))]
    return [name for name in newer if shutil.which(name)][:1]
