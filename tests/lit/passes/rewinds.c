// The caller undoes its writes and keeps its block, so that the callee tapes no load.
// RUN: enzyme-cc -O1 --disable=inline --disable=checkpoint -c %s -o %t.o --print-after=forwards > %t.ll
// RUN: enzyme-opt --verify --linear-passes=rewinds,plan %t.ll | FileCheck %s

// CHECK:       ; undo at depth 1: store double
// CHECK:       ; keep heap
// CHECK-LABEL: define {{.*}}pairs
// CHECK-NOT:   ; store at depth 2
// CHECK:       ; recompute at depth 2: {{.*}} = load double
void *malloc(unsigned long), free(void *);

static double pairs(long n, const int *index, const double *u) {
  double sum = 0;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) sum = 0.5 * sum + u[index[j]] * u[i];
  return sum;
}

double f(long n, const int *index, double x) {
  double *u = malloc(n * sizeof *u);
  for (long i = 0; i < n; i++) u[i] = x * i;
  double first = pairs(n, index, u);
  for (long i = 0; i < n; i++) u[i] += first;
  double second = pairs(n, index, u);
  free(u);
  return second;
}

double __enzyme_autodiff(void *, ...);
extern int enzyme_const;
double gradient(long n, const int *index, double x) { return __enzyme_autodiff(f, n, enzyme_const, index, x); }
