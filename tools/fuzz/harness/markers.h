/* The markers, with a name for each number of results. */
#include "number.h"

#ifdef __cplusplus
extern "C" {
#endif

extern int enzyme_const, enzyme_dup, enzyme_dupnoneed, enzyme_out;
extern int enzyme_memory_budget, enzyme_primal_return, enzyme_width;

#define MARKERS(count)                                \
  typedef struct { number at[count]; } Result##count; \
  Result##count __enzyme_fwddiff##count(void *, ...), __enzyme_autodiff##count(void *, ...), \
      __enzyme_reverse##count(void *, ...);
MARKERS(1) MARKERS(2) MARKERS(3) MARKERS(4)
void __enzyme_autodiff0(void *, ...), __enzyme_reverse0(void *, ...);

typedef struct { void *tape; number value; } Half;
Half __enzyme_augmentfwd(void *, ...);

void enzyme_py_limit_tapes(unsigned long bytes);

#ifdef __cplusplus
}
#endif

#define KEEP(count, call) KEEP_AT(result, count, call)
#define KEEP_AT(place, count, call) *(Result##count *)(place) = call

/* The limit stops a loop that never ends before it takes the machine's memory. */
#define DERIVATIVE(name, ...)                                                            \
  static void name(const struct Arguments *x, const struct Arguments *d, real *result) { \
    __VA_OPT__(enzyme_py_limit_tapes(1 << 28);) __VA_ARGS__;                             \
  }

/* A derivative as a function of the primal's arguments and their shadows, to be differentiated again. */
#define INNER(name, call) \
  static real name(PARAMETERS, real *da, real *db, real *dout, real *dw, struct Record *dr, real ds) { return call.at[0]; }
