"""Gradients under threads, very long loops and too little memory, and control flow that has no reverse."""

from pathlib import Path

import pytest

from tests.programs.toolchain import HERE, assert_prints_ok, build, run, succeed

LONG_LOOP = HERE / "limits" / "long_loop.c"


@pytest.mark.parametrize("tape", ["tuned", "store-all", "checkpoint"])
def test_eight_threads_share_one_gradient(tape: str, tmp_path: Path) -> None:
    assert_prints_ok(build(HERE / "limits" / "threads.c", tmp_path, "-O2", "-pthread", f"--tape={tape}"))


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_a_hundred_million_iterations_fit_a_small_stack(level: str, tmp_path: Path) -> None:
    assert_prints_ok(build(LONG_LOOP, tmp_path, level), "100000000")


def test_huge_functions_are_cut_into_pieces(tmp_path: Path) -> None:
    assert_prints_ok(program := build(HERE / "limits" / "huge.c", tmp_path, "-O1", "--disable=checkpoint"))
    pieces = [name for name in succeed("nm", program).split() if ".piece." in name]
    assert {name.split(".")[2] for name in pieces} == {"once", "stepped"}


def test_a_tape_that_does_not_fit_stops_with_a_message(tmp_path: Path) -> None:
    done = run(build(LONG_LOOP, tmp_path, "-O2", "--tape=store-all"), "100000000", "200")
    assert done.returncode != 0
    assert "error: " in done.stderr
    assert "memory" in done.stderr
    assert done.stdout == ""


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_a_product_in_split_mode_keeps_its_operands_once(level: str, tmp_path: Path) -> None:
    assert_prints_ok(program := build(HERE / "limits" / "operands.c", tmp_path, level))
    assert_prints_ok(program, "limited")
