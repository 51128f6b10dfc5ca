/* Derivatives of LAPACK's factorisations and solvers. */

/* An `info` has room for a wide integer. `wide` says that the pivots are such. */
#define POTRF long upper, long n, ARRAY(a), int *info
#define POTRS long upper, long n, long columns, ARRAY(a), ARRAY(b), int *info
#define GESV long wide, long n, long columns, ARRAY(a), int *pivots, ARRAY(b), int *info

/* In place of an `info` of 0, when the library has returned without factorising. */
enum { NOT_FACTORISED = -1000 };

void potrf_call(POTRF) OPERATION(potrf, PRECISION, "wo");
void potrs_call(POTRS) OPERATION(potrs, PRECISION, "rwo");
void gesv_call(GESV) OPERATION(gesv, PRECISION, "uowo");

typedef struct {
  POINTER(int);
  long kept;
} Integers;

/* What a failed factorisation leaves has no derivative. A caller that discards it and tries again loses nothing. */
SHARED void spoil(Shape shape, long n, View shadow, int zeros_too) {
  EACH_ENTRY(shape, n, n) {
    Real *entry = &AT(shadow, i, j);
    if (zeros_too || *entry != 0) *entry = (*entry + 1) * __builtin_nan("");
  }
}

/* ---- A becomes the L of A = L L'. An upper triangle holds L'. */

typedef struct {
  long upper, n;
  Array a;
  Integers info;
} Potrf;

SHARED View as_lower(long upper, long n, View a) {
  if (!upper) return dense(LOWER, n, a);
  View lower = zeros(n, n);
  add_transposed(LOWER, n, 1, a, lower);
  return lower;
}

SHARED void add_lower(long upper, long n, Real factor, View lower, View to) {
  if (upper) add_transposed(UPPER, n, factor, lower, to);
  else add(LOWER, n, n, factor, lower, to);
}

/* Of a symmetric matrix, the lower triangle that gives it when added to its transpose. */
SHARED void halve(long n, View a) {
  scale(UPPER | STRICT, n, n, 0, a);
  scale(FULL, 1, n, 0.5, VIEW(a.at, a.ld + 1));
}

PART(potrf, tangent_after, Potrf *c) {
  long n = c->n;
  if (!c->a.d || n <= 0 || *c->info.at < 0) return;
  if (*c->info.at) return spoil(triangle(c->upper), n, SHADOW(c->a), 1);
  View l = as_lower(c->upper, n, VALUE(c->a)), work = as_lower(c->upper, n, SHADOW(c->a)), dl = zeros(n, n);
  add_transposed(UPPER | STRICT, n, 1, work, work);
  trsm(0, 0, 0, 0, n, n, 1, l, work);
  trsm(1, 0, 1, 0, n, n, 1, l, work);
  halve(n, work);
  gemm(0, 0, n, n, n, 1, l, work, 0, dl);
  scale(triangle(c->upper), n, n, 0, SHADOW(c->a));
  add_lower(c->upper, n, 1, dl, SHADOW(c->a));
  free(l.at), free(work.at), free(dl.at);
}

PART(potrf, keep_after, Potrf *c) {
  if (!(c->info.kept = *c->info.at)) keep(&c->a, triangle(c->upper), c->n, c->n);
}

PART(potrf, reverse, Potrf *c) {
  long n = c->n;
  if (!c->a.d || n <= 0 || c->info.kept < 0) return;
  if (c->info.kept) return spoil(triangle(c->upper), n, SHADOW(c->a), 0);
  View l = as_lower(c->upper, n, KEPT(c->a)), dl = as_lower(c->upper, n, SHADOW(c->a)), work = zeros(n, n);
  gemm(1, 0, n, n, n, 1, l, dl, 0, work);
  halve(n, work);
  trsm(0, 0, 1, 0, n, n, 1, l, work);
  trsm(1, 0, 0, 0, n, n, 1, l, work);
  add_transposed(LOWER | STRICT, n, 1, work, work);
  scale(triangle(c->upper), n, n, 0, SHADOW(c->a));
  add_lower(c->upper, n, 1, work, SHADOW(c->a));
  free(l.at), free(dl.at), free(work.at);
}

/* ---- B becomes the X of L L' X = B */

typedef struct {
  long upper, n, columns;
  Array a, b;
  Integers info;
} Potrs;

HELPER int potrs_is_idle(Potrs *c) { return !c->b.d || c->n <= 0 || c->columns <= 0; }

SHARED void solve_cholesky(Potrs *c, View factor, View b) {
  trsm(0, c->upper, c->upper, 0, c->n, c->columns, 1, factor, b);
  trsm(0, c->upper, !c->upper, 0, c->n, c->columns, 1, factor, b);
}

PART(potrs, tangent_after, Potrs *c) {
  if (potrs_is_idle(c) || *c->info.at) return;
  long n = c->n, columns = c->columns;
  if (c->a.d) {
    View l = as_lower(c->upper, n, VALUE(c->a)), dl = as_lower(c->upper, n, SHADOW(c->a)), work = zeros(n, columns);
    for (int turn = 0; turn < 2; turn++) {
      gemm(1, 0, n, columns, n, 1, turn ? dl : l, VALUE(c->b), 0, work);
      gemm(0, 0, n, columns, n, -1, turn ? l : dl, work, 1, SHADOW(c->b));
    }
    free(l.at), free(dl.at), free(work.at);
  }
  solve_cholesky(c, VALUE(c->a), SHADOW(c->b));
}

PART(potrs, keep_after, Potrs *c) {
  if (potrs_is_idle(c) || (c->info.kept = *c->info.at)) return;
  keep(&c->a, triangle(c->upper), c->n, c->n);
  if (c->a.d) keep(&c->b, FULL, c->n, c->columns);
}

PART(potrs, reverse, Potrs *c) {
  if (potrs_is_idle(c) || c->info.kept) return;
  long n = c->n, columns = c->columns;
  View solved = SHADOW(c->b), x = KEPT(c->b);
  solve_cholesky(c, KEPT(c->a), solved);
  if (!c->a.d) return;
  View l = as_lower(c->upper, n, KEPT(c->a)), dl = zeros(n, n), work = zeros(n, columns);
  for (int turn = 0; turn < 2; turn++) {
    gemm(1, 0, n, columns, n, 1, l, turn ? solved : x, 0, work);
    gemm(0, 1, n, n, columns, 1, turn ? x : solved, work, 1, dl);
  }
  add_lower(c->upper, n, -1, dl, SHADOW(c->a));
  free(l.at), free(dl.at), free(work.at);
}

/* ---- A becomes the L and U of A = P L U, and B the X of A X = B */

typedef struct {
  long wide, n, columns;
  Array a;
  Integers pivots;
  Array b;
  Integers info;
} Gesv;

/* Applies the inverse of P L, or its transpose. */
SHARED void solve_lower(Gesv *c, long trans, View factors, long columns, View b) {
  long n = c->n;
  if (trans) trsm(0, 0, 1, 1, n, columns, 1, factors, b);
  for (long j = 0; j < columns; j++)
    for (long step = 0; step < n; step++) {
      long i = trans ? n - 1 - step : step, other = c->pivots.at[i << c->wide] - 1;
      Real moved = AT(b, i, j);
      AT(b, i, j) = AT(b, other, j), AT(b, other, j) = moved;
    }
  if (!trans) trsm(0, 0, 0, 1, n, columns, 1, factors, b);
}

SHARED View unit_lower(long n, View factors) {
  View l = dense(LOWER | STRICT, n, factors);
  for (long i = 0; i < n; i++) AT(l, i, i) = 1;
  return l;
}

PART(gesv, tangent_after, Gesv *c) {
  long n = c->n, columns = c->columns;
  View factors = VALUE(c->a), da = SHADOW(c->a);
  if (n <= 0 || *c->info.at < 0) return;
  if (*c->info.at) return c->a.d ? spoil(FULL, n, da, 1) : (void)0;
  if (c->b.d && columns > 0) {
    if (c->a.d) gemm(0, 0, n, columns, n, -1, da, VALUE(c->b), 1, SHADOW(c->b));
    solve_lower(c, 0, factors, columns, SHADOW(c->b));
    trsm(0, 1, 0, 0, n, columns, 1, factors, SHADOW(c->b));
  }
  if (!c->a.d) return;
  solve_lower(c, 0, factors, n, da);
  trsm(1, 1, 0, 0, n, n, 1, factors, da);
  View l = unit_lower(n, factors), u = dense(UPPER, n, factors);
  View below = dense(LOWER | STRICT, n, da), above = dense(UPPER, n, da);
  gemm(0, 0, n, n, n, 1, l, below, 0, da);
  gemm(0, 0, n, n, n, 1, above, u, 1, da);
  free(l.at), free(u.at), free(below.at), free(above.at);
}

PART(gesv, keep_after, Gesv *c) {
  if ((c->info.kept = *c->info.at) || c->n <= 0) return;
  keep(&c->a, FULL, c->n, c->n);
  if (c->a.d) keep(&c->b, FULL, c->n, c->columns);
  int *pivots = tape_allocate(c->n * sizeof(int), 16);
  for (long i = 0; i < c->n; i++) pivots[i] = c->pivots.at[i << c->wide];
  c->pivots.at = pivots, c->wide = 0;
}

SHARED int is_zero(long n, View a) {
  EACH_ENTRY(FULL, n, n) if (AT(a, i, j) != 0) return 0;
  return 1;
}

SHARED void reverse_factors(Gesv *c) {
  long n = c->n;
  View factors = KEPT(c->a), da = SHADOW(c->a), l = unit_lower(n, factors), u = dense(UPPER, n, factors);
  View below = dense(LOWER | STRICT, n, da), above = dense(UPPER, n, da);
  gemm(1, 0, n, n, n, 1, l, below, 0, da);
  gemm(0, 1, n, n, n, 1, above, u, 0, below);
  assign(UPPER, n, n, below, da);
  trsm(1, 1, 1, 0, n, n, 1, factors, da);
  solve_lower(c, 1, factors, n, da);
  free(l.at), free(u.at), free(below.at), free(above.at);
}

PART(gesv, reverse, Gesv *c) {
  long n = c->n, columns = c->columns;
  if (n <= 0 || c->info.kept < 0) return;
  if (c->info.kept) return c->a.d ? spoil(FULL, n, SHADOW(c->a), 0) : (void)0;
  /* Most callers use only the solution, whose adjoint costs an order less than that of the factors. */
  if (c->a.d && !(MAY_SHORTCUT && is_zero(n, SHADOW(c->a)))) reverse_factors(c);
  if (!c->b.d || columns <= 0) return;
  trsm(0, 1, 1, 0, n, columns, 1, KEPT(c->a), SHADOW(c->b));
  solve_lower(c, 1, KEPT(c->a), columns, SHADOW(c->b));
  if (c->a.d) gemm(0, 1, n, n, columns, -1, SHADOW(c->b), KEPT(c->b), 1, SHADOW(c->a));
}
