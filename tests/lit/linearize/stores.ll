; A constant float is stored in the shadow as zero, and an integer as itself.
; RUN: enzyme-opt %s --print-after=linearize -disable-output | FileCheck %s

; CHECK:         linear.store double zeroinitializer, i1 true, ptr %shadow
; CHECK-COUNT-2: store i64 %
define void @f(ptr %y, ptr %x, i64 %n) {
  store double 3.0, ptr %y
  %count = getelementptr { double, i64 }, ptr %y, i64 0, i32 1
  %square = mul i64 %n, %n
  store i64 %square, ptr %count
  ret void
}

define void @gradient(ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n) {
  call void (...) @__enzyme_autodiff(ptr @f, ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n)
  ret void
}

declare void @__enzyme_autodiff(...)
