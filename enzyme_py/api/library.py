"""Build the user's source and an entry point into a shared library, once, and load it."""

import ctypes
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from subprocess import CalledProcessError

from enzyme_py.api.errors import CompileError, python_diagnostics
from enzyme_py.driver.c.arguments import parse_command
from enzyme_py.driver.c.build import build
from enzyme_py.driver.c.clang import Clang, find_clang
from enzyme_py.driver.cache import cache_key, recall, remember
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
            identity = (self.language, entry, *self.flags, *clang.command, *host_processor())
            linked = (Path(flag).read_bytes() for flag in self.flags if os.path.isfile(flag))
            key = cache_key("library", re.sub(r"\A; ModuleID.*\n.*", "", self.text), self.options, *identity, *linked)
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
        return [*_COMPILE, *["-std=c++17"] * (self.language == "c++"), *self.flags]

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
