"""`enzyme-rustc`, and the wrapper and the linker that we make cargo and rustc call."""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import partial
from pathlib import Path

from enzyme_py.cli import flags
from enzyme_py.cli.console import run_command
from enzyme_py.driver.c.arguments import expand_response_files, response_file
from enzyme_py.driver.lowering import Listener
from enzyme_py.driver.rust.cargo import wrap_rustc
from enzyme_py.driver.rust.compiler import Report, compile_crate, real_linker
from enzyme_py.driver.rust.linker import link_arguments
from enzyme_py.options import Options

_RUSTC_HELP = f"""\
usage: enzyme-rustc [options] [rustc's options] FILE

Compile as rustc does, with the `enzyme` crate available, and fill in the derivatives that its attributes declare.

{flags.HELP}
environment:
  RUSTC                 the compiler to use (default: rustc)
"""
_COMMAND_LINE = "ENZYME_PY_RUST_COMMAND_LINE"
"""The variable that takes our flags to the linker, with the folder that their paths are relative to."""


def run_rustc(words: list[str], console: Listener) -> None:
    if words in ([], ["--help"], ["-h"]):
        print(_RUSTC_HELP, end="")
    elif re.fullmatch(r"--explain[ =]E?\d+", " ".join(words)):  # rustc's flag of that name
        compile_crate(words, os.environ, console)
    else:
        compile_crate(flags.take_options(words, console.report)[1], environment_with(words), console)


def run_wrapper(words: list[str], console: Listener) -> None:
    wrap_rustc(words, console)


def environment_with(words: list[str]) -> dict[str, str]:
    return {**os.environ, _COMMAND_LINE: json.dumps([os.getcwd(), words])}


def _inherited_options() -> Options:
    folder, words = json.loads(os.environ[_COMMAND_LINE])
    with chdir(folder):
        options, _ = flags.take_options(words, lambda note: None)  # the user's command has printed them
        return replace(options, rule_files=tuple(path.absolute() for path in options.rule_files))


def _write_arguments(scratch: Path, words: list[str], console: Listener) -> None:
    """As a response file: rustc uses one when the line is too long, and ours is no shorter."""
    arguments = link_arguments(list(expand_response_files(words)), scratch, _inherited_options(), console)
    (scratch / "arguments").write_bytes(response_file(arguments))


def run_linker(words: list[str], console: Listener) -> None:
    with tempfile.TemporaryDirectory(prefix="enzyme-") as folder:
        scratch = Path(folder)
        if not (report := Report.inherited()):
            _write_arguments(scratch, words, console)
        elif not _succeeds(partial(_write_arguments, scratch), report.messages):
            report.refused.touch()
            return
        subprocess.run([real_linker(), f"@{scratch / 'arguments'}"], check=True)


def _succeeds(command: Callable[[list[str], Listener], None], log: Path) -> bool:
    with log.open("a") as stream, redirect_stderr(stream), redirect_stdout(stream):
        try:
            run_command("enzyme", command)
        except SystemExit as end:
            return not end.code
