// The adjoint of gmm. Each point is reversed as soon as it is evaluated, so only its own rows are kept.
#include "hand.h"

#include "../kernels/gmm.cpp"

// Stores z = L x and returns its squared norm.
static double whiten(int d, const double *diagonal, const double *lower, const double *x, double *__restrict z) {
  ANY_ORDER
  double norm = 0;
  for (int i = 0; i < d; lower += i++) {
    double row = diagonal[i] * x[i];
    for (int j = 0; j < i; j++) row += lower[j] * x[j];
    z[i] = row;
    norm += row * row;
  }
  return norm;
}

// Adds the gradient of -weight |L x|^2 / 2, where x is a point less the mean.
static void unwhiten(int d, double weight, const double *diagonal, const double *lower, const double *x,
                     const double *z, double *__restrict d_diagonal, double *__restrict d_lower,
                     double *__restrict d_mean) {
  for (int i = 0; i < d; lower += i, d_lower += i++) {
    double d_row = -weight * z[i];
    d_diagonal[i] += d_row * x[i];
    d_mean[i] -= d_row * diagonal[i];
    for (int j = 0; j < i; j++) {
      d_lower[j] += d_row * x[j];
      d_mean[j] -= d_row * lower[j];
    }
  }
}

// Replaces x by its softmax, which is the gradient of the logsumexp that is returned.
static double softmax(std::vector<double> &x) {
  double largest = *std::max_element(x.begin(), x.end()), sum = 0;
  for (double &value : x) sum += value = std::exp(value - largest);
  for (double &value : x) value /= sum;
  return largest + std::log(sum);
}

static double hand_gradient() {
  const int components = model.components, d = model.dimension, packed = d * (d - 1) / 2;
  const int count = points.size() / d, rows = components * d;
  std::vector<double> diagonal(rows), d_diagonal(rows), centred(rows), whitened(rows);
  std::vector<double> offset = model.logit, d_offset(components), share(components);
  for (int i = 0; i < rows; i++) {
    diagonal[i] = std::exp(model.log_diagonal[i]);
    offset[i / d] += model.log_diagonal[i];
  }
  double total = 0;
  for (int p = 0; p < count; p++) {
    for (int k = 0; k < components; k++)
      for (int i = 0; i < d; i++) centred[k * d + i] = points[p * d + i] - model.mean[k * d + i];
    for (int k = 0; k < components; k++)
      share[k] =
          offset[k] - 0.5 * whiten(d, &diagonal[k * d], &model.lower[k * packed], &centred[k * d], &whitened[k * d]);
    total += softmax(share);
    for (int k = 0; k < components; k++) {
      d_offset[k] += share[k] / count;
      unwhiten(d, share[k] / count, &diagonal[k * d], &model.lower[k * packed], &centred[k * d], &whitened[k * d],
               &d_diagonal[k * d], &d_model.lower[k * packed], &d_model.mean[k * d]);
    }
  }
  share = model.logit;
  double normaliser = softmax(share);
  for (int k = 0; k < components; k++) d_model.logit[k] += d_offset[k] - share[k];
  for (int i = 0; i < rows; i++) d_model.log_diagonal[i] += d_offset[i / d] + d_diagonal[i] * diagonal[i];
  return total / count - normaliser - 0.5 * d * std::log(2 * M_PI);
}
