; An indirect call becomes a test of the address, and then the body of the target.
; RUN: enzyme-opt %s --print-after=prepare -disable-output | FileCheck %s

; CHECK-DAG: icmp {{eq|ne}} ptr %{{.+}}, @triple
; CHECK-DAG: fmul double %{{.+}}, 3.0
define double @f(double %x) {
  %target = load ptr, ptr @chosen
  %y = call double %target(double %x)
  ret double %y
}

@chosen = global ptr @triple

define double @triple(double %x) {
  %y = fmul double %x, 3.0
  ret double %y
}

define double @slope(double %x) {
  %d = call double (...) @__enzyme_autodiff(ptr @f, double %x)
  ret double %d
}

declare double @__enzyme_autodiff(...)
