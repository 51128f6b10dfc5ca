"""What would end a C program raises an exception, and the next call works."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from enzyme_py.api import Function, Optimisation, Options, Stopped

GUARDED = """#include <assert.h>
#include <stdlib.h>
double f(double x, int n, int how) {
  for (int i = 0; i < n; i++) x = x * (1.5 - x);
  assert(how != 1);
  if (how == 2) abort();
  if (how == 3) exit(7);
  return x;
}"""


def address_space() -> int:
    return 4096 * int(Path("/proc/self/statm").read_text().split()[0])


def test_an_assert_an_abort_and_an_exit() -> None:
    f = Function(GUARDED, "f", options=Options(disabled=frozenset({Optimisation.CHECKPOINT, Optimisation.FORWARDS})))

    def attempt(how: int) -> object:
        try:
            return f.gradient(0.25, 1, how)
        except Stopped as error:
            return str(error)

    expected = [1, "`f` stopped: source.c:5: assertion `how != 1` failed", "`f` called `abort`", "`f` called `exit(7)`"]
    assert list(map(attempt, range(4))) == expected
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(attempt, [0, 1, 2, 3] * 200)) == expected * 200
    with pytest.raises(Stopped, match="assertion"):
        f(0.25, 1, 1)
    before = address_space()
    for _ in range(20):  # each fills 8 MB of tape
        with pytest.raises(Stopped):
            f.gradient(0.25, 1_000_000, 1)
    assert address_space() - before < 30 << 20


def test_a_derivative_that_stops_at_run_time() -> None:
    source = """void enzyme_py_limit_tapes(unsigned long);
    __attribute__((constructor)) static void limit(void) { enzyme_py_limit_tapes(1 << 20); }
    double f(double x, int n) { for (int i = 0; i < n; i++) x = x * (1.5 - x); return x; }"""
    f = Function(source, "f", options=Options(disabled=frozenset({Optimisation.FORWARDS})))
    with pytest.raises(Stopped, match="`f` stopped: error: out of memory for a derivative's tape"):
        f.gradient(0.25, 500_000)
    assert f.gradient(0.25, 1) == 1


def test_the_assertions_of_the_cxx_library() -> None:
    source = """#include <array>
    static void rethrow(int i) { if (i < 0) throw i; }
    static void never(int i) noexcept { rethrow(i); }
    double f(double x, int i) { never(i); return std::array{x, x * x}[i]; }"""
    f = Function(source, "f", language="c++", flags=["-D_GLIBCXX_ASSERTIONS"])
    for index, message in (2, "assertion `__n < "), (-1, "std::terminate"):
        with pytest.raises(Stopped, match=message):
            f.gradient(3, index)
    assert f.gradient(3, 1) == 6


def test_an_input_that_is_only_read_as_integers_is_still_known_to_hold_floats() -> None:
    source = """void f(long n, const double x[n], double y[n]) {
      for (long i = 1; i < n; i++) ((long *)y)[i] = ((const long *)x)[i] / 3;
    }"""
    with pytest.raises(Stopped, match=r"source.c:2:\d+: error: .* the bits of an active float"):
        Function(source, "f", flags=["-fno-strict-aliasing"]).jacobian([1, 2])
