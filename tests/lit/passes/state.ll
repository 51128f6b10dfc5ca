; Where the program reads `errno`, a call of libm as arithmetic puts it back.
; RUN: enzyme-opt --verify --linear-passes=state %s | FileCheck %s

;; Mode(forward=True, state=frozenset(['__errno_location']))
;; Program()
;; Routine(form=Form.FINISHED)
; CHECK: call double @[[SHIELD:enzyme.shield[.0-9]*]](
; CHECK: define {{.*}} @[[SHIELD]](
; CHECK: %[[OLD:.+]] = load i32, ptr %[[ERRNO:[^,]+]],
; CHECK: call double @llvm.log.f64(
; CHECK: store i32 %[[OLD]], ptr %[[ERRNO]]
define double @f(double %x) {
entry:
  %y = call double @llvm.log.f64(double %x)
  ret double %y
}
