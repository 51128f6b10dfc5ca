"""The step that every front end shares: run the pipeline on a module, if it asks for anything."""

from collections.abc import Callable
from dataclasses import dataclass

from enzyme_py.diagnostics import Diagnostic
from enzyme_py.ir.limits import bounded_recursion
from enzyme_py.options import Options


@dataclass(frozen=True)
class Listener:
    """Where warnings, notes, `--print-after` listings and the names of stages go."""

    report: Callable[[Diagnostic], None]
    trace: Callable[[str, str], None] | None = None
    enter_stage: Callable[[str], None] = lambda _: None


def lower_markers(text: str, options: Options, listener: Listener) -> str:
    """`text` is in the canonical print that `llvm.load` gives."""
    if not options.enabled or "enzyme_" not in text:
        return text
    from enzyme_py.pipeline import differentiate  # most of our start-up time, which files without markers skip

    with bounded_recursion():
        outcome = differentiate(text, options, listener.trace, listener.enter_stage)
    for diagnostic in outcome.diagnostics:
        listener.report(diagnostic)
    listener.enter_stage("optimising and generating code")
    return outcome.text
