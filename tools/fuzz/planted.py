"""Can the generator fail? Plant each fault of `faults.toml` in a copy of the tool: `python -m tools.fuzz.planted`.

A fault counts as caught only by a program that builds and then misbehaves, and that is right without the fault.
"""

import argparse
import ast
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Generator
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from tools.fuzz.campaign import Campaign
from tools.fuzz.judge import Judge
from tools.fuzz.verdict import Outcome

ROOT = Path(__file__).resolve().parent.parent.parent
FAULTS: dict[str, dict[str, str]] = tomllib.loads((Path(__file__).parent / "faults.toml").read_text())
_MISBEHAVES = re.compile(r"--seed=(\d+) [^:]*: ((?:wrong|crashes|leaks):.*)")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz.planted", description=__doc__)
    parser.add_argument("faults", nargs="*", metavar="FAULT", help="default: all")
    parser.add_argument("--seed", type=int, default=0, help="of the first program (default: 0)")
    parser.add_argument("--count", type=int, default=2000, help="most programs for each fault (default: 2000)")
    parser.add_argument("--jobs", type=int, default=1, help="processes (default: 1)")
    arguments = parser.parse_args()
    if unknown := set(arguments.faults) - set(FAULTS):
        parser.error(f"no such fault: {min(unknown)}")
    names, caught = arguments.faults or list(FAULTS), 0
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for part in ("enzyme_py", "rules", "tools/fuzz"):
            shutil.copytree(ROOT / part, copy / part)
        for name in names:
            started = time.monotonic()
            is_caught, report = _try(
                name, copy, range(arguments.seed, arguments.seed + arguments.count), arguments.jobs
            )
            caught += is_caught
            print(f"{name} ({time.monotonic() - started:.0f} s): {report}", flush=True)
    print(f"{caught} of {len(names)} planted faults caught")
    return int(caught < len(names))


def planted(name: str) -> str | None:
    """The text of the file with the fault in it, unless the code that it patches has changed."""
    fault = FAULTS[name]
    path = ROOT / "enzyme_py" / fault["file"]
    # Printed afresh, the source does not depend on how its lines are wrapped.
    sound = ast.unparse(ast.parse(path.read_text())) if path.exists() else ""
    return sound.replace(fault["old"], fault["new"]) if sound.count(fault["old"]) == 1 else None


def _try(name: str, copy: Path, seeds: range, jobs: int) -> tuple[bool, str]:
    file = Path("enzyme_py", FAULTS[name]["file"])
    if (text := planted(name)) is None:
        return False, f"NOT PLANTED: {file} has changed; update faults.toml"
    (copy / file).write_text(text)
    last = ""
    try:
        with closing(_campaign(copy, seeds, jobs)) as lines:
            for last in lines:
                if (found := _MISBEHAVES.match(last)) and _is_right_without_fault(int(found[1]), copy):
                    return True, f"caught by --seed={found[1]}: {found[2][:60]}"
    finally:
        shutil.copy(ROOT / file, copy / file)
    return False, f"NOT CAUGHT: {last.strip()}"


@cache
def _is_right_without_fault(seed: int, folder: Path) -> bool:
    """This process has imported the tool itself, not the copy."""
    return Campaign(Judge(folder / "sound"), range(0)).judge_file([seed])[seed].outcome is Outcome.RIGHT


def _campaign(copy: Path, seeds: range, jobs: int) -> Generator[str, None, None]:
    """The lines that it prints. Python finds the copy first, as that is the working directory."""
    flags = [f"--seed={seeds.start}", f"--count={len(seeds)}", f"--jobs={jobs}", "--shrink=0", "--work=faulty"]
    with subprocess.Popen(
        [sys.executable, "-B", "-m", "tools.fuzz", *flags],
        cwd=copy,
        env=os.environ | {"TMPDIR": str(copy)},  # a process that is killed leaves its files behind
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as process:
        assert process.stdout
        try:
            yield from process.stdout
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


if __name__ == "__main__":
    sys.exit(main())
