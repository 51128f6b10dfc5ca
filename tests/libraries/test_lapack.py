"""Derivatives of LAPACK's routines and of Eigen's decompositions, against differences of the libraries themselves."""

from pathlib import Path

from tests.libraries.harness import HERE, assert_stops
from tests.programs.toolchain import assert_prints_ok, build, processor_has

UNEQUAL_USE = "the function treats them differently"
USED_VECTOR = "the vector of a repeated eigenvalue or singular value"


def test_every_routine(tmp_path: Path) -> None:
    source = HERE / "lapack" / "routines.c"
    assert_prints_ok(program := build(source, tmp_path, "-O0", "-lopenblas"))
    assert_stops([program, "1400"], source, "SYEV", UNEQUAL_USE)
    assert_stops([program, "1605"], source, "GESVD", UNEQUAL_USE)


def test_every_routine_of_lapacke(tmp_path: Path) -> None:
    flags = ("-O0", "-DLAPACKE", "-DSINGLE", "-llapacke")
    assert_prints_ok(build(HERE / "lapack" / "routines.c", tmp_path, *flags))


def test_eigen(tmp_path: Path) -> None:
    source = HERE / "eigen" / "fixed_eigen.cpp"
    assert_prints_ok(program := build(source, tmp_path, "-O0", "-DNDEBUG"))
    assert_stops([program, "1"], source, "EIGENSOLVER", UNEQUAL_USE)
    assert_stops([program, "4"], source, "EIGENSOLVER", USED_VECTOR)
    assert_stops([program, "5"], source, "SVD", UNEQUAL_USE)


def test_eigens_products_and_solves(tmp_path: Path) -> None:
    """With AVX, Eigen aligns its blocks by hand."""
    flags = ("-O1", "-DNDEBUG", *["-mavx2"] * processor_has("avx2"))
    assert_prints_ok(build(HERE / "eigen" / "products_eigen.cpp", tmp_path, *flags))


def test_a_schur_form_at_a_triangular_matrix(tmp_path: Path) -> None:
    assert_prints_ok(build(HERE / "eigen" / "triangular_eigen.cpp", tmp_path, "-O0", "-DNDEBUG"))
