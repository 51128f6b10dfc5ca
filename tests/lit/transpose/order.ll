; The forward sweep keeps no linear instruction, and the reverse sweep has them in the opposite order.
; RUN: enzyme-opt %s --print-after=transpose -disable-output | FileCheck %s

; CHECK-NOT:   linear.
; CHECK-LABEL: {{^}}reverse.{{[0-9]+}}:
; CHECK:       %[[T:.+]] = linear.scale double 5.0
; CHECK:       %[[U:.+]] = linear.scale double %{{.+}}, double %[[T]]
; CHECK:       linear.scale double 3.0{{.*}}, double %[[U]]
define double @f(double %x) {
  %a = fmul double %x, 3.0
  %b = call double @llvm.exp.f64(double %a)
  %c = fmul double %b, 5.0
  ret double %c
}

define double @slope(double %x) {
  %d = call double (...) @__enzyme_autodiff(ptr @f, double %x)
  ret double %d
}

declare double @__enzyme_autodiff(...)
