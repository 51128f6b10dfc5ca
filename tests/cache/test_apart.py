"""Programs are right when their derivatives come from the cache, or are compiled apart from their callers."""

import os
from pathlib import Path

import pytest

from tests.programs.test_cases import RIGHT, cases
from tests.programs.toolchain import BIN, CLANG, ROOT, assert_prints_ok, build, succeed

HERE = Path(__file__).parent
LONG = pytest.mark.long


@pytest.fixture(autouse=True)
def always(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(HERE / "always"), prepend=os.pathsep)
    monkeypatch.setenv("ENZYME_PY_CACHE", str(tmp_path / "cache"))


def entries(folder):
    return {path.name for path in (folder / "cache/results").iterdir()}


@pytest.mark.parametrize(
    "flags",
    [
        "-O2 -g -Wl,--gc-sections",
        *(pytest.param(flags, marks=LONG) for flags in ("-O0 -g", "-O2 -fuse-ld=lld", "-O2 -fuse-ld=gold -fPIC")),
    ],
)
def test_machine_code_is_kept_across_an_edit(flags, tmp_path):
    found, given = [], [*flags.split(), "-Qunused-arguments"]
    for at in (2, 3):
        code, source = tmp_path / "apart.o", HERE / "apart.cpp"
        succeed(BIN / "enzyme-c++", f"-I{ROOT}/tests/programs", f"-DAT={at}", *given, "-c", source, "-o", code)
        succeed(CLANG, "--driver-mode=g++", *given, code, "-o", tmp_path / "apart")
        assert_prints_ok(tmp_path / "apart")
        found.append(entries(tmp_path))
    assert len(found[0]) == 6  # for each of two derivatives: questions, IR and code
    assert found[0] == found[1]


@LONG
@cases(*RIGHT)
def test_case_is_right_apart(case, tmp_path):
    assert_prints_ok(build(case, tmp_path, "-O2"))


@LONG
@pytest.mark.parametrize("level", "03")
def test_rust_keeps_its_derivatives_across_an_edit(level, tmp_path):
    source, found = tmp_path / "main.rs", []
    for at in ("2.0", "3.0"):
        source.write_text((HERE / "apart.rs").read_text().replace("AT", at))
        succeed(BIN / "enzyme-rustc", "--edition=2021", f"-Copt-level={level}", source, "-o", tmp_path / "main")
        assert_prints_ok(tmp_path / "main")
        found.append(entries(tmp_path))
    assert found[0] == found[1]
