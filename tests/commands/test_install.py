"""Installed outside the checkout, the commands find all that they ship with."""

import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from tests.commands.conftest import ROOT, run


def snapshot(folder: Path) -> Path:
    """A repository of the working tree's files, so that uncommitted changes are tested too."""
    listed = run("git", "-C", ROOT, "ls-files", "--cached", "--others", "--exclude-standard").stdout
    for name in listed.splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Snapshot"]):
        run("git", "-C", folder, *command)
    return folder


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_examples_build_and_run(route: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    repository = snapshot(tmp_path / "repository")
    requirement = f"git+{repository.as_uri()}"
    if route == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "dist", repository)
        requirement = str(next(tmp_path.glob("dist/*.whl")))
        assert not [name for name in zipfile.ZipFile(requirement).namelist() if "/target/" in name]
    environment = tmp_path / "an environment"
    run(sys.executable, "-m", "venv", environment)
    run(environment / "bin/python", "-m", "pip", "install", requirement)
    shutil.move(repository / "examples", "examples")
    shutil.rmtree(repository)
    others = [folder for folder in os.get_exec_path() if not shutil.which("enzyme-cc", path=folder)]
    monkeypatch.setenv("PATH", os.pathsep.join([str(environment / "bin"), *others]))

    package = run("enzyme-cc", "--print-cmake-dir").stdout.strip()
    assert Path(package).is_relative_to(environment)
    run("cmake", "-S", "examples/cmake", "-B", "build", f"-DEnzyme_DIR={package}", CC="clang-22")
    run("cmake", "--build", "build")
    assert "amplitude 2.5, rate 1.3, offset 0.5" in run("build/fit").stdout

    monkeypatch.chdir("examples/cargo")
    run("cargo", "enzyme", "add", CARGO_NET_OFFLINE="true")
    fitted = run("cargo", "enzyme", "run", "--release", CARGO_NET_OFFLINE="true").stdout
    assert float(re.findall(r"contact +([\d.]+)", fitted)[-1]) == pytest.approx(0.5, rel=0.02)
