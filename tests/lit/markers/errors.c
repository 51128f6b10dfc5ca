// Every bad marker of a module is reported in one run, at its line.
// RUN: not enzyme-cc -c %s -o %t.o 2>&1 | FileCheck %s
#include <enzyme/enzyme.h>

extern int enzyme_dupe;
typedef struct { char c[3]; } Tiny;
Tiny __enzyme_autodiff_tiny(void *, ...);
double __enzyme_batch(void *, ...), __enzyme_truncate_mem_func(void *, ...);
double __enzyme_autodif(void *, ...), elsewhere(double);

static double scalar(double x) { return x * x; }
static double counted(double x, long n) { return x * n; }
static void in_place(double *x) { *x *= *x; }

void tags(double *p, int n) {
  // CHECK: :[[#@LINE+1]]:3: error: argument 1 of `in_place` cannot be `enzyme_out`
  __enzyme_autodiff(in_place, enzyme_out, p);
  // CHECK: :[[#@LINE+1]]:3: error: argument 1 of `scalar` cannot be `enzyme_out`
  __enzyme_fwddiff(scalar, enzyme_out, 1.0);
  // CHECK: :[[#@LINE+1]]:3: error: `enzyme_primal_return` needs
  __enzyme_autodiff(in_place, enzyme_primal_return, p, p);
  // CHECK: :[[#@LINE+1]]:3: error: `enzyme_primal_return` needs
  __enzyme_augmentfwd(scalar, enzyme_primal_return, 1.0);
  // CHECK: :[[#@LINE+1]]:3: error: `enzyme_width` must be followed by a constant
  __enzyme_autodiff(scalar, enzyme_width, n, 1.0);
  // CHECK: :[[#@LINE+1]]:3: error: `enzyme_width` must be from 1 to
  __enzyme_autodiff(scalar, enzyme_width, 0, 1.0);
  // CHECK: :[[#@LINE+1]]:3: error: `enzyme_width` must be given once
  __enzyme_autodiff(scalar, enzyme_width, 1, enzyme_width, 1, 1.0);
  // CHECK: :[[#@LINE+1]]:3: error: `enzyme_dupv` takes an integer stride
  __enzyme_fwddiff(scalar, enzyme_dupv, 8, 1.0, 1.0);
  // CHECK: :[[#@LINE+1]]:3: error: a tag is chosen at run time
  __enzyme_autodiff(scalar, n ? enzyme_out : enzyme_const, 1.0);
  // CHECK: :[[#@LINE+1]]:3: error: the tape needs {{[0-9]+}} bytes
  __enzyme_augmentfwd(scalar, enzyme_allocated, 1, enzyme_tape, p, 1.0);
  // CHECK: :[[#@LINE+1]]:3: error: the tag `enzyme_dupe` is not supported
  __enzyme_autodiff(scalar, enzyme_dupe, 1.0);
  // CHECK: :[[#@LINE+1]]:3: error: `enzyme_byref` gives the wrong size for argument 1
  __enzyme_autodiff(scalar, enzyme_byref, 4, p);
  // CHECK: :[[#@LINE+1]]:3: error: `enzyme_byref` must be followed by a constant size and a pointer
  __enzyme_autodiff(scalar, enzyme_byref, 8, 1.0);
}

void arguments(double *p) {
  // CHECK: :[[#@LINE+1]]:3: error: too many arguments for `scalar`
  __enzyme_autodiff(scalar, 1.0, 2.0);
  // CHECK: :[[#@LINE+1]]:3: error: argument 1 of `scalar` should be `double`, but is `i32`
  __enzyme_autodiff(scalar, 1);
  // CHECK: :[[#@LINE+1]]:3: error: argument 2 of `counted` should be `i64`, but is `i32`
  __enzyme_autodiff(counted, 1.0, 2);
  // CHECK: :[[#@LINE+1]]:3: error: argument 1 of `scalar` should be `double`, but is a pointer
  __enzyme_autodiff(scalar, "enzyme_out", 1.0);
  // CHECK: :[[#@LINE+1]]:3: error: too few arguments: there is no seed
  __enzyme_reverse(scalar, 1.0, p);
  // CHECK: :[[#@LINE+1]]:3: error: the result of this marker is `{ double }`, which does not fit
  __enzyme_autodiff_tiny(scalar, 1.0);
}

void markers(void *tape) {
  // CHECK: :[[#@LINE+1]]:3: error: no `__enzyme_augmentfwd` in this file makes a tape of `counted`
  __enzyme_fwdsplit(counted, 1.0, 1.0, 2L, tape);
  // CHECK: :[[#@LINE+1]]:3: error: too few arguments for `scalar`
  __enzyme_batch(scalar, enzyme_width, 2, 1.0);
  // CHECK: :[[#@LINE+1]]:3: error: `__enzyme_truncate_{{.*}}` is not supported
  __enzyme_truncate_mem_func(scalar, 64, 32);
  // CHECK: :[[#@LINE+1]]:3: error: `__enzyme_autodif` is not supported
  __enzyme_autodif(scalar, 1.0);
  // CHECK: :[[#@LINE+1]]:3: error: cannot differentiate `elsewhere`
  __enzyme_autodiff(elsewhere, 1.0);
}
