"""Clang takes llvmlite's place for a large module, and source lines that nobody asked for are left out."""

import os
from pathlib import Path

import pytest

from enzyme_py.driver.c import large
from enzyme_py.driver.c.clang import Clang
from enzyme_py.driver.c.declarations import may_declare
from enzyme_py.driver.generation import generate
from enzyme_py.elf import ElfObject
from enzyme_py.llvm.emit import emit
from enzyme_py.llvm.load import Source, load
from enzyme_py.llvm.output import Format, Output
from enzyme_py.options import Options
from enzyme_py.pipeline import differentiate
from tests.commands.conftest import ROOT, run

CLANG = Clang(("clang-22",))
SOURCE = """void __enzyme_autodiff(void *, ...);
extern int enzyme_const;
double f(double *x, int n) {
  double sum = 0, most = 0;
  for (int i = 0; i < n; i++) sum += x[i] * x[i];
  for (int i = 0; i < n; i++) most = __builtin_fmax(most, x[i]);
  __asm__("# not, !dbg !1");
  return sum * most;
}
void slope(double *x, double *dx, int n) { __enzyme_autodiff((void *)f, x, dx, enzyme_const, n); }
"""


@pytest.fixture(autouse=True)
def all_are_large(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(large, "LEAST_INSTRUCTIONS", 0)


def module(source: str, *flags: str) -> str:
    Path("a.c").write_text(source)
    run("clang-22", "-O2", "-c", "-emit-llvm", "-Xclang", "-disable-llvm-passes", *flags, "a.c")
    return load([Source("a.c", Path("a.bc").read_bytes())])


@pytest.mark.parametrize(
    ("flag", "output"),
    [
        ("-march=haswell", Output(Format.OBJECT, 2)),
        ("-march=haswell", Output(Format.OBJECT, 1)),
        ("--target=aarch64-linux-gnu", Output(Format.OBJECT, 3, vectorise_loops=False)),
    ],
)
def test_clang_writes_the_same_code(flag: str, output: Output) -> None:
    text = module(SOURCE.replace("__asm__", "(void)"), flag)
    code = ElfObject(large.emit_if_large(text, output, CLANG) or b"").section(".text")
    assert code
    assert code == ElfObject(emit(text, output)).section(".text")


def test_clang_too_is_kept_from_dividing_for_the_first_lane_alone() -> None:
    text = module((ROOT / "tests/lit/cc/masked_division.c").read_text(), "-march=znver4")
    Path("a.o").write_bytes(large.emit_if_large(text, Output(Format.OBJECT, 2), CLANG) or b"")
    assert "zmm" not in run("objdump", "--disassemble=pick", "a.o").stdout
    assert "zmm" in run("objdump", "--disassemble=scale", "a.o").stdout


def test_llvmlite_has_its_turn_if_clang_fails() -> None:
    text, output = module(SOURCE), Output(Format.OBJECT, 2)
    assert generate(text, output, Clang(("false",))) == emit(text, output)


@pytest.mark.parametrize(
    ("flags", "is_final", "has_lines"), [("-g0", True, False), ("-g0", False, True), ("-g", True, True)]
)
def test_lines_stay_if_anyone_may_want_them(flags: str, is_final: bool, has_lines: bool) -> None:
    text = module(SOURCE, flags, "-Xclang", "-opt-record-format", "-Xclang", "yaml")
    result = load([Source("result", os.fsencode(differentiate(text, Options(), is_final=is_final).text))])
    assert "# not, !dbg !1" in result
    assert ("!dbg" in result.replace("# not, !dbg !1", "")) == has_lines


def test_a_declaration_is_found_anywhere_in_a_long_text() -> None:
    filler, declaration = b"int enzyme_const;" + b" " * 10000, b"__attribute__((noinline, enzyme_nofree))"
    assert not may_declare(filler * 3)
    assert all(may_declare(filler * k + declaration + filler * (3 - k)) for k in range(4))
