"""Times the gradients of library code beside their primals. The exit status says whether the targets hold."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
MOST_GEMM_COST, LEAST_SCALING = 3.3, 0.85


def build(name: str, folder: str, *flags: str) -> Path:
    program, compiler = Path(folder) / name, Path(sys.executable).parent / "enzyme-cc"
    tuning = ("-O3", "-march=native", "-fno-math-errno", f"-I{HERE.parent / 'kernels'}")
    subprocess.run([compiler, *tuning, HERE / f"{name}.c", *flags, "-lm", "-o", program], check=True)
    return program


def seconds(program: Path, threads: int) -> tuple[float, float]:
    """The least times of the primal and of the gradient, in three runs."""
    environment = os.environ | dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), str(threads))
    text = "".join(subprocess.check_output([program], text=True, env=environment) for _ in range(3))
    primal, gradient = (min(map(float, re.findall(rf"{name}_s=(\S+)", text))) for name in ("primal", "gradient"))
    return primal, gradient


def gemm(folder: str) -> bool:
    primal, gradient = seconds(build("gemm", folder, "-lopenblas"), 1)
    print(f"gemm: primal {primal * 1e3:.0f} ms; value and gradient {gradient / primal:.2f} times that")
    return gradient / primal <= MOST_GEMM_COST


def openmp(name: str, folder: str) -> bool:
    program = build(name, folder, "-fopenmp")
    (primal, gradient), (primal_on_two, gradient_on_two) = seconds(program, 1), seconds(program, 2)
    primal_gain, gain = primal / primal_on_two, gradient / gradient_on_two
    print(
        f"{name}: primal {primal * 1e3:.1f} ms; value and gradient {gradient / primal:.2f} times that; "
        f"two threads speed the primal up by {primal_gain:.2f} and the gradient by {gain:.2f}"
    )
    return gain >= LEAST_SCALING * primal_gain


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        return 0 if all([gemm(folder), *(openmp(name, folder) for name in ("logistic", "matvec", "pendulums"))]) else 1


if __name__ == "__main__":
    sys.exit(main())
