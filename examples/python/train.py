"""Learn a spring's force from its motion: a network feeds a simulator written in C. `python train.py [PICTURE]`."""

import sys

import torch
from matplotlib.figure import Figure

from enzyme_py.api import Function

SOURCE = """
#include <math.h>
/* A damped mass, let go at `start`. Its spring's force is tabulated from -2 to 2. */
void swing(int m, const double force[m], double damping, double start, int n, double path[n]) {
  double x = start, v = 0, dt = 0.05;
  for (int i = 0; i < n; i++) {
    double at = fmin(fmax((x + 2) / 4 * (m - 1), 0), m - 1.001);
    int cell = at;
    v += dt * (force[cell] + (at - cell) * (force[cell + 1] - force[cell]) - damping * v);
    path[i] = x += dt * v;
  }
}
"""
STEPS = 60

torch.manual_seed(0)
torch.set_default_dtype(torch.float64)
swing = torch.vmap(Function(SOURCE, "swing").to_torch(), in_dims=(None, None, 0, None))
grid, starts = torch.linspace(-2, 2, 41), torch.linspace(-1.9, 1.9, 12)


class Oscillator(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.network = torch.nn.Sequential(torch.nn.Linear(1, 16), torch.nn.Tanh(), torch.nn.Linear(16, 1))
        self.damping = torch.nn.Parameter(torch.tensor(0.0))

    def force(self) -> torch.Tensor:
        return self.network(grid[:, None])[:, 0] - grid

    def forward(self, starts: torch.Tensor) -> torch.Tensor:
        return swing(self.force(), self.damping, starts, STEPS)


truth = -grid - 0.8 * torch.sin(2.5 * grid)
observed = swing(truth, 0.3, starts, STEPS) + 0.01 * torch.randn(len(starts), STEPS)
model = Oscillator()
optimiser, errors = torch.optim.Adam(model.parameters(), lr=0.03), []
for _ in range(600):
    optimiser.zero_grad()
    loss = (model(starts) - observed).square().mean()
    loss.backward()
    optimiser.step()
    errors.append(loss.sqrt().item())
print(f"error of the paths: {errors[0]:.3f} before training, {errors[-1]:.3f} after")

figure = Figure(figsize=(8, 3.2), layout="constrained")
left, right = figure.subplots(1, 2)
left.plot(grid, truth, ".", label="true")
left.plot(grid, model.force().detach(), label="learnt")
left.set(xlabel="position", ylabel="force", title=f"The spring (damping {model.damping.item():.2f}, truly 0.30)")
left.legend()
right.semilogy(errors)
right.set(xlabel="step of Adam", ylabel="error of the paths", title="Training")
figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "force.png", dpi=120)
