/* Level 3 of BLAS on triangular and symmetric matrices. */
#include "../algebra/triangles.h"
#include "../blas/matrix.h"

/* ---- B becomes alpha op(A) B, or alpha B op(A) */

void trmm_call(TRSM) OPERATION(trmm, PRECISION, "rrw");

typedef struct {
  long right, upper, trans, unit, m, n;
  Scalar alpha;
  Array a, b;
} Trmm;

HELPER long order_of(Trmm *c) { return c->right ? c->n : c->m; }
HELPER Shape shape_of(Trmm *c) { return triangle(c->upper) | (c->unit ? STRICT : 0); }

HELPER int trmm_is_idle(Trmm *c) {
  return !c->b.d || c->m <= 0 || c->n <= 0 || is_short(&c->a, order_of(c)) || is_short(&c->b, c->m);
}

HELPER void apply_triangle(int back, Trmm *c, Real alpha, View b) {
  trmm_call(c->right, c->upper, c->trans != back, c->unit, c->m, c->n, &alpha, c->a.at, c->a.kept_ld, SPREAD(b));
}

SHARED void trmm_map(int back, Trmm *c) {
  long m = c->m, n = c->n, flips = c->trans != c->right;
  View b = KEPT(c->b), db = SHADOW(c->b), da = flips ? T(SHADOW(c->a)) : SHADOW(c->a);
  Shape shape = flips ? flipped(shape_of(c)) : shape_of(c);
  SCRATCH View unscaled = filled_out(FULL, m, c->alpha.d ? n : 0, b);
  if (c->alpha.d) apply_triangle(0, c, 1, unscaled);
  STEPS {
    STEP apply_triangle(back, c, c->alpha.kept, db);
    STEP triangle_times(back, shape, order_of(c), c->right ? m : n, c->alpha.kept, da, c->right ? T(b) : b,
                        c->right ? T(db) : db);
    STEP for (long j = 0; j < n; j++) scalar_times(back, m, 1, c->alpha.d, row(&AT(unscaled, 0, j)), row(&AT(db, 0, j)));
  }
}

HELPER int start_trmm(Trmm *c) {
  ignore_if_zero(&c->alpha, &c->a, &c->a);
  keep_scalar(&c->alpha), take_as_kept(&c->a), take_as_kept(&c->b);
  return !trmm_is_idle(c);
}

PART(trmm, tangent_before, Trmm *c) {
  if (start_trmm(c)) trmm_map(0, c);
}

PART(trmm, keep_before, Trmm *c) {
  if (!start_trmm(c)) return;
  if (!MAY_SHORTCUT || c->alpha.kept != 0 || c->alpha.d) keep(&c->a, shape_of(c), order_of(c), order_of(c));
  if (c->a.d || c->alpha.d) keep(&c->b, FULL, c->m, c->n);
}

PART(trmm, reverse, Trmm *c) {
  if (!trmm_is_idle(c)) trmm_map(1, c);
}

/* ---- These two have the arithmetic of one `gemm`, so their bodies are made of that. */

HELPER void symm(long right, long upper, long m, long n, Real alpha, View a, View b, Real beta, View c) {
  long order = right ? n : m;
  if (m <= 0 || n <= 0 || a.ld < order) return;
  SCRATCH View whole = zeros(order, order);
  EACH_ENTRY(triangle(upper), order, order) AT(whole, i, j) = AT(whole, j, i) = AT(a, i, j);
  gemm(0, 0, m, n, order, alpha, right ? b : whole, right ? whole : b, beta, c);
}

HELPER void syr2k(long upper, long trans, long n, long k, Real alpha, View a, View b, Real beta, View c) {
  if (n <= 0 || k < 0 || c.ld < n) return;
  SCRATCH View half = zeros(n, n);
  gemm(trans, !trans, n, n, k, alpha, a, b, 0, half);
  syrk(upper, 0, n, 0, 1, half, beta, c);
  EACH_ENTRY(triangle(upper), n, n) AT(c, i, j) += AT(half, i, j) + AT(half, j, i);
}
