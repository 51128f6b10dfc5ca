// A reverse half that can only sweep a tape stops if its forward half has kept an image instead.
// RUN: enzyme-cc %s -o %t
// RUN: sh -c "! %t" 2>&1 | FileCheck %s
// CHECK: error: `__enzyme_reverse` is given a tape that was made under another memory budget
extern int enzyme_memory_budget;
void *__enzyme_augmentfwd(void *, ...);
void __enzyme_reverse(void *, ...);

static void squares(double *x, int n) {
  for (int i = 0; i < n; i++) x[i] *= x[i];
}

int main(void) {
  volatile int n = 100;
  double x[100] = {1}, dx[100] = {1};
  void *tape = __enzyme_augmentfwd(squares, enzyme_memory_budget, 16, x, dx, n);
  __enzyme_reverse(squares, x, dx, n, tape);
}
