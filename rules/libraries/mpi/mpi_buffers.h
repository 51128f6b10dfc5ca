/* What the rules of MPI share: buffers of floats whose precision is known at run time. */
#include <string.h>

#include "../rule.h"

typedef struct {
  POINTER(void);
  void *own;
} Buffer;

typedef struct {
  POINTER(int);
  long spare;
} Integer;

typedef struct {
  POINTER(MPI_Request);
  long spare;
} Request;

HELPER size_t bytes_of(long count, long type) { return count * (type == MPI_DOUBLE ? sizeof(double) : sizeof(float)); }

SHARED void add_to(void *to, const void *from, long count, long type) {
  if (to && type == MPI_DOUBLE)
    for (long i = 0; i < count; i++) ((double *)to)[i] += ((const double *)from)[i];
  else if (to)
    for (long i = 0; i < count; i++) ((float *)to)[i] += ((const float *)from)[i];
}

/* Moves adjoints out of a shadow that the primal overwrote. */
HELPER void take(void *to, void *shadow, size_t bytes) {
  if (shadow) memcpy(to, shadow, bytes), memset(shadow, 0, bytes);
}

/* Declares an operation for both precisions. Every rank takes part in its derivative, whatever is active there. */
#define TRANSFER(name, roles, ...)                                        \
  void name##_double(__VA_ARGS__) OPERATION(name, "double", roles ".always"); \
  void name##_float(__VA_ARGS__) OPERATION(name, "float", roles ".always")
