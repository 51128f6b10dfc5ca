"""The step that every front end shares: run the pipeline on a module, if it asks for anything."""

from collections.abc import Callable
from dataclasses import dataclass

from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.limits import bounded_recursion
from enzyme_py.options import Options


@dataclass(frozen=True)
class Listener:
    """Where warnings, notes and `--print-after` listings go."""

    report: Callable[[Diagnostic], None]
    trace: Callable[[str, str], None] | None = None


def lower_markers(text: str, options: Options, listener: Listener) -> str:
    """`text` is in the canonical print that `llvm.load` gives."""
    if not options.enabled or "enzyme_" not in text:
        return text
    from enzyme_py.pipeline import differentiate  # most of our start-up time, which files without markers skip

    with bounded_recursion():
        outcome = differentiate(text, options, listener.trace)
    for diagnostic in outcome.diagnostics:
        listener.report(diagnostic)
    return outcome.text
