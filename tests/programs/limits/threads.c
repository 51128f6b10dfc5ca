// Eight threads call one gradient at once, each on its own input. It has a tape, heap temporaries and a callee.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

void __enzyme_autodiff(void *, ...);

enum { THREADS = 8, N = 50, REPEATS = 300 };

__attribute__((noinline)) static void step(double *u, int n) {
  for (int i = 0; i < n; i++) u[i] = 0.9 * u[i] + 0.1 * sin(u[i] * u[(i + 1) % n]);
}

static double f(const double *x, int steps) {
  double *u = malloc(N * sizeof *u), total = 0;
  memcpy(u, x, N * sizeof *u);
  for (int t = 0; t < steps; t++) step(u, N);
  for (int i = 0; i < N; i++) total += u[i] * u[i];
  free(u);
  return total;
}

static struct Work {
  double x[N], want[N];
  int steps, wrong;
} work[THREADS];
static pthread_barrier_t together;

static void *repeat(void *argument) {
  struct Work *own = argument;
  pthread_barrier_wait(&together);
  for (int k = 0; k < REPEATS; k++) {
    double gradient[N] = {0};
    __enzyme_autodiff((void *)f, own->x, gradient, own->steps);
    for (int i = 0; i < N; i++) own->wrong += !(fabs(gradient[i] - own->want[i]) < 1e-6);
  }
  return NULL;
}

int main(void) {
  pthread_t threads[THREADS];
  pthread_barrier_init(&together, NULL, THREADS);
  for (int t = 0; t < THREADS; t++) {
    struct Work *own = &work[t];
    own->steps = 5 + 9 * t;
    for (int i = 0; i < N; i++) own->x[i] = sin(t + 0.7 * i);
    for (int i = 0; i < N; i++) CENTRAL_DIFFERENCE(own->want[i], f(own->x, own->steps), own->x[i]);
    pthread_create(&threads[t], NULL, repeat, own);
  }
  for (int t = 0; t < THREADS; t++) {
    pthread_join(threads[t], NULL);
    CHECK(work[t].wrong, 0);
  }
  return check_done();
}
