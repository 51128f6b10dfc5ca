"""The README and the tutorial, as a new user meets them: on a machine that has Python and no compiler."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands.conftest import ROOT

TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text()
LISTINGS = re.findall(r"^```(c|python)\n(.*?)^```\n```text\n(.*?)^```", TUTORIAL, re.MULTILINE | re.DOTALL)
CUBE = re.findall(r"```c\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[0]


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_first_steps(origin: str, tmp_path: Path) -> None:
    scripts = tmp_path / "venv" / "bin"
    subprocess.run([sys.executable, "-m", "venv", scripts.parent], check=True)
    wanted = f"enzyme-py[ziglang] @ git+file://localhost{ROOT}"
    if origin == "wheel":
        subprocess.run([scripts / "pip", "wheel", "--quiet", "--no-deps", "-w", tmp_path, ROOT], check=True)
        wanted = f"{next(tmp_path.glob('*.whl'))}[ziglang]"
    subprocess.run([scripts / "pip", "install", "--quiet", wanted, "scipy", "matplotlib"], check=True)
    for language, source, output in [("c", CUBE, "12\n"), *LISTINGS]:
        (tmp_path / ("step.c" if language == "c" else "step.py")).write_text(source)
        command = "enzyme-cc -O2 step.c -o step -lm && ./step" if language == "c" else "python step.py"
        bare = {"PATH": str(scripts), "HOME": str(tmp_path)}
        done = subprocess.run(command, shell=True, cwd=tmp_path, env=bare, capture_output=True, text=True)
        assert done.stdout == output, done.stderr
    subprocess.run([scripts / "enzyme-cc", "-MMD", "-c", "step.c"], cwd=tmp_path, env=bare, check=True)
    assert (tmp_path / "step.d").read_text().startswith("step.o: step.c")
