"""Integrate a stiff system of 1,000 equations, the Brusselator on a line, with its sparse Jacobian."""

import numpy as np
from scipy.integrate import solve_ivp

from enzyme_py.api import Function

SOURCE = """
void react(double t, int n, const double c[n][2], double rate[n][2]) {
  const double wall[2] = {1, 3}, spread = 0.02 * (n + 1) * (n + 1);
  for (int i = 0; i < n; i++) {
    double u = c[i][0], made = u * u * c[i][1];
    rate[i][0] = 1 + made - 4 * u, rate[i][1] = 3 * u - made;
    for (int k = 0; k < 2; k++)
      rate[i][k] += spread * ((i > 0 ? c[i - 1][k] : wall[k]) - 2 * c[i][k] + (i < n - 1 ? c[i + 1][k] : wall[k]));
  }
}
"""
react = Function(SOURCE, "react")
places = np.linspace(0, 1, 502)[1:-1]
start = np.column_stack([1 + np.sin(2 * np.pi * places), np.full_like(places, 3)])

solution = solve_ivp(
    lambda t, c: react(c.reshape(-1, 2), t).ravel(),
    (0, 10),
    start.ravel(),
    method="BDF",
    jac=lambda t, c: react.sparse_jacobian(c.reshape(-1, 2), t),
    rtol=1e-7,
    atol=1e-9,
)
print(f"the Jacobian has {react.sparse_jacobian(start, 0).nnz} entries")
print("in the middle at the end: {:.3f} {:.3f}".format(*solution.y[500:502, -1]))
print(f"after {solution.nfev} evaluations and {solution.njev} Jacobians")
