"""`enzyme-opt`: differentiate IR files, with the flags of LLVM's `opt`."""

import argparse
import re
import sys
from typing import NoReturn

from enzyme_py.cli import flags
from enzyme_py.cli.console import survive_crashes
from enzyme_py.driver.files import STANDARD_STREAM, read_input, write_output
from enzyme_py.driver.lowering import Listener
from enzyme_py.llvm.output import Format, Output
from enzyme_py.llvm.versions import LLVM_VERSION, OLDEST_READER

_LEVELS = {"0": 0, "1": 1, "2": 2, "3": 3, "s": 2, "z": 2}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise flags.usage_error(message, "`enzyme-opt --help` lists the options")


def run(words: list[str], console: Listener) -> None:
    options, words = flags.take_options(words, console.report)
    arguments = _parser().parse_intermixed_args(words)
    if arguments.version:
        from importlib.metadata import version

        print(f"enzyme-py {version('enzyme-py')}, LLVM version {LLVM_VERSION}")
        return
    output = _output(arguments)
    _check_plugins(arguments.plugins)
    survive_crashes(console)
    from enzyme_py.driver.modules import differentiate_modules  # `--help` need not wait for llvmlite
    from enzyme_py.llvm.load import Source

    names = arguments.inputs or [STANDARD_STREAM]
    sources = [Source("<stdin>" if name == STANDARD_STREAM else name, read_input(name)) for name in names]
    if arguments.linear_passes is not None:
        from enzyme_py.pipeline import run_on_linear_text

        text = run_on_linear_text(sources[0].data.decode(), arguments.linear_passes.split(","), options)
        return write_output(arguments.output, text.encode())
    result = differentiate_modules(sources, options, output, console, arguments.llvm_version)
    if not arguments.disable_output:
        write_output(arguments.output, result)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="enzyme-opt",
        usage="%(prog)s [options] [INPUT ...]",
        description="Link LLVM IR files, replace their Enzyme markers by derivatives, and write the result.",
        epilog=flags.HELP,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("inputs", nargs="*", metavar="INPUT", help="text or bitcode (default: standard input)")
    add("-o", dest="output", default=STANDARD_STREAM, metavar="FILE", help="default: standard output")
    add("-S", dest="emit", action="store_const", const=Format.TEXT.value, help="write text, not bitcode")
    add("--emit", choices=[kind.value for kind in Format], help="text, bitcode, assembly or an object")
    add("-O", dest="level", choices=_LEVELS, help="run this optimisation pipeline afterwards (default: none)")
    add("-mcpu", "--mcpu", default="", metavar="CPU", help="processor for functions that name none, or `native`")
    add("--llvm-version", type=int, metavar="N", help="write text for LLVM N (default: that of the input)")
    add("-passes", "--passes", "-p", default="", help="`enzyme`, and optionally `default<O2>` or another level")
    add("-enzyme", "--enzyme", action="store_true", help="accepted; markers are always differentiated")
    add("-load-pass-plugin", "--load-pass-plugin", "-load", "--load", dest="plugins", action="append", default=[],
        metavar="FILE", help="accepted for Enzyme's plugin, which is not needed")  # fmt: skip
    add("-disable-output", "--disable-output", action="store_true", help="write nothing")
    add("--linear-passes", metavar="NAMES", help="read linear IR, and run these passes on it")
    add("-f", dest="force", action="store_true", help="write binary output even to a terminal")
    add("--version", "-version", action="store_true", help="print the version")
    return parser


def _output(arguments: argparse.Namespace) -> Output:
    written = Format(arguments.emit or Format.BITCODE.value)
    to_terminal = arguments.output == STANDARD_STREAM and sys.stdout.isatty() and not arguments.disable_output
    if written in (Format.BITCODE, Format.OBJECT) and to_terminal and not arguments.force:
        raise flags.usage_error("will not write binary output to a terminal", "give `-o FILE`, or `-S` for text")
    oldest = LLVM_VERSION if written is Format.BITCODE else OLDEST_READER
    if written in (Format.TEXT, Format.BITCODE) and (reader := arguments.llvm_version) is not None and reader < oldest:
        raise flags.usage_error(
            f"cannot write {written.name.lower()} for LLVM {reader}",
            f"write an object with `--emit=obj`; text (`-S`) can be written for LLVM {OLDEST_READER} and later",
        )
    level = _level_of_passes(arguments.passes) or arguments.level
    return Output(written, _LEVELS[level] if level else None, cpu=arguments.mcpu)


def _level_of_passes(passes: str) -> str | None:
    level = None
    for name in filter(None, passes.split(",")):
        if pipeline := re.fullmatch(r"default<O([0-3sz])>", name):
            level = pipeline[1]
        elif name not in ("enzyme", "preserve-nvvm", "verify"):
            raise flags.usage_error(f"cannot run the pass `{name}`", "use `-O1` to `-O3`, or pipe the output to `opt`")
    return level


def _check_plugins(plugins: list[str]) -> None:
    for plugin in plugins:
        if "Enzyme" not in plugin:
            raise flags.usage_error(f"cannot load the plugin `{plugin}`", "pipe the output to `opt` to run it")
