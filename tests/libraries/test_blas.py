"""Derivatives of BLAS and LAPACK, against differences of the library itself."""

import re
from pathlib import Path

import pytest

from tests.libraries.harness import HERE, refusal
from tests.programs.toolchain import assert_prints_ok, build
from tools.build_bodies import LIBRARIES, compile_bodies


@pytest.mark.parametrize("source", sorted(LIBRARIES.glob("*.c")), ids=lambda source: source.stem)
def test_checked_in_rules_are_up_to_date(source: Path) -> None:
    is_current = compile_bodies(source) == source.with_suffix(".ll").read_text()
    assert is_current, "run `python tools/build_bodies.py`"


@pytest.mark.parametrize("interface", ["CBLAS", "FORTRAN"])
@pytest.mark.parametrize("real", ["float", "double"])
def test_every_routine(interface: str, real: str, tmp_path: Path) -> None:
    flags = ("-O0", f"-DREAL={real}", f"-D{interface}", "-lopenblas")
    assert_prints_ok(build(HERE / "blas" / "routines.cpp", tmp_path, *flags))


@pytest.mark.parametrize("name", ["blas/uses.c", "cases/fortran_blas.c", "cases/strided_blas.c"])
def test_program(name: str, tmp_path: Path) -> None:
    assert_prints_ok(build(HERE / name, tmp_path, "-O2", "-lopenblas"))


@pytest.mark.parametrize("name", ["cblas_double", "cblas_float", "fortran_blas_double", "fortran_blas_float"])
def test_rules_call_only_the_primals_interface(name: str) -> None:
    declared = re.findall(r"^declare .* @(\w+)\(", (LIBRARIES / f"{name}.ll").read_text(), re.M)
    routines = set(declared) - {"calloc", "free"}
    assert len(routines) >= 11
    assert all(re.fullmatch(r"cblas_\w+" if name.startswith("cblas") else r"[sd]\w+_", symbol) for symbol in routines)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return cblas_dasum(2, x, 1);", "`cblas_dasum`: it has no body and no rule"),
        ("cblas_daxpy(2, 3, x, 1, constant, 1); return constant[0];", "passed as `enzyme_const`, which has no shadow"),
    ],
)
def test_refusal(body: str, message: str, tmp_path: Path) -> None:
    assert message in refusal(body, "#include <cblas.h>", tmp_path, "-lopenblas")
