"""Programs for AArch64, cross-compiled and run under qemu."""

import re
from pathlib import Path

import pytest

from tests.check.test_check import PROGRAMS, assert_said, marked
from tests.programs.test_cases import RIGHT
from tests.programs.toolchain import BIN, CLANG, HERE, assert_prints_ok, build, build_command, run, succeed
from tools import build_bodies
from tools.aarch64 import LINK_FLAGS, QEMU, TARGET
from tools.fuzz.campaign import Campaign
from tools.fuzz.judge import Judge
from tools.fuzz.setting import Machine

OWN, CASES = HERE / "aarch64", HERE / "cases"
ABOUT_X86 = ("masked_gather.c",)
IN_CI = ("register_results.c", "long_double_arrays.c")
LARGE_PAGES = (*QEMU, "-p", "65536")
KERNEL = (OWN / "kernel.c", "-static", "-Wl,--wrap=madvise,--wrap=mprotect,--wrap=prctl,--wrap=syscall")
PORTABLE = [
    source
    for source in sorted(build_bodies.BODIES.parent.rglob("*.c"))
    if source not in build_bodies.NOT_PORTABLE and not source.name.startswith("x86_")
]


def unless(is_quick, *values, id):
    return pytest.param(*values, id=id, marks=[] if is_quick else [pytest.mark.long])


@pytest.mark.parametrize(
    ("case", "level"),
    [
        unless(case.name in IN_CI and level == "-O0", case, level, id=f"{folder}/{case.name}{level}")
        for folder in RIGHT
        for case in sorted((CASES / folder).iterdir())
        for level in ("-O0", "-O2")
        if case.name not in ABOUT_X86
    ],
)
def test_case(case, level, tmp_path):
    assert_prints_ok(*QEMU, build(case, tmp_path, TARGET, level))


@pytest.mark.parametrize(
    ("clang", "level"),
    [
        unless((version, level) == (22, "-O0"), f"clang-{version}", level, id=f"{version}{level}")
        for version in (14, 19, 22)
        for level in ("-O0", "-O2")
    ],
)
@pytest.mark.parametrize("name", ["structs.c", "variadic.c"])
def test_calling_convention(name, clang, level, tmp_path, monkeypatch):
    monkeypatch.setenv("ENZYME_CLANG", clang)
    assert_prints_ok(*QEMU, build(OWN / name, tmp_path, TARGET, level))


@pytest.mark.parametrize("level", [unless(level == "-O0", level, id=level) for level in ("-O0", "-O2")])
def test_neon(level, tmp_path):
    assert_prints_ok(*QEMU, build(OWN / "neon.c", tmp_path, TARGET, level, "-march=armv8.4-a+fp16fml"))


@pytest.mark.long
def test_eigens_packets(tmp_path):
    assert_prints_ok(*QEMU, build(OWN / "arrays_eigen.cpp", tmp_path, TARGET))


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("blas/structured.c", ["-l:libopenblas.so.0"]),
        ("blas/uses.c", ["-l:libopenblas.so.0"]),
        ("lapack/routines.c", ["-DLAPACKE", "-DSINGLE", "-l:liblapacke.so.3", "-l:libopenblas.so.0"]),
        ("cases/halo_mpi.c", ["-idirafter/usr/include/x86_64-linux-gnu/mpich", "-l:libmpich.so.12"]),
    ],
    ids=["structured", "blas", "lapacke", "mpi"],
)
def test_library(name, flags, tmp_path):
    """The headers are this machine's. The libraries are those that `make test-long` unpacks."""
    source, launcher = HERE.parent / "libraries" / name, ["mpiexec.mpich", "-n", "2"] * ("mpi" in name)
    program = build(source, tmp_path, TARGET, "-idirafter/usr/include/x86_64-linux-gnu", *LINK_FLAGS, *flags)
    assert_prints_ok(*launcher, *QEMU, program)


def test_a_struct_whose_fields_are_unknown_is_no_constant(tmp_path):
    (source := tmp_path / "unions.c").write_text(
        "typedef struct { int kind; union { double x; long n; }; } Number;\n"
        "double __enzyme_autodiff(void *, ...);\n"
        "static double square(Number a) { return a.x * a.x; }\n"
        "static Number make(double x) { return (Number){0, {x}}; }\n"
        "double f(Number a) { return __enzyme_autodiff(square, a); }\n"
        "double g(double x) { return __enzyme_autodiff(make, x); }\n"
    )
    errors = run(BIN / "enzyme-cc", TARGET, "-c", source, "-o", tmp_path / "a.o").stderr
    assert re.findall(r"c:(\d):.*error: `\w+` (\w+) a struct in integer", errors) == [("5", "takes"), ("6", "returns")]


@pytest.mark.parametrize("target", [TARGET, "--target=x86_64-linux-gnu"])
def test_a_rule_loses_no_tangent_in_a_struct(target, tmp_path):
    (source := tmp_path / "rule.c").write_text(
        "typedef struct { double x, y; } Two; typedef struct { Two value, tangent; } Dual;\n"
        "double __enzyme_fwddiff(void *, ...); Two g(double); Dual dg(double, double);\n"
        "void *__enzyme_register_derivative_g[] = {g, dg};\n"
        "static double f(double x) { return g(x).y; }\n"
        "double slope(double x) { return __enzyme_fwddiff(f, x, 1.0); }\n"
    )
    errors = run(BIN / "enzyme-cc", target, "-c", source, "-o", tmp_path / "a.o").stderr
    assert re.search(r"rule\.c:4:.* takes or returns a struct in registers", errors)


def test_an_intrinsic_that_packs_floats_into_integers_is_no_step_function(tmp_path):
    (source := tmp_path / "halves.c").write_text(
        "#include <immintrin.h>\nfloat __enzyme_autodiff(void *, float);\n"
        "static float f(float x) { return _mm_cvtph_ps(_mm_cvtps_ph(_mm_set1_ps(x), 0))[0]; }\n"
        "float slope(float x) { return __enzyme_autodiff(f, x); }\n"
    )
    errors = run(BIN / "enzyme-cc", "-mf16c", "-S", source, "-o", tmp_path / "a.s").stderr
    assert "cannot differentiate `llvm.x86.vcvtps2ph" in errors


def test_files_and_a_library_are_joined_around_inline_assembly(tmp_path):
    """This machine has a `libm.so` too, and llvmlite has no assembler for the other."""
    (tmp_path / "model.c").write_text(
        'double sin(double); double f(double x) { __asm__("prfm pldl1keep, [sp]"); return x * sin(x); }'
    )
    (tmp_path / "main.c").write_text(
        '#include "check.h"\ndouble f(double), __enzyme_autodiff(void *, ...);\n'
        'int main(void) { __asm__("nop"); CHECK(__enzyme_autodiff(f, 2.0), sin(2) + 2 * cos(2)); return check_done(); }'
    )
    for name in ("model", "main"):
        succeed(BIN / "enzyme-cc", TARGET, f"-I{HERE}", "-c", tmp_path / f"{name}.c", "-o", tmp_path / f"{name}.o")
    succeed("aarch64-linux-gnu-ar", "rc", tmp_path / "libmodel.a", tmp_path / "model.o")
    succeed(BIN / "enzyme-cc", TARGET, tmp_path / "main.o", f"-L{tmp_path}", "-lmodel", "-lm", "-o", tmp_path / "a")
    assert_prints_ok(*QEMU, tmp_path / "a")
    succeed(CLANG, TARGET, "-S", "-emit-llvm", tmp_path / "model.c", "-o", tmp_path / "model.ll")
    refused = run(BIN / "enzyme-opt", "--emit=obj", tmp_path / "model.ll", "-o", tmp_path / "refused.o")
    assert refused.returncode == 1 and "cannot assemble inline assembly" in refused.stderr


def test_the_runtime_has_landing_pads_under_branch_protection(tmp_path):
    flags = (TARGET, "-mbranch-protection=standard", "-S")
    assembly = build(CASES / "core/heap_memory.c", tmp_path, *flags).read_text()
    starts = dict(re.findall(r"^(enzyme\.\S+):\n(?:[\t ]*\..*\n)*\s*(.*)", assembly, re.MULTILINE))
    for called_by_libc in ("make_key", "destroy", "drop_stack"):
        assert re.fullmatch(r"hint\s+#(25|34)|bti\s+c|paciasp", starts[f"enzyme.runtime.{called_by_libc}"])


@pytest.mark.long
@pytest.mark.parametrize("name", ["ties_as_written.c", "constant_workspaces.c", "rule_on_overwritten_memory.c"])
def test_pages_of_64_kb(name, tmp_path):
    assert_prints_ok(*LARGE_PAGES, build(CASES / "traps" / name, tmp_path, TARGET, *KERNEL))


@pytest.mark.long
@pytest.mark.parametrize("name", ["hard/tagged_union.c", "moves/bare_pointers.c", "either/const_scratch.c"])
def test_tagged_addresses(name, tmp_path):
    """qemu faults on `dc zva` with a tag, so the program gets a `memset` without it."""
    (memset := tmp_path / "memset.c").write_text(
        "void *__wrap_memset(char *to, int byte, long size) { while (size--) to[size] = byte; return to; }"
    )
    program = build(CASES / name, tmp_path, TARGET, memset, "-Wl,--wrap=memset")
    assert succeed(*QEMU, program, GLIBC_TUNABLES="glibc.mem.tagging=3").split()[-1:] == ["ok"]


@pytest.mark.long
def test_check_finds_each_planted_fault(tmp_path):
    source = PROGRAMS / "wrong_rules.c"
    done = run(*LARGE_PAGES, build(source, tmp_path, TARGET, "--check", *KERNEL))
    assert done.stdout == "ok\n"
    assert_said(source, done.stderr, "error: derivative mismatch: ", marked(source, "WRONG"))


@pytest.mark.long
def test_check_says_when_the_system_does_not_allow_it(tmp_path):
    done = run(*QEMU, build(CASES / "hard/long_double_arrays.c", tmp_path, TARGET, "--check"))
    assert done.stdout == "ok\n" and "not checked" in done.stderr


@pytest.mark.long
@pytest.mark.parametrize("name", ["complex.c", "math_outputs.c"])
@pytest.mark.parametrize(("type", "suffix"), [("float", "f"), ("double", ""), ("long double", "l")])
def test_math_bodies(name, type, suffix, tmp_path):
    flags = (f"-DREAL={type}", f"-DSUFFIX={suffix}", "-fno-builtin")
    assert_prints_ok(*QEMU, build(HERE / "bodies" / name, tmp_path, TARGET, *flags))


@pytest.mark.long
def test_clang_19_and_15_read_the_ir(tmp_path):
    for version in (15, 19):
        flags = (TARGET, "-O2", "-mllvm", "-verify-machineinstrs=0")
        command = build_command(CASES / "traps/ties_as_written.c", tmp_path / "a", *flags)
        succeed(*command, ENZYME_CLANG=f"clang-{version}")
        assert_prints_ok(*QEMU, tmp_path / "a")


def test_generated_programs(tmp_path):
    campaign = Campaign(Judge(tmp_path), range(3), fixed={"target": Machine.AARCH64})
    assert [verdict.outcome.value for _, verdict in campaign.verdicts(1)] == ["right"] * 3


@pytest.mark.parametrize("source", build_bodies.NOT_PORTABLE, ids=lambda source: source.name)
def test_checked_in_ir_is_up_to_date(source):
    is_current = build_bodies.for_aarch64(source).read_text() == build_bodies.compile_bodies(
        source, build_bodies.AARCH64
    )
    assert is_current, "run `python tools/build_bodies.py`"


def as_the_target_sees_it(source: Path, target: tuple[str, ...]) -> list[str]:
    """Our own text with the system's macros expanded, the layouts of its structs, and what it declares or exports."""
    command = (CLANG, *target, *build_bodies.FLAGS, "-Qunused-arguments", source, "-o", "-")
    files = re.findall(r'^# \d+ "(.*)"(.*)\n((?:(?!# \d).*\n)*)', succeed(*command, "-E"), re.MULTILINE)
    own = "".join(text for name, _, text in files if name.startswith(str(build_bodies.BODIES.parent)))
    ir = succeed(*command, "-Xclang", "-disable-llvm-passes")
    boundary = re.findall(r"^(?:%.* = type .*|(?:declare|define (?!internal)).*\))", ir, re.MULTILINE)
    signatures = (re.sub(r" (signext|zeroext)\b", "", line) for line in boundary if "@llvm." not in line)
    return [*own.split(), *sorted(signatures)]


@pytest.mark.parametrize("source", [unless("float" not in it.name, it, id=it.name) for it in PORTABLE])
def test_one_ir_serves_both_targets(source):
    """It is the same C program, and meets other code in the same way. Only the optimiser's choices differ."""
    x86, arm = (as_the_target_sees_it(source, target) for target in (build_bodies.X86_64, build_bodies.AARCH64))
    assert x86 == arm
    ir = source.with_suffix(".ll").read_text()
    assert not re.search(r"x86_fp80|@llvm\.(x86|va_)|\basm\b", ir)
    # AArch64 leaves rubbish above a narrow result.
    assert not re.search(r"^declare (signext|zeroext) \w+ @(?!__enzyme_)", ir, re.MULTILINE)


def test_a_file_that_is_not_portable_is_seen_to_differ():
    source = build_bodies.LIBRARIES / "complex/cblas_complex_float.c"
    assert as_the_target_sees_it(source, build_bodies.X86_64) != as_the_target_sees_it(source, build_bodies.AARCH64)
