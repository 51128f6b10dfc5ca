// Structs and unusual floats as arguments and results, in batches and in split mode.
// RUN: enzyme-cc -O1 %s -o %t -lm && %t
#include <enzyme/enzyme.h>

#include "../../programs/check.h"

typedef struct { double a, b; } Pair;
typedef struct { double v[3]; } Triple;
typedef struct { Triple value, lane[2]; } Triples;
typedef struct { float f[4]; } Floats;
typedef struct { long double a; __float128 q; } Wide;
typedef struct { void *tape; int value; } TapeAndInt;
typedef struct { void *tape; float value; } TapeAndFloat;
Triple __enzyme_autodiff_triple(void *, ...);
Triples __enzyme_fwddiff_triples(void *, ...);
Floats __enzyme_fwddiff_floats(void *, ...), __enzyme_autodiff_floats(void *, ...);
Wide __enzyme_autodiff_wide(void *, long double, __float128);
void *__enzyme_augmentfwd_tape(void *, ...);
TapeAndInt __enzyme_augmentfwd_int(void *, ...);
TapeAndFloat __enzyme_augmentfwd_float(void *, ...);
float __enzyme_reverse_float(void *, ...);

static Triple products(double x, double y, double z) { return (Triple){{x * y, y * z, z * z}}; }

static void through_sret(void) {
  Triple seeds = {{1, 10, 100}}, gradient = __enzyme_autodiff_triple((void *)products, &seeds, 2.0, 3.0, 5.0);
  CHECK(gradient.v[1], 52);
  CHECK(gradient.v[2], 1030);
  Triples all = __enzyme_fwddiff_triples((void *)products, enzyme_primal_return, enzyme_width, 2, 2.0, 1.0, 0.0, 3.0,
                                         0.0, 0.0, 5.0, 0.0, 1.0);
  CHECK(all.value.v[2], 25);
  CHECK(all.lane[0].v[0], 3);
  CHECK(all.lane[1].v[2], 10);

  seeds = (Triple){{0}};
  void *tape = __enzyme_augmentfwd_tape((void *)products, &seeds, 2.0, 3.0, 5.0);
  seeds.v[0] = 2;
  CHECK(__enzyme_reverse((void *)products, &seeds, 2.0, 3.0, 5.0, tape), 6);
}

static double volume(Triple box) {
  box.v[0] *= box.v[1];
  return box.v[0] * box.v[2];
}

static void by_value(void) {
  Triple box = {{2, 3, 5}}, first = {{0}}, second = {{1, 1, 1}};
  __enzyme_autodiff((void *)volume, enzyme_width, 2, &box, &first, &second);
  CHECK(first.v[0], 15);
  CHECK(second.v[0], 16);
  CHECK(box.v[0], 2);
  EnzymeAugmented a = __enzyme_augmentfwd((void *)volume, box, &first);
  box.v[1] = NAN;
  __enzyme_reverse((void *)volume, box, &first, 2.0, a.tape);
  CHECK(first.v[0], 45);
}

static Pair powers(double x) { return (Pair){x * x, x * x * x}; }
static float square(float x) { return x * x; }
static float product(float x, float y) { return x * y; }
static __float128 wide(long double a, __float128 q) { return q * q * a; }
static int status(double *x) { return *x *= *x, 7; }

static void in_registers(void) {
  CHECK(__enzyme_autodiff((void *)powers, 2.0), 16);
  void *tape = __enzyme_augmentfwd_tape((void *)powers, enzyme_noret, 2.0);
  CHECK(__enzyme_reverse((void *)powers, 2.0, (Pair){1, 10}, tape), 124);

  CHECK(__enzyme_fwddiff_floats((void *)square, enzyme_width, 4, 3.0f, 1.0f, 2.0f, 3.0f, 4.0f).f[3], 24);
  Floats lanes = __enzyme_autodiff_floats((void *)product, enzyme_width, 2, 3.0f, 5.0f);
  CHECK(lanes.f[1], 5);
  CHECK(lanes.f[2], 3);
  Wide gradient = __enzyme_autodiff_wide((void *)wide, 2, 5);
  CHECK(gradient.a, 25);
  CHECK(gradient.q, 20);

  double x = 4, dx = 1;
  TapeAndInt done = __enzyme_augmentfwd_int((void *)status, &x, &dx);
  CHECK(done.value, 7);
  __enzyme_reverse((void *)status, &x, &dx, done.tape);
  CHECK(dx, 8);
  TapeAndFloat nine = __enzyme_augmentfwd_float((void *)square, 3.0f);
  CHECK(nine.value, 9);
  CHECK(__enzyme_reverse_float((void *)square, 3.0f, 2.0f, nine.tape), 12);
}

int main(void) {
  through_sret();
  by_value();
  in_registers();
  return check_done();
}
