// Products in split mode, whose operands the caller overwrites between the sweeps.
// With an argument, the tape may hold the operands, but not each load.
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "check.h"

typedef struct {
  void *tape;
} Half;
Half __enzyme_augmentfwd(void *, ...);
void __enzyme_reverse(void *, ...), enzyme_py_limit_tapes(size_t);

enum { N = 64, CELLS = N * N };
typedef void Model(int n, const double *a, const double *b, double *c);

static void product(int n, const double *a, const double *b, double *c) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < n; k++) sum += a[i * n + k] * b[k * n + j];
      c[i * n + j] = sum;
    }
}

/* The bounds of `b` seem to pass its end. */
static void guarded(int n, const double *a, const double *b, double *c) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < n; k++)
        if (k + j < n) sum += a[i * n + k] * b[(k + j) * n + j];
      c[i * n + j] = sum;
    }
}

static double *memory, shadow[3 * CELLS];

static void fill(void) {
  for (int i = 0; i < 3 * CELLS; i++) memory[i] = i % 37 ? 0 : i % 3 - 1;
}

static double total(Model *f, int out, int moved, double by) {
  double sum = 0;
  fill(), memory[moved] += by;
  f(N, memory + CELLS, memory + 2 * CELLS, memory + out);
  for (int i = 0; i < CELLS; i++) sum += (1 + i % 3) * memory[out + i];
  return sum;
}

#define SWEEPS(f, out) f, N, memory + CELLS, shadow + CELLS, memory + 2 * CELLS, shadow + 2 * CELLS, memory + out, shadow + out
#define CHECK_MODEL(f, out)                                                                     \
  do {                                                                                          \
    fill(), memset(shadow, 0, sizeof shadow);                                                   \
    void *tape = __enzyme_augmentfwd(SWEEPS(f, out)).tape;                                      \
    for (int i = 0; i < 3 * CELLS; i++) memory[i] = NAN;                                        \
    for (int i = 0; i < CELLS; i++) shadow[out + i] = 1 + i % 3;                                \
    __enzyme_reverse(SWEEPS(f, out), tape);                                                     \
    for (int k = CELLS; k < 3 * CELLS; k += k < CELLS + N ? 1 : 131)                            \
      CHECK_TOL(shadow[k], (total(f, out, k, 0x1p-20) - total(f, out, k, -0x1p-20)) * 0x1p19, 1e-6); \
  } while (0)

int main(int argc, char **argv) {
  size_t page = sysconf(_SC_PAGESIZE), bytes = (sizeof shadow + page - 1) / page * page;
  char *pages = mmap(NULL, 2 * bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(pages + bytes, bytes, PROT_NONE);
  memory = (double *)(pages + bytes) - 3 * CELLS;
  if (argc > 1) enzyme_py_limit_tapes(16 * sizeof(double) * CELLS);
  CHECK_MODEL(product, 0);
  if (argc > 1) return check_done();
  CHECK_MODEL(guarded, 0);
  /* The last row of the result overwrites the first of `a`, and then every row its own. */
  CHECK_MODEL(product, N);
  CHECK_MODEL(product, CELLS);
  return check_done();
}
