/* A file that includes this and then a kernel times forward mode at widths 1 and 8 on the kernel's data.
 * Every lane has its own direction, and is checked against a central difference. */
#include "bench.h"

enum { WIDTH = 8 };
typedef struct {
  double lane[WIDTH];
} Lanes;

extern int enzyme_width;
double __enzyme_fwddiff_narrow(void *, ...);
Lanes __enzyme_fwddiff_wide(void *, ...);

#define EACH_LANE(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)

/* The including file defines these. */
static void make_shadows(void); /* fills in `shadows` */
static double narrow(void);     /* on lane 0 */
static Lanes wide(void);

static double *shadows[BENCH_MAX_ARRAYS][WIDTH]; /* in the order in which the kernel registers its arrays */
static Lanes tangents;

static inline void allocate_shadows(void) {
  for (int a = 0; a < bench_array_count; a++)
    for (int lane = 0; lane < WIDTH; lane++) shadows[a][lane] = bench_zeros(bench_arrays[a].count);
}

static inline void seed(void) {
  uint64_t stream = 977;
  bench_reset(0);
  for (int a = 0; a < bench_array_count; a++)
    for (int lane = 0; lane < WIDTH; lane++)
      for (size_t i = 0; i < bench_arrays[a].count; i++)
        shadows[a][lane][i] = bench_arrays[a].name ? bench_draw(&stream, -1, 1) : 0;
}

static inline double displaced(BenchCallback primal, int lane, double step) {
  seed();
  for (int a = 0; a < bench_array_count; a++)
    for (size_t i = 0; i < bench_arrays[a].count; i++) bench_arrays[a].values[i] += step * shadows[a][lane][i];
  return primal();
}

static inline int lane_matches(BenchCallback primal, int lane, double tangent) {
  double inner = displaced(primal, lane, BENCH_STEP) - displaced(primal, lane, -BENCH_STEP);
  double outer = displaced(primal, lane, 2 * BENCH_STEP) - displaced(primal, lane, -2 * BENCH_STEP);
  double slope = (8 * inner - outer) / (12 * BENCH_STEP);
  int matches = fabs(tangent - slope) <= BENCH_TOLERANCE * fabs(slope);
  printf("lane %d: tangent %.10g, difference %.10g%s\n", lane, tangent, slope, matches ? "" : " MISMATCH");
  return matches;
}

static double run_narrow(void) { return tangents.lane[0] = narrow(); }
static double run_wide(void) { return (tangents = wide()).lane[0]; }

/* As bench_time, but seeding again: a kernel that works in place overwrites its shadows. */
static inline double time_seeded(BenchCallback callback) {
  BenchCallback volatile opaque = callback;
  double best = HUGE_VAL, deadline = bench_now() + BENCH_SECONDS;
  for (int i = 0; i < BENCH_MIN_REPEATS || (i < BENCH_MAX_REPEATS && bench_now() < deadline); i++) {
    seed();
    double start = bench_now();
    opaque();
    best = fmin(best, bench_now() - start);
  }
  return best;
}

static inline int forward_run(BenchCallback primal) {
  make_shadows();
  double narrow_s = time_seeded(run_narrow);
  int passed = lane_matches(primal, 0, tangents.lane[0]);
  double wide_s = time_seeded(run_wide);
  for (int lane = 0; lane < WIDTH; lane++) passed &= lane_matches(primal, lane, tangents.lane[lane]);
  if (passed) printf("narrow_s=%.6f wide_s=%.6f\n", narrow_s, wide_s);
  return !passed;
}

#define bench_run(primal, gradient) forward_run(primal)
