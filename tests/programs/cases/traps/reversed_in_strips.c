// Long loops whose reverse runs a few iterations at a time, at each length around a whole number of strips.
#include "gradient_check.h"
enum { COUNT = 64 };
static volatile int steps;

static double matrices(const double *x) {
  double m[4][4] = {{0}}, total = 0;
  for (int t = 0, n = steps; t < n; t++) {
    double p[4][4] = {{0}};
    for (int i = 0; i < 4; i++)
      for (int j = 0; j < 4; j++)
        for (int k = 0; k < 4; k++) p[i][j] += m[i][k] * x[4 * k + j];
    for (int i = 0; i < 4; i++)
      for (int j = 0; j < 4; j++) {
        double sum = i == j ? x[16 + t] : 0;
        for (int k = 0; k < 4; k++) sum += 0.2 * x[4 * k + i] * p[k][j];
        m[i][j] = sum;
      }
    total += m[0][1] * m[2][3];
  }
  return total;
}

// The step after the last term is NaN.
static double spent(const double *x) {
  double p = x[0], q = x[1], total = 0;
  for (int t = 0, n = steps; t < n; t++) {
    total += p * q;
    double room = sqrt(n - 1.5 - t + 0.2 / (1 + p * p)), turn = room * x[2 + t] / (2 + q * q);
    p = 0.5 * p + 0.1 * turn * q + 0.1 * room / (1 + turn * turn);
    q = 0.5 * q - 0.1 * turn * p + 0.1 * sqrt(1 + turn * turn);
  }
  return total;
}

// Some elements read what their neighbours have just added to.
static double assembled(const double *x) {
  double y[2 * COUNT], total = 0;
  for (int i = 0; i < 2 * COUNT; i++) y[i] = x[i % COUNT];
  double *volatile alias = y + 9, *to = alias;
  for (int e = 0, n = steps; e < n; e++) {
    double a = y[e * e % 7], b = y[e < 8 ? e + 8 : 3], length = sqrt(1 + (a - b) * (a - b));
    to[e * e % 23] += 0.3 * (a - b) / length + 0.1 * a / (1 + b * b) / length;
  }
  for (int i = 0; i < 32; i++) total += y[i] * y[i];
  return total;
}

// Most steps take the update, which alone may read through `weight`.
static const double *volatile gain;
static volatile int skipped;
static double filtered(const double *x) {
  const double *weight = gain;
  double p = x[0], q = x[1], total = 0;
  for (int t = 0, n = steps, gap = skipped; t < n; t++) {
    if (weight && t != gap) {
      double pull = *weight * x[2 + t] / (1 + p * p), drag = sqrt(1 + q * q * pull * pull);
      p = 0.5 * p + 0.3 * pull / drag + 0.1 * sin(q);
      q = 0.5 * q - 0.3 * p * pull / (1 + drag * drag);
    }
    total += p * q * x[2 + t];
  }
  return total;
}

int main(void) {
  for (steps = 11; steps <= 21; steps++) {
    CHECK_GRADIENT(matrices, COUNT);
    CHECK_GRADIENT(spent, COUNT);
    CHECK_GRADIENT(assembled, COUNT);
    static const double half = 0.5;
    gain = steps % 4 ? &half : 0, skipped = steps * steps % 23;
    CHECK_GRADIENT(filtered, COUNT);
  }
  return check_done();
}
