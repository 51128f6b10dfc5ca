/* What a generated program starts with. It is compiled twice: by the tool, and by truth.cpp on dual numbers. */
#ifdef __cplusplus
#define restrict __restrict
#endif

#ifdef TRUTH

#define DERIVATIVE(name, ...) static Derivative *const name = 0;
#define INNER(...)
#define SHORTCUT(test) ((void)(test), 0) /* the truth always takes the general arm */

static real negate_bits(real x) { return -x; }
static real through_bits(real x) { return x; }
static real through_wider(real x) { return x; }
static real snapped(real x) { return with_slope_of(rint(8 * x) * 0.125, x); }
static real spent_root(real x) { return x > 0 ? sqrt(x) : x; } /* the truth has no NaN, not even an unused one */

#else

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "markers.h"
#include "number.h"

typedef number real;
#define plain_value(x) (x)
#define SHORTCUT(test) (test)

#ifdef SINGLE
#include "single.h"
typedef unsigned Bits;
typedef double Wider;
#define GRID 0x1.8p20f
#else
typedef unsigned long Bits;
typedef long double Wider;
#define GRID 0x1.8p49
#endif

static inline real flip_bits(real x, Bits flipped) {
  union { real x; Bits bits; } pun = {x};
  pun.bits ^= flipped;
  return pun.x;
}
static inline real negate_bits(real x) { return flip_bits(x, (Bits)1 << (8 * sizeof x - 1)); }
static inline real through_bits(real x) { return flip_bits(x, 0); }
static inline real through_wider(real x) { return (real)(((Wider)x * 3 + x) / 4); }
static inline real spent_root(real x) { return sqrt(x); }

/* The nearest eighth, by a cancellation. */
static inline real snapped(real x) { return (x + GRID) - GRID; }

#endif

#if defined __cplusplus && !defined TRUTH
extern "C" {
#include "state.h"
}
#else
#include "state.h"
#endif

#define PARAMETERS_WITH(promise)                                                                                  \
  real *promise a, real *promise b, real *promise out, real *promise w, struct Record *r, real s, const real *c, \
      const int *index, int n, int steps
#define PARAMETERS PARAMETERS_WITH()
#define RESTRICT_PARAMETERS PARAMETERS_WITH(restrict)
#define ARGUMENTS x->a, x->b, x->out, x->w, x->r, x->s, x->c, x->index, x->n, x->steps
#define PLAIN(seed) \
  static real plain##seed(const struct Arguments *x) { return f##seed(ARGUMENTS); }
#define PROGRAM(seed, ...) {plain##seed, forward##seed, reverse##seed, seed, __VA_ARGS__}

/* Marks memory that a program will not free. */
#define abandon(block) (void)(block)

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

struct Span {
  real *begin, *end;
};

struct Vector {
  real *values;
  int count;
};

struct List {
  int count, room;
  real **items;
};

static inline real square(real x) { return x * x; }
static inline real fraction(real x) { return x - floor(x + (number)0.3719); }
static inline real guarded_root(real x) { return x > 0 ? x * sqrt(x) : (number)0.5 * x; }
static inline real guarded_log(real x) { return x > (number)0.2113 ? log(x) : (number)0.1 * x; }
static inline real softplus(real x) { return fmax(x, (real)0) + log1p(exp(-fabs(x))); }
static inline real log_add_exp(real x, real y) { return fmax(x, y) + log1p(exp(-fabs(x - y))); }

static inline int is_at(real x, number point) { return x == point; }
static inline int which_point(real x) { return x == 0 ? 1 : x == 1 ? 2 : 0; }

static inline number draw(void) {
  draws = draws * 1664525u + 1013904223u;
  return (draws >> 24) / (number)512;
}

static inline real weigh(struct Record record) { return record.u * record.v[record.tag % 2] + record.p[2]; }

static inline struct Record turned(struct Record record, real by) {
  struct Record result = {record.tag + 1, record.v[0] * cos(by), {record.v[1], sin(record.u)}, record.p};
  return result;
}

static inline void append(struct List *list, real value) {
  if (list->count == list->room) {
    list->room = 2 * list->room + 2;
    list->items = (real **)realloc(list->items, list->room * sizeof(real *));
  }
  real *item = (real *)malloc(sizeof *item);
  *item = value;
  list->items[list->count++] = item;
}

/* The two may be one array, as neither is written. */
static inline real paired_dot(const real *restrict p, const real *restrict q, int pairs) {
  real total = 0;
  for (int i = 0; i < pairs; i++) total += p[2 * i] * q[2 * i] + p[2 * i + 1] * q[2 * i + 1];
  return total;
}

static inline void multiply_into(real *restrict to, const real *restrict p, const real *restrict q, int n) {
  for (int i = 0; i < n; i++) to[i] += p[i] * q[i + 1];
}
