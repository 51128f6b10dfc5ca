// Hand tracking: a chain of rotating bones moves a mesh by linear blending, and the mesh is fitted to points.
#include <array>
#include <vector>

#include "bench.h"

double __enzyme_autodiff(void *, ...);

template <typename T> using Pose = std::array<std::array<T, 4>, 3>;

template <typename T> Pose<T> joint(T bend, T twist) {
  T c = cos(bend), s = sin(bend), ct = cos(twist), st = sin(twist);
  return {{{c, -s * ct, s * st, 0.2}, {s, c * ct, -c * st, 0}, {0, st, ct, 0}}};
}

template <typename T> Pose<T> operator*(const Pose<T> &a, const Pose<T> &b) {
  Pose<T> product;
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 4; j++)
      product[i][j] = a[i][0] * b[0][j] + a[i][1] * b[1][j] + a[i][2] * b[2][j] + (j == 3 ? a[i][3] : 0);
  return product;
}

struct Mesh {
  int bones, vertices;
  const double *rest, *weights, *seen;
};

template <typename T> T misfit(const T *angles, const Mesh &mesh) {
  std::vector<Pose<T>> poses(mesh.bones);
  for (int b = 0; b < mesh.bones; b++) {
    Pose<T> own = joint(angles[2 * b], angles[2 * b + 1]);
    poses[b] = b % 4 ? poses[b - 1] * own : own;
  }
  T total = 0;
  for (int v = 0; v < mesh.vertices; v++) {
    const double *x = mesh.rest + 3 * v;
    T moved[3] = {};
    for (int b = 0; b < mesh.bones; b++)
      for (int i = 0; i < 3; i++) {
        const auto &row = poses[b][i];
        moved[i] += mesh.weights[v * mesh.bones + b] * (row[0] * x[0] + row[1] * x[1] + row[2] * x[2] + row[3]);
      }
    for (int i = 0; i < 3; i++) total += (moved[i] - mesh.seen[3 * v + i]) * (moved[i] - mesh.seen[3 * v + i]);
  }
  return total / mesh.vertices;
}

static Mesh mesh;
static double *angles, *d_angles;

static double primal() { return misfit(angles, mesh); }

static double gradient() {
  return __enzyme_autodiff((void *)misfit<double>, enzyme_primal_return, enzyme_dup, angles, d_angles, enzyme_const,
                           &mesh);
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  int bones = bench_size(20), n = bench_scaled(40000, 1);
  mesh = {bones, n, bench_random(3 * n, -1, 1), bench_random(n * bones, 0, 0.1), bench_random(3 * n, -1, 1)};
  angles = bench_random(2 * bones, -1, 1), d_angles = bench_zeros(2 * bones);
  bench_input("angles", angles, d_angles, 2 * bones);
  return bench_run(primal, gradient);
}
