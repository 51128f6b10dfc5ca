"""`cargo enzyme`: tell our flags from cargo's, and run it."""

import click

from enzyme_py.cli import flags
from enzyme_py.cli.parsing import Command
from enzyme_py.cli.rust import environment_with
from enzyme_py.driver.lowering import Listener
from enzyme_py.driver.rust.cargo import add_crate, adds_our_crate, builds, run_cargo, subcommand_index
from enzyme_py.options import Options

# Flags of ours that cargo, or a subcommand such as `fmt` or `clippy`, has too.
_SHARED_WITH_CARGO = ("--check", "--explain", "--verify", "--disable")


def run(words: list[str], console: Listener) -> None:
    words = words[1:] if words[:1] == ["enzyme"] else words  # cargo repeats the name of its subcommand
    end = _end_of_our_flags(words)
    _cargo.run(words[:end], console, rest=words[end:])


@click.command("cargo enzyme", cls=Command, add_help_option=False, context_settings={"ignore_unknown_options": True})
@click.argument("others", nargs=-1, type=click.UNPROCESSED, metavar="COMMAND [CARGO'S OPTIONS] [-- ARGUMENTS]")
def _cargo(others: tuple[str, ...], rest: list[str], options: Options, console: Listener) -> None:
    """Run cargo, and fill in the derivatives that the `enzyme` crate's attributes declare.

    COMMAND is build, run, test, bench, or any other of cargo's. Output goes to target/enzyme.

    `add` with no crate copies the `enzyme` crate to third_party/enzyme and makes it a dependency.
    """
    arguments = [*others, *rest]
    if arguments in ([], ["--help"], ["-h"], ["help"]):
        print(click.get_current_context().get_help())
    elif adds_our_crate(arguments):
        add_crate(arguments[1:])
    else:
        run_cargo(arguments, options, environment_with(options))


def _end_of_our_flags(words: list[str]) -> int:
    end = words.index("--") if "--" in words else len(words)
    start = subcommand_index(words[:end], flags.TAKES_VALUE)
    if start is None:
        return end
    if words[start].lstrip("E").isdigit():  # as in `--explain E0308`
        return 0
    shared = next((k for k in range(start, end) if words[k].partition("=")[0] in _SHARED_WITH_CARGO), None)
    return end if shared is None or builds(words[start]) else shared
