"""flang's IR through `enzyme-opt`, with the commands of docs/libraries.md."""

from pathlib import Path

import pytest

from tests.libraries.harness import HERE
from tests.programs.toolchain import BIN, ROOT, assert_prints_ok, run, succeed

FLANG = "flang-22"


def emit(source: Path, level: str, folder: Path) -> Path:
    succeed(FLANG, level, "-S", "-emit-llvm", "-J", folder, source, "-o", folder / "primal.ll")
    return folder / "primal.ll"


@pytest.mark.parametrize(
    "source", [ROOT / "examples/fortran/rod.f90", HERE / "fortran/arrays.f90"], ids=["rod", "arrays"]
)
def test_program(source: Path, tmp_path: Path) -> None:
    succeed(BIN / "enzyme-opt", "-S", emit(source, "-O2", tmp_path), "-o", tmp_path / "derived.ll")
    succeed(FLANG, "-O2", tmp_path / "derived.ll", "-lopenblas", "-o", tmp_path / "program")
    assert_prints_ok(tmp_path / "program")


def test_the_run_time_library_is_refused_by_name(tmp_path: Path) -> None:
    """Without optimisation, flang leaves array assignments and intrinsics to its library."""
    done = run(BIN / "enzyme-opt", emit(ROOT / "examples/fortran/rod.f90", "-O0", tmp_path), "-o", tmp_path / "out.bc")
    assert done.returncode == 1
    assert "cannot differentiate `_FortranASumReal8`" in done.stderr
