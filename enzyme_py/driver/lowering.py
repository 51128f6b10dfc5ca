"""The step that every front end shares: run the pipeline on a module, if it asks for anything."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from enzyme_py.diagnostics import Diagnostic
from enzyme_py.driver.cache import cache_key, recall, remember
from enzyme_py.ir.limits import bounded_recursion
from enzyme_py.options import Options

if TYPE_CHECKING:
    from enzyme_py.reuse import Apart


@dataclass(frozen=True)
class Listener:
    """Where warnings, notes, `--print-after` listings and the names of stages go."""

    report: Callable[[Diagnostic], None]
    trace: Callable[[str, str], None] | None = None
    enter_stage: Callable[[str], None] = lambda _: None


@dataclass(frozen=True)
class Lowered:
    text: str
    apart: "tuple[Apart, ...]" = ()
    """Large derivatives that `text` only declares. `generate_object` puts them in."""


def lower_markers(text: str, options: Options, listener: Listener) -> str:
    """`text` is in the canonical print that `llvm.load` gives."""
    return lower_in_parts(text, options, listener, may_part=False).text


def lower_in_parts(text: str, options: Options, listener: Listener, may_part: bool) -> Lowered:
    """`may_part` says that the result goes to `generate_object`."""
    if not options.enabled or "enzyme_" not in text:
        return Lowered(text)
    # Most of our start-up time, which files without markers skip.
    from enzyme_py.pipeline import differentiate
    from enzyme_py.reuse import Store

    # To verify is to run the passes.
    verifies = options.verify or os.environ.get("ENZYME_PY_VERIFY")
    store = None if verifies else Store(cache_key, recall, remember, may_part)
    with bounded_recursion():
        outcome = differentiate(text, options, listener.trace, listener.enter_stage, store, is_final=may_part)
    for diagnostic in outcome.diagnostics:
        listener.report(diagnostic)
    listener.enter_stage("optimising and generating code")
    return Lowered(outcome.text, outcome.apart)
