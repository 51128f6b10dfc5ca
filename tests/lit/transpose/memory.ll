; A store's transpose reads and clears the shadow, and a load's adds to it.
; RUN: enzyme-opt %s --print-after=transpose -disable-output | FileCheck %s

; CHECK-LABEL: {{^}}reverse.
; CHECK:       %[[SEED:.+]] = linear.load double, i1 true, ptr %[[DY:[^ ]+]] ;;
; CHECK-NEXT:  linear.store double zeroinitializer, i1 true, ptr %[[DY]] ;;
; CHECK-NEXT:  %[[T:.+]] = linear.scale double 3.0{{.*}}, double %[[SEED]]
; CHECK-NEXT:  linear.accumulate double %[[T]],
define void @f(ptr %y, ptr %x, i64 %n) {
  %v = load double, ptr %x
  %w = fmul double %v, 3.0
  store double %w, ptr %y
  ret void
}

define void @gradient(ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n) {
  call void (...) @__enzyme_autodiff(ptr @f, ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n)
  ret void
}

declare void @__enzyme_autodiff(...)
