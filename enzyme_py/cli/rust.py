"""`enzyme-rustc` and `cargo enzyme`, and the wrapper and the linker that they make cargo and rustc call."""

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
from typing import NoReturn

from enzyme_py.cli import flags
from enzyme_py.cli.console import run_command
from enzyme_py.driver.c.arguments import expand_response_files
from enzyme_py.driver.lowering import Listener
from enzyme_py.driver.rust.cargo import add_crate, run_cargo, wrap_rustc
from enzyme_py.driver.rust.compiler import LINKER, Report, compile_crate
from enzyme_py.driver.rust.linker import link_arguments
from enzyme_py.options import Options

_RUSTC_HELP = f"""\
usage: enzyme-rustc [options] [rustc's options] FILE

Compile as rustc does, with the `enzyme` crate available, and fill in the derivatives that its attributes declare.

{flags.HELP}
environment:
  RUSTC                 the compiler to use (default: rustc)
"""
_CARGO_HELP = f"""\
usage: cargo enzyme COMMAND [options] [cargo's options] [-- ARGUMENTS]

Run cargo, and fill in the derivatives that the `enzyme` crate's attributes declare. Output goes to target/enzyme.

commands:
  add                   copy the `enzyme` crate to third_party/enzyme and make it a dependency
  build, run, test, bench, or any other command of cargo

{flags.HELP}"""
_COMMAND_LINE = "ENZYME_PY_RUST_COMMAND_LINE"
"""The variable that takes our flags to the linker, with the folder that their paths are relative to."""


def rustc_main() -> NoReturn:
    run_command("enzyme-rustc", _rustc)


def cargo_main() -> NoReturn:
    run_command("cargo-enzyme", _cargo)


def wrapper_main() -> NoReturn:
    run_command("enzyme", wrap_rustc)


def linker_main() -> NoReturn:
    run_command("enzyme", _link)


def _rustc(words: list[str], console: Listener) -> None:
    if words in ([], ["--help"], ["-h"]):
        print(_RUSTC_HELP, end="")
    elif re.fullmatch(r"--explain[ =]E?\d+", " ".join(words)):  # rustc's flag of that name
        compile_crate(words, os.environ, console)
    else:
        compile_crate(flags.take_options(words, console.report)[1], _environment(words), console)


def _cargo(words: list[str], console: Listener) -> None:
    words = words[1:] if words[:1] == ["enzyme"] else words  # cargo repeats the name of its subcommand
    end = words.index("--") if "--" in words else len(words)
    options, others = flags.take_options(words[:end], console.report)
    if others in ([], ["--help"], ["-h"], ["help"]):
        print(_CARGO_HELP, end="")
    elif others[0] == "add":
        add_crate(others[1:])
    else:
        run_cargo([*others, *words[end:]], options, _environment(words[:end]))


def _environment(words: list[str]) -> dict[str, str]:
    return {**os.environ, _COMMAND_LINE: json.dumps([os.getcwd(), words])}


def _inherited_options() -> Options:
    folder, words = json.loads(os.environ[_COMMAND_LINE])
    with chdir(folder):
        options, _ = flags.take_options(words, lambda note: None)  # the user's command has printed them
        return replace(options, rule_files=tuple(path.absolute() for path in options.rule_files))


def _write_arguments(scratch: Path, words: list[str], console: Listener) -> None:
    """As a response file: rustc uses one when the line is too long, and ours is no shorter."""
    arguments = link_arguments(list(expand_response_files(words)), scratch, _inherited_options(), console)
    escaped = (re.sub(r"""([\s\\'"])""", r"\\\1", word) for word in arguments)
    (scratch / "arguments").write_bytes(os.fsencode("\n".join(escaped)))


def _link(words: list[str], console: Listener) -> None:
    with tempfile.TemporaryDirectory(prefix="enzyme-") as folder:
        scratch = Path(folder)
        if not (report := Report.inherited()):
            _write_arguments(scratch, words, console)
        elif not _succeeds(partial(_write_arguments, scratch), report.messages):
            report.refused.touch()
            return
        subprocess.run([os.environ.get(LINKER, "cc"), f"@{scratch / 'arguments'}"], check=True)


def _succeeds(command: Callable[[list[str], Listener], None], log: Path) -> bool:
    with log.open("a") as stream, redirect_stderr(stream), redirect_stdout(stream):
        try:
            run_command("enzyme", command)
        except SystemExit as end:
            return not end.code
