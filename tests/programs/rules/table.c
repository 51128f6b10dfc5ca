// The value, partials and second partials of every call that entries.h lists; test_math_rules.py writes that file.
// One function makes all the calls, each on arguments of its own, so that few derivatives need to be compiled.
#include "truths.h"

int printf(const char *, ...);

#if LANES == 1
typedef REAL Value;
#define LANE(value, lane) (value)
#else
typedef REAL Value __attribute__((ext_vector_type(LANES)));
typedef int Integers __attribute__((ext_vector_type(LANES)));
#define LANE(value, lane) (value)[lane]
#endif

#include "entries.h"

extern int enzyme_const;
void __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

typedef struct { double x[3]; int n; } Point;
typedef struct { Value of[COUNT][3]; } Inputs;
typedef struct { Value of[COUNT]; } Outputs;

#define AS_POINTS(k, label, call, truth, ...) {__VA_ARGS__},
#define AS_LABEL(k, label, ...) label,
static const Point points[COUNT][SAMPLES] = {ENTRIES(AS_POINTS)};
static const char *const labels[COUNT] = {ENTRIES(AS_LABEL)};

#define AS_CALL(k, label, call, ...)                          \
  {                                                           \
    Value x0 = x->of[k][0], x1 = x->of[k][1], x2 = x->of[k][2]; \
    int n = integers[k];                                      \
    y->of[k] = call;                                          \
  }
static void all(const Inputs *x, Outputs *y, const int *integers) { ENTRIES(AS_CALL) }

static void gradient(const Inputs *x, Inputs *dx, const int *integers) {
  Outputs y, seeds;
  for (int k = 0; k < COUNT; k++) seeds.of[k] = 1;
  __enzyme_autodiff((void *)all, x, dx, &y, &seeds, enzyme_const, integers);
}

#define AS_TRUTH(k, label, call, truth, ...) case k: return truth;
static Quad truth(int k, const Quad *x, int n) {
  Quad x0 = x[0], x1 = x[1], x2 = x[2];
  switch (k) { ENTRIES(AS_TRUTH) }
  __builtin_trap();
}

static Inputs x;
static int integers[COUNT], failures;

// The central difference along each of `order` axes.
static Quad difference(int k, Quad *at, int order, const int *axes, Quad step) {
  if (order == 0) return truth(k, at, integers[k]);
  Quad saved = at[*axes];
  at[*axes] = saved + step;
  Quad above = difference(k, at, order - 1, axes + 1, step);
  at[*axes] = saved - step;
  Quad below = difference(k, at, order - 1, axes + 1, step);
  at[*axes] = saved;
  return (above - below) / (2 * step);
}

static void expect(Value got, int k, const char *what, int order, int first, int second) {
  for (int lane = 0; lane < LANES; lane++) {
    Quad at[3] = {LANE(x.of[k][0], lane), LANE(x.of[k][1], lane), LANE(x.of[k][2], lane)};
    Quad want = difference(k, at, order, (int[]){first, second}, order == 1 ? 1e-12Q : 2e-9Q);
    double tolerance = 30 * EPSILON + (order == 2) * 1e-14; // second differences are less exact
    if (fabsf128(LANE(got, lane) - want) <= tolerance * (1 + fabsf128(want))) continue;
    if (failures++ < 40)
      printf("%s at %g, %g, n %d: %s (%d, %d) is %.21Lg, not %.21Lg\n", labels[k], (double)at[0], (double)at[1],
             integers[k], what, first, second, (long double)LANE(got, lane), (long double)want);
  }
}

static void check_along(int axis) {
  Inputs direction = {0}, first = {0}, second = {0}, second_again = {0};
  Outputs y, dy;
  for (int k = 0; k < COUNT; k++) direction.of[k][axis] = 1;
  __enzyme_fwddiff((void *)all, &x, &direction, &y, &dy, enzyme_const, integers);
  __enzyme_fwddiff((void *)gradient, &x, &direction, &first, &second, enzyme_const, integers);
  __enzyme_autodiff((void *)gradient, &x, &second_again, &(Inputs){0}, &direction, enzyme_const, integers);
  for (int k = 0; k < COUNT; k++) {
    expect(y.of[k], k, "value", 0, 0, 0);
    expect(dy.of[k], k, "forward", 1, axis, 0);
    expect(first.of[k][axis], k, "reverse", 1, axis, 0);
    for (int other = 0; other < 3; other++) {
      expect(second.of[k][other], k, "forward over reverse", 2, axis, other);
      expect(second_again.of[k][other], k, "reverse over reverse", 2, axis, other);
    }
  }
}

int main(void) {
  for (int sample = 0; sample < SAMPLES; sample++) {
    for (int k = 0; k < COUNT; k++) {
      // Lanes take different samples, unless those differ in the integer, which all lanes share.
      integers[k] = points[k][sample].n;
      for (int lane = 0; lane < LANES; lane++) {
        const Point *own = &points[k][(sample + lane) % SAMPLES];
        for (int i = 0; i < 3; i++) LANE(x.of[k][i], lane) = (own->n == integers[k] ? own : &points[k][sample])->x[i];
      }
    }
    for (int axis = 0; axis < 3; axis++) check_along(axis);
  }
  printf(failures ? "%d checks failed\n" : "ok\n", failures);
  return failures != 0;
}
