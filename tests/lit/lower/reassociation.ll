; Sums of adjoints may be reassociated, unless a flag forbids it. The user's own sum keeps its order.
; RUN: enzyme-opt %s --print-after=lower -disable-output | FileCheck %s --implicit-check-not=linear.
; RUN: enzyme-opt %s --print-after=lower -disable-output -enzyme-fast-math=0 | FileCheck %s --check-prefix=STRICT

; CHECK:      fadd double %{{.+}}, 3.0
; CHECK:      fadd {{.*}}reassoc
; STRICT:     IR after lower
; STRICT-NOT: reassoc
define void @f(ptr %y, ptr %x, i64 %n) {
  %v = load double, ptr %x
  %w = fadd double %v, 3.0
  store double %w, ptr %y
  ret void
}

define void @gradient(ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n) {
  call void (...) @__enzyme_autodiff(ptr @f, ptr %y, ptr %dy, ptr %x, ptr %dx, i64 %n)
  ret void
}

declare void @__enzyme_autodiff(...)
