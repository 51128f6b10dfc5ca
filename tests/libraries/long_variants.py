"""The libraries' other precisions, interfaces and orders. Too slow for CI: `make test-long` names this file."""

from pathlib import Path

import pytest

from tests.libraries.harness import HERE, assert_stops
from tests.programs.toolchain import assert_prints_ok, build, build_command, run

WIDE = "-DINTEGER=long -l:libopenblas64.so.0"
VARIANTS = [
    "blas/structured.c -O0 -DSINGLE -lopenblas",
    "blas/structured.c -O0 -DSINGLE -DFORTRAN -lopenblas",
    f"blas/structured.c -O0 -DFORTRAN {WIDE}",
    "lapack/uses.c -O0 -lopenblas",
    "blas/structured.c -O0 -DSECOND_ORDER -lopenblas",
    "lapack/routines.c -O0 -DSINGLE -lopenblas",
    "lapack/routines.c -O2 -DLAPACKE -llapacke -lopenblas",
    f"lapack/routines.c -O0 {WIDE}",
    "lapack/routines.c -O0 -DSECOND_ORDER -lopenblas",
    "fftw/transforms.c -O2 -DSINGLE -lfftw3f",
    "fftw/transforms.c -O0 -DSECOND_ORDER -lfftw3",
    "eigen/dynamic_eigen.cpp -O0",
    "eigen/dynamic_eigen.cpp -O0 -DCOMPLEX",
    "eigen/dynamic_eigen.cpp -O0 -DBOUNDED -DSINGLE",
    "eigen/dynamic_eigen.cpp -O0 -DDIVIDE_AND_CONQUER",
    "eigen/products_eigen.cpp -O2 -march=native -DLAYOUT=Eigen::RowMajor --tape=checkpoint",
    "eigen/products_eigen.cpp -O0 -DNDEBUG -DSECOND_ORDER -DORDER=37",
    "eigen/products_eigen.cpp -O1 -DNDEBUG -DSINGLE -DORDER=37",
    "eigen/shared_eigen.cpp -O1 -DNDEBUG -fopenmp",
    "eigen/shared_eigen.cpp -O1 -DNDEBUG -fopenmp -DIN_A_TEAM",
    "eigen/modes_eigen.cpp -O2 -DNDEBUG -DAS_CODE -march=native",
    "eigen/uses_eigen.cpp -O1",
    "../programs/cases/moves/arrays_eigen.cpp -O2 -march=native",
    "../programs/cases/cxx/regression_eigen.cpp -O2 -march=native",
    "eigen/schur_eigen.cpp -O0 -DNDEBUG -DSOLVER=EigenSolver -DLAYOUT=4,4 -DSECOND_ORDER",
    "eigen/schur_eigen.cpp -O0 -DNDEBUG -DSOLVER=ComplexEigenSolver -DCOMPLEX -DLAYOUT=4,4,Eigen::RowMajor",
    "eigen/schur_eigen.cpp -O0 -DNDEBUG -DSOLVER=ComplexEigenSolver -DSINGLE -DEIGEN_DONT_VECTORIZE",
    "eigen/schur_eigen.cpp -O0 -DNDEBUG -DPENCIL",
    "eigen/qr_eigen.cpp -O0 -DSCALAR=double -DSIZE=2 -DFACTORISATION=HouseholderQR",
    "eigen/qr_eigen.cpp -O2 -DSCALAR=double -DSIZE=-1 -DFACTORISATION=ColPivHouseholderQR",
    "eigen/qr_eigen.cpp -O0 -DSCALAR=std::complex<double> -DSIZE=2 -DFACTORISATION=FullPivHouseholderQR",
    "eigen/elements_eigen.cpp -O2 -fopenmp -lfftw3",
    "cases/diagonal_start_eigen.cpp -O2",
    "cases/lu_and_eigenvalues_blas.c -O2 -lopenblas",
    "cases/special_gsl.c -O2 -lgsl",
    "cases/spectrum_fftw.c -O2 -lfftw3",
]


@pytest.mark.parametrize("variant", VARIANTS)
def test_variant(variant: str, tmp_path: Path) -> None:
    name, *flags = variant.split()
    assert_prints_ok(build(HERE / name, tmp_path, *flags))


def test_an_iteration_of_eigen_without_a_rule_is_refused(tmp_path: Path) -> None:
    source = tmp_path / "wide_eigen.cpp"
    source.write_text(
        """#include <Eigen/Eigenvalues>
        using Matrix = Eigen::Matrix<long double, 2, 2>;
        double __enzyme_autodiff(void *, ...);
        double lowest(double x) { return Eigen::SelfAdjointEigenSolver<Matrix>(Matrix::Constant(x)).eigenvalues()[0]; }
        int main() { return __enzyme_autodiff((void *)lowest, 1.0); }"""
    )
    message = run(*build_command(source, tmp_path / "wide", "-O0")).stderr
    assert "wide_eigen.cpp:4:" in message and "its iteration has the wrong slope" in message


def test_eigenvalues_of_matrices_that_are_not_symmetric(tmp_path: Path) -> None:
    source = HERE / "eigen" / "schur_eigen.cpp"
    assert_prints_ok(program := build(source, tmp_path, "-O0", "-DSOLVER=EigenSolver"))
    assert_stops([program, "0"], source, "SOLVER", "the Schur form has no derivative")
    assert_stops([program, "1"], source, "SOLVER", "the Schur form has no derivative")
    assert_stops([program, "2"], source, "SOLVER", "the function treats them differently")


def test_functions_of_a_matrix(tmp_path: Path) -> None:
    source = HERE / "eigen" / "functions_eigen.cpp"
    assert_prints_ok(program := build(source, tmp_path, "-O0", "-DNDEBUG"))
    assert_stops([program, "1"], source, "LOGARITHM", "the Schur form has no derivative")


def test_the_factors_of_a_column_that_eigen_skips_stop_the_program(tmp_path: Path) -> None:
    source = HERE / "eigen" / "qr_eigen.cpp"
    flags = ("-O0", "-DNDEBUG", "-DSHOWS_R", "-DSCALAR=double", "-DSIZE=2", "-DFACTORISATION=HouseholderQR")
    assert_prints_ok(program := build(source, tmp_path, *flags))
    assert_stops([program, "1"], source, "FACTOR", "a column is already zero below the diagonal")


@pytest.mark.parametrize("reduction", ["HessenbergDecomposition::matrixH", "Tridiagonalization::matrixT"])
def test_a_column_that_is_already_reduced_stops_the_program(reduction: str, tmp_path: Path) -> None:
    source, (name, form) = HERE / "eigen" / "reduction_eigen.cpp", reduction.split("::")
    assert_prints_ok(program := build(source, tmp_path, "-O0", "-DNDEBUG", f"-DREDUCTION={name}", f"-DFORM={form}"))
    for first in ("0", "0.3"):
        assert_stops([program, first], source, "FACTOR", "a column is already zero below the diagonal")
