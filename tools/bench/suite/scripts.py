"""Sections for the benchmarks that stand alone: `NAME.py`, `NAME/compare` and `NAME/measure.py` in tools/bench."""

import sys
from collections.abc import Callable
from pathlib import Path

from .programs import BENCH, ROOT
from .results import Result, Row
from .runner import Failure, Runner, execute

TIMEOUT_S = 900


def _section(script: Path) -> Callable[[Runner], Result]:
    name = script.relative_to(ROOT)

    def section(_: Runner) -> Result:
        try:
            status, output = execute([sys.executable, script] if script.suffix == ".py" else [script], TIMEOUT_S)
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
    found |= {path.parent.name: path for pattern in ("*/compare", "*/measure.py") for path in BENCH.glob(pattern)}
    del found["kernels"]  # the `enzyme` section measures the same
    return {name: _section(script) for name, script in sorted(found.items())}
