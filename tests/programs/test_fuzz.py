"""A quick seeded run of the program generator, the programs on which it once found faults, and its own parts."""

import ast
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from tests.programs.toolchain import CLANG, HERE, succeed
from tools.fuzz.judge import HARNESS, SETTINGS, Judge, Level, Outcome, Setting, Verdict
from tools.fuzz.planted import FAULTS, ROOT
from tools.fuzz.program import Calling, generate, source_of
from tools.fuzz.shrink import shrink

PROGRAMS_FOR_EACH_SETTING = 8


@pytest.fixture(scope="module")
def judge(tmp_path_factory: pytest.TempPathFactory) -> Judge:
    return Judge.prepared(tmp_path_factory.mktemp("judge"))


@pytest.mark.parametrize("setting", SETTINGS, ids=str)
def test_generated_programs_are_right(judge: Judge, setting: Setting) -> None:
    first = SETTINGS.index(setting) * PROGRAMS_FOR_EACH_SETTING
    seeds = range(first, first + PROGRAMS_FOR_EACH_SETTING)
    verdicts = judge.programs([generate(seed) for seed in seeds], setting)
    assert sorted(verdicts) == list(seeds)
    failures = {seed: verdict for seed, verdict in verdicts.items() if verdict.outcome is not Outcome.RIGHT}
    # clang's optimiser can leave a copy whose type nothing tells any more, and to refuse that is right.
    tolerated = [Outcome.REFUSED] if setting.level is Level.PREOPTIMISED else []
    assert [verdict.outcome for verdict in failures.values()] in ([], tolerated), failures


@pytest.mark.parametrize("saved", sorted((HERE / "fuzzed").glob("*.c")), ids=lambda saved: saved.stem)
def test_program_that_once_failed(judge: Judge, saved: Path) -> None:
    text = saved.read_text()
    (setting,) = (setting for setting in SETTINGS if text.startswith(f"// {setting}:"))
    verdicts = judge.source(text, setting)
    assert isinstance(verdicts, dict), verdicts
    assert list(verdicts.values()) == [Verdict(Outcome.RIGHT)]


def test_a_slightly_wrong_derivative_is_noticed(judge: Judge) -> None:
    """The tested code alone gets a term with no value and a small slope."""
    slope = (
        "#ifdef TRUTH\n#define SLOPE 0\n#else\n#define SLOPE (1e-7 * (a[0] - floor(a[0] * 0x1p60) / 0x1p60))\n#endif\n"
    )
    for mode, calling in [("forward", Calling(reverse_width=0)), ("reverse", Calling(forward_width=0))]:
        head, _, tail = source_of([replace(generate(0), calling=calling)]).rpartition("return ")
        verdicts = judge.source(f"{slope}{head}return SLOPE + {tail}", SETTINGS[0])
        assert isinstance(verdicts, dict)
        assert verdicts[0].outcome is Outcome.WRONG
        assert verdicts[0].detail.startswith(mode)


def test_generated_programs_are_well_defined(tmp_path: Path) -> None:
    programs = [generate(seed) for seed in range(100)]
    plain = [replace(p, calling=replace(p.calling, forward_width=0, reverse_width=0)) for p in programs]
    source, tested, program = tmp_path / "programs.c", tmp_path / "tested.o", tmp_path / "program"
    source.write_text(source_of(plain))
    flags = (f"-I{HARNESS}", "-w", "-fsanitize=address,undefined", "-fno-sanitize=function", "-fno-sanitize-recover")
    succeed(CLANG, *flags, "-c", source, "-o", tested)
    harness = [HARNESS / name for name in ("main.cpp", "dual.cpp", "truth.cpp")]
    succeed(CLANG, "--driver-mode=g++", *flags, f'-DPROGRAMS="{source}"', *harness, tested, "-o", program)
    assert Counter(line.split()[1] for line in succeed(program).splitlines()) == {"right": 100}


@pytest.mark.parametrize("name", FAULTS)
def test_fault_can_still_be_planted(name: str) -> None:
    source = (ROOT / "enzyme_py" / FAULTS[name]["file"]).read_text()
    assert ast.unparse(ast.parse(source)).count(FAULTS[name]["old"]) == 1


def test_shrinking_keeps_only_what_the_failure_needs() -> None:
    program = next(
        p for p in map(generate, range(1000)) if "memmove" in p.functions.text() and len(source_of([p])) > 3000
    )
    small = shrink(program, lambda candidate: "memmove" in candidate.functions.text())
    assert "memmove" in small.functions.text()
    assert len(small.functions.text()) < len(program.functions.text()) / 3
