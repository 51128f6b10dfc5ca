"""A function under `numba.njit`. `long_numba.py` has more."""

from typing import Any

import numpy as np
import pytest
from numba import njit

from enzyme_py.api import Function


def test_a_shortcut_that_numba_has_optimised_away_and_exceptions() -> None:
    @njit
    def square(x: float) -> float:
        if x == 2:
            return x * x  # LLVM makes this 4
        return x * x if x > 0 else 0.0

    @njit
    def loss(x: Any, divisor: float = 1.0) -> float:
        if len(x) < 2:
            raise ValueError("too short", len(x))
        return square(x[0]) + np.sum(x[1:] * x[:-1]) / divisor

    assert loss(np.array([2.0, 3.0])) == 10
    f = Function(loss)
    with pytest.raises(ValueError, match="too short"):
        f.gradient([2])
    with pytest.raises(ZeroDivisionError):
        f.gradient([2, 3], divisor=0.0)
    value, gradient = f.value_and_gradient([2, 3])
    assert (value, gradient.tolist()) == (10, [7, 2])
