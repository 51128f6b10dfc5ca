/* A custom rule has the pattern of the rule, not of the function's body. */
#include "sparse_check.h"

enum { N = 6 };

/* Their bodies have no slope. */
static double through_integers(double x) { return (double)(long)(x * 1e12) / 1e12; }
double product(double a, double b) { return through_integers(a * b); }
void neighbours(const double *x, double *y, int shift) {
  for (int i = 0; i < N - 1; i++) y[i] = through_integers(x[i] * x[(i + shift) % N]);
}
void square(double *y) { *y = through_integers(*y * *y); }

typedef struct { double value, tangent; } Dual;
Dual product_forward(double a, double da, double b, double db) {
  return (Dual){product(a, b), da == 0 ? a * db : a * db + da * b};
}
void neighbours_forward(const double *x, const double *dx, double *y, double *dy, int shift, int unused) {
  for (int i = 0, j; i < N - 1; i++) j = (i + shift) % N, y[i] = x[i] * x[j], dy[i] = dx[i] * x[j] + x[i] * dx[j];
}
/* It updates in place, so there is no batch of it. */
void square_forward(double *y, double *dy) { *dy *= 2 * *y, *y *= *y; }
void *__enzyme_register_derivative_product[] = {product, product_forward};
void *__enzyme_register_derivative_neighbours[] = {neighbours, neighbours_forward};
void *__enzyme_register_derivative_square[] = {square, square_forward};

static void model(const double *x, double *y, void *data) {
  neighbours(x, y, *(int *)data);
  y[N - 1] = product(x[0], x[3]);
  square(y + 1);
}

int main(void) {
  double x[N], zeros[N] = {0}, y[N], dense[N * N], values[N * N];
  int shift = 1;
  EnzymeSparse *s = enzyme_sparse_jacobian(model, N, N);
  enzyme_sparse_cover(s, zeros, &shift), fill(x, N, 0);
  REQUIRE(s->count == 2 * N && is_jacobian(s, model, x, &shift));
  REQUIRE(enzyme_jacobian(model, x, N, y, N, dense, &shift) == 0 && !enzyme_sparse_evaluate(s, x, &shift, y, values));
  for (int k = 0; k < s->count; k++) REQUIRE(is_close(dense[s->row[k] * N + s->column[k]], values[k], 1e-12, k, -1));
  shift = 2;
  REQUIRE(is_reported(s, x, &shift));
  enzyme_sparse_free(s);
  puts("ok");
}
