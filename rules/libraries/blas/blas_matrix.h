/* Derivatives of the BLAS routines on matrices. */

/* The term `beta C` of a product. */
SHARED void tangent_of_scaling(Shape shape, long m, long n, Scalar *beta, Array *c) {
  scale(shape, m, n, *beta->at, SHADOW(*c));
  if (beta->d) add(shape, m, n, *beta->d, VALUE(*c), SHADOW(*c));
}

SHARED void reverse_matrix_scaling(Shape shape, long m, long n, Scalar *beta, View old, View adjoint) {
  if (beta->d) *beta->d += inner(shape, m, n, old, adjoint);
  scale(shape, m, n, beta->kept, adjoint);
}

/* ---- C = alpha op(A) op(B) + beta C */

typedef struct {
  long ta, tb, m, n, k;
  Scalar alpha;
  Array a, b;
  Scalar beta;
  Array c;
} Gemm;

HELPER int gemm_is_idle(Gemm *c) {
  return !c->c.d || c->m <= 0 || c->n <= 0 || c->k < 0 || is_short(&c->a, c->ta ? c->k : c->m) ||
         is_short(&c->b, c->tb ? c->n : c->k) || is_short(&c->c, c->m);
}

PART(gemm, tangent_before, Gemm *c) {
  ignore_if_zero(&c->alpha, &c->a, &c->b);
  if (gemm_is_idle(c)) return;
  long ta = c->ta, tb = c->tb, m = c->m, n = c->n, k = c->k;
  tangent_of_scaling(FULL, m, n, &c->beta, &c->c);
  if (c->a.d) gemm(ta, tb, m, n, k, *c->alpha.at, SHADOW(c->a), VALUE(c->b), 1, SHADOW(c->c));
  if (c->b.d) gemm(ta, tb, m, n, k, *c->alpha.at, VALUE(c->a), SHADOW(c->b), 1, SHADOW(c->c));
  if (c->alpha.d) gemm(ta, tb, m, n, k, *c->alpha.d, VALUE(c->a), VALUE(c->b), 1, SHADOW(c->c));
}

PART(gemm, keep_before, Gemm *c) {
  ignore_if_zero(&c->alpha, &c->a, &c->b);
  if (gemm_is_idle(c)) return;
  keep_scalar(&c->alpha), keep_scalar(&c->beta);
  if (c->b.d || c->alpha.d) keep(&c->a, FULL, c->ta ? c->k : c->m, c->ta ? c->m : c->k);
  if (c->a.d || c->alpha.d) keep(&c->b, FULL, c->tb ? c->n : c->k, c->tb ? c->k : c->n);
  if (c->beta.d) keep(&c->c, FULL, c->m, c->n);
}

HELPER void pull_to_a(Gemm *c, Real factor, View to) {
  if (c->ta) gemm(c->tb, 1, c->k, c->m, c->n, factor, KEPT(c->b), SHADOW(c->c), 1, to);
  else gemm(0, !c->tb, c->m, c->k, c->n, factor, SHADOW(c->c), KEPT(c->b), 1, to);
}

PART(gemm, reverse, Gemm *c) {
  if (gemm_is_idle(c)) return;
  long m = c->m, n = c->n, k = c->k;
  if (k > 0 && c->alpha.d) {
    /* One product serves both alpha and A. */
    long rows = c->ta ? k : m, columns = c->ta ? m : k;
    View pulled = zeros(rows, columns);
    pull_to_a(c, 1, pulled);
    *c->alpha.d += inner(FULL, rows, columns, pulled, KEPT(c->a));
    if (c->a.d) add(FULL, rows, columns, c->alpha.kept, pulled, SHADOW(c->a));
    free(pulled.at);
  } else if (k > 0 && c->a.d) {
    pull_to_a(c, c->alpha.kept, SHADOW(c->a));
  }
  if (k > 0 && c->b.d) {
    if (c->tb) gemm(1, c->ta, n, k, m, c->alpha.kept, SHADOW(c->c), KEPT(c->a), 1, SHADOW(c->b));
    else gemm(!c->ta, 0, k, n, m, c->alpha.kept, KEPT(c->a), SHADOW(c->c), 1, SHADOW(c->b));
  }
  reverse_matrix_scaling(FULL, m, n, &c->beta, KEPT(c->c), SHADOW(c->c));
}

/* ---- A triangle of C = alpha op(A) op(A)' + beta C */

typedef struct {
  long upper, trans, n, k;
  Scalar alpha;
  Array a;
  Scalar beta;
  Array c;
} Syrk;

HELPER int syrk_is_idle(Syrk *c) {
  return !c->c.d || c->n <= 0 || c->k < 0 || is_short(&c->a, c->trans ? c->k : c->n) || is_short(&c->c, c->n);
}

PART(syrk, tangent_before, Syrk *c) {
  ignore_if_zero(&c->alpha, &c->a, &c->a);
  if (syrk_is_idle(c)) return;
  Shape shape = triangle(c->upper);
  long n = c->n;
  tangent_of_scaling(shape, n, n, &c->beta, &c->c);
  if (c->alpha.d) syrk(c->upper, c->trans, n, c->k, *c->alpha.d, VALUE(c->a), 1, SHADOW(c->c));
  if (!c->a.d) return;
  View half = zeros(n, n);
  gemm(c->trans, !c->trans, n, n, c->k, *c->alpha.at, SHADOW(c->a), VALUE(c->a), 0, half);
  add(shape, n, n, 1, half, SHADOW(c->c));
  add_transposed(shape, n, 1, half, SHADOW(c->c));
  free(half.at);
}

PART(syrk, keep_before, Syrk *c) {
  ignore_if_zero(&c->alpha, &c->a, &c->a);
  if (syrk_is_idle(c)) return;
  keep_scalar(&c->alpha), keep_scalar(&c->beta);
  if (c->a.d || c->alpha.d) keep(&c->a, FULL, c->trans ? c->k : c->n, c->trans ? c->n : c->k);
  if (c->beta.d) keep(&c->c, triangle(c->upper), c->n, c->n);
}

PART(syrk, reverse, Syrk *c) {
  if (syrk_is_idle(c)) return;
  long n = c->n, rows = c->trans ? c->k : n, columns = c->trans ? n : c->k;
  if (c->k > 0 && (c->a.d || c->alpha.d)) {
    View both = dense(triangle(c->upper), n, SHADOW(c->c)), pulled = zeros(rows, columns);
    add_transposed(triangle(!c->upper), n, 1, SHADOW(c->c), both);
    gemm(0, 0, rows, columns, n, 1, c->trans ? KEPT(c->a) : both, c->trans ? both : KEPT(c->a), 0, pulled);
    if (c->alpha.d) *c->alpha.d += inner(FULL, rows, columns, pulled, KEPT(c->a)) / 2;
    if (c->a.d) add(FULL, rows, columns, c->alpha.kept, pulled, SHADOW(c->a));
    free(both.at), free(pulled.at);
  }
  reverse_matrix_scaling(triangle(c->upper), n, n, &c->beta, KEPT(c->c), SHADOW(c->c));
}

/* ---- B becomes the X of op(A) X = alpha B, or of X op(A) = alpha B */

typedef struct {
  long right, upper, trans, unit, m, n;
  Scalar alpha;
  Array a, b;
  View old_b;
  int only_clears; /* with a zero `alpha` that does not vary; A may then be singular */
} Trsm;

HELPER Shape trsm_shape(Trsm *c) { return triangle(c->upper) | (c->unit ? STRICT : 0); }
HELPER long trsm_order(Trsm *c) { return c->right ? c->n : c->m; }

HELPER int trsm_is_idle(Trsm *c) {
  return !c->b.d || c->m <= 0 || c->n <= 0 || is_short(&c->a, trsm_order(c)) || is_short(&c->b, c->m);
}

PART(trsm, tangent_before, Trsm *c) {
  if (trsm_is_idle(c)) return;
  ignore_if_zero(&c->alpha, &c->a, &c->a);
  c->only_clears = MAY_SHORTCUT && *c->alpha.at == 0 && (!c->alpha.d || *c->alpha.d == 0);
  tangent_of_scaling(FULL, c->m, c->n, &c->alpha, &c->b);
}

PART(trsm, tangent_after, Trsm *c) {
  if (trsm_is_idle(c) || c->only_clears) return;
  if (c->a.d) {
    View da = dense(trsm_shape(c), trsm_order(c), SHADOW(c->a));
    if (c->right) gemm(0, c->trans, c->m, c->n, c->n, -1, VALUE(c->b), da, 1, SHADOW(c->b));
    else gemm(c->trans, 0, c->m, c->n, c->m, -1, da, VALUE(c->b), 1, SHADOW(c->b));
    free(da.at);
  }
  trsm(c->right, c->upper, c->trans, c->unit, c->m, c->n, 1, VALUE(c->a), SHADOW(c->b));
}

PART(trsm, keep_before, Trsm *c) {
  if (trsm_is_idle(c)) return;
  keep_scalar(&c->alpha);
  ignore_if_zero(&c->alpha, &c->a, &c->a);
  if ((c->only_clears = MAY_SHORTCUT && *c->alpha.at == 0 && !c->alpha.d)) return;
  keep(&c->a, trsm_shape(c), trsm_order(c), trsm_order(c));
  if (c->alpha.d) c->old_b = on_tape(FULL, c->m, c->n, VALUE(c->b));
}

PART(trsm, keep_after, Trsm *c) {
  if (!trsm_is_idle(c) && c->a.d) keep(&c->b, FULL, c->m, c->n);
}

PART(trsm, reverse, Trsm *c) {
  if (trsm_is_idle(c)) return;
  View solved = SHADOW(c->b), x = KEPT(c->b);
  if (!c->only_clears) trsm(c->right, c->upper, !c->trans, c->unit, c->m, c->n, 1, KEPT(c->a), solved);
  if (c->a.d) {
    long order = trsm_order(c), x_first = c->right != c->trans;
    View product = zeros(order, order);
    gemm(c->right, !c->right, order, order, c->right ? c->m : c->n, 1, x_first ? x : solved, x_first ? solved : x, 0,
         product);
    add(trsm_shape(c), order, order, -1, product, SHADOW(c->a));
    free(product.at);
  }
  reverse_matrix_scaling(FULL, c->m, c->n, &c->alpha, c->old_b, solved);
}
