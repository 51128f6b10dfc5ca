; A test of equality does not turn the value that it tests into a constant.
; RUN: enzyme-opt %s --print-after=prepare -disable-output | FileCheck %s

; CHECK: fcmp oeq double %[[X:.+]], 2.0
; CHECK: fmul double %[[X]], %[[X]]
define double @f(double %x) {
  %two = fcmp oeq double %x, 2.0
  br i1 %two, label %shortcut, label %other
shortcut:
  %y = fmul double %x, %x
  ret double %y
other:
  ret double 0.0
}

define double @slope(double %x) {
  %d = call double (...) @__enzyme_autodiff(ptr @f, double %x)
  ret double %d
}

declare double @__enzyme_autodiff(...)
