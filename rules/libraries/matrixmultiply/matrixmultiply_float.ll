; Generated from matrixmultiply_float.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Matrix = type { ptr, i64, i64 }

@.str = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1

define void @product.primal(ptr readonly captures(none) %0, i64 %1, i64 %2, i64 %3, ptr readonly captures(none) %4, ptr %5, i64 %6, i64 %7, ptr %8, i64 %9, i64 %10, ptr readonly captures(none) %11, ptr %12, i64 %13, i64 %14) #0 {
  %16 = load float, ptr %4, align 4
  %17 = load float, ptr %11, align 4
  call void %0(i64 %1, i64 %2, i64 %3, float %16, ptr %5, i64 %6, i64 %7, ptr %8, i64 %9, i64 %10, float %17, ptr %12, i64 %13, i64 %14) #13
  ret void
}

define void @__enzyme_body_enzyme.matrixmultiply.sgemm(ptr %0, i64 %1, i64 %2, i64 %3, float %4, ptr %5, i64 %6, i64 %7, ptr %8, i64 %9, i64 %10, float %11, ptr %12, i64 %13, i64 %14) #0 {
  %16 = alloca float, align 4
  %17 = alloca float, align 4
  store float %4, ptr %16, align 4
  store float %11, ptr %17, align 4
  call void @operation.product.float.irrrrw(ptr %0, i64 %1, i64 %2, i64 %3, ptr nonnull %16, ptr %5, i64 %6, i64 %7, ptr %8, i64 %9, i64 %10, ptr nonnull %17, ptr %12, i64 %13, i64 %14) #13
  ret void
}

declare void @operation.product.float.irrrrw(ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef) #1

define void @product.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = alloca float, align 4
  %8 = alloca %struct.Matrix, align 8
  %9 = alloca %struct.Matrix, align 8
  %10 = alloca %struct.Matrix, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %115, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %23 = load ptr, ptr %22, align 8
  %24 = load float, ptr %23, align 4
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %26 = load ptr, ptr %25, align 8
  store ptr %26, ptr %8, align 8
  %27 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %29 = load i64, ptr %28, align 8
  store i64 %29, ptr %27, align 8
  %30 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 256
  %32 = load i64, ptr %31, align 8
  store i64 %32, ptr %30, align 8
  call fastcc void @scale(i64 %12, i64 %16, float %24, ptr nonnull byval(%struct.Matrix) align 8 %8)
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %34 = load ptr, ptr %33, align 8
  %35 = icmp eq ptr %34, null
  br i1 %35, label %46, label %36

36:
  %37 = load float, ptr %34, align 4
  %38 = load ptr, ptr %17, align 8
  store ptr %38, ptr %9, align 8
  %39 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %40 = load i64, ptr %28, align 8
  store i64 %40, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %42 = load i64, ptr %31, align 8
  store i64 %42, ptr %41, align 8
  %43 = load ptr, ptr %25, align 8
  store ptr %43, ptr %10, align 8
  %44 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i64 %40, ptr %44, align 8
  %45 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i64 %42, ptr %45, align 8
  call fastcc void @add(i64 %12, i64 %16, float %37, ptr nonnull byval(%struct.Matrix) align 8 %9, ptr nonnull byval(%struct.Matrix) align 8 %10)
  br label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %49 = load ptr, ptr %48, align 8
  %50 = icmp eq ptr %49, null
  br i1 %50, label %71, label %51

51:
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %53 = load ptr, ptr %52, align 8
  %54 = load float, ptr %53, align 4
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %56 = load ptr, ptr %55, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %60 = load i64, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %62 = load ptr, ptr %61, align 8
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %64 = load i64, ptr %63, align 8
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %66 = load i64, ptr %65, align 8
  %67 = load ptr, ptr %25, align 8
  %68 = load i64, ptr %28, align 8
  %69 = load i64, ptr %31, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store float %54, ptr %2, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  store float 1.000000e+00, ptr %3, align 4
  %70 = load ptr, ptr %0, align 8
  call void @operation.product.float.irrrrw(ptr %70, i64 %12, i64 %14, i64 %16, ptr nonnull %2, ptr %56, i64 %58, i64 %60, ptr %62, i64 %64, i64 %66, ptr nonnull %3, ptr %67, i64 %68, i64 %69) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %71

71:
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %74 = load ptr, ptr %73, align 8
  %75 = icmp eq ptr %74, null
  br i1 %75, label %95, label %76

76:
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %78 = load ptr, ptr %77, align 8
  %79 = load float, ptr %78, align 4
  %80 = load ptr, ptr %47, align 8
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %82 = load i64, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %84 = load i64, ptr %83, align 8
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %86 = load ptr, ptr %85, align 8
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %88 = load i64, ptr %87, align 8
  %89 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %90 = load i64, ptr %89, align 8
  %91 = load ptr, ptr %25, align 8
  %92 = load i64, ptr %28, align 8
  %93 = load i64, ptr %31, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store float %79, ptr %4, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #13
  store float 1.000000e+00, ptr %5, align 4
  %94 = load ptr, ptr %0, align 8
  call void @operation.product.float.irrrrw(ptr %94, i64 %12, i64 %14, i64 %16, ptr nonnull %4, ptr %80, i64 %82, i64 %84, ptr %86, i64 %88, i64 %90, ptr nonnull %5, ptr %91, i64 %92, i64 %93) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %95

95:
  %96 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %97 = load ptr, ptr %96, align 8
  %98 = icmp eq ptr %97, null
  br i1 %98, label %115, label %99

99:
  %100 = load float, ptr %97, align 4
  %101 = load ptr, ptr %47, align 8
  %102 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %103 = load i64, ptr %102, align 8
  %104 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %105 = load i64, ptr %104, align 8
  %106 = load ptr, ptr %72, align 8
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %108 = load i64, ptr %107, align 8
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %110 = load i64, ptr %109, align 8
  %111 = load ptr, ptr %25, align 8
  %112 = load i64, ptr %28, align 8
  %113 = load i64, ptr %31, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  store float %100, ptr %6, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #13
  store float 1.000000e+00, ptr %7, align 4
  %114 = load ptr, ptr %0, align 8
  call void @operation.product.float.irrrrw(ptr %114, i64 %12, i64 %14, i64 %16, ptr nonnull %6, ptr %101, i64 %103, i64 %105, ptr %106, i64 %108, i64 %110, ptr nonnull %7, ptr %111, i64 %112, i64 %113) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  br label %115

115:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

define internal fastcc void @scale(i64 %0, i64 %1, float %2, ptr readonly byval(%struct.Matrix) align 8 captures(none) %3) unnamed_addr #3 {
  %5 = call i64 @enzyme.iter.i64(i64 0, i64 1) #14
  %6 = icmp eq i64 %5, 0
  %7 = fcmp oeq float %2, 1.000000e+00
  %8 = and i1 %7, %6
  br i1 %8, label %83, label %9

9:
  %10 = fcmp oeq float %2, 0.000000e+00
  %11 = and i1 %10, %6
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %15 = load i64, ptr %14, align 8
  %16 = call i64 @llvm.abs.i64(i64 %15, i1 true)
  %17 = call i64 @llvm.abs.i64(i64 %13, i1 true)
  %18 = icmp samesign ult i64 %16, %17
  %19 = select i1 %18, i64 %0, i64 %1
  %20 = icmp sgt i64 %19, 0
  br i1 %11, label %21, label %41

21:
  br i1 %20, label %22, label %83

22:
  %23 = select i1 %18, i64 %1, i64 %0
  %24 = icmp sgt i64 %23, 0
  %25 = load ptr, ptr %3, align 8
  br label %26

26:
  %27 = phi i64 [ 0, %22 ], [ %29, %28 ]
  br i1 %24, label %31, label %28

28:
  %29 = add nuw nsw i64 %27, 1
  %30 = icmp eq i64 %29, %19
  br i1 %30, label %83, label %26

31:
  %32 = phi i64 [ %39, %31 ], [ 0, %26 ]
  %33 = select i1 %18, i64 %32, i64 %27
  %34 = select i1 %18, i64 %27, i64 %32
  %35 = mul nsw i64 %34, %13
  %36 = mul nsw i64 %33, %15
  %37 = getelementptr float, ptr %25, i64 %35
  %38 = getelementptr float, ptr %37, i64 %36
  store float 0.000000e+00, ptr %38, align 4
  %39 = add nuw nsw i64 %32, 1
  %40 = icmp eq i64 %39, %23
  br i1 %40, label %28, label %31

41:
  br i1 %20, label %42, label %83

42:
  %43 = select i1 %18, i64 %1, i64 %0
  %44 = icmp sgt i64 %43, 0
  %45 = load ptr, ptr %3, align 8
  br label %46

46:
  %47 = phi i64 [ 0, %42 ], [ %52, %51 ]
  br i1 %44, label %48, label %51

48:
  %49 = select i1 %18, i64 0, i64 %47
  %50 = select i1 %18, i64 %47, i64 0
  br label %54

51:
  %52 = add nuw nsw i64 %47, 1
  %53 = icmp eq i64 %52, %19
  br i1 %53, label %83, label %46

54:
  %55 = phi i64 [ %81, %73 ], [ %49, %48 ]
  %56 = phi i64 [ %80, %73 ], [ %50, %48 ]
  %57 = phi i64 [ %79, %73 ], [ 0, %48 ]
  br i1 %10, label %58, label %66

58:
  %59 = mul nsw i64 %56, %13
  %60 = mul nsw i64 %55, %15
  %61 = getelementptr float, ptr %45, i64 %59
  %62 = getelementptr float, ptr %61, i64 %60
  %63 = load float, ptr %62, align 4
  %64 = call float @llvm.fabs.f32(float %63)
  %65 = fcmp ueq float %64, 0x7FF0000000000000
  br i1 %65, label %73, label %66

66:
  %67 = mul nsw i64 %56, %13
  %68 = mul nsw i64 %55, %15
  %69 = getelementptr float, ptr %45, i64 %67
  %70 = getelementptr float, ptr %69, i64 %68
  %71 = load float, ptr %70, align 4
  %72 = fmul float %2, %71
  br label %73

73:
  %74 = phi float [ %72, %66 ], [ 0.000000e+00, %58 ]
  %75 = mul nsw i64 %56, %13
  %76 = mul nsw i64 %55, %15
  %77 = getelementptr float, ptr %45, i64 %75
  %78 = getelementptr float, ptr %77, i64 %76
  store float %74, ptr %78, align 4
  %79 = add nuw nsw i64 %57, 1
  %80 = select i1 %18, i64 %47, i64 %79
  %81 = select i1 %18, i64 %79, i64 %47
  %82 = icmp eq i64 %79, %43
  br i1 %82, label %51, label %54

83:
  ret void
}

define internal fastcc void @add(i64 %0, i64 %1, float %2, ptr readonly byval(%struct.Matrix) align 8 captures(none) %3, ptr readonly byval(%struct.Matrix) align 8 captures(none) %4) unnamed_addr #4 {
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %9 = load i64, ptr %8, align 8
  %10 = call i64 @llvm.abs.i64(i64 %9, i1 true)
  %11 = call i64 @llvm.abs.i64(i64 %7, i1 true)
  %12 = icmp samesign ult i64 %10, %11
  %13 = select i1 %12, i64 %0, i64 %1
  %14 = icmp sgt i64 %13, 0
  br i1 %14, label %15, label %26

15:
  %16 = select i1 %12, i64 %1, i64 %0
  %17 = icmp sgt i64 %16, 0
  %18 = load ptr, ptr %3, align 8
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %22 = load i64, ptr %21, align 8
  %23 = load ptr, ptr %4, align 8
  br label %24

24:
  %25 = phi i64 [ 0, %15 ], [ %28, %27 ]
  br i1 %17, label %30, label %27

26:
  ret void

27:
  %28 = add nuw nsw i64 %25, 1
  %29 = icmp eq i64 %28, %13
  br i1 %29, label %26, label %24

30:
  %31 = phi i64 [ %46, %30 ], [ 0, %24 ]
  %32 = select i1 %12, i64 %31, i64 %25
  %33 = select i1 %12, i64 %25, i64 %31
  %34 = mul nsw i64 %20, %33
  %35 = mul nsw i64 %22, %32
  %36 = getelementptr float, ptr %18, i64 %34
  %37 = getelementptr float, ptr %36, i64 %35
  %38 = load float, ptr %37, align 4
  %39 = fmul float %2, %38
  %40 = mul nsw i64 %33, %7
  %41 = mul nsw i64 %32, %9
  %42 = getelementptr float, ptr %23, i64 %40
  %43 = getelementptr float, ptr %42, i64 %41
  %44 = load float, ptr %43, align 4
  %45 = fadd float %39, %44
  store float %45, ptr %43, align 4
  %46 = add nuw nsw i64 %31, 1
  %47 = icmp eq i64 %46, %16
  br i1 %47, label %27, label %30
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define void @product.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %51, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %8 = load ptr, ptr %7, align 8
  %9 = load float, ptr %8, align 4
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store float %9, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %12 = load ptr, ptr %11, align 8
  %13 = load float, ptr %12, align 4
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 208
  store float %13, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %17 = load ptr, ptr %16, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %19, label %23

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %21 = load ptr, ptr %20, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %29, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %26 = load i64, ptr %25, align 8
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %28 = load i64, ptr %27, align 8
  call fastcc void @keep(ptr nonnull %24, i64 %26, i64 %28)
  br label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %31 = load ptr, ptr %30, align 8
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %37

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %35 = load ptr, ptr %34, align 8
  %36 = icmp eq ptr %35, null
  br i1 %36, label %42, label %37

37:
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %41 = load i64, ptr %40, align 8
  call fastcc void @keep(ptr nonnull %15, i64 %39, i64 %41)
  br label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %44 = load ptr, ptr %43, align 8
  %45 = icmp eq ptr %44, null
  br i1 %45, label %51, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %48 = load i64, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %50 = load i64, ptr %49, align 8
  call fastcc void @keep(ptr nonnull %2, i64 %48, i64 %50)
  br label %51

51:
  ret void
}

define internal fastcc void @keep(ptr captures(none) %0, i64 %1, i64 %2) unnamed_addr #5 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8
  %6 = icmp eq i64 %5, 0
  %7 = icmp ne i64 %1, 0
  %8 = and i1 %7, %6
  %9 = icmp ne i64 %2, 0
  %10 = and i1 %9, %8
  br i1 %10, label %11, label %97

11:
  %12 = shl i64 %1, 2
  %13 = mul i64 %12, %2
  %14 = call ptr @enzyme.tape.allocate(i64 %13, i64 64) #13
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store ptr %14, ptr %15, align 8
  %16 = icmp eq ptr %14, null
  br i1 %16, label %17, label %23

17:
  %18 = load ptr, ptr %0, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %22 = load i64, ptr %21, align 8
  br label %33

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %25 = load i64, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %27 = load i64, ptr %26, align 8
  %28 = call i64 @llvm.abs.i64(i64 %27, i1 true)
  %29 = call i64 @llvm.abs.i64(i64 %25, i1 true)
  %30 = icmp samesign ult i64 %28, %29
  %31 = select i1 %30, i64 %2, i64 1
  %32 = select i1 %30, i64 1, i64 %1
  br label %33

33:
  %34 = phi ptr [ %18, %17 ], [ %14, %23 ]
  %35 = phi i64 [ %20, %17 ], [ %31, %23 ]
  %36 = phi i64 [ %22, %17 ], [ %32, %23 ]
  %37 = load ptr, ptr %0, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %41 = load i64, ptr %40, align 8
  %42 = call i64 @llvm.abs.i64(i64 %41, i1 true)
  %43 = call i64 @llvm.abs.i64(i64 %39, i1 true)
  %44 = icmp samesign ult i64 %42, %43
  br i1 %44, label %45, label %46

45:
  br label %46

46:
  %47 = phi i64 [ %39, %33 ], [ %41, %45 ]
  %48 = phi i64 [ %41, %33 ], [ %39, %45 ]
  %49 = phi i64 [ %35, %33 ], [ %36, %45 ]
  %50 = phi i64 [ %36, %33 ], [ %35, %45 ]
  %51 = phi i64 [ %1, %33 ], [ %35, %45 ]
  %52 = phi i64 [ %2, %33 ], [ %1, %45 ]
  %53 = icmp eq i64 %47, 1
  %54 = icmp sgt i64 %52, 0
  br i1 %53, label %58, label %55

55:
  br i1 %54, label %56, label %97

56:
  %57 = icmp sgt i64 %51, 0
  br label %78

58:
  br i1 %54, label %59, label %97

59:
  %60 = icmp sgt i64 %51, 0
  br label %61

61:
  %62 = phi i64 [ 0, %59 ], [ %69, %68 ]
  br i1 %60, label %63, label %68

63:
  %64 = mul nsw i64 %62, %48
  %65 = getelementptr float, ptr %37, i64 %64
  %66 = mul nuw nsw i64 %62, %51
  %67 = getelementptr float, ptr %34, i64 %66
  br label %71

68:
  %69 = add nuw nsw i64 %62, 1
  %70 = icmp eq i64 %69, %52
  br i1 %70, label %97, label %61

71:
  %72 = phi i64 [ 0, %63 ], [ %76, %71 ]
  %73 = getelementptr float, ptr %65, i64 %72
  %74 = load float, ptr %73, align 4
  %75 = getelementptr float, ptr %67, i64 %72
  store float %74, ptr %75, align 4
  %76 = add nuw nsw i64 %72, 1
  %77 = icmp eq i64 %76, %51
  br i1 %77, label %68, label %71

78:
  %79 = phi i64 [ 0, %56 ], [ %86, %85 ]
  br i1 %57, label %80, label %85

80:
  %81 = mul nsw i64 %79, %48
  %82 = getelementptr float, ptr %37, i64 %81
  %83 = mul nsw i64 %79, %50
  %84 = getelementptr float, ptr %34, i64 %83
  br label %88

85:
  %86 = add nuw nsw i64 %79, 1
  %87 = icmp eq i64 %86, %52
  br i1 %87, label %97, label %78

88:
  %89 = phi i64 [ 0, %80 ], [ %95, %88 ]
  %90 = mul nsw i64 %89, %47
  %91 = getelementptr float, ptr %82, i64 %90
  %92 = load float, ptr %91, align 4
  %93 = mul nsw i64 %89, %49
  %94 = getelementptr float, ptr %84, i64 %93
  store float %92, ptr %94, align 4
  %95 = add nuw nsw i64 %89, 1
  %96 = icmp eq i64 %95, %51
  br i1 %96, label %85, label %88

97:
  ret void
}

define void @product.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca %struct.Matrix, align 8
  %3 = alloca %struct.Matrix, align 8
  %4 = alloca %struct.Matrix, align 8
  %5 = alloca %struct.Matrix, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %11 = load i64, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %133, label %16

16:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %18 = load ptr, ptr %17, align 8
  store ptr %18, ptr %2, align 8
  %19 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %21 = load i64, ptr %20, align 8
  store i64 %21, ptr %19, align 8
  %22 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 256
  %24 = load i64, ptr %23, align 8
  store i64 %24, ptr %22, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %27 = load ptr, ptr %26, align 8
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %33

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %31 = load ptr, ptr %30, align 8
  %32 = icmp eq ptr %31, null
  br i1 %32, label %70, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %35 = load ptr, ptr %34, align 8
  %36 = icmp eq ptr %35, null
  br i1 %36, label %37, label %44

37:
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %39 = load ptr, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %41 = load i64, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %43 = load i64, ptr %42, align 8
  br label %54

44:
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %46 = load i64, ptr %45, align 8
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %48 = load i64, ptr %47, align 8
  %49 = call i64 @llvm.abs.i64(i64 %48, i1 true)
  %50 = call i64 @llvm.abs.i64(i64 %46, i1 true)
  %51 = icmp samesign ult i64 %49, %50
  %52 = select i1 %51, i64 1, i64 %9
  %53 = select i1 %51, i64 %11, i64 1
  br label %54

54:
  %55 = phi i64 [ %43, %37 ], [ %52, %44 ]
  %56 = phi i64 [ %41, %37 ], [ %53, %44 ]
  %57 = phi ptr [ %39, %37 ], [ %35, %44 ]
  store ptr %57, ptr %3, align 8
  %58 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %55, ptr %58, align 8
  %59 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i64 %56, ptr %59, align 8
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %61 = load ptr, ptr %60, align 8
  %62 = icmp ne ptr %61, null
  %63 = zext i1 %62 to i32
  %64 = call fastcc float @pull(ptr %0, i64 %7, i64 %11, i64 %9, ptr nonnull byval(%struct.Matrix) align 8 %2, ptr nonnull byval(%struct.Matrix) align 8 %3, ptr nonnull %25, i32 %63)
  %65 = load ptr, ptr %60, align 8
  %66 = icmp eq ptr %65, null
  br i1 %66, label %70, label %67

67:
  %68 = load float, ptr %65, align 4
  %69 = fadd float %64, %68
  store float %69, ptr %65, align 4
  br label %70

70:
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %72 = load ptr, ptr %71, align 8
  %73 = icmp eq ptr %72, null
  br i1 %73, label %102, label %74

74:
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %76 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %77 = load ptr, ptr %76, align 8
  %78 = icmp eq ptr %77, null
  br i1 %78, label %79, label %85

79:
  %80 = load ptr, ptr %25, align 8
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %82 = load i64, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %84 = load i64, ptr %83, align 8
  br label %95

85:
  %86 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %87 = load i64, ptr %86, align 8
  %88 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %89 = load i64, ptr %88, align 8
  %90 = call i64 @llvm.abs.i64(i64 %89, i1 true)
  %91 = call i64 @llvm.abs.i64(i64 %87, i1 true)
  %92 = icmp samesign ult i64 %90, %91
  %93 = select i1 %92, i64 1, i64 %7
  %94 = select i1 %92, i64 %9, i64 1
  br label %95

95:
  %96 = phi i64 [ %84, %79 ], [ %93, %85 ]
  %97 = phi i64 [ %82, %79 ], [ %94, %85 ]
  %98 = phi ptr [ %80, %79 ], [ %77, %85 ]
  store ptr %98, ptr %4, align 8
  %99 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %96, ptr %99, align 8
  %100 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store i64 %97, ptr %100, align 8
  %101 = call fastcc float @pull(ptr %0, i64 %9, i64 %7, i64 %11, ptr nonnull byval(%struct.Matrix) align 8 %4, ptr nonnull byval(%struct.Matrix) align 8 %2, ptr nonnull %75, i32 0)
  br label %102

102:
  %103 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %104 = load ptr, ptr %103, align 8
  %105 = icmp eq ptr %104, null
  br i1 %105, label %130, label %106

106:
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %108 = load ptr, ptr %107, align 8
  %109 = icmp eq ptr %108, null
  br i1 %109, label %110, label %116

110:
  %111 = load ptr, ptr %12, align 8
  store ptr %111, ptr %5, align 8
  %112 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %113 = load i64, ptr %20, align 8
  store i64 %113, ptr %112, align 8
  %114 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %115 = load i64, ptr %23, align 8
  store i64 %115, ptr %114, align 8
  br label %126

116:
  %117 = load i64, ptr %20, align 8
  %118 = load i64, ptr %23, align 8
  %119 = call i64 @llvm.abs.i64(i64 %118, i1 true)
  %120 = call i64 @llvm.abs.i64(i64 %117, i1 true)
  %121 = icmp samesign ult i64 %119, %120
  store ptr %108, ptr %5, align 8
  %122 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %123 = getelementptr inbounds nuw i8, ptr %5, i64 16
  br i1 %121, label %124, label %125

124:
  store i64 %11, ptr %122, align 8
  store i64 1, ptr %123, align 8
  br label %126

125:
  store i64 1, ptr %122, align 8
  store i64 %7, ptr %123, align 8
  br label %126

126:
  %127 = call fastcc float @inner(i64 %7, i64 %11, ptr nonnull byval(%struct.Matrix) align 8 %2, ptr nonnull byval(%struct.Matrix) align 8 %5)
  %128 = load float, ptr %104, align 4
  %129 = fadd float %127, %128
  store float %129, ptr %104, align 4
  br label %130

130:
  %131 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %132 = load float, ptr %131, align 8
  call fastcc void @scale(i64 %7, i64 %11, float %132, ptr nonnull byval(%struct.Matrix) align 8 %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  br label %133

133:
  ret void
}

define internal fastcc float @pull(ptr readonly captures(none) %0, i64 %1, i64 %2, i64 %3, ptr readonly byval(%struct.Matrix) align 8 captures(none) %4, ptr readonly byval(%struct.Matrix) align 8 captures(none) %5, ptr readonly captures(none) %6, i32 range(i32 0, 2) %7) unnamed_addr #5 {
  %9 = alloca float, align 4
  %10 = alloca float, align 4
  %11 = alloca float, align 4
  %12 = alloca float, align 4
  %13 = alloca %struct.Matrix, align 8
  %14 = alloca %struct.Matrix, align 8
  %15 = alloca %struct.Matrix, align 8
  %16 = icmp eq i32 %7, 0
  br i1 %16, label %17, label %62

17:
  %18 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %22 = load i64, ptr %21, align 8
  %23 = call i64 @llvm.abs.i64(i64 %20, i1 true)
  %24 = call i64 @llvm.abs.i64(i64 %22, i1 true)
  %25 = icmp slt i64 %1, 2
  %26 = icmp slt i64 %3, 2
  %27 = or i1 %25, %26
  %28 = icmp eq i64 %20, 0
  br i1 %27, label %29, label %36

29:
  %30 = xor i1 %25, true
  %31 = select i1 %30, i1 %28, i1 false
  %32 = icmp sgt i64 %3, 1
  %33 = icmp eq i64 %22, 0
  %34 = select i1 %32, i1 %33, i1 false
  %35 = select i1 %31, i1 true, i1 %34
  br label %45

36:
  %37 = mul nuw nsw i64 %23, %1
  %38 = icmp slt i64 %24, %37
  %39 = select i1 %28, i1 true, i1 %38
  br i1 %39, label %40, label %47

40:
  %41 = icmp eq i64 %22, 0
  %42 = mul nuw nsw i64 %24, %3
  %43 = icmp slt i64 %23, %42
  %44 = select i1 %41, i1 true, i1 %43
  br label %45

45:
  %46 = phi i1 [ %35, %29 ], [ %44, %40 ]
  br i1 %46, label %62, label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %49 = load float, ptr %48, align 8
  %50 = load ptr, ptr %18, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  %51 = load ptr, ptr %5, align 8
  %52 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %53 = load i64, ptr %52, align 8
  %54 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %55 = load i64, ptr %54, align 8
  %56 = load ptr, ptr %4, align 8
  %57 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %60 = load i64, ptr %59, align 8
  store float %49, ptr %9, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #13
  store float 1.000000e+00, ptr %10, align 4
  %61 = load ptr, ptr %0, align 8
  call void @operation.product.float.irrrrw(ptr %61, i64 %1, i64 %2, i64 %3, ptr nonnull %9, ptr %56, i64 %58, i64 %60, ptr %51, i64 %53, i64 %55, ptr nonnull %10, ptr %50, i64 %20, i64 %22) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br label %124

62:
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #13
  %63 = shl i64 %1, 2
  %64 = mul i64 %63, %3
  %65 = call i64 @llvm.umax.i64(i64 %64, i64 1)
  %66 = call noalias ptr @calloc(i64 %65, i64 1) #15
  %67 = icmp eq ptr %66, null
  br i1 %67, label %68, label %69

68:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #16
  unreachable

69:
  store ptr %66, ptr %13, align 8
  %70 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store i64 1, ptr %70, align 8
  %71 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store i64 %1, ptr %71, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  %72 = load ptr, ptr %5, align 8
  %73 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %74 = load i64, ptr %73, align 8
  %75 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %76 = load i64, ptr %75, align 8
  %77 = load ptr, ptr %4, align 8
  %78 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %79 = load i64, ptr %78, align 8
  %80 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %81 = load i64, ptr %80, align 8
  store float 1.000000e+00, ptr %11, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #13
  store float 1.000000e+00, ptr %12, align 4
  %82 = load ptr, ptr %0, align 8
  call void @operation.product.float.irrrrw(ptr %82, i64 %1, i64 %2, i64 %3, ptr nonnull %11, ptr %77, i64 %79, i64 %81, ptr %72, i64 %74, i64 %76, ptr nonnull %12, ptr nonnull %66, i64 1, i64 %1) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  %83 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %84 = load ptr, ptr %83, align 8
  %85 = icmp eq ptr %84, null
  br i1 %85, label %95, label %86

86:
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %88 = load float, ptr %87, align 8
  store ptr %84, ptr %14, align 8
  %89 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %90 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %91 = load i64, ptr %90, align 8
  store i64 %91, ptr %89, align 8
  %92 = getelementptr inbounds nuw i8, ptr %14, i64 16
  %93 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %94 = load i64, ptr %93, align 8
  store i64 %94, ptr %92, align 8
  call fastcc void @add(i64 %1, i64 %3, float %88, ptr nonnull byval(%struct.Matrix) align 8 %13, ptr nonnull byval(%struct.Matrix) align 8 %14)
  br label %95

95:
  br i1 %16, label %122, label %96

96:
  %97 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %98 = load ptr, ptr %97, align 8
  %99 = icmp eq ptr %98, null
  br i1 %99, label %100, label %108

100:
  %101 = load ptr, ptr %6, align 8
  store ptr %101, ptr %15, align 8
  %102 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %103 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %104 = load i64, ptr %103, align 8
  store i64 %104, ptr %102, align 8
  %105 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %106 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %107 = load i64, ptr %106, align 8
  store i64 %107, ptr %105, align 8
  br label %120

108:
  %109 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %110 = load i64, ptr %109, align 8
  %111 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %112 = load i64, ptr %111, align 8
  %113 = call i64 @llvm.abs.i64(i64 %112, i1 true)
  %114 = call i64 @llvm.abs.i64(i64 %110, i1 true)
  %115 = icmp samesign ult i64 %113, %114
  store ptr %98, ptr %15, align 8
  %116 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %117 = getelementptr inbounds nuw i8, ptr %15, i64 16
  br i1 %115, label %118, label %119

118:
  store i64 %3, ptr %116, align 8
  store i64 1, ptr %117, align 8
  br label %120

119:
  store i64 1, ptr %116, align 8
  store i64 %1, ptr %117, align 8
  br label %120

120:
  %121 = call fastcc float @inner(i64 %1, i64 %3, ptr nonnull byval(%struct.Matrix) align 8 %13, ptr nonnull byval(%struct.Matrix) align 8 %15)
  br label %122

122:
  %123 = phi float [ %121, %120 ], [ 0.000000e+00, %95 ]
  call void @free(ptr %66) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #13
  br label %124

124:
  %125 = phi float [ %123, %122 ], [ 0.000000e+00, %47 ]
  ret float %125
}

define internal fastcc float @inner(i64 %0, i64 %1, ptr readonly byval(%struct.Matrix) align 8 captures(none) %2, ptr readonly byval(%struct.Matrix) align 8 captures(none) %3) unnamed_addr #6 {
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %6 = load i64, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %8 = load i64, ptr %7, align 8
  %9 = call i64 @llvm.abs.i64(i64 %8, i1 true)
  %10 = call i64 @llvm.abs.i64(i64 %6, i1 true)
  %11 = icmp samesign ult i64 %9, %10
  %12 = select i1 %11, i64 %0, i64 %1
  %13 = icmp sgt i64 %12, 0
  br i1 %13, label %14, label %26

14:
  %15 = select i1 %11, i64 %1, i64 %0
  %16 = icmp sgt i64 %15, 0
  %17 = load ptr, ptr %2, align 8
  %18 = load ptr, ptr %3, align 8
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %22 = load i64, ptr %21, align 8
  br label %23

23:
  %24 = phi float [ 0.000000e+00, %14 ], [ %29, %28 ]
  %25 = phi i64 [ 0, %14 ], [ %30, %28 ]
  br i1 %16, label %32, label %28

26:
  %27 = phi float [ 0.000000e+00, %4 ], [ %29, %28 ]
  ret float %27

28:
  %29 = phi float [ %24, %23 ], [ %48, %32 ]
  %30 = add nuw nsw i64 %25, 1
  %31 = icmp eq i64 %30, %12
  br i1 %31, label %26, label %23

32:
  %33 = phi float [ %48, %32 ], [ %24, %23 ]
  %34 = phi i64 [ %49, %32 ], [ 0, %23 ]
  %35 = select i1 %11, i64 %34, i64 %25
  %36 = select i1 %11, i64 %25, i64 %34
  %37 = mul nsw i64 %36, %6
  %38 = mul nsw i64 %35, %8
  %39 = getelementptr float, ptr %17, i64 %37
  %40 = getelementptr float, ptr %39, i64 %38
  %41 = load float, ptr %40, align 4
  %42 = mul nsw i64 %20, %36
  %43 = mul nsw i64 %22, %35
  %44 = getelementptr float, ptr %18, i64 %42
  %45 = getelementptr float, ptr %44, i64 %43
  %46 = load float, ptr %45, align 4
  %47 = fmul float %41, %46
  %48 = fadd float %33, %47
  %49 = add nuw nsw i64 %34, 1
  %50 = icmp eq i64 %49, %15
  br i1 %50, label %28, label %32
}

declare i64 @enzyme.iter.i64(i64 noundef, i64 noundef) #7

declare i64 @llvm.abs.i64(i64, i1 immarg) #8

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #1

declare void @free(ptr allocptr captures(none)) #9

declare noalias ptr @calloc(i64 noundef, i64 noundef) #10

declare void @enzyme.runtime.fail(ptr noundef) #11

declare float @llvm.fabs.f32(float) #12

declare i64 @llvm.umax.i64(i64, i64) #12

attributes #0 = { nounwind }
attributes #1 = { nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nofree noinline nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #5 = { noinline nounwind }
attributes #6 = { nofree noinline norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #7 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #8 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #10 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #11 = { noreturn nounwind }
attributes #12 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #13 = { nounwind }
attributes #14 = { nounwind willreturn memory(none) }
attributes #15 = { nounwind allocsize(0,1) }
attributes #16 = { noreturn nounwind }
