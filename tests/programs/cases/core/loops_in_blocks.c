/* A step that only the run knows. The factors may lie in a later block of the array that is overwritten, and in the long
   run their column is copied once. */
#include "check.h"

extern int enzyme_const;
void __enzyme_autodiff(void *, ...);

static void scale(int n, int block, int stride, const double *factors, double *z) {
  for (int first = 0; first < n; first += block)
    for (int k = 0; k < block; k++) z[first + k] *= factors[k * stride];
}

enum { LONGEST = 4096, ROOM = LONGEST + 16 };
static double z[ROOM], dz[ROOM], want[ROOM];

static void fill(void) {
  for (int i = 0; i < ROOM; i++) z[i] = 1 + 0.3 * sin(i), dz[i] = 1;
}

static void check(int n, int block, int stride, int start) {
  fill();
  for (int i = 0; i < n; i++) z[i] *= want[i] = z[start + i % block * stride];
  fill();
  __enzyme_autodiff((void *)scale, n, block, stride, enzyme_const, z + start, z, dz);
  for (int i = 0; i < n; i++) CHECK(dz[i], want[i]);
}

int main(void) {
  for (volatile int block = 1; block <= 4; block *= 2) {
    check(24, block, 3, 10);
    check(LONGEST, block, 3, LONGEST - 10);
    check(LONGEST, block, 3, LONGEST);
    check(LONGEST, block, -3, LONGEST + 12);
  }
  return check_done();
}
