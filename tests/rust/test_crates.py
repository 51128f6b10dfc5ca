"""Rules for other people's crates. Those of Debian are built here by hand, as cargo would want a registry."""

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
def test_rayon_is_one_error_at_the_users_line(run, tmp_path):
    run("cargo", "init", "--name=app", "--vcs=none", "--edition=2021")
    (tmp_path / ".cargo").mkdir()
    sources = f'[source.crates-io]\nreplace-with = "debian"\n[source.debian]\ndirectory = "{REGISTRY}"\n'
    (tmp_path / ".cargo/config.toml").write_text(sources)
    with (tmp_path / "Cargo.toml").open("a") as manifest:
        manifest.write('rayon = "1"\n')
    run("cargo", "enzyme", "add")
    (tmp_path / "src/main.rs").write_text("""use rayon::prelude::*;
        #[enzyme::autodiff_reverse(d_f, Duplicated, Active)]
        fn f(x: &[f64]) -> f64 { x.par_iter().map(|x| x * x).sum() }
        fn main() { d_f(&[1.0], &mut [0.0], 1.0); }
    """)
    errors = [line for line in run("cargo", "enzyme", "build", fails=True).stderr.splitlines() if ": error: " in line]
    assert len(errors) == 1
    assert errors[0].startswith("src/main.rs:3:")
    assert "it hands work to rayon's threads" in errors[0]
