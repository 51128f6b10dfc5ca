"""`enzyme-flang`. `long.py` builds the same programs at the other levels."""

import re
from pathlib import Path

import pytest

from tests.commands.conftest import ROOT, run
from tests.fortran.harness import HERE, assert_right, write_project


@pytest.mark.parametrize("name", ["arguments", "arrays", "types", "procedures", "state", "parallel", "ranks"])
def test_program(name: str) -> None:
    assert_right(HERE / f"programs/{name}.F90", "-O0")


@pytest.mark.parametrize("name", ["refused", "misused"])
def test_each_refusal_names_its_line(name: str) -> None:
    source = HERE / f"programs/{name}.f90"
    lines = enumerate(source.read_text().splitlines(), 1)
    expected = {str(number): line.partition("  ! ")[2] for number, line in lines if "  ! " in line}
    messages = run("enzyme-flang", source, status=1).stderr
    errors = re.findall(rf"{name}\.f90:(\d+):\d+: error: (.*)", messages)
    assert {number for number, _ in errors} == set(expected)
    assert all(expected[number] in message for number, message in errors)
    assert "_Q" not in messages and not Path("a.out").exists()


def test_make_builds_a_derivative_across_files_and_languages() -> None:
    write_project()
    run("make", "FC=enzyme-flang", "CC=enzyme-cc", "FFLAGS=-O2 -Werror")
    assert run("./program").stdout == "ok\n"


def test_the_first_listing_of_the_manual() -> None:
    blocks = re.findall(r"^```\w+\n(.*?)^```", (ROOT / "docs/fortran.md").read_text(), re.M | re.S)
    Path("energy.f90").write_text(blocks[0])
    done = run("sh", "-c", blocks[1])
    assert (done.stdout, done.stderr) == (blocks[2], "")


def test_flangs_own_ir_goes_through_enzyme_opt() -> None:
    run("flang-22", "-O2", "-S", "-emit-llvm", HERE / "cases/through_opt.f90", "-o", "primal.ll")
    run("enzyme-opt", "-S", "primal.ll", "-o", "derived.ll")
    run("flang-22", "derived.ll", "-lopenblas", "-o", "program")
    assert run("./program").stdout.split()[-1:] == ["ok"]


def test_bad_input_leaves_no_output() -> None:
    Path("bad.f90").write_text("x = (\n")
    assert "bad.f90:1:" in run("enzyme-flang", "-c", "bad.f90", status=1).stderr
    assert "is not flang 22" in run("enzyme-flang", "-c", "bad.f90", status=1, ENZYME_FLANG="clang-22").stderr
    assert not Path("bad.o").exists()
