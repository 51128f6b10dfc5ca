/* FFTW. A transform is linear, so its tangent is the same plan on the shadows.
 *
 * So is its adjoint, between two passes over the arrays. No second plan is made, and what the planner has measured
 * serves both sweeps. Only the real-to-real kinds that are not symmetric need a plan for their transposes.
 */
#include "plan.h"

/* The input is named twice: it is read, and a plan may leave rubbish in it. */
#define EXECUTE Plan *plan, Real *in, Real *scrap, Real *out
void execute_call(EXECUTE) OPERATION(execute, PRECISION, "iros.stops");

void real_dft(Plan *, Real *, Real *) LIBRARY("execute_dft");
void real_r2c(Plan *, Real *, Real *) LIBRARY("execute_dft_r2c");
void real_c2r(Plan *, Real *, Real *) LIBRARY("execute_dft_c2r");
void real_r2r(Plan *, Real *, Real *) LIBRARY("execute_r2r");

PART(execute, primal, EXECUTE) {
  Geometry g;
  describe_primal(plan, &g, "");
  if (g.family == COMPLEX) real_dft(plan, in, out);
  else if (g.family == REAL_TO_REAL) real_r2r(plan, in, out);
  else if (g.is_backward) real_c2r(plan, in, out);
  else real_r2c(plan, in, out);
}

#define ON_NEW_ARRAYS(name) BODY(void, PREFIX name, Plan *plan, Real *in, Real *out) { execute_call(plan, in, in, out); }
ON_NEW_ARRAYS("execute_dft")
ON_NEW_ARRAYS("execute_dft_r2c")
ON_NEW_ARRAYS("execute_dft_c2r")
ON_NEW_ARRAYS("execute_r2r")

/* The program's own pointer to that address, which has a shadow. enzyme_py/prepare/edits/fftw.py finds it. */
Real *array_at(Plan *plan, size_t address, long is_output) __asm__("enzyme.fftw.array." PRECISION)
    __attribute__((nothrow));

BODY(void, PREFIX "execute", Plan *plan) {
  Geometry g;
  describe_call(plan, &g, "");
  Real *in = array_at(plan, g.in, 0);
  execute_call(plan, in, in, array_at(plan, g.out, 1));
}

BODY(void, PREFIX "destroy_plan", Plan *plan) { destroy_call(plan); }
/* It would spoil the plans that the reverse sweep still needs, and only gives back the planner's memory. */
BODY(void, PREFIX "cleanup", void) {}

void *real_malloc(size_t) LIBRARY("malloc");
BODY(void *, PREFIX "alloc_real", size_t n) { return real_malloc(n * sizeof(Real)); }
BODY(void *, PREFIX "alloc_complex", size_t n) { return real_malloc(2 * n * sizeof(Real)); }

/* ---- The arrays, row by row along the last dimension */

typedef enum { IN, OUT } Side;

HELPER long stride(const Dimension *d, Side side) { return side == OUT ? d->out : d->in; }
HELPER int is_spectrum(const Geometry *g, Side side) { return g->family == HALF_COMPLEX && side != g->is_backward; }
HELPER long parts(const Geometry *g, Side side) { return g->family == COMPLEX || is_spectrum(g, side) ? 2 : 1; }

HELPER long length(const Geometry *g, long k, Side side) {
  return k == g->count - 1 && is_spectrum(g, side) ? g->dimensions[k].n / 2 + 1 : g->dimensions[k].n;
}

SHARED long rows_of(const Geometry *g) {
  long rows = g->count > 0;
  for (long k = 0; k + 1 < g->count; k++) rows *= g->dimensions[k].n;
  return rows;
}

/* Where a row starts; if `mirrored`, the row of the negated indices of the transform. */
SHARED long row_at(const Geometry *g, long row, Side side, int mirrored) {
  long offset = 0;
  for (long k = g->count - 2; k >= 0; row /= g->dimensions[k--].n) {
    long i = row % g->dimensions[k].n;
    offset += (mirrored && i && k >= g->count - g->rank ? g->dimensions[k].n - i : i) * stride(&g->dimensions[k], side);
  }
  return offset;
}

/* Arrays like the plan's: as far apart within a vector register, and one array if it works in place. */
typedef struct {
  Real *block, *in, *out;
} Arrays;

HELPER Arrays arrays_like(const Geometry *g) {
  long low = 0, high = 0, line = 16 / sizeof(Real);
  for (Side side = IN; side <= OUT; side++) {
    long below = 0, above = 2;
    for (long k = 0; k < g->count; k++) {
      long reach = (length(g, k, side) - 1) * stride(&g->dimensions[k], side);
      below -= reach < 0 ? reach : 0, above += reach > 0 ? reach : 0;
    }
    low = below > low ? below : low, high = above > high ? above : high;
  }
  low += -low & (line - 1), high += line + (-high & (line - 1));
  Real *block = malloc((g->in == g->out ? 1 : 2) * (low + high) * sizeof(Real));
  if (!block) fail("error: out of memory for the derivative of a library call\n");
  return (Arrays){block, block + low + g->in % 16 / sizeof(Real),
                  block + (g->in == g->out ? 0 : low + high) + low + g->out % 16 / sizeof(Real)};
}

#define LAST (g->count - 1)
#define EACH_ROW for (long row = 0, rows = rows_of(g); row < rows; row++)

/* `to` is set to `from`, or gains it, with the imaginary parts times `sign`. */
SHARED void transfer(const Geometry *g, const Real *from, Side source, Real *to, Side target, Real sign, int adds) {
  long n = length(g, LAST, target), a = stride(&g->dimensions[LAST], source), b = stride(&g->dimensions[LAST], target);
  EACH_ROW {
    const Real *x = from + row_at(g, row, source, 0);
    Real *y = to + row_at(g, row, target, 0);
    if (parts(g, target) == 1) for (long j = 0; j < n; j++) y[j * b] = adds ? y[j * b] + x[j * a] : x[j * a];
    else if (adds) for (long j = 0; j < n; j++) y[j * b] += x[j * a], y[j * b + 1] += sign * x[j * a + 1];
    else for (long j = 0; j < n; j++) y[j * b] = x[j * a], y[j * b + 1] = sign * x[j * a + 1];
  }
}

SHARED void clear(const Geometry *g, Real *array, Side side) {
  long n = length(g, LAST, side), step = stride(&g->dimensions[LAST], side), width = parts(g, side);
  EACH_ROW {
    Real *x = array + row_at(g, row, side, 0);
    if (step == width) for (long j = 0; j < n * width; j++) x[j] = 0;
    else for (long j = 0; j < n; j++) x[j * step] = x[j * step + width - 1] = 0;
  }
}

/* The cosines of a real array are those of its even part, and its sines those of its odd part. That turns the transpose
 * of a transform between it and half a spectrum into the transform itself, as for Hartley's.
 *
 * Without `gathers`, signal[j] += w (re + sign im) and signal[-j] += w (re - sign im); `gathers` is the transpose.
 * The weight w is `edge`, or `inside` for an entry whose mirror image the spectrum leaves out. */
SHARED void fold(const Geometry *g, int gathers, Real *signal, Real *spectrum, Real edge, Real inside, Real sign) {
  Side real_side = g->is_backward ? OUT : IN, complex_side = !real_side;
  long n = g->dimensions[LAST].n, a = stride(&g->dimensions[LAST], real_side),
       b = stride(&g->dimensions[LAST], complex_side);
  EACH_ROW {
    Real *x = signal + row_at(g, row, real_side, 0), *mirror = signal + row_at(g, row, real_side, 1);
    Real *y = spectrum + row_at(g, row, complex_side, 0);
    for (long j = 0; j <= n / 2; j++) {
      Real weight = j == 0 || 2 * j == n ? edge : inside, *here = x + j * a, *there = mirror + (j ? n - j : 0) * a;
      if (gathers) {
        Real sum = *here + *there, difference = *here - *there;
        y[j * b] += weight * sum, y[j * b + 1] += weight * sign * difference;
      } else {
        Real re = weight * y[j * b], im = weight * sign * y[j * b + 1];
        *here += re + im, *there += re - im;
      }
    }
  }
}

/* ---- Real to real. A kind's transpose is its partner, with other weights for some entries before or after. */

Plan *plan_r2r(int, const Dimension *, int, const Dimension *, Real *, Real *, const int *, unsigned)
    LIBRARY("plan_guru64_r2r");
void partner_call(const Geometry *g, Real *in, Real *out, Plan **made) OPERATION(partner, PRECISION, "iiio");

HELPER int partner_of(int kind) {
  return kind == R2HC ? HC2R : kind == HC2R ? R2HC : kind == REDFT01 || kind == RODFT01 ? kind + 1
       : kind == REDFT10 || kind == RODFT10 ? kind - 1 : kind;
}

/* Planning is not safe on two threads at once. Null if every kind is its own partner. */
PART(partner, primal, const Geometry *g, Real *in, Real *out, Plan **made) {
  enum { ESTIMATE = 1 << 6 };
  int kinds[MOST_DIMENSIONS], batch = g->count - g->rank, differs = 0;
  for (int k = 0; k < g->rank; k++) {
    int kind = partner_of(g->kinds[batch + k]);
    kinds[k] = kind == R2HC ? 0 : kind == HC2R ? 1 : kind - DHT + 2, differs |= kind != g->kinds[batch + k];
  }
  find_held(NULL);
  *made = differs ? plan_r2r(g->rank, g->dimensions + batch, batch, g->dimensions, in, out, kinds, ESTIMATE) : NULL;
  unlock();
  if (differs && !*made) fail("error: FFTW has no plan for the transpose of a transform\n");
}

HELPER Real weight_of(int kind, long n, long i, int is_after) {
  int is_first = i == 0, is_last = i == n - 1, is_paired = i && 2 * i != n;
  if (kind == REDFT00 && (is_first || is_last)) return is_after ? 0.5 : 2;
  if (is_after)
    return (kind == REDFT01 && is_first) || (kind == RODFT01 && is_last) ? 0.5 : kind == HC2R && is_paired ? 2 : 1;
  return (kind == REDFT10 && is_first) || (kind == RODFT10 && is_last) ? 2 : kind == R2HC && is_paired ? 0.5 : 1;
}

SHARED void weigh(const Geometry *g, Real *array, Side side) {
  long n = g->dimensions[LAST].n, step = stride(&g->dimensions[LAST], side);
  EACH_ROW {
    Real *x = array + row_at(g, row, side, 0), outer = 1;
    for (long k = LAST - 1, rest = row; k >= g->count - g->rank; rest /= g->dimensions[k--].n)
      outer *= weight_of(g->kinds[k], g->dimensions[k].n, rest % g->dimensions[k].n, side == OUT);
    for (long j = 0; j < n; j++) x[j * step] *= outer * weight_of(g->kinds[LAST], n, j, side == OUT);
  }
}

/* ---- The rule */

typedef struct {
  struct {
    POINTER(Plan);
    long spare;
  } plan;
  struct {
    POINTER(Real);
    long spare;
  } in, scrap, out;
  const char *place;
} Execute;

PART(execute, tangent_before, Execute *c) {
  Geometry g;
  describe_call(c->plan.at, &g, c->place);
  if (!c->out.d || !g.count) return;
  if (!c->in.d) return clear(&g, c->out.d, OUT);
  Arrays own = arrays_like(&g);
  transfer(&g, c->in.d, IN, own.in, IN, 1, 0);
  execute_call(c->plan.at, own.in, own.in, own.out);
  transfer(&g, own.out, OUT, c->out.d, OUT, 1, 0);
  free(own.block);
}

PART(execute, keep_before, Execute *c) { hold_call(c->plan.at); }

PART(execute, reverse, Execute *c) {
  Geometry geometry, *g = &geometry;
  describe_call(c->plan.at, g, c->place);
  if (!c->out.d || !g->count) return;
  if (!c->in.d) return clear(g, c->out.d, OUT);
  Arrays own = arrays_like(g);
  Plan *partner = NULL;
  if (g->family == HALF_COMPLEX) {
    clear(g, own.in, IN);
    if (g->is_backward) fold(g, 1, c->out.d, own.in, 0.5, 0.5, -1);
    else fold(g, 0, own.in, c->out.d, 0.5, 0.5, 1);
  } else {
    transfer(g, c->out.d, OUT, own.in, IN, -1, 0);
  }
  clear(g, c->out.d, OUT);
  if (g->family == REAL_TO_REAL) weigh(g, own.in, IN), partner_call(g, own.in, own.out, &partner);
  execute_call(partner ?: c->plan.at, own.in, own.in, own.out);
  if (g->family == REAL_TO_REAL) weigh(g, own.out, OUT);
  if (g->family != HALF_COMPLEX) transfer(g, own.out, OUT, c->in.d, IN, -1, 1);
  else if (g->is_backward) fold(g, 1, own.out, c->in.d, 0.5, 1, -1);
  else fold(g, 0, c->in.d, own.out, 0.5, 1, 1);
  if (partner) destroy_call(partner);
  free(own.block);
}
