; Generated from math_outputs.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @__enzyme_body_sincosf(float %0, ptr writeonly captures(none) initializes((0, 4)) %1, ptr writeonly captures(none) initializes((0, 4)) %2) #0 {
  %4 = call float @llvm.sin.f32(float %0)
  store float %4, ptr %1, align 4
  %5 = call float @llvm.cos.f32(float %0)
  store float %5, ptr %2, align 4
  ret void
}

declare float @llvm.sin.f32(float) #1

declare float @llvm.cos.f32(float) #1

define float @__enzyme_body_modff(float %0, ptr writeonly captures(none) initializes((0, 4)) %1) #2 {
  %3 = call float @llvm.trunc.f32(float %0)
  store float %3, ptr %1, align 4
  %4 = call float @llvm.fabs.f32(float %0)
  %5 = fcmp oeq float %4, 0x7FF0000000000000
  %6 = fsub float %0, %3
  %7 = select i1 %5, float 0.000000e+00, float %6
  %8 = call float @llvm.copysign.f32(float %7, float %0)
  %9 = call float @__enzyme_attachf(float %8, float %0) #12
  ret float %9
}

declare float @llvm.trunc.f32(float) #1

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare float @__enzyme_attachf(float noundef, float noundef) #4

declare float @llvm.copysign.f32(float, float) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define float @__enzyme_body_frexpf(float %0, ptr writeonly captures(none) initializes((0, 4)) %1) #5 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %4 = call float @__enzyme_real_frexpf(float %0, ptr nonnull %3) #13
  %5 = load i32, ptr %3, align 4
  store i32 %5, ptr %1, align 4
  %6 = sub nsw i32 0, %5
  %7 = call float @llvm.ldexp.f32.i32(float %0, i32 %6)
  %8 = call float @__enzyme_attachf(float %4, float %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  ret float %8
}

declare float @__enzyme_real_frexpf(float noundef, ptr noundef) #6

declare float @llvm.ldexp.f32.i32(float, i32) #1

define float @__enzyme_body_remquof(float %0, float %1, ptr writeonly captures(none) initializes((0, 4)) %2) #5 {
  %4 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #13
  store i32 0, ptr %4, align 4
  %5 = call float @__enzyme_real_remquof(float %0, float %1, ptr nonnull %4) #13
  %6 = load i32, ptr %4, align 4
  store i32 %6, ptr %2, align 4
  %7 = call float @remainderf(float %0, float %1) #12
  %8 = call float @__enzyme_attachf(float %5, float %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #13
  ret float %8
}

declare float @__enzyme_real_remquof(float noundef, float noundef, ptr noundef) #6

declare float @remainderf(float noundef, float noundef) #7

define float @__enzyme_body_lgammaf_r(float %0, ptr writeonly captures(none) initializes((0, 4)) %1) #5 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %4 = call float @__enzyme_real_lgammaf_r(float %0, ptr nonnull %3) #13
  %5 = load i32, ptr %3, align 4
  store i32 %5, ptr %1, align 4
  %6 = call float @lgammaf(float %0) #12
  %7 = call float @__enzyme_attachf(float %4, float %6) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  ret float %7
}

declare float @__enzyme_real_lgammaf_r(float noundef, ptr noundef) #6

declare float @lgammaf(float noundef) #4

define i32 @__enzyme_body_canonicalizef(ptr writeonly captures(none) initializes((0, 4)) %0, ptr readonly captures(none) %1) #8 {
  %3 = load float, ptr %1, align 4
  store float %3, ptr %0, align 4
  ret i32 0
}

define void @__enzyme_body_sincos(double %0, ptr writeonly captures(none) initializes((0, 8)) %1, ptr writeonly captures(none) initializes((0, 8)) %2) #0 {
  %4 = call double @llvm.sin.f64(double %0)
  store double %4, ptr %1, align 8
  %5 = call double @llvm.cos.f64(double %0)
  store double %5, ptr %2, align 8
  ret void
}

declare double @llvm.sin.f64(double) #1

declare double @llvm.cos.f64(double) #1

define double @__enzyme_body_modf(double %0, ptr writeonly captures(none) initializes((0, 8)) %1) #2 {
  %3 = call double @llvm.trunc.f64(double %0)
  store double %3, ptr %1, align 8
  %4 = call double @llvm.fabs.f64(double %0)
  %5 = fcmp oeq double %4, 0x7FF0000000000000
  %6 = fsub double %0, %3
  %7 = select i1 %5, double 0.000000e+00, double %6
  %8 = call double @llvm.copysign.f64(double %7, double %0)
  %9 = call double @__enzyme_attach(double %8, double %0) #12
  ret double %9
}

declare double @llvm.trunc.f64(double) #1

declare double @__enzyme_attach(double noundef, double noundef) #4

declare double @llvm.copysign.f64(double, double) #1

define double @__enzyme_body_frexp(double %0, ptr writeonly captures(none) initializes((0, 4)) %1) #5 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %4 = call double @__enzyme_real_frexp(double %0, ptr nonnull %3) #13
  %5 = load i32, ptr %3, align 4
  store i32 %5, ptr %1, align 4
  %6 = sub nsw i32 0, %5
  %7 = call double @llvm.ldexp.f64.i32(double %0, i32 %6)
  %8 = call double @__enzyme_attach(double %4, double %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  ret double %8
}

declare double @__enzyme_real_frexp(double noundef, ptr noundef) #6

declare double @llvm.ldexp.f64.i32(double, i32) #1

define double @__enzyme_body_remquo(double %0, double %1, ptr writeonly captures(none) initializes((0, 4)) %2) #5 {
  %4 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #13
  store i32 0, ptr %4, align 4
  %5 = call double @__enzyme_real_remquo(double %0, double %1, ptr nonnull %4) #13
  %6 = load i32, ptr %4, align 4
  store i32 %6, ptr %2, align 4
  %7 = call double @remainder(double %0, double %1) #12
  %8 = call double @__enzyme_attach(double %5, double %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #13
  ret double %8
}

declare double @__enzyme_real_remquo(double noundef, double noundef, ptr noundef) #6

declare double @remainder(double noundef, double noundef) #7

define double @__enzyme_body_lgamma_r(double %0, ptr writeonly captures(none) initializes((0, 4)) %1) #5 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %4 = call double @__enzyme_real_lgamma_r(double %0, ptr nonnull %3) #13
  %5 = load i32, ptr %3, align 4
  store i32 %5, ptr %1, align 4
  %6 = call double @lgamma(double %0) #12
  %7 = call double @__enzyme_attach(double %4, double %6) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  ret double %7
}

declare double @__enzyme_real_lgamma_r(double noundef, ptr noundef) #6

declare double @lgamma(double noundef) #4

define i32 @__enzyme_body_canonicalize(ptr writeonly captures(none) initializes((0, 8)) %0, ptr readonly captures(none) %1) #8 {
  %3 = load double, ptr %1, align 8
  store double %3, ptr %0, align 8
  ret i32 0
}

define void @__enzyme_body_sincosl(x86_fp80 %0, ptr writeonly captures(none) initializes((0, 10)) %1, ptr writeonly captures(none) initializes((0, 10)) %2) #0 {
  %4 = call x86_fp80 @llvm.sin.f80(x86_fp80 %0)
  store x86_fp80 %4, ptr %1, align 16
  %5 = call x86_fp80 @llvm.cos.f80(x86_fp80 %0)
  store x86_fp80 %5, ptr %2, align 16
  ret void
}

declare x86_fp80 @llvm.sin.f80(x86_fp80) #1

declare x86_fp80 @llvm.cos.f80(x86_fp80) #1

define x86_fp80 @__enzyme_body_modfl(x86_fp80 %0, ptr writeonly captures(none) initializes((0, 10)) %1) #2 {
  %3 = call x86_fp80 @llvm.trunc.f80(x86_fp80 %0)
  store x86_fp80 %3, ptr %1, align 16
  %4 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %0)
  %5 = fcmp oeq x86_fp80 %4, 0xK7FFF8000000000000000
  %6 = fsub x86_fp80 %0, %3
  %7 = select i1 %5, x86_fp80 0xK00000000000000000000, x86_fp80 %6
  %8 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %7, x86_fp80 %0)
  %9 = call x86_fp80 @__enzyme_attachl(x86_fp80 %8, x86_fp80 %0) #12
  ret x86_fp80 %9
}

declare x86_fp80 @llvm.trunc.f80(x86_fp80) #1

declare x86_fp80 @__enzyme_attachl(x86_fp80 noundef, x86_fp80 noundef) #4

declare x86_fp80 @llvm.copysign.f80(x86_fp80, x86_fp80) #1

define x86_fp80 @__enzyme_body_frexpl(x86_fp80 %0, ptr writeonly captures(none) initializes((0, 4)) %1) #5 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %4 = call x86_fp80 @__enzyme_real_frexpl(x86_fp80 %0, ptr nonnull %3) #13
  %5 = load i32, ptr %3, align 4
  store i32 %5, ptr %1, align 4
  %6 = sub nsw i32 0, %5
  %7 = call x86_fp80 @llvm.ldexp.f80.i32(x86_fp80 %0, i32 %6)
  %8 = call x86_fp80 @__enzyme_attachl(x86_fp80 %4, x86_fp80 %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  ret x86_fp80 %8
}

declare x86_fp80 @__enzyme_real_frexpl(x86_fp80 noundef, ptr noundef) #6

declare x86_fp80 @llvm.ldexp.f80.i32(x86_fp80, i32) #1

define x86_fp80 @__enzyme_body_remquol(x86_fp80 %0, x86_fp80 %1, ptr writeonly captures(none) initializes((0, 4)) %2) #5 {
  %4 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #13
  store i32 0, ptr %4, align 4
  %5 = call x86_fp80 @__enzyme_real_remquol(x86_fp80 %0, x86_fp80 %1, ptr nonnull %4) #13
  %6 = load i32, ptr %4, align 4
  store i32 %6, ptr %2, align 4
  %7 = call x86_fp80 @remainderl(x86_fp80 %0, x86_fp80 %1) #12
  %8 = call x86_fp80 @__enzyme_attachl(x86_fp80 %5, x86_fp80 %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #13
  ret x86_fp80 %8
}

declare x86_fp80 @__enzyme_real_remquol(x86_fp80 noundef, x86_fp80 noundef, ptr noundef) #6

declare x86_fp80 @remainderl(x86_fp80 noundef, x86_fp80 noundef) #7

define x86_fp80 @__enzyme_body_lgammal_r(x86_fp80 %0, ptr writeonly captures(none) initializes((0, 4)) %1) #5 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %4 = call x86_fp80 @__enzyme_real_lgammal_r(x86_fp80 %0, ptr nonnull %3) #13
  %5 = load i32, ptr %3, align 4
  store i32 %5, ptr %1, align 4
  %6 = call x86_fp80 @lgammal(x86_fp80 %0) #12
  %7 = call x86_fp80 @__enzyme_attachl(x86_fp80 %4, x86_fp80 %6) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  ret x86_fp80 %7
}

declare x86_fp80 @__enzyme_real_lgammal_r(x86_fp80 noundef, ptr noundef) #6

declare x86_fp80 @lgammal(x86_fp80 noundef) #4

define i32 @__enzyme_body_canonicalizel(ptr writeonly captures(none) initializes((0, 10)) %0, ptr readonly captures(none) %1) #8 {
  %3 = load x86_fp80, ptr %1, align 16
  store x86_fp80 %3, ptr %0, align 16
  ret i32 0
}

define { float, float } @__enzyme_body_llvm.sincos.f32(float %0) #9 {
  %2 = call float @llvm.sin.f32(float %0)
  %3 = call float @llvm.cos.f32(float %0)
  %4 = insertvalue { float, float } poison, float %2, 0
  %5 = insertvalue { float, float } %4, float %3, 1
  ret { float, float } %5
}

define { float, float } @__enzyme_body_llvm.modf.f32(float %0) #10 {
  %2 = call float @llvm.trunc.f32(float %0)
  %3 = call float @llvm.fabs.f32(float %0)
  %4 = fcmp oeq float %3, 0x7FF0000000000000
  %5 = fsub float %0, %2
  %6 = select i1 %4, float 0.000000e+00, float %5
  %7 = call float @llvm.copysign.f32(float %6, float %0)
  %8 = call float @__enzyme_attachf(float %7, float %0) #12
  %9 = insertvalue { float, float } poison, float %8, 0
  %10 = insertvalue { float, float } %9, float %2, 1
  ret { float, float } %10
}

define { float, i32 } @__enzyme_body_llvm.frexp.f32.i32(float %0) #5 {
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %3 = call float @__enzyme_real_frexpf(float %0, ptr nonnull %2) #13
  %4 = load i32, ptr %2, align 4
  %5 = sub nsw i32 0, %4
  %6 = call float @llvm.ldexp.f32.i32(float %0, i32 %5)
  %7 = call float @__enzyme_attachf(float %3, float %6) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %8 = insertvalue { float, i32 } poison, float %7, 0
  %9 = insertvalue { float, i32 } %8, i32 %4, 1
  ret { float, i32 } %9
}

define { double, double } @__enzyme_body_llvm.sincos.f64(double %0) #9 {
  %2 = call double @llvm.sin.f64(double %0)
  %3 = call double @llvm.cos.f64(double %0)
  %4 = insertvalue { double, double } poison, double %2, 0
  %5 = insertvalue { double, double } %4, double %3, 1
  ret { double, double } %5
}

define { double, double } @__enzyme_body_llvm.modf.f64(double %0) #10 {
  %2 = call double @llvm.trunc.f64(double %0)
  %3 = call double @llvm.fabs.f64(double %0)
  %4 = fcmp oeq double %3, 0x7FF0000000000000
  %5 = fsub double %0, %2
  %6 = select i1 %4, double 0.000000e+00, double %5
  %7 = call double @llvm.copysign.f64(double %6, double %0)
  %8 = call double @__enzyme_attach(double %7, double %0) #12
  %9 = insertvalue { double, double } poison, double %8, 0
  %10 = insertvalue { double, double } %9, double %2, 1
  ret { double, double } %10
}

define { double, i32 } @__enzyme_body_llvm.frexp.f64.i32(double %0) #5 {
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %3 = call double @__enzyme_real_frexp(double %0, ptr nonnull %2) #13
  %4 = load i32, ptr %2, align 4
  %5 = sub nsw i32 0, %4
  %6 = call double @llvm.ldexp.f64.i32(double %0, i32 %5)
  %7 = call double @__enzyme_attach(double %3, double %6) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %8 = insertvalue { double, i32 } poison, double %7, 0
  %9 = insertvalue { double, i32 } %8, i32 %4, 1
  ret { double, i32 } %9
}

define { x86_fp80, x86_fp80 } @__enzyme_body_llvm.sincos.f80(x86_fp80 %0) #9 {
  %2 = call x86_fp80 @llvm.sin.f80(x86_fp80 %0)
  %3 = call x86_fp80 @llvm.cos.f80(x86_fp80 %0)
  %4 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %2, 0
  %5 = insertvalue { x86_fp80, x86_fp80 } %4, x86_fp80 %3, 1
  ret { x86_fp80, x86_fp80 } %5
}

define { x86_fp80, x86_fp80 } @__enzyme_body_llvm.modf.f80(x86_fp80 %0) #10 {
  %2 = call x86_fp80 @llvm.trunc.f80(x86_fp80 %0)
  %3 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %0)
  %4 = fcmp oeq x86_fp80 %3, 0xK7FFF8000000000000000
  %5 = fsub x86_fp80 %0, %2
  %6 = select i1 %4, x86_fp80 0xK00000000000000000000, x86_fp80 %5
  %7 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %6, x86_fp80 %0)
  %8 = call x86_fp80 @__enzyme_attachl(x86_fp80 %7, x86_fp80 %0) #12
  %9 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %8, 0
  %10 = insertvalue { x86_fp80, x86_fp80 } %9, x86_fp80 %2, 1
  ret { x86_fp80, x86_fp80 } %10
}

define { x86_fp80, i32 } @__enzyme_body_llvm.frexp.f80.i32(x86_fp80 %0) #5 {
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %3 = call x86_fp80 @__enzyme_real_frexpl(x86_fp80 %0, ptr nonnull %2) #13
  %4 = load i32, ptr %2, align 4
  %5 = sub nsw i32 0, %4
  %6 = call x86_fp80 @llvm.ldexp.f80.i32(x86_fp80 %0, i32 %5)
  %7 = call x86_fp80 @__enzyme_attachl(x86_fp80 %3, x86_fp80 %6) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %8 = insertvalue { x86_fp80, i32 } poison, x86_fp80 %7, 0
  %9 = insertvalue { x86_fp80, i32 } %8, i32 %4, 1
  ret { x86_fp80, i32 } %9
}

define float @__enzyme_body_fadd(double %0, double %1) #10 {
  %3 = call float @__enzyme_real_fadd(double %0, double %1) #12
  %4 = fadd double %0, %1
  %5 = fptrunc double %4 to float
  %6 = call float @__enzyme_attachf(float %3, float %5) #12
  ret float %6
}

declare float @__enzyme_real_fadd(double noundef, double noundef) #4

define float @__enzyme_body_fsub(double %0, double %1) #10 {
  %3 = call float @__enzyme_real_fsub(double %0, double %1) #12
  %4 = fsub double %0, %1
  %5 = fptrunc double %4 to float
  %6 = call float @__enzyme_attachf(float %3, float %5) #12
  ret float %6
}

declare float @__enzyme_real_fsub(double noundef, double noundef) #4

define float @__enzyme_body_fmul(double %0, double %1) #10 {
  %3 = call float @__enzyme_real_fmul(double %0, double %1) #12
  %4 = fmul double %0, %1
  %5 = fptrunc double %4 to float
  %6 = call float @__enzyme_attachf(float %3, float %5) #12
  ret float %6
}

declare float @__enzyme_real_fmul(double noundef, double noundef) #4

define float @__enzyme_body_fdiv(double %0, double %1) #10 {
  %3 = call float @__enzyme_real_fdiv(double %0, double %1) #12
  %4 = fdiv double %0, %1
  %5 = fptrunc double %4 to float
  %6 = call float @__enzyme_attachf(float %3, float %5) #12
  ret float %6
}

declare float @__enzyme_real_fdiv(double noundef, double noundef) #4

define float @__enzyme_body_ffma(double %0, double %1, double %2) #10 {
  %4 = call float @__enzyme_real_ffma(double %0, double %1, double %2) #12
  %5 = fmul double %0, %1
  %6 = fadd double %5, %2
  %7 = fptrunc double %6 to float
  %8 = call float @__enzyme_attachf(float %4, float %7) #12
  ret float %8
}

declare float @__enzyme_real_ffma(double noundef, double noundef, double noundef) #4

define float @__enzyme_body_fsqrt(double %0) #10 {
  %2 = call float @__enzyme_real_fsqrt(double %0) #12
  %3 = call double @llvm.sqrt.f64(double %0)
  %4 = fptrunc double %3 to float
  %5 = call float @__enzyme_attachf(float %2, float %4) #12
  ret float %5
}

declare float @__enzyme_real_fsqrt(double noundef) #4

declare double @llvm.sqrt.f64(double) #1

define float @__enzyme_body_faddl(x86_fp80 %0, x86_fp80 %1) #10 {
  %3 = call float @__enzyme_real_faddl(x86_fp80 %0, x86_fp80 %1) #12
  %4 = fadd x86_fp80 %0, %1
  %5 = fptrunc x86_fp80 %4 to float
  %6 = call float @__enzyme_attachf(float %3, float %5) #12
  ret float %6
}

declare float @__enzyme_real_faddl(x86_fp80 noundef, x86_fp80 noundef) #4

define float @__enzyme_body_fsubl(x86_fp80 %0, x86_fp80 %1) #10 {
  %3 = call float @__enzyme_real_fsubl(x86_fp80 %0, x86_fp80 %1) #12
  %4 = fsub x86_fp80 %0, %1
  %5 = fptrunc x86_fp80 %4 to float
  %6 = call float @__enzyme_attachf(float %3, float %5) #12
  ret float %6
}

declare float @__enzyme_real_fsubl(x86_fp80 noundef, x86_fp80 noundef) #4

define float @__enzyme_body_fmull(x86_fp80 %0, x86_fp80 %1) #10 {
  %3 = call float @__enzyme_real_fmull(x86_fp80 %0, x86_fp80 %1) #12
  %4 = fmul x86_fp80 %0, %1
  %5 = fptrunc x86_fp80 %4 to float
  %6 = call float @__enzyme_attachf(float %3, float %5) #12
  ret float %6
}

declare float @__enzyme_real_fmull(x86_fp80 noundef, x86_fp80 noundef) #4

define float @__enzyme_body_fdivl(x86_fp80 %0, x86_fp80 %1) #10 {
  %3 = call float @__enzyme_real_fdivl(x86_fp80 %0, x86_fp80 %1) #12
  %4 = fdiv x86_fp80 %0, %1
  %5 = fptrunc x86_fp80 %4 to float
  %6 = call float @__enzyme_attachf(float %3, float %5) #12
  ret float %6
}

declare float @__enzyme_real_fdivl(x86_fp80 noundef, x86_fp80 noundef) #4

define float @__enzyme_body_ffmal(x86_fp80 %0, x86_fp80 %1, x86_fp80 %2) #10 {
  %4 = call float @__enzyme_real_ffmal(x86_fp80 %0, x86_fp80 %1, x86_fp80 %2) #12
  %5 = fmul x86_fp80 %0, %1
  %6 = fadd x86_fp80 %5, %2
  %7 = fptrunc x86_fp80 %6 to float
  %8 = call float @__enzyme_attachf(float %4, float %7) #12
  ret float %8
}

declare float @__enzyme_real_ffmal(x86_fp80 noundef, x86_fp80 noundef, x86_fp80 noundef) #4

define float @__enzyme_body_fsqrtl(x86_fp80 %0) #10 {
  %2 = call float @__enzyme_real_fsqrtl(x86_fp80 %0) #12
  %3 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %0)
  %4 = fptrunc x86_fp80 %3 to float
  %5 = call float @__enzyme_attachf(float %2, float %4) #12
  ret float %5
}

declare float @__enzyme_real_fsqrtl(x86_fp80 noundef) #4

declare x86_fp80 @llvm.sqrt.f80(x86_fp80) #1

define double @__enzyme_body_daddl(x86_fp80 %0, x86_fp80 %1) #10 {
  %3 = call double @__enzyme_real_daddl(x86_fp80 %0, x86_fp80 %1) #12
  %4 = fadd x86_fp80 %0, %1
  %5 = fptrunc x86_fp80 %4 to double
  %6 = call double @__enzyme_attach(double %3, double %5) #12
  ret double %6
}

declare double @__enzyme_real_daddl(x86_fp80 noundef, x86_fp80 noundef) #4

define double @__enzyme_body_dsubl(x86_fp80 %0, x86_fp80 %1) #10 {
  %3 = call double @__enzyme_real_dsubl(x86_fp80 %0, x86_fp80 %1) #12
  %4 = fsub x86_fp80 %0, %1
  %5 = fptrunc x86_fp80 %4 to double
  %6 = call double @__enzyme_attach(double %3, double %5) #12
  ret double %6
}

declare double @__enzyme_real_dsubl(x86_fp80 noundef, x86_fp80 noundef) #4

define double @__enzyme_body_dmull(x86_fp80 %0, x86_fp80 %1) #10 {
  %3 = call double @__enzyme_real_dmull(x86_fp80 %0, x86_fp80 %1) #12
  %4 = fmul x86_fp80 %0, %1
  %5 = fptrunc x86_fp80 %4 to double
  %6 = call double @__enzyme_attach(double %3, double %5) #12
  ret double %6
}

declare double @__enzyme_real_dmull(x86_fp80 noundef, x86_fp80 noundef) #4

define double @__enzyme_body_ddivl(x86_fp80 %0, x86_fp80 %1) #10 {
  %3 = call double @__enzyme_real_ddivl(x86_fp80 %0, x86_fp80 %1) #12
  %4 = fdiv x86_fp80 %0, %1
  %5 = fptrunc x86_fp80 %4 to double
  %6 = call double @__enzyme_attach(double %3, double %5) #12
  ret double %6
}

declare double @__enzyme_real_ddivl(x86_fp80 noundef, x86_fp80 noundef) #4

define double @__enzyme_body_dfmal(x86_fp80 %0, x86_fp80 %1, x86_fp80 %2) #10 {
  %4 = call double @__enzyme_real_dfmal(x86_fp80 %0, x86_fp80 %1, x86_fp80 %2) #12
  %5 = fmul x86_fp80 %0, %1
  %6 = fadd x86_fp80 %5, %2
  %7 = fptrunc x86_fp80 %6 to double
  %8 = call double @__enzyme_attach(double %4, double %7) #12
  ret double %8
}

declare double @__enzyme_real_dfmal(x86_fp80 noundef, x86_fp80 noundef, x86_fp80 noundef) #4

define double @__enzyme_body_dsqrtl(x86_fp80 %0) #10 {
  %2 = call double @__enzyme_real_dsqrtl(x86_fp80 %0) #12
  %3 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %0)
  %4 = fptrunc x86_fp80 %3 to double
  %5 = call double @__enzyme_attach(double %2, double %4) #12
  ret double %5
}

declare double @__enzyme_real_dsqrtl(x86_fp80 noundef) #4

declare float @llvm.fabs.f32(float) #11

declare double @llvm.fabs.f64(double) #11

declare x86_fp80 @llvm.fabs.f80(x86_fp80) #11

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(argmem: write) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nounwind }
attributes #6 = { nounwind }
attributes #7 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #8 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) }
attributes #9 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #10 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #11 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { nounwind willreturn memory(none) }
attributes #13 = { nounwind }
