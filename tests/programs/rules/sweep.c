// The partials of every call that entries.h lists, in relative terms over the whole range of REAL and in both modes.
#include "draw.h"
#include "slopes.h"

int printf(const char *, ...);

typedef REAL Value;
#include "entries.h"

extern int enzyme_const;
void __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

enum { DRAWS = 4000, ROUNDINGS = 12 };
typedef struct { Value of[COUNT][3]; } Inputs;
typedef struct { Value of[COUNT]; } Outputs;
typedef struct { Quad value, slopes[3], size; } Truth;

#define AS_LABEL(k, label, ...) label,
static const char *const labels[COUNT] = {ENTRIES(AS_LABEL)};

#define AS_CALL(k, label, call, ...)                            \
  {                                                             \
    Value x0 = x->of[k][0], x1 = x->of[k][1], x2 = x->of[k][2]; \
    int n = integers[k];                                        \
    y->of[k] = call;                                            \
  }
static void all(const Inputs *x, Outputs *y, const int *integers) { ENTRIES(AS_CALL) }

#define AS_TRUTH(k, label, call, name) case k: return y = TRUE_##name, (Truth){y, {SLOPES_##name}, SIZE_##name};
static Truth truth(int k, const Value *x, int n) {
  Quad x0 = x[0], x1 = x[1], x2 = x[2], y;
  switch (k) { ENTRIES(AS_TRUTH) }
  __builtin_trap();
}

static Inputs x;
static int integers[COUNT], judged[COUNT], failed[COUNT];

// A slope that underflows must still be tiny.
static void expect(Value got, const Truth *want, int k, int axis, const char *mode) {
  Quad slope = want->slopes[axis], allowed = ROUNDINGS * ROUNDING * fabsf128(want->size ?: slope);
  if (fabsf128(got - slope) <= (is_normal(slope) ? allowed : allowed + LEAST)) return;
  if (failed[k]++ < 2)
    printf("%s at %.21Lg, %.21Lg, n %d: %s partial %d is %.21Lg, not %.21Lg\n", labels[k], (long double)x.of[k][0],
           (long double)x.of[k][1], integers[k], mode, axis, (long double)got, (long double)slope);
}

static int is_finite(Quad slope) { return is_normal(slope) || fabsf128(slope) < LEAST; }

static void check(void) {
  Inputs gradient = {0};
  Outputs y, seeds, tangents[3];
  for (int k = 0; k < COUNT; k++) seeds.of[k] = 1;
  __enzyme_autodiff((void *)all, &x, &gradient, &y, &seeds, enzyme_const, integers);
  for (int axis = 0; axis < 3; axis++) {
    Inputs direction = {0};
    for (int k = 0; k < COUNT; k++) direction.of[k][axis] = 1;
    __enzyme_fwddiff((void *)all, &x, &direction, &y, &tangents[axis], enzyme_const, integers);
  }
  for (int k = 0; k < COUNT; k++) {
    Truth want = truth(k, x.of[k], integers[k]);
    if (!is_normal(want.value) || !is_normal(y.of[k])) continue;
    judged[k] += is_finite(want.slopes[0]);
    // In forward mode a zero tangent meets the other partials too.
    int are_finite = is_finite(want.slopes[0]) && is_finite(want.slopes[1]);
    for (int axis = 0; axis < 3; axis++) {
      if (is_finite(want.slopes[axis])) expect(gradient.of[k][axis], &want, k, axis, "reverse");
      if (are_finite) expect(tangents[axis].of[k], &want, k, axis, "forward");
    }
  }
}

static int draw_integer(const char *label, Value base) {
  if (label[0] == 'j' || label[0] == 'y') return draw_between(-6, 12);
  Quad to_the_edge = RANGE / fmaxf128(fabsf128(log2f128(fabsf128(base))), 0.1Q);
  int kind = draw_below(3);
  return kind == 0 ? draw_between(-4, 5) : kind == 1 ? draw_between(-2 * RANGE, 2 * RANGE) : draw_between(-1, 2) * to_the_edge;
}

int main(void) {
  for (int turn = 0; turn < DRAWS; turn++) {
    Value first = draw(), second = draw_beside(first), third = draw();
    for (int k = 0; k < COUNT; k++) {
      x.of[k][0] = first, x.of[k][1] = second, x.of[k][2] = third;
      integers[k] = draw_integer(labels[k], first);
    }
    check();
  }
  int failures = 0;
  for (int k = 0; k < COUNT; k++) {
    if (judged[k] < DRAWS / 30) printf("%s was judged only %d times\n", labels[k], judged[k]);
    failures += failed[k] || judged[k] < DRAWS / 30;
  }
  printf(failures ? "%d calls failed\n" : "ok\n", failures);
  return failures != 0;
}
