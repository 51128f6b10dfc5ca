"""`Function` and `differentiate_ir`: sources, the cache, and what is refused."""

import ctypes
import pickle
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from llvmlite import binding, ir
from scipy.optimize import least_squares, minimize, rosen, rosen_der, rosen_hess_prod

from enzyme_py.api import CompileError, Function, differentiate_ir, library
from tests.commands.conftest import ROOT, run

ROSENBROCK = """
#include <stddef.h>
typedef double real;
static real rosenbrock(size_t n, const real x[n]) {
  real sum = 0;
  for (size_t i = 1; i < n; i++) {
    real a = x[i] - x[i - 1] * x[i - 1], b = 1 - x[i - 1];
    sum += 100 * a * a + b * b;
  }
  return sum;
}
"""
WEIGHTED = """
double weighted(const double *x, const int *index, int n, int m, short power, double scale,
                const double grid[m][n + 1]) {
  return scale * x[0] * index[0] + power + grid[m - 1][n];
}
"""
CXX = {"language": "c++"}
X = np.array([1.3, 0.7, 0.8, 1.9])


def test_scipy_minimises_with_gradients_and_hessian_products() -> None:
    f = Function(ROSENBROCK, "rosenbrock")
    value, gradient = f.value_and_gradient(X)
    assert value == pytest.approx(rosen(X)) == f(X)
    assert gradient == pytest.approx(rosen_der(X))
    assert f.jacobian(X) == pytest.approx(gradient)
    assert f.hessian_vector_product(X, X[::-1].copy()) == pytest.approx(rosen_hess_prod(X, X[::-1]))
    found = minimize(f.value_and_gradient, X, jac=True, hessp=f.hessian_vector_product, method="trust-ncg")
    assert found.x == pytest.approx(np.ones(4), abs=1e-3)


def test_jacobians_by_rows_and_by_columns() -> None:
    source = """#include <math.h>
    void residuals(const double p[2], int n, const double t[n], const double y[n], double r[n]) {
      for (int i = 0; i < n; i++) r[i] = p[0] * exp(p[1] * t[i]) - y[i];
    }"""
    f, p = Function(source, "residuals"), np.array([2.0, -0.5])
    for t in (X, X[:1]):
        expected = np.stack([np.exp(p[1] * t), p[0] * t * np.exp(p[1] * t)], axis=1)
        assert f.jacobian(p, t, t) == pytest.approx(expected)
    assert least_squares(f, np.ones(2), f.jacobian, args=(X, 2 * np.exp(-0.5 * X))).x == pytest.approx(p)
    with pytest.raises(TypeError, match="has a Jacobian"):
        f.value_and_gradient(p, X, X)


def test_floats_matrices_and_arrays_that_the_function_overwrites() -> None:
    source = """float f(float *work, float *a, int rows) {
      for (int i = 0; i < 2 * rows; i++) work[i] = a[i] *= a[i];
      return work[0] * work[2 * rows - 1];
    }"""
    f = Function(source, "f", shapes={"a": ("rows", 2), "work": "2 * rows"}, wrt="a")
    a, work = np.array([[1, 2], [3, 4]], np.float32), np.zeros(4, np.float32)
    value, gradient = f.value_and_gradient(a, work)
    assert (value, gradient.dtype, gradient.tolist()) == (16, np.float32, [[32, 0], [0, 8]])
    assert (a.tolist(), work.any()) == ([[1, 2], [3, 4]], False)
    assert f.gradient(np.asfortranarray(a), [0, 0, 0, 0.5]).tolist() == gradient.tolist()
    with pytest.raises(TypeError, match="`a` must have dtype float32, not float64"):
        f.gradient(a.astype(float), work)
    with pytest.raises(TypeError, match="`work` holds numbers that float32 cannot"):
        f.gradient(a, [0.1] * 4)


def test_cxx_and_its_exceptions() -> None:
    Path("model.cpp").write_text("""#include <stdexcept>
    #include <vector>
    namespace model {
    double product(const double *x, std::size_t n) {
      if (n < 2) throw std::invalid_argument("too short");
      std::vector<double> copy(x, x + n);
      return copy[0] * copy[1];
    }}""")
    f = Function(Path("model.cpp"), "model::product", shapes={"x": "n"})
    assert f.value_and_gradient(X[:2])[1].tolist() == [0.7, 1.3]
    with pytest.raises(RuntimeError, match="too short"):
        f.value_and_gradient(X[:1])


def test_ir() -> None:
    source = """define double @pick(ptr %x, ptr readonly %index, i64 %0) {
      %i = load i32, ptr %index
      %address = getelementptr double, ptr %x, i32 %i
      %v = load double, ptr %address
      %square = fmul double %v, %v
      ret double %square
    }"""
    f = Function(source, "pick", shapes={"x": "arg0", "index": 1}, dtypes={"index": np.int32})
    assert f.value_and_gradient(X, np.array([1], np.int32))[1].tolist() == [0, 1.4, 0, 0]


def test_a_function_is_compiled_once_until_a_header_changes(monkeypatch: pytest.MonkeyPatch) -> None:
    Path("k.h").write_text("#define K 3")
    Path("f.c").write_text('#include "k.h"\ndouble f(const double x[1]) { return K * x[0]; }')
    assert Function(Path("f.c"), "f").value_and_gradient(X[:1])[1] == [3]
    with monkeypatch.context() as another_process:
        another_process.setattr(library, "_loaded", {})
        another_process.setattr(library, "build", None)
        assert Function(Path("f.c"), "f").value_and_gradient(X[:1])[1] == [3]
    Path("k.h").write_text("#define K 4")
    assert Function(Path("f.c"), "f").value_and_gradient(X[:1])[1] == [4]


def test_all_derivatives_and_a_pickle_are_of_the_file_as_it_was_read() -> None:
    Path("f.c").write_text("double f(double x) { return 5 * x; }")
    f = Function(Path("f.c"), "f")
    Path("f.c").write_text("double f(double x) { return 6 * x; }")
    assert pickle.loads(pickle.dumps(f)).value_and_gradient(1) == f.value_and_gradient(1) == (5, 5)


def test_clang_reads_the_signature() -> None:
    source = """#include <stdbool.h>
    #include <stdint.h>
    #define DEFINE(name) static double name
    typedef double vec3[3];
    typedef const vec3 point;
    DEFINE(f)(int, point *, const int64_t *, bool, double *const);  /* double f(double x) { */
    DEFINE(f)(int lambda, point p[lambda], const int64_t f[static (lambda + 1) / 2], bool on, double *const out) {
      return *out = on * p[lambda - 1][2] * f[0] * 1.f * sizeof "f";
    }"""
    f = Function(source, "f", shapes={"out": ()}, output="out")
    assert f([[1, 2, 3], [4, 5, 6]], f=[7], on=True) == (84, 84)
    with pytest.raises(ValueError, match=r"`f` must have shape \(\(lambda \+ 1\) // 2,\) = \(1,\)"):
        f(np.ones((2, 3)), [7, 7], True)
    with pytest.raises(ValueError, match="`on` is 2"):
        f(np.ones((2, 3)), [7], 2)


def test_whatever_holds_numbers_is_an_array() -> None:
    class Exporter:
        def __dlpack__(self, **keywords: Any) -> Any:
            return np.repeat(x, 2)[::2].__dlpack__(**keywords)

    class Wrapper:
        def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
            return x

    f, x = Function(ROSENBROCK, "rosenbrock"), np.array([3.0, 1, 4, 2])
    unaligned = np.frombuffer(b"." + x.tobytes(), offset=1)
    for given in (
        *([3, 1, 4.0, 2], (3, 1, 4, 2), x.astype(int), x.astype(np.float32), x.astype(">f8"), unaligned),
        *(x[::-1].copy()[::-1], np.diag(x).diagonal(), memoryview(x), Exporter(), Wrapper(), np.ma.array(x)),
    ):
        assert f.gradient(given).tolist() == rosen_der(x).tolist()
    assert f.value_and_gradient([])[0] == 0


@pytest.mark.parametrize("case", sorted((ROOT / "tests/python/cases").glob("*.py")), ids=lambda path: path.stem)
def test_case(case: Path) -> None:
    assert run(sys.executable, case).stdout == "ok\n"


def test_a_function_is_compiled_again_when_a_library_that_it_links_changes() -> None:
    source = "double law(double); double f(const double x[1]) { return law(x[0]); }"
    for slope in (3, 4):
        Path("law.c").write_text(f"double law(double x) {{ return {slope} * x; }}")
        run("sh", "-c", "enzyme-cc -O2 -fPIC -c law.c && ar rcs liblaw.a law.o")
        assert Function(source, "f", flags=["-L.", "-llaw"]).value_and_gradient(X[:1])[1] == [slope]


def test_wrong_arguments_are_exceptions() -> None:
    f = Function(WEIGHTED, "weighted", shapes={"x": "n", "index": "n"})
    good: dict[str, Any] = {"x": X, "index": np.ones(4, np.int32), "power": 2, "scale": 1, "grid": np.ones((3, 5))}
    assert f(*good.values()) == pytest.approx(4.3)
    for name, value, error, message in [
        ("x", None, TypeError, "`x` must be an array of numbers, not NoneType"),
        ("x", ["1"] * 4, TypeError, "`x` must be an array of numbers, not list of <U1"),
        ("x", [1, [2, 3]], ValueError, "`x` is not an array"),
        ("x", X.astype(np.longdouble), TypeError, "`x` must have dtype float64, not float128"),
        ("x", X + 0j, TypeError, "`x` must have dtype float64, not complex128"),
        ("x", [1j] * 4, TypeError, "`x` must have dtype float64, not complex128"),
        ("x", np.full(4, 2**53 + 1), TypeError, "`x` holds numbers that float64 cannot"),
        ("x", [0.5, 1, 1, 2**53 + 1], TypeError, "`x` holds numbers that float64 cannot"),
        ("x", np.ma.masked_less(X, 1), TypeError, "`x` has masked entries"),
        ("index", np.ones(4, np.int64), TypeError, "`index` must have dtype int32, not int64"),
        ("index", [1, 1, 1, 2**31], TypeError, "`index` holds numbers that int32 cannot"),
        ("index", [1, 1, 1, 1.5], TypeError, "`index` holds numbers that int32 cannot"),
        ("x", np.ones((2, 2)), ValueError, r"`x` must have shape \(n,\), not \(2, 2\)"),
        ("index", np.ones(3, np.int32), ValueError, r"`index` must have shape \(n,\) = \(4,\), not \(3,\)"),
        ("grid", np.ones((3, 4)), ValueError, r"\(m, n \+ 1\) = \(3, 5\), not \(3, 4\)"),
        ("power", 2.0, TypeError, "`power` must be an integer"),
        ("power", 1 << 15, ValueError, "does not fit in `short`"),
        ("scale", "1", TypeError, "`scale` must be a real number"),
        ("scale", 1j, TypeError, "`scale` must be a real number"),
        ("scale", 10**400, ValueError, "`scale` is too large"),
        ("scale", X, ValueError, r"`scale` must have shape \(\), not \(4,\)"),
    ]:
        with pytest.raises(error, match=message):
            f.value_and_gradient(*{**good, name: value}.values())
    with pytest.raises(TypeError, match=r"takes 5 arguments \(x, index, power, scale, grid\), not 1"):
        f(X)
    with pytest.raises(TypeError, match="and no `n`"):
        f(**good, n=4)
    with pytest.raises(TypeError, match="`x` is given twice"):
        f(X, **good)
    with pytest.raises(ValueError, match="`v` must have the shape of `x`"):
        f.hessian_vector_product(X, X[:2], *list(good.values())[1:])


@pytest.mark.parametrize(
    ("source", "keywords", "error", "message"),
    [
        ("double g(void) { return 0; }", {}, ValueError, "no definition of `f`"),
        ("double f(const double *x) { return *x; }", {}, ValueError, "shape of `x` is not known"),
        ("double f(const double *x) { return *x; }", {"shapes": {"x": "n"}}, ValueError, "extent `n`"),
        ("double f(const double *x) { return *x; }", {"shapes": {"x": "exit()"}}, ValueError, "extent `exit"),
        ("double f(const double x[1]) { return *x; }", {"shapes": {"y": 1}}, ValueError, "no array `y`"),
        ("double f(double **x) { return **x; }", {}, TypeError, r"cannot pass `x`, of type `double \*\*`"),
        ("double f(int x) { return x; }", {}, ValueError, "no float to take derivatives"),
        ("double f(double x, int n) { return x; }", {"wrt": "n"}, ValueError, "called `n`; it has x"),
        ("double f(double x) { return x; }", {"wrt": ["x", "x"]}, ValueError, "`x` is named twice"),
        ("void f(const double x[1]) {}", {"output": "x"}, ValueError, "no writable array called `x`"),
        ("int f(const double x[1]) { return 0; }", {}, TypeError, "must return a float"),
        ("double *f(double x[1]) { return x; }", {}, TypeError, "must return a number or nothing"),
        ("double f(long double x) { return x; }", {}, TypeError, "cannot pass `x`"),
        ("double f(double x, ...) { return x; }", {}, TypeError, "cannot pass `...`"),
        ("double f(double x);", {}, ValueError, "no definition of `f`"),
        ("void f(double x[1], double y[1 << 2]); int f;", {}, CompileError, "redefinition of 'f'"),
        ("double f(double x) { return x; } float f(float x) { return x; }", CXX, ValueError, "one plain function"),
        ("double f(int n, const double x[n][n]) { return **x; }", CXX, TypeError, "rows of variable length"),
        ("template <class T> T f(T x) { return x; }", CXX, ValueError, "one plain function"),
        ("namespace a { double f(double x) { return x; } }", CXX, ValueError, "write its namespace"),
        ("double f(const double x[1]) { return y; }", {}, CompileError, "source.c:1:38: error: use of undeclared"),
        ("double g(double);\ndouble f(const double x[1]) { return g(*x); }", {}, CompileError, "source.c:2:38: .*`g`"),
    ],
)
def test_wrong_sources_are_exceptions(source: str, keywords: Any, error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        Function(source, "f", **keywords).value_and_gradient(X[:1])


def test_an_llvmlite_module_is_differentiated_and_runs_in_its_jit() -> None:
    module, double = ir.Module(), ir.DoubleType()
    module.triple = binding.get_process_triple()
    cube, slope = (ir.Function(module, ir.FunctionType(double, [double]), name) for name in ("cube", "slope"))
    marker = ir.Function(module, ir.FunctionType(double, [], var_arg=True), "__enzyme_autodiff")
    builder, x = ir.IRBuilder(cube.append_basic_block()), cube.args[0]
    builder.ret(builder.fmul(x, builder.fmul(x, x)))
    builder = ir.IRBuilder(slope.append_basic_block())
    builder.ret(builder.call(marker, [cube, slope.args[0]]))

    lowered = binding.parse_assembly(differentiate_ir(module, level=2))
    engine = binding.create_mcjit_compiler(lowered, binding.Target.from_default_triple().create_target_machine())
    engine.finalize_object()
    assert ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double)(engine.get_function_address("slope"))(2) == 12
    with pytest.raises(CompileError, match="<module 2>:1:1: error"):
        differentiate_ir(module, "nonsense")


def test_the_stiff_example_reaches_the_known_concentrations() -> None:
    assert "0.7158 9.186e-06 0.2842" in run(sys.executable, ROOT / "examples/python/stiff.py").stdout


def test_the_example_recovers_the_rates_and_plots_them() -> None:
    assert "rates: 1.1 0.4 0.1 0.4" in run(sys.executable, ROOT / "examples/python/fit.py", "fit.png").stdout
    assert Path("fit.png").read_bytes().startswith(b"\x89PNG")
