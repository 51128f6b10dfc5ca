; The derivative of exp reuses the result: there is no second call.
; RUN: enzyme-opt %s --print-after=linearize -disable-output | FileCheck %s

; CHECK:     %[[Y:.+]] = call double @llvm.exp.f64(
; CHECK-NOT: @llvm.exp
; CHECK:     linear.scale double %[[Y]],
define double @f(double %x) {
  %y = call double @llvm.exp.f64(double %x)
  ret double %y
}

define double @slope(double %x) {
  %d = call double (...) @__enzyme_fwddiff(ptr @f, double %x, double 1.0)
  ret double %d
}

declare double @__enzyme_fwddiff(...)
