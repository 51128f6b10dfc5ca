/* Functions long enough to be cut into pieces: straight, with branches and failing tests, and as a loop's body. */
#include <stdlib.h>

#include "check.h"

extern int enzyme_primal_return;
double __enzyme_autodiff(void *, ...);

#define FOUR(s, k) s(4 * (k)) s(4 * (k) + 1) s(4 * (k) + 2) s(4 * (k) + 3)
#define SIXTEEN(s, k) FOUR(s, 4 * (k)) FOUR(s, 4 * (k) + 1) FOUR(s, 4 * (k) + 2) FOUR(s, 4 * (k) + 3)
#define MANY(s, k) SIXTEEN(s, 4 * (k)) SIXTEEN(s, 4 * (k) + 1) SIXTEEN(s, 4 * (k) + 2) SIXTEEN(s, 4 * (k) + 3)

#define STEP(k)                                                 \
  a += 0.01 * sin(b + (k)) * x[(k) % 7] / (1 + c * c);          \
  if (x[(k) % 5] * a > 0.3) b += 0.01 * cos(c * a + (k));       \
  else c -= 0.01 * exp(-b * b) * x[(k) % 3];                    \
  if (a > 100 + (k)) exit(k);                                   \
  for (int i = 0; (k) % 50 == 49 && i < x[7]; i++) c += 0.01 * x[i] * a;

static double once(const double *x) {
  double a = x[0], b = x[1], c = x[2];
  MANY(STEP, 0) MANY(STEP, 1)
  return a * b + c;
}

#define REACT(k)                                                                                        \
  rate = x[(k) % 7] * exp(-y[(k) % 6] * (1 + 0.01 * (k))) * y[(k) % 5] / (1 + y[(k) % 4] * y[(k) % 3]); \
  change[(k) % 5] -= rate, change[((k) + 1) % 6] += rate;

static double stepped(const double *x) {
  double y[6], rate;
  for (int i = 0; i < 6; i++) y[i] = x[i];
  for (int step = 0; step < x[7]; step++) {
    double change[6] = {0};
    MANY(REACT, 0) MANY(REACT, 1) MANY(REACT, 2) MANY(REACT, 3)
    for (int i = 0; i < 6; i++) y[i] += 0.01 * change[i];
  }
  return y[0] * y[1] + y[2] * y[3] + y[4] * y[5];
}

#define CHECK_SLOPES(f)                                                                  \
  do {                                                                                   \
    double gradient[8] = {0}, want;                                                      \
    CHECK_TOL(__enzyme_autodiff((void *)f, enzyme_primal_return, x, gradient), f(x), 0); \
    for (int i = 0; i < 7; i++) {                                                        \
      CENTRAL_DIFFERENCE(want, f(x), x[i]);                                              \
      CHECK_TOL(gradient[i], want, 1e-8);                                                \
    }                                                                                    \
  } while (0)

int main(void) {
  double x[8] = {0.7, 0.4, 0.9, 0.2, 0.6, 0.3, 0.8, 4.5};
  CHECK_SLOPES(once);
  CHECK_SLOPES(stepped);
  return check_done();
}
