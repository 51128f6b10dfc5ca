; Generated from lapack_float.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Reflectors = type { i64, i64, %struct.View, ptr, ptr }
%struct.View = type { ptr, i64 }
%struct.Spectrum = type { i64, ptr, ptr, float, ptr }
%struct.Compact = type { %struct.View, %struct.View, %struct.View, %struct.View }
%struct.Factor = type { i32, %struct.View, %struct.View }
%struct.Planes = type { %struct.View, %struct.View, i64 }
%struct.Side = type { i64, i64, %struct.Planes, %struct.Planes }

@.str = private unnamed_addr constant [2 x i8] c"V\00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"S\00", align 1
@.str.2 = private unnamed_addr constant [142 x i8] c"error: a column is already zero below the diagonal, where its reflector has no derivative\0Ahelp: apply the reflectors with `orgqr` or `ormqr`\0A\00", align 1
@.str.3 = private unnamed_addr constant [176 x i8] c"error: two eigenvalues or singular values are equal here, and the function treats them differently, so it has no gradient\0Ahelp: use them symmetrically, or move off this point\0A\00", align 1
@.str.4 = private unnamed_addr constant [192 x i8] c"error: the function uses the vector of a repeated eigenvalue or singular value, which has no derivative\0Ahelp: move off this point, or give the function around the decomposition a custom rule\0A\00", align 1
@.str.5 = private unnamed_addr constant [208 x i8] c"error: the function depends on a choice that the decomposition leaves open: the basis of a null space, or the phase of a complex vector\0Ahelp: fix that choice in the function, or use what it leaves unchanged\0A\00", align 1
@.str.6 = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1

define void @geqrf.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @geqrf_map(i32 0, ptr %0)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define internal fastcc void @geqrf_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = alloca %struct.Reflectors, align 8
  %4 = alloca %struct.View, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %6 = load i64, ptr %5, align 8
  store i64 %6, ptr %3, align 8
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %9 = load i64, ptr %8, align 8
  %10 = call i64 @llvm.smin.i64(i64 %6, i64 %9)
  store i64 %10, ptr %7, align 8
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 64
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %11, i8 0, i64 32, i1 false)
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %15 = load i64, ptr %14, align 8
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %17, label %24

17:
  %18 = load i64, ptr %1, align 8
  %19 = icmp eq i64 %18, 0
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %21 = load i64, ptr %20, align 8
  %22 = sub nsw i64 0, %21
  %23 = select i1 %19, i64 %21, i64 %22
  br label %24

24:
  %25 = phi i64 [ %15, %2 ], [ %23, %17 ]
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %27 = load ptr, ptr %26, align 8
  call fastcc void @read_reflectors(ptr %3, ptr %13, i64 %25, ptr %27, i32 1)
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %29 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %32 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %33 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %35 = load i64, ptr %7, align 8
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %37 = icmp eq i32 %0, 0
  br label %44

38:
  %39 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %40 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %41 = load ptr, ptr %11, align 8
  call void @free(ptr %41) #25
  %42 = load ptr, ptr %40, align 8
  call void @free(ptr %42) #25
  %43 = load ptr, ptr %39, align 8
  call void @free(ptr %43) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  ret void

44:
  %45 = phi i32 [ -1, %24 ], [ %77, %76 ]
  %46 = phi i32 [ -1, %24 ], [ %79, %76 ]
  switch i32 %46, label %76 [
    i32 0, label %47
    i32 1, label %49
    i32 2, label %75
  ]

47:
  %48 = load ptr, ptr %36, align 8
  call fastcc void @clear(i32 0, i64 1, i64 %35, ptr %48, i64 1)
  br label %76

49:
  %50 = load i64, ptr %8, align 8
  %51 = load ptr, ptr %12, align 8
  %52 = load i64, ptr %14, align 8
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %54, label %62

54:
  %55 = load i64, ptr %1, align 8
  %56 = icmp eq i64 %55, 0
  br i1 %56, label %60, label %57

57:
  %58 = load i64, ptr %28, align 8
  %59 = sub nsw i64 0, %58
  br label %62

60:
  %61 = load i64, ptr %29, align 8
  br label %62

62:
  %63 = phi i64 [ %52, %49 ], [ %59, %57 ], [ %61, %60 ]
  %64 = load ptr, ptr %30, align 8
  %65 = load i64, ptr %1, align 8
  %66 = icmp eq i64 %65, 0
  br i1 %66, label %70, label %67

67:
  %68 = load i64, ptr %31, align 8
  %69 = sub nsw i64 0, %68
  br label %72

70:
  %71 = load i64, ptr %32, align 8
  br label %72

72:
  %73 = phi i64 [ %69, %67 ], [ %71, %70 ]
  store ptr %64, ptr %4, align 8
  store i64 %73, ptr %33, align 8
  %74 = load ptr, ptr %34, align 8
  call fastcc void @qr_map(i32 %0, ptr %3, i64 %50, ptr %51, i64 %63, ptr nonnull byval(%struct.View) align 8 %4, ptr %74)
  br label %76

75:
  call fastcc void @mark_skipped(i32 %0, ptr %1, ptr %3)
  br label %76

76:
  %77 = add nsw i32 %45, 1
  %78 = sub nsw i32 1, %45
  %79 = select i1 %37, i32 %77, i32 %78
  %80 = icmp eq i32 %77, 3
  br i1 %80, label %38, label %44
}

declare void @free(ptr allocptr captures(none)) #2

define void @geqrf.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %37

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %25 = load i64, ptr %24, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %21, i32 0, i64 %23, i64 %25)
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %27 = load i64, ptr %26, align 8
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %29, label %37

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %31 = load i64, ptr %22, align 8
  %32 = load i64, ptr %24, align 8
  %33 = call i64 @llvm.smin.i64(i64 %31, i64 %32)
  %34 = load ptr, ptr %30, align 8
  %35 = call fastcc { ptr, i64 } @taped(i32 0, i64 1, i64 %33, ptr %34, i64 1)
  %36 = extractvalue { ptr, i64 } %35, 0
  store ptr %36, ptr %30, align 8
  br label %37

37:
  ret void
}

define void @geqrf.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @geqrf_map(i32 1, ptr %0)
  br label %14

14:
  ret void
}

define void @orgqr.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @orgqr_map(i32 0, ptr %0)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define internal fastcc void @orgqr_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = alloca %struct.Reflectors, align 8
  %4 = alloca %struct.View, align 8
  %5 = alloca %struct.View, align 8
  %6 = alloca %struct.View, align 8
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %12 = load ptr, ptr %11, align 8
  %13 = icmp ne ptr %12, null
  %14 = icmp ne i64 %10, 0
  %15 = select i1 %13, i1 %14, i1 false
  br i1 %15, label %16, label %116

16:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  store i64 %8, ptr %3, align 8
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %19 = load i64, ptr %18, align 8
  store i64 %19, ptr %17, align 8
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 384
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 104
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %20, i8 0, i64 32, i1 false)
  %25 = load ptr, ptr %24, align 8
  %26 = load ptr, ptr %23, align 8
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 392
  %28 = load i64, ptr %27, align 8
  call fastcc void @read_reflectors(ptr %3, ptr %26, i64 %28, ptr %25, i32 0)
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #25
  %29 = shl i64 %8, 2
  %30 = mul i64 %29, %10
  %31 = call i64 @llvm.umax.i64(i64 %30, i64 1)
  %32 = call noalias ptr @calloc(i64 %31, i64 1) #26
  %33 = icmp eq ptr %32, null
  br i1 %33, label %34, label %35

34:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

35:
  %36 = call i64 @llvm.smax.i64(i64 %8, i64 1)
  store ptr %32, ptr %4, align 8
  %37 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %36, ptr %37, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #25
  %38 = load i64, ptr %18, align 8
  %39 = shl i64 %8, 2
  %40 = mul i64 %39, %38
  %41 = call i64 @llvm.umax.i64(i64 %40, i64 1)
  %42 = call noalias ptr @calloc(i64 %41, i64 1) #26
  %43 = icmp eq ptr %42, null
  br i1 %43, label %44, label %45

44:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

45:
  store ptr %42, ptr %5, align 8
  %46 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %36, ptr %46, align 8
  %47 = icmp sgt i64 %10, 0
  br i1 %47, label %48, label %50

48:
  %49 = add nuw i64 %36, 1
  br label %63

50:
  %51 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %52 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %53 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %54 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %55 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %56 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %57 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %58 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %59 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %60 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %61 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %62 = icmp eq i32 %0, 0
  br label %73

63:
  %64 = phi i64 [ 0, %48 ], [ %67, %63 ]
  %65 = mul i64 %64, %49
  %66 = getelementptr inbounds float, ptr %32, i64 %65
  store float 1.000000e+00, ptr %66, align 4
  %67 = add nuw nsw i64 %64, 1
  %68 = icmp eq i64 %67, %10
  br i1 %68, label %50, label %63

69:
  call void @free(ptr %42) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #25
  call void @free(ptr %32) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  %70 = load ptr, ptr %20, align 8
  call void @free(ptr %70) #25
  %71 = load ptr, ptr %21, align 8
  call void @free(ptr %71) #25
  %72 = load ptr, ptr %22, align 8
  call void @free(ptr %72) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  br label %116

73:
  %74 = phi i32 [ -1, %50 ], [ %112, %111 ]
  %75 = phi i32 [ -1, %50 ], [ %114, %111 ]
  switch i32 %75, label %111 [
    i32 0, label %76
    i32 1, label %88
    i32 2, label %99
  ]

76:
  %77 = load i64, ptr %18, align 8
  %78 = load ptr, ptr %59, align 8
  %79 = load i64, ptr %1, align 8
  %80 = icmp eq i64 %79, 0
  br i1 %80, label %84, label %81

81:
  %82 = load i64, ptr %60, align 8
  %83 = sub nsw i64 0, %82
  br label %86

84:
  %85 = load i64, ptr %61, align 8
  br label %86

86:
  %87 = phi i64 [ %83, %81 ], [ %85, %84 ]
  call fastcc void @add_to(i32 %0, i32 6, i64 %8, i64 %77, float 1.000000e+00, ptr %78, i64 %87, ptr nonnull byval(%struct.View) align 8 %5)
  br label %111

88:
  %89 = load ptr, ptr %56, align 8
  %90 = load i64, ptr %1, align 8
  %91 = icmp eq i64 %90, 0
  br i1 %91, label %95, label %92

92:
  %93 = load i64, ptr %57, align 8
  %94 = sub nsw i64 0, %93
  br label %97

95:
  %96 = load i64, ptr %58, align 8
  br label %97

97:
  %98 = phi i64 [ %94, %92 ], [ %96, %95 ]
  call fastcc void @clear(i32 0, i64 %8, i64 %10, ptr %89, i64 %98)
  br label %111

99:
  %100 = load ptr, ptr %51, align 8
  %101 = load ptr, ptr %52, align 8
  %102 = load i64, ptr %1, align 8
  %103 = icmp eq i64 %102, 0
  br i1 %103, label %107, label %104

104:
  %105 = load i64, ptr %53, align 8
  %106 = sub nsw i64 0, %105
  br label %109

107:
  %108 = load i64, ptr %54, align 8
  br label %109

109:
  %110 = phi i64 [ %106, %104 ], [ %108, %107 ]
  store ptr %101, ptr %6, align 8
  store i64 %110, ptr %55, align 8
  call fastcc void @reflection_map(i32 %0, ptr %3, ptr nonnull %42, i64 %36, ptr %100, i64 %10, float 1.000000e+00, ptr nonnull byval(%struct.View) align 8 %4, ptr nonnull byval(%struct.View) align 8 %6)
  br label %111

111:
  %112 = add nsw i32 %74, 1
  %113 = sub nsw i32 1, %74
  %114 = select i1 %62, i32 %112, i32 %113
  %115 = icmp eq i32 %112, 3
  br i1 %115, label %69, label %73

116:
  ret void
}

define void @orgqr.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %31

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %24, label %31

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %27 = load i64, ptr %26, align 8
  %28 = load ptr, ptr %25, align 8
  %29 = call fastcc { ptr, i64 } @taped(i32 0, i64 1, i64 %27, ptr %28, i64 1)
  %30 = extractvalue { ptr, i64 } %29, 0
  store ptr %30, ptr %25, align 8
  br label %31

31:
  ret void
}

define void @orgqr.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @orgqr_map(i32 1, ptr %0)
  br label %14

14:
  ret void
}

define void @orgqr.tangent_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %5, label %50

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = load i64, ptr %6, align 8
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %50

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %11 = load i64, ptr %10, align 8
  %12 = load i64, ptr %0, align 8
  %13 = icmp eq i64 %12, 0
  %14 = select i1 %13, i64 %3, i64 %7
  %15 = icmp slt i64 %11, %14
  br i1 %15, label %50, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %18 = load i64, ptr %17, align 8
  %19 = icmp slt i64 %18, 0
  br i1 %19, label %50, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, -1
  br i1 %23, label %50, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, -1
  br i1 %27, label %50, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %31 = load i64, ptr %30, align 8
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %33 = load ptr, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %35 = load i64, ptr %34, align 8
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %37, label %44

37:
  %38 = load i64, ptr %0, align 8
  %39 = icmp eq i64 %38, 0
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %41 = load i64, ptr %40, align 8
  %42 = sub nsw i64 0, %41
  %43 = select i1 %39, i64 %41, i64 %42
  br label %44

44:
  %45 = phi i64 [ %35, %28 ], [ %43, %37 ]
  %46 = call fastcc { ptr, i64 } @filled_out(i32 6, i64 %3, i64 %31, ptr %33, i64 %45)
  %47 = extractvalue { ptr, i64 } %46, 0
  %48 = extractvalue { ptr, i64 } %46, 1
  store ptr %47, ptr %29, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 392
  store i64 %48, ptr %49, align 8
  br label %50

50:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

define internal fastcc { ptr, i64 } @filled_out(i32 range(i32 0, 7) %0, i64 %1, i64 %2, ptr readonly captures(none) %3, i64 %4) unnamed_addr #1 {
  %6 = alloca %struct.View, align 8
  %7 = shl i64 %1, 2
  %8 = mul i64 %7, %2
  %9 = call i64 @llvm.umax.i64(i64 %8, i64 1)
  %10 = call noalias ptr @calloc(i64 %9, i64 1) #26
  %11 = icmp eq ptr %10, null
  br i1 %11, label %12, label %13

12:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

13:
  %14 = call i64 @llvm.smax.i64(i64 %1, i64 1)
  store ptr %10, ptr %6, align 8
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %14, ptr %15, align 8
  call fastcc void @copy_to(i32 %0, i64 %1, i64 %2, ptr %3, i64 %4, ptr nonnull byval(%struct.View) align 8 %6)
  %16 = icmp samesign ugt i32 %0, 3
  %17 = call i64 @llvm.smin.i64(i64 %1, i64 %2)
  %18 = icmp sgt i64 %17, 0
  %19 = and i1 %16, %18
  br i1 %19, label %20, label %22

20:
  %21 = add nuw i64 %14, 1
  br label %25

22:
  %23 = insertvalue { ptr, i64 } poison, ptr %10, 0
  %24 = insertvalue { ptr, i64 } %23, i64 %14, 1
  ret { ptr, i64 } %24

25:
  %26 = phi i64 [ 0, %20 ], [ %29, %25 ]
  %27 = mul i64 %26, %21
  %28 = getelementptr inbounds float, ptr %10, i64 %27
  store float 1.000000e+00, ptr %28, align 4
  %29 = add nuw nsw i64 %26, 1
  %30 = icmp slt i64 %29, %17
  br i1 %30, label %25, label %22
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define void @orgqr.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %5, label %50

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = load i64, ptr %6, align 8
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %50

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %11 = load i64, ptr %10, align 8
  %12 = load i64, ptr %0, align 8
  %13 = icmp eq i64 %12, 0
  %14 = select i1 %13, i64 %3, i64 %7
  %15 = icmp slt i64 %11, %14
  br i1 %15, label %50, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %18 = load i64, ptr %17, align 8
  %19 = icmp slt i64 %18, 0
  br i1 %19, label %50, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, -1
  br i1 %23, label %50, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, -1
  br i1 %27, label %50, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %31 = load i64, ptr %30, align 8
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %33 = load ptr, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %35 = load i64, ptr %34, align 8
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %37, label %44

37:
  %38 = load i64, ptr %0, align 8
  %39 = icmp eq i64 %38, 0
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %41 = load i64, ptr %40, align 8
  %42 = sub nsw i64 0, %41
  %43 = select i1 %39, i64 %41, i64 %42
  br label %44

44:
  %45 = phi i64 [ %35, %28 ], [ %43, %37 ]
  %46 = call fastcc { ptr, i64 } @taped(i32 6, i64 %3, i64 %31, ptr %33, i64 %45)
  %47 = extractvalue { ptr, i64 } %46, 0
  %48 = extractvalue { ptr, i64 } %46, 1
  store ptr %47, ptr %29, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 392
  store i64 %48, ptr %49, align 8
  br label %50

50:
  ret void
}

define internal fastcc { ptr, i64 } @taped(i32 range(i32 0, 7) %0, i64 %1, i64 %2, ptr readonly captures(none) %3, i64 %4) unnamed_addr #1 {
  %6 = alloca %struct.View, align 8
  %7 = icmp sgt i64 %1, 0
  %8 = icmp sgt i64 %2, 0
  %9 = and i1 %7, %8
  %10 = shl i64 %1, 2
  %11 = mul i64 %10, %2
  %12 = select i1 %9, i64 %11, i64 0
  %13 = call ptr @enzyme.tape.allocate(i64 %12, i64 64) #25
  store ptr %13, ptr %6, align 8
  %14 = icmp slt i64 %4, 0
  br i1 %14, label %15, label %18

15:
  %16 = call i64 @llvm.umax.i64(i64 %2, i64 1)
  %17 = sub nsw i64 0, %16
  br label %20

18:
  %19 = call i64 @llvm.umax.i64(i64 %1, i64 1)
  br label %20

20:
  %21 = phi i64 [ %17, %15 ], [ %19, %18 ]
  %22 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %21, ptr %22, align 8
  call fastcc void @copy_to(i32 %0, i64 %1, i64 %2, ptr %3, i64 %4, ptr nonnull byval(%struct.View) align 8 %6)
  %23 = insertvalue { ptr, i64 } poison, ptr %13, 0
  %24 = insertvalue { ptr, i64 } %23, i64 %21, 1
  ret { ptr, i64 } %24
}

define void @ormqr.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @ormqr_map(i32 0, ptr %0)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define internal fastcc void @ormqr_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = alloca %struct.View, align 8
  %4 = alloca %struct.Reflectors, align 8
  %5 = alloca %struct.View, align 8
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, 82
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %10 = load i64, ptr %9, align 8
  %11 = icmp ne i64 %10, 78
  %12 = xor i1 %8, %11
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %15 = select i1 %8, ptr %13, ptr %14
  %16 = load i64, ptr %15, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 152
  %18 = load ptr, ptr %17, align 8
  %19 = load i64, ptr %1, align 8
  %20 = icmp eq i64 %19, 0
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %22 = load i64, ptr %21, align 8
  %23 = sub nsw i64 0, %22
  %24 = select i1 %20, i64 %22, i64 %23
  br i1 %8, label %25, label %28

25:
  %26 = sub nsw i64 0, %24
  store ptr %18, ptr %3, align 8
  %27 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %26, ptr %27, align 8
  br label %30

28:
  store ptr %18, ptr %3, align 8
  %29 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %24, ptr %29, align 8
  br label %30

30:
  %31 = phi i64 [ %24, %28 ], [ %26, %25 ]
  %32 = icmp eq ptr %18, null
  br i1 %32, label %130, label %33

33:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #25
  %34 = select i1 %8, ptr %14, ptr %13
  %35 = load i64, ptr %34, align 8
  store i64 %35, ptr %4, align 8
  %36 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %37 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %38 = load i64, ptr %37, align 8
  store i64 %38, ptr %36, align 8
  %39 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %40 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %41 = getelementptr inbounds nuw i8, ptr %4, i64 40
  %42 = getelementptr inbounds nuw i8, ptr %1, i64 64
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %39, i8 0, i64 32, i1 false)
  %43 = load ptr, ptr %42, align 8
  %44 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %45 = load i64, ptr %44, align 8
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %47, label %54

47:
  %48 = load i64, ptr %1, align 8
  %49 = icmp eq i64 %48, 0
  %50 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %51 = load i64, ptr %50, align 8
  %52 = sub nsw i64 0, %51
  %53 = select i1 %49, i64 %51, i64 %52
  br label %54

54:
  %55 = phi i64 [ %45, %33 ], [ %53, %47 ]
  %56 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %57 = load ptr, ptr %56, align 8
  call fastcc void @read_reflectors(ptr %4, ptr %43, i64 %55, ptr %57, i32 0)
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #25
  %58 = load i64, ptr %4, align 8
  %59 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %60 = load ptr, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %1, i64 168
  %62 = load i64, ptr %61, align 8
  %63 = icmp eq i64 %62, 0
  br i1 %8, label %64, label %75

64:
  br i1 %63, label %65, label %72

65:
  %66 = load i64, ptr %1, align 8
  %67 = icmp eq i64 %66, 0
  %68 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %69 = load i64, ptr %68, align 8
  %70 = sub nsw i64 0, %69
  %71 = select i1 %67, i64 %69, i64 %70
  br label %72

72:
  %73 = phi i64 [ %62, %64 ], [ %71, %65 ]
  %74 = sub nsw i64 0, %73
  br label %83

75:
  br i1 %63, label %76, label %83

76:
  %77 = load i64, ptr %1, align 8
  %78 = icmp eq i64 %77, 0
  %79 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %80 = load i64, ptr %79, align 8
  %81 = sub nsw i64 0, %80
  %82 = select i1 %78, i64 %80, i64 %81
  br label %83

83:
  %84 = phi i64 [ %74, %72 ], [ %62, %75 ], [ %82, %76 ]
  %85 = call fastcc { ptr, i64 } @filled_out(i32 0, i64 %58, i64 %16, ptr %60, i64 %84)
  %86 = extractvalue { ptr, i64 } %85, 0
  store ptr %86, ptr %5, align 8
  %87 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %88 = extractvalue { ptr, i64 } %85, 1
  store i64 %88, ptr %87, align 8
  br i1 %12, label %90, label %89

89:
  call fastcc void @reflect(i32 0, i32 1, ptr %4, i64 %16, ptr %86, i64 %88)
  br label %90

90:
  %91 = phi float [ 1.000000e+00, %89 ], [ -1.000000e+00, %83 ]
  %92 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %93 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %94 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %95 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %96 = icmp eq i32 %0, 0
  br label %101

97:
  call void @free(ptr %86) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #25
  %98 = load ptr, ptr %39, align 8
  call void @free(ptr %98) #25
  %99 = load ptr, ptr %40, align 8
  call void @free(ptr %99) #25
  %100 = load ptr, ptr %41, align 8
  call void @free(ptr %100) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  br label %130

101:
  %102 = phi i32 [ -1, %90 ], [ %128, %125 ]
  %103 = phi i32 [ -1, %90 ], [ %126, %125 ]
  %104 = icmp ne i32 %102, 0
  %105 = select i1 %104, i1 true, i1 %12
  br i1 %105, label %107, label %106

106:
  call fastcc void @reflect(i32 %0, i32 0, ptr %4, i64 %16, ptr nonnull %18, i64 %31)
  br label %107

107:
  %108 = icmp eq i32 %102, 1
  br i1 %108, label %109, label %121

109:
  %110 = load ptr, ptr %92, align 8
  %111 = load i64, ptr %1, align 8
  %112 = icmp eq i64 %111, 0
  br i1 %112, label %116, label %113

113:
  %114 = load i64, ptr %93, align 8
  %115 = sub nsw i64 0, %114
  br label %118

116:
  %117 = load i64, ptr %94, align 8
  br label %118

118:
  %119 = phi i64 [ %115, %113 ], [ %117, %116 ]
  %120 = load ptr, ptr %95, align 8
  call fastcc void @reflection_map(i32 %0, ptr %4, ptr %110, i64 %119, ptr %120, i64 %16, float %91, ptr nonnull byval(%struct.View) align 8 %5, ptr nonnull byval(%struct.View) align 8 %3)
  br label %121

121:
  %122 = icmp eq i32 %102, 2
  %123 = select i1 %122, i1 %12, i1 false
  br i1 %123, label %124, label %125

124:
  call fastcc void @reflect(i32 %0, i32 1, ptr %4, i64 %16, ptr nonnull %18, i64 %31)
  br label %125

125:
  %126 = add nsw i32 %103, 1
  %127 = sub nsw i32 1, %103
  %128 = select i1 %96, i32 %126, i32 %127
  %129 = icmp eq i32 %126, 3
  br i1 %129, label %97, label %101

130:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  ret void
}

define void @ormqr.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %44

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, 82
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %26 = select i1 %23, ptr %24, ptr %25
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %30 = load i64, ptr %29, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %28, i32 6, i64 %27, i64 %30)
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %32 = load i64, ptr %31, align 8
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %34, label %40

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %36 = load i64, ptr %29, align 8
  %37 = load ptr, ptr %35, align 8
  %38 = call fastcc { ptr, i64 } @taped(i32 0, i64 1, i64 %36, ptr %37, i64 1)
  %39 = extractvalue { ptr, i64 } %38, 0
  store ptr %39, ptr %35, align 8
  br label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %42 = load i64, ptr %25, align 8
  %43 = load i64, ptr %24, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %41, i32 0, i64 %42, i64 %43)
  br label %44

44:
  ret void
}

define void @ormqr.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @ormqr_map(i32 1, ptr %0)
  br label %14

14:
  ret void
}

define void @gels.tangent_after(ptr initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @gels_map(i32 0, ptr %0)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define internal fastcc void @gels_map(i32 range(i32 0, 2) %0, ptr readonly %1) unnamed_addr #1 {
  %3 = alloca %struct.View, align 8
  %4 = alloca %struct.Reflectors, align 8
  %5 = alloca %struct.View, align 8
  %6 = alloca %struct.View, align 8
  %7 = alloca %struct.View, align 8
  %8 = alloca %struct.View, align 8
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %12 = load i64, ptr %11, align 8
  %13 = icmp slt i64 %10, %12
  %14 = call i64 @llvm.smax.i64(i64 %10, i64 %12)
  %15 = call i64 @llvm.smin.i64(i64 %10, i64 %12)
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %17 = load i64, ptr %16, align 8
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %38, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %21 = load ptr, ptr %20, align 8
  %22 = load i64, ptr %1, align 8
  %23 = icmp eq i64 %22, 0
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %25 = load i64, ptr %24, align 8
  %26 = sub nsw i64 0, %25
  %27 = select i1 %23, i64 %25, i64 %26
  call fastcc void @spoil(i32 %0, i32 0, i64 %10, i64 %12, ptr %21, i64 %27)
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %29 = load i64, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %31 = load ptr, ptr %30, align 8
  %32 = load i64, ptr %1, align 8
  %33 = icmp eq i64 %32, 0
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %35 = load i64, ptr %34, align 8
  %36 = sub nsw i64 0, %35
  %37 = select i1 %33, i64 %35, i64 %36
  call fastcc void @spoil(i32 %0, i32 0, i64 %14, i64 %29, ptr %31, i64 %37)
  br label %154

38:
  %39 = icmp eq i64 %15, 0
  br i1 %39, label %44, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %42 = load i64, ptr %41, align 8
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %44, label %55

44:
  %45 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %46 = load i64, ptr %45, align 8
  %47 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %48 = load ptr, ptr %47, align 8
  %49 = load i64, ptr %1, align 8
  %50 = icmp eq i64 %49, 0
  %51 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %52 = load i64, ptr %51, align 8
  %53 = sub nsw i64 0, %52
  %54 = select i1 %50, i64 %52, i64 %53
  call fastcc void @clear(i32 0, i64 %14, i64 %46, ptr %48, i64 %54)
  br label %154

55:
  %56 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %57 = load ptr, ptr %56, align 8
  %58 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %59 = load i64, ptr %58, align 8
  %60 = icmp eq i64 %59, 0
  br i1 %13, label %61, label %72

61:
  br i1 %60, label %62, label %69

62:
  %63 = load i64, ptr %1, align 8
  %64 = icmp eq i64 %63, 0
  %65 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %66 = load i64, ptr %65, align 8
  %67 = sub nsw i64 0, %66
  %68 = select i1 %64, i64 %66, i64 %67
  br label %69

69:
  %70 = phi i64 [ %59, %61 ], [ %68, %62 ]
  %71 = sub nsw i64 0, %70
  br label %80

72:
  br i1 %60, label %73, label %80

73:
  %74 = load i64, ptr %1, align 8
  %75 = icmp eq i64 %74, 0
  %76 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %77 = load i64, ptr %76, align 8
  %78 = sub nsw i64 0, %77
  %79 = select i1 %75, i64 %77, i64 %78
  br label %80

80:
  %81 = phi i64 [ %71, %69 ], [ %59, %72 ], [ %79, %73 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  %82 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %83 = load ptr, ptr %82, align 8
  %84 = load i64, ptr %1, align 8
  %85 = icmp eq i64 %84, 0
  %86 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %87 = load i64, ptr %86, align 8
  %88 = sub nsw i64 0, %87
  %89 = select i1 %85, i64 %87, i64 %88
  br i1 %13, label %90, label %93

90:
  %91 = sub nsw i64 0, %89
  store ptr %83, ptr %3, align 8
  %92 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %91, ptr %92, align 8
  br label %95

93:
  store ptr %83, ptr %3, align 8
  %94 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %89, ptr %94, align 8
  br label %95

95:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #25
  store i64 %14, ptr %4, align 8
  %96 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %15, ptr %96, align 8
  %97 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %98 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %99 = getelementptr inbounds nuw i8, ptr %4, i64 40
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %97, i8 0, i64 32, i1 false)
  call fastcc void @read_reflectors(ptr %4, ptr %57, i64 %81, ptr null, i32 1)
  %100 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %101 = load i64, ptr %100, align 8
  %102 = icmp eq i64 %101, 78
  %103 = xor i1 %13, %102
  %104 = load i64, ptr %41, align 8
  %105 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %106 = load ptr, ptr %105, align 8
  %107 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %108 = load i64, ptr %107, align 8
  %109 = icmp eq i64 %108, 0
  br i1 %103, label %110, label %130

110:
  br i1 %109, label %111, label %118

111:
  %112 = load i64, ptr %1, align 8
  %113 = icmp eq i64 %112, 0
  %114 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %115 = load i64, ptr %114, align 8
  %116 = sub nsw i64 0, %115
  %117 = select i1 %113, i64 %115, i64 %116
  br label %118

118:
  %119 = phi i64 [ %108, %110 ], [ %117, %111 ]
  store ptr %106, ptr %5, align 8
  %120 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %119, ptr %120, align 8
  %121 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %122 = load ptr, ptr %121, align 8
  %123 = load i64, ptr %1, align 8
  %124 = icmp eq i64 %123, 0
  %125 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %126 = load i64, ptr %125, align 8
  %127 = sub nsw i64 0, %126
  %128 = select i1 %124, i64 %126, i64 %127
  store ptr %122, ptr %6, align 8
  %129 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %128, ptr %129, align 8
  call fastcc void @least_squares_map(i32 %0, ptr %4, i64 %104, ptr %57, i64 %81, ptr nonnull byval(%struct.View) align 8 %3, ptr nonnull byval(%struct.View) align 8 %5, ptr nonnull byval(%struct.View) align 8 %6)
  br label %150

130:
  br i1 %109, label %131, label %138

131:
  %132 = load i64, ptr %1, align 8
  %133 = icmp eq i64 %132, 0
  %134 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %135 = load i64, ptr %134, align 8
  %136 = sub nsw i64 0, %135
  %137 = select i1 %133, i64 %135, i64 %136
  br label %138

138:
  %139 = phi i64 [ %108, %130 ], [ %137, %131 ]
  store ptr %106, ptr %7, align 8
  %140 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %139, ptr %140, align 8
  %141 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %142 = load ptr, ptr %141, align 8
  %143 = load i64, ptr %1, align 8
  %144 = icmp eq i64 %143, 0
  %145 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %146 = load i64, ptr %145, align 8
  %147 = sub nsw i64 0, %146
  %148 = select i1 %144, i64 %146, i64 %147
  store ptr %142, ptr %8, align 8
  %149 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %148, ptr %149, align 8
  call fastcc void @shortest_map(i32 %0, ptr %4, i64 %104, ptr %57, i64 %81, ptr nonnull byval(%struct.View) align 8 %3, ptr nonnull byval(%struct.View) align 8 %7, ptr nonnull byval(%struct.View) align 8 %8)
  br label %150

150:
  %151 = load ptr, ptr %97, align 8
  call void @free(ptr %151) #25
  %152 = load ptr, ptr %98, align 8
  call void @free(ptr %152) #25
  %153 = load ptr, ptr %99, align 8
  call void @free(ptr %153) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  br label %154

154:
  ret void
}

define void @gels.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %32

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %25 = load i64, ptr %24, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %21, i32 0, i64 %23, i64 %25)
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %27 = load i64, ptr %22, align 8
  %28 = load i64, ptr %24, align 8
  %29 = call i64 @llvm.smax.i64(i64 %27, i64 %28)
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %31 = load i64, ptr %30, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %26, i32 0, i64 %29, i64 %31)
  br label %32

32:
  ret void
}

define void @gels.reverse(ptr %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @gels_map(i32 1, ptr %0)
  br label %14

14:
  ret void
}

define void @getrf.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @getrf_map(i32 0, ptr %0)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define internal fastcc void @getrf_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = alloca %struct.View, align 8
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %5 = load i64, ptr %4, align 8
  %6 = icmp eq i64 %5, 0
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %10 = load i64, ptr %9, align 8
  br i1 %6, label %20, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %13 = load ptr, ptr %12, align 8
  %14 = load i64, ptr %1, align 8
  %15 = icmp eq i64 %14, 0
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %17 = load i64, ptr %16, align 8
  %18 = sub nsw i64 0, %17
  %19 = select i1 %15, i64 %17, i64 %18
  call fastcc void @spoil(i32 %0, i32 0, i64 %8, i64 %10, ptr %13, i64 %19)
  br label %99

20:
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %23 = load ptr, ptr %22, align 8
  %24 = load i64, ptr %1, align 8
  %25 = icmp eq i64 %24, 0
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %27 = load i64, ptr %26, align 8
  %28 = sub nsw i64 0, %27
  %29 = select i1 %25, i64 %27, i64 %28
  %30 = icmp eq ptr %23, null
  %31 = icmp slt i64 %8, 1
  %32 = or i1 %31, %30
  %33 = icmp slt i64 %10, 1
  %34 = or i1 %33, %32
  br i1 %34, label %99, label %35

35:
  %36 = call i64 @enzyme.iter.i64(i64 0, i64 1) #28
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %38, label %41

38:
  %39 = call fastcc i32 @is_zero(i64 %8, i64 %10, ptr %23, i64 %29)
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %41, label %99

41:
  %42 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %44 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %45 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %46 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %47 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %48 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %49 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %50 = icmp eq i32 %0, 0
  br label %51

51:
  %52 = phi i32 [ -1, %41 ], [ %95, %94 ]
  %53 = phi i32 [ -1, %41 ], [ %97, %94 ]
  switch i32 %53, label %94 [
    i32 0, label %54
    i32 1, label %68
  ]

54:
  %55 = load i64, ptr %7, align 8
  %56 = load i64, ptr %9, align 8
  %57 = call i64 @llvm.smin.i64(i64 %55, i64 %56)
  %58 = load ptr, ptr %22, align 8
  %59 = load i64, ptr %1, align 8
  %60 = icmp eq i64 %59, 0
  br i1 %60, label %64, label %61

61:
  %62 = load i64, ptr %48, align 8
  %63 = sub nsw i64 0, %62
  br label %66

64:
  %65 = load i64, ptr %49, align 8
  br label %66

66:
  %67 = phi i64 [ %63, %61 ], [ %65, %64 ]
  call fastcc void @interchange(i32 %0, ptr nonnull %1, i64 %57, i64 %56, ptr %58, i64 %67)
  br label %94

68:
  %69 = load i64, ptr %7, align 8
  %70 = load i64, ptr %9, align 8
  %71 = load ptr, ptr %21, align 8
  %72 = load i64, ptr %42, align 8
  %73 = icmp eq i64 %72, 0
  br i1 %73, label %74, label %82

74:
  %75 = load i64, ptr %1, align 8
  %76 = icmp eq i64 %75, 0
  br i1 %76, label %80, label %77

77:
  %78 = load i64, ptr %43, align 8
  %79 = sub nsw i64 0, %78
  br label %82

80:
  %81 = load i64, ptr %44, align 8
  br label %82

82:
  %83 = phi i64 [ %72, %68 ], [ %79, %77 ], [ %81, %80 ]
  %84 = load ptr, ptr %22, align 8
  %85 = load i64, ptr %1, align 8
  %86 = icmp eq i64 %85, 0
  br i1 %86, label %90, label %87

87:
  %88 = load i64, ptr %45, align 8
  %89 = sub nsw i64 0, %88
  br label %92

90:
  %91 = load i64, ptr %46, align 8
  br label %92

92:
  %93 = phi i64 [ %89, %87 ], [ %91, %90 ]
  store ptr %84, ptr %3, align 8
  store i64 %93, ptr %47, align 8
  call fastcc void @lu_map(i32 %0, i64 %69, i64 %70, ptr %71, i64 %83, ptr nonnull byval(%struct.View) align 8 %3)
  br label %94

94:
  %95 = add nsw i32 %52, 1
  %96 = sub nsw i32 0, %52
  %97 = select i1 %50, i32 %95, i32 %96
  %98 = icmp eq i32 %95, 2
  br i1 %98, label %99, label %51

99:
  ret void
}

define void @getrf.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %29

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %25 = load i64, ptr %24, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %21, i32 0, i64 %23, i64 %25)
  %26 = load i64, ptr %22, align 8
  %27 = load i64, ptr %24, align 8
  %28 = call i64 @llvm.smin.i64(i64 %26, i64 %27)
  call fastcc void @keep_pivots(ptr %0, i64 %28)
  br label %29

29:
  ret void
}

define void @getrf.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @getrf_map(i32 1, ptr %0)
  br label %14

14:
  ret void
}

define void @getrs.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = alloca %struct.View, align 8
  %3 = alloca %struct.View, align 8
  %4 = alloca %struct.View, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %6 = load ptr, ptr %5, align 8
  %7 = load i32, ptr %6, align 4
  %8 = sext i32 %7 to i64
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %8, ptr %9, align 8
  %10 = icmp slt i32 %7, 0
  br i1 %10, label %69, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %13 = load i64, ptr %12, align 8
  %14 = icmp eq i64 %13, -1
  br i1 %14, label %69, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %17 = load i64, ptr %16, align 8
  %18 = icmp eq i64 %17, -1
  br i1 %18, label %69, label %19

19:
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %21 = load i64, ptr %20, align 8
  %22 = icmp ne i64 %21, 78
  %23 = zext i1 %22 to i32
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %25 = load i64, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %27 = load ptr, ptr %26, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %29 = load i64, ptr %28, align 8
  %30 = icmp eq i64 %29, 0
  br i1 %30, label %31, label %38

31:
  %32 = load i64, ptr %0, align 8
  %33 = icmp eq i64 %32, 0
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %35 = load i64, ptr %34, align 8
  %36 = sub nsw i64 0, %35
  %37 = select i1 %33, i64 %35, i64 %36
  br label %38

38:
  %39 = phi i64 [ %29, %19 ], [ %37, %31 ]
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %41 = load ptr, ptr %40, align 8
  %42 = load i64, ptr %0, align 8
  %43 = icmp eq i64 %42, 0
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %45 = load i64, ptr %44, align 8
  %46 = sub nsw i64 0, %45
  %47 = select i1 %43, i64 %45, i64 %46
  store ptr %41, ptr %2, align 8
  %48 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i64 %47, ptr %48, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %50 = load ptr, ptr %49, align 8
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %52 = load i64, ptr %51, align 8
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %54, label %59

54:
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %56 = load i64, ptr %55, align 8
  %57 = sub nsw i64 0, %56
  %58 = select i1 %43, i64 %56, i64 %57
  br label %59

59:
  %60 = phi i64 [ %52, %38 ], [ %58, %54 ]
  store ptr %50, ptr %3, align 8
  %61 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %60, ptr %61, align 8
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %63 = load ptr, ptr %62, align 8
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %65 = load i64, ptr %64, align 8
  %66 = sub nsw i64 0, %65
  %67 = select i1 %43, i64 %65, i64 %66
  store ptr %63, ptr %4, align 8
  %68 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %67, ptr %68, align 8
  call fastcc void @lu_solution_map(i32 0, ptr nonnull %0, i32 %23, i64 %25, ptr %27, i64 %39, ptr nonnull byval(%struct.View) align 8 %2, ptr nonnull byval(%struct.View) align 8 %3, ptr nonnull byval(%struct.View) align 8 %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %69

69:
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %71 = load ptr, ptr %70, align 8
  call void @free(ptr %71) #25
  ret void
}

define void @getrs.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %37

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %25 = load i64, ptr %24, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %21, i32 0, i64 %23, i64 %25)
  %26 = load i64, ptr %22, align 8
  %27 = load i64, ptr %24, align 8
  %28 = call i64 @llvm.smin.i64(i64 %26, i64 %27)
  call fastcc void @keep_pivots(ptr %0, i64 %28)
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %30 = load ptr, ptr %29, align 8
  %31 = icmp eq ptr %30, null
  br i1 %31, label %37, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %34 = load i64, ptr %24, align 8
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %36 = load i64, ptr %35, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %33, i32 0, i64 %34, i64 %36)
  br label %37

37:
  ret void
}

define void @getrs.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca %struct.View, align 8
  %3 = alloca %struct.View, align 8
  %4 = alloca %struct.View, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %6 = load i64, ptr %5, align 8
  %7 = icmp slt i64 %6, 0
  br i1 %7, label %66, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %66, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %66, label %16

16:
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %18 = load i64, ptr %17, align 8
  %19 = icmp ne i64 %18, 78
  %20 = zext i1 %19 to i32
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %22 = load i64, ptr %21, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %24 = load ptr, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, 0
  br i1 %27, label %28, label %35

28:
  %29 = load i64, ptr %0, align 8
  %30 = icmp eq i64 %29, 0
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %32 = load i64, ptr %31, align 8
  %33 = sub nsw i64 0, %32
  %34 = select i1 %30, i64 %32, i64 %33
  br label %35

35:
  %36 = phi i64 [ %26, %16 ], [ %34, %28 ]
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %38 = load ptr, ptr %37, align 8
  %39 = load i64, ptr %0, align 8
  %40 = icmp eq i64 %39, 0
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %42 = load i64, ptr %41, align 8
  %43 = sub nsw i64 0, %42
  %44 = select i1 %40, i64 %42, i64 %43
  store ptr %38, ptr %2, align 8
  %45 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i64 %44, ptr %45, align 8
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %47 = load ptr, ptr %46, align 8
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %49 = load i64, ptr %48, align 8
  %50 = icmp eq i64 %49, 0
  br i1 %50, label %51, label %56

51:
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %53 = load i64, ptr %52, align 8
  %54 = sub nsw i64 0, %53
  %55 = select i1 %40, i64 %53, i64 %54
  br label %56

56:
  %57 = phi i64 [ %49, %35 ], [ %55, %51 ]
  store ptr %47, ptr %3, align 8
  %58 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %57, ptr %58, align 8
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %60 = load ptr, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %62 = load i64, ptr %61, align 8
  %63 = sub nsw i64 0, %62
  %64 = select i1 %40, i64 %62, i64 %63
  store ptr %60, ptr %4, align 8
  %65 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %64, ptr %65, align 8
  call fastcc void @lu_solution_map(i32 1, ptr nonnull %0, i32 %20, i64 %22, ptr %24, i64 %36, ptr nonnull byval(%struct.View) align 8 %2, ptr nonnull byval(%struct.View) align 8 %3, ptr nonnull byval(%struct.View) align 8 %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %66

66:
  ret void
}

define void @gesv.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @gesv_map(i32 0, ptr %0)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define internal fastcc void @gesv_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = alloca %struct.View, align 8
  %4 = alloca %struct.View, align 8
  %5 = alloca %struct.View, align 8
  %6 = alloca %struct.View, align 8
  %7 = alloca %struct.View, align 8
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %22 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %29 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %32 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %33 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %34 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %35 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %37 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %38 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %39 = icmp eq i32 %0, 0
  br label %41

40:
  ret void

41:
  %42 = phi i32 [ -1, %2 ], [ %127, %126 ]
  %43 = phi i32 [ -1, %2 ], [ %129, %126 ]
  switch i32 %43, label %126 [
    i32 0, label %44
    i32 1, label %82
    i32 2, label %125
  ]

44:
  %45 = load i64, ptr %8, align 8
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %47, label %126

47:
  %48 = load i64, ptr %9, align 8
  %49 = load i64, ptr %10, align 8
  %50 = load ptr, ptr %11, align 8
  %51 = load i64, ptr %1, align 8
  %52 = icmp eq i64 %51, 0
  br i1 %52, label %56, label %53

53:
  %54 = load i64, ptr %12, align 8
  %55 = sub nsw i64 0, %54
  br label %58

56:
  %57 = load i64, ptr %13, align 8
  br label %58

58:
  %59 = phi i64 [ %55, %53 ], [ %57, %56 ]
  %60 = load ptr, ptr %14, align 8
  %61 = load i64, ptr %15, align 8
  %62 = icmp eq i64 %61, 0
  br i1 %62, label %63, label %69

63:
  br i1 %52, label %67, label %64

64:
  %65 = load i64, ptr %16, align 8
  %66 = sub nsw i64 0, %65
  br label %69

67:
  %68 = load i64, ptr %17, align 8
  br label %69

69:
  %70 = phi i64 [ %61, %58 ], [ %66, %64 ], [ %68, %67 ]
  %71 = load ptr, ptr %18, align 8
  br i1 %52, label %75, label %72

72:
  %73 = load i64, ptr %19, align 8
  %74 = sub nsw i64 0, %73
  br label %77

75:
  %76 = load i64, ptr %20, align 8
  br label %77

77:
  %78 = phi i64 [ %74, %72 ], [ %76, %75 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %79 = sub nsw i64 0, %70
  %80 = sub nsw i64 0, %59
  store ptr %50, ptr %3, align 8
  store i64 %80, ptr %21, align 8
  %81 = sub nsw i64 0, %78
  store ptr %71, ptr %4, align 8
  store i64 %81, ptr %22, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %49, i64 %48, i64 %48, float -1.000000e+00, ptr %60, i64 %79, ptr nonnull byval(%struct.View) align 8 %3, ptr nonnull byval(%struct.View) align 8 %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %126

82:
  %83 = load i64, ptr %23, align 8
  %84 = icmp eq i64 %83, 0
  br i1 %84, label %85, label %123

85:
  %86 = load i64, ptr %24, align 8
  %87 = load ptr, ptr %25, align 8
  %88 = load i64, ptr %26, align 8
  %89 = icmp eq i64 %88, 0
  br i1 %89, label %90, label %98

90:
  %91 = load i64, ptr %1, align 8
  %92 = icmp eq i64 %91, 0
  br i1 %92, label %96, label %93

93:
  %94 = load i64, ptr %27, align 8
  %95 = sub nsw i64 0, %94
  br label %98

96:
  %97 = load i64, ptr %28, align 8
  br label %98

98:
  %99 = phi i64 [ %88, %85 ], [ %95, %93 ], [ %97, %96 ]
  store ptr null, ptr %5, align 8
  store i64 1, ptr %29, align 8
  %100 = load ptr, ptr %30, align 8
  %101 = load i64, ptr %31, align 8
  %102 = icmp eq i64 %101, 0
  br i1 %102, label %103, label %111

103:
  %104 = load i64, ptr %1, align 8
  %105 = icmp eq i64 %104, 0
  br i1 %105, label %109, label %106

106:
  %107 = load i64, ptr %32, align 8
  %108 = sub nsw i64 0, %107
  br label %111

109:
  %110 = load i64, ptr %33, align 8
  br label %111

111:
  %112 = phi i64 [ %101, %98 ], [ %108, %106 ], [ %110, %109 ]
  store ptr %100, ptr %6, align 8
  store i64 %112, ptr %34, align 8
  %113 = load ptr, ptr %35, align 8
  %114 = load i64, ptr %1, align 8
  %115 = icmp eq i64 %114, 0
  br i1 %115, label %119, label %116

116:
  %117 = load i64, ptr %36, align 8
  %118 = sub nsw i64 0, %117
  br label %121

119:
  %120 = load i64, ptr %37, align 8
  br label %121

121:
  %122 = phi i64 [ %118, %116 ], [ %120, %119 ]
  store ptr %113, ptr %7, align 8
  store i64 %122, ptr %38, align 8
  call fastcc void @lu_solution_map(i32 %0, ptr %1, i32 0, i64 %86, ptr %87, i64 %99, ptr nonnull byval(%struct.View) align 8 %5, ptr nonnull byval(%struct.View) align 8 %6, ptr nonnull byval(%struct.View) align 8 %7)
  br label %123

123:
  %124 = icmp eq i32 %43, 2
  br i1 %124, label %125, label %126

125:
  call fastcc void @getrf_map(i32 %0, ptr %1)
  br label %126

126:
  %127 = add nsw i32 %42, 1
  %128 = sub nsw i32 1, %42
  %129 = select i1 %39, i32 %127, i32 %128
  %130 = icmp eq i32 %127, 3
  br i1 %130, label %40, label %41
}

define void @gesv.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %37

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %25 = load i64, ptr %24, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %21, i32 0, i64 %23, i64 %25)
  %26 = load i64, ptr %22, align 8
  %27 = load i64, ptr %24, align 8
  %28 = call i64 @llvm.smin.i64(i64 %26, i64 %27)
  call fastcc void @keep_pivots(ptr %0, i64 %28)
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %30 = load ptr, ptr %29, align 8
  %31 = icmp eq ptr %30, null
  br i1 %31, label %37, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %34 = load i64, ptr %24, align 8
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %36 = load i64, ptr %35, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %33, i32 0, i64 %34, i64 %36)
  br label %37

37:
  ret void
}

define void @gesv.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @gesv_map(i32 1, ptr %0)
  br label %14

14:
  ret void
}

define void @getri.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @getri_map(i32 0, ptr %0)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define internal fastcc void @getri_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = alloca %struct.View, align 8
  %4 = alloca %struct.View, align 8
  %5 = alloca %struct.View, align 8
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %9 = load i64, ptr %8, align 8
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %11, label %91

11:
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %91, label %16

16:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  %17 = shl i64 %7, 2
  %18 = mul i64 %17, %7
  %19 = call i64 @llvm.umax.i64(i64 %18, i64 1)
  %20 = call noalias ptr @calloc(i64 %19, i64 1) #26
  %21 = icmp eq ptr %20, null
  br i1 %21, label %22, label %23

22:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

23:
  %24 = call i64 @llvm.smax.i64(i64 %7, i64 1)
  store ptr %20, ptr %3, align 8
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %24, ptr %25, align 8
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %29 = icmp ne i64 %7, 0
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 384
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %32 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %33 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %34 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %35 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %37 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %38 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %39 = getelementptr inbounds nuw i8, ptr %1, i64 392
  %40 = icmp eq i32 %0, 0
  br label %42

41:
  call void @free(ptr %20) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  br label %91

42:
  %43 = phi i32 [ -1, %23 ], [ %87, %86 ]
  %44 = phi i32 [ -1, %23 ], [ %89, %86 ]
  %45 = icmp eq i32 %44, 0
  br i1 %45, label %46, label %57

46:
  %47 = load ptr, ptr %26, align 8
  %48 = load i64, ptr %1, align 8
  %49 = icmp eq i64 %48, 0
  br i1 %49, label %53, label %50

50:
  %51 = load i64, ptr %27, align 8
  %52 = sub nsw i64 0, %51
  br label %55

53:
  %54 = load i64, ptr %28, align 8
  br label %55

55:
  %56 = phi i64 [ %52, %50 ], [ %54, %53 ]
  call fastcc void @move_to(i32 %0, i32 0, i64 %7, i64 %7, ptr %47, i64 %56, ptr nonnull byval(%struct.View) align 8 %3)
  br label %57

57:
  %58 = icmp eq i32 %44, 1
  %59 = select i1 %58, i1 %29, i1 false
  br i1 %59, label %60, label %86

60:
  %61 = load ptr, ptr %12, align 8
  %62 = load i64, ptr %31, align 8
  %63 = icmp eq i64 %62, 0
  br i1 %63, label %64, label %72

64:
  %65 = load i64, ptr %1, align 8
  %66 = icmp eq i64 %65, 0
  br i1 %66, label %70, label %67

67:
  %68 = load i64, ptr %32, align 8
  %69 = sub nsw i64 0, %68
  br label %72

70:
  %71 = load i64, ptr %33, align 8
  br label %72

72:
  %73 = phi i64 [ %62, %60 ], [ %69, %67 ], [ %71, %70 ]
  store ptr %61, ptr %4, align 8
  store i64 %73, ptr %34, align 8
  %74 = load ptr, ptr %35, align 8
  %75 = load i64, ptr %1, align 8
  %76 = icmp eq i64 %75, 0
  br i1 %76, label %80, label %77

77:
  %78 = load i64, ptr %36, align 8
  %79 = sub nsw i64 0, %78
  br label %82

80:
  %81 = load i64, ptr %37, align 8
  br label %82

82:
  %83 = phi i64 [ %79, %77 ], [ %81, %80 ]
  store ptr %74, ptr %5, align 8
  store i64 %83, ptr %38, align 8
  %84 = load ptr, ptr %30, align 8
  %85 = load i64, ptr %39, align 8
  call fastcc void @lu_solution_map(i32 %0, ptr nonnull %1, i32 0, i64 %7, ptr %84, i64 %85, ptr nonnull byval(%struct.View) align 8 %3, ptr nonnull byval(%struct.View) align 8 %4, ptr nonnull byval(%struct.View) align 8 %5)
  br label %86

86:
  %87 = add nsw i32 %43, 1
  %88 = sub nsw i32 0, %43
  %89 = select i1 %40, i32 %87, i32 %88
  %90 = icmp eq i32 %87, 2
  br i1 %90, label %41, label %42

91:
  ret void
}

define void @getri.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %29

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %25 = load i64, ptr %24, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %21, i32 0, i64 %23, i64 %25)
  %26 = load i64, ptr %22, align 8
  %27 = load i64, ptr %24, align 8
  %28 = call i64 @llvm.smin.i64(i64 %26, i64 %27)
  call fastcc void @keep_pivots(ptr %0, i64 %28)
  br label %29

29:
  ret void
}

define void @getri.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @getri_map(i32 1, ptr %0)
  br label %14

14:
  ret void
}

define void @getri.tangent_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %5, label %50

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = load i64, ptr %6, align 8
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %50

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %11 = load i64, ptr %10, align 8
  %12 = load i64, ptr %0, align 8
  %13 = icmp eq i64 %12, 0
  %14 = select i1 %13, i64 %3, i64 %7
  %15 = icmp slt i64 %11, %14
  br i1 %15, label %50, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %18 = load i64, ptr %17, align 8
  %19 = icmp slt i64 %18, 0
  br i1 %19, label %50, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, -1
  br i1 %23, label %50, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, -1
  br i1 %27, label %50, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %31 = load i64, ptr %30, align 8
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %33 = load ptr, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %35 = load i64, ptr %34, align 8
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %37, label %44

37:
  %38 = load i64, ptr %0, align 8
  %39 = icmp eq i64 %38, 0
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %41 = load i64, ptr %40, align 8
  %42 = sub nsw i64 0, %41
  %43 = select i1 %39, i64 %41, i64 %42
  br label %44

44:
  %45 = phi i64 [ %35, %28 ], [ %43, %37 ]
  %46 = call fastcc { ptr, i64 } @filled_out(i32 0, i64 %3, i64 %31, ptr %33, i64 %45)
  %47 = extractvalue { ptr, i64 } %46, 0
  %48 = extractvalue { ptr, i64 } %46, 1
  store ptr %47, ptr %29, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 392
  store i64 %48, ptr %49, align 8
  br label %50

50:
  ret void
}

define void @getri.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %5, label %50

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = load i64, ptr %6, align 8
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %50

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %11 = load i64, ptr %10, align 8
  %12 = load i64, ptr %0, align 8
  %13 = icmp eq i64 %12, 0
  %14 = select i1 %13, i64 %3, i64 %7
  %15 = icmp slt i64 %11, %14
  br i1 %15, label %50, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %18 = load i64, ptr %17, align 8
  %19 = icmp slt i64 %18, 0
  br i1 %19, label %50, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, -1
  br i1 %23, label %50, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, -1
  br i1 %27, label %50, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %31 = load i64, ptr %30, align 8
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %33 = load ptr, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %35 = load i64, ptr %34, align 8
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %37, label %44

37:
  %38 = load i64, ptr %0, align 8
  %39 = icmp eq i64 %38, 0
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %41 = load i64, ptr %40, align 8
  %42 = sub nsw i64 0, %41
  %43 = select i1 %39, i64 %41, i64 %42
  br label %44

44:
  %45 = phi i64 [ %35, %28 ], [ %43, %37 ]
  %46 = call fastcc { ptr, i64 } @taped(i32 0, i64 %3, i64 %31, ptr %33, i64 %45)
  %47 = extractvalue { ptr, i64 } %46, 0
  %48 = extractvalue { ptr, i64 } %46, 1
  store ptr %47, ptr %29, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 392
  store i64 %48, ptr %49, align 8
  br label %50

50:
  ret void
}

define void @potrf.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @potrf_map(i32 0, ptr %0)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define internal fastcc void @potrf_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %4 = load i64, ptr %3, align 8
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %21, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %8 = load i64, ptr %7, align 8
  %9 = icmp eq i64 %8, 85
  %10 = select i1 %9, i32 1, i32 2
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %14 = load ptr, ptr %13, align 8
  %15 = load i64, ptr %1, align 8
  %16 = icmp eq i64 %15, 0
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %18 = load i64, ptr %17, align 8
  %19 = sub nsw i64 0, %18
  %20 = select i1 %16, i64 %18, i64 %19
  call fastcc void @spoil(i32 %0, i32 %10, i64 %12, i64 %12, ptr %14, i64 %20)
  br label %53

21:
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %25 = load i64, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %27 = load ptr, ptr %26, align 8
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %29 = load i64, ptr %28, align 8
  %30 = icmp eq i64 %29, 0
  br i1 %30, label %31, label %38

31:
  %32 = load i64, ptr %1, align 8
  %33 = icmp eq i64 %32, 0
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %35 = load i64, ptr %34, align 8
  %36 = sub nsw i64 0, %35
  %37 = select i1 %33, i64 %35, i64 %36
  br label %38

38:
  %39 = phi i64 [ %29, %21 ], [ %37, %31 ]
  %40 = icmp eq i64 %25, 85
  %41 = sub nsw i64 0, %39
  %42 = select i1 %40, i64 %41, i64 %39
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %44 = load ptr, ptr %43, align 8
  %45 = load i64, ptr %1, align 8
  %46 = icmp eq i64 %45, 0
  %47 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %48 = load i64, ptr %47, align 8
  %49 = sub nsw i64 0, %48
  %50 = select i1 %46, i64 %48, i64 %49
  %51 = sub nsw i64 0, %50
  %52 = select i1 %40, i64 %51, i64 %50
  call fastcc void @cholesky_map(i32 %0, i64 %23, ptr %27, i64 %42, ptr %44, i64 %52)
  br label %53

53:
  ret void
}

define void @potrf.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %28

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq i64 %23, 85
  %25 = select i1 %24, i32 1, i32 2
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %27 = load i64, ptr %26, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %21, i32 %25, i64 %27, i64 %27)
  br label %28

28:
  ret void
}

define void @potrf.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @potrf_map(i32 1, ptr %0)
  br label %14

14:
  ret void
}

define void @potrs.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = alloca %struct.View, align 8
  %3 = alloca %struct.View, align 8
  %4 = alloca %struct.View, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %6 = load ptr, ptr %5, align 8
  %7 = load i32, ptr %6, align 4
  %8 = sext i32 %7 to i64
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %8, ptr %9, align 8
  %10 = icmp slt i32 %7, 0
  br i1 %10, label %65, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %13 = load i64, ptr %12, align 8
  %14 = icmp eq i64 %13, -1
  br i1 %14, label %65, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %17 = load i64, ptr %16, align 8
  %18 = icmp eq i64 %17, -1
  br i1 %18, label %65, label %19

19:
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %21 = load i64, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %23 = load ptr, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %25 = load i64, ptr %24, align 8
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %27, label %34

27:
  %28 = load i64, ptr %0, align 8
  %29 = icmp eq i64 %28, 0
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %31 = load i64, ptr %30, align 8
  %32 = sub nsw i64 0, %31
  %33 = select i1 %29, i64 %31, i64 %32
  br label %34

34:
  %35 = phi i64 [ %25, %19 ], [ %33, %27 ]
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %37 = load ptr, ptr %36, align 8
  %38 = load i64, ptr %0, align 8
  %39 = icmp eq i64 %38, 0
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %41 = load i64, ptr %40, align 8
  %42 = sub nsw i64 0, %41
  %43 = select i1 %39, i64 %41, i64 %42
  store ptr %37, ptr %2, align 8
  %44 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i64 %43, ptr %44, align 8
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %46 = load ptr, ptr %45, align 8
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %48 = load i64, ptr %47, align 8
  %49 = icmp eq i64 %48, 0
  br i1 %49, label %50, label %55

50:
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %52 = load i64, ptr %51, align 8
  %53 = sub nsw i64 0, %52
  %54 = select i1 %39, i64 %52, i64 %53
  br label %55

55:
  %56 = phi i64 [ %48, %34 ], [ %54, %50 ]
  store ptr %46, ptr %3, align 8
  %57 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %56, ptr %57, align 8
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %59 = load ptr, ptr %58, align 8
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %61 = load i64, ptr %60, align 8
  %62 = sub nsw i64 0, %61
  %63 = select i1 %39, i64 %61, i64 %62
  store ptr %59, ptr %4, align 8
  %64 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %63, ptr %64, align 8
  call fastcc void @cholesky_solution_map(i32 0, ptr nonnull %0, i64 %21, ptr %23, i64 %35, ptr nonnull byval(%struct.View) align 8 %2, ptr nonnull byval(%struct.View) align 8 %3, ptr nonnull byval(%struct.View) align 8 %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %67 = load ptr, ptr %66, align 8
  call void @free(ptr %67) #25
  ret void
}

define void @potrs.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %36

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq i64 %23, 85
  %25 = select i1 %24, i32 1, i32 2
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %27 = load i64, ptr %26, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %21, i32 %25, i64 %27, i64 %27)
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %29 = load ptr, ptr %28, align 8
  %30 = icmp eq ptr %29, null
  br i1 %30, label %36, label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %33 = load i64, ptr %26, align 8
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %35 = load i64, ptr %34, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %32, i32 0, i64 %33, i64 %35)
  br label %36

36:
  ret void
}

define void @potrs.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca %struct.View, align 8
  %3 = alloca %struct.View, align 8
  %4 = alloca %struct.View, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %6 = load i64, ptr %5, align 8
  %7 = icmp slt i64 %6, 0
  br i1 %7, label %62, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %62, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %62, label %16

16:
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %20 = load ptr, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %24, label %31

24:
  %25 = load i64, ptr %0, align 8
  %26 = icmp eq i64 %25, 0
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %28 = load i64, ptr %27, align 8
  %29 = sub nsw i64 0, %28
  %30 = select i1 %26, i64 %28, i64 %29
  br label %31

31:
  %32 = phi i64 [ %22, %16 ], [ %30, %24 ]
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %34 = load ptr, ptr %33, align 8
  %35 = load i64, ptr %0, align 8
  %36 = icmp eq i64 %35, 0
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %38 = load i64, ptr %37, align 8
  %39 = sub nsw i64 0, %38
  %40 = select i1 %36, i64 %38, i64 %39
  store ptr %34, ptr %2, align 8
  %41 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i64 %40, ptr %41, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %43 = load ptr, ptr %42, align 8
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %45 = load i64, ptr %44, align 8
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %47, label %52

47:
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %49 = load i64, ptr %48, align 8
  %50 = sub nsw i64 0, %49
  %51 = select i1 %36, i64 %49, i64 %50
  br label %52

52:
  %53 = phi i64 [ %45, %31 ], [ %51, %47 ]
  store ptr %43, ptr %3, align 8
  %54 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %53, ptr %54, align 8
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %56 = load ptr, ptr %55, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %58 = load i64, ptr %57, align 8
  %59 = sub nsw i64 0, %58
  %60 = select i1 %36, i64 %58, i64 %59
  store ptr %56, ptr %4, align 8
  %61 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %60, ptr %61, align 8
  call fastcc void @cholesky_solution_map(i32 1, ptr nonnull %0, i64 %18, ptr %20, i64 %32, ptr nonnull byval(%struct.View) align 8 %2, ptr nonnull byval(%struct.View) align 8 %3, ptr nonnull byval(%struct.View) align 8 %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %62

62:
  ret void
}

define void @posv.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @posv_map(i32 0, ptr %0)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define internal fastcc void @posv_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = alloca %struct.View, align 8
  %4 = alloca %struct.View, align 8
  %5 = alloca %struct.View, align 8
  %6 = alloca %struct.View, align 8
  %7 = alloca %struct.View, align 8
  %8 = alloca %struct.View, align 8
  %9 = alloca %struct.View, align 8
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %11 = load i64, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %14 = load ptr, ptr %13, align 8
  %15 = load i64, ptr %1, align 8
  %16 = icmp eq i64 %15, 0
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %18 = load i64, ptr %17, align 8
  %19 = sub nsw i64 0, %18
  %20 = select i1 %16, i64 %18, i64 %19
  %21 = icmp eq i64 %11, 85
  %22 = sub nsw i64 0, %20
  %23 = select i1 %21, i64 %22, i64 %20
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %29 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %32 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %33 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %35 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %37 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %38 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %39 = sub nsw i64 0, %23
  %40 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %41 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %42 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %44 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %45 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %46 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %47 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %48 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %49 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %50 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %51 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %52 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %53 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %54 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %55 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %56 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %57 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %58 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %59 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %60 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %61 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %62 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %63 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %64 = icmp eq i32 %0, 0
  br label %66

65:
  ret void

66:
  %67 = phi i32 [ -1, %2 ], [ %173, %172 ]
  %68 = phi i32 [ -1, %2 ], [ %175, %172 ]
  switch i32 %68, label %172 [
    i32 0, label %69
    i32 1, label %98
    i32 2, label %128
    i32 3, label %171
  ]

69:
  %70 = load i64, ptr %24, align 8
  %71 = icmp eq i64 %70, 0
  br i1 %71, label %72, label %172

72:
  %73 = load i64, ptr %25, align 8
  %74 = load i64, ptr %26, align 8
  %75 = load ptr, ptr %27, align 8
  %76 = load i64, ptr %28, align 8
  %77 = icmp eq i64 %76, 0
  br i1 %77, label %78, label %86

78:
  %79 = load i64, ptr %1, align 8
  %80 = icmp eq i64 %79, 0
  br i1 %80, label %84, label %81

81:
  %82 = load i64, ptr %29, align 8
  %83 = sub nsw i64 0, %82
  br label %86

84:
  %85 = load i64, ptr %30, align 8
  br label %86

86:
  %87 = phi i64 [ %76, %72 ], [ %83, %81 ], [ %85, %84 ]
  store ptr %75, ptr %3, align 8
  store i64 %87, ptr %31, align 8
  %88 = load ptr, ptr %32, align 8
  %89 = load i64, ptr %1, align 8
  %90 = icmp eq i64 %89, 0
  br i1 %90, label %94, label %91

91:
  %92 = load i64, ptr %33, align 8
  %93 = sub nsw i64 0, %92
  br label %96

94:
  %95 = load i64, ptr %34, align 8
  br label %96

96:
  %97 = phi i64 [ %93, %91 ], [ %95, %94 ]
  store ptr %88, ptr %4, align 8
  store i64 %97, ptr %35, align 8
  call fastcc void @triangle_times(i32 %0, i32 2, i64 %73, i64 %74, float -1.000000e+00, ptr %14, i64 %23, ptr nonnull byval(%struct.View) align 8 %3, ptr nonnull byval(%struct.View) align 8 %4)
  br label %172

98:
  %99 = load i64, ptr %36, align 8
  %100 = icmp eq i64 %99, 0
  br i1 %100, label %101, label %127

101:
  %102 = load i64, ptr %37, align 8
  %103 = load i64, ptr %38, align 8
  %104 = load ptr, ptr %40, align 8
  %105 = load i64, ptr %41, align 8
  %106 = icmp eq i64 %105, 0
  br i1 %106, label %107, label %115

107:
  %108 = load i64, ptr %1, align 8
  %109 = icmp eq i64 %108, 0
  br i1 %109, label %113, label %110

110:
  %111 = load i64, ptr %42, align 8
  %112 = sub nsw i64 0, %111
  br label %115

113:
  %114 = load i64, ptr %43, align 8
  br label %115

115:
  %116 = phi i64 [ %105, %101 ], [ %112, %110 ], [ %114, %113 ]
  store ptr %104, ptr %5, align 8
  store i64 %116, ptr %44, align 8
  %117 = load ptr, ptr %45, align 8
  %118 = load i64, ptr %1, align 8
  %119 = icmp eq i64 %118, 0
  br i1 %119, label %123, label %120

120:
  %121 = load i64, ptr %46, align 8
  %122 = sub nsw i64 0, %121
  br label %125

123:
  %124 = load i64, ptr %47, align 8
  br label %125

125:
  %126 = phi i64 [ %122, %120 ], [ %124, %123 ]
  store ptr %117, ptr %6, align 8
  store i64 %126, ptr %48, align 8
  call fastcc void @triangle_times(i32 %0, i32 5, i64 %102, i64 %103, float -1.000000e+00, ptr %14, i64 %39, ptr nonnull byval(%struct.View) align 8 %5, ptr nonnull byval(%struct.View) align 8 %6)
  br label %127

127:
  switch i32 %68, label %172 [
    i32 2, label %128
    i32 3, label %171
  ]

128:
  %129 = load i64, ptr %49, align 8
  %130 = icmp eq i64 %129, 0
  br i1 %130, label %131, label %169

131:
  %132 = load i64, ptr %50, align 8
  %133 = load ptr, ptr %12, align 8
  %134 = load i64, ptr %51, align 8
  %135 = icmp eq i64 %134, 0
  br i1 %135, label %136, label %144

136:
  %137 = load i64, ptr %1, align 8
  %138 = icmp eq i64 %137, 0
  br i1 %138, label %142, label %139

139:
  %140 = load i64, ptr %52, align 8
  %141 = sub nsw i64 0, %140
  br label %144

142:
  %143 = load i64, ptr %53, align 8
  br label %144

144:
  %145 = phi i64 [ %134, %131 ], [ %141, %139 ], [ %143, %142 ]
  store ptr null, ptr %7, align 8
  store i64 1, ptr %54, align 8
  %146 = load ptr, ptr %55, align 8
  %147 = load i64, ptr %56, align 8
  %148 = icmp eq i64 %147, 0
  br i1 %148, label %149, label %157

149:
  %150 = load i64, ptr %1, align 8
  %151 = icmp eq i64 %150, 0
  br i1 %151, label %155, label %152

152:
  %153 = load i64, ptr %57, align 8
  %154 = sub nsw i64 0, %153
  br label %157

155:
  %156 = load i64, ptr %58, align 8
  br label %157

157:
  %158 = phi i64 [ %147, %144 ], [ %154, %152 ], [ %156, %155 ]
  store ptr %146, ptr %8, align 8
  store i64 %158, ptr %59, align 8
  %159 = load ptr, ptr %60, align 8
  %160 = load i64, ptr %1, align 8
  %161 = icmp eq i64 %160, 0
  br i1 %161, label %165, label %162

162:
  %163 = load i64, ptr %61, align 8
  %164 = sub nsw i64 0, %163
  br label %167

165:
  %166 = load i64, ptr %62, align 8
  br label %167

167:
  %168 = phi i64 [ %164, %162 ], [ %166, %165 ]
  store ptr %159, ptr %9, align 8
  store i64 %168, ptr %63, align 8
  call fastcc void @cholesky_solution_map(i32 %0, ptr %1, i64 %132, ptr %133, i64 %145, ptr nonnull byval(%struct.View) align 8 %7, ptr nonnull byval(%struct.View) align 8 %8, ptr nonnull byval(%struct.View) align 8 %9)
  br label %169

169:
  %170 = icmp eq i32 %68, 3
  br i1 %170, label %171, label %172

171:
  call fastcc void @potrf_map(i32 %0, ptr %1)
  br label %172

172:
  %173 = add nsw i32 %67, 1
  %174 = sub nsw i32 2, %67
  %175 = select i1 %64, i32 %173, i32 %174
  %176 = icmp eq i32 %173, 4
  br i1 %176, label %65, label %66
}

define void @posv.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %36

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq i64 %23, 85
  %25 = select i1 %24, i32 1, i32 2
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %27 = load i64, ptr %26, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %21, i32 %25, i64 %27, i64 %27)
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %29 = load ptr, ptr %28, align 8
  %30 = icmp eq ptr %29, null
  br i1 %30, label %36, label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %33 = load i64, ptr %26, align 8
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %35 = load i64, ptr %34, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %32, i32 0, i64 %33, i64 %35)
  br label %36

36:
  ret void
}

define void @posv.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @posv_map(i32 1, ptr %0)
  br label %14

14:
  ret void
}

define void @potri.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @potri_map(i32 0, ptr %0)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define internal fastcc void @potri_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = alloca %struct.View, align 8
  %4 = alloca %struct.View, align 8
  %5 = alloca %struct.View, align 8
  %6 = alloca %struct.View, align 8
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, 85
  %12 = select i1 %11, i32 1, i32 2
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %16, label %113

16:
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %19 = load ptr, ptr %18, align 8
  %20 = icmp ne ptr %19, null
  %21 = icmp ne i64 %8, 0
  %22 = select i1 %20, i1 %21, i1 false
  br i1 %22, label %23, label %113

23:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  %24 = load ptr, ptr %17, align 8
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, 0
  br i1 %27, label %28, label %35

28:
  %29 = load i64, ptr %1, align 8
  %30 = icmp eq i64 %29, 0
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %32 = load i64, ptr %31, align 8
  %33 = sub nsw i64 0, %32
  %34 = select i1 %30, i64 %32, i64 %33
  br label %35

35:
  %36 = phi i64 [ %26, %23 ], [ %34, %28 ]
  %37 = call fastcc { ptr, i64 } @filled_out(i32 %12, i64 %8, i64 %8, ptr %24, i64 %36)
  %38 = extractvalue { ptr, i64 } %37, 0
  store ptr %38, ptr %3, align 8
  %39 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %40 = extractvalue { ptr, i64 } %37, 1
  store i64 %40, ptr %39, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #25
  %41 = shl i64 %8, 2
  %42 = mul i64 %41, %8
  %43 = call i64 @llvm.umax.i64(i64 %42, i64 1)
  %44 = call noalias ptr @calloc(i64 %43, i64 1) #26
  %45 = icmp eq ptr %44, null
  br i1 %45, label %46, label %47

46:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

47:
  %48 = call i64 @llvm.smax.i64(i64 %8, i64 1)
  store ptr %44, ptr %4, align 8
  %49 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %48, ptr %49, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #25
  %50 = call noalias ptr @calloc(i64 %43, i64 1) #26
  %51 = icmp eq ptr %50, null
  br i1 %51, label %52, label %53

52:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

53:
  store ptr %50, ptr %5, align 8
  %54 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %48, ptr %54, align 8
  %55 = xor i32 %12, 3
  %56 = load ptr, ptr %17, align 8
  %57 = load i64, ptr %25, align 8
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %59, label %66

59:
  %60 = load i64, ptr %1, align 8
  %61 = icmp eq i64 %60, 0
  %62 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %63 = load i64, ptr %62, align 8
  %64 = sub nsw i64 0, %63
  %65 = select i1 %61, i64 %63, i64 %64
  br label %66

66:
  %67 = phi i64 [ %57, %53 ], [ %65, %59 ]
  %68 = sub nsw i64 0, %67
  call fastcc void @copy_to(i32 %55, i64 %8, i64 %8, ptr %56, i64 %68, ptr nonnull byval(%struct.View) align 8 %3)
  %69 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %70 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %71 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %72 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %73 = getelementptr inbounds nuw i8, ptr %1, i64 384
  %74 = getelementptr inbounds nuw i8, ptr %1, i64 392
  %75 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %76 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %77 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %78 = icmp eq i32 %0, 0
  br label %80

79:
  call void @free(ptr %50) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #25
  call void @free(ptr %44) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  call void @free(ptr %38) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  br label %113

80:
  %81 = phi i32 [ -1, %66 ], [ %109, %108 ]
  %82 = phi i32 [ -1, %66 ], [ %111, %108 ]
  switch i32 %82, label %108 [
    i32 0, label %83
    i32 1, label %94
    i32 2, label %97
  ]

83:
  %84 = load ptr, ptr %75, align 8
  %85 = load i64, ptr %1, align 8
  %86 = icmp eq i64 %85, 0
  br i1 %86, label %90, label %87

87:
  %88 = load i64, ptr %76, align 8
  %89 = sub nsw i64 0, %88
  br label %92

90:
  %91 = load i64, ptr %77, align 8
  br label %92

92:
  %93 = phi i64 [ %89, %87 ], [ %91, %90 ]
  call fastcc void @move_to(i32 %0, i32 %12, i64 %8, i64 %8, ptr %84, i64 %93, ptr nonnull byval(%struct.View) align 8 %4)
  br label %108

94:
  %95 = load ptr, ptr %73, align 8
  %96 = load i64, ptr %74, align 8
  call fastcc void @cholesky_solution_map(i32 %0, ptr %1, i64 %8, ptr %95, i64 %96, ptr nonnull byval(%struct.View) align 8 %4, ptr nonnull byval(%struct.View) align 8 %3, ptr nonnull byval(%struct.View) align 8 %5)
  br label %108

97:
  %98 = load ptr, ptr %69, align 8
  %99 = load i64, ptr %1, align 8
  %100 = icmp eq i64 %99, 0
  br i1 %100, label %104, label %101

101:
  %102 = load i64, ptr %70, align 8
  %103 = sub nsw i64 0, %102
  br label %106

104:
  %105 = load i64, ptr %71, align 8
  br label %106

106:
  %107 = phi i64 [ %103, %101 ], [ %105, %104 ]
  store ptr %98, ptr %6, align 8
  store i64 %107, ptr %72, align 8
  call fastcc void @add_to(i32 %0, i32 %12, i64 %8, i64 %8, float 1.000000e+00, ptr nonnull %50, i64 %48, ptr nonnull byval(%struct.View) align 8 %6)
  br label %108

108:
  %109 = add nsw i32 %81, 1
  %110 = sub nsw i32 1, %81
  %111 = select i1 %78, i32 %109, i32 %110
  %112 = icmp eq i32 %109, 3
  br i1 %112, label %79, label %80

113:
  ret void
}

define void @potri.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %28

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq i64 %23, 85
  %25 = select i1 %24, i32 1, i32 2
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %27 = load i64, ptr %26, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %21, i32 %25, i64 %27, i64 %27)
  br label %28

28:
  ret void
}

define void @potri.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @potri_map(i32 1, ptr %0)
  br label %14

14:
  ret void
}

define void @potri.tangent_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %5, label %54

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = load i64, ptr %6, align 8
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %54

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %11 = load i64, ptr %10, align 8
  %12 = load i64, ptr %0, align 8
  %13 = icmp eq i64 %12, 0
  %14 = select i1 %13, i64 %3, i64 %7
  %15 = icmp slt i64 %11, %14
  br i1 %15, label %54, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %18 = load i64, ptr %17, align 8
  %19 = icmp slt i64 %18, 0
  br i1 %19, label %54, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, -1
  br i1 %23, label %54, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, -1
  br i1 %27, label %54, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %31 = load i64, ptr %30, align 8
  %32 = icmp eq i64 %31, 85
  %33 = select i1 %32, i32 1, i32 2
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %37 = load ptr, ptr %36, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %39 = load i64, ptr %38, align 8
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %41, label %48

41:
  %42 = load i64, ptr %0, align 8
  %43 = icmp eq i64 %42, 0
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %45 = load i64, ptr %44, align 8
  %46 = sub nsw i64 0, %45
  %47 = select i1 %43, i64 %45, i64 %46
  br label %48

48:
  %49 = phi i64 [ %39, %28 ], [ %47, %41 ]
  %50 = call fastcc { ptr, i64 } @filled_out(i32 %33, i64 %3, i64 %35, ptr %37, i64 %49)
  %51 = extractvalue { ptr, i64 } %50, 0
  %52 = extractvalue { ptr, i64 } %50, 1
  store ptr %51, ptr %29, align 8
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 392
  store i64 %52, ptr %53, align 8
  br label %54

54:
  ret void
}

define void @potri.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %5, label %54

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = load i64, ptr %6, align 8
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %54

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %11 = load i64, ptr %10, align 8
  %12 = load i64, ptr %0, align 8
  %13 = icmp eq i64 %12, 0
  %14 = select i1 %13, i64 %3, i64 %7
  %15 = icmp slt i64 %11, %14
  br i1 %15, label %54, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %18 = load i64, ptr %17, align 8
  %19 = icmp slt i64 %18, 0
  br i1 %19, label %54, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, -1
  br i1 %23, label %54, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, -1
  br i1 %27, label %54, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %31 = load i64, ptr %30, align 8
  %32 = icmp eq i64 %31, 85
  %33 = select i1 %32, i32 1, i32 2
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %37 = load ptr, ptr %36, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %39 = load i64, ptr %38, align 8
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %41, label %48

41:
  %42 = load i64, ptr %0, align 8
  %43 = icmp eq i64 %42, 0
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %45 = load i64, ptr %44, align 8
  %46 = sub nsw i64 0, %45
  %47 = select i1 %43, i64 %45, i64 %46
  br label %48

48:
  %49 = phi i64 [ %39, %28 ], [ %47, %41 ]
  %50 = call fastcc { ptr, i64 } @taped(i32 %33, i64 %3, i64 %35, ptr %37, i64 %49)
  %51 = extractvalue { ptr, i64 } %50, 0
  %52 = extractvalue { ptr, i64 } %50, 1
  store ptr %51, ptr %29, align 8
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 392
  store i64 %52, ptr %53, align 8
  br label %54

54:
  ret void
}

define void @trtrs.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @trtrs_map(i32 0, ptr %0)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define internal fastcc void @trtrs_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = alloca %struct.View, align 8
  %4 = alloca %struct.View, align 8
  %5 = alloca %struct.View, align 8
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, 85
  %9 = select i1 %8, i32 1, i32 2
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, 85
  %13 = select i1 %12, i32 4, i32 0
  %14 = or disjoint i32 %13, %9
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %18 = load i64, ptr %17, align 8
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %27

20:
  %21 = load i64, ptr %1, align 8
  %22 = icmp eq i64 %21, 0
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %24 = load i64, ptr %23, align 8
  %25 = sub nsw i64 0, %24
  %26 = select i1 %22, i64 %24, i64 %25
  br label %27

27:
  %28 = phi i64 [ %18, %2 ], [ %26, %20 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  %29 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %30 = load ptr, ptr %29, align 8
  %31 = load i64, ptr %1, align 8
  %32 = icmp eq i64 %31, 0
  %33 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %34 = load i64, ptr %33, align 8
  %35 = sub nsw i64 0, %34
  %36 = select i1 %32, i64 %34, i64 %35
  store ptr %30, ptr %3, align 8
  %37 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %36, ptr %37, align 8
  %38 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %39 = load i64, ptr %38, align 8
  %40 = icmp eq i64 %39, 78
  br i1 %40, label %45, label %41

41:
  %42 = xor i32 %14, 3
  %43 = sub nsw i64 0, %28
  %44 = sub nsw i64 0, %36
  store ptr %30, ptr %3, align 8
  store i64 %44, ptr %37, align 8
  br label %45

45:
  %46 = phi i64 [ %43, %41 ], [ %28, %27 ]
  %47 = phi i32 [ %42, %41 ], [ %14, %27 ]
  %48 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %49 = load i64, ptr %48, align 8
  %50 = icmp eq i64 %49, 0
  br i1 %50, label %51, label %76

51:
  %52 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %53 = load i64, ptr %52, align 8
  %54 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %55 = load i64, ptr %54, align 8
  %56 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %57 = load ptr, ptr %56, align 8
  %58 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %59 = load i64, ptr %58, align 8
  %60 = icmp eq i64 %59, 0
  br i1 %60, label %61, label %66

61:
  %62 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %63 = load i64, ptr %62, align 8
  %64 = sub nsw i64 0, %63
  %65 = select i1 %32, i64 %63, i64 %64
  br label %66

66:
  %67 = phi i64 [ %59, %51 ], [ %65, %61 ]
  store ptr %57, ptr %4, align 8
  %68 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %67, ptr %68, align 8
  %69 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %70 = load ptr, ptr %69, align 8
  %71 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %72 = load i64, ptr %71, align 8
  %73 = sub nsw i64 0, %72
  %74 = select i1 %32, i64 %72, i64 %73
  store ptr %70, ptr %5, align 8
  %75 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %74, ptr %75, align 8
  call fastcc void @solution_map(i32 %0, i32 %47, i64 %53, i64 %55, ptr %16, i64 %46, ptr nonnull byval(%struct.View) align 8 %3, ptr nonnull byval(%struct.View) align 8 %4, ptr nonnull byval(%struct.View) align 8 %5)
  br label %76

76:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  ret void
}

define void @trtrs.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %36

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq i64 %23, 85
  %25 = select i1 %24, i32 1, i32 2
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %27 = load i64, ptr %26, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %21, i32 %25, i64 %27, i64 %27)
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %29 = load ptr, ptr %28, align 8
  %30 = icmp eq ptr %29, null
  br i1 %30, label %36, label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %33 = load i64, ptr %26, align 8
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %35 = load i64, ptr %34, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %32, i32 0, i64 %33, i64 %35)
  br label %36

36:
  ret void
}

define void @trtrs.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @trtrs_map(i32 1, ptr %0)
  br label %14

14:
  ret void
}

define void @syev.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %39, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %39, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %39, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %20 = load i64, ptr %19, align 8
  %21 = icmp eq i64 %20, 0
  br i1 %21, label %22, label %29

22:
  %23 = load i64, ptr %0, align 8
  %24 = icmp eq i64 %23, 0
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %26 = load i64, ptr %25, align 8
  %27 = sub nsw i64 0, %26
  %28 = select i1 %24, i64 %26, i64 %27
  br label %29

29:
  %30 = phi i64 [ %20, %16 ], [ %28, %22 ]
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %32 = load ptr, ptr %31, align 8
  %33 = load i64, ptr %0, align 8
  %34 = icmp eq i64 %33, 0
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %36 = load i64, ptr %35, align 8
  %37 = sub nsw i64 0, %36
  %38 = select i1 %34, i64 %36, i64 %37
  call fastcc void @symmetric_map(i32 0, ptr nonnull %0, ptr %18, i64 %30, ptr %32, i64 %38)
  br label %39

39:
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %41 = load ptr, ptr %40, align 8
  call void @free(ptr %41) #25
  ret void
}

define void @syev.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %41

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %23 = load ptr, ptr %22, align 8
  %24 = icmp eq ptr %23, null
  br i1 %24, label %29, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %27 = load i64, ptr %26, align 8
  %28 = load ptr, ptr %21, align 8
  call fastcc void @part_equal_values(i64 %27, ptr %28, i64 1, float 0xFFF0000000000000)
  br label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %32 = load i64, ptr %31, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %30, i32 0, i64 %32, i64 %32)
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %34 = load i64, ptr %33, align 8
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %36, label %41

36:
  %37 = load i64, ptr %31, align 8
  %38 = load ptr, ptr %21, align 8
  %39 = call fastcc { ptr, i64 } @taped(i32 0, i64 1, i64 %37, ptr %38, i64 1)
  %40 = extractvalue { ptr, i64 } %39, 0
  store ptr %40, ptr %21, align 8
  br label %41

41:
  ret void
}

define void @syev.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %36, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %36, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %36, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %15 = load ptr, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %17 = load i64, ptr %16, align 8
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %19, label %26

19:
  %20 = load i64, ptr %0, align 8
  %21 = icmp eq i64 %20, 0
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %23 = load i64, ptr %22, align 8
  %24 = sub nsw i64 0, %23
  %25 = select i1 %21, i64 %23, i64 %24
  br label %26

26:
  %27 = phi i64 [ %17, %13 ], [ %25, %19 ]
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %29 = load ptr, ptr %28, align 8
  %30 = load i64, ptr %0, align 8
  %31 = icmp eq i64 %30, 0
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %33 = load i64, ptr %32, align 8
  %34 = sub nsw i64 0, %33
  %35 = select i1 %31, i64 %33, i64 %34
  call fastcc void @symmetric_map(i32 1, ptr nonnull %0, ptr %15, i64 %27, ptr %29, i64 %35)
  br label %36

36:
  ret void
}

define void @eigenvalues.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @eigenvalues_map(i32 0, ptr %0)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define internal fastcc void @eigenvalues_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = alloca %struct.Spectrum, align 8
  %4 = alloca %struct.View, align 8
  %5 = alloca %struct.View, align 8
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %9 = load i64, ptr %8, align 8
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %11, label %16

11:
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 152
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %39, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 168
  %20 = load i64, ptr %19, align 8
  %21 = icmp eq i64 %20, 0
  br i1 %21, label %22, label %29

22:
  %23 = load i64, ptr %1, align 8
  %24 = icmp eq i64 %23, 0
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %26 = load i64, ptr %25, align 8
  %27 = sub nsw i64 0, %26
  %28 = select i1 %24, i64 %26, i64 %27
  br label %29

29:
  %30 = phi i64 [ %20, %16 ], [ %28, %22 ]
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 152
  %32 = load ptr, ptr %31, align 8
  %33 = load i64, ptr %1, align 8
  %34 = icmp eq i64 %33, 0
  %35 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %36 = load i64, ptr %35, align 8
  %37 = sub nsw i64 0, %36
  %38 = select i1 %34, i64 %36, i64 %37
  call fastcc void @symmetric_map(i32 %0, ptr nonnull %1, ptr %18, i64 %30, ptr %32, i64 %38)
  br label %170

39:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  %40 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %41 = load i64, ptr %40, align 8
  %42 = call i64 @llvm.smin.i64(i64 %41, i64 %7)
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %44 = load ptr, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %46 = load ptr, ptr %45, align 8
  %47 = getelementptr inbounds nuw i8, ptr %1, i64 368
  %48 = load ptr, ptr %47, align 8
  store i64 %42, ptr %3, align 8
  %49 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %44, ptr %49, align 8
  %50 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store ptr %46, ptr %50, align 8
  %51 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %52 = call fastcc float @largest_in(i64 1, i64 %42, ptr %44, i64 1)
  store float %52, ptr %51, align 8
  %53 = getelementptr inbounds nuw i8, ptr %3, i64 28
  store i32 0, ptr %53, align 4
  %54 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store ptr %48, ptr %54, align 8
  %55 = icmp eq i32 %0, 0
  br i1 %55, label %57, label %56

56:
  call fastcc void @require_equal_adjoints(ptr %3)
  br label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %59 = load i64, ptr %58, align 8
  %60 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %61 = load ptr, ptr %60, align 8
  %62 = load i64, ptr %1, align 8
  %63 = icmp eq i64 %62, 0
  %64 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %65 = load i64, ptr %64, align 8
  %66 = sub nsw i64 0, %65
  %67 = select i1 %63, i64 %65, i64 %66
  %68 = icmp eq i64 %59, 85
  %69 = sub nsw i64 0, %67
  %70 = select i1 %68, i64 %69, i64 %67
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #25
  %71 = load ptr, ptr %12, align 8
  %72 = getelementptr inbounds nuw i8, ptr %1, i64 168
  %73 = load i64, ptr %72, align 8
  %74 = icmp eq i64 %73, 0
  br i1 %74, label %75, label %80

75:
  %76 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %77 = load i64, ptr %76, align 8
  %78 = sub nsw i64 0, %77
  %79 = select i1 %63, i64 %77, i64 %78
  br label %80

80:
  %81 = phi i64 [ %73, %57 ], [ %79, %75 ]
  store ptr %71, ptr %4, align 8
  %82 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %81, ptr %82, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #25
  %83 = shl i64 %7, 2
  %84 = mul i64 %83, %7
  %85 = call i64 @llvm.umax.i64(i64 %84, i64 1)
  %86 = call noalias ptr @calloc(i64 %85, i64 1) #26
  %87 = icmp eq ptr %86, null
  br i1 %87, label %88, label %89

88:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

89:
  %90 = call i64 @llvm.smax.i64(i64 %7, i64 1)
  store ptr %86, ptr %5, align 8
  %91 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %90, ptr %91, align 8
  %92 = icmp eq ptr %61, null
  %93 = icmp slt i64 %7, 1
  %94 = icmp slt i64 %81, 0
  %95 = sub nsw i64 0, %81
  %96 = select i1 %94, i64 %95, i64 1
  %97 = select i1 %94, i64 1, i64 %81
  %98 = icmp slt i64 %70, 0
  %99 = sub nsw i64 0, %70
  %100 = select i1 %98, i64 %99, i64 1
  %101 = select i1 %98, i64 1, i64 %70
  %102 = add i64 %100, %101
  %103 = icmp slt i64 %70, 0
  %104 = sub nsw i64 0, %70
  %105 = select i1 %103, i64 %104, i64 1
  %106 = select i1 %103, i64 1, i64 %70
  %107 = add i64 %105, %106
  %108 = icmp slt i64 %81, 0
  %109 = sub nsw i64 0, %81
  %110 = select i1 %108, i64 %109, i64 1
  %111 = select i1 %108, i64 1, i64 %81
  br label %113

112:
  call void @free(ptr %86) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  br label %170

113:
  %114 = phi i32 [ -1, %89 ], [ %166, %165 ]
  %115 = phi i32 [ -1, %89 ], [ %168, %165 ]
  %116 = icmp eq i32 %115, 0
  br i1 %116, label %117, label %118

117:
  call fastcc void @clear(i32 0, i64 1, i64 %7, ptr %46, i64 1)
  call fastcc void @triangle_times(i32 %0, i32 6, i64 %7, i64 %7, float 2.000000e+00, ptr %61, i64 %70, ptr nonnull byval(%struct.View) align 8 %4, ptr nonnull byval(%struct.View) align 8 %5)
  br label %118

118:
  %119 = icmp ne i32 %115, 1
  %120 = select i1 %119, i1 true, i1 %92
  %121 = select i1 %120, i1 true, i1 %93
  br i1 %121, label %162, label %122

122:
  %123 = phi i64 [ %133, %132 ], [ 0, %118 ]
  %124 = mul nuw nsw i64 %123, %90
  %125 = getelementptr float, ptr %86, i64 %124
  %126 = mul nsw i64 %123, %97
  %127 = getelementptr float, ptr %71, i64 %126
  %128 = mul nsw i64 %123, %111
  %129 = getelementptr float, ptr %71, i64 %128
  %130 = mul nuw nsw i64 %123, %90
  %131 = getelementptr float, ptr %86, i64 %130
  br label %135

132:
  %133 = add nuw nsw i64 %123, 1
  %134 = icmp eq i64 %133, %7
  br i1 %134, label %162, label %122

135:
  %136 = phi i64 [ 0, %122 ], [ %160, %159 ]
  br i1 %55, label %148, label %137

137:
  %138 = getelementptr float, ptr %125, i64 %136
  %139 = load float, ptr %138, align 4
  %140 = mul nsw i64 %136, %96
  %141 = getelementptr float, ptr %127, i64 %140
  %142 = load float, ptr %141, align 4
  %143 = fmul float %139, %142
  %144 = mul i64 %136, %102
  %145 = getelementptr inbounds float, ptr %61, i64 %144
  %146 = load float, ptr %145, align 4
  %147 = fadd float %146, %143
  store float %147, ptr %145, align 4
  br label %159

148:
  %149 = mul i64 %136, %107
  %150 = getelementptr inbounds float, ptr %61, i64 %149
  %151 = load float, ptr %150, align 4
  %152 = mul nsw i64 %136, %110
  %153 = getelementptr float, ptr %129, i64 %152
  %154 = load float, ptr %153, align 4
  %155 = fmul float %151, %154
  %156 = getelementptr float, ptr %131, i64 %136
  %157 = load float, ptr %156, align 4
  %158 = fadd float %157, %155
  store float %158, ptr %156, align 4
  br label %159

159:
  %160 = add nuw nsw i64 %136, 1
  %161 = icmp eq i64 %160, %7
  br i1 %161, label %132, label %135

162:
  %163 = icmp eq i32 %115, 2
  br i1 %163, label %164, label %165

164:
  call fastcc void @column_dots(i32 %0, i64 %7, i64 %7, ptr %71, i64 %81, ptr nonnull byval(%struct.View) align 8 %5, ptr %46)
  br label %165

165:
  %166 = add nsw i32 %114, 1
  %167 = sub nsw i32 1, %114
  %168 = select i1 %55, i32 %166, i32 %167
  %169 = icmp eq i32 %166, 3
  br i1 %169, label %112, label %113

170:
  ret void
}

define void @eigenvalues.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %33

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %23 = load i64, ptr %22, align 8
  call fastcc void @keep(ptr %0, ptr nonnull %21, i32 0, i64 %23, i64 %23)
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %25 = load i64, ptr %24, align 8
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %27, label %33

27:
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %29 = load i64, ptr %22, align 8
  %30 = load ptr, ptr %28, align 8
  %31 = call fastcc { ptr, i64 } @taped(i32 0, i64 1, i64 %29, ptr %30, i64 1)
  %32 = extractvalue { ptr, i64 } %31, 0
  store ptr %32, ptr %28, align 8
  br label %33

33:
  ret void
}

define void @eigenvalues.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @eigenvalues_map(i32 1, ptr %0)
  br label %14

14:
  ret void
}

define void @singular_values.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @singular_map(i32 0, ptr %0, i32 0)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define void @singular_values.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %21

20:
  call fastcc void @singular_values_keep(ptr %0)
  br label %21

21:
  ret void
}

define internal fastcc void @singular_values_keep(ptr captures(none) %0) unnamed_addr #1 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %5 = load i64, ptr %4, align 8
  %6 = call i64 @llvm.smin.i64(i64 %3, i64 %5)
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %47, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %12, label %17

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %14 = load ptr, ptr %13, align 8
  %15 = call fastcc { ptr, i64 } @taped(i32 0, i64 1, i64 %6, ptr %14, i64 1)
  %16 = extractvalue { ptr, i64 } %15, 0
  store ptr %16, ptr %13, align 8
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %19 = load i64, ptr %18, align 8
  %20 = icmp eq i64 %19, 78
  br i1 %20, label %32, label %21

21:
  %22 = icmp eq i64 %19, 79
  %23 = select i1 %22, i64 64, i64 144
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 %23
  %25 = load i64, ptr %2, align 8
  %26 = icmp eq i64 %19, 65
  br i1 %26, label %30, label %27

27:
  %28 = load i64, ptr %4, align 8
  %29 = call i64 @llvm.smin.i64(i64 %25, i64 %28)
  br label %30

30:
  %31 = phi i64 [ %25, %21 ], [ %29, %27 ]
  call fastcc void @keep(ptr %0, ptr nonnull %24, i32 0, i64 %25, i64 %31)
  br label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %34 = load i64, ptr %33, align 8
  %35 = icmp eq i64 %34, 78
  br i1 %35, label %47, label %36

36:
  %37 = icmp eq i64 %34, 79
  %38 = select i1 %37, i64 64, i64 184
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 %38
  %40 = load i64, ptr %4, align 8
  %41 = icmp eq i64 %34, 65
  br i1 %41, label %45, label %42

42:
  %43 = load i64, ptr %2, align 8
  %44 = call i64 @llvm.smin.i64(i64 %43, i64 %40)
  br label %45

45:
  %46 = phi i64 [ %40, %36 ], [ %44, %42 ]
  call fastcc void @keep(ptr %0, ptr nonnull %39, i32 0, i64 %46, i64 %40)
  br label %47

47:
  ret void
}

define void @singular_values.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @singular_map(i32 1, ptr %0, i32 0)
  br label %14

14:
  ret void
}

define void @gesvd.tangent_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, -1
  br i1 %15, label %17, label %16

16:
  call fastcc void @singular_map(i32 0, ptr %0, i32 1)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #25
  ret void
}

define void @gesvd.keep_after(ptr captures(none) initializes((376, 384)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 376
  store i64 %5, ptr %6, align 8
  %7 = icmp slt i32 %4, 0
  br i1 %7, label %16, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, -1
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, -1
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ false, %1 ], [ %15, %12 ]
  %18 = icmp eq i32 %4, 0
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %37

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %22 = load ptr, ptr %21, align 8
  %23 = icmp eq ptr %22, null
  br i1 %23, label %36, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %29 = load i64, ptr %28, align 8
  %30 = call i64 @llvm.smin.i64(i64 %27, i64 %29)
  %31 = load ptr, ptr %25, align 8
  %32 = icmp eq i64 %27, %29
  %33 = getelementptr inbounds float, ptr %31, i64 %30
  %34 = getelementptr inbounds i8, ptr %33, i64 -4
  %35 = sitofp i1 %32 to float
  call fastcc void @part_equal_values(i64 %30, ptr nonnull %34, i64 -1, float %35)
  br label %36

36:
  call fastcc void @singular_values_keep(ptr %0)
  br label %37

37:
  ret void
}

define void @gesvd.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 0
  br i1 %4, label %14, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, -1
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, -1
  br i1 %12, label %14, label %13

13:
  call fastcc void @singular_map(i32 1, ptr %0, i32 1)
  br label %14

14:
  ret void
}

define void @gesvd.tangent_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %5, label %58

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = load i64, ptr %6, align 8
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %58

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %11 = load i64, ptr %10, align 8
  %12 = load i64, ptr %0, align 8
  %13 = icmp eq i64 %12, 0
  %14 = select i1 %13, i64 %3, i64 %7
  %15 = icmp slt i64 %11, %14
  br i1 %15, label %58, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %18 = load i64, ptr %17, align 8
  %19 = icmp slt i64 %18, 0
  br i1 %19, label %58, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, -1
  br i1 %23, label %58, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, -1
  br i1 %27, label %58, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %30 = load i64, ptr %29, align 8
  %31 = icmp eq i64 %30, 78
  br i1 %31, label %36, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %34 = load i64, ptr %33, align 8
  %35 = icmp eq i64 %34, 78
  br i1 %35, label %36, label %58

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %41 = load ptr, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %43 = load i64, ptr %42, align 8
  %44 = icmp eq i64 %43, 0
  br i1 %44, label %45, label %52

45:
  %46 = load i64, ptr %0, align 8
  %47 = icmp eq i64 %46, 0
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %49 = load i64, ptr %48, align 8
  %50 = sub nsw i64 0, %49
  %51 = select i1 %47, i64 %49, i64 %50
  br label %52

52:
  %53 = phi i64 [ %43, %36 ], [ %51, %45 ]
  %54 = call fastcc { ptr, i64 } @filled_out(i32 0, i64 %3, i64 %39, ptr %41, i64 %53)
  %55 = extractvalue { ptr, i64 } %54, 0
  %56 = extractvalue { ptr, i64 } %54, 1
  store ptr %55, ptr %37, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 392
  store i64 %56, ptr %57, align 8
  br label %58

58:
  ret void
}

define void @gesvd.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %5, label %58

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = load i64, ptr %6, align 8
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %58

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %11 = load i64, ptr %10, align 8
  %12 = load i64, ptr %0, align 8
  %13 = icmp eq i64 %12, 0
  %14 = select i1 %13, i64 %3, i64 %7
  %15 = icmp slt i64 %11, %14
  br i1 %15, label %58, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 376
  %18 = load i64, ptr %17, align 8
  %19 = icmp slt i64 %18, 0
  br i1 %19, label %58, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, -1
  br i1 %23, label %58, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, -1
  br i1 %27, label %58, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %30 = load i64, ptr %29, align 8
  %31 = icmp eq i64 %30, 78
  br i1 %31, label %36, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %34 = load i64, ptr %33, align 8
  %35 = icmp eq i64 %34, 78
  br i1 %35, label %36, label %58

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 384
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %41 = load ptr, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %43 = load i64, ptr %42, align 8
  %44 = icmp eq i64 %43, 0
  br i1 %44, label %45, label %52

45:
  %46 = load i64, ptr %0, align 8
  %47 = icmp eq i64 %46, 0
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %49 = load i64, ptr %48, align 8
  %50 = sub nsw i64 0, %49
  %51 = select i1 %47, i64 %49, i64 %50
  br label %52

52:
  %53 = phi i64 [ %43, %36 ], [ %51, %45 ]
  %54 = call fastcc { ptr, i64 } @taped(i32 0, i64 %3, i64 %39, ptr %41, i64 %53)
  %55 = extractvalue { ptr, i64 } %54, 0
  %56 = extractvalue { ptr, i64 } %54, 1
  store ptr %55, ptr %37, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 392
  store i64 %56, ptr %57, align 8
  br label %58

58:
  ret void
}

define void @__enzyme_body_sgetrf_(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr initializes((0, 4)) %5) #0 {
  %7 = alloca i32, align 4
  %8 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %0, ptr %1, ptr %3, ptr null, ptr null, ptr null, ptr nonnull %7) #25
  %9 = load i32, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  %10 = sext i32 %9 to i64
  %11 = load i32, ptr %0, align 4
  %12 = sext i32 %11 to i64
  %13 = load i32, ptr %1, align 4
  %14 = sext i32 %13 to i64
  %15 = load i32, ptr %3, align 4
  %16 = sext i32 %15 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #25
  call void @operation.getrf.float.uiiioooo.stops(i64 0, i64 %10, i64 0, i64 0, i64 0, i64 %12, i64 %14, i64 0, ptr %2, i64 %16, ptr null, i64 0, ptr null, i64 0, ptr null, i64 0, ptr %4, ptr null, i64 0, ptr null, i64 0, ptr nonnull %8) #25
  %17 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #25
  store i32 %17, ptr %5, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %5) #25
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

declare void @operation.getrf.float.uiiioooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @getrf.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr readnone captures(none) %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i64, align 8
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  store i64 %5, ptr %23, align 8
  store i64 %6, ptr %24, align 8
  store i64 %9, ptr %25, align 8
  call void @sgetrf_(ptr nonnull %23, ptr nonnull %24, ptr %8, ptr nonnull %25, ptr %16, ptr %21) #25
  ret void
}

declare void @sgetrf_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #6

define void @__enzyme_body_sgetrs_(ptr readonly captures(none) %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr initializes((0, 4)) %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %1, ptr %2, ptr %4, ptr %7, ptr null, ptr null, ptr nonnull %10) #25
  %12 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  %13 = sext i32 %12 to i64
  %14 = load i8, ptr %0, align 1
  %15 = and i8 %14, -33
  %16 = sext i8 %15 to i64
  %17 = load i32, ptr %1, align 4
  %18 = sext i32 %17 to i64
  %19 = load i32, ptr %2, align 4
  %20 = sext i32 %19 to i64
  %21 = load i32, ptr %4, align 4
  %22 = sext i32 %21 to i64
  %23 = load i32, ptr %7, align 4
  %24 = sext i32 %23 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #25
  call void @operation.getrs.float.rwiiiooo.stops(i64 0, i64 %13, i64 %16, i64 0, i64 0, i64 %18, i64 %18, i64 %20, ptr %3, i64 %22, ptr %6, i64 %24, ptr null, i64 0, ptr null, i64 0, ptr %5, ptr null, i64 0, ptr null, i64 0, ptr nonnull %11) #25
  %25 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #25
  store i32 %25, ptr %8, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %8) #25
  ret void
}

declare void @operation.getrs.float.rwiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @getrs.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i8, align 1
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = trunc i64 %2 to i8
  store i8 %28, ptr %23, align 1
  store i64 %6, ptr %24, align 8
  store i64 %7, ptr %25, align 8
  store i64 %9, ptr %26, align 8
  store i64 %11, ptr %27, align 8
  call void @sgetrs_(ptr nonnull %23, ptr nonnull %24, ptr nonnull %25, ptr %8, ptr nonnull %26, ptr %16, ptr %10, ptr nonnull %27, ptr %21, i64 1) #25
  ret void
}

declare void @sgetrs_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

define void @__enzyme_body_sgesv_(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr initializes((0, 4)) %7) #0 {
  %9 = alloca i32, align 4
  %10 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %0, ptr %1, ptr %3, ptr %6, ptr null, ptr null, ptr nonnull %9) #25
  %11 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  %12 = sext i32 %11 to i64
  %13 = load i32, ptr %0, align 4
  %14 = sext i32 %13 to i64
  %15 = load i32, ptr %1, align 4
  %16 = sext i32 %15 to i64
  %17 = load i32, ptr %3, align 4
  %18 = sext i32 %17 to i64
  %19 = load i32, ptr %6, align 4
  %20 = sext i32 %19 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  call void @operation.gesv.float.uwiioooo.stops(i64 0, i64 %12, i64 0, i64 0, i64 0, i64 %14, i64 %14, i64 %16, ptr %2, i64 %18, ptr %5, i64 %20, ptr null, i64 0, ptr null, i64 0, ptr %4, ptr null, i64 0, ptr null, i64 0, ptr nonnull %10) #25
  %21 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  %22 = icmp eq i32 %21, -1000
  %23 = select i1 %22, i32 0, i32 %21
  store i32 %23, ptr %7, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %7) #25
  ret void
}

declare void @operation.gesv.float.uwiioooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @gesv.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i64, align 8
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = icmp sgt i64 %6, 0
  %28 = icmp eq i64 %7, 0
  %29 = and i1 %27, %28
  br i1 %29, label %30, label %38

30:
  %31 = load i32, ptr %16, align 4
  store i32 0, ptr %16, align 4
  store i64 %6, ptr %23, align 8
  store i64 0, ptr %24, align 8
  store i64 %9, ptr %25, align 8
  store i64 %11, ptr %26, align 8
  call void @sgesv_(ptr nonnull %23, ptr nonnull %24, ptr %8, ptr nonnull %25, ptr nonnull %16, ptr %10, ptr nonnull %26, ptr %21) #25
  %32 = load i32, ptr %16, align 4
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %34, label %39

34:
  store i32 %31, ptr %16, align 4
  %35 = load i32, ptr %21, align 4
  %36 = icmp eq i32 %35, 0
  %37 = select i1 %36, i32 -1000, i32 %35
  store i32 %37, ptr %21, align 4
  br label %39

38:
  store i64 %6, ptr %23, align 8
  store i64 %7, ptr %24, align 8
  store i64 %9, ptr %25, align 8
  store i64 %11, ptr %26, align 8
  call void @sgesv_(ptr nonnull %23, ptr nonnull %24, ptr %8, ptr nonnull %25, ptr %16, ptr %10, ptr nonnull %26, ptr %21) #25
  br label %39

39:
  ret void
}

declare void @sgesv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #6

define void @__enzyme_body_sgetri_(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr initializes((0, 4)) %6) #0 {
  %8 = alloca i32, align 4
  %9 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %0, ptr %2, ptr %5, ptr null, ptr null, ptr null, ptr nonnull %8) #25
  %10 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #25
  %11 = sext i32 %10 to i64
  %12 = load i32, ptr %0, align 4
  %13 = sext i32 %12 to i64
  %14 = load i32, ptr %2, align 4
  %15 = sext i32 %14 to i64
  %16 = load i32, ptr %5, align 4
  %17 = sext i32 %16 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @operation.getri.float.uiiiiooo.stops(i64 0, i64 %11, i64 0, i64 0, i64 0, i64 %13, i64 %13, i64 0, ptr %1, i64 %15, ptr null, i64 0, ptr null, i64 0, ptr null, i64 0, ptr %3, ptr %4, i64 %17, ptr null, i64 0, ptr nonnull %9) #25
  %18 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  store i32 %18, ptr %6, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %6) #25
  ret void
}

declare void @operation.getri.float.uiiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @getri.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr readnone captures(none) %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i64, align 8
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  store i64 %6, ptr %23, align 8
  store i64 %9, ptr %24, align 8
  store i64 %18, ptr %25, align 8
  call void @sgetri_(ptr nonnull %23, ptr %8, ptr nonnull %24, ptr %16, ptr %17, ptr nonnull %25, ptr %21) #25
  ret void
}

declare void @sgetri_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #6

define void @__enzyme_body_spotrf_(ptr readonly captures(none) %0, ptr %1, ptr %2, ptr %3, ptr initializes((0, 4)) %4) #0 {
  %6 = alloca i32, align 4
  %7 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %1, ptr %3, ptr null, ptr null, ptr null, ptr null, ptr nonnull %6) #25
  %8 = load i32, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  %9 = sext i32 %8 to i64
  %10 = load i8, ptr %0, align 1
  %11 = and i8 %10, -33
  %12 = sext i8 %11 to i64
  %13 = load i32, ptr %1, align 4
  %14 = sext i32 %13 to i64
  %15 = load i32, ptr %3, align 4
  %16 = sext i32 %15 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  call void @operation.potrf.float.uiiiiooo.stops(i64 0, i64 %9, i64 %12, i64 0, i64 0, i64 %14, i64 %14, i64 0, ptr %2, i64 %16, ptr null, i64 0, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %7) #25
  %17 = load i32, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  store i32 %17, ptr %4, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %4) #25
  ret void
}

declare void @operation.potrf.float.uiiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @potrf.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr readnone captures(none) %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i8, align 1
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = trunc i64 %2 to i8
  store i8 %26, ptr %23, align 1
  store i64 %6, ptr %24, align 8
  store i64 %9, ptr %25, align 8
  call void @spotrf_(ptr nonnull %23, ptr nonnull %24, ptr %8, ptr nonnull %25, ptr %21, i64 1) #25
  ret void
}

declare void @spotrf_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

define void @__enzyme_body_spotri_(ptr readonly captures(none) %0, ptr %1, ptr %2, ptr %3, ptr initializes((0, 4)) %4) #0 {
  %6 = alloca i32, align 4
  %7 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %1, ptr %3, ptr null, ptr null, ptr null, ptr null, ptr nonnull %6) #25
  %8 = load i32, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  %9 = sext i32 %8 to i64
  %10 = load i8, ptr %0, align 1
  %11 = and i8 %10, -33
  %12 = sext i8 %11 to i64
  %13 = load i32, ptr %1, align 4
  %14 = sext i32 %13 to i64
  %15 = load i32, ptr %3, align 4
  %16 = sext i32 %15 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  call void @operation.potri.float.uiiiiooo.stops(i64 0, i64 %9, i64 %12, i64 0, i64 0, i64 %14, i64 %14, i64 0, ptr %2, i64 %16, ptr null, i64 0, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %7) #25
  %17 = load i32, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  store i32 %17, ptr %4, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %4) #25
  ret void
}

declare void @operation.potri.float.uiiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @potri.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr readnone captures(none) %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i8, align 1
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = trunc i64 %2 to i8
  store i8 %26, ptr %23, align 1
  store i64 %6, ptr %24, align 8
  store i64 %9, ptr %25, align 8
  call void @spotri_(ptr nonnull %23, ptr nonnull %24, ptr %8, ptr nonnull %25, ptr %21, i64 1) #25
  ret void
}

declare void @spotri_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

define void @__enzyme_body_spotrs_(ptr readonly captures(none) %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr initializes((0, 4)) %7) #0 {
  %9 = alloca i32, align 4
  %10 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %1, ptr %2, ptr %4, ptr %6, ptr null, ptr null, ptr nonnull %9) #25
  %11 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  %12 = sext i32 %11 to i64
  %13 = load i8, ptr %0, align 1
  %14 = and i8 %13, -33
  %15 = sext i8 %14 to i64
  %16 = load i32, ptr %1, align 4
  %17 = sext i32 %16 to i64
  %18 = load i32, ptr %2, align 4
  %19 = sext i32 %18 to i64
  %20 = load i32, ptr %4, align 4
  %21 = sext i32 %20 to i64
  %22 = load i32, ptr %6, align 4
  %23 = sext i32 %22 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  call void @operation.potrs.float.rwiiiooo.stops(i64 0, i64 %12, i64 %15, i64 0, i64 0, i64 %17, i64 %17, i64 %19, ptr %3, i64 %21, ptr %5, i64 %23, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %10) #25
  %24 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  store i32 %24, ptr %7, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %7) #25
  ret void
}

declare void @operation.potrs.float.rwiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @potrs.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i8, align 1
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = trunc i64 %2 to i8
  store i8 %28, ptr %23, align 1
  store i64 %6, ptr %24, align 8
  store i64 %7, ptr %25, align 8
  store i64 %9, ptr %26, align 8
  store i64 %11, ptr %27, align 8
  call void @spotrs_(ptr nonnull %23, ptr nonnull %24, ptr nonnull %25, ptr %8, ptr nonnull %26, ptr %10, ptr nonnull %27, ptr %21, i64 1) #25
  ret void
}

declare void @spotrs_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

define void @__enzyme_body_sposv_(ptr readonly captures(none) %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr initializes((0, 4)) %7) #0 {
  %9 = alloca i32, align 4
  %10 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %1, ptr %2, ptr %4, ptr %6, ptr null, ptr null, ptr nonnull %9) #25
  %11 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  %12 = sext i32 %11 to i64
  %13 = load i8, ptr %0, align 1
  %14 = and i8 %13, -33
  %15 = sext i8 %14 to i64
  %16 = load i32, ptr %1, align 4
  %17 = sext i32 %16 to i64
  %18 = load i32, ptr %2, align 4
  %19 = sext i32 %18 to i64
  %20 = load i32, ptr %4, align 4
  %21 = sext i32 %20 to i64
  %22 = load i32, ptr %6, align 4
  %23 = sext i32 %22 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  call void @operation.posv.float.uwiiiooo.stops(i64 0, i64 %12, i64 %15, i64 0, i64 0, i64 %17, i64 %17, i64 %19, ptr %3, i64 %21, ptr %5, i64 %23, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %10) #25
  %24 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  store i32 %24, ptr %7, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %7) #25
  ret void
}

declare void @operation.posv.float.uwiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @posv.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i8, align 1
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = trunc i64 %2 to i8
  store i8 %28, ptr %23, align 1
  store i64 %6, ptr %24, align 8
  store i64 %7, ptr %25, align 8
  store i64 %9, ptr %26, align 8
  store i64 %11, ptr %27, align 8
  call void @sposv_(ptr nonnull %23, ptr nonnull %24, ptr nonnull %25, ptr %8, ptr nonnull %26, ptr %10, ptr nonnull %27, ptr %21, i64 1) #25
  ret void
}

declare void @sposv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

define void @__enzyme_body_strtrs_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr initializes((0, 4)) %9) #0 {
  %11 = alloca i32, align 4
  %12 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %3, ptr %4, ptr %6, ptr %8, ptr null, ptr null, ptr nonnull %11) #25
  %13 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #25
  %14 = sext i32 %13 to i64
  %15 = load i8, ptr %0, align 1
  %16 = and i8 %15, -33
  %17 = sext i8 %16 to i64
  %18 = load i8, ptr %1, align 1
  %19 = and i8 %18, -33
  %20 = sext i8 %19 to i64
  %21 = load i8, ptr %2, align 1
  %22 = and i8 %21, -33
  %23 = sext i8 %22 to i64
  %24 = load i32, ptr %3, align 4
  %25 = sext i32 %24 to i64
  %26 = load i32, ptr %4, align 4
  %27 = sext i32 %26 to i64
  %28 = load i32, ptr %6, align 4
  %29 = sext i32 %28 to i64
  %30 = load i32, ptr %8, align 4
  %31 = sext i32 %30 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #25
  call void @operation.trtrs.float.rwiiiooo.stops(i64 0, i64 %14, i64 %17, i64 %20, i64 %23, i64 %25, i64 %25, i64 %27, ptr %5, i64 %29, ptr %7, i64 %31, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %12) #25
  %32 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #25
  store i32 %32, ptr %9, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %9) #25
  ret void
}

declare void @operation.trtrs.float.rwiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @trtrs.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i8, align 1
  %24 = alloca i8, align 1
  %25 = alloca i8, align 1
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = alloca i64, align 8
  %29 = alloca i64, align 8
  %30 = trunc i64 %2 to i8
  store i8 %30, ptr %23, align 1
  %31 = trunc i64 %3 to i8
  store i8 %31, ptr %24, align 1
  %32 = trunc i64 %4 to i8
  store i8 %32, ptr %25, align 1
  store i64 %6, ptr %26, align 8
  store i64 %7, ptr %27, align 8
  store i64 %9, ptr %28, align 8
  store i64 %11, ptr %29, align 8
  call void @strtrs_(ptr nonnull %23, ptr nonnull %24, ptr nonnull %25, ptr nonnull %26, ptr nonnull %27, ptr %8, ptr nonnull %28, ptr %10, ptr nonnull %29, ptr %21, i64 1, i64 1, i64 1) #25
  ret void
}

declare void @strtrs_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #6

define void @__enzyme_body_sgtsv_(ptr %0, ptr %1, ptr captures(none) %2, ptr captures(none) %3, ptr captures(none) %4, ptr captures(none) %5, ptr %6, ptr %7) #0 {
  %9 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %0, ptr %1, ptr %6, ptr null, ptr null, ptr null, ptr nonnull %9) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  %10 = load i32, ptr %0, align 4
  %11 = icmp slt i32 %10, 0
  br i1 %11, label %136, label %12

12:
  %13 = load i32, ptr %1, align 4
  %14 = icmp slt i32 %13, 0
  br i1 %14, label %136, label %15

15:
  %16 = load i32, ptr %6, align 4
  %17 = call i32 @llvm.umax.i32(i32 %10, i32 1)
  %18 = icmp slt i32 %16, %17
  br i1 %18, label %136, label %19

19:
  %20 = zext nneg i32 %10 to i64
  %21 = zext nneg i32 %13 to i64
  %22 = zext nneg i32 %16 to i64
  %23 = add nsw i64 %20, -2
  %24 = icmp eq i32 %13, 0
  %25 = call i64 @llvm.usub.sat.i64(i64 %20, i64 1)
  br label %26

26:
  %27 = phi i64 [ 0, %19 ], [ %29, %84 ]
  %28 = phi i32 [ undef, %19 ], [ %85, %84 ]
  %29 = add nuw nsw i64 %27, 1
  %30 = icmp eq i64 %27, %25
  br i1 %30, label %86, label %31

31:
  %32 = getelementptr inbounds nuw float, ptr %3, i64 %27
  %33 = load float, ptr %32, align 4
  %34 = call float @llvm.fabs.f32(float %33)
  %35 = getelementptr inbounds nuw float, ptr %2, i64 %27
  %36 = load float, ptr %35, align 4
  %37 = call float @llvm.fabs.f32(float %36)
  %38 = fcmp oge float %34, %37
  %39 = icmp samesign ult i64 %27, %23
  br i1 %39, label %40, label %43

40:
  %41 = getelementptr inbounds nuw float, ptr %4, i64 %29
  %42 = load float, ptr %41, align 4
  br label %43

43:
  %44 = phi float [ %42, %40 ], [ 0.000000e+00, %31 ]
  %45 = select i1 %38, ptr %32, ptr %35
  %46 = load float, ptr %45, align 4
  %47 = select i1 %38, float 0.000000e+00, float %44
  %48 = fcmp une float %46, 0.000000e+00
  br i1 %48, label %51, label %49

49:
  %50 = trunc i64 %29 to i32
  br label %84

51:
  %52 = getelementptr inbounds nuw float, ptr %4, i64 %27
  %53 = getelementptr inbounds nuw float, ptr %3, i64 %29
  %54 = select i1 %38, ptr %52, ptr %53
  %55 = load float, ptr %54, align 4
  %56 = select i1 %38, ptr %35, ptr %32
  %57 = load float, ptr %56, align 4
  %58 = fdiv float %57, %46
  %59 = select i1 %38, ptr %53, ptr %52
  %60 = load float, ptr %59, align 4
  %61 = fmul float %55, %58
  %62 = fsub float %60, %61
  store float %62, ptr %53, align 4
  store float %46, ptr %32, align 4
  store float %55, ptr %52, align 4
  br i1 %39, label %63, label %68

63:
  store float %47, ptr %35, align 4
  %64 = fneg float %58
  %65 = fmul float %44, %64
  %66 = select i1 %38, float %44, float %65
  %67 = getelementptr inbounds nuw float, ptr %4, i64 %29
  store float %66, ptr %67, align 4
  br label %68

68:
  br i1 %24, label %84, label %69

69:
  %70 = getelementptr inbounds nuw float, ptr %5, i64 %27
  br label %71

71:
  %72 = phi i64 [ 0, %69 ], [ %82, %71 ]
  %73 = mul nuw nsw i64 %72, %22
  %74 = getelementptr inbounds nuw float, ptr %70, i64 %73
  %75 = getelementptr inbounds nuw i8, ptr %74, i64 4
  %76 = select i1 %38, ptr %74, ptr %75
  %77 = load float, ptr %76, align 4
  %78 = select i1 %38, ptr %75, ptr %74
  %79 = load float, ptr %78, align 4
  %80 = fmul float %58, %77
  %81 = fsub float %79, %80
  store float %81, ptr %75, align 4
  store float %77, ptr %74, align 4
  %82 = add nuw nsw i64 %72, 1
  %83 = icmp eq i64 %82, %21
  br i1 %83, label %84, label %71

84:
  %85 = phi i32 [ %50, %49 ], [ %28, %68 ], [ %28, %71 ]
  br i1 %48, label %26, label %86

86:
  %87 = phi i32 [ %85, %84 ], [ %28, %26 ]
  %88 = icmp samesign ult i64 %29, %20
  br i1 %88, label %136, label %89

89:
  %90 = icmp eq i32 %10, 0
  br i1 %90, label %96, label %91

91:
  %92 = getelementptr float, ptr %3, i64 %20
  %93 = getelementptr i8, ptr %92, i64 -4
  %94 = load float, ptr %93, align 4
  %95 = fcmp oeq float %94, 0.000000e+00
  br i1 %95, label %136, label %96

96:
  %97 = icmp eq i32 %13, 0
  br i1 %97, label %136, label %98

98:
  %99 = add nsw i64 %20, -1
  %100 = icmp eq i32 %10, 0
  br label %101

101:
  %102 = phi i64 [ 0, %98 ], [ %107, %106 ]
  br i1 %100, label %106, label %103

103:
  %104 = mul nuw nsw i64 %102, %22
  %105 = getelementptr float, ptr %5, i64 %104
  br label %109

106:
  %107 = add nuw nsw i64 %102, 1
  %108 = icmp eq i64 %107, %21
  br i1 %108, label %136, label %101

109:
  %110 = phi i64 [ %20, %103 ], [ %113, %129 ]
  %111 = phi float [ 0.000000e+00, %103 ], [ %112, %129 ]
  %112 = phi float [ 0.000000e+00, %103 ], [ %134, %129 ]
  %113 = add nsw i64 %110, -1
  %114 = getelementptr float, ptr %105, i64 %113
  %115 = load float, ptr %114, align 4
  %116 = icmp samesign ult i64 %110, %20
  br i1 %116, label %117, label %121

117:
  %118 = getelementptr inbounds nuw float, ptr %4, i64 %113
  %119 = load float, ptr %118, align 4
  %120 = fmul float %112, %119
  br label %121

121:
  %122 = phi float [ %120, %117 ], [ 0.000000e+00, %109 ]
  %123 = fsub float %115, %122
  %124 = icmp slt i64 %110, %99
  br i1 %124, label %125, label %129

125:
  %126 = getelementptr inbounds nuw float, ptr %2, i64 %113
  %127 = load float, ptr %126, align 4
  %128 = fmul float %111, %127
  br label %129

129:
  %130 = phi float [ %128, %125 ], [ 0.000000e+00, %121 ]
  %131 = fsub float %123, %130
  %132 = getelementptr inbounds nuw float, ptr %3, i64 %113
  %133 = load float, ptr %132, align 4
  %134 = fdiv float %131, %133
  store float %134, ptr %114, align 4
  %135 = icmp sgt i64 %110, 1
  br i1 %135, label %109, label %106

136:
  %137 = phi i32 [ -1, %8 ], [ -2, %12 ], [ -7, %15 ], [ %10, %91 ], [ %87, %86 ], [ 0, %96 ], [ 0, %106 ]
  store i32 %137, ptr %7, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %7) #25
  ret void
}

define void @__enzyme_body_sgeqrf_(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr initializes((0, 4)) %7) #0 {
  %9 = alloca i32, align 4
  %10 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %0, ptr %1, ptr %3, ptr %6, ptr null, ptr null, ptr nonnull %9) #25
  %11 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  %12 = sext i32 %11 to i64
  %13 = load i32, ptr %0, align 4
  %14 = sext i32 %13 to i64
  %15 = load i32, ptr %1, align 4
  %16 = sext i32 %15 to i64
  %17 = load i32, ptr %3, align 4
  %18 = sext i32 %17 to i64
  %19 = load i32, ptr %6, align 4
  %20 = sext i32 %19 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  call void @operation.geqrf.float.usiiiooo.stops(i64 0, i64 %12, i64 0, i64 0, i64 0, i64 %14, i64 %16, i64 0, ptr %2, i64 %18, ptr %4, i64 1, ptr null, i64 0, ptr null, i64 0, ptr null, ptr %5, i64 %20, ptr null, i64 0, ptr nonnull %10) #25
  %21 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  store i32 %21, ptr %7, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %7) #25
  ret void
}

declare void @operation.geqrf.float.usiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @geqrf.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i64, align 8
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  store i64 %5, ptr %23, align 8
  store i64 %6, ptr %24, align 8
  store i64 %9, ptr %25, align 8
  store i64 %18, ptr %26, align 8
  call void @sgeqrf_(ptr nonnull %23, ptr nonnull %24, ptr %8, ptr nonnull %25, ptr %10, ptr %17, ptr nonnull %26, ptr %21) #25
  ret void
}

declare void @sgeqrf_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #6

define void @__enzyme_body_sorgqr_(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr initializes((0, 4)) %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %0, ptr %1, ptr %2, ptr %4, ptr %7, ptr null, ptr nonnull %10) #25
  %12 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  %13 = sext i32 %12 to i64
  %14 = load i32, ptr %0, align 4
  %15 = sext i32 %14 to i64
  %16 = load i32, ptr %1, align 4
  %17 = sext i32 %16 to i64
  %18 = load i32, ptr %2, align 4
  %19 = sext i32 %18 to i64
  %20 = load i32, ptr %4, align 4
  %21 = sext i32 %20 to i64
  %22 = load i32, ptr %7, align 4
  %23 = sext i32 %22 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #25
  call void @operation.orgqr.float.wriiiooo.stops(i64 0, i64 %13, i64 0, i64 0, i64 0, i64 %15, i64 %17, i64 %19, ptr %3, i64 %21, ptr %5, i64 1, ptr null, i64 0, ptr null, i64 0, ptr null, ptr %6, i64 %23, ptr null, i64 0, ptr nonnull %11) #25
  %24 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #25
  store i32 %24, ptr %8, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %8) #25
  ret void
}

declare void @operation.orgqr.float.wriiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @orgqr.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i64, align 8
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  store i64 %5, ptr %23, align 8
  store i64 %6, ptr %24, align 8
  store i64 %7, ptr %25, align 8
  store i64 %9, ptr %26, align 8
  store i64 %18, ptr %27, align 8
  call void @sorgqr_(ptr nonnull %23, ptr nonnull %24, ptr nonnull %25, ptr %8, ptr nonnull %26, ptr %10, ptr %17, ptr nonnull %27, ptr %21) #25
  ret void
}

declare void @sorgqr_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #6

define void @__enzyme_body_sormqr_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, ptr %11, ptr initializes((0, 4)) %12) #0 {
  %14 = alloca i32, align 4
  %15 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %2, ptr %3, ptr %4, ptr %6, ptr %9, ptr %11, ptr nonnull %14) #25
  %16 = load i32, ptr %14, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #25
  %17 = sext i32 %16 to i64
  %18 = load i8, ptr %0, align 1
  %19 = and i8 %18, -33
  %20 = sext i8 %19 to i64
  %21 = load i8, ptr %1, align 1
  %22 = and i8 %21, -33
  %23 = sext i8 %22 to i64
  %24 = load i32, ptr %2, align 4
  %25 = sext i32 %24 to i64
  %26 = load i32, ptr %3, align 4
  %27 = sext i32 %26 to i64
  %28 = load i32, ptr %4, align 4
  %29 = sext i32 %28 to i64
  %30 = load i32, ptr %6, align 4
  %31 = sext i32 %30 to i64
  %32 = load i32, ptr %9, align 4
  %33 = sext i32 %32 to i64
  %34 = load i32, ptr %11, align 4
  %35 = sext i32 %34 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #25
  call void @operation.ormqr.float.rrwiiooo.stops(i64 0, i64 %17, i64 %20, i64 %23, i64 0, i64 %25, i64 %27, i64 %29, ptr %5, i64 %31, ptr %7, i64 1, ptr %8, i64 %33, ptr null, i64 0, ptr null, ptr %10, i64 %35, ptr null, i64 0, ptr nonnull %15) #25
  %36 = load i32, ptr %15, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #25
  store i32 %36, ptr %12, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %12) #25
  ret void
}

declare void @operation.ormqr.float.rrwiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @ormqr.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i8, align 1
  %24 = alloca i8, align 1
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = alloca i64, align 8
  %29 = alloca i64, align 8
  %30 = alloca i64, align 8
  %31 = trunc i64 %2 to i8
  store i8 %31, ptr %23, align 1
  %32 = trunc i64 %3 to i8
  store i8 %32, ptr %24, align 1
  store i64 %5, ptr %25, align 8
  store i64 %6, ptr %26, align 8
  store i64 %7, ptr %27, align 8
  store i64 %9, ptr %28, align 8
  store i64 %13, ptr %29, align 8
  store i64 %18, ptr %30, align 8
  call void @sormqr_(ptr nonnull %23, ptr nonnull %24, ptr nonnull %25, ptr nonnull %26, ptr nonnull %27, ptr %8, ptr nonnull %28, ptr %10, ptr %12, ptr nonnull %29, ptr %17, ptr nonnull %30, ptr %21, i64 1, i64 1) #25
  ret void
}

declare void @sormqr_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef) #6

define void @__enzyme_body_sgels_(ptr readonly captures(none) %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr initializes((0, 4)) %10) #0 {
  %12 = alloca i32, align 4
  %13 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %1, ptr %2, ptr %3, ptr %5, ptr %7, ptr %9, ptr nonnull %12) #25
  %14 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #25
  %15 = sext i32 %14 to i64
  %16 = load i8, ptr %0, align 1
  %17 = and i8 %16, -33
  %18 = sext i8 %17 to i64
  %19 = load i32, ptr %1, align 4
  %20 = sext i32 %19 to i64
  %21 = load i32, ptr %2, align 4
  %22 = sext i32 %21 to i64
  %23 = load i32, ptr %3, align 4
  %24 = sext i32 %23 to i64
  %25 = load i32, ptr %5, align 4
  %26 = sext i32 %25 to i64
  %27 = load i32, ptr %7, align 4
  %28 = sext i32 %27 to i64
  %29 = load i32, ptr %9, align 4
  %30 = sext i32 %29 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #25
  call void @operation.gels.float.uwiiiooo.stops(i64 0, i64 %15, i64 %18, i64 0, i64 0, i64 %20, i64 %22, i64 %24, ptr %4, i64 %26, ptr %6, i64 %28, ptr null, i64 0, ptr null, i64 0, ptr null, ptr %8, i64 %30, ptr null, i64 0, ptr nonnull %13) #25
  %31 = load i32, ptr %13, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #25
  store i32 %31, ptr %10, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %10) #25
  ret void
}

declare void @operation.gels.float.uwiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @gels.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i8, align 1
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = alloca i64, align 8
  %29 = alloca i64, align 8
  %30 = trunc i64 %2 to i8
  store i8 %30, ptr %23, align 1
  store i64 %5, ptr %24, align 8
  store i64 %6, ptr %25, align 8
  store i64 %7, ptr %26, align 8
  store i64 %9, ptr %27, align 8
  store i64 %11, ptr %28, align 8
  store i64 %18, ptr %29, align 8
  call void @sgels_(ptr nonnull %23, ptr nonnull %24, ptr nonnull %25, ptr nonnull %26, ptr %8, ptr nonnull %27, ptr %10, ptr nonnull %28, ptr %17, ptr nonnull %29, ptr %21, i64 1) #25
  ret void
}

declare void @sgels_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

define void @__enzyme_body_ssyev_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca [2 x i32], align 4
  %12 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %2, ptr %4, ptr %7, ptr null, ptr null, ptr null, ptr nonnull %10) #25
  %13 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  %14 = sext i32 %13 to i64
  %15 = load i8, ptr %0, align 1
  %16 = and i8 %15, -33
  %17 = sext i8 %16 to i64
  %18 = load i8, ptr %1, align 1
  %19 = and i8 %18, -33
  %20 = sext i8 %19 to i64
  %21 = load i32, ptr %2, align 4
  %22 = sext i32 %21 to i64
  %23 = load i32, ptr %4, align 4
  %24 = sext i32 %23 to i64
  %25 = load i32, ptr %7, align 4
  %26 = sext i32 %25 to i64
  %27 = icmp eq i8 %16, 78
  br i1 %27, label %28, label %42

28:
  %29 = icmp eq i32 %25, -1
  %30 = icmp slt i32 %21, 1
  %31 = select i1 %29, i1 true, i1 %30
  %32 = icmp slt i32 %23, %21
  %33 = select i1 %31, i1 true, i1 %32
  br i1 %33, label %42, label %34

34:
  %35 = shl nuw nsw i64 %22, 2
  %36 = mul nuw i64 %35, %22
  %37 = call noalias ptr @malloc(i64 %36) #29
  %38 = icmp eq ptr %37, null
  br i1 %38, label %39, label %40

39:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

40:
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #25
  call void @operation.eigenvalues.float.rssiiooo.stops(i64 0, i64 %14, i64 %17, i64 %20, i64 0, i64 %22, i64 %22, i64 0, ptr %3, i64 %24, ptr %5, i64 1, ptr nonnull %37, i64 %22, ptr null, i64 0, ptr null, ptr %6, i64 %26, ptr null, i64 0, ptr nonnull %11) #25
  %41 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #25
  call void @free(ptr %37) #25
  br label %44

42:
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #25
  call void @operation.syev.float.usiiiooo.stops(i64 0, i64 %14, i64 %17, i64 %20, i64 0, i64 %22, i64 %22, i64 0, ptr %3, i64 %24, ptr %5, i64 1, ptr null, i64 0, ptr null, i64 0, ptr null, ptr %6, i64 %26, ptr null, i64 0, ptr nonnull %12) #25
  %43 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #25
  br label %44

44:
  %45 = phi i32 [ %41, %40 ], [ %43, %42 ]
  store i32 %45, ptr %8, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %8) #25
  ret void
}

declare void @operation.eigenvalues.float.rssiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

declare void @operation.syev.float.usiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @syev.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i8, align 1
  %24 = alloca i8, align 1
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = trunc i64 %2 to i8
  store i8 %28, ptr %23, align 1
  %29 = trunc i64 %3 to i8
  store i8 %29, ptr %24, align 1
  store i64 %6, ptr %25, align 8
  store i64 %9, ptr %26, align 8
  store i64 %18, ptr %27, align 8
  call void @ssyev_(ptr nonnull %23, ptr nonnull %24, ptr nonnull %25, ptr %8, ptr nonnull %26, ptr %10, ptr %17, ptr nonnull %27, ptr %21, i64 1, i64 1) #25
  ret void
}

declare void @ssyev_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef) #6

define void @__enzyme_body_ssyevd_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10) #0 {
  %12 = alloca i32, align 4
  %13 = alloca [2 x i32], align 4
  %14 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %2, ptr %4, ptr %7, ptr %9, ptr null, ptr null, ptr nonnull %12) #25
  %15 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #25
  %16 = sext i32 %15 to i64
  %17 = load i8, ptr %0, align 1
  %18 = and i8 %17, -33
  %19 = sext i8 %18 to i64
  %20 = load i8, ptr %1, align 1
  %21 = and i8 %20, -33
  %22 = sext i8 %21 to i64
  %23 = load i32, ptr %2, align 4
  %24 = sext i32 %23 to i64
  %25 = load i32, ptr %4, align 4
  %26 = sext i32 %25 to i64
  %27 = load i32, ptr %7, align 4
  %28 = sext i32 %27 to i64
  %29 = load i32, ptr %9, align 4
  %30 = sext i32 %29 to i64
  %31 = icmp eq i8 %18, 78
  br i1 %31, label %32, label %48

32:
  %33 = icmp eq i32 %27, -1
  %34 = icmp eq i32 %29, -1
  %35 = select i1 %33, i1 true, i1 %34
  %36 = icmp slt i32 %23, 1
  %37 = select i1 %35, i1 true, i1 %36
  %38 = icmp slt i32 %25, %23
  %39 = select i1 %37, i1 true, i1 %38
  br i1 %39, label %48, label %40

40:
  %41 = shl nuw nsw i64 %24, 2
  %42 = mul nuw i64 %41, %24
  %43 = call noalias ptr @malloc(i64 %42) #29
  %44 = icmp eq ptr %43, null
  br i1 %44, label %45, label %46

45:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

46:
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #25
  call void @operation.eigenvalues.float.rssiiooo.stops(i64 0, i64 %16, i64 %19, i64 %22, i64 0, i64 %24, i64 %24, i64 0, ptr %3, i64 %26, ptr %5, i64 1, ptr nonnull %43, i64 %24, ptr null, i64 0, ptr null, ptr %6, i64 %28, ptr %8, i64 %30, ptr nonnull %13) #25
  %47 = load i32, ptr %13, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #25
  call void @free(ptr %43) #25
  br label %50

48:
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #25
  call void @operation.syev__d.float.usiiiooo.stops(i64 0, i64 %16, i64 %19, i64 %22, i64 0, i64 %24, i64 %24, i64 0, ptr %3, i64 %26, ptr %5, i64 1, ptr null, i64 0, ptr null, i64 0, ptr null, ptr %6, i64 %28, ptr %8, i64 %30, ptr nonnull %14) #25
  %49 = load i32, ptr %14, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #25
  br label %50

50:
  %51 = phi i32 [ %47, %46 ], [ %49, %48 ]
  store i32 %51, ptr %10, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %10) #25
  ret void
}

declare void @operation.syev__d.float.usiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @syev__d.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr %19, i64 %20, ptr %21) #0 {
  %23 = alloca i8, align 1
  %24 = alloca i8, align 1
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = alloca i64, align 8
  %29 = trunc i64 %2 to i8
  store i8 %29, ptr %23, align 1
  %30 = trunc i64 %3 to i8
  store i8 %30, ptr %24, align 1
  store i64 %6, ptr %25, align 8
  store i64 %9, ptr %26, align 8
  store i64 %18, ptr %27, align 8
  store i64 %20, ptr %28, align 8
  call void @ssyevd_(ptr nonnull %23, ptr nonnull %24, ptr nonnull %25, ptr %8, ptr nonnull %26, ptr %10, ptr %17, ptr nonnull %27, ptr %19, ptr nonnull %28, ptr %21, i64 1, i64 1) #25
  ret void
}

declare void @ssyevd_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef) #6

define void @eigenvalues.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr readonly captures(none) %8, i64 %9, ptr %10, i64 %11, ptr %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca %struct.View, align 8
  %24 = alloca i8, align 1
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = alloca i64, align 8
  %29 = shl i64 %6, 1
  %30 = add i64 %29, 70
  %31 = mul i64 %30, %6
  %32 = or disjoint i64 %31, 1
  %33 = mul nsw i64 %6, 5
  %34 = add nsw i64 %33, 3
  %35 = shl i64 %32, 2
  %36 = call noalias ptr @calloc(i64 %35, i64 1) #26
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %39

38:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

39:
  %40 = shl i64 %34, 3
  %41 = call i64 @llvm.umax.i64(i64 %40, i64 1)
  %42 = call noalias ptr @calloc(i64 %41, i64 1) #26
  %43 = icmp eq ptr %42, null
  br i1 %43, label %44, label %45

44:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

45:
  %46 = icmp eq i64 %3, 85
  %47 = select i1 %46, i32 1, i32 2
  store ptr %12, ptr %23, align 8
  %48 = getelementptr inbounds nuw i8, ptr %23, i64 8
  store i64 %13, ptr %48, align 8
  call fastcc void @copy_to(i32 %47, i64 %6, i64 %6, ptr %8, i64 %9, ptr nonnull byval(%struct.View) align 8 %23)
  %49 = trunc i64 %3 to i8
  store i8 %49, ptr %24, align 1
  store i64 %6, ptr %25, align 8
  store i64 %13, ptr %26, align 8
  store i64 %32, ptr %27, align 8
  store i64 %34, ptr %28, align 8
  call void @ssyevd_(ptr nonnull @.str, ptr nonnull %24, ptr nonnull %25, ptr %12, ptr nonnull %26, ptr %10, ptr nonnull %36, ptr nonnull %27, ptr nonnull %42, ptr nonnull %28, ptr %21, i64 1, i64 1) #25
  call void @free(ptr %42) #25
  call void @free(ptr %36) #25
  ret void
}

define internal fastcc void @copy_to(i32 %0, i64 %1, i64 %2, ptr readonly captures(none) %3, i64 %4, ptr byval(%struct.View) align 8 captures(none) %5) unnamed_addr #7 {
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %8 = load i64, ptr %7, align 8
  %9 = icmp slt i64 %8, 0
  br i1 %9, label %10, label %16

10:
  %11 = sub nsw i64 0, %4
  %12 = sub nsw i64 0, %8
  store i64 %12, ptr %7, align 8
  %13 = icmp eq i32 %0, 0
  %14 = xor i32 %0, 3
  %15 = select i1 %13, i32 0, i32 %14
  br label %16

16:
  %17 = phi i64 [ %1, %10 ], [ %2, %6 ]
  %18 = phi i64 [ %2, %10 ], [ %1, %6 ]
  %19 = phi i32 [ %15, %10 ], [ %0, %6 ]
  %20 = phi i64 [ %11, %10 ], [ %4, %6 ]
  %21 = icmp sgt i64 %20, 0
  %22 = icmp sgt i64 %17, 0
  br i1 %21, label %39, label %23

23:
  br i1 %22, label %24, label %97

24:
  %25 = and i32 %19, 2
  %26 = icmp eq i32 %25, 0
  %27 = lshr i32 %19, 2
  %28 = and i32 %27, 1
  %29 = zext nneg i32 %28 to i64
  %30 = and i32 %19, 1
  %31 = icmp eq i32 %30, 0
  %32 = xor i32 %28, 1
  %33 = zext nneg i32 %32 to i64
  %34 = icmp eq i64 %20, 0
  %35 = sub nsw i64 0, %20
  %36 = select i1 %34, i64 1, i64 %35
  %37 = load ptr, ptr %5, align 8
  %38 = load i64, ptr %7, align 8
  br label %74

39:
  br i1 %22, label %40, label %97

40:
  %41 = and i32 %19, 2
  %42 = icmp eq i32 %41, 0
  %43 = lshr i32 %19, 2
  %44 = and i32 %43, 1
  %45 = zext nneg i32 %44 to i64
  %46 = and i32 %19, 1
  %47 = icmp eq i32 %46, 0
  %48 = xor i32 %44, 1
  %49 = zext nneg i32 %48 to i64
  %50 = load ptr, ptr %5, align 8
  %51 = load i64, ptr %7, align 8
  br label %52

52:
  %53 = phi i64 [ 0, %40 ], [ %65, %64 ]
  %54 = add nuw nsw i64 %53, %45
  %55 = select i1 %42, i64 0, i64 %54
  %56 = add nuw nsw i64 %53, %49
  %57 = call i64 @llvm.smin.i64(i64 %18, i64 %56)
  %58 = mul nuw nsw i64 %53, %20
  %59 = getelementptr float, ptr %3, i64 %58
  %60 = mul nsw i64 %51, %53
  %61 = getelementptr float, ptr %50, i64 %60
  %62 = select i1 %47, i64 %18, i64 %57
  %63 = icmp slt i64 %55, %62
  br i1 %63, label %67, label %64

64:
  %65 = add nuw nsw i64 %53, 1
  %66 = icmp eq i64 %65, %17
  br i1 %66, label %97, label %52

67:
  %68 = phi i64 [ %72, %67 ], [ %55, %52 ]
  %69 = getelementptr float, ptr %59, i64 %68
  %70 = load float, ptr %69, align 4
  %71 = getelementptr float, ptr %61, i64 %68
  store float %70, ptr %71, align 4
  %72 = add nuw nsw i64 %68, 1
  %73 = icmp slt i64 %72, %62
  br i1 %73, label %67, label %64

74:
  %75 = phi i64 [ 0, %24 ], [ %87, %86 ]
  %76 = add nuw nsw i64 %75, %29
  %77 = select i1 %26, i64 0, i64 %76
  %78 = add nuw nsw i64 %75, %33
  %79 = call i64 @llvm.smin.i64(i64 %18, i64 %78)
  %80 = select i1 %34, i64 0, i64 %75
  %81 = getelementptr float, ptr %3, i64 %80
  %82 = mul nsw i64 %38, %75
  %83 = getelementptr float, ptr %37, i64 %82
  %84 = select i1 %31, i64 %18, i64 %79
  %85 = icmp slt i64 %77, %84
  br i1 %85, label %89, label %86

86:
  %87 = add nuw nsw i64 %75, 1
  %88 = icmp eq i64 %87, %17
  br i1 %88, label %97, label %74

89:
  %90 = phi i64 [ %95, %89 ], [ %77, %74 ]
  %91 = mul nsw i64 %90, %36
  %92 = getelementptr float, ptr %81, i64 %91
  %93 = load float, ptr %92, align 4
  %94 = getelementptr float, ptr %83, i64 %90
  store float %93, ptr %94, align 4
  %95 = add nuw nsw i64 %90, 1
  %96 = icmp slt i64 %95, %84
  br i1 %96, label %89, label %86

97:
  ret void
}

define void @__enzyme_body_sgesvd_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, ptr %11, ptr %12, ptr %13) #0 {
  %15 = alloca i32, align 4
  %16 = alloca [2 x i32], align 4
  %17 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %2, ptr %3, ptr %5, ptr %8, ptr %10, ptr %12, ptr nonnull %15) #25
  %18 = load i32, ptr %15, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #25
  %19 = sext i32 %18 to i64
  %20 = load i8, ptr %0, align 1
  %21 = and i8 %20, -33
  %22 = sext i8 %21 to i64
  %23 = load i8, ptr %1, align 1
  %24 = and i8 %23, -33
  %25 = sext i8 %24 to i64
  %26 = load i32, ptr %2, align 4
  %27 = sext i32 %26 to i64
  %28 = load i32, ptr %3, align 4
  %29 = sext i32 %28 to i64
  %30 = load i32, ptr %5, align 4
  %31 = sext i32 %30 to i64
  %32 = load i32, ptr %8, align 4
  %33 = sext i32 %32 to i64
  %34 = load i32, ptr %10, align 4
  %35 = sext i32 %34 to i64
  %36 = load i32, ptr %12, align 4
  %37 = sext i32 %36 to i64
  %38 = icmp eq i8 %21, 78
  %39 = icmp eq i8 %24, 78
  %40 = select i1 %38, i1 %39, i1 false
  br i1 %40, label %41, label %63

41:
  %42 = icmp eq i32 %36, -1
  %43 = icmp slt i32 %26, 1
  %44 = select i1 %42, i1 true, i1 %43
  %45 = icmp slt i32 %28, 1
  %46 = select i1 %44, i1 true, i1 %45
  %47 = icmp slt i32 %30, %26
  %48 = select i1 %46, i1 true, i1 %47
  br i1 %48, label %63, label %49

49:
  %50 = call i64 @llvm.smin.i64(i64 %27, i64 %29)
  %51 = shl nuw nsw i64 %27, 2
  %52 = mul nuw i64 %51, %50
  %53 = call noalias ptr @malloc(i64 %52) #29
  %54 = shl nuw nsw i64 %29, 2
  %55 = mul nuw i64 %54, %50
  %56 = call noalias ptr @malloc(i64 %55) #29
  %57 = icmp ne ptr %53, null
  %58 = icmp ne ptr %56, null
  %59 = and i1 %57, %58
  br i1 %59, label %61, label %60

60:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

61:
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #25
  call void @operation.singular_values.float.rsssiooo.stops(i64 0, i64 %19, i64 83, i64 83, i64 0, i64 %27, i64 %29, i64 0, ptr %4, i64 %31, ptr %6, i64 1, ptr nonnull %53, i64 %27, ptr nonnull %56, i64 %50, ptr null, ptr %11, i64 %37, ptr null, i64 0, ptr nonnull %16) #25
  %62 = load i32, ptr %16, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #25
  call void @free(ptr %53) #25
  call void @free(ptr %56) #25
  br label %65

63:
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #25
  call void @operation.gesvd.float.usssiooo.stops(i64 0, i64 %19, i64 %22, i64 %25, i64 0, i64 %27, i64 %29, i64 0, ptr %4, i64 %31, ptr %6, i64 1, ptr %7, i64 %33, ptr %9, i64 %35, ptr null, ptr %11, i64 %37, ptr null, i64 0, ptr nonnull %17) #25
  %64 = load i32, ptr %17, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #25
  br label %65

65:
  %66 = phi i32 [ %62, %61 ], [ %64, %63 ]
  store i32 %66, ptr %13, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %13) #25
  ret void
}

declare void @operation.singular_values.float.rsssiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

declare void @operation.gesvd.float.usssiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @gesvd.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr %12, i64 %13, ptr %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i8, align 1
  %24 = alloca i8, align 1
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = alloca i64, align 8
  %29 = alloca i64, align 8
  %30 = alloca i64, align 8
  %31 = trunc i64 %2 to i8
  store i8 %31, ptr %23, align 1
  %32 = trunc i64 %3 to i8
  store i8 %32, ptr %24, align 1
  store i64 %5, ptr %25, align 8
  store i64 %6, ptr %26, align 8
  store i64 %9, ptr %27, align 8
  store i64 %13, ptr %28, align 8
  store i64 %15, ptr %29, align 8
  store i64 %18, ptr %30, align 8
  call void @sgesvd_(ptr nonnull %23, ptr nonnull %24, ptr nonnull %25, ptr nonnull %26, ptr %8, ptr nonnull %27, ptr %10, ptr %12, ptr nonnull %28, ptr %14, ptr nonnull %29, ptr %17, ptr nonnull %30, ptr %21, i64 1, i64 1) #25
  ret void
}

declare void @sgesvd_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef) #6

define void @__enzyme_body_sgesdd_(ptr readonly captures(none) %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, ptr %11, ptr %12, ptr %13) #0 {
  %15 = alloca i32, align 4
  %16 = alloca [2 x i32], align 4
  %17 = alloca [2 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #25
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %1, ptr %2, ptr %4, ptr %7, ptr %9, ptr %11, ptr nonnull %15) #25
  %18 = load i32, ptr %15, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #25
  %19 = sext i32 %18 to i64
  %20 = load i8, ptr %0, align 1
  %21 = and i8 %20, -33
  %22 = sext i8 %21 to i64
  %23 = icmp eq i8 %21, 79
  br i1 %23, label %24, label %28

24:
  %25 = load i32, ptr %1, align 4
  %26 = load i32, ptr %2, align 4
  %27 = icmp slt i32 %25, %26
  br i1 %27, label %29, label %28

28:
  br label %29

29:
  %30 = phi i64 [ %22, %28 ], [ 83, %24 ]
  br i1 %23, label %31, label %35

31:
  %32 = load i32, ptr %1, align 4
  %33 = load i32, ptr %2, align 4
  %34 = icmp slt i32 %32, %33
  br i1 %34, label %35, label %36

35:
  br label %36

36:
  %37 = phi i64 [ %22, %35 ], [ 83, %31 ]
  %38 = load i32, ptr %1, align 4
  %39 = sext i32 %38 to i64
  %40 = load i32, ptr %2, align 4
  %41 = sext i32 %40 to i64
  %42 = load i32, ptr %4, align 4
  %43 = sext i32 %42 to i64
  %44 = load i32, ptr %7, align 4
  %45 = sext i32 %44 to i64
  %46 = load i32, ptr %9, align 4
  %47 = sext i32 %46 to i64
  %48 = load i32, ptr %11, align 4
  %49 = sext i32 %48 to i64
  %50 = icmp eq i64 %30, 78
  %51 = icmp eq i64 %37, 78
  %52 = and i1 %50, %51
  br i1 %52, label %53, label %75

53:
  %54 = icmp eq i32 %48, -1
  %55 = icmp slt i32 %38, 1
  %56 = select i1 %54, i1 true, i1 %55
  %57 = icmp slt i32 %40, 1
  %58 = select i1 %56, i1 true, i1 %57
  %59 = icmp slt i32 %42, %38
  %60 = select i1 %58, i1 true, i1 %59
  br i1 %60, label %75, label %61

61:
  %62 = call i64 @llvm.smin.i64(i64 %39, i64 %41)
  %63 = shl nuw nsw i64 %39, 2
  %64 = mul nuw i64 %63, %62
  %65 = call noalias ptr @malloc(i64 %64) #29
  %66 = shl nuw nsw i64 %41, 2
  %67 = mul nuw i64 %66, %62
  %68 = call noalias ptr @malloc(i64 %67) #29
  %69 = icmp ne ptr %65, null
  %70 = icmp ne ptr %68, null
  %71 = and i1 %69, %70
  br i1 %71, label %73, label %72

72:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

73:
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #25
  call void @operation.singular_values.float.rsssiooo.stops(i64 0, i64 %19, i64 83, i64 83, i64 %22, i64 %39, i64 %41, i64 0, ptr %3, i64 %43, ptr %5, i64 1, ptr nonnull %65, i64 %39, ptr nonnull %68, i64 %62, ptr null, ptr %10, i64 %49, ptr %12, i64 0, ptr nonnull %16) #25
  %74 = load i32, ptr %16, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #25
  call void @free(ptr %65) #25
  call void @free(ptr %68) #25
  br label %77

75:
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #25
  call void @operation.gesvd__d.float.usssiooo.stops(i64 0, i64 %19, i64 %30, i64 %37, i64 %22, i64 %39, i64 %41, i64 0, ptr %3, i64 %43, ptr %5, i64 1, ptr %6, i64 %45, ptr %8, i64 %47, ptr null, ptr %10, i64 %49, ptr %12, i64 0, ptr nonnull %17) #25
  %76 = load i32, ptr %17, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #25
  br label %77

77:
  %78 = phi i32 [ %74, %73 ], [ %76, %75 ]
  store i32 %78, ptr %13, align 4
  call void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr nonnull %13) #25
  ret void
}

declare void @operation.gesvd__d.float.usssiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define void @gesvd__d.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr %12, i64 %13, ptr %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr %19, i64 %20, ptr %21) #0 {
  %23 = alloca i8, align 1
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = alloca i64, align 8
  %29 = alloca i64, align 8
  %30 = trunc i64 %4 to i8
  store i8 %30, ptr %23, align 1
  store i64 %5, ptr %24, align 8
  store i64 %6, ptr %25, align 8
  store i64 %9, ptr %26, align 8
  store i64 %13, ptr %27, align 8
  store i64 %15, ptr %28, align 8
  store i64 %18, ptr %29, align 8
  call void @sgesdd_(ptr nonnull %23, ptr nonnull %24, ptr nonnull %25, ptr %8, ptr nonnull %26, ptr %10, ptr %12, ptr nonnull %27, ptr %14, ptr nonnull %28, ptr %17, ptr nonnull %29, ptr %19, ptr %21, i64 1) #25
  ret void
}

declare void @sgesdd_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

define void @singular_values.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr readonly captures(none) %8, i64 %9, ptr %10, i64 %11, ptr %12, i64 %13, ptr %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr %21) #0 {
  %23 = alloca i64, align 8
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = alloca i64, align 8
  %29 = call i64 @llvm.smin.i64(i64 %5, i64 %6)
  %30 = shl nsw i64 %29, 2
  %31 = mul nsw i64 %30, %29
  %32 = add nsw i64 %6, %5
  %33 = shl nsw i64 %32, 6
  %34 = add nsw i64 %31, %33
  %35 = shl i64 %34, 2
  %36 = call i64 @llvm.umax.i64(i64 %35, i64 1)
  %37 = call noalias ptr @calloc(i64 %36, i64 1) #26
  %38 = icmp eq ptr %37, null
  br i1 %38, label %39, label %40

39:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

40:
  %41 = call fastcc { ptr, i64 } @filled_out(i32 0, i64 %5, i64 %6, ptr %8, i64 %9)
  %42 = shl i64 %29, 6
  %43 = call i64 @llvm.umax.i64(i64 %42, i64 1)
  %44 = call noalias ptr @calloc(i64 %43, i64 1) #26
  %45 = icmp eq ptr %44, null
  br i1 %45, label %46, label %47

46:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

47:
  %48 = extractvalue { ptr, i64 } %41, 0
  store i64 %5, ptr %23, align 8
  store i64 %6, ptr %24, align 8
  store i64 %5, ptr %25, align 8
  store i64 %13, ptr %26, align 8
  store i64 %15, ptr %27, align 8
  store i64 %34, ptr %28, align 8
  call void @sgesdd_(ptr nonnull @.str.1, ptr nonnull %23, ptr nonnull %24, ptr %48, ptr nonnull %25, ptr %10, ptr %12, ptr nonnull %26, ptr %14, ptr nonnull %27, ptr nonnull %37, ptr nonnull %28, ptr nonnull %44, ptr %21, i64 1) #25
  call void @free(ptr %44) #25
  call void @free(ptr %48) #25
  call void @free(ptr %37) #25
  ret void
}

define i32 @__enzyme_body_LAPACKE_sgetrf(i32 %0, i32 %1, i32 %2, ptr %3, i32 %4, ptr %5) #0 {
  %7 = alloca [2 x i32], align 4
  %8 = add i32 %0, -103
  %9 = icmp ult i32 %8, -2
  br i1 %9, label %19, label %10

10:
  %11 = icmp eq i32 %0, 101
  %12 = zext i1 %11 to i64
  %13 = sext i32 %1 to i64
  %14 = sext i32 %2 to i64
  %15 = sext i32 %4 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  call void @operation.getrf__c.float.uiiioooo.stops(i64 %12, i64 0, i64 0, i64 0, i64 0, i64 %13, i64 %14, i64 0, ptr %3, i64 %15, ptr null, i64 0, ptr null, i64 0, ptr null, i64 0, ptr %5, ptr null, i64 0, ptr null, i64 0, ptr nonnull %7) #25
  %16 = load i32, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  %17 = icmp eq i32 %16, -1000
  %18 = select i1 %17, i32 0, i32 %16
  br label %19

19:
  %20 = phi i32 [ %18, %10 ], [ -1, %6 ]
  ret i32 %20
}

declare void @operation.getrf__c.float.uiiioooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sgetrf_work(i32 %0, i32 %1, i32 %2, ptr %3, i32 %4, ptr %5) #0 {
  %7 = alloca [2 x i32], align 4
  %8 = add i32 %0, -103
  %9 = icmp ult i32 %8, -2
  br i1 %9, label %19, label %10

10:
  %11 = icmp eq i32 %0, 101
  %12 = zext i1 %11 to i64
  %13 = sext i32 %1 to i64
  %14 = sext i32 %2 to i64
  %15 = sext i32 %4 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  call void @operation.getrf__c.float.uiiioooo.stops(i64 %12, i64 0, i64 0, i64 0, i64 0, i64 %13, i64 %14, i64 0, ptr %3, i64 %15, ptr null, i64 0, ptr null, i64 0, ptr null, i64 0, ptr %5, ptr null, i64 1, ptr null, i64 0, ptr nonnull %7) #25
  %16 = load i32, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  %17 = icmp eq i32 %16, -1000
  %18 = select i1 %17, i32 0, i32 %16
  br label %19

19:
  %20 = phi i32 [ %18, %10 ], [ -1, %6 ]
  ret i32 %20
}

define void @getrf__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr readnone captures(none) %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %5 to i32
  %27 = trunc i64 %6 to i32
  %28 = trunc i64 %9 to i32
  br i1 %23, label %31, label %29

29:
  %30 = call i32 @LAPACKE_sgetrf_work(i32 %25, i32 %26, i32 %27, ptr %8, i32 %28, ptr %16) #25
  br label %33

31:
  %32 = call i32 @LAPACKE_sgetrf(i32 %25, i32 %26, i32 %27, ptr %8, i32 %28, ptr %16) #25
  br label %33

33:
  %34 = phi i32 [ %30, %29 ], [ %32, %31 ]
  store i32 %34, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_sgetrf_work(i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) #6

declare i32 @LAPACKE_sgetrf(i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sgetrs(i32 %0, i8 signext %1, i32 %2, i32 %3, ptr %4, i32 %5, ptr %6, ptr %7, i32 %8) #0 {
  %10 = alloca [2 x i32], align 4
  %11 = add i32 %0, -103
  %12 = icmp ult i32 %11, -2
  br i1 %12, label %25, label %13

13:
  %14 = icmp eq i32 %0, 101
  %15 = zext i1 %14 to i64
  %16 = and i8 %1, -33
  %17 = sext i8 %16 to i64
  %18 = sext i32 %2 to i64
  %19 = sext i32 %3 to i64
  %20 = sext i32 %5 to i64
  %21 = sext i32 %8 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  call void @operation.getrs__c.float.rwiiiooo.stops(i64 %15, i64 0, i64 %17, i64 0, i64 0, i64 %18, i64 %18, i64 %19, ptr %4, i64 %20, ptr %7, i64 %21, ptr null, i64 0, ptr null, i64 0, ptr %6, ptr null, i64 0, ptr null, i64 0, ptr nonnull %10) #25
  %22 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  %23 = icmp eq i32 %22, -1000
  %24 = select i1 %23, i32 0, i32 %22
  br label %25

25:
  %26 = phi i32 [ %24, %13 ], [ -1, %9 ]
  ret i32 %26
}

declare void @operation.getrs__c.float.rwiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sgetrs_work(i32 %0, i8 signext %1, i32 %2, i32 %3, ptr %4, i32 %5, ptr %6, ptr %7, i32 %8) #0 {
  %10 = alloca [2 x i32], align 4
  %11 = add i32 %0, -103
  %12 = icmp ult i32 %11, -2
  br i1 %12, label %25, label %13

13:
  %14 = icmp eq i32 %0, 101
  %15 = zext i1 %14 to i64
  %16 = and i8 %1, -33
  %17 = sext i8 %16 to i64
  %18 = sext i32 %2 to i64
  %19 = sext i32 %3 to i64
  %20 = sext i32 %5 to i64
  %21 = sext i32 %8 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  call void @operation.getrs__c.float.rwiiiooo.stops(i64 %15, i64 0, i64 %17, i64 0, i64 0, i64 %18, i64 %18, i64 %19, ptr %4, i64 %20, ptr %7, i64 %21, ptr null, i64 0, ptr null, i64 0, ptr %6, ptr null, i64 1, ptr null, i64 0, ptr nonnull %10) #25
  %22 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  %23 = icmp eq i32 %22, -1000
  %24 = select i1 %23, i32 0, i32 %22
  br label %25

25:
  %26 = phi i32 [ %24, %13 ], [ -1, %9 ]
  ret i32 %26
}

define void @getrs__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %2 to i8
  %27 = trunc i64 %6 to i32
  %28 = trunc i64 %7 to i32
  %29 = trunc i64 %9 to i32
  %30 = trunc i64 %11 to i32
  br i1 %23, label %33, label %31

31:
  %32 = call i32 @LAPACKE_sgetrs_work(i32 %25, i8 signext %26, i32 %27, i32 %28, ptr %8, i32 %29, ptr %16, ptr %10, i32 %30) #25
  br label %35

33:
  %34 = call i32 @LAPACKE_sgetrs(i32 %25, i8 signext %26, i32 %27, i32 %28, ptr %8, i32 %29, ptr %16, ptr %10, i32 %30) #25
  br label %35

35:
  %36 = phi i32 [ %32, %31 ], [ %34, %33 ]
  store i32 %36, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_sgetrs_work(i32 noundef, i8 signext, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_sgetrs(i32 noundef, i8 signext, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef) #6

define i32 @__enzyme_body_LAPACKE_sgetri(i32 %0, i32 %1, ptr %2, i32 %3, ptr %4) #0 {
  %6 = alloca [2 x i32], align 4
  %7 = add i32 %0, -103
  %8 = icmp ult i32 %7, -2
  br i1 %8, label %17, label %9

9:
  %10 = icmp eq i32 %0, 101
  %11 = zext i1 %10 to i64
  %12 = sext i32 %1 to i64
  %13 = sext i32 %3 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #25
  call void @operation.getri__c.float.uiiiiooo.stops(i64 %11, i64 0, i64 0, i64 0, i64 0, i64 %12, i64 %12, i64 0, ptr %2, i64 %13, ptr null, i64 0, ptr null, i64 0, ptr null, i64 0, ptr %4, ptr null, i64 0, ptr null, i64 0, ptr nonnull %6) #25
  %14 = load i32, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  %15 = icmp eq i32 %14, -1000
  %16 = select i1 %15, i32 0, i32 %14
  br label %17

17:
  %18 = phi i32 [ %16, %9 ], [ -1, %5 ]
  ret i32 %18
}

declare void @operation.getri__c.float.uiiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sgetri_work(i32 %0, i32 %1, ptr %2, i32 %3, ptr %4, ptr %5, i32 %6) #0 {
  %8 = alloca [2 x i32], align 4
  %9 = add i32 %0, -103
  %10 = icmp ult i32 %9, -2
  br i1 %10, label %22, label %11

11:
  %12 = icmp eq i32 %0, 101
  %13 = zext i1 %12 to i64
  %14 = sext i32 %1 to i64
  %15 = sext i32 %3 to i64
  %16 = icmp eq i32 %6, 0
  %17 = select i1 %16, i32 -2, i32 %6
  %18 = sext i32 %17 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #25
  call void @operation.getri__c.float.uiiiiooo.stops(i64 %13, i64 0, i64 0, i64 0, i64 0, i64 %14, i64 %14, i64 0, ptr %2, i64 %15, ptr null, i64 0, ptr null, i64 0, ptr null, i64 0, ptr %4, ptr %5, i64 %18, ptr null, i64 0, ptr nonnull %8) #25
  %19 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #25
  %20 = icmp eq i32 %19, -1000
  %21 = select i1 %20, i32 0, i32 %19
  br label %22

22:
  %23 = phi i32 [ %21, %11 ], [ -1, %7 ]
  ret i32 %23
}

define void @getri__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr readnone captures(none) %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %6 to i32
  %27 = trunc i64 %9 to i32
  br i1 %23, label %31, label %28

28:
  %29 = trunc i64 %18 to i32
  %30 = call i32 @LAPACKE_sgetri_work(i32 %25, i32 %26, ptr %8, i32 %27, ptr %16, ptr %17, i32 %29) #25
  br label %33

31:
  %32 = call i32 @LAPACKE_sgetri(i32 %25, i32 %26, ptr %8, i32 %27, ptr %16) #25
  br label %33

33:
  %34 = phi i32 [ %30, %28 ], [ %32, %31 ]
  store i32 %34, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_sgetri_work(i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_sgetri(i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_spotrf(i32 %0, i8 signext %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = alloca [2 x i32], align 4
  %7 = add i32 %0, -103
  %8 = icmp ult i32 %7, -2
  br i1 %8, label %19, label %9

9:
  %10 = icmp eq i32 %0, 101
  %11 = zext i1 %10 to i64
  %12 = and i8 %1, -33
  %13 = sext i8 %12 to i64
  %14 = sext i32 %2 to i64
  %15 = sext i32 %4 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #25
  call void @operation.potrf__c.float.uiiiiooo.stops(i64 %11, i64 0, i64 %13, i64 0, i64 0, i64 %14, i64 %14, i64 0, ptr %3, i64 %15, ptr null, i64 0, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %6) #25
  %16 = load i32, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  %17 = icmp eq i32 %16, -1000
  %18 = select i1 %17, i32 0, i32 %16
  br label %19

19:
  %20 = phi i32 [ %18, %9 ], [ -1, %5 ]
  ret i32 %20
}

declare void @operation.potrf__c.float.uiiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_spotrf_work(i32 %0, i8 signext %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = alloca [2 x i32], align 4
  %7 = add i32 %0, -103
  %8 = icmp ult i32 %7, -2
  br i1 %8, label %19, label %9

9:
  %10 = icmp eq i32 %0, 101
  %11 = zext i1 %10 to i64
  %12 = and i8 %1, -33
  %13 = sext i8 %12 to i64
  %14 = sext i32 %2 to i64
  %15 = sext i32 %4 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #25
  call void @operation.potrf__c.float.uiiiiooo.stops(i64 %11, i64 0, i64 %13, i64 0, i64 0, i64 %14, i64 %14, i64 0, ptr %3, i64 %15, ptr null, i64 0, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 1, ptr null, i64 0, ptr nonnull %6) #25
  %16 = load i32, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  %17 = icmp eq i32 %16, -1000
  %18 = select i1 %17, i32 0, i32 %16
  br label %19

19:
  %20 = phi i32 [ %18, %9 ], [ -1, %5 ]
  ret i32 %20
}

define void @potrf__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr readnone captures(none) %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %2 to i8
  %27 = trunc i64 %6 to i32
  %28 = trunc i64 %9 to i32
  br i1 %23, label %31, label %29

29:
  %30 = call i32 @LAPACKE_spotrf_work(i32 %25, i8 signext %26, i32 %27, ptr %8, i32 %28) #25
  br label %33

31:
  %32 = call i32 @LAPACKE_spotrf(i32 %25, i8 signext %26, i32 %27, ptr %8, i32 %28) #25
  br label %33

33:
  %34 = phi i32 [ %30, %29 ], [ %32, %31 ]
  store i32 %34, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_spotrf_work(i32 noundef, i8 signext, i32 noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_spotrf(i32 noundef, i8 signext, i32 noundef, ptr noundef, i32 noundef) #6

define i32 @__enzyme_body_LAPACKE_spotri(i32 %0, i8 signext %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = alloca [2 x i32], align 4
  %7 = add i32 %0, -103
  %8 = icmp ult i32 %7, -2
  br i1 %8, label %19, label %9

9:
  %10 = icmp eq i32 %0, 101
  %11 = zext i1 %10 to i64
  %12 = and i8 %1, -33
  %13 = sext i8 %12 to i64
  %14 = sext i32 %2 to i64
  %15 = sext i32 %4 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #25
  call void @operation.potri__c.float.uiiiiooo.stops(i64 %11, i64 0, i64 %13, i64 0, i64 0, i64 %14, i64 %14, i64 0, ptr %3, i64 %15, ptr null, i64 0, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %6) #25
  %16 = load i32, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  %17 = icmp eq i32 %16, -1000
  %18 = select i1 %17, i32 0, i32 %16
  br label %19

19:
  %20 = phi i32 [ %18, %9 ], [ -1, %5 ]
  ret i32 %20
}

declare void @operation.potri__c.float.uiiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_spotri_work(i32 %0, i8 signext %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = alloca [2 x i32], align 4
  %7 = add i32 %0, -103
  %8 = icmp ult i32 %7, -2
  br i1 %8, label %19, label %9

9:
  %10 = icmp eq i32 %0, 101
  %11 = zext i1 %10 to i64
  %12 = and i8 %1, -33
  %13 = sext i8 %12 to i64
  %14 = sext i32 %2 to i64
  %15 = sext i32 %4 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #25
  call void @operation.potri__c.float.uiiiiooo.stops(i64 %11, i64 0, i64 %13, i64 0, i64 0, i64 %14, i64 %14, i64 0, ptr %3, i64 %15, ptr null, i64 0, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 1, ptr null, i64 0, ptr nonnull %6) #25
  %16 = load i32, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  %17 = icmp eq i32 %16, -1000
  %18 = select i1 %17, i32 0, i32 %16
  br label %19

19:
  %20 = phi i32 [ %18, %9 ], [ -1, %5 ]
  ret i32 %20
}

define void @potri__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr readnone captures(none) %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %2 to i8
  %27 = trunc i64 %6 to i32
  %28 = trunc i64 %9 to i32
  br i1 %23, label %31, label %29

29:
  %30 = call i32 @LAPACKE_spotri_work(i32 %25, i8 signext %26, i32 %27, ptr %8, i32 %28) #25
  br label %33

31:
  %32 = call i32 @LAPACKE_spotri(i32 %25, i8 signext %26, i32 %27, ptr %8, i32 %28) #25
  br label %33

33:
  %34 = phi i32 [ %30, %29 ], [ %32, %31 ]
  store i32 %34, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_spotri_work(i32 noundef, i8 signext, i32 noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_spotri(i32 noundef, i8 signext, i32 noundef, ptr noundef, i32 noundef) #6

define i32 @__enzyme_body_LAPACKE_spotrs(i32 %0, i8 signext %1, i32 %2, i32 %3, ptr %4, i32 %5, ptr %6, i32 %7) #0 {
  %9 = alloca [2 x i32], align 4
  %10 = add i32 %0, -103
  %11 = icmp ult i32 %10, -2
  br i1 %11, label %24, label %12

12:
  %13 = icmp eq i32 %0, 101
  %14 = zext i1 %13 to i64
  %15 = and i8 %1, -33
  %16 = sext i8 %15 to i64
  %17 = sext i32 %2 to i64
  %18 = sext i32 %3 to i64
  %19 = sext i32 %5 to i64
  %20 = sext i32 %7 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @operation.potrs__c.float.rwiiiooo.stops(i64 %14, i64 0, i64 %16, i64 0, i64 0, i64 %17, i64 %17, i64 %18, ptr %4, i64 %19, ptr %6, i64 %20, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %9) #25
  %21 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  %22 = icmp eq i32 %21, -1000
  %23 = select i1 %22, i32 0, i32 %21
  br label %24

24:
  %25 = phi i32 [ %23, %12 ], [ -1, %8 ]
  ret i32 %25
}

declare void @operation.potrs__c.float.rwiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_spotrs_work(i32 %0, i8 signext %1, i32 %2, i32 %3, ptr %4, i32 %5, ptr %6, i32 %7) #0 {
  %9 = alloca [2 x i32], align 4
  %10 = add i32 %0, -103
  %11 = icmp ult i32 %10, -2
  br i1 %11, label %24, label %12

12:
  %13 = icmp eq i32 %0, 101
  %14 = zext i1 %13 to i64
  %15 = and i8 %1, -33
  %16 = sext i8 %15 to i64
  %17 = sext i32 %2 to i64
  %18 = sext i32 %3 to i64
  %19 = sext i32 %5 to i64
  %20 = sext i32 %7 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @operation.potrs__c.float.rwiiiooo.stops(i64 %14, i64 0, i64 %16, i64 0, i64 0, i64 %17, i64 %17, i64 %18, ptr %4, i64 %19, ptr %6, i64 %20, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 1, ptr null, i64 0, ptr nonnull %9) #25
  %21 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  %22 = icmp eq i32 %21, -1000
  %23 = select i1 %22, i32 0, i32 %21
  br label %24

24:
  %25 = phi i32 [ %23, %12 ], [ -1, %8 ]
  ret i32 %25
}

define void @potrs__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %2 to i8
  %27 = trunc i64 %6 to i32
  %28 = trunc i64 %7 to i32
  %29 = trunc i64 %9 to i32
  %30 = trunc i64 %11 to i32
  br i1 %23, label %33, label %31

31:
  %32 = call i32 @LAPACKE_spotrs_work(i32 %25, i8 signext %26, i32 %27, i32 %28, ptr %8, i32 %29, ptr %10, i32 %30) #25
  br label %35

33:
  %34 = call i32 @LAPACKE_spotrs(i32 %25, i8 signext %26, i32 %27, i32 %28, ptr %8, i32 %29, ptr %10, i32 %30) #25
  br label %35

35:
  %36 = phi i32 [ %32, %31 ], [ %34, %33 ]
  store i32 %36, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_spotrs_work(i32 noundef, i8 signext, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_spotrs(i32 noundef, i8 signext, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

define i32 @__enzyme_body_LAPACKE_sposv(i32 %0, i8 signext %1, i32 %2, i32 %3, ptr %4, i32 %5, ptr %6, i32 %7) #0 {
  %9 = alloca [2 x i32], align 4
  %10 = add i32 %0, -103
  %11 = icmp ult i32 %10, -2
  br i1 %11, label %24, label %12

12:
  %13 = icmp eq i32 %0, 101
  %14 = zext i1 %13 to i64
  %15 = and i8 %1, -33
  %16 = sext i8 %15 to i64
  %17 = sext i32 %2 to i64
  %18 = sext i32 %3 to i64
  %19 = sext i32 %5 to i64
  %20 = sext i32 %7 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @operation.posv__c.float.uwiiiooo.stops(i64 %14, i64 0, i64 %16, i64 0, i64 0, i64 %17, i64 %17, i64 %18, ptr %4, i64 %19, ptr %6, i64 %20, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %9) #25
  %21 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  %22 = icmp eq i32 %21, -1000
  %23 = select i1 %22, i32 0, i32 %21
  br label %24

24:
  %25 = phi i32 [ %23, %12 ], [ -1, %8 ]
  ret i32 %25
}

declare void @operation.posv__c.float.uwiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sposv_work(i32 %0, i8 signext %1, i32 %2, i32 %3, ptr %4, i32 %5, ptr %6, i32 %7) #0 {
  %9 = alloca [2 x i32], align 4
  %10 = add i32 %0, -103
  %11 = icmp ult i32 %10, -2
  br i1 %11, label %24, label %12

12:
  %13 = icmp eq i32 %0, 101
  %14 = zext i1 %13 to i64
  %15 = and i8 %1, -33
  %16 = sext i8 %15 to i64
  %17 = sext i32 %2 to i64
  %18 = sext i32 %3 to i64
  %19 = sext i32 %5 to i64
  %20 = sext i32 %7 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @operation.posv__c.float.uwiiiooo.stops(i64 %14, i64 0, i64 %16, i64 0, i64 0, i64 %17, i64 %17, i64 %18, ptr %4, i64 %19, ptr %6, i64 %20, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 1, ptr null, i64 0, ptr nonnull %9) #25
  %21 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  %22 = icmp eq i32 %21, -1000
  %23 = select i1 %22, i32 0, i32 %21
  br label %24

24:
  %25 = phi i32 [ %23, %12 ], [ -1, %8 ]
  ret i32 %25
}

define void @posv__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %2 to i8
  %27 = trunc i64 %6 to i32
  %28 = trunc i64 %7 to i32
  %29 = trunc i64 %9 to i32
  %30 = trunc i64 %11 to i32
  br i1 %23, label %33, label %31

31:
  %32 = call i32 @LAPACKE_sposv_work(i32 %25, i8 signext %26, i32 %27, i32 %28, ptr %8, i32 %29, ptr %10, i32 %30) #25
  br label %35

33:
  %34 = call i32 @LAPACKE_sposv(i32 %25, i8 signext %26, i32 %27, i32 %28, ptr %8, i32 %29, ptr %10, i32 %30) #25
  br label %35

35:
  %36 = phi i32 [ %32, %31 ], [ %34, %33 ]
  store i32 %36, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_sposv_work(i32 noundef, i8 signext, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_sposv(i32 noundef, i8 signext, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

define i32 @__enzyme_body_LAPACKE_strtrs(i32 %0, i8 signext %1, i8 signext %2, i8 signext %3, i32 %4, i32 %5, ptr %6, i32 %7, ptr %8, i32 %9) #0 {
  %11 = alloca [2 x i32], align 4
  %12 = add i32 %0, -103
  %13 = icmp ult i32 %12, -2
  br i1 %13, label %30, label %14

14:
  %15 = icmp eq i32 %0, 101
  %16 = zext i1 %15 to i64
  %17 = and i8 %1, -33
  %18 = sext i8 %17 to i64
  %19 = and i8 %2, -33
  %20 = sext i8 %19 to i64
  %21 = and i8 %3, -33
  %22 = sext i8 %21 to i64
  %23 = sext i32 %4 to i64
  %24 = sext i32 %5 to i64
  %25 = sext i32 %7 to i64
  %26 = sext i32 %9 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #25
  call void @operation.trtrs__c.float.rwiiiooo.stops(i64 %16, i64 0, i64 %18, i64 %20, i64 %22, i64 %23, i64 %23, i64 %24, ptr %6, i64 %25, ptr %8, i64 %26, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %11) #25
  %27 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #25
  %28 = icmp eq i32 %27, -1000
  %29 = select i1 %28, i32 0, i32 %27
  br label %30

30:
  %31 = phi i32 [ %29, %14 ], [ -1, %10 ]
  ret i32 %31
}

declare void @operation.trtrs__c.float.rwiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_strtrs_work(i32 %0, i8 signext %1, i8 signext %2, i8 signext %3, i32 %4, i32 %5, ptr %6, i32 %7, ptr %8, i32 %9) #0 {
  %11 = alloca [2 x i32], align 4
  %12 = add i32 %0, -103
  %13 = icmp ult i32 %12, -2
  br i1 %13, label %30, label %14

14:
  %15 = icmp eq i32 %0, 101
  %16 = zext i1 %15 to i64
  %17 = and i8 %1, -33
  %18 = sext i8 %17 to i64
  %19 = and i8 %2, -33
  %20 = sext i8 %19 to i64
  %21 = and i8 %3, -33
  %22 = sext i8 %21 to i64
  %23 = sext i32 %4 to i64
  %24 = sext i32 %5 to i64
  %25 = sext i32 %7 to i64
  %26 = sext i32 %9 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #25
  call void @operation.trtrs__c.float.rwiiiooo.stops(i64 %16, i64 0, i64 %18, i64 %20, i64 %22, i64 %23, i64 %23, i64 %24, ptr %6, i64 %25, ptr %8, i64 %26, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 1, ptr null, i64 0, ptr nonnull %11) #25
  %27 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #25
  %28 = icmp eq i32 %27, -1000
  %29 = select i1 %28, i32 0, i32 %27
  br label %30

30:
  %31 = phi i32 [ %29, %14 ], [ -1, %10 ]
  ret i32 %31
}

define void @trtrs__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %2 to i8
  %27 = trunc i64 %3 to i8
  %28 = trunc i64 %4 to i8
  %29 = trunc i64 %6 to i32
  %30 = trunc i64 %7 to i32
  %31 = trunc i64 %9 to i32
  %32 = trunc i64 %11 to i32
  br i1 %23, label %35, label %33

33:
  %34 = call i32 @LAPACKE_strtrs_work(i32 %25, i8 signext %26, i8 signext %27, i8 signext %28, i32 %29, i32 %30, ptr %8, i32 %31, ptr %10, i32 %32) #25
  br label %37

35:
  %36 = call i32 @LAPACKE_strtrs(i32 %25, i8 signext %26, i8 signext %27, i8 signext %28, i32 %29, i32 %30, ptr %8, i32 %31, ptr %10, i32 %32) #25
  br label %37

37:
  %38 = phi i32 [ %34, %33 ], [ %36, %35 ]
  store i32 %38, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_strtrs_work(i32 noundef, i8 signext, i8 signext, i8 signext, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_strtrs(i32 noundef, i8 signext, i8 signext, i8 signext, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

define i32 @__enzyme_body_LAPACKE_sgeqrf(i32 %0, i32 %1, i32 %2, ptr %3, i32 %4, ptr %5) #0 {
  %7 = alloca [2 x i32], align 4
  %8 = add i32 %0, -103
  %9 = icmp ult i32 %8, -2
  br i1 %9, label %19, label %10

10:
  %11 = icmp eq i32 %0, 101
  %12 = zext i1 %11 to i64
  %13 = sext i32 %1 to i64
  %14 = sext i32 %2 to i64
  %15 = sext i32 %4 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  call void @operation.geqrf__c.float.usiiiooo.stops(i64 %12, i64 0, i64 0, i64 0, i64 0, i64 %13, i64 %14, i64 0, ptr %3, i64 %15, ptr %5, i64 1, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %7) #25
  %16 = load i32, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  %17 = icmp eq i32 %16, -1000
  %18 = select i1 %17, i32 0, i32 %16
  br label %19

19:
  %20 = phi i32 [ %18, %10 ], [ -1, %6 ]
  ret i32 %20
}

declare void @operation.geqrf__c.float.usiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sgeqrf_work(i32 %0, i32 %1, i32 %2, ptr %3, i32 %4, ptr %5, ptr %6, i32 %7) #0 {
  %9 = alloca [2 x i32], align 4
  %10 = add i32 %0, -103
  %11 = icmp ult i32 %10, -2
  br i1 %11, label %24, label %12

12:
  %13 = icmp eq i32 %0, 101
  %14 = zext i1 %13 to i64
  %15 = sext i32 %1 to i64
  %16 = sext i32 %2 to i64
  %17 = sext i32 %4 to i64
  %18 = icmp eq i32 %7, 0
  %19 = select i1 %18, i32 -2, i32 %7
  %20 = sext i32 %19 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @operation.geqrf__c.float.usiiiooo.stops(i64 %14, i64 0, i64 0, i64 0, i64 0, i64 %15, i64 %16, i64 0, ptr %3, i64 %17, ptr %5, i64 1, ptr null, i64 0, ptr null, i64 0, ptr null, ptr %6, i64 %20, ptr null, i64 0, ptr nonnull %9) #25
  %21 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  %22 = icmp eq i32 %21, -1000
  %23 = select i1 %22, i32 0, i32 %21
  br label %24

24:
  %25 = phi i32 [ %23, %12 ], [ -1, %8 ]
  ret i32 %25
}

define void @geqrf__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %5 to i32
  %27 = trunc i64 %6 to i32
  %28 = trunc i64 %9 to i32
  br i1 %23, label %32, label %29

29:
  %30 = trunc i64 %18 to i32
  %31 = call i32 @LAPACKE_sgeqrf_work(i32 %25, i32 %26, i32 %27, ptr %8, i32 %28, ptr %10, ptr %17, i32 %30) #25
  br label %34

32:
  %33 = call i32 @LAPACKE_sgeqrf(i32 %25, i32 %26, i32 %27, ptr %8, i32 %28, ptr %10) #25
  br label %34

34:
  %35 = phi i32 [ %31, %29 ], [ %33, %32 ]
  store i32 %35, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_sgeqrf_work(i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_sgeqrf(i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sorgqr(i32 %0, i32 %1, i32 %2, i32 %3, ptr %4, i32 %5, ptr %6) #0 {
  %8 = alloca [2 x i32], align 4
  %9 = add i32 %0, -103
  %10 = icmp ult i32 %9, -2
  br i1 %10, label %21, label %11

11:
  %12 = icmp eq i32 %0, 101
  %13 = zext i1 %12 to i64
  %14 = sext i32 %1 to i64
  %15 = sext i32 %2 to i64
  %16 = sext i32 %3 to i64
  %17 = sext i32 %5 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #25
  call void @operation.orgqr__c.float.wriiiooo.stops(i64 %13, i64 0, i64 0, i64 0, i64 0, i64 %14, i64 %15, i64 %16, ptr %4, i64 %17, ptr %6, i64 1, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %8) #25
  %18 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #25
  %19 = icmp eq i32 %18, -1000
  %20 = select i1 %19, i32 0, i32 %18
  br label %21

21:
  %22 = phi i32 [ %20, %11 ], [ -1, %7 ]
  ret i32 %22
}

declare void @operation.orgqr__c.float.wriiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sorgqr_work(i32 %0, i32 %1, i32 %2, i32 %3, ptr %4, i32 %5, ptr %6, ptr %7, i32 %8) #0 {
  %10 = alloca [2 x i32], align 4
  %11 = add i32 %0, -103
  %12 = icmp ult i32 %11, -2
  br i1 %12, label %26, label %13

13:
  %14 = icmp eq i32 %0, 101
  %15 = zext i1 %14 to i64
  %16 = sext i32 %1 to i64
  %17 = sext i32 %2 to i64
  %18 = sext i32 %3 to i64
  %19 = sext i32 %5 to i64
  %20 = icmp eq i32 %8, 0
  %21 = select i1 %20, i32 -2, i32 %8
  %22 = sext i32 %21 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  call void @operation.orgqr__c.float.wriiiooo.stops(i64 %15, i64 0, i64 0, i64 0, i64 0, i64 %16, i64 %17, i64 %18, ptr %4, i64 %19, ptr %6, i64 1, ptr null, i64 0, ptr null, i64 0, ptr null, ptr %7, i64 %22, ptr null, i64 0, ptr nonnull %10) #25
  %23 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  %24 = icmp eq i32 %23, -1000
  %25 = select i1 %24, i32 0, i32 %23
  br label %26

26:
  %27 = phi i32 [ %25, %13 ], [ -1, %9 ]
  ret i32 %27
}

define void @orgqr__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %5 to i32
  %27 = trunc i64 %6 to i32
  %28 = trunc i64 %7 to i32
  %29 = trunc i64 %9 to i32
  br i1 %23, label %33, label %30

30:
  %31 = trunc i64 %18 to i32
  %32 = call i32 @LAPACKE_sorgqr_work(i32 %25, i32 %26, i32 %27, i32 %28, ptr %8, i32 %29, ptr %10, ptr %17, i32 %31) #25
  br label %35

33:
  %34 = call i32 @LAPACKE_sorgqr(i32 %25, i32 %26, i32 %27, i32 %28, ptr %8, i32 %29, ptr %10) #25
  br label %35

35:
  %36 = phi i32 [ %32, %30 ], [ %34, %33 ]
  store i32 %36, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_sorgqr_work(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_sorgqr(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sormqr(i32 %0, i8 signext %1, i8 signext %2, i32 %3, i32 %4, i32 %5, ptr %6, i32 %7, ptr %8, ptr %9, i32 %10) #0 {
  %12 = alloca [2 x i32], align 4
  %13 = add i32 %0, -103
  %14 = icmp ult i32 %13, -2
  br i1 %14, label %30, label %15

15:
  %16 = icmp eq i32 %0, 101
  %17 = zext i1 %16 to i64
  %18 = and i8 %1, -33
  %19 = sext i8 %18 to i64
  %20 = and i8 %2, -33
  %21 = sext i8 %20 to i64
  %22 = sext i32 %3 to i64
  %23 = sext i32 %4 to i64
  %24 = sext i32 %5 to i64
  %25 = sext i32 %7 to i64
  %26 = sext i32 %10 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #25
  call void @operation.ormqr__c.float.rrwiiooo.stops(i64 %17, i64 0, i64 %19, i64 %21, i64 0, i64 %22, i64 %23, i64 %24, ptr %6, i64 %25, ptr %8, i64 1, ptr %9, i64 %26, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %12) #25
  %27 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #25
  %28 = icmp eq i32 %27, -1000
  %29 = select i1 %28, i32 0, i32 %27
  br label %30

30:
  %31 = phi i32 [ %29, %15 ], [ -1, %11 ]
  ret i32 %31
}

declare void @operation.ormqr__c.float.rrwiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sormqr_work(i32 %0, i8 signext %1, i8 signext %2, i32 %3, i32 %4, i32 %5, ptr %6, i32 %7, ptr %8, ptr %9, i32 %10, ptr %11, i32 %12) #0 {
  %14 = alloca [2 x i32], align 4
  %15 = add i32 %0, -103
  %16 = icmp ult i32 %15, -2
  br i1 %16, label %35, label %17

17:
  %18 = icmp eq i32 %0, 101
  %19 = zext i1 %18 to i64
  %20 = and i8 %1, -33
  %21 = sext i8 %20 to i64
  %22 = and i8 %2, -33
  %23 = sext i8 %22 to i64
  %24 = sext i32 %3 to i64
  %25 = sext i32 %4 to i64
  %26 = sext i32 %5 to i64
  %27 = sext i32 %7 to i64
  %28 = sext i32 %10 to i64
  %29 = icmp eq i32 %12, 0
  %30 = select i1 %29, i32 -2, i32 %12
  %31 = sext i32 %30 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #25
  call void @operation.ormqr__c.float.rrwiiooo.stops(i64 %19, i64 0, i64 %21, i64 %23, i64 0, i64 %24, i64 %25, i64 %26, ptr %6, i64 %27, ptr %8, i64 1, ptr %9, i64 %28, ptr null, i64 0, ptr null, ptr %11, i64 %31, ptr null, i64 0, ptr nonnull %14) #25
  %32 = load i32, ptr %14, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #25
  %33 = icmp eq i32 %32, -1000
  %34 = select i1 %33, i32 0, i32 %32
  br label %35

35:
  %36 = phi i32 [ %34, %17 ], [ -1, %13 ]
  ret i32 %36
}

define void @ormqr__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %2 to i8
  %27 = trunc i64 %3 to i8
  %28 = trunc i64 %5 to i32
  %29 = trunc i64 %6 to i32
  %30 = trunc i64 %7 to i32
  %31 = trunc i64 %9 to i32
  %32 = trunc i64 %13 to i32
  br i1 %23, label %36, label %33

33:
  %34 = trunc i64 %18 to i32
  %35 = call i32 @LAPACKE_sormqr_work(i32 %25, i8 signext %26, i8 signext %27, i32 %28, i32 %29, i32 %30, ptr %8, i32 %31, ptr %10, ptr %12, i32 %32, ptr %17, i32 %34) #25
  br label %38

36:
  %37 = call i32 @LAPACKE_sormqr(i32 %25, i8 signext %26, i8 signext %27, i32 %28, i32 %29, i32 %30, ptr %8, i32 %31, ptr %10, ptr %12, i32 %32) #25
  br label %38

38:
  %39 = phi i32 [ %35, %33 ], [ %37, %36 ]
  store i32 %39, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_sormqr_work(i32 noundef, i8 signext, i8 signext, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_sormqr(i32 noundef, i8 signext, i8 signext, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef) #6

define i32 @__enzyme_body_LAPACKE_sgels(i32 %0, i8 signext %1, i32 %2, i32 %3, i32 %4, ptr %5, i32 %6, ptr %7, i32 %8) #0 {
  %10 = alloca [2 x i32], align 4
  %11 = add i32 %0, -103
  %12 = icmp ult i32 %11, -2
  br i1 %12, label %26, label %13

13:
  %14 = icmp eq i32 %0, 101
  %15 = zext i1 %14 to i64
  %16 = and i8 %1, -33
  %17 = sext i8 %16 to i64
  %18 = sext i32 %2 to i64
  %19 = sext i32 %3 to i64
  %20 = sext i32 %4 to i64
  %21 = sext i32 %6 to i64
  %22 = sext i32 %8 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  call void @operation.gels__c.float.uwiiiooo.stops(i64 %15, i64 0, i64 %17, i64 0, i64 0, i64 %18, i64 %19, i64 %20, ptr %5, i64 %21, ptr %7, i64 %22, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %10) #25
  %23 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  %24 = icmp eq i32 %23, -1000
  %25 = select i1 %24, i32 0, i32 %23
  br label %26

26:
  %27 = phi i32 [ %25, %13 ], [ -1, %9 ]
  ret i32 %27
}

declare void @operation.gels__c.float.uwiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sgels_work(i32 %0, i8 signext %1, i32 %2, i32 %3, i32 %4, ptr %5, i32 %6, ptr %7, i32 %8, ptr %9, i32 %10) #0 {
  %12 = alloca [2 x i32], align 4
  %13 = add i32 %0, -103
  %14 = icmp ult i32 %13, -2
  br i1 %14, label %31, label %15

15:
  %16 = icmp eq i32 %0, 101
  %17 = zext i1 %16 to i64
  %18 = and i8 %1, -33
  %19 = sext i8 %18 to i64
  %20 = sext i32 %2 to i64
  %21 = sext i32 %3 to i64
  %22 = sext i32 %4 to i64
  %23 = sext i32 %6 to i64
  %24 = sext i32 %8 to i64
  %25 = icmp eq i32 %10, 0
  %26 = select i1 %25, i32 -2, i32 %10
  %27 = sext i32 %26 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #25
  call void @operation.gels__c.float.uwiiiooo.stops(i64 %17, i64 0, i64 %19, i64 0, i64 0, i64 %20, i64 %21, i64 %22, ptr %5, i64 %23, ptr %7, i64 %24, ptr null, i64 0, ptr null, i64 0, ptr null, ptr %9, i64 %27, ptr null, i64 0, ptr nonnull %12) #25
  %28 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #25
  %29 = icmp eq i32 %28, -1000
  %30 = select i1 %29, i32 0, i32 %28
  br label %31

31:
  %32 = phi i32 [ %30, %15 ], [ -1, %11 ]
  ret i32 %32
}

define void @gels__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %2 to i8
  %27 = trunc i64 %5 to i32
  %28 = trunc i64 %6 to i32
  %29 = trunc i64 %7 to i32
  %30 = trunc i64 %9 to i32
  %31 = trunc i64 %11 to i32
  br i1 %23, label %35, label %32

32:
  %33 = trunc i64 %18 to i32
  %34 = call i32 @LAPACKE_sgels_work(i32 %25, i8 signext %26, i32 %27, i32 %28, i32 %29, ptr %8, i32 %30, ptr %10, i32 %31, ptr %17, i32 %33) #25
  br label %37

35:
  %36 = call i32 @LAPACKE_sgels(i32 %25, i8 signext %26, i32 %27, i32 %28, i32 %29, ptr %8, i32 %30, ptr %10, i32 %31) #25
  br label %37

37:
  %38 = phi i32 [ %34, %32 ], [ %36, %35 ]
  store i32 %38, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_sgels_work(i32 noundef, i8 signext, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_sgels(i32 noundef, i8 signext, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

define i32 @__enzyme_body_LAPACKE_sgesv(i32 %0, i32 %1, i32 %2, ptr %3, i32 %4, ptr %5, ptr %6, i32 %7) #0 {
  %9 = alloca [2 x i32], align 4
  %10 = add i32 %0, -103
  %11 = icmp ult i32 %10, -2
  br i1 %11, label %22, label %12

12:
  %13 = icmp eq i32 %0, 101
  %14 = zext i1 %13 to i64
  %15 = sext i32 %1 to i64
  %16 = sext i32 %2 to i64
  %17 = sext i32 %4 to i64
  %18 = sext i32 %7 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @operation.gesv__c.float.uwiioooo.stops(i64 %14, i64 0, i64 0, i64 0, i64 0, i64 %15, i64 %15, i64 %16, ptr %3, i64 %17, ptr %6, i64 %18, ptr null, i64 0, ptr null, i64 0, ptr %5, ptr null, i64 0, ptr null, i64 0, ptr nonnull %9) #25
  %19 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  %20 = icmp eq i32 %19, -1000
  %21 = select i1 %20, i32 0, i32 %19
  br label %22

22:
  %23 = phi i32 [ %21, %12 ], [ -1, %8 ]
  ret i32 %23
}

declare void @operation.gesv__c.float.uwiioooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sgesv_work(i32 %0, i32 %1, i32 %2, ptr %3, i32 %4, ptr %5, ptr %6, i32 %7) #0 {
  %9 = alloca [2 x i32], align 4
  %10 = add i32 %0, -103
  %11 = icmp ult i32 %10, -2
  br i1 %11, label %22, label %12

12:
  %13 = icmp eq i32 %0, 101
  %14 = zext i1 %13 to i64
  %15 = sext i32 %1 to i64
  %16 = sext i32 %2 to i64
  %17 = sext i32 %4 to i64
  %18 = sext i32 %7 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @operation.gesv__c.float.uwiioooo.stops(i64 %14, i64 0, i64 0, i64 0, i64 0, i64 %15, i64 %15, i64 %16, ptr %3, i64 %17, ptr %6, i64 %18, ptr null, i64 0, ptr null, i64 0, ptr %5, ptr null, i64 1, ptr null, i64 0, ptr nonnull %9) #25
  %19 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  %20 = icmp eq i32 %19, -1000
  %21 = select i1 %20, i32 0, i32 %19
  br label %22

22:
  %23 = phi i32 [ %21, %12 ], [ -1, %8 ]
  ret i32 %23
}

define void @gesv__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp sgt i64 %6, 0
  %24 = icmp eq i64 %7, 0
  %25 = and i1 %23, %24
  br i1 %25, label %26, label %28

26:
  %27 = load i32, ptr %16, align 4
  br label %28

28:
  %29 = phi i32 [ %27, %26 ], [ 0, %22 ]
  br i1 %25, label %30, label %31

30:
  store i32 0, ptr %16, align 4
  br label %31

31:
  %32 = icmp eq i64 %18, 0
  %33 = icmp eq i64 %0, 0
  %34 = select i1 %33, i32 102, i32 101
  %35 = trunc i64 %6 to i32
  %36 = trunc i64 %7 to i32
  %37 = trunc i64 %9 to i32
  %38 = trunc i64 %11 to i32
  br i1 %32, label %41, label %39

39:
  %40 = call i32 @LAPACKE_sgesv_work(i32 %34, i32 %35, i32 %36, ptr %8, i32 %37, ptr %16, ptr %10, i32 %38) #25
  br label %43

41:
  %42 = call i32 @LAPACKE_sgesv(i32 %34, i32 %35, i32 %36, ptr %8, i32 %37, ptr %16, ptr %10, i32 %38) #25
  br label %43

43:
  %44 = phi i32 [ %40, %39 ], [ %42, %41 ]
  store i32 %44, ptr %21, align 4
  br i1 %25, label %45, label %52

45:
  %46 = load i32, ptr %16, align 4
  %47 = icmp eq i32 %46, 0
  br i1 %47, label %48, label %52

48:
  store i32 %29, ptr %16, align 4
  %49 = load i32, ptr %21, align 4
  %50 = icmp eq i32 %49, 0
  %51 = select i1 %50, i32 -1000, i32 %49
  store i32 %51, ptr %21, align 4
  br label %52

52:
  ret void
}

declare i32 @LAPACKE_sgesv_work(i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_sgesv(i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef) #6

define i32 @__enzyme_body_LAPACKE_sgtsv(i32 %0, i32 %1, i32 %2, ptr captures(none) %3, ptr captures(none) %4, ptr captures(none) %5, ptr captures(none) %6, i32 %7) #8 {
  %9 = icmp eq i32 %0, 101
  %10 = add i32 %0, -103
  %11 = icmp ult i32 %10, -2
  br i1 %11, label %146, label %12

12:
  %13 = icmp slt i32 %1, 0
  br i1 %13, label %142, label %14

14:
  %15 = icmp slt i32 %2, 0
  br i1 %15, label %142, label %16

16:
  %17 = call i32 @llvm.umax.i32(i32 %1, i32 1)
  %18 = select i1 %9, i32 %2, i32 %17
  %19 = icmp slt i32 %7, %18
  br i1 %19, label %142, label %20

20:
  %21 = zext nneg i32 %1 to i64
  %22 = zext nneg i32 %2 to i64
  %23 = select i1 %9, i32 %7, i32 1
  %24 = zext nneg i32 %23 to i64
  %25 = select i1 %9, i32 1, i32 %7
  %26 = zext nneg i32 %25 to i64
  %27 = add nsw i64 %21, -2
  %28 = icmp eq i32 %2, 0
  %29 = call i64 @llvm.usub.sat.i64(i64 %21, i64 1)
  br label %30

30:
  %31 = phi i64 [ 0, %20 ], [ %33, %89 ]
  %32 = phi i32 [ undef, %20 ], [ %90, %89 ]
  %33 = add nuw nsw i64 %31, 1
  %34 = icmp eq i64 %31, %29
  br i1 %34, label %91, label %35

35:
  %36 = getelementptr inbounds nuw float, ptr %4, i64 %31
  %37 = load float, ptr %36, align 4
  %38 = call float @llvm.fabs.f32(float %37)
  %39 = getelementptr inbounds nuw float, ptr %3, i64 %31
  %40 = load float, ptr %39, align 4
  %41 = call float @llvm.fabs.f32(float %40)
  %42 = fcmp oge float %38, %41
  %43 = icmp samesign ult i64 %31, %27
  br i1 %43, label %44, label %47

44:
  %45 = getelementptr inbounds nuw float, ptr %5, i64 %33
  %46 = load float, ptr %45, align 4
  br label %47

47:
  %48 = phi float [ %46, %44 ], [ 0.000000e+00, %35 ]
  %49 = select i1 %42, ptr %36, ptr %39
  %50 = load float, ptr %49, align 4
  %51 = select i1 %42, float 0.000000e+00, float %48
  %52 = fcmp une float %50, 0.000000e+00
  br i1 %52, label %55, label %53

53:
  %54 = trunc i64 %33 to i32
  br label %89

55:
  %56 = getelementptr inbounds nuw float, ptr %5, i64 %31
  %57 = getelementptr inbounds nuw float, ptr %4, i64 %33
  %58 = select i1 %42, ptr %56, ptr %57
  %59 = load float, ptr %58, align 4
  %60 = select i1 %42, ptr %39, ptr %36
  %61 = load float, ptr %60, align 4
  %62 = fdiv float %61, %50
  %63 = select i1 %42, ptr %57, ptr %56
  %64 = load float, ptr %63, align 4
  %65 = fmul float %59, %62
  %66 = fsub float %64, %65
  store float %66, ptr %57, align 4
  store float %50, ptr %36, align 4
  store float %59, ptr %56, align 4
  br i1 %43, label %67, label %72

67:
  store float %51, ptr %39, align 4
  %68 = fneg float %62
  %69 = fmul float %48, %68
  %70 = select i1 %42, float %48, float %69
  %71 = getelementptr inbounds nuw float, ptr %5, i64 %33
  store float %70, ptr %71, align 4
  br label %72

72:
  br i1 %28, label %89, label %73

73:
  %74 = mul nuw nsw i64 %31, %24
  %75 = getelementptr inbounds nuw float, ptr %6, i64 %74
  br label %76

76:
  %77 = phi i64 [ 0, %73 ], [ %87, %76 ]
  %78 = mul nuw nsw i64 %77, %26
  %79 = getelementptr inbounds nuw float, ptr %75, i64 %78
  %80 = getelementptr inbounds nuw float, ptr %79, i64 %24
  %81 = select i1 %42, ptr %79, ptr %80
  %82 = load float, ptr %81, align 4
  %83 = select i1 %42, ptr %80, ptr %79
  %84 = load float, ptr %83, align 4
  %85 = fmul float %62, %82
  %86 = fsub float %84, %85
  store float %86, ptr %80, align 4
  store float %82, ptr %79, align 4
  %87 = add nuw nsw i64 %77, 1
  %88 = icmp eq i64 %87, %22
  br i1 %88, label %89, label %76

89:
  %90 = phi i32 [ %54, %53 ], [ %32, %72 ], [ %32, %76 ]
  br i1 %52, label %30, label %91

91:
  %92 = phi i32 [ %90, %89 ], [ %32, %30 ]
  %93 = icmp samesign ult i64 %33, %21
  br i1 %93, label %142, label %94

94:
  %95 = icmp eq i32 %1, 0
  br i1 %95, label %101, label %96

96:
  %97 = getelementptr float, ptr %4, i64 %21
  %98 = getelementptr i8, ptr %97, i64 -4
  %99 = load float, ptr %98, align 4
  %100 = fcmp oeq float %99, 0.000000e+00
  br i1 %100, label %142, label %101

101:
  %102 = icmp eq i32 %2, 0
  br i1 %102, label %142, label %103

103:
  %104 = add nsw i64 %21, -1
  %105 = icmp eq i32 %1, 0
  br label %106

106:
  %107 = phi i64 [ 0, %103 ], [ %112, %111 ]
  br i1 %105, label %111, label %108

108:
  %109 = mul nuw nsw i64 %107, %26
  %110 = getelementptr float, ptr %6, i64 %109
  br label %114

111:
  %112 = add nuw nsw i64 %107, 1
  %113 = icmp eq i64 %112, %22
  br i1 %113, label %142, label %106

114:
  %115 = phi i64 [ %21, %108 ], [ %118, %135 ]
  %116 = phi float [ 0.000000e+00, %108 ], [ %117, %135 ]
  %117 = phi float [ 0.000000e+00, %108 ], [ %140, %135 ]
  %118 = add nsw i64 %115, -1
  %119 = mul nuw nsw i64 %118, %24
  %120 = getelementptr float, ptr %110, i64 %119
  %121 = load float, ptr %120, align 4
  %122 = icmp samesign ult i64 %115, %21
  br i1 %122, label %123, label %127

123:
  %124 = getelementptr inbounds nuw float, ptr %5, i64 %118
  %125 = load float, ptr %124, align 4
  %126 = fmul float %117, %125
  br label %127

127:
  %128 = phi float [ %126, %123 ], [ 0.000000e+00, %114 ]
  %129 = fsub float %121, %128
  %130 = icmp slt i64 %115, %104
  br i1 %130, label %131, label %135

131:
  %132 = getelementptr inbounds nuw float, ptr %3, i64 %118
  %133 = load float, ptr %132, align 4
  %134 = fmul float %116, %133
  br label %135

135:
  %136 = phi float [ %134, %131 ], [ 0.000000e+00, %127 ]
  %137 = fsub float %129, %136
  %138 = getelementptr inbounds nuw float, ptr %4, i64 %118
  %139 = load float, ptr %138, align 4
  %140 = fdiv float %137, %139
  store float %140, ptr %120, align 4
  %141 = icmp sgt i64 %115, 1
  br i1 %141, label %114, label %111

142:
  %143 = phi i32 [ -2, %12 ], [ -3, %14 ], [ -8, %16 ], [ %1, %96 ], [ %92, %91 ], [ 0, %101 ], [ 0, %111 ]
  %144 = icmp eq i32 %143, -1000
  %145 = select i1 %144, i32 0, i32 %143
  br label %146

146:
  %147 = phi i32 [ %145, %142 ], [ -1, %8 ]
  ret i32 %147
}

define i32 @__enzyme_body_LAPACKE_sgtsv_work(i32 %0, i32 %1, i32 %2, ptr captures(none) %3, ptr captures(none) %4, ptr captures(none) %5, ptr captures(none) %6, i32 %7) #8 {
  %9 = icmp eq i32 %0, 101
  %10 = add i32 %0, -103
  %11 = icmp ult i32 %10, -2
  br i1 %11, label %146, label %12

12:
  %13 = icmp slt i32 %1, 0
  br i1 %13, label %142, label %14

14:
  %15 = icmp slt i32 %2, 0
  br i1 %15, label %142, label %16

16:
  %17 = call i32 @llvm.umax.i32(i32 %1, i32 1)
  %18 = select i1 %9, i32 %2, i32 %17
  %19 = icmp slt i32 %7, %18
  br i1 %19, label %142, label %20

20:
  %21 = zext nneg i32 %1 to i64
  %22 = zext nneg i32 %2 to i64
  %23 = select i1 %9, i32 %7, i32 1
  %24 = zext nneg i32 %23 to i64
  %25 = select i1 %9, i32 1, i32 %7
  %26 = zext nneg i32 %25 to i64
  %27 = add nsw i64 %21, -2
  %28 = icmp eq i32 %2, 0
  %29 = call i64 @llvm.usub.sat.i64(i64 %21, i64 1)
  br label %30

30:
  %31 = phi i64 [ 0, %20 ], [ %33, %89 ]
  %32 = phi i32 [ undef, %20 ], [ %90, %89 ]
  %33 = add nuw nsw i64 %31, 1
  %34 = icmp eq i64 %31, %29
  br i1 %34, label %91, label %35

35:
  %36 = getelementptr inbounds nuw float, ptr %4, i64 %31
  %37 = load float, ptr %36, align 4
  %38 = call float @llvm.fabs.f32(float %37)
  %39 = getelementptr inbounds nuw float, ptr %3, i64 %31
  %40 = load float, ptr %39, align 4
  %41 = call float @llvm.fabs.f32(float %40)
  %42 = fcmp oge float %38, %41
  %43 = icmp samesign ult i64 %31, %27
  br i1 %43, label %44, label %47

44:
  %45 = getelementptr inbounds nuw float, ptr %5, i64 %33
  %46 = load float, ptr %45, align 4
  br label %47

47:
  %48 = phi float [ %46, %44 ], [ 0.000000e+00, %35 ]
  %49 = select i1 %42, ptr %36, ptr %39
  %50 = load float, ptr %49, align 4
  %51 = select i1 %42, float 0.000000e+00, float %48
  %52 = fcmp une float %50, 0.000000e+00
  br i1 %52, label %55, label %53

53:
  %54 = trunc i64 %33 to i32
  br label %89

55:
  %56 = getelementptr inbounds nuw float, ptr %5, i64 %31
  %57 = getelementptr inbounds nuw float, ptr %4, i64 %33
  %58 = select i1 %42, ptr %56, ptr %57
  %59 = load float, ptr %58, align 4
  %60 = select i1 %42, ptr %39, ptr %36
  %61 = load float, ptr %60, align 4
  %62 = fdiv float %61, %50
  %63 = select i1 %42, ptr %57, ptr %56
  %64 = load float, ptr %63, align 4
  %65 = fmul float %59, %62
  %66 = fsub float %64, %65
  store float %66, ptr %57, align 4
  store float %50, ptr %36, align 4
  store float %59, ptr %56, align 4
  br i1 %43, label %67, label %72

67:
  store float %51, ptr %39, align 4
  %68 = fneg float %62
  %69 = fmul float %48, %68
  %70 = select i1 %42, float %48, float %69
  %71 = getelementptr inbounds nuw float, ptr %5, i64 %33
  store float %70, ptr %71, align 4
  br label %72

72:
  br i1 %28, label %89, label %73

73:
  %74 = mul nuw nsw i64 %31, %24
  %75 = getelementptr inbounds nuw float, ptr %6, i64 %74
  br label %76

76:
  %77 = phi i64 [ 0, %73 ], [ %87, %76 ]
  %78 = mul nuw nsw i64 %77, %26
  %79 = getelementptr inbounds nuw float, ptr %75, i64 %78
  %80 = getelementptr inbounds nuw float, ptr %79, i64 %24
  %81 = select i1 %42, ptr %79, ptr %80
  %82 = load float, ptr %81, align 4
  %83 = select i1 %42, ptr %80, ptr %79
  %84 = load float, ptr %83, align 4
  %85 = fmul float %62, %82
  %86 = fsub float %84, %85
  store float %86, ptr %80, align 4
  store float %82, ptr %79, align 4
  %87 = add nuw nsw i64 %77, 1
  %88 = icmp eq i64 %87, %22
  br i1 %88, label %89, label %76

89:
  %90 = phi i32 [ %54, %53 ], [ %32, %72 ], [ %32, %76 ]
  br i1 %52, label %30, label %91

91:
  %92 = phi i32 [ %90, %89 ], [ %32, %30 ]
  %93 = icmp samesign ult i64 %33, %21
  br i1 %93, label %142, label %94

94:
  %95 = icmp eq i32 %1, 0
  br i1 %95, label %101, label %96

96:
  %97 = getelementptr float, ptr %4, i64 %21
  %98 = getelementptr i8, ptr %97, i64 -4
  %99 = load float, ptr %98, align 4
  %100 = fcmp oeq float %99, 0.000000e+00
  br i1 %100, label %142, label %101

101:
  %102 = icmp eq i32 %2, 0
  br i1 %102, label %142, label %103

103:
  %104 = add nsw i64 %21, -1
  %105 = icmp eq i32 %1, 0
  br label %106

106:
  %107 = phi i64 [ 0, %103 ], [ %112, %111 ]
  br i1 %105, label %111, label %108

108:
  %109 = mul nuw nsw i64 %107, %26
  %110 = getelementptr float, ptr %6, i64 %109
  br label %114

111:
  %112 = add nuw nsw i64 %107, 1
  %113 = icmp eq i64 %112, %22
  br i1 %113, label %142, label %106

114:
  %115 = phi i64 [ %21, %108 ], [ %118, %135 ]
  %116 = phi float [ 0.000000e+00, %108 ], [ %117, %135 ]
  %117 = phi float [ 0.000000e+00, %108 ], [ %140, %135 ]
  %118 = add nsw i64 %115, -1
  %119 = mul nuw nsw i64 %118, %24
  %120 = getelementptr float, ptr %110, i64 %119
  %121 = load float, ptr %120, align 4
  %122 = icmp samesign ult i64 %115, %21
  br i1 %122, label %123, label %127

123:
  %124 = getelementptr inbounds nuw float, ptr %5, i64 %118
  %125 = load float, ptr %124, align 4
  %126 = fmul float %117, %125
  br label %127

127:
  %128 = phi float [ %126, %123 ], [ 0.000000e+00, %114 ]
  %129 = fsub float %121, %128
  %130 = icmp slt i64 %115, %104
  br i1 %130, label %131, label %135

131:
  %132 = getelementptr inbounds nuw float, ptr %3, i64 %118
  %133 = load float, ptr %132, align 4
  %134 = fmul float %116, %133
  br label %135

135:
  %136 = phi float [ %134, %131 ], [ 0.000000e+00, %127 ]
  %137 = fsub float %129, %136
  %138 = getelementptr inbounds nuw float, ptr %4, i64 %118
  %139 = load float, ptr %138, align 4
  %140 = fdiv float %137, %139
  store float %140, ptr %120, align 4
  %141 = icmp sgt i64 %115, 1
  br i1 %141, label %114, label %111

142:
  %143 = phi i32 [ -2, %12 ], [ -3, %14 ], [ -8, %16 ], [ %1, %96 ], [ %92, %91 ], [ 0, %101 ], [ 0, %111 ]
  %144 = icmp eq i32 %143, -1000
  %145 = select i1 %144, i32 0, i32 %143
  br label %146

146:
  %147 = phi i32 [ %145, %142 ], [ -1, %8 ]
  ret i32 %147
}

define i32 @__enzyme_body_LAPACKE_ssyev(i32 %0, i8 signext %1, i8 signext %2, i32 %3, ptr %4, i32 %5, ptr %6) #0 {
  %8 = alloca [2 x i32], align 4
  %9 = alloca [2 x i32], align 4
  %10 = add i32 %0, -103
  %11 = icmp ult i32 %10, -2
  br i1 %11, label %40, label %12

12:
  %13 = icmp eq i32 %0, 101
  %14 = zext i1 %13 to i64
  %15 = and i8 %1, -33
  %16 = sext i8 %15 to i64
  %17 = and i8 %2, -33
  %18 = sext i8 %17 to i64
  %19 = sext i32 %3 to i64
  %20 = sext i32 %5 to i64
  %21 = icmp eq i8 %15, 78
  br i1 %21, label %22, label %34

22:
  %23 = icmp slt i32 %3, 1
  %24 = icmp slt i32 %5, %3
  %25 = or i1 %23, %24
  br i1 %25, label %34, label %26

26:
  %27 = shl nuw nsw i64 %19, 2
  %28 = mul nuw i64 %27, %19
  %29 = call noalias ptr @malloc(i64 %28) #29
  %30 = icmp eq ptr %29, null
  br i1 %30, label %31, label %32

31:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

32:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #25
  call void @operation.eigenvalues__c.float.rssiiooo.stops(i64 %14, i64 0, i64 %16, i64 %18, i64 0, i64 %19, i64 %19, i64 0, ptr %4, i64 %20, ptr %6, i64 1, ptr nonnull %29, i64 %19, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %8) #25
  %33 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #25
  call void @free(ptr %29) #25
  br label %36

34:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @operation.syev__c.float.usiiiooo.stops(i64 %14, i64 0, i64 %16, i64 %18, i64 0, i64 %19, i64 %19, i64 0, ptr %4, i64 %20, ptr %6, i64 1, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %9) #25
  %35 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  br label %36

36:
  %37 = phi i32 [ %33, %32 ], [ %35, %34 ]
  %38 = icmp eq i32 %37, -1000
  %39 = select i1 %38, i32 0, i32 %37
  br label %40

40:
  %41 = phi i32 [ %39, %36 ], [ -1, %7 ]
  ret i32 %41
}

declare void @operation.eigenvalues__c.float.rssiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

declare void @operation.syev__c.float.usiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_ssyev_work(i32 %0, i8 signext %1, i8 signext %2, i32 %3, ptr %4, i32 %5, ptr %6, ptr %7, i32 %8) #0 {
  %10 = alloca [2 x i32], align 4
  %11 = alloca [2 x i32], align 4
  %12 = add i32 %0, -103
  %13 = icmp ult i32 %12, -2
  br i1 %13, label %47, label %14

14:
  %15 = icmp eq i32 %0, 101
  %16 = zext i1 %15 to i64
  %17 = and i8 %1, -33
  %18 = sext i8 %17 to i64
  %19 = and i8 %2, -33
  %20 = sext i8 %19 to i64
  %21 = sext i32 %3 to i64
  %22 = sext i32 %5 to i64
  %23 = icmp eq i32 %8, 0
  %24 = select i1 %23, i32 -2, i32 %8
  %25 = sext i32 %24 to i64
  %26 = icmp eq i8 %17, 78
  br i1 %26, label %27, label %41

27:
  %28 = icmp eq i32 %24, -1
  %29 = icmp slt i32 %3, 1
  %30 = or i1 %29, %28
  %31 = icmp slt i32 %5, %3
  %32 = or i1 %30, %31
  br i1 %32, label %41, label %33

33:
  %34 = shl nuw nsw i64 %21, 2
  %35 = mul nuw i64 %34, %21
  %36 = call noalias ptr @malloc(i64 %35) #29
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %39

38:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

39:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  call void @operation.eigenvalues__c.float.rssiiooo.stops(i64 %16, i64 0, i64 %18, i64 %20, i64 0, i64 %21, i64 %21, i64 0, ptr %4, i64 %22, ptr %6, i64 1, ptr nonnull %36, i64 %21, ptr null, i64 0, ptr null, ptr %7, i64 %25, ptr null, i64 0, ptr nonnull %10) #25
  %40 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  call void @free(ptr %36) #25
  br label %43

41:
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #25
  call void @operation.syev__c.float.usiiiooo.stops(i64 %16, i64 0, i64 %18, i64 %20, i64 0, i64 %21, i64 %21, i64 0, ptr %4, i64 %22, ptr %6, i64 1, ptr null, i64 0, ptr null, i64 0, ptr null, ptr %7, i64 %25, ptr null, i64 0, ptr nonnull %11) #25
  %42 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #25
  br label %43

43:
  %44 = phi i32 [ %40, %39 ], [ %42, %41 ]
  %45 = icmp eq i32 %44, -1000
  %46 = select i1 %45, i32 0, i32 %44
  br label %47

47:
  %48 = phi i32 [ %46, %43 ], [ -1, %9 ]
  ret i32 %48
}

define i32 @__enzyme_body_LAPACKE_ssyevd(i32 %0, i8 signext %1, i8 signext %2, i32 %3, ptr %4, i32 %5, ptr %6) #0 {
  %8 = alloca [2 x i32], align 4
  %9 = alloca [2 x i32], align 4
  %10 = add i32 %0, -103
  %11 = icmp ult i32 %10, -2
  br i1 %11, label %40, label %12

12:
  %13 = icmp eq i32 %0, 101
  %14 = zext i1 %13 to i64
  %15 = and i8 %1, -33
  %16 = sext i8 %15 to i64
  %17 = and i8 %2, -33
  %18 = sext i8 %17 to i64
  %19 = sext i32 %3 to i64
  %20 = sext i32 %5 to i64
  %21 = icmp eq i8 %15, 78
  br i1 %21, label %22, label %34

22:
  %23 = icmp slt i32 %3, 1
  %24 = icmp slt i32 %5, %3
  %25 = or i1 %23, %24
  br i1 %25, label %34, label %26

26:
  %27 = shl nuw nsw i64 %19, 2
  %28 = mul nuw i64 %27, %19
  %29 = call noalias ptr @malloc(i64 %28) #29
  %30 = icmp eq ptr %29, null
  br i1 %30, label %31, label %32

31:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

32:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #25
  call void @operation.eigenvalues__c.float.rssiiooo.stops(i64 %14, i64 0, i64 %16, i64 %18, i64 0, i64 %19, i64 %19, i64 0, ptr %4, i64 %20, ptr %6, i64 1, ptr nonnull %29, i64 %19, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %8) #25
  %33 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #25
  call void @free(ptr %29) #25
  br label %36

34:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #25
  call void @operation.syev__cd.float.usiiiooo.stops(i64 %14, i64 0, i64 %16, i64 %18, i64 0, i64 %19, i64 %19, i64 0, ptr %4, i64 %20, ptr %6, i64 1, ptr null, i64 0, ptr null, i64 0, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %9) #25
  %35 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #25
  br label %36

36:
  %37 = phi i32 [ %33, %32 ], [ %35, %34 ]
  %38 = icmp eq i32 %37, -1000
  %39 = select i1 %38, i32 0, i32 %37
  br label %40

40:
  %41 = phi i32 [ %39, %36 ], [ -1, %7 ]
  ret i32 %41
}

declare void @operation.syev__cd.float.usiiiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_ssyevd_work(i32 %0, i8 signext %1, i8 signext %2, i32 %3, ptr %4, i32 %5, ptr %6, ptr %7, i32 %8, ptr %9, i32 %10) #0 {
  %12 = alloca [2 x i32], align 4
  %13 = alloca [2 x i32], align 4
  %14 = add i32 %0, -103
  %15 = icmp ult i32 %14, -2
  br i1 %15, label %52, label %16

16:
  %17 = icmp eq i32 %0, 101
  %18 = zext i1 %17 to i64
  %19 = and i8 %1, -33
  %20 = sext i8 %19 to i64
  %21 = and i8 %2, -33
  %22 = sext i8 %21 to i64
  %23 = sext i32 %3 to i64
  %24 = sext i32 %5 to i64
  %25 = icmp eq i32 %8, 0
  %26 = select i1 %25, i32 -2, i32 %8
  %27 = sext i32 %26 to i64
  %28 = sext i32 %10 to i64
  %29 = icmp eq i8 %19, 78
  br i1 %29, label %30, label %46

30:
  %31 = icmp eq i32 %26, -1
  %32 = icmp eq i32 %10, -1
  %33 = or i1 %31, %32
  %34 = icmp slt i32 %3, 1
  %35 = or i1 %34, %33
  %36 = icmp slt i32 %5, %3
  %37 = or i1 %35, %36
  br i1 %37, label %46, label %38

38:
  %39 = shl nuw nsw i64 %23, 2
  %40 = mul nuw i64 %39, %23
  %41 = call noalias ptr @malloc(i64 %40) #29
  %42 = icmp eq ptr %41, null
  br i1 %42, label %43, label %44

43:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

44:
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #25
  call void @operation.eigenvalues__c.float.rssiiooo.stops(i64 %18, i64 0, i64 %20, i64 %22, i64 0, i64 %23, i64 %23, i64 0, ptr %4, i64 %24, ptr %6, i64 1, ptr nonnull %41, i64 %23, ptr null, i64 0, ptr null, ptr %7, i64 %27, ptr %9, i64 %28, ptr nonnull %12) #25
  %45 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #25
  call void @free(ptr %41) #25
  br label %48

46:
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #25
  call void @operation.syev__cd.float.usiiiooo.stops(i64 %18, i64 0, i64 %20, i64 %22, i64 0, i64 %23, i64 %23, i64 0, ptr %4, i64 %24, ptr %6, i64 1, ptr null, i64 0, ptr null, i64 0, ptr null, ptr %7, i64 %27, ptr %9, i64 %28, ptr nonnull %13) #25
  %47 = load i32, ptr %13, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #25
  br label %48

48:
  %49 = phi i32 [ %45, %44 ], [ %47, %46 ]
  %50 = icmp eq i32 %49, -1000
  %51 = select i1 %50, i32 0, i32 %49
  br label %52

52:
  %53 = phi i32 [ %51, %48 ], [ -1, %11 ]
  ret i32 %53
}

define void @syev__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %2 to i8
  %27 = trunc i64 %3 to i8
  %28 = trunc i64 %6 to i32
  %29 = trunc i64 %9 to i32
  br i1 %23, label %33, label %30

30:
  %31 = trunc i64 %18 to i32
  %32 = call i32 @LAPACKE_ssyev_work(i32 %25, i8 signext %26, i8 signext %27, i32 %28, ptr %8, i32 %29, ptr %10, ptr %17, i32 %31) #25
  br label %35

33:
  %34 = call i32 @LAPACKE_ssyev(i32 %25, i8 signext %26, i8 signext %27, i32 %28, ptr %8, i32 %29, ptr %10) #25
  br label %35

35:
  %36 = phi i32 [ %32, %30 ], [ %34, %33 ]
  store i32 %36, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_ssyev_work(i32 noundef, i8 signext, i8 signext, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_ssyev(i32 noundef, i8 signext, i8 signext, i32 noundef, ptr noundef, i32 noundef, ptr noundef) #6

define void @syev__cd.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr readnone captures(none) %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %2 to i8
  %27 = trunc i64 %3 to i8
  %28 = trunc i64 %6 to i32
  %29 = trunc i64 %9 to i32
  br i1 %23, label %34, label %30

30:
  %31 = trunc i64 %18 to i32
  %32 = trunc i64 %20 to i32
  %33 = call i32 @LAPACKE_ssyevd_work(i32 %25, i8 signext %26, i8 signext %27, i32 %28, ptr %8, i32 %29, ptr %10, ptr %17, i32 %31, ptr %19, i32 %32) #25
  br label %36

34:
  %35 = call i32 @LAPACKE_ssyevd(i32 %25, i8 signext %26, i8 signext %27, i32 %28, ptr %8, i32 %29, ptr %10) #25
  br label %36

36:
  %37 = phi i32 [ %33, %30 ], [ %35, %34 ]
  store i32 %37, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_ssyevd_work(i32 noundef, i8 signext, i8 signext, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_ssyevd(i32 noundef, i8 signext, i8 signext, i32 noundef, ptr noundef, i32 noundef, ptr noundef) #6

define void @eigenvalues__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr readonly captures(none) %8, i64 %9, ptr %10, i64 %11, ptr %12, i64 %13, ptr readnone captures(none) %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = alloca %struct.View, align 8
  %24 = icmp eq i64 %3, 85
  %25 = select i1 %24, i32 1, i32 2
  %26 = icmp eq i64 %0, 0
  %27 = sub nsw i64 0, %9
  %28 = select i1 %26, i64 %9, i64 %27
  store ptr %12, ptr %23, align 8
  %29 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %30 = sub nsw i64 0, %13
  %31 = select i1 %26, i64 %13, i64 %30
  store i64 %31, ptr %29, align 8
  call fastcc void @copy_to(i32 %25, i64 %6, i64 %6, ptr %8, i64 %28, ptr nonnull byval(%struct.View) align 8 %23)
  %32 = select i1 %26, i32 102, i32 101
  %33 = trunc i64 %3 to i8
  %34 = trunc i64 %6 to i32
  %35 = trunc i64 %13 to i32
  %36 = call i32 @LAPACKE_ssyevd(i32 %32, i8 signext 86, i8 signext %33, i32 %34, ptr %12, i32 %35, ptr %10) #25
  store i32 %36, ptr %21, align 4
  ret void
}

define i32 @__enzyme_body_LAPACKE_sgesvd(i32 %0, i8 signext %1, i8 signext %2, i32 %3, i32 %4, ptr %5, i32 %6, ptr %7, ptr %8, i32 %9, ptr %10, i32 %11, ptr %12) #0 {
  %14 = alloca [2 x i32], align 4
  %15 = alloca [2 x i32], align 4
  %16 = add i32 %0, -103
  %17 = icmp ult i32 %16, -2
  br i1 %17, label %62, label %18

18:
  %19 = icmp eq i32 %0, 101
  %20 = zext i1 %19 to i64
  %21 = and i8 %1, -33
  %22 = sext i8 %21 to i64
  %23 = and i8 %2, -33
  %24 = sext i8 %23 to i64
  %25 = sext i32 %3 to i64
  %26 = sext i32 %4 to i64
  %27 = sext i32 %6 to i64
  %28 = sext i32 %9 to i64
  %29 = sext i32 %11 to i64
  %30 = icmp eq i8 %21, 78
  %31 = icmp eq i8 %23, 78
  %32 = and i1 %30, %31
  br i1 %32, label %33, label %56

33:
  %34 = icmp slt i32 %3, 1
  %35 = icmp slt i32 %4, 1
  %36 = or i1 %34, %35
  %37 = select i1 %19, i64 %26, i64 %25
  %38 = icmp sgt i64 %37, %27
  %39 = or i1 %36, %38
  br i1 %39, label %56, label %40

40:
  %41 = call i64 @llvm.smin.i64(i64 %25, i64 %26)
  %42 = shl nuw nsw i64 %25, 2
  %43 = mul nuw i64 %42, %41
  %44 = call noalias ptr @malloc(i64 %43) #29
  %45 = shl nuw nsw i64 %26, 2
  %46 = mul nuw i64 %45, %41
  %47 = call noalias ptr @malloc(i64 %46) #29
  %48 = icmp ne ptr %44, null
  %49 = icmp ne ptr %47, null
  %50 = and i1 %48, %49
  br i1 %50, label %52, label %51

51:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

52:
  %53 = select i1 %19, i64 %26, i64 %41
  %54 = select i1 %19, i64 %41, i64 %25
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #25
  call void @operation.singular_values__c.float.rsssiooo.stops(i64 %20, i64 0, i64 83, i64 83, i64 0, i64 %25, i64 %26, i64 0, ptr %5, i64 %27, ptr %7, i64 1, ptr nonnull %44, i64 %54, ptr nonnull %47, i64 %53, ptr null, ptr %12, i64 0, ptr null, i64 0, ptr nonnull %14) #25
  %55 = load i32, ptr %14, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #25
  call void @free(ptr %44) #25
  call void @free(ptr %47) #25
  br label %58

56:
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #25
  call void @operation.gesvd__c.float.usssiooo.stops(i64 %20, i64 0, i64 %22, i64 %24, i64 0, i64 %25, i64 %26, i64 0, ptr %5, i64 %27, ptr %7, i64 1, ptr %8, i64 %28, ptr %10, i64 %29, ptr null, ptr %12, i64 0, ptr null, i64 0, ptr nonnull %15) #25
  %57 = load i32, ptr %15, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #25
  br label %58

58:
  %59 = phi i32 [ %55, %52 ], [ %57, %56 ]
  %60 = icmp eq i32 %59, -1000
  %61 = select i1 %60, i32 0, i32 %59
  br label %62

62:
  %63 = phi i32 [ %61, %58 ], [ -1, %13 ]
  ret i32 %63
}

declare void @operation.singular_values__c.float.rsssiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

declare void @operation.gesvd__c.float.usssiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sgesvd_work(i32 %0, i8 signext %1, i8 signext %2, i32 %3, i32 %4, ptr %5, i32 %6, ptr %7, ptr %8, i32 %9, ptr %10, i32 %11, ptr %12, i32 %13) #0 {
  %15 = alloca [2 x i32], align 4
  %16 = alloca [2 x i32], align 4
  %17 = add i32 %0, -103
  %18 = icmp ult i32 %17, -2
  br i1 %18, label %68, label %19

19:
  %20 = icmp eq i32 %0, 101
  %21 = zext i1 %20 to i64
  %22 = and i8 %1, -33
  %23 = sext i8 %22 to i64
  %24 = and i8 %2, -33
  %25 = sext i8 %24 to i64
  %26 = sext i32 %3 to i64
  %27 = sext i32 %4 to i64
  %28 = sext i32 %6 to i64
  %29 = sext i32 %9 to i64
  %30 = sext i32 %11 to i64
  %31 = icmp eq i32 %13, 0
  %32 = select i1 %31, i32 -2, i32 %13
  %33 = sext i32 %32 to i64
  %34 = icmp eq i8 %22, 78
  %35 = icmp eq i8 %24, 78
  %36 = and i1 %34, %35
  br i1 %36, label %37, label %62

37:
  %38 = icmp eq i32 %32, -1
  %39 = icmp slt i32 %3, 1
  %40 = or i1 %39, %38
  %41 = icmp slt i32 %4, 1
  %42 = or i1 %41, %40
  %43 = select i1 %20, i64 %27, i64 %26
  %44 = icmp sgt i64 %43, %28
  %45 = or i1 %44, %42
  br i1 %45, label %62, label %46

46:
  %47 = call i64 @llvm.smin.i64(i64 %26, i64 %27)
  %48 = shl nuw nsw i64 %26, 2
  %49 = mul nuw i64 %48, %47
  %50 = call noalias ptr @malloc(i64 %49) #29
  %51 = shl nuw nsw i64 %27, 2
  %52 = mul nuw i64 %51, %47
  %53 = call noalias ptr @malloc(i64 %52) #29
  %54 = icmp ne ptr %50, null
  %55 = icmp ne ptr %53, null
  %56 = and i1 %54, %55
  br i1 %56, label %58, label %57

57:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

58:
  %59 = select i1 %20, i64 %27, i64 %47
  %60 = select i1 %20, i64 %47, i64 %26
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #25
  call void @operation.singular_values__c.float.rsssiooo.stops(i64 %21, i64 0, i64 83, i64 83, i64 0, i64 %26, i64 %27, i64 0, ptr %5, i64 %28, ptr %7, i64 1, ptr nonnull %50, i64 %60, ptr nonnull %53, i64 %59, ptr null, ptr %12, i64 %33, ptr null, i64 0, ptr nonnull %15) #25
  %61 = load i32, ptr %15, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #25
  call void @free(ptr %50) #25
  call void @free(ptr %53) #25
  br label %64

62:
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #25
  call void @operation.gesvd__c.float.usssiooo.stops(i64 %21, i64 0, i64 %23, i64 %25, i64 0, i64 %26, i64 %27, i64 0, ptr %5, i64 %28, ptr %7, i64 1, ptr %8, i64 %29, ptr %10, i64 %30, ptr null, ptr %12, i64 %33, ptr null, i64 0, ptr nonnull %16) #25
  %63 = load i32, ptr %16, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #25
  br label %64

64:
  %65 = phi i32 [ %61, %58 ], [ %63, %62 ]
  %66 = icmp eq i32 %65, -1000
  %67 = select i1 %66, i32 0, i32 %65
  br label %68

68:
  %69 = phi i32 [ %67, %64 ], [ -1, %14 ]
  ret i32 %69
}

define void @gesvd__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr %12, i64 %13, ptr %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %2 to i8
  %27 = trunc i64 %3 to i8
  %28 = trunc i64 %5 to i32
  %29 = trunc i64 %6 to i32
  %30 = trunc i64 %9 to i32
  %31 = trunc i64 %13 to i32
  %32 = trunc i64 %15 to i32
  br i1 %23, label %36, label %33

33:
  %34 = trunc i64 %18 to i32
  %35 = call i32 @LAPACKE_sgesvd_work(i32 %25, i8 signext %26, i8 signext %27, i32 %28, i32 %29, ptr %8, i32 %30, ptr %10, ptr %12, i32 %31, ptr %14, i32 %32, ptr %17, i32 %34) #25
  br label %38

36:
  %37 = call i32 @LAPACKE_sgesvd(i32 %25, i8 signext %26, i8 signext %27, i32 %28, i32 %29, ptr %8, i32 %30, ptr %10, ptr %12, i32 %31, ptr %14, i32 %32, ptr %17) #25
  br label %38

38:
  %39 = phi i32 [ %35, %33 ], [ %37, %36 ]
  store i32 %39, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_sgesvd_work(i32 noundef, i8 signext, i8 signext, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

declare i32 @LAPACKE_sgesvd(i32 noundef, i8 signext, i8 signext, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sgesdd(i32 %0, i8 signext %1, i32 %2, i32 %3, ptr %4, i32 %5, ptr %6, ptr %7, i32 %8, ptr %9, i32 %10) #0 {
  %12 = alloca [2 x i32], align 4
  %13 = alloca [2 x i32], align 4
  %14 = add i32 %0, -103
  %15 = icmp ult i32 %14, -2
  br i1 %15, label %65, label %16

16:
  %17 = icmp eq i32 %0, 101
  %18 = zext i1 %17 to i64
  %19 = and i8 %1, -33
  %20 = sext i8 %19 to i64
  %21 = icmp eq i8 %19, 79
  %22 = icmp slt i32 %2, %3
  %23 = and i1 %21, %22
  %24 = select i1 %23, i64 83, i64 %20
  %25 = icmp ne i8 %19, 79
  %26 = or i1 %25, %22
  %27 = select i1 %26, i64 %20, i64 83
  %28 = sext i32 %2 to i64
  %29 = sext i32 %3 to i64
  %30 = sext i32 %5 to i64
  %31 = sext i32 %8 to i64
  %32 = sext i32 %10 to i64
  %33 = icmp eq i64 %24, 78
  %34 = icmp eq i64 %27, 78
  %35 = and i1 %33, %34
  br i1 %35, label %36, label %59

36:
  %37 = icmp slt i32 %2, 1
  %38 = icmp slt i32 %3, 1
  %39 = or i1 %37, %38
  %40 = select i1 %17, i64 %29, i64 %28
  %41 = icmp sgt i64 %40, %30
  %42 = or i1 %39, %41
  br i1 %42, label %59, label %43

43:
  %44 = call i64 @llvm.smin.i64(i64 %28, i64 %29)
  %45 = shl nuw nsw i64 %28, 2
  %46 = mul nuw i64 %45, %44
  %47 = call noalias ptr @malloc(i64 %46) #29
  %48 = shl nuw nsw i64 %29, 2
  %49 = mul nuw i64 %48, %44
  %50 = call noalias ptr @malloc(i64 %49) #29
  %51 = icmp ne ptr %47, null
  %52 = icmp ne ptr %50, null
  %53 = and i1 %51, %52
  br i1 %53, label %55, label %54

54:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

55:
  %56 = select i1 %17, i64 %29, i64 %44
  %57 = select i1 %17, i64 %44, i64 %28
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #25
  call void @operation.singular_values__c.float.rsssiooo.stops(i64 %18, i64 0, i64 83, i64 83, i64 %20, i64 %28, i64 %29, i64 0, ptr %4, i64 %30, ptr %6, i64 1, ptr nonnull %47, i64 %57, ptr nonnull %50, i64 %56, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %12) #25
  %58 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #25
  call void @free(ptr %47) #25
  call void @free(ptr %50) #25
  br label %61

59:
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #25
  call void @operation.gesvd__cd.float.usssiooo.stops(i64 %18, i64 0, i64 %24, i64 %27, i64 %20, i64 %28, i64 %29, i64 0, ptr %4, i64 %30, ptr %6, i64 1, ptr %7, i64 %31, ptr %9, i64 %32, ptr null, ptr null, i64 0, ptr null, i64 0, ptr nonnull %13) #25
  %60 = load i32, ptr %13, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #25
  br label %61

61:
  %62 = phi i32 [ %58, %55 ], [ %60, %59 ]
  %63 = icmp eq i32 %62, -1000
  %64 = select i1 %63, i32 0, i32 %62
  br label %65

65:
  %66 = phi i32 [ %64, %61 ], [ -1, %11 ]
  ret i32 %66
}

declare void @operation.gesvd__cd.float.usssiooo.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

define i32 @__enzyme_body_LAPACKE_sgesdd_work(i32 %0, i8 signext %1, i32 %2, i32 %3, ptr %4, i32 %5, ptr %6, ptr %7, i32 %8, ptr %9, i32 %10, ptr %11, i32 %12, ptr %13) #0 {
  %15 = alloca [2 x i32], align 4
  %16 = alloca [2 x i32], align 4
  %17 = add i32 %0, -103
  %18 = icmp ult i32 %17, -2
  br i1 %18, label %73, label %19

19:
  %20 = icmp eq i32 %0, 101
  %21 = zext i1 %20 to i64
  %22 = and i8 %1, -33
  %23 = sext i8 %22 to i64
  %24 = icmp eq i8 %22, 79
  %25 = icmp slt i32 %2, %3
  %26 = and i1 %24, %25
  %27 = select i1 %26, i64 83, i64 %23
  %28 = icmp ne i8 %22, 79
  %29 = or i1 %28, %25
  %30 = select i1 %29, i64 %23, i64 83
  %31 = sext i32 %2 to i64
  %32 = sext i32 %3 to i64
  %33 = sext i32 %5 to i64
  %34 = sext i32 %8 to i64
  %35 = sext i32 %10 to i64
  %36 = icmp eq i32 %12, 0
  %37 = select i1 %36, i32 -2, i32 %12
  %38 = sext i32 %37 to i64
  %39 = icmp eq i64 %27, 78
  %40 = icmp eq i64 %30, 78
  %41 = and i1 %39, %40
  br i1 %41, label %42, label %67

42:
  %43 = icmp eq i32 %37, -1
  %44 = icmp slt i32 %2, 1
  %45 = or i1 %44, %43
  %46 = icmp slt i32 %3, 1
  %47 = or i1 %46, %45
  %48 = select i1 %20, i64 %32, i64 %31
  %49 = icmp sgt i64 %48, %33
  %50 = or i1 %49, %47
  br i1 %50, label %67, label %51

51:
  %52 = call i64 @llvm.smin.i64(i64 %31, i64 %32)
  %53 = shl nuw nsw i64 %31, 2
  %54 = mul nuw i64 %53, %52
  %55 = call noalias ptr @malloc(i64 %54) #29
  %56 = shl nuw nsw i64 %32, 2
  %57 = mul nuw i64 %56, %52
  %58 = call noalias ptr @malloc(i64 %57) #29
  %59 = icmp ne ptr %55, null
  %60 = icmp ne ptr %58, null
  %61 = and i1 %59, %60
  br i1 %61, label %63, label %62

62:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

63:
  %64 = select i1 %20, i64 %32, i64 %52
  %65 = select i1 %20, i64 %52, i64 %31
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #25
  call void @operation.singular_values__c.float.rsssiooo.stops(i64 %21, i64 0, i64 83, i64 83, i64 %23, i64 %31, i64 %32, i64 0, ptr %4, i64 %33, ptr %6, i64 1, ptr nonnull %55, i64 %65, ptr nonnull %58, i64 %64, ptr null, ptr %11, i64 %38, ptr %13, i64 0, ptr nonnull %15) #25
  %66 = load i32, ptr %15, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #25
  call void @free(ptr %55) #25
  call void @free(ptr %58) #25
  br label %69

67:
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #25
  call void @operation.gesvd__cd.float.usssiooo.stops(i64 %21, i64 0, i64 %27, i64 %30, i64 %23, i64 %31, i64 %32, i64 0, ptr %4, i64 %33, ptr %6, i64 1, ptr %7, i64 %34, ptr %9, i64 %35, ptr null, ptr %11, i64 %38, ptr %13, i64 0, ptr nonnull %16) #25
  %68 = load i32, ptr %16, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #25
  br label %69

69:
  %70 = phi i32 [ %66, %63 ], [ %68, %67 ]
  %71 = icmp eq i32 %70, -1000
  %72 = select i1 %71, i32 0, i32 %70
  br label %73

73:
  %74 = phi i32 [ %72, %69 ], [ -1, %14 ]
  ret i32 %74
}

define void @gesvd__cd.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr %12, i64 %13, ptr %14, i64 %15, ptr readnone captures(none) %16, ptr %17, i64 %18, ptr %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %18, 0
  %24 = icmp eq i64 %0, 0
  %25 = select i1 %24, i32 102, i32 101
  %26 = trunc i64 %4 to i8
  %27 = trunc i64 %5 to i32
  %28 = trunc i64 %6 to i32
  %29 = trunc i64 %9 to i32
  %30 = trunc i64 %13 to i32
  %31 = trunc i64 %15 to i32
  br i1 %23, label %35, label %32

32:
  %33 = trunc i64 %18 to i32
  %34 = call i32 @LAPACKE_sgesdd_work(i32 %25, i8 signext %26, i32 %27, i32 %28, ptr %8, i32 %29, ptr %10, ptr %12, i32 %30, ptr %14, i32 %31, ptr %17, i32 %33, ptr %19) #25
  br label %37

35:
  %36 = call i32 @LAPACKE_sgesdd(i32 %25, i8 signext %26, i32 %27, i32 %28, ptr %8, i32 %29, ptr %10, ptr %12, i32 %30, ptr %14, i32 %31) #25
  br label %37

37:
  %38 = phi i32 [ %34, %32 ], [ %36, %35 ]
  store i32 %38, ptr %21, align 4
  ret void
}

declare i32 @LAPACKE_sgesdd_work(i32 noundef, i8 signext, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) #6

declare i32 @LAPACKE_sgesdd(i32 noundef, i8 signext, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

define void @singular_values__c.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr readonly captures(none) %8, i64 %9, ptr %10, i64 %11, ptr %12, i64 %13, ptr %14, i64 %15, ptr readnone captures(none) %16, ptr readnone captures(none) %17, i64 %18, ptr readnone captures(none) %19, i64 %20, ptr writeonly captures(none) initializes((0, 4)) %21) #0 {
  %23 = icmp eq i64 %0, 0
  br i1 %23, label %26, label %24

24:
  %25 = call fastcc { ptr, i64 } @filled_out(i32 0, i64 %6, i64 %5, ptr %8, i64 %9)
  br label %28

26:
  %27 = call fastcc { ptr, i64 } @filled_out(i32 0, i64 %5, i64 %6, ptr %8, i64 %9)
  br label %28

28:
  %29 = phi { ptr, i64 } [ %27, %26 ], [ %25, %24 ]
  %30 = phi i32 [ 102, %26 ], [ 101, %24 ]
  %31 = extractvalue { ptr, i64 } %29, 0
  %32 = extractvalue { ptr, i64 } %29, 1
  %33 = trunc i64 %5 to i32
  %34 = trunc i64 %6 to i32
  %35 = trunc i64 %32 to i32
  %36 = trunc i64 %13 to i32
  %37 = trunc i64 %15 to i32
  %38 = call i32 @LAPACKE_sgesdd(i32 %30, i8 signext 83, i32 %33, i32 %34, ptr %31, i32 %35, ptr %10, ptr %12, i32 %36, ptr %14, i32 %37) #25
  store i32 %38, ptr %21, align 4
  call void @free(ptr %31) #25
  ret void
}

define internal fastcc void @read_reflectors(ptr nonnull captures(none) initializes((16, 32)) %0, ptr readonly captures(none) %1, i64 %2, ptr readonly captures(address_is_null) %3, i32 range(i32 0, 2) %4) unnamed_addr #1 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %0, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i64, ptr %8, align 8
  %10 = call fastcc { ptr, i64 } @filled_out(i32 6, i64 %7, i64 %9, ptr %1, i64 %2)
  %11 = extractvalue { ptr, i64 } %10, 0
  %12 = extractvalue { ptr, i64 } %10, 1
  store ptr %11, ptr %6, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i64 %12, ptr %13, align 8
  %14 = load i64, ptr %8, align 8
  %15 = shl i64 %14, 2
  %16 = call i64 @llvm.umax.i64(i64 %15, i64 1)
  %17 = call noalias ptr @calloc(i64 %16, i64 1) #26
  %18 = icmp eq ptr %17, null
  br i1 %18, label %19, label %20

19:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store ptr %17, ptr %21, align 8
  %22 = call noalias ptr @calloc(i64 %16, i64 1) #26
  %23 = icmp eq ptr %22, null
  br i1 %23, label %24, label %25

24:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store ptr %22, ptr %26, align 8
  %27 = load i64, ptr %8, align 8
  %28 = icmp sgt i64 %27, 0
  br i1 %28, label %29, label %42

29:
  %30 = icmp eq ptr %3, null
  %31 = icmp ne i32 %4, 0
  br label %32

32:
  %33 = phi i64 [ 0, %29 ], [ %48, %91 ]
  br i1 %30, label %34, label %43

34:
  %35 = load i64, ptr %0, align 8
  %36 = icmp slt i64 %33, %35
  br i1 %36, label %37, label %43

37:
  %38 = load ptr, ptr %6, align 8
  %39 = load i64, ptr %13, align 8
  %40 = mul nsw i64 %39, %33
  %41 = getelementptr float, ptr %38, i64 %40
  br label %65

42:
  ret void

43:
  %44 = phi float [ 0.000000e+00, %32 ], [ 0.000000e+00, %34 ], [ %71, %65 ]
  %45 = load i64, ptr %0, align 8
  %46 = xor i64 %33, -1
  %47 = add i64 %45, %46
  %48 = add nuw nsw i64 %33, 1
  %49 = load ptr, ptr %6, align 8
  %50 = load i64, ptr %13, align 8
  %51 = icmp eq ptr %49, null
  br i1 %51, label %61, label %52

52:
  %53 = icmp slt i64 %50, 0
  %54 = sub nsw i64 0, %50
  %55 = select i1 %53, i64 %54, i64 1
  %56 = mul nsw i64 %55, %48
  %57 = select i1 %53, i64 1, i64 %50
  %58 = mul nsw i64 %57, %33
  %59 = getelementptr float, ptr %49, i64 %56
  %60 = getelementptr float, ptr %59, i64 %58
  br label %61

61:
  %62 = phi ptr [ %60, %52 ], [ null, %43 ]
  %63 = call fastcc i32 @is_zero(i64 %47, i64 1, ptr %62, i64 %50)
  %64 = icmp eq i32 %63, 0
  br i1 %64, label %85, label %74

65:
  %66 = phi i64 [ %72, %65 ], [ %33, %37 ]
  %67 = phi float [ %71, %65 ], [ 0.000000e+00, %37 ]
  %68 = getelementptr float, ptr %41, i64 %66
  %69 = load float, ptr %68, align 4
  %70 = fmul float %69, %69
  %71 = fadd float %67, %70
  %72 = add nuw nsw i64 %66, 1
  %73 = icmp slt i64 %72, %35
  br i1 %73, label %65, label %43

74:
  br i1 %30, label %82, label %75

75:
  %76 = getelementptr inbounds nuw float, ptr %3, i64 %33
  %77 = load float, ptr %76, align 4
  %78 = fcmp oeq float %77, 0.000000e+00
  %79 = icmp slt i64 %48, %45
  %80 = select i1 %31, i1 true, i1 %79
  %81 = select i1 %78, i1 %80, i1 false
  br i1 %81, label %91, label %85

82:
  %83 = icmp slt i64 %48, %45
  %84 = select i1 %31, i1 true, i1 %83
  br i1 %84, label %91, label %85

85:
  br i1 %30, label %89, label %86

86:
  %87 = getelementptr inbounds nuw float, ptr %3, i64 %33
  %88 = load float, ptr %87, align 4
  br label %91

89:
  %90 = fdiv float 2.000000e+00, %44
  br label %91

91:
  %92 = phi float [ -1.000000e+00, %82 ], [ 1.000000e+00, %86 ], [ 1.000000e+00, %89 ], [ -1.000000e+00, %75 ]
  %93 = phi float [ 2.000000e+00, %82 ], [ %88, %86 ], [ %90, %89 ], [ 2.000000e+00, %75 ]
  %94 = load ptr, ptr %21, align 8
  %95 = getelementptr inbounds nuw float, ptr %94, i64 %33
  store float %93, ptr %95, align 4
  %96 = load ptr, ptr %26, align 8
  %97 = getelementptr inbounds nuw float, ptr %96, i64 %33
  store float %92, ptr %97, align 4
  %98 = load i64, ptr %8, align 8
  %99 = icmp slt i64 %48, %98
  br i1 %99, label %32, label %42
}

define internal fastcc void @clear(i32 range(i32 0, 7) %0, i64 %1, i64 %2, ptr writeonly captures(address_is_null) %3, i64 %4) unnamed_addr #9 {
  %6 = icmp slt i64 %4, 0
  br i1 %6, label %7, label %12

7:
  %8 = sub nsw i64 0, %4
  %9 = icmp eq i32 %0, 0
  %10 = xor i32 %0, 3
  %11 = select i1 %9, i32 0, i32 %10
  br label %12

12:
  %13 = phi i64 [ %1, %7 ], [ %2, %5 ]
  %14 = phi i64 [ %2, %7 ], [ %1, %5 ]
  %15 = phi i32 [ %11, %7 ], [ %0, %5 ]
  %16 = phi i64 [ %8, %7 ], [ %4, %5 ]
  %17 = icmp ne ptr %3, null
  %18 = icmp sgt i64 %13, 0
  %19 = and i1 %17, %18
  br i1 %19, label %20, label %47

20:
  %21 = and i32 %15, 2
  %22 = icmp eq i32 %21, 0
  %23 = lshr i32 %15, 2
  %24 = zext nneg i32 %23 to i64
  %25 = and i32 %15, 1
  %26 = icmp eq i32 %25, 0
  %27 = xor i32 %23, 1
  %28 = zext nneg i32 %27 to i64
  br label %29

29:
  %30 = phi i64 [ 0, %20 ], [ %40, %39 ]
  %31 = add nuw nsw i64 %30, %24
  %32 = select i1 %22, i64 0, i64 %31
  %33 = add nuw nsw i64 %30, %28
  %34 = call i64 @llvm.smin.i64(i64 %14, i64 %33)
  %35 = mul nuw nsw i64 %30, %16
  %36 = getelementptr float, ptr %3, i64 %35
  %37 = select i1 %26, i64 %14, i64 %34
  %38 = icmp slt i64 %32, %37
  br i1 %38, label %42, label %39

39:
  %40 = add nuw nsw i64 %30, 1
  %41 = icmp eq i64 %40, %13
  br i1 %41, label %47, label %29

42:
  %43 = phi i64 [ %45, %42 ], [ %32, %29 ]
  %44 = getelementptr float, ptr %36, i64 %43
  store float 0.000000e+00, ptr %44, align 4
  %45 = add nuw nsw i64 %43, 1
  %46 = icmp slt i64 %45, %37
  br i1 %46, label %42, label %39

47:
  ret void
}

define internal fastcc void @qr_map(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, i64 %2, ptr readonly captures(none) %3, i64 %4, ptr readonly byval(%struct.View) align 8 captures(none) %5, ptr %6) unnamed_addr #1 {
  %8 = alloca %struct.View, align 8
  %9 = alloca %struct.View, align 8
  %10 = alloca %struct.View, align 8
  %11 = alloca %struct.View, align 8
  %12 = alloca %struct.View, align 8
  %13 = alloca %struct.View, align 8
  %14 = alloca %struct.Compact, align 8
  %15 = alloca %struct.View, align 8
  %16 = alloca %struct.View, align 8
  %17 = alloca %struct.View, align 8
  %18 = alloca %struct.View, align 8
  %19 = alloca %struct.View, align 8
  %20 = alloca %struct.View, align 8
  %21 = alloca %struct.View, align 8
  %22 = alloca %struct.View, align 8
  %23 = alloca %struct.View, align 8
  %24 = load i64, ptr %1, align 8
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %26 = load i64, ptr %25, align 8
  %27 = load ptr, ptr %5, align 8
  %28 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %29 = load i64, ptr %28, align 8
  %30 = icmp eq ptr %27, null
  %31 = icmp slt i64 %24, 1
  %32 = icmp slt i64 %2, 1
  %33 = or i1 %32, %31
  %34 = or i1 %33, %30
  br i1 %34, label %41, label %35

35:
  %36 = call i64 @enzyme.iter.i64(i64 0, i64 1) #28
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %38, label %55

38:
  %39 = call fastcc i32 @is_zero(i64 %24, i64 %2, ptr %27, i64 %29)
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %55, label %41

41:
  %42 = icmp ne i32 %0, 0
  %43 = icmp ne ptr %27, null
  %44 = and i1 %42, %43
  br i1 %44, label %45, label %210

45:
  %46 = icmp eq ptr %6, null
  %47 = icmp slt i64 %26, 1
  %48 = or i1 %46, %47
  br i1 %48, label %210, label %49

49:
  %50 = call i64 @enzyme.iter.i64(i64 0, i64 1) #28
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %52, label %55

52:
  %53 = call fastcc i32 @is_zero(i64 1, i64 %26, ptr %6, i64 1)
  %54 = icmp eq i32 %53, 0
  br i1 %54, label %55, label %210

55:
  %56 = call fastcc { ptr, i64 } @filled_out(i32 1, i64 %26, i64 %2, ptr %3, i64 %4)
  %57 = extractvalue { ptr, i64 } %56, 0
  %58 = extractvalue { ptr, i64 } %56, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #25
  %59 = shl i64 %24, 2
  %60 = mul i64 %59, %26
  %61 = call i64 @llvm.umax.i64(i64 %60, i64 1)
  %62 = call noalias ptr @calloc(i64 %61, i64 1) #26
  %63 = icmp eq ptr %62, null
  br i1 %63, label %64, label %65

64:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

65:
  %66 = call i64 @llvm.smax.i64(i64 %24, i64 1)
  store ptr %62, ptr %13, align 8
  %67 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store i64 %66, ptr %67, align 8
  %68 = icmp sgt i64 %2, 0
  br i1 %68, label %69, label %83

69:
  %70 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %71 = icmp sgt i64 %26, 0
  br label %75

72:
  %73 = add nuw i64 %76, 1
  %74 = icmp eq i64 %79, %2
  br i1 %74, label %83, label %75

75:
  %76 = phi i64 [ 1, %69 ], [ %73, %72 ]
  %77 = phi i64 [ 0, %69 ], [ %79, %72 ]
  %78 = call i64 @llvm.smin.i64(i64 %26, i64 %76)
  %79 = add nuw nsw i64 %77, 1
  br i1 %71, label %80, label %72

80:
  %81 = mul nsw i64 %77, %58
  %82 = getelementptr float, ptr %57, i64 %81
  br label %87

83:
  %84 = icmp sgt i64 %26, 0
  br i1 %84, label %85, label %97

85:
  %86 = add nuw i64 %66, 1
  br label %179

87:
  %88 = phi i64 [ 0, %80 ], [ %95, %87 ]
  %89 = load ptr, ptr %70, align 8
  %90 = getelementptr inbounds nuw float, ptr %89, i64 %88
  %91 = load float, ptr %90, align 4
  %92 = getelementptr float, ptr %82, i64 %88
  %93 = load float, ptr %92, align 4
  %94 = fmul float %91, %93
  store float %94, ptr %92, align 4
  %95 = add nuw nsw i64 %88, 1
  %96 = icmp eq i64 %95, %78
  br i1 %96, label %72, label %87

97:
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #25
  call fastcc void @find_compact(ptr %14, ptr %1, i64 %26, ptr nonnull %62, i64 %66)
  %98 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %99 = getelementptr inbounds nuw i8, ptr %14, i64 48
  %100 = load ptr, ptr %98, align 8
  %101 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %102 = load i64, ptr %101, align 8
  call fastcc void @times(i32 0, i64 %24, i64 %26, i64 %26, float -1.000000e+00, ptr %100, i64 %102, ptr nonnull byval(%struct.View) align 8 %99, ptr nonnull byval(%struct.View) align 8 %13)
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #25
  %103 = load ptr, ptr %98, align 8
  %104 = load i64, ptr %101, align 8
  %105 = call fastcc { ptr, i64 } @filled_out(i32 0, i64 %24, i64 %26, ptr %103, i64 %104)
  %106 = extractvalue { ptr, i64 } %105, 0
  store ptr %106, ptr %15, align 8
  %107 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %108 = extractvalue { ptr, i64 } %105, 1
  store i64 %108, ptr %107, align 8
  %109 = load ptr, ptr %99, align 8
  %110 = getelementptr inbounds nuw i8, ptr %14, i64 56
  %111 = load i64, ptr %110, align 8
  call fastcc void @copy_to(i32 1, i64 %26, i64 %26, ptr %109, i64 %111, ptr nonnull byval(%struct.View) align 8 %15)
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #25
  %112 = call noalias ptr @calloc(i64 %61, i64 1) #26
  %113 = icmp eq ptr %112, null
  br i1 %113, label %114, label %115

114:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

115:
  store ptr %112, ptr %16, align 8
  %116 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store i64 %66, ptr %116, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #25
  %117 = shl i64 %26, 2
  %118 = mul i64 %117, %26
  %119 = call i64 @llvm.umax.i64(i64 %118, i64 1)
  %120 = call noalias ptr @calloc(i64 %119, i64 1) #26
  %121 = icmp eq ptr %120, null
  br i1 %121, label %122, label %123

122:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

123:
  %124 = call i64 @llvm.smax.i64(i64 %26, i64 1)
  store ptr %120, ptr %17, align 8
  %125 = getelementptr inbounds nuw i8, ptr %17, i64 8
  store i64 %124, ptr %125, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #25
  %126 = call noalias ptr @calloc(i64 %119, i64 1) #26
  %127 = icmp eq ptr %126, null
  br i1 %127, label %128, label %129

128:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

129:
  store ptr %126, ptr %18, align 8
  %130 = getelementptr inbounds nuw i8, ptr %18, i64 8
  store i64 %124, ptr %130, align 8
  %131 = shl i64 %2, 2
  %132 = mul i64 %131, %26
  %133 = call i64 @llvm.umax.i64(i64 %132, i64 1)
  %134 = call noalias ptr @calloc(i64 %133, i64 1) #26
  %135 = icmp eq ptr %134, null
  br i1 %135, label %178, label %136

136:
  %137 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %138 = sub nsw i64 0, %124
  %139 = getelementptr inbounds nuw i8, ptr %22, i64 8
  %140 = sub nsw i64 0, %29
  %141 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %142 = add nsw i64 %24, -1
  %143 = call i64 @llvm.smin.i64(i64 %26, i64 %142)
  %144 = add nuw nsw i64 %66, 1
  %145 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %146 = sub nsw i64 0, %58
  %147 = sub nsw i64 0, %124
  %148 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %149 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %150 = sub nsw i64 %2, %26
  %151 = icmp eq ptr %57, null
  %152 = icmp slt i64 %58, 0
  %153 = select i1 %152, i64 1, i64 %58
  %154 = mul nsw i64 %153, %26
  %155 = getelementptr float, ptr %57, i64 %154
  %156 = select i1 %151, ptr null, ptr %155
  %157 = mul nsw i64 %124, %26
  %158 = getelementptr float, ptr %134, i64 %157
  %159 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %160 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %161 = sub nsw i64 0, %124
  %162 = sub nsw i64 0, %66
  %163 = sub nsw i64 0, %58
  %164 = sub nsw i64 0, %66
  %165 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %166 = sub nsw i64 %2, %26
  %167 = sub nsw i64 0, %66
  %168 = icmp slt i64 %29, 0
  %169 = select i1 %168, i64 1, i64 %29
  %170 = mul nsw i64 %169, %26
  %171 = getelementptr float, ptr %27, i64 %170
  %172 = select i1 %30, ptr null, ptr %171
  %173 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %174 = mul nsw i64 %124, %26
  %175 = getelementptr float, ptr %134, i64 %174
  %176 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %177 = icmp eq i32 %0, 0
  br label %191

178:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

179:
  %180 = phi i64 [ 0, %85 ], [ %183, %179 ]
  %181 = mul i64 %180, %86
  %182 = getelementptr inbounds float, ptr %62, i64 %181
  store float 1.000000e+00, ptr %182, align 4
  %183 = add nuw nsw i64 %180, 1
  %184 = icmp eq i64 %183, %26
  br i1 %184, label %97, label %179

185:
  call void @free(ptr %134) #25
  call void @free(ptr %126) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #25
  call void @free(ptr %120) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #25
  call void @free(ptr %112) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #25
  call void @free(ptr %106) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #25
  %186 = load ptr, ptr %14, align 8
  call void @free(ptr %186) #25
  %187 = getelementptr inbounds nuw i8, ptr %14, i64 16
  %188 = load ptr, ptr %187, align 8
  call void @free(ptr %188) #25
  %189 = getelementptr inbounds nuw i8, ptr %14, i64 32
  %190 = load ptr, ptr %189, align 8
  call void @free(ptr %190) #25
  call void @free(ptr %109) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #25
  call void @free(ptr %62) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #25
  call void @free(ptr %57) #25
  br label %210

191:
  %192 = phi i32 [ -1, %136 ], [ %206, %205 ]
  %193 = phi i32 [ -1, %136 ], [ %208, %205 ]
  switch i32 %193, label %205 [
    i32 0, label %194
    i32 1, label %195
    i32 2, label %196
    i32 3, label %197
    i32 4, label %198
    i32 5, label %199
    i32 6, label %200
    i32 7, label %201
    i32 8, label %202
    i32 9, label %203
  ]

194:
  call fastcc void @add_to(i32 %0, i32 0, i64 %24, i64 %26, float -1.000000e+00, ptr %27, i64 %29, ptr nonnull byval(%struct.View) align 8 %16)
  store ptr %172, ptr %19, align 8
  store i64 %29, ptr %173, align 8
  store ptr %175, ptr %20, align 8
  store i64 %124, ptr %176, align 8
  call fastcc void @times(i32 %0, i64 %26, i64 %166, i64 %24, float 1.000000e+00, ptr nonnull %62, i64 %167, ptr nonnull byval(%struct.View) align 8 %19, ptr nonnull byval(%struct.View) align 8 %20)
  br label %205

195:
  call fastcc void @clear(i32 0, i64 %24, i64 %2, ptr %27, i64 %29)
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  store ptr %112, ptr %12, align 8
  store i64 %164, ptr %165, align 8
  call fastcc void @solve(i32 range(i32 0, 2) %0, i32 2, i64 %26, i64 %24, ptr %57, i64 %163, ptr nonnull byval(%struct.View) align 8 %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  br label %205

196:
  call fastcc void @times(i32 %0, i64 %26, i64 %26, i64 %24, float -1.000000e+00, ptr nonnull %62, i64 %162, ptr nonnull byval(%struct.View) align 8 %16, ptr nonnull byval(%struct.View) align 8 %17)
  br label %205

197:
  call fastcc void @add_to(i32 %0, i32 1, i64 %26, i64 %26, float 1.000000e+00, ptr nonnull %120, i64 %124, ptr nonnull byval(%struct.View) align 8 %18)
  call fastcc void @add_to(i32 %0, i32 5, i64 %26, i64 %26, float 1.000000e+00, ptr nonnull %120, i64 %161, ptr nonnull byval(%struct.View) align 8 %18)
  br label %205

198:
  call fastcc void @add_to(i32 %0, i32 0, i64 %26, i64 %26, float -1.000000e+00, ptr nonnull %126, i64 %124, ptr nonnull byval(%struct.View) align 8 %17)
  br label %205

199:
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  store ptr %126, ptr %8, align 8
  store i64 %147, ptr %148, align 8
  store ptr %134, ptr %9, align 8
  store i64 %147, ptr %149, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %26, i64 %26, i64 %26, float 1.000000e+00, ptr %57, i64 %146, ptr nonnull byval(%struct.View) align 8 %8, ptr nonnull byval(%struct.View) align 8 %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  store ptr %120, ptr %10, align 8
  store i64 %147, ptr %159, align 8
  store ptr %158, ptr %11, align 8
  store i64 %147, ptr %160, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %150, i64 %26, i64 %26, float -1.000000e+00, ptr %156, i64 %146, ptr nonnull byval(%struct.View) align 8 %10, ptr nonnull byval(%struct.View) align 8 %11)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %205

200:
  call fastcc void @times(i32 %0, i64 %24, i64 %26, i64 %26, float 1.000000e+00, ptr nonnull %62, i64 %66, ptr nonnull byval(%struct.View) align 8 %18, ptr nonnull byval(%struct.View) align 8 %16)
  br label %205

201:
  call fastcc void @lu_map(i32 %0, i64 %24, i64 %26, ptr %106, i64 %108, ptr nonnull byval(%struct.View) align 8 %16)
  br label %205

202:
  call fastcc void @add_to(i32 %0, i32 6, i64 %24, i64 %26, float 1.000000e+00, ptr nonnull %112, i64 %66, ptr nonnull byval(%struct.View) align 8 %5)
  store ptr %6, ptr %21, align 8
  store i64 1, ptr %145, align 8
  call fastcc void @add_to(i32 %0, i32 0, i64 1, i64 %143, float 1.000000e+00, ptr nonnull %112, i64 %144, ptr nonnull byval(%struct.View) align 8 %21)
  br label %205

203:
  %204 = load ptr, ptr %137, align 8
  store ptr %134, ptr %22, align 8
  store i64 %138, ptr %139, align 8
  store ptr %27, ptr %23, align 8
  store i64 %140, ptr %141, align 8
  call fastcc void @weigh_columns(i32 %0, i32 2, i64 %2, i64 %26, ptr %204, ptr nonnull byval(%struct.View) align 8 %22, ptr nonnull byval(%struct.View) align 8 %23)
  br label %205

205:
  %206 = add nsw i32 %192, 1
  %207 = sub nsw i32 8, %192
  %208 = select i1 %177, i32 %206, i32 %207
  %209 = icmp eq i32 %206, 10
  br i1 %209, label %185, label %191

210:
  ret void
}

define internal fastcc void @mark_skipped(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1, ptr nonnull readonly captures(none) %2) unnamed_addr #1 {
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %25, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %11 = icmp eq i32 %0, 0
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 96
  br label %15

15:
  %16 = phi i64 [ 0, %7 ], [ %71, %70 ]
  %17 = load ptr, ptr %8, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %25, label %19

19:
  %20 = load i64, ptr %9, align 8
  %21 = load i64, ptr %2, align 8
  %22 = add nsw i64 %21, -1
  %23 = call i64 @llvm.smin.i64(i64 %20, i64 %22)
  %24 = icmp slt i64 %16, %23
  br i1 %24, label %26, label %25

25:
  ret void

26:
  %27 = load ptr, ptr %10, align 8
  %28 = getelementptr inbounds nuw float, ptr %27, i64 %16
  %29 = load float, ptr %28, align 4
  %30 = fcmp ogt float %29, 0.000000e+00
  br i1 %30, label %70, label %31

31:
  br i1 %11, label %32, label %62

32:
  %33 = xor i64 %16, -1
  %34 = add i64 %21, %33
  %35 = load ptr, ptr %12, align 8
  %36 = load i64, ptr %1, align 8
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %41, label %38

38:
  %39 = load i64, ptr %13, align 8
  %40 = sub nsw i64 0, %39
  br label %43

41:
  %42 = load i64, ptr %14, align 8
  br label %43

43:
  %44 = phi i64 [ %40, %38 ], [ %42, %41 ]
  %45 = icmp eq ptr %35, null
  br i1 %45, label %56, label %46

46:
  %47 = add nuw nsw i64 %16, 1
  %48 = icmp slt i64 %44, 0
  %49 = sub nsw i64 0, %44
  %50 = select i1 %48, i64 %49, i64 1
  %51 = mul nsw i64 %50, %47
  %52 = select i1 %48, i64 1, i64 %44
  %53 = mul nsw i64 %52, %16
  %54 = getelementptr float, ptr %35, i64 %51
  %55 = getelementptr float, ptr %54, i64 %53
  br label %56

56:
  %57 = phi ptr [ %55, %46 ], [ null, %43 ]
  %58 = call fastcc i32 @is_zero(i64 %34, i64 1, ptr %57, i64 %44)
  %59 = icmp eq i32 %58, 0
  br i1 %59, label %60, label %70

60:
  %61 = getelementptr inbounds nuw float, ptr %17, i64 %16
  store float 0x7FF8000000000000, ptr %61, align 4
  br label %70

62:
  %63 = load ptr, ptr %8, align 8
  %64 = getelementptr inbounds nuw float, ptr %63, i64 %16
  %65 = load float, ptr %64, align 4
  %66 = fcmp une float %65, 0.000000e+00
  br i1 %66, label %67, label %70

67:
  %68 = getelementptr inbounds nuw i8, ptr %1, i64 368
  %69 = load ptr, ptr %68, align 8
  call fastcc void @fail_at(ptr %69, ptr nonnull @.str.2) #30
  unreachable

70:
  %71 = add nuw nsw i64 %16, 1
  %72 = load ptr, ptr %4, align 8
  %73 = icmp eq ptr %72, null
  br i1 %73, label %25, label %15
}

define internal fastcc range(i32 0, 2) i32 @is_zero(i64 %0, i64 range(i64 1, -9223372036854775808) %1, ptr readonly captures(address_is_null) %2, i64 %3) unnamed_addr #10 {
  %5 = icmp slt i64 %3, 0
  %6 = select i1 %5, i64 %0, i64 %1
  %7 = select i1 %5, i64 %1, i64 %0
  %8 = call i64 @llvm.abs.i64(i64 %3, i1 true)
  %9 = icmp ne ptr %2, null
  %10 = icmp sgt i64 %6, 0
  %11 = select i1 %9, i1 %10, i1 false
  br i1 %11, label %12, label %30

12:
  %13 = icmp sgt i64 %7, 0
  br label %14

14:
  %15 = phi i64 [ 0, %12 ], [ %28, %27 ]
  br i1 %13, label %16, label %27

16:
  %17 = mul nuw nsw i64 %15, %8
  %18 = getelementptr float, ptr %2, i64 %17
  br label %22

19:
  %20 = add nuw nsw i64 %23, 1
  %21 = icmp eq i64 %20, %7
  br i1 %21, label %27, label %22

22:
  %23 = phi i64 [ 0, %16 ], [ %20, %19 ]
  %24 = getelementptr float, ptr %18, i64 %23
  %25 = load float, ptr %24, align 4
  %26 = fcmp une float %25, 0.000000e+00
  br i1 %26, label %30, label %19

27:
  %28 = add nuw nsw i64 %15, 1
  %29 = icmp eq i64 %28, %6
  br i1 %29, label %30, label %14

30:
  %31 = phi i32 [ 1, %4 ], [ 0, %22 ], [ 1, %27 ]
  ret i32 %31
}

define internal fastcc void @find_compact(ptr nonnull captures(none) %0, ptr nonnull readonly captures(none) %1, i64 %2, ptr %3, i64 %4) unnamed_addr #1 {
  %6 = alloca %struct.View, align 8
  %7 = alloca %struct.View, align 8
  %8 = alloca %struct.View, align 8
  store ptr %3, ptr %8, align 8
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %4, ptr %9, align 8
  %10 = load i64, ptr %1, align 8
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = shl i64 %12, 2
  %14 = mul i64 %13, %12
  %15 = call i64 @llvm.umax.i64(i64 %14, i64 1)
  %16 = call noalias ptr @calloc(i64 %15, i64 1) #26
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %19

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

19:
  %20 = call noalias ptr @calloc(i64 %15, i64 1) #26
  %21 = icmp eq ptr %20, null
  br i1 %21, label %22, label %23

22:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

23:
  %24 = shl i64 %2, 2
  %25 = mul i64 %24, %12
  %26 = call i64 @llvm.umax.i64(i64 %25, i64 1)
  %27 = call noalias ptr @calloc(i64 %26, i64 1) #26
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %30

29:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

30:
  %31 = call noalias ptr @calloc(i64 %26, i64 1) #26
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %34

33:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

34:
  %35 = call i64 @llvm.smax.i64(i64 %12, i64 1)
  store ptr %16, ptr %0, align 8
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %35, ptr %36, align 8
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %20, ptr %37, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i64 %35, ptr %38, align 8
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store ptr %27, ptr %39, align 8
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store i64 %35, ptr %40, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store ptr %31, ptr %41, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store i64 %35, ptr %42, align 8
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %44 = load ptr, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %46 = load i64, ptr %45, align 8
  %47 = sub nsw i64 0, %46
  call fastcc void @times(i32 0, i64 %12, i64 %12, i64 %10, float 1.000000e+00, ptr %44, i64 %47, ptr nonnull byval(%struct.View) align 8 %43, ptr nonnull byval(%struct.View) align 8 %0)
  %48 = load ptr, ptr %0, align 8
  %49 = load i64, ptr %36, align 8
  call fastcc void @clear(i32 2, i64 %12, i64 %12, ptr %48, i64 %49)
  %50 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %51 = load ptr, ptr %50, align 8
  call fastcc void @weigh_columns(i32 0, i32 0, i64 %12, i64 %12, ptr %51, ptr nonnull byval(%struct.View) align 8 %0, ptr nonnull byval(%struct.View) align 8 %37)
  %52 = load ptr, ptr %43, align 8
  %53 = load i64, ptr %45, align 8
  %54 = sub nsw i64 0, %53
  call fastcc void @times(i32 0, i64 %12, i64 %2, i64 %10, float 1.000000e+00, ptr %52, i64 %54, ptr nonnull byval(%struct.View) align 8 %8, ptr nonnull byval(%struct.View) align 8 %39)
  %55 = load ptr, ptr %37, align 8
  %56 = load i64, ptr %38, align 8
  call fastcc void @solve(i32 0, i32 5, i64 %12, i64 %2, ptr %55, i64 %56, ptr nonnull byval(%struct.View) align 8 %39)
  %57 = load ptr, ptr %50, align 8
  %58 = load ptr, ptr %39, align 8
  %59 = load i64, ptr %40, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  %60 = load ptr, ptr %41, align 8
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %62 = load i64, ptr %61, align 8
  %63 = sub nsw i64 0, %59
  store ptr %58, ptr %6, align 8
  %64 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %63, ptr %64, align 8
  %65 = sub nsw i64 0, %62
  store ptr %60, ptr %7, align 8
  %66 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %65, ptr %66, align 8
  call fastcc void @weigh_columns(i32 0, i32 0, i64 %2, i64 %12, ptr %57, ptr nonnull byval(%struct.View) align 8 %6, ptr nonnull byval(%struct.View) align 8 %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  ret void
}

define internal fastcc void @times(i32 range(i32 0, 2) %0, i64 %1, i64 %2, i64 %3, float %4, ptr %5, i64 %6, ptr byval(%struct.View) align 8 captures(none) %7, ptr byval(%struct.View) align 8 captures(none) %8) unnamed_addr #1 {
  %10 = alloca float, align 4
  %11 = alloca float, align 4
  %12 = alloca %struct.View, align 8
  %13 = icmp eq i32 %0, 0
  br i1 %13, label %16, label %14

14:
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %12, ptr nonnull align 8 dereferenceable(16) %7, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %7, ptr nonnull align 8 dereferenceable(16) %8, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %8, ptr nonnull align 8 dereferenceable(16) %12, i64 16, i1 false)
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  %15 = sub nsw i64 0, %6
  br label %16

16:
  %17 = phi i64 [ %1, %14 ], [ %3, %9 ]
  %18 = phi i64 [ %3, %14 ], [ %1, %9 ]
  %19 = phi i64 [ %15, %14 ], [ %6, %9 ]
  %20 = icmp eq ptr %5, null
  %21 = load ptr, ptr %8, align 8
  %22 = icmp eq ptr %21, null
  %23 = select i1 %20, i1 true, i1 %22
  %24 = icmp slt i64 %18, 1
  %25 = or i1 %24, %23
  br i1 %25, label %61, label %26

26:
  %27 = load ptr, ptr %7, align 8
  %28 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %29 = load i64, ptr %28, align 8
  %30 = icmp eq ptr %27, null
  %31 = icmp slt i64 %17, 1
  %32 = or i1 %31, %30
  %33 = icmp slt i64 %2, 1
  %34 = or i1 %33, %32
  br i1 %34, label %61, label %35

35:
  %36 = call i64 @enzyme.iter.i64(i64 0, i64 1) #28
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %38, label %41

38:
  %39 = call fastcc i32 @is_zero(i64 %17, i64 %2, ptr %27, i64 %29)
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %41, label %61

41:
  %42 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %43 = load i64, ptr %42, align 8
  %44 = icmp slt i64 %43, 0
  br i1 %44, label %45, label %49

45:
  store ptr %5, ptr %7, align 8
  store i64 %19, ptr %28, align 8
  %46 = sub nsw i64 0, %29
  %47 = sub nsw i64 0, %19
  store ptr %5, ptr %7, align 8
  store i64 %47, ptr %28, align 8
  %48 = sub nsw i64 0, %43
  store i64 %48, ptr %42, align 8
  br label %49

49:
  %50 = phi i64 [ %18, %45 ], [ %2, %41 ]
  %51 = phi i64 [ %2, %45 ], [ %18, %41 ]
  %52 = phi ptr [ %27, %45 ], [ %5, %41 ]
  %53 = phi i64 [ %46, %45 ], [ %19, %41 ]
  %54 = lshr i64 %53, 63
  %55 = load i64, ptr %28, align 8
  %56 = lshr i64 %55, 63
  %57 = call i64 @llvm.abs.i64(i64 %53, i1 true)
  %58 = load ptr, ptr %7, align 8
  %59 = call i64 @llvm.abs.i64(i64 %55, i1 true)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  %60 = load i64, ptr %42, align 8
  store float %4, ptr %10, align 4
  store float 1.000000e+00, ptr %11, align 4
  call void @enzyme.library.fortran_blas_float.operation.gemm.float.rrrrw(i64 range(i64 0, 2) %54, i64 range(i64 0, 2) %56, i64 %51, i64 %50, i64 %17, ptr nonnull %10, ptr %52, i64 %57, ptr %58, i64 %59, ptr nonnull %11, ptr %21, i64 %60) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %61

61:
  ret void
}

define internal fastcc void @add_to(i32 range(i32 0, 2) %0, i32 %1, i64 %2, i64 %3, float %4, ptr %5, i64 %6, ptr byval(%struct.View) align 8 captures(none) %7) unnamed_addr #11 {
  %9 = icmp ne ptr %5, null
  %10 = load ptr, ptr %7, align 8
  %11 = icmp ne ptr %10, null
  %12 = select i1 %9, i1 %11, i1 false
  br i1 %12, label %13, label %117

13:
  %14 = icmp eq i32 %0, 0
  br i1 %14, label %18, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %17 = load i64, ptr %16, align 8
  store ptr %5, ptr %7, align 8
  store i64 %6, ptr %16, align 8
  br label %18

18:
  %19 = phi ptr [ %10, %15 ], [ %5, %13 ]
  %20 = phi i64 [ %17, %15 ], [ %6, %13 ]
  %21 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %22 = load i64, ptr %21, align 8
  %23 = icmp slt i64 %22, 0
  br i1 %23, label %24, label %30

24:
  %25 = sub nsw i64 0, %20
  %26 = sub nsw i64 0, %22
  store i64 %26, ptr %21, align 8
  %27 = icmp eq i32 %1, 0
  %28 = xor i32 %1, 3
  %29 = select i1 %27, i32 0, i32 %28
  br label %30

30:
  %31 = phi i64 [ %2, %24 ], [ %3, %18 ]
  %32 = phi i64 [ %3, %24 ], [ %2, %18 ]
  %33 = phi i32 [ %29, %24 ], [ %1, %18 ]
  %34 = phi i64 [ %25, %24 ], [ %20, %18 ]
  %35 = icmp sgt i64 %34, 0
  %36 = icmp sgt i64 %31, 0
  br i1 %35, label %53, label %37

37:
  br i1 %36, label %38, label %117

38:
  %39 = and i32 %33, 2
  %40 = icmp eq i32 %39, 0
  %41 = lshr i32 %33, 2
  %42 = and i32 %41, 1
  %43 = zext nneg i32 %42 to i64
  %44 = and i32 %33, 1
  %45 = icmp eq i32 %44, 0
  %46 = xor i32 %42, 1
  %47 = zext nneg i32 %46 to i64
  %48 = icmp eq i64 %34, 0
  %49 = sub nsw i64 0, %34
  %50 = select i1 %48, i64 1, i64 %49
  %51 = load ptr, ptr %7, align 8
  %52 = load i64, ptr %21, align 8
  br label %91

53:
  br i1 %36, label %54, label %117

54:
  %55 = and i32 %33, 2
  %56 = icmp eq i32 %55, 0
  %57 = lshr i32 %33, 2
  %58 = and i32 %57, 1
  %59 = zext nneg i32 %58 to i64
  %60 = and i32 %33, 1
  %61 = icmp eq i32 %60, 0
  %62 = xor i32 %58, 1
  %63 = zext nneg i32 %62 to i64
  %64 = load ptr, ptr %7, align 8
  %65 = load i64, ptr %21, align 8
  br label %66

66:
  %67 = phi i64 [ 0, %54 ], [ %79, %78 ]
  %68 = add nuw nsw i64 %67, %59
  %69 = select i1 %56, i64 0, i64 %68
  %70 = add nuw nsw i64 %67, %63
  %71 = call i64 @llvm.smin.i64(i64 %32, i64 %70)
  %72 = mul nuw nsw i64 %67, %34
  %73 = getelementptr float, ptr %19, i64 %72
  %74 = mul nsw i64 %65, %67
  %75 = getelementptr float, ptr %64, i64 %74
  %76 = select i1 %61, i64 %32, i64 %71
  %77 = icmp slt i64 %69, %76
  br i1 %77, label %81, label %78

78:
  %79 = add nuw nsw i64 %67, 1
  %80 = icmp eq i64 %79, %31
  br i1 %80, label %117, label %66

81:
  %82 = phi i64 [ %89, %81 ], [ %69, %66 ]
  %83 = getelementptr float, ptr %73, i64 %82
  %84 = load float, ptr %83, align 4
  %85 = fmul float %4, %84
  %86 = getelementptr float, ptr %75, i64 %82
  %87 = load float, ptr %86, align 4
  %88 = fadd float %85, %87
  store float %88, ptr %86, align 4
  %89 = add nuw nsw i64 %82, 1
  %90 = icmp slt i64 %89, %76
  br i1 %90, label %81, label %78

91:
  %92 = phi i64 [ 0, %38 ], [ %104, %103 ]
  %93 = add nuw nsw i64 %92, %43
  %94 = select i1 %40, i64 0, i64 %93
  %95 = add nuw nsw i64 %92, %47
  %96 = call i64 @llvm.smin.i64(i64 %32, i64 %95)
  %97 = select i1 %48, i64 0, i64 %92
  %98 = getelementptr float, ptr %19, i64 %97
  %99 = mul nsw i64 %52, %92
  %100 = getelementptr float, ptr %51, i64 %99
  %101 = select i1 %45, i64 %32, i64 %96
  %102 = icmp slt i64 %94, %101
  br i1 %102, label %106, label %103

103:
  %104 = add nuw nsw i64 %92, 1
  %105 = icmp eq i64 %104, %31
  br i1 %105, label %117, label %91

106:
  %107 = phi i64 [ %115, %106 ], [ %94, %91 ]
  %108 = mul nsw i64 %107, %50
  %109 = getelementptr float, ptr %98, i64 %108
  %110 = load float, ptr %109, align 4
  %111 = fmul float %4, %110
  %112 = getelementptr float, ptr %100, i64 %107
  %113 = load float, ptr %112, align 4
  %114 = fadd float %111, %113
  store float %114, ptr %112, align 4
  %115 = add nuw nsw i64 %107, 1
  %116 = icmp slt i64 %115, %101
  br i1 %116, label %106, label %103

117:
  ret void
}

define internal fastcc void @lu_map(i32 range(i32 0, 2) %0, i64 %1, i64 %2, ptr %3, i64 %4, ptr readonly byval(%struct.View) align 8 captures(none) %5) unnamed_addr #1 {
  %7 = alloca %struct.View, align 8
  %8 = alloca %struct.View, align 8
  %9 = alloca %struct.View, align 8
  %10 = alloca %struct.View, align 8
  %11 = alloca %struct.View, align 8
  %12 = alloca %struct.View, align 8
  %13 = alloca %struct.View, align 8
  %14 = alloca %struct.View, align 8
  %15 = alloca %struct.View, align 8
  %16 = alloca %struct.View, align 8
  %17 = alloca %struct.View, align 8
  %18 = alloca %struct.View, align 8
  %19 = alloca %struct.View, align 8
  %20 = alloca %struct.View, align 8
  %21 = load ptr, ptr %5, align 8
  %22 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq ptr %21, null
  %25 = icmp slt i64 %1, 1
  %26 = icmp slt i64 %2, 1
  %27 = or i1 %25, %26
  %28 = or i1 %27, %24
  br i1 %28, label %185, label %29

29:
  %30 = call i64 @enzyme.iter.i64(i64 0, i64 1) #28
  %31 = icmp eq i64 %30, 0
  br i1 %31, label %32, label %35

32:
  %33 = call fastcc i32 @is_zero(i64 %1, i64 %2, ptr %21, i64 %23)
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %35, label %185

35:
  %36 = icmp eq i32 %0, 0
  br i1 %36, label %42, label %37

37:
  %38 = call i64 @llvm.smin.i64(i64 %1, i64 %2)
  %39 = add nsw i64 %38, -1
  %40 = urem i64 %39, 48
  %41 = sub nuw nsw i64 %39, %40
  br label %42

42:
  %43 = phi i64 [ %41, %37 ], [ 0, %35 ]
  %44 = call i64 @llvm.smin.i64(i64 %1, i64 %2)
  %45 = icmp ult i64 %43, %44
  br i1 %45, label %46, label %185

46:
  %47 = sub nuw nsw i64 %44, %43
  %48 = call i64 @llvm.smin.i64(i64 %47, i64 48)
  %49 = icmp eq ptr %3, null
  %50 = icmp slt i64 %4, 0
  %51 = sub nsw i64 0, %4
  %52 = select i1 %50, i64 %51, i64 1
  %53 = select i1 %50, i64 1, i64 %4
  %54 = icmp slt i64 %4, 0
  %55 = sub nsw i64 0, %4
  %56 = select i1 %54, i64 %55, i64 1
  %57 = select i1 %54, i64 1, i64 %4
  %58 = icmp slt i64 %4, 0
  %59 = sub nsw i64 0, %4
  %60 = select i1 %58, i64 %59, i64 1
  %61 = select i1 %58, i64 1, i64 %4
  %62 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %63 = icmp slt i64 %23, 0
  %64 = sub nsw i64 0, %23
  %65 = select i1 %63, i64 %64, i64 1
  %66 = select i1 %63, i64 1, i64 %23
  %67 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %68 = icmp slt i64 %23, 0
  %69 = sub nsw i64 0, %23
  %70 = select i1 %68, i64 %69, i64 1
  %71 = select i1 %68, i64 1, i64 %23
  %72 = icmp slt i64 %23, 0
  %73 = sub nsw i64 0, %23
  %74 = select i1 %72, i64 %73, i64 1
  %75 = select i1 %72, i64 1, i64 %23
  %76 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %77 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %78 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %79 = icmp slt i64 %23, 0
  %80 = sub nsw i64 0, %23
  %81 = select i1 %79, i64 %80, i64 1
  %82 = select i1 %79, i64 1, i64 %23
  %83 = sub nsw i64 0, %4
  %84 = sub nsw i64 0, %23
  %85 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %86 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %87 = icmp slt i64 %23, 0
  %88 = sub nsw i64 0, %23
  %89 = select i1 %87, i64 %88, i64 1
  %90 = select i1 %87, i64 1, i64 %23
  %91 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %92 = sub nsw i64 0, %4
  %93 = sub nsw i64 0, %23
  %94 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %95 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %96 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %97 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %98 = sub nsw i64 0, %23
  %99 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %100 = sub nsw i64 0, %23
  %101 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %102 = select i1 %36, i64 48, i64 -48
  br label %103

103:
  %104 = phi i64 [ %48, %46 ], [ %168, %165 ]
  %105 = phi i64 [ %43, %46 ], [ %166, %165 ]
  %106 = add nuw nsw i64 %104, %105
  %107 = sub nsw i64 %1, %106
  %108 = sub nsw i64 %2, %106
  %109 = mul nsw i64 %105, %52
  %110 = mul nsw i64 %105, %53
  %111 = getelementptr float, ptr %3, i64 %109
  %112 = getelementptr float, ptr %111, i64 %110
  %113 = select i1 %49, ptr null, ptr %112
  %114 = mul nsw i64 %106, %56
  %115 = mul nsw i64 %105, %57
  %116 = getelementptr float, ptr %3, i64 %114
  %117 = getelementptr float, ptr %116, i64 %115
  %118 = select i1 %49, ptr null, ptr %117
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #25
  %119 = mul nsw i64 %105, %60
  %120 = mul nsw i64 %106, %61
  %121 = getelementptr float, ptr %3, i64 %119
  %122 = getelementptr float, ptr %121, i64 %120
  %123 = select i1 %49, ptr null, ptr %122
  store ptr %123, ptr %12, align 8
  store i64 %4, ptr %62, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #25
  %124 = mul nsw i64 %105, %65
  %125 = mul nsw i64 %105, %66
  %126 = getelementptr float, ptr %21, i64 %124
  %127 = getelementptr float, ptr %126, i64 %125
  store ptr %127, ptr %13, align 8
  store i64 %23, ptr %67, align 8
  %128 = mul nsw i64 %106, %70
  %129 = mul nsw i64 %105, %71
  %130 = getelementptr float, ptr %21, i64 %128
  %131 = getelementptr float, ptr %130, i64 %129
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #25
  %132 = mul nsw i64 %105, %74
  %133 = mul nsw i64 %106, %75
  %134 = getelementptr float, ptr %21, i64 %132
  %135 = getelementptr float, ptr %134, i64 %133
  store ptr %135, ptr %14, align 8
  store i64 %23, ptr %76, align 8
  %136 = call fastcc { ptr, i64 } @filled_out(i32 6, i64 %104, i64 %104, ptr %113, i64 %4)
  %137 = extractvalue { ptr, i64 } %136, 0
  %138 = extractvalue { ptr, i64 } %136, 1
  %139 = call fastcc { ptr, i64 } @filled_out(i32 1, i64 %104, i64 %104, ptr %113, i64 %4)
  %140 = extractvalue { ptr, i64 } %139, 0
  %141 = extractvalue { ptr, i64 } %139, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #25
  %142 = shl i64 %104, 2
  %143 = mul i64 %142, %104
  %144 = call i64 @llvm.umax.i64(i64 %143, i64 1)
  %145 = call noalias ptr @calloc(i64 %144, i64 1) #26
  %146 = icmp eq ptr %145, null
  br i1 %146, label %147, label %148

147:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

148:
  %149 = call i64 @llvm.smax.i64(i64 %104, i64 1)
  store ptr %145, ptr %15, align 8
  store i64 %149, ptr %77, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #25
  %150 = call noalias ptr @calloc(i64 %144, i64 1) #26
  %151 = icmp eq ptr %150, null
  br i1 %151, label %152, label %153

152:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

153:
  store ptr %150, ptr %16, align 8
  store i64 %149, ptr %78, align 8
  %154 = mul nsw i64 %106, %81
  %155 = mul nsw i64 %106, %82
  %156 = getelementptr float, ptr %21, i64 %154
  %157 = getelementptr float, ptr %156, i64 %155
  %158 = mul nsw i64 %106, %89
  %159 = mul nsw i64 %106, %90
  %160 = getelementptr float, ptr %21, i64 %158
  %161 = getelementptr float, ptr %160, i64 %159
  %162 = sub nsw i64 0, %141
  %163 = sub nsw i64 0, %149
  %164 = sub nsw i64 0, %141
  br label %170

165:
  call void @free(ptr %150) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #25
  call void @free(ptr %145) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #25
  call void @free(ptr %140) #25
  call void @free(ptr %137) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #25
  %166 = add nsw i64 %105, %102
  %167 = sub nsw i64 %44, %166
  %168 = call i64 @llvm.smin.i64(i64 %167, i64 48)
  %169 = icmp ult i64 %166, %44
  br i1 %169, label %103, label %185

170:
  %171 = phi i32 [ -1, %153 ], [ %183, %180 ]
  %172 = phi i32 [ -1, %153 ], [ %181, %180 ]
  switch i32 %171, label %180 [
    i32 0, label %173
    i32 1, label %174
    i32 2, label %175
    i32 3, label %176
    i32 4, label %177
    i32 5, label %178
    i32 6, label %179
  ]

173:
  call fastcc void @solve(i32 %0, i32 6, i64 %104, i64 %104, ptr %137, i64 %138, ptr nonnull byval(%struct.View) align 8 %13)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  store ptr %127, ptr %11, align 8
  store i64 %100, ptr %101, align 8
  call fastcc void @solve(i32 range(i32 0, 2) %0, i32 2, i64 %104, i64 %104, ptr %140, i64 %164, ptr nonnull byval(%struct.View) align 8 %11)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %180

174:
  call fastcc void @move_to(i32 %0, i32 6, i64 %104, i64 %104, ptr %127, i64 %23, ptr nonnull byval(%struct.View) align 8 %15)
  call fastcc void @move_to(i32 %0, i32 1, i64 %104, i64 %104, ptr %127, i64 %23, ptr nonnull byval(%struct.View) align 8 %16)
  br label %180

175:
  call fastcc void @times(i32 %0, i64 %104, i64 %104, i64 %104, float 1.000000e+00, ptr %137, i64 %138, ptr nonnull byval(%struct.View) align 8 %15, ptr nonnull byval(%struct.View) align 8 %13)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  store ptr %150, ptr %7, align 8
  store i64 %163, ptr %97, align 8
  store ptr %127, ptr %8, align 8
  store i64 %98, ptr %99, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %104, i64 %104, i64 %104, float 1.000000e+00, ptr %140, i64 %162, ptr nonnull byval(%struct.View) align 8 %7, ptr nonnull byval(%struct.View) align 8 %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  br label %180

176:
  call fastcc void @solution_map(i32 %0, i32 6, i64 %104, i64 %108, ptr %113, i64 %4, ptr nonnull byval(%struct.View) align 8 %13, ptr nonnull byval(%struct.View) align 8 %12, ptr nonnull byval(%struct.View) align 8 %14)
  br label %180

177:
  store ptr %127, ptr %17, align 8
  store i64 %93, ptr %94, align 8
  store ptr %118, ptr %18, align 8
  store i64 %92, ptr %95, align 8
  store ptr %131, ptr %19, align 8
  store i64 %93, ptr %96, align 8
  call fastcc void @solution_map(i32 %0, i32 2, i64 %104, i64 %107, ptr %113, i64 %92, ptr nonnull byval(%struct.View) align 8 %17, ptr nonnull byval(%struct.View) align 8 %18, ptr nonnull byval(%struct.View) align 8 %19)
  br label %180

178:
  store ptr %161, ptr %20, align 8
  store i64 %23, ptr %91, align 8
  call fastcc void @times(i32 %0, i64 %107, i64 %108, i64 %104, float -1.000000e+00, ptr %118, i64 %4, ptr nonnull byval(%struct.View) align 8 %14, ptr nonnull byval(%struct.View) align 8 %20)
  br label %180

179:
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  store ptr %131, ptr %9, align 8
  store i64 %84, ptr %85, align 8
  store ptr %157, ptr %10, align 8
  store i64 %84, ptr %86, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %108, i64 %107, i64 %104, float -1.000000e+00, ptr %123, i64 %83, ptr nonnull byval(%struct.View) align 8 %9, ptr nonnull byval(%struct.View) align 8 %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  br label %180

180:
  %181 = add nsw i32 %172, 1
  %182 = sub nsw i32 5, %172
  %183 = select i1 %36, i32 %181, i32 %182
  %184 = icmp eq i32 %181, 7
  br i1 %184, label %165, label %170

185:
  ret void
}

define internal fastcc void @weigh_columns(i32 range(i32 0, 2) %0, i32 range(i32 0, 3) %1, i64 %2, i64 %3, ptr readonly captures(none) %4, ptr byval(%struct.View) align 8 captures(none) %5, ptr byval(%struct.View) align 8 captures(none) %6) unnamed_addr #12 {
  %8 = alloca %struct.View, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = icmp ne ptr %9, null
  %11 = load ptr, ptr %6, align 8
  %12 = icmp ne ptr %11, null
  %13 = select i1 %10, i1 %12, i1 false
  br i1 %13, label %14, label %74

14:
  %15 = icmp eq i32 %0, 0
  br i1 %15, label %17, label %16

16:
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %8, ptr nonnull align 8 dereferenceable(16) %5, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %5, ptr nonnull align 8 dereferenceable(16) %6, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %6, ptr nonnull align 8 dereferenceable(16) %8, i64 16, i1 false)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  br label %17

17:
  %18 = icmp sgt i64 %3, 0
  br i1 %18, label %19, label %74

19:
  %20 = icmp samesign ult i32 %1, 2
  %21 = and i32 %1, 1
  %22 = icmp eq i32 %21, 0
  %23 = load ptr, ptr %5, align 8
  %24 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %25 = load i64, ptr %24, align 8
  %26 = icmp slt i64 %25, 0
  %27 = sub nsw i64 0, %25
  %28 = select i1 %26, i64 %27, i64 1
  %29 = select i1 %26, i64 1, i64 %25
  %30 = load ptr, ptr %6, align 8
  %31 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %32 = load i64, ptr %31, align 8
  %33 = icmp slt i64 %32, 0
  %34 = sub nsw i64 0, %32
  %35 = select i1 %33, i64 %34, i64 1
  %36 = select i1 %33, i64 1, i64 %32
  br label %37

37:
  %38 = phi i64 [ 0, %19 ], [ %54, %53 ]
  %39 = select i1 %20, i64 0, i64 %38
  %40 = add nuw nsw i64 %38, 1
  %41 = call i64 @llvm.smin.i64(i64 %2, i64 %40)
  %42 = select i1 %22, i64 %2, i64 %41
  %43 = icmp slt i64 %39, %42
  br i1 %43, label %44, label %53

44:
  %45 = call i64 @enzyme.iter.i64(i64 0, i64 1) #28
  %46 = icmp eq i64 %45, 0
  %47 = getelementptr inbounds nuw float, ptr %4, i64 %38
  %48 = getelementptr inbounds nuw float, ptr %4, i64 %38
  %49 = mul nsw i64 %29, %38
  %50 = getelementptr float, ptr %23, i64 %49
  %51 = mul nsw i64 %36, %38
  %52 = getelementptr float, ptr %30, i64 %51
  br label %56

53:
  %54 = add nuw nsw i64 %38, 1
  %55 = icmp eq i64 %54, %3
  br i1 %55, label %74, label %37

56:
  %57 = phi i64 [ %39, %44 ], [ %72, %71 ]
  br i1 %46, label %58, label %61

58:
  %59 = load float, ptr %47, align 4
  %60 = fcmp une float %59, 0.000000e+00
  br i1 %60, label %61, label %71

61:
  %62 = load float, ptr %48, align 4
  %63 = mul nsw i64 %28, %57
  %64 = getelementptr float, ptr %50, i64 %63
  %65 = load float, ptr %64, align 4
  %66 = fmul float %62, %65
  %67 = mul nsw i64 %35, %57
  %68 = getelementptr float, ptr %52, i64 %67
  %69 = load float, ptr %68, align 4
  %70 = fadd float %66, %69
  store float %70, ptr %68, align 4
  br label %71

71:
  %72 = add nuw nsw i64 %57, 1
  %73 = icmp eq i64 %72, %42
  br i1 %73, label %53, label %56

74:
  ret void
}

declare i64 @enzyme.iter.i64(i64 noundef, i64 noundef) #13

define internal fastcc void @solve(i32 range(i32 0, 2) %0, i32 %1, i64 %2, i64 %3, ptr %4, i64 %5, ptr byval(%struct.View) align 8 captures(none) %6) unnamed_addr #1 {
  %8 = alloca float, align 4
  %9 = load ptr, ptr %6, align 8
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq ptr %9, null
  %13 = icmp slt i64 %2, 1
  %14 = or i1 %13, %12
  %15 = icmp slt i64 %3, 1
  %16 = or i1 %15, %14
  br i1 %16, label %45, label %17

17:
  %18 = call i64 @enzyme.iter.i64(i64 0, i64 1) #28
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %23

20:
  %21 = call fastcc i32 @is_zero(i64 %2, i64 %3, ptr %9, i64 %11)
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %23, label %45

23:
  %24 = icmp slt i64 %11, 0
  %25 = lshr i64 %11, 63
  %26 = trunc nuw nsw i64 %25 to i32
  %27 = lshr i64 %5, 63
  %28 = trunc nuw nsw i64 %27 to i32
  br i1 %24, label %29, label %31

29:
  %30 = sub nsw i64 0, %11
  store i64 %30, ptr %10, align 8
  br label %31

31:
  %32 = phi i64 [ %2, %29 ], [ %3, %23 ]
  %33 = phi i64 [ %3, %29 ], [ %2, %23 ]
  %34 = and i32 %1, 1
  %35 = icmp ne i32 %34, %28
  %36 = zext i1 %35 to i64
  %37 = xor i32 %0, %26
  %38 = xor i32 %37, %28
  %39 = zext nneg i32 %38 to i64
  %40 = lshr i32 %1, 2
  %41 = and i32 %40, 1
  %42 = zext nneg i32 %41 to i64
  %43 = call i64 @llvm.abs.i64(i64 %5, i1 true)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  %44 = load i64, ptr %10, align 8
  store float 1.000000e+00, ptr %8, align 4
  call void @enzyme.library.fortran_blas_float.operation.trsm.float.rrw(i64 range(i64 0, 2) %25, i64 range(i64 0, 2) %36, i64 range(i64 0, 2) %39, i64 range(i64 0, 2) %42, i64 %33, i64 %32, ptr nonnull %8, ptr %4, i64 %43, ptr %9, i64 %44) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  br label %45

45:
  ret void
}

declare i64 @llvm.abs.i64(i64, i1 immarg) #14

declare void @enzyme.library.fortran_blas_float.operation.trsm.float.rrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #6

declare void @enzyme.library.fortran_blas_float.operation.gemm.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #6

define internal fastcc void @move_to(i32 range(i32 0, 2) %0, i32 range(i32 0, 7) %1, i64 %2, i64 %3, ptr %4, i64 %5, ptr readonly byval(%struct.View) align 8 captures(none) %6) unnamed_addr #11 {
  %8 = icmp eq i32 %0, 0
  br label %10

9:
  ret void

10:
  %11 = phi i32 [ -1, %7 ], [ %18, %15 ]
  %12 = phi i32 [ -1, %7 ], [ %16, %15 ]
  switch i32 %11, label %15 [
    i32 0, label %13
    i32 1, label %14
  ]

13:
  call fastcc void @add_to(i32 %0, i32 %1, i64 %2, i64 %3, float 1.000000e+00, ptr %4, i64 %5, ptr nonnull byval(%struct.View) align 8 %6)
  br label %15

14:
  call fastcc void @clear(i32 %1, i64 %2, i64 %3, ptr %4, i64 %5)
  br label %15

15:
  %16 = add nsw i32 %12, 1
  %17 = sub nsw i32 0, %12
  %18 = select i1 %8, i32 %16, i32 %17
  %19 = icmp eq i32 %16, 2
  br i1 %19, label %9, label %10
}

define internal fastcc void @solution_map(i32 range(i32 0, 2) %0, i32 %1, i64 %2, i64 %3, ptr %4, i64 %5, ptr readonly byval(%struct.View) align 8 captures(none) %6, ptr readonly byval(%struct.View) align 8 captures(none) %7, ptr readonly byval(%struct.View) align 8 captures(none) %8) unnamed_addr #1 {
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = icmp eq i32 %0, 0
  br label %15

14:
  ret void

15:
  %16 = phi i32 [ -1, %9 ], [ %23, %20 ]
  %17 = phi i32 [ -1, %9 ], [ %21, %20 ]
  switch i32 %16, label %20 [
    i32 0, label %18
    i32 1, label %19
  ]

18:
  call fastcc void @triangle_times(i32 %0, i32 %1, i64 %2, i64 %3, float -1.000000e+00, ptr %10, i64 %12, ptr nonnull byval(%struct.View) align 8 %7, ptr nonnull byval(%struct.View) align 8 %8)
  br label %20

19:
  call fastcc void @solve(i32 %0, i32 %1, i64 %2, i64 %3, ptr %4, i64 %5, ptr nonnull byval(%struct.View) align 8 %8)
  br label %20

20:
  %21 = add nsw i32 %17, 1
  %22 = sub nsw i32 0, %17
  %23 = select i1 %13, i32 %21, i32 %22
  %24 = icmp eq i32 %21, 2
  br i1 %24, label %14, label %15
}

define internal fastcc void @triangle_times(i32 range(i32 0, 2) %0, i32 %1, i64 %2, i64 %3, float %4, ptr %5, i64 %6, ptr readonly byval(%struct.View) align 8 captures(none) %7, ptr readonly byval(%struct.View) align 8 captures(none) %8) unnamed_addr #1 {
  %10 = alloca %struct.View, align 8
  %11 = alloca %struct.View, align 8
  %12 = alloca %struct.View, align 8
  %13 = alloca %struct.View, align 8
  %14 = alloca %struct.View, align 8
  %15 = icmp eq ptr %5, null
  br i1 %15, label %152, label %16

16:
  %17 = icmp eq i32 %0, 0
  br i1 %17, label %33, label %18

18:
  %19 = load ptr, ptr %8, align 8
  %20 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %21 = load i64, ptr %20, align 8
  %22 = icmp eq ptr %19, null
  %23 = icmp slt i64 %2, 1
  %24 = or i1 %23, %22
  %25 = icmp slt i64 %3, 1
  %26 = or i1 %25, %24
  br i1 %26, label %152, label %27

27:
  %28 = call i64 @enzyme.iter.i64(i64 0, i64 1) #28
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %30, label %33

30:
  %31 = call fastcc i32 @is_zero(i64 %2, i64 %3, ptr %19, i64 %21)
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %33, label %152

33:
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #25
  %34 = call i64 @llvm.smin.i64(i64 %2, i64 48)
  %35 = shl i64 %34, 2
  %36 = mul i64 %35, %34
  %37 = call i64 @llvm.umax.i64(i64 %36, i64 1)
  %38 = call noalias ptr @calloc(i64 %37, i64 1) #26
  %39 = icmp eq ptr %38, null
  br i1 %39, label %40, label %41

40:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

41:
  %42 = call i64 @llvm.smax.i64(i64 %34, i64 1)
  store ptr %38, ptr %14, align 8
  %43 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i64 %42, ptr %43, align 8
  br i1 %17, label %48, label %44

44:
  %45 = add nsw i64 %2, -1
  %46 = srem i64 %45, 48
  %47 = sub nsw i64 %45, %46
  br label %48

48:
  %49 = phi i64 [ %47, %44 ], [ 0, %41 ]
  %50 = icmp sgt i64 %49, -1
  %51 = icmp slt i64 %49, %2
  %52 = and i1 %50, %51
  br i1 %52, label %53, label %105

53:
  %54 = sub nsw i64 %2, %49
  %55 = call i64 @llvm.smin.i64(i64 %54, i64 48)
  %56 = and i32 %1, 1
  %57 = icmp eq i32 %56, 0
  %58 = icmp slt i64 %6, 0
  %59 = sub nsw i64 0, %6
  %60 = select i1 %58, i64 %59, i64 1
  %61 = select i1 %58, i64 1, i64 %6
  %62 = load ptr, ptr %7, align 8
  %63 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %64 = load i64, ptr %63, align 8
  %65 = icmp eq ptr %62, null
  %66 = icmp slt i64 %64, 0
  %67 = sub nsw i64 0, %64
  %68 = select i1 %66, i64 %67, i64 1
  %69 = load ptr, ptr %8, align 8
  %70 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %71 = load i64, ptr %70, align 8
  %72 = icmp eq ptr %69, null
  %73 = icmp slt i64 %71, 0
  %74 = sub nsw i64 0, %71
  %75 = select i1 %73, i64 %74, i64 1
  %76 = sub nsw i64 0, %64
  %77 = sub nsw i64 0, %6
  %78 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %79 = sub nsw i64 0, %71
  %80 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %81 = load ptr, ptr %7, align 8
  %82 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %83 = load i64, ptr %82, align 8
  %84 = icmp eq ptr %81, null
  %85 = icmp slt i64 %83, 0
  %86 = sub nsw i64 0, %83
  %87 = select i1 %85, i64 %86, i64 1
  %88 = load ptr, ptr %8, align 8
  %89 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %90 = load i64, ptr %89, align 8
  %91 = icmp eq ptr %88, null
  %92 = icmp slt i64 %90, 0
  %93 = sub nsw i64 0, %90
  %94 = select i1 %92, i64 %93, i64 1
  %95 = sub nsw i64 0, %83
  %96 = sub nsw i64 0, %42
  %97 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %98 = sub nsw i64 0, %90
  %99 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %100 = icmp slt i64 %6, 0
  %101 = sub nsw i64 0, %6
  %102 = select i1 %100, i64 %101, i64 1
  %103 = select i1 %100, i64 1, i64 %6
  %104 = select i1 %17, i64 48, i64 -48
  br label %106

105:
  call void @free(ptr %38) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #25
  br label %152

106:
  %107 = phi i64 [ %55, %53 ], [ %137, %134 ]
  %108 = phi i64 [ %54, %53 ], [ %136, %134 ]
  %109 = phi i64 [ %49, %53 ], [ %135, %134 ]
  %110 = add nuw nsw i64 %107, %109
  %111 = select i1 %57, i64 %110, i64 0
  %112 = sub nsw i64 %108, %107
  %113 = select i1 %57, i64 %112, i64 %109
  %114 = mul nsw i64 %111, %60
  %115 = mul nsw i64 %109, %61
  %116 = getelementptr float, ptr %5, i64 %114
  %117 = getelementptr float, ptr %116, i64 %115
  %118 = mul nsw i64 %68, %109
  %119 = getelementptr float, ptr %62, i64 %118
  %120 = mul nsw i64 %75, %111
  %121 = getelementptr float, ptr %69, i64 %120
  %122 = mul nsw i64 %87, %109
  %123 = getelementptr float, ptr %81, i64 %122
  %124 = mul nsw i64 %94, %109
  %125 = getelementptr float, ptr %88, i64 %124
  %126 = mul nsw i64 %109, %102
  %127 = mul nsw i64 %109, %103
  %128 = getelementptr float, ptr %5, i64 %126
  %129 = getelementptr float, ptr %128, i64 %127
  %130 = select i1 %65, ptr null, ptr %119
  %131 = select i1 %72, ptr null, ptr %121
  %132 = select i1 %84, ptr null, ptr %123
  %133 = select i1 %91, ptr null, ptr %125
  br label %141

134:
  call fastcc void @clear(i32 0, i64 %107, i64 %107, ptr nonnull %38, i64 %42)
  %135 = add nsw i64 %109, %104
  %136 = sub nsw i64 %2, %135
  %137 = call i64 @llvm.smin.i64(i64 %136, i64 48)
  %138 = icmp sgt i64 %135, -1
  %139 = icmp slt i64 %135, %2
  %140 = and i1 %138, %139
  br i1 %140, label %106, label %105

141:
  %142 = phi i32 [ -1, %106 ], [ %148, %147 ]
  %143 = phi i32 [ -1, %106 ], [ %150, %147 ]
  switch i32 %143, label %147 [
    i32 0, label %144
    i32 1, label %145
    i32 2, label %146
  ]

144:
  call fastcc void @add_to(i32 %0, i32 %1, i64 %107, i64 %107, float 1.000000e+00, ptr %129, i64 %6, ptr nonnull byval(%struct.View) align 8 %14)
  br label %147

145:
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  store ptr %38, ptr %10, align 8
  store i64 %96, ptr %97, align 8
  store ptr %133, ptr %11, align 8
  store i64 %98, ptr %99, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %3, i64 %107, i64 %107, float %4, ptr %132, i64 %95, ptr nonnull byval(%struct.View) align 8 %10, ptr nonnull byval(%struct.View) align 8 %11)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %147

146:
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  store ptr %117, ptr %12, align 8
  store i64 %77, ptr %78, align 8
  store ptr %131, ptr %13, align 8
  store i64 %79, ptr %80, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %3, i64 %113, i64 %107, float %4, ptr %130, i64 %76, ptr nonnull byval(%struct.View) align 8 %12, ptr nonnull byval(%struct.View) align 8 %13)
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  br label %147

147:
  %148 = add nsw i32 %142, 1
  %149 = sub nsw i32 1, %142
  %150 = select i1 %17, i32 %148, i32 %149
  %151 = icmp eq i32 %148, 3
  br i1 %151, label %134, label %141

152:
  ret void
}

define internal fastcc void @fail_at(ptr readonly captures(none) %0, ptr readonly captures(none) %1) unnamed_addr #15 {
  %3 = call i64 @strlen(ptr nonnull dereferenceable(1) %0) #31
  %4 = call i64 @strlen(ptr nonnull dereferenceable(1) %1) #31
  %5 = add i64 %3, 1
  %6 = add i64 %5, %4
  %7 = alloca i8, i64 %6, align 16
  %8 = call ptr @strcpy(ptr nonnull dereferenceable(1) %7, ptr nonnull dereferenceable(1) %0) #25
  %9 = call ptr @strcat(ptr nonnull dereferenceable(1) %7, ptr nonnull dereferenceable(1) %1) #25
  call void @enzyme.runtime.fail(ptr nonnull %7) #27
  unreachable
}

declare i64 @strlen(ptr captures(none)) #16

declare void @enzyme.runtime.fail(ptr noundef) #17

declare ptr @strcat(ptr noalias returned, ptr noalias readonly captures(none)) #18

declare ptr @strcpy(ptr noalias returned writeonly, ptr noalias readonly captures(none)) #18

define internal fastcc void @keep(ptr readonly captures(none) %0, ptr captures(none) %1, i32 range(i32 0, 7) %2, i64 %3, i64 %4) unnamed_addr #1 {
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %9, label %26

9:
  %10 = load ptr, ptr %1, align 8
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %12 = load i64, ptr %11, align 8
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %14, label %21

14:
  %15 = load i64, ptr %0, align 8
  %16 = icmp eq i64 %15, 0
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %18 = load i64, ptr %17, align 8
  %19 = sub nsw i64 0, %18
  %20 = select i1 %16, i64 %18, i64 %19
  br label %21

21:
  %22 = phi i64 [ %12, %9 ], [ %20, %14 ]
  %23 = call fastcc { ptr, i64 } @taped(i32 %2, i64 %3, i64 %4, ptr %10, i64 %22)
  %24 = extractvalue { ptr, i64 } %23, 0
  %25 = extractvalue { ptr, i64 } %23, 1
  store ptr %24, ptr %1, align 8
  store i64 %25, ptr %11, align 8
  br label %26

26:
  ret void
}

define internal fastcc void @reflection_map(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, ptr %2, i64 %3, ptr %4, i64 %5, float %6, ptr readonly byval(%struct.View) align 8 captures(none) %7, ptr readonly byval(%struct.View) align 8 captures(none) %8) unnamed_addr #1 {
  %10 = alloca %struct.View, align 8
  %11 = alloca %struct.View, align 8
  %12 = alloca %struct.View, align 8
  %13 = alloca %struct.View, align 8
  %14 = alloca %struct.View, align 8
  %15 = alloca %struct.View, align 8
  %16 = alloca %struct.Compact, align 8
  %17 = alloca %struct.View, align 8
  %18 = alloca %struct.View, align 8
  %19 = alloca %struct.View, align 8
  %20 = alloca %struct.View, align 8
  %21 = alloca %struct.View, align 8
  %22 = alloca %struct.View, align 8
  %23 = alloca %struct.View, align 8
  %24 = load i64, ptr %1, align 8
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %26 = load i64, ptr %25, align 8
  %27 = icmp ne ptr %2, null
  %28 = icmp ne ptr %4, null
  %29 = or i1 %27, %28
  %30 = load ptr, ptr %8, align 8
  %31 = icmp ne ptr %30, null
  %32 = select i1 %29, i1 %31, i1 false
  br i1 %32, label %33, label %206

33:
  %34 = icmp eq i32 %0, 0
  br i1 %34, label %47, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %37 = load i64, ptr %36, align 8
  %38 = icmp slt i64 %24, 1
  %39 = icmp slt i64 %5, 1
  %40 = or i1 %39, %38
  br i1 %40, label %206, label %41

41:
  %42 = call i64 @enzyme.iter.i64(i64 0, i64 1) #28
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %44, label %47

44:
  %45 = call fastcc i32 @is_zero(i64 %24, i64 %5, ptr nonnull %30, i64 %37)
  %46 = icmp eq i32 %45, 0
  br i1 %46, label %47, label %206

47:
  %48 = load ptr, ptr %7, align 8
  %49 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %50 = load i64, ptr %49, align 8
  %51 = call fastcc { ptr, i64 } @filled_out(i32 0, i64 %24, i64 %5, ptr %48, i64 %50)
  %52 = extractvalue { ptr, i64 } %51, 0
  %53 = extractvalue { ptr, i64 } %51, 1
  %54 = shl i64 %26, 2
  %55 = call i64 @llvm.umax.i64(i64 %54, i64 1)
  %56 = call noalias ptr @calloc(i64 %55, i64 1) #26
  %57 = icmp eq ptr %56, null
  br i1 %57, label %58, label %59

58:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

59:
  %60 = call i64 @llvm.smax.i64(i64 %26, i64 1)
  %61 = icmp sgt i64 %5, 0
  br i1 %61, label %62, label %70

62:
  %63 = icmp sgt i64 %26, 0
  %64 = getelementptr inbounds nuw i8, ptr %1, i64 40
  br label %65

65:
  %66 = phi i64 [ 0, %62 ], [ %76, %75 ]
  br i1 %63, label %67, label %75

67:
  %68 = mul nsw i64 %66, %53
  %69 = getelementptr float, ptr %52, i64 %68
  br label %78

70:
  %71 = icmp sgt i64 %26, 0
  br i1 %71, label %72, label %88

72:
  %73 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %74 = load ptr, ptr %73, align 8
  br label %167

75:
  %76 = add nuw nsw i64 %66, 1
  %77 = icmp eq i64 %76, %5
  br i1 %77, label %70, label %65

78:
  %79 = phi i64 [ 0, %67 ], [ %86, %78 ]
  %80 = load ptr, ptr %64, align 8
  %81 = getelementptr inbounds nuw float, ptr %80, i64 %79
  %82 = load float, ptr %81, align 4
  %83 = getelementptr float, ptr %69, i64 %79
  %84 = load float, ptr %83, align 4
  %85 = fmul float %82, %84
  store float %85, ptr %83, align 4
  %86 = add nuw nsw i64 %79, 1
  %87 = icmp eq i64 %86, %26
  br i1 %87, label %75, label %78

88:
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #25
  call fastcc void @find_compact(ptr %16, ptr %1, i64 %5, ptr %52, i64 %53)
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #25
  %89 = shl i64 %24, 2
  %90 = mul i64 %89, %26
  %91 = call i64 @llvm.umax.i64(i64 %90, i64 1)
  %92 = call noalias ptr @calloc(i64 %91, i64 1) #26
  %93 = icmp eq ptr %92, null
  br i1 %93, label %94, label %95

94:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

95:
  %96 = call i64 @llvm.smax.i64(i64 %24, i64 1)
  store ptr %92, ptr %17, align 8
  %97 = getelementptr inbounds nuw i8, ptr %17, i64 8
  store i64 %96, ptr %97, align 8
  %98 = call noalias ptr @calloc(i64 %55, i64 1) #26
  %99 = icmp eq ptr %98, null
  br i1 %99, label %100, label %101

100:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

101:
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #25
  %102 = shl i64 %26, 2
  %103 = mul i64 %102, %26
  %104 = call i64 @llvm.umax.i64(i64 %103, i64 1)
  %105 = call noalias ptr @calloc(i64 %104, i64 1) #26
  %106 = icmp eq ptr %105, null
  br i1 %106, label %107, label %108

107:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

108:
  store ptr %105, ptr %18, align 8
  %109 = getelementptr inbounds nuw i8, ptr %18, i64 8
  store i64 %60, ptr %109, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %19) #25
  %110 = shl i64 %5, 2
  %111 = mul i64 %110, %26
  %112 = call i64 @llvm.umax.i64(i64 %111, i64 1)
  %113 = call noalias ptr @calloc(i64 %112, i64 1) #26
  %114 = icmp eq ptr %113, null
  br i1 %114, label %115, label %116

115:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

116:
  store ptr %113, ptr %19, align 8
  %117 = getelementptr inbounds nuw i8, ptr %19, i64 8
  store i64 %60, ptr %117, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %20) #25
  %118 = call noalias ptr @calloc(i64 %112, i64 1) #26
  %119 = icmp eq ptr %118, null
  br i1 %119, label %120, label %121

120:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

121:
  store ptr %118, ptr %20, align 8
  %122 = getelementptr inbounds nuw i8, ptr %20, i64 8
  store i64 %60, ptr %122, align 8
  %123 = fneg float %6
  %124 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %125 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %126 = getelementptr inbounds nuw i8, ptr %16, i64 48
  %127 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %128 = load i64, ptr %127, align 8
  %129 = load ptr, ptr %126, align 8
  %130 = getelementptr inbounds nuw i8, ptr %16, i64 56
  %131 = load i64, ptr %130, align 8
  %132 = sub nsw i64 0, %131
  %133 = sub nsw i64 0, %96
  %134 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %135 = sub nsw i64 0, %128
  %136 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %137 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %138 = sub nsw i64 0, %60
  %139 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %140 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %141 = getelementptr inbounds nuw i8, ptr %16, i64 16
  %142 = load ptr, ptr %141, align 8
  %143 = getelementptr inbounds nuw i8, ptr %16, i64 24
  %144 = load i64, ptr %143, align 8
  %145 = sub nsw i64 0, %60
  %146 = getelementptr inbounds nuw i8, ptr %16, i64 48
  %147 = getelementptr inbounds nuw i8, ptr %16, i64 48
  %148 = load ptr, ptr %16, align 8
  %149 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %150 = load i64, ptr %149, align 8
  %151 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %152 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %153 = sub nsw i64 0, %53
  %154 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %155 = sub nsw i64 0, %60
  %156 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %157 = xor i32 %0, 1
  %158 = getelementptr inbounds nuw i8, ptr %16, i64 32
  %159 = load ptr, ptr %158, align 8
  %160 = getelementptr inbounds nuw i8, ptr %16, i64 40
  %161 = load i64, ptr %160, align 8
  %162 = sub nsw i64 0, %161
  %163 = sub nsw i64 0, %60
  %164 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %165 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %166 = getelementptr inbounds nuw i8, ptr %22, i64 8
  br label %184

167:
  %168 = phi i64 [ 0, %72 ], [ %174, %167 ]
  %169 = getelementptr inbounds nuw float, ptr %74, i64 %168
  %170 = load float, ptr %169, align 4
  %171 = fcmp ogt float %170, 0.000000e+00
  %172 = uitofp i1 %171 to float
  %173 = getelementptr inbounds nuw float, ptr %56, i64 %168
  store float %172, ptr %173, align 4
  %174 = add nuw nsw i64 %168, 1
  %175 = icmp eq i64 %174, %26
  br i1 %175, label %88, label %167

176:
  call void @free(ptr %118) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %20) #25
  call void @free(ptr %113) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %19) #25
  call void @free(ptr %105) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #25
  call void @free(ptr %98) #25
  call void @free(ptr %92) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #25
  %177 = load ptr, ptr %16, align 8
  call void @free(ptr %177) #25
  %178 = getelementptr inbounds nuw i8, ptr %16, i64 16
  %179 = load ptr, ptr %178, align 8
  call void @free(ptr %179) #25
  %180 = getelementptr inbounds nuw i8, ptr %16, i64 32
  %181 = load ptr, ptr %180, align 8
  call void @free(ptr %181) #25
  %182 = getelementptr inbounds nuw i8, ptr %16, i64 48
  %183 = load ptr, ptr %182, align 8
  call void @free(ptr %183) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #25
  call void @free(ptr %56) #25
  call void @free(ptr %52) #25
  br label %206

184:
  %185 = phi i32 [ -1, %121 ], [ %202, %201 ]
  %186 = phi i32 [ -1, %121 ], [ %204, %201 ]
  switch i32 %186, label %201 [
    i32 0, label %187
    i32 1, label %188
    i32 2, label %189
    i32 3, label %193
    i32 4, label %194
    i32 5, label %195
    i32 6, label %196
    i32 7, label %198
  ]

187:
  call fastcc void @add_to(i32 %0, i32 6, i64 %24, i64 %26, float 1.000000e+00, ptr %2, i64 %3, ptr nonnull byval(%struct.View) align 8 %17)
  store ptr %4, ptr %21, align 8
  store i64 1, ptr %165, align 8
  store ptr %98, ptr %22, align 8
  store i64 1, ptr %166, align 8
  call fastcc void @weigh_columns(i32 %0, i32 0, i64 1, i64 %26, ptr nonnull %56, ptr nonnull byval(%struct.View) align 8 %21, ptr nonnull byval(%struct.View) align 8 %22)
  br label %201

188:
  store ptr %118, ptr %23, align 8
  store i64 %163, ptr %164, align 8
  call fastcc void @column_dots(i32 %157, i64 %5, i64 %26, ptr %159, i64 %162, ptr nonnull byval(%struct.View) align 8 %23, ptr nonnull %98)
  br label %201

189:
  %190 = load ptr, ptr %151, align 8
  %191 = load i64, ptr %152, align 8
  %192 = sub nsw i64 0, %191
  call fastcc void @times(i32 %0, i64 %26, i64 %26, i64 %24, float 1.000000e+00, ptr %190, i64 %192, ptr nonnull byval(%struct.View) align 8 %17, ptr nonnull byval(%struct.View) align 8 %18)
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  store ptr %92, ptr %12, align 8
  store i64 %96, ptr %154, align 8
  store ptr %113, ptr %13, align 8
  store i64 %155, ptr %156, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %5, i64 %26, i64 %24, float 1.000000e+00, ptr %52, i64 %153, ptr nonnull byval(%struct.View) align 8 %12, ptr nonnull byval(%struct.View) align 8 %13)
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  br label %201

193:
  call fastcc void @triangle_times(i32 %0, i32 5, i64 %26, i64 %5, float -1.000000e+00, ptr nonnull %105, i64 %60, ptr nonnull byval(%struct.View) align 8 %147, ptr nonnull byval(%struct.View) align 8 %19)
  call fastcc void @times(i32 %0, i64 %26, i64 %5, i64 %26, float -1.000000e+00, ptr %148, i64 %150, ptr nonnull byval(%struct.View) align 8 %20, ptr nonnull byval(%struct.View) align 8 %19)
  br label %201

194:
  call fastcc void @triangle_times(i32 %0, i32 5, i64 %26, i64 %5, float -1.000000e+00, ptr nonnull %105, i64 %145, ptr nonnull byval(%struct.View) align 8 %146, ptr nonnull byval(%struct.View) align 8 %19)
  br label %201

195:
  call fastcc void @solve(i32 %0, i32 5, i64 %26, i64 %5, ptr %142, i64 %144, ptr nonnull byval(%struct.View) align 8 %19)
  br label %201

196:
  %197 = load ptr, ptr %137, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  store ptr %113, ptr %10, align 8
  store i64 %138, ptr %139, align 8
  store ptr %118, ptr %11, align 8
  store i64 %138, ptr %140, align 8
  call fastcc void @weigh_columns(i32 range(i32 0, 2) %0, i32 0, i64 %5, i64 %26, ptr %197, ptr nonnull byval(%struct.View) align 8 %10, ptr nonnull byval(%struct.View) align 8 %11)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %201

198:
  %199 = load ptr, ptr %124, align 8
  %200 = load i64, ptr %125, align 8
  call fastcc void @times(i32 %0, i64 %24, i64 %5, i64 %26, float %123, ptr %199, i64 %200, ptr nonnull byval(%struct.View) align 8 %20, ptr nonnull byval(%struct.View) align 8 %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %14)
  call void @llvm.lifetime.start.p0(ptr nonnull %15)
  store ptr %92, ptr %14, align 8
  store i64 %133, ptr %134, align 8
  store ptr %30, ptr %15, align 8
  store i64 %135, ptr %136, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %5, i64 %24, i64 %26, float %123, ptr %129, i64 %132, ptr nonnull byval(%struct.View) align 8 %14, ptr nonnull byval(%struct.View) align 8 %15)
  call void @llvm.lifetime.end.p0(ptr nonnull %14)
  call void @llvm.lifetime.end.p0(ptr nonnull %15)
  br label %201

201:
  %202 = add nsw i32 %185, 1
  %203 = sub nsw i32 6, %185
  %204 = select i1 %34, i32 %202, i32 %203
  %205 = icmp eq i32 %202, 8
  br i1 %205, label %176, label %184

206:
  ret void
}

define internal fastcc void @column_dots(i32 range(i32 0, 2) %0, i64 %1, i64 %2, ptr readonly captures(address_is_null) %3, i64 %4, ptr readonly byval(%struct.View) align 8 captures(none) %5, ptr captures(address_is_null) %6) unnamed_addr #11 {
  %8 = icmp ne ptr %3, null
  %9 = load ptr, ptr %5, align 8
  %10 = icmp ne ptr %9, null
  %11 = select i1 %8, i1 %10, i1 false
  %12 = icmp ne ptr %6, null
  %13 = and i1 %12, %11
  br i1 %13, label %14, label %92

14:
  %15 = icmp eq i32 %0, 0
  %16 = icmp sgt i64 %2, 0
  br i1 %15, label %30, label %17

17:
  br i1 %16, label %18, label %92

18:
  %19 = icmp sgt i64 %1, 0
  %20 = icmp slt i64 %4, 0
  %21 = sub nsw i64 0, %4
  %22 = select i1 %20, i64 %21, i64 1
  %23 = select i1 %20, i64 1, i64 %4
  %24 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %25 = load i64, ptr %24, align 8
  %26 = icmp slt i64 %25, 0
  %27 = sub nsw i64 0, %25
  %28 = select i1 %26, i64 %27, i64 1
  %29 = select i1 %26, i64 1, i64 %25
  br label %43

30:
  br i1 %16, label %31, label %92

31:
  %32 = icmp sgt i64 %1, 0
  %33 = icmp slt i64 %4, 0
  %34 = sub nsw i64 0, %4
  %35 = select i1 %33, i64 %34, i64 1
  %36 = select i1 %33, i64 1, i64 %4
  %37 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %38 = load i64, ptr %37, align 8
  %39 = icmp slt i64 %38, 0
  %40 = sub nsw i64 0, %38
  %41 = select i1 %39, i64 %40, i64 1
  %42 = select i1 %39, i64 1, i64 %38
  br label %67

43:
  %44 = phi i64 [ 0, %18 ], [ %52, %51 ]
  br i1 %19, label %45, label %51

45:
  %46 = mul nsw i64 %44, %23
  %47 = getelementptr float, ptr %3, i64 %46
  %48 = getelementptr inbounds nuw float, ptr %6, i64 %44
  %49 = mul nsw i64 %29, %44
  %50 = getelementptr float, ptr %9, i64 %49
  br label %54

51:
  %52 = add nuw nsw i64 %44, 1
  %53 = icmp eq i64 %52, %2
  br i1 %53, label %92, label %43

54:
  %55 = phi i64 [ 0, %45 ], [ %65, %54 ]
  %56 = mul nsw i64 %55, %22
  %57 = getelementptr float, ptr %47, i64 %56
  %58 = load float, ptr %57, align 4
  %59 = load float, ptr %48, align 4
  %60 = fmul float %58, %59
  %61 = mul nsw i64 %28, %55
  %62 = getelementptr float, ptr %50, i64 %61
  %63 = load float, ptr %62, align 4
  %64 = fadd float %60, %63
  store float %64, ptr %62, align 4
  %65 = add nuw nsw i64 %55, 1
  %66 = icmp eq i64 %65, %1
  br i1 %66, label %51, label %54

67:
  %68 = phi i64 [ 0, %31 ], [ %77, %76 ]
  br i1 %32, label %69, label %76

69:
  %70 = mul nsw i64 %68, %36
  %71 = getelementptr float, ptr %3, i64 %70
  %72 = mul nsw i64 %42, %68
  %73 = getelementptr float, ptr %9, i64 %72
  %74 = getelementptr inbounds nuw float, ptr %6, i64 %68
  %75 = load float, ptr %74, align 4
  br label %79

76:
  %77 = add nuw nsw i64 %68, 1
  %78 = icmp eq i64 %77, %2
  br i1 %78, label %92, label %67

79:
  %80 = phi float [ %75, %69 ], [ %89, %79 ]
  %81 = phi i64 [ 0, %69 ], [ %90, %79 ]
  %82 = mul nsw i64 %81, %35
  %83 = getelementptr float, ptr %71, i64 %82
  %84 = load float, ptr %83, align 4
  %85 = mul nsw i64 %41, %81
  %86 = getelementptr float, ptr %73, i64 %85
  %87 = load float, ptr %86, align 4
  %88 = fmul float %84, %87
  %89 = fadd float %80, %88
  store float %89, ptr %74, align 4
  %90 = add nuw nsw i64 %81, 1
  %91 = icmp eq i64 %90, %1
  br i1 %91, label %76, label %79

92:
  ret void
}

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #6

define internal fastcc void @reflect(i32 range(i32 0, 2) %0, i32 range(i32 0, 2) %1, ptr nonnull readonly captures(none) %2, i64 %3, ptr %4, i64 %5) unnamed_addr #1 {
  %7 = alloca %struct.View, align 8
  %8 = alloca %struct.View, align 8
  %9 = alloca %struct.View, align 8
  %10 = load i64, ptr %2, align 8
  %11 = icmp eq ptr %4, null
  %12 = icmp slt i64 %10, 1
  %13 = icmp slt i64 %3, 1
  %14 = or i1 %13, %12
  %15 = or i1 %11, %14
  br i1 %15, label %104, label %16

16:
  %17 = call i64 @enzyme.iter.i64(i64 0, i64 1) #28
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %19, label %22

19:
  %20 = call fastcc i32 @is_zero(i64 %10, i64 %3, ptr %4, i64 %5)
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %22, label %104

22:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  %23 = shl i64 %3, 2
  %24 = call i64 @llvm.umax.i64(i64 %23, i64 1)
  %25 = call noalias ptr @calloc(i64 %24, i64 1) #26
  %26 = icmp eq ptr %25, null
  br i1 %26, label %27, label %28

27:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

28:
  store ptr %25, ptr %7, align 8
  %29 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 1, ptr %29, align 8
  %30 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %31 = load i64, ptr %30, align 8
  %32 = icmp sgt i64 %31, 0
  br i1 %32, label %33, label %47

33:
  %34 = icmp eq i32 %1, %0
  %35 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %36 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %37 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %38 = icmp slt i64 %5, 0
  %39 = sub nsw i64 0, %5
  %40 = select i1 %38, i64 %39, i64 1
  %41 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %42 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %43 = icmp slt i64 %5, 0
  %44 = sub nsw i64 0, %5
  %45 = select i1 %43, i64 %44, i64 1
  %46 = getelementptr inbounds nuw i8, ptr %9, i64 8
  br label %48

47:
  call void @free(ptr %25) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  br label %104

48:
  %49 = phi i64 [ %31, %33 ], [ %102, %100 ]
  %50 = phi i64 [ 0, %33 ], [ %101, %100 ]
  %51 = xor i64 %50, -1
  %52 = add i64 %49, %51
  %53 = select i1 %34, i64 %52, i64 %50
  %54 = load ptr, ptr %35, align 8
  %55 = getelementptr inbounds float, ptr %54, i64 %53
  %56 = load float, ptr %55, align 4
  %57 = fcmp olt float %56, 0.000000e+00
  br i1 %57, label %100, label %58

58:
  %59 = load i64, ptr %2, align 8
  %60 = sub nsw i64 %59, %53
  %61 = load ptr, ptr %36, align 8
  %62 = load i64, ptr %37, align 8
  %63 = icmp eq ptr %61, null
  br i1 %63, label %73, label %64

64:
  %65 = icmp slt i64 %62, 0
  %66 = sub nsw i64 0, %62
  %67 = select i1 %65, i64 %66, i64 1
  %68 = mul nsw i64 %67, %53
  %69 = select i1 %65, i64 1, i64 %62
  %70 = mul nsw i64 %69, %53
  %71 = getelementptr float, ptr %61, i64 %68
  %72 = getelementptr float, ptr %71, i64 %70
  br label %73

73:
  %74 = phi ptr [ %72, %64 ], [ null, %58 ]
  %75 = sub nsw i64 0, %62
  %76 = mul nsw i64 %53, %40
  %77 = getelementptr float, ptr %4, i64 %76
  store ptr %77, ptr %8, align 8
  store i64 %5, ptr %41, align 8
  call fastcc void @times(i32 0, i64 1, i64 %3, i64 %60, float 1.000000e+00, ptr %74, i64 %75, ptr nonnull byval(%struct.View) align 8 %8, ptr nonnull byval(%struct.View) align 8 %7)
  %78 = load i64, ptr %2, align 8
  %79 = sub nsw i64 %78, %53
  %80 = load ptr, ptr %42, align 8
  %81 = getelementptr inbounds float, ptr %80, i64 %53
  %82 = load float, ptr %81, align 4
  %83 = fneg float %82
  %84 = load ptr, ptr %36, align 8
  %85 = load i64, ptr %37, align 8
  %86 = icmp eq ptr %84, null
  br i1 %86, label %96, label %87

87:
  %88 = icmp slt i64 %85, 0
  %89 = sub nsw i64 0, %85
  %90 = select i1 %88, i64 %89, i64 1
  %91 = mul nsw i64 %90, %53
  %92 = select i1 %88, i64 1, i64 %85
  %93 = mul nsw i64 %92, %53
  %94 = getelementptr float, ptr %84, i64 %91
  %95 = getelementptr float, ptr %94, i64 %93
  br label %96

96:
  %97 = phi ptr [ %95, %87 ], [ null, %73 ]
  %98 = mul nsw i64 %53, %45
  %99 = getelementptr float, ptr %4, i64 %98
  store ptr %99, ptr %9, align 8
  store i64 %5, ptr %46, align 8
  call fastcc void @times(i32 0, i64 %79, i64 %3, i64 1, float %83, ptr %97, i64 %85, ptr nonnull byval(%struct.View) align 8 %7, ptr nonnull byval(%struct.View) align 8 %9)
  call fastcc void @clear(i32 0, i64 1, i64 %3, ptr nonnull %25, i64 1)
  br label %100

100:
  %101 = add nuw nsw i64 %50, 1
  %102 = load i64, ptr %30, align 8
  %103 = icmp slt i64 %101, %102
  br i1 %103, label %48, label %47

104:
  ret void
}

define internal fastcc void @spoil(i32 range(i32 0, 2) %0, i32 range(i32 0, 3) %1, i64 %2, i64 %3, ptr captures(address_is_null) %4, i64 %5) unnamed_addr #19 {
  %7 = icmp ne ptr %4, null
  %8 = icmp sgt i64 %3, 0
  %9 = and i1 %7, %8
  br i1 %9, label %10, label %43

10:
  %11 = icmp samesign ult i32 %1, 2
  %12 = and i32 %1, 1
  %13 = icmp eq i32 %12, 0
  %14 = icmp slt i64 %5, 0
  %15 = sub nsw i64 0, %5
  %16 = select i1 %14, i64 %15, i64 1
  %17 = select i1 %14, i64 1, i64 %5
  %18 = icmp eq i32 %0, 0
  br label %19

19:
  %20 = phi i64 [ 0, %10 ], [ %30, %29 ]
  %21 = select i1 %11, i64 0, i64 %20
  %22 = add nuw nsw i64 %20, 1
  %23 = call i64 @llvm.smin.i64(i64 %2, i64 %22)
  %24 = select i1 %13, i64 %2, i64 %23
  %25 = icmp slt i64 %21, %24
  br i1 %25, label %26, label %29

26:
  %27 = mul nsw i64 %20, %17
  %28 = getelementptr float, ptr %4, i64 %27
  br label %32

29:
  %30 = add nuw nsw i64 %20, 1
  %31 = icmp eq i64 %30, %3
  br i1 %31, label %43, label %19

32:
  %33 = phi i64 [ %21, %26 ], [ %41, %40 ]
  %34 = mul nsw i64 %33, %16
  %35 = getelementptr float, ptr %28, i64 %34
  br i1 %18, label %39, label %36

36:
  %37 = load float, ptr %35, align 4
  %38 = fcmp une float %37, 0.000000e+00
  br i1 %38, label %39, label %40

39:
  store float 0x7FF8000000000000, ptr %35, align 4
  br label %40

40:
  %41 = add nuw nsw i64 %33, 1
  %42 = icmp eq i64 %41, %24
  br i1 %42, label %29, label %32

43:
  ret void
}

define internal fastcc void @least_squares_map(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, i64 %2, ptr %3, i64 %4, ptr readonly byval(%struct.View) align 8 captures(none) %5, ptr readonly byval(%struct.View) align 8 captures(none) %6, ptr readonly byval(%struct.View) align 8 captures(none) %7) unnamed_addr #1 {
  %9 = alloca %struct.View, align 8
  %10 = alloca %struct.View, align 8
  %11 = alloca %struct.View, align 8
  %12 = alloca %struct.View, align 8
  %13 = alloca %struct.View, align 8
  %14 = alloca %struct.View, align 8
  %15 = alloca %struct.View, align 8
  %16 = alloca %struct.View, align 8
  %17 = load i64, ptr %1, align 8
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %19 = load i64, ptr %18, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #25
  %20 = load ptr, ptr %6, align 8
  %21 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %22 = load i64, ptr %21, align 8
  %23 = call fastcc { ptr, i64 } @filled_out(i32 0, i64 %17, i64 %2, ptr %20, i64 %22)
  %24 = extractvalue { ptr, i64 } %23, 0
  store ptr %24, ptr %13, align 8
  %25 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %26 = extractvalue { ptr, i64 } %23, 1
  store i64 %26, ptr %25, align 8
  call fastcc void @clear(i32 0, i64 %19, i64 %2, ptr %24, i64 %26)
  %27 = call fastcc { ptr, i64 } @filled_out(i32 0, i64 %17, i64 %2, ptr %24, i64 %26)
  %28 = extractvalue { ptr, i64 } %27, 0
  %29 = extractvalue { ptr, i64 } %27, 1
  call fastcc void @reflect(i32 0, i32 0, ptr %1, i64 %2, ptr %28, i64 %29)
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #25
  %30 = shl i64 %2, 2
  %31 = mul i64 %30, %19
  %32 = call i64 @llvm.umax.i64(i64 %31, i64 1)
  %33 = call noalias ptr @calloc(i64 %32, i64 1) #26
  %34 = icmp eq ptr %33, null
  br i1 %34, label %35, label %36

35:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

36:
  %37 = call i64 @llvm.smax.i64(i64 %19, i64 1)
  store ptr %33, ptr %14, align 8
  %38 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i64 %37, ptr %38, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #25
  %39 = shl i64 %2, 2
  %40 = mul i64 %39, %17
  %41 = call i64 @llvm.umax.i64(i64 %40, i64 1)
  %42 = call noalias ptr @calloc(i64 %41, i64 1) #26
  %43 = icmp eq ptr %42, null
  br i1 %43, label %44, label %45

44:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

45:
  %46 = call i64 @llvm.smax.i64(i64 %17, i64 1)
  store ptr %42, ptr %15, align 8
  %47 = getelementptr inbounds nuw i8, ptr %15, i64 8
  store i64 %46, ptr %47, align 8
  %48 = shl i64 %19, 2
  %49 = call i64 @llvm.umax.i64(i64 %48, i64 1)
  %50 = call noalias ptr @calloc(i64 %49, i64 1) #26
  %51 = icmp eq ptr %50, null
  br i1 %51, label %91, label %52

52:
  %53 = load ptr, ptr %7, align 8
  %54 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %55 = load i64, ptr %54, align 8
  %56 = sub nsw i64 0, %4
  %57 = load ptr, ptr %5, align 8
  %58 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %59 = load i64, ptr %58, align 8
  %60 = load ptr, ptr %7, align 8
  %61 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %62 = load i64, ptr %61, align 8
  %63 = sub nsw i64 0, %22
  %64 = sub nsw i64 0, %59
  %65 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %66 = sub nsw i64 0, %62
  %67 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %68 = sub nsw i64 0, %29
  %69 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %70 = sub nsw i64 0, %37
  %71 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %72 = load ptr, ptr %5, align 8
  %73 = icmp ne ptr %72, null
  %74 = icmp sgt i64 %17, %19
  %75 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %76 = load i64, ptr %75, align 8
  %77 = sub nsw i64 %17, %19
  %78 = getelementptr float, ptr %42, i64 %19
  %79 = load ptr, ptr %7, align 8
  %80 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %81 = load i64, ptr %80, align 8
  %82 = icmp eq ptr %79, null
  %83 = icmp slt i64 %81, 0
  %84 = sub nsw i64 0, %81
  %85 = select i1 %83, i64 %84, i64 1
  %86 = mul nsw i64 %85, %19
  %87 = getelementptr float, ptr %79, i64 %86
  %88 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %89 = icmp eq i32 %0, 0
  %90 = select i1 %82, ptr null, ptr %87
  br label %93

91:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

92:
  call void @free(ptr %50) #25
  call void @free(ptr %42) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #25
  call void @free(ptr %33) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #25
  call void @free(ptr %28) #25
  call void @free(ptr %24) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #25
  ret void

93:
  %94 = phi i32 [ -1, %52 ], [ %110, %109 ]
  %95 = phi i32 [ -1, %52 ], [ %112, %109 ]
  switch i32 %95, label %101 [
    i32 0, label %96
    i32 1, label %97
    i32 2, label %98
    i32 3, label %99
    i32 4, label %100
  ]

96:
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  store ptr %57, ptr %9, align 8
  store i64 %64, ptr %65, align 8
  store ptr %60, ptr %10, align 8
  store i64 %66, ptr %67, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %2, i64 %17, i64 %19, float -1.000000e+00, ptr %20, i64 %63, ptr nonnull byval(%struct.View) align 8 %9, ptr nonnull byval(%struct.View) align 8 %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  store ptr %57, ptr %11, align 8
  store i64 %59, ptr %69, align 8
  store ptr %33, ptr %12, align 8
  store i64 %70, ptr %71, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %2, i64 %19, i64 %17, float 1.000000e+00, ptr %28, i64 %68, ptr nonnull byval(%struct.View) align 8 %11, ptr nonnull byval(%struct.View) align 8 %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  br label %101

97:
  call fastcc void @reflect(i32 %0, i32 1, ptr %1, i64 %2, ptr %53, i64 %55)
  call fastcc void @solve(i32 %0, i32 2, i64 %19, i64 %2, ptr %3, i64 %56, ptr nonnull byval(%struct.View) align 8 %14)
  br label %101

98:
  call fastcc void @add_to(i32 %0, i32 0, i64 %19, i64 %2, float 1.000000e+00, ptr nonnull %33, i64 %37, ptr nonnull byval(%struct.View) align 8 %7)
  br label %101

99:
  call fastcc void @solve(i32 %0, i32 1, i64 %19, i64 %2, ptr %3, i64 %4, ptr nonnull byval(%struct.View) align 8 %7)
  br label %101

100:
  call fastcc void @qr_map(i32 %0, ptr %1, i64 %19, ptr %3, i64 %4, ptr nonnull byval(%struct.View) align 8 %5, ptr nonnull %50)
  br label %101

101:
  %102 = icmp eq i32 %95, 5
  %103 = select i1 %102, i1 %73, i1 false
  %104 = select i1 %103, i1 %74, i1 false
  br i1 %104, label %105, label %106

105:
  call fastcc void @reflection_map(i32 %0, ptr %1, ptr nonnull %72, i64 %76, ptr nonnull %50, i64 %2, float -1.000000e+00, ptr nonnull byval(%struct.View) align 8 %13, ptr nonnull byval(%struct.View) align 8 %15)
  br label %106

106:
  switch i32 %95, label %109 [
    i32 6, label %107
    i32 7, label %108
  ]

107:
  call fastcc void @reflect(i32 %0, i32 1, ptr %1, i64 %2, ptr nonnull %42, i64 %46)
  br label %109

108:
  store ptr %90, ptr %16, align 8
  store i64 %81, ptr %88, align 8
  call fastcc void @add_to(i32 %0, i32 0, i64 %77, i64 %2, float 1.000000e+00, ptr %78, i64 %46, ptr nonnull byval(%struct.View) align 8 %16)
  br label %109

109:
  %110 = add nsw i32 %94, 1
  %111 = sub nsw i32 6, %94
  %112 = select i1 %89, i32 %110, i32 %111
  %113 = icmp eq i32 %110, 8
  br i1 %113, label %92, label %93
}

define internal fastcc void @shortest_map(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, i64 %2, ptr %3, i64 %4, ptr readonly byval(%struct.View) align 8 captures(none) %5, ptr readonly byval(%struct.View) align 8 captures(none) %6, ptr readonly byval(%struct.View) align 8 captures(none) %7) unnamed_addr #1 {
  %9 = alloca %struct.View, align 8
  %10 = alloca %struct.View, align 8
  %11 = alloca %struct.View, align 8
  %12 = alloca %struct.View, align 8
  %13 = alloca %struct.View, align 8
  %14 = alloca %struct.View, align 8
  %15 = load i64, ptr %1, align 8
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %17 = load i64, ptr %16, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #25
  %18 = load ptr, ptr %6, align 8
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %20 = load i64, ptr %19, align 8
  %21 = call fastcc { ptr, i64 } @filled_out(i32 0, i64 %15, i64 %2, ptr %18, i64 %20)
  %22 = extractvalue { ptr, i64 } %21, 0
  store ptr %22, ptr %13, align 8
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %24 = extractvalue { ptr, i64 } %21, 1
  store i64 %24, ptr %23, align 8
  call fastcc void @reflect(i32 0, i32 1, ptr %1, i64 %2, ptr %22, i64 %24)
  call fastcc void @solve(i32 0, i32 1, i64 %17, i64 %2, ptr %3, i64 %4, ptr nonnull byval(%struct.View) align 8 %13)
  %25 = shl i64 %2, 2
  %26 = mul i64 %25, %15
  %27 = call i64 @llvm.umax.i64(i64 %26, i64 1)
  %28 = call noalias ptr @calloc(i64 %27, i64 1) #26
  %29 = icmp eq ptr %28, null
  br i1 %29, label %30, label %31

30:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

31:
  %32 = call i64 @llvm.smax.i64(i64 %15, i64 1)
  %33 = load ptr, ptr %7, align 8
  %34 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %35 = load i64, ptr %34, align 8
  %36 = sub nsw i64 %15, %17
  %37 = getelementptr float, ptr %28, i64 %17
  %38 = icmp eq ptr %33, null
  %39 = icmp slt i64 %35, 0
  %40 = sub nsw i64 0, %35
  %41 = select i1 %39, i64 %40, i64 1
  %42 = mul nsw i64 %41, %17
  %43 = getelementptr float, ptr %33, i64 %42
  %44 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %45 = sub nsw i64 0, %4
  %46 = sub nsw i64 %15, %17
  %47 = load ptr, ptr %7, align 8
  %48 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %49 = load i64, ptr %48, align 8
  %50 = icmp eq ptr %47, null
  %51 = icmp slt i64 %49, 0
  %52 = sub nsw i64 0, %49
  %53 = select i1 %51, i64 %52, i64 1
  %54 = mul nsw i64 %53, %17
  %55 = getelementptr float, ptr %47, i64 %54
  %56 = load ptr, ptr %5, align 8
  %57 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %58 = load i64, ptr %57, align 8
  %59 = sub nsw i64 0, %24
  %60 = sub nsw i64 0, %58
  %61 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %62 = sub nsw i64 0, %32
  %63 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %64 = load ptr, ptr %7, align 8
  %65 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %66 = load i64, ptr %65, align 8
  %67 = sub nsw i64 0, %20
  %68 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %69 = sub nsw i64 0, %66
  %70 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %71 = icmp eq i32 %0, 0
  %72 = select i1 %38, ptr null, ptr %43
  %73 = select i1 %50, ptr null, ptr %55
  br label %75

74:
  call void @free(ptr %28) #25
  call void @free(ptr %22) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #25
  ret void

75:
  %76 = phi i32 [ -1, %31 ], [ %84, %83 ]
  %77 = phi i32 [ -1, %31 ], [ %86, %83 ]
  switch i32 %77, label %83 [
    i32 0, label %78
    i32 1, label %79
    i32 2, label %80
    i32 3, label %81
    i32 4, label %82
  ]

78:
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  store ptr %56, ptr %9, align 8
  store i64 %60, ptr %61, align 8
  store ptr %28, ptr %10, align 8
  store i64 %62, ptr %63, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %2, i64 %15, i64 %17, float 1.000000e+00, ptr %22, i64 %59, ptr nonnull byval(%struct.View) align 8 %9, ptr nonnull byval(%struct.View) align 8 %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  store ptr %56, ptr %11, align 8
  store i64 %58, ptr %68, align 8
  store ptr %64, ptr %12, align 8
  store i64 %69, ptr %70, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %2, i64 %17, i64 %15, float -1.000000e+00, ptr %18, i64 %67, ptr nonnull byval(%struct.View) align 8 %11, ptr nonnull byval(%struct.View) align 8 %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  br label %83

79:
  call fastcc void @reflect(i32 %0, i32 1, ptr %1, i64 %2, ptr nonnull %28, i64 %32)
  call fastcc void @solve(i32 %0, i32 2, i64 %17, i64 %2, ptr %3, i64 %45, ptr nonnull byval(%struct.View) align 8 %7)
  call fastcc void @clear(i32 0, i64 %46, i64 %2, ptr %73, i64 %49)
  br label %83

80:
  store ptr %72, ptr %14, align 8
  store i64 %35, ptr %44, align 8
  call fastcc void @add_to(i32 %0, i32 0, i64 %36, i64 %2, float 1.000000e+00, ptr %37, i64 %32, ptr nonnull byval(%struct.View) align 8 %14)
  br label %83

81:
  call fastcc void @reflect(i32 %0, i32 0, ptr %1, i64 %2, ptr %33, i64 %35)
  br label %83

82:
  call fastcc void @qr_map(i32 %0, ptr %1, i64 %17, ptr %3, i64 %4, ptr nonnull byval(%struct.View) align 8 %5, ptr null)
  br label %83

83:
  %84 = add nsw i32 %76, 1
  %85 = sub nsw i32 3, %76
  %86 = select i1 %71, i32 %84, i32 %85
  %87 = icmp eq i32 %84, 5
  br i1 %87, label %74, label %75
}

define internal fastcc void @interchange(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1, i64 %2, i64 %3, ptr captures(address_is_null) %4, i64 %5) unnamed_addr #20 {
  %7 = icmp ne ptr %4, null
  %8 = icmp sgt i64 %3, 0
  %9 = and i1 %7, %8
  br i1 %9, label %10, label %24

10:
  %11 = icmp sgt i64 %2, 0
  %12 = icmp eq i32 %0, 0
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 224
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %15 = icmp slt i64 %5, 0
  %16 = sub nsw i64 0, %5
  %17 = select i1 %15, i64 %16, i64 1
  %18 = select i1 %15, i64 1, i64 %5
  br label %19

19:
  %20 = phi i64 [ 0, %10 ], [ %26, %25 ]
  br i1 %11, label %21, label %25

21:
  %22 = add nuw nsw i64 %20, 8
  %23 = call i64 @llvm.smin.i64(i64 %22, i64 %3)
  br label %28

24:
  ret void

25:
  %26 = add nuw nsw i64 %20, 8
  %27 = icmp slt i64 %26, %3
  br i1 %27, label %19, label %24

28:
  %29 = phi i64 [ 0, %21 ], [ %47, %46 ]
  %30 = xor i64 %29, -1
  %31 = add nsw i64 %2, %30
  %32 = select i1 %12, i64 %29, i64 %31
  %33 = load ptr, ptr %13, align 8
  %34 = load i64, ptr %14, align 8
  %35 = shl i64 %32, %34
  %36 = getelementptr inbounds i32, ptr %33, i64 %35
  %37 = load i32, ptr %36, align 4
  %38 = add nsw i32 %37, -1
  %39 = sext i32 %38 to i64
  %40 = icmp eq i64 %32, %39
  br i1 %40, label %46, label %41

41:
  %42 = mul nsw i64 %32, %17
  %43 = getelementptr float, ptr %4, i64 %42
  %44 = mul nsw i64 %17, %39
  %45 = getelementptr float, ptr %4, i64 %44
  br label %49

46:
  %47 = add nuw nsw i64 %29, 1
  %48 = icmp eq i64 %47, %2
  br i1 %48, label %25, label %28

49:
  %50 = phi i64 [ %20, %41 ], [ %56, %49 ]
  %51 = mul nsw i64 %50, %18
  %52 = getelementptr float, ptr %43, i64 %51
  %53 = load float, ptr %52, align 4
  %54 = getelementptr float, ptr %45, i64 %51
  %55 = load float, ptr %54, align 4
  store float %55, ptr %52, align 4
  store float %53, ptr %54, align 4
  %56 = add nuw nsw i64 %50, 1
  %57 = icmp slt i64 %56, %23
  br i1 %57, label %49, label %46
}

define internal fastcc void @keep_pivots(ptr captures(none) %0, i64 %1) unnamed_addr #1 {
  %3 = shl i64 %1, 2
  %4 = call ptr @enzyme.tape.allocate(i64 %3, i64 16) #25
  %5 = icmp sgt i64 %1, 0
  br i1 %5, label %6, label %9

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %12

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 224
  store ptr %4, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 0, ptr %11, align 8
  ret void

12:
  %13 = phi i64 [ 0, %6 ], [ %20, %12 ]
  %14 = load ptr, ptr %7, align 8
  %15 = load i64, ptr %8, align 8
  %16 = shl i64 %13, %15
  %17 = getelementptr inbounds i32, ptr %14, i64 %16
  %18 = load i32, ptr %17, align 4
  %19 = getelementptr inbounds nuw i32, ptr %4, i64 %13
  store i32 %18, ptr %19, align 4
  %20 = add nuw nsw i64 %13, 1
  %21 = icmp eq i64 %20, %1
  br i1 %21, label %9, label %12
}

define internal fastcc void @lu_solution_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1, i32 range(i32 0, 2) %2, i64 %3, ptr %4, i64 %5, ptr byval(%struct.View) align 8 captures(none) %6, ptr readonly byval(%struct.View) align 8 captures(none) %7, ptr readonly byval(%struct.View) align 8 captures(none) %8) unnamed_addr #1 {
  %10 = alloca %struct.Factor, align 8
  %11 = alloca %struct.Factor, align 8
  %12 = alloca %struct.View, align 8
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %14 = load i64, ptr %13, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %73, label %17

17:
  %18 = icmp ne i32 %2, 0
  br i1 %18, label %19, label %24

19:
  %20 = sub nsw i64 0, %5
  %21 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %22 = load i64, ptr %21, align 8
  %23 = sub nsw i64 0, %22
  store i64 %23, ptr %21, align 8
  br label %24

24:
  %25 = phi i32 [ 5, %19 ], [ 1, %17 ]
  %26 = phi i32 [ 2, %19 ], [ 6, %17 ]
  %27 = phi i64 [ %20, %19 ], [ %5, %17 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  store i32 %26, ptr %10, align 8
  %28 = getelementptr inbounds nuw i8, ptr %10, i64 4
  store i32 0, ptr %28, align 4
  %29 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store ptr %4, ptr %29, align 8
  %30 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i64 %27, ptr %30, align 8
  %31 = getelementptr inbounds nuw i8, ptr %10, i64 24
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %31, ptr nonnull align 8 dereferenceable(16) %6, i64 16, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #25
  store i32 %25, ptr %11, align 8
  %32 = getelementptr inbounds nuw i8, ptr %11, i64 4
  store i32 0, ptr %32, align 4
  %33 = getelementptr inbounds nuw i8, ptr %11, i64 8
  store ptr %4, ptr %33, align 8
  %34 = getelementptr inbounds nuw i8, ptr %11, i64 16
  store i64 %27, ptr %34, align 8
  %35 = getelementptr inbounds nuw i8, ptr %11, i64 24
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %35, ptr nonnull align 8 dereferenceable(16) %6, i64 16, i1 false)
  %36 = load ptr, ptr %6, align 8
  %37 = icmp ne ptr %36, null
  %38 = select i1 %18, i1 %37, i1 false
  %39 = select i1 %38, i64 %3, i64 0
  %40 = load ptr, ptr %7, align 8
  %41 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %42 = load i64, ptr %41, align 8
  %43 = call fastcc { ptr, i64 } @filled_out(i32 0, i64 %14, i64 %39, ptr %40, i64 %42)
  %44 = extractvalue { ptr, i64 } %43, 0
  %45 = extractvalue { ptr, i64 } %43, 1
  call fastcc void @interchange(i32 0, ptr %1, i64 %14, i64 %39, ptr %44, i64 %45)
  %46 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %47 = load i64, ptr %46, align 8
  %48 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %49 = xor i32 %0, 1
  %50 = icmp eq i32 %0, 0
  br label %52

51:
  call void @free(ptr %44) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  br label %73

52:
  %53 = phi i32 [ -1, %24 ], [ %71, %68 ]
  %54 = phi i32 [ -1, %24 ], [ %69, %68 ]
  %55 = or i32 %53, %2
  %56 = icmp eq i32 %55, 0
  br i1 %56, label %57, label %58

57:
  call fastcc void @interchange(i32 %0, ptr %1, i64 %14, i64 %3, ptr nonnull %15, i64 %47)
  br label %58

58:
  %59 = icmp eq i32 %53, 1
  br i1 %59, label %60, label %64

60:
  br i1 %18, label %61, label %62

61:
  store ptr %44, ptr %12, align 8
  store i64 %45, ptr %48, align 8
  br label %63

62:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %12, ptr nonnull align 8 dereferenceable(16) %7, i64 16, i1 false)
  br label %63

63:
  call fastcc void @two_solutions_map(i32 %0, i64 %14, i64 %3, ptr %10, ptr %11, ptr nonnull byval(%struct.View) align 8 %12, ptr nonnull byval(%struct.View) align 8 %8)
  br label %64

64:
  %65 = icmp eq i32 %53, 2
  %66 = and i1 %18, %65
  br i1 %66, label %67, label %68

67:
  call fastcc void @interchange(i32 %49, ptr %1, i64 %14, i64 %3, ptr nonnull %15, i64 %47)
  br label %68

68:
  %69 = add nsw i32 %54, 1
  %70 = sub nsw i32 1, %54
  %71 = select i1 %50, i32 %69, i32 %70
  %72 = icmp eq i32 %69, 3
  br i1 %72, label %51, label %52

73:
  ret void
}

define internal fastcc void @two_solutions_map(i32 range(i32 0, 2) %0, i64 %1, i64 %2, ptr nonnull readonly captures(none) %3, ptr nonnull readonly captures(none) %4, ptr readonly byval(%struct.View) align 8 captures(none) %5, ptr readonly byval(%struct.View) align 8 captures(none) %6) unnamed_addr #1 {
  %8 = alloca %struct.View, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #25
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, null
  %12 = select i1 %11, i64 0, i64 %2
  %13 = shl i64 %1, 2
  %14 = mul i64 %13, %12
  %15 = call i64 @llvm.umax.i64(i64 %14, i64 1)
  %16 = call noalias ptr @calloc(i64 %15, i64 1) #26
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %19

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

19:
  %20 = call i64 @llvm.smax.i64(i64 %1, i64 1)
  store ptr %16, ptr %8, align 8
  %21 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %20, ptr %21, align 8
  br i1 %11, label %35, label %22

22:
  %23 = load i32, ptr %4, align 8
  %24 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %25 = load ptr, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %27 = load i64, ptr %26, align 8
  call fastcc void @triangle_times(i32 0, i32 %23, i64 %1, i64 %2, float 1.000000e+00, ptr %25, i64 %27, ptr nonnull byval(%struct.View) align 8 %5, ptr nonnull byval(%struct.View) align 8 %8)
  %28 = load i32, ptr %4, align 8
  %29 = and i32 %28, 4
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %35, label %31

31:
  %32 = load ptr, ptr %5, align 8
  %33 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %34 = load i64, ptr %33, align 8
  call fastcc void @add_to(i32 0, i32 0, i64 %1, i64 %2, float 1.000000e+00, ptr %32, i64 %34, ptr nonnull byval(%struct.View) align 8 %8)
  br label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %37 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %38 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %39 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %40 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %41 = icmp eq i32 %0, 0
  br label %43

42:
  call void @free(ptr %16) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #25
  ret void

43:
  %44 = phi i32 [ -1, %35 ], [ %57, %54 ]
  %45 = phi i32 [ -1, %35 ], [ %55, %54 ]
  switch i32 %44, label %54 [
    i32 0, label %46
    i32 1, label %50
  ]

46:
  %47 = load i32, ptr %3, align 8
  %48 = load ptr, ptr %39, align 8
  %49 = load i64, ptr %40, align 8
  call fastcc void @solution_map(i32 %0, i32 %47, i64 %1, i64 %2, ptr %48, i64 %49, ptr nonnull byval(%struct.View) align 8 %9, ptr nonnull byval(%struct.View) align 8 %8, ptr nonnull byval(%struct.View) align 8 %6)
  br label %54

50:
  %51 = load i32, ptr %4, align 8
  %52 = load ptr, ptr %36, align 8
  %53 = load i64, ptr %38, align 8
  call fastcc void @solution_map(i32 %0, i32 %51, i64 %1, i64 %2, ptr %52, i64 %53, ptr nonnull byval(%struct.View) align 8 %37, ptr nonnull byval(%struct.View) align 8 %5, ptr nonnull byval(%struct.View) align 8 %6)
  br label %54

54:
  %55 = add nsw i32 %45, 1
  %56 = sub nsw i32 0, %45
  %57 = select i1 %41, i32 %55, i32 %56
  %58 = icmp eq i32 %55, 2
  br i1 %58, label %42, label %43
}

define internal fastcc void @cholesky_map(i32 range(i32 0, 2) %0, i64 %1, ptr %2, i64 %3, ptr %4, i64 %5) unnamed_addr #1 {
  %7 = alloca %struct.View, align 8
  %8 = alloca %struct.View, align 8
  %9 = alloca %struct.View, align 8
  %10 = alloca %struct.View, align 8
  %11 = alloca %struct.View, align 8
  %12 = alloca %struct.View, align 8
  %13 = alloca %struct.View, align 8
  %14 = alloca %struct.View, align 8
  %15 = alloca %struct.View, align 8
  %16 = alloca %struct.View, align 8
  %17 = alloca %struct.View, align 8
  %18 = alloca %struct.View, align 8
  %19 = alloca %struct.View, align 8
  %20 = alloca %struct.View, align 8
  %21 = icmp eq ptr %4, null
  br i1 %21, label %163, label %22

22:
  %23 = icmp eq i32 %0, 0
  br i1 %23, label %28, label %24

24:
  %25 = add nsw i64 %1, -1
  %26 = srem i64 %25, 48
  %27 = sub nsw i64 %25, %26
  br label %28

28:
  %29 = phi i64 [ %27, %24 ], [ 0, %22 ]
  %30 = icmp sgt i64 %29, -1
  %31 = icmp slt i64 %29, %1
  %32 = and i1 %30, %31
  br i1 %32, label %33, label %163

33:
  %34 = sub nsw i64 %1, %29
  %35 = call i64 @llvm.smin.i64(i64 %34, i64 48)
  %36 = icmp eq ptr %2, null
  %37 = icmp slt i64 %3, 0
  %38 = sub nsw i64 0, %3
  %39 = select i1 %37, i64 %38, i64 1
  %40 = sub nsw i64 0, %3
  %41 = icmp slt i64 %5, 0
  %42 = sub nsw i64 0, %5
  %43 = select i1 %41, i64 %42, i64 1
  %44 = sub nsw i64 0, %5
  %45 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %46 = icmp slt i64 %5, 0
  %47 = select i1 %46, i64 %44, i64 1
  %48 = select i1 %46, i64 1, i64 %5
  %49 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %50 = icmp slt i64 %5, 0
  %51 = select i1 %50, i64 %44, i64 1
  %52 = select i1 %50, i64 1, i64 %5
  %53 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %54 = icmp slt i64 %3, 0
  %55 = select i1 %54, i64 %40, i64 1
  %56 = select i1 %54, i64 1, i64 %3
  %57 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %58 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %59 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %60 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %61 = icmp slt i64 %3, 0
  %62 = select i1 %61, i64 %40, i64 1
  %63 = select i1 %61, i64 1, i64 %3
  %64 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %65 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %66 = icmp slt i64 %5, 0
  %67 = select i1 %66, i64 %44, i64 1
  %68 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %69 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %70 = icmp slt i64 %3, 0
  %71 = select i1 %70, i64 %40, i64 1
  %72 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %73 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %74 = call i64 @llvm.abs.i64(i64 %5, i1 true)
  %75 = add nuw nsw i64 %74, 1
  %76 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %77 = select i1 %23, i64 48, i64 -48
  br label %78

78:
  %79 = phi i64 [ %35, %33 ], [ %141, %138 ]
  %80 = phi i64 [ %29, %33 ], [ %139, %138 ]
  %81 = add nuw nsw i64 %79, %80
  %82 = sub nsw i64 %1, %81
  %83 = mul nsw i64 %80, %39
  %84 = getelementptr float, ptr %2, i64 %83
  %85 = select i1 %36, ptr null, ptr %84
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  %86 = mul nsw i64 %80, %43
  %87 = getelementptr float, ptr %4, i64 %86
  store ptr %87, ptr %10, align 8
  store i64 %44, ptr %45, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #25
  %88 = mul nsw i64 %80, %47
  %89 = mul nsw i64 %80, %48
  %90 = getelementptr float, ptr %4, i64 %88
  %91 = getelementptr float, ptr %90, i64 %89
  store ptr %91, ptr %11, align 8
  store i64 %5, ptr %49, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #25
  %92 = mul nsw i64 %81, %51
  %93 = mul nsw i64 %80, %52
  %94 = getelementptr float, ptr %4, i64 %92
  %95 = getelementptr float, ptr %94, i64 %93
  store ptr %95, ptr %12, align 8
  store i64 %5, ptr %53, align 8
  %96 = mul nsw i64 %80, %55
  %97 = mul nsw i64 %80, %56
  %98 = getelementptr float, ptr %2, i64 %96
  %99 = getelementptr float, ptr %98, i64 %97
  %100 = select i1 %36, ptr null, ptr %99
  %101 = call fastcc { ptr, i64 } @filled_out(i32 2, i64 %79, i64 %79, ptr %100, i64 %3)
  %102 = extractvalue { ptr, i64 } %101, 0
  %103 = extractvalue { ptr, i64 } %101, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #25
  %104 = shl i64 %79, 2
  %105 = mul i64 %104, %79
  %106 = call i64 @llvm.umax.i64(i64 %105, i64 1)
  %107 = call noalias ptr @calloc(i64 %106, i64 1) #26
  %108 = icmp eq ptr %107, null
  br i1 %108, label %109, label %110

109:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

110:
  %111 = call i64 @llvm.smax.i64(i64 %79, i64 1)
  store ptr %107, ptr %13, align 8
  store i64 %111, ptr %57, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #25
  %112 = call noalias ptr @calloc(i64 %106, i64 1) #26
  %113 = icmp eq ptr %112, null
  br i1 %113, label %114, label %115

114:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

115:
  store ptr %112, ptr %14, align 8
  store i64 %111, ptr %58, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #25
  %116 = call noalias ptr @calloc(i64 %106, i64 1) #26
  %117 = icmp eq ptr %116, null
  br i1 %117, label %118, label %119

118:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

119:
  store ptr %116, ptr %15, align 8
  store i64 %111, ptr %59, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #25
  %120 = call noalias ptr @calloc(i64 %106, i64 1) #26
  %121 = icmp eq ptr %120, null
  br i1 %121, label %122, label %123

122:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

123:
  store ptr %120, ptr %16, align 8
  store i64 %111, ptr %60, align 8
  %124 = mul nsw i64 %81, %62
  %125 = mul nsw i64 %80, %63
  %126 = getelementptr float, ptr %2, i64 %124
  %127 = getelementptr float, ptr %126, i64 %125
  %128 = mul nsw i64 %81, %67
  %129 = getelementptr float, ptr %4, i64 %128
  %130 = mul nsw i64 %81, %71
  %131 = getelementptr float, ptr %2, i64 %130
  %132 = select i1 %36, ptr null, ptr %131
  %133 = add nuw nsw i64 %111, 1
  %134 = sub nsw i64 0, %111
  %135 = sub nsw i64 0, %111
  %136 = add nuw nsw i64 %111, 1
  %137 = select i1 %36, ptr null, ptr %127
  br label %145

138:
  call void @free(ptr %120) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #25
  call void @free(ptr %116) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #25
  call void @free(ptr %112) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #25
  call void @free(ptr %107) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #25
  call void @free(ptr %102) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  %139 = add nsw i64 %80, %77
  %140 = sub nsw i64 %1, %139
  %141 = call i64 @llvm.smin.i64(i64 %140, i64 48)
  %142 = icmp sgt i64 %139, -1
  %143 = icmp slt i64 %139, %1
  %144 = and i1 %142, %143
  br i1 %144, label %78, label %163

145:
  %146 = phi i32 [ -1, %123 ], [ %159, %158 ]
  %147 = phi i32 [ -1, %123 ], [ %161, %158 ]
  switch i32 %147, label %158 [
    i32 0, label %148
    i32 1, label %149
    i32 2, label %150
    i32 3, label %151
    i32 4, label %152
    i32 5, label %153
    i32 6, label %154
    i32 7, label %155
    i32 8, label %156
    i32 9, label %157
  ]

148:
  store ptr %107, ptr %17, align 8
  store i64 %136, ptr %76, align 8
  call fastcc void @add_to(i32 %0, i32 0, i64 1, i64 %79, float -5.000000e-01, ptr %91, i64 %75, ptr nonnull byval(%struct.View) align 8 %17)
  call fastcc void @add_to(i32 %0, i32 2, i64 %79, i64 %79, float 1.000000e+00, ptr %91, i64 %5, ptr nonnull byval(%struct.View) align 8 %13)
  br label %158

149:
  call fastcc void @clear(i32 2, i64 %79, i64 %79, ptr %91, i64 %5)
  call fastcc void @times(i32 %0, i64 %79, i64 %79, i64 %80, float -1.000000e+00, ptr %85, i64 %3, ptr nonnull byval(%struct.View) align 8 %10, ptr nonnull byval(%struct.View) align 8 %13)
  br label %158

150:
  call fastcc void @add_to(i32 %0, i32 0, i64 %79, i64 %79, float 1.000000e+00, ptr nonnull %107, i64 %111, ptr nonnull byval(%struct.View) align 8 %14)
  call fastcc void @add_to(i32 %0, i32 0, i64 %79, i64 %79, float 1.000000e+00, ptr nonnull %107, i64 %135, ptr nonnull byval(%struct.View) align 8 %14)
  br label %158

151:
  call fastcc void @solve(i32 %0, i32 2, i64 %79, i64 %79, ptr %102, i64 %103, ptr nonnull byval(%struct.View) align 8 %14)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  store ptr %112, ptr %9, align 8
  store i64 %134, ptr %73, align 8
  call fastcc void @solve(i32 range(i32 0, 2) %0, i32 2, i64 %79, i64 %79, ptr %102, i64 %103, ptr nonnull byval(%struct.View) align 8 %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br label %158

152:
  store ptr %116, ptr %18, align 8
  store i64 %133, ptr %72, align 8
  call fastcc void @add_to(i32 %0, i32 0, i64 1, i64 %79, float -5.000000e-01, ptr nonnull %112, i64 %133, ptr nonnull byval(%struct.View) align 8 %18)
  call fastcc void @add_to(i32 %0, i32 2, i64 %79, i64 %79, float 1.000000e+00, ptr nonnull %112, i64 %111, ptr nonnull byval(%struct.View) align 8 %15)
  br label %158

153:
  call fastcc void @times(i32 %0, i64 %79, i64 %79, i64 %79, float 1.000000e+00, ptr %102, i64 %103, ptr nonnull byval(%struct.View) align 8 %15, ptr nonnull byval(%struct.View) align 8 %16)
  br label %158

154:
  call fastcc void @add_to(i32 %0, i32 2, i64 %79, i64 %79, float 1.000000e+00, ptr nonnull %120, i64 %111, ptr nonnull byval(%struct.View) align 8 %11)
  br label %158

155:
  call fastcc void @times(i32 %0, i64 %82, i64 %79, i64 %80, float -1.000000e+00, ptr %132, i64 %3, ptr nonnull byval(%struct.View) align 8 %10, ptr nonnull byval(%struct.View) align 8 %12)
  br label %158

156:
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  store ptr %129, ptr %7, align 8
  store i64 %44, ptr %68, align 8
  store ptr %95, ptr %8, align 8
  store i64 %44, ptr %69, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %79, i64 %82, i64 %80, float -1.000000e+00, ptr %85, i64 %3, ptr nonnull byval(%struct.View) align 8 %7, ptr nonnull byval(%struct.View) align 8 %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  br label %158

157:
  store ptr %137, ptr %19, align 8
  store i64 %40, ptr %64, align 8
  store ptr %95, ptr %20, align 8
  store i64 %44, ptr %65, align 8
  call fastcc void @solution_map(i32 %0, i32 2, i64 %79, i64 %82, ptr %102, i64 %103, ptr nonnull byval(%struct.View) align 8 %11, ptr nonnull byval(%struct.View) align 8 %19, ptr nonnull byval(%struct.View) align 8 %20)
  br label %158

158:
  %159 = add nsw i32 %146, 1
  %160 = sub nsw i32 8, %146
  %161 = select i1 %23, i32 %159, i32 %160
  %162 = icmp eq i32 %159, 10
  br i1 %162, label %138, label %145

163:
  ret void
}

define internal fastcc void @cholesky_solution_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1, i64 %2, ptr %3, i64 %4, ptr readonly byval(%struct.View) align 8 captures(none) %5, ptr readonly byval(%struct.View) align 8 captures(none) %6, ptr readonly byval(%struct.View) align 8 captures(none) %7) unnamed_addr #1 {
  %9 = alloca %struct.Factor, align 8
  %10 = alloca %struct.Factor, align 8
  %11 = load ptr, ptr %7, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %38, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %15 = load i64, ptr %14, align 8
  %16 = icmp eq i64 %15, 85
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %18 = load i64, ptr %17, align 8
  %19 = sub nsw i64 0, %18
  %20 = select i1 %16, i64 %19, i64 %18
  %21 = load ptr, ptr %5, align 8
  %22 = sub nsw i64 0, %4
  %23 = select i1 %16, i64 %22, i64 %4
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %25 = load i64, ptr %24, align 8
  store i32 2, ptr %9, align 8
  %26 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store i32 0, ptr %26, align 4
  %27 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store ptr %3, ptr %27, align 8
  %28 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store i64 %23, ptr %28, align 8
  %29 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store ptr %21, ptr %29, align 8
  %30 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i64 %20, ptr %30, align 8
  store i32 1, ptr %10, align 8
  %31 = getelementptr inbounds nuw i8, ptr %10, i64 4
  store i32 0, ptr %31, align 4
  %32 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %33 = sub nsw i64 0, %23
  store ptr %3, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i64 %33, ptr %34, align 8
  %35 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %36 = sub nsw i64 0, %20
  store ptr %21, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %10, i64 32
  store i64 %36, ptr %37, align 8
  call fastcc void @two_solutions_map(i32 %0, i64 %25, i64 %2, ptr %9, ptr %10, ptr nonnull byval(%struct.View) align 8 %6, ptr nonnull byval(%struct.View) align 8 %7)
  br label %38

38:
  ret void
}

define internal fastcc void @symmetric_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1, ptr %2, i64 %3, ptr %4, i64 %5) unnamed_addr #1 {
  %7 = alloca %struct.Spectrum, align 8
  %8 = alloca %struct.View, align 8
  %9 = alloca %struct.View, align 8
  %10 = alloca %struct.Planes, align 8
  %11 = alloca %struct.Planes, align 8
  %12 = alloca %struct.Planes, align 8
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %21, label %18

18:
  call fastcc void @spoil(i32 %0, i32 0, i64 %14, i64 %14, ptr %4, i64 %5)
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %20 = load ptr, ptr %19, align 8
  call fastcc void @spoil(i32 %0, i32 0, i64 1, i64 %14, ptr %20, i64 1)
  br label %86

21:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %23 = load i64, ptr %22, align 8
  %24 = call i64 @llvm.smin.i64(i64 %23, i64 %14)
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %26 = load ptr, ptr %25, align 8
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %28 = load ptr, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %1, i64 368
  %30 = load ptr, ptr %29, align 8
  store i64 %24, ptr %7, align 8
  %31 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %26, ptr %31, align 8
  %32 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr %28, ptr %32, align 8
  %33 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %34 = call fastcc float @largest_in(i64 1, i64 %24, ptr %26, i64 1)
  store float %34, ptr %33, align 8
  %35 = getelementptr inbounds nuw i8, ptr %7, i64 28
  store i32 0, ptr %35, align 4
  %36 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store ptr %30, ptr %36, align 8
  %37 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %38 = load i64, ptr %37, align 8
  %39 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %40 = load ptr, ptr %39, align 8
  %41 = load i64, ptr %1, align 8
  %42 = icmp eq i64 %41, 0
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %44 = load i64, ptr %43, align 8
  %45 = sub nsw i64 0, %44
  %46 = select i1 %42, i64 %44, i64 %45
  %47 = icmp eq i64 %38, 85
  %48 = sub nsw i64 0, %46
  %49 = select i1 %47, i64 %48, i64 %46
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #25
  %50 = shl i64 %14, 2
  %51 = mul i64 %50, %14
  %52 = call i64 @llvm.umax.i64(i64 %51, i64 1)
  %53 = call noalias ptr @calloc(i64 %52, i64 1) #26
  %54 = icmp eq ptr %53, null
  br i1 %54, label %55, label %56

55:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

56:
  %57 = call i64 @llvm.smax.i64(i64 %14, i64 1)
  store ptr %53, ptr %8, align 8
  %58 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %57, ptr %58, align 8
  %59 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %60 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %61 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %62 = getelementptr inbounds nuw i8, ptr %10, i64 32
  %63 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %64 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %65 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %66 = getelementptr inbounds nuw i8, ptr %11, i64 32
  %67 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %68 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %69 = getelementptr inbounds nuw i8, ptr %12, i64 24
  %70 = getelementptr inbounds nuw i8, ptr %12, i64 32
  %71 = sub nsw i64 0, %57
  %72 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %73 = icmp eq i32 %0, 0
  br label %75

74:
  call void @free(ptr %53) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  br label %86

75:
  %76 = phi i32 [ -1, %56 ], [ %82, %81 ]
  %77 = phi i32 [ -1, %56 ], [ %84, %81 ]
  switch i32 %77, label %81 [
    i32 0, label %78
    i32 1, label %79
    i32 2, label %80
  ]

78:
  call fastcc void @add_to(i32 %0, i32 2, i64 %14, i64 %14, float 1.000000e+00, ptr %40, i64 %49, ptr nonnull byval(%struct.View) align 8 %8)
  store ptr %53, ptr %9, align 8
  store i64 %71, ptr %72, align 8
  call fastcc void @add_to(i32 %0, i32 6, i64 %14, i64 %14, float 1.000000e+00, ptr %40, i64 %49, ptr nonnull byval(%struct.View) align 8 %9)
  br label %81

79:
  call fastcc void @clear(i32 0, i64 %14, i64 %14, ptr %4, i64 %5)
  call fastcc void @clear(i32 0, i64 1, i64 %14, ptr %28, i64 1)
  br label %81

80:
  store ptr %2, ptr %10, align 8
  store i64 %3, ptr %59, align 8
  store ptr null, ptr %60, align 8
  store i64 1, ptr %61, align 8
  store i64 1, ptr %62, align 8
  store ptr %53, ptr %11, align 8
  store i64 %57, ptr %63, align 8
  store ptr null, ptr %64, align 8
  store i64 1, ptr %65, align 8
  store i64 1, ptr %66, align 8
  store ptr %4, ptr %12, align 8
  store i64 %5, ptr %67, align 8
  store ptr null, ptr %68, align 8
  store i64 1, ptr %69, align 8
  store i64 1, ptr %70, align 8
  call fastcc void @eigen_map(i32 %0, ptr %7, ptr nonnull byval(%struct.Planes) align 8 %10, ptr nonnull byval(%struct.Planes) align 8 %11, ptr nonnull byval(%struct.Planes) align 8 %12)
  br label %81

81:
  %82 = add nsw i32 %76, 1
  %83 = sub nsw i32 1, %76
  %84 = select i1 %73, i32 %82, i32 %83
  %85 = icmp eq i32 %82, 3
  br i1 %85, label %74, label %75

86:
  ret void
}

define internal fastcc void @eigen_map(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, ptr readonly byval(%struct.Planes) align 8 captures(none) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4) unnamed_addr #1 {
  %6 = alloca %struct.Planes, align 8
  %7 = alloca %struct.Planes, align 8
  %8 = alloca %struct.Planes, align 8
  %9 = alloca %struct.Planes, align 8
  %10 = alloca %struct.Planes, align 8
  %11 = load i64, ptr %1, align 8
  %12 = load ptr, ptr %4, align 8
  %13 = icmp eq ptr %12, null
  %14 = select i1 %13, i64 0, i64 %11
  %15 = icmp ne i32 %0, 0
  br i1 %15, label %16, label %17

16:
  call fastcc void @require_equal_adjoints(ptr %1)
  br label %17

17:
  %18 = icmp sgt i64 %11, 0
  %19 = select i1 %15, i1 %18, i1 false
  br i1 %19, label %20, label %29

20:
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %25 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %26 = load i64, ptr %25, align 8
  %27 = icmp slt i64 %26, 0
  %28 = select i1 %27, i64 1, i64 %26
  br label %83

29:
  %30 = shl i64 %11, 2
  %31 = mul i64 %30, %11
  %32 = call i64 @llvm.umax.i64(i64 %31, i64 1)
  %33 = call noalias ptr @calloc(i64 %32, i64 1) #26
  %34 = icmp eq ptr %33, null
  br i1 %34, label %35, label %36

35:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

36:
  %37 = call i64 @llvm.smax.i64(i64 %11, i64 1)
  %38 = shl i64 %14, 2
  %39 = mul i64 %38, %14
  %40 = call i64 @llvm.umax.i64(i64 %39, i64 1)
  %41 = call noalias ptr @calloc(i64 %40, i64 1) #26
  %42 = icmp eq ptr %41, null
  br i1 %42, label %43, label %44

43:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

44:
  %45 = call i64 @llvm.smax.i64(i64 %14, i64 1)
  %46 = call noalias ptr @calloc(i64 %40, i64 1) #26
  %47 = icmp eq ptr %46, null
  br i1 %47, label %82, label %48

48:
  %49 = load ptr, ptr %2, align 8
  %50 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %51 = load i64, ptr %50, align 8
  %52 = sub nsw i64 0, %51
  %53 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %54 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %55 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %56 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %57 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %58 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %59 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %60 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %61 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %62 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %63 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %64 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %65 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %66 = load ptr, ptr %2, align 8
  %67 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %68 = load i64, ptr %67, align 8
  %69 = sub nsw i64 0, %68
  %70 = sub nsw i64 0, %37
  %71 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %72 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %73 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %74 = icmp ne i64 %14, 0
  %75 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %76 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %77 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %78 = getelementptr inbounds nuw i8, ptr %10, i64 32
  %79 = load ptr, ptr %2, align 8
  %80 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %81 = load i64, ptr %80, align 8
  br label %138

82:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

83:
  %84 = phi i64 [ 0, %20 ], [ %135, %134 ]
  %85 = icmp eq i64 %84, 0
  br i1 %85, label %104, label %86

86:
  %87 = load ptr, ptr %21, align 8
  %88 = getelementptr float, ptr %87, i64 %84
  %89 = getelementptr i8, ptr %88, i64 -4
  %90 = load float, ptr %89, align 4
  %91 = getelementptr inbounds nuw float, ptr %87, i64 %84
  %92 = load float, ptr %91, align 4
  %93 = fsub float %90, %92
  %94 = call float @llvm.fabs.f32(float %93)
  %95 = call float @llvm.fabs.f32(float %90)
  %96 = fmul float %95, 0x3EE0000000000000
  %97 = fadd float %96, 0x3C40000000000000
  %98 = fcmp ugt float %94, %97
  br i1 %98, label %99, label %125

99:
  %100 = load float, ptr %22, align 8
  %101 = fmul float %100, 0x3EC0000000000000
  %102 = fadd float %101, 0x3C40000000000000
  %103 = fcmp ugt float %94, %102
  br i1 %103, label %104, label %125

104:
  %105 = add nuw nsw i64 %84, 1
  %106 = load i64, ptr %1, align 8
  %107 = icmp slt i64 %105, %106
  br i1 %107, label %108, label %134

108:
  %109 = load ptr, ptr %23, align 8
  %110 = getelementptr inbounds nuw float, ptr %109, i64 %84
  %111 = load float, ptr %110, align 4
  %112 = getelementptr inbounds nuw float, ptr %109, i64 %105
  %113 = load float, ptr %112, align 4
  %114 = fsub float %111, %113
  %115 = call float @llvm.fabs.f32(float %114)
  %116 = call float @llvm.fabs.f32(float %111)
  %117 = fmul float %116, 0x3EE0000000000000
  %118 = fadd float %117, 0x3C40000000000000
  %119 = fcmp ugt float %115, %118
  br i1 %119, label %120, label %125

120:
  %121 = load float, ptr %24, align 8
  %122 = fmul float %121, 0x3EC0000000000000
  %123 = fadd float %122, 0x3C40000000000000
  %124 = fcmp ugt float %115, %123
  br i1 %124, label %134, label %125

125:
  %126 = mul nsw i64 %28, %84
  %127 = getelementptr float, ptr %12, i64 %126
  %128 = select i1 %13, ptr null, ptr %127
  %129 = call fastcc float @largest_in(i64 %11, i64 1, ptr %128, i64 %26)
  %130 = fcmp ule float %129, 0.000000e+00
  br i1 %130, label %134, label %131

131:
  %132 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %133 = load ptr, ptr %132, align 8
  call fastcc void @fail_at(ptr %133, ptr nonnull @.str.4) #30
  unreachable

134:
  %135 = add nuw nsw i64 %84, 1
  %136 = icmp slt i64 %135, %11
  br i1 %136, label %83, label %29

137:
  call void @free(ptr %46) #25
  call void @free(ptr %41) #25
  call void @free(ptr %33) #25
  ret void

138:
  %139 = phi i32 [ -1, %48 ], [ %160, %157 ]
  %140 = phi i32 [ -1, %48 ], [ %158, %157 ]
  switch i32 %139, label %145 [
    i32 0, label %141
    i32 1, label %142
    i32 2, label %144
  ]

141:
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store ptr %33, ptr %7, align 8
  store i64 %70, ptr %71, align 8
  store ptr null, ptr %72, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %73, i8 -1, i64 16, i1 false)
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %11, i64 %11, i64 %11, float 1.000000e+00, ptr %66, i64 %69, ptr nonnull byval(%struct.View) align 8 %3, ptr nonnull byval(%struct.View) align 8 %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %145

142:
  %143 = load ptr, ptr %61, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  store ptr %33, ptr %6, align 8
  store i64 %37, ptr %62, align 8
  store ptr null, ptr %63, align 8
  store i64 1, ptr %64, align 8
  store i64 1, ptr %65, align 8
  call fastcc void @column_dots(i32 range(i32 0, 2) %0, i64 %11, i64 %11, ptr %66, i64 %68, ptr nonnull byval(%struct.View) align 8 %6, ptr %143)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  br label %145

144:
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  store ptr %41, ptr %8, align 8
  store i64 %45, ptr %53, align 8
  store ptr null, ptr %54, align 8
  store i64 1, ptr %55, align 8
  store i64 1, ptr %56, align 8
  store ptr %33, ptr %9, align 8
  store i64 %37, ptr %57, align 8
  store ptr null, ptr %58, align 8
  store i64 1, ptr %59, align 8
  store i64 1, ptr %60, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %14, i64 %14, i64 %14, float 1.000000e+00, ptr %49, i64 %52, ptr nonnull byval(%struct.View) align 8 %9, ptr nonnull byval(%struct.View) align 8 %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  br label %145

145:
  %146 = icmp eq i32 %139, 3
  %147 = select i1 %146, i1 %74, i1 false
  br i1 %147, label %148, label %154

148:
  br i1 %15, label %152, label %149

149:
  %150 = call fastcc float @largest_in(i64 %11, i64 %11, ptr nonnull %41, i64 %45)
  %151 = fadd float %150, 0.000000e+00
  br label %152

152:
  %153 = phi float [ %151, %149 ], [ 0.000000e+00, %148 ]
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float -1.000000e+00, float %153, ptr nonnull %41, i64 %45, ptr nonnull %46, i64 %45)
  br label %154

154:
  %155 = icmp eq i32 %139, 4
  br i1 %155, label %156, label %157

156:
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  store ptr %46, ptr %10, align 8
  store i64 %45, ptr %75, align 8
  store ptr null, ptr %76, align 8
  store i64 1, ptr %77, align 8
  store i64 1, ptr %78, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %14, i64 %14, i64 %14, float 1.000000e+00, ptr %79, i64 %81, ptr nonnull byval(%struct.View) align 8 %10, ptr nonnull byval(%struct.View) align 8 %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  br label %157

157:
  %158 = add nsw i32 %140, 1
  %159 = sub nsw i32 3, %140
  %160 = select i1 %15, i32 %159, i32 %158
  %161 = icmp eq i32 %158, 5
  br i1 %161, label %137, label %138
}

define internal fastcc float @largest_in(i64 %0, i64 %1, ptr readonly captures(address_is_null) %2, i64 %3) unnamed_addr #10 {
  %5 = icmp ne ptr %2, null
  %6 = icmp sgt i64 %1, 0
  %7 = and i1 %5, %6
  br i1 %7, label %8, label %34

8:
  %9 = icmp sgt i64 %0, 0
  %10 = icmp slt i64 %3, 0
  %11 = sub nsw i64 0, %3
  %12 = select i1 %10, i64 %11, i64 1
  %13 = select i1 %10, i64 1, i64 %3
  br label %14

14:
  %15 = phi i64 [ 0, %8 ], [ %22, %20 ]
  %16 = phi float [ 0.000000e+00, %8 ], [ %21, %20 ]
  br i1 %9, label %17, label %20

17:
  %18 = mul nsw i64 %15, %13
  %19 = getelementptr float, ptr %2, i64 %18
  br label %24

20:
  %21 = phi float [ %16, %14 ], [ %31, %24 ]
  %22 = add nuw nsw i64 %15, 1
  %23 = icmp eq i64 %22, %1
  br i1 %23, label %34, label %14

24:
  %25 = phi i64 [ 0, %17 ], [ %32, %24 ]
  %26 = phi float [ %16, %17 ], [ %31, %24 ]
  %27 = mul nsw i64 %25, %12
  %28 = getelementptr float, ptr %19, i64 %27
  %29 = load float, ptr %28, align 4
  %30 = call float @llvm.fabs.f32(float %29)
  %31 = call float @llvm.maxnum.f32(float %26, float %30)
  %32 = add nuw nsw i64 %25, 1
  %33 = icmp eq i64 %32, %0
  br i1 %33, label %20, label %24

34:
  %35 = phi float [ 0.000000e+00, %4 ], [ %21, %20 ]
  ret float %35
}

declare float @llvm.fabs.f32(float) #21

declare float @llvm.maxnum.f32(float, float) #21

define internal fastcc void @require_equal_adjoints(ptr nonnull readonly captures(none) %0) unnamed_addr #1 {
  %2 = load i64, ptr %0, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = load ptr, ptr %3, align 8
  %5 = call fastcc float @largest_in(i64 1, i64 %2, ptr %4, i64 1)
  %6 = icmp ne ptr %4, null
  %7 = icmp sgt i64 %2, 1
  %8 = and i1 %6, %7
  br i1 %8, label %9, label %20

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %11 = load float, ptr %10, align 8
  %12 = fcmp ogt float %11, 0x3C40000000000000
  %13 = select i1 %12, float %11, float 1.000000e+00
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %15 = load ptr, ptr %14, align 8
  %16 = fmul float %5, 3.906250e-03
  br label %21

17:
  %18 = add nuw nsw i64 %22, 1
  %19 = icmp slt i64 %18, %2
  br i1 %19, label %21, label %20

20:
  ret void

21:
  %22 = phi i64 [ 1, %9 ], [ %18, %17 ]
  %23 = getelementptr inbounds nuw float, ptr %4, i64 %22
  %24 = load float, ptr %23, align 4
  %25 = add nsw i64 %22, -1
  %26 = getelementptr inbounds float, ptr %4, i64 %25
  %27 = load float, ptr %26, align 4
  %28 = fsub float %24, %27
  %29 = call float @llvm.fabs.f32(float %28)
  %30 = getelementptr inbounds float, ptr %15, i64 %25
  %31 = load float, ptr %30, align 4
  %32 = getelementptr inbounds nuw float, ptr %15, i64 %22
  %33 = load float, ptr %32, align 4
  %34 = fsub float %31, %33
  %35 = call float @llvm.fabs.f32(float %34)
  %36 = call float @llvm.fabs.f32(float %31)
  %37 = fmul float %36, 0x3EE0000000000000
  %38 = fadd float %37, 0x3C40000000000000
  %39 = fcmp ole float %35, %38
  %40 = fcmp ogt float %29, %16
  %41 = select i1 %39, i1 %40, i1 false
  %42 = fmul float %29, %13
  %43 = fcmp ogt float %42, 3.906250e-03
  %44 = select i1 %41, i1 %43, i1 false
  br i1 %44, label %45, label %17

45:
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %47 = load ptr, ptr %46, align 8
  call fastcc void @fail_at(ptr %47, ptr nonnull @.str.3) #30
  unreachable
}

define internal fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, float %2, float %3, ptr captures(address_is_null) %4, i64 %5, ptr captures(none) %6, i64 %7) unnamed_addr #11 {
  %9 = icmp eq ptr %4, null
  br i1 %9, label %101, label %10

10:
  %11 = icmp eq i32 %0, 0
  br i1 %11, label %13, label %12

12:
  br label %13

13:
  %14 = phi ptr [ %4, %12 ], [ %6, %10 ]
  %15 = phi i64 [ %5, %12 ], [ %7, %10 ]
  %16 = phi ptr [ %6, %12 ], [ %4, %10 ]
  %17 = phi i64 [ %7, %12 ], [ %5, %10 ]
  %18 = load i64, ptr %1, align 8
  %19 = icmp sgt i64 %18, 0
  br i1 %19, label %20, label %101

20:
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %22 = fcmp olt float %2, 0.000000e+00
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %25 = fmul float %3, 0x3F30000000000000
  br label %26

26:
  %27 = phi i64 [ 0, %20 ], [ %40, %39 ]
  %28 = load i64, ptr %1, align 8
  %29 = icmp sgt i64 %28, 0
  br i1 %29, label %30, label %39

30:
  %31 = mul nsw i64 %27, %17
  %32 = getelementptr float, ptr %16, i64 %31
  %33 = mul nsw i64 %27, %15
  %34 = getelementptr float, ptr %14, i64 %33
  %35 = mul nsw i64 %27, %17
  %36 = getelementptr float, ptr %16, i64 %35
  %37 = mul nsw i64 %27, %15
  %38 = getelementptr float, ptr %14, i64 %37
  br label %43

39:
  %40 = add nuw nsw i64 %27, 1
  %41 = load i64, ptr %1, align 8
  %42 = icmp slt i64 %40, %41
  br i1 %42, label %26, label %101

43:
  %44 = phi i64 [ 0, %30 ], [ %98, %97 ]
  %45 = load ptr, ptr %21, align 8
  %46 = getelementptr inbounds nuw float, ptr %45, i64 %27
  %47 = load float, ptr %46, align 4
  %48 = getelementptr inbounds nuw float, ptr %45, i64 %44
  %49 = load float, ptr %48, align 4
  %50 = fmul float %2, %49
  %51 = fadd float %47, %50
  %52 = icmp eq i64 %44, %27
  br i1 %52, label %97, label %53

53:
  br i1 %22, label %54, label %74

54:
  %55 = call i64 @llvm.smin.i64(i64 %44, i64 %27)
  %56 = getelementptr inbounds nuw float, ptr %45, i64 %55
  %57 = load float, ptr %56, align 4
  %58 = call i64 @llvm.smax.i64(i64 %44, i64 %27)
  %59 = getelementptr inbounds nuw float, ptr %45, i64 %58
  %60 = load float, ptr %59, align 4
  %61 = fsub float %57, %60
  %62 = call float @llvm.fabs.f32(float %61)
  %63 = call float @llvm.fabs.f32(float %57)
  %64 = fmul float %63, 0x3EE0000000000000
  %65 = fadd float %64, 0x3C40000000000000
  %66 = fcmp ugt float %62, %65
  br i1 %66, label %67, label %87

67:
  %68 = fsub float %49, %47
  %69 = call float @llvm.fabs.f32(float %68)
  %70 = load float, ptr %24, align 8
  %71 = fmul float %70, 0x3EC0000000000000
  %72 = fadd float %71, 0x3C40000000000000
  %73 = fcmp ugt float %69, %72
  br i1 %73, label %80, label %87

74:
  %75 = call float @llvm.fabs.f32(float %51)
  %76 = load float, ptr %23, align 8
  %77 = fmul float %76, 0x3EC0000000000000
  %78 = fadd float %77, 0x3C40000000000000
  %79 = fcmp ugt float %75, %78
  br i1 %79, label %80, label %87

80:
  %81 = getelementptr float, ptr %36, i64 %44
  %82 = load float, ptr %81, align 4
  %83 = fdiv float %82, %51
  %84 = getelementptr float, ptr %38, i64 %44
  %85 = load float, ptr %84, align 4
  %86 = fadd float %85, %83
  store float %86, ptr %84, align 4
  br label %97

87:
  br i1 %11, label %88, label %97

88:
  %89 = getelementptr float, ptr %32, i64 %44
  %90 = load float, ptr %89, align 4
  %91 = call float @llvm.fabs.f32(float %90)
  %92 = fcmp ogt float %91, %25
  %93 = select i1 %92, float 0x7FF8000000000000, float 0.000000e+00
  %94 = getelementptr float, ptr %34, i64 %44
  %95 = load float, ptr %94, align 4
  %96 = fadd float %95, %93
  store float %96, ptr %94, align 4
  br label %97

97:
  %98 = add nuw nsw i64 %44, 1
  %99 = load i64, ptr %1, align 8
  %100 = icmp slt i64 %98, %99
  br i1 %100, label %43, label %39

101:
  ret void
}

define internal fastcc void @part_equal_values(i64 %0, ptr captures(none) %1, i64 range(i64 -1, 2) %2, float %3) unnamed_addr #19 {
  %5 = icmp sgt i64 %0, 0
  br i1 %5, label %7, label %6

6:
  ret void

7:
  %8 = phi i64 [ %12, %28 ], [ %0, %4 ]
  %9 = phi float [ %29, %28 ], [ %3, %4 ]
  %10 = phi float [ %13, %28 ], [ %3, %4 ]
  %11 = phi ptr [ %30, %28 ], [ %1, %4 ]
  %12 = add nsw i64 %8, -1
  %13 = load float, ptr %11, align 4
  %14 = fcmp oeq float %13, %10
  br i1 %14, label %15, label %22

15:
  %16 = call float @llvm.fabs.f32(float %13)
  %17 = fmul float %16, 0x3E90000000000000
  %18 = fadd float %13, %17
  %19 = fcmp oeq float %13, 0.000000e+00
  %20 = select i1 %19, float 0x3C30000000000000, float 0.000000e+00
  %21 = fadd float %20, %18
  store float %21, ptr %11, align 4
  br label %22

22:
  %23 = load float, ptr %11, align 4
  %24 = fcmp olt float %23, %9
  br i1 %24, label %25, label %28

25:
  %26 = fsub float %9, %23
  %27 = fadd float %23, %26
  store float %27, ptr %11, align 4
  br label %28

28:
  %29 = load float, ptr %11, align 4
  %30 = getelementptr inbounds float, ptr %11, i64 %2
  %31 = icmp sgt i64 %8, 1
  br i1 %31, label %7, label %6
}

define internal fastcc void @singular_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1, i32 range(i32 0, 2) %2) unnamed_addr #1 {
  %4 = alloca %struct.Side, align 8
  %5 = alloca %struct.Side, align 8
  %6 = alloca %struct.Spectrum, align 8
  %7 = alloca %struct.View, align 8
  %8 = alloca %struct.Planes, align 8
  %9 = alloca %struct.Planes, align 8
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %11 = load i64, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %13 = load i64, ptr %12, align 8
  %14 = call i64 @llvm.smin.i64(i64 %11, i64 %13)
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %206, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %20 = icmp eq i64 %18, 79
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %22 = select i1 %20, ptr %21, ptr %19
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 184
  %26 = icmp eq i64 %24, 79
  %27 = select i1 %26, ptr %21, ptr %25
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #25
  store i64 %11, ptr %4, align 8
  %28 = getelementptr inbounds nuw i8, ptr %4, i64 8
  switch i64 %18, label %29 [
    i64 65, label %31
    i64 78, label %30
  ]

29:
  br label %31

30:
  br label %31

31:
  %32 = phi i64 [ %11, %16 ], [ %14, %29 ], [ 0, %30 ]
  store i64 %32, ptr %28, align 8
  %33 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store ptr null, ptr %33, align 8
  %34 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 1, ptr %34, align 8
  %35 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store ptr null, ptr %35, align 8
  %36 = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 1, ptr %36, align 8
  %37 = getelementptr inbounds nuw i8, ptr %4, i64 48
  store i64 1, ptr %37, align 8
  %38 = getelementptr inbounds nuw i8, ptr %4, i64 56
  store ptr null, ptr %38, align 8
  %39 = getelementptr inbounds nuw i8, ptr %4, i64 64
  store i64 1, ptr %39, align 8
  %40 = getelementptr inbounds nuw i8, ptr %4, i64 72
  store ptr null, ptr %40, align 8
  %41 = getelementptr inbounds nuw i8, ptr %4, i64 80
  store i64 1, ptr %41, align 8
  %42 = getelementptr inbounds nuw i8, ptr %4, i64 88
  store i64 1, ptr %42, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #25
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(96) %5, ptr nonnull align 8 dereferenceable(96) %4, i64 96, i1 false)
  store i64 %13, ptr %5, align 8
  switch i64 %24, label %43 [
    i64 65, label %45
    i64 78, label %44
  ]

43:
  br label %45

44:
  br label %45

45:
  %46 = phi i64 [ %13, %31 ], [ %14, %43 ], [ 0, %44 ]
  %47 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %46, ptr %47, align 8
  %48 = icmp eq i64 %32, 0
  br i1 %48, label %73, label %49

49:
  %50 = load ptr, ptr %22, align 8
  %51 = getelementptr inbounds nuw i8, ptr %22, i64 24
  %52 = load i64, ptr %51, align 8
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %54, label %61

54:
  %55 = load i64, ptr %1, align 8
  %56 = icmp eq i64 %55, 0
  %57 = getelementptr inbounds nuw i8, ptr %22, i64 32
  %58 = load i64, ptr %57, align 8
  %59 = sub nsw i64 0, %58
  %60 = select i1 %56, i64 %58, i64 %59
  br label %61

61:
  %62 = phi i64 [ %52, %49 ], [ %60, %54 ]
  store ptr %50, ptr %33, align 8
  %63 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 %62, ptr %63, align 8
  %64 = getelementptr inbounds nuw i8, ptr %22, i64 8
  %65 = load ptr, ptr %64, align 8
  %66 = load i64, ptr %1, align 8
  %67 = icmp eq i64 %66, 0
  %68 = getelementptr inbounds nuw i8, ptr %22, i64 32
  %69 = load i64, ptr %68, align 8
  %70 = sub nsw i64 0, %69
  %71 = select i1 %67, i64 %69, i64 %70
  store ptr %65, ptr %38, align 8
  %72 = getelementptr inbounds nuw i8, ptr %4, i64 64
  store i64 %71, ptr %72, align 8
  br label %73

73:
  %74 = icmp eq i64 %46, 0
  br i1 %74, label %102, label %75

75:
  %76 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %77 = load ptr, ptr %27, align 8
  %78 = getelementptr inbounds nuw i8, ptr %27, i64 24
  %79 = load i64, ptr %78, align 8
  %80 = icmp eq i64 %79, 0
  br i1 %80, label %81, label %88

81:
  %82 = load i64, ptr %1, align 8
  %83 = icmp eq i64 %82, 0
  %84 = getelementptr inbounds nuw i8, ptr %27, i64 32
  %85 = load i64, ptr %84, align 8
  %86 = sub nsw i64 0, %85
  %87 = select i1 %83, i64 %85, i64 %86
  br label %88

88:
  %89 = phi i64 [ %79, %75 ], [ %87, %81 ]
  %90 = sub nsw i64 0, %89
  store ptr %77, ptr %76, align 8
  %91 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 %90, ptr %91, align 8
  %92 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %93 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %94 = load ptr, ptr %93, align 8
  %95 = load i64, ptr %1, align 8
  %96 = icmp eq i64 %95, 0
  %97 = getelementptr inbounds nuw i8, ptr %27, i64 32
  %98 = load i64, ptr %97, align 8
  %99 = sub i64 0, %98
  %100 = select i1 %96, i64 %99, i64 %98
  store ptr %94, ptr %92, align 8
  %101 = getelementptr inbounds nuw i8, ptr %5, i64 64
  store i64 %100, ptr %101, align 8
  br label %102

102:
  %103 = getelementptr inbounds nuw i8, ptr %1, i64 376
  %104 = load i64, ptr %103, align 8
  %105 = icmp eq i64 %104, 0
  br i1 %105, label %116, label %106

106:
  %107 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %108 = load ptr, ptr %107, align 8
  call fastcc void @spoil(i32 %0, i32 0, i64 1, i64 %14, ptr %108, i64 1)
  %109 = load ptr, ptr %38, align 8
  %110 = getelementptr inbounds nuw i8, ptr %4, i64 64
  %111 = load i64, ptr %110, align 8
  call fastcc void @spoil(i32 %0, i32 0, i64 %11, i64 %32, ptr %109, i64 %111)
  %112 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %113 = load ptr, ptr %112, align 8
  %114 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %115 = load i64, ptr %114, align 8
  call fastcc void @spoil(i32 %0, i32 0, i64 %13, i64 %46, ptr %113, i64 %115)
  br label %205

116:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #25
  %117 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %118 = load ptr, ptr %117, align 8
  %119 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %120 = load ptr, ptr %119, align 8
  %121 = getelementptr inbounds nuw i8, ptr %1, i64 368
  %122 = load ptr, ptr %121, align 8
  store i64 %14, ptr %6, align 8
  %123 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store ptr %118, ptr %123, align 8
  %124 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store ptr %120, ptr %124, align 8
  %125 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %126 = call fastcc float @largest_in(i64 1, i64 %14, ptr %118, i64 1)
  store float %126, ptr %125, align 8
  %127 = getelementptr inbounds nuw i8, ptr %6, i64 28
  store i32 0, ptr %127, align 4
  %128 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store ptr %122, ptr %128, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  %129 = shl i64 %11, 2
  %130 = mul i64 %129, %13
  %131 = call i64 @llvm.umax.i64(i64 %130, i64 1)
  %132 = call noalias ptr @calloc(i64 %131, i64 1) #26
  %133 = icmp eq ptr %132, null
  br i1 %133, label %134, label %135

134:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

135:
  %136 = call i64 @llvm.smax.i64(i64 %11, i64 1)
  store ptr %132, ptr %7, align 8
  %137 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %136, ptr %137, align 8
  %138 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %139 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %140 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %141 = icmp ne i32 %2, 0
  %142 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %143 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %144 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %145 = getelementptr inbounds nuw i8, ptr %1, i64 384
  %146 = getelementptr inbounds nuw i8, ptr %1, i64 392
  %147 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %148 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %149 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %150 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %151 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %152 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %153 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %154 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %155 = getelementptr inbounds nuw i8, ptr %4, i64 64
  %156 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %157 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %158 = icmp eq i32 %0, 0
  br label %160

159:
  call void @free(ptr %132) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  br label %205

160:
  %161 = phi i32 [ -1, %135 ], [ %201, %200 ]
  %162 = phi i32 [ -1, %135 ], [ %203, %200 ]
  %163 = icmp eq i32 %162, 0
  br i1 %163, label %164, label %175

164:
  %165 = load ptr, ptr %138, align 8
  %166 = load i64, ptr %1, align 8
  %167 = icmp eq i64 %166, 0
  br i1 %167, label %171, label %168

168:
  %169 = load i64, ptr %139, align 8
  %170 = sub nsw i64 0, %169
  br label %173

171:
  %172 = load i64, ptr %140, align 8
  br label %173

173:
  %174 = phi i64 [ %170, %168 ], [ %172, %171 ]
  call fastcc void @add_to(i32 %0, i32 0, i64 %11, i64 %13, float 1.000000e+00, ptr %165, i64 %174, ptr nonnull byval(%struct.View) align 8 %7)
  br label %175

175:
  %176 = icmp eq i32 %162, 1
  %177 = and i1 %141, %176
  br i1 %177, label %178, label %189

178:
  %179 = load ptr, ptr %142, align 8
  %180 = load i64, ptr %1, align 8
  %181 = icmp eq i64 %180, 0
  br i1 %181, label %185, label %182

182:
  %183 = load i64, ptr %143, align 8
  %184 = sub nsw i64 0, %183
  br label %187

185:
  %186 = load i64, ptr %144, align 8
  br label %187

187:
  %188 = phi i64 [ %184, %182 ], [ %186, %185 ]
  call fastcc void @clear(i32 0, i64 %11, i64 %13, ptr %179, i64 %188)
  br label %189

189:
  switch i32 %162, label %200 [
    i32 2, label %190
    i32 3, label %197
  ]

190:
  call fastcc void @clear(i32 0, i64 1, i64 %14, ptr %120, i64 1)
  %191 = load i64, ptr %28, align 8
  %192 = load ptr, ptr %38, align 8
  %193 = load i64, ptr %155, align 8
  call fastcc void @clear(i32 0, i64 %11, i64 %191, ptr %192, i64 %193)
  %194 = load i64, ptr %47, align 8
  %195 = load ptr, ptr %156, align 8
  %196 = load i64, ptr %157, align 8
  call fastcc void @clear(i32 0, i64 %13, i64 %194, ptr %195, i64 %196)
  br label %200

197:
  %198 = load ptr, ptr %145, align 8
  %199 = load i64, ptr %146, align 8
  store ptr %198, ptr %8, align 8
  store i64 %199, ptr %147, align 8
  store ptr null, ptr %148, align 8
  store i64 1, ptr %149, align 8
  store i64 1, ptr %150, align 8
  store ptr %132, ptr %9, align 8
  store i64 %136, ptr %151, align 8
  store ptr null, ptr %152, align 8
  store i64 1, ptr %153, align 8
  store i64 1, ptr %154, align 8
  call fastcc void @any_svd_map(i32 %0, ptr %6, ptr nonnull byval(%struct.Planes) align 8 %8, ptr nonnull byval(%struct.Planes) align 8 %9, ptr %4, ptr %5)
  br label %200

200:
  %201 = add nsw i32 %161, 1
  %202 = sub nsw i32 2, %161
  %203 = select i1 %158, i32 %201, i32 %202
  %204 = icmp eq i32 %201, 4
  br i1 %204, label %159, label %160

205:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  br label %206

206:
  ret void
}

define internal fastcc void @any_svd_map(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, ptr readonly byval(%struct.Planes) align 8 captures(none) %2, ptr byval(%struct.Planes) align 8 captures(none) %3, ptr nonnull captures(address) %4, ptr nonnull captures(address) %5) unnamed_addr #1 {
  %7 = alloca %struct.Planes, align 8
  %8 = alloca %struct.Planes, align 8
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  %16 = select i1 %15, ptr %5, ptr null
  br label %17

17:
  %18 = phi ptr [ %16, %12 ], [ %4, %6 ]
  %19 = icmp eq ptr %18, %4
  %20 = select i1 %19, ptr %5, ptr %4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %22 = icmp eq ptr %18, null
  br i1 %22, label %59, label %23

23:
  %24 = load i64, ptr %18, align 8
  %25 = load i64, ptr %1, align 8
  %26 = shl i64 %24, 2
  %27 = mul i64 %26, %25
  %28 = call i64 @llvm.umax.i64(i64 %27, i64 1)
  %29 = call noalias ptr @calloc(i64 %28, i64 1) #26
  %30 = icmp eq ptr %29, null
  br i1 %30, label %31, label %32

31:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

32:
  %33 = call i64 @llvm.smax.i64(i64 %24, i64 1)
  store ptr %29, ptr %7, align 8
  %34 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %33, ptr %34, align 8
  %35 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr null, ptr %35, align 8
  %36 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 1, ptr %36, align 8
  %37 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %37, align 8
  %38 = load i64, ptr %20, align 8
  br i1 %19, label %39, label %40

39:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %8, ptr nonnull align 8 dereferenceable(40) %2, i64 40, i1 false)
  br label %57

40:
  %41 = load ptr, ptr %2, align 8
  %42 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %43 = load i64, ptr %42, align 8
  %44 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %45 = load ptr, ptr %44, align 8
  %46 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %47 = load i64, ptr %46, align 8
  %48 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %49 = load i64, ptr %48, align 8
  %50 = sub nsw i64 0, %43
  store ptr %41, ptr %8, align 8
  %51 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %50, ptr %51, align 8
  %52 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %53 = sub nsw i64 0, %47
  store ptr %45, ptr %52, align 8
  %54 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store i64 %53, ptr %54, align 8
  %55 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %56 = sub nsw i64 0, %49
  store i64 %56, ptr %55, align 8
  br label %57

57:
  call fastcc void @find_other_side(ptr %1, i64 %24, i64 %38, ptr nonnull byval(%struct.Planes) align 8 %8, ptr nonnull byval(%struct.Planes) align 8 %21, ptr nonnull byval(%struct.Planes) align 8 %7)
  %58 = getelementptr inbounds nuw i8, ptr %18, i64 16
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %58, ptr nonnull align 8 dereferenceable(40) %7, i64 40, i1 false)
  br label %68

59:
  %60 = call noalias dereferenceable_or_null(1) ptr @calloc(i64 1, i64 1) #26
  %61 = icmp eq ptr %60, null
  br i1 %61, label %62, label %63

62:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

63:
  store ptr %60, ptr %7, align 8
  %64 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 1, ptr %64, align 8
  %65 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr null, ptr %65, align 8
  %66 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 1, ptr %66, align 8
  %67 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %67, align 8
  br label %68

68:
  %69 = load i64, ptr %4, align 8
  %70 = load i64, ptr %5, align 8
  %71 = icmp slt i64 %69, %70
  br i1 %71, label %72, label %82

72:
  %73 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %74 = load i64, ptr %73, align 8
  %75 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %76 = load i64, ptr %75, align 8
  %77 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %78 = load i64, ptr %77, align 8
  %79 = sub nsw i64 0, %74
  %80 = sub nsw i64 0, %76
  %81 = sub nsw i64 0, %78
  store i64 %79, ptr %73, align 8
  store i64 %80, ptr %75, align 8
  store i64 %81, ptr %77, align 8
  br label %82

82:
  %83 = phi ptr [ %4, %72 ], [ %5, %68 ]
  %84 = phi ptr [ %5, %72 ], [ %4, %68 ]
  %85 = load i64, ptr %84, align 8
  %86 = getelementptr inbounds nuw i8, ptr %84, i64 8
  %87 = load i64, ptr %86, align 8
  %88 = getelementptr inbounds nuw i8, ptr %84, i64 16
  %89 = getelementptr inbounds nuw i8, ptr %83, i64 16
  %90 = getelementptr inbounds nuw i8, ptr %84, i64 56
  %91 = getelementptr inbounds nuw i8, ptr %83, i64 56
  call fastcc void @svd_map(i32 %0, ptr %1, i64 %85, i64 %87, ptr nonnull byval(%struct.Planes) align 8 %88, ptr nonnull byval(%struct.Planes) align 8 %89, ptr nonnull byval(%struct.Planes) align 8 %3, ptr nonnull byval(%struct.Planes) align 8 %90, ptr nonnull byval(%struct.Planes) align 8 %91)
  %92 = load ptr, ptr %7, align 8
  call void @free(ptr %92) #25
  %93 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %94 = load ptr, ptr %93, align 8
  call void @free(ptr %94) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  ret void
}

define internal fastcc void @find_other_side(ptr nonnull readonly captures(none) %0, i64 %1, i64 %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4, ptr readonly byval(%struct.Planes) align 8 captures(none) %5) unnamed_addr #1 {
  %7 = load i64, ptr %0, align 8
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %10 = load i64, ptr %9, align 8
  call fastcc void @times(i32 0, i64 %1, i64 %7, i64 %2, float 1.000000e+00, ptr %8, i64 %10, ptr nonnull byval(%struct.View) align 8 %4, ptr nonnull byval(%struct.View) align 8 %5)
  %11 = load i64, ptr %0, align 8
  %12 = icmp sgt i64 %11, 0
  br i1 %12, label %13, label %25

13:
  %14 = icmp sgt i64 %1, 0
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %17 = load ptr, ptr %5, align 8
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %19 = load i64, ptr %18, align 8
  br label %20

20:
  %21 = phi i64 [ 0, %13 ], [ %27, %26 ]
  br i1 %14, label %22, label %26

22:
  %23 = mul nsw i64 %19, %21
  %24 = getelementptr float, ptr %17, i64 %23
  br label %30

25:
  ret void

26:
  %27 = add nuw nsw i64 %21, 1
  %28 = load i64, ptr %0, align 8
  %29 = icmp slt i64 %27, %28
  br i1 %29, label %20, label %25

30:
  %31 = phi i64 [ 0, %22 ], [ %45, %30 ]
  %32 = load ptr, ptr %15, align 8
  %33 = getelementptr inbounds nuw float, ptr %32, i64 %21
  %34 = load float, ptr %33, align 4
  %35 = call float @llvm.fabs.f32(float %34)
  %36 = load float, ptr %16, align 8
  %37 = fmul float %36, 0x3EC0000000000000
  %38 = fadd float %37, 0x3C40000000000000
  %39 = fcmp ugt float %35, %38
  %40 = fdiv float 1.000000e+00, %34
  %41 = select i1 %39, float %40, float 0.000000e+00
  %42 = getelementptr float, ptr %24, i64 %31
  %43 = load float, ptr %42, align 4
  %44 = fmul float %43, %41
  store float %44, ptr %42, align 4
  %45 = add nuw nsw i64 %31, 1
  %46 = icmp eq i64 %45, %1
  br i1 %46, label %26, label %30
}

define internal fastcc void @svd_map(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, i64 %2, i64 %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4, ptr readonly byval(%struct.Planes) align 8 captures(none) %5, ptr readonly byval(%struct.Planes) align 8 captures(none) %6, ptr readonly byval(%struct.Planes) align 8 captures(none) %7, ptr readonly byval(%struct.Planes) align 8 captures(none) %8) unnamed_addr #1 {
  %10 = alloca %struct.Planes, align 8
  %11 = alloca %struct.Planes, align 8
  %12 = alloca %struct.Planes, align 8
  %13 = alloca %struct.Planes, align 8
  %14 = alloca %struct.Planes, align 8
  %15 = alloca %struct.Planes, align 8
  %16 = alloca %struct.Planes, align 8
  %17 = alloca %struct.Planes, align 8
  %18 = alloca %struct.Planes, align 8
  %19 = alloca %struct.Planes, align 8
  %20 = alloca %struct.Planes, align 8
  %21 = alloca %struct.Planes, align 8
  %22 = alloca %struct.Planes, align 8
  %23 = alloca %struct.Planes, align 8
  %24 = alloca %struct.Planes, align 8
  %25 = alloca %struct.Planes, align 8
  %26 = alloca %struct.Planes, align 8
  %27 = alloca %struct.Planes, align 8
  %28 = alloca %struct.Planes, align 8
  %29 = load i64, ptr %1, align 8
  %30 = load ptr, ptr %7, align 8
  %31 = icmp ne ptr %30, null
  %32 = load ptr, ptr %8, align 8
  %33 = icmp ne ptr %32, null
  %34 = select i1 %31, i1 true, i1 %33
  %35 = select i1 %34, i64 %29, i64 0
  %36 = icmp sgt i64 %2, %29
  %37 = select i1 %31, i1 %36, i1 false
  %38 = select i1 %37, i64 %2, i64 0
  %39 = icmp ne i64 %38, 0
  %40 = sub nsw i64 %3, %29
  %41 = select i1 %39, i64 %40, i64 0
  %42 = icmp ne i32 %0, 0
  br i1 %42, label %43, label %44

43:
  call fastcc void @require_equal_adjoints(ptr %1)
  br label %44

44:
  %45 = icmp ne i64 %41, 0
  %46 = select i1 %42, i1 %45, i1 false
  br i1 %46, label %47, label %97

47:
  %48 = load ptr, ptr %4, align 8
  %49 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %50 = load i64, ptr %49, align 8
  %51 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %52 = load ptr, ptr %51, align 8
  %53 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %56 = load i64, ptr %55, align 8
  %57 = icmp eq ptr %48, null
  %58 = icmp slt i64 %50, 0
  %59 = select i1 %58, i64 1, i64 %50
  %60 = mul nsw i64 %59, %29
  %61 = getelementptr float, ptr %48, i64 %60
  %62 = select i1 %57, ptr null, ptr %61
  store ptr %62, ptr %24, align 8
  %63 = getelementptr inbounds nuw i8, ptr %24, i64 8
  store i64 %50, ptr %63, align 8
  %64 = getelementptr inbounds nuw i8, ptr %24, i64 16
  %65 = icmp eq ptr %52, null
  %66 = icmp slt i64 %54, 0
  %67 = select i1 %66, i64 1, i64 %54
  %68 = mul nsw i64 %67, %29
  %69 = getelementptr float, ptr %52, i64 %68
  %70 = select i1 %65, ptr null, ptr %69
  store ptr %70, ptr %64, align 8
  %71 = getelementptr inbounds nuw i8, ptr %24, i64 24
  store i64 %54, ptr %71, align 8
  %72 = getelementptr inbounds nuw i8, ptr %24, i64 32
  store i64 %56, ptr %72, align 8
  %73 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %74 = load i64, ptr %73, align 8
  %75 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %76 = load ptr, ptr %75, align 8
  %77 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %78 = load i64, ptr %77, align 8
  %79 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %80 = load i64, ptr %79, align 8
  %81 = icmp eq ptr %30, null
  %82 = icmp slt i64 %74, 0
  %83 = select i1 %82, i64 1, i64 %74
  %84 = mul nsw i64 %83, %29
  %85 = getelementptr float, ptr %30, i64 %84
  %86 = select i1 %81, ptr null, ptr %85
  store ptr %86, ptr %25, align 8
  %87 = getelementptr inbounds nuw i8, ptr %25, i64 8
  store i64 %74, ptr %87, align 8
  %88 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %89 = icmp eq ptr %76, null
  %90 = icmp slt i64 %78, 0
  %91 = select i1 %90, i64 1, i64 %78
  %92 = mul nsw i64 %91, %29
  %93 = getelementptr float, ptr %76, i64 %92
  %94 = select i1 %89, ptr null, ptr %93
  store ptr %94, ptr %88, align 8
  %95 = getelementptr inbounds nuw i8, ptr %25, i64 24
  store i64 %78, ptr %95, align 8
  %96 = getelementptr inbounds nuw i8, ptr %25, i64 32
  store i64 %80, ptr %96, align 8
  call fastcc void @require_any_basis(ptr %1, i64 %2, i64 %41, ptr nonnull byval(%struct.Planes) align 8 %24, ptr nonnull byval(%struct.Planes) align 8 %25)
  br label %97

97:
  %98 = shl i64 %2, 2
  %99 = mul i64 %98, %29
  %100 = call i64 @llvm.umax.i64(i64 %99, i64 1)
  %101 = call noalias ptr @calloc(i64 %100, i64 1) #26
  %102 = icmp eq ptr %101, null
  br i1 %102, label %103, label %104

103:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

104:
  %105 = call i64 @llvm.smax.i64(i64 %2, i64 1)
  %106 = shl i64 %35, 2
  %107 = mul i64 %106, %35
  %108 = call i64 @llvm.umax.i64(i64 %107, i64 1)
  %109 = call noalias ptr @calloc(i64 %108, i64 1) #26
  %110 = icmp eq ptr %109, null
  br i1 %110, label %111, label %112

111:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

112:
  %113 = call i64 @llvm.smax.i64(i64 %35, i64 1)
  %114 = call noalias ptr @calloc(i64 %108, i64 1) #26
  %115 = icmp eq ptr %114, null
  br i1 %115, label %116, label %117

116:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

117:
  %118 = call noalias ptr @calloc(i64 %108, i64 1) #26
  %119 = icmp eq ptr %118, null
  br i1 %119, label %120, label %121

120:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

121:
  %122 = call noalias ptr @calloc(i64 %108, i64 1) #26
  %123 = icmp eq ptr %122, null
  br i1 %123, label %124, label %125

124:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

125:
  store ptr %122, ptr %26, align 8
  %126 = getelementptr inbounds nuw i8, ptr %26, i64 8
  store i64 %113, ptr %126, align 8
  %127 = getelementptr inbounds nuw i8, ptr %26, i64 16
  store ptr null, ptr %127, align 8
  %128 = getelementptr inbounds nuw i8, ptr %26, i64 24
  store i64 1, ptr %128, align 8
  %129 = getelementptr inbounds nuw i8, ptr %26, i64 32
  store i64 1, ptr %129, align 8
  %130 = call noalias ptr @calloc(i64 %108, i64 1) #26
  %131 = icmp eq ptr %130, null
  br i1 %131, label %132, label %133

132:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

133:
  store ptr %130, ptr %27, align 8
  %134 = getelementptr inbounds nuw i8, ptr %27, i64 8
  store i64 %113, ptr %134, align 8
  %135 = getelementptr inbounds nuw i8, ptr %27, i64 16
  store ptr null, ptr %135, align 8
  %136 = getelementptr inbounds nuw i8, ptr %27, i64 24
  store i64 1, ptr %136, align 8
  %137 = getelementptr inbounds nuw i8, ptr %27, i64 32
  store i64 1, ptr %137, align 8
  %138 = shl i64 %29, 2
  %139 = mul i64 %138, %38
  %140 = call i64 @llvm.umax.i64(i64 %139, i64 1)
  %141 = call noalias ptr @calloc(i64 %140, i64 1) #26
  %142 = icmp eq ptr %141, null
  br i1 %142, label %143, label %144

143:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

144:
  %145 = call i64 @llvm.smax.i64(i64 %38, i64 1)
  store ptr %141, ptr %28, align 8
  %146 = getelementptr inbounds nuw i8, ptr %28, i64 8
  store i64 %145, ptr %146, align 8
  %147 = getelementptr inbounds nuw i8, ptr %28, i64 16
  store ptr null, ptr %147, align 8
  %148 = getelementptr inbounds nuw i8, ptr %28, i64 24
  store i64 1, ptr %148, align 8
  %149 = getelementptr inbounds nuw i8, ptr %28, i64 32
  store i64 1, ptr %149, align 8
  %150 = shl i64 %29, 2
  %151 = mul i64 %150, %41
  %152 = call i64 @llvm.umax.i64(i64 %151, i64 1)
  %153 = call noalias ptr @calloc(i64 %152, i64 1) #26
  %154 = icmp eq ptr %153, null
  br i1 %154, label %155, label %156

155:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

156:
  %157 = call i64 @llvm.smax.i64(i64 %41, i64 1)
  br i1 %42, label %164, label %158

158:
  %159 = load ptr, ptr %6, align 8
  %160 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %161 = load i64, ptr %160, align 8
  %162 = call fastcc float @largest_in(i64 %2, i64 %29, ptr %159, i64 %161)
  %163 = fadd float %162, 0.000000e+00
  br label %164

164:
  %165 = phi float [ %163, %158 ], [ 0.000000e+00, %156 ]
  %166 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %167 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %168 = getelementptr inbounds nuw i8, ptr %12, i64 24
  %169 = getelementptr inbounds nuw i8, ptr %12, i64 32
  %170 = sub nsw i64 0, %113
  %171 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %172 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %173 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %174 = getelementptr inbounds nuw i8, ptr %13, i64 32
  %175 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %176 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %177 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %178 = getelementptr inbounds nuw i8, ptr %10, i64 32
  %179 = sub nsw i64 0, %113
  %180 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %181 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %182 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %183 = getelementptr inbounds nuw i8, ptr %11, i64 32
  %184 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %185 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %186 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %187 = getelementptr inbounds nuw i8, ptr %17, i64 24
  %188 = getelementptr inbounds nuw i8, ptr %17, i64 32
  %189 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %190 = getelementptr inbounds nuw i8, ptr %18, i64 16
  %191 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %192 = getelementptr inbounds nuw i8, ptr %18, i64 32
  %193 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %194 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %195 = getelementptr inbounds nuw i8, ptr %14, i64 16
  %196 = getelementptr inbounds nuw i8, ptr %14, i64 24
  %197 = getelementptr inbounds nuw i8, ptr %14, i64 32
  %198 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %199 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %200 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %201 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %202 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %203 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %204 = sub nsw i64 0, %105
  %205 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %206 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %207 = getelementptr inbounds nuw i8, ptr %15, i64 24
  %208 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %209 = getelementptr inbounds nuw i8, ptr %16, i64 16
  %210 = getelementptr inbounds nuw i8, ptr %16, i64 24
  %211 = getelementptr inbounds nuw i8, ptr %16, i64 32
  %212 = icmp ne i64 %35, 0
  %213 = and i1 %42, %212
  %214 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %215 = getelementptr inbounds nuw i8, ptr %19, i64 16
  %216 = getelementptr inbounds nuw i8, ptr %19, i64 24
  %217 = getelementptr inbounds nuw i8, ptr %19, i64 32
  %218 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %219 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %220 = getelementptr inbounds nuw i8, ptr %20, i64 24
  %221 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %222 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %223 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %224 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %225 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %226 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %227 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %228 = getelementptr inbounds nuw i8, ptr %21, i64 24
  %229 = getelementptr inbounds nuw i8, ptr %21, i64 32
  %230 = sub nsw i64 0, %157
  %231 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %232 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %233 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %234 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %235 = getelementptr inbounds nuw i8, ptr %22, i64 8
  %236 = getelementptr inbounds nuw i8, ptr %22, i64 16
  %237 = getelementptr inbounds nuw i8, ptr %22, i64 24
  %238 = getelementptr inbounds nuw i8, ptr %22, i64 32
  %239 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %240 = getelementptr inbounds nuw i8, ptr %23, i64 16
  %241 = getelementptr inbounds nuw i8, ptr %23, i64 24
  %242 = getelementptr inbounds nuw i8, ptr %4, i64 8
  br label %244

243:
  call void @free(ptr %153) #25
  call void @free(ptr %141) #25
  call void @free(ptr %130) #25
  call void @free(ptr %122) #25
  call void @free(ptr %118) #25
  call void @free(ptr %114) #25
  call void @free(ptr %109) #25
  call void @free(ptr %101) #25
  ret void

244:
  %245 = phi i32 [ -1, %164 ], [ %337, %336 ]
  %246 = phi i32 [ -1, %164 ], [ %339, %336 ]
  switch i32 %246, label %269 [
    i32 0, label %247
    i32 1, label %259
    i32 2, label %263
    i32 3, label %267
    i32 4, label %268
  ]

247:
  %248 = load ptr, ptr %5, align 8
  %249 = load i64, ptr %199, align 8
  %250 = sub nsw i64 0, %249
  %251 = load ptr, ptr %6, align 8
  %252 = load i64, ptr %200, align 8
  %253 = load ptr, ptr %201, align 8
  %254 = load i64, ptr %202, align 8
  %255 = load i64, ptr %203, align 8
  %256 = sub nsw i64 0, %252
  %257 = sub nsw i64 0, %254
  %258 = sub nsw i64 0, %255
  call void @llvm.lifetime.start.p0(ptr nonnull %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %15)
  store ptr %101, ptr %15, align 8
  store i64 %204, ptr %205, align 8
  store ptr null, ptr %206, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %207, i8 -1, i64 16, i1 false)
  store ptr %251, ptr %16, align 8
  store i64 %256, ptr %208, align 8
  store ptr %253, ptr %209, align 8
  store i64 %257, ptr %210, align 8
  store i64 %258, ptr %211, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %29, i64 %2, i64 %29, float 1.000000e+00, ptr %248, i64 %250, ptr nonnull byval(%struct.View) align 8 %16, ptr nonnull byval(%struct.View) align 8 %15)
  call void @llvm.lifetime.end.p0(ptr nonnull %16)
  call void @llvm.lifetime.end.p0(ptr nonnull %15)
  br label %269

259:
  %260 = load ptr, ptr %193, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %14)
  store ptr %101, ptr %14, align 8
  store i64 %105, ptr %194, align 8
  store ptr null, ptr %195, align 8
  store i64 1, ptr %196, align 8
  store i64 1, ptr %197, align 8
  %261 = load ptr, ptr %4, align 8
  %262 = load i64, ptr %198, align 8
  call fastcc void @column_dots(i32 range(i32 0, 2) %0, i64 %2, i64 %29, ptr %261, i64 %262, ptr nonnull byval(%struct.View) align 8 %14, ptr %260)
  call void @llvm.lifetime.end.p0(ptr nonnull %14)
  br label %269

263:
  %264 = load ptr, ptr %4, align 8
  %265 = load i64, ptr %184, align 8
  %266 = sub nsw i64 0, %265
  call void @llvm.lifetime.start.p0(ptr nonnull %18)
  call void @llvm.lifetime.start.p0(ptr nonnull %17)
  store ptr %109, ptr %17, align 8
  store i64 %113, ptr %185, align 8
  store ptr null, ptr %186, align 8
  store i64 1, ptr %187, align 8
  store i64 1, ptr %188, align 8
  store ptr %101, ptr %18, align 8
  store i64 %105, ptr %189, align 8
  store ptr null, ptr %190, align 8
  store i64 1, ptr %191, align 8
  store i64 1, ptr %192, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %35, i64 %35, i64 %2, float 1.000000e+00, ptr %264, i64 %266, ptr nonnull byval(%struct.View) align 8 %18, ptr nonnull byval(%struct.View) align 8 %17)
  call void @llvm.lifetime.end.p0(ptr nonnull %18)
  call void @llvm.lifetime.end.p0(ptr nonnull %17)
  br label %269

267:
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  store ptr %114, ptr %10, align 8
  store i64 %113, ptr %175, align 8
  store ptr null, ptr %176, align 8
  store i64 1, ptr %177, align 8
  store i64 1, ptr %178, align 8
  call fastcc void @add_to(i32 range(i32 0, 2) %0, i32 0, i64 %35, i64 %35, float 5.000000e-01, ptr nonnull %109, i64 %113, ptr nonnull byval(%struct.View) align 8 %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  store ptr %114, ptr %11, align 8
  store i64 %113, ptr %180, align 8
  store ptr null, ptr %181, align 8
  store i64 1, ptr %182, align 8
  store i64 1, ptr %183, align 8
  call fastcc void @add_to(i32 range(i32 0, 2) %0, i32 0, i64 %35, i64 %35, float 5.000000e-01, ptr nonnull %109, i64 %179, ptr nonnull byval(%struct.View) align 8 %11)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %269

268:
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  store ptr %118, ptr %12, align 8
  store i64 %113, ptr %166, align 8
  store ptr null, ptr %167, align 8
  store i64 1, ptr %168, align 8
  store i64 1, ptr %169, align 8
  call fastcc void @add_to(i32 range(i32 0, 2) %0, i32 0, i64 %35, i64 %35, float 5.000000e-01, ptr nonnull %109, i64 %113, ptr nonnull byval(%struct.View) align 8 %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  store ptr %118, ptr %13, align 8
  store i64 %113, ptr %171, align 8
  store ptr null, ptr %172, align 8
  store i64 1, ptr %173, align 8
  store i64 1, ptr %174, align 8
  call fastcc void @add_to(i32 range(i32 0, 2) %0, i32 0, i64 %35, i64 %35, float -5.000000e-01, ptr nonnull %109, i64 %170, ptr nonnull byval(%struct.View) align 8 %13)
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  br label %269

269:
  %270 = icmp eq i32 %246, 5
  %271 = select i1 %270, i1 %212, i1 false
  br i1 %271, label %272, label %273

272:
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float 1.000000e+00, float %165, ptr nonnull %118, i64 %113, ptr nonnull %122, i64 %113)
  br label %273

273:
  %274 = icmp eq i32 %246, 6
  br i1 %274, label %275, label %276

275:
  call fastcc void @add_to(i32 range(i32 0, 2) %0, i32 0, i64 %35, i64 %35, float -1.000000e+00, ptr nonnull %122, i64 %113, ptr nonnull byval(%struct.View) align 8 %27)
  br label %276

276:
  %277 = icmp eq i32 %246, 7
  %278 = select i1 %277, i1 %212, i1 false
  br i1 %278, label %279, label %280

279:
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float -1.000000e+00, float %165, ptr nonnull %114, i64 %113, ptr nonnull %122, i64 %113)
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float -1.000000e+00, float %165, ptr nonnull %114, i64 %113, ptr nonnull %130, i64 %113)
  br label %280

280:
  %281 = icmp eq i32 %246, 9
  %282 = select i1 %281, i1 %213, i1 false
  br i1 %282, label %283, label %284

283:
  call fastcc void @require_defined_vectors(ptr %1, i64 %2, ptr nonnull byval(%struct.Planes) align 8 %7, ptr nonnull byval(%struct.Planes) align 8 %8, ptr nonnull byval(%struct.Planes) align 8 %26, ptr nonnull byval(%struct.Planes) align 8 %27)
  br label %284

284:
  switch i32 %246, label %293 [
    i32 10, label %285
    i32 11, label %290
  ]

285:
  %286 = load ptr, ptr %4, align 8
  %287 = load i64, ptr %223, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %2, i64 %35, i64 %35, float 1.000000e+00, ptr %286, i64 %287, ptr nonnull byval(%struct.View) align 8 %26, ptr nonnull byval(%struct.View) align 8 %7)
  %288 = load ptr, ptr %5, align 8
  %289 = load i64, ptr %224, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %35, i64 %35, i64 %35, float 1.000000e+00, ptr %288, i64 %289, ptr nonnull byval(%struct.View) align 8 %27, ptr nonnull byval(%struct.View) align 8 %8)
  br label %293

290:
  call void @llvm.lifetime.start.p0(ptr nonnull %20)
  call void @llvm.lifetime.start.p0(ptr nonnull %19)
  store ptr %101, ptr %19, align 8
  store i64 %105, ptr %214, align 8
  store ptr null, ptr %215, align 8
  store i64 1, ptr %216, align 8
  store i64 1, ptr %217, align 8
  store ptr %109, ptr %20, align 8
  store i64 %113, ptr %218, align 8
  store ptr null, ptr %219, align 8
  store i64 1, ptr %220, align 8
  store i64 1, ptr %221, align 8
  %291 = load ptr, ptr %4, align 8
  %292 = load i64, ptr %222, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %38, i64 %35, i64 %35, float -1.000000e+00, ptr %291, i64 %292, ptr nonnull byval(%struct.View) align 8 %20, ptr nonnull byval(%struct.View) align 8 %19)
  call void @llvm.lifetime.end.p0(ptr nonnull %20)
  call void @llvm.lifetime.end.p0(ptr nonnull %19)
  br label %293

293:
  %294 = icmp eq i32 %246, 12
  %295 = select i1 %294, i1 %39, i1 false
  br i1 %295, label %296, label %297

296:
  call fastcc void @over_values(i32 %0, ptr %1, i64 %2, float %165, ptr nonnull %101, i64 %105, ptr nonnull byval(%struct.View) align 8 %28)
  call fastcc void @over_values(i32 %0, ptr %1, i64 %2, float %165, ptr null, i64 1, ptr nonnull byval(%struct.View) align 8 %147)
  br label %297

297:
  %298 = icmp eq i32 %246, 13
  br i1 %298, label %299, label %300

299:
  call fastcc void @add_to(i32 range(i32 0, 2) %0, i32 0, i64 %38, i64 %29, float 1.000000e+00, ptr nonnull %141, i64 %145, ptr nonnull byval(%struct.View) align 8 %7)
  br label %300

300:
  %301 = icmp eq i32 %246, 14
  %302 = select i1 %301, i1 %45, i1 false
  br i1 %302, label %303, label %313

303:
  %304 = load ptr, ptr %4, align 8
  %305 = load i64, ptr %225, align 8
  %306 = icmp eq ptr %304, null
  %307 = icmp slt i64 %305, 0
  %308 = select i1 %307, i64 1, i64 %305
  %309 = mul nsw i64 %308, %29
  %310 = getelementptr float, ptr %304, i64 %309
  %311 = select i1 %306, ptr null, ptr %310
  %312 = sub nsw i64 0, %305
  call void @llvm.lifetime.start.p0(ptr nonnull %21)
  store ptr %153, ptr %21, align 8
  store i64 %157, ptr %226, align 8
  store ptr null, ptr %227, align 8
  store i64 1, ptr %228, align 8
  store i64 1, ptr %229, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %41, i64 %29, i64 %2, float 1.000000e+00, ptr %311, i64 %312, ptr nonnull byval(%struct.View) align 8 %28, ptr nonnull byval(%struct.View) align 8 %21)
  call void @llvm.lifetime.end.p0(ptr nonnull %21)
  br label %313

313:
  %314 = icmp eq i32 %246, 15
  %315 = select i1 %314, i1 %45, i1 false
  br i1 %315, label %316, label %336

316:
  %317 = load ptr, ptr %7, align 8
  %318 = load i64, ptr %231, align 8
  %319 = load ptr, ptr %232, align 8
  %320 = load i64, ptr %233, align 8
  %321 = load i64, ptr %234, align 8
  %322 = icmp eq ptr %317, null
  %323 = icmp slt i64 %318, 0
  %324 = select i1 %323, i64 1, i64 %318
  %325 = mul nsw i64 %324, %29
  %326 = getelementptr float, ptr %317, i64 %325
  %327 = select i1 %322, ptr null, ptr %326
  %328 = icmp eq ptr %319, null
  %329 = icmp slt i64 %320, 0
  %330 = select i1 %329, i64 1, i64 %320
  %331 = mul nsw i64 %330, %29
  %332 = getelementptr float, ptr %319, i64 %331
  %333 = select i1 %328, ptr null, ptr %332
  call void @llvm.lifetime.start.p0(ptr nonnull %23)
  call void @llvm.lifetime.start.p0(ptr nonnull %22)
  store ptr %327, ptr %22, align 8
  store i64 %318, ptr %235, align 8
  store ptr %333, ptr %236, align 8
  store i64 %320, ptr %237, align 8
  store i64 %321, ptr %238, align 8
  store ptr %153, ptr %23, align 8
  store i64 %230, ptr %239, align 8
  store ptr null, ptr %240, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %241, i8 -1, i64 16, i1 false)
  %334 = load ptr, ptr %4, align 8
  %335 = load i64, ptr %242, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %2, i64 %41, i64 %29, float -1.000000e+00, ptr %334, i64 %335, ptr nonnull byval(%struct.View) align 8 %23, ptr nonnull byval(%struct.View) align 8 %22)
  call void @llvm.lifetime.end.p0(ptr nonnull %23)
  call void @llvm.lifetime.end.p0(ptr nonnull %22)
  br label %336

336:
  %337 = add nsw i32 %245, 1
  %338 = sub nsw i32 14, %245
  %339 = select i1 %42, i32 %338, i32 %337
  %340 = icmp eq i32 %337, 16
  br i1 %340, label %243, label %244
}

define internal fastcc void @require_any_basis(ptr nonnull readonly captures(none) %0, i64 %1, i64 range(i64 1, 0) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4) unnamed_addr #1 {
  %6 = alloca %struct.Planes, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %9 = load i64, ptr %8, align 8
  %10 = call fastcc float @largest_in(i64 %1, i64 %2, ptr %7, i64 %9)
  %11 = fadd float %10, 0.000000e+00
  %12 = fcmp oeq float %10, 0.000000e+00
  br i1 %12, label %77, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %15 = load ptr, ptr %14, align 8
  %16 = load i64, ptr %0, align 8
  %17 = getelementptr float, ptr %15, i64 %16
  %18 = getelementptr i8, ptr %17, i64 -4
  %19 = load float, ptr %18, align 4
  %20 = call float @llvm.fabs.f32(float %19)
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %22 = load float, ptr %21, align 8
  %23 = fmul float %22, 0x3EC0000000000000
  %24 = fadd float %23, 0x3C40000000000000
  %25 = fcmp ugt float %20, %24
  br i1 %25, label %29, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %28 = load ptr, ptr %27, align 8
  call fastcc void @fail_at(ptr %28, ptr nonnull @.str.4) #30
  unreachable

29:
  %30 = shl i64 %2, 2
  %31 = mul i64 %30, %2
  %32 = call i64 @llvm.umax.i64(i64 %31, i64 1)
  %33 = call noalias ptr @calloc(i64 %32, i64 1) #26
  %34 = icmp eq ptr %33, null
  br i1 %34, label %35, label %36

35:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #27
  unreachable

36:
  %37 = call i64 @llvm.smax.i64(i64 %2, i64 1)
  %38 = load ptr, ptr %3, align 8
  %39 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %40 = load i64, ptr %39, align 8
  %41 = sub nsw i64 0, %40
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  store ptr %33, ptr %6, align 8
  %42 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %37, ptr %42, align 8
  %43 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store ptr null, ptr %43, align 8
  %44 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 1, ptr %44, align 8
  %45 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %45, align 8
  call fastcc void @times(i32 0, i64 %2, i64 %2, i64 %1, float 1.000000e+00, ptr %38, i64 %41, ptr nonnull byval(%struct.View) align 8 %4, ptr nonnull byval(%struct.View) align 8 %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  %46 = icmp sgt i64 %2, 0
  br i1 %46, label %47, label %60

47:
  %48 = fmul float %11, 0x3F30000000000000
  br label %52

49:
  %50 = add nuw i64 %53, 1
  %51 = icmp eq i64 %56, %2
  br i1 %51, label %60, label %52

52:
  %53 = phi i64 [ 1, %47 ], [ %50, %49 ]
  %54 = phi i64 [ 0, %47 ], [ %56, %49 ]
  %55 = call i64 @llvm.smin.i64(i64 %2, i64 %53)
  %56 = add nuw nsw i64 %54, 1
  %57 = mul nuw nsw i64 %54, %37
  %58 = getelementptr float, ptr %33, i64 %57
  %59 = getelementptr float, ptr %33, i64 %54
  br label %64

60:
  call void @free(ptr %33) #25
  br label %77

61:
  %62 = add nuw nsw i64 %65, 1
  %63 = icmp eq i64 %62, %55
  br i1 %63, label %49, label %64

64:
  %65 = phi i64 [ 0, %52 ], [ %62, %61 ]
  %66 = getelementptr float, ptr %58, i64 %65
  %67 = load float, ptr %66, align 4
  %68 = mul nuw nsw i64 %65, %37
  %69 = getelementptr float, ptr %59, i64 %68
  %70 = load float, ptr %69, align 4
  %71 = fsub float %67, %70
  %72 = call float @llvm.fabs.f32(float %71)
  %73 = fcmp ugt float %72, %48
  br i1 %73, label %74, label %61

74:
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %76 = load ptr, ptr %75, align 8
  call fastcc void @fail_at(ptr %76, ptr nonnull @.str.5) #30
  unreachable

77:
  ret void
}

define internal fastcc void @over_values(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, i64 %2, float %3, ptr %4, i64 %5, ptr byval(%struct.View) align 8 captures(none) %6) unnamed_addr #11 {
  %8 = icmp eq ptr %4, null
  br i1 %8, label %73, label %9

9:
  %10 = icmp eq i32 %0, 0
  br i1 %10, label %15, label %11

11:
  %12 = load ptr, ptr %6, align 8
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %14 = load i64, ptr %13, align 8
  store ptr %4, ptr %6, align 8
  store i64 %5, ptr %13, align 8
  br label %15

15:
  %16 = phi ptr [ %12, %11 ], [ %4, %9 ]
  %17 = phi i64 [ %14, %11 ], [ %5, %9 ]
  %18 = load i64, ptr %1, align 8
  %19 = icmp sgt i64 %18, 0
  br i1 %19, label %20, label %73

20:
  %21 = icmp sgt i64 %2, 0
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %24 = fmul float %3, 0x3F30000000000000
  %25 = load ptr, ptr %6, align 8
  %26 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %27 = load i64, ptr %26, align 8
  br label %28

28:
  %29 = phi i64 [ 0, %20 ], [ %40, %39 ]
  br i1 %21, label %30, label %39

30:
  %31 = mul nsw i64 %29, %17
  %32 = getelementptr float, ptr %16, i64 %31
  %33 = mul nsw i64 %27, %29
  %34 = getelementptr float, ptr %25, i64 %33
  %35 = mul nsw i64 %29, %17
  %36 = getelementptr float, ptr %16, i64 %35
  %37 = mul nsw i64 %27, %29
  %38 = getelementptr float, ptr %25, i64 %37
  br label %43

39:
  %40 = add nuw nsw i64 %29, 1
  %41 = load i64, ptr %1, align 8
  %42 = icmp slt i64 %40, %41
  br i1 %42, label %28, label %73

43:
  %44 = phi i64 [ 0, %30 ], [ %71, %70 ]
  %45 = load ptr, ptr %22, align 8
  %46 = getelementptr inbounds nuw float, ptr %45, i64 %29
  %47 = load float, ptr %46, align 4
  %48 = call float @llvm.fabs.f32(float %47)
  %49 = load float, ptr %23, align 8
  %50 = fmul float %49, 0x3EC0000000000000
  %51 = fadd float %50, 0x3C40000000000000
  %52 = fcmp ugt float %48, %51
  br i1 %52, label %53, label %60

53:
  %54 = getelementptr float, ptr %36, i64 %44
  %55 = load float, ptr %54, align 4
  %56 = fdiv float %55, %47
  %57 = getelementptr float, ptr %38, i64 %44
  %58 = load float, ptr %57, align 4
  %59 = fadd float %56, %58
  store float %59, ptr %57, align 4
  br label %70

60:
  br i1 %10, label %61, label %70

61:
  %62 = getelementptr float, ptr %32, i64 %44
  %63 = load float, ptr %62, align 4
  %64 = call float @llvm.fabs.f32(float %63)
  %65 = fcmp ogt float %64, %24
  %66 = select i1 %65, float 0x7FF8000000000000, float 0.000000e+00
  %67 = getelementptr float, ptr %34, i64 %44
  %68 = load float, ptr %67, align 4
  %69 = fadd float %68, %66
  store float %69, ptr %67, align 4
  br label %70

70:
  %71 = add nuw nsw i64 %44, 1
  %72 = icmp eq i64 %71, %2
  br i1 %72, label %39, label %43

73:
  ret void
}

define internal fastcc void @require_defined_vectors(ptr nonnull readonly captures(none) %0, i64 %1, ptr readonly byval(%struct.Planes) align 8 captures(none) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4, ptr readonly byval(%struct.Planes) align 8 captures(none) %5) unnamed_addr #1 {
  %7 = load i64, ptr %0, align 8
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %10 = load i64, ptr %9, align 8
  %11 = call fastcc float @largest_in(i64 %1, i64 %7, ptr %8, i64 %10)
  %12 = load ptr, ptr %3, align 8
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %14 = load i64, ptr %13, align 8
  %15 = call fastcc float @largest_in(i64 %7, i64 %7, ptr %12, i64 %14)
  %16 = icmp sgt i64 %7, 0
  br i1 %16, label %17, label %47

17:
  %18 = fadd float %11, 0.000000e+00
  %19 = fadd float %15, 0.000000e+00
  %20 = fadd float %18, %19
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %22 = load ptr, ptr %21, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %24 = load float, ptr %23, align 8
  %25 = fmul float %24, 0x3EC0000000000000
  %26 = fadd float %25, 0x3C40000000000000
  %27 = icmp sle i64 %1, %7
  %28 = icmp eq ptr %8, null
  %29 = icmp slt i64 %10, 0
  %30 = select i1 %29, i64 1, i64 %10
  %31 = icmp eq ptr %8, null
  %32 = icmp slt i64 %10, 0
  %33 = select i1 %32, i64 1, i64 %10
  %34 = icmp eq ptr %12, null
  %35 = icmp slt i64 %14, 0
  %36 = select i1 %35, i64 1, i64 %14
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %38 = icmp ne ptr %8, null
  %39 = icmp ne ptr %12, null
  %40 = load ptr, ptr %5, align 8
  %41 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %42 = load i64, ptr %41, align 8
  %43 = load ptr, ptr %4, align 8
  %44 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %45 = load i64, ptr %44, align 8
  %46 = fmul float %20, 0x3F30000000000000
  br label %48

47:
  ret void

48:
  %49 = phi i64 [ 0, %17 ], [ %164, %163 ]
  %50 = getelementptr inbounds nuw float, ptr %22, i64 %49
  %51 = load float, ptr %50, align 4
  %52 = call float @llvm.fabs.f32(float %51)
  %53 = fcmp ugt float %52, %26
  %54 = or i1 %27, %53
  br i1 %54, label %64, label %55

55:
  %56 = mul nsw i64 %49, %30
  %57 = getelementptr float, ptr %8, i64 %56
  %58 = select i1 %28, ptr null, ptr %57
  %59 = call fastcc float @largest_in(i64 %1, i64 1, ptr %58, i64 %10)
  %60 = fcmp ule float %59, 0.000000e+00
  br i1 %60, label %64, label %61

61:
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %63 = load ptr, ptr %62, align 8
  call fastcc void @fail_at(ptr %63, ptr nonnull @.str.4) #30
  unreachable

64:
  %65 = icmp eq i64 %49, 0
  br i1 %65, label %78, label %66

66:
  %67 = getelementptr float, ptr %22, i64 %49
  %68 = getelementptr i8, ptr %67, i64 -4
  %69 = load float, ptr %68, align 4
  %70 = fsub float %69, %51
  %71 = call float @llvm.fabs.f32(float %70)
  %72 = call float @llvm.fabs.f32(float %69)
  %73 = fmul float %72, 0x3EE0000000000000
  %74 = fadd float %73, 0x3C40000000000000
  %75 = fcmp ugt float %71, %74
  %76 = fcmp ugt float %71, %26
  %77 = and i1 %76, %75
  br i1 %77, label %78, label %91

78:
  %79 = add nuw nsw i64 %49, 1
  %80 = icmp slt i64 %79, %7
  br i1 %80, label %81, label %163

81:
  %82 = getelementptr inbounds nuw float, ptr %22, i64 %79
  %83 = load float, ptr %82, align 4
  %84 = fsub float %51, %83
  %85 = call float @llvm.fabs.f32(float %84)
  %86 = fmul float %52, 0x3EE0000000000000
  %87 = fadd float %86, 0x3C40000000000000
  %88 = fcmp ugt float %85, %87
  %89 = fcmp ugt float %85, %26
  %90 = and i1 %88, %89
  br i1 %90, label %163, label %91

91:
  %92 = mul nsw i64 %49, %33
  %93 = getelementptr float, ptr %8, i64 %92
  %94 = select i1 %31, ptr null, ptr %93
  %95 = call fastcc float @largest_in(i64 %1, i64 1, ptr %94, i64 %10)
  %96 = fcmp ule float %95, 0.000000e+00
  br i1 %96, label %97, label %103

97:
  %98 = mul nsw i64 %49, %36
  %99 = getelementptr float, ptr %12, i64 %98
  %100 = select i1 %34, ptr null, ptr %99
  %101 = call fastcc float @largest_in(i64 %7, i64 1, ptr %100, i64 %14)
  %102 = fcmp ule float %101, 0.000000e+00
  br i1 %102, label %163, label %103

103:
  %104 = load ptr, ptr %37, align 8
  %105 = icmp eq ptr %104, null
  %106 = and i1 %53, %105
  %107 = select i1 %106, i1 %38, i1 false
  %108 = select i1 %107, i1 %39, i1 false
  br i1 %108, label %109, label %116

109:
  %110 = mul nsw i64 %45, %49
  %111 = getelementptr float, ptr %43, i64 %110
  %112 = getelementptr float, ptr %40, i64 %49
  %113 = mul nsw i64 %42, %49
  %114 = getelementptr float, ptr %40, i64 %113
  %115 = getelementptr float, ptr %43, i64 %49
  br label %119

116:
  %117 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %118 = load ptr, ptr %117, align 8
  call fastcc void @fail_at(ptr %118, ptr nonnull @.str.4) #30
  unreachable

119:
  %120 = phi i64 [ 0, %109 ], [ %161, %160 ]
  %121 = call i64 @llvm.smin.i64(i64 %120, i64 %49)
  %122 = getelementptr inbounds nuw float, ptr %22, i64 %121
  %123 = load float, ptr %122, align 4
  %124 = call i64 @llvm.smax.i64(i64 %120, i64 %49)
  %125 = getelementptr inbounds nuw float, ptr %22, i64 %124
  %126 = load float, ptr %125, align 4
  %127 = fsub float %123, %126
  %128 = call float @llvm.fabs.f32(float %127)
  %129 = call float @llvm.fabs.f32(float %123)
  %130 = fmul float %129, 0x3EE0000000000000
  %131 = fadd float %130, 0x3C40000000000000
  %132 = fcmp ugt float %128, %131
  br i1 %132, label %133, label %139

133:
  %134 = getelementptr inbounds nuw float, ptr %22, i64 %120
  %135 = load float, ptr %134, align 4
  %136 = fsub float %135, %51
  %137 = call float @llvm.fabs.f32(float %136)
  %138 = fcmp ugt float %137, %26
  br i1 %138, label %160, label %139

139:
  %140 = getelementptr float, ptr %111, i64 %120
  %141 = load float, ptr %140, align 4
  %142 = mul nsw i64 %42, %120
  %143 = getelementptr float, ptr %112, i64 %142
  %144 = load float, ptr %143, align 4
  %145 = fsub float %141, %144
  %146 = call float @llvm.fabs.f32(float %145)
  %147 = fcmp ugt float %146, %46
  br i1 %147, label %157, label %148

148:
  %149 = getelementptr float, ptr %114, i64 %120
  %150 = load float, ptr %149, align 4
  %151 = mul nsw i64 %45, %120
  %152 = getelementptr float, ptr %115, i64 %151
  %153 = load float, ptr %152, align 4
  %154 = fsub float %150, %153
  %155 = call float @llvm.fabs.f32(float %154)
  %156 = fcmp ugt float %155, %46
  br i1 %156, label %157, label %160

157:
  %158 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %159 = load ptr, ptr %158, align 8
  call fastcc void @fail_at(ptr %159, ptr nonnull @.str.4) #30
  unreachable

160:
  %161 = add nuw nsw i64 %120, 1
  %162 = icmp eq i64 %161, %7
  br i1 %162, label %163, label %119

163:
  %164 = add nuw nsw i64 %49, 1
  %165 = icmp eq i64 %164, %7
  br i1 %165, label %47, label %48
}

declare void @enzyme.library.fortran_blas_float.operation.widen.float.o(ptr noundef) #6

declare void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #6

declare noalias ptr @malloc(i64 noundef) #22

declare noalias ptr @calloc(i64 noundef, i64 noundef) #23

declare i64 @llvm.umax.i64(i64, i64) #24

declare i32 @llvm.umax.i32(i32, i32) #24

declare i64 @llvm.smax.i64(i64, i64) #24

declare i64 @llvm.smin.i64(i64, i64) #24

declare i64 @llvm.usub.sat.i64(i64, i64) #24

attributes #0 = { nounwind }
attributes #1 = { noinline nounwind }
attributes #2 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nounwind }
attributes #7 = { nofree noinline norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #8 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #9 = { nofree noinline norecurse nosync nounwind memory(argmem: write) }
attributes #10 = { nofree noinline norecurse nosync nounwind memory(argmem: read) }
attributes #11 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #12 = { nofree noinline nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #13 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #14 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #15 = { cold noinline noreturn nounwind optsize }
attributes #16 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #17 = { noreturn nounwind }
attributes #18 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #19 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) }
attributes #20 = { nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #21 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #22 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) }
attributes #23 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #24 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #25 = { nounwind }
attributes #26 = { nounwind allocsize(0,1) }
attributes #27 = { noreturn nounwind }
attributes #28 = { nounwind willreturn memory(none) }
attributes #29 = { nounwind allocsize(0) }
attributes #30 = { cold noreturn }
attributes #31 = { nounwind willreturn memory(read) }
