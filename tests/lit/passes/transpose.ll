; A tangent that is used twice gets the sum of two adjoints.
; RUN: enzyme-opt --verify --linear-passes=plan,transpose %s | FileCheck %s

;; Mode(forward=False)
;; Program()
;; Routine(form=Form.WHOLE)
; CHECK:      %[[SEED:.+]] = linear.load double, i1 true, ptr %[[DY:dy[.0-9]*]]
; CHECK-NEXT: linear.store double zeroinitializer, i1 true, ptr %[[DY]]
; CHECK-NEXT: %[[SCALED:.+]] = linear.scale double %a{{[.0-9]*}}, double %[[SEED]]
; CHECK-NEXT: %[[SUM:.+]] = linear.add double %[[SEED]], double %[[SCALED]]
; CHECK-NEXT: linear.accumulate double %[[SUM]], i1 true, ptr %dx
define void @f(ptr %dx, ptr %dy, double %a) {
entry:
  %t = linear.load double, i1 true, ptr %dx ;; align=8
  %u = linear.scale double %a, double %t
  %v = linear.add double %t, double %u
  linear.store double %v, i1 true, ptr %dy ;; align=8
  ret void
}
