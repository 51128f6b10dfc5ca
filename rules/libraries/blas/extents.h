/* The entries that each operation may write, from its last pointer on. With that, the arms of a tie can be tried. */
#include "operations.h"

#define WRITES(name, parameters, rows, columns, ld) \
  long name##_writes(parameters) __asm__(#name ".writes"); \
  long name##_writes(parameters) { return (rows) > 0 && (columns) > 0 ? ((columns) - 1) * labs(ld) + (rows) : 0; }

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
