from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

from tests.commands.conftest import environment

__all__ = ["environment"]


def differences(f: Callable[[Any], Any], x: Any, step: float = 1e-6) -> Any:
    """Central differences, laid out as `Function.jacobian` is."""
    x, columns = np.asarray(x), []
    parts = (1, 1j) if np.iscomplexobj(x) else (1,)
    for unit in np.eye(x.size).reshape(-1, *x.shape):
        for part in parts:
            after, before = (np.asarray(f((x + sign * step * part * unit)[()])) for sign in (1, -1))
            columns.append((after - before) / (2 * step))
    return np.stack(columns, -1).reshape(columns[0].shape + x.shape + (2,) * (len(parts) - 1))


def close(expected: Any) -> Any:
    return pytest.approx(np.asarray(expected), rel=1e-6, abs=1e-7)


# For both frameworks: every kind of parameter, and an output of each kind.
STEP = """#include <assert.h>
#include <math.h>
int step(int n, double u[n], double k, int turns, const double w[n][2], double *energy) {
  assert(turns >= 0);
  for (int turn = 0; turn < turns; turn++)
    for (int i = 0; i < n; i++) u[i] = sin(k * u[i]) * w[i][0] + w[i][1];
  for (int i = 0; i < n; i++) *energy += k * u[i] * u[i];
  return turns;
}"""
STEP_ROLES: dict[str, Any] = {"inplace": "u", "output": "energy", "shapes": {"energy": ()}}
TWIST = """#include <complex.h>
void twist(int n, const double complex z[n], double a, double complex w[n]) {
  for (int i = 0; i < n; i++) w[i] = cexp(a * I * z[i]) * conj(z[i]) * z[0];
}"""


def step(xp: Any, u: Any, k: Any, turns: int, w: Any) -> tuple[Any, Any]:
    """The floats of `STEP`, by the array library `xp`."""
    for _ in range(turns):
        u = xp.sin(k * u) * w[:, 0] + w[:, 1]
    return k * xp.sum(u * u), u


def twist(xp: Any, z: Any, a: Any) -> Any:
    return xp.exp(a * 1j * z) * xp.conj(z) * z[0]
