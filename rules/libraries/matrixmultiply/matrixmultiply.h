/* C = alpha A B + beta C, as the Rust crate matrixmultiply has it: each matrix has a stride for rows and for columns.
 * The crate's symbols hold a hash, so its function is one more argument. */
#include "../algebra/strided.h"

#define PRODUCT Kernel *kernel, long m, long k, long n, Real *alpha, STRIDED(a), STRIDED(b), Real *beta, STRIDED(c)

typedef void Kernel(long m, long k, long n, Real alpha, STRIDED(a), STRIDED(b), Real beta, STRIDED(c));

void product_call(PRODUCT) OPERATION(product, PRECISION, "irrrrw");

PART(product, primal, PRODUCT) {
  kernel(m, k, n, *alpha, a, down_a, across_a, b, down_b, across_b, *beta, c, down_c, across_c);
}

BODY(void, "enzyme.matrixmultiply." LETTER "gemm", Kernel *kernel, long m, long k, long n, Real alpha, STRIDED(a),
     STRIDED(b), Real beta, STRIDED(c)) {
  product_call(kernel, m, k, n, &alpha, a, down_a, across_a, b, down_b, across_b, &beta, c, down_c, across_c);
}

typedef struct {
  POINTER(Kernel);
  long spare, m, k, n;
  Scalar alpha;
  Operand a, b;
  Scalar beta;
  Operand c;
} Product;

SHARED void add(long m, long n, Real factor, Matrix a, Matrix to) { EACH_OF(to, m, n) ENTRY(to) += factor * ENTRY(a); }

SHARED Real inner(long m, long n, Matrix a, Matrix b) {
  Real sum = 0;
  EACH_OF(a, m, n) sum += ENTRY(a) * ENTRY(b);
  return sum;
}

/* A zero factor also clears what is not a number: the product does not read C then. */
SHARED void scale(long m, long n, Real factor, Matrix a) {
  if (MAY_SHORTCUT && factor == 1) return;
  if (MAY_SHORTCUT && factor == 0) EACH_OF(a, m, n) ENTRY(a) = 0;
  else EACH_OF(a, m, n) ENTRY(a) = factor == 0 && !__builtin_isfinite(ENTRY(a)) ? 0 : factor * ENTRY(a);
}

HELPER void add_product(Product *p, long m, long k, long n, Real factor, Matrix a, Matrix b, Matrix to) {
  Real one = 1;
  product_call(p->at, m, k, n, &factor, SPREAD(a), SPREAD(b), &one, SPREAD(to));
}

PART(product, tangent_before, Product *p) {
  long m = p->m, k = p->k, n = p->n;
  if (!p->c.d) return;
  scale(m, n, *p->beta.at, shadow(&p->c));
  if (p->beta.d) add(m, n, *p->beta.d, value(&p->c), shadow(&p->c));
  if (p->a.d) add_product(p, m, k, n, *p->alpha.at, shadow(&p->a), value(&p->b), shadow(&p->c));
  if (p->b.d) add_product(p, m, k, n, *p->alpha.at, value(&p->a), shadow(&p->b), shadow(&p->c));
  if (p->alpha.d) add_product(p, m, k, n, *p->alpha.d, value(&p->a), value(&p->b), shadow(&p->c));
}

PART(product, keep_before, Product *p) {
  if (!p->c.d) return;
  p->alpha.kept = *p->alpha.at, p->beta.kept = *p->beta.at;
  if (p->b.d || p->alpha.d) keep(&p->a, p->m, p->k);
  if (p->a.d || p->alpha.d) keep(&p->b, p->k, p->n);
  if (p->beta.d) keep(&p->c, p->m, p->n);
}

/* An operand may repeat its entries, as a broadcast does. The crate's results must not. */
HELPER int may_repeat(long m, long n, Matrix a) {
  long down = labs(a.down), across = labs(a.across);
  if (m <= 1 || n <= 1) return (m > 1 && !down) || (n > 1 && !across);
  return !(down && across >= m * down) && !(across && down >= n * across);
}

/* Adds alpha L R to the operand's shadow. Returns the inner product of L R with its values, if alpha needs that. */
SHARED Real pull(Product *p, long m, long k, long n, Matrix left, Matrix right, Operand *to, int for_alpha) {
  if (!for_alpha && !may_repeat(m, n, shadow(to))) {
    add_product(p, m, k, n, p->alpha.kept, left, right, shadow(to));
    return 0;
  }
  Matrix pulled = {workspace(m * n * sizeof(Real)), 1, m};
  add_product(p, m, k, n, 1, left, right, pulled);
  if (to->d) add(m, n, p->alpha.kept, pulled, shadow(to));
  Real slope = for_alpha ? inner(m, n, pulled, kept(to, m, n)) : 0;
  free(pulled.at);
  return slope;
}

PART(product, reverse, Product *p) {
  long m = p->m, k = p->k, n = p->n;
  if (!p->c.d) return;
  Matrix seed = shadow(&p->c);
  if (p->a.d || p->alpha.d) {
    Real slope = pull(p, m, n, k, seed, transposed(kept(&p->b, k, n)), &p->a, p->alpha.d != NULL);
    if (p->alpha.d) *p->alpha.d += slope;
  }
  if (p->b.d) pull(p, k, m, n, transposed(kept(&p->a, m, k)), seed, &p->b, 0);
  if (p->beta.d) *p->beta.d += inner(m, n, seed, kept(&p->c, m, n));
  scale(m, n, p->beta.kept, seed);
}
