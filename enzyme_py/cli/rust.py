"""`enzyme-rustc`, and the wrapper and the linker that we make cargo and rustc call."""

import os
import pickle
import re
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import partial
from pathlib import Path

from enzyme_py.cli import flags
from enzyme_py.cli.console import run_command
from enzyme_py.driver.c.arguments import expand_response_files, response_file
from enzyme_py.driver.lowering import Listener
from enzyme_py.driver.rust.compiler import Report, compile_crate, real_linker
from enzyme_py.driver.rust.linker import link_arguments
from enzyme_py.options import Options

_RUSTC_HELP = f"""\
usage: enzyme-rustc [options] [rustc's options] FILE

Compile as rustc does, with the `enzyme` crate available, and fill in the derivatives that its attributes declare.

{flags.shared_help()}

environment:
  RUSTC                 the compiler to use (default: rustc)
"""
_OPTIONS = "ENZYME_PY_RUST_OPTIONS"
"""The variable that takes our flags to the linker."""


def run_rustc(words: list[str], console: Listener) -> None:
    if words in ([], ["--help"], ["-h"]):
        print(_RUSTC_HELP, end="")
    elif re.fullmatch(r"--explain[ =]E?\d+", " ".join(words)):  # rustc's flag of that name
        compile_crate(words, os.environ)
    else:
        options, words = flags.take_options(words, console.report)
        compile_crate(words, environment_with(options))


def environment_with(options: Options) -> dict[str, str]:
    anywhere = replace(options, rule_files=tuple(path.absolute() for path in options.rule_files))
    return {**os.environ, _OPTIONS: pickle.dumps(anywhere).hex()}


def _inherited_options() -> Options:
    options: Options = pickle.loads(bytes.fromhex(os.environ[_OPTIONS]))
    return options


def run_archiver(words: list[str], console: Listener) -> None:
    from enzyme_py.driver.rust.archive import finish_archive  # it loads llvmlite

    archive, standard_library, level = words
    with tempfile.TemporaryDirectory(prefix="enzyme-") as folder:
        finish_archive(Path(archive), Path(standard_library), int(level), Path(folder), _inherited_options(), console)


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
