"""Rules for other people's crates. Those of Debian are built here by hand, as cargo would want a registry."""

import shutil
from pathlib import Path

import pytest

from enzyme_py.rules.crates import libm_name

CRATES = Path(__file__).parent / "crates"
REGISTRY = Path("/usr/share/cargo/registry")


@pytest.mark.parametrize(
    ("symbol", "name"),
    [
        ("_ZN4libm4math4erff4erff17h0123456789abcdefE", "erf"),
        ("_ZN4libm4math4modf4modf17h0123456789abcdefE", "modf"),
        ("_RNvNtNtCs1a2B_4libm4math9lgammaf_r9lgammaf_r", "lgamma_r"),
        ("_ZN4libm4math5k_sin5k_sin17h0123456789abcdefE", ""),
        ("_ZN3app4libm5cache3log17h0123456789abcdefE", ""),
        ("_ZN4libm3logEd", ""),  # of C++
    ],
)
def test_names_of_libm(symbol, name):
    assert libm_name(symbol) == name


def build_with(run, crate, source, program, level):
    flags = (f"-Copt-level={level}", "--cap-lints=allow")
    run("enzyme-rustc", "--edition=2018", *flags, "--crate-type=rlib", f"--crate-name={crate}", source)
    run("enzyme-rustc", "--edition=2021", *flags, f"--extern={crate}=lib{crate}.rlib", program, "-o", "program")
    return run("./program").stdout


@pytest.mark.parametrize("level", ["0", pytest.param("3", marks=pytest.mark.long)])
def test_libm(run, level):
    (source,) = REGISTRY.glob("libm-*/src/lib.rs")
    assert build_with(run, "libm", source, CRATES / "soft_math.rs", level) == "ok\n"


@pytest.mark.long
@pytest.mark.parametrize("level", ["0", "3"])
def test_matrixmultiply(run, level):
    assert build_with(run, "matrixmultiply", CRATES / "matrixmultiply.rs", CRATES / "products.rs", level) == "ok\n"


@pytest.mark.long
@pytest.mark.parametrize("profile", ["dev", "release"])
def test_rayon(run, tmp_path, profile):
    """One project serves three programs, since building rayon takes the longest."""
    shutil.copytree(CRATES.parents[2] / "examples/rayon", tmp_path, dirs_exist_ok=True)
    (tmp_path / ".cargo").mkdir()
    sources = f'[source.crates-io]\nreplace-with = "debian"\n[source.debian]\ndirectory = "{REGISTRY}"\n'
    (tmp_path / ".cargo/config.toml").write_text(sources)
    run("cargo", "enzyme", "add")
    main, command = tmp_path / "src/main.rs", ("cargo", "enzyme", "run", f"--profile={profile}")
    assert float(run(*command).stdout.split()[-1]) < 1e-6

    main.write_text((CRATES / "forks.rs").read_text())
    again = run(*command)
    assert again.stdout == "ok\n"
    assert "Compiling rayon" not in again.stderr

    main.write_text("""#[enzyme::autodiff_reverse(d_f, Duplicated)]
        fn f(x: &mut [f64]) { rayon::scope(|s| s.spawn(|_| x[0] *= x[1])) }
        fn main() { d_f(&mut [1.0, 2.0], &mut [0.0; 2]); }
    """)
    errors = [line for line in run(*command, fails=True).stderr.splitlines() if ": error: " in line]
    assert len(errors) == 1
    assert errors[0].startswith("src/main.rs:2:")
    assert "it hands work to rayon's threads" in errors[0]
