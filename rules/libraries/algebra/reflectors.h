/* Steps with a product of Householder reflectors, Q = H(0) ... H(k-1), where H(j) = I - tau(j) v(j) v(j)'.
 *
 * Where a column is already zero below the diagonal, LAPACK skips its reflector: tau is 0. Every matrix nearby has a tau
 * of about 2 there, and the other sign in that column of Q and that row of R. The factors are differentiated as that
 * neighbour's with the signs turned back, which is the smooth factorisation through the one that LAPACK gave.
 */
#pragma once

#include "triangles.h"

/* `v` is m by k, with its unit diagonal and zeros written out. `tau` has 2 where `sign` has -1. */
typedef struct {
  long m, k;
  View v;
  Real *tau, *sign;
} Reflectors;

HELPER void drop_reflectors(Reflectors *q) { free(q->v.at), free(q->tau), free(q->sign); }
#define SCRATCH_REFLECTORS __attribute__((cleanup(drop_reflectors))) Reflectors

/* Without `tau`, each follows from the length of its vector. A last reflector of one entry is skipped only if
 * `turns_last`: it has no neighbour, but a factorisation needs no zero among its taus. */
SHARED void read_reflectors(Reflectors *q, View factors, const Real *tau, int turns_last) {
  q->v = filled_out(LOWER | STRICT, q->m, q->k, factors), q->tau = zeros(q->k, 1).at, q->sign = zeros(q->k, 1).at;
  for (long j = 0; j < q->k; j++) {
    Real square = 0;
    for (long i = j; !tau && i < q->m; i++) square += AT(q->v, i, j) * AT(q->v, i, j);
    int is_skipped =
        is_zero(q->m - j - 1, 1, from(q->v, j + 1, j)) && (!tau || tau[j] == 0) && (turns_last || j + 1 < q->m);
    q->tau[j] = is_skipped ? 2 : tau ? tau[j] : 2 / square, q->sign[j] = is_skipped ? -1 : 1;
  }
}

/* x becomes Q x, or Q' x, with the Q that LAPACK gave. */
SHARED void reflect(int back, int trans, const Reflectors *q, long n, View x) {
  if (is_idle(q->m, n, x)) return;
  SCRATCH View along = zeros(1, n);
  for (long turn = 0; turn < q->k; turn++) {
    long j = trans != back ? turn : q->k - 1 - turn;
    if (q->sign[j] < 0) continue;
    times(0, 1, n, q->m - j, 1, T(from(q->v, j, j)), from(x, j, 0), along);
    times(0, q->m - j, n, 1, -q->tau[j], from(q->v, j, j), along, from(x, j, 0));
    clear(FULL, 1, n, along);
  }
}

HELPER void weigh_rows(int back, long m, long n, const Real *weights, View x, View to) {
  weigh_columns(back, FULL, n, m, weights, T(x), T(to));
}

/* The neighbour's Q c is `c - V z`, where z = tau w and (I + N tau) w = V' c. N is the strict upper triangle of V' V. */
typedef struct {
  View overlap, system, w, z;
} Compact;

HELPER void drop_compact(Compact *f) { free(f->overlap.at), free(f->system.at), free(f->w.at), free(f->z.at); }
#define SCRATCH_COMPACT __attribute__((cleanup(drop_compact))) Compact

SHARED void find_compact(Compact *f, const Reflectors *q, long n, View c) {
  long m = q->m, k = q->k;
  *f = (Compact){zeros(k, k), zeros(k, k), zeros(k, n), zeros(k, n)};
  times(0, k, k, m, 1, T(q->v), q->v, f->overlap), clear(LOWER, k, k, f->overlap);
  weigh_columns(0, FULL, k, k, q->tau, f->overlap, f->system);
  times(0, k, n, m, 1, T(q->v), c, f->w), solve(0, UPPER | STRICT, k, n, f->system, f->w);
  weigh_rows(0, k, n, q->tau, f->w, f->z);
}

/* to += factor dQ c, where c is m by n. `d_factors` has the tangents of the vectors below its diagonal. */
SHARED void reflection_map(int back, const Reflectors *q, View d_factors, Real *d_tau, long n, Real factor, View c,
                           View to) {
  long m = q->m, k = q->k;
  if ((!d_factors.at && !d_tau) || !to.at || (back && is_idle(m, n, to))) return;
  SCRATCH View turned = filled_out(FULL, m, n, c);
  SCRATCH View kept = zeros(k, 1);
  EACH_ENTRY(FULL, k, n) AT(turned, i, j) *= q->sign[i];
  for (long j = 0; j < k; j++) kept.at[j] = q->sign[j] > 0;
  SCRATCH_COMPACT f;
  find_compact(&f, q, n, turned);
  SCRATCH View dv = zeros(m, k);
  SCRATCH View d_scale = zeros(k, 1);
  SCRATCH View d_overlap = zeros(k, k);
  SCRATCH View dw = zeros(k, n);
  SCRATCH View dz = zeros(k, n);
  STEPS {
    STEP add_to(back, LOWER | STRICT, m, k, 1, d_factors, dv),
        weigh_columns(back, FULL, 1, k, kept.at, row(d_tau), row(d_scale.at));
    STEP column_dots(!back, n, k, T(f.w), T(dz), d_scale.at);
    STEP times(back, k, k, m, 1, T(q->v), dv, d_overlap), times_right(back, k, n, m, 1, T(dv), turned, dw);
    STEP triangle_times(back, UPPER | STRICT, k, n, -1, d_overlap, f.z, dw), times(back, k, n, k, -1, f.overlap, dz, dw);
    STEP triangle_times(back, UPPER | STRICT, k, n, -1, T(d_overlap), f.z, dw);
    STEP solve(back, UPPER | STRICT, k, n, f.system, dw);
    STEP weigh_rows(back, k, n, q->tau, dw, dz);
    STEP times(back, m, n, k, -factor, q->v, dz, to), times_right(back, m, n, k, -factor, dv, f.z, to);
  }
}

/* A = Q R, which is m by n. The tangent of A becomes those of R and of the vectors, and `d_tau` gains its own.
 * The first k columns of I - Q are V z with a triangular z, so the vectors are those of an LU factorisation. */
SHARED void qr_map(int back, const Reflectors *q, long n, View factors, View da, Real *d_tau) {
  long m = q->m, k = q->k;
  if (is_idle(m, n, da) && !(back && da.at && !is_idle(1, k, row(d_tau)))) return;
  SCRATCH View r = filled_out(UPPER, k, n, factors);
  SCRATCH View basis = zeros(m, k);
  EACH_ENTRY(UPPER, k, n) AT(r, i, j) *= q->sign[i];
  for (long j = 0; j < k; j++) AT(basis, j, j) = 1;
  SCRATCH_COMPACT f;
  find_compact(&f, q, k, basis);
  times(0, m, k, k, -1, q->v, f.z, basis);
  SCRATCH View lu = filled_out(FULL, m, k, q->v);
  copy_to(UPPER, k, k, f.z, lu);
  SCRATCH View moved = zeros(m, k);
  SCRATCH View turn = zeros(k, k);
  SCRATCH View growth = zeros(k, k);
  SCRATCH View dr = zeros(k, n);
  STEPS {
    STEP add_to(back, FULL, m, k, -1, da, moved), times(back, k, n - k, m, 1, T(basis), from(da, 0, k), from(dr, 0, k));
    STEP clear(FULL, m, n, da), solve_right(back, UPPER, m, k, r, moved);
    /* Q' dA / R is the sum of Q' dQ, which is skew, and dR / R, which is upper triangular. */
    STEP times(back, k, k, m, -1, T(basis), moved, turn);
    STEP add_to(back, UPPER, k, k, 1, turn, growth), add_to(back, UPPER | STRICT, k, k, 1, T(turn), growth);
    STEP add_to(back, FULL, k, k, -1, growth, turn);
    STEP times_right(back, k, k, k, 1, growth, r, dr),
        times_right(back, k, n - k, k, -1, turn, from(r, 0, k), from(dr, 0, k));
    STEP times(back, m, k, k, 1, basis, growth, moved);
    STEP lu_map(back, m, k, lu, moved);
    STEP add_to(back, LOWER | STRICT, m, k, 1, moved, da),
        add_to(back, FULL, 1, least(k, m - 1), 1, diagonal(moved), row(d_tau));
    STEP weigh_columns(back, LOWER, n, k, q->sign, T(dr), T(da));
  }
}
