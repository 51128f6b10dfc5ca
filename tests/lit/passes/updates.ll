; A load, an addition and a store to one place become an accumulation, unless the place may be written in between.
; RUN: enzyme-opt --verify --linear-passes=updates %s | FileCheck %s

;; Mode(forward=False)
;; Program()
;; Routine(form=Form.WHOLE)
; CHECK-LABEL: @fused(
; CHECK:       %[[T:.+]] = linear.load
; CHECK-NEXT:  linear.accumulate double %[[T]],
; CHECK-NEXT:  ret void
define void @fused(ptr %dx, ptr %dy) {
entry:
  %t = linear.load double, i1 true, ptr %dx ;; align=8
  %old = linear.load double, i1 true, ptr %dy ;; align=8
  %new = linear.add double %old, double %t
  linear.store double %new, i1 true, ptr %dy ;; align=8
  ret void
}

;; Routine(form=Form.WHOLE)
; CHECK-LABEL: @interrupted(
; CHECK-NOT:   linear.accumulate
define void @interrupted(ptr %dx, ptr %dy) {
entry:
  %t = linear.load double, i1 true, ptr %dx ;; align=8
  %old = linear.load double, i1 true, ptr %dy ;; align=8
  linear.store double zeroinitializer, i1 true, ptr %dx ;; align=8
  %new = linear.add double %old, double %t
  linear.store double %new, i1 true, ptr %dy ;; align=8
  ret void
}
