; The thunk reads floats from a record and writes the result there, so that all derivatives live in memory.
; RUN: enzyme-opt %s --print-after=markers -disable-output | FileCheck %s

; CHECK-LABEL: define {{.*}} @enzyme.of.f.{{[0-9]+}}.gradient(
; CHECK:       %[[X:.+]] = load double, ptr %record
; CHECK:       %[[Y:.+]] = call double @f(double %[[X]], ptr %{{.+}}, i32 %{{.+}})
; CHECK:       store double %[[Y]],
define double @f(double %x, ptr %p, i32 %n) {
  ret double %x
}

define double @slope(double %x, ptr %p, ptr %dp) {
  %d = call double (...) @__enzyme_autodiff(ptr @f, double %x, ptr %p, ptr %dp, i32 1)
  ret double %d
}

declare double @__enzyme_autodiff(...)
