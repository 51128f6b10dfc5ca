"""Which changes make a kept derivative miss, and which do not?"""

import subprocess
from functools import cache

import pytest

from enzyme_py import reuse
from enzyme_py.driver import cache as results
from enzyme_py.driver.lowering import Listener, lower_markers
from enzyme_py.llvm.load import Source, load
from enzyme_py.options import Options

SOURCE = r"""
int puts(const char *);
double __enzyme_autodiff(void *, ...);
extern int enzyme_const;
struct pair { double a, b; };
static const double weights[] = {2, 3};
static double state;
double outside(double) __attribute__((const));
void report(void) { /* before */ }
double cube(double x) { return x * x * x; }
double (*chosen)(double) = cube;
static double helper(double x) { return x * weights[x > 0]; }
double f(struct pair *p) {
  if (p->b > 9) puts("large");
  state = helper(p->a);
  for (int i = 0; i < p->b; i++) state *= p->a;
  return state * chosen(p->b) * outside(2);
}
double other(double x) { return x + 1; }
void slope(struct pair *p, struct pair *dp) { __enzyme_autodiff((void *)f, p, dp); /* caller */ }
/* end */
"""
RULE = '[helper]\nargs = ["x"]\npartials = {{ x = "{}" }}\n'


@cache
def module(source, *flags):
    command = [
        "clang-22",
        "-O1",
        "-g",
        "-Xclang",
        "-disable-llvm-passes",
        "-c",
        "-emit-llvm",
        *flags,
        "-xc",
        "-",
        "-o-",
    ]
    return load([Source("model.c", subprocess.run(command, input=source.encode(), capture_output=True).stdout)])


def build(source=SOURCE, *flags, **options):
    """Whether it was a hit, the output, and the diagnostics."""
    stages, reported = [], []
    text = lower_markers(module(source, *flags), Options(**options), Listener(reported.append, None, stages.append))
    return not any("differentiating" in stage for stage in stages), text, reported


def edited(old, new):
    assert SOURCE.count(old) == 1
    return SOURCE.replace(old, new)


@pytest.fixture(autouse=True)
def warm(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("ENZYME_PY_CACHE", str(tmp_path_factory.getbasetemp() / "derivatives"))
    monkeypatch.delenv("ENZYME_PY_VERIFY")
    monkeypatch.setattr(reuse, "LEAST_KEPT", 0)
    build()


MISSES = {
    "body": ("outside(2)", "outside(3)"),
    "callee": ("x * weights", "x / weights"),
    "constant": ("{2, 3}", "{2, 4}"),
    "string": ('"large"', '"great"'),
    "attribute": ("((const))", "((pure))"),
    "type": ("double a, b;", "double a, b, c;"),
    "line": ("static double helper", "\nstatic double helper"),
    "indirect callee": ("x * x * x", "x * x"),
    "new indirect callee": ("/* end */", "double (*spare)(double) = other;"),
    "new user of a global": ("/* end */", "double *leak = &state;"),
    "declaration": ("/* end */", "void *__enzyme_inactivefn_1 = (void *)helper;"),
    "request": ("p, dp);", "enzyme_const, p);"),
}


@pytest.mark.parametrize("change", MISSES)
def test_a_change_that_it_reaches_misses(change):
    assert not build(edited(*MISSES[change]))[0]


@pytest.mark.parametrize("flag", ["-mavx2", "--target=aarch64-linux-gnu", "-fno-strict-aliasing"])
def test_another_target_or_other_metadata_misses(flag):
    assert not build(SOURCE, flag)[0]


def test_other_options_rules_and_versions_miss(tmp_path, monkeypatch):
    assert not build(strong_zero=True)[0]
    rules = tmp_path / "rules.toml"
    for slope in (2, 3):
        rules.write_text(RULE.format(slope))
        assert not build(rule_files=(rules,))[0]
    assert build(rule_files=(rules,))[0]
    monkeypatch.setattr(results, "_installation", lambda: b"the next release")
    assert not build()[0]


def test_other_changes_hit_and_give_what_a_miss_gives(tmp_path, monkeypatch):
    source = edited("/* before */", 'puts("earlier");').replace("/* caller */", 'puts("done");').replace("x + 1", "-x")
    source += "int added(int n) { return n / 2; }"
    is_hit, *output = build(source)
    assert is_hit
    monkeypatch.setenv("ENZYME_PY_CACHE", str(tmp_path))
    assert build(source) == (False, *output)


def test_a_derivative_that_stores_a_pointer_depends_only_on_names_of_smart_pointers():
    source = """void __enzyme_autodiff(void *, ...);
        struct view { double *at, x; };
        void f(struct view *v) { v->at = &v->x; *v->at *= v->x; }
        void slope(struct view *v, struct view *dv) { __enzyme_autodiff((void *)f, v, dv); }
        """
    build(source)
    assert build(source + "void added(void) {}")[0]
    assert not build(source + "void St10unique_ptr(void) {}")[0]


def test_notes_are_repeated_and_damage_is_mended(tmp_path, monkeypatch):
    monkeypatch.setenv("ENZYME_PY_CACHE", str(tmp_path))
    _, text, notes = build(explain=True)
    assert notes
    assert build(explain=True) == (True, text, notes)
    largest = max((tmp_path / "results").iterdir(), key=lambda path: path.stat().st_size)
    largest.write_bytes(largest.read_bytes().replace(b"fmul", b"fadd"))
    assert build(explain=True) == (False, text, notes)
