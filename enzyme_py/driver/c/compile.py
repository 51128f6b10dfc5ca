"""Compile one source file.

A file without markers takes one run of clang, which also leaves the file's unoptimised bitcode in the object, in
case a marker elsewhere needs a function from it. A file with markers is differentiated at once; if that takes a
body that it lacks, the work is left to the link.
"""

import os
import re
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from subprocess import CalledProcessError

from enzyme_py.diagnostics import Refusal
from enzyme_py.driver.c import declarations
from enzyme_py.driver.c.arguments import Flag, Input, flatten
from enzyme_py.driver.c.clang import Clang
from enzyme_py.driver.c.elf import ElfObject, is_object
from enzyme_py.driver.c.recipe import IR_SECTION, RECIPE_SECTION, Recipe, encode
from enzyme_py.driver.files import read_input
from enzyme_py.driver.lowering import Listener
from enzyme_py.llvm.output import Format

# Choosing a format for optimisation records, and asking for none, makes clang track source lines without `-g` and
# write no debug sections. So diagnostics name lines, and the object is as the user asked for it.
_TRACK_LINES = ("-Xclang", "-opt-record-format", "-Xclang", "yaml")
_UNOPTIMISED_BITCODE = ("-c", "-emit-llvm", "-Xclang", "-disable-llvm-passes")
_EMBED_BITCODE = ("-Xclang", "-fembed-bitcode=bitcode")
_CLANGS_SECTION = ".llvmbc"
_QUIET = ("-w", "-Qunused-arguments")
_ACTIONS = {Format.ASSEMBLY: ("-S",), Format.TEXT: ("-S", "-emit-llvm"), Format.BITCODE: ("-c", "-emit-llvm")}
_PREPROCESSED = {"c": "cpp-output", "c++": "c++-cpp-output"}
_MARKER = re.compile(rf"(?!{declarations.DECLARATION_KEYS})__enzyme_".encode())
_USES_ENZYME = re.compile(rb"__enzyme_|\benzyme(?:::|_[a-z])")
_MISSING_BODY = {"no-body", "no-derivative"}


@dataclass(frozen=True)
class Unit:
    """A source file and the flags that it is compiled with."""

    clang: Clang
    source: Input
    flags: tuple[Flag, ...]
    once: tuple[Flag, ...]
    """Flags that write other files, such as `-MD`."""
    recipe: Recipe
    object_path: Path
    """A file for clang to write, which is then removed. Coverage notes and split debug info are named after it."""
    stdin: bytes | None = None
    prototypes: tuple[declarations.Prototype, ...] = ()

    def arguments(self, *more: str) -> list[str]:
        return [*flatten([*self.flags, *self.once]), *more, *self.source.words]

    def run(self, *more: str) -> bytes:
        """What clang writes."""
        try:
            self.clang.run(self.arguments(*more, "-o", str(self.object_path)), self.stdin)
            return self.object_path.read_bytes()
        finally:
            self.object_path.unlink(missing_ok=True)  # a build tool would take it for the finished object

    def again(self) -> "Unit":
        """For a later run on the same file, which must not repeat its warnings."""
        return replace(self, flags=(*self.flags, _QUIET), once=())


def compile_unit(unit: Unit, written: Format, listener: Listener) -> bytes:
    text = read_input(unit.source.path) if unit.stdin is None else unit.stdin
    expects_markers = unit.source.language == "ir" or _USES_ENZYME.search(text)
    if written is Format.OBJECT and not expects_markers and (plain := _compile_if_plain(unit)) is not None:
        return plain
    if unit.source.language == "ir":
        return _compile_markers(unit, text, written, listener)
    unit = _with_declarations_kept(unit, text)
    bitcode = unit.run(*_TRACK_LINES, *_UNOPTIMISED_BITCODE)
    if _MARKER.search(bitcode):
        return _compile_markers(unit.again(), bitcode, written, listener)
    if written is not Format.OBJECT:
        return unit.again().run(*_ACTIONS[written])
    return _with_sections(unit.again().run("-c"), {IR_SECTION: bitcode})


def bitcode_with_types(unit: Unit) -> bytes | None:
    if unit.source.language == "ir":
        return None
    text = read_input(unit.source.path) if unit.stdin is None else unit.stdin
    return _with_declarations_kept(unit.again(), text).run("-g", *_UNOPTIMISED_BITCODE)


def _compile_if_plain(unit: Unit) -> bytes | None:
    """The object, unless a header turns out to bring in markers or declarations."""
    listing = unit.object_path.with_name(unit.object_path.name + ".headers")
    flags = [*_TRACK_LINES, *_EMBED_BITCODE, "-Xclang", "-header-include-file", "-Xclang", str(listing)]
    colour = ["-fcolor-diagnostics"] * sys.stderr.isatty()
    try:
        arguments = [*colour, *unit.arguments(*flags, "-c", "-o", str(unit.object_path))]
        run = unit.clang.run(arguments, unit.stdin, hold_errors=True)
        headers = {os.fsdecode(line) for line in listing.read_bytes().splitlines()} if listing.exists() else set()
        data = b"" if run.returncode else unit.object_path.read_bytes()
    finally:
        listing.unlink(missing_ok=True)
        unit.object_path.unlink(missing_ok=True)
    if any(declarations.may_declare(Path(name).read_bytes()) for name in headers if os.path.isfile(name)):
        return None
    if _MARKER.search((ElfObject(data).section(_CLANGS_SECTION) or b"") if is_object(data) else data):
        return None
    sys.stderr.buffer.write(run.stderr)
    sys.stderr.flush()
    if run.returncode:
        raise CalledProcessError(run.returncode, run.args)
    # Under clang's name for it, `ar` and `nm` would take the object for bitcode.
    return ElfObject(data).with_sections({}, {_CLANGS_SECTION: IR_SECTION}) if is_object(data) else data


def _with_declarations_kept(unit: Unit, text: bytes) -> Unit:
    if language := _PREPROCESSED.get(unit.source.language):
        run = unit.clang.run(unit.again().arguments("-E"), unit.stdin, capture=True, hold_errors=True)
        text = b"" if run.returncode else run.stdout  # the next run reports the error
    if not declarations.may_declare(text):
        return unit
    respelled, prototypes = declarations.respell(text)
    if respelled == text:
        return replace(unit, prototypes=tuple(prototypes))
    # Warnings come from the user's text: preprocessed text draws some that macros suppress.
    expected = (
        "-Wno-unknown-attributes",
        "-Wno-unused-variable",
        "-Wno-unneeded-internal-declaration",
        "-Qunused-arguments",
    )
    unit.clang.run(unit.arguments("-fsyntax-only", *expected), unit.stdin)
    source = Input("-", language or unit.source.language)
    return replace(unit.again(), source=source, stdin=respelled, prototypes=tuple(prototypes))


def _compile_markers(unit: Unit, bitcode: bytes, written: Format, listener: Listener) -> bytes:
    # Files without markers never load llvmlite.
    from enzyme_py.driver.c import backend
    from enzyme_py.llvm.load import Source, load

    def with_types() -> str | None:
        typed = bitcode_with_types(unit)
        return None if typed is None else load([Source(unit.source.path, typed)])

    if unit.source.language != "ir":
        unit.clang.require_readable()
    sources, recipe = [Source(unit.source.path, bitcode)], unit.recipe
    text = load(sources)
    declarations.refuse_lost_annotations(list(unit.prototypes), text)
    try:
        lowered = backend.differentiate(text, with_types, recipe, listener)
    except Refusal as refusal:
        if written is not Format.OBJECT or not {diagnostic.code for diagnostic in refusal.diagnostics} <= _MISSING_BODY:
            raise
        code, recipe = backend.placeholder(sources), replace(recipe, deferred=True)
    else:
        code = backend.generate(lowered, written, recipe, unit.clang)
    return _with_sections(code, {IR_SECTION: bitcode, RECIPE_SECTION: encode(recipe)})


def _with_sections(code: bytes, sections: dict[str, bytes]) -> bytes:
    return ElfObject(code).with_sections(sections, {}) if is_object(code) else code
