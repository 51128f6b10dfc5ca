"""The Fortran tests that `make test-long` runs."""

from pathlib import Path

import pytest

from tests.commands.conftest import ROOT, run
from tests.fortran.harness import HERE, assert_right, write_project

PROGRAMS = [*sorted(HERE.glob("programs/*.F90")), *sorted(HERE.glob("cases/*.f90")), ROOT / "examples/fortran/rod.f90"]


@pytest.mark.parametrize("source", PROGRAMS, ids=lambda source: source.stem)
@pytest.mark.parametrize("flags", ["-O0 -g", "-O3"])
def test_program(source: Path, flags: str) -> None:
    assert_right(source, *flags.split())
    if source.stem not in ("ranks", "parallel", "rod"):
        # flang's own code leaks, so only accesses are checked.
        run("valgrind", "--quiet", "--error-exitcode=1", "--undef-value-errors=no", "./program")


@pytest.mark.parametrize("generator", ["Unix Makefiles", "Ninja"])
def test_cmake(generator: str) -> None:
    write_project()
    run("cmake", "-G", generator, "-B", "build", "-DCMAKE_BUILD_TYPE=Release", FC="enzyme-flang", CC="enzyme-cc")
    run("cmake", "--build", "build")
    assert run("build/program").stdout == "ok\n"
