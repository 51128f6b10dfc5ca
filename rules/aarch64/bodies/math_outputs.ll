; Generated from math_outputs.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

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

define void @__enzyme_body_sincosl(fp128 %0, ptr writeonly captures(none) initializes((0, 16)) %1, ptr writeonly captures(none) initializes((0, 16)) %2) #0 {
  %4 = call fp128 @llvm.sin.f128(fp128 %0)
  store fp128 %4, ptr %1, align 16
  %5 = call fp128 @llvm.cos.f128(fp128 %0)
  store fp128 %5, ptr %2, align 16
  ret void
}

declare fp128 @llvm.sin.f128(fp128) #1

declare fp128 @llvm.cos.f128(fp128) #1

define fp128 @__enzyme_body_modfl(fp128 %0, ptr writeonly captures(none) initializes((0, 16)) %1) #2 {
  %3 = call fp128 @llvm.trunc.f128(fp128 %0)
  store fp128 %3, ptr %1, align 16
  %4 = call fp128 @llvm.fabs.f128(fp128 %0)
  %5 = fcmp oeq fp128 %4, 0xL00000000000000007FFF000000000000
  %6 = fsub fp128 %0, %3
  %7 = select i1 %5, fp128 0xL00000000000000000000000000000000, fp128 %6
  %8 = call fp128 @llvm.copysign.f128(fp128 %7, fp128 %0)
  %9 = call fp128 @__enzyme_attachl(fp128 %8, fp128 %0) #12
  ret fp128 %9
}

declare fp128 @llvm.trunc.f128(fp128) #1

declare fp128 @__enzyme_attachl(fp128 noundef, fp128 noundef) #4

declare fp128 @llvm.copysign.f128(fp128, fp128) #1

define fp128 @__enzyme_body_frexpl(fp128 %0, ptr writeonly captures(none) initializes((0, 4)) %1) #5 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %4 = call fp128 @__enzyme_real_frexpl(fp128 %0, ptr nonnull %3) #13
  %5 = load i32, ptr %3, align 4
  store i32 %5, ptr %1, align 4
  %6 = sub nsw i32 0, %5
  %7 = call fp128 @llvm.ldexp.f128.i32(fp128 %0, i32 %6)
  %8 = call fp128 @__enzyme_attachl(fp128 %4, fp128 %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  ret fp128 %8
}

declare fp128 @__enzyme_real_frexpl(fp128 noundef, ptr noundef) #6

declare fp128 @llvm.ldexp.f128.i32(fp128, i32) #1

define fp128 @__enzyme_body_remquol(fp128 %0, fp128 %1, ptr writeonly captures(none) initializes((0, 4)) %2) #5 {
  %4 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #13
  store i32 0, ptr %4, align 4
  %5 = call fp128 @__enzyme_real_remquol(fp128 %0, fp128 %1, ptr nonnull %4) #13
  %6 = load i32, ptr %4, align 4
  store i32 %6, ptr %2, align 4
  %7 = call fp128 @remainderl(fp128 %0, fp128 %1) #12
  %8 = call fp128 @__enzyme_attachl(fp128 %5, fp128 %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #13
  ret fp128 %8
}

declare fp128 @__enzyme_real_remquol(fp128 noundef, fp128 noundef, ptr noundef) #6

declare fp128 @remainderl(fp128 noundef, fp128 noundef) #7

define fp128 @__enzyme_body_lgammal_r(fp128 %0, ptr writeonly captures(none) initializes((0, 4)) %1) #5 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %4 = call fp128 @__enzyme_real_lgammal_r(fp128 %0, ptr nonnull %3) #13
  %5 = load i32, ptr %3, align 4
  store i32 %5, ptr %1, align 4
  %6 = call fp128 @lgammal(fp128 %0) #12
  %7 = call fp128 @__enzyme_attachl(fp128 %4, fp128 %6) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  ret fp128 %7
}

declare fp128 @__enzyme_real_lgammal_r(fp128 noundef, ptr noundef) #6

declare fp128 @lgammal(fp128 noundef) #4

define i32 @__enzyme_body_canonicalizel(ptr writeonly captures(none) initializes((0, 16)) %0, ptr readonly captures(none) %1) #8 {
  %3 = load fp128, ptr %1, align 16
  store fp128 %3, ptr %0, align 16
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

define { fp128, fp128 } @__enzyme_body_llvm.sincos.f128(fp128 %0) #9 {
  %2 = call fp128 @llvm.sin.f128(fp128 %0)
  %3 = call fp128 @llvm.cos.f128(fp128 %0)
  %4 = insertvalue { fp128, fp128 } poison, fp128 %2, 0
  %5 = insertvalue { fp128, fp128 } %4, fp128 %3, 1
  ret { fp128, fp128 } %5
}

define { fp128, fp128 } @__enzyme_body_llvm.modf.f128(fp128 %0) #10 {
  %2 = call fp128 @llvm.trunc.f128(fp128 %0)
  %3 = call fp128 @llvm.fabs.f128(fp128 %0)
  %4 = fcmp oeq fp128 %3, 0xL00000000000000007FFF000000000000
  %5 = fsub fp128 %0, %2
  %6 = select i1 %4, fp128 0xL00000000000000000000000000000000, fp128 %5
  %7 = call fp128 @llvm.copysign.f128(fp128 %6, fp128 %0)
  %8 = call fp128 @__enzyme_attachl(fp128 %7, fp128 %0) #12
  %9 = insertvalue { fp128, fp128 } poison, fp128 %8, 0
  %10 = insertvalue { fp128, fp128 } %9, fp128 %2, 1
  ret { fp128, fp128 } %10
}

define { fp128, i32 } @__enzyme_body_llvm.frexp.f128.i32(fp128 %0) #5 {
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %3 = call fp128 @__enzyme_real_frexpl(fp128 %0, ptr nonnull %2) #13
  %4 = load i32, ptr %2, align 4
  %5 = sub nsw i32 0, %4
  %6 = call fp128 @llvm.ldexp.f128.i32(fp128 %0, i32 %5)
  %7 = call fp128 @__enzyme_attachl(fp128 %3, fp128 %6) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %8 = insertvalue { fp128, i32 } poison, fp128 %7, 0
  %9 = insertvalue { fp128, i32 } %8, i32 %4, 1
  ret { fp128, i32 } %9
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

define float @__enzyme_body_faddl(fp128 %0, fp128 %1) #10 {
  %3 = call float @__enzyme_real_faddl(fp128 %0, fp128 %1) #12
  %4 = fadd fp128 %0, %1
  %5 = fptrunc fp128 %4 to float
  %6 = call float @__enzyme_attachf(float %3, float %5) #12
  ret float %6
}

declare float @__enzyme_real_faddl(fp128 noundef, fp128 noundef) #4

define float @__enzyme_body_fsubl(fp128 %0, fp128 %1) #10 {
  %3 = call float @__enzyme_real_fsubl(fp128 %0, fp128 %1) #12
  %4 = fsub fp128 %0, %1
  %5 = fptrunc fp128 %4 to float
  %6 = call float @__enzyme_attachf(float %3, float %5) #12
  ret float %6
}

declare float @__enzyme_real_fsubl(fp128 noundef, fp128 noundef) #4

define float @__enzyme_body_fmull(fp128 %0, fp128 %1) #10 {
  %3 = call float @__enzyme_real_fmull(fp128 %0, fp128 %1) #12
  %4 = fmul fp128 %0, %1
  %5 = fptrunc fp128 %4 to float
  %6 = call float @__enzyme_attachf(float %3, float %5) #12
  ret float %6
}

declare float @__enzyme_real_fmull(fp128 noundef, fp128 noundef) #4

define float @__enzyme_body_fdivl(fp128 %0, fp128 %1) #10 {
  %3 = call float @__enzyme_real_fdivl(fp128 %0, fp128 %1) #12
  %4 = fdiv fp128 %0, %1
  %5 = fptrunc fp128 %4 to float
  %6 = call float @__enzyme_attachf(float %3, float %5) #12
  ret float %6
}

declare float @__enzyme_real_fdivl(fp128 noundef, fp128 noundef) #4

define float @__enzyme_body_ffmal(fp128 %0, fp128 %1, fp128 %2) #10 {
  %4 = call float @__enzyme_real_ffmal(fp128 %0, fp128 %1, fp128 %2) #12
  %5 = fmul fp128 %0, %1
  %6 = fadd fp128 %5, %2
  %7 = fptrunc fp128 %6 to float
  %8 = call float @__enzyme_attachf(float %4, float %7) #12
  ret float %8
}

declare float @__enzyme_real_ffmal(fp128 noundef, fp128 noundef, fp128 noundef) #4

define float @__enzyme_body_fsqrtl(fp128 %0) #10 {
  %2 = call float @__enzyme_real_fsqrtl(fp128 %0) #12
  %3 = call fp128 @llvm.sqrt.f128(fp128 %0)
  %4 = fptrunc fp128 %3 to float
  %5 = call float @__enzyme_attachf(float %2, float %4) #12
  ret float %5
}

declare float @__enzyme_real_fsqrtl(fp128 noundef) #4

declare fp128 @llvm.sqrt.f128(fp128) #1

define double @__enzyme_body_daddl(fp128 %0, fp128 %1) #10 {
  %3 = call double @__enzyme_real_daddl(fp128 %0, fp128 %1) #12
  %4 = fadd fp128 %0, %1
  %5 = fptrunc fp128 %4 to double
  %6 = call double @__enzyme_attach(double %3, double %5) #12
  ret double %6
}

declare double @__enzyme_real_daddl(fp128 noundef, fp128 noundef) #4

define double @__enzyme_body_dsubl(fp128 %0, fp128 %1) #10 {
  %3 = call double @__enzyme_real_dsubl(fp128 %0, fp128 %1) #12
  %4 = fsub fp128 %0, %1
  %5 = fptrunc fp128 %4 to double
  %6 = call double @__enzyme_attach(double %3, double %5) #12
  ret double %6
}

declare double @__enzyme_real_dsubl(fp128 noundef, fp128 noundef) #4

define double @__enzyme_body_dmull(fp128 %0, fp128 %1) #10 {
  %3 = call double @__enzyme_real_dmull(fp128 %0, fp128 %1) #12
  %4 = fmul fp128 %0, %1
  %5 = fptrunc fp128 %4 to double
  %6 = call double @__enzyme_attach(double %3, double %5) #12
  ret double %6
}

declare double @__enzyme_real_dmull(fp128 noundef, fp128 noundef) #4

define double @__enzyme_body_ddivl(fp128 %0, fp128 %1) #10 {
  %3 = call double @__enzyme_real_ddivl(fp128 %0, fp128 %1) #12
  %4 = fdiv fp128 %0, %1
  %5 = fptrunc fp128 %4 to double
  %6 = call double @__enzyme_attach(double %3, double %5) #12
  ret double %6
}

declare double @__enzyme_real_ddivl(fp128 noundef, fp128 noundef) #4

define double @__enzyme_body_dfmal(fp128 %0, fp128 %1, fp128 %2) #10 {
  %4 = call double @__enzyme_real_dfmal(fp128 %0, fp128 %1, fp128 %2) #12
  %5 = fmul fp128 %0, %1
  %6 = fadd fp128 %5, %2
  %7 = fptrunc fp128 %6 to double
  %8 = call double @__enzyme_attach(double %4, double %7) #12
  ret double %8
}

declare double @__enzyme_real_dfmal(fp128 noundef, fp128 noundef, fp128 noundef) #4

define double @__enzyme_body_dsqrtl(fp128 %0) #10 {
  %2 = call double @__enzyme_real_dsqrtl(fp128 %0) #12
  %3 = call fp128 @llvm.sqrt.f128(fp128 %0)
  %4 = fptrunc fp128 %3 to double
  %5 = call double @__enzyme_attach(double %2, double %4) #12
  ret double %5
}

declare double @__enzyme_real_dsqrtl(fp128 noundef) #4

declare float @llvm.fabs.f32(float) #11

declare double @llvm.fabs.f64(double) #11

declare fp128 @llvm.fabs.f128(fp128) #11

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
