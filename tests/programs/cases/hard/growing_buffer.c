// A buffer of records grows by realloc and by hand while its old contents are still needed, and then shrinks.
#include <stdlib.h>
#include <string.h>

#include "gradient_check.h"

enum { N = 9 };

struct Step {
  int parent;
  double value;
};

struct Buffer {
  struct Step *steps;
  size_t size, capacity;
};

__attribute__((noinline)) static void push(struct Buffer *buffer, struct Step step) {
  if (buffer->size == buffer->capacity) {
    buffer->capacity = 2 * buffer->capacity + 1;
    if (buffer->size % 2) {
      buffer->steps = realloc(buffer->steps, buffer->capacity * sizeof step);
    } else {
      struct Step *larger = malloc(buffer->capacity * sizeof step);
      if (buffer->size) memcpy(larger, buffer->steps, buffer->size * sizeof step);
      free(buffer->steps);
      buffer->steps = larger;
    }
  }
  buffer->steps[buffer->size++] = step;
}

static double f(const double *x) {
  struct Buffer buffer = {0};
  push(&buffer, (struct Step){0, x[0]});
  for (int i = 1; i < 4 * N; i++)
    push(&buffer, (struct Step){i / 2, sin(buffer.steps[i - 1].value * x[i % N]) + buffer.steps[i / 2].value * 0.5});
  double last = buffer.steps[buffer.size - 1].value, total = 0;
  buffer.steps = realloc(buffer.steps, N * sizeof *buffer.steps);
  for (int i = 0; i < N; i++) total += buffer.steps[i].value * buffer.steps[buffer.steps[i].parent].value;
  free(buffer.steps);
  return total * last;
}

int main(void) {
  CHECK_GRADIENT(f, N);
  return check_done();
}
