/* A batch, split mode, a tie and a caller's own threads, around one fork and join. */
#include <pthread.h>

#include "check.h"

extern int enzyme_width, enzyme_dup, enzyme_nofree;
void __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...), __enzyme_reverse(void *, ...);
void *__enzyme_augmentfwd(void *, ...);

static void *work(void *data) {
  double *x = data;
  x[1] = x[0] == 0 ? 0 : sin(x[0]) * x[1];
  return NULL;
}

static void f(double *x) {
  pthread_t thread;
  pthread_create(&thread, NULL, work, x);
  x[2] = x[0] * x[2];
  pthread_join(thread, NULL);
  x[0] = x[1] * x[2];
}

/* Its argument and its result travel by value. */
static double by_value(double first) {
  double x[] = {first, 2, 3};
  return f(x), x[0];
}

typedef struct {
  void *tape;
  double value;
} Half;
Half __enzyme_augmentfwd_value(void *, ...);
double __enzyme_reverse_value(void *, ...);

static void *gradients(void *unused) {
  for (int round = 0; round < 50; round++) {
    double x[] = {0.5, 2, 3}, dx[] = {1, 0, 0};
    __enzyme_autodiff(f, x, dx);
    CHECK(dx[0], 6 * (sin(0.5) + 0.5 * cos(0.5)));
  }
  return NULL;
}

int main(void) {
  double x[] = {0.5, 2, 3}, first[] = {0, 1, 0}, second[] = {0, 0, 1};
  __enzyme_fwddiff(f, enzyme_width, 2, enzyme_dup, x, first, second);
  CHECK(first[0], 1.5 * sin(0.5));
  CHECK(second[0], sin(0.5));

  double y[] = {0.5, 2, 3}, dy[] = {0, 0, 0};
  void *tape = __enzyme_augmentfwd(f, y, dy);
  dy[0] = 1;
  __enzyme_reverse(f, enzyme_nofree, y, dy, tape);
  CHECK(dy[1], 1.5 * sin(0.5));
  dy[0] = 2, dy[1] = dy[2] = 0;
  __enzyme_reverse(f, y, dy, tape);
  CHECK(dy[1], 3 * sin(0.5));

  Half half = __enzyme_augmentfwd_value(by_value, 0.5);
  CHECK(half.value, 3 * sin(0.5));
  CHECK(__enzyme_reverse_value(by_value, 0.5, 2.0, half.tape), 12 * (sin(0.5) + 0.5 * cos(0.5)));

  double tied[] = {0, 2, 3}, slopes[] = {0, 1, 0};
  __enzyme_autodiff(f, tied, slopes);
  CHECK(slopes[0], 2);

  pthread_t threads[2];
  for (int t = 0; t < 2; t++) pthread_create(&threads[t], NULL, gradients, NULL);
  for (int t = 0; t < 2; t++) pthread_join(threads[t], NULL);
  return check_done();
}
