// With the name of a function, the program must stop at a line that bears that name. With none, each is harmless.
#include <cstdlib>
#include <cstring>
#include <vector>

#include "check.h"

extern int enzyme_const, enzyme_dup;
void __enzyme_autodiff(void *, ...);
void __enzyme_fwddiff(void *, ...);
using Vector = std::vector<double>;

static double popped(Vector &v, int k) {
  double y = v[k] * v[k];
  v.pop_back(); // popped
  return y;
}

static double traded(Vector &shorter, Vector &longer, int k) {
  shorter.swap(longer); // traded
  return shorter[k] * shorter[k];
}

static double freed(double *x, double *y, int k) {
  double product = (k ? *x : *y) * *y;
  free(x); // freed
  return product;
}

struct Buffers {
  double *u, *next;
};

static double steps(Buffers *b, int count) {
  for (int t = 0; t < count; t++) {
    b->next[0] = b->u[0] * b->u[0]; // nested
    *b = {b->next, b->u}; // nested
  }
  return b->u[0];
}

static void gradient(Buffers *b, Buffers *db, int count) { __enzyme_autodiff((void *)steps, b, db, count); }

int main(int count, char **words) {
  auto chosen = [&](const char *name) { return int(count > 1 && !strcmp(words[1], name)); };
  Vector v{2, 3}, dv(2), w{5}, dw(1);
  __enzyme_autodiff((void *)traded, &w, &dw, &v, &dv, chosen("traded"));
  CHECK(dv.size(), 1), CHECK(dw.size(), 2), CHECK(dv[0], 4), CHECK(dw[0], 0);
  __enzyme_autodiff((void *)popped, &w, &dw, chosen("popped"));
  CHECK(dw.size(), 1), CHECK(dw[0], 4);

  double *x = (double *)calloc(1, sizeof *x), *dx = (double *)calloc(1, sizeof *x), y = 3, dy = 0;
  __enzyme_autodiff((void *)freed, x, dx, &y, &dy, chosen("freed"));
  CHECK(dy, 6);

  double cells[4][2] = {{2}, {0}, {1}, {0}};
  Buffers all[4];
  for (int k = 0; k < 4; k++) all[k] = {cells[k], cells[k] + 1};
  __enzyme_fwddiff((void *)gradient, all, all + 2, all + 1, all + 3, 2 + chosen("nested"));
  CHECK(cells[1][0], 32), CHECK(cells[3][0], 48);
  return check_done();
}
