; Generated from complex.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define float @__enzyme_body_enzyme_chainf(float returned %0, float %1, float %2) #0 {
  ret float %0
}

define double @__enzyme_body_enzyme_chain(double returned %0, double %1, double %2) #0 {
  ret double %0
}

define x86_fp80 @__enzyme_body_enzyme_chainl(x86_fp80 returned %0, x86_fp80 %1, x86_fp80 %2) #0 {
  ret x86_fp80 %0
}

define <2 x float> @__enzyme_body_cexpf(<2 x float> %0) #1 {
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
  %14 = call float @enzyme_chainf(float %10, float %11, float %6) #12
  %15 = fneg float %13
  %16 = call float @enzyme_chainf(float %14, float %15, float %3) #12
  %17 = call float @enzyme_chainf(float %12, float %13, float %6) #12
  %18 = call float @enzyme_chainf(float %17, float %11, float %3) #12
  %19 = insertelement <2 x float> poison, float %16, i64 0
  %20 = insertelement <2 x float> %19, float %18, i64 1
  ret <2 x float> %20
}

declare <2 x float> @__enzyme_real_cexpf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_clogf(<2 x float> %0) #1 {
  %2 = extractelement <2 x float> %0, i64 0
  %3 = extractelement <2 x float> %0, i64 1
  %4 = call float @hypotf(float %2, float %3) #12
  %5 = call float @llvm.fabs.f32(float %4)
  %6 = fcmp oeq float %5, 0x7FF0000000000000
  br i1 %6, label %19, label %7

7:
  %8 = fdiv float %2, %4
  %9 = fneg float %3
  %10 = fdiv float %9, %4
  %11 = fmul float %10, 0.000000e+00
  %12 = fsub float %8, %11
  %13 = fmul float %8, 0.000000e+00
  %14 = fadd float %10, %13
  %15 = fdiv float %12, %4
  %16 = fdiv float %14, %4
  %17 = insertelement <2 x float> poison, float %15, i64 0
  %18 = insertelement <2 x float> %17, float %16, i64 1
  br label %19

19:
  %20 = phi <2 x float> [ %18, %7 ], [ zeroinitializer, %1 ]
  %21 = call <2 x float> @__enzyme_real_clogf(<2 x float> %0) #12
  %22 = extractelement <2 x float> %21, i64 0
  %23 = extractelement <2 x float> %20, i64 0
  %24 = call float @enzyme_chainf(float %22, float %23, float %2) #12
  %25 = extractelement <2 x float> %20, i64 1
  %26 = fneg float %25
  %27 = call float @enzyme_chainf(float %24, float %26, float %3) #12
  %28 = extractelement <2 x float> %21, i64 1
  %29 = call float @enzyme_chainf(float %28, float %25, float %2) #12
  %30 = call float @enzyme_chainf(float %29, float %23, float %3) #12
  %31 = insertelement <2 x float> poison, float %27, i64 0
  %32 = insertelement <2 x float> %31, float %30, i64 1
  ret <2 x float> %32
}

declare <2 x float> @__enzyme_real_clogf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_clog10f(<2 x float> %0) #1 {
  %2 = extractelement <2 x float> %0, i64 0
  %3 = extractelement <2 x float> %0, i64 1
  %4 = call float @hypotf(float %2, float %3) #12
  %5 = call float @llvm.fabs.f32(float %4)
  %6 = fcmp oeq float %5, 0x7FF0000000000000
  br i1 %6, label %21, label %7

7:
  %8 = fdiv float %2, %4
  %9 = fneg float %3
  %10 = fdiv float %9, %4
  %11 = fmul float %8, 0x3FDBCB7B20000000
  %12 = fmul float %10, 0.000000e+00
  %13 = fsub float %11, %12
  %14 = fmul float %10, 0x3FDBCB7B20000000
  %15 = fmul float %8, 0.000000e+00
  %16 = fadd float %14, %15
  %17 = fdiv float %13, %4
  %18 = fdiv float %16, %4
  %19 = insertelement <2 x float> poison, float %17, i64 0
  %20 = insertelement <2 x float> %19, float %18, i64 1
  br label %21

21:
  %22 = phi <2 x float> [ %20, %7 ], [ zeroinitializer, %1 ]
  %23 = call <2 x float> @__enzyme_real_clog10f(<2 x float> %0) #12
  %24 = extractelement <2 x float> %23, i64 0
  %25 = extractelement <2 x float> %22, i64 0
  %26 = call float @enzyme_chainf(float %24, float %25, float %2) #12
  %27 = extractelement <2 x float> %22, i64 1
  %28 = fneg float %27
  %29 = call float @enzyme_chainf(float %26, float %28, float %3) #12
  %30 = extractelement <2 x float> %23, i64 1
  %31 = call float @enzyme_chainf(float %30, float %27, float %2) #12
  %32 = call float @enzyme_chainf(float %31, float %25, float %3) #12
  %33 = insertelement <2 x float> poison, float %29, i64 0
  %34 = insertelement <2 x float> %33, float %32, i64 1
  ret <2 x float> %34
}

declare <2 x float> @__enzyme_real_clog10f(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_csqrtf(<2 x float> %0) #1 {
  %2 = call <2 x float> @__enzyme_real_csqrtf(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 0
  %4 = fcmp une float %3, 0.000000e+00
  %5 = extractelement <2 x float> %0, i64 1
  %6 = fcmp une float %5, 0.000000e+00
  %7 = or i1 %4, %6
  br i1 %7, label %8, label %57

8:
  %9 = call float @hypotf(float %3, float %5) #12
  %10 = fcmp ult float %3, 0.000000e+00
  br i1 %10, label %19, label %11

11:
  %12 = fadd float %3, %9
  %13 = fmul float %12, 5.000000e-01
  %14 = call float @llvm.sqrt.f32(float %13)
  %15 = fmul float %14, 2.000000e+00
  %16 = fdiv float %5, %15
  %17 = insertelement <2 x float> poison, float %14, i64 0
  %18 = insertelement <2 x float> %17, float %16, i64 1
  br label %28

19:
  %20 = fsub float %9, %3
  %21 = fmul float %20, 5.000000e-01
  %22 = call float @llvm.sqrt.f32(float %21)
  %23 = call float @llvm.copysign.f32(float %22, float %5)
  %24 = fmul float %23, 2.000000e+00
  %25 = fdiv float %5, %24
  %26 = insertelement <2 x float> poison, float %25, i64 0
  %27 = insertelement <2 x float> %26, float %23, i64 1
  br label %28

28:
  %29 = phi <2 x float> [ %18, %11 ], [ %27, %19 ]
  %30 = extractelement <2 x float> %2, i64 0
  %31 = extractelement <2 x float> %29, i64 0
  %32 = call float @__enzyme_attachf(float %30, float %31) #12
  %33 = extractelement <2 x float> %2, i64 1
  %34 = extractelement <2 x float> %29, i64 1
  %35 = call float @__enzyme_attachf(float %33, float %34) #12
  %36 = call float @hypotf(float %32, float %35) #12
  %37 = call float @llvm.fabs.f32(float %36)
  %38 = fcmp oeq float %37, 0x7FF0000000000000
  br i1 %38, label %53, label %39

39:
  %40 = fdiv float %32, %36
  %41 = fneg float %35
  %42 = fdiv float %41, %36
  %43 = fmul float %40, 5.000000e-01
  %44 = fmul float %42, 0.000000e+00
  %45 = fsub float %43, %44
  %46 = fmul float %42, 5.000000e-01
  %47 = fmul float %40, 0.000000e+00
  %48 = fadd float %46, %47
  %49 = fdiv float %45, %36
  %50 = fdiv float %48, %36
  %51 = insertelement <2 x float> poison, float %49, i64 0
  %52 = insertelement <2 x float> %51, float %50, i64 1
  br label %53

53:
  %54 = phi <2 x float> [ %52, %39 ], [ zeroinitializer, %28 ]
  %55 = extractelement <2 x float> %54, i64 0
  %56 = extractelement <2 x float> %54, i64 1
  br label %57

57:
  %58 = phi float [ %55, %53 ], [ 0.000000e+00, %1 ]
  %59 = phi float [ %56, %53 ], [ 0.000000e+00, %1 ]
  %60 = extractelement <2 x float> %2, i64 0
  %61 = call float @enzyme_chainf(float %60, float %58, float %3) #12
  %62 = fneg float %59
  %63 = call float @enzyme_chainf(float %61, float %62, float %5) #12
  %64 = extractelement <2 x float> %2, i64 1
  %65 = call float @enzyme_chainf(float %64, float %59, float %3) #12
  %66 = call float @enzyme_chainf(float %65, float %58, float %5) #12
  %67 = insertelement <2 x float> poison, float %63, i64 0
  %68 = insertelement <2 x float> %67, float %66, i64 1
  ret <2 x float> %68
}

declare <2 x float> @__enzyme_real_csqrtf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_csinf(<2 x float> %0) #1 {
  %2 = call <2 x float> @__enzyme_real_csinf(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 1
  %4 = fneg float %3
  %5 = insertelement <2 x float> poison, float %4, i64 0
  %6 = shufflevector <2 x float> %5, <2 x float> %0, <2 x i32> <i32 0, i32 2>
  %7 = call <2 x float> @__enzyme_real_ccoshf(<2 x float> %6) #12
  %8 = call float @llvm.cosh.f32(float %3)
  %9 = extractelement <2 x float> %0, i64 0
  %10 = call float @llvm.cos.f32(float %9)
  %11 = fmul float %8, %10
  %12 = call float @llvm.sinh.f32(float %4)
  %13 = call float @llvm.sin.f32(float %9)
  %14 = fmul float %12, %13
  %15 = extractelement <2 x float> %7, i64 0
  %16 = call float @__enzyme_attachf(float %15, float %11) #12
  %17 = extractelement <2 x float> %7, i64 1
  %18 = call float @__enzyme_attachf(float %17, float %14) #12
  %19 = extractelement <2 x float> %2, i64 0
  %20 = extractelement <2 x float> %0, i64 0
  %21 = call float @enzyme_chainf(float %19, float %16, float %20) #12
  %22 = fneg float %18
  %23 = call float @enzyme_chainf(float %21, float %22, float %3) #12
  %24 = extractelement <2 x float> %2, i64 1
  %25 = call float @enzyme_chainf(float %24, float %18, float %20) #12
  %26 = call float @enzyme_chainf(float %25, float %16, float %3) #12
  %27 = insertelement <2 x float> poison, float %23, i64 0
  %28 = insertelement <2 x float> %27, float %26, i64 1
  ret <2 x float> %28
}

declare <2 x float> @__enzyme_real_csinf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_ccosf(<2 x float> %0) #1 {
  %2 = call <2 x float> @__enzyme_real_ccosf(<2 x float> %0) #12
  %3 = extractelement <2 x float> %0, i64 1
  %4 = fneg float %3
  %5 = insertelement <2 x float> poison, float %4, i64 0
  %6 = shufflevector <2 x float> %5, <2 x float> %0, <2 x i32> <i32 0, i32 2>
  %7 = call <2 x float> @__enzyme_real_csinhf(<2 x float> %6) #12
  %8 = call float @llvm.sinh.f32(float %4)
  %9 = extractelement <2 x float> %0, i64 0
  %10 = call float @llvm.cos.f32(float %9)
  %11 = fmul float %8, %10
  %12 = call float @llvm.cosh.f32(float %3)
  %13 = call float @llvm.sin.f32(float %9)
  %14 = fmul float %12, %13
  %15 = extractelement <2 x float> %7, i64 0
  %16 = call float @__enzyme_attachf(float %15, float %11) #12
  %17 = extractelement <2 x float> %7, i64 1
  %18 = call float @__enzyme_attachf(float %17, float %14) #12
  %19 = fneg float %18
  %20 = extractelement <2 x float> %2, i64 0
  %21 = extractelement <2 x float> %0, i64 0
  %22 = call float @enzyme_chainf(float %20, float %19, float %21) #12
  %23 = fneg float %16
  %24 = call float @enzyme_chainf(float %22, float %23, float %3) #12
  %25 = extractelement <2 x float> %2, i64 1
  %26 = call float @enzyme_chainf(float %25, float %16, float %21) #12
  %27 = call float @enzyme_chainf(float %26, float %19, float %3) #12
  %28 = insertelement <2 x float> poison, float %24, i64 0
  %29 = insertelement <2 x float> %28, float %27, i64 1
  ret <2 x float> %29
}

declare <2 x float> @__enzyme_real_ccosf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_ctanf(<2 x float> %0) #1 {
  %2 = extractelement <2 x float> %0, i64 1
  %3 = fneg float %2
  %4 = insertelement <2 x float> poison, float %3, i64 0
  %5 = shufflevector <2 x float> %4, <2 x float> %0, <2 x i32> <i32 0, i32 2>
  %6 = call <2 x float> @__enzyme_real_ccoshf(<2 x float> %5) #12
  %7 = call float @llvm.cosh.f32(float %2)
  %8 = extractelement <2 x float> %0, i64 0
  %9 = call float @llvm.cos.f32(float %8)
  %10 = fmul float %7, %9
  %11 = call float @llvm.sinh.f32(float %3)
  %12 = call float @llvm.sin.f32(float %8)
  %13 = fmul float %11, %12
  %14 = extractelement <2 x float> %6, i64 0
  %15 = call float @__enzyme_attachf(float %14, float %10) #12
  %16 = extractelement <2 x float> %6, i64 1
  %17 = call float @__enzyme_attachf(float %16, float %13) #12
  %18 = call float @hypotf(float %15, float %17) #12
  %19 = call float @llvm.fabs.f32(float %18)
  %20 = fcmp oeq float %19, 0x7FF0000000000000
  br i1 %20, label %33, label %21

21:
  %22 = fdiv float %15, %18
  %23 = fneg float %17
  %24 = fdiv float %23, %18
  %25 = fmul float %24, 0.000000e+00
  %26 = fsub float %22, %25
  %27 = fmul float %22, 0.000000e+00
  %28 = fadd float %24, %27
  %29 = fdiv float %26, %18
  %30 = fdiv float %28, %18
  %31 = insertelement <2 x float> poison, float %29, i64 0
  %32 = insertelement <2 x float> %31, float %30, i64 1
  br label %33

33:
  %34 = phi <2 x float> [ %32, %21 ], [ zeroinitializer, %1 ]
  %35 = call <2 x float> @__enzyme_real_ctanf(<2 x float> %0) #12
  %36 = extractelement <2 x float> %34, i64 0
  %37 = fmul <2 x float> %34, %34
  %38 = extractelement <2 x float> %37, i64 0
  %39 = extractelement <2 x float> %34, i64 1
  %40 = fmul float %39, %39
  %41 = fsub float %38, %40
  %42 = fmul float %36, %39
  %43 = fadd float %42, %42
  %44 = extractelement <2 x float> %35, i64 0
  %45 = extractelement <2 x float> %0, i64 0
  %46 = call float @enzyme_chainf(float %44, float %41, float %45) #12
  %47 = fneg float %43
  %48 = call float @enzyme_chainf(float %46, float %47, float %2) #12
  %49 = extractelement <2 x float> %35, i64 1
  %50 = call float @enzyme_chainf(float %49, float %43, float %45) #12
  %51 = call float @enzyme_chainf(float %50, float %41, float %2) #12
  %52 = insertelement <2 x float> poison, float %48, i64 0
  %53 = insertelement <2 x float> %52, float %51, i64 1
  ret <2 x float> %53
}

declare <2 x float> @__enzyme_real_ctanf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_casinf(<2 x float> %0) #1 {
  %2 = extractelement <2 x float> %0, i64 1
  %3 = call float @llvm.fabs.f32(float %2)
  %4 = extractelement <2 x float> %0, i64 0
  %5 = call float @llvm.fabs.f32(float %4)
  %6 = fadd float %3, %5
  %7 = fcmp ule float %6, 0x4270000000000000
  br i1 %7, label %13, label %8

8:
  %9 = fneg float %2
  %10 = call float @llvm.copysign.f32(float 1.000000e+00, float %9)
  %11 = fmul float %10, %9
  %12 = fmul float %4, %10
  br label %51

13:
  %14 = fsub float 1.000000e+00, %4
  %15 = fadd float %4, 1.000000e+00
  %16 = fmul float %14, %15
  %17 = fmul float %2, %2
  %18 = fadd float %17, %16
  %19 = fmul float %2, -2.000000e+00
  %20 = fmul float %4, %19
  %21 = insertelement <2 x float> poison, float %18, i64 0
  %22 = insertelement <2 x float> %21, float %20, i64 1
  %23 = call <2 x float> @__enzyme_real_csqrtf(<2 x float> %22) #12
  %24 = call float @hypotf(float %18, float %20) #12
  %25 = fcmp ult float %18, 0.000000e+00
  br i1 %25, label %34, label %26

26:
  %27 = fadd float %18, %24
  %28 = fmul float %27, 5.000000e-01
  %29 = call float @llvm.sqrt.f32(float %28)
  %30 = fmul float %29, 2.000000e+00
  %31 = fdiv float %20, %30
  %32 = insertelement <2 x float> poison, float %29, i64 0
  %33 = insertelement <2 x float> %32, float %31, i64 1
  br label %43

34:
  %35 = fsub float %24, %18
  %36 = fmul float %35, 5.000000e-01
  %37 = call float @llvm.sqrt.f32(float %36)
  %38 = call float @llvm.copysign.f32(float %37, float %20)
  %39 = fmul float %38, 2.000000e+00
  %40 = fdiv float %20, %39
  %41 = insertelement <2 x float> poison, float %40, i64 0
  %42 = insertelement <2 x float> %41, float %38, i64 1
  br label %43

43:
  %44 = phi <2 x float> [ %33, %26 ], [ %42, %34 ]
  %45 = extractelement <2 x float> %23, i64 0
  %46 = extractelement <2 x float> %44, i64 0
  %47 = call float @__enzyme_attachf(float %45, float %46) #12
  %48 = extractelement <2 x float> %23, i64 1
  %49 = extractelement <2 x float> %44, i64 1
  %50 = call float @__enzyme_attachf(float %48, float %49) #12
  br label %51

51:
  %52 = phi float [ %11, %8 ], [ %47, %43 ]
  %53 = phi float [ %12, %8 ], [ %50, %43 ]
  %54 = call float @hypotf(float %52, float %53) #12
  %55 = call float @llvm.fabs.f32(float %54)
  %56 = fcmp oeq float %55, 0x7FF0000000000000
  br i1 %56, label %69, label %57

57:
  %58 = fdiv float %52, %54
  %59 = fneg float %53
  %60 = fdiv float %59, %54
  %61 = fmul float %60, 0.000000e+00
  %62 = fsub float %58, %61
  %63 = fmul float %58, 0.000000e+00
  %64 = fadd float %60, %63
  %65 = fdiv float %62, %54
  %66 = fdiv float %64, %54
  %67 = insertelement <2 x float> poison, float %65, i64 0
  %68 = insertelement <2 x float> %67, float %66, i64 1
  br label %69

69:
  %70 = phi <2 x float> [ %68, %57 ], [ zeroinitializer, %51 ]
  %71 = call <2 x float> @__enzyme_real_casinf(<2 x float> %0) #12
  %72 = extractelement <2 x float> %71, i64 0
  %73 = extractelement <2 x float> %70, i64 0
  %74 = extractelement <2 x float> %0, i64 0
  %75 = call float @enzyme_chainf(float %72, float %73, float %74) #12
  %76 = extractelement <2 x float> %70, i64 1
  %77 = fneg float %76
  %78 = call float @enzyme_chainf(float %75, float %77, float %2) #12
  %79 = extractelement <2 x float> %71, i64 1
  %80 = call float @enzyme_chainf(float %79, float %76, float %74) #12
  %81 = call float @enzyme_chainf(float %80, float %73, float %2) #12
  %82 = insertelement <2 x float> poison, float %78, i64 0
  %83 = insertelement <2 x float> %82, float %81, i64 1
  ret <2 x float> %83
}

declare <2 x float> @__enzyme_real_casinf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_cacosf(<2 x float> %0) #1 {
  %2 = extractelement <2 x float> %0, i64 1
  %3 = call float @llvm.fabs.f32(float %2)
  %4 = extractelement <2 x float> %0, i64 0
  %5 = call float @llvm.fabs.f32(float %4)
  %6 = fadd float %3, %5
  %7 = fcmp ule float %6, 0x4270000000000000
  br i1 %7, label %13, label %8

8:
  %9 = fneg float %2
  %10 = call float @llvm.copysign.f32(float 1.000000e+00, float %9)
  %11 = fmul float %10, %9
  %12 = fmul float %4, %10
  br label %51

13:
  %14 = fsub float 1.000000e+00, %4
  %15 = fadd float %4, 1.000000e+00
  %16 = fmul float %14, %15
  %17 = fmul float %2, %2
  %18 = fadd float %17, %16
  %19 = fmul float %2, -2.000000e+00
  %20 = fmul float %4, %19
  %21 = insertelement <2 x float> poison, float %18, i64 0
  %22 = insertelement <2 x float> %21, float %20, i64 1
  %23 = call <2 x float> @__enzyme_real_csqrtf(<2 x float> %22) #12
  %24 = call float @hypotf(float %18, float %20) #12
  %25 = fcmp ult float %18, 0.000000e+00
  br i1 %25, label %34, label %26

26:
  %27 = fadd float %18, %24
  %28 = fmul float %27, 5.000000e-01
  %29 = call float @llvm.sqrt.f32(float %28)
  %30 = fmul float %29, 2.000000e+00
  %31 = fdiv float %20, %30
  %32 = insertelement <2 x float> poison, float %29, i64 0
  %33 = insertelement <2 x float> %32, float %31, i64 1
  br label %43

34:
  %35 = fsub float %24, %18
  %36 = fmul float %35, 5.000000e-01
  %37 = call float @llvm.sqrt.f32(float %36)
  %38 = call float @llvm.copysign.f32(float %37, float %20)
  %39 = fmul float %38, 2.000000e+00
  %40 = fdiv float %20, %39
  %41 = insertelement <2 x float> poison, float %40, i64 0
  %42 = insertelement <2 x float> %41, float %38, i64 1
  br label %43

43:
  %44 = phi <2 x float> [ %33, %26 ], [ %42, %34 ]
  %45 = extractelement <2 x float> %23, i64 0
  %46 = extractelement <2 x float> %44, i64 0
  %47 = call float @__enzyme_attachf(float %45, float %46) #12
  %48 = extractelement <2 x float> %23, i64 1
  %49 = extractelement <2 x float> %44, i64 1
  %50 = call float @__enzyme_attachf(float %48, float %49) #12
  br label %51

51:
  %52 = phi float [ %11, %8 ], [ %47, %43 ]
  %53 = phi float [ %12, %8 ], [ %50, %43 ]
  %54 = call float @hypotf(float %52, float %53) #12
  %55 = call float @llvm.fabs.f32(float %54)
  %56 = fcmp oeq float %55, 0x7FF0000000000000
  br i1 %56, label %69, label %57

57:
  %58 = fdiv float %52, %54
  %59 = fneg float %53
  %60 = fdiv float %59, %54
  %61 = fmul float %60, 0.000000e+00
  %62 = fsub float %58, %61
  %63 = fmul float %58, 0.000000e+00
  %64 = fadd float %60, %63
  %65 = fdiv float %62, %54
  %66 = fdiv float %64, %54
  %67 = insertelement <2 x float> poison, float %65, i64 0
  %68 = insertelement <2 x float> %67, float %66, i64 1
  br label %69

69:
  %70 = phi <2 x float> [ %68, %57 ], [ zeroinitializer, %51 ]
  %71 = call <2 x float> @__enzyme_real_cacosf(<2 x float> %0) #12
  %72 = extractelement <2 x float> %70, i64 0
  %73 = extractelement <2 x float> %70, i64 1
  %74 = fneg float %72
  %75 = fneg float %73
  %76 = extractelement <2 x float> %71, i64 0
  %77 = extractelement <2 x float> %0, i64 0
  %78 = call float @enzyme_chainf(float %76, float %74, float %77) #12
  %79 = call float @enzyme_chainf(float %78, float %73, float %2) #12
  %80 = extractelement <2 x float> %71, i64 1
  %81 = call float @enzyme_chainf(float %80, float %75, float %77) #12
  %82 = call float @enzyme_chainf(float %81, float %74, float %2) #12
  %83 = insertelement <2 x float> poison, float %79, i64 0
  %84 = insertelement <2 x float> %83, float %82, i64 1
  ret <2 x float> %84
}

declare <2 x float> @__enzyme_real_cacosf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_catanf(<2 x float> %0) #1 {
  %2 = extractelement <2 x float> %0, i64 1
  %3 = fsub float 1.000000e+00, %2
  %4 = fadd float %2, 1.000000e+00
  %5 = fmul float %3, %4
  %6 = extractelement <2 x float> %0, i64 0
  %7 = fmul <2 x float> %0, %0
  %8 = extractelement <2 x float> %7, i64 0
  %9 = fadd float %8, %5
  %10 = fmul float %6, 2.000000e+00
  %11 = fmul float %2, %10
  %12 = call float @hypotf(float %9, float %11) #12
  %13 = call float @llvm.fabs.f32(float %12)
  %14 = fcmp oeq float %13, 0x7FF0000000000000
  br i1 %14, label %27, label %15

15:
  %16 = fdiv float %9, %12
  %17 = fneg float %11
  %18 = fdiv float %17, %12
  %19 = fmul float %18, 0.000000e+00
  %20 = fsub float %16, %19
  %21 = fmul float %16, 0.000000e+00
  %22 = fadd float %18, %21
  %23 = fdiv float %20, %12
  %24 = fdiv float %22, %12
  %25 = insertelement <2 x float> poison, float %23, i64 0
  %26 = insertelement <2 x float> %25, float %24, i64 1
  br label %27

27:
  %28 = phi <2 x float> [ %26, %15 ], [ zeroinitializer, %1 ]
  %29 = call <2 x float> @__enzyme_real_catanf(<2 x float> %0) #12
  %30 = extractelement <2 x float> %29, i64 0
  %31 = extractelement <2 x float> %28, i64 0
  %32 = call float @enzyme_chainf(float %30, float %31, float %6) #12
  %33 = extractelement <2 x float> %28, i64 1
  %34 = fneg float %33
  %35 = call float @enzyme_chainf(float %32, float %34, float %2) #12
  %36 = extractelement <2 x float> %29, i64 1
  %37 = call float @enzyme_chainf(float %36, float %33, float %6) #12
  %38 = call float @enzyme_chainf(float %37, float %31, float %2) #12
  %39 = insertelement <2 x float> poison, float %35, i64 0
  %40 = insertelement <2 x float> %39, float %38, i64 1
  ret <2 x float> %40
}

declare <2 x float> @__enzyme_real_catanf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_csinhf(<2 x float> %0) #1 {
  %2 = call <2 x float> @__enzyme_real_csinhf(<2 x float> %0) #12
  %3 = call <2 x float> @__enzyme_real_ccoshf(<2 x float> %0) #12
  %4 = extractelement <2 x float> %0, i64 0
  %5 = call float @llvm.cosh.f32(float %4)
  %6 = extractelement <2 x float> %0, i64 1
  %7 = call float @llvm.cos.f32(float %6)
  %8 = fmul float %5, %7
  %9 = call float @llvm.sinh.f32(float %4)
  %10 = call float @llvm.sin.f32(float %6)
  %11 = fmul float %9, %10
  %12 = extractelement <2 x float> %3, i64 0
  %13 = call float @__enzyme_attachf(float %12, float %8) #12
  %14 = extractelement <2 x float> %3, i64 1
  %15 = call float @__enzyme_attachf(float %14, float %11) #12
  %16 = extractelement <2 x float> %2, i64 0
  %17 = call float @enzyme_chainf(float %16, float %13, float %4) #12
  %18 = fneg float %15
  %19 = call float @enzyme_chainf(float %17, float %18, float %6) #12
  %20 = extractelement <2 x float> %2, i64 1
  %21 = call float @enzyme_chainf(float %20, float %15, float %4) #12
  %22 = call float @enzyme_chainf(float %21, float %13, float %6) #12
  %23 = insertelement <2 x float> poison, float %19, i64 0
  %24 = insertelement <2 x float> %23, float %22, i64 1
  ret <2 x float> %24
}

declare <2 x float> @__enzyme_real_csinhf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_ccoshf(<2 x float> %0) #1 {
  %2 = call <2 x float> @__enzyme_real_ccoshf(<2 x float> %0) #12
  %3 = call <2 x float> @__enzyme_real_csinhf(<2 x float> %0) #12
  %4 = extractelement <2 x float> %0, i64 0
  %5 = call float @llvm.sinh.f32(float %4)
  %6 = extractelement <2 x float> %0, i64 1
  %7 = call float @llvm.cos.f32(float %6)
  %8 = fmul float %5, %7
  %9 = call float @llvm.cosh.f32(float %4)
  %10 = call float @llvm.sin.f32(float %6)
  %11 = fmul float %9, %10
  %12 = extractelement <2 x float> %3, i64 0
  %13 = call float @__enzyme_attachf(float %12, float %8) #12
  %14 = extractelement <2 x float> %3, i64 1
  %15 = call float @__enzyme_attachf(float %14, float %11) #12
  %16 = extractelement <2 x float> %2, i64 0
  %17 = call float @enzyme_chainf(float %16, float %13, float %4) #12
  %18 = fneg float %15
  %19 = call float @enzyme_chainf(float %17, float %18, float %6) #12
  %20 = extractelement <2 x float> %2, i64 1
  %21 = call float @enzyme_chainf(float %20, float %15, float %4) #12
  %22 = call float @enzyme_chainf(float %21, float %13, float %6) #12
  %23 = insertelement <2 x float> poison, float %19, i64 0
  %24 = insertelement <2 x float> %23, float %22, i64 1
  ret <2 x float> %24
}

declare <2 x float> @__enzyme_real_ccoshf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_ctanhf(<2 x float> %0) #1 {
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
  %15 = call float @hypotf(float %12, float %14) #12
  %16 = call float @llvm.fabs.f32(float %15)
  %17 = fcmp oeq float %16, 0x7FF0000000000000
  br i1 %17, label %30, label %18

18:
  %19 = fdiv float %12, %15
  %20 = fneg float %14
  %21 = fdiv float %20, %15
  %22 = fmul float %21, 0.000000e+00
  %23 = fsub float %19, %22
  %24 = fmul float %19, 0.000000e+00
  %25 = fadd float %21, %24
  %26 = fdiv float %23, %15
  %27 = fdiv float %25, %15
  %28 = insertelement <2 x float> poison, float %26, i64 0
  %29 = insertelement <2 x float> %28, float %27, i64 1
  br label %30

30:
  %31 = phi <2 x float> [ %29, %18 ], [ zeroinitializer, %1 ]
  %32 = call <2 x float> @__enzyme_real_ctanhf(<2 x float> %0) #12
  %33 = extractelement <2 x float> %31, i64 0
  %34 = fmul <2 x float> %31, %31
  %35 = extractelement <2 x float> %34, i64 0
  %36 = extractelement <2 x float> %31, i64 1
  %37 = fmul float %36, %36
  %38 = fsub float %35, %37
  %39 = fmul float %33, %36
  %40 = fadd float %39, %39
  %41 = extractelement <2 x float> %32, i64 0
  %42 = call float @enzyme_chainf(float %41, float %38, float %3) #12
  %43 = fneg float %40
  %44 = call float @enzyme_chainf(float %42, float %43, float %5) #12
  %45 = extractelement <2 x float> %32, i64 1
  %46 = call float @enzyme_chainf(float %45, float %40, float %3) #12
  %47 = call float @enzyme_chainf(float %46, float %38, float %5) #12
  %48 = insertelement <2 x float> poison, float %44, i64 0
  %49 = insertelement <2 x float> %48, float %47, i64 1
  ret <2 x float> %49
}

declare <2 x float> @__enzyme_real_ctanhf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_casinhf(<2 x float> %0) #1 {
  %2 = extractelement <2 x float> %0, i64 0
  %3 = call float @llvm.fabs.f32(float %2)
  %4 = extractelement <2 x float> %0, i64 1
  %5 = call float @llvm.fabs.f32(float %4)
  %6 = fadd float %3, %5
  %7 = fcmp ule float %6, 0x4270000000000000
  br i1 %7, label %12, label %8

8:
  %9 = call float @llvm.copysign.f32(float 1.000000e+00, float %2)
  %10 = fmul float %2, %9
  %11 = fmul float %4, %9
  br label %51

12:
  %13 = fsub float 1.000000e+00, %4
  %14 = fadd float %4, 1.000000e+00
  %15 = fmul float %13, %14
  %16 = fmul <2 x float> %0, %0
  %17 = extractelement <2 x float> %16, i64 0
  %18 = fadd float %17, %15
  %19 = fmul float %2, 2.000000e+00
  %20 = fmul float %4, %19
  %21 = insertelement <2 x float> poison, float %18, i64 0
  %22 = insertelement <2 x float> %21, float %20, i64 1
  %23 = call <2 x float> @__enzyme_real_csqrtf(<2 x float> %22) #12
  %24 = call float @hypotf(float %18, float %20) #12
  %25 = fcmp ult float %18, 0.000000e+00
  br i1 %25, label %34, label %26

26:
  %27 = fadd float %18, %24
  %28 = fmul float %27, 5.000000e-01
  %29 = call float @llvm.sqrt.f32(float %28)
  %30 = fmul float %29, 2.000000e+00
  %31 = fdiv float %20, %30
  %32 = insertelement <2 x float> poison, float %29, i64 0
  %33 = insertelement <2 x float> %32, float %31, i64 1
  br label %43

34:
  %35 = fsub float %24, %18
  %36 = fmul float %35, 5.000000e-01
  %37 = call float @llvm.sqrt.f32(float %36)
  %38 = call float @llvm.copysign.f32(float %37, float %20)
  %39 = fmul float %38, 2.000000e+00
  %40 = fdiv float %20, %39
  %41 = insertelement <2 x float> poison, float %40, i64 0
  %42 = insertelement <2 x float> %41, float %38, i64 1
  br label %43

43:
  %44 = phi <2 x float> [ %33, %26 ], [ %42, %34 ]
  %45 = extractelement <2 x float> %23, i64 0
  %46 = extractelement <2 x float> %44, i64 0
  %47 = call float @__enzyme_attachf(float %45, float %46) #12
  %48 = extractelement <2 x float> %23, i64 1
  %49 = extractelement <2 x float> %44, i64 1
  %50 = call float @__enzyme_attachf(float %48, float %49) #12
  br label %51

51:
  %52 = phi float [ %10, %8 ], [ %47, %43 ]
  %53 = phi float [ %11, %8 ], [ %50, %43 ]
  %54 = call float @hypotf(float %52, float %53) #12
  %55 = call float @llvm.fabs.f32(float %54)
  %56 = fcmp oeq float %55, 0x7FF0000000000000
  br i1 %56, label %69, label %57

57:
  %58 = fdiv float %52, %54
  %59 = fneg float %53
  %60 = fdiv float %59, %54
  %61 = fmul float %60, 0.000000e+00
  %62 = fsub float %58, %61
  %63 = fmul float %58, 0.000000e+00
  %64 = fadd float %60, %63
  %65 = fdiv float %62, %54
  %66 = fdiv float %64, %54
  %67 = insertelement <2 x float> poison, float %65, i64 0
  %68 = insertelement <2 x float> %67, float %66, i64 1
  br label %69

69:
  %70 = phi <2 x float> [ %68, %57 ], [ zeroinitializer, %51 ]
  %71 = call <2 x float> @__enzyme_real_casinhf(<2 x float> %0) #12
  %72 = extractelement <2 x float> %71, i64 0
  %73 = extractelement <2 x float> %70, i64 0
  %74 = call float @enzyme_chainf(float %72, float %73, float %2) #12
  %75 = extractelement <2 x float> %70, i64 1
  %76 = fneg float %75
  %77 = call float @enzyme_chainf(float %74, float %76, float %4) #12
  %78 = extractelement <2 x float> %71, i64 1
  %79 = call float @enzyme_chainf(float %78, float %75, float %2) #12
  %80 = call float @enzyme_chainf(float %79, float %73, float %4) #12
  %81 = insertelement <2 x float> poison, float %77, i64 0
  %82 = insertelement <2 x float> %81, float %80, i64 1
  ret <2 x float> %82
}

declare <2 x float> @__enzyme_real_casinhf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_cacoshf(<2 x float> %0) #1 {
  %2 = extractelement <2 x float> %0, i64 1
  %3 = call float @llvm.fabs.f32(float %2)
  %4 = extractelement <2 x float> %0, i64 0
  %5 = call float @llvm.fabs.f32(float %4)
  %6 = fadd float %3, %5
  %7 = fcmp ule float %6, 0x4270000000000000
  br i1 %7, label %13, label %8

8:
  %9 = fneg float %2
  %10 = call float @llvm.copysign.f32(float 1.000000e+00, float %9)
  %11 = fmul float %10, %9
  %12 = fmul float %4, %10
  br label %51

13:
  %14 = fsub float 1.000000e+00, %4
  %15 = fadd float %4, 1.000000e+00
  %16 = fmul float %14, %15
  %17 = fmul float %2, %2
  %18 = fadd float %17, %16
  %19 = fmul float %2, -2.000000e+00
  %20 = fmul float %4, %19
  %21 = insertelement <2 x float> poison, float %18, i64 0
  %22 = insertelement <2 x float> %21, float %20, i64 1
  %23 = call <2 x float> @__enzyme_real_csqrtf(<2 x float> %22) #12
  %24 = call float @hypotf(float %18, float %20) #12
  %25 = fcmp ult float %18, 0.000000e+00
  br i1 %25, label %34, label %26

26:
  %27 = fadd float %18, %24
  %28 = fmul float %27, 5.000000e-01
  %29 = call float @llvm.sqrt.f32(float %28)
  %30 = fmul float %29, 2.000000e+00
  %31 = fdiv float %20, %30
  %32 = insertelement <2 x float> poison, float %29, i64 0
  %33 = insertelement <2 x float> %32, float %31, i64 1
  br label %43

34:
  %35 = fsub float %24, %18
  %36 = fmul float %35, 5.000000e-01
  %37 = call float @llvm.sqrt.f32(float %36)
  %38 = call float @llvm.copysign.f32(float %37, float %20)
  %39 = fmul float %38, 2.000000e+00
  %40 = fdiv float %20, %39
  %41 = insertelement <2 x float> poison, float %40, i64 0
  %42 = insertelement <2 x float> %41, float %38, i64 1
  br label %43

43:
  %44 = phi <2 x float> [ %33, %26 ], [ %42, %34 ]
  %45 = extractelement <2 x float> %23, i64 0
  %46 = extractelement <2 x float> %44, i64 0
  %47 = call float @__enzyme_attachf(float %45, float %46) #12
  %48 = extractelement <2 x float> %23, i64 1
  %49 = extractelement <2 x float> %44, i64 1
  %50 = call float @__enzyme_attachf(float %48, float %49) #12
  br label %51

51:
  %52 = phi float [ %11, %8 ], [ %47, %43 ]
  %53 = phi float [ %12, %8 ], [ %50, %43 ]
  %54 = call float @hypotf(float %52, float %53) #12
  %55 = call float @llvm.fabs.f32(float %54)
  %56 = fcmp oeq float %55, 0x7FF0000000000000
  br i1 %56, label %69, label %57

57:
  %58 = fdiv float %52, %54
  %59 = fneg float %53
  %60 = fdiv float %59, %54
  %61 = fmul float %60, 0.000000e+00
  %62 = fsub float %58, %61
  %63 = fmul float %58, 0.000000e+00
  %64 = fadd float %60, %63
  %65 = fdiv float %62, %54
  %66 = fdiv float %64, %54
  %67 = insertelement <2 x float> poison, float %65, i64 0
  %68 = insertelement <2 x float> %67, float %66, i64 1
  br label %69

69:
  %70 = phi <2 x float> [ %68, %57 ], [ zeroinitializer, %51 ]
  %71 = call <2 x float> @__enzyme_real_cacoshf(<2 x float> %0) #12
  %72 = extractelement <2 x float> %70, i64 1
  %73 = extractelement <2 x float> %70, i64 0
  %74 = fneg float %73
  %75 = call float @llvm.copysign.f32(float 1.000000e+00, float %2)
  %76 = fmul float %75, %72
  %77 = fmul float %75, %74
  %78 = extractelement <2 x float> %71, i64 0
  %79 = extractelement <2 x float> %0, i64 0
  %80 = call float @enzyme_chainf(float %78, float %76, float %79) #12
  %81 = fneg float %77
  %82 = call float @enzyme_chainf(float %80, float %81, float %2) #12
  %83 = extractelement <2 x float> %71, i64 1
  %84 = call float @enzyme_chainf(float %83, float %77, float %79) #12
  %85 = call float @enzyme_chainf(float %84, float %76, float %2) #12
  %86 = insertelement <2 x float> poison, float %82, i64 0
  %87 = insertelement <2 x float> %86, float %85, i64 1
  ret <2 x float> %87
}

declare <2 x float> @__enzyme_real_cacoshf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_catanhf(<2 x float> %0) #1 {
  %2 = extractelement <2 x float> %0, i64 1
  %3 = extractelement <2 x float> %0, i64 0
  %4 = fsub float 1.000000e+00, %3
  %5 = fadd float %3, 1.000000e+00
  %6 = fmul float %4, %5
  %7 = fmul float %2, %2
  %8 = fadd float %7, %6
  %9 = fmul float %2, -2.000000e+00
  %10 = fmul float %3, %9
  %11 = call float @hypotf(float %8, float %10) #12
  %12 = call float @llvm.fabs.f32(float %11)
  %13 = fcmp oeq float %12, 0x7FF0000000000000
  br i1 %13, label %26, label %14

14:
  %15 = fdiv float %8, %11
  %16 = fneg float %10
  %17 = fdiv float %16, %11
  %18 = fmul float %17, 0.000000e+00
  %19 = fsub float %15, %18
  %20 = fmul float %15, 0.000000e+00
  %21 = fadd float %17, %20
  %22 = fdiv float %19, %11
  %23 = fdiv float %21, %11
  %24 = insertelement <2 x float> poison, float %22, i64 0
  %25 = insertelement <2 x float> %24, float %23, i64 1
  br label %26

26:
  %27 = phi <2 x float> [ %25, %14 ], [ zeroinitializer, %1 ]
  %28 = call <2 x float> @__enzyme_real_catanhf(<2 x float> %0) #12
  %29 = extractelement <2 x float> %28, i64 0
  %30 = extractelement <2 x float> %27, i64 0
  %31 = extractelement <2 x float> %0, i64 0
  %32 = call float @enzyme_chainf(float %29, float %30, float %31) #12
  %33 = extractelement <2 x float> %27, i64 1
  %34 = fneg float %33
  %35 = call float @enzyme_chainf(float %32, float %34, float %2) #12
  %36 = extractelement <2 x float> %28, i64 1
  %37 = call float @enzyme_chainf(float %36, float %33, float %31) #12
  %38 = call float @enzyme_chainf(float %37, float %30, float %2) #12
  %39 = insertelement <2 x float> poison, float %35, i64 0
  %40 = insertelement <2 x float> %39, float %38, i64 1
  ret <2 x float> %40
}

declare <2 x float> @__enzyme_real_catanhf(<2 x float> noundef) #2

define <2 x float> @__enzyme_body_cpowf(<2 x float> %0, <2 x float> %1) #1 {
  %3 = extractelement <2 x float> %1, i64 0
  %4 = call <2 x float> @__enzyme_real_cpowf(<2 x float> %0, <2 x float> %1) #12
  %5 = extractelement <2 x float> %0, i64 0
  %6 = fcmp une float %5, 0.000000e+00
  %7 = extractelement <2 x float> %0, i64 1
  %8 = fcmp une float %7, 0.000000e+00
  %9 = or i1 %6, %8
  br i1 %9, label %43, label %10

10:
  %11 = extractelement <2 x float> %1, i64 1
  %12 = fcmp oeq float %3, 1.000000e+00
  %13 = fcmp oeq float %11, 0.000000e+00
  %14 = and i1 %12, %13
  br i1 %14, label %15, label %22

15:
  %16 = extractelement <2 x float> %4, i64 0
  %17 = call float @__enzyme_attachf(float %16, float %5) #12
  %18 = extractelement <2 x float> %4, i64 1
  %19 = call float @__enzyme_attachf(float %18, float %7) #12
  %20 = insertelement <2 x float> poison, float %17, i64 0
  %21 = insertelement <2 x float> %20, float %19, i64 1
  br label %143

22:
  %23 = fcmp oeq float %3, 2.000000e+00
  %24 = and i1 %23, %13
  br i1 %24, label %25, label %38

25:
  %26 = fmul <2 x float> %0, %0
  %27 = extractelement <2 x float> %26, i64 0
  %28 = fmul float %7, %7
  %29 = fsub float %27, %28
  %30 = fmul float %5, %7
  %31 = fadd float %30, %30
  %32 = extractelement <2 x float> %4, i64 0
  %33 = call float @__enzyme_attachf(float %32, float %29) #12
  %34 = extractelement <2 x float> %4, i64 1
  %35 = call float @__enzyme_attachf(float %34, float %31) #12
  %36 = insertelement <2 x float> poison, float %33, i64 0
  %37 = insertelement <2 x float> %36, float %35, i64 1
  br label %143

38:
  %39 = fcmp ogt float %3, 1.000000e+00
  %40 = fcmp oeq float %3, 0.000000e+00
  %41 = and i1 %40, %13
  %42 = or i1 %39, %41
  br i1 %42, label %143, label %43

43:
  %44 = call <2 x float> @__enzyme_real_clogf(<2 x float> %0) #12
  %45 = call float @hypotf(float %5, float %7) #12
  %46 = call float @llvm.log.f32(float %45)
  %47 = call float @llvm.atan2.f32(float %7, float %5)
  %48 = extractelement <2 x float> %44, i64 0
  %49 = call float @__enzyme_attachf(float %48, float %46) #12
  %50 = extractelement <2 x float> %44, i64 1
  %51 = call float @__enzyme_attachf(float %50, float %47) #12
  %52 = fmul float %3, %49
  %53 = extractelement <2 x float> %1, i64 1
  %54 = fmul float %53, %51
  %55 = fsub float %52, %54
  %56 = fmul float %3, %51
  %57 = fmul float %53, %49
  %58 = fadd float %57, %56
  %59 = call float @llvm.cos.f32(float %58)
  %60 = call float @llvm.sin.f32(float %58)
  %61 = call float @llvm.exp.f32(float %55)
  %62 = fmul float %59, %61
  %63 = fmul float %60, %61
  %64 = extractelement <2 x float> %4, i64 0
  %65 = call float @__enzyme_attachf(float %64, float %62) #12
  %66 = extractelement <2 x float> %4, i64 1
  %67 = call float @__enzyme_attachf(float %66, float %63) #12
  %68 = fcmp olt float %3, 5.000000e-01
  br i1 %68, label %69, label %96

69:
  %70 = call float @llvm.fabs.f32(float %45)
  %71 = fcmp oeq float %70, 0x7FF0000000000000
  br i1 %71, label %92, label %72

72:
  %73 = fmul float %3, %67
  %74 = fmul float %53, %65
  %75 = fadd float %74, %73
  %76 = fmul float %3, %65
  %77 = fmul float %53, %67
  %78 = fsub float %76, %77
  %79 = fdiv float %5, %45
  %80 = fneg float %7
  %81 = fdiv float %80, %45
  %82 = fmul float %79, %78
  %83 = fmul float %81, %75
  %84 = fsub float %82, %83
  %85 = fmul float %81, %78
  %86 = fmul float %79, %75
  %87 = fadd float %85, %86
  %88 = fdiv float %84, %45
  %89 = fdiv float %87, %45
  %90 = insertelement <2 x float> poison, float %88, i64 0
  %91 = insertelement <2 x float> %90, float %89, i64 1
  br label %92

92:
  %93 = phi <2 x float> [ %91, %72 ], [ zeroinitializer, %69 ]
  %94 = extractelement <2 x float> %93, i64 0
  %95 = extractelement <2 x float> %93, i64 1
  br label %122

96:
  %97 = fadd float %3, -1.000000e+00
  %98 = insertelement <2 x float> %1, float %97, i64 0
  %99 = call <2 x float> @__enzyme_real_cpowf(<2 x float> %0, <2 x float> %98) #12
  %100 = fmul float %97, %49
  %101 = extractelement <2 x float> %1, i64 1
  %102 = fmul float %101, %51
  %103 = fsub float %100, %102
  %104 = fmul float %97, %51
  %105 = fmul float %101, %49
  %106 = fadd float %105, %104
  %107 = call float @llvm.cos.f32(float %106)
  %108 = call float @llvm.sin.f32(float %106)
  %109 = call float @llvm.exp.f32(float %103)
  %110 = fmul float %107, %109
  %111 = fmul float %108, %109
  %112 = extractelement <2 x float> %99, i64 0
  %113 = call float @__enzyme_attachf(float %112, float %110) #12
  %114 = extractelement <2 x float> %99, i64 1
  %115 = call float @__enzyme_attachf(float %114, float %111) #12
  %116 = fmul float %3, %113
  %117 = fmul float %53, %115
  %118 = fsub float %116, %117
  %119 = fmul float %3, %115
  %120 = fmul float %53, %113
  %121 = fadd float %120, %119
  br label %122

122:
  %123 = phi float [ %94, %92 ], [ %118, %96 ]
  %124 = phi float [ %95, %92 ], [ %121, %96 ]
  %125 = call float @enzyme_chainf(float %64, float %123, float %5) #12
  %126 = fneg float %124
  %127 = call float @enzyme_chainf(float %125, float %126, float %7) #12
  %128 = call float @enzyme_chainf(float %66, float %124, float %5) #12
  %129 = call float @enzyme_chainf(float %128, float %123, float %7) #12
  %130 = fmul float %49, %65
  %131 = fmul float %51, %67
  %132 = fsub float %130, %131
  %133 = fmul float %51, %65
  %134 = fmul float %49, %67
  %135 = fadd float %133, %134
  %136 = call float @enzyme_chainf(float %127, float %132, float %3) #12
  %137 = fneg float %135
  %138 = call float @enzyme_chainf(float %136, float %137, float %53) #12
  %139 = call float @enzyme_chainf(float %129, float %135, float %3) #12
  %140 = call float @enzyme_chainf(float %139, float %132, float %53) #12
  %141 = insertelement <2 x float> poison, float %138, i64 0
  %142 = insertelement <2 x float> %141, float %140, i64 1
  br label %143

143:
  %144 = phi <2 x float> [ %21, %15 ], [ %37, %25 ], [ %142, %122 ], [ %4, %38 ]
  ret <2 x float> %144
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare <2 x float> @__enzyme_real_cpowf(<2 x float> noundef, <2 x float> noundef) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define float @__enzyme_body_cabsf(<2 x float> %0) #4 {
  %2 = extractelement <2 x float> %0, i64 0
  %3 = extractelement <2 x float> %0, i64 1
  %4 = call float @hypotf(float %2, float %3) #12
  ret float %4
}

declare float @hypotf(float noundef, float noundef) #5

define float @__enzyme_body_cargf(<2 x float> %0) #4 {
  %2 = extractelement <2 x float> %0, i64 1
  %3 = extractelement <2 x float> %0, i64 0
  %4 = call float @llvm.atan2.f32(float %2, float %3)
  ret float %4
}

declare float @llvm.atan2.f32(float, float) #6

define float @__enzyme_body_crealf(<2 x float> %0) #4 {
  %2 = extractelement <2 x float> %0, i64 0
  ret float %2
}

define float @__enzyme_body_cimagf(<2 x float> %0) #4 {
  %2 = extractelement <2 x float> %0, i64 1
  ret float %2
}

define <2 x float> @__enzyme_body_conjf(<2 x float> %0) #4 {
  %2 = fneg <2 x float> %0
  %3 = shufflevector <2 x float> %0, <2 x float> %2, <2 x i32> <i32 0, i32 3>
  ret <2 x float> %3
}

define <2 x float> @__enzyme_body_cprojf(<2 x float> %0) #4 {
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

declare float @llvm.copysign.f32(float, float) #7

define <2 x float> @__enzyme_body___mulsc3(float %0, float %1, float %2, float %3) #1 {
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

declare <2 x float> @__enzyme_real___mulsc3(float noundef, float noundef, float noundef, float noundef) #2

define <2 x float> @__enzyme_body___divsc3(float %0, float %1, float %2, float %3) #1 {
  %5 = call <2 x float> @__enzyme_real___divsc3(float %0, float %1, float %2, float %3) #12
  %6 = call float @hypotf(float %2, float %3) #12
  %7 = call float @llvm.fabs.f32(float %6)
  %8 = fcmp oeq float %7, 0x7FF0000000000000
  br i1 %8, label %23, label %9

9:
  %10 = fdiv float %2, %6
  %11 = fneg float %3
  %12 = fdiv float %11, %6
  %13 = fmul float %0, %10
  %14 = fmul float %1, %12
  %15 = fsub float %13, %14
  %16 = fmul float %0, %12
  %17 = fmul float %1, %10
  %18 = fadd float %16, %17
  %19 = fdiv float %15, %6
  %20 = fdiv float %18, %6
  %21 = insertelement <2 x float> poison, float %19, i64 0
  %22 = insertelement <2 x float> %21, float %20, i64 1
  br label %23

23:
  %24 = phi <2 x float> [ %22, %9 ], [ zeroinitializer, %4 ]
  %25 = extractelement <2 x float> %5, i64 0
  %26 = extractelement <2 x float> %5, i64 1
  br i1 %8, label %45, label %27

27:
  %28 = extractelement <2 x float> %24, i64 1
  %29 = call float @__enzyme_attachf(float %26, float %28) #12
  %30 = extractelement <2 x float> %24, i64 0
  %31 = call float @__enzyme_attachf(float %25, float %30) #12
  %32 = fdiv float %2, %6
  %33 = fneg float %3
  %34 = fdiv float %33, %6
  %35 = fmul float %32, %31
  %36 = fmul float %34, %29
  %37 = fsub float %35, %36
  %38 = fmul float %34, %31
  %39 = fmul float %32, %29
  %40 = fadd float %39, %38
  %41 = fdiv float %37, %6
  %42 = fdiv float %40, %6
  %43 = insertelement <2 x float> poison, float %41, i64 0
  %44 = insertelement <2 x float> %43, float %42, i64 1
  br label %45

45:
  %46 = phi <2 x float> [ %44, %27 ], [ zeroinitializer, %23 ]
  br i1 %8, label %59, label %47

47:
  %48 = fdiv float %2, %6
  %49 = fneg float %3
  %50 = fdiv float %49, %6
  %51 = fmul float %50, 0.000000e+00
  %52 = fsub float %48, %51
  %53 = fmul float %48, 0.000000e+00
  %54 = fadd float %50, %53
  %55 = fdiv float %52, %6
  %56 = fdiv float %54, %6
  %57 = insertelement <2 x float> poison, float %55, i64 0
  %58 = insertelement <2 x float> %57, float %56, i64 1
  br label %59

59:
  %60 = phi <2 x float> [ %58, %47 ], [ zeroinitializer, %45 ]
  %61 = extractelement <2 x float> %46, i64 1
  %62 = fneg float %61
  %63 = extractelement <2 x float> %46, i64 0
  %64 = fneg float %63
  %65 = extractelement <2 x float> %60, i64 0
  %66 = call float @enzyme_chainf(float %25, float %65, float %0) #12
  %67 = extractelement <2 x float> %60, i64 1
  %68 = fneg float %67
  %69 = call float @enzyme_chainf(float %66, float %68, float %1) #12
  %70 = call float @enzyme_chainf(float %26, float %67, float %0) #12
  %71 = call float @enzyme_chainf(float %70, float %65, float %1) #12
  %72 = call float @enzyme_chainf(float %69, float %64, float %2) #12
  %73 = call float @enzyme_chainf(float %72, float %61, float %3) #12
  %74 = call float @enzyme_chainf(float %71, float %62, float %2) #12
  %75 = call float @enzyme_chainf(float %74, float %64, float %3) #12
  %76 = insertelement <2 x float> poison, float %73, i64 0
  %77 = insertelement <2 x float> %76, float %75, i64 1
  ret <2 x float> %77
}

declare <2 x float> @__enzyme_real___divsc3(float noundef, float noundef, float noundef, float noundef) #2

define { double, double } @__enzyme_body_cexp(double %0, double %1) #8 {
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
  %13 = call double @enzyme_chain(double %4, double %11, double %0) #12
  %14 = fneg double %12
  %15 = call double @enzyme_chain(double %13, double %14, double %1) #12
  %16 = call double @enzyme_chain(double %5, double %12, double %0) #12
  %17 = call double @enzyme_chain(double %16, double %11, double %1) #12
  %18 = insertvalue { double, double } poison, double %15, 0
  %19 = insertvalue { double, double } %18, double %17, 1
  ret { double, double } %19
}

declare { double, double } @__enzyme_real_cexp(double noundef, double noundef) #2

define { double, double } @__enzyme_body_clog(double %0, double %1) #8 {
  %3 = call double @hypot(double %0, double %1) #12
  %4 = call double @llvm.fabs.f64(double %3)
  %5 = fcmp oeq double %4, 0x7FF0000000000000
  br i1 %5, label %16, label %6

6:
  %7 = fdiv double %0, %3
  %8 = fneg double %1
  %9 = fdiv double %8, %3
  %10 = fmul double %9, 0.000000e+00
  %11 = fsub double %7, %10
  %12 = fmul double %7, 0.000000e+00
  %13 = fadd double %9, %12
  %14 = fdiv double %11, %3
  %15 = fdiv double %13, %3
  br label %16

16:
  %17 = phi double [ %14, %6 ], [ 0.000000e+00, %2 ]
  %18 = phi double [ %15, %6 ], [ 0.000000e+00, %2 ]
  %19 = call { double, double } @__enzyme_real_clog(double %0, double %1) #12
  %20 = extractvalue { double, double } %19, 1
  %21 = extractvalue { double, double } %19, 0
  %22 = call double @enzyme_chain(double %21, double %17, double %0) #12
  %23 = fneg double %18
  %24 = call double @enzyme_chain(double %22, double %23, double %1) #12
  %25 = call double @enzyme_chain(double %20, double %18, double %0) #12
  %26 = call double @enzyme_chain(double %25, double %17, double %1) #12
  %27 = insertvalue { double, double } poison, double %24, 0
  %28 = insertvalue { double, double } %27, double %26, 1
  ret { double, double } %28
}

declare { double, double } @__enzyme_real_clog(double noundef, double noundef) #2

define { double, double } @__enzyme_body_clog10(double %0, double %1) #8 {
  %3 = call double @hypot(double %0, double %1) #12
  %4 = call double @llvm.fabs.f64(double %3)
  %5 = fcmp oeq double %4, 0x7FF0000000000000
  br i1 %5, label %18, label %6

6:
  %7 = fdiv double %0, %3
  %8 = fneg double %1
  %9 = fdiv double %8, %3
  %10 = fmul double %7, 0x3FDBCB7B1526E50E
  %11 = fmul double %9, 0.000000e+00
  %12 = fsub double %10, %11
  %13 = fmul double %9, 0x3FDBCB7B1526E50E
  %14 = fmul double %7, 0.000000e+00
  %15 = fadd double %13, %14
  %16 = fdiv double %12, %3
  %17 = fdiv double %15, %3
  br label %18

18:
  %19 = phi double [ %16, %6 ], [ 0.000000e+00, %2 ]
  %20 = phi double [ %17, %6 ], [ 0.000000e+00, %2 ]
  %21 = call { double, double } @__enzyme_real_clog10(double %0, double %1) #12
  %22 = extractvalue { double, double } %21, 1
  %23 = extractvalue { double, double } %21, 0
  %24 = call double @enzyme_chain(double %23, double %19, double %0) #12
  %25 = fneg double %20
  %26 = call double @enzyme_chain(double %24, double %25, double %1) #12
  %27 = call double @enzyme_chain(double %22, double %20, double %0) #12
  %28 = call double @enzyme_chain(double %27, double %19, double %1) #12
  %29 = insertvalue { double, double } poison, double %26, 0
  %30 = insertvalue { double, double } %29, double %28, 1
  ret { double, double } %30
}

declare { double, double } @__enzyme_real_clog10(double noundef, double noundef) #2

define { double, double } @__enzyme_body_csqrt(double %0, double %1) #8 {
  %3 = call { double, double } @__enzyme_real_csqrt(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = fcmp une double %0, 0.000000e+00
  %7 = fcmp une double %1, 0.000000e+00
  %8 = or i1 %6, %7
  br i1 %8, label %9, label %45

9:
  %10 = call double @hypot(double %0, double %1) #12
  %11 = fcmp ult double %0, 0.000000e+00
  br i1 %11, label %18, label %12

12:
  %13 = fadd double %0, %10
  %14 = fmul double %13, 5.000000e-01
  %15 = call double @llvm.sqrt.f64(double %14)
  %16 = fmul double %15, 2.000000e+00
  %17 = fdiv double %1, %16
  br label %25

18:
  %19 = fsub double %10, %0
  %20 = fmul double %19, 5.000000e-01
  %21 = call double @llvm.sqrt.f64(double %20)
  %22 = call double @llvm.copysign.f64(double %21, double %1)
  %23 = fmul double %22, 2.000000e+00
  %24 = fdiv double %1, %23
  br label %25

25:
  %26 = phi double [ %15, %12 ], [ %24, %18 ]
  %27 = phi double [ %17, %12 ], [ %22, %18 ]
  %28 = call double @__enzyme_attach(double %4, double %26) #12
  %29 = call double @__enzyme_attach(double %5, double %27) #12
  %30 = call double @hypot(double %28, double %29) #12
  %31 = call double @llvm.fabs.f64(double %30)
  %32 = fcmp oeq double %31, 0x7FF0000000000000
  br i1 %32, label %45, label %33

33:
  %34 = fdiv double %28, %30
  %35 = fneg double %29
  %36 = fdiv double %35, %30
  %37 = fmul double %34, 5.000000e-01
  %38 = fmul double %36, 0.000000e+00
  %39 = fsub double %37, %38
  %40 = fmul double %36, 5.000000e-01
  %41 = fmul double %34, 0.000000e+00
  %42 = fadd double %40, %41
  %43 = fdiv double %39, %30
  %44 = fdiv double %42, %30
  br label %45

45:
  %46 = phi double [ 0.000000e+00, %2 ], [ %43, %33 ], [ 0.000000e+00, %25 ]
  %47 = phi double [ 0.000000e+00, %2 ], [ %44, %33 ], [ 0.000000e+00, %25 ]
  %48 = call double @enzyme_chain(double %4, double %46, double %0) #12
  %49 = fneg double %47
  %50 = call double @enzyme_chain(double %48, double %49, double %1) #12
  %51 = call double @enzyme_chain(double %5, double %47, double %0) #12
  %52 = call double @enzyme_chain(double %51, double %46, double %1) #12
  %53 = insertvalue { double, double } poison, double %50, 0
  %54 = insertvalue { double, double } %53, double %52, 1
  ret { double, double } %54
}

declare { double, double } @__enzyme_real_csqrt(double noundef, double noundef) #2

define { double, double } @__enzyme_body_csin(double %0, double %1) #8 {
  %3 = call { double, double } @__enzyme_real_csin(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = fneg double %1
  %7 = call { double, double } @__enzyme_real_ccosh(double %6, double %0) #12
  %8 = extractvalue { double, double } %7, 0
  %9 = extractvalue { double, double } %7, 1
  %10 = call double @llvm.cosh.f64(double %1)
  %11 = call double @llvm.cos.f64(double %0)
  %12 = fmul double %11, %10
  %13 = call double @llvm.sinh.f64(double %6)
  %14 = call double @llvm.sin.f64(double %0)
  %15 = fmul double %14, %13
  %16 = call double @__enzyme_attach(double %8, double %12) #12
  %17 = call double @__enzyme_attach(double %9, double %15) #12
  %18 = call double @enzyme_chain(double %4, double %16, double %0) #12
  %19 = fneg double %17
  %20 = call double @enzyme_chain(double %18, double %19, double %1) #12
  %21 = call double @enzyme_chain(double %5, double %17, double %0) #12
  %22 = call double @enzyme_chain(double %21, double %16, double %1) #12
  %23 = insertvalue { double, double } poison, double %20, 0
  %24 = insertvalue { double, double } %23, double %22, 1
  ret { double, double } %24
}

declare { double, double } @__enzyme_real_csin(double noundef, double noundef) #2

define { double, double } @__enzyme_body_ccos(double %0, double %1) #8 {
  %3 = call { double, double } @__enzyme_real_ccos(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = fneg double %1
  %7 = call { double, double } @__enzyme_real_csinh(double %6, double %0) #12
  %8 = extractvalue { double, double } %7, 0
  %9 = extractvalue { double, double } %7, 1
  %10 = call double @llvm.sinh.f64(double %6)
  %11 = call double @llvm.cos.f64(double %0)
  %12 = fmul double %11, %10
  %13 = call double @llvm.cosh.f64(double %1)
  %14 = call double @llvm.sin.f64(double %0)
  %15 = fmul double %14, %13
  %16 = call double @__enzyme_attach(double %8, double %12) #12
  %17 = call double @__enzyme_attach(double %9, double %15) #12
  %18 = fneg double %17
  %19 = call double @enzyme_chain(double %4, double %18, double %0) #12
  %20 = fneg double %16
  %21 = call double @enzyme_chain(double %19, double %20, double %1) #12
  %22 = call double @enzyme_chain(double %5, double %16, double %0) #12
  %23 = call double @enzyme_chain(double %22, double %18, double %1) #12
  %24 = insertvalue { double, double } poison, double %21, 0
  %25 = insertvalue { double, double } %24, double %23, 1
  ret { double, double } %25
}

declare { double, double } @__enzyme_real_ccos(double noundef, double noundef) #2

define { double, double } @__enzyme_body_ctan(double %0, double %1) #8 {
  %3 = fneg double %1
  %4 = call { double, double } @__enzyme_real_ccosh(double %3, double %0) #12
  %5 = extractvalue { double, double } %4, 0
  %6 = extractvalue { double, double } %4, 1
  %7 = call double @llvm.cosh.f64(double %1)
  %8 = call double @llvm.cos.f64(double %0)
  %9 = fmul double %8, %7
  %10 = call double @llvm.sinh.f64(double %3)
  %11 = call double @llvm.sin.f64(double %0)
  %12 = fmul double %11, %10
  %13 = call double @__enzyme_attach(double %5, double %9) #12
  %14 = call double @__enzyme_attach(double %6, double %12) #12
  %15 = call double @hypot(double %13, double %14) #12
  %16 = call double @llvm.fabs.f64(double %15)
  %17 = fcmp oeq double %16, 0x7FF0000000000000
  br i1 %17, label %28, label %18

18:
  %19 = fdiv double %13, %15
  %20 = fneg double %14
  %21 = fdiv double %20, %15
  %22 = fmul double %21, 0.000000e+00
  %23 = fsub double %19, %22
  %24 = fmul double %19, 0.000000e+00
  %25 = fadd double %21, %24
  %26 = fdiv double %23, %15
  %27 = fdiv double %25, %15
  br label %28

28:
  %29 = phi double [ %26, %18 ], [ 0.000000e+00, %2 ]
  %30 = phi double [ %27, %18 ], [ 0.000000e+00, %2 ]
  %31 = call { double, double } @__enzyme_real_ctan(double %0, double %1) #12
  %32 = extractvalue { double, double } %31, 1
  %33 = extractvalue { double, double } %31, 0
  %34 = fmul double %29, %29
  %35 = fmul double %30, %30
  %36 = fsub double %34, %35
  %37 = fmul double %29, %30
  %38 = fadd double %37, %37
  %39 = call double @enzyme_chain(double %33, double %36, double %0) #12
  %40 = fneg double %38
  %41 = call double @enzyme_chain(double %39, double %40, double %1) #12
  %42 = call double @enzyme_chain(double %32, double %38, double %0) #12
  %43 = call double @enzyme_chain(double %42, double %36, double %1) #12
  %44 = insertvalue { double, double } poison, double %41, 0
  %45 = insertvalue { double, double } %44, double %43, 1
  ret { double, double } %45
}

declare { double, double } @__enzyme_real_ctan(double noundef, double noundef) #2

define { double, double } @__enzyme_body_casin(double %0, double %1) #8 {
  %3 = call double @llvm.fabs.f64(double %1)
  %4 = call double @llvm.fabs.f64(double %0)
  %5 = fadd double %4, %3
  %6 = fcmp ule double %5, 0x4270000000000000
  br i1 %6, label %12, label %7

7:
  %8 = fneg double %1
  %9 = call double @llvm.copysign.f64(double 1.000000e+00, double %8)
  %10 = fmul double %9, %8
  %11 = fmul double %0, %9
  br label %43

12:
  %13 = fsub double 1.000000e+00, %0
  %14 = fadd double %0, 1.000000e+00
  %15 = fmul double %13, %14
  %16 = fmul double %1, %1
  %17 = fadd double %15, %16
  %18 = fmul double %1, -2.000000e+00
  %19 = fmul double %0, %18
  %20 = call { double, double } @__enzyme_real_csqrt(double %17, double %19) #12
  %21 = extractvalue { double, double } %20, 0
  %22 = extractvalue { double, double } %20, 1
  %23 = call double @hypot(double %17, double %19) #12
  %24 = fcmp ult double %17, 0.000000e+00
  br i1 %24, label %31, label %25

25:
  %26 = fadd double %17, %23
  %27 = fmul double %26, 5.000000e-01
  %28 = call double @llvm.sqrt.f64(double %27)
  %29 = fmul double %28, 2.000000e+00
  %30 = fdiv double %19, %29
  br label %38

31:
  %32 = fsub double %23, %17
  %33 = fmul double %32, 5.000000e-01
  %34 = call double @llvm.sqrt.f64(double %33)
  %35 = call double @llvm.copysign.f64(double %34, double %19)
  %36 = fmul double %35, 2.000000e+00
  %37 = fdiv double %19, %36
  br label %38

38:
  %39 = phi double [ %28, %25 ], [ %37, %31 ]
  %40 = phi double [ %30, %25 ], [ %35, %31 ]
  %41 = call double @__enzyme_attach(double %21, double %39) #12
  %42 = call double @__enzyme_attach(double %22, double %40) #12
  br label %43

43:
  %44 = phi double [ %10, %7 ], [ %41, %38 ]
  %45 = phi double [ %11, %7 ], [ %42, %38 ]
  %46 = call double @hypot(double %44, double %45) #12
  %47 = call double @llvm.fabs.f64(double %46)
  %48 = fcmp oeq double %47, 0x7FF0000000000000
  br i1 %48, label %59, label %49

49:
  %50 = fdiv double %44, %46
  %51 = fneg double %45
  %52 = fdiv double %51, %46
  %53 = fmul double %52, 0.000000e+00
  %54 = fsub double %50, %53
  %55 = fmul double %50, 0.000000e+00
  %56 = fadd double %52, %55
  %57 = fdiv double %54, %46
  %58 = fdiv double %56, %46
  br label %59

59:
  %60 = phi double [ %57, %49 ], [ 0.000000e+00, %43 ]
  %61 = phi double [ %58, %49 ], [ 0.000000e+00, %43 ]
  %62 = call { double, double } @__enzyme_real_casin(double %0, double %1) #12
  %63 = extractvalue { double, double } %62, 1
  %64 = extractvalue { double, double } %62, 0
  %65 = call double @enzyme_chain(double %64, double %60, double %0) #12
  %66 = fneg double %61
  %67 = call double @enzyme_chain(double %65, double %66, double %1) #12
  %68 = call double @enzyme_chain(double %63, double %61, double %0) #12
  %69 = call double @enzyme_chain(double %68, double %60, double %1) #12
  %70 = insertvalue { double, double } poison, double %67, 0
  %71 = insertvalue { double, double } %70, double %69, 1
  ret { double, double } %71
}

declare { double, double } @__enzyme_real_casin(double noundef, double noundef) #2

define { double, double } @__enzyme_body_cacos(double %0, double %1) #8 {
  %3 = call double @llvm.fabs.f64(double %1)
  %4 = call double @llvm.fabs.f64(double %0)
  %5 = fadd double %4, %3
  %6 = fcmp ule double %5, 0x4270000000000000
  br i1 %6, label %12, label %7

7:
  %8 = fneg double %1
  %9 = call double @llvm.copysign.f64(double 1.000000e+00, double %8)
  %10 = fmul double %9, %8
  %11 = fmul double %0, %9
  br label %43

12:
  %13 = fsub double 1.000000e+00, %0
  %14 = fadd double %0, 1.000000e+00
  %15 = fmul double %13, %14
  %16 = fmul double %1, %1
  %17 = fadd double %15, %16
  %18 = fmul double %1, -2.000000e+00
  %19 = fmul double %0, %18
  %20 = call { double, double } @__enzyme_real_csqrt(double %17, double %19) #12
  %21 = extractvalue { double, double } %20, 0
  %22 = extractvalue { double, double } %20, 1
  %23 = call double @hypot(double %17, double %19) #12
  %24 = fcmp ult double %17, 0.000000e+00
  br i1 %24, label %31, label %25

25:
  %26 = fadd double %17, %23
  %27 = fmul double %26, 5.000000e-01
  %28 = call double @llvm.sqrt.f64(double %27)
  %29 = fmul double %28, 2.000000e+00
  %30 = fdiv double %19, %29
  br label %38

31:
  %32 = fsub double %23, %17
  %33 = fmul double %32, 5.000000e-01
  %34 = call double @llvm.sqrt.f64(double %33)
  %35 = call double @llvm.copysign.f64(double %34, double %19)
  %36 = fmul double %35, 2.000000e+00
  %37 = fdiv double %19, %36
  br label %38

38:
  %39 = phi double [ %28, %25 ], [ %37, %31 ]
  %40 = phi double [ %30, %25 ], [ %35, %31 ]
  %41 = call double @__enzyme_attach(double %21, double %39) #12
  %42 = call double @__enzyme_attach(double %22, double %40) #12
  br label %43

43:
  %44 = phi double [ %10, %7 ], [ %41, %38 ]
  %45 = phi double [ %11, %7 ], [ %42, %38 ]
  %46 = call double @hypot(double %44, double %45) #12
  %47 = call double @llvm.fabs.f64(double %46)
  %48 = fcmp oeq double %47, 0x7FF0000000000000
  br i1 %48, label %59, label %49

49:
  %50 = fdiv double %44, %46
  %51 = fneg double %45
  %52 = fdiv double %51, %46
  %53 = fmul double %52, 0.000000e+00
  %54 = fsub double %50, %53
  %55 = fmul double %50, 0.000000e+00
  %56 = fadd double %52, %55
  %57 = fdiv double %54, %46
  %58 = fdiv double %56, %46
  br label %59

59:
  %60 = phi double [ %57, %49 ], [ 0.000000e+00, %43 ]
  %61 = phi double [ %58, %49 ], [ 0.000000e+00, %43 ]
  %62 = call { double, double } @__enzyme_real_cacos(double %0, double %1) #12
  %63 = extractvalue { double, double } %62, 1
  %64 = extractvalue { double, double } %62, 0
  %65 = fneg double %60
  %66 = fneg double %61
  %67 = call double @enzyme_chain(double %64, double %65, double %0) #12
  %68 = call double @enzyme_chain(double %67, double %61, double %1) #12
  %69 = call double @enzyme_chain(double %63, double %66, double %0) #12
  %70 = call double @enzyme_chain(double %69, double %65, double %1) #12
  %71 = insertvalue { double, double } poison, double %68, 0
  %72 = insertvalue { double, double } %71, double %70, 1
  ret { double, double } %72
}

declare { double, double } @__enzyme_real_cacos(double noundef, double noundef) #2

define { double, double } @__enzyme_body_catan(double %0, double %1) #8 {
  %3 = fsub double 1.000000e+00, %1
  %4 = fadd double %1, 1.000000e+00
  %5 = fmul double %3, %4
  %6 = fmul double %0, %0
  %7 = fadd double %6, %5
  %8 = fmul double %0, 2.000000e+00
  %9 = fmul double %8, %1
  %10 = call double @hypot(double %7, double %9) #12
  %11 = call double @llvm.fabs.f64(double %10)
  %12 = fcmp oeq double %11, 0x7FF0000000000000
  br i1 %12, label %23, label %13

13:
  %14 = fdiv double %7, %10
  %15 = fneg double %9
  %16 = fdiv double %15, %10
  %17 = fmul double %16, 0.000000e+00
  %18 = fsub double %14, %17
  %19 = fmul double %14, 0.000000e+00
  %20 = fadd double %16, %19
  %21 = fdiv double %18, %10
  %22 = fdiv double %20, %10
  br label %23

23:
  %24 = phi double [ %21, %13 ], [ 0.000000e+00, %2 ]
  %25 = phi double [ %22, %13 ], [ 0.000000e+00, %2 ]
  %26 = call { double, double } @__enzyme_real_catan(double %0, double %1) #12
  %27 = extractvalue { double, double } %26, 1
  %28 = extractvalue { double, double } %26, 0
  %29 = call double @enzyme_chain(double %28, double %24, double %0) #12
  %30 = fneg double %25
  %31 = call double @enzyme_chain(double %29, double %30, double %1) #12
  %32 = call double @enzyme_chain(double %27, double %25, double %0) #12
  %33 = call double @enzyme_chain(double %32, double %24, double %1) #12
  %34 = insertvalue { double, double } poison, double %31, 0
  %35 = insertvalue { double, double } %34, double %33, 1
  ret { double, double } %35
}

declare { double, double } @__enzyme_real_catan(double noundef, double noundef) #2

define { double, double } @__enzyme_body_csinh(double %0, double %1) #8 {
  %3 = call { double, double } @__enzyme_real_csinh(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = call { double, double } @__enzyme_real_ccosh(double %0, double %1) #12
  %7 = extractvalue { double, double } %6, 0
  %8 = extractvalue { double, double } %6, 1
  %9 = call double @llvm.cosh.f64(double %0)
  %10 = call double @llvm.cos.f64(double %1)
  %11 = fmul double %9, %10
  %12 = call double @llvm.sinh.f64(double %0)
  %13 = call double @llvm.sin.f64(double %1)
  %14 = fmul double %12, %13
  %15 = call double @__enzyme_attach(double %7, double %11) #12
  %16 = call double @__enzyme_attach(double %8, double %14) #12
  %17 = call double @enzyme_chain(double %4, double %15, double %0) #12
  %18 = fneg double %16
  %19 = call double @enzyme_chain(double %17, double %18, double %1) #12
  %20 = call double @enzyme_chain(double %5, double %16, double %0) #12
  %21 = call double @enzyme_chain(double %20, double %15, double %1) #12
  %22 = insertvalue { double, double } poison, double %19, 0
  %23 = insertvalue { double, double } %22, double %21, 1
  ret { double, double } %23
}

declare { double, double } @__enzyme_real_csinh(double noundef, double noundef) #2

define { double, double } @__enzyme_body_ccosh(double %0, double %1) #8 {
  %3 = call { double, double } @__enzyme_real_ccosh(double %0, double %1) #12
  %4 = extractvalue { double, double } %3, 0
  %5 = extractvalue { double, double } %3, 1
  %6 = call { double, double } @__enzyme_real_csinh(double %0, double %1) #12
  %7 = extractvalue { double, double } %6, 0
  %8 = extractvalue { double, double } %6, 1
  %9 = call double @llvm.sinh.f64(double %0)
  %10 = call double @llvm.cos.f64(double %1)
  %11 = fmul double %9, %10
  %12 = call double @llvm.cosh.f64(double %0)
  %13 = call double @llvm.sin.f64(double %1)
  %14 = fmul double %12, %13
  %15 = call double @__enzyme_attach(double %7, double %11) #12
  %16 = call double @__enzyme_attach(double %8, double %14) #12
  %17 = call double @enzyme_chain(double %4, double %15, double %0) #12
  %18 = fneg double %16
  %19 = call double @enzyme_chain(double %17, double %18, double %1) #12
  %20 = call double @enzyme_chain(double %5, double %16, double %0) #12
  %21 = call double @enzyme_chain(double %20, double %15, double %1) #12
  %22 = insertvalue { double, double } poison, double %19, 0
  %23 = insertvalue { double, double } %22, double %21, 1
  ret { double, double } %23
}

declare { double, double } @__enzyme_real_ccosh(double noundef, double noundef) #2

define { double, double } @__enzyme_body_ctanh(double %0, double %1) #8 {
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
  %14 = call double @hypot(double %12, double %13) #12
  %15 = call double @llvm.fabs.f64(double %14)
  %16 = fcmp oeq double %15, 0x7FF0000000000000
  br i1 %16, label %27, label %17

17:
  %18 = fdiv double %12, %14
  %19 = fneg double %13
  %20 = fdiv double %19, %14
  %21 = fmul double %20, 0.000000e+00
  %22 = fsub double %18, %21
  %23 = fmul double %18, 0.000000e+00
  %24 = fadd double %20, %23
  %25 = fdiv double %22, %14
  %26 = fdiv double %24, %14
  br label %27

27:
  %28 = phi double [ %25, %17 ], [ 0.000000e+00, %2 ]
  %29 = phi double [ %26, %17 ], [ 0.000000e+00, %2 ]
  %30 = call { double, double } @__enzyme_real_ctanh(double %0, double %1) #12
  %31 = extractvalue { double, double } %30, 1
  %32 = extractvalue { double, double } %30, 0
  %33 = fmul double %28, %28
  %34 = fmul double %29, %29
  %35 = fsub double %33, %34
  %36 = fmul double %28, %29
  %37 = fadd double %36, %36
  %38 = call double @enzyme_chain(double %32, double %35, double %0) #12
  %39 = fneg double %37
  %40 = call double @enzyme_chain(double %38, double %39, double %1) #12
  %41 = call double @enzyme_chain(double %31, double %37, double %0) #12
  %42 = call double @enzyme_chain(double %41, double %35, double %1) #12
  %43 = insertvalue { double, double } poison, double %40, 0
  %44 = insertvalue { double, double } %43, double %42, 1
  ret { double, double } %44
}

declare { double, double } @__enzyme_real_ctanh(double noundef, double noundef) #2

define { double, double } @__enzyme_body_casinh(double %0, double %1) #8 {
  %3 = call double @llvm.fabs.f64(double %0)
  %4 = call double @llvm.fabs.f64(double %1)
  %5 = fadd double %3, %4
  %6 = fcmp ule double %5, 0x4270000000000000
  br i1 %6, label %11, label %7

7:
  %8 = call double @llvm.copysign.f64(double 1.000000e+00, double %0)
  %9 = fmul double %0, %8
  %10 = fmul double %1, %8
  br label %42

11:
  %12 = fsub double 1.000000e+00, %1
  %13 = fadd double %1, 1.000000e+00
  %14 = fmul double %12, %13
  %15 = fmul double %0, %0
  %16 = fadd double %15, %14
  %17 = fmul double %0, 2.000000e+00
  %18 = fmul double %17, %1
  %19 = call { double, double } @__enzyme_real_csqrt(double %16, double %18) #12
  %20 = extractvalue { double, double } %19, 0
  %21 = extractvalue { double, double } %19, 1
  %22 = call double @hypot(double %16, double %18) #12
  %23 = fcmp ult double %16, 0.000000e+00
  br i1 %23, label %30, label %24

24:
  %25 = fadd double %16, %22
  %26 = fmul double %25, 5.000000e-01
  %27 = call double @llvm.sqrt.f64(double %26)
  %28 = fmul double %27, 2.000000e+00
  %29 = fdiv double %18, %28
  br label %37

30:
  %31 = fsub double %22, %16
  %32 = fmul double %31, 5.000000e-01
  %33 = call double @llvm.sqrt.f64(double %32)
  %34 = call double @llvm.copysign.f64(double %33, double %18)
  %35 = fmul double %34, 2.000000e+00
  %36 = fdiv double %18, %35
  br label %37

37:
  %38 = phi double [ %27, %24 ], [ %36, %30 ]
  %39 = phi double [ %29, %24 ], [ %34, %30 ]
  %40 = call double @__enzyme_attach(double %20, double %38) #12
  %41 = call double @__enzyme_attach(double %21, double %39) #12
  br label %42

42:
  %43 = phi double [ %9, %7 ], [ %40, %37 ]
  %44 = phi double [ %10, %7 ], [ %41, %37 ]
  %45 = call double @hypot(double %43, double %44) #12
  %46 = call double @llvm.fabs.f64(double %45)
  %47 = fcmp oeq double %46, 0x7FF0000000000000
  br i1 %47, label %58, label %48

48:
  %49 = fdiv double %43, %45
  %50 = fneg double %44
  %51 = fdiv double %50, %45
  %52 = fmul double %51, 0.000000e+00
  %53 = fsub double %49, %52
  %54 = fmul double %49, 0.000000e+00
  %55 = fadd double %51, %54
  %56 = fdiv double %53, %45
  %57 = fdiv double %55, %45
  br label %58

58:
  %59 = phi double [ %56, %48 ], [ 0.000000e+00, %42 ]
  %60 = phi double [ %57, %48 ], [ 0.000000e+00, %42 ]
  %61 = call { double, double } @__enzyme_real_casinh(double %0, double %1) #12
  %62 = extractvalue { double, double } %61, 1
  %63 = extractvalue { double, double } %61, 0
  %64 = call double @enzyme_chain(double %63, double %59, double %0) #12
  %65 = fneg double %60
  %66 = call double @enzyme_chain(double %64, double %65, double %1) #12
  %67 = call double @enzyme_chain(double %62, double %60, double %0) #12
  %68 = call double @enzyme_chain(double %67, double %59, double %1) #12
  %69 = insertvalue { double, double } poison, double %66, 0
  %70 = insertvalue { double, double } %69, double %68, 1
  ret { double, double } %70
}

declare { double, double } @__enzyme_real_casinh(double noundef, double noundef) #2

define { double, double } @__enzyme_body_cacosh(double %0, double %1) #8 {
  %3 = call double @llvm.fabs.f64(double %1)
  %4 = call double @llvm.fabs.f64(double %0)
  %5 = fadd double %4, %3
  %6 = fcmp ule double %5, 0x4270000000000000
  br i1 %6, label %12, label %7

7:
  %8 = fneg double %1
  %9 = call double @llvm.copysign.f64(double 1.000000e+00, double %8)
  %10 = fmul double %9, %8
  %11 = fmul double %0, %9
  br label %43

12:
  %13 = fsub double 1.000000e+00, %0
  %14 = fadd double %0, 1.000000e+00
  %15 = fmul double %13, %14
  %16 = fmul double %1, %1
  %17 = fadd double %15, %16
  %18 = fmul double %1, -2.000000e+00
  %19 = fmul double %0, %18
  %20 = call { double, double } @__enzyme_real_csqrt(double %17, double %19) #12
  %21 = extractvalue { double, double } %20, 0
  %22 = extractvalue { double, double } %20, 1
  %23 = call double @hypot(double %17, double %19) #12
  %24 = fcmp ult double %17, 0.000000e+00
  br i1 %24, label %31, label %25

25:
  %26 = fadd double %17, %23
  %27 = fmul double %26, 5.000000e-01
  %28 = call double @llvm.sqrt.f64(double %27)
  %29 = fmul double %28, 2.000000e+00
  %30 = fdiv double %19, %29
  br label %38

31:
  %32 = fsub double %23, %17
  %33 = fmul double %32, 5.000000e-01
  %34 = call double @llvm.sqrt.f64(double %33)
  %35 = call double @llvm.copysign.f64(double %34, double %19)
  %36 = fmul double %35, 2.000000e+00
  %37 = fdiv double %19, %36
  br label %38

38:
  %39 = phi double [ %28, %25 ], [ %37, %31 ]
  %40 = phi double [ %30, %25 ], [ %35, %31 ]
  %41 = call double @__enzyme_attach(double %21, double %39) #12
  %42 = call double @__enzyme_attach(double %22, double %40) #12
  br label %43

43:
  %44 = phi double [ %10, %7 ], [ %41, %38 ]
  %45 = phi double [ %11, %7 ], [ %42, %38 ]
  %46 = call double @hypot(double %44, double %45) #12
  %47 = call double @llvm.fabs.f64(double %46)
  %48 = fcmp oeq double %47, 0x7FF0000000000000
  br i1 %48, label %59, label %49

49:
  %50 = fdiv double %44, %46
  %51 = fneg double %45
  %52 = fdiv double %51, %46
  %53 = fmul double %52, 0.000000e+00
  %54 = fsub double %50, %53
  %55 = fmul double %50, 0.000000e+00
  %56 = fadd double %52, %55
  %57 = fdiv double %54, %46
  %58 = fdiv double %56, %46
  br label %59

59:
  %60 = phi double [ %57, %49 ], [ 0.000000e+00, %43 ]
  %61 = phi double [ %58, %49 ], [ 0.000000e+00, %43 ]
  %62 = call { double, double } @__enzyme_real_cacosh(double %0, double %1) #12
  %63 = extractvalue { double, double } %62, 1
  %64 = extractvalue { double, double } %62, 0
  %65 = fneg double %60
  %66 = call double @llvm.copysign.f64(double 1.000000e+00, double %1)
  %67 = fmul double %66, %61
  %68 = fmul double %66, %65
  %69 = call double @enzyme_chain(double %64, double %67, double %0) #12
  %70 = fneg double %68
  %71 = call double @enzyme_chain(double %69, double %70, double %1) #12
  %72 = call double @enzyme_chain(double %63, double %68, double %0) #12
  %73 = call double @enzyme_chain(double %72, double %67, double %1) #12
  %74 = insertvalue { double, double } poison, double %71, 0
  %75 = insertvalue { double, double } %74, double %73, 1
  ret { double, double } %75
}

declare { double, double } @__enzyme_real_cacosh(double noundef, double noundef) #2

define { double, double } @__enzyme_body_catanh(double %0, double %1) #8 {
  %3 = fsub double 1.000000e+00, %0
  %4 = fadd double %0, 1.000000e+00
  %5 = fmul double %3, %4
  %6 = fmul double %1, %1
  %7 = fadd double %5, %6
  %8 = fmul double %1, -2.000000e+00
  %9 = fmul double %0, %8
  %10 = call double @hypot(double %7, double %9) #12
  %11 = call double @llvm.fabs.f64(double %10)
  %12 = fcmp oeq double %11, 0x7FF0000000000000
  br i1 %12, label %23, label %13

13:
  %14 = fdiv double %7, %10
  %15 = fneg double %9
  %16 = fdiv double %15, %10
  %17 = fmul double %16, 0.000000e+00
  %18 = fsub double %14, %17
  %19 = fmul double %14, 0.000000e+00
  %20 = fadd double %16, %19
  %21 = fdiv double %18, %10
  %22 = fdiv double %20, %10
  br label %23

23:
  %24 = phi double [ %21, %13 ], [ 0.000000e+00, %2 ]
  %25 = phi double [ %22, %13 ], [ 0.000000e+00, %2 ]
  %26 = call { double, double } @__enzyme_real_catanh(double %0, double %1) #12
  %27 = extractvalue { double, double } %26, 1
  %28 = extractvalue { double, double } %26, 0
  %29 = call double @enzyme_chain(double %28, double %24, double %0) #12
  %30 = fneg double %25
  %31 = call double @enzyme_chain(double %29, double %30, double %1) #12
  %32 = call double @enzyme_chain(double %27, double %25, double %0) #12
  %33 = call double @enzyme_chain(double %32, double %24, double %1) #12
  %34 = insertvalue { double, double } poison, double %31, 0
  %35 = insertvalue { double, double } %34, double %33, 1
  ret { double, double } %35
}

declare { double, double } @__enzyme_real_catanh(double noundef, double noundef) #2

define { double, double } @__enzyme_body_cpow(double %0, double %1, double %2, double %3) #8 {
  %5 = call { double, double } @__enzyme_real_cpow(double %0, double %1, double %2, double %3) #12
  %6 = extractvalue { double, double } %5, 0
  %7 = extractvalue { double, double } %5, 1
  %8 = fcmp une double %0, 0.000000e+00
  %9 = fcmp une double %1, 0.000000e+00
  %10 = or i1 %8, %9
  br i1 %10, label %38, label %11

11:
  %12 = fcmp oeq double %2, 1.000000e+00
  %13 = fcmp oeq double %3, 0.000000e+00
  %14 = and i1 %12, %13
  br i1 %14, label %15, label %20

15:
  %16 = call double @__enzyme_attach(double %6, double %0) #12
  %17 = call double @__enzyme_attach(double %7, double %1) #12
  %18 = insertvalue { double, double } poison, double %16, 0
  %19 = insertvalue { double, double } %18, double %17, 1
  br label %125

20:
  %21 = fcmp oeq double %2, 2.000000e+00
  %22 = and i1 %21, %13
  br i1 %22, label %23, label %33

23:
  %24 = fmul double %0, %0
  %25 = fmul double %1, %1
  %26 = fsub double %24, %25
  %27 = fmul double %0, %1
  %28 = fadd double %27, %27
  %29 = call double @__enzyme_attach(double %6, double %26) #12
  %30 = call double @__enzyme_attach(double %7, double %28) #12
  %31 = insertvalue { double, double } poison, double %29, 0
  %32 = insertvalue { double, double } %31, double %30, 1
  br label %125

33:
  %34 = fcmp ogt double %2, 1.000000e+00
  %35 = fcmp oeq double %2, 0.000000e+00
  %36 = and i1 %35, %13
  %37 = or i1 %34, %36
  br i1 %37, label %125, label %38

38:
  %39 = call { double, double } @__enzyme_real_clog(double %0, double %1) #12
  %40 = extractvalue { double, double } %39, 0
  %41 = extractvalue { double, double } %39, 1
  %42 = call double @hypot(double %0, double %1) #12
  %43 = call double @llvm.log.f64(double %42)
  %44 = call double @llvm.atan2.f64(double %1, double %0)
  %45 = call double @__enzyme_attach(double %40, double %43) #12
  %46 = call double @__enzyme_attach(double %41, double %44) #12
  %47 = fmul double %2, %45
  %48 = fmul double %3, %46
  %49 = fsub double %47, %48
  %50 = fmul double %2, %46
  %51 = fmul double %3, %45
  %52 = fadd double %51, %50
  %53 = call double @llvm.cos.f64(double %52)
  %54 = call double @llvm.sin.f64(double %52)
  %55 = call double @llvm.exp.f64(double %49)
  %56 = fmul double %53, %55
  %57 = fmul double %54, %55
  %58 = call double @__enzyme_attach(double %6, double %56) #12
  %59 = call double @__enzyme_attach(double %7, double %57) #12
  %60 = fcmp olt double %2, 5.000000e-01
  br i1 %60, label %61, label %82

61:
  %62 = call double @llvm.fabs.f64(double %42)
  %63 = fcmp oeq double %62, 0x7FF0000000000000
  br i1 %63, label %104, label %64

64:
  %65 = fmul double %2, %59
  %66 = fmul double %3, %58
  %67 = fadd double %66, %65
  %68 = fmul double %2, %58
  %69 = fmul double %3, %59
  %70 = fsub double %68, %69
  %71 = fdiv double %0, %42
  %72 = fneg double %1
  %73 = fdiv double %72, %42
  %74 = fmul double %71, %70
  %75 = fmul double %73, %67
  %76 = fsub double %74, %75
  %77 = fmul double %73, %70
  %78 = fmul double %71, %67
  %79 = fadd double %77, %78
  %80 = fdiv double %76, %42
  %81 = fdiv double %79, %42
  br label %104

82:
  %83 = fadd double %2, -1.000000e+00
  %84 = call { double, double } @__enzyme_real_cpow(double %0, double %1, double %83, double %3) #12
  %85 = extractvalue { double, double } %84, 0
  %86 = extractvalue { double, double } %84, 1
  %87 = fmul double %83, %45
  %88 = fsub double %87, %48
  %89 = fmul double %83, %46
  %90 = fadd double %51, %89
  %91 = call double @llvm.cos.f64(double %90)
  %92 = call double @llvm.sin.f64(double %90)
  %93 = call double @llvm.exp.f64(double %88)
  %94 = fmul double %91, %93
  %95 = fmul double %92, %93
  %96 = call double @__enzyme_attach(double %85, double %94) #12
  %97 = call double @__enzyme_attach(double %86, double %95) #12
  %98 = fmul double %2, %96
  %99 = fmul double %3, %97
  %100 = fsub double %98, %99
  %101 = fmul double %2, %97
  %102 = fmul double %3, %96
  %103 = fadd double %102, %101
  br label %104

104:
  %105 = phi double [ %100, %82 ], [ %80, %64 ], [ 0.000000e+00, %61 ]
  %106 = phi double [ %103, %82 ], [ %81, %64 ], [ 0.000000e+00, %61 ]
  %107 = call double @enzyme_chain(double %6, double %105, double %0) #12
  %108 = fneg double %106
  %109 = call double @enzyme_chain(double %107, double %108, double %1) #12
  %110 = call double @enzyme_chain(double %7, double %106, double %0) #12
  %111 = call double @enzyme_chain(double %110, double %105, double %1) #12
  %112 = fmul double %45, %58
  %113 = fmul double %46, %59
  %114 = fsub double %112, %113
  %115 = fmul double %46, %58
  %116 = fmul double %45, %59
  %117 = fadd double %115, %116
  %118 = call double @enzyme_chain(double %109, double %114, double %2) #12
  %119 = fneg double %117
  %120 = call double @enzyme_chain(double %118, double %119, double %3) #12
  %121 = call double @enzyme_chain(double %111, double %117, double %2) #12
  %122 = call double @enzyme_chain(double %121, double %114, double %3) #12
  %123 = insertvalue { double, double } poison, double %120, 0
  %124 = insertvalue { double, double } %123, double %122, 1
  br label %125

125:
  %126 = phi { double, double } [ %19, %15 ], [ %32, %23 ], [ %124, %104 ], [ %5, %33 ]
  ret { double, double } %126
}

declare { double, double } @__enzyme_real_cpow(double noundef, double noundef, double noundef, double noundef) #2

define double @__enzyme_body_cabs(double %0, double %1) #0 {
  %3 = call double @hypot(double %0, double %1) #12
  ret double %3
}

declare double @hypot(double noundef, double noundef) #5

define double @__enzyme_body_carg(double %0, double %1) #0 {
  %3 = call double @llvm.atan2.f64(double %1, double %0)
  ret double %3
}

declare double @llvm.atan2.f64(double, double) #6

define double @__enzyme_body_creal(double returned %0, double %1) #0 {
  ret double %0
}

define double @__enzyme_body_cimag(double %0, double returned %1) #0 {
  ret double %1
}

define { double, double } @__enzyme_body_conj(double %0, double %1) #0 {
  %3 = fneg double %1
  %4 = insertvalue { double, double } poison, double %0, 0
  %5 = insertvalue { double, double } %4, double %3, 1
  ret { double, double } %5
}

define { double, double } @__enzyme_body_cproj(double %0, double %1) #0 {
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

declare double @llvm.copysign.f64(double, double) #7

define { double, double } @__enzyme_body___muldc3(double %0, double %1, double %2, double %3) #8 {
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

declare { double, double } @__enzyme_real___muldc3(double noundef, double noundef, double noundef, double noundef) #2

define { double, double } @__enzyme_body___divdc3(double %0, double %1, double %2, double %3) #8 {
  %5 = call { double, double } @__enzyme_real___divdc3(double %0, double %1, double %2, double %3) #12
  %6 = extractvalue { double, double } %5, 0
  %7 = extractvalue { double, double } %5, 1
  %8 = call double @hypot(double %2, double %3) #12
  %9 = call double @llvm.fabs.f64(double %8)
  %10 = fcmp oeq double %9, 0x7FF0000000000000
  br i1 %10, label %36, label %11

11:
  %12 = fdiv double %2, %8
  %13 = fneg double %3
  %14 = fdiv double %13, %8
  %15 = fmul double %0, %12
  %16 = fmul double %1, %14
  %17 = fsub double %15, %16
  %18 = fmul double %0, %14
  %19 = fmul double %1, %12
  %20 = fadd double %18, %19
  %21 = fdiv double %17, %8
  %22 = fdiv double %20, %8
  %23 = call double @__enzyme_attach(double %6, double %21) #12
  %24 = call double @__enzyme_attach(double %7, double %22) #12
  %25 = fdiv double %2, %8
  %26 = fneg double %3
  %27 = fdiv double %26, %8
  %28 = fmul double %25, %23
  %29 = fmul double %27, %24
  %30 = fsub double %28, %29
  %31 = fmul double %27, %23
  %32 = fmul double %25, %24
  %33 = fadd double %31, %32
  %34 = fdiv double %30, %8
  %35 = fdiv double %33, %8
  br label %36

36:
  %37 = phi double [ %34, %11 ], [ 0.000000e+00, %4 ]
  %38 = phi double [ %35, %11 ], [ 0.000000e+00, %4 ]
  br i1 %10, label %49, label %39

39:
  %40 = fdiv double %2, %8
  %41 = fneg double %3
  %42 = fdiv double %41, %8
  %43 = fmul double %42, 0.000000e+00
  %44 = fsub double %40, %43
  %45 = fmul double %40, 0.000000e+00
  %46 = fadd double %42, %45
  %47 = fdiv double %44, %8
  %48 = fdiv double %46, %8
  br label %49

49:
  %50 = phi double [ %47, %39 ], [ 0.000000e+00, %36 ]
  %51 = phi double [ %48, %39 ], [ 0.000000e+00, %36 ]
  %52 = fneg double %38
  %53 = fneg double %37
  %54 = call double @enzyme_chain(double %6, double %50, double %0) #12
  %55 = fneg double %51
  %56 = call double @enzyme_chain(double %54, double %55, double %1) #12
  %57 = call double @enzyme_chain(double %7, double %51, double %0) #12
  %58 = call double @enzyme_chain(double %57, double %50, double %1) #12
  %59 = call double @enzyme_chain(double %56, double %53, double %2) #12
  %60 = call double @enzyme_chain(double %59, double %38, double %3) #12
  %61 = call double @enzyme_chain(double %58, double %52, double %2) #12
  %62 = call double @enzyme_chain(double %61, double %53, double %3) #12
  %63 = insertvalue { double, double } poison, double %60, 0
  %64 = insertvalue { double, double } %63, double %62, 1
  ret { double, double } %64
}

declare { double, double } @__enzyme_real___divdc3(double noundef, double noundef, double noundef, double noundef) #2

define { x86_fp80, x86_fp80 } @__enzyme_body_cexpl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load x86_fp80, ptr %5, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %4, ptr %3, align 16
  store x86_fp80 %6, ptr %7, align 16
  %8 = call { x86_fp80, x86_fp80 } @__enzyme_real_cexpl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3) #14
  %9 = extractvalue { x86_fp80, x86_fp80 } %8, 0
  %10 = extractvalue { x86_fp80, x86_fp80 } %8, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %4, ptr %2, align 16
  store x86_fp80 %6, ptr %11, align 16
  %12 = call { x86_fp80, x86_fp80 } @__enzyme_real_cexpl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %13 = extractvalue { x86_fp80, x86_fp80 } %12, 0
  %14 = extractvalue { x86_fp80, x86_fp80 } %12, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %15 = call x86_fp80 @llvm.cos.f80(x86_fp80 %6)
  %16 = call x86_fp80 @llvm.sin.f80(x86_fp80 %6)
  %17 = call x86_fp80 @llvm.exp.f80(x86_fp80 %4)
  %18 = fmul x86_fp80 %17, %15
  %19 = fmul x86_fp80 %17, %16
  %20 = call x86_fp80 @__enzyme_attachl(x86_fp80 %13, x86_fp80 %18) #12
  %21 = call x86_fp80 @__enzyme_attachl(x86_fp80 %14, x86_fp80 %19) #12
  %22 = call x86_fp80 @enzyme_chainl(x86_fp80 %9, x86_fp80 %20, x86_fp80 %4) #12
  %23 = fneg x86_fp80 %21
  %24 = call x86_fp80 @enzyme_chainl(x86_fp80 %22, x86_fp80 %23, x86_fp80 %6) #12
  %25 = call x86_fp80 @enzyme_chainl(x86_fp80 %10, x86_fp80 %21, x86_fp80 %4) #12
  %26 = call x86_fp80 @enzyme_chainl(x86_fp80 %25, x86_fp80 %20, x86_fp80 %6) #12
  %27 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %24, 0
  %28 = insertvalue { x86_fp80, x86_fp80 } %27, x86_fp80 %26, 1
  ret { x86_fp80, x86_fp80 } %28
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_cexpl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_clogl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_clogl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %8 = call x86_fp80 @hypotl(x86_fp80 %3, x86_fp80 %5) #12
  %9 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %8)
  %10 = fcmp oeq x86_fp80 %9, 0xK7FFF8000000000000000
  br i1 %10, label %21, label %11

11:
  %12 = fdiv x86_fp80 %3, %8
  %13 = fneg x86_fp80 %5
  %14 = fdiv x86_fp80 %13, %8
  %15 = fmul x86_fp80 %14, 0xK00000000000000000000
  %16 = fsub x86_fp80 %12, %15
  %17 = fmul x86_fp80 %12, 0xK00000000000000000000
  %18 = fadd x86_fp80 %14, %17
  %19 = fdiv x86_fp80 %16, %8
  %20 = fdiv x86_fp80 %18, %8
  br label %21

21:
  %22 = phi x86_fp80 [ %19, %11 ], [ 0xK00000000000000000000, %1 ]
  %23 = phi x86_fp80 [ %20, %11 ], [ 0xK00000000000000000000, %1 ]
  %24 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  %25 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %26 = call x86_fp80 @enzyme_chainl(x86_fp80 %25, x86_fp80 %22, x86_fp80 %3) #12
  %27 = fneg x86_fp80 %23
  %28 = call x86_fp80 @enzyme_chainl(x86_fp80 %26, x86_fp80 %27, x86_fp80 %5) #12
  %29 = call x86_fp80 @enzyme_chainl(x86_fp80 %24, x86_fp80 %23, x86_fp80 %3) #12
  %30 = call x86_fp80 @enzyme_chainl(x86_fp80 %29, x86_fp80 %22, x86_fp80 %5) #12
  %31 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %28, 0
  %32 = insertvalue { x86_fp80, x86_fp80 } %31, x86_fp80 %30, 1
  ret { x86_fp80, x86_fp80 } %32
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_clogl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_clog10l(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_clog10l(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %8 = call x86_fp80 @hypotl(x86_fp80 %3, x86_fp80 %5) #12
  %9 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %8)
  %10 = fcmp oeq x86_fp80 %9, 0xK7FFF8000000000000000
  br i1 %10, label %23, label %11

11:
  %12 = fdiv x86_fp80 %3, %8
  %13 = fneg x86_fp80 %5
  %14 = fdiv x86_fp80 %13, %8
  %15 = fmul x86_fp80 %12, 0xK3FFDDE5BD8A937287195
  %16 = fmul x86_fp80 %14, 0xK00000000000000000000
  %17 = fsub x86_fp80 %15, %16
  %18 = fmul x86_fp80 %14, 0xK3FFDDE5BD8A937287195
  %19 = fmul x86_fp80 %12, 0xK00000000000000000000
  %20 = fadd x86_fp80 %18, %19
  %21 = fdiv x86_fp80 %17, %8
  %22 = fdiv x86_fp80 %20, %8
  br label %23

23:
  %24 = phi x86_fp80 [ %21, %11 ], [ 0xK00000000000000000000, %1 ]
  %25 = phi x86_fp80 [ %22, %11 ], [ 0xK00000000000000000000, %1 ]
  %26 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  %27 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %28 = call x86_fp80 @enzyme_chainl(x86_fp80 %27, x86_fp80 %24, x86_fp80 %3) #12
  %29 = fneg x86_fp80 %25
  %30 = call x86_fp80 @enzyme_chainl(x86_fp80 %28, x86_fp80 %29, x86_fp80 %5) #12
  %31 = call x86_fp80 @enzyme_chainl(x86_fp80 %26, x86_fp80 %25, x86_fp80 %3) #12
  %32 = call x86_fp80 @enzyme_chainl(x86_fp80 %31, x86_fp80 %24, x86_fp80 %5) #12
  %33 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %30, 0
  %34 = insertvalue { x86_fp80, x86_fp80 } %33, x86_fp80 %32, 1
  ret { x86_fp80, x86_fp80 } %34
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_clog10l(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_csqrtl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load x86_fp80, ptr %5, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %4, ptr %3, align 16
  store x86_fp80 %6, ptr %7, align 16
  %8 = call { x86_fp80, x86_fp80 } @__enzyme_real_csqrtl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  %9 = fcmp une x86_fp80 %4, 0xK00000000000000000000
  %10 = fcmp une x86_fp80 %6, 0xK00000000000000000000
  %11 = select i1 %9, i1 true, i1 %10
  br i1 %11, label %12, label %52

12:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %4, ptr %2, align 16
  store x86_fp80 %6, ptr %13, align 16
  %14 = call { x86_fp80, x86_fp80 } @__enzyme_real_csqrtl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %15 = extractvalue { x86_fp80, x86_fp80 } %14, 0
  %16 = extractvalue { x86_fp80, x86_fp80 } %14, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %17 = call x86_fp80 @hypotl(x86_fp80 %4, x86_fp80 %6) #12
  %18 = fcmp ult x86_fp80 %4, 0xK00000000000000000000
  br i1 %18, label %25, label %19

19:
  %20 = fadd x86_fp80 %4, %17
  %21 = fmul x86_fp80 %20, 0xK3FFE8000000000000000
  %22 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %21)
  %23 = fmul x86_fp80 %22, 0xK40008000000000000000
  %24 = fdiv x86_fp80 %6, %23
  br label %32

25:
  %26 = fsub x86_fp80 %17, %4
  %27 = fmul x86_fp80 %26, 0xK3FFE8000000000000000
  %28 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %27)
  %29 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %28, x86_fp80 %6)
  %30 = fmul x86_fp80 %29, 0xK40008000000000000000
  %31 = fdiv x86_fp80 %6, %30
  br label %32

32:
  %33 = phi x86_fp80 [ %22, %19 ], [ %31, %25 ]
  %34 = phi x86_fp80 [ %24, %19 ], [ %29, %25 ]
  %35 = call x86_fp80 @__enzyme_attachl(x86_fp80 %15, x86_fp80 %33) #12
  %36 = call x86_fp80 @__enzyme_attachl(x86_fp80 %16, x86_fp80 %34) #12
  %37 = call x86_fp80 @hypotl(x86_fp80 %35, x86_fp80 %36) #12
  %38 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %37)
  %39 = fcmp oeq x86_fp80 %38, 0xK7FFF8000000000000000
  br i1 %39, label %52, label %40

40:
  %41 = fdiv x86_fp80 %35, %37
  %42 = fneg x86_fp80 %36
  %43 = fdiv x86_fp80 %42, %37
  %44 = fmul x86_fp80 %41, 0xK3FFE8000000000000000
  %45 = fmul x86_fp80 %43, 0xK00000000000000000000
  %46 = fsub x86_fp80 %44, %45
  %47 = fmul x86_fp80 %43, 0xK3FFE8000000000000000
  %48 = fmul x86_fp80 %41, 0xK00000000000000000000
  %49 = fadd x86_fp80 %47, %48
  %50 = fdiv x86_fp80 %46, %37
  %51 = fdiv x86_fp80 %49, %37
  br label %52

52:
  %53 = phi x86_fp80 [ 0xK00000000000000000000, %1 ], [ %50, %40 ], [ 0xK00000000000000000000, %32 ]
  %54 = phi x86_fp80 [ 0xK00000000000000000000, %1 ], [ %51, %40 ], [ 0xK00000000000000000000, %32 ]
  %55 = extractvalue { x86_fp80, x86_fp80 } %8, 1
  %56 = extractvalue { x86_fp80, x86_fp80 } %8, 0
  %57 = load x86_fp80, ptr %0, align 16
  %58 = load x86_fp80, ptr %5, align 16
  %59 = call x86_fp80 @enzyme_chainl(x86_fp80 %56, x86_fp80 %53, x86_fp80 %57) #12
  %60 = fneg x86_fp80 %54
  %61 = call x86_fp80 @enzyme_chainl(x86_fp80 %59, x86_fp80 %60, x86_fp80 %58) #12
  %62 = call x86_fp80 @enzyme_chainl(x86_fp80 %55, x86_fp80 %54, x86_fp80 %57) #12
  %63 = call x86_fp80 @enzyme_chainl(x86_fp80 %62, x86_fp80 %53, x86_fp80 %58) #12
  %64 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %61, 0
  %65 = insertvalue { x86_fp80, x86_fp80 } %64, x86_fp80 %63, 1
  ret { x86_fp80, x86_fp80 } %65
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_csqrtl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_csinl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load x86_fp80, ptr %5, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %4, ptr %3, align 16
  store x86_fp80 %6, ptr %7, align 16
  %8 = call { x86_fp80, x86_fp80 } @__enzyme_real_csinl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3) #14
  %9 = extractvalue { x86_fp80, x86_fp80 } %8, 0
  %10 = extractvalue { x86_fp80, x86_fp80 } %8, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  %11 = fneg x86_fp80 %6
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %11, ptr %2, align 16
  store x86_fp80 %4, ptr %12, align 16
  %13 = call { x86_fp80, x86_fp80 } @__enzyme_real_ccoshl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %14 = extractvalue { x86_fp80, x86_fp80 } %13, 0
  %15 = extractvalue { x86_fp80, x86_fp80 } %13, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %16 = call x86_fp80 @llvm.cosh.f80(x86_fp80 %6)
  %17 = call x86_fp80 @llvm.cos.f80(x86_fp80 %4)
  %18 = fmul x86_fp80 %17, %16
  %19 = call x86_fp80 @llvm.sinh.f80(x86_fp80 %11)
  %20 = call x86_fp80 @llvm.sin.f80(x86_fp80 %4)
  %21 = fmul x86_fp80 %20, %19
  %22 = call x86_fp80 @__enzyme_attachl(x86_fp80 %14, x86_fp80 %18) #12
  %23 = call x86_fp80 @__enzyme_attachl(x86_fp80 %15, x86_fp80 %21) #12
  %24 = call x86_fp80 @enzyme_chainl(x86_fp80 %9, x86_fp80 %22, x86_fp80 %4) #12
  %25 = fneg x86_fp80 %23
  %26 = call x86_fp80 @enzyme_chainl(x86_fp80 %24, x86_fp80 %25, x86_fp80 %6) #12
  %27 = call x86_fp80 @enzyme_chainl(x86_fp80 %10, x86_fp80 %23, x86_fp80 %4) #12
  %28 = call x86_fp80 @enzyme_chainl(x86_fp80 %27, x86_fp80 %22, x86_fp80 %6) #12
  %29 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %26, 0
  %30 = insertvalue { x86_fp80, x86_fp80 } %29, x86_fp80 %28, 1
  ret { x86_fp80, x86_fp80 } %30
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_csinl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_ccosl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load x86_fp80, ptr %5, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %4, ptr %3, align 16
  store x86_fp80 %6, ptr %7, align 16
  %8 = call { x86_fp80, x86_fp80 } @__enzyme_real_ccosl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3) #14
  %9 = extractvalue { x86_fp80, x86_fp80 } %8, 0
  %10 = extractvalue { x86_fp80, x86_fp80 } %8, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  %11 = fneg x86_fp80 %6
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %11, ptr %2, align 16
  store x86_fp80 %4, ptr %12, align 16
  %13 = call { x86_fp80, x86_fp80 } @__enzyme_real_csinhl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %14 = extractvalue { x86_fp80, x86_fp80 } %13, 0
  %15 = extractvalue { x86_fp80, x86_fp80 } %13, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %16 = call x86_fp80 @llvm.sinh.f80(x86_fp80 %11)
  %17 = call x86_fp80 @llvm.cos.f80(x86_fp80 %4)
  %18 = fmul x86_fp80 %17, %16
  %19 = call x86_fp80 @llvm.cosh.f80(x86_fp80 %6)
  %20 = call x86_fp80 @llvm.sin.f80(x86_fp80 %4)
  %21 = fmul x86_fp80 %20, %19
  %22 = call x86_fp80 @__enzyme_attachl(x86_fp80 %14, x86_fp80 %18) #12
  %23 = call x86_fp80 @__enzyme_attachl(x86_fp80 %15, x86_fp80 %21) #12
  %24 = fneg x86_fp80 %23
  %25 = call x86_fp80 @enzyme_chainl(x86_fp80 %9, x86_fp80 %24, x86_fp80 %4) #12
  %26 = fneg x86_fp80 %22
  %27 = call x86_fp80 @enzyme_chainl(x86_fp80 %25, x86_fp80 %26, x86_fp80 %6) #12
  %28 = call x86_fp80 @enzyme_chainl(x86_fp80 %10, x86_fp80 %22, x86_fp80 %4) #12
  %29 = call x86_fp80 @enzyme_chainl(x86_fp80 %28, x86_fp80 %24, x86_fp80 %6) #12
  %30 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %27, 0
  %31 = insertvalue { x86_fp80, x86_fp80 } %30, x86_fp80 %29, 1
  ret { x86_fp80, x86_fp80 } %31
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_ccosl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_ctanl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load x86_fp80, ptr %5, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %4, ptr %3, align 16
  store x86_fp80 %6, ptr %7, align 16
  %8 = call { x86_fp80, x86_fp80 } @__enzyme_real_ctanl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  %9 = fneg x86_fp80 %6
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %9, ptr %2, align 16
  store x86_fp80 %4, ptr %10, align 16
  %11 = call { x86_fp80, x86_fp80 } @__enzyme_real_ccoshl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %12 = extractvalue { x86_fp80, x86_fp80 } %11, 0
  %13 = extractvalue { x86_fp80, x86_fp80 } %11, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %14 = call x86_fp80 @llvm.cosh.f80(x86_fp80 %6)
  %15 = call x86_fp80 @llvm.cos.f80(x86_fp80 %4)
  %16 = fmul x86_fp80 %15, %14
  %17 = call x86_fp80 @llvm.sinh.f80(x86_fp80 %9)
  %18 = call x86_fp80 @llvm.sin.f80(x86_fp80 %4)
  %19 = fmul x86_fp80 %18, %17
  %20 = call x86_fp80 @__enzyme_attachl(x86_fp80 %12, x86_fp80 %16) #12
  %21 = call x86_fp80 @__enzyme_attachl(x86_fp80 %13, x86_fp80 %19) #12
  %22 = call x86_fp80 @hypotl(x86_fp80 %20, x86_fp80 %21) #12
  %23 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %22)
  %24 = fcmp oeq x86_fp80 %23, 0xK7FFF8000000000000000
  br i1 %24, label %35, label %25

25:
  %26 = fdiv x86_fp80 %20, %22
  %27 = fneg x86_fp80 %21
  %28 = fdiv x86_fp80 %27, %22
  %29 = fmul x86_fp80 %28, 0xK00000000000000000000
  %30 = fsub x86_fp80 %26, %29
  %31 = fmul x86_fp80 %26, 0xK00000000000000000000
  %32 = fadd x86_fp80 %28, %31
  %33 = fdiv x86_fp80 %30, %22
  %34 = fdiv x86_fp80 %32, %22
  br label %35

35:
  %36 = phi x86_fp80 [ %33, %25 ], [ 0xK00000000000000000000, %1 ]
  %37 = phi x86_fp80 [ %34, %25 ], [ 0xK00000000000000000000, %1 ]
  %38 = extractvalue { x86_fp80, x86_fp80 } %8, 1
  %39 = extractvalue { x86_fp80, x86_fp80 } %8, 0
  %40 = fmul x86_fp80 %36, %36
  %41 = fmul x86_fp80 %37, %37
  %42 = fsub x86_fp80 %40, %41
  %43 = fmul x86_fp80 %36, %37
  %44 = fadd x86_fp80 %43, %43
  %45 = load x86_fp80, ptr %0, align 16
  %46 = load x86_fp80, ptr %5, align 16
  %47 = call x86_fp80 @enzyme_chainl(x86_fp80 %39, x86_fp80 %42, x86_fp80 %45) #12
  %48 = fneg x86_fp80 %44
  %49 = call x86_fp80 @enzyme_chainl(x86_fp80 %47, x86_fp80 %48, x86_fp80 %46) #12
  %50 = call x86_fp80 @enzyme_chainl(x86_fp80 %38, x86_fp80 %44, x86_fp80 %45) #12
  %51 = call x86_fp80 @enzyme_chainl(x86_fp80 %50, x86_fp80 %42, x86_fp80 %46) #12
  %52 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %49, 0
  %53 = insertvalue { x86_fp80, x86_fp80 } %52, x86_fp80 %51, 1
  ret { x86_fp80, x86_fp80 } %53
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_ctanl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_casinl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load x86_fp80, ptr %5, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %4, ptr %3, align 16
  store x86_fp80 %6, ptr %7, align 16
  %8 = call { x86_fp80, x86_fp80 } @__enzyme_real_casinl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  %9 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %6)
  %10 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %4)
  %11 = fadd x86_fp80 %10, %9
  %12 = fcmp ule x86_fp80 %11, 0xK40278000000000000000
  br i1 %12, label %18, label %13

13:
  %14 = fneg x86_fp80 %6
  %15 = call x86_fp80 @llvm.copysign.f80(x86_fp80 0xK3FFF8000000000000000, x86_fp80 %14)
  %16 = fmul x86_fp80 %15, %14
  %17 = fmul x86_fp80 %4, %15
  br label %50

18:
  %19 = fsub x86_fp80 0xK3FFF8000000000000000, %4
  %20 = fadd x86_fp80 %4, 0xK3FFF8000000000000000
  %21 = fmul x86_fp80 %19, %20
  %22 = fmul x86_fp80 %6, %6
  %23 = fadd x86_fp80 %21, %22
  %24 = fmul x86_fp80 %6, 0xKC0008000000000000000
  %25 = fmul x86_fp80 %4, %24
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %26 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %23, ptr %2, align 16
  store x86_fp80 %25, ptr %26, align 16
  %27 = call { x86_fp80, x86_fp80 } @__enzyme_real_csqrtl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %28 = extractvalue { x86_fp80, x86_fp80 } %27, 0
  %29 = extractvalue { x86_fp80, x86_fp80 } %27, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %30 = call x86_fp80 @hypotl(x86_fp80 %23, x86_fp80 %25) #12
  %31 = fcmp ult x86_fp80 %23, 0xK00000000000000000000
  br i1 %31, label %38, label %32

32:
  %33 = fadd x86_fp80 %23, %30
  %34 = fmul x86_fp80 %33, 0xK3FFE8000000000000000
  %35 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %34)
  %36 = fmul x86_fp80 %35, 0xK40008000000000000000
  %37 = fdiv x86_fp80 %25, %36
  br label %45

38:
  %39 = fsub x86_fp80 %30, %23
  %40 = fmul x86_fp80 %39, 0xK3FFE8000000000000000
  %41 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %40)
  %42 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %41, x86_fp80 %25)
  %43 = fmul x86_fp80 %42, 0xK40008000000000000000
  %44 = fdiv x86_fp80 %25, %43
  br label %45

45:
  %46 = phi x86_fp80 [ %35, %32 ], [ %44, %38 ]
  %47 = phi x86_fp80 [ %37, %32 ], [ %42, %38 ]
  %48 = call x86_fp80 @__enzyme_attachl(x86_fp80 %28, x86_fp80 %46) #12
  %49 = call x86_fp80 @__enzyme_attachl(x86_fp80 %29, x86_fp80 %47) #12
  br label %50

50:
  %51 = phi x86_fp80 [ %16, %13 ], [ %48, %45 ]
  %52 = phi x86_fp80 [ %17, %13 ], [ %49, %45 ]
  %53 = call x86_fp80 @hypotl(x86_fp80 %51, x86_fp80 %52) #12
  %54 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %53)
  %55 = fcmp oeq x86_fp80 %54, 0xK7FFF8000000000000000
  br i1 %55, label %66, label %56

56:
  %57 = fdiv x86_fp80 %51, %53
  %58 = fneg x86_fp80 %52
  %59 = fdiv x86_fp80 %58, %53
  %60 = fmul x86_fp80 %59, 0xK00000000000000000000
  %61 = fsub x86_fp80 %57, %60
  %62 = fmul x86_fp80 %57, 0xK00000000000000000000
  %63 = fadd x86_fp80 %59, %62
  %64 = fdiv x86_fp80 %61, %53
  %65 = fdiv x86_fp80 %63, %53
  br label %66

66:
  %67 = phi x86_fp80 [ %64, %56 ], [ 0xK00000000000000000000, %50 ]
  %68 = phi x86_fp80 [ %65, %56 ], [ 0xK00000000000000000000, %50 ]
  %69 = extractvalue { x86_fp80, x86_fp80 } %8, 1
  %70 = extractvalue { x86_fp80, x86_fp80 } %8, 0
  %71 = load x86_fp80, ptr %0, align 16
  %72 = load x86_fp80, ptr %5, align 16
  %73 = call x86_fp80 @enzyme_chainl(x86_fp80 %70, x86_fp80 %67, x86_fp80 %71) #12
  %74 = fneg x86_fp80 %68
  %75 = call x86_fp80 @enzyme_chainl(x86_fp80 %73, x86_fp80 %74, x86_fp80 %72) #12
  %76 = call x86_fp80 @enzyme_chainl(x86_fp80 %69, x86_fp80 %68, x86_fp80 %71) #12
  %77 = call x86_fp80 @enzyme_chainl(x86_fp80 %76, x86_fp80 %67, x86_fp80 %72) #12
  %78 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %75, 0
  %79 = insertvalue { x86_fp80, x86_fp80 } %78, x86_fp80 %77, 1
  ret { x86_fp80, x86_fp80 } %79
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_casinl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_cacosl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load x86_fp80, ptr %5, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %4, ptr %3, align 16
  store x86_fp80 %6, ptr %7, align 16
  %8 = call { x86_fp80, x86_fp80 } @__enzyme_real_cacosl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  %9 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %6)
  %10 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %4)
  %11 = fadd x86_fp80 %10, %9
  %12 = fcmp ule x86_fp80 %11, 0xK40278000000000000000
  br i1 %12, label %18, label %13

13:
  %14 = fneg x86_fp80 %6
  %15 = call x86_fp80 @llvm.copysign.f80(x86_fp80 0xK3FFF8000000000000000, x86_fp80 %14)
  %16 = fmul x86_fp80 %15, %14
  %17 = fmul x86_fp80 %4, %15
  br label %50

18:
  %19 = fsub x86_fp80 0xK3FFF8000000000000000, %4
  %20 = fadd x86_fp80 %4, 0xK3FFF8000000000000000
  %21 = fmul x86_fp80 %19, %20
  %22 = fmul x86_fp80 %6, %6
  %23 = fadd x86_fp80 %21, %22
  %24 = fmul x86_fp80 %6, 0xKC0008000000000000000
  %25 = fmul x86_fp80 %4, %24
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %26 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %23, ptr %2, align 16
  store x86_fp80 %25, ptr %26, align 16
  %27 = call { x86_fp80, x86_fp80 } @__enzyme_real_csqrtl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %28 = extractvalue { x86_fp80, x86_fp80 } %27, 0
  %29 = extractvalue { x86_fp80, x86_fp80 } %27, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %30 = call x86_fp80 @hypotl(x86_fp80 %23, x86_fp80 %25) #12
  %31 = fcmp ult x86_fp80 %23, 0xK00000000000000000000
  br i1 %31, label %38, label %32

32:
  %33 = fadd x86_fp80 %23, %30
  %34 = fmul x86_fp80 %33, 0xK3FFE8000000000000000
  %35 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %34)
  %36 = fmul x86_fp80 %35, 0xK40008000000000000000
  %37 = fdiv x86_fp80 %25, %36
  br label %45

38:
  %39 = fsub x86_fp80 %30, %23
  %40 = fmul x86_fp80 %39, 0xK3FFE8000000000000000
  %41 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %40)
  %42 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %41, x86_fp80 %25)
  %43 = fmul x86_fp80 %42, 0xK40008000000000000000
  %44 = fdiv x86_fp80 %25, %43
  br label %45

45:
  %46 = phi x86_fp80 [ %35, %32 ], [ %44, %38 ]
  %47 = phi x86_fp80 [ %37, %32 ], [ %42, %38 ]
  %48 = call x86_fp80 @__enzyme_attachl(x86_fp80 %28, x86_fp80 %46) #12
  %49 = call x86_fp80 @__enzyme_attachl(x86_fp80 %29, x86_fp80 %47) #12
  br label %50

50:
  %51 = phi x86_fp80 [ %16, %13 ], [ %48, %45 ]
  %52 = phi x86_fp80 [ %17, %13 ], [ %49, %45 ]
  %53 = call x86_fp80 @hypotl(x86_fp80 %51, x86_fp80 %52) #12
  %54 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %53)
  %55 = fcmp oeq x86_fp80 %54, 0xK7FFF8000000000000000
  br i1 %55, label %66, label %56

56:
  %57 = fdiv x86_fp80 %51, %53
  %58 = fneg x86_fp80 %52
  %59 = fdiv x86_fp80 %58, %53
  %60 = fmul x86_fp80 %59, 0xK00000000000000000000
  %61 = fsub x86_fp80 %57, %60
  %62 = fmul x86_fp80 %57, 0xK00000000000000000000
  %63 = fadd x86_fp80 %59, %62
  %64 = fdiv x86_fp80 %61, %53
  %65 = fdiv x86_fp80 %63, %53
  br label %66

66:
  %67 = phi x86_fp80 [ %64, %56 ], [ 0xK00000000000000000000, %50 ]
  %68 = phi x86_fp80 [ %65, %56 ], [ 0xK00000000000000000000, %50 ]
  %69 = extractvalue { x86_fp80, x86_fp80 } %8, 1
  %70 = extractvalue { x86_fp80, x86_fp80 } %8, 0
  %71 = fneg x86_fp80 %67
  %72 = fneg x86_fp80 %68
  %73 = load x86_fp80, ptr %0, align 16
  %74 = load x86_fp80, ptr %5, align 16
  %75 = call x86_fp80 @enzyme_chainl(x86_fp80 %70, x86_fp80 %71, x86_fp80 %73) #12
  %76 = call x86_fp80 @enzyme_chainl(x86_fp80 %75, x86_fp80 %68, x86_fp80 %74) #12
  %77 = call x86_fp80 @enzyme_chainl(x86_fp80 %69, x86_fp80 %72, x86_fp80 %73) #12
  %78 = call x86_fp80 @enzyme_chainl(x86_fp80 %77, x86_fp80 %71, x86_fp80 %74) #12
  %79 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %76, 0
  %80 = insertvalue { x86_fp80, x86_fp80 } %79, x86_fp80 %78, 1
  ret { x86_fp80, x86_fp80 } %80
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_cacosl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_catanl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_catanl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %8 = fsub x86_fp80 0xK3FFF8000000000000000, %5
  %9 = fadd x86_fp80 %5, 0xK3FFF8000000000000000
  %10 = fmul x86_fp80 %8, %9
  %11 = fmul x86_fp80 %3, %3
  %12 = fadd x86_fp80 %11, %10
  %13 = fmul x86_fp80 %3, 0xK40008000000000000000
  %14 = fmul x86_fp80 %13, %5
  %15 = call x86_fp80 @hypotl(x86_fp80 %12, x86_fp80 %14) #12
  %16 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %15)
  %17 = fcmp oeq x86_fp80 %16, 0xK7FFF8000000000000000
  br i1 %17, label %28, label %18

18:
  %19 = fdiv x86_fp80 %12, %15
  %20 = fneg x86_fp80 %14
  %21 = fdiv x86_fp80 %20, %15
  %22 = fmul x86_fp80 %21, 0xK00000000000000000000
  %23 = fsub x86_fp80 %19, %22
  %24 = fmul x86_fp80 %19, 0xK00000000000000000000
  %25 = fadd x86_fp80 %21, %24
  %26 = fdiv x86_fp80 %23, %15
  %27 = fdiv x86_fp80 %25, %15
  br label %28

28:
  %29 = phi x86_fp80 [ %26, %18 ], [ 0xK00000000000000000000, %1 ]
  %30 = phi x86_fp80 [ %27, %18 ], [ 0xK00000000000000000000, %1 ]
  %31 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  %32 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %33 = load x86_fp80, ptr %0, align 16
  %34 = load x86_fp80, ptr %4, align 16
  %35 = call x86_fp80 @enzyme_chainl(x86_fp80 %32, x86_fp80 %29, x86_fp80 %33) #12
  %36 = fneg x86_fp80 %30
  %37 = call x86_fp80 @enzyme_chainl(x86_fp80 %35, x86_fp80 %36, x86_fp80 %34) #12
  %38 = call x86_fp80 @enzyme_chainl(x86_fp80 %31, x86_fp80 %30, x86_fp80 %33) #12
  %39 = call x86_fp80 @enzyme_chainl(x86_fp80 %38, x86_fp80 %29, x86_fp80 %34) #12
  %40 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %37, 0
  %41 = insertvalue { x86_fp80, x86_fp80 } %40, x86_fp80 %39, 1
  ret { x86_fp80, x86_fp80 } %41
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_catanl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_csinhl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load x86_fp80, ptr %5, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %4, ptr %3, align 16
  store x86_fp80 %6, ptr %7, align 16
  %8 = call { x86_fp80, x86_fp80 } @__enzyme_real_csinhl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3) #14
  %9 = extractvalue { x86_fp80, x86_fp80 } %8, 0
  %10 = extractvalue { x86_fp80, x86_fp80 } %8, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %4, ptr %2, align 16
  store x86_fp80 %6, ptr %11, align 16
  %12 = call { x86_fp80, x86_fp80 } @__enzyme_real_ccoshl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %13 = extractvalue { x86_fp80, x86_fp80 } %12, 0
  %14 = extractvalue { x86_fp80, x86_fp80 } %12, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %15 = call x86_fp80 @llvm.cosh.f80(x86_fp80 %4)
  %16 = call x86_fp80 @llvm.cos.f80(x86_fp80 %6)
  %17 = fmul x86_fp80 %15, %16
  %18 = call x86_fp80 @llvm.sinh.f80(x86_fp80 %4)
  %19 = call x86_fp80 @llvm.sin.f80(x86_fp80 %6)
  %20 = fmul x86_fp80 %18, %19
  %21 = call x86_fp80 @__enzyme_attachl(x86_fp80 %13, x86_fp80 %17) #12
  %22 = call x86_fp80 @__enzyme_attachl(x86_fp80 %14, x86_fp80 %20) #12
  %23 = call x86_fp80 @enzyme_chainl(x86_fp80 %9, x86_fp80 %21, x86_fp80 %4) #12
  %24 = fneg x86_fp80 %22
  %25 = call x86_fp80 @enzyme_chainl(x86_fp80 %23, x86_fp80 %24, x86_fp80 %6) #12
  %26 = call x86_fp80 @enzyme_chainl(x86_fp80 %10, x86_fp80 %22, x86_fp80 %4) #12
  %27 = call x86_fp80 @enzyme_chainl(x86_fp80 %26, x86_fp80 %21, x86_fp80 %6) #12
  %28 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %25, 0
  %29 = insertvalue { x86_fp80, x86_fp80 } %28, x86_fp80 %27, 1
  ret { x86_fp80, x86_fp80 } %29
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_csinhl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_ccoshl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load x86_fp80, ptr %5, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %4, ptr %3, align 16
  store x86_fp80 %6, ptr %7, align 16
  %8 = call { x86_fp80, x86_fp80 } @__enzyme_real_ccoshl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3) #14
  %9 = extractvalue { x86_fp80, x86_fp80 } %8, 0
  %10 = extractvalue { x86_fp80, x86_fp80 } %8, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %4, ptr %2, align 16
  store x86_fp80 %6, ptr %11, align 16
  %12 = call { x86_fp80, x86_fp80 } @__enzyme_real_csinhl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %13 = extractvalue { x86_fp80, x86_fp80 } %12, 0
  %14 = extractvalue { x86_fp80, x86_fp80 } %12, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %15 = call x86_fp80 @llvm.sinh.f80(x86_fp80 %4)
  %16 = call x86_fp80 @llvm.cos.f80(x86_fp80 %6)
  %17 = fmul x86_fp80 %15, %16
  %18 = call x86_fp80 @llvm.cosh.f80(x86_fp80 %4)
  %19 = call x86_fp80 @llvm.sin.f80(x86_fp80 %6)
  %20 = fmul x86_fp80 %18, %19
  %21 = call x86_fp80 @__enzyme_attachl(x86_fp80 %13, x86_fp80 %17) #12
  %22 = call x86_fp80 @__enzyme_attachl(x86_fp80 %14, x86_fp80 %20) #12
  %23 = call x86_fp80 @enzyme_chainl(x86_fp80 %9, x86_fp80 %21, x86_fp80 %4) #12
  %24 = fneg x86_fp80 %22
  %25 = call x86_fp80 @enzyme_chainl(x86_fp80 %23, x86_fp80 %24, x86_fp80 %6) #12
  %26 = call x86_fp80 @enzyme_chainl(x86_fp80 %10, x86_fp80 %22, x86_fp80 %4) #12
  %27 = call x86_fp80 @enzyme_chainl(x86_fp80 %26, x86_fp80 %21, x86_fp80 %6) #12
  %28 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %25, 0
  %29 = insertvalue { x86_fp80, x86_fp80 } %28, x86_fp80 %27, 1
  ret { x86_fp80, x86_fp80 } %29
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_ccoshl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_ctanhl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load x86_fp80, ptr %5, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %4, ptr %3, align 16
  store x86_fp80 %6, ptr %7, align 16
  %8 = call { x86_fp80, x86_fp80 } @__enzyme_real_ctanhl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %4, ptr %2, align 16
  store x86_fp80 %6, ptr %9, align 16
  %10 = call { x86_fp80, x86_fp80 } @__enzyme_real_ccoshl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %11 = extractvalue { x86_fp80, x86_fp80 } %10, 0
  %12 = extractvalue { x86_fp80, x86_fp80 } %10, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %13 = call x86_fp80 @llvm.cosh.f80(x86_fp80 %4)
  %14 = call x86_fp80 @llvm.cos.f80(x86_fp80 %6)
  %15 = fmul x86_fp80 %13, %14
  %16 = call x86_fp80 @llvm.sinh.f80(x86_fp80 %4)
  %17 = call x86_fp80 @llvm.sin.f80(x86_fp80 %6)
  %18 = fmul x86_fp80 %16, %17
  %19 = call x86_fp80 @__enzyme_attachl(x86_fp80 %11, x86_fp80 %15) #12
  %20 = call x86_fp80 @__enzyme_attachl(x86_fp80 %12, x86_fp80 %18) #12
  %21 = call x86_fp80 @hypotl(x86_fp80 %19, x86_fp80 %20) #12
  %22 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %21)
  %23 = fcmp oeq x86_fp80 %22, 0xK7FFF8000000000000000
  br i1 %23, label %34, label %24

24:
  %25 = fdiv x86_fp80 %19, %21
  %26 = fneg x86_fp80 %20
  %27 = fdiv x86_fp80 %26, %21
  %28 = fmul x86_fp80 %27, 0xK00000000000000000000
  %29 = fsub x86_fp80 %25, %28
  %30 = fmul x86_fp80 %25, 0xK00000000000000000000
  %31 = fadd x86_fp80 %27, %30
  %32 = fdiv x86_fp80 %29, %21
  %33 = fdiv x86_fp80 %31, %21
  br label %34

34:
  %35 = phi x86_fp80 [ %32, %24 ], [ 0xK00000000000000000000, %1 ]
  %36 = phi x86_fp80 [ %33, %24 ], [ 0xK00000000000000000000, %1 ]
  %37 = extractvalue { x86_fp80, x86_fp80 } %8, 1
  %38 = extractvalue { x86_fp80, x86_fp80 } %8, 0
  %39 = fmul x86_fp80 %35, %35
  %40 = fmul x86_fp80 %36, %36
  %41 = fsub x86_fp80 %39, %40
  %42 = fmul x86_fp80 %35, %36
  %43 = fadd x86_fp80 %42, %42
  %44 = load x86_fp80, ptr %0, align 16
  %45 = load x86_fp80, ptr %5, align 16
  %46 = call x86_fp80 @enzyme_chainl(x86_fp80 %38, x86_fp80 %41, x86_fp80 %44) #12
  %47 = fneg x86_fp80 %43
  %48 = call x86_fp80 @enzyme_chainl(x86_fp80 %46, x86_fp80 %47, x86_fp80 %45) #12
  %49 = call x86_fp80 @enzyme_chainl(x86_fp80 %37, x86_fp80 %43, x86_fp80 %44) #12
  %50 = call x86_fp80 @enzyme_chainl(x86_fp80 %49, x86_fp80 %41, x86_fp80 %45) #12
  %51 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %48, 0
  %52 = insertvalue { x86_fp80, x86_fp80 } %51, x86_fp80 %50, 1
  ret { x86_fp80, x86_fp80 } %52
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_ctanhl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_casinhl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load x86_fp80, ptr %5, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %4, ptr %3, align 16
  store x86_fp80 %6, ptr %7, align 16
  %8 = call { x86_fp80, x86_fp80 } @__enzyme_real_casinhl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  %9 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %4)
  %10 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %6)
  %11 = fadd x86_fp80 %9, %10
  %12 = fcmp ule x86_fp80 %11, 0xK40278000000000000000
  br i1 %12, label %17, label %13

13:
  %14 = call x86_fp80 @llvm.copysign.f80(x86_fp80 0xK3FFF8000000000000000, x86_fp80 %4)
  %15 = fmul x86_fp80 %4, %14
  %16 = fmul x86_fp80 %6, %14
  br label %49

17:
  %18 = fsub x86_fp80 0xK3FFF8000000000000000, %6
  %19 = fadd x86_fp80 %6, 0xK3FFF8000000000000000
  %20 = fmul x86_fp80 %18, %19
  %21 = fmul x86_fp80 %4, %4
  %22 = fadd x86_fp80 %21, %20
  %23 = fmul x86_fp80 %4, 0xK40008000000000000000
  %24 = fmul x86_fp80 %23, %6
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %25 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %22, ptr %2, align 16
  store x86_fp80 %24, ptr %25, align 16
  %26 = call { x86_fp80, x86_fp80 } @__enzyme_real_csqrtl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %27 = extractvalue { x86_fp80, x86_fp80 } %26, 0
  %28 = extractvalue { x86_fp80, x86_fp80 } %26, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %29 = call x86_fp80 @hypotl(x86_fp80 %22, x86_fp80 %24) #12
  %30 = fcmp ult x86_fp80 %22, 0xK00000000000000000000
  br i1 %30, label %37, label %31

31:
  %32 = fadd x86_fp80 %22, %29
  %33 = fmul x86_fp80 %32, 0xK3FFE8000000000000000
  %34 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %33)
  %35 = fmul x86_fp80 %34, 0xK40008000000000000000
  %36 = fdiv x86_fp80 %24, %35
  br label %44

37:
  %38 = fsub x86_fp80 %29, %22
  %39 = fmul x86_fp80 %38, 0xK3FFE8000000000000000
  %40 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %39)
  %41 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %40, x86_fp80 %24)
  %42 = fmul x86_fp80 %41, 0xK40008000000000000000
  %43 = fdiv x86_fp80 %24, %42
  br label %44

44:
  %45 = phi x86_fp80 [ %34, %31 ], [ %43, %37 ]
  %46 = phi x86_fp80 [ %36, %31 ], [ %41, %37 ]
  %47 = call x86_fp80 @__enzyme_attachl(x86_fp80 %27, x86_fp80 %45) #12
  %48 = call x86_fp80 @__enzyme_attachl(x86_fp80 %28, x86_fp80 %46) #12
  br label %49

49:
  %50 = phi x86_fp80 [ %15, %13 ], [ %47, %44 ]
  %51 = phi x86_fp80 [ %16, %13 ], [ %48, %44 ]
  %52 = call x86_fp80 @hypotl(x86_fp80 %50, x86_fp80 %51) #12
  %53 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %52)
  %54 = fcmp oeq x86_fp80 %53, 0xK7FFF8000000000000000
  br i1 %54, label %65, label %55

55:
  %56 = fdiv x86_fp80 %50, %52
  %57 = fneg x86_fp80 %51
  %58 = fdiv x86_fp80 %57, %52
  %59 = fmul x86_fp80 %58, 0xK00000000000000000000
  %60 = fsub x86_fp80 %56, %59
  %61 = fmul x86_fp80 %56, 0xK00000000000000000000
  %62 = fadd x86_fp80 %58, %61
  %63 = fdiv x86_fp80 %60, %52
  %64 = fdiv x86_fp80 %62, %52
  br label %65

65:
  %66 = phi x86_fp80 [ %63, %55 ], [ 0xK00000000000000000000, %49 ]
  %67 = phi x86_fp80 [ %64, %55 ], [ 0xK00000000000000000000, %49 ]
  %68 = extractvalue { x86_fp80, x86_fp80 } %8, 1
  %69 = extractvalue { x86_fp80, x86_fp80 } %8, 0
  %70 = load x86_fp80, ptr %0, align 16
  %71 = load x86_fp80, ptr %5, align 16
  %72 = call x86_fp80 @enzyme_chainl(x86_fp80 %69, x86_fp80 %66, x86_fp80 %70) #12
  %73 = fneg x86_fp80 %67
  %74 = call x86_fp80 @enzyme_chainl(x86_fp80 %72, x86_fp80 %73, x86_fp80 %71) #12
  %75 = call x86_fp80 @enzyme_chainl(x86_fp80 %68, x86_fp80 %67, x86_fp80 %70) #12
  %76 = call x86_fp80 @enzyme_chainl(x86_fp80 %75, x86_fp80 %66, x86_fp80 %71) #12
  %77 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %74, 0
  %78 = insertvalue { x86_fp80, x86_fp80 } %77, x86_fp80 %76, 1
  ret { x86_fp80, x86_fp80 } %78
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_casinhl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_cacoshl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load x86_fp80, ptr %5, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %4, ptr %3, align 16
  store x86_fp80 %6, ptr %7, align 16
  %8 = call { x86_fp80, x86_fp80 } @__enzyme_real_cacoshl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  %9 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %6)
  %10 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %4)
  %11 = fadd x86_fp80 %10, %9
  %12 = fcmp ule x86_fp80 %11, 0xK40278000000000000000
  br i1 %12, label %18, label %13

13:
  %14 = fneg x86_fp80 %6
  %15 = call x86_fp80 @llvm.copysign.f80(x86_fp80 0xK3FFF8000000000000000, x86_fp80 %14)
  %16 = fmul x86_fp80 %15, %14
  %17 = fmul x86_fp80 %4, %15
  br label %50

18:
  %19 = fsub x86_fp80 0xK3FFF8000000000000000, %4
  %20 = fadd x86_fp80 %4, 0xK3FFF8000000000000000
  %21 = fmul x86_fp80 %19, %20
  %22 = fmul x86_fp80 %6, %6
  %23 = fadd x86_fp80 %21, %22
  %24 = fmul x86_fp80 %6, 0xKC0008000000000000000
  %25 = fmul x86_fp80 %4, %24
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %26 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %23, ptr %2, align 16
  store x86_fp80 %25, ptr %26, align 16
  %27 = call { x86_fp80, x86_fp80 } @__enzyme_real_csqrtl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  %28 = extractvalue { x86_fp80, x86_fp80 } %27, 0
  %29 = extractvalue { x86_fp80, x86_fp80 } %27, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %30 = call x86_fp80 @hypotl(x86_fp80 %23, x86_fp80 %25) #12
  %31 = fcmp ult x86_fp80 %23, 0xK00000000000000000000
  br i1 %31, label %38, label %32

32:
  %33 = fadd x86_fp80 %23, %30
  %34 = fmul x86_fp80 %33, 0xK3FFE8000000000000000
  %35 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %34)
  %36 = fmul x86_fp80 %35, 0xK40008000000000000000
  %37 = fdiv x86_fp80 %25, %36
  br label %45

38:
  %39 = fsub x86_fp80 %30, %23
  %40 = fmul x86_fp80 %39, 0xK3FFE8000000000000000
  %41 = call x86_fp80 @llvm.sqrt.f80(x86_fp80 %40)
  %42 = call x86_fp80 @llvm.copysign.f80(x86_fp80 %41, x86_fp80 %25)
  %43 = fmul x86_fp80 %42, 0xK40008000000000000000
  %44 = fdiv x86_fp80 %25, %43
  br label %45

45:
  %46 = phi x86_fp80 [ %35, %32 ], [ %44, %38 ]
  %47 = phi x86_fp80 [ %37, %32 ], [ %42, %38 ]
  %48 = call x86_fp80 @__enzyme_attachl(x86_fp80 %28, x86_fp80 %46) #12
  %49 = call x86_fp80 @__enzyme_attachl(x86_fp80 %29, x86_fp80 %47) #12
  br label %50

50:
  %51 = phi x86_fp80 [ %16, %13 ], [ %48, %45 ]
  %52 = phi x86_fp80 [ %17, %13 ], [ %49, %45 ]
  %53 = call x86_fp80 @hypotl(x86_fp80 %51, x86_fp80 %52) #12
  %54 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %53)
  %55 = fcmp oeq x86_fp80 %54, 0xK7FFF8000000000000000
  br i1 %55, label %66, label %56

56:
  %57 = fdiv x86_fp80 %51, %53
  %58 = fneg x86_fp80 %52
  %59 = fdiv x86_fp80 %58, %53
  %60 = fmul x86_fp80 %59, 0xK00000000000000000000
  %61 = fsub x86_fp80 %57, %60
  %62 = fmul x86_fp80 %57, 0xK00000000000000000000
  %63 = fadd x86_fp80 %59, %62
  %64 = fdiv x86_fp80 %61, %53
  %65 = fdiv x86_fp80 %63, %53
  br label %66

66:
  %67 = phi x86_fp80 [ %64, %56 ], [ 0xK00000000000000000000, %50 ]
  %68 = phi x86_fp80 [ %65, %56 ], [ 0xK00000000000000000000, %50 ]
  %69 = extractvalue { x86_fp80, x86_fp80 } %8, 1
  %70 = extractvalue { x86_fp80, x86_fp80 } %8, 0
  %71 = fneg x86_fp80 %67
  %72 = call x86_fp80 @llvm.copysign.f80(x86_fp80 0xK3FFF8000000000000000, x86_fp80 %6)
  %73 = fmul x86_fp80 %72, %68
  %74 = fmul x86_fp80 %72, %71
  %75 = load x86_fp80, ptr %0, align 16
  %76 = load x86_fp80, ptr %5, align 16
  %77 = call x86_fp80 @enzyme_chainl(x86_fp80 %70, x86_fp80 %73, x86_fp80 %75) #12
  %78 = fneg x86_fp80 %74
  %79 = call x86_fp80 @enzyme_chainl(x86_fp80 %77, x86_fp80 %78, x86_fp80 %76) #12
  %80 = call x86_fp80 @enzyme_chainl(x86_fp80 %69, x86_fp80 %74, x86_fp80 %75) #12
  %81 = call x86_fp80 @enzyme_chainl(x86_fp80 %80, x86_fp80 %73, x86_fp80 %76) #12
  %82 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %79, 0
  %83 = insertvalue { x86_fp80, x86_fp80 } %82, x86_fp80 %81, 1
  ret { x86_fp80, x86_fp80 } %83
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_cacoshl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_catanhl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #9 {
  %2 = alloca { x86_fp80, x86_fp80 }, align 16
  %3 = load x86_fp80, ptr %0, align 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load x86_fp80, ptr %4, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store x86_fp80 %3, ptr %2, align 16
  store x86_fp80 %5, ptr %6, align 16
  %7 = call { x86_fp80, x86_fp80 } @__enzyme_real_catanhl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %2) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %8 = fsub x86_fp80 0xK3FFF8000000000000000, %3
  %9 = fadd x86_fp80 %3, 0xK3FFF8000000000000000
  %10 = fmul x86_fp80 %8, %9
  %11 = fmul x86_fp80 %5, %5
  %12 = fadd x86_fp80 %10, %11
  %13 = fmul x86_fp80 %5, 0xKC0008000000000000000
  %14 = fmul x86_fp80 %3, %13
  %15 = call x86_fp80 @hypotl(x86_fp80 %12, x86_fp80 %14) #12
  %16 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %15)
  %17 = fcmp oeq x86_fp80 %16, 0xK7FFF8000000000000000
  br i1 %17, label %28, label %18

18:
  %19 = fdiv x86_fp80 %12, %15
  %20 = fneg x86_fp80 %14
  %21 = fdiv x86_fp80 %20, %15
  %22 = fmul x86_fp80 %21, 0xK00000000000000000000
  %23 = fsub x86_fp80 %19, %22
  %24 = fmul x86_fp80 %19, 0xK00000000000000000000
  %25 = fadd x86_fp80 %21, %24
  %26 = fdiv x86_fp80 %23, %15
  %27 = fdiv x86_fp80 %25, %15
  br label %28

28:
  %29 = phi x86_fp80 [ %26, %18 ], [ 0xK00000000000000000000, %1 ]
  %30 = phi x86_fp80 [ %27, %18 ], [ 0xK00000000000000000000, %1 ]
  %31 = extractvalue { x86_fp80, x86_fp80 } %7, 1
  %32 = extractvalue { x86_fp80, x86_fp80 } %7, 0
  %33 = load x86_fp80, ptr %0, align 16
  %34 = load x86_fp80, ptr %4, align 16
  %35 = call x86_fp80 @enzyme_chainl(x86_fp80 %32, x86_fp80 %29, x86_fp80 %33) #12
  %36 = fneg x86_fp80 %30
  %37 = call x86_fp80 @enzyme_chainl(x86_fp80 %35, x86_fp80 %36, x86_fp80 %34) #12
  %38 = call x86_fp80 @enzyme_chainl(x86_fp80 %31, x86_fp80 %30, x86_fp80 %33) #12
  %39 = call x86_fp80 @enzyme_chainl(x86_fp80 %38, x86_fp80 %29, x86_fp80 %34) #12
  %40 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %37, 0
  %41 = insertvalue { x86_fp80, x86_fp80 } %40, x86_fp80 %39, 1
  ret { x86_fp80, x86_fp80 } %41
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_catanhl(ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define { x86_fp80, x86_fp80 } @__enzyme_body_cpowl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0, ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %1) #9 {
  %3 = alloca { x86_fp80, x86_fp80 }, align 16
  %4 = alloca { x86_fp80, x86_fp80 }, align 16
  %5 = alloca { x86_fp80, x86_fp80 }, align 16
  %6 = alloca { x86_fp80, x86_fp80 }, align 16
  %7 = alloca { x86_fp80, x86_fp80 }, align 16
  %8 = alloca { x86_fp80, x86_fp80 }, align 16
  %9 = alloca { x86_fp80, x86_fp80 }, align 16
  %10 = alloca { x86_fp80, x86_fp80 }, align 16
  %11 = alloca { x86_fp80, x86_fp80 }, align 16
  %12 = load x86_fp80, ptr %0, align 16
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load x86_fp80, ptr %13, align 16
  %15 = load x86_fp80, ptr %1, align 16
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %17 = load x86_fp80, ptr %16, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #13
  %18 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store x86_fp80 %12, ptr %10, align 16
  store x86_fp80 %14, ptr %18, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #13
  %19 = getelementptr inbounds nuw i8, ptr %11, i64 16
  store x86_fp80 %15, ptr %11, align 16
  store x86_fp80 %17, ptr %19, align 16
  %20 = call { x86_fp80, x86_fp80 } @__enzyme_real_cpowl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %10, ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %11) #14
  %21 = extractvalue { x86_fp80, x86_fp80 } %20, 0
  %22 = extractvalue { x86_fp80, x86_fp80 } %20, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #13
  %23 = fcmp une x86_fp80 %12, 0xK00000000000000000000
  %24 = fcmp une x86_fp80 %14, 0xK00000000000000000000
  %25 = select i1 %23, i1 true, i1 %24
  br i1 %25, label %53, label %26

26:
  %27 = fcmp oeq x86_fp80 %15, 0xK3FFF8000000000000000
  %28 = fcmp oeq x86_fp80 %17, 0xK00000000000000000000
  %29 = select i1 %27, i1 %28, i1 false
  br i1 %29, label %30, label %35

30:
  %31 = call x86_fp80 @__enzyme_attachl(x86_fp80 %21, x86_fp80 %12) #12
  %32 = call x86_fp80 @__enzyme_attachl(x86_fp80 %22, x86_fp80 %14) #12
  %33 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %31, 0
  %34 = insertvalue { x86_fp80, x86_fp80 } %33, x86_fp80 %32, 1
  br label %180

35:
  %36 = fcmp oeq x86_fp80 %15, 0xK40008000000000000000
  %37 = select i1 %36, i1 %28, i1 false
  br i1 %37, label %38, label %48

38:
  %39 = fmul x86_fp80 %12, %12
  %40 = fmul x86_fp80 %14, %14
  %41 = fsub x86_fp80 %39, %40
  %42 = fmul x86_fp80 %12, %14
  %43 = fadd x86_fp80 %42, %42
  %44 = call x86_fp80 @__enzyme_attachl(x86_fp80 %21, x86_fp80 %41) #12
  %45 = call x86_fp80 @__enzyme_attachl(x86_fp80 %22, x86_fp80 %43) #12
  %46 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %44, 0
  %47 = insertvalue { x86_fp80, x86_fp80 } %46, x86_fp80 %45, 1
  br label %180

48:
  %49 = fcmp ogt x86_fp80 %15, 0xK3FFF8000000000000000
  %50 = fcmp oeq x86_fp80 %15, 0xK00000000000000000000
  %51 = select i1 %50, i1 %28, i1 false
  %52 = select i1 %49, i1 true, i1 %51
  br i1 %52, label %180, label %53

53:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #13
  %54 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store x86_fp80 %12, ptr %6, align 16
  store x86_fp80 %14, ptr %54, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #13
  %55 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store x86_fp80 %15, ptr %7, align 16
  store x86_fp80 %17, ptr %55, align 16
  %56 = call { x86_fp80, x86_fp80 } @__enzyme_real_cpowl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %6, ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %7) #14
  %57 = extractvalue { x86_fp80, x86_fp80 } %56, 0
  %58 = extractvalue { x86_fp80, x86_fp80 } %56, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #13
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #13
  %59 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store x86_fp80 %12, ptr %5, align 16
  store x86_fp80 %14, ptr %59, align 16
  %60 = call { x86_fp80, x86_fp80 } @__enzyme_real_clogl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %5) #14
  %61 = extractvalue { x86_fp80, x86_fp80 } %60, 0
  %62 = extractvalue { x86_fp80, x86_fp80 } %60, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #13
  %63 = call x86_fp80 @hypotl(x86_fp80 %12, x86_fp80 %14) #12
  %64 = call x86_fp80 @llvm.log.f80(x86_fp80 %63)
  %65 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %14, x86_fp80 %12)
  %66 = call x86_fp80 @__enzyme_attachl(x86_fp80 %61, x86_fp80 %64) #12
  %67 = call x86_fp80 @__enzyme_attachl(x86_fp80 %62, x86_fp80 %65) #12
  %68 = fmul x86_fp80 %15, %66
  %69 = fmul x86_fp80 %17, %67
  %70 = fsub x86_fp80 %68, %69
  %71 = fmul x86_fp80 %15, %67
  %72 = fmul x86_fp80 %17, %66
  %73 = fadd x86_fp80 %72, %71
  %74 = call x86_fp80 @llvm.cos.f80(x86_fp80 %73)
  %75 = call x86_fp80 @llvm.sin.f80(x86_fp80 %73)
  %76 = call x86_fp80 @llvm.exp.f80(x86_fp80 %70)
  %77 = fmul x86_fp80 %74, %76
  %78 = fmul x86_fp80 %75, %76
  %79 = call x86_fp80 @__enzyme_attachl(x86_fp80 %57, x86_fp80 %77) #12
  %80 = call x86_fp80 @__enzyme_attachl(x86_fp80 %58, x86_fp80 %78) #12
  %81 = load x86_fp80, ptr %1, align 16
  %82 = fcmp olt x86_fp80 %81, 0xK3FFE8000000000000000
  br i1 %82, label %83, label %108

83:
  %84 = load x86_fp80, ptr %0, align 16
  %85 = load x86_fp80, ptr %13, align 16
  %86 = call x86_fp80 @hypotl(x86_fp80 %84, x86_fp80 %85) #12
  %87 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %86)
  %88 = fcmp oeq x86_fp80 %87, 0xK7FFF8000000000000000
  br i1 %88, label %146, label %89

89:
  %90 = fmul x86_fp80 %80, %81
  %91 = load x86_fp80, ptr %16, align 16
  %92 = fmul x86_fp80 %79, %91
  %93 = fadd x86_fp80 %90, %92
  %94 = fmul x86_fp80 %79, %81
  %95 = fmul x86_fp80 %80, %91
  %96 = fsub x86_fp80 %94, %95
  %97 = fdiv x86_fp80 %84, %86
  %98 = fneg x86_fp80 %85
  %99 = fdiv x86_fp80 %98, %86
  %100 = fmul x86_fp80 %97, %96
  %101 = fmul x86_fp80 %99, %93
  %102 = fsub x86_fp80 %100, %101
  %103 = fmul x86_fp80 %99, %96
  %104 = fmul x86_fp80 %97, %93
  %105 = fadd x86_fp80 %103, %104
  %106 = fdiv x86_fp80 %102, %86
  %107 = fdiv x86_fp80 %105, %86
  br label %146

108:
  %109 = load x86_fp80, ptr %16, align 16
  %110 = load x86_fp80, ptr %0, align 16
  %111 = load x86_fp80, ptr %13, align 16
  %112 = fadd x86_fp80 %81, 0xKBFFF8000000000000000
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #13
  %113 = getelementptr inbounds nuw i8, ptr %8, i64 16
  store x86_fp80 %110, ptr %8, align 16
  store x86_fp80 %111, ptr %113, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #13
  %114 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store x86_fp80 %112, ptr %9, align 16
  store x86_fp80 %109, ptr %114, align 16
  %115 = call { x86_fp80, x86_fp80 } @__enzyme_real_cpowl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %8, ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %9) #14
  %116 = extractvalue { x86_fp80, x86_fp80 } %115, 0
  %117 = extractvalue { x86_fp80, x86_fp80 } %115, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #13
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #13
  %118 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store x86_fp80 %110, ptr %4, align 16
  store x86_fp80 %111, ptr %118, align 16
  %119 = call { x86_fp80, x86_fp80 } @__enzyme_real_clogl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %4) #14
  %120 = extractvalue { x86_fp80, x86_fp80 } %119, 0
  %121 = extractvalue { x86_fp80, x86_fp80 } %119, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #13
  %122 = call x86_fp80 @hypotl(x86_fp80 %110, x86_fp80 %111) #12
  %123 = call x86_fp80 @llvm.log.f80(x86_fp80 %122)
  %124 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %111, x86_fp80 %110)
  %125 = call x86_fp80 @__enzyme_attachl(x86_fp80 %120, x86_fp80 %123) #12
  %126 = call x86_fp80 @__enzyme_attachl(x86_fp80 %121, x86_fp80 %124) #12
  %127 = fmul x86_fp80 %112, %125
  %128 = fmul x86_fp80 %109, %126
  %129 = fsub x86_fp80 %127, %128
  %130 = fmul x86_fp80 %112, %126
  %131 = fmul x86_fp80 %109, %125
  %132 = fadd x86_fp80 %131, %130
  %133 = call x86_fp80 @llvm.cos.f80(x86_fp80 %132)
  %134 = call x86_fp80 @llvm.sin.f80(x86_fp80 %132)
  %135 = call x86_fp80 @llvm.exp.f80(x86_fp80 %129)
  %136 = fmul x86_fp80 %133, %135
  %137 = fmul x86_fp80 %134, %135
  %138 = call x86_fp80 @__enzyme_attachl(x86_fp80 %116, x86_fp80 %136) #12
  %139 = call x86_fp80 @__enzyme_attachl(x86_fp80 %117, x86_fp80 %137) #12
  %140 = fmul x86_fp80 %81, %138
  %141 = fmul x86_fp80 %109, %139
  %142 = fsub x86_fp80 %140, %141
  %143 = fmul x86_fp80 %81, %139
  %144 = fmul x86_fp80 %109, %138
  %145 = fadd x86_fp80 %144, %143
  br label %146

146:
  %147 = phi x86_fp80 [ %142, %108 ], [ %106, %89 ], [ 0xK00000000000000000000, %83 ]
  %148 = phi x86_fp80 [ %145, %108 ], [ %107, %89 ], [ 0xK00000000000000000000, %83 ]
  %149 = load x86_fp80, ptr %0, align 16
  %150 = load x86_fp80, ptr %13, align 16
  %151 = call x86_fp80 @enzyme_chainl(x86_fp80 %21, x86_fp80 %147, x86_fp80 %149) #12
  %152 = fneg x86_fp80 %148
  %153 = call x86_fp80 @enzyme_chainl(x86_fp80 %151, x86_fp80 %152, x86_fp80 %150) #12
  %154 = call x86_fp80 @enzyme_chainl(x86_fp80 %22, x86_fp80 %148, x86_fp80 %149) #12
  %155 = call x86_fp80 @enzyme_chainl(x86_fp80 %154, x86_fp80 %147, x86_fp80 %150) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  %156 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store x86_fp80 %149, ptr %3, align 16
  store x86_fp80 %150, ptr %156, align 16
  %157 = call { x86_fp80, x86_fp80 } @__enzyme_real_clogl(ptr nonnull byval({ x86_fp80, x86_fp80 }) align 16 %3) #14
  %158 = extractvalue { x86_fp80, x86_fp80 } %157, 0
  %159 = extractvalue { x86_fp80, x86_fp80 } %157, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  %160 = call x86_fp80 @hypotl(x86_fp80 %149, x86_fp80 %150) #12
  %161 = call x86_fp80 @llvm.log.f80(x86_fp80 %160)
  %162 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %150, x86_fp80 %149)
  %163 = call x86_fp80 @__enzyme_attachl(x86_fp80 %158, x86_fp80 %161) #12
  %164 = call x86_fp80 @__enzyme_attachl(x86_fp80 %159, x86_fp80 %162) #12
  %165 = fmul x86_fp80 %79, %163
  %166 = fmul x86_fp80 %80, %164
  %167 = fsub x86_fp80 %165, %166
  %168 = fmul x86_fp80 %79, %164
  %169 = fmul x86_fp80 %80, %163
  %170 = fadd x86_fp80 %169, %168
  %171 = load x86_fp80, ptr %1, align 16
  %172 = load x86_fp80, ptr %16, align 16
  %173 = call x86_fp80 @enzyme_chainl(x86_fp80 %153, x86_fp80 %167, x86_fp80 %171) #12
  %174 = fneg x86_fp80 %170
  %175 = call x86_fp80 @enzyme_chainl(x86_fp80 %173, x86_fp80 %174, x86_fp80 %172) #12
  %176 = call x86_fp80 @enzyme_chainl(x86_fp80 %155, x86_fp80 %170, x86_fp80 %171) #12
  %177 = call x86_fp80 @enzyme_chainl(x86_fp80 %176, x86_fp80 %167, x86_fp80 %172) #12
  %178 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %175, 0
  %179 = insertvalue { x86_fp80, x86_fp80 } %178, x86_fp80 %177, 1
  br label %180

180:
  %181 = phi { x86_fp80, x86_fp80 } [ %34, %30 ], [ %47, %38 ], [ %179, %146 ], [ %20, %48 ]
  ret { x86_fp80, x86_fp80 } %181
}

declare { x86_fp80, x86_fp80 } @__enzyme_real_cpowl(ptr byval({ x86_fp80, x86_fp80 }) align 16, ptr byval({ x86_fp80, x86_fp80 }) align 16) #10

define x86_fp80 @__enzyme_body_cabsl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #11 {
  %2 = load x86_fp80, ptr %0, align 16
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = load x86_fp80, ptr %3, align 16
  %5 = call x86_fp80 @hypotl(x86_fp80 %2, x86_fp80 %4) #12
  ret x86_fp80 %5
}

declare x86_fp80 @hypotl(x86_fp80 noundef, x86_fp80 noundef) #5

define x86_fp80 @__enzyme_body_cargl(ptr readonly byval({ x86_fp80, x86_fp80 }) align 16 captures(none) %0) #11 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load x86_fp80, ptr %2, align 16
  %4 = load x86_fp80, ptr %0, align 16
  %5 = call x86_fp80 @llvm.atan2.f80(x86_fp80 %3, x86_fp80 %4)
  ret x86_fp80 %5
}

declare x86_fp80 @llvm.atan2.f80(x86_fp80, x86_fp80) #6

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

declare x86_fp80 @llvm.copysign.f80(x86_fp80, x86_fp80) #7

define { x86_fp80, x86_fp80 } @__enzyme_body___mulxc3(x86_fp80 %0, x86_fp80 %1, x86_fp80 %2, x86_fp80 %3) #8 {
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

declare { x86_fp80, x86_fp80 } @__enzyme_real___mulxc3(x86_fp80 noundef, x86_fp80 noundef, x86_fp80 noundef, x86_fp80 noundef) #2

define { x86_fp80, x86_fp80 } @__enzyme_body___divxc3(x86_fp80 %0, x86_fp80 %1, x86_fp80 %2, x86_fp80 %3) #8 {
  %5 = call { x86_fp80, x86_fp80 } @__enzyme_real___divxc3(x86_fp80 %0, x86_fp80 %1, x86_fp80 %2, x86_fp80 %3) #12
  %6 = extractvalue { x86_fp80, x86_fp80 } %5, 0
  %7 = extractvalue { x86_fp80, x86_fp80 } %5, 1
  %8 = call x86_fp80 @hypotl(x86_fp80 %2, x86_fp80 %3) #12
  %9 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %8)
  %10 = fcmp oeq x86_fp80 %9, 0xK7FFF8000000000000000
  br i1 %10, label %36, label %11

11:
  %12 = fdiv x86_fp80 %2, %8
  %13 = fneg x86_fp80 %3
  %14 = fdiv x86_fp80 %13, %8
  %15 = fmul x86_fp80 %0, %12
  %16 = fmul x86_fp80 %1, %14
  %17 = fsub x86_fp80 %15, %16
  %18 = fmul x86_fp80 %0, %14
  %19 = fmul x86_fp80 %1, %12
  %20 = fadd x86_fp80 %18, %19
  %21 = fdiv x86_fp80 %17, %8
  %22 = fdiv x86_fp80 %20, %8
  %23 = call x86_fp80 @__enzyme_attachl(x86_fp80 %7, x86_fp80 %22) #12
  %24 = call x86_fp80 @__enzyme_attachl(x86_fp80 %6, x86_fp80 %21) #12
  %25 = fdiv x86_fp80 %2, %8
  %26 = fneg x86_fp80 %3
  %27 = fdiv x86_fp80 %26, %8
  %28 = fmul x86_fp80 %25, %24
  %29 = fmul x86_fp80 %27, %23
  %30 = fsub x86_fp80 %28, %29
  %31 = fmul x86_fp80 %27, %24
  %32 = fmul x86_fp80 %25, %23
  %33 = fadd x86_fp80 %32, %31
  %34 = fdiv x86_fp80 %30, %8
  %35 = fdiv x86_fp80 %33, %8
  br label %36

36:
  %37 = phi x86_fp80 [ %34, %11 ], [ 0xK00000000000000000000, %4 ]
  %38 = phi x86_fp80 [ %35, %11 ], [ 0xK00000000000000000000, %4 ]
  br i1 %10, label %49, label %39

39:
  %40 = fdiv x86_fp80 %2, %8
  %41 = fneg x86_fp80 %3
  %42 = fdiv x86_fp80 %41, %8
  %43 = fmul x86_fp80 %42, 0xK00000000000000000000
  %44 = fsub x86_fp80 %40, %43
  %45 = fmul x86_fp80 %40, 0xK00000000000000000000
  %46 = fadd x86_fp80 %42, %45
  %47 = fdiv x86_fp80 %44, %8
  %48 = fdiv x86_fp80 %46, %8
  br label %49

49:
  %50 = phi x86_fp80 [ %47, %39 ], [ 0xK00000000000000000000, %36 ]
  %51 = phi x86_fp80 [ %48, %39 ], [ 0xK00000000000000000000, %36 ]
  %52 = fneg x86_fp80 %38
  %53 = fneg x86_fp80 %37
  %54 = call x86_fp80 @enzyme_chainl(x86_fp80 %6, x86_fp80 %50, x86_fp80 %0) #12
  %55 = fneg x86_fp80 %51
  %56 = call x86_fp80 @enzyme_chainl(x86_fp80 %54, x86_fp80 %55, x86_fp80 %1) #12
  %57 = call x86_fp80 @enzyme_chainl(x86_fp80 %7, x86_fp80 %51, x86_fp80 %0) #12
  %58 = call x86_fp80 @enzyme_chainl(x86_fp80 %57, x86_fp80 %50, x86_fp80 %1) #12
  %59 = call x86_fp80 @enzyme_chainl(x86_fp80 %56, x86_fp80 %53, x86_fp80 %2) #12
  %60 = call x86_fp80 @enzyme_chainl(x86_fp80 %59, x86_fp80 %38, x86_fp80 %3) #12
  %61 = call x86_fp80 @enzyme_chainl(x86_fp80 %58, x86_fp80 %52, x86_fp80 %2) #12
  %62 = call x86_fp80 @enzyme_chainl(x86_fp80 %61, x86_fp80 %53, x86_fp80 %3) #12
  %63 = insertvalue { x86_fp80, x86_fp80 } poison, x86_fp80 %60, 0
  %64 = insertvalue { x86_fp80, x86_fp80 } %63, x86_fp80 %62, 1
  ret { x86_fp80, x86_fp80 } %64
}

declare { x86_fp80, x86_fp80 } @__enzyme_real___divxc3(x86_fp80 noundef, x86_fp80 noundef, x86_fp80 noundef, x86_fp80 noundef) #2

declare float @enzyme_chainf(float noundef, float noundef, float noundef) #2

declare float @llvm.cos.f32(float) #7

declare float @llvm.sin.f32(float) #7

declare float @llvm.exp.f32(float) #7

declare float @llvm.sqrt.f32(float) #7

declare float @llvm.cosh.f32(float) #6

declare float @llvm.sinh.f32(float) #6

declare float @llvm.fabs.f32(float) #7

declare float @__enzyme_attachf(float noundef, float noundef) #2

declare float @llvm.log.f32(float) #7

declare double @enzyme_chain(double noundef, double noundef, double noundef) #2

declare double @llvm.cos.f64(double) #7

declare double @llvm.sin.f64(double) #7

declare double @llvm.exp.f64(double) #7

declare double @llvm.sqrt.f64(double) #7

declare double @llvm.cosh.f64(double) #6

declare double @llvm.sinh.f64(double) #6

declare double @llvm.fabs.f64(double) #7

declare double @__enzyme_attach(double noundef, double noundef) #2

declare double @llvm.log.f64(double) #7

declare x86_fp80 @enzyme_chainl(x86_fp80 noundef, x86_fp80 noundef, x86_fp80 noundef) #2

declare x86_fp80 @llvm.cos.f80(x86_fp80) #7

declare x86_fp80 @llvm.sin.f80(x86_fp80) #7

declare x86_fp80 @llvm.exp.f80(x86_fp80) #7

declare x86_fp80 @llvm.sqrt.f80(x86_fp80) #7

declare x86_fp80 @llvm.cosh.f80(x86_fp80) #6

declare x86_fp80 @llvm.sinh.f80(x86_fp80) #6

declare x86_fp80 @llvm.fabs.f80(x86_fp80) #7

declare x86_fp80 @__enzyme_attachl(x86_fp80 noundef, x86_fp80 noundef) #2

declare x86_fp80 @llvm.log.f80(x86_fp80) #7

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #9 = { mustprogress nofree nounwind willreturn memory(argmem: read) }
attributes #10 = { mustprogress nounwind willreturn memory(argmem: readwrite) }
attributes #11 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) }
attributes #12 = { nounwind willreturn memory(none) }
attributes #13 = { nounwind }
attributes #14 = { nounwind willreturn memory(argmem: readwrite) }
