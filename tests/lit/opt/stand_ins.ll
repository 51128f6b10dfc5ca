; Intrinsics that the reader lacks become functions that give the same results, on scalars and on vectors.
; RUN: enzyme-opt %s -S --llvm-version=15 -o %t.ll && clang-15 -w %t.ll -o %t -lm && %t | FileCheck %s
; CHECK: sin 0.841 cos 0.540 exponent 4 whole 2 max 3 ldexp 12 order -1

@format = constant [67 x i8] c"sin %.3f cos %.3f exponent %d whole %g max %g ldexp %g order %d\0A\00\00\00"

define i32 @main() {
  %both = call { <2 x double>, <2 x double> } @llvm.sincos.v2f64(<2 x double> <double 1.0, double 1.0>)
  %sines = extractvalue { <2 x double>, <2 x double> } %both, 0
  %cosines = extractvalue { <2 x double>, <2 x double> } %both, 1
  %sin = extractelement <2 x double> %sines, i32 1
  %cos = extractelement <2 x double> %cosines, i32 0
  %split = call { float, i32 } @llvm.frexp.f32.i32(float 8.0)
  %exponent = extractvalue { float, i32 } %split, 1
  %parts = call { double, double } @llvm.modf.f64(double 2.5)
  %whole = extractvalue { double, double } %parts, 1
  %max = call double @llvm.maximumnum.f64(double 3.0, double 0x7FF8000000000000)
  %scaled = call double @llvm.ldexp.f64.i32(double 3.0, i32 2)
  %order = call i32 @llvm.scmp.i32.i64(i64 -1, i64 1)
  call i32 (ptr, ...) @printf(ptr @format, double %sin, double %cos, i32 %exponent, double %whole, double %max, double %scaled, i32 %order)
  ret i32 0
}

declare i32 @printf(ptr, ...)
