// Long loops over words that are floats at some times and pointers at others. Each would need over 30 MB of tape.
#include <stdlib.h>
#include <string.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);
void enzyme_py_limit_tapes(size_t bytes);
extern int enzyme_const;

#ifndef STEPS
#define STEPS 40000
#endif
enum { N = 48 };

// A header and its arrays share one block.
typedef struct {
  int n;
  double rate, *now, *next;
} Field;

static Field *new_field(int n, double rate) {
  Field *field = calloc(1, sizeof *field + 2 * n * sizeof(double));
  *field = (Field){n, rate, (double *)(field + 1), (double *)(field + 1) + n};
  return field;
}

static void advance(Field *field) {
  int n = field->n;
#pragma omp parallel for
  for (int i = 0; i < n; i++) field->next[i] = field->now[i] + field->rate * sin(field->now[(i + 1) % n] - field->now[i]);
}

static double spread(double rate, int n, int steps) {
  Field *field = new_field(n, rate / steps);
  field->now[0] = 1;
  for (int t = 0; t < steps; t++) {
    advance(field);
    double *old = field->now;
    field->now = field->next, field->next = old;
  }
  double result = field->now[n - 1];
  free(field);
  return result;
}

// Each cell is a number and a reference to its neighbour in turn, and cells are copied whole.
typedef struct Cell {
  int refers;
  union {
    double number;
    struct Cell *other;
  };
} Cell;

static double value_of(const Cell *cell) { return cell->refers ? cell->other->number : cell->number; }

static void take_turns(Cell *cells, double rate, int n, int steps) {
  for (int t = 0; t < steps; t++) {
    double kept[n];
    for (int i = 0; i < n; i++) kept[i] = value_of(&cells[i]);
    for (int i = 0; i < n; i++)
      if ((i + t) % 3) cells[i] = (Cell){0, .number = kept[i] + rate / steps * sin(kept[(i + 1) % n] * kept[i])};
      else cells[i] = (Cell){1, .other = &cells[(i + 1) % n]};
    if (t % 7 == 0) {
      Cell copy;
      memcpy(&copy, &cells[t % n], sizeof copy), memcpy(&cells[t % n], &copy, sizeof copy);
    }
  }
}

static double cells_of_its_own(double rate, int n, int steps) {
  Cell *cells = malloc(n * sizeof *cells);
  for (int i = 0; i < n; i++) cells[i] = (Cell){0, .number = rate + 0.01 * i};
  take_turns(cells, rate, n, steps);
  double result = value_of(&cells[0]) * value_of(&cells[1]);
  free(cells);
  return result;
}

static double cells_of_the_caller(double rate, Cell *cells, int n, int steps) {
  take_turns(cells, rate, n, steps);
  return value_of(&cells[0]) * value_of(&cells[1]);
}

static double from(double first, double rate, int n, int steps) {
  Cell cells[N];
  for (int i = 0; i < n; i++) cells[i] = (Cell){0, .number = first + 0.01 * i};
  return cells_of_the_caller(rate, cells, n, steps);
}

int main(void) {
  volatile int n = N, steps = STEPS;
  double rate = 0.7, first = 0.4, want;
  enzyme_py_limit_tapes(16 << 20);
  CENTRAL_DIFFERENCE(want, spread(rate, n, steps), rate);
  CHECK_NEAR(__enzyme_autodiff((void *)spread, rate, n, steps), want);
  CENTRAL_DIFFERENCE(want, cells_of_its_own(rate, n, steps), rate);
  CHECK_NEAR(__enzyme_autodiff((void *)cells_of_its_own, rate, n, steps), want);

  static Cell cells[N], shadows[N];
  for (int i = 0; i < n; i++) cells[i].number = first + 0.01 * i;
  CENTRAL_DIFFERENCE(want, from(first, rate, n, steps), rate);
  CHECK_NEAR(__enzyme_autodiff((void *)cells_of_the_caller, rate, cells, shadows, n, steps), want);
  CHECK(value_of(&cells[0]) * value_of(&cells[1]), from(first, rate, n, steps));
  double sum = 0;
  for (int i = 0; i < n; i++) sum += shadows[i].number;
  CENTRAL_DIFFERENCE(want, from(first, rate, n, steps), first);
  CHECK_NEAR(sum, want);
  return check_done();
}
