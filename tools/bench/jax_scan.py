"""A time-stepping loop in C inside `jax.jit(jax.grad(...))`, beside the same model written with `lax.scan`."""

import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from enzyme_py.api import Function

SIZES = ((4, 20_000), (64, 2_000), (4096, 200))
SOURCE = """
/* A chain of masses on hardening springs, between two walls. */
double chain(int n, const double stiffness[n + 1], const double start[n], int steps) {
  double x[n + 2], v[n], pull[n + 1], sum = 0, dt = 0.01;
  x[0] = x[n + 1] = 0;
  for (int i = 0; i < n; i++) x[i + 1] = start[i], v[i] = 0;
  for (int step = 0; step < steps; step++) {
    for (int i = 0; i <= n; i++) {
      double d = x[i + 1] - x[i];
      pull[i] = stiffness[i] * (d + d * d * d);
    }
    for (int i = 0; i < n; i++) x[i + 1] += dt * (v[i] += dt * (pull[i + 1] - pull[i]));
  }
  for (int i = 0; i < n; i++) sum += x[i + 1] * x[i + 1];
  return sum;
}
"""


def with_scan(stiffness: Any, start: Any, steps: int) -> Any:
    def step(state: Any, _: None) -> Any:
        x, v = state
        d = jnp.diff(jnp.pad(x, 1))
        v = v + 0.01 * jnp.diff(stiffness * (d + d * d * d))
        return (x + 0.01 * v, v), None

    (x, _), _ = jax.lax.scan(step, (start, jnp.zeros_like(start)), length=steps)
    return jnp.sum(x * x)


def milliseconds(call: Callable[[], Any]) -> float:
    """The least processor time of all threads."""
    times = []
    for _ in range(15):
        before = time.process_time()
        call().block_until_ready()
        times.append(time.process_time() - before)
    return 1e3 * min(times)


def main() -> int:
    jax.config.update("jax_enable_x64", True)
    in_c = Function(SOURCE, "chain").to_jax()
    print("masses   steps  lax.scan ms    C ms  C/scan")
    for masses, steps in SIZES:
        point = jax.device_put((np.linspace(1, 2, masses + 1), 0.2 * np.sin(np.arange(masses))))
        calls = [partial(jax.jit(jax.grad(partial(f, steps=steps))), *point) for f in (with_scan, in_c)]
        np.testing.assert_allclose(calls[1](), calls[0](), rtol=1e-6, atol=1e-9)
        theirs, ours = map(milliseconds, calls)
        print(f"{masses:6} {steps:7} {theirs:12.2f} {ours:7.2f} {ours / theirs:7.2f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
