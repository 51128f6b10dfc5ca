"""Functions that Numba compiles. Each starts Numba in a process of its own, so `make test-long` runs them."""

import math
import pickle
from typing import Any

import numpy as np
import pytest
from numba import carray, cfunc, njit, types, vectorize

from enzyme_py.api import CompileError, Function, Stopped
from tests.python.conftest import close, differences

RANDOM = np.random.default_rng(0)
TABLE = np.ones(1 << 18)


def test_numpys_functions_products_lists_and_recursion() -> None:
    @njit
    def power(x: float, n: int) -> float:
        return 1.0 if n == 0 else x * power(x, n - 1)

    @njit
    def loss(w: Any, data: Any, scale: float) -> float:
        layer = w.reshape(3, 2)
        hidden = np.tanh(data @ layer)
        parts = [np.linalg.norm(row) for row in hidden]
        parts.append(math.gamma(scale) * np.dot(w, w) + (layer.T @ data[0]).max() + (layer @ w[:2]).mean())
        return sum(parts) / scale + np.sum(hidden.T @ data) + power(w[0], 3) + np.sort(w)[1]

    f, w, data = Function(loss, wrt=("w", "scale")), RANDOM.random(6), RANDOM.random((4, 3))
    value, (by_w, by_scale) = f.value_and_gradient(w, 2, data)
    assert value == pytest.approx(loss(w, data, 2.0))
    assert by_w == close(differences(lambda w: loss(w, data, 2.0), w))
    assert by_scale == close(differences(lambda scale: loss(w, data, scale), 2.0))


def test_results_that_are_arrays_and_an_argument_that_is_updated() -> None:
    @njit
    def spread(u: Any, times: int, turn: complex = 1j) -> Any:
        u *= np.cos(u)
        return np.outer(u[1:], u[:times]), turn * u.sum()

    f, u = Function(spread, inplace="u", shapes={"u": "n", "result0": ("n - 1", "times")}), RANDOM.random(4)
    for times in 2, 3:
        table, total, updated = f.jacobian(u, times=times)
        assert table == close(differences(lambda u, times=times: spread(u, times)[0], u))
        assert total == close(differences(lambda u: spread(u, 1)[1], u))
        assert updated == close(np.diag(np.cos(u) - u * np.sin(u)))
    assert pickle.loads(pickle.dumps(f)).jacobian(u, 3)[0] == close(table)


def test_a_shape_that_depends_on_floats_is_an_error() -> None:
    f = Function(njit(lambda x, n=2: x[x > 0]), shapes={"x": "n"})
    assert f.jacobian([1, -1]).tolist() == [[1, 0]]
    with pytest.raises(ValueError, match="must follow from its arguments' shapes"):
        f.jacobian([1, 1])


def test_a_cfunc() -> None:
    @cfunc(types.void(types.CPointer(types.float32), types.int32, types.CPointer(types.float32)))
    def squares(x: Any, n: int, y: Any) -> None:
        for i, value in enumerate(carray(x, n)):
            y[i] = value**2

    assert Function(squares, shapes={"x": "n", "y": "n"}).jacobian([1, 2]).tolist() == [[2, 0], [0, 4]]


def test_what_is_refused() -> None:
    @njit
    def bits(x: Any) -> float:
        return (x.view(np.int64) // 3).view(np.float64)[0]

    with pytest.raises(Stopped, match=r"long_numba.py:\d+"):
        Function(bits).gradient([1.0])
    with pytest.raises(CompileError, match="pass a large global array as an argument"):
        Function(njit(lambda x, i: x * TABLE[i]))(1.0, 0)
    with pytest.raises(CompileError, match="nopython"):
        Function(njit(lambda x: x.missing))(1.0)
    with pytest.raises(TypeError, match="`x` must have dtype float32, not float64"):
        Function(njit("float32(float32)")(lambda x: x))(1.0)
    with pytest.raises(TypeError, match=r"made by `numba\.njit`"):
        Function(vectorize(lambda x: x))
    with pytest.raises(TypeError, match=r"a function under `numba\.njit`"):
        Function(lambda x: x)
