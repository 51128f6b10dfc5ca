"""`enzyme-opt`: differentiate IR files, with the flags of LLVM's `opt`."""

import re
import sys
from dataclasses import replace

import click

from enzyme_py.cli.console import survive_crashes
from enzyme_py.cli.flags import chosen, usage_error
from enzyme_py.cli.parsing import Command
from enzyme_py.driver.files import STANDARD_STREAM, read_input, write_output
from enzyme_py.driver.lowering import Listener
from enzyme_py.llvm.output import Format, Output
from enzyme_py.llvm.versions import LLVM_VERSION, OLDEST_READER
from enzyme_py.options import STAGES, Options

_LEVELS = {"0": 0, "1": 1, "2": 2, "3": 3, "s": 2, "z": 2}
_VERSION = f"enzyme-py %(version)s, LLVM version {LLVM_VERSION}"
_LOAD = ("-load-pass-plugin", "--load-pass-plugin", "-load", "--load")


def run(words: list[str], console: Listener) -> None:
    known = {name for option in _opt.params for name in option.opts}
    for name in (word.partition("=")[0] for word in words):
        if re.fullmatch(r"-[fop][-a-z]{2,}", name) and name not in known:  # not `-o` and a value
            raise usage_error(f"no such option `{name}`", "`enzyme-opt --help` lists the options")
    _opt.run([re.sub("^(-[opO])=", r"\1", word) for word in words], console)


def _without_plugins(_: click.Context, __: click.Parameter, plugins: tuple[str, ...]) -> None:
    if other := next((plugin for plugin in plugins if "Enzyme" not in plugin), None):
        raise usage_error(f"cannot load the plugin `{other}`", "pipe the output to `opt` to run it")


@click.command("enzyme-opt", cls=Command, context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("inputs", nargs=-1)
@click.option("-o", "path", default=STANDARD_STREAM, metavar="FILE", help="default: standard output")
@click.option("-S", "as_text", is_flag=True, help="write text, not bitcode")
@click.option("--emit", type=click.Choice([f.value for f in Format]), help="text, bitcode, assembly or an object")
@click.option("-O", "level", type=click.Choice([*_LEVELS]), help="run this optimisation pipeline afterwards")
@click.option("-mcpu", "--mcpu", default="", metavar="CPU", help="for functions that name none; or `native`")
@click.option("--llvm-version", "reader", type=int, metavar="N", help="write text for LLVM N (default: the input's)")
@click.option("--glibc", default="", metavar="N.N", help="the target's, so that its vector math may be used")
@click.option("-passes", "--passes", "-p", default="", help="`enzyme`, and optionally `default<O2>` or another level")
@click.option("--linear-passes", metavar="NAME,...", help="run only these, on linear IR as --print-after gives it")
@click.option("-enzyme", "--enzyme", is_flag=True, expose_value=False, help="markers are differentiated anyway")
@click.option(*_LOAD, multiple=True, callback=_without_plugins, expose_value=False, help="Enzyme's is not needed")
@click.option("-disable-output", "--disable-output", is_flag=True, help="write nothing")
@click.option("-f", "force", is_flag=True, help="write binary output even to a terminal")
@click.version_option(None, "-version", "--version", package_name="enzyme-py", message=_VERSION)
def _opt(
    inputs: tuple[str, ...],
    path: str,
    as_text: bool,
    emit: str | None,
    level: str | None,
    mcpu: str,
    reader: int | None,
    glibc: str,
    passes: str,
    linear_passes: str | None,
    disable_output: bool,
    force: bool,
    options: Options,
    console: Listener,
) -> None:
    """Link LLVM IR files, text or bitcode, replace their Enzyme markers by derivatives, and write the result."""
    written = Format(emit) if emit else Format.TEXT if as_text or linear_passes is not None else Format.BITCODE
    _check_format(written, reader, path == STANDARD_STREAM and sys.stdout.isatty() and not (disable_output or force))
    output = Output(written, _LEVELS.get(_level_of_passes(passes) or level or ""), cpu=mcpu)
    if not re.fullmatch(r"([0-9]+\.[0-9]+)?", glibc):
        raise usage_error(f"`{glibc}` is not a version of glibc", "give one such as `--glibc=2.36`")
    options = replace(options, glibc=tuple(int(part) for part in glibc.split(".") if part))
    survive_crashes(console)
    from enzyme_py.driver.modules import differentiate_modules, run_linear_passes  # `--help` need not wait for llvmlite
    from enzyme_py.llvm.load import Source

    names = inputs or [STANDARD_STREAM]
    sources = [Source("<stdin>" if name == STANDARD_STREAM else name, read_input(name)) for name in names]
    if linear_passes is None:
        result = differentiate_modules(sources, options, output, console, reader)
    else:
        known = STAGES[STAGES.index("linearize") + 1 :]
        result = run_linear_passes(sources, [chosen(n, known, "pass") for n in linear_passes.split(",") if n], options)
    if not disable_output:
        write_output(path, result)


def _check_format(written: Format, reader: int | None, to_terminal: bool) -> None:
    if written in (Format.BITCODE, Format.OBJECT) and to_terminal:
        raise usage_error("will not write binary output to a terminal", "give `-o FILE`, or `-S` for text")
    oldest = LLVM_VERSION if written is Format.BITCODE else OLDEST_READER
    if written in (Format.TEXT, Format.BITCODE) and reader is not None and reader < oldest:
        raise usage_error(
            f"cannot write {written.name.lower()} for LLVM {reader}",
            f"write an object with `--emit=obj`; text (`-S`) can be written for LLVM {OLDEST_READER} and later",
        )


def _level_of_passes(passes: str) -> str | None:
    level = None
    for name in filter(None, passes.split(",")):
        if pipeline := re.fullmatch(r"default<O([0-3sz])>", name):
            level = pipeline[1]
        elif name not in ("enzyme", "preserve-nvvm", "verify"):
            raise usage_error(f"cannot run the pass `{name}`", "use `-O1` to `-O3`, or pipe the output to `opt`")
    return level
