"""`enzyme-flang`: flang's command line, with markers differentiated."""

import tempfile
from dataclasses import replace
from pathlib import Path

from enzyme_py.cli import flags
from enzyme_py.cli.cc import without_plugin
from enzyme_py.driver.c.arguments import (
    FORTRAN,
    TAKES_VALUE,
    expand_response_files,
    flatten,
    parse_command,
    split_flags,
)
from enzyme_py.driver.c.build import build
from enzyme_py.driver.fortran.flang import FLANG_VERSION, find_flang, write_modules
from enzyme_py.driver.lowering import Listener

_HELP = f"""\
usage: enzyme-flang [options] [flang's options] FILE ...

Compile and link as flang does, and replace the markers of `use enzyme` by derivatives.

options:
  --help-flang          print flang's own options

{flags.shared_help()}

environment:
  ENZYME_FLANG          the flang to use (default: flang-{FLANG_VERSION}, or else flang)
"""


def run(words: list[str], console: Listener) -> None:
    if words in (["--help"], ["-h"]):
        print(_HELP, end="")
        return
    words = ["--help" if word == "--help-flang" else word for word in expand_response_files(words)]
    options, words = flags.take_options(flatten(without_plugin(split_flags(words))), console.report, TAKES_VALUE)
    command, flang = parse_command(words, False, FORTRAN), find_flang()
    with tempfile.TemporaryDirectory(prefix="enzyme-") as folder:
        if any(item.is_fortran for item in command.inputs):
            write_modules(flang, Path(folder))
            flang = replace(flang, modules=Path(folder))
        build(command, options, flang, console)
