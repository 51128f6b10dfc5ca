// Structs by value, in each form that AArch64 gives them: floats in registers, integers, and a pointer to a copy.
#include <complex.h>
#include "check.h"

extern int enzyme_const, enzyme_dup, enzyme_width, enzyme_primal_return, enzyme_scalar;

typedef struct { double x, y; } Two;
typedef struct { float x, y, z; } Floats;
typedef struct { double x, y, z; } Three;
typedef struct { double v[5]; } Five;
typedef struct { double x; int n; } Counted;
typedef struct { int n; float x, y; } Short;
typedef struct { float x; double y; } Mixed;
typedef struct { const double *at; int n; } Span;
typedef struct { const double *begin, *end; } Range;
typedef struct { const double *at; } Handle;
typedef struct { void *tape; Two value; } Taped;

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...), __enzyme_reverse(void *, ...);
Two __enzyme_autodiff_two(void *, ...), __enzyme_batch(void *, ...);
Floats __enzyme_autodiff_floats(void *, ...);
Three __enzyme_autodiff_three(void *, ...);
Five __enzyme_reverse_five(void *, ...);
Counted __enzyme_autodiff_counted(void *, ...);
Short __enzyme_autodiff_short(void *, ...);
Mixed __enzyme_fwddiff_mixed(void *, ...);
Taped __enzyme_augmentfwd(void *, ...);
void *__enzyme_augmentfwd_tape(void *, ...);

static double area(Two t, double k) { return k * t.x * t.y * t.y; }
static double volume(Floats f) { return f.x * f.y * f.z; }
static double triple(Three t) { return t.x *= t.y, t.x * t.z; }
static double norm(double complex z) { return creal(z * conj(z)); }

static void floats_in_registers(void) {
  Two t = {2, 3}, dt = {10, 100};
  CHECK(__enzyme_fwddiff(area, enzyme_dup, t, dt, enzyme_const, 1.0), 1290);
  CHECK(__enzyme_fwddiff(area, t.x, dt.x, t.y, dt.y, enzyme_const, 1.0), 1290);
  CHECK(__enzyme_autodiff(area, enzyme_const, t, 1.0), 18);
  Floats g = __enzyme_autodiff_floats(volume, (Floats){2, 3, 5});
  CHECK(g.x, 15), CHECK(g.y, 10), CHECK(g.z, 6);
  CHECK(__enzyme_autodiff_two(norm, 3.0 + 4.0 * I).y, 8);
  Three v = {2, 3, 5}, dv = {100, 0, 0};
  CHECK(__enzyme_autodiff_three(triple, v).y, 10);
  __enzyme_autodiff(triple, v, &dv);
  CHECK(dv.x, 115), CHECK(dv.y, 10);
}

static double power(Counted c) { return pow(c.x, c.n); }
static double product(Short s) { return s.n * s.x * s.y; }
static Mixed both(double x) { return (Mixed){x * x, x * x * x}; }
static double squares(Span s) { return s.at[0] * s.at[s.n - 1]; }
static double ends(Range r) { return r.begin[0] * r.end[-1]; }
static double first(Handle h) { return h.at[0] * h.at[0]; }

static void floats_and_pointers_in_integers(void) {
  Counted c = {2, 3};
  CHECK(__enzyme_autodiff(power, c), 12);
  CHECK(__enzyme_autodiff_counted(power, c).x, 12);
  CHECK(__enzyme_fwddiff(power, c, (Counted){10}), 120);
  CHECK(__enzyme_fwddiff(power, c.x, 10.0, c.n), 120);
  CHECK(__enzyme_autodiff_short(product, (Short){2, 3, 5}).y, 6);
  Mixed m = __enzyme_fwddiff_mixed(both, 3.0, 1.0);
  CHECK(m.x, 6), CHECK(m.y, 27);
  CHECK(__enzyme_autodiff(both, 3.0), 33);
  double x[2] = {2, 3}, dx[2] = {0};
  __enzyme_autodiff(squares, (Span){x, 2}, (Span){dx, 2});
  CHECK(dx[0], 3), CHECK(dx[1], 2);
  __enzyme_autodiff(squares, x, dx, 2);
  CHECK(dx[0], 6);
  __enzyme_autodiff(ends, (Range){x, x + 2}, (Range){dx, dx + 2});
  CHECK(dx[1], 6);
  __enzyme_autodiff(first, (Handle){x}, (Handle){dx});
  CHECK(dx[0], 13);
}

/* It overwrites its copy. Were that the caller's memory, what the shadow holds would be taken for a seed. */
static double scaled(Five f, double k) { return f.v[0] *= k, f.v[0] * f.v[4]; }
static double scaled_in_place(Five *f, double k) { return f->v[0] *= k, f->v[0] * f->v[4]; }

static void pointers_to_copies(void) {
  Five f = {{2, 0, 0, 0, 5}}, df = {{100}};
  CHECK(__enzyme_autodiff(scaled, f, &df, 7.0), 10);
  CHECK(df.v[0], 135), CHECK(df.v[4], 14);
  CHECK(__enzyme_fwddiff(scaled, f, &df, enzyme_const, 7.0), 135 * 35 + 14 * 14);
  CHECK(df.v[0], 135);
  CHECK(__enzyme_autodiff(scaled, enzyme_const, f, 7.0), 10);
  CHECK(__enzyme_batch(scaled, enzyme_width, 2, enzyme_scalar, f, 7.0, 7.0).y, 70);
  Five own = f, seeds = {{100}};
  CHECK(__enzyme_autodiff(scaled_in_place, &own, &seeds, 7.0), 210);
}

static Three powers(double x) { return (Three){x, x * x, x * x * x}; }
static Two pair(double x) { return (Two){x * x, x * x * x}; }
static double cube(double x) { return x * x * x; }

static void seeds(void) {
  Three seed = {1, 10, 100};
  CHECK(__enzyme_autodiff(powers, &seed, 2.0), 1241);
  CHECK(__enzyme_autodiff(powers, 2.0), 17);
  Taped taped = __enzyme_augmentfwd(pair, 2.0);
  CHECK(taped.value.y, 8);
  CHECK(__enzyme_reverse(pair, 2.0, (Two){1, 10}, taped.tape), 124);
  void *tape = __enzyme_augmentfwd_tape(cube, enzyme_width, 5, 2.0);
  CHECK(__enzyme_reverse_five(cube, enzyme_width, 5, 2.0, (Five){{1, 2, 3, 4, 5}}, tape).v[4], 60);
}

int main(void) {
  floats_in_registers();
  floats_and_pointers_in_integers();
  pointers_to_copies();
  seeds();
  return check_done();
}
