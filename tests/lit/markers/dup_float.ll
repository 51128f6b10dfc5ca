; In reverse mode, a float marked `enzyme_dup` gets no gradient, which deserves a warning.
; RUN: enzyme-opt %s -disable-output 2>&1 | FileCheck %s

; CHECK: warning: argument 1 of `f` is a float marked `enzyme_dup`
define double @f(double %x) {
  ret double %x
}

define void @slope(double %x) {
  call double (...) @__enzyme_autodiff(ptr @f, metadata !"enzyme_dup", double %x, double 1.0)
  ret void
}

declare double @__enzyme_autodiff(...)
