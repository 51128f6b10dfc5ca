"""The record that each kernel is given, and the symbols of `rules/jacobians`."""

from enzyme_py.ir.builder import Builder
from enzyme_py.ir.values import Value

PREFIX = "enzyme.jacobians."
X_STEP, Y_STEP, WEIGHTS, WEIGHT_COUNT, SETS, SIGNATURE = range(6)
"""The words of `Run` in `kernels.h`."""


def field(build: Builder, run: Value, word: int) -> Value:
    return build.offset(run, 8 * word)
