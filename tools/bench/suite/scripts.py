"""Sections for the benchmarks that stand alone: `NAME.py` and `NAME/compare` in tools/bench."""

import sys
from collections.abc import Callable
from pathlib import Path

from .programs import BENCH, ROOT
from .results import Result, Row
from .runner import Failure, Runner, execute


def _section(script: Path) -> Callable[[Runner], Result]:
    name = script.relative_to(ROOT)

    def section(_: Runner) -> Result:
        try:
            status, output = execute([sys.executable, script] if script.suffix == ".py" else [script])
        except Failure as failure:
            status, output = 1, str(failure)
        print(output.rstrip(), flush=True)
        if status and "Traceback" in output:  # of use on the terminal, but not in the docs
            output = "failed"
        row = Row(f"`{name}`", "below", "its own checks", status == 0)
        return Result([row], listing=f"$ {name}\n{output.rstrip()}")

    section.__doc__ = f"run {name}"
    return section


def sections() -> dict[str, Callable[[Runner], Result]]:
    found = {path.stem: path for path in BENCH.glob("[!_]*.py")}
    found |= {path.parent.name: path for path in BENCH.glob("*/compare")}
    del found["kernels"]  # the `enzyme` section measures the same
    return {name: _section(script) for name, script in sorted(found.items())}
