; Requests that differ only in spelling share one derivative, and no marker or tag is left.
; RUN: enzyme-opt %s --print-after=markers -S | FileCheck %s --implicit-check-not='IR after' \
; RUN:   --implicit-check-not=__enzyme_ --implicit-check-not=enzyme_out

; CHECK-COUNT-2: IR after markers
define double @f(double %x, double %y) {
  %z = fmul double %x, %y
  ret double %z
}

define void @slopes(double %x) {
  %tag = load i32, ptr @enzyme_out
  call double (...) @__enzyme_autodiff(ptr @f, double %x, double %x)
  call double (...) @__enzyme_autodiff(ptr @f, i32 %tag, double %x, ptr @enzyme_out, double 1.0)
  call double @_Z17__enzyme_autodiffPvdd(ptr @f, double %x, double %x)
  call double (...) @__enzyme_autodiff(ptr @f, metadata !"enzyme_const", double %x, double %x)
  ret void
}

@enzyme_out = external global i32
declare double @__enzyme_autodiff(...)
declare double @_Z17__enzyme_autodiffPvdd(ptr, double, double)
