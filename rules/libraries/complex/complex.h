/* Complex BLAS, for the interface that the includer has chosen.
 *
 * Each routine is a case of C = alpha op(A) op(B) + beta C, so they share one rule. It splits its operands into real
 * and imaginary parts, and multiplies those with the library's real `gemm`.
 */
#define MAY_BE_COMPLEX 1
#include "../algebra/planes.h"

/* The distances between rows and between columns count complex numbers. `sign` is that of the imaginary parts. */
#define MATRIX(name) Real *name, long name##_down, long name##_across, long name##_sign
/* `rows`, `first` and `second` are the layout and flags, for the primal. */
#define GENERAL \
  long rows, long first, long second, long m, long n, long k, Real *alpha, MATRIX(a), MATRIX(b), Real *beta, MATRIX(c)
#define VARIANT(name) void general__##name##_call(GENERAL) OPERATION(general__##name, PRECISION, "rrrrw")

typedef struct {
  POINTER(Real);
  long is_kept, down, across, sign;
} Matrix;

typedef struct {
  POINTER(Real);
  long spare;
} Complex;

typedef struct {
  long rows, first, second, m, n, k;
  Complex alpha;
  Matrix a, b;
  Complex beta;
  Matrix c;
  Real factors[4];
} General;

/* A step: to += x. A vector with a negative increment starts at its far end. */
SHARED void split(int back, long m, long n, Real *x, const Matrix *as, Planes to) {
  long down = 2 * as->down, across = 2 * as->across, sign = as->sign;
  if (!x || !to.re.at) return;
  x -= (down < 0 ? (m - 1) * down : 0) + (across < 0 ? (n - 1) * across : 0);
  EACH_ENTRY(FULL, m, n) {
    Real *entry = x + i * down + j * across;
    if (back) entry[0] += AT(to.re, i, j), entry[1] += sign * AT(to.im, i, j);
    else AT(to.re, i, j) += entry[0], AT(to.im, i, j) += sign * entry[1];
  }
}

HELPER Planes planes_if(int is_needed, long m, long n) { return is_needed ? zero_planes(1, m, n) : as_planes(NOTHING); }

HELPER Planes values_if(int is_needed, long m, long n, Matrix *x) {
  Planes result = planes_if(is_needed, m, n);
  split(0, m, n, x->at, x->is_kept ? &(Matrix){.down = 1, .across = m, .sign = 1} : x, result);
  return result;
}

SHARED void keep(long m, long n, Matrix *x) {
  if (x->stays) return;
  SCRATCH_PLANES values = values_if(1, m, n, x);
  x->at = tape_allocate(2 * m * n * sizeof(Real), 64), x->is_kept = 1;
  EACH_ENTRY(FULL, m, n) x->at[2 * (i + j * m)] = AT(values.re, i, j), x->at[2 * (i + j * m) + 1] = AT(values.im, i, j);
}

/* A number, and all the entries of a matrix, as matrices of one row. */
HELPER Planes number(Real *at) { return (Planes){row(at), row(at ? at + 1 : NULL), 1}; }
HELPER Planes flat(Planes x) { return (Planes){row(x.re.at), row(x.im.at), 1}; }

HELPER void product_right(int back, long m, long n, long k, Planes x, Planes c, Planes to) {
  product(back, n, m, k, 1, adjoint(c), adjoint(x), adjoint(to));
}

HELPER int vanishes(const Real *z) { return MAY_SHORTCUT && z[0] == 0 && z[1] == 0; }
HELPER int needs_a(General *c) { return c->b.d || c->alpha.d; }
HELPER int needs_b(General *c) { return c->a.d || c->alpha.d; }

SHARED void general_map(int back, General *g) {
  long m = g->m, n = g->n, k = g->k;
  Real *alpha = g->factors, *beta = g->factors + 2;
  SCRATCH_PLANES a = values_if(needs_a(g), m, k, &g->a);
  SCRATCH_PLANES b = values_if(needs_b(g), k, n, &g->b);
  SCRATCH_PLANES c = values_if(!!g->beta.d, m, n, &g->c);
  SCRATCH_PLANES unscaled = planes_if(!!g->alpha.d, m, n);
  product(0, m, n, k, 1, a, b, unscaled);
  SCRATCH_PLANES da = planes_if(!!g->a.d, m, k);
  SCRATCH_PLANES db = planes_if(!!g->b.d, k, n);
  SCRATCH_PLANES dc = planes_if(!vanishes(beta), m, n);
  SCRATCH_PLANES d_unscaled = zero_planes(1, m, n);
  SCRATCH_PLANES result = zero_planes(1, m, n);
  STEPS {
    STEP split(back, m, k, g->a.d, &g->a, da), split(back, k, n, g->b.d, &g->b, db), split(back, m, n, g->c.d, &g->c, dc);
    STEP product(back, m, n, k, 1, a, db, d_unscaled), product_right(back, m, n, k, da, b, d_unscaled);
    STEP product(back, 1, m * n, 1, 1, number(alpha), flat(d_unscaled), flat(result));
    STEP product(back, 1, m * n, 1, 1, number(beta), flat(dc), flat(result));
    STEP product_right(back, 1, m * n, 1, number(g->alpha.d), flat(unscaled), flat(result));
    STEP product_right(back, 1, m * n, 1, number(g->beta.d), flat(c), flat(result));
    STEP EACH_ENTRY(FULL, m, n) {
      Real *entry = g->c.d + 2 * (i * labs(g->c.down) + j * labs(g->c.across));
      entry[0] = entry[1] = 0;
    }
    STEP split(!back, m, n, g->c.d, &g->c, result);
  }
}

HELPER int general_is_idle(General *c) { return !c->c.d || c->m <= 0 || c->n <= 0 || c->k < 0; }

/* A zero `alpha` leaves its operands unread. */
SHARED int start_general(General *c) {
  if (general_is_idle(c)) return 0;
  if (c->m > 1 && !c->c.down)
    fail("error: cannot differentiate a complex BLAS call whose result has an increment of zero\n");
  for (int part = 0; part < 2; part++) c->factors[part] = c->alpha.at[part], c->factors[2 + part] = c->beta.at[part];
  if (vanishes(c->alpha.at)) c->a.d = c->b.d = NULL;
  return 1;
}

PART(general, tangent_before, General *c) {
  if (start_general(c)) general_map(0, c);
}

PART(general, keep_before, General *c) {
  if (!start_general(c)) return;
  if (needs_a(c)) keep(c->m, c->k, &c->a);
  if (needs_b(c)) keep(c->k, c->n, &c->b);
  if (c->beta.d) keep(c->m, c->n, &c->c);
}

PART(general, reverse, General *c) {
  if (!general_is_idle(c)) general_map(1, c);
}

/* ---- The routines */

enum { AS_IT_IS, TRANSPOSE, ADJOINT, CONJUGATED };

#ifdef IS_CBLAS
HELPER long form_of(Flag flag) { return is_transposed(flag), flag - PLAIN; }
#define FORM(form) (PLAIN + form)
#define IN_LAYOUT rows ? ROW_MAJOR : COLUMN_MAJOR,
#else
HELPER long form_of(Flag flag) { return (*flag | 0x20) == 'c' ? ADJOINT : IS_TRANSPOSED(flag); }
#define FORM(form) (&(char){form == ADJOINT ? 'C' : form ? 'T' : 'N'})
#define IN_LAYOUT
#endif

HELPER int is_across(long rows, long form) { return rows != (form == TRANSPOSE || form == ADJOINT); }
#define SHAPED(x, form) \
  x, is_across(ROWS, form) ? GET(ld##x) : 1, is_across(ROWS, form) ? 1 : GET(ld##x), form >= ADJOINT ? -1 : 1
#define COLUMN(x) x, GET(ld##x), 0, 1
#define LEADING(x, form) x, INT(is_across(rows, form) ? x##_down : x##_across)
/* A factor gets a slot of its own, like a real one. */
#define COPY_OF(z) ((Real[]){(z)[0], (z)[1]})
#define ONE ((Real[]){1, 0})
#define ZERO ((Real[]){0, 0})

VARIANT(gemm);
ROUTINE(void, gemm, TWO_FLAGS, LAYOUT Flag ta, Flag tb, Int m, Int n, Int k, Real *alpha, GIVEN(a), GIVEN(b),
        Real *beta, GIVEN(c)) {
  SIZES(m, n, k, lda, ldb, ldc);
  long first = form_of(ta), second = form_of(tb);
  general__gemm_call(ROWS, first, second, GET(m), GET(n), GET(k), COPY_OF(alpha), SHAPED(a, first), SHAPED(b, second),
                     COPY_OF(beta), SHAPED(c, AS_IT_IS));
}
PART(general__gemm, primal, GENERAL) {
  real_gemm(IN_LAYOUT FORM(first), FORM(second), INT(m), INT(n), INT(k), alpha, LEADING(a, first), LEADING(b, second),
            beta, LEADING(c, AS_IT_IS) LENGTHS(1, 1));
}

/* With an empty matrix it leaves `y` as it is. */
VARIANT(gemv);
ROUTINE(void, gemv, ONE_FLAG, LAYOUT Flag trans, Int m, Int n, Real *alpha, GIVEN(a), GIVEN(x), Real *beta, GIVEN(y)) {
  SIZES(m, n, lda, ldx, ldy);
  long form = form_of(trans), flips = is_across(0, form);
  if (GET(m) && GET(n))
    general__gemv_call(ROWS, form, 0, GET(flips ? n : m), 1, GET(flips ? m : n), COPY_OF(alpha), SHAPED(a, form),
                       COLUMN(x), COPY_OF(beta), COLUMN(y));
}
PART(general__gemv, primal, GENERAL) {
  long flips = is_across(0, first);
  real_gemv(IN_LAYOUT FORM(first), INT(flips ? k : m), INT(flips ? m : k), alpha, LEADING(a, first), b, INT(b_down),
            beta, c, INT(c_down) LENGTHS(1));
}

VARIANT(axpy);
ROUTINE(void, axpy, NO_FLAGS, Int n, Real *alpha, GIVEN(x), GIVEN(y)) {
  SIZES(n, ldx, ldy);
  general__axpy_call(0, 0, 0, GET(n), 1, 1, ONE, COLUMN(x), COPY_OF(alpha), 0, 0, 1, ONE, COLUMN(y));
}
PART(general__axpy, primal, GENERAL) { real_axpy(INT(m), b, a, INT(a_down), c, INT(c_down)); }

VARIANT(scal);
ROUTINE(void, scal, NO_FLAGS, Int n, Real *alpha, GIVEN(x)) {
  SIZES(n, ldx);
  if (GET(ldx) > 0)
    general__scal_call(0, 0, 0, GET(n), 1, 0, ZERO, NULL, 0, 0, 1, NULL, 0, 0, 1, COPY_OF(alpha), COLUMN(x));
}
PART(general__scal, primal, GENERAL) { real_scal(INT(m), beta, c, INT(c_down)); }

VARIANT(dot);
HELPER void complex_dot(long conjugates, Int n, GIVEN(x), GIVEN(y), Real *result) {
  SIZES(n, ldx, ldy);
  Real sum[2];
  general__dot_call(0, conjugates, 0, 1, 1, GET(n) > 0 ? GET(n) : 0, ONE, x, 0, GET(ldx), conjugates ? -1 : 1,
                    COLUMN(y), ZERO, sum, 1, 1, 1);
  result[0] = sum[0], result[1] = sum[1];
}

#define RETURNING(name, conjugates)                                  \
  ROUTINE(Pair, name, NO_FLAGS, Int n, GIVEN(x), GIVEN(y)) {         \
    Real sum[2];                                                     \
    complex_dot(conjugates, n, x, ldx, y, ldy, sum);                 \
    return __builtin_complex(sum[0], sum[1]);                        \
  }
typedef __typeof__(__builtin_complex((Real)0, (Real)0)) Pair;
RETURNING(dotu, 0)
RETURNING(dotc, 1)
#define DOT_OPERANDS INT(k), a, INT(a_across), b, INT(b_down)

#ifdef IS_CBLAS
ROUTINE(void, dotu_sub, NO_FLAGS, Int n, GIVEN(x), GIVEN(y), Real *result) { complex_dot(0, n, x, ldx, y, ldy, result); }
ROUTINE(void, dotc_sub, NO_FLAGS, Int n, GIVEN(x), GIVEN(y), Real *result) { complex_dot(1, n, x, ldx, y, ldy, result); }

PART(general__dot, primal, GENERAL) {
  if (first) real_dotc_sub(DOT_OPERANDS, c);
  else real_dotu_sub(DOT_OPERANDS, c);
}
#else
PART(general__dot, primal, GENERAL) {
  Pair sum = first ? real_dotc(DOT_OPERANDS) : real_dotu(DOT_OPERANDS);
  c[0] = __real__ sum, c[1] = __imag__ sum;
}
#endif
