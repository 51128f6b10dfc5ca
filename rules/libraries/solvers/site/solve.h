/* One solve in the user's program. `enzyme_py/markers/solvers.py` copies these functions for each marker, and puts the
 * user's functions in place of those named `users_…`.
 *
 * With A the residual's Jacobian at the solution, held constant, the step `x -= A \ r(x, p)` leaves the solution where
 * it is, and makes one more order of its derivatives right. So a derivative of order k is that of k such steps.
 */
#define HOME "enzyme.library.systems."
#include "../system.h"

#define APART __attribute__((noinline))

extern const char users_place[];
extern const char users_is_fixed_point;
void users_residual(const Real *x, Real *r, void *data);
void users_solver(Real *x, void *data);
void *users_factorise(const Real *x, void *data);
void users_apply(void *factors, int transposed, void *b);
void users_release(void *factors);

APART void residual(const Real *x, Real *r, long n, void *data) {
  for (long i = 0; i < n; i++) r[i] = 0;
  users_residual(x, r, data);
  for (long i = 0; users_is_fixed_point && i < n; i++) r[i] = x[i] - r[i];
}

/* ---- The solve. Each array is an allocation of its own, so that only those with derivatives get shadows. */

enum { FEW = 4 };

HELPER void discard(Real **heap) { free(*heap); }

HELPER Real *allocate(long n) {
  Real *memory = (size_t)n < (size_t)-1 / sizeof(Real) ? malloc(n * sizeof(Real)) : NULL;
  if (!memory) fail("error: out of memory for the unknowns of a solve\n");
  return memory;
}

#define ARRAY(name)                                                                                   \
  Real name##_few[FEW], *name##_heap __attribute__((cleanup(discard))) = (size_t)n > FEW ? allocate(n) : NULL, \
                        *name = (size_t)n > FEW ? name##_heap : name##_few

void plain(Real *x, long n, void *data, double tolerance) {
  ARRAY(solution);
  ARRAY(r);
  for (long i = 0; i < n; i++) solution[i] = x[i];
  users_solver(solution, data);
  residual(solution, r, n, data);
  require_solved(users_place, r, n, sizeof(Real), &tolerance);
  for (long i = 0; i < n; i++) x[i] = solution[i];
}

/* These two carry no derivative, at any order. */
APART void run_solver(Real *x, void *data) { users_solver(x, data); }
APART void *run_factorise(const Real *x, void *data) { return users_factorise(x, data); }

long open_opaquely(const Real *x, long n, void *data, void *factors) __attribute__((nothrow));
Real constant(Real) __asm__("enzyme.constant." MANGLED) __attribute__((const, nothrow));
Real attach(Real value, Real model) __asm__("enzyme.attach." MANGLED) __attribute__((const, nothrow));

/* What stands in for `plain` in a function that is differentiated. */
void derived(Real *x, long n, void *data, double tolerance) {
  ARRAY(guess);
  ARRAY(solution);
  ARRAY(r);
  ARRAY(last);
  for (long i = 0; i < n; i++) guess[i] = constant(x[i]);
  run_solver(guess, data);
  for (long i = 0; i < n; i++) solution[i] = constant(guess[i]);
  long system = 0, order = levels_above(0, 1), step = 0;
  do {
    residual(solution, r, n, data);
    if (step == 0) {
      require_solved(users_place, r, n, sizeof(Real), &tolerance);
      system = open_opaquely(guess, n, data, run_factorise(guess, data));
    }
    DIVIDE(system, IDLE, r);
    for (long i = 0; i < n; i++) solution[i] = attach(solution[i], solution[i] - r[i]);
  } while (++step < order);
  /* What the residual leaves in `data` gets its whole derivative. This also shows the analysis, which does not look into
   * the system, all that the products there may have written or freed. */
  residual(solution, last, n, data);
  close_system(system);
  for (long i = 0; i < n; i++) x[i] = solution[i];
}

/* ---- Products with A. They are derivatives of their own, outside the one that has the solve. */

extern int enzyme_dup, enzyme_const, enzyme_nofree;
void tangent(void *, ...) __asm__("__enzyme_fwddiff.solver") __attribute__((nothrow));
void gradient(void *, ...) __asm__("__enzyme_autodiff.solver") __attribute__((nothrow));
void *first_half(void *, ...) __asm__("__enzyme_augmentfwd.solver") __attribute__((nothrow));
void second_half(void *, ...) __asm__("__enzyme_reverse.solver") __attribute__((nothrow));

#define RESIDUAL(x, dx, r, dr, n, data) \
  residual, &enzyme_dup, x, dx, &enzyme_dup, r, dr, &enzyme_const, n, &enzyme_const, data
#define AT(p) RESIDUAL(p->x, p->dx, p->r, p->dr, p->n, p->data)

void times(Point *p) { tangent(AT(p)); }
void *record_transposed(Point *p) { return first_half(AT(p)); }
void sweep_transposed(Point *p, void *tape) { second_half(AT(p), &enzyme_nofree, tape); }

/* The reverse of a reverse sweep needs A itself when `data` is gone. It has that from the tape of this product with A'. */
APART void pull_back(const Real *weights, Real *product, const Real *x, long n, void *data) {
  Real *r = allocate(n), *seeds = allocate(n);
  for (long i = 0; i < n; i++) seeds[i] = weights[i], product[i] = 0;
  gradient(RESIDUAL(x, product, r, seeds, n, data));
  free(r), free(seeds);
}

#define BACK_AT(p)                                                                                         \
  pull_back, &enzyme_dup, p->r, p->dr, &enzyme_dup, p->spare, p->dx, &enzyme_const, p->x, &enzyme_const, p->n, \
      &enzyme_const, p->data

void *record_plain(Point *p) { return first_half(BACK_AT(p)); }
void sweep_plain(Point *p, void *tape) { second_half(BACK_AT(p), &enzyme_nofree, tape); }

/* What `open_opaquely` turns out to be, once the modes of all the derivatives around it are known. */
long open_at(const Real *x, long n, void *data, void *factors) {
  Site site;
  site.place = users_place, site.size = sizeof(Real), site.times = times;
  site.taped[PLAIN].record = record_plain, site.taped[PLAIN].sweep = sweep_plain;
  site.taped[TRANSPOSED].record = record_transposed, site.taped[TRANSPOSED].sweep = sweep_transposed;
  site.apply = users_apply, site.release = users_release;
  return open_system(&site, x, n, data, factors);
}
