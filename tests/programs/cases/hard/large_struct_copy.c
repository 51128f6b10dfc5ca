// A struct of 50 kB with floats, integers, text and a pointer is copied, passed and returned whole.
#include <string.h>

#include "gradient_check.h"

enum { N = 4, CELLS = 1000 };

struct Cell {
  short kind;
  double value;
  char label[3];
  int neighbour;
};

struct State {
  char name[13];
  double field[3 * CELLS];
  int step;
  struct Cell cells[CELLS];
  const double *parameters;
  double time;
};

__attribute__((noinline)) static struct State advanced(struct State state) {
  for (int i = state.step++; i < CELLS; i += 111) {
    struct Cell *cell = &state.cells[i];
    cell->value = sin(cell->value * state.parameters[cell->kind]) + state.cells[cell->neighbour].value;
    state.field[3 * i + 2] += cell->value * state.time;
  }
  state.time *= state.parameters[0];
  return state;
}

static double f(const double *x) {
  struct State now = {.name = "run", .parameters = x, .time = x[3]}, saved;
  for (int i = 0; i < CELLS; i++) now.cells[i] = (struct Cell){i % N, x[i % 3] + 0.001 * i, "ab", (i + 889) % CELLS};
  saved = now;
  for (int k = 0; k < 4; k++) {
    struct State trial = advanced(now);
    if (k == 1) now = saved, now.time += trial.cells[889].value;
    else saved = now, now = trial;
  }
  double total = now.time * strlen(now.name);
  for (int i = 0; i < CELLS; i++) total += 0.1 * now.field[3 * i + 2] * saved.cells[i].value;
  return total;
}

int main(void) {
  CHECK_GRADIENT(f, N);
  return check_done();
}
