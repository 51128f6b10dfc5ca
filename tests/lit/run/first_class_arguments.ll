; A struct value that holds a pointer is duplicated by default, and an array of floats is active.
; RUN: enzyme-opt %s --emit=obj -o %t.o && %clang %t.o -o %t && %t | FileCheck %s

%Scaled = type { double, i32, ptr }

; *s.pointer *= s.factor * a[1]
define { double, ptr } @f(%Scaled %s, [2 x double] %a) {
  %factor = extractvalue %Scaled %s, 0
  %pointer = extractvalue %Scaled %s, 2
  %second = extractvalue [2 x double] %a, 1
  %old = load double, ptr %pointer
  %scale = fmul double %factor, %second
  %new = fmul double %old, %scale
  store double %new, ptr %pointer
  %half = insertvalue { double, ptr } poison, double %new, 0
  %whole = insertvalue { double, ptr } %half, ptr %pointer, 1
  ret { double, ptr } %whole
}

@y = global double 3.0
@dy = global double 1.0
@format = constant [23 x i8] c"da %g dy %g result %g\0A\00"

; CHECK: da 6 dy 10 result 310
define i32 @main() {
  %gradient = call { [2 x double] } (...) @__enzyme_autodiff(ptr @f, %Scaled { double 2.0, i32 1, ptr @y },
      %Scaled { double 0.0, i32 1, ptr @dy }, [2 x double] [double 1.0, double 5.0])
  %da = extractvalue { [2 x double] } %gradient, 0, 1
  %dy = load double, ptr @dy
  %tangent = call { double, ptr } (...) @__enzyme_fwddiff(ptr @f, %Scaled { double 2.0, i32 1, ptr @y },
      %Scaled { double 1.0, i32 1, ptr @dy }, [2 x double] [double 1.0, double 5.0], [2 x double] [double 1.0, double 1.0])
  %result = extractvalue { double, ptr } %tangent, 0
  call i32 (ptr, ...) @printf(ptr @format, double %da, double %dy, double %result)
  ret i32 0
}

declare i32 @printf(ptr, ...)
declare void @__enzyme_autodiff(...)
declare void @__enzyme_fwddiff(...)
