; Generated from x86_moves.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define <4 x float> @__enzyme_body_llvm.x86.sse41.blendvps(<4 x float> %0, <4 x float> %1, <4 x float> %2) #0 {
  %4 = bitcast <4 x float> %2 to <4 x i32>
  %5 = icmp slt <4 x i32> %4, zeroinitializer
  %6 = select <4 x i1> %5, <4 x float> %1, <4 x float> %0
  ret <4 x float> %6
}

define <2 x double> @__enzyme_body_llvm.x86.sse41.blendvpd(<2 x double> %0, <2 x double> %1, <2 x double> %2) #0 {
  %4 = bitcast <2 x double> %2 to <2 x i64>
  %5 = icmp slt <2 x i64> %4, zeroinitializer
  %6 = select <2 x i1> %5, <2 x double> %1, <2 x double> %0
  ret <2 x double> %6
}

define <8 x float> @__enzyme_body_llvm.x86.avx.blendv.ps.256(<8 x float> %0, <8 x float> %1, <8 x float> %2) #1 {
  %4 = bitcast <8 x float> %2 to <8 x i32>
  %5 = icmp slt <8 x i32> %4, zeroinitializer
  %6 = select <8 x i1> %5, <8 x float> %1, <8 x float> %0
  ret <8 x float> %6
}

define <4 x double> @__enzyme_body_llvm.x86.avx.blendv.pd.256(<4 x double> %0, <4 x double> %1, <4 x double> %2) #1 {
  %4 = bitcast <4 x double> %2 to <4 x i64>
  %5 = icmp slt <4 x i64> %4, zeroinitializer
  %6 = select <4 x i1> %5, <4 x double> %1, <4 x double> %0
  ret <4 x double> %6
}

define <4 x float> @__enzyme_body_llvm.x86.sse41.insertps(<4 x float> %0, <4 x float> %1, i8 zeroext %2) #0 {
  %4 = zext i8 %2 to i32
  %5 = lshr i32 %4, 4
  %6 = and i32 %5, 3
  %7 = lshr i32 %4, 6
  %8 = extractelement <4 x float> %1, i32 %7
  %9 = and i32 %4, 1
  %10 = icmp eq i32 %9, 0
  %11 = icmp eq i32 %6, 0
  %12 = extractelement <4 x float> %0, i64 0
  %13 = select i1 %11, float %8, float %12
  %14 = select i1 %10, float %13, float 0.000000e+00
  %15 = insertelement <4 x float> poison, float %14, i64 0
  %16 = and i32 %4, 2
  %17 = icmp eq i32 %16, 0
  %18 = icmp eq i32 %6, 1
  %19 = extractelement <4 x float> %0, i64 1
  %20 = select i1 %18, float %8, float %19
  %21 = select i1 %17, float %20, float 0.000000e+00
  %22 = insertelement <4 x float> %15, float %21, i64 1
  %23 = and i32 %4, 4
  %24 = icmp eq i32 %23, 0
  %25 = icmp eq i32 %6, 2
  %26 = extractelement <4 x float> %0, i64 2
  %27 = select i1 %25, float %8, float %26
  %28 = select i1 %24, float %27, float 0.000000e+00
  %29 = insertelement <4 x float> %22, float %28, i64 2
  %30 = and i32 %4, 8
  %31 = icmp eq i32 %30, 0
  %32 = icmp eq i32 %6, 3
  %33 = extractelement <4 x float> %0, i64 3
  %34 = select i1 %32, float %8, float %33
  %35 = select i1 %31, float %34, float 0.000000e+00
  %36 = insertelement <4 x float> %29, float %35, i64 3
  ret <4 x float> %36
}

define <4 x float> @__enzyme_body_llvm.x86.avx.vpermilvar.ps(<4 x float> %0, <4 x i32> %1) #0 {
  %3 = extractelement <4 x i32> %1, i64 0
  %4 = and i32 %3, 3
  %5 = extractelement <4 x float> %0, i32 %4
  %6 = insertelement <4 x float> poison, float %5, i64 0
  %7 = extractelement <4 x i32> %1, i64 1
  %8 = and i32 %7, 3
  %9 = extractelement <4 x float> %0, i32 %8
  %10 = insertelement <4 x float> %6, float %9, i64 1
  %11 = extractelement <4 x i32> %1, i64 2
  %12 = and i32 %11, 3
  %13 = extractelement <4 x float> %0, i32 %12
  %14 = insertelement <4 x float> %10, float %13, i64 2
  %15 = extractelement <4 x i32> %1, i64 3
  %16 = and i32 %15, 3
  %17 = extractelement <4 x float> %0, i32 %16
  %18 = insertelement <4 x float> %14, float %17, i64 3
  ret <4 x float> %18
}

define <8 x float> @__enzyme_body_llvm.x86.avx.vpermilvar.ps.256(<8 x float> %0, <8 x i32> %1) #1 {
  %3 = extractelement <8 x i32> %1, i64 0
  %4 = and i32 %3, 3
  %5 = extractelement <8 x float> %0, i32 %4
  %6 = insertelement <8 x float> poison, float %5, i64 0
  %7 = extractelement <8 x i32> %1, i64 1
  %8 = and i32 %7, 3
  %9 = extractelement <8 x float> %0, i32 %8
  %10 = insertelement <8 x float> %6, float %9, i64 1
  %11 = extractelement <8 x i32> %1, i64 2
  %12 = and i32 %11, 3
  %13 = extractelement <8 x float> %0, i32 %12
  %14 = insertelement <8 x float> %10, float %13, i64 2
  %15 = extractelement <8 x i32> %1, i64 3
  %16 = and i32 %15, 3
  %17 = extractelement <8 x float> %0, i32 %16
  %18 = insertelement <8 x float> %14, float %17, i64 3
  %19 = extractelement <8 x i32> %1, i64 4
  %20 = and i32 %19, 3
  %21 = or disjoint i32 %20, 4
  %22 = extractelement <8 x float> %0, i32 %21
  %23 = insertelement <8 x float> %18, float %22, i64 4
  %24 = extractelement <8 x i32> %1, i64 5
  %25 = and i32 %24, 3
  %26 = or disjoint i32 %25, 4
  %27 = extractelement <8 x float> %0, i32 %26
  %28 = insertelement <8 x float> %23, float %27, i64 5
  %29 = extractelement <8 x i32> %1, i64 6
  %30 = and i32 %29, 3
  %31 = or disjoint i32 %30, 4
  %32 = extractelement <8 x float> %0, i32 %31
  %33 = insertelement <8 x float> %28, float %32, i64 6
  %34 = extractelement <8 x i32> %1, i64 7
  %35 = and i32 %34, 3
  %36 = or disjoint i32 %35, 4
  %37 = extractelement <8 x float> %0, i32 %36
  %38 = insertelement <8 x float> %33, float %37, i64 7
  ret <8 x float> %38
}

define <16 x float> @__enzyme_body_llvm.x86.avx512.vpermilvar.ps.512(<16 x float> %0, <16 x i32> %1) #2 {
  %3 = extractelement <16 x i32> %1, i64 0
  %4 = and i32 %3, 3
  %5 = extractelement <16 x float> %0, i32 %4
  %6 = insertelement <16 x float> <float poison, float poison, float poison, float poison, float poison, float poison, float poison, float poison, float poison, float poison, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00>, float %5, i64 0
  %7 = extractelement <16 x i32> %1, i64 1
  %8 = and i32 %7, 3
  %9 = extractelement <16 x float> %0, i32 %8
  %10 = insertelement <16 x float> %6, float %9, i64 1
  %11 = extractelement <16 x i32> %1, i64 2
  %12 = and i32 %11, 3
  %13 = extractelement <16 x float> %0, i32 %12
  %14 = insertelement <16 x float> %10, float %13, i64 2
  %15 = extractelement <16 x i32> %1, i64 3
  %16 = and i32 %15, 3
  %17 = extractelement <16 x float> %0, i32 %16
  %18 = insertelement <16 x float> %14, float %17, i64 3
  %19 = extractelement <16 x i32> %1, i64 4
  %20 = and i32 %19, 3
  %21 = or disjoint i32 %20, 4
  %22 = extractelement <16 x float> %0, i32 %21
  %23 = insertelement <16 x float> %18, float %22, i64 4
  %24 = extractelement <16 x i32> %1, i64 5
  %25 = and i32 %24, 3
  %26 = or disjoint i32 %25, 4
  %27 = extractelement <16 x float> %0, i32 %26
  %28 = insertelement <16 x float> %23, float %27, i64 5
  %29 = extractelement <16 x i32> %1, i64 6
  %30 = and i32 %29, 3
  %31 = or disjoint i32 %30, 4
  %32 = extractelement <16 x float> %0, i32 %31
  %33 = insertelement <16 x float> %28, float %32, i64 6
  %34 = extractelement <16 x i32> %1, i64 7
  %35 = and i32 %34, 3
  %36 = or disjoint i32 %35, 4
  %37 = extractelement <16 x float> %0, i32 %36
  %38 = insertelement <16 x float> %33, float %37, i64 7
  %39 = extractelement <16 x i32> %1, i64 8
  %40 = and i32 %39, 3
  %41 = or disjoint i32 %40, 8
  %42 = extractelement <16 x float> %0, i32 %41
  %43 = insertelement <16 x float> %38, float %42, i64 8
  %44 = extractelement <16 x i32> %1, i64 9
  %45 = and i32 %44, 3
  %46 = or disjoint i32 %45, 8
  %47 = extractelement <16 x float> %0, i32 %46
  %48 = insertelement <16 x float> %43, float %47, i64 9
  %49 = extractelement <16 x i32> %1, i64 10
  %50 = and i32 %49, 3
  %51 = or disjoint i32 %50, 8
  %52 = extractelement <16 x float> %0, i32 %51
  %53 = insertelement <16 x float> %48, float %52, i64 10
  %54 = extractelement <16 x i32> %1, i64 11
  %55 = and i32 %54, 3
  %56 = or disjoint i32 %55, 8
  %57 = extractelement <16 x float> %0, i32 %56
  %58 = insertelement <16 x float> %53, float %57, i64 11
  %59 = extractelement <16 x i32> %1, i64 12
  %60 = and i32 %59, 3
  %61 = or disjoint i32 %60, 12
  %62 = extractelement <16 x float> %0, i32 %61
  %63 = insertelement <16 x float> %58, float %62, i64 12
  %64 = extractelement <16 x i32> %1, i64 13
  %65 = and i32 %64, 3
  %66 = or disjoint i32 %65, 12
  %67 = extractelement <16 x float> %0, i32 %66
  %68 = insertelement <16 x float> %63, float %67, i64 13
  %69 = extractelement <16 x i32> %1, i64 14
  %70 = and i32 %69, 3
  %71 = or disjoint i32 %70, 12
  %72 = extractelement <16 x float> %0, i32 %71
  %73 = insertelement <16 x float> %68, float %72, i64 14
  %74 = extractelement <16 x i32> %1, i64 15
  %75 = and i32 %74, 3
  %76 = or disjoint i32 %75, 12
  %77 = extractelement <16 x float> %0, i32 %76
  %78 = insertelement <16 x float> %73, float %77, i64 15
  ret <16 x float> %78
}

define <2 x double> @__enzyme_body_llvm.x86.avx.vpermilvar.pd(<2 x double> %0, <2 x i64> %1) #0 {
  %3 = extractelement <2 x double> %0, i64 0
  %4 = extractelement <2 x double> %0, i64 1
  %5 = extractelement <2 x i64> %1, i64 0
  %6 = and i64 %5, 2
  %7 = icmp eq i64 %6, 0
  %8 = select i1 %7, double %3, double %4
  %9 = insertelement <2 x double> poison, double %8, i64 0
  %10 = extractelement <2 x i64> %1, i64 1
  %11 = and i64 %10, 2
  %12 = icmp eq i64 %11, 0
  %13 = select i1 %12, double %3, double %4
  %14 = insertelement <2 x double> %9, double %13, i64 1
  ret <2 x double> %14
}

define <4 x double> @__enzyme_body_llvm.x86.avx.vpermilvar.pd.256(<4 x double> %0, <4 x i64> %1) #1 {
  %3 = extractelement <4 x i64> %1, i64 0
  %4 = and i64 %3, 2
  %5 = icmp eq i64 %4, 0
  %6 = extractelement <4 x double> %0, i64 1
  %7 = extractelement <4 x double> %0, i64 0
  %8 = select i1 %5, double %7, double %6
  %9 = extractelement <4 x i64> %1, i64 1
  %10 = and i64 %9, 2
  %11 = icmp eq i64 %10, 0
  %12 = extractelement <4 x double> %0, i64 1
  %13 = extractelement <4 x double> %0, i64 0
  %14 = select i1 %11, double %13, double %12
  %15 = extractelement <4 x i64> %1, i64 2
  %16 = and i64 %15, 2
  %17 = icmp eq i64 %16, 0
  %18 = extractelement <4 x double> %0, i64 3
  %19 = extractelement <4 x double> %0, i64 2
  %20 = select i1 %17, double %19, double %18
  %21 = extractelement <4 x i64> %1, i64 3
  %22 = and i64 %21, 2
  %23 = icmp eq i64 %22, 0
  %24 = extractelement <4 x double> %0, i64 3
  %25 = extractelement <4 x double> %0, i64 2
  %26 = select i1 %23, double %25, double %24
  %27 = insertelement <4 x double> poison, double %8, i64 0
  %28 = insertelement <4 x double> %27, double %14, i64 1
  %29 = insertelement <4 x double> %28, double %20, i64 2
  %30 = insertelement <4 x double> %29, double %26, i64 3
  ret <4 x double> %30
}

define <8 x double> @__enzyme_body_llvm.x86.avx512.vpermilvar.pd.512(<8 x double> %0, <8 x i64> %1) #2 {
  %3 = extractelement <8 x i64> %1, i64 0
  %4 = and i64 %3, 2
  %5 = icmp eq i64 %4, 0
  %6 = extractelement <8 x double> %0, i64 1
  %7 = extractelement <8 x double> %0, i64 0
  %8 = select i1 %5, double %7, double %6
  %9 = extractelement <8 x i64> %1, i64 1
  %10 = and i64 %9, 2
  %11 = icmp eq i64 %10, 0
  %12 = extractelement <8 x double> %0, i64 1
  %13 = extractelement <8 x double> %0, i64 0
  %14 = select i1 %11, double %13, double %12
  %15 = extractelement <8 x i64> %1, i64 2
  %16 = and i64 %15, 2
  %17 = icmp eq i64 %16, 0
  %18 = extractelement <8 x double> %0, i64 3
  %19 = extractelement <8 x double> %0, i64 2
  %20 = select i1 %17, double %19, double %18
  %21 = extractelement <8 x i64> %1, i64 3
  %22 = and i64 %21, 2
  %23 = icmp eq i64 %22, 0
  %24 = extractelement <8 x double> %0, i64 3
  %25 = extractelement <8 x double> %0, i64 2
  %26 = select i1 %23, double %25, double %24
  %27 = extractelement <8 x i64> %1, i64 4
  %28 = and i64 %27, 2
  %29 = icmp eq i64 %28, 0
  %30 = extractelement <8 x double> %0, i64 5
  %31 = extractelement <8 x double> %0, i64 4
  %32 = select i1 %29, double %31, double %30
  %33 = extractelement <8 x i64> %1, i64 5
  %34 = and i64 %33, 2
  %35 = icmp eq i64 %34, 0
  %36 = extractelement <8 x double> %0, i64 5
  %37 = extractelement <8 x double> %0, i64 4
  %38 = select i1 %35, double %37, double %36
  %39 = extractelement <8 x i64> %1, i64 6
  %40 = and i64 %39, 2
  %41 = icmp eq i64 %40, 0
  %42 = extractelement <8 x double> %0, i64 7
  %43 = extractelement <8 x double> %0, i64 6
  %44 = select i1 %41, double %43, double %42
  %45 = extractelement <8 x i64> %1, i64 7
  %46 = and i64 %45, 2
  %47 = icmp eq i64 %46, 0
  %48 = extractelement <8 x double> %0, i64 7
  %49 = extractelement <8 x double> %0, i64 6
  %50 = select i1 %47, double %49, double %48
  %51 = insertelement <8 x double> poison, double %8, i64 0
  %52 = insertelement <8 x double> %51, double %14, i64 1
  %53 = insertelement <8 x double> %52, double %20, i64 2
  %54 = insertelement <8 x double> %53, double %26, i64 3
  %55 = insertelement <8 x double> %54, double %32, i64 4
  %56 = insertelement <8 x double> %55, double %38, i64 5
  %57 = insertelement <8 x double> %56, double %44, i64 6
  %58 = insertelement <8 x double> %57, double %50, i64 7
  ret <8 x double> %58
}

define <8 x float> @__enzyme_body_llvm.x86.avx2.permps(<8 x float> %0, <8 x i32> %1) #1 {
  %3 = extractelement <8 x i32> %1, i64 0
  %4 = and i32 %3, 7
  %5 = extractelement <8 x float> %0, i32 %4
  %6 = insertelement <8 x float> poison, float %5, i64 0
  %7 = extractelement <8 x i32> %1, i64 1
  %8 = and i32 %7, 7
  %9 = extractelement <8 x float> %0, i32 %8
  %10 = insertelement <8 x float> %6, float %9, i64 1
  %11 = extractelement <8 x i32> %1, i64 2
  %12 = and i32 %11, 7
  %13 = extractelement <8 x float> %0, i32 %12
  %14 = insertelement <8 x float> %10, float %13, i64 2
  %15 = extractelement <8 x i32> %1, i64 3
  %16 = and i32 %15, 7
  %17 = extractelement <8 x float> %0, i32 %16
  %18 = insertelement <8 x float> %14, float %17, i64 3
  %19 = extractelement <8 x i32> %1, i64 4
  %20 = and i32 %19, 7
  %21 = extractelement <8 x float> %0, i32 %20
  %22 = insertelement <8 x float> %18, float %21, i64 4
  %23 = extractelement <8 x i32> %1, i64 5
  %24 = and i32 %23, 7
  %25 = extractelement <8 x float> %0, i32 %24
  %26 = insertelement <8 x float> %22, float %25, i64 5
  %27 = extractelement <8 x i32> %1, i64 6
  %28 = and i32 %27, 7
  %29 = extractelement <8 x float> %0, i32 %28
  %30 = insertelement <8 x float> %26, float %29, i64 6
  %31 = extractelement <8 x i32> %1, i64 7
  %32 = and i32 %31, 7
  %33 = extractelement <8 x float> %0, i32 %32
  %34 = insertelement <8 x float> %30, float %33, i64 7
  ret <8 x float> %34
}

define <16 x float> @__enzyme_body_llvm.x86.avx512.permvar.sf.512(<16 x float> %0, <16 x i32> %1) #2 {
  %3 = extractelement <16 x i32> %1, i64 0
  %4 = and i32 %3, 15
  %5 = extractelement <16 x float> %0, i32 %4
  %6 = insertelement <16 x float> <float poison, float poison, float poison, float poison, float poison, float poison, float poison, float poison, float poison, float poison, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00>, float %5, i64 0
  %7 = extractelement <16 x i32> %1, i64 1
  %8 = and i32 %7, 15
  %9 = extractelement <16 x float> %0, i32 %8
  %10 = insertelement <16 x float> %6, float %9, i64 1
  %11 = extractelement <16 x i32> %1, i64 2
  %12 = and i32 %11, 15
  %13 = extractelement <16 x float> %0, i32 %12
  %14 = insertelement <16 x float> %10, float %13, i64 2
  %15 = extractelement <16 x i32> %1, i64 3
  %16 = and i32 %15, 15
  %17 = extractelement <16 x float> %0, i32 %16
  %18 = insertelement <16 x float> %14, float %17, i64 3
  %19 = extractelement <16 x i32> %1, i64 4
  %20 = and i32 %19, 15
  %21 = extractelement <16 x float> %0, i32 %20
  %22 = insertelement <16 x float> %18, float %21, i64 4
  %23 = extractelement <16 x i32> %1, i64 5
  %24 = and i32 %23, 15
  %25 = extractelement <16 x float> %0, i32 %24
  %26 = insertelement <16 x float> %22, float %25, i64 5
  %27 = extractelement <16 x i32> %1, i64 6
  %28 = and i32 %27, 15
  %29 = extractelement <16 x float> %0, i32 %28
  %30 = insertelement <16 x float> %26, float %29, i64 6
  %31 = extractelement <16 x i32> %1, i64 7
  %32 = and i32 %31, 15
  %33 = extractelement <16 x float> %0, i32 %32
  %34 = insertelement <16 x float> %30, float %33, i64 7
  %35 = extractelement <16 x i32> %1, i64 8
  %36 = and i32 %35, 15
  %37 = extractelement <16 x float> %0, i32 %36
  %38 = insertelement <16 x float> %34, float %37, i64 8
  %39 = extractelement <16 x i32> %1, i64 9
  %40 = and i32 %39, 15
  %41 = extractelement <16 x float> %0, i32 %40
  %42 = insertelement <16 x float> %38, float %41, i64 9
  %43 = extractelement <16 x i32> %1, i64 10
  %44 = and i32 %43, 15
  %45 = extractelement <16 x float> %0, i32 %44
  %46 = insertelement <16 x float> %42, float %45, i64 10
  %47 = extractelement <16 x i32> %1, i64 11
  %48 = and i32 %47, 15
  %49 = extractelement <16 x float> %0, i32 %48
  %50 = insertelement <16 x float> %46, float %49, i64 11
  %51 = extractelement <16 x i32> %1, i64 12
  %52 = and i32 %51, 15
  %53 = extractelement <16 x float> %0, i32 %52
  %54 = insertelement <16 x float> %50, float %53, i64 12
  %55 = extractelement <16 x i32> %1, i64 13
  %56 = and i32 %55, 15
  %57 = extractelement <16 x float> %0, i32 %56
  %58 = insertelement <16 x float> %54, float %57, i64 13
  %59 = extractelement <16 x i32> %1, i64 14
  %60 = and i32 %59, 15
  %61 = extractelement <16 x float> %0, i32 %60
  %62 = insertelement <16 x float> %58, float %61, i64 14
  %63 = extractelement <16 x i32> %1, i64 15
  %64 = and i32 %63, 15
  %65 = extractelement <16 x float> %0, i32 %64
  %66 = insertelement <16 x float> %62, float %65, i64 15
  ret <16 x float> %66
}

define <4 x double> @__enzyme_body_llvm.x86.avx512.permvar.df.256(<4 x double> %0, <4 x i64> %1) #1 {
  %3 = extractelement <4 x i64> %1, i64 0
  %4 = and i64 %3, 3
  %5 = extractelement <4 x double> %0, i64 %4
  %6 = insertelement <4 x double> poison, double %5, i64 0
  %7 = extractelement <4 x i64> %1, i64 1
  %8 = and i64 %7, 3
  %9 = extractelement <4 x double> %0, i64 %8
  %10 = insertelement <4 x double> %6, double %9, i64 1
  %11 = extractelement <4 x i64> %1, i64 2
  %12 = and i64 %11, 3
  %13 = extractelement <4 x double> %0, i64 %12
  %14 = insertelement <4 x double> %10, double %13, i64 2
  %15 = extractelement <4 x i64> %1, i64 3
  %16 = and i64 %15, 3
  %17 = extractelement <4 x double> %0, i64 %16
  %18 = insertelement <4 x double> %14, double %17, i64 3
  ret <4 x double> %18
}

define <8 x double> @__enzyme_body_llvm.x86.avx512.permvar.df.512(<8 x double> %0, <8 x i64> %1) #2 {
  %3 = extractelement <8 x i64> %1, i64 0
  %4 = and i64 %3, 7
  %5 = extractelement <8 x double> %0, i64 %4
  %6 = insertelement <8 x double> poison, double %5, i64 0
  %7 = extractelement <8 x i64> %1, i64 1
  %8 = and i64 %7, 7
  %9 = extractelement <8 x double> %0, i64 %8
  %10 = insertelement <8 x double> %6, double %9, i64 1
  %11 = extractelement <8 x i64> %1, i64 2
  %12 = and i64 %11, 7
  %13 = extractelement <8 x double> %0, i64 %12
  %14 = insertelement <8 x double> %10, double %13, i64 2
  %15 = extractelement <8 x i64> %1, i64 3
  %16 = and i64 %15, 7
  %17 = extractelement <8 x double> %0, i64 %16
  %18 = insertelement <8 x double> %14, double %17, i64 3
  %19 = extractelement <8 x i64> %1, i64 4
  %20 = and i64 %19, 7
  %21 = extractelement <8 x double> %0, i64 %20
  %22 = insertelement <8 x double> %18, double %21, i64 4
  %23 = extractelement <8 x i64> %1, i64 5
  %24 = and i64 %23, 7
  %25 = extractelement <8 x double> %0, i64 %24
  %26 = insertelement <8 x double> %22, double %25, i64 5
  %27 = extractelement <8 x i64> %1, i64 6
  %28 = and i64 %27, 7
  %29 = extractelement <8 x double> %0, i64 %28
  %30 = insertelement <8 x double> %26, double %29, i64 6
  %31 = extractelement <8 x i64> %1, i64 7
  %32 = and i64 %31, 7
  %33 = extractelement <8 x double> %0, i64 %32
  %34 = insertelement <8 x double> %30, double %33, i64 7
  ret <8 x double> %34
}

define <4 x float> @__enzyme_body_llvm.x86.avx512.vpermi2var.ps.128(<4 x float> %0, <4 x i32> %1, <4 x float> %2) #0 {
  %4 = extractelement <4 x i32> %1, i64 0
  %5 = and i32 %4, 4
  %6 = icmp eq i32 %5, 0
  %7 = and i32 %4, 3
  %8 = extractelement <4 x float> %2, i32 %7
  %9 = extractelement <4 x float> %0, i32 %7
  %10 = select i1 %6, float %9, float %8
  %11 = extractelement <4 x i32> %1, i64 1
  %12 = and i32 %11, 4
  %13 = icmp eq i32 %12, 0
  %14 = and i32 %11, 3
  %15 = extractelement <4 x float> %2, i32 %14
  %16 = extractelement <4 x float> %0, i32 %14
  %17 = select i1 %13, float %16, float %15
  %18 = extractelement <4 x i32> %1, i64 2
  %19 = and i32 %18, 4
  %20 = icmp eq i32 %19, 0
  %21 = and i32 %18, 3
  %22 = extractelement <4 x float> %2, i32 %21
  %23 = extractelement <4 x float> %0, i32 %21
  %24 = select i1 %20, float %23, float %22
  %25 = extractelement <4 x i32> %1, i64 3
  %26 = and i32 %25, 4
  %27 = icmp eq i32 %26, 0
  %28 = and i32 %25, 3
  %29 = extractelement <4 x float> %2, i32 %28
  %30 = extractelement <4 x float> %0, i32 %28
  %31 = select i1 %27, float %30, float %29
  %32 = insertelement <4 x float> poison, float %10, i64 0
  %33 = insertelement <4 x float> %32, float %17, i64 1
  %34 = insertelement <4 x float> %33, float %24, i64 2
  %35 = insertelement <4 x float> %34, float %31, i64 3
  ret <4 x float> %35
}

define <8 x float> @__enzyme_body_llvm.x86.avx512.vpermi2var.ps.256(<8 x float> %0, <8 x i32> %1, <8 x float> %2) #1 {
  %4 = extractelement <8 x i32> %1, i64 0
  %5 = and i32 %4, 8
  %6 = icmp eq i32 %5, 0
  %7 = and i32 %4, 7
  %8 = extractelement <8 x float> %2, i32 %7
  %9 = extractelement <8 x float> %0, i32 %7
  %10 = select i1 %6, float %9, float %8
  %11 = extractelement <8 x i32> %1, i64 1
  %12 = and i32 %11, 8
  %13 = icmp eq i32 %12, 0
  %14 = and i32 %11, 7
  %15 = extractelement <8 x float> %2, i32 %14
  %16 = extractelement <8 x float> %0, i32 %14
  %17 = select i1 %13, float %16, float %15
  %18 = extractelement <8 x i32> %1, i64 2
  %19 = and i32 %18, 8
  %20 = icmp eq i32 %19, 0
  %21 = and i32 %18, 7
  %22 = extractelement <8 x float> %2, i32 %21
  %23 = extractelement <8 x float> %0, i32 %21
  %24 = select i1 %20, float %23, float %22
  %25 = extractelement <8 x i32> %1, i64 3
  %26 = and i32 %25, 8
  %27 = icmp eq i32 %26, 0
  %28 = and i32 %25, 7
  %29 = extractelement <8 x float> %2, i32 %28
  %30 = extractelement <8 x float> %0, i32 %28
  %31 = select i1 %27, float %30, float %29
  %32 = extractelement <8 x i32> %1, i64 4
  %33 = and i32 %32, 8
  %34 = icmp eq i32 %33, 0
  %35 = and i32 %32, 7
  %36 = extractelement <8 x float> %2, i32 %35
  %37 = extractelement <8 x float> %0, i32 %35
  %38 = select i1 %34, float %37, float %36
  %39 = extractelement <8 x i32> %1, i64 5
  %40 = and i32 %39, 8
  %41 = icmp eq i32 %40, 0
  %42 = and i32 %39, 7
  %43 = extractelement <8 x float> %2, i32 %42
  %44 = extractelement <8 x float> %0, i32 %42
  %45 = select i1 %41, float %44, float %43
  %46 = extractelement <8 x i32> %1, i64 6
  %47 = and i32 %46, 8
  %48 = icmp eq i32 %47, 0
  %49 = and i32 %46, 7
  %50 = extractelement <8 x float> %2, i32 %49
  %51 = extractelement <8 x float> %0, i32 %49
  %52 = select i1 %48, float %51, float %50
  %53 = extractelement <8 x i32> %1, i64 7
  %54 = and i32 %53, 8
  %55 = icmp eq i32 %54, 0
  %56 = and i32 %53, 7
  %57 = extractelement <8 x float> %2, i32 %56
  %58 = extractelement <8 x float> %0, i32 %56
  %59 = select i1 %55, float %58, float %57
  %60 = insertelement <8 x float> poison, float %10, i64 0
  %61 = insertelement <8 x float> %60, float %17, i64 1
  %62 = insertelement <8 x float> %61, float %24, i64 2
  %63 = insertelement <8 x float> %62, float %31, i64 3
  %64 = insertelement <8 x float> %63, float %38, i64 4
  %65 = insertelement <8 x float> %64, float %45, i64 5
  %66 = insertelement <8 x float> %65, float %52, i64 6
  %67 = insertelement <8 x float> %66, float %59, i64 7
  ret <8 x float> %67
}

define <16 x float> @__enzyme_body_llvm.x86.avx512.vpermi2var.ps.512(<16 x float> %0, <16 x i32> %1, <16 x float> %2) #2 {
  %4 = extractelement <16 x i32> %1, i64 0
  %5 = and i32 %4, 16
  %6 = icmp eq i32 %5, 0
  %7 = and i32 %4, 15
  %8 = extractelement <16 x float> %2, i32 %7
  %9 = extractelement <16 x float> %0, i32 %7
  %10 = select i1 %6, float %9, float %8
  %11 = extractelement <16 x i32> %1, i64 1
  %12 = and i32 %11, 16
  %13 = icmp eq i32 %12, 0
  %14 = and i32 %11, 15
  %15 = extractelement <16 x float> %2, i32 %14
  %16 = extractelement <16 x float> %0, i32 %14
  %17 = select i1 %13, float %16, float %15
  %18 = extractelement <16 x i32> %1, i64 2
  %19 = and i32 %18, 16
  %20 = icmp eq i32 %19, 0
  %21 = and i32 %18, 15
  %22 = extractelement <16 x float> %2, i32 %21
  %23 = extractelement <16 x float> %0, i32 %21
  %24 = select i1 %20, float %23, float %22
  %25 = extractelement <16 x i32> %1, i64 3
  %26 = and i32 %25, 16
  %27 = icmp eq i32 %26, 0
  %28 = and i32 %25, 15
  %29 = extractelement <16 x float> %2, i32 %28
  %30 = extractelement <16 x float> %0, i32 %28
  %31 = select i1 %27, float %30, float %29
  %32 = extractelement <16 x i32> %1, i64 4
  %33 = and i32 %32, 16
  %34 = icmp eq i32 %33, 0
  %35 = and i32 %32, 15
  %36 = extractelement <16 x float> %2, i32 %35
  %37 = extractelement <16 x float> %0, i32 %35
  %38 = select i1 %34, float %37, float %36
  %39 = extractelement <16 x i32> %1, i64 5
  %40 = and i32 %39, 16
  %41 = icmp eq i32 %40, 0
  %42 = and i32 %39, 15
  %43 = extractelement <16 x float> %2, i32 %42
  %44 = extractelement <16 x float> %0, i32 %42
  %45 = select i1 %41, float %44, float %43
  %46 = extractelement <16 x i32> %1, i64 6
  %47 = and i32 %46, 16
  %48 = icmp eq i32 %47, 0
  %49 = and i32 %46, 15
  %50 = extractelement <16 x float> %2, i32 %49
  %51 = extractelement <16 x float> %0, i32 %49
  %52 = select i1 %48, float %51, float %50
  %53 = extractelement <16 x i32> %1, i64 7
  %54 = and i32 %53, 16
  %55 = icmp eq i32 %54, 0
  %56 = and i32 %53, 15
  %57 = extractelement <16 x float> %2, i32 %56
  %58 = extractelement <16 x float> %0, i32 %56
  %59 = select i1 %55, float %58, float %57
  %60 = extractelement <16 x i32> %1, i64 8
  %61 = and i32 %60, 16
  %62 = icmp eq i32 %61, 0
  %63 = and i32 %60, 15
  %64 = extractelement <16 x float> %2, i32 %63
  %65 = extractelement <16 x float> %0, i32 %63
  %66 = select i1 %62, float %65, float %64
  %67 = extractelement <16 x i32> %1, i64 9
  %68 = and i32 %67, 16
  %69 = icmp eq i32 %68, 0
  %70 = and i32 %67, 15
  %71 = extractelement <16 x float> %2, i32 %70
  %72 = extractelement <16 x float> %0, i32 %70
  %73 = select i1 %69, float %72, float %71
  %74 = extractelement <16 x i32> %1, i64 10
  %75 = and i32 %74, 16
  %76 = icmp eq i32 %75, 0
  %77 = and i32 %74, 15
  %78 = extractelement <16 x float> %2, i32 %77
  %79 = extractelement <16 x float> %0, i32 %77
  %80 = select i1 %76, float %79, float %78
  %81 = extractelement <16 x i32> %1, i64 11
  %82 = and i32 %81, 16
  %83 = icmp eq i32 %82, 0
  %84 = and i32 %81, 15
  %85 = extractelement <16 x float> %2, i32 %84
  %86 = extractelement <16 x float> %0, i32 %84
  %87 = select i1 %83, float %86, float %85
  %88 = extractelement <16 x i32> %1, i64 12
  %89 = and i32 %88, 16
  %90 = icmp eq i32 %89, 0
  %91 = and i32 %88, 15
  %92 = extractelement <16 x float> %2, i32 %91
  %93 = extractelement <16 x float> %0, i32 %91
  %94 = select i1 %90, float %93, float %92
  %95 = extractelement <16 x i32> %1, i64 13
  %96 = and i32 %95, 16
  %97 = icmp eq i32 %96, 0
  %98 = and i32 %95, 15
  %99 = extractelement <16 x float> %2, i32 %98
  %100 = extractelement <16 x float> %0, i32 %98
  %101 = select i1 %97, float %100, float %99
  %102 = extractelement <16 x i32> %1, i64 14
  %103 = and i32 %102, 16
  %104 = icmp eq i32 %103, 0
  %105 = and i32 %102, 15
  %106 = extractelement <16 x float> %2, i32 %105
  %107 = extractelement <16 x float> %0, i32 %105
  %108 = select i1 %104, float %107, float %106
  %109 = extractelement <16 x i32> %1, i64 15
  %110 = and i32 %109, 16
  %111 = icmp eq i32 %110, 0
  %112 = and i32 %109, 15
  %113 = extractelement <16 x float> %2, i32 %112
  %114 = extractelement <16 x float> %0, i32 %112
  %115 = select i1 %111, float %114, float %113
  %116 = insertelement <16 x float> <float poison, float poison, float poison, float poison, float poison, float poison, float poison, float poison, float poison, float poison, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00>, float %10, i64 0
  %117 = insertelement <16 x float> %116, float %17, i64 1
  %118 = insertelement <16 x float> %117, float %24, i64 2
  %119 = insertelement <16 x float> %118, float %31, i64 3
  %120 = insertelement <16 x float> %119, float %38, i64 4
  %121 = insertelement <16 x float> %120, float %45, i64 5
  %122 = insertelement <16 x float> %121, float %52, i64 6
  %123 = insertelement <16 x float> %122, float %59, i64 7
  %124 = insertelement <16 x float> %123, float %66, i64 8
  %125 = insertelement <16 x float> %124, float %73, i64 9
  %126 = insertelement <16 x float> %125, float %80, i64 10
  %127 = insertelement <16 x float> %126, float %87, i64 11
  %128 = insertelement <16 x float> %127, float %94, i64 12
  %129 = insertelement <16 x float> %128, float %101, i64 13
  %130 = insertelement <16 x float> %129, float %108, i64 14
  %131 = insertelement <16 x float> %130, float %115, i64 15
  ret <16 x float> %131
}

define <2 x double> @__enzyme_body_llvm.x86.avx512.vpermi2var.pd.128(<2 x double> %0, <2 x i64> %1, <2 x double> %2) #0 {
  %4 = extractelement <2 x i64> %1, i64 0
  %5 = and i64 %4, 2
  %6 = icmp eq i64 %5, 0
  %7 = and i64 %4, 1
  %8 = extractelement <2 x double> %2, i64 %7
  %9 = extractelement <2 x double> %0, i64 %7
  %10 = select i1 %6, double %9, double %8
  %11 = extractelement <2 x i64> %1, i64 1
  %12 = and i64 %11, 2
  %13 = icmp eq i64 %12, 0
  %14 = and i64 %11, 1
  %15 = extractelement <2 x double> %2, i64 %14
  %16 = extractelement <2 x double> %0, i64 %14
  %17 = select i1 %13, double %16, double %15
  %18 = insertelement <2 x double> poison, double %10, i64 0
  %19 = insertelement <2 x double> %18, double %17, i64 1
  ret <2 x double> %19
}

define <4 x double> @__enzyme_body_llvm.x86.avx512.vpermi2var.pd.256(<4 x double> %0, <4 x i64> %1, <4 x double> %2) #1 {
  %4 = extractelement <4 x i64> %1, i64 0
  %5 = and i64 %4, 4
  %6 = icmp eq i64 %5, 0
  %7 = and i64 %4, 3
  %8 = extractelement <4 x double> %2, i64 %7
  %9 = extractelement <4 x double> %0, i64 %7
  %10 = select i1 %6, double %9, double %8
  %11 = extractelement <4 x i64> %1, i64 1
  %12 = and i64 %11, 4
  %13 = icmp eq i64 %12, 0
  %14 = and i64 %11, 3
  %15 = extractelement <4 x double> %2, i64 %14
  %16 = extractelement <4 x double> %0, i64 %14
  %17 = select i1 %13, double %16, double %15
  %18 = extractelement <4 x i64> %1, i64 2
  %19 = and i64 %18, 4
  %20 = icmp eq i64 %19, 0
  %21 = and i64 %18, 3
  %22 = extractelement <4 x double> %2, i64 %21
  %23 = extractelement <4 x double> %0, i64 %21
  %24 = select i1 %20, double %23, double %22
  %25 = extractelement <4 x i64> %1, i64 3
  %26 = and i64 %25, 4
  %27 = icmp eq i64 %26, 0
  %28 = and i64 %25, 3
  %29 = extractelement <4 x double> %2, i64 %28
  %30 = extractelement <4 x double> %0, i64 %28
  %31 = select i1 %27, double %30, double %29
  %32 = insertelement <4 x double> poison, double %10, i64 0
  %33 = insertelement <4 x double> %32, double %17, i64 1
  %34 = insertelement <4 x double> %33, double %24, i64 2
  %35 = insertelement <4 x double> %34, double %31, i64 3
  ret <4 x double> %35
}

define <8 x double> @__enzyme_body_llvm.x86.avx512.vpermi2var.pd.512(<8 x double> %0, <8 x i64> %1, <8 x double> %2) #2 {
  %4 = extractelement <8 x i64> %1, i64 0
  %5 = and i64 %4, 8
  %6 = icmp eq i64 %5, 0
  %7 = and i64 %4, 7
  %8 = extractelement <8 x double> %2, i64 %7
  %9 = extractelement <8 x double> %0, i64 %7
  %10 = select i1 %6, double %9, double %8
  %11 = extractelement <8 x i64> %1, i64 1
  %12 = and i64 %11, 8
  %13 = icmp eq i64 %12, 0
  %14 = and i64 %11, 7
  %15 = extractelement <8 x double> %2, i64 %14
  %16 = extractelement <8 x double> %0, i64 %14
  %17 = select i1 %13, double %16, double %15
  %18 = extractelement <8 x i64> %1, i64 2
  %19 = and i64 %18, 8
  %20 = icmp eq i64 %19, 0
  %21 = and i64 %18, 7
  %22 = extractelement <8 x double> %2, i64 %21
  %23 = extractelement <8 x double> %0, i64 %21
  %24 = select i1 %20, double %23, double %22
  %25 = extractelement <8 x i64> %1, i64 3
  %26 = and i64 %25, 8
  %27 = icmp eq i64 %26, 0
  %28 = and i64 %25, 7
  %29 = extractelement <8 x double> %2, i64 %28
  %30 = extractelement <8 x double> %0, i64 %28
  %31 = select i1 %27, double %30, double %29
  %32 = extractelement <8 x i64> %1, i64 4
  %33 = and i64 %32, 8
  %34 = icmp eq i64 %33, 0
  %35 = and i64 %32, 7
  %36 = extractelement <8 x double> %2, i64 %35
  %37 = extractelement <8 x double> %0, i64 %35
  %38 = select i1 %34, double %37, double %36
  %39 = extractelement <8 x i64> %1, i64 5
  %40 = and i64 %39, 8
  %41 = icmp eq i64 %40, 0
  %42 = and i64 %39, 7
  %43 = extractelement <8 x double> %2, i64 %42
  %44 = extractelement <8 x double> %0, i64 %42
  %45 = select i1 %41, double %44, double %43
  %46 = extractelement <8 x i64> %1, i64 6
  %47 = and i64 %46, 8
  %48 = icmp eq i64 %47, 0
  %49 = and i64 %46, 7
  %50 = extractelement <8 x double> %2, i64 %49
  %51 = extractelement <8 x double> %0, i64 %49
  %52 = select i1 %48, double %51, double %50
  %53 = extractelement <8 x i64> %1, i64 7
  %54 = and i64 %53, 8
  %55 = icmp eq i64 %54, 0
  %56 = and i64 %53, 7
  %57 = extractelement <8 x double> %2, i64 %56
  %58 = extractelement <8 x double> %0, i64 %56
  %59 = select i1 %55, double %58, double %57
  %60 = insertelement <8 x double> poison, double %10, i64 0
  %61 = insertelement <8 x double> %60, double %17, i64 1
  %62 = insertelement <8 x double> %61, double %24, i64 2
  %63 = insertelement <8 x double> %62, double %31, i64 3
  %64 = insertelement <8 x double> %63, double %38, i64 4
  %65 = insertelement <8 x double> %64, double %45, i64 5
  %66 = insertelement <8 x double> %65, double %52, i64 6
  %67 = insertelement <8 x double> %66, double %59, i64 7
  ret <8 x double> %67
}

define <4 x float> @__enzyme_body_llvm.x86.avx.maskload.ps(ptr readonly captures(none) %0, <4 x i32> %1) #3 {
  %3 = extractelement <4 x i32> %1, i64 0
  %4 = icmp slt i32 %3, 0
  br i1 %4, label %5, label %8

5:
  %6 = load float, ptr %0, align 1
  %7 = insertelement <4 x float> <float poison, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00>, float %6, i64 0
  br label %8

8:
  %9 = phi <4 x float> [ %7, %5 ], [ zeroinitializer, %2 ]
  %10 = extractelement <4 x i32> %1, i64 1
  %11 = icmp slt i32 %10, 0
  br i1 %11, label %12, label %16

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %14 = load float, ptr %13, align 1
  %15 = insertelement <4 x float> %9, float %14, i64 1
  br label %16

16:
  %17 = phi <4 x float> [ %15, %12 ], [ %9, %8 ]
  %18 = extractelement <4 x i32> %1, i64 2
  %19 = icmp slt i32 %18, 0
  br i1 %19, label %20, label %24

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %22 = load float, ptr %21, align 1
  %23 = insertelement <4 x float> %17, float %22, i64 2
  br label %24

24:
  %25 = phi <4 x float> [ %23, %20 ], [ %17, %16 ]
  %26 = extractelement <4 x i32> %1, i64 3
  %27 = icmp slt i32 %26, 0
  br i1 %27, label %28, label %32

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %30 = load float, ptr %29, align 1
  %31 = insertelement <4 x float> %25, float %30, i64 3
  br label %32

32:
  %33 = phi <4 x float> [ %31, %28 ], [ %25, %24 ]
  ret <4 x float> %33
}

define void @__enzyme_body_llvm.x86.avx.maskstore.ps(ptr writeonly captures(none) %0, <4 x i32> %1, <4 x float> %2) #4 {
  %4 = extractelement <4 x i32> %1, i64 0
  %5 = icmp slt i32 %4, 0
  br i1 %5, label %6, label %8

6:
  %7 = extractelement <4 x float> %2, i64 0
  store float %7, ptr %0, align 1
  br label %8

8:
  %9 = extractelement <4 x i32> %1, i64 1
  %10 = icmp slt i32 %9, 0
  br i1 %10, label %11, label %14

11:
  %12 = extractelement <4 x float> %2, i64 1
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store float %12, ptr %13, align 1
  br label %14

14:
  %15 = extractelement <4 x i32> %1, i64 2
  %16 = icmp slt i32 %15, 0
  br i1 %16, label %17, label %20

17:
  %18 = extractelement <4 x float> %2, i64 2
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store float %18, ptr %19, align 1
  br label %20

20:
  %21 = extractelement <4 x i32> %1, i64 3
  %22 = icmp slt i32 %21, 0
  br i1 %22, label %23, label %26

23:
  %24 = extractelement <4 x float> %2, i64 3
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 12
  store float %24, ptr %25, align 1
  br label %26

26:
  ret void
}

define <8 x float> @__enzyme_body_llvm.x86.avx.maskload.ps.256(ptr readonly captures(none) %0, <8 x i32> %1) #5 {
  %3 = extractelement <8 x i32> %1, i64 0
  %4 = icmp slt i32 %3, 0
  br i1 %4, label %5, label %8

5:
  %6 = load float, ptr %0, align 1
  %7 = insertelement <8 x float> <float poison, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00>, float %6, i64 0
  br label %8

8:
  %9 = phi <8 x float> [ %7, %5 ], [ zeroinitializer, %2 ]
  %10 = extractelement <8 x i32> %1, i64 1
  %11 = icmp slt i32 %10, 0
  br i1 %11, label %12, label %16

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %14 = load float, ptr %13, align 1
  %15 = insertelement <8 x float> %9, float %14, i64 1
  br label %16

16:
  %17 = phi <8 x float> [ %15, %12 ], [ %9, %8 ]
  %18 = extractelement <8 x i32> %1, i64 2
  %19 = icmp slt i32 %18, 0
  br i1 %19, label %20, label %24

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %22 = load float, ptr %21, align 1
  %23 = insertelement <8 x float> %17, float %22, i64 2
  br label %24

24:
  %25 = phi <8 x float> [ %23, %20 ], [ %17, %16 ]
  %26 = extractelement <8 x i32> %1, i64 3
  %27 = icmp slt i32 %26, 0
  br i1 %27, label %28, label %32

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %30 = load float, ptr %29, align 1
  %31 = insertelement <8 x float> %25, float %30, i64 3
  br label %32

32:
  %33 = phi <8 x float> [ %31, %28 ], [ %25, %24 ]
  %34 = extractelement <8 x i32> %1, i64 4
  %35 = icmp slt i32 %34, 0
  br i1 %35, label %36, label %40

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %38 = load float, ptr %37, align 1
  %39 = insertelement <8 x float> %33, float %38, i64 4
  br label %40

40:
  %41 = phi <8 x float> [ %39, %36 ], [ %33, %32 ]
  %42 = extractelement <8 x i32> %1, i64 5
  %43 = icmp slt i32 %42, 0
  br i1 %43, label %44, label %48

44:
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %46 = load float, ptr %45, align 1
  %47 = insertelement <8 x float> %41, float %46, i64 5
  br label %48

48:
  %49 = phi <8 x float> [ %47, %44 ], [ %41, %40 ]
  %50 = extractelement <8 x i32> %1, i64 6
  %51 = icmp slt i32 %50, 0
  br i1 %51, label %52, label %56

52:
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %54 = load float, ptr %53, align 1
  %55 = insertelement <8 x float> %49, float %54, i64 6
  br label %56

56:
  %57 = phi <8 x float> [ %55, %52 ], [ %49, %48 ]
  %58 = extractelement <8 x i32> %1, i64 7
  %59 = icmp slt i32 %58, 0
  br i1 %59, label %60, label %64

60:
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %62 = load float, ptr %61, align 1
  %63 = insertelement <8 x float> %57, float %62, i64 7
  br label %64

64:
  %65 = phi <8 x float> [ %63, %60 ], [ %57, %56 ]
  ret <8 x float> %65
}

define void @__enzyme_body_llvm.x86.avx.maskstore.ps.256(ptr writeonly captures(none) %0, <8 x i32> %1, <8 x float> %2) #6 {
  %4 = extractelement <8 x i32> %1, i64 0
  %5 = icmp slt i32 %4, 0
  br i1 %5, label %6, label %8

6:
  %7 = extractelement <8 x float> %2, i64 0
  store float %7, ptr %0, align 1
  br label %8

8:
  %9 = extractelement <8 x i32> %1, i64 1
  %10 = icmp slt i32 %9, 0
  br i1 %10, label %11, label %14

11:
  %12 = extractelement <8 x float> %2, i64 1
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store float %12, ptr %13, align 1
  br label %14

14:
  %15 = extractelement <8 x i32> %1, i64 2
  %16 = icmp slt i32 %15, 0
  br i1 %16, label %17, label %20

17:
  %18 = extractelement <8 x float> %2, i64 2
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store float %18, ptr %19, align 1
  br label %20

20:
  %21 = extractelement <8 x i32> %1, i64 3
  %22 = icmp slt i32 %21, 0
  br i1 %22, label %23, label %26

23:
  %24 = extractelement <8 x float> %2, i64 3
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 12
  store float %24, ptr %25, align 1
  br label %26

26:
  %27 = extractelement <8 x i32> %1, i64 4
  %28 = icmp slt i32 %27, 0
  br i1 %28, label %29, label %32

29:
  %30 = extractelement <8 x float> %2, i64 4
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store float %30, ptr %31, align 1
  br label %32

32:
  %33 = extractelement <8 x i32> %1, i64 5
  %34 = icmp slt i32 %33, 0
  br i1 %34, label %35, label %38

35:
  %36 = extractelement <8 x float> %2, i64 5
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 20
  store float %36, ptr %37, align 1
  br label %38

38:
  %39 = extractelement <8 x i32> %1, i64 6
  %40 = icmp slt i32 %39, 0
  br i1 %40, label %41, label %44

41:
  %42 = extractelement <8 x float> %2, i64 6
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store float %42, ptr %43, align 1
  br label %44

44:
  %45 = extractelement <8 x i32> %1, i64 7
  %46 = icmp slt i32 %45, 0
  br i1 %46, label %47, label %50

47:
  %48 = extractelement <8 x float> %2, i64 7
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 28
  store float %48, ptr %49, align 1
  br label %50

50:
  ret void
}

define <2 x double> @__enzyme_body_llvm.x86.avx.maskload.pd(ptr readonly captures(none) %0, <2 x i64> %1) #3 {
  %3 = extractelement <2 x i64> %1, i64 0
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %5, label %8

5:
  %6 = load double, ptr %0, align 1
  %7 = insertelement <2 x double> <double poison, double 0.000000e+00>, double %6, i64 0
  br label %8

8:
  %9 = phi <2 x double> [ %7, %5 ], [ zeroinitializer, %2 ]
  %10 = extractelement <2 x i64> %1, i64 1
  %11 = icmp slt i64 %10, 0
  br i1 %11, label %12, label %16

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = load double, ptr %13, align 1
  %15 = insertelement <2 x double> %9, double %14, i64 1
  br label %16

16:
  %17 = phi <2 x double> [ %15, %12 ], [ %9, %8 ]
  ret <2 x double> %17
}

define void @__enzyme_body_llvm.x86.avx.maskstore.pd(ptr writeonly captures(none) %0, <2 x i64> %1, <2 x double> %2) #4 {
  %4 = extractelement <2 x i64> %1, i64 0
  %5 = icmp slt i64 %4, 0
  br i1 %5, label %6, label %8

6:
  %7 = extractelement <2 x double> %2, i64 0
  store double %7, ptr %0, align 1
  br label %8

8:
  %9 = extractelement <2 x i64> %1, i64 1
  %10 = icmp slt i64 %9, 0
  br i1 %10, label %11, label %14

11:
  %12 = extractelement <2 x double> %2, i64 1
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store double %12, ptr %13, align 1
  br label %14

14:
  ret void
}

define <4 x double> @__enzyme_body_llvm.x86.avx.maskload.pd.256(ptr readonly captures(none) %0, <4 x i64> %1) #5 {
  %3 = extractelement <4 x i64> %1, i64 0
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %5, label %8

5:
  %6 = load double, ptr %0, align 1
  %7 = insertelement <4 x double> <double poison, double 0.000000e+00, double 0.000000e+00, double 0.000000e+00>, double %6, i64 0
  br label %8

8:
  %9 = phi <4 x double> [ %7, %5 ], [ zeroinitializer, %2 ]
  %10 = extractelement <4 x i64> %1, i64 1
  %11 = icmp slt i64 %10, 0
  br i1 %11, label %12, label %16

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = load double, ptr %13, align 1
  %15 = insertelement <4 x double> %9, double %14, i64 1
  br label %16

16:
  %17 = phi <4 x double> [ %15, %12 ], [ %9, %8 ]
  %18 = extractelement <4 x i64> %1, i64 2
  %19 = icmp slt i64 %18, 0
  br i1 %19, label %20, label %24

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %22 = load double, ptr %21, align 1
  %23 = insertelement <4 x double> %17, double %22, i64 2
  br label %24

24:
  %25 = phi <4 x double> [ %23, %20 ], [ %17, %16 ]
  %26 = extractelement <4 x i64> %1, i64 3
  %27 = icmp slt i64 %26, 0
  br i1 %27, label %28, label %32

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %30 = load double, ptr %29, align 1
  %31 = insertelement <4 x double> %25, double %30, i64 3
  br label %32

32:
  %33 = phi <4 x double> [ %31, %28 ], [ %25, %24 ]
  ret <4 x double> %33
}

define void @__enzyme_body_llvm.x86.avx.maskstore.pd.256(ptr writeonly captures(none) %0, <4 x i64> %1, <4 x double> %2) #6 {
  %4 = extractelement <4 x i64> %1, i64 0
  %5 = icmp slt i64 %4, 0
  br i1 %5, label %6, label %8

6:
  %7 = extractelement <4 x double> %2, i64 0
  store double %7, ptr %0, align 1
  br label %8

8:
  %9 = extractelement <4 x i64> %1, i64 1
  %10 = icmp slt i64 %9, 0
  br i1 %10, label %11, label %14

11:
  %12 = extractelement <4 x double> %2, i64 1
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store double %12, ptr %13, align 1
  br label %14

14:
  %15 = extractelement <4 x i64> %1, i64 2
  %16 = icmp slt i64 %15, 0
  br i1 %16, label %17, label %20

17:
  %18 = extractelement <4 x double> %2, i64 2
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store double %18, ptr %19, align 1
  br label %20

20:
  %21 = extractelement <4 x i64> %1, i64 3
  %22 = icmp slt i64 %21, 0
  br i1 %22, label %23, label %26

23:
  %24 = extractelement <4 x double> %2, i64 3
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store double %24, ptr %25, align 1
  br label %26

26:
  ret void
}

define <4 x float> @__enzyme_body_llvm.x86.avx2.gather.d.ps(<4 x float> %0, ptr readonly captures(none) %1, <4 x i32> %2, <4 x float> %3, i8 signext %4) #3 {
  %6 = bitcast <4 x float> %3 to <4 x i32>
  %7 = sext i8 %4 to i64
  %8 = extractelement <4 x i32> %6, i64 0
  %9 = icmp slt i32 %8, 0
  br i1 %9, label %10, label %16

10:
  %11 = extractelement <4 x i32> %2, i64 0
  %12 = sext i32 %11 to i64
  %13 = mul nsw i64 %12, %7
  %14 = getelementptr inbounds i8, ptr %1, i64 %13
  %15 = load float, ptr %14, align 1
  br label %18

16:
  %17 = extractelement <4 x float> %0, i64 0
  br label %18

18:
  %19 = phi float [ %15, %10 ], [ %17, %16 ]
  %20 = extractelement <4 x i32> %6, i64 1
  %21 = icmp slt i32 %20, 0
  br i1 %21, label %24, label %22

22:
  %23 = extractelement <4 x float> %0, i64 1
  br label %30

24:
  %25 = extractelement <4 x i32> %2, i64 1
  %26 = sext i32 %25 to i64
  %27 = mul nsw i64 %26, %7
  %28 = getelementptr inbounds i8, ptr %1, i64 %27
  %29 = load float, ptr %28, align 1
  br label %30

30:
  %31 = phi float [ %29, %24 ], [ %23, %22 ]
  %32 = extractelement <4 x i32> %6, i64 2
  %33 = icmp slt i32 %32, 0
  br i1 %33, label %36, label %34

34:
  %35 = extractelement <4 x float> %0, i64 2
  br label %42

36:
  %37 = extractelement <4 x i32> %2, i64 2
  %38 = sext i32 %37 to i64
  %39 = mul nsw i64 %38, %7
  %40 = getelementptr inbounds i8, ptr %1, i64 %39
  %41 = load float, ptr %40, align 1
  br label %42

42:
  %43 = phi float [ %41, %36 ], [ %35, %34 ]
  %44 = extractelement <4 x i32> %6, i64 3
  %45 = icmp slt i32 %44, 0
  br i1 %45, label %48, label %46

46:
  %47 = extractelement <4 x float> %0, i64 3
  br label %54

48:
  %49 = extractelement <4 x i32> %2, i64 3
  %50 = sext i32 %49 to i64
  %51 = mul nsw i64 %50, %7
  %52 = getelementptr inbounds i8, ptr %1, i64 %51
  %53 = load float, ptr %52, align 1
  br label %54

54:
  %55 = phi float [ %53, %48 ], [ %47, %46 ]
  %56 = insertelement <4 x float> poison, float %19, i64 0
  %57 = insertelement <4 x float> %56, float %31, i64 1
  %58 = insertelement <4 x float> %57, float %43, i64 2
  %59 = insertelement <4 x float> %58, float %55, i64 3
  ret <4 x float> %59
}

define <8 x float> @__enzyme_body_llvm.x86.avx2.gather.d.ps.256(<8 x float> %0, ptr readonly captures(none) %1, <8 x i32> %2, <8 x float> %3, i8 signext %4) #5 {
  %6 = bitcast <8 x float> %3 to <8 x i32>
  %7 = sext i8 %4 to i64
  %8 = extractelement <8 x i32> %6, i64 0
  %9 = icmp slt i32 %8, 0
  br i1 %9, label %10, label %16

10:
  %11 = extractelement <8 x i32> %2, i64 0
  %12 = sext i32 %11 to i64
  %13 = mul nsw i64 %12, %7
  %14 = getelementptr inbounds i8, ptr %1, i64 %13
  %15 = load float, ptr %14, align 1
  br label %18

16:
  %17 = extractelement <8 x float> %0, i64 0
  br label %18

18:
  %19 = phi float [ %15, %10 ], [ %17, %16 ]
  %20 = extractelement <8 x i32> %6, i64 1
  %21 = icmp slt i32 %20, 0
  br i1 %21, label %24, label %22

22:
  %23 = extractelement <8 x float> %0, i64 1
  br label %30

24:
  %25 = extractelement <8 x i32> %2, i64 1
  %26 = sext i32 %25 to i64
  %27 = mul nsw i64 %26, %7
  %28 = getelementptr inbounds i8, ptr %1, i64 %27
  %29 = load float, ptr %28, align 1
  br label %30

30:
  %31 = phi float [ %29, %24 ], [ %23, %22 ]
  %32 = extractelement <8 x i32> %6, i64 2
  %33 = icmp slt i32 %32, 0
  br i1 %33, label %36, label %34

34:
  %35 = extractelement <8 x float> %0, i64 2
  br label %42

36:
  %37 = extractelement <8 x i32> %2, i64 2
  %38 = sext i32 %37 to i64
  %39 = mul nsw i64 %38, %7
  %40 = getelementptr inbounds i8, ptr %1, i64 %39
  %41 = load float, ptr %40, align 1
  br label %42

42:
  %43 = phi float [ %41, %36 ], [ %35, %34 ]
  %44 = extractelement <8 x i32> %6, i64 3
  %45 = icmp slt i32 %44, 0
  br i1 %45, label %48, label %46

46:
  %47 = extractelement <8 x float> %0, i64 3
  br label %54

48:
  %49 = extractelement <8 x i32> %2, i64 3
  %50 = sext i32 %49 to i64
  %51 = mul nsw i64 %50, %7
  %52 = getelementptr inbounds i8, ptr %1, i64 %51
  %53 = load float, ptr %52, align 1
  br label %54

54:
  %55 = phi float [ %53, %48 ], [ %47, %46 ]
  %56 = extractelement <8 x i32> %6, i64 4
  %57 = icmp slt i32 %56, 0
  br i1 %57, label %60, label %58

58:
  %59 = extractelement <8 x float> %0, i64 4
  br label %66

60:
  %61 = extractelement <8 x i32> %2, i64 4
  %62 = sext i32 %61 to i64
  %63 = mul nsw i64 %62, %7
  %64 = getelementptr inbounds i8, ptr %1, i64 %63
  %65 = load float, ptr %64, align 1
  br label %66

66:
  %67 = phi float [ %65, %60 ], [ %59, %58 ]
  %68 = extractelement <8 x i32> %6, i64 5
  %69 = icmp slt i32 %68, 0
  br i1 %69, label %72, label %70

70:
  %71 = extractelement <8 x float> %0, i64 5
  br label %78

72:
  %73 = extractelement <8 x i32> %2, i64 5
  %74 = sext i32 %73 to i64
  %75 = mul nsw i64 %74, %7
  %76 = getelementptr inbounds i8, ptr %1, i64 %75
  %77 = load float, ptr %76, align 1
  br label %78

78:
  %79 = phi float [ %77, %72 ], [ %71, %70 ]
  %80 = extractelement <8 x i32> %6, i64 6
  %81 = icmp slt i32 %80, 0
  br i1 %81, label %84, label %82

82:
  %83 = extractelement <8 x float> %0, i64 6
  br label %90

84:
  %85 = extractelement <8 x i32> %2, i64 6
  %86 = sext i32 %85 to i64
  %87 = mul nsw i64 %86, %7
  %88 = getelementptr inbounds i8, ptr %1, i64 %87
  %89 = load float, ptr %88, align 1
  br label %90

90:
  %91 = phi float [ %89, %84 ], [ %83, %82 ]
  %92 = extractelement <8 x i32> %6, i64 7
  %93 = icmp slt i32 %92, 0
  br i1 %93, label %96, label %94

94:
  %95 = extractelement <8 x float> %0, i64 7
  br label %102

96:
  %97 = extractelement <8 x i32> %2, i64 7
  %98 = sext i32 %97 to i64
  %99 = mul nsw i64 %98, %7
  %100 = getelementptr inbounds i8, ptr %1, i64 %99
  %101 = load float, ptr %100, align 1
  br label %102

102:
  %103 = phi float [ %101, %96 ], [ %95, %94 ]
  %104 = insertelement <8 x float> poison, float %19, i64 0
  %105 = insertelement <8 x float> %104, float %31, i64 1
  %106 = insertelement <8 x float> %105, float %43, i64 2
  %107 = insertelement <8 x float> %106, float %55, i64 3
  %108 = insertelement <8 x float> %107, float %67, i64 4
  %109 = insertelement <8 x float> %108, float %79, i64 5
  %110 = insertelement <8 x float> %109, float %91, i64 6
  %111 = insertelement <8 x float> %110, float %103, i64 7
  ret <8 x float> %111
}

define <4 x float> @__enzyme_body_llvm.x86.avx2.gather.q.ps(<4 x float> %0, ptr readonly captures(none) %1, <2 x i64> %2, <4 x float> %3, i8 signext %4) #3 {
  %6 = bitcast <4 x float> %3 to <4 x i32>
  %7 = sext i8 %4 to i64
  %8 = extractelement <4 x i32> %6, i64 0
  %9 = icmp slt i32 %8, 0
  br i1 %9, label %10, label %15

10:
  %11 = extractelement <2 x i64> %2, i64 0
  %12 = mul nsw i64 %11, %7
  %13 = getelementptr inbounds i8, ptr %1, i64 %12
  %14 = load float, ptr %13, align 1
  br label %17

15:
  %16 = extractelement <4 x float> %0, i64 0
  br label %17

17:
  %18 = phi float [ %14, %10 ], [ %16, %15 ]
  %19 = extractelement <4 x i32> %6, i64 1
  %20 = icmp slt i32 %19, 0
  br i1 %20, label %23, label %21

21:
  %22 = extractelement <4 x float> %0, i64 1
  br label %28

23:
  %24 = extractelement <2 x i64> %2, i64 1
  %25 = mul nsw i64 %24, %7
  %26 = getelementptr inbounds i8, ptr %1, i64 %25
  %27 = load float, ptr %26, align 1
  br label %28

28:
  %29 = phi float [ %27, %23 ], [ %22, %21 ]
  %30 = insertelement <4 x float> <float poison, float poison, float 0.000000e+00, float 0.000000e+00>, float %18, i64 0
  %31 = insertelement <4 x float> %30, float %29, i64 1
  ret <4 x float> %31
}

define <4 x float> @__enzyme_body_llvm.x86.avx2.gather.q.ps.256(<4 x float> %0, ptr readonly captures(none) %1, <4 x i64> %2, <4 x float> %3, i8 signext %4) #5 {
  %6 = bitcast <4 x float> %3 to <4 x i32>
  %7 = sext i8 %4 to i64
  %8 = extractelement <4 x i32> %6, i64 0
  %9 = icmp slt i32 %8, 0
  br i1 %9, label %10, label %15

10:
  %11 = extractelement <4 x i64> %2, i64 0
  %12 = mul nsw i64 %11, %7
  %13 = getelementptr inbounds i8, ptr %1, i64 %12
  %14 = load float, ptr %13, align 1
  br label %17

15:
  %16 = extractelement <4 x float> %0, i64 0
  br label %17

17:
  %18 = phi float [ %14, %10 ], [ %16, %15 ]
  %19 = extractelement <4 x i32> %6, i64 1
  %20 = icmp slt i32 %19, 0
  br i1 %20, label %23, label %21

21:
  %22 = extractelement <4 x float> %0, i64 1
  br label %28

23:
  %24 = extractelement <4 x i64> %2, i64 1
  %25 = mul nsw i64 %24, %7
  %26 = getelementptr inbounds i8, ptr %1, i64 %25
  %27 = load float, ptr %26, align 1
  br label %28

28:
  %29 = phi float [ %27, %23 ], [ %22, %21 ]
  %30 = extractelement <4 x i32> %6, i64 2
  %31 = icmp slt i32 %30, 0
  br i1 %31, label %34, label %32

32:
  %33 = extractelement <4 x float> %0, i64 2
  br label %39

34:
  %35 = extractelement <4 x i64> %2, i64 2
  %36 = mul nsw i64 %35, %7
  %37 = getelementptr inbounds i8, ptr %1, i64 %36
  %38 = load float, ptr %37, align 1
  br label %39

39:
  %40 = phi float [ %38, %34 ], [ %33, %32 ]
  %41 = extractelement <4 x i32> %6, i64 3
  %42 = icmp slt i32 %41, 0
  br i1 %42, label %45, label %43

43:
  %44 = extractelement <4 x float> %0, i64 3
  br label %50

45:
  %46 = extractelement <4 x i64> %2, i64 3
  %47 = mul nsw i64 %46, %7
  %48 = getelementptr inbounds i8, ptr %1, i64 %47
  %49 = load float, ptr %48, align 1
  br label %50

50:
  %51 = phi float [ %49, %45 ], [ %44, %43 ]
  %52 = insertelement <4 x float> poison, float %18, i64 0
  %53 = insertelement <4 x float> %52, float %29, i64 1
  %54 = insertelement <4 x float> %53, float %40, i64 2
  %55 = insertelement <4 x float> %54, float %51, i64 3
  ret <4 x float> %55
}

define <2 x double> @__enzyme_body_llvm.x86.avx2.gather.d.pd(<2 x double> %0, ptr readonly captures(none) %1, <4 x i32> %2, <2 x double> %3, i8 signext %4) #3 {
  %6 = bitcast <2 x double> %3 to <2 x i64>
  %7 = sext i8 %4 to i64
  %8 = extractelement <2 x i64> %6, i64 0
  %9 = icmp slt i64 %8, 0
  br i1 %9, label %10, label %16

10:
  %11 = extractelement <4 x i32> %2, i64 0
  %12 = sext i32 %11 to i64
  %13 = mul nsw i64 %12, %7
  %14 = getelementptr inbounds i8, ptr %1, i64 %13
  %15 = load double, ptr %14, align 1
  br label %18

16:
  %17 = extractelement <2 x double> %0, i64 0
  br label %18

18:
  %19 = phi double [ %15, %10 ], [ %17, %16 ]
  %20 = extractelement <2 x i64> %6, i64 1
  %21 = icmp slt i64 %20, 0
  br i1 %21, label %24, label %22

22:
  %23 = extractelement <2 x double> %0, i64 1
  br label %30

24:
  %25 = extractelement <4 x i32> %2, i64 1
  %26 = sext i32 %25 to i64
  %27 = mul nsw i64 %26, %7
  %28 = getelementptr inbounds i8, ptr %1, i64 %27
  %29 = load double, ptr %28, align 1
  br label %30

30:
  %31 = phi double [ %29, %24 ], [ %23, %22 ]
  %32 = insertelement <2 x double> poison, double %19, i64 0
  %33 = insertelement <2 x double> %32, double %31, i64 1
  ret <2 x double> %33
}

define <4 x double> @__enzyme_body_llvm.x86.avx2.gather.d.pd.256(<4 x double> %0, ptr readonly captures(none) %1, <4 x i32> %2, <4 x double> %3, i8 signext %4) #5 {
  %6 = bitcast <4 x double> %3 to <4 x i64>
  %7 = sext i8 %4 to i64
  %8 = extractelement <4 x i64> %6, i64 0
  %9 = icmp slt i64 %8, 0
  br i1 %9, label %10, label %16

10:
  %11 = extractelement <4 x i32> %2, i64 0
  %12 = sext i32 %11 to i64
  %13 = mul nsw i64 %12, %7
  %14 = getelementptr inbounds i8, ptr %1, i64 %13
  %15 = load double, ptr %14, align 1
  br label %18

16:
  %17 = extractelement <4 x double> %0, i64 0
  br label %18

18:
  %19 = phi double [ %15, %10 ], [ %17, %16 ]
  %20 = extractelement <4 x i64> %6, i64 1
  %21 = icmp slt i64 %20, 0
  br i1 %21, label %24, label %22

22:
  %23 = extractelement <4 x double> %0, i64 1
  br label %30

24:
  %25 = extractelement <4 x i32> %2, i64 1
  %26 = sext i32 %25 to i64
  %27 = mul nsw i64 %26, %7
  %28 = getelementptr inbounds i8, ptr %1, i64 %27
  %29 = load double, ptr %28, align 1
  br label %30

30:
  %31 = phi double [ %29, %24 ], [ %23, %22 ]
  %32 = extractelement <4 x i64> %6, i64 2
  %33 = icmp slt i64 %32, 0
  br i1 %33, label %36, label %34

34:
  %35 = extractelement <4 x double> %0, i64 2
  br label %42

36:
  %37 = extractelement <4 x i32> %2, i64 2
  %38 = sext i32 %37 to i64
  %39 = mul nsw i64 %38, %7
  %40 = getelementptr inbounds i8, ptr %1, i64 %39
  %41 = load double, ptr %40, align 1
  br label %42

42:
  %43 = phi double [ %41, %36 ], [ %35, %34 ]
  %44 = extractelement <4 x i64> %6, i64 3
  %45 = icmp slt i64 %44, 0
  br i1 %45, label %48, label %46

46:
  %47 = extractelement <4 x double> %0, i64 3
  br label %54

48:
  %49 = extractelement <4 x i32> %2, i64 3
  %50 = sext i32 %49 to i64
  %51 = mul nsw i64 %50, %7
  %52 = getelementptr inbounds i8, ptr %1, i64 %51
  %53 = load double, ptr %52, align 1
  br label %54

54:
  %55 = phi double [ %53, %48 ], [ %47, %46 ]
  %56 = insertelement <4 x double> poison, double %19, i64 0
  %57 = insertelement <4 x double> %56, double %31, i64 1
  %58 = insertelement <4 x double> %57, double %43, i64 2
  %59 = insertelement <4 x double> %58, double %55, i64 3
  ret <4 x double> %59
}

define <2 x double> @__enzyme_body_llvm.x86.avx2.gather.q.pd(<2 x double> %0, ptr readonly captures(none) %1, <2 x i64> %2, <2 x double> %3, i8 signext %4) #3 {
  %6 = bitcast <2 x double> %3 to <2 x i64>
  %7 = sext i8 %4 to i64
  %8 = extractelement <2 x i64> %6, i64 0
  %9 = icmp slt i64 %8, 0
  br i1 %9, label %10, label %15

10:
  %11 = extractelement <2 x i64> %2, i64 0
  %12 = mul nsw i64 %11, %7
  %13 = getelementptr inbounds i8, ptr %1, i64 %12
  %14 = load double, ptr %13, align 1
  br label %17

15:
  %16 = extractelement <2 x double> %0, i64 0
  br label %17

17:
  %18 = phi double [ %14, %10 ], [ %16, %15 ]
  %19 = extractelement <2 x i64> %6, i64 1
  %20 = icmp slt i64 %19, 0
  br i1 %20, label %23, label %21

21:
  %22 = extractelement <2 x double> %0, i64 1
  br label %28

23:
  %24 = extractelement <2 x i64> %2, i64 1
  %25 = mul nsw i64 %24, %7
  %26 = getelementptr inbounds i8, ptr %1, i64 %25
  %27 = load double, ptr %26, align 1
  br label %28

28:
  %29 = phi double [ %27, %23 ], [ %22, %21 ]
  %30 = insertelement <2 x double> poison, double %18, i64 0
  %31 = insertelement <2 x double> %30, double %29, i64 1
  ret <2 x double> %31
}

define <4 x double> @__enzyme_body_llvm.x86.avx2.gather.q.pd.256(<4 x double> %0, ptr readonly captures(none) %1, <4 x i64> %2, <4 x double> %3, i8 signext %4) #5 {
  %6 = bitcast <4 x double> %3 to <4 x i64>
  %7 = sext i8 %4 to i64
  %8 = extractelement <4 x i64> %6, i64 0
  %9 = icmp slt i64 %8, 0
  br i1 %9, label %10, label %15

10:
  %11 = extractelement <4 x i64> %2, i64 0
  %12 = mul nsw i64 %11, %7
  %13 = getelementptr inbounds i8, ptr %1, i64 %12
  %14 = load double, ptr %13, align 1
  br label %17

15:
  %16 = extractelement <4 x double> %0, i64 0
  br label %17

17:
  %18 = phi double [ %14, %10 ], [ %16, %15 ]
  %19 = extractelement <4 x i64> %6, i64 1
  %20 = icmp slt i64 %19, 0
  br i1 %20, label %23, label %21

21:
  %22 = extractelement <4 x double> %0, i64 1
  br label %28

23:
  %24 = extractelement <4 x i64> %2, i64 1
  %25 = mul nsw i64 %24, %7
  %26 = getelementptr inbounds i8, ptr %1, i64 %25
  %27 = load double, ptr %26, align 1
  br label %28

28:
  %29 = phi double [ %27, %23 ], [ %22, %21 ]
  %30 = extractelement <4 x i64> %6, i64 2
  %31 = icmp slt i64 %30, 0
  br i1 %31, label %34, label %32

32:
  %33 = extractelement <4 x double> %0, i64 2
  br label %39

34:
  %35 = extractelement <4 x i64> %2, i64 2
  %36 = mul nsw i64 %35, %7
  %37 = getelementptr inbounds i8, ptr %1, i64 %36
  %38 = load double, ptr %37, align 1
  br label %39

39:
  %40 = phi double [ %38, %34 ], [ %33, %32 ]
  %41 = extractelement <4 x i64> %6, i64 3
  %42 = icmp slt i64 %41, 0
  br i1 %42, label %45, label %43

43:
  %44 = extractelement <4 x double> %0, i64 3
  br label %50

45:
  %46 = extractelement <4 x i64> %2, i64 3
  %47 = mul nsw i64 %46, %7
  %48 = getelementptr inbounds i8, ptr %1, i64 %47
  %49 = load double, ptr %48, align 1
  br label %50

50:
  %51 = phi double [ %49, %45 ], [ %44, %43 ]
  %52 = insertelement <4 x double> poison, double %18, i64 0
  %53 = insertelement <4 x double> %52, double %29, i64 1
  %54 = insertelement <4 x double> %53, double %40, i64 2
  %55 = insertelement <4 x double> %54, double %51, i64 3
  ret <4 x double> %55
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) }
