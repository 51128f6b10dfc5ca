// A difference of nearly equal results of libm is computed again in the reverse sweep, and must come out as it did.
#include "check.h"
double __enzyme_autodiff(void *, ...);
extern int enzyme_const;
enum { N = 1000 };

static double growth(double w, const double *h, int n) {
  double total = 0;
  for (int i = 0; i < n; i++) total += w * ((exp(1 + h[i]) - exp(1 - h[i])) / h[i]);
  return total;
}

static void each_growth(const double *w, double *y, const double *h, int n) {
  for (int i = 0; i < n; i++) y[i] = w[i] * ((sin(0.3 + h[i]) - sin(0.3 - h[i])) / h[i]);
}

static double compensated(double w, const double *h, int n) {
  double sum = 1, lost = 0, total = 0;
  for (int i = 0; i < n; i++) {
    double term = h[i] - lost, next = sum + term;
    lost = (next - sum) - term, sum = next;
    total += w * 1e16 * fabs(lost);
  }
  return total;
}

int main(void) {
  static double h[N], w[N], dw[N], y[N], dy[N];
  volatile int n = N;
  for (int i = 0; i < N; i++) h[i] = 1e-15 * (1 + i * 0.37), w[i] = dy[i] = 1;
  // All are linear in w, so the slope is the value at 1.
  CHECK(__enzyme_autodiff((void *)growth, 2.0, enzyme_const, h, n), growth(1, h, n));
  CHECK(__enzyme_autodiff((void *)compensated, 2.0, enzyme_const, h, n), compensated(1, h, n));
  __enzyme_autodiff((void *)each_growth, w, dw, y, dy, enzyme_const, h, n);
  for (int i = 0; i < N; i++) CHECK(dw[i], y[i]);
  return check_done();
}
