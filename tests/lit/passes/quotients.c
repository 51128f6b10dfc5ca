// Four roots are taken at once, and added in their order.
// RUN: enzyme-cc -O1 -fno-math-errno -c %s -o %t.o --disable=terms,lanes --print-after=registers > %t.ll
// RUN: enzyme-opt --verify --linear-passes=quotients %t.ll | FileCheck %s

// CHECK:         call <4 x double> @llvm.sqrt.v4f64(
// CHECK-COUNT-4: fadd double
double sqrt(double);
double f(long n, const double *x) {
  double sum = 0;
  for (long i = 0; i < n; i++) sum += sqrt(x[i]);
  return sum * sum;
}

void __enzyme_autodiff(void *, ...);
void gradient(long n, double *x, double *dx) { __enzyme_autodiff(f, n, x, dx); }
