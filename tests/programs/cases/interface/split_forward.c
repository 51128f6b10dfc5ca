/* Split forward mode: the tangents come later, from a tape, whatever has become of the primal's memory. */
#include <stdlib.h>
#include <string.h>

#include "check.h"

typedef struct { void *tape; double value; } Half;
typedef struct { double a, b; } Pair;
typedef struct { double a, b, c; } Triple;
Half __enzyme_augmentfwd(void *, ...);
void *__enzyme_augmentfwd_tape(void *, ...);
double __enzyme_fwdsplit(void *, ...), __enzyme_reverse(void *, ...), __enzyme_autodiff(void *, ...);
int __enzyme_augmentsize(void *, ...);
Pair __enzyme_fwdsplit_pair(void *, ...);
Triple __enzyme_fwdsplit_triple(void *, ...);
extern int enzyme_const, enzyme_dup, enzyme_nofree, enzyme_tape, enzyme_width, enzyme_primal_return;
extern int enzyme_runtime_activity, enzyme_allocated;

enum { N = 300 };
static int calls;

static double wave(double x, double k) { return calls++, x > 1 ? k * sin(x) : x * x; }

static void by_value(void) {
  Half high = __enzyme_augmentfwd(wave, 2.0, 3.0), low = __enzyme_augmentfwd(wave, 0.5, 3.0);
  CHECK(high.value, 3 * sin(2.0));
  CHECK(__enzyme_fwdsplit(wave, enzyme_nofree, 2.0, 1.0, 3.0, 0.0, high.tape), 3 * cos(2.0));
  CHECK(__enzyme_fwdsplit(wave, 0.5, 2.0, 3.0, 1.0, low.tape), 2.0);
  Pair both = __enzyme_fwdsplit_pair(wave, enzyme_primal_return, 2.0, 0.0, 3.0, 1.0, high.tape);
  CHECK(both.a, high.value), CHECK(both.b, sin(2.0));
  /* The same function, with a tape for the other mode. */
  Half again = __enzyme_augmentfwd(wave, 2.0, enzyme_const, 3.0);
  CHECK(__enzyme_reverse(wave, 2.0, enzyme_const, 3.0, 1.0, again.tape), 3 * cos(2.0));
  CHECK(calls, 3);
}

/* In place, with scratch, a random choice, and a count that depends on the data. */
static void relax(double *u, int n) {
  double *old = malloc(n * sizeof *old);
  for (int step = 0; step < 50 && u[0] < 0.9; step++) {
    memcpy(old, u, n * sizeof *old);
    int shift = rand() % n;
    for (int i = 0; i < n; i++) u[i] = old[i] + 0.05 * cos(old[i] * old[(i + shift) % n]);
  }
  free(old);
}

static void start(double *u, double along) {
  srand(1);
  for (int i = 0; i < N; i++) u[i] = 0.1 + 0.001 * i + along * sin(i);
}

static void *tape;
static void record(double *u) { __enzyme_augmentfwd(relax, enzyme_tape, &tape, u, NULL, N); }
static void push(double *du) {
  int bytes = __enzyme_augmentsize(relax, enzyme_dup, enzyme_const);
  __enzyme_fwdsplit(relax, enzyme_allocated, bytes, enzyme_tape, &tape, NULL, du, N);
}

static void in_place(void) {
  double *u = malloc(N * sizeof *u), plain[N], above[N], below[N], du[N];
  start(above, 1e-6), relax(above, N), start(below, -1e-6), relax(below, N), start(plain, 0), relax(plain, N);
  int next = rand();
  start(u, 0), record(u);
  for (int i = 0; i < N; i++) CHECK(u[i], plain[i]), du[i] = sin(i);
  memset(u, 0xff, N * sizeof *u), free(u);
  push(du);
  for (int i = 0; i < N; i++) CHECK_TOL(du[i], (above[i] - below[i]) / 2e-6, 1e-7);
  CHECK(rand(), next);
}

typedef struct Node { double value; const double *weight; struct Node *next; } Node;
static double product(const Node *node) { return node ? node->value * *node->weight * product(node->next) : 1; }

static void through_pointers(void) {
  double *weight = malloc(sizeof *weight), dweight = 1, other = 7;
  *weight = 5;
  Node b = {3, &other, NULL}, a = {2, weight, &b}, db = {1, &dweight, NULL}, da = {0, weight, &db};
  Half half = __enzyme_augmentfwd(product, enzyme_runtime_activity, &a, NULL);
  free(weight), a = b = (Node){0};
  CHECK(__enzyme_fwdsplit(product, enzyme_runtime_activity, &a, &da, half.tape), 2 * 5 * (7 + 3));
}

static double hypotenuse(const double *x, int n) {
  double squares[n], sum = 0;
  for (int i = 0; i < n; i++) squares[i] = x[i] * x[i];
  for (int i = 0; i < n; i++) sum += squares[n - 1 - i];
  return sqrt(sum);
}

static void in_lanes(void) {
  double x[] = {3, 4}, first[] = {1, 0}, second[] = {0, 1};
  Half half = __enzyme_augmentfwd(hypotenuse, enzyme_width, 2, x, NULL, NULL, 2);
  x[0] = x[1] = 0;
  Pair slopes = __enzyme_fwdsplit_pair(hypotenuse, enzyme_width, 2, x, first, second, 2, half.tape);
  CHECK(slopes.a, 0.6), CHECK(slopes.b, 0.8);
}

static Triple powers(double x) { return (Triple){x, x * x, x * x * x}; }
static double shortcut(double x, double y) { return x == 0 ? 0 : x * y; }
static double iterated(double x, int n) {
  while (n--) x *= x;
  return x;
}
static double slope_times(double x) {
  double sum = 0;
  for (int i = 0; i < 40; i++) sum += __enzyme_autodiff(iterated, x, 3);
  return sum * x;
}
static double cube(double x) { return x * x * x; }

static void other_forms(void) {
  void *kept = __enzyme_augmentfwd_tape(powers, NULL, 2.0);
  Triple slopes = __enzyme_fwdsplit_triple(powers, 2.0, 1.0, kept);
  CHECK(slopes.a, 1), CHECK(slopes.b, 4), CHECK(slopes.c, 12);
  CHECK(__enzyme_fwdsplit(shortcut, 0.0, 1.0, 4.0, 0.0, __enzyme_augmentfwd(shortcut, 0.0, 4.0).tape), 4);
  CHECK(__enzyme_fwdsplit(slope_times, 1.0, 1.0, __enzyme_augmentfwd(slope_times, 1.0).tape), 40 * 64);
  CHECK(__enzyme_fwdsplit(cube, 2.0, 1.0, NULL), 12);
}

/* The rules' slopes are not the bodies', which shows that they are used. */
static int augmented_calls;
static double norm(const double *x, double scale) { return scale * (x[0] + x[1]); }
static Half norm_augmented(const double *x, double *dx, double scale) {
  double *kept = malloc(sizeof *kept);
  *kept = x[0], augmented_calls++;
  return (Half){kept, norm(x, scale)};
}
static Pair norm_tangent(const double *x, const double *dx, double scale, double dscale, double *kept) {
  Pair result = {0, *kept * dx[1] + scale * dscale};
  return free(kept), result;
}
void *__enzyme_register_splitderivative_norm[] = {norm, norm_augmented, norm_tangent};

static double step(double x) { return calls++, floor(x); }
static Pair step_forward(double x, double dx) { return (Pair){step(x), 10 * x * dx}; }
void *__enzyme_register_derivative_step[] = {step, step_forward};

static double ruled(double x) {
  double local[] = {x, x * x}, value = norm(local, 3 * x);
  return value * value + step(x);
}

static void with_rules(void) {
  calls = 0;
  Half half = __enzyme_augmentfwd(ruled, 2.0);
  CHECK(half.value, 36 * 36 + 2);
  CHECK(__enzyme_fwdsplit(ruled, 2.0, 1.0, half.tape), 2 * 36 * (2 * 4 + 6 * 3) + 20);
  CHECK(augmented_calls, 1), CHECK(calls, 1);
}

int main(void) {
  by_value(), in_place(), through_pointers(), in_lanes(), other_forms(), with_rules();
  return check_done();
}
