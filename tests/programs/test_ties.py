"""Where a tie stops the program. `cases/traps` has the ties that are decided."""

from pathlib import Path

from tests.libraries.harness import assert_stops
from tests.programs.toolchain import assert_prints_ok, build

SOURCE = Path(__file__).parent / "ties" / "undecided.c"


def test_a_tie_that_cannot_be_decided_stops_at_its_line(tmp_path: Path) -> None:
    assert_prints_ok(program := build(SOURCE, tmp_path, "-O2"))
    assert_stops([program, "list"], SOURCE, "LIST", "whether the array has room")
    assert_stops([program, "call"], SOURCE, "CALL", "cannot be tried out")
