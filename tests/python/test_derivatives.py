"""Each method of `Function`, for each kind of input and output."""

from typing import Any

import numpy as np
import pytest
from scipy.optimize import rosen_hess

from enzyme_py.api import Function
from tests.python.conftest import close, differences
from tests.python.test_functions import ROSENBROCK

RANDOM = np.random.default_rng(0)


def test_a_function_of_numbers() -> None:
    source = "double f(double x, int n, double y) { return n * x * x * y; }"
    assert Function(source, "f").value_and_gradient(3, y=5, n=2) == (90, 60)
    f = Function(source, "f", wrt=("y", "x"))
    assert f.value_and_gradient(5, 3, 2) == f.value_and_gradient(x=3, n=2, y=5) == (90, (18, 60))
    assert f.jacobian(5, 3, 2) == (18, 60)
    assert f.jvp(5, 3, 2, tangent=(1, 10)) == (90, 618)
    assert f.jvp(5, 3, 2, tangent=(None, 1)) == (90, 60)
    assert f.vjp(5, 3, 2, cotangent=2) == (90, (36, 120))
    assert f.hessian(5, 3, 2) == ((0, 12), (12, 20))
    assert f.hessian_vector_product(5, 3, (1, 1), 2) == f.hessian_vector_product(5, 3, n=2, v=(1, 1)) == (12, 32)
    with pytest.raises(TypeError, match=r"`tangent` must be a tuple of 2: \(y, x\)"):
        f.jvp(5, 3, 2, tangent=1)


def test_several_outputs_one_of_them_updated_in_place() -> None:
    source = """#include <math.h>
    int step(int n, double u[n], double dt, const double k[2], double flux[n - 1], double *energy) {
      for (int i = 0; i + 1 < n; i++) flux[i] = k[0] * sin(u[i + 1] - k[1] * u[i]);
      for (int i = 0; i + 1 < n; i++) u[i] += dt * flux[i], u[i + 1] -= dt * flux[i] * u[i];
      for (int i = 0; i < n; i++) *energy += u[i] * u[i];
      return n;
    }"""
    f = Function(source, "step", wrt=("u", "dt"), output=("flux", "energy"), inplace="u", shapes={"energy": ()})
    point, k = [RANDOM.random(5), 0.3], [0.7, 1.1]
    before = point[0].copy()
    status, flux, energy, u = f(*point, k)
    assert (status, energy) == (5, pytest.approx(u @ u))
    assert flux == close(0.7 * np.sin(before[1:] - 1.1 * before[:-1]))
    truth = [
        [differences(lambda x, i=i, j=j: f(*point[:j], x, *point[j + 1 :], k)[i], point[j]) for j in (0, 1)]
        for i in (1, 2, 3)
    ]
    tangent, cotangent = (RANDOM.random(5), 2.0), (None, RANDOM.random(4), 3.0, RANDOM.random(5))
    (none, *rows), (value, products) = f.jacobian(*point, k), f.jvp(*point, k, tangent=tangent)
    assert (none, products[0], value[0], value[3]) == (None, None, 5, close(u))
    for row, product, expected in zip(rows, products[1:], truth, strict=True):
        assert row == tuple(map(close, expected))
        assert product == close(expected[0] @ tangent[0] + expected[1] * tangent[1])
    value, gradients = f.vjp(*point, k, cotangent=cotangent)
    assert value[3] == close(u)
    for j, gradient in enumerate(gradients):
        assert gradient == close(sum(np.dot(w, row[j]) for w, row in zip(cotangent[1:], truth, strict=True)))
    assert point[0].tolist() == before.tolist()
    with pytest.raises(ValueError, match=r"`flux` would have shape \(n - 1,\) = \(-1,\)"):
        f([], 0.3, k)


def test_the_only_array_is_updated_in_place() -> None:
    f = Function("void square(int n, double u[n]) { for (int i = 0; i < n; i++) u[i] *= u[i]; }", "square")
    assert f.jacobian([1, 2, 3]).tolist() == np.diag([2, 4, 6]).tolist()


def test_jacobians_and_hessians_of_sizes_that_leave_lanes_over() -> None:
    source = """#include <math.h>
    void f(int m, int n, const double x[n][2], const double a[m][n], double y[m]) {
      for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++) y[i] += sin(a[i][j] * x[j][0]) * x[j][1];
    }"""
    f = Function(source, "f")
    for m, n in (30, 9), (11, 50), (0, 9), (11, 0):
        x, a = RANDOM.random((n, 2)), RANDOM.random((m, n))
        assert f.jacobian(x, a) == close(np.stack([a * np.cos(a * x[:, 0]) * x[:, 1], np.sin(a * x[:, 0])], -1))
    x = RANDOM.random(19)
    assert Function(ROSENBROCK, "rosenbrock").hessian(x) == close(rosen_hess(x))


def test_a_jacobian_follows_a_rule_for_reverse_mode() -> None:
    source = """double floor(double);
    double round_down(double x) { return floor(x); }
    double back(double x, double seed) { return seed; }
    void *__enzyme_register_gradient_round_down[] = {round_down, round_down, back};
    void f(double x, double y[2]) { y[0] = round_down(x), y[1] = 3 * y[0]; }"""
    assert Function(source, "f").jacobian(2.5).tolist() == [1, 3]


def random_complex(count: int) -> Any:
    return RANDOM.random(count) + 1j * RANDOM.random(count)


def test_complex_numbers() -> None:
    source = """#include <complex.h>
    void f(int n, const double complex z[n], double complex c, int m, double complex w[m]) {
      for (int i = 0; i < n; i++) w[i % m] += cexp(c * z[i]) * conj(z[(i + 1) % n]);
    }"""
    f, c = Function(source, "f", wrt=("z", "c")), 0.3 - 0.4j
    for n, m in (3, 3), (15, 3):  # by columns, and by rows
        z = random_complex(n)
        by_z, by_c = differences(lambda z, m=m: f(z, c, m), z), differences(lambda c, z=z, m=m: f(z, c, m), c)
        assert f.jacobian(z, c, m) == (close(by_z), close(by_c))
    w = random_complex(m)
    gradient = np.tensordot(w.conj(), by_z, 1).real @ [1, 1j]
    assert f.vjp(z, c, m, cotangent=w)[1][0] == close(gradient)


def test_cxx_references_and_complex_numbers() -> None:
    source = """#include <complex>
    namespace optics { struct Lens {
      using Field = std::complex<float>;
      static auto norm(const Field &z, const float (&k)[2], const long long times[][1], float &twice) noexcept {
        return (twice = 2 * k[1]) * times[0][0] * std::norm(z * z);
      }
    }; }"""
    f = Function(source, "optics::Lens::norm", language="c++", wrt="z", shapes={"times": (1, 1)})
    assert f.value_and_gradient(1 + 2j, [0, 0.5], [[3]], 0) == (75, 60 + 120j)
