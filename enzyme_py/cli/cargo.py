"""`cargo enzyme`: tell our flags from cargo's, and run it."""

from enzyme_py.cli import flags
from enzyme_py.cli.rust import environment_with
from enzyme_py.driver.lowering import Listener
from enzyme_py.driver.rust.cargo import add_crate, adds_our_crate, builds, run_cargo, subcommand_index

_HELP = f"""\
usage: cargo enzyme COMMAND [options] [cargo's options] [-- ARGUMENTS]

Run cargo, and fill in the derivatives that the `enzyme` crate's attributes declare. Output goes to target/enzyme.

commands:
  add                   copy the `enzyme` crate to third_party/enzyme and make it a dependency
  build, run, test, bench, or any other command of cargo

{flags.HELP}"""
# `cargo fmt` has one of these, and `cargo clippy` and cargo itself the other.
_SHARED_WITH_CARGO = ("--check", "--explain")


def run(words: list[str], console: Listener) -> None:
    words = words[1:] if words[:1] == ["enzyme"] else words  # cargo repeats the name of its subcommand
    end = _end_of_our_flags(words)
    options, others = flags.take_options(words[:end], console.report)
    arguments = [*others, *words[end:]]
    if arguments in ([], ["--help"], ["-h"], ["help"]):
        print(_HELP, end="")
    elif adds_our_crate(arguments):
        add_crate(arguments[1:])
    else:
        run_cargo(arguments, options, environment_with(words[:end]))


def _end_of_our_flags(words: list[str]) -> int:
    end = words.index("--") if "--" in words else len(words)
    start = subcommand_index(words[:end], flags.TAKES_VALUE)
    if start is None or words[start].lstrip("E").isdigit():  # as in `--explain E0308`
        return 0
    shared = next((index for index in range(start, end) if words[index] in _SHARED_WITH_CARGO), None)
    return end if shared is None or builds(words[start]) else shared
