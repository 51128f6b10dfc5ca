// A bump allocator over one block that is reset and reused, a pool with a free list, and an aligning wrapper of malloc.
#include <stdint.h>
#include <stdlib.h>

#include "gradient_check.h"

enum { N = 5 };

struct Arena {
  char *memory;
  size_t used;
};

__attribute__((noinline)) static void *take(struct Arena *arena, size_t bytes) {
  void *memory = arena->memory + arena->used;
  arena->used += (bytes + 7) & ~(size_t)7;
  return memory;
}

// The same bytes hold integers in one round and floats in the next.
static double bump_allocator(const double *x) {
  struct Arena arena = {malloc(1024), 0};
  double total = 0;
  for (int round = 1; round <= N; round++) {
    arena.used = 0;
    int *order = take(&arena, 2 * round * sizeof *order);
    double *values = take(&arena, N * sizeof *values);
    for (int i = 0; i < 2 * round; i++) order[i] = (i * 3 + round) % N;
    for (int i = 0; i < N; i++) values[i] = sin(x[i] + total);
    for (int i = 0; i < round; i++) total += 0.3 * values[order[i]] * values[order[i + round]];
  }
  free(arena.memory);
  return total;
}

union Slot {
  union Slot *next_free;
  double value;
};

static double pool_with_free_list(const double *x) {
  union Slot slots[3] = {{slots + 1}, {slots + 2}, {NULL}}, *free_list = slots, *held = NULL;
  double total = 0;
  for (int i = 0; i < N; i++) {
    union Slot *slot = free_list;
    free_list = slot->next_free;
    slot->value = held ? x[i] * cos(held->value) : x[i];
    if (held) total += held->value * slot->value, held->next_free = free_list, free_list = held;
    held = slot;
  }
  return total;
}

__attribute__((noinline)) static double *allocate_aligned(size_t count) {
  void *block = malloc(count * sizeof(double) + 64);
  void **aligned = (void **)(((uintptr_t)block + 64) & ~(uintptr_t)63);
  aligned[-1] = block;
  return (double *)aligned;
}

static double aligning_wrapper(const double *x) {
  double total = 0;
  for (int count = 2; count <= N; count++) {
    double *values = allocate_aligned(count);
    for (int i = 0; i < count; i++) values[i] = x[i] * x[count - 1 - i] + total;
    for (int i = 0; i < count; i++) total += 0.2 * sin(values[i]);
    free(((void **)values)[-1]);
  }
  return total;
}

int main(void) {
  CHECK_GRADIENT(bump_allocator, N);
  CHECK_GRADIENT(pool_with_free_list, N);
  CHECK_GRADIENT(aligning_wrapper, N);
  return check_done();
}
