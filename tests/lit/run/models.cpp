// A Kalman filter, attention and a k-means Hessian in templated C++, against central differences.
// RUN: enzyme-c++ -O2 %s -o %t && %t
// RUN: enzyme-c++ -O1 --tape=checkpoint %s -o %t && %t
#include <algorithm>
#include <array>
#include <vector>

#include "../../programs/gradient_check.h"

// Sizes that the compiler cannot know.
int steps = 17, tokens = 4, depth = 3, clusters = 3;

template <int Rows, int Columns> struct Matrix {
  std::array<double, Rows * Columns> cells{};
  double &operator()(int i, int j) { return cells[i * Columns + j]; }
  double operator()(int i, int j) const { return cells[i * Columns + j]; }
  template <int N> Matrix<Rows, N> operator*(const Matrix<Columns, N> &right) const {
    Matrix<Rows, N> product;
    for (int i = 0; i < Rows; i++)
      for (int j = 0; j < N; j++)
        for (int k = 0; k < Columns; k++) product(i, j) += (*this)(i, k) * right(k, j);
    return product;
  }
  Matrix plus(double factor, const Matrix &right) const {
    Matrix sum = *this;
    for (int i = 0; i < Rows * Columns; i++) sum.cells[i] += factor * right.cells[i];
    return sum;
  }
  Matrix<Columns, Rows> transposed() const {
    Matrix<Columns, Rows> flipped;
    for (int i = 0; i < Rows; i++)
      for (int j = 0; j < Columns; j++) flipped(j, i) = (*this)(i, j);
    return flipped;
  }
};

static double kalman(const double *x) {
  Matrix<2, 2> move{{0.9, 0.2 * x[0], 0.2 * x[1], 0.8}}, identity{{1, 0, 0, 1}}, spread = identity;
  Matrix<1, 2> sensor{{1, x[2]}};
  Matrix<2, 1> state{{x[3], 0}};
  double cost = 0;
  for (int t = 0; t < steps; t++) {
    state = move * state;
    spread = (move * spread * move.transposed()).plus(exp(x[4]), identity);
    if (t % 5 == 3) continue;
    auto gain = spread * sensor.transposed();
    double surprise = sin(t) - (sensor * state)(0, 0), variance = (sensor * gain)(0, 0) + exp(x[5]);
    state = state.plus(surprise / variance, gain);
    spread = spread.plus(-1 / variance, gain * gain.transposed());
    cost += log(variance) + surprise * surprise / variance;
  }
  return cost;
}

template <class T> static T dot(const T *a, const T *b, int n) {
  T sum = 0;
  for (int i = 0; i < n; i++) sum += a[i] * b[i];
  return sum;
}

template <class T> static std::vector<T> softmax(std::vector<T> scores) {
  T top = *std::max_element(scores.begin(), scores.end()), total = 0;
  for (T &score : scores) total += score = exp(score - top);
  for (T &score : scores) score /= total;
  return scores;
}

// Causal: x holds the queries, the keys and the values.
static double attention(const double *x) {
  const double *keys = x + tokens * depth, *values = keys + tokens * depth;
  double loss = 0;
  for (int i = 0; i < tokens; i++) {
    std::vector<double> scores, mixed(depth);
    for (int j = 0; j <= i; j++) scores.push_back(dot(x + i * depth, keys + j * depth, depth));
    int j = 0;
    for (double weight : softmax(scores)) {
      for (int k = 0; k < depth; k++) mixed[k] += weight * values[j * depth + k];
      j++;
    }
    loss += dot(mixed.data(), mixed.data(), depth);
  }
  return loss;
}

static double kmeans(const double *centres) {
  double cost = 0;
  for (int point = 0; point < steps; point++) {
    double nearest = 1e30;
    for (int c = 0; c < clusters; c++) {
      double distance = 1;
      for (int k = 0; k < depth; k++) distance += pow(centres[c * depth + k] - sin(point * (k + 1)), 2);
      nearest = std::min(nearest, distance);
    }
    cost += sqrt(nearest);
  }
  return cost;
}

// Its gradient is a product with the Hessian.
static double kmeans_slope(const double *centres) {
  std::vector<double> gradient(clusters * depth);
  __enzyme_autodiff((void *)kmeans, enzyme_dup, centres, gradient.data());
  return dot(gradient.data(), centres, clusters * depth);
}

int main() {
  CHECK_GRADIENT(kalman, 6);
  CHECK_GRADIENT(attention, 36);
  CHECK_GRADIENT(kmeans, 9);
  CHECK_GRADIENT(kmeans_slope, 9);
  return check_done();
}
