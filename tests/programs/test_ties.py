"""How a tie may be written, and where it stops the program. `cases/traps` has more that are decided."""

from pathlib import Path

import pytest

from tests.libraries.harness import assert_stops
from tests.programs.toolchain import assert_prints_ok, build

SOURCE = Path(__file__).parent / "ties" / "undecided.c"


@pytest.mark.parametrize("flag", ["-O0", "-O2", "-frounding-math"])
def test_an_equality_may_be_spelled_in_other_ways(flag: str, tmp_path: Path) -> None:
    assert_prints_ok(build(SOURCE.with_name("other_spellings.c"), tmp_path, "-O1", flag))


def test_a_tie_that_cannot_be_decided_stops_at_its_line(tmp_path: Path) -> None:
    assert_prints_ok(program := build(SOURCE, tmp_path, "-O2"))
    assert_stops([program, "list"], SOURCE, "LIST", "whether the array has room")
    assert_stops([program, "call"], SOURCE, "CALL", "cannot be tried out")


@pytest.mark.parametrize("flags", ["-O2", "-O0 --disable=inline", "-O2 --disable=inline"])
def test_a_function_may_tell_its_caller_how_a_tie_came_out(flags: str, tmp_path: Path) -> None:
    assert_prints_ok(build(SOURCE.with_name("callers.c"), tmp_path, *flags.split()))


def test_a_long_trial_uses_its_blocks_again(tmp_path: Path) -> None:
    # A process starts with its parent's peak memory, so a small one stands between the case and pytest.
    assert_prints_ok("timeout", "300", build(SOURCE.with_name("long_trials.c"), tmp_path, "-O1"))
