// Each element of a SIMD vector meets its ties alone.
#include "check.h"

typedef double Pair __attribute__((vector_size(16)));
typedef long long Mask __attribute__((vector_size(16)));
double __enzyme_autodiff(void *, ...);

static Pair choose(Mask mask, Pair then, Pair otherwise) { return (Pair)(((Mask)then & mask) | ((Mask)otherwise & ~mask)); }
static double sum(Pair v) { return v[0] + 2 * v[1]; }

static double shortcut(const Pair *x) { return sum(choose(*x == 1, (Pair){1, 1}, *x * *x)); }
static double jump(const Pair *x) { return sum(choose(*x == 1, (Pair){7, 7}, *x * *x)); }
static double pole(const Pair *x) { return sum(choose(*x == 1, *x, (*x * *x - 1) / (2 * (*x - 1)))); }

static double skipped(const Pair *x) {
  Mask is_zero = *x == 0;
  return is_zero[0] && is_zero[1] ? 0 : sum(*x);
}

static double mirrored(double x) { return 0 < fabs(x) ? 4 * sin(x) : 0; }

#define CHECK_AT(f, x0, x1, want0, want1)                \
  do {                                                   \
    Pair x = {x0, x1}, gradient = {0, 0};                \
    __enzyme_autodiff((void *)f, &x, &gradient);         \
    CHECK(gradient[0], want0), CHECK(gradient[1], want1); \
  } while (0)

int main(void) {
  volatile double zero = 0, one = 1;
  CHECK_AT(shortcut, one, 3, 2, 12);
  CHECK_AT(shortcut, one, one, 2, 4);
  CHECK_AT(jump, one, 3, 0, 12);
  CHECK_AT(pole, one, 3, 1, 1);
  CHECK_AT(skipped, zero, zero, 1, 2);
  CHECK(__enzyme_autodiff((void *)mirrored, zero), 4);
  return check_done();
}
