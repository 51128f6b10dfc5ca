/* The derivative of a Schur form, from its factors: A = U M V*, for one matrix with V = U or for the two of a pencil.
 *
 * With dU = U L and dV = V R, where L and R are skew, dM = U* dA V + M R - L M. That must vanish below the diagonal
 * blocks, which settles L and R outside those blocks.
 */
#pragma once

/* A diagonal block, and its eigenvalue `(re + i im) / beta`. That of a real block of two has `im >= 0`. */
typedef struct {
  long start, width;
  Real re, im, beta;
} Block;

/* What has no derivative in a row and column. */
typedef enum { NO_DOUBT, VECTOR, VECTOR_AND_VALUE } Doubt;

typedef struct {
  long n, matrices, blocks;
  Planes m[2], u, v;
  Real size[2];
  Block *block;
  Doubt *doubt;
  const char *place;
} Form;

#define EACH_MATRIX for (long k = 0; k < f->matrices; k++)

HELPER void drop_form(Form *f) {
  drop_planes(&f->m[0]), drop_planes(&f->m[1]), drop_planes(&f->u), free(f->block), free(f->doubt);
  if (f->matrices == 2) drop_planes(&f->v);
}

HELPER Planes part_of(Planes a, long i, long j) { return (Planes){from(a.re, i, j), from(a.im, i, j), a.sign}; }
HELPER Real imaginary(Planes a, long i, long j) { return is_complex(a) ? AT(a.im, i, j) : 0; }
HELPER long end_of(const Block *b) { return b->start + b->width; }
SHARED Real size_in(long m, long n, Planes a, long i, long j) { return m && n ? size_of(m, n, part_of(a, i, j)) : 0; }

/* Whether the iteration has converged, so that there are blocks. */
SHARED int find_blocks(Form *f) {
  Planes s = f->m[0];
  f->block = workspace(f->n * sizeof(Block)), f->doubt = workspace(f->n * sizeof(Doubt));
  EACH_MATRIX f->size[k] = size_in(f->n, f->n, f->m[k], 0, 0);
  for (long j = 0; j < f->n; j = end_of(&f->block[f->blocks++])) {
    Real a = f->matrices == 2 ? AT(f->m[1].re, j, j) : 1;
    f->block[f->blocks] = (Block){j, 1, AT(s.re, j, j), imaginary(s, j, j), a};
    if (j + 1 == f->n || size_in(1, 1, s, j + 1, j) == 0) continue;
    if (is_complex(s) || (j + 2 < f->n && AT(s.re, j + 2, j + 1) != 0)) return 0;
    Real ratio = f->matrices == 2 ? a / AT(f->m[1].re, j + 1, j + 1) : 1;
    Real last = ratio * AT(s.re, j + 1, j + 1), half = (AT(s.re, j, j) - last) / 2;
    Real im = ROOT(MAGNITUDE(half * half + ratio * AT(s.re, j + 1, j) * AT(s.re, j, j + 1)));
    f->block[f->blocks] = (Block){j, 2, last + half, a < 0 ? -im : im, a};
  }
  return 1;
}

/* ---- Repeated eigenvalues */

SHARED int are_equal(const Form *f, const Block *p, const Block *q) {
  Real of_p = MAGNITUDE(p->re) + MAGNITUDE(p->im), of_q = MAGNITUDE(q->re) + MAGNITUDE(q->im);
  Real gap = MAGNITUDE(p->re * q->beta - q->re * p->beta) + MAGNITUDE(p->im * q->beta - q->im * p->beta);
  Real rounding = f->size[0] * (MAGNITUDE(p->beta) + MAGNITUDE(q->beta)) + f->size[1] * (of_p + of_q);
  return gap <= CLOSE * of_p * MAGNITUDE(q->beta) + 8 * EPSILON * rounding;
}

/* The rows from `q` down to `p`, which has the same eigenvalue, have no vectors of their own. Their values keep a slope
 * unless the two are coupled, as in a Jordan block. */
SHARED void cast_doubt(const Form *f, const Block *p, const Block *q) {
  Real in_rows = size_in(q->width, end_of(p) - end_of(q), f->m[0], q->start, end_of(q));
  Real in_columns = size_in(p->start - q->start, p->width, f->m[0], q->start, p->start);
  int is_coupled = f->matrices == 2 || (in_rows > CLOSE * f->size[0] && in_columns > CLOSE * f->size[0]);
  for (long j = q->start; j < end_of(p); j++)
    if (f->doubt[j] != VECTOR_AND_VALUE) f->doubt[j] = is_coupled ? VECTOR_AND_VALUE : VECTOR;
}

/* What a change of basis leaves of a block's adjoint. */
SHARED void invariants(const Block *b, Planes d, Real *mean, Real *other) {
  long j = b->start, k = end_of(b) - 1;
  *mean = (AT(d.re, j, j) + AT(d.re, k, k)) / 2;
  Real half = AT(d.re, j, j) - *mean;
  *other = j == k ? imaginary(d, j, j) : ROOT(MAGNITUDE(half * half + AT(d.re, j, k) * AT(d.re, k, j)));
}

SHARED void require_alike(const Form *f, const Block *p, const Block *q, Planes dm) {
  Real values[] = {f->size[0], f->size[0]}, means[2], others[2];
  invariants(p, dm, &means[0], &others[0]), invariants(q, dm, &means[1], &others[1]);
  require_equal_adjoints(&(Spectrum){2, values, means, f->size[0], f->place});
  require_equal_adjoints(&(Spectrum){2, values, others, f->size[0], f->place});
}

/* Forward mode leaves NaN in what is in doubt. Reverse mode stops if that has an adjoint. */
SHARED void settle_doubts(int back, const Form *f, Planes *dm, Planes du, Planes dv) {
  Planes results[] = {du, dv, dm[0], dm[1]};
  for (const Block *b = f->block; b < f->block + f->blocks; b++)
    for (long r = 0; f->doubt[b->start] && r < 4; r++)
      for (long j = b->start; results[r].re.at && j < end_of(b); j++)
        for (long k = 0; k < f->n; k++) {
          int is_value = r >= 2 && b->start <= k && k < end_of(b), is_row = r >= 2 && k >= end_of(b);
          if (is_value && f->doubt[j] == VECTOR) continue;
          Planes entry = is_row ? part_of(results[r], j, k) : part_of(results[r], k, j);
          if (!back) *entry.re.at = __builtin_nan("");
          if (!back && is_complex(entry)) *entry.im.at = __builtin_nan("");
          if (back && size_in(1, 1, entry, 0, 0) > 0)
            fail_at(f->place, "error: the Schur form has no derivative at a repeated eigenvalue, and the function uses "
                              "that part of it\nhelp: move off this point, or give the function around the "
                              "decomposition a custom rule\n");
        }
}

/* ---- Below the blocks */

enum { MOST = 8 };

/* x = k \ x, by elimination with pivots. */
SHARED void solve_small(long n, View k, Real *x) {
  for (long j = 0; j < n; j++) {
    long best = j;
    for (long i = j + 1; i < n; i++)
      if (MAGNITUDE(ENTRY(k, i, j)) > MAGNITUDE(ENTRY(k, best, j))) best = i;
    for (long l = j; l < n; l++) SWAP(ENTRY(k, j, l), ENTRY(k, best, l));
    SWAP(x[j], x[best]);
    for (long i = j + 1; i < n; i++) {
      Real factor = ENTRY(k, i, j) / ENTRY(k, j, j);
      for (long l = j + 1; l < n; l++) ENTRY(k, i, l) -= factor * ENTRY(k, j, l);
      x[i] -= factor * x[j];
    }
  }
  for (long j = n - 1; j >= 0; j--) {
    for (long l = j + 1; l < n; l++) x[j] -= ENTRY(k, j, l) * x[l];
    x[j] /= ENTRY(k, j, j);
  }
}

/* A step: solves M_pp R - L M_qq = x for one block of R and of L, which take the place of `x`, R first. */
SHARED void divide_by_gap(int back, const Form *f, const Block *p, const Block *q, Real *x) {
  long m = p->width, n = q->width, each = m * n, left = each * (f->matrices - 1);
  Real entries[MOST * MOST];
  long count = each * f->matrices * parts_of(is_complex(f->u));
  View k = VIEW(entries, count);
  clear(FULL, count, count, k);
  for (long e = 0; e < f->matrices; e++)
    EACH_ENTRY(FULL, m, n) {
      long equation = e * each + i + j * m;
      for (long l = 0; l < m; l++) AT(k, equation, l + j * m) += AT(f->m[e].re, p->start + i, p->start + l);
      for (long l = 0; l < n; l++) AT(k, equation, left + i + l * m) -= AT(f->m[e].re, q->start + l, q->start + j);
    }
  if (is_complex(f->u)) AT(k, 1, 1) = AT(k, 0, 0), AT(k, 1, 0) = p->im - q->im, AT(k, 0, 1) = q->im - p->im;
  solve_small(count, back ? T(k) : k, x);
}

/* to -= block (p, q) of dM, as far as the blocks of R below it and those of L before it make that. */
SHARED void residual(int back, long n, const Block *p, const Block *q, Planes m, Planes e, Planes l, Planes r,
                     Planes to) {
  long i = p->start, j = q->start, rest = end_of(p);
  sum_to(back, FULL, p->width, q->width, -1, part_of(e, i, j), to);
  if (rest < n) product(back, p->width, q->width, n - rest, -1, part_of(m, i, rest), part_of(r, rest, j), to);
  if (j) product(back, q->width, p->width, j, 1, adjoint(part_of(m, 0, j)), adjoint(part_of(l, i, 0)), adjoint(to));
}

SHARED void turn_between(int back, const Form *f, const Block *p, const Block *q, Planes *e, Planes l, Planes r,
                         Real largest) {
  long m = p->width, n = q->width;
  Real x[MOST] = {0};
  Planes parts[] = {{VIEW(x, m), is_complex(l) ? VIEW(x + 1, 1) : NOTHING, 1}, as_planes(VIEW(x + m * n, m))};
  int is_repeated = are_equal(f, p, q);
  if (is_repeated && back) return;
  STEPS {
    STEP EACH_MATRIX residual(back, f->n, p, q, f->m[k], e[k], l, r, parts[k]);
    STEP if (is_repeated) {
      for (long k = 0; k < MOST; k++)
        if (!(MAGNITUDE(x[k]) <= NOISE * largest)) cast_doubt(f, p, q);
      return;
    }
    STEP divide_by_gap(back, f, p, q, x);
    STEP EACH_MATRIX sum_to(back, FULL, m, n, 1, parts[k], part_of(k ? l : r, p->start, q->start));
  }
}

SHARED void turn_below(int back, const Form *f, Planes *e, Planes l, Planes r) {
  long last = f->blocks - 1;
  Real largest = back ? 0 : size_in(f->n, f->n, e[0], 0, 0) + size_in(f->n, f->n, e[1], 0, 0);
  for (long a = 0; a < last; a++)
    for (long q = back ? last - 1 - a : a, b = 0; b < last - q; b++)
      turn_between(back, f, &f->block[back ? q + 1 + b : last - b], &f->block[q], e, l, r, largest);
}

/* ---- Within the blocks */

/* The phase of a complex vector and the angle within a real block are the iteration's choice, so they turn as its own
 * tangent `chosen` does. After an exact shift that tangent is rounding divided by rounding: forward mode drops one that
 * would swamp the rest, and reverse mode passes on no adjoint that is mere rounding. */
SHARED void turn_as_chosen(int back, const Form *f, Planes chosen, Planes r, Real scale) {
  for (const Block *b = f->block; chosen.re.at && b < f->block + f->blocks; b++) {
    long j = b->start, k = end_of(b) - 1;
    if (j == k && !is_complex(r)) continue;
    Real turn = 0, *entry = j == k ? &AT(r.im, j, j) : &AT(r.re, k, j);
    View u = from(f->u.re, 0, j), du = from(chosen.re, 0, j);
    View w = j == k ? from(f->u.im, 0, j) : from(f->u.re, 0, k);
    View dw = j == k ? from(chosen.im, 0, j) : from(chosen.re, 0, k);
    Real factor = j == k ? 1 : -0.5;
    if (back) turn = MAY_SHORTCUT && MAGNITUDE(*entry) <= CLOSE * scale ? 0 : *entry;
    times(back, 1, 1, f->n, factor, T(u), dw, row(&turn)), times(back, 1, 1, f->n, -factor, T(w), du, row(&turn));
    if (!back && MAGNITUDE(turn) <= BY_PRECISION(0x1p8, 0x1p20) * scale) *entry += turn;
  }
}

/* A pencil's second matrix is diagonal in a block of two. That settles both angles, unless its entries are alike. */
HELPER Real gap_within(const Form *f, const Block *b, Real sign) {
  Real gap = AT(f->m[1].re, b->start + 1, b->start + 1) - sign * b->beta;
  return MAGNITUDE(gap) <= CLOSE * f->size[1] ? 0 : gap;
}

SHARED void keep_diagonal(int back, const Form *f, Planes e, Planes l, Planes r, Real scale) {
  for (const Block *b = f->block; b < f->block + f->blocks; b++)
    for (Real sign = -1; b->width == 2 && sign < 2; sign += 2) {
      Real x[4] = {0}, gap = gap_within(f, b, sign), y = 0;
      Real *of_l = &AT(l.re, b->start + 1, b->start), *of_r = &AT(r.re, b->start + 1, b->start);
      if (back) y = *of_r + sign * *of_l;
      if (back && gap != 0) x[1] = y / (2 * gap), x[2] = sign * x[1];
      residual(back, f->n, b, b, f->m[1], e, l, r, as_planes(VIEW(x, 2)));
      if (!back) y = x[1] + sign * x[2];
      if (!back && gap != 0) *of_r += y / (2 * gap), *of_l += sign * y / (2 * gap);
      if (gap != 0 || MAGNITUDE(y) <= NOISE * scale * (back ? 1 : f->size[1])) continue;
      if (back) refuse_basis(&(Spectrum){.place = f->place});
      f->doubt[b->start] = f->doubt[b->start + 1] = VECTOR_AND_VALUE;
    }
}

/* ---- The whole */

SHARED void require_gradient(const Form *f, int second_varies, Planes *dm, Planes du, Planes dv) {
  for (const Block *p = f->block; p < f->block + f->blocks; p++) {
    long j = p->start, end = end_of(p);
    if (f->matrices == 2 && p->width == 2 && (gap_within(f, p, 1) == 0 || gap_within(f, p, -1) == 0)) {
      Real beside = size_in(j, 2, f->m[1], 0, j) + size_in(2, f->n - end, f->m[1], j, end);
      if (second_varies || beside > CLOSE * f->size[1]) f->doubt[j] = f->doubt[j + 1] = VECTOR_AND_VALUE;
    }
    for (const Block *q = f->block; q < p; q++)
      if (are_equal(f, p, q)) cast_doubt(f, p, q);
  }
  settle_doubts(1, f, dm, du, dv);
  for (const Block *p = f->block; dm[0].re.at && p < f->block + f->blocks; p++)
    for (const Block *q = f->block; f->doubt[p->start] && q < p; q++)
      if (are_equal(f, p, q)) require_alike(f, p, q, dm[0]);
}

/* Clears what is zero by its shape, so that rounding leaves nothing there. */
SHARED void clear_below(const Form *f, int is_second, Planes dm) {
  for (const Block *b = f->block; dm.re.at && b < f->block + f->blocks; b++) {
    long j = b->start, rest = end_of(b);
    if (is_second && b->width == 2) AT(dm.re, j + 1, j) = AT(dm.re, j, j + 1) = 0;
    clear(FULL, f->n - rest, b->width, from(dm.re, rest, j)), clear(FULL, f->n - rest, b->width, from(dm.im, rest, j));
  }
}

/* Adds to `dm`, `du` and `dv` what `da` gives. A pencil has no `chosen`, and a single matrix no `dv`. */
SHARED void form_map(int back, const Form *f, Planes *da, Planes chosen, Planes *dm, Planes du, Planes dv) {
  long n = f->n, complex = is_complex(f->u), is_pencil = f->matrices == 2;
  SCRATCH_PLANES r = zero_planes(complex, n, n), own = is_pencil ? zero_planes(0, n, n) : as_planes(NOTHING);
  SCRATCH_PLANES x0 = zero_planes(complex, n, n), x1 = is_pencil ? zero_planes(0, n, n) : as_planes(NOTHING);
  SCRATCH_PLANES e0 = zero_planes(complex, n, n), e1 = is_pencil ? zero_planes(0, n, n) : as_planes(NOTHING);
  Planes l = is_pencil ? own : r, x[] = {x0, x1}, e[] = {e0, e1};
  /* The size of an angle's tangent or adjoint. */
  Real scale = back ? size_in(n, n, du, 0, 0) + size_in(n, n, dv, 0, 0) : 0;
  EACH_MATRIX scale += back ? size_in(n, n, dm[k], 0, 0) * f->size[k] : size_in(n, n, da[k], 0, 0) / (f->size[k] ?: 1);
  STEPS {
    STEP EACH_MATRIX product(back, n, n, n, 1, adjoint(f->v), adjoint(da[k]), adjoint(x[k]));
    STEP EACH_MATRIX product(back, n, n, n, 1, adjoint(f->u), x[k], e[k]);
    STEP turn_below(back, f, e, l, r);
    STEP {
      if (!back) scale += size_in(n, n, r, 0, 0);
      if (is_pencil) keep_diagonal(back, f, e1, l, r, scale);
      else turn_as_chosen(back, f, chosen, r, scale);
    }
    STEP EACH_MATRIX sum_to(back, UPPER | STRICT, n, n, -1, adjoint(k ? l : r), k ? l : r);
    STEP EACH_MATRIX {
      sum_to(back, FULL, n, n, 1, e[k], dm[k]);
      product(back, n, n, n, 1, f->m[k], r, dm[k]);
      product(back, n, n, n, -1, adjoint(f->m[k]), adjoint(l), adjoint(dm[k]));
      product(back, n, n, n, 1, k ? f->v : f->u, k ? r : l, k ? dv : du);
    }
    STEP back ? require_gradient(f, !!da[1].re.at, dm, du, dv) : settle_doubts(0, f, dm, du, dv);
    STEP EACH_MATRIX clear_below(f, k, dm[k]);
  }
}
