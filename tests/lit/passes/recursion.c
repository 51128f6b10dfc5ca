// The array and its shadow are the same in all calls, so the reverse half takes them as parameters.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=nests > %t.ll
// RUN: enzyme-opt --verify --linear-passes=recursion,plan,transpose %t.ll | FileCheck %s

// CHECK: define internal void @{{.*}}product{{.*}}.reverse(ptr %{{[^,]*}}, ptr %{{[^,]*}}, ptr %{{[^,]*}}, ptr %{{[^,]*}})
double product(const double *x, int low, int high) {
  int middle = (low + high) / 2;
  return middle == low ? x[low] * x[low] : product(x, low, middle) * product(x, middle, high);
}

void __enzyme_autodiff(void *, ...);
void gradient(int n, double *x, double *dx) { __enzyme_autodiff(product, x, dx, 0, n); }
