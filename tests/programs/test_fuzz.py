"""A quick seeded run of the program generator, the programs on which it once found faults, and its own parts."""

import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from enzyme_py.lower.pieces import choose
from enzyme_py.options import Optimisation
from enzyme_py.prepare import clone
from tests.programs.toolchain import CLANG, HERE, ROOT, succeed
from tools.fuzz.campaign import Campaign, saved_setting
from tools.fuzz.faults import FAULTS
from tools.fuzz.judge import HARNESS, Judge, defines
from tools.fuzz.planted import catches
from tools.fuzz.program import GROUPS, Calling, Dialect, generate
from tools.fuzz.setting import Level, Setting
from tools.fuzz.shapes.registry import SHAPES
from tools.fuzz.shrink import shrink
from tools.fuzz.source import source_of
from tools.fuzz.verdict import Outcome, Verdict


@pytest.fixture(scope="module")
def judge(tmp_path_factory: pytest.TempPathFactory) -> Judge:
    return Judge(tmp_path_factory.mktemp("judge"))


def test_generated_programs_are_right(judge: Judge) -> None:
    seeds = range(20, 70)
    verdicts = dict(Campaign(judge, seeds).verdicts(jobs=1))
    assert not {seed: verdict for seed, verdict in verdicts.items() if verdict.outcome.is_fault}
    assert sum(verdict.outcome is Outcome.RIGHT for verdict in verdicts.values()) >= len(seeds) - 2


def test_programs_are_right_when_taken_for_huge(judge: Judge, monkeypatch: pytest.MonkeyPatch) -> None:
    for name, value in {"HUGE": 20, "LENGTH": 40, "MANY_LOOPS": 1}.items():
        monkeypatch.setattr(choose, name, value)
    monkeypatch.setattr(clone, "_LARGEST_KEPT", 0)
    verdicts = Campaign(judge, range(20, 30)).verdicts(jobs=1)
    assert {verdict.outcome for _, verdict in verdicts} == {Outcome.RIGHT}


@pytest.mark.parametrize("saved", sorted((HERE / "fuzzed").iterdir()), ids=lambda saved: saved.stem)
def test_program_that_once_failed(judge: Judge, saved: Path) -> None:
    text = saved.read_text()
    assert judge.saved(text, saved_setting(text)) == Verdict(Outcome.RIGHT)


@pytest.mark.parametrize("name", FAULTS)
def test_fault_can_still_be_planted(judge: Judge, name: str) -> None:
    """Its witness goes wrong with it, and passes without it."""
    fault = FAULTS[name]
    assert catches(fault.witness.read_text(), fault, judge), f"run `python -m tools.fuzz.planted --keep {name}`"


def test_each_optimisation_has_a_planted_fault() -> None:
    assert {Optimisation(f.optimisation) for f in FAULTS.values() if f.optimisation} == set(Optimisation)


@pytest.mark.parametrize(
    ("mode", "calling"), [("forward", Calling(reverse_width=0)), ("reverse", Calling(forward_width=0))]
)
def test_a_slightly_wrong_derivative_is_noticed(judge: Judge, mode: str, calling: Calling) -> None:
    """The tested code alone gets a term with no value and a small slope."""
    slope = (
        "#ifdef TRUTH\n#define SLOPE 0\n#else\n#define SLOPE (1e-7 * (a[0] - floor(a[0] * 0x1p60) / 0x1p60))\n#endif\n"
    )
    head, _, tail = source_of([replace(generate(0), calling=calling)]).rpartition("return ")
    verdict = judge.saved(f"{slope}{head}return SLOPE + {tail}", Setting(Level.O0))
    assert verdict.outcome is Outcome.WRONG
    assert verdict.detail.startswith(mode)


@pytest.mark.parametrize(("dialect", "count"), [(Dialect.C, 100), (Dialect.CXX, 15)])
def test_generated_programs_are_well_defined(dialect: Dialect, count: int, tmp_path: Path) -> None:
    programs = [p for p in (generate(seed, GROUPS) for seed in range(600)) if p.dialect is dialect][:count]
    plain = [replace(p, calling=replace(p.calling, forward_width=0, reverse_width=0, inner=None)) for p in programs]
    source = tmp_path / ("programs.cpp" if dialect is Dialect.CXX else "programs.c")
    tested, program = tmp_path / "tested.o", tmp_path / "program"
    source.write_text(source_of(plain))
    flags = (f"-I{HARNESS}", "-w", "-fsanitize=address,undefined", "-fno-sanitize=function", "-fno-sanitize-recover")
    succeed(CLANG, *flags, "-c", source, "-o", tested)
    harness = [*defines(dialect), f'-DPROGRAMS="{source}"', *HARNESS.glob("*.cpp")]
    succeed(CLANG, "--driver-mode=g++", *flags, *harness, tested, "-o", program)
    outcomes = Counter(line.split()[1] for line in succeed(program).splitlines())
    assert set(outcomes) <= {"right", "unusable"}
    assert outcomes["right"] >= 0.9 * count


def test_every_shape_is_generated() -> None:
    assert set().union(*(generate(seed, GROUPS).shapes for seed in range(1000))) == set(SHAPES)


def test_shapes_can_be_chosen_and_left_out(judge: Judge) -> None:
    shapes = [generate(seed).shapes for seed in range(30)]
    chosen = [own for own in shapes if "counted_loop" in own]
    unwanted = min(set.union(*chosen) - set.intersection(*chosen))
    left = [own for own in chosen if unwanted not in own]
    flags = ["--count=30", "--only=counted_loop", f"--without={unwanted}", "--level=O0", f"--work={judge.folder}"]
    assert succeed(sys.executable, "-m", "tools.fuzz", *flags, PYTHONPATH=str(ROOT)).startswith(f"{len(left)} programs")


def test_shrinking_keeps_only_what_the_failure_needs() -> None:
    program = next(p for p in map(generate, range(1000)) if "block_move" in p.shapes and len(p.functions.text()) > 1200)
    small = shrink(program, lambda candidate: "block_move" in candidate.shapes)
    assert "block_move" in small.shapes
    assert len(small.functions.text()) < len(program.functions.text()) / 3
