"""Each entry of GSL's table at its samples, against differences of the library."""

import tomllib
from pathlib import Path
from typing import Any

from enzyme_py.resources import resource
from tests.libraries.harness import refusal
from tests.programs.toolchain import assert_prints_ok, build

HEADERS = "".join(f"#include <gsl/gsl_{name}.h>\n" for name in ("cdf", "math", "randist", "sf"))
ENTRIES = {
    name: entry
    for name, entry in tomllib.loads(resource("rules/libraries/gsl/gsl.toml").read_text()).items()
    if name != "effect" and entry["partials"]
}
PROGRAM = """{headers}
typedef double Real;
enum {{ INPUTS = 4, OUTPUTS = 1 }};
static const struct {{ int which; Real at[INPUTS]; }} SAMPLES[] = {{ {samples} }};
static const Real *fixed;

static void model(int which, const Real *x, Real *y) {{
  gsl_sf_result result;
  switch (which) {{
{cases}
  }}
}}

#include "../libraries/differences.h"

int main(void) {{
  for (size_t k = 0; k < sizeof SAMPLES / sizeof *SAMPLES; k++) compare(BOTH, SAMPLES[k].which, fixed = SAMPLES[k].at);
  return check_done();
}}
"""


def _arguments(entry: dict[str, Any]) -> str:
    """What has no partial is read from constant memory."""
    return ", ".join(f"{'x' if name in entry['partials'] else 'fixed'}[{k}]" for k, name in enumerate(entry["args"]))


def test_every_entry(tmp_path: Path) -> None:
    calls = [(f"*y = {name}({_arguments(entry)})", entry) for name, entry in ENTRIES.items()]
    calls += [
        (f"{name}_e({_arguments(ENTRIES[name])}, &result), *y = result.val", ENTRIES[name])
        for name in ("gsl_sf_lngamma", "gsl_sf_bessel_Jn", "gsl_sf_beta", "gsl_sf_gamma_inc_P")
    ]
    cases = "\n".join(f"  case {k}: {call}; break;" for k, (call, _) in enumerate(calls))
    samples = (f"{{{k}, {{{str(at)[1:-1]}}}}}" for k, (_, entry) in enumerate(calls) for at in entry["samples"])
    source = tmp_path / "entries.c"
    source.write_text(PROGRAM.format(headers=HEADERS, cases=cases, samples=", ".join(samples)))
    assert_prints_ok(build(source, tmp_path, "-O0", "-lgsl"))


def test_what_has_no_rule(tmp_path: Path) -> None:
    body = """gsl_sf_result r;
        gsl_sf_zeta_e(x[1], &r);
        return gsl_sf_bessel_Jnu(x[0], 2) + gsl_sf_eta(x[0]) + r.val;"""
    message = refusal(body, HEADERS, tmp_path, "-lgsl")
    assert "`gsl_sf_bessel_Jnu` by `nu` (argument 1)" in message
    assert "`libgsl.so` is linked, but" in message and "link the file" not in message
    assert '[gsl_sf_eta]\n    args = ["x1"]\n    partials = { x1 = "..." }' in message
    assert "gsl_sf_zeta_e_forward(double x1, double dx1, void *x2, void *dx2)" in message
