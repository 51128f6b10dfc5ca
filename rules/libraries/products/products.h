/* Eigen's products of large matrices and its triangular solves. `enzyme_py/prepare/edits/products.py` calls these.
 *
 * An operation's value comes from `run`, which is the user's own instance. Its derivative is made of the same
 * operations, with `own` as their `run`, and so can be differentiated again.
 */
#include "kernels.h"

void product_call(Kernel *run, Kernel *own, PRODUCT) OPERATION(product, PRECISION, "iirrrw");
void solve_call(Solver *run, Solver *own, SOLVE) OPERATION(solve, PRECISION, "iiirw");

#define GIVEN(name) name, down_##name, across_##name
#define OF_PRODUCT block_m, block_n, block_k, m, n, k, of_a, of_b, of_c, alpha, GIVEN(a), GIVEN(b), GIVEN(c)
#define OF_SOLVE product, block_m, block_n, block_k, m, n, of_a, GIVEN(a), GIVEN(b)

PART(product, primal, Kernel *run, Kernel *own, PRODUCT) { run(OF_PRODUCT); }
PART(solve, primal, Solver *run, Solver *own, SOLVE) { run(OF_SOLVE); }

BODY(void, "enzyme.eigen.product." PRECISION, Kernel *run, Kernel *own, PRODUCT) { product_call(run, own, OF_PRODUCT); }
BODY(void, "enzyme.eigen.solve." PRECISION, Solver *run, Solver *own, SOLVE) { solve_call(run, own, OF_SOLVE); }

/* ---- The entries that they write, as `blas/extents.h` has it */

HELPER long reach(long m, long n, Matrix a) {
  if (a.down < 0 || a.across < 0) fail("error: cannot repeat a product of Eigen's whose result has a negative stride\n");
  return m > 0 && n > 0 ? (m - 1) * a.down + (n - 1) * a.across + 1 : 0;
}

HELPER long line(long m, long n, Matrix a) { return is_by_rows(a) ? reach(1, n, a) : reach(m, 1, a); }

#define WRITES(name, a, ...)                       \
  COUNTS(name, writes, reach(m, n, a), __VA_ARGS__) \
  COUNTS(name, rows, line(m, n, a), __VA_ARGS__)    \
  COUNTS(name, step, most(1, most(a.down, a.across)), __VA_ARGS__)

WRITES(product, MATRIX(c), Kernel *run, Kernel *own, PRODUCT)
WRITES(solve, MATRIX(b), Solver *run, Solver *own, SOLVE)

/* ---- Products */

typedef struct {
  POINTER(Kernel);
  long spare;
} Multiplies;

typedef struct {
  Multiplies run, own;
  long blocks[3], m, n, k, of_a, of_b, of_c;
  Scalar alpha;
  Operand a, b, c;
} Product;

/* The ones of a unit triangle have no tangent. */
HELPER long varying(long shape) { return shape & ~UNIT; }

SHARED void add_product(Kernel *own, long m, long n, long k, Real factor, long of_a, STRIDED(a), long of_b, STRIDED(b),
                        long of_c, STRIDED(c)) {
  product_call(own, own, 0, 0, 0, m, n, k, of_a, of_b, of_c, &factor, GIVEN(a), GIVEN(b), GIVEN(c));
}

PART(product, tangent_before, Product *p) {
#define ADD(factor, of_a, a, of_b, b) \
  add_product(p->own.at, p->m, p->n, p->k, factor, of_a, SPREAD(a), of_b, SPREAD(b), p->of_c, SPREAD(shadow(&p->c)))
  if (!p->c.d) return;
  if (p->a.d) ADD(*p->alpha.at, varying(p->of_a), shadow(&p->a), p->of_b, value(&p->b));
  if (p->b.d) ADD(*p->alpha.at, p->of_a, value(&p->a), varying(p->of_b), shadow(&p->b));
  if (p->alpha.d) ADD(*p->alpha.d, p->of_a, value(&p->a), p->of_b, value(&p->b));
}

PART(product, keep_before, Product *p) {
  if (!p->c.d) return;
  p->alpha.kept = *p->alpha.at;
  if (p->b.d || p->alpha.d) keep(&p->a, p->m, p->k);
  if (p->a.d || p->alpha.d) keep(&p->b, p->k, p->n);
}

/* Whether a result has no adjoint. Its operands may then hold anything. */
SHARED int is_unused(long shape, long m, long n, STRIDED(c)) {
  EACH_OF(MATRIX(c), m, n) if (is_inside(shape, i, j) && ENTRY(MATRIX(c)) != 0) return 0;
  return MAY_SHORTCUT;
}

/* Adds factor A B to an operand's shadow, where an entry may stand for two. */
SHARED void pull(Kernel *own, long m, long n, long k, Real factor, long of_a, STRIDED(a), long of_b, STRIDED(b),
                 long of_c, STRIDED(c)) {
  long stored = of_c & ~(UNIT | MIRRORED);
  add_product(own, m, n, k, factor, of_a, GIVEN(a), of_b, GIVEN(b), stored, GIVEN(c));
  if (of_c & MIRRORED)
    add_product(own, m, n, k, factor, of_a, GIVEN(a), of_b, GIVEN(b), flipped(stored) | STRICT, c, across_c, down_c);
}

PART(product, reverse, Product *p) {
  long m = p->m, n = p->n, k = p->k;
  Matrix seed = shadow(&p->c), a = kept(&p->a, m, k), b = kept(&p->b, k, n);
  if (!seed.at || is_unused(p->of_c, m, n, SPREAD(seed))) return;
#define PULL_LEFT(factor, of_to, to) \
  pull(p->own.at, m, k, n, factor, p->of_c, SPREAD(seed), flipped(p->of_b), SPREAD(transposed(b)), of_to, SPREAD(to))
  if (p->alpha.d) {
    Matrix pulled = {workspace(m * k * sizeof(Real)), 1, m};
    PULL_LEFT(1, FULL, pulled);
    EACH_ENTRY(FULL, m, k) *p->alpha.d += ENTRY(pulled) * entry_of(p->of_a, a, i, j);
    free(pulled.at);
  }
  if (p->a.d) PULL_LEFT(p->alpha.kept, p->of_a, shadow(&p->a));
  if (p->b.d)
    pull(p->own.at, k, n, m, p->alpha.kept, flipped(p->of_a), SPREAD(transposed(a)), p->of_c, SPREAD(seed), p->of_b,
         SPREAD(shadow(&p->b)));
}

/* ---- Solves */

typedef struct {
  POINTER(Solver);
  long spare;
} Solves;

typedef struct {
  Solves run, own;
  Multiplies product;
  long blocks[3], m, n, of_a;
  Operand a, b;
} Solve;

HELPER void solve_again(Solve *s, long shape, Matrix a) {
  solve_call(s->own.at, s->own.at, s->product.at, 0, 0, 0, s->m, s->n, shape, SPREAD(a), SPREAD(shadow(&s->b)));
}

PART(solve, tangent_after, Solve *s) {
  if (!s->b.d) return;
  if (s->a.d)
    add_product(s->product.at, s->m, s->n, s->m, -1, varying(s->of_a), SPREAD(shadow(&s->a)), FULL,
                SPREAD(value(&s->b)), FULL, SPREAD(shadow(&s->b)));
  solve_again(s, s->of_a, value(&s->a));
}

PART(solve, keep_after, Solve *s) {
  if (s->b.d) keep(&s->a, s->m, s->m);
  if (s->b.d && s->a.d) keep(&s->b, s->m, s->n);
}

PART(solve, reverse, Solve *s) {
  long m = s->m, n = s->n;
  if (!s->b.d || is_unused(FULL, m, n, SPREAD(shadow(&s->b)))) return;
  solve_again(s, flipped(s->of_a), transposed(kept(&s->a, m, m)));
  if (s->a.d)
    add_product(s->product.at, m, m, n, -1, FULL, SPREAD(shadow(&s->b)), FULL, SPREAD(transposed(kept(&s->b, m, n))),
                varying(s->of_a), SPREAD(shadow(&s->a)));
}
