// Frames that fit the stack one after the other, or once, still fit with their shadows. Exceptions pass a deep stack.
#include "check.h"
double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);
constexpr int N = 600000;

template <int K> __attribute__((noinline)) static double mirrored(double x, int n) {
  double u[N], total = 0;
  for (int i = 0; i < n; i++) u[i] = K * x * i / n;
  for (int i = 0; i < n; i++) total += u[i] * u[n - 1 - i];
  return total;
}
static double in_turn(double x, int n) { return mirrored<1>(x, n) + mirrored<2>(x, n); }

static double variable_length(double x, int n) {
  double total = 0;
  for (int round = 0; round < 3; round++) {
    double *u = static_cast<double *>(__builtin_alloca(sizeof(double) * (n / 3)));
    for (int i = 0; i < n / 3; i++) u[i] = x * i / n;
    for (int i = 0; i < n / 3; i++) total += u[i] * u[n / 3 - 1 - i];
  }
  return total;
}

__attribute__((noinline)) static double settle(double k, int n) {
  if (n == 0 && k < 0) throw 1;
  return n ? sin(settle(k, n - 1)) * 0.5 + k : k;
}

int main() {
  volatile int n = N, depth = 100000;
  CHECK_NEAR(__enzyme_autodiff((void *)in_turn, 1.5, n), 2 * in_turn(1.5, n) / 1.5);
  CHECK_NEAR(__enzyme_fwddiff((void *)in_turn, 1.5, 1.0, n), 2 * in_turn(1.5, n) / 1.5);
  CHECK_NEAR(__enzyme_fwddiff((void *)variable_length, 1.5, 1.0, n), 2 * variable_length(1.5, n) / 1.5);
  double k = 0.7, want, caught = 0;
  CENTRAL_DIFFERENCE(want, settle(k, depth), k);
  CHECK_NEAR(__enzyme_fwddiff((void *)settle, k, 1.0, depth), want);
  try {
    __enzyme_autodiff((void *)settle, -k, 10);
  } catch (int) {
    caught = 1;
  }
  CHECK(caught, 1);
  CHECK_NEAR(__enzyme_autodiff((void *)settle, k, depth), want);
  return check_done();
}
