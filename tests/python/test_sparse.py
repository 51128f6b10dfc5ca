"""Sparse derivatives from Python, against closed forms and differences."""

import pickle
import sys

import numpy as np
import pytest
import scipy.sparse

from enzyme_py.api import CompileError, Function, OutsidePattern, Stopped
from tests.commands.conftest import ROOT, run
from tests.python.conftest import STEP, STEP_ROLES, TWIST, close, differences, step

PICK = """#include <assert.h>
void pick(int n, const double x[n], const int index[n], double y[n]) {
  for (int i = 0; i < n; i++) {
    assert(index[i] < n);
    y[i] = x[i] * x[index[i]];
  }
}"""


def test_a_pattern_grows_unless_it_is_fixed() -> None:
    pick, x, near, far = Function(PICK, "pick"), [1, 2, 0], [1, 2, 2], [2, 2, 2]
    first = pick.sparse_jacobian(x, near)
    assert isinstance(first, scipy.sparse.csr_array) and first.nnz == 5
    assert first.toarray().tolist() == [[2, 1, 0], [0, 0, 2], [0, 0, 0]]
    first.eliminate_zeros()
    with pytest.raises(Stopped, match="assertion"):
        pick.sparse_jacobian(x, [0, 1, 7])
    assert pick.sparse_jacobian(x, index=far).toarray().tolist() == [[0, 0, 1], [0, 0, 2], [0, 0, 0]]
    assert pick.sparse_jacobian([], []).shape == (0, 0)

    fixed = pickle.loads(pickle.dumps(pick.prepare_jacobian(x, near)))
    assert [part.tolist() for part in fixed.structure] == [[0, 0, 1, 1, 2], [0, 1, 1, 2, 2]] and fixed.colours == (2, 0)
    with pytest.raises(OutsidePattern, match=r"\(0, 2\)"):
        fixed(x, far)
    fixed.cover(x, far)
    assert fixed.entries(x, far, out=(out := np.empty(6))) is out and out.tolist() == [0, 0, 1, 0, 2, 0]
    with pytest.raises(ValueError, match="6 doubles"):
        fixed.entries(x, far, out=np.empty(5))
    with pytest.raises(ValueError, match="other types or sizes"):
        fixed([1, 2], [0, 1])

    band = np.eye(3) + np.eye(3, k=1)
    for pattern in (band, scipy.sparse.csc_array(band), band.nonzero()):
        assert pick.prepare_jacobian(x, near, pattern=pattern)(x, near).nnz == 5
    with pytest.raises(OutsidePattern):
        pick.prepare_jacobian(x, near, pattern=np.eye(3))(x, near)
    for pattern in (np.eye(2), ([0], [3]), ([0, 1], [0]), ([0.5], [0]), ([2**32], [0])):
        with pytest.raises(ValueError, match="`pattern`"):
            pick.prepare_jacobian(x, near, pattern=pattern)


@pytest.mark.long
def test_several_inputs_and_outputs_lie_side_by_side() -> None:
    f = Function(STEP, "step", wrt=("u", "k"), **STEP_ROLES)
    z, w, weights = np.array([0.1, 0.5, 0.9, 1.3]), np.arange(6.0).reshape(3, 2) / 5, np.array([2.0, 1, 0, -3])
    arguments = (z[:3], z[3], 2, w)
    jacobian = f.sparse_jacobian(*arguments)
    assert jacobian.nnz == 10 and jacobian.toarray() == close(
        differences(lambda z: np.hstack(step(np, z[:3], z[3], 2, w)), z)
    )
    truth = differences(lambda z: weights @ f.sparse_jacobian(z[:3], z[3], 2, w), z)
    cotangent = (None, weights[0], weights[1:])
    assert f.sparse_hessian(*arguments, cotangent=cotangent).toarray() == close(truth)
    lower = f.prepare_hessian(*arguments, lower=True)
    assert lower(*arguments, cotangent=cotangent).toarray() == close(np.tril(truth)) and len(lower.structure[0]) == 7
    with pytest.raises(TypeError, match="cotangent"):
        lower(*arguments)


@pytest.mark.long
def test_floats_and_workspaces_in_cxx() -> None:
    source = """float chain(int n, float *x, double *work) {
      float sum = 0;
      for (int i = 0; i < n; i++) work[i] += x[i], x[i] *= 2;
      for (int i = 1; i < n; i++) sum += work[i - 1] * x[i];
      return sum;
    }"""
    chain = Function(source, "chain", shapes={"x": "n", "work": "n"}, language="c++")
    hessian = chain.sparse_hessian(np.ones(4, np.float32), np.ones(4))
    assert hessian.dtype == np.float32 and (hessian.toarray() == 2 * (np.eye(4, k=1) + np.eye(4, k=-1))).all()


def test_what_has_no_pattern_is_refused() -> None:
    with pytest.raises(TypeError, match="`z` is complex"):
        Function(TWIST, "twist").sparse_jacobian([1j], 1)
    source = (
        "double cblas_dnrm2(int, const double *, int);\ndouble f(const double x[3]) { return cblas_dnrm2(3, x, 1); }"
    )
    with pytest.raises(CompileError, match=r"source.c:2:.*cannot find the sparsity pattern") as error:
        Function(source, "f", flags=["-lopenblas"]).sparse_jacobian([1, 2, 3])
    assert "py_" not in str(error.value)


def test_the_reaction_example_reaches_the_known_concentrations() -> None:
    report = run(sys.executable, ROOT / "examples/python/reaction.py").stdout
    assert "has 3996 entries" in report and "0.430 3.688" in report
