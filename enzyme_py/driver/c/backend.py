"""Differentiate clang's bitcode and generate code from it. Importing this loads llvmlite."""

from collections.abc import Callable
from dataclasses import replace

from enzyme_py.diagnostics import Diagnostic, Refusal
from enzyme_py.driver import generation
from enzyme_py.driver.c.clang import Clang
from enzyme_py.driver.c.recipe import Recipe
from enzyme_py.driver.lowering import Listener, Lowered, lower_in_parts
from enzyme_py.ir.module import Module
from enzyme_py.llvm.emit import emit, has_foreign_assembly
from enzyme_py.llvm.load import Source, load
from enzyme_py.llvm.output import Format, Output
from enzyme_py.llvm.tables import Tables
from enzyme_py.llvm.versions import LLVM_VERSION, OLDEST_READER
from enzyme_py.options import Options

_CLANG_ACTIONS = {
    Format.OBJECT: ["-c"],
    Format.ASSEMBLY: ["-S"],
    Format.BITCODE: ["-c", "-emit-llvm"],
    Format.TEXT: ["-S", "-emit-llvm"],
}
_UNFINISHED = "link_with_enzyme_cc_or_enzyme_cxx_to_differentiate"
_TRIPWIRE = f"""
@{_UNFINISHED} = external global i8
@enzyme.tripwire = private global ptr @{_UNFINISHED}
@llvm.used = appending global [1 x ptr] [ptr @enzyme.tripwire], section "llvm.metadata"
"""


def differentiate(
    text: str, with_types: Callable[[], str | None], written: Format, recipe: Recipe, listener: Listener
) -> Lowered:
    """`with_types` gives the module compiled again with `-g`, if it can be: debug types tell floats from integers."""
    options = replace(recipe.options, clean_up=not recipe.level)
    may_part = written is Format.OBJECT and not _needs_clang(text, recipe)
    try:
        return lower_in_parts(text, options, listener, may_part)
    except Refusal as refusal:
        needs_types = any(diagnostic.code == "unknown-type" for diagnostic in refusal.diagnostics)
        if not needs_types or recipe.debug_kind == "FullDebug" or (typed := with_types()) is None:
            raise
    module = Module(typed)
    for unit in module.named_nodes("llvm.dbg.cu"):
        module.metadata.set_field(unit, "emissionKind", recipe.debug_kind)
    return lower_in_parts(str(module), options, listener, may_part)


def _needs_clang(text: str, recipe: Recipe) -> bool:
    return bool(recipe.clang_flags) or has_foreign_assembly(text)


def generate(lowered: Lowered, tables: Tables, written: Format, recipe: Recipe, clang: Clang) -> bytes:
    output = Output(written, recipe.level, recipe.vectorise_loops, recipe.vectorise_straight_code)
    text = tables.put_back(lowered.text)
    if lowered.apart or (written.is_code and not _needs_clang(lowered.text, recipe)):
        return generation.generate_object(replace(lowered, text=text), output, clang if clang.has_our_llvm else None)
    # IR output has to suit the user's toolchain, so that writes it, as it does code with instrumentation or with
    # inline assembly for another processor.
    if clang.version < OLDEST_READER:
        message = f"clang {clang.version} cannot read differentiated IR, which these flags need"
        advice = f"use clang {OLDEST_READER} or later, or leave out `-emit-llvm`, `-mllvm` and instrumentation"
        raise Refusal(Diagnostic("older-llvm", message, help=advice))
    module = emit(text, replace(output, format=Format.TEXT, level=None, reader=min(clang.version, LLVM_VERSION)))
    flags = [*(recipe.clang_flags or [f"-O{recipe.level}"]), *_CLANG_ACTIONS[written], "-Qunused-arguments"]
    if triple := Module(lowered.text).setting("target triple"):
        flags += [] if clang.is_zig else [f"--target={triple}"]
    return clang.output([*flags, "-x", "ir", "-"], module)


def placeholder(source: Source, clang: Clang) -> bytes:
    """An object with the right symbols and its markers left in. Only our link step can make a program of it."""
    text = load([source, Source("tripwire", _TRIPWIRE.encode())], tables := Tables())
    return plain_object(tables.put_back(text), clang)


def plain_object(text: str, clang: Clang) -> bytes:
    """Without optimisation."""
    if has_foreign_assembly(text):
        return generate(Lowered(text), Tables(), Format.OBJECT, Recipe(Options()), clang)
    return emit(text, Output(Format.OBJECT, level=0))
