"""Compile one source file.

A file without markers takes one run of clang, which also leaves the file's unoptimised bitcode in the object, in
case a marker elsewhere needs a function from it. A file with markers is differentiated at once; if that takes a
body that it lacks, the work is left to the link.
"""

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver.c import declarations
from enzyme_py.driver.c.arguments import Flag, Input, flatten
from enzyme_py.driver.c.clang import Clang
from enzyme_py.driver.c.recipe import IR_SECTION, RECIPE_SECTION, Recipe, encode
from enzyme_py.driver.files import read_input
from enzyme_py.driver.lowering import Listener
from enzyme_py.elf import ElfObject, is_object
from enzyme_py.llvm.output import Format

# Choosing a format for optimisation records, and asking for none, makes clang track source lines without `-g` and
# write no debug sections. So diagnostics name lines, and the object is as the user asked for it.
_TRACK_LINES = ("-Xclang", "-opt-record-format", "-Xclang", "yaml")
_UNOPTIMISED_BITCODE = ("-c", "-emit-llvm", "-Xclang", "-disable-llvm-passes")
_EMBED_BITCODE = ("-Xclang", "-fembed-bitcode=bitcode")
_CLANGS_SECTION = ".llvmbc"
_QUIET = ("-w", "-Qunused-arguments")
_ACTIONS = {Format.ASSEMBLY: ("-S",), Format.TEXT: ("-S", "-emit-llvm"), Format.BITCODE: ("-c", "-emit-llvm")}
_PREPROCESSED = {"c": "cpp-output", "c++": "c++-cpp-output", "c++-module": "c++-module"}
_FORCED_HEADER = ("-include", "-include-pch", "-imacros", "--include", "--imacros")
# These start with a plain word, which makes the search many times faster.
_MARKER = re.compile(rf"__enzyme_(?!{declarations.DECLARATION_KEYS.removeprefix('__enzyme_')})".encode())
_USES_ENZYME = re.compile(rb"enzyme(?:(?<=__enzyme)_|(?<!\wenzyme)(?:::|_[a-z]))")
_MISSING_BODY = {"no-body", "no-derivative"}
_CONSEQUENCES = {"constant-memory", "unknown-type", "float-bits"}
"""Errors that a missing body can cause."""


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

    def text(self) -> bytes:
        return read_input(self.source.path) if self.stdin is None else self.stdin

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
    text = unit.text()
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


def precompile(unit: Unit) -> bytes:
    """A module's interface keeps its markers. They are differentiated when it is compiled to an object."""
    return _with_declarations_kept(unit, unit.text()).run()


def bitcode_with_types(unit: Unit) -> bytes | None:
    if unit.source.language == "ir":
        return None
    return _with_declarations_kept(unit.again(), unit.text()).run("-g", *_UNOPTIMISED_BITCODE)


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
    # Clang lists nothing that comes from a precompiled header. Such a file holds its identifiers as plain text.
    headers.update(_forced_headers(unit.flags)[0])
    if any(declarations.may_declare(Path(name).read_bytes()) for name in headers if os.path.isfile(name)):
        return None
    if _MARKER.search((ElfObject(data).section(_CLANGS_SECTION) or b"") if is_object(data) else data):
        return None
    unit.clang.finish(run)
    # Under clang's name for it, `ar` and `nm` would take the object for bitcode.
    return ElfObject(data).with_sections({}, {_CLANGS_SECTION: IR_SECTION}) if is_object(data) else data


def _with_declarations_kept(unit: Unit, text: bytes) -> Unit:
    if language := _PREPROCESSED.get(unit.source.language):
        run = unit.clang.run(unit.again().arguments("-E"), unit.stdin, capture=True, hold_errors=True)
        text = b"" if run.returncode else run.stdout  # the next run reports the error
    if unit.source.language == "pcm" or not declarations.may_declare(text):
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
    if unit.clang.is_zig:  # it fails if it has nothing to write
        unit.run(*expected, *_UNOPTIMISED_BITCODE)
    else:
        unit.clang.run(unit.arguments("-fsyntax-only", *expected), unit.stdin)
    # Zig has no name for preprocessed text.
    source = Input("-", language if language and not unit.clang.is_zig else unit.source.language)
    flags = _forced_headers(unit.again().flags)[1]  # they are in the text now
    return replace(unit.again(), source=source, flags=flags, stdin=respelled, prototypes=tuple(prototypes))


def _forced_headers(flags: tuple[Flag, ...]) -> tuple[list[str], tuple[Flag, ...]]:
    """The headers that flags put in front of the source, and the other flags."""
    headers, others, remaining = [], [], iter(flags)
    for flag in remaining:
        if flag[0] in _FORCED_HEADER:
            headers.append(flag[1])
        elif flag[0] == "-Xclang" and flag[1] in _FORCED_HEADER:
            headers.append(next(remaining, flag)[-1])
        else:
            others.append(flag)
    return headers, tuple(others)


def _compile_markers(unit: Unit, bitcode: bytes, written: Format, listener: Listener) -> bytes:
    # Files without markers never load llvmlite.
    from enzyme_py.driver.c import backend
    from enzyme_py.ir.module import Module
    from enzyme_py.llvm.load import Source, load
    from enzyme_py.llvm.tables import Tables

    tables = Tables()

    def read(bitcode: bytes) -> str:
        """In IR that we write, tables keep their types."""
        return load([Source(unit.source.path, bitcode)], tables if written.is_code else None)

    def with_types() -> str | None:
        typed = bitcode_with_types(unit)
        return None if typed is None else read(typed)

    if unit.source.language != "ir":
        unit.clang.require_readable()
    text = read(bitcode)
    module = Module(text)
    has_weak = any("weak" in module.linkage(name) for name in (*module.functions, *module.variables))
    options = replace(unit.recipe.options, glibc=unit.clang.glibc(unit.flags))
    recipe = replace(unit.recipe, options=options, has_weak=has_weak)
    declarations.refuse_lost_annotations(unit.prototypes, module)
    try:
        lowered = backend.differentiate(text, with_types, written, recipe, listener)
    except Refusal as refusal:
        if written is not Format.OBJECT or not _may_pass_at_the_link(refusal.diagnostics):
            raise
        code, recipe = (
            backend.placeholder(Source(unit.source.path, bitcode), unit.clang),
            replace(recipe, deferred=True),
        )
    else:
        code = backend.generate(lowered, tables, written, recipe, unit.clang)
    return _with_sections(code, {IR_SECTION: bitcode, RECIPE_SECTION: encode(recipe)})


def _may_pass_at_the_link(errors: Sequence[Diagnostic]) -> bool:
    lacks_a_body = any(error.code in _MISSING_BODY or error.needs_bodies for error in errors)
    return lacks_a_body and all(error.code in _MISSING_BODY | _CONSEQUENCES for error in errors)


def _with_sections(code: bytes, sections: dict[str, bytes]) -> bytes:
    return ElfObject(code).with_sections(sections, {}) if is_object(code) else code
