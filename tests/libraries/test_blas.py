"""Derivatives of BLAS and LAPACK, against differences of the library itself."""

import re
from pathlib import Path

import pytest

from tests.libraries.harness import HERE, build_gradient, refusal
from tests.programs.toolchain import assert_prints_ok, build, run, succeed
from tools.build_bodies import INDEX, LIBRARIES, compile_bodies, library_index


@pytest.mark.parametrize("source", sorted(LIBRARIES.rglob("*.c")), ids=lambda source: source.stem)
def test_checked_in_rules_are_up_to_date(source: Path) -> None:
    is_current = compile_bodies(source) == source.with_suffix(".ll").read_text()
    assert is_current, "run `python tools/build_bodies.py`"


def test_checked_in_index_is_up_to_date() -> None:
    assert INDEX.read_text() == library_index(), "run `python tools/build_bodies.py`"


@pytest.mark.parametrize("interface", ["CBLAS", "FORTRAN"])
@pytest.mark.parametrize("real", ["float", "double"])
def test_every_routine(interface: str, real: str, tmp_path: Path) -> None:
    flags = ("-O0", f"-DREAL={real}", f"-D{interface}", "-lopenblas")
    assert_prints_ok(build(HERE / "blas" / "routines.cpp", tmp_path, *flags))


def test_every_routine_with_wide_integers(tmp_path: Path) -> None:
    flags = ("-O0", "-DREAL=double", "-DFORTRAN", "-DINTEGER=long", "-l:libopenblas64.so.0")
    assert_prints_ok(build(HERE / "blas" / "routines.cpp", tmp_path, *flags))


def test_structured_and_complex_routines_with_wide_integers(tmp_path: Path) -> None:
    flags = ("-O0", "-DINTEGER=long", "-l:libopenblas64.so.0")
    assert_prints_ok(build(HERE / "blas" / "structured.c", tmp_path, *flags))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("long n = 1L << 32, zero = 0; return ddot_(&n, x, &zero, x, &zero);", "a size of more than 32 bits"),
        ('long n = 1; dtpsv_("X", "N", "N", &n, x, x + 1, &n); return x[1];', "an invalid flag"),
    ],
    ids=["size", "flag"],
)
def test_stop(body: str, message: str, tmp_path: Path) -> None:
    header = "double ddot_(long *, double *, long *, double *, long *);\n"
    header += "void dtpsv_(char *, char *, char *, long *, double *, double *, long *);"
    assert message in run(build_gradient(body, header, "", tmp_path, "-l:libopenblas64.so.0")).stderr


@pytest.mark.parametrize(
    "name", ["blas/uses.c", "blas/quick_returns.c", "blas/shortcuts.c", "cases/fortran_blas.c", "cases/strided_blas.c"]
)
def test_program(name: str, tmp_path: Path) -> None:
    assert_prints_ok(build(HERE / name, tmp_path, "-O2", "-lopenblas"))


def test_a_time_loop_is_checkpointed(tmp_path: Path) -> None:
    program = build(HERE / "blas" / "time_loop.c", tmp_path, "-O2", "--memory-budget=64K", "-lopenblas")
    assert_prints_ok(program)


@pytest.mark.parametrize("name", ["cblas_double", "cblas_float", "fortran_blas_double", "fortran_blas_float"])
def test_rules_call_only_the_primals_interface(name: str) -> None:
    declared = re.findall(r"^declare .* @(\w+)\(", (LIBRARIES / "blas" / f"{name}.ll").read_text(), re.M)
    routines = set(declared) - {"calloc", "free"}
    assert len(routines) >= 11
    assert all(re.fullmatch(r"cblas_\w+" if name.startswith("cblas") else r"[sd]\w+_", symbol) for symbol in routines)


def test_refusal(tmp_path: Path) -> None:
    message = refusal("return cblas_dzasum(2, x, 1);", "#include <cblas.h>", tmp_path, "-lopenblas")
    assert "`cblas_dzasum`: it has no body and no rule" in message


def test_a_constant_output_is_a_workspace(tmp_path: Path) -> None:
    body = "cblas_daxpy(2, 3, x, 1, constant, 1); return constant[0] * constant[1];"
    check = "__enzyme_autodiff(f, x, dx, enzyme_const, constant); return dx[0] != 18 || dx[1] != 12"
    succeed(build_gradient(body, "#include <cblas.h>", check, tmp_path, "-lopenblas"))
