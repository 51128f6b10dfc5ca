"""What does a call of a compiled gradient cost from Python, over the same call from C?"""

import subprocess
import sys
import tempfile
import timeit
from pathlib import Path

import numpy as np

from enzyme_py.api import Function

LIMIT_MICROSECONDS = 10
CALLS = 1000
SOURCE = """
double loss(const double x[3], int n, const double t[n], const double y[n]) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    double residual = x[0] + t[i] * (x[1] + t[i] * x[2]) - y[i];
    sum += residual * residual;
  }
  return sum;
}
"""
C_TIMER = """
#include <enzyme/enzyme.h>
#include <stdio.h>
#include <time.h>
double x[3] = {1, 1, 1}, dx[3], t[8], y[8];
int n = 8;
static void gradient(void) {
  __enzyme_autodiff((void *)loss, enzyme_dup, x, dx, n, enzyme_const, t, enzyme_const, y);
}
int main(void) {
  void (*volatile opaque)(void) = gradient;
  clock_t start = clock();
  for (int i = 0; i < 1000000; i++) opaque();
  printf("%f", (double)(clock() - start) / CLOCKS_PER_SEC);
}
"""


def c_microseconds() -> float:
    with tempfile.TemporaryDirectory() as folder:
        program, compiler = Path(folder, "timer"), Path(sys.executable).with_name("enzyme-cc")
        command = [str(compiler), "-O3", "-march=native", "-x", "c", "-", "-o", str(program)]
        subprocess.run(command, input=SOURCE + C_TIMER, text=True, check=True)
        return float(subprocess.check_output([program]))


def python_microseconds() -> float:
    gradient, x, t, y = Function(SOURCE, "loss").value_and_gradient, np.ones(3), np.zeros(8), np.zeros(8)
    gradient(x, t, y)
    return min(timeit.repeat(lambda: gradient(x, t, y), number=CALLS, repeat=200)) / CALLS * 1e6


def main() -> int:
    from_c, from_python = c_microseconds(), python_microseconds()
    print(f"a gradient of three arrays: {from_c:.2f} us from C, {from_python:.2f} us from Python")
    return int(from_python - from_c > LIMIT_MICROSECONDS)


if __name__ == "__main__":
    sys.exit(main())
