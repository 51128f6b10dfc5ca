"""Carry out one compiler command: compile its sources, finish derivatives that span files, and link."""

import os
import re
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from subprocess import CalledProcessError

from enzyme_py.diagnostics import Diagnostic, Refusal, refuse_if_any
from enzyme_py.driver.c.arguments import Action, Command, Flag, Input, flatten
from enzyme_py.driver.c.clang import Clang
from enzyme_py.driver.c.compile import Unit, bitcode_with_types, compile_unit, precompile
from enzyme_py.driver.c.recipe import recipe_for
from enzyme_py.driver.files import STANDARD_STREAM, read_input, write_output
from enzyme_py.driver.lowering import Listener
from enzyme_py.llvm.output import Format
from enzyme_py.options import Options

_SUFFIXES = {Format.OBJECT: ".o", Format.ASSEMBLY: ".s", Format.BITCODE: ".bc", Format.TEXT: ".ll"}
_WRITES_DEPENDENCIES = re.compile(r"-M[DFPTQJ]|-MMD|-Wp,-M.*|--?serialize-diagnostics")
# Objects are always native code, so that each holds the unoptimised IR that derivatives are made from.
_NOT_FOR_COMPILING = re.compile(
    r"-flto(=.*)?|-fwhole-program-vtables|-fvirtual-function-elimination|-f(fat-lto-objects|unified-lto)|-emit-llvm"
)
_NAMES_FILES_AFTER_OBJECT = (
    r"--?coverage|-ftest-coverage|-fprofile-arcs|-gsplit-dwarf.*|-ftime-trace|-fstack-usage|-fmodule-output"
)


def build(command: Command, options: Options, clang: Clang, listener: Listener) -> None:
    """Raises `CalledProcessError` when clang fails; it has then printed why."""
    has_sources = any(item.is_source for item in command.inputs)
    if has_sources and not any(item.is_fortran for item in command.inputs) and command.last("-M|-MM|-MM?D|-Wp,-MM?D.*"):
        dependencies = [("-Xclang", f"-fdepfile-entry={path}") for path in options.rule_files]
        command = replace(command, items=(*command.items, *dependencies))
    if command.action is Action.DELEGATE or not (has_sources or command.action is Action.LINK):
        _delegate(command, clang)
        return
    with tempfile.TemporaryDirectory(prefix="enzyme-") as folder:
        if command.action is Action.LINK:
            _link(command, options, clang, Path(folder), listener)
        else:
            _compile(command, options, clang, Path(folder), listener)


def _delegate(command: Command, clang: Clang) -> None:
    stop = {Action.COMPILE: ["-c"], Action.ASSEMBLY: ["-S"]}.get(command.action, [])
    output = [] if command.output is None else ["-o", command.output]
    clang.run([*stop, *flatten(command.items), *output])


def _compile(command: Command, options: Options, clang: Clang, scratch: Path, listener: Listener) -> None:
    if command.output is not None and len(command.inputs) > 1:
        raise Refusal(Diagnostic("usage", "cannot specify `-o` when generating multiple output files"))
    as_text = command.action is Action.ASSEMBLY
    if command.last("-emit-llvm"):
        written = Format.TEXT if as_text else Format.BITCODE
    else:
        written = Format.ASSEMBLY if as_text else Format.OBJECT
    suffix, work = _SUFFIXES[written], partial(_compile_unit, written=written, listener=listener)
    if command.action is Action.PRECOMPILE:
        suffix, work = ".pcm", partial(precompile)
    jobs = []
    for source in (item for item in command.inputs if item.is_source):
        output = command.output or Path(source.path).stem + suffix
        object_path = _object_path(command, output, Path(output), scratch)
        jobs.append((_unit(command, source, output, object_path, options, clang), output))
    _compile_all(jobs, work)
    if not all(item.is_source for item in command.inputs):
        rest = tuple(item for item in command.items if not (isinstance(item, Input) and item.is_source))
        _delegate(replace(command, items=rest), clang)


def _link(command: Command, options: Options, clang: Clang, scratch: Path, listener: Listener) -> None:
    from enzyme_py.driver.link.finish import finish_derivatives  # compiling alone, the commoner command, starts sooner

    if command.last("-emit-llvm"):
        raise Refusal(Diagnostic("usage", "`-emit-llvm` cannot be used when linking", help="add `-c` or `-S`"))
    items, jobs = list(command.items), []
    for position, source in enumerate(command.items):
        if isinstance(source, Input) and source.is_source:
            path = scratch / f"{Path(source.path).stem}-{position}.o"
            program, stem = command.output or "a", Path(source.path).stem
            object_path = _object_path(command, program, Path(f"{program}-{stem}.enzyme"), scratch)
            unit = _unit(command, source, command.output or f"{stem}.o", object_path, options, clang)
            jobs.append((replace(unit, flags=(*unit.flags, ("-Qunused-arguments",))), str(path)))
            items[position] = Input(str(path))
    _compile_all(jobs, partial(_compile_unit, written=Format.OBJECT, listener=listener))
    typed = {path: partial(bitcode_with_types, unit) for unit, path in jobs if not unit.source.is_fortran}
    items = finish_derivatives(items, options, clang, typed, scratch, listener)
    if jobs:
        items = [item for item in items if isinstance(item, Input) or not _WRITES_DEPENDENCIES.fullmatch(item[0])]
        items.append(("-Qunused-arguments",))
    _delegate(replace(command, items=tuple(items)), clang)


def _compile_unit(unit: Unit, written: Format, listener: Listener) -> bytes:
    if unit.source.is_fortran:
        from enzyme_py.driver.fortran import compile as fortran  # C starts sooner without it

        return fortran.compile_unit(unit, written, listener)
    return compile_unit(unit, written, listener)


def _object_path(command: Command, output: str, beside_output: Path, scratch: Path) -> Path:
    """Out of the user's sight, unless clang is to write other files next to it."""
    is_stream = output == STANDARD_STREAM or (os.path.exists(output) and not os.path.isfile(output))
    return beside_output if command.last(_NAMES_FILES_AFTER_OBJECT) and not is_stream else scratch / "unit.o"


def _compile_all(jobs: list[tuple[Unit, str]], work: Callable[[Unit], bytes]) -> None:
    """Like clang, go on after a file that fails, so that one run shows every error."""
    errors, failure = list[Diagnostic](), None
    for unit, output in jobs:
        try:
            write_output(output, work(unit))
        except Refusal as refusal:
            errors += refusal.diagnostics
        except CalledProcessError as error:
            failure = error
    refuse_if_any(errors)
    if failure:
        raise failure


def _unit(command: Command, source: Input, output: str, object_path: Path, options: Options, clang: Clang) -> Unit:
    flags = [flag for flag in command.flags if not _NOT_FOR_COMPILING.fullmatch(flag[0])]
    once: list[Flag] = [flag for flag in flags if _WRITES_DEPENDENCIES.fullmatch(flag[0])]
    # Clang takes these from `-o`, which we replace.
    if command.last("-MM?D") and not command.last("-MF"):
        once.append(("-MF", str(Path(output).with_suffix(".d"))))
    if command.last("-MM?D|-Wp,-MM?D.*") and not command.last("-M[TQ]"):
        once.append(("-MQ", output))
    return Unit(
        clang,
        source,
        tuple(flag for flag in flags if flag not in once),
        tuple(once),
        recipe_for(replace(command, items=tuple(flags)), options),
        object_path,
        read_input(source.path) if source.path == STANDARD_STREAM else None,
    )
