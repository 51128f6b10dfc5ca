"""Programs that check their own derivatives, built by `enzyme-rustc` with and without optimisation."""

import ctypes
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
PROGRAMS = sorted(path for path in [*HERE.glob("cases/*.rs"), *HERE.glob("programs/*.rs")] if path.stem != "check")
# These take the longest to build. A debug build asks more of us, as it borrows bodies from the standard library.
DEBUG_ONLY = (
    "collections",
    "library",
    "moves",
    "shadows",
    "dimensions",
    "made_shadows",
    "workspaces",
    "owned_constants",
    "owned_nodes",
)
BUILDS = [(path, level) for path in PROGRAMS for level in ("0" if path.stem in DEBUG_ONLY else "03")]


@pytest.mark.parametrize(("program", "level"), BUILDS, ids=lambda value: Path(value).stem)
def test_program(run, program, level):
    messages = run("enzyme-rustc", "--edition=2021", f"-Copt-level={level}", program, "-o", "program").stderr
    assert messages == ""
    assert run("./program").stdout == "ok\n"


def test_rule_for_a_c_function(run, tmp_path):
    (tmp_path / "material.c").write_text("double conductivity(double t) { return 3 * t * t; }")
    rule = '[conductivity]\nargs = ["t"]\npartials = { t = "6 * t" }\n'
    (tmp_path / "material.toml").write_text(rule)
    run("cc", "-c", "-fPIC", "material.c")
    run(
        "enzyme-rustc",
        "--edition=2021",
        "--rules",
        "material.toml",
        HERE / "misuse/no_body.rs",
        "-Clink-arg=material.o",
    )
    assert run("./no_body").stdout == "(3.0, 9.0)\n"


def test_shared_library(run, tmp_path):
    (tmp_path / "lib.rs").write_text("""
        #[enzyme::autodiff_forward(tangent, Dual, DualOnly)]
        fn cube(x: f64) -> f64 { x * x * x }
        #[no_mangle]
        pub extern "C" fn slope(x: f64) -> f64 { tangent(x, 1.0) }
    """)
    run("enzyme-rustc", "--edition=2021", "--crate-type=cdylib", "-O", "-Cpanic=abort", "lib.rs", "-o", "slope.so")
    slope = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double)(("slope", ctypes.CDLL(str(tmp_path / "slope.so"))))
    assert slope(2.0) == 12.0


@pytest.mark.parametrize("flags", [["-o", "libslope.a"], pytest.param(["-O", "--out-dir=."], marks=pytest.mark.long)])
def test_static_library_links_into_a_c_program(run, tmp_path, flags):
    (tmp_path / "slope.rs").write_text("""
        #[enzyme::autodiff_reverse(gradient, Active, ActiveOnly)]
        fn cube(x: f64) -> f64 { vec![x; 3].iter().product() }
        #[no_mangle]
        pub extern "C" fn slope(x: f64) -> f64 { gradient(x, 1.0) }
    """)
    (tmp_path / "main.c").write_text("double slope(double); int main(void) { return slope(2) != 12; }")
    run("enzyme-rustc", "--edition=2021", "--crate-type=staticlib", "slope.rs", *flags)
    run("cc", "main.c", "libslope.a", "-lm")
    run("./a.out")


def test_benchmark_kernel_agrees_with_its_c_version(run):
    table = run(
        sys.executable,
        HERE.parents[1] / "tools/bench/rust/compare",
        "--size=0.01",
        "--rounds=1",
        "--worst=inf",
        "nbody",
    ).stdout
    assert table.splitlines()[-1].startswith("nbody")


def test_a_loop_over_a_struct_with_an_array_is_checkpointed(run):
    source = Path(__file__).parent / "history" / "members.rs"
    notes = run(
        "enzyme-rustc", "--edition=2021", "-O", "--explain", "--memory-budget=2K", source, "-o", "program"
    ).stderr
    assert "until checkpoints take over" in notes
    assert "cannot be checkpointed" not in notes
    assert run("./program").stdout == "ok\n"
