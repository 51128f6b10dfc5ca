// Each class of variadic argument, in registers and after they have run out.
#include <stdarg.h>
#include "gradient_check.h"

typedef struct { double x, y, z; } Three;
typedef struct { float x, y; } Floats;
typedef struct { double x; int n; } Counted;
typedef struct { double v[5]; } Five;
typedef struct { _Alignas(16) double x; double y; } Aligned;
typedef struct { _Alignas(16) long n; double x; } AlignedPair;

static double floats(double start, ...) {
  va_list list, again;
  va_start(list, start);
  va_copy(again, list);
  Three a = va_arg(list, Three);
  Floats b = va_arg(list, Floats);
  Three late = va_arg(list, Three); /* two registers are left, and stay unused */
  double after = va_arg(list, double);
  double odd = va_arg(list, double);
  Aligned c = va_arg(list, Aligned);
  long double wide = va_arg(list, long double);
  return start * a.z + b.x * b.y + late.y * after + odd * c.y + wide * va_arg(again, Three).x;
}

/* The address of its result takes no register of the arguments. */
static Five integers(int count, ...) {
  va_list list;
  va_start(list, count);
  AlignedPair even = va_arg(list, AlignedPair);
  Five big = va_arg(list, Five);
  Counted a = va_arg(list, Counted), late = va_arg(list, Counted);
  const double *after = va_arg(list, const double *);
  return (Five){{count * even.n * even.x + big.v[4] * a.x * a.n + late.x * late.n * *after}};
}

static double f(const double *x) {
  Three three = {x[0], x[1], x[2]};
  return floats(x[1], three, (Floats){0.5f, 4}, three, x[2], x[0], (Aligned){1, x[0]}, (long double)x[1]);
}

static double g(const double *x) {
  return integers(2, (AlignedPair){3, x[0]}, (Five){{0, 0, 0, 0, x[1]}}, (Counted){x[2], 5}, (Counted){x[0], 7}, x + 1).v[0];
}

int main(void) {
  CHECK_GRADIENT(f, 3);
  CHECK_GRADIENT(g, 3);
  return check_done();
}
