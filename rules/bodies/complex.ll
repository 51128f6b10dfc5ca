; Generated from complex.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define <2 x float> @__enzyme_body_cexpf(<2 x float> %0) #0 {
  %2 = call <2 x float> @__enzyme_real_cexpf(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 1
  %4 = call float @llvm.cos.f32(float %3)
  %5 = call float @llvm.sin.f32(float %3)
  %6 = extractelement <2 x float> %0, i64 0
  %7 = call float @llvm.exp.f32(float %6)
  %8 = fmul float %4, %7
  %9 = fmul float %5, %7
  %10 = extractelement <2 x float> %2, i64 0
  %11 = call float @__enzyme_attachf(float %10, float %8) #12
  %12 = extractelement <2 x float> %2, i64 1
  %13 = call float @__enzyme_attachf(float %12, float %9) #12
  %14 = insertelement <2 x float> poison, float %11, i64 0
  %15 = insertelement <2 x float> %14, float %13, i64 1
  ret <2 x float> %15
}

declare <2 x float> @__enzyme_real_cexpf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_clogf(<2 x float> %0) #0 {
  %2 = call <2 x float> @__enzyme_real_clogf(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 0
  %4 = extractelement <2 x float> %0, i64 1
  %5 = call float @hypotf(float %3, float %4) #12
  %6 = call float @llvm.log.f32(float %5)
  %7 = call float @llvm.atan2.f32(float %4, float %3)
  %8 = extractelement <2 x float> %2, i64 0
  %9 = call float @__enzyme_attachf(float %8, float %6) #12
  %10 = extractelement <2 x float> %2, i64 1
  %11 = call float @__enzyme_attachf(float %10, float %7) #12
  %12 = insertelement <2 x float> poison, float %9, i64 0
  %13 = insertelement <2 x float> %12, float %11, i64 1
  ret <2 x float> %13
}

declare <2 x float> @__enzyme_real_clogf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_clog10f(<2 x float> %0) #0 {
  %2 = call <2 x float> @__enzyme_real_clog10f(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 0
  %4 = extractelement <2 x float> %0, i64 1
  %5 = call float @hypotf(float %3, float %4) #12
  %6 = call float @llvm.log.f32(float %5)
  %7 = call float @llvm.atan2.f32(float %4, float %3)
  %8 = fmul float %6, 0x3FDBCB7B20000000
  %9 = fmul float %7, 0x3FDBCB7B20000000
  %10 = extractelement <2 x float> %2, i64 0
  %11 = call float @__enzyme_attachf(float %10, float %8) #12
  %12 = extractelement <2 x float> %2, i64 1
  %13 = call float @__enzyme_attachf(float %12, float %9) #12
  %14 = insertelement <2 x float> poison, float %11, i64 0
  %15 = insertelement <2 x float> %14, float %13, i64 1
  ret <2 x float> %15
}

declare <2 x float> @__enzyme_real_clog10f(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_csqrtf(<2 x float> %0) #0 {
  %2 = extractelement <2 x float> %0, i64 0
  %3 = extractelement <2 x float> %0, i64 1
  %4 = call float @hypotf(float %2, float %3) #12
  %5 = fcmp oeq float %4, 0.000000e+00
  br i1 %5, label %25, label %6

6:
  %7 = fcmp ult float %2, 0.000000e+00
  br i1 %7, label %16, label %8

8:
  %9 = fadd float %2, %4
  %10 = fmul float %9, 5.000000e-01
  %11 = call float @llvm.sqrt.f32(float %10)
  %12 = fmul float %11, 2.000000e+00
  %13 = fdiv float %3, %12
  %14 = insertelement <2 x float> poison, float %11, i64 0
  %15 = insertelement <2 x float> %14, float %13, i64 1
  br label %25

16:
  %17 = fsub float %4, %2
  %18 = fmul float %17, 5.000000e-01
  %19 = call float @llvm.sqrt.f32(float %18)
  %20 = call float @llvm.copysign.f32(float %19, float %3)
  %21 = fmul float %20, 2.000000e+00
  %22 = fdiv float %3, %21
  %23 = insertelement <2 x float> poison, float %22, i64 0
  %24 = insertelement <2 x float> %23, float %20, i64 1
  br label %25

25:
  %26 = phi <2 x float> [ %24, %16 ], [ %15, %8 ], [ zeroinitializer, %1 ]
  %27 = call <2 x float> @__enzyme_real_csqrtf(<2 x float> %0) #12
  %28 = extractelement <2 x float> %27, i64 0
  %29 = extractelement <2 x float> %26, i64 0
  %30 = call float @__enzyme_attachf(float %28, float %29) #12
  %31 = extractelement <2 x float> %27, i64 1
  %32 = extractelement <2 x float> %26, i64 1
  %33 = call float @__enzyme_attachf(float %31, float %32) #12
  %34 = insertelement <2 x float> poison, float %30, i64 0
  %35 = insertelement <2 x float> %34, float %33, i64 1
  ret <2 x float> %35
}

declare <2 x float> @__enzyme_real_csqrtf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_csinf(<2 x float> %0) #0 {
  %2 = call <2 x float> @__enzyme_real_csinf(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 1
  %4 = call float @llvm.sinh.f32(float %3)
  %5 = extractelement <2 x float> %0, i64 0
  %6 = call float @llvm.cos.f32(float %5)
  %7 = call float @llvm.cosh.f32(float %3)
  %8 = call float @llvm.sin.f32(float %5)
  %9 = fmul float %7, %8
  %10 = fmul float %6, %4
  %11 = extractelement <2 x float> %2, i64 0
  %12 = call float @__enzyme_attachf(float %11, float %9) #12
  %13 = extractelement <2 x float> %2, i64 1
  %14 = call float @__enzyme_attachf(float %13, float %10) #12
  %15 = insertelement <2 x float> poison, float %12, i64 0
  %16 = insertelement <2 x float> %15, float %14, i64 1
  ret <2 x float> %16
}

declare <2 x float> @__enzyme_real_csinf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_ccosf(<2 x float> %0) #0 {
  %2 = call <2 x float> @__enzyme_real_ccosf(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 1
  %4 = call float @llvm.cosh.f32(float %3)
  %5 = extractelement <2 x float> %0, i64 0
  %6 = call float @llvm.cos.f32(float %5)
  %7 = fmul float %4, %6
  %8 = call float @llvm.sinh.f32(float %3)
  %9 = fneg float %8
  %10 = call float @llvm.sin.f32(float %5)
  %11 = fmul float %10, %9
  %12 = extractelement <2 x float> %2, i64 0
  %13 = call float @__enzyme_attachf(float %12, float %7) #12
  %14 = extractelement <2 x float> %2, i64 1
  %15 = call float @__enzyme_attachf(float %14, float %11) #12
  %16 = insertelement <2 x float> poison, float %13, i64 0
  %17 = insertelement <2 x float> %16, float %15, i64 1
  ret <2 x float> %17
}

declare <2 x float> @__enzyme_real_ccosf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_ctanf(<2 x float> %0) #0 {
  %2 = call <2 x float> @__enzyme_real_ctanf(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 1
  %4 = call float @llvm.tanh.f32(float %3)
  %5 = fneg float %4
  %6 = extractelement <2 x float> %0, i64 0
  %7 = call float @llvm.sin.f32(float %6)
  %8 = call float @llvm.cos.f32(float %6)
  %9 = fmul float %8, %5
  %10 = fmul float %7, %5
  %11 = call float @llvm.fabs.f32(float %8)
  %12 = call float @llvm.fabs.f32(float %10)
  %13 = fadd float %11, %12
  %14 = fdiv float %8, %13
  %15 = fdiv float %10, %13
  %16 = fmul float %8, %14
  %17 = fmul float %10, %15
  %18 = fadd float %16, %17
  %19 = fmul float %9, %14
  %20 = fmul float %7, %15
  %21 = fadd float %19, %20
  %22 = fmul float %7, %14
  %23 = fmul float %9, %15
  %24 = fsub float %22, %23
  %25 = fdiv float %24, %18
  %26 = fneg float %21
  %27 = fdiv float %26, %18
  %28 = extractelement <2 x float> %2, i64 0
  %29 = call float @__enzyme_attachf(float %28, float %25) #12
  %30 = extractelement <2 x float> %2, i64 1
  %31 = call float @__enzyme_attachf(float %30, float %27) #12
  %32 = insertelement <2 x float> poison, float %29, i64 0
  %33 = insertelement <2 x float> %32, float %31, i64 1
  ret <2 x float> %33
}

declare <2 x float> @__enzyme_real_ctanf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_casinf(<2 x float> %0) #0 {
  %2 = extractelement <2 x float> %0, i64 1
  %3 = fneg float %2
  %4 = call float @llvm.copysign.f32(float 1.000000e+00, float %3)
  %5 = fmul float %4, %3
  %6 = extractelement <2 x float> %0, i64 0
  %7 = fmul float %6, %4
  %8 = fsub float 1.000000e+00, %7
  %9 = call float @hypotf(float %8, float %5) #12
  %10 = fcmp oeq float %9, 0.000000e+00
  br i1 %10, label %30, label %11

11:
  %12 = fcmp ult float %8, 0.000000e+00
  br i1 %12, label %21, label %13

13:
  %14 = fadd float %8, %9
  %15 = fmul float %14, 5.000000e-01
  %16 = call float @llvm.sqrt.f32(float %15)
  %17 = fmul float %16, 2.000000e+00
  %18 = fdiv float %5, %17
  %19 = insertelement <2 x float> poison, float %16, i64 0
  %20 = insertelement <2 x float> %19, float %18, i64 1
  br label %30

21:
  %22 = fsub float %9, %8
  %23 = fmul float %22, 5.000000e-01
  %24 = call float @llvm.sqrt.f32(float %23)
  %25 = call float @llvm.copysign.f32(float %24, float %5)
  %26 = fmul float %25, 2.000000e+00
  %27 = fdiv float %5, %26
  %28 = insertelement <2 x float> poison, float %27, i64 0
  %29 = insertelement <2 x float> %28, float %25, i64 1
  br label %30

30:
  %31 = phi <2 x float> [ %29, %21 ], [ %20, %13 ], [ zeroinitializer, %1 ]
  %32 = fneg float %5
  %33 = fadd float %7, 1.000000e+00
  %34 = call float @hypotf(float %33, float %32) #12
  %35 = fcmp oeq float %34, 0.000000e+00
  br i1 %35, label %55, label %36

36:
  %37 = fcmp ult float %33, 0.000000e+00
  br i1 %37, label %46, label %38

38:
  %39 = fadd float %33, %34
  %40 = fmul float %39, 5.000000e-01
  %41 = call float @llvm.sqrt.f32(float %40)
  %42 = fmul float %41, 2.000000e+00
  %43 = fdiv float %32, %42
  %44 = insertelement <2 x float> poison, float %41, i64 0
  %45 = insertelement <2 x float> %44, float %43, i64 1
  br label %55

46:
  %47 = fsub float %34, %33
  %48 = fmul float %47, 5.000000e-01
  %49 = call float @llvm.sqrt.f32(float %48)
  %50 = call float @llvm.copysign.f32(float %49, float %32)
  %51 = fmul float %50, 2.000000e+00
  %52 = fdiv float %32, %51
  %53 = insertelement <2 x float> poison, float %52, i64 0
  %54 = insertelement <2 x float> %53, float %50, i64 1
  br label %55

55:
  %56 = phi <2 x float> [ %54, %46 ], [ %45, %38 ], [ zeroinitializer, %30 ]
  %57 = call <2 x float> @__enzyme_real_casinf(<2 x float> %0) #12
  %58 = extractelement <2 x float> %31, i64 0
  %59 = extractelement <2 x float> %56, i64 0
  %60 = fmul <2 x float> %31, %56
  %61 = extractelement <2 x float> %60, i64 0
  %62 = extractelement <2 x float> %31, i64 1
  %63 = extractelement <2 x float> %56, i64 1
  %64 = fmul float %62, %63
  %65 = fsub float %61, %64
  %66 = fmul float %58, %63
  %67 = fmul float %62, %59
  %68 = fadd float %66, %67
  %69 = fadd float %5, %65
  %70 = fadd float %7, %68
  %71 = call float @hypotf(float %69, float %70) #12
  %72 = call float @llvm.log.f32(float %71)
  %73 = call float @llvm.atan2.f32(float %70, float %69)
  %74 = fmul float %4, %73
  %75 = fneg float %4
  %76 = fmul float %72, %75
  %77 = extractelement <2 x float> %57, i64 0
  %78 = call float @__enzyme_attachf(float %77, float %74) #12
  %79 = extractelement <2 x float> %57, i64 1
  %80 = call float @__enzyme_attachf(float %79, float %76) #12
  %81 = insertelement <2 x float> poison, float %78, i64 0
  %82 = insertelement <2 x float> %81, float %80, i64 1
  ret <2 x float> %82
}

declare <2 x float> @__enzyme_real_casinf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_cacosf(<2 x float> %0) #0 {
  %2 = extractelement <2 x float> %0, i64 1
  %3 = fneg float %2
  %4 = call float @llvm.copysign.f32(float 1.000000e+00, float %3)
  %5 = fmul float %4, %3
  %6 = extractelement <2 x float> %0, i64 0
  %7 = fmul float %6, %4
  %8 = fsub float 1.000000e+00, %7
  %9 = call float @hypotf(float %8, float %5) #12
  %10 = fcmp oeq float %9, 0.000000e+00
  br i1 %10, label %30, label %11

11:
  %12 = fcmp ult float %8, 0.000000e+00
  br i1 %12, label %21, label %13

13:
  %14 = fadd float %8, %9
  %15 = fmul float %14, 5.000000e-01
  %16 = call float @llvm.sqrt.f32(float %15)
  %17 = fmul float %16, 2.000000e+00
  %18 = fdiv float %5, %17
  %19 = insertelement <2 x float> poison, float %16, i64 0
  %20 = insertelement <2 x float> %19, float %18, i64 1
  br label %30

21:
  %22 = fsub float %9, %8
  %23 = fmul float %22, 5.000000e-01
  %24 = call float @llvm.sqrt.f32(float %23)
  %25 = call float @llvm.copysign.f32(float %24, float %5)
  %26 = fmul float %25, 2.000000e+00
  %27 = fdiv float %5, %26
  %28 = insertelement <2 x float> poison, float %27, i64 0
  %29 = insertelement <2 x float> %28, float %25, i64 1
  br label %30

30:
  %31 = phi <2 x float> [ %29, %21 ], [ %20, %13 ], [ zeroinitializer, %1 ]
  %32 = fneg float %5
  %33 = fadd float %7, 1.000000e+00
  %34 = call float @hypotf(float %33, float %32) #12
  %35 = fcmp oeq float %34, 0.000000e+00
  br i1 %35, label %55, label %36

36:
  %37 = fcmp ult float %33, 0.000000e+00
  br i1 %37, label %46, label %38

38:
  %39 = fadd float %33, %34
  %40 = fmul float %39, 5.000000e-01
  %41 = call float @llvm.sqrt.f32(float %40)
  %42 = fmul float %41, 2.000000e+00
  %43 = fdiv float %32, %42
  %44 = insertelement <2 x float> poison, float %41, i64 0
  %45 = insertelement <2 x float> %44, float %43, i64 1
  br label %55

46:
  %47 = fsub float %34, %33
  %48 = fmul float %47, 5.000000e-01
  %49 = call float @llvm.sqrt.f32(float %48)
  %50 = call float @llvm.copysign.f32(float %49, float %32)
  %51 = fmul float %50, 2.000000e+00
  %52 = fdiv float %32, %51
  %53 = insertelement <2 x float> poison, float %52, i64 0
  %54 = insertelement <2 x float> %53, float %50, i64 1
  br label %55

55:
  %56 = phi <2 x float> [ %54, %46 ], [ %45, %38 ], [ zeroinitializer, %30 ]
  %57 = call <2 x float> @__enzyme_real_cacosf(<2 x float> %0) #12
  %58 = extractelement <2 x float> %31, i64 0
  %59 = extractelement <2 x float> %56, i64 0
  %60 = fmul <2 x float> %31, %56
  %61 = extractelement <2 x float> %60, i64 0
  %62 = extractelement <2 x float> %31, i64 1
  %63 = extractelement <2 x float> %56, i64 1
  %64 = fmul float %62, %63
  %65 = fsub float %61, %64
  %66 = fmul float %58, %63
  %67 = fmul float %62, %59
  %68 = fadd float %66, %67
  %69 = fadd float %5, %65
  %70 = fadd float %7, %68
  %71 = call float @hypotf(float %69, float %70) #12
  %72 = call float @llvm.log.f32(float %71)
  %73 = call float @llvm.atan2.f32(float %70, float %69)
  %74 = fmul float %4, %72
  %75 = fneg float %4
  %76 = fmul float %73, %75
  %77 = extractelement <2 x float> %57, i64 0
  %78 = call float @__enzyme_attachf(float %77, float %76) #12
  %79 = extractelement <2 x float> %57, i64 1
  %80 = call float @__enzyme_attachf(float %79, float %74) #12
  %81 = insertelement <2 x float> poison, float %78, i64 0
  %82 = insertelement <2 x float> %81, float %80, i64 1
  ret <2 x float> %82
}

declare <2 x float> @__enzyme_real_cacosf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_catanf(<2 x float> %0) #0 {
  %2 = call <2 x float> @__enzyme_real_catanf(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 1
  %4 = extractelement <2 x float> %0, i64 0
  %5 = fsub float 1.000000e+00, %3
  %6 = extractelement <2 x float> %0, i64 0
  %7 = call float @hypotf(float %5, float %6) #12
  %8 = call float @llvm.log.f32(float %7)
  %9 = call float @llvm.atan2.f32(float %6, float %5)
  %10 = fneg float %4
  %11 = fadd float %3, 1.000000e+00
  %12 = call float @hypotf(float %11, float %10) #12
  %13 = call float @llvm.log.f32(float %12)
  %14 = call float @llvm.atan2.f32(float %10, float %11)
  %15 = fsub float %8, %13
  %16 = fsub float %9, %14
  %17 = fmul float %16, 5.000000e-01
  %18 = fmul float %15, -5.000000e-01
  %19 = extractelement <2 x float> %2, i64 0
  %20 = call float @__enzyme_attachf(float %19, float %17) #12
  %21 = extractelement <2 x float> %2, i64 1
  %22 = call float @__enzyme_attachf(float %21, float %18) #12
  %23 = insertelement <2 x float> poison, float %20, i64 0
  %24 = insertelement <2 x float> %23, float %22, i64 1
  ret <2 x float> %24
}

declare <2 x float> @__enzyme_real_catanf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_csinhf(<2 x float> %0) #0 {
  %2 = call <2 x float> @__enzyme_real_csinhf(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 0
  %4 = call float @llvm.sinh.f32(float %3)
  %5 = extractelement <2 x float> %0, i64 1
  %6 = call float @llvm.cos.f32(float %5)
  %7 = fmul float %4, %6
  %8 = call float @llvm.cosh.f32(float %3)
  %9 = call float @llvm.sin.f32(float %5)
  %10 = fmul float %8, %9
  %11 = extractelement <2 x float> %2, i64 0
  %12 = call float @__enzyme_attachf(float %11, float %7) #12
  %13 = extractelement <2 x float> %2, i64 1
  %14 = call float @__enzyme_attachf(float %13, float %10) #12
  %15 = insertelement <2 x float> poison, float %12, i64 0
  %16 = insertelement <2 x float> %15, float %14, i64 1
  ret <2 x float> %16
}

declare <2 x float> @__enzyme_real_csinhf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_ccoshf(<2 x float> %0) #0 {
  %2 = call <2 x float> @__enzyme_real_ccoshf(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 0
  %4 = call float @llvm.cosh.f32(float %3)
  %5 = extractelement <2 x float> %0, i64 1
  %6 = call float @llvm.cos.f32(float %5)
  %7 = fmul float %4, %6
  %8 = call float @llvm.sinh.f32(float %3)
  %9 = call float @llvm.sin.f32(float %5)
  %10 = fmul float %8, %9
  %11 = extractelement <2 x float> %2, i64 0
  %12 = call float @__enzyme_attachf(float %11, float %7) #12
  %13 = extractelement <2 x float> %2, i64 1
  %14 = call float @__enzyme_attachf(float %13, float %10) #12
  %15 = insertelement <2 x float> poison, float %12, i64 0
  %16 = insertelement <2 x float> %15, float %14, i64 1
  ret <2 x float> %16
}

declare <2 x float> @__enzyme_real_ccoshf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_ctanhf(<2 x float> %0) #0 {
  %2 = call <2 x float> @__enzyme_real_ctanhf(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 0
  %4 = call float @llvm.tanh.f32(float %3)
  %5 = extractelement <2 x float> %0, i64 1
  %6 = call float @llvm.sin.f32(float %5)
  %7 = call float @llvm.cos.f32(float %5)
  %8 = fmul float %4, %7
  %9 = fmul float %4, %6
  %10 = call float @llvm.fabs.f32(float %7)
  %11 = call float @llvm.fabs.f32(float %9)
  %12 = fadd float %10, %11
  %13 = fdiv float %7, %12
  %14 = fdiv float %9, %12
  %15 = fmul float %7, %13
  %16 = fmul float %9, %14
  %17 = fadd float %15, %16
  %18 = fmul float %8, %13
  %19 = fmul float %6, %14
  %20 = fadd float %18, %19
  %21 = fdiv float %20, %17
  %22 = fmul float %6, %13
  %23 = fmul float %8, %14
  %24 = fsub float %22, %23
  %25 = fdiv float %24, %17
  %26 = extractelement <2 x float> %2, i64 0
  %27 = call float @__enzyme_attachf(float %26, float %21) #12
  %28 = extractelement <2 x float> %2, i64 1
  %29 = call float @__enzyme_attachf(float %28, float %25) #12
  %30 = insertelement <2 x float> poison, float %27, i64 0
  %31 = insertelement <2 x float> %30, float %29, i64 1
  ret <2 x float> %31
}

declare <2 x float> @__enzyme_real_ctanhf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_casinhf(<2 x float> %0) #0 {
  %2 = extractelement <2 x float> %0, i64 0
  %3 = call float @llvm.copysign.f32(float 1.000000e+00, float %2)
  %4 = fmul float %2, %3
  %5 = extractelement <2 x float> %0, i64 1
  %6 = fmul float %5, %3
  %7 = fsub float 1.000000e+00, %6
  %8 = call float @hypotf(float %7, float %4) #12
  %9 = fcmp oeq float %8, 0.000000e+00
  br i1 %9, label %29, label %10

10:
  %11 = fcmp ult float %7, 0.000000e+00
  br i1 %11, label %20, label %12

12:
  %13 = fadd float %7, %8
  %14 = fmul float %13, 5.000000e-01
  %15 = call float @llvm.sqrt.f32(float %14)
  %16 = fmul float %15, 2.000000e+00
  %17 = fdiv float %4, %16
  %18 = insertelement <2 x float> poison, float %15, i64 0
  %19 = insertelement <2 x float> %18, float %17, i64 1
  br label %29

20:
  %21 = fsub float %8, %7
  %22 = fmul float %21, 5.000000e-01
  %23 = call float @llvm.sqrt.f32(float %22)
  %24 = call float @llvm.copysign.f32(float %23, float %4)
  %25 = fmul float %24, 2.000000e+00
  %26 = fdiv float %4, %25
  %27 = insertelement <2 x float> poison, float %26, i64 0
  %28 = insertelement <2 x float> %27, float %24, i64 1
  br label %29

29:
  %30 = phi <2 x float> [ %28, %20 ], [ %19, %12 ], [ zeroinitializer, %1 ]
  %31 = fneg float %4
  %32 = fadd float %6, 1.000000e+00
  %33 = call float @hypotf(float %32, float %31) #12
  %34 = fcmp oeq float %33, 0.000000e+00
  br i1 %34, label %54, label %35

35:
  %36 = fcmp ult float %32, 0.000000e+00
  br i1 %36, label %45, label %37

37:
  %38 = fadd float %32, %33
  %39 = fmul float %38, 5.000000e-01
  %40 = call float @llvm.sqrt.f32(float %39)
  %41 = fmul float %40, 2.000000e+00
  %42 = fdiv float %31, %41
  %43 = insertelement <2 x float> poison, float %40, i64 0
  %44 = insertelement <2 x float> %43, float %42, i64 1
  br label %54

45:
  %46 = fsub float %33, %32
  %47 = fmul float %46, 5.000000e-01
  %48 = call float @llvm.sqrt.f32(float %47)
  %49 = call float @llvm.copysign.f32(float %48, float %31)
  %50 = fmul float %49, 2.000000e+00
  %51 = fdiv float %31, %50
  %52 = insertelement <2 x float> poison, float %51, i64 0
  %53 = insertelement <2 x float> %52, float %49, i64 1
  br label %54

54:
  %55 = phi <2 x float> [ %53, %45 ], [ %44, %37 ], [ zeroinitializer, %29 ]
  %56 = call <2 x float> @__enzyme_real_casinhf(<2 x float> %0) #12
  %57 = extractelement <2 x float> %30, i64 0
  %58 = extractelement <2 x float> %55, i64 0
  %59 = fmul <2 x float> %30, %55
  %60 = extractelement <2 x float> %59, i64 0
  %61 = extractelement <2 x float> %30, i64 1
  %62 = extractelement <2 x float> %55, i64 1
  %63 = fmul float %61, %62
  %64 = fsub float %60, %63
  %65 = fmul float %57, %62
  %66 = fmul float %61, %58
  %67 = fadd float %65, %66
  %68 = fadd float %4, %64
  %69 = fadd float %6, %67
  %70 = call float @hypotf(float %68, float %69) #12
  %71 = call float @llvm.log.f32(float %70)
  %72 = call float @llvm.atan2.f32(float %69, float %68)
  %73 = fmul float %3, %71
  %74 = fmul float %3, %72
  %75 = extractelement <2 x float> %56, i64 0
  %76 = call float @__enzyme_attachf(float %75, float %73) #12
  %77 = extractelement <2 x float> %56, i64 1
  %78 = call float @__enzyme_attachf(float %77, float %74) #12
  %79 = insertelement <2 x float> poison, float %76, i64 0
  %80 = insertelement <2 x float> %79, float %78, i64 1
  ret <2 x float> %80
}

declare <2 x float> @__enzyme_real_casinhf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_cacoshf(<2 x float> %0) #0 {
  %2 = extractelement <2 x float> %0, i64 0
  %3 = fadd float %2, 1.000000e+00
  %4 = extractelement <2 x float> %0, i64 1
  %5 = call float @hypotf(float %3, float %4) #12
  %6 = fcmp oeq float %5, 0.000000e+00
  br i1 %6, label %26, label %7

7:
  %8 = fcmp ult float %3, 0.000000e+00
  br i1 %8, label %17, label %9

9:
  %10 = fadd float %3, %5
  %11 = fmul float %10, 5.000000e-01
  %12 = call float @llvm.sqrt.f32(float %11)
  %13 = fmul float %12, 2.000000e+00
  %14 = fdiv float %4, %13
  %15 = insertelement <2 x float> poison, float %12, i64 0
  %16 = insertelement <2 x float> %15, float %14, i64 1
  br label %26

17:
  %18 = fsub float %5, %3
  %19 = fmul float %18, 5.000000e-01
  %20 = call float @llvm.sqrt.f32(float %19)
  %21 = call float @llvm.copysign.f32(float %20, float %4)
  %22 = fmul float %21, 2.000000e+00
  %23 = fdiv float %4, %22
  %24 = insertelement <2 x float> poison, float %23, i64 0
  %25 = insertelement <2 x float> %24, float %21, i64 1
  br label %26

26:
  %27 = phi <2 x float> [ %25, %17 ], [ %16, %9 ], [ zeroinitializer, %1 ]
  %28 = fadd float %2, -1.000000e+00
  %29 = extractelement <2 x float> %0, i64 1
  %30 = call float @hypotf(float %28, float %29) #12
  %31 = fcmp oeq float %30, 0.000000e+00
  br i1 %31, label %51, label %32

32:
  %33 = fcmp ult float %28, 0.000000e+00
  br i1 %33, label %42, label %34

34:
  %35 = fadd float %28, %30
  %36 = fmul float %35, 5.000000e-01
  %37 = call float @llvm.sqrt.f32(float %36)
  %38 = fmul float %37, 2.000000e+00
  %39 = fdiv float %29, %38
  %40 = insertelement <2 x float> poison, float %37, i64 0
  %41 = insertelement <2 x float> %40, float %39, i64 1
  br label %51

42:
  %43 = fsub float %30, %28
  %44 = fmul float %43, 5.000000e-01
  %45 = call float @llvm.sqrt.f32(float %44)
  %46 = call float @llvm.copysign.f32(float %45, float %29)
  %47 = fmul float %46, 2.000000e+00
  %48 = fdiv float %29, %47
  %49 = insertelement <2 x float> poison, float %48, i64 0
  %50 = insertelement <2 x float> %49, float %46, i64 1
  br label %51

51:
  %52 = phi <2 x float> [ %50, %42 ], [ %41, %34 ], [ zeroinitializer, %26 ]
  %53 = extractelement <2 x float> %0, i64 1
  %54 = call <2 x float> @__enzyme_real_cacoshf(<2 x float> %0) #12
  %55 = extractelement <2 x float> %27, i64 0
  %56 = extractelement <2 x float> %52, i64 0
  %57 = fmul <2 x float> %27, %52
  %58 = extractelement <2 x float> %57, i64 0
  %59 = extractelement <2 x float> %27, i64 1
  %60 = extractelement <2 x float> %52, i64 1
  %61 = fmul float %59, %60
  %62 = fsub float %58, %61
  %63 = fmul float %55, %60
  %64 = fmul float %59, %56
  %65 = fadd float %63, %64
  %66 = fadd float %2, %62
  %67 = fadd float %53, %65
  %68 = call float @hypotf(float %66, float %67) #12
  %69 = call float @llvm.log.f32(float %68)
  %70 = call float @llvm.atan2.f32(float %67, float %66)
  %71 = extractelement <2 x float> %54, i64 0
  %72 = call float @__enzyme_attachf(float %71, float %69) #12
  %73 = extractelement <2 x float> %54, i64 1
  %74 = call float @__enzyme_attachf(float %73, float %70) #12
  %75 = insertelement <2 x float> poison, float %72, i64 0
  %76 = insertelement <2 x float> %75, float %74, i64 1
  ret <2 x float> %76
}

declare <2 x float> @__enzyme_real_cacoshf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_catanhf(<2 x float> %0) #0 {
  %2 = call <2 x float> @__enzyme_real_catanhf(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 0
  %4 = extractelement <2 x float> %0, i64 1
  %5 = fadd float %3, 1.000000e+00
  %6 = extractelement <2 x float> %0, i64 1
  %7 = call float @hypotf(float %5, float %6) #12
  %8 = call float @llvm.log.f32(float %7)
  %9 = call float @llvm.atan2.f32(float %6, float %5)
  %10 = fneg float %4
  %11 = fsub float 1.000000e+00, %3
  %12 = call float @hypotf(float %11, float %10) #12
  %13 = call float @llvm.log.f32(float %12)
  %14 = call float @llvm.atan2.f32(float %10, float %11)
  %15 = fsub float %8, %13
  %16 = fsub float %9, %14
  %17 = fmul float %15, 5.000000e-01
  %18 = fmul float %16, 5.000000e-01
  %19 = extractelement <2 x float> %2, i64 0
  %20 = call float @__enzyme_attachf(float %19, float %17) #12
  %21 = extractelement <2 x float> %2, i64 1
  %22 = call float @__enzyme_attachf(float %21, float %18) #12
  %23 = insertelement <2 x float> poison, float %20, i64 0
  %24 = insertelement <2 x float> %23, float %22, i64 1
  ret <2 x float> %24
}

declare <2 x float> @__enzyme_real_catanhf(<2 x float> noundef) #1

define <2 x float> @__enzyme_body_cpowf(<2 x float> %0, <2 x float> %1) #0 {
  %3 = extractelement <2 x float> %0, i64 0
  %4 = fcmp oeq float %3, 0.000000e+00
  %5 = extractelement <2 x float> %0, i64 1
  %6 = fcmp oeq float %5, 0.000000e+00
  %7 = and i1 %4, %6
  br i1 %7, label %8, label %31

8:
  %9 = extractelement <2 x float> %1, i64 0
  %10 = fcmp oeq float %9, 1.000000e+00
  %11 = extractelement <2 x float> %1, i64 1
  %12 = fcmp oeq float %11, 0.000000e+00
  %13 = and i1 %10, %12
  br i1 %13, label %50, label %14

14:
  %15 = fcmp oeq float %9, 2.000000e+00
  %16 = and i1 %15, %12
  br i1 %16, label %17, label %26

17:
  %18 = fmul <2 x float> %0, %0
  %19 = extractelement <2 x float> %18, i64 0
  %20 = fmul float %5, %5
  %21 = fsub float %19, %20
  %22 = fmul float %3, %5
  %23 = fadd float %22, %22
  %24 = insertelement <2 x float> poison, float %21, i64 0
  %25 = insertelement <2 x float> %24, float %23, i64 1
  br label %50

26:
  %27 = fcmp ogt float %9, 1.000000e+00
  %28 = fcmp oeq float %9, 0.000000e+00
  %29 = and i1 %28, %12
  %30 = or i1 %27, %29
  br i1 %30, label %50, label %31

31:
  %32 = call float @hypotf(float %3, float %5) #12
  %33 = call float @llvm.log.f32(float %32)
  %34 = call float @llvm.atan2.f32(float %5, float %3)
  %35 = extractelement <2 x float> %1, i64 0
  %36 = fmul float %35, %33
  %37 = extractelement <2 x float> %1, i64 1
  %38 = fmul float %37, %34
  %39 = fsub float %36, %38
  %40 = fmul float %35, %34
  %41 = fmul float %37, %33
  %42 = fadd float %40, %41
  %43 = call float @llvm.cos.f32(float %42)
  %44 = call float @llvm.sin.f32(float %42)
  %45 = call float @llvm.exp.f32(float %39)
  %46 = fmul float %43, %45
  %47 = fmul float %44, %45
  %48 = insertelement <2 x float> poison, float %46, i64 0
  %49 = insertelement <2 x float> %48, float %47, i64 1
  br label %50

50:
  %51 = phi <2 x float> [ %49, %31 ], [ %25, %17 ], [ %0, %8 ], [ zeroinitializer, %26 ]
  %52 = call <2 x float> @__enzyme_real_cpowf(<2 x float> %0, <2 x float> %1) #12
  %53 = extractelement <2 x float> %52, i64 0
  %54 = extractelement <2 x float> %51, i64 0
  %55 = call float @__enzyme_attachf(float %53, float %54) #12
  %56 = extractelement <2 x float> %52, i64 1
  %57 = extractelement <2 x float> %51, i64 1
  %58 = call float @__enzyme_attachf(float %56, float %57) #12
  %59 = insertelement <2 x float> poison, float %55, i64 0
  %60 = insertelement <2 x float> %59, float %58, i64 1
  ret <2 x float> %60
}

declare <2 x float> @__enzyme_real_cpowf(<2 x float> noundef, <2 x float> noundef) #1

define float @__enzyme_body_cabsf(<2 x float> %0) #2 {
  %2 = extractelement <2 x float> %0, i64 0
  %3 = extractelement <2 x float> %0, i64 1
  %4 = call float @hypotf(float %2, float %3) #12
  ret float %4
}

declare float @hypotf(float noundef, float noundef) #3

define float @__enzyme_body_cargf(<2 x float> %0) #2 {
  %2 = extractelement <2 x float> %0, i64 1
  %3 = extractelement <2 x float> %0, i64 0
  %4 = call float @llvm.atan2.f32(float %2, float %3)
  ret float %4
}

declare float @llvm.atan2.f32(float, float) #4

define float @__enzyme_body_crealf(<2 x float> %0) #2 {
  %2 = extractelement <2 x float> %0, i64 0
  ret float %2
}

define float @__enzyme_body_cimagf(<2 x float> %0) #2 {
  %2 = extractelement <2 x float> %0, i64 1
  ret float %2
}

define <2 x float> @__enzyme_body_conjf(<2 x float> %0) #2 {
  %2 = fneg <2 x float> %0
  %3 = shufflevector <2 x float> %0, <2 x float> %2, <2 x i32> <i32 0, i32 3>
  ret <2 x float> %3
}

define <2 x float> @__enzyme_body_cprojf(<2 x float> %0) #2 {
  %2 = extractelement <2 x float> %0, i64 0
  %3 = call float @llvm.fabs.f32(float %2)
  %4 = fcmp oeq float %3, 0x7FF0000000000000
  %5 = extractelement <2 x float> %0, i64 1
  %6 = call float @llvm.fabs.f32(float %5)
  %7 = fcmp oeq float %6, 0x7FF0000000000000
  %8 = or i1 %4, %7
  %9 = call float @llvm.copysign.f32(float 0.000000e+00, float %5)
  %10 = select i1 %8, float 0x7FF0000000000000, float %2
  %11 = select i1 %8, float %9, float %5
  %12 = insertelement <2 x float> poison, float %10, i64 0
  %13 = insertelement <2 x float> %12, float %11, i64 1
  ret <2 x float> %13
}

declare float @llvm.copysign.f32(float, float) #5

define <2 x float> @__enzyme_body___mulsc3(float %0, float %1, float %2, float %3) #0 {
  %5 = call <2 x float> @__enzyme_real___mulsc3(float %0, float %1, float %2, float %3) #12
  %6 = fmul float %0, %2
  %7 = fmul float %1, %3
  %8 = fsub float %6, %7
  %9 = fmul float %0, %3
  %10 = fmul float %1, %2
  %11 = fadd float %10, %9
  %12 = extractelement <2 x float> %5, i64 0
  %13 = call float @__enzyme_attachf(float %12, float %8) #12
  %14 = extractelement <2 x float> %5, i64 1
  %15 = call float @__enzyme_attachf(float %14, float %11) #12
  %16 = insertelement <2 x float> poison, float %13, i64 0
  %17 = insertelement <2 x float> %16, float %15, i64 1
  ret <2 x float> %17
}

declare <2 x float> @__enzyme_real___mulsc3(float noundef, float noundef, float noundef, float noundef) #1

define <2 x float> @__enzyme_body___divsc3(float %0, float %1, float %2, float %3) #0 {
  %5 = call <2 x float> @__enzyme_real___divsc3(float %0, float %1, float %2, float %3) #12
  %6 = call float @llvm.fabs.f32(float %2)
  %7 = call float @llvm.fabs.f32(float %3)
  %8 = fadd float %6, %7
  %9 = fdiv float %2, %8
  %10 = fdiv float %3, %8
  %11 = fmul float %2, %9
  %12 = fmul float %3, %10
  %13 = fadd float %11, %12
  %14 = fmul float %0, %9
  %15 = fmul float %1, %10
  %16 = fadd float %14, %15
  %17 = fdiv float %16, %13
  %18 = fmul float %1, %9
  %19 = fmul float %0, %10
  %20 = fsub float %18, %19
  %21 = fdiv float %20, %13
  %22 = extractelement <2 x float> %5, i64 0
  %23 = call float @__enzyme_attachf(float %22, float %17) #12
  %24 = extractelement <2 x float> %5, i64 1
  %25 = call float @__enzyme_attachf(float %24, float %21) #12
  %26 = insertelement <2 x float> poison, float %23, i64 0
  %27 = insertelement <2 x float> %26, float %25, i64 1
  ret <2 x float> %27
}

declare <2 x float> @__enzyme_real___divsc3(float noundef, float noundef, float noundef, float noundef) #1

define { double, double } @__enzyme_body_cexp(double %0, double %1) #6 {
  %3 = call { double, double } @__enzyme_real_cexp(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = call double @llvm.cos.f64(double %1)
  %7 = call double @llvm.sin.f64(double %1)
  %8 = call double @llvm.exp.f64(double %0)
  %9 = fmul double %8, %6
  %10 = fmul double %8, %7
  %11 = call double @__enzyme_attach(double %4, double %9) #12
  %12 = call double @__enzyme_attach(double %5, double %10) #12
  %13 = insertvalue { double, double } poison, double %11, 0
  %14 = insertvalue { double, double } %13, double %12, 1
  ret { double, double } %14
}

declare { double, double } @__enzyme_real_cexp(double noundef, double noundef) #1

define { double, double } @__enzyme_body_clog(double %0, double %1) #6 {
  %3 = call { double, double } @__enzyme_real_clog(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = call double @hypot(double %0, double %1) #12
  %7 = call double @llvm.log.f64(double %6)
  %8 = call double @llvm.atan2.f64(double %1, double %0)
  %9 = call double @__enzyme_attach(double %4, double %7) #12
  %10 = call double @__enzyme_attach(double %5, double %8) #12
  %11 = insertvalue { double, double } poison, double %9, 0
  %12 = insertvalue { double, double } %11, double %10, 1
  ret { double, double } %12
}

declare { double, double } @__enzyme_real_clog(double noundef, double noundef) #1

define { double, double } @__enzyme_body_clog10(double %0, double %1) #6 {
  %3 = call { double, double } @__enzyme_real_clog10(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = call double @hypot(double %0, double %1) #12
  %7 = call double @llvm.log.f64(double %6)
  %8 = call double @llvm.atan2.f64(double %1, double %0)
  %9 = fmul double %7, 0x3FDBCB7B1526E50E
  %10 = fmul double %8, 0x3FDBCB7B1526E50E
  %11 = call double @__enzyme_attach(double %4, double %9) #12
  %12 = call double @__enzyme_attach(double %5, double %10) #12
  %13 = insertvalue { double, double } poison, double %11, 0
  %14 = insertvalue { double, double } %13, double %12, 1
  ret { double, double } %14
}

declare { double, double } @__enzyme_real_clog10(double noundef, double noundef) #1

define { double, double } @__enzyme_body_csqrt(double %0, double %1) #6 {
  %3 = call double @hypot(double %0, double %1) #12
  %4 = fcmp oeq double %3, 0.000000e+00
  br i1 %4, label %20, label %5

5:
  %6 = fcmp ult double %0, 0.000000e+00
  br i1 %6, label %13, label %7

7:
  %8 = fadd double %0, %3
  %9 = fmul double %8, 5.000000e-01
  %10 = call double @llvm.sqrt.f64(double %9)
  %11 = fmul double %10, 2.000000e+00
  %12 = fdiv double %1, %11
  br label %20

13:
  %14 = fsub double %3, %0
  %15 = fmul double %14, 5.000000e-01
  %16 = call double @llvm.sqrt.f64(double %15)
  %17 = call double @llvm.copysign.f64(double %16, double %1)
  %18 = fmul double %17, 2.000000e+00
  %19 = fdiv double %1, %18
  br label %20

20:
  %21 = phi double [ %19, %13 ], [ %10, %7 ], [ 0.000000e+00, %2 ]
  %22 = phi double [ %17, %13 ], [ %12, %7 ], [ 0.000000e+00, %2 ]
  %23 = call { double, double } @__enzyme_real_csqrt(double %0, double %1) #12
  %24 = extractvalue { double, double } %23, 1
  %25 = extractvalue { double, double } %23, 0
  %26 = call double @__enzyme_attach(double %25, double %21) #12
  %27 = call double @__enzyme_attach(double %24, double %22) #12
  %28 = insertvalue { double, double } poison, double %26, 0
  %29 = insertvalue { double, double } %28, double %27, 1
  ret { double, double } %29
}

declare { double, double } @__enzyme_real_csqrt(double noundef, double noundef) #1

define { double, double } @__enzyme_body_csin(double %0, double %1) #6 {
  %3 = call { double, double } @__enzyme_real_csin(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = call double @llvm.sinh.f64(double %1)
  %7 = call double @llvm.cos.f64(double %0)
  %8 = call double @llvm.cosh.f64(double %1)
  %9 = call double @llvm.sin.f64(double %0)
  %10 = fmul double %9, %8
  %11 = fmul double %7, %6
  %12 = call double @__enzyme_attach(double %4, double %10) #12
  %13 = call double @__enzyme_attach(double %5, double %11) #12
  %14 = insertvalue { double, double } poison, double %12, 0
  %15 = insertvalue { double, double } %14, double %13, 1
  ret { double, double } %15
}

declare { double, double } @__enzyme_real_csin(double noundef, double noundef) #1

define { double, double } @__enzyme_body_ccos(double %0, double %1) #6 {
  %3 = call { double, double } @__enzyme_real_ccos(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = call double @llvm.cosh.f64(double %1)
  %7 = call double @llvm.cos.f64(double %0)
  %8 = fmul double %7, %6
  %9 = call double @llvm.sinh.f64(double %1)
  %10 = fneg double %9
  %11 = call double @llvm.sin.f64(double %0)
  %12 = fmul double %11, %10
  %13 = call double @__enzyme_attach(double %4, double %8) #12
  %14 = call double @__enzyme_attach(double %5, double %12) #12
  %15 = insertvalue { double, double } poison, double %13, 0
  %16 = insertvalue { double, double } %15, double %14, 1
  ret { double, double } %16
}

declare { double, double } @__enzyme_real_ccos(double noundef, double noundef) #1

define { double, double } @__enzyme_body_ctan(double %0, double %1) #6 {
  %3 = call { double, double } @__enzyme_real_ctan(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = call double @llvm.tanh.f64(double %1)
  %7 = fneg double %6
  %8 = call double @llvm.sin.f64(double %0)
  %9 = call double @llvm.cos.f64(double %0)
  %10 = fmul double %9, %7
  %11 = fmul double %8, %7
  %12 = call double @llvm.fabs.f64(double %9)
  %13 = call double @llvm.fabs.f64(double %11)
  %14 = fadd double %12, %13
  %15 = fdiv double %9, %14
  %16 = fdiv double %11, %14
  %17 = fmul double %9, %15
  %18 = fmul double %11, %16
  %19 = fadd double %17, %18
  %20 = fmul double %10, %15
  %21 = fmul double %8, %16
  %22 = fadd double %20, %21
  %23 = fmul double %8, %15
  %24 = fmul double %10, %16
  %25 = fsub double %23, %24
  %26 = fdiv double %25, %19
  %27 = fneg double %22
  %28 = fdiv double %27, %19
  %29 = call double @__enzyme_attach(double %4, double %26) #12
  %30 = call double @__enzyme_attach(double %5, double %28) #12
  %31 = insertvalue { double, double } poison, double %29, 0
  %32 = insertvalue { double, double } %31, double %30, 1
  ret { double, double } %32
}

declare { double, double } @__enzyme_real_ctan(double noundef, double noundef) #1

define { double, double } @__enzyme_body_casin(double %0, double %1) #6 {
  %3 = fneg double %1
  %4 = call double @llvm.copysign.f64(double 1.000000e+00, double %3)
  %5 = fmul double %4, %3
  %6 = fmul double %0, %4
  %7 = fsub double 1.000000e+00, %6
  %8 = call double @hypot(double %7, double %5) #12
  %9 = fcmp oeq double %8, 0.000000e+00
  br i1 %9, label %25, label %10

10:
  %11 = fcmp ult double %7, 0.000000e+00
  br i1 %11, label %18, label %12

12:
  %13 = fadd double %7, %8
  %14 = fmul double %13, 5.000000e-01
  %15 = call double @llvm.sqrt.f64(double %14)
  %16 = fmul double %15, 2.000000e+00
  %17 = fdiv double %5, %16
  br label %25

18:
  %19 = fsub double %8, %7
  %20 = fmul double %19, 5.000000e-01
  %21 = call double @llvm.sqrt.f64(double %20)
  %22 = call double @llvm.copysign.f64(double %21, double %5)
  %23 = fmul double %22, 2.000000e+00
  %24 = fdiv double %5, %23
  br label %25

25:
  %26 = phi double [ %24, %18 ], [ %15, %12 ], [ 0.000000e+00, %2 ]
  %27 = phi double [ %22, %18 ], [ %17, %12 ], [ 0.000000e+00, %2 ]
  %28 = fneg double %5
  %29 = fadd double %6, 1.000000e+00
  %30 = call double @hypot(double %29, double %28) #12
  %31 = fcmp oeq double %30, 0.000000e+00
  br i1 %31, label %47, label %32

32:
  %33 = fcmp ult double %29, 0.000000e+00
  br i1 %33, label %40, label %34

34:
  %35 = fadd double %29, %30
  %36 = fmul double %35, 5.000000e-01
  %37 = call double @llvm.sqrt.f64(double %36)
  %38 = fmul double %37, 2.000000e+00
  %39 = fdiv double %28, %38
  br label %47

40:
  %41 = fsub double %30, %29
  %42 = fmul double %41, 5.000000e-01
  %43 = call double @llvm.sqrt.f64(double %42)
  %44 = call double @llvm.copysign.f64(double %43, double %28)
  %45 = fmul double %44, 2.000000e+00
  %46 = fdiv double %28, %45
  br label %47

47:
  %48 = phi double [ %46, %40 ], [ %37, %34 ], [ 0.000000e+00, %25 ]
  %49 = phi double [ %44, %40 ], [ %39, %34 ], [ 0.000000e+00, %25 ]
  %50 = call { double, double } @__enzyme_real_casin(double %0, double %1) #12
  %51 = extractvalue { double, double } %50, 1
  %52 = extractvalue { double, double } %50, 0
  %53 = fmul double %26, %48
  %54 = fmul double %27, %49
  %55 = fsub double %53, %54
  %56 = fmul double %26, %49
  %57 = fmul double %27, %48
  %58 = fadd double %57, %56
  %59 = fadd double %5, %55
  %60 = fadd double %6, %58
  %61 = call double @hypot(double %59, double %60) #12
  %62 = call double @llvm.log.f64(double %61)
  %63 = call double @llvm.atan2.f64(double %60, double %59)
  %64 = fmul double %4, %63
  %65 = fneg double %4
  %66 = fmul double %62, %65
  %67 = call double @__enzyme_attach(double %52, double %64) #12
  %68 = call double @__enzyme_attach(double %51, double %66) #12
  %69 = insertvalue { double, double } poison, double %67, 0
  %70 = insertvalue { double, double } %69, double %68, 1
  ret { double, double } %70
}

declare { double, double } @__enzyme_real_casin(double noundef, double noundef) #1

define { double, double } @__enzyme_body_cacos(double %0, double %1) #6 {
  %3 = fneg double %1
  %4 = call double @llvm.copysign.f64(double 1.000000e+00, double %3)
  %5 = fmul double %4, %3
  %6 = fmul double %0, %4
  %7 = fsub double 1.000000e+00, %6
  %8 = call double @hypot(double %7, double %5) #12
  %9 = fcmp oeq double %8, 0.000000e+00
  br i1 %9, label %25, label %10

10:
  %11 = fcmp ult double %7, 0.000000e+00
  br i1 %11, label %18, label %12

12:
  %13 = fadd double %7, %8
  %14 = fmul double %13, 5.000000e-01
  %15 = call double @llvm.sqrt.f64(double %14)
  %16 = fmul double %15, 2.000000e+00
  %17 = fdiv double %5, %16
  br label %25

18:
  %19 = fsub double %8, %7
  %20 = fmul double %19, 5.000000e-01
  %21 = call double @llvm.sqrt.f64(double %20)
  %22 = call double @llvm.copysign.f64(double %21, double %5)
  %23 = fmul double %22, 2.000000e+00
  %24 = fdiv double %5, %23
  br label %25

25:
  %26 = phi double [ %24, %18 ], [ %15, %12 ], [ 0.000000e+00, %2 ]
  %27 = phi double [ %22, %18 ], [ %17, %12 ], [ 0.000000e+00, %2 ]
  %28 = fneg double %5
  %29 = fadd double %6, 1.000000e+00
  %30 = call double @hypot(double %29, double %28) #12
  %31 = fcmp oeq double %30, 0.000000e+00
  br i1 %31, label %47, label %32

32:
  %33 = fcmp ult double %29, 0.000000e+00
  br i1 %33, label %40, label %34

34:
  %35 = fadd double %29, %30
  %36 = fmul double %35, 5.000000e-01
  %37 = call double @llvm.sqrt.f64(double %36)
  %38 = fmul double %37, 2.000000e+00
  %39 = fdiv double %28, %38
  br label %47

40:
  %41 = fsub double %30, %29
  %42 = fmul double %41, 5.000000e-01
  %43 = call double @llvm.sqrt.f64(double %42)
  %44 = call double @llvm.copysign.f64(double %43, double %28)
  %45 = fmul double %44, 2.000000e+00
  %46 = fdiv double %28, %45
  br label %47

47:
  %48 = phi double [ %46, %40 ], [ %37, %34 ], [ 0.000000e+00, %25 ]
  %49 = phi double [ %44, %40 ], [ %39, %34 ], [ 0.000000e+00, %25 ]
  %50 = call { double, double } @__enzyme_real_cacos(double %0, double %1) #12
  %51 = extractvalue { double, double } %50, 1
  %52 = extractvalue { double, double } %50, 0
  %53 = fmul double %26, %48
  %54 = fmul double %27, %49
  %55 = fsub double %53, %54
  %56 = fmul double %26, %49
  %57 = fmul double %27, %48
  %58 = fadd double %57, %56
  %59 = fadd double %5, %55
  %60 = fadd double %6, %58
  %61 = call double @hypot(double %59, double %60) #12
  %62 = call double @llvm.log.f64(double %61)
  %63 = call double @llvm.atan2.f64(double %60, double %59)
  %64 = fmul double %4, %62
  %65 = fneg double %4
  %66 = fmul double %63, %65
  %67 = call double @__enzyme_attach(double %52, double %66) #12
  %68 = call double @__enzyme_attach(double %51, double %64) #12
  %69 = insertvalue { double, double } poison, double %67, 0
  %70 = insertvalue { double, double } %69, double %68, 1
  ret { double, double } %70
}

declare { double, double } @__enzyme_real_cacos(double noundef, double noundef) #1

define { double, double } @__enzyme_body_catan(double %0, double %1) #6 {
  %3 = call { double, double } @__enzyme_real_catan(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = fsub double 1.000000e+00, %1
  %7 = call double @hypot(double %6, double %0) #12
  %8 = call double @llvm.log.f64(double %7)
  %9 = call double @llvm.atan2.f64(double %0, double %6)
  %10 = fneg double %0
  %11 = fadd double %1, 1.000000e+00
  %12 = call double @hypot(double %11, double %10) #12
  %13 = call double @llvm.log.f64(double %12)
  %14 = call double @llvm.atan2.f64(double %10, double %11)
  %15 = fsub double %8, %13
  %16 = fsub double %9, %14
  %17 = fmul double %16, 5.000000e-01
  %18 = fmul double %15, -5.000000e-01
  %19 = call double @__enzyme_attach(double %4, double %17) #12
  %20 = call double @__enzyme_attach(double %5, double %18) #12
  %21 = insertvalue { double, double } poison, double %19, 0
  %22 = insertvalue { double, double } %21, double %20, 1
  ret { double, double } %22
}

declare { double, double } @__enzyme_real_catan(double noundef, double noundef) #1

define { double, double } @__enzyme_body_csinh(double %0, double %1) #6 {
  %3 = call { double, double } @__enzyme_real_csinh(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = call double @llvm.sinh.f64(double %0)
  %7 = call double @llvm.cos.f64(double %1)
  %8 = fmul double %6, %7
  %9 = call double @llvm.cosh.f64(double %0)
  %10 = call double @llvm.sin.f64(double %1)
  %11 = fmul double %9, %10
  %12 = call double @__enzyme_attach(double %4, double %8) #12
  %13 = call double @__enzyme_attach(double %5, double %11) #12
  %14 = insertvalue { double, double } poison, double %12, 0
  %15 = insertvalue { double, double } %14, double %13, 1
  ret { double, double } %15
}

declare { double, double } @__enzyme_real_csinh(double noundef, double noundef) #1

define { double, double } @__enzyme_body_ccosh(double %0, double %1) #6 {
  %3 = call { double, double } @__enzyme_real_ccosh(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = call double @llvm.cosh.f64(double %0)
  %7 = call double @llvm.cos.f64(double %1)
  %8 = fmul double %6, %7
  %9 = call double @llvm.sinh.f64(double %0)
  %10 = call double @llvm.sin.f64(double %1)
  %11 = fmul double %9, %10
  %12 = call double @__enzyme_attach(double %4, double %8) #12
  %13 = call double @__enzyme_attach(double %5, double %11) #12
  %14 = insertvalue { double, double } poison, double %12, 0
  %15 = insertvalue { double, double } %14, double %13, 1
  ret { double, double } %15
}

declare { double, double } @__enzyme_real_ccosh(double noundef, double noundef) #1

define { double, double } @__enzyme_body_ctanh(double %0, double %1) #6 {
  %3 = call { double, double } @__enzyme_real_ctanh(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = call double @llvm.tanh.f64(double %0)
  %7 = call double @llvm.sin.f64(double %1)
  %8 = call double @llvm.cos.f64(double %1)
  %9 = fmul double %6, %8
  %10 = fmul double %6, %7
  %11 = call double @llvm.fabs.f64(double %8)
  %12 = call double @llvm.fabs.f64(double %10)
  %13 = fadd double %11, %12
  %14 = fdiv double %8, %13
  %15 = fdiv double %10, %13
  %16 = fmul double %8, %14
  %17 = fmul double %10, %15
  %18 = fadd double %16, %17
  %19 = fmul double %9, %14
  %20 = fmul double %7, %15
  %21 = fadd double %19, %20
  %22 = fdiv double %21, %18
  %23 = fmul double %7, %14
  %24 = fmul double %9, %15
  %25 = fsub double %23, %24
  %26 = fdiv double %25, %18
  %27 = call double @__enzyme_attach(double %4, double %22) #12
  %28 = call double @__enzyme_attach(double %5, double %26) #12
  %29 = insertvalue { double, double } poison, double %27, 0
  %30 = insertvalue { double, double } %29, double %28, 1
  ret { double, double } %30
}

declare { double, double } @__enzyme_real_ctanh(double noundef, double noundef) #1

define { double, double } @__enzyme_body_casinh(double %0, double %1) #6 {
  %3 = call double @llvm.copysign.f64(double 1.000000e+00, double %0)
  %4 = fmul double %0, %3
  %5 = fmul double %1, %3
  %6 = fsub double 1.000000e+00, %5
  %7 = call double @hypot(double %6, double %4) #12
  %8 = fcmp oeq double %7, 0.000000e+00
  br i1 %8, label %24, label %9

9:
  %10 = fcmp ult double %6, 0.000000e+00
  br i1 %10, label %17, label %11

11:
  %12 = fadd double %6, %7
  %13 = fmul double %12, 5.000000e-01
  %14 = call double @llvm.sqrt.f64(double %13)
  %15 = fmul double %14, 2.000000e+00
  %16 = fdiv double %4, %15
  br label %24

17:
  %18 = fsub double %7, %6
  %19 = fmul double %18, 5.000000e-01
  %20 = call double @llvm.sqrt.f64(double %19)
  %21 = call double @llvm.copysign.f64(double %20, double %4)
  %22 = fmul double %21, 2.000000e+00
  %23 = fdiv double %4, %22
  br label %24

24:
  %25 = phi double [ %23, %17 ], [ %14, %11 ], [ 0.000000e+00, %2 ]
  %26 = phi double [ %21, %17 ], [ %16, %11 ], [ 0.000000e+00, %2 ]
  %27 = fneg double %4
  %28 = fadd double %5, 1.000000e+00
  %29 = call double @hypot(double %28, double %27) #12
  %30 = fcmp oeq double %29, 0.000000e+00
  br i1 %30, label %46, label %31

31:
  %32 = fcmp ult double %28, 0.000000e+00
  br i1 %32, label %39, label %33

33:
  %34 = fadd double %28, %29
  %35 = fmul double %34, 5.000000e-01
  %36 = call double @llvm.sqrt.f64(double %35)
  %37 = fmul double %36, 2.000000e+00
  %38 = fdiv double %27, %37
  br label %46

39:
  %40 = fsub double %29, %28
  %41 = fmul double %40, 5.000000e-01
  %42 = call double @llvm.sqrt.f64(double %41)
  %43 = call double @llvm.copysign.f64(double %42, double %27)
  %44 = fmul double %43, 2.000000e+00
  %45 = fdiv double %27, %44
  br label %46

46:
  %47 = phi double [ %45, %39 ], [ %36, %33 ], [ 0.000000e+00, %24 ]
  %48 = phi double [ %43, %39 ], [ %38, %33 ], [ 0.000000e+00, %24 ]
  %49 = call { double, double } @__enzyme_real_casinh(double %0, double %1) #12
  %50 = extractvalue { double, double } %49, 1
  %51 = extractvalue { double, double } %49, 0
  %52 = fmul double %25, %47
  %53 = fmul double %26, %48
  %54 = fsub double %52, %53
  %55 = fmul double %25, %48
  %56 = fmul double %26, %47
  %57 = fadd double %56, %55
  %58 = fadd double %4, %54
  %59 = fadd double %5, %57
  %60 = call double @hypot(double %58, double %59) #12
  %61 = call double @llvm.log.f64(double %60)
  %62 = call double @llvm.atan2.f64(double %59, double %58)
  %63 = fmul double %3, %61
  %64 = fmul double %3, %62
  %65 = call double @__enzyme_attach(double %51, double %63) #12
  %66 = call double @__enzyme_attach(double %50, double %64) #12
  %67 = insertvalue { double, double } poison, double %65, 0
  %68 = insertvalue { double, double } %67, double %66, 1
  ret { double, double } %68
}

declare { double, double } @__enzyme_real_casinh(double noundef, double noundef) #1

define { double, double } @__enzyme_body_cacosh(double %0, double %1) #6 {
  %3 = fadd double %0, 1.000000e+00
  %4 = call double @hypot(double %3, double %1) #12
  %5 = fcmp oeq double %4, 0.000000e+00
  br i1 %5, label %21, label %6

6:
  %7 = fcmp ult double %3, 0.000000e+00
  br i1 %7, label %14, label %8

8:
  %9 = fadd double %3, %4
  %10 = fmul double %9, 5.000000e-01
  %11 = call double @llvm.sqrt.f64(double %10)
  %12 = fmul double %11, 2.000000e+00
  %13 = fdiv double %1, %12
  br label %21

14:
  %15 = fsub double %4, %3
  %16 = fmul double %15, 5.000000e-01
  %17 = call double @llvm.sqrt.f64(double %16)
  %18 = call double @llvm.copysign.f64(double %17, double %1)
  %19 = fmul double %18, 2.000000e+00
  %20 = fdiv double %1, %19
  br label %21

21:
  %22 = phi double [ %20, %14 ], [ %11, %8 ], [ 0.000000e+00, %2 ]
  %23 = phi double [ %18, %14 ], [ %13, %8 ], [ 0.000000e+00, %2 ]
  %24 = fadd double %0, -1.000000e+00
  %25 = call double @hypot(double %24, double %1) #12
  %26 = fcmp oeq double %25, 0.000000e+00
  br i1 %26, label %42, label %27

27:
  %28 = fcmp ult double %24, 0.000000e+00
  br i1 %28, label %35, label %29

29:
  %30 = fadd double %24, %25
  %31 = fmul double %30, 5.000000e-01
  %32 = call double @llvm.sqrt.f64(double %31)
  %33 = fmul double %32, 2.000000e+00
  %34 = fdiv double %1, %33
  br label %42

35:
  %36 = fsub double %25, %24
  %37 = fmul double %36, 5.000000e-01
  %38 = call double @llvm.sqrt.f64(double %37)
  %39 = call double @llvm.copysign.f64(double %38, double %1)
  %40 = fmul double %39, 2.000000e+00
  %41 = fdiv double %1, %40
  br label %42

42:
  %43 = phi double [ %41, %35 ], [ %32, %29 ], [ 0.000000e+00, %21 ]
  %44 = phi double [ %39, %35 ], [ %34, %29 ], [ 0.000000e+00, %21 ]
  %45 = call { double, double } @__enzyme_real_cacosh(double %0, double %1) #12
  %46 = extractvalue { double, double } %45, 1
  %47 = extractvalue { double, double } %45, 0
  %48 = fmul double %22, %43
  %49 = fmul double %23, %44
  %50 = fsub double %48, %49
  %51 = fmul double %22, %44
  %52 = fmul double %23, %43
  %53 = fadd double %52, %51
  %54 = fadd double %0, %50
  %55 = fadd double %1, %53
  %56 = call double @hypot(double %54, double %55) #12
  %57 = call double @llvm.log.f64(double %56)
  %58 = call double @llvm.atan2.f64(double %55, double %54)
  %59 = call double @__enzyme_attach(double %47, double %57) #12
  %60 = call double @__enzyme_attach(double %46, double %58) #12
  %61 = insertvalue { double, double } poison, double %59, 0
  %62 = insertvalue { double, double } %61, double %60, 1
  ret { double, double } %62
}

declare { double, double } @__enzyme_real_cacosh(double noundef, double noundef) #1

define { double, double } @__enzyme_body_catanh(double %0, double %1) #6 {
  %3 = call { double, double } @__enzyme_real_catanh(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = fadd double %0, 1.000000e+00
  %7 = call double @hypot(double %6, double %1) #12
  %8 = call double @llvm.log.f64(double %7)
  %9 = call double @llvm.atan2.f64(double %1, double %6)
  %10 = fneg double %1
  %11 = fsub double 1.000000e+00, %0
  %12 = call double @hypot(double %11, double %10) #12
  %13 = call double @llvm.log.f64(double %12)
  %14 = call double @llvm.atan2.f64(double %10, double %11)
  %15 = fsub double %8, %13
  %16 = fsub double %9, %14
  %17 = fmul double %15, 5.000000e-01
  %18 = fmul double %16, 5.000000e-01
  %19 = call double @__enzyme_attach(double %4, double %17) #12
  %20 = call double @__enzyme_attach(double %5, double %18) #12
  %21 = insertvalue { double, double } poison, double %19, 0
  %22 = insertvalue { double, double } %21, double %20, 1
  ret { double, double } %22
}

declare { double, double } @__enzyme_real_catanh(double noundef, double noundef) #1

define { double, double } @__enzyme_body_cpow(double %0, double %1, double %2, double %3) #6 {
  %5 = fcmp oeq double %0, 0.000000e+00
  %6 = fcmp oeq double %1, 0.000000e+00
  %7 = and i1 %5, %6
  br i1 %7, label %8, label %26

8:
  %9 = fcmp oeq double %2, 1.000000e+00
  %10 = fcmp oeq double %3, 0.000000e+00
  %11 = and i1 %9, %10
  br i1 %11, label %41, label %12

12:
  %13 = fcmp oeq double %2, 2.000000e+00
  %14 = and i1 %13, %10
  br i1 %14, label %15, label %21

15:
  %16 = fmul double %0, %0
  %17 = fmul double %1, %1
  %18 = fsub double %16, %17
  %19 = fmul double %0, %1
  %20 = fadd double %19, %19
  br label %41

21:
  %22 = fcmp ogt double %2, 1.000000e+00
  %23 = fcmp oeq double %2, 0.000000e+00
  %24 = and i1 %23, %10
  %25 = or i1 %22, %24
  br i1 %25, label %41, label %26

26:
  %27 = call double @hypot(double %0, double %1) #12
  %28 = call double @llvm.log.f64(double %27)
  %29 = call double @llvm.atan2.f64(double %1, double %0)
  %30 = fmul double %2, %28
  %31 = fmul double %29, %3
  %32 = fsub double %30, %31
  %33 = fmul double %2, %29
  %34 = fmul double %3, %28
  %35 = fadd double %33, %34
  %36 = call double @llvm.cos.f64(double %35)
  %37 = call double @llvm.sin.f64(double %35)
  %38 = call double @llvm.exp.f64(double %32)
  %39 = fmul double %36, %38
  %40 = fmul double %37, %38
  br label %41

41:
  %42 = phi double [ %39, %26 ], [ %18, %15 ], [ %0, %8 ], [ 0.000000e+00, %21 ]
  %43 = phi double [ %40, %26 ], [ %20, %15 ], [ %1, %8 ], [ 0.000000e+00, %21 ]
  %44 = call { double, double } @__enzyme_real_cpow(double %0, double %1, double %2, double %3) #12
  %45 = extractvalue { double, double } %44, 1
  %46 = extractvalue { double, double } %44, 0
  %47 = call double @__enzyme_attach(double %46, double %42) #12
  %48 = call double @__enzyme_attach(double %45, double %43) #12
  %49 = insertvalue { double, double } poison, double %47, 0
  %50 = insertvalue { double, double } %49, double %48, 1
  ret { double, double } %50
}

declare { double, double } @__enzyme_real_cpow(double noundef, double noundef, double noundef, double noundef) #1

define double @__enzyme_body_cabs(double %0, double %1) #7 {
  %3 = call double @hypot(double %0, double %1) #12
  ret double %3
}

declare double @hypot(double noundef, double noundef) #3

define double @__enzyme_body_carg(double %0, double %1) #7 {
  %3 = call double @llvm.atan2.f64(double %1, double %0)
  ret double %3
}

declare double @llvm.atan2.f64(double, double) #4

define double @__enzyme_body_creal(double returned %0, double %1) #7 {
  ret double %0
}

define double @__enzyme_body_cimag(double %0, double returned %1) #7 {
  ret double %1
}

define { double, double } @__enzyme_body_conj(double %0, double %1) #7 {
  %3 = fneg double %1
  %4 = insertvalue { double, double } poison, double %0, 0
  %5 = insertvalue { double, double } %4, double %3, 1
  ret { double, double } %5
}

define { double, double } @__enzyme_body_cproj(double %0, double %1) #7 {
  %3 = call double @llvm.fabs.f64(double %0)
  %4 = fcmp oeq double %3, 0x7FF0000000000000
  %5 = call double @llvm.fabs.f64(double %1)
  %6 = fcmp oeq double %5, 0x7FF0000000000000
  %7 = or i1 %4, %6
  %8 = call double @llvm.copysign.f64(double 0.000000e+00, double %1)
  %9 = select i1 %7, double 0x7FF0000000000000, double %0
  %10 = select i1 %7, double %8, double %1
  %11 = insertvalue { double, double } poison, double %9, 0
  %12 = insertvalue { double, double } %11, double %10, 1
  ret { double, double } %12
}

declare double @llvm.copysign.f64(double, double) #5

define { double, double } @__enzyme_body___muldc3(double %0, double %1, double %2, double %3) #6 {
  %5 = call { double, double } @__enzyme_real___muldc3(double %0, double %1, double %2, double %3) #12
  %6 = extractvalue { double, double } %5, 0
  %7 = extractvalue { double, double } %5, 1
  %8 = fmul double %0, %2
  %9 = fmul double %1, %3
  %10 = fsub double %8, %9
  %11 = fmul double %0, %3
  %12 = fmul double %1, %2
  %13 = fadd double %12, %11
  %14 = call double @__enzyme_attach(double %6, double %10) #12
  %15 = call double @__enzyme_attach(double %7, double %13) #12
  %16 = insertvalue { double, double } poison, double %14, 0
  %17 = insertvalue { double, double } %16, double %15, 1
  ret { double, double } %17
}

declare { double, double } @__enzyme_real___muldc3(double noundef, double noundef, double noundef, double noundef) #1

define { double, double } @__enzyme_body___divdc3(double %0, double %1, double %2, double %3) #6 {
  %5 = call { double, double } @__enzyme_real___divdc3(double %0, double %1, double %2, double %3) #12
  %6 = extractvalue { double, double } %5, 0
  %7 = extractvalue { double, double } %5, 1
  %8 = call double @llvm.fabs.f64(double %2)
  %9 = call double @llvm.fabs.f64(double %3)
  %10 = fadd double %8, %9
  %11 = fdiv double %2, %10
  %12 = fdiv double %3, %10
  %13 = fmul double %2, %11
  %14 = fmul double %3, %12
  %15 = fadd double %13, %14
  %16 = fmul double %0, %11
  %17 = fmul double %1, %12
  %18 = fadd double %16, %17
  %19 = fdiv double %18, %15
  %20 = fmul double %1, %11
  %21 = fmul double %0, %12
  %22 = fsub double %20, %21
  %23 = fdiv double %22, %15
  %24 = call double @__enzyme_attach(double %6, double %19) #12
  %25 = call double @__enzyme_attach(double %7, double %23) #12
  %26 = insertvalue { double, double } poison, double %24, 0
  %27 = insertvalue { double, double } %26, double %25, 1
  ret { double, double } %27
}

declare { double, double } @__enzyme_real___divdc3(double noundef, double noundef, double noundef, double noundef) #1

define { x86_fp80, x86_fp80 } @__enzyme_body_cexpl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_cexpl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %8 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %9 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %10 = call x86_fp80 @llvm.cos.f80(x86_fp80 %5)
  %11 = call x86_fp80 @llvm.sin.f80(x86_fp80 %5)
  %12 = call x86_fp80 @llvm.exp.f80(x86_fp80 %3)
  %13 = fmul x86_fp80 %12, %10
  %14 = fmul x86_fp80 %12, %11
  %15 = call x86_fp80 @__enzyme_attachl(x86_fp80 %8, x86_fp80 %13) #12
  %16 = call x86_fp80 @__enzyme_attachl(x86_fp80 %9, x86_fp80 %14) #12
  %17 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %15, 0
  %18 = insertvalue { x86_fp80, x86_fp80 } %17, x86_fp80 %16, 1
  ret { x86_fp80, x86_fp80 } %18
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_cexpl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

declare void @llvm.lifetime.start.p0(ptr captures(none)) #10

declare void @llvm.lifetime.end.p0(ptr captures(none)) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_clogl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_clogl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %8 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %9 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %10 = call x86_fp80 @hypotl(x86_fp80 %3, x86_fp80 %5) #12
  %11 = call x86_fp80 @llvm.log.f80(x86_fp80 %10)
  %12 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %5, x86_fp80 %3)
  %13 = call x86_fp80 @__enzyme_attachl(x86_fp80 %8, x86_fp80 %11) #12
  %14 = call x86_fp80 @__enzyme_attachl(x86_fp80 %9, x86_fp80 %12) #12
  %15 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %13, 0
  %16 = insertvalue { x86_fp80, x86_fp80 } %15, x86_fp80 %14, 1
  ret { x86_fp80, x86_fp80 } %16
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_clogl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_clog10l(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_clog10l(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %8 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %9 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %10 = call x86_fp80 @hypotl(x86_fp80 %3, x86_fp80 %5) #12
  %11 = call x86_fp80 @llvm.log.f80(x86_fp80 %10)
  %12 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %5, x86_fp80 %3)
  %13 = fmul x86_fp80 %11, 0xK3FFDDE5BD8A937287195
  %14 = fmul x86_fp80 %12, 0xK3FFDDE5BD8A937287195
  %15 = call x86_fp80 @__enzyme_attachl(x86_fp80 %8, x86_fp80 %13) #12
  %16 = call x86_fp80 @__enzyme_attachl(x86_fp80 %9, x86_fp80 %14) #12
  %17 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %15, 0
  %18 = insertvalue { x86_fp80, x86_fp80 } %17, x86_fp80 %16, 1
  ret { x86_fp80, x86_fp80 } %18
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_clog10l(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_csqrtl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_csqrtl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %8 = call x86_fp80 @hypotl(x86_fp80 %3, x86_fp80 %5) #12
  %9 = fcmp oeq x86_fp80 %8, 0xK00000000000000000000
  br i1 %9, label %25, label %10

10:
  %11 = fcmp ult x86_fp80 %3, 0xK00000000000000000000
  br i1 %11, label %18, label %12

12:
  %13 = fadd x86_fp80 %3, %8
  %14 = fmul x86_fp80 %13, 0xK3FFE8000000000000000
  %15 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %14)
  %16 = fmul x86_fp80 %15, 0xK40008000000000000000
  %17 = fdiv x86_fp80 %5, %16
  br label %25

18:
  %19 = fsub x86_fp80 %8, %3
  %20 = fmul x86_fp80 %19, 0xK3FFE8000000000000000
  %21 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %20)
  %22 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %21, x86_fp80 %5)
  %23 = fmul x86_fp80 %22, 0xK40008000000000000000
  %24 = fdiv x86_fp80 %5, %23
  br label %25

25:
  %26 = phi x86_fp80 [ %24, %18 ], [ %15, %12 ], [ 0xK00000000000000000000, %1 ]
  %27 = phi x86_fp80 [ %22, %18 ], [ %17, %12 ], [ 0xK00000000000000000000, %1 ]
  %28 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  %29 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %30 = call x86_fp80 @__enzyme_attachl(x86_fp80 %29, x86_fp80 %26) #12
  %31 = call x86_fp80 @__enzyme_attachl(x86_fp80 %28, x86_fp80 %27) #12
  %32 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %30, 0
  %33 = insertvalue { x86_fp80, x86_fp80 } %32, x86_fp80 %31, 1
  ret { x86_fp80, x86_fp80 } %33
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_csqrtl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_csinl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_csinl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %8 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %9 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %10 = call x86_fp80 @llvm.sinh.f80(x86_fp80 %5)
  %11 = call x86_fp80 @llvm.cos.f80(x86_fp80 %3)
  %12 = call x86_fp80 @llvm.cosh.f80(x86_fp80 %5)
  %13 = call x86_fp80 @llvm.sin.f80(x86_fp80 %3)
  %14 = fmul x86_fp80 %13, %12
  %15 = fmul x86_fp80 %11, %10
  %16 = call x86_fp80 @__enzyme_attachl(x86_fp80 %8, x86_fp80 %14) #12
  %17 = call x86_fp80 @__enzyme_attachl(x86_fp80 %9, x86_fp80 %15) #12
  %18 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %16, 0
  %19 = insertvalue { x86_fp80, x86_fp80 } %18, x86_fp80 %17, 1
  ret { x86_fp80, x86_fp80 } %19
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_csinl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_ccosl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_ccosl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %8 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %9 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %10 = call x86_fp80 @llvm.cosh.f80(x86_fp80 %5)
  %11 = call x86_fp80 @llvm.cos.f80(x86_fp80 %3)
  %12 = fmul x86_fp80 %11, %10
  %13 = call x86_fp80 @llvm.sinh.f80(x86_fp80 %5)
  %14 = fneg x86_fp80 %13
  %15 = call x86_fp80 @llvm.sin.f80(x86_fp80 %3)
  %16 = fmul x86_fp80 %15, %14
  %17 = call x86_fp80 @__enzyme_attachl(x86_fp80 %8, x86_fp80 %12) #12
  %18 = call x86_fp80 @__enzyme_attachl(x86_fp80 %9, x86_fp80 %16) #12
  %19 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %17, 0
  %20 = insertvalue { x86_fp80, x86_fp80 } %19, x86_fp80 %18, 1
  ret { x86_fp80, x86_fp80 } %20
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_ccosl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_ctanl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_ctanl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %8 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %9 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %10 = call x86_fp80 @llvm.tanh.f80(x86_fp80 %5)
  %11 = fneg x86_fp80 %10
  %12 = call x86_fp80 @llvm.sin.f80(x86_fp80 %3)
  %13 = call x86_fp80 @llvm.cos.f80(x86_fp80 %3)
  %14 = fmul x86_fp80 %13, %11
  %15 = fmul x86_fp80 %12, %11
  %16 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %13)
  %17 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %15)
  %18 = fadd x86_fp80 %16, %17
  %19 = fdiv x86_fp80 %13, %18
  %20 = fdiv x86_fp80 %15, %18
  %21 = fmul x86_fp80 %13, %19
  %22 = fmul x86_fp80 %15, %20
  %23 = fadd x86_fp80 %21, %22
  %24 = fmul x86_fp80 %14, %19
  %25 = fmul x86_fp80 %12, %20
  %26 = fadd x86_fp80 %24, %25
  %27 = fmul x86_fp80 %12, %19
  %28 = fmul x86_fp80 %14, %20
  %29 = fsub x86_fp80 %27, %28
  %30 = fdiv x86_fp80 %29, %23
  %31 = fneg x86_fp80 %26
  %32 = fdiv x86_fp80 %31, %23
  %33 = call x86_fp80 @__enzyme_attachl(x86_fp80 %8, x86_fp80 %30) #12
  %34 = call x86_fp80 @__enzyme_attachl(x86_fp80 %9, x86_fp80 %32) #12
  %35 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %33, 0
  %36 = insertvalue { x86_fp80, x86_fp80 } %35, x86_fp80 %34, 1
  ret { x86_fp80, x86_fp80 } %36
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_ctanl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_casinl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_casinl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %8 = fneg x86_fp80 %5
  %9 = call x86_fp80 @llvm.copysign.f80(x86_fp80 0xK3FFF8000000000000000, x86_fp80 %8)
  %10 = fmul x86_fp80 %9, %8
  %11 = fmul x86_fp80 %3, %9
  %12 = fsub x86_fp80 0xK3FFF8000000000000000, %11
  %13 = call x86_fp80 @hypotl(x86_fp80 %12, x86_fp80 %10) #12
  %14 = fcmp oeq x86_fp80 %13, 0xK00000000000000000000
  br i1 %14, label %30, label %15

15:
  %16 = fcmp ult x86_fp80 %12, 0xK00000000000000000000
  br i1 %16, label %23, label %17

17:
  %18 = fadd x86_fp80 %12, %13
  %19 = fmul x86_fp80 %18, 0xK3FFE8000000000000000
  %20 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %19)
  %21 = fmul x86_fp80 %20, 0xK40008000000000000000
  %22 = fdiv x86_fp80 %10, %21
  br label %30

23:
  %24 = fsub x86_fp80 %13, %12
  %25 = fmul x86_fp80 %24, 0xK3FFE8000000000000000
  %26 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %25)
  %27 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %26, x86_fp80 %10)
  %28 = fmul x86_fp80 %27, 0xK40008000000000000000
  %29 = fdiv x86_fp80 %10, %28
  br label %30

30:
  %31 = phi x86_fp80 [ %29, %23 ], [ %20, %17 ], [ 0xK00000000000000000000, %1 ]
  %32 = phi x86_fp80 [ %27, %23 ], [ %22, %17 ], [ 0xK00000000000000000000, %1 ]
  %33 = fneg x86_fp80 %10
  %34 = fadd x86_fp80 %11, 0xK3FFF8000000000000000
  %35 = call x86_fp80 @hypotl(x86_fp80 %34, x86_fp80 %33) #12
  %36 = fcmp oeq x86_fp80 %35, 0xK00000000000000000000
  br i1 %36, label %52, label %37

37:
  %38 = fcmp ult x86_fp80 %34, 0xK00000000000000000000
  br i1 %38, label %45, label %39

39:
  %40 = fadd x86_fp80 %34, %35
  %41 = fmul x86_fp80 %40, 0xK3FFE8000000000000000
  %42 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %41)
  %43 = fmul x86_fp80 %42, 0xK40008000000000000000
  %44 = fdiv x86_fp80 %33, %43
  br label %52

45:
  %46 = fsub x86_fp80 %35, %34
  %47 = fmul x86_fp80 %46, 0xK3FFE8000000000000000
  %48 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %47)
  %49 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %48, x86_fp80 %33)
  %50 = fmul x86_fp80 %49, 0xK40008000000000000000
  %51 = fdiv x86_fp80 %33, %50
  br label %52

52:
  %53 = phi x86_fp80 [ %51, %45 ], [ %42, %39 ], [ 0xK00000000000000000000, %30 ]
  %54 = phi x86_fp80 [ %49, %45 ], [ %44, %39 ], [ 0xK00000000000000000000, %30 ]
  %55 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  %56 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %57 = fmul x86_fp80 %31, %53
  %58 = fmul x86_fp80 %32, %54
  %59 = fsub x86_fp80 %57, %58
  %60 = fmul x86_fp80 %31, %54
  %61 = fmul x86_fp80 %32, %53
  %62 = fadd x86_fp80 %61, %60
  %63 = fadd x86_fp80 %10, %59
  %64 = fadd x86_fp80 %11, %62
  %65 = call x86_fp80 @hypotl(x86_fp80 %63, x86_fp80 %64) #12
  %66 = call x86_fp80 @llvm.log.f80(x86_fp80 %65)
  %67 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %64, x86_fp80 %63)
  %68 = fmul x86_fp80 %9, %67
  %69 = fneg x86_fp80 %9
  %70 = fmul x86_fp80 %66, %69
  %71 = call x86_fp80 @__enzyme_attachl(x86_fp80 %56, x86_fp80 %68) #12
  %72 = call x86_fp80 @__enzyme_attachl(x86_fp80 %55, x86_fp80 %70) #12
  %73 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %71, 0
  %74 = insertvalue { x86_fp80, x86_fp80 } %73, x86_fp80 %72, 1
  ret { x86_fp80, x86_fp80 } %74
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_casinl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_cacosl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_cacosl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %8 = fneg x86_fp80 %5
  %9 = call x86_fp80 @llvm.copysign.f80(x86_fp80 0xK3FFF8000000000000000, x86_fp80 %8)
  %10 = fmul x86_fp80 %9, %8
  %11 = fmul x86_fp80 %3, %9
  %12 = fsub x86_fp80 0xK3FFF8000000000000000, %11
  %13 = call x86_fp80 @hypotl(x86_fp80 %12, x86_fp80 %10) #12
  %14 = fcmp oeq x86_fp80 %13, 0xK00000000000000000000
  br i1 %14, label %30, label %15

15:
  %16 = fcmp ult x86_fp80 %12, 0xK00000000000000000000
  br i1 %16, label %23, label %17

17:
  %18 = fadd x86_fp80 %12, %13
  %19 = fmul x86_fp80 %18, 0xK3FFE8000000000000000
  %20 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %19)
  %21 = fmul x86_fp80 %20, 0xK40008000000000000000
  %22 = fdiv x86_fp80 %10, %21
  br label %30

23:
  %24 = fsub x86_fp80 %13, %12
  %25 = fmul x86_fp80 %24, 0xK3FFE8000000000000000
  %26 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %25)
  %27 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %26, x86_fp80 %10)
  %28 = fmul x86_fp80 %27, 0xK40008000000000000000
  %29 = fdiv x86_fp80 %10, %28
  br label %30

30:
  %31 = phi x86_fp80 [ %29, %23 ], [ %20, %17 ], [ 0xK00000000000000000000, %1 ]
  %32 = phi x86_fp80 [ %27, %23 ], [ %22, %17 ], [ 0xK00000000000000000000, %1 ]
  %33 = fneg x86_fp80 %10
  %34 = fadd x86_fp80 %11, 0xK3FFF8000000000000000
  %35 = call x86_fp80 @hypotl(x86_fp80 %34, x86_fp80 %33) #12
  %36 = fcmp oeq x86_fp80 %35, 0xK00000000000000000000
  br i1 %36, label %52, label %37

37:
  %38 = fcmp ult x86_fp80 %34, 0xK00000000000000000000
  br i1 %38, label %45, label %39

39:
  %40 = fadd x86_fp80 %34, %35
  %41 = fmul x86_fp80 %40, 0xK3FFE8000000000000000
  %42 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %41)
  %43 = fmul x86_fp80 %42, 0xK40008000000000000000
  %44 = fdiv x86_fp80 %33, %43
  br label %52

45:
  %46 = fsub x86_fp80 %35, %34
  %47 = fmul x86_fp80 %46, 0xK3FFE8000000000000000
  %48 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %47)
  %49 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %48, x86_fp80 %33)
  %50 = fmul x86_fp80 %49, 0xK40008000000000000000
  %51 = fdiv x86_fp80 %33, %50
  br label %52

52:
  %53 = phi x86_fp80 [ %51, %45 ], [ %42, %39 ], [ 0xK00000000000000000000, %30 ]
  %54 = phi x86_fp80 [ %49, %45 ], [ %44, %39 ], [ 0xK00000000000000000000, %30 ]
  %55 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  %56 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %57 = fmul x86_fp80 %31, %53
  %58 = fmul x86_fp80 %32, %54
  %59 = fsub x86_fp80 %57, %58
  %60 = fmul x86_fp80 %31, %54
  %61 = fmul x86_fp80 %32, %53
  %62 = fadd x86_fp80 %61, %60
  %63 = fadd x86_fp80 %10, %59
  %64 = fadd x86_fp80 %11, %62
  %65 = call x86_fp80 @hypotl(x86_fp80 %63, x86_fp80 %64) #12
  %66 = call x86_fp80 @llvm.log.f80(x86_fp80 %65)
  %67 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %64, x86_fp80 %63)
  %68 = fmul x86_fp80 %9, %66
  %69 = fneg x86_fp80 %9
  %70 = fmul x86_fp80 %67, %69
  %71 = call x86_fp80 @__enzyme_attachl(x86_fp80 %56, x86_fp80 %70) #12
  %72 = call x86_fp80 @__enzyme_attachl(x86_fp80 %55, x86_fp80 %68) #12
  %73 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %71, 0
  %74 = insertvalue { x86_fp80, x86_fp80 } %73, x86_fp80 %72, 1
  ret { x86_fp80, x86_fp80 } %74
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_cacosl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_catanl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_catanl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %8 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %9 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %10 = fsub x86_fp80 0xK3FFF8000000000000000, %5
  %11 = call x86_fp80 @hypotl(x86_fp80 %10, x86_fp80 %3) #12
  %12 = call x86_fp80 @llvm.log.f80(x86_fp80 %11)
  %13 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %3, x86_fp80 %10)
  %14 = fneg x86_fp80 %3
  %15 = fadd x86_fp80 %5, 0xK3FFF8000000000000000
  %16 = call x86_fp80 @hypotl(x86_fp80 %15, x86_fp80 %14) #12
  %17 = call x86_fp80 @llvm.log.f80(x86_fp80 %16)
  %18 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %14, x86_fp80 %15)
  %19 = fsub x86_fp80 %12, %17
  %20 = fsub x86_fp80 %13, %18
  %21 = fmul x86_fp80 %20, 0xK3FFE8000000000000000
  %22 = fmul x86_fp80 %19, 0xKBFFE8000000000000000
  %23 = call x86_fp80 @__enzyme_attachl(x86_fp80 %8, x86_fp80 %21) #12
  %24 = call x86_fp80 @__enzyme_attachl(x86_fp80 %9, x86_fp80 %22) #12
  %25 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %23, 0
  %26 = insertvalue { x86_fp80, x86_fp80 } %25, x86_fp80 %24, 1
  ret { x86_fp80, x86_fp80 } %26
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_catanl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_csinhl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_csinhl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %8 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %9 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %10 = call x86_fp80 @llvm.sinh.f80(x86_fp80 %3)
  %11 = call x86_fp80 @llvm.cos.f80(x86_fp80 %5)
  %12 = fmul x86_fp80 %10, %11
  %13 = call x86_fp80 @llvm.cosh.f80(x86_fp80 %3)
  %14 = call x86_fp80 @llvm.sin.f80(x86_fp80 %5)
  %15 = fmul x86_fp80 %13, %14
  %16 = call x86_fp80 @__enzyme_attachl(x86_fp80 %8, x86_fp80 %12) #12
  %17 = call x86_fp80 @__enzyme_attachl(x86_fp80 %9, x86_fp80 %15) #12
  %18 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %16, 0
  %19 = insertvalue { x86_fp80, x86_fp80 } %18, x86_fp80 %17, 1
  ret { x86_fp80, x86_fp80 } %19
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_csinhl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_ccoshl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_ccoshl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %8 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %9 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %10 = call x86_fp80 @llvm.cosh.f80(x86_fp80 %3)
  %11 = call x86_fp80 @llvm.cos.f80(x86_fp80 %5)
  %12 = fmul x86_fp80 %10, %11
  %13 = call x86_fp80 @llvm.sinh.f80(x86_fp80 %3)
  %14 = call x86_fp80 @llvm.sin.f80(x86_fp80 %5)
  %15 = fmul x86_fp80 %13, %14
  %16 = call x86_fp80 @__enzyme_attachl(x86_fp80 %8, x86_fp80 %12) #12
  %17 = call x86_fp80 @__enzyme_attachl(x86_fp80 %9, x86_fp80 %15) #12
  %18 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %16, 0
  %19 = insertvalue { x86_fp80, x86_fp80 } %18, x86_fp80 %17, 1
  ret { x86_fp80, x86_fp80 } %19
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_ccoshl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_ctanhl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_ctanhl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %8 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %9 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %10 = call x86_fp80 @llvm.tanh.f80(x86_fp80 %3)
  %11 = call x86_fp80 @llvm.sin.f80(x86_fp80 %5)
  %12 = call x86_fp80 @llvm.cos.f80(x86_fp80 %5)
  %13 = fmul x86_fp80 %10, %12
  %14 = fmul x86_fp80 %10, %11
  %15 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %12)
  %16 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %14)
  %17 = fadd x86_fp80 %15, %16
  %18 = fdiv x86_fp80 %12, %17
  %19 = fdiv x86_fp80 %14, %17
  %20 = fmul x86_fp80 %12, %18
  %21 = fmul x86_fp80 %14, %19
  %22 = fadd x86_fp80 %20, %21
  %23 = fmul x86_fp80 %13, %18
  %24 = fmul x86_fp80 %11, %19
  %25 = fadd x86_fp80 %23, %24
  %26 = fdiv x86_fp80 %25, %22
  %27 = fmul x86_fp80 %11, %18
  %28 = fmul x86_fp80 %13, %19
  %29 = fsub x86_fp80 %27, %28
  %30 = fdiv x86_fp80 %29, %22
  %31 = call x86_fp80 @__enzyme_attachl(x86_fp80 %8, x86_fp80 %26) #12
  %32 = call x86_fp80 @__enzyme_attachl(x86_fp80 %9, x86_fp80 %30) #12
  %33 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %31, 0
  %34 = insertvalue { x86_fp80, x86_fp80 } %33, x86_fp80 %32, 1
  ret { x86_fp80, x86_fp80 } %34
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_ctanhl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_casinhl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_casinhl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %8 = call x86_fp80 @llvm.copysign.f80(x86_fp80 0xK3FFF8000000000000000, x86_fp80 %3)
  %9 = fmul x86_fp80 %3, %8
  %10 = fmul x86_fp80 %5, %8
  %11 = fsub x86_fp80 0xK3FFF8000000000000000, %10
  %12 = call x86_fp80 @hypotl(x86_fp80 %11, x86_fp80 %9) #12
  %13 = fcmp oeq x86_fp80 %12, 0xK00000000000000000000
  br i1 %13, label %29, label %14

14:
  %15 = fcmp ult x86_fp80 %11, 0xK00000000000000000000
  br i1 %15, label %22, label %16

16:
  %17 = fadd x86_fp80 %11, %12
  %18 = fmul x86_fp80 %17, 0xK3FFE8000000000000000
  %19 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %18)
  %20 = fmul x86_fp80 %19, 0xK40008000000000000000
  %21 = fdiv x86_fp80 %9, %20
  br label %29

22:
  %23 = fsub x86_fp80 %12, %11
  %24 = fmul x86_fp80 %23, 0xK3FFE8000000000000000
  %25 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %24)
  %26 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %25, x86_fp80 %9)
  %27 = fmul x86_fp80 %26, 0xK40008000000000000000
  %28 = fdiv x86_fp80 %9, %27
  br label %29

29:
  %30 = phi x86_fp80 [ %28, %22 ], [ %19, %16 ], [ 0xK00000000000000000000, %1 ]
  %31 = phi x86_fp80 [ %26, %22 ], [ %21, %16 ], [ 0xK00000000000000000000, %1 ]
  %32 = fneg x86_fp80 %9
  %33 = fadd x86_fp80 %10, 0xK3FFF8000000000000000
  %34 = call x86_fp80 @hypotl(x86_fp80 %33, x86_fp80 %32) #12
  %35 = fcmp oeq x86_fp80 %34, 0xK00000000000000000000
  br i1 %35, label %51, label %36

36:
  %37 = fcmp ult x86_fp80 %33, 0xK00000000000000000000
  br i1 %37, label %44, label %38

38:
  %39 = fadd x86_fp80 %33, %34
  %40 = fmul x86_fp80 %39, 0xK3FFE8000000000000000
  %41 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %40)
  %42 = fmul x86_fp80 %41, 0xK40008000000000000000
  %43 = fdiv x86_fp80 %32, %42
  br label %51

44:
  %45 = fsub x86_fp80 %34, %33
  %46 = fmul x86_fp80 %45, 0xK3FFE8000000000000000
  %47 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %46)
  %48 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %47, x86_fp80 %32)
  %49 = fmul x86_fp80 %48, 0xK40008000000000000000
  %50 = fdiv x86_fp80 %32, %49
  br label %51

51:
  %52 = phi x86_fp80 [ %50, %44 ], [ %41, %38 ], [ 0xK00000000000000000000, %29 ]
  %53 = phi x86_fp80 [ %48, %44 ], [ %43, %38 ], [ 0xK00000000000000000000, %29 ]
  %54 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  %55 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %56 = fmul x86_fp80 %30, %52
  %57 = fmul x86_fp80 %31, %53
  %58 = fsub x86_fp80 %56, %57
  %59 = fmul x86_fp80 %30, %53
  %60 = fmul x86_fp80 %31, %52
  %61 = fadd x86_fp80 %60, %59
  %62 = fadd x86_fp80 %9, %58
  %63 = fadd x86_fp80 %10, %61
  %64 = call x86_fp80 @hypotl(x86_fp80 %62, x86_fp80 %63) #12
  %65 = call x86_fp80 @llvm.log.f80(x86_fp80 %64)
  %66 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %63, x86_fp80 %62)
  %67 = fmul x86_fp80 %8, %65
  %68 = fmul x86_fp80 %8, %66
  %69 = call x86_fp80 @__enzyme_attachl(x86_fp80 %55, x86_fp80 %67) #12
  %70 = call x86_fp80 @__enzyme_attachl(x86_fp80 %54, x86_fp80 %68) #12
  %71 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %69, 0
  %72 = insertvalue { x86_fp80, x86_fp80 } %71, x86_fp80 %70, 1
  ret { x86_fp80, x86_fp80 } %72
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_casinhl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_cacoshl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_cacoshl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %8 = fadd x86_fp80 %3, 0xK3FFF8000000000000000
  %9 = call x86_fp80 @hypotl(x86_fp80 %8, x86_fp80 %5) #12
  %10 = fcmp oeq x86_fp80 %9, 0xK00000000000000000000
  br i1 %10, label %26, label %11

11:
  %12 = fcmp ult x86_fp80 %8, 0xK00000000000000000000
  br i1 %12, label %19, label %13

13:
  %14 = fadd x86_fp80 %8, %9
  %15 = fmul x86_fp80 %14, 0xK3FFE8000000000000000
  %16 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %15)
  %17 = fmul x86_fp80 %16, 0xK40008000000000000000
  %18 = fdiv x86_fp80 %5, %17
  br label %26

19:
  %20 = fsub x86_fp80 %9, %8
  %21 = fmul x86_fp80 %20, 0xK3FFE8000000000000000
  %22 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %21)
  %23 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %22, x86_fp80 %5)
  %24 = fmul x86_fp80 %23, 0xK40008000000000000000
  %25 = fdiv x86_fp80 %5, %24
  br label %26

26:
  %27 = phi x86_fp80 [ %25, %19 ], [ %16, %13 ], [ 0xK00000000000000000000, %1 ]
  %28 = phi x86_fp80 [ %23, %19 ], [ %18, %13 ], [ 0xK00000000000000000000, %1 ]
  %29 = fadd x86_fp80 %3, 0xKBFFF8000000000000000
  %30 = call x86_fp80 @hypotl(x86_fp80 %29, x86_fp80 %5) #12
  %31 = fcmp oeq x86_fp80 %30, 0xK00000000000000000000
  br i1 %31, label %47, label %32

32:
  %33 = fcmp ult x86_fp80 %29, 0xK00000000000000000000
  br i1 %33, label %40, label %34

34:
  %35 = fadd x86_fp80 %29, %30
  %36 = fmul x86_fp80 %35, 0xK3FFE8000000000000000
  %37 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %36)
  %38 = fmul x86_fp80 %37, 0xK40008000000000000000
  %39 = fdiv x86_fp80 %5, %38
  br label %47

40:
  %41 = fsub x86_fp80 %30, %29
  %42 = fmul x86_fp80 %41, 0xK3FFE8000000000000000
  %43 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %42)
  %44 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %43, x86_fp80 %5)
  %45 = fmul x86_fp80 %44, 0xK40008000000000000000
  %46 = fdiv x86_fp80 %5, %45
  br label %47

47:
  %48 = phi x86_fp80 [ %46, %40 ], [ %37, %34 ], [ 0xK00000000000000000000, %26 ]
  %49 = phi x86_fp80 [ %44, %40 ], [ %39, %34 ], [ 0xK00000000000000000000, %26 ]
  %50 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  %51 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %52 = fmul x86_fp80 %27, %48
  %53 = fmul x86_fp80 %28, %49
  %54 = fsub x86_fp80 %52, %53
  %55 = fmul x86_fp80 %27, %49
  %56 = fmul x86_fp80 %28, %48
  %57 = fadd x86_fp80 %56, %55
  %58 = fadd x86_fp80 %3, %54
  %59 = fadd x86_fp80 %5, %57
  %60 = call x86_fp80 @hypotl(x86_fp80 %58, x86_fp80 %59) #12
  %61 = call x86_fp80 @llvm.log.f80(x86_fp80 %60)
  %62 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %59, x86_fp80 %58)
  %63 = call x86_fp80 @__enzyme_attachl(x86_fp80 %51, x86_fp80 %61) #12
  %64 = call x86_fp80 @__enzyme_attachl(x86_fp80 %50, x86_fp80 %62) #12
  %65 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %63, 0
  %66 = insertvalue { x86_fp80, x86_fp80 } %65, x86_fp80 %64, 1
  ret { x86_fp80, x86_fp80 } %66
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_cacoshl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_catanhl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #8 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_catanhl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %8 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %9 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %10 = fadd x86_fp80 %3, 0xK3FFF8000000000000000
  %11 = call x86_fp80 @hypotl(x86_fp80 %10, x86_fp80 %5) #12
  %12 = call x86_fp80 @llvm.log.f80(x86_fp80 %11)
  %13 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %5, x86_fp80 %10)
  %14 = fneg x86_fp80 %5
  %15 = fsub x86_fp80 0xK3FFF8000000000000000, %3
  %16 = call x86_fp80 @hypotl(x86_fp80 %15, x86_fp80 %14) #12
  %17 = call x86_fp80 @llvm.log.f80(x86_fp80 %16)
  %18 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %14, x86_fp80 %15)
  %19 = fsub x86_fp80 %12, %17
  %20 = fsub x86_fp80 %13, %18
  %21 = fmul x86_fp80 %19, 0xK3FFE8000000000000000
  %22 = fmul x86_fp80 %20, 0xK3FFE8000000000000000
  %23 = call x86_fp80 @__enzyme_attachl(x86_fp80 %8, x86_fp80 %21) #12
  %24 = call x86_fp80 @__enzyme_attachl(x86_fp80 %9, x86_fp80 %22) #12
  %25 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %23, 0
  %26 = insertvalue { x86_fp80, x86_fp80 } %25, x86_fp80 %24, 1
  ret { x86_fp80, x86_fp80 } %26
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_catanhl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define { x86_fp80, x86_fp80 } @__enzyme_body_cpowl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0, ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %1) #8 {
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = alloca { x86_fp80, x86_fp80 }, align 16
  %5 = load x86_fp80, ptr %0, align 16
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load x86_fp80, ptr %6, align 16
  %8 = load x86_fp80, ptr %1, align 16
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %10 = load x86_fp80, ptr %9, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %5, ptr %3, align 16
  store x86_fp80 %7, ptr %11, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #13
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store x86_fp80 %8, ptr %4, align 16
  store x86_fp80 %10, ptr %12, align 16
  %13 = call { x86_fp80, x86_fp80 } @__enzyme_real_cpowl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3, ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %4) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #13
  %14 = fcmp oeq x86_fp80 %5, 0xK00000000000000000000
  %15 = fcmp oeq x86_fp80 %7, 0xK00000000000000000000
  %16 = select i1 %14, i1 %15, i1 false
  br i1 %16, label %17, label %35

17:
  %18 = fcmp oeq x86_fp80 %8, 0xK3FFF8000000000000000
  %19 = fcmp oeq x86_fp80 %10, 0xK00000000000000000000
  %20 = select i1 %18, i1 %19, i1 false
  br i1 %20, label %50, label %21

21:
  %22 = fcmp oeq x86_fp80 %8, 0xK40008000000000000000
  %23 = select i1 %22, i1 %19, i1 false
  br i1 %23, label %24, label %30

24:
  %25 = fmul x86_fp80 %5, %5
  %26 = fmul x86_fp80 %7, %7
  %27 = fsub x86_fp80 %25, %26
  %28 = fmul x86_fp80 %5, %7
  %29 = fadd x86_fp80 %28, %28
  br label %50

30:
  %31 = fcmp ogt x86_fp80 %8, 0xK3FFF8000000000000000
  %32 = fcmp oeq x86_fp80 %8, 0xK00000000000000000000
  %33 = select i1 %32, i1 %19, i1 false
  %34 = select i1 %31, i1 true, i1 %33
  br i1 %34, label %50, label %35

35:
  %36 = call x86_fp80 @hypotl(x86_fp80 %5, x86_fp80 %7) #12
  %37 = call x86_fp80 @llvm.log.f80(x86_fp80 %36)
  %38 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %7, x86_fp80 %5)
  %39 = fmul x86_fp80 %8, %37
  %40 = fmul x86_fp80 %38, %10
  %41 = fsub x86_fp80 %39, %40
  %42 = fmul x86_fp80 %8, %38
  %43 = fmul x86_fp80 %10, %37
  %44 = fadd x86_fp80 %42, %43
  %45 = call x86_fp80 @llvm.cos.f80(x86_fp80 %44)
  %46 = call x86_fp80 @llvm.sin.f80(x86_fp80 %44)
  %47 = call x86_fp80 @llvm.exp.f80(x86_fp80 %41)
  %48 = fmul x86_fp80 %45, %47
  %49 = fmul x86_fp80 %46, %47
  br label %50

50:
  %51 = phi x86_fp80 [ %49, %35 ], [ %29, %24 ], [ %7, %17 ], [ 0xK00000000000000000000, %30 ]
  %52 = phi x86_fp80 [ %48, %35 ], [ %27, %24 ], [ %5, %17 ], [ 0xK00000000000000000000, %30 ]
  %53 = extractvalue { x86_fp80, x86_fp80 } %13, 1
  %54 = extractvalue { x86_fp80, x86_fp80 } %13, 0
  %55 = call x86_fp80 @__enzyme_attachl(x86_fp80 %54, x86_fp80 %52) #12
  %56 = call x86_fp80 @__enzyme_attachl(x86_fp80 %53, x86_fp80 %51) #12
  %57 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %55, 0
  %58 = insertvalue { x86_fp80, x86_fp80 } %57, x86_fp80 %56, 1
  ret { x86_fp80, x86_fp80 } %58
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_cpowl(ptr byval({ x86_fp80, x86_fp80 }) align 16, ptr byval({ x86_fp80, x86_fp80 }) align 16) #9

define x86_fp80 @__enzyme_body_cabsl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #11 {
  %2 = load x86_fp80, ptr %0, align 16
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = load x86_fp80, ptr %3, align 16
  %5 = call x86_fp80 @hypotl(x86_fp80 %2, x86_fp80 %4) #12
  ret x86_fp80 %5
}

declare x86_fp80 @hypotl(x86_fp80 noundef, x86_fp80 noundef) #3

define x86_fp80 @__enzyme_body_cargl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #11 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load x86_fp80, ptr %2, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %3, x86_fp80 %4)
  ret x86_fp80 %5
}

declare x86_fp80 @llvm.atan2.f80(x86_fp80, x86_fp80) #4

define x86_fp80 @__enzyme_body_creall(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #11 {
  %2 = load x86_fp80, ptr %0, align 16
  ret x86_fp80 %2
}

define x86_fp80 @__enzyme_body_cimagl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #11 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load x86_fp80, ptr %2, align 16
  ret x86_fp80 %3
}

define { x86_fp80, x86_fp80 } @__enzyme_body_conjl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #11 {
  %2 = load x86_fp80, ptr %0, align 16
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = load x86_fp80, ptr %3, align 16
  %5 = fneg x86_fp80 %4
  %6 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %2, 0
  %7 = insertvalue { x86_fp80, x86_fp80 } %6, x86_fp80 %5, 1
  ret { x86_fp80, x86_fp80 } %7
}

define { x86_fp80, x86_fp80 } @__enzyme_body_cprojl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #11 {
  %2 = load x86_fp80, ptr %0, align 16
  %3 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %2)
  %4 = fcmp oeq x86_fp80 %3, 0xK7FFF8000000000000000
  br i1 %4, label %10, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load x86_fp80, ptr %6, align 16
  %8 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %7)
  %9 = fcmp oeq x86_fp80 %8, 0xK7FFF8000000000000000
  br i1 %9, label %10, label %14

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %12 = load x86_fp80, ptr %11, align 16
  %13 = call x86_fp80 @llvm.copysign.f80(x86_fp80 0xK00000000000000000000, x86_fp80 %12)
  br label %14

14:
  %15 = phi x86_fp80 [ 0xK7FFF8000000000000000, %10 ], [ %2, %5 ]
  %16 = phi x86_fp80 [ %13, %10 ], [ %7, %5 ]
  %17 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %15, 0
  %18 = insertvalue { x86_fp80, x86_fp80 } %17, x86_fp80 %16, 1
  ret { x86_fp80, x86_fp80 } %18
}

declare x86_fp80 @llvm.copysign.f80(x86_fp80, x86_fp80) #5

define { x86_fp80, x86_fp80 } @__enzyme_body___mulxc3(x86_fp80 %0, x86_fp80 %1, x86_fp80 %2, x86_fp80 %3) #6 {
  %5 = call { x86_fp80, x86_fp80 } @__enzyme_real___mulxc3(x86_fp80 %0, x86_fp80 %1, x86_fp80 %2, x86_fp80 %3) #12
  %6 = extractvalue { x86_fp80, x86_fp80 } %5, 0
  %7 = extractvalue { x86_fp80, x86_fp80 } %5, 1
  %8 = fmul x86_fp80 %0, %2
  %9 = fmul x86_fp80 %1, %3
  %10 = fsub x86_fp80 %8, %9
  %11 = fmul x86_fp80 %0, %3
  %12 = fmul x86_fp80 %1, %2
  %13 = fadd x86_fp80 %12, %11
  %14 = call x86_fp80 @__enzyme_attachl(x86_fp80 %6, x86_fp80 %10) #12
  %15 = call x86_fp80 @__enzyme_attachl(x86_fp80 %7, x86_fp80 %13) #12
  %16 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %14, 0
  %17 = insertvalue { x86_fp80, x86_fp80 } %16, x86_fp80 %15, 1
  ret { x86_fp80, x86_fp80 } %17
}

declare { x86_fp80, x86_fp80 } @__enzyme_real___mulxc3(x86_fp80 noundef, x86_fp80 noundef, x86_fp80 noundef, x86_fp80 noundef) #1

define { x86_fp80, x86_fp80 } @__enzyme_body___divxc3(x86_fp80 %0, x86_fp80 %1, x86_fp80 %2, x86_fp80 %3) #6 {
  %5 = call { x86_fp80, x86_fp80 } @__enzyme_real___divxc3(x86_fp80 %0, x86_fp80 %1, x86_fp80 %2, x86_fp80 %3) #12
  %6 = extractvalue { x86_fp80, x86_fp80 } %5, 0
  %7 = extractvalue { x86_fp80, x86_fp80 } %5, 1
  %8 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %2)
  %9 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %3)
  %10 = fadd x86_fp80 %8, %9
  %11 = fdiv x86_fp80 %2, %10
  %12 = fdiv x86_fp80 %3, %10
  %13 = fmul x86_fp80 %2, %11
  %14 = fmul x86_fp80 %3, %12
  %15 = fadd x86_fp80 %13, %14
  %16 = fmul x86_fp80 %0, %11
  %17 = fmul x86_fp80 %1, %12
  %18 = fadd x86_fp80 %16, %17
  %19 = fdiv x86_fp80 %18, %15
  %20 = fmul x86_fp80 %1, %11
  %21 = fmul x86_fp80 %0, %12
  %22 = fsub x86_fp80 %20, %21
  %23 = fdiv x86_fp80 %22, %15
  %24 = call x86_fp80 @__enzyme_attachl(x86_fp80 %6, x86_fp80 %19) #12
  %25 = call x86_fp80 @__enzyme_attachl(x86_fp80 %7, x86_fp80 %23) #12
  %26 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %24, 0
  %27 = insertvalue { x86_fp80, x86_fp80 } %26, x86_fp80 %25, 1
  ret { x86_fp80, x86_fp80 } %27
}

declare { x86_fp80, x86_fp80 } @__enzyme_real___divxc3(x86_fp80 noundef, x86_fp80 noundef, x86_fp80 noundef, x86_fp80 noundef) #1

declare float @__enzyme_attachf(float noundef, float noundef) #1

declare float @llvm.cos.f32(float) #5

declare float @llvm.sin.f32(float) #5

declare float @llvm.exp.f32(float) #5

declare float @llvm.log.f32(float) #5

declare float @llvm.sqrt.f32(float) #5

declare float @llvm.sinh.f32(float) #4

declare float @llvm.cosh.f32(float) #4

declare float @llvm.tanh.f32(float) #4

declare float @llvm.fabs.f32(float) #5

declare double @__enzyme_attach(double noundef, double noundef) #1

declare double @llvm.cos.f64(double) #5

declare double @llvm.sin.f64(double) #5

declare double @llvm.exp.f64(double) #5

declare double @llvm.log.f64(double) #5

declare double @llvm.sqrt.f64(double) #5

declare double @llvm.sinh.f64(double) #4

declare double @llvm.cosh.f64(double) #4

declare double @llvm.tanh.f64(double) #4

declare double @llvm.fabs.f64(double) #5

declare x86_fp80 @__enzyme_attachl(x86_fp80 noundef, x86_fp80 noundef) #1

declare x86_fp80 @llvm.cos.f80(x86_fp80) #5

declare x86_fp80 @llvm.sin.f80(x86_fp80) #5

declare x86_fp80 @llvm.exp.f80(x86_fp80) #5

declare x86_fp80 @llvm.log.f80(x86_fp80) #5

declare x86_fp80 @llvm.sqrt.f80(x86_fp80) #5

declare x86_fp80 @llvm.sinh.f80(x86_fp80) #4

declare x86_fp80 @llvm.cosh.f80(x86_fp80) #4

declare x86_fp80 @llvm.tanh.f80(x86_fp80) #4

declare x86_fp80 @llvm.fabs.f80(x86_fp80) #5

attributes #0 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #7 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #8 = { mustprogress nofree nounwind willreturn memory(argmem: read) }
attributes #9 = { mustprogress nounwind willreturn memory(argmem: readwrite) }
attributes #10 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #11 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) }
attributes #12 = { nounwind willreturn memory(none) }
attributes #13 = { nounwind }
attributes #14 = { nounwind willreturn memory(argmem: readwrite) }
