// In a recurrence, the guard against an unused result's NaN is a rare branch, off the chain of adjoints.
// RUN: enzyme-cc -O2 -c %s -o %t.o --print-after=lower | FileCheck %s

double f(long n, double decay, const double *x) {
  double state = 1, sum = 0;
  for (long t = 0; t < n; t++) sum += state * x[t], state *= decay;
  return sum;
}

// CHECK: fcmp uno double
// CHECK: select i1 {{.*}}, !prof

extern int enzyme_const;
double __enzyme_autodiff(void *, ...);
double slope(long n, double decay, double *x) { return __enzyme_autodiff(f, n, decay, enzyme_const, x); }
