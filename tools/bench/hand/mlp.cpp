// The adjoint of mlp: back-propagation as three more matrix products, with no gradient for the batch.
#include "hand.h"

#include "../kernels/mlp.cpp"

using Dense = Matrix<double>;

// c += a b, where a(i, k) is a[i * down + k * across]. Four terms at a time save loads and stores of c.
static void add_product(double *__restrict c, int rows, const double *a, int down, int across, const Dense &b) {
  const int n = b.columns;
  for (int i = 0; i < rows; i++, c += n, a += down) {
    int k = 0;
    for (; k + 4 <= b.rows; k += 4) {
      const double a0 = a[k * across], a1 = a[(k + 1) * across], a2 = a[(k + 2) * across], a3 = a[(k + 3) * across];
      const double *row = &b(k, 0);
      for (int j = 0; j < n; j++)
        c[j] = c[j] + a0 * row[j] + a1 * row[n + j] + a2 * row[2 * n + j] + a3 * row[3 * n + j];
    }
    for (; k < b.rows; k++)
      for (int j = 0; j < n; j++) c[j] += a[k * across] * b(k, j);
  }
}

static Dense layer(const Dense &x, const Dense &w, const std::vector<double> &b) {
  Dense y(x.rows, w.columns);
  for (int i = 0; i < y.rows; i++) std::copy(b.begin(), b.end(), &y(i, 0));
  add_product(y.data.data(), x.rows, x.data.data(), x.columns, 1, w);
  return y;
}

static void layer_back(const Dense &x, const Dense &d_y, Dense &d_w, std::vector<double> &d_b) {
  add_product(d_w.data.data(), x.columns, x.data.data(), 1, x.columns, d_y);
  for (int i = 0; i < d_y.rows; i++)
    for (int j = 0; j < d_y.columns; j++) d_b[j] += d_y(i, j);
}

// Returns the loss, and replaces the logits by their gradient.
static double softmax_loss(Dense &logits) {
  double loss = 0;
  for (int i = 0; i < logits.rows; i++) {
    double *row = &logits(i, 0), largest = *std::max_element(row, row + logits.columns), sum = 0;
    loss += largest - row[labels[i]];
    for (int j = 0; j < logits.columns; j++) sum += row[j] = std::exp(row[j] - largest);
    loss += std::log(sum);
    for (int j = 0; j < logits.columns; j++) row[j] /= sum * logits.rows;
    row[labels[i]] -= 1.0 / logits.rows;
  }
  return loss / logits.rows;
}

static double hand_gradient() {
  Dense hidden = layer(batch, net.w1, net.b1);
  for (double &value : hidden.data) value = std::tanh(value);
  Dense d_logits = layer(hidden, net.w2, net.b2);
  double loss = softmax_loss(d_logits);
  layer_back(hidden, d_logits, d_net.w2, d_net.b2);
  Dense transposed(net.w2.columns, net.w2.rows), d_hidden(hidden.rows, hidden.columns);
  for (int i = 0; i < net.w2.rows; i++)
    for (int j = 0; j < net.w2.columns; j++) transposed(j, i) = net.w2(i, j);
  add_product(d_hidden.data.data(), hidden.rows, d_logits.data.data(), d_logits.columns, 1, transposed);
  for (size_t i = 0; i < hidden.data.size(); i++) d_hidden.data[i] *= 1 - hidden.data[i] * hidden.data[i];
  layer_back(batch, d_hidden, d_net.w1, d_net.b1);
  return loss;
}
