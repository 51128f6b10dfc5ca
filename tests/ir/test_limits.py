"""Input up to a stated limit is differentiated. Past it, and for damaged input, there is a quick error."""

import re
import sys
import time

import pytest

from enzyme_py.diagnostics import Refusal
from enzyme_py.ir import limits
from enzyme_py.llvm.load import Source, load
from enzyme_py.options import Options
from enzyme_py.pipeline import differentiate
from tests.commands.conftest import ROOT, run
from tools.mutate.__main__ import outcome_of
from tools.mutate.mutations import SEEDS

MARKER = """
define void @g(ptr %x, ptr %dx) {
  call void (...) @__enzyme_autodiff(ptr @f, ptr %x, ptr %dx)
  ret void
}
declare void @__enzyme_autodiff(...)
"""


def copying(type: str, definitions: str = "") -> str:
    body = f"%y = getelementptr {type}, ptr %x, i64 1\n%v = load {type}, ptr %x\nstore {type} %v, ptr %y"
    return f"{definitions}\ndefine void @f(ptr %x) {{\n{body}\nret void\n}}{MARKER}"


def nested(depth: int) -> str:
    return copying("{" * depth + "double" + "}" * depth)


def named(depth: int) -> str:
    chain = "".join(f"%t{k + 1} = type {{ %t{k} }}\n" for k in range(1, depth))
    return copying(f"%t{depth}", "%t1 = type { double }\n" + chain)


def metadata_chain(length: int) -> str:
    nodes = "".join(f"!{k + 1} = !{{!{k}}}\n" for k in range(length))
    text = copying("double").replace("load double, ptr %x", f"load double, ptr %x, !chain !{length}")
    return f"{text}!0 = !{{}}\n{nodes}"


WITHIN = {
    "brackets": nested(limits.NESTING - 1),
    "names": named(limits.NESTING),
    "brackets in a string": copying("double", f'@s = constant [2000 x i8] c"{"(" * 2000}" ; {"[" * 2000}'),
    "large memory": copying("double", "@m = global [9999999999 x double] zeroinitializer"),
    "metadata": metadata_chain(3000),
}
PAST = {
    "brackets": nested(limits.NESTING + 1),
    "a million brackets": nested(1_000_000),
    "unclosed brackets": "@g = global " + "{ i8, " * 1_000_000,
    "brackets beside others": "@g = global " + "{ {}, " * 5000 + "i8" + "}" * 5000,
    "names": named(limits.NESTING + 1),
    "thousands of names": named(5000),
    "integer": copying(f"i{limits.INTEGER_BITS + 1}"),
    "array": copying("[9999999999 x double]"),
    "vector": copying(f"<{limits.VALUE_SCALARS + 1} x double>"),
}


@pytest.mark.parametrize("name", WITHIN)
def test_within_the_limits(name: str) -> None:
    assert outcome_of(WITHIN[name].encode()) == "output"


@pytest.mark.parametrize("name", PAST)
def test_past_a_limit(name: str) -> None:
    start = time.process_time()
    assert outcome_of(PAST[name].encode()) == "error: limit"
    assert time.process_time() - start < 3


def test_too_many_bytes(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(limits, "INPUT_BYTES", 100)
    assert outcome_of(copying("double").encode()) == "error: limit"


def test_a_function_that_is_too_long_is_named(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(limits, "FUNCTION_LINES", 4)
    with pytest.raises(Refusal, match="`f` has 5 lines of IR: the limit is 4"):
        differentiate(load([Source("a.ll", copying("double").encode())]), Options())


@pytest.mark.parametrize("type", ["<vscale x 2 x double>", 'target("spirv.Event")'])
def test_types_that_we_do_not_read(type: str) -> None:
    text = f"define void @f({type} %v) {{\nret void\n}}{MARKER}"
    assert outcome_of(text.encode()) == "error: unsupported"


def test_a_location_that_is_inlined_into_itself() -> None:
    text = (SEEDS / "debug.ll").read_bytes().replace(b"column: 3,", b"inlinedAt: !7,")
    assert outcome_of(text) == "error: invalid-ir"


def test_a_call_of_a_variable() -> None:
    text = f"@v = global i8 0\ndefine void @f(ptr %x) {{\ncall void @v()\nret void\n}}{MARKER}"
    assert outcome_of(text.encode()) == "output"


def test_the_limits_are_stated() -> None:
    stated = set(re.findall(r"\d+", (ROOT / "docs/limits.md").read_text().replace(",", "")))
    numbers = (limits.NESTING, limits.INTEGER_BITS, limits.VALUE_SCALARS, limits.FUNCTION_LINES, limits.PYTHON_FRAMES)
    assert set(map(str, numbers)) <= stated


def test_mutated_inputs_give_output_or_an_error() -> None:
    summary = run(sys.executable, "-m", "tools.mutate", "--count=1500", PYTHONPATH=str(ROOT)).stdout
    assert re.search(r"^1500 inputs in \d+ s, 0 faults$", summary, re.M)
    assert int(re.search(r"(\d+) output", summary)[1]) > 30
