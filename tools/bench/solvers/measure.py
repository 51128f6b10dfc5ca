"""Gradients through declared solves, beside those through the taped iterations. Times are processor time."""

import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def figures(name: str, how: str, *arguments: str) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / name
        subprocess.run(["enzyme-cc", "-O2", f"-D{how.upper()}", HERE / f"{name}.c", "-o", program, "-lm"], check=True)
        return list(map(float, subprocess.check_output([program, *arguments], text=True).split()))


def main() -> None:
    for count in ("10", "1000"):
        gradients = []
        for how in ("declared", "taped"):
            peak, ratio, *gradient = figures("jacobi", how, count)
            print(f"{count} Jacobi iterations, {how}: {peak / 1024:.1f} MB, {ratio:.1f} times the primal")
            gradients.append(gradient)
    declared, taped = gradients
    difference = max(abs(one - other) / abs(other) for one, other in zip(declared, taped, strict=True))
    print(f"after {count}, the two gradients differ by {difference:.0e} of their size")
    for how in ("declared", "taped"):
        print(f"Kepler's equation by Newton's method, {how}: {figures('kepler', how)[0]:.1f} times the primal")


if __name__ == "__main__":
    main()
