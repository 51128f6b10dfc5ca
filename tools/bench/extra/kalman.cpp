// With Eigen: the negative log-likelihood of a series under a Kalman filter, on matrices of fixed size.
#define EIGEN_DONT_VECTORIZE // with FMA, Eigen uses inline assembly, which Enzyme cannot differentiate
#include <Eigen/Core>

#include "bench.h"

double __enzyme_autodiff(void *, ...);

using Eigen::Matrix4d, Eigen::Vector4d;

struct Model {
  Matrix4d transition;
  Vector4d sensor, drift;
};

static double surprise(const Model &model, int steps, const double *series) {
  Vector4d state = Vector4d::Zero();
  Matrix4d covariance = Matrix4d::Identity();
  double total = 0;
  for (int t = 0; t < steps; t++) {
    state = model.transition * state;
    covariance = model.transition * covariance * model.transition.transpose();
    covariance.diagonal() += model.drift.cwiseAbs2();
    Vector4d cross = covariance * model.sensor;
    double variance = model.sensor.dot(cross) + 0.1, innovation = series[t] - model.sensor.dot(state);
    Vector4d gain = cross / variance;
    state += gain * innovation;
    covariance -= gain * cross.transpose();
    total += std::log(variance) + innovation * innovation / variance;
  }
  return 0.5 * total / steps;
}

static Model model, d_model;
static int steps;
static double *series;

static double primal() { return surprise(model, steps, series); }

static double gradient() {
  return __enzyme_autodiff((void *)surprise, enzyme_primal_return, enzyme_dup, &model, &d_model, enzyme_const, steps,
                           enzyme_const, series);
}

template <typename M> static void parameter(const char *name, M &values, M &shadow, double low, double high) {
  bench_fill(values.data(), values.size(), low, high);
  bench_input(name, values.data(), shadow.data(), values.size());
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  steps = bench_scaled(50000, 1);
  parameter("transition", model.transition, d_model.transition, -0.4, 0.4);
  parameter("sensor", model.sensor, d_model.sensor, 0.5, 1);
  parameter("drift", model.drift, d_model.drift, 0.2, 0.6);
  series = bench_random(steps, -0.3, 0.3);
  for (int t = 0; t < steps; t++) series[t] += std::sin(0.1 * t);
  return bench_run(primal, gradient);
}
