"""Programs whose records are taken for a web: by force, or because the precise analysis would not end."""

import re
from pathlib import Path

import pytest

from tests.programs.test_cases import VALGRIND
from tests.programs.toolchain import HERE, assert_prints_ok, build, build_command, run

WEBS, FORCED = HERE / "webs", "--disable=records"


def built_as_web(case: Path, folder: Path, *flags: str) -> Path:
    built = run(*build_command(case, folder / "case", "--explain", *flags))
    assert built.returncode == 0, built.stderr
    assert "records form a web" in built.stderr
    return folder / "case"


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("pool.c", "-O0"),
        ("pool.c", "-O1 -DEVERY_MODE"),
        ("pool.c", "-O1 -DREAL=float"),
        ("shared.c", "-O1 --disable=inline"),
        ("classes.cpp", "-O1"),
    ],
)
def test_a_web_is_right(name: str, flags: str, tmp_path: Path) -> None:
    assert_prints_ok(*VALGRIND, built_as_web(WEBS / name, tmp_path, FORCED, *flags.split()))


def test_a_web_is_checkpointed(tmp_path: Path) -> None:
    flags = ("-O1", "--explain", FORCED, "--memory-budget=1K")
    notes = run(*build_command(WEBS / "classes.cpp", tmp_path / "case", *flags)).stderr
    assert "records form a web" in notes
    assert "until checkpoints take over" in notes
    assert_prints_ok(*VALGRIND, tmp_path / "case")


def test_tangled_records_become_a_web(tmp_path: Path) -> None:
    assert_prints_ok(built_as_web(HERE / "cases/large/many_record_kinds.c", tmp_path, "-O0"))


def test_records_that_the_caller_sees_stay_out_of_a_web(tmp_path: Path) -> None:
    built = run(*build_command(WEBS / "callers.c", tmp_path / "case", "-O1", "--explain", FORCED))
    assert "records form a web" not in built.stderr
    assert_prints_ok(tmp_path / "case")


def test_a_web_stops_where_it_cannot_be_right(tmp_path: Path) -> None:
    case = WEBS / "stops.c"
    assert_prints_ok(program := built_as_web(case, tmp_path, FORCED, "-O1"))
    lines = {line.rpartition("// ")[2]: k for k, line in enumerate(case.read_text().splitlines(), 1)}
    for mode in ("forward", "reverse"):
        for fault, cause in {"constant": "has no shadow", "bits": "bits of an active", "table": "were changed"}.items():
            stopped = run(program, mode, fault)
            assert re.search(rf"stops\.c:{lines[fault]}:\d+: error: .*{cause}", stopped.stderr), stopped.stderr


@pytest.mark.parametrize("flags", [(), ("-fno-rtti",)], ids=["rtti", "no-rtti"])
def test_calls_held_to_their_slots_find_their_targets(flags: tuple[str, ...], tmp_path: Path) -> None:
    assert_prints_ok(build(WEBS / "classes.cpp", tmp_path, "-O1", *flags))
