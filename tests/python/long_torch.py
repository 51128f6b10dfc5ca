"""`Function.to_torch`, under PyTorch's own checks and beside the same functions written in it."""

import pickle
import re
import sys
from functools import partial
from pathlib import Path
from typing import Any

import pytest
import torch
from numba import njit
from torch.autograd import gradcheck, gradgradcheck
from torch.func import grad, hessian, jacfwd, jacrev, vmap

from enzyme_py.api import Function, Stopped
from tests.commands.conftest import ROOT, run
from tests.python.conftest import STEP, STEP_ROLES, TWIST, step

torch.manual_seed(0)
U, K, W = (torch.rand(shape, dtype=torch.float64, requires_grad=True) for shape in (3, (), (3, 2)))
ALL = (0, 1, 2)


@pytest.fixture(scope="module")
def compiled() -> Any:
    return pickle.loads(pickle.dumps(Function(STEP, "step", **STEP_ROLES).to_torch()))


def test_gradcheck_and_gradgradcheck(compiled: Any) -> None:
    def f(u: Any, k: Any, w: Any) -> Any:
        return compiled(u, k, 2, w.T.contiguous().T)[1:]

    assert gradcheck(f, (U, K, W), check_forward_ad=True)
    assert gradgradcheck(f, (U, K, W), check_fwd_over_rev=True)


def test_complex_numbers() -> None:
    f, z = Function(TWIST, "twist").to_torch(), torch.rand(2, dtype=torch.complex128, requires_grad=True)
    assert gradcheck(lambda z, a: f(z.conj(), a), (z, K), check_forward_ad=True)
    assert gradgradcheck(f, (z, K))


def loss(f: Any) -> Any:
    return lambda u, k, w: (lambda energy, new: energy * new.cos().sum())(*f(u, k * k, w))


TRANSFORMS = {
    "vmap of grad": lambda f: vmap(grad(loss(f), ALL), (1, None, None))(W, K, W),
    "grad of two vmaps": lambda f: grad(
        lambda *inputs: vmap(vmap(loss(f), (1, None, None)), (None, 0, None))(*inputs).sum(), ALL
    )(W, U, W),
    "jacfwd": lambda f: jacfwd(f, ALL)(U, K, W),
    "jacrev": lambda f: jacrev(f, ALL)(U, K, W),
    "hessian": lambda f: hessian(loss(f), ALL)(U, K, W),
    "three times forward": lambda f: jacfwd(jacfwd(jacfwd(loss(f), 1), 1), 1)(U, K, W),
    "twice forward over reverse": lambda f: jacfwd(jacfwd(grad(loss(f), 1), 1), 1)(U, K, W),
    "reverse over forward": lambda f: jacrev(jacfwd(loss(f), 1), 1)(U, K, W),
    "a list of tensors": lambda f: grad(lambda k: f([k, k * k, U[0]], K, W)[0])(K),
}


@pytest.mark.parametrize("name", TRANSFORMS)
def test_transformation(name: str, compiled: Any) -> None:
    expected = TRANSFORMS[name](lambda u, k, w: step(torch, torch.stack(list(u)), k, 2, w))
    torch.testing.assert_close(TRANSFORMS[name](lambda u, k, w: compiled(u, k, 2, w)[1:]), expected)


def test_errors_and_other_dtypes(compiled: Any) -> None:
    with pytest.raises(Stopped, match="assertion"):
        compiled(U, K, -1, W)
    with pytest.raises(ValueError, match="device meta"):
        compiled(U.to("meta"), K, 1, W)
    with pytest.raises(TypeError, match="`x` must have dtype float32, not float64"):
        Function("float f(const float x[3]) { return *x; }", "f").to_torch()(U)
    k = torch.tensor(0.5, requires_grad=True)
    (ours,), (theirs,) = (torch.autograd.grad(f(U, k, 1, W)[-2], k) for f in (compiled, partial(step, torch)))
    torch.testing.assert_close(ours, theirs)


def test_a_numba_function() -> None:
    assert gradcheck(Function(njit(lambda x, k: k * x[1:] / x[:-1])).to_torch(), (U, K))


def test_the_example_learns_the_force_and_plots_it() -> None:
    report = run(sys.executable, ROOT / "examples/python/train.py", "force.png").stdout
    before, after = map(float, re.findall(r"\d\.\d+", report))
    assert after < before / 10
    assert Path("force.png").read_bytes().startswith(b"\x89PNG")
