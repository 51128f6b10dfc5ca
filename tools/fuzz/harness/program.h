/* What a generated program starts with. It is compiled twice: as C on doubles, and by truth.cpp on dual numbers. */
#ifdef TRUTH

#define DERIVATIVE(name, ...) static Derivative *const name = 0;
#define restrict __restrict

static real negate_bits(real x) { return -x; }
static real through_bits(real x) { return x; }

#else

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef double real;

extern int enzyme_const, enzyme_dup, enzyme_dupnoneed, enzyme_out, enzyme_primal_return, enzyme_width;
#define MARKERS(count)                              \
  typedef struct { double at[count]; } Result##count; \
  Result##count __enzyme_fwddiff##count(void *, ...), __enzyme_autodiff##count(void *, ...);
MARKERS(1) MARKERS(2) MARKERS(3) MARKERS(4)
void __enzyme_autodiff0(void *, ...);

#define KEEP(count, call) *(Result##count *)result = call
#define DERIVATIVE(name, ...) \
  static void name(const struct Arguments *x, const struct Arguments *d, double *result) { __VA_ARGS__; }

static inline real flip_bits(real x, unsigned long flipped) {
  union { real x; unsigned long bits; } pun = {x};
  pun.bits ^= flipped;
  return pun.x;
}
static inline real negate_bits(real x) { return flip_bits(x, 1ul << 63); }
static inline real through_bits(real x) { return flip_bits(x, 0); }

#endif

#include "state.h"

#define PARAMETERS_WITH(promise)                                                                                  \
  real *promise a, real *promise b, real *promise out, real *promise w, struct Record *r, real s, const real *c, \
      const int *index, int n, int steps
#define PARAMETERS PARAMETERS_WITH()
#define RESTRICT_PARAMETERS PARAMETERS_WITH(restrict)
#define PLAIN(seed)                                                                        \
  static real plain##seed(const struct Arguments *x) {                                     \
    return f##seed(x->a, x->b, x->out, x->w, x->r, x->s, x->c, x->index, x->n, x->steps); \
  }
#define PROGRAM(seed, ...) {plain##seed, forward##seed, reverse##seed, seed, __VA_ARGS__}

real global[ROW];
int calls;
unsigned draws;

/* In read-only memory, so that a write through a supposed shadow faults. */
static const real table[ROW] = {0.31, -0.72, 0.93, 0.14,  -0.55, 0.86, -0.27, 0.68, -0.99, 0.41, 0.22,  -0.83,
                                0.64, -0.15, 0.76, -0.37, 0.58,  0.19, -0.61, 0.82, -0.43, 0.24, -0.95, 0.36};

struct Link {
  struct Link *next;
  real value;
};

struct Cell {
  int is_real;
  union { real x; long k; } as;
};

static inline real square(real x) { return x * x; }
static inline real fraction(real x) { return x - floor(x + 0.37); }
static inline real guarded_root(real x) { return x > 0 ? x * sqrt(x) : 0.5 * x; }
static inline real guarded_log(real x) { return x > 0.2 ? log(x) : 0.1 * x; }

static inline double draw(void) {
  draws = draws * 1664525u + 1013904223u;
  return (draws >> 24) / 512.0;
}

static inline real weigh(struct Record record) { return record.u * record.v[record.tag % 2] + record.p[2]; }

static inline struct Record turned(struct Record record, real by) {
  struct Record result = {record.tag + 1, record.v[0] * cos(by), {record.v[1], sin(record.u)}, record.p};
  return result;
}
