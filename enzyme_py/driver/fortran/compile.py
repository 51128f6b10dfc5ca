"""Compile one Fortran file.

flang is stopped twice on its way to LLVM IR: at HLFIR to fit the markers, and at FIR to record types. Its own passes
run at every level, since they expand most array intrinsics in line; LLVM's do not run at all. From there on, the file
is treated as one of C is.
"""

import os
import re
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic, Location, Note, Refusal
from enzyme_py.driver.c import compile as c
from enzyme_py.driver.c.arguments import Input
from enzyme_py.driver.c.recipe import IR_SECTION
from enzyme_py.driver.fortran.flang import Flang
from enzyme_py.driver.fortran.markers import fit_markers
from enzyme_py.driver.fortran.runtime import with_types
from enzyme_py.driver.lowering import Listener
from enzyme_py.elf import ElfObject, is_object
from enzyme_py.ir.metadata import escape
from enzyme_py.llvm.output import Format

_ACTIONS = {
    Format.OBJECT: ("-c",),
    Format.ASSEMBLY: ("-S",),
    Format.TEXT: ("-S", "-emit-llvm"),
    Format.BITCODE: ("-c", "-emit-llvm"),
}
_WITH_LINES = ("-mmlir", "--mlir-print-debuginfo", "-mmlir", "--mlir-print-local-scope")
# flang has no flag that turns LLVM's passes off and leaves its own on.
_NO_LLVM_PASSES = ("-mllvm", "-opt-bisect-limit=0", "-mllvm", "-opt-bisect-verbose=false")
_FOR_THE_OBJECT = re.compile(r"-v|-save-temps.*|-fprofile-.*|-fpass-plugin=.*|-R.*|-f\w+-optimization-record.*")
_MARKER = re.compile(r"(?:fir\.call |fir\.address_of\()@\w*__enzyme_(?!register_|inactive|function_like|allocation)")


class _Stages:
    def __init__(self, unit: c.Unit, folder: Path) -> None:
        if not isinstance(unit.clang, Flang):
            raise Refusal(
                Diagnostic("usage", f"`{unit.source.path}` is Fortran", help="compile it with `enzyme-flang`")
            )
        flags = tuple(flag for flag in unit.flags if not _FOR_THE_OBJECT.fullmatch(flag[0]))
        words = unit.clang.front_end(replace(unit, flags=flags, once=()).arguments("-o", os.devnull))
        self._unit, self._folder, self._source = unit, folder, words[-3:]
        self._command = [*(word for word in words[:-5] if word != "-emit-obj"), "-O2"]
        self._has_debug_info = any(word.startswith("-debug-info-kind") for word in words)
        if not unit.recipe.level:  # old code that passes one array twice may rely on that
            self._command += ["-mmlir", "--disable-fir-alias-tags"]

    def from_source(self, *flags: str) -> str:
        return self._run([*flags, *_WITH_LINES, *self._source], self._unit.stdin, hold_errors=False)

    def from_mlir(self, text: str, *flags: str) -> str:
        (path := self._folder / "unit.mlir").write_bytes(os.fsencode(text))
        return self._run([*flags, "-w", "-x", "mlir", str(path)], None, hold_errors=True)

    def _run(self, arguments: list[str], stdin: bytes | None, hold_errors: bool) -> str:
        output, errors = self._folder / "output", subprocess.PIPE if hold_errors else self._unit.clang.messages
        subprocess.run([*self._command, "-o", str(output), *arguments], input=stdin, stderr=errors, check=True)
        return os.fsdecode(output.read_bytes())

    def llvm(self, fir: str) -> bytes:
        typed, lines = with_types(fir), ["-debug-info-kind=line-tables-only"] * (not self._has_debug_info)
        text = typed.restored(self.from_mlir(typed.fir, "-emit-llvm", *_NO_LLVM_PASSES, *lines))
        source, here = (
            escape(os.fsencode(it).decode(errors="replace")) for it in (self._unit.source.path, os.getcwd())
        )
        place = f'!DIFile(filename: "{source}", directory: "{here}")'
        text = re.sub(r'!DIFile\(filename: "unit\.mlir".*', lambda _: place, text)
        text = re.sub(r"^source_filename = .*", lambda _: f'source_filename = "{source}"', text, flags=re.M)
        if lines:
            text = re.sub(r"(!DICompileUnit\(.*emissionKind: )LineTablesOnly", r"\1NoDebug", text)
        if not self._unit.recipe.level:
            text = re.sub(r"^define .*", lambda header: header[0].replace("ptr noalias", "ptr"), text, flags=re.M)
        return os.fsencode(text)


def compile_unit(unit: c.Unit, written: Format, listener: Listener) -> bytes:
    with tempfile.TemporaryDirectory(prefix="enzyme-") as folder:
        stages, expects_markers = _Stages(unit, Path(folder)), b"enzyme" in unit.text().lower()
        # Each call of a marker has other arguments, which is no mistake.
        first = ("-emit-hlfir", "-Wno-incompatible-implicit-interfaces") if expects_markers else ("-emit-fir",)
        code = stages.from_source(*first)
        has_markers = bool(_MARKER.search(code))
        if has_markers:
            code = fit_markers(code if expects_markers else stages.from_source("-emit-hlfir", "-w"))
        ir = b""
        try:
            if has_markers or written is Format.OBJECT:
                is_lowered = not (expects_markers or has_markers)
                ir = stages.llvm(code if is_lowered else stages.from_mlir(code, "-emit-fir", *_WITH_LINES))
        except subprocess.CalledProcessError as error:
            listener.report(_unreadable(unit, error, has_markers))
            if has_markers:
                raise
    if has_markers:
        return c.compile_unit(replace(unit, source=Input(unit.source.path, "ir"), stdin=ir), written, listener)
    data = replace(unit, flags=(*unit.flags, ("-w",))).run(*_ACTIONS[written])
    return ElfObject(data).with_sections({IR_SECTION: ir}, {}) if ir and is_object(data) else data


def _unreadable(unit: c.Unit, error: subprocess.CalledProcessError, has_markers: bool) -> Diagnostic:
    """A file without markers is still compiled, as most of a program's are never differentiated."""
    notes = tuple(Note(line[:300]) for line in os.fsdecode(error.stderr).strip().splitlines()[:2])
    message = "flang failed on its own intermediate code, so nothing in this file can be differentiated"
    advice = "move the procedures to differentiate into a file of their own"
    return Diagnostic(
        "crash", message, Location(unit.source.path), notes, advice, "error" if has_markers else "warning"
    )
