// A group of iterations becomes linear code on vectors. The loop stays, for the last iterations.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=separate > %t.ll
// RUN: enzyme-opt --verify --linear-passes=lanes %t.ll | FileCheck %s

// CHECK: remainder=Remainder(most=8)
// CHECK: linear.opaque
// CHECK: Routine(form=Form.GROUP
// CHECK: linear.scale <8 x double>
double f(int n, int k, const double *w, const double *x) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    double value = 0;
    for (int j = 0; j < k; j++) value = value * x[i] + w[j];
    sum += value * value;
  }
  return sum;
}

extern int enzyme_const;
void __enzyme_autodiff(void *, ...);
void gradient(int n, int k, double *w, double *dw, double *x) { __enzyme_autodiff(f, n, k, w, dw, enzyme_const, x); }
