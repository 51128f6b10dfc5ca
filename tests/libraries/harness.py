"""Builds and runs the self-checking programs of this folder."""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BIN = Path(sys.executable).parent


def run(*command: str | Path, **variables: str) -> subprocess.CompletedProcess[str]:
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"} | variables
    return subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=180, env=environment)


def succeed(*command: str | Path, **variables: str) -> str:
    done = run(*command, **variables)
    assert done.returncode == 0, f"{' '.join(map(str, command))}: status {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def assert_prints_ok(*command: str | Path, **variables: str) -> None:
    assert succeed(*command, **variables).split()[-1:] == ["ok"]


def _command(source: Path, folder: Path, *flags: str) -> list[str | Path]:
    compiler = [BIN / "enzyme-c++", "-std=c++17"] if source.suffix == ".cpp" else [BIN / "enzyme-cc"]
    return [*compiler, f"-I{HERE}", source, *flags, "-lm", "-o", folder / source.stem]


def build(source: Path, folder: Path, *flags: str) -> Path:
    succeed(*_command(source, folder, *flags))
    return folder / source.stem


def _gradient_program(body: str, header: str, folder: Path) -> Path:
    source = folder / "gradient.c"
    source.write_text(
        f"{header}\nextern int enzyme_const;\nvoid __enzyme_autodiff(void *, ...);\n"
        f"static double f(double *x, double *constant) {{\n{body}\n}}\n"
        "int main(void) {\n  double x[8] = {1, 2}, dx[8] = {0}, constant[8] = {1};\n"
        "  SETUP;\n  __enzyme_autodiff(f, x, dx, enzyme_const, constant);\n}\n"
    )
    return source


def refusal(body: str, header: str, folder: Path, *flags: str) -> str:
    """Why the gradient of a function of `x` and `constant` with this body does not build."""
    done = run(*_command(_gradient_program(body, header, folder), folder, "-DSETUP=", *flags))
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    return done.stderr


def build_gradient(body: str, header: str, setup: str, folder: Path, *flags: str) -> Path:
    return build(_gradient_program(body, header, folder), folder, f"-DSETUP={setup}", *flags)
