; Generated from complex.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

define float @__enzyme_body_enzyme_chainf(float returned %0, float %1, float %2) #0 {
  ret float %0
}

define double @__enzyme_body_enzyme_chain(double returned %0, double %1, double %2) #0 {
  ret double %0
}

define fp128 @__enzyme_body_enzyme_chainl(fp128 returned %0, fp128 %1, fp128 %2) #0 {
  ret fp128 %0
}

define { float, float } @__enzyme_body_cexpf([2 x float] alignstack(8) %0) #1 {
  %2 = call { float, float } @__enzyme_real_cexpf([2 x float] alignstack(8) %0) #6
  %3 = extractvalue { float, float } %2, 0
  %4 = extractvalue { float, float } %2, 1
  %5 = extractvalue [2 x float] %0, 0
  %6 = extractvalue [2 x float] %0, 1
  %7 = call float @llvm.cos.f32(float %6)
  %8 = call float @llvm.sin.f32(float %6)
  %9 = call float @llvm.exp.f32(float %5)
  %10 = fmul float %7, %9
  %11 = fmul float %8, %9
  %12 = call float @__enzyme_attachf(float %3, float %10) #6
  %13 = call float @__enzyme_attachf(float %4, float %11) #6
  %14 = call float @enzyme_chainf(float %3, float %12, float %5) #6
  %15 = fneg float %13
  %16 = call float @enzyme_chainf(float %14, float %15, float %6) #6
  %17 = call float @enzyme_chainf(float %4, float %13, float %5) #6
  %18 = call float @enzyme_chainf(float %17, float %12, float %6) #6
  %19 = insertvalue { float, float } poison, float %16, 0
  %20 = insertvalue { float, float } %19, float %18, 1
  ret { float, float } %20
}

declare { float, float } @__enzyme_real_cexpf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_clogf([2 x float] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x float] %0, 0
  %3 = extractvalue [2 x float] %0, 1
  %4 = call float @hypotf(float %2, float %3) #6
  %5 = call float @llvm.fabs.f32(float %4)
  %6 = fcmp oeq float %5, 0x7FF0000000000000
  br i1 %6, label %17, label %7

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
  br label %17

17:
  %18 = phi float [ %15, %7 ], [ 0.000000e+00, %1 ]
  %19 = phi float [ %16, %7 ], [ 0.000000e+00, %1 ]
  %20 = call { float, float } @__enzyme_real_clogf([2 x float] alignstack(8) %0) #6
  %21 = extractvalue { float, float } %20, 1
  %22 = extractvalue { float, float } %20, 0
  %23 = call float @enzyme_chainf(float %22, float %18, float %2) #6
  %24 = fneg float %19
  %25 = call float @enzyme_chainf(float %23, float %24, float %3) #6
  %26 = call float @enzyme_chainf(float %21, float %19, float %2) #6
  %27 = call float @enzyme_chainf(float %26, float %18, float %3) #6
  %28 = insertvalue { float, float } poison, float %25, 0
  %29 = insertvalue { float, float } %28, float %27, 1
  ret { float, float } %29
}

declare { float, float } @__enzyme_real_clogf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_clog10f([2 x float] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x float] %0, 0
  %3 = extractvalue [2 x float] %0, 1
  %4 = call float @hypotf(float %2, float %3) #6
  %5 = call float @llvm.fabs.f32(float %4)
  %6 = fcmp oeq float %5, 0x7FF0000000000000
  br i1 %6, label %19, label %7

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
  br label %19

19:
  %20 = phi float [ %17, %7 ], [ 0.000000e+00, %1 ]
  %21 = phi float [ %18, %7 ], [ 0.000000e+00, %1 ]
  %22 = call { float, float } @__enzyme_real_clog10f([2 x float] alignstack(8) %0) #6
  %23 = extractvalue { float, float } %22, 1
  %24 = extractvalue { float, float } %22, 0
  %25 = call float @enzyme_chainf(float %24, float %20, float %2) #6
  %26 = fneg float %21
  %27 = call float @enzyme_chainf(float %25, float %26, float %3) #6
  %28 = call float @enzyme_chainf(float %23, float %21, float %2) #6
  %29 = call float @enzyme_chainf(float %28, float %20, float %3) #6
  %30 = insertvalue { float, float } poison, float %27, 0
  %31 = insertvalue { float, float } %30, float %29, 1
  ret { float, float } %31
}

declare { float, float } @__enzyme_real_clog10f([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_csqrtf([2 x float] alignstack(8) %0) #1 {
  %2 = call { float, float } @__enzyme_real_csqrtf([2 x float] alignstack(8) %0) #6
  %3 = extractvalue { float, float } %2, 0
  %4 = extractvalue { float, float } %2, 1
  %5 = extractvalue [2 x float] %0, 0
  %6 = extractvalue [2 x float] %0, 1
  %7 = fcmp une float %5, 0.000000e+00
  %8 = fcmp une float %6, 0.000000e+00
  %9 = or i1 %7, %8
  br i1 %9, label %10, label %46

10:
  %11 = call float @hypotf(float %5, float %6) #6
  %12 = fcmp ult float %5, 0.000000e+00
  br i1 %12, label %19, label %13

13:
  %14 = fadd float %5, %11
  %15 = fmul float %14, 5.000000e-01
  %16 = call float @llvm.sqrt.f32(float %15)
  %17 = fmul float %16, 2.000000e+00
  %18 = fdiv float %6, %17
  br label %26

19:
  %20 = fsub float %11, %5
  %21 = fmul float %20, 5.000000e-01
  %22 = call float @llvm.sqrt.f32(float %21)
  %23 = call float @llvm.copysign.f32(float %22, float %6)
  %24 = fmul float %23, 2.000000e+00
  %25 = fdiv float %6, %24
  br label %26

26:
  %27 = phi float [ %16, %13 ], [ %25, %19 ]
  %28 = phi float [ %18, %13 ], [ %23, %19 ]
  %29 = call float @__enzyme_attachf(float %3, float %27) #6
  %30 = call float @__enzyme_attachf(float %4, float %28) #6
  %31 = call float @hypotf(float %29, float %30) #6
  %32 = call float @llvm.fabs.f32(float %31)
  %33 = fcmp oeq float %32, 0x7FF0000000000000
  br i1 %33, label %46, label %34

34:
  %35 = fdiv float %29, %31
  %36 = fneg float %30
  %37 = fdiv float %36, %31
  %38 = fmul float %35, 5.000000e-01
  %39 = fmul float %37, 0.000000e+00
  %40 = fsub float %38, %39
  %41 = fmul float %37, 5.000000e-01
  %42 = fmul float %35, 0.000000e+00
  %43 = fadd float %41, %42
  %44 = fdiv float %40, %31
  %45 = fdiv float %43, %31
  br label %46

46:
  %47 = phi float [ 0.000000e+00, %1 ], [ %44, %34 ], [ 0.000000e+00, %26 ]
  %48 = phi float [ 0.000000e+00, %1 ], [ %45, %34 ], [ 0.000000e+00, %26 ]
  %49 = call float @enzyme_chainf(float %3, float %47, float %5) #6
  %50 = fneg float %48
  %51 = call float @enzyme_chainf(float %49, float %50, float %6) #6
  %52 = call float @enzyme_chainf(float %4, float %48, float %5) #6
  %53 = call float @enzyme_chainf(float %52, float %47, float %6) #6
  %54 = insertvalue { float, float } poison, float %51, 0
  %55 = insertvalue { float, float } %54, float %53, 1
  ret { float, float } %55
}

declare { float, float } @__enzyme_real_csqrtf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_csinf([2 x float] alignstack(8) %0) #1 {
  %2 = call { float, float } @__enzyme_real_csinf([2 x float] alignstack(8) %0) #6
  %3 = extractvalue { float, float } %2, 0
  %4 = extractvalue { float, float } %2, 1
  %5 = extractvalue [2 x float] %0, 0
  %6 = extractvalue [2 x float] %0, 1
  %7 = fneg float %6
  %8 = insertvalue [2 x float] poison, float %7, 0
  %9 = insertvalue [2 x float] %8, float %5, 1
  %10 = call { float, float } @__enzyme_real_ccoshf([2 x float] alignstack(8) %9) #6
  %11 = extractvalue { float, float } %10, 0
  %12 = extractvalue { float, float } %10, 1
  %13 = call float @llvm.cosh.f32(float %6)
  %14 = call float @llvm.cos.f32(float %5)
  %15 = fmul float %13, %14
  %16 = call float @llvm.sinh.f32(float %7)
  %17 = call float @llvm.sin.f32(float %5)
  %18 = fmul float %16, %17
  %19 = call float @__enzyme_attachf(float %11, float %15) #6
  %20 = call float @__enzyme_attachf(float %12, float %18) #6
  %21 = call float @enzyme_chainf(float %3, float %19, float %5) #6
  %22 = fneg float %20
  %23 = call float @enzyme_chainf(float %21, float %22, float %6) #6
  %24 = call float @enzyme_chainf(float %4, float %20, float %5) #6
  %25 = call float @enzyme_chainf(float %24, float %19, float %6) #6
  %26 = insertvalue { float, float } poison, float %23, 0
  %27 = insertvalue { float, float } %26, float %25, 1
  ret { float, float } %27
}

declare { float, float } @__enzyme_real_csinf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_ccosf([2 x float] alignstack(8) %0) #1 {
  %2 = call { float, float } @__enzyme_real_ccosf([2 x float] alignstack(8) %0) #6
  %3 = extractvalue { float, float } %2, 0
  %4 = extractvalue { float, float } %2, 1
  %5 = extractvalue [2 x float] %0, 0
  %6 = extractvalue [2 x float] %0, 1
  %7 = fneg float %6
  %8 = insertvalue [2 x float] poison, float %7, 0
  %9 = insertvalue [2 x float] %8, float %5, 1
  %10 = call { float, float } @__enzyme_real_csinhf([2 x float] alignstack(8) %9) #6
  %11 = extractvalue { float, float } %10, 0
  %12 = extractvalue { float, float } %10, 1
  %13 = call float @llvm.sinh.f32(float %7)
  %14 = call float @llvm.cos.f32(float %5)
  %15 = fmul float %13, %14
  %16 = call float @llvm.cosh.f32(float %6)
  %17 = call float @llvm.sin.f32(float %5)
  %18 = fmul float %16, %17
  %19 = call float @__enzyme_attachf(float %11, float %15) #6
  %20 = call float @__enzyme_attachf(float %12, float %18) #6
  %21 = fneg float %20
  %22 = call float @enzyme_chainf(float %3, float %21, float %5) #6
  %23 = fneg float %19
  %24 = call float @enzyme_chainf(float %22, float %23, float %6) #6
  %25 = call float @enzyme_chainf(float %4, float %19, float %5) #6
  %26 = call float @enzyme_chainf(float %25, float %21, float %6) #6
  %27 = insertvalue { float, float } poison, float %24, 0
  %28 = insertvalue { float, float } %27, float %26, 1
  ret { float, float } %28
}

declare { float, float } @__enzyme_real_ccosf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_ctanf([2 x float] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x float] %0, 0
  %3 = extractvalue [2 x float] %0, 1
  %4 = fneg float %3
  %5 = insertvalue [2 x float] poison, float %4, 0
  %6 = insertvalue [2 x float] %5, float %2, 1
  %7 = call { float, float } @__enzyme_real_ccoshf([2 x float] alignstack(8) %6) #6
  %8 = extractvalue { float, float } %7, 0
  %9 = extractvalue { float, float } %7, 1
  %10 = call float @llvm.cosh.f32(float %3)
  %11 = call float @llvm.cos.f32(float %2)
  %12 = fmul float %10, %11
  %13 = call float @llvm.sinh.f32(float %4)
  %14 = call float @llvm.sin.f32(float %2)
  %15 = fmul float %13, %14
  %16 = call float @__enzyme_attachf(float %8, float %12) #6
  %17 = call float @__enzyme_attachf(float %9, float %15) #6
  %18 = call float @hypotf(float %16, float %17) #6
  %19 = call float @llvm.fabs.f32(float %18)
  %20 = fcmp oeq float %19, 0x7FF0000000000000
  br i1 %20, label %31, label %21

21:
  %22 = fdiv float %16, %18
  %23 = fneg float %17
  %24 = fdiv float %23, %18
  %25 = fmul float %24, 0.000000e+00
  %26 = fsub float %22, %25
  %27 = fmul float %22, 0.000000e+00
  %28 = fadd float %24, %27
  %29 = fdiv float %26, %18
  %30 = fdiv float %28, %18
  br label %31

31:
  %32 = phi float [ %29, %21 ], [ 0.000000e+00, %1 ]
  %33 = phi float [ %30, %21 ], [ 0.000000e+00, %1 ]
  %34 = call { float, float } @__enzyme_real_ctanf([2 x float] alignstack(8) %0) #6
  %35 = extractvalue { float, float } %34, 1
  %36 = extractvalue { float, float } %34, 0
  %37 = fmul float %32, %32
  %38 = fmul float %33, %33
  %39 = fsub float %37, %38
  %40 = fmul float %32, %33
  %41 = fadd float %40, %40
  %42 = call float @enzyme_chainf(float %36, float %39, float %2) #6
  %43 = fneg float %41
  %44 = call float @enzyme_chainf(float %42, float %43, float %3) #6
  %45 = call float @enzyme_chainf(float %35, float %41, float %2) #6
  %46 = call float @enzyme_chainf(float %45, float %39, float %3) #6
  %47 = insertvalue { float, float } poison, float %44, 0
  %48 = insertvalue { float, float } %47, float %46, 1
  ret { float, float } %48
}

declare { float, float } @__enzyme_real_ctanf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_casinf([2 x float] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x float] %0, 0
  %3 = extractvalue [2 x float] %0, 1
  %4 = call float @llvm.fabs.f32(float %3)
  %5 = call float @llvm.fabs.f32(float %2)
  %6 = fadd float %4, %5
  %7 = fcmp ule float %6, 0x4270000000000000
  br i1 %7, label %13, label %8

8:
  %9 = fneg float %3
  %10 = call float @llvm.copysign.f32(float 1.000000e+00, float %9)
  %11 = fmul float %10, %9
  %12 = fmul float %2, %10
  br label %46

13:
  %14 = fsub float 1.000000e+00, %2
  %15 = fadd float %2, 1.000000e+00
  %16 = fmul float %14, %15
  %17 = fmul float %3, %3
  %18 = fadd float %17, %16
  %19 = fmul float %3, -2.000000e+00
  %20 = fmul float %2, %19
  %21 = insertvalue [2 x float] poison, float %18, 0
  %22 = insertvalue [2 x float] %21, float %20, 1
  %23 = call { float, float } @__enzyme_real_csqrtf([2 x float] alignstack(8) %22) #6
  %24 = extractvalue { float, float } %23, 0
  %25 = extractvalue { float, float } %23, 1
  %26 = call float @hypotf(float %18, float %20) #6
  %27 = fcmp ult float %18, 0.000000e+00
  br i1 %27, label %34, label %28

28:
  %29 = fadd float %18, %26
  %30 = fmul float %29, 5.000000e-01
  %31 = call float @llvm.sqrt.f32(float %30)
  %32 = fmul float %31, 2.000000e+00
  %33 = fdiv float %20, %32
  br label %41

34:
  %35 = fsub float %26, %18
  %36 = fmul float %35, 5.000000e-01
  %37 = call float @llvm.sqrt.f32(float %36)
  %38 = call float @llvm.copysign.f32(float %37, float %20)
  %39 = fmul float %38, 2.000000e+00
  %40 = fdiv float %20, %39
  br label %41

41:
  %42 = phi float [ %31, %28 ], [ %40, %34 ]
  %43 = phi float [ %33, %28 ], [ %38, %34 ]
  %44 = call float @__enzyme_attachf(float %24, float %42) #6
  %45 = call float @__enzyme_attachf(float %25, float %43) #6
  br label %46

46:
  %47 = phi float [ %11, %8 ], [ %44, %41 ]
  %48 = phi float [ %12, %8 ], [ %45, %41 ]
  %49 = call float @hypotf(float %47, float %48) #6
  %50 = call float @llvm.fabs.f32(float %49)
  %51 = fcmp oeq float %50, 0x7FF0000000000000
  br i1 %51, label %62, label %52

52:
  %53 = fdiv float %47, %49
  %54 = fneg float %48
  %55 = fdiv float %54, %49
  %56 = fmul float %55, 0.000000e+00
  %57 = fsub float %53, %56
  %58 = fmul float %53, 0.000000e+00
  %59 = fadd float %55, %58
  %60 = fdiv float %57, %49
  %61 = fdiv float %59, %49
  br label %62

62:
  %63 = phi float [ %60, %52 ], [ 0.000000e+00, %46 ]
  %64 = phi float [ %61, %52 ], [ 0.000000e+00, %46 ]
  %65 = call { float, float } @__enzyme_real_casinf([2 x float] alignstack(8) %0) #6
  %66 = extractvalue { float, float } %65, 1
  %67 = extractvalue { float, float } %65, 0
  %68 = call float @enzyme_chainf(float %67, float %63, float %2) #6
  %69 = fneg float %64
  %70 = call float @enzyme_chainf(float %68, float %69, float %3) #6
  %71 = call float @enzyme_chainf(float %66, float %64, float %2) #6
  %72 = call float @enzyme_chainf(float %71, float %63, float %3) #6
  %73 = insertvalue { float, float } poison, float %70, 0
  %74 = insertvalue { float, float } %73, float %72, 1
  ret { float, float } %74
}

declare { float, float } @__enzyme_real_casinf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_cacosf([2 x float] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x float] %0, 0
  %3 = extractvalue [2 x float] %0, 1
  %4 = call float @llvm.fabs.f32(float %3)
  %5 = call float @llvm.fabs.f32(float %2)
  %6 = fadd float %4, %5
  %7 = fcmp ule float %6, 0x4270000000000000
  br i1 %7, label %13, label %8

8:
  %9 = fneg float %3
  %10 = call float @llvm.copysign.f32(float 1.000000e+00, float %9)
  %11 = fmul float %10, %9
  %12 = fmul float %2, %10
  br label %46

13:
  %14 = fsub float 1.000000e+00, %2
  %15 = fadd float %2, 1.000000e+00
  %16 = fmul float %14, %15
  %17 = fmul float %3, %3
  %18 = fadd float %17, %16
  %19 = fmul float %3, -2.000000e+00
  %20 = fmul float %2, %19
  %21 = insertvalue [2 x float] poison, float %18, 0
  %22 = insertvalue [2 x float] %21, float %20, 1
  %23 = call { float, float } @__enzyme_real_csqrtf([2 x float] alignstack(8) %22) #6
  %24 = extractvalue { float, float } %23, 0
  %25 = extractvalue { float, float } %23, 1
  %26 = call float @hypotf(float %18, float %20) #6
  %27 = fcmp ult float %18, 0.000000e+00
  br i1 %27, label %34, label %28

28:
  %29 = fadd float %18, %26
  %30 = fmul float %29, 5.000000e-01
  %31 = call float @llvm.sqrt.f32(float %30)
  %32 = fmul float %31, 2.000000e+00
  %33 = fdiv float %20, %32
  br label %41

34:
  %35 = fsub float %26, %18
  %36 = fmul float %35, 5.000000e-01
  %37 = call float @llvm.sqrt.f32(float %36)
  %38 = call float @llvm.copysign.f32(float %37, float %20)
  %39 = fmul float %38, 2.000000e+00
  %40 = fdiv float %20, %39
  br label %41

41:
  %42 = phi float [ %31, %28 ], [ %40, %34 ]
  %43 = phi float [ %33, %28 ], [ %38, %34 ]
  %44 = call float @__enzyme_attachf(float %24, float %42) #6
  %45 = call float @__enzyme_attachf(float %25, float %43) #6
  br label %46

46:
  %47 = phi float [ %11, %8 ], [ %44, %41 ]
  %48 = phi float [ %12, %8 ], [ %45, %41 ]
  %49 = call float @hypotf(float %47, float %48) #6
  %50 = call float @llvm.fabs.f32(float %49)
  %51 = fcmp oeq float %50, 0x7FF0000000000000
  br i1 %51, label %62, label %52

52:
  %53 = fdiv float %47, %49
  %54 = fneg float %48
  %55 = fdiv float %54, %49
  %56 = fmul float %55, 0.000000e+00
  %57 = fsub float %53, %56
  %58 = fmul float %53, 0.000000e+00
  %59 = fadd float %55, %58
  %60 = fdiv float %57, %49
  %61 = fdiv float %59, %49
  br label %62

62:
  %63 = phi float [ %60, %52 ], [ 0.000000e+00, %46 ]
  %64 = phi float [ %61, %52 ], [ 0.000000e+00, %46 ]
  %65 = call { float, float } @__enzyme_real_cacosf([2 x float] alignstack(8) %0) #6
  %66 = extractvalue { float, float } %65, 1
  %67 = extractvalue { float, float } %65, 0
  %68 = fneg float %63
  %69 = fneg float %64
  %70 = call float @enzyme_chainf(float %67, float %68, float %2) #6
  %71 = call float @enzyme_chainf(float %70, float %64, float %3) #6
  %72 = call float @enzyme_chainf(float %66, float %69, float %2) #6
  %73 = call float @enzyme_chainf(float %72, float %68, float %3) #6
  %74 = insertvalue { float, float } poison, float %71, 0
  %75 = insertvalue { float, float } %74, float %73, 1
  ret { float, float } %75
}

declare { float, float } @__enzyme_real_cacosf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_catanf([2 x float] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x float] %0, 0
  %3 = extractvalue [2 x float] %0, 1
  %4 = fsub float 1.000000e+00, %3
  %5 = fadd float %3, 1.000000e+00
  %6 = fmul float %4, %5
  %7 = fmul float %2, %2
  %8 = fadd float %7, %6
  %9 = fmul float %2, 2.000000e+00
  %10 = fmul float %3, %9
  %11 = call float @hypotf(float %8, float %10) #6
  %12 = call float @llvm.fabs.f32(float %11)
  %13 = fcmp oeq float %12, 0x7FF0000000000000
  br i1 %13, label %24, label %14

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
  br label %24

24:
  %25 = phi float [ %22, %14 ], [ 0.000000e+00, %1 ]
  %26 = phi float [ %23, %14 ], [ 0.000000e+00, %1 ]
  %27 = call { float, float } @__enzyme_real_catanf([2 x float] alignstack(8) %0) #6
  %28 = extractvalue { float, float } %27, 1
  %29 = extractvalue { float, float } %27, 0
  %30 = call float @enzyme_chainf(float %29, float %25, float %2) #6
  %31 = fneg float %26
  %32 = call float @enzyme_chainf(float %30, float %31, float %3) #6
  %33 = call float @enzyme_chainf(float %28, float %26, float %2) #6
  %34 = call float @enzyme_chainf(float %33, float %25, float %3) #6
  %35 = insertvalue { float, float } poison, float %32, 0
  %36 = insertvalue { float, float } %35, float %34, 1
  ret { float, float } %36
}

declare { float, float } @__enzyme_real_catanf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_csinhf([2 x float] alignstack(8) %0) #1 {
  %2 = call { float, float } @__enzyme_real_csinhf([2 x float] alignstack(8) %0) #6
  %3 = extractvalue { float, float } %2, 0
  %4 = extractvalue { float, float } %2, 1
  %5 = call { float, float } @__enzyme_real_ccoshf([2 x float] alignstack(8) %0) #6
  %6 = extractvalue { float, float } %5, 0
  %7 = extractvalue { float, float } %5, 1
  %8 = extractvalue [2 x float] %0, 0
  %9 = extractvalue [2 x float] %0, 1
  %10 = call float @llvm.cosh.f32(float %8)
  %11 = call float @llvm.cos.f32(float %9)
  %12 = fmul float %10, %11
  %13 = call float @llvm.sinh.f32(float %8)
  %14 = call float @llvm.sin.f32(float %9)
  %15 = fmul float %13, %14
  %16 = call float @__enzyme_attachf(float %6, float %12) #6
  %17 = call float @__enzyme_attachf(float %7, float %15) #6
  %18 = call float @enzyme_chainf(float %3, float %16, float %8) #6
  %19 = fneg float %17
  %20 = call float @enzyme_chainf(float %18, float %19, float %9) #6
  %21 = call float @enzyme_chainf(float %4, float %17, float %8) #6
  %22 = call float @enzyme_chainf(float %21, float %16, float %9) #6
  %23 = insertvalue { float, float } poison, float %20, 0
  %24 = insertvalue { float, float } %23, float %22, 1
  ret { float, float } %24
}

declare { float, float } @__enzyme_real_csinhf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_ccoshf([2 x float] alignstack(8) %0) #1 {
  %2 = call { float, float } @__enzyme_real_ccoshf([2 x float] alignstack(8) %0) #6
  %3 = extractvalue { float, float } %2, 0
  %4 = extractvalue { float, float } %2, 1
  %5 = call { float, float } @__enzyme_real_csinhf([2 x float] alignstack(8) %0) #6
  %6 = extractvalue { float, float } %5, 0
  %7 = extractvalue { float, float } %5, 1
  %8 = extractvalue [2 x float] %0, 0
  %9 = extractvalue [2 x float] %0, 1
  %10 = call float @llvm.sinh.f32(float %8)
  %11 = call float @llvm.cos.f32(float %9)
  %12 = fmul float %10, %11
  %13 = call float @llvm.cosh.f32(float %8)
  %14 = call float @llvm.sin.f32(float %9)
  %15 = fmul float %13, %14
  %16 = call float @__enzyme_attachf(float %6, float %12) #6
  %17 = call float @__enzyme_attachf(float %7, float %15) #6
  %18 = call float @enzyme_chainf(float %3, float %16, float %8) #6
  %19 = fneg float %17
  %20 = call float @enzyme_chainf(float %18, float %19, float %9) #6
  %21 = call float @enzyme_chainf(float %4, float %17, float %8) #6
  %22 = call float @enzyme_chainf(float %21, float %16, float %9) #6
  %23 = insertvalue { float, float } poison, float %20, 0
  %24 = insertvalue { float, float } %23, float %22, 1
  ret { float, float } %24
}

declare { float, float } @__enzyme_real_ccoshf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_ctanhf([2 x float] alignstack(8) %0) #1 {
  %2 = call { float, float } @__enzyme_real_ccoshf([2 x float] alignstack(8) %0) #6
  %3 = extractvalue { float, float } %2, 0
  %4 = extractvalue { float, float } %2, 1
  %5 = extractvalue [2 x float] %0, 0
  %6 = extractvalue [2 x float] %0, 1
  %7 = call float @llvm.cosh.f32(float %5)
  %8 = call float @llvm.cos.f32(float %6)
  %9 = fmul float %7, %8
  %10 = call float @llvm.sinh.f32(float %5)
  %11 = call float @llvm.sin.f32(float %6)
  %12 = fmul float %10, %11
  %13 = call float @__enzyme_attachf(float %3, float %9) #6
  %14 = call float @__enzyme_attachf(float %4, float %12) #6
  %15 = call float @hypotf(float %13, float %14) #6
  %16 = call float @llvm.fabs.f32(float %15)
  %17 = fcmp oeq float %16, 0x7FF0000000000000
  br i1 %17, label %28, label %18

18:
  %19 = fdiv float %13, %15
  %20 = fneg float %14
  %21 = fdiv float %20, %15
  %22 = fmul float %21, 0.000000e+00
  %23 = fsub float %19, %22
  %24 = fmul float %19, 0.000000e+00
  %25 = fadd float %21, %24
  %26 = fdiv float %23, %15
  %27 = fdiv float %25, %15
  br label %28

28:
  %29 = phi float [ %26, %18 ], [ 0.000000e+00, %1 ]
  %30 = phi float [ %27, %18 ], [ 0.000000e+00, %1 ]
  %31 = call { float, float } @__enzyme_real_ctanhf([2 x float] alignstack(8) %0) #6
  %32 = extractvalue { float, float } %31, 1
  %33 = extractvalue { float, float } %31, 0
  %34 = fmul float %29, %29
  %35 = fmul float %30, %30
  %36 = fsub float %34, %35
  %37 = fmul float %29, %30
  %38 = fadd float %37, %37
  %39 = call float @enzyme_chainf(float %33, float %36, float %5) #6
  %40 = fneg float %38
  %41 = call float @enzyme_chainf(float %39, float %40, float %6) #6
  %42 = call float @enzyme_chainf(float %32, float %38, float %5) #6
  %43 = call float @enzyme_chainf(float %42, float %36, float %6) #6
  %44 = insertvalue { float, float } poison, float %41, 0
  %45 = insertvalue { float, float } %44, float %43, 1
  ret { float, float } %45
}

declare { float, float } @__enzyme_real_ctanhf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_casinhf([2 x float] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x float] %0, 0
  %3 = extractvalue [2 x float] %0, 1
  %4 = call float @llvm.fabs.f32(float %2)
  %5 = call float @llvm.fabs.f32(float %3)
  %6 = fadd float %4, %5
  %7 = fcmp ule float %6, 0x4270000000000000
  br i1 %7, label %12, label %8

8:
  %9 = call float @llvm.copysign.f32(float 1.000000e+00, float %2)
  %10 = fmul float %2, %9
  %11 = fmul float %3, %9
  br label %45

12:
  %13 = fsub float 1.000000e+00, %3
  %14 = fadd float %3, 1.000000e+00
  %15 = fmul float %13, %14
  %16 = fmul float %2, %2
  %17 = fadd float %16, %15
  %18 = fmul float %2, 2.000000e+00
  %19 = fmul float %3, %18
  %20 = insertvalue [2 x float] poison, float %17, 0
  %21 = insertvalue [2 x float] %20, float %19, 1
  %22 = call { float, float } @__enzyme_real_csqrtf([2 x float] alignstack(8) %21) #6
  %23 = extractvalue { float, float } %22, 0
  %24 = extractvalue { float, float } %22, 1
  %25 = call float @hypotf(float %17, float %19) #6
  %26 = fcmp ult float %17, 0.000000e+00
  br i1 %26, label %33, label %27

27:
  %28 = fadd float %17, %25
  %29 = fmul float %28, 5.000000e-01
  %30 = call float @llvm.sqrt.f32(float %29)
  %31 = fmul float %30, 2.000000e+00
  %32 = fdiv float %19, %31
  br label %40

33:
  %34 = fsub float %25, %17
  %35 = fmul float %34, 5.000000e-01
  %36 = call float @llvm.sqrt.f32(float %35)
  %37 = call float @llvm.copysign.f32(float %36, float %19)
  %38 = fmul float %37, 2.000000e+00
  %39 = fdiv float %19, %38
  br label %40

40:
  %41 = phi float [ %30, %27 ], [ %39, %33 ]
  %42 = phi float [ %32, %27 ], [ %37, %33 ]
  %43 = call float @__enzyme_attachf(float %23, float %41) #6
  %44 = call float @__enzyme_attachf(float %24, float %42) #6
  br label %45

45:
  %46 = phi float [ %10, %8 ], [ %43, %40 ]
  %47 = phi float [ %11, %8 ], [ %44, %40 ]
  %48 = call float @hypotf(float %46, float %47) #6
  %49 = call float @llvm.fabs.f32(float %48)
  %50 = fcmp oeq float %49, 0x7FF0000000000000
  br i1 %50, label %61, label %51

51:
  %52 = fdiv float %46, %48
  %53 = fneg float %47
  %54 = fdiv float %53, %48
  %55 = fmul float %54, 0.000000e+00
  %56 = fsub float %52, %55
  %57 = fmul float %52, 0.000000e+00
  %58 = fadd float %54, %57
  %59 = fdiv float %56, %48
  %60 = fdiv float %58, %48
  br label %61

61:
  %62 = phi float [ %59, %51 ], [ 0.000000e+00, %45 ]
  %63 = phi float [ %60, %51 ], [ 0.000000e+00, %45 ]
  %64 = call { float, float } @__enzyme_real_casinhf([2 x float] alignstack(8) %0) #6
  %65 = extractvalue { float, float } %64, 1
  %66 = extractvalue { float, float } %64, 0
  %67 = call float @enzyme_chainf(float %66, float %62, float %2) #6
  %68 = fneg float %63
  %69 = call float @enzyme_chainf(float %67, float %68, float %3) #6
  %70 = call float @enzyme_chainf(float %65, float %63, float %2) #6
  %71 = call float @enzyme_chainf(float %70, float %62, float %3) #6
  %72 = insertvalue { float, float } poison, float %69, 0
  %73 = insertvalue { float, float } %72, float %71, 1
  ret { float, float } %73
}

declare { float, float } @__enzyme_real_casinhf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_cacoshf([2 x float] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x float] %0, 1
  %3 = extractvalue [2 x float] %0, 0
  %4 = call float @llvm.fabs.f32(float %2)
  %5 = call float @llvm.fabs.f32(float %3)
  %6 = fadd float %4, %5
  %7 = fcmp ule float %6, 0x4270000000000000
  br i1 %7, label %13, label %8

8:
  %9 = fneg float %2
  %10 = call float @llvm.copysign.f32(float 1.000000e+00, float %9)
  %11 = fmul float %10, %9
  %12 = fmul float %3, %10
  br label %46

13:
  %14 = fsub float 1.000000e+00, %3
  %15 = fadd float %3, 1.000000e+00
  %16 = fmul float %14, %15
  %17 = fmul float %2, %2
  %18 = fadd float %17, %16
  %19 = fmul float %2, -2.000000e+00
  %20 = fmul float %3, %19
  %21 = insertvalue [2 x float] poison, float %18, 0
  %22 = insertvalue [2 x float] %21, float %20, 1
  %23 = call { float, float } @__enzyme_real_csqrtf([2 x float] alignstack(8) %22) #6
  %24 = extractvalue { float, float } %23, 0
  %25 = extractvalue { float, float } %23, 1
  %26 = call float @hypotf(float %18, float %20) #6
  %27 = fcmp ult float %18, 0.000000e+00
  br i1 %27, label %34, label %28

28:
  %29 = fadd float %18, %26
  %30 = fmul float %29, 5.000000e-01
  %31 = call float @llvm.sqrt.f32(float %30)
  %32 = fmul float %31, 2.000000e+00
  %33 = fdiv float %20, %32
  br label %41

34:
  %35 = fsub float %26, %18
  %36 = fmul float %35, 5.000000e-01
  %37 = call float @llvm.sqrt.f32(float %36)
  %38 = call float @llvm.copysign.f32(float %37, float %20)
  %39 = fmul float %38, 2.000000e+00
  %40 = fdiv float %20, %39
  br label %41

41:
  %42 = phi float [ %31, %28 ], [ %40, %34 ]
  %43 = phi float [ %33, %28 ], [ %38, %34 ]
  %44 = call float @__enzyme_attachf(float %24, float %42) #6
  %45 = call float @__enzyme_attachf(float %25, float %43) #6
  br label %46

46:
  %47 = phi float [ %11, %8 ], [ %44, %41 ]
  %48 = phi float [ %12, %8 ], [ %45, %41 ]
  %49 = call float @hypotf(float %47, float %48) #6
  %50 = call float @llvm.fabs.f32(float %49)
  %51 = fcmp oeq float %50, 0x7FF0000000000000
  br i1 %51, label %62, label %52

52:
  %53 = fdiv float %47, %49
  %54 = fneg float %48
  %55 = fdiv float %54, %49
  %56 = fmul float %55, 0.000000e+00
  %57 = fsub float %53, %56
  %58 = fmul float %53, 0.000000e+00
  %59 = fadd float %55, %58
  %60 = fdiv float %57, %49
  %61 = fdiv float %59, %49
  br label %62

62:
  %63 = phi float [ %60, %52 ], [ 0.000000e+00, %46 ]
  %64 = phi float [ %61, %52 ], [ 0.000000e+00, %46 ]
  %65 = call { float, float } @__enzyme_real_cacoshf([2 x float] alignstack(8) %0) #6
  %66 = extractvalue { float, float } %65, 1
  %67 = extractvalue { float, float } %65, 0
  %68 = fneg float %63
  %69 = call float @llvm.copysign.f32(float 1.000000e+00, float %2)
  %70 = fmul float %69, %64
  %71 = fmul float %69, %68
  %72 = call float @enzyme_chainf(float %67, float %70, float %3) #6
  %73 = fneg float %71
  %74 = call float @enzyme_chainf(float %72, float %73, float %2) #6
  %75 = call float @enzyme_chainf(float %66, float %71, float %3) #6
  %76 = call float @enzyme_chainf(float %75, float %70, float %2) #6
  %77 = insertvalue { float, float } poison, float %74, 0
  %78 = insertvalue { float, float } %77, float %76, 1
  ret { float, float } %78
}

declare { float, float } @__enzyme_real_cacoshf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_catanhf([2 x float] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x float] %0, 0
  %3 = extractvalue [2 x float] %0, 1
  %4 = fsub float 1.000000e+00, %2
  %5 = fadd float %2, 1.000000e+00
  %6 = fmul float %4, %5
  %7 = fmul float %3, %3
  %8 = fadd float %7, %6
  %9 = fmul float %3, -2.000000e+00
  %10 = fmul float %2, %9
  %11 = call float @hypotf(float %8, float %10) #6
  %12 = call float @llvm.fabs.f32(float %11)
  %13 = fcmp oeq float %12, 0x7FF0000000000000
  br i1 %13, label %24, label %14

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
  br label %24

24:
  %25 = phi float [ %22, %14 ], [ 0.000000e+00, %1 ]
  %26 = phi float [ %23, %14 ], [ 0.000000e+00, %1 ]
  %27 = call { float, float } @__enzyme_real_catanhf([2 x float] alignstack(8) %0) #6
  %28 = extractvalue { float, float } %27, 1
  %29 = extractvalue { float, float } %27, 0
  %30 = call float @enzyme_chainf(float %29, float %25, float %2) #6
  %31 = fneg float %26
  %32 = call float @enzyme_chainf(float %30, float %31, float %3) #6
  %33 = call float @enzyme_chainf(float %28, float %26, float %2) #6
  %34 = call float @enzyme_chainf(float %33, float %25, float %3) #6
  %35 = insertvalue { float, float } poison, float %32, 0
  %36 = insertvalue { float, float } %35, float %34, 1
  ret { float, float } %36
}

declare { float, float } @__enzyme_real_catanhf([2 x float] alignstack(8)) #2

define { float, float } @__enzyme_body_cpowf([2 x float] alignstack(8) %0, [2 x float] alignstack(8) %1) #1 {
  %3 = extractvalue [2 x float] %1, 0
  %4 = extractvalue [2 x float] %1, 1
  %5 = call { float, float } @__enzyme_real_cpowf([2 x float] alignstack(8) %0, [2 x float] alignstack(8) %1) #6
  %6 = extractvalue { float, float } %5, 0
  %7 = extractvalue { float, float } %5, 1
  %8 = extractvalue [2 x float] %0, 0
  %9 = extractvalue [2 x float] %0, 1
  %10 = fcmp une float %8, 0.000000e+00
  %11 = fcmp une float %9, 0.000000e+00
  %12 = or i1 %10, %11
  br i1 %12, label %40, label %13

13:
  %14 = fcmp oeq float %3, 1.000000e+00
  %15 = fcmp oeq float %4, 0.000000e+00
  %16 = and i1 %14, %15
  br i1 %16, label %17, label %22

17:
  %18 = call float @__enzyme_attachf(float %6, float %8) #6
  %19 = call float @__enzyme_attachf(float %7, float %9) #6
  %20 = insertvalue { float, float } poison, float %18, 0
  %21 = insertvalue { float, float } %20, float %19, 1
  br label %129

22:
  %23 = fcmp oeq float %3, 2.000000e+00
  %24 = and i1 %23, %15
  br i1 %24, label %25, label %35

25:
  %26 = fmul float %8, %8
  %27 = fmul float %9, %9
  %28 = fsub float %26, %27
  %29 = fmul float %8, %9
  %30 = fadd float %29, %29
  %31 = call float @__enzyme_attachf(float %6, float %28) #6
  %32 = call float @__enzyme_attachf(float %7, float %30) #6
  %33 = insertvalue { float, float } poison, float %31, 0
  %34 = insertvalue { float, float } %33, float %32, 1
  br label %129

35:
  %36 = fcmp ogt float %3, 1.000000e+00
  %37 = fcmp oeq float %3, 0.000000e+00
  %38 = and i1 %37, %15
  %39 = or i1 %36, %38
  br i1 %39, label %129, label %40

40:
  %41 = call { float, float } @__enzyme_real_clogf([2 x float] alignstack(8) %0) #6
  %42 = extractvalue { float, float } %41, 0
  %43 = extractvalue { float, float } %41, 1
  %44 = call float @hypotf(float %8, float %9) #6
  %45 = call float @llvm.log.f32(float %44)
  %46 = call float @llvm.atan2.f32(float %9, float %8)
  %47 = call float @__enzyme_attachf(float %42, float %45) #6
  %48 = call float @__enzyme_attachf(float %43, float %46) #6
  %49 = fmul float %3, %47
  %50 = fmul float %4, %48
  %51 = fsub float %49, %50
  %52 = fmul float %3, %48
  %53 = fmul float %4, %47
  %54 = fadd float %53, %52
  %55 = call float @llvm.cos.f32(float %54)
  %56 = call float @llvm.sin.f32(float %54)
  %57 = call float @llvm.exp.f32(float %51)
  %58 = fmul float %55, %57
  %59 = fmul float %56, %57
  %60 = call float @__enzyme_attachf(float %6, float %58) #6
  %61 = call float @__enzyme_attachf(float %7, float %59) #6
  %62 = fcmp olt float %3, 5.000000e-01
  br i1 %62, label %63, label %84

63:
  %64 = call float @llvm.fabs.f32(float %44)
  %65 = fcmp oeq float %64, 0x7FF0000000000000
  br i1 %65, label %108, label %66

66:
  %67 = fmul float %3, %61
  %68 = fmul float %4, %60
  %69 = fadd float %68, %67
  %70 = fmul float %3, %60
  %71 = fmul float %4, %61
  %72 = fsub float %70, %71
  %73 = fdiv float %8, %44
  %74 = fneg float %9
  %75 = fdiv float %74, %44
  %76 = fmul float %73, %72
  %77 = fmul float %75, %69
  %78 = fsub float %76, %77
  %79 = fmul float %75, %72
  %80 = fmul float %73, %69
  %81 = fadd float %79, %80
  %82 = fdiv float %78, %44
  %83 = fdiv float %81, %44
  br label %108

84:
  %85 = fadd float %3, -1.000000e+00
  %86 = insertvalue [2 x float] poison, float %85, 0
  %87 = insertvalue [2 x float] %86, float %4, 1
  %88 = call { float, float } @__enzyme_real_cpowf([2 x float] alignstack(8) %0, [2 x float] alignstack(8) %87) #6
  %89 = extractvalue { float, float } %88, 0
  %90 = extractvalue { float, float } %88, 1
  %91 = fmul float %85, %47
  %92 = fsub float %91, %50
  %93 = fmul float %85, %48
  %94 = fadd float %53, %93
  %95 = call float @llvm.cos.f32(float %94)
  %96 = call float @llvm.sin.f32(float %94)
  %97 = call float @llvm.exp.f32(float %92)
  %98 = fmul float %95, %97
  %99 = fmul float %96, %97
  %100 = call float @__enzyme_attachf(float %89, float %98) #6
  %101 = call float @__enzyme_attachf(float %90, float %99) #6
  %102 = fmul float %3, %100
  %103 = fmul float %4, %101
  %104 = fsub float %102, %103
  %105 = fmul float %3, %101
  %106 = fmul float %4, %100
  %107 = fadd float %106, %105
  br label %108

108:
  %109 = phi float [ %104, %84 ], [ %82, %66 ], [ 0.000000e+00, %63 ]
  %110 = phi float [ %107, %84 ], [ %83, %66 ], [ 0.000000e+00, %63 ]
  %111 = call float @enzyme_chainf(float %6, float %109, float %8) #6
  %112 = fneg float %110
  %113 = call float @enzyme_chainf(float %111, float %112, float %9) #6
  %114 = call float @enzyme_chainf(float %7, float %110, float %8) #6
  %115 = call float @enzyme_chainf(float %114, float %109, float %9) #6
  %116 = fmul float %47, %60
  %117 = fmul float %48, %61
  %118 = fsub float %116, %117
  %119 = fmul float %48, %60
  %120 = fmul float %47, %61
  %121 = fadd float %119, %120
  %122 = call float @enzyme_chainf(float %113, float %118, float %3) #6
  %123 = fneg float %121
  %124 = call float @enzyme_chainf(float %122, float %123, float %4) #6
  %125 = call float @enzyme_chainf(float %115, float %121, float %3) #6
  %126 = call float @enzyme_chainf(float %125, float %118, float %4) #6
  %127 = insertvalue { float, float } poison, float %124, 0
  %128 = insertvalue { float, float } %127, float %126, 1
  br label %129

129:
  %130 = phi { float, float } [ %21, %17 ], [ %34, %25 ], [ %128, %108 ], [ %5, %35 ]
  ret { float, float } %130
}

declare { float, float } @__enzyme_real_cpowf([2 x float] alignstack(8), [2 x float] alignstack(8)) #2

define float @__enzyme_body_cabsf([2 x float] alignstack(8) %0) #0 {
  %2 = extractvalue [2 x float] %0, 0
  %3 = extractvalue [2 x float] %0, 1
  %4 = call float @hypotf(float %2, float %3) #6
  ret float %4
}

declare float @hypotf(float noundef, float noundef) #3

define float @__enzyme_body_cargf([2 x float] alignstack(8) %0) #0 {
  %2 = extractvalue [2 x float] %0, 0
  %3 = extractvalue [2 x float] %0, 1
  %4 = call float @llvm.atan2.f32(float %3, float %2)
  ret float %4
}

declare float @llvm.atan2.f32(float, float) #4

define float @__enzyme_body_crealf([2 x float] alignstack(8) %0) #0 {
  %2 = extractvalue [2 x float] %0, 0
  ret float %2
}

define float @__enzyme_body_cimagf([2 x float] alignstack(8) %0) #0 {
  %2 = extractvalue [2 x float] %0, 1
  ret float %2
}

define { float, float } @__enzyme_body_conjf([2 x float] alignstack(8) %0) #0 {
  %2 = extractvalue [2 x float] %0, 0
  %3 = extractvalue [2 x float] %0, 1
  %4 = fneg float %3
  %5 = insertvalue { float, float } poison, float %2, 0
  %6 = insertvalue { float, float } %5, float %4, 1
  ret { float, float } %6
}

define { float, float } @__enzyme_body_cprojf([2 x float] alignstack(8) %0) #0 {
  %2 = extractvalue [2 x float] %0, 0
  %3 = extractvalue [2 x float] %0, 1
  %4 = call float @llvm.fabs.f32(float %2)
  %5 = fcmp oeq float %4, 0x7FF0000000000000
  %6 = call float @llvm.fabs.f32(float %3)
  %7 = fcmp oeq float %6, 0x7FF0000000000000
  %8 = or i1 %5, %7
  %9 = call float @llvm.copysign.f32(float 0.000000e+00, float %3)
  %10 = select i1 %8, float 0x7FF0000000000000, float %2
  %11 = select i1 %8, float %9, float %3
  %12 = insertvalue { float, float } poison, float %10, 0
  %13 = insertvalue { float, float } %12, float %11, 1
  ret { float, float } %13
}

declare float @llvm.copysign.f32(float, float) #5

define { float, float } @__enzyme_body___mulsc3(float %0, float %1, float %2, float %3) #1 {
  %5 = call { float, float } @__enzyme_real___mulsc3(float %0, float %1, float %2, float %3) #6
  %6 = extractvalue { float, float } %5, 0
  %7 = extractvalue { float, float } %5, 1
  %8 = fmul float %0, %2
  %9 = fmul float %1, %3
  %10 = fsub float %8, %9
  %11 = fmul float %0, %3
  %12 = fmul float %1, %2
  %13 = fadd float %12, %11
  %14 = call float @__enzyme_attachf(float %6, float %10) #6
  %15 = call float @__enzyme_attachf(float %7, float %13) #6
  %16 = insertvalue { float, float } poison, float %14, 0
  %17 = insertvalue { float, float } %16, float %15, 1
  ret { float, float } %17
}

declare { float, float } @__enzyme_real___mulsc3(float noundef, float noundef, float noundef, float noundef) #2

define { float, float } @__enzyme_body___divsc3(float %0, float %1, float %2, float %3) #1 {
  %5 = call { float, float } @__enzyme_real___divsc3(float %0, float %1, float %2, float %3) #6
  %6 = extractvalue { float, float } %5, 0
  %7 = extractvalue { float, float } %5, 1
  %8 = call float @hypotf(float %2, float %3) #6
  %9 = call float @llvm.fabs.f32(float %8)
  %10 = fcmp oeq float %9, 0x7FF0000000000000
  br i1 %10, label %36, label %11

11:
  %12 = fdiv float %2, %8
  %13 = fneg float %3
  %14 = fdiv float %13, %8
  %15 = fmul float %0, %12
  %16 = fmul float %1, %14
  %17 = fsub float %15, %16
  %18 = fmul float %0, %14
  %19 = fmul float %1, %12
  %20 = fadd float %18, %19
  %21 = fdiv float %17, %8
  %22 = fdiv float %20, %8
  %23 = call float @__enzyme_attachf(float %6, float %21) #6
  %24 = call float @__enzyme_attachf(float %7, float %22) #6
  %25 = fdiv float %2, %8
  %26 = fneg float %3
  %27 = fdiv float %26, %8
  %28 = fmul float %25, %23
  %29 = fmul float %27, %24
  %30 = fsub float %28, %29
  %31 = fmul float %27, %23
  %32 = fmul float %25, %24
  %33 = fadd float %31, %32
  %34 = fdiv float %30, %8
  %35 = fdiv float %33, %8
  br label %36

36:
  %37 = phi float [ %34, %11 ], [ 0.000000e+00, %4 ]
  %38 = phi float [ %35, %11 ], [ 0.000000e+00, %4 ]
  br i1 %10, label %49, label %39

39:
  %40 = fdiv float %2, %8
  %41 = fneg float %3
  %42 = fdiv float %41, %8
  %43 = fmul float %42, 0.000000e+00
  %44 = fsub float %40, %43
  %45 = fmul float %40, 0.000000e+00
  %46 = fadd float %42, %45
  %47 = fdiv float %44, %8
  %48 = fdiv float %46, %8
  br label %49

49:
  %50 = phi float [ %47, %39 ], [ 0.000000e+00, %36 ]
  %51 = phi float [ %48, %39 ], [ 0.000000e+00, %36 ]
  %52 = fneg float %38
  %53 = fneg float %37
  %54 = call float @enzyme_chainf(float %6, float %50, float %0) #6
  %55 = fneg float %51
  %56 = call float @enzyme_chainf(float %54, float %55, float %1) #6
  %57 = call float @enzyme_chainf(float %7, float %51, float %0) #6
  %58 = call float @enzyme_chainf(float %57, float %50, float %1) #6
  %59 = call float @enzyme_chainf(float %56, float %53, float %2) #6
  %60 = call float @enzyme_chainf(float %59, float %38, float %3) #6
  %61 = call float @enzyme_chainf(float %58, float %52, float %2) #6
  %62 = call float @enzyme_chainf(float %61, float %53, float %3) #6
  %63 = insertvalue { float, float } poison, float %60, 0
  %64 = insertvalue { float, float } %63, float %62, 1
  ret { float, float } %64
}

declare { float, float } @__enzyme_real___divsc3(float noundef, float noundef, float noundef, float noundef) #2

define { double, double } @__enzyme_body_cexp([2 x double] alignstack(8) %0) #1 {
  %2 = call { double, double } @__enzyme_real_cexp([2 x double] alignstack(8) %0) #6
  %3 = extractvalue { double, double } %2, 0
  %4 = extractvalue { double, double } %2, 1
  %5 = extractvalue [2 x double] %0, 0
  %6 = extractvalue [2 x double] %0, 1
  %7 = call double @llvm.cos.f64(double %6)
  %8 = call double @llvm.sin.f64(double %6)
  %9 = call double @llvm.exp.f64(double %5)
  %10 = fmul double %7, %9
  %11 = fmul double %8, %9
  %12 = call double @__enzyme_attach(double %3, double %10) #6
  %13 = call double @__enzyme_attach(double %4, double %11) #6
  %14 = call double @enzyme_chain(double %3, double %12, double %5) #6
  %15 = fneg double %13
  %16 = call double @enzyme_chain(double %14, double %15, double %6) #6
  %17 = call double @enzyme_chain(double %4, double %13, double %5) #6
  %18 = call double @enzyme_chain(double %17, double %12, double %6) #6
  %19 = insertvalue { double, double } poison, double %16, 0
  %20 = insertvalue { double, double } %19, double %18, 1
  ret { double, double } %20
}

declare { double, double } @__enzyme_real_cexp([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_clog([2 x double] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x double] %0, 0
  %3 = extractvalue [2 x double] %0, 1
  %4 = call double @hypot(double %2, double %3) #6
  %5 = call double @llvm.fabs.f64(double %4)
  %6 = fcmp oeq double %5, 0x7FF0000000000000
  br i1 %6, label %17, label %7

7:
  %8 = fdiv double %2, %4
  %9 = fneg double %3
  %10 = fdiv double %9, %4
  %11 = fmul double %10, 0.000000e+00
  %12 = fsub double %8, %11
  %13 = fmul double %8, 0.000000e+00
  %14 = fadd double %10, %13
  %15 = fdiv double %12, %4
  %16 = fdiv double %14, %4
  br label %17

17:
  %18 = phi double [ %15, %7 ], [ 0.000000e+00, %1 ]
  %19 = phi double [ %16, %7 ], [ 0.000000e+00, %1 ]
  %20 = call { double, double } @__enzyme_real_clog([2 x double] alignstack(8) %0) #6
  %21 = extractvalue { double, double } %20, 1
  %22 = extractvalue { double, double } %20, 0
  %23 = call double @enzyme_chain(double %22, double %18, double %2) #6
  %24 = fneg double %19
  %25 = call double @enzyme_chain(double %23, double %24, double %3) #6
  %26 = call double @enzyme_chain(double %21, double %19, double %2) #6
  %27 = call double @enzyme_chain(double %26, double %18, double %3) #6
  %28 = insertvalue { double, double } poison, double %25, 0
  %29 = insertvalue { double, double } %28, double %27, 1
  ret { double, double } %29
}

declare { double, double } @__enzyme_real_clog([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_clog10([2 x double] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x double] %0, 0
  %3 = extractvalue [2 x double] %0, 1
  %4 = call double @hypot(double %2, double %3) #6
  %5 = call double @llvm.fabs.f64(double %4)
  %6 = fcmp oeq double %5, 0x7FF0000000000000
  br i1 %6, label %19, label %7

7:
  %8 = fdiv double %2, %4
  %9 = fneg double %3
  %10 = fdiv double %9, %4
  %11 = fmul double %8, 0x3FDBCB7B1526E50E
  %12 = fmul double %10, 0.000000e+00
  %13 = fsub double %11, %12
  %14 = fmul double %10, 0x3FDBCB7B1526E50E
  %15 = fmul double %8, 0.000000e+00
  %16 = fadd double %14, %15
  %17 = fdiv double %13, %4
  %18 = fdiv double %16, %4
  br label %19

19:
  %20 = phi double [ %17, %7 ], [ 0.000000e+00, %1 ]
  %21 = phi double [ %18, %7 ], [ 0.000000e+00, %1 ]
  %22 = call { double, double } @__enzyme_real_clog10([2 x double] alignstack(8) %0) #6
  %23 = extractvalue { double, double } %22, 1
  %24 = extractvalue { double, double } %22, 0
  %25 = call double @enzyme_chain(double %24, double %20, double %2) #6
  %26 = fneg double %21
  %27 = call double @enzyme_chain(double %25, double %26, double %3) #6
  %28 = call double @enzyme_chain(double %23, double %21, double %2) #6
  %29 = call double @enzyme_chain(double %28, double %20, double %3) #6
  %30 = insertvalue { double, double } poison, double %27, 0
  %31 = insertvalue { double, double } %30, double %29, 1
  ret { double, double } %31
}

declare { double, double } @__enzyme_real_clog10([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_csqrt([2 x double] alignstack(8) %0) #1 {
  %2 = call { double, double } @__enzyme_real_csqrt([2 x double] alignstack(8) %0) #6
  %3 = extractvalue { double, double } %2, 0
  %4 = extractvalue { double, double } %2, 1
  %5 = extractvalue [2 x double] %0, 0
  %6 = extractvalue [2 x double] %0, 1
  %7 = fcmp une double %5, 0.000000e+00
  %8 = fcmp une double %6, 0.000000e+00
  %9 = or i1 %7, %8
  br i1 %9, label %10, label %46

10:
  %11 = call double @hypot(double %5, double %6) #6
  %12 = fcmp ult double %5, 0.000000e+00
  br i1 %12, label %19, label %13

13:
  %14 = fadd double %5, %11
  %15 = fmul double %14, 5.000000e-01
  %16 = call double @llvm.sqrt.f64(double %15)
  %17 = fmul double %16, 2.000000e+00
  %18 = fdiv double %6, %17
  br label %26

19:
  %20 = fsub double %11, %5
  %21 = fmul double %20, 5.000000e-01
  %22 = call double @llvm.sqrt.f64(double %21)
  %23 = call double @llvm.copysign.f64(double %22, double %6)
  %24 = fmul double %23, 2.000000e+00
  %25 = fdiv double %6, %24
  br label %26

26:
  %27 = phi double [ %16, %13 ], [ %25, %19 ]
  %28 = phi double [ %18, %13 ], [ %23, %19 ]
  %29 = call double @__enzyme_attach(double %3, double %27) #6
  %30 = call double @__enzyme_attach(double %4, double %28) #6
  %31 = call double @hypot(double %29, double %30) #6
  %32 = call double @llvm.fabs.f64(double %31)
  %33 = fcmp oeq double %32, 0x7FF0000000000000
  br i1 %33, label %46, label %34

34:
  %35 = fdiv double %29, %31
  %36 = fneg double %30
  %37 = fdiv double %36, %31
  %38 = fmul double %35, 5.000000e-01
  %39 = fmul double %37, 0.000000e+00
  %40 = fsub double %38, %39
  %41 = fmul double %37, 5.000000e-01
  %42 = fmul double %35, 0.000000e+00
  %43 = fadd double %41, %42
  %44 = fdiv double %40, %31
  %45 = fdiv double %43, %31
  br label %46

46:
  %47 = phi double [ 0.000000e+00, %1 ], [ %44, %34 ], [ 0.000000e+00, %26 ]
  %48 = phi double [ 0.000000e+00, %1 ], [ %45, %34 ], [ 0.000000e+00, %26 ]
  %49 = call double @enzyme_chain(double %3, double %47, double %5) #6
  %50 = fneg double %48
  %51 = call double @enzyme_chain(double %49, double %50, double %6) #6
  %52 = call double @enzyme_chain(double %4, double %48, double %5) #6
  %53 = call double @enzyme_chain(double %52, double %47, double %6) #6
  %54 = insertvalue { double, double } poison, double %51, 0
  %55 = insertvalue { double, double } %54, double %53, 1
  ret { double, double } %55
}

declare { double, double } @__enzyme_real_csqrt([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_csin([2 x double] alignstack(8) %0) #1 {
  %2 = call { double, double } @__enzyme_real_csin([2 x double] alignstack(8) %0) #6
  %3 = extractvalue { double, double } %2, 0
  %4 = extractvalue { double, double } %2, 1
  %5 = extractvalue [2 x double] %0, 0
  %6 = extractvalue [2 x double] %0, 1
  %7 = fneg double %6
  %8 = insertvalue [2 x double] poison, double %7, 0
  %9 = insertvalue [2 x double] %8, double %5, 1
  %10 = call { double, double } @__enzyme_real_ccosh([2 x double] alignstack(8) %9) #6
  %11 = extractvalue { double, double } %10, 0
  %12 = extractvalue { double, double } %10, 1
  %13 = call double @llvm.cosh.f64(double %6)
  %14 = call double @llvm.cos.f64(double %5)
  %15 = fmul double %13, %14
  %16 = call double @llvm.sinh.f64(double %7)
  %17 = call double @llvm.sin.f64(double %5)
  %18 = fmul double %16, %17
  %19 = call double @__enzyme_attach(double %11, double %15) #6
  %20 = call double @__enzyme_attach(double %12, double %18) #6
  %21 = call double @enzyme_chain(double %3, double %19, double %5) #6
  %22 = fneg double %20
  %23 = call double @enzyme_chain(double %21, double %22, double %6) #6
  %24 = call double @enzyme_chain(double %4, double %20, double %5) #6
  %25 = call double @enzyme_chain(double %24, double %19, double %6) #6
  %26 = insertvalue { double, double } poison, double %23, 0
  %27 = insertvalue { double, double } %26, double %25, 1
  ret { double, double } %27
}

declare { double, double } @__enzyme_real_csin([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_ccos([2 x double] alignstack(8) %0) #1 {
  %2 = call { double, double } @__enzyme_real_ccos([2 x double] alignstack(8) %0) #6
  %3 = extractvalue { double, double } %2, 0
  %4 = extractvalue { double, double } %2, 1
  %5 = extractvalue [2 x double] %0, 0
  %6 = extractvalue [2 x double] %0, 1
  %7 = fneg double %6
  %8 = insertvalue [2 x double] poison, double %7, 0
  %9 = insertvalue [2 x double] %8, double %5, 1
  %10 = call { double, double } @__enzyme_real_csinh([2 x double] alignstack(8) %9) #6
  %11 = extractvalue { double, double } %10, 0
  %12 = extractvalue { double, double } %10, 1
  %13 = call double @llvm.sinh.f64(double %7)
  %14 = call double @llvm.cos.f64(double %5)
  %15 = fmul double %13, %14
  %16 = call double @llvm.cosh.f64(double %6)
  %17 = call double @llvm.sin.f64(double %5)
  %18 = fmul double %16, %17
  %19 = call double @__enzyme_attach(double %11, double %15) #6
  %20 = call double @__enzyme_attach(double %12, double %18) #6
  %21 = fneg double %20
  %22 = call double @enzyme_chain(double %3, double %21, double %5) #6
  %23 = fneg double %19
  %24 = call double @enzyme_chain(double %22, double %23, double %6) #6
  %25 = call double @enzyme_chain(double %4, double %19, double %5) #6
  %26 = call double @enzyme_chain(double %25, double %21, double %6) #6
  %27 = insertvalue { double, double } poison, double %24, 0
  %28 = insertvalue { double, double } %27, double %26, 1
  ret { double, double } %28
}

declare { double, double } @__enzyme_real_ccos([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_ctan([2 x double] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x double] %0, 0
  %3 = extractvalue [2 x double] %0, 1
  %4 = fneg double %3
  %5 = insertvalue [2 x double] poison, double %4, 0
  %6 = insertvalue [2 x double] %5, double %2, 1
  %7 = call { double, double } @__enzyme_real_ccosh([2 x double] alignstack(8) %6) #6
  %8 = extractvalue { double, double } %7, 0
  %9 = extractvalue { double, double } %7, 1
  %10 = call double @llvm.cosh.f64(double %3)
  %11 = call double @llvm.cos.f64(double %2)
  %12 = fmul double %10, %11
  %13 = call double @llvm.sinh.f64(double %4)
  %14 = call double @llvm.sin.f64(double %2)
  %15 = fmul double %13, %14
  %16 = call double @__enzyme_attach(double %8, double %12) #6
  %17 = call double @__enzyme_attach(double %9, double %15) #6
  %18 = call double @hypot(double %16, double %17) #6
  %19 = call double @llvm.fabs.f64(double %18)
  %20 = fcmp oeq double %19, 0x7FF0000000000000
  br i1 %20, label %31, label %21

21:
  %22 = fdiv double %16, %18
  %23 = fneg double %17
  %24 = fdiv double %23, %18
  %25 = fmul double %24, 0.000000e+00
  %26 = fsub double %22, %25
  %27 = fmul double %22, 0.000000e+00
  %28 = fadd double %24, %27
  %29 = fdiv double %26, %18
  %30 = fdiv double %28, %18
  br label %31

31:
  %32 = phi double [ %29, %21 ], [ 0.000000e+00, %1 ]
  %33 = phi double [ %30, %21 ], [ 0.000000e+00, %1 ]
  %34 = call { double, double } @__enzyme_real_ctan([2 x double] alignstack(8) %0) #6
  %35 = extractvalue { double, double } %34, 1
  %36 = extractvalue { double, double } %34, 0
  %37 = fmul double %32, %32
  %38 = fmul double %33, %33
  %39 = fsub double %37, %38
  %40 = fmul double %32, %33
  %41 = fadd double %40, %40
  %42 = call double @enzyme_chain(double %36, double %39, double %2) #6
  %43 = fneg double %41
  %44 = call double @enzyme_chain(double %42, double %43, double %3) #6
  %45 = call double @enzyme_chain(double %35, double %41, double %2) #6
  %46 = call double @enzyme_chain(double %45, double %39, double %3) #6
  %47 = insertvalue { double, double } poison, double %44, 0
  %48 = insertvalue { double, double } %47, double %46, 1
  ret { double, double } %48
}

declare { double, double } @__enzyme_real_ctan([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_casin([2 x double] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x double] %0, 0
  %3 = extractvalue [2 x double] %0, 1
  %4 = call double @llvm.fabs.f64(double %3)
  %5 = call double @llvm.fabs.f64(double %2)
  %6 = fadd double %4, %5
  %7 = fcmp ule double %6, 0x4270000000000000
  br i1 %7, label %13, label %8

8:
  %9 = fneg double %3
  %10 = call double @llvm.copysign.f64(double 1.000000e+00, double %9)
  %11 = fmul double %10, %9
  %12 = fmul double %2, %10
  br label %46

13:
  %14 = fsub double 1.000000e+00, %2
  %15 = fadd double %2, 1.000000e+00
  %16 = fmul double %14, %15
  %17 = fmul double %3, %3
  %18 = fadd double %17, %16
  %19 = fmul double %3, -2.000000e+00
  %20 = fmul double %2, %19
  %21 = insertvalue [2 x double] poison, double %18, 0
  %22 = insertvalue [2 x double] %21, double %20, 1
  %23 = call { double, double } @__enzyme_real_csqrt([2 x double] alignstack(8) %22) #6
  %24 = extractvalue { double, double } %23, 0
  %25 = extractvalue { double, double } %23, 1
  %26 = call double @hypot(double %18, double %20) #6
  %27 = fcmp ult double %18, 0.000000e+00
  br i1 %27, label %34, label %28

28:
  %29 = fadd double %18, %26
  %30 = fmul double %29, 5.000000e-01
  %31 = call double @llvm.sqrt.f64(double %30)
  %32 = fmul double %31, 2.000000e+00
  %33 = fdiv double %20, %32
  br label %41

34:
  %35 = fsub double %26, %18
  %36 = fmul double %35, 5.000000e-01
  %37 = call double @llvm.sqrt.f64(double %36)
  %38 = call double @llvm.copysign.f64(double %37, double %20)
  %39 = fmul double %38, 2.000000e+00
  %40 = fdiv double %20, %39
  br label %41

41:
  %42 = phi double [ %31, %28 ], [ %40, %34 ]
  %43 = phi double [ %33, %28 ], [ %38, %34 ]
  %44 = call double @__enzyme_attach(double %24, double %42) #6
  %45 = call double @__enzyme_attach(double %25, double %43) #6
  br label %46

46:
  %47 = phi double [ %11, %8 ], [ %44, %41 ]
  %48 = phi double [ %12, %8 ], [ %45, %41 ]
  %49 = call double @hypot(double %47, double %48) #6
  %50 = call double @llvm.fabs.f64(double %49)
  %51 = fcmp oeq double %50, 0x7FF0000000000000
  br i1 %51, label %62, label %52

52:
  %53 = fdiv double %47, %49
  %54 = fneg double %48
  %55 = fdiv double %54, %49
  %56 = fmul double %55, 0.000000e+00
  %57 = fsub double %53, %56
  %58 = fmul double %53, 0.000000e+00
  %59 = fadd double %55, %58
  %60 = fdiv double %57, %49
  %61 = fdiv double %59, %49
  br label %62

62:
  %63 = phi double [ %60, %52 ], [ 0.000000e+00, %46 ]
  %64 = phi double [ %61, %52 ], [ 0.000000e+00, %46 ]
  %65 = call { double, double } @__enzyme_real_casin([2 x double] alignstack(8) %0) #6
  %66 = extractvalue { double, double } %65, 1
  %67 = extractvalue { double, double } %65, 0
  %68 = call double @enzyme_chain(double %67, double %63, double %2) #6
  %69 = fneg double %64
  %70 = call double @enzyme_chain(double %68, double %69, double %3) #6
  %71 = call double @enzyme_chain(double %66, double %64, double %2) #6
  %72 = call double @enzyme_chain(double %71, double %63, double %3) #6
  %73 = insertvalue { double, double } poison, double %70, 0
  %74 = insertvalue { double, double } %73, double %72, 1
  ret { double, double } %74
}

declare { double, double } @__enzyme_real_casin([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_cacos([2 x double] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x double] %0, 0
  %3 = extractvalue [2 x double] %0, 1
  %4 = call double @llvm.fabs.f64(double %3)
  %5 = call double @llvm.fabs.f64(double %2)
  %6 = fadd double %4, %5
  %7 = fcmp ule double %6, 0x4270000000000000
  br i1 %7, label %13, label %8

8:
  %9 = fneg double %3
  %10 = call double @llvm.copysign.f64(double 1.000000e+00, double %9)
  %11 = fmul double %10, %9
  %12 = fmul double %2, %10
  br label %46

13:
  %14 = fsub double 1.000000e+00, %2
  %15 = fadd double %2, 1.000000e+00
  %16 = fmul double %14, %15
  %17 = fmul double %3, %3
  %18 = fadd double %17, %16
  %19 = fmul double %3, -2.000000e+00
  %20 = fmul double %2, %19
  %21 = insertvalue [2 x double] poison, double %18, 0
  %22 = insertvalue [2 x double] %21, double %20, 1
  %23 = call { double, double } @__enzyme_real_csqrt([2 x double] alignstack(8) %22) #6
  %24 = extractvalue { double, double } %23, 0
  %25 = extractvalue { double, double } %23, 1
  %26 = call double @hypot(double %18, double %20) #6
  %27 = fcmp ult double %18, 0.000000e+00
  br i1 %27, label %34, label %28

28:
  %29 = fadd double %18, %26
  %30 = fmul double %29, 5.000000e-01
  %31 = call double @llvm.sqrt.f64(double %30)
  %32 = fmul double %31, 2.000000e+00
  %33 = fdiv double %20, %32
  br label %41

34:
  %35 = fsub double %26, %18
  %36 = fmul double %35, 5.000000e-01
  %37 = call double @llvm.sqrt.f64(double %36)
  %38 = call double @llvm.copysign.f64(double %37, double %20)
  %39 = fmul double %38, 2.000000e+00
  %40 = fdiv double %20, %39
  br label %41

41:
  %42 = phi double [ %31, %28 ], [ %40, %34 ]
  %43 = phi double [ %33, %28 ], [ %38, %34 ]
  %44 = call double @__enzyme_attach(double %24, double %42) #6
  %45 = call double @__enzyme_attach(double %25, double %43) #6
  br label %46

46:
  %47 = phi double [ %11, %8 ], [ %44, %41 ]
  %48 = phi double [ %12, %8 ], [ %45, %41 ]
  %49 = call double @hypot(double %47, double %48) #6
  %50 = call double @llvm.fabs.f64(double %49)
  %51 = fcmp oeq double %50, 0x7FF0000000000000
  br i1 %51, label %62, label %52

52:
  %53 = fdiv double %47, %49
  %54 = fneg double %48
  %55 = fdiv double %54, %49
  %56 = fmul double %55, 0.000000e+00
  %57 = fsub double %53, %56
  %58 = fmul double %53, 0.000000e+00
  %59 = fadd double %55, %58
  %60 = fdiv double %57, %49
  %61 = fdiv double %59, %49
  br label %62

62:
  %63 = phi double [ %60, %52 ], [ 0.000000e+00, %46 ]
  %64 = phi double [ %61, %52 ], [ 0.000000e+00, %46 ]
  %65 = call { double, double } @__enzyme_real_cacos([2 x double] alignstack(8) %0) #6
  %66 = extractvalue { double, double } %65, 1
  %67 = extractvalue { double, double } %65, 0
  %68 = fneg double %63
  %69 = fneg double %64
  %70 = call double @enzyme_chain(double %67, double %68, double %2) #6
  %71 = call double @enzyme_chain(double %70, double %64, double %3) #6
  %72 = call double @enzyme_chain(double %66, double %69, double %2) #6
  %73 = call double @enzyme_chain(double %72, double %68, double %3) #6
  %74 = insertvalue { double, double } poison, double %71, 0
  %75 = insertvalue { double, double } %74, double %73, 1
  ret { double, double } %75
}

declare { double, double } @__enzyme_real_cacos([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_catan([2 x double] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x double] %0, 0
  %3 = extractvalue [2 x double] %0, 1
  %4 = fsub double 1.000000e+00, %3
  %5 = fadd double %3, 1.000000e+00
  %6 = fmul double %4, %5
  %7 = fmul double %2, %2
  %8 = fadd double %7, %6
  %9 = fmul double %2, 2.000000e+00
  %10 = fmul double %3, %9
  %11 = call double @hypot(double %8, double %10) #6
  %12 = call double @llvm.fabs.f64(double %11)
  %13 = fcmp oeq double %12, 0x7FF0000000000000
  br i1 %13, label %24, label %14

14:
  %15 = fdiv double %8, %11
  %16 = fneg double %10
  %17 = fdiv double %16, %11
  %18 = fmul double %17, 0.000000e+00
  %19 = fsub double %15, %18
  %20 = fmul double %15, 0.000000e+00
  %21 = fadd double %17, %20
  %22 = fdiv double %19, %11
  %23 = fdiv double %21, %11
  br label %24

24:
  %25 = phi double [ %22, %14 ], [ 0.000000e+00, %1 ]
  %26 = phi double [ %23, %14 ], [ 0.000000e+00, %1 ]
  %27 = call { double, double } @__enzyme_real_catan([2 x double] alignstack(8) %0) #6
  %28 = extractvalue { double, double } %27, 1
  %29 = extractvalue { double, double } %27, 0
  %30 = call double @enzyme_chain(double %29, double %25, double %2) #6
  %31 = fneg double %26
  %32 = call double @enzyme_chain(double %30, double %31, double %3) #6
  %33 = call double @enzyme_chain(double %28, double %26, double %2) #6
  %34 = call double @enzyme_chain(double %33, double %25, double %3) #6
  %35 = insertvalue { double, double } poison, double %32, 0
  %36 = insertvalue { double, double } %35, double %34, 1
  ret { double, double } %36
}

declare { double, double } @__enzyme_real_catan([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_csinh([2 x double] alignstack(8) %0) #1 {
  %2 = call { double, double } @__enzyme_real_csinh([2 x double] alignstack(8) %0) #6
  %3 = extractvalue { double, double } %2, 0
  %4 = extractvalue { double, double } %2, 1
  %5 = call { double, double } @__enzyme_real_ccosh([2 x double] alignstack(8) %0) #6
  %6 = extractvalue { double, double } %5, 0
  %7 = extractvalue { double, double } %5, 1
  %8 = extractvalue [2 x double] %0, 0
  %9 = extractvalue [2 x double] %0, 1
  %10 = call double @llvm.cosh.f64(double %8)
  %11 = call double @llvm.cos.f64(double %9)
  %12 = fmul double %10, %11
  %13 = call double @llvm.sinh.f64(double %8)
  %14 = call double @llvm.sin.f64(double %9)
  %15 = fmul double %13, %14
  %16 = call double @__enzyme_attach(double %6, double %12) #6
  %17 = call double @__enzyme_attach(double %7, double %15) #6
  %18 = call double @enzyme_chain(double %3, double %16, double %8) #6
  %19 = fneg double %17
  %20 = call double @enzyme_chain(double %18, double %19, double %9) #6
  %21 = call double @enzyme_chain(double %4, double %17, double %8) #6
  %22 = call double @enzyme_chain(double %21, double %16, double %9) #6
  %23 = insertvalue { double, double } poison, double %20, 0
  %24 = insertvalue { double, double } %23, double %22, 1
  ret { double, double } %24
}

declare { double, double } @__enzyme_real_csinh([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_ccosh([2 x double] alignstack(8) %0) #1 {
  %2 = call { double, double } @__enzyme_real_ccosh([2 x double] alignstack(8) %0) #6
  %3 = extractvalue { double, double } %2, 0
  %4 = extractvalue { double, double } %2, 1
  %5 = call { double, double } @__enzyme_real_csinh([2 x double] alignstack(8) %0) #6
  %6 = extractvalue { double, double } %5, 0
  %7 = extractvalue { double, double } %5, 1
  %8 = extractvalue [2 x double] %0, 0
  %9 = extractvalue [2 x double] %0, 1
  %10 = call double @llvm.sinh.f64(double %8)
  %11 = call double @llvm.cos.f64(double %9)
  %12 = fmul double %10, %11
  %13 = call double @llvm.cosh.f64(double %8)
  %14 = call double @llvm.sin.f64(double %9)
  %15 = fmul double %13, %14
  %16 = call double @__enzyme_attach(double %6, double %12) #6
  %17 = call double @__enzyme_attach(double %7, double %15) #6
  %18 = call double @enzyme_chain(double %3, double %16, double %8) #6
  %19 = fneg double %17
  %20 = call double @enzyme_chain(double %18, double %19, double %9) #6
  %21 = call double @enzyme_chain(double %4, double %17, double %8) #6
  %22 = call double @enzyme_chain(double %21, double %16, double %9) #6
  %23 = insertvalue { double, double } poison, double %20, 0
  %24 = insertvalue { double, double } %23, double %22, 1
  ret { double, double } %24
}

declare { double, double } @__enzyme_real_ccosh([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_ctanh([2 x double] alignstack(8) %0) #1 {
  %2 = call { double, double } @__enzyme_real_ccosh([2 x double] alignstack(8) %0) #6
  %3 = extractvalue { double, double } %2, 0
  %4 = extractvalue { double, double } %2, 1
  %5 = extractvalue [2 x double] %0, 0
  %6 = extractvalue [2 x double] %0, 1
  %7 = call double @llvm.cosh.f64(double %5)
  %8 = call double @llvm.cos.f64(double %6)
  %9 = fmul double %7, %8
  %10 = call double @llvm.sinh.f64(double %5)
  %11 = call double @llvm.sin.f64(double %6)
  %12 = fmul double %10, %11
  %13 = call double @__enzyme_attach(double %3, double %9) #6
  %14 = call double @__enzyme_attach(double %4, double %12) #6
  %15 = call double @hypot(double %13, double %14) #6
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
  %29 = phi double [ %26, %18 ], [ 0.000000e+00, %1 ]
  %30 = phi double [ %27, %18 ], [ 0.000000e+00, %1 ]
  %31 = call { double, double } @__enzyme_real_ctanh([2 x double] alignstack(8) %0) #6
  %32 = extractvalue { double, double } %31, 1
  %33 = extractvalue { double, double } %31, 0
  %34 = fmul double %29, %29
  %35 = fmul double %30, %30
  %36 = fsub double %34, %35
  %37 = fmul double %29, %30
  %38 = fadd double %37, %37
  %39 = call double @enzyme_chain(double %33, double %36, double %5) #6
  %40 = fneg double %38
  %41 = call double @enzyme_chain(double %39, double %40, double %6) #6
  %42 = call double @enzyme_chain(double %32, double %38, double %5) #6
  %43 = call double @enzyme_chain(double %42, double %36, double %6) #6
  %44 = insertvalue { double, double } poison, double %41, 0
  %45 = insertvalue { double, double } %44, double %43, 1
  ret { double, double } %45
}

declare { double, double } @__enzyme_real_ctanh([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_casinh([2 x double] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x double] %0, 0
  %3 = extractvalue [2 x double] %0, 1
  %4 = call double @llvm.fabs.f64(double %2)
  %5 = call double @llvm.fabs.f64(double %3)
  %6 = fadd double %4, %5
  %7 = fcmp ule double %6, 0x4270000000000000
  br i1 %7, label %12, label %8

8:
  %9 = call double @llvm.copysign.f64(double 1.000000e+00, double %2)
  %10 = fmul double %2, %9
  %11 = fmul double %3, %9
  br label %45

12:
  %13 = fsub double 1.000000e+00, %3
  %14 = fadd double %3, 1.000000e+00
  %15 = fmul double %13, %14
  %16 = fmul double %2, %2
  %17 = fadd double %16, %15
  %18 = fmul double %2, 2.000000e+00
  %19 = fmul double %3, %18
  %20 = insertvalue [2 x double] poison, double %17, 0
  %21 = insertvalue [2 x double] %20, double %19, 1
  %22 = call { double, double } @__enzyme_real_csqrt([2 x double] alignstack(8) %21) #6
  %23 = extractvalue { double, double } %22, 0
  %24 = extractvalue { double, double } %22, 1
  %25 = call double @hypot(double %17, double %19) #6
  %26 = fcmp ult double %17, 0.000000e+00
  br i1 %26, label %33, label %27

27:
  %28 = fadd double %17, %25
  %29 = fmul double %28, 5.000000e-01
  %30 = call double @llvm.sqrt.f64(double %29)
  %31 = fmul double %30, 2.000000e+00
  %32 = fdiv double %19, %31
  br label %40

33:
  %34 = fsub double %25, %17
  %35 = fmul double %34, 5.000000e-01
  %36 = call double @llvm.sqrt.f64(double %35)
  %37 = call double @llvm.copysign.f64(double %36, double %19)
  %38 = fmul double %37, 2.000000e+00
  %39 = fdiv double %19, %38
  br label %40

40:
  %41 = phi double [ %30, %27 ], [ %39, %33 ]
  %42 = phi double [ %32, %27 ], [ %37, %33 ]
  %43 = call double @__enzyme_attach(double %23, double %41) #6
  %44 = call double @__enzyme_attach(double %24, double %42) #6
  br label %45

45:
  %46 = phi double [ %10, %8 ], [ %43, %40 ]
  %47 = phi double [ %11, %8 ], [ %44, %40 ]
  %48 = call double @hypot(double %46, double %47) #6
  %49 = call double @llvm.fabs.f64(double %48)
  %50 = fcmp oeq double %49, 0x7FF0000000000000
  br i1 %50, label %61, label %51

51:
  %52 = fdiv double %46, %48
  %53 = fneg double %47
  %54 = fdiv double %53, %48
  %55 = fmul double %54, 0.000000e+00
  %56 = fsub double %52, %55
  %57 = fmul double %52, 0.000000e+00
  %58 = fadd double %54, %57
  %59 = fdiv double %56, %48
  %60 = fdiv double %58, %48
  br label %61

61:
  %62 = phi double [ %59, %51 ], [ 0.000000e+00, %45 ]
  %63 = phi double [ %60, %51 ], [ 0.000000e+00, %45 ]
  %64 = call { double, double } @__enzyme_real_casinh([2 x double] alignstack(8) %0) #6
  %65 = extractvalue { double, double } %64, 1
  %66 = extractvalue { double, double } %64, 0
  %67 = call double @enzyme_chain(double %66, double %62, double %2) #6
  %68 = fneg double %63
  %69 = call double @enzyme_chain(double %67, double %68, double %3) #6
  %70 = call double @enzyme_chain(double %65, double %63, double %2) #6
  %71 = call double @enzyme_chain(double %70, double %62, double %3) #6
  %72 = insertvalue { double, double } poison, double %69, 0
  %73 = insertvalue { double, double } %72, double %71, 1
  ret { double, double } %73
}

declare { double, double } @__enzyme_real_casinh([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_cacosh([2 x double] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x double] %0, 1
  %3 = extractvalue [2 x double] %0, 0
  %4 = call double @llvm.fabs.f64(double %2)
  %5 = call double @llvm.fabs.f64(double %3)
  %6 = fadd double %4, %5
  %7 = fcmp ule double %6, 0x4270000000000000
  br i1 %7, label %13, label %8

8:
  %9 = fneg double %2
  %10 = call double @llvm.copysign.f64(double 1.000000e+00, double %9)
  %11 = fmul double %10, %9
  %12 = fmul double %3, %10
  br label %46

13:
  %14 = fsub double 1.000000e+00, %3
  %15 = fadd double %3, 1.000000e+00
  %16 = fmul double %14, %15
  %17 = fmul double %2, %2
  %18 = fadd double %17, %16
  %19 = fmul double %2, -2.000000e+00
  %20 = fmul double %3, %19
  %21 = insertvalue [2 x double] poison, double %18, 0
  %22 = insertvalue [2 x double] %21, double %20, 1
  %23 = call { double, double } @__enzyme_real_csqrt([2 x double] alignstack(8) %22) #6
  %24 = extractvalue { double, double } %23, 0
  %25 = extractvalue { double, double } %23, 1
  %26 = call double @hypot(double %18, double %20) #6
  %27 = fcmp ult double %18, 0.000000e+00
  br i1 %27, label %34, label %28

28:
  %29 = fadd double %18, %26
  %30 = fmul double %29, 5.000000e-01
  %31 = call double @llvm.sqrt.f64(double %30)
  %32 = fmul double %31, 2.000000e+00
  %33 = fdiv double %20, %32
  br label %41

34:
  %35 = fsub double %26, %18
  %36 = fmul double %35, 5.000000e-01
  %37 = call double @llvm.sqrt.f64(double %36)
  %38 = call double @llvm.copysign.f64(double %37, double %20)
  %39 = fmul double %38, 2.000000e+00
  %40 = fdiv double %20, %39
  br label %41

41:
  %42 = phi double [ %31, %28 ], [ %40, %34 ]
  %43 = phi double [ %33, %28 ], [ %38, %34 ]
  %44 = call double @__enzyme_attach(double %24, double %42) #6
  %45 = call double @__enzyme_attach(double %25, double %43) #6
  br label %46

46:
  %47 = phi double [ %11, %8 ], [ %44, %41 ]
  %48 = phi double [ %12, %8 ], [ %45, %41 ]
  %49 = call double @hypot(double %47, double %48) #6
  %50 = call double @llvm.fabs.f64(double %49)
  %51 = fcmp oeq double %50, 0x7FF0000000000000
  br i1 %51, label %62, label %52

52:
  %53 = fdiv double %47, %49
  %54 = fneg double %48
  %55 = fdiv double %54, %49
  %56 = fmul double %55, 0.000000e+00
  %57 = fsub double %53, %56
  %58 = fmul double %53, 0.000000e+00
  %59 = fadd double %55, %58
  %60 = fdiv double %57, %49
  %61 = fdiv double %59, %49
  br label %62

62:
  %63 = phi double [ %60, %52 ], [ 0.000000e+00, %46 ]
  %64 = phi double [ %61, %52 ], [ 0.000000e+00, %46 ]
  %65 = call { double, double } @__enzyme_real_cacosh([2 x double] alignstack(8) %0) #6
  %66 = extractvalue { double, double } %65, 1
  %67 = extractvalue { double, double } %65, 0
  %68 = fneg double %63
  %69 = call double @llvm.copysign.f64(double 1.000000e+00, double %2)
  %70 = fmul double %69, %64
  %71 = fmul double %69, %68
  %72 = call double @enzyme_chain(double %67, double %70, double %3) #6
  %73 = fneg double %71
  %74 = call double @enzyme_chain(double %72, double %73, double %2) #6
  %75 = call double @enzyme_chain(double %66, double %71, double %3) #6
  %76 = call double @enzyme_chain(double %75, double %70, double %2) #6
  %77 = insertvalue { double, double } poison, double %74, 0
  %78 = insertvalue { double, double } %77, double %76, 1
  ret { double, double } %78
}

declare { double, double } @__enzyme_real_cacosh([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_catanh([2 x double] alignstack(8) %0) #1 {
  %2 = extractvalue [2 x double] %0, 0
  %3 = extractvalue [2 x double] %0, 1
  %4 = fsub double 1.000000e+00, %2
  %5 = fadd double %2, 1.000000e+00
  %6 = fmul double %4, %5
  %7 = fmul double %3, %3
  %8 = fadd double %7, %6
  %9 = fmul double %3, -2.000000e+00
  %10 = fmul double %2, %9
  %11 = call double @hypot(double %8, double %10) #6
  %12 = call double @llvm.fabs.f64(double %11)
  %13 = fcmp oeq double %12, 0x7FF0000000000000
  br i1 %13, label %24, label %14

14:
  %15 = fdiv double %8, %11
  %16 = fneg double %10
  %17 = fdiv double %16, %11
  %18 = fmul double %17, 0.000000e+00
  %19 = fsub double %15, %18
  %20 = fmul double %15, 0.000000e+00
  %21 = fadd double %17, %20
  %22 = fdiv double %19, %11
  %23 = fdiv double %21, %11
  br label %24

24:
  %25 = phi double [ %22, %14 ], [ 0.000000e+00, %1 ]
  %26 = phi double [ %23, %14 ], [ 0.000000e+00, %1 ]
  %27 = call { double, double } @__enzyme_real_catanh([2 x double] alignstack(8) %0) #6
  %28 = extractvalue { double, double } %27, 1
  %29 = extractvalue { double, double } %27, 0
  %30 = call double @enzyme_chain(double %29, double %25, double %2) #6
  %31 = fneg double %26
  %32 = call double @enzyme_chain(double %30, double %31, double %3) #6
  %33 = call double @enzyme_chain(double %28, double %26, double %2) #6
  %34 = call double @enzyme_chain(double %33, double %25, double %3) #6
  %35 = insertvalue { double, double } poison, double %32, 0
  %36 = insertvalue { double, double } %35, double %34, 1
  ret { double, double } %36
}

declare { double, double } @__enzyme_real_catanh([2 x double] alignstack(8)) #2

define { double, double } @__enzyme_body_cpow([2 x double] alignstack(8) %0, [2 x double] alignstack(8) %1) #1 {
  %3 = extractvalue [2 x double] %1, 0
  %4 = extractvalue [2 x double] %1, 1
  %5 = call { double, double } @__enzyme_real_cpow([2 x double] alignstack(8) %0, [2 x double] alignstack(8) %1) #6
  %6 = extractvalue { double, double } %5, 0
  %7 = extractvalue { double, double } %5, 1
  %8 = extractvalue [2 x double] %0, 0
  %9 = extractvalue [2 x double] %0, 1
  %10 = fcmp une double %8, 0.000000e+00
  %11 = fcmp une double %9, 0.000000e+00
  %12 = or i1 %10, %11
  br i1 %12, label %40, label %13

13:
  %14 = fcmp oeq double %3, 1.000000e+00
  %15 = fcmp oeq double %4, 0.000000e+00
  %16 = and i1 %14, %15
  br i1 %16, label %17, label %22

17:
  %18 = call double @__enzyme_attach(double %6, double %8) #6
  %19 = call double @__enzyme_attach(double %7, double %9) #6
  %20 = insertvalue { double, double } poison, double %18, 0
  %21 = insertvalue { double, double } %20, double %19, 1
  br label %129

22:
  %23 = fcmp oeq double %3, 2.000000e+00
  %24 = and i1 %23, %15
  br i1 %24, label %25, label %35

25:
  %26 = fmul double %8, %8
  %27 = fmul double %9, %9
  %28 = fsub double %26, %27
  %29 = fmul double %8, %9
  %30 = fadd double %29, %29
  %31 = call double @__enzyme_attach(double %6, double %28) #6
  %32 = call double @__enzyme_attach(double %7, double %30) #6
  %33 = insertvalue { double, double } poison, double %31, 0
  %34 = insertvalue { double, double } %33, double %32, 1
  br label %129

35:
  %36 = fcmp ogt double %3, 1.000000e+00
  %37 = fcmp oeq double %3, 0.000000e+00
  %38 = and i1 %37, %15
  %39 = or i1 %36, %38
  br i1 %39, label %129, label %40

40:
  %41 = call { double, double } @__enzyme_real_clog([2 x double] alignstack(8) %0) #6
  %42 = extractvalue { double, double } %41, 0
  %43 = extractvalue { double, double } %41, 1
  %44 = call double @hypot(double %8, double %9) #6
  %45 = call double @llvm.log.f64(double %44)
  %46 = call double @llvm.atan2.f64(double %9, double %8)
  %47 = call double @__enzyme_attach(double %42, double %45) #6
  %48 = call double @__enzyme_attach(double %43, double %46) #6
  %49 = fmul double %3, %47
  %50 = fmul double %4, %48
  %51 = fsub double %49, %50
  %52 = fmul double %3, %48
  %53 = fmul double %4, %47
  %54 = fadd double %53, %52
  %55 = call double @llvm.cos.f64(double %54)
  %56 = call double @llvm.sin.f64(double %54)
  %57 = call double @llvm.exp.f64(double %51)
  %58 = fmul double %55, %57
  %59 = fmul double %56, %57
  %60 = call double @__enzyme_attach(double %6, double %58) #6
  %61 = call double @__enzyme_attach(double %7, double %59) #6
  %62 = fcmp olt double %3, 5.000000e-01
  br i1 %62, label %63, label %84

63:
  %64 = call double @llvm.fabs.f64(double %44)
  %65 = fcmp oeq double %64, 0x7FF0000000000000
  br i1 %65, label %108, label %66

66:
  %67 = fmul double %3, %61
  %68 = fmul double %4, %60
  %69 = fadd double %68, %67
  %70 = fmul double %3, %60
  %71 = fmul double %4, %61
  %72 = fsub double %70, %71
  %73 = fdiv double %8, %44
  %74 = fneg double %9
  %75 = fdiv double %74, %44
  %76 = fmul double %73, %72
  %77 = fmul double %75, %69
  %78 = fsub double %76, %77
  %79 = fmul double %75, %72
  %80 = fmul double %73, %69
  %81 = fadd double %79, %80
  %82 = fdiv double %78, %44
  %83 = fdiv double %81, %44
  br label %108

84:
  %85 = fadd double %3, -1.000000e+00
  %86 = insertvalue [2 x double] poison, double %85, 0
  %87 = insertvalue [2 x double] %86, double %4, 1
  %88 = call { double, double } @__enzyme_real_cpow([2 x double] alignstack(8) %0, [2 x double] alignstack(8) %87) #6
  %89 = extractvalue { double, double } %88, 0
  %90 = extractvalue { double, double } %88, 1
  %91 = fmul double %85, %47
  %92 = fsub double %91, %50
  %93 = fmul double %85, %48
  %94 = fadd double %53, %93
  %95 = call double @llvm.cos.f64(double %94)
  %96 = call double @llvm.sin.f64(double %94)
  %97 = call double @llvm.exp.f64(double %92)
  %98 = fmul double %95, %97
  %99 = fmul double %96, %97
  %100 = call double @__enzyme_attach(double %89, double %98) #6
  %101 = call double @__enzyme_attach(double %90, double %99) #6
  %102 = fmul double %3, %100
  %103 = fmul double %4, %101
  %104 = fsub double %102, %103
  %105 = fmul double %3, %101
  %106 = fmul double %4, %100
  %107 = fadd double %106, %105
  br label %108

108:
  %109 = phi double [ %104, %84 ], [ %82, %66 ], [ 0.000000e+00, %63 ]
  %110 = phi double [ %107, %84 ], [ %83, %66 ], [ 0.000000e+00, %63 ]
  %111 = call double @enzyme_chain(double %6, double %109, double %8) #6
  %112 = fneg double %110
  %113 = call double @enzyme_chain(double %111, double %112, double %9) #6
  %114 = call double @enzyme_chain(double %7, double %110, double %8) #6
  %115 = call double @enzyme_chain(double %114, double %109, double %9) #6
  %116 = fmul double %47, %60
  %117 = fmul double %48, %61
  %118 = fsub double %116, %117
  %119 = fmul double %48, %60
  %120 = fmul double %47, %61
  %121 = fadd double %119, %120
  %122 = call double @enzyme_chain(double %113, double %118, double %3) #6
  %123 = fneg double %121
  %124 = call double @enzyme_chain(double %122, double %123, double %4) #6
  %125 = call double @enzyme_chain(double %115, double %121, double %3) #6
  %126 = call double @enzyme_chain(double %125, double %118, double %4) #6
  %127 = insertvalue { double, double } poison, double %124, 0
  %128 = insertvalue { double, double } %127, double %126, 1
  br label %129

129:
  %130 = phi { double, double } [ %21, %17 ], [ %34, %25 ], [ %128, %108 ], [ %5, %35 ]
  ret { double, double } %130
}

declare { double, double } @__enzyme_real_cpow([2 x double] alignstack(8), [2 x double] alignstack(8)) #2

define double @__enzyme_body_cabs([2 x double] alignstack(8) %0) #0 {
  %2 = extractvalue [2 x double] %0, 0
  %3 = extractvalue [2 x double] %0, 1
  %4 = call double @hypot(double %2, double %3) #6
  ret double %4
}

declare double @hypot(double noundef, double noundef) #3

define double @__enzyme_body_carg([2 x double] alignstack(8) %0) #0 {
  %2 = extractvalue [2 x double] %0, 0
  %3 = extractvalue [2 x double] %0, 1
  %4 = call double @llvm.atan2.f64(double %3, double %2)
  ret double %4
}

declare double @llvm.atan2.f64(double, double) #4

define double @__enzyme_body_creal([2 x double] alignstack(8) %0) #0 {
  %2 = extractvalue [2 x double] %0, 0
  ret double %2
}

define double @__enzyme_body_cimag([2 x double] alignstack(8) %0) #0 {
  %2 = extractvalue [2 x double] %0, 1
  ret double %2
}

define { double, double } @__enzyme_body_conj([2 x double] alignstack(8) %0) #0 {
  %2 = extractvalue [2 x double] %0, 0
  %3 = extractvalue [2 x double] %0, 1
  %4 = fneg double %3
  %5 = insertvalue { double, double } poison, double %2, 0
  %6 = insertvalue { double, double } %5, double %4, 1
  ret { double, double } %6
}

define { double, double } @__enzyme_body_cproj([2 x double] alignstack(8) %0) #0 {
  %2 = extractvalue [2 x double] %0, 0
  %3 = extractvalue [2 x double] %0, 1
  %4 = call double @llvm.fabs.f64(double %2)
  %5 = fcmp oeq double %4, 0x7FF0000000000000
  %6 = call double @llvm.fabs.f64(double %3)
  %7 = fcmp oeq double %6, 0x7FF0000000000000
  %8 = or i1 %5, %7
  %9 = call double @llvm.copysign.f64(double 0.000000e+00, double %3)
  %10 = select i1 %8, double 0x7FF0000000000000, double %2
  %11 = select i1 %8, double %9, double %3
  %12 = insertvalue { double, double } poison, double %10, 0
  %13 = insertvalue { double, double } %12, double %11, 1
  ret { double, double } %13
}

declare double @llvm.copysign.f64(double, double) #5

define { double, double } @__enzyme_body___muldc3(double %0, double %1, double %2, double %3) #1 {
  %5 = call { double, double } @__enzyme_real___muldc3(double %0, double %1, double %2, double %3) #6
  %6 = extractvalue { double, double } %5, 0
  %7 = extractvalue { double, double } %5, 1
  %8 = fmul double %0, %2
  %9 = fmul double %1, %3
  %10 = fsub double %8, %9
  %11 = fmul double %0, %3
  %12 = fmul double %1, %2
  %13 = fadd double %12, %11
  %14 = call double @__enzyme_attach(double %6, double %10) #6
  %15 = call double @__enzyme_attach(double %7, double %13) #6
  %16 = insertvalue { double, double } poison, double %14, 0
  %17 = insertvalue { double, double } %16, double %15, 1
  ret { double, double } %17
}

declare { double, double } @__enzyme_real___muldc3(double noundef, double noundef, double noundef, double noundef) #2

define { double, double } @__enzyme_body___divdc3(double %0, double %1, double %2, double %3) #1 {
  %5 = call { double, double } @__enzyme_real___divdc3(double %0, double %1, double %2, double %3) #6
  %6 = extractvalue { double, double } %5, 0
  %7 = extractvalue { double, double } %5, 1
  %8 = call double @hypot(double %2, double %3) #6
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
  %23 = call double @__enzyme_attach(double %6, double %21) #6
  %24 = call double @__enzyme_attach(double %7, double %22) #6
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
  %54 = call double @enzyme_chain(double %6, double %50, double %0) #6
  %55 = fneg double %51
  %56 = call double @enzyme_chain(double %54, double %55, double %1) #6
  %57 = call double @enzyme_chain(double %7, double %51, double %0) #6
  %58 = call double @enzyme_chain(double %57, double %50, double %1) #6
  %59 = call double @enzyme_chain(double %56, double %53, double %2) #6
  %60 = call double @enzyme_chain(double %59, double %38, double %3) #6
  %61 = call double @enzyme_chain(double %58, double %52, double %2) #6
  %62 = call double @enzyme_chain(double %61, double %53, double %3) #6
  %63 = insertvalue { double, double } poison, double %60, 0
  %64 = insertvalue { double, double } %63, double %62, 1
  ret { double, double } %64
}

declare { double, double } @__enzyme_real___divdc3(double noundef, double noundef, double noundef, double noundef) #2

define { fp128, fp128 } @__enzyme_body_cexpl([2 x fp128] alignstack(16) %0) #1 {
  %2 = call { fp128, fp128 } @__enzyme_real_cexpl([2 x fp128] alignstack(16) %0) #6
  %3 = extractvalue { fp128, fp128 } %2, 0
  %4 = extractvalue { fp128, fp128 } %2, 1
  %5 = extractvalue [2 x fp128] %0, 0
  %6 = extractvalue [2 x fp128] %0, 1
  %7 = call fp128 @llvm.cos.f128(fp128 %6)
  %8 = call fp128 @llvm.sin.f128(fp128 %6)
  %9 = call fp128 @llvm.exp.f128(fp128 %5)
  %10 = fmul fp128 %7, %9
  %11 = fmul fp128 %8, %9
  %12 = call fp128 @__enzyme_attachl(fp128 %3, fp128 %10) #6
  %13 = call fp128 @__enzyme_attachl(fp128 %4, fp128 %11) #6
  %14 = call fp128 @enzyme_chainl(fp128 %3, fp128 %12, fp128 %5) #6
  %15 = fneg fp128 %13
  %16 = call fp128 @enzyme_chainl(fp128 %14, fp128 %15, fp128 %6) #6
  %17 = call fp128 @enzyme_chainl(fp128 %4, fp128 %13, fp128 %5) #6
  %18 = call fp128 @enzyme_chainl(fp128 %17, fp128 %12, fp128 %6) #6
  %19 = insertvalue { fp128, fp128 } poison, fp128 %16, 0
  %20 = insertvalue { fp128, fp128 } %19, fp128 %18, 1
  ret { fp128, fp128 } %20
}

declare { fp128, fp128 } @__enzyme_real_cexpl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_clogl([2 x fp128] alignstack(16) %0) #1 {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = call fp128 @hypotl(fp128 %2, fp128 %3) #6
  %5 = call fp128 @llvm.fabs.f128(fp128 %4)
  %6 = fcmp oeq fp128 %5, 0xL00000000000000007FFF000000000000
  br i1 %6, label %17, label %7

7:
  %8 = fdiv fp128 %2, %4
  %9 = fneg fp128 %3
  %10 = fdiv fp128 %9, %4
  %11 = fmul fp128 %10, 0xL00000000000000000000000000000000
  %12 = fsub fp128 %8, %11
  %13 = fmul fp128 %8, 0xL00000000000000000000000000000000
  %14 = fadd fp128 %10, %13
  %15 = fdiv fp128 %12, %4
  %16 = fdiv fp128 %14, %4
  br label %17

17:
  %18 = phi fp128 [ %15, %7 ], [ 0xL00000000000000000000000000000000, %1 ]
  %19 = phi fp128 [ %16, %7 ], [ 0xL00000000000000000000000000000000, %1 ]
  %20 = call { fp128, fp128 } @__enzyme_real_clogl([2 x fp128] alignstack(16) %0) #6
  %21 = extractvalue { fp128, fp128 } %20, 1
  %22 = extractvalue { fp128, fp128 } %20, 0
  %23 = call fp128 @enzyme_chainl(fp128 %22, fp128 %18, fp128 %2) #6
  %24 = fneg fp128 %19
  %25 = call fp128 @enzyme_chainl(fp128 %23, fp128 %24, fp128 %3) #6
  %26 = call fp128 @enzyme_chainl(fp128 %21, fp128 %19, fp128 %2) #6
  %27 = call fp128 @enzyme_chainl(fp128 %26, fp128 %18, fp128 %3) #6
  %28 = insertvalue { fp128, fp128 } poison, fp128 %25, 0
  %29 = insertvalue { fp128, fp128 } %28, fp128 %27, 1
  ret { fp128, fp128 } %29
}

declare { fp128, fp128 } @__enzyme_real_clogl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_clog10l([2 x fp128] alignstack(16) %0) #1 {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = call fp128 @hypotl(fp128 %2, fp128 %3) #6
  %5 = call fp128 @llvm.fabs.f128(fp128 %4)
  %6 = fcmp oeq fp128 %5, 0xL00000000000000007FFF000000000000
  br i1 %6, label %19, label %7

7:
  %8 = fdiv fp128 %2, %4
  %9 = fneg fp128 %3
  %10 = fdiv fp128 %9, %4
  %11 = fmul fp128 %8, 0xLE32A6AB7555F5A683FFDBCB7B1526E50
  %12 = fmul fp128 %10, 0xL00000000000000000000000000000000
  %13 = fsub fp128 %11, %12
  %14 = fmul fp128 %10, 0xLE32A6AB7555F5A683FFDBCB7B1526E50
  %15 = fmul fp128 %8, 0xL00000000000000000000000000000000
  %16 = fadd fp128 %14, %15
  %17 = fdiv fp128 %13, %4
  %18 = fdiv fp128 %16, %4
  br label %19

19:
  %20 = phi fp128 [ %17, %7 ], [ 0xL00000000000000000000000000000000, %1 ]
  %21 = phi fp128 [ %18, %7 ], [ 0xL00000000000000000000000000000000, %1 ]
  %22 = call { fp128, fp128 } @__enzyme_real_clog10l([2 x fp128] alignstack(16) %0) #6
  %23 = extractvalue { fp128, fp128 } %22, 1
  %24 = extractvalue { fp128, fp128 } %22, 0
  %25 = call fp128 @enzyme_chainl(fp128 %24, fp128 %20, fp128 %2) #6
  %26 = fneg fp128 %21
  %27 = call fp128 @enzyme_chainl(fp128 %25, fp128 %26, fp128 %3) #6
  %28 = call fp128 @enzyme_chainl(fp128 %23, fp128 %21, fp128 %2) #6
  %29 = call fp128 @enzyme_chainl(fp128 %28, fp128 %20, fp128 %3) #6
  %30 = insertvalue { fp128, fp128 } poison, fp128 %27, 0
  %31 = insertvalue { fp128, fp128 } %30, fp128 %29, 1
  ret { fp128, fp128 } %31
}

declare { fp128, fp128 } @__enzyme_real_clog10l([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_csqrtl([2 x fp128] alignstack(16) %0) #1 {
  %2 = call { fp128, fp128 } @__enzyme_real_csqrtl([2 x fp128] alignstack(16) %0) #6
  %3 = extractvalue { fp128, fp128 } %2, 0
  %4 = extractvalue { fp128, fp128 } %2, 1
  %5 = extractvalue [2 x fp128] %0, 0
  %6 = fcmp une fp128 %5, 0xL00000000000000000000000000000000
  %7 = extractvalue [2 x fp128] %0, 1
  %8 = fcmp une fp128 %7, 0xL00000000000000000000000000000000
  %9 = or i1 %6, %8
  br i1 %9, label %10, label %47

10:
  %11 = extractvalue [2 x fp128] %0, 1
  %12 = call fp128 @hypotl(fp128 %5, fp128 %11) #6
  %13 = fcmp ult fp128 %5, 0xL00000000000000000000000000000000
  br i1 %13, label %20, label %14

14:
  %15 = fadd fp128 %5, %12
  %16 = fmul fp128 %15, 0xL00000000000000003FFE000000000000
  %17 = call fp128 @llvm.sqrt.f128(fp128 %16)
  %18 = fmul fp128 %17, 0xL00000000000000004000000000000000
  %19 = fdiv fp128 %11, %18
  br label %27

20:
  %21 = fsub fp128 %12, %5
  %22 = fmul fp128 %21, 0xL00000000000000003FFE000000000000
  %23 = call fp128 @llvm.sqrt.f128(fp128 %22)
  %24 = call fp128 @llvm.copysign.f128(fp128 %23, fp128 %11)
  %25 = fmul fp128 %24, 0xL00000000000000004000000000000000
  %26 = fdiv fp128 %11, %25
  br label %27

27:
  %28 = phi fp128 [ %17, %14 ], [ %26, %20 ]
  %29 = phi fp128 [ %19, %14 ], [ %24, %20 ]
  %30 = call fp128 @__enzyme_attachl(fp128 %3, fp128 %28) #6
  %31 = call fp128 @__enzyme_attachl(fp128 %4, fp128 %29) #6
  %32 = call fp128 @hypotl(fp128 %30, fp128 %31) #6
  %33 = call fp128 @llvm.fabs.f128(fp128 %32)
  %34 = fcmp oeq fp128 %33, 0xL00000000000000007FFF000000000000
  br i1 %34, label %47, label %35

35:
  %36 = fdiv fp128 %30, %32
  %37 = fneg fp128 %31
  %38 = fdiv fp128 %37, %32
  %39 = fmul fp128 %36, 0xL00000000000000003FFE000000000000
  %40 = fmul fp128 %38, 0xL00000000000000000000000000000000
  %41 = fsub fp128 %39, %40
  %42 = fmul fp128 %38, 0xL00000000000000003FFE000000000000
  %43 = fmul fp128 %36, 0xL00000000000000000000000000000000
  %44 = fadd fp128 %42, %43
  %45 = fdiv fp128 %41, %32
  %46 = fdiv fp128 %44, %32
  br label %47

47:
  %48 = phi fp128 [ 0xL00000000000000000000000000000000, %1 ], [ %45, %35 ], [ 0xL00000000000000000000000000000000, %27 ]
  %49 = phi fp128 [ 0xL00000000000000000000000000000000, %1 ], [ %46, %35 ], [ 0xL00000000000000000000000000000000, %27 ]
  %50 = extractvalue [2 x fp128] %0, 1
  %51 = call fp128 @enzyme_chainl(fp128 %3, fp128 %48, fp128 %5) #6
  %52 = fneg fp128 %49
  %53 = call fp128 @enzyme_chainl(fp128 %51, fp128 %52, fp128 %50) #6
  %54 = call fp128 @enzyme_chainl(fp128 %4, fp128 %49, fp128 %5) #6
  %55 = call fp128 @enzyme_chainl(fp128 %54, fp128 %48, fp128 %50) #6
  %56 = insertvalue { fp128, fp128 } poison, fp128 %53, 0
  %57 = insertvalue { fp128, fp128 } %56, fp128 %55, 1
  ret { fp128, fp128 } %57
}

declare { fp128, fp128 } @__enzyme_real_csqrtl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_csinl([2 x fp128] alignstack(16) %0) #1 {
  %2 = call { fp128, fp128 } @__enzyme_real_csinl([2 x fp128] alignstack(16) %0) #6
  %3 = extractvalue { fp128, fp128 } %2, 0
  %4 = extractvalue { fp128, fp128 } %2, 1
  %5 = extractvalue [2 x fp128] %0, 0
  %6 = extractvalue [2 x fp128] %0, 1
  %7 = fneg fp128 %6
  %8 = insertvalue [2 x fp128] poison, fp128 %7, 0
  %9 = insertvalue [2 x fp128] %8, fp128 %5, 1
  %10 = call { fp128, fp128 } @__enzyme_real_ccoshl([2 x fp128] alignstack(16) %9) #6
  %11 = extractvalue { fp128, fp128 } %10, 0
  %12 = extractvalue { fp128, fp128 } %10, 1
  %13 = call fp128 @llvm.cosh.f128(fp128 %6)
  %14 = call fp128 @llvm.cos.f128(fp128 %5)
  %15 = fmul fp128 %13, %14
  %16 = call fp128 @llvm.sinh.f128(fp128 %7)
  %17 = call fp128 @llvm.sin.f128(fp128 %5)
  %18 = fmul fp128 %16, %17
  %19 = call fp128 @__enzyme_attachl(fp128 %11, fp128 %15) #6
  %20 = call fp128 @__enzyme_attachl(fp128 %12, fp128 %18) #6
  %21 = call fp128 @enzyme_chainl(fp128 %3, fp128 %19, fp128 %5) #6
  %22 = fneg fp128 %20
  %23 = call fp128 @enzyme_chainl(fp128 %21, fp128 %22, fp128 %6) #6
  %24 = call fp128 @enzyme_chainl(fp128 %4, fp128 %20, fp128 %5) #6
  %25 = call fp128 @enzyme_chainl(fp128 %24, fp128 %19, fp128 %6) #6
  %26 = insertvalue { fp128, fp128 } poison, fp128 %23, 0
  %27 = insertvalue { fp128, fp128 } %26, fp128 %25, 1
  ret { fp128, fp128 } %27
}

declare { fp128, fp128 } @__enzyme_real_csinl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_ccosl([2 x fp128] alignstack(16) %0) #1 {
  %2 = call { fp128, fp128 } @__enzyme_real_ccosl([2 x fp128] alignstack(16) %0) #6
  %3 = extractvalue { fp128, fp128 } %2, 0
  %4 = extractvalue { fp128, fp128 } %2, 1
  %5 = extractvalue [2 x fp128] %0, 0
  %6 = extractvalue [2 x fp128] %0, 1
  %7 = fneg fp128 %6
  %8 = insertvalue [2 x fp128] poison, fp128 %7, 0
  %9 = insertvalue [2 x fp128] %8, fp128 %5, 1
  %10 = call { fp128, fp128 } @__enzyme_real_csinhl([2 x fp128] alignstack(16) %9) #6
  %11 = extractvalue { fp128, fp128 } %10, 0
  %12 = extractvalue { fp128, fp128 } %10, 1
  %13 = call fp128 @llvm.sinh.f128(fp128 %7)
  %14 = call fp128 @llvm.cos.f128(fp128 %5)
  %15 = fmul fp128 %13, %14
  %16 = call fp128 @llvm.cosh.f128(fp128 %6)
  %17 = call fp128 @llvm.sin.f128(fp128 %5)
  %18 = fmul fp128 %16, %17
  %19 = call fp128 @__enzyme_attachl(fp128 %11, fp128 %15) #6
  %20 = call fp128 @__enzyme_attachl(fp128 %12, fp128 %18) #6
  %21 = fneg fp128 %20
  %22 = call fp128 @enzyme_chainl(fp128 %3, fp128 %21, fp128 %5) #6
  %23 = fneg fp128 %19
  %24 = call fp128 @enzyme_chainl(fp128 %22, fp128 %23, fp128 %6) #6
  %25 = call fp128 @enzyme_chainl(fp128 %4, fp128 %19, fp128 %5) #6
  %26 = call fp128 @enzyme_chainl(fp128 %25, fp128 %21, fp128 %6) #6
  %27 = insertvalue { fp128, fp128 } poison, fp128 %24, 0
  %28 = insertvalue { fp128, fp128 } %27, fp128 %26, 1
  ret { fp128, fp128 } %28
}

declare { fp128, fp128 } @__enzyme_real_ccosl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_ctanl([2 x fp128] alignstack(16) %0) #1 {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = fneg fp128 %3
  %5 = insertvalue [2 x fp128] poison, fp128 %4, 0
  %6 = insertvalue [2 x fp128] %5, fp128 %2, 1
  %7 = call { fp128, fp128 } @__enzyme_real_ccoshl([2 x fp128] alignstack(16) %6) #6
  %8 = extractvalue { fp128, fp128 } %7, 0
  %9 = extractvalue { fp128, fp128 } %7, 1
  %10 = call fp128 @llvm.cosh.f128(fp128 %3)
  %11 = call fp128 @llvm.cos.f128(fp128 %2)
  %12 = fmul fp128 %10, %11
  %13 = call fp128 @llvm.sinh.f128(fp128 %4)
  %14 = call fp128 @llvm.sin.f128(fp128 %2)
  %15 = fmul fp128 %13, %14
  %16 = call fp128 @__enzyme_attachl(fp128 %8, fp128 %12) #6
  %17 = call fp128 @__enzyme_attachl(fp128 %9, fp128 %15) #6
  %18 = call fp128 @hypotl(fp128 %16, fp128 %17) #6
  %19 = call fp128 @llvm.fabs.f128(fp128 %18)
  %20 = fcmp oeq fp128 %19, 0xL00000000000000007FFF000000000000
  br i1 %20, label %31, label %21

21:
  %22 = fdiv fp128 %16, %18
  %23 = fneg fp128 %17
  %24 = fdiv fp128 %23, %18
  %25 = fmul fp128 %24, 0xL00000000000000000000000000000000
  %26 = fsub fp128 %22, %25
  %27 = fmul fp128 %22, 0xL00000000000000000000000000000000
  %28 = fadd fp128 %24, %27
  %29 = fdiv fp128 %26, %18
  %30 = fdiv fp128 %28, %18
  br label %31

31:
  %32 = phi fp128 [ %29, %21 ], [ 0xL00000000000000000000000000000000, %1 ]
  %33 = phi fp128 [ %30, %21 ], [ 0xL00000000000000000000000000000000, %1 ]
  %34 = call { fp128, fp128 } @__enzyme_real_ctanl([2 x fp128] alignstack(16) %0) #6
  %35 = extractvalue { fp128, fp128 } %34, 1
  %36 = extractvalue { fp128, fp128 } %34, 0
  %37 = fmul fp128 %32, %32
  %38 = fmul fp128 %33, %33
  %39 = fsub fp128 %37, %38
  %40 = fmul fp128 %32, %33
  %41 = fadd fp128 %40, %40
  %42 = call fp128 @enzyme_chainl(fp128 %36, fp128 %39, fp128 %2) #6
  %43 = fneg fp128 %41
  %44 = call fp128 @enzyme_chainl(fp128 %42, fp128 %43, fp128 %3) #6
  %45 = call fp128 @enzyme_chainl(fp128 %35, fp128 %41, fp128 %2) #6
  %46 = call fp128 @enzyme_chainl(fp128 %45, fp128 %39, fp128 %3) #6
  %47 = insertvalue { fp128, fp128 } poison, fp128 %44, 0
  %48 = insertvalue { fp128, fp128 } %47, fp128 %46, 1
  ret { fp128, fp128 } %48
}

declare { fp128, fp128 } @__enzyme_real_ctanl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_casinl([2 x fp128] alignstack(16) %0) #1 {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = call fp128 @llvm.fabs.f128(fp128 %3)
  %5 = call fp128 @llvm.fabs.f128(fp128 %2)
  %6 = fadd fp128 %4, %5
  %7 = fcmp ule fp128 %6, 0xL00000000000000004027000000000000
  br i1 %7, label %13, label %8

8:
  %9 = fneg fp128 %3
  %10 = call fp128 @llvm.copysign.f128(fp128 0xL00000000000000003FFF000000000000, fp128 %9)
  %11 = fmul fp128 %10, %9
  %12 = fmul fp128 %2, %10
  br label %46

13:
  %14 = fsub fp128 0xL00000000000000003FFF000000000000, %2
  %15 = fadd fp128 %2, 0xL00000000000000003FFF000000000000
  %16 = fmul fp128 %14, %15
  %17 = fmul fp128 %3, %3
  %18 = fadd fp128 %17, %16
  %19 = fmul fp128 %3, 0xL0000000000000000C000000000000000
  %20 = fmul fp128 %2, %19
  %21 = insertvalue [2 x fp128] poison, fp128 %18, 0
  %22 = insertvalue [2 x fp128] %21, fp128 %20, 1
  %23 = call { fp128, fp128 } @__enzyme_real_csqrtl([2 x fp128] alignstack(16) %22) #6
  %24 = extractvalue { fp128, fp128 } %23, 0
  %25 = extractvalue { fp128, fp128 } %23, 1
  %26 = call fp128 @hypotl(fp128 %18, fp128 %20) #6
  %27 = fcmp ult fp128 %18, 0xL00000000000000000000000000000000
  br i1 %27, label %34, label %28

28:
  %29 = fadd fp128 %18, %26
  %30 = fmul fp128 %29, 0xL00000000000000003FFE000000000000
  %31 = call fp128 @llvm.sqrt.f128(fp128 %30)
  %32 = fmul fp128 %31, 0xL00000000000000004000000000000000
  %33 = fdiv fp128 %20, %32
  br label %41

34:
  %35 = fsub fp128 %26, %18
  %36 = fmul fp128 %35, 0xL00000000000000003FFE000000000000
  %37 = call fp128 @llvm.sqrt.f128(fp128 %36)
  %38 = call fp128 @llvm.copysign.f128(fp128 %37, fp128 %20)
  %39 = fmul fp128 %38, 0xL00000000000000004000000000000000
  %40 = fdiv fp128 %20, %39
  br label %41

41:
  %42 = phi fp128 [ %31, %28 ], [ %40, %34 ]
  %43 = phi fp128 [ %33, %28 ], [ %38, %34 ]
  %44 = call fp128 @__enzyme_attachl(fp128 %24, fp128 %42) #6
  %45 = call fp128 @__enzyme_attachl(fp128 %25, fp128 %43) #6
  br label %46

46:
  %47 = phi fp128 [ %11, %8 ], [ %44, %41 ]
  %48 = phi fp128 [ %12, %8 ], [ %45, %41 ]
  %49 = call fp128 @hypotl(fp128 %47, fp128 %48) #6
  %50 = call fp128 @llvm.fabs.f128(fp128 %49)
  %51 = fcmp oeq fp128 %50, 0xL00000000000000007FFF000000000000
  br i1 %51, label %62, label %52

52:
  %53 = fdiv fp128 %47, %49
  %54 = fneg fp128 %48
  %55 = fdiv fp128 %54, %49
  %56 = fmul fp128 %55, 0xL00000000000000000000000000000000
  %57 = fsub fp128 %53, %56
  %58 = fmul fp128 %53, 0xL00000000000000000000000000000000
  %59 = fadd fp128 %55, %58
  %60 = fdiv fp128 %57, %49
  %61 = fdiv fp128 %59, %49
  br label %62

62:
  %63 = phi fp128 [ %60, %52 ], [ 0xL00000000000000000000000000000000, %46 ]
  %64 = phi fp128 [ %61, %52 ], [ 0xL00000000000000000000000000000000, %46 ]
  %65 = call { fp128, fp128 } @__enzyme_real_casinl([2 x fp128] alignstack(16) %0) #6
  %66 = extractvalue { fp128, fp128 } %65, 1
  %67 = extractvalue { fp128, fp128 } %65, 0
  %68 = call fp128 @enzyme_chainl(fp128 %67, fp128 %63, fp128 %2) #6
  %69 = fneg fp128 %64
  %70 = call fp128 @enzyme_chainl(fp128 %68, fp128 %69, fp128 %3) #6
  %71 = call fp128 @enzyme_chainl(fp128 %66, fp128 %64, fp128 %2) #6
  %72 = call fp128 @enzyme_chainl(fp128 %71, fp128 %63, fp128 %3) #6
  %73 = insertvalue { fp128, fp128 } poison, fp128 %70, 0
  %74 = insertvalue { fp128, fp128 } %73, fp128 %72, 1
  ret { fp128, fp128 } %74
}

declare { fp128, fp128 } @__enzyme_real_casinl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_cacosl([2 x fp128] alignstack(16) %0) #1 {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = call fp128 @llvm.fabs.f128(fp128 %3)
  %5 = call fp128 @llvm.fabs.f128(fp128 %2)
  %6 = fadd fp128 %4, %5
  %7 = fcmp ule fp128 %6, 0xL00000000000000004027000000000000
  br i1 %7, label %13, label %8

8:
  %9 = fneg fp128 %3
  %10 = call fp128 @llvm.copysign.f128(fp128 0xL00000000000000003FFF000000000000, fp128 %9)
  %11 = fmul fp128 %10, %9
  %12 = fmul fp128 %2, %10
  br label %46

13:
  %14 = fsub fp128 0xL00000000000000003FFF000000000000, %2
  %15 = fadd fp128 %2, 0xL00000000000000003FFF000000000000
  %16 = fmul fp128 %14, %15
  %17 = fmul fp128 %3, %3
  %18 = fadd fp128 %17, %16
  %19 = fmul fp128 %3, 0xL0000000000000000C000000000000000
  %20 = fmul fp128 %2, %19
  %21 = insertvalue [2 x fp128] poison, fp128 %18, 0
  %22 = insertvalue [2 x fp128] %21, fp128 %20, 1
  %23 = call { fp128, fp128 } @__enzyme_real_csqrtl([2 x fp128] alignstack(16) %22) #6
  %24 = extractvalue { fp128, fp128 } %23, 0
  %25 = extractvalue { fp128, fp128 } %23, 1
  %26 = call fp128 @hypotl(fp128 %18, fp128 %20) #6
  %27 = fcmp ult fp128 %18, 0xL00000000000000000000000000000000
  br i1 %27, label %34, label %28

28:
  %29 = fadd fp128 %18, %26
  %30 = fmul fp128 %29, 0xL00000000000000003FFE000000000000
  %31 = call fp128 @llvm.sqrt.f128(fp128 %30)
  %32 = fmul fp128 %31, 0xL00000000000000004000000000000000
  %33 = fdiv fp128 %20, %32
  br label %41

34:
  %35 = fsub fp128 %26, %18
  %36 = fmul fp128 %35, 0xL00000000000000003FFE000000000000
  %37 = call fp128 @llvm.sqrt.f128(fp128 %36)
  %38 = call fp128 @llvm.copysign.f128(fp128 %37, fp128 %20)
  %39 = fmul fp128 %38, 0xL00000000000000004000000000000000
  %40 = fdiv fp128 %20, %39
  br label %41

41:
  %42 = phi fp128 [ %31, %28 ], [ %40, %34 ]
  %43 = phi fp128 [ %33, %28 ], [ %38, %34 ]
  %44 = call fp128 @__enzyme_attachl(fp128 %24, fp128 %42) #6
  %45 = call fp128 @__enzyme_attachl(fp128 %25, fp128 %43) #6
  br label %46

46:
  %47 = phi fp128 [ %11, %8 ], [ %44, %41 ]
  %48 = phi fp128 [ %12, %8 ], [ %45, %41 ]
  %49 = call fp128 @hypotl(fp128 %47, fp128 %48) #6
  %50 = call fp128 @llvm.fabs.f128(fp128 %49)
  %51 = fcmp oeq fp128 %50, 0xL00000000000000007FFF000000000000
  br i1 %51, label %62, label %52

52:
  %53 = fdiv fp128 %47, %49
  %54 = fneg fp128 %48
  %55 = fdiv fp128 %54, %49
  %56 = fmul fp128 %55, 0xL00000000000000000000000000000000
  %57 = fsub fp128 %53, %56
  %58 = fmul fp128 %53, 0xL00000000000000000000000000000000
  %59 = fadd fp128 %55, %58
  %60 = fdiv fp128 %57, %49
  %61 = fdiv fp128 %59, %49
  br label %62

62:
  %63 = phi fp128 [ %60, %52 ], [ 0xL00000000000000000000000000000000, %46 ]
  %64 = phi fp128 [ %61, %52 ], [ 0xL00000000000000000000000000000000, %46 ]
  %65 = call { fp128, fp128 } @__enzyme_real_cacosl([2 x fp128] alignstack(16) %0) #6
  %66 = extractvalue { fp128, fp128 } %65, 1
  %67 = extractvalue { fp128, fp128 } %65, 0
  %68 = fneg fp128 %63
  %69 = fneg fp128 %64
  %70 = call fp128 @enzyme_chainl(fp128 %67, fp128 %68, fp128 %2) #6
  %71 = call fp128 @enzyme_chainl(fp128 %70, fp128 %64, fp128 %3) #6
  %72 = call fp128 @enzyme_chainl(fp128 %66, fp128 %69, fp128 %2) #6
  %73 = call fp128 @enzyme_chainl(fp128 %72, fp128 %68, fp128 %3) #6
  %74 = insertvalue { fp128, fp128 } poison, fp128 %71, 0
  %75 = insertvalue { fp128, fp128 } %74, fp128 %73, 1
  ret { fp128, fp128 } %75
}

declare { fp128, fp128 } @__enzyme_real_cacosl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_catanl([2 x fp128] alignstack(16) %0) #1 {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = fsub fp128 0xL00000000000000003FFF000000000000, %3
  %5 = fadd fp128 %3, 0xL00000000000000003FFF000000000000
  %6 = fmul fp128 %4, %5
  %7 = fmul fp128 %2, %2
  %8 = fadd fp128 %7, %6
  %9 = fmul fp128 %2, 0xL00000000000000004000000000000000
  %10 = fmul fp128 %3, %9
  %11 = call fp128 @hypotl(fp128 %8, fp128 %10) #6
  %12 = call fp128 @llvm.fabs.f128(fp128 %11)
  %13 = fcmp oeq fp128 %12, 0xL00000000000000007FFF000000000000
  br i1 %13, label %24, label %14

14:
  %15 = fdiv fp128 %8, %11
  %16 = fneg fp128 %10
  %17 = fdiv fp128 %16, %11
  %18 = fmul fp128 %17, 0xL00000000000000000000000000000000
  %19 = fsub fp128 %15, %18
  %20 = fmul fp128 %15, 0xL00000000000000000000000000000000
  %21 = fadd fp128 %17, %20
  %22 = fdiv fp128 %19, %11
  %23 = fdiv fp128 %21, %11
  br label %24

24:
  %25 = phi fp128 [ %22, %14 ], [ 0xL00000000000000000000000000000000, %1 ]
  %26 = phi fp128 [ %23, %14 ], [ 0xL00000000000000000000000000000000, %1 ]
  %27 = call { fp128, fp128 } @__enzyme_real_catanl([2 x fp128] alignstack(16) %0) #6
  %28 = extractvalue { fp128, fp128 } %27, 1
  %29 = extractvalue { fp128, fp128 } %27, 0
  %30 = call fp128 @enzyme_chainl(fp128 %29, fp128 %25, fp128 %2) #6
  %31 = fneg fp128 %26
  %32 = call fp128 @enzyme_chainl(fp128 %30, fp128 %31, fp128 %3) #6
  %33 = call fp128 @enzyme_chainl(fp128 %28, fp128 %26, fp128 %2) #6
  %34 = call fp128 @enzyme_chainl(fp128 %33, fp128 %25, fp128 %3) #6
  %35 = insertvalue { fp128, fp128 } poison, fp128 %32, 0
  %36 = insertvalue { fp128, fp128 } %35, fp128 %34, 1
  ret { fp128, fp128 } %36
}

declare { fp128, fp128 } @__enzyme_real_catanl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_csinhl([2 x fp128] alignstack(16) %0) #1 {
  %2 = call { fp128, fp128 } @__enzyme_real_csinhl([2 x fp128] alignstack(16) %0) #6
  %3 = extractvalue { fp128, fp128 } %2, 0
  %4 = extractvalue { fp128, fp128 } %2, 1
  %5 = call { fp128, fp128 } @__enzyme_real_ccoshl([2 x fp128] alignstack(16) %0) #6
  %6 = extractvalue { fp128, fp128 } %5, 0
  %7 = extractvalue { fp128, fp128 } %5, 1
  %8 = extractvalue [2 x fp128] %0, 0
  %9 = extractvalue [2 x fp128] %0, 1
  %10 = call fp128 @llvm.cosh.f128(fp128 %8)
  %11 = call fp128 @llvm.cos.f128(fp128 %9)
  %12 = fmul fp128 %10, %11
  %13 = call fp128 @llvm.sinh.f128(fp128 %8)
  %14 = call fp128 @llvm.sin.f128(fp128 %9)
  %15 = fmul fp128 %13, %14
  %16 = call fp128 @__enzyme_attachl(fp128 %6, fp128 %12) #6
  %17 = call fp128 @__enzyme_attachl(fp128 %7, fp128 %15) #6
  %18 = call fp128 @enzyme_chainl(fp128 %3, fp128 %16, fp128 %8) #6
  %19 = fneg fp128 %17
  %20 = call fp128 @enzyme_chainl(fp128 %18, fp128 %19, fp128 %9) #6
  %21 = call fp128 @enzyme_chainl(fp128 %4, fp128 %17, fp128 %8) #6
  %22 = call fp128 @enzyme_chainl(fp128 %21, fp128 %16, fp128 %9) #6
  %23 = insertvalue { fp128, fp128 } poison, fp128 %20, 0
  %24 = insertvalue { fp128, fp128 } %23, fp128 %22, 1
  ret { fp128, fp128 } %24
}

declare { fp128, fp128 } @__enzyme_real_csinhl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_ccoshl([2 x fp128] alignstack(16) %0) #1 {
  %2 = call { fp128, fp128 } @__enzyme_real_ccoshl([2 x fp128] alignstack(16) %0) #6
  %3 = extractvalue { fp128, fp128 } %2, 0
  %4 = extractvalue { fp128, fp128 } %2, 1
  %5 = call { fp128, fp128 } @__enzyme_real_csinhl([2 x fp128] alignstack(16) %0) #6
  %6 = extractvalue { fp128, fp128 } %5, 0
  %7 = extractvalue { fp128, fp128 } %5, 1
  %8 = extractvalue [2 x fp128] %0, 0
  %9 = extractvalue [2 x fp128] %0, 1
  %10 = call fp128 @llvm.sinh.f128(fp128 %8)
  %11 = call fp128 @llvm.cos.f128(fp128 %9)
  %12 = fmul fp128 %10, %11
  %13 = call fp128 @llvm.cosh.f128(fp128 %8)
  %14 = call fp128 @llvm.sin.f128(fp128 %9)
  %15 = fmul fp128 %13, %14
  %16 = call fp128 @__enzyme_attachl(fp128 %6, fp128 %12) #6
  %17 = call fp128 @__enzyme_attachl(fp128 %7, fp128 %15) #6
  %18 = call fp128 @enzyme_chainl(fp128 %3, fp128 %16, fp128 %8) #6
  %19 = fneg fp128 %17
  %20 = call fp128 @enzyme_chainl(fp128 %18, fp128 %19, fp128 %9) #6
  %21 = call fp128 @enzyme_chainl(fp128 %4, fp128 %17, fp128 %8) #6
  %22 = call fp128 @enzyme_chainl(fp128 %21, fp128 %16, fp128 %9) #6
  %23 = insertvalue { fp128, fp128 } poison, fp128 %20, 0
  %24 = insertvalue { fp128, fp128 } %23, fp128 %22, 1
  ret { fp128, fp128 } %24
}

declare { fp128, fp128 } @__enzyme_real_ccoshl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_ctanhl([2 x fp128] alignstack(16) %0) #1 {
  %2 = call { fp128, fp128 } @__enzyme_real_ccoshl([2 x fp128] alignstack(16) %0) #6
  %3 = extractvalue { fp128, fp128 } %2, 0
  %4 = extractvalue { fp128, fp128 } %2, 1
  %5 = extractvalue [2 x fp128] %0, 0
  %6 = extractvalue [2 x fp128] %0, 1
  %7 = call fp128 @llvm.cosh.f128(fp128 %5)
  %8 = call fp128 @llvm.cos.f128(fp128 %6)
  %9 = fmul fp128 %7, %8
  %10 = call fp128 @llvm.sinh.f128(fp128 %5)
  %11 = call fp128 @llvm.sin.f128(fp128 %6)
  %12 = fmul fp128 %10, %11
  %13 = call fp128 @__enzyme_attachl(fp128 %3, fp128 %9) #6
  %14 = call fp128 @__enzyme_attachl(fp128 %4, fp128 %12) #6
  %15 = call fp128 @hypotl(fp128 %13, fp128 %14) #6
  %16 = call fp128 @llvm.fabs.f128(fp128 %15)
  %17 = fcmp oeq fp128 %16, 0xL00000000000000007FFF000000000000
  br i1 %17, label %28, label %18

18:
  %19 = fdiv fp128 %13, %15
  %20 = fneg fp128 %14
  %21 = fdiv fp128 %20, %15
  %22 = fmul fp128 %21, 0xL00000000000000000000000000000000
  %23 = fsub fp128 %19, %22
  %24 = fmul fp128 %19, 0xL00000000000000000000000000000000
  %25 = fadd fp128 %21, %24
  %26 = fdiv fp128 %23, %15
  %27 = fdiv fp128 %25, %15
  br label %28

28:
  %29 = phi fp128 [ %26, %18 ], [ 0xL00000000000000000000000000000000, %1 ]
  %30 = phi fp128 [ %27, %18 ], [ 0xL00000000000000000000000000000000, %1 ]
  %31 = call { fp128, fp128 } @__enzyme_real_ctanhl([2 x fp128] alignstack(16) %0) #6
  %32 = extractvalue { fp128, fp128 } %31, 1
  %33 = extractvalue { fp128, fp128 } %31, 0
  %34 = fmul fp128 %29, %29
  %35 = fmul fp128 %30, %30
  %36 = fsub fp128 %34, %35
  %37 = fmul fp128 %29, %30
  %38 = fadd fp128 %37, %37
  %39 = call fp128 @enzyme_chainl(fp128 %33, fp128 %36, fp128 %5) #6
  %40 = fneg fp128 %38
  %41 = call fp128 @enzyme_chainl(fp128 %39, fp128 %40, fp128 %6) #6
  %42 = call fp128 @enzyme_chainl(fp128 %32, fp128 %38, fp128 %5) #6
  %43 = call fp128 @enzyme_chainl(fp128 %42, fp128 %36, fp128 %6) #6
  %44 = insertvalue { fp128, fp128 } poison, fp128 %41, 0
  %45 = insertvalue { fp128, fp128 } %44, fp128 %43, 1
  ret { fp128, fp128 } %45
}

declare { fp128, fp128 } @__enzyme_real_ctanhl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_casinhl([2 x fp128] alignstack(16) %0) #1 {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = call fp128 @llvm.fabs.f128(fp128 %2)
  %5 = call fp128 @llvm.fabs.f128(fp128 %3)
  %6 = fadd fp128 %4, %5
  %7 = fcmp ule fp128 %6, 0xL00000000000000004027000000000000
  br i1 %7, label %12, label %8

8:
  %9 = call fp128 @llvm.copysign.f128(fp128 0xL00000000000000003FFF000000000000, fp128 %2)
  %10 = fmul fp128 %2, %9
  %11 = fmul fp128 %3, %9
  br label %45

12:
  %13 = fsub fp128 0xL00000000000000003FFF000000000000, %3
  %14 = fadd fp128 %3, 0xL00000000000000003FFF000000000000
  %15 = fmul fp128 %13, %14
  %16 = fmul fp128 %2, %2
  %17 = fadd fp128 %16, %15
  %18 = fmul fp128 %2, 0xL00000000000000004000000000000000
  %19 = fmul fp128 %3, %18
  %20 = insertvalue [2 x fp128] poison, fp128 %17, 0
  %21 = insertvalue [2 x fp128] %20, fp128 %19, 1
  %22 = call { fp128, fp128 } @__enzyme_real_csqrtl([2 x fp128] alignstack(16) %21) #6
  %23 = extractvalue { fp128, fp128 } %22, 0
  %24 = extractvalue { fp128, fp128 } %22, 1
  %25 = call fp128 @hypotl(fp128 %17, fp128 %19) #6
  %26 = fcmp ult fp128 %17, 0xL00000000000000000000000000000000
  br i1 %26, label %33, label %27

27:
  %28 = fadd fp128 %17, %25
  %29 = fmul fp128 %28, 0xL00000000000000003FFE000000000000
  %30 = call fp128 @llvm.sqrt.f128(fp128 %29)
  %31 = fmul fp128 %30, 0xL00000000000000004000000000000000
  %32 = fdiv fp128 %19, %31
  br label %40

33:
  %34 = fsub fp128 %25, %17
  %35 = fmul fp128 %34, 0xL00000000000000003FFE000000000000
  %36 = call fp128 @llvm.sqrt.f128(fp128 %35)
  %37 = call fp128 @llvm.copysign.f128(fp128 %36, fp128 %19)
  %38 = fmul fp128 %37, 0xL00000000000000004000000000000000
  %39 = fdiv fp128 %19, %38
  br label %40

40:
  %41 = phi fp128 [ %30, %27 ], [ %39, %33 ]
  %42 = phi fp128 [ %32, %27 ], [ %37, %33 ]
  %43 = call fp128 @__enzyme_attachl(fp128 %23, fp128 %41) #6
  %44 = call fp128 @__enzyme_attachl(fp128 %24, fp128 %42) #6
  br label %45

45:
  %46 = phi fp128 [ %10, %8 ], [ %43, %40 ]
  %47 = phi fp128 [ %11, %8 ], [ %44, %40 ]
  %48 = call fp128 @hypotl(fp128 %46, fp128 %47) #6
  %49 = call fp128 @llvm.fabs.f128(fp128 %48)
  %50 = fcmp oeq fp128 %49, 0xL00000000000000007FFF000000000000
  br i1 %50, label %61, label %51

51:
  %52 = fdiv fp128 %46, %48
  %53 = fneg fp128 %47
  %54 = fdiv fp128 %53, %48
  %55 = fmul fp128 %54, 0xL00000000000000000000000000000000
  %56 = fsub fp128 %52, %55
  %57 = fmul fp128 %52, 0xL00000000000000000000000000000000
  %58 = fadd fp128 %54, %57
  %59 = fdiv fp128 %56, %48
  %60 = fdiv fp128 %58, %48
  br label %61

61:
  %62 = phi fp128 [ %59, %51 ], [ 0xL00000000000000000000000000000000, %45 ]
  %63 = phi fp128 [ %60, %51 ], [ 0xL00000000000000000000000000000000, %45 ]
  %64 = call { fp128, fp128 } @__enzyme_real_casinhl([2 x fp128] alignstack(16) %0) #6
  %65 = extractvalue { fp128, fp128 } %64, 1
  %66 = extractvalue { fp128, fp128 } %64, 0
  %67 = call fp128 @enzyme_chainl(fp128 %66, fp128 %62, fp128 %2) #6
  %68 = fneg fp128 %63
  %69 = call fp128 @enzyme_chainl(fp128 %67, fp128 %68, fp128 %3) #6
  %70 = call fp128 @enzyme_chainl(fp128 %65, fp128 %63, fp128 %2) #6
  %71 = call fp128 @enzyme_chainl(fp128 %70, fp128 %62, fp128 %3) #6
  %72 = insertvalue { fp128, fp128 } poison, fp128 %69, 0
  %73 = insertvalue { fp128, fp128 } %72, fp128 %71, 1
  ret { fp128, fp128 } %73
}

declare { fp128, fp128 } @__enzyme_real_casinhl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_cacoshl([2 x fp128] alignstack(16) %0) #1 {
  %2 = extractvalue [2 x fp128] %0, 1
  %3 = extractvalue [2 x fp128] %0, 0
  %4 = call fp128 @llvm.fabs.f128(fp128 %2)
  %5 = call fp128 @llvm.fabs.f128(fp128 %3)
  %6 = fadd fp128 %4, %5
  %7 = fcmp ule fp128 %6, 0xL00000000000000004027000000000000
  br i1 %7, label %13, label %8

8:
  %9 = fneg fp128 %2
  %10 = call fp128 @llvm.copysign.f128(fp128 0xL00000000000000003FFF000000000000, fp128 %9)
  %11 = fmul fp128 %10, %9
  %12 = fmul fp128 %3, %10
  br label %46

13:
  %14 = fsub fp128 0xL00000000000000003FFF000000000000, %3
  %15 = fadd fp128 %3, 0xL00000000000000003FFF000000000000
  %16 = fmul fp128 %14, %15
  %17 = fmul fp128 %2, %2
  %18 = fadd fp128 %17, %16
  %19 = fmul fp128 %2, 0xL0000000000000000C000000000000000
  %20 = fmul fp128 %3, %19
  %21 = insertvalue [2 x fp128] poison, fp128 %18, 0
  %22 = insertvalue [2 x fp128] %21, fp128 %20, 1
  %23 = call { fp128, fp128 } @__enzyme_real_csqrtl([2 x fp128] alignstack(16) %22) #6
  %24 = extractvalue { fp128, fp128 } %23, 0
  %25 = extractvalue { fp128, fp128 } %23, 1
  %26 = call fp128 @hypotl(fp128 %18, fp128 %20) #6
  %27 = fcmp ult fp128 %18, 0xL00000000000000000000000000000000
  br i1 %27, label %34, label %28

28:
  %29 = fadd fp128 %18, %26
  %30 = fmul fp128 %29, 0xL00000000000000003FFE000000000000
  %31 = call fp128 @llvm.sqrt.f128(fp128 %30)
  %32 = fmul fp128 %31, 0xL00000000000000004000000000000000
  %33 = fdiv fp128 %20, %32
  br label %41

34:
  %35 = fsub fp128 %26, %18
  %36 = fmul fp128 %35, 0xL00000000000000003FFE000000000000
  %37 = call fp128 @llvm.sqrt.f128(fp128 %36)
  %38 = call fp128 @llvm.copysign.f128(fp128 %37, fp128 %20)
  %39 = fmul fp128 %38, 0xL00000000000000004000000000000000
  %40 = fdiv fp128 %20, %39
  br label %41

41:
  %42 = phi fp128 [ %31, %28 ], [ %40, %34 ]
  %43 = phi fp128 [ %33, %28 ], [ %38, %34 ]
  %44 = call fp128 @__enzyme_attachl(fp128 %24, fp128 %42) #6
  %45 = call fp128 @__enzyme_attachl(fp128 %25, fp128 %43) #6
  br label %46

46:
  %47 = phi fp128 [ %11, %8 ], [ %44, %41 ]
  %48 = phi fp128 [ %12, %8 ], [ %45, %41 ]
  %49 = call fp128 @hypotl(fp128 %47, fp128 %48) #6
  %50 = call fp128 @llvm.fabs.f128(fp128 %49)
  %51 = fcmp oeq fp128 %50, 0xL00000000000000007FFF000000000000
  br i1 %51, label %62, label %52

52:
  %53 = fdiv fp128 %47, %49
  %54 = fneg fp128 %48
  %55 = fdiv fp128 %54, %49
  %56 = fmul fp128 %55, 0xL00000000000000000000000000000000
  %57 = fsub fp128 %53, %56
  %58 = fmul fp128 %53, 0xL00000000000000000000000000000000
  %59 = fadd fp128 %55, %58
  %60 = fdiv fp128 %57, %49
  %61 = fdiv fp128 %59, %49
  br label %62

62:
  %63 = phi fp128 [ %60, %52 ], [ 0xL00000000000000000000000000000000, %46 ]
  %64 = phi fp128 [ %61, %52 ], [ 0xL00000000000000000000000000000000, %46 ]
  %65 = call { fp128, fp128 } @__enzyme_real_cacoshl([2 x fp128] alignstack(16) %0) #6
  %66 = extractvalue { fp128, fp128 } %65, 1
  %67 = extractvalue { fp128, fp128 } %65, 0
  %68 = fneg fp128 %63
  %69 = call fp128 @llvm.copysign.f128(fp128 0xL00000000000000003FFF000000000000, fp128 %2)
  %70 = fmul fp128 %69, %64
  %71 = fmul fp128 %69, %68
  %72 = call fp128 @enzyme_chainl(fp128 %67, fp128 %70, fp128 %3) #6
  %73 = fneg fp128 %71
  %74 = call fp128 @enzyme_chainl(fp128 %72, fp128 %73, fp128 %2) #6
  %75 = call fp128 @enzyme_chainl(fp128 %66, fp128 %71, fp128 %3) #6
  %76 = call fp128 @enzyme_chainl(fp128 %75, fp128 %70, fp128 %2) #6
  %77 = insertvalue { fp128, fp128 } poison, fp128 %74, 0
  %78 = insertvalue { fp128, fp128 } %77, fp128 %76, 1
  ret { fp128, fp128 } %78
}

declare { fp128, fp128 } @__enzyme_real_cacoshl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_catanhl([2 x fp128] alignstack(16) %0) #1 {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = fsub fp128 0xL00000000000000003FFF000000000000, %2
  %5 = fadd fp128 %2, 0xL00000000000000003FFF000000000000
  %6 = fmul fp128 %4, %5
  %7 = fmul fp128 %3, %3
  %8 = fadd fp128 %7, %6
  %9 = fmul fp128 %3, 0xL0000000000000000C000000000000000
  %10 = fmul fp128 %2, %9
  %11 = call fp128 @hypotl(fp128 %8, fp128 %10) #6
  %12 = call fp128 @llvm.fabs.f128(fp128 %11)
  %13 = fcmp oeq fp128 %12, 0xL00000000000000007FFF000000000000
  br i1 %13, label %24, label %14

14:
  %15 = fdiv fp128 %8, %11
  %16 = fneg fp128 %10
  %17 = fdiv fp128 %16, %11
  %18 = fmul fp128 %17, 0xL00000000000000000000000000000000
  %19 = fsub fp128 %15, %18
  %20 = fmul fp128 %15, 0xL00000000000000000000000000000000
  %21 = fadd fp128 %17, %20
  %22 = fdiv fp128 %19, %11
  %23 = fdiv fp128 %21, %11
  br label %24

24:
  %25 = phi fp128 [ %22, %14 ], [ 0xL00000000000000000000000000000000, %1 ]
  %26 = phi fp128 [ %23, %14 ], [ 0xL00000000000000000000000000000000, %1 ]
  %27 = call { fp128, fp128 } @__enzyme_real_catanhl([2 x fp128] alignstack(16) %0) #6
  %28 = extractvalue { fp128, fp128 } %27, 1
  %29 = extractvalue { fp128, fp128 } %27, 0
  %30 = call fp128 @enzyme_chainl(fp128 %29, fp128 %25, fp128 %2) #6
  %31 = fneg fp128 %26
  %32 = call fp128 @enzyme_chainl(fp128 %30, fp128 %31, fp128 %3) #6
  %33 = call fp128 @enzyme_chainl(fp128 %28, fp128 %26, fp128 %2) #6
  %34 = call fp128 @enzyme_chainl(fp128 %33, fp128 %25, fp128 %3) #6
  %35 = insertvalue { fp128, fp128 } poison, fp128 %32, 0
  %36 = insertvalue { fp128, fp128 } %35, fp128 %34, 1
  ret { fp128, fp128 } %36
}

declare { fp128, fp128 } @__enzyme_real_catanhl([2 x fp128] alignstack(16)) #2

define { fp128, fp128 } @__enzyme_body_cpowl([2 x fp128] alignstack(16) %0, [2 x fp128] alignstack(16) %1) #1 {
  %3 = extractvalue [2 x fp128] %1, 0
  %4 = extractvalue [2 x fp128] %1, 1
  %5 = call { fp128, fp128 } @__enzyme_real_cpowl([2 x fp128] alignstack(16) %0, [2 x fp128] alignstack(16) %1) #6
  %6 = extractvalue { fp128, fp128 } %5, 0
  %7 = extractvalue { fp128, fp128 } %5, 1
  %8 = extractvalue [2 x fp128] %0, 0
  %9 = fcmp une fp128 %8, 0xL00000000000000000000000000000000
  %10 = extractvalue [2 x fp128] %0, 1
  %11 = fcmp une fp128 %10, 0xL00000000000000000000000000000000
  %12 = or i1 %9, %11
  br i1 %12, label %42, label %13

13:
  %14 = fcmp oeq fp128 %3, 0xL00000000000000003FFF000000000000
  %15 = fcmp oeq fp128 %4, 0xL00000000000000000000000000000000
  %16 = and i1 %14, %15
  br i1 %16, label %17, label %23

17:
  %18 = extractvalue [2 x fp128] %0, 1
  %19 = call fp128 @__enzyme_attachl(fp128 %6, fp128 %8) #6
  %20 = call fp128 @__enzyme_attachl(fp128 %7, fp128 %18) #6
  %21 = insertvalue { fp128, fp128 } poison, fp128 %19, 0
  %22 = insertvalue { fp128, fp128 } %21, fp128 %20, 1
  br label %132

23:
  %24 = fcmp oeq fp128 %3, 0xL00000000000000004000000000000000
  %25 = and i1 %24, %15
  br i1 %25, label %26, label %37

26:
  %27 = extractvalue [2 x fp128] %0, 1
  %28 = fmul fp128 %8, %8
  %29 = fmul fp128 %27, %27
  %30 = fsub fp128 %28, %29
  %31 = fmul fp128 %8, %27
  %32 = fadd fp128 %31, %31
  %33 = call fp128 @__enzyme_attachl(fp128 %6, fp128 %30) #6
  %34 = call fp128 @__enzyme_attachl(fp128 %7, fp128 %32) #6
  %35 = insertvalue { fp128, fp128 } poison, fp128 %33, 0
  %36 = insertvalue { fp128, fp128 } %35, fp128 %34, 1
  br label %132

37:
  %38 = fcmp ogt fp128 %3, 0xL00000000000000003FFF000000000000
  %39 = fcmp oeq fp128 %3, 0xL00000000000000000000000000000000
  %40 = and i1 %39, %15
  %41 = or i1 %38, %40
  br i1 %41, label %132, label %42

42:
  %43 = call { fp128, fp128 } @__enzyme_real_clogl([2 x fp128] alignstack(16) %0) #6
  %44 = extractvalue { fp128, fp128 } %43, 0
  %45 = extractvalue { fp128, fp128 } %43, 1
  %46 = extractvalue [2 x fp128] %0, 1
  %47 = call fp128 @hypotl(fp128 %8, fp128 %46) #6
  %48 = call fp128 @llvm.log.f128(fp128 %47)
  %49 = call fp128 @llvm.atan2.f128(fp128 %46, fp128 %8)
  %50 = call fp128 @__enzyme_attachl(fp128 %44, fp128 %48) #6
  %51 = call fp128 @__enzyme_attachl(fp128 %45, fp128 %49) #6
  %52 = fmul fp128 %3, %50
  %53 = fmul fp128 %4, %51
  %54 = fsub fp128 %52, %53
  %55 = fmul fp128 %3, %51
  %56 = fmul fp128 %4, %50
  %57 = fadd fp128 %56, %55
  %58 = call fp128 @llvm.cos.f128(fp128 %57)
  %59 = call fp128 @llvm.sin.f128(fp128 %57)
  %60 = call fp128 @llvm.exp.f128(fp128 %54)
  %61 = fmul fp128 %58, %60
  %62 = fmul fp128 %59, %60
  %63 = call fp128 @__enzyme_attachl(fp128 %6, fp128 %61) #6
  %64 = call fp128 @__enzyme_attachl(fp128 %7, fp128 %62) #6
  %65 = fcmp olt fp128 %3, 0xL00000000000000003FFE000000000000
  br i1 %65, label %66, label %87

66:
  %67 = call fp128 @llvm.fabs.f128(fp128 %47)
  %68 = fcmp oeq fp128 %67, 0xL00000000000000007FFF000000000000
  br i1 %68, label %111, label %69

69:
  %70 = fmul fp128 %3, %64
  %71 = fmul fp128 %4, %63
  %72 = fadd fp128 %71, %70
  %73 = fmul fp128 %3, %63
  %74 = fmul fp128 %4, %64
  %75 = fsub fp128 %73, %74
  %76 = fdiv fp128 %8, %47
  %77 = fneg fp128 %46
  %78 = fdiv fp128 %77, %47
  %79 = fmul fp128 %76, %75
  %80 = fmul fp128 %78, %72
  %81 = fsub fp128 %79, %80
  %82 = fmul fp128 %78, %75
  %83 = fmul fp128 %76, %72
  %84 = fadd fp128 %82, %83
  %85 = fdiv fp128 %81, %47
  %86 = fdiv fp128 %84, %47
  br label %111

87:
  %88 = fadd fp128 %3, 0xL0000000000000000BFFF000000000000
  %89 = insertvalue [2 x fp128] poison, fp128 %88, 0
  %90 = insertvalue [2 x fp128] %89, fp128 %4, 1
  %91 = call { fp128, fp128 } @__enzyme_real_cpowl([2 x fp128] alignstack(16) %0, [2 x fp128] alignstack(16) %90) #6
  %92 = extractvalue { fp128, fp128 } %91, 0
  %93 = extractvalue { fp128, fp128 } %91, 1
  %94 = fmul fp128 %88, %50
  %95 = fsub fp128 %94, %53
  %96 = fmul fp128 %88, %51
  %97 = fadd fp128 %56, %96
  %98 = call fp128 @llvm.cos.f128(fp128 %97)
  %99 = call fp128 @llvm.sin.f128(fp128 %97)
  %100 = call fp128 @llvm.exp.f128(fp128 %95)
  %101 = fmul fp128 %98, %100
  %102 = fmul fp128 %99, %100
  %103 = call fp128 @__enzyme_attachl(fp128 %92, fp128 %101) #6
  %104 = call fp128 @__enzyme_attachl(fp128 %93, fp128 %102) #6
  %105 = fmul fp128 %3, %103
  %106 = fmul fp128 %4, %104
  %107 = fsub fp128 %105, %106
  %108 = fmul fp128 %3, %104
  %109 = fmul fp128 %4, %103
  %110 = fadd fp128 %109, %108
  br label %111

111:
  %112 = phi fp128 [ %107, %87 ], [ %85, %69 ], [ 0xL00000000000000000000000000000000, %66 ]
  %113 = phi fp128 [ %110, %87 ], [ %86, %69 ], [ 0xL00000000000000000000000000000000, %66 ]
  %114 = call fp128 @enzyme_chainl(fp128 %6, fp128 %112, fp128 %8) #6
  %115 = fneg fp128 %113
  %116 = call fp128 @enzyme_chainl(fp128 %114, fp128 %115, fp128 %46) #6
  %117 = call fp128 @enzyme_chainl(fp128 %7, fp128 %113, fp128 %8) #6
  %118 = call fp128 @enzyme_chainl(fp128 %117, fp128 %112, fp128 %46) #6
  %119 = fmul fp128 %50, %63
  %120 = fmul fp128 %51, %64
  %121 = fsub fp128 %119, %120
  %122 = fmul fp128 %51, %63
  %123 = fmul fp128 %50, %64
  %124 = fadd fp128 %122, %123
  %125 = call fp128 @enzyme_chainl(fp128 %116, fp128 %121, fp128 %3) #6
  %126 = fneg fp128 %124
  %127 = call fp128 @enzyme_chainl(fp128 %125, fp128 %126, fp128 %4) #6
  %128 = call fp128 @enzyme_chainl(fp128 %118, fp128 %124, fp128 %3) #6
  %129 = call fp128 @enzyme_chainl(fp128 %128, fp128 %121, fp128 %4) #6
  %130 = insertvalue { fp128, fp128 } poison, fp128 %127, 0
  %131 = insertvalue { fp128, fp128 } %130, fp128 %129, 1
  br label %132

132:
  %133 = phi { fp128, fp128 } [ %22, %17 ], [ %36, %26 ], [ %131, %111 ], [ %5, %37 ]
  ret { fp128, fp128 } %133
}

declare { fp128, fp128 } @__enzyme_real_cpowl([2 x fp128] alignstack(16), [2 x fp128] alignstack(16)) #2

define fp128 @__enzyme_body_cabsl([2 x fp128] alignstack(16) %0) #0 {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = call fp128 @hypotl(fp128 %2, fp128 %3) #6
  ret fp128 %4
}

declare fp128 @hypotl(fp128 noundef, fp128 noundef) #3

define fp128 @__enzyme_body_cargl([2 x fp128] alignstack(16) %0) #0 {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = call fp128 @llvm.atan2.f128(fp128 %3, fp128 %2)
  ret fp128 %4
}

declare fp128 @llvm.atan2.f128(fp128, fp128) #4

define fp128 @__enzyme_body_creall([2 x fp128] alignstack(16) %0) #0 {
  %2 = extractvalue [2 x fp128] %0, 0
  ret fp128 %2
}

define fp128 @__enzyme_body_cimagl([2 x fp128] alignstack(16) %0) #0 {
  %2 = extractvalue [2 x fp128] %0, 1
  ret fp128 %2
}

define { fp128, fp128 } @__enzyme_body_conjl([2 x fp128] alignstack(16) %0) #0 {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = fneg fp128 %3
  %5 = insertvalue { fp128, fp128 } poison, fp128 %2, 0
  %6 = insertvalue { fp128, fp128 } %5, fp128 %4, 1
  ret { fp128, fp128 } %6
}

define { fp128, fp128 } @__enzyme_body_cprojl([2 x fp128] alignstack(16) %0) #0 {
  %2 = extractvalue [2 x fp128] %0, 0
  %3 = extractvalue [2 x fp128] %0, 1
  %4 = call fp128 @llvm.fabs.f128(fp128 %2)
  %5 = fcmp oeq fp128 %4, 0xL00000000000000007FFF000000000000
  %6 = call fp128 @llvm.fabs.f128(fp128 %3)
  %7 = fcmp oeq fp128 %6, 0xL00000000000000007FFF000000000000
  %8 = or i1 %5, %7
  %9 = call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %3)
  %10 = select i1 %8, fp128 0xL00000000000000007FFF000000000000, fp128 %2
  %11 = select i1 %8, fp128 %9, fp128 %3
  %12 = insertvalue { fp128, fp128 } poison, fp128 %10, 0
  %13 = insertvalue { fp128, fp128 } %12, fp128 %11, 1
  ret { fp128, fp128 } %13
}

declare fp128 @llvm.copysign.f128(fp128, fp128) #5

define { fp128, fp128 } @__enzyme_body___multc3(fp128 %0, fp128 %1, fp128 %2, fp128 %3) #1 {
  %5 = call { fp128, fp128 } @__enzyme_real___multc3(fp128 %0, fp128 %1, fp128 %2, fp128 %3) #6
  %6 = extractvalue { fp128, fp128 } %5, 0
  %7 = extractvalue { fp128, fp128 } %5, 1
  %8 = fmul fp128 %0, %2
  %9 = fmul fp128 %1, %3
  %10 = fsub fp128 %8, %9
  %11 = fmul fp128 %0, %3
  %12 = fmul fp128 %1, %2
  %13 = fadd fp128 %12, %11
  %14 = call fp128 @__enzyme_attachl(fp128 %6, fp128 %10) #6
  %15 = call fp128 @__enzyme_attachl(fp128 %7, fp128 %13) #6
  %16 = insertvalue { fp128, fp128 } poison, fp128 %14, 0
  %17 = insertvalue { fp128, fp128 } %16, fp128 %15, 1
  ret { fp128, fp128 } %17
}

declare { fp128, fp128 } @__enzyme_real___multc3(fp128 noundef, fp128 noundef, fp128 noundef, fp128 noundef) #2

define { fp128, fp128 } @__enzyme_body___divtc3(fp128 %0, fp128 %1, fp128 %2, fp128 %3) #1 {
  %5 = call { fp128, fp128 } @__enzyme_real___divtc3(fp128 %0, fp128 %1, fp128 %2, fp128 %3) #6
  %6 = extractvalue { fp128, fp128 } %5, 0
  %7 = extractvalue { fp128, fp128 } %5, 1
  %8 = call fp128 @hypotl(fp128 %2, fp128 %3) #6
  %9 = call fp128 @llvm.fabs.f128(fp128 %8)
  %10 = fcmp oeq fp128 %9, 0xL00000000000000007FFF000000000000
  br i1 %10, label %36, label %11

11:
  %12 = fdiv fp128 %2, %8
  %13 = fneg fp128 %3
  %14 = fdiv fp128 %13, %8
  %15 = fmul fp128 %0, %12
  %16 = fmul fp128 %1, %14
  %17 = fsub fp128 %15, %16
  %18 = fmul fp128 %0, %14
  %19 = fmul fp128 %1, %12
  %20 = fadd fp128 %18, %19
  %21 = fdiv fp128 %17, %8
  %22 = fdiv fp128 %20, %8
  %23 = call fp128 @__enzyme_attachl(fp128 %6, fp128 %21) #6
  %24 = call fp128 @__enzyme_attachl(fp128 %7, fp128 %22) #6
  %25 = fdiv fp128 %2, %8
  %26 = fneg fp128 %3
  %27 = fdiv fp128 %26, %8
  %28 = fmul fp128 %25, %23
  %29 = fmul fp128 %27, %24
  %30 = fsub fp128 %28, %29
  %31 = fmul fp128 %27, %23
  %32 = fmul fp128 %25, %24
  %33 = fadd fp128 %31, %32
  %34 = fdiv fp128 %30, %8
  %35 = fdiv fp128 %33, %8
  br label %36

36:
  %37 = phi fp128 [ %34, %11 ], [ 0xL00000000000000000000000000000000, %4 ]
  %38 = phi fp128 [ %35, %11 ], [ 0xL00000000000000000000000000000000, %4 ]
  br i1 %10, label %49, label %39

39:
  %40 = fdiv fp128 %2, %8
  %41 = fneg fp128 %3
  %42 = fdiv fp128 %41, %8
  %43 = fmul fp128 %42, 0xL00000000000000000000000000000000
  %44 = fsub fp128 %40, %43
  %45 = fmul fp128 %40, 0xL00000000000000000000000000000000
  %46 = fadd fp128 %42, %45
  %47 = fdiv fp128 %44, %8
  %48 = fdiv fp128 %46, %8
  br label %49

49:
  %50 = phi fp128 [ %47, %39 ], [ 0xL00000000000000000000000000000000, %36 ]
  %51 = phi fp128 [ %48, %39 ], [ 0xL00000000000000000000000000000000, %36 ]
  %52 = fneg fp128 %38
  %53 = fneg fp128 %37
  %54 = call fp128 @enzyme_chainl(fp128 %6, fp128 %50, fp128 %0) #6
  %55 = fneg fp128 %51
  %56 = call fp128 @enzyme_chainl(fp128 %54, fp128 %55, fp128 %1) #6
  %57 = call fp128 @enzyme_chainl(fp128 %7, fp128 %51, fp128 %0) #6
  %58 = call fp128 @enzyme_chainl(fp128 %57, fp128 %50, fp128 %1) #6
  %59 = call fp128 @enzyme_chainl(fp128 %56, fp128 %53, fp128 %2) #6
  %60 = call fp128 @enzyme_chainl(fp128 %59, fp128 %38, fp128 %3) #6
  %61 = call fp128 @enzyme_chainl(fp128 %58, fp128 %52, fp128 %2) #6
  %62 = call fp128 @enzyme_chainl(fp128 %61, fp128 %53, fp128 %3) #6
  %63 = insertvalue { fp128, fp128 } poison, fp128 %60, 0
  %64 = insertvalue { fp128, fp128 } %63, fp128 %62, 1
  ret { fp128, fp128 } %64
}

declare { fp128, fp128 } @__enzyme_real___divtc3(fp128 noundef, fp128 noundef, fp128 noundef, fp128 noundef) #2

declare float @enzyme_chainf(float noundef, float noundef, float noundef) #2

declare float @llvm.cos.f32(float) #5

declare float @llvm.sin.f32(float) #5

declare float @llvm.exp.f32(float) #5

declare float @llvm.sqrt.f32(float) #5

declare float @llvm.cosh.f32(float) #4

declare float @llvm.sinh.f32(float) #4

declare float @llvm.fabs.f32(float) #5

declare float @__enzyme_attachf(float noundef, float noundef) #2

declare float @llvm.log.f32(float) #5

declare double @enzyme_chain(double noundef, double noundef, double noundef) #2

declare double @llvm.cos.f64(double) #5

declare double @llvm.sin.f64(double) #5

declare double @llvm.exp.f64(double) #5

declare double @llvm.sqrt.f64(double) #5

declare double @llvm.cosh.f64(double) #4

declare double @llvm.sinh.f64(double) #4

declare double @llvm.fabs.f64(double) #5

declare double @__enzyme_attach(double noundef, double noundef) #2

declare double @llvm.log.f64(double) #5

declare fp128 @enzyme_chainl(fp128 noundef, fp128 noundef, fp128 noundef) #2

declare fp128 @llvm.cos.f128(fp128) #5

declare fp128 @llvm.sin.f128(fp128) #5

declare fp128 @llvm.exp.f128(fp128) #5

declare fp128 @llvm.sqrt.f128(fp128) #5

declare fp128 @llvm.cosh.f128(fp128) #4

declare fp128 @llvm.sinh.f128(fp128) #4

declare fp128 @llvm.fabs.f128(fp128) #5

declare fp128 @__enzyme_attachl(fp128 noundef, fp128 noundef) #2

declare fp128 @llvm.log.f128(fp128) #5

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind willreturn memory(none) }
