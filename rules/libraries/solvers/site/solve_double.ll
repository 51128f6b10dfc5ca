; Generated from solve_double.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Site = type { ptr, i64, ptr, [2 x %struct.Taped], ptr, ptr }
%struct.Taped = type { ptr, ptr }

@users_is_fixed_point = external constant i8, align 1
@users_place = external constant [0 x i8], align 1
@enzyme_dup = external global i32, align 4
@enzyme_const = external global i32, align 4
@enzyme_nofree = external global i32, align 4
@.str = private unnamed_addr constant [50 x i8] c"error: out of memory for the unknowns of a solve\0A\00", align 1

define void @residual(ptr %0, ptr %1, i64 %2, ptr %3) #0 {
  %5 = icmp sgt i64 %2, 0
  br i1 %5, label %11, label %6

6:
  call void @users_residual(ptr %0, ptr %1, ptr %3)
  %7 = load i8, ptr @users_is_fixed_point, align 1
  %8 = icmp ne i8 %7, 0
  %9 = icmp sgt i64 %2, 0
  %10 = and i1 %8, %9
  br i1 %10, label %17, label %16

11:
  %12 = phi i64 [ %14, %11 ], [ 0, %4 ]
  %13 = getelementptr inbounds nuw double, ptr %1, i64 %12
  store double 0.000000e+00, ptr %13, align 8
  %14 = add nuw nsw i64 %12, 1
  %15 = icmp eq i64 %14, %2
  br i1 %15, label %6, label %11

16:
  ret void

17:
  %18 = phi i64 [ %24, %17 ], [ 0, %6 ]
  %19 = getelementptr inbounds nuw double, ptr %0, i64 %18
  %20 = load double, ptr %19, align 8
  %21 = getelementptr inbounds nuw double, ptr %1, i64 %18
  %22 = load double, ptr %21, align 8
  %23 = fsub double %20, %22
  store double %23, ptr %21, align 8
  %24 = add nuw nsw i64 %18, 1
  %25 = icmp slt i64 %24, %2
  br i1 %25, label %17, label %16
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare void @users_residual(ptr noundef, ptr noundef, ptr noundef)

define void @plain(ptr captures(none) %0, i64 %1, ptr %2, double %3) personality ptr @__gcc_personality_v0 {
  %5 = alloca double, align 8
  %6 = alloca [4 x double], align 16
  %7 = alloca [4 x double], align 16
  store double %3, ptr %5, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  %8 = icmp ugt i64 %1, 4
  br i1 %8, label %9, label %18

9:
  %10 = icmp ult i64 %1, 2305843009213693951
  br i1 %10, label %11, label %14

11:
  %12 = shl nuw i64 %1, 3
  %13 = call noalias ptr @malloc(i64 %12) #13
  br label %14

14:
  %15 = phi ptr [ %13, %11 ], [ null, %9 ]
  %16 = icmp eq ptr %15, null
  br i1 %16, label %17, label %18

17:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #14
  unreachable

18:
  %19 = phi ptr [ %6, %4 ], [ %15, %14 ]
  %20 = phi ptr [ null, %4 ], [ %15, %14 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  br i1 %8, label %21, label %30

21:
  %22 = icmp ult i64 %1, 2305843009213693951
  br i1 %22, label %23, label %26

23:
  %24 = shl nuw i64 %1, 3
  %25 = call noalias ptr @malloc(i64 %24) #13
  br label %26

26:
  %27 = phi ptr [ %25, %23 ], [ null, %21 ]
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %30

29:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #14
  unreachable

30:
  %31 = phi ptr [ %7, %18 ], [ %27, %26 ]
  %32 = phi ptr [ null, %18 ], [ %27, %26 ]
  %33 = icmp sgt i64 %1, 0
  br i1 %33, label %35, label %34

34:
  invoke void @users_solver(ptr nonnull %19, ptr %2)
          to label %42 unwind label %46

35:
  %36 = phi i64 [ %40, %35 ], [ 0, %30 ]
  %37 = getelementptr inbounds nuw double, ptr %0, i64 %36
  %38 = load double, ptr %37, align 8
  %39 = getelementptr inbounds nuw double, ptr %19, i64 %36
  store double %38, ptr %39, align 8
  %40 = add nuw nsw i64 %36, 1
  %41 = icmp eq i64 %40, %1
  br i1 %41, label %34, label %35

42:
  invoke void @residual(ptr nonnull %19, ptr nonnull %31, i64 %1, ptr %2)
          to label %43 unwind label %46

43:
  call void @enzyme.library.systems.operation.require_solved.double.iii(ptr nonnull @users_place, ptr nonnull %31, i64 %1, i64 8, ptr nonnull %5) #12
  %44 = icmp sgt i64 %1, 0
  br i1 %44, label %48, label %45

45:
  call void @free(ptr %32) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @free(ptr %20) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  ret void

46:
  %47 = landingpad { ptr, i32 }
          cleanup
  call void @free(ptr %32) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @free(ptr %20) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  resume { ptr, i32 } %47

48:
  %49 = phi i64 [ %53, %48 ], [ 0, %43 ]
  %50 = getelementptr inbounds nuw double, ptr %19, i64 %49
  %51 = load double, ptr %50, align 8
  %52 = getelementptr inbounds nuw double, ptr %0, i64 %49
  store double %51, ptr %52, align 8
  %53 = add nuw nsw i64 %49, 1
  %54 = icmp eq i64 %53, %1
  br i1 %54, label %45, label %48
}

declare i32 @__gcc_personality_v0(...)

declare void @users_solver(ptr noundef, ptr noundef)

declare void @enzyme.library.systems.operation.require_solved.double.iii(ptr noundef, ptr noundef, i64 noundef, i64 noundef, ptr noundef) #4

define void @run_solver(ptr %0, ptr %1) #0 {
  call void @users_solver(ptr %0, ptr %1)
  ret void
}

define ptr @run_factorise(ptr %0, ptr %1) #0 {
  %3 = call ptr @users_factorise(ptr %0, ptr %1)
  ret ptr %3
}

declare ptr @users_factorise(ptr noundef, ptr noundef)

define void @derived(ptr captures(none) %0, i64 %1, ptr %2, double %3) personality ptr @__gcc_personality_v0 {
  %5 = alloca double, align 8
  %6 = alloca [4 x double], align 16
  %7 = alloca [4 x double], align 16
  %8 = alloca [4 x double], align 16
  %9 = alloca [4 x double], align 16
  store double %3, ptr %5, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  %10 = icmp ugt i64 %1, 4
  br i1 %10, label %11, label %20

11:
  %12 = icmp ult i64 %1, 2305843009213693951
  br i1 %12, label %13, label %16

13:
  %14 = shl nuw i64 %1, 3
  %15 = call noalias ptr @malloc(i64 %14) #13
  br label %16

16:
  %17 = phi ptr [ %15, %13 ], [ null, %11 ]
  %18 = icmp eq ptr %17, null
  br i1 %18, label %19, label %20

19:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #14
  unreachable

20:
  %21 = phi ptr [ %6, %4 ], [ %17, %16 ]
  %22 = phi ptr [ null, %4 ], [ %17, %16 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  br i1 %10, label %23, label %32

23:
  %24 = icmp ult i64 %1, 2305843009213693951
  br i1 %24, label %25, label %28

25:
  %26 = shl nuw i64 %1, 3
  %27 = call noalias ptr @malloc(i64 %26) #13
  br label %28

28:
  %29 = phi ptr [ %27, %25 ], [ null, %23 ]
  %30 = icmp eq ptr %29, null
  br i1 %30, label %31, label %32

31:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #14
  unreachable

32:
  %33 = phi ptr [ %7, %20 ], [ %29, %28 ]
  %34 = phi ptr [ null, %20 ], [ %29, %28 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  br i1 %10, label %35, label %44

35:
  %36 = icmp ult i64 %1, 2305843009213693951
  br i1 %36, label %37, label %40

37:
  %38 = shl nuw i64 %1, 3
  %39 = call noalias ptr @malloc(i64 %38) #13
  br label %40

40:
  %41 = phi ptr [ %39, %37 ], [ null, %35 ]
  %42 = icmp eq ptr %41, null
  br i1 %42, label %43, label %44

43:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #14
  unreachable

44:
  %45 = phi ptr [ %8, %32 ], [ %41, %40 ]
  %46 = phi ptr [ null, %32 ], [ %41, %40 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  br i1 %10, label %47, label %56

47:
  %48 = icmp ult i64 %1, 2305843009213693951
  br i1 %48, label %49, label %52

49:
  %50 = shl nuw i64 %1, 3
  %51 = call noalias ptr @malloc(i64 %50) #13
  br label %52

52:
  %53 = phi ptr [ %51, %49 ], [ null, %47 ]
  %54 = icmp eq ptr %53, null
  br i1 %54, label %55, label %56

55:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #14
  unreachable

56:
  %57 = phi ptr [ %9, %44 ], [ %53, %52 ]
  %58 = phi ptr [ null, %44 ], [ %53, %52 ]
  %59 = icmp sgt i64 %1, 0
  br i1 %59, label %63, label %60

60:
  invoke void @run_solver(ptr nonnull %21, ptr %2)
          to label %61 unwind label %75

61:
  %62 = icmp sgt i64 %1, 0
  br i1 %62, label %77, label %71

63:
  %64 = phi i64 [ %69, %63 ], [ 0, %56 ]
  %65 = getelementptr inbounds nuw double, ptr %0, i64 %64
  %66 = load double, ptr %65, align 8
  %67 = call double @enzyme.constant.f64(double %66) #15
  %68 = getelementptr inbounds nuw double, ptr %21, i64 %64
  store double %67, ptr %68, align 8
  %69 = add nuw nsw i64 %64, 1
  %70 = icmp eq i64 %69, %1
  br i1 %70, label %60, label %63

71:
  %72 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %73 = icmp sgt i64 %1, 0
  %74 = call i64 @llvm.smax.i64(i64 %72, i64 1)
  br label %85

75:
  %76 = landingpad { ptr, i32 }
          cleanup
  br label %124

77:
  %78 = phi i64 [ %83, %77 ], [ 0, %61 ]
  %79 = getelementptr inbounds nuw double, ptr %21, i64 %78
  %80 = load double, ptr %79, align 8
  %81 = call double @enzyme.constant.f64(double %80) #15
  %82 = getelementptr inbounds nuw double, ptr %33, i64 %78
  store double %81, ptr %82, align 8
  %83 = add nuw nsw i64 %78, 1
  %84 = icmp eq i64 %83, %1
  br i1 %84, label %71, label %77

85:
  %86 = phi i64 [ 0, %71 ], [ %99, %100 ]
  %87 = phi i64 [ 0, %71 ], [ %101, %100 ]
  invoke void @residual(ptr nonnull %33, ptr nonnull %45, i64 %1, ptr %2)
          to label %88 unwind label %94

88:
  %89 = icmp eq i64 %87, 0
  br i1 %89, label %90, label %98

90:
  call void @enzyme.library.systems.operation.require_solved.double.iii(ptr nonnull @users_place, ptr nonnull %45, i64 %1, i64 8, ptr nonnull %5) #12
  %91 = invoke ptr @run_factorise(ptr nonnull %21, ptr %2)
          to label %92 unwind label %94

92:
  %93 = call i64 @open_opaquely(ptr nonnull %21, i64 %1, ptr %2, ptr %91) #12
  br label %98

94:
  %95 = landingpad { ptr, i32 }
          cleanup
  br label %124

96:
  %97 = landingpad { ptr, i32 }
          cleanup
  br label %124

98:
  %99 = phi i64 [ %93, %92 ], [ %86, %88 ]
  call void @enzyme.library.systems.operation.divide__double.double.u(i64 %99, i64 2, ptr nonnull %45) #12
  br i1 %73, label %103, label %100

100:
  %101 = add nuw nsw i64 %87, 1
  %102 = icmp eq i64 %101, %74
  br i1 %102, label %113, label %85

103:
  %104 = phi i64 [ %111, %103 ], [ 0, %98 ]
  %105 = getelementptr inbounds nuw double, ptr %33, i64 %104
  %106 = load double, ptr %105, align 8
  %107 = getelementptr inbounds nuw double, ptr %45, i64 %104
  %108 = load double, ptr %107, align 8
  %109 = fsub double %106, %108
  %110 = call double @enzyme.attach.f64(double %106, double %109) #15
  store double %110, ptr %105, align 8
  %111 = add nuw nsw i64 %104, 1
  %112 = icmp eq i64 %111, %1
  br i1 %112, label %100, label %103

113:
  invoke void @residual(ptr nonnull %33, ptr nonnull %57, i64 %1, ptr %2)
          to label %114 unwind label %96

114:
  call void @enzyme.library.systems.operation.close.double.(i64 %99) #12
  %115 = icmp sgt i64 %1, 0
  br i1 %115, label %117, label %116

116:
  call void @free(ptr %58) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @free(ptr %46) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  call void @free(ptr %34) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @free(ptr %22) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  ret void

117:
  %118 = phi i64 [ %122, %117 ], [ 0, %114 ]
  %119 = getelementptr inbounds nuw double, ptr %33, i64 %118
  %120 = load double, ptr %119, align 8
  %121 = getelementptr inbounds nuw double, ptr %0, i64 %118
  store double %120, ptr %121, align 8
  %122 = add nuw nsw i64 %118, 1
  %123 = icmp eq i64 %122, %1
  br i1 %123, label %116, label %117

124:
  %125 = phi { ptr, i32 } [ %76, %75 ], [ %95, %94 ], [ %97, %96 ]
  call void @free(ptr %58) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @free(ptr %46) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  call void @free(ptr %34) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @free(ptr %22) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  resume { ptr, i32 } %125
}

declare double @enzyme.constant.f64(double noundef) #5

declare i64 @enzyme.iter.i64(i64 noundef, i64 noundef) #5

declare i64 @open_opaquely(ptr noundef, i64 noundef, ptr noundef, ptr noundef) #4

declare void @enzyme.library.systems.operation.divide__double.double.u(i64 noundef, i64 noundef, ptr noundef) #4

declare double @enzyme.attach.f64(double noundef, double noundef) #5

declare void @enzyme.library.systems.operation.close.double.(i64 noundef) #4

define void @times(ptr readonly captures(none) %0) #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %9 = load ptr, ptr %8, align 8
  %10 = load i64, ptr %0, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load ptr, ptr %11, align 8
  call void (ptr, ...) @__enzyme_fwddiff.solver(ptr nonnull @residual, ptr nonnull @enzyme_dup, ptr %3, ptr %5, ptr nonnull @enzyme_dup, ptr %7, ptr %9, ptr nonnull @enzyme_const, i64 %10, ptr nonnull @enzyme_const, ptr %12) #12
  ret void
}

declare void @__enzyme_fwddiff.solver(ptr noundef, ...) #4

define ptr @record_transposed(ptr readonly captures(none) %0) #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %9 = load ptr, ptr %8, align 8
  %10 = load i64, ptr %0, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load ptr, ptr %11, align 8
  %13 = call ptr (ptr, ...) @__enzyme_augmentfwd.solver(ptr nonnull @residual, ptr nonnull @enzyme_dup, ptr %3, ptr %5, ptr nonnull @enzyme_dup, ptr %7, ptr %9, ptr nonnull @enzyme_const, i64 %10, ptr nonnull @enzyme_const, ptr %12) #12
  ret ptr %13
}

declare ptr @__enzyme_augmentfwd.solver(ptr noundef, ...) #4

define void @sweep_transposed(ptr readonly captures(none) %0, ptr %1) #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = load ptr, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %10 = load ptr, ptr %9, align 8
  %11 = load i64, ptr %0, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %13 = load ptr, ptr %12, align 8
  call void (ptr, ...) @__enzyme_reverse.solver(ptr nonnull @residual, ptr nonnull @enzyme_dup, ptr %4, ptr %6, ptr nonnull @enzyme_dup, ptr %8, ptr %10, ptr nonnull @enzyme_const, i64 %11, ptr nonnull @enzyme_const, ptr %13, ptr nonnull @enzyme_nofree, ptr %1) #12
  ret void
}

declare void @__enzyme_reverse.solver(ptr noundef, ...) #4

define void @pull_back(ptr readonly captures(none) %0, ptr %1, ptr %2, i64 %3, ptr %4) #7 {
  %6 = icmp ult i64 %3, 2305843009213693951
  br i1 %6, label %7, label %10

7:
  %8 = shl nuw i64 %3, 3
  %9 = call noalias ptr @malloc(i64 %8) #13
  br label %10

10:
  %11 = phi ptr [ %9, %7 ], [ null, %5 ]
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %14

13:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #14
  unreachable

14:
  br i1 %6, label %15, label %18

15:
  %16 = shl nuw i64 %3, 3
  %17 = call noalias ptr @malloc(i64 %16) #13
  br label %18

18:
  %19 = phi ptr [ %17, %15 ], [ null, %14 ]
  %20 = icmp eq ptr %19, null
  br i1 %20, label %23, label %21

21:
  %22 = icmp sgt i64 %3, 0
  br i1 %22, label %25, label %24

23:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #14
  unreachable

24:
  call void (ptr, ...) @__enzyme_autodiff.solver(ptr nonnull @residual, ptr nonnull @enzyme_dup, ptr %2, ptr %1, ptr nonnull @enzyme_dup, ptr nonnull %11, ptr nonnull %19, ptr nonnull @enzyme_const, i64 %3, ptr nonnull @enzyme_const, ptr %4) #12
  call void @free(ptr %11) #12
  call void @free(ptr %19) #12
  ret void

25:
  %26 = phi i64 [ %31, %25 ], [ 0, %21 ]
  %27 = getelementptr inbounds nuw double, ptr %0, i64 %26
  %28 = load double, ptr %27, align 8
  %29 = getelementptr inbounds nuw double, ptr %19, i64 %26
  store double %28, ptr %29, align 8
  %30 = getelementptr inbounds nuw double, ptr %1, i64 %26
  store double 0.000000e+00, ptr %30, align 8
  %31 = add nuw nsw i64 %26, 1
  %32 = icmp eq i64 %31, %3
  br i1 %32, label %24, label %25
}

declare void @__enzyme_autodiff.solver(ptr noundef, ...) #4

declare void @free(ptr allocptr captures(none)) #8

define ptr @record_plain(ptr readonly captures(none) %0) #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load ptr, ptr %10, align 8
  %12 = load i64, ptr %0, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = load ptr, ptr %13, align 8
  %15 = call ptr (ptr, ...) @__enzyme_augmentfwd.solver(ptr nonnull @pull_back, ptr nonnull @enzyme_dup, ptr %3, ptr %5, ptr nonnull @enzyme_dup, ptr %7, ptr %9, ptr nonnull @enzyme_const, ptr %11, ptr nonnull @enzyme_const, i64 %12, ptr nonnull @enzyme_const, ptr %14) #12
  ret ptr %15
}

define void @sweep_plain(ptr readonly captures(none) %0, ptr %1) #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %4 = load ptr, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %12 = load ptr, ptr %11, align 8
  %13 = load i64, ptr %0, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %15 = load ptr, ptr %14, align 8
  call void (ptr, ...) @__enzyme_reverse.solver(ptr nonnull @pull_back, ptr nonnull @enzyme_dup, ptr %4, ptr %6, ptr nonnull @enzyme_dup, ptr %8, ptr %10, ptr nonnull @enzyme_const, ptr %12, ptr nonnull @enzyme_const, i64 %13, ptr nonnull @enzyme_const, ptr %15, ptr nonnull @enzyme_nofree, ptr %1) #12
  ret void
}

define i64 @open_at(ptr %0, i64 %1, ptr %2, ptr %3) #6 {
  %5 = alloca %struct.Site, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #12
  store ptr @users_place, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 8, ptr %6, align 8
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store ptr @times, ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store ptr @record_plain, ptr %8, align 8
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store ptr @sweep_plain, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 40
  store ptr @record_transposed, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 48
  store ptr @sweep_transposed, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %5, i64 56
  store ptr @users_apply, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 64
  store ptr @users_release, ptr %13, align 8
  %14 = call i64 @enzyme.library.systems.open(ptr nonnull %5, ptr %0, i64 %1, ptr %2, ptr %3) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #12
  ret i64 %14
}

declare void @users_apply(ptr noundef, i32 noundef, ptr noundef)

declare void @users_release(ptr noundef)

declare i64 @enzyme.library.systems.open(ptr noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef) #4

declare noalias ptr @malloc(i64 noundef) #9

declare void @enzyme.runtime.fail(ptr noundef) #10

declare i64 @llvm.smax.i64(i64, i64) #11

attributes #0 = { noinline }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nounwind }
attributes #7 = { noinline nounwind }
attributes #8 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #9 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) }
attributes #10 = { noreturn nounwind }
attributes #11 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { nounwind }
attributes #13 = { nounwind allocsize(0) }
attributes #14 = { noreturn nounwind }
attributes #15 = { nounwind willreturn memory(none) }
