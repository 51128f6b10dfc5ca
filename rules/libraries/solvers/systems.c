/* The linear systems behind a declared solve. Their matrix is the residual's Jacobian A at the solution.
 *
 * A is a constant here, so `divide` is linear: its tangent is itself, and its adjoint is itself with A transposed.
 * `site/solve.h` gets derivatives of every order from that.
 */
#define HOME ""
#include <stdio.h>

#include "system.h"
#include "vectors.h"

#include "dense.h"

/* Systems up to the first size are factorised. Those up to the second are, if the iteration fails on them. */
enum { SMALL = 64, FACTORISABLE = 2048 };

typedef struct {
  Site site;
  Point point;
  long users;
  void *factors, *tapes[2];
  Dense *dense;
  int is_probed;
} System;

void *open_tape(void *tape) __asm__("enzyme.runtime.open") __attribute__((nothrow));
void close_tape(void *tape, _Bool keep) __asm__("enzyme.runtime.close") __attribute__((nothrow));

/* The rounding of the products; the residual that an iteration aims for; and the most that it may leave. */
HELPER int is_single(System *s) { return s->site.size == sizeof(float); }
HELPER double epsilon(System *s) { return is_single(s) ? __FLT_EPSILON__ : __DBL_EPSILON__; }
HELPER double aimed(System *s) { return is_single(s) ? 0x1p-20 : 0x1p-42; }
HELPER double accepted(System *s) { return is_single(s) ? 0x1p-10 : 0x1p-22; }

SHARED void multiply(System *s, int transposed, const double *from, double *to) {
  Point *p = &s->point;
  void *given = transposed ? p->dr : p->dx, *product = transposed ? p->dx : p->dr;
  narrow(p->n, s->site.size, from, given);
  memset(product, 0, p->n * s->site.size);
  if (s->tapes[transposed]) s->site.taped[transposed].sweep(p, s->tapes[transposed]);
  else s->site.times(p);
  widen(p->n, s->site.size, product, to);
}

#include "krylov.h"

/* From a product for each column, or with `transposed` for each row. */
SHARED void make_dense(System *s, int transposed) {
  long n = s->point.n;
  Dense *a = s->dense = new_dense(n);
  double *unit = a->rows, *line = a->columns;
  for (long k = 0; k < n; k++) {
    unit[k] = 1, multiply(s, transposed, unit, line), unit[k] = 0;
    for (long i = 0; i < n; i++) a->entries[transposed ? k * n + i : i * n + k] = line[i];
  }
  factorise(a, epsilon(s));
}

SHARED void drop_tapes(System *s) {
  for (int k = 0; k < 2; k++)
    if (s->tapes[k]) close_tape(open_tape(s->tapes[k]), 0), s->tapes[k] = NULL;
}

long open_system(const Site *site, const void *x, long n, void *data, void *factors) {
  long bytes = (n * site->size + 15) & -16, header = (sizeof(System) + 15) & -16;
  System *s = workspace(header + 5 * bytes);
  char *arrays = memcpy((char *)s + header, x, n * site->size);
  s->site = *site, s->users = 1, s->factors = factors;
  s->point = (Point){n, data, arrays, arrays + bytes, arrays + 2 * bytes, arrays + 3 * bytes, arrays + 4 * bytes};
  if (n <= SMALL && !site->apply) {
    if (!site->times) s->tapes[TRANSPOSED] = site->taped[TRANSPOSED].record(&s->point);
    make_dense(s, !site->times);
    drop_tapes(s);
  } else {
    for (int k = 0; k < 2; k++) s->tapes[k] = site->taped[k].record ? site->taped[k].record(&s->point) : NULL;
  }
  return (long)s;
}

SHARED void let_go(void *unused, System *s) {
  if (--s->users) return;
  if (s->site.release) s->site.release(s->factors);
  drop_tapes(s), free(s->dense), free(s);
}

PART(close, primal, long system) { let_go(NULL, (System *)system); }

/* The system lasts as long as the tape. */
void hold(long system) OPERATION(hold, "double", "");
PART(hold, primal, long system) {
  ((System *)system)->users++;
  tape_defer((void (*)(void *))let_go, NULL, system, 0);
}

/* In one piece, so that Python's exception has the line too. */
#define STOP(place, format, ...)                                                  \
  ({                                                                              \
    char message_[1000];                                                          \
    snprintf(message_, sizeof message_, "%.700s" format, place, ##__VA_ARGS__);   \
    fail(message_);                                                               \
  })

PART(require_solved, primal, const char *place, const void *r, long n, long size, const double *tolerance) {
  double most = largest(n, size, r);
  if (!(most <= *tolerance))
    STOP(place, "error: this solve has not converged: an entry of its residual is %g, and the tolerance is %g\n", most,
         *tolerance);
}

/* Says whether b, of length 1, has been replaced by its solution. If not, the system is now dense. */
SHARED int solve_large(System *s, int transposed, double *b, double goal) {
  enum { MOST_PRODUCTS = 200000 };
  long n = s->point.n, products = 100 + (n <= FACTORISABLE ? 4 * n : 20 * n < MOST_PRODUCTS ? 20 * n : MOST_PRODUCTS);
  double left = solve_by_products(s, transposed, b, goal, products);
  if (left <= (n <= FACTORISABLE && left > goal ? accepted(s) / 256 : accepted(s))) return 1;
  if (n > FACTORISABLE)
    STOP(s->site.place,
         "error: the linear system for the derivative of this solve does not converge: its relative residual stays "
         "at %.1g; the Jacobian is singular, or needs a linear solver or preconditioner of yours\n", left);
  make_dense(s, transposed);
  return 0;
}

/* A singular system may have solutions for the tangents that it is given, of which the iteration would return any. It
 * has none for a vector in general position. An adjoint needs no such test: any solution gives the same gradient. */
SHARED void probe(System *s, double *spare) {
  s->is_probed = 1;
  scatter(s->point.n, spare, 1);
  solve_large(s, PLAIN, spare, accepted(s));
}

PART(divide, primal, long system, long how, void *b) {
  System *s = (System *)system;
  long n = s->point.n, size = s->site.size;
  if (how == IDLE) return;
  /* A solution that nothing depends on needs no derivative. A zero tangent shows nothing, as at the root of x^3 = p^3. */
  double most = largest(n, size, b), few[SMALL];
  if (how == TRANSPOSED && most == 0) return;
  double *v = n <= SMALL ? few : workspace(n * sizeof *v);
  if (how == PLAIN && !s->dense && !s->is_probed) probe(s, v);
  if (!s->dense && most != 0) {
    for (long i = 0; i < n; i++) v[i] = entry(b, size, i) / most;
    double length = norm(n, v);
    for (long i = 0; i < n; i++) v[i] /= length;
    if (length != length || solve_large(s, how, v, aimed(s))) {
      for (long i = 0; i < n; i++) v[i] = v[i] * length * most;
      narrow(n, size, v, b);
    }
  }
  if (s->dense) {
    if (s->dense->is_singular)
      STOP(s->site.place, "error: this solution has no derivative: its residual's Jacobian is singular or not finite\n");
    widen(n, size, b, v), solve_dense(s->dense, how, v), narrow(n, size, v, b);
  }
  if (v != few) free(v);
}

typedef struct {
  long system, how;
  POINTER(void);
} Division;

PART(divide, keep_before, Division *c) { hold(c->system); }

#define HOOKS(Real)                                                                                                 \
  PART(divide__##Real, tangent_after, Division *c) { divide_##Real(c->system, c->how == TRANSPOSED, c->d); }        \
  PART(divide__##Real, reverse, Division *c) { divide_##Real(c->system, c->how != TRANSPOSED, c->d); }
HOOKS(double)
HOOKS(float)
