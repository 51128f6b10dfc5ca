"""Build the user's source and an entry point into a shared library, once, and load it."""

import ctypes
import os
import platform
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from subprocess import CalledProcessError

from enzyme_py.api.errors import ENTRY_FILE, CompileError, python_diagnostics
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

_HERE = Path(__file__).parent
_SUFFIXES = {"c": ".c", "c++": ".cpp", "ir": ".ll"}
_PREPROCESSED = {"c": "entry.i", "c++": "entry.ii"}
_NATIVE = "-mcpu=native" if platform.machine() == "aarch64" else "-march=native"
_COMPILE = ("-O3", _NATIVE, "-fno-math-errno", "-fPIC", "-fvisibility=hidden", "-Qunused-arguments")
_LINK = ("-shared", "-lm", "-pthread", "-Wl,-z,defs", "-Wl,-Bsymbolic")
# A NumPy array keeps the address of its elements in its first field, in all of its ABIs.
_RUNNER = (f"-DARRAY_DATA={object.__basicsize__}", f"-DTUPLE_ITEMS={tuple.__basicsize__}", "-fvisibility=hidden")
_loaded: dict[str, "Library"] = {}


@dataclass(frozen=True)
class Library:
    key: str
    """A hash of all that it was built from."""
    code: ctypes.CDLL


@dataclass(frozen=True)
class Program:
    data: bytes
    path: Path | None
    """Where `data` came from, if it is a file: its headers are beside it, and diagnostics name it."""
    language: str
    flags: tuple[str, ...]
    options: Options
    _texts: dict[tuple[str, str], bytes] = field(default_factory=dict, repr=False, compare=False)

    @property
    def text(self) -> bytes:
        """The source with its headers in place, or IR in canonical print.

        Every derivative is built from it, so all belong to one version of the files. It is made again only where a
        pickle meets another processor, whose macros differ.
        """
        if (processor := host_processor()) not in self._texts:
            with self._workspace() as (clang, source, _, _):
                if self.language == "ir":
                    text = re.sub(r"\A; ModuleID.*\n.*", "", load([Source(str(source), self.data)])).encode()
                else:
                    text = clang.output([*self._flags(), "-E", "-x", self.language, str(source)])
            own_name = b'"%b"' % os.fsencode(source.name)
            self._texts[processor] = text if self.path else text.replace(b'"%b"' % os.fsencode(source), own_name)
        return self._texts[processor]

    def syntax_tree(self, text: bytes, sought: str) -> str:
        """As JSON, the declarations in `text`, an edit of our own, whose names contain `sought`."""
        with self._workspace() as (clang, source, folder, _):
            key = cache_key("syntax", text, sought, self.language, *self._flags(), clang.identity)
            if (tree := recall(key)) is None:
                (path := folder / self._text_name(clang)).write_bytes(text)
                arguments = [
                    *self._flags(is_preprocessed=True),
                    "-w",
                    "-fno-spell-checking",
                    "-S",
                    "-emit-llvm",
                    str(path),
                ]
                dump = ["-ferror-limit=0", "-Xclang", "-ast-dump=json", "-Xclang", f"-ast-dump-filter={sought}"]
                run = clang.run([*arguments, *dump, "-o", str(folder / "unused")], capture=True, hold_errors=True)
                if run.returncode:  # the user is to see the errors of the source, and none of the edit
                    path.write_bytes(self._located(source))
                    clang.output([*arguments, "-O0"])
                remember(key, tree := run.stdout)
            return tree.decode(errors="replace")

    def library(self, entry: str) -> Library:
        """`entry` is C without directives, which follows the source. `native/runner.c` is linked in."""
        with self._workspace() as (clang, source, folder, listener):
            command = parse_command(expand_response_files(self.flags), cxx=False)
            runner = compile_own(clang, "native/runner.c", ("-c", "-x", self.language.replace("ir", "c"), *_RUNNER))
            machine = (clang.identity, *platform.libc_ver(), *host_processor())
            identity = (self.language, entry, runner, repr(command), *machine)
            key = cache_key("library", self.text, self.options, *identity, *_linked_code(command, folder))
            if key in _loaded:
                return _loaded[key]
            path = folder / f"{key}.so"
            if (saved := recall(key)) is not None and not self.options.explain:
                path.write_bytes(saved)
            else:
                ours = f'\n# 1 "{ENTRY_FILE}"\n{entry}'.encode()
                if self.language == "ir":
                    files = {"module.ll": self.text, "entry.c": ours}
                else:
                    files = {self._text_name(clang): self._located(source) + ours}
                files["runner.o"] = runner
                for name, data in files.items():
                    (folder / name).write_bytes(data)
                arguments = [
                    *(str(folder / name) for name in files),
                    *self._flags(is_preprocessed=True),
                    "-w",
                    *_LINK,
                    "-o",
                    str(path),
                ]
                build(parse_command(arguments, self.language == "c++"), self.options, clang, listener)
                remember(key, path.read_bytes())
            return _loaded.setdefault(key, Library(key, ctypes.CDLL(str(path))))

    def _text_name(self, clang: Clang) -> str:
        """Zig's driver does not know preprocessed files."""
        return f"entry{_SUFFIXES[self.language]}" if clang.is_zig else _PREPROCESSED[self.language]

    def _located(self, source: Path) -> bytes:
        """`text`, whose lines name a file from which diagnostics can quote."""
        marker = rb'(?m)^(# \d+ ")%b"' % re.escape(os.fsencode(source.name))
        return self.text if self.path else re.sub(marker, lambda m: m[1] + os.fsencode(source) + b'"', self.text)

    def _flags(self, is_preprocessed: bool = False) -> list[str]:
        words = list(expand_response_files(self.flags))
        if is_preprocessed:  # the text has its forced headers already
            words = [word for before, word in pairwise(["", *words]) if "-include" not in (before, word)]
        return [*_COMPILE, *["-std=c++17"] * (self.language == "c++"), *words]

    @contextmanager
    def _workspace(self) -> Iterator[tuple[Clang, Path, Path, Listener]]:
        with workspace(self.language == "c++") as (clang, folder, listener):
            source = self.path or folder / f"source{_SUFFIXES[self.language]}"
            if self.path is None:
                source.write_bytes(self.data)
            yield clang, source, folder, listener


@contextmanager
def workspace(cxx: bool = False) -> Iterator[tuple[Clang, Path, Listener]]:
    """A clang and a folder. Errors leave it as `CompileError`."""
    with (
        tempfile.TemporaryDirectory(prefix="enzyme-") as folder,
        python_diagnostics() as listener,
        tempfile.TemporaryFile() as messages,
    ):
        try:
            yield replace(find_clang(cxx), messages=messages), Path(folder), listener
        except CalledProcessError:
            messages.seek(0)
            raise CompileError(messages.read().decode(errors="replace").rstrip()) from None


def compile_own(clang: Clang, name: str, flags: Sequence[str], *depends_on: str) -> bytes:
    """A C file of this package, by plain clang."""
    key = cache_key("native", (_HERE / name).read_bytes(), *flags, *depends_on, clang.identity, *platform.libc_ver())
    if (code := recall(key)) is None:
        remember(key, code := clang.output(["-O2", "-fPIC", *flags, str(_HERE / name)]))
    return code


def _linked_code(command: Command, scratch: Path) -> Iterator[bytes]:
    """Of the objects and static libraries that the flags name. A shared library is read when it is loaded."""
    for file in spelled_out(command.items, scratch).files():
        yield os.fsencode(file.path.name)
        yield from (item.elf.data for item in objects_in(file.path, file.position))
