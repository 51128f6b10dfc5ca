/* Factorisations by elimination, and what is solved and inverted with them. A square A has m = n, and B has k columns. */
#include "../algebra/triangles.h"

/* A step: x becomes P' x. */
SHARED void interchange(int back, Call *c, long count, long columns, View x) {
  /* A few columns at a time, which stay in the cache. */
  for (long start = 0; x.at && start < columns; start += 8)
    for (long turn = 0; turn < count; turn++) {
      long i = back ? count - 1 - turn : turn, other = c->pivots.at[i << c->wide] - 1;
      for (long j = start; other != i && j < least(start + 8, columns); j++) SWAP(ENTRY(x, i, j), ENTRY(x, other, j));
    }
}

/* ---- A becomes the L and U of A = P L U */

SHARED void getrf_map(int back, Call *c) {
  if (c->info) return spoil(back, FULL, c->m, c->n, D(a));
  if (is_idle(c->m, c->n, D(a))) return;
  STEPS {
    STEP interchange(back, c, least(c->m, c->n), c->n, D(a));
    STEP lu_map(back, c->m, c->n, V(a), D(a));
  }
}

HELPER void getrf_keep(Call *c) { keep(c, &c->a, FULL, c->m, c->n), keep_pivots(c, least(c->m, c->n)); }
RULE(getrf, "uiiio")

/* ---- B becomes the X of op(P L U) X = B */

SHARED void lu_solution_map(int back, Call *c, int trans, long columns, View factors, View d_factors, View x, View db) {
  long n = c->n;
  if (!db.at) return;
  if (trans) factors = T(factors), d_factors = T(d_factors);
  Factor first = {trans ? LOWER : LOWER | STRICT, factors, d_factors},
         then = {trans ? UPPER | STRICT : UPPER, factors, d_factors};
  long moved = trans && d_factors.at ? columns : 0;
  SCRATCH View in_order = filled_out(FULL, n, moved, x);
  interchange(0, c, n, moved, in_order);
  STEPS {
    STEP if (!trans) interchange(back, c, n, columns, db);
    STEP two_solutions_map(back, n, columns, &first, &then, trans ? in_order : x, db);
    STEP if (trans) interchange(!back, c, n, columns, db);
  }
}

HELPER void getrs_map(int back, Call *c) { lu_solution_map(back, c, c->flag != 'N', c->k, V(a), D(a), V(b), D(b)); }

HELPER void keep_solution(Call *c) {
  if (c->a.d) keep(c, &c->b, FULL, c->n, c->k);
}

HELPER void getrs_keep(Call *c) { getrf_keep(c), keep_solution(c); }
RULE(getrs, "rwiii")

/* ---- Both at once. The solution's tangent comes from that of A, which is an order cheaper than from the factors'. */

SHARED void gesv_map(int back, Call *c) {
  STEPS {
    STEP if (!c->info) times_right(back, c->n, c->k, c->n, -1, D(a), V(b), D(b));
    STEP if (!c->info) lu_solution_map(back, c, 0, c->k, V(a), NOTHING, V(b), D(b));
    STEP getrf_map(back, c);
  }
}

HELPER void gesv_keep(Call *c) { getrs_keep(c); }
RULE(gesv, "uwiio")

/* ---- The factors become the inverse: the solution for a B that is the identity. */

SHARED void getri_map(int back, Call *c) {
  long n = c->n;
  if (c->info || !c->a.d) return;
  SCRATCH View d_factors = zeros(n, n);
  STEPS {
    STEP move_to(back, FULL, n, n, D(a), d_factors);
    STEP if (n) lu_solution_map(back, c, 0, n, c->given, d_factors, V(a), D(a));
  }
}

HELPER void getri_keep(Call *c) { getrf_keep(c); }
RULE(getri, "uiiii")
NEEDS_GIVEN(getri, FULL, 1)

/* ---- A becomes the L of A = L L'. An upper triangle holds L'. */

SHARED void potrf_map(int back, Call *c) {
  if (c->info) spoil(back, half_of(c->flag), c->n, c->n, D(a));
  else cholesky_map(back, c->n, lower(c->flag, V(a)), lower(c->flag, D(a)));
}

HELPER void potrf_keep(Call *c) { keep(c, &c->a, half_of(c->flag), c->n, c->n); }
RULE(potrf, "uiiii")

/* ---- B becomes the X of L L' X = B */

SHARED void cholesky_solution_map(int back, Call *c, long columns, View factor, View d_factor, View x, View db) {
  View l = lower(c->flag, factor), dl = lower(c->flag, d_factor);
  if (db.at) two_solutions_map(back, c->n, columns, &(Factor){LOWER, l, dl}, &(Factor){UPPER, T(l), T(dl)}, x, db);
}

HELPER void potrs_map(int back, Call *c) { cholesky_solution_map(back, c, c->k, V(a), D(a), V(b), D(b)); }
HELPER void potrs_keep(Call *c) { potrf_keep(c), keep_solution(c); }
RULE(potrs, "rwiii")

SHARED void posv_map(int back, Call *c) {
  View da = lower(c->flag, D(a));
  STEPS {
    STEP if (!c->info) triangle_times(back, LOWER, c->n, c->k, -1, da, V(b), D(b));
    STEP if (!c->info) triangle_times(back, UPPER | STRICT, c->n, c->k, -1, T(da), V(b), D(b));
    STEP if (!c->info) cholesky_solution_map(back, c, c->k, V(a), NOTHING, V(b), D(b));
    STEP potrf_map(back, c);
  }
}

HELPER void posv_keep(Call *c) { potrs_keep(c); }
RULE(posv, "uwiii")

SHARED void potri_map(int back, Call *c) {
  long n = c->n;
  Shape half = half_of(c->flag);
  if (c->info || !c->a.d || !n) return;
  SCRATCH View inverse = filled_out(half, n, n, V(a));
  SCRATCH View d_factor = zeros(n, n);
  SCRATCH View d_inverse = zeros(n, n);
  copy_to(flipped(half), n, n, T(V(a)), inverse);
  STEPS {
    STEP move_to(back, half, n, n, D(a), d_factor);
    STEP cholesky_solution_map(back, c, n, c->given, d_factor, inverse, d_inverse);
    STEP add_to(back, half, n, n, 1, d_inverse, D(a));
  }
}

HELPER void potri_keep(Call *c) { potrf_keep(c); }
RULE(potri, "uiiii")
NEEDS_GIVEN(potri, half_of(c->flag), 1)

/* ---- B becomes the X of op(A) X = B, for a triangular A. With a zero on its diagonal, B stays as it is. */

SHARED void trtrs_map(int back, Call *c) {
  Shape shape = half_of(c->flag) | (c->third == 'U' ? STRICT : 0);
  View a = V(a), da = D(a);
  if (c->second != 'N') shape = flipped(shape), a = T(a), da = T(da);
  if (!c->info) solution_map(back, shape, c->n, c->k, a, da, V(b), D(b));
}

HELPER void trtrs_keep(Call *c) { potrs_keep(c); }
RULE(trtrs, "rwiii")
