/* JacobiSVD and BDCSVD. `compute` runs as it is, in `run`, which enzyme_py/prepare/edits/eigen.py makes. */

/* A side that was not asked for has no columns. A leading dimension is negative for a row-major matrix. */
#define FACTORS long complex, long m, long n, ARRAY(a), Real *values, ARRAY(u), long u_columns, ARRAY(v), long v_columns
#define SOLVER void (*run)(void *, void *, long, Real *, Real *, Real *), void *solver, void *matrix, long options
void svd_call(FACTORS, SOLVER) OPERATION(svd, PRECISION, "rsssioi.stops");
/* Both thin sides, by rotations of our own. */
void svd__own_call(FACTORS, SOLVER) OPERATION(svd__own, PRECISION, "rsssioi.stops");

PART(svd, primal, FACTORS, SOLVER) { run(solver, matrix, options, u, values, v); }

enum { FULL_SIDE = 1, THIN_SIDE = 2, U_BITS = 2, V_BITS = 4 };
HELPER long columns_of(long bits, long full, long thin) { return bits & FULL_SIDE ? full : bits & THIN_SIDE ? thin : 0; }

BODY(void, "enzyme.eigen.svd." PRECISION, long complex, long m, long n, ARRAY(a), Real *values, ARRAY(u), ARRAY(v),
     SOLVER) {
  long k = least(m, n), u_columns = columns_of(options >> U_BITS, m, k), v_columns = columns_of(options >> V_BITS, n, k);
  svd_call(complex, m, n, a, lda, values, u, ldu, u_columns, v, ldv, v_columns, run, solver, matrix, options);
}

/* ---- Where only the values were asked for, the derivative finds the vectors. */

/* Columns p and q become `cosine p - z* q` and `z p + cosine q`. */
SHARED void rotate(long m, Planes a, long p, long q, Real cosine, Real re, Real im) {
  for (long i = 0; i < m; i++) {
    Real x = AT(a.re, i, p), y = AT(a.re, i, q);
    Real xi = is_complex(a) ? AT(a.im, i, p) : 0, yi = is_complex(a) ? AT(a.im, i, q) : 0;
    AT(a.re, i, p) = cosine * x - re * y - im * yi, AT(a.re, i, q) = cosine * y + re * x - im * xi;
    if (is_complex(a)) AT(a.im, i, p) = cosine * xi - re * yi + im * y, AT(a.im, i, q) = cosine * yi + re * xi + im * x;
  }
}

SHARED Real dot_of(long m, View a, long p, View b, long q) {
  Real sum = 0;
  for (long i = 0; a.at && b.at && i < m; i++) sum += AT(a, i, p) * AT(b, i, q);
  return sum;
}

HELPER Real real_dot_of(long m, Planes a, long p, long q) {
  return dot_of(m, a.re, p, a.re, q) + dot_of(m, a.im, p, a.im, q);
}
#define ROOT __builtin_elementwise_sqrt

/* One-sided Jacobi: makes the columns of `a` orthogonal, and does the same rotations on `v`. */
SHARED void orthogonalise(long m, long n, Planes a, Planes v) {
  for (int sweep = 0, has_turned = 1; has_turned && sweep < 60; sweep++) {
    has_turned = 0;
    for (long q = 1; q < n; q++)
      for (long p = 0; p < q; p++) {
        Real first = real_dot_of(m, a, p, p), second = real_dot_of(m, a, q, q), re = real_dot_of(m, a, p, q);
        Real im = dot_of(m, a.re, p, a.im, q) - dot_of(m, a.im, p, a.re, q), size = ROOT(re * re + im * im);
        if (!(size > EPSILON * ROOT(m * first) * ROOT(second))) continue;
        Real ratio = (second - first) / (2 * size),
             tangent = (ratio < 0 ? -1 : 1) / (MAGNITUDE(ratio) + ROOT(1 + ratio * ratio));
        Real cosine = 1 / ROOT(1 + tangent * tangent), sine = cosine * tangent / size;
        rotate(m, a, p, q, cosine, sine * re, sine * im), rotate(n, v, p, q, cosine, sine * re, sine * im);
        has_turned = 1;
      }
  }
}

HELPER void multiply(long m, long n, Real factor, Planes a) {
  EACH_ENTRY(FULL, m, n) {
    AT(a.re, i, j) *= factor;
    if (is_complex(a)) AT(a.im, i, j) *= factor;
  }
}

PART(svd__own, primal, FACTORS, SOLVER) {
  SCRATCH_PLANES given = in_planes(complex, m, n, VIEW(a, lda));
  Real size = size_of(m, n, given) ?: 1;
  long rows = m < n ? n : m, k = least(m, n);
  SCRATCH_PLANES tall = zero_planes(complex, rows, k);
  SCRATCH_PLANES square = zero_planes(complex, k, k);
  sum_to(0, FULL, rows, k, 1 / size, m < n ? adjoint(given) : given, tall);
  for (long j = 0; j < k; j++) AT(square.re, j, j) = 1;
  orthogonalise(rows, k, tall, square);
  for (long j = 0; j < k; j++) values[j] = ROOT(real_dot_of(rows, tall, j, j));
  for (long j = 0; j < k; j++) {
    long best = j;
    for (long i = j + 1; i < k; i++) best = values[i] > values[best] ? i : best;
    if (best != j)
      SWAP(values[j], values[best]), rotate(rows, tall, j, best, 0, 1, 0), rotate(k, square, j, best, 0, 1, 0);
    multiply(rows, 1, values[j] > 0 ? 1 / values[j] : 0, from_column(tall, j));
    values[j] *= size;
  }
  join(0, m, k, m < n ? square : tall, VIEW(u, ldu));
  join(0, n, k, m < n ? tall : square, VIEW(v, ldv));
}

/* ---- The rule */

typedef struct {
  long complex, m, n;
  Array a;
  Floats values;
  Array u;
  long u_columns;
  Array v;
  long v_columns;
  Opaque run, solver, matrix;
  long options;
  const char *place;
} Svd;

HELPER int is_empty(Svd *c) { return c->m <= 0 || c->n <= 0; }

SHARED void eigen_svd_map(int back, Svd *c) {
  long m = c->m, n = c->n, k = least(m, n), complex = c->complex, parts = parts_of(complex);
  long u_columns = c->u_columns, v_columns = c->v_columns, found = u_columns || v_columns ? 0 : k;
  SCRATCH View own_u = zeros(parts * m, found);
  SCRATCH View own_v = zeros(parts * n, found);
  SCRATCH View own_values = zeros(found, 1);
  if (found)
    svd__own_call(complex, m, n, c->a.at, c->a.ld, own_values.at, own_u.at, m, k, own_v.at, n, k, NULL, NULL, NULL, 0);
  Spectrum s = spectrum(k, c->values.at, c->values.d, c->place);
  SCRATCH_PLANES a = in_planes(complex, m, n, !u_columns != !v_columns ? VALUE(c->a) : NOTHING);
  SCRATCH_PLANES u = in_planes(complex, m, found ?: u_columns,
                               found       ? VIEW(own_u.at, m)
                               : u_columns ? VALUE(c->u)
                                           : NOTHING);
  SCRATCH_PLANES v = in_planes(complex, n, found ?: v_columns,
                               found       ? VIEW(own_v.at, n)
                               : v_columns ? VALUE(c->v)
                                           : NOTHING);
  SCRATCH_PLANES da = zero_planes(complex, m, n);
  SCRATCH_PLANES du = planes_for(complex, m, u_columns, u_columns ? c->u.d : NULL);
  SCRATCH_PLANES dv = planes_for(complex, n, v_columns, v_columns ? c->v.d : NULL);
  STEPS {
    STEP split(back, FULL, m, n, SHADOW(c->a), da);
    STEP clear_all(k, s.d);
    STEP any_svd_map(back, &s, a, da, &(Side){m, u_columns, u, du}, &(Side){n, v_columns, v, dv});
    STEP if (du.re.at) join(back, m, u_columns, du, SHADOW(c->u));
    STEP if (dv.re.at) join(back, n, v_columns, dv, SHADOW(c->v));
  }
}

PART(svd, tangent_after, Svd *c) {
  if (!is_empty(c)) eigen_svd_map(0, c);
}

PART(svd, keep_after, Svd *c) {
  if (is_empty(c)) return;
  long parts = parts_of(c->complex), k = least(c->m, c->n);
  if ((c->u_columns || c->v_columns) && c->values.d) part_singular_values(k, c->values.at, c->m != c->n || c->complex);
  if (!c->a.stays && !(c->u_columns && c->v_columns)) c->a.at = taped_array(parts * c->m * c->n, c->a.at);
  c->values.at = taped_array(k, c->values.at);
  c->u.at = taped_array(parts * c->m * c->u_columns, c->u.at);
  c->v.at = taped_array(parts * c->n * c->v_columns, c->v.at);
}

PART(svd, reverse, Svd *c) {
  if (!is_empty(c)) eigen_svd_map(1, c);
}
