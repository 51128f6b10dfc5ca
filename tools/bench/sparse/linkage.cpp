// The dense Jacobian of a planar linkage that carries a cloud of points, on heap matrices.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <enzyme/enzyme.h>
#include <vector>

struct Matrix {
  int rows, columns;
  std::vector<double> entries;
  Matrix(int rows, int columns) : rows(rows), columns(columns), entries(rows * columns) {}
  double &operator()(int i, int j) { return entries[j * rows + i]; }
  double operator()(int i, int j) const { return entries[j * rows + i]; }
};

static Matrix product(const Matrix &a, const Matrix &b) {
  Matrix c(a.rows, b.columns);
  for (int j = 0; j < b.columns; j++)
    for (int i = 0; i < a.rows; i++)
      for (int k = 0; k < a.columns; k++) c(i, j) += a(i, k) * b(k, j);
  return c;
}

struct Scene {
  Matrix rest, share, seen; // 3 by points; links by points; 2 by points
};

static void residuals(const double *angle, const Scene &scene, double *error) {
  int points = scene.rest.columns;
  Matrix frame(3, 3), posed(2, points);
  for (int i = 0; i < 3; i++) frame(i, i) = 1;
  for (int link = 0; link < scene.share.rows; link++) {
    Matrix joint(3, 3);
    joint(0, 0) = joint(1, 1) = std::cos(angle[link]);
    joint(1, 0) = std::sin(angle[link]), joint(0, 1) = -joint(1, 0);
    joint(0, 2) = 0.3, joint(2, 2) = 1;
    frame = product(frame, joint);
    Matrix moved = product(frame, scene.rest);
    for (int p = 0; p < points; p++)
      for (int i = 0; i < 2; i++) posed(i, p) += scene.share(link, p) * moved(i, p);
  }
  for (int i = 0; i < 2 * points; i++) error[i] = posed.entries[i] - scene.seen.entries[i];
}

static void on_arrays(const double *angle, double *error, void *scene) { residuals(angle, *(Scene *)scene, error); }

template <class Work> static double seconds(Work work) {
  double least = INFINITY;
  for (int round = 0; round < 20; round++) {
    std::clock_t start = std::clock();
    for (int k = 0; k < 5; k++) work();
    least = std::min(least, double(std::clock() - start) / CLOCKS_PER_SEC / 5);
  }
  return least;
}

int main() {
  volatile int hidden[] = {24, 2000, 3};
  const int links = hidden[0], points = hidden[1];
  Scene scene{Matrix(hidden[2], points), Matrix(links, points), Matrix(2, points)};
  double phase = 0, worst = 0;
  for (Matrix *m : {&scene.rest, &scene.share, &scene.seen})
    for (double &entry : m->entries) entry = 0.1 + 0.1 * std::sin(phase++);
  std::vector<double> angle(links), error(2 * points), after(error), before(error), jacobian(2 * points * links);
  for (double &entry : angle) entry = 0.4 * std::sin(phase++);
  EnzymeVectorFunction volatile opaque = on_arrays;
  double primal = seconds([&] { opaque(angle.data(), error.data(), &scene); });
  double whole = seconds([&] { enzyme_jacobian(on_arrays, angle.data(), links, error.data(), 2 * points, jacobian.data(), &scene); });
  for (int j = 0; j < links; j++) {
    angle[j] += 1e-6, opaque(angle.data(), after.data(), &scene);
    angle[j] -= 2e-6, opaque(angle.data(), before.data(), &scene), angle[j] += 1e-6;
    for (int i = 0; i < 2 * points; i++) worst = std::max(worst, std::abs((after[i] - before[i]) / 2e-6 - jacobian[i * links + j]));
  }
  std::printf("linkage: a dense Jacobian of %d columns takes %.2f ms, %.1f times the primal\n", links, whole * 1e3, whole / primal);
  return !(worst < 1e-6);
}
