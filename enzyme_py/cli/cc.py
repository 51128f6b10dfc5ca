"""`enzyme-cc` and `enzyme-c++`: clang's command line, with markers differentiated."""

import re
from collections.abc import Iterable, Iterator

from enzyme_py.cli import flags
from enzyme_py.driver.c.arguments import TAKES_VALUE, Flag, expand_response_files, flatten, parse_command, split_flags
from enzyme_py.driver.c.build import build
from enzyme_py.driver.c.clang import find_clang
from enzyme_py.driver.lowering import Listener
from enzyme_py.resources import resource

_HELP = f"""\
usage: %s [options] [clang's options] FILE ...

Compile and link as clang does, and replace Enzyme's markers by derivatives.

options:
  --print-include-dir   print the folder that holds <enzyme/enzyme.h> and <enzyme/enzyme>
  --print-cmake-dir     print the folder of the CMake package
  --launch CLANG ...    first on the line: use this clang, as a compiler launcher does
  --help-clang          print clang's own options

{flags.shared_help()}

environment:
  ENZYME_CLANG          the clang to use (default: the newest on the path)
"""
_FOLDERS = {"--print-include-dir": "tools/include", "--print-cmake-dir": "tools/cmake"}
_PLUGIN = r"(?:.*/)?(?:Clang|Flang|LLVM|LLD)?Enzyme[^/]*"
_LOADS_PLUGIN = re.compile(rf"(?:-fplugin|-fpass-plugin|--?load(?:-pass-plugin)?)={_PLUGIN}")
_FORWARDING = ("-mllvm", "-Xclang", "-Xlinker")


def run(words: list[str], console: Listener, program: str = "enzyme-cc") -> None:
    if words in (["--help"], ["-h"]):
        print(_HELP % program, end="")
        return
    if len(words) == 1 and words[0] in _FOLDERS:
        print(resource(_FOLDERS[words[0]]))
        return
    chosen: list[str] = []
    if words[:1] == ["--launch"]:
        chosen, words = words[1:2], words[2:]
    words = ["--help" if word == "--help-clang" else word for word in expand_response_files(words)]
    options, words = flags.take_options(flatten(without_plugin(split_flags(words))), console.report, TAKES_VALUE)
    cxx = program == "enzyme-c++"
    build(parse_command(words, cxx), options, find_clang(cxx, chosen), console)


def run_cxx(words: list[str], console: Listener) -> None:
    run(words, console, "enzyme-c++")


def without_plugin(given: Iterable[Flag]) -> Iterator[Flag]:
    """Drop the flags that load Enzyme's plugin, and unwrap the options meant for it."""
    remaining = list(given)[::-1]
    while remaining:
        group = [remaining.pop()]
        # The value of a forwarded `-load` or `-mllvm` is forwarded in a flag of its own.
        while (
            group[0][0] in _FORWARDING and re.fullmatch("--?(load|load-pass-plugin|mllvm)", group[-1][-1]) and remaining
        ):
            group.append(remaining.pop())
        forwarded = group[0][0] in _FORWARDING
        word = re.sub("^(--?mllvm=)+", "", "=".join(flag[-1] for flag in group))
        if not forwarded and len(group[0]) > 1:
            yield from group
        elif re.match("--?enzyme-", word):
            yield (word,)
        elif not _LOADS_PLUGIN.fullmatch(word):
            yield from group
