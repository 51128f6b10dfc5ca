// A second gradient allocates nothing, until the tapes are released. A tape over the limit stops the program.
// RUN: enzyme-cc -O2 --tape=store-all %s -o %t -Wl,--wrap=mmap,--wrap=munmap && %t | FileCheck %s
// RUN: sh -c '! %t limited' 2>&1 | FileCheck %s --check-prefix=LIMITED
#include <stdio.h>

double __enzyme_autodiff(void *, ...);
void enzyme_py_release_tapes(void), enzyme_py_limit_tapes(size_t);

static volatile int taken, given;
void *__real_mmap(void *, size_t, int, int, int, long);
int __real_munmap(void *, size_t);
void *__wrap_mmap(void *p, size_t bytes, int use, int kind, int file, long at) {
  return taken++, __real_mmap(p, bytes, use, kind, file, at);
}
int __wrap_munmap(void *p, size_t bytes) { return given++, __real_munmap(p, bytes); }

static double decay(double y, long steps) {
  for (long i = 0; i < steps; i++) y -= y * y / steps;
  return y;
}

static void report(const char *when) {
  taken = 0;
  double slope = __enzyme_autodiff(decay, 1.0, 100000L);
  printf("%s: %.3f, %s\n", when, slope, taken ? "allocated" : "reused");
}

int main(int count, char **words) {
  // LIMITED: error: out of memory for a derivative's tape
  if (count > 1) enzyme_py_limit_tapes(100000);
  report("first");  // CHECK:      first: 0.250, allocated
  report("second"); // CHECK-NEXT: second: 0.250, reused
  given = 0;
  enzyme_py_release_tapes();
  printf("freed: %d\n", given > 0); // CHECK-NEXT: freed: 1
  report("released");               // CHECK-NEXT: released: 0.250, allocated
}
