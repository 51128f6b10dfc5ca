// Only the entries that are not zero go into a list. Those that are left out have derivatives too.
#include <cstdlib>
#include <vector>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

static double weighted(const double *values, const int *places, int count) {
  double sum = 0;
  for (int k = 0; k < count; k++) sum += (places[k] + 1) * values[k];
  return sum;
}

static double on_the_stack(const double *x, int n) {
  double values[8], *end = values;
  int places[8], count = 0;
  for (int i = 0; i < n; i++)
    if (x[i] != 0) *end++ = x[i], places[count++] = i;
  return weighted(values, places, count);
}

static double in_sized_vectors(const double *x, int n) {
  std::vector<double> values(n);
  std::vector<int> places(n);
  int count = 0;
  for (int i = 0; i < n; i++)
    if (x[i] != 0) values[count] = x[i], places[count++] = i;
  return weighted(values.data(), places.data(), count);
}

static double pushed(const double *x, int n) {
  struct Entry { int place; double value; };
  std::vector<Entry> entries;
  for (int i = 0; i < n; i++)
    if (x[i] != 0) entries.push_back({i, x[i]});
  double sum = 0;
  for (const Entry &entry : entries) sum += (entry.place + 1) * entry.value;
  return sum;
}

static double grown(const double *x, int n) {
  int *places = nullptr, count = 0, room = 0;
  for (int i = 0; i < n; i++) {
    if (x[i] == 0) continue;
    if (count == room) places = (int *)realloc(places, (room += 2) * sizeof *places);
    places[count++] = i;
  }
  double sum = 0;
  for (int k = 0; k < count; k++) sum += (places[k] + 1) * x[places[k]];
  free(places);
  return sum;
}

// Compressed rows of two entries each, which are counted first.
static double counted(const double *x, int n) {
  int count = 0, starts[5] = {0};
  for (int i = 0; i < n; i++) count += x[i] != 0;
  double *values = (double *)malloc(count * sizeof *values), sum = 0;
  int *places = (int *)malloc(count * sizeof *places);
  for (int row = 0, k = 0; row < n / 2; row++) {
    for (int i = 2 * row; i < 2 * row + 2; i++)
      if (x[i] != 0) values[k] = x[i], places[k++] = i;
    starts[row + 1] = k;
  }
  for (int row = 0; row < n / 2; row++) sum += weighted(values + starts[row], places + starts[row], starts[row + 1] - starts[row]);
  free(values), free(places);
  return sum;
}

// One more entry would overrun these lists, so the zeros are part of the function's domain.
static double with_no_room(const double *x, int n) {
  double *values = (double *)malloc(n / 2 * sizeof *values);
  int *places = (int *)malloc(n / 2 * sizeof *places), count = 0;
  for (int i = 0; i < n; i++)
    if (x[i] != 0) values[count] = x[i], places[count++] = i;
  double sum = weighted(values, places, count);
  free(values), free(places);
  return sum;
}

template <double (*f)(const double *, int)> static void check(bool zeros_count) {
  volatile int n = 6;
  double x[6] = {2, 0, 4, 0, 0, 5}, gradient[6] = {0}, direction[6] = {1, 1, 1, 1, 1, 1};
  __enzyme_autodiff((void *)f, x, gradient, n);
  for (int i = 0; i < n; i++) CHECK(gradient[i], x[i] || zeros_count ? i + 1 : 0);
  CHECK(__enzyme_fwddiff((void *)f, x, direction, n), zeros_count ? 21 : 10);
}

int main() {
  check<on_the_stack>(true);
  check<in_sized_vectors>(true);
  check<pushed>(true);
  check<grown>(true);
  check<counted>(true);
  check<with_no_room>(false);
  return check_done();
}
