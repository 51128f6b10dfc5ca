"""The target's ABI and C library decide what a derivative calls, and a target that we do not know is refused."""

import re
import sys
from pathlib import Path

import pytest

from enzyme_py.diagnostics import Refusal
from enzyme_py.options import Options
from enzyme_py.pipeline import differentiate
from tests.commands.conftest import run

SINES = """double __enzyme_autodiff(void *, ...), sin(double);
double f(const float *x, int n) { double s = 0; for (int i = 0; i < n; i++) s += sin(x[i]); return s; }
void gradient(float *x, float *dx, int n) { __enzyme_autodiff((void *)f, x, dx, n); }
int main(int n, char **_) { float x[64] = {0}, dx[64] = {0}; gradient(x, dx, 63 + n); return dx[9] != 1; }
"""
SLOPE = """define double @f(double %x) {
  ret double %x
}
define double @slope(double %x) {
  %d = call double @__enzyme_autodiff(ptr @f, double %x)
  ret double %d
}
declare double @__enzyme_autodiff(ptr, double)
"""


@pytest.fixture(autouse=True)
def source(environment: None) -> None:
    Path("a.c").write_text(SINES)


@pytest.mark.parametrize("processor", ["skylake-avx512", "sapphirerapids", "znver4"])
def test_a_512_bit_argument_is_passed_in_one_register(processor: str) -> None:
    assembly = run("enzyme-cc", "-O2", f"-march={processor}", "-S", "a.c", "-o", "-").stdout
    # The last instruction to name register 0 before each call, and the first after it.
    lines = [line for line in assembly.splitlines() if re.search(r"%[xyz]mm0\b|call.*_ZGVe", line)]
    calls = [index for index, line in enumerate(lines) if "_ZGVe" in line]
    assert calls
    assert all("%zmm0" in lines[index - 1] and "%zmm0" in lines[index + 1] for index in calls)


@pytest.mark.parametrize("libm", [["-Wl,--no-as-needed", "-lm"], ["-l:libm.so.6"]])
def test_whatever_links_libm_is_enough(libm: list[str]) -> None:
    run("enzyme-cc", "-O2", *libm, "a.c")
    assert "_ZGV" in run("nm", "a.out").stdout
    run("./a.out")


def test_a_plugin_gets_libm_from_its_host() -> None:
    run("enzyme-cc", "-O2", "-fPIC", "-shared", "a.c", "-o", "plugin.so")
    run(sys.executable, "-c", "import ctypes; ctypes.CDLL('./plugin.so')")


def test_an_older_glibc_has_no_vector_math_whether_it_is_compiled_or_linked_against() -> None:
    Path("old").mkdir()
    Path("old/features.h").write_text("#define __GLIBC__ 2\n#define __GLIBC_MINOR__ 28\n")
    assert "_ZGV" not in run("enzyme-cc", "-O2", "-isystem", "old", "-S", "a.c", "-o", "-").stdout
    run("enzyme-cc", "-O2", "-c", "a.c")
    assert "_ZGV" in run("nm", "a.o").stdout
    run("enzyme-cc", "-isystem", "old", "a.o", "-lm")
    assert "_ZGV" not in run("nm", "a.out").stdout
    run("./a.out")


def test_enzyme_opt_uses_vector_math_when_told_the_glibc() -> None:
    run("clang-22", "-O2", "-Xclang", "-disable-llvm-passes", "-c", "-emit-llvm", "a.c")
    assert "_ZGV" not in run("enzyme-opt", "-S", "a.bc").stdout
    assert "_ZGV" in run("enzyme-opt", "-S", "--glibc=2.35", "a.bc").stdout


@pytest.mark.parametrize(
    "setting",
    [
        *(f'triple = "{triple}"' for triple in ("i386-pc-linux-gnu", "x86_64-pc-linux-gnux32", "wasm32", "nvptx64")),
        *(f'triple = "x86_64-{system}"' for system in ("pc-windows-msvc", "apple-macosx", "unknown-linux-android")),
        *(f'datalayout = "{layout}"' for layout in ("E", "e-p:32:32", "e-i64:32", "e-f64:32:64", "e-f80:32")),
    ],
)
def test_an_unknown_target_is_one_error(setting: str) -> None:
    with pytest.raises(Refusal) as refusal:
        differentiate(f"target {setting}\n{SLOPE}", Options())
    assert [diagnostic.code for diagnostic in refusal.value.diagnostics] == ["target"]
    differentiate(f"target {setting}\n@enzyme_rate = global i32 0\n", Options())


def test_a_refused_target_leaves_no_output() -> None:
    assert "the target `wasm32" in run("enzyme-cc", "--target=wasm32", "-c", "a.c", status=1).stderr
    assert not Path("a.o").exists()
