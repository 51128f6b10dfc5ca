/* Symmetric eigenproblems and singular values. B holds the values.
 *
 * The derivative of the values is made of the vectors. Where a program asks for none, its body calls the `d` routine
 * with vectors in C and D instead: `eigenvalues` and `singular_values`, which leave A as it is.
 */
#include "../algebra/spectral.h"

HELPER Spectrum spectrum_of(Call *c) { return spectrum(least(c->m, c->n), c->b.at, c->b.d, c->place); }

/* ---- A triangle of A becomes the vectors */

SHARED void symmetric_map(int back, Call *c, View v, View dv) {
  long n = c->n;
  if (c->info) return spoil(back, FULL, n, n, dv), spoil(back, FULL, 1, n, row(c->b.d));
  Spectrum w = spectrum_of(c);
  View given = lower(c->second, D(a));
  SCRATCH View da = zeros(n, n);
  STEPS {
    STEP add_to(back, LOWER, n, n, 1, given, da), add_to(back, LOWER | STRICT, n, n, 1, given, T(da));
    STEP clear(FULL, n, n, dv), clear(FULL, 1, n, row(w.d));
    STEP eigen_map(back, &w, as_planes(v), as_planes(da), as_planes(dv));
  }
}

HELPER void syev_map(int back, Call *c) { symmetric_map(back, c, V(a), D(a)); }

HELPER void syev_keep(Call *c) {
  if (c->b.d) part_eigenvalues(c->n, c->b.at);
  keep(c, &c->a, FULL, c->n, c->n), keep_list(&c->b, c->n);
}

RULE(syev, "usiii")
VARIANT(syev__d, "usiii");
VARIANT(syev__cd, "usiii");

/* Without the vectors' tangents, `v' dA v` needs only one triangle of dA, which is half the work. */
SHARED void eigenvalues_map(int back, Call *c) {
  long n = c->n;
  if (c->info || c->c.d) return symmetric_map(back, c, V(c), D(c));
  Spectrum w = spectrum_of(c);
  if (back) require_equal_adjoints(&w);
  View da = lower(c->second, D(a)), v = V(c);
  SCRATCH View x = zeros(n, n);
  STEPS {
    STEP clear(FULL, 1, n, row(w.d)), triangle_times(back, LOWER | STRICT, n, n, 2, da, v, x);
    STEP if (da.at) EACH_ENTRY(FULL, n, n) {
      if (back) ENTRY(da, i, i) += AT(x, i, j) * ENTRY(v, i, j);
      else AT(x, i, j) += ENTRY(da, i, i) * ENTRY(v, i, j);
    }
    STEP column_dots(back, n, n, v, x, w.d);
  }
}

HELPER void eigenvalues_keep(Call *c) { keep(c, &c->c, FULL, c->n, c->n), keep_list(&c->b, c->n); }
RULE(eigenvalues, "rssii")

/* ---- U goes to C and V' to D, or either to A. `flag` and `second` are their jobs, as `gesvd` spells them. */

HELPER Array *home_of(Call *c, long job, Array *own) { return job == 'O' ? &c->a : own; }
HELPER long count_of(Call *c, long job, long all) { return job == 'A' ? all : job == 'N' ? 0 : least(c->m, c->n); }

SHARED void singular_map(int back, Call *c, int destroys_a) {
  long m = c->m, n = c->n, k = least(m, n);
  if (!k) return;
  Array *left = home_of(c, c->flag, &c->c), *right = home_of(c, c->second, &c->d);
  Side u = {m, count_of(c, c->flag, m), as_planes(NOTHING), as_planes(NOTHING)}, v = u;
  v.rows = n, v.columns = count_of(c, c->second, n);
  if (u.columns) u.vectors.re = values(c, left), u.d.re = tangents(c, left);
  if (v.columns) v.vectors.re = T(values(c, right)), v.d.re = T(tangents(c, right));
  if (c->info)
    return spoil(back, FULL, 1, k, row(c->b.d)), spoil(back, FULL, m, u.columns, u.d.re),
           spoil(back, FULL, n, v.columns, v.d.re);
  Spectrum s = spectrum_of(c);
  SCRATCH View da = zeros(m, n);
  STEPS {
    STEP add_to(back, FULL, m, n, 1, D(a), da);
    STEP if (destroys_a) clear(FULL, m, n, D(a));
    STEP clear(FULL, 1, k, row(s.d)), clear(FULL, m, u.columns, u.d.re), clear(FULL, n, v.columns, v.d.re);
    STEP any_svd_map(back, &s, as_planes(c->given), as_planes(da), &u, &v);
  }
}

SHARED void singular_values_keep(Call *c) {
  if (!least(c->m, c->n)) return;
  keep_list(&c->b, least(c->m, c->n));
  if (c->flag != 'N') keep(c, home_of(c, c->flag, &c->c), FULL, c->m, count_of(c, c->flag, c->m));
  if (c->second != 'N') keep(c, home_of(c, c->second, &c->d), FULL, count_of(c, c->second, c->n), c->n);
}

HELPER void singular_values_map(int back, Call *c) { singular_map(back, c, 0); }
RULE(singular_values, "rsssi")

HELPER void gesvd_map(int back, Call *c) { singular_map(back, c, 1); }

HELPER void gesvd_keep(Call *c) {
  if (c->b.d) part_singular_values(least(c->m, c->n), c->b.at, c->m != c->n);
  singular_values_keep(c);
}

RULE(gesvd, "usssi")
NEEDS_GIVEN(gesvd, FULL, c->flag == 'N' || c->second == 'N')
VARIANT(gesvd__d, "usssi");
VARIANT(gesvd__cd, "usssi");

/* ---- For the bodies */

/* Whether a call wants values alone, and will compute them. */
HELPER int wants_only_values(Operands o) {
  return o.lwork != QUERY && o.liwork != QUERY && o.m > 0 && o.n > 0 && o.a.ld >= (o.rows ? o.n : o.m);
}

HELPER View room(Operands o, long m, long n) { return VIEW(malloc(m * n * sizeof(Real)), o.rows ? n : m); }

HELPER Operands with_room(Operands o, int has_two_sides) {
  long k = least(o.m, o.n);
  o.c = room(o, o.m, k);
  if (has_two_sides) o.d = room(o, k, o.n), o.flag = o.second = 'S';
  if (!o.c.at || (has_two_sides && !o.d.at)) fail("error: out of memory for the derivative of a library call\n");
  return o;
}

#define DECOMPOSE(routine, values_routine, has_two_sides, ...)                                      \
  ({                                                                                                \
    Operands asked = {__VA_ARGS__};                                                                 \
    int info_;                                                                                      \
    if (asked.flag == 'N' && (!has_two_sides || asked.second == 'N') && wants_only_values(asked)) { \
      Operands made = with_room(asked, has_two_sides);                                              \
      info_ = RUN_WITH(values_routine, made);                                                       \
      free(made.c.at), free(has_two_sides ? made.d.at : NULL);                                      \
    } else {                                                                                        \
      info_ = RUN_WITH(routine, asked);                                                             \
    }                                                                                               \
    info_;                                                                                          \
  })

/* The one job of `gesdd` as the two of `gesvd`. */
#define JOBS_OF(job, m, n) \
  .third = job, .flag = job == 'O' && m < n ? 'S' : job, .second = job == 'O' && m >= n ? 'S' : job
