// One deep load does not pay for snapshots of many arrays, any of which it may overlap.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=nests | FileCheck %s

// CHECK:     define
// CHECK-NOT: open_nest
#define SET(k) a[k][i] = total * k;
#define SIX(k) SET(k) SET(k + 1) SET(k + 2) SET(k + 3) SET(k + 4) SET(k + 5)

double f(double **a, int **lists, int n, int steps) {
  double total = 0;
  for (int t = 0; t < steps; t++) {
    for (int i = 0; i < n; i++) { SIX(0) SIX(6) SIX(12) SIX(18) }
    for (int k = 0; k < n; k++)
      for (int i = 0; i < n; i++) total = 0.5 * total + a[0][lists[k][i]] * a[0][lists[k][i]];
    for (int k = 0; k < n; k++)
      for (int j = 0; j < k; j++)
        for (int i = 0; i < j; i++) total += 1e-3 * total * total;
  }
  return total;
}

void __enzyme_autodiff(void *, ...);
extern int enzyme_const;
void gradient(double **a, double **da, int **lists, int n, int steps) {
  __enzyme_autodiff(f, a, da, enzyme_const, lists, n, steps);
}
