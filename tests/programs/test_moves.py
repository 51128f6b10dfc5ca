"""Arguments whose blocks move: where the program must stop, and what must stay as it is without them."""

import re
from pathlib import Path

import pytest

from tests.programs.toolchain import HERE, assert_prints_ok, build, build_command, run, succeed

NO_PLACE = HERE / "moves" / "no_place.cpp"


@pytest.fixture(scope="module")
def no_place(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return build(NO_PLACE, tmp_path_factory.mktemp("moves"), "-O2")


def test_a_zero_gradient_needs_no_place(no_place: Path) -> None:
    assert_prints_ok(no_place)


@pytest.mark.parametrize("name", ["popped", "traded", "freed", "nested"])
def test_a_gradient_without_a_place_stops_at_its_line(no_place: Path, name: str) -> None:
    lines = [k for k, line in enumerate(NO_PLACE.read_text().splitlines(), 1) if line.endswith(f"// {name}")]
    stopped = run(no_place, name)
    assert stopped.returncode < 0
    assert any(re.search(rf"no_place\.cpp:{line}:\d+: error: ", stopped.stderr) for line in lines), stopped.stderr


def test_a_loop_beside_a_swap_is_still_checkpointed(tmp_path: Path) -> None:
    assert_prints_ok(build(HERE / "moves" / "stepper.c", tmp_path, "-O2", "--memory-budget=1M"))


@pytest.mark.parametrize("case", ["cases/moves/bare_pointers.c", "moves/shared_code.cpp"])
def test_moves_in_callees(case: str, tmp_path: Path) -> None:
    assert_prints_ok(build(HERE / case, tmp_path, "-O2", "--disable=inline"))


def test_only_a_function_that_moves_an_argument_keeps_a_journal(tmp_path: Path) -> None:
    def has_journal(case: Path) -> bool:
        succeed(*build_command(case, tmp_path / "out.ll", "-O0", "-S", "-emit-llvm"))
        return "open_journal" in (tmp_path / "out.ll").read_text()

    assert has_journal(HERE / "moves" / "stepper.c")
    assert not has_journal(HERE / "cases" / "core" / "buffer_swap.c")
    assert not has_journal(HERE / "cases" / "core" / "mixed_structs.c")


@pytest.mark.long
def test_a_constant_that_eigen_aligns_by_hand_gets_a_twin(tmp_path: Path) -> None:
    assert_prints_ok(build(HERE / "moves" / "constant_eigen.cpp", tmp_path, "-O2", "-DEIGEN_MAX_ALIGN_BYTES=32"))
