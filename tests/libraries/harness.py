"""Builds the gradient of a few lines of C, for tests of what is refused."""

from pathlib import Path

from tests.programs.toolchain import build, build_command, run

HERE = Path(__file__).resolve().parent


def _gradient_program(body: str, header: str, setup: str, folder: Path) -> Path:
    source = folder / "gradient.c"
    source.write_text(
        f"{header}\nextern int enzyme_const;\nvoid __enzyme_autodiff(void *, ...);\n"
        f"static double f(double *x, double *constant) {{\n{body}\n}}\n"
        "int main(void) {\n  double x[8] = {1, 2}, dx[8] = {0}, constant[8] = {1};\n"
        f"  {setup};\n  __enzyme_autodiff(f, x, dx, enzyme_const, constant);\n}}\n"
    )
    return source


def refusal(body: str, header: str, folder: Path, *flags: str) -> str:
    """Why the gradient of a function of `x` and `constant` with this body does not build."""
    done = run(*build_command(_gradient_program(body, header, "", folder), folder / "gradient", *flags))
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    return done.stderr


def build_gradient(body: str, header: str, setup: str, folder: Path, *flags: str) -> Path:
    return build(_gradient_program(body, header, setup, folder), folder, *flags)


def assert_stops(command: list[str | Path], source: Path, mark: str, reason: str) -> None:
    """The program must stop at the line that ends in the comment `mark`."""
    line = next(n for n, text in enumerate(source.read_text().splitlines(), 1) if text.endswith(f"// {mark}"))
    done = run(*command)
    assert done.returncode != 0 and f"{source.name}:{line}:" in done.stderr and reason in done.stderr, done.stderr
