/* SelfAdjointEigenSolver. Its iteration runs as it is, in `run`, which enzyme_py/prepare/edits/eigen.py makes. */

/* `vectors` holds the lower triangle at first. `run` gets the objects that own these arrays, and its workspaces. */
#define OBJECTS void *a, void *b, void *c, void *d, void *e
#define PROBLEM long complex, long n, long needs, Real *vectors, Real *values, int (*run)(OBJECTS), OBJECTS
void symmetric_call(PROBLEM, int *info) OPERATION(symmetric, PRECISION, "usioooooo.stops");
void symmetric__reduced_call(PROBLEM, int *info) OPERATION(symmetric__reduced, PRECISION, "usioooooo.stops");

PART(symmetric, primal, PROBLEM, int *info) { *info = run(a, b, c, d, e); }

/* The iteration on a tridiagonal matrix reads that from its other arrays, and starts from the identity. */
PART(symmetric__reduced, primal, PROBLEM, int *info) {
  clear_all(parts_of(complex) * n * n, vectors);
  for (long j = 0; j < n; j++) vectors[parts_of(complex) * j * (n + 1)] = 1;
  *info = run(a, b, c, d, e);
}

/* Who needs the vectors. They are always computed, since the derivative of the values is made of them. */
enum { THE_PROGRAM = 1, A_HIGHER_ORDER = 2 };
#define SOLVE(operation)                                                                              \
  int info;                                                                                           \
  needs |= levels_above(0, 1) > 1 ? A_HIGHER_ORDER : 0;                                               \
  operation(complex, n, needs, vectors, values, run, a, b, c, d, e, &info);                           \
  return info

BODY(int, "enzyme.eigen.symmetric." PRECISION, PROBLEM) { SOLVE(symmetric_call); }

BODY(int, "enzyme.eigen.tridiagonal." PRECISION, Real *below, PROBLEM) {
  for (long j = 0; j < n; j++) {
    Real *entry = vectors + parts_of(complex) * j * (n + 1);
    *entry = values[j];
    if (j + 1 < n) entry[parts_of(complex)] = below[j];
  }
  SOLVE(symmetric__reduced_call);
}

typedef struct {
  long complex, n, needs;
  Floats vectors, values;
  Opaque run, objects[5], info;
  const char *place;
} Symmetric;

/* Eigen leaves the first entry of each vector real, which settles its phase unless that entry is zero. */
SHARED void keep_first_row_real(int back, const Spectrum *w, Planes v, Planes dv) {
  long n = w->n;
  Real largest = back ? size_of(n, n, dv) : 0;
  for (long j = 0; j < n; j++) {
    Real first = AT(v.re, 0, j), turn = 0;
    int is_open = MAGNITUDE(first) < NOISE;
    if (back) {
      for (long i = 0; i < n; i++) turn += AT(v.re, i, j) * AT(dv.im, i, j) - AT(v.im, i, j) * AT(dv.re, i, j);
      if (is_open && MAGNITUDE(turn) > NOISE * largest) refuse_basis(w);
      if (!is_open) AT(dv.im, 0, j) -= turn / first;
    } else if (!is_open) {
      turn = -AT(dv.im, 0, j) / first;
      for (long i = 0; i < n; i++) AT(dv.re, i, j) -= turn * AT(v.im, i, j), AT(dv.im, i, j) += turn * AT(v.re, i, j);
    }
  }
}

SHARED void symmetric_map(int back, Symmetric *c) {
  long n = c->n, complex = c->complex;
  View shadow = VIEW(c->vectors.d, n);
  Spectrum w = spectrum(n, c->values.at, c->values.d, c->place);
  SCRATCH_PLANES v = in_planes(complex, n, n, VIEW(c->vectors.at, n));
  SCRATCH_PLANES da = zero_planes(complex, n, n);
  SCRATCH_PLANES dv = planes_for(complex, n, n, c->needs ? shadow.at : NULL);
  STEPS {
    STEP split(back, LOWER, n, n, shadow, da);
    STEP clear(FULL, 1, n, diagonal(da.im)), clear_all(n, w.d), clear_all(parts_of(complex) * n * n, shadow.at);
    STEP sum_to(back, UPPER | STRICT, n, n, 1, adjoint(da), da);
    STEP eigen_map(back, &w, v, da, dv);
    STEP if (is_complex(dv)) keep_first_row_real(back, &w, v, dv);
    STEP if (dv.re.at) split(!back, FULL, n, n, shadow, dv);
  }
}

PART(symmetric, tangent_after, Symmetric *c) { symmetric_map(0, c); }
PART(symmetric, reverse, Symmetric *c) { symmetric_map(1, c); }

PART(symmetric, keep_after, Symmetric *c) {
  if (c->needs & THE_PROGRAM && c->values.d) part_eigenvalues(c->n, c->values.at);
  c->vectors.at = taped_array(parts_of(c->complex) * c->n * c->n, c->vectors.at);
  c->values.at = taped_array(c->n, c->values.at);
}
