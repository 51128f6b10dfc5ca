"""Fit a predator-prey model, written in C, to noisy counts, and plot the fit: `python fit.py [PICTURE]`."""

import sys

import numpy as np
from matplotlib.figure import Figure
from scipy.optimize import minimize

from enzyme_py.api import Function

SOURCE = """
/* Lotka-Volterra by the midpoint rule, from 10 prey and 5 predators. */
void simulate(const double rates[4], int n, double dt, double counts[n][2]) {
  double prey = 10, predators = 5;
  for (int i = 0; i < n; i++) {
    counts[i][0] = prey;
    counts[i][1] = predators;
    double half_prey = prey + dt / 2 * prey * (rates[0] - rates[1] * predators);
    double half_predators = predators + dt / 2 * predators * (rates[2] * prey - rates[3]);
    prey += dt * half_prey * (rates[0] - rates[1] * half_predators);
    predators += dt * half_predators * (rates[2] * half_prey - rates[3]);
  }
}

double misfit(const double rates[4], int n, double dt, const double observed[n][2]) {
  double counts[n][2], sum = 0;
  simulate(rates, n, dt, counts);
  for (int i = 0; i < n; i++)
    for (int k = 0; k < 2; k++) sum += (counts[i][k] - observed[i][k]) * (counts[i][k] - observed[i][k]);
  return sum / n;
}
"""
STEPS, DT = 150, 0.1

simulate, misfit = Function(SOURCE, "simulate"), Function(SOURCE, "misfit")
truth, guess = np.array([1.1, 0.4, 0.1, 0.4]), np.array([1.0, 0.35, 0.12, 0.45])
observed = simulate(truth, STEPS, DT) + np.random.default_rng(1).normal(0, 0.4, (STEPS, 2))

fit = minimize(misfit.value_and_gradient, guess, args=(DT, observed), jac=True, bounds=[(0.01, 2)] * 4)
print("rates:", " ".join(f"{rate:.1f}" for rate in fit.x), f"after {fit.nfev} evaluations")

figure = Figure(figsize=(7, 3.5), layout="constrained")
axes, times = figure.subplots(), DT * np.arange(STEPS)
for column, species in enumerate(("prey", "predators")):
    axes.plot(times, observed[:, column], ".", color=f"C{column}", alpha=0.4)
    axes.plot(times, simulate(fit.x, STEPS, DT)[:, column], color=f"C{column}", label=species)
axes.set(xlabel="time", ylabel="count", title="Observed counts and the fitted model")
axes.legend()
figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "fit.png", dpi=120)
