// Declarations and rules beyond the common ones. Where a rule differs from the body, the rule must win.
// RUN: split-file %s %t
// RUN: enzyme-cc -O2 -I %S/../../programs --rules %t/rules.toml %t/main.c %t/library.s -o %t/main -lm && %t/main

//--- main.c
#include <enzyme/enzyme.h>

#include "check.h"

typedef struct { double value, tangent; } Dual;
typedef struct { double lane[2]; } Two;
Two __enzyme_fwddiff_two(void *, ...);
Two __enzyme_autodiff_two(void *, ...);

// Only forward rules, for functions that hide their derivatives.
static double stepped(double x, double y) { return floor(x) * floor(y); }
static Dual stepped_forward(double x, double dx, double y, double dy) { return (Dual){stepped(x, y), dx * y + x * dy}; }
void *__enzyme_register_derivative_stepped[] = {(void *)stepped, (void *)stepped_forward};
static double uses_stepped(double x) { return stepped(x, x * x); }

double external_twice(double);
static Dual twice_forward(double x, double dx) { return (Dual){external_twice(x), 2 * dx}; }
void *__enzyme_register_derivative_twice[] = {(void *)external_twice, (void *)twice_forward};
static double uses_twice(double x) { return external_twice(x * x); }

// A forward rule that updates memory, with a factor that is active in one call and constant in the next.
int length = 2;
static void multiply(double *y, const double *x, int n) { y[0] = floor(x[0]); }
static void multiply_forward(double *y, double *dy, const double *x, const double *dx, int n, int dn) {
  for (int i = 0; i < n; i++) dy[i] = dy[i] * x[i] + y[i] * dx[i], y[i] *= x[i];
}
void *__enzyme_register_derivative_multiply[] = {(void *)multiply, (void *)multiply_forward};
static double uses_multiply(double x) {
  static const double fixed[] = {2, 3};
  double y[] = {x, x}, factors[] = {x, 2};
  multiply(y, factors, length);
  multiply(y, fixed, length);
  return y[0] + y[1];
}

// A reverse rule for a function that returns a pointer.
typedef struct { void *tape; double *value, *shadow; } Boxed;
static double *box(double x) {
  static double cell;
  return cell = floor(x), &cell;
}
static Boxed box_forward(double x) {
  static double cell, shadow;
  return cell = x * x, (Boxed){&shadow, &cell, &shadow};
}
static double box_reverse(double x, void *tape) { return 2 * x * *(double *)tape; }
void *__enzyme_register_gradient_box[] = {(void *)box, (void *)box_forward, (void *)box_reverse};
static double uses_box(double x) { return pow(*box(x), 2); }

// A reverse rule that reads its argument, which the caller has freed by then.
static double norm(const double *p) { return floor(*p); }
static double norm_forward(const double *p, double *dp) { return *p * *p; }
static void norm_reverse(const double *p, double *dp, double seed) { *dp += 2 * seed * *p; }
void *__enzyme_register_gradient_norm[] = {(void *)norm, (void *)norm_forward, (void *)norm_reverse};
static double uses_norm(double x) {
  double *p = malloc(sizeof *p);
  *p = x;
  double y = norm(p);
  free(p);
  return y;
}

// A reverse rule with a tape, a constant pointer and a constant float before an active one.
static void scale(double *y, const double *x, double c, double w) { *y = floor(*x * c * w); }
static void *scale_forward(double *y, double *dy, const double *x, double *dx, double c, double w) {
  double *tape = malloc(sizeof *tape);
  *tape = *x;
  *y = *x * c * w;
  return tape;
}
static Two scale_reverse(double *y, double *dy, const double *x, double *dx, double c, double w, void *tape) {
  double old = *(double *)tape, seed = *dy;
  free(tape);
  *dy = 0;
  *dx += seed * c * w;
  return (Two){{seed * old * w, seed * old * c}};
}
void *__enzyme_register_gradient_scale[] = {(void *)scale, (void *)scale_forward, (void *)scale_reverse};
static const double table[] = {5};
static double uses_scale(double w) {
  double y, z;
  scale(&y, table, 3, w);
  scale(&z, &y, 1, w);
  return z;
}

static int live;
__attribute__((noinline)) void *take(int kind, size_t bytes) { return live += kind, malloc(bytes); }
__attribute__((noinline)) void give(void *p, int kind) { live -= kind, free(p); }
void *__enzyme_allocation_like_take[] = {(void *)take, (void *)1, (void *)"-1,0", (void *)give};
static double pooled(double x) {
  double *p = take(3, 2 * sizeof *p);
  p[0] = x * x, p[1] = p[0] * x;
  double y = p[0] * p[1];
  give(p, 3);
  return y;
}
static double *pooled_result(double x) {
  double *p = take(3, sizeof *p);
  *p = x * x;
  return p;
}
double *__enzyme_fwddiff_pointer(void *, ...);

__attribute__((annotate("enzyme_function_like=log1p"))) static double rough(double x) { return floor(x); }
__attribute__((annotate("enzyme_nofree"), annotate("enzyme_shouldrecompute"))) static double hinted(double x) {
  return x * rough(x);
}
void *__enzyme_nofree_hinted = (void *)hinted;

double external_triple(double), external_noise(double);
static double from_file(double x) { return x * external_triple(x) + x * external_noise(x); }
static double from_file_slope(double x) { return __enzyme_autodiff((void *)from_file, x); }

int main(void) {
  CHECK(__enzyme_fwddiff((void *)uses_stepped, 1.5, 1.0), 6.75);
  CHECK(__enzyme_fwddiff_two((void *)uses_stepped, enzyme_width, 2, 1.5, 1.0, 2.0).lane[1], 13.5);
  CHECK(__enzyme_autodiff((void *)uses_stepped, 1.5), 6.75);
  CHECK(__enzyme_autodiff((void *)uses_twice, 1.5), 6);
  CHECK(__enzyme_autodiff((void *)external_twice, 1.5), 2);
  CHECK(__enzyme_autodiff((void *)uses_multiply, 3.0), 18);

  CHECK(__enzyme_autodiff((void *)uses_norm, 3.0), 6);
  CHECK(__enzyme_autodiff((void *)uses_box, 2.0), 32);
  CHECK(__enzyme_autodiff((void *)uses_scale, 2.0), 60);
  CHECK(__enzyme_autodiff_two((void *)uses_scale, enzyme_width, 2, 2.0).lane[1], 60);
  EnzymeAugmented a = __enzyme_augmentfwd((void *)uses_scale, 2.0);
  CHECK(__enzyme_reverse((void *)uses_scale, 2.0, 0.5, a.tape), 30);

  CHECK(__enzyme_autodiff((void *)pooled, 2.0), 80);
  CHECK(__enzyme_fwddiff((void *)pooled, 2.0, 1.0), 80);
  CHECK(live, 0);
  CHECK(*__enzyme_fwddiff_pointer((void *)pooled_result, 2.0, 1.0), 4);
  CHECK(live, 6);

  CHECK(__enzyme_autodiff((void *)hinted, 3.0), 3.75);
  CHECK(from_file_slope(2), 14);
  CHECK(__enzyme_fwddiff((void *)from_file_slope, 2.0, 1.0), 6);
  return check_done();
}

//--- rules.toml
[external_triple]
args = ["x"]
partials = { x = "3" }
samples = [[1.0]]

[[effect]]
kind = "inert"
names = ["external_noise"]

//--- library.s
        .text
        .globl external_twice, external_triple, external_noise
external_triple:
        movapd %xmm0, %xmm1
        addsd %xmm1, %xmm0
        addsd %xmm1, %xmm0
        ret
external_twice:
        addsd %xmm0, %xmm0
external_noise:
        ret
        .section .note.GNU-stack, "", @progbits
