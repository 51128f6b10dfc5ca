; Generated from systems.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Taped = type { ptr, ptr }
%struct.Krylov = type { ptr, i32, i64, ptr, [3 x ptr], [3 x ptr], ptr, ptr }

@.str = private unnamed_addr constant [100 x i8] c"%.700serror: this solve has not converged: an entry of its residual is %g, and the tolerance is %g\0A\00", align 1
@.str.1 = private unnamed_addr constant [97 x i8] c"%.700serror: this solution has no derivative: its residual's Jacobian is singular or not finite\0A\00", align 1
@.str.2 = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1
@.str.3 = private unnamed_addr constant [199 x i8] c"%.700serror: the linear system for the derivative of this solve does not converge: its relative residual stays at %.1g; the Jacobian is singular, or needs a linear solver or preconditioner of yours\0A\00", align 1

define i64 @open(ptr readonly captures(none) %0, ptr readonly captures(none) %1, i64 %2, ptr %3, ptr %4) #0 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load i64, ptr %6, align 8
  %8 = mul nsw i64 %7, %2
  %9 = add nsw i64 %8, 15
  %10 = and i64 %9, -16
  %11 = mul nsw i64 %10, 5
  %12 = add nsw i64 %11, 176
  %13 = call i64 @llvm.umax.i64(i64 %12, i64 1)
  %14 = call noalias ptr @calloc(i64 %13, i64 1) #16
  %15 = icmp eq ptr %14, null
  br i1 %15, label %16, label %17

16:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #17
  unreachable

17:
  %18 = getelementptr inbounds nuw i8, ptr %14, i64 176
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %18, ptr align 1 %1, i64 %8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(72) %14, ptr nonnull align 8 dereferenceable(72) %0, i64 72, i1 false)
  %19 = getelementptr inbounds nuw i8, ptr %14, i64 128
  store i64 1, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %14, i64 136
  store ptr %4, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %14, i64 72
  %22 = getelementptr inbounds i8, ptr %18, i64 %10
  %23 = shl nsw i64 %10, 1
  %24 = getelementptr inbounds i8, ptr %18, i64 %23
  %25 = mul nsw i64 %10, 3
  %26 = getelementptr inbounds i8, ptr %18, i64 %25
  %27 = shl nsw i64 %10, 2
  %28 = getelementptr inbounds i8, ptr %18, i64 %27
  store i64 %2, ptr %21, align 8
  %29 = getelementptr inbounds nuw i8, ptr %14, i64 80
  store ptr %3, ptr %29, align 8
  %30 = getelementptr inbounds nuw i8, ptr %14, i64 88
  store ptr %18, ptr %30, align 8
  %31 = getelementptr inbounds nuw i8, ptr %14, i64 96
  store ptr %22, ptr %31, align 8
  %32 = getelementptr inbounds nuw i8, ptr %14, i64 104
  store ptr %24, ptr %32, align 8
  %33 = getelementptr inbounds nuw i8, ptr %14, i64 112
  store ptr %26, ptr %33, align 8
  %34 = getelementptr inbounds nuw i8, ptr %14, i64 120
  store ptr %28, ptr %34, align 8
  %35 = icmp slt i64 %2, 65
  br i1 %35, label %36, label %53

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %38 = load ptr, ptr %37, align 8
  %39 = icmp eq ptr %38, null
  br i1 %39, label %40, label %53

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %42 = load ptr, ptr %41, align 8
  %43 = icmp eq ptr %42, null
  br i1 %43, label %44, label %49

44:
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %46 = load ptr, ptr %45, align 8
  %47 = call ptr %46(ptr nonnull %21) #18
  %48 = getelementptr inbounds nuw i8, ptr %14, i64 152
  store ptr %47, ptr %48, align 8
  br label %49

49:
  %50 = load ptr, ptr %41, align 8
  %51 = icmp eq ptr %50, null
  %52 = zext i1 %51 to i32
  call fastcc void @make_dense(ptr nonnull %14, i32 %52)
  call fastcc void @drop_tapes(ptr nonnull %14)
  br label %68

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %55 = getelementptr inbounds nuw i8, ptr %14, i64 144
  br label %56

56:
  %57 = phi i64 [ 0, %53 ], [ %66, %63 ]
  %58 = getelementptr inbounds nuw %struct.Taped, ptr %54, i64 %57
  %59 = load ptr, ptr %58, align 8
  %60 = icmp eq ptr %59, null
  br i1 %60, label %63, label %61

61:
  %62 = call ptr %59(ptr nonnull %21) #18
  br label %63

63:
  %64 = phi ptr [ %62, %61 ], [ null, %56 ]
  %65 = getelementptr inbounds nuw ptr, ptr %55, i64 %57
  store ptr %64, ptr %65, align 8
  %66 = add nuw nsw i64 %57, 1
  %67 = icmp eq i64 %57, 0
  br i1 %67, label %56, label %68

68:
  %69 = ptrtoint ptr %14 to i64
  ret i64 %69
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

define internal fastcc void @make_dense(ptr %0, i32 %1) unnamed_addr #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %4 = load i64, ptr %3, align 8
  %5 = add i64 %4, 3
  %6 = shl i64 %4, 3
  %7 = mul i64 %6, %5
  %8 = add i64 %7, 40
  %9 = call i64 @llvm.umax.i64(i64 %8, i64 1)
  %10 = call noalias ptr @calloc(i64 %9, i64 1) #16
  %11 = icmp eq ptr %10, null
  br i1 %11, label %12, label %13

12:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #17
  unreachable

13:
  %14 = mul nsw i64 %4, %4
  store i64 %4, ptr %10, align 8
  %15 = getelementptr inbounds nuw i8, ptr %10, i64 40
  %16 = getelementptr inbounds nuw double, ptr %15, i64 %14
  %17 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store ptr %16, ptr %17, align 8
  %18 = getelementptr inbounds double, ptr %16, i64 %4
  %19 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store ptr %18, ptr %19, align 8
  %20 = getelementptr inbounds double, ptr %18, i64 %4
  %21 = getelementptr inbounds nuw i8, ptr %10, i64 32
  store ptr %20, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store ptr %10, ptr %22, align 8
  %23 = icmp sgt i64 %4, 0
  br i1 %23, label %24, label %26

24:
  %25 = icmp eq i32 %1, 0
  br label %31

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %28 = load i64, ptr %27, align 8
  %29 = icmp eq i64 %28, 4
  %30 = select i1 %29, double 0x3E80000000000000, double 0x3CB0000000000000
  call fastcc void @factorise(ptr %10, double %30)
  ret void

31:
  %32 = phi i64 [ 0, %24 ], [ %36, %35 ]
  %33 = getelementptr inbounds nuw double, ptr %16, i64 %32
  store double 1.000000e+00, ptr %33, align 8
  call fastcc void @multiply(ptr %0, i32 %1, ptr nonnull %16, ptr nonnull %18)
  store double 0.000000e+00, ptr %33, align 8
  %34 = mul nuw nsw i64 %32, %4
  br label %38

35:
  %36 = add nuw nsw i64 %32, 1
  %37 = icmp eq i64 %36, %4
  br i1 %37, label %26, label %31

38:
  %39 = phi i64 [ 0, %31 ], [ %47, %38 ]
  %40 = getelementptr inbounds nuw double, ptr %18, i64 %39
  %41 = load double, ptr %40, align 8
  %42 = add nuw nsw i64 %39, %34
  %43 = mul nuw nsw i64 %39, %4
  %44 = add nuw nsw i64 %43, %32
  %45 = select i1 %25, i64 %44, i64 %42
  %46 = getelementptr inbounds nuw double, ptr %15, i64 %45
  store double %41, ptr %46, align 8
  %47 = add nuw nsw i64 %39, 1
  %48 = icmp eq i64 %47, %4
  br i1 %48, label %35, label %38
}

define internal fastcc void @drop_tapes(ptr captures(none) %0) unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 144
  br label %4

3:
  ret void

4:
  %5 = phi i64 [ 0, %1 ], [ %12, %11 ]
  %6 = getelementptr inbounds nuw ptr, ptr %2, i64 %5
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %11, label %9

9:
  %10 = call ptr @enzyme.runtime.open(ptr nonnull %7) #18
  call void @enzyme.runtime.close(ptr %10, i1 zeroext false) #18
  store ptr null, ptr %6, align 8
  br label %11

11:
  %12 = add nuw nsw i64 %5, 1
  %13 = icmp eq i64 %5, 0
  br i1 %13, label %4, label %3
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define void @close.primal(i64 %0) #0 {
  %2 = inttoptr i64 %0 to ptr
  call void @let_go(ptr poison, ptr %2)
  ret void
}

define internal void @let_go(ptr readnone captures(none) %0, ptr captures(none) %1) #3 {
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %4 = load i64, ptr %3, align 8
  %5 = add nsw i64 %4, -1
  store i64 %5, ptr %3, align 8
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %7, label %17

7:
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %9 = load ptr, ptr %8, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %14, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %13 = load ptr, ptr %12, align 8
  call void %9(ptr %13) #18
  br label %14

14:
  call fastcc void @drop_tapes(ptr %1)
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %16 = load ptr, ptr %15, align 8
  call void @free(ptr %16) #18
  call void @free(ptr %1) #18
  br label %17

17:
  ret void
}

define void @hold.primal(i64 %0) #0 {
  %2 = inttoptr i64 %0 to ptr
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 128
  %4 = load i64, ptr %3, align 8
  %5 = add nsw i64 %4, 1
  store i64 %5, ptr %3, align 8
  call void @enzyme.tape.defer(ptr nonnull @let_go, ptr null, i64 %0, i64 0) #18
  ret void
}

declare void @enzyme.tape.defer(ptr noundef, ptr noundef, i64 noundef, i64 noundef) #4

define void @require_solved.primal(ptr %0, ptr readonly captures(none) %1, i64 %2, i64 %3, ptr readonly captures(none) %4) #0 {
  %6 = alloca [1000 x i8], align 16
  %7 = call fastcc double @largest(i64 %2, i64 %3, ptr %1)
  %8 = load double, ptr %4, align 8
  %9 = fcmp ugt double %7, %8
  br i1 %9, label %10, label %12

10:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #18
  %11 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull dereferenceable(1) %6, i64 1000, ptr nonnull @.str, ptr %0, double %7, double %8) #18
  call void @enzyme.runtime.fail(ptr nonnull %6) #17
  unreachable

12:
  ret void
}

define internal fastcc double @largest(i64 %0, i64 %1, ptr readonly captures(none) %2) unnamed_addr #5 {
  %4 = icmp sgt i64 %0, 0
  br i1 %4, label %5, label %7

5:
  %6 = icmp eq i64 %1, 4
  br label %9

7:
  %8 = phi double [ 0.000000e+00, %3 ], [ %35, %34 ]
  ret double %8

9:
  %10 = phi i64 [ 0, %5 ], [ %36, %34 ]
  %11 = phi double [ 0.000000e+00, %5 ], [ %35, %34 ]
  br i1 %6, label %12, label %16

12:
  %13 = getelementptr inbounds nuw float, ptr %2, i64 %10
  %14 = load float, ptr %13, align 4
  %15 = fpext float %14 to double
  br label %19

16:
  %17 = getelementptr inbounds nuw double, ptr %2, i64 %10
  %18 = load double, ptr %17, align 8
  br label %19

19:
  %20 = phi double [ %15, %12 ], [ %18, %16 ]
  %21 = call double @llvm.fabs.f64(double %20)
  %22 = fcmp ugt double %21, %11
  br i1 %22, label %23, label %34

23:
  br i1 %6, label %24, label %28

24:
  %25 = getelementptr inbounds nuw float, ptr %2, i64 %10
  %26 = load float, ptr %25, align 4
  %27 = fpext float %26 to double
  br label %31

28:
  %29 = getelementptr inbounds nuw double, ptr %2, i64 %10
  %30 = load double, ptr %29, align 8
  br label %31

31:
  %32 = phi double [ %27, %24 ], [ %30, %28 ]
  %33 = call double @llvm.fabs.f64(double %32)
  br label %34

34:
  %35 = phi double [ %11, %19 ], [ %33, %31 ]
  %36 = add nuw nsw i64 %10, 1
  %37 = icmp slt i64 %36, %0
  %38 = fcmp ord double %35, 0.000000e+00
  %39 = select i1 %37, i1 %38, i1 false
  br i1 %39, label %9, label %7
}

declare i32 @snprintf(ptr noalias writeonly captures(none), i64 noundef, ptr readonly captures(none), ...) #6

declare void @enzyme.runtime.fail(ptr noundef) #7

define void @divide.primal(i64 %0, i64 %1, ptr captures(none) %2) #0 {
  %4 = alloca [64 x double], align 16
  %5 = alloca [1000 x i8], align 16
  %6 = inttoptr i64 %0 to ptr
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %1, 2
  br i1 %11, label %109, label %12

12:
  %13 = call fastcc double @largest(i64 %8, i64 %10, ptr %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #18
  %14 = icmp eq i64 %1, 1
  %15 = fcmp oeq double %13, 0.000000e+00
  %16 = select i1 %14, i1 %15, i1 false
  br i1 %16, label %108, label %17

17:
  %18 = icmp slt i64 %8, 65
  br i1 %18, label %25, label %19

19:
  %20 = shl i64 %8, 3
  %21 = call i64 @llvm.umax.i64(i64 %20, i64 1)
  %22 = call noalias ptr @calloc(i64 %21, i64 1) #16
  %23 = icmp eq ptr %22, null
  br i1 %23, label %24, label %25

24:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #17
  unreachable

25:
  %26 = phi ptr [ %4, %17 ], [ %22, %19 ]
  %27 = icmp eq i64 %1, 0
  br i1 %27, label %28, label %37

28:
  %29 = getelementptr inbounds nuw i8, ptr %6, i64 160
  %30 = load ptr, ptr %29, align 8
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %37

32:
  %33 = getelementptr inbounds nuw i8, ptr %6, i64 168
  %34 = load i32, ptr %33, align 8
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %36, label %37

36:
  call fastcc void @probe(ptr %6, ptr %26)
  br label %37

37:
  %38 = getelementptr inbounds nuw i8, ptr %6, i64 160
  %39 = load ptr, ptr %38, align 8
  %40 = icmp eq ptr %39, null
  %41 = fcmp une double %13, 0.000000e+00
  %42 = select i1 %40, i1 %41, i1 false
  br i1 %42, label %43, label %93

43:
  %44 = icmp sgt i64 %8, 0
  br i1 %44, label %45, label %47

45:
  %46 = icmp eq i64 %10, 4
  br label %51

47:
  %48 = call fastcc double @dot(i64 %8, ptr nonnull %26, ptr nonnull %26)
  %49 = call double @llvm.sqrt.f64(double %48)
  %50 = icmp sgt i64 %8, 0
  br i1 %50, label %68, label %66

51:
  %52 = phi i64 [ 0, %45 ], [ %64, %60 ]
  br i1 %46, label %53, label %57

53:
  %54 = getelementptr inbounds nuw float, ptr %2, i64 %52
  %55 = load float, ptr %54, align 4
  %56 = fpext float %55 to double
  br label %60

57:
  %58 = getelementptr inbounds nuw double, ptr %2, i64 %52
  %59 = load double, ptr %58, align 8
  br label %60

60:
  %61 = phi double [ %56, %53 ], [ %59, %57 ]
  %62 = fdiv double %61, %13
  %63 = getelementptr inbounds nuw double, ptr %26, i64 %52
  store double %62, ptr %63, align 8
  %64 = add nuw nsw i64 %52, 1
  %65 = icmp eq i64 %64, %8
  br i1 %65, label %47, label %51

66:
  %67 = fcmp ult double %48, 0.000000e+00
  br i1 %67, label %82, label %75

68:
  %69 = phi i64 [ %73, %68 ], [ 0, %47 ]
  %70 = getelementptr inbounds nuw double, ptr %26, i64 %69
  %71 = load double, ptr %70, align 8
  %72 = fdiv double %71, %49
  store double %72, ptr %70, align 8
  %73 = add nuw nsw i64 %69, 1
  %74 = icmp eq i64 %73, %8
  br i1 %74, label %66, label %68

75:
  %76 = trunc i64 %1 to i32
  %77 = load i64, ptr %9, align 8
  %78 = icmp eq i64 %77, 4
  %79 = select i1 %78, double 0x3EB0000000000000, double 0x3D50000000000000
  %80 = call fastcc i32 @solve_large(ptr %6, i32 %76, ptr %26, double %79)
  %81 = icmp eq i32 %80, 0
  br i1 %81, label %93, label %82

82:
  %83 = icmp sgt i64 %8, 0
  br i1 %83, label %85, label %84

84:
  call fastcc void @narrow(i64 %8, i64 %10, ptr nonnull %26, ptr %2)
  br label %93

85:
  %86 = phi i64 [ %91, %85 ], [ 0, %82 ]
  %87 = getelementptr inbounds nuw double, ptr %26, i64 %86
  %88 = load double, ptr %87, align 8
  %89 = fmul double %49, %88
  %90 = fmul double %13, %89
  store double %90, ptr %87, align 8
  %91 = add nuw nsw i64 %86, 1
  %92 = icmp eq i64 %91, %8
  br i1 %92, label %84, label %85

93:
  %94 = load ptr, ptr %38, align 8
  %95 = icmp eq ptr %94, null
  br i1 %95, label %105, label %96

96:
  %97 = getelementptr inbounds nuw i8, ptr %94, i64 8
  %98 = load i32, ptr %97, align 8
  %99 = icmp eq i32 %98, 0
  br i1 %99, label %103, label %100

100:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #18
  %101 = load ptr, ptr %6, align 8
  %102 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull dereferenceable(1) %5, i64 1000, ptr nonnull @.str.1, ptr %101) #18
  call void @enzyme.runtime.fail(ptr nonnull %5) #17
  unreachable

103:
  call fastcc void @widen(i64 %8, i64 %10, ptr %2, ptr nonnull %26)
  %104 = trunc i64 %1 to i32
  call fastcc void @solve_dense(ptr nonnull %94, i32 %104, ptr %26)
  call fastcc void @narrow(i64 %8, i64 %10, ptr nonnull %26, ptr %2)
  br label %105

105:
  %106 = icmp eq ptr %26, %4
  br i1 %106, label %108, label %107

107:
  call void @free(ptr %26) #18
  br label %108

108:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #18
  br label %109

109:
  ret void
}

define internal fastcc void @probe(ptr initializes((168, 172)) %0, ptr nonnull captures(none) %1) unnamed_addr #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i32 1, ptr %3, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %5 = load i64, ptr %4, align 8
  call fastcc void @scatter(i64 %5, ptr nonnull %1, i64 1)
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, 4
  %9 = select i1 %8, double 0x3F50000000000000, double 0x3E90000000000000
  %10 = call fastcc i32 @solve_large(ptr %0, i32 0, ptr %1, double %9)
  ret void
}

define internal fastcc range(i32 0, 2) i32 @solve_large(ptr %0, i32 %1, ptr nonnull captures(none) %2, double %3) unnamed_addr #3 {
  %5 = alloca [1000 x i8], align 16
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %7 = load i64, ptr %6, align 8
  %8 = icmp slt i64 %7, 2049
  br i1 %8, label %9, label %11

9:
  %10 = shl nsw i64 %7, 2
  br label %14

11:
  %12 = mul nuw nsw i64 %7, 20
  %13 = call i64 @llvm.umin.i64(i64 %12, i64 200000)
  br label %14

14:
  %15 = phi i64 [ %10, %9 ], [ %13, %11 ]
  %16 = add nsw i64 %15, 100
  %17 = call fastcc double @solve_by_products(ptr %0, i32 %1, ptr %2, double %3, i64 %16)
  %18 = fcmp ogt double %17, %3
  %19 = and i1 %8, %18
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %21 = load i64, ptr %20, align 8
  %22 = icmp eq i64 %21, 4
  %23 = select i1 %22, double 0x3ED0000000000000, double 0x3E10000000000000
  %24 = select i1 %22, double 0x3F50000000000000, double 0x3E90000000000000
  %25 = select i1 %19, double %23, double %24
  %26 = fcmp ugt double %17, %25
  br i1 %26, label %27, label %33

27:
  %28 = icmp sgt i64 %7, 2048
  br i1 %28, label %29, label %32

29:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #18
  %30 = load ptr, ptr %0, align 8
  %31 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull dereferenceable(1) %5, i64 1000, ptr nonnull @.str.3, ptr %30, double %17) #18
  call void @enzyme.runtime.fail(ptr nonnull %5) #17
  unreachable

32:
  call fastcc void @make_dense(ptr %0, i32 %1)
  br label %33

33:
  %34 = phi i32 [ 0, %32 ], [ 1, %14 ]
  ret i32 %34
}

define internal fastcc void @narrow(i64 %0, i64 %1, ptr readonly captures(none) %2, ptr writeonly captures(none) %3) unnamed_addr #8 {
  %5 = icmp eq i64 %1, 8
  br i1 %5, label %8, label %6

6:
  %7 = icmp sgt i64 %0, 0
  br i1 %7, label %10, label %18

8:
  %9 = shl nsw i64 %0, 3
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 8 %2, i64 %9, i1 false)
  br label %18

10:
  %11 = phi i64 [ %16, %10 ], [ 0, %6 ]
  %12 = getelementptr inbounds nuw double, ptr %2, i64 %11
  %13 = load double, ptr %12, align 8
  %14 = fptrunc double %13 to float
  %15 = getelementptr inbounds nuw float, ptr %3, i64 %11
  store float %14, ptr %15, align 4
  %16 = add nuw nsw i64 %11, 1
  %17 = icmp eq i64 %16, %0
  br i1 %17, label %18, label %10

18:
  ret void
}

define internal fastcc void @widen(i64 %0, i64 %1, ptr readonly captures(none) %2, ptr writeonly captures(none) %3) unnamed_addr #8 {
  %5 = icmp sgt i64 %0, 0
  br i1 %5, label %6, label %8

6:
  %7 = icmp eq i64 %1, 4
  br label %9

8:
  ret void

9:
  %10 = phi i64 [ 0, %6 ], [ %21, %18 ]
  br i1 %7, label %11, label %15

11:
  %12 = getelementptr inbounds nuw float, ptr %2, i64 %10
  %13 = load float, ptr %12, align 4
  %14 = fpext float %13 to double
  br label %18

15:
  %16 = getelementptr inbounds nuw double, ptr %2, i64 %10
  %17 = load double, ptr %16, align 8
  br label %18

18:
  %19 = phi double [ %14, %11 ], [ %17, %15 ]
  %20 = getelementptr inbounds nuw double, ptr %3, i64 %10
  store double %19, ptr %20, align 8
  %21 = add nuw nsw i64 %10, 1
  %22 = icmp eq i64 %21, %0
  br i1 %22, label %8, label %9
}

define internal fastcc void @solve_dense(ptr readonly captures(none) %0, i32 %1, ptr nonnull captures(none) %2) unnamed_addr #9 {
  %4 = load i64, ptr %0, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %6 = icmp sgt i64 %4, 0
  br i1 %6, label %7, label %11

7:
  %8 = icmp eq i32 %1, 0
  %9 = select i1 %8, i64 16, i64 24
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 %9
  br label %18

11:
  %12 = icmp eq i32 %1, 0
  %13 = icmp sgt i64 %4, 0
  br i1 %12, label %15, label %14

14:
  br i1 %13, label %31, label %28

15:
  br i1 %13, label %16, label %98

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 32
  br label %100

18:
  %19 = phi i64 [ 0, %7 ], [ %26, %18 ]
  %20 = load ptr, ptr %10, align 8
  %21 = getelementptr inbounds nuw double, ptr %20, i64 %19
  %22 = load double, ptr %21, align 8
  %23 = getelementptr inbounds nuw double, ptr %2, i64 %19
  %24 = load double, ptr %23, align 8
  %25 = fdiv double %24, %22
  store double %25, ptr %23, align 8
  %26 = add nuw nsw i64 %19, 1
  %27 = icmp eq i64 %26, %4
  br i1 %27, label %11, label %18

28:
  %29 = add nsw i64 %4, -1
  %30 = icmp sgt i64 %4, 0
  br i1 %30, label %63, label %59

31:
  %32 = phi i64 [ %34, %56 ], [ %4, %14 ]
  %33 = phi i64 [ %57, %56 ], [ 0, %14 ]
  %34 = add i64 %32, -1
  %35 = mul nuw nsw i64 %33, %4
  %36 = getelementptr double, ptr %5, i64 %35
  %37 = getelementptr double, ptr %36, i64 %33
  %38 = load double, ptr %37, align 8
  %39 = getelementptr inbounds nuw double, ptr %2, i64 %33
  %40 = load double, ptr %39, align 8
  %41 = fdiv double %40, %38
  store double %41, ptr %39, align 8
  %42 = getelementptr inbounds nuw i8, ptr %37, i64 8
  %43 = getelementptr inbounds nuw i8, ptr %39, i64 8
  %44 = sub nsw i64 %33, %4
  %45 = icmp slt i64 %44, -1
  br i1 %45, label %46, label %56

46:
  %47 = phi i64 [ %54, %46 ], [ 0, %31 ]
  %48 = getelementptr inbounds nuw double, ptr %42, i64 %47
  %49 = load double, ptr %48, align 8
  %50 = getelementptr inbounds nuw double, ptr %43, i64 %47
  %51 = load double, ptr %50, align 8
  %52 = fmul double %41, %49
  %53 = fsub double %51, %52
  store double %53, ptr %50, align 8
  %54 = add nuw nsw i64 %47, 1
  %55 = icmp eq i64 %54, %34
  br i1 %55, label %56, label %46

56:
  %57 = add nuw nsw i64 %33, 1
  %58 = icmp eq i64 %57, %4
  br i1 %58, label %28, label %31

59:
  %60 = icmp sgt i64 %4, 0
  br i1 %60, label %61, label %143

61:
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 32
  br label %83

63:
  %64 = phi i64 [ %81, %80 ], [ %29, %28 ]
  %65 = getelementptr inbounds nuw double, ptr %2, i64 %64
  %66 = load double, ptr %65, align 8
  %67 = mul nsw i64 %64, %4
  %68 = getelementptr inbounds double, ptr %5, i64 %67
  %69 = icmp sgt i64 %64, 0
  br i1 %69, label %70, label %80

70:
  %71 = phi i64 [ %78, %70 ], [ 0, %63 ]
  %72 = getelementptr inbounds nuw double, ptr %68, i64 %71
  %73 = load double, ptr %72, align 8
  %74 = getelementptr inbounds nuw double, ptr %2, i64 %71
  %75 = load double, ptr %74, align 8
  %76 = fmul double %66, %73
  %77 = fsub double %75, %76
  store double %77, ptr %74, align 8
  %78 = add nuw nsw i64 %71, 1
  %79 = icmp eq i64 %78, %64
  br i1 %79, label %80, label %70

80:
  %81 = add nsw i64 %64, -1
  %82 = icmp sgt i64 %64, 0
  br i1 %82, label %63, label %59

83:
  %84 = phi i64 [ %29, %61 ], [ %96, %83 ]
  %85 = getelementptr inbounds nuw double, ptr %2, i64 %84
  %86 = load double, ptr %85, align 8
  %87 = load ptr, ptr %62, align 8
  %88 = getelementptr inbounds nuw i64, ptr %87, i64 %84
  %89 = load i64, ptr %88, align 8
  %90 = getelementptr inbounds double, ptr %2, i64 %89
  %91 = load double, ptr %90, align 8
  store double %91, ptr %85, align 8
  %92 = load ptr, ptr %62, align 8
  %93 = getelementptr inbounds nuw i64, ptr %92, i64 %84
  %94 = load i64, ptr %93, align 8
  %95 = getelementptr inbounds double, ptr %2, i64 %94
  store double %86, ptr %95, align 8
  %96 = add nsw i64 %84, -1
  %97 = icmp sgt i64 %84, 0
  br i1 %97, label %83, label %143

98:
  %99 = icmp sgt i64 %4, 0
  br i1 %99, label %117, label %115

100:
  %101 = phi i64 [ 0, %16 ], [ %113, %100 ]
  %102 = getelementptr inbounds nuw double, ptr %2, i64 %101
  %103 = load double, ptr %102, align 8
  %104 = load ptr, ptr %17, align 8
  %105 = getelementptr inbounds nuw i64, ptr %104, i64 %101
  %106 = load i64, ptr %105, align 8
  %107 = getelementptr inbounds double, ptr %2, i64 %106
  %108 = load double, ptr %107, align 8
  store double %108, ptr %102, align 8
  %109 = load ptr, ptr %17, align 8
  %110 = getelementptr inbounds nuw i64, ptr %109, i64 %101
  %111 = load i64, ptr %110, align 8
  %112 = getelementptr inbounds double, ptr %2, i64 %111
  store double %103, ptr %112, align 8
  %113 = add nuw nsw i64 %101, 1
  %114 = icmp eq i64 %113, %4
  br i1 %114, label %98, label %100

115:
  %116 = icmp sgt i64 %4, 0
  br i1 %116, label %127, label %143

117:
  %118 = phi i64 [ %125, %117 ], [ 0, %98 ]
  %119 = mul nuw nsw i64 %118, %4
  %120 = getelementptr inbounds nuw double, ptr %5, i64 %119
  %121 = call fastcc double @dot(i64 %118, ptr nonnull %120, ptr nonnull %2)
  %122 = getelementptr inbounds nuw double, ptr %2, i64 %118
  %123 = load double, ptr %122, align 8
  %124 = fsub double %123, %121
  store double %124, ptr %122, align 8
  %125 = add nuw nsw i64 %118, 1
  %126 = icmp eq i64 %125, %4
  br i1 %126, label %115, label %117

127:
  %128 = phi i64 [ %129, %127 ], [ %4, %115 ]
  %129 = add nsw i64 %128, -1
  %130 = getelementptr inbounds nuw double, ptr %2, i64 %129
  %131 = load double, ptr %130, align 8
  %132 = sub nuw nsw i64 %4, %128
  %133 = mul nsw i64 %129, %4
  %134 = getelementptr inbounds double, ptr %5, i64 %133
  %135 = getelementptr inbounds nuw double, ptr %134, i64 %129
  %136 = getelementptr inbounds nuw i8, ptr %135, i64 8
  %137 = getelementptr inbounds nuw i8, ptr %130, i64 8
  %138 = call fastcc double @dot(i64 %132, ptr nonnull %136, ptr nonnull %137)
  %139 = fsub double %131, %138
  %140 = load double, ptr %135, align 8
  %141 = fdiv double %139, %140
  store double %141, ptr %130, align 8
  %142 = icmp sgt i64 %128, 1
  br i1 %142, label %127, label %143

143:
  %144 = icmp sgt i64 %4, 0
  br i1 %144, label %145, label %148

145:
  %146 = select i1 %12, i64 24, i64 16
  %147 = getelementptr inbounds nuw i8, ptr %0, i64 %146
  br label %149

148:
  ret void

149:
  %150 = phi i64 [ 0, %145 ], [ %157, %149 ]
  %151 = load ptr, ptr %147, align 8
  %152 = getelementptr inbounds nuw double, ptr %151, i64 %150
  %153 = load double, ptr %152, align 8
  %154 = getelementptr inbounds nuw double, ptr %2, i64 %150
  %155 = load double, ptr %154, align 8
  %156 = fdiv double %155, %153
  store double %156, ptr %154, align 8
  %157 = add nuw nsw i64 %150, 1
  %158 = icmp eq i64 %157, %4
  br i1 %158, label %148, label %149
}

declare void @free(ptr allocptr captures(none)) #10

define void @divide.keep_before(ptr readonly captures(none) %0) #0 {
  %2 = load i64, ptr %0, align 8
  call void @operation.hold.double.(i64 %2) #18
  ret void
}

declare void @operation.hold.double.(i64 noundef) #4

define void @divide__double.tangent_after(ptr readonly captures(none) %0) #0 {
  %2 = load i64, ptr %0, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i64, ptr %3, align 8
  %5 = icmp eq i64 %4, 1
  %6 = zext i1 %5 to i64
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = load ptr, ptr %7, align 8
  call void @operation.divide__double.double.u(i64 %2, i64 %6, ptr %8) #18
  ret void
}

declare void @operation.divide__double.double.u(i64 noundef, i64 noundef, ptr noundef) #4

define void @divide__double.reverse(ptr readonly captures(none) %0) #0 {
  %2 = load i64, ptr %0, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i64, ptr %3, align 8
  %5 = icmp ne i64 %4, 1
  %6 = zext i1 %5 to i64
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = load ptr, ptr %7, align 8
  call void @operation.divide__double.double.u(i64 %2, i64 %6, ptr %8) #18
  ret void
}

define void @divide__float.tangent_after(ptr readonly captures(none) %0) #0 {
  %2 = load i64, ptr %0, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i64, ptr %3, align 8
  %5 = icmp eq i64 %4, 1
  %6 = zext i1 %5 to i64
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = load ptr, ptr %7, align 8
  call void @operation.divide__float.float.u(i64 %2, i64 %6, ptr %8) #18
  ret void
}

declare void @operation.divide__float.float.u(i64 noundef, i64 noundef, ptr noundef) #4

define void @divide__float.reverse(ptr readonly captures(none) %0) #0 {
  %2 = load i64, ptr %0, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i64, ptr %3, align 8
  %5 = icmp ne i64 %4, 1
  %6 = zext i1 %5 to i64
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = load ptr, ptr %7, align 8
  call void @operation.divide__float.float.u(i64 %2, i64 %6, ptr %8) #18
  ret void
}

declare noalias ptr @calloc(i64 noundef, i64 noundef) #11

define internal fastcc void @multiply(ptr %0, i32 %1, ptr readonly captures(none) %2, ptr writeonly captures(none) %3) unnamed_addr #3 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %6 = icmp eq i32 %1, 0
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %9 = select i1 %6, ptr %8, ptr %7
  %10 = load ptr, ptr %9, align 8
  %11 = select i1 %6, ptr %7, ptr %8
  %12 = load ptr, ptr %11, align 8
  %13 = load i64, ptr %5, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %15 = load i64, ptr %14, align 8
  call fastcc void @narrow(i64 %13, i64 %15, ptr %2, ptr %10)
  %16 = load i64, ptr %5, align 8
  %17 = load i64, ptr %14, align 8
  %18 = mul nsw i64 %17, %16
  call void @llvm.memset.p0.i64(ptr align 1 %12, i8 0, i64 %18, i1 false)
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %20 = sext i32 %1 to i64
  %21 = getelementptr inbounds ptr, ptr %19, i64 %20
  %22 = load ptr, ptr %21, align 8
  %23 = icmp eq ptr %22, null
  br i1 %23, label %28, label %24

24:
  %25 = getelementptr %struct.Taped, ptr %0, i64 %20
  %26 = getelementptr i8, ptr %25, i64 32
  %27 = load ptr, ptr %26, align 8
  call void %27(ptr nonnull %5, ptr nonnull %22) #18
  br label %31

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %30 = load ptr, ptr %29, align 8
  call void %30(ptr nonnull %5) #18
  br label %31

31:
  %32 = load i64, ptr %5, align 8
  %33 = load i64, ptr %14, align 8
  call fastcc void @widen(i64 %32, i64 %33, ptr %12, ptr %3)
  ret void
}

define internal fastcc void @factorise(ptr nonnull captures(none) %0, double %1) unnamed_addr #12 {
  %3 = load i64, ptr %0, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %5 = icmp sgt i64 %3, 0
  br i1 %5, label %6, label %8

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %12

8:
  %9 = icmp sgt i64 %3, 0
  br i1 %9, label %10, label %21

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  br label %36

12:
  %13 = phi i64 [ 0, %6 ], [ %19, %12 ]
  %14 = mul nuw nsw i64 %13, %3
  %15 = getelementptr inbounds nuw double, ptr %4, i64 %14
  %16 = call fastcc double @normalise(i64 %3, ptr %15, i64 1)
  %17 = load ptr, ptr %7, align 8
  %18 = getelementptr inbounds nuw double, ptr %17, i64 %13
  store double %16, ptr %18, align 8
  %19 = add nuw nsw i64 %13, 1
  %20 = icmp eq i64 %19, %3
  br i1 %20, label %8, label %12

21:
  %22 = mul nsw i64 %3, %3
  %23 = call fastcc double @largest(i64 %22, i64 8, ptr nonnull %4)
  %24 = fcmp uno double %23, 0.000000e+00
  %25 = zext i1 %24 to i32
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %25, ptr %26, align 8
  %27 = icmp slt i64 %3, 1
  %28 = or i1 %27, %24
  br i1 %28, label %122, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %31 = fmul double %1, 4.000000e+00
  %32 = shl nuw nsw i64 %3, 1
  %33 = uitofp nneg i64 %32 to double
  %34 = fmul double %33, 0x3CB0000000000000
  %35 = fadd double %31, %34
  br label %46

36:
  %37 = phi i64 [ 0, %10 ], [ %42, %36 ]
  %38 = getelementptr inbounds nuw double, ptr %4, i64 %37
  %39 = call fastcc double @normalise(i64 %3, ptr %38, i64 %3)
  %40 = load ptr, ptr %11, align 8
  %41 = getelementptr inbounds nuw double, ptr %40, i64 %37
  store double %39, ptr %41, align 8
  %42 = add nuw nsw i64 %37, 1
  %43 = icmp eq i64 %42, %3
  br i1 %43, label %21, label %36

44:
  %45 = icmp eq i64 %50, %3
  br i1 %45, label %122, label %46

46:
  %47 = phi i64 [ %3, %29 ], [ %49, %44 ]
  %48 = phi i64 [ 0, %29 ], [ %50, %44 ]
  %49 = add i64 %47, -1
  %50 = add nuw nsw i64 %48, 1
  %51 = getelementptr double, ptr %4, i64 %48
  %52 = getelementptr double, ptr %4, i64 %48
  %53 = icmp slt i64 %50, %3
  br i1 %53, label %63, label %54

54:
  %55 = phi i64 [ %48, %46 ], [ %75, %63 ]
  %56 = mul nuw nsw i64 %48, %3
  %57 = getelementptr inbounds nuw double, ptr %4, i64 %56
  %58 = load ptr, ptr %30, align 8
  %59 = getelementptr inbounds nuw i64, ptr %58, i64 %48
  store i64 %55, ptr %59, align 8
  %60 = mul nsw i64 %55, %3
  %61 = getelementptr inbounds double, ptr %4, i64 %60
  %62 = icmp eq i64 %55, %48
  br i1 %62, label %78, label %91

63:
  %64 = phi i64 [ %75, %63 ], [ %48, %46 ]
  %65 = phi i64 [ %76, %63 ], [ %50, %46 ]
  %66 = mul nuw nsw i64 %65, %3
  %67 = getelementptr double, ptr %51, i64 %66
  %68 = load double, ptr %67, align 8
  %69 = call double @llvm.fabs.f64(double %68)
  %70 = mul nsw i64 %64, %3
  %71 = getelementptr double, ptr %52, i64 %70
  %72 = load double, ptr %71, align 8
  %73 = call double @llvm.fabs.f64(double %72)
  %74 = fcmp ogt double %69, %73
  %75 = select i1 %74, i64 %65, i64 %64
  %76 = add nuw nsw i64 %65, 1
  %77 = icmp eq i64 %76, %3
  br i1 %77, label %54, label %63

78:
  %79 = getelementptr inbounds nuw double, ptr %57, i64 %48
  %80 = load double, ptr %79, align 8
  %81 = call double @llvm.fabs.f64(double %80)
  %82 = fcmp ule double %81, %35
  %83 = zext i1 %82 to i32
  store i32 %83, ptr %26, align 8
  br i1 %82, label %122, label %84

84:
  %85 = getelementptr double, ptr %4, i64 %48
  %86 = icmp slt i64 %50, %3
  br i1 %86, label %87, label %44

87:
  %88 = getelementptr inbounds nuw i8, ptr %79, i64 8
  %89 = sub nsw i64 %48, %3
  %90 = icmp slt i64 %89, -1
  br label %99

91:
  %92 = phi i64 [ %97, %91 ], [ 0, %54 ]
  %93 = getelementptr inbounds nuw double, ptr %57, i64 %92
  %94 = load double, ptr %93, align 8
  %95 = getelementptr inbounds nuw double, ptr %61, i64 %92
  %96 = load double, ptr %95, align 8
  store double %96, ptr %93, align 8
  store double %94, ptr %95, align 8
  %97 = add nuw nsw i64 %92, 1
  %98 = icmp eq i64 %97, %3
  br i1 %98, label %78, label %91

99:
  %100 = phi i64 [ %50, %87 ], [ %120, %119 ]
  %101 = mul nuw nsw i64 %100, %3
  %102 = load double, ptr %79, align 8
  %103 = getelementptr double, ptr %85, i64 %101
  %104 = load double, ptr %103, align 8
  %105 = fdiv double %104, %102
  store double %105, ptr %103, align 8
  %106 = fcmp une double %105, 0.000000e+00
  br i1 %106, label %107, label %119

107:
  %108 = getelementptr inbounds nuw i8, ptr %103, i64 8
  br i1 %90, label %109, label %119

109:
  %110 = phi i64 [ %117, %109 ], [ 0, %107 ]
  %111 = getelementptr inbounds nuw double, ptr %88, i64 %110
  %112 = load double, ptr %111, align 8
  %113 = getelementptr inbounds nuw double, ptr %108, i64 %110
  %114 = load double, ptr %113, align 8
  %115 = fmul double %105, %112
  %116 = fsub double %114, %115
  store double %116, ptr %113, align 8
  %117 = add nuw nsw i64 %110, 1
  %118 = icmp eq i64 %117, %49
  br i1 %118, label %119, label %109

119:
  %120 = add nuw nsw i64 %100, 1
  %121 = icmp eq i64 %120, %3
  br i1 %121, label %44, label %99

122:
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #13

define internal fastcc double @normalise(i64 %0, ptr nonnull captures(none) %1, i64 %2) unnamed_addr #8 {
  %4 = icmp sgt i64 %0, 0
  br i1 %4, label %8, label %5

5:
  %6 = phi double [ 0.000000e+00, %3 ], [ %15, %8 ]
  %7 = icmp sgt i64 %0, 0
  br i1 %7, label %19, label %18

8:
  %9 = phi i64 [ %16, %8 ], [ 0, %3 ]
  %10 = phi double [ %15, %8 ], [ 0.000000e+00, %3 ]
  %11 = mul nsw i64 %9, %2
  %12 = getelementptr inbounds double, ptr %1, i64 %11
  %13 = load double, ptr %12, align 8
  %14 = call double @llvm.fabs.f64(double %13)
  %15 = call double @llvm.maxnum.f64(double %10, double %14)
  %16 = add nuw nsw i64 %9, 1
  %17 = icmp eq i64 %16, %0
  br i1 %17, label %5, label %8

18:
  ret double %6

19:
  %20 = phi i64 [ %25, %19 ], [ 0, %5 ]
  %21 = mul nsw i64 %20, %2
  %22 = getelementptr inbounds double, ptr %1, i64 %21
  %23 = load double, ptr %22, align 8
  %24 = fdiv double %23, %6
  store double %24, ptr %22, align 8
  %25 = add nuw nsw i64 %20, 1
  %26 = icmp eq i64 %25, %0
  br i1 %26, label %18, label %19
}

declare double @llvm.fabs.f64(double) #14

declare double @llvm.maxnum.f64(double, double) #14

declare void @enzyme.runtime.close(ptr noundef, i1 zeroext) #4

declare ptr @enzyme.runtime.open(ptr noundef) #4

define internal fastcc void @scatter(i64 %0, ptr captures(none) %1, i64 %2) unnamed_addr #8 {
  %4 = icmp sgt i64 %0, 0
  br i1 %4, label %9, label %5

5:
  %6 = call fastcc double @dot(i64 %0, ptr %1, ptr %1)
  %7 = call double @llvm.sqrt.f64(double %6)
  %8 = icmp sgt i64 %0, 0
  br i1 %8, label %21, label %20

9:
  %10 = phi i64 [ %15, %9 ], [ %2, %3 ]
  %11 = phi i64 [ %18, %9 ], [ 0, %3 ]
  %12 = lshr i64 %10, 29
  %13 = xor i64 %12, %10
  %14 = mul i64 %13, -7046029254386353131
  %15 = add i64 %14, 1
  %16 = sitofp i64 %15 to double
  %17 = getelementptr inbounds nuw double, ptr %1, i64 %11
  store double %16, ptr %17, align 8
  %18 = add nuw nsw i64 %11, 1
  %19 = icmp eq i64 %18, %0
  br i1 %19, label %5, label %9

20:
  ret void

21:
  %22 = phi i64 [ %26, %21 ], [ 0, %5 ]
  %23 = getelementptr inbounds nuw double, ptr %1, i64 %22
  %24 = load double, ptr %23, align 8
  %25 = fdiv double %24, %7
  store double %25, ptr %23, align 8
  %26 = add nuw nsw i64 %22, 1
  %27 = icmp eq i64 %26, %0
  br i1 %27, label %20, label %21
}

define internal fastcc double @dot(i64 %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2) unnamed_addr #5 {
  %4 = icmp slt i64 %0, 4
  br i1 %4, label %8, label %14

5:
  %6 = and i64 %0, 9223372036854775804
  %7 = fadd double %40, %47
  br label %8

8:
  %9 = phi double [ 0.000000e+00, %3 ], [ %26, %5 ]
  %10 = phi double [ 0.000000e+00, %3 ], [ %33, %5 ]
  %11 = phi double [ 0.000000e+00, %3 ], [ %7, %5 ]
  %12 = phi i64 [ 0, %3 ], [ %6, %5 ]
  %13 = icmp slt i64 %12, %0
  br i1 %13, label %50, label %61

14:
  %15 = phi i64 [ %48, %14 ], [ 4, %3 ]
  %16 = phi i64 [ %15, %14 ], [ 0, %3 ]
  %17 = phi double [ %47, %14 ], [ 0.000000e+00, %3 ]
  %18 = phi double [ %40, %14 ], [ 0.000000e+00, %3 ]
  %19 = phi double [ %33, %14 ], [ 0.000000e+00, %3 ]
  %20 = phi double [ %26, %14 ], [ 0.000000e+00, %3 ]
  %21 = getelementptr inbounds nuw double, ptr %1, i64 %16
  %22 = load double, ptr %21, align 8
  %23 = getelementptr inbounds nuw double, ptr %2, i64 %16
  %24 = load double, ptr %23, align 8
  %25 = fmul double %22, %24
  %26 = fadd double %20, %25
  %27 = or disjoint i64 %16, 1
  %28 = getelementptr inbounds nuw double, ptr %1, i64 %27
  %29 = load double, ptr %28, align 8
  %30 = getelementptr inbounds nuw double, ptr %2, i64 %27
  %31 = load double, ptr %30, align 8
  %32 = fmul double %29, %31
  %33 = fadd double %19, %32
  %34 = or disjoint i64 %16, 2
  %35 = getelementptr inbounds nuw double, ptr %1, i64 %34
  %36 = load double, ptr %35, align 8
  %37 = getelementptr inbounds nuw double, ptr %2, i64 %34
  %38 = load double, ptr %37, align 8
  %39 = fmul double %36, %38
  %40 = fadd double %18, %39
  %41 = or disjoint i64 %16, 3
  %42 = getelementptr inbounds nuw double, ptr %1, i64 %41
  %43 = load double, ptr %42, align 8
  %44 = getelementptr inbounds nuw double, ptr %2, i64 %41
  %45 = load double, ptr %44, align 8
  %46 = fmul double %43, %45
  %47 = fadd double %17, %46
  %48 = add nuw nsw i64 %15, 4
  %49 = icmp sgt i64 %48, %0
  br i1 %49, label %5, label %14

50:
  %51 = phi i64 [ %59, %50 ], [ %12, %8 ]
  %52 = phi double [ %58, %50 ], [ %9, %8 ]
  %53 = getelementptr inbounds nuw double, ptr %1, i64 %51
  %54 = load double, ptr %53, align 8
  %55 = getelementptr inbounds nuw double, ptr %2, i64 %51
  %56 = load double, ptr %55, align 8
  %57 = fmul double %54, %56
  %58 = fadd double %52, %57
  %59 = add nuw nsw i64 %51, 1
  %60 = icmp eq i64 %59, %0
  br i1 %60, label %61, label %50

61:
  %62 = phi double [ %9, %8 ], [ %58, %50 ]
  %63 = fadd double %10, %62
  %64 = fadd double %11, %63
  ret double %64
}

declare double @llvm.sqrt.f64(double) #14

define internal fastcc double @solve_by_products(ptr %0, i32 %1, ptr nonnull captures(none) %2, double %3, i64 range(i64 41080, 8293) %4) unnamed_addr #3 {
  %6 = alloca %struct.Krylov, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %8 = load i64, ptr %7, align 8
  %9 = shl i64 %8, 3
  %10 = mul i64 %8, 80
  %11 = call i64 @llvm.umax.i64(i64 %10, i64 1)
  %12 = call noalias ptr @calloc(i64 %11, i64 1) #16
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %15

14:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #17
  unreachable

15:
  %16 = mul nsw i64 %8, 72
  %17 = getelementptr inbounds i8, ptr %12, i64 %16
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #18
  store ptr %0, ptr %6, align 8
  %18 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i32 %1, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 12
  store i32 0, ptr %19, align 4
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i64 %4, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store ptr %12, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %23 = getelementptr inbounds double, ptr %12, i64 %8
  store ptr %23, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %25 = shl nsw i64 %8, 4
  %26 = getelementptr inbounds i8, ptr %12, i64 %25
  store ptr %26, ptr %24, align 8
  %27 = getelementptr inbounds nuw i8, ptr %6, i64 48
  %28 = mul nsw i64 %8, 24
  %29 = getelementptr inbounds i8, ptr %12, i64 %28
  store ptr %29, ptr %27, align 8
  %30 = getelementptr inbounds nuw i8, ptr %6, i64 56
  %31 = shl nsw i64 %8, 5
  %32 = getelementptr inbounds i8, ptr %12, i64 %31
  store ptr %32, ptr %30, align 8
  %33 = getelementptr inbounds nuw i8, ptr %6, i64 64
  %34 = mul nsw i64 %8, 40
  %35 = getelementptr inbounds i8, ptr %12, i64 %34
  store ptr %35, ptr %33, align 8
  %36 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %37 = mul nsw i64 %8, 48
  %38 = getelementptr inbounds i8, ptr %12, i64 %37
  store ptr %38, ptr %36, align 8
  %39 = getelementptr inbounds nuw i8, ptr %6, i64 80
  %40 = mul nsw i64 %8, 56
  %41 = getelementptr inbounds i8, ptr %12, i64 %40
  store ptr %41, ptr %39, align 8
  %42 = getelementptr inbounds nuw i8, ptr %6, i64 88
  %43 = getelementptr inbounds double, ptr %12, i64 %9
  store ptr %43, ptr %42, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %43, ptr nonnull align 8 %2, i64 %9, i1 false)
  %44 = fcmp olt double %3, 1.000000e+00
  %45 = load i64, ptr %20, align 8
  %46 = icmp sgt i64 %45, 0
  %47 = select i1 %44, i1 %46, i1 false
  br i1 %47, label %48, label %57

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %50 = load ptr, ptr %49, align 8
  %51 = icmp ne ptr %50, null
  %52 = zext i1 %51 to i32
  %53 = fmul double %3, 5.000000e-01
  %54 = icmp sgt i64 %8, 0
  %55 = icmp sgt i64 %8, 0
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %59

57:
  %58 = phi double [ 1.000000e+00, %15 ], [ %111, %110 ]
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %2, ptr nonnull align 8 %17, i64 %9, i1 false)
  call void @free(ptr %12) #18
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #18
  ret double %58

59:
  %60 = phi double [ 1.000000e+00, %48 ], [ %111, %110 ]
  %61 = phi i32 [ 0, %48 ], [ %104, %110 ]
  %62 = phi i32 [ %52, %48 ], [ %107, %110 ]
  %63 = icmp eq i32 %62, 0
  %64 = load ptr, ptr %39, align 8
  %65 = load ptr, ptr %22, align 8
  %66 = select i1 %63, ptr %65, ptr %64
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %66, ptr nonnull align 8 %43, i64 %9, i1 false)
  br i1 %63, label %67, label %68

67:
  call fastcc void @iterate(ptr %6, double %53)
  br label %68

68:
  %69 = load ptr, ptr %39, align 8
  call fastcc void @precondition(ptr %6, ptr %69)
  br i1 %54, label %70, label %79

70:
  %71 = phi i64 [ %77, %70 ], [ 0, %68 ]
  %72 = getelementptr inbounds nuw double, ptr %17, i64 %71
  %73 = load double, ptr %72, align 8
  %74 = getelementptr inbounds nuw double, ptr %69, i64 %71
  %75 = load double, ptr %74, align 8
  %76 = fadd double %73, %75
  store double %76, ptr %74, align 8
  %77 = add nuw nsw i64 %71, 1
  %78 = icmp eq i64 %77, %8
  br i1 %78, label %79, label %70

79:
  %80 = load ptr, ptr %22, align 8
  call fastcc void @multiply(ptr %0, i32 %1, ptr %69, ptr %80)
  br i1 %55, label %86, label %81

81:
  %82 = call fastcc double @dot(i64 %8, ptr %80, ptr %80)
  %83 = call double @llvm.sqrt.f64(double %82)
  %84 = fmul double %60, 5.000000e-01
  %85 = fcmp olt double %83, %84
  br i1 %85, label %103, label %95

86:
  %87 = phi i64 [ %93, %86 ], [ 0, %79 ]
  %88 = getelementptr inbounds nuw double, ptr %2, i64 %87
  %89 = load double, ptr %88, align 8
  %90 = getelementptr inbounds nuw double, ptr %80, i64 %87
  %91 = load double, ptr %90, align 8
  %92 = fsub double %89, %91
  store double %92, ptr %90, align 8
  %93 = add nuw nsw i64 %87, 1
  %94 = icmp eq i64 %93, %8
  br i1 %94, label %81, label %86

95:
  %96 = load i64, ptr %56, align 8
  %97 = icmp eq i64 %96, 4
  %98 = select i1 %97, double 0x3F50000000000000, double 0x3E90000000000000
  %99 = fcmp ole double %60, %98
  %100 = xor i32 %62, 1
  %101 = select i1 %99, i32 2, i32 %100
  %102 = add nuw nsw i32 %101, %61
  br label %103

103:
  %104 = phi i32 [ %61, %81 ], [ %102, %95 ]
  %105 = fdiv double %60, 1.000000e+02
  %106 = fcmp olt double %83, %105
  %107 = select i1 %106, i32 %62, i32 0
  %108 = fcmp olt double %83, %60
  br i1 %108, label %109, label %110

109:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %17, ptr align 8 %69, i64 %9, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %43, ptr align 8 %80, i64 %9, i1 false)
  br label %110

110:
  %111 = phi double [ %83, %109 ], [ %60, %103 ]
  %112 = fcmp ogt double %111, %3
  %113 = icmp slt i32 %104, 2
  %114 = select i1 %112, i1 %113, i1 false
  %115 = load i64, ptr %20, align 8
  %116 = icmp sgt i64 %115, 0
  %117 = select i1 %114, i1 %116, i1 false
  br i1 %117, label %59, label %57
}

define internal fastcc void @iterate(ptr nonnull captures(none) %0, double %1) unnamed_addr #3 {
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 72
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %8 = load ptr, ptr %7, align 8
  %9 = shl i64 %5, 3
  call void @llvm.memset.p0.i64(ptr align 8 %8, i8 0, i64 %9, i1 false)
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %11 = load ptr, ptr %10, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %11, i8 0, i64 %9, i1 false)
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = load i64, ptr %14, align 8
  call fastcc void @scatter(i64 %5, ptr %13, i64 %15)
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %17 = load i64, ptr %14, align 8
  %18 = icmp sgt i64 %17, 0
  br i1 %18, label %19, label %228

19:
  %20 = icmp sgt i64 %5, 0
  %21 = icmp sgt i64 %5, 0
  %22 = icmp sgt i64 %5, 0
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %24 = icmp sgt i64 %5, 0
  %25 = icmp sgt i64 %5, 0
  %26 = icmp sgt i64 %5, 0
  %27 = icmp sgt i64 %5, 0
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %29 = icmp sgt i64 %5, 0
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %31 = icmp sgt i64 %5, 0
  br label %35

32:
  %33 = load i64, ptr %14, align 8
  %34 = icmp sgt i64 %33, 0
  br i1 %34, label %35, label %228

35:
  %36 = phi double [ 1.000000e+00, %19 ], [ %49, %32 ]
  %37 = phi double [ 0.000000e+00, %19 ], [ %66, %32 ]
  %38 = phi double [ 1.000000e+00, %19 ], [ %145, %32 ]
  %39 = fneg double %38
  %40 = fmul double %36, %39
  br label %41

41:
  %42 = phi i64 [ 0, %35 ], [ %60, %121 ]
  %43 = phi i64 [ 1, %35 ], [ %126, %121 ]
  %44 = phi double [ %40, %35 ], [ %49, %121 ]
  %45 = phi double [ %37, %35 ], [ %66, %121 ]
  %46 = getelementptr inbounds nuw ptr, ptr %6, i64 %42
  %47 = load ptr, ptr %46, align 8
  %48 = load ptr, ptr %12, align 8
  %49 = call fastcc double @dot(i64 %5, ptr %47, ptr %48)
  %50 = fmul double %45, %49
  %51 = fdiv double %50, %44
  br label %52

52:
  %53 = phi i64 [ 0, %41 ], [ %70, %69 ]
  br i1 %20, label %54, label %69

54:
  %55 = getelementptr inbounds nuw ptr, ptr %6, i64 %53
  %56 = getelementptr inbounds nuw ptr, ptr %7, i64 %53
  br label %72

57:
  %58 = getelementptr inbounds nuw ptr, ptr %7, i64 %42
  %59 = load ptr, ptr %58, align 8
  %60 = add nuw nsw i64 %42, 1
  %61 = getelementptr inbounds nuw ptr, ptr %7, i64 %60
  %62 = load ptr, ptr %61, align 8
  call fastcc void @advance(ptr %0, ptr %59, ptr %62)
  %63 = load ptr, ptr %61, align 8
  %64 = load ptr, ptr %12, align 8
  %65 = call fastcc double @dot(i64 %5, ptr %63, ptr %64)
  %66 = fdiv double %49, %65
  %67 = call double @llvm.fabs.f64(double %66)
  %68 = fcmp ueq double %67, 0x7FF0000000000000
  br i1 %68, label %228, label %104

69:
  %70 = add nuw nsw i64 %53, 1
  %71 = icmp eq i64 %70, %43
  br i1 %71, label %57, label %52

72:
  %73 = phi i64 [ 0, %54 ], [ %82, %72 ]
  %74 = load ptr, ptr %55, align 8
  %75 = getelementptr inbounds nuw double, ptr %74, i64 %73
  %76 = load double, ptr %75, align 8
  %77 = load ptr, ptr %56, align 8
  %78 = getelementptr inbounds nuw double, ptr %77, i64 %73
  %79 = load double, ptr %78, align 8
  %80 = fmul double %51, %79
  %81 = fsub double %76, %80
  store double %81, ptr %78, align 8
  %82 = add nuw nsw i64 %73, 1
  %83 = icmp eq i64 %82, %5
  br i1 %83, label %69, label %72

84:
  %85 = icmp eq i64 %106, %43
  br i1 %85, label %86, label %104

86:
  %87 = load ptr, ptr %7, align 8
  %88 = load ptr, ptr %10, align 8
  br i1 %22, label %89, label %99

89:
  %90 = phi i64 [ %97, %89 ], [ 0, %86 ]
  %91 = getelementptr inbounds nuw double, ptr %87, i64 %90
  %92 = load double, ptr %91, align 8
  %93 = fmul double %66, %92
  %94 = getelementptr inbounds nuw double, ptr %88, i64 %90
  %95 = load double, ptr %94, align 8
  %96 = fadd double %95, %93
  store double %96, ptr %94, align 8
  %97 = add nuw nsw i64 %90, 1
  %98 = icmp eq i64 %97, %5
  br i1 %98, label %99, label %89

99:
  %100 = load ptr, ptr %6, align 8
  %101 = call fastcc double @dot(i64 %5, ptr %100, ptr %100)
  %102 = call double @llvm.sqrt.f64(double %101)
  %103 = fcmp ogt double %102, %1
  br i1 %103, label %121, label %228

104:
  %105 = phi i64 [ %106, %84 ], [ 0, %57 ]
  %106 = add nuw nsw i64 %105, 1
  %107 = getelementptr inbounds nuw ptr, ptr %7, i64 %106
  %108 = load ptr, ptr %107, align 8
  %109 = getelementptr inbounds nuw ptr, ptr %6, i64 %105
  %110 = load ptr, ptr %109, align 8
  br i1 %21, label %111, label %84

111:
  %112 = phi i64 [ %119, %111 ], [ 0, %104 ]
  %113 = getelementptr inbounds nuw double, ptr %108, i64 %112
  %114 = load double, ptr %113, align 8
  %115 = getelementptr inbounds nuw double, ptr %110, i64 %112
  %116 = load double, ptr %115, align 8
  %117 = fmul double %66, %114
  %118 = fsub double %116, %117
  store double %118, ptr %115, align 8
  %119 = add nuw nsw i64 %112, 1
  %120 = icmp eq i64 %119, %5
  br i1 %120, label %84, label %111

121:
  %122 = load ptr, ptr %46, align 8
  %123 = getelementptr inbounds nuw ptr, ptr %6, i64 %60
  %124 = load ptr, ptr %123, align 8
  call fastcc void @advance(ptr %0, ptr %122, ptr %124)
  %125 = icmp eq i64 %42, 0
  %126 = add nuw nsw i64 %43, 1
  br i1 %125, label %41, label %127

127:
  %128 = load ptr, ptr %16, align 8
  %129 = call fastcc double @dot(i64 %5, ptr %128, ptr %128)
  %130 = load ptr, ptr %6, align 8
  %131 = call fastcc double @dot(i64 %5, ptr %130, ptr %128)
  %132 = load ptr, ptr %23, align 8
  %133 = call fastcc double @dot(i64 %5, ptr %128, ptr %132)
  %134 = call fastcc double @dot(i64 %5, ptr %130, ptr %132)
  %135 = fmul double %131, %133
  %136 = fdiv double %135, %129
  %137 = fsub double %134, %136
  %138 = call fastcc double @dot(i64 %5, ptr %132, ptr %132)
  %139 = fmul double %133, %133
  %140 = fdiv double %139, %129
  %141 = fsub double %138, %140
  %142 = fdiv double %137, %141
  %143 = call double @llvm.fabs.f64(double %142)
  %144 = fcmp one double %143, 0x7FF0000000000000
  %145 = select i1 %144, double %142, double 0.000000e+00
  %146 = fmul double %133, %145
  %147 = fsub double %131, %146
  %148 = fdiv double %147, %129
  %149 = call double @llvm.fabs.f64(double %148)
  %150 = fcmp ueq double %149, 0x7FF0000000000000
  br i1 %150, label %228, label %151

151:
  %152 = load ptr, ptr %10, align 8
  br i1 %24, label %153, label %163

153:
  %154 = phi i64 [ %161, %153 ], [ 0, %151 ]
  %155 = getelementptr inbounds nuw double, ptr %130, i64 %154
  %156 = load double, ptr %155, align 8
  %157 = fmul double %148, %156
  %158 = getelementptr inbounds nuw double, ptr %152, i64 %154
  %159 = load double, ptr %158, align 8
  %160 = fadd double %159, %157
  store double %160, ptr %158, align 8
  %161 = add nuw nsw i64 %154, 1
  %162 = icmp eq i64 %161, %5
  br i1 %162, label %163, label %153

163:
  %164 = load ptr, ptr %16, align 8
  %165 = load ptr, ptr %10, align 8
  br i1 %25, label %166, label %176

166:
  %167 = phi i64 [ %174, %166 ], [ 0, %163 ]
  %168 = getelementptr inbounds nuw double, ptr %164, i64 %167
  %169 = load double, ptr %168, align 8
  %170 = fmul double %145, %169
  %171 = getelementptr inbounds nuw double, ptr %165, i64 %167
  %172 = load double, ptr %171, align 8
  %173 = fadd double %172, %170
  store double %173, ptr %171, align 8
  %174 = add nuw nsw i64 %167, 1
  %175 = icmp eq i64 %174, %5
  br i1 %175, label %176, label %166

176:
  %177 = load ptr, ptr %16, align 8
  %178 = load ptr, ptr %6, align 8
  br i1 %26, label %179, label %189

179:
  %180 = phi i64 [ %187, %179 ], [ 0, %176 ]
  %181 = getelementptr inbounds nuw double, ptr %177, i64 %180
  %182 = load double, ptr %181, align 8
  %183 = getelementptr inbounds nuw double, ptr %178, i64 %180
  %184 = load double, ptr %183, align 8
  %185 = fmul double %148, %182
  %186 = fsub double %184, %185
  store double %186, ptr %183, align 8
  %187 = add nuw nsw i64 %180, 1
  %188 = icmp eq i64 %187, %5
  br i1 %188, label %189, label %179

189:
  %190 = load ptr, ptr %23, align 8
  %191 = load ptr, ptr %6, align 8
  br i1 %27, label %192, label %202

192:
  %193 = phi i64 [ %200, %192 ], [ 0, %189 ]
  %194 = getelementptr inbounds nuw double, ptr %190, i64 %193
  %195 = load double, ptr %194, align 8
  %196 = getelementptr inbounds nuw double, ptr %191, i64 %193
  %197 = load double, ptr %196, align 8
  %198 = fmul double %145, %195
  %199 = fsub double %197, %198
  store double %199, ptr %196, align 8
  %200 = add nuw nsw i64 %193, 1
  %201 = icmp eq i64 %200, %5
  br i1 %201, label %202, label %192

202:
  %203 = load ptr, ptr %28, align 8
  %204 = load ptr, ptr %7, align 8
  br i1 %29, label %205, label %215

205:
  %206 = phi i64 [ %213, %205 ], [ 0, %202 ]
  %207 = getelementptr inbounds nuw double, ptr %203, i64 %206
  %208 = load double, ptr %207, align 8
  %209 = getelementptr inbounds nuw double, ptr %204, i64 %206
  %210 = load double, ptr %209, align 8
  %211 = fmul double %148, %208
  %212 = fsub double %210, %211
  store double %212, ptr %209, align 8
  %213 = add nuw nsw i64 %206, 1
  %214 = icmp eq i64 %213, %5
  br i1 %214, label %215, label %205

215:
  %216 = load ptr, ptr %30, align 8
  %217 = load ptr, ptr %7, align 8
  br i1 %31, label %218, label %32

218:
  %219 = phi i64 [ %226, %218 ], [ 0, %215 ]
  %220 = getelementptr inbounds nuw double, ptr %216, i64 %219
  %221 = load double, ptr %220, align 8
  %222 = getelementptr inbounds nuw double, ptr %217, i64 %219
  %223 = load double, ptr %222, align 8
  %224 = fmul double %145, %221
  %225 = fsub double %223, %224
  store double %225, ptr %222, align 8
  %226 = add nuw nsw i64 %219, 1
  %227 = icmp eq i64 %226, %5
  br i1 %227, label %32, label %218

228:
  ret void
}

define internal fastcc void @precondition(ptr nonnull readonly captures(none) %0, ptr captures(none) %1) unnamed_addr #3 {
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 56
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %23, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 72
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %11 = load i64, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 120
  %13 = load ptr, ptr %12, align 8
  call fastcc void @narrow(i64 %9, i64 %11, ptr %1, ptr %13)
  %14 = load ptr, ptr %4, align 8
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %18 = load i32, ptr %17, align 8
  %19 = load ptr, ptr %12, align 8
  call void %14(ptr %16, i32 %18, ptr %19) #18
  %20 = load i64, ptr %8, align 8
  %21 = load i64, ptr %10, align 8
  %22 = load ptr, ptr %12, align 8
  call fastcc void @widen(i64 %20, i64 %21, ptr %22, ptr %1)
  br label %23

23:
  ret void
}

define internal fastcc void @advance(ptr nonnull captures(none) %0, ptr readonly captures(none) %1, ptr captures(none) %2) unnamed_addr #3 {
  %4 = load ptr, ptr %0, align 8
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 56
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %12, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 72
  %10 = load i64, ptr %9, align 8
  %11 = shl i64 %10, 3
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %1, i64 %11, i1 false)
  call fastcc void @precondition(ptr %0, ptr %2)
  br label %12

12:
  %13 = phi ptr [ %2, %8 ], [ %1, %3 ]
  %14 = load ptr, ptr %0, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %16 = load i32, ptr %15, align 8
  call fastcc void @multiply(ptr %14, i32 %16, ptr %13, ptr %2)
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %18 = load i64, ptr %17, align 8
  %19 = add nsw i64 %18, -1
  store i64 %19, ptr %17, align 8
  ret void
}

declare i64 @llvm.umax.i64(i64, i64) #15

declare i64 @llvm.umin.i64(i64, i64) #15

attributes #0 = { nounwind }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { noinline nounwind }
attributes #4 = { nounwind }
attributes #5 = { nofree noinline norecurse nosync nounwind memory(argmem: read) }
attributes #6 = { nofree nounwind }
attributes #7 = { noreturn nounwind }
attributes #8 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) }
attributes #9 = { nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #10 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #11 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #12 = { nofree noinline norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #13 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #14 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #15 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #16 = { nounwind allocsize(0,1) }
attributes #17 = { noreturn nounwind }
attributes #18 = { nounwind }
