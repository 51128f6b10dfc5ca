/* What programs and the harness share, for whichever type `real` is. The harness includes it once for each. */
enum { MAX_N = 20, MAX_STEPS = 12, ROW = MAX_N + 4, MATRIX = MAX_N * MAX_N + 4, RECORDS = 3, MAX_WIDTH = 3 };

/* Behind the matrix at `w` lie a row of round numbers, and two rows that fill an argument whose blocks move. */
enum { ROUND_ROW = MATRIX, MOVING_ROWS = ROUND_ROW + ROW, END_OF_W = MOVING_ROWS + 2 * ROW };

enum {
  RETURNS_PRIMAL = 1 << 0,
  SCALAR_IS_ACTIVE = 1 << 1,
  SCRATCH_IS_NEEDED = 1 << 2,
  MAY_ALIAS = 1 << 3,
  INPUTS_MAY_ALIAS = 1 << 4, /* `a` and `b` are `restrict`, but only read */
  SPLIT = 1 << 5,
  OVER_FORWARD = 1 << 6, /* the function that is differentiated is itself a derivative */
  OVER_REVERSE = 1 << 7,
  TWO_NAMES = 1 << 8,
  ABANDONS_MEMORY = 1 << 9,
};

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
  int joined; /* whether a program's two names are to stand for one memory */
};

/* `d` holds the shadows of each lane. `result` receives the fields of the marker's result. */
typedef void Derivative(const struct Arguments *x, const struct Arguments *d, real *result);

struct Program {
  real (*plain)(const struct Arguments *x);
  Derivative *forward, *reverse;
  int seed, forward_width, reverse_width, flags;
};

extern struct Program programs[]; /* ends with a row of zeros */
extern real global[ROW];
extern int calls;
extern unsigned draws;

void between_halves(void);        /* split mode calls it after the forward half */
void before_row(int row);         /* a marker in a loop calls it first */
void complain(const char *fault); /* ends the program as wrong */
