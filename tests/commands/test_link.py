"""A link through us gives the program that the linker would, and the derivative of the function that it chose.

Each line is linked twice: from our objects, and from clang's, in which the marker is a difference quotient.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands.conftest import run

SAYS = 'int puts(const char *); __attribute__((constructor)) static void start(void) { puts("%s"); }'
WEAK = "__attribute__((weak))"
MAIN = """#include <stdio.h>
double model(double);
#ifdef ENZYME_VERSION_MAJOR
double __enzyme_autodiff(void *, ...);
#else
#define __enzyme_autodiff(f, x) ((model(x + 1e-6) - model(x - 1e-6)) / 2e-6)
#endif
int main(void) { printf("value %g, slope %.5g\\n", model(2), __enzyme_autodiff((void *)model, 2.0)); }
"""
MODEL = "double law(double); double model(double x) { return 2 * law(x); }"
SOURCES = {
    "main": MAIN,
    "model": MODEL,
    "alone": f"{MAIN} {MODEL} {WEAK} double law(double x) {{ return x; }}",
    "pointer": f"{WEAK} double law(double x) {{ return x; }} double (*p)(double) = law;"
    "double model(double x) { return p(x); }",
    "cube": "double law(double x) { return x * x * x; }",
    "square": "double law(double x) { return x * x; }",
    "other": "double other(double x) { return 7 * x; }",
    "weak3": f"{WEAK} double law(double x) {{ return 3 * x; }}",
    "weak5": f"{WEAK} double law(double x) {{ return 5 * x; }}",
    "alias": 'static double own(double x) { return x; } double law(double) __attribute__((weak, alias("own")));',
    "wrapper": "double __real_law(double); double __wrap_law(double x) { return x * __real_law(x); }",
    "counter": "void *__real_malloc(unsigned long); int calls;"
    "void *__wrap_malloc(unsigned long n) { return calls++, __real_malloc(n); }",
    "heap": "void *malloc(unsigned long), free(void *);"
    "double law(double x) { double *p = malloc(8); *p = x; x *= *p; return free(p), x; }",
    "room": "double *room(int n) { static double space[4]; return space + n; }",
    "lodger": f"{MAIN} double *room(int); double model(double x) {{ *room(1) = x * x; return *room(1) * x; }}",
    "hooked": f"{WEAK} int hook(void) {{ return 1; }} {WEAK} double rate = 1;"
    "double law(double x) { return hook() * rate * x; }",
    "hook": "int hook(void) { return 3; } double rate = 5;",
    "common": "__attribute__((common)) int count; double law(double x) { return (1 + count) * x; }",
    "count": "int count = 4;",
    "seeded": "int seed(void); double law(double x) { return seed() * x; }",
    "seed2": "int seed(void) { return 2; }",
    "seed9": "int seed(void) { return 9; }",
    "versioned": 'int old(void) { return 1; } int new(void) { return 6; } __asm__(".symver new, seed@@V2");',
    "first": SAYS % "first",
    "last": f"{SAYS % 'last'} double law(double x) {{ return x; }}",
    "rule": "double law(double); void *__enzyme_inactivefn = (void *)law;",
    "broken": "void absent(void); void unused(void) { absent(); }",
}
FOREIGN = ("cube", "weak5", "hook", "count", "seed2", "seed9", "versioned")
"""These are compiled by plain clang too, as `_cube.o` and so on."""
LIBRARIES = """
ar rcs libcube.a cube.o broken.o rule.o; ar rcs libsquare.a square.o; ar rcs libmodel.a model.o
ar rcs libfirst.a first.o; ar rcs libseed2.a _seed2.o; ar rcs libseed9.a _seed9.o; ar rcs libweak.a weak3.o
ar rcs libboth.a first.o cube.o; mkdir a b deep; ar rcsT deep/libthin.a model.o cube.o
cp broken.o a/same.o; cp cube.o b/same.o; ar qc libsame.a a/same.o b/same.o square.o
clang-22 -shared _seed9.o -o libshared9.so; clang-22 -shared _cube.o -o libsharedcube.so
echo '/* both */ GROUP(libcube.a -lmodel)' > libscript.so; echo 'EXTERN(other) INPUT(model.o cube.o)' > objects.ld
echo 'SEARCH_DIR(deep) INPUT(-lfar)' > search.ld; ar rcs deep/libfar.a model.o cube.o
echo 'PROVIDE(law = other);' > provide.ld
echo 'V2 { global: seed; };' > versions; echo '--wrap law' > response; ar rcs libother.a other.o
"""
LINKERS = ["bfd", "lld"]
SAME = [
    "alone.o",
    "alone.o cube.o",
    "lodger.o room.o",
    "main.o pointer.o cube.o",
    "main.o model.o weak3.o weak5.o",
    "main.o model.o alias.o cube.o",
    "main.o model.o libweak.a libcube.a",
    "main.o model.o hooked.o _hook.o",
    "main.o model.o common.o _count.o",
    "main.o libcube.a libmodel.a libsquare.a",
    "main.o -Wl,--start-group libcube.a libmodel.a -Wl,--end-group libsquare.a",
    "main.o model.o libseed2.a seeded.o libseed9.a",
    "main.o model.o seeded.o -L. -lshared9 -lseed2 -Wl,-rpath,.",
    "main.o model.o seeded.o _versioned.o -Wl,--version-script,versions",
    "main.o first.o model.o last.o",
    "main.o model.o -Wl,--push-state,--whole-archive libboth.a -Wl,--pop-state libcube.a",
    "main.o model.o libsame.a",
    "main.o deep/libthin.a -Wl,-Map=map,--gc-sections -s",
    "main.o -L. -lscript",
    "main.o objects.ld",
    "main.o search.ld",
    "main.o model.o cube.o wrapper.o -Wl,@response",
    "main.o model.o heap.o counter.o -Wl,--wrap=malloc",
    "main.o model.o cube.o libother.a -Wl,--defsym=law=other -u other",
    "main.o model.o other.o provide.ld",
    "main.o model.o square.o cube.o -z muldefs",
]
REFUSED = [
    "alone.o _cube.o",
    "main.o model.o _weak5.o weak3.o",
    "main.o model.o -L. -lsharedcube -lsquare",
    "main.o model.o _cube.o square.o -Wl,--allow-multiple-definition",
    "-shared alone.o",
    "-r alone.o",
]


@pytest.fixture(scope="module")
def built(tmp_path_factory: pytest.TempPathFactory) -> Path:
    root = tmp_path_factory.mktemp("objects")
    for name, text in SOURCES.items():
        (root / f"{name}.c").write_text(text)
    for name in FOREIGN:
        subprocess.run(["clang-22", "-O2", "-fPIC", "-c", f"{name}.c", "-o", f"_{name}.o"], cwd=root, check=True)
    for folder, compiler in (("ours", Path(sys.executable).with_name("enzyme-cc")), ("plain", "clang-22")):
        (root / folder).mkdir()
        subprocess.run([compiler, "-O2", "-fPIC", "-c", *root.glob("*.c")], cwd=root / folder, check=True)
        subprocess.run(["sh", "-ec", f"cp ../_*.o .{LIBRARIES}"], cwd=root / folder, check=True)
    return root


@pytest.fixture(autouse=True)
def objects(built: Path, tmp_path: Path, environment: None, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("ENZYME_PY_CACHE", str(built.with_name("link-cache")))  # the links share much
    shutil.copytree(built, tmp_path, dirs_exist_ok=True)
    os.chdir("ours")


def link_and_run(compiler: str, line: str) -> str:
    run(compiler, *line.split())
    return run("./a.out").stdout


def check_same(line: str) -> None:
    ours = link_and_run("enzyme-cc", line)
    os.chdir("../plain")
    assert ours == link_and_run("clang-22", line)


@pytest.mark.parametrize("linker", LINKERS)
@pytest.mark.parametrize("line", SAME)
def test_same_program(line: str, linker: str) -> None:
    check_same(f"{line} -fuse-ld={linker}")


@pytest.mark.parametrize(
    "line",
    [
        "main.o model.o weak3.o cube.o wrapper.o -Wl,--wrap=law -fuse-ld=gold",
        "main.o -Wl,--start-lib model.o broken.o cube.o square.o -Wl,--end-lib -fuse-ld=lld -Wl,--icf=all",
        "main.o -L. -lmodel -lcube -static -lm",
    ],
)
def test_same_program_with_what_one_linker_offers(line: str) -> None:
    check_same(line)


@pytest.mark.parametrize("linker", LINKERS)
@pytest.mark.parametrize("line", REFUSED)
def test_a_body_that_may_not_be_the_one_that_runs_is_refused(line: str, linker: str) -> None:
    Path("a.out").write_text("earlier")
    assert "cannot differentiate `law`" in run("enzyme-cc", *line.split(), f"-fuse-ld={linker}", status=1).stderr
    assert Path("a.out").read_text() == "earlier"


def test_only_a_link_can_vouch_for_a_weak_body() -> None:
    assert "`law`: it is weak" in run("enzyme-cc", "-S", "../alone.c", status=1).stderr
    run("enzyme-cc", "-shared", "-fPIC", "-fvisibility=hidden", "../alone.c")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("main.o model.o cube.o square.o", "`law"),
        ("main.o model.o -labsent", "absent"),
        ("main.o model.o seeded.o", "seed"),
    ],
)
def test_a_link_that_fails_still_fails(line: str, message: str) -> None:
    assert message in run("enzyme-cc", *line.split(), status=1).stderr.replace("'", "`")


def test_an_excluded_library_exports_nothing() -> None:
    run("enzyme-cc", "-shared", "main.o", "model.o", "libcube.a", "-Wl,--exclude-libs,libcube.a")
    exported = run("nm", "-D", "--defined-only", "a.out").stdout.split()[2::3]
    assert exported == ["main", "model"]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-1] + bytes([data[-1] ^ 1])])
def test_damaged_cache_entries_are_made_again(damage, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("ENZYME_PY_CACHE", str(tmp_path / "cache"))
    line = "main.o model.o cube.o"
    expected = link_and_run("enzyme-cc", line)
    entries = {path: path.read_bytes() for path in tmp_path.glob("cache/results/*")}
    for path, data in entries.items():
        path.write_bytes(damage(data))
    assert link_and_run("enzyme-cc", line) == expected == "value 16, slope 24\n"
    assert entries
    assert {path: path.read_bytes() for path in entries} == entries
