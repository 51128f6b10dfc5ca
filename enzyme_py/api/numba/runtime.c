/* What Numba's code calls, as plain C that can be differentiated. `runtime.py` adds the calls that need Python. */
#include <complex.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* ---- Exceptions. A `cfunc` would print one and return zero; here it ends the call. */

_Noreturn void py_raise(const char *pickle, long size);
_Noreturn void py_fail(const char *message);

void numba_gil_ensure(void *state) {}
void PyErr_Clear(void) {}
void *numba_unpickle(const char *pickle, int size, const char *hash) { py_raise(pickle, size); }
void *PyBytes_FromStringAndSize(const char *pickle, long size) { py_raise(pickle, size); }
void PyErr_SetString(void *type, const char *message) { py_fail(message); }
void Py_FatalError(const char *message) { py_fail(message); }

/* ---- Memory. A block is never seen by Python or by another thread. Numba's code knows the place of `data`. */

typedef struct {
  size_t users;
  void (*destroy)(void *data, size_t size, void *unused);
  size_t is_resizable;
  void *data;
  size_t size;
} Block;

static Block *new_block(void *data, size_t size, void *destroy, int is_resizable) {
  Block *block = data ? malloc(sizeof *block) : NULL;
  if (block) *block = (Block){1, destroy, is_resizable, data, size};
  return block;
}

Block *NRT_MemInfo_alloc_aligned(size_t size, unsigned alignment) {
  return new_block(aligned_alloc(alignment, (size + alignment) & -(size_t)alignment), size, NULL, 0);
}
Block *NRT_MemInfo_alloc(size_t size) { return new_block(malloc(size), size, NULL, 0); }
Block *NRT_MemInfo_alloc_dtor(size_t size, void *destroy) { return new_block(malloc(size), size, destroy, 0); }
Block *NRT_MemInfo_new_varsize(size_t size) { return new_block(malloc(size), size, NULL, 1); }
Block *NRT_MemInfo_new_varsize_dtor(size_t size, void *destroy) { return new_block(malloc(size), size, destroy, 1); }
void *NRT_MemInfo_varsize_alloc(Block *block, size_t size) { return block->size = size, block->data = malloc(size); }
void *NRT_MemInfo_varsize_realloc(Block *block, size_t size) {
  return block->size = size, block->data = realloc(block->data, size);
}
void NRT_MemInfo_varsize_free(Block *block, void *data) {
  if (data == block->data) block->data = NULL;
  free(data);
}
void *NRT_MemInfo_data_fast(Block *block) { return block->data; }
void *NRT_Allocate(size_t size) { return malloc(size); }
void NRT_Free(void *memory) { free(memory); }

void NRT_incref(Block *block) {
  if (block) block->users++;
}

void NRT_decref(Block *block) {
  if (!block || --block->users) return;
  if (block->destroy && block->is_resizable) ((void (*)(void *))block->destroy)(block->data);
  else if (block->destroy) block->destroy(block->data, block->size, NULL);
  free(block->data), free(block);
}

/* Zero says that the array would have to be copied, which Numba reports. */
int numba_attempt_nocopy_reshape(long rank, const long *extents, const long *strides, long new_rank,
                                 const long *new_extents, long *new_strides, long item, int is_fortran) {
  long step = item, is_contiguous = 1;
  for (long k = rank; k--; step *= extents[k]) is_contiguous &= extents[k] == 1 || strides[k] == step;
  if (!is_contiguous && step) return 0;
  for (long k = new_rank; k--; item *= new_extents[k]) new_strides[k] = item;
  return 1;
}

/* ---- Functions of numbers */

#define SCALARS(Real, f)                                                                     \
  Real numba_gamma##f(Real x) { return tgamma##f(x); }                                       \
  Real numba_frexp##f(Real x, int *exponent) { return frexp##f(x, exponent); }               \
  Real numba_ldexp##f(Real x, int exponent) { return ldexp##f(x, exponent); }                \
  Real numba_nextafter##f(Real x, Real to) { return nextafter##f(x, to); }                   \
  void numba_cpow##f(const Real complex *base, const Real complex *power, Real complex *y) { \
    *y = *power == 0 && *base == 0 ? 1 : cpow##f(*base, *power);                             \
  }
SCALARS(double, )
SCALARS(float, f)

/* ---- Products of matrices by columns. They are inlined, so that `kind` is a constant and memory has one type. */

#define INLINE __attribute__((always_inline))
#define BY_KIND(OPERATION)                                    \
  switch (kind) {                                             \
  case 'd': OPERATION(double, double, ) return 0;             \
  case 's': OPERATION(float, float, ) return 0;               \
  case 'z': OPERATION(double complex, double, conj) return 0; \
  case 'c': OPERATION(float complex, float, conjf) return 0;  \
  }                                                           \
  return -1;

#define DOT(T, Real, conjugate)                                                                            \
  {                                                                                                        \
    T sum = 0;                                                                                             \
    for (long i = 0; i < n; i++) sum += (conjugates ? conjugate(((T *)x)[i]) : ((T *)x)[i]) * ((T *)y)[i]; \
    *(T *)result = sum;                                                                                    \
  }
INLINE int numba_xxdot(char kind, char conjugates, long n, void *x, void *y, void *result) { BY_KIND(DOT) }

/* In units of a power of two near the largest entry, so that no square overflows. */
#define NORM(T, Real, conjugate)                                                                     \
  {                                                                                                  \
    Real sum = 0, largest = 0, *parts = x;                                                           \
    enum { PARTS = sizeof(T) / sizeof(Real) };                                                       \
    for (long i = 0; i < n; i++)                                                                     \
      for (int k = 0; k < PARTS; k++) largest = fmax(largest, fabs(parts[i * step * PARTS + k]));    \
    Real unit = isnormal(largest) ? ldexp(1, ilogb(largest)) : 1;                                    \
    for (long i = 0; i < n; i++)                                                                     \
      for (int k = 0; k < PARTS; k++) {                                                              \
        Real part = parts[i * step * PARTS + k] / unit;                                              \
        sum += part * part;                                                                          \
      }                                                                                              \
    *(Real *)result = unit * sqrt(sum);                                                              \
  }
INLINE int numba_xxnrm2(char kind, long n, void *x, long step, void *result) { BY_KIND(NORM) }

/* Numba's `alpha` is always one, and its `beta` zero. */
#define PRODUCT(T, Real, conjugate)                                                               \
  for (long j = 0; j < n; j++) {                                                                  \
    T *column = (T *)c + j * ldc, *factors = (T *)b + (b_turn == 'n' ? j * ldb : j);              \
    long step = b_turn == 'n' ? 1 : ldb;                                                          \
    for (long i = 0; i < m; i++) {                                                                \
      T sum = 0;                                                                                  \
      for (long l = 0; l < k && a_turn != 'n'; l++) sum += ((T *)a)[i * lda + l] * factors[l * step]; \
      column[i] = sum;                                                                            \
    }                                                                                             \
    for (long l = 0; l < k && a_turn == 'n'; l++)                                                 \
      for (long i = 0; i < m; i++) column[i] += ((T *)a)[l * lda + i] * factors[l * step];        \
  }
INLINE int numba_xxgemm(char kind, char a_turn, char b_turn, long m, long n, long k, void *alpha, void *a, long lda,
                        void *b, long ldb, void *beta, void *c, long ldc) {
  BY_KIND(PRODUCT)
}

INLINE int numba_xxgemv(char kind, char turn, long m, long n, void *alpha, void *a, long lda, void *x, void *beta,
                        void *y) {
  return numba_xxgemm(kind, turn, 'n', turn == 'n' ? m : n, 1, turn == 'n' ? n : m, alpha, a, lda, x, 0, beta, y, 0);
}
