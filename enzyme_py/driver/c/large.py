"""Has the user's clang optimise a large module and generate its code, as `llvm.emit` would.

llvmlite's LLVM is built with assertions, and takes 1.7 times as long for the same passes.
"""

import tempfile
from pathlib import Path

from enzyme_py.driver.c.clang import Clang
from enzyme_py.elf import is_object
from enzyme_py.ir.module import Module
from enzyme_py.llvm.emit import LLVM_OPTIONS, dead_store_option, processor_of, with_number_extrema
from enzyme_py.llvm.miscompiled import divides_by_a_variable, with_masked_invariant_division, without_vectorising
from enzyme_py.llvm.output import Format, Output

LEAST_INSTRUCTIONS = 6000
"""Fewer take about a second either way."""
# `link.combine` knows neither tables of symbols' numbers nor compressed sections.
_FLAGS = (
    *("--no-default-config", "-Qunused-arguments", "-fverify-intermediate-code", "-fno-crash-diagnostics"),
    *("-fPIC", "-fno-addrsig", "-gz=none", "-fno-discard-value-names"),
)


def emit_if_large(text: str, output: Output, clang: Clang) -> bytes | None:
    """None also if clang fails: llvmlite then has its turn, and says what is wrong."""
    if output.format is not Format.OBJECT or not output.level or text.count("\n  ") < LEAST_INSTRUCTIONS:
        return None
    module = Module(text)
    if not module.setting("target triple"):
        return None
    flags = [*_flags(module, output), "-mllvm", dead_store_option(text)]
    text = with_number_extrema(text, module, output)
    while divides_by_a_variable(text):
        if not (optimised := _run(clang, [*flags, "-S", "-emit-llvm"], text).decode()):
            return None
        if not (wrong := with_masked_invariant_division(optimised)):
            text, flags = optimised, [*flags, "-Xclang", "-disable-llvm-passes"]
            break
        text = without_vectorising(text, wrong)
    return code if is_object(code := _run(clang, [*flags, "-c"], text)) else None


def _flags(module: Module, output: Output) -> list[str]:
    cpu, features = processor_of(module, output.cpu)
    machine = [("-target-cpu", cpu), *(("-target-feature", feature) for feature in features.split(","))]
    vectorises = (output.level or 0) >= 2
    return [
        *(*_FLAGS, f"--target={module.setting('target triple')}", f"-O{output.level}"),
        "-fvectorize" if vectorises and output.vectorise_loops else "-fno-vectorize",
        "-fslp-vectorize" if vectorises and output.vectorise_straight_code else "-fno-slp-vectorize",
        *(word for flag, value in machine if value for word in ("-Xclang", flag, "-Xclang", value)),
        *(word for option in LLVM_OPTIONS for word in ("-mllvm", option)),
    ]


def _run(clang: Clang, flags: list[str], text: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="enzyme-") as folder:
        path = Path(folder, "output")
        run = clang.run([*flags, "-x", "ir", "-", "-o", str(path)], text.encode(), hold_errors=True)
        return b"" if run.returncode or not path.exists() else path.read_bytes()
