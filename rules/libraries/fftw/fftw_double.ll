; Generated from fftw_double.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Dimension = type { i64, i64, i64 }
%struct.Geometry = type { i64, i64, i64, i64, i64, i64, [12 x %struct.Dimension], [12 x i32] }

@fftw_version = external constant [0 x i8], align 1
@.str = private unnamed_addr constant [10 x i8] c"fftw-3.3.\00", align 1
@.str.1 = private unnamed_addr constant [80 x i8] c"error: the rules for FFTW are for its version 3.3, and this is another library\0A\00", align 1
@.str.2 = private unnamed_addr constant [94 x i8] c"error: cannot differentiate this kind of plan: only transforms within one process have rules\0A\00", align 1
@.str.3 = private unnamed_addr constant [63 x i8] c"error: cannot differentiate a plan of more than 12 dimensions\0A\00", align 1
@.str.4 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.5 = private unnamed_addr constant [58 x i8] c"error: FFTW has no plan for the transpose of a transform\0A\00", align 1
@.str.6 = private unnamed_addr constant [107 x i8] c"error: cannot differentiate a plan whose real and imaginary parts are in two arrays\0Ahelp: interleave them\0A\00", align 1
@is_locked = internal global i8 0, align 1
@held = internal global ptr null, align 8
@.str.7 = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1

define void @describe.primal(ptr readonly captures(none) %0, ptr captures(none) %1, ptr readonly captures(none) %2) #0 {
  %4 = call i32 @strncmp(ptr nonnull dereferenceable(1) @fftw_version, ptr nonnull dereferenceable(10) @.str, i64 9) #19
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %7, label %6

6:
  call fastcc void @fail_at(ptr %2, ptr nonnull @.str.1) #20
  unreachable

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load ptr, ptr %8, align 8
  %10 = load ptr, ptr %9, align 8
  %11 = load i32, ptr %10, align 4
  %12 = sext i32 %11 to i64
  %13 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %14 = load ptr, ptr %13, align 8
  %15 = load i32, ptr %14, align 8
  %16 = call i32 @llvm.umax.i32(i32 %15, i32 1)
  %17 = sext i32 %16 to i64
  store i64 %12, ptr %1, align 8
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %18, i8 0, i64 16, i1 false)
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 24
  store i64 %17, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 32
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(352) %20, i8 0, i64 352, i1 false)
  switch i32 %11, label %57 [
    i32 1, label %21
    i32 2, label %33
    i32 3, label %41
  ]

21:
  %22 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %25 = load i64, ptr %24, align 8
  %26 = call fastcc i64 @interleaved(i64 %23, i64 %25, ptr %2)
  store i64 %26, ptr %20, align 8
  %27 = getelementptr inbounds nuw i8, ptr %9, i64 40
  %28 = load i64, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %9, i64 48
  %30 = load i64, ptr %29, align 8
  %31 = call fastcc i64 @interleaved(i64 %28, i64 %30, ptr %2)
  %32 = getelementptr inbounds nuw i8, ptr %1, i64 40
  store i64 %31, ptr %32, align 8
  br label %58

33:
  %34 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %35 = load i64, ptr %34, align 8
  %36 = and i64 %35, -4
  store i64 %36, ptr %20, align 8
  %37 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %38 = load i64, ptr %37, align 8
  %39 = and i64 %38, -4
  %40 = getelementptr inbounds nuw i8, ptr %1, i64 40
  store i64 %39, ptr %40, align 8
  br label %58

41:
  %42 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %43 = load i64, ptr %42, align 8
  %44 = and i64 %43, -4
  %45 = getelementptr inbounds nuw i8, ptr %9, i64 40
  %46 = load i64, ptr %45, align 8
  %47 = getelementptr inbounds nuw i8, ptr %9, i64 48
  %48 = load i64, ptr %47, align 8
  %49 = call fastcc i64 @interleaved(i64 %46, i64 %48, ptr %2)
  %50 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %51 = load i32, ptr %50, align 8
  %52 = icmp eq i32 %51, 4
  %53 = zext i1 %52 to i64
  store i64 %53, ptr %18, align 8
  %54 = select i1 %52, i64 %49, i64 %44
  store i64 %54, ptr %20, align 8
  %55 = select i1 %52, i64 %44, i64 %49
  %56 = getelementptr inbounds nuw i8, ptr %1, i64 40
  store i64 %55, ptr %56, align 8
  br label %58

57:
  call fastcc void @fail_at(ptr %2, ptr nonnull @.str.2) #20
  unreachable

58:
  %59 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %60 = load ptr, ptr %59, align 8
  %61 = load i32, ptr %60, align 8
  %62 = icmp eq i32 %61, 2147483647
  br i1 %62, label %141, label %63

63:
  %64 = sext i32 %61 to i64
  %65 = load i64, ptr %19, align 8
  %66 = add nsw i64 %65, %64
  %67 = icmp sgt i64 %66, 12
  br i1 %67, label %75, label %68

68:
  %69 = load ptr, ptr %59, align 8
  %70 = load i32, ptr %69, align 8
  %71 = icmp sgt i32 %70, 0
  br i1 %71, label %72, label %76

72:
  %73 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %74 = getelementptr inbounds nuw i8, ptr %1, i64 16
  br label %84

75:
  call fastcc void @fail_at(ptr %2, ptr nonnull @.str.3) #20
  unreachable

76:
  %77 = load i64, ptr %19, align 8
  %78 = icmp sgt i64 %77, 0
  br i1 %78, label %79, label %97

79:
  %80 = getelementptr inbounds nuw i8, ptr %9, i64 40
  %81 = getelementptr inbounds nuw i8, ptr %1, i64 336
  %82 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %83 = getelementptr inbounds nuw i8, ptr %1, i64 48
  br label %100

84:
  %85 = phi i64 [ 0, %72 ], [ %92, %84 ]
  %86 = load i64, ptr %74, align 8
  %87 = add nsw i64 %86, 1
  store i64 %87, ptr %74, align 8
  %88 = getelementptr inbounds %struct.Dimension, ptr %73, i64 %86
  %89 = load ptr, ptr %59, align 8
  %90 = getelementptr inbounds nuw i8, ptr %89, i64 8
  %91 = getelementptr inbounds nuw %struct.Dimension, ptr %90, i64 %85
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %88, ptr nonnull align 8 dereferenceable(24) %91, i64 24, i1 false)
  %92 = add nuw nsw i64 %85, 1
  %93 = load ptr, ptr %59, align 8
  %94 = load i32, ptr %93, align 8
  %95 = sext i32 %94 to i64
  %96 = icmp slt i64 %92, %95
  br i1 %96, label %84, label %76

97:
  %98 = load i64, ptr %1, align 8
  %99 = icmp eq i64 %98, 3
  br i1 %99, label %131, label %141

100:
  %101 = phi i64 [ 0, %79 ], [ %128, %127 ]
  %102 = load i64, ptr %1, align 8
  %103 = icmp eq i64 %102, 2
  br i1 %103, label %104, label %111

104:
  %105 = load ptr, ptr %13, align 8
  %106 = load i32, ptr %105, align 8
  %107 = icmp eq i32 %106, 0
  br i1 %107, label %111, label %108

108:
  %109 = getelementptr inbounds nuw i32, ptr %80, i64 %101
  %110 = load i32, ptr %109, align 4
  br label %111

111:
  %112 = phi i32 [ %110, %108 ], [ 8, %104 ], [ 8, %100 ]
  %113 = load i64, ptr %82, align 8
  %114 = getelementptr inbounds i32, ptr %81, i64 %113
  store i32 %112, ptr %114, align 4
  %115 = load i64, ptr %82, align 8
  %116 = add nsw i64 %115, 1
  store i64 %116, ptr %82, align 8
  %117 = getelementptr inbounds %struct.Dimension, ptr %83, i64 %115
  %118 = load ptr, ptr %13, align 8
  %119 = load i32, ptr %118, align 8
  %120 = icmp eq i32 %119, 0
  br i1 %120, label %124, label %121

121:
  %122 = getelementptr inbounds nuw i8, ptr %118, i64 8
  %123 = getelementptr inbounds nuw %struct.Dimension, ptr %122, i64 %101
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %117, ptr nonnull align 8 dereferenceable(24) %123, i64 24, i1 false)
  br label %127

124:
  store i64 1, ptr %117, align 8
  %125 = getelementptr inbounds nuw i8, ptr %117, i64 8
  store i64 2, ptr %125, align 8
  %126 = getelementptr inbounds nuw i8, ptr %117, i64 16
  store i64 2, ptr %126, align 8
  br label %127

127:
  %128 = add nuw nsw i64 %101, 1
  %129 = load i64, ptr %19, align 8
  %130 = icmp sgt i64 %129, %128
  br i1 %130, label %100, label %97

131:
  %132 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %133 = load i64, ptr %132, align 8
  %134 = getelementptr %struct.Dimension, ptr %19, i64 %133
  %135 = load i64, ptr %18, align 8
  %136 = icmp eq i64 %135, 0
  %137 = select i1 %136, i64 8, i64 16
  %138 = getelementptr inbounds nuw i8, ptr %134, i64 %137
  %139 = load i64, ptr %138, align 8
  %140 = sdiv i64 %139, 2
  store i64 %140, ptr %138, align 8
  br label %141

141:
  ret void
}

declare i32 @strncmp(ptr captures(none), ptr captures(none), i64 noundef) #1

define internal fastcc void @fail_at(ptr readonly captures(none) %0, ptr readonly captures(none) %1) unnamed_addr #2 {
  %3 = call i64 @strlen(ptr nonnull dereferenceable(1) %0) #19
  %4 = call i64 @strlen(ptr nonnull dereferenceable(1) %1) #19
  %5 = add i64 %3, 1
  %6 = add i64 %5, %4
  %7 = alloca i8, i64 %6, align 16
  %8 = call ptr @strcpy(ptr nonnull dereferenceable(1) %7, ptr nonnull dereferenceable(1) %0) #21
  %9 = call ptr @strcat(ptr nonnull dereferenceable(1) %7, ptr nonnull dereferenceable(1) %1) #21
  call void @enzyme.runtime.fail(ptr nonnull %7) #22
  unreachable
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

define internal fastcc range(i64 0, -3) i64 @interleaved(i64 %0, i64 %1, ptr readonly captures(none) %2) unnamed_addr #6 {
  %4 = and i64 %0, -4
  %5 = and i64 %1, -4
  %6 = sub i64 %4, %5
  %7 = call i64 @llvm.abs.i64(i64 %6, i1 true)
  %8 = icmp eq i64 %7, 8
  br i1 %8, label %10, label %9

9:
  call fastcc void @fail_at(ptr %2, ptr nonnull @.str.6) #20
  unreachable

10:
  %11 = call i64 @llvm.umin.i64(i64 %4, i64 %5)
  ret i64 %11
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define void @hold.primal(ptr %0) #0 {
  %2 = call fastcc ptr @find_held(ptr %0)
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %11

5:
  %6 = call noalias dereferenceable_or_null(32) ptr @calloc(i64 32, i64 1) #23
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %9

8:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #22
  unreachable

9:
  store ptr %6, ptr %2, align 8
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store ptr %0, ptr %10, align 8
  br label %11

11:
  %12 = load ptr, ptr %2, align 8
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %14 = load i64, ptr %13, align 8
  %15 = add nsw i64 %14, 1
  store i64 %15, ptr %13, align 8
  store atomic i8 0, ptr @is_locked release, align 1
  call void @enzyme.tape.defer(ptr nonnull @let_go, ptr %0, i64 0, i64 0) #21
  ret void
}

define internal fastcc ptr @find_held(ptr readnone captures(address) %0) unnamed_addr #7 {
  br label %2

2:
  %3 = atomicrmw xchg ptr @is_locked, i8 1 acquire, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %5, label %2

5:
  %6 = phi ptr [ %7, %9 ], [ @held, %2 ]
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %13, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %11 = load ptr, ptr %10, align 8
  %12 = icmp eq ptr %11, %0
  br i1 %12, label %13, label %5

13:
  ret ptr %6
}

declare void @enzyme.tape.defer(ptr noundef, ptr noundef, i64 noundef, i64 noundef) #8

define internal void @let_go(ptr %0) #0 {
  %2 = call fastcc ptr @find_held(ptr %0)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %5 = load i64, ptr %4, align 8
  %6 = add nsw i64 %5, -1
  store i64 %6, ptr %4, align 8
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %8, label %15

8:
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %13, label %12

12:
  call void @fftw_destroy_plan(ptr %0) #21
  br label %13

13:
  %14 = load ptr, ptr %3, align 8
  store ptr %14, ptr %2, align 8
  call void @free(ptr %3) #21
  br label %15

15:
  store atomic i8 0, ptr @is_locked release, align 1
  ret void
}

define void @destroy.primal(ptr %0) #0 {
  %2 = call fastcc ptr @find_held(ptr %0)
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %7, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i64 1, ptr %6, align 8
  br label %8

7:
  call void @fftw_destroy_plan(ptr %0) #21
  br label %8

8:
  store atomic i8 0, ptr @is_locked release, align 1
  ret void
}

declare void @fftw_destroy_plan(ptr noundef) #8

define void @execute.primal(ptr %0, ptr %1, ptr readnone captures(none) %2, ptr %3) #0 {
  %5 = alloca %struct.Geometry, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #21
  call void @describe.primal(ptr %0, ptr nonnull %5, ptr nonnull @.str.4)
  %6 = load i64, ptr %5, align 8
  switch i64 %6, label %9 [
    i64 1, label %7
    i64 2, label %8
  ]

7:
  call void @fftw_execute_dft(ptr %0, ptr %1, ptr %3) #21
  br label %15

8:
  call void @fftw_execute_r2r(ptr %0, ptr %1, ptr %3) #21
  br label %15

9:
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %14, label %13

13:
  call void @fftw_execute_dft_c2r(ptr %0, ptr %1, ptr %3) #21
  br label %15

14:
  call void @fftw_execute_dft_r2c(ptr %0, ptr %1, ptr %3) #21
  br label %15

15:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #21
  ret void
}

declare void @fftw_execute_dft(ptr noundef, ptr noundef, ptr noundef) #8

declare void @fftw_execute_r2r(ptr noundef, ptr noundef, ptr noundef) #8

declare void @fftw_execute_dft_c2r(ptr noundef, ptr noundef, ptr noundef) #8

declare void @fftw_execute_dft_r2c(ptr noundef, ptr noundef, ptr noundef) #8

define void @__enzyme_body_fftw_execute_dft(ptr %0, ptr %1, ptr %2) #0 {
  call void @operation.execute.double.iros.stops(ptr %0, ptr %1, ptr %1, ptr %2) #21
  ret void
}

declare void @operation.execute.double.iros.stops(ptr noundef, ptr noundef, ptr noundef, ptr noundef) #8

define void @__enzyme_body_fftw_execute_dft_r2c(ptr %0, ptr %1, ptr %2) #0 {
  call void @operation.execute.double.iros.stops(ptr %0, ptr %1, ptr %1, ptr %2) #21
  ret void
}

define void @__enzyme_body_fftw_execute_dft_c2r(ptr %0, ptr %1, ptr %2) #0 {
  call void @operation.execute.double.iros.stops(ptr %0, ptr %1, ptr %1, ptr %2) #21
  ret void
}

define void @__enzyme_body_fftw_execute_r2r(ptr %0, ptr %1, ptr %2) #0 {
  call void @operation.execute.double.iros.stops(ptr %0, ptr %1, ptr %1, ptr %2) #21
  ret void
}

define void @__enzyme_body_fftw_execute(ptr %0) #0 {
  %2 = alloca %struct.Geometry, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #21
  call void @operation.describe.double.ioi(ptr %0, ptr nonnull %2, ptr nonnull @.str.4) #21
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %4 = load i64, ptr %3, align 8
  %5 = call ptr @enzyme.fftw.array.double(ptr %0, i64 %4, i64 0) #21
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %7 = load i64, ptr %6, align 8
  %8 = call ptr @enzyme.fftw.array.double(ptr %0, i64 %7, i64 1) #21
  call void @operation.execute.double.iros.stops(ptr %0, ptr %5, ptr %5, ptr %8) #21
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #21
  ret void
}

declare void @operation.describe.double.ioi(ptr noundef, ptr noundef, ptr noundef) #8

declare ptr @enzyme.fftw.array.double(ptr noundef, i64 noundef, i64 noundef) #8

define void @__enzyme_body_fftw_destroy_plan(ptr %0) #0 {
  call void @operation.destroy.double.i(ptr %0) #21
  ret void
}

declare void @operation.destroy.double.i(ptr noundef) #8

define void @__enzyme_body_fftw_cleanup() #9 {
  ret void
}

define ptr @__enzyme_body_fftw_alloc_real(i64 %0) #0 {
  %2 = shl i64 %0, 3
  %3 = call ptr @fftw_malloc(i64 %2) #21
  ret ptr %3
}

declare ptr @fftw_malloc(i64 noundef) #8

define ptr @__enzyme_body_fftw_alloc_complex(i64 %0) #0 {
  %2 = shl i64 %0, 4
  %3 = call ptr @fftw_malloc(i64 %2) #21
  ret ptr %3
}

define void @partner.primal(ptr %0, ptr %1, ptr %2, ptr captures(none) %3) #0 {
  %5 = alloca [12 x i32], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #21
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %9 = load i64, ptr %8, align 8
  %10 = sub nsw i64 %7, %9
  %11 = trunc i64 %10 to i32
  %12 = icmp sgt i64 %9, 0
  br i1 %12, label %13, label %60

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %15 = shl i64 %10, 32
  %16 = ashr exact i64 %15, 30
  %17 = getelementptr i8, ptr %14, i64 %16
  br label %21

18:
  %19 = icmp eq i32 %46, 0
  %20 = call fastcc ptr @find_held(ptr null)
  br i1 %19, label %62, label %49

21:
  %22 = phi i64 [ 0, %13 ], [ %47, %36 ]
  %23 = phi i32 [ 0, %13 ], [ %46, %36 ]
  %24 = getelementptr i32, ptr %17, i64 %22
  %25 = load i32, ptr %24, align 4
  switch i32 %25, label %26 [
    i32 0, label %36
    i32 4, label %35
  ]

26:
  %27 = and i32 %25, -5
  %28 = icmp eq i32 %27, 10
  br i1 %28, label %29, label %31

29:
  %30 = or disjoint i32 %25, 1
  br label %36

31:
  %32 = icmp eq i32 %27, 11
  %33 = sext i1 %32 to i32
  %34 = add nsw i32 %25, %33
  br label %36

35:
  br label %36

36:
  %37 = phi i32 [ 4, %21 ], [ %34, %31 ], [ %30, %29 ], [ 0, %35 ]
  %38 = icmp eq i32 %37, 0
  %39 = icmp eq i32 %37, 4
  %40 = add nsw i32 %37, -6
  %41 = select i1 %39, i32 1, i32 %40
  %42 = select i1 %38, i32 0, i32 %41
  %43 = getelementptr inbounds nuw i32, ptr %5, i64 %22
  store i32 %42, ptr %43, align 4
  %44 = icmp ne i32 %37, %25
  %45 = zext i1 %44 to i32
  %46 = or i32 %23, %45
  %47 = add nuw nsw i64 %22, 1
  %48 = icmp eq i64 %47, %9
  br i1 %48, label %18, label %21

49:
  %50 = load i64, ptr %8, align 8
  %51 = trunc i64 %50 to i32
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %53 = shl i64 %10, 32
  %54 = ashr exact i64 %53, 32
  %55 = getelementptr inbounds %struct.Dimension, ptr %52, i64 %54
  %56 = call ptr @fftw_plan_guru64_r2r(i32 %51, ptr nonnull %55, i32 %11, ptr nonnull %52, ptr %1, ptr %2, ptr nonnull %5, i32 64) #21
  store ptr %56, ptr %3, align 8
  store atomic i8 0, ptr @is_locked release, align 1
  %57 = load ptr, ptr %3, align 8
  %58 = icmp eq ptr %57, null
  br i1 %58, label %59, label %63

59:
  call void @enzyme.runtime.fail(ptr nonnull @.str.5) #22
  unreachable

60:
  %61 = call fastcc ptr @find_held(ptr null)
  br label %62

62:
  store ptr null, ptr %3, align 8
  store atomic i8 0, ptr @is_locked release, align 1
  br label %63

63:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #21
  ret void
}

declare ptr @fftw_plan_guru64_r2r(i32 noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef) #8

declare void @enzyme.runtime.fail(ptr noundef) #10

define void @execute.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = alloca %struct.Geometry, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #21
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %5 = load ptr, ptr %4, align 8
  call void @operation.describe.double.ioi(ptr %3, ptr nonnull %2, ptr %5) #21
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %7 = load ptr, ptr %6, align 8
  %8 = icmp ne ptr %7, null
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %10 = load i64, ptr %9, align 8
  %11 = icmp ne i64 %10, 0
  %12 = select i1 %8, i1 %11, i1 false
  br i1 %12, label %13, label %101

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %15 = load ptr, ptr %14, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %26, label %17

17:
  %18 = icmp sgt i64 %10, 0
  %19 = add nsw i64 %10, -1
  %20 = load i64, ptr %2, align 8
  %21 = icmp ne i64 %20, 3
  %22 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %25 = getelementptr inbounds nuw i8, ptr %2, i64 48
  br label %27

26:
  call fastcc void @clear(ptr %2, ptr nonnull %7, i32 1)
  br label %101

27:
  %28 = phi i64 [ 0, %17 ], [ %58, %53 ]
  %29 = phi i64 [ 0, %17 ], [ %56, %53 ]
  %30 = phi i64 [ 0, %17 ], [ %57, %53 ]
  br i1 %18, label %31, label %53

31:
  %32 = icmp eq i64 %23, %28
  %33 = icmp eq i64 %28, 0
  %34 = select i1 %33, i64 56, i64 64
  %35 = getelementptr inbounds nuw i8, ptr %2, i64 %34
  br label %60

36:
  %37 = and i64 %56, 1
  %38 = add nuw nsw i64 %37, %56
  %39 = and i64 %57, 1
  %40 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %41 = load i64, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %43 = load i64, ptr %42, align 8
  %44 = icmp ne i64 %41, %43
  %45 = add nuw i64 %57, 2
  %46 = add nuw i64 %45, %39
  %47 = add nsw i64 %46, %38
  %48 = zext i1 %44 to i64
  %49 = shl i64 %47, %48
  %50 = shl i64 %49, 3
  %51 = call noalias ptr @malloc(i64 %50) #24
  %52 = icmp eq ptr %51, null
  br i1 %52, label %86, label %87

53:
  %54 = phi i64 [ 0, %27 ], [ %81, %75 ]
  %55 = phi i64 [ 2, %27 ], [ %83, %75 ]
  %56 = call i64 @llvm.smax.i64(i64 %54, i64 %29)
  %57 = call i64 @llvm.smax.i64(i64 %55, i64 %30)
  %58 = add nuw nsw i64 %28, 1
  %59 = icmp eq i64 %28, 0
  br i1 %59, label %27, label %36

60:
  %61 = phi i64 [ 0, %31 ], [ %84, %75 ]
  %62 = phi i64 [ 2, %31 ], [ %83, %75 ]
  %63 = phi i64 [ 0, %31 ], [ %81, %75 ]
  %64 = icmp ne i64 %61, %19
  %65 = select i1 %64, i1 true, i1 %21
  %66 = select i1 %65, i1 true, i1 %32
  br i1 %66, label %71, label %67

67:
  %68 = getelementptr inbounds nuw %struct.Dimension, ptr %24, i64 %61
  %69 = load i64, ptr %68, align 8
  %70 = sdiv i64 %69, 2
  br label %75

71:
  %72 = getelementptr inbounds nuw %struct.Dimension, ptr %25, i64 %61
  %73 = load i64, ptr %72, align 8
  %74 = add nsw i64 %73, -1
  br label %75

75:
  %76 = phi i64 [ %70, %67 ], [ %74, %71 ]
  %77 = getelementptr inbounds nuw %struct.Dimension, ptr %35, i64 %61
  %78 = load i64, ptr %77, align 8
  %79 = mul nsw i64 %78, %76
  %80 = call i64 @llvm.smin.i64(i64 %79, i64 0)
  %81 = sub nsw i64 %63, %80
  %82 = call i64 @llvm.smax.i64(i64 %79, i64 0)
  %83 = add nuw nsw i64 %82, %62
  %84 = add nuw nsw i64 %61, 1
  %85 = icmp eq i64 %84, %10
  br i1 %85, label %53, label %60

86:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #22
  unreachable

87:
  %88 = getelementptr inbounds nuw double, ptr %51, i64 %38
  %89 = lshr i64 %41, 3
  %90 = and i64 %89, 1
  %91 = getelementptr inbounds nuw double, ptr %88, i64 %90
  %92 = icmp eq i64 %41, %43
  %93 = select i1 %92, i64 0, i64 %47
  %94 = getelementptr inbounds double, ptr %51, i64 %93
  %95 = getelementptr inbounds nuw double, ptr %94, i64 %38
  %96 = lshr i64 %43, 3
  %97 = and i64 %96, 1
  %98 = getelementptr inbounds nuw double, ptr %95, i64 %97
  call fastcc void @transfer(ptr %2, ptr nonnull %15, i32 0, ptr nonnull %91, i32 0, double 1.000000e+00, i32 0)
  %99 = load ptr, ptr %0, align 8
  call void @operation.execute.double.iros.stops(ptr %99, ptr nonnull %91, ptr nonnull %91, ptr nonnull %98) #21
  %100 = load ptr, ptr %6, align 8
  call fastcc void @transfer(ptr %2, ptr nonnull %98, i32 1, ptr %100, i32 1, double 1.000000e+00, i32 0)
  call void @free(ptr %51) #21
  br label %101

101:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #21
  ret void
}

define internal fastcc void @clear(ptr nonnull readonly captures(none) %0, ptr writeonly captures(none) %1, i32 range(i32 0, 2) %2) unnamed_addr #11 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8
  %6 = add nsw i64 %5, -1
  %7 = load i64, ptr %0, align 8
  %8 = icmp eq i64 %7, 3
  br i1 %8, label %9, label %20

9:
  %10 = zext nneg i32 %2 to i64
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = icmp eq i64 %12, %10
  br i1 %13, label %20, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %16 = getelementptr inbounds %struct.Dimension, ptr %15, i64 %6
  %17 = load i64, ptr %16, align 8
  %18 = sdiv i64 %17, 2
  %19 = add nsw i64 %18, 1
  br label %24

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %22 = getelementptr inbounds %struct.Dimension, ptr %21, i64 %6
  %23 = load i64, ptr %22, align 8
  br label %24

24:
  %25 = phi i64 [ %19, %14 ], [ %23, %20 ]
  %26 = getelementptr i8, ptr %0, i64 24
  %27 = getelementptr %struct.Dimension, ptr %26, i64 %5
  %28 = icmp eq i32 %2, 0
  %29 = select i1 %28, i64 8, i64 16
  %30 = getelementptr inbounds nuw i8, ptr %27, i64 %29
  %31 = load i64, ptr %30, align 8
  %32 = load i64, ptr %0, align 8
  switch i64 %32, label %39 [
    i64 1, label %40
    i64 3, label %33
  ]

33:
  %34 = zext nneg i32 %2 to i64
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %36 = load i64, ptr %35, align 8
  %37 = icmp eq i64 %36, %34
  %38 = select i1 %37, i64 1, i64 2
  br label %40

39:
  br label %40

40:
  %41 = phi i64 [ 2, %24 ], [ %38, %33 ], [ 1, %39 ]
  %42 = call fastcc i64 @rows_of(ptr %0)
  %43 = icmp sgt i64 %42, 0
  br i1 %43, label %44, label %49

44:
  %45 = icmp eq i64 %31, %41
  %46 = icmp sgt i64 %25, 0
  %47 = mul i64 %41, %25
  %48 = icmp sgt i64 %47, 0
  br label %50

49:
  ret void

50:
  %51 = phi i64 [ 0, %44 ], [ %70, %69 ]
  %52 = call fastcc i64 @row_at(ptr %0, i64 %51, i32 %2, i32 0)
  %53 = getelementptr inbounds double, ptr %1, i64 %52
  br i1 %45, label %55, label %54

54:
  br i1 %46, label %61, label %69

55:
  br i1 %48, label %56, label %69

56:
  %57 = phi i64 [ %59, %56 ], [ 0, %55 ]
  %58 = getelementptr inbounds nuw double, ptr %53, i64 %57
  store double 0.000000e+00, ptr %58, align 8
  %59 = add nuw nsw i64 %57, 1
  %60 = icmp eq i64 %59, %47
  br i1 %60, label %69, label %56

61:
  %62 = phi i64 [ %67, %61 ], [ 0, %54 ]
  %63 = mul nsw i64 %62, %31
  %64 = getelementptr double, ptr %53, i64 %63
  %65 = getelementptr double, ptr %64, i64 %41
  %66 = getelementptr i8, ptr %65, i64 -8
  store double 0.000000e+00, ptr %66, align 8
  store double 0.000000e+00, ptr %64, align 8
  %67 = add nuw nsw i64 %62, 1
  %68 = icmp eq i64 %67, %25
  br i1 %68, label %69, label %61

69:
  %70 = add nuw nsw i64 %51, 1
  %71 = icmp eq i64 %70, %42
  br i1 %71, label %49, label %50
}

define internal fastcc void @transfer(ptr nonnull readonly captures(none) %0, ptr readonly captures(none) %1, i32 range(i32 0, 2) %2, ptr captures(none) %3, i32 range(i32 0, 2) %4, double %5, i32 range(i32 0, 2) %6) unnamed_addr #11 {
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load i64, ptr %8, align 8
  %10 = add nsw i64 %9, -1
  %11 = load i64, ptr %0, align 8
  %12 = icmp eq i64 %11, 3
  br i1 %12, label %13, label %24

13:
  %14 = zext nneg i32 %4 to i64
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, %14
  br i1 %17, label %24, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %20 = getelementptr inbounds %struct.Dimension, ptr %19, i64 %10
  %21 = load i64, ptr %20, align 8
  %22 = sdiv i64 %21, 2
  %23 = add nsw i64 %22, 1
  br label %28

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %26 = getelementptr inbounds %struct.Dimension, ptr %25, i64 %10
  %27 = load i64, ptr %26, align 8
  br label %28

28:
  %29 = phi i64 [ %23, %18 ], [ %27, %24 ]
  %30 = getelementptr %struct.Dimension, ptr %0, i64 %9
  %31 = icmp eq i32 %2, 0
  %32 = getelementptr i8, ptr %30, i64 40
  %33 = getelementptr i8, ptr %30, i64 32
  %34 = select i1 %31, ptr %33, ptr %32
  %35 = load i64, ptr %34, align 8
  %36 = icmp eq i32 %4, 0
  %37 = select i1 %36, ptr %33, ptr %32
  %38 = load i64, ptr %37, align 8
  %39 = call fastcc i64 @rows_of(ptr %0)
  %40 = icmp sgt i64 %39, 0
  br i1 %40, label %41, label %52

41:
  %42 = zext nneg i32 %4 to i64
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %44 = icmp eq i32 %6, 0
  %45 = icmp sgt i64 %29, 0
  %46 = icmp sgt i64 %29, 0
  %47 = icmp sgt i64 %29, 0
  %48 = icmp eq i32 %6, 0
  %49 = icmp ne i64 %38, 1
  %50 = icmp ne i64 %35, 1
  %51 = or i1 %49, %50
  br label %53

52:
  ret void

53:
  %54 = phi i64 [ 0, %41 ], [ %138, %137 ]
  %55 = call fastcc i64 @row_at(ptr %0, i64 %54, i32 %2, i32 0)
  %56 = getelementptr inbounds double, ptr %1, i64 %55
  %57 = call fastcc i64 @row_at(ptr %0, i64 %54, i32 %4, i32 0)
  %58 = getelementptr double, ptr %3, i64 %57
  %59 = load i64, ptr %0, align 8
  switch i64 %59, label %63 [
    i64 1, label %84
    i64 3, label %60
  ]

60:
  %61 = load i64, ptr %43, align 8
  %62 = icmp eq i64 %61, %42
  br i1 %62, label %63, label %84

63:
  br i1 %47, label %64, label %137

64:
  %65 = phi i64 [ %82, %78 ], [ 0, %63 ]
  br i1 %48, label %74, label %66

66:
  %67 = mul nsw i64 %65, %38
  %68 = getelementptr inbounds double, ptr %58, i64 %67
  %69 = load double, ptr %68, align 8
  %70 = mul nsw i64 %65, %35
  %71 = getelementptr inbounds double, ptr %56, i64 %70
  %72 = load double, ptr %71, align 8
  %73 = fadd double %69, %72
  br label %78

74:
  %75 = mul nsw i64 %65, %35
  %76 = getelementptr inbounds double, ptr %56, i64 %75
  %77 = load double, ptr %76, align 8
  br label %78

78:
  %79 = phi double [ %73, %66 ], [ %77, %74 ]
  %80 = mul nsw i64 %65, %38
  %81 = getelementptr inbounds double, ptr %58, i64 %80
  store double %79, ptr %81, align 8
  %82 = add nuw nsw i64 %65, 1
  %83 = icmp eq i64 %82, %29
  br i1 %83, label %137, label %64

84:
  br i1 %44, label %106, label %85

85:
  br i1 %45, label %86, label %137

86:
  br i1 %51, label %87, label %104

87:
  %88 = phi i64 [ %102, %87 ], [ 0, %86 ]
  %89 = mul nsw i64 %88, %35
  %90 = getelementptr inbounds double, ptr %56, i64 %89
  %91 = load double, ptr %90, align 8
  %92 = mul nsw i64 %88, %38
  %93 = getelementptr inbounds double, ptr %58, i64 %92
  %94 = load double, ptr %93, align 8
  %95 = fadd double %91, %94
  store double %95, ptr %93, align 8
  %96 = getelementptr i8, ptr %90, i64 8
  %97 = load double, ptr %96, align 8
  %98 = fmul double %5, %97
  %99 = getelementptr i8, ptr %93, i64 8
  %100 = load double, ptr %99, align 8
  %101 = fadd double %100, %98
  store double %101, ptr %99, align 8
  %102 = add nuw nsw i64 %88, 1
  %103 = icmp eq i64 %102, %29
  br i1 %103, label %137, label %87

104:
  %105 = load double, ptr %58, align 8
  br label %107

106:
  br i1 %46, label %124, label %137

107:
  %108 = phi double [ %105, %104 ], [ %121, %107 ]
  %109 = phi i64 [ 0, %104 ], [ %122, %107 ]
  %110 = mul nuw nsw i64 %109, %35
  %111 = getelementptr inbounds nuw double, ptr %56, i64 %110
  %112 = load double, ptr %111, align 8
  %113 = mul nuw nsw i64 %109, %38
  %114 = getelementptr inbounds nuw double, ptr %58, i64 %113
  %115 = fadd double %112, %108
  store double %115, ptr %114, align 8
  %116 = getelementptr i8, ptr %111, i64 8
  %117 = load double, ptr %116, align 8
  %118 = fmul double %5, %117
  %119 = getelementptr i8, ptr %114, i64 8
  %120 = load double, ptr %119, align 8
  %121 = fadd double %120, %118
  store double %121, ptr %119, align 8
  %122 = add nuw nsw i64 %109, 1
  %123 = icmp eq i64 %122, %29
  br i1 %123, label %137, label %107

124:
  %125 = phi i64 [ %135, %124 ], [ 0, %106 ]
  %126 = mul nsw i64 %125, %35
  %127 = getelementptr inbounds double, ptr %56, i64 %126
  %128 = load double, ptr %127, align 8
  %129 = mul nsw i64 %125, %38
  %130 = getelementptr inbounds double, ptr %58, i64 %129
  store double %128, ptr %130, align 8
  %131 = getelementptr i8, ptr %127, i64 8
  %132 = load double, ptr %131, align 8
  %133 = fmul double %5, %132
  %134 = getelementptr i8, ptr %130, i64 8
  store double %133, ptr %134, align 8
  %135 = add nuw nsw i64 %125, 1
  %136 = icmp eq i64 %135, %29
  br i1 %136, label %137, label %124

137:
  %138 = add nuw nsw i64 %54, 1
  %139 = icmp eq i64 %138, %39
  br i1 %139, label %52, label %53
}

declare void @free(ptr allocptr captures(none)) #12

define void @execute.keep_before(ptr readonly captures(none) %0) #0 {
  %2 = load ptr, ptr %0, align 8
  call void @operation.hold.double.i(ptr %2) #21
  ret void
}

declare void @operation.hold.double.i(ptr noundef) #8

define void @execute.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca %struct.Geometry, align 8
  %3 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #21
  %4 = load ptr, ptr %0, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %6 = load ptr, ptr %5, align 8
  call void @operation.describe.double.ioi(ptr %4, ptr nonnull %2, ptr %6) #21
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, 0
  %13 = select i1 %9, i1 true, i1 %12
  br i1 %13, label %137, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %27, label %18

18:
  %19 = icmp sgt i64 %11, 0
  %20 = add nsw i64 %11, -1
  %21 = load i64, ptr %2, align 8
  %22 = icmp ne i64 %21, 3
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %26 = getelementptr inbounds nuw i8, ptr %2, i64 48
  br label %28

27:
  call fastcc void @clear(ptr %2, ptr nonnull %8, i32 1)
  br label %137

28:
  %29 = phi i64 [ 0, %18 ], [ %59, %54 ]
  %30 = phi i64 [ 0, %18 ], [ %57, %54 ]
  %31 = phi i64 [ 0, %18 ], [ %58, %54 ]
  br i1 %19, label %32, label %54

32:
  %33 = icmp eq i64 %24, %29
  %34 = icmp eq i64 %29, 0
  %35 = select i1 %34, i64 56, i64 64
  %36 = getelementptr inbounds nuw i8, ptr %2, i64 %35
  br label %61

37:
  %38 = and i64 %57, 1
  %39 = add nuw nsw i64 %38, %57
  %40 = and i64 %58, 1
  %41 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %44 = load i64, ptr %43, align 8
  %45 = icmp ne i64 %42, %44
  %46 = add nuw i64 %58, 2
  %47 = add nuw i64 %46, %40
  %48 = add nsw i64 %47, %39
  %49 = zext i1 %45 to i64
  %50 = shl i64 %48, %49
  %51 = shl i64 %50, 3
  %52 = call noalias ptr @malloc(i64 %51) #24
  %53 = icmp eq ptr %52, null
  br i1 %53, label %87, label %88

54:
  %55 = phi i64 [ 0, %28 ], [ %82, %76 ]
  %56 = phi i64 [ 2, %28 ], [ %84, %76 ]
  %57 = call i64 @llvm.smax.i64(i64 %55, i64 %30)
  %58 = call i64 @llvm.smax.i64(i64 %56, i64 %31)
  %59 = add nuw nsw i64 %29, 1
  %60 = icmp eq i64 %29, 0
  br i1 %60, label %28, label %37

61:
  %62 = phi i64 [ 0, %32 ], [ %85, %76 ]
  %63 = phi i64 [ 2, %32 ], [ %84, %76 ]
  %64 = phi i64 [ 0, %32 ], [ %82, %76 ]
  %65 = icmp ne i64 %62, %20
  %66 = select i1 %65, i1 true, i1 %22
  %67 = select i1 %66, i1 true, i1 %33
  br i1 %67, label %72, label %68

68:
  %69 = getelementptr inbounds nuw %struct.Dimension, ptr %25, i64 %62
  %70 = load i64, ptr %69, align 8
  %71 = sdiv i64 %70, 2
  br label %76

72:
  %73 = getelementptr inbounds nuw %struct.Dimension, ptr %26, i64 %62
  %74 = load i64, ptr %73, align 8
  %75 = add nsw i64 %74, -1
  br label %76

76:
  %77 = phi i64 [ %71, %68 ], [ %75, %72 ]
  %78 = getelementptr inbounds nuw %struct.Dimension, ptr %36, i64 %62
  %79 = load i64, ptr %78, align 8
  %80 = mul nsw i64 %79, %77
  %81 = call i64 @llvm.smin.i64(i64 %80, i64 0)
  %82 = sub nsw i64 %64, %81
  %83 = call i64 @llvm.smax.i64(i64 %80, i64 0)
  %84 = add nuw nsw i64 %83, %63
  %85 = add nuw nsw i64 %62, 1
  %86 = icmp eq i64 %85, %11
  br i1 %86, label %54, label %61

87:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #22
  unreachable

88:
  %89 = getelementptr inbounds nuw double, ptr %52, i64 %39
  %90 = lshr i64 %42, 3
  %91 = and i64 %90, 1
  %92 = getelementptr inbounds nuw double, ptr %89, i64 %91
  %93 = icmp eq i64 %42, %44
  %94 = select i1 %93, i64 0, i64 %48
  %95 = getelementptr inbounds double, ptr %52, i64 %94
  %96 = getelementptr inbounds nuw double, ptr %95, i64 %39
  %97 = lshr i64 %44, 3
  %98 = and i64 %97, 1
  %99 = getelementptr inbounds nuw double, ptr %96, i64 %98
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #21
  store ptr null, ptr %3, align 8
  %100 = load i64, ptr %2, align 8
  %101 = icmp eq i64 %100, 3
  br i1 %101, label %102, label %108

102:
  call fastcc void @clear(ptr %2, ptr nonnull %92, i32 0)
  %103 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %104 = load i64, ptr %103, align 8
  %105 = icmp eq i64 %104, 0
  br i1 %105, label %107, label %106

106:
  call fastcc void @fold(ptr %2, i32 1, ptr %8, ptr nonnull %92, double 5.000000e-01, double -1.000000e+00)
  br label %109

107:
  call fastcc void @fold(ptr %2, i32 0, ptr nonnull %92, ptr %8, double 5.000000e-01, double 1.000000e+00)
  br label %109

108:
  call fastcc void @transfer(ptr %2, ptr %8, i32 1, ptr nonnull %92, i32 0, double -1.000000e+00, i32 0)
  br label %109

109:
  %110 = load ptr, ptr %7, align 8
  call fastcc void @clear(ptr %2, ptr %110, i32 1)
  %111 = load i64, ptr %2, align 8
  %112 = icmp eq i64 %111, 2
  br i1 %112, label %113, label %114

113:
  call fastcc void @weigh(ptr %2, ptr nonnull %92, i32 0)
  call void @operation.partner.double.iiio(ptr nonnull %2, ptr nonnull %92, ptr nonnull %99, ptr nonnull %3) #21
  br label %114

114:
  %115 = load ptr, ptr %3, align 8
  %116 = icmp eq ptr %115, null
  br i1 %116, label %117, label %119

117:
  %118 = load ptr, ptr %0, align 8
  br label %119

119:
  %120 = phi ptr [ %118, %117 ], [ %115, %114 ]
  call void @operation.execute.double.iros.stops(ptr %120, ptr nonnull %92, ptr nonnull %92, ptr nonnull %99) #21
  %121 = load i64, ptr %2, align 8
  switch i64 %121, label %123 [
    i64 2, label %122
    i64 3, label %125
  ]

122:
  call fastcc void @weigh(ptr %2, ptr nonnull %99, i32 1)
  br label %123

123:
  %124 = load ptr, ptr %15, align 8
  call fastcc void @transfer(ptr %2, ptr nonnull %99, i32 1, ptr %124, i32 0, double -1.000000e+00, i32 1)
  br label %132

125:
  %126 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %127 = load i64, ptr %126, align 8
  %128 = icmp eq i64 %127, 0
  %129 = load ptr, ptr %15, align 8
  br i1 %128, label %131, label %130

130:
  call fastcc void @fold(ptr %2, i32 1, ptr nonnull %99, ptr %129, double 1.000000e+00, double -1.000000e+00)
  br label %132

131:
  call fastcc void @fold(ptr %2, i32 0, ptr %129, ptr nonnull %99, double 1.000000e+00, double 1.000000e+00)
  br label %132

132:
  %133 = load ptr, ptr %3, align 8
  %134 = icmp eq ptr %133, null
  br i1 %134, label %136, label %135

135:
  call void @operation.destroy.double.i(ptr nonnull %133) #21
  br label %136

136:
  call void @free(ptr %52) #21
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #21
  br label %137

137:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #21
  ret void
}

define internal fastcc void @fold(ptr nonnull readonly captures(none) %0, i32 range(i32 0, 2) %1, ptr captures(none) %2, ptr captures(none) %3, double %4, double %5) unnamed_addr #11 {
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %8 = load i64, ptr %7, align 8
  %9 = icmp eq i64 %8, 0
  %10 = xor i1 %9, true
  %11 = zext i1 %10 to i32
  %12 = zext i1 %9 to i32
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr %struct.Dimension, ptr %0, i64 %14
  %16 = getelementptr i8, ptr %15, i64 24
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr i8, ptr %15, i64 40
  %19 = getelementptr i8, ptr %15, i64 32
  %20 = select i1 %9, ptr %19, ptr %18
  %21 = load i64, ptr %20, align 8
  %22 = select i1 %9, ptr %18, ptr %19
  %23 = load i64, ptr %22, align 8
  %24 = call fastcc i64 @rows_of(ptr %0)
  %25 = icmp sgt i64 %24, 0
  br i1 %25, label %26, label %30

26:
  %27 = sdiv i64 %17, 2
  %28 = icmp slt i64 %17, -1
  %29 = icmp eq i32 %1, 0
  br label %31

30:
  ret void

31:
  %32 = phi i64 [ 0, %26 ], [ %40, %39 ]
  %33 = call fastcc i64 @row_at(ptr %0, i64 %32, i32 %11, i32 0)
  %34 = getelementptr inbounds double, ptr %2, i64 %33
  %35 = call fastcc i64 @row_at(ptr %0, i64 %32, i32 %11, i32 1)
  %36 = getelementptr inbounds double, ptr %2, i64 %35
  %37 = call fastcc i64 @row_at(ptr %0, i64 %32, i32 %12, i32 0)
  %38 = getelementptr inbounds double, ptr %3, i64 %37
  br i1 %28, label %39, label %42

39:
  %40 = add nuw nsw i64 %32, 1
  %41 = icmp eq i64 %40, %24
  br i1 %41, label %30, label %31

42:
  %43 = phi i64 [ %86, %85 ], [ 0, %31 ]
  %44 = icmp eq i64 %43, 0
  %45 = shl nuw nsw i64 %43, 1
  %46 = icmp eq i64 %45, %17
  %47 = select i1 %44, i1 true, i1 %46
  %48 = select i1 %47, double 5.000000e-01, double %4
  %49 = mul nsw i64 %43, %21
  %50 = getelementptr inbounds double, ptr %34, i64 %49
  %51 = sub nsw i64 %17, %43
  %52 = select i1 %44, i64 0, i64 %51
  %53 = mul nsw i64 %52, %21
  %54 = getelementptr inbounds double, ptr %36, i64 %53
  br i1 %29, label %70, label %55

55:
  %56 = load double, ptr %50, align 8
  %57 = load double, ptr %54, align 8
  %58 = fadd double %56, %57
  %59 = fsub double %56, %57
  %60 = fmul double %48, %58
  %61 = mul nsw i64 %43, %23
  %62 = getelementptr inbounds double, ptr %38, i64 %61
  %63 = load double, ptr %62, align 8
  %64 = fadd double %63, %60
  store double %64, ptr %62, align 8
  %65 = fmul double %5, %48
  %66 = fmul double %65, %59
  %67 = getelementptr i8, ptr %62, i64 8
  %68 = load double, ptr %67, align 8
  %69 = fadd double %66, %68
  store double %69, ptr %67, align 8
  br label %85

70:
  %71 = mul nsw i64 %43, %23
  %72 = getelementptr inbounds double, ptr %38, i64 %71
  %73 = load double, ptr %72, align 8
  %74 = fmul double %48, %73
  %75 = fmul double %5, %48
  %76 = getelementptr i8, ptr %72, i64 8
  %77 = load double, ptr %76, align 8
  %78 = fmul double %75, %77
  %79 = fadd double %74, %78
  %80 = load double, ptr %50, align 8
  %81 = fadd double %80, %79
  store double %81, ptr %50, align 8
  %82 = fsub double %74, %78
  %83 = load double, ptr %54, align 8
  %84 = fadd double %82, %83
  store double %84, ptr %54, align 8
  br label %85

85:
  %86 = add nuw nsw i64 %43, 1
  %87 = icmp eq i64 %43, %27
  br i1 %87, label %39, label %42
}

define internal fastcc void @weigh(ptr nonnull readonly captures(none) %0, ptr captures(none) %1, i32 range(i32 0, 2) %2) unnamed_addr #11 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i64, ptr %5, align 8
  %7 = getelementptr %struct.Dimension, ptr %4, i64 %6
  %8 = getelementptr i8, ptr %7, i64 -24
  %9 = load i64, ptr %8, align 8
  %10 = icmp eq i32 %2, 0
  %11 = select i1 %10, i64 -16, i64 -8
  %12 = getelementptr i8, ptr %7, i64 %11
  %13 = load i64, ptr %12, align 8
  %14 = call fastcc i64 @rows_of(ptr %0)
  %15 = icmp sgt i64 %14, 0
  br i1 %15, label %16, label %24

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %19 = select i1 %10, double 2.000000e+00, double 5.000000e-01
  %20 = icmp sgt i64 %9, 0
  %21 = getelementptr i8, ptr %0, i64 332
  %22 = add nsw i64 %9, -1
  %23 = select i1 %10, double 2.000000e+00, double 5.000000e-01
  br label %25

24:
  ret void

25:
  %26 = phi i64 [ 0, %16 ], [ %83, %82 ]
  %27 = call fastcc i64 @row_at(ptr %0, i64 %26, i32 %2, i32 0)
  %28 = getelementptr inbounds double, ptr %1, i64 %27
  %29 = load i64, ptr %5, align 8
  %30 = add nsw i64 %29, -2
  %31 = load i64, ptr %17, align 8
  %32 = sub nsw i64 %29, %31
  %33 = icmp slt i64 %30, %32
  br i1 %33, label %34, label %36

34:
  %35 = phi double [ 1.000000e+00, %25 ], [ %79, %77 ]
  br i1 %20, label %85, label %82

36:
  %37 = phi i64 [ %45, %77 ], [ %26, %25 ]
  %38 = phi i64 [ %80, %77 ], [ %30, %25 ]
  %39 = phi double [ %79, %77 ], [ 1.000000e+00, %25 ]
  %40 = getelementptr inbounds i32, ptr %18, i64 %38
  %41 = load i32, ptr %40, align 4
  %42 = getelementptr inbounds %struct.Dimension, ptr %4, i64 %38
  %43 = load i64, ptr %42, align 8
  %44 = srem i64 %37, %43
  %45 = sdiv i64 %37, %43
  %46 = icmp eq i64 %44, 0
  %47 = add nsw i64 %43, -1
  %48 = icmp eq i64 %44, %47
  %49 = shl nsw i64 %44, 1
  %50 = icmp ne i64 %49, %43
  %51 = xor i1 %46, true
  %52 = select i1 %51, i1 %50, i1 false
  %53 = icmp eq i32 %41, 9
  %54 = select i1 %46, i1 true, i1 %48
  %55 = select i1 %53, i1 %54, i1 false
  br i1 %55, label %77, label %56

56:
  br i1 %10, label %67, label %57

57:
  %58 = icmp eq i32 %41, 10
  %59 = and i1 %58, %46
  %60 = icmp eq i32 %41, 14
  %61 = select i1 %60, i1 %48, i1 false
  %62 = select i1 %59, i1 true, i1 %61
  %63 = icmp eq i32 %41, 4
  %64 = select i1 %63, i1 %52, i1 false
  %65 = select i1 %64, double 2.000000e+00, double 1.000000e+00
  %66 = select i1 %62, double 5.000000e-01, double %65
  br label %77

67:
  %68 = icmp eq i32 %41, 11
  %69 = and i1 %68, %46
  %70 = icmp eq i32 %41, 15
  %71 = select i1 %70, i1 %48, i1 false
  %72 = select i1 %69, i1 true, i1 %71
  %73 = icmp eq i32 %41, 0
  %74 = select i1 %73, i1 %52, i1 false
  %75 = select i1 %74, double 5.000000e-01, double 1.000000e+00
  %76 = select i1 %72, double 2.000000e+00, double %75
  br label %77

77:
  %78 = phi double [ %76, %67 ], [ %66, %57 ], [ %19, %36 ]
  %79 = fmul double %39, %78
  %80 = add nsw i64 %38, -1
  %81 = icmp sgt i64 %38, %32
  br i1 %81, label %36, label %34

82:
  %83 = add nuw nsw i64 %26, 1
  %84 = icmp eq i64 %83, %14
  br i1 %84, label %24, label %25

85:
  %86 = phi i64 [ %127, %120 ], [ 0, %34 ]
  %87 = load i64, ptr %5, align 8
  %88 = getelementptr i32, ptr %21, i64 %87
  %89 = load i32, ptr %88, align 4
  %90 = icmp eq i64 %86, 0
  %91 = icmp eq i64 %86, %22
  %92 = shl nuw nsw i64 %86, 1
  %93 = icmp ne i64 %92, %9
  %94 = xor i1 %90, true
  %95 = select i1 %94, i1 %93, i1 false
  %96 = icmp eq i32 %89, 9
  %97 = select i1 %90, i1 true, i1 %91
  %98 = select i1 %96, i1 %97, i1 false
  br i1 %98, label %120, label %99

99:
  br i1 %10, label %110, label %100

100:
  %101 = icmp eq i32 %89, 10
  %102 = and i1 %90, %101
  %103 = icmp eq i32 %89, 14
  %104 = select i1 %103, i1 %91, i1 false
  %105 = select i1 %102, i1 true, i1 %104
  %106 = icmp eq i32 %89, 4
  %107 = select i1 %106, i1 %95, i1 false
  %108 = select i1 %107, double 2.000000e+00, double 1.000000e+00
  %109 = select i1 %105, double 5.000000e-01, double %108
  br label %120

110:
  %111 = icmp eq i32 %89, 11
  %112 = and i1 %90, %111
  %113 = icmp eq i32 %89, 15
  %114 = select i1 %113, i1 %91, i1 false
  %115 = select i1 %112, i1 true, i1 %114
  %116 = icmp eq i32 %89, 0
  %117 = select i1 %116, i1 %95, i1 false
  %118 = select i1 %117, double 5.000000e-01, double 1.000000e+00
  %119 = select i1 %115, double 2.000000e+00, double %118
  br label %120

120:
  %121 = phi double [ %119, %110 ], [ %109, %100 ], [ %23, %85 ]
  %122 = fmul double %35, %121
  %123 = mul nsw i64 %86, %13
  %124 = getelementptr inbounds double, ptr %28, i64 %123
  %125 = load double, ptr %124, align 8
  %126 = fmul double %125, %122
  store double %126, ptr %124, align 8
  %127 = add nuw nsw i64 %86, 1
  %128 = icmp eq i64 %127, %9
  br i1 %128, label %82, label %85
}

declare void @operation.partner.double.iiio(ptr noundef, ptr noundef, ptr noundef, ptr noundef) #8

declare i64 @strlen(ptr captures(none)) #1

declare ptr @strcat(ptr noalias returned, ptr noalias readonly captures(none)) #13

declare ptr @strcpy(ptr noalias returned writeonly, ptr noalias readonly captures(none)) #13

declare i64 @llvm.abs.i64(i64, i1 immarg) #14

declare noalias ptr @calloc(i64 noundef, i64 noundef) #15

define internal fastcc i64 @rows_of(ptr nonnull readonly captures(none) %0) unnamed_addr #16 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %2, align 8
  %4 = icmp sgt i64 %3, 0
  %5 = zext i1 %4 to i64
  %6 = icmp sgt i64 %3, 1
  br i1 %6, label %7, label %9

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %11

9:
  %10 = phi i64 [ %5, %1 ], [ %17, %11 ]
  ret i64 %10

11:
  %12 = phi i64 [ 1, %7 ], [ %18, %11 ]
  %13 = phi i64 [ 0, %7 ], [ %12, %11 ]
  %14 = phi i64 [ %5, %7 ], [ %17, %11 ]
  %15 = getelementptr inbounds nuw %struct.Dimension, ptr %8, i64 %13
  %16 = load i64, ptr %15, align 8
  %17 = mul nsw i64 %16, %14
  %18 = add nuw nsw i64 %12, 1
  %19 = icmp eq i64 %18, %3
  br i1 %19, label %9, label %11
}

define internal fastcc i64 @row_at(ptr nonnull readonly captures(none) %0, i64 %1, i32 range(i32 0, 2) %2, i32 range(i32 0, 2) %3) unnamed_addr #16 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i64, ptr %5, align 8
  %7 = icmp sgt i64 %6, 1
  br i1 %7, label %8, label %15

8:
  %9 = add nsw i64 %6, -2
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %11 = icmp ne i32 %3, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = icmp eq i32 %2, 0
  %14 = select i1 %13, i64 8, i64 16
  br label %17

15:
  %16 = phi i64 [ 0, %4 ], [ %38, %33 ]
  ret i64 %16

17:
  %18 = phi i64 [ %1, %8 ], [ %24, %33 ]
  %19 = phi i64 [ %9, %8 ], [ %39, %33 ]
  %20 = phi i64 [ 0, %8 ], [ %38, %33 ]
  %21 = getelementptr inbounds nuw %struct.Dimension, ptr %10, i64 %19
  %22 = load i64, ptr %21, align 8
  %23 = srem i64 %18, %22
  %24 = sdiv i64 %18, %22
  %25 = icmp ne i64 %23, 0
  %26 = select i1 %11, i1 %25, i1 false
  br i1 %26, label %27, label %33

27:
  %28 = load i64, ptr %12, align 8
  %29 = sub nsw i64 %6, %28
  %30 = icmp slt i64 %19, %29
  %31 = sub nsw i64 %22, %23
  %32 = select i1 %30, i64 %23, i64 %31
  br label %33

33:
  %34 = phi i64 [ %23, %17 ], [ %32, %27 ]
  %35 = getelementptr inbounds nuw i8, ptr %21, i64 %14
  %36 = load i64, ptr %35, align 8
  %37 = mul nsw i64 %36, %34
  %38 = add nsw i64 %37, %20
  %39 = add nsw i64 %19, -1
  %40 = icmp sgt i64 %19, 0
  br i1 %40, label %17, label %15
}

declare noalias ptr @malloc(i64 noundef) #17

declare i32 @llvm.umax.i32(i32, i32) #18

declare i64 @llvm.umin.i64(i64, i64) #18

declare i64 @llvm.smax.i64(i64, i64) #18

declare i64 @llvm.smin.i64(i64, i64) #18

attributes #0 = { nounwind }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #2 = { cold noinline noreturn nounwind optsize }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { noinline nounwind }
attributes #7 = { nofree noinline norecurse nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #8 = { nounwind }
attributes #9 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #10 = { noreturn nounwind }
attributes #11 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) }
attributes #12 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #13 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #14 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #15 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #16 = { nofree noinline norecurse nosync nounwind memory(argmem: read) }
attributes #17 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) }
attributes #18 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #19 = { nounwind willreturn memory(read) }
attributes #20 = { cold noreturn }
attributes #21 = { nounwind }
attributes #22 = { noreturn nounwind }
attributes #23 = { nounwind allocsize(0,1) }
attributes #24 = { nounwind allocsize(0) }
