/* Sequentially consistent atomics, a flag between two flushes, the level of nesting, and a function with clones. */
#include <omp.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);

__attribute__((target_clones("avx2", "default"))) double cube(double x) { return x * x * x; }

static double sum(double x) {
  double total = 0;
#pragma omp parallel for
  for (int i = 0; i < 4; i++) {
#pragma omp atomic seq_cst
    total += cube(i * x) * omp_get_level();
  }
  return total;
}

/* The first thread hands a value to the last. */
static double handed(double x) {
  double value = 0, result = 0;
  int is_ready = 0;
#pragma omp parallel
  {
    if (omp_get_thread_num() == 0) {
      value = sin(x);
#pragma omp flush
      __atomic_fetch_add(&is_ready, 1, __ATOMIC_RELAXED);
    }
    if (omp_get_thread_num() == omp_get_num_threads() - 1) {
      while (!__atomic_fetch_add(&is_ready, 0, __ATOMIC_RELAXED)) continue;
#pragma omp flush
      result = value * x;
    }
  }
  return result;
}

int main(void) {
  for (int round = 0; round < 10; round++) {
    CHECK(__enzyme_autodiff(sum, 0.5), 36 * 0.75);
    CHECK(__enzyme_fwddiff(sum, 0.5, 1.0), 36 * 0.75);
    CHECK(__enzyme_autodiff(handed, 0.5), sin(0.5) + 0.5 * cos(0.5));
  }
  CHECK(__enzyme_autodiff(cube, 2.0), 12);
  return check_done();
}
