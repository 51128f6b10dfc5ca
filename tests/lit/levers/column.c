// Blocks that all read one column get a copy of just that column, though the loop around them cannot be bounded.
// RUN: enzyme-cc -O1 --disable=checkpoint -c %s -o %t.o --print-after=forwards > %t.ll
// RUN: enzyme-opt --verify --linear-passes=operands %t.ll | FileCheck %s

// CHECK: call ptr @enzyme.tape.gather({{.*}}, i64 8)
void f(long n, const double *factors, double *z) {
  for (long block = 1; block < n; block *= 2)
    for (long first = 0; first < n; first += block)
      for (long k = 0; k < block; k++) z[first + k] *= factors[k * (n / block)];
}

extern int enzyme_const;
void __enzyme_autodiff(void *, ...);
void gradient(long n, double *factors, double *z, double *dz) { __enzyme_autodiff(f, n, enzyme_const, factors, z, dz); }
