; Generated from x86_arithmetic.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define <4 x float> @__enzyme_body_llvm.x86.sse.min.ps(<4 x float> %0, <4 x float> %1) #0 {
  %3 = fcmp olt <4 x float> %0, %1
  %4 = select <4 x i1> %3, <4 x float> %0, <4 x float> %1
  ret <4 x float> %4
}

define <4 x float> @__enzyme_body_llvm.x86.sse.max.ps(<4 x float> %0, <4 x float> %1) #0 {
  %3 = fcmp ogt <4 x float> %0, %1
  %4 = select <4 x i1> %3, <4 x float> %0, <4 x float> %1
  ret <4 x float> %4
}

define <2 x double> @__enzyme_body_llvm.x86.sse2.min.pd(<2 x double> %0, <2 x double> %1) #0 {
  %3 = fcmp olt <2 x double> %0, %1
  %4 = select <2 x i1> %3, <2 x double> %0, <2 x double> %1
  ret <2 x double> %4
}

define <2 x double> @__enzyme_body_llvm.x86.sse2.max.pd(<2 x double> %0, <2 x double> %1) #0 {
  %3 = fcmp ogt <2 x double> %0, %1
  %4 = select <2 x i1> %3, <2 x double> %0, <2 x double> %1
  ret <2 x double> %4
}

define <8 x float> @__enzyme_body_llvm.x86.avx.min.ps.256(<8 x float> %0, <8 x float> %1) #1 {
  %3 = fcmp olt <8 x float> %0, %1
  %4 = select <8 x i1> %3, <8 x float> %0, <8 x float> %1
  ret <8 x float> %4
}

define <8 x float> @__enzyme_body_llvm.x86.avx.max.ps.256(<8 x float> %0, <8 x float> %1) #1 {
  %3 = fcmp ogt <8 x float> %0, %1
  %4 = select <8 x i1> %3, <8 x float> %0, <8 x float> %1
  ret <8 x float> %4
}

define <4 x double> @__enzyme_body_llvm.x86.avx.min.pd.256(<4 x double> %0, <4 x double> %1) #1 {
  %3 = fcmp olt <4 x double> %0, %1
  %4 = select <4 x i1> %3, <4 x double> %0, <4 x double> %1
  ret <4 x double> %4
}

define <4 x double> @__enzyme_body_llvm.x86.avx.max.pd.256(<4 x double> %0, <4 x double> %1) #1 {
  %3 = fcmp ogt <4 x double> %0, %1
  %4 = select <4 x i1> %3, <4 x double> %0, <4 x double> %1
  ret <4 x double> %4
}

define <16 x float> @__enzyme_body_llvm.x86.avx512.min.ps.512(<16 x float> %0, <16 x float> %1, i32 %2) #2 {
  %4 = fcmp olt <16 x float> %0, %1
  %5 = select <16 x i1> %4, <16 x float> %0, <16 x float> %1
  ret <16 x float> %5
}

define <16 x float> @__enzyme_body_llvm.x86.avx512.max.ps.512(<16 x float> %0, <16 x float> %1, i32 %2) #2 {
  %4 = fcmp ogt <16 x float> %0, %1
  %5 = select <16 x i1> %4, <16 x float> %0, <16 x float> %1
  ret <16 x float> %5
}

define <8 x double> @__enzyme_body_llvm.x86.avx512.min.pd.512(<8 x double> %0, <8 x double> %1, i32 %2) #2 {
  %4 = fcmp olt <8 x double> %0, %1
  %5 = select <8 x i1> %4, <8 x double> %0, <8 x double> %1
  ret <8 x double> %5
}

define <8 x double> @__enzyme_body_llvm.x86.avx512.max.pd.512(<8 x double> %0, <8 x double> %1, i32 %2) #2 {
  %4 = fcmp ogt <8 x double> %0, %1
  %5 = select <8 x i1> %4, <8 x double> %0, <8 x double> %1
  ret <8 x double> %5
}

define <4 x float> @__enzyme_body_llvm.x86.sse.min.ss(<4 x float> %0, <4 x float> %1) #0 {
  %3 = extractelement <4 x float> %0, i64 0
  %4 = extractelement <4 x float> %1, i64 0
  %5 = fcmp olt <4 x float> %0, %1
  %6 = extractelement <4 x i1> %5, i64 0
  %7 = select i1 %6, float %3, float %4
  %8 = insertelement <4 x float> %0, float %7, i64 0
  ret <4 x float> %8
}

define <4 x float> @__enzyme_body_llvm.x86.sse.max.ss(<4 x float> %0, <4 x float> %1) #0 {
  %3 = extractelement <4 x float> %0, i64 0
  %4 = extractelement <4 x float> %1, i64 0
  %5 = fcmp ogt <4 x float> %0, %1
  %6 = extractelement <4 x i1> %5, i64 0
  %7 = select i1 %6, float %3, float %4
  %8 = insertelement <4 x float> %0, float %7, i64 0
  ret <4 x float> %8
}

define <2 x double> @__enzyme_body_llvm.x86.sse2.min.sd(<2 x double> %0, <2 x double> %1) #0 {
  %3 = extractelement <2 x double> %0, i64 0
  %4 = extractelement <2 x double> %1, i64 0
  %5 = fcmp olt <2 x double> %0, %1
  %6 = extractelement <2 x i1> %5, i64 0
  %7 = select i1 %6, double %3, double %4
  %8 = insertelement <2 x double> %0, double %7, i64 0
  ret <2 x double> %8
}

define <2 x double> @__enzyme_body_llvm.x86.sse2.max.sd(<2 x double> %0, <2 x double> %1) #0 {
  %3 = extractelement <2 x double> %0, i64 0
  %4 = extractelement <2 x double> %1, i64 0
  %5 = fcmp ogt <2 x double> %0, %1
  %6 = extractelement <2 x i1> %5, i64 0
  %7 = select i1 %6, double %3, double %4
  %8 = insertelement <2 x double> %0, double %7, i64 0
  ret <2 x double> %8
}

define <4 x float> @__enzyme_body_llvm.x86.sse3.hadd.ps(<4 x float> %0, <4 x float> %1) #0 {
  %3 = shufflevector <4 x float> %0, <4 x float> %1, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %4 = shufflevector <4 x float> %0, <4 x float> %1, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %5 = fadd <4 x float> %3, %4
  ret <4 x float> %5
}

define <4 x float> @__enzyme_body_llvm.x86.sse3.hsub.ps(<4 x float> %0, <4 x float> %1) #0 {
  %3 = shufflevector <4 x float> %0, <4 x float> %1, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %4 = shufflevector <4 x float> %0, <4 x float> %1, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %5 = fsub <4 x float> %3, %4
  ret <4 x float> %5
}

define <4 x float> @__enzyme_body_llvm.x86.sse3.addsub.ps(<4 x float> %0, <4 x float> %1) #0 {
  %3 = fadd <4 x float> %0, %1
  %4 = fsub <4 x float> %0, %1
  %5 = shufflevector <4 x float> %4, <4 x float> %3, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x float> %5
}

define <4 x float> @__enzyme_body_llvm.x86.fma.vfmaddsub.ps(<4 x float> %0, <4 x float> %1, <4 x float> %2) #0 {
  %4 = call <4 x float> @llvm.fma.v4f32(<4 x float> %0, <4 x float> %1, <4 x float> %2)
  %5 = fneg <4 x float> %2
  %6 = call <4 x float> @llvm.fma.v4f32(<4 x float> %0, <4 x float> %1, <4 x float> %5)
  %7 = shufflevector <4 x float> %6, <4 x float> %4, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x float> %7
}

declare <4 x float> @llvm.fma.v4f32(<4 x float>, <4 x float>, <4 x float>) #3

define <2 x double> @__enzyme_body_llvm.x86.sse3.hadd.pd(<2 x double> %0, <2 x double> %1) #0 {
  %3 = shufflevector <2 x double> %0, <2 x double> %1, <2 x i32> <i32 0, i32 2>
  %4 = shufflevector <2 x double> %0, <2 x double> %1, <2 x i32> <i32 1, i32 3>
  %5 = fadd <2 x double> %3, %4
  ret <2 x double> %5
}

define <2 x double> @__enzyme_body_llvm.x86.sse3.hsub.pd(<2 x double> %0, <2 x double> %1) #0 {
  %3 = shufflevector <2 x double> %0, <2 x double> %1, <2 x i32> <i32 0, i32 2>
  %4 = shufflevector <2 x double> %0, <2 x double> %1, <2 x i32> <i32 1, i32 3>
  %5 = fsub <2 x double> %3, %4
  ret <2 x double> %5
}

define <2 x double> @__enzyme_body_llvm.x86.sse3.addsub.pd(<2 x double> %0, <2 x double> %1) #0 {
  %3 = fsub <2 x double> %0, %1
  %4 = fadd <2 x double> %0, %1
  %5 = shufflevector <2 x double> %3, <2 x double> %4, <2 x i32> <i32 0, i32 3>
  ret <2 x double> %5
}

define <2 x double> @__enzyme_body_llvm.x86.fma.vfmaddsub.pd(<2 x double> %0, <2 x double> %1, <2 x double> %2) #0 {
  %4 = fneg <2 x double> %2
  %5 = call <2 x double> @llvm.fma.v2f64(<2 x double> %0, <2 x double> %1, <2 x double> %4)
  %6 = call <2 x double> @llvm.fma.v2f64(<2 x double> %0, <2 x double> %1, <2 x double> %2)
  %7 = shufflevector <2 x double> %5, <2 x double> %6, <2 x i32> <i32 0, i32 3>
  ret <2 x double> %7
}

declare <2 x double> @llvm.fma.v2f64(<2 x double>, <2 x double>, <2 x double>) #3

define <8 x float> @__enzyme_body_llvm.x86.avx.hadd.ps.256(<8 x float> %0, <8 x float> %1) #1 {
  %3 = shufflevector <8 x float> %0, <8 x float> %1, <8 x i32> <i32 0, i32 2, i32 8, i32 10, i32 4, i32 6, i32 12, i32 14>
  %4 = shufflevector <8 x float> %0, <8 x float> %1, <8 x i32> <i32 1, i32 3, i32 9, i32 11, i32 5, i32 7, i32 13, i32 15>
  %5 = fadd <8 x float> %3, %4
  ret <8 x float> %5
}

define <8 x float> @__enzyme_body_llvm.x86.avx.hsub.ps.256(<8 x float> %0, <8 x float> %1) #1 {
  %3 = shufflevector <8 x float> %0, <8 x float> %1, <8 x i32> <i32 0, i32 2, i32 8, i32 10, i32 4, i32 6, i32 12, i32 14>
  %4 = shufflevector <8 x float> %0, <8 x float> %1, <8 x i32> <i32 1, i32 3, i32 9, i32 11, i32 5, i32 7, i32 13, i32 15>
  %5 = fsub <8 x float> %3, %4
  ret <8 x float> %5
}

define <8 x float> @__enzyme_body_llvm.x86.avx.addsub.ps.256(<8 x float> %0, <8 x float> %1) #1 {
  %3 = fadd <8 x float> %0, %1
  %4 = fsub <8 x float> %0, %1
  %5 = shufflevector <8 x float> %4, <8 x float> %3, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  ret <8 x float> %5
}

define <8 x float> @__enzyme_body_llvm.x86.fma.vfmaddsub.ps.256(<8 x float> %0, <8 x float> %1, <8 x float> %2) #1 {
  %4 = call <8 x float> @llvm.fma.v8f32(<8 x float> %0, <8 x float> %1, <8 x float> %2)
  %5 = fneg <8 x float> %2
  %6 = call <8 x float> @llvm.fma.v8f32(<8 x float> %0, <8 x float> %1, <8 x float> %5)
  %7 = shufflevector <8 x float> %6, <8 x float> %4, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  ret <8 x float> %7
}

declare <8 x float> @llvm.fma.v8f32(<8 x float>, <8 x float>, <8 x float>) #3

define <4 x double> @__enzyme_body_llvm.x86.avx.hadd.pd.256(<4 x double> %0, <4 x double> %1) #1 {
  %3 = shufflevector <4 x double> %0, <4 x double> %1, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %4 = shufflevector <4 x double> %0, <4 x double> %1, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  %5 = fadd <4 x double> %3, %4
  ret <4 x double> %5
}

define <4 x double> @__enzyme_body_llvm.x86.avx.hsub.pd.256(<4 x double> %0, <4 x double> %1) #1 {
  %3 = shufflevector <4 x double> %0, <4 x double> %1, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %4 = shufflevector <4 x double> %0, <4 x double> %1, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  %5 = fsub <4 x double> %3, %4
  ret <4 x double> %5
}

define <4 x double> @__enzyme_body_llvm.x86.avx.addsub.pd.256(<4 x double> %0, <4 x double> %1) #1 {
  %3 = fadd <4 x double> %0, %1
  %4 = fsub <4 x double> %0, %1
  %5 = shufflevector <4 x double> %4, <4 x double> %3, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x double> %5
}

define <4 x double> @__enzyme_body_llvm.x86.fma.vfmaddsub.pd.256(<4 x double> %0, <4 x double> %1, <4 x double> %2) #1 {
  %4 = call <4 x double> @llvm.fma.v4f64(<4 x double> %0, <4 x double> %1, <4 x double> %2)
  %5 = fneg <4 x double> %2
  %6 = call <4 x double> @llvm.fma.v4f64(<4 x double> %0, <4 x double> %1, <4 x double> %5)
  %7 = shufflevector <4 x double> %6, <4 x double> %4, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x double> %7
}

declare <4 x double> @llvm.fma.v4f64(<4 x double>, <4 x double>, <4 x double>) #3

define <2 x double> @__enzyme_body_llvm.x86.sse41.dppd(<2 x double> %0, <2 x double> %1, i8 zeroext %2) #0 {
  %4 = zext i8 %2 to i32
  %5 = and i32 %4, 16
  %6 = icmp eq i32 %5, 0
  %7 = fmul <2 x double> %0, %1
  %8 = extractelement <2 x double> %7, i64 0
  %9 = select i1 %6, double 0.000000e+00, double %8
  %10 = and i32 %4, 32
  %11 = icmp eq i32 %10, 0
  %12 = fmul <2 x double> %0, %1
  %13 = extractelement <2 x double> %12, i64 1
  %14 = select i1 %11, double 0.000000e+00, double %13
  %15 = fadd double %9, %14
  %16 = and i32 %4, 1
  %17 = icmp eq i32 %16, 0
  %18 = select i1 %17, double 0.000000e+00, double %15
  %19 = insertelement <2 x double> poison, double %18, i64 0
  %20 = and i32 %4, 2
  %21 = icmp eq i32 %20, 0
  %22 = select i1 %21, double 0.000000e+00, double %15
  %23 = insertelement <2 x double> %19, double %22, i64 1
  ret <2 x double> %23
}

define <4 x float> @__enzyme_body_llvm.x86.sse41.dpps(<4 x float> %0, <4 x float> %1, i8 zeroext %2) #0 {
  %4 = zext i8 %2 to i32
  %5 = and i32 %4, 16
  %6 = icmp eq i32 %5, 0
  %7 = fmul <4 x float> %0, %1
  %8 = extractelement <4 x float> %7, i64 0
  %9 = select i1 %6, float 0.000000e+00, float %8
  %10 = and i32 %4, 32
  %11 = icmp eq i32 %10, 0
  %12 = fmul <4 x float> %0, %1
  %13 = extractelement <4 x float> %12, i64 1
  %14 = select i1 %11, float 0.000000e+00, float %13
  %15 = fadd float %9, %14
  %16 = icmp sgt i8 %2, -1
  %17 = fmul <4 x float> %0, %1
  %18 = extractelement <4 x float> %17, i64 3
  %19 = select i1 %16, float 0.000000e+00, float %18
  %20 = and i32 %4, 64
  %21 = icmp eq i32 %20, 0
  %22 = fmul <4 x float> %0, %1
  %23 = extractelement <4 x float> %22, i64 2
  %24 = select i1 %21, float 0.000000e+00, float %23
  %25 = fadd float %19, %24
  %26 = fadd float %15, %25
  %27 = and i32 %4, 1
  %28 = icmp eq i32 %27, 0
  %29 = select i1 %28, float 0.000000e+00, float %26
  %30 = insertelement <4 x float> poison, float %29, i64 0
  %31 = and i32 %4, 2
  %32 = icmp eq i32 %31, 0
  %33 = select i1 %32, float 0.000000e+00, float %26
  %34 = insertelement <4 x float> %30, float %33, i64 1
  %35 = and i32 %4, 4
  %36 = icmp eq i32 %35, 0
  %37 = select i1 %36, float 0.000000e+00, float %26
  %38 = insertelement <4 x float> %34, float %37, i64 2
  %39 = and i32 %4, 8
  %40 = icmp eq i32 %39, 0
  %41 = select i1 %40, float 0.000000e+00, float %26
  %42 = insertelement <4 x float> %38, float %41, i64 3
  ret <4 x float> %42
}

define <8 x float> @__enzyme_body_llvm.x86.avx.dp.ps.256(<8 x float> %0, <8 x float> %1, i8 zeroext %2) #1 {
  %4 = zext i8 %2 to i32
  %5 = and i32 %4, 16
  %6 = icmp eq i32 %5, 0
  %7 = and i32 %4, 32
  %8 = icmp eq i32 %7, 0
  %9 = and i32 %4, 64
  %10 = icmp eq i32 %9, 0
  %11 = icmp sgt i8 %2, -1
  %12 = and i32 %4, 1
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %30, label %14

14:
  %15 = fmul <8 x float> %0, %1
  %16 = extractelement <8 x float> %15, i64 0
  %17 = select i1 %6, float 0.000000e+00, float %16
  %18 = fmul <8 x float> %0, %1
  %19 = extractelement <8 x float> %18, i64 1
  %20 = select i1 %8, float 0.000000e+00, float %19
  %21 = fadd float %17, %20
  %22 = fmul <8 x float> %0, %1
  %23 = extractelement <8 x float> %22, i64 2
  %24 = select i1 %10, float 0.000000e+00, float %23
  %25 = fmul <8 x float> %0, %1
  %26 = extractelement <8 x float> %25, i64 3
  %27 = select i1 %11, float 0.000000e+00, float %26
  %28 = fadd float %24, %27
  %29 = fadd float %21, %28
  br label %30

30:
  %31 = phi float [ %29, %14 ], [ 0.000000e+00, %3 ]
  %32 = and i32 %4, 2
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %50, label %34

34:
  %35 = fmul <8 x float> %0, %1
  %36 = extractelement <8 x float> %35, i64 0
  %37 = select i1 %6, float 0.000000e+00, float %36
  %38 = fmul <8 x float> %0, %1
  %39 = extractelement <8 x float> %38, i64 1
  %40 = select i1 %8, float 0.000000e+00, float %39
  %41 = fadd float %37, %40
  %42 = fmul <8 x float> %0, %1
  %43 = extractelement <8 x float> %42, i64 2
  %44 = select i1 %10, float 0.000000e+00, float %43
  %45 = fmul <8 x float> %0, %1
  %46 = extractelement <8 x float> %45, i64 3
  %47 = select i1 %11, float 0.000000e+00, float %46
  %48 = fadd float %44, %47
  %49 = fadd float %41, %48
  br label %50

50:
  %51 = phi float [ %49, %34 ], [ 0.000000e+00, %30 ]
  %52 = and i32 %4, 4
  %53 = icmp eq i32 %52, 0
  br i1 %53, label %70, label %54

54:
  %55 = fmul <8 x float> %0, %1
  %56 = extractelement <8 x float> %55, i64 0
  %57 = select i1 %6, float 0.000000e+00, float %56
  %58 = fmul <8 x float> %0, %1
  %59 = extractelement <8 x float> %58, i64 1
  %60 = select i1 %8, float 0.000000e+00, float %59
  %61 = fadd float %57, %60
  %62 = fmul <8 x float> %0, %1
  %63 = extractelement <8 x float> %62, i64 2
  %64 = select i1 %10, float 0.000000e+00, float %63
  %65 = fmul <8 x float> %0, %1
  %66 = extractelement <8 x float> %65, i64 3
  %67 = select i1 %11, float 0.000000e+00, float %66
  %68 = fadd float %64, %67
  %69 = fadd float %61, %68
  br label %70

70:
  %71 = phi float [ %69, %54 ], [ 0.000000e+00, %50 ]
  %72 = and i32 %4, 8
  %73 = icmp eq i32 %72, 0
  br i1 %73, label %90, label %74

74:
  %75 = fmul <8 x float> %0, %1
  %76 = extractelement <8 x float> %75, i64 0
  %77 = select i1 %6, float 0.000000e+00, float %76
  %78 = fmul <8 x float> %0, %1
  %79 = extractelement <8 x float> %78, i64 1
  %80 = select i1 %8, float 0.000000e+00, float %79
  %81 = fadd float %77, %80
  %82 = fmul <8 x float> %0, %1
  %83 = extractelement <8 x float> %82, i64 2
  %84 = select i1 %10, float 0.000000e+00, float %83
  %85 = fmul <8 x float> %0, %1
  %86 = extractelement <8 x float> %85, i64 3
  %87 = select i1 %11, float 0.000000e+00, float %86
  %88 = fadd float %84, %87
  %89 = fadd float %81, %88
  br label %90

90:
  %91 = phi float [ %89, %74 ], [ 0.000000e+00, %70 ]
  %92 = and i32 %4, 1
  %93 = icmp eq i32 %92, 0
  br i1 %93, label %110, label %94

94:
  %95 = fmul <8 x float> %0, %1
  %96 = extractelement <8 x float> %95, i64 4
  %97 = select i1 %6, float 0.000000e+00, float %96
  %98 = fmul <8 x float> %0, %1
  %99 = extractelement <8 x float> %98, i64 5
  %100 = select i1 %8, float 0.000000e+00, float %99
  %101 = fadd float %97, %100
  %102 = fmul <8 x float> %0, %1
  %103 = extractelement <8 x float> %102, i64 6
  %104 = select i1 %10, float 0.000000e+00, float %103
  %105 = fmul <8 x float> %0, %1
  %106 = extractelement <8 x float> %105, i64 7
  %107 = select i1 %11, float 0.000000e+00, float %106
  %108 = fadd float %104, %107
  %109 = fadd float %101, %108
  br label %110

110:
  %111 = phi float [ %109, %94 ], [ 0.000000e+00, %90 ]
  %112 = and i32 %4, 2
  %113 = icmp eq i32 %112, 0
  br i1 %113, label %130, label %114

114:
  %115 = fmul <8 x float> %0, %1
  %116 = extractelement <8 x float> %115, i64 4
  %117 = select i1 %6, float 0.000000e+00, float %116
  %118 = fmul <8 x float> %0, %1
  %119 = extractelement <8 x float> %118, i64 5
  %120 = select i1 %8, float 0.000000e+00, float %119
  %121 = fadd float %117, %120
  %122 = fmul <8 x float> %0, %1
  %123 = extractelement <8 x float> %122, i64 6
  %124 = select i1 %10, float 0.000000e+00, float %123
  %125 = fmul <8 x float> %0, %1
  %126 = extractelement <8 x float> %125, i64 7
  %127 = select i1 %11, float 0.000000e+00, float %126
  %128 = fadd float %124, %127
  %129 = fadd float %121, %128
  br label %130

130:
  %131 = phi float [ %129, %114 ], [ 0.000000e+00, %110 ]
  %132 = and i32 %4, 4
  %133 = icmp eq i32 %132, 0
  br i1 %133, label %150, label %134

134:
  %135 = fmul <8 x float> %0, %1
  %136 = extractelement <8 x float> %135, i64 4
  %137 = select i1 %6, float 0.000000e+00, float %136
  %138 = fmul <8 x float> %0, %1
  %139 = extractelement <8 x float> %138, i64 5
  %140 = select i1 %8, float 0.000000e+00, float %139
  %141 = fadd float %137, %140
  %142 = fmul <8 x float> %0, %1
  %143 = extractelement <8 x float> %142, i64 6
  %144 = select i1 %10, float 0.000000e+00, float %143
  %145 = fmul <8 x float> %0, %1
  %146 = extractelement <8 x float> %145, i64 7
  %147 = select i1 %11, float 0.000000e+00, float %146
  %148 = fadd float %144, %147
  %149 = fadd float %141, %148
  br label %150

150:
  %151 = phi float [ %149, %134 ], [ 0.000000e+00, %130 ]
  %152 = and i32 %4, 8
  %153 = icmp eq i32 %152, 0
  br i1 %153, label %170, label %154

154:
  %155 = fmul <8 x float> %0, %1
  %156 = extractelement <8 x float> %155, i64 4
  %157 = select i1 %6, float 0.000000e+00, float %156
  %158 = fmul <8 x float> %0, %1
  %159 = extractelement <8 x float> %158, i64 5
  %160 = select i1 %8, float 0.000000e+00, float %159
  %161 = fadd float %157, %160
  %162 = fmul <8 x float> %0, %1
  %163 = extractelement <8 x float> %162, i64 6
  %164 = select i1 %10, float 0.000000e+00, float %163
  %165 = fmul <8 x float> %0, %1
  %166 = extractelement <8 x float> %165, i64 7
  %167 = select i1 %11, float 0.000000e+00, float %166
  %168 = fadd float %164, %167
  %169 = fadd float %161, %168
  br label %170

170:
  %171 = phi float [ %169, %154 ], [ 0.000000e+00, %150 ]
  %172 = insertelement <8 x float> poison, float %31, i64 0
  %173 = insertelement <8 x float> %172, float %51, i64 1
  %174 = insertelement <8 x float> %173, float %71, i64 2
  %175 = insertelement <8 x float> %174, float %91, i64 3
  %176 = insertelement <8 x float> %175, float %111, i64 4
  %177 = insertelement <8 x float> %176, float %131, i64 5
  %178 = insertelement <8 x float> %177, float %151, i64 6
  %179 = insertelement <8 x float> %178, float %171, i64 7
  ret <8 x float> %179
}

define <4 x float> @__enzyme_body_llvm.x86.sse41.round.ps(<4 x float> %0, i32 %1) #0 {
  %3 = and i32 %1, 4
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %7, label %5

5:
  %6 = call <4 x float> @llvm.nearbyint.v4f32(<4 x float> %0)
  br label %18

7:
  %8 = and i32 %1, 3
  switch i32 %8, label %13 [
    i32 0, label %9
    i32 1, label %11
  ]

9:
  %10 = call <4 x float> @llvm.roundeven.v4f32(<4 x float> %0)
  br label %18

11:
  %12 = call <4 x float> @llvm.floor.v4f32(<4 x float> %0)
  br label %18

13:
  %14 = icmp eq i32 %8, 2
  %15 = call <4 x float> @llvm.ceil.v4f32(<4 x float> %0)
  %16 = call <4 x float> @llvm.trunc.v4f32(<4 x float> %0)
  %17 = select i1 %14, <4 x float> %15, <4 x float> %16
  br label %18

18:
  %19 = phi <4 x float> [ %6, %5 ], [ %10, %9 ], [ %12, %11 ], [ %17, %13 ]
  ret <4 x float> %19
}

declare <4 x float> @llvm.nearbyint.v4f32(<4 x float>) #3

declare <4 x float> @llvm.roundeven.v4f32(<4 x float>) #3

declare <4 x float> @llvm.floor.v4f32(<4 x float>) #3

declare <4 x float> @llvm.ceil.v4f32(<4 x float>) #3

declare <4 x float> @llvm.trunc.v4f32(<4 x float>) #3

define <2 x double> @__enzyme_body_llvm.x86.sse41.round.pd(<2 x double> %0, i32 %1) #0 {
  %3 = and i32 %1, 4
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %7, label %5

5:
  %6 = call <2 x double> @llvm.nearbyint.v2f64(<2 x double> %0)
  br label %18

7:
  %8 = and i32 %1, 3
  switch i32 %8, label %13 [
    i32 0, label %9
    i32 1, label %11
  ]

9:
  %10 = call <2 x double> @llvm.roundeven.v2f64(<2 x double> %0)
  br label %18

11:
  %12 = call <2 x double> @llvm.floor.v2f64(<2 x double> %0)
  br label %18

13:
  %14 = icmp eq i32 %8, 2
  %15 = call <2 x double> @llvm.ceil.v2f64(<2 x double> %0)
  %16 = call <2 x double> @llvm.trunc.v2f64(<2 x double> %0)
  %17 = select i1 %14, <2 x double> %15, <2 x double> %16
  br label %18

18:
  %19 = phi <2 x double> [ %6, %5 ], [ %10, %9 ], [ %12, %11 ], [ %17, %13 ]
  ret <2 x double> %19
}

declare <2 x double> @llvm.nearbyint.v2f64(<2 x double>) #3

declare <2 x double> @llvm.roundeven.v2f64(<2 x double>) #3

declare <2 x double> @llvm.floor.v2f64(<2 x double>) #3

declare <2 x double> @llvm.ceil.v2f64(<2 x double>) #3

declare <2 x double> @llvm.trunc.v2f64(<2 x double>) #3

define <8 x float> @__enzyme_body_llvm.x86.avx.round.ps.256(<8 x float> %0, i32 %1) #1 {
  %3 = and i32 %1, 4
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %7, label %5

5:
  %6 = call <8 x float> @llvm.nearbyint.v8f32(<8 x float> %0)
  br label %18

7:
  %8 = and i32 %1, 3
  switch i32 %8, label %13 [
    i32 0, label %9
    i32 1, label %11
  ]

9:
  %10 = call <8 x float> @llvm.roundeven.v8f32(<8 x float> %0)
  br label %18

11:
  %12 = call <8 x float> @llvm.floor.v8f32(<8 x float> %0)
  br label %18

13:
  %14 = icmp eq i32 %8, 2
  %15 = call <8 x float> @llvm.ceil.v8f32(<8 x float> %0)
  %16 = call <8 x float> @llvm.trunc.v8f32(<8 x float> %0)
  %17 = select i1 %14, <8 x float> %15, <8 x float> %16
  br label %18

18:
  %19 = phi <8 x float> [ %6, %5 ], [ %10, %9 ], [ %12, %11 ], [ %17, %13 ]
  ret <8 x float> %19
}

declare <8 x float> @llvm.nearbyint.v8f32(<8 x float>) #3

declare <8 x float> @llvm.roundeven.v8f32(<8 x float>) #3

declare <8 x float> @llvm.floor.v8f32(<8 x float>) #3

declare <8 x float> @llvm.ceil.v8f32(<8 x float>) #3

declare <8 x float> @llvm.trunc.v8f32(<8 x float>) #3

define <4 x double> @__enzyme_body_llvm.x86.avx.round.pd.256(<4 x double> %0, i32 %1) #1 {
  %3 = and i32 %1, 4
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %7, label %5

5:
  %6 = call <4 x double> @llvm.nearbyint.v4f64(<4 x double> %0)
  br label %18

7:
  %8 = and i32 %1, 3
  switch i32 %8, label %13 [
    i32 0, label %9
    i32 1, label %11
  ]

9:
  %10 = call <4 x double> @llvm.roundeven.v4f64(<4 x double> %0)
  br label %18

11:
  %12 = call <4 x double> @llvm.floor.v4f64(<4 x double> %0)
  br label %18

13:
  %14 = icmp eq i32 %8, 2
  %15 = call <4 x double> @llvm.ceil.v4f64(<4 x double> %0)
  %16 = call <4 x double> @llvm.trunc.v4f64(<4 x double> %0)
  %17 = select i1 %14, <4 x double> %15, <4 x double> %16
  br label %18

18:
  %19 = phi <4 x double> [ %6, %5 ], [ %10, %9 ], [ %12, %11 ], [ %17, %13 ]
  ret <4 x double> %19
}

declare <4 x double> @llvm.nearbyint.v4f64(<4 x double>) #3

declare <4 x double> @llvm.roundeven.v4f64(<4 x double>) #3

declare <4 x double> @llvm.floor.v4f64(<4 x double>) #3

declare <4 x double> @llvm.ceil.v4f64(<4 x double>) #3

declare <4 x double> @llvm.trunc.v4f64(<4 x double>) #3

define <4 x float> @__enzyme_body_llvm.x86.sse41.round.ss(<4 x float> %0, <4 x float> %1, i32 %2) #0 {
  %4 = and i32 %2, 4
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %9, label %6

6:
  %7 = extractelement <4 x float> %1, i64 0
  %8 = call float @llvm.nearbyint.f32(float %7)
  br label %23

9:
  %10 = and i32 %2, 3
  switch i32 %10, label %17 [
    i32 0, label %11
    i32 1, label %14
  ]

11:
  %12 = extractelement <4 x float> %1, i64 0
  %13 = call float @llvm.roundeven.f32(float %12)
  br label %23

14:
  %15 = extractelement <4 x float> %1, i64 0
  %16 = call float @llvm.floor.f32(float %15)
  br label %23

17:
  %18 = icmp eq i32 %10, 2
  %19 = extractelement <4 x float> %1, i64 0
  %20 = call float @llvm.ceil.f32(float %19)
  %21 = call float @llvm.trunc.f32(float %19)
  %22 = select i1 %18, float %20, float %21
  br label %23

23:
  %24 = phi float [ %8, %6 ], [ %13, %11 ], [ %16, %14 ], [ %22, %17 ]
  %25 = insertelement <4 x float> %0, float %24, i64 0
  ret <4 x float> %25
}

declare float @llvm.nearbyint.f32(float) #3

declare float @llvm.roundeven.f32(float) #3

declare float @llvm.floor.f32(float) #3

declare float @llvm.ceil.f32(float) #3

declare float @llvm.trunc.f32(float) #3

define <2 x double> @__enzyme_body_llvm.x86.sse41.round.sd(<2 x double> %0, <2 x double> %1, i32 %2) #0 {
  %4 = and i32 %2, 4
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %9, label %6

6:
  %7 = extractelement <2 x double> %1, i64 0
  %8 = call double @llvm.nearbyint.f64(double %7)
  br label %23

9:
  %10 = and i32 %2, 3
  switch i32 %10, label %17 [
    i32 0, label %11
    i32 1, label %14
  ]

11:
  %12 = extractelement <2 x double> %1, i64 0
  %13 = call double @llvm.roundeven.f64(double %12)
  br label %23

14:
  %15 = extractelement <2 x double> %1, i64 0
  %16 = call double @llvm.floor.f64(double %15)
  br label %23

17:
  %18 = icmp eq i32 %10, 2
  %19 = extractelement <2 x double> %1, i64 0
  %20 = call double @llvm.ceil.f64(double %19)
  %21 = call double @llvm.trunc.f64(double %19)
  %22 = select i1 %18, double %20, double %21
  br label %23

23:
  %24 = phi double [ %8, %6 ], [ %13, %11 ], [ %16, %14 ], [ %22, %17 ]
  %25 = insertelement <2 x double> %0, double %24, i64 0
  ret <2 x double> %25
}

declare double @llvm.nearbyint.f64(double) #3

declare double @llvm.roundeven.f64(double) #3

declare double @llvm.floor.f64(double) #3

declare double @llvm.ceil.f64(double) #3

declare double @llvm.trunc.f64(double) #3

define <4 x float> @__enzyme_body_llvm.x86.avx512.mask.rndscale.ps.128(<4 x float> %0, i32 %1, <4 x float> %2, i8 zeroext %3) #0 {
  %5 = lshr i32 %1, 4
  %6 = and i32 %5, 15
  %7 = shl nuw nsw i32 1, %6
  %8 = uitofp nneg i32 %7 to float
  %9 = insertelement <4 x float> poison, float %8, i64 0
  %10 = shufflevector <4 x float> %9, <4 x float> poison, <4 x i32> zeroinitializer
  %11 = fmul <4 x float> %0, %10
  %12 = and i32 %1, 4
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %16, label %14

14:
  %15 = call <4 x float> @llvm.nearbyint.v4f32(<4 x float> %11)
  br label %27

16:
  %17 = and i32 %1, 3
  switch i32 %17, label %22 [
    i32 0, label %18
    i32 1, label %20
  ]

18:
  %19 = call <4 x float> @llvm.roundeven.v4f32(<4 x float> %11)
  br label %27

20:
  %21 = call <4 x float> @llvm.floor.v4f32(<4 x float> %11)
  br label %27

22:
  %23 = icmp eq i32 %17, 2
  %24 = call <4 x float> @llvm.ceil.v4f32(<4 x float> %11)
  %25 = call <4 x float> @llvm.trunc.v4f32(<4 x float> %11)
  %26 = select i1 %23, <4 x float> %24, <4 x float> %25
  br label %27

27:
  %28 = phi <4 x float> [ %15, %14 ], [ %19, %18 ], [ %21, %20 ], [ %26, %22 ]
  %29 = zext i8 %3 to i32
  %30 = call <4 x float> @llvm.fabs.v4f32(<4 x float> %0)
  %31 = fcmp olt <4 x float> %30, splat (float 0x43B0000000000000)
  %32 = fdiv <4 x float> %28, %10
  %33 = select <4 x i1> %31, <4 x float> %32, <4 x float> %0
  %34 = and i32 %29, 1
  %35 = icmp eq i32 %34, 0
  %36 = extractelement <4 x float> %33, i64 0
  %37 = extractelement <4 x float> %2, i64 0
  %38 = select i1 %35, float %37, float %36
  %39 = insertelement <4 x float> poison, float %38, i64 0
  %40 = and i32 %29, 2
  %41 = icmp eq i32 %40, 0
  %42 = extractelement <4 x float> %33, i64 1
  %43 = extractelement <4 x float> %2, i64 1
  %44 = select i1 %41, float %43, float %42
  %45 = insertelement <4 x float> %39, float %44, i64 1
  %46 = and i32 %29, 4
  %47 = icmp eq i32 %46, 0
  %48 = extractelement <4 x float> %33, i64 2
  %49 = extractelement <4 x float> %2, i64 2
  %50 = select i1 %47, float %49, float %48
  %51 = insertelement <4 x float> %45, float %50, i64 2
  %52 = and i32 %29, 8
  %53 = icmp eq i32 %52, 0
  %54 = extractelement <4 x float> %33, i64 3
  %55 = extractelement <4 x float> %2, i64 3
  %56 = select i1 %53, float %55, float %54
  %57 = insertelement <4 x float> %51, float %56, i64 3
  ret <4 x float> %57
}

declare <4 x float> @llvm.fabs.v4f32(<4 x float>) #3

define <8 x float> @__enzyme_body_llvm.x86.avx512.mask.rndscale.ps.256(<8 x float> %0, i32 %1, <8 x float> %2, i8 zeroext %3) #1 {
  %5 = lshr i32 %1, 4
  %6 = and i32 %5, 15
  %7 = shl nuw nsw i32 1, %6
  %8 = uitofp nneg i32 %7 to float
  %9 = insertelement <8 x float> poison, float %8, i64 0
  %10 = shufflevector <8 x float> %9, <8 x float> poison, <8 x i32> zeroinitializer
  %11 = fmul <8 x float> %0, %10
  %12 = and i32 %1, 4
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %16, label %14

14:
  %15 = call <8 x float> @llvm.nearbyint.v8f32(<8 x float> %11)
  br label %27

16:
  %17 = and i32 %1, 3
  switch i32 %17, label %22 [
    i32 0, label %18
    i32 1, label %20
  ]

18:
  %19 = call <8 x float> @llvm.roundeven.v8f32(<8 x float> %11)
  br label %27

20:
  %21 = call <8 x float> @llvm.floor.v8f32(<8 x float> %11)
  br label %27

22:
  %23 = icmp eq i32 %17, 2
  %24 = call <8 x float> @llvm.ceil.v8f32(<8 x float> %11)
  %25 = call <8 x float> @llvm.trunc.v8f32(<8 x float> %11)
  %26 = select i1 %23, <8 x float> %24, <8 x float> %25
  br label %27

27:
  %28 = phi <8 x float> [ %15, %14 ], [ %19, %18 ], [ %21, %20 ], [ %26, %22 ]
  %29 = zext i8 %3 to i32
  %30 = call <8 x float> @llvm.fabs.v8f32(<8 x float> %0)
  %31 = fcmp olt <8 x float> %30, splat (float 0x43B0000000000000)
  %32 = fdiv <8 x float> %28, %10
  %33 = select <8 x i1> %31, <8 x float> %32, <8 x float> %0
  %34 = and i32 %29, 1
  %35 = icmp eq i32 %34, 0
  %36 = extractelement <8 x float> %33, i64 0
  %37 = extractelement <8 x float> %2, i64 0
  %38 = select i1 %35, float %37, float %36
  %39 = insertelement <8 x float> poison, float %38, i64 0
  %40 = and i32 %29, 2
  %41 = icmp eq i32 %40, 0
  %42 = extractelement <8 x float> %33, i64 1
  %43 = extractelement <8 x float> %2, i64 1
  %44 = select i1 %41, float %43, float %42
  %45 = insertelement <8 x float> %39, float %44, i64 1
  %46 = and i32 %29, 4
  %47 = icmp eq i32 %46, 0
  %48 = extractelement <8 x float> %33, i64 2
  %49 = extractelement <8 x float> %2, i64 2
  %50 = select i1 %47, float %49, float %48
  %51 = insertelement <8 x float> %45, float %50, i64 2
  %52 = and i32 %29, 8
  %53 = icmp eq i32 %52, 0
  %54 = extractelement <8 x float> %33, i64 3
  %55 = extractelement <8 x float> %2, i64 3
  %56 = select i1 %53, float %55, float %54
  %57 = insertelement <8 x float> %51, float %56, i64 3
  %58 = and i32 %29, 16
  %59 = icmp eq i32 %58, 0
  %60 = extractelement <8 x float> %33, i64 4
  %61 = extractelement <8 x float> %2, i64 4
  %62 = select i1 %59, float %61, float %60
  %63 = insertelement <8 x float> %57, float %62, i64 4
  %64 = and i32 %29, 32
  %65 = icmp eq i32 %64, 0
  %66 = extractelement <8 x float> %33, i64 5
  %67 = extractelement <8 x float> %2, i64 5
  %68 = select i1 %65, float %67, float %66
  %69 = insertelement <8 x float> %63, float %68, i64 5
  %70 = and i32 %29, 64
  %71 = icmp eq i32 %70, 0
  %72 = extractelement <8 x float> %33, i64 6
  %73 = extractelement <8 x float> %2, i64 6
  %74 = select i1 %71, float %73, float %72
  %75 = insertelement <8 x float> %69, float %74, i64 6
  %76 = extractelement <8 x float> %33, i64 7
  %77 = extractelement <8 x float> %2, i64 7
  %78 = icmp slt i8 %3, 0
  %79 = select i1 %78, float %76, float %77
  %80 = insertelement <8 x float> %75, float %79, i64 7
  ret <8 x float> %80
}

declare <8 x float> @llvm.fabs.v8f32(<8 x float>) #3

define <16 x float> @__enzyme_body_llvm.x86.avx512.mask.rndscale.ps.512(<16 x float> %0, i32 %1, <16 x float> %2, i16 zeroext %3, i32 %4) #2 {
  %6 = lshr i32 %1, 4
  %7 = and i32 %6, 15
  %8 = shl nuw nsw i32 1, %7
  %9 = uitofp nneg i32 %8 to float
  %10 = insertelement <16 x float> poison, float %9, i64 0
  %11 = shufflevector <16 x float> %10, <16 x float> poison, <16 x i32> zeroinitializer
  %12 = fmul <16 x float> %0, %11
  %13 = and i32 %1, 4
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %17, label %15

15:
  %16 = call <16 x float> @llvm.nearbyint.v16f32(<16 x float> %12)
  br label %28

17:
  %18 = and i32 %1, 3
  switch i32 %18, label %23 [
    i32 0, label %19
    i32 1, label %21
  ]

19:
  %20 = call <16 x float> @llvm.roundeven.v16f32(<16 x float> %12)
  br label %28

21:
  %22 = call <16 x float> @llvm.floor.v16f32(<16 x float> %12)
  br label %28

23:
  %24 = icmp eq i32 %18, 2
  %25 = call <16 x float> @llvm.ceil.v16f32(<16 x float> %12)
  %26 = call <16 x float> @llvm.trunc.v16f32(<16 x float> %12)
  %27 = select i1 %24, <16 x float> %25, <16 x float> %26
  br label %28

28:
  %29 = phi <16 x float> [ %16, %15 ], [ %20, %19 ], [ %22, %21 ], [ %27, %23 ]
  %30 = zext i16 %3 to i32
  %31 = call <16 x float> @llvm.fabs.v16f32(<16 x float> %0)
  %32 = fcmp olt <16 x float> %31, splat (float 0x43B0000000000000)
  %33 = fdiv <16 x float> %29, %11
  %34 = select <16 x i1> %32, <16 x float> %33, <16 x float> %0
  %35 = and i32 %30, 1
  %36 = icmp eq i32 %35, 0
  %37 = extractelement <16 x float> %34, i64 0
  %38 = extractelement <16 x float> %2, i64 0
  %39 = select i1 %36, float %38, float %37
  %40 = insertelement <16 x float> %34, float %39, i64 0
  %41 = and i32 %30, 2
  %42 = icmp eq i32 %41, 0
  %43 = extractelement <16 x float> %34, i64 1
  %44 = extractelement <16 x float> %2, i64 1
  %45 = select i1 %42, float %44, float %43
  %46 = insertelement <16 x float> %40, float %45, i64 1
  %47 = and i32 %30, 4
  %48 = icmp eq i32 %47, 0
  %49 = extractelement <16 x float> %34, i64 2
  %50 = extractelement <16 x float> %2, i64 2
  %51 = select i1 %48, float %50, float %49
  %52 = insertelement <16 x float> %46, float %51, i64 2
  %53 = and i32 %30, 8
  %54 = icmp eq i32 %53, 0
  %55 = extractelement <16 x float> %34, i64 3
  %56 = extractelement <16 x float> %2, i64 3
  %57 = select i1 %54, float %56, float %55
  %58 = insertelement <16 x float> %52, float %57, i64 3
  %59 = and i32 %30, 16
  %60 = icmp eq i32 %59, 0
  %61 = extractelement <16 x float> %34, i64 4
  %62 = extractelement <16 x float> %2, i64 4
  %63 = select i1 %60, float %62, float %61
  %64 = insertelement <16 x float> %58, float %63, i64 4
  %65 = and i32 %30, 32
  %66 = icmp eq i32 %65, 0
  %67 = extractelement <16 x float> %34, i64 5
  %68 = extractelement <16 x float> %2, i64 5
  %69 = select i1 %66, float %68, float %67
  %70 = insertelement <16 x float> %64, float %69, i64 5
  %71 = and i32 %30, 64
  %72 = icmp eq i32 %71, 0
  %73 = extractelement <16 x float> %34, i64 6
  %74 = extractelement <16 x float> %2, i64 6
  %75 = select i1 %72, float %74, float %73
  %76 = insertelement <16 x float> %70, float %75, i64 6
  %77 = and i32 %30, 128
  %78 = icmp eq i32 %77, 0
  %79 = extractelement <16 x float> %34, i64 7
  %80 = extractelement <16 x float> %2, i64 7
  %81 = select i1 %78, float %80, float %79
  %82 = insertelement <16 x float> %76, float %81, i64 7
  %83 = and i32 %30, 256
  %84 = icmp eq i32 %83, 0
  %85 = extractelement <16 x float> %34, i64 8
  %86 = extractelement <16 x float> %2, i64 8
  %87 = select i1 %84, float %86, float %85
  %88 = insertelement <16 x float> %82, float %87, i64 8
  %89 = and i32 %30, 512
  %90 = icmp eq i32 %89, 0
  %91 = extractelement <16 x float> %34, i64 9
  %92 = extractelement <16 x float> %2, i64 9
  %93 = select i1 %90, float %92, float %91
  %94 = insertelement <16 x float> %88, float %93, i64 9
  %95 = and i32 %30, 1024
  %96 = icmp eq i32 %95, 0
  %97 = extractelement <16 x float> %34, i64 10
  %98 = extractelement <16 x float> %2, i64 10
  %99 = select i1 %96, float %98, float %97
  %100 = insertelement <16 x float> %94, float %99, i64 10
  %101 = and i32 %30, 2048
  %102 = icmp eq i32 %101, 0
  %103 = extractelement <16 x float> %34, i64 11
  %104 = extractelement <16 x float> %2, i64 11
  %105 = select i1 %102, float %104, float %103
  %106 = insertelement <16 x float> %100, float %105, i64 11
  %107 = and i32 %30, 4096
  %108 = icmp eq i32 %107, 0
  %109 = extractelement <16 x float> %34, i64 12
  %110 = extractelement <16 x float> %2, i64 12
  %111 = select i1 %108, float %110, float %109
  %112 = insertelement <16 x float> %106, float %111, i64 12
  %113 = and i32 %30, 8192
  %114 = icmp eq i32 %113, 0
  %115 = extractelement <16 x float> %34, i64 13
  %116 = extractelement <16 x float> %2, i64 13
  %117 = select i1 %114, float %116, float %115
  %118 = insertelement <16 x float> %112, float %117, i64 13
  %119 = and i32 %30, 16384
  %120 = icmp eq i32 %119, 0
  %121 = extractelement <16 x float> %34, i64 14
  %122 = extractelement <16 x float> %2, i64 14
  %123 = select i1 %120, float %122, float %121
  %124 = insertelement <16 x float> %118, float %123, i64 14
  %125 = extractelement <16 x float> %34, i64 15
  %126 = extractelement <16 x float> %2, i64 15
  %127 = icmp slt i16 %3, 0
  %128 = select i1 %127, float %125, float %126
  %129 = insertelement <16 x float> %124, float %128, i64 15
  ret <16 x float> %129
}

declare <16 x float> @llvm.nearbyint.v16f32(<16 x float>) #3

declare <16 x float> @llvm.roundeven.v16f32(<16 x float>) #3

declare <16 x float> @llvm.floor.v16f32(<16 x float>) #3

declare <16 x float> @llvm.ceil.v16f32(<16 x float>) #3

declare <16 x float> @llvm.trunc.v16f32(<16 x float>) #3

declare <16 x float> @llvm.fabs.v16f32(<16 x float>) #3

define <2 x double> @__enzyme_body_llvm.x86.avx512.mask.rndscale.pd.128(<2 x double> %0, i32 %1, <2 x double> %2, i8 zeroext %3) #0 {
  %5 = lshr i32 %1, 4
  %6 = and i32 %5, 15
  %7 = shl nuw nsw i32 1, %6
  %8 = uitofp nneg i32 %7 to double
  %9 = insertelement <2 x double> poison, double %8, i64 0
  %10 = shufflevector <2 x double> %9, <2 x double> poison, <2 x i32> zeroinitializer
  %11 = fmul <2 x double> %0, %10
  %12 = and i32 %1, 4
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %16, label %14

14:
  %15 = call <2 x double> @llvm.nearbyint.v2f64(<2 x double> %11)
  br label %27

16:
  %17 = and i32 %1, 3
  switch i32 %17, label %22 [
    i32 0, label %18
    i32 1, label %20
  ]

18:
  %19 = call <2 x double> @llvm.roundeven.v2f64(<2 x double> %11)
  br label %27

20:
  %21 = call <2 x double> @llvm.floor.v2f64(<2 x double> %11)
  br label %27

22:
  %23 = icmp eq i32 %17, 2
  %24 = call <2 x double> @llvm.ceil.v2f64(<2 x double> %11)
  %25 = call <2 x double> @llvm.trunc.v2f64(<2 x double> %11)
  %26 = select i1 %23, <2 x double> %24, <2 x double> %25
  br label %27

27:
  %28 = phi <2 x double> [ %15, %14 ], [ %19, %18 ], [ %21, %20 ], [ %26, %22 ]
  %29 = zext i8 %3 to i32
  %30 = call <2 x double> @llvm.fabs.v2f64(<2 x double> %0)
  %31 = fcmp olt <2 x double> %30, splat (double 0x43B0000000000000)
  %32 = fdiv <2 x double> %28, %10
  %33 = select <2 x i1> %31, <2 x double> %32, <2 x double> %0
  %34 = and i32 %29, 1
  %35 = icmp eq i32 %34, 0
  %36 = extractelement <2 x double> %33, i64 0
  %37 = extractelement <2 x double> %2, i64 0
  %38 = select i1 %35, double %37, double %36
  %39 = insertelement <2 x double> poison, double %38, i64 0
  %40 = and i32 %29, 2
  %41 = icmp eq i32 %40, 0
  %42 = extractelement <2 x double> %33, i64 1
  %43 = extractelement <2 x double> %2, i64 1
  %44 = select i1 %41, double %43, double %42
  %45 = insertelement <2 x double> %39, double %44, i64 1
  ret <2 x double> %45
}

declare <2 x double> @llvm.fabs.v2f64(<2 x double>) #3

define <4 x double> @__enzyme_body_llvm.x86.avx512.mask.rndscale.pd.256(<4 x double> %0, i32 %1, <4 x double> %2, i8 zeroext %3) #1 {
  %5 = lshr i32 %1, 4
  %6 = and i32 %5, 15
  %7 = shl nuw nsw i32 1, %6
  %8 = uitofp nneg i32 %7 to double
  %9 = insertelement <4 x double> poison, double %8, i64 0
  %10 = shufflevector <4 x double> %9, <4 x double> poison, <4 x i32> zeroinitializer
  %11 = fmul <4 x double> %0, %10
  %12 = and i32 %1, 4
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %16, label %14

14:
  %15 = call <4 x double> @llvm.nearbyint.v4f64(<4 x double> %11)
  br label %27

16:
  %17 = and i32 %1, 3
  switch i32 %17, label %22 [
    i32 0, label %18
    i32 1, label %20
  ]

18:
  %19 = call <4 x double> @llvm.roundeven.v4f64(<4 x double> %11)
  br label %27

20:
  %21 = call <4 x double> @llvm.floor.v4f64(<4 x double> %11)
  br label %27

22:
  %23 = icmp eq i32 %17, 2
  %24 = call <4 x double> @llvm.ceil.v4f64(<4 x double> %11)
  %25 = call <4 x double> @llvm.trunc.v4f64(<4 x double> %11)
  %26 = select i1 %23, <4 x double> %24, <4 x double> %25
  br label %27

27:
  %28 = phi <4 x double> [ %15, %14 ], [ %19, %18 ], [ %21, %20 ], [ %26, %22 ]
  %29 = zext i8 %3 to i32
  %30 = call <4 x double> @llvm.fabs.v4f64(<4 x double> %0)
  %31 = fcmp olt <4 x double> %30, splat (double 0x43B0000000000000)
  %32 = fdiv <4 x double> %28, %10
  %33 = select <4 x i1> %31, <4 x double> %32, <4 x double> %0
  %34 = and i32 %29, 1
  %35 = icmp eq i32 %34, 0
  %36 = extractelement <4 x double> %33, i64 0
  %37 = extractelement <4 x double> %2, i64 0
  %38 = select i1 %35, double %37, double %36
  %39 = insertelement <4 x double> poison, double %38, i64 0
  %40 = and i32 %29, 2
  %41 = icmp eq i32 %40, 0
  %42 = extractelement <4 x double> %33, i64 1
  %43 = extractelement <4 x double> %2, i64 1
  %44 = select i1 %41, double %43, double %42
  %45 = insertelement <4 x double> %39, double %44, i64 1
  %46 = and i32 %29, 4
  %47 = icmp eq i32 %46, 0
  %48 = extractelement <4 x double> %33, i64 2
  %49 = extractelement <4 x double> %2, i64 2
  %50 = select i1 %47, double %49, double %48
  %51 = insertelement <4 x double> %45, double %50, i64 2
  %52 = and i32 %29, 8
  %53 = icmp eq i32 %52, 0
  %54 = extractelement <4 x double> %33, i64 3
  %55 = extractelement <4 x double> %2, i64 3
  %56 = select i1 %53, double %55, double %54
  %57 = insertelement <4 x double> %51, double %56, i64 3
  ret <4 x double> %57
}

declare <4 x double> @llvm.fabs.v4f64(<4 x double>) #3

define <8 x double> @__enzyme_body_llvm.x86.avx512.mask.rndscale.pd.512(<8 x double> %0, i32 %1, <8 x double> %2, i8 zeroext %3, i32 %4) #2 {
  %6 = lshr i32 %1, 4
  %7 = and i32 %6, 15
  %8 = shl nuw nsw i32 1, %7
  %9 = uitofp nneg i32 %8 to double
  %10 = insertelement <8 x double> poison, double %9, i64 0
  %11 = shufflevector <8 x double> %10, <8 x double> poison, <8 x i32> zeroinitializer
  %12 = fmul <8 x double> %0, %11
  %13 = and i32 %1, 4
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %17, label %15

15:
  %16 = call <8 x double> @llvm.nearbyint.v8f64(<8 x double> %12)
  br label %28

17:
  %18 = and i32 %1, 3
  switch i32 %18, label %23 [
    i32 0, label %19
    i32 1, label %21
  ]

19:
  %20 = call <8 x double> @llvm.roundeven.v8f64(<8 x double> %12)
  br label %28

21:
  %22 = call <8 x double> @llvm.floor.v8f64(<8 x double> %12)
  br label %28

23:
  %24 = icmp eq i32 %18, 2
  %25 = call <8 x double> @llvm.ceil.v8f64(<8 x double> %12)
  %26 = call <8 x double> @llvm.trunc.v8f64(<8 x double> %12)
  %27 = select i1 %24, <8 x double> %25, <8 x double> %26
  br label %28

28:
  %29 = phi <8 x double> [ %16, %15 ], [ %20, %19 ], [ %22, %21 ], [ %27, %23 ]
  %30 = zext i8 %3 to i32
  %31 = call <8 x double> @llvm.fabs.v8f64(<8 x double> %0)
  %32 = fcmp olt <8 x double> %31, splat (double 0x43B0000000000000)
  %33 = fdiv <8 x double> %29, %11
  %34 = select <8 x i1> %32, <8 x double> %33, <8 x double> %0
  %35 = and i32 %30, 1
  %36 = icmp eq i32 %35, 0
  %37 = extractelement <8 x double> %34, i64 0
  %38 = extractelement <8 x double> %2, i64 0
  %39 = select i1 %36, double %38, double %37
  %40 = insertelement <8 x double> poison, double %39, i64 0
  %41 = and i32 %30, 2
  %42 = icmp eq i32 %41, 0
  %43 = extractelement <8 x double> %34, i64 1
  %44 = extractelement <8 x double> %2, i64 1
  %45 = select i1 %42, double %44, double %43
  %46 = insertelement <8 x double> %40, double %45, i64 1
  %47 = and i32 %30, 4
  %48 = icmp eq i32 %47, 0
  %49 = extractelement <8 x double> %34, i64 2
  %50 = extractelement <8 x double> %2, i64 2
  %51 = select i1 %48, double %50, double %49
  %52 = insertelement <8 x double> %46, double %51, i64 2
  %53 = and i32 %30, 8
  %54 = icmp eq i32 %53, 0
  %55 = extractelement <8 x double> %34, i64 3
  %56 = extractelement <8 x double> %2, i64 3
  %57 = select i1 %54, double %56, double %55
  %58 = insertelement <8 x double> %52, double %57, i64 3
  %59 = and i32 %30, 16
  %60 = icmp eq i32 %59, 0
  %61 = extractelement <8 x double> %34, i64 4
  %62 = extractelement <8 x double> %2, i64 4
  %63 = select i1 %60, double %62, double %61
  %64 = insertelement <8 x double> %58, double %63, i64 4
  %65 = and i32 %30, 32
  %66 = icmp eq i32 %65, 0
  %67 = extractelement <8 x double> %34, i64 5
  %68 = extractelement <8 x double> %2, i64 5
  %69 = select i1 %66, double %68, double %67
  %70 = insertelement <8 x double> %64, double %69, i64 5
  %71 = and i32 %30, 64
  %72 = icmp eq i32 %71, 0
  %73 = extractelement <8 x double> %34, i64 6
  %74 = extractelement <8 x double> %2, i64 6
  %75 = select i1 %72, double %74, double %73
  %76 = insertelement <8 x double> %70, double %75, i64 6
  %77 = extractelement <8 x double> %34, i64 7
  %78 = extractelement <8 x double> %2, i64 7
  %79 = icmp slt i8 %3, 0
  %80 = select i1 %79, double %77, double %78
  %81 = insertelement <8 x double> %76, double %80, i64 7
  ret <8 x double> %81
}

declare <8 x double> @llvm.nearbyint.v8f64(<8 x double>) #3

declare <8 x double> @llvm.roundeven.v8f64(<8 x double>) #3

declare <8 x double> @llvm.floor.v8f64(<8 x double>) #3

declare <8 x double> @llvm.ceil.v8f64(<8 x double>) #3

declare <8 x double> @llvm.trunc.v8f64(<8 x double>) #3

declare <8 x double> @llvm.fabs.v8f64(<8 x double>) #3

define <4 x float> @__enzyme_body_llvm.x86.sse.rcp.ps(<4 x float> %0) #4 {
  %2 = call <4 x float> @__enzyme_real_llvm.x86.sse.rcp.ps(<4 x float> %0) #8
  %3 = extractelement <4 x float> %2, i64 0
  %4 = extractelement <4 x float> %0, i64 0
  %5 = fdiv float 1.000000e+00, %4
  %6 = call float @__enzyme_attachf(float %3, float %5) #8
  %7 = insertelement <4 x float> poison, float %6, i64 0
  %8 = extractelement <4 x float> %2, i64 1
  %9 = extractelement <4 x float> %0, i64 1
  %10 = fdiv float 1.000000e+00, %9
  %11 = call float @__enzyme_attachf(float %8, float %10) #8
  %12 = insertelement <4 x float> %7, float %11, i64 1
  %13 = extractelement <4 x float> %2, i64 2
  %14 = extractelement <4 x float> %0, i64 2
  %15 = fdiv float 1.000000e+00, %14
  %16 = call float @__enzyme_attachf(float %13, float %15) #8
  %17 = insertelement <4 x float> %12, float %16, i64 2
  %18 = extractelement <4 x float> %2, i64 3
  %19 = extractelement <4 x float> %0, i64 3
  %20 = fdiv float 1.000000e+00, %19
  %21 = call float @__enzyme_attachf(float %18, float %20) #8
  %22 = insertelement <4 x float> %17, float %21, i64 3
  ret <4 x float> %22
}

declare <4 x float> @__enzyme_real_llvm.x86.sse.rcp.ps(<4 x float> noundef) #5

declare float @__enzyme_attachf(float noundef, float noundef) #5

define <4 x float> @__enzyme_body_llvm.x86.sse.rsqrt.ps(<4 x float> %0) #4 {
  %2 = call <4 x float> @llvm.sqrt.v4f32(<4 x float> %0)
  %3 = call <4 x float> @__enzyme_real_llvm.x86.sse.rsqrt.ps(<4 x float> %0) #8
  %4 = extractelement <4 x float> %3, i64 0
  %5 = extractelement <4 x float> %2, i64 0
  %6 = fdiv float 1.000000e+00, %5
  %7 = call float @__enzyme_attachf(float %4, float %6) #8
  %8 = insertelement <4 x float> poison, float %7, i64 0
  %9 = extractelement <4 x float> %3, i64 1
  %10 = extractelement <4 x float> %2, i64 1
  %11 = fdiv float 1.000000e+00, %10
  %12 = call float @__enzyme_attachf(float %9, float %11) #8
  %13 = insertelement <4 x float> %8, float %12, i64 1
  %14 = extractelement <4 x float> %3, i64 2
  %15 = extractelement <4 x float> %2, i64 2
  %16 = fdiv float 1.000000e+00, %15
  %17 = call float @__enzyme_attachf(float %14, float %16) #8
  %18 = insertelement <4 x float> %13, float %17, i64 2
  %19 = extractelement <4 x float> %3, i64 3
  %20 = extractelement <4 x float> %2, i64 3
  %21 = fdiv float 1.000000e+00, %20
  %22 = call float @__enzyme_attachf(float %19, float %21) #8
  %23 = insertelement <4 x float> %18, float %22, i64 3
  ret <4 x float> %23
}

declare <4 x float> @__enzyme_real_llvm.x86.sse.rsqrt.ps(<4 x float> noundef) #5

declare <4 x float> @llvm.sqrt.v4f32(<4 x float>) #3

define <8 x float> @__enzyme_body_llvm.x86.avx.rcp.ps.256(<8 x float> %0) #6 {
  %2 = call <8 x float> @__enzyme_real_llvm.x86.avx.rcp.ps.256(<8 x float> %0) #8
  %3 = extractelement <8 x float> %2, i64 0
  %4 = extractelement <8 x float> %0, i64 0
  %5 = fdiv float 1.000000e+00, %4
  %6 = call float @__enzyme_attachf(float %3, float %5) #8
  %7 = insertelement <8 x float> poison, float %6, i64 0
  %8 = extractelement <8 x float> %2, i64 1
  %9 = extractelement <8 x float> %0, i64 1
  %10 = fdiv float 1.000000e+00, %9
  %11 = call float @__enzyme_attachf(float %8, float %10) #8
  %12 = insertelement <8 x float> %7, float %11, i64 1
  %13 = extractelement <8 x float> %2, i64 2
  %14 = extractelement <8 x float> %0, i64 2
  %15 = fdiv float 1.000000e+00, %14
  %16 = call float @__enzyme_attachf(float %13, float %15) #8
  %17 = insertelement <8 x float> %12, float %16, i64 2
  %18 = extractelement <8 x float> %2, i64 3
  %19 = extractelement <8 x float> %0, i64 3
  %20 = fdiv float 1.000000e+00, %19
  %21 = call float @__enzyme_attachf(float %18, float %20) #8
  %22 = insertelement <8 x float> %17, float %21, i64 3
  %23 = extractelement <8 x float> %2, i64 4
  %24 = extractelement <8 x float> %0, i64 4
  %25 = fdiv float 1.000000e+00, %24
  %26 = call float @__enzyme_attachf(float %23, float %25) #8
  %27 = insertelement <8 x float> %22, float %26, i64 4
  %28 = extractelement <8 x float> %2, i64 5
  %29 = extractelement <8 x float> %0, i64 5
  %30 = fdiv float 1.000000e+00, %29
  %31 = call float @__enzyme_attachf(float %28, float %30) #8
  %32 = insertelement <8 x float> %27, float %31, i64 5
  %33 = extractelement <8 x float> %2, i64 6
  %34 = extractelement <8 x float> %0, i64 6
  %35 = fdiv float 1.000000e+00, %34
  %36 = call float @__enzyme_attachf(float %33, float %35) #8
  %37 = insertelement <8 x float> %32, float %36, i64 6
  %38 = extractelement <8 x float> %2, i64 7
  %39 = extractelement <8 x float> %0, i64 7
  %40 = fdiv float 1.000000e+00, %39
  %41 = call float @__enzyme_attachf(float %38, float %40) #8
  %42 = insertelement <8 x float> %37, float %41, i64 7
  ret <8 x float> %42
}

declare <8 x float> @__enzyme_real_llvm.x86.avx.rcp.ps.256(<8 x float> noundef) #5

define <8 x float> @__enzyme_body_llvm.x86.avx.rsqrt.ps.256(<8 x float> %0) #6 {
  %2 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %0)
  %3 = call <8 x float> @__enzyme_real_llvm.x86.avx.rsqrt.ps.256(<8 x float> %0) #8
  %4 = extractelement <8 x float> %3, i64 0
  %5 = extractelement <8 x float> %2, i64 0
  %6 = fdiv float 1.000000e+00, %5
  %7 = call float @__enzyme_attachf(float %4, float %6) #8
  %8 = insertelement <8 x float> poison, float %7, i64 0
  %9 = extractelement <8 x float> %3, i64 1
  %10 = extractelement <8 x float> %2, i64 1
  %11 = fdiv float 1.000000e+00, %10
  %12 = call float @__enzyme_attachf(float %9, float %11) #8
  %13 = insertelement <8 x float> %8, float %12, i64 1
  %14 = extractelement <8 x float> %3, i64 2
  %15 = extractelement <8 x float> %2, i64 2
  %16 = fdiv float 1.000000e+00, %15
  %17 = call float @__enzyme_attachf(float %14, float %16) #8
  %18 = insertelement <8 x float> %13, float %17, i64 2
  %19 = extractelement <8 x float> %3, i64 3
  %20 = extractelement <8 x float> %2, i64 3
  %21 = fdiv float 1.000000e+00, %20
  %22 = call float @__enzyme_attachf(float %19, float %21) #8
  %23 = insertelement <8 x float> %18, float %22, i64 3
  %24 = extractelement <8 x float> %3, i64 4
  %25 = extractelement <8 x float> %2, i64 4
  %26 = fdiv float 1.000000e+00, %25
  %27 = call float @__enzyme_attachf(float %24, float %26) #8
  %28 = insertelement <8 x float> %23, float %27, i64 4
  %29 = extractelement <8 x float> %3, i64 5
  %30 = extractelement <8 x float> %2, i64 5
  %31 = fdiv float 1.000000e+00, %30
  %32 = call float @__enzyme_attachf(float %29, float %31) #8
  %33 = insertelement <8 x float> %28, float %32, i64 5
  %34 = extractelement <8 x float> %3, i64 6
  %35 = extractelement <8 x float> %2, i64 6
  %36 = fdiv float 1.000000e+00, %35
  %37 = call float @__enzyme_attachf(float %34, float %36) #8
  %38 = insertelement <8 x float> %33, float %37, i64 6
  %39 = extractelement <8 x float> %3, i64 7
  %40 = extractelement <8 x float> %2, i64 7
  %41 = fdiv float 1.000000e+00, %40
  %42 = call float @__enzyme_attachf(float %39, float %41) #8
  %43 = insertelement <8 x float> %38, float %42, i64 7
  ret <8 x float> %43
}

declare <8 x float> @__enzyme_real_llvm.x86.avx.rsqrt.ps.256(<8 x float> noundef) #5

declare <8 x float> @llvm.sqrt.v8f32(<8 x float>) #3

define <4 x float> @__enzyme_body_llvm.x86.sse.rcp.ss(<4 x float> %0) #4 {
  %2 = call <4 x float> @__enzyme_real_llvm.x86.sse.rcp.ss(<4 x float> %0) #8
  %3 = extractelement <4 x float> %2, i64 0
  %4 = extractelement <4 x float> %0, i64 0
  %5 = fdiv float 1.000000e+00, %4
  %6 = call float @__enzyme_attachf(float %3, float %5) #8
  %7 = insertelement <4 x float> %0, float %6, i64 0
  ret <4 x float> %7
}

declare <4 x float> @__enzyme_real_llvm.x86.sse.rcp.ss(<4 x float> noundef) #5

define <4 x float> @__enzyme_body_llvm.x86.sse.rsqrt.ss(<4 x float> %0) #4 {
  %2 = call <4 x float> @__enzyme_real_llvm.x86.sse.rsqrt.ss(<4 x float> %0) #8
  %3 = extractelement <4 x float> %2, i64 0
  %4 = extractelement <4 x float> %0, i64 0
  %5 = call float @llvm.sqrt.f32(float %4)
  %6 = fdiv float 1.000000e+00, %5
  %7 = call float @__enzyme_attachf(float %3, float %6) #8
  %8 = insertelement <4 x float> %0, float %7, i64 0
  ret <4 x float> %8
}

declare <4 x float> @__enzyme_real_llvm.x86.sse.rsqrt.ss(<4 x float> noundef) #5

declare float @llvm.sqrt.f32(float) #3

define <4 x float> @__enzyme_body_llvm.x86.avx512.rcp14.ps.128(<4 x float> %0, <4 x float> %1, i8 zeroext %2) #4 {
  %4 = zext i8 %2 to i32
  %5 = call <4 x float> @__enzyme_real_llvm.x86.avx512.rcp14.ps.128(<4 x float> %0, <4 x float> %0, i8 zeroext -1) #8
  %6 = extractelement <4 x float> %5, i64 0
  %7 = extractelement <4 x float> %0, i64 0
  %8 = fdiv float 1.000000e+00, %7
  %9 = call float @__enzyme_attachf(float %6, float %8) #8
  %10 = extractelement <4 x float> %5, i64 1
  %11 = extractelement <4 x float> %0, i64 1
  %12 = fdiv float 1.000000e+00, %11
  %13 = call float @__enzyme_attachf(float %10, float %12) #8
  %14 = extractelement <4 x float> %5, i64 2
  %15 = extractelement <4 x float> %0, i64 2
  %16 = fdiv float 1.000000e+00, %15
  %17 = call float @__enzyme_attachf(float %14, float %16) #8
  %18 = extractelement <4 x float> %5, i64 3
  %19 = extractelement <4 x float> %0, i64 3
  %20 = fdiv float 1.000000e+00, %19
  %21 = call float @__enzyme_attachf(float %18, float %20) #8
  %22 = and i32 %4, 1
  %23 = icmp eq i32 %22, 0
  %24 = extractelement <4 x float> %1, i64 0
  %25 = select i1 %23, float %24, float %9
  %26 = insertelement <4 x float> poison, float %25, i64 0
  %27 = and i32 %4, 2
  %28 = icmp eq i32 %27, 0
  %29 = extractelement <4 x float> %1, i64 1
  %30 = select i1 %28, float %29, float %13
  %31 = insertelement <4 x float> %26, float %30, i64 1
  %32 = and i32 %4, 4
  %33 = icmp eq i32 %32, 0
  %34 = extractelement <4 x float> %1, i64 2
  %35 = select i1 %33, float %34, float %17
  %36 = insertelement <4 x float> %31, float %35, i64 2
  %37 = and i32 %4, 8
  %38 = icmp eq i32 %37, 0
  %39 = extractelement <4 x float> %1, i64 3
  %40 = select i1 %38, float %39, float %21
  %41 = insertelement <4 x float> %36, float %40, i64 3
  ret <4 x float> %41
}

declare <4 x float> @__enzyme_real_llvm.x86.avx512.rcp14.ps.128(<4 x float> noundef, <4 x float> noundef, i8 zeroext) #5

define <4 x float> @__enzyme_body_llvm.x86.avx512.rsqrt14.ps.128(<4 x float> %0, <4 x float> %1, i8 zeroext %2) #4 {
  %4 = zext i8 %2 to i32
  %5 = call <4 x float> @__enzyme_real_llvm.x86.avx512.rsqrt14.ps.128(<4 x float> %0, <4 x float> %0, i8 zeroext -1) #8
  %6 = extractelement <4 x float> %5, i64 0
  %7 = call <4 x float> @llvm.sqrt.v4f32(<4 x float> %0)
  %8 = extractelement <4 x float> %7, i64 0
  %9 = fdiv float 1.000000e+00, %8
  %10 = call float @__enzyme_attachf(float %6, float %9) #8
  %11 = extractelement <4 x float> %5, i64 1
  %12 = extractelement <4 x float> %7, i64 1
  %13 = fdiv float 1.000000e+00, %12
  %14 = call float @__enzyme_attachf(float %11, float %13) #8
  %15 = extractelement <4 x float> %5, i64 2
  %16 = extractelement <4 x float> %7, i64 2
  %17 = fdiv float 1.000000e+00, %16
  %18 = call float @__enzyme_attachf(float %15, float %17) #8
  %19 = extractelement <4 x float> %5, i64 3
  %20 = extractelement <4 x float> %7, i64 3
  %21 = fdiv float 1.000000e+00, %20
  %22 = call float @__enzyme_attachf(float %19, float %21) #8
  %23 = and i32 %4, 1
  %24 = icmp eq i32 %23, 0
  %25 = extractelement <4 x float> %1, i64 0
  %26 = select i1 %24, float %25, float %10
  %27 = insertelement <4 x float> poison, float %26, i64 0
  %28 = and i32 %4, 2
  %29 = icmp eq i32 %28, 0
  %30 = extractelement <4 x float> %1, i64 1
  %31 = select i1 %29, float %30, float %14
  %32 = insertelement <4 x float> %27, float %31, i64 1
  %33 = and i32 %4, 4
  %34 = icmp eq i32 %33, 0
  %35 = extractelement <4 x float> %1, i64 2
  %36 = select i1 %34, float %35, float %18
  %37 = insertelement <4 x float> %32, float %36, i64 2
  %38 = and i32 %4, 8
  %39 = icmp eq i32 %38, 0
  %40 = extractelement <4 x float> %1, i64 3
  %41 = select i1 %39, float %40, float %22
  %42 = insertelement <4 x float> %37, float %41, i64 3
  ret <4 x float> %42
}

declare <4 x float> @__enzyme_real_llvm.x86.avx512.rsqrt14.ps.128(<4 x float> noundef, <4 x float> noundef, i8 zeroext) #5

define <8 x float> @__enzyme_body_llvm.x86.avx512.rcp14.ps.256(<8 x float> %0, <8 x float> %1, i8 zeroext %2) #6 {
  %4 = zext i8 %2 to i32
  %5 = call <8 x float> @__enzyme_real_llvm.x86.avx512.rcp14.ps.256(<8 x float> %0, <8 x float> %0, i8 zeroext -1) #8
  %6 = extractelement <8 x float> %5, i64 0
  %7 = extractelement <8 x float> %0, i64 0
  %8 = fdiv float 1.000000e+00, %7
  %9 = call float @__enzyme_attachf(float %6, float %8) #8
  %10 = extractelement <8 x float> %5, i64 1
  %11 = extractelement <8 x float> %0, i64 1
  %12 = fdiv float 1.000000e+00, %11
  %13 = call float @__enzyme_attachf(float %10, float %12) #8
  %14 = extractelement <8 x float> %5, i64 2
  %15 = extractelement <8 x float> %0, i64 2
  %16 = fdiv float 1.000000e+00, %15
  %17 = call float @__enzyme_attachf(float %14, float %16) #8
  %18 = extractelement <8 x float> %5, i64 3
  %19 = extractelement <8 x float> %0, i64 3
  %20 = fdiv float 1.000000e+00, %19
  %21 = call float @__enzyme_attachf(float %18, float %20) #8
  %22 = extractelement <8 x float> %5, i64 4
  %23 = extractelement <8 x float> %0, i64 4
  %24 = fdiv float 1.000000e+00, %23
  %25 = call float @__enzyme_attachf(float %22, float %24) #8
  %26 = extractelement <8 x float> %5, i64 5
  %27 = extractelement <8 x float> %0, i64 5
  %28 = fdiv float 1.000000e+00, %27
  %29 = call float @__enzyme_attachf(float %26, float %28) #8
  %30 = extractelement <8 x float> %5, i64 6
  %31 = extractelement <8 x float> %0, i64 6
  %32 = fdiv float 1.000000e+00, %31
  %33 = call float @__enzyme_attachf(float %30, float %32) #8
  %34 = extractelement <8 x float> %5, i64 7
  %35 = extractelement <8 x float> %0, i64 7
  %36 = fdiv float 1.000000e+00, %35
  %37 = call float @__enzyme_attachf(float %34, float %36) #8
  %38 = and i32 %4, 1
  %39 = icmp eq i32 %38, 0
  %40 = extractelement <8 x float> %1, i64 0
  %41 = select i1 %39, float %40, float %9
  %42 = insertelement <8 x float> poison, float %41, i64 0
  %43 = and i32 %4, 2
  %44 = icmp eq i32 %43, 0
  %45 = extractelement <8 x float> %1, i64 1
  %46 = select i1 %44, float %45, float %13
  %47 = insertelement <8 x float> %42, float %46, i64 1
  %48 = and i32 %4, 4
  %49 = icmp eq i32 %48, 0
  %50 = extractelement <8 x float> %1, i64 2
  %51 = select i1 %49, float %50, float %17
  %52 = insertelement <8 x float> %47, float %51, i64 2
  %53 = and i32 %4, 8
  %54 = icmp eq i32 %53, 0
  %55 = extractelement <8 x float> %1, i64 3
  %56 = select i1 %54, float %55, float %21
  %57 = insertelement <8 x float> %52, float %56, i64 3
  %58 = and i32 %4, 16
  %59 = icmp eq i32 %58, 0
  %60 = extractelement <8 x float> %1, i64 4
  %61 = select i1 %59, float %60, float %25
  %62 = insertelement <8 x float> %57, float %61, i64 4
  %63 = and i32 %4, 32
  %64 = icmp eq i32 %63, 0
  %65 = extractelement <8 x float> %1, i64 5
  %66 = select i1 %64, float %65, float %29
  %67 = insertelement <8 x float> %62, float %66, i64 5
  %68 = and i32 %4, 64
  %69 = icmp eq i32 %68, 0
  %70 = extractelement <8 x float> %1, i64 6
  %71 = select i1 %69, float %70, float %33
  %72 = insertelement <8 x float> %67, float %71, i64 6
  %73 = extractelement <8 x float> %1, i64 7
  %74 = icmp slt i8 %2, 0
  %75 = select i1 %74, float %37, float %73
  %76 = insertelement <8 x float> %72, float %75, i64 7
  ret <8 x float> %76
}

declare <8 x float> @__enzyme_real_llvm.x86.avx512.rcp14.ps.256(<8 x float> noundef, <8 x float> noundef, i8 zeroext) #5

define <8 x float> @__enzyme_body_llvm.x86.avx512.rsqrt14.ps.256(<8 x float> %0, <8 x float> %1, i8 zeroext %2) #6 {
  %4 = zext i8 %2 to i32
  %5 = call <8 x float> @__enzyme_real_llvm.x86.avx512.rsqrt14.ps.256(<8 x float> %0, <8 x float> %0, i8 zeroext -1) #8
  %6 = extractelement <8 x float> %5, i64 0
  %7 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %0)
  %8 = extractelement <8 x float> %7, i64 0
  %9 = fdiv float 1.000000e+00, %8
  %10 = call float @__enzyme_attachf(float %6, float %9) #8
  %11 = extractelement <8 x float> %5, i64 1
  %12 = extractelement <8 x float> %7, i64 1
  %13 = fdiv float 1.000000e+00, %12
  %14 = call float @__enzyme_attachf(float %11, float %13) #8
  %15 = extractelement <8 x float> %5, i64 2
  %16 = extractelement <8 x float> %7, i64 2
  %17 = fdiv float 1.000000e+00, %16
  %18 = call float @__enzyme_attachf(float %15, float %17) #8
  %19 = extractelement <8 x float> %5, i64 3
  %20 = extractelement <8 x float> %7, i64 3
  %21 = fdiv float 1.000000e+00, %20
  %22 = call float @__enzyme_attachf(float %19, float %21) #8
  %23 = extractelement <8 x float> %5, i64 4
  %24 = extractelement <8 x float> %7, i64 4
  %25 = fdiv float 1.000000e+00, %24
  %26 = call float @__enzyme_attachf(float %23, float %25) #8
  %27 = extractelement <8 x float> %5, i64 5
  %28 = extractelement <8 x float> %7, i64 5
  %29 = fdiv float 1.000000e+00, %28
  %30 = call float @__enzyme_attachf(float %27, float %29) #8
  %31 = extractelement <8 x float> %5, i64 6
  %32 = extractelement <8 x float> %7, i64 6
  %33 = fdiv float 1.000000e+00, %32
  %34 = call float @__enzyme_attachf(float %31, float %33) #8
  %35 = extractelement <8 x float> %5, i64 7
  %36 = extractelement <8 x float> %7, i64 7
  %37 = fdiv float 1.000000e+00, %36
  %38 = call float @__enzyme_attachf(float %35, float %37) #8
  %39 = and i32 %4, 1
  %40 = icmp eq i32 %39, 0
  %41 = extractelement <8 x float> %1, i64 0
  %42 = select i1 %40, float %41, float %10
  %43 = insertelement <8 x float> poison, float %42, i64 0
  %44 = and i32 %4, 2
  %45 = icmp eq i32 %44, 0
  %46 = extractelement <8 x float> %1, i64 1
  %47 = select i1 %45, float %46, float %14
  %48 = insertelement <8 x float> %43, float %47, i64 1
  %49 = and i32 %4, 4
  %50 = icmp eq i32 %49, 0
  %51 = extractelement <8 x float> %1, i64 2
  %52 = select i1 %50, float %51, float %18
  %53 = insertelement <8 x float> %48, float %52, i64 2
  %54 = and i32 %4, 8
  %55 = icmp eq i32 %54, 0
  %56 = extractelement <8 x float> %1, i64 3
  %57 = select i1 %55, float %56, float %22
  %58 = insertelement <8 x float> %53, float %57, i64 3
  %59 = and i32 %4, 16
  %60 = icmp eq i32 %59, 0
  %61 = extractelement <8 x float> %1, i64 4
  %62 = select i1 %60, float %61, float %26
  %63 = insertelement <8 x float> %58, float %62, i64 4
  %64 = and i32 %4, 32
  %65 = icmp eq i32 %64, 0
  %66 = extractelement <8 x float> %1, i64 5
  %67 = select i1 %65, float %66, float %30
  %68 = insertelement <8 x float> %63, float %67, i64 5
  %69 = and i32 %4, 64
  %70 = icmp eq i32 %69, 0
  %71 = extractelement <8 x float> %1, i64 6
  %72 = select i1 %70, float %71, float %34
  %73 = insertelement <8 x float> %68, float %72, i64 6
  %74 = extractelement <8 x float> %1, i64 7
  %75 = icmp slt i8 %2, 0
  %76 = select i1 %75, float %38, float %74
  %77 = insertelement <8 x float> %73, float %76, i64 7
  ret <8 x float> %77
}

declare <8 x float> @__enzyme_real_llvm.x86.avx512.rsqrt14.ps.256(<8 x float> noundef, <8 x float> noundef, i8 zeroext) #5

define <16 x float> @__enzyme_body_llvm.x86.avx512.rcp14.ps.512(<16 x float> %0, <16 x float> %1, i16 zeroext %2) #7 {
  %4 = zext i16 %2 to i32
  %5 = call <16 x float> @__enzyme_real_llvm.x86.avx512.rcp14.ps.512(<16 x float> %0, <16 x float> %0, i16 zeroext -1) #8
  %6 = extractelement <16 x float> %5, i64 0
  %7 = extractelement <16 x float> %0, i64 0
  %8 = fdiv float 1.000000e+00, %7
  %9 = call float @__enzyme_attachf(float %6, float %8) #8
  %10 = extractelement <16 x float> %5, i64 1
  %11 = extractelement <16 x float> %0, i64 1
  %12 = fdiv float 1.000000e+00, %11
  %13 = call float @__enzyme_attachf(float %10, float %12) #8
  %14 = extractelement <16 x float> %5, i64 2
  %15 = extractelement <16 x float> %0, i64 2
  %16 = fdiv float 1.000000e+00, %15
  %17 = call float @__enzyme_attachf(float %14, float %16) #8
  %18 = extractelement <16 x float> %5, i64 3
  %19 = extractelement <16 x float> %0, i64 3
  %20 = fdiv float 1.000000e+00, %19
  %21 = call float @__enzyme_attachf(float %18, float %20) #8
  %22 = extractelement <16 x float> %5, i64 4
  %23 = extractelement <16 x float> %0, i64 4
  %24 = fdiv float 1.000000e+00, %23
  %25 = call float @__enzyme_attachf(float %22, float %24) #8
  %26 = extractelement <16 x float> %5, i64 5
  %27 = extractelement <16 x float> %0, i64 5
  %28 = fdiv float 1.000000e+00, %27
  %29 = call float @__enzyme_attachf(float %26, float %28) #8
  %30 = extractelement <16 x float> %5, i64 6
  %31 = extractelement <16 x float> %0, i64 6
  %32 = fdiv float 1.000000e+00, %31
  %33 = call float @__enzyme_attachf(float %30, float %32) #8
  %34 = extractelement <16 x float> %5, i64 7
  %35 = extractelement <16 x float> %0, i64 7
  %36 = fdiv float 1.000000e+00, %35
  %37 = call float @__enzyme_attachf(float %34, float %36) #8
  %38 = extractelement <16 x float> %5, i64 8
  %39 = extractelement <16 x float> %0, i64 8
  %40 = fdiv float 1.000000e+00, %39
  %41 = call float @__enzyme_attachf(float %38, float %40) #8
  %42 = extractelement <16 x float> %5, i64 9
  %43 = extractelement <16 x float> %0, i64 9
  %44 = fdiv float 1.000000e+00, %43
  %45 = call float @__enzyme_attachf(float %42, float %44) #8
  %46 = extractelement <16 x float> %5, i64 10
  %47 = extractelement <16 x float> %0, i64 10
  %48 = fdiv float 1.000000e+00, %47
  %49 = call float @__enzyme_attachf(float %46, float %48) #8
  %50 = extractelement <16 x float> %5, i64 11
  %51 = extractelement <16 x float> %0, i64 11
  %52 = fdiv float 1.000000e+00, %51
  %53 = call float @__enzyme_attachf(float %50, float %52) #8
  %54 = extractelement <16 x float> %5, i64 12
  %55 = extractelement <16 x float> %0, i64 12
  %56 = fdiv float 1.000000e+00, %55
  %57 = call float @__enzyme_attachf(float %54, float %56) #8
  %58 = extractelement <16 x float> %5, i64 13
  %59 = extractelement <16 x float> %0, i64 13
  %60 = fdiv float 1.000000e+00, %59
  %61 = call float @__enzyme_attachf(float %58, float %60) #8
  %62 = extractelement <16 x float> %5, i64 14
  %63 = extractelement <16 x float> %0, i64 14
  %64 = fdiv float 1.000000e+00, %63
  %65 = call float @__enzyme_attachf(float %62, float %64) #8
  %66 = extractelement <16 x float> %5, i64 15
  %67 = extractelement <16 x float> %0, i64 15
  %68 = fdiv float 1.000000e+00, %67
  %69 = call float @__enzyme_attachf(float %66, float %68) #8
  %70 = and i32 %4, 1
  %71 = icmp eq i32 %70, 0
  %72 = extractelement <16 x float> %1, i64 0
  %73 = select i1 %71, float %72, float %9
  %74 = insertelement <16 x float> %5, float %73, i64 0
  %75 = and i32 %4, 2
  %76 = icmp eq i32 %75, 0
  %77 = extractelement <16 x float> %1, i64 1
  %78 = select i1 %76, float %77, float %13
  %79 = insertelement <16 x float> %74, float %78, i64 1
  %80 = and i32 %4, 4
  %81 = icmp eq i32 %80, 0
  %82 = extractelement <16 x float> %1, i64 2
  %83 = select i1 %81, float %82, float %17
  %84 = insertelement <16 x float> %79, float %83, i64 2
  %85 = and i32 %4, 8
  %86 = icmp eq i32 %85, 0
  %87 = extractelement <16 x float> %1, i64 3
  %88 = select i1 %86, float %87, float %21
  %89 = insertelement <16 x float> %84, float %88, i64 3
  %90 = and i32 %4, 16
  %91 = icmp eq i32 %90, 0
  %92 = extractelement <16 x float> %1, i64 4
  %93 = select i1 %91, float %92, float %25
  %94 = insertelement <16 x float> %89, float %93, i64 4
  %95 = and i32 %4, 32
  %96 = icmp eq i32 %95, 0
  %97 = extractelement <16 x float> %1, i64 5
  %98 = select i1 %96, float %97, float %29
  %99 = insertelement <16 x float> %94, float %98, i64 5
  %100 = and i32 %4, 64
  %101 = icmp eq i32 %100, 0
  %102 = extractelement <16 x float> %1, i64 6
  %103 = select i1 %101, float %102, float %33
  %104 = insertelement <16 x float> %99, float %103, i64 6
  %105 = and i32 %4, 128
  %106 = icmp eq i32 %105, 0
  %107 = extractelement <16 x float> %1, i64 7
  %108 = select i1 %106, float %107, float %37
  %109 = insertelement <16 x float> %104, float %108, i64 7
  %110 = and i32 %4, 256
  %111 = icmp eq i32 %110, 0
  %112 = extractelement <16 x float> %1, i64 8
  %113 = select i1 %111, float %112, float %41
  %114 = insertelement <16 x float> %109, float %113, i64 8
  %115 = and i32 %4, 512
  %116 = icmp eq i32 %115, 0
  %117 = extractelement <16 x float> %1, i64 9
  %118 = select i1 %116, float %117, float %45
  %119 = insertelement <16 x float> %114, float %118, i64 9
  %120 = and i32 %4, 1024
  %121 = icmp eq i32 %120, 0
  %122 = extractelement <16 x float> %1, i64 10
  %123 = select i1 %121, float %122, float %49
  %124 = insertelement <16 x float> %119, float %123, i64 10
  %125 = and i32 %4, 2048
  %126 = icmp eq i32 %125, 0
  %127 = extractelement <16 x float> %1, i64 11
  %128 = select i1 %126, float %127, float %53
  %129 = insertelement <16 x float> %124, float %128, i64 11
  %130 = and i32 %4, 4096
  %131 = icmp eq i32 %130, 0
  %132 = extractelement <16 x float> %1, i64 12
  %133 = select i1 %131, float %132, float %57
  %134 = insertelement <16 x float> %129, float %133, i64 12
  %135 = and i32 %4, 8192
  %136 = icmp eq i32 %135, 0
  %137 = extractelement <16 x float> %1, i64 13
  %138 = select i1 %136, float %137, float %61
  %139 = insertelement <16 x float> %134, float %138, i64 13
  %140 = and i32 %4, 16384
  %141 = icmp eq i32 %140, 0
  %142 = extractelement <16 x float> %1, i64 14
  %143 = select i1 %141, float %142, float %65
  %144 = insertelement <16 x float> %139, float %143, i64 14
  %145 = extractelement <16 x float> %1, i64 15
  %146 = icmp slt i16 %2, 0
  %147 = select i1 %146, float %69, float %145
  %148 = insertelement <16 x float> %144, float %147, i64 15
  ret <16 x float> %148
}

declare <16 x float> @__enzyme_real_llvm.x86.avx512.rcp14.ps.512(<16 x float> noundef, <16 x float> noundef, i16 zeroext) #5

define <16 x float> @__enzyme_body_llvm.x86.avx512.rsqrt14.ps.512(<16 x float> %0, <16 x float> %1, i16 zeroext %2) #7 {
  %4 = zext i16 %2 to i32
  %5 = call <16 x float> @__enzyme_real_llvm.x86.avx512.rsqrt14.ps.512(<16 x float> %0, <16 x float> %0, i16 zeroext -1) #8
  %6 = extractelement <16 x float> %5, i64 0
  %7 = call <16 x float> @llvm.sqrt.v16f32(<16 x float> %0)
  %8 = extractelement <16 x float> %7, i64 0
  %9 = fdiv float 1.000000e+00, %8
  %10 = call float @__enzyme_attachf(float %6, float %9) #8
  %11 = extractelement <16 x float> %5, i64 1
  %12 = extractelement <16 x float> %7, i64 1
  %13 = fdiv float 1.000000e+00, %12
  %14 = call float @__enzyme_attachf(float %11, float %13) #8
  %15 = extractelement <16 x float> %5, i64 2
  %16 = extractelement <16 x float> %7, i64 2
  %17 = fdiv float 1.000000e+00, %16
  %18 = call float @__enzyme_attachf(float %15, float %17) #8
  %19 = extractelement <16 x float> %5, i64 3
  %20 = extractelement <16 x float> %7, i64 3
  %21 = fdiv float 1.000000e+00, %20
  %22 = call float @__enzyme_attachf(float %19, float %21) #8
  %23 = extractelement <16 x float> %5, i64 4
  %24 = extractelement <16 x float> %7, i64 4
  %25 = fdiv float 1.000000e+00, %24
  %26 = call float @__enzyme_attachf(float %23, float %25) #8
  %27 = extractelement <16 x float> %5, i64 5
  %28 = extractelement <16 x float> %7, i64 5
  %29 = fdiv float 1.000000e+00, %28
  %30 = call float @__enzyme_attachf(float %27, float %29) #8
  %31 = extractelement <16 x float> %5, i64 6
  %32 = extractelement <16 x float> %7, i64 6
  %33 = fdiv float 1.000000e+00, %32
  %34 = call float @__enzyme_attachf(float %31, float %33) #8
  %35 = extractelement <16 x float> %5, i64 7
  %36 = extractelement <16 x float> %7, i64 7
  %37 = fdiv float 1.000000e+00, %36
  %38 = call float @__enzyme_attachf(float %35, float %37) #8
  %39 = extractelement <16 x float> %5, i64 8
  %40 = extractelement <16 x float> %7, i64 8
  %41 = fdiv float 1.000000e+00, %40
  %42 = call float @__enzyme_attachf(float %39, float %41) #8
  %43 = extractelement <16 x float> %5, i64 9
  %44 = extractelement <16 x float> %7, i64 9
  %45 = fdiv float 1.000000e+00, %44
  %46 = call float @__enzyme_attachf(float %43, float %45) #8
  %47 = extractelement <16 x float> %5, i64 10
  %48 = extractelement <16 x float> %7, i64 10
  %49 = fdiv float 1.000000e+00, %48
  %50 = call float @__enzyme_attachf(float %47, float %49) #8
  %51 = extractelement <16 x float> %5, i64 11
  %52 = extractelement <16 x float> %7, i64 11
  %53 = fdiv float 1.000000e+00, %52
  %54 = call float @__enzyme_attachf(float %51, float %53) #8
  %55 = extractelement <16 x float> %5, i64 12
  %56 = extractelement <16 x float> %7, i64 12
  %57 = fdiv float 1.000000e+00, %56
  %58 = call float @__enzyme_attachf(float %55, float %57) #8
  %59 = extractelement <16 x float> %5, i64 13
  %60 = extractelement <16 x float> %7, i64 13
  %61 = fdiv float 1.000000e+00, %60
  %62 = call float @__enzyme_attachf(float %59, float %61) #8
  %63 = extractelement <16 x float> %5, i64 14
  %64 = extractelement <16 x float> %7, i64 14
  %65 = fdiv float 1.000000e+00, %64
  %66 = call float @__enzyme_attachf(float %63, float %65) #8
  %67 = extractelement <16 x float> %5, i64 15
  %68 = extractelement <16 x float> %7, i64 15
  %69 = fdiv float 1.000000e+00, %68
  %70 = call float @__enzyme_attachf(float %67, float %69) #8
  %71 = and i32 %4, 1
  %72 = icmp eq i32 %71, 0
  %73 = extractelement <16 x float> %1, i64 0
  %74 = select i1 %72, float %73, float %10
  %75 = insertelement <16 x float> %5, float %74, i64 0
  %76 = and i32 %4, 2
  %77 = icmp eq i32 %76, 0
  %78 = extractelement <16 x float> %1, i64 1
  %79 = select i1 %77, float %78, float %14
  %80 = insertelement <16 x float> %75, float %79, i64 1
  %81 = and i32 %4, 4
  %82 = icmp eq i32 %81, 0
  %83 = extractelement <16 x float> %1, i64 2
  %84 = select i1 %82, float %83, float %18
  %85 = insertelement <16 x float> %80, float %84, i64 2
  %86 = and i32 %4, 8
  %87 = icmp eq i32 %86, 0
  %88 = extractelement <16 x float> %1, i64 3
  %89 = select i1 %87, float %88, float %22
  %90 = insertelement <16 x float> %85, float %89, i64 3
  %91 = and i32 %4, 16
  %92 = icmp eq i32 %91, 0
  %93 = extractelement <16 x float> %1, i64 4
  %94 = select i1 %92, float %93, float %26
  %95 = insertelement <16 x float> %90, float %94, i64 4
  %96 = and i32 %4, 32
  %97 = icmp eq i32 %96, 0
  %98 = extractelement <16 x float> %1, i64 5
  %99 = select i1 %97, float %98, float %30
  %100 = insertelement <16 x float> %95, float %99, i64 5
  %101 = and i32 %4, 64
  %102 = icmp eq i32 %101, 0
  %103 = extractelement <16 x float> %1, i64 6
  %104 = select i1 %102, float %103, float %34
  %105 = insertelement <16 x float> %100, float %104, i64 6
  %106 = and i32 %4, 128
  %107 = icmp eq i32 %106, 0
  %108 = extractelement <16 x float> %1, i64 7
  %109 = select i1 %107, float %108, float %38
  %110 = insertelement <16 x float> %105, float %109, i64 7
  %111 = and i32 %4, 256
  %112 = icmp eq i32 %111, 0
  %113 = extractelement <16 x float> %1, i64 8
  %114 = select i1 %112, float %113, float %42
  %115 = insertelement <16 x float> %110, float %114, i64 8
  %116 = and i32 %4, 512
  %117 = icmp eq i32 %116, 0
  %118 = extractelement <16 x float> %1, i64 9
  %119 = select i1 %117, float %118, float %46
  %120 = insertelement <16 x float> %115, float %119, i64 9
  %121 = and i32 %4, 1024
  %122 = icmp eq i32 %121, 0
  %123 = extractelement <16 x float> %1, i64 10
  %124 = select i1 %122, float %123, float %50
  %125 = insertelement <16 x float> %120, float %124, i64 10
  %126 = and i32 %4, 2048
  %127 = icmp eq i32 %126, 0
  %128 = extractelement <16 x float> %1, i64 11
  %129 = select i1 %127, float %128, float %54
  %130 = insertelement <16 x float> %125, float %129, i64 11
  %131 = and i32 %4, 4096
  %132 = icmp eq i32 %131, 0
  %133 = extractelement <16 x float> %1, i64 12
  %134 = select i1 %132, float %133, float %58
  %135 = insertelement <16 x float> %130, float %134, i64 12
  %136 = and i32 %4, 8192
  %137 = icmp eq i32 %136, 0
  %138 = extractelement <16 x float> %1, i64 13
  %139 = select i1 %137, float %138, float %62
  %140 = insertelement <16 x float> %135, float %139, i64 13
  %141 = and i32 %4, 16384
  %142 = icmp eq i32 %141, 0
  %143 = extractelement <16 x float> %1, i64 14
  %144 = select i1 %142, float %143, float %66
  %145 = insertelement <16 x float> %140, float %144, i64 14
  %146 = extractelement <16 x float> %1, i64 15
  %147 = icmp slt i16 %2, 0
  %148 = select i1 %147, float %70, float %146
  %149 = insertelement <16 x float> %145, float %148, i64 15
  ret <16 x float> %149
}

declare <16 x float> @__enzyme_real_llvm.x86.avx512.rsqrt14.ps.512(<16 x float> noundef, <16 x float> noundef, i16 zeroext) #5

declare <16 x float> @llvm.sqrt.v16f32(<16 x float>) #3

define <2 x double> @__enzyme_body_llvm.x86.avx512.rcp14.pd.128(<2 x double> %0, <2 x double> %1, i8 zeroext %2) #4 {
  %4 = zext i8 %2 to i32
  %5 = call <2 x double> @__enzyme_real_llvm.x86.avx512.rcp14.pd.128(<2 x double> %0, <2 x double> %0, i8 zeroext -1) #8
  %6 = extractelement <2 x double> %5, i64 0
  %7 = extractelement <2 x double> %0, i64 0
  %8 = fdiv double 1.000000e+00, %7
  %9 = call double @__enzyme_attach(double %6, double %8) #8
  %10 = extractelement <2 x double> %5, i64 1
  %11 = extractelement <2 x double> %0, i64 1
  %12 = fdiv double 1.000000e+00, %11
  %13 = call double @__enzyme_attach(double %10, double %12) #8
  %14 = and i32 %4, 1
  %15 = icmp eq i32 %14, 0
  %16 = extractelement <2 x double> %1, i64 0
  %17 = select i1 %15, double %16, double %9
  %18 = insertelement <2 x double> poison, double %17, i64 0
  %19 = and i32 %4, 2
  %20 = icmp eq i32 %19, 0
  %21 = extractelement <2 x double> %1, i64 1
  %22 = select i1 %20, double %21, double %13
  %23 = insertelement <2 x double> %18, double %22, i64 1
  ret <2 x double> %23
}

declare <2 x double> @__enzyme_real_llvm.x86.avx512.rcp14.pd.128(<2 x double> noundef, <2 x double> noundef, i8 zeroext) #5

declare double @__enzyme_attach(double noundef, double noundef) #5

define <2 x double> @__enzyme_body_llvm.x86.avx512.rsqrt14.pd.128(<2 x double> %0, <2 x double> %1, i8 zeroext %2) #4 {
  %4 = zext i8 %2 to i32
  %5 = call <2 x double> @__enzyme_real_llvm.x86.avx512.rsqrt14.pd.128(<2 x double> %0, <2 x double> %0, i8 zeroext -1) #8
  %6 = extractelement <2 x double> %5, i64 0
  %7 = call <2 x double> @llvm.sqrt.v2f64(<2 x double> %0)
  %8 = extractelement <2 x double> %7, i64 0
  %9 = fdiv double 1.000000e+00, %8
  %10 = call double @__enzyme_attach(double %6, double %9) #8
  %11 = extractelement <2 x double> %5, i64 1
  %12 = extractelement <2 x double> %7, i64 1
  %13 = fdiv double 1.000000e+00, %12
  %14 = call double @__enzyme_attach(double %11, double %13) #8
  %15 = and i32 %4, 1
  %16 = icmp eq i32 %15, 0
  %17 = extractelement <2 x double> %1, i64 0
  %18 = select i1 %16, double %17, double %10
  %19 = insertelement <2 x double> poison, double %18, i64 0
  %20 = and i32 %4, 2
  %21 = icmp eq i32 %20, 0
  %22 = extractelement <2 x double> %1, i64 1
  %23 = select i1 %21, double %22, double %14
  %24 = insertelement <2 x double> %19, double %23, i64 1
  ret <2 x double> %24
}

declare <2 x double> @__enzyme_real_llvm.x86.avx512.rsqrt14.pd.128(<2 x double> noundef, <2 x double> noundef, i8 zeroext) #5

declare <2 x double> @llvm.sqrt.v2f64(<2 x double>) #3

define <4 x double> @__enzyme_body_llvm.x86.avx512.rcp14.pd.256(<4 x double> %0, <4 x double> %1, i8 zeroext %2) #6 {
  %4 = zext i8 %2 to i32
  %5 = call <4 x double> @__enzyme_real_llvm.x86.avx512.rcp14.pd.256(<4 x double> %0, <4 x double> %0, i8 zeroext -1) #8
  %6 = extractelement <4 x double> %5, i64 0
  %7 = extractelement <4 x double> %0, i64 0
  %8 = fdiv double 1.000000e+00, %7
  %9 = call double @__enzyme_attach(double %6, double %8) #8
  %10 = extractelement <4 x double> %5, i64 1
  %11 = extractelement <4 x double> %0, i64 1
  %12 = fdiv double 1.000000e+00, %11
  %13 = call double @__enzyme_attach(double %10, double %12) #8
  %14 = extractelement <4 x double> %5, i64 2
  %15 = extractelement <4 x double> %0, i64 2
  %16 = fdiv double 1.000000e+00, %15
  %17 = call double @__enzyme_attach(double %14, double %16) #8
  %18 = extractelement <4 x double> %5, i64 3
  %19 = extractelement <4 x double> %0, i64 3
  %20 = fdiv double 1.000000e+00, %19
  %21 = call double @__enzyme_attach(double %18, double %20) #8
  %22 = and i32 %4, 1
  %23 = icmp eq i32 %22, 0
  %24 = extractelement <4 x double> %1, i64 0
  %25 = select i1 %23, double %24, double %9
  %26 = insertelement <4 x double> poison, double %25, i64 0
  %27 = and i32 %4, 2
  %28 = icmp eq i32 %27, 0
  %29 = extractelement <4 x double> %1, i64 1
  %30 = select i1 %28, double %29, double %13
  %31 = insertelement <4 x double> %26, double %30, i64 1
  %32 = and i32 %4, 4
  %33 = icmp eq i32 %32, 0
  %34 = extractelement <4 x double> %1, i64 2
  %35 = select i1 %33, double %34, double %17
  %36 = insertelement <4 x double> %31, double %35, i64 2
  %37 = and i32 %4, 8
  %38 = icmp eq i32 %37, 0
  %39 = extractelement <4 x double> %1, i64 3
  %40 = select i1 %38, double %39, double %21
  %41 = insertelement <4 x double> %36, double %40, i64 3
  ret <4 x double> %41
}

declare <4 x double> @__enzyme_real_llvm.x86.avx512.rcp14.pd.256(<4 x double> noundef, <4 x double> noundef, i8 zeroext) #5

define <4 x double> @__enzyme_body_llvm.x86.avx512.rsqrt14.pd.256(<4 x double> %0, <4 x double> %1, i8 zeroext %2) #6 {
  %4 = zext i8 %2 to i32
  %5 = call <4 x double> @__enzyme_real_llvm.x86.avx512.rsqrt14.pd.256(<4 x double> %0, <4 x double> %0, i8 zeroext -1) #8
  %6 = extractelement <4 x double> %5, i64 0
  %7 = call <4 x double> @llvm.sqrt.v4f64(<4 x double> %0)
  %8 = extractelement <4 x double> %7, i64 0
  %9 = fdiv double 1.000000e+00, %8
  %10 = call double @__enzyme_attach(double %6, double %9) #8
  %11 = extractelement <4 x double> %5, i64 1
  %12 = extractelement <4 x double> %7, i64 1
  %13 = fdiv double 1.000000e+00, %12
  %14 = call double @__enzyme_attach(double %11, double %13) #8
  %15 = extractelement <4 x double> %5, i64 2
  %16 = extractelement <4 x double> %7, i64 2
  %17 = fdiv double 1.000000e+00, %16
  %18 = call double @__enzyme_attach(double %15, double %17) #8
  %19 = extractelement <4 x double> %5, i64 3
  %20 = extractelement <4 x double> %7, i64 3
  %21 = fdiv double 1.000000e+00, %20
  %22 = call double @__enzyme_attach(double %19, double %21) #8
  %23 = and i32 %4, 1
  %24 = icmp eq i32 %23, 0
  %25 = extractelement <4 x double> %1, i64 0
  %26 = select i1 %24, double %25, double %10
  %27 = insertelement <4 x double> poison, double %26, i64 0
  %28 = and i32 %4, 2
  %29 = icmp eq i32 %28, 0
  %30 = extractelement <4 x double> %1, i64 1
  %31 = select i1 %29, double %30, double %14
  %32 = insertelement <4 x double> %27, double %31, i64 1
  %33 = and i32 %4, 4
  %34 = icmp eq i32 %33, 0
  %35 = extractelement <4 x double> %1, i64 2
  %36 = select i1 %34, double %35, double %18
  %37 = insertelement <4 x double> %32, double %36, i64 2
  %38 = and i32 %4, 8
  %39 = icmp eq i32 %38, 0
  %40 = extractelement <4 x double> %1, i64 3
  %41 = select i1 %39, double %40, double %22
  %42 = insertelement <4 x double> %37, double %41, i64 3
  ret <4 x double> %42
}

declare <4 x double> @__enzyme_real_llvm.x86.avx512.rsqrt14.pd.256(<4 x double> noundef, <4 x double> noundef, i8 zeroext) #5

declare <4 x double> @llvm.sqrt.v4f64(<4 x double>) #3

define <8 x double> @__enzyme_body_llvm.x86.avx512.rcp14.pd.512(<8 x double> %0, <8 x double> %1, i8 zeroext %2) #7 {
  %4 = zext i8 %2 to i32
  %5 = call <8 x double> @__enzyme_real_llvm.x86.avx512.rcp14.pd.512(<8 x double> %0, <8 x double> %0, i8 zeroext -1) #8
  %6 = extractelement <8 x double> %5, i64 0
  %7 = extractelement <8 x double> %0, i64 0
  %8 = fdiv double 1.000000e+00, %7
  %9 = call double @__enzyme_attach(double %6, double %8) #8
  %10 = extractelement <8 x double> %5, i64 1
  %11 = extractelement <8 x double> %0, i64 1
  %12 = fdiv double 1.000000e+00, %11
  %13 = call double @__enzyme_attach(double %10, double %12) #8
  %14 = extractelement <8 x double> %5, i64 2
  %15 = extractelement <8 x double> %0, i64 2
  %16 = fdiv double 1.000000e+00, %15
  %17 = call double @__enzyme_attach(double %14, double %16) #8
  %18 = extractelement <8 x double> %5, i64 3
  %19 = extractelement <8 x double> %0, i64 3
  %20 = fdiv double 1.000000e+00, %19
  %21 = call double @__enzyme_attach(double %18, double %20) #8
  %22 = extractelement <8 x double> %5, i64 4
  %23 = extractelement <8 x double> %0, i64 4
  %24 = fdiv double 1.000000e+00, %23
  %25 = call double @__enzyme_attach(double %22, double %24) #8
  %26 = extractelement <8 x double> %5, i64 5
  %27 = extractelement <8 x double> %0, i64 5
  %28 = fdiv double 1.000000e+00, %27
  %29 = call double @__enzyme_attach(double %26, double %28) #8
  %30 = extractelement <8 x double> %5, i64 6
  %31 = extractelement <8 x double> %0, i64 6
  %32 = fdiv double 1.000000e+00, %31
  %33 = call double @__enzyme_attach(double %30, double %32) #8
  %34 = extractelement <8 x double> %5, i64 7
  %35 = extractelement <8 x double> %0, i64 7
  %36 = fdiv double 1.000000e+00, %35
  %37 = call double @__enzyme_attach(double %34, double %36) #8
  %38 = and i32 %4, 1
  %39 = icmp eq i32 %38, 0
  %40 = extractelement <8 x double> %1, i64 0
  %41 = select i1 %39, double %40, double %9
  %42 = insertelement <8 x double> poison, double %41, i64 0
  %43 = and i32 %4, 2
  %44 = icmp eq i32 %43, 0
  %45 = extractelement <8 x double> %1, i64 1
  %46 = select i1 %44, double %45, double %13
  %47 = insertelement <8 x double> %42, double %46, i64 1
  %48 = and i32 %4, 4
  %49 = icmp eq i32 %48, 0
  %50 = extractelement <8 x double> %1, i64 2
  %51 = select i1 %49, double %50, double %17
  %52 = insertelement <8 x double> %47, double %51, i64 2
  %53 = and i32 %4, 8
  %54 = icmp eq i32 %53, 0
  %55 = extractelement <8 x double> %1, i64 3
  %56 = select i1 %54, double %55, double %21
  %57 = insertelement <8 x double> %52, double %56, i64 3
  %58 = and i32 %4, 16
  %59 = icmp eq i32 %58, 0
  %60 = extractelement <8 x double> %1, i64 4
  %61 = select i1 %59, double %60, double %25
  %62 = insertelement <8 x double> %57, double %61, i64 4
  %63 = and i32 %4, 32
  %64 = icmp eq i32 %63, 0
  %65 = extractelement <8 x double> %1, i64 5
  %66 = select i1 %64, double %65, double %29
  %67 = insertelement <8 x double> %62, double %66, i64 5
  %68 = and i32 %4, 64
  %69 = icmp eq i32 %68, 0
  %70 = extractelement <8 x double> %1, i64 6
  %71 = select i1 %69, double %70, double %33
  %72 = insertelement <8 x double> %67, double %71, i64 6
  %73 = extractelement <8 x double> %1, i64 7
  %74 = icmp slt i8 %2, 0
  %75 = select i1 %74, double %37, double %73
  %76 = insertelement <8 x double> %72, double %75, i64 7
  ret <8 x double> %76
}

declare <8 x double> @__enzyme_real_llvm.x86.avx512.rcp14.pd.512(<8 x double> noundef, <8 x double> noundef, i8 zeroext) #5

define <8 x double> @__enzyme_body_llvm.x86.avx512.rsqrt14.pd.512(<8 x double> %0, <8 x double> %1, i8 zeroext %2) #7 {
  %4 = zext i8 %2 to i32
  %5 = call <8 x double> @__enzyme_real_llvm.x86.avx512.rsqrt14.pd.512(<8 x double> %0, <8 x double> %0, i8 zeroext -1) #8
  %6 = extractelement <8 x double> %5, i64 0
  %7 = call <8 x double> @llvm.sqrt.v8f64(<8 x double> %0)
  %8 = extractelement <8 x double> %7, i64 0
  %9 = fdiv double 1.000000e+00, %8
  %10 = call double @__enzyme_attach(double %6, double %9) #8
  %11 = extractelement <8 x double> %5, i64 1
  %12 = extractelement <8 x double> %7, i64 1
  %13 = fdiv double 1.000000e+00, %12
  %14 = call double @__enzyme_attach(double %11, double %13) #8
  %15 = extractelement <8 x double> %5, i64 2
  %16 = extractelement <8 x double> %7, i64 2
  %17 = fdiv double 1.000000e+00, %16
  %18 = call double @__enzyme_attach(double %15, double %17) #8
  %19 = extractelement <8 x double> %5, i64 3
  %20 = extractelement <8 x double> %7, i64 3
  %21 = fdiv double 1.000000e+00, %20
  %22 = call double @__enzyme_attach(double %19, double %21) #8
  %23 = extractelement <8 x double> %5, i64 4
  %24 = extractelement <8 x double> %7, i64 4
  %25 = fdiv double 1.000000e+00, %24
  %26 = call double @__enzyme_attach(double %23, double %25) #8
  %27 = extractelement <8 x double> %5, i64 5
  %28 = extractelement <8 x double> %7, i64 5
  %29 = fdiv double 1.000000e+00, %28
  %30 = call double @__enzyme_attach(double %27, double %29) #8
  %31 = extractelement <8 x double> %5, i64 6
  %32 = extractelement <8 x double> %7, i64 6
  %33 = fdiv double 1.000000e+00, %32
  %34 = call double @__enzyme_attach(double %31, double %33) #8
  %35 = extractelement <8 x double> %5, i64 7
  %36 = extractelement <8 x double> %7, i64 7
  %37 = fdiv double 1.000000e+00, %36
  %38 = call double @__enzyme_attach(double %35, double %37) #8
  %39 = and i32 %4, 1
  %40 = icmp eq i32 %39, 0
  %41 = extractelement <8 x double> %1, i64 0
  %42 = select i1 %40, double %41, double %10
  %43 = insertelement <8 x double> poison, double %42, i64 0
  %44 = and i32 %4, 2
  %45 = icmp eq i32 %44, 0
  %46 = extractelement <8 x double> %1, i64 1
  %47 = select i1 %45, double %46, double %14
  %48 = insertelement <8 x double> %43, double %47, i64 1
  %49 = and i32 %4, 4
  %50 = icmp eq i32 %49, 0
  %51 = extractelement <8 x double> %1, i64 2
  %52 = select i1 %50, double %51, double %18
  %53 = insertelement <8 x double> %48, double %52, i64 2
  %54 = and i32 %4, 8
  %55 = icmp eq i32 %54, 0
  %56 = extractelement <8 x double> %1, i64 3
  %57 = select i1 %55, double %56, double %22
  %58 = insertelement <8 x double> %53, double %57, i64 3
  %59 = and i32 %4, 16
  %60 = icmp eq i32 %59, 0
  %61 = extractelement <8 x double> %1, i64 4
  %62 = select i1 %60, double %61, double %26
  %63 = insertelement <8 x double> %58, double %62, i64 4
  %64 = and i32 %4, 32
  %65 = icmp eq i32 %64, 0
  %66 = extractelement <8 x double> %1, i64 5
  %67 = select i1 %65, double %66, double %30
  %68 = insertelement <8 x double> %63, double %67, i64 5
  %69 = and i32 %4, 64
  %70 = icmp eq i32 %69, 0
  %71 = extractelement <8 x double> %1, i64 6
  %72 = select i1 %70, double %71, double %34
  %73 = insertelement <8 x double> %68, double %72, i64 6
  %74 = extractelement <8 x double> %1, i64 7
  %75 = icmp slt i8 %2, 0
  %76 = select i1 %75, double %38, double %74
  %77 = insertelement <8 x double> %73, double %76, i64 7
  ret <8 x double> %77
}

declare <8 x double> @__enzyme_real_llvm.x86.avx512.rsqrt14.pd.512(<8 x double> noundef, <8 x double> noundef, i8 zeroext) #5

declare <8 x double> @llvm.sqrt.v8f64(<8 x double>) #3

define <16 x float> @__enzyme_body_llvm.x86.avx512.add.ps.512(<16 x float> %0, <16 x float> %1, i32 %2) #7 {
  switch i32 %2, label %12 [
    i32 4, label %4
    i32 8, label %6
    i32 9, label %8
    i32 10, label %10
  ]

4:
  %5 = fadd <16 x float> %0, %1
  br label %81

6:
  %7 = call <16 x float> @__enzyme_real_llvm.x86.avx512.add.ps.512(<16 x float> %0, <16 x float> %1, i32 8) #8
  br label %14

8:
  %9 = call <16 x float> @__enzyme_real_llvm.x86.avx512.add.ps.512(<16 x float> %0, <16 x float> %1, i32 9) #8
  br label %14

10:
  %11 = call <16 x float> @__enzyme_real_llvm.x86.avx512.add.ps.512(<16 x float> %0, <16 x float> %1, i32 10) #8
  br label %14

12:
  %13 = call <16 x float> @__enzyme_real_llvm.x86.avx512.add.ps.512(<16 x float> %0, <16 x float> %1, i32 11) #8
  br label %14

14:
  %15 = phi <16 x float> [ %7, %6 ], [ %9, %8 ], [ %11, %10 ], [ %13, %12 ]
  %16 = fadd <16 x float> %0, %1
  %17 = extractelement <16 x float> %15, i64 0
  %18 = extractelement <16 x float> %16, i64 0
  %19 = call float @__enzyme_attachf(float %17, float %18) #8
  %20 = insertelement <16 x float> %15, float %19, i64 0
  %21 = extractelement <16 x float> %15, i64 1
  %22 = extractelement <16 x float> %16, i64 1
  %23 = call float @__enzyme_attachf(float %21, float %22) #8
  %24 = insertelement <16 x float> %20, float %23, i64 1
  %25 = extractelement <16 x float> %15, i64 2
  %26 = extractelement <16 x float> %16, i64 2
  %27 = call float @__enzyme_attachf(float %25, float %26) #8
  %28 = insertelement <16 x float> %24, float %27, i64 2
  %29 = extractelement <16 x float> %15, i64 3
  %30 = extractelement <16 x float> %16, i64 3
  %31 = call float @__enzyme_attachf(float %29, float %30) #8
  %32 = insertelement <16 x float> %28, float %31, i64 3
  %33 = extractelement <16 x float> %15, i64 4
  %34 = extractelement <16 x float> %16, i64 4
  %35 = call float @__enzyme_attachf(float %33, float %34) #8
  %36 = insertelement <16 x float> %32, float %35, i64 4
  %37 = extractelement <16 x float> %15, i64 5
  %38 = extractelement <16 x float> %16, i64 5
  %39 = call float @__enzyme_attachf(float %37, float %38) #8
  %40 = insertelement <16 x float> %36, float %39, i64 5
  %41 = extractelement <16 x float> %15, i64 6
  %42 = extractelement <16 x float> %16, i64 6
  %43 = call float @__enzyme_attachf(float %41, float %42) #8
  %44 = insertelement <16 x float> %40, float %43, i64 6
  %45 = extractelement <16 x float> %15, i64 7
  %46 = extractelement <16 x float> %16, i64 7
  %47 = call float @__enzyme_attachf(float %45, float %46) #8
  %48 = insertelement <16 x float> %44, float %47, i64 7
  %49 = extractelement <16 x float> %15, i64 8
  %50 = extractelement <16 x float> %16, i64 8
  %51 = call float @__enzyme_attachf(float %49, float %50) #8
  %52 = insertelement <16 x float> %48, float %51, i64 8
  %53 = extractelement <16 x float> %15, i64 9
  %54 = extractelement <16 x float> %16, i64 9
  %55 = call float @__enzyme_attachf(float %53, float %54) #8
  %56 = insertelement <16 x float> %52, float %55, i64 9
  %57 = extractelement <16 x float> %15, i64 10
  %58 = extractelement <16 x float> %16, i64 10
  %59 = call float @__enzyme_attachf(float %57, float %58) #8
  %60 = insertelement <16 x float> %56, float %59, i64 10
  %61 = extractelement <16 x float> %15, i64 11
  %62 = extractelement <16 x float> %16, i64 11
  %63 = call float @__enzyme_attachf(float %61, float %62) #8
  %64 = insertelement <16 x float> %60, float %63, i64 11
  %65 = extractelement <16 x float> %15, i64 12
  %66 = extractelement <16 x float> %16, i64 12
  %67 = call float @__enzyme_attachf(float %65, float %66) #8
  %68 = insertelement <16 x float> %64, float %67, i64 12
  %69 = extractelement <16 x float> %15, i64 13
  %70 = extractelement <16 x float> %16, i64 13
  %71 = call float @__enzyme_attachf(float %69, float %70) #8
  %72 = insertelement <16 x float> %68, float %71, i64 13
  %73 = extractelement <16 x float> %15, i64 14
  %74 = extractelement <16 x float> %16, i64 14
  %75 = call float @__enzyme_attachf(float %73, float %74) #8
  %76 = insertelement <16 x float> %72, float %75, i64 14
  %77 = extractelement <16 x float> %15, i64 15
  %78 = extractelement <16 x float> %16, i64 15
  %79 = call float @__enzyme_attachf(float %77, float %78) #8
  %80 = insertelement <16 x float> %76, float %79, i64 15
  br label %81

81:
  %82 = phi <16 x float> [ %5, %4 ], [ %80, %14 ]
  ret <16 x float> %82
}

declare <16 x float> @__enzyme_real_llvm.x86.avx512.add.ps.512(<16 x float> noundef, <16 x float> noundef, i32 noundef) #5

define <16 x float> @__enzyme_body_llvm.x86.avx512.sub.ps.512(<16 x float> %0, <16 x float> %1, i32 %2) #7 {
  switch i32 %2, label %12 [
    i32 4, label %4
    i32 8, label %6
    i32 9, label %8
    i32 10, label %10
  ]

4:
  %5 = fsub <16 x float> %0, %1
  br label %81

6:
  %7 = call <16 x float> @__enzyme_real_llvm.x86.avx512.sub.ps.512(<16 x float> %0, <16 x float> %1, i32 8) #8
  br label %14

8:
  %9 = call <16 x float> @__enzyme_real_llvm.x86.avx512.sub.ps.512(<16 x float> %0, <16 x float> %1, i32 9) #8
  br label %14

10:
  %11 = call <16 x float> @__enzyme_real_llvm.x86.avx512.sub.ps.512(<16 x float> %0, <16 x float> %1, i32 10) #8
  br label %14

12:
  %13 = call <16 x float> @__enzyme_real_llvm.x86.avx512.sub.ps.512(<16 x float> %0, <16 x float> %1, i32 11) #8
  br label %14

14:
  %15 = phi <16 x float> [ %7, %6 ], [ %9, %8 ], [ %11, %10 ], [ %13, %12 ]
  %16 = fsub <16 x float> %0, %1
  %17 = extractelement <16 x float> %15, i64 0
  %18 = extractelement <16 x float> %16, i64 0
  %19 = call float @__enzyme_attachf(float %17, float %18) #8
  %20 = insertelement <16 x float> %15, float %19, i64 0
  %21 = extractelement <16 x float> %15, i64 1
  %22 = extractelement <16 x float> %16, i64 1
  %23 = call float @__enzyme_attachf(float %21, float %22) #8
  %24 = insertelement <16 x float> %20, float %23, i64 1
  %25 = extractelement <16 x float> %15, i64 2
  %26 = extractelement <16 x float> %16, i64 2
  %27 = call float @__enzyme_attachf(float %25, float %26) #8
  %28 = insertelement <16 x float> %24, float %27, i64 2
  %29 = extractelement <16 x float> %15, i64 3
  %30 = extractelement <16 x float> %16, i64 3
  %31 = call float @__enzyme_attachf(float %29, float %30) #8
  %32 = insertelement <16 x float> %28, float %31, i64 3
  %33 = extractelement <16 x float> %15, i64 4
  %34 = extractelement <16 x float> %16, i64 4
  %35 = call float @__enzyme_attachf(float %33, float %34) #8
  %36 = insertelement <16 x float> %32, float %35, i64 4
  %37 = extractelement <16 x float> %15, i64 5
  %38 = extractelement <16 x float> %16, i64 5
  %39 = call float @__enzyme_attachf(float %37, float %38) #8
  %40 = insertelement <16 x float> %36, float %39, i64 5
  %41 = extractelement <16 x float> %15, i64 6
  %42 = extractelement <16 x float> %16, i64 6
  %43 = call float @__enzyme_attachf(float %41, float %42) #8
  %44 = insertelement <16 x float> %40, float %43, i64 6
  %45 = extractelement <16 x float> %15, i64 7
  %46 = extractelement <16 x float> %16, i64 7
  %47 = call float @__enzyme_attachf(float %45, float %46) #8
  %48 = insertelement <16 x float> %44, float %47, i64 7
  %49 = extractelement <16 x float> %15, i64 8
  %50 = extractelement <16 x float> %16, i64 8
  %51 = call float @__enzyme_attachf(float %49, float %50) #8
  %52 = insertelement <16 x float> %48, float %51, i64 8
  %53 = extractelement <16 x float> %15, i64 9
  %54 = extractelement <16 x float> %16, i64 9
  %55 = call float @__enzyme_attachf(float %53, float %54) #8
  %56 = insertelement <16 x float> %52, float %55, i64 9
  %57 = extractelement <16 x float> %15, i64 10
  %58 = extractelement <16 x float> %16, i64 10
  %59 = call float @__enzyme_attachf(float %57, float %58) #8
  %60 = insertelement <16 x float> %56, float %59, i64 10
  %61 = extractelement <16 x float> %15, i64 11
  %62 = extractelement <16 x float> %16, i64 11
  %63 = call float @__enzyme_attachf(float %61, float %62) #8
  %64 = insertelement <16 x float> %60, float %63, i64 11
  %65 = extractelement <16 x float> %15, i64 12
  %66 = extractelement <16 x float> %16, i64 12
  %67 = call float @__enzyme_attachf(float %65, float %66) #8
  %68 = insertelement <16 x float> %64, float %67, i64 12
  %69 = extractelement <16 x float> %15, i64 13
  %70 = extractelement <16 x float> %16, i64 13
  %71 = call float @__enzyme_attachf(float %69, float %70) #8
  %72 = insertelement <16 x float> %68, float %71, i64 13
  %73 = extractelement <16 x float> %15, i64 14
  %74 = extractelement <16 x float> %16, i64 14
  %75 = call float @__enzyme_attachf(float %73, float %74) #8
  %76 = insertelement <16 x float> %72, float %75, i64 14
  %77 = extractelement <16 x float> %15, i64 15
  %78 = extractelement <16 x float> %16, i64 15
  %79 = call float @__enzyme_attachf(float %77, float %78) #8
  %80 = insertelement <16 x float> %76, float %79, i64 15
  br label %81

81:
  %82 = phi <16 x float> [ %5, %4 ], [ %80, %14 ]
  ret <16 x float> %82
}

declare <16 x float> @__enzyme_real_llvm.x86.avx512.sub.ps.512(<16 x float> noundef, <16 x float> noundef, i32 noundef) #5

define <16 x float> @__enzyme_body_llvm.x86.avx512.mul.ps.512(<16 x float> %0, <16 x float> %1, i32 %2) #7 {
  switch i32 %2, label %12 [
    i32 4, label %4
    i32 8, label %6
    i32 9, label %8
    i32 10, label %10
  ]

4:
  %5 = fmul <16 x float> %0, %1
  br label %81

6:
  %7 = call <16 x float> @__enzyme_real_llvm.x86.avx512.mul.ps.512(<16 x float> %0, <16 x float> %1, i32 8) #8
  br label %14

8:
  %9 = call <16 x float> @__enzyme_real_llvm.x86.avx512.mul.ps.512(<16 x float> %0, <16 x float> %1, i32 9) #8
  br label %14

10:
  %11 = call <16 x float> @__enzyme_real_llvm.x86.avx512.mul.ps.512(<16 x float> %0, <16 x float> %1, i32 10) #8
  br label %14

12:
  %13 = call <16 x float> @__enzyme_real_llvm.x86.avx512.mul.ps.512(<16 x float> %0, <16 x float> %1, i32 11) #8
  br label %14

14:
  %15 = phi <16 x float> [ %7, %6 ], [ %9, %8 ], [ %11, %10 ], [ %13, %12 ]
  %16 = fmul <16 x float> %0, %1
  %17 = extractelement <16 x float> %15, i64 0
  %18 = extractelement <16 x float> %16, i64 0
  %19 = call float @__enzyme_attachf(float %17, float %18) #8
  %20 = insertelement <16 x float> %15, float %19, i64 0
  %21 = extractelement <16 x float> %15, i64 1
  %22 = extractelement <16 x float> %16, i64 1
  %23 = call float @__enzyme_attachf(float %21, float %22) #8
  %24 = insertelement <16 x float> %20, float %23, i64 1
  %25 = extractelement <16 x float> %15, i64 2
  %26 = extractelement <16 x float> %16, i64 2
  %27 = call float @__enzyme_attachf(float %25, float %26) #8
  %28 = insertelement <16 x float> %24, float %27, i64 2
  %29 = extractelement <16 x float> %15, i64 3
  %30 = extractelement <16 x float> %16, i64 3
  %31 = call float @__enzyme_attachf(float %29, float %30) #8
  %32 = insertelement <16 x float> %28, float %31, i64 3
  %33 = extractelement <16 x float> %15, i64 4
  %34 = extractelement <16 x float> %16, i64 4
  %35 = call float @__enzyme_attachf(float %33, float %34) #8
  %36 = insertelement <16 x float> %32, float %35, i64 4
  %37 = extractelement <16 x float> %15, i64 5
  %38 = extractelement <16 x float> %16, i64 5
  %39 = call float @__enzyme_attachf(float %37, float %38) #8
  %40 = insertelement <16 x float> %36, float %39, i64 5
  %41 = extractelement <16 x float> %15, i64 6
  %42 = extractelement <16 x float> %16, i64 6
  %43 = call float @__enzyme_attachf(float %41, float %42) #8
  %44 = insertelement <16 x float> %40, float %43, i64 6
  %45 = extractelement <16 x float> %15, i64 7
  %46 = extractelement <16 x float> %16, i64 7
  %47 = call float @__enzyme_attachf(float %45, float %46) #8
  %48 = insertelement <16 x float> %44, float %47, i64 7
  %49 = extractelement <16 x float> %15, i64 8
  %50 = extractelement <16 x float> %16, i64 8
  %51 = call float @__enzyme_attachf(float %49, float %50) #8
  %52 = insertelement <16 x float> %48, float %51, i64 8
  %53 = extractelement <16 x float> %15, i64 9
  %54 = extractelement <16 x float> %16, i64 9
  %55 = call float @__enzyme_attachf(float %53, float %54) #8
  %56 = insertelement <16 x float> %52, float %55, i64 9
  %57 = extractelement <16 x float> %15, i64 10
  %58 = extractelement <16 x float> %16, i64 10
  %59 = call float @__enzyme_attachf(float %57, float %58) #8
  %60 = insertelement <16 x float> %56, float %59, i64 10
  %61 = extractelement <16 x float> %15, i64 11
  %62 = extractelement <16 x float> %16, i64 11
  %63 = call float @__enzyme_attachf(float %61, float %62) #8
  %64 = insertelement <16 x float> %60, float %63, i64 11
  %65 = extractelement <16 x float> %15, i64 12
  %66 = extractelement <16 x float> %16, i64 12
  %67 = call float @__enzyme_attachf(float %65, float %66) #8
  %68 = insertelement <16 x float> %64, float %67, i64 12
  %69 = extractelement <16 x float> %15, i64 13
  %70 = extractelement <16 x float> %16, i64 13
  %71 = call float @__enzyme_attachf(float %69, float %70) #8
  %72 = insertelement <16 x float> %68, float %71, i64 13
  %73 = extractelement <16 x float> %15, i64 14
  %74 = extractelement <16 x float> %16, i64 14
  %75 = call float @__enzyme_attachf(float %73, float %74) #8
  %76 = insertelement <16 x float> %72, float %75, i64 14
  %77 = extractelement <16 x float> %15, i64 15
  %78 = extractelement <16 x float> %16, i64 15
  %79 = call float @__enzyme_attachf(float %77, float %78) #8
  %80 = insertelement <16 x float> %76, float %79, i64 15
  br label %81

81:
  %82 = phi <16 x float> [ %5, %4 ], [ %80, %14 ]
  ret <16 x float> %82
}

declare <16 x float> @__enzyme_real_llvm.x86.avx512.mul.ps.512(<16 x float> noundef, <16 x float> noundef, i32 noundef) #5

define <16 x float> @__enzyme_body_llvm.x86.avx512.div.ps.512(<16 x float> %0, <16 x float> %1, i32 %2) #7 {
  switch i32 %2, label %12 [
    i32 4, label %4
    i32 8, label %6
    i32 9, label %8
    i32 10, label %10
  ]

4:
  %5 = fdiv <16 x float> %0, %1
  br label %81

6:
  %7 = call <16 x float> @__enzyme_real_llvm.x86.avx512.div.ps.512(<16 x float> %0, <16 x float> %1, i32 8) #8
  br label %14

8:
  %9 = call <16 x float> @__enzyme_real_llvm.x86.avx512.div.ps.512(<16 x float> %0, <16 x float> %1, i32 9) #8
  br label %14

10:
  %11 = call <16 x float> @__enzyme_real_llvm.x86.avx512.div.ps.512(<16 x float> %0, <16 x float> %1, i32 10) #8
  br label %14

12:
  %13 = call <16 x float> @__enzyme_real_llvm.x86.avx512.div.ps.512(<16 x float> %0, <16 x float> %1, i32 11) #8
  br label %14

14:
  %15 = phi <16 x float> [ %7, %6 ], [ %9, %8 ], [ %11, %10 ], [ %13, %12 ]
  %16 = fdiv <16 x float> %0, %1
  %17 = extractelement <16 x float> %15, i64 0
  %18 = extractelement <16 x float> %16, i64 0
  %19 = call float @__enzyme_attachf(float %17, float %18) #8
  %20 = insertelement <16 x float> %15, float %19, i64 0
  %21 = extractelement <16 x float> %15, i64 1
  %22 = extractelement <16 x float> %16, i64 1
  %23 = call float @__enzyme_attachf(float %21, float %22) #8
  %24 = insertelement <16 x float> %20, float %23, i64 1
  %25 = extractelement <16 x float> %15, i64 2
  %26 = extractelement <16 x float> %16, i64 2
  %27 = call float @__enzyme_attachf(float %25, float %26) #8
  %28 = insertelement <16 x float> %24, float %27, i64 2
  %29 = extractelement <16 x float> %15, i64 3
  %30 = extractelement <16 x float> %16, i64 3
  %31 = call float @__enzyme_attachf(float %29, float %30) #8
  %32 = insertelement <16 x float> %28, float %31, i64 3
  %33 = extractelement <16 x float> %15, i64 4
  %34 = extractelement <16 x float> %16, i64 4
  %35 = call float @__enzyme_attachf(float %33, float %34) #8
  %36 = insertelement <16 x float> %32, float %35, i64 4
  %37 = extractelement <16 x float> %15, i64 5
  %38 = extractelement <16 x float> %16, i64 5
  %39 = call float @__enzyme_attachf(float %37, float %38) #8
  %40 = insertelement <16 x float> %36, float %39, i64 5
  %41 = extractelement <16 x float> %15, i64 6
  %42 = extractelement <16 x float> %16, i64 6
  %43 = call float @__enzyme_attachf(float %41, float %42) #8
  %44 = insertelement <16 x float> %40, float %43, i64 6
  %45 = extractelement <16 x float> %15, i64 7
  %46 = extractelement <16 x float> %16, i64 7
  %47 = call float @__enzyme_attachf(float %45, float %46) #8
  %48 = insertelement <16 x float> %44, float %47, i64 7
  %49 = extractelement <16 x float> %15, i64 8
  %50 = extractelement <16 x float> %16, i64 8
  %51 = call float @__enzyme_attachf(float %49, float %50) #8
  %52 = insertelement <16 x float> %48, float %51, i64 8
  %53 = extractelement <16 x float> %15, i64 9
  %54 = extractelement <16 x float> %16, i64 9
  %55 = call float @__enzyme_attachf(float %53, float %54) #8
  %56 = insertelement <16 x float> %52, float %55, i64 9
  %57 = extractelement <16 x float> %15, i64 10
  %58 = extractelement <16 x float> %16, i64 10
  %59 = call float @__enzyme_attachf(float %57, float %58) #8
  %60 = insertelement <16 x float> %56, float %59, i64 10
  %61 = extractelement <16 x float> %15, i64 11
  %62 = extractelement <16 x float> %16, i64 11
  %63 = call float @__enzyme_attachf(float %61, float %62) #8
  %64 = insertelement <16 x float> %60, float %63, i64 11
  %65 = extractelement <16 x float> %15, i64 12
  %66 = extractelement <16 x float> %16, i64 12
  %67 = call float @__enzyme_attachf(float %65, float %66) #8
  %68 = insertelement <16 x float> %64, float %67, i64 12
  %69 = extractelement <16 x float> %15, i64 13
  %70 = extractelement <16 x float> %16, i64 13
  %71 = call float @__enzyme_attachf(float %69, float %70) #8
  %72 = insertelement <16 x float> %68, float %71, i64 13
  %73 = extractelement <16 x float> %15, i64 14
  %74 = extractelement <16 x float> %16, i64 14
  %75 = call float @__enzyme_attachf(float %73, float %74) #8
  %76 = insertelement <16 x float> %72, float %75, i64 14
  %77 = extractelement <16 x float> %15, i64 15
  %78 = extractelement <16 x float> %16, i64 15
  %79 = call float @__enzyme_attachf(float %77, float %78) #8
  %80 = insertelement <16 x float> %76, float %79, i64 15
  br label %81

81:
  %82 = phi <16 x float> [ %5, %4 ], [ %80, %14 ]
  ret <16 x float> %82
}

declare <16 x float> @__enzyme_real_llvm.x86.avx512.div.ps.512(<16 x float> noundef, <16 x float> noundef, i32 noundef) #5

define <16 x float> @__enzyme_body_llvm.x86.avx512.sqrt.ps.512(<16 x float> %0, i32 %1) #7 {
  switch i32 %1, label %11 [
    i32 4, label %3
    i32 8, label %5
    i32 9, label %7
    i32 10, label %9
  ]

3:
  %4 = call <16 x float> @llvm.sqrt.v16f32(<16 x float> %0)
  br label %80

5:
  %6 = call <16 x float> @__enzyme_real_llvm.x86.avx512.sqrt.ps.512(<16 x float> %0, i32 8) #8
  br label %13

7:
  %8 = call <16 x float> @__enzyme_real_llvm.x86.avx512.sqrt.ps.512(<16 x float> %0, i32 9) #8
  br label %13

9:
  %10 = call <16 x float> @__enzyme_real_llvm.x86.avx512.sqrt.ps.512(<16 x float> %0, i32 10) #8
  br label %13

11:
  %12 = call <16 x float> @__enzyme_real_llvm.x86.avx512.sqrt.ps.512(<16 x float> %0, i32 11) #8
  br label %13

13:
  %14 = phi <16 x float> [ %6, %5 ], [ %8, %7 ], [ %10, %9 ], [ %12, %11 ]
  %15 = call <16 x float> @llvm.sqrt.v16f32(<16 x float> %0)
  %16 = extractelement <16 x float> %14, i64 0
  %17 = extractelement <16 x float> %15, i64 0
  %18 = call float @__enzyme_attachf(float %16, float %17) #8
  %19 = insertelement <16 x float> %14, float %18, i64 0
  %20 = extractelement <16 x float> %14, i64 1
  %21 = extractelement <16 x float> %15, i64 1
  %22 = call float @__enzyme_attachf(float %20, float %21) #8
  %23 = insertelement <16 x float> %19, float %22, i64 1
  %24 = extractelement <16 x float> %14, i64 2
  %25 = extractelement <16 x float> %15, i64 2
  %26 = call float @__enzyme_attachf(float %24, float %25) #8
  %27 = insertelement <16 x float> %23, float %26, i64 2
  %28 = extractelement <16 x float> %14, i64 3
  %29 = extractelement <16 x float> %15, i64 3
  %30 = call float @__enzyme_attachf(float %28, float %29) #8
  %31 = insertelement <16 x float> %27, float %30, i64 3
  %32 = extractelement <16 x float> %14, i64 4
  %33 = extractelement <16 x float> %15, i64 4
  %34 = call float @__enzyme_attachf(float %32, float %33) #8
  %35 = insertelement <16 x float> %31, float %34, i64 4
  %36 = extractelement <16 x float> %14, i64 5
  %37 = extractelement <16 x float> %15, i64 5
  %38 = call float @__enzyme_attachf(float %36, float %37) #8
  %39 = insertelement <16 x float> %35, float %38, i64 5
  %40 = extractelement <16 x float> %14, i64 6
  %41 = extractelement <16 x float> %15, i64 6
  %42 = call float @__enzyme_attachf(float %40, float %41) #8
  %43 = insertelement <16 x float> %39, float %42, i64 6
  %44 = extractelement <16 x float> %14, i64 7
  %45 = extractelement <16 x float> %15, i64 7
  %46 = call float @__enzyme_attachf(float %44, float %45) #8
  %47 = insertelement <16 x float> %43, float %46, i64 7
  %48 = extractelement <16 x float> %14, i64 8
  %49 = extractelement <16 x float> %15, i64 8
  %50 = call float @__enzyme_attachf(float %48, float %49) #8
  %51 = insertelement <16 x float> %47, float %50, i64 8
  %52 = extractelement <16 x float> %14, i64 9
  %53 = extractelement <16 x float> %15, i64 9
  %54 = call float @__enzyme_attachf(float %52, float %53) #8
  %55 = insertelement <16 x float> %51, float %54, i64 9
  %56 = extractelement <16 x float> %14, i64 10
  %57 = extractelement <16 x float> %15, i64 10
  %58 = call float @__enzyme_attachf(float %56, float %57) #8
  %59 = insertelement <16 x float> %55, float %58, i64 10
  %60 = extractelement <16 x float> %14, i64 11
  %61 = extractelement <16 x float> %15, i64 11
  %62 = call float @__enzyme_attachf(float %60, float %61) #8
  %63 = insertelement <16 x float> %59, float %62, i64 11
  %64 = extractelement <16 x float> %14, i64 12
  %65 = extractelement <16 x float> %15, i64 12
  %66 = call float @__enzyme_attachf(float %64, float %65) #8
  %67 = insertelement <16 x float> %63, float %66, i64 12
  %68 = extractelement <16 x float> %14, i64 13
  %69 = extractelement <16 x float> %15, i64 13
  %70 = call float @__enzyme_attachf(float %68, float %69) #8
  %71 = insertelement <16 x float> %67, float %70, i64 13
  %72 = extractelement <16 x float> %14, i64 14
  %73 = extractelement <16 x float> %15, i64 14
  %74 = call float @__enzyme_attachf(float %72, float %73) #8
  %75 = insertelement <16 x float> %71, float %74, i64 14
  %76 = extractelement <16 x float> %14, i64 15
  %77 = extractelement <16 x float> %15, i64 15
  %78 = call float @__enzyme_attachf(float %76, float %77) #8
  %79 = insertelement <16 x float> %75, float %78, i64 15
  br label %80

80:
  %81 = phi <16 x float> [ %4, %3 ], [ %79, %13 ]
  ret <16 x float> %81
}

declare <16 x float> @__enzyme_real_llvm.x86.avx512.sqrt.ps.512(<16 x float> noundef, i32 noundef) #5

define <16 x float> @__enzyme_body_llvm.x86.avx512.vfmadd.ps.512(<16 x float> %0, <16 x float> %1, <16 x float> %2, i32 %3) #7 {
  switch i32 %3, label %13 [
    i32 4, label %5
    i32 8, label %7
    i32 9, label %9
    i32 10, label %11
  ]

5:
  %6 = call <16 x float> @llvm.fma.v16f32(<16 x float> %0, <16 x float> %1, <16 x float> %2)
  br label %82

7:
  %8 = call <16 x float> @__enzyme_real_llvm.x86.avx512.vfmadd.ps.512(<16 x float> %0, <16 x float> %1, <16 x float> %2, i32 8) #8
  br label %15

9:
  %10 = call <16 x float> @__enzyme_real_llvm.x86.avx512.vfmadd.ps.512(<16 x float> %0, <16 x float> %1, <16 x float> %2, i32 9) #8
  br label %15

11:
  %12 = call <16 x float> @__enzyme_real_llvm.x86.avx512.vfmadd.ps.512(<16 x float> %0, <16 x float> %1, <16 x float> %2, i32 10) #8
  br label %15

13:
  %14 = call <16 x float> @__enzyme_real_llvm.x86.avx512.vfmadd.ps.512(<16 x float> %0, <16 x float> %1, <16 x float> %2, i32 11) #8
  br label %15

15:
  %16 = phi <16 x float> [ %8, %7 ], [ %10, %9 ], [ %12, %11 ], [ %14, %13 ]
  %17 = call <16 x float> @llvm.fma.v16f32(<16 x float> %0, <16 x float> %1, <16 x float> %2)
  %18 = extractelement <16 x float> %16, i64 0
  %19 = extractelement <16 x float> %17, i64 0
  %20 = call float @__enzyme_attachf(float %18, float %19) #8
  %21 = insertelement <16 x float> %16, float %20, i64 0
  %22 = extractelement <16 x float> %16, i64 1
  %23 = extractelement <16 x float> %17, i64 1
  %24 = call float @__enzyme_attachf(float %22, float %23) #8
  %25 = insertelement <16 x float> %21, float %24, i64 1
  %26 = extractelement <16 x float> %16, i64 2
  %27 = extractelement <16 x float> %17, i64 2
  %28 = call float @__enzyme_attachf(float %26, float %27) #8
  %29 = insertelement <16 x float> %25, float %28, i64 2
  %30 = extractelement <16 x float> %16, i64 3
  %31 = extractelement <16 x float> %17, i64 3
  %32 = call float @__enzyme_attachf(float %30, float %31) #8
  %33 = insertelement <16 x float> %29, float %32, i64 3
  %34 = extractelement <16 x float> %16, i64 4
  %35 = extractelement <16 x float> %17, i64 4
  %36 = call float @__enzyme_attachf(float %34, float %35) #8
  %37 = insertelement <16 x float> %33, float %36, i64 4
  %38 = extractelement <16 x float> %16, i64 5
  %39 = extractelement <16 x float> %17, i64 5
  %40 = call float @__enzyme_attachf(float %38, float %39) #8
  %41 = insertelement <16 x float> %37, float %40, i64 5
  %42 = extractelement <16 x float> %16, i64 6
  %43 = extractelement <16 x float> %17, i64 6
  %44 = call float @__enzyme_attachf(float %42, float %43) #8
  %45 = insertelement <16 x float> %41, float %44, i64 6
  %46 = extractelement <16 x float> %16, i64 7
  %47 = extractelement <16 x float> %17, i64 7
  %48 = call float @__enzyme_attachf(float %46, float %47) #8
  %49 = insertelement <16 x float> %45, float %48, i64 7
  %50 = extractelement <16 x float> %16, i64 8
  %51 = extractelement <16 x float> %17, i64 8
  %52 = call float @__enzyme_attachf(float %50, float %51) #8
  %53 = insertelement <16 x float> %49, float %52, i64 8
  %54 = extractelement <16 x float> %16, i64 9
  %55 = extractelement <16 x float> %17, i64 9
  %56 = call float @__enzyme_attachf(float %54, float %55) #8
  %57 = insertelement <16 x float> %53, float %56, i64 9
  %58 = extractelement <16 x float> %16, i64 10
  %59 = extractelement <16 x float> %17, i64 10
  %60 = call float @__enzyme_attachf(float %58, float %59) #8
  %61 = insertelement <16 x float> %57, float %60, i64 10
  %62 = extractelement <16 x float> %16, i64 11
  %63 = extractelement <16 x float> %17, i64 11
  %64 = call float @__enzyme_attachf(float %62, float %63) #8
  %65 = insertelement <16 x float> %61, float %64, i64 11
  %66 = extractelement <16 x float> %16, i64 12
  %67 = extractelement <16 x float> %17, i64 12
  %68 = call float @__enzyme_attachf(float %66, float %67) #8
  %69 = insertelement <16 x float> %65, float %68, i64 12
  %70 = extractelement <16 x float> %16, i64 13
  %71 = extractelement <16 x float> %17, i64 13
  %72 = call float @__enzyme_attachf(float %70, float %71) #8
  %73 = insertelement <16 x float> %69, float %72, i64 13
  %74 = extractelement <16 x float> %16, i64 14
  %75 = extractelement <16 x float> %17, i64 14
  %76 = call float @__enzyme_attachf(float %74, float %75) #8
  %77 = insertelement <16 x float> %73, float %76, i64 14
  %78 = extractelement <16 x float> %16, i64 15
  %79 = extractelement <16 x float> %17, i64 15
  %80 = call float @__enzyme_attachf(float %78, float %79) #8
  %81 = insertelement <16 x float> %77, float %80, i64 15
  br label %82

82:
  %83 = phi <16 x float> [ %6, %5 ], [ %81, %15 ]
  ret <16 x float> %83
}

declare <16 x float> @llvm.fma.v16f32(<16 x float>, <16 x float>, <16 x float>) #3

declare <16 x float> @__enzyme_real_llvm.x86.avx512.vfmadd.ps.512(<16 x float> noundef, <16 x float> noundef, <16 x float> noundef, i32 noundef) #5

define <16 x float> @__enzyme_body_llvm.x86.avx512.vfmaddsub.ps.512(<16 x float> %0, <16 x float> %1, <16 x float> %2, i32 %3) #7 {
  switch i32 %3, label %16 [
    i32 4, label %5
    i32 8, label %10
    i32 9, label %12
    i32 10, label %14
  ]

5:
  %6 = call <16 x float> @llvm.fma.v16f32(<16 x float> %0, <16 x float> %1, <16 x float> %2)
  %7 = fneg <16 x float> %2
  %8 = call <16 x float> @llvm.fma.v16f32(<16 x float> %0, <16 x float> %1, <16 x float> %7)
  %9 = shufflevector <16 x float> %8, <16 x float> %6, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  br label %87

10:
  %11 = call <16 x float> @__enzyme_real_llvm.x86.avx512.vfmaddsub.ps.512(<16 x float> %0, <16 x float> %1, <16 x float> %2, i32 8) #8
  br label %18

12:
  %13 = call <16 x float> @__enzyme_real_llvm.x86.avx512.vfmaddsub.ps.512(<16 x float> %0, <16 x float> %1, <16 x float> %2, i32 9) #8
  br label %18

14:
  %15 = call <16 x float> @__enzyme_real_llvm.x86.avx512.vfmaddsub.ps.512(<16 x float> %0, <16 x float> %1, <16 x float> %2, i32 10) #8
  br label %18

16:
  %17 = call <16 x float> @__enzyme_real_llvm.x86.avx512.vfmaddsub.ps.512(<16 x float> %0, <16 x float> %1, <16 x float> %2, i32 11) #8
  br label %18

18:
  %19 = phi <16 x float> [ %11, %10 ], [ %13, %12 ], [ %15, %14 ], [ %17, %16 ]
  %20 = call <16 x float> @llvm.fma.v16f32(<16 x float> %0, <16 x float> %1, <16 x float> %2)
  %21 = extractelement <16 x float> %20, i64 15
  %22 = extractelement <16 x float> %20, i64 13
  %23 = extractelement <16 x float> %20, i64 11
  %24 = extractelement <16 x float> %20, i64 9
  %25 = extractelement <16 x float> %20, i64 7
  %26 = extractelement <16 x float> %20, i64 5
  %27 = extractelement <16 x float> %20, i64 3
  %28 = extractelement <16 x float> %20, i64 1
  %29 = fneg <16 x float> %2
  %30 = call <16 x float> @llvm.fma.v16f32(<16 x float> %0, <16 x float> %1, <16 x float> %29)
  %31 = extractelement <16 x float> %19, i64 0
  %32 = extractelement <16 x float> %30, i64 0
  %33 = call float @__enzyme_attachf(float %31, float %32) #8
  %34 = insertelement <16 x float> %19, float %33, i64 0
  %35 = extractelement <16 x float> %19, i64 1
  %36 = call float @__enzyme_attachf(float %35, float %28) #8
  %37 = insertelement <16 x float> %34, float %36, i64 1
  %38 = extractelement <16 x float> %19, i64 2
  %39 = extractelement <16 x float> %30, i64 2
  %40 = call float @__enzyme_attachf(float %38, float %39) #8
  %41 = insertelement <16 x float> %37, float %40, i64 2
  %42 = extractelement <16 x float> %19, i64 3
  %43 = call float @__enzyme_attachf(float %42, float %27) #8
  %44 = insertelement <16 x float> %41, float %43, i64 3
  %45 = extractelement <16 x float> %19, i64 4
  %46 = extractelement <16 x float> %30, i64 4
  %47 = call float @__enzyme_attachf(float %45, float %46) #8
  %48 = insertelement <16 x float> %44, float %47, i64 4
  %49 = extractelement <16 x float> %19, i64 5
  %50 = call float @__enzyme_attachf(float %49, float %26) #8
  %51 = insertelement <16 x float> %48, float %50, i64 5
  %52 = extractelement <16 x float> %19, i64 6
  %53 = extractelement <16 x float> %30, i64 6
  %54 = call float @__enzyme_attachf(float %52, float %53) #8
  %55 = insertelement <16 x float> %51, float %54, i64 6
  %56 = extractelement <16 x float> %19, i64 7
  %57 = call float @__enzyme_attachf(float %56, float %25) #8
  %58 = insertelement <16 x float> %55, float %57, i64 7
  %59 = extractelement <16 x float> %19, i64 8
  %60 = extractelement <16 x float> %30, i64 8
  %61 = call float @__enzyme_attachf(float %59, float %60) #8
  %62 = insertelement <16 x float> %58, float %61, i64 8
  %63 = extractelement <16 x float> %19, i64 9
  %64 = call float @__enzyme_attachf(float %63, float %24) #8
  %65 = insertelement <16 x float> %62, float %64, i64 9
  %66 = extractelement <16 x float> %19, i64 10
  %67 = extractelement <16 x float> %30, i64 10
  %68 = call float @__enzyme_attachf(float %66, float %67) #8
  %69 = insertelement <16 x float> %65, float %68, i64 10
  %70 = extractelement <16 x float> %19, i64 11
  %71 = call float @__enzyme_attachf(float %70, float %23) #8
  %72 = insertelement <16 x float> %69, float %71, i64 11
  %73 = extractelement <16 x float> %19, i64 12
  %74 = extractelement <16 x float> %30, i64 12
  %75 = call float @__enzyme_attachf(float %73, float %74) #8
  %76 = insertelement <16 x float> %72, float %75, i64 12
  %77 = extractelement <16 x float> %19, i64 13
  %78 = call float @__enzyme_attachf(float %77, float %22) #8
  %79 = insertelement <16 x float> %76, float %78, i64 13
  %80 = extractelement <16 x float> %19, i64 14
  %81 = extractelement <16 x float> %30, i64 14
  %82 = call float @__enzyme_attachf(float %80, float %81) #8
  %83 = insertelement <16 x float> %79, float %82, i64 14
  %84 = extractelement <16 x float> %19, i64 15
  %85 = call float @__enzyme_attachf(float %84, float %21) #8
  %86 = insertelement <16 x float> %83, float %85, i64 15
  br label %87

87:
  %88 = phi <16 x float> [ %86, %18 ], [ %9, %5 ]
  ret <16 x float> %88
}

declare <16 x float> @__enzyme_real_llvm.x86.avx512.vfmaddsub.ps.512(<16 x float> noundef, <16 x float> noundef, <16 x float> noundef, i32 noundef) #5

define <8 x double> @__enzyme_body_llvm.x86.avx512.add.pd.512(<8 x double> %0, <8 x double> %1, i32 %2) #7 {
  switch i32 %2, label %12 [
    i32 4, label %4
    i32 8, label %6
    i32 9, label %8
    i32 10, label %10
  ]

4:
  %5 = fadd <8 x double> %0, %1
  br label %49

6:
  %7 = call <8 x double> @__enzyme_real_llvm.x86.avx512.add.pd.512(<8 x double> %0, <8 x double> %1, i32 8) #8
  br label %14

8:
  %9 = call <8 x double> @__enzyme_real_llvm.x86.avx512.add.pd.512(<8 x double> %0, <8 x double> %1, i32 9) #8
  br label %14

10:
  %11 = call <8 x double> @__enzyme_real_llvm.x86.avx512.add.pd.512(<8 x double> %0, <8 x double> %1, i32 10) #8
  br label %14

12:
  %13 = call <8 x double> @__enzyme_real_llvm.x86.avx512.add.pd.512(<8 x double> %0, <8 x double> %1, i32 11) #8
  br label %14

14:
  %15 = phi <8 x double> [ %7, %6 ], [ %9, %8 ], [ %11, %10 ], [ %13, %12 ]
  %16 = fadd <8 x double> %0, %1
  %17 = extractelement <8 x double> %15, i64 0
  %18 = extractelement <8 x double> %16, i64 0
  %19 = call double @__enzyme_attach(double %17, double %18) #8
  %20 = insertelement <8 x double> poison, double %19, i64 0
  %21 = extractelement <8 x double> %15, i64 1
  %22 = extractelement <8 x double> %16, i64 1
  %23 = call double @__enzyme_attach(double %21, double %22) #8
  %24 = insertelement <8 x double> %20, double %23, i64 1
  %25 = extractelement <8 x double> %15, i64 2
  %26 = extractelement <8 x double> %16, i64 2
  %27 = call double @__enzyme_attach(double %25, double %26) #8
  %28 = insertelement <8 x double> %24, double %27, i64 2
  %29 = extractelement <8 x double> %15, i64 3
  %30 = extractelement <8 x double> %16, i64 3
  %31 = call double @__enzyme_attach(double %29, double %30) #8
  %32 = insertelement <8 x double> %28, double %31, i64 3
  %33 = extractelement <8 x double> %15, i64 4
  %34 = extractelement <8 x double> %16, i64 4
  %35 = call double @__enzyme_attach(double %33, double %34) #8
  %36 = insertelement <8 x double> %32, double %35, i64 4
  %37 = extractelement <8 x double> %15, i64 5
  %38 = extractelement <8 x double> %16, i64 5
  %39 = call double @__enzyme_attach(double %37, double %38) #8
  %40 = insertelement <8 x double> %36, double %39, i64 5
  %41 = extractelement <8 x double> %15, i64 6
  %42 = extractelement <8 x double> %16, i64 6
  %43 = call double @__enzyme_attach(double %41, double %42) #8
  %44 = insertelement <8 x double> %40, double %43, i64 6
  %45 = extractelement <8 x double> %15, i64 7
  %46 = extractelement <8 x double> %16, i64 7
  %47 = call double @__enzyme_attach(double %45, double %46) #8
  %48 = insertelement <8 x double> %44, double %47, i64 7
  br label %49

49:
  %50 = phi <8 x double> [ %5, %4 ], [ %48, %14 ]
  ret <8 x double> %50
}

declare <8 x double> @__enzyme_real_llvm.x86.avx512.add.pd.512(<8 x double> noundef, <8 x double> noundef, i32 noundef) #5

define <8 x double> @__enzyme_body_llvm.x86.avx512.sub.pd.512(<8 x double> %0, <8 x double> %1, i32 %2) #7 {
  switch i32 %2, label %12 [
    i32 4, label %4
    i32 8, label %6
    i32 9, label %8
    i32 10, label %10
  ]

4:
  %5 = fsub <8 x double> %0, %1
  br label %49

6:
  %7 = call <8 x double> @__enzyme_real_llvm.x86.avx512.sub.pd.512(<8 x double> %0, <8 x double> %1, i32 8) #8
  br label %14

8:
  %9 = call <8 x double> @__enzyme_real_llvm.x86.avx512.sub.pd.512(<8 x double> %0, <8 x double> %1, i32 9) #8
  br label %14

10:
  %11 = call <8 x double> @__enzyme_real_llvm.x86.avx512.sub.pd.512(<8 x double> %0, <8 x double> %1, i32 10) #8
  br label %14

12:
  %13 = call <8 x double> @__enzyme_real_llvm.x86.avx512.sub.pd.512(<8 x double> %0, <8 x double> %1, i32 11) #8
  br label %14

14:
  %15 = phi <8 x double> [ %7, %6 ], [ %9, %8 ], [ %11, %10 ], [ %13, %12 ]
  %16 = fsub <8 x double> %0, %1
  %17 = extractelement <8 x double> %15, i64 0
  %18 = extractelement <8 x double> %16, i64 0
  %19 = call double @__enzyme_attach(double %17, double %18) #8
  %20 = insertelement <8 x double> poison, double %19, i64 0
  %21 = extractelement <8 x double> %15, i64 1
  %22 = extractelement <8 x double> %16, i64 1
  %23 = call double @__enzyme_attach(double %21, double %22) #8
  %24 = insertelement <8 x double> %20, double %23, i64 1
  %25 = extractelement <8 x double> %15, i64 2
  %26 = extractelement <8 x double> %16, i64 2
  %27 = call double @__enzyme_attach(double %25, double %26) #8
  %28 = insertelement <8 x double> %24, double %27, i64 2
  %29 = extractelement <8 x double> %15, i64 3
  %30 = extractelement <8 x double> %16, i64 3
  %31 = call double @__enzyme_attach(double %29, double %30) #8
  %32 = insertelement <8 x double> %28, double %31, i64 3
  %33 = extractelement <8 x double> %15, i64 4
  %34 = extractelement <8 x double> %16, i64 4
  %35 = call double @__enzyme_attach(double %33, double %34) #8
  %36 = insertelement <8 x double> %32, double %35, i64 4
  %37 = extractelement <8 x double> %15, i64 5
  %38 = extractelement <8 x double> %16, i64 5
  %39 = call double @__enzyme_attach(double %37, double %38) #8
  %40 = insertelement <8 x double> %36, double %39, i64 5
  %41 = extractelement <8 x double> %15, i64 6
  %42 = extractelement <8 x double> %16, i64 6
  %43 = call double @__enzyme_attach(double %41, double %42) #8
  %44 = insertelement <8 x double> %40, double %43, i64 6
  %45 = extractelement <8 x double> %15, i64 7
  %46 = extractelement <8 x double> %16, i64 7
  %47 = call double @__enzyme_attach(double %45, double %46) #8
  %48 = insertelement <8 x double> %44, double %47, i64 7
  br label %49

49:
  %50 = phi <8 x double> [ %5, %4 ], [ %48, %14 ]
  ret <8 x double> %50
}

declare <8 x double> @__enzyme_real_llvm.x86.avx512.sub.pd.512(<8 x double> noundef, <8 x double> noundef, i32 noundef) #5

define <8 x double> @__enzyme_body_llvm.x86.avx512.mul.pd.512(<8 x double> %0, <8 x double> %1, i32 %2) #7 {
  switch i32 %2, label %12 [
    i32 4, label %4
    i32 8, label %6
    i32 9, label %8
    i32 10, label %10
  ]

4:
  %5 = fmul <8 x double> %0, %1
  br label %49

6:
  %7 = call <8 x double> @__enzyme_real_llvm.x86.avx512.mul.pd.512(<8 x double> %0, <8 x double> %1, i32 8) #8
  br label %14

8:
  %9 = call <8 x double> @__enzyme_real_llvm.x86.avx512.mul.pd.512(<8 x double> %0, <8 x double> %1, i32 9) #8
  br label %14

10:
  %11 = call <8 x double> @__enzyme_real_llvm.x86.avx512.mul.pd.512(<8 x double> %0, <8 x double> %1, i32 10) #8
  br label %14

12:
  %13 = call <8 x double> @__enzyme_real_llvm.x86.avx512.mul.pd.512(<8 x double> %0, <8 x double> %1, i32 11) #8
  br label %14

14:
  %15 = phi <8 x double> [ %7, %6 ], [ %9, %8 ], [ %11, %10 ], [ %13, %12 ]
  %16 = fmul <8 x double> %0, %1
  %17 = extractelement <8 x double> %15, i64 0
  %18 = extractelement <8 x double> %16, i64 0
  %19 = call double @__enzyme_attach(double %17, double %18) #8
  %20 = insertelement <8 x double> poison, double %19, i64 0
  %21 = extractelement <8 x double> %15, i64 1
  %22 = extractelement <8 x double> %16, i64 1
  %23 = call double @__enzyme_attach(double %21, double %22) #8
  %24 = insertelement <8 x double> %20, double %23, i64 1
  %25 = extractelement <8 x double> %15, i64 2
  %26 = extractelement <8 x double> %16, i64 2
  %27 = call double @__enzyme_attach(double %25, double %26) #8
  %28 = insertelement <8 x double> %24, double %27, i64 2
  %29 = extractelement <8 x double> %15, i64 3
  %30 = extractelement <8 x double> %16, i64 3
  %31 = call double @__enzyme_attach(double %29, double %30) #8
  %32 = insertelement <8 x double> %28, double %31, i64 3
  %33 = extractelement <8 x double> %15, i64 4
  %34 = extractelement <8 x double> %16, i64 4
  %35 = call double @__enzyme_attach(double %33, double %34) #8
  %36 = insertelement <8 x double> %32, double %35, i64 4
  %37 = extractelement <8 x double> %15, i64 5
  %38 = extractelement <8 x double> %16, i64 5
  %39 = call double @__enzyme_attach(double %37, double %38) #8
  %40 = insertelement <8 x double> %36, double %39, i64 5
  %41 = extractelement <8 x double> %15, i64 6
  %42 = extractelement <8 x double> %16, i64 6
  %43 = call double @__enzyme_attach(double %41, double %42) #8
  %44 = insertelement <8 x double> %40, double %43, i64 6
  %45 = extractelement <8 x double> %15, i64 7
  %46 = extractelement <8 x double> %16, i64 7
  %47 = call double @__enzyme_attach(double %45, double %46) #8
  %48 = insertelement <8 x double> %44, double %47, i64 7
  br label %49

49:
  %50 = phi <8 x double> [ %5, %4 ], [ %48, %14 ]
  ret <8 x double> %50
}

declare <8 x double> @__enzyme_real_llvm.x86.avx512.mul.pd.512(<8 x double> noundef, <8 x double> noundef, i32 noundef) #5

define <8 x double> @__enzyme_body_llvm.x86.avx512.div.pd.512(<8 x double> %0, <8 x double> %1, i32 %2) #7 {
  switch i32 %2, label %12 [
    i32 4, label %4
    i32 8, label %6
    i32 9, label %8
    i32 10, label %10
  ]

4:
  %5 = fdiv <8 x double> %0, %1
  br label %49

6:
  %7 = call <8 x double> @__enzyme_real_llvm.x86.avx512.div.pd.512(<8 x double> %0, <8 x double> %1, i32 8) #8
  br label %14

8:
  %9 = call <8 x double> @__enzyme_real_llvm.x86.avx512.div.pd.512(<8 x double> %0, <8 x double> %1, i32 9) #8
  br label %14

10:
  %11 = call <8 x double> @__enzyme_real_llvm.x86.avx512.div.pd.512(<8 x double> %0, <8 x double> %1, i32 10) #8
  br label %14

12:
  %13 = call <8 x double> @__enzyme_real_llvm.x86.avx512.div.pd.512(<8 x double> %0, <8 x double> %1, i32 11) #8
  br label %14

14:
  %15 = phi <8 x double> [ %7, %6 ], [ %9, %8 ], [ %11, %10 ], [ %13, %12 ]
  %16 = fdiv <8 x double> %0, %1
  %17 = extractelement <8 x double> %15, i64 0
  %18 = extractelement <8 x double> %16, i64 0
  %19 = call double @__enzyme_attach(double %17, double %18) #8
  %20 = insertelement <8 x double> poison, double %19, i64 0
  %21 = extractelement <8 x double> %15, i64 1
  %22 = extractelement <8 x double> %16, i64 1
  %23 = call double @__enzyme_attach(double %21, double %22) #8
  %24 = insertelement <8 x double> %20, double %23, i64 1
  %25 = extractelement <8 x double> %15, i64 2
  %26 = extractelement <8 x double> %16, i64 2
  %27 = call double @__enzyme_attach(double %25, double %26) #8
  %28 = insertelement <8 x double> %24, double %27, i64 2
  %29 = extractelement <8 x double> %15, i64 3
  %30 = extractelement <8 x double> %16, i64 3
  %31 = call double @__enzyme_attach(double %29, double %30) #8
  %32 = insertelement <8 x double> %28, double %31, i64 3
  %33 = extractelement <8 x double> %15, i64 4
  %34 = extractelement <8 x double> %16, i64 4
  %35 = call double @__enzyme_attach(double %33, double %34) #8
  %36 = insertelement <8 x double> %32, double %35, i64 4
  %37 = extractelement <8 x double> %15, i64 5
  %38 = extractelement <8 x double> %16, i64 5
  %39 = call double @__enzyme_attach(double %37, double %38) #8
  %40 = insertelement <8 x double> %36, double %39, i64 5
  %41 = extractelement <8 x double> %15, i64 6
  %42 = extractelement <8 x double> %16, i64 6
  %43 = call double @__enzyme_attach(double %41, double %42) #8
  %44 = insertelement <8 x double> %40, double %43, i64 6
  %45 = extractelement <8 x double> %15, i64 7
  %46 = extractelement <8 x double> %16, i64 7
  %47 = call double @__enzyme_attach(double %45, double %46) #8
  %48 = insertelement <8 x double> %44, double %47, i64 7
  br label %49

49:
  %50 = phi <8 x double> [ %5, %4 ], [ %48, %14 ]
  ret <8 x double> %50
}

declare <8 x double> @__enzyme_real_llvm.x86.avx512.div.pd.512(<8 x double> noundef, <8 x double> noundef, i32 noundef) #5

define <8 x double> @__enzyme_body_llvm.x86.avx512.sqrt.pd.512(<8 x double> %0, i32 %1) #7 {
  switch i32 %1, label %11 [
    i32 4, label %3
    i32 8, label %5
    i32 9, label %7
    i32 10, label %9
  ]

3:
  %4 = call <8 x double> @llvm.sqrt.v8f64(<8 x double> %0)
  br label %48

5:
  %6 = call <8 x double> @__enzyme_real_llvm.x86.avx512.sqrt.pd.512(<8 x double> %0, i32 8) #8
  br label %13

7:
  %8 = call <8 x double> @__enzyme_real_llvm.x86.avx512.sqrt.pd.512(<8 x double> %0, i32 9) #8
  br label %13

9:
  %10 = call <8 x double> @__enzyme_real_llvm.x86.avx512.sqrt.pd.512(<8 x double> %0, i32 10) #8
  br label %13

11:
  %12 = call <8 x double> @__enzyme_real_llvm.x86.avx512.sqrt.pd.512(<8 x double> %0, i32 11) #8
  br label %13

13:
  %14 = phi <8 x double> [ %6, %5 ], [ %8, %7 ], [ %10, %9 ], [ %12, %11 ]
  %15 = call <8 x double> @llvm.sqrt.v8f64(<8 x double> %0)
  %16 = extractelement <8 x double> %14, i64 0
  %17 = extractelement <8 x double> %15, i64 0
  %18 = call double @__enzyme_attach(double %16, double %17) #8
  %19 = insertelement <8 x double> poison, double %18, i64 0
  %20 = extractelement <8 x double> %14, i64 1
  %21 = extractelement <8 x double> %15, i64 1
  %22 = call double @__enzyme_attach(double %20, double %21) #8
  %23 = insertelement <8 x double> %19, double %22, i64 1
  %24 = extractelement <8 x double> %14, i64 2
  %25 = extractelement <8 x double> %15, i64 2
  %26 = call double @__enzyme_attach(double %24, double %25) #8
  %27 = insertelement <8 x double> %23, double %26, i64 2
  %28 = extractelement <8 x double> %14, i64 3
  %29 = extractelement <8 x double> %15, i64 3
  %30 = call double @__enzyme_attach(double %28, double %29) #8
  %31 = insertelement <8 x double> %27, double %30, i64 3
  %32 = extractelement <8 x double> %14, i64 4
  %33 = extractelement <8 x double> %15, i64 4
  %34 = call double @__enzyme_attach(double %32, double %33) #8
  %35 = insertelement <8 x double> %31, double %34, i64 4
  %36 = extractelement <8 x double> %14, i64 5
  %37 = extractelement <8 x double> %15, i64 5
  %38 = call double @__enzyme_attach(double %36, double %37) #8
  %39 = insertelement <8 x double> %35, double %38, i64 5
  %40 = extractelement <8 x double> %14, i64 6
  %41 = extractelement <8 x double> %15, i64 6
  %42 = call double @__enzyme_attach(double %40, double %41) #8
  %43 = insertelement <8 x double> %39, double %42, i64 6
  %44 = extractelement <8 x double> %14, i64 7
  %45 = extractelement <8 x double> %15, i64 7
  %46 = call double @__enzyme_attach(double %44, double %45) #8
  %47 = insertelement <8 x double> %43, double %46, i64 7
  br label %48

48:
  %49 = phi <8 x double> [ %4, %3 ], [ %47, %13 ]
  ret <8 x double> %49
}

declare <8 x double> @__enzyme_real_llvm.x86.avx512.sqrt.pd.512(<8 x double> noundef, i32 noundef) #5

define <8 x double> @__enzyme_body_llvm.x86.avx512.vfmadd.pd.512(<8 x double> %0, <8 x double> %1, <8 x double> %2, i32 %3) #7 {
  switch i32 %3, label %13 [
    i32 4, label %5
    i32 8, label %7
    i32 9, label %9
    i32 10, label %11
  ]

5:
  %6 = call <8 x double> @llvm.fma.v8f64(<8 x double> %0, <8 x double> %1, <8 x double> %2)
  br label %50

7:
  %8 = call <8 x double> @__enzyme_real_llvm.x86.avx512.vfmadd.pd.512(<8 x double> %0, <8 x double> %1, <8 x double> %2, i32 8) #8
  br label %15

9:
  %10 = call <8 x double> @__enzyme_real_llvm.x86.avx512.vfmadd.pd.512(<8 x double> %0, <8 x double> %1, <8 x double> %2, i32 9) #8
  br label %15

11:
  %12 = call <8 x double> @__enzyme_real_llvm.x86.avx512.vfmadd.pd.512(<8 x double> %0, <8 x double> %1, <8 x double> %2, i32 10) #8
  br label %15

13:
  %14 = call <8 x double> @__enzyme_real_llvm.x86.avx512.vfmadd.pd.512(<8 x double> %0, <8 x double> %1, <8 x double> %2, i32 11) #8
  br label %15

15:
  %16 = phi <8 x double> [ %8, %7 ], [ %10, %9 ], [ %12, %11 ], [ %14, %13 ]
  %17 = call <8 x double> @llvm.fma.v8f64(<8 x double> %0, <8 x double> %1, <8 x double> %2)
  %18 = extractelement <8 x double> %16, i64 0
  %19 = extractelement <8 x double> %17, i64 0
  %20 = call double @__enzyme_attach(double %18, double %19) #8
  %21 = insertelement <8 x double> poison, double %20, i64 0
  %22 = extractelement <8 x double> %16, i64 1
  %23 = extractelement <8 x double> %17, i64 1
  %24 = call double @__enzyme_attach(double %22, double %23) #8
  %25 = insertelement <8 x double> %21, double %24, i64 1
  %26 = extractelement <8 x double> %16, i64 2
  %27 = extractelement <8 x double> %17, i64 2
  %28 = call double @__enzyme_attach(double %26, double %27) #8
  %29 = insertelement <8 x double> %25, double %28, i64 2
  %30 = extractelement <8 x double> %16, i64 3
  %31 = extractelement <8 x double> %17, i64 3
  %32 = call double @__enzyme_attach(double %30, double %31) #8
  %33 = insertelement <8 x double> %29, double %32, i64 3
  %34 = extractelement <8 x double> %16, i64 4
  %35 = extractelement <8 x double> %17, i64 4
  %36 = call double @__enzyme_attach(double %34, double %35) #8
  %37 = insertelement <8 x double> %33, double %36, i64 4
  %38 = extractelement <8 x double> %16, i64 5
  %39 = extractelement <8 x double> %17, i64 5
  %40 = call double @__enzyme_attach(double %38, double %39) #8
  %41 = insertelement <8 x double> %37, double %40, i64 5
  %42 = extractelement <8 x double> %16, i64 6
  %43 = extractelement <8 x double> %17, i64 6
  %44 = call double @__enzyme_attach(double %42, double %43) #8
  %45 = insertelement <8 x double> %41, double %44, i64 6
  %46 = extractelement <8 x double> %16, i64 7
  %47 = extractelement <8 x double> %17, i64 7
  %48 = call double @__enzyme_attach(double %46, double %47) #8
  %49 = insertelement <8 x double> %45, double %48, i64 7
  br label %50

50:
  %51 = phi <8 x double> [ %6, %5 ], [ %49, %15 ]
  ret <8 x double> %51
}

declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>) #3

declare <8 x double> @__enzyme_real_llvm.x86.avx512.vfmadd.pd.512(<8 x double> noundef, <8 x double> noundef, <8 x double> noundef, i32 noundef) #5

define <8 x double> @__enzyme_body_llvm.x86.avx512.vfmaddsub.pd.512(<8 x double> %0, <8 x double> %1, <8 x double> %2, i32 %3) #7 {
  switch i32 %3, label %16 [
    i32 4, label %5
    i32 8, label %10
    i32 9, label %12
    i32 10, label %14
  ]

5:
  %6 = call <8 x double> @llvm.fma.v8f64(<8 x double> %0, <8 x double> %1, <8 x double> %2)
  %7 = fneg <8 x double> %2
  %8 = call <8 x double> @llvm.fma.v8f64(<8 x double> %0, <8 x double> %1, <8 x double> %7)
  %9 = shufflevector <8 x double> %8, <8 x double> %6, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  br label %55

10:
  %11 = call <8 x double> @__enzyme_real_llvm.x86.avx512.vfmaddsub.pd.512(<8 x double> %0, <8 x double> %1, <8 x double> %2, i32 8) #8
  br label %18

12:
  %13 = call <8 x double> @__enzyme_real_llvm.x86.avx512.vfmaddsub.pd.512(<8 x double> %0, <8 x double> %1, <8 x double> %2, i32 9) #8
  br label %18

14:
  %15 = call <8 x double> @__enzyme_real_llvm.x86.avx512.vfmaddsub.pd.512(<8 x double> %0, <8 x double> %1, <8 x double> %2, i32 10) #8
  br label %18

16:
  %17 = call <8 x double> @__enzyme_real_llvm.x86.avx512.vfmaddsub.pd.512(<8 x double> %0, <8 x double> %1, <8 x double> %2, i32 11) #8
  br label %18

18:
  %19 = phi <8 x double> [ %11, %10 ], [ %13, %12 ], [ %15, %14 ], [ %17, %16 ]
  %20 = call <8 x double> @llvm.fma.v8f64(<8 x double> %0, <8 x double> %1, <8 x double> %2)
  %21 = extractelement <8 x double> %20, i64 7
  %22 = extractelement <8 x double> %20, i64 5
  %23 = extractelement <8 x double> %20, i64 3
  %24 = extractelement <8 x double> %20, i64 1
  %25 = fneg <8 x double> %2
  %26 = call <8 x double> @llvm.fma.v8f64(<8 x double> %0, <8 x double> %1, <8 x double> %25)
  %27 = extractelement <8 x double> %19, i64 0
  %28 = extractelement <8 x double> %26, i64 0
  %29 = call double @__enzyme_attach(double %27, double %28) #8
  %30 = insertelement <8 x double> poison, double %29, i64 0
  %31 = extractelement <8 x double> %19, i64 1
  %32 = call double @__enzyme_attach(double %31, double %24) #8
  %33 = insertelement <8 x double> %30, double %32, i64 1
  %34 = extractelement <8 x double> %19, i64 2
  %35 = extractelement <8 x double> %26, i64 2
  %36 = call double @__enzyme_attach(double %34, double %35) #8
  %37 = insertelement <8 x double> %33, double %36, i64 2
  %38 = extractelement <8 x double> %19, i64 3
  %39 = call double @__enzyme_attach(double %38, double %23) #8
  %40 = insertelement <8 x double> %37, double %39, i64 3
  %41 = extractelement <8 x double> %19, i64 4
  %42 = extractelement <8 x double> %26, i64 4
  %43 = call double @__enzyme_attach(double %41, double %42) #8
  %44 = insertelement <8 x double> %40, double %43, i64 4
  %45 = extractelement <8 x double> %19, i64 5
  %46 = call double @__enzyme_attach(double %45, double %22) #8
  %47 = insertelement <8 x double> %44, double %46, i64 5
  %48 = extractelement <8 x double> %19, i64 6
  %49 = extractelement <8 x double> %26, i64 6
  %50 = call double @__enzyme_attach(double %48, double %49) #8
  %51 = insertelement <8 x double> %47, double %50, i64 6
  %52 = extractelement <8 x double> %19, i64 7
  %53 = call double @__enzyme_attach(double %52, double %21) #8
  %54 = insertelement <8 x double> %51, double %53, i64 7
  br label %55

55:
  %56 = phi <8 x double> [ %54, %18 ], [ %9, %5 ]
  ret <8 x double> %56
}

declare <8 x double> @__enzyme_real_llvm.x86.avx512.vfmaddsub.pd.512(<8 x double> noundef, <8 x double> noundef, <8 x double> noundef, i32 noundef) #5

define <4 x float> @__enzyme_body_llvm.x86.sse2.cvtsd2ss(<4 x float> %0, <2 x double> %1) #0 {
  %3 = extractelement <2 x double> %1, i64 0
  %4 = fptrunc double %3 to float
  %5 = insertelement <4 x float> %0, float %4, i64 0
  ret <4 x float> %5
}

define <4 x float> @__enzyme_body_llvm.x86.sse2.cvtpd2ps(<2 x double> %0) #0 {
  %2 = extractelement <2 x double> %0, i64 0
  %3 = fptrunc double %2 to float
  %4 = extractelement <2 x double> %0, i64 1
  %5 = fptrunc double %4 to float
  %6 = insertelement <4 x float> <float poison, float poison, float 0.000000e+00, float 0.000000e+00>, float %3, i64 0
  %7 = insertelement <4 x float> %6, float %5, i64 1
  ret <4 x float> %7
}

define <4 x float> @__enzyme_body_llvm.x86.avx.cvt.pd2.ps.256(<4 x double> %0) #1 {
  %2 = fptrunc <4 x double> %0 to <4 x float>
  ret <4 x float> %2
}

define <4 x float> @__enzyme_body_llvm.x86.avx512.mask.cvtpd2ps(<2 x double> %0, <4 x float> %1, i8 zeroext %2) #0 {
  %4 = zext i8 %2 to i32
  %5 = and i32 %4, 2
  %6 = icmp eq i32 %5, 0
  %7 = extractelement <2 x double> %0, i64 1
  %8 = fptrunc double %7 to float
  %9 = extractelement <4 x float> %1, i64 1
  %10 = select i1 %6, float %9, float %8
  %11 = and i32 %4, 1
  %12 = icmp eq i32 %11, 0
  %13 = extractelement <4 x float> %1, i64 0
  %14 = extractelement <2 x double> %0, i64 0
  %15 = fptrunc double %14 to float
  %16 = select i1 %12, float %13, float %15
  %17 = insertelement <4 x float> <float poison, float poison, float 0.000000e+00, float 0.000000e+00>, float %16, i64 0
  %18 = insertelement <4 x float> %17, float %10, i64 1
  ret <4 x float> %18
}

define <8 x double> @__enzyme_body_llvm.x86.avx512.mask.cvtps2pd.512(<8 x float> %0, <8 x double> %1, i8 zeroext %2, i32 %3) #2 {
  %5 = zext i8 %2 to i32
  %6 = fpext <8 x float> %0 to <8 x double>
  %7 = and i32 %5, 1
  %8 = icmp eq i32 %7, 0
  %9 = extractelement <8 x double> %6, i64 0
  %10 = extractelement <8 x double> %1, i64 0
  %11 = select i1 %8, double %10, double %9
  %12 = insertelement <8 x double> poison, double %11, i64 0
  %13 = and i32 %5, 2
  %14 = icmp eq i32 %13, 0
  %15 = extractelement <8 x double> %6, i64 1
  %16 = extractelement <8 x double> %1, i64 1
  %17 = select i1 %14, double %16, double %15
  %18 = insertelement <8 x double> %12, double %17, i64 1
  %19 = and i32 %5, 4
  %20 = icmp eq i32 %19, 0
  %21 = extractelement <8 x double> %6, i64 2
  %22 = extractelement <8 x double> %1, i64 2
  %23 = select i1 %20, double %22, double %21
  %24 = insertelement <8 x double> %18, double %23, i64 2
  %25 = and i32 %5, 8
  %26 = icmp eq i32 %25, 0
  %27 = extractelement <8 x double> %6, i64 3
  %28 = extractelement <8 x double> %1, i64 3
  %29 = select i1 %26, double %28, double %27
  %30 = insertelement <8 x double> %24, double %29, i64 3
  %31 = and i32 %5, 16
  %32 = icmp eq i32 %31, 0
  %33 = extractelement <8 x double> %6, i64 4
  %34 = extractelement <8 x double> %1, i64 4
  %35 = select i1 %32, double %34, double %33
  %36 = insertelement <8 x double> %30, double %35, i64 4
  %37 = and i32 %5, 32
  %38 = icmp eq i32 %37, 0
  %39 = extractelement <8 x double> %6, i64 5
  %40 = extractelement <8 x double> %1, i64 5
  %41 = select i1 %38, double %40, double %39
  %42 = insertelement <8 x double> %36, double %41, i64 5
  %43 = and i32 %5, 64
  %44 = icmp eq i32 %43, 0
  %45 = extractelement <8 x double> %6, i64 6
  %46 = extractelement <8 x double> %1, i64 6
  %47 = select i1 %44, double %46, double %45
  %48 = insertelement <8 x double> %42, double %47, i64 6
  %49 = extractelement <8 x double> %6, i64 7
  %50 = extractelement <8 x double> %1, i64 7
  %51 = icmp slt i8 %2, 0
  %52 = select i1 %51, double %49, double %50
  %53 = insertelement <8 x double> %48, double %52, i64 7
  ret <8 x double> %53
}

define <8 x float> @__enzyme_body_llvm.x86.avx512.mask.cvtpd2ps.512(<8 x double> %0, <8 x float> %1, i8 zeroext %2, i32 %3) #7 {
  switch i32 %3, label %13 [
    i32 4, label %5
    i32 8, label %7
    i32 9, label %9
    i32 10, label %11
  ]

5:
  %6 = fptrunc <8 x double> %0 to <8 x float>
  br label %50

7:
  %8 = call <8 x float> @__enzyme_real_llvm.x86.avx512.mask.cvtpd2ps.512(<8 x double> %0, <8 x float> %1, i8 zeroext -1, i32 8) #8
  br label %15

9:
  %10 = call <8 x float> @__enzyme_real_llvm.x86.avx512.mask.cvtpd2ps.512(<8 x double> %0, <8 x float> %1, i8 zeroext -1, i32 9) #8
  br label %15

11:
  %12 = call <8 x float> @__enzyme_real_llvm.x86.avx512.mask.cvtpd2ps.512(<8 x double> %0, <8 x float> %1, i8 zeroext -1, i32 10) #8
  br label %15

13:
  %14 = call <8 x float> @__enzyme_real_llvm.x86.avx512.mask.cvtpd2ps.512(<8 x double> %0, <8 x float> %1, i8 zeroext -1, i32 11) #8
  br label %15

15:
  %16 = phi <8 x float> [ %8, %7 ], [ %10, %9 ], [ %12, %11 ], [ %14, %13 ]
  %17 = fptrunc <8 x double> %0 to <8 x float>
  %18 = extractelement <8 x float> %16, i64 0
  %19 = extractelement <8 x float> %17, i64 0
  %20 = call float @__enzyme_attachf(float %18, float %19) #8
  %21 = insertelement <8 x float> poison, float %20, i64 0
  %22 = extractelement <8 x float> %16, i64 1
  %23 = extractelement <8 x float> %17, i64 1
  %24 = call float @__enzyme_attachf(float %22, float %23) #8
  %25 = insertelement <8 x float> %21, float %24, i64 1
  %26 = extractelement <8 x float> %16, i64 2
  %27 = extractelement <8 x float> %17, i64 2
  %28 = call float @__enzyme_attachf(float %26, float %27) #8
  %29 = insertelement <8 x float> %25, float %28, i64 2
  %30 = extractelement <8 x float> %16, i64 3
  %31 = extractelement <8 x float> %17, i64 3
  %32 = call float @__enzyme_attachf(float %30, float %31) #8
  %33 = insertelement <8 x float> %29, float %32, i64 3
  %34 = extractelement <8 x float> %16, i64 4
  %35 = extractelement <8 x float> %17, i64 4
  %36 = call float @__enzyme_attachf(float %34, float %35) #8
  %37 = insertelement <8 x float> %33, float %36, i64 4
  %38 = extractelement <8 x float> %16, i64 5
  %39 = extractelement <8 x float> %17, i64 5
  %40 = call float @__enzyme_attachf(float %38, float %39) #8
  %41 = insertelement <8 x float> %37, float %40, i64 5
  %42 = extractelement <8 x float> %16, i64 6
  %43 = extractelement <8 x float> %17, i64 6
  %44 = call float @__enzyme_attachf(float %42, float %43) #8
  %45 = insertelement <8 x float> %41, float %44, i64 6
  %46 = extractelement <8 x float> %16, i64 7
  %47 = extractelement <8 x float> %17, i64 7
  %48 = call float @__enzyme_attachf(float %46, float %47) #8
  %49 = insertelement <8 x float> %45, float %48, i64 7
  br label %50

50:
  %51 = phi <8 x float> [ %6, %5 ], [ %49, %15 ]
  %52 = zext i8 %2 to i32
  %53 = and i32 %52, 1
  %54 = icmp eq i32 %53, 0
  %55 = extractelement <8 x float> %51, i64 0
  %56 = extractelement <8 x float> %1, i64 0
  %57 = select i1 %54, float %56, float %55
  %58 = insertelement <8 x float> poison, float %57, i64 0
  %59 = and i32 %52, 2
  %60 = icmp eq i32 %59, 0
  %61 = extractelement <8 x float> %51, i64 1
  %62 = extractelement <8 x float> %1, i64 1
  %63 = select i1 %60, float %62, float %61
  %64 = insertelement <8 x float> %58, float %63, i64 1
  %65 = and i32 %52, 4
  %66 = icmp eq i32 %65, 0
  %67 = extractelement <8 x float> %51, i64 2
  %68 = extractelement <8 x float> %1, i64 2
  %69 = select i1 %66, float %68, float %67
  %70 = insertelement <8 x float> %64, float %69, i64 2
  %71 = and i32 %52, 8
  %72 = icmp eq i32 %71, 0
  %73 = extractelement <8 x float> %51, i64 3
  %74 = extractelement <8 x float> %1, i64 3
  %75 = select i1 %72, float %74, float %73
  %76 = insertelement <8 x float> %70, float %75, i64 3
  %77 = and i32 %52, 16
  %78 = icmp eq i32 %77, 0
  %79 = extractelement <8 x float> %51, i64 4
  %80 = extractelement <8 x float> %1, i64 4
  %81 = select i1 %78, float %80, float %79
  %82 = insertelement <8 x float> %76, float %81, i64 4
  %83 = and i32 %52, 32
  %84 = icmp eq i32 %83, 0
  %85 = extractelement <8 x float> %51, i64 5
  %86 = extractelement <8 x float> %1, i64 5
  %87 = select i1 %84, float %86, float %85
  %88 = insertelement <8 x float> %82, float %87, i64 5
  %89 = and i32 %52, 64
  %90 = icmp eq i32 %89, 0
  %91 = extractelement <8 x float> %51, i64 6
  %92 = extractelement <8 x float> %1, i64 6
  %93 = select i1 %90, float %92, float %91
  %94 = insertelement <8 x float> %88, float %93, i64 6
  %95 = extractelement <8 x float> %51, i64 7
  %96 = extractelement <8 x float> %1, i64 7
  %97 = icmp slt i8 %2, 0
  %98 = select i1 %97, float %95, float %96
  %99 = insertelement <8 x float> %94, float %98, i64 7
  ret <8 x float> %99
}

declare <8 x float> @__enzyme_real_llvm.x86.avx512.mask.cvtpd2ps.512(<8 x double> noundef, <8 x float> noundef, i8 zeroext, i32 noundef) #5

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #6 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #7 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #8 = { nounwind willreturn memory(none) }
