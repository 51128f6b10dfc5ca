/* A pattern that changes with the input is covered or reported, whatever makes it change. */
#include <stdint.h>

#include "sparse_check.h"

enum { N = 8 };

typedef struct {
  int which, *index;
  double threshold, *scratch;
} Data;

__attribute__((noinline)) static double descend(const double *x, int i) {
  return i == 0 || x[i] < 0 ? sin(x[i]) : descend(x, i - 1);
}

/* One function, since each takes seconds to compile. */
static void model(const double *x, double *y, void *data) {
  const Data *d = data;
  switch (d->which) {
  case 0: /* both arms are covered */
    if (x[0] > x[1]) y[2] = exp(sin(x[4]));
    else y[2] = log(2 + cos(x[5]));
    y[0] = fmax(x[0], x[1]), y[1] = x[2] * x[3];
    break;
  case 1: /* a shortcut */
    for (int i = 0; i + 1 < N; i++)
      if (x[i] != 0) y[i] += x[i] * x[i + 1];
    break;
  case 2: /* upwind, with arms that would read past the ends */
    for (int i = 0; i < N; i++) {
      if (x[i] > 2) y[i] = x[i] * sin(x[i - 1]);
      else if (x[i] < -2) y[i] = x[i] * cos(x[i + 1]);
      else y[i] = x[i] * x[i];
    }
    break;
  case 3: /* a choice of arrays */
    for (int i = 0; i < 2; i++) y[i] = (x[1] > 2 ? x + 2 : x + 5)[i];
    break;
  case 4: y[(int)fabs(x[0]) % N] = x[1]; break;
  case 5:
    for (int i = 0; i < N; i++) y[i] = x[d->index[i]];
    break;
  case 6:
    if (d->threshold > 1) y[0] = exp(x[1]);
    break;
  case 7: y[0] = descend(x, N - 1); break;
  case 8: /* the decision goes through memory, and through floats of another width */
    for (int i = 0; i < N; i++) d->scratch[i] = (float)(2 * x[i]);
    float *own = malloc(N * sizeof *own);
    for (int i = 0; i < N; i++) own[i] = d->scratch[i];
    for (int i = 0; i < N && own[i] < 5; i++) y[0] += own[i];
    free(own);
    break;
  case 9: memcpy(y, x, (int)fabs(x[0]) * sizeof *x); break;
  case 10: y[0] = x[(int)fabs(x[0]) % N] * x[0]; break;
  case 11: /* the arms store to different places */
    for (int i = 1; i < N; i++) {
      if (x[i] > 2) y[i] = sin(x[i]);
      else if (x[i] < 0) y[i - 1] = cos(x[i]);
      else y[i] = x[i] * x[i];
    }
    break;
  case 12: /* a contact */
    for (int i = 1; i < N; i++)
      if (x[i] < 0) y[i] += x[i] * x[i], y[i - 1] -= x[i];
    break;
  }
}

static void through_the_pointer(const double *x, double *y, void *data) { y[0] = x[(intptr_t)data]; }

static EnzymeSparse *covering(const double *x, Data *data) {
  EnzymeSparse *s = enzyme_sparse_jacobian(model, N, N);
  enzyme_sparse_cover(s, x, data);
  REQUIRE(is_jacobian(s, model, x, data));
  return s;
}

/* The report comes again, and ends once the point is covered. The old point still works. */
static void check_growth(const double *x, Data before, const double *moved, Data after) {
  EnzymeSparse *s = covering(x, &before);
  REQUIRE(is_reported(s, moved, &after) && is_reported(s, moved, &after) && is_jacobian(s, model, x, &before));
  enzyme_sparse_cover(s, moved, &after);
  REQUIRE(is_jacobian(s, model, moved, &after) && is_jacobian(s, model, x, &before));
  enzyme_sparse_free(s);
}

int main(void) {
  double x[N], moved[N], zeros[N] = {0}, scratch[N];
  int index[N] = {0, 1, 2, 3, 4, 5, 6, 7}, other[N] = {0, 1, 2, 3, 4, 5, 6, 0};
  fill(x, N, 0), x[0] = 1.25;
  for (int which = 0; which < 4; which++) {
    Data data = {which};
    EnzymeSparse *s = enzyme_sparse_jacobian(model, N, N);
    enzyme_sparse_cover(s, zeros, &data);
    REQUIRE(s->count == ((int[]){6, 2 * (N - 1), 3 * N - 2, 4}[which]));
    memcpy(moved, x, sizeof x), moved[1] = 3, moved[4] = -3;
    REQUIRE(is_jacobian(s, model, x, &data) && is_jacobian(s, model, moved, &data));
    enzyme_sparse_free(s);
  }
  for (int which = 4; which <= 12; which++) {
    Data before = {which, index, 0, scratch}, after = {which, other, 2, scratch};
    memcpy(moved, x, sizeof x), moved[0] = 3.5, moved[3] = -1;
    if (which == 8) check_growth(moved, before, x, before);
    else if (which == 5 || which == 6) check_growth(x, before, x, after);
    else check_growth(x, before, moved, before);
  }

  EnzymeSparse *s = enzyme_sparse_jacobian(through_the_pointer, N, 1);
  enzyme_sparse_cover(s, x, (void *)1);
  REQUIRE(is_reported(s, x, (void *)2) && s->missing_row == 0 && s->missing_column == 2);
  enzyme_sparse_free(s);

  /* A pattern that is given: too small by an entry that is tiny, and then larger than it need be. */
  Data data = {0};
  int rows[] = {2, 0, 0, 1, 2, 0, 7, 1}, columns[] = {4, 1, 0, 2, 5, 0, 7, 3}, beyond = N;
  s = enzyme_sparse_jacobian(model, N, N), x[2] = 1e-300;
  REQUIRE(enzyme_sparse_add(s, 7, rows, columns) == ENZYME_SPARSE_OK && s->count == 6);
  REQUIRE(is_reported(s, x, &data) && s->missing_row == 1 && s->missing_column == 3);
  REQUIRE(enzyme_sparse_add(s, 1, rows, &beyond) == ENZYME_SPARSE_INVALID && s->count == 6);
  REQUIRE(enzyme_sparse_add(s, 1, rows + 7, columns + 7) == ENZYME_SPARSE_OK && is_jacobian(s, model, x, &data));
  enzyme_sparse_free(s);
  puts("ok");
}
