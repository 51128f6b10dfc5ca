; A value is active only if it depends on an active input and reaches an active output.
; RUN: enzyme-opt %s --print-after=analyse -disable-output | FileCheck %s

; CHECK-LABEL: ; in enzyme.of.f
; CHECK-NOT:   {{fdiv|@llvm.sqrt}}
; CHECK:       fmul double {{.*}} ; active double at 0
; CHECK-NOT:   {{fdiv|@llvm.sqrt}}
define void @f(ptr %y, ptr %x, i64 %n) {
  %v = load double, ptr %x
  %count = sitofp i64 %n to double
  %constant = call double @llvm.sqrt.f64(double %count)
  %compared = fdiv double %count, %v
  %small = fcmp olt double %compared, 1.0
  %product = fmul double %v, %constant
  %result = select i1 %small, double %product, double 0.0
  store double %result, ptr %y
  ret void
}

define void @gradient(ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n) {
  call void (...) @__enzyme_autodiff(ptr @f, ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n)
  ret void
}

declare void @__enzyme_autodiff(...)
