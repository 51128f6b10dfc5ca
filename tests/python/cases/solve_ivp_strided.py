# SciPy's implicit solvers hand the right-hand side columns of a matrix, which are not contiguous.
import numpy as np
from scipy.integrate import solve_ivp

from enzyme_py.api import Function

decay = Function(
    "void decay(int n, const double u[n], double du[n]) { for (int i = 0; i < n; i++) du[i] = -u[i]; }", "decay"
)
end = solve_ivp(lambda t, u: decay(u), (0, 1), np.ones(3), method="BDF", rtol=1e-8, atol=1e-10).y[:, -1]
assert np.allclose(end, np.exp(-1))
print("ok")
