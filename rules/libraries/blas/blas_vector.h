/* Derivatives of the BLAS routines on vectors. */

/* ---- result = x . y */

typedef struct {
  long n;
  Array x, y;
  Scalar result;
} Dot;

PART(dot, tangent_before, Dot *c) {
  if (!c->result.d) return;
  Real sum = c->x.d ? dot(c->n, SHADOW(c->x), VALUE(c->y)) : 0;
  *c->result.d = c->y.d ? sum + dot(c->n, VALUE(c->x), SHADOW(c->y)) : sum;
}

PART(dot, keep_before, Dot *c) {
  if (c->y.d) keep_vector(&c->x, c->n);
  if (c->x.d) keep_vector(&c->y, c->n);
}

PART(dot, reverse, Dot *c) {
  if (!c->result.d) return;
  if (c->x.d) add_vector(c->n, *c->result.d, KEPT(c->y), SHADOW(c->x));
  if (c->y.d) add_vector(c->n, *c->result.d, KEPT(c->x), SHADOW(c->y));
  *c->result.d = 0;
}

/* ---- result = |x|, whose derivative at the origin is zero */

typedef struct {
  long n;
  Array x;
  Scalar result;
} Nrm2;

PART(nrm2, tangent_after, Nrm2 *c) {
  if (!c->result.d) return;
  /* Dividing first keeps the range that the routine exists for. */
  Real norm = *c->result.at, sum = 0;
  if (c->x.d && norm != 0)
    for (long i = 0; i < c->n; i++) sum += ELEMENT(VALUE(c->x), c->n, i) / norm * ELEMENT(SHADOW(c->x), c->n, i);
  *c->result.d = sum;
}

PART(nrm2, keep_after, Nrm2 *c) {
  keep_scalar(&c->result);
  if (c->x.d) keep_vector(&c->x, c->n);
}

PART(nrm2, reverse, Nrm2 *c) {
  if (!c->result.d) return;
  if (c->x.d && c->result.kept != 0) add_vector(c->n, *c->result.d / c->result.kept, KEPT(c->x), SHADOW(c->x));
  *c->result.d = 0;
}

/* ---- y += alpha x */

typedef struct {
  long n;
  Scalar alpha;
  Array x, y;
} Axpy;

PART(axpy, tangent_before, Axpy *c) {
  ignore_if_zero(&c->alpha, &c->x, &c->x);
  if (!c->y.d) return;
  if (c->x.d) axpy(c->n, *c->alpha.at, SHADOW(c->x), SHADOW(c->y));
  if (c->alpha.d) axpy(c->n, *c->alpha.d, VALUE(c->x), SHADOW(c->y));
}

PART(axpy, keep_before, Axpy *c) {
  ignore_if_zero(&c->alpha, &c->x, &c->x);
  keep_scalar(&c->alpha);
  if (c->alpha.d) keep_vector(&c->x, c->n);
}

PART(axpy, reverse, Axpy *c) {
  if (!c->y.d) return;
  if (c->alpha.d) *c->alpha.d += dot(c->n, KEPT(c->x), SHADOW(c->y));
  if (c->x.d) add_vector(c->n, c->alpha.kept, SHADOW(c->y), SHADOW(c->x));
}

/* ---- x *= alpha, if the increment is positive */

typedef struct {
  long n;
  Scalar alpha;
  Array x;
} Scal;

PART(scal, tangent_before, Scal *c) {
  if (!c->x.d || c->x.ld <= 0) return;
  scal(c->n, *c->alpha.at, SHADOW(c->x));
  if (c->alpha.d) axpy(c->n, *c->alpha.d, VALUE(c->x), SHADOW(c->x));
}

PART(scal, keep_before, Scal *c) {
  keep_scalar(&c->alpha);
  if (c->alpha.d && c->x.ld > 0) keep_vector(&c->x, c->n);
}

PART(scal, reverse, Scal *c) {
  if (!c->x.d || c->x.ld <= 0) return;
  if (c->alpha.d) *c->alpha.d += dot(c->n, KEPT(c->x), SHADOW(c->x));
  scal(c->n, c->alpha.kept, SHADOW(c->x));
}

/* ---- y = x */

typedef struct {
  long n;
  Array x, y;
} Copy;

PART(copy, tangent_before, Copy *c) {
  if (!c->y.d) return;
  if (c->x.d) copy(c->n, SHADOW(c->x), SHADOW(c->y));
  else scale_vector(c->n, 0, SHADOW(c->y));
}

PART(copy, reverse, Copy *c) {
  for (long n = c->n, i = c->y.d ? n : 0; i-- > 0;) {
    Real adjoint = ELEMENT(SHADOW(c->y), n, i);
    ELEMENT(SHADOW(c->y), n, i) = 0;
    if (c->x.d) ELEMENT(SHADOW(c->x), n, i) += adjoint;
  }
}
