/* The problems that measure.py times. Each is built alone, with its name defined, and `data` points to its size. */
#include <enzyme/sparse.h>
#include <math.h>

#if defined BRATU
void function(const double *u, double *r, void *data) {
  int n = *(int *)data;
  double h = 1.0 / (n + 1);
  for (int i = 0; i < n; i++) r[i] = (i > 0 ? u[i - 1] : 0) - 2 * u[i] + (i < n - 1 ? u[i + 1] : 0) + h * h * exp(u[i]);
}
#elif defined BROYDEN
void function(const double *u, double *r, void *data) {
  int n = *(int *)data;
  for (int i = 0; i < n; i++) r[i] = (3 - 2 * u[i]) * u[i] - (i > 0 ? u[i - 1] : 0) - 2 * (i < n - 1 ? u[i + 1] : 0) + 1;
}
#elif defined REACTION
/* The Brusselator on a periodic square. */
void function(const double *x, double *rate, void *data) {
  int n = *(int *)data;
  const double *u = x, *v = x + n * n;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      int c = i * n + j, up = (i ? i - 1 : n - 1) * n + j, down = (i + 1 < n ? i + 1 : 0) * n + j;
      int left = j ? c - 1 : c + n - 1, right = j + 1 < n ? c + 1 : c - j;
      double made = u[c] * u[c] * v[c];
      rate[c] = 10 * (u[up] + u[down] + u[left] + u[right] - 4 * u[c]) + 1 + made - 4.4 * u[c];
      rate[n * n + c] = 5 * (v[up] + v[down] + v[left] + v[right] - 4 * v[c]) + 3.4 * u[c] - made;
    }
}
#elif defined CONTROL
/* A pole on a cart, by multiple shooting with the midpoint rule. Each step has four states and a force. */
static void slope(const double *s, double force, double *rate) {
  double sine = sin(s[1]), cosine = cos(s[1]), push = force + 0.3 * sine * s[3] * s[3], mass = 1 + 0.3 * sine * sine;
  rate[0] = s[2], rate[1] = s[3];
  rate[2] = (push + 2.9 * sine * cosine) / mass, rate[3] = -(push * cosine + 12.7 * sine) / mass;
}

void function(const double *x, double *defect, void *data) {
  for (int t = 0; t < *(int *)data; t++) {
    const double *s = x + 5 * t;
    double rate[4], middle[4];
    slope(s, s[4], rate);
    for (int i = 0; i < 4; i++) middle[i] = s[i] + 0.005 * rate[i];
    slope(middle, s[4], rate);
    for (int i = 0; i < 4; i++) defect[4 * t + i] = s[5 + i] - s[i] - 0.01 * rate[i];
  }
}

static double cost(const double *x, void *data) {
  double sum = 0;
  for (int t = 0; t < *(int *)data; t++) sum += x[5 * t] * x[5 * t] + x[5 * t + 4] * x[5 * t + 4];
  return sum;
}
#endif

EnzymeSparse *prepare(const double *x, size_t n, size_t m, const double *multipliers, void *data) {
#ifdef CONTROL
  EnzymeSparse *s = enzyme_sparse_lagrangian(cost, function, n, m);
  enzyme_sparse_weigh(s, 1, multipliers);
#else
  EnzymeSparse *s = enzyme_sparse_jacobian(function, n, m);
#endif
  enzyme_sparse_cover(s, x, data);
  return s;
}

int evaluate(EnzymeSparse *s, const double *x, void *data, double *values, long times) {
  int status = 0;
  while (times--) status |= enzyme_sparse_evaluate(s, x, data, NULL, values);
  return status;
}

void call(const double *x, double *y, void *data, long times) {
  void (*volatile opaque)(const double *, double *, void *) = function;
  while (times--) opaque(x, y, data);
}
