; A copy is inlined and simplified despite `optnone`, while the user's function stays as it was.
; RUN: enzyme-opt %s --print-after=prepare -S | FileCheck %s

; CHECK-LABEL: IR after prepare
; CHECK-NOT:   {{alloca|call}}
; CHECK:       fmul double %[[X:.+]], %[[X]]
; CHECK-LABEL: define double @f(
; CHECK-NEXT:  %slot = alloca double
define double @f(double %x) noinline optnone {
  %slot = alloca double
  store double %x, ptr %slot
  %again = load double, ptr %slot
  %y = fmul double %x, %again
  ret double %y
}

define double @slope(double %x) {
  %d = call double (...) @__enzyme_autodiff(ptr @f, double %x)
  ret double %d
}

declare double @__enzyme_autodiff(...)
