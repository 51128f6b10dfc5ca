"""Build the user's source and an entry point into a shared library, once, and load it."""

import ctypes
import os
import platform
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from subprocess import CalledProcessError

from enzyme_py.api.errors import CompileError, python_diagnostics
from enzyme_py.driver.c.arguments import Command, expand_response_files, parse_command
from enzyme_py.driver.c.build import build
from enzyme_py.driver.c.clang import Clang, find_clang
from enzyme_py.driver.cache import cache_key, recall, remember
from enzyme_py.driver.link.line import spelled_out
from enzyme_py.driver.link.objects import objects_in
from enzyme_py.driver.lowering import Listener
from enzyme_py.llvm.emit import host_processor
from enzyme_py.llvm.load import Source, load
from enzyme_py.options import Options

_SUFFIXES = {"c": ".c", "c++": ".cpp", "ir": ".ll"}
_COMPILE = ("-O3", "-march=native", "-fno-math-errno", "-fPIC", "-fvisibility=hidden", "-Qunused-arguments")
_LINK = ("-shared", "-lm", "-Wl,-z,defs", "-Wl,-Bsymbolic")
_loaded: dict[str, ctypes.CDLL] = {}


@dataclass(frozen=True)
class Program:
    data: bytes
    path: Path | None
    """Where `data` came from, if it is a file: its headers are beside it, and diagnostics name it."""
    language: str
    flags: tuple[str, ...]
    options: Options

    @cached_property
    def text(self) -> str:
        """The source with its headers in place, or IR in canonical print."""
        with self._workspace() as (clang, source, _, _):
            if self.language == "ir":
                return load([Source(str(source), self.data)])
            return os.fsdecode(clang.output([*self._flags(), "-E", "-P", "-x", self.language, str(source)]))

    def library(self, entry: str) -> ctypes.CDLL:
        with self._workspace() as (clang, source, folder, listener):
            command = parse_command(expand_response_files(self.flags), cxx=False)
            identity = (self.language, entry, repr(command), clang.identity, *platform.libc_ver(), *host_processor())
            text = re.sub(r"\A; ModuleID.*\n.*", "", self.text)
            key = cache_key("library", text, self.options, *identity, *_linked_code(command, folder))
            if key in _loaded:
                return _loaded[key]
            path = folder / f"{key}.so"
            if (saved := recall(key)) is not None and not self.options.explain:
                path.write_bytes(saved)
            else:
                caller = folder / ("entry.cpp" if self.language == "c++" else "entry.c")
                caller.write_text(entry)
                inputs = ["-x", "ir", str(source), "-x", "none"] if self.language == "ir" else ["-include", str(source)]
                arguments = [*inputs, str(caller), *self._flags(), *_LINK, "-o", str(path)]
                build(parse_command(arguments, self.language == "c++"), self.options, clang, listener)
                remember(key, path.read_bytes())
            return _loaded.setdefault(key, ctypes.CDLL(str(path)))

    def _flags(self) -> list[str]:
        return [*_COMPILE, *["-std=c++17"] * (self.language == "c++"), *expand_response_files(self.flags)]

    @contextmanager
    def _workspace(self) -> Iterator[tuple[Clang, Path, Path, Listener]]:
        with tempfile.TemporaryDirectory(prefix="enzyme-") as name, python_diagnostics() as listener:
            folder = Path(name)
            source = self.path or folder / f"source{_SUFFIXES[self.language]}"
            if self.path is None:
                source.write_bytes(self.data)
            with (folder / "messages").open("w+b") as messages:
                try:
                    yield replace(find_clang(self.language == "c++"), messages=messages), source, folder, listener
                except CalledProcessError:
                    messages.seek(0)
                    raise CompileError(messages.read().decode(errors="replace").rstrip()) from None


def _linked_code(command: Command, scratch: Path) -> Iterator[bytes]:
    """Of the objects and static libraries that the flags name. A shared library is read when it is loaded."""
    for file in spelled_out(command.items, scratch).files():
        yield os.fsencode(file.path.name)
        yield from (item.elf.data for item in objects_in(file.path, file.position))
