"""Tells a function that no file defines from one that a library does, and for which we have no rule."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from enzyme_py.diagnostics import Diagnostic
from enzyme_py.driver.c.arguments import flatten
from enzyme_py.driver.c.clang import Clang
from enzyme_py.driver.link.line import Line
from enzyme_py.driver.link.resolution import for_trial

_DEFINITION = re.compile(r"(\S+): (?:shared |lazy )?definition of (\S+)$", re.MULTILINE)


def with_libraries_named(
    diagnostics: Sequence[Diagnostic], line: Line, clang: Clang, scratch: Path
) -> list[Diagnostic]:
    """The linker is asked where each function comes from."""
    symbols = dict.fromkeys(diagnostic.unruled.symbol for diagnostic in diagnostics if diagnostic.unruled)
    if not symbols or clang.is_zig:  # Zig passes on few options
        return list(diagnostics)
    flags = ["--no-demangle", "--unresolved-symbols=ignore-all", *(f"--trace-symbol={symbol}" for symbol in symbols)]
    arguments = [
        *flatten(for_trial(line.items)),
        *(word for flag in flags for word in ("-Xlinker", flag)),
        "-Qunused-arguments",
    ]
    trial = clang.run([*arguments, "-o", str(scratch / "trial")], capture=True, hold_errors=True)
    files = {symbol: file for file, symbol in _DEFINITION.findall(os.fsdecode(trial.stdout + trial.stderr))}
    return [_explained(diagnostic, files) for diagnostic in diagnostics]


def _explained(diagnostic: Diagnostic, files: dict[str, str]) -> Diagnostic:
    if not (diagnostic.unruled and (file := files.get(diagnostic.unruled.symbol))):
        return diagnostic
    name = Path(file.partition("(")[0]).name
    way_out = f"`{name}` is linked, but has only machine code for it. Build that with `enzyme-cc`, or "
    return replace(diagnostic, help=way_out + diagnostic.unruled.rule)
