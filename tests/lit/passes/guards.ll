; Only a scaling whose result may go unused is guarded.
; RUN: enzyme-opt --verify --linear-passes=guards %s | FileCheck %s

;; Mode(forward=False)
;; Program()
;; Routine(form=Form.WHOLE)
; CHECK: linear.scale {{.*}} guard=Guard.ZERO_TANGENT
; CHECK: linear.select
; CHECK: linear.scale
; CHECK-NOT: guard=
define void @f(ptr %dx, double %a, i1 %c) {
entry:
  %t = linear.load double, i1 true, ptr %dx ;; align=8
  %arm = linear.scale double %a, double %t
  %chosen = linear.select i1 %c, double %arm, double %t
  %sure = linear.scale double %a, double %chosen
  linear.store double %sure, i1 true, ptr %dx ;; align=8
  ret void
}
