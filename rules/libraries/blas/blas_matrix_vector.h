/* Derivatives of the BLAS routines on a matrix and vectors. With an empty matrix they leave `y` as it is. */

/* The term `beta y` of a product. */
SHARED void tangent_of_update(long n, Scalar *beta, Array *y) {
  scale_vector(n, *beta->at, SHADOW(*y));
  if (beta->d) axpy(n, *beta->d, VALUE(*y), SHADOW(*y));
}

SHARED void reverse_update(long n, Scalar *beta, Array *y) {
  if (beta->d) *beta->d += dot(n, KEPT(*y), SHADOW(*y));
  scale_vector(n, beta->kept, SHADOW(*y));
}

/* `pulled` is the adjoint of `alpha x`, and is freed. */
SHARED void reverse_scaling(long n, View pulled, Scalar *alpha, Array *x) {
  if (alpha->d) *alpha->d += dot(n, pulled, KEPT(*x));
  if (x->d) axpy(n, alpha->kept, pulled, SHADOW(*x));
  free(pulled.at);
}

/* ---- y = alpha op(A) x + beta y */

typedef struct {
  long trans, m, n;
  Scalar alpha;
  Array a, x;
  Scalar beta;
  Array y;
} Gemv;

HELPER int gemv_is_idle(Gemv *c) {
  return !c->y.d || c->m <= 0 || c->n <= 0 || is_short(&c->a, c->m) || !c->x.ld || !c->y.ld;
}

PART(gemv, tangent_before, Gemv *c) {
  ignore_if_zero(&c->alpha, &c->a, &c->x);
  if (gemv_is_idle(c)) return;
  tangent_of_update(c->trans ? c->n : c->m, &c->beta, &c->y);
  if (c->a.d) gemv(c->trans, c->m, c->n, *c->alpha.at, SHADOW(c->a), VALUE(c->x), 1, SHADOW(c->y));
  if (c->x.d) gemv(c->trans, c->m, c->n, *c->alpha.at, VALUE(c->a), SHADOW(c->x), 1, SHADOW(c->y));
  if (c->alpha.d) gemv(c->trans, c->m, c->n, *c->alpha.d, VALUE(c->a), VALUE(c->x), 1, SHADOW(c->y));
}

PART(gemv, keep_before, Gemv *c) {
  ignore_if_zero(&c->alpha, &c->a, &c->x);
  if (gemv_is_idle(c)) return;
  keep_scalar(&c->alpha), keep_scalar(&c->beta);
  if (c->x.d || c->alpha.d) keep(&c->a, FULL, c->m, c->n);
  if (c->a.d || c->alpha.d) keep_vector(&c->x, c->trans ? c->m : c->n);
  if (c->beta.d) keep_vector(&c->y, c->trans ? c->n : c->m);
}

PART(gemv, reverse, Gemv *c) {
  if (gemv_is_idle(c)) return;
  View x = KEPT(c->x), dy = SHADOW(c->y);
  long inputs = c->trans ? c->m : c->n;
  if (c->a.d) ger(c->m, c->n, c->alpha.kept, c->trans ? x : dy, c->trans ? dy : x, SHADOW(c->a));
  if (c->alpha.d) {
    View pulled = zero_vector(inputs);
    gemv(!c->trans, c->m, c->n, 1, KEPT(c->a), dy, 0, pulled);
    reverse_scaling(inputs, pulled, &c->alpha, &c->x);
  } else if (c->x.d) {
    gemv(!c->trans, c->m, c->n, c->alpha.kept, KEPT(c->a), dy, 1, SHADOW(c->x));
  }
  reverse_update(c->trans ? c->n : c->m, &c->beta, &c->y);
}

/* ---- A += alpha x y' */

typedef struct {
  long m, n;
  Scalar alpha;
  Array x, y, a;
} Ger;

HELPER int ger_is_idle(Ger *c) {
  return !c->a.d || c->m <= 0 || c->n <= 0 || is_short(&c->a, c->m) || !c->x.ld || !c->y.ld;
}

PART(ger, tangent_before, Ger *c) {
  ignore_if_zero(&c->alpha, &c->x, &c->y);
  if (ger_is_idle(c)) return;
  if (c->x.d) ger(c->m, c->n, *c->alpha.at, SHADOW(c->x), VALUE(c->y), SHADOW(c->a));
  if (c->y.d) ger(c->m, c->n, *c->alpha.at, VALUE(c->x), SHADOW(c->y), SHADOW(c->a));
  if (c->alpha.d) ger(c->m, c->n, *c->alpha.d, VALUE(c->x), VALUE(c->y), SHADOW(c->a));
}

PART(ger, keep_before, Ger *c) {
  ignore_if_zero(&c->alpha, &c->x, &c->y);
  if (ger_is_idle(c)) return;
  keep_scalar(&c->alpha);
  if (c->y.d || c->alpha.d) keep_vector(&c->x, c->m);
  if (c->x.d || c->alpha.d) keep_vector(&c->y, c->n);
}

PART(ger, reverse, Ger *c) {
  if (ger_is_idle(c)) return;
  if (c->x.d || c->alpha.d) {
    View pulled = zero_vector(c->m);
    gemv(0, c->m, c->n, 1, SHADOW(c->a), KEPT(c->y), 0, pulled);
    reverse_scaling(c->m, pulled, &c->alpha, &c->x);
  }
  if (c->y.d) gemv(1, c->m, c->n, c->alpha.kept, SHADOW(c->a), KEPT(c->x), 1, SHADOW(c->y));
}

/* ---- y = alpha A x + beta y, where one triangle stands for the symmetric A */

typedef struct {
  long upper, n;
  Scalar alpha;
  Array a, x;
  Scalar beta;
  Array y;
} Symv;

HELPER int symv_is_idle(Symv *c) { return !c->y.d || c->n <= 0 || is_short(&c->a, c->n) || !c->x.ld || !c->y.ld; }

PART(symv, tangent_before, Symv *c) {
  ignore_if_zero(&c->alpha, &c->a, &c->x);
  if (symv_is_idle(c)) return;
  tangent_of_update(c->n, &c->beta, &c->y);
  if (c->a.d) symv(c->upper, c->n, *c->alpha.at, SHADOW(c->a), VALUE(c->x), 1, SHADOW(c->y));
  if (c->x.d) symv(c->upper, c->n, *c->alpha.at, VALUE(c->a), SHADOW(c->x), 1, SHADOW(c->y));
  if (c->alpha.d) symv(c->upper, c->n, *c->alpha.d, VALUE(c->a), VALUE(c->x), 1, SHADOW(c->y));
}

PART(symv, keep_before, Symv *c) {
  ignore_if_zero(&c->alpha, &c->a, &c->x);
  if (symv_is_idle(c)) return;
  keep_scalar(&c->alpha), keep_scalar(&c->beta);
  if (c->x.d || c->alpha.d) keep(&c->a, triangle(c->upper), c->n, c->n);
  if (c->a.d || c->alpha.d) keep_vector(&c->x, c->n);
  if (c->beta.d) keep_vector(&c->y, c->n);
}

/* Adds `factor x y'` to a triangle. */
SHARED void add_outer(Shape shape, long n, Real factor, View x, View y, View to) {
  View column = zero_vector(n);
  copy(n, x, column);
  for (long j = 0; j < n; j++) {
    long i = first_row(shape, j);
    axpy(end_row(shape, n, j) - i, factor * ELEMENT(y, n, j), VIEW(column.at + i, 1), VIEW(&AT(to, i, j), 1));
  }
  free(column.at);
}

PART(symv, reverse, Symv *c) {
  if (symv_is_idle(c)) return;
  if (c->a.d) {
    add_outer(triangle(c->upper), c->n, c->alpha.kept, SHADOW(c->y), KEPT(c->x), SHADOW(c->a));
    add_outer(triangle(c->upper) | STRICT, c->n, c->alpha.kept, KEPT(c->x), SHADOW(c->y), SHADOW(c->a));
  }
  if (c->x.d || c->alpha.d) {
    View pulled = zero_vector(c->n);
    symv(c->upper, c->n, 1, KEPT(c->a), SHADOW(c->y), 0, pulled);
    reverse_scaling(c->n, pulled, &c->alpha, &c->x);
  }
  reverse_update(c->n, &c->beta, &c->y);
}
