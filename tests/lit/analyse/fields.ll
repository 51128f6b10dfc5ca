; The memory graph keeps fields apart, and follows a pointer to the active memory behind it.
; RUN: enzyme-opt %s --print-after=analyse -disable-output | FileCheck %s

; CHECK: argument {{.*}} i32 at 0, {{.*}}8 -> #[[TARGET:[0-9]+]]
; CHECK: ; #[[TARGET]] {{.*}}, active, shadowed, double at 0+8k
define void @f(ptr %y, ptr %x, i64 %n) {
  %index = load i32, ptr %x
  %field = getelementptr i8, ptr %x, i64 8
  %data = load ptr, ptr %field
  %element = getelementptr double, ptr %data, i32 %index
  %v = load double, ptr %element
  %square = fmul double %v, %v
  store double %square, ptr %y
  ret void
}

define void @gradient(ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n) {
  call void (...) @__enzyme_autodiff(ptr @f, ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n)
  ret void
}

declare void @__enzyme_autodiff(...)
