"""Read a clang command line, as far as we need to: the inputs, the output, and what it asks for."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.files import read_input

TAKES_VALUE = frozenset(
    """-o -x -I -L -l -D -U -A -B -F -T -u -e -z -MF -MT -MQ -MJ -include -include-pch -imacros -isystem -iquote
    -idirafter -isysroot -iprefix -iwithprefix -iwithprefixbefore -iwithsysroot -isystem-after -cxx-isystem
    -ivfsoverlay -Xclang -Xlinker -Xassembler -Xpreprocessor -Xanalyzer -Xopenmp-target -mllvm -target -arch
    -framework -rpath -resource-dir -gcc-toolchain -working-directory -serialize-diagnostics -dumpdir -mthread-model
    --serialize-diagnostics --sysroot --param --config --std --stdlib --rtlib --include --include-directory
    --define-macro --undefine-macro --include-directory-after --include-prefix --include-with-prefix --imacros
    --include-with-prefix-after --include-with-prefix-before --prefix --system-header-prefix --no-system-header-prefix
    --analyzer-output --assert --dyld-prefix --specs -specs --vfsoverlay -vfsoverlay -G -b -meabi -mmlir -Xarch_host
    -Xarch_device -Xclangas -Xcuda-fatbinary -Xcuda-ptxas -Xoffload-linker -c-isystem -stdlib++-isystem -imultilib
    -iframework -iframeworkwithsysroot -iapinotes-modules -ccc-gcc-name -ccc-install-dir -dependency-dot
    -dependency-file -fdebug-compilation-dir -ftrapv-handler -fnew-alignment -fmodule-implementation-of
    -fmodules-user-build-path -module-dependency-dir -gen-cdb-fragment-path -object-file-name
    -J -module-dir -Xflang -fintrinsic-modules-path""".split()  # noqa: SIM905
)
_SYNONYMS = {
    **{"--output": "-o", "--language": "-x", "--compile": "-c", "--assemble": "-S", "--preprocess": "-E"},
    **{"--dependencies": "-M", "--user-dependencies": "-MM", "--write-dependencies": "-MD"},
    **{"--write-user-dependencies": "-MMD", "--for-linker": "-Xlinker", "--force-link": "-u"},
    **{"--library-directory": "-L", "--shared": "-shared", "--save-temps": "-save-temps"},
}
_JOINED = re.compile(
    r"(-o(?!bj)|-x|-L|-l|-MF|-MT|-MQ|-MJ|--(?:output|language|for-linker|library-directory)=)(.+)", re.S
)
_NO_CODE = re.compile(r"-E|-M|-MM|-fsyntax-only|-###|--?help|--version|--?(print-|dump(version|machine)).*|--analyze")
LANGUAGES = {
    **{".c": "c", ".i": "cpp-output", ".ii": "c++-cpp-output", ".ll": "ir", ".bc": "ir", ".pcm": "pcm"},
    **dict.fromkeys((".cc", ".cp", ".cpp", ".cxx", ".c++", ".C", ".CC", ".CPP", ".CXX"), "c++"),
    **dict.fromkeys((".cppm", ".ccm", ".cxxm", ".c++m", ".iim"), "c++-module"),
}
# Naming a language to flang would also choose a source form, so `fortran` is ours, and leaves both to the suffix.
FORTRAN = {
    **dict.fromkeys((".f", ".for", ".fpp", ".f90", ".f95", ".f03", ".f08", ".i"), "fortran"),
    **dict.fromkeys((".F", ".FOR", ".FPP", ".F90", ".F95", ".F03", ".F08"), "fortran"),
    **{".ll": "ir", ".bc": "ir"},
}
_AS_CXX = {"c": "c++", "cpp-output": "c++-cpp-output"}
_DEEPEST_RESPONSE_FILE = 16
# In a response file a backslash escapes the next character, even inside quotes of either kind.
_QUOTED = r"""\\(.)|"((?:\\.|[^"])*)"?|'((?:\\.|[^'])*)'?"""
_WORD = re.compile(rf"(?:{_QUOTED}|[^ \t\r\n])+", re.S)

Flag = tuple[str, ...]
"""A flag and its value, if it takes one. Each word for the linker is an `-Xlinker` flag of its own."""


class Action(Enum):
    DELEGATE = auto()
    """No code is generated, so clang needs no help."""
    PRECOMPILE = auto()
    ASSEMBLY = auto()
    COMPILE = auto()
    LINK = auto()


@dataclass(frozen=True)
class Input:
    path: str
    language: str = ""
    """As `-x` names it; empty where clang is left to tell from the suffix."""

    @property
    def is_source(self) -> bool:
        return self.language in LANGUAGES.values() or self.is_fortran

    @property
    def is_fortran(self) -> bool:
        return self.language in ("fortran", "f95", "f95-cpp-input")

    @property
    def words(self) -> Flag:
        return ("-x", "none" if self.language in ("", "fortran") else self.language, self.path)


@dataclass(frozen=True)
class Command:
    items: tuple[Flag | Input, ...]
    """In the user's order, without `-o`, `-x`, `-c` and `-S`."""
    action: Action
    output: str | None

    @property
    def flags(self) -> list[Flag]:
        return [item for item in self.items if not isinstance(item, Input)]

    @property
    def inputs(self) -> list[Input]:
        return [item for item in self.items if isinstance(item, Input)]

    def last(self, pattern: str) -> str:
        """The last flag that matches, which is the one in force, or nothing."""
        return next((flag[0] for flag in reversed(self.flags) if re.fullmatch(pattern, flag[0])), "")


def parse_command(arguments: Iterable[str], cxx: bool, languages: Mapping[str, str] = LANGUAGES) -> Command:
    items: list[Flag | Input] = []
    output, language, stops = None, "", set()
    for flag in split_flags(arguments):
        match flag:
            case ("-o", name):
                output = name
            case ("-x", name):
                language = "" if name == "none" else name
            case ("-c" | "-S" as stop,):
                stops.add(stop)
            case (path,) if path == "-" or not path.startswith("-"):
                by_suffix = languages.get(Path(path).suffix, "")
                items.append(Input(path, language or (_AS_CXX.get(by_suffix, by_suffix) if cxx else by_suffix)))
            case _:
                items.append(flag)
    if any(not isinstance(item, Input) and _NO_CODE.fullmatch(item[0]) for item in items):
        action = Action.DELEGATE
    elif ("--precompile",) in items:
        action = Action.PRECOMPILE
    else:
        action = Action.ASSEMBLY if "-S" in stops else Action.COMPILE if stops else Action.LINK
    return Command(tuple(items), action, output)


def split_flags(arguments: Iterable[str]) -> Iterator[Flag]:
    words = iter(arguments)
    for word in words:
        word = _SYNONYMS.get(word, word)
        if word == "--":
            yield from ((f"./{path}" if path.startswith("-") and path != "-" else path,) for path in words)
        elif word in TAKES_VALUE:
            if (value := next(words, None)) is None:
                raise Refusal(Diagnostic("usage", f"`{word}` needs a value"))
            yield word, value
        elif word.startswith("-Wl,"):
            yield from (("-Xlinker", part) for part in word.split(",")[1:] if part)
        elif joined := _JOINED.fullmatch(word):
            yield _SYNONYMS.get(joined[1].rstrip("="), joined[1]), joined[2]
        else:
            yield (word,)


def flatten(items: Iterable[Flag | Input]) -> list[str]:
    return [word for item in items for word in (item.words if isinstance(item, Input) else item)]


def expand_response_files(arguments: Iterable[str], depth: int = 0) -> Iterator[str]:
    for argument in arguments:
        if not (argument.startswith("@") and os.path.exists(argument[1:])):
            yield argument
            continue
        if depth == _DEEPEST_RESPONSE_FILE:
            raise Refusal(Diagnostic("usage", f"the response file `{argument[1:]}` includes itself"))
        data = read_input(argument[1:])
        text = data.decode("utf-16", "replace") if data[:2] in (b"\xff\xfe", b"\xfe\xff") else os.fsdecode(data)
        if "\0" in (text := text.removeprefix("\ufeff")):
            raise Refusal(Diagnostic("usage", f"the response file `{argument[1:]}` is not text"))
        words = (re.sub(_QUOTED, _unquoted, word[0], flags=re.S) for word in _WORD.finditer(text))
        yield from expand_response_files(words, depth + 1)


def response_file(words: Iterable[str]) -> bytes:
    return os.fsencode("\n".join(re.sub(r"""([\s\\'"])""", r"\\\1", word) or '""' for word in words))


def _unquoted(piece: re.Match[str]) -> str:
    return piece[1] or re.sub(r"\\(.)", r"\1", piece[2] or piece[3] or "", flags=re.S)
