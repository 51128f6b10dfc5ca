"""Derivatives of MPI programs, on local ranks."""

from pathlib import Path
from typing import NamedTuple

import pytest

from tests.libraries.harness import HERE, build_gradient, refusal
from tests.programs.toolchain import assert_prints_ok, build, run, succeed


class Mpi(NamedTuple):
    flags: tuple[str, ...]
    launcher: tuple[str, ...]


MPICH = Mpi(("-I/usr/include/x86_64-linux-gnu/mpich", "-lmpich"), ("mpiexec.mpich",))
OPEN_MPI = Mpi(
    ("-I/usr/lib/x86_64-linux-gnu/openmpi/include", "-L/usr/lib/x86_64-linux-gnu/openmpi/lib", "-lmpi"),
    ("mpiexec.openmpi", "--allow-run-as-root", "--oversubscribe", "--mca", "pml", "ob1", "--mca", "btl", "self,vader"),
)
pytestmark = pytest.mark.parametrize(
    "mpi", [pytest.param(MPICH, id="MPICH"), pytest.param(OPEN_MPI, id="Open MPI", marks=pytest.mark.long)]
)
HEADER = "#include <mpi.h>\n#define W MPI_COMM_WORLD"
SEND = "double y[2]; MPI_Request r[4]; for (int k = 0; k < 2; k++) MPI_Isend(x + k, 1, MPI_DOUBLE, 0, 0, W, r + 2 + k);"


@pytest.mark.parametrize(
    ("name", "ranks"), [("cases/halo_mpi.c", (1, 2, 4)), ("mpi/transfers.c", (1, 3)), ("mpi/envelopes.c", (4,))]
)
def test_program(name: str, ranks: tuple[int, ...], mpi: Mpi, tmp_path: Path) -> None:
    program = build(HERE / name, tmp_path, "-O2", *mpi.flags)
    for count in ranks:
        assert_prints_ok(*mpi.launcher, "-n", str(count), program)


def test_what_has_no_rule_is_refused_by_name_at_its_line(mpi: Mpi, tmp_path: Path) -> None:
    body = """double y[8]; int done, index; MPI_Request request;
        MPI_Allreduce(x, y, 1, MPI_DOUBLE, MPI_MAX, W);
        MPI_Irecv(y + 1, 8, MPI_BYTE, 0, 0, W, &request);
        MPI_Waitsome(1, &request, &done, &index, MPI_STATUSES_IGNORE);
        return y[0] + y[1];"""
    errors = [line for line in refusal(body, HEADER, tmp_path, "-g", *mpi.flags).splitlines() if "error: " in line]
    for error, (line, name) in zip(errors, [(7, "Allreduce"), (8, "Irecv"), (9, "Waitsome")], strict=True):
        assert f"gradient.c:{line}:" in error and f"cannot differentiate through `MPI_{name}`" in error


def test_a_constant_buffer_that_receives_is_a_workspace(mpi: Mpi, tmp_path: Path) -> None:
    body = "MPI_Allreduce(x, constant, 2, MPI_DOUBLE, MPI_SUM, W); return constant[1] * x[0];"
    check = "MPI_Init(0, 0); __enzyme_autodiff(f, x, dx, enzyme_const, constant); MPI_Finalize(); "
    program = build_gradient(body, HEADER, check + "return dx[0] != 4 || dx[1] != 2", tmp_path, *mpi.flags)
    succeed(*mpi.launcher, "-n", "2", program)


@pytest.mark.parametrize(
    ("receives", "message"),
    [
        ("MPI_Recv(y, 1, MPI_DOUBLE, MPI_ANY_SOURCE, 0, W, MPI_STATUS_IGNORE);", "MPI_ANY_SOURCE"),
        ("MPI_Irecv(x + 2, 1, MPI_DOUBLE, 0, 0, W, r); y[0] = 1;", "outlives the differentiated function"),
        (
            "volatile MPI_Datatype type = MPI_LONG; MPI_Recv(y, 1, type, 0, 0, W, MPI_STATUS_IGNORE);",
            "made of aligned doubles",
        ),
    ],
    ids=["any source", "unfinished", "datatype"],
)
def test_what_cannot_be_reversed_stops_the_program(receives: str, message: str, mpi: Mpi, tmp_path: Path) -> None:
    program = build_gradient(f"{SEND} {receives} return y[0];", HEADER, "MPI_Init(0, 0)", tmp_path, *mpi.flags)
    done = run(*mpi.launcher, "-n", "1", program)
    assert done.returncode != 0
    assert message in done.stderr
