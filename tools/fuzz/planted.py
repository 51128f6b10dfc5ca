"""Can the generator fail? Plant each fault of `faults.toml` in a copy of the tool: `python -m tools.fuzz.planted`.

A fault counts as caught only by a program that builds and then misbehaves, and that is right without the fault.
"""

import argparse
import ast
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
FAULTS: dict[str, dict[str, str]] = tomllib.loads((Path(__file__).parent / "faults.toml").read_text())
_BATCH = 4
_MISBEHAVES = re.compile(r"^(--seed=\d+ --level=\S+ --tape=\S+): ((?:wrong|crashes|leaks):.*)", re.MULTILINE)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz.planted", description=__doc__)
    parser.add_argument("faults", nargs="*", metavar="FAULT", help="default: all")
    parser.add_argument("--count", type=int, default=600, help="programs to try for each fault (default: 600)")
    arguments = parser.parse_args()
    if unknown := set(arguments.faults) - set(FAULTS):
        parser.error(f"no such fault: {min(unknown)}")
    names, caught = arguments.faults or list(FAULTS), 0
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for part in ("enzyme_py", "rules", "tools/fuzz"):
            shutil.copytree(ROOT / part, copy / part)
        for name in names:
            is_caught, report = _try(FAULTS[name], copy, arguments.count)
            caught += is_caught
            print(f"{name}: {report}", flush=True)
    print(f"{caught} of {len(names)} planted faults caught")
    return int(caught < len(names))


def _try(fault: dict[str, str], copy: Path, count: int) -> tuple[bool, str]:
    path = copy / "enzyme_py" / fault["file"]
    # Printed afresh, the source does not depend on how its lines are wrapped.
    sound = ast.unparse(ast.parse(path.read_text()))
    if sound.count(fault["old"]) != 1:
        return False, f"NOT PLANTED: {fault['file']} has changed; update faults.toml"
    path.write_text(sound.replace(fault["old"], fault["new"]))
    output = _fuzz(copy, f"--count={count}", f"--batch={_BATCH}", "--tape=tuned", "--stop-after=1")
    path.write_text(sound)
    for flags, symptom in _MISBEHAVES.findall(output):
        if "1 right" in _fuzz(copy, "--count=1", *flags.split()):
            return True, f"caught by {flags}: {symptom[:60]}"
    return False, f"NOT CAUGHT\n{output}"


def _fuzz(copy: Path, *flags: str) -> str:
    """Python finds the copy first, as it is the working directory."""
    command = [sys.executable, "-B", "-m", "tools.fuzz", "--shrink=0", *flags]
    return subprocess.run(command, cwd=copy, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout


if __name__ == "__main__":
    sys.exit(main())
