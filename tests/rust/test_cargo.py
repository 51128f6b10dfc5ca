"""`cargo enzyme` on whole projects, and the crate's own hygiene."""

import re
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def copy(source, tmp_path):
    return Path(shutil.copytree(source, tmp_path / "my project", ignore=shutil.ignore_patterns("target")))


def test_example_recovers_its_rates(run, tmp_path):
    project = copy(ROOT / "examples/cargo", tmp_path)
    run("cargo", "enzyme", "add", cwd=project)
    output = run("cargo", "enzyme", "run", "--release", cwd=project).stdout
    rates = {name: float(value) for name, value in re.findall(r"(\w+) +([\d.]+) \(truth", output)}
    assert rates == pytest.approx({"contact": 0.5, "recovery": 0.15}, rel=0.02)


def test_workspace(run, tmp_path):
    project = copy(HERE / "workspace", tmp_path)
    run("cargo", "enzyme", "add", "--package", "app", cwd=project)
    run("cargo", "clippy", "--all-targets", "--", "-Dwarnings", cwd=project)

    first = run("cargo", "enzyme", "run", "--", "--explain", "a b", cwd=project)
    assert first.stdout == 'ok ["--explain", "a b"]\n'
    assert (project / "target/enzyme/debug/app").exists()
    assert "Compiling" not in run("cargo", "enzyme", "run", cwd=project).stderr

    tests = run("cargo", "enzyme", "test", "--package", "app", cwd=project).stdout
    assert tests.count("ok. 1 passed") == 2, "an integration test and a doctest"

    traced = run("cargo", "enzyme", "run", "--print-after=markers", cwd=project)
    assert "IR after markers" in traced.stderr, "a new flag makes cargo link again"


def test_subcommands_get_their_own_flags(run, tmp_path):
    run("cargo", "enzyme", "new", "--vcs", "none", "p", ENZYME_PY_CACHE=str(tmp_path / "cache"))
    (main := tmp_path / "p/src/main.rs").write_text("fn main(  ) {  }\n")
    assert "Diff in" in run("cargo", "enzyme", "fmt", "--check", cwd=tmp_path / "p", fails=True).stdout
    assert main.read_text() == "fn main(  ) {  }\n"
    assert "Expected type" in run("cargo", "enzyme", "--explain", "E0308").stdout
    assert "cargo add" in run("cargo", "enzyme", "add", "--help").stdout
    assert "choose from" in run("cargo", "enzyme", "build", "--tape=fast", fails=True).stderr


def test_crate_passes_rustfmt_and_clippy(run, tmp_path):
    crate = copy(ROOT / "tools/rust", tmp_path)
    run("cargo", "fmt", "--check", cwd=crate)
    run("cargo", "clippy", "--", "-Dwarnings", cwd=crate)
