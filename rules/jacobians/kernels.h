/* What the compiler hands over: the derivatives of one function of arrays. `enzyme_py/jacobians/kernels.py` is the
 * other side. */

typedef struct Sets Sets;

/* What a kernel is given besides the function's arguments. */
typedef struct {
  size_t x_step, y_step; /* bytes from one lane's shadow to the next */
  const double *weights; /* of a Lagrangian, the objective's first */
  size_t weight_count;
  Sets *sets; /* the pattern's kernel traces into these, and without them takes the signature */
  uint64_t signature;
} Run;

typedef void Derivative(const double *x, double *dx, double *y, double *dy, void *data, Run *run);

typedef struct {
  Derivative *run;                /* null if there is none */
  size_t width;
  size_t x_together, y_together; /* whether that shadow has the lanes of each float side by side */
} Kernel;

enum { WIDTHS = 2 };

typedef struct {
  Kernel pattern, forward[WIDTHS], reverse[WIDTHS];
} Kernels;

/* Of a reverse sweep, in forward sweeps. */
enum { REVERSE_COST = 2 };

static size_t runs_for(const Kernel *kernel, size_t directions) {
  return directions ? (directions + kernel->width - 1) / kernel->width : 1;
}

/* The primal counts as much as four lanes, which fit one vector. */
static size_t cost_of(const Kernel *kernel, size_t directions) { return runs_for(kernel, directions) * (4 + kernel->width); }

static const Kernel *best_kernel(const Kernel *kernels, size_t directions) {
  const Kernel *best = kernels;
  for (const Kernel *other = best + 1; other < kernels + WIDTHS && other->run; other++)
    if (cost_of(other, directions) < cost_of(best, directions)) best = other;
  return best;
}

/* Where the lanes of an array's floats lie in its shadow. */
typedef struct {
  size_t index, lane; /* the floats from one to the next */
} Steps;

static Steps steps_of(size_t is_together, size_t width, size_t length) {
  /* Lanes that lie a multiple of the page size apart would share their sets of the cache. */
  return is_together ? (Steps){width, 1} : (Steps){1, (length + 7) / 8 * 8 | 8};
}

static size_t shadow_floats(size_t width, size_t length) { return width * steps_of(0, width, length).lane; }
