; Results of every float type come back as a first-class aggregate, which the caller may store as rustc does.
; RUN: enzyme-opt %s --emit=obj -O1 -o %t.o && %clang %t.o -o %t && %t | FileCheck %s

%All = type { fp128, half, bfloat, float, double, x86_fp80, fp128, <2 x float> }

; The product of all six scalars and both lanes.
define fp128 @product(half %h, bfloat %b, i32 %unused, float %f, double %d, x86_fp80 %e, fp128 %q, <2 x float> %v) {
  %hq = fpext half %h to fp128
  %bf = fpext bfloat %b to float
  %lanes = call float @llvm.vector.reduce.fmul(float %f, <2 x float> %v)
  %floats = fmul float %bf, %lanes
  %fd = fpext float %floats to double
  %doubles = fmul double %fd, %d
  %de = fpext double %doubles to x86_fp80
  %longs = fmul x86_fp80 %de, %e
  %eq = fpext x86_fp80 %longs to fp128
  %quads = fmul fp128 %eq, %q
  %all = fmul fp128 %quads, %hq
  ret fp128 %all
}

define void @gradient(ptr sret(%All) %out) noinline {
  %g = call %All (...) @__enzyme_autodiff(ptr @product, metadata !"enzyme_primal_return", half 2.0, bfloat 4.0, i32 0,
      metadata !"enzyme_out", float 0.5, double 3.0, x86_fp80 0xK4001A000000000000000,
      fp128 0xL00000000000000003FFF000000000000, <2 x float> <float 0.25, float 8.0>)
  store %All %g, ptr %out
  ret void
}

define <2 x half> @squares(<2 x half> %x, half %ignored) {
  %y = fmul <2 x half> %x, %x
  ret <2 x half> %y
}

define { float, i32, double } @record(float %x) {
  %square = fmul float %x, %x
  %a = insertvalue { float, i32, double } { float poison, i32 7, double 9.0 }, float %square, 0
  ret { float, i32, double } %a
}

define i32 @main() {
  %out = alloca %All
  call void @gradient(ptr sret(%All) %out)
  %g = load %All, ptr %out
  ; CHECK: {{^}}120{{$}}
  %value = extractvalue %All %g, 0
  %value.d = fptrunc fp128 %value to double
  call void @show(double %value.d)
  ; CHECK-NEXT: {{^}}60{{$}}
  %h = extractvalue %All %g, 1
  %h.d = fpext half %h to double
  call void @show(double %h.d)
  ; CHECK-NEXT: {{^}}30{{$}}
  %b = extractvalue %All %g, 2
  %b.d = fpext bfloat %b to double
  call void @show(double %b.d)
  ; CHECK-NEXT: {{^}}24{{$}}
  %e = extractvalue %All %g, 5
  %e.d = fptrunc x86_fp80 %e to double
  call void @show(double %e.d)
  ; CHECK-NEXT: {{^}}120{{$}}
  %q = extractvalue %All %g, 6
  %q.d = fptrunc fp128 %q to double
  call void @show(double %q.d)
  ; CHECK-NEXT: {{^}}15{{$}}
  %v = extractvalue %All %g, 7
  %v1 = extractelement <2 x float> %v, i32 1
  %v1.d = fpext float %v1 to double
  call void @show(double %v1.d)

  ; CHECK-NEXT: {{^}}-20{{$}}
  %batch = call { <2 x half>, [2 x <2 x half>] } (...) @__enzyme_fwddiff(ptr @squares, metadata !"enzyme_width", i64 2,
      metadata !"enzyme_primal_return", metadata !"enzyme_dup", <2 x half> <half 3.0, half 5.0>,
      <2 x half> <half 1.0, half 1.0>, <2 x half> <half 0.0, half -2.0>, metadata !"enzyme_const", half 1.0)
  %second = extractvalue { <2 x half>, [2 x <2 x half>] } %batch, 1, 1
  %lane = extractelement <2 x half> %second, i32 1
  %lane.d = fpext half %lane to double
  call void @show(double %lane.d)

  ; A float field with no tangent gets zero.
  ; CHECK-NEXT: {{^}}6{{$}}
  ; CHECK-NEXT: {{^}}0{{$}}
  %tangent = call { float, i32, double } (...) @__enzyme_fwddiff(ptr @record, float 3.0, float 1.0)
  %t0 = extractvalue { float, i32, double } %tangent, 0
  %t0.d = fpext float %t0 to double
  call void @show(double %t0.d)
  %t2 = extractvalue { float, i32, double } %tangent, 2
  call void @show(double %t2)
  ret i32 0
}

@format = private constant [4 x i8] c"%g\0A\00"

define void @show(double %x) {
  call i32 (ptr, ...) @printf(ptr @format, double %x)
  ret void
}

; libgcc has this only from version 13. Every value here is exact.
define bfloat @__truncsfbf2(float %x) {
  %halves = bitcast float %x to <2 x bfloat>
  %high = extractelement <2 x bfloat> %halves, i32 1
  ret bfloat %high
}

declare i32 @printf(ptr, ...)
declare void @__enzyme_autodiff(...)
declare void @__enzyme_fwddiff(...)
