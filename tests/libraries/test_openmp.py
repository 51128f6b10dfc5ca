"""Derivatives of OpenMP programs, on teams of several sizes."""

from pathlib import Path

import pytest

from tests.libraries.harness import HERE, assert_stops, refusal
from tests.programs.toolchain import build, build_command, run, succeed

PARALLEL = '_Pragma("omp parallel")'


@pytest.mark.parametrize(
    ("name", "level"),
    [
        ("cases/nest_lock_openmp.c", "-O0"),
        ("openmp/ordering.c", "-O2"),
        ("cases/reduction_openmp.c", "-O2"),
        ("cases/scatter_openmp.c", "-O0"),
        ("cases/skipped_zero_openmp.c", "-O2"),
        ("cases/stencil_openmp.c", "-O2"),
        ("openmp/constructs.c", "-O1"),
        ("openmp/collisions.c", "-O0"),
        ("openmp/collisions.c", "-O2"),
        ("openmp/surroundings.c", "-O0"),
        ("openmp/windows.c", "-O2"),
        pytest.param("openmp/windows.c", "-O0", marks=pytest.mark.long),
        pytest.param("openmp/tasks.c", "-O0", marks=pytest.mark.long),
        pytest.param("openmp/tasks.c", "-O2", marks=pytest.mark.long),
    ],
)
def test_program(name: str, level: str, tmp_path: Path) -> None:
    program = build(HERE / name, tmp_path, level, "-fopenmp")
    for threads in ("1", "2", "8"):
        assert succeed(program, "10", OMP_NUM_THREADS=threads).split() == ["ok"]


@pytest.mark.parametrize("flags", [("-O2",), pytest.param(("-O0", "--disable=inline"), marks=pytest.mark.long)])
def test_loops_around_regions_are_checkpointed(flags: tuple[str, ...], tmp_path: Path) -> None:
    source, program = HERE / "openmp" / "time_loops.c", tmp_path / "case"
    notes = run(*build_command(source, program, "-fopenmp", "--explain", *flags)).stderr
    assert "until checkpoints take over" in notes
    assert "cannot be checkpointed" not in notes
    for threads in ("1", "2", "5"):
        assert succeed(program, OMP_NUM_THREADS=threads, OMP_WAIT_POLICY="passive").split() == ["ok"]


@pytest.mark.parametrize("construct", ["critical", "atomic"])
def test_a_sum_in_any_order_is_not_replayed(construct: str, tmp_path: Path) -> None:
    (source := tmp_path / "any_order.c").write_text(f"""double __enzyme_autodiff(void *, ...);
        static double f(double x, int steps) {{
          for (int t = 0; t < steps; t++) {{
            double sum = 0;
            {PARALLEL} {{ _Pragma("omp {construct}") sum += x * x; }}
            x = 1 - sum;
          }}
          return x;
        }}
        int main(int count, char **words) {{ return __enzyme_autodiff(f, 0.5, count); }}""")
    assert "cannot be checkpointed" in run(*build_command(source, tmp_path / "case", "-fopenmp", "--explain")).stderr


def test_a_team_may_not_pass_on_results_from_a_shared_block(tmp_path: Path) -> None:
    program = build(source := HERE / "openmp" / "shared_block.c", tmp_path, "-O2", "-g", "-fopenmp")
    assert succeed(program, OMP_NUM_THREADS="4").split() == ["ok"]
    assert_stops([program, "overlap"], source, "BLAME", "primal and shadow share")


@pytest.mark.long
def test_tasks_pass_the_address_sanitizer(tmp_path: Path) -> None:
    program = build(HERE / "openmp" / "tasks.c", tmp_path, "-O1", "-fopenmp", "-fsanitize=address")
    assert succeed(program, "1", OMP_NUM_THREADS="3", ASAN_OPTIONS="detect_leaks=0").split() == ["ok"]


def test_an_untied_task_is_refused_by_name(tmp_path: Path) -> None:
    body = f'{PARALLEL} _Pragma("omp single") _Pragma("omp task untied") x[0] *= x[1]; return x[0];'
    assert "cannot differentiate through `__kmpc_omp_task`" in refusal(body, "", tmp_path, "-fopenmp")


def test_a_call_that_may_hide_a_lock_is_refused(tmp_path: Path) -> None:
    body = f"{PARALLEL} {{ take(); x[0] *= x[1]; give(); }} return x[0];"
    message = refusal(body, "void take(void), give(void);", tmp_path, "-fopenmp")
    assert "`take`, which has no body and might take a lock" in message


def test_what_would_race_is_refused_at_its_line(tmp_path: Path) -> None:
    body = f"""static _Thread_local double own; double y[64];
        _Pragma("omp for") for (int i = 0; i < 2; i++) x[i] *= x[i];
        _Pragma("omp task") y[0] = x[0];
        {PARALLEL} y[omp_get_thread_num()] += cblas_dnrm2(2, x, 1);
        {PARALLEL} y[omp_get_thread_num()] *= own += x[1];
        return y[0];"""
    message = refusal(body, "#include <cblas.h>\n#include <omp.h>", tmp_path, "-g", "-fopenmp", "-lopenblas")
    reasons = [*["whose parallel region is outside"] * 2, "`nrm2` on shared", "thread-local"]
    for line, reason in enumerate(reasons, 7):
        assert any(f"gradient.c:{line}:" in text and reason in text for text in message.splitlines()), message
