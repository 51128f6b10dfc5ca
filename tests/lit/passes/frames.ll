; A large variable moves to the arena for the length of the call, and a small one stays.
; RUN: enzyme-opt --verify --linear-passes=frames %s | FileCheck %s

;; Mode(forward=True)
;; Program()
;; Routine(form=Form.FINISHED)
; CHECK:      %[[MARK:.+]] = call ptr @enzyme.runtime.enter()
; CHECK-NEXT: @enzyme.tape.allocate(i64 800000,
; CHECK-NEXT: alloca [10 x double]
; CHECK-NEXT: call void @enzyme.runtime.leave(ptr %[[MARK]])
define void @f() {
entry:
  %large = alloca [100000 x double], align 8
  %small = alloca [10 x double], align 8
  ret void
}
