; Generated from cblas_double.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.View = type { ptr, i64 }

@.str = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1

define void @gemm.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %9 = load ptr, ptr %8, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %80, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %13 = load i64, ptr %12, align 8
  %14 = icmp slt i64 %13, 1
  br i1 %14, label %80, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %17 = load i64, ptr %16, align 8
  %18 = icmp sgt i64 %17, 0
  br i1 %18, label %19, label %80

19:
  %20 = load i64, ptr %0, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %22 = load i64, ptr %21, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %26 = load i64, ptr %25, align 8
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %28 = load i64, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 184
  call fastcc void @tangent_of_scaling(i32 0, i64 %24, i64 %26, ptr nonnull %29, ptr nonnull %30)
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %33 = load ptr, ptr %32, align 8
  %34 = icmp eq ptr %33, null
  br i1 %34, label %48, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %37 = load ptr, ptr %36, align 8
  %38 = load double, ptr %37, align 8
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %40 = load i64, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %42 = load ptr, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %44 = load i64, ptr %43, align 8
  %45 = load ptr, ptr %8, align 8
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %47 = load i64, ptr %46, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store double %38, ptr %2, align 8
  store double 1.000000e+00, ptr %3, align 8
  call void @operation.gemm.double.rrrrw(i64 %20, i64 %22, i64 %24, i64 %26, i64 %28, ptr nonnull %2, ptr nonnull %33, i64 %40, ptr %42, i64 %44, ptr nonnull %3, ptr %45, i64 %47) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %51 = load ptr, ptr %50, align 8
  %52 = icmp eq ptr %51, null
  br i1 %52, label %65, label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %55 = load ptr, ptr %54, align 8
  %56 = load double, ptr %55, align 8
  %57 = load ptr, ptr %31, align 8
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %59 = load i64, ptr %58, align 8
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %61 = load i64, ptr %60, align 8
  %62 = load ptr, ptr %8, align 8
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %64 = load i64, ptr %63, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store double %56, ptr %4, align 8
  store double 1.000000e+00, ptr %5, align 8
  call void @operation.gemm.double.rrrrw(i64 %20, i64 %22, i64 %24, i64 %26, i64 %28, ptr nonnull %4, ptr %57, i64 %59, ptr nonnull %51, i64 %61, ptr nonnull %5, ptr %62, i64 %64) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %67 = load ptr, ptr %66, align 8
  %68 = icmp eq ptr %67, null
  br i1 %68, label %80, label %69

69:
  %70 = load double, ptr %67, align 8
  %71 = load ptr, ptr %31, align 8
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %73 = load i64, ptr %72, align 8
  %74 = load ptr, ptr %49, align 8
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %76 = load i64, ptr %75, align 8
  %77 = load ptr, ptr %8, align 8
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %79 = load i64, ptr %78, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store double %70, ptr %6, align 8
  store double 1.000000e+00, ptr %7, align 8
  call void @operation.gemm.double.rrrrw(i64 %20, i64 %22, i64 %24, i64 %26, i64 %28, ptr nonnull %6, ptr %71, i64 %73, ptr %74, i64 %76, ptr nonnull %7, ptr %77, i64 %79) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %80

80:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

define internal fastcc void @tangent_of_scaling(i32 range(i32 0, 3) %0, i64 %1, i64 %2, ptr readonly captures(none) %3, ptr readonly captures(none) %4) unnamed_addr #2 {
  %6 = alloca %struct.View, align 8
  %7 = load ptr, ptr %3, align 8
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %12 = load i64, ptr %11, align 8
  call fastcc void @scale(i32 %0, i64 %1, i64 %2, double %8, ptr %10, i64 %12)
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %22, label %16

16:
  %17 = load double, ptr %14, align 8
  %18 = load ptr, ptr %4, align 8
  %19 = load i64, ptr %11, align 8
  %20 = load ptr, ptr %9, align 8
  store ptr %20, ptr %6, align 8
  %21 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %19, ptr %21, align 8
  call fastcc void @add(i32 %0, i64 %1, i64 %2, double %17, ptr %18, i64 %19, ptr nonnull byval(%struct.View) align 8 %6)
  br label %22

22:
  ret void
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define void @gemm.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %122, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8
  %8 = icmp slt i64 %7, 1
  br i1 %8, label %122, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %11 = load i64, ptr %10, align 8
  %12 = icmp sgt i64 %11, 0
  br i1 %12, label %13, label %122

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %15 = load ptr, ptr %14, align 8
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store double %16, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %19 = load ptr, ptr %18, align 8
  %20 = load double, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store double %20, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %26, label %30

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %28 = load ptr, ptr %27, align 8
  %29 = icmp eq ptr %28, null
  br i1 %29, label %58, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %33 = load i64, ptr %32, align 8
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %39, label %35

35:
  %36 = load ptr, ptr %31, align 8
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %38 = load i64, ptr %37, align 8
  br label %54

39:
  %40 = load i64, ptr %0, align 8
  %41 = icmp eq i64 %40, 0
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %44 = select i1 %41, ptr %42, ptr %43
  %45 = load i64, ptr %44, align 8
  %46 = select i1 %41, ptr %43, ptr %42
  %47 = load i64, ptr %46, align 8
  %48 = load ptr, ptr %31, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %50 = load i64, ptr %49, align 8
  %51 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %47, i64 %45, ptr %48, i64 %50)
  %52 = extractvalue { ptr, i64 } %51, 0
  %53 = extractvalue { ptr, i64 } %51, 1
  br label %54

54:
  %55 = phi ptr [ %36, %35 ], [ %52, %39 ]
  %56 = phi i64 [ %38, %35 ], [ %53, %39 ]
  store ptr %55, ptr %31, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store i64 %56, ptr %57, align 8
  br label %58

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %60 = load ptr, ptr %59, align 8
  %61 = icmp eq ptr %60, null
  br i1 %61, label %62, label %66

62:
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %64 = load ptr, ptr %63, align 8
  %65 = icmp eq ptr %64, null
  br i1 %65, label %94, label %66

66:
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %68 = load i64, ptr %67, align 8
  %69 = icmp eq i64 %68, 0
  br i1 %69, label %74, label %70

70:
  %71 = load ptr, ptr %22, align 8
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %73 = load i64, ptr %72, align 8
  br label %90

74:
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %76 = load i64, ptr %75, align 8
  %77 = icmp eq i64 %76, 0
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %79 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %80 = select i1 %77, ptr %78, ptr %79
  %81 = load i64, ptr %80, align 8
  %82 = select i1 %77, ptr %79, ptr %78
  %83 = load i64, ptr %82, align 8
  %84 = load ptr, ptr %22, align 8
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %86 = load i64, ptr %85, align 8
  %87 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %83, i64 %81, ptr %84, i64 %86)
  %88 = extractvalue { ptr, i64 } %87, 0
  %89 = extractvalue { ptr, i64 } %87, 1
  br label %90

90:
  %91 = phi ptr [ %71, %70 ], [ %88, %74 ]
  %92 = phi i64 [ %73, %70 ], [ %89, %74 ]
  store ptr %91, ptr %22, align 8
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 136
  store i64 %92, ptr %93, align 8
  br label %94

94:
  %95 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %96 = load ptr, ptr %95, align 8
  %97 = icmp eq ptr %96, null
  br i1 %97, label %122, label %98

98:
  %99 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %100 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %101 = load i64, ptr %100, align 8
  %102 = icmp eq i64 %101, 0
  br i1 %102, label %107, label %103

103:
  %104 = load ptr, ptr %99, align 8
  %105 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %106 = load i64, ptr %105, align 8
  br label %118

107:
  %108 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %109 = load i64, ptr %108, align 8
  %110 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %111 = load i64, ptr %110, align 8
  %112 = load ptr, ptr %99, align 8
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %114 = load i64, ptr %113, align 8
  %115 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %111, i64 %109, ptr %112, i64 %114)
  %116 = extractvalue { ptr, i64 } %115, 0
  %117 = extractvalue { ptr, i64 } %115, 1
  br label %118

118:
  %119 = phi ptr [ %104, %103 ], [ %116, %107 ]
  %120 = phi i64 [ %106, %103 ], [ %117, %107 ]
  store ptr %119, ptr %99, align 8
  %121 = getelementptr inbounds nuw i8, ptr %0, i64 208
  store i64 %120, ptr %121, align 8
  br label %122

122:
  ret void
}

define void @gemm.reverse(ptr readonly %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  %10 = alloca double, align 8
  %11 = alloca double, align 8
  %12 = alloca double, align 8
  %13 = alloca double, align 8
  %14 = alloca %struct.View, align 8
  %15 = alloca %struct.View, align 8
  %16 = alloca %struct.View, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %165, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %22 = load i64, ptr %21, align 8
  %23 = icmp slt i64 %22, 1
  br i1 %23, label %165, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %26 = load i64, ptr %25, align 8
  %27 = icmp sgt i64 %26, 0
  br i1 %27, label %28, label %165

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %30 = load i64, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %32 = load i64, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %34 = load i64, ptr %33, align 8
  %35 = icmp sgt i64 %34, 0
  br i1 %35, label %36, label %155

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %38 = load ptr, ptr %37, align 8
  %39 = icmp eq ptr %38, null
  br i1 %39, label %91, label %40

40:
  %41 = load i64, ptr %0, align 8
  %42 = icmp eq i64 %41, 0
  %43 = select i1 %42, i64 %30, i64 %34
  %44 = select i1 %42, i64 %34, i64 %30
  %45 = shl i64 %30, 3
  %46 = mul i64 %45, %34
  %47 = call i64 @llvm.umax.i64(i64 %46, i64 1)
  %48 = call noalias ptr @calloc(i64 %47, i64 1) #15
  %49 = icmp eq ptr %48, null
  br i1 %49, label %50, label %51

50:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #16
  unreachable

51:
  %52 = call i64 @llvm.smax.i64(i64 %43, i64 1)
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %54 = load i64, ptr %53, align 8
  br i1 %42, label %62, label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %57 = load ptr, ptr %56, align 8
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %59 = load i64, ptr %58, align 8
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %61 = load i64, ptr %60, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store double 1.000000e+00, ptr %2, align 8
  store double 1.000000e+00, ptr %3, align 8
  call void @operation.gemm.double.rrrrw(i64 %54, i64 1, i64 %34, i64 %30, i64 %32, ptr nonnull %2, ptr %57, i64 %59, ptr nonnull %18, i64 %61, ptr nonnull %3, ptr nonnull %48, i64 %52) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %71

62:
  %63 = icmp eq i64 %54, 0
  %64 = zext i1 %63 to i64
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %66 = load i64, ptr %65, align 8
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %68 = load ptr, ptr %67, align 8
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %70 = load i64, ptr %69, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store double 1.000000e+00, ptr %4, align 8
  store double 1.000000e+00, ptr %5, align 8
  call void @operation.gemm.double.rrrrw(i64 0, i64 %64, i64 %30, i64 %34, i64 %32, ptr nonnull %4, ptr nonnull %18, i64 %66, ptr %68, i64 %70, ptr nonnull %5, ptr nonnull %48, i64 %52) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %71

71:
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %73 = load ptr, ptr %72, align 8
  store ptr %73, ptr %14, align 8
  %74 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %76 = load i64, ptr %75, align 8
  store i64 %76, ptr %74, align 8
  %77 = call fastcc double @inner(i32 0, i64 %43, i64 %44, ptr nonnull %48, i64 %52, ptr nonnull byval(%struct.View) align 8 %14)
  %78 = load ptr, ptr %37, align 8
  %79 = load double, ptr %78, align 8
  %80 = fadd double %77, %79
  store double %80, ptr %78, align 8
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %82 = load ptr, ptr %81, align 8
  %83 = icmp eq ptr %82, null
  br i1 %83, label %90, label %84

84:
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %86 = load double, ptr %85, align 8
  store ptr %82, ptr %15, align 8
  %87 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %88 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %89 = load i64, ptr %88, align 8
  store i64 %89, ptr %87, align 8
  call fastcc void @add(i32 0, i64 %43, i64 %44, double %86, ptr nonnull %48, i64 %52, ptr nonnull byval(%struct.View) align 8 %15)
  br label %90

90:
  call void @free(ptr %48) #14
  br label %120

91:
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %93 = load ptr, ptr %92, align 8
  %94 = icmp eq ptr %93, null
  br i1 %94, label %120, label %95

95:
  %96 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %97 = load double, ptr %96, align 8
  %98 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %99 = load i64, ptr %98, align 8
  %100 = load i64, ptr %0, align 8
  %101 = icmp eq i64 %100, 0
  %102 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %103 = load i64, ptr %102, align 8
  br i1 %101, label %111, label %104

104:
  %105 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %106 = load ptr, ptr %105, align 8
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %108 = load i64, ptr %107, align 8
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %110 = load i64, ptr %109, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store double %97, ptr %6, align 8
  store double 1.000000e+00, ptr %7, align 8
  call void @operation.gemm.double.rrrrw(i64 %103, i64 1, i64 %34, i64 %30, i64 %32, ptr nonnull %6, ptr %106, i64 %108, ptr nonnull %18, i64 %110, ptr nonnull %7, ptr nonnull %93, i64 %99) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %120

111:
  %112 = icmp eq i64 %103, 0
  %113 = zext i1 %112 to i64
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %115 = load i64, ptr %114, align 8
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %117 = load ptr, ptr %116, align 8
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %119 = load i64, ptr %118, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  store double %97, ptr %8, align 8
  store double 1.000000e+00, ptr %9, align 8
  call void @operation.gemm.double.rrrrw(i64 0, i64 %113, i64 %30, i64 %34, i64 %32, ptr nonnull %8, ptr nonnull %18, i64 %115, ptr %117, i64 %119, ptr nonnull %9, ptr nonnull %93, i64 %99) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br label %120

120:
  %121 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %122 = load ptr, ptr %121, align 8
  %123 = icmp eq ptr %122, null
  br i1 %123, label %155, label %124

124:
  %125 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %126 = load i64, ptr %125, align 8
  %127 = icmp eq i64 %126, 0
  %128 = load i64, ptr %0, align 8
  br i1 %127, label %141, label %129

129:
  %130 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %131 = load double, ptr %130, align 8
  %132 = load ptr, ptr %17, align 8
  %133 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %134 = load i64, ptr %133, align 8
  %135 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %136 = load ptr, ptr %135, align 8
  %137 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %138 = load i64, ptr %137, align 8
  %139 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %140 = load i64, ptr %139, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  store double %131, ptr %10, align 8
  store double 1.000000e+00, ptr %11, align 8
  call void @operation.gemm.double.rrrrw(i64 1, i64 %128, i64 %32, i64 %34, i64 %30, ptr nonnull %10, ptr %132, i64 %134, ptr %136, i64 %138, ptr nonnull %11, ptr nonnull %122, i64 %140) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %155

141:
  %142 = icmp eq i64 %128, 0
  %143 = zext i1 %142 to i64
  %144 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %145 = load double, ptr %144, align 8
  %146 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %147 = load ptr, ptr %146, align 8
  %148 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %149 = load i64, ptr %148, align 8
  %150 = load ptr, ptr %17, align 8
  %151 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %152 = load i64, ptr %151, align 8
  %153 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %154 = load i64, ptr %153, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  store double %145, ptr %12, align 8
  store double 1.000000e+00, ptr %13, align 8
  call void @operation.gemm.double.rrrrw(i64 %143, i64 0, i64 %34, i64 %32, i64 %30, ptr nonnull %12, ptr %147, i64 %149, ptr %150, i64 %152, ptr nonnull %13, ptr nonnull %122, i64 %154) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  br label %155

155:
  %156 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %157 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %158 = load ptr, ptr %157, align 8
  %159 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %160 = load i64, ptr %159, align 8
  %161 = load ptr, ptr %17, align 8
  store ptr %161, ptr %16, align 8
  %162 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %163 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %164 = load i64, ptr %163, align 8
  store i64 %164, ptr %162, align 8
  call fastcc void @reverse_matrix_scaling(i32 0, i64 %30, i64 %32, ptr nonnull %156, ptr %158, i64 %160, ptr nonnull byval(%struct.View) align 8 %16)
  br label %165

165:
  ret void
}

define internal fastcc double @inner(i32 range(i32 0, 3) %0, i64 %1, i64 %2, ptr %3, i64 %4, ptr readonly byval(%struct.View) align 8 captures(none) %5) unnamed_addr #2 {
  %7 = alloca double, align 8
  %8 = icmp sgt i64 %2, 0
  br i1 %8, label %9, label %16

9:
  %10 = icmp samesign ult i32 %0, 2
  %11 = and i32 %0, 1
  %12 = icmp eq i32 %11, 0
  %13 = load ptr, ptr %5, align 8
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %15 = load i64, ptr %14, align 8
  br label %18

16:
  %17 = phi double [ 0.000000e+00, %6 ], [ %32, %18 ]
  ret double %17

18:
  %19 = phi double [ 0.000000e+00, %9 ], [ %32, %18 ]
  %20 = phi i64 [ 0, %9 ], [ %22, %18 ]
  %21 = select i1 %10, i64 0, i64 %20
  %22 = add nuw nsw i64 %20, 1
  %23 = select i1 %12, i64 %1, i64 %22
  %24 = sub nsw i64 %23, %21
  %25 = mul nsw i64 %20, %4
  %26 = getelementptr double, ptr %3, i64 %21
  %27 = getelementptr double, ptr %26, i64 %25
  %28 = mul nsw i64 %15, %20
  %29 = getelementptr double, ptr %13, i64 %21
  %30 = getelementptr double, ptr %29, i64 %28
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #14
  call void @operation.dot.double.rrw(i64 %24, ptr %27, i64 1, ptr %30, i64 1, ptr nonnull %7) #14
  %31 = load double, ptr %7, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #14
  %32 = fadd double %19, %31
  %33 = icmp eq i64 %22, %2
  br i1 %33, label %16, label %18
}

define internal fastcc void @add(i32 range(i32 0, 8) %0, i64 %1, i64 %2, double %3, ptr %4, i64 %5, ptr readonly byval(%struct.View) align 8 captures(none) %6) unnamed_addr #2 {
  %8 = alloca double, align 8
  %9 = icmp sgt i64 %2, 0
  br i1 %9, label %10, label %22

10:
  %11 = and i32 %0, 2
  %12 = icmp eq i32 %11, 0
  %13 = icmp samesign ugt i32 %0, 3
  %14 = zext i1 %13 to i64
  %15 = and i32 %0, 1
  %16 = icmp eq i32 %15, 0
  %17 = icmp samesign ult i32 %0, 4
  %18 = zext i1 %17 to i64
  %19 = load ptr, ptr %6, align 8
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %21 = load i64, ptr %20, align 8
  br label %23

22:
  ret void

23:
  %24 = phi i64 [ 0, %10 ], [ %36, %23 ]
  %25 = add nuw nsw i64 %24, %14
  %26 = select i1 %12, i64 0, i64 %25
  %27 = add nuw nsw i64 %24, %18
  %28 = select i1 %16, i64 %1, i64 %27
  %29 = sub nsw i64 %28, %26
  %30 = mul nsw i64 %24, %5
  %31 = getelementptr double, ptr %4, i64 %26
  %32 = getelementptr double, ptr %31, i64 %30
  %33 = mul nsw i64 %21, %24
  %34 = getelementptr double, ptr %19, i64 %26
  %35 = getelementptr double, ptr %34, i64 %33
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  store double %3, ptr %8, align 8
  call void @operation.axpy.double.rrw(i64 %29, ptr nonnull %8, ptr %32, i64 1, ptr %35, i64 1) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  %36 = add nuw nsw i64 %24, 1
  %37 = icmp eq i64 %36, %2
  br i1 %37, label %22, label %23
}

declare void @free(ptr allocptr captures(none)) #3

define internal fastcc void @reverse_matrix_scaling(i32 range(i32 0, 3) %0, i64 %1, i64 %2, ptr readonly captures(none) %3, ptr %4, i64 %5, ptr readonly byval(%struct.View) align 8 captures(none) %6) unnamed_addr #2 {
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %9 = load ptr, ptr %8, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %16, label %11

11:
  %12 = call fastcc double @inner(i32 %0, i64 %1, i64 %2, ptr %4, i64 %5, ptr nonnull byval(%struct.View) align 8 %6)
  %13 = load ptr, ptr %8, align 8
  %14 = load double, ptr %13, align 8
  %15 = fadd double %12, %14
  store double %15, ptr %13, align 8
  br label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %18 = load double, ptr %17, align 8
  %19 = load ptr, ptr %6, align 8
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %21 = load i64, ptr %20, align 8
  call fastcc void @scale(i32 %0, i64 %1, i64 %2, double %18, ptr %19, i64 %21)
  ret void
}

define void @syrk.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca %struct.View, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %9 = load ptr, ptr %8, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %69, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %13 = load i64, ptr %12, align 8
  %14 = icmp slt i64 %13, 1
  br i1 %14, label %69, label %15

15:
  %16 = load i64, ptr %0, align 8
  %17 = icmp eq i64 %16, 0
  %18 = select i1 %17, i32 2, i32 1
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 104
  call fastcc void @tangent_of_scaling(i32 %18, i64 %13, i64 %13, ptr nonnull %19, ptr nonnull %7)
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %22 = load ptr, ptr %21, align 8
  %23 = icmp eq ptr %22, null
  br i1 %23, label %38, label %24

24:
  %25 = load i64, ptr %0, align 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %29 = load i64, ptr %28, align 8
  %30 = load double, ptr %22, align 8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %32 = load ptr, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %34 = load i64, ptr %33, align 8
  %35 = load ptr, ptr %8, align 8
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %37 = load i64, ptr %36, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store double %30, ptr %2, align 8
  store double 1.000000e+00, ptr %3, align 8
  call void @operation.syrk.double.rrrw(i64 %25, i64 %27, i64 %13, i64 %29, ptr nonnull %2, ptr %32, i64 %34, ptr nonnull %3, ptr %35, i64 %37) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %40 = load ptr, ptr %39, align 8
  %41 = icmp eq ptr %40, null
  br i1 %41, label %69, label %42

42:
  %43 = shl i64 %13, 3
  %44 = mul i64 %43, %13
  %45 = call i64 @llvm.umax.i64(i64 %44, i64 1)
  %46 = call noalias ptr @calloc(i64 %45, i64 1) #15
  %47 = icmp eq ptr %46, null
  br i1 %47, label %48, label %49

48:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #16
  unreachable

49:
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %51 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %53 = load i64, ptr %52, align 8
  %54 = icmp eq i64 %53, 0
  %55 = zext i1 %54 to i64
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %57 = load i64, ptr %56, align 8
  %58 = load ptr, ptr %20, align 8
  %59 = load double, ptr %58, align 8
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %61 = load i64, ptr %60, align 8
  %62 = load ptr, ptr %50, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store double %59, ptr %4, align 8
  store double 0.000000e+00, ptr %5, align 8
  call void @operation.gemm.double.rrrrw(i64 %53, i64 %55, i64 %13, i64 %13, i64 %57, ptr nonnull %4, ptr nonnull %40, i64 %61, ptr %62, i64 %61, ptr nonnull %5, ptr nonnull %46, i64 %51) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  %63 = load ptr, ptr %8, align 8
  store ptr %63, ptr %6, align 8
  %64 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %66 = load i64, ptr %65, align 8
  store i64 %66, ptr %64, align 8
  call fastcc void @add(i32 %18, i64 %13, i64 %13, double 1.000000e+00, ptr nonnull %46, i64 %51, ptr nonnull byval(%struct.View) align 8 %6)
  %67 = load ptr, ptr %8, align 8
  %68 = load i64, ptr %65, align 8
  call fastcc void @add_transposed(i32 %18, i64 %13, ptr nonnull %46, i64 %51, ptr %67, i64 %68)
  call void @free(ptr %46) #14
  br label %69

69:
  ret void
}

define internal fastcc void @add_transposed(i32 range(i32 1, 3) %0, i64 %1, ptr readonly captures(none) %2, i64 %3, ptr captures(none) %4, i64 %5) unnamed_addr #4 {
  %7 = icmp sgt i64 %1, 0
  br i1 %7, label %8, label %14

8:
  %9 = icmp samesign ult i32 %0, 2
  %10 = and i32 %0, 1
  %11 = icmp eq i32 %10, 0
  br label %15

12:
  %13 = icmp eq i64 %18, %1
  br i1 %13, label %14, label %15

14:
  ret void

15:
  %16 = phi i64 [ 0, %8 ], [ %18, %12 ]
  %17 = select i1 %9, i64 0, i64 %16
  %18 = add nuw nsw i64 %16, 1
  %19 = select i1 %11, i64 %1, i64 %18
  %20 = icmp slt i64 %17, %19
  br i1 %20, label %21, label %12

21:
  %22 = getelementptr double, ptr %2, i64 %16
  %23 = mul nsw i64 %16, %5
  %24 = getelementptr double, ptr %4, i64 %23
  br label %25

25:
  %26 = phi i64 [ %17, %21 ], [ %33, %25 ]
  %27 = mul nsw i64 %26, %3
  %28 = getelementptr double, ptr %22, i64 %27
  %29 = load double, ptr %28, align 8
  %30 = getelementptr double, ptr %24, i64 %26
  %31 = load double, ptr %30, align 8
  %32 = fadd double %29, %31
  store double %32, ptr %30, align 8
  %33 = add nuw nsw i64 %26, 1
  %34 = icmp eq i64 %33, %19
  br i1 %34, label %12, label %25
}

define void @syrk.keep_before(ptr captures(none) initializes((56, 64), (128, 136)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8
  %4 = load double, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store double %4, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %7 = load ptr, ptr %6, align 8
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 128
  store double %8, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %18

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %46, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %20 = load i64, ptr %19, align 8
  %21 = icmp eq i64 %20, 0
  br i1 %21, label %26, label %22

22:
  %23 = load ptr, ptr %10, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %25 = load i64, ptr %24, align 8
  br label %42

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %28 = load i64, ptr %27, align 8
  %29 = icmp eq i64 %28, 0
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %32 = select i1 %29, ptr %30, ptr %31
  %33 = load i64, ptr %32, align 8
  %34 = select i1 %29, ptr %31, ptr %30
  %35 = load i64, ptr %34, align 8
  %36 = load ptr, ptr %10, align 8
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %38 = load i64, ptr %37, align 8
  %39 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %35, i64 %33, ptr %36, i64 %38)
  %40 = extractvalue { ptr, i64 } %39, 0
  %41 = extractvalue { ptr, i64 } %39, 1
  br label %42

42:
  %43 = phi ptr [ %23, %22 ], [ %40, %26 ]
  %44 = phi i64 [ %25, %22 ], [ %41, %26 ]
  store ptr %43, ptr %10, align 8
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store i64 %44, ptr %45, align 8
  br label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %48 = load ptr, ptr %47, align 8
  %49 = icmp eq ptr %48, null
  br i1 %49, label %75, label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %53 = load i64, ptr %52, align 8
  %54 = icmp eq i64 %53, 0
  br i1 %54, label %59, label %55

55:
  %56 = load ptr, ptr %51, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %58 = load i64, ptr %57, align 8
  br label %71

59:
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %61 = load i64, ptr %60, align 8
  %62 = load i64, ptr %0, align 8
  %63 = icmp eq i64 %62, 0
  %64 = select i1 %63, i32 2, i32 1
  %65 = load ptr, ptr %51, align 8
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %67 = load i64, ptr %66, align 8
  %68 = call fastcc { ptr, i64 } @on_tape(i32 range(i32 0, 8) %64, i64 %61, i64 %61, ptr %65, i64 %67)
  %69 = extractvalue { ptr, i64 } %68, 0
  %70 = extractvalue { ptr, i64 } %68, 1
  br label %71

71:
  %72 = phi ptr [ %56, %55 ], [ %69, %59 ]
  %73 = phi i64 [ %58, %55 ], [ %70, %59 ]
  store ptr %72, ptr %51, align 8
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store i64 %73, ptr %74, align 8
  br label %75

75:
  ret void
}

define void @syrk.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca %struct.View, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.View, align 8
  %6 = alloca %struct.View, align 8
  %7 = alloca %struct.View, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %121, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load i64, ptr %13, align 8
  %15 = icmp slt i64 %14, 1
  br i1 %15, label %121, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %18 = load i64, ptr %17, align 8
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %23, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %22 = load i64, ptr %21, align 8
  br label %23

23:
  %24 = phi i64 [ %22, %20 ], [ %14, %16 ]
  br i1 %19, label %25, label %28

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %27 = load i64, ptr %26, align 8
  br label %28

28:
  %29 = phi i64 [ %27, %25 ], [ %14, %23 ]
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %31 = load i64, ptr %30, align 8
  %32 = icmp sgt i64 %31, 0
  br i1 %32, label %33, label %109

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %36 = load ptr, ptr %35, align 8
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %42

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %40 = load ptr, ptr %39, align 8
  %41 = icmp eq ptr %40, null
  br i1 %41, label %109, label %42

42:
  %43 = load i64, ptr %0, align 8
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %45 = load i64, ptr %44, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %46 = shl i64 %14, 3
  %47 = mul i64 %46, %14
  %48 = call i64 @llvm.umax.i64(i64 %47, i64 1)
  %49 = call noalias ptr @calloc(i64 %48, i64 1) #15
  %50 = icmp eq ptr %49, null
  br i1 %50, label %51, label %52

51:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #16
  unreachable

52:
  %53 = icmp eq i64 %43, 0
  %54 = select i1 %53, i32 2, i32 1
  %55 = call i64 @llvm.smax.i64(i64 %14, i64 1)
  store ptr %49, ptr %2, align 8
  %56 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i64 %55, ptr %56, align 8
  call fastcc void @assign(i32 range(i32 1, 8) %54, i64 %14, i64 %14, ptr nonnull %10, i64 %45, ptr nonnull byval(%struct.View) align 8 %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %57 = shl i64 %24, 3
  %58 = mul i64 %57, %29
  %59 = call i64 @llvm.umax.i64(i64 %58, i64 1)
  %60 = call noalias ptr @calloc(i64 %59, i64 1) #15
  %61 = icmp eq ptr %60, null
  br i1 %61, label %62, label %63

62:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #16
  unreachable

63:
  %64 = call i64 @llvm.smax.i64(i64 %24, i64 1)
  %65 = load i64, ptr %0, align 8
  %66 = icmp eq i64 %65, 0
  %67 = select i1 %66, i32 1, i32 2
  %68 = load ptr, ptr %9, align 8
  %69 = load i64, ptr %44, align 8
  call fastcc void @add_transposed(i32 %67, i64 %14, ptr %68, i64 %69, ptr nonnull %49, i64 %55)
  %70 = load i64, ptr %17, align 8
  %71 = icmp eq i64 %70, 0
  br i1 %71, label %76, label %72

72:
  %73 = load ptr, ptr %34, align 8
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %75 = load i64, ptr %74, align 8
  br label %76

76:
  %77 = phi i64 [ %75, %72 ], [ %55, %63 ]
  %78 = phi ptr [ %73, %72 ], [ %49, %63 ]
  br i1 %71, label %79, label %83

79:
  %80 = load ptr, ptr %34, align 8
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %82 = load i64, ptr %81, align 8
  br label %83

83:
  %84 = phi i64 [ %82, %79 ], [ %55, %76 ]
  %85 = phi ptr [ %80, %79 ], [ %49, %76 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store double 1.000000e+00, ptr %3, align 8
  store double 0.000000e+00, ptr %4, align 8
  call void @operation.gemm.double.rrrrw(i64 0, i64 0, i64 %24, i64 %29, i64 %14, ptr nonnull %3, ptr %78, i64 %77, ptr %85, i64 %84, ptr nonnull %4, ptr nonnull %60, i64 %64) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %86 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %87 = load ptr, ptr %86, align 8
  %88 = icmp eq ptr %87, null
  br i1 %88, label %99, label %89

89:
  %90 = load ptr, ptr %34, align 8
  store ptr %90, ptr %5, align 8
  %91 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %93 = load i64, ptr %92, align 8
  store i64 %93, ptr %91, align 8
  %94 = call fastcc double @inner(i32 0, i64 %24, i64 %29, ptr nonnull %60, i64 %64, ptr nonnull byval(%struct.View) align 8 %5)
  %95 = fmul double %94, 5.000000e-01
  %96 = load ptr, ptr %86, align 8
  %97 = load double, ptr %96, align 8
  %98 = fadd double %95, %97
  store double %98, ptr %96, align 8
  br label %99

99:
  %100 = load ptr, ptr %35, align 8
  %101 = icmp eq ptr %100, null
  br i1 %101, label %108, label %102

102:
  %103 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %104 = load double, ptr %103, align 8
  store ptr %100, ptr %6, align 8
  %105 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %107 = load i64, ptr %106, align 8
  store i64 %107, ptr %105, align 8
  call fastcc void @add(i32 0, i64 %24, i64 %29, double %104, ptr nonnull %60, i64 %64, ptr nonnull byval(%struct.View) align 8 %6)
  br label %108

108:
  call void @free(ptr %49) #14
  call void @free(ptr %60) #14
  br label %109

109:
  %110 = load i64, ptr %0, align 8
  %111 = icmp eq i64 %110, 0
  %112 = select i1 %111, i32 2, i32 1
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %114 = load ptr, ptr %8, align 8
  %115 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %116 = load i64, ptr %115, align 8
  %117 = load ptr, ptr %9, align 8
  store ptr %117, ptr %7, align 8
  %118 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %119 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %120 = load i64, ptr %119, align 8
  store i64 %120, ptr %118, align 8
  call fastcc void @reverse_matrix_scaling(i32 %112, i64 %14, i64 %14, ptr nonnull %113, ptr %114, i64 %116, ptr nonnull byval(%struct.View) align 8 %7)
  br label %121

121:
  ret void
}

define void @trsm.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %20, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = load i64, ptr %6, align 8
  %8 = icmp slt i64 %7, 1
  br i1 %8, label %20, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %11 = load i64, ptr %10, align 8
  %12 = icmp sgt i64 %11, 0
  br i1 %12, label %13, label %20

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 120
  call fastcc void @tangent_of_scaling(i32 0, i64 %15, i64 %17, ptr nonnull %18, ptr nonnull %19)
  br label %20

20:
  ret void
}

define void @trsm.tangent_after(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca %struct.View, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %9 = load ptr, ptr %8, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %83, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %13 = load i64, ptr %12, align 8
  %14 = icmp slt i64 %13, 1
  br i1 %14, label %83, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %17 = load i64, ptr %16, align 8
  %18 = icmp sgt i64 %17, 0
  br i1 %18, label %19, label %83

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %22 = load ptr, ptr %21, align 8
  %23 = icmp eq ptr %22, null
  br i1 %23, label %65, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %26 = load i64, ptr %25, align 8
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %28 = load i64, ptr %27, align 8
  %29 = load i64, ptr %0, align 8
  %30 = icmp eq i64 %29, 0
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %33 = select i1 %30, ptr %32, ptr %31
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %36 = load i64, ptr %35, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %37 = shl i64 %34, 3
  %38 = mul i64 %37, %34
  %39 = call i64 @llvm.umax.i64(i64 %38, i64 1)
  %40 = call noalias ptr @calloc(i64 %39, i64 1) #15
  %41 = icmp eq ptr %40, null
  br i1 %41, label %42, label %43

42:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #16
  unreachable

43:
  %44 = icmp eq i64 %26, 0
  %45 = select i1 %44, i32 2, i32 1
  %46 = icmp eq i64 %28, 0
  %47 = select i1 %46, i32 0, i32 4
  %48 = or disjoint i32 %47, %45
  %49 = call i64 @llvm.smax.i64(i64 %34, i64 1)
  store ptr %40, ptr %3, align 8
  %50 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %49, ptr %50, align 8
  call fastcc void @assign(i32 range(i32 1, 8) %48, i64 %34, i64 %34, ptr nonnull %22, i64 %36, ptr nonnull byval(%struct.View) align 8 %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %51 = load i64, ptr %0, align 8
  %52 = icmp eq i64 %51, 0
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %54 = load i64, ptr %53, align 8
  %55 = load i64, ptr %32, align 8
  %56 = load i64, ptr %31, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %58 = load ptr, ptr %57, align 8
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %60 = load i64, ptr %59, align 8
  %61 = load ptr, ptr %8, align 8
  br i1 %52, label %63, label %62

62:
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store double -1.000000e+00, ptr %4, align 8
  store double 1.000000e+00, ptr %5, align 8
  call void @operation.gemm.double.rrrrw(i64 0, i64 %54, i64 %55, i64 %56, i64 %56, ptr nonnull %4, ptr %58, i64 %60, ptr nonnull %40, i64 %49, ptr nonnull %5, ptr %61, i64 %60) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %64

63:
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store double -1.000000e+00, ptr %6, align 8
  store double 1.000000e+00, ptr %7, align 8
  call void @operation.gemm.double.rrrrw(i64 %54, i64 0, i64 %55, i64 %56, i64 %55, ptr nonnull %6, ptr nonnull %40, i64 %49, ptr %58, i64 %60, ptr nonnull %7, ptr %61, i64 %60) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %64

64:
  call void @free(ptr %40) #14
  br label %65

65:
  %66 = load i64, ptr %0, align 8
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %68 = load i64, ptr %67, align 8
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %70 = load i64, ptr %69, align 8
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %72 = load i64, ptr %71, align 8
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %74 = load i64, ptr %73, align 8
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %76 = load i64, ptr %75, align 8
  %77 = load ptr, ptr %20, align 8
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %79 = load i64, ptr %78, align 8
  %80 = load ptr, ptr %8, align 8
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %82 = load i64, ptr %81, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store double 1.000000e+00, ptr %2, align 8
  call void @operation.trsm.double.rrw(i64 %66, i64 %68, i64 %70, i64 %72, i64 %74, i64 %76, ptr nonnull %2, ptr %77, i64 %79, ptr %80, i64 %82) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %83

83:
  ret void
}

define void @trsm.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %67, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = load i64, ptr %6, align 8
  %8 = icmp slt i64 %7, 1
  br i1 %8, label %67, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %11 = load i64, ptr %10, align 8
  %12 = icmp sgt i64 %11, 0
  br i1 %12, label %13, label %67

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %15 = load ptr, ptr %14, align 8
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store double %16, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %28, label %24

24:
  %25 = load ptr, ptr %18, align 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %27 = load i64, ptr %26, align 8
  br label %48

28:
  %29 = load i64, ptr %0, align 8
  %30 = icmp eq i64 %29, 0
  %31 = select i1 %30, ptr %20, ptr %19
  %32 = load i64, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %34 = load i64, ptr %33, align 8
  %35 = icmp eq i64 %34, 0
  %36 = select i1 %35, i32 2, i32 1
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %38 = load i64, ptr %37, align 8
  %39 = icmp eq i64 %38, 0
  %40 = select i1 %39, i32 0, i32 4
  %41 = or disjoint i32 %40, %36
  %42 = load ptr, ptr %18, align 8
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %44 = load i64, ptr %43, align 8
  %45 = call fastcc { ptr, i64 } @on_tape(i32 range(i32 0, 8) %41, i64 %32, i64 %32, ptr %42, i64 %44)
  %46 = extractvalue { ptr, i64 } %45, 0
  %47 = extractvalue { ptr, i64 } %45, 1
  br label %48

48:
  %49 = phi ptr [ %25, %24 ], [ %46, %28 ]
  %50 = phi i64 [ %27, %24 ], [ %47, %28 ]
  store ptr %49, ptr %18, align 8
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store i64 %50, ptr %51, align 8
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %53 = load ptr, ptr %52, align 8
  %54 = icmp eq ptr %53, null
  br i1 %54, label %67, label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %57 = load i64, ptr %20, align 8
  %58 = load i64, ptr %19, align 8
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %60 = load ptr, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %62 = load i64, ptr %61, align 8
  %63 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %57, i64 %58, ptr %60, i64 %62)
  %64 = extractvalue { ptr, i64 } %63, 0
  %65 = extractvalue { ptr, i64 } %63, 1
  store ptr %64, ptr %56, align 8
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i64 %65, ptr %66, align 8
  br label %67

67:
  ret void
}

define internal fastcc { ptr, i64 } @on_tape(i32 range(i32 0, 8) %0, i64 %1, i64 %2, ptr readonly captures(none) %3, i64 %4) unnamed_addr #2 {
  %6 = alloca %struct.View, align 8
  %7 = icmp sgt i64 %1, 0
  %8 = icmp sgt i64 %2, 0
  %9 = and i1 %7, %8
  %10 = shl i64 %1, 3
  %11 = mul i64 %10, %2
  %12 = select i1 %9, i64 %11, i64 0
  %13 = call ptr @enzyme.tape.allocate(i64 %12, i64 64) #14
  store ptr %13, ptr %6, align 8
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %15 = select i1 %7, i64 %1, i64 1
  store i64 %15, ptr %14, align 8
  call fastcc void @assign(i32 %0, i64 %1, i64 %2, ptr %3, i64 %4, ptr nonnull byval(%struct.View) align 8 %6)
  %16 = insertvalue { ptr, i64 } poison, ptr %13, 0
  %17 = insertvalue { ptr, i64 } %16, i64 %15, 1
  ret { ptr, i64 } %17
}

define void @trsm.keep_after(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %41, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = load i64, ptr %6, align 8
  %8 = icmp slt i64 %7, 1
  br i1 %8, label %41, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %11 = load i64, ptr %10, align 8
  %12 = icmp sgt i64 %11, 0
  br i1 %12, label %13, label %41

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %15 = load ptr, ptr %14, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %41, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %20 = load i64, ptr %19, align 8
  %21 = icmp eq i64 %20, 0
  br i1 %21, label %26, label %22

22:
  %23 = load ptr, ptr %18, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %25 = load i64, ptr %24, align 8
  br label %37

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %28 = load i64, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %30 = load i64, ptr %29, align 8
  %31 = load ptr, ptr %18, align 8
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %33 = load i64, ptr %32, align 8
  %34 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %30, i64 %28, ptr %31, i64 %33)
  %35 = extractvalue { ptr, i64 } %34, 0
  %36 = extractvalue { ptr, i64 } %34, 1
  br label %37

37:
  %38 = phi ptr [ %23, %22 ], [ %35, %26 ]
  %39 = phi i64 [ %25, %22 ], [ %36, %26 ]
  store ptr %38, ptr %18, align 8
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store i64 %39, ptr %40, align 8
  br label %41

41:
  ret void
}

define void @trsm.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.View, align 8
  %6 = alloca %struct.View, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %87, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %12 = load i64, ptr %11, align 8
  %13 = icmp slt i64 %12, 1
  br i1 %13, label %87, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %16 = load i64, ptr %15, align 8
  %17 = icmp sgt i64 %16, 0
  br i1 %17, label %18, label %87

18:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #14
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 120
  store ptr %8, ptr %5, align 8
  %20 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %22 = load i64, ptr %21, align 8
  store i64 %22, ptr %20, align 8
  %23 = load ptr, ptr %19, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %25 = load i64, ptr %24, align 8
  %26 = load i64, ptr %0, align 8
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %28 = load i64, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %30 = load i64, ptr %29, align 8
  %31 = icmp eq i64 %30, 0
  %32 = zext i1 %31 to i64
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %38 = load i64, ptr %37, align 8
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %40 = load ptr, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %42 = load i64, ptr %41, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store double 1.000000e+00, ptr %2, align 8
  call void @operation.trsm.double.rrw(i64 %26, i64 %28, i64 %32, i64 %34, i64 %36, i64 %38, ptr nonnull %2, ptr %40, i64 %42, ptr nonnull %8, i64 %22) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %44 = load ptr, ptr %43, align 8
  %45 = icmp eq ptr %44, null
  br i1 %45, label %79, label %46

46:
  %47 = load i64, ptr %0, align 8
  %48 = icmp eq i64 %47, 0
  %49 = select i1 %48, ptr %35, ptr %37
  %50 = load i64, ptr %49, align 8
  %51 = load i64, ptr %29, align 8
  %52 = shl i64 %50, 3
  %53 = mul i64 %52, %50
  %54 = call i64 @llvm.umax.i64(i64 %53, i64 1)
  %55 = call noalias ptr @calloc(i64 %54, i64 1) #15
  %56 = icmp eq ptr %55, null
  br i1 %56, label %57, label %58

57:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #16
  unreachable

58:
  %59 = icmp eq i64 %47, %51
  %60 = call i64 @llvm.smax.i64(i64 %50, i64 1)
  %61 = zext i1 %48 to i64
  %62 = select i1 %48, ptr %37, ptr %35
  %63 = load i64, ptr %62, align 8
  %64 = select i1 %59, i64 %22, i64 %25
  %65 = select i1 %59, ptr %8, ptr %23
  %66 = select i1 %59, i64 %25, i64 %22
  %67 = select i1 %59, ptr %23, ptr %8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store double 1.000000e+00, ptr %3, align 8
  store double 0.000000e+00, ptr %4, align 8
  call void @operation.gemm.double.rrrrw(i64 %47, i64 %61, i64 %50, i64 %50, i64 %63, ptr nonnull %3, ptr %65, i64 %64, ptr %67, i64 %66, ptr nonnull %4, ptr nonnull %55, i64 %60) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %68 = load i64, ptr %27, align 8
  %69 = icmp eq i64 %68, 0
  %70 = select i1 %69, i32 2, i32 1
  %71 = load i64, ptr %33, align 8
  %72 = icmp eq i64 %71, 0
  %73 = select i1 %72, i32 0, i32 4
  %74 = or disjoint i32 %73, %70
  %75 = load ptr, ptr %43, align 8
  store ptr %75, ptr %6, align 8
  %76 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %78 = load i64, ptr %77, align 8
  store i64 %78, ptr %76, align 8
  call fastcc void @add(i32 %74, i64 %50, i64 %50, double -1.000000e+00, ptr nonnull %55, i64 %60, ptr nonnull byval(%struct.View) align 8 %6)
  call void @free(ptr %55) #14
  br label %79

79:
  %80 = load i64, ptr %35, align 8
  %81 = load i64, ptr %37, align 8
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %84 = load ptr, ptr %83, align 8
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %86 = load i64, ptr %85, align 8
  call fastcc void @reverse_matrix_scaling(i32 0, i64 %80, i64 %81, ptr nonnull %82, ptr %84, i64 %86, ptr nonnull byval(%struct.View) align 8 %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #14
  br label %87

87:
  ret void
}

define void @gemv.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %9 = load ptr, ptr %8, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %86, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %13 = load i64, ptr %12, align 8
  %14 = icmp slt i64 %13, 1
  br i1 %14, label %86, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %17 = load i64, ptr %16, align 8
  %18 = icmp sgt i64 %17, 0
  br i1 %18, label %19, label %86

19:
  %20 = load i64, ptr %0, align 8
  %21 = icmp eq i64 %20, 0
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %24 = select i1 %21, ptr %23, ptr %22
  %25 = load i64, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 168
  call fastcc void @tangent_of_update(i64 %25, ptr nonnull %26, ptr nonnull %27)
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %30 = load ptr, ptr %29, align 8
  %31 = icmp eq ptr %30, null
  br i1 %31, label %48, label %32

32:
  %33 = load i64, ptr %0, align 8
  %34 = load i64, ptr %23, align 8
  %35 = load i64, ptr %22, align 8
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %37 = load ptr, ptr %36, align 8
  %38 = load double, ptr %37, align 8
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %40 = load i64, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %42 = load ptr, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %44 = load i64, ptr %43, align 8
  %45 = load ptr, ptr %8, align 8
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %47 = load i64, ptr %46, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store double %38, ptr %2, align 8
  store double 1.000000e+00, ptr %3, align 8
  call void @operation.gemv.double.rrrrw(i64 %33, i64 %34, i64 %35, ptr nonnull %2, ptr nonnull %30, i64 %40, ptr %42, i64 %44, ptr nonnull %3, ptr %45, i64 %47) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %51 = load ptr, ptr %50, align 8
  %52 = icmp eq ptr %51, null
  br i1 %52, label %68, label %53

53:
  %54 = load i64, ptr %0, align 8
  %55 = load i64, ptr %23, align 8
  %56 = load i64, ptr %22, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %58 = load ptr, ptr %57, align 8
  %59 = load double, ptr %58, align 8
  %60 = load ptr, ptr %28, align 8
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %62 = load i64, ptr %61, align 8
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %64 = load i64, ptr %63, align 8
  %65 = load ptr, ptr %8, align 8
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %67 = load i64, ptr %66, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store double %59, ptr %4, align 8
  store double 1.000000e+00, ptr %5, align 8
  call void @operation.gemv.double.rrrrw(i64 %54, i64 %55, i64 %56, ptr nonnull %4, ptr %60, i64 %62, ptr nonnull %51, i64 %64, ptr nonnull %5, ptr %65, i64 %67) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %70 = load ptr, ptr %69, align 8
  %71 = icmp eq ptr %70, null
  br i1 %71, label %86, label %72

72:
  %73 = load i64, ptr %0, align 8
  %74 = load i64, ptr %23, align 8
  %75 = load i64, ptr %22, align 8
  %76 = load double, ptr %70, align 8
  %77 = load ptr, ptr %28, align 8
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %79 = load i64, ptr %78, align 8
  %80 = load ptr, ptr %49, align 8
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %82 = load i64, ptr %81, align 8
  %83 = load ptr, ptr %8, align 8
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %85 = load i64, ptr %84, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store double %76, ptr %6, align 8
  store double 1.000000e+00, ptr %7, align 8
  call void @operation.gemv.double.rrrrw(i64 %73, i64 %74, i64 %75, ptr nonnull %6, ptr %77, i64 %79, ptr %80, i64 %82, ptr nonnull %7, ptr %83, i64 %85) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %86

86:
  ret void
}

define internal fastcc void @tangent_of_update(i64 %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2) unnamed_addr #2 {
  %4 = alloca double, align 8
  %5 = load ptr, ptr %1, align 8
  %6 = load double, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %10 = load i64, ptr %9, align 8
  %11 = call i64 @llvm.abs.i64(i64 %10, i1 true)
  %12 = icmp eq i64 %11, 1
  br i1 %12, label %13, label %14

13:
  call fastcc void @scale(i32 0, i64 %0, i64 1, double %6, ptr %8, i64 %10)
  br label %15

14:
  call fastcc void @scale(i32 0, i64 1, i64 %0, double %6, ptr %8, i64 %11)
  br label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %17 = load ptr, ptr %16, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %24, label %19

19:
  %20 = load double, ptr %17, align 8
  %21 = load ptr, ptr %2, align 8
  %22 = load i64, ptr %9, align 8
  %23 = load ptr, ptr %7, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store double %20, ptr %4, align 8
  call void @operation.axpy.double.rrw(i64 %0, ptr nonnull %4, ptr %21, i64 %22, ptr %23, i64 %22) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %24

24:
  ret void
}

define void @gemv.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %105, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load i64, ptr %6, align 8
  %8 = icmp slt i64 %7, 1
  br i1 %8, label %105, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load i64, ptr %10, align 8
  %12 = icmp sgt i64 %11, 0
  br i1 %12, label %13, label %105

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %15 = load ptr, ptr %14, align 8
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store double %16, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %19 = load ptr, ptr %18, align 8
  %20 = load double, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store double %20, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %26, label %30

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %28 = load ptr, ptr %27, align 8
  %29 = icmp eq ptr %28, null
  br i1 %29, label %54, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %33 = load i64, ptr %32, align 8
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %39, label %35

35:
  %36 = load ptr, ptr %31, align 8
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %38 = load i64, ptr %37, align 8
  br label %50

39:
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %41 = load i64, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %43 = load i64, ptr %42, align 8
  %44 = load ptr, ptr %31, align 8
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %46 = load i64, ptr %45, align 8
  %47 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %43, i64 %41, ptr %44, i64 %46)
  %48 = extractvalue { ptr, i64 } %47, 0
  %49 = extractvalue { ptr, i64 } %47, 1
  br label %50

50:
  %51 = phi ptr [ %36, %35 ], [ %48, %39 ]
  %52 = phi i64 [ %38, %35 ], [ %49, %39 ]
  store ptr %51, ptr %31, align 8
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store i64 %52, ptr %53, align 8
  br label %54

54:
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %56 = load ptr, ptr %55, align 8
  %57 = icmp eq ptr %56, null
  br i1 %57, label %58, label %62

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %60 = load ptr, ptr %59, align 8
  %61 = icmp eq ptr %60, null
  br i1 %61, label %81, label %62

62:
  %63 = load i64, ptr %0, align 8
  %64 = icmp eq i64 %63, 0
  %65 = select i1 %64, i64 16, i64 8
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 %65
  %67 = load i64, ptr %66, align 8
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %69 = load i64, ptr %68, align 8
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 120
  store i64 %69, ptr %70, align 8
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %72 = load i64, ptr %71, align 8
  %73 = icmp ne i64 %72, 0
  %74 = icmp slt i64 %67, 1
  %75 = or i1 %74, %73
  br i1 %75, label %81, label %76

76:
  %77 = shl i64 %67, 3
  %78 = call ptr @enzyme.tape.allocate(i64 %77, i64 64) #14
  %79 = load ptr, ptr %22, align 8
  %80 = load i64, ptr %68, align 8
  call void @operation.copy.double.rw(i64 %67, ptr %79, i64 %80, ptr %78, i64 1) #14
  store ptr %78, ptr %22, align 8
  store i64 1, ptr %70, align 8
  br label %81

81:
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %83 = load ptr, ptr %82, align 8
  %84 = icmp eq ptr %83, null
  br i1 %84, label %105, label %85

85:
  %86 = load i64, ptr %0, align 8
  %87 = icmp eq i64 %86, 0
  %88 = select i1 %87, i64 8, i64 16
  %89 = getelementptr inbounds nuw i8, ptr %0, i64 %88
  %90 = load i64, ptr %89, align 8
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %92 = load i64, ptr %91, align 8
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 192
  store i64 %92, ptr %93, align 8
  %94 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %95 = load i64, ptr %94, align 8
  %96 = icmp ne i64 %95, 0
  %97 = icmp slt i64 %90, 1
  %98 = or i1 %97, %96
  br i1 %98, label %105, label %99

99:
  %100 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %101 = shl i64 %90, 3
  %102 = call ptr @enzyme.tape.allocate(i64 %101, i64 64) #14
  %103 = load ptr, ptr %100, align 8
  %104 = load i64, ptr %91, align 8
  call void @operation.copy.double.rw(i64 %90, ptr %103, i64 %104, ptr %102, i64 1) #14
  store ptr %102, ptr %100, align 8
  store i64 1, ptr %93, align 8
  br label %105

105:
  ret void
}

define void @gemv.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %90, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = icmp slt i64 %12, 1
  br i1 %13, label %90, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %16 = load i64, ptr %15, align 8
  %17 = icmp sgt i64 %16, 0
  br i1 %17, label %18, label %90

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %22 = load i64, ptr %21, align 8
  %23 = load i64, ptr %0, align 8
  %24 = icmp eq i64 %23, 0
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %27 = select i1 %24, ptr %26, ptr %25
  %28 = load i64, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %31 = load ptr, ptr %30, align 8
  %32 = icmp eq ptr %31, null
  br i1 %32, label %47, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %35 = load i64, ptr %34, align 8
  %36 = load ptr, ptr %19, align 8
  %37 = load i64, ptr %25, align 8
  %38 = load i64, ptr %26, align 8
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %40 = load double, ptr %39, align 8
  %41 = select i1 %24, ptr %8, ptr %36
  %42 = select i1 %24, i64 %22, i64 %35
  %43 = select i1 %24, ptr %36, ptr %8
  %44 = select i1 %24, i64 %35, i64 %22
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %46 = load i64, ptr %45, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store double %40, ptr %2, align 8
  call void @operation.ger.double.rrrw(i64 %37, i64 %38, ptr nonnull %2, ptr %41, i64 %42, ptr %43, i64 %44, ptr nonnull %31, i64 %46) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %49 = load ptr, ptr %48, align 8
  %50 = icmp eq ptr %49, null
  br i1 %50, label %67, label %51

51:
  %52 = shl i64 %28, 3
  %53 = call i64 @llvm.umax.i64(i64 %52, i64 1)
  %54 = call noalias ptr @calloc(i64 %53, i64 1) #15
  %55 = icmp eq ptr %54, null
  br i1 %55, label %56, label %57

56:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #16
  unreachable

57:
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %59 = load i64, ptr %0, align 8
  %60 = icmp eq i64 %59, 0
  %61 = zext i1 %60 to i64
  %62 = load i64, ptr %25, align 8
  %63 = load i64, ptr %26, align 8
  %64 = load ptr, ptr %29, align 8
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %66 = load i64, ptr %65, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store double 1.000000e+00, ptr %3, align 8
  store double 0.000000e+00, ptr %4, align 8
  call void @operation.gemv.double.rrrrw(i64 %61, i64 %62, i64 %63, ptr nonnull %3, ptr %64, i64 %66, ptr nonnull %8, i64 %22, ptr nonnull %4, ptr nonnull %54, i64 1) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call fastcc void @reverse_scaling(i64 %28, ptr %54, ptr nonnull %58, ptr nonnull %19)
  br label %84

67:
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %69 = load ptr, ptr %68, align 8
  %70 = icmp eq ptr %69, null
  br i1 %70, label %84, label %71

71:
  %72 = load i64, ptr %0, align 8
  %73 = icmp eq i64 %72, 0
  %74 = zext i1 %73 to i64
  %75 = load i64, ptr %25, align 8
  %76 = load i64, ptr %26, align 8
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %78 = load double, ptr %77, align 8
  %79 = load ptr, ptr %29, align 8
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %81 = load i64, ptr %80, align 8
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %83 = load i64, ptr %82, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  store double %78, ptr %5, align 8
  store double 1.000000e+00, ptr %6, align 8
  call void @operation.gemv.double.rrrrw(i64 %74, i64 %75, i64 %76, ptr nonnull %5, ptr %79, i64 %81, ptr nonnull %8, i64 %22, ptr nonnull %6, ptr nonnull %69, i64 %83) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  br label %84

84:
  %85 = load i64, ptr %0, align 8
  %86 = icmp eq i64 %85, 0
  %87 = select i1 %86, ptr %25, ptr %26
  %88 = load i64, ptr %87, align 8
  %89 = getelementptr inbounds nuw i8, ptr %0, i64 136
  call fastcc void @reverse_update(i64 %88, ptr nonnull %89, ptr nonnull %20)
  br label %90

90:
  ret void
}

define internal fastcc void @reverse_scaling(i64 %0, ptr nonnull %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3) unnamed_addr #2 {
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %18, label %10

10:
  %11 = load ptr, ptr %3, align 8
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %13 = load i64, ptr %12, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #14
  call void @operation.dot.double.rrw(i64 %0, ptr nonnull %1, i64 1, ptr %11, i64 %13, ptr nonnull %6) #14
  %14 = load double, ptr %6, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #14
  %15 = load ptr, ptr %7, align 8
  %16 = load double, ptr %15, align 8
  %17 = fadd double %14, %16
  store double %17, ptr %15, align 8
  br label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %27, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %24 = load double, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %26 = load i64, ptr %25, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store double %24, ptr %5, align 8
  call void @operation.axpy.double.rrw(i64 %0, ptr nonnull %5, ptr nonnull %1, i64 1, ptr nonnull %20, i64 %26) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %27

27:
  call void @free(ptr %1) #14
  ret void
}

define internal fastcc void @reverse_update(i64 %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2) unnamed_addr #2 {
  %4 = alloca double, align 8
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %20, label %8

8:
  %9 = load ptr, ptr %2, align 8
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %11 = load i64, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %15 = load i64, ptr %14, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #14
  call void @operation.dot.double.rrw(i64 %0, ptr %9, i64 %11, ptr %13, i64 %15, ptr nonnull %4) #14
  %16 = load double, ptr %4, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #14
  %17 = load ptr, ptr %5, align 8
  %18 = load double, ptr %17, align 8
  %19 = fadd double %16, %18
  store double %19, ptr %17, align 8
  br label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %22 = load double, ptr %21, align 8
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %24 = load ptr, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %26 = load i64, ptr %25, align 8
  %27 = call i64 @llvm.abs.i64(i64 %26, i1 true)
  %28 = icmp eq i64 %27, 1
  br i1 %28, label %29, label %30

29:
  call fastcc void @scale(i32 0, i64 %0, i64 1, double %22, ptr %24, i64 %26)
  br label %31

30:
  call fastcc void @scale(i32 0, i64 1, i64 %0, double %22, ptr %24, i64 %27)
  br label %31

31:
  ret void
}

define void @ger.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %66, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %11 = load ptr, ptr %10, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %28, label %13

13:
  %14 = load i64, ptr %0, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %18 = load ptr, ptr %17, align 8
  %19 = load double, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %21 = load i64, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %23 = load ptr, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %25 = load i64, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %27 = load i64, ptr %26, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store double %19, ptr %2, align 8
  call void @operation.ger.double.rrrw(i64 %14, i64 %16, ptr nonnull %2, ptr nonnull %11, i64 %21, ptr %23, i64 %25, ptr nonnull %6, i64 %27) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %31 = load ptr, ptr %30, align 8
  %32 = icmp eq ptr %31, null
  br i1 %32, label %48, label %33

33:
  %34 = load i64, ptr %0, align 8
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %38 = load ptr, ptr %37, align 8
  %39 = load double, ptr %38, align 8
  %40 = load ptr, ptr %9, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %44 = load i64, ptr %43, align 8
  %45 = load ptr, ptr %5, align 8
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %47 = load i64, ptr %46, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store double %39, ptr %3, align 8
  call void @operation.ger.double.rrrw(i64 %34, i64 %36, ptr nonnull %3, ptr %40, i64 %42, ptr nonnull %31, i64 %44, ptr %45, i64 %47) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %50 = load ptr, ptr %49, align 8
  %51 = icmp eq ptr %50, null
  br i1 %51, label %66, label %52

52:
  %53 = load i64, ptr %0, align 8
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %55 = load i64, ptr %54, align 8
  %56 = load double, ptr %50, align 8
  %57 = load ptr, ptr %9, align 8
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %59 = load i64, ptr %58, align 8
  %60 = load ptr, ptr %29, align 8
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %62 = load i64, ptr %61, align 8
  %63 = load ptr, ptr %5, align 8
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %65 = load i64, ptr %64, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store double %56, ptr %4, align 8
  call void @operation.ger.double.rrrw(i64 %53, i64 %55, ptr nonnull %4, ptr %57, i64 %59, ptr %60, i64 %62, ptr %63, i64 %65) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %66

66:
  ret void
}

define void @ger.keep_before(ptr captures(none) initializes((40, 48)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load ptr, ptr %2, align 8
  %4 = load double, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store double %4, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %14

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %30, label %14

14:
  %15 = load i64, ptr %0, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store i64 %17, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %20 = load i64, ptr %19, align 8
  %21 = icmp ne i64 %20, 0
  %22 = icmp slt i64 %15, 1
  %23 = or i1 %22, %21
  br i1 %23, label %30, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %26 = shl i64 %15, 3
  %27 = call ptr @enzyme.tape.allocate(i64 %26, i64 64) #14
  %28 = load ptr, ptr %25, align 8
  %29 = load i64, ptr %16, align 8
  call void @operation.copy.double.rw(i64 %15, ptr %28, i64 %29, ptr %27, i64 1) #14
  store ptr %27, ptr %25, align 8
  store i64 1, ptr %18, align 8
  br label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %32 = load ptr, ptr %31, align 8
  %33 = icmp eq ptr %32, null
  br i1 %33, label %34, label %38

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %36 = load ptr, ptr %35, align 8
  %37 = icmp eq ptr %36, null
  br i1 %37, label %54, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %40 = load i64, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store i64 %42, ptr %43, align 8
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %45 = load i64, ptr %44, align 8
  %46 = icmp ne i64 %45, 0
  %47 = icmp slt i64 %40, 1
  %48 = or i1 %47, %46
  br i1 %48, label %54, label %49

49:
  %50 = shl i64 %40, 3
  %51 = call ptr @enzyme.tape.allocate(i64 %50, i64 64) #14
  %52 = load ptr, ptr %6, align 8
  %53 = load i64, ptr %41, align 8
  call void @operation.copy.double.rw(i64 %40, ptr %52, i64 %53, ptr %51, i64 1) #14
  store ptr %51, ptr %6, align 8
  store i64 1, ptr %43, align 8
  br label %54

54:
  ret void
}

define void @ger.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %57, label %9

9:
  %10 = load i64, ptr %0, align 8
  %11 = icmp slt i64 %10, 1
  br i1 %11, label %57, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = load i64, ptr %13, align 8
  %15 = icmp slt i64 %14, 1
  br i1 %15, label %57, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %25

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %23 = load ptr, ptr %22, align 8
  %24 = icmp eq ptr %23, null
  br i1 %24, label %40, label %25

25:
  %26 = shl i64 %10, 3
  %27 = call i64 @llvm.umax.i64(i64 %26, i64 1)
  %28 = call noalias ptr @calloc(i64 %27, i64 1) #15
  %29 = icmp eq ptr %28, null
  br i1 %29, label %30, label %31

30:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #16
  unreachable

31:
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %35 = load ptr, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %37 = load i64, ptr %36, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store double 1.000000e+00, ptr %2, align 8
  store double 0.000000e+00, ptr %3, align 8
  call void @operation.gemv.double.rrrrw(i64 0, i64 %10, i64 %14, ptr nonnull %2, ptr nonnull %7, i64 %33, ptr %35, i64 %37, ptr nonnull %3, ptr nonnull %28, i64 1) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %38 = load i64, ptr %0, align 8
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 16
  call fastcc void @reverse_scaling(i64 %38, ptr %28, ptr nonnull %39, ptr nonnull %17)
  br label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %42 = load ptr, ptr %41, align 8
  %43 = icmp eq ptr %42, null
  br i1 %43, label %57, label %44

44:
  %45 = load i64, ptr %0, align 8
  %46 = load i64, ptr %13, align 8
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %48 = load double, ptr %47, align 8
  %49 = load ptr, ptr %6, align 8
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %51 = load i64, ptr %50, align 8
  %52 = load ptr, ptr %17, align 8
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %56 = load i64, ptr %55, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store double %48, ptr %4, align 8
  store double 1.000000e+00, ptr %5, align 8
  call void @operation.gemv.double.rrrrw(i64 1, i64 %45, i64 %46, ptr nonnull %4, ptr %49, i64 %51, ptr %52, i64 %54, ptr nonnull %5, ptr nonnull %42, i64 %56) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %57

57:
  ret void
}

define void @symv.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %9 = load ptr, ptr %8, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %71, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 128
  call fastcc void @tangent_of_update(i64 %14, ptr nonnull %15, ptr nonnull %12)
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %35, label %20

20:
  %21 = load i64, ptr %0, align 8
  %22 = load i64, ptr %13, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = load ptr, ptr %23, align 8
  %25 = load double, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %29 = load ptr, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %31 = load i64, ptr %30, align 8
  %32 = load ptr, ptr %8, align 8
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %34 = load i64, ptr %33, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store double %25, ptr %2, align 8
  store double 1.000000e+00, ptr %3, align 8
  call void @operation.symv.double.rrrrw(i64 %21, i64 %22, ptr nonnull %2, ptr nonnull %18, i64 %27, ptr %29, i64 %31, ptr nonnull %3, ptr %32, i64 %34) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %38 = load ptr, ptr %37, align 8
  %39 = icmp eq ptr %38, null
  br i1 %39, label %54, label %40

40:
  %41 = load i64, ptr %0, align 8
  %42 = load i64, ptr %13, align 8
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %44 = load ptr, ptr %43, align 8
  %45 = load double, ptr %44, align 8
  %46 = load ptr, ptr %16, align 8
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %48 = load i64, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %50 = load i64, ptr %49, align 8
  %51 = load ptr, ptr %8, align 8
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %53 = load i64, ptr %52, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store double %45, ptr %4, align 8
  store double 1.000000e+00, ptr %5, align 8
  call void @operation.symv.double.rrrrw(i64 %41, i64 %42, ptr nonnull %4, ptr %46, i64 %48, ptr nonnull %38, i64 %50, ptr nonnull %5, ptr %51, i64 %53) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %54

54:
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %56 = load ptr, ptr %55, align 8
  %57 = icmp eq ptr %56, null
  br i1 %57, label %71, label %58

58:
  %59 = load i64, ptr %0, align 8
  %60 = load i64, ptr %13, align 8
  %61 = load double, ptr %56, align 8
  %62 = load ptr, ptr %16, align 8
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %64 = load i64, ptr %63, align 8
  %65 = load ptr, ptr %36, align 8
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %67 = load i64, ptr %66, align 8
  %68 = load ptr, ptr %8, align 8
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %70 = load i64, ptr %69, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store double %61, ptr %6, align 8
  store double 1.000000e+00, ptr %7, align 8
  call void @operation.symv.double.rrrrw(i64 %59, i64 %60, ptr nonnull %6, ptr %62, i64 %64, ptr %65, i64 %67, ptr nonnull %7, ptr %68, i64 %70) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %71

71:
  ret void
}

define void @symv.keep_before(ptr captures(none) initializes((40, 48), (152, 160)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load ptr, ptr %2, align 8
  %4 = load double, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store double %4, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %7 = load ptr, ptr %6, align 8
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 152
  store double %8, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %18

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %43, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %21 = load i64, ptr %20, align 8
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %27, label %23

23:
  %24 = load ptr, ptr %19, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %26 = load i64, ptr %25, align 8
  br label %39

27:
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %29 = load i64, ptr %28, align 8
  %30 = load i64, ptr %0, align 8
  %31 = icmp eq i64 %30, 0
  %32 = select i1 %31, i32 2, i32 1
  %33 = load ptr, ptr %19, align 8
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %35 = load i64, ptr %34, align 8
  %36 = call fastcc { ptr, i64 } @on_tape(i32 range(i32 0, 8) %32, i64 %29, i64 %29, ptr %33, i64 %35)
  %37 = extractvalue { ptr, i64 } %36, 0
  %38 = extractvalue { ptr, i64 } %36, 1
  br label %39

39:
  %40 = phi ptr [ %24, %23 ], [ %37, %27 ]
  %41 = phi i64 [ %26, %23 ], [ %38, %27 ]
  store ptr %40, ptr %19, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store i64 %41, ptr %42, align 8
  br label %43

43:
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %45 = load ptr, ptr %44, align 8
  %46 = icmp eq ptr %45, null
  br i1 %46, label %47, label %51

47:
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %49 = load ptr, ptr %48, align 8
  %50 = icmp eq ptr %49, null
  br i1 %50, label %67, label %51

51:
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %53 = load i64, ptr %52, align 8
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %55 = load i64, ptr %54, align 8
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store i64 %55, ptr %56, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %58 = load i64, ptr %57, align 8
  %59 = icmp ne i64 %58, 0
  %60 = icmp slt i64 %53, 1
  %61 = or i1 %60, %59
  br i1 %61, label %67, label %62

62:
  %63 = shl i64 %53, 3
  %64 = call ptr @enzyme.tape.allocate(i64 %63, i64 64) #14
  %65 = load ptr, ptr %10, align 8
  %66 = load i64, ptr %54, align 8
  call void @operation.copy.double.rw(i64 %53, ptr %65, i64 %66, ptr %64, i64 1) #14
  store ptr %64, ptr %10, align 8
  store i64 1, ptr %56, align 8
  br label %67

67:
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %69 = load ptr, ptr %68, align 8
  %70 = icmp eq ptr %69, null
  br i1 %70, label %88, label %71

71:
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %73 = load i64, ptr %72, align 8
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %75 = load i64, ptr %74, align 8
  %76 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store i64 %75, ptr %76, align 8
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %78 = load i64, ptr %77, align 8
  %79 = icmp ne i64 %78, 0
  %80 = icmp slt i64 %73, 1
  %81 = or i1 %80, %79
  br i1 %81, label %88, label %82

82:
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %84 = shl i64 %73, 3
  %85 = call ptr @enzyme.tape.allocate(i64 %84, i64 64) #14
  %86 = load ptr, ptr %83, align 8
  %87 = load i64, ptr %74, align 8
  call void @operation.copy.double.rw(i64 %73, ptr %86, i64 %87, ptr %85, i64 1) #14
  store ptr %85, ptr %83, align 8
  store i64 1, ptr %76, align 8
  br label %88

88:
  ret void
}

define void @symv.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca %struct.View, align 8
  %5 = alloca %struct.View, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %75, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = icmp slt i64 %12, 1
  br i1 %13, label %75, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %17 = load ptr, ptr %16, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %46, label %19

19:
  %20 = load i64, ptr %0, align 8
  %21 = icmp eq i64 %20, 0
  %22 = select i1 %21, i32 2, i32 1
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %24 = load double, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %26 = load i64, ptr %25, align 8
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %28 = load ptr, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %30 = load i64, ptr %29, align 8
  store ptr %17, ptr %4, align 8
  %31 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %33 = load i64, ptr %32, align 8
  store i64 %33, ptr %31, align 8
  call fastcc void @add_outer(i32 %22, i64 %12, double %24, ptr nonnull %8, i64 %26, ptr %28, i64 %30, ptr nonnull byval(%struct.View) align 8 %4)
  %34 = load i64, ptr %0, align 8
  %35 = icmp eq i64 %34, 0
  %36 = select i1 %35, i32 6, i32 5
  %37 = load i64, ptr %11, align 8
  %38 = load double, ptr %23, align 8
  %39 = load ptr, ptr %27, align 8
  %40 = load i64, ptr %29, align 8
  %41 = load ptr, ptr %7, align 8
  %42 = load i64, ptr %25, align 8
  %43 = load ptr, ptr %16, align 8
  store ptr %43, ptr %5, align 8
  %44 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %45 = load i64, ptr %32, align 8
  store i64 %45, ptr %44, align 8
  call fastcc void @add_outer(i32 %36, i64 %37, double %38, ptr %39, i64 %40, ptr %41, i64 %42, ptr nonnull byval(%struct.View) align 8 %5)
  br label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %49 = load ptr, ptr %48, align 8
  %50 = icmp eq ptr %49, null
  br i1 %50, label %51, label %55

51:
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %53 = load ptr, ptr %52, align 8
  %54 = icmp eq ptr %53, null
  br i1 %54, label %72, label %55

55:
  %56 = load i64, ptr %11, align 8
  %57 = shl i64 %56, 3
  %58 = call i64 @llvm.umax.i64(i64 %57, i64 1)
  %59 = call noalias ptr @calloc(i64 %58, i64 1) #15
  %60 = icmp eq ptr %59, null
  br i1 %60, label %61, label %62

61:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #16
  unreachable

62:
  %63 = load i64, ptr %0, align 8
  %64 = load ptr, ptr %15, align 8
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %66 = load i64, ptr %65, align 8
  %67 = load ptr, ptr %7, align 8
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %69 = load i64, ptr %68, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store double 1.000000e+00, ptr %2, align 8
  store double 0.000000e+00, ptr %3, align 8
  call void @operation.symv.double.rrrrw(i64 %63, i64 %56, ptr nonnull %2, ptr %64, i64 %66, ptr %67, i64 %69, ptr nonnull %3, ptr nonnull %59, i64 1) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %70 = load i64, ptr %11, align 8
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 16
  call fastcc void @reverse_scaling(i64 %70, ptr %59, ptr nonnull %71, ptr nonnull %47)
  br label %72

72:
  %73 = load i64, ptr %11, align 8
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 128
  call fastcc void @reverse_update(i64 %73, ptr nonnull %74, ptr nonnull %6)
  br label %75

75:
  ret void
}

define internal fastcc void @add_outer(i32 range(i32 1, 8) %0, i64 %1, double %2, ptr %3, i64 %4, ptr readonly captures(none) %5, i64 %6, ptr readonly byval(%struct.View) align 8 captures(none) %7) unnamed_addr #2 {
  %9 = alloca double, align 8
  %10 = shl i64 %1, 3
  %11 = call i64 @llvm.umax.i64(i64 %10, i64 1)
  %12 = call noalias ptr @calloc(i64 %11, i64 1) #15
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %15

14:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #16
  unreachable

15:
  call void @operation.copy.double.rw(i64 %1, ptr %3, i64 %4, ptr nonnull %12, i64 1) #14
  %16 = icmp sgt i64 %1, 0
  br i1 %16, label %17, label %30

17:
  %18 = and i32 %0, 2
  %19 = icmp eq i32 %18, 0
  %20 = icmp samesign ugt i32 %0, 3
  %21 = zext i1 %20 to i64
  %22 = and i32 %0, 1
  %23 = icmp eq i32 %22, 0
  %24 = icmp samesign ult i32 %0, 4
  %25 = zext i1 %24 to i64
  %26 = icmp slt i64 %6, 0
  %27 = load ptr, ptr %7, align 8
  %28 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %29 = load i64, ptr %28, align 8
  br label %31

30:
  call void @free(ptr %12) #14
  ret void

31:
  %32 = phi i64 [ 0, %17 ], [ %38, %31 ]
  %33 = add nuw nsw i64 %32, %21
  %34 = select i1 %19, i64 0, i64 %33
  %35 = add nuw nsw i64 %32, %25
  %36 = select i1 %23, i64 %1, i64 %35
  %37 = sub nsw i64 %36, %34
  %38 = add nuw nsw i64 %32, 1
  %39 = sub nsw i64 %38, %1
  %40 = select i1 %26, i64 %39, i64 %32
  %41 = mul nsw i64 %40, %6
  %42 = getelementptr inbounds double, ptr %5, i64 %41
  %43 = load double, ptr %42, align 8
  %44 = fmul double %2, %43
  %45 = getelementptr inbounds nuw double, ptr %12, i64 %34
  %46 = mul nsw i64 %29, %32
  %47 = getelementptr double, ptr %27, i64 %34
  %48 = getelementptr double, ptr %47, i64 %46
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  store double %44, ptr %9, align 8
  call void @operation.axpy.double.rrw(i64 %37, ptr nonnull %9, ptr nonnull %45, i64 1, ptr %48, i64 1) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  %49 = icmp eq i64 %38, %1
  br i1 %49, label %30, label %31
}

define void @dot.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %38, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %21, label %12

12:
  %13 = load i64, ptr %0, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %19 = load i64, ptr %18, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #14
  call void @operation.dot.double.rrw(i64 %13, ptr nonnull %10, i64 %15, ptr %17, i64 %19, ptr nonnull %2) #14
  %20 = load double, ptr %2, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #14
  br label %21

21:
  %22 = phi double [ %20, %12 ], [ 0.000000e+00, %7 ]
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %35, label %26

26:
  %27 = load i64, ptr %0, align 8
  %28 = load ptr, ptr %8, align 8
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %30 = load i64, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %32 = load i64, ptr %31, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #14
  call void @operation.dot.double.rrw(i64 %27, ptr %28, i64 %30, ptr nonnull %24, i64 %32, ptr nonnull %3) #14
  %33 = load double, ptr %3, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #14
  %34 = fadd double %22, %33
  br label %35

35:
  %36 = phi double [ %34, %26 ], [ %22, %21 ]
  %37 = load ptr, ptr %4, align 8
  store double %36, ptr %37, align 8
  br label %38

38:
  ret void
}

define void @dot.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %22, label %6

6:
  %7 = load i64, ptr %0, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i64 %9, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = load i64, ptr %11, align 8
  %13 = icmp ne i64 %12, 0
  %14 = icmp slt i64 %7, 1
  %15 = or i1 %14, %13
  br i1 %15, label %22, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %18 = shl i64 %7, 3
  %19 = call ptr @enzyme.tape.allocate(i64 %18, i64 64) #14
  %20 = load ptr, ptr %17, align 8
  %21 = load i64, ptr %8, align 8
  call void @operation.copy.double.rw(i64 %7, ptr %20, i64 %21, ptr %19, i64 1) #14
  store ptr %19, ptr %17, align 8
  store i64 1, ptr %10, align 8
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %41, label %26

26:
  %27 = load i64, ptr %0, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %29 = load i64, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store i64 %29, ptr %30, align 8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %32 = load i64, ptr %31, align 8
  %33 = icmp ne i64 %32, 0
  %34 = icmp slt i64 %27, 1
  %35 = or i1 %34, %33
  br i1 %35, label %41, label %36

36:
  %37 = shl i64 %27, 3
  %38 = call ptr @enzyme.tape.allocate(i64 %37, i64 64) #14
  %39 = load ptr, ptr %2, align 8
  %40 = load i64, ptr %28, align 8
  call void @operation.copy.double.rw(i64 %27, ptr %39, i64 %40, ptr %38, i64 1) #14
  store ptr %38, ptr %2, align 8
  store i64 1, ptr %30, align 8
  br label %41

41:
  ret void
}

define void @dot.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %34, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %19, label %10

10:
  %11 = load i64, ptr %0, align 8
  %12 = load double, ptr %3, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %14 = load ptr, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %18 = load i64, ptr %17, align 8
  call fastcc void @add_vector(i64 %11, double %12, ptr %14, i64 %16, ptr %8, i64 %18)
  br label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %21 = load ptr, ptr %20, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %32, label %23

23:
  %24 = load i64, ptr %0, align 8
  %25 = load ptr, ptr %2, align 8
  %26 = load double, ptr %25, align 8
  %27 = load ptr, ptr %6, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %29 = load i64, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %31 = load i64, ptr %30, align 8
  call fastcc void @add_vector(i64 %24, double %26, ptr %27, i64 %29, ptr %21, i64 %31)
  br label %32

32:
  %33 = load ptr, ptr %2, align 8
  store double 0.000000e+00, ptr %33, align 8
  br label %34

34:
  ret void
}

define internal fastcc void @add_vector(i64 %0, double %1, ptr %2, i64 %3, ptr nonnull %4, i64 %5) unnamed_addr #2 {
  %7 = alloca double, align 8
  %8 = icmp eq i64 %5, 0
  br i1 %8, label %9, label %14

9:
  %10 = icmp sgt i64 %0, 0
  br i1 %10, label %11, label %27

11:
  %12 = icmp slt i64 %3, 0
  %13 = load double, ptr %4, align 8
  br label %15

14:
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store double %1, ptr %7, align 8
  call void @operation.axpy.double.rrw(i64 %0, ptr nonnull %7, ptr %2, i64 %3, ptr nonnull %4, i64 %5) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %27

15:
  %16 = phi double [ %13, %11 ], [ %25, %15 ]
  %17 = phi i64 [ 0, %11 ], [ %18, %15 ]
  %18 = add nuw nsw i64 %17, 1
  %19 = sub nsw i64 %18, %0
  %20 = select i1 %12, i64 %19, i64 %17
  %21 = mul nsw i64 %20, %3
  %22 = getelementptr inbounds double, ptr %2, i64 %21
  %23 = load double, ptr %22, align 8
  %24 = fmul double %1, %23
  %25 = fadd double %16, %24
  store double %25, ptr %4, align 8
  %26 = icmp eq i64 %18, %0
  br i1 %26, label %27, label %15

27:
  ret void
}

define void @nrm2.tangent_after(ptr readonly captures(none) %0) #5 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %42, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = load ptr, ptr %6, align 8
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load ptr, ptr %10, align 8
  %12 = icmp ne ptr %11, null
  %13 = fcmp une double %8, 0.000000e+00
  %14 = select i1 %12, i1 %13, i1 false
  br i1 %14, label %15, label %40

15:
  %16 = load i64, ptr %0, align 8
  %17 = icmp sgt i64 %16, 0
  br i1 %17, label %18, label %40

18:
  %19 = load ptr, ptr %9, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %21 = load i64, ptr %20, align 8
  %22 = icmp slt i64 %21, 0
  br label %23

23:
  %24 = phi double [ 0.000000e+00, %18 ], [ %38, %23 ]
  %25 = phi i64 [ 0, %18 ], [ %26, %23 ]
  %26 = add nuw nsw i64 %25, 1
  %27 = sub nsw i64 %26, %16
  %28 = select i1 %22, i64 %27, i64 %25
  %29 = mul nsw i64 %28, %21
  %30 = getelementptr inbounds double, ptr %19, i64 %29
  %31 = load double, ptr %30, align 8
  %32 = fdiv double %31, %8
  %33 = select i1 %22, i64 %27, i64 %25
  %34 = mul nsw i64 %33, %21
  %35 = getelementptr inbounds double, ptr %11, i64 %34
  %36 = load double, ptr %35, align 8
  %37 = fmul double %32, %36
  %38 = fadd double %24, %37
  %39 = icmp eq i64 %26, %16
  br i1 %39, label %40, label %23

40:
  %41 = phi double [ 0.000000e+00, %5 ], [ 0.000000e+00, %15 ], [ %38, %23 ]
  store double %41, ptr %3, align 8
  br label %42

42:
  ret void
}

define void @nrm2.keep_after(ptr captures(none) initializes((72, 80)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = load ptr, ptr %2, align 8
  %4 = load double, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store double %4, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %25, label %9

9:
  %10 = load i64, ptr %0, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i64 %12, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %15 = load i64, ptr %14, align 8
  %16 = icmp ne i64 %15, 0
  %17 = icmp slt i64 %10, 1
  %18 = or i1 %17, %16
  br i1 %18, label %25, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %21 = shl i64 %10, 3
  %22 = call ptr @enzyme.tape.allocate(i64 %21, i64 64) #14
  %23 = load ptr, ptr %20, align 8
  %24 = load i64, ptr %11, align 8
  call void @operation.copy.double.rw(i64 %10, ptr %23, i64 %24, ptr %22, i64 1) #14
  store ptr %22, ptr %20, align 8
  store i64 1, ptr %13, align 8
  br label %25

25:
  ret void
}

define void @nrm2.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %25, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %23, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %12 = load double, ptr %11, align 8
  %13 = fcmp une double %12, 0.000000e+00
  br i1 %13, label %14, label %23

14:
  %15 = load i64, ptr %0, align 8
  %16 = load double, ptr %3, align 8
  %17 = fdiv double %16, %12
  %18 = load ptr, ptr %6, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %22 = load i64, ptr %21, align 8
  call fastcc void @add_vector(i64 %15, double %17, ptr %18, i64 %20, ptr %8, i64 %22)
  br label %23

23:
  %24 = load ptr, ptr %2, align 8
  store double 0.000000e+00, ptr %24, align 8
  br label %25

25:
  ret void
}

define void @axpy.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %34, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %21, label %12

12:
  %13 = load i64, ptr %0, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %15 = load ptr, ptr %14, align 8
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %20 = load i64, ptr %19, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store double %16, ptr %2, align 8
  call void @operation.axpy.double.rrw(i64 %13, ptr nonnull %2, ptr nonnull %10, i64 %18, ptr nonnull %5, i64 %20) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %23 = load ptr, ptr %22, align 8
  %24 = icmp eq ptr %23, null
  br i1 %24, label %34, label %25

25:
  %26 = load i64, ptr %0, align 8
  %27 = load double, ptr %23, align 8
  %28 = load ptr, ptr %8, align 8
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %30 = load i64, ptr %29, align 8
  %31 = load ptr, ptr %4, align 8
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %33 = load i64, ptr %32, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store double %27, ptr %3, align 8
  call void @operation.axpy.double.rrw(i64 %26, ptr nonnull %3, ptr %28, i64 %30, ptr %31, i64 %33) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %34

34:
  ret void
}

define void @axpy.keep_before(ptr captures(none) initializes((32, 40)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8
  %4 = load double, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store double %4, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %25, label %9

9:
  %10 = load i64, ptr %0, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store i64 %12, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %15 = load i64, ptr %14, align 8
  %16 = icmp ne i64 %15, 0
  %17 = icmp slt i64 %10, 1
  %18 = or i1 %17, %16
  br i1 %18, label %25, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %21 = shl i64 %10, 3
  %22 = call ptr @enzyme.tape.allocate(i64 %21, i64 64) #14
  %23 = load ptr, ptr %20, align 8
  %24 = load i64, ptr %11, align 8
  call void @operation.copy.double.rw(i64 %10, ptr %23, i64 %24, ptr %22, i64 1) #14
  store ptr %22, ptr %20, align 8
  store i64 1, ptr %13, align 8
  br label %25

25:
  ret void
}

define void @axpy.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %35, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %22, label %10

10:
  %11 = load i64, ptr %0, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %17 = load i64, ptr %16, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #14
  call void @operation.dot.double.rrw(i64 %11, ptr %13, i64 %15, ptr nonnull %4, i64 %17, ptr nonnull %2) #14
  %18 = load double, ptr %2, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #14
  %19 = load ptr, ptr %7, align 8
  %20 = load double, ptr %19, align 8
  %21 = fadd double %18, %20
  store double %21, ptr %19, align 8
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %35, label %26

26:
  %27 = load i64, ptr %0, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %29 = load double, ptr %28, align 8
  %30 = load ptr, ptr %3, align 8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %32 = load i64, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %34 = load i64, ptr %33, align 8
  call fastcc void @add_vector(i64 %27, double %29, ptr %30, i64 %32, ptr %24, i64 %34)
  br label %35

35:
  ret void
}

define void @scal.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %26, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %10 = load i64, ptr %9, align 8
  %11 = icmp slt i64 %10, 1
  br i1 %11, label %26, label %12

12:
  %13 = load i64, ptr %0, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %15 = load ptr, ptr %14, align 8
  %16 = load double, ptr %15, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store double %16, ptr %2, align 8
  call void @operation.scal.double.rw(i64 %13, ptr nonnull %2, ptr nonnull %6, i64 %10) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %26, label %20

20:
  %21 = load i64, ptr %0, align 8
  %22 = load double, ptr %18, align 8
  %23 = load ptr, ptr %4, align 8
  %24 = load i64, ptr %9, align 8
  %25 = load ptr, ptr %5, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store double %22, ptr %3, align 8
  call void @operation.axpy.double.rrw(i64 %21, ptr nonnull %3, ptr %23, i64 %24, ptr %25, i64 %24) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %26

26:
  ret void
}

define void @scal.keep_before(ptr captures(none) initializes((32, 40)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8
  %4 = load double, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store double %4, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %29, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %11 = load i64, ptr %10, align 8
  %12 = icmp sgt i64 %11, 0
  br i1 %12, label %13, label %29

13:
  %14 = load i64, ptr %0, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store i64 %16, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %19 = load i64, ptr %18, align 8
  %20 = icmp ne i64 %19, 0
  %21 = icmp slt i64 %14, 1
  %22 = or i1 %21, %20
  br i1 %22, label %29, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %25 = shl i64 %14, 3
  %26 = call ptr @enzyme.tape.allocate(i64 %25, i64 64) #14
  %27 = load ptr, ptr %24, align 8
  %28 = load i64, ptr %15, align 8
  call void @operation.copy.double.rw(i64 %14, ptr %27, i64 %28, ptr %26, i64 1) #14
  store ptr %26, ptr %24, align 8
  store i64 1, ptr %17, align 8
  br label %29

29:
  ret void
}

define void @scal.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %31, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %10 = load i64, ptr %9, align 8
  %11 = icmp slt i64 %10, 1
  br i1 %11, label %31, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %25, label %16

16:
  %17 = load i64, ptr %0, align 8
  %18 = load ptr, ptr %4, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %20 = load i64, ptr %19, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #14
  call void @operation.dot.double.rrw(i64 %17, ptr %18, i64 %20, ptr nonnull %6, i64 %10, ptr nonnull %3) #14
  %21 = load double, ptr %3, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #14
  %22 = load ptr, ptr %13, align 8
  %23 = load double, ptr %22, align 8
  %24 = fadd double %21, %23
  store double %24, ptr %22, align 8
  br label %25

25:
  %26 = load i64, ptr %0, align 8
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %28 = load double, ptr %27, align 8
  %29 = load ptr, ptr %5, align 8
  %30 = load i64, ptr %9, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store double %28, ptr %2, align 8
  call void @operation.scal.double.rw(i64 %26, ptr nonnull %2, ptr %29, i64 %30) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %31

31:
  ret void
}

define void @copy.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %22, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  %9 = load i64, ptr %0, align 8
  br i1 %8, label %15, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %14 = load i64, ptr %13, align 8
  call void @operation.copy.double.rw(i64 %9, ptr nonnull %7, i64 %12, ptr nonnull %3, i64 %14) #14
  br label %22

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %17 = load i64, ptr %16, align 8
  %18 = call i64 @llvm.abs.i64(i64 %17, i1 true)
  %19 = icmp eq i64 %18, 1
  br i1 %19, label %20, label %21

20:
  call fastcc void @scale(i32 0, i64 %9, i64 1, double 0.000000e+00, ptr nonnull %3, i64 %17)
  br label %22

21:
  call fastcc void @scale(i32 0, i64 1, i64 %9, double 0.000000e+00, ptr nonnull %3, i64 %18)
  br label %22

22:
  ret void
}

define void @copy.reverse(ptr readonly captures(none) %0) #5 {
  %2 = load i64, ptr %0, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  %6 = select i1 %5, i64 0, i64 %2
  %7 = icmp sgt i64 %6, 0
  br i1 %7, label %8, label %12

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  br label %13

12:
  ret void

13:
  %14 = phi i64 [ %6, %8 ], [ %15, %34 ]
  %15 = add nsw i64 %14, -1
  %16 = load ptr, ptr %3, align 8
  %17 = load i64, ptr %9, align 8
  %18 = icmp slt i64 %17, 0
  %19 = sub nsw i64 %14, %2
  %20 = select i1 %18, i64 %19, i64 %15
  %21 = mul nsw i64 %20, %17
  %22 = getelementptr inbounds double, ptr %16, i64 %21
  %23 = load double, ptr %22, align 8
  store double 0.000000e+00, ptr %22, align 8
  %24 = load ptr, ptr %10, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %34, label %26

26:
  %27 = load i64, ptr %11, align 8
  %28 = icmp slt i64 %27, 0
  %29 = select i1 %28, i64 %19, i64 %15
  %30 = mul nsw i64 %29, %27
  %31 = getelementptr inbounds double, ptr %24, i64 %30
  %32 = load double, ptr %31, align 8
  %33 = fadd double %23, %32
  store double %33, ptr %31, align 8
  br label %34

34:
  %35 = icmp sgt i64 %14, 1
  br i1 %35, label %13, label %12
}

define double @__enzyme_body_cblas_ddot(i32 %0, ptr %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = alloca double, align 8
  %7 = sext i32 %0 to i64
  %8 = sext i32 %2 to i64
  %9 = sext i32 %4 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #14
  call void @operation.dot.double.rrw(i64 %7, ptr %1, i64 %8, ptr %3, i64 %9, ptr nonnull %6) #14
  %10 = load double, ptr %6, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #14
  ret double %10
}

define double @__enzyme_body_cblas_dnrm2(i32 %0, ptr %1, i32 %2) #0 {
  %4 = alloca double, align 8
  %5 = sext i32 %0 to i64
  %6 = sext i32 %2 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #14
  call void @operation.nrm2.double.rw(i64 range(i64 -2147483648, 2147483648) %5, ptr %1, i64 range(i64 -2147483648, 2147483648) %6, ptr nonnull %4) #14
  %7 = load double, ptr %4, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #14
  ret double %7
}

define void @__enzyme_body_cblas_daxpy(i32 %0, double %1, ptr %2, i32 %3, ptr %4, i32 %5) #0 {
  %7 = alloca double, align 8
  %8 = sext i32 %0 to i64
  %9 = sext i32 %3 to i64
  %10 = sext i32 %5 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store double %1, ptr %7, align 8
  call void @operation.axpy.double.rrw(i64 %8, ptr nonnull %7, ptr %2, i64 %9, ptr %4, i64 %10) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  ret void
}

define void @__enzyme_body_cblas_dscal(i32 %0, double %1, ptr %2, i32 %3) #0 {
  %5 = alloca double, align 8
  %6 = sext i32 %0 to i64
  %7 = sext i32 %3 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store double %1, ptr %5, align 8
  call void @operation.scal.double.rw(i64 %6, ptr nonnull %5, ptr %2, i64 %7) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  ret void
}

define void @__enzyme_body_cblas_dcopy(i32 %0, ptr %1, i32 %2, ptr %3, i32 %4) #0 {
  %6 = sext i32 %0 to i64
  %7 = sext i32 %2 to i64
  %8 = sext i32 %4 to i64
  call void @operation.copy.double.rw(i64 %6, ptr %1, i64 %7, ptr %3, i64 %8) #14
  ret void
}

define void @__enzyme_body_cblas_dgemv(i32 %0, i32 %1, i32 %2, i32 %3, double %4, ptr %5, i32 %6, ptr %7, i32 %8, double %9, ptr %10, i32 %11) #0 {
  %13 = alloca double, align 8
  %14 = alloca double, align 8
  %15 = and i32 %1, -2
  %16 = icmp eq i32 %15, 112
  %17 = icmp eq i32 %0, 101
  %18 = xor i1 %17, %16
  %19 = zext i1 %18 to i64
  %20 = select i1 %17, i32 %3, i32 %2
  %21 = sext i32 %20 to i64
  %22 = select i1 %17, i32 %2, i32 %3
  %23 = sext i32 %22 to i64
  %24 = sext i32 %6 to i64
  %25 = sext i32 %8 to i64
  %26 = sext i32 %11 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  call void @llvm.lifetime.start.p0(ptr nonnull %14)
  store double %4, ptr %13, align 8
  store double %9, ptr %14, align 8
  call void @operation.gemv.double.rrrrw(i64 %19, i64 %21, i64 %23, ptr nonnull %13, ptr %5, i64 %24, ptr %7, i64 %25, ptr nonnull %14, ptr %10, i64 %26) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  call void @llvm.lifetime.end.p0(ptr nonnull %14)
  ret void
}

define void @__enzyme_body_cblas_dger(i32 %0, i32 %1, i32 %2, double %3, ptr %4, i32 %5, ptr %6, i32 %7, ptr %8, i32 %9) #0 {
  %11 = alloca double, align 8
  %12 = alloca double, align 8
  %13 = icmp eq i32 %0, 101
  %14 = sext i32 %9 to i64
  br i1 %13, label %15, label %20

15:
  %16 = sext i32 %2 to i64
  %17 = sext i32 %1 to i64
  %18 = sext i32 %7 to i64
  %19 = sext i32 %5 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  store double %3, ptr %11, align 8
  call void @operation.ger.double.rrrw(i64 %16, i64 %17, ptr nonnull %11, ptr %6, i64 %18, ptr %4, i64 %19, ptr %8, i64 %14) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %25

20:
  %21 = sext i32 %1 to i64
  %22 = sext i32 %2 to i64
  %23 = sext i32 %5 to i64
  %24 = sext i32 %7 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  store double %3, ptr %12, align 8
  call void @operation.ger.double.rrrw(i64 %21, i64 %22, ptr nonnull %12, ptr %4, i64 %23, ptr %6, i64 %24, ptr %8, i64 %14) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  br label %25

25:
  ret void
}

define void @__enzyme_body_cblas_dsymv(i32 %0, i32 %1, i32 %2, double %3, ptr %4, i32 %5, ptr %6, i32 %7, double %8, ptr %9, i32 %10) #0 {
  %12 = alloca double, align 8
  %13 = alloca double, align 8
  %14 = icmp eq i32 %1, 121
  %15 = icmp eq i32 %0, 101
  %16 = xor i1 %15, %14
  %17 = zext i1 %16 to i64
  %18 = sext i32 %2 to i64
  %19 = sext i32 %5 to i64
  %20 = sext i32 %7 to i64
  %21 = sext i32 %10 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  store double %3, ptr %12, align 8
  store double %8, ptr %13, align 8
  call void @operation.symv.double.rrrrw(i64 %17, i64 %18, ptr nonnull %12, ptr %4, i64 %19, ptr %6, i64 %20, ptr nonnull %13, ptr %9, i64 %21) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  ret void
}

define void @__enzyme_body_cblas_dgemm(i32 %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5, double %6, ptr %7, i32 %8, ptr %9, i32 %10, double %11, ptr %12, i32 %13) #0 {
  %15 = alloca double, align 8
  %16 = alloca double, align 8
  %17 = alloca double, align 8
  %18 = alloca double, align 8
  %19 = icmp eq i32 %0, 101
  %20 = sext i32 %5 to i64
  %21 = sext i32 %13 to i64
  br i1 %19, label %22, label %33

22:
  %23 = and i32 %2, -2
  %24 = icmp eq i32 %23, 112
  %25 = zext i1 %24 to i64
  %26 = and i32 %1, -2
  %27 = icmp eq i32 %26, 112
  %28 = zext i1 %27 to i64
  %29 = sext i32 %4 to i64
  %30 = sext i32 %3 to i64
  %31 = sext i32 %10 to i64
  %32 = sext i32 %8 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %15)
  call void @llvm.lifetime.start.p0(ptr nonnull %16)
  store double %6, ptr %15, align 8
  store double %11, ptr %16, align 8
  call void @operation.gemm.double.rrrrw(i64 %25, i64 %28, i64 %29, i64 %30, i64 %20, ptr nonnull %15, ptr %9, i64 %31, ptr %7, i64 %32, ptr nonnull %16, ptr %12, i64 %21) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %15)
  call void @llvm.lifetime.end.p0(ptr nonnull %16)
  br label %44

33:
  %34 = and i32 %1, -2
  %35 = icmp eq i32 %34, 112
  %36 = zext i1 %35 to i64
  %37 = and i32 %2, -2
  %38 = icmp eq i32 %37, 112
  %39 = zext i1 %38 to i64
  %40 = sext i32 %3 to i64
  %41 = sext i32 %4 to i64
  %42 = sext i32 %8 to i64
  %43 = sext i32 %10 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %17)
  call void @llvm.lifetime.start.p0(ptr nonnull %18)
  store double %6, ptr %17, align 8
  store double %11, ptr %18, align 8
  call void @operation.gemm.double.rrrrw(i64 %36, i64 %39, i64 %40, i64 %41, i64 %20, ptr nonnull %17, ptr %7, i64 %42, ptr %9, i64 %43, ptr nonnull %18, ptr %12, i64 %21) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %17)
  call void @llvm.lifetime.end.p0(ptr nonnull %18)
  br label %44

44:
  ret void
}

define void @__enzyme_body_cblas_dsyrk(i32 %0, i32 %1, i32 %2, i32 %3, i32 %4, double %5, ptr %6, i32 %7, double %8, ptr %9, i32 %10) #0 {
  %12 = alloca double, align 8
  %13 = alloca double, align 8
  %14 = icmp eq i32 %1, 121
  %15 = icmp eq i32 %0, 101
  %16 = xor i1 %15, %14
  %17 = zext i1 %16 to i64
  %18 = and i32 %2, -2
  %19 = icmp eq i32 %18, 112
  %20 = xor i1 %15, %19
  %21 = zext i1 %20 to i64
  %22 = sext i32 %3 to i64
  %23 = sext i32 %4 to i64
  %24 = sext i32 %7 to i64
  %25 = sext i32 %10 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  store double %5, ptr %12, align 8
  store double %8, ptr %13, align 8
  call void @operation.syrk.double.rrrw(i64 %17, i64 %21, i64 %22, i64 %23, ptr nonnull %12, ptr %6, i64 %24, ptr nonnull %13, ptr %9, i64 %25) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  ret void
}

define void @__enzyme_body_cblas_dtrsm(i32 %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5, i32 %6, double %7, ptr %8, i32 %9, ptr %10, i32 %11) #0 {
  %13 = alloca double, align 8
  %14 = icmp eq i32 %1, 142
  %15 = icmp eq i32 %0, 101
  %16 = xor i1 %15, %14
  %17 = zext i1 %16 to i64
  %18 = icmp eq i32 %2, 121
  %19 = xor i1 %15, %18
  %20 = zext i1 %19 to i64
  %21 = and i32 %3, -2
  %22 = icmp eq i32 %21, 112
  %23 = zext i1 %22 to i64
  %24 = icmp eq i32 %4, 132
  %25 = zext i1 %24 to i64
  %26 = select i1 %15, i32 %6, i32 %5
  %27 = sext i32 %26 to i64
  %28 = select i1 %15, i32 %5, i32 %6
  %29 = sext i32 %28 to i64
  %30 = sext i32 %9 to i64
  %31 = sext i32 %11 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  store double %7, ptr %13, align 8
  call void @operation.trsm.double.rrw(i64 %17, i64 %20, i64 %23, i64 %25, i64 %27, i64 %29, ptr nonnull %13, ptr %8, i64 %30, ptr %10, i64 %31) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  ret void
}

define void @dot.primal(i64 %0, ptr %1, i64 %2, ptr %3, i64 %4, ptr writeonly captures(none) initializes((0, 8)) %5) #0 {
  %7 = trunc i64 %0 to i32
  %8 = trunc i64 %2 to i32
  %9 = trunc i64 %4 to i32
  %10 = call double @cblas_ddot(i32 %7, ptr %1, i32 %8, ptr %3, i32 %9) #14
  store double %10, ptr %5, align 8
  ret void
}

declare double @cblas_ddot(i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

define void @nrm2.primal(i64 %0, ptr %1, i64 %2, ptr writeonly captures(none) initializes((0, 8)) %3) #0 {
  %5 = trunc i64 %0 to i32
  %6 = trunc i64 %2 to i32
  %7 = call double @cblas_dnrm2(i32 %5, ptr %1, i32 %6) #14
  store double %7, ptr %3, align 8
  ret void
}

declare double @cblas_dnrm2(i32 noundef, ptr noundef, i32 noundef) #6

define void @axpy.primal(i64 %0, ptr readonly captures(none) %1, ptr %2, i64 %3, ptr %4, i64 %5) #0 {
  %7 = trunc i64 %0 to i32
  %8 = load double, ptr %1, align 8
  %9 = trunc i64 %3 to i32
  %10 = trunc i64 %5 to i32
  call void @cblas_daxpy(i32 %7, double %8, ptr %2, i32 %9, ptr %4, i32 %10) #14
  ret void
}

declare void @cblas_daxpy(i32 noundef, double noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

define void @scal.primal(i64 %0, ptr readonly captures(none) %1, ptr %2, i64 %3) #0 {
  %5 = trunc i64 %0 to i32
  %6 = load double, ptr %1, align 8
  %7 = trunc i64 %3 to i32
  call void @cblas_dscal(i32 %5, double %6, ptr %2, i32 %7) #14
  ret void
}

declare void @cblas_dscal(i32 noundef, double noundef, ptr noundef, i32 noundef) #6

define void @copy.primal(i64 %0, ptr %1, i64 %2, ptr %3, i64 %4) #0 {
  %6 = trunc i64 %0 to i32
  %7 = trunc i64 %2 to i32
  %8 = trunc i64 %4 to i32
  call void @cblas_dcopy(i32 %6, ptr %1, i32 %7, ptr %3, i32 %8) #14
  ret void
}

declare void @cblas_dcopy(i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

define void @gemv.primal(i64 %0, i64 %1, i64 %2, ptr readonly captures(none) %3, ptr %4, i64 %5, ptr %6, i64 %7, ptr readonly captures(none) %8, ptr %9, i64 %10) #0 {
  %12 = icmp eq i64 %0, 0
  %13 = select i1 %12, i32 111, i32 112
  %14 = trunc i64 %1 to i32
  %15 = trunc i64 %2 to i32
  %16 = load double, ptr %3, align 8
  %17 = trunc i64 %5 to i32
  %18 = trunc i64 %7 to i32
  %19 = load double, ptr %8, align 8
  %20 = trunc i64 %10 to i32
  call void @cblas_dgemv(i32 102, i32 %13, i32 %14, i32 %15, double %16, ptr %4, i32 %17, ptr %6, i32 %18, double %19, ptr %9, i32 %20) #14
  ret void
}

declare void @cblas_dgemv(i32 noundef, i32 noundef, i32 noundef, i32 noundef, double noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, double noundef, ptr noundef, i32 noundef) #6

define void @ger.primal(i64 %0, i64 %1, ptr readonly captures(none) %2, ptr %3, i64 %4, ptr %5, i64 %6, ptr %7, i64 %8) #0 {
  %10 = trunc i64 %0 to i32
  %11 = trunc i64 %1 to i32
  %12 = load double, ptr %2, align 8
  %13 = trunc i64 %4 to i32
  %14 = trunc i64 %6 to i32
  %15 = trunc i64 %8 to i32
  call void @cblas_dger(i32 102, i32 %10, i32 %11, double %12, ptr %3, i32 %13, ptr %5, i32 %14, ptr %7, i32 %15) #14
  ret void
}

declare void @cblas_dger(i32 noundef, i32 noundef, i32 noundef, double noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

define void @symv.primal(i64 %0, i64 %1, ptr readonly captures(none) %2, ptr %3, i64 %4, ptr %5, i64 %6, ptr readonly captures(none) %7, ptr %8, i64 %9) #0 {
  %11 = icmp eq i64 %0, 0
  %12 = select i1 %11, i32 122, i32 121
  %13 = trunc i64 %1 to i32
  %14 = load double, ptr %2, align 8
  %15 = trunc i64 %4 to i32
  %16 = trunc i64 %6 to i32
  %17 = load double, ptr %7, align 8
  %18 = trunc i64 %9 to i32
  call void @cblas_dsymv(i32 102, i32 %12, i32 %13, double %14, ptr %3, i32 %15, ptr %5, i32 %16, double %17, ptr %8, i32 %18) #14
  ret void
}

declare void @cblas_dsymv(i32 noundef, i32 noundef, i32 noundef, double noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, double noundef, ptr noundef, i32 noundef) #6

define void @gemm.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, ptr readonly captures(none) %5, ptr %6, i64 %7, ptr %8, i64 %9, ptr readonly captures(none) %10, ptr %11, i64 %12) #0 {
  %14 = icmp eq i64 %0, 0
  %15 = select i1 %14, i32 111, i32 112
  %16 = icmp eq i64 %1, 0
  %17 = select i1 %16, i32 111, i32 112
  %18 = trunc i64 %2 to i32
  %19 = trunc i64 %3 to i32
  %20 = trunc i64 %4 to i32
  %21 = load double, ptr %5, align 8
  %22 = trunc i64 %7 to i32
  %23 = trunc i64 %9 to i32
  %24 = load double, ptr %10, align 8
  %25 = trunc i64 %12 to i32
  call void @cblas_dgemm(i32 102, i32 %15, i32 %17, i32 %18, i32 %19, i32 %20, double %21, ptr %6, i32 %22, ptr %8, i32 %23, double %24, ptr %11, i32 %25) #14
  ret void
}

declare void @cblas_dgemm(i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, double noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, double noundef, ptr noundef, i32 noundef) #6

define void @syrk.primal(i64 %0, i64 %1, i64 %2, i64 %3, ptr readonly captures(none) %4, ptr %5, i64 %6, ptr readonly captures(none) %7, ptr %8, i64 %9) #0 {
  %11 = icmp eq i64 %0, 0
  %12 = select i1 %11, i32 122, i32 121
  %13 = icmp eq i64 %1, 0
  %14 = select i1 %13, i32 111, i32 112
  %15 = trunc i64 %2 to i32
  %16 = trunc i64 %3 to i32
  %17 = load double, ptr %4, align 8
  %18 = trunc i64 %6 to i32
  %19 = load double, ptr %7, align 8
  %20 = trunc i64 %9 to i32
  call void @cblas_dsyrk(i32 102, i32 %12, i32 %14, i32 %15, i32 %16, double %17, ptr %5, i32 %18, double %19, ptr %8, i32 %20) #14
  ret void
}

declare void @cblas_dsyrk(i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, double noundef, ptr noundef, i32 noundef, double noundef, ptr noundef, i32 noundef) #6

define void @trsm.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr readonly captures(none) %6, ptr %7, i64 %8, ptr %9, i64 %10) #0 {
  %12 = icmp eq i64 %0, 0
  %13 = select i1 %12, i32 141, i32 142
  %14 = icmp eq i64 %1, 0
  %15 = select i1 %14, i32 122, i32 121
  %16 = icmp eq i64 %2, 0
  %17 = select i1 %16, i32 111, i32 112
  %18 = icmp eq i64 %3, 0
  %19 = select i1 %18, i32 131, i32 132
  %20 = trunc i64 %4 to i32
  %21 = trunc i64 %5 to i32
  %22 = load double, ptr %6, align 8
  %23 = trunc i64 %8 to i32
  %24 = trunc i64 %10 to i32
  call void @cblas_dtrsm(i32 102, i32 %13, i32 %15, i32 %17, i32 %19, i32 %20, i32 %21, double %22, ptr %7, i32 %23, ptr %9, i32 %24) #14
  ret void
}

declare void @cblas_dtrsm(i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, double noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) #6

define internal fastcc void @scale(i32 range(i32 0, 3) %0, i64 %1, i64 %2, double %3, ptr captures(none) %4, i64 %5) unnamed_addr #7 {
  %7 = call i64 @enzyme.iter.i64(i64 0, i64 1) #17
  %8 = icmp eq i64 %7, 0
  %9 = fcmp oeq double %3, 1.000000e+00
  %10 = and i1 %9, %8
  br i1 %10, label %72, label %11

11:
  %12 = fcmp oeq double %3, 0.000000e+00
  %13 = and i1 %12, %8
  %14 = icmp sgt i64 %2, 0
  br i1 %13, label %20, label %15

15:
  br i1 %14, label %16, label %72

16:
  %17 = icmp samesign ult i32 %0, 2
  %18 = and i32 %0, 1
  %19 = icmp eq i32 %18, 0
  br label %43

20:
  br i1 %14, label %21, label %72

21:
  %22 = icmp samesign ult i32 %0, 2
  %23 = and i32 %0, 1
  %24 = icmp eq i32 %23, 0
  br label %27

25:
  %26 = icmp eq i64 %30, %2
  br i1 %26, label %72, label %27

27:
  %28 = phi i64 [ 0, %21 ], [ %30, %25 ]
  %29 = select i1 %22, i64 0, i64 %28
  %30 = add nuw nsw i64 %28, 1
  %31 = select i1 %24, i64 %1, i64 %30
  %32 = icmp slt i64 %29, %31
  br i1 %32, label %33, label %25

33:
  %34 = mul nsw i64 %28, %5
  %35 = getelementptr double, ptr %4, i64 %34
  br label %36

36:
  %37 = phi i64 [ %29, %33 ], [ %39, %36 ]
  %38 = getelementptr double, ptr %35, i64 %37
  store double 0.000000e+00, ptr %38, align 8
  %39 = add nuw nsw i64 %37, 1
  %40 = icmp eq i64 %39, %31
  br i1 %40, label %25, label %36

41:
  %42 = icmp eq i64 %46, %2
  br i1 %42, label %72, label %43

43:
  %44 = phi i64 [ 0, %16 ], [ %46, %41 ]
  %45 = select i1 %17, i64 0, i64 %44
  %46 = add nuw nsw i64 %44, 1
  %47 = select i1 %19, i64 %1, i64 %46
  %48 = icmp slt i64 %45, %47
  br i1 %48, label %49, label %41

49:
  %50 = mul nsw i64 %44, %5
  %51 = getelementptr double, ptr %4, i64 %50
  %52 = mul nsw i64 %44, %5
  %53 = getelementptr double, ptr %4, i64 %52
  %54 = mul nsw i64 %44, %5
  %55 = getelementptr double, ptr %4, i64 %54
  br label %56

56:
  %57 = phi i64 [ %45, %49 ], [ %70, %67 ]
  br i1 %12, label %58, label %63

58:
  %59 = getelementptr double, ptr %51, i64 %57
  %60 = load double, ptr %59, align 8
  %61 = call double @llvm.fabs.f64(double %60)
  %62 = fcmp ueq double %61, 0x7FF0000000000000
  br i1 %62, label %67, label %63

63:
  %64 = getelementptr double, ptr %53, i64 %57
  %65 = load double, ptr %64, align 8
  %66 = fmul double %3, %65
  br label %67

67:
  %68 = phi double [ %66, %63 ], [ 0.000000e+00, %58 ]
  %69 = getelementptr double, ptr %55, i64 %57
  store double %68, ptr %69, align 8
  %70 = add nuw nsw i64 %57, 1
  %71 = icmp eq i64 %70, %47
  br i1 %71, label %41, label %56

72:
  ret void
}

declare i64 @enzyme.iter.i64(i64 noundef, i64 noundef) #8

declare void @operation.gemm.double.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #6

declare noalias ptr @calloc(i64 noundef, i64 noundef) #9

declare void @enzyme.runtime.fail(ptr noundef) #10

declare void @operation.syrk.double.rrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #6

define internal fastcc void @assign(i32 range(i32 0, 8) %0, i64 %1, i64 %2, ptr readonly captures(none) %3, i64 %4, ptr readonly byval(%struct.View) align 8 captures(none) %5) unnamed_addr #11 {
  %7 = icmp sgt i64 %2, 0
  br i1 %7, label %8, label %20

8:
  %9 = and i32 %0, 2
  %10 = icmp eq i32 %9, 0
  %11 = icmp samesign ugt i32 %0, 3
  %12 = zext i1 %11 to i64
  %13 = and i32 %0, 1
  %14 = icmp eq i32 %13, 0
  %15 = icmp samesign ult i32 %0, 4
  %16 = zext i1 %15 to i64
  %17 = load ptr, ptr %5, align 8
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %19 = load i64, ptr %18, align 8
  br label %21

20:
  ret void

21:
  %22 = phi i64 [ 0, %8 ], [ %34, %33 ]
  %23 = add nuw nsw i64 %22, %12
  %24 = select i1 %10, i64 0, i64 %23
  %25 = add nuw nsw i64 %22, %16
  %26 = select i1 %14, i64 %1, i64 %25
  %27 = icmp slt i64 %24, %26
  br i1 %27, label %28, label %33

28:
  %29 = mul nsw i64 %22, %4
  %30 = getelementptr double, ptr %3, i64 %29
  %31 = mul nsw i64 %19, %22
  %32 = getelementptr double, ptr %17, i64 %31
  br label %36

33:
  %34 = add nuw nsw i64 %22, 1
  %35 = icmp eq i64 %34, %2
  br i1 %35, label %20, label %21

36:
  %37 = phi i64 [ %24, %28 ], [ %41, %36 ]
  %38 = getelementptr double, ptr %30, i64 %37
  %39 = load double, ptr %38, align 8
  %40 = getelementptr double, ptr %32, i64 %37
  store double %39, ptr %40, align 8
  %41 = add nuw nsw i64 %37, 1
  %42 = icmp eq i64 %41, %26
  br i1 %42, label %33, label %36
}

declare void @operation.trsm.double.rrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #6

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #6

declare void @operation.gemv.double.rrrrw(i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #6

declare void @operation.ger.double.rrrw(i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #6

declare void @operation.symv.double.rrrrw(i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #6

declare void @operation.dot.double.rrw(i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

declare void @operation.axpy.double.rrw(i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #6

declare void @operation.scal.double.rw(i64 noundef, ptr noundef, ptr noundef, i64 noundef) #6

declare void @operation.copy.double.rw(i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #6

declare i64 @llvm.abs.i64(i64, i1 immarg) #12

declare void @operation.nrm2.double.rw(i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

declare i64 @llvm.smax.i64(i64, i64) #13

declare double @llvm.fabs.f64(double) #13

declare i64 @llvm.umax.i64(i64, i64) #13

attributes #0 = { nounwind }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noinline nounwind }
attributes #3 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) }
attributes #5 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #6 = { nounwind }
attributes #7 = { nofree noinline nosync nounwind memory(argmem: readwrite) }
attributes #8 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #9 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #10 = { noreturn nounwind }
attributes #11 = { nofree noinline norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #12 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #13 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #14 = { nounwind }
attributes #15 = { nounwind allocsize(0,1) }
attributes #16 = { noreturn nounwind }
attributes #17 = { nounwind willreturn memory(none) }
