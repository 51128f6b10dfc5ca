// A loop over `[begin, end)` gets a replay, into which both pointers go moved to the copy.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=lanes > %t.ll
// RUN: enzyme-opt --verify --linear-passes=checkpoint %t.ll | FileCheck %s

// CHECK-LABEL:   define {{.*}}.checkpointed(
// CHECK:         call void @llvm.memmove
// CHECK-COUNT-2: = select i1 {{.*}}, ptr
// CHECK:         linear.opaque
// CHECK:         Routine(form=Form.REPLAY
void f(double *begin, double *end, int steps) {
  for (int t = 0; t < steps; t++)
    for (double *p = begin; p < end; p++) *p *= *p;
}

void __enzyme_autodiff(void *, ...);
void gradient(double *u, double *du, long n, int steps) { __enzyme_autodiff(f, u, du, u + n, du + n, steps); }
