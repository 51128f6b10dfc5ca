/* Every routine and flag of LAPACK, square, tall, wide and empty, against differences of the library.
 *
 * The build may define SINGLE, INTEGER for wide integers, LAPACKE for that interface, and SECOND_ORDER.
 * With an argument, runs that routine at the identity. */
#include <stdio.h>
#include <stdlib.h>

#ifdef SINGLE
typedef float Real;
#define NAME(before, name, after) before##s##name##after
enum { LD = 6 };
#else
typedef double Real;
#define NAME(before, name, after) before##d##name##after
enum { LD = 56 }; /* more than one block of the rules */
#endif
#ifndef INTEGER
#define INTEGER int
#endif
typedef INTEGER Int;

enum { SIZE = LD * LD, INPUTS = 2 * SIZE, OUTPUTS = 4 * SIZE, ROOM = 20000 };
enum {
  GETRF,
  GETRS,
  GESV,
  GETRI,
  POTRF,
  POTRS,
  POSV,
  POTRI,
  TRTRS,
  GTSV,
  GEQRF,
  ORGQR,
  ORMQR,
  GELS,
  SYEV,
  SYEVD,
  GESVD,
  GESDD,
  QR,
  ROUTINES
};
static const int VARIANTS[] = {1, 2, 1, 1, 2, 2, 2, 2, 8, 1, 1, 2, 4, 2, 4, 4, 16, 4, 2};
static Int m, n, k, ld = LD, room = ROOM;
static int rows;

#ifdef LAPACKE
#include <lapacke.h>
#define CALL(name, ...) info = NAME(LAPACKE_, name, )(rows ? LAPACK_ROW_MAJOR : LAPACK_COL_MAJOR, __VA_ARGS__)
#define WORKING(name, ...) info = NAME(LAPACKE_, name, _work)(rows ? LAPACK_ROW_MAJOR : LAPACK_COL_MAJOR, __VA_ARGS__)
#define INT(integer) integer
#define FLAG(flag) flag
#define WORK
#define IWORK
#else
#define CALL(name, ...) NAME(, name, _)(__VA_ARGS__, &info)
#define WORKING CALL
#define INT(integer) &(Int){integer}
#define FLAG(flag) &(char){flag}
#define WORK , work, &room
#define IWORK , iwork
typedef Int *N;
typedef Real *X;
typedef char *C;
#define DECLARE(name, ...) void NAME(, name, _)(__VA_ARGS__, N);
DECLARE(getrf, N, N, X, N, N) DECLARE(getrs, C, N, N, X, N, N, X, N) DECLARE(gesv, N, N, X, N, N, X, N)
DECLARE(getri, N, X, N, N, X, N) DECLARE(potrf, C, N, X, N) DECLARE(potri, C, N, X, N)
DECLARE(potrs, C, N, N, X, N, X, N) DECLARE(posv, C, N, N, X, N, X, N) DECLARE(trtrs, C, C, C, N, N, X, N, X, N)
DECLARE(gtsv, N, N, X, X, X, X, N) DECLARE(geqrf, N, N, X, N, X, X, N) DECLARE(orgqr, N, N, N, X, N, X, X, N)
DECLARE(ormqr, C, C, N, N, N, X, N, X, X, N, X, N) DECLARE(gels, C, N, N, N, X, N, X, N, X, N)
DECLARE(syev, C, C, N, X, N, X, X, N) DECLARE(syevd, C, C, N, X, N, X, X, N, N, N)
DECLARE(gesvd, C, C, N, N, X, N, X, X, N, X, N, X, N) DECLARE(gesdd, C, N, N, X, N, X, X, N, X, N, X, N, N)
#endif

#define AT(a, i, j) a[rows ? (i) * LD + (j) : (i) + (j) * LD]
#define A a, INT(ld)
#define B b, INT(ld)

/* Products within a vector are free of its sign. Vectors past `distinct` are any basis, so they are summed. */
static void report_vectors(const Real *v, int across, int length, int count, int distinct, Real *y) {
  for (int j = 0; j < count; j++)
    for (int i = 0; i < length; i++)
      y[i + (j < distinct ? j : distinct) * LD] += across ? AT(v, j, i) * AT(v, j, i / 2) : AT(v, i, j) * AT(v, i / 2, j);
}

static void model(int which, const Real *x, Real *y) {
  static Real work[ROOM];
  Real a[SIZE], b[SIZE], u[SIZE], vt[SIZE];
  Int pivots[LD], iwork[8 * LD], info = 0, p = m < n ? m : n;
  int routine = which / 100, v = which % 100, first = v & 1, second = v >> 1 & 1;
  char half = first ? 'U' : 'l', left = "NSOA"[v & 3], right = "NSOA"[v >> 2];
  for (int i = 0; i < SIZE; i++) a[i] = x[i], b[i] = x[SIZE + i], u[i] = vt[i] = 0;
  for (int i = 0; i < LD; i++) pivots[i] = i + 2 < n ? i + 3 : i + 1;
  switch (routine) {
  case GETRF: WORKING(getrf, INT(m), INT(n), A, pivots); break;
  case GETRS: CALL(getrs, FLAG(first ? 'T' : 'n'), INT(n), INT(k), A, pivots, B); break;
  case GESV: CALL(gesv, INT(n), INT(k), A, pivots, B); break;
  case GETRI: CALL(getri, INT(n), A, pivots WORK); break;
  case POTRF: CALL(potrf, FLAG(half), INT(n), A); break;
  case POTRS: CALL(potrs, FLAG(half), INT(n), INT(k), A, B); break;
  case POSV: CALL(posv, FLAG(half), INT(n), INT(k), A, B); break;
  case POTRI: CALL(potri, FLAG(half), INT(n), A); break;
  case TRTRS:
    CALL(trtrs, FLAG(first ? 'U' : 'L'), FLAG(second ? 'T' : 'N'), FLAG(v & 4 ? 'U' : 'N'), INT(n), INT(k), A, B);
    break;
  case GTSV: CALL(gtsv, INT(n), INT(k), a, a + LD, a + 2 * LD, B); break;
  case GEQRF: WORKING(geqrf, INT(m), INT(n), A, b, work, INT(room)); break;
  case ORGQR: CALL(orgqr, INT(m), INT(p), INT(first ? p / 2 : p), A, b WORK); break;
  case GELS: CALL(gels, FLAG(first ? 'T' : 'N'), INT(m), INT(n), INT(k), A, B WORK); break;
  case SYEV: CALL(syev, FLAG(second ? 'V' : 'N'), FLAG(half), INT(n), A, b WORK); break; // SYEV
  case GESDD: CALL(gesdd, FLAG(left), INT(m), INT(n), A, b, u, INT(ld), vt, INT(ld) WORK IWORK); break;
  case GESVD:
    WORKING(gesvd, FLAG(left), FLAG(right), INT(m), INT(n), A, b, u, INT(ld), vt, INT(ld), work, INT(room)); // GESVD
    break;
  case SYEVD:
    WORKING(syevd, FLAG(second ? 'V' : 'N'), FLAG(half), INT(n), A, b, work, INT(room), iwork, INT(8 * LD));
    break;
  case ORMQR:
  case QR:
    WORKING(geqrf, INT(m), INT(n), A, u, work, INT(room));
    if (routine == ORMQR || first)
      CALL(ormqr, FLAG(second ? 'R' : 'L'), FLAG(first ? 'T' : 'N'), INT(second ? k : m), INT(second ? m : k), INT(p),
           A, u, B WORK);
    if (routine == ORMQR) break;
    /* With the signs that make R's diagonal positive, which is smooth also where a reflector is skipped. */
    for (int i = 0; i < p; i++) {
      vt[i] = AT(a, i, i) > 0 ? 1 : -1;
      for (int j = i; j < n; j++) y[i + j * LD] = vt[i] * AT(a, i, j);
      for (int j = 0; first && j < k; j++) y[2 * SIZE + i + j * LD] = vt[i] * AT(b, i, j);
    }
    CALL(orgqr, INT(m), INT(p), INT(p), A, u WORK);
    for (int j = 0; j < p; j++)
      for (int i = 0; i < m; i++) y[SIZE + i + j * LD] = vt[j] * AT(a, i, j);
    return;
  }
  if (info) printf("case %d of %d by %d fails with %d\n", which, (int)m, (int)n, (int)info), exit(1);
  for (int i = 0; i < SIZE; i++) y[i] = routine < SYEV ? a[i] : 0, y[SIZE + i] = b[i];
  if (routine == GESDD) right = left == 'O' && m >= n ? 'S' : left, left = left == 'O' && m < n ? 'S' : left;
  if (routine >= GESVD && left != 'N') report_vectors(left == 'O' ? a : u, 0, m, left == 'A' ? m : p, p, y + 2 * SIZE);
  if (routine >= GESVD && right != 'N')
    report_vectors(right == 'O' ? a : vt, 1, n, right == 'A' ? n : p, p, y + 3 * SIZE);
  if ((routine == SYEV || routine == SYEVD) && second) report_vectors(a, 0, n, n, n, y);
}

#include "../differences.h"

/* `off` scales all but the diagonal, which rises by `slope`. */
static Real *matrices(int routine, double off, double slope) {
  static Real at[INPUTS];
  int is_pivoted = routine == GETRF || routine == GESV, p = m < n ? m : n;
  for (int i = 0; i < INPUTS; i++)
    at[i] = (i >= SIZE || routine == GTSV ? 1 : off) * scattered(i, 7) * (routine == GTSV ? 1 : 0.25);
  for (int i = 0; routine != GTSV && i < LD; i++) AT(at, is_pivoted && i < p ? (i + 1) % p : i, i) += 2 + slope * i;
  for (int i = 0; routine == GTSV && i < LD; i++) at[i + (i % 3 ? LD : 0)] += 3, at[i + 2 * LD] += i % 3 == 0 ? 3 : 0;
  return at;
}

int main(int count, char **arguments) {
  static const int SHAPES[][3] = {{4, 4, 2}, {5, 3, 2}, {3, 5, 1}, {4, 3, 3},           {1, 1, 1},
                                  {0, 0, 2}, {3, 0, 1}, {3, 3, 0}, {LD - 1, LD - 4, 3}, {LD - 5, LD - 2, 1}};
  if (count > 1) {
    static Real gradient[INPUTS];
    m = n = 3;
    return reverse(atoi(arguments[1]), matrices(SYEV, 0, 0), gradient), 0;
  }
#ifdef LAPACKE
  for (rows = 0; rows < 2; rows++)
#endif
  for (int shape = 0; shape < 10; shape++)
    for (int routine = 0; routine < ROUTINES; routine++)
      for (int v = 0; v < VARIANTS[routine]; v++) {
        int which = 100 * routine + v, before = check_failures;
        m = SHAPES[shape][0], n = SHAPES[shape][1], k = SHAPES[shape][2];
        if (routine == GESVD && v == 10) continue; /* both sides cannot overwrite A */
        if (routine >= GESVD && routine <= GESDD && rows && !(m * n)) continue; /* LAPACKE copies rubbish into U */
        if (routine == GETRI && !n) continue;      /* LAPACKE gives it too small a workspace */
        if (routine == GTSV && !k) continue;       /* the library solves for one column all the same */
#ifdef SECOND_ORDER
        if (shape < 3) compare_second(which, matrices(routine, 1, 0.5));
#else
        compare(BOTH, which, matrices(routine, 1, 0.5));
        if (shape < 3 && routine >= SYEV) compare(BOTH, which, matrices(routine, 0, 0.5));
#endif
        if (check_failures > before) printf("of shape %d, rows %d\n", shape, rows);
      }
  return check_done();
}
