/* What a solve in the user's program (`site/solve.h`) and the linear systems behind it (`systems.c`) share. */
#include "../rule.h"

/* The solution and the residual's data, with the buffers of its derivatives. Each array has n of the user's floats.
 * A product with the Jacobian A takes `dx` to `dr`, and one with its transpose `dr` to `dx`. */
typedef struct {
  long n;
  void *data, *x, *dx, *r, *dr, *spare;
} Point;

/* A product that is made from a tape, and so does not need `data` to stay as it was. */
typedef struct {
  void *(*record)(Point *);
  void (*sweep)(Point *, void *tape);
} Taped;

/* A product that no mode of the derivative needs is null, and so are `apply` and `release` if the user gave none. */
typedef struct {
  const char *place;
  long size; /* of a float */
  void (*times)(Point *);
  Taped taped[2]; /* for A, and for its transpose */
  void (*apply)(void *factors, int transposed, void *b);
  void (*release)(void *factors);
} Site;

/* What `divide` does to b. With `IDLE` it leaves the values, and has the derivative of `PLAIN`. */
enum { PLAIN, TRANSPOSED, IDLE };

/* A system is passed as an integer, which keeps it from the analysis of pointers. */
long open_system(const Site *, const void *x, long n, void *data, void *factors) __asm__(HOME "open")
    __attribute__((nothrow));
void close_system(long system) OPERATION_OF(HOME, close, "double", "");
void divide_double(long system, long how, double *b) OPERATION_OF(HOME, divide__double, "double", "u");
void divide_float(long system, long how, float *b) OPERATION_OF(HOME, divide__float, "float", "u");
void require_solved(const char *place, const void *r, long n, long size, const double *tolerance)
    OPERATION_OF(HOME, require_solved, "double", "iii");
