/* The entries that each operation may write, from its last pointer on: how far they reach, how many lie side by side,
 * and the step from one such column to the next. With that, a tie's arms can be tried, and a loop checkpointed. */
#include "operations.h"

#define WRITES(name, parameters, height, columns, ld)                                                    \
  COUNTS(name, writes, (height) > 0 && (columns) > 0 ? ((columns) - 1) * labs(ld) + (height) : 0, parameters) \
  COUNTS(name, rows, height, parameters)                                                                 \
  COUNTS(name, step, labs(ld), parameters)

WRITES(dot, DOT, 1, 1, 0)
WRITES(nrm2, NRM2, 1, 1, 0)
WRITES(axpy, AXPY, 1, n, ldy)
WRITES(scal, SCAL, 1, n, ldx)
WRITES(copy, COPY, 1, n, ldy)
WRITES(gemv, GEMV, 1, trans ? n : m, ldy)
WRITES(ger, GER, m, n, lda)
WRITES(symv, SYMV, 1, n, ldy)
WRITES(gemm, GEMM, m, n, ldc)
WRITES(syrk, SYRK, n, n, ldc)
WRITES(trsm, TRSM, m, n, ldb)
