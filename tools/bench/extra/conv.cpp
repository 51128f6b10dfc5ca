// In float: the squared error of a convolution layer with a smooth saturation.
#include <cmath>
#include <vector>

#include "bench.h"

void __enzyme_autodiff(void *, ...);

struct Shape {
  int channels, height, width, taps;
};

// `plane` is scratch for one output channel. Rows are summed apart, which keeps the rounding of float small.
template <typename T> T layer_error(const Shape *shape, const T *filters, const T *image, const T *target, T *plane) {
  const int channels = shape->channels, height = shape->height, width = shape->width, taps = shape->taps;
  const int rows = height - taps + 1, columns = width - taps + 1;
  T error = 0;
  for (int out = 0; out < channels; out++) {
    for (int i = 0; i < rows * columns; i++) plane[i] = 0;
    for (int in = 0; in < channels; in++)
      for (int y = 0; y < rows; y++)
        for (int v = 0; v < taps; v++)
          for (int u = 0; u < taps; u++) {
            T weight = filters[((out * channels + in) * taps + v) * taps + u];
            for (int x = 0; x < columns; x++)
              plane[y * columns + x] += weight * image[(in * height + y + v) * width + x + u];
          }
    for (int y = 0; y < rows; y++) {
      T row = 0;
      for (int x = 0; x < columns; x++) {
        T sum = plane[y * columns + x];
        T residual = sum / std::sqrt(1 + sum * sum) - target[(out * height + y) * width + x];
        row += residual * residual;
      }
      error += row;
    }
  }
  return error;
}

// The harness takes central differences in double, so each array is kept in both precisions.
struct Array {
  std::vector<float> values, shadow;
  std::vector<double> wide, wide_shadow;

  void fill(size_t count, double range) {
    for (size_t i = 0; i < count; i++) values.push_back(bench_uniform(-range, range));
    wide.assign(values.begin(), values.end());
    shadow.resize(count), wide_shadow.resize(count);
  }
};

static Shape shape;
static Array filters, image, target, plane;

static double reference() {
  return layer_error(&shape, filters.wide.data(), image.wide.data(), target.wide.data(), plane.wide.data());
}

static double primal() {
  return layer_error(&shape, filters.values.data(), image.values.data(), target.values.data(), plane.values.data());
}

static double gradient() {
  __enzyme_autodiff((void *)layer_error<float>, enzyme_const, &shape, enzyme_dup, filters.values.data(),
                    filters.shadow.data(), enzyme_dup, image.values.data(), image.shadow.data(), enzyme_const,
                    target.values.data(), enzyme_dup, plane.values.data(), plane.shadow.data());
  return BENCH_NO_VALUE;
}

// As bench_shadow_matches, with a tolerance that float can meet.
static bool matches(const BenchArray *a, const std::vector<float> &shadow) {
  uint64_t direction = bench_direction(a);
  double slope = 0, squares = 0;
  for (float entry : shadow) {
    double term = entry * bench_draw(&direction, -1, 1);
    slope += term, squares += term * term;
  }
  bool close = fabs(slope - a->slope) / fmax(fabs(a->slope), sqrt(squares)) <= 1e-3;
  printf("%s: gradient %.7g, difference %.7g%s\n", a->name, slope, a->slope, close ? "" : " MISMATCH");
  return close;
}

static bool check() {
  for (Array *array : {&filters, &image, &plane}) array->shadow.assign(array->shadow.size(), 0);
  gradient();
  return matches(&bench_arrays[0], filters.shadow) && matches(&bench_arrays[1], image.shadow);
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  shape = {bench_size(8), bench_scaled(96, 1) + 4, bench_size(132), bench_size(5)};
  const size_t pixels = shape.height * shape.width;
  filters.fill(shape.channels * shape.channels * shape.taps * shape.taps, 0.2);
  image.fill(shape.channels * pixels, 1), target.fill(shape.channels * pixels, 1), plane.fill(pixels, 1);
  bench_input("filters", filters.wide.data(), filters.wide_shadow.data(), filters.wide.size());
  bench_input("image", image.wide.data(), image.wide_shadow.data(), image.wide.size());
  for (BenchArray *a = bench_arrays; a < bench_arrays + bench_array_count; a++)
    a->slope = bench_central_difference(reference, a);
  double primal_s = bench_time(primal, 0);
  if (!check()) return 1;
  double gradient_s = bench_time(gradient, 0);
  if (!check()) return 1;
  printf("primal_s=%.6f gradient_s=%.6f peak_rss_kb=%ld\n", primal_s, gradient_s, bench_peak_rss_kb());
}
