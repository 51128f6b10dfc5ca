// A rotation for each element of a mesh, some at rest, in a parallel loop. Then a filter that owns its plan and vectors.
#include <fftw3.h>

#include <Eigen/SVD>
#include <vector>

#include "check.h"

double __enzyme_autodiff(void *, ...);

using Eigen::Matrix2d;
enum { COUNT = 6 };

class Filter {
  std::vector<double> signal_;
  std::vector<std::complex<double>> spectrum_;
  fftw_plan plan_;

public:
  explicit Filter(int n) : signal_(n), spectrum_(n / 2 + 1) {
    plan_ = fftw_plan_dft_r2c_1d(n, signal_.data(), reinterpret_cast<fftw_complex *>(spectrum_.data()), FFTW_ESTIMATE);
  }
  ~Filter() { fftw_destroy_plan(plan_); }
  __attribute__((noinline)) double lowest(const double *x) {
    std::copy(x, x + signal_.size(), signal_.begin());
    fftw_execute(plan_);
    return std::norm(spectrum_[1]);
  }
};

static double energy(const Matrix2d *stretches) {
  double twists[COUNT];
#pragma omp parallel for
  for (int e = 0; e < COUNT; e++) {
    Eigen::JacobiSVD<Matrix2d> svd(stretches[e / 2], Eigen::ComputeFullU | Eigen::ComputeFullV);
    twists[e] = (svd.matrixU() * svd.matrixV().transpose())(0, 1) + e;
  }
  Filter filter(COUNT);
  double first = filter.lowest(twists);
  twists[0] *= first;
  return filter.lowest(twists);
}

int main() {
  Matrix2d stretches[COUNT / 2], gradient[COUNT / 2];
  for (int e = 0; e < COUNT / 2; e++) stretches[e] = Matrix2d{{1.0 + e, 0.3 * e}, {0, 1}}, gradient[e].setZero();
  __enzyme_autodiff((void *)energy, stretches, gradient);
  for (int i = 0; i < 2 * COUNT; i++) {
    double slope;
    CENTRAL_DIFFERENCE(slope, energy(stretches), stretches[i / 4](i % 4));
    CHECK_NEAR(gradient[i / 4](i % 4), slope);
  }
  return check_done();
}
