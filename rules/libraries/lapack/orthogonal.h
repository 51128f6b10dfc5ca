/* The QR factorisation, its Q, and least squares. B holds the taus, except for `gels`. */
#include "../algebra/reflectors.h"

/* ---- A becomes R and the reflectors */

/* The tau of a skipped reflector jumps. `orgqr` and `ormqr` know that, but code that reads it has no derivative. */
SHARED void mark_skipped(int back, Call *c, const Reflectors *q) {
  for (long j = 0; c->a.d && c->b.d && j < least(q->k, q->m - 1); j++) {
    if (q->sign[j] > 0) continue;
    if (!back && !is_zero(q->m - j - 1, 1, from(D(a), j + 1, j))) c->b.d[j] = __builtin_nan("");
    if (back && c->b.d[j] != 0)
      fail_at(c->place, "error: a column is already zero below the diagonal, where its reflector has no derivative\n"
                        "help: apply the reflectors with `orgqr` or `ormqr`\n");
  }
}

SHARED void geqrf_map(int back, Call *c) {
  SCRATCH_REFLECTORS q = {c->m, least(c->m, c->n)};
  read_reflectors(&q, V(a), c->b.at, 1);
  STEPS {
    STEP clear(FULL, 1, q.k, row(c->b.d));
    STEP qr_map(back, &q, c->n, V(a), D(a), c->b.d);
    STEP mark_skipped(back, c, &q);
  }
}

HELPER void geqrf_keep(Call *c) { keep(c, &c->a, FULL, c->m, c->n), keep_list(&c->b, least(c->m, c->n)); }
RULE(geqrf, "usiii")

/* ---- The k reflectors in A become n columns of Q */

SHARED void orgqr_map(int back, Call *c) {
  long m = c->m, n = c->n;
  if (!c->a.d || !n) return;
  SCRATCH_REFLECTORS q = {m, c->k};
  read_reflectors(&q, c->given, c->b.at, 0);
  SCRATCH View identity = zeros(m, n);
  SCRATCH View dv = zeros(m, c->k);
  for (long j = 0; j < n; j++) AT(identity, j, j) = 1;
  STEPS {
    STEP add_to(back, LOWER | STRICT, m, c->k, 1, D(a), dv);
    STEP clear(FULL, m, n, D(a));
    STEP reflection_map(back, &q, dv, c->b.d, n, 1, identity, D(a));
  }
}

HELPER void orgqr_keep(Call *c) { keep_list(&c->b, c->k); }
RULE(orgqr, "wriii")
NEEDS_GIVEN(orgqr, LOWER | STRICT, 1)

/* ---- C, which is m by n, is multiplied by Q or Q' from either side */

SHARED void ormqr_map(int back, Call *c) {
  int is_right = c->flag == 'R', trans = (c->second != 'N') != is_right;
  long n = is_right ? c->m : c->n;
  View dc = is_right ? T(D(c)) : D(c);
  if (!dc.at) return;
  SCRATCH_REFLECTORS q = {is_right ? c->n : c->m, c->k};
  read_reflectors(&q, V(a), c->b.at, 0);
  /* What Q was applied to: the operand, or for Q' the result. */
  SCRATCH View x = filled_out(FULL, q.m, n, is_right ? T(V(c)) : V(c));
  if (!trans) reflect(0, 1, &q, n, x);
  STEPS {
    STEP if (!trans) reflect(back, 0, &q, n, dc);
    STEP reflection_map(back, &q, D(a), c->b.d, n, trans ? -1 : 1, x, dc);
    STEP if (trans) reflect(back, 1, &q, n, dc);
  }
}

HELPER void ormqr_keep(Call *c) {
  keep(c, &c->a, LOWER | STRICT, c->flag == 'R' ? c->n : c->m, c->k), keep_list(&c->b, c->k),
      keep(c, &c->c, FULL, c->m, c->n);
}

RULE(ormqr, "rrwii")

/* ---- Least squares, or the shortest solution. A wide A has the factors of its transpose. */

/* B becomes the X of the least |A X - B|, and below it the residual in the rest of Q. */
SHARED void least_squares_map(int back, const Reflectors *q, long k, View factors, View da, View b, View db) {
  long m = q->m, n = q->k;
  SCRATCH View tail = filled_out(FULL, m, k, b);
  clear(FULL, n, k, tail);
  SCRATCH View residual = filled_out(FULL, m, k, tail);
  reflect(0, 0, q, k, residual);
  SCRATCH View pull = zeros(n, k);
  SCRATCH View turned = zeros(m, k);
  SCRATCH View d_tau = zeros(n, 1);
  STEPS {
    STEP times_right(back, m, k, n, -1, da, b, db), times_right(back, n, k, m, 1, T(da), residual, pull);
    STEP reflect(back, 1, q, k, db), solve(back, LOWER, n, k, T(factors), pull);
    STEP add_to(back, FULL, n, k, 1, pull, db);
    STEP solve(back, UPPER, n, k, factors, db);
    STEP qr_map(back, q, n, factors, da, d_tau.at);
    STEP if (da.at && m > n) reflection_map(back, q, da, d_tau.at, k, -1, tail, turned);
    STEP reflect(back, 1, q, k, turned);
    STEP add_to(back, FULL, m - n, k, 1, from(turned, n, 0), from(db, n, 0));
  }
}

/* The first rows of B become the shortest X with A' X = B. */
SHARED void shortest_map(int back, const Reflectors *q, long k, View factors, View da, View x, View db) {
  long m = q->m, n = q->k;
  SCRATCH View multipliers = filled_out(FULL, m, k, x);
  reflect(0, 1, q, k, multipliers), solve(0, UPPER, n, k, factors, multipliers);
  SCRATCH View outward = zeros(m, k);
  STEPS {
    STEP times_right(back, m, k, n, 1, da, multipliers, outward), times_right(back, n, k, m, -1, T(da), x, db);
    STEP reflect(back, 1, q, k, outward), solve(back, LOWER, n, k, T(factors), db), clear(FULL, m - n, k, from(db, n, 0));
    STEP add_to(back, FULL, m - n, k, 1, from(outward, n, 0), from(db, n, 0));
    STEP reflect(back, 0, q, k, db);
    STEP qr_map(back, q, n, factors, da, NULL);
  }
}

HELPER long longer_side(Call *c) { return c->m < c->n ? c->n : c->m; }

SHARED void gels_map(int back, Call *c) {
  long m = longer_side(c), n = least(c->m, c->n), is_wide = c->m < c->n;
  if (c->info) return spoil(back, FULL, c->m, c->n, D(a)), spoil(back, FULL, m, c->k, D(b));
  if (!n || !c->k) return clear(FULL, m, c->k, D(b));
  View factors = is_wide ? T(V(a)) : V(a), da = is_wide ? T(D(a)) : D(a);
  SCRATCH_REFLECTORS q = {m, n};
  read_reflectors(&q, factors, NULL, 1);
  if (is_wide == (c->flag != 'N')) least_squares_map(back, &q, c->k, factors, da, V(b), D(b));
  else shortest_map(back, &q, c->k, factors, da, V(b), D(b));
}

HELPER void gels_keep(Call *c) { keep(c, &c->a, FULL, c->m, c->n), keep(c, &c->b, FULL, longer_side(c), c->k); }
RULE(gels, "uwiii")
