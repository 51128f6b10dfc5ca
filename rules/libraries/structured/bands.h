/* Level 2 of BLAS on banded, packed and triangular matrices. Each of those stores a run of rows of every column. */
#include "../algebra/steps.h"
#include "../blas/matrix.h"

typedef enum { WHOLE, BANDED, PACKED } Storage;

/* A triangle has `below` or `above` zero, and unless it is banded the other is its order. */
#define BAND long storage, long m, long n, long below, long above
#define OF_BAND(b) (b).storage, (b).m, (b).n, (b).below, (b).above
typedef struct {
  long storage, m, n, below, above;
} Band;

HELPER long top_of(const Band *b, long j) { return j > b->above ? j - b->above : 0; }
HELPER long end_of(const Band *b, long j) { return least(b->m, j + b->below + 1); }

/* Where row 0 of column j would be. */
HELPER long column_of(const Band *b, long ld, long j) {
  if (b->storage == PACKED) return b->above ? j * (j + 1) / 2 : j * (2 * b->n - j - 1) / 2;
  return j * ld + (b->storage == BANDED ? b->above - j : 0);
}

HELPER int is_bad(const Band *b, Array *a) {
  long least_ld = b->storage == BANDED ? b->below + b->above + 1 : b->storage == WHOLE ? b->n : 0;
  return b->m <= 0 || b->n <= 0 || b->below < 0 || b->above < 0 || a->ld < least_ld;
}

SHARED void keep_band(const Band *b, Array *a) {
  if (a->stays) return;
  Real *kept = tape_allocate((column_of(b, a->ld, b->n - 1) + b->n + b->below) * sizeof(Real), 64);
  for (long j = 0; j < b->n; j++)
    for (long start = column_of(b, a->ld, j), i = top_of(b, j); i < end_of(b, j); i++) kept[start + i] = a->at[start + i];
  a->at = kept;
}

/* Here a view is a vector, and a negative increment starts it at its far end. */
HELPER Real *first_of(View x, long n) { return &ELEMENT(x, n, 0); }

/* A step: to += factor op(da) x, leaving out the diagonal if `strict`. */
SHARED void band_times(int back, const Band *b, int trans, int strict, Real factor, View da, View x, View to) {
  if (!da.at) return;
  Real *in = first_of(x, trans ? b->m : b->n), *out = first_of(to, trans ? b->n : b->m);
  for (long j = 0; j < b->n; j++) {
    long top = strict && !b->above ? j + 1 : top_of(b, j), end = strict && !b->below ? j : end_of(b, j);
    Real *column = da.at + column_of(b, da.ld, j), sum = 0;
    if (back) {
      Real *along = trans ? in : out, weight = factor * (trans ? out[j * to.ld] : in[j * x.ld]);
      for (long i = top, step = trans ? x.ld : to.ld; i < end; i++) column[i] += weight * along[i * step];
    } else if (trans) {
      for (long i = top; i < end; i++) sum += column[i] * in[i * x.ld];
      out[j * to.ld] += factor * sum;
    } else {
      Real weight = factor * in[j * x.ld];
      for (long i = top; i < end; i++) out[i * to.ld] += weight * column[i];
    }
  }
}

/* A step: to += factor dx */
HELPER void vector_to(int back, long n, Real factor, View dx, View to) {
  if (dx.at) axpy(n, factor, back ? to : dx, back ? dx : to);
}

/* A step: to += factor (*d) x */
SHARED void scalar_times(int back, long n, Real factor, Real *d, View x, View to) {
  if (d && back) *d += factor * dot(n, x, to);
  else if (d) axpy(n, factor * *d, x, to);
}

HELPER void take_as_kept(Array *x) { x->kept_ld = x->ld; }

/* ---- y = alpha op(A) x + beta y: gbmv, sbmv and spmv */

#define PRODUCT BAND, long symmetric, long upper, long trans, Real *alpha, ARRAY(a), ARRAY(x), Real *beta, ARRAY(y)
void product_call(PRODUCT) OPERATION(product, PRECISION, "rrrrw");

typedef struct {
  Band band;
  long symmetric, upper, trans;
  Scalar alpha;
  Array a, x;
  Scalar beta;
  Array y;
} Product;

HELPER int product_is_idle(Product *c) { return !c->y.d || is_bad(&c->band, &c->a) || !c->x.ld || !c->y.ld; }
HELPER long outputs_of(Product *c) { return c->trans ? c->band.n : c->band.m; }

SHARED void multiply(int back, Product *c, Real alpha, View x, View to) {
  Real one = 1;
  if (!x.at) return;
  if (back) SWAP(x, to);
  product_call(OF_BAND(c->band), c->symmetric, c->upper, !c->symmetric && c->trans != back, &alpha, c->a.at, c->a.ld,
               SPREAD(x), &one, SPREAD(to));
}

SHARED void product_map(int back, Product *c) {
  long n = outputs_of(c);
  View dy = SHADOW(c->y);
  SCRATCH View unscaled = zero_vector(c->alpha.d ? n : 0);
  if (c->alpha.d) multiply(0, c, 1, KEPT(c->x), unscaled);
  STEPS {
    STEP scale_vector(n, c->beta.kept, dy);
    STEP scalar_times(back, n, 1, c->beta.d, KEPT(c->y), dy), scalar_times(back, n, 1, c->alpha.d, unscaled, dy);
    STEP multiply(back, c, c->alpha.kept, SHADOW(c->x), dy);
    STEP band_times(back, &c->band, c->trans, 0, c->alpha.kept, SHADOW(c->a), KEPT(c->x), dy);
    STEP if (c->symmetric) band_times(back, &c->band, 1, 1, c->alpha.kept, SHADOW(c->a), KEPT(c->x), dy);
  }
}

HELPER int start_product(Product *c) {
  ignore_if_zero(&c->alpha, &c->a, &c->x);
  keep_scalar(&c->alpha), keep_scalar(&c->beta), take_as_kept(&c->x), take_as_kept(&c->y);
  return !product_is_idle(c);
}

PART(product, tangent_before, Product *c) {
  if (start_product(c)) product_map(0, c);
}

PART(product, keep_before, Product *c) {
  if (!start_product(c)) return;
  if (c->x.d || c->alpha.d) keep_band(&c->band, &c->a);
  if (c->a.d || c->alpha.d) keep_vector(&c->x, c->band.m + c->band.n - outputs_of(c));
  if (c->beta.d) keep_vector(&c->y, outputs_of(c));
}

PART(product, reverse, Product *c) {
  if (!product_is_idle(c)) product_map(1, c);
}

/* ---- x becomes op(A) x, or the solution of op(A) x = x: trmv, tbmv and tpmv, and trsv, tbsv and tpsv */

#define TRIANGULAR BAND, long solves, long upper, long trans, long unit, ARRAY(a), ARRAY(x)
void triangular_call(TRIANGULAR) OPERATION(triangular, PRECISION, "rw");

typedef struct {
  Band band;
  long solves, upper, trans, unit;
  Array a, x;
} Triangular;

HELPER int triangular_is_idle(Triangular *c) { return !c->x.d || is_bad(&c->band, &c->a) || !c->x.ld; }

/* `x` is what A multiplies: the operand of a product, and the result of a solve. */
SHARED void triangular_map(int back, Triangular *c, View x) {
  View da = SHADOW(c->a), dx = SHADOW(c->x);
  STEPS {
    STEP if (c->solves) band_times(back, &c->band, c->trans, c->unit, -1, da, x, dx);
    STEP triangular_call(OF_BAND(c->band), c->solves, c->upper, c->trans != back, c->unit, c->a.at, c->a.ld, SPREAD(dx));
    STEP if (!c->solves) band_times(back, &c->band, c->trans, c->unit, 1, da, x, dx);
  }
}

SHARED void keep_triangular(Triangular *c) {
  keep_band(&c->band, &c->a);
  if (c->a.d) keep_vector(&c->x, c->band.n);
}

#define WHEN(moment, is_now)                                                    \
  PART(triangular, tangent_##moment, Triangular *c) {                           \
    if (is_now && !triangular_is_idle(c)) triangular_map(0, c, VALUE(c->x));    \
  }                                                                             \
  PART(triangular, keep_##moment, Triangular *c) {                              \
    if (is_now && !triangular_is_idle(c)) keep_triangular(c);                   \
  }
WHEN(before, !c->solves)
WHEN(after, c->solves)

PART(triangular, reverse, Triangular *c) {
  if (!triangular_is_idle(c)) triangular_map(1, c, KEPT(c->x));
}

/* ---- A triangle of A gains alpha x x', or alpha (x y' + y x'): syr and spr, and syr2 and spr2 */

#define UPDATE BAND, long has_two, long upper, Real *alpha, ARRAY(x), ARRAY(y), ARRAY(a)
void update_call(UPDATE) OPERATION(update, PRECISION, "rrrw");

typedef struct {
  Band band;
  long has_two, upper;
  Scalar alpha;
  Array x, y, a;
} Update;

HELPER int update_is_idle(Update *c) { return !c->a.d || is_bad(&c->band, &c->a) || !c->x.ld || !c->y.ld; }

/* A step: da += x e' + e x'. It is the transpose of a product with A, but for a diagonal that counts twice. */
SHARED void outer_sum(int back, const Band *b, View x, View e, View da) {
  band_times(!back, b, 0, 0, 1, da, x, e), band_times(!back, b, 1, 0, 1, da, x, e);
}

/* With one vector, y is x. */
SHARED void update_map(int back, Update *c) {
  long n = c->band.n;
  SCRATCH View ex = zero_vector(n);
  SCRATCH View ey = zero_vector(n);
  STEPS {
    STEP vector_to(back, n, c->alpha.kept, SHADOW(c->x), ex),
        scalar_times(back, n, c->has_two ? 1 : 0.5, c->alpha.d, KEPT(c->x), ex);
    STEP if (c->has_two) vector_to(back, n, c->alpha.kept, SHADOW(c->y), ey);
    STEP if (c->x.d || c->alpha.d) outer_sum(back, &c->band, KEPT(c->y), ex, SHADOW(c->a));
    STEP if (c->has_two && c->y.d) outer_sum(back, &c->band, KEPT(c->x), ey, SHADOW(c->a));
  }
}

HELPER int start_update(Update *c) {
  ignore_if_zero(&c->alpha, &c->x, &c->y);
  keep_scalar(&c->alpha), take_as_kept(&c->x), take_as_kept(&c->y);
  return !update_is_idle(c) && (c->x.d || c->y.d || c->alpha.d);
}

PART(update, tangent_before, Update *c) {
  if (start_update(c)) update_map(0, c);
}

PART(update, keep_before, Update *c) {
  if (start_update(c)) keep_vector(&c->x, c->band.n), keep_vector(&c->y, c->band.n);
}

PART(update, reverse, Update *c) {
  if (!update_is_idle(c)) update_map(1, c);
}
