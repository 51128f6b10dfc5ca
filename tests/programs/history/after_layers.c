// A checkpointed loop follows the layers, in their block. Its writes cannot be undone, so the products copy their operands.
#include <stdlib.h>

#include "gradient_check.h"

void enzyme_py_limit_tapes(size_t bytes);

static volatile int order = 160, turns = 50;

static void product(int n, const double *a, const double *b, double *c) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < n; k++) sum += a[i * n + k] * b[j * n + k];
      c[i * n + j] = sum / n;
    }
}

static double f(const double *x) {
  int n = order, steps = turns;
  double *w = malloc(4 * n * n * sizeof *w), *in = w + n * n, *hidden = in + n * n, *out = hidden + n * n;
  for (int i = 0; i < n * n; i++) w[i] = x[0] + cos(i), in[i] = x[1] + sin(i);
  product(n, in, w, hidden);
  product(n, hidden, w, out);
  srand(1);
  for (int t = 0; t < steps; t++)
    for (int i = 0; i < n; i++) out[i] = sin(out[i] + x[2] * out[n + rand() % n]);
  double result = out[0] + out[n - 1];
  free(w);
  return result;
}

int main(void) {
  enzyme_py_limit_tapes(16 << 20); // a tape of the products' loads has 128 MB
  CHECK_GRADIENT(f, 3);
  return check_done();
}
