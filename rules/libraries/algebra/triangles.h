/* Steps with triangular matrices, and the tangents of the LU and Cholesky factors. The includer defines `trsm`.
 *
 * A strict triangle stands for one with a unit diagonal, which has no tangent.
 */
#pragma once

#include "steps.h"

/* x becomes the solution of c x = x, where c is of order m */
SHARED void solve(int back, Shape shape, long m, long n, View c, View x) {
  if (is_idle(m, n, x)) return;
  int is_right = x.ld < 0, is_stored_across = c.ld < 0;
  if (is_right) SWAP(m, n), x = T(x);
  trsm(is_right, !!(shape & UPPER) != is_stored_across, back ^ is_right ^ is_stored_across, !!(shape & STRICT), m, n, 1,
       VIEW(c.at, labs(c.ld)), x);
}

/* x becomes the solution of x c = x, where c is of order n */
HELPER void solve_right(int back, Shape shape, long m, long n, View c, View x) {
  solve(back, flipped(shape), n, m, T(c), T(x));
}

/* to += factor (a triangle of x) c, where x is of order m. Here a strict triangle has zeros on its diagonal. */
SHARED void triangle_times(int back, Shape shape, long m, long n, Real factor, View x, View c, View to) {
  if (!x.at || (back && is_idle(m, n, to))) return;
  SCRATCH View block = zeros(least(m, BLOCK), least(m, BLOCK));
  EACH_BLOCK(j, b, m) {
    long start = shape & UPPER ? 0 : j + b, others = shape & UPPER ? j : m - j - b;
    STEPS {
      STEP add_to(back, shape, b, b, 1, from(x, j, j), block);
      STEP times_right(back, b, n, b, factor, block, from(c, j, 0), from(to, j, 0));
      STEP times_right(back, others, n, b, factor, from(x, start, j), from(c, j, 0), from(to, start, 0));
    }
    clear(FULL, b, b, block);
  }
}

/* The tangent of the right-hand side of c x = b becomes that of x. */
SHARED void solution_map(int back, Shape shape, long m, long n, View c, View dc, View x, View db) {
  STEPS {
    STEP triangle_times(back, shape, m, n, -1, dc, x, db);
    STEP solve(back, shape, m, n, c, db);
  }
}

/* The same for `lower upper x = b`. Each factor has its own tangent. */
typedef struct {
  Shape shape;
  View at, d;
} Factor;

SHARED void two_solutions_map(int back, long m, long n, const Factor *lower, const Factor *upper, View x, View db) {
  SCRATCH View between = zeros(m, lower->d.at ? n : 0);
  if (lower->d.at) {
    triangle_times(0, upper->shape, m, n, 1, upper->at, x, between);
    if (upper->shape & STRICT) add_to(0, FULL, m, n, 1, x, between);
  }
  STEPS {
    STEP solution_map(back, lower->shape, m, n, lower->at, lower->d, between, db);
    STEP solution_map(back, upper->shape, m, n, upper->at, upper->d, x, db);
  }
}

/* ---- The tangent of A becomes that of its factors. Block by block, that is twice the work of factorising. */

/* A = L U, where both lie in `f` */
SHARED void lu_map(int back, long m, long n, View f, View da) {
  if (is_idle(m, n, da)) return;
  EACH_BLOCK(j, b, least(m, n)) {
    long next = j + b, below = m - next, beside = n - next;
    View corner = from(f, j, j), under = from(f, next, j), after = from(f, j, next);
    View d_corner = from(da, j, j), d_under = from(da, next, j), d_after = from(da, j, next);
    SCRATCH View l = filled_out(LOWER | STRICT, b, b, corner);
    SCRATCH View u = filled_out(UPPER, b, b, corner);
    SCRATCH View low = zeros(b, b);
    SCRATCH View high = zeros(b, b);
    STEPS {
      STEP solve(back, LOWER | STRICT, b, b, l, d_corner), solve_right(back, UPPER, b, b, u, d_corner);
      STEP move_to(back, LOWER | STRICT, b, b, d_corner, low), move_to(back, UPPER, b, b, d_corner, high);
      STEP times(back, b, b, b, 1, l, low, d_corner), times_right(back, b, b, b, 1, high, u, d_corner);
      STEP solution_map(back, LOWER | STRICT, b, beside, corner, d_corner, after, d_after);
      STEP solution_map(back, LOWER, b, below, T(corner), T(d_corner), T(under), T(d_under));
      STEP times(back, below, beside, b, -1, under, d_after, from(da, next, next));
      STEP times_right(back, below, beside, b, -1, d_under, after, from(da, next, next));
    }
  }
}

/* A = L L', of which only the lower triangles are touched */
SHARED void cholesky_map(int back, long n, View l, View da) {
  if (!da.at) return;
  EACH_BLOCK(j, b, n) {
    long next = j + b, below = n - next;
    View beside = T(from(l, j, 0)), d_beside = T(from(da, j, 0)), d_corner = from(da, j, j), d_under = from(da, next, j);
    SCRATCH View corner = filled_out(LOWER, b, b, from(l, j, j));
    SCRATCH View half = zeros(b, b);
    SCRATCH View whole = zeros(b, b);
    SCRATCH View low = zeros(b, b);
    SCRATCH View result = zeros(b, b);
    STEPS {
      STEP add_to(back, FULL, 1, b, -0.5, diagonal(d_corner), diagonal(half)),
          add_to(back, LOWER, b, b, 1, d_corner, half);
      STEP clear(LOWER, b, b, d_corner), times(back, b, b, j, -1, T(beside), d_beside, half);
      STEP add_to(back, FULL, b, b, 1, half, whole), add_to(back, FULL, b, b, 1, T(half), whole);
      STEP solve(back, LOWER, b, b, corner, whole), solve_right(back, UPPER, b, b, T(corner), whole);
      STEP add_to(back, FULL, 1, b, -0.5, diagonal(whole), diagonal(low)), add_to(back, LOWER, b, b, 1, whole, low);
      STEP times(back, b, b, b, 1, corner, low, result);
      STEP add_to(back, LOWER, b, b, 1, result, d_corner);
      STEP times(back, below, b, j, -1, from(l, next, 0), d_beside, d_under);
      STEP times_right(back, below, b, j, -1, from(da, next, 0), beside, d_under);
      STEP solution_map(back, LOWER, b, below, corner, d_corner, T(from(l, next, j)), T(d_under));
    }
  }
}
