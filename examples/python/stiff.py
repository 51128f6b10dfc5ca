"""Integrate Robertson's stiff reactions, written in C, with their exact Jacobian."""

from scipy.integrate import solve_ivp

from enzyme_py.api import Function

SOURCE = """
void react(double t, const double c[3], double rate[3]) {
  double slow = 0.04 * c[0], back = 1e4 * c[1] * c[2], fast = 3e7 * c[1] * c[1];
  rate[0] = back - slow;
  rate[1] = slow - back - fast;
  rate[2] = fast;
}
"""
react = Function(SOURCE, "react")

solution = solve_ivp(
    lambda t, c: react(c, t),
    (0, 40),
    [1, 0, 0],
    method="Radau",
    jac=lambda t, c: react.jacobian(c, t),
    rtol=1e-8,
    atol=1e-12,
)
print("concentrations:", " ".join(f"{c:.4g}" for c in solution.y[:, -1]))
print(f"after {solution.nfev} evaluations and {solution.njev} Jacobians")
