"""Declared solves: the programs in `cases/` check their own derivatives, and misuse is refused or stops at its line."""

import re
from pathlib import Path

import pytest

from enzyme_py.api import Function, Stopped
from tests.programs.test_cases import VALGRIND, assert_blamed
from tests.programs.toolchain import BIN, CLANG, ROOT, assert_prints_ok, build, run, succeed

CASES = Path(__file__).resolve().parent / "cases"
LONG = pytest.mark.long


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        pytest.param("large.c", "-O0", marks=LONG),
        ("large.c", "-O1"),
        ("lambdas.cpp", "-O0"),
        pytest.param("orders.c", "-O0", marks=LONG),
        pytest.param("orders.c", "-O2 --disable=inline", marks=LONG),
        pytest.param("large.c", "-O2 -ffast-math --tape=checkpoint", marks=LONG),
        pytest.param("lambdas.cpp", "-O2 -g", marks=LONG),
    ],
)
def test_case_is_right(name, flags, tmp_path):
    program = build(CASES / name, tmp_path, *flags.split())
    assert_prints_ok(*VALGRIND * (flags == "-O0"), program)


@pytest.mark.parametrize(
    "compiler", [CLANG, pytest.param(BIN / "enzyme-cc", marks=LONG)], ids=["no body", "other file"]
)
def test_nested_solves_and_a_solver_elsewhere(compiler, tmp_path):
    succeed(compiler, "-c", CASES / "elsewhere.c", "-o", tmp_path / "elsewhere.o")
    assert_prints_ok(build(CASES / "nested.c", tmp_path, "-O1", tmp_path / "elsewhere.o"))


@LONG
def test_whole_jacobians(tmp_path):
    assert_prints_ok(*VALGRIND, build(CASES / "jacobians.c", tmp_path, "-O1"))


@LONG
@pytest.mark.parametrize("level", "03")
def test_rust(level, tmp_path):
    program = tmp_path / "program"
    built = run(BIN / "enzyme-rustc", "--edition=2021", f"-Copt-level={level}", CASES / "closures.rs", "-o", program)
    assert built.stderr == ""
    assert_prints_ok(program)


@LONG
def test_fortran(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    succeed(BIN / "enzyme-flang", "-O2", CASES / "roots.f90", "-o", "program")
    assert_prints_ok("./program")
    Path("shaped.f90").write_text((CASES / "roots.f90").read_text().replace("x(2), r(2)", "x(:), r(:)"))
    assert "error: a solve cannot call `roots::cubic`" in run(BIN / "enzyme-flang", "-c", "shaped.f90").stderr


@LONG
def test_the_example_of_the_docs(tmp_path):
    source, shown = re.findall(r"```(?:c|text)\n(.*?)```", (ROOT / "docs/solvers.md").read_text(), re.S)
    (tmp_path / "root.c").write_text(source)
    assert succeed(build(tmp_path / "root.c", tmp_path)) == shown


@LONG
def test_python():
    source = """#include <enzyme/solve.h>
    static void residual(const double *x, double *r, const double *p) { *r = *x * *x - *p; }
    static void heron(double *x, const double *p) { for (int k = 0; k < 8; k++) *x = (*x + *p / *x) / 2; }
    double root(double p) { double x = 1; __enzyme_solve(residual, heron, &x, 1, &p, 1e-12); return x; }"""
    root = Function(source, "root")
    assert (root(4), root.gradient(4), root.hessian(4)) == pytest.approx((2, 1 / 4, -1 / 32))
    with pytest.raises(Stopped, match=r"source.c:4:\d+: .*has not converged"):
        root.gradient(-2)
    assert root.gradient(9) == pytest.approx(1 / 6)


def test_memory_does_not_grow_with_the_iterations(tmp_path):
    def measure(*flags):
        program = build(ROOT / "tools/bench/solvers/jacobi.c", tmp_path, "-O1", *flags)
        return [list(map(float, succeed(program, count).split())) for count in ("10", "1000")]

    (few, *_), (many, _, *gradient) = measure()
    (taped_few, *_), (taped_many, _, *taped_gradient) = measure("-DTAPED")
    assert many < 1.1 * few
    assert taped_many > 2 * taped_few
    assert gradient == pytest.approx(taped_gradient, abs=1e-9)


def test_stops(tmp_path):
    program = build(CASES / "stops.c", tmp_path, "-O1")
    assert_prints_ok(program)
    failures = [
        (mode, f"4 1 {error}", "has not converged")
        for mode in ("plain", "forward", "reverse")
        for error in ("1e-6", "nan")
    ]
    for mode in ("forward", "reverse"):
        failures += [(mode, f"{n} 0 0", "Jacobian is singular or not finite") for n in (4, 100)]
        failures += [(mode, "2100 0 0", "does not converge")]
    for mode, ring, message in failures:
        stopped = run(program, mode, *ring.split())
        assert stopped.returncode < 0
        assert message in stopped.stderr
        assert_blamed(CASES / "stops.c", stopped.stderr)


PRELUDE = """#include <enzyme/enzyme.h>
#include <enzyme/solve.h>
typedef struct { double p, *other; } Data;
void residual(const double *x, double *r, Data *d), solver(double *x, Data *d), (*chosen)(double *, Data *);
double f(double p, double *other);
void slope(double p, double *a, double *b) { __enzyme_autodiff(f, p, a, b); }
"""
PARTS = {
    "residual": "void residual(const double *x, double *r, Data *d) { *r = *x - d->p; }",
    "solver": "void solver(double *x, Data *d) { *x = d->p; }",
    "f": "double f(double p, double *o) { double x = 0, w[2]; Data d = {p, w}; "
    "__enzyme_solve(residual, solver, &x, 1, &d, 0); return x + w[1]; }",
}
STORES = "a solver stores a number"
MISUSES = {
    "a second result": ({"solver": "void solver(double *x, Data *d) { *x = d->other[1] = d->p; } // BLAME"}, STORES),
    "a second result that the residual reads": (
        {
            "residual": "void residual(const double *x, double *r, Data *d) { *r = *x - d->other[0]; }",
            "solver": "void solver(double *x, Data *d) { *x = d->other[0] = d->p; } // BLAME",
        },
        STORES,
    ),
    "a second result that the caller sees": (
        {
            "solver": "void solver(double *x, Data *d) { *x = *d->other = d->p; } // BLAME",
            "f": "double f(double p, double *o) { Data d = {p, o}; o[1] = p; "
            "__enzyme_solve(residual, solver, &p, 1, &d, 0); return p; }",
        },
        STORES,
    ),
    "a second result in new memory": (
        {
            "residual": "double *twice(double x) { double *t = malloc(16); t[1] = 2 * x; return t; } // BLAME\n"
            "void residual(const double *x, double *r, Data *d) { double *t = twice(*x); *r = t[1] - d->p; free(t); }",
            "solver": "void solver(double *x, Data *d) { *x = d->p / 2, d->other = twice(*x); }",
            "f": PARTS["f"].replace("w[1]", "d.other[1]"),
        },
        STORES,
    ),
    "a residual that appends": (
        {
            "residual": "void residual(const double *x, double *r, Data *d) { *d->other++ = *r = *x - d->p; } // BLAME",
            "f": PARTS["f"].replace("{p, w}", "{p, o}"),
        },
        "appends to a list",
    ),
    "a sparse Jacobian": (
        {
            "f": PARTS["f"] + " // BLAME\n#include <enzyme/sparse.h>\n"
            "void g(const double *x, double *y, void *data) { *y = f(*x, data); }\n"
            "void *prepare(void) { return enzyme_sparse_jacobian(g, 1, 1); }"
        },
        "sparsity pattern of a declared solve",
    ),
    "a residual without a body": (
        {"residual": "", "f": PARTS["f"] + " // BLAME"},
        "cannot differentiate `residual`: it has no body",
    ),
    "an unknown function": ({"f": PARTS["f"].replace("solver", "chosen") + " // BLAME"}, "known at compile time"),
    "swapped functions": (
        {"f": PARTS["f"].replace("residual, solver", "solver, residual") + " // BLAME"},
        "does not have the prototype",
    ),
    "half a linear solver": ({"f": PARTS["f"].replace("&d, 0", "&d, 0, solver") + " // BLAME"}, "do not fit"),
    "a global with a shadow": (
        {
            "residual": "double dg, g __attribute__((enzyme_shadow(dg))); "
            "void residual(const double *x, double *r, Data *d) { *r = *x - d->p * g; }",
            "f": PARTS["f"] + " // BLAME",
        },
        "a global with a shadow",
    ),
}


@pytest.mark.parametrize("name", MISUSES)
def test_misuse_is_refused(name, tmp_path):
    changed, message = MISUSES[name]
    (source := tmp_path / "misuse.c").write_text(PRELUDE + "\n".join((PARTS | changed).values()))
    built = run(BIN / "enzyme-cc", "-shared", "-fPIC", source, "-o", tmp_path / "misuse.so")
    assert built.returncode == 1
    assert message in built.stderr
    assert_blamed(source, built.stderr)
