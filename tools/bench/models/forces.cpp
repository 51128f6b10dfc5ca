// Forces as the gradient of a softened Lennard-Jones energy with a cutoff, in a periodic box.
#include <vector>

#include "bench.h"

double __enzyme_autodiff(void *, ...);

template <typename T> struct Vec {
  T x, y, z;
  Vec operator-(const Vec &other) const { return {x - other.x, y - other.y, z - other.z}; }
  T squared() const { return x * x + y * y + z * z; }
};

template <typename T> T wrapped(T d, double box) { return d > box / 2 ? d - box : d < -box / 2 ? d + box : d; }

template <typename T> T energy(const std::vector<Vec<T>> &atoms, double box) {
  const double cutoff = box * box / 5;
  T total = 0;
  for (size_t i = 0; i < atoms.size(); i++)
    for (size_t j = 0; j < i; j++) {
      Vec<T> d = atoms[i] - atoms[j];
      T r2 = Vec<T>{wrapped(d.x, box), wrapped(d.y, box), wrapped(d.z, box)}.squared();
      if (r2 >= cutoff) continue;
      T inverse = 1 / (r2 + 0.8), sixth = inverse * inverse * inverse, fade = 1 - r2 / cutoff;
      total += 4 * (sixth * sixth - sixth) * fade * fade * fade;
    }
  return total;
}

static std::vector<Vec<double>> atoms, forces;
static double box;

static double primal() { return energy(atoms, box); }

static double gradient() {
  return __enzyme_autodiff((void *)energy<double>, enzyme_primal_return, enzyme_dup, &atoms, &forces, enzyme_const, box);
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  int n = bench_scaled(1000, 2);
  box = cbrt(n), atoms.resize(n), forces.resize(n);
  bench_fill(&atoms[0].x, 3 * n, 0, box);
  bench_input("atoms", &atoms[0].x, &forces[0].x, 3 * n);
  return bench_run(primal, gradient);
}
