"""Sparse and dense Jacobians in C and C++. Each program checks its own numbers."""

from pathlib import Path

import pytest

from tests.programs.toolchain import BIN, ROOT, assert_prints_ok, build, run, succeed
from tools.build_bodies import JACOBIANS, compile_bodies

PROGRAMS = Path(__file__).parent / "programs"
FLAGS = {"threads.c": ["-fopenmp"], "eigen.cpp": ["-I/usr/include/eigen3"]}
IN_CI = ("changes.c", "dense.c", "shapes.c", "rules.c")
BUILDS = [
    pytest.param(
        path, level, id=f"{path.name}{level}", marks=() if path.name in IN_CI and level == "-O0" else pytest.mark.long
    )
    for path in sorted(PROGRAMS.glob("*.c*"))
    for level in ("-O0", "-O2")
]
HEADERS = "#include <enzyme/enzyme.h>\n#include <enzyme/sparse.h>\n"
ASK = "EnzymeSparse *ask(void) { return enzyme_sparse_jacobian(f, 2, 1); }"
REFUSED = {
    "rule for reverse mode only": """
        double g(double x) { return x; }
        double augmented(double x) { return x; }
        double reverse(double x, double seed) { return 2 * seed; }
        void *__enzyme_register_gradient_g[] = {g, augmented, reverse};
        void f(const double *x, double *y, void *data) { *y = g(*x); }""",
    "the custom rule of `g`": """
        void g(const double *x, double *y) { *y = x[0]; }
        void forward(const double *x, const double *dx, double *y, double *dy) { *y = x[0], *dy = dx[dx[0] == 0]; }
        void *__enzyme_register_derivative_g[] = {g, forward};
        void f(const double *x, double *y, void *data) { g(x, y); }""",
    "a shadow of its own": """
        double k, dk;
        void *__enzyme_shadow_global_k[] = {&k, &dk};
        void f(const double *x, double *y, void *data) { *y = k * *x; }""",
    "floats of 16 bits": "void f(const double *x, double *y, void *data) { volatile _Float16 h = *x; *y = h; }",
    "takes a sparse derivative": """
        void f(const double *x, double *y, void *data) { *y = *x; }
        double g(double x) { return x * enzyme_sparse_jacobian(f, 1, 1)->rows; }
        double slope(double x) { return __enzyme_autodiff(g, x); }""",
}


@pytest.mark.parametrize(("source", "level"), BUILDS)
def test_program(source, level, tmp_path):
    assert_prints_ok(build(source, tmp_path, level, *FLAGS.get(source.name, ())))


@pytest.mark.long
@pytest.mark.parametrize("name", ["changes.c", "lagrangian.c", "shapes.c"])
def test_without_inlining_under_valgrind(name, tmp_path):
    program = build(PROGRAMS / name, tmp_path, "--disable=inline")
    assert_prints_ok("valgrind", "-q", "--error-exitcode=1", "--leak-check=full", program)


@pytest.mark.long
def test_check_covers_a_dense_jacobian(tmp_path):
    assert_prints_ok(build(PROGRAMS / "dense.c", tmp_path, "--check"), "checked")


@pytest.mark.long
def test_the_function_may_be_in_another_file(tmp_path):
    (tmp_path / "model.c").write_text("void f(const double *x, double *y, void *data) { *y = x[1] * x[1]; }")
    (tmp_path / "main.c").write_text(f"""{HEADERS}void f(const double *, double *, void *);\n{ASK}
        int main(void) {{
          double x[] = {{1, 3}}, value;
          EnzymeSparse *s = ask();
          enzyme_sparse_cover(s, x, NULL);
          return s->count != 1 || enzyme_sparse_evaluate(s, x, NULL, NULL, &value) || value != 6;
        }}""")
    for name in ("model", "main"):
        succeed(BIN / "enzyme-cc", "-c", tmp_path / f"{name}.c", "-o", tmp_path / f"{name}.o")
    succeed(BIN / "enzyme-cc", tmp_path / "main.o", tmp_path / "model.o", "-o", tmp_path / "program")
    succeed(tmp_path / "program")


@pytest.mark.parametrize("cause", REFUSED)
def test_refusal(cause, tmp_path):
    (tmp_path / "a.c").write_text(f"{HEADERS}{REFUSED[cause]}\n{ASK}\nint main(void) {{}}")
    done = run(BIN / "enzyme-cc", tmp_path / "a.c", "-o", tmp_path / "a")
    first = done.stderr.partition("\n")[0]
    assert done.returncode == 1 and cause in first and "a.c:" in first, done.stderr


def test_ipopt_swings_the_pendulum_up(tmp_path):
    report = succeed(build(ROOT / "examples/ipopt/pendulum.c", tmp_path, "-I/usr/include/coin", "-lipopt"))
    assert "Optimal Solution Found" in report and "ends at 3.1 rad" in report
    assert "Jacobian: 2000 entries" in report and "Hessian: 402 entries, 1 colour" in report


def test_checked_in_ir_is_up_to_date():
    assert compile_bodies(JACOBIANS) == JACOBIANS.with_suffix(".ll").read_text(), "run `python tools/build_bodies.py`"
