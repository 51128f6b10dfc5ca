; The tangent of a constant costs no instruction.
; RUN: enzyme-opt %s --print-after=linearize -disable-output | FileCheck %s

; CHECK:     %[[T:.+]] = linear.load double
; CHECK-NOT: linear.
; CHECK:     %[[U:.+]] = linear.scale double 3.0{{.*}}, double %[[T]]
; CHECK-NOT: linear.
; CHECK:     linear.store double %[[U]],
define double @f(double %x) {
  %product = fmul double %x, 3.0
  %y = fadd double %product, 5.0
  ret double %y
}

define double @slope(double %x) {
  %d = call double (...) @__enzyme_fwddiff(ptr @f, double %x, double 1.0)
  ret double %d
}

declare double @__enzyme_fwddiff(...)
