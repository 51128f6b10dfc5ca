// The pendulums again, shared by hand between the caller and the threads that it starts. OMP_NUM_THREADS counts them all.
#include <pthread.h>

#include "bench.h"

double __enzyme_autodiff(void *, ...);

enum { MOST_THREADS = 64 };
static int threads;

typedef struct {
  int first, last, steps;
  const double *angles, *damping;
  double sum;
} Share;

static void *swing(void *data) {
  Share *share = data;
  double sum = 0;
  for (int i = share->first; i < share->last; i++) {
    double angle = share->angles[i], speed = 0;
    for (int t = 0; t < share->steps; t++) {
      speed -= 0.02 * (sin(angle) + share->damping[i] * speed);
      angle += 0.02 * speed;
    }
    sum += speed * speed / 2 - cos(angle);
  }
  share->sum = sum;
  return NULL;
}

static double energy(int count, int steps, const double *angles, const double *damping) {
  Share shares[MOST_THREADS];
  pthread_t handles[MOST_THREADS];
  for (int t = 0; t < threads; t++)
    shares[t] = (Share){count * t / threads, count * (t + 1) / threads, steps, angles, damping};
  for (int t = 1; t < threads; t++) pthread_create(&handles[t], NULL, swing, &shares[t]);
  swing(&shares[0]);
  double sum = shares[0].sum;
  for (int t = 1; t < threads; t++) pthread_join(handles[t], NULL), sum += shares[t].sum;
  return sum;
}

static int count, steps;
static double *angles, *d_angles, *damping, *d_damping;

static double primal(void) { return energy(count, steps, angles, damping); }

static double gradient(void) {
  return __enzyme_autodiff((void *)energy, enzyme_primal_return, enzyme_const, count, enzyme_const, steps, enzyme_dup,
                           angles, d_angles, enzyme_dup, damping, d_damping);
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  threads = getenv("OMP_NUM_THREADS") ? atoi(getenv("OMP_NUM_THREADS")) : 2;
  if (threads < 1 || threads > MOST_THREADS) return 1;
  count = bench_scaled(2000, 1), steps = bench_size(200);
  angles = bench_random(count, -2, 2), damping = bench_random(count, 0, 0.5);
  d_angles = bench_zeros(count), d_damping = bench_zeros(count);
  bench_input("angles", angles, d_angles, count);
  bench_input("damping", damping, d_damping, count);
  return bench_run(primal, gradient);
}
