"""Builds and runs the self-checking Fortran programs."""

from pathlib import Path

from tests.commands.conftest import run

HERE = Path(__file__).resolve().parent
_FLAGS = {
    "parallel": ("-fopenmp", "-lopenblas"),
    "aliases": ("-fopenmp",),
    "ranks": ("-I/usr/include/x86_64-linux-gnu/mpich", "-lmpichfort", "-lmpich"),
    "through_opt": ("-lopenblas",),
    "rod": ("-lopenblas",),
}


def assert_right(source: Path, *flags: str) -> None:
    run("enzyme-flang", *flags, source, *_FLAGS.get(source.stem, ()), "-o", "program")
    launcher = ["mpiexec.mpich", "-n", "3"] * (source.stem == "ranks")
    assert run(*launcher, "./program").stdout.split()[-1:] == ["ok"]


def write_project() -> None:
    """The marker's file knows a type only by its parent, and the function calls C. It prints `ok`."""
    for source in (HERE / "project").iterdir():
        Path(source.name).write_bytes(source.read_bytes())
