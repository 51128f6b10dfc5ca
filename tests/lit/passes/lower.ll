; A write to a shadow that may not exist goes to a spare slot, which needs no branch.
; RUN: enzyme-opt --verify --linear-passes=lower %s | FileCheck %s --implicit-check-not=linear.

;; Mode(forward=True)
;; Program()
;; Routine(form=Form.FINISHED)
; CHECK:      %[[T:.+]] = load double, ptr %dx
; CHECK-NEXT: %[[PLACE:.+]] = select i1 %active{{.*}}, ptr %dy{{.*}}, ptr %spare
; CHECK-NEXT: store double %[[T]], ptr %[[PLACE]]
define void @f(ptr %dx, ptr %dy, i1 %active) {
entry:
  %t = linear.load double, i1 true, ptr %dx ;; align=8
  linear.store double %t, i1 %active, ptr %dy ;; align=8
  ret void
}
