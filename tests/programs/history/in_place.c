// Loops that are replayed in place. Each must give the plain call's gradient, memory and side effects.
#include <stdlib.h>
#include <string.h>

#include "check.h"

extern int enzyme_const, enzyme_dup, enzyme_out, enzyme_memory_budget;
double __enzyme_autodiff(void *, ...);

enum { N = 12, STEPS = 150 };

typedef struct {
  double *u, *history;
  int *cell, n, count;
} Mesh;

static Mesh mesh(double size) {
  Mesh m = {malloc(N * sizeof(double)), 0, malloc(N * sizeof(int)), N, 0};
  for (int i = 0; i < N; i++) m.u[i] = size * sin(i + 1), m.cell[i] = 5 * i % N;
  return m;
}

static void drop(Mesh m) { free(m.u), free(m.history), free(m.cell); }

static void scatter(Mesh *m, double k) {
  for (int i = 0; i < m->n; i++) m->u[m->cell[i]] += 0.05 * k * sin(m->u[i] + k);
}

static double replaces_its_state(Mesh *m, double k, int steps) {
  for (int t = 0; t < steps; t++) {
    double *next = calloc(m->n, sizeof *next);
    for (int i = 0; i < m->n; i++) next[m->cell[i]] += 0.9 * m->u[i] + 0.1 * cos(k * m->u[m->cell[i]]);
    free(m->u);
    m->u = next;
  }
  return m->u[3] * m->u[4];
}

static double keeps_a_list(Mesh *m, double k, int steps) {
  struct Node {
    struct Node *older;
    double value;
  } *list = 0;
  double *grown = 0, total = 0;
  for (int t = 0; t < steps; t++) {
    scatter(m, k);
    struct Node *node = malloc(sizeof *node);
    *node = (struct Node){list, m->u[t % N]}, list = node;
    if (t % 3 == 2) m->u[0] += 0.01 * list->older->value * list->value, list = node->older, free(node);
    grown = realloc(grown, (t + 1) * sizeof *grown);
    grown[t] = m->u[1] * (t ? cos(grown[t / 2]) : 1);
  }
  for (struct Node *node; (node = list); free(node)) total += 0.01 * node->value * grown[steps - 1], list = node->older;
  free(grown);
  return total;
}

static FILE *input, *output;

static double reads_and_logs(Mesh *m, double k, int steps) {
  srand(3), rewind(input);
  for (int t = 0; t < steps; t++) {
    double forcing = 0;
    char line[32];
    if (fscanf(input, "%lf", &forcing) != 1) exit(1);
    scatter(m, k + 0.1 * forcing * (rand() % 5));
    snprintf(line, sizeof line, "%d\n", t);
    m->count += fputs(line, output) >= 0 && line[1] != '\n';
  }
  return m->u[2];
}

static double overwrites_afterwards(Mesh *m, double k, int steps) {
  double *rates = malloc(m->n * sizeof *rates), total = 0;
  for (int i = 0; i < m->n; i++) rates[i] = k + 0.1 * i;
  for (int t = 0; t < steps; t++) scatter(m, rates[m->cell[t % m->n]]);
  for (int i = 0; i < m->n; i++) rates[i] = m->u[i] * m->u[i], m->cell[i] = i;
  for (int t = 0; t < steps; t++) scatter(m, 0.01 * rates[t % m->n]);
  for (int i = 0; i < m->n; i++) total += rates[i] * m->u[i];
  free(rates);
  return total;
}

static double iterates_in_each_step(Mesh *m, double k, int steps) {
  for (int t = 0; t < steps / 10; t++) {
    int tries = 0;
    do scatter(m, k / ++tries);
    while (tries < 40 && m->u[0] < 100);
  }
  return m->u[5];
}

// Only the replay tries the first tie. The general arm of the second allocates, so both runs must take it.
static double meets_ties(Mesh *m, double k, int steps) {
  for (int t = 0; t < steps; t++) {
    double push = t % 2 ? k - 0.7 : 0.1;
    if (push != 0) m->u[m->cell[t % N]] += 0.1 * push * m->u[0];
    scatter(m, k);
    double stretch = (k - 0.7) * m->u[1];
    if (t % 5 == 0 && stretch != 0) {
      double *blocks[N] = {0};
      blocks[m->cell[0]] = malloc(m->n * sizeof(double));
      for (int i = 0; i < m->n; i++) blocks[0][i] = m->u[i] * (1 + 0.01 * stretch);
      memcpy(m->u, blocks[0], m->n * sizeof(double)), free(blocks[0]);
    }
  }
  return m->u[6];
}

static void check(double (*f)(Mesh *, double, int), double slope, Mesh got, Mesh shadow, long written) {
  Mesh plain = mesh(1);
  long before = ftell(output);
  f(&plain, 0.7, STEPS);
  CHECK(written, ftell(output) - before);
  CHECK(memcmp(got.u, plain.u, N * sizeof(double)), 0);
  CHECK(memcmp(got.cell, plain.cell, N * sizeof(int)), 0);
  CHECK(got.count, plain.count);
  for (int of_k = 0; of_k < 2; of_k++) {
    double values[2], h = 1e-6;
    for (int side = 0; side < 2; side++) {
      Mesh m = mesh(1);
      m.u[7] += of_k ? 0 : side ? h : -h;
      values[side] = f(&m, 0.7 + (of_k ? side ? h : -h : 0), STEPS);
      drop(m);
    }
    CHECK_TOL(of_k ? slope : shadow.u[7], (values[1] - values[0]) / (2 * h), 1e-6);
  }
  drop(plain), drop(got), drop(shadow);
}

#define TEST(f, bytes)                                                                                           \
  do {                                                                                                           \
    Mesh m = mesh(1), shadow = mesh(0);                                                                          \
    volatile int steps = STEPS;                                                                                  \
    long before = ftell(output);                                                                                 \
    double slope = __enzyme_autodiff((void *)f, enzyme_memory_budget, bytes, enzyme_dup, &m, &shadow, enzyme_out, \
                                     0.7, enzyme_const, steps);                                                  \
    check(f, slope, m, shadow, ftell(output) - before);                                                          \
  } while (0)

int main(void) {
  input = tmpfile(), output = tmpfile();
  for (int t = 0; t < STEPS; t++) fprintf(input, "%d.5\n", t % 7);
  TEST(replaces_its_state, 3000);
  TEST(keeps_a_list, 3000);
  TEST(reads_and_logs, 3000);
  TEST(overwrites_afterwards, 1);
  TEST(iterates_in_each_step, 9000);
  TEST(meets_ties, 3000);
  fclose(input), fclose(output);
  return check_done();
}
