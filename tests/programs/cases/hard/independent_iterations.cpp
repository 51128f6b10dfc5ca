// Sums whose iterations run side by side, at lengths around the number of lanes, against forward mode.
#include <algorithm>
#include <cstring>
#include <vector>

#include "check.h"

int enzyme_const, enzyme_dup, enzyme_primal_return;
double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

enum { K = 5, MOST = 40 };
static int k = K;

// Each iteration allocates, and reads the place that its own maximum chooses.
static double mixture(int n, const double *w, const double *x, double *) {
  double total = 0;
  for (int i = 0; i < n; i++) {
    std::vector<double> terms(k);
    for (int j = 0; j < k; j++) terms[j] = -(x[i] - w[j]) * (x[i] - w[j]);
    double top = *std::max_element(terms.begin(), terms.end()), sum = 0;
    for (double term : terms) sum += exp(term - top);
    total += top + log(sum);
  }
  return total;
}

// The arm that is not taken has NaN partials, and an index that must not be used.
static double branches(int n, const double *w, const double *x, double *) {
  double total = 0;
  for (int i = 0; i < n; i++) {
    double y = x[i];
    for (int j = 0; j < k; j++) y = y * 0.5 + w[j] * x[i];
    long place = y > 0 ? i % K : 1L << 40;
    if (y > 0) total += sqrt(y) * w[place] * log(y);
  }
  return total;
}

static double in_workspace(int n, const double *__restrict w, const double *__restrict x, double *__restrict work) {
  double total = 0;
  for (int i = 0, m = k; i < n; i++) {
    for (int j = 0; j < m; j++) work[j] = sin(w[j] * x[i]);
    for (int j = 0; j < m; j++) total += work[j] * work[m - 1 - j];
  }
  return total;
}

// It looks like scratch, but the last element comes from before the loop.
static double beyond_the_fill(int n, const double *__restrict w, const double *__restrict x, double *__restrict work) {
  double total = 0;
  work[k] = w[0] * w[1];
  for (int i = 0, m = k; i < n; i++) {
    for (int j = 0; j < m; j++) work[j] = sin(w[j] * x[i]);
    for (int j = 0; j < m; j++) total += work[j] * work[j + 1];
  }
  return total;
}

static double from_a_copy(int n, const double *w, const double *x, double *) {
  double total = 0;
  for (int i = 0, m = k; i < n; i++) {
    double rates[MOST];
    memcpy(rates, w, m * sizeof(double));
    for (int t = 0; t < m; t++)
      for (int j = t; j < m; j++) rates[j] *= exp(0.1 * rates[t] * x[i]);
    for (int j = 0; j < m; j++) total += rates[j];
  }
  return total;
}

static double distance(const double *w, double x) {
  double sum = 0;
  for (int j = 0; j < k; j++) sum += exp(w[j] * x);
  return sum;
}

// The second run must round as the first did, or no term would equal the least.
static double equal_to_least(int n, const double *w, const double *x, double *) {
  double least = INFINITY, total = 0;
  for (int i = 0; i < n; i++) least = fmin(least, distance(w, x[i]));
  for (int i = 0; i < n; i++)
    if (distance(w, x[i]) == least) total += w[0] * w[1] * x[i];
  return total;
}

static double checked(int n, const double *w, const double *x, double *) {
  double total = 0;
  for (int i = 0; i < n; i++) {
    if (x[i] > 100) throw i;
    total += log(distance(w, x[i]));
  }
  return total;
}

static double w[K] = {0.3, -0.8, 0.5, 1.1, -0.2}, x[MOST];

template <double f(int, const double *, const double *, double *)> static void compare() {
  for (int n : {0, 1, 4, 5, 8, 9, 17, +MOST}) {
    double gradient[K] = {}, work[K + 1] = {}, d_work[K + 1] = {}, plain[K + 1] = {};
    double value = __enzyme_autodiff((void *)f, enzyme_primal_return, n, enzyme_dup, w, gradient, enzyme_const, x,
                                     enzyme_dup, work, d_work);
    CHECK_TOL(value, f(n, w, x, plain), 0);
    CHECK(memcmp(work, plain, sizeof work), 0);
    for (int j = 0; j < K; j++) {
      double along[K] = {};
      along[j] = 1;
      CHECK(gradient[j], __enzyme_fwddiff((void *)f, n, enzyme_dup, w, along, enzyme_const, x, enzyme_dup, work, d_work));
    }
  }
}

int main(int count, char **) {
  k += count - 1;
  for (int i = 0; i < MOST; i++) x[i] = sin(1.0 + i * i);
  compare<mixture>(), compare<branches>(), compare<in_workspace>(), compare<beyond_the_fill>();
  compare<from_a_copy>(), compare<equal_to_least>(), compare<checked>();

  x[10] = x[11] = 200;
  int thrown = -1;
  try {
    compare<checked>();
  } catch (int i) {
    thrown = i;
  }
  CHECK(thrown, 10);
  return check_done();
}
