// The iterations of a sum run in lanes, each with scratch of its own. The reverse sweep needs no tape of the loop.
// RUN: enzyme-cc -O2 -c %s -o %t.o --print-after=transpose | FileCheck %s
// RUN: enzyme-cc -O2 -c %s -o %t.o --explain 2>&1 | FileCheck %s --check-prefix=EXPLAIN

double f(int n, int k, const double *restrict w, const double *restrict x) {
  double sum = 0, scratch[32];
  // EXPLAIN: lanes.c:[[#@LINE+1]]:{{.*}} this loop stores nothing: its iterations run in 4 lanes
  for (int i = 0; i < n; i++) {
    double product = 1;
    for (int j = 0; j < k; j++) scratch[j] = w[j] - x[i];
    for (int j = 0; j < k; j++) product *= scratch[j] * scratch[k - 1 - j];
    sum += product;
  }
  return sum;
}

// CHECK-LABEL: define {{.*}}.lanes.{{[0-9]+}}.value.group(
// CHECK:       store <4 x double>
// CHECK:       linear.scale {{.*}}<4 x double>
// CHECK:       linear.sum double, <4 x double>

extern int enzyme_const;
void __enzyme_autodiff(void *, ...);
void gradient(int n, int k, double *w, double *dw, double *x) { __enzyme_autodiff(f, n, k, w, dw, enzyme_const, x); }
