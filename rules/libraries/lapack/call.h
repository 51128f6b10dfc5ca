/* What all of LAPACK's operations share: one list of operands, and hooks that are made from a rule's `keep` and `map`. */
#define BLAS_HOME "enzyme.library.fortran_blas_" PRECISION "."
#define MAY_BE_COMPLEX 0
#include "../blas/fortran.h"

#include "../algebra/steps.h"

/* A routine leaves out what it lacks. `rows` says that its matrices are row-major, and `wide` that pivots have 64 bits.
 * `status` has room for a wide integer. */
#define OPERANDS                                                                                                      \
  long rows, long wide, long flag, long second, long third, long m, long n, long k, ARRAY(a), ARRAY(b), ARRAY(c),     \
      ARRAY(d), int *pivots, Real *work, long lwork, int *iwork, long liwork, int *status

typedef struct {
  long rows, wide, flag, second, third, m, n, k;
  View a, b, c, d;
  int *pivots;
  Real *work;
  long lwork;
  int *iwork;
  long liwork;
} Operands;

/* Calls an operation with the named operands, and gives its `info`. */
#define RUN(operation, ...) RUN_WITH(operation, ((Operands){__VA_ARGS__}))
#define RUN_WITH(operation, operands)                                                                                 \
  ({                                                                                                                  \
    Operands o_ = operands;                                                                                           \
    int status_[2];                                                                                                   \
    operation##_call(o_.rows, o_.wide, o_.flag, o_.second, o_.third, o_.m, o_.n, o_.k, SPREAD(o_.a), SPREAD(o_.b),    \
                     SPREAD(o_.c), SPREAD(o_.d), o_.pivots, o_.work, o_.lwork, o_.iwork, o_.liwork, status_);         \
    *status_;                                                                                                         \
  })

HELPER long capital(char flag) { return flag & ~0x20; }

/* The record of those operands. */
typedef struct {
  POINTER(int);
  long spare;
} Integers;

typedef struct {
  long rows, wide, flag, second, third, m, n, k;
  Array a, b, c, d;
  Integers pivots;
  Array work;
  Integers iwork;
  long liwork;
  Integers status;
  const char *place;
  long info;
  View given; /* A as it was before the call, for the rules that ask for it */
} Call;

/* In place of an `info` of 0, when the library has returned without factorising. */
enum { NOT_FACTORISED = -1000, QUERY = -1 };

HELPER long leading(Call *c, Array *x) { return c->rows ? -x->ld : x->ld; }
HELPER View values(Call *c, Array *x) { return VIEW(x->at, x->kept_ld ?: leading(c, x)); }
HELPER View tangents(Call *c, Array *x) { return VIEW(x->d, leading(c, x)); }
#define V(x) values(c, &c->x)
#define D(x) tangents(c, &c->x)

/* For a routine that reads one triangle: the view in which it is the lower. */
HELPER View lower(long half, View a) { return half == 'U' ? T(a) : a; }
HELPER Shape half_of(long half) { return triangle(half == 'U'); }

SHARED void keep(Call *c, Array *x, Shape shape, long m, long n) {
  if (x->stays) return;
  View kept = taped(shape, m, n, values(c, x));
  x->at = kept.at, x->kept_ld = kept.ld;
}

HELPER void keep_list(Array *x, long n) {
  if (!x->stays) x->at = taped(FULL, 1, n, row(x->at)).at;
}

SHARED void keep_pivots(Call *c, long n) {
  int *pivots = tape_allocate(n * sizeof(int), 16);
  for (long i = 0; i < n; i++) pivots[i] = c->pivots.at[i << c->wide];
  c->pivots.at = pivots, c->wide = 0;
}

/* What a failed factorisation leaves has no derivative. A caller that discards it and tries again loses nothing. */
SHARED void spoil(int back, Shape shape, long m, long n, View shadow) {
  if (shadow.at) EACH_ENTRY(shape, m, n) {
    Real *entry = &ENTRY(shadow, i, j);
    if (!back || *entry != 0) *entry = (*entry + 1) * __builtin_nan("");
  }
}

/* Whether the routine did nothing: for a bad argument, or a query of its workspace. */
HELPER int was_idle(Call *c) { return c->info < 0 || c->work.ld == QUERY || c->liwork == QUERY; }

/* Declares a routine's operations for both interfaces. `roles` are those of a, b, c, d and the pivots.
 *
 * `name_map` takes the tangents of the operands to those of the results, from the results' values, and also sees a
 * positive `info`. `name_keep` says which of those values the reverse sweep needs. */
#define VARIANT(name, roles) void name##_call(OPERANDS) OPERATION(name, PRECISION, roles "ooo.stops")
#define RULE(name, roles)                                                       \
  VARIANT(name, roles);                                                         \
  VARIANT(name##__c, roles);                                                    \
  PART(name, tangent_after, Call *c) {                                          \
    if (c->info = *c->status.at, !was_idle(c)) name##_map(0, c);                \
    free(c->given.at);                                                          \
  }                                                                             \
  PART(name, keep_after, Call *c) {                                             \
    if (c->info = *c->status.at, !was_idle(c) && !c->info) name##_keep(c);      \
  }                                                                             \
  PART(name, reverse, Call *c) {                                                \
    if (!was_idle(c)) name##_map(1, c);                                         \
  }

/* For a rule that needs A as it was, if `condition` holds. */
HELPER int is_readable(Call *c) { return c->m > 0 && c->n > 0 && c->a.ld >= (c->rows ? c->n : c->m) && !was_idle(c); }

#define NEEDS_GIVEN(name, shape, condition)                                                     \
  PART(name, tangent_before, Call *c) {                                                         \
    if (is_readable(c) && (condition)) c->given = filled_out(shape, c->m, c->n, V(a));         \
  }                                                                                             \
  PART(name, keep_before, Call *c) {                                                            \
    if (is_readable(c) && (condition)) c->given = taped(shape, c->m, c->n, V(a));              \
  }
