; A variable that a loop carries is stored, and what follows from it is computed again.
; RUN: enzyme-opt --verify --linear-passes=plan %s | FileCheck %s
; RUN: enzyme-opt --verify --linear-passes=plan --disable=recompute %s | FileCheck %s --check-prefix=ALL

;; Mode(forward=False)
;; Program()
;; Routine(form=Form.WHOLE)
; CHECK:     store at depth 1: {{.*}} phi double
; CHECK-NOT: store at depth 1
; CHECK:     recompute at depth 1: {{.*}} fadd double
; ALL:       store at depth 1: {{.*}} fadd double
define void @f(ptr %dx, double %start, i64 %n) {
entry:
  %first = linear.load double, i1 true, ptr %dx ;; align=8
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %following, %loop ]
  %x = phi double [ %start, %entry ], [ %y, %loop ]
  %t = linear.phi double [ %first, %entry ], [ %v, %loop ]
  %y = fadd double %x, 1.000000e+00
  %u = linear.scale double %x, double %t
  %v = linear.scale double %y, double %u
  %following = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %following, %n
  br i1 %more, label %loop, label %done
done:
  %last = linear.phi double [ %v, %loop ]
  linear.store double %last, i1 true, ptr %dx ;; align=8
  ret void
}
