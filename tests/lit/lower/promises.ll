; What the primal promises about its pointers need not hold of their shadows, so the derivative drops it.
; RUN: enzyme-opt %s --print-after=lower -disable-output | FileCheck %s \
; RUN:   --implicit-check-not='{{noalias|readonly|invariant}}'

; CHECK: define {{.*}} @enzyme.of.f.
define void @f(ptr noalias %y, ptr noalias readonly %x, i64 %n) {
  %v = load double, ptr %x, !invariant.load !{}
  %w = fmul double %v, %v
  store double %w, ptr %y
  ret void
}

define void @gradient(ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n) {
  call void (...) @__enzyme_autodiff(ptr @f, ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n)
  ret void
}

declare void @__enzyme_autodiff(...)
