// An attribute that would be lost is an error.
// RUN: not enzyme-cc -c %s -DUNKNOWN -o %t.o 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: not enzyme-cc -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=EXTERN --implicit-check-not=error:
// RUN: not env ENZYME_CLANG=clang-14 enzyme-cc -c %s -o %t.o 2>&1 | FileCheck %s --check-prefixes=EXTERN,OLD
double __enzyme_autodiff(void *, ...);

#ifdef UNKNOWN
// UNKNOWN: attributes_refused.c:[[@LINE+1]]:1: error: unsupported attribute `enzyme_sparse_accumulate`
__attribute__((enzyme_sparse_accumulate)) void accumulate(double x);
#endif

// EXTERN: attributes_refused.c:[[@LINE+2]]:{{.*}} error: clang drops Enzyme's attribute from `last`
// EXTERN: help: declare it with a variable
extern _Thread_local double last __attribute__((enzyme_inactive));
// OLD: attributes_refused.c:[[@LINE+1]]:{{.*}} error: clang drops Enzyme's attribute from `elsewhere`
__attribute__((enzyme_inactive)) double elsewhere(double x);

static double f(double x) {
  last = x;
  return last * elsewhere(x);
}
double slope(double x) { return __enzyme_autodiff((void *)f, x); }
