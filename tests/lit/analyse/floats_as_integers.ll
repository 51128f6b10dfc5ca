; Types belong to bytes: an integer register that moves two floats is active in both halves.
; RUN: enzyme-opt %s --print-after=analyse -disable-output | FileCheck %s

; CHECK: load i64, {{.*}} ; active float at 0, float at 4
define void @f(ptr %y, ptr %x, i64 %n) {
  %bits = load i64, ptr %x
  store i64 %bits, ptr %y
  %element = getelementptr float, ptr %y, i64 %n
  %old = load float, ptr %element
  %new = fmul float %old, %old
  store float %new, ptr %element
  ret void
}

define void @gradient(ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n) {
  call void (...) @__enzyme_autodiff(ptr @f, ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n)
  ret void
}

declare void @__enzyme_autodiff(...)
