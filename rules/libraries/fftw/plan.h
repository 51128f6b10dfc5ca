/* What a plan does, and how long it lasts.
 *
 * FFTW has no call that describes a plan, and the program may have made it anywhere. So we read the problem that the
 * plan keeps, whose layout is the same throughout FFTW 3.3. The includer defines `PREFIX`.
 */
#include <limits.h>

#include "../algebra/views.h"

#define LIBRARY(name) __asm__(PREFIX name) __attribute__((nothrow))
extern const char version[] __asm__(PREFIX "version");

/* Strides count floats. */
typedef struct {
  long n, in, out;
} Dimension;

typedef struct {
  int rank;
  Dimension dimensions[];
} Dimensions;

typedef enum { COMPLEX = 1, REAL_TO_REAL, HALF_COMPLEX } Family;
/* Of one dimension of a real transform. Those from `DHT` on are the public ones, in their order. */
enum { R2HC = 0, HC2R = 4, DHT = 8, REDFT00, REDFT01, REDFT10, REDFT11, RODFT00, RODFT01, RODFT10 };

typedef struct {
  const int *family;
  const Dimensions *transform, *batch;
  union {
    struct {
      size_t in, in_imaginary, out, out_imaginary;
    } complex;
    struct {
      size_t in, out;
      int kinds[];
    } real;
    struct {
      size_t even, odd, spectrum, imaginary;
      int kind;
    } half;
  };
} Problem;

typedef struct {
  void *steps;
  const Problem *problem;
} Plan;

enum { MOST_DIMENSIONS = 12 };

/* The batch's dimensions, and then `rank` of the transform's, at least one. A plan that does nothing has a `count` of
 * 0. */
typedef struct {
  long family, is_backward, count, rank;
  size_t in, out;
  Dimension dimensions[MOST_DIMENSIONS];
  int kinds[MOST_DIMENSIONS];
} Geometry;

/* The low bits of an address are flags. */
HELPER size_t address(size_t word) { return word & ~(size_t)3; }

SHARED size_t interleaved(size_t first, size_t second, const char *place) {
  first = address(first), second = address(second);
  if (labs((long)(first - second)) != sizeof(Real))
    fail_at(
        place,
        "error: cannot differentiate a plan whose real and imaginary parts are in two arrays\nhelp: interleave them\n");
  return first < second ? first : second;
}

void describe_call(const Plan *plan, Geometry *g, const char *place) OPERATION(describe, PRECISION, "ioi");

PART(describe, primal, const Plan *plan, Geometry *g, const char *place) {
  if (strncmp(version, "fftw-3.3.", 9))
    fail_at(place, "error: the rules for FFTW are for its version 3.3, and this is another library\n");
  const Problem *p = plan->problem;
  *g = (Geometry){.family = *p->family, .rank = p->transform->rank ?: 1};
  if (g->family == COMPLEX) {
    g->in = interleaved(p->complex.in, p->complex.in_imaginary, place);
    g->out = interleaved(p->complex.out, p->complex.out_imaginary, place);
  } else if (g->family == REAL_TO_REAL) {
    g->in = address(p->real.in), g->out = address(p->real.out);
  } else if (g->family == HALF_COMPLEX) {
    size_t signal = address(p->half.even), spectrum = interleaved(p->half.spectrum, p->half.imaginary, place);
    g->is_backward = p->half.kind == HC2R, g->in = g->is_backward ? spectrum : signal,
    g->out = g->is_backward ? signal : spectrum;
  } else {
    fail_at(place, "error: cannot differentiate this kind of plan: only transforms within one process have rules\n");
  }
  if (p->batch->rank == INT_MAX) return;
  if (p->batch->rank + g->rank > MOST_DIMENSIONS)
    fail_at(place, "error: cannot differentiate a plan of more than 12 dimensions\n");
  for (int k = 0; k < p->batch->rank; k++) g->dimensions[g->count++] = p->batch->dimensions[k];
  for (int k = 0; k < g->rank; k++) {
    g->kinds[g->count] = g->family == REAL_TO_REAL && p->transform->rank ? p->real.kinds[k] : DHT;
    g->dimensions[g->count++] = p->transform->rank ? p->transform->dimensions[k] : (Dimension){1, 2, 2};
  }
  /* The last stride of the real side is that of every second entry. */
  Dimension *last = &g->dimensions[g->count - 1];
  if (g->family == HALF_COMPLEX) *(g->is_backward ? &last->out : &last->in) /= 2;
}

/* ---- The reverse sweep runs the program's own plan. So one that is on a tape is destroyed only with that tape. */

void real_destroy(Plan *) LIBRARY("destroy_plan");

typedef struct Held {
  struct Held *next;
  Plan *plan;
  long uses, is_destroyed;
} Held;

static Held *held;
static char is_locked;

/* Takes the lock, and gives the link to the plan's entry, or the last one. */
SHARED Held **find_held(Plan *plan) {
  while (__atomic_test_and_set(&is_locked, __ATOMIC_ACQUIRE)) continue;
  Held **link = &held;
  while (*link && (*link)->plan != plan) link = &(*link)->next;
  return link;
}

HELPER void unlock(void) { __atomic_clear(&is_locked, __ATOMIC_RELEASE); }

static void let_go(void *plan) {
  Held **link = find_held(plan), *entry = *link;
  int is_last = !--entry->uses;
  if (is_last && entry->is_destroyed) real_destroy(plan);
  if (is_last) *link = entry->next, free(entry);
  unlock();
}

void hold_call(Plan *plan) OPERATION(hold, PRECISION, "i");
void destroy_call(Plan *plan) OPERATION(destroy, PRECISION, "i");

PART(hold, primal, Plan *plan) {
  Held **link = find_held(plan);
  if (!*link) *link = workspace(sizeof(Held)), (*link)->plan = plan;
  (*link)->uses++;
  unlock();
  tape_defer(let_go, plan, 0, 0);
}

PART(destroy, primal, Plan *plan) {
  Held *entry = *find_held(plan);
  if (entry) entry->is_destroyed = 1;
  else real_destroy(plan);
  unlock();
}
