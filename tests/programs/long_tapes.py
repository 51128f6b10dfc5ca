"""The cases under the tape strategies that are not the default. Too slow for CI: `make test-long` names this file."""

from pathlib import Path

import pytest

from tests.programs.test_cases import LEVELS, RIGHT, cases
from tests.programs.toolchain import assert_prints_ok, build


@pytest.mark.parametrize("tape", ["store-all", "checkpoint"])
@pytest.mark.parametrize("level", LEVELS)
@cases(*RIGHT)
def test_case_is_right_with_another_tape(case: Path, level: str, tape: str, tmp_path: Path) -> None:
    assert_prints_ok(build(case, tmp_path, level, f"--tape={tape}"))
