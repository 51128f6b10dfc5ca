"""Times the gradients of library code beside their primals. The exit status says whether the targets hold."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

HERE = Path(__file__).resolve().parent
MOST_GEMM_COST, LEAST_SCALING = 3.3, 0.85
# Each routine's target. One without is only reported.
LAPACK = {"gesv": 3, "posv": 3, "gels": 3, "syevd": 3, "gesdd": 3, "getrf+getrs": 3, "syevd-values": None}
FFT = {"complex": 3.5, "real": 3.5, "hidden": None}
EIGEN = {"product": 3.5, "llt": None, "lu": None}


def build(name: str, folder: str, *flags: str) -> Path:
    (source,) = HERE.glob(f"{name}.c*")
    program = Path(folder) / name
    compiler = Path(sys.executable).parent / ("enzyme-cc" if source.suffix == ".c" else "enzyme-c++")
    tuning = ("-O3", "-march=native", "-fno-math-errno", "-iquote", HERE.parent / "kernels")
    subprocess.run([compiler, *tuning, source, *flags, "-lm", "-o", program], check=True)
    return program


def seconds(program: Path, threads: int, routine: str = "") -> tuple[float, float]:
    """The least times of the primal and of the gradient, in three runs."""
    environment = os.environ | dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), str(threads))
    environment["ROUTINE"] = routine
    text = "".join(subprocess.check_output([program], text=True, env=environment) for _ in range(3))
    primal, gradient = (min(map(float, re.findall(rf"{name}_s=(\S+)", text))) for name in ("primal", "gradient"))
    return primal, gradient


def gemm(folder: str) -> bool:
    primal, gradient = seconds(build("gemm", folder, "-lopenblas"), 1)
    print(f"gemm: primal {primal * 1e3:.0f} ms; value and gradient {gradient / primal:.2f} times that")
    return gradient / primal <= MOST_GEMM_COST


def routines(program: Path, targets: Mapping[str, float | None]) -> bool:
    holds = True
    for routine, most in targets.items():
        primal, gradient = seconds(program, 1, routine)
        cost = gradient / primal
        print(f"{program.name} {routine}: primal {primal * 1e3:.2f} ms; value and gradient {cost:.2f} times that")
        holds &= most is None or cost <= most
    return holds


def scaling(name: str, folder: str) -> bool:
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
        held = [
            gemm(folder),
            routines(build("lapack", folder, "-llapacke", "-lopenblas"), LAPACK),
            routines(build("fft", folder, "-lfftw3"), FFT),
            routines(build("eigen", folder, "-DNDEBUG", "-I/usr/include/eigen3"), EIGEN),
            *(scaling(name, folder) for name in ("logistic", "matvec", "pendulums", "forks")),
        ]
        return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
