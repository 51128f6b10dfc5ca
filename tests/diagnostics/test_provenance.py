"""An error says why the value is active and how the marker got there, without `-g` and in under 30 lines."""

import re
from pathlib import Path

from tests.commands.conftest import run

HEAD = "double __enzyme_autodiff(void *, ...), outside(double);\n"


def refusal(source: str) -> str:
    Path("a.c").write_text(HEAD + source)
    return run("enzyme-cc", "-shared", "-fPIC", "a.c", status=1).stderr


def test_the_chain_passes_through_calls_that_are_not_inlined() -> None:
    report = refusal("""double flux(double u) { return outside(u); }
        double sweep(double *u, int n) {
          double here = n ? u[n] : 0;
          return n ? sweep(u, n - 1) * sweep(u, n / 2) + flux(here) : 1;
        }
        double energy(int n, double weight, double *u) { return weight * sweep(u, n); }
        void pull(double *u, double *du, int n) { __enzyme_autodiff(energy, n, 1.0, u, du); }""")
    assert re.findall(r"^a.c:(\d+):\d+: note: (.*)", report, re.M) == [
        ("4", "the value is active because it depends on argument 3 of `energy`, which is read here"),
        ("5", "in `flux`, called here"),
        ("7", "in `sweep`, called here"),
        ("8", "in the derivative of `energy`, asked for here"),
    ]


def test_the_right_one_of_several_scalars_is_named() -> None:
    report = refusal("""double f(double a, float b, double c) { return a * outside(2 * b) * c; }
        void pull(void) { __enzyme_autodiff(f, 1.0, 2.0, 3.0); }""")
    assert "it depends on argument 2 of `f`" in report


def test_a_long_chain_keeps_its_ends() -> None:
    chain = "".join(f"double f{k}(double x) {{ return x * f{k - 1}(x); }}\n" for k in range(1, 60))
    report = refusal(
        f"double f0(double x) {{ return outside(x); }}\n{chain}void pull(void) {{ __enzyme_autodiff(f59, 1.0); }}"
    )
    assert len(report.splitlines()) < 30
    for part in ("depends on argument 1 of `f59`", "in `f0`, called", "left out", "in `f58`, called", "asked for here"):
        assert part in report
