// Eigen's NEON code for reductions, elementary functions and complex products, against the same formulas on scalars.
#include <Eigen/Core>
#include <complex>
#include "check.h"

enum { N = 12 };
void __enzyme_autodiff(void *, ...);

template <typename T> T with_packets(const T *x) {
  Eigen::Map<const Eigen::Array<T, Eigen::Dynamic, 1>> a(x, N);
  Eigen::Map<const Eigen::Array<std::complex<T>, Eigen::Dynamic, 1>> z((const std::complex<T> *)x, N / 2);
  return (a.sqrt() + a.rsqrt() + a.exp() + a.log() + a.tanh() + a.max(T(1)) / a).sum() + a.maxCoeff() * a.minCoeff() +
         a.prod() + (z * z * z.conjugate()).sum().real();
}

template <typename T> void compare() {
  T x[N], dx[N] = {}, product = 1;
  for (int i = 0; i < N; i++) product *= x[i] = 0.45 + 0.1 * i;
  __enzyme_autodiff((void *)with_packets<T>, x, dx);
  for (int i = 0; i < N; i++) {
    double v = x[i], re = x[i - i % 2], im = x[i | 1];
    double want = 0.5 / sqrt(v) - 0.5 * pow(v, -1.5) + exp(v) + 1 / v + pow(cosh(v), -2) - (v < 1) / (v * v);
    want += (i == 0) * x[N - 1] + (i == N - 1) * x[0] + product / v + (i % 2 ? 2 * re * im : 3 * re * re + im * im);
    CHECK_TOL(dx[i], want, sizeof(T) == 4 ? 1e-4 : 1e-10);
  }
}

int main() {
  compare<float>(), compare<double>();
  return check_done();
}
