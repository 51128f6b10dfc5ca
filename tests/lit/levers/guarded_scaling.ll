; Only a result that may go unused pays for a test of its adjoint against zero.
; RUN: enzyme-opt %s --print-after=transpose,lower -disable-output | FileCheck %s

; CHECK-LABEL: IR after transpose
; CHECK:       linear.scale double {{[^;]*$}}
; CHECK:       linear.scale double {{.*}} guard=Guard.ZERO_TANGENT
; CHECK-LABEL: IR after lower
; CHECK:       %[[ZERO:.+]] = fcmp oeq double %[[T:.+]], zeroinitializer
; CHECK-NEXT:  %[[FACTOR:.+]] = select i1 %[[ZERO]], double zeroinitializer,
; CHECK-NEXT:  fmul {{.*}} %[[FACTOR]], %[[T]]
; CHECK-NOT:   fcmp
define double @f(double %x) {
  %positive = fcmp ogt double %x, 0.0
  %log = call double @llvm.log.f64(double %x)
  %chosen = select i1 %positive, double %log, double %x
  %y = call double @llvm.exp.f64(double %chosen)
  ret double %y
}

define double @slope(double %x) {
  %d = call double (...) @__enzyme_autodiff(ptr @f, double %x)
  ret double %d
}

declare double @__enzyme_autodiff(...)
