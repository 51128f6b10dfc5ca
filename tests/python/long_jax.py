"""`Function.to_jax`, beside the same functions written in JAX. `make test-long` installs that."""

from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from numba import njit

from enzyme_py.api import Function
from tests.python.conftest import STEP, STEP_ROLES, TWIST, step, twist

jax.config.update("jax_enable_x64", True)
RANDOM = np.random.default_rng(0)
U, K, W = RANDOM.random(3), 0.7, RANDOM.random((3, 2))
ALL = (0, 1, 2)


@pytest.fixture(scope="module")
def compiled() -> Any:
    return Function(STEP, "step", **STEP_ROLES).to_jax()


def assert_same(ours: Any, theirs: Any) -> None:
    assert jax.tree.structure(ours) == jax.tree.structure(theirs)
    for found, expected in zip(jax.tree.leaves(ours), jax.tree.leaves(theirs), strict=True):
        np.testing.assert_allclose(found, expected, rtol=1e-10, atol=1e-12, strict=True)


def loss(f: Any) -> Any:
    """Not linear in the outputs, nor the inputs in `k`, so that every slot has a derivative."""
    return lambda u, k, w: (lambda energy, new: energy * jnp.sum(jnp.cos(new)))(*f(u, k * k, w))


def many(value: Any, count: int = 5) -> Any:
    return np.stack([value * (1 + k / 10) for k in range(count)])


TRANSFORMS = {
    "value": lambda f: f(U, K, W),
    "grad": lambda f: jax.value_and_grad(loss(f), ALL)(U, K, W),
    "grad of one output": lambda f: jax.grad(lambda k: f(U, k, W)[0])(K),
    "jvp": lambda f: jax.jvp(f, (U, K, W), (U, 2.0, W)),
    "vmap": lambda f: jax.vmap(f, (1, None, 0))(many(U).T, K, many(W)),
    "empty vmap": lambda f: jax.vmap(f, (0, None, None))(np.ones((0, 3)), K, W),
    "vmap of grad": lambda f: jax.vmap(jax.grad(loss(f), ALL), (0, None, None))(many(U), K, W),
    "grad of two vmaps": lambda f: jax.grad(
        lambda u, k, w: jax.vmap(jax.vmap(loss(f), (0, None, None)), (None, 0, None))(u, k, w).sum(), ALL
    )(many(U), many(K, 2), W),
    "jacfwd": lambda f: jax.jacfwd(f, ALL)(U, K, W),
    "jacrev": lambda f: jax.jacrev(f, ALL)(U, K, W),
    "hessian": lambda f: jax.hessian(loss(f), ALL)(U, K, W),
    "reverse over reverse": lambda f: jax.jacrev(jax.grad(loss(f), ALL), ALL)(U, K, W),
    "third order": lambda f: jax.grad(jax.jacfwd(jax.grad(lambda k: loss(f)(U, k, W))))(K),
    "scan and checkpoint": lambda f: jax.grad(
        lambda k: jax.lax.scan(jax.checkpoint(lambda u, _: f(u, k, W)[::-1]), U, length=3)[1].sum()
    )(K),
}


@pytest.mark.parametrize("name", TRANSFORMS)
def test_transformation(name: str, compiled: Any) -> None:
    ours = partial(TRANSFORMS[name], lambda u, k, w: compiled(u, k, w=w, turns=2)[1:])
    expected = jax.jit(partial(TRANSFORMS[name], lambda u, k, w: step(jnp, u, k, 2, w)))()
    assert_same(jax.jit(ours)(), expected)
    if name in ("value", "grad", "jvp", "vmap"):
        assert_same(ours(), expected)


def test_no_python_runs_under_jit_and_an_integer_may_be_traced(compiled: Any) -> None:
    f = jax.jit(jax.grad(lambda k, turns: compiled(U, k, turns, W)[1]))
    text = f.lower(K, np.int32(2)).as_text()
    assert "custom_call @enzyme_py" in text
    assert "callback" not in text
    assert_same(f(K, np.int32(3)), jax.grad(lambda k: step(jnp, U, k, 3, W)[0])(K))
    with pytest.raises(Exception, match="assertion `turns >= 0` failed"):
        f(K, np.int32(-1)).block_until_ready()
    with pytest.raises(TypeError, match="`turns` must have dtype int32, not int64"):
        f(K, 2**32)
    assert compiled(U, K, jnp.asarray(2), W)[0] == 2


def test_complex_numbers_follow_jaxs_convention() -> None:
    def derivatives(f: Any) -> Any:
        def real(z: Any, a: Any) -> Any:
            return jnp.sum(jnp.sin(f(z, a)).imag)

        z, gradient = U + 1j * W[:, 0], jax.grad(real, (0, 1))
        second = jax.grad(lambda z: jnp.sum(gradient(z, K)[0] ** 2).real)(z)
        return gradient(z, K), jax.jvp(f, (z, K), (z * z, 1.0)), jax.vjp(f, z, K)[1](z), second

    ours = Function(TWIST, "twist").to_jax()
    assert_same(jax.jit(lambda: derivatives(ours))(), jax.jit(lambda: derivatives(partial(twist, jnp)))())


def test_nothing_is_narrowed_or_flushed(compiled: Any) -> None:
    with jax.enable_x64(False), pytest.raises(TypeError, match="jax_enable_x64"):
        compiled(U, K, 2, W)
    source = "void f(const float x[1], float a, int n, float y[n]) { y[0] = a * x[0]; }"
    f = Function(source, "f").to_jax()
    with pytest.raises(TypeError, match="`x` must have dtype float32, not float64"):
        f(jnp.ones(1), 1.0, 1)
    with pytest.raises(TypeError, match=r"`n` must be an integer.*static_argnums"):
        jax.jit(f)(np.ones(1, np.float32), 1.0, 1)
    with jax.enable_x64(False):
        assert np.asarray(jax.jit(f, static_argnums=2)(np.float32([2**-100]), 2.0**-40, 2)).tolist() == [2**-140, 0]


def test_a_numba_function() -> None:
    wave = njit(lambda x, k: np.sin(k * x))
    with pytest.raises(TypeError, match="state it for JAX"):
        jax.jit(Function(wave).to_jax())(U, K)
    f = Function(wave, shapes={"x": "n", "result": "n"}).to_jax()
    assert_same(jax.jit(jax.jacrev(f, 1))(U, K), U * np.cos(K * U))
