"""Where a second name for memory would lose a pointer's shadow, or change what a custom rule reads."""

from pathlib import Path

from tests.libraries.harness import assert_stops
from tests.programs.toolchain import CLANG, assert_prints_ok, build, succeed

HERE = Path(__file__).parent / "memory"


def test_a_link_that_is_found_under_another_name_stops_at_its_line(tmp_path: Path) -> None:
    assert_prints_ok(program := build(source := HERE / "links.c", tmp_path, "-O2"))
    for name in ("typed", "local", "lent", "word", "shared"):
        assert_stops([program, name], source, name.upper(), "reads back a pointer to active memory")


def test_a_rule_whose_data_a_library_overwrites_stops_at_its_line(tmp_path: Path) -> None:
    succeed(CLANG, "-c", HERE / "library.c", "-o", library := tmp_path / "library.o")
    assert_prints_ok(program := build(source := HERE / "overwritten.c", tmp_path, "-O2", str(library)))
    for name in ("given", "own"):
        assert_stops([program, name], source, name.upper(), "has been overwritten since")


def test_so_does_a_rule_that_writes_behind_its_pointer_or_hands_it_on(tmp_path: Path) -> None:
    succeed(CLANG, "-c", HERE / "library.c", "-o", library := tmp_path / "library.o")
    assert_prints_ok(program := build(source := HERE / "written_through.c", tmp_path, "-O2", str(library)))
    for name in ("scratch", "members", "spent", "handed", "bodiless"):
        assert_stops([program, name], source, name.upper(), "has been overwritten since")
    assert_prints_ok(program := build(source := HERE / "vector_scratch.cpp", tmp_path, "-O2", str(library)))
    assert_stops([program, "weights"], source, "WEIGHTS", "has been overwritten since")
