/* Forks and joins of POSIX threads, in both modes. The argument is the number of rounds. */
#include <pthread.h>
#include <stdlib.h>

enum { INPUTS = 6, OUTPUTS = 3, THREADS = 3, TERMS = 600 };
typedef double Real;
void model(int which, const Real *x, Real *y);
#include "../differences.h"

typedef struct {
  const double *x;
  int first, last;
  double sum;
} Part;

/* Every thread adds to the same few shadows. */
static void *sum(void *data) {
  Part *part = data;
  for (int i = part->first; i < part->last; i++) part->sum += part->x[i % INPUTS] * part->x[i / 7 % INPUTS] / TERMS;
  pthread_exit(NULL);
}

static void parts(const double *x, double *y) {
  pthread_t threads[THREADS];
  Part parts[THREADS + 1];
  for (int t = 0; t <= THREADS; t++) parts[t] = (Part){x, t * TERMS, (t + 1) * TERMS};
  for (int t = 0; t < THREADS; t++) pthread_create(&threads[t], NULL, sum, &parts[t]);
  for (int i = 0; i < TERMS; i++) y[0] += x[i % INPUTS] * x[0] / TERMS;
  for (int t = 0; t < THREADS; t++) pthread_join(threads[t], NULL), y[t] = y[t] * x[t] + sin(parts[t].sum);
}

/* A thread starts threads, and returns a block. */
static void *halves(void *data) {
  Part *part = data;
  double *result = malloc(sizeof *result);
  if (part->last - part->first == 1) return *result = sin(part->x[part->first]), result;
  int middle = (part->first + part->last) / 2;
  Part left = {part->x, part->first, middle}, right = {part->x, middle, part->last};
  pthread_t thread;
  void *theirs;
  pthread_create(&thread, NULL, halves, &left);
  double *ours = halves(&right);
  pthread_join(thread, &theirs);
  *result = *ours * *(double *)theirs + *ours;
  free(ours), free(theirs);
  return result;
}

typedef struct {
  pthread_mutex_t mutex;
  const double *x;
  double product;
  int next;
} Queue;

/* The product's order differs from run to run, and the reverse sweep must follow it. */
static void *draw(void *data) {
  Queue *queue = data;
  for (;;) {
    pthread_mutex_lock(&queue->mutex);
    int i = queue->next++;
    pthread_mutex_unlock(&queue->mutex);
    if (i >= 5 * INPUTS) return NULL;
    double factor = 1 + sin(queue->x[i % INPUTS] * i) / 8;
    pthread_mutex_lock(&queue->mutex);
    queue->product *= factor;
    pthread_mutex_unlock(&queue->mutex);
  }
}

static void locked(const double *x, double *y) {
  Queue queue = {PTHREAD_MUTEX_INITIALIZER, x, x[0]};
  pthread_attr_t attributes;
  pthread_t first, second;
  pthread_attr_init(&attributes), pthread_attr_setstacksize(&attributes, 1 << 20);
  pthread_create(&first, &attributes, draw, &queue), pthread_create(&second, &attributes, draw, &queue);
  draw(&queue);
  pthread_join(first, NULL), pthread_join(second, NULL), pthread_attr_destroy(&attributes);
  y[0] = queue.product;
}

/* Threads of each step overwrite what those of the last one read. */
static double grids[2][INPUTS];
static int step;

static void *relax(void *half) {
  for (long i = (long)half; i < INPUTS; i += 2)
    grids[~step & 1][i] = grids[step & 1][i] * cos(grids[step & 1][(i + 1) % INPUTS]);
  return NULL;
}

static void steps(const double *x, double *y) {
  memcpy(grids[0], x, sizeof grids[0]);
  for (step = 0; step < 4; step++) {
    pthread_t threads[2];
    for (long t = 0; t < 2; t++) pthread_create(&threads[t], NULL, relax, (void *)t);
    for (int t = 2; t--;) pthread_join(threads[t], NULL);
  }
  for (int i = 0; i < INPUTS; i++) y[i % OUTPUTS] += grids[0][i];
}

void model(int which, const double *x, double *y) {
  if (which == 0) parts(x, y);
  if (which == 1) {
    double *result = halves(&(Part){x, 0, INPUTS});
    y[1] = *result, free(result);
  }
  if (which == 2) locked(x, y);
  if (which == 3) steps(x, y);
}

int main(int count, char **arguments) {
  double x[INPUTS] = {0.3, -0.7, 1.1, 0.5, 0.9, -0.2};
  for (int round = 0; round < atoi(arguments[1]); round++)
    for (int which = 0; which < 4; which++) compare(BOTH, which, x);
  return check_done();
}
