; A batch computes the primal once, and its tangents as one vector.
; RUN: enzyme-opt %s --print-after=lower -disable-output | FileCheck %s --implicit-check-not='call double @llvm.exp'

; CHECK:     call double @llvm.exp.f64(
; CHECK:     fmul {{.*}} <4 x double>
; CHECK-NOT: fmul
define double @f(double %x) {
  %y = call double @llvm.exp.f64(double %x)
  ret double %y
}

define [4 x double] @slopes(double %x) {
  %d = call [4 x double] (...) @__enzyme_fwddiff(ptr @f, metadata !"enzyme_width", i32 4, double %x, double 1.0,
                                                 double 2.0, double 3.0, double 4.0)
  ret [4 x double] %d
}

declare [4 x double] @__enzyme_fwddiff(...)
