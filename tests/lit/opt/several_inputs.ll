; Inputs are linked before markers are read, and one that cannot be is named.
; RUN: split-file %s %t && cd %t
; RUN: enzyme-opt main.ll square.ll --emit=obj -o both.o && %clang both.o -o both && ./both
; RUN: not enzyme-opt square.ll square.ll -S 2>&1 | FileCheck %s
; CHECK: square.ll: error: cannot link with the inputs before it: {{.*}}square

;--- main.ll
define i32 @main() {
  %slope = call double (...) @__enzyme_autodiff(ptr @square, double 3.0)
  %wrong = fcmp une double %slope, 6.0
  %status = zext i1 %wrong to i32
  ret i32 %status
}
declare double @square(double)
declare double @__enzyme_autodiff(...)

;--- square.ll
define double @square(double %x) {
  %y = fmul double %x, %x
  ret double %y
}
