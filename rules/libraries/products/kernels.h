/* A product and a triangular solve for the derivatives of Eigen's, since a program that uses Eigen need not link a BLAS.
 *
 * Each is copied for the processor of the code that uses it, so it calls no other function of this library by name.
 */
#include "../algebra/strided.h"

/* Beside `Shape`: ones on the diagonal of a strict triangle; a triangle that stands for its mirror image too. */
enum { UNIT = 8, MIRRORED = 16 };

/* Eigen's sizes of blocks, which decide how it rounds. */
#define BLOCKS long block_m, long block_n, long block_k
/* C += alpha A B, in the entries of C's shape */
#define PRODUCT BLOCKS, long m, long n, long k, long of_a, long of_b, long of_c, Real *alpha, STRIDED(a), STRIDED(b), STRIDED(c)
typedef void Kernel(PRODUCT);
/* B becomes the solution of A X = B, where A is of order m */
#define SOLVE Kernel *product, BLOCKS, long m, long n, long of_a, STRIDED(a), STRIDED(b)
typedef void Solver(SOLVE);

HELPER long flipped(long shape) { return shape ? shape ^ (UPPER | LOWER) : FULL; }
HELPER long most(long a, long b) { return a > b ? a : b; }
HELPER Matrix from(Matrix a, long i, long j) { return (Matrix){&ENTRY(a), a.down, a.across}; }

HELPER int is_inside(long shape, long i, long j) {
  return !shape || (i == j ? !(shape & STRICT) : (i > j) == !!(shape & LOWER));
}

HELPER Real entry_of(long shape, Matrix a, long i, long j) {
  if (is_inside(shape, i, j)) return ENTRY(a);
  return shape & MIRRORED ? ENTRY(transposed(a)) : i == j && shape & UNIT;
}

/* Whether the block from (i, j) on lies in the shape, and off its diagonal. */
HELPER int is_within(long shape, long i, long j, long rows, long columns) {
  return !shape || (shape & LOWER ? i >= j + columns : j >= i + rows);
}

HELPER int is_beside(long shape, long i, long j, long rows, long columns) {
  return shape && !(shape & MIRRORED) && is_within(flipped(shape), i, j, rows, columns);
}

/* A tile of C is two vectors high, and stays in registers. A panel of A stays in the second cache. */
enum { WIDTH = 6, HEIGHT = 160, DEPTH = 96 };

/* Lays a block's columns, each of `room` entries, one after the other. */
HELPER void pack(long shape, Matrix a, long top, long left, long rows, long columns, long room, Real *restrict to) {
  Matrix block = from(a, top, left);
  int is_plain = rows == room && is_within(shape, top, left, rows, columns);
  if (is_plain && a.down == 1) EACH_ENTRY(FULL, room, columns) to[i + j * room] = block.at[i + j * a.across];
  else if (is_plain) EACH_ENTRY(FULL, room, columns) to[i + j * room] = ENTRY(block);
  else
    for (long j = 0; j < columns; j++)
#pragma clang loop unroll(disable) vectorize(disable)
      for (long i = 0; i < room; i++) to[i + j * room] = i < rows ? entry_of(shape, a, top + i, left + j) : 0;
}

/* tile = A B, for `depth` packed columns of A. */
typedef void Tile(long depth, const Real *a, Matrix b, Real *tile);
#define TILE(bytes)                                                                                       \
  HELPER void tile_##bytes(long depth, const Real *a, Matrix b, Real *tile) {                             \
    _Pragma("clang fp contract(on)");                                                                     \
    typedef Real Vector __attribute__((vector_size(bytes)));                                              \
    Vector sums[2 * WIDTH] = {0};                                                                         \
    for (const Vector *column = (const Vector *)a; depth--; column += 2, b.at += b.down)                  \
      _Pragma("unroll") for (int j = 0; j < WIDTH; j++) {                                                 \
        sums[2 * j] += column[0] * b.at[j * b.across], sums[2 * j + 1] += column[1] * b.at[j * b.across]; \
      }                                                                                                   \
    _Pragma("unroll") for (int j = 0; j < 2 * WIDTH; j++) ((Vector *)tile)[j] = sums[j];                  \
  }

HELPER void add_tile(long shape, Real factor, const Real *restrict tile, long room, Matrix c, long top, long left,
                     long rows, long columns) {
  Matrix to = from(c, top, left);
  if (rows == room && c.down == 1 && is_within(shape, top, left, rows, columns))
    EACH_ENTRY(FULL, room, columns) to.at[i + j * c.across] += factor * tile[i + j * room];
  else
    for (long j = 0; j < columns; j++) {
      long corner = left + j - top, end = end_row(shape, rows, corner);
#pragma clang loop unroll(disable) vectorize(disable)
      for (long i = most(0, first_row(shape, corner)); i < end; i++) ENTRY(to) += factor * tile[i + j * room];
    }
}

HELPER void multiply(Tile *fill, long room, long m, long n, long k, long of_a, long of_b, long of_c, Real factor,
                     Matrix a, Matrix b, Matrix c) {
  _Alignas(64) Real panel[HEIGHT * DEPTH], strip[WIDTH * DEPTH], tile[WIDTH * 128 / sizeof(Real)];
  for (long l = 0; l < k; l += DEPTH)
    for (long top = 0; top < m; top += HEIGHT) {
      long depth = least(DEPTH, k - l), height = least(HEIGHT, m - top);
      for (long i = 0; i < height; i += room)
        if (!is_beside(of_a, top + i, l, room, depth))
          pack(of_a, a, top + i, l, least(room, height - i), depth, room, panel + i * depth);
      for (long j = 0; j < n; j += WIDTH) {
        long width = least(WIDTH, n - j);
        if (is_beside(of_b, l, j, depth, width) || is_beside(of_c, top, j, height, width)) continue;
        Matrix right = from(b, l, j);
        if (width < WIDTH || !is_within(of_b, l, j, depth, width))
          pack(flipped(of_b), transposed(b), j, l, width, depth, WIDTH, strip), right = (Matrix){strip, WIDTH, 1};
        for (long i = 0; i < height; i += room) {
          if (is_beside(of_a, top + i, l, room, depth) || is_beside(of_c, top + i, j, room, width)) continue;
          fill(depth, panel + i * depth, right, tile);
          add_tile(of_c, factor, tile, room, c, top + i, j, least(room, height - i), width);
        }
      }
    }
}

#define KERNEL(bytes)                                                                                              \
  TILE(bytes)                                                                                                      \
  void product_##bytes(PRODUCT) {                                                                                  \
    int turns = is_by_rows(MATRIX(c));                                                                             \
    multiply(tile_##bytes, 2 * bytes / sizeof(Real), turns ? n : m, turns ? m : n, k, turns ? flipped(of_b) : of_a, \
             turns ? flipped(of_a) : of_b, turns ? flipped(of_c) : of_c, *alpha,                                   \
             turns ? transposed(MATRIX(b)) : MATRIX(a), turns ? transposed(MATRIX(a)) : MATRIX(b),                 \
             turns ? transposed(MATRIX(c)) : MATRIX(c));                                                           \
  }
KERNEL(16)
KERNEL(32)
KERNEL(64)

enum { ORDER = 16, SIDE_BY_SIDE = 8 };

/* Of an order up to `ORDER`. */
HELPER void substitute(long shape, long m, long n, Matrix a, Matrix b) {
  typedef Real Row __attribute__((vector_size(SIDE_BY_SIDE * sizeof(Real))));
  if (shape & UPPER) a = (Matrix){from(a, m - 1, m - 1).at, -a.down, -a.across}, b = from(b, m - 1, 0), b.down *= -1;
  for (long left = 0; left < n; left += SIDE_BY_SIDE) {
    Row rows[ORDER];
    Matrix x = from(b, 0, left);
    for (long i = 0, width = least(SIDE_BY_SIDE, n - left); i < m; i++) {
      Row row;
#pragma unroll
      for (long q = 0; q < SIDE_BY_SIDE; q++) row[q] = from(x, i, least(q, width - 1)).at[0];
#pragma clang loop unroll(disable)
      for (long j = 0; j < i; j++) row -= ENTRY(a) * rows[j];
      rows[i] = row = shape & UNIT ? row : row / from(a, i, i).at[0];
#pragma unroll
      for (long q = 0; q < SIDE_BY_SIDE; q++) from(x, i, least(q, width - 1)).at[0] = row[q];
    }
  }
}

/* After block number `done`, as many blocks as its lowest bit says update as many that follow. That is the order of a
 * recursion by halves, whose products are large. */
void solver(SOLVE) {
  Real minus = -1;
  for (long done = 1, start = 0; start < m; done++, start += ORDER) {
    long order = least(ORDER, m - start), end = start + order, before = (done & -done) * ORDER;
    long after = least(before, m - end), at = of_a & UPPER ? m - end : start;
    substitute(of_a, order, n, from(MATRIX(a), at, at), from(MATRIX(b), at, 0));
    long known = of_a & UPPER ? at : end - before, next = of_a & UPPER ? at - after : end;
    if (after)
      product(0, 0, 0, after, n, before, FULL, FULL, FULL, &minus, SPREAD(from(MATRIX(a), next, known)),
              SPREAD(from(MATRIX(b), known, 0)), SPREAD(from(MATRIX(b), next, 0)));
  }
}
