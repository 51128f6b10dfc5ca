; What declarations turn into may be written directly in IR, and a global may name its shadow.
; RUN: enzyme-opt %s --emit=obj -o %t.o && %clang %t.o -o %t -lm && %t | FileCheck %s

@g = global double 3.0, !enzyme_shadow !{ptr @dg}
@dg = global double 0.0
@log = global double 0.0, !enzyme_inactive !{}

define double @frozen(double %x) "enzyme_inactive" {
  ret double %x
}

define double @like_exp(double %x) "enzyme_math"="exp" {
  ret double 100.0
}

define double @ruled(double %x) !enzyme_derivative !{ptr @forward} !enzyme_augment !{ptr @augmented} !enzyme_gradient !{ptr @reverse} {
  ret double 0.0
}

define { double, double } @forward(double %x, double %dx) {
  %t = fmul double %dx, 1000.0
  %r = insertvalue { double, double } zeroinitializer, double %t, 1
  ret { double, double } %r
}

define double @augmented(double %x) {
  ret double 0.0
}

define double @reverse(double %x, double %seed) {
  %t = fmul double %seed, 2000.0
  ret double %t
}

; g x + frozen(x) + like_exp(x) + ruled(x) + (x, through an inactive global)
define double @f(double %x) {
  store double %x, ptr @log
  %g = load double, ptr @g
  %a = fmul double %g, %x
  %b = call double @frozen(double %x)
  %c = call double @like_exp(double %x)
  %d = call double @ruled(double %x)
  %e = load double, ptr @log
  %ab = fadd double %a, %b
  %cd = fadd double %c, %d
  %abcd = fadd double %ab, %cd
  %y = fadd double %abcd, %e
  ret double %y
}

; CHECK: reverse 2103 dg 5 forward 1128
define i32 @main() {
  %enzyme_out = alloca i32
  %tag = load i32, ptr %enzyme_out
  %reverse = call double (...) @__enzyme_autodiff(ptr @f, i32 %tag, double 5.0)
  %dg = load double, ptr @dg
  %forward = call double (...) @__enzyme_fwddiff(ptr @f, double 5.0, double 1.0)
  call i32 (ptr, ...) @printf(ptr @format, double %reverse, double %dg, double %forward)
  ret i32 0
}

@format = private constant [29 x i8] c"reverse %g dg %g forward %g\0A\00"

declare i32 @printf(ptr, ...)
declare double @__enzyme_autodiff(...)
declare double @__enzyme_fwddiff(...)
