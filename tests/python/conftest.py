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
