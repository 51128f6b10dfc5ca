"""Derivatives of FFTW's transforms, against differences of the library itself."""

from pathlib import Path

from tests.libraries.harness import HERE, assert_stops
from tests.programs.toolchain import assert_prints_ok, build


def test_every_transform(tmp_path: Path) -> None:
    assert_prints_ok(build(HERE / "fftw" / "transforms.c", tmp_path, "-O0", "-lfftw3"))


def test_plans_from_outside(tmp_path: Path) -> None:
    source = HERE / "fftw" / "plans.c"
    assert_prints_ok(program := build(source, tmp_path, "-O0", "-lfftw3"))
    assert_stops([program, "hidden"], source, "HIDDEN", "cannot tell which arrays this plan transforms")
