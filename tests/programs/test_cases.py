"""Each program in `cases/` prints `ok`; or, where its folder allows that, is refused at its line marked BLAME."""

import re
from pathlib import Path

import pytest

from tests.programs.toolchain import BIN, CLANG, HERE, assert_prints_ok, build, build_command, can_run, run, succeed

LEVELS = ["-O0", "-O2"]
RIGHT = ("core", "interface", "cxx", "hard", "traps", "moves", "compatible")
EITHER = {
    "address_space.c": "refused",
    "bytewise_swap.c": "refused",
    "const_scratch.c": "right",
    "exponent_bit_fields.c": "right",
    "magic_constant_root.c": "refused",
    "pair_by_value.c": "refused",
    "setjmp_inside.c": "refused",
    "string_as_bytes.cpp": "refused",
    "through_file.c": "refused",
    "through_stream.cpp": "refused",
    "through_text.c": "refused",
}
"""A refusal would be fair for each of these. The outcome is pinned, so that a slide from right to refused is seen."""
# Arenas stay reachable from their thread, so only memory that is lost counts.
VALGRIND = ("valgrind", "--quiet", "--error-exitcode=1", "--leak-check=full", "--undef-value-errors=no",
            "--max-stackframe=8000000",
            "--show-leak-kinds=definite,indirect", "--errors-for-leak-kinds=definite,indirect")  # fmt: skip

LEAKING = ("realloc_pointer_list.c", "same_struct_twice.c")
"""Their functions leave memory allocated, and so do the derivatives."""


def cases(*folders: str) -> pytest.MarkDecorator:
    found = [case for folder in folders for case in sorted((HERE / "cases" / folder).iterdir()) if can_run(case)]
    return pytest.mark.parametrize("case", found, ids=lambda case: f"{case.parent.name}/{case.name}")


def assert_blamed(case: Path, message: str) -> None:
    blamed = [number for number, line in enumerate(case.read_text().splitlines(), 1) if "// BLAME" in line]
    assert any(re.search(rf"{re.escape(case.name)}:{number}:.*\berror: ", message) for number in blamed), message
    assert "Traceback" not in message


@pytest.mark.parametrize("level", LEVELS)
@cases(*RIGHT)
def test_case_is_right(case: Path, level: str, tmp_path: Path) -> None:
    program = build(case, tmp_path, level)
    assert_prints_ok(program)
    # At -O0 nothing that the derivative allocates or touches has been optimised away.
    if level == "-O0":
        assert_prints_ok(*VALGRIND, *["--leak-check=no"] * (case.name in LEAKING), program)


@pytest.mark.parametrize(
    "name",
    [
        "hard/caught_exception.cpp",
        "core/libm_sweep.c",
        pytest.param("cxx/regression_eigen.cpp", marks=pytest.mark.long),
        pytest.param("cxx/rotations_eigen.cpp", marks=pytest.mark.long),
    ],
)
def test_case_does_not_depend_on_what_is_inlined(name: str, tmp_path: Path) -> None:
    assert_prints_ok(build(HERE / "cases" / name, tmp_path, "-O0", "--disable=inline"))


@pytest.mark.parametrize("case", sorted((HERE / "stops").iterdir()), ids=lambda case: case.name)
def test_case_stops_only_where_it_cannot_be_right(case: Path, tmp_path: Path) -> None:
    program = build(case, tmp_path, "-O2")
    assert_prints_ok(program)
    for mode in ("forward", "reverse"):
        stopped = run(program, mode)
        assert stopped.returncode < 0
        assert_blamed(case, stopped.stderr)


@cases("core")
def test_case_is_right_after_clang_has_optimised_it(case: Path, tmp_path: Path) -> None:
    before, after, program = tmp_path / "before.ll", tmp_path / "after.ll", tmp_path / "case"
    succeed(CLANG, "-O2", f"-I{HERE}", "-S", "-emit-llvm", case, "-o", before)
    succeed(BIN / "enzyme-opt", "-S", before, "-o", after)
    succeed(CLANG, "-O2", after, "-o", program, "-lm")
    assert_prints_ok(program)


@pytest.mark.parametrize("level", LEVELS)
@cases("refuse")
def test_case_is_refused(case: Path, level: str, tmp_path: Path) -> None:
    built = run(*build_command(case, tmp_path / "case", level, "-g"))
    assert built.returncode == 1
    assert_blamed(case, built.stderr)


@pytest.mark.parametrize("level", LEVELS)
@cases("either")
def test_case_has_its_pinned_outcome(case: Path, level: str, tmp_path: Path) -> None:
    built = run(*build_command(case, tmp_path / "case", level, "-g"))
    assert ("refused" if built.returncode else "right") == EITHER.get(case.name), built.stderr
    if built.returncode:
        assert_blamed(case, built.stderr)
    else:
        assert_prints_ok(tmp_path / "case")
