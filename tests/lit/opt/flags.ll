; Each spelling of a flag that `opt` takes, and clear errors for the others.
; RUN: enzyme-opt %s -S -o=%t -O=1 -p=enzyme -enzyme --enzyme-strong-zero -mcpu=k8 -load LLVMEnzyme.so --verify
; RUN: FileCheck %s < %t
; CHECK: define{{.*}} @slope
; RUN: not enzyme-opt %s -opaque-pointers 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; UNKNOWN: error: no such option `-opaque-pointers`
; RUN: not enzyme-opt %s --linear-passes=gvn 2>&1 | FileCheck %s --check-prefix=PASS
; PASS: error: unknown pass `gvn`
; RUN: not enzyme-opt %s --linear-passes=plan 2>&1 | FileCheck %s --check-prefix=LINEAR
; LINEAR: error: cannot run the passes on this input

define double @square(double %x) {
  %y = fmul double %x, %x
  ret double %y
}

define double @slope(double %x) {
  %d = call double @__enzyme_autodiff(ptr @square, double %x)
  ret double %d
}

declare double @__enzyme_autodiff(ptr, double)
