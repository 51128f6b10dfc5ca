/* A product of matrices, since a program that uses Eigen need not link a BLAS. */
#include "../algebra/views.h"

/* The terms of the sum that one pass over two columns adds, and those that stay in the cache meanwhile. */
enum { TOGETHER = 4, DEPTH = 64 };

SHARED void add_two_columns(long m, const Real *restrict a, long lda, const Real *restrict b, Real *restrict c,
                            Real *restrict d) {
  for (long i = 0; i < m; i++) {
    Real p = a[i], q = a[i + lda], r = a[i + 2 * lda], s = a[i + 3 * lda];
    c[i] += (p * b[0] + q * b[1]) + (r * b[2] + s * b[3]);
    d[i] += (p * b[4] + q * b[5]) + (r * b[6] + s * b[7]);
  }
}

/* C += alpha op(A) op(B). Steps give only a `beta` of 1. */
SHARED void gemm(long ta, long tb, long m, long n, long k, Real alpha, View a, View b, Real beta, View c) {
#define OF_A(i, l) (ta ? AT(a, l, i) : AT(a, i, l))
#define OF_B(l, j) (alpha * (tb ? AT(b, j, l) : AT(b, l, j)))
  long paired = m < 8 ? 0 : n - n % 2, whole = paired ? k - k % TOGETHER : 0;
  View panel = whole ? zeros(m, DEPTH) : VIEW(NULL, 1);
  for (long start = 0; start < whole; start += DEPTH) {
    long depth = least(DEPTH, whole - start);
    EACH_ENTRY(FULL, m, depth) AT(panel, i, j) = OF_A(i, start + j);
    for (long j = 0; j < paired; j += 2)
      for (long l = 0; l < depth; l += TOGETHER) {
        Real factors[2 * TOGETHER];
        for (int q = 0; q < TOGETHER; q++)
          factors[q] = OF_B(start + l + q, j), factors[TOGETHER + q] = OF_B(start + l + q, j + 1);
        add_two_columns(m, &AT(panel, 0, l), m, factors, &AT(c, 0, j), &AT(c, 0, j + 1));
      }
  }
  free(panel.at);
  for (long j = 0; j < n; j++)
    for (long l = j < paired ? whole : 0; l < k; l++) {
      Real factor = OF_B(l, j);
      for (long i = 0; i < m; i++) AT(c, i, j) += OF_A(i, l) * factor;
    }
}
