"""A table that is kept out of the IR's text reaches the program by every route."""

from pathlib import Path

import pytest

from tests.commands.conftest import run

ROWS = 6000
MODEL = f"""static const struct {{ short shift; double scale; }} table[] = {{
{",".join(f"{{{k % 7}, {k}.1}}" for k in range(ROWS))}}};
double model(const double *x, int n) {{
  double sum = table[3].scale * x[0];
  for (int i = 1; i < n; i++) sum += table[i].scale * x[i] * x[i] + table[i].shift * x[i];
  return sum;
}}
"""
MAIN = f"""extern int enzyme_const;
void __enzyme_autodiff(void *, ...);
double model(const double *, int), x[{ROWS}], dx[{ROWS}];
int main(void) {{
  for (int i = 0; i < {ROWS}; i++) x[i] = 0.5;
  __enzyme_autodiff((void *)model, x, dx, enzyme_const, {ROWS});
  for (int i = 1; i < {ROWS}; i++)
    if (__builtin_fabs(dx[i] - (i + 0.1 + i % 7)) > 1e-9) return 1;
  return dx[0] != 3.1;
}}
"""


@pytest.mark.parametrize("flags", ["-O2", "-O0 -g", "-O1 -fsanitize=undefined -fsanitize-trap=all"])
def test_in_the_file_of_the_marker(flags: str) -> None:
    Path("all.c").write_text(MODEL + MAIN)
    run("enzyme-cc", *flags.split(), "all.c")
    run("./a.out")


def test_in_a_file_that_the_link_joins() -> None:
    Path("model.c").write_text(MODEL + '__attribute__((constructor)) void start(void) { __asm__ volatile(""); }')
    Path("main.c").write_text(MAIN)
    run("enzyme-cc", "-O2", "main.c", "model.c")
    run("./a.out")


def test_through_enzyme_opt() -> None:
    Path("all.c").write_text(MODEL + MAIN)
    run("clang-22", "-O2", "-c", "-emit-llvm", "all.c")
    run("enzyme-opt", "all.bc", "--emit=obj", "-o", "all.o")
    run("clang-22", "all.o")
    run("./a.out")
    assert f"@table = internal unnamed_addr constant [{ROWS} x " in run("enzyme-opt", "all.bc", "-S").stdout
