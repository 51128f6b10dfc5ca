/* RealSchur, ComplexSchur and RealQZ. enzyme_py/prepare/edits/schur.py makes these calls, with copies of the operands.
 * All matrices have the leading dimension `ld`, which is negative if they are row-major. */
#include "triangular.h"

/* This follows the iteration. It changes no value, and replaces the tangents that the iteration has left. */
#define SCHUR long complex, long a_is_complex, long n, long ld, long has_vectors, Real *a, Real *t, Real *u
void schur_call(SCHUR) OPERATION(schur, PRECISION, "rww.stops");
PART(schur, primal, SCHUR) {}
BODY(void, "enzyme.eigen.schur." PRECISION, SCHUR) { schur_call(complex, a_is_complex, n, ld, has_vectors, a, t, u); }

#define EXTENT(part)                                  \
  long schur_##part(SCHUR) __asm__("schur." #part); \
  long schur_##part(SCHUR) { return parts_of(complex) * n * n; }
EXTENT(writes) EXTENT(rows) EXTENT(step)

/* This runs the iteration as it is. */
#define QZ                                                                 \
  long n, long ld, Real *a, Real *b, Real *s, Real *t, Real *q, Real *z, \
      void (*run)(void *, void *, void *), void *solver, void *first, void *second
void qz_call(QZ) OPERATION(qz, PRECISION, "rrssssioii.stops");
PART(qz, primal, QZ) { run(solver, first, second); }
BODY(void, "enzyme.eigen.qz." PRECISION, QZ) { qz_call(n, ld, a, b, s, t, q, z, run, solver, first, second); }

typedef struct {
  long complex, a_is_complex, n, ld, has_vectors;
  Floats a, t, u;
  const char *place;
} Schur;

typedef struct {
  long n, ld;
  Floats a, b, s, t, q, z;
  Opaque run, objects[3];
  const char *place;
} Qz;

#define FORM __attribute__((cleanup(drop_form))) Form

SHARED void schur_map(int back, Schur *c) {
  long n = c->n, ld = c->ld, complex = c->complex;
  Planes u = in_planes(complex, n, n, VIEW(c->u.at, ld)), none = as_planes(NOTHING);
  FORM f = {n, 1, .m = {in_planes(complex, n, n, VIEW(c->t.at, ld)), none}, u, u, .place = c->place};
  if (!n || !find_blocks(&f)) return;
  SCRATCH_PLANES da = planes_for(complex, n, n, c->a.d), chosen = planes_for(complex, n, n, c->u.d);
  SCRATCH_PLANES dt = planes_for(complex, n, n, c->t.d), du = planes_for(complex, n, n, c->u.d);
  STEPS {
    STEP split(back, FULL, n, n, VIEW(c->a.d, ld), c->a_is_complex ? da : as_planes(da.re));
    STEP split(back, FULL, n, n, VIEW(c->u.d, ld), chosen);
    STEP if (c->a.d) form_map(back, &f, (Planes[]){da, none}, chosen, (Planes[]){dt, none}, du, none);
    STEP join(back, n, n, dt, VIEW(c->t.d, ld)), join(back, n, n, du, VIEW(c->u.d, ld));
  }
}

PART(schur, tangent_after, Schur *c) { schur_map(0, c); }
PART(schur, reverse, Schur *c) { schur_map(1, c); }

/* As `part_equal_values`, on the diagonal of T. */
SHARED void part_diagonal(long complex, long n, long ld, Real *t) {
  long parts = parts_of(complex), step = parts * (n + 1), below = parts * down(VIEW(t, ld));
  for (long j = n - 1; j > 0; j--) {
    Real *value = t + j * step;
    if (value[below - step] != 0 || (j + 1 < n && value[below] != 0)) continue;
    for (Real *other = t; other < value; other += step)
      if (*other == *value && (!complex || other[1] == value[1]))
        *value += 2 * EPSILON * MAGNITUDE(*value) + (*value == 0 ? BESIDE_ZERO : 0);
  }
}

PART(schur, keep_after, Schur *c) {
  long count = parts_of(c->complex) * c->n * c->n;
  Real *t = c->t.at;
  c->t.at = taped_array(count, t), c->u.at = taped_array(count, c->u.at);
  if (c->has_vectors && c->a.d) part_diagonal(c->complex, c->n, c->ld, t);
}

/* Eigen's Z is the transpose of V. */
SHARED void qz_map(int back, Qz *c) {
  long n = c->n, ld = c->ld;
  FORM f = {n, 2, .m = {in_planes(0, n, n, VIEW(c->s.at, ld)), in_planes(0, n, n, VIEW(c->t.at, ld))},
            in_planes(0, n, n, VIEW(c->q.at, ld)), in_planes(0, n, n, VIEW(c->z.at, -ld)), .place = c->place};
  if (!n) return;
  if (!find_blocks(&f))
    fail_at(c->place, "error: the QZ iteration has not converged, so its result has no derivative\n"
                      "help: allow it more steps, with `setMaxIterations`\n");
  SCRATCH_PLANES ds = planes_for(0, n, n, c->s.d), dt = planes_for(0, n, n, c->t.d);
  SCRATCH_PLANES dq = planes_for(0, n, n, c->q.d), dv = planes_for(0, n, n, c->z.d);
  Planes da[] = {as_planes(VIEW(c->a.d, ld)), as_planes(VIEW(c->b.d, ld))};
  STEPS {
    STEP if (c->a.d || c->b.d) form_map(back, &f, da, as_planes(NOTHING), (Planes[]){ds, dt}, dq, dv);
    STEP join(back, n, n, ds, VIEW(c->s.d, ld)), join(back, n, n, dt, VIEW(c->t.d, ld));
    STEP join(back, n, n, dq, VIEW(c->q.d, ld)), join(back, n, n, dv, VIEW(c->z.d, -ld));
  }
}

PART(qz, tangent_after, Qz *c) { qz_map(0, c); }
PART(qz, reverse, Qz *c) { qz_map(1, c); }

PART(qz, keep_after, Qz *c) {
  long count = c->n * c->n;
  c->s.at = taped_array(count, c->s.at), c->t.at = taped_array(count, c->t.at);
  c->q.at = taped_array(count, c->q.at), c->z.at = taped_array(count, c->z.at);
}
