// Ties that decide whether a long run happens. Each run allocates 400 MB in all, which no trial may hold at once.
#include <stdlib.h>
#include <sys/resource.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);
static volatile int steps = 400, length = 1 << 17;

static double simulate(double k) {
  double total = 0;
  for (int t = 0; t < steps; t++) {
    double *work = calloc(length, sizeof *work);
    work[t] = k;
    total += work[steps - 1] + work[t];
    free(work);
  }
  return total;
}

static int is_stable(double a, double b) {
  double scale = fabs(a) > 1e10 ? 1 / a : 1;
  if (scale != 1) a *= scale, b *= scale;
  return fabs(b / a) < 1;
}

static double after_a_check(double k) { return is_stable(1 + k, k) ? simulate(k) : -1; }
static double under_a_shortcut(double k) { return k == 0 ? 0 : simulate(k); }

// Here the arms do differ, in a float that only steers.
static double by_a_weight(double k) {
  double weight = k == 0 ? 0 : 1 + k * k;
  return weight > 0.5 ? simulate(k) : 0;
}

int main(void) {
  CHECK(__enzyme_autodiff((void *)after_a_check, 0.25), 401);
  CHECK(__enzyme_autodiff((void *)under_a_shortcut, 0.0), 401);
  CHECK(__enzyme_autodiff((void *)by_a_weight, 0.0), 401);
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  CHECK(usage.ru_maxrss < 200 << 10, 1);
  return check_done();
}
