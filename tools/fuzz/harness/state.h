/* What programs and the harness share, for whichever type `real` is. The harness includes it once for each. */
enum { MAX_N = 20, MAX_STEPS = 12, ROW = MAX_N + 4, MATRIX = MAX_N * MAX_N + 4, RECORDS = 3, MAX_WIDTH = 3 };
enum { RETURNS_PRIMAL = 1, SCALAR_IS_ACTIVE = 2, SCRATCH_IS_NEEDED = 4, MAY_ALIAS = 8 };

struct Record {
  int tag;
  real u, v[2];
  const real *p;
};

struct Arguments {
  real *a, *b, *out, *w;
  struct Record *r;
  real s;
  const real *c;
  const int *index;
  int n, steps;
};

/* `d` holds the shadows of each lane. `result` receives the fields of the marker's result. */
typedef void Derivative(const struct Arguments *x, const struct Arguments *d, double *result);

struct Program {
  real (*plain)(const struct Arguments *x);
  Derivative *forward, *reverse;
  int seed, forward_width, reverse_width, flags;
};

extern struct Program programs[]; /* ends with a row of zeros */
extern real global[ROW];
extern int calls;
extern unsigned draws;
