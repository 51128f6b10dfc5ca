"""Linear IR parses as it prints, the verifier rejects each kind of fault, and the lists of passes agree."""

import re
from pathlib import Path

import pytest

from enzyme_py.linear.text import parse_program, print_program
from enzyme_py.linear.verify import Broken
from enzyme_py.options import STAGES, Options
from enzyme_py.passes import PASSES, run_on_linear_text
from tests.commands.conftest import ROOT, run

PROGRAMS = ["tests/lit/levers/lanes.c", "tests/lit/levers/checkpoint.c", "tests/lit/run/split_and_batches.c"]
PROGRAMS += [
    "tests/programs/cases/traps/rule_on_overwritten_memory.c",
    "tests/programs/stops/workspace_with_two_names.c",
]
LOOP = (ROOT / "tests/lit/passes/plan.ll").read_text()
FAULTS = {
    "its types do not agree": ("%u = linear.scale double %x", "%u = linear.scale i64 %i"),
    "does not dominate": ("%u = linear.scale double %x, double %t", "%u = linear.scale double %x, double %v"),
    "a tangent is used as a primal": ("%v = linear.scale double %y", "%v = linear.scale double %t"),
    "a primal value is used as a tangent": ("double %x, double %t", "double %x, double %y"),
    "leaves its loop without a phi": ("linear.store double %last", "linear.store double %v"),
    "lacks one preheader": ("  br label %loop", "  br i1 true, label %loop, label %loop"),
    "does not match its block": ("[ %v, %loop ]\n  linear.store", "[ %v, %entry ]\n  linear.store"),
}


def essence(text: str) -> list[str]:
    """Without what is only for people, metadata, and the numbers in names."""
    lines = (line for line in text.split("\n") if line and not line.startswith(("; ", "!")))
    return [re.sub(r"[%!][\w.]+|^[\w.]+:", "_", line) for line in lines]


@pytest.mark.parametrize("source", PROGRAMS, ids=lambda source: Path(source).name)
def test_each_stage_parses_as_it_prints(source: str) -> None:
    stages = ",".join(STAGES[STAGES.index("linearize") :])
    flags = ["-O1", "-c", f"-I{ROOT}/tests/programs", f"--print-after={stages}"]
    _, *texts = re.split(r"^; \*\*\* IR after .*\n", run("enzyme-cc", *flags, ROOT / source).stdout, flags=re.M)
    assert texts
    for text in texts:
        assert essence(print_program(*parse_program(text))) == essence(text)


@pytest.mark.parametrize("fault", FAULTS)
def test_verifier_rejects(fault: str) -> None:
    run_on_linear_text(LOOP, [], Options(verify=True))
    with pytest.raises(Broken, match=fault):
        run_on_linear_text(LOOP.replace(*FAULTS[fault]), [], Options(verify=True))


def test_each_pass_is_a_stage_and_has_a_test() -> None:
    names = [step.name for step in PASSES]
    assert list(STAGES[STAGES.index("linearize") + 1 :]) == names
    assert {path.stem.replace("_", "-") for path in (ROOT / "tests/lit/passes").iterdir()} == set(names)
