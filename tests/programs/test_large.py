"""Programs whose tape or build would explode: loops replayed in place, nests undone at once, merged heap objects."""

import re
from pathlib import Path

import pytest

from tests.programs.test_cases import VALGRIND, cases
from tests.programs.toolchain import HERE, assert_prints_ok, build, build_command, run

HISTORY, SPLIT = HERE / "history", HERE / "split"


@cases("large")
def test_case_is_right_within_its_memory(case: Path, tmp_path: Path) -> None:
    # A process starts with its parent's peak memory, so a small one stands between the case and pytest.
    assert_prints_ok("timeout", "300", build(case, tmp_path, "-O0" if case.stem == "many_record_kinds" else "-O1"))


@pytest.mark.parametrize("flags", [(), ("--disable=inline",)], ids=["inlined", "callees"])
@pytest.mark.parametrize("name", ["in_place.c", "stepper.cpp"])
def test_a_replay_leaves_no_trace(name: str, flags: tuple[str, ...], tmp_path: Path) -> None:
    notes = run(*build_command(HISTORY / name, tmp_path / "case", "-O0", "--explain", *flags)).stderr
    assert "until checkpoints take over" in notes
    assert "cannot be checkpointed" not in notes
    assert_prints_ok(*VALGRIND, tmp_path / "case")


def test_a_checkpointed_loop_puts_no_tape_into_the_nests_before_it(tmp_path: Path) -> None:
    assert_prints_ok(build(HISTORY / "after_layers.c", tmp_path, "-O1"))


def test_a_known_count_takes_less_memory_than_an_unknown_one(tmp_path: Path) -> None:
    assert_prints_ok("timeout", "300", build(HISTORY / "schedule.c", tmp_path, "-O1"))


@pytest.mark.parametrize(
    ("name", "flags"), [("rerun.c", ("-O1", "-pthread")), ("stepper.cpp", ("-O1", "-ffast-math"))], ids=["c", "cxx"]
)
def test_split_mode_runs_a_long_loop_again(name: str, flags: tuple[str, ...], tmp_path: Path) -> None:
    notes = run(*build_command(SPLIT / name, tmp_path / "case", *flags, "--explain")).stderr
    assert "the reverse half runs this loop again" in notes
    assert "cannot be checkpointed" not in notes
    assert_prints_ok(tmp_path / "case")


@pytest.mark.parametrize(
    ("folder", "cause"),
    [(HISTORY, "it works together with other threads"), (SPLIT, "split mode .* this memory outlives the forward half")],
    ids=["whole", "split"],
)
def test_a_loop_that_cannot_be_checkpointed_says_why(folder: Path, cause: str, tmp_path: Path) -> None:
    case = folder / "obstacle.c"
    lines = {line.rpartition("// ")[2]: k for k, line in enumerate(case.read_text().splitlines(), 1)}
    notes = run(*build_command(case, tmp_path / "case", "-O1", "--explain")).stderr
    for text in (notes, run(tmp_path / "case").stderr):
        assert re.search(rf"obstacle\.c:{lines['loop']}:\d+: .*this loop cannot be checkpointed", text), text
        assert re.search(rf"obstacle\.c:{lines['cause']}:\d+: note: {cause}", text), text


@pytest.mark.parametrize(
    "name",
    [
        "polymorphic.c",
        "members.cpp",
        "messages.cpp",
        "strings.cpp",
        "timers.c",
        "fields.c",
        "settings.cpp",
        "tied.c",
        "caught.cpp",
    ],
)
def test_a_loop_over_records_of_many_types_is_checkpointed(name: str, tmp_path: Path) -> None:
    flags = ("-O2", "-g", "--explain", "--memory-budget=4K")
    notes = run(*build_command(HISTORY / name, tmp_path / "case", *flags)).stderr
    assert "until checkpoints take over" in notes
    assert "cannot be checkpointed" not in notes
    assert_prints_ok(tmp_path / "case")


@pytest.mark.parametrize("flags", ["-O1", "-O1 -fopenmp --disable=inline", "-O0 -DSTEPS=100 --memory-budget=4K"])
def test_a_loop_over_words_of_two_kinds_is_checkpointed(flags: str, tmp_path: Path) -> None:
    assert_prints_ok(*VALGRIND * ("STEPS" in flags), build(HISTORY / "mixed.c", tmp_path, *flags.split()))


def test_a_callee_keeps_only_what_is_overwritten_after_its_calls(tmp_path: Path) -> None:
    case = HISTORY / "callees.c"
    lines = {line.rpartition("// ")[2]: k for k, line in enumerate(case.read_text().splitlines(), 1)}
    notes = run(*build_command(case, tmp_path / "case", "-O1", "--explain", "--disable=inline")).stderr
    assert re.search(rf"callees\.c:{lines['lanes']}:\d+: note: this loop stores nothing: .* lanes", notes), notes
    assert re.search(rf"callees\.c:{lines['nothing']}:\d+: note: this loop stores nothing", notes), notes
    assert_prints_ok(*VALGRIND, "--leak-check=no", tmp_path / "case")


@pytest.mark.parametrize("flags", ["-O0", "-O2", "-O1 --tape=checkpoint"])
def test_a_callee_loads_again_what_others_undo(flags: str, tmp_path: Path) -> None:
    case = HISTORY / "rewinds.c"
    notes = run(*build_command(case, tmp_path / "case", *flags.split(), "--explain", "--disable=inline")).stderr
    for number in (k for k, line in enumerate(case.read_text().splitlines(), 1) if line.endswith("// nothing")):
        assert re.search(rf"rewinds\.c:{number}:\d+: note: this loop stores nothing", notes), notes
    assert_prints_ok(*VALGRIND, tmp_path / "case")


def test_a_solve_inside_a_time_loop_has_its_own_checkpoints(tmp_path: Path) -> None:
    case = HISTORY / "solves.c"
    listing = run(*build_command(case, tmp_path / "case", "-O1", "--print-after=history")).stdout
    assert listing.count("form=Form.STRETCH") == 1 + case.read_text().count("// solve")
    assert not re.search(r"define [^\n]*@enzyme\.once[^}]*@strcmp", listing)
    assert_prints_ok(build(case, tmp_path, "-O1", "--memory-budget=4K"))
