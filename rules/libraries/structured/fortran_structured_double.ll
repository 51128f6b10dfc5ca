; Generated from fortran_structured_double.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.View = type { ptr, i64 }

@.str = private unnamed_addr constant [2 x i8] c"T\00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"N\00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"U\00", align 1
@.str.3 = private unnamed_addr constant [2 x i8] c"L\00", align 1
@.str.4 = private unnamed_addr constant [2 x i8] c"R\00", align 1
@.str.5 = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1
@.str.6 = private unnamed_addr constant [72 x i8] c"error: cannot differentiate a BLAS or LAPACK call with an invalid flag\0A\00", align 1

define void @product.tangent_before(ptr captures(none) initializes((88, 96), (160, 168), (200, 208), (232, 240)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %3 = call i64 @enzyme.iter.i64(i64 0, i64 1) #18
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %5, label %12

5:
  %6 = load ptr, ptr %2, align 8
  %7 = load double, ptr %6, align 8
  %8 = fcmp oeq double %7, 0.000000e+00
  br i1 %8, label %9, label %12

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store ptr null, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store ptr null, ptr %11, align 8
  br label %12

12:
  %13 = load ptr, ptr %2, align 8
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store double %14, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %17 = load ptr, ptr %16, align 8
  %18 = load double, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 200
  store double %18, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %21 = load i64, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store i64 %21, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 232
  store i64 %24, ptr %25, align 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %27 = load ptr, ptr %26, align 8
  %28 = icmp eq ptr %27, null
  br i1 %28, label %71, label %29

29:
  %30 = load i64, ptr %0, align 8
  switch i64 %30, label %41 [
    i64 1, label %31
    i64 0, label %38
  ]

31:
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %35 = load i64, ptr %34, align 8
  %36 = add i64 %33, 1
  %37 = add i64 %36, %35
  br label %41

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %40 = load i64, ptr %39, align 8
  br label %41

41:
  %42 = phi i64 [ %37, %31 ], [ %40, %38 ], [ 0, %29 ]
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %44 = load i64, ptr %43, align 8
  %45 = icmp slt i64 %44, 1
  br i1 %45, label %71, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %48 = load i64, ptr %47, align 8
  %49 = icmp slt i64 %48, 1
  br i1 %49, label %71, label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %52 = load i64, ptr %51, align 8
  %53 = icmp slt i64 %52, 0
  br i1 %53, label %71, label %54

54:
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %56 = load i64, ptr %55, align 8
  %57 = icmp slt i64 %56, 0
  br i1 %57, label %71, label %58

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %60 = load i64, ptr %59, align 8
  %61 = icmp slt i64 %60, %42
  br i1 %61, label %71, label %62

62:
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %64 = load i64, ptr %63, align 8
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %71, label %66

66:
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %68 = load i64, ptr %67, align 8
  %69 = icmp eq i64 %68, 0
  br i1 %69, label %71, label %70

70:
  call fastcc void @product_map(i32 0, ptr nonnull %0)
  br label %71

71:
  ret void
}

define internal fastcc void @product_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = alloca %struct.View, align 8
  %4 = alloca %struct.View, align 8
  %5 = alloca %struct.View, align 8
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, 0
  %9 = select i1 %8, i64 8, i64 16
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 %9
  %11 = load i64, ptr %10, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #19
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 208
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 216
  %14 = load ptr, ptr %13, align 8
  store ptr %14, ptr %3, align 8
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 240
  %17 = load i64, ptr %16, align 8
  store i64 %17, ptr %15, align 8
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  %21 = shl i64 %11, 3
  %22 = call i64 @llvm.umax.i64(i64 %21, i64 1)
  %23 = select i1 %20, i64 1, i64 %22
  %24 = call noalias ptr @calloc(i64 %23, i64 1) #20
  %25 = icmp eq ptr %24, null
  br i1 %25, label %26, label %27

26:
  call void @enzyme.runtime.fail(ptr nonnull @.str.5) #21
  unreachable

27:
  br i1 %20, label %33, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %30 = load ptr, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %32 = load i64, ptr %31, align 8
  call fastcc void @multiply(i32 0, ptr %1, double 1.000000e+00, ptr %30, i64 %32, ptr nonnull %24, i64 1)
  br label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %35 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %37 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %38 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %39 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %40 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %41 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %42 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %44 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %45 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %46 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %47 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %48 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %49 = getelementptr inbounds nuw i8, ptr %1, i64 168
  %50 = getelementptr inbounds nuw i8, ptr %1, i64 184
  %51 = getelementptr inbounds nuw i8, ptr %1, i64 232
  %52 = getelementptr inbounds nuw i8, ptr %1, i64 200
  %53 = call i64 @llvm.abs.i64(i64 %17, i1 true)
  %54 = icmp eq i64 %53, 1
  %55 = icmp eq i32 %0, 0
  br label %57

56:
  call void @free(ptr %24) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #19
  ret void

57:
  %58 = phi i32 [ -1, %33 ], [ %91, %90 ]
  %59 = phi i32 [ -1, %33 ], [ %93, %90 ]
  switch i32 %59, label %90 [
    i32 0, label %60
    i32 1, label %64
    i32 2, label %69
    i32 3, label %73
    i32 4, label %81
  ]

60:
  %61 = load double, ptr %52, align 8
  br i1 %54, label %62, label %63

62:
  call fastcc void @scale(i64 %11, i64 1, double %61, ptr %14, i64 %17)
  br label %90

63:
  call fastcc void @scale(i64 1, i64 %11, double %61, ptr %14, i64 %53)
  br label %90

64:
  %65 = load ptr, ptr %50, align 8
  %66 = load ptr, ptr %12, align 8
  %67 = load i64, ptr %51, align 8
  call fastcc void @scalar_times(i32 %0, i64 %11, double 1.000000e+00, ptr %65, ptr %66, i64 %67, ptr nonnull byval(%struct.View) align 8 %3)
  %68 = load ptr, ptr %18, align 8
  call fastcc void @scalar_times(i32 %0, i64 %11, double 1.000000e+00, ptr %68, ptr nonnull %24, i64 1, ptr nonnull byval(%struct.View) align 8 %3)
  br label %90

69:
  %70 = load double, ptr %47, align 8
  %71 = load ptr, ptr %48, align 8
  %72 = load i64, ptr %49, align 8
  call fastcc void @multiply(i32 %0, ptr %1, double %70, ptr %71, i64 %72, ptr %14, i64 %17)
  br label %90

73:
  %74 = load i64, ptr %6, align 8
  %75 = trunc i64 %74 to i32
  %76 = load double, ptr %41, align 8
  %77 = load ptr, ptr %42, align 8
  %78 = load i64, ptr %43, align 8
  %79 = load ptr, ptr %44, align 8
  store ptr %79, ptr %4, align 8
  %80 = load i64, ptr %46, align 8
  store i64 %80, ptr %45, align 8
  call fastcc void @band_times(i32 %0, ptr %1, i32 %75, i32 0, double %76, ptr %77, i64 %78, ptr nonnull byval(%struct.View) align 8 %4, ptr nonnull byval(%struct.View) align 8 %3)
  br label %90

81:
  %82 = load i64, ptr %34, align 8
  %83 = icmp eq i64 %82, 0
  br i1 %83, label %90, label %84

84:
  %85 = load double, ptr %35, align 8
  %86 = load ptr, ptr %36, align 8
  %87 = load i64, ptr %37, align 8
  %88 = load ptr, ptr %38, align 8
  store ptr %88, ptr %5, align 8
  %89 = load i64, ptr %40, align 8
  store i64 %89, ptr %39, align 8
  call fastcc void @band_times(i32 %0, ptr %1, i32 1, i32 1, double %85, ptr %86, i64 %87, ptr nonnull byval(%struct.View) align 8 %5, ptr nonnull byval(%struct.View) align 8 %3)
  br label %90

90:
  %91 = add nsw i32 %58, 1
  %92 = sub nsw i32 3, %58
  %93 = select i1 %55, i32 %91, i32 %92
  %94 = icmp eq i32 %91, 5
  br i1 %94, label %56, label %57
}

define void @product.keep_before(ptr captures(none) initializes((88, 96), (160, 168), (200, 208), (232, 240)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %5 = call i64 @enzyme.iter.i64(i64 0, i64 1) #18
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %7, label %14

7:
  %8 = load ptr, ptr %2, align 8
  %9 = load double, ptr %8, align 8
  %10 = fcmp oeq double %9, 0.000000e+00
  br i1 %10, label %11, label %14

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store ptr null, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store ptr null, ptr %13, align 8
  br label %14

14:
  %15 = load ptr, ptr %2, align 8
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store double %16, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %19 = load ptr, ptr %18, align 8
  %20 = load double, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 200
  store double %20, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store i64 %23, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 232
  store i64 %27, ptr %28, align 8
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %30 = load ptr, ptr %29, align 8
  %31 = icmp eq ptr %30, null
  br i1 %31, label %135, label %32

32:
  %33 = load i64, ptr %0, align 8
  switch i64 %33, label %44 [
    i64 1, label %34
    i64 0, label %41
  ]

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %38 = load i64, ptr %37, align 8
  %39 = add i64 %36, 1
  %40 = add i64 %39, %38
  br label %44

41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %43 = load i64, ptr %42, align 8
  br label %44

44:
  %45 = phi i64 [ %40, %34 ], [ %43, %41 ], [ 0, %32 ]
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %47 = load i64, ptr %46, align 8
  %48 = icmp slt i64 %47, 1
  br i1 %48, label %135, label %49

49:
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %51 = load i64, ptr %50, align 8
  %52 = icmp slt i64 %51, 1
  br i1 %52, label %135, label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %55 = load i64, ptr %54, align 8
  %56 = icmp slt i64 %55, 0
  br i1 %56, label %135, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %59 = load i64, ptr %58, align 8
  %60 = icmp slt i64 %59, 0
  br i1 %60, label %135, label %61

61:
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %63 = load i64, ptr %62, align 8
  %64 = icmp slt i64 %63, %45
  br i1 %64, label %135, label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %67 = load i64, ptr %66, align 8
  %68 = icmp eq i64 %67, 0
  br i1 %68, label %135, label %69

69:
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %71 = load i64, ptr %70, align 8
  %72 = icmp eq i64 %71, 0
  br i1 %72, label %135, label %73

73:
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %75 = load ptr, ptr %74, align 8
  %76 = icmp eq ptr %75, null
  br i1 %76, label %77, label %81

77:
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %79 = load ptr, ptr %78, align 8
  %80 = icmp eq ptr %79, null
  br i1 %80, label %82, label %81

81:
  call fastcc void @keep_band(ptr nonnull %0, ptr nonnull %3)
  br label %82

82:
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %84 = load ptr, ptr %83, align 8
  %85 = icmp eq ptr %84, null
  br i1 %85, label %86, label %90

86:
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %88 = load ptr, ptr %87, align 8
  %89 = icmp eq ptr %88, null
  br i1 %89, label %113, label %90

90:
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %92 = load i64, ptr %91, align 8
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %94 = load i64, ptr %93, align 8
  %95 = add nsw i64 %94, %92
  %96 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %97 = load i64, ptr %96, align 8
  %98 = icmp eq i64 %97, 0
  %99 = load i64, ptr %91, align 8
  %100 = select i1 %98, i64 %99, i64 %94
  %101 = sub i64 %95, %100
  %102 = load i64, ptr %22, align 8
  store i64 %102, ptr %24, align 8
  %103 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %104 = load i64, ptr %103, align 8
  %105 = icmp ne i64 %104, 0
  %106 = icmp slt i64 %101, 1
  %107 = or i1 %106, %105
  br i1 %107, label %113, label %108

108:
  %109 = shl i64 %101, 3
  %110 = call ptr @enzyme.tape.allocate(i64 %109, i64 64) #19
  %111 = load ptr, ptr %4, align 8
  %112 = load i64, ptr %22, align 8
  call void @enzyme.library.fortran_blas_double.operation.copy.double.rw(i64 range(i64 1, -9223372036854775808) %101, ptr %111, i64 %112, ptr %110, i64 1) #19
  store ptr %110, ptr %4, align 8
  store i64 1, ptr %24, align 8
  br label %113

113:
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %115 = load ptr, ptr %114, align 8
  %116 = icmp eq ptr %115, null
  br i1 %116, label %135, label %117

117:
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %119 = load i64, ptr %118, align 8
  %120 = icmp eq i64 %119, 0
  %121 = select i1 %120, i64 8, i64 16
  %122 = getelementptr inbounds nuw i8, ptr %0, i64 %121
  %123 = load i64, ptr %122, align 8
  %124 = load i64, ptr %26, align 8
  store i64 %124, ptr %28, align 8
  %125 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %126 = load i64, ptr %125, align 8
  %127 = icmp ne i64 %126, 0
  %128 = icmp slt i64 %123, 1
  %129 = or i1 %128, %127
  br i1 %129, label %135, label %130

130:
  %131 = shl i64 %123, 3
  %132 = call ptr @enzyme.tape.allocate(i64 %131, i64 64) #19
  %133 = load ptr, ptr %25, align 8
  %134 = load i64, ptr %26, align 8
  call void @enzyme.library.fortran_blas_double.operation.copy.double.rw(i64 range(i64 1, -9223372036854775808) %123, ptr %133, i64 %134, ptr %132, i64 1) #19
  store ptr %132, ptr %25, align 8
  store i64 1, ptr %28, align 8
  br label %135

135:
  ret void
}

define internal fastcc void @keep_band(ptr readonly captures(none) %0, ptr captures(none) %1) unnamed_addr #1 {
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %4 = load i64, ptr %3, align 8
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %6, label %97

6:
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load i64, ptr %8, align 8
  %10 = add nsw i64 %9, -1
  %11 = load i64, ptr %0, align 8
  %12 = icmp eq i64 %11, 2
  br i1 %12, label %13, label %16

13:
  %14 = mul nsw i64 %10, %9
  %15 = sdiv i64 %14, 2
  br label %27

16:
  %17 = load i64, ptr %7, align 8
  %18 = mul nsw i64 %17, %10
  %19 = icmp eq i64 %11, 1
  br i1 %19, label %20, label %24

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %22 = load i64, ptr %21, align 8
  %23 = sub nsw i64 %22, %10
  br label %24

24:
  %25 = phi i64 [ %23, %20 ], [ 0, %16 ]
  %26 = add nsw i64 %25, %18
  br label %27

27:
  %28 = phi i64 [ %15, %13 ], [ %26, %24 ]
  %29 = add nsw i64 %28, %9
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %31 = load i64, ptr %30, align 8
  %32 = add nsw i64 %29, %31
  %33 = shl i64 %32, 3
  %34 = call ptr @enzyme.tape.allocate(i64 %33, i64 64) #19
  %35 = load i64, ptr %8, align 8
  %36 = icmp sgt i64 %35, 0
  br i1 %36, label %37, label %42

37:
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %43

42:
  store ptr %34, ptr %1, align 8
  br label %97

43:
  %44 = phi i64 [ %35, %37 ], [ %82, %80 ]
  %45 = phi i64 [ 0, %37 ], [ %81, %80 ]
  %46 = load i64, ptr %0, align 8
  %47 = icmp eq i64 %46, 2
  br i1 %47, label %48, label %58

48:
  %49 = load i64, ptr %39, align 8
  %50 = icmp eq i64 %49, 0
  %51 = add nuw nsw i64 %45, 1
  %52 = shl nsw i64 %44, 1
  %53 = xor i64 %45, -1
  %54 = add i64 %52, %53
  %55 = select i1 %50, i64 %54, i64 %51
  %56 = mul nsw i64 %55, %45
  %57 = sdiv i64 %56, 2
  br label %68

58:
  %59 = load i64, ptr %7, align 8
  %60 = mul nsw i64 %59, %45
  %61 = icmp eq i64 %46, 1
  br i1 %61, label %62, label %65

62:
  %63 = load i64, ptr %38, align 8
  %64 = sub nsw i64 %63, %45
  br label %65

65:
  %66 = phi i64 [ %64, %62 ], [ 0, %58 ]
  %67 = add nsw i64 %66, %60
  br label %68

68:
  %69 = phi i64 [ %57, %48 ], [ %67, %65 ]
  %70 = load i64, ptr %40, align 8
  %71 = icmp sgt i64 %45, %70
  %72 = sub nsw i64 %45, %70
  %73 = select i1 %71, i64 %72, i64 0
  %74 = add nuw nsw i64 %45, 1
  %75 = load i64, ptr %41, align 8
  %76 = load i64, ptr %30, align 8
  %77 = add i64 %74, %76
  %78 = call i64 @llvm.smin.i64(i64 %75, i64 %77)
  %79 = icmp slt i64 %73, %78
  br i1 %79, label %84, label %80

80:
  %81 = add nuw nsw i64 %45, 1
  %82 = load i64, ptr %8, align 8
  %83 = icmp slt i64 %81, %82
  br i1 %83, label %43, label %42

84:
  %85 = phi i64 [ %91, %84 ], [ %73, %68 ]
  %86 = load ptr, ptr %1, align 8
  %87 = add nsw i64 %85, %69
  %88 = getelementptr inbounds double, ptr %86, i64 %87
  %89 = load double, ptr %88, align 8
  %90 = getelementptr inbounds double, ptr %34, i64 %87
  store double %89, ptr %90, align 8
  %91 = add nsw i64 %85, 1
  %92 = load i64, ptr %41, align 8
  %93 = load i64, ptr %30, align 8
  %94 = add i64 %74, %93
  %95 = call i64 @llvm.smin.i64(i64 %92, i64 %94)
  %96 = icmp slt i64 %91, %95
  br i1 %96, label %84, label %80

97:
  ret void
}

define void @product.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %47, label %5

5:
  %6 = load i64, ptr %0, align 8
  switch i64 %6, label %17 [
    i64 1, label %7
    i64 0, label %14
  ]

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = load i64, ptr %10, align 8
  %12 = add i64 %9, 1
  %13 = add i64 %12, %11
  br label %17

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %16 = load i64, ptr %15, align 8
  br label %17

17:
  %18 = phi i64 [ %13, %7 ], [ %16, %14 ], [ 0, %5 ]
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load i64, ptr %19, align 8
  %21 = icmp slt i64 %20, 1
  br i1 %21, label %47, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %24, 1
  br i1 %25, label %47, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %28 = load i64, ptr %27, align 8
  %29 = icmp slt i64 %28, 0
  br i1 %29, label %47, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %32 = load i64, ptr %31, align 8
  %33 = icmp slt i64 %32, 0
  br i1 %33, label %47, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %36 = load i64, ptr %35, align 8
  %37 = icmp slt i64 %36, %18
  br i1 %37, label %47, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %40 = load i64, ptr %39, align 8
  %41 = icmp eq i64 %40, 0
  br i1 %41, label %47, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %44 = load i64, ptr %43, align 8
  %45 = icmp eq i64 %44, 0
  br i1 %45, label %47, label %46

46:
  call fastcc void @product_map(i32 1, ptr nonnull %0)
  br label %47

47:
  ret void
}

define void @triangular.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %5, label %51

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %51, label %9

9:
  %10 = load i64, ptr %0, align 8
  switch i64 %10, label %21 [
    i64 1, label %11
    i64 0, label %18
  ]

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %15 = load i64, ptr %14, align 8
  %16 = add i64 %13, 1
  %17 = add i64 %16, %15
  br label %21

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %20 = load i64, ptr %19, align 8
  br label %21

21:
  %22 = phi i64 [ %17, %11 ], [ %20, %18 ], [ 0, %9 ]
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %24, 1
  br i1 %25, label %51, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %28 = load i64, ptr %27, align 8
  %29 = icmp slt i64 %28, 1
  br i1 %29, label %51, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %32 = load i64, ptr %31, align 8
  %33 = icmp slt i64 %32, 0
  br i1 %33, label %51, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %36 = load i64, ptr %35, align 8
  %37 = icmp slt i64 %36, 0
  br i1 %37, label %51, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %40 = load i64, ptr %39, align 8
  %41 = icmp slt i64 %40, %22
  br i1 %41, label %51, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %44 = load i64, ptr %43, align 8
  %45 = icmp eq i64 %44, 0
  br i1 %45, label %51, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %48 = load ptr, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %50 = load i64, ptr %49, align 8
  call fastcc void @triangular_map(i32 0, ptr nonnull %0, ptr %48, i64 %50)
  br label %51

51:
  ret void
}

define internal fastcc void @triangular_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1, ptr %2, i64 %3) unnamed_addr #1 {
  %5 = alloca %struct.View, align 8
  %6 = alloca %struct.View, align 8
  store ptr %2, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %3, ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %12 = load i64, ptr %11, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #19
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 120
  %14 = load ptr, ptr %13, align 8
  store ptr %14, ptr %6, align 8
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %17 = load i64, ptr %16, align 8
  store i64 %17, ptr %15, align 8
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %28 = zext nneg i32 %0 to i64
  %29 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %32 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %33 = icmp eq i32 %0, 0
  br label %35

34:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #19
  ret void

35:
  %36 = phi i32 [ -1, %4 ], [ %71, %68 ]
  %37 = phi i32 [ -1, %4 ], [ %69, %68 ]
  switch i32 %36, label %68 [
    i32 0, label %38
    i32 1, label %46
    i32 2, label %60
  ]

38:
  %39 = load i64, ptr %18, align 8
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %68, label %41

41:
  %42 = load i64, ptr %19, align 8
  %43 = trunc i64 %42 to i32
  %44 = load i64, ptr %20, align 8
  %45 = trunc i64 %44 to i32
  call fastcc void @band_times(i32 %0, ptr %1, i32 %43, i32 %45, double -1.000000e+00, ptr %10, i64 %12, ptr nonnull byval(%struct.View) align 8 %5, ptr nonnull byval(%struct.View) align 8 %6)
  br label %68

46:
  %47 = load i64, ptr %1, align 8
  %48 = load i64, ptr %21, align 8
  %49 = load i64, ptr %22, align 8
  %50 = load i64, ptr %23, align 8
  %51 = load i64, ptr %24, align 8
  %52 = load i64, ptr %25, align 8
  %53 = load i64, ptr %26, align 8
  %54 = load i64, ptr %27, align 8
  %55 = icmp ne i64 %54, %28
  %56 = zext i1 %55 to i64
  %57 = load i64, ptr %29, align 8
  %58 = load ptr, ptr %8, align 8
  %59 = load i64, ptr %11, align 8
  call void @operation.triangular.double.rw(i64 %47, i64 %48, i64 %49, i64 %50, i64 %51, i64 %52, i64 %53, i64 %56, i64 %57, ptr %58, i64 %59, ptr %14, i64 %17) #19
  br label %68

60:
  %61 = load i64, ptr %30, align 8
  %62 = icmp eq i64 %61, 0
  br i1 %62, label %63, label %68

63:
  %64 = load i64, ptr %31, align 8
  %65 = trunc i64 %64 to i32
  %66 = load i64, ptr %32, align 8
  %67 = trunc i64 %66 to i32
  call fastcc void @band_times(i32 %0, ptr %1, i32 %65, i32 %67, double 1.000000e+00, ptr %10, i64 %12, ptr nonnull byval(%struct.View) align 8 %5, ptr nonnull byval(%struct.View) align 8 %6)
  br label %68

68:
  %69 = add nsw i32 %37, 1
  %70 = sub nsw i32 1, %37
  %71 = select i1 %33, i32 %69, i32 %70
  %72 = icmp eq i32 %69, 3
  br i1 %72, label %34, label %35
}

define void @triangular.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %5, label %47

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %47, label %9

9:
  %10 = load i64, ptr %0, align 8
  switch i64 %10, label %21 [
    i64 1, label %11
    i64 0, label %18
  ]

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %15 = load i64, ptr %14, align 8
  %16 = add i64 %13, 1
  %17 = add i64 %16, %15
  br label %21

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %20 = load i64, ptr %19, align 8
  br label %21

21:
  %22 = phi i64 [ %17, %11 ], [ %20, %18 ], [ 0, %9 ]
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %24, 1
  br i1 %25, label %47, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %28 = load i64, ptr %27, align 8
  %29 = icmp slt i64 %28, 1
  br i1 %29, label %47, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %32 = load i64, ptr %31, align 8
  %33 = icmp slt i64 %32, 0
  br i1 %33, label %47, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %36 = load i64, ptr %35, align 8
  %37 = icmp slt i64 %36, 0
  br i1 %37, label %47, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %40 = load i64, ptr %39, align 8
  %41 = icmp slt i64 %40, %22
  br i1 %41, label %47, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %44 = load i64, ptr %43, align 8
  %45 = icmp eq i64 %44, 0
  br i1 %45, label %47, label %46

46:
  call fastcc void @keep_triangular(ptr nonnull %0)
  br label %47

47:
  ret void
}

define internal fastcc void @keep_triangular(ptr captures(none) %0) unnamed_addr #1 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 72
  call fastcc void @keep_band(ptr %0, ptr nonnull %2)
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %23, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 136
  store i64 %10, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %13 = load i64, ptr %12, align 8
  %14 = icmp ne i64 %13, 0
  %15 = icmp slt i64 %8, 1
  %16 = or i1 %15, %14
  br i1 %16, label %23, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %19 = shl i64 %8, 3
  %20 = call ptr @enzyme.tape.allocate(i64 %19, i64 64) #19
  %21 = load ptr, ptr %18, align 8
  %22 = load i64, ptr %9, align 8
  call void @enzyme.library.fortran_blas_double.operation.copy.double.rw(i64 range(i64 1, -9223372036854775808) %8, ptr %21, i64 %22, ptr %20, i64 1) #19
  store ptr %20, ptr %18, align 8
  store i64 1, ptr %11, align 8
  br label %23

23:
  ret void
}

define void @triangular.tangent_after(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %51, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %51, label %9

9:
  %10 = load i64, ptr %0, align 8
  switch i64 %10, label %21 [
    i64 1, label %11
    i64 0, label %18
  ]

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %15 = load i64, ptr %14, align 8
  %16 = add i64 %13, 1
  %17 = add i64 %16, %15
  br label %21

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %20 = load i64, ptr %19, align 8
  br label %21

21:
  %22 = phi i64 [ %17, %11 ], [ %20, %18 ], [ 0, %9 ]
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %24, 1
  br i1 %25, label %51, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %28 = load i64, ptr %27, align 8
  %29 = icmp slt i64 %28, 1
  br i1 %29, label %51, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %32 = load i64, ptr %31, align 8
  %33 = icmp slt i64 %32, 0
  br i1 %33, label %51, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %36 = load i64, ptr %35, align 8
  %37 = icmp slt i64 %36, 0
  br i1 %37, label %51, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %40 = load i64, ptr %39, align 8
  %41 = icmp slt i64 %40, %22
  br i1 %41, label %51, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %44 = load i64, ptr %43, align 8
  %45 = icmp eq i64 %44, 0
  br i1 %45, label %51, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %48 = load ptr, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %50 = load i64, ptr %49, align 8
  call fastcc void @triangular_map(i32 0, ptr nonnull %0, ptr %48, i64 %50)
  br label %51

51:
  ret void
}

define void @triangular.keep_after(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %47, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %47, label %9

9:
  %10 = load i64, ptr %0, align 8
  switch i64 %10, label %21 [
    i64 1, label %11
    i64 0, label %18
  ]

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %15 = load i64, ptr %14, align 8
  %16 = add i64 %13, 1
  %17 = add i64 %16, %15
  br label %21

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %20 = load i64, ptr %19, align 8
  br label %21

21:
  %22 = phi i64 [ %17, %11 ], [ %20, %18 ], [ 0, %9 ]
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %24, 1
  br i1 %25, label %47, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %28 = load i64, ptr %27, align 8
  %29 = icmp slt i64 %28, 1
  br i1 %29, label %47, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %32 = load i64, ptr %31, align 8
  %33 = icmp slt i64 %32, 0
  br i1 %33, label %47, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %36 = load i64, ptr %35, align 8
  %37 = icmp slt i64 %36, 0
  br i1 %37, label %47, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %40 = load i64, ptr %39, align 8
  %41 = icmp slt i64 %40, %22
  br i1 %41, label %47, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %44 = load i64, ptr %43, align 8
  %45 = icmp eq i64 %44, 0
  br i1 %45, label %47, label %46

46:
  call fastcc void @keep_triangular(ptr nonnull %0)
  br label %47

47:
  ret void
}

define void @triangular.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %47, label %5

5:
  %6 = load i64, ptr %0, align 8
  switch i64 %6, label %17 [
    i64 1, label %7
    i64 0, label %14
  ]

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = load i64, ptr %10, align 8
  %12 = add i64 %9, 1
  %13 = add i64 %12, %11
  br label %17

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %16 = load i64, ptr %15, align 8
  br label %17

17:
  %18 = phi i64 [ %13, %7 ], [ %16, %14 ], [ 0, %5 ]
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load i64, ptr %19, align 8
  %21 = icmp slt i64 %20, 1
  br i1 %21, label %47, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %24, 1
  br i1 %25, label %47, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %28 = load i64, ptr %27, align 8
  %29 = icmp slt i64 %28, 0
  br i1 %29, label %47, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %32 = load i64, ptr %31, align 8
  %33 = icmp slt i64 %32, 0
  br i1 %33, label %47, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %36 = load i64, ptr %35, align 8
  %37 = icmp slt i64 %36, %18
  br i1 %37, label %47, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %40 = load i64, ptr %39, align 8
  %41 = icmp eq i64 %40, 0
  br i1 %41, label %47, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %44 = load ptr, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %46 = load i64, ptr %45, align 8
  call fastcc void @triangular_map(i32 1, ptr nonnull %0, ptr %44, i64 %46)
  br label %47

47:
  ret void
}

define void @update.tangent_before(ptr captures(none) initializes((80, 88), (112, 120), (152, 160)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %3 = call i64 @enzyme.iter.i64(i64 0, i64 1) #18
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %5, label %12

5:
  %6 = load ptr, ptr %2, align 8
  %7 = load double, ptr %6, align 8
  %8 = fcmp oeq double %7, 0.000000e+00
  br i1 %8, label %9, label %12

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 136
  store ptr null, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store ptr null, ptr %11, align 8
  br label %12

12:
  %13 = load ptr, ptr %2, align 8
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store double %14, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store i64 %17, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 152
  store i64 %20, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %23 = load ptr, ptr %22, align 8
  %24 = icmp eq ptr %23, null
  br i1 %24, label %79, label %25

25:
  %26 = load i64, ptr %0, align 8
  switch i64 %26, label %37 [
    i64 1, label %27
    i64 0, label %34
  ]

27:
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %29 = load i64, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %31 = load i64, ptr %30, align 8
  %32 = add i64 %29, 1
  %33 = add i64 %32, %31
  br label %37

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %36 = load i64, ptr %35, align 8
  br label %37

37:
  %38 = phi i64 [ %33, %27 ], [ %36, %34 ], [ 0, %25 ]
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %40 = load i64, ptr %39, align 8
  %41 = icmp slt i64 %40, 1
  br i1 %41, label %79, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %44 = load i64, ptr %43, align 8
  %45 = icmp slt i64 %44, 1
  br i1 %45, label %79, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %48 = load i64, ptr %47, align 8
  %49 = icmp slt i64 %48, 0
  br i1 %49, label %79, label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %52 = load i64, ptr %51, align 8
  %53 = icmp slt i64 %52, 0
  br i1 %53, label %79, label %54

54:
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %56 = load i64, ptr %55, align 8
  %57 = icmp slt i64 %56, %38
  br i1 %57, label %79, label %58

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %60 = load i64, ptr %59, align 8
  %61 = icmp eq i64 %60, 0
  br i1 %61, label %79, label %62

62:
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %64 = load i64, ptr %63, align 8
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %79, label %66

66:
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %68 = load ptr, ptr %67, align 8
  %69 = icmp eq ptr %68, null
  br i1 %69, label %70, label %78

70:
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %72 = load ptr, ptr %71, align 8
  %73 = icmp eq ptr %72, null
  br i1 %73, label %74, label %78

74:
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %76 = load ptr, ptr %75, align 8
  %77 = icmp eq ptr %76, null
  br i1 %77, label %79, label %78

78:
  call fastcc void @update_map(i32 0, ptr nonnull %0)
  br label %79

79:
  ret void
}

define internal fastcc void @update_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.View, align 8
  %6 = alloca %struct.View, align 8
  %7 = alloca %struct.View, align 8
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %9 = load i64, ptr %8, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #19
  %10 = shl i64 %9, 3
  %11 = call i64 @llvm.umax.i64(i64 %10, i64 1)
  %12 = call noalias ptr @calloc(i64 %11, i64 1) #20
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %15

14:
  call void @enzyme.runtime.fail(ptr nonnull @.str.5) #21
  unreachable

15:
  store ptr %12, ptr %5, align 8
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 1, ptr %16, align 8
  %17 = call noalias ptr @calloc(i64 %11, i64 1) #20
  %18 = icmp eq ptr %17, null
  br i1 %18, label %48, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %24 = icmp eq i32 %0, 0
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 152
  %29 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %30 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 200
  %32 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %33 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %35 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %37 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %38 = getelementptr inbounds nuw i8, ptr %1, i64 200
  %39 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %40 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %41 = getelementptr inbounds nuw i8, ptr %1, i64 120
  %42 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %43 = icmp eq i32 %0, 0
  %44 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %45 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %46 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %47 = icmp eq i32 %0, 0
  br label %50

48:
  call void @enzyme.runtime.fail(ptr nonnull @.str.5) #21
  unreachable

49:
  call void @free(ptr %17) #19
  call void @free(ptr %12) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #19
  ret void

50:
  %51 = phi i32 [ -1, %19 ], [ %108, %107 ]
  %52 = phi i32 [ -1, %19 ], [ %110, %107 ]
  switch i32 %52, label %107 [
    i32 0, label %53
    i32 1, label %70
    i32 2, label %83
    i32 3, label %96
  ]

53:
  %54 = load ptr, ptr %40, align 8
  %55 = icmp eq ptr %54, null
  br i1 %55, label %63, label %56

56:
  %57 = load i64, ptr %41, align 8
  %58 = load double, ptr %42, align 8
  %59 = select i1 %43, i64 %57, i64 1
  %60 = select i1 %43, ptr %54, ptr %12
  %61 = select i1 %43, i64 1, i64 %57
  %62 = select i1 %43, ptr %12, ptr %54
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store double %58, ptr %3, align 8
  call void @enzyme.library.fortran_blas_double.operation.axpy.double.rrw(i64 %9, ptr nonnull %3, ptr nonnull %60, i64 %59, ptr nonnull %62, i64 %61) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %63

63:
  %64 = load i64, ptr %44, align 8
  %65 = icmp eq i64 %64, 0
  %66 = select i1 %65, double 5.000000e-01, double 1.000000e+00
  %67 = load ptr, ptr %45, align 8
  %68 = load ptr, ptr %39, align 8
  %69 = load i64, ptr %46, align 8
  call fastcc void @scalar_times(i32 %0, i64 %9, double %66, ptr %67, ptr %68, i64 %69, ptr nonnull byval(%struct.View) align 8 %5)
  br label %107

70:
  %71 = load i64, ptr %20, align 8
  %72 = icmp eq i64 %71, 0
  br i1 %72, label %107, label %73

73:
  %74 = load ptr, ptr %21, align 8
  %75 = icmp eq ptr %74, null
  br i1 %75, label %107, label %76

76:
  %77 = load i64, ptr %22, align 8
  %78 = load double, ptr %23, align 8
  %79 = select i1 %24, i64 %77, i64 1
  %80 = select i1 %24, ptr %74, ptr %17
  %81 = select i1 %24, i64 1, i64 %77
  %82 = select i1 %24, ptr %17, ptr %74
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store double %78, ptr %4, align 8
  call void @enzyme.library.fortran_blas_double.operation.axpy.double.rrw(i64 %9, ptr nonnull %4, ptr nonnull %80, i64 %79, ptr nonnull %82, i64 %81) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %107

83:
  %84 = load ptr, ptr %25, align 8
  %85 = icmp eq ptr %84, null
  br i1 %85, label %86, label %89

86:
  %87 = load ptr, ptr %26, align 8
  %88 = icmp eq ptr %87, null
  br i1 %88, label %94, label %89

89:
  %90 = load ptr, ptr %27, align 8
  %91 = load i64, ptr %28, align 8
  %92 = load ptr, ptr %29, align 8
  store ptr %92, ptr %6, align 8
  %93 = load i64, ptr %31, align 8
  store i64 %93, ptr %30, align 8
  call fastcc void @outer_sum(i32 %0, ptr %1, ptr %90, i64 %91, ptr nonnull %12, i64 1, ptr nonnull byval(%struct.View) align 8 %6)
  br label %94

94:
  %95 = icmp eq i32 %52, 3
  br i1 %95, label %96, label %107

96:
  %97 = load i64, ptr %32, align 8
  %98 = icmp eq i64 %97, 0
  br i1 %98, label %107, label %99

99:
  %100 = load ptr, ptr %33, align 8
  %101 = icmp eq ptr %100, null
  br i1 %101, label %107, label %102

102:
  %103 = load ptr, ptr %34, align 8
  %104 = load i64, ptr %35, align 8
  %105 = load ptr, ptr %36, align 8
  store ptr %105, ptr %7, align 8
  %106 = load i64, ptr %38, align 8
  store i64 %106, ptr %37, align 8
  call fastcc void @outer_sum(i32 %0, ptr %1, ptr %103, i64 %104, ptr nonnull %17, i64 1, ptr nonnull byval(%struct.View) align 8 %7)
  br label %107

107:
  %108 = add nsw i32 %51, 1
  %109 = sub nsw i32 2, %51
  %110 = select i1 %47, i32 %108, i32 %109
  %111 = icmp eq i32 %108, 4
  br i1 %111, label %49, label %50
}

define void @update.keep_before(ptr captures(none) initializes((80, 88), (112, 120), (152, 160)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %5 = call i64 @enzyme.iter.i64(i64 0, i64 1) #18
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %7, label %14

7:
  %8 = load ptr, ptr %2, align 8
  %9 = load double, ptr %8, align 8
  %10 = fcmp oeq double %9, 0.000000e+00
  br i1 %10, label %11, label %14

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 136
  store ptr null, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store ptr null, ptr %13, align 8
  br label %14

14:
  %15 = load ptr, ptr %2, align 8
  %16 = load double, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store double %16, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store i64 %19, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %22 = load i64, ptr %21, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 152
  store i64 %22, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %25 = load ptr, ptr %24, align 8
  %26 = icmp eq ptr %25, null
  br i1 %26, label %106, label %27

27:
  %28 = load i64, ptr %0, align 8
  switch i64 %28, label %39 [
    i64 1, label %29
    i64 0, label %36
  ]

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %31 = load i64, ptr %30, align 8
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %33 = load i64, ptr %32, align 8
  %34 = add i64 %31, 1
  %35 = add i64 %34, %33
  br label %39

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %38 = load i64, ptr %37, align 8
  br label %39

39:
  %40 = phi i64 [ %35, %29 ], [ %38, %36 ], [ 0, %27 ]
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %42 = load i64, ptr %41, align 8
  %43 = icmp slt i64 %42, 1
  br i1 %43, label %106, label %44

44:
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %46 = load i64, ptr %45, align 8
  %47 = icmp slt i64 %46, 1
  br i1 %47, label %106, label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %50 = load i64, ptr %49, align 8
  %51 = icmp slt i64 %50, 0
  br i1 %51, label %106, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %54 = load i64, ptr %53, align 8
  %55 = icmp slt i64 %54, 0
  br i1 %55, label %106, label %56

56:
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %58 = load i64, ptr %57, align 8
  %59 = icmp slt i64 %58, %40
  br i1 %59, label %106, label %60

60:
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %62 = load i64, ptr %61, align 8
  %63 = icmp eq i64 %62, 0
  br i1 %63, label %106, label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %66 = load i64, ptr %65, align 8
  %67 = icmp eq i64 %66, 0
  br i1 %67, label %106, label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %70 = load ptr, ptr %69, align 8
  %71 = icmp eq ptr %70, null
  br i1 %71, label %72, label %80

72:
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %74 = load ptr, ptr %73, align 8
  %75 = icmp eq ptr %74, null
  br i1 %75, label %76, label %80

76:
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %78 = load ptr, ptr %77, align 8
  %79 = icmp eq ptr %78, null
  br i1 %79, label %106, label %80

80:
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %82 = load i64, ptr %81, align 8
  store i64 %19, ptr %20, align 8
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %84 = load i64, ptr %83, align 8
  %85 = icmp ne i64 %84, 0
  %86 = icmp slt i64 %82, 1
  %87 = or i1 %86, %85
  br i1 %87, label %93, label %88

88:
  %89 = shl i64 %82, 3
  %90 = call ptr @enzyme.tape.allocate(i64 %89, i64 64) #19
  %91 = load ptr, ptr %3, align 8
  %92 = load i64, ptr %18, align 8
  call void @enzyme.library.fortran_blas_double.operation.copy.double.rw(i64 range(i64 1, -9223372036854775808) %82, ptr %91, i64 %92, ptr %90, i64 1) #19
  store ptr %90, ptr %3, align 8
  store i64 1, ptr %20, align 8
  br label %93

93:
  %94 = load i64, ptr %81, align 8
  %95 = load i64, ptr %21, align 8
  store i64 %95, ptr %23, align 8
  %96 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %97 = load i64, ptr %96, align 8
  %98 = icmp ne i64 %97, 0
  %99 = icmp slt i64 %94, 1
  %100 = or i1 %99, %98
  br i1 %100, label %106, label %101

101:
  %102 = shl i64 %94, 3
  %103 = call ptr @enzyme.tape.allocate(i64 %102, i64 64) #19
  %104 = load ptr, ptr %4, align 8
  %105 = load i64, ptr %21, align 8
  call void @enzyme.library.fortran_blas_double.operation.copy.double.rw(i64 range(i64 1, -9223372036854775808) %94, ptr %104, i64 %105, ptr %103, i64 1) #19
  store ptr %103, ptr %4, align 8
  store i64 1, ptr %23, align 8
  br label %106

106:
  ret void
}

define void @update.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %47, label %5

5:
  %6 = load i64, ptr %0, align 8
  switch i64 %6, label %17 [
    i64 1, label %7
    i64 0, label %14
  ]

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = load i64, ptr %10, align 8
  %12 = add i64 %9, 1
  %13 = add i64 %12, %11
  br label %17

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %16 = load i64, ptr %15, align 8
  br label %17

17:
  %18 = phi i64 [ %13, %7 ], [ %16, %14 ], [ 0, %5 ]
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load i64, ptr %19, align 8
  %21 = icmp slt i64 %20, 1
  br i1 %21, label %47, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %24, 1
  br i1 %25, label %47, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %28 = load i64, ptr %27, align 8
  %29 = icmp slt i64 %28, 0
  br i1 %29, label %47, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %32 = load i64, ptr %31, align 8
  %33 = icmp slt i64 %32, 0
  br i1 %33, label %47, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %36 = load i64, ptr %35, align 8
  %37 = icmp slt i64 %36, %18
  br i1 %37, label %47, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %40 = load i64, ptr %39, align 8
  %41 = icmp eq i64 %40, 0
  br i1 %41, label %47, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %44 = load i64, ptr %43, align 8
  %45 = icmp eq i64 %44, 0
  br i1 %45, label %47, label %46

46:
  call fastcc void @update_map(i32 1, ptr nonnull %0)
  br label %47

47:
  ret void
}

define void @trmm.tangent_before(ptr captures(none) initializes((72, 80), (104, 112), (144, 152)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = call i64 @enzyme.iter.i64(i64 0, i64 1) #18
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %5, label %11

5:
  %6 = load ptr, ptr %2, align 8
  %7 = load double, ptr %6, align 8
  %8 = fcmp oeq double %7, 0.000000e+00
  br i1 %8, label %9, label %11

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr null, ptr %10, align 8
  br label %11

11:
  %12 = load ptr, ptr %2, align 8
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store double %13, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store i64 %16, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store i64 %19, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %22 = load ptr, ptr %21, align 8
  %23 = icmp eq ptr %22, null
  br i1 %23, label %41, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %26 = load i64, ptr %25, align 8
  %27 = icmp slt i64 %26, 1
  br i1 %27, label %41, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %30 = load i64, ptr %29, align 8
  %31 = icmp slt i64 %30, 1
  br i1 %31, label %41, label %32

32:
  %33 = load i64, ptr %0, align 8
  %34 = icmp eq i64 %33, 0
  %35 = select i1 %34, ptr %25, ptr %29
  %36 = load i64, ptr %35, align 8
  %37 = icmp slt i64 %16, %36
  %38 = icmp slt i64 %19, %26
  %39 = select i1 %37, i1 true, i1 %38
  br i1 %39, label %41, label %40

40:
  call fastcc void @trmm_map(i32 0, ptr nonnull %0)
  br label %41

41:
  ret void
}

define internal fastcc void @trmm_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.View, align 8
  %6 = alloca %struct.View, align 8
  %7 = alloca %struct.View, align 8
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %11 = load i64, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %13 = load i64, ptr %12, align 8
  %14 = load i64, ptr %1, align 8
  %15 = icmp eq i64 %13, %14
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 120
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %21 = load ptr, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 152
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %25 = load i64, ptr %24, align 8
  %26 = sub nsw i64 0, %25
  %27 = select i1 %15, i64 %25, i64 %26
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %29 = load ptr, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %31 = load i64, ptr %30, align 8
  %32 = icmp eq i64 %31, 0
  %33 = select i1 %32, i32 2, i32 1
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %35 = load i64, ptr %34, align 8
  %36 = icmp eq i64 %35, 0
  %37 = select i1 %36, i32 0, i32 4
  %38 = or disjoint i32 %37, %33
  %39 = xor i32 %38, 3
  %40 = select i1 %15, i32 %38, i32 %39
  %41 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %42 = load ptr, ptr %41, align 8
  %43 = icmp eq ptr %42, null
  %44 = select i1 %43, i64 0, i64 %11
  %45 = call fastcc { ptr, i64 } @filled_out(i64 %9, i64 %44, ptr %17, i64 %19)
  %46 = extractvalue { ptr, i64 } %45, 0
  %47 = extractvalue { ptr, i64 } %45, 1
  %48 = load ptr, ptr %41, align 8
  %49 = icmp eq ptr %48, null
  br i1 %49, label %65, label %50

50:
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store double 1.000000e+00, ptr %3, align 8
  %51 = load i64, ptr %1, align 8
  %52 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %53 = load i64, ptr %52, align 8
  %54 = load i64, ptr %12, align 8
  %55 = icmp ne i64 %54, 0
  %56 = zext i1 %55 to i64
  %57 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %58 = load i64, ptr %57, align 8
  %59 = load i64, ptr %8, align 8
  %60 = load i64, ptr %10, align 8
  %61 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %62 = load ptr, ptr %61, align 8
  %63 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %64 = load i64, ptr %63, align 8
  call void @operation.trmm.double.rrw(i64 %51, i64 %53, i64 %56, i64 %58, i64 %59, i64 %60, ptr nonnull %3, ptr %62, i64 %64, ptr %46, i64 %47) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %67 = sub nsw i64 0, %19
  %68 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %69 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %70 = sub nsw i64 0, %23
  %71 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %72 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %73 = icmp slt i64 %11, 1
  %74 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %75 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %76 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %77 = zext nneg i32 %0 to i64
  %78 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %79 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %80 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %81 = icmp eq i32 %0, 0
  %82 = call i64 @llvm.smax.i64(i64 %11, i64 1)
  br label %84

83:
  call void @free(ptr %46) #19
  ret void

84:
  %85 = phi i32 [ -1, %65 ], [ %125, %122 ]
  %86 = phi i32 [ -1, %65 ], [ %123, %122 ]
  switch i32 %85, label %122 [
    i32 0, label %87
    i32 1, label %99
    i32 2, label %112
  ]

87:
  %88 = load double, ptr %75, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store double %88, ptr %4, align 8
  %89 = load i64, ptr %1, align 8
  %90 = load i64, ptr %76, align 8
  %91 = load i64, ptr %12, align 8
  %92 = icmp ne i64 %91, %77
  %93 = zext i1 %92 to i64
  %94 = load i64, ptr %78, align 8
  %95 = load i64, ptr %8, align 8
  %96 = load i64, ptr %10, align 8
  %97 = load ptr, ptr %79, align 8
  %98 = load i64, ptr %80, align 8
  call void @operation.trmm.double.rrw(i64 %89, i64 %90, i64 %93, i64 %94, i64 %95, i64 %96, ptr nonnull %4, ptr %97, i64 %98, ptr %21, i64 %23) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %122

99:
  %100 = load i64, ptr %1, align 8
  %101 = icmp eq i64 %100, 0
  %102 = select i1 %101, ptr %8, ptr %10
  %103 = load i64, ptr %102, align 8
  %104 = select i1 %101, i64 %11, i64 %9
  %105 = load double, ptr %66, align 8
  store ptr %17, ptr %5, align 8
  br i1 %101, label %107, label %106

106:
  store i64 %67, ptr %68, align 8
  br label %108

107:
  store i64 %19, ptr %69, align 8
  br label %108

108:
  store ptr %21, ptr %6, align 8
  br i1 %101, label %110, label %109

109:
  store i64 %70, ptr %71, align 8
  br label %111

110:
  store i64 %23, ptr %72, align 8
  br label %111

111:
  call fastcc void @triangle_times(i32 %0, i32 %40, i64 %103, i64 %104, double %105, ptr %29, i64 %27, ptr nonnull byval(%struct.View) align 8 %5, ptr nonnull byval(%struct.View) align 8 %6)
  br label %122

112:
  br i1 %73, label %122, label %113

113:
  %114 = phi i64 [ %120, %113 ], [ 0, %112 ]
  %115 = load ptr, ptr %41, align 8
  %116 = mul nsw i64 %114, %47
  %117 = getelementptr inbounds double, ptr %46, i64 %116
  %118 = mul nsw i64 %114, %23
  %119 = getelementptr inbounds double, ptr %21, i64 %118
  store ptr %119, ptr %7, align 8
  store i64 1, ptr %74, align 8
  call fastcc void @scalar_times(i32 %0, i64 %9, double 1.000000e+00, ptr %115, ptr %117, i64 1, ptr nonnull byval(%struct.View) align 8 %7)
  %120 = add nuw nsw i64 %114, 1
  %121 = icmp eq i64 %120, %82
  br i1 %121, label %122, label %113

122:
  %123 = add nsw i32 %86, 1
  %124 = sub nsw i32 1, %86
  %125 = select i1 %81, i32 %123, i32 %124
  %126 = icmp eq i32 %123, 3
  br i1 %126, label %83, label %84
}

define void @trmm.keep_before(ptr captures(none) initializes((72, 80), (104, 112), (144, 152)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %4 = call i64 @enzyme.iter.i64(i64 0, i64 1) #18
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %6, label %12

6:
  %7 = load ptr, ptr %2, align 8
  %8 = load double, ptr %7, align 8
  %9 = fcmp oeq double %8, 0.000000e+00
  br i1 %9, label %10, label %12

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr null, ptr %11, align 8
  br label %12

12:
  %13 = load ptr, ptr %2, align 8
  %14 = load double, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store double %14, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store i64 %17, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %21 = load i64, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store i64 %21, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %107, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %28 = load i64, ptr %27, align 8
  %29 = icmp slt i64 %28, 1
  br i1 %29, label %107, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %32 = load i64, ptr %31, align 8
  %33 = icmp slt i64 %32, 1
  br i1 %33, label %107, label %34

34:
  %35 = load i64, ptr %0, align 8
  %36 = icmp eq i64 %35, 0
  %37 = select i1 %36, ptr %27, ptr %31
  %38 = load i64, ptr %37, align 8
  %39 = icmp slt i64 %17, %38
  %40 = icmp slt i64 %21, %28
  %41 = select i1 %39, i1 true, i1 %40
  br i1 %41, label %107, label %42

42:
  br i1 %5, label %43, label %51

43:
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %45 = load double, ptr %44, align 8
  %46 = fcmp une double %45, 0.000000e+00
  br i1 %46, label %51, label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %49 = load ptr, ptr %48, align 8
  %50 = icmp eq ptr %49, null
  br i1 %50, label %79, label %51

51:
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %53 = load i64, ptr %52, align 8
  %54 = icmp eq i64 %53, 0
  br i1 %54, label %57, label %55

55:
  %56 = load ptr, ptr %3, align 8
  br label %76

57:
  %58 = load i64, ptr %0, align 8
  %59 = icmp eq i64 %58, 0
  %60 = select i1 %59, i64 32, i64 40
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 %60
  %62 = load i64, ptr %61, align 8
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %64 = load i64, ptr %63, align 8
  %65 = icmp eq i64 %64, 0
  %66 = select i1 %65, i32 2, i32 1
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %68 = load i64, ptr %67, align 8
  %69 = icmp eq i64 %68, 0
  %70 = select i1 %69, i32 0, i32 4
  %71 = or disjoint i32 %70, %66
  %72 = load ptr, ptr %3, align 8
  %73 = call fastcc { ptr, i64 } @on_tape(i32 range(i32 0, 8) %71, i64 %62, i64 %62, ptr %72, i64 %17)
  %74 = extractvalue { ptr, i64 } %73, 0
  %75 = extractvalue { ptr, i64 } %73, 1
  br label %76

76:
  %77 = phi ptr [ %56, %55 ], [ %74, %57 ]
  %78 = phi i64 [ %17, %55 ], [ %75, %57 ]
  store ptr %77, ptr %3, align 8
  store i64 %78, ptr %18, align 8
  br label %79

79:
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %81 = load ptr, ptr %80, align 8
  %82 = icmp eq ptr %81, null
  br i1 %82, label %83, label %87

83:
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %85 = load ptr, ptr %84, align 8
  %86 = icmp eq ptr %85, null
  br i1 %86, label %107, label %87

87:
  %88 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %89 = load i64, ptr %88, align 8
  %90 = icmp eq i64 %89, 0
  br i1 %90, label %94, label %91

91:
  %92 = load ptr, ptr %19, align 8
  %93 = load i64, ptr %20, align 8
  br label %104

94:
  %95 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %96 = load i64, ptr %95, align 8
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %98 = load i64, ptr %97, align 8
  %99 = load ptr, ptr %19, align 8
  %100 = load i64, ptr %20, align 8
  %101 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %98, i64 %96, ptr %99, i64 %100)
  %102 = extractvalue { ptr, i64 } %101, 0
  %103 = extractvalue { ptr, i64 } %101, 1
  br label %104

104:
  %105 = phi ptr [ %92, %91 ], [ %102, %94 ]
  %106 = phi i64 [ %93, %91 ], [ %103, %94 ]
  store ptr %105, ptr %19, align 8
  store i64 %106, ptr %22, align 8
  br label %107

107:
  ret void
}

declare i64 @enzyme.iter.i64(i64 noundef, i64 noundef) #2

define void @trmm.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %26, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = load i64, ptr %6, align 8
  %8 = icmp slt i64 %7, 1
  br i1 %8, label %26, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %11 = load i64, ptr %10, align 8
  %12 = icmp slt i64 %11, 1
  br i1 %12, label %26, label %13

13:
  %14 = load i64, ptr %0, align 8
  %15 = icmp eq i64 %14, 0
  %16 = select i1 %15, ptr %6, ptr %10
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %19 = load i64, ptr %18, align 8
  %20 = icmp slt i64 %19, %17
  br i1 %20, label %26, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %23 = load i64, ptr %22, align 8
  %24 = icmp slt i64 %23, %7
  br i1 %24, label %26, label %25

25:
  call fastcc void @trmm_map(i32 1, ptr nonnull %0)
  br label %26

26:
  ret void
}

define double @__enzyme_body_dasum_(ptr %0, ptr readonly captures(none) %1, ptr %2) #0 {
  %4 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %0, ptr %2, ptr null, ptr null, ptr null, ptr null, ptr nonnull %4) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #19
  %5 = load i32, ptr %0, align 4
  %6 = sext i32 %5 to i64
  %7 = load i32, ptr %2, align 4
  %8 = sext i32 %7 to i64
  %9 = icmp sgt i32 %7, 0
  %10 = icmp sgt i32 %5, 0
  %11 = select i1 %9, i1 %10, i1 false
  br i1 %11, label %14, label %12

12:
  %13 = phi double [ 0.000000e+00, %3 ], [ %21, %14 ]
  ret double %13

14:
  %15 = phi double [ %21, %14 ], [ 0.000000e+00, %3 ]
  %16 = phi i64 [ %22, %14 ], [ 0, %3 ]
  %17 = mul nuw nsw i64 %16, %8
  %18 = getelementptr inbounds nuw double, ptr %1, i64 %17
  %19 = load double, ptr %18, align 8
  %20 = call double @llvm.fabs.f64(double %19)
  %21 = fadd double %15, %20
  %22 = add nuw nsw i64 %16, 1
  %23 = icmp slt i64 %22, %6
  br i1 %23, label %14, label %12
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare double @llvm.fabs.f64(double) #4

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define void @__enzyme_body_drot_(ptr %0, ptr captures(none) %1, ptr %2, ptr captures(none) %3, ptr %4, ptr readonly captures(none) %5, ptr readonly captures(none) %6) #0 {
  %8 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %0, ptr %2, ptr %4, ptr null, ptr null, ptr null, ptr nonnull %8) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #19
  %9 = load i32, ptr %0, align 4
  %10 = sext i32 %9 to i64
  %11 = load i32, ptr %2, align 4
  %12 = sext i32 %11 to i64
  %13 = load i32, ptr %4, align 4
  %14 = sext i32 %13 to i64
  %15 = load double, ptr %5, align 8
  %16 = load double, ptr %6, align 8
  %17 = icmp sgt i32 %9, 0
  br i1 %17, label %18, label %40

18:
  %19 = icmp slt i32 %11, 0
  %20 = icmp slt i32 %13, 0
  br label %21

21:
  %22 = phi i64 [ 0, %18 ], [ %23, %21 ]
  %23 = add nuw nsw i64 %22, 1
  %24 = sub nsw i64 %23, %10
  %25 = select i1 %19, i64 %24, i64 %22
  %26 = mul nsw i64 %25, %12
  %27 = getelementptr inbounds double, ptr %1, i64 %26
  %28 = load double, ptr %27, align 8
  %29 = select i1 %20, i64 %24, i64 %22
  %30 = mul nsw i64 %29, %14
  %31 = getelementptr inbounds double, ptr %3, i64 %30
  %32 = load double, ptr %31, align 8
  %33 = fmul double %15, %32
  %34 = fmul double %16, %28
  %35 = fsub double %33, %34
  store double %35, ptr %31, align 8
  %36 = fmul double %15, %28
  %37 = fmul double %16, %32
  %38 = fadd double %36, %37
  store double %38, ptr %27, align 8
  %39 = icmp eq i64 %23, %10
  br i1 %39, label %40, label %21

40:
  ret void
}

define void @__enzyme_body_drotm_(ptr %0, ptr captures(none) %1, ptr %2, ptr captures(none) %3, ptr %4, ptr readonly captures(none) %5) #0 {
  %7 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %0, ptr %2, ptr %4, ptr null, ptr null, ptr null, ptr nonnull %7) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #19
  %8 = load double, ptr %5, align 8
  %9 = fcmp une double %8, -2.000000e+00
  br i1 %9, label %10, label %62

10:
  %11 = load i32, ptr %0, align 4
  %12 = sext i32 %11 to i64
  %13 = load i32, ptr %2, align 4
  %14 = sext i32 %13 to i64
  %15 = load i32, ptr %4, align 4
  %16 = sext i32 %15 to i64
  %17 = fcmp oeq double %8, 0.000000e+00
  br i1 %17, label %21, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %20 = load double, ptr %19, align 8
  br label %21

21:
  %22 = phi double [ %20, %18 ], [ 1.000000e+00, %10 ]
  %23 = fcmp ogt double %8, 0.000000e+00
  br i1 %23, label %27, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %26 = load double, ptr %25, align 8
  br label %27

27:
  %28 = phi double [ %26, %24 ], [ 1.000000e+00, %21 ]
  br i1 %23, label %32, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %31 = load double, ptr %30, align 8
  br label %32

32:
  %33 = phi double [ %31, %29 ], [ -1.000000e+00, %27 ]
  br i1 %17, label %37, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %36 = load double, ptr %35, align 8
  br label %37

37:
  %38 = phi double [ %36, %34 ], [ 1.000000e+00, %32 ]
  %39 = icmp sgt i32 %11, 0
  br i1 %39, label %40, label %62

40:
  %41 = icmp slt i32 %13, 0
  %42 = icmp slt i32 %15, 0
  br label %43

43:
  %44 = phi i64 [ 0, %40 ], [ %45, %43 ]
  %45 = add nuw nsw i64 %44, 1
  %46 = sub nsw i64 %45, %12
  %47 = select i1 %41, i64 %46, i64 %44
  %48 = mul nsw i64 %47, %14
  %49 = getelementptr inbounds double, ptr %1, i64 %48
  %50 = load double, ptr %49, align 8
  %51 = select i1 %42, i64 %46, i64 %44
  %52 = mul nsw i64 %51, %16
  %53 = getelementptr inbounds double, ptr %3, i64 %52
  %54 = load double, ptr %53, align 8
  %55 = fmul double %33, %50
  %56 = fmul double %38, %54
  %57 = fadd double %55, %56
  store double %57, ptr %53, align 8
  %58 = fmul double %22, %50
  %59 = fmul double %28, %54
  %60 = fadd double %58, %59
  store double %60, ptr %49, align 8
  %61 = icmp eq i64 %45, %12
  br i1 %61, label %62, label %43

62:
  ret void
}

define void @__enzyme_body_drotg_(ptr captures(none) %0, ptr captures(none) %1, ptr writeonly captures(none) initializes((0, 8)) %2, ptr writeonly captures(none) initializes((0, 8)) %3) #5 {
  %5 = load double, ptr %0, align 8
  %6 = load double, ptr %1, align 8
  %7 = call double @llvm.fabs.f64(double %5)
  %8 = call double @llvm.fabs.f64(double %6)
  %9 = fcmp ogt double %7, %8
  %10 = select i1 %9, double %5, double %6
  %11 = fcmp oeq double %10, 0.000000e+00
  br i1 %11, label %12, label %13

12:
  store double 1.000000e+00, ptr %2, align 8
  store double 0.000000e+00, ptr %1, align 8
  store double 0.000000e+00, ptr %0, align 8
  store double 0.000000e+00, ptr %3, align 8
  br label %27

13:
  %14 = fdiv double %5, %10
  %15 = fmul double %14, %14
  %16 = fdiv double %6, %10
  %17 = fmul double %16, %16
  %18 = fadd double %15, %17
  %19 = call double @llvm.sqrt.f64(double %18)
  %20 = fmul double %10, %19
  %21 = fdiv double %5, %20
  store double %21, ptr %2, align 8
  %22 = fdiv double %6, %20
  store double %22, ptr %3, align 8
  store double %20, ptr %0, align 8
  %23 = fcmp une double %5, 0.000000e+00
  %24 = fdiv double %20, %5
  %25 = select i1 %23, double %24, double 1.000000e+00
  %26 = select i1 %9, double %22, double %25
  store double %26, ptr %1, align 8
  br label %27

27:
  ret void
}

declare double @llvm.sqrt.f64(double) #4

define void @__enzyme_body_dswap_(ptr %0, ptr captures(none) %1, ptr %2, ptr captures(none) %3, ptr %4) #0 {
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %0, ptr %2, ptr %4, ptr null, ptr null, ptr null, ptr nonnull %6) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #19
  %7 = load i32, ptr %2, align 4
  %8 = sext i32 %7 to i64
  %9 = load i32, ptr %4, align 4
  %10 = sext i32 %9 to i64
  %11 = load i32, ptr %0, align 4
  %12 = sext i32 %11 to i64
  %13 = icmp sgt i32 %11, 0
  br i1 %13, label %14, label %17

14:
  %15 = icmp slt i32 %7, 0
  %16 = icmp slt i32 %9, 0
  br label %18

17:
  ret void

18:
  %19 = phi i64 [ 0, %14 ], [ %20, %18 ]
  %20 = add nuw nsw i64 %19, 1
  %21 = sub nsw i64 %20, %12
  %22 = select i1 %15, i64 %21, i64 %19
  %23 = mul nsw i64 %22, %8
  %24 = getelementptr inbounds double, ptr %1, i64 %23
  %25 = load double, ptr %24, align 8
  %26 = select i1 %16, i64 %21, i64 %19
  %27 = mul nsw i64 %26, %10
  %28 = getelementptr inbounds double, ptr %3, i64 %27
  %29 = load double, ptr %28, align 8
  store double %29, ptr %24, align 8
  store double %25, ptr %28, align 8
  %30 = icmp eq i64 %20, %12
  br i1 %30, label %17, label %18
}

define void @__enzyme_body_dgbmv_(ptr readonly captures(none) %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr readonly captures(none) %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr readonly captures(none) %10, ptr %11, ptr %12) #0 {
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca double, align 8
  %17 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %1, ptr %2, ptr %3, ptr %4, ptr null, ptr null, ptr nonnull %14) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #19
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %7, ptr %9, ptr %12, ptr null, ptr null, ptr null, ptr nonnull %15) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #19
  %18 = load i8, ptr %0, align 1
  %19 = or i8 %18, 32
  %20 = icmp eq i8 %19, 99
  %21 = select i1 %20, i8 116, i8 %19
  switch i8 %21, label %22 [
    i8 116, label %23
    i8 110, label %23
  ]

22:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

23:
  %24 = icmp eq i8 %21, 116
  %25 = load i32, ptr %4, align 4
  %26 = sext i32 %25 to i64
  %27 = load i32, ptr %3, align 4
  %28 = sext i32 %27 to i64
  %29 = load i32, ptr %2, align 4
  %30 = sext i32 %29 to i64
  %31 = load i32, ptr %1, align 4
  %32 = sext i32 %31 to i64
  %33 = zext i1 %24 to i64
  %34 = load double, ptr %5, align 8
  store double %34, ptr %16, align 8
  %35 = load i32, ptr %7, align 4
  %36 = sext i32 %35 to i64
  %37 = load i32, ptr %9, align 4
  %38 = sext i32 %37 to i64
  %39 = load double, ptr %10, align 8
  store double %39, ptr %17, align 8
  %40 = load i32, ptr %12, align 4
  %41 = sext i32 %40 to i64
  call void @operation.product.double.rrrrw(i64 1, i64 %32, i64 %30, i64 %28, i64 %26, i64 0, i64 0, i64 %33, ptr nonnull %16, ptr %6, i64 %36, ptr %8, i64 %38, ptr nonnull %17, ptr %11, i64 %41) #19
  ret void
}

declare void @operation.product.double.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #6

define void @__enzyme_body_dsbmv_(ptr readonly captures(none) %0, ptr %1, ptr %2, ptr readonly captures(none) %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr readonly captures(none) %8, ptr %9, ptr %10) #0 {
  %12 = alloca i32, align 4
  %13 = alloca double, align 8
  %14 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %1, ptr %2, ptr %5, ptr %7, ptr %10, ptr null, ptr nonnull %12) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #19
  %15 = load i32, ptr %1, align 4
  %16 = load i8, ptr %0, align 1
  %17 = or i8 %16, 32
  switch i8 %17, label %18 [
    i8 117, label %19
    i8 108, label %19
  ]

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

19:
  %20 = icmp eq i8 %17, 117
  br i1 %20, label %24, label %21

21:
  %22 = load i32, ptr %2, align 4
  %23 = sext i32 %22 to i64
  br label %24

24:
  %25 = phi i64 [ %23, %21 ], [ 0, %19 ]
  br i1 %20, label %26, label %29

26:
  %27 = load i32, ptr %2, align 4
  %28 = sext i32 %27 to i64
  br label %29

29:
  %30 = phi i64 [ %28, %26 ], [ 0, %24 ]
  %31 = zext i1 %20 to i64
  %32 = sext i32 %15 to i64
  %33 = load double, ptr %3, align 8
  store double %33, ptr %13, align 8
  %34 = load i32, ptr %5, align 4
  %35 = sext i32 %34 to i64
  %36 = load i32, ptr %7, align 4
  %37 = sext i32 %36 to i64
  %38 = load double, ptr %8, align 8
  store double %38, ptr %14, align 8
  %39 = load i32, ptr %10, align 4
  %40 = sext i32 %39 to i64
  call void @operation.product.double.rrrrw(i64 1, i64 %32, i64 %32, i64 %25, i64 %30, i64 1, i64 %31, i64 0, ptr nonnull %13, ptr %4, i64 %35, ptr %6, i64 %37, ptr nonnull %14, ptr %9, i64 %40) #19
  ret void
}

define void @__enzyme_body_dspmv_(ptr readonly captures(none) %0, ptr %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5, ptr readonly captures(none) %6, ptr %7, ptr %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca double, align 8
  %12 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %1, ptr %5, ptr %8, ptr null, ptr null, ptr null, ptr nonnull %10) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #19
  %13 = load i8, ptr %0, align 1
  %14 = or i8 %13, 32
  switch i8 %14, label %15 [
    i8 117, label %16
    i8 108, label %16
  ]

15:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

16:
  %17 = icmp eq i8 %14, 117
  %18 = load i32, ptr %1, align 4
  %19 = zext i1 %17 to i64
  %20 = sext i32 %18 to i64
  %21 = select i1 %17, i64 0, i64 %20
  %22 = sext i32 %18 to i64
  %23 = select i1 %17, i64 %22, i64 0
  %24 = sext i32 %18 to i64
  %25 = load double, ptr %2, align 8
  store double %25, ptr %11, align 8
  %26 = load i32, ptr %5, align 4
  %27 = sext i32 %26 to i64
  %28 = load double, ptr %6, align 8
  store double %28, ptr %12, align 8
  %29 = load i32, ptr %8, align 4
  %30 = sext i32 %29 to i64
  call void @operation.product.double.rrrrw(i64 2, i64 %24, i64 %24, i64 %21, i64 %23, i64 1, i64 %19, i64 0, ptr nonnull %11, ptr %3, i64 0, ptr %4, i64 %27, ptr nonnull %12, ptr %7, i64 %30) #19
  ret void
}

define void @product.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr %8, ptr %9, i64 %10, ptr %11, i64 %12, ptr %13, ptr %14, i64 %15) #0 {
  %17 = alloca i64, align 8
  %18 = alloca i64, align 8
  %19 = alloca i64, align 8
  %20 = alloca i64, align 8
  %21 = alloca i64, align 8
  %22 = alloca i64, align 8
  %23 = alloca i64, align 8
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = alloca i64, align 8
  %29 = alloca i64, align 8
  %30 = alloca i64, align 8
  %31 = alloca i64, align 8
  %32 = icmp eq i64 %5, 0
  br i1 %32, label %33, label %36

33:
  %34 = icmp eq i64 %7, 0
  %35 = select i1 %34, ptr @.str.1, ptr @.str
  store i64 %1, ptr %17, align 8
  store i64 %2, ptr %18, align 8
  store i64 %3, ptr %19, align 8
  store i64 %4, ptr %20, align 8
  store i64 %10, ptr %21, align 8
  store i64 %12, ptr %22, align 8
  store i64 %15, ptr %23, align 8
  call void @dgbmv_(ptr nonnull %35, ptr nonnull %17, ptr nonnull %18, ptr nonnull %19, ptr nonnull %20, ptr %8, ptr %9, ptr nonnull %21, ptr %11, ptr nonnull %22, ptr %13, ptr %14, ptr nonnull %23, i64 1) #19
  br label %43

36:
  %37 = icmp eq i64 %0, 1
  %38 = icmp eq i64 %6, 0
  %39 = select i1 %38, ptr @.str.3, ptr @.str.2
  br i1 %37, label %40, label %42

40:
  store i64 %2, ptr %24, align 8
  %41 = add nsw i64 %4, %3
  store i64 %41, ptr %25, align 8
  store i64 %10, ptr %26, align 8
  store i64 %12, ptr %27, align 8
  store i64 %15, ptr %28, align 8
  call void @dsbmv_(ptr nonnull %39, ptr nonnull %24, ptr nonnull %25, ptr %8, ptr %9, ptr nonnull %26, ptr %11, ptr nonnull %27, ptr %13, ptr %14, ptr nonnull %28, i64 1) #19
  br label %43

42:
  store i64 %2, ptr %29, align 8
  store i64 %12, ptr %30, align 8
  store i64 %15, ptr %31, align 8
  call void @dspmv_(ptr nonnull %39, ptr nonnull %29, ptr %8, ptr %9, ptr %11, ptr nonnull %30, ptr %13, ptr %14, ptr nonnull %31, i64 1) #19
  br label %43

43:
  ret void
}

declare void @dgbmv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

declare void @dsbmv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

declare void @dspmv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

define void @__enzyme_body_dtrmv_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7) #0 {
  %9 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %3, ptr %5, ptr %7, ptr null, ptr null, ptr null, ptr nonnull %9) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #19
  %10 = load i8, ptr %0, align 1
  %11 = or i8 %10, 32
  switch i8 %11, label %12 [
    i8 117, label %13
    i8 108, label %13
  ]

12:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

13:
  %14 = load i32, ptr %3, align 4
  %15 = load i8, ptr %1, align 1
  %16 = or i8 %15, 32
  %17 = icmp eq i8 %16, 99
  %18 = select i1 %17, i8 116, i8 %16
  switch i8 %18, label %19 [
    i8 116, label %20
    i8 110, label %20
  ]

19:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

20:
  %21 = load i8, ptr %2, align 1
  %22 = or i8 %21, 32
  switch i8 %22, label %23 [
    i8 117, label %24
    i8 110, label %24
  ]

23:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

24:
  %25 = icmp eq i8 %22, 117
  %26 = icmp eq i8 %18, 116
  %27 = zext i1 %26 to i64
  %28 = sext i32 %14 to i64
  %29 = sext i32 %14 to i64
  %30 = icmp eq i8 %11, 117
  %31 = select i1 %30, i64 %29, i64 0
  %32 = sext i32 %14 to i64
  %33 = select i1 %30, i64 0, i64 %32
  %34 = zext i1 %30 to i64
  %35 = zext i1 %25 to i64
  %36 = load i32, ptr %5, align 4
  %37 = sext i32 %36 to i64
  %38 = load i32, ptr %7, align 4
  %39 = sext i32 %38 to i64
  call void @operation.triangular.double.rw(i64 0, i64 %28, i64 %28, i64 %33, i64 %31, i64 0, i64 %34, i64 %27, i64 %35, ptr %4, i64 %37, ptr %6, i64 %39) #19
  ret void
}

declare void @operation.triangular.double.rw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #6

define void @__enzyme_body_dtbmv_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8) #0 {
  %10 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %3, ptr %4, ptr %6, ptr %8, ptr null, ptr null, ptr nonnull %10) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #19
  %11 = load i32, ptr %3, align 4
  %12 = load i8, ptr %0, align 1
  %13 = or i8 %12, 32
  switch i8 %13, label %14 [
    i8 117, label %15
    i8 108, label %15
  ]

14:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

15:
  %16 = icmp eq i8 %13, 117
  br i1 %16, label %20, label %17

17:
  %18 = load i32, ptr %4, align 4
  %19 = sext i32 %18 to i64
  br label %20

20:
  %21 = phi i64 [ %19, %17 ], [ 0, %15 ]
  br i1 %16, label %22, label %25

22:
  %23 = load i32, ptr %4, align 4
  %24 = sext i32 %23 to i64
  br label %25

25:
  %26 = phi i64 [ %24, %22 ], [ 0, %20 ]
  %27 = load i8, ptr %1, align 1
  %28 = or i8 %27, 32
  %29 = icmp eq i8 %28, 99
  %30 = select i1 %29, i8 116, i8 %28
  switch i8 %30, label %31 [
    i8 116, label %32
    i8 110, label %32
  ]

31:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

32:
  %33 = load i8, ptr %2, align 1
  %34 = or i8 %33, 32
  switch i8 %34, label %35 [
    i8 117, label %36
    i8 110, label %36
  ]

35:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

36:
  %37 = icmp eq i8 %34, 117
  %38 = icmp eq i8 %30, 116
  %39 = zext i1 %38 to i64
  %40 = sext i32 %11 to i64
  %41 = zext i1 %16 to i64
  %42 = zext i1 %37 to i64
  %43 = load i32, ptr %6, align 4
  %44 = sext i32 %43 to i64
  %45 = load i32, ptr %8, align 4
  %46 = sext i32 %45 to i64
  call void @operation.triangular.double.rw(i64 1, i64 %40, i64 %40, i64 %21, i64 %26, i64 0, i64 %41, i64 %39, i64 %42, ptr %5, i64 %44, ptr %7, i64 %46) #19
  ret void
}

define void @__enzyme_body_dtpmv_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5, ptr %6) #0 {
  %8 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %3, ptr %6, ptr null, ptr null, ptr null, ptr null, ptr nonnull %8) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #19
  %9 = load i8, ptr %0, align 1
  %10 = or i8 %9, 32
  switch i8 %10, label %11 [
    i8 117, label %12
    i8 108, label %12
  ]

11:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

12:
  %13 = load i32, ptr %3, align 4
  %14 = load i8, ptr %1, align 1
  %15 = or i8 %14, 32
  %16 = icmp eq i8 %15, 99
  %17 = select i1 %16, i8 116, i8 %15
  switch i8 %17, label %18 [
    i8 116, label %19
    i8 110, label %19
  ]

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

19:
  %20 = load i8, ptr %2, align 1
  %21 = or i8 %20, 32
  switch i8 %21, label %22 [
    i8 117, label %23
    i8 110, label %23
  ]

22:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

23:
  %24 = icmp eq i8 %21, 117
  %25 = icmp eq i8 %17, 116
  %26 = zext i1 %25 to i64
  %27 = sext i32 %13 to i64
  %28 = sext i32 %13 to i64
  %29 = icmp eq i8 %10, 117
  %30 = select i1 %29, i64 %28, i64 0
  %31 = sext i32 %13 to i64
  %32 = select i1 %29, i64 0, i64 %31
  %33 = zext i1 %29 to i64
  %34 = zext i1 %24 to i64
  %35 = load i32, ptr %6, align 4
  %36 = sext i32 %35 to i64
  call void @operation.triangular.double.rw(i64 2, i64 %27, i64 %27, i64 %32, i64 %30, i64 0, i64 %33, i64 %26, i64 %34, ptr %4, i64 0, ptr %5, i64 %36) #19
  ret void
}

define void @__enzyme_body_dtrsv_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7) #0 {
  %9 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %3, ptr %5, ptr %7, ptr null, ptr null, ptr null, ptr nonnull %9) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #19
  %10 = load i8, ptr %0, align 1
  %11 = or i8 %10, 32
  switch i8 %11, label %12 [
    i8 117, label %13
    i8 108, label %13
  ]

12:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

13:
  %14 = load i32, ptr %3, align 4
  %15 = load i8, ptr %1, align 1
  %16 = or i8 %15, 32
  %17 = icmp eq i8 %16, 99
  %18 = select i1 %17, i8 116, i8 %16
  switch i8 %18, label %19 [
    i8 116, label %20
    i8 110, label %20
  ]

19:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

20:
  %21 = load i8, ptr %2, align 1
  %22 = or i8 %21, 32
  switch i8 %22, label %23 [
    i8 117, label %24
    i8 110, label %24
  ]

23:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

24:
  %25 = icmp eq i8 %22, 117
  %26 = icmp eq i8 %18, 116
  %27 = zext i1 %26 to i64
  %28 = sext i32 %14 to i64
  %29 = sext i32 %14 to i64
  %30 = icmp eq i8 %11, 117
  %31 = select i1 %30, i64 %29, i64 0
  %32 = sext i32 %14 to i64
  %33 = select i1 %30, i64 0, i64 %32
  %34 = zext i1 %30 to i64
  %35 = zext i1 %25 to i64
  %36 = load i32, ptr %5, align 4
  %37 = sext i32 %36 to i64
  %38 = load i32, ptr %7, align 4
  %39 = sext i32 %38 to i64
  call void @operation.triangular.double.rw(i64 0, i64 %28, i64 %28, i64 %33, i64 %31, i64 1, i64 %34, i64 %27, i64 %35, ptr %4, i64 %37, ptr %6, i64 %39) #19
  ret void
}

define void @__enzyme_body_dtbsv_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8) #0 {
  %10 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %3, ptr %4, ptr %6, ptr %8, ptr null, ptr null, ptr nonnull %10) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #19
  %11 = load i32, ptr %3, align 4
  %12 = load i8, ptr %0, align 1
  %13 = or i8 %12, 32
  switch i8 %13, label %14 [
    i8 117, label %15
    i8 108, label %15
  ]

14:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

15:
  %16 = icmp eq i8 %13, 117
  br i1 %16, label %20, label %17

17:
  %18 = load i32, ptr %4, align 4
  %19 = sext i32 %18 to i64
  br label %20

20:
  %21 = phi i64 [ %19, %17 ], [ 0, %15 ]
  br i1 %16, label %22, label %25

22:
  %23 = load i32, ptr %4, align 4
  %24 = sext i32 %23 to i64
  br label %25

25:
  %26 = phi i64 [ %24, %22 ], [ 0, %20 ]
  %27 = load i8, ptr %1, align 1
  %28 = or i8 %27, 32
  %29 = icmp eq i8 %28, 99
  %30 = select i1 %29, i8 116, i8 %28
  switch i8 %30, label %31 [
    i8 116, label %32
    i8 110, label %32
  ]

31:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

32:
  %33 = load i8, ptr %2, align 1
  %34 = or i8 %33, 32
  switch i8 %34, label %35 [
    i8 117, label %36
    i8 110, label %36
  ]

35:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

36:
  %37 = icmp eq i8 %34, 117
  %38 = icmp eq i8 %30, 116
  %39 = zext i1 %38 to i64
  %40 = sext i32 %11 to i64
  %41 = zext i1 %16 to i64
  %42 = zext i1 %37 to i64
  %43 = load i32, ptr %6, align 4
  %44 = sext i32 %43 to i64
  %45 = load i32, ptr %8, align 4
  %46 = sext i32 %45 to i64
  call void @operation.triangular.double.rw(i64 1, i64 %40, i64 %40, i64 %21, i64 %26, i64 1, i64 %41, i64 %39, i64 %42, ptr %5, i64 %44, ptr %7, i64 %46) #19
  ret void
}

define void @__enzyme_body_dtpsv_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5, ptr %6) #0 {
  %8 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %3, ptr %6, ptr null, ptr null, ptr null, ptr null, ptr nonnull %8) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #19
  %9 = load i8, ptr %0, align 1
  %10 = or i8 %9, 32
  switch i8 %10, label %11 [
    i8 117, label %12
    i8 108, label %12
  ]

11:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

12:
  %13 = load i32, ptr %3, align 4
  %14 = load i8, ptr %1, align 1
  %15 = or i8 %14, 32
  %16 = icmp eq i8 %15, 99
  %17 = select i1 %16, i8 116, i8 %15
  switch i8 %17, label %18 [
    i8 116, label %19
    i8 110, label %19
  ]

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

19:
  %20 = load i8, ptr %2, align 1
  %21 = or i8 %20, 32
  switch i8 %21, label %22 [
    i8 117, label %23
    i8 110, label %23
  ]

22:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

23:
  %24 = icmp eq i8 %21, 117
  %25 = icmp eq i8 %17, 116
  %26 = zext i1 %25 to i64
  %27 = sext i32 %13 to i64
  %28 = sext i32 %13 to i64
  %29 = icmp eq i8 %10, 117
  %30 = select i1 %29, i64 %28, i64 0
  %31 = sext i32 %13 to i64
  %32 = select i1 %29, i64 0, i64 %31
  %33 = zext i1 %29 to i64
  %34 = zext i1 %24 to i64
  %35 = load i32, ptr %6, align 4
  %36 = sext i32 %35 to i64
  call void @operation.triangular.double.rw(i64 2, i64 %27, i64 %27, i64 %32, i64 %30, i64 1, i64 %33, i64 %26, i64 %34, ptr %4, i64 0, ptr %5, i64 %36) #19
  ret void
}

define void @triangular.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, ptr %9, i64 %10, ptr %11, i64 %12) #0 {
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  %16 = alloca i64, align 8
  %17 = alloca i64, align 8
  %18 = alloca i64, align 8
  %19 = alloca i64, align 8
  %20 = alloca i64, align 8
  %21 = alloca i64, align 8
  %22 = alloca i64, align 8
  %23 = alloca i64, align 8
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = alloca i64, align 8
  %29 = alloca i64, align 8
  %30 = alloca i64, align 8
  %31 = alloca i64, align 8
  %32 = icmp eq i64 %5, 0
  %33 = icmp eq i64 %6, 0
  %34 = select i1 %33, ptr @.str.3, ptr @.str.2
  %35 = icmp eq i64 %7, 0
  %36 = select i1 %35, ptr @.str.1, ptr @.str
  %37 = icmp eq i64 %8, 0
  %38 = select i1 %37, ptr @.str.1, ptr @.str.2
  br i1 %32, label %45, label %39

39:
  call void @llvm.lifetime.start.p0(ptr nonnull %23)
  call void @llvm.lifetime.start.p0(ptr nonnull %24)
  call void @llvm.lifetime.start.p0(ptr nonnull %25)
  call void @llvm.lifetime.start.p0(ptr nonnull %26)
  call void @llvm.lifetime.start.p0(ptr nonnull %27)
  call void @llvm.lifetime.start.p0(ptr nonnull %28)
  call void @llvm.lifetime.start.p0(ptr nonnull %29)
  call void @llvm.lifetime.start.p0(ptr nonnull %30)
  call void @llvm.lifetime.start.p0(ptr nonnull %31)
  switch i64 %0, label %42 [
    i64 0, label %40
    i64 2, label %41
  ]

40:
  store i64 %2, ptr %23, align 8
  store i64 %10, ptr %24, align 8
  store i64 %12, ptr %25, align 8
  call void @dtrsv_(ptr nonnull %34, ptr nonnull %36, ptr nonnull %38, ptr nonnull %23, ptr %9, ptr nonnull %24, ptr %11, ptr nonnull %25, i64 1, i64 1, i64 1) #19
  br label %44

41:
  store i64 %2, ptr %26, align 8
  store i64 %12, ptr %27, align 8
  call void @dtpsv_(ptr nonnull %34, ptr nonnull %36, ptr nonnull %38, ptr nonnull %26, ptr %9, ptr %11, ptr nonnull %27, i64 1, i64 1, i64 1) #19
  br label %44

42:
  store i64 %2, ptr %28, align 8
  %43 = add nsw i64 %4, %3
  store i64 %43, ptr %29, align 8
  store i64 %10, ptr %30, align 8
  store i64 %12, ptr %31, align 8
  call void @dtbsv_(ptr nonnull %34, ptr nonnull %36, ptr nonnull %38, ptr nonnull %28, ptr nonnull %29, ptr %9, ptr nonnull %30, ptr %11, ptr nonnull %31, i64 1, i64 1, i64 1) #19
  br label %44

44:
  call void @llvm.lifetime.end.p0(ptr nonnull %23)
  call void @llvm.lifetime.end.p0(ptr nonnull %24)
  call void @llvm.lifetime.end.p0(ptr nonnull %25)
  call void @llvm.lifetime.end.p0(ptr nonnull %26)
  call void @llvm.lifetime.end.p0(ptr nonnull %27)
  call void @llvm.lifetime.end.p0(ptr nonnull %28)
  call void @llvm.lifetime.end.p0(ptr nonnull %29)
  call void @llvm.lifetime.end.p0(ptr nonnull %30)
  call void @llvm.lifetime.end.p0(ptr nonnull %31)
  br label %51

45:
  call void @llvm.lifetime.start.p0(ptr nonnull %14)
  call void @llvm.lifetime.start.p0(ptr nonnull %15)
  call void @llvm.lifetime.start.p0(ptr nonnull %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %17)
  call void @llvm.lifetime.start.p0(ptr nonnull %18)
  call void @llvm.lifetime.start.p0(ptr nonnull %19)
  call void @llvm.lifetime.start.p0(ptr nonnull %20)
  call void @llvm.lifetime.start.p0(ptr nonnull %21)
  call void @llvm.lifetime.start.p0(ptr nonnull %22)
  switch i64 %0, label %48 [
    i64 0, label %46
    i64 2, label %47
  ]

46:
  store i64 %2, ptr %14, align 8
  store i64 %10, ptr %15, align 8
  store i64 %12, ptr %16, align 8
  call void @dtrmv_(ptr nonnull %34, ptr nonnull %36, ptr nonnull %38, ptr nonnull %14, ptr %9, ptr nonnull %15, ptr %11, ptr nonnull %16, i64 1, i64 1, i64 1) #19
  br label %50

47:
  store i64 %2, ptr %17, align 8
  store i64 %12, ptr %18, align 8
  call void @dtpmv_(ptr nonnull %34, ptr nonnull %36, ptr nonnull %38, ptr nonnull %17, ptr %9, ptr %11, ptr nonnull %18, i64 1, i64 1, i64 1) #19
  br label %50

48:
  store i64 %2, ptr %19, align 8
  %49 = add nsw i64 %4, %3
  store i64 %49, ptr %20, align 8
  store i64 %10, ptr %21, align 8
  store i64 %12, ptr %22, align 8
  call void @dtbmv_(ptr nonnull %34, ptr nonnull %36, ptr nonnull %38, ptr nonnull %19, ptr nonnull %20, ptr %9, ptr nonnull %21, ptr %11, ptr nonnull %22, i64 1, i64 1, i64 1) #19
  br label %50

50:
  call void @llvm.lifetime.end.p0(ptr nonnull %14)
  call void @llvm.lifetime.end.p0(ptr nonnull %15)
  call void @llvm.lifetime.end.p0(ptr nonnull %16)
  call void @llvm.lifetime.end.p0(ptr nonnull %17)
  call void @llvm.lifetime.end.p0(ptr nonnull %18)
  call void @llvm.lifetime.end.p0(ptr nonnull %19)
  call void @llvm.lifetime.end.p0(ptr nonnull %20)
  call void @llvm.lifetime.end.p0(ptr nonnull %21)
  call void @llvm.lifetime.end.p0(ptr nonnull %22)
  br label %51

51:
  ret void
}

define void @__enzyme_body_dsyr_(ptr readonly captures(none) %0, ptr %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5, ptr %6) #0 {
  %8 = alloca i32, align 4
  %9 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %1, ptr %4, ptr %6, ptr null, ptr null, ptr null, ptr nonnull %8) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #19
  %10 = load i8, ptr %0, align 1
  %11 = or i8 %10, 32
  switch i8 %11, label %12 [
    i8 117, label %13
    i8 108, label %13
  ]

12:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

13:
  %14 = icmp eq i8 %11, 117
  %15 = load i32, ptr %1, align 4
  %16 = zext i1 %14 to i64
  %17 = sext i32 %15 to i64
  %18 = select i1 %14, i64 0, i64 %17
  %19 = sext i32 %15 to i64
  %20 = select i1 %14, i64 %19, i64 0
  %21 = sext i32 %15 to i64
  %22 = load double, ptr %2, align 8
  store double %22, ptr %9, align 8
  %23 = load i32, ptr %4, align 4
  %24 = sext i32 %23 to i64
  %25 = load i32, ptr %6, align 4
  %26 = sext i32 %25 to i64
  call void @operation.update.double.rrrw(i64 0, i64 %21, i64 %21, i64 %18, i64 %20, i64 0, i64 %16, ptr nonnull %9, ptr %3, i64 %24, ptr %3, i64 %24, ptr %5, i64 %26) #19
  ret void
}

declare void @operation.update.double.rrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #6

define void @__enzyme_body_dspr_(ptr readonly captures(none) %0, ptr %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5) #0 {
  %7 = alloca i32, align 4
  %8 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %1, ptr %4, ptr null, ptr null, ptr null, ptr null, ptr nonnull %7) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #19
  %9 = load i8, ptr %0, align 1
  %10 = or i8 %9, 32
  switch i8 %10, label %11 [
    i8 117, label %12
    i8 108, label %12
  ]

11:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

12:
  %13 = icmp eq i8 %10, 117
  %14 = load i32, ptr %1, align 4
  %15 = zext i1 %13 to i64
  %16 = sext i32 %14 to i64
  %17 = select i1 %13, i64 0, i64 %16
  %18 = sext i32 %14 to i64
  %19 = select i1 %13, i64 %18, i64 0
  %20 = sext i32 %14 to i64
  %21 = load double, ptr %2, align 8
  store double %21, ptr %8, align 8
  %22 = load i32, ptr %4, align 4
  %23 = sext i32 %22 to i64
  call void @operation.update.double.rrrw(i64 2, i64 %20, i64 %20, i64 %17, i64 %19, i64 0, i64 %15, ptr nonnull %8, ptr %3, i64 %23, ptr %3, i64 %23, ptr %5, i64 0) #19
  ret void
}

define void @__enzyme_body_dsyr2_(ptr readonly captures(none) %0, ptr %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %1, ptr %4, ptr %6, ptr %8, ptr null, ptr null, ptr nonnull %10) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #19
  %12 = load i8, ptr %0, align 1
  %13 = or i8 %12, 32
  switch i8 %13, label %14 [
    i8 117, label %15
    i8 108, label %15
  ]

14:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

15:
  %16 = icmp eq i8 %13, 117
  %17 = load i32, ptr %1, align 4
  %18 = zext i1 %16 to i64
  %19 = sext i32 %17 to i64
  %20 = select i1 %16, i64 0, i64 %19
  %21 = sext i32 %17 to i64
  %22 = select i1 %16, i64 %21, i64 0
  %23 = sext i32 %17 to i64
  %24 = load double, ptr %2, align 8
  store double %24, ptr %11, align 8
  %25 = load i32, ptr %4, align 4
  %26 = sext i32 %25 to i64
  %27 = load i32, ptr %6, align 4
  %28 = sext i32 %27 to i64
  %29 = load i32, ptr %8, align 4
  %30 = sext i32 %29 to i64
  call void @operation.update.double.rrrw(i64 0, i64 %23, i64 %23, i64 %20, i64 %22, i64 1, i64 %18, ptr nonnull %11, ptr %3, i64 %26, ptr %5, i64 %28, ptr %7, i64 %30) #19
  ret void
}

define void @__enzyme_body_dspr2_(ptr readonly captures(none) %0, ptr %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7) #0 {
  %9 = alloca i32, align 4
  %10 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %1, ptr %4, ptr %6, ptr null, ptr null, ptr null, ptr nonnull %9) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #19
  %11 = load i8, ptr %0, align 1
  %12 = or i8 %11, 32
  switch i8 %12, label %13 [
    i8 117, label %14
    i8 108, label %14
  ]

13:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

14:
  %15 = icmp eq i8 %12, 117
  %16 = load i32, ptr %1, align 4
  %17 = zext i1 %15 to i64
  %18 = sext i32 %16 to i64
  %19 = select i1 %15, i64 0, i64 %18
  %20 = sext i32 %16 to i64
  %21 = select i1 %15, i64 %20, i64 0
  %22 = sext i32 %16 to i64
  %23 = load double, ptr %2, align 8
  store double %23, ptr %10, align 8
  %24 = load i32, ptr %4, align 4
  %25 = sext i32 %24 to i64
  %26 = load i32, ptr %6, align 4
  %27 = sext i32 %26 to i64
  call void @operation.update.double.rrrw(i64 2, i64 %22, i64 %22, i64 %19, i64 %21, i64 1, i64 %17, ptr nonnull %10, ptr %3, i64 %25, ptr %5, i64 %27, ptr %7, i64 0) #19
  ret void
}

define void @update.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, ptr %7, ptr %8, i64 %9, ptr %10, i64 %11, ptr %12, i64 %13) #0 {
  %15 = alloca i64, align 8
  %16 = alloca i64, align 8
  %17 = alloca i64, align 8
  %18 = alloca i64, align 8
  %19 = alloca i64, align 8
  %20 = alloca i64, align 8
  %21 = alloca i64, align 8
  %22 = alloca i64, align 8
  %23 = alloca i64, align 8
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = icmp eq i64 %0, 0
  %28 = icmp ne i64 %5, 0
  %29 = and i1 %27, %28
  %30 = icmp eq i64 %6, 0
  %31 = select i1 %30, ptr @.str.3, ptr @.str.2
  br i1 %29, label %32, label %33

32:
  store i64 %2, ptr %15, align 8
  store i64 %9, ptr %16, align 8
  store i64 %11, ptr %17, align 8
  store i64 %13, ptr %18, align 8
  call void @dsyr2_(ptr nonnull %31, ptr nonnull %15, ptr %7, ptr %8, ptr nonnull %16, ptr %10, ptr nonnull %17, ptr %12, ptr nonnull %18, i64 1) #19
  br label %38

33:
  br i1 %27, label %34, label %35

34:
  store i64 %2, ptr %19, align 8
  store i64 %9, ptr %20, align 8
  store i64 %13, ptr %21, align 8
  call void @dsyr_(ptr nonnull %31, ptr nonnull %19, ptr %7, ptr %8, ptr nonnull %20, ptr %12, ptr nonnull %21, i64 1) #19
  br label %38

35:
  br i1 %28, label %36, label %37

36:
  store i64 %2, ptr %22, align 8
  store i64 %9, ptr %23, align 8
  store i64 %11, ptr %24, align 8
  call void @dspr2_(ptr nonnull %31, ptr nonnull %22, ptr %7, ptr %8, ptr nonnull %23, ptr %10, ptr nonnull %24, ptr %12, i64 1) #19
  br label %38

37:
  store i64 %2, ptr %25, align 8
  store i64 %9, ptr %26, align 8
  call void @dspr_(ptr nonnull %31, ptr nonnull %25, ptr %7, ptr %8, ptr nonnull %26, ptr %12, i64 1) #19
  br label %38

38:
  ret void
}

declare void @dsyr2_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

declare void @dsyr_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

declare void @dspr2_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

declare void @dspr_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #6

define void @__enzyme_body_dtrmm_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, ptr %4, ptr %5, ptr readonly captures(none) %6, ptr %7, ptr %8, ptr %9, ptr %10) #0 {
  %12 = alloca i32, align 4
  %13 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %4, ptr %5, ptr %8, ptr %10, ptr null, ptr null, ptr nonnull %12) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #19
  %14 = load i8, ptr %0, align 1
  %15 = or i8 %14, 32
  switch i8 %15, label %16 [
    i8 114, label %17
    i8 108, label %17
  ]

16:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

17:
  %18 = load i8, ptr %1, align 1
  %19 = or i8 %18, 32
  switch i8 %19, label %20 [
    i8 117, label %21
    i8 108, label %21
  ]

20:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

21:
  %22 = load i8, ptr %2, align 1
  %23 = or i8 %22, 32
  %24 = icmp eq i8 %23, 99
  %25 = select i1 %24, i8 116, i8 %23
  switch i8 %25, label %26 [
    i8 116, label %27
    i8 110, label %27
  ]

26:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

27:
  %28 = load i8, ptr %3, align 1
  %29 = or i8 %28, 32
  switch i8 %29, label %30 [
    i8 117, label %31
    i8 110, label %31
  ]

30:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

31:
  %32 = icmp eq i8 %29, 117
  %33 = icmp eq i8 %25, 116
  %34 = zext i1 %33 to i64
  %35 = icmp eq i8 %19, 117
  %36 = zext i1 %35 to i64
  %37 = icmp eq i8 %15, 114
  %38 = zext i1 %37 to i64
  %39 = zext i1 %32 to i64
  %40 = load i32, ptr %4, align 4
  %41 = sext i32 %40 to i64
  %42 = load i32, ptr %5, align 4
  %43 = sext i32 %42 to i64
  %44 = load double, ptr %6, align 8
  store double %44, ptr %13, align 8
  %45 = load i32, ptr %8, align 4
  %46 = sext i32 %45 to i64
  %47 = load i32, ptr %10, align 4
  %48 = sext i32 %47 to i64
  call void @operation.trmm.double.rrw(i64 %38, i64 %36, i64 %34, i64 %39, i64 %41, i64 %43, ptr nonnull %13, ptr %7, i64 %46, ptr %9, i64 %48) #19
  ret void
}

declare void @operation.trmm.double.rrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #6

define void @trmm.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr %6, ptr %7, i64 %8, ptr %9, i64 %10) #0 {
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  %16 = icmp eq i64 %0, 0
  %17 = select i1 %16, ptr @.str.3, ptr @.str.4
  %18 = icmp eq i64 %1, 0
  %19 = select i1 %18, ptr @.str.3, ptr @.str.2
  %20 = icmp eq i64 %2, 0
  %21 = select i1 %20, ptr @.str.1, ptr @.str
  %22 = icmp eq i64 %3, 0
  %23 = select i1 %22, ptr @.str.1, ptr @.str.2
  store i64 %4, ptr %12, align 8
  store i64 %5, ptr %13, align 8
  store i64 %8, ptr %14, align 8
  store i64 %10, ptr %15, align 8
  call void @dtrmm_(ptr nonnull %17, ptr nonnull %19, ptr nonnull %21, ptr nonnull %23, ptr nonnull %12, ptr nonnull %13, ptr %6, ptr %7, ptr nonnull %14, ptr %9, ptr nonnull %15, i64 1, i64 1, i64 1, i64 1) #19
  ret void
}

declare void @dtrmm_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef) #6

define void @__enzyme_body_dsymm_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr %2, ptr %3, ptr readonly captures(none) %4, ptr readonly captures(none) %5, ptr %6, ptr %7, ptr %8, ptr readonly captures(none) %9, ptr %10, ptr %11) #0 {
  %13 = alloca double, align 8
  %14 = alloca double, align 8
  %15 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %2, ptr %3, ptr %6, ptr %8, ptr %11, ptr null, ptr nonnull %15) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #19
  %16 = load i8, ptr %0, align 1
  %17 = or i8 %16, 32
  switch i8 %17, label %18 [
    i8 114, label %19
    i8 108, label %19
  ]

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

19:
  %20 = load i8, ptr %1, align 1
  %21 = or i8 %20, 32
  switch i8 %21, label %22 [
    i8 117, label %23
    i8 108, label %23
  ]

22:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

23:
  %24 = icmp eq i8 %21, 117
  %25 = icmp eq i8 %17, 114
  %26 = load i32, ptr %2, align 4
  %27 = sext i32 %26 to i64
  %28 = load i32, ptr %3, align 4
  %29 = sext i32 %28 to i64
  %30 = load double, ptr %4, align 8
  %31 = load i32, ptr %6, align 4
  %32 = sext i32 %31 to i64
  %33 = load i32, ptr %8, align 4
  %34 = sext i32 %33 to i64
  %35 = load double, ptr %9, align 8
  %36 = load i32, ptr %11, align 4
  %37 = sext i32 %36 to i64
  %38 = select i1 %25, i64 %29, i64 %27
  %39 = icmp slt i32 %26, 1
  %40 = icmp slt i32 %28, 1
  %41 = or i1 %39, %40
  %42 = icmp sgt i64 %38, %32
  %43 = select i1 %41, i1 true, i1 %42
  br i1 %43, label %84, label %44

44:
  %45 = shl nuw nsw i64 %38, 3
  %46 = mul i64 %45, %38
  %47 = call i64 @llvm.umax.i64(i64 %46, i64 1)
  %48 = call noalias ptr @calloc(i64 %47, i64 1) #20
  %49 = icmp eq ptr %48, null
  br i1 %49, label %50, label %51

50:
  call void @enzyme.runtime.fail(ptr nonnull @.str.5) #21
  unreachable

51:
  %52 = call i64 @llvm.smax.i64(i64 %38, i64 1)
  %53 = icmp sgt i64 %38, 0
  br i1 %53, label %59, label %54

54:
  %55 = select i1 %25, ptr %7, ptr %48
  %56 = select i1 %25, i64 %34, i64 %52
  %57 = select i1 %25, ptr %48, ptr %7
  %58 = select i1 %25, i64 %52, i64 %34
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  call void @llvm.lifetime.start.p0(ptr nonnull %14)
  store double %30, ptr %13, align 8
  store double %35, ptr %14, align 8
  call void @enzyme.library.fortran_blas_double.operation.gemm.double.rrrrw(i64 0, i64 0, i64 range(i64 -2147483648, 2147483648) %27, i64 range(i64 -2147483648, 2147483648) %29, i64 %38, ptr nonnull %13, ptr %55, i64 %56, ptr %57, i64 %58, ptr nonnull %14, ptr %10, i64 %37) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  call void @llvm.lifetime.end.p0(ptr nonnull %14)
  call void @free(ptr %48) #19
  br label %84

59:
  %60 = phi i64 [ %73, %72 ], [ 0, %51 ]
  %61 = select i1 %24, i64 0, i64 %60
  %62 = add nuw nsw i64 %60, 1
  %63 = call i64 @llvm.smin.i64(i64 %38, i64 %62)
  %64 = select i1 %24, i64 %63, i64 %38
  %65 = icmp slt i64 %61, %64
  br i1 %65, label %66, label %72

66:
  %67 = mul nsw i64 %60, %32
  %68 = getelementptr double, ptr %5, i64 %67
  %69 = getelementptr double, ptr %48, i64 %60
  %70 = mul nuw nsw i64 %60, %52
  %71 = getelementptr double, ptr %48, i64 %70
  br label %75

72:
  %73 = add nuw nsw i64 %60, 1
  %74 = icmp eq i64 %73, %38
  br i1 %74, label %54, label %59

75:
  %76 = phi i64 [ %61, %66 ], [ %82, %75 ]
  %77 = getelementptr double, ptr %68, i64 %76
  %78 = load double, ptr %77, align 8
  %79 = mul nuw nsw i64 %76, %52
  %80 = getelementptr double, ptr %69, i64 %79
  store double %78, ptr %80, align 8
  %81 = getelementptr double, ptr %71, i64 %76
  store double %78, ptr %81, align 8
  %82 = add nuw nsw i64 %76, 1
  %83 = icmp eq i64 %82, %64
  br i1 %83, label %72, label %75

84:
  ret void
}

define void @__enzyme_body_dsyr2k_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr %2, ptr %3, ptr readonly captures(none) %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr readonly captures(none) %9, ptr %10, ptr %11) #0 {
  %13 = alloca double, align 8
  %14 = alloca double, align 8
  %15 = alloca double, align 8
  %16 = alloca double, align 8
  %17 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #19
  call void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr %2, ptr %3, ptr %6, ptr %8, ptr %11, ptr null, ptr nonnull %17) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #19
  %18 = load i8, ptr %0, align 1
  %19 = or i8 %18, 32
  switch i8 %19, label %20 [
    i8 117, label %21
    i8 108, label %21
  ]

20:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

21:
  %22 = icmp eq i8 %19, 117
  %23 = zext i1 %22 to i64
  %24 = load i8, ptr %1, align 1
  %25 = or i8 %24, 32
  %26 = icmp eq i8 %25, 99
  %27 = select i1 %26, i8 116, i8 %25
  switch i8 %27, label %28 [
    i8 116, label %29
    i8 110, label %29
  ]

28:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #21
  unreachable

29:
  %30 = icmp eq i8 %27, 116
  %31 = zext i1 %30 to i64
  %32 = load i32, ptr %2, align 4
  %33 = sext i32 %32 to i64
  %34 = load i32, ptr %3, align 4
  %35 = sext i32 %34 to i64
  %36 = load double, ptr %4, align 8
  %37 = load i32, ptr %6, align 4
  %38 = sext i32 %37 to i64
  %39 = load i32, ptr %8, align 4
  %40 = sext i32 %39 to i64
  %41 = load double, ptr %9, align 8
  %42 = load i32, ptr %11, align 4
  %43 = sext i32 %42 to i64
  %44 = icmp slt i32 %32, 1
  %45 = icmp slt i32 %34, 0
  %46 = or i1 %44, %45
  %47 = icmp slt i32 %42, %32
  %48 = select i1 %46, i1 true, i1 %47
  br i1 %48, label %89, label %49

49:
  %50 = shl nuw nsw i64 %33, 3
  %51 = mul i64 %50, %33
  %52 = call i64 @llvm.umax.i64(i64 %51, i64 1)
  %53 = call noalias ptr @calloc(i64 %52, i64 1) #20
  %54 = icmp eq ptr %53, null
  br i1 %54, label %55, label %56

55:
  call void @enzyme.runtime.fail(ptr nonnull @.str.5) #21
  unreachable

56:
  %57 = call i64 @llvm.smax.i64(i64 range(i64 -2147483648, 2147483648) %33, i64 1)
  %58 = xor i64 %31, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %15)
  call void @llvm.lifetime.start.p0(ptr nonnull %16)
  store double %36, ptr %15, align 8
  store double 0.000000e+00, ptr %16, align 8
  call void @enzyme.library.fortran_blas_double.operation.gemm.double.rrrrw(i64 range(i64 0, 2) %31, i64 range(i64 0, 2) %58, i64 range(i64 -2147483648, 2147483648) %33, i64 range(i64 -2147483648, 2147483648) %33, i64 range(i64 -2147483648, 2147483648) %35, ptr nonnull %15, ptr %5, i64 %38, ptr %7, i64 %40, ptr nonnull %16, ptr nonnull %53, i64 %57) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %15)
  call void @llvm.lifetime.end.p0(ptr nonnull %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  call void @llvm.lifetime.start.p0(ptr nonnull %14)
  store double 1.000000e+00, ptr %13, align 8
  store double %41, ptr %14, align 8
  call void @enzyme.library.fortran_blas_double.operation.syrk.double.rrrw(i64 range(i64 0, 2) %23, i64 0, i64 range(i64 -2147483648, 2147483648) %33, i64 0, ptr nonnull %13, ptr nonnull %53, i64 %57, ptr nonnull %14, ptr %10, i64 %43) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  call void @llvm.lifetime.end.p0(ptr nonnull %14)
  br label %60

59:
  call void @free(ptr %53) #19
  br label %89

60:
  %61 = phi i64 [ %74, %73 ], [ 0, %56 ]
  %62 = select i1 %22, i64 0, i64 %61
  %63 = add nuw nsw i64 %61, 1
  %64 = call i64 @llvm.smin.i64(i64 range(i64 -2147483648, 2147483648) %33, i64 %63)
  %65 = select i1 %22, i64 %64, i64 %33
  %66 = icmp slt i64 %62, %65
  br i1 %66, label %67, label %73

67:
  %68 = mul nuw nsw i64 %61, %57
  %69 = getelementptr double, ptr %53, i64 %68
  %70 = getelementptr double, ptr %53, i64 %61
  %71 = mul nsw i64 %61, %43
  %72 = getelementptr double, ptr %10, i64 %71
  br label %76

73:
  %74 = add nuw nsw i64 %61, 1
  %75 = icmp eq i64 %74, %33
  br i1 %75, label %59, label %60

76:
  %77 = phi i64 [ %62, %67 ], [ %87, %76 ]
  %78 = getelementptr double, ptr %69, i64 %77
  %79 = load double, ptr %78, align 8
  %80 = mul nuw nsw i64 %77, %57
  %81 = getelementptr double, ptr %70, i64 %80
  %82 = load double, ptr %81, align 8
  %83 = fadd double %79, %82
  %84 = getelementptr double, ptr %72, i64 %77
  %85 = load double, ptr %84, align 8
  %86 = fadd double %85, %83
  store double %86, ptr %84, align 8
  %87 = add nuw nsw i64 %77, 1
  %88 = icmp eq i64 %87, %65
  br i1 %88, label %73, label %76

89:
  ret void
}

define internal fastcc void @multiply(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1, double %2, ptr %3, i64 %4, ptr %5, i64 %6) unnamed_addr #1 {
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  store double %2, ptr %8, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #19
  store double 1.000000e+00, ptr %9, align 8
  %10 = icmp eq ptr %3, null
  br i1 %10, label %45, label %11

11:
  %12 = icmp eq i32 %0, 0
  br i1 %12, label %14, label %13

13:
  br label %14

14:
  %15 = phi i64 [ %4, %13 ], [ %6, %11 ]
  %16 = phi ptr [ %3, %13 ], [ %5, %11 ]
  %17 = phi ptr [ %5, %13 ], [ %3, %11 ]
  %18 = phi i64 [ %6, %13 ], [ %4, %11 ]
  %19 = load i64, ptr %1, align 8
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %21 = load i64, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %25 = load i64, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %29 = load i64, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %31 = load i64, ptr %30, align 8
  %32 = icmp eq i64 %29, 0
  br i1 %32, label %33, label %39

33:
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %35 = load i64, ptr %34, align 8
  %36 = zext nneg i32 %0 to i64
  %37 = icmp ne i64 %35, %36
  %38 = zext i1 %37 to i64
  br label %39

39:
  %40 = phi i64 [ 0, %14 ], [ %38, %33 ]
  %41 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %42 = load ptr, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %44 = load i64, ptr %43, align 8
  call void @operation.product.double.rrrrw(i64 %19, i64 %21, i64 %23, i64 %25, i64 %27, i64 %29, i64 %31, i64 %40, ptr nonnull %8, ptr %42, i64 %44, ptr %17, i64 %18, ptr nonnull %9, ptr %16, i64 %15) #19
  br label %45

45:
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #19
  ret void
}

define internal fastcc void @scalar_times(i32 range(i32 0, 2) %0, i64 %1, double %2, ptr captures(address_is_null) %3, ptr %4, i64 %5, ptr readonly byval(%struct.View) align 8 captures(none) %6) unnamed_addr #1 {
  %8 = alloca double, align 8
  %9 = alloca double, align 8
  %10 = icmp ne ptr %3, null
  %11 = icmp ne i32 %0, 0
  %12 = and i1 %11, %10
  br i1 %12, label %13, label %21

13:
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %16 = load i64, ptr %15, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #19
  call void @enzyme.library.fortran_blas_double.operation.dot.double.rrw(i64 %1, ptr %4, i64 %5, ptr %14, i64 %16, ptr nonnull %9) #19
  %17 = load double, ptr %9, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #19
  %18 = fmul double %2, %17
  %19 = load double, ptr %3, align 8
  %20 = fadd double %18, %19
  store double %20, ptr %3, align 8
  br label %28

21:
  br i1 %10, label %22, label %28

22:
  %23 = load double, ptr %3, align 8
  %24 = fmul double %2, %23
  %25 = load ptr, ptr %6, align 8
  %26 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %27 = load i64, ptr %26, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  store double %24, ptr %8, align 8
  call void @enzyme.library.fortran_blas_double.operation.axpy.double.rrw(i64 %1, ptr nonnull %8, ptr %4, i64 %5, ptr %25, i64 %27) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  br label %28

28:
  ret void
}

define internal fastcc void @band_times(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1, i32 %2, i32 %3, double %4, ptr captures(address_is_null) %5, i64 %6, ptr readonly byval(%struct.View) align 8 captures(none) %7, ptr readonly byval(%struct.View) align 8 captures(none) %8) unnamed_addr #7 {
  %10 = icmp eq ptr %5, null
  br i1 %10, label %161, label %11

11:
  %12 = icmp eq i32 %2, 0
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %15 = select i1 %12, ptr %14, ptr %13
  %16 = load i64, ptr %15, align 8
  %17 = load ptr, ptr %7, align 8
  %18 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %19 = load i64, ptr %18, align 8
  %20 = icmp slt i64 %19, 0
  %21 = sub nsw i64 1, %16
  %22 = select i1 %20, i64 %21, i64 0
  %23 = mul nsw i64 %22, %19
  %24 = getelementptr inbounds double, ptr %17, i64 %23
  %25 = select i1 %12, ptr %13, ptr %14
  %26 = load i64, ptr %25, align 8
  %27 = load ptr, ptr %8, align 8
  %28 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %29 = load i64, ptr %28, align 8
  %30 = icmp slt i64 %29, 0
  %31 = sub nsw i64 1, %26
  %32 = select i1 %30, i64 %31, i64 0
  %33 = mul nsw i64 %32, %29
  %34 = getelementptr inbounds double, ptr %27, i64 %33
  %35 = load i64, ptr %14, align 8
  %36 = icmp sgt i64 %35, 0
  br i1 %36, label %37, label %161

37:
  %38 = icmp eq i32 %3, 0
  %39 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %40 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %41 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %42 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %44 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %45 = icmp eq i32 %0, 0
  %46 = select i1 %12, ptr %34, ptr %24
  %47 = select i1 %12, i64 %29, i64 %19
  br label %48

48:
  %49 = phi i64 [ %35, %37 ], [ %159, %157 ]
  %50 = phi i64 [ 0, %37 ], [ %158, %157 ]
  br i1 %38, label %56, label %51

51:
  %52 = load i64, ptr %39, align 8
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %54, label %56

54:
  %55 = add nuw nsw i64 %50, 1
  br label %61

56:
  %57 = load i64, ptr %40, align 8
  %58 = icmp sgt i64 %50, %57
  %59 = sub nsw i64 %50, %57
  %60 = select i1 %58, i64 %59, i64 0
  br label %61

61:
  %62 = phi i64 [ %55, %54 ], [ %60, %56 ]
  br i1 %38, label %66, label %63

63:
  %64 = load i64, ptr %41, align 8
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %72, label %66

66:
  %67 = load i64, ptr %13, align 8
  %68 = load i64, ptr %42, align 8
  %69 = add nuw nsw i64 %50, 1
  %70 = add i64 %69, %68
  %71 = call i64 @llvm.smin.i64(i64 %67, i64 %70)
  br label %72

72:
  %73 = phi i64 [ %71, %66 ], [ %50, %63 ]
  %74 = load i64, ptr %1, align 8
  %75 = icmp eq i64 %74, 2
  br i1 %75, label %76, label %86

76:
  %77 = load i64, ptr %44, align 8
  %78 = icmp eq i64 %77, 0
  %79 = add nuw nsw i64 %50, 1
  %80 = shl nsw i64 %49, 1
  %81 = xor i64 %50, -1
  %82 = add i64 %80, %81
  %83 = select i1 %78, i64 %82, i64 %79
  %84 = mul nsw i64 %83, %50
  %85 = sdiv i64 %84, 2
  br label %95

86:
  %87 = mul nsw i64 %50, %6
  %88 = icmp eq i64 %74, 1
  br i1 %88, label %89, label %92

89:
  %90 = load i64, ptr %43, align 8
  %91 = sub nsw i64 %90, %50
  br label %92

92:
  %93 = phi i64 [ %91, %89 ], [ 0, %86 ]
  %94 = add nsw i64 %93, %87
  br label %95

95:
  %96 = phi i64 [ %85, %76 ], [ %94, %92 ]
  %97 = getelementptr inbounds double, ptr %5, i64 %96
  br i1 %45, label %118, label %98

98:
  %99 = mul nsw i64 %50, %29
  %100 = getelementptr inbounds double, ptr %34, i64 %99
  %101 = mul nsw i64 %50, %19
  %102 = getelementptr inbounds double, ptr %24, i64 %101
  %103 = select i1 %12, ptr %102, ptr %100
  %104 = load double, ptr %103, align 8
  %105 = fmul double %4, %104
  %106 = icmp slt i64 %62, %73
  br i1 %106, label %107, label %157

107:
  %108 = phi i64 [ %116, %107 ], [ %62, %98 ]
  %109 = mul nsw i64 %108, %47
  %110 = getelementptr inbounds double, ptr %46, i64 %109
  %111 = load double, ptr %110, align 8
  %112 = fmul double %105, %111
  %113 = getelementptr inbounds double, ptr %97, i64 %108
  %114 = load double, ptr %113, align 8
  %115 = fadd double %114, %112
  store double %115, ptr %113, align 8
  %116 = add nsw i64 %108, 1
  %117 = icmp eq i64 %116, %73
  br i1 %117, label %157, label %107

118:
  br i1 %12, label %140, label %119

119:
  %120 = icmp slt i64 %62, %73
  br i1 %120, label %128, label %121

121:
  %122 = phi double [ 0.000000e+00, %119 ], [ %137, %128 ]
  %123 = fmul double %4, %122
  %124 = mul nsw i64 %50, %29
  %125 = getelementptr inbounds double, ptr %34, i64 %124
  %126 = load double, ptr %125, align 8
  %127 = fadd double %123, %126
  store double %127, ptr %125, align 8
  br label %157

128:
  %129 = phi i64 [ %138, %128 ], [ %62, %119 ]
  %130 = phi double [ %137, %128 ], [ 0.000000e+00, %119 ]
  %131 = getelementptr inbounds double, ptr %97, i64 %129
  %132 = load double, ptr %131, align 8
  %133 = mul nsw i64 %129, %19
  %134 = getelementptr inbounds double, ptr %24, i64 %133
  %135 = load double, ptr %134, align 8
  %136 = fmul double %132, %135
  %137 = fadd double %130, %136
  %138 = add nsw i64 %129, 1
  %139 = icmp eq i64 %138, %73
  br i1 %139, label %121, label %128

140:
  %141 = mul nsw i64 %50, %19
  %142 = getelementptr inbounds double, ptr %24, i64 %141
  %143 = load double, ptr %142, align 8
  %144 = fmul double %4, %143
  %145 = icmp slt i64 %62, %73
  br i1 %145, label %146, label %157

146:
  %147 = phi i64 [ %155, %146 ], [ %62, %140 ]
  %148 = getelementptr inbounds double, ptr %97, i64 %147
  %149 = load double, ptr %148, align 8
  %150 = fmul double %144, %149
  %151 = mul nsw i64 %147, %29
  %152 = getelementptr inbounds double, ptr %34, i64 %151
  %153 = load double, ptr %152, align 8
  %154 = fadd double %153, %150
  store double %154, ptr %152, align 8
  %155 = add nsw i64 %147, 1
  %156 = icmp eq i64 %155, %73
  br i1 %156, label %157, label %146

157:
  %158 = add nuw nsw i64 %50, 1
  %159 = load i64, ptr %14, align 8
  %160 = icmp slt i64 %158, %159
  br i1 %160, label %48, label %161

161:
  ret void
}

declare noalias ptr @calloc(i64 noundef, i64 noundef) #8

declare void @enzyme.runtime.fail(ptr noundef) #9

declare void @free(ptr allocptr captures(none)) #10

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #11

declare i64 @llvm.abs.i64(i64, i1 immarg) #12

define internal fastcc void @scale(i64 %0, i64 %1, double %2, ptr captures(none) %3, i64 %4) unnamed_addr #13 {
  %6 = call i64 @enzyme.iter.i64(i64 0, i64 1) #18
  %7 = icmp eq i64 %6, 0
  %8 = fcmp oeq double %2, 1.000000e+00
  %9 = and i1 %8, %7
  br i1 %9, label %61, label %10

10:
  %11 = fcmp oeq double %2, 0.000000e+00
  %12 = and i1 %11, %7
  %13 = icmp sgt i64 %1, 0
  br i1 %12, label %17, label %14

14:
  br i1 %13, label %15, label %61

15:
  %16 = icmp sgt i64 %0, 0
  br label %33

17:
  br i1 %13, label %18, label %61

18:
  %19 = icmp sgt i64 %0, 0
  br label %20

20:
  %21 = phi i64 [ 0, %18 ], [ %26, %25 ]
  br i1 %19, label %22, label %25

22:
  %23 = mul nsw i64 %21, %4
  %24 = getelementptr double, ptr %3, i64 %23
  br label %28

25:
  %26 = add nuw nsw i64 %21, 1
  %27 = icmp eq i64 %26, %1
  br i1 %27, label %61, label %20

28:
  %29 = phi i64 [ 0, %22 ], [ %31, %28 ]
  %30 = getelementptr double, ptr %24, i64 %29
  store double 0.000000e+00, ptr %30, align 8
  %31 = add nuw nsw i64 %29, 1
  %32 = icmp eq i64 %31, %0
  br i1 %32, label %25, label %28

33:
  %34 = phi i64 [ 0, %15 ], [ %43, %42 ]
  br i1 %16, label %35, label %42

35:
  %36 = mul nsw i64 %34, %4
  %37 = getelementptr double, ptr %3, i64 %36
  %38 = mul nsw i64 %34, %4
  %39 = getelementptr double, ptr %3, i64 %38
  %40 = mul nsw i64 %34, %4
  %41 = getelementptr double, ptr %3, i64 %40
  br label %45

42:
  %43 = add nuw nsw i64 %34, 1
  %44 = icmp eq i64 %43, %1
  br i1 %44, label %61, label %33

45:
  %46 = phi i64 [ 0, %35 ], [ %59, %56 ]
  br i1 %11, label %47, label %52

47:
  %48 = getelementptr double, ptr %37, i64 %46
  %49 = load double, ptr %48, align 8
  %50 = call double @llvm.fabs.f64(double %49)
  %51 = fcmp ueq double %50, 0x7FF0000000000000
  br i1 %51, label %56, label %52

52:
  %53 = getelementptr double, ptr %39, i64 %46
  %54 = load double, ptr %53, align 8
  %55 = fmul double %2, %54
  br label %56

56:
  %57 = phi double [ %55, %52 ], [ 0.000000e+00, %47 ]
  %58 = getelementptr double, ptr %41, i64 %46
  store double %57, ptr %58, align 8
  %59 = add nuw nsw i64 %46, 1
  %60 = icmp eq i64 %59, %0
  br i1 %60, label %42, label %45

61:
  ret void
}

declare void @enzyme.library.fortran_blas_double.operation.dot.double.rrw(i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #6

declare void @enzyme.library.fortran_blas_double.operation.axpy.double.rrw(i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #6

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #6

declare void @enzyme.library.fortran_blas_double.operation.copy.double.rw(i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #6

define internal fastcc void @outer_sum(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1, ptr %2, i64 %3, ptr %4, i64 %5, ptr readonly byval(%struct.View) align 8 captures(none) %6) unnamed_addr #7 {
  %8 = alloca %struct.View, align 8
  %9 = alloca %struct.View, align 8
  store ptr %2, ptr %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %3, ptr %10, align 8
  store ptr %4, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 %5, ptr %11, align 8
  %12 = xor i32 %0, 1
  %13 = load ptr, ptr %6, align 8
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %15 = load i64, ptr %14, align 8
  call fastcc void @band_times(i32 %12, ptr %1, i32 0, i32 0, double 1.000000e+00, ptr %13, i64 %15, ptr nonnull byval(%struct.View) align 8 %8, ptr nonnull byval(%struct.View) align 8 %9)
  call fastcc void @band_times(i32 %12, ptr %1, i32 1, i32 0, double 1.000000e+00, ptr %13, i64 %15, ptr nonnull byval(%struct.View) align 8 %8, ptr nonnull byval(%struct.View) align 8 %9)
  ret void
}

define internal fastcc { ptr, i64 } @filled_out(i64 %0, i64 %1, ptr readonly captures(none) %2, i64 %3) unnamed_addr #1 {
  %5 = alloca %struct.View, align 8
  %6 = shl i64 %0, 3
  %7 = mul i64 %6, %1
  %8 = call i64 @llvm.umax.i64(i64 %7, i64 1)
  %9 = call noalias ptr @calloc(i64 %8, i64 1) #20
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  call void @enzyme.runtime.fail(ptr nonnull @.str.5) #21
  unreachable

12:
  %13 = call i64 @llvm.smax.i64(i64 %0, i64 1)
  %14 = insertvalue { ptr, i64 } poison, ptr %9, 0
  %15 = insertvalue { ptr, i64 } %14, i64 %13, 1
  store ptr %9, ptr %5, align 8
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %13, ptr %16, align 8
  call fastcc void @copy_to(i64 %0, i64 %1, ptr %2, i64 %3, ptr nonnull byval(%struct.View) align 8 %5)
  ret { ptr, i64 } %15
}

define internal fastcc void @triangle_times(i32 range(i32 0, 2) %0, i32 range(i32 0, 8) %1, i64 %2, i64 %3, double %4, ptr %5, i64 %6, ptr readonly byval(%struct.View) align 8 captures(none) %7, ptr readonly byval(%struct.View) align 8 captures(none) %8) unnamed_addr #1 {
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
  %28 = call i64 @enzyme.iter.i64(i64 0, i64 1) #18
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %30, label %33

30:
  %31 = call fastcc i32 @is_zero(i64 %2, i64 %3, ptr %19, i64 %21)
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %33, label %152

33:
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #19
  %34 = call i64 @llvm.smin.i64(i64 %2, i64 48)
  %35 = shl i64 %34, 3
  %36 = mul i64 %35, %34
  %37 = call i64 @llvm.umax.i64(i64 %36, i64 1)
  %38 = call noalias ptr @calloc(i64 %37, i64 1) #20
  %39 = icmp eq ptr %38, null
  br i1 %39, label %40, label %41

40:
  call void @enzyme.runtime.fail(ptr nonnull @.str.5) #21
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
  call void @free(ptr %38) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #19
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
  %116 = getelementptr double, ptr %5, i64 %114
  %117 = getelementptr double, ptr %116, i64 %115
  %118 = mul nsw i64 %68, %109
  %119 = getelementptr double, ptr %62, i64 %118
  %120 = mul nsw i64 %75, %111
  %121 = getelementptr double, ptr %69, i64 %120
  %122 = mul nsw i64 %87, %109
  %123 = getelementptr double, ptr %81, i64 %122
  %124 = mul nsw i64 %94, %109
  %125 = getelementptr double, ptr %88, i64 %124
  %126 = mul nsw i64 %109, %102
  %127 = mul nsw i64 %109, %103
  %128 = getelementptr double, ptr %5, i64 %126
  %129 = getelementptr double, ptr %128, i64 %127
  %130 = select i1 %65, ptr null, ptr %119
  %131 = select i1 %72, ptr null, ptr %121
  %132 = select i1 %84, ptr null, ptr %123
  %133 = select i1 %91, ptr null, ptr %125
  br label %141

134:
  call fastcc void @clear(i64 %107, i64 %107, ptr nonnull %38, i64 %42)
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
  call fastcc void @add_to(i32 %0, i32 %1, i64 %107, i64 %107, ptr %129, i64 %6, ptr nonnull byval(%struct.View) align 8 %14)
  br label %147

145:
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  store ptr %38, ptr %10, align 8
  store i64 %96, ptr %97, align 8
  store ptr %133, ptr %11, align 8
  store i64 %98, ptr %99, align 8
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %3, i64 %107, i64 %107, double %4, ptr %132, i64 %95, ptr nonnull byval(%struct.View) align 8 %10, ptr nonnull byval(%struct.View) align 8 %11)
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
  call fastcc void @times(i32 range(i32 0, 2) %0, i64 %3, i64 %113, i64 %107, double %4, ptr %130, i64 %76, ptr nonnull byval(%struct.View) align 8 %12, ptr nonnull byval(%struct.View) align 8 %13)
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

define internal fastcc void @copy_to(i64 %0, i64 %1, ptr readonly captures(none) %2, i64 %3, ptr byval(%struct.View) align 8 captures(none) %4) unnamed_addr #14 {
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %7 = load i64, ptr %6, align 8
  %8 = icmp slt i64 %7, 0
  br i1 %8, label %9, label %12

9:
  %10 = sub nsw i64 0, %3
  %11 = sub nsw i64 0, %7
  store i64 %11, ptr %6, align 8
  br label %12

12:
  %13 = phi i64 [ %0, %9 ], [ %1, %5 ]
  %14 = phi i64 [ %1, %9 ], [ %0, %5 ]
  %15 = phi i64 [ %10, %9 ], [ %3, %5 ]
  %16 = icmp sgt i64 %15, 0
  %17 = icmp sgt i64 %13, 0
  br i1 %16, label %26, label %18

18:
  br i1 %17, label %19, label %66

19:
  %20 = icmp sgt i64 %14, 0
  %21 = icmp eq i64 %15, 0
  %22 = sub nsw i64 0, %15
  %23 = select i1 %21, i64 1, i64 %22
  %24 = load ptr, ptr %4, align 8
  %25 = load i64, ptr %6, align 8
  br label %48

26:
  br i1 %17, label %27, label %66

27:
  %28 = icmp sgt i64 %14, 0
  %29 = load ptr, ptr %4, align 8
  %30 = load i64, ptr %6, align 8
  br label %31

31:
  %32 = phi i64 [ 0, %27 ], [ %39, %38 ]
  br i1 %28, label %33, label %38

33:
  %34 = mul nuw nsw i64 %32, %15
  %35 = getelementptr double, ptr %2, i64 %34
  %36 = mul nsw i64 %30, %32
  %37 = getelementptr double, ptr %29, i64 %36
  br label %41

38:
  %39 = add nuw nsw i64 %32, 1
  %40 = icmp eq i64 %39, %13
  br i1 %40, label %66, label %31

41:
  %42 = phi i64 [ 0, %33 ], [ %46, %41 ]
  %43 = getelementptr double, ptr %35, i64 %42
  %44 = load double, ptr %43, align 8
  %45 = getelementptr double, ptr %37, i64 %42
  store double %44, ptr %45, align 8
  %46 = add nuw nsw i64 %42, 1
  %47 = icmp eq i64 %46, %14
  br i1 %47, label %38, label %41

48:
  %49 = phi i64 [ 0, %19 ], [ %56, %55 ]
  br i1 %20, label %50, label %55

50:
  %51 = select i1 %21, i64 0, i64 %49
  %52 = getelementptr double, ptr %2, i64 %51
  %53 = mul nsw i64 %25, %49
  %54 = getelementptr double, ptr %24, i64 %53
  br label %58

55:
  %56 = add nuw nsw i64 %49, 1
  %57 = icmp eq i64 %56, %13
  br i1 %57, label %66, label %48

58:
  %59 = phi i64 [ 0, %50 ], [ %64, %58 ]
  %60 = mul nsw i64 %59, %23
  %61 = getelementptr double, ptr %52, i64 %60
  %62 = load double, ptr %61, align 8
  %63 = getelementptr double, ptr %54, i64 %59
  store double %62, ptr %63, align 8
  %64 = add nuw nsw i64 %59, 1
  %65 = icmp eq i64 %64, %14
  br i1 %65, label %55, label %58

66:
  ret void
}

define internal fastcc void @add_to(i32 range(i32 0, 2) %0, i32 range(i32 0, 8) %1, i64 %2, i64 %3, ptr %4, i64 %5, ptr byval(%struct.View) align 8 captures(none) %6) unnamed_addr #7 {
  %8 = icmp ne ptr %4, null
  %9 = load ptr, ptr %6, align 8
  %10 = icmp ne ptr %9, null
  %11 = select i1 %8, i1 %10, i1 false
  br i1 %11, label %12, label %112

12:
  %13 = icmp eq i32 %0, 0
  br i1 %13, label %17, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %16 = load i64, ptr %15, align 8
  store ptr %4, ptr %6, align 8
  store i64 %5, ptr %15, align 8
  br label %17

17:
  %18 = phi ptr [ %9, %14 ], [ %4, %12 ]
  %19 = phi i64 [ %16, %14 ], [ %5, %12 ]
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %21 = load i64, ptr %20, align 8
  %22 = icmp slt i64 %21, 0
  br i1 %22, label %23, label %29

23:
  %24 = sub nsw i64 0, %19
  %25 = sub nsw i64 0, %21
  store i64 %25, ptr %20, align 8
  %26 = icmp eq i32 %1, 0
  %27 = xor i32 %1, 3
  %28 = select i1 %26, i32 0, i32 %27
  br label %29

29:
  %30 = phi i64 [ %2, %23 ], [ %3, %17 ]
  %31 = phi i64 [ %3, %23 ], [ %2, %17 ]
  %32 = phi i32 [ %28, %23 ], [ %1, %17 ]
  %33 = phi i64 [ %24, %23 ], [ %19, %17 ]
  %34 = icmp sgt i64 %33, 0
  %35 = icmp sgt i64 %30, 0
  br i1 %34, label %51, label %36

36:
  br i1 %35, label %37, label %112

37:
  %38 = and i32 %32, 2
  %39 = icmp eq i32 %38, 0
  %40 = icmp samesign ugt i32 %32, 3
  %41 = zext i1 %40 to i64
  %42 = and i32 %32, 1
  %43 = icmp eq i32 %42, 0
  %44 = icmp samesign ult i32 %32, 4
  %45 = zext i1 %44 to i64
  %46 = icmp eq i64 %33, 0
  %47 = sub nsw i64 0, %33
  %48 = select i1 %46, i64 1, i64 %47
  %49 = load ptr, ptr %6, align 8
  %50 = load i64, ptr %20, align 8
  br label %87

51:
  br i1 %35, label %52, label %112

52:
  %53 = and i32 %32, 2
  %54 = icmp eq i32 %53, 0
  %55 = icmp samesign ugt i32 %32, 3
  %56 = zext i1 %55 to i64
  %57 = and i32 %32, 1
  %58 = icmp eq i32 %57, 0
  %59 = icmp samesign ult i32 %32, 4
  %60 = zext i1 %59 to i64
  %61 = load ptr, ptr %6, align 8
  %62 = load i64, ptr %20, align 8
  br label %63

63:
  %64 = phi i64 [ 0, %52 ], [ %76, %75 ]
  %65 = add nuw nsw i64 %64, %56
  %66 = select i1 %54, i64 0, i64 %65
  %67 = add nuw nsw i64 %64, %60
  %68 = call i64 @llvm.smin.i64(i64 %31, i64 %67)
  %69 = mul nuw nsw i64 %64, %33
  %70 = getelementptr double, ptr %18, i64 %69
  %71 = mul nsw i64 %62, %64
  %72 = getelementptr double, ptr %61, i64 %71
  %73 = select i1 %58, i64 %31, i64 %68
  %74 = icmp slt i64 %66, %73
  br i1 %74, label %78, label %75

75:
  %76 = add nuw nsw i64 %64, 1
  %77 = icmp eq i64 %76, %30
  br i1 %77, label %112, label %63

78:
  %79 = phi i64 [ %85, %78 ], [ %66, %63 ]
  %80 = getelementptr double, ptr %70, i64 %79
  %81 = load double, ptr %80, align 8
  %82 = getelementptr double, ptr %72, i64 %79
  %83 = load double, ptr %82, align 8
  %84 = fadd double %81, %83
  store double %84, ptr %82, align 8
  %85 = add nuw nsw i64 %79, 1
  %86 = icmp slt i64 %85, %73
  br i1 %86, label %78, label %75

87:
  %88 = phi i64 [ 0, %37 ], [ %100, %99 ]
  %89 = add nuw nsw i64 %88, %41
  %90 = select i1 %39, i64 0, i64 %89
  %91 = add nuw nsw i64 %88, %45
  %92 = call i64 @llvm.smin.i64(i64 %31, i64 %91)
  %93 = select i1 %46, i64 0, i64 %88
  %94 = getelementptr double, ptr %18, i64 %93
  %95 = mul nsw i64 %50, %88
  %96 = getelementptr double, ptr %49, i64 %95
  %97 = select i1 %43, i64 %31, i64 %92
  %98 = icmp slt i64 %90, %97
  br i1 %98, label %102, label %99

99:
  %100 = add nuw nsw i64 %88, 1
  %101 = icmp eq i64 %100, %30
  br i1 %101, label %112, label %87

102:
  %103 = phi i64 [ %110, %102 ], [ %90, %87 ]
  %104 = mul nsw i64 %103, %48
  %105 = getelementptr double, ptr %94, i64 %104
  %106 = load double, ptr %105, align 8
  %107 = getelementptr double, ptr %96, i64 %103
  %108 = load double, ptr %107, align 8
  %109 = fadd double %106, %108
  store double %109, ptr %107, align 8
  %110 = add nuw nsw i64 %103, 1
  %111 = icmp slt i64 %110, %97
  br i1 %111, label %102, label %99

112:
  ret void
}

define internal fastcc void @clear(i64 %0, i64 %1, ptr writeonly captures(address_is_null) %2, i64 %3) unnamed_addr #15 {
  %5 = icmp slt i64 %3, 0
  %6 = select i1 %5, i64 %0, i64 %1
  %7 = select i1 %5, i64 %1, i64 %0
  %8 = call i64 @llvm.abs.i64(i64 %3, i1 true)
  %9 = icmp ne ptr %2, null
  %10 = icmp sgt i64 %6, 0
  %11 = select i1 %9, i1 %10, i1 false
  br i1 %11, label %12, label %27

12:
  %13 = icmp sgt i64 %7, 0
  br label %14

14:
  %15 = phi i64 [ 0, %12 ], [ %20, %19 ]
  br i1 %13, label %16, label %19

16:
  %17 = mul nuw nsw i64 %15, %8
  %18 = getelementptr double, ptr %2, i64 %17
  br label %22

19:
  %20 = add nuw nsw i64 %15, 1
  %21 = icmp eq i64 %20, %6
  br i1 %21, label %27, label %14

22:
  %23 = phi i64 [ 0, %16 ], [ %25, %22 ]
  %24 = getelementptr double, ptr %18, i64 %23
  store double 0.000000e+00, ptr %24, align 8
  %25 = add nuw nsw i64 %23, 1
  %26 = icmp eq i64 %25, %7
  br i1 %26, label %19, label %22

27:
  ret void
}

define internal fastcc range(i32 0, 2) i32 @is_zero(i64 range(i64 1, -9223372036854775808) %0, i64 range(i64 1, -9223372036854775808) %1, ptr nonnull readonly captures(none) %2, i64 %3) unnamed_addr #16 {
  %5 = icmp slt i64 %3, 0
  %6 = select i1 %5, i64 %0, i64 %1
  %7 = select i1 %5, i64 %1, i64 %0
  %8 = call i64 @llvm.abs.i64(i64 %3, i1 true)
  br label %9

9:
  %10 = phi i64 [ 0, %4 ], [ %22, %21 ]
  %11 = mul nuw nsw i64 %10, %8
  %12 = getelementptr double, ptr %2, i64 %11
  br label %16

13:
  %14 = add nuw nsw i64 %17, 1
  %15 = icmp eq i64 %14, %7
  br i1 %15, label %21, label %16

16:
  %17 = phi i64 [ 0, %9 ], [ %14, %13 ]
  %18 = getelementptr double, ptr %12, i64 %17
  %19 = load double, ptr %18, align 8
  %20 = fcmp une double %19, 0.000000e+00
  br i1 %20, label %24, label %13

21:
  %22 = add nuw nsw i64 %10, 1
  %23 = icmp eq i64 %22, %6
  br i1 %23, label %24, label %9

24:
  %25 = phi i32 [ 0, %16 ], [ 1, %21 ]
  ret i32 %25
}

define internal fastcc void @times(i32 range(i32 0, 2) %0, i64 %1, i64 %2, i64 %3, double %4, ptr %5, i64 range(i64 -9223372036854775807, -9223372036854775808) %6, ptr byval(%struct.View) align 8 captures(none) %7, ptr byval(%struct.View) align 8 captures(none) %8) unnamed_addr #1 {
  %10 = alloca double, align 8
  %11 = alloca double, align 8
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
  %36 = call i64 @enzyme.iter.i64(i64 0, i64 1) #18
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
  store double %4, ptr %10, align 8
  store double 1.000000e+00, ptr %11, align 8
  call void @enzyme.library.fortran_blas_double.operation.gemm.double.rrrrw(i64 range(i64 0, 2) %54, i64 range(i64 0, 2) %56, i64 %51, i64 %50, i64 %17, ptr nonnull %10, ptr %52, i64 %57, ptr %58, i64 %59, ptr nonnull %11, ptr %21, i64 %60) #19
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %61

61:
  ret void
}

declare void @enzyme.library.fortran_blas_double.operation.gemm.double.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #6

define internal fastcc { ptr, i64 } @on_tape(i32 range(i32 0, 8) %0, i64 %1, i64 %2, ptr readonly captures(none) %3, i64 %4) unnamed_addr #1 {
  %6 = alloca %struct.View, align 8
  %7 = icmp sgt i64 %1, 0
  %8 = icmp sgt i64 %2, 0
  %9 = and i1 %7, %8
  %10 = shl i64 %1, 3
  %11 = mul i64 %10, %2
  %12 = select i1 %9, i64 %11, i64 0
  %13 = call ptr @enzyme.tape.allocate(i64 %12, i64 64) #19
  store ptr %13, ptr %6, align 8
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %15 = select i1 %7, i64 %1, i64 1
  store i64 %15, ptr %14, align 8
  call fastcc void @assign(i32 %0, i64 %1, i64 %2, ptr %3, i64 %4, ptr nonnull byval(%struct.View) align 8 %6)
  %16 = insertvalue { ptr, i64 } poison, ptr %13, 0
  %17 = insertvalue { ptr, i64 } %16, i64 %15, 1
  ret { ptr, i64 } %17
}

define internal fastcc void @assign(i32 range(i32 0, 8) %0, i64 %1, i64 %2, ptr readonly captures(none) %3, i64 %4, ptr readonly byval(%struct.View) align 8 captures(none) %5) unnamed_addr #14 {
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
  %26 = call i64 @llvm.smin.i64(i64 %1, i64 %25)
  %27 = mul nsw i64 %22, %4
  %28 = getelementptr double, ptr %3, i64 %27
  %29 = mul nsw i64 %19, %22
  %30 = getelementptr double, ptr %17, i64 %29
  %31 = select i1 %14, i64 %1, i64 %26
  %32 = icmp slt i64 %24, %31
  br i1 %32, label %36, label %33

33:
  %34 = add nuw nsw i64 %22, 1
  %35 = icmp eq i64 %34, %2
  br i1 %35, label %20, label %21

36:
  %37 = phi i64 [ %41, %36 ], [ %24, %21 ]
  %38 = getelementptr double, ptr %28, i64 %37
  %39 = load double, ptr %38, align 8
  %40 = getelementptr double, ptr %30, i64 %37
  store double %39, ptr %40, align 8
  %41 = add nuw nsw i64 %37, 1
  %42 = icmp slt i64 %41, %31
  br i1 %42, label %36, label %33
}

declare void @enzyme.library.fortran_blas_double.operation.sizes.double.iiiiiio(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #6

declare void @dtrsv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #6

declare void @dtpsv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #6

declare void @dtbsv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #6

declare void @dtrmv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #6

declare void @dtpmv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #6

declare void @dtbmv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #6

declare void @enzyme.library.fortran_blas_double.operation.syrk.double.rrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #6

declare i64 @llvm.umax.i64(i64, i64) #17

declare i64 @llvm.smin.i64(i64, i64) #17

declare i64 @llvm.smax.i64(i64, i64) #17

attributes #0 = { nounwind }
attributes #1 = { noinline nounwind }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nounwind }
attributes #7 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #8 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #9 = { noreturn nounwind }
attributes #10 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #11 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #12 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #13 = { nofree noinline nosync nounwind memory(argmem: readwrite) }
attributes #14 = { nofree noinline norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #15 = { nofree noinline norecurse nosync nounwind memory(argmem: write) }
attributes #16 = { nofree noinline norecurse nosync nounwind memory(argmem: read) }
attributes #17 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #18 = { nounwind willreturn memory(none) }
attributes #19 = { nounwind }
attributes #20 = { nounwind allocsize(0,1) }
attributes #21 = { noreturn nounwind }
