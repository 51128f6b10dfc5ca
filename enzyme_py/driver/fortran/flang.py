"""Find the user's flang, and run it. Its driver is clang's, so the link treats it as one."""

import marshal
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.c.arguments import Flag
from enzyme_py.driver.c.clang import Clang
from enzyme_py.driver.cache import cache_key, recall, remember
from enzyme_py.resources import resource

FLANG_VERSION = 22
"""We edit its intermediate code, and know the layout of its descriptors."""
_ADVICE = f"install flang {FLANG_VERSION}; `ENZYME_FLANG` chooses one"


@dataclass(frozen=True)
class Flang(Clang):
    modules: Path | None = None
    """The folder that holds `enzyme.mod`."""

    @property
    def own_flags(self) -> Sequence[str]:
        return ("-I", str(self.modules)) if self.modules else ()

    @property
    def has_our_llvm(self) -> bool:
        return False  # its driver lacks the flags

    def glibc(self, flags: Iterable[Flag]) -> tuple[int, ...]:
        """This machine's, unless the build is for another: flang has no C headers to ask."""
        if any(re.match("--?(sysroot|target)", flag[0]) for flag in flags) or not _has_glibc():
            return ()
        return tuple(map(int, re.findall(r"\d+", os.confstr("CS_GNU_LIBC_VERSION") or "")[:2]))

    @cached_property
    def version(self) -> int:
        return self._version_in(self.identity)

    def _version_in(self, banner: bytes) -> int:
        found = re.search(rb"flang\S* version (\d+)", banner)
        if not found or int(found[1]) != FLANG_VERSION:
            raise Refusal(Diagnostic("no-flang", f"`{self.command[0]}` is not flang {FLANG_VERSION}", help=_ADVICE))
        return int(found[1])

    def front_end(self, arguments: Sequence[str]) -> list[str]:
        """The `-fc1` command that compiles the one file among `arguments`. It ends in `-o OUT -x LANGUAGE FILE`."""
        run = self.run(["-###", "-c", *arguments], hold_errors=True)
        lines = os.fsdecode(run.stderr).splitlines()
        jobs = [line for line in lines if '"-fc1"' in line]
        if run.returncode or not jobs:
            self.run(["-fsyntax-only", *arguments])  # says what is wrong, without the banner
        self._version_in(run.stderr)
        # The driver escapes a dollar sign for a shell, which `shlex` does not undo.
        words = re.findall(r'"((?:\\.|[^"])*)"', jobs[0])
        return [re.sub(r"\\(.)", r"\1", word) for word in words]


def _has_glibc() -> bool:
    return "CS_GNU_LIBC_VERSION" in os.confstr_names


def find_flang() -> Flang:
    command = shlex.split(os.environ.get("ENZYME_FLANG", ""))
    command = command or [next(filter(shutil.which, [f"flang-{FLANG_VERSION}"]), "flang")]
    if not shutil.which(command[0]):
        raise Refusal(Diagnostic("no-flang", f"cannot find `{command[0]}`", help=_ADVICE))
    if os.path.basename(command[0]) == "enzyme-flang":
        raise Refusal(Diagnostic("no-flang", f"`{command[0]}` cannot be its own compiler", help=_ADVICE))
    return Flang(tuple(command))


def write_modules(flang: Flang, folder: Path) -> None:
    """Put `enzyme.mod`, and what it uses, into an empty folder. Only the flang that reads them can write them."""
    source, program = resource("tools/fortran/enzyme.f90"), os.stat(shutil.which(flang.command[0]) or "")
    key = cache_key("modules", source.read_bytes(), repr((flang.command, program.st_mtime_ns, program.st_size)))
    if saved := recall(key):
        for name, data in marshal.loads(saved).items():
            (folder / name).write_bytes(data)
        return
    flang.require_readable()
    subprocess.run([*flang.command, "-fsyntax-only", str(source)], cwd=folder, check=True)
    remember(key, marshal.dumps({path.name: path.read_bytes() for path in folder.iterdir()}))
