"""Derivatives of functions that start and join threads, and the other patterns, which are refused."""

from pathlib import Path

import pytest

from tests.libraries.harness import HERE, build_gradient, refusal
from tests.programs.toolchain import build, run, succeed

HEADER = """#include <pthread.h>
static pthread_mutex_t mutex; static pthread_cond_t ready; static _Atomic int flag; static pthread_t thread;
static void *square(void *x) { *(double *)x *= *(double *)x, flag = 1; return 0; }"""
START = "pthread_create(&thread, 0, square, x);"


@pytest.mark.parametrize(
    ("name", "level"),
    [
        ("threads/posix.c", "-O2"),
        ("cases/joined_thread.cpp", "-O0"),
        pytest.param("threads/posix.c", "-O0", marks=pytest.mark.long),
        pytest.param("threads/modes.c", "-O2", marks=pytest.mark.long),
        pytest.param("threads/standard.cpp", "-O0", marks=pytest.mark.long),
        pytest.param("threads/standard.cpp", "-O2", marks=pytest.mark.long),
    ],
)
def test_program(name: str, level: str, tmp_path: Path) -> None:
    assert succeed(build(HERE / name, tmp_path, level, "-pthread"), "5").split() == ["ok"]


def test_other_patterns_are_refused_at_their_lines(tmp_path: Path) -> None:
    body = f"""{START}
        pthread_cond_wait(&ready, &mutex);
        while (!flag) continue;
        pthread_detach(thread);
        return x[0];"""
    lines = refusal(body, HEADER, tmp_path, "-g").splitlines()
    for line, reason in enumerate(["never joined", "`pthread_cond_wait`", "a loop that waits", "`pthread_detach`"], 7):
        assert any(f"gradient.c:{line}:" in text and reason in text for text in lines), lines


@pytest.mark.long
@pytest.mark.parametrize(
    ("body", "setup", "reason"),
    [
        (f"{START} if (constant[1]) pthread_join(thread, 0);", "", "returns before it has joined"),
        (
            f"{START} pthread_join(thread, 0), pthread_join(other, 0);",
            "pthread_create(&other, 0, square, x + 4)",
            "not started",
        ),
    ],
)
def test_a_thread_that_crosses_the_call_stops_the_program(body: str, setup: str, reason: str, tmp_path: Path) -> None:
    done = run(build_gradient(body + "return x[0];", HEADER + "static pthread_t other;", setup, tmp_path))
    assert done.returncode != 0 and reason in done.stderr, done.stderr


@pytest.mark.long
def test_a_sparsity_pattern_is_refused(tmp_path: Path) -> None:
    header = f"""{HEADER}
        #include <enzyme/sparse.h>
        static void g(const double *x, double *y, void *data) {{
          *y = *x, pthread_create(&thread, 0, square, y), pthread_join(thread, 0);
        }}
        void *make(void) {{ return enzyme_sparse_jacobian(g, 1, 1); }}"""
    assert "the sparsity pattern of a thread" in refusal("return x[0];", header, tmp_path)
