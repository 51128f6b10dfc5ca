"""The command line of a link: the files that it names, and the options that it gives the linker."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from enzyme_py.driver.c.arguments import Flag, Input, expand_response_files
from enzyme_py.elf import machine_of

_STATIC = ("-static", "--static", "-static-pie")
_SCRIPT_INPUTS = re.compile(r"\b(INPUT|GROUP)\s*\(([^()]*)\)")
_NAMES_NO_INPUT = re.compile(r"--?(T|Map|R|h|soname|[\w-]*(script|file|list|symbols))")
_LONGEST_SCRIPT, _DEEPEST_SCRIPT = 1 << 20, 16


@dataclass(frozen=True)
class NamedFile:
    path: Path
    position: int
    whole: bool
    """Under `--whole-archive`."""
    grouped: bool


@dataclass(frozen=True)
class Line:
    items: Sequence[Flag | Input]

    @cached_property
    def words(self) -> list[str]:
        """All but the inputs. Where clang and the linker have an option of the same name, it means the same."""
        return [word for item in self.items if not isinstance(item, Input) for word in item if word != "-Xlinker"]

    def has(self, *options: str) -> bool:
        return not {option.lstrip("-") for option in options}.isdisjoint(
            w.lstrip("-") for w in self.words if w[:1] == "-"
        )

    def values(self, option: str) -> list[str]:
        """Of a long option, which may have one dash or two, or of a letter."""
        joined = re.compile(f"-{option}(.+)" if len(option) == 1 else f"--?{option}=(.*)")
        found = []
        for word, following in pairwise([*self.words, ""]):
            if word in (f"-{option}", f"--{option}"):
                found.append(following)
            elif value := joined.fullmatch(word):
                found.append(value[1])
        return found

    @cached_property
    def folders(self) -> list[Path]:
        root = ["/", *self.values("sysroot")][-1]
        given = [*self.values("L"), *self.values("library-path"), *os.environ.get("LIBRARY_PATH", "").split(":")]
        return [*(Path(folder) for folder in given if folder), *(Path(root, folder) for folder in self._system_folders)]

    @property
    def _system_folders(self) -> list[str]:
        """Those of the machine that the objects are for, however clang was told of it."""
        host = os.uname().machine
        inputs = (Path(item.path) for item in self.items if isinstance(item, Input) and os.path.isfile(item.path))
        machine = next(filter(None, map(machine_of, inputs)), host)
        other = "usr/lib64" if machine == host or self.values("sysroot") else f"usr/{machine}-linux-gnu/lib"
        return ["usr/local/lib", f"usr/lib/{machine}-linux-gnu", other, "usr/lib"]

    def files(self) -> Iterator[NamedFile]:
        static, whole, grouped = any(item[0] in _STATIC for item in self.items if isinstance(item, tuple)), False, False
        saved: list[tuple[bool, bool]] = []
        for position, item in enumerate(self.items):
            paths: list[Path] = []
            match item:
                case Input(path, ""):
                    paths = [Path(path)]
                case ("-l", library):
                    paths = self._library_files(library, static)
                case ("-Xlinker", word) if found := re.fullmatch("(?:-l|--library=)(.+)", word):
                    paths = self._library_files(found[1], static)
                case ("-Xlinker", word) if not word.startswith("-"):
                    before = self.items[position - 1]
                    is_value = position and isinstance(before, tuple) and _NAMES_NO_INPUT.fullmatch(before[-1])
                    paths = [] if is_value else [Path(word)]
                case ("-Xlinker", word):
                    match word.lstrip("-"):
                        case "whole-archive" | "no-whole-archive":
                            whole = "no-" not in word
                        case "Bstatic" | "static" | "dn" | "non_shared":
                            static = True
                        case "Bdynamic" | "dy" | "call_shared":
                            static = False
                        case "start-group" | "(" | "end-group" | ")":
                            grouped = not grouped
                        case "push-state":
                            saved.append((static, whole))
                        case "pop-state" if saved:
                            static, whole = saved.pop()
            if file := next(filter(os.path.isfile, paths), None):
                yield NamedFile(file, position, whole, grouped)

    def _library_files(self, library: str, static: bool) -> list[Path]:
        names = [library[1:]] if library.startswith(":") else [f"lib{library}.so"] * (not static) + [f"lib{library}.a"]
        return [folder / name for folder in self.folders for name in names]


def spelled_out(items: Sequence[Flag | Input], scratch: Path) -> Line:
    """The same link, with what the linker's response files and the scripts among its inputs name in their place."""
    words: list[Flag | Input] = []
    for item in items:
        if isinstance(item, tuple) and item[0] == "-Xlinker":
            words += [("-Xlinker", word) for word in expand_response_files(item[1:])]
        else:
            words.append(item)
    line = Line(words)
    for depth in range(_DEEPEST_SCRIPT):
        expanded = {file.position: _script_items(file, scratch / f"script{depth}") for file in line.files()}
        if not any(expanded.values()):
            break
        line = Line([new for position, old in enumerate(line.items) for new in expanded.get(position) or [old]])
    return line


def _script_items(file: NamedFile, stem: Path) -> list[Flag | Input]:
    """Nothing, unless `file` is a linker script that lists inputs."""
    with file.path.open("rb") as stream:
        head = stream.read(8)
        if head.startswith((b"\x7fELF", b"!<", b"BC")):
            return []
        script = re.sub(r"/\*.*?\*/", " ", os.fsdecode(head + stream.read(_LONGEST_SCRIPT)), flags=re.S)
    items: list[Flag | Input] = []
    for command, listed in _SCRIPT_INPUTS.findall(script):
        inputs = [_script_input(name.strip('"'), file.path) for name in re.findall(r'"[^"]*"|[^\s,]+', listed)]
        is_group = command == "GROUP" and not file.grouped
        items += [("-Xlinker", "--start-group"), *inputs, ("-Xlinker", "--end-group")] if is_group else inputs
    if items and (rest := _SCRIPT_INPUTS.sub("", script)).strip("; \t\r\n"):
        (path := stem.with_suffix(f".{file.position}.ld")).write_bytes(os.fsencode(rest))
        items.insert(0, Input(str(path)))
    return items


def _script_input(name: str, script: Path) -> Flag | Input:
    if name.startswith("-l"):
        return ("-l", name[2:])
    found = next(filter(os.path.isfile, (script.parent / name, Path(name))), None)
    return Input(str(found)) if found else ("-l", f":{name}")
