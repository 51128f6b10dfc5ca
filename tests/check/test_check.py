"""`--check` reports each planted fault, says what it cannot check, and changes nothing else."""

import re
from pathlib import Path

import pytest

from tests.commands.conftest import ROOT, run
from tools.build_bodies import CHECK, compile_bodies

PROGRAMS = Path(__file__).parent / "programs"
CASES = [
    *sorted(path for folder in ("core", "interface") for path in (ROOT / "tests/programs/cases" / folder).glob("*.c*")),
    *sorted((ROOT / "tests/rust/cases").glob("*.rs")),
]
DEPARTS_ON_PURPOSE = {"inactive.c": {"uses_frozen", "uses_annotated", "uses_globals"}}
FREES_ITS_INPUT = ("state_replaced.rs",)
COMPILERS = {".c": ["enzyme-cc"], ".cpp": ["enzyme-c++", "-std=c++17"], ".rs": ["enzyme-rustc", "--edition=2021"]}


def build(source: Path, *flags: str) -> str:
    more = [] if source.suffix == ".rs" else [f"-I{ROOT / 'tests/programs'}", "-pthread", "-lm"]
    run(*COMPILERS[source.suffix], *flags, source, "-o", "program", *more)
    return "./program"


def marked(source: Path, word: str) -> dict[int, str]:
    lines = enumerate(source.read_text().splitlines(), 1)
    return {number: found[1] for number, line in lines if (found := re.search(rf"; // {word} (.*)", line))}


def assert_said(source: Path, report: str, heading: str, expected: dict[int, str]) -> None:
    said = re.findall(rf"{re.escape(source.name)}:(\d+):\d+: {heading}(.*)", report)
    assert sorted(int(line) for line, _ in said) == sorted(expected), report
    for line, message in said:
        assert expected[int(line)] in message


NOT_CHECKED = ("error_estimate.c", "split_forward_objects.cpp", "scoped_threads.rs")
"""Their markers, or their threads, are of the kinds that `--check` leaves alone."""


@pytest.mark.parametrize("case", [it for it in CASES if it.name not in NOT_CHECKED], ids=lambda case: case.name)
def test_right_derivatives_pass(case: Path) -> None:
    done = run(build(case, "--check"), ENZYME_PY_CHECK_CALLS="3")
    assert done.stdout.split()[-1:] == ["ok"]
    assert set(re.findall(r"mismatch: .*?of `(.*?)`", done.stderr)) == DEPARTS_ON_PURPOSE.get(case.name, set())
    assert ("is freed" if case.name in FREES_ITS_INPUT else "agrees with finite differences") in done.stderr


@pytest.mark.parametrize(
    ("name", "level"), [("wrong_rules.c", "-O0"), ("wrong_rules.c", "-O2"), ("wrong_shadows.cpp", "-O0")]
)
def test_each_planted_fault_is_reported_once(name: str, level: str) -> None:
    source = PROGRAMS / name
    done = run(build(source, "--check", level))
    assert done.stdout == "ok\n"
    assert len(marked(source, "WRONG")) >= 7
    assert_said(source, done.stderr, "error: derivative mismatch: ", marked(source, "WRONG"))


def test_kinks_and_bad_scales_are_no_faults() -> None:
    source = PROGRAMS / "no_fault.c"
    report = run(build(source, "--check")).stderr
    assert "mismatch" not in report
    assert_said(source, report, "note: ", marked(source, "SAYS"))


def test_a_shortcut_behind_a_threshold_names_its_branch() -> None:
    source = PROGRAMS / "shortcuts.c"
    report = run(build(source, "--check", "-O2")).stderr
    branches = {name: f"at {source}:{line}:" for line, name in marked(source, "BRANCH").items()}
    for word, heading in (("SHORTCUT", "warning: shortcut: "), ("KINK", "note: not checked: ")):
        assert_said(source, report, heading, {line: branches[name] for line, name in marked(source, word).items()})
    assert_said(source, report, "error: derivative mismatch: ", marked(source, "WRONG"))
    assert report.count("custom rules") == 1


def test_results_and_side_effects_stay_the_same() -> None:
    source = PROGRAMS / "side_effects.c"
    plain, journal = run(build(source)), Path("journal").read_text()
    checked = run(build(source, "--check"))
    assert (checked.stdout, Path("journal").read_text()) == (plain.stdout, journal)
    assert plain.stderr == ""
    assert_said(source, checked.stderr, "note: ", marked(source, "SAYS"))


def test_a_source_beside_the_working_folder_has_its_whole_path(monkeypatch: pytest.MonkeyPatch) -> None:
    (source := Path("a.c").resolve()).write_text("""double __enzyme_autodiff(void *, ...);
        double f(double x) { return x * x; }
        int main(void) { return __enzyme_autodiff(f, 2.0) != 4; }""")
    Path("build").mkdir()
    monkeypatch.chdir("build")
    run("enzyme-cc", "--check", source)
    assert run("./a.out").stderr.startswith(f"{source}:3:")


def test_optimised_ir_and_a_rules_file_through_enzyme_opt() -> None:
    Path("a.c").write_text("""double __enzyme_autodiff(void *, ...), cube(double);
        double f(double *x) { return cube(*x); }
        int main(void) { double x = 2, dx = 0; __enzyme_autodiff(f, &x, &dx); return dx != 8; }""")
    Path("cube.c").write_text("double cube(double x) { return x * x * x; }")
    Path("rules.toml").write_text('[cube]\nargs = ["x"]\npartials = { x = "2 * x * x" }\n')
    run("clang-22", "-O2", "-g", "-S", "-emit-llvm", "a.c")
    run("enzyme-opt", "--check", "--rules", "rules.toml", "a.ll", "--emit=obj", "-o", "a.o")
    run("clang-22", "a.o", "cube.c")
    report = run("./a.out").stderr
    assert re.match(
        r"a.c:3:\d+: .*mismatch: argument 1 of `f`: the derivative is 8, but finite differences give 12\n", report
    )
    assert run("./a.out", ENZYME_PY_CHECK_CALLS="0").stderr == ""


def test_a_wrong_rule_in_rust() -> None:
    Path("material.c").write_text("double conductivity(double t) { return 3 * t * t; }")
    Path("rules.toml").write_text('[conductivity]\nargs = ["t"]\npartials = { t = "5 * t" }\n')
    run("cc", "-c", "-fPIC", "material.c")
    program = build(ROOT / "tests/rust/misuse/no_body.rs", "--check", "--rules", "rules.toml", "-Clink-arg=material.o")
    assert re.search(r"no_body.rs:\d+.*mismatch: argument 1", run(program).stderr)


def test_the_run_time_part_is_up_to_date() -> None:
    assert CHECK.with_suffix(".ll").read_text() == compile_bodies(CHECK), "run `python tools/build_bodies.py`"
