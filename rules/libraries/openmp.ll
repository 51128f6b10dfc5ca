; Generated from openmp.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Private_float = type { ptr, float }
%struct.Private_double = type { ptr, double }
%struct.Site = type { i32, i32, [2 x i32], ptr }
%struct.Seat = type { ptr, i64, i64 }
%struct.anon.1 = type { i64, i64, i64, i64, i64, ptr }
%struct.anon.2 = type { i32, [60 x i8] }
%struct.Window = type { i64, i64, i64, i64, i64, i64, i64, ptr }
%struct.Team = type { ptr, ptr, ptr, i32, i64, i64, i64, ptr }
%struct.Opaque = type { [8 x i64] }
%struct.Hired = type { ptr, ptr, ptr }

@standing = internal thread_local unnamed_addr global i32 0, align 4
@private_float = internal thread_local unnamed_addr global [1024 x %struct.Private_float] zeroinitializer, align 16
@private_double = internal thread_local unnamed_addr global [1024 x %struct.Private_double] zeroinitializer, align 16
@site = internal global %struct.Site { i32 0, i32 2, [2 x i32] zeroinitializer, ptr null }, align 8
@team = internal thread_local unnamed_addr global ptr null, align 8
@is_locked = internal global i32 0, align 4
@seat = internal thread_local unnamed_addr global %struct.Seat zeroinitializer, align 8
@crew = internal thread_local unnamed_addr global ptr null, align 8
@newest = internal thread_local global %struct.anon.1 zeroinitializer, align 8
@.str = private unnamed_addr constant [90 x i8] c"error: a differentiated function joins a thread that it has not started: join it outside\0A\00", align 1
@enlisted = internal global i64 0, align 8
@merging = internal global i64 0, align 8
@has_sums = internal thread_local unnamed_addr global i8 0, align 1
@merge_stripe.locks = internal global [64 x %struct.anon.2] zeroinitializer, align 64
@.str.1 = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1
@.str.2 = private unnamed_addr constant [108 x i8] c"error: the reverse of a parallel region was given fewer threads than the region had: set OMP_DYNAMIC=false\0A\00", align 1
@.str.3 = private unnamed_addr constant [55 x i8] c"error: the system has no thread left for a derivative\0A\00", align 1
@.str.4 = private unnamed_addr constant [88 x i8] c"error: a differentiated function returns before it has joined a thread that it started\0A\00", align 1
@.str.5 = private unnamed_addr constant [103 x i8] c"error: the reverse sweep cannot follow its threads: an exception has left code that synchronises them\0A\00", align 1

define void @allow_atomic_sums() #0 {
  %1 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  %2 = load i32, ptr %1, align 4
  %3 = icmp eq i32 %2, 1
  br i1 %3, label %4, label %5

4:
  call fastcc void @enlist()
  br label %5

5:
  ret void
}

declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #1

define internal fastcc void @enlist() unnamed_addr #2 {
  %1 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  store i32 2, ptr %1, align 4
  %2 = atomicrmw add ptr @enlisted, i64 1 seq_cst, align 8
  %3 = load atomic i64, ptr @merging seq_cst, align 8
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %9, label %5

5:
  %6 = call i32 @sched_yield() #26
  %7 = load atomic i64, ptr @merging seq_cst, align 8
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %9, label %5

9:
  ret void
}

define void @add_atomically_float(ptr captures(address_is_null) %0, float %1) #0 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %17, label %4

4:
  %5 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  %6 = load i32, ptr %5, align 4
  %7 = icmp eq i32 %6, 1
  br i1 %7, label %8, label %9

8:
  call fastcc void @enlist()
  br label %9

9:
  %10 = load i32, ptr %5, align 4
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %15

12:
  %13 = load float, ptr %0, align 4
  %14 = fadd float %1, %13
  store float %14, ptr %0, align 4
  br label %17

15:
  %16 = atomicrmw fadd ptr %0, float %1 monotonic, align 4
  br label %17

17:
  ret void
}

define void @add_privately_float(ptr %0, float %1) #0 {
  %3 = icmp eq ptr %0, null
  %4 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  %5 = load i32, ptr %4, align 4
  %6 = icmp eq i32 %5, 0
  %7 = select i1 %3, i1 true, i1 %6
  br i1 %7, label %8, label %20

8:
  br i1 %3, label %49, label %9

9:
  %10 = icmp eq i32 %5, 1
  br i1 %10, label %11, label %12

11:
  call fastcc void @enlist()
  br label %12

12:
  %13 = load i32, ptr %4, align 4
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %18

15:
  %16 = load float, ptr %0, align 4
  %17 = fadd float %1, %16
  store float %17, ptr %0, align 4
  br label %49

18:
  %19 = atomicrmw fadd ptr %0, float %1 monotonic, align 4
  br label %49

20:
  %21 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_float)
  %22 = ptrtoint ptr %0 to i64
  %23 = lshr i64 %22, 2
  %24 = and i64 %23, 1023
  %25 = getelementptr inbounds nuw %struct.Private_float, ptr %21, i64 %24
  %26 = load ptr, ptr %25, align 16
  %27 = icmp eq ptr %26, %0
  br i1 %27, label %45, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %30 = load float, ptr %29, align 8
  %31 = icmp eq ptr %26, null
  br i1 %31, label %43, label %32

32:
  %33 = icmp eq i32 %5, 1
  br i1 %33, label %34, label %35

34:
  call fastcc void @enlist()
  br label %35

35:
  %36 = load i32, ptr %4, align 4
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %38, label %41

38:
  %39 = load float, ptr %26, align 4
  %40 = fadd float %30, %39
  store float %40, ptr %26, align 4
  br label %43

41:
  %42 = atomicrmw fadd ptr %26, float %30 monotonic, align 4
  br label %43

43:
  store ptr %0, ptr %25, align 16
  store float 0.000000e+00, ptr %29, align 8
  %44 = call align 1 ptr @llvm.threadlocal.address.p0(ptr align 1 @has_sums)
  store i8 1, ptr %44, align 1
  br label %45

45:
  %46 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %47 = load float, ptr %46, align 8
  %48 = fadd float %1, %47
  store float %48, ptr %46, align 8
  br label %49

49:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define void @add_atomically_double(ptr captures(address_is_null) %0, double %1) #0 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %17, label %4

4:
  %5 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  %6 = load i32, ptr %5, align 4
  %7 = icmp eq i32 %6, 1
  br i1 %7, label %8, label %9

8:
  call fastcc void @enlist()
  br label %9

9:
  %10 = load i32, ptr %5, align 4
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %15

12:
  %13 = load double, ptr %0, align 8
  %14 = fadd double %1, %13
  store double %14, ptr %0, align 8
  br label %17

15:
  %16 = atomicrmw fadd ptr %0, double %1 monotonic, align 8
  br label %17

17:
  ret void
}

define void @add_privately_double(ptr %0, double %1) #0 {
  %3 = icmp eq ptr %0, null
  %4 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  %5 = load i32, ptr %4, align 4
  %6 = icmp eq i32 %5, 0
  %7 = select i1 %3, i1 true, i1 %6
  br i1 %7, label %8, label %20

8:
  br i1 %3, label %49, label %9

9:
  %10 = icmp eq i32 %5, 1
  br i1 %10, label %11, label %12

11:
  call fastcc void @enlist()
  br label %12

12:
  %13 = load i32, ptr %4, align 4
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %18

15:
  %16 = load double, ptr %0, align 8
  %17 = fadd double %1, %16
  store double %17, ptr %0, align 8
  br label %49

18:
  %19 = atomicrmw fadd ptr %0, double %1 monotonic, align 8
  br label %49

20:
  %21 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_double)
  %22 = ptrtoint ptr %0 to i64
  %23 = lshr i64 %22, 3
  %24 = and i64 %23, 1023
  %25 = getelementptr inbounds nuw %struct.Private_double, ptr %21, i64 %24
  %26 = load ptr, ptr %25, align 16
  %27 = icmp eq ptr %26, %0
  br i1 %27, label %45, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %30 = load double, ptr %29, align 8
  %31 = icmp eq ptr %26, null
  br i1 %31, label %43, label %32

32:
  %33 = icmp eq i32 %5, 1
  br i1 %33, label %34, label %35

34:
  call fastcc void @enlist()
  br label %35

35:
  %36 = load i32, ptr %4, align 4
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %38, label %41

38:
  %39 = load double, ptr %26, align 8
  %40 = fadd double %30, %39
  store double %40, ptr %26, align 8
  br label %43

41:
  %42 = atomicrmw fadd ptr %26, double %30 monotonic, align 8
  br label %43

43:
  store ptr %0, ptr %25, align 16
  store double 0.000000e+00, ptr %29, align 8
  %44 = call align 1 ptr @llvm.threadlocal.address.p0(ptr align 1 @has_sums)
  store i8 1, ptr %44, align 1
  br label %45

45:
  %46 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %47 = load double, ptr %46, align 8
  %48 = fadd double %1, %47
  store double %48, ptr %46, align 8
  br label %49

49:
  ret void
}

define void @open_windows(ptr captures(address) %0, i64 %1, i64 %2) #4 {
  %4 = getelementptr inbounds %struct.Window, ptr %0, i64 %2
  %5 = icmp slt i64 %1, %2
  br i1 %5, label %6, label %11

6:
  %7 = getelementptr inbounds %struct.Window, ptr %0, i64 %1
  %8 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  %9 = load i32, ptr %8, align 4
  %10 = icmp eq i32 %9, 0
  br label %12

11:
  ret void

12:
  %13 = phi ptr [ %7, %6 ], [ %77, %74 ]
  br i1 %10, label %18, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, 0
  br label %18

18:
  %19 = phi i1 [ true, %12 ], [ %17, %14 ]
  br i1 %19, label %60, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %13, i64 32
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %42, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %26 = load i64, ptr %25, align 8
  br label %27

27:
  %28 = phi i64 [ %22, %24 ], [ %40, %38 ]
  %29 = call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %28, i1 true)
  %30 = getelementptr inbounds nuw %struct.Window, ptr %0, i64 %29
  %31 = load i64, ptr %30, align 8
  %32 = icmp slt i64 %31, %26
  br i1 %32, label %33, label %38

33:
  %34 = load i64, ptr %13, align 8
  %35 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %36 = load i64, ptr %35, align 8
  %37 = icmp slt i64 %34, %36
  br i1 %37, label %60, label %38

38:
  %39 = add i64 %28, -1
  %40 = and i64 %39, %28
  %41 = icmp eq i64 %40, 0
  br i1 %41, label %42, label %27

42:
  %43 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %44 = load i64, ptr %43, align 8
  %45 = icmp ugt i64 %44, 255
  br i1 %45, label %46, label %60

46:
  %47 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %48 = load i64, ptr %47, align 8
  %49 = load i64, ptr %13, align 8
  %50 = sub nsw i64 %48, %49
  %51 = lshr i64 %50, 3
  %52 = icmp ugt i64 %51, %44
  br i1 %52, label %60, label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %55 = load i64, ptr %54, align 8
  %56 = load i64, ptr %13, align 8
  %57 = add i64 %55, 64
  %58 = sub i64 %57, %56
  %59 = call noalias ptr @calloc(i64 %58, i64 1) #27
  br label %60

60:
  %61 = phi ptr [ %59, %53 ], [ null, %46 ], [ null, %18 ], [ null, %42 ], [ null, %33 ]
  %62 = getelementptr inbounds nuw i8, ptr %13, i64 56
  store ptr %61, ptr %62, align 8
  %63 = icmp ne ptr %61, null
  %64 = or i1 %19, %63
  %65 = zext i1 %64 to i64
  %66 = getelementptr inbounds nuw i8, ptr %13, i64 48
  store i64 %65, ptr %66, align 8
  %67 = icmp eq ptr %61, null
  br i1 %67, label %74, label %68

68:
  %69 = ptrtoint ptr %61 to i64
  %70 = load i64, ptr %13, align 8
  %71 = add i64 %69, 63
  %72 = sub i64 %71, %70
  %73 = and i64 %72, -64
  br label %74

74:
  %75 = phi i64 [ %73, %68 ], [ 0, %60 ]
  %76 = getelementptr inbounds nuw i8, ptr %13, i64 40
  store i64 %75, ptr %76, align 8
  %77 = getelementptr inbounds nuw i8, ptr %13, i64 64
  %78 = icmp ult ptr %77, %4
  br i1 %78, label %12, label %11
}

declare noalias ptr @calloc(i64 noundef, i64 noundef) #5

define void @close_windows(ptr readonly captures(address) %0, i64 %1, i64 %2) #6 {
  %4 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  %5 = load i32, ptr %4, align 4
  %6 = icmp eq i32 %5, 2
  br i1 %6, label %7, label %9

7:
  store i32 1, ptr %4, align 4
  %8 = atomicrmw add ptr @enlisted, i64 -1 seq_cst, align 8
  br label %9

9:
  %10 = getelementptr inbounds %struct.Window, ptr %0, i64 %2
  %11 = icmp slt i64 %1, %2
  br i1 %11, label %12, label %14

12:
  %13 = getelementptr inbounds %struct.Window, ptr %0, i64 %1
  br label %15

14:
  ret void

15:
  %16 = phi ptr [ %33, %31 ], [ %13, %12 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 56
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %31, label %21

21:
  %22 = load i64, ptr %16, align 8
  %23 = getelementptr inbounds nuw i8, ptr %16, i64 40
  %24 = getelementptr inbounds nuw i8, ptr %16, i64 24
  %25 = load i64, ptr %17, align 8
  %26 = icmp slt i64 %22, %25
  br i1 %26, label %35, label %31

27:
  %28 = load i64, ptr %17, align 8
  %29 = icmp slt i64 %40, %28
  br i1 %29, label %35, label %31

30:
  br label %31

31:
  %32 = phi ptr [ null, %15 ], [ null, %30 ], [ %19, %21 ], [ %166, %27 ]
  call void @free(ptr %32) #26
  %33 = getelementptr inbounds nuw i8, ptr %16, i64 64
  %34 = icmp ult ptr %33, %10
  br i1 %34, label %15, label %14

35:
  %36 = phi i64 [ %28, %27 ], [ %25, %21 ]
  %37 = phi i64 [ %40, %27 ], [ %22, %21 ]
  %38 = srem i64 %37, 8192
  %39 = sub i64 %37, %38
  %40 = add i64 %39, 8192
  %41 = call i64 @llvm.smin.i64(i64 %40, i64 %36)
  %42 = sub nsw i64 %41, %37
  %43 = sdiv i64 %37, 8192
  %44 = srem i64 %43, 64
  %45 = getelementptr inbounds %struct.anon.2, ptr @merge_stripe.locks, i64 %44
  %46 = atomicrmw xchg ptr %45, i32 1 acquire, align 4
  %47 = icmp eq i32 %46, 0
  br i1 %47, label %52, label %48

48:
  %49 = call i32 @sched_yield() #26
  %50 = atomicrmw xchg ptr %45, i32 1 acquire, align 4
  %51 = icmp eq i32 %50, 0
  br i1 %51, label %52, label %48

52:
  %53 = atomicrmw add ptr @merging, i64 1 seq_cst, align 8
  %54 = load atomic i64, ptr @enlisted seq_cst, align 8
  %55 = icmp eq i64 %54, 0
  %56 = load i64, ptr %23, align 8
  %57 = add i64 %56, %37
  %58 = inttoptr i64 %57 to ptr
  %59 = load i64, ptr %24, align 8
  %60 = icmp eq i64 %59, 4
  %61 = inttoptr i64 %37 to ptr
  br i1 %60, label %62, label %113

62:
  %63 = lshr i64 %42, 2
  %64 = icmp eq i64 %63, 0
  br i1 %64, label %164, label %65

65:
  %66 = phi i64 [ %111, %110 ], [ 0, %62 ]
  %67 = add nsw i64 %66, 16
  %68 = icmp sle i64 %67, %63
  br i1 %68, label %69, label %75

69:
  %70 = getelementptr inbounds float, ptr %58, i64 %66
  %71 = load <16 x float>, ptr %70, align 4
  %72 = fcmp une <16 x float> %71, zeroinitializer
  %73 = bitcast <16 x i1> %72 to i16
  %74 = icmp eq i16 %73, 0
  br i1 %74, label %110, label %75

75:
  %76 = and i1 %55, %68
  br i1 %76, label %77, label %87

77:
  %78 = getelementptr inbounds float, ptr %58, i64 %66
  %79 = load <16 x float>, ptr %78, align 4
  %80 = fcmp oeq <16 x float> %79, zeroinitializer
  %81 = bitcast <16 x i1> %80 to i16
  %82 = icmp eq i16 %81, 0
  br i1 %82, label %83, label %87

83:
  %84 = getelementptr inbounds float, ptr %61, i64 %66
  %85 = load <16 x float>, ptr %84, align 4
  %86 = fadd <16 x float> %79, %85
  store <16 x float> %86, ptr %84, align 4
  br label %110

87:
  %88 = call i64 @llvm.smin.i64(i64 %67, i64 range(i64 0, 4611686018427387904) %63)
  %89 = icmp sgt i64 %63, %66
  br i1 %89, label %90, label %110

90:
  %91 = phi i64 [ %108, %107 ], [ %66, %87 ]
  %92 = getelementptr inbounds float, ptr %58, i64 %91
  %93 = load float, ptr %92, align 4
  %94 = fcmp une float %93, 0.000000e+00
  %95 = and i1 %55, %94
  br i1 %95, label %96, label %100

96:
  %97 = getelementptr inbounds float, ptr %61, i64 %91
  %98 = load float, ptr %97, align 4
  %99 = fadd float %93, %98
  store float %99, ptr %97, align 4
  br label %100

100:
  %101 = load float, ptr %92, align 4
  %102 = fcmp oeq float %101, 0.000000e+00
  %103 = or i1 %55, %102
  br i1 %103, label %107, label %104

104:
  %105 = getelementptr inbounds float, ptr %61, i64 %91
  %106 = atomicrmw fadd ptr %105, float %101 monotonic, align 4
  br label %107

107:
  %108 = add nsw i64 %91, 1
  %109 = icmp slt i64 %108, %88
  br i1 %109, label %90, label %110

110:
  %111 = phi i64 [ %67, %83 ], [ %67, %69 ], [ %66, %87 ], [ %108, %107 ]
  %112 = icmp slt i64 %111, %63
  br i1 %112, label %65, label %164

113:
  %114 = lshr i64 %42, 3
  %115 = icmp eq i64 %114, 0
  br i1 %115, label %164, label %116

116:
  %117 = phi i64 [ %162, %161 ], [ 0, %113 ]
  %118 = add nsw i64 %117, 8
  %119 = icmp sle i64 %118, %114
  br i1 %119, label %120, label %126

120:
  %121 = getelementptr inbounds double, ptr %58, i64 %117
  %122 = load <8 x double>, ptr %121, align 8
  %123 = fcmp une <8 x double> %122, zeroinitializer
  %124 = bitcast <8 x i1> %123 to i8
  %125 = icmp eq i8 %124, 0
  br i1 %125, label %161, label %126

126:
  %127 = and i1 %55, %119
  br i1 %127, label %128, label %138

128:
  %129 = getelementptr inbounds double, ptr %58, i64 %117
  %130 = load <8 x double>, ptr %129, align 8
  %131 = fcmp oeq <8 x double> %130, zeroinitializer
  %132 = bitcast <8 x i1> %131 to i8
  %133 = icmp eq i8 %132, 0
  br i1 %133, label %134, label %138

134:
  %135 = getelementptr inbounds double, ptr %61, i64 %117
  %136 = load <8 x double>, ptr %135, align 8
  %137 = fadd <8 x double> %130, %136
  store <8 x double> %137, ptr %135, align 8
  br label %161

138:
  %139 = call i64 @llvm.smin.i64(i64 %118, i64 range(i64 0, 2305843009213693952) %114)
  %140 = icmp sgt i64 %114, %117
  br i1 %140, label %141, label %161

141:
  %142 = phi i64 [ %159, %158 ], [ %117, %138 ]
  %143 = getelementptr inbounds double, ptr %58, i64 %142
  %144 = load double, ptr %143, align 8
  %145 = fcmp une double %144, 0.000000e+00
  %146 = and i1 %55, %145
  br i1 %146, label %147, label %151

147:
  %148 = getelementptr inbounds double, ptr %61, i64 %142
  %149 = load double, ptr %148, align 8
  %150 = fadd double %144, %149
  store double %150, ptr %148, align 8
  br label %151

151:
  %152 = load double, ptr %143, align 8
  %153 = fcmp oeq double %152, 0.000000e+00
  %154 = or i1 %55, %153
  br i1 %154, label %158, label %155

155:
  %156 = getelementptr inbounds double, ptr %61, i64 %142
  %157 = atomicrmw fadd ptr %156, double %152 monotonic, align 8
  br label %158

158:
  %159 = add nsw i64 %142, 1
  %160 = icmp slt i64 %159, %139
  br i1 %160, label %141, label %161

161:
  %162 = phi i64 [ %118, %134 ], [ %118, %120 ], [ %117, %138 ], [ %159, %158 ]
  %163 = icmp slt i64 %162, %114
  br i1 %163, label %116, label %164

164:
  %165 = atomicrmw add ptr @merging, i64 -1 seq_cst, align 8
  store atomic i32 0, ptr %45 release, align 64
  %166 = load ptr, ptr %18, align 8
  %167 = icmp eq ptr %166, null
  br i1 %167, label %30, label %27
}

declare void @free(ptr allocptr captures(none)) #7

define void @run_team(ptr %0, ptr %1) {
  %3 = alloca %struct.Team, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(64) %3, i8 0, i64 64, i1 false)
  store ptr %0, ptr %3, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %1, ptr %4, align 8
  call fastcc void @start_team(ptr nonnull %3, ptr nonnull @run_member)
  ret void
}

define internal fastcc void @start_team(ptr initializes((56, 64)) %0, ptr %1) unnamed_addr #9 {
  %3 = call ptr @llvm.frameaddress.p0(i32 0)
  %4 = call ptr @enzyme.runtime.history.fork_team(ptr %3) #26
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store ptr %4, ptr %5, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @site, i32 1, ptr %1, ptr %0)
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %15

9:
  %10 = phi i64 [ 0, %2 ], [ %21, %15 ]
  %11 = load ptr, ptr %5, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load i32, ptr %12, align 8
  %14 = sext i32 %13 to i64
  call void @enzyme.runtime.history.join_team(ptr %11, i64 %14, i64 %10) #26
  ret void

15:
  %16 = phi ptr [ %22, %15 ], [ %7, %2 ]
  %17 = phi i64 [ %21, %15 ], [ 0, %2 ]
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %19 = load ptr, ptr %18, align 8
  %20 = call i64 @enzyme.runtime.history.bytes_on(ptr %19) #26
  %21 = add i64 %20, %17
  %22 = load ptr, ptr %16, align 8
  %23 = icmp eq ptr %22, null
  br i1 %23, label %9, label %15
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #10

define internal void @run_member(ptr readnone captures(none) %0, ptr readnone captures(none) %1, ptr %2) {
  %4 = alloca %struct.Seat, align 8
  %5 = call ptr @enzyme.runtime.enter() #26
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %6 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @seat)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %4, ptr nonnull align 8 dereferenceable(24) %6, i64 24, i1 false)
  %7 = call i32 @omp_get_thread_num()
  %8 = sext i32 %7 to i64
  %9 = call i32 @omp_get_level()
  %10 = sext i32 %9 to i64
  store ptr %2, ptr %6, align 8
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %8, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i64 %10, ptr %12, align 8
  %13 = icmp eq i32 %7, 0
  br i1 %13, label %14, label %17

14:
  %15 = call i32 @omp_get_num_threads()
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 24
  store i32 %15, ptr %16, align 8
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %19 = load ptr, ptr %18, align 8
  %20 = load ptr, ptr %2, align 8
  %21 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %22 = load ptr, ptr %21, align 8
  call void @enzyme.runtime.history.as_member(ptr %19, ptr %20, ptr %22, ptr null) #26
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %6, ptr nonnull align 8 dereferenceable(24) %4, i64 24, i1 false)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @enzyme.runtime.leave(ptr %5) #26
  ret void
}

define ptr @record_team(ptr %0, ptr %1) {
  %3 = call ptr @enzyme.tape.allocate(i64 64, i64 64) #26
  store ptr %0, ptr %3, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %1, ptr %4, align 8
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 16
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(48) %5, i8 0, i64 48, i1 false)
  call fastcc void @start_team(ptr nonnull %3, ptr nonnull @record_member)
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 56
  %7 = load ptr, ptr %6, align 8
  call void @enzyme.runtime.on_release(ptr %7, ptr nonnull @disband, ptr nonnull %3) #26
  ret ptr %3
}

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #11

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #12

define internal void @record_member(ptr readnone captures(none) %0, ptr readnone captures(none) %1, ptr %2) {
  %4 = alloca %struct.Seat, align 8
  %5 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @team)
  %6 = load ptr, ptr %5, align 8
  store ptr %2, ptr %5, align 8
  %7 = call noalias dereferenceable_or_null(32) ptr @calloc(i64 32, i64 1) #27
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %10

9:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #28
  unreachable

10:
  %11 = call ptr @enzyme.runtime.open(ptr null) #26
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %11, ptr %12, align 8
  %13 = call i32 @omp_get_thread_num()
  %14 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i32 %13, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %16 = ptrtoint ptr %7 to i64
  %17 = atomicrmw xchg ptr %15, i64 %16 monotonic, align 8
  %18 = inttoptr i64 %17 to ptr
  store ptr %18, ptr %7, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %19 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @seat)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %4, ptr nonnull align 8 dereferenceable(24) %19, i64 24, i1 false)
  %20 = call i32 @omp_get_thread_num()
  %21 = sext i32 %20 to i64
  %22 = call i32 @omp_get_level()
  %23 = sext i32 %22 to i64
  store ptr %2, ptr %19, align 8
  %24 = getelementptr inbounds nuw i8, ptr %19, i64 8
  store i64 %21, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %19, i64 16
  store i64 %23, ptr %25, align 8
  %26 = icmp eq i32 %20, 0
  br i1 %26, label %27, label %30

27:
  %28 = call i32 @omp_get_num_threads()
  %29 = getelementptr inbounds nuw i8, ptr %2, i64 24
  store i32 %28, ptr %29, align 8
  br label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %32 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %33 = load ptr, ptr %32, align 8
  %34 = load ptr, ptr %2, align 8
  %35 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %36 = load ptr, ptr %35, align 8
  call void @enzyme.runtime.history.as_member(ptr %33, ptr %34, ptr %36, ptr nonnull %31) #26
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %19, ptr nonnull align 8 dereferenceable(24) %4, i64 24, i1 false)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %37 = load ptr, ptr %12, align 8
  call void @enzyme.runtime.close(ptr %37, i1 zeroext true) #26
  store ptr %6, ptr %5, align 8
  ret void
}

declare void @enzyme.runtime.on_release(ptr noundef, ptr noundef, ptr noundef) #11

define internal void @disband(ptr readonly captures(none) %0) #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %6

5:
  ret void

6:
  %7 = phi ptr [ %11, %6 ], [ %3, %1 ]
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %9 = load ptr, ptr %8, align 8
  %10 = call ptr @enzyme.runtime.open(ptr %9) #26
  call void @enzyme.runtime.close(ptr %10, i1 zeroext false) #26
  %11 = load ptr, ptr %7, align 8
  call void @free(ptr %7) #26
  %12 = icmp eq ptr %11, null
  br i1 %12, label %5, label %6
}

define void @reverse_team(ptr %0, ptr %1, ptr initializes((0, 16), (40, 48)) %2) {
  store ptr %0, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store ptr %1, ptr %4, align 8
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %6 = load i64, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 40
  store i64 %6, ptr %7, align 8
  %8 = call i32 @__kmpc_global_thread_num(ptr nonnull @site)
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %10 = load i32, ptr %9, align 8
  call void @__kmpc_push_num_threads(ptr nonnull @site, i32 %8, i32 %10)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @site, i32 1, ptr nonnull @reverse_member, ptr nonnull %2)
  ret void
}

declare void @__kmpc_push_num_threads(ptr noundef, i32 noundef, i32 noundef)

declare i32 @__kmpc_global_thread_num(ptr noundef)

declare void @__kmpc_fork_call(ptr noundef, i32 noundef, ptr noundef, ...)

define internal void @reverse_member(ptr readnone captures(none) %0, ptr readnone captures(none) %1, ptr %2) {
  %4 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @team)
  %5 = load ptr, ptr %4, align 8
  store ptr %2, ptr %4, align 8
  %6 = call i32 @omp_get_num_threads()
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %8 = load i32, ptr %7, align 8
  %9 = icmp eq i32 %6, %8
  br i1 %9, label %11, label %10

10:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #28
  unreachable

11:
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %13 = load ptr, ptr %12, align 8
  %14 = call i32 @omp_get_thread_num()
  %15 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %16 = load i32, ptr %15, align 8
  %17 = icmp eq i32 %16, %14
  br i1 %17, label %18, label %40

18:
  %19 = phi ptr [ %13, %11 ], [ %42, %40 ]
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load ptr, ptr %20, align 8
  %22 = call ptr @enzyme.runtime.open(ptr %21) #26
  %23 = load i32, ptr %7, align 8
  %24 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  %25 = load i32, ptr %24, align 4
  %26 = icmp eq i32 %25, 2
  br i1 %26, label %27, label %29

27:
  store i32 1, ptr %24, align 4
  %28 = atomicrmw add ptr @enlisted, i64 -1 seq_cst, align 8
  br label %29

29:
  %30 = icmp ne i32 %23, 1
  %31 = load i32, ptr %24, align 4
  %32 = icmp ne i32 %31, 0
  %33 = select i1 %30, i1 true, i1 %32
  %34 = zext i1 %33 to i32
  store i32 %34, ptr %24, align 4
  %35 = load ptr, ptr %2, align 8
  %36 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %37 = load ptr, ptr %36, align 8
  %38 = getelementptr inbounds nuw i8, ptr %19, i64 16
  call void %35(ptr %37, ptr nonnull %38)
  call fastcc void @publish_sums()
  store i32 %31, ptr %24, align 4
  %39 = load ptr, ptr %20, align 8
  call void @enzyme.runtime.close(ptr %39, i1 zeroext true) #26
  store ptr %5, ptr %4, align 8
  ret void

40:
  %41 = phi ptr [ %42, %40 ], [ %13, %11 ]
  %42 = load ptr, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 24
  %44 = load i32, ptr %43, align 8
  %45 = icmp eq i32 %44, %14
  br i1 %45, label %18, label %40
}

define void @barrier.primal() {
  %1 = call i32 @__kmpc_global_thread_num(ptr nonnull @site)
  call void @__kmpc_barrier(ptr nonnull @site, i32 %1)
  ret void
}

declare void @__kmpc_barrier(ptr noundef, i32 noundef)

define void @barrier.reverse(ptr readnone captures(none) %0) {
  call fastcc void @publish_sums()
  %2 = call i32 @__kmpc_global_thread_num(ptr nonnull @site)
  call void @__kmpc_barrier(ptr nonnull @site, i32 %2)
  ret void
}

define internal fastcc void @publish_sums() unnamed_addr #2 {
  %1 = call align 1 ptr @llvm.threadlocal.address.p0(ptr align 1 @has_sums)
  %2 = load i8, ptr %1, align 1
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %4, label %9

4:
  %5 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_float)
  %6 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  %7 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_double)
  %8 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  br label %16

9:
  store i8 0, ptr %1, align 1
  %10 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  %11 = load i32, ptr %10, align 4
  %12 = icmp eq i32 %11, 2
  br i1 %12, label %13, label %15

13:
  store i32 1, ptr %10, align 4
  %14 = atomicrmw add ptr @enlisted, i64 -1 seq_cst, align 8
  br label %15

15:
  ret void

16:
  %17 = phi i64 [ 0, %4 ], [ %54, %53 ]
  %18 = getelementptr inbounds nuw %struct.Private_float, ptr %5, i64 %17
  %19 = load ptr, ptr %18, align 16
  %20 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %21 = load float, ptr %20, align 8
  %22 = icmp eq ptr %19, null
  br i1 %22, label %35, label %23

23:
  %24 = load i32, ptr %6, align 4
  %25 = icmp eq i32 %24, 1
  br i1 %25, label %26, label %27

26:
  call fastcc void @enlist()
  br label %27

27:
  %28 = load i32, ptr %6, align 4
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %30, label %33

30:
  %31 = load float, ptr %19, align 4
  %32 = fadd float %21, %31
  store float %32, ptr %19, align 4
  br label %35

33:
  %34 = atomicrmw fadd ptr %19, float %21 monotonic, align 4
  br label %35

35:
  store ptr null, ptr %18, align 16
  store float 0.000000e+00, ptr %20, align 8
  store i8 1, ptr %1, align 1
  %36 = getelementptr inbounds nuw %struct.Private_double, ptr %7, i64 %17
  %37 = load ptr, ptr %36, align 16
  %38 = getelementptr inbounds nuw i8, ptr %36, i64 8
  %39 = load double, ptr %38, align 8
  %40 = icmp eq ptr %37, null
  br i1 %40, label %53, label %41

41:
  %42 = load i32, ptr %8, align 4
  %43 = icmp eq i32 %42, 1
  br i1 %43, label %44, label %45

44:
  call fastcc void @enlist()
  br label %45

45:
  %46 = load i32, ptr %8, align 4
  %47 = icmp eq i32 %46, 0
  br i1 %47, label %48, label %51

48:
  %49 = load double, ptr %37, align 8
  %50 = fadd double %39, %49
  store double %50, ptr %37, align 8
  br label %53

51:
  %52 = atomicrmw fadd ptr %37, double %39 monotonic, align 8
  br label %53

53:
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(16) %36, i8 0, i64 16, i1 false)
  store i8 1, ptr %1, align 1
  %54 = add nuw nsw i64 %17, 1
  %55 = icmp eq i64 %54, 1024
  br i1 %55, label %9, label %16
}

define void @__enzyme_body___kmpc_barrier(ptr readnone captures(none) %0, i32 %1) #6 {
  call void @operation.barrier.double..always() #26
  ret void
}

declare void @operation.barrier.double..always() #11

define void @event.primal() #14 {
  ret void
}

define void @event.keep_before(ptr writeonly captures(none) %0) #15 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @team)
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %9, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %7 = atomicrmw add ptr %6, i64 1 monotonic, align 8
  %8 = add i64 %7, 1
  store i64 %8, ptr %0, align 8
  br label %9

9:
  ret void
}

define void @event.reverse(ptr readonly captures(none) %0) #6 {
  %2 = load i64, ptr %0, align 8
  %3 = icmp eq i64 %2, 0
  br i1 %3, label %23, label %4

4:
  %5 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @team)
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %8 = load atomic i64, ptr %7 acquire, align 8
  %9 = load i64, ptr %0, align 8
  %10 = icmp eq i64 %8, %9
  br i1 %10, label %18, label %11

11:
  %12 = call i32 @sched_yield() #26
  %13 = load ptr, ptr %5, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 40
  %15 = load atomic i64, ptr %14 acquire, align 8
  %16 = load i64, ptr %0, align 8
  %17 = icmp eq i64 %15, %16
  br i1 %17, label %18, label %11

18:
  %19 = phi i64 [ %9, %4 ], [ %16, %11 ]
  %20 = load ptr, ptr %5, align 8
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 40
  %22 = add nsw i64 %19, -1
  store atomic i64 %22, ptr %21 release, align 8
  br label %23

23:
  ret void
}

declare i32 @sched_yield() #11

define void @add_float.primal(ptr captures(none) %0, ptr readonly captures(none) %1) #16 {
  %3 = load float, ptr %1, align 4
  %4 = atomicrmw fadd ptr %0, float %3 monotonic, align 4
  ret void
}

define void @add_float.tangent_before(ptr readonly captures(none) %0) #15 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %12, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %12, label %9

9:
  %10 = load float, ptr %7, align 4
  %11 = atomicrmw fadd ptr %3, float %10 monotonic, align 4
  br label %12

12:
  ret void
}

define void @add_float.reverse(ptr readonly captures(none) %0) #17 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %13, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %13, label %9

9:
  %10 = load float, ptr %3, align 4
  %11 = load float, ptr %7, align 4
  %12 = fadd float %10, %11
  store float %12, ptr %7, align 4
  br label %13

13:
  ret void
}

define void @add_double.primal(ptr captures(none) %0, ptr readonly captures(none) %1) #16 {
  %3 = load double, ptr %1, align 8
  %4 = atomicrmw fadd ptr %0, double %3 monotonic, align 8
  ret void
}

define void @add_double.tangent_before(ptr readonly captures(none) %0) #15 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %12, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %12, label %9

9:
  %10 = load double, ptr %7, align 8
  %11 = atomicrmw fadd ptr %3, double %10 monotonic, align 8
  br label %12

12:
  ret void
}

define void @add_double.reverse(ptr readonly captures(none) %0) #17 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %13, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %13, label %9

9:
  %10 = load double, ptr %3, align 8
  %11 = load double, ptr %7, align 8
  %12 = fadd double %10, %11
  store double %12, ptr %7, align 8
  br label %13

13:
  ret void
}

define void @lock.primal() #6 {
  %1 = atomicrmw xchg ptr @is_locked, i32 1 acquire, align 4
  %2 = icmp eq i32 %1, 0
  br i1 %2, label %7, label %3

3:
  %4 = call i32 @sched_yield() #26
  %5 = atomicrmw xchg ptr @is_locked, i32 1 acquire, align 4
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %7, label %3

7:
  ret void
}

define void @unlock.primal() #18 {
  store atomic i32 0, ptr @is_locked release, align 4
  ret void
}

define void @take_turn.primal() {
  %1 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @seat)
  %2 = load ptr, ptr %1, align 8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %17, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %6 = load i64, ptr %5, align 8
  %7 = call i32 @omp_get_level()
  %8 = sext i32 %7 to i64
  %9 = icmp eq i64 %6, %8
  br i1 %9, label %10, label %17

10:
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %12 = load ptr, ptr %1, align 8
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 48
  %14 = load atomic i64, ptr %13 acquire, align 8
  %15 = load i64, ptr %11, align 8
  %16 = icmp eq i64 %14, %15
  br i1 %16, label %31, label %24

17:
  %18 = atomicrmw xchg ptr @is_locked, i32 1 acquire, align 4
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %31, label %20

20:
  %21 = call i32 @sched_yield() #26
  %22 = atomicrmw xchg ptr @is_locked, i32 1 acquire, align 4
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %31, label %20

24:
  %25 = call i32 @sched_yield() #26
  %26 = load ptr, ptr %1, align 8
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 48
  %28 = load atomic i64, ptr %27 acquire, align 8
  %29 = load i64, ptr %11, align 8
  %30 = icmp eq i64 %28, %29
  br i1 %30, label %31, label %24

31:
  ret void
}

define void @pass_turn.primal() {
  %1 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @seat)
  %2 = load ptr, ptr %1, align 8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %10, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %6 = load i64, ptr %5, align 8
  %7 = call i32 @omp_get_level()
  %8 = sext i32 %7 to i64
  %9 = icmp eq i64 %6, %8
  br i1 %9, label %11, label %10

10:
  store atomic i32 0, ptr @is_locked release, align 4
  br label %20

11:
  %12 = call i32 @omp_get_num_threads()
  %13 = sext i32 %12 to i64
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %15 = load i64, ptr %14, align 8
  %16 = add nsw i64 %15, %13
  store i64 %16, ptr %14, align 8
  %17 = load ptr, ptr %1, align 8
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 48
  %19 = atomicrmw add ptr %18, i64 1 release, align 8
  br label %20

20:
  ret void
}

declare i32 @omp_get_num_threads()

define i32 @__enzyme_body___kmpc_reduce_nowait(ptr readnone captures(none) %0, i32 %1, i32 %2, i64 %3, ptr readnone captures(none) %4, ptr readnone captures(none) %5, ptr readnone captures(none) %6) #6 {
  call void @operation.take_turn.double.() #26
  ret i32 1
}

declare void @operation.take_turn.double.() #11

define i32 @__enzyme_body___kmpc_reduce(ptr readnone captures(none) %0, i32 %1, i32 %2, i64 %3, ptr readnone captures(none) %4, ptr readnone captures(none) %5, ptr readnone captures(none) %6) #6 {
  call void @operation.take_turn.double.() #26
  ret i32 1
}

define void @__enzyme_body___kmpc_end_reduce_nowait(ptr readnone captures(none) %0, i32 %1, ptr readnone captures(none) %2) #6 {
  call void @operation.pass_turn.double.() #26
  ret void
}

declare void @operation.pass_turn.double.() #11

define void @__enzyme_body___kmpc_end_reduce(ptr readnone captures(none) %0, i32 %1, ptr readnone captures(none) %2) #6 {
  call void @operation.pass_turn.double.() #26
  call void @operation.barrier.double..always() #26
  ret void
}

define nonnull ptr @start_task(ptr %0, ptr readonly captures(none) %1, i64 %2, ptr %3) #6 {
  %5 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %6 = load ptr, ptr %5, align 8
  %7 = call fastcc ptr @new_task(ptr %0, ptr %1, i64 %2, ptr %3)
  %8 = call i32 @pthread_mutex_lock(ptr %6) #26
  %9 = call fastcc i64 @new_thread(ptr nonnull @run_task, ptr %7)
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 56
  store i64 %9, ptr %10, align 8
  %11 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @newest)
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 16
  store i64 %9, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %7, i64 104
  store i64 %14, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 136
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr %17, ptr %18, align 16
  store ptr %7, ptr %16, align 8
  %19 = call i32 @pthread_mutex_unlock(ptr %6) #26
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %11, i8 0, i64 16, i1 false)
  ret ptr %7
}

define internal fastcc noalias nonnull ptr @new_task(ptr %0, ptr readonly captures(none) %1, i64 %2, ptr %3) unnamed_addr #2 {
  %5 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %6 = load ptr, ptr %5, align 8
  %7 = add i64 %2, 112
  %8 = call i64 @llvm.umax.i64(i64 %7, i64 1)
  %9 = call noalias ptr @calloc(i64 %8, i64 1) #27
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #28
  unreachable

12:
  %13 = getelementptr inbounds nuw i8, ptr %9, i64 112
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 %13, ptr align 1 %1, i64 %2, i1 false)
  store ptr %6, ptr %9, align 16
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store ptr %0, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store ptr %3, ptr %15, align 16
  %16 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @newest)
  %17 = load i64, ptr %16, align 8
  %18 = call i64 @llvm.umax.i64(i64 %17, i64 8388608)
  %19 = shl i64 %18, 2
  %20 = getelementptr inbounds nuw i8, ptr %9, i64 64
  store i64 %19, ptr %20, align 16
  %21 = icmp eq ptr %3, null
  br i1 %21, label %25, label %22

22:
  %23 = call fastcc i64 @draw_ticket(ptr %6)
  %24 = getelementptr inbounds nuw i8, ptr %9, i64 72
  store i64 %23, ptr %24, align 8
  br label %25

25:
  %26 = call i32 @pthread_mutex_lock(ptr %6) #26
  %27 = getelementptr inbounds nuw i8, ptr %6, i64 192
  %28 = load i64, ptr %27, align 8
  %29 = add nsw i64 %28, 1
  store i64 %29, ptr %27, align 8
  %30 = call i32 @pthread_mutex_unlock(ptr %6) #26
  ret ptr %9
}

declare i32 @pthread_mutex_lock(ptr noundef) #11

define internal fastcc i64 @new_thread(ptr %0, ptr nonnull %1) unnamed_addr #2 {
  %3 = alloca %struct.Opaque, align 8
  %4 = alloca i64, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #26
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #26
  %5 = call i32 @pthread_attr_init(ptr nonnull %3) #26
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %7 = load i64, ptr %6, align 16
  %8 = call i32 @pthread_attr_setstacksize(ptr nonnull %3, i64 %7) #26
  %9 = call i32 @pthread_create(ptr nonnull %4, ptr nonnull %3, ptr %0, ptr nonnull %1) #26
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %12, label %11

11:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #28
  unreachable

12:
  %13 = call i32 @pthread_attr_destroy(ptr nonnull %3) #26
  %14 = load i64, ptr %4, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #26
  ret i64 %14
}

define internal noalias ptr @run_task(ptr %0) {
  %2 = load ptr, ptr %0, align 16
  %3 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  store ptr %2, ptr %3, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load ptr, ptr %4, align 16
  %6 = icmp eq ptr %5, null
  br i1 %6, label %17, label %7

7:
  %8 = call fastcc i64 @draw_ticket(ptr %2)
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store i64 %8, ptr %9, align 16
  %10 = call ptr @enzyme.runtime.open(ptr null) #26
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store ptr %10, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 48
  call void %13(ptr nonnull %14, ptr nonnull %15)
  %16 = load ptr, ptr %11, align 8
  call void @enzyme.runtime.close(ptr %16, i1 zeroext true) #26
  br label %22

17:
  %18 = call ptr @enzyme.runtime.enter() #26
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %20 = load ptr, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 112
  call void %20(ptr nonnull %21, ptr null)
  call void @enzyme.runtime.leave(ptr %18) #26
  br label %22

22:
  %23 = call i32 @pthread_mutex_lock(ptr %2) #26
  %24 = load ptr, ptr %4, align 16
  %25 = icmp eq ptr %24, null
  br i1 %25, label %29, label %26

26:
  %27 = call fastcc i64 @draw_ticket(ptr %2)
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store i64 %27, ptr %28, align 8
  br label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %2, i64 128
  %31 = load ptr, ptr %30, align 8
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %31, ptr %32, align 8
  store ptr %0, ptr %30, align 8
  %33 = getelementptr inbounds nuw i8, ptr %2, i64 192
  %34 = load i64, ptr %33, align 8
  %35 = add nsw i64 %34, -1
  store i64 %35, ptr %33, align 8
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %37, label %44

37:
  %38 = getelementptr inbounds nuw i8, ptr %2, i64 184
  %39 = load i64, ptr %38, align 8
  %40 = add nsw i64 %39, 1
  store i64 %40, ptr %38, align 8
  %41 = getelementptr inbounds nuw i8, ptr %2, i64 200
  store i64 0, ptr %41, align 8
  %42 = getelementptr inbounds nuw i8, ptr %2, i64 64
  %43 = call i32 @pthread_cond_broadcast(ptr nonnull %42) #26
  br label %44

44:
  %45 = call i32 @pthread_mutex_unlock(ptr %2) #26
  ret ptr null
}

declare i32 @pthread_mutex_unlock(ptr noundef) #11

define void @stack_of.primal(ptr %0) #6 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %6, label %3

3:
  %4 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @newest)
  %5 = call i32 @pthread_attr_getstacksize(ptr nonnull %0, ptr nonnull %4) #26
  br label %6

6:
  ret void
}

declare i32 @pthread_attr_getstacksize(ptr noundef, ptr noundef) #11

define void @stack.primal(i64 %0) #19 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @newest)
  store i64 %0, ptr %2, align 8
  ret void
}

define void @scoped.primal() #19 {
  %1 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @newest)
  %2 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 1, ptr %2, align 8
  ret void
}

define void @started.primal(ptr writeonly captures(none) initializes((0, 8)) %0) #20 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @newest)
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %4 = load i64, ptr %3, align 8
  store i64 %4, ptr %0, align 8
  ret void
}

define void @joining.primal(i64 %0) #6 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @pthread_mutex_lock(ptr %3) #26
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 136
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %22, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 56
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, %0
  br i1 %12, label %25, label %17

13:
  %14 = getelementptr inbounds nuw i8, ptr %20, i64 56
  %15 = load i64, ptr %14, align 8
  %16 = icmp eq i64 %15, %0
  br i1 %16, label %23, label %17

17:
  %18 = phi ptr [ %20, %13 ], [ %7, %9 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 16
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %22, label %13

22:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

23:
  %24 = getelementptr inbounds nuw i8, ptr %18, i64 16
  br label %25

25:
  %26 = phi ptr [ %7, %9 ], [ %20, %23 ]
  %27 = phi ptr [ %6, %9 ], [ %24, %23 ]
  %28 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %29 = load ptr, ptr %28, align 16
  store ptr %29, ptr %27, align 8
  %30 = call i32 @pthread_mutex_unlock(ptr %5) #26
  ret void
}

declare void @enzyme.runtime.fail(ptr noundef) #21

define void @run_crew(ptr readonly captures(none) %0, ptr %1) {
  %3 = call fastcc ptr @lead(ptr %0, ptr %1)
  call void @dismiss(ptr nonnull %3)
  ret void
}

define internal void @dismiss(ptr captures(none) %0) #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %9

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %22, label %20

9:
  %10 = phi ptr [ %18, %16 ], [ %3, %1 ]
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 40
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %16, label %14

14:
  %15 = call ptr @enzyme.runtime.open(ptr nonnull %12) #26
  call void @enzyme.runtime.close(ptr %15, i1 zeroext false) #26
  br label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %18 = load ptr, ptr %17, align 8
  call void @free(ptr %10) #26
  %19 = icmp eq ptr %18, null
  br i1 %19, label %5, label %9

20:
  %21 = call ptr @enzyme.runtime.open(ptr nonnull %7) #26
  call void @enzyme.runtime.close(ptr %21, i1 zeroext false) #26
  br label %22

22:
  call void @free(ptr %0) #26
  ret void
}

define internal fastcc nonnull ptr @lead(ptr readonly captures(none) %0, ptr %1) unnamed_addr #9 {
  %3 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %4 = load ptr, ptr %3, align 8
  %5 = call noalias dereferenceable_or_null(208) ptr @calloc(i64 208, i64 1) #27
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %8

7:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #28
  unreachable

8:
  store ptr %5, ptr %3, align 8
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 160
  call void %0(ptr %1, ptr nonnull %9)
  %10 = call i32 @pthread_mutex_lock(ptr nonnull %5) #26
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 136
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %18, label %24

14:
  %15 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %24

18:
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 192
  %20 = load i64, ptr %19, align 8
  %21 = icmp eq i64 %20, 0
  br i1 %21, label %34, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %5, i64 64
  br label %30

24:
  %25 = phi ptr [ %16, %14 ], [ %12, %8 ]
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 104
  %27 = load i64, ptr %26, align 8
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %29, label %14

29:
  call void @enzyme.runtime.fail(ptr nonnull @.str.4) #28
  unreachable

30:
  %31 = call i32 @pthread_cond_wait(ptr nonnull %23, ptr nonnull %5) #26
  %32 = load i64, ptr %19, align 8
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %34, label %30

34:
  %35 = call i32 @pthread_mutex_unlock(ptr nonnull %5) #26
  store ptr %4, ptr %3, align 8
  ret ptr %5
}

define nonnull ptr @record_crew(ptr readonly captures(none) %0, ptr %1) {
  %3 = call ptr @enzyme.runtime.open(ptr null) #26
  %4 = call fastcc ptr @lead(ptr %0, ptr %1)
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 152
  store ptr %3, ptr %5, align 8
  call void @enzyme.runtime.close(ptr %3, i1 zeroext true) #26
  call void @enzyme.tape.defer(ptr nonnull @dismiss, ptr nonnull %4, i64 0, i64 0) #26
  ret ptr %4
}

declare ptr @enzyme.runtime.open(ptr noundef) #11

declare void @enzyme.runtime.close(ptr noundef, i1 zeroext) #11

declare void @enzyme.tape.defer(ptr noundef, ptr noundef, i64 noundef, i64 noundef) #11

define void @finish_task(ptr readonly captures(none) %0) #6 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @pthread_mutex_lock(ptr %3) #26
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %7 = load i64, ptr %6, align 8
  call fastcc void @pass(ptr %5, i64 %7)
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 96
  call fastcc void @await(ptr %8, ptr nonnull %9, i64 1)
  %10 = load ptr, ptr %2, align 8
  %11 = call i32 @pthread_mutex_unlock(ptr %10) #26
  ret void
}

define internal fastcc void @pass(ptr %0, i64 %1) unnamed_addr #2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 176
  call fastcc void @await(ptr %0, ptr nonnull %3, i64 %1)
  %4 = add nsw i64 %1, -1
  call fastcc void @set_clock(ptr %0, i64 %4)
  ret void
}

define internal fastcc void @await(ptr %0, ptr readonly captures(none) %1, i64 %2) unnamed_addr #2 {
  %4 = load i64, ptr %1, align 8
  %5 = icmp eq i64 %4, %2
  br i1 %5, label %26, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 64
  br label %14

11:
  %12 = load i64, ptr %1, align 8
  %13 = icmp eq i64 %12, %2
  br i1 %13, label %26, label %14

14:
  %15 = load i64, ptr %7, align 8
  %16 = add nsw i64 %15, 1
  store i64 %16, ptr %7, align 8
  %17 = load i64, ptr %8, align 8
  %18 = icmp slt i64 %15, %17
  br i1 %18, label %20, label %19

19:
  call void @enzyme.runtime.fail(ptr nonnull @.str.5) #28
  unreachable

20:
  %21 = load i64, ptr %9, align 8
  br label %22

22:
  %23 = call i32 @pthread_cond_wait(ptr nonnull %10, ptr %0) #26
  %24 = load i64, ptr %9, align 8
  %25 = icmp eq i64 %21, %24
  br i1 %25, label %22, label %11

26:
  ret void
}

define void @reverse_crew(ptr readonly captures(none) %0, ptr %1, ptr %2) {
  %4 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %5 = load ptr, ptr %4, align 8
  store ptr %2, ptr %4, align 8
  %6 = call i32 @pthread_mutex_lock(ptr %2) #26
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 128
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 144
  store ptr %8, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 168
  %11 = load i64, ptr %10, align 8
  call fastcc void @set_clock(ptr %2, i64 %11)
  %12 = call i32 @pthread_mutex_unlock(ptr %2) #26
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 152
  %14 = load ptr, ptr %13, align 8
  %15 = call ptr @enzyme.runtime.open(ptr %14) #26
  %16 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  %17 = load i32, ptr %16, align 4
  %18 = icmp eq i32 %17, 2
  br i1 %18, label %19, label %21

19:
  store i32 1, ptr %16, align 4
  %20 = atomicrmw add ptr @enlisted, i64 -1 seq_cst, align 8
  br label %21

21:
  %22 = load i32, ptr %16, align 4
  store i32 1, ptr %16, align 4
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 160
  call void %0(ptr %1, ptr nonnull %23)
  call fastcc void @publish_sums()
  store i32 %22, ptr %16, align 4
  %24 = call i32 @pthread_mutex_lock(ptr %2) #26
  %25 = getelementptr inbounds nuw i8, ptr %2, i64 176
  call fastcc void @await(ptr %2, ptr nonnull %25, i64 0)
  %26 = getelementptr inbounds nuw i8, ptr %2, i64 192
  call fastcc void @await(ptr %2, ptr nonnull %26, i64 0)
  %27 = call i32 @pthread_mutex_unlock(ptr %2) #26
  %28 = load ptr, ptr %13, align 8
  call void @enzyme.runtime.close(ptr %28, i1 zeroext true) #26
  store ptr %5, ptr %4, align 8
  ret void
}

define internal fastcc void @set_clock(ptr %0, i64 %1) unnamed_addr #2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 192
  br label %5

5:
  %6 = phi i64 [ %36, %32 ], [ %1, %2 ]
  %7 = load ptr, ptr %3, align 8
  br label %8

8:
  %9 = phi ptr [ %7, %5 ], [ %29, %27 ]
  %10 = icmp eq ptr %9, null
  br i1 %10, label %19, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %13 = load ptr, ptr %12, align 16
  %14 = icmp eq ptr %13, null
  br i1 %14, label %27, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %9, i64 88
  %17 = load i64, ptr %16, align 8
  %18 = icmp eq i64 %17, %6
  br i1 %18, label %27, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i64 %6, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %22 = load i64, ptr %21, align 8
  %23 = add nsw i64 %22, 1
  store i64 %23, ptr %21, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 200
  store i64 0, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %26 = call i32 @pthread_cond_broadcast(ptr nonnull %25) #26
  ret void

27:
  %28 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %29 = load ptr, ptr %28, align 8
  store ptr %29, ptr %3, align 8
  %30 = load ptr, ptr %12, align 16
  %31 = icmp eq ptr %30, null
  br i1 %31, label %8, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %9, i64 96
  store i64 0, ptr %33, align 16
  %34 = load i64, ptr %4, align 8
  %35 = add nsw i64 %34, 1
  store i64 %35, ptr %4, align 8
  %36 = add nsw i64 %6, -1
  %37 = call fastcc i64 @new_thread(ptr nonnull @reverse_task, ptr %9)
  %38 = call i32 @pthread_detach(i64 %37) #26
  br label %5
}

define void @meeting.primal() #14 {
  ret void
}

define void @meeting.keep_before(ptr writeonly captures(none) initializes((0, 8)) %0) #15 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %3 = load ptr, ptr %2, align 8
  %4 = call fastcc i64 @draw_ticket(ptr %3)
  store i64 %4, ptr %0, align 8
  ret void
}

define internal fastcc i64 @draw_ticket(ptr captures(none) %0) unnamed_addr #22 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %3 = atomicrmw add ptr %2, i64 1 monotonic, align 8
  %4 = add i64 %3, 1
  ret i64 %4
}

define void @meeting.reverse(ptr readonly captures(none) %0) #6 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @pthread_mutex_lock(ptr %3) #26
  %5 = load ptr, ptr %2, align 8
  %6 = load i64, ptr %0, align 8
  call fastcc void @pass(ptr %5, i64 %6)
  %7 = load ptr, ptr %2, align 8
  %8 = call i32 @pthread_mutex_unlock(ptr %7) #26
  ret void
}

define void @clauses.primal(i32 %0, i32 %1, ptr %2) #19 {
  %4 = and i32 %0, 3
  %5 = zext nneg i32 %4 to i64
  %6 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @newest)
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 %5, ptr %7, align 8
  %8 = sext i32 %1 to i64
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 %8, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store ptr %2, ptr %10, align 8
  ret void
}

define nonnull ptr @submit_task(ptr %0, ptr readonly captures(none) %1, i64 %2, ptr %3) {
  %5 = call i32 @__kmpc_global_thread_num(ptr nonnull @site)
  %6 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @newest)
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %8 = load i64, ptr %7, align 8
  %9 = trunc i64 %8 to i32
  %10 = call ptr @__kmpc_omp_task_alloc(ptr nonnull @site, i32 %5, i32 %9, i64 48, i64 0, ptr nonnull @run_descriptor)
  %11 = call fastcc ptr @new_task(ptr %0, ptr %1, i64 %2, ptr %3)
  %12 = getelementptr inbounds nuw i8, ptr %10, i64 40
  store ptr %11, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %14 = load i64, ptr %13, align 8
  switch i64 %14, label %17 [
    i64 -1, label %15
    i64 0, label %22
  ]

15:
  call void @__kmpc_omp_task_begin_if0(ptr nonnull @site, i32 %5, ptr %10)
  %16 = call ptr @run_task(ptr nonnull %11)
  call void @__kmpc_omp_task_complete_if0(ptr nonnull @site, i32 %5, ptr %10)
  br label %24

17:
  %18 = trunc i64 %14 to i32
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %20 = load ptr, ptr %19, align 8
  %21 = call i32 @__kmpc_omp_task_with_deps(ptr nonnull @site, i32 %5, ptr %10, i32 %18, ptr %20, i32 0, ptr null)
  br label %24

22:
  %23 = call i32 @__kmpc_omp_task(ptr nonnull @site, i32 %5, ptr %10)
  br label %24

24:
  ret ptr %11
}

declare ptr @__kmpc_omp_task_alloc(ptr noundef, i32 noundef, i32 noundef, i64 noundef, i64 noundef, ptr noundef)

define internal i32 @run_descriptor(i32 %0, ptr readonly captures(none) %1) {
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %4 = load ptr, ptr %3, align 8
  %5 = call ptr @run_task(ptr %4)
  ret i32 0
}

declare void @__kmpc_omp_task_begin_if0(ptr noundef, i32 noundef, ptr noundef)

declare void @__kmpc_omp_task_complete_if0(ptr noundef, i32 noundef, ptr noundef)

declare i32 @__kmpc_omp_task_with_deps(ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef)

declare i32 @__kmpc_omp_task(ptr noundef, i32 noundef, ptr noundef)

define void @run_hired_team(ptr %0, ptr %1) {
  %3 = alloca %struct.Team, align 8
  %4 = alloca %struct.Hired, align 8
  %5 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %6 = load ptr, ptr %5, align 8
  store ptr %6, ptr %4, align 8
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store ptr %0, ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store ptr %1, ptr %8, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(64) %3, i8 0, i64 64, i1 false)
  store ptr @run_hired, ptr %3, align 8
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %4, ptr %9, align 8
  call fastcc void @start_team(ptr nonnull %3, ptr nonnull @run_member)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret void
}

define internal void @run_hired(ptr readonly captures(none) %0, ptr %1) {
  %3 = load ptr, ptr %0, align 8
  %4 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  store ptr %3, ptr %4, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8
  call void %6(ptr %8, ptr %1)
  ret void
}

define ptr @record_hired_team(ptr %0, ptr %1) {
  %3 = alloca %struct.Hired, align 8
  %4 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %5 = load ptr, ptr %4, align 8
  store ptr %5, ptr %3, align 8
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store ptr %1, ptr %7, align 8
  %8 = call ptr @enzyme.tape.allocate(i64 64, i64 64) #26
  store ptr @run_hired, ptr %8, align 8
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store ptr %3, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %8, i64 16
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(48) %10, i8 0, i64 48, i1 false)
  call fastcc void @start_team(ptr nonnull %8, ptr nonnull @record_member)
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 56
  %12 = load ptr, ptr %11, align 8
  call void @enzyme.runtime.on_release(ptr %12, ptr nonnull @disband, ptr nonnull %8) #26
  ret ptr %8
}

define void @reverse_hired_team(ptr %0, ptr %1, ptr initializes((0, 16), (40, 48)) %2) {
  %4 = alloca %struct.Hired, align 8
  %5 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %8 = load i32, ptr %7, align 8
  %9 = add nsw i32 %8, -1
  %10 = sext i32 %9 to i64
  call fastcc void @count_running(ptr %6, i64 %10)
  %11 = load ptr, ptr %5, align 8
  store ptr %11, ptr %4, align 8
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store ptr %0, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store ptr %1, ptr %13, align 8
  store ptr @run_hired, ptr %2, align 8
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store ptr %4, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %2, i64 40
  store i64 %16, ptr %17, align 8
  %18 = call i32 @__kmpc_global_thread_num(ptr nonnull @site)
  %19 = load i32, ptr %7, align 8
  call void @__kmpc_push_num_threads(ptr nonnull @site, i32 %18, i32 %19)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @site, i32 1, ptr nonnull @reverse_member, ptr nonnull %2)
  %20 = load ptr, ptr %5, align 8
  %21 = load i32, ptr %7, align 8
  %22 = sub nsw i32 1, %21
  %23 = sext i32 %22 to i64
  call fastcc void @count_running(ptr %20, i64 %23)
  ret void
}

define internal fastcc void @count_running(ptr %0, i64 range(i64 -2147483648, 2147483648) %1) unnamed_addr #2 {
  %3 = call i32 @pthread_mutex_lock(ptr %0) #26
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %5 = load i64, ptr %4, align 8
  %6 = add nsw i64 %5, %1
  store i64 %6, ptr %4, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %8 = load i64, ptr %7, align 8
  %9 = add nsw i64 %8, 1
  store i64 %9, ptr %7, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 200
  store i64 0, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %12 = call i32 @pthread_cond_broadcast(ptr nonnull %11) #26
  %13 = call i32 @pthread_mutex_unlock(ptr %0) #26
  ret void
}

define void @wait_for_call.primal(ptr readonly captures(none) %0) #6 {
  %2 = load atomic i32, ptr %0 acquire, align 4
  %3 = icmp eq i32 %2, 2
  br i1 %3, label %8, label %4

4:
  %5 = call i32 @sched_yield() #26
  %6 = load atomic i32, ptr %0 acquire, align 4
  %7 = icmp eq i32 %6, 2
  br i1 %7, label %8, label %4

8:
  ret void
}

define void @__enzyme_body__ZNSt13__future_base12_Result_baseC2Ev(ptr writeonly captures(none) initializes((8, 16)) %0) #23 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr null, ptr %2, align 8
  ret void
}

define i32 @__enzyme_body_enzyme.call_once(ptr %0, ptr readonly captures(none) %1, ptr %2) {
  %4 = cmpxchg ptr %0, i32 0, i32 1 acquire acquire, align 4
  %5 = extractvalue { i32, i1 } %4, 1
  br i1 %5, label %6, label %7

6:
  call void %1(ptr %2)
  br label %8

7:
  call void @operation.wait_for_call.double.i(ptr %0) #26
  br label %8

8:
  %9 = atomicrmw xchg ptr %0, i32 2 acq_rel, align 4
  ret i32 0
}

declare void @operation.wait_for_call.double.i(ptr noundef) #11

declare i64 @llvm.cttz.i64(i64, i1 immarg) #1

declare ptr @enzyme.runtime.history.fork_team(ptr noundef) #11

declare ptr @llvm.frameaddress.p0(i32 immarg) #24

declare i64 @enzyme.runtime.history.bytes_on(ptr noundef) #11

declare void @enzyme.runtime.history.join_team(ptr noundef, i64 noundef, i64 noundef) #11

declare ptr @enzyme.runtime.enter() #11

declare void @enzyme.runtime.leave(ptr noundef) #11

declare i32 @omp_get_thread_num()

declare i32 @omp_get_level()

declare void @enzyme.runtime.history.as_member(ptr noundef, ptr noundef, ptr noundef, ptr noundef) #11

declare i32 @pthread_attr_init(ptr noundef) #11

declare i32 @pthread_attr_setstacksize(ptr noundef, i64 noundef) #11

declare i32 @pthread_create(ptr noundef, ptr noundef, ptr noundef, ptr noundef) #11

declare i32 @pthread_attr_destroy(ptr noundef) #11

declare i32 @pthread_cond_broadcast(ptr noundef) #11

declare i32 @pthread_cond_wait(ptr noundef, ptr noundef) #11

declare i32 @pthread_detach(i64 noundef) #11

define internal noalias ptr @reverse_task(ptr captures(none) initializes((96, 104)) %0) {
  %2 = alloca [2 x ptr], align 16
  %3 = load ptr, ptr %0, align 16
  %4 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  store ptr %3, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #26
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(16) %2, i8 0, i64 16, i1 false)
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %6 = load ptr, ptr %5, align 8
  %7 = call ptr @enzyme.runtime.open(ptr %6) #26
  %8 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @standing)
  %9 = load i32, ptr %8, align 4
  %10 = icmp eq i32 %9, 2
  br i1 %10, label %11, label %13

11:
  store i32 1, ptr %8, align 4
  %12 = atomicrmw add ptr @enlisted, i64 -1 seq_cst, align 8
  br label %13

13:
  %14 = load i32, ptr %8, align 4
  store i32 1, ptr %8, align 4
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %16 = load ptr, ptr %15, align 16
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %18 = load ptr, ptr %17, align 16
  call void %16(ptr %18, ptr nonnull %2)
  call fastcc void @publish_sums()
  store i32 %14, ptr %8, align 4
  %19 = load ptr, ptr %5, align 8
  call void @enzyme.runtime.close(ptr %19, i1 zeroext true) #26
  %20 = call i32 @pthread_mutex_lock(ptr %3) #26
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %22 = load i64, ptr %21, align 16
  call fastcc void @pass(ptr %3, i64 %22)
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store i64 1, ptr %23, align 16
  %24 = getelementptr inbounds nuw i8, ptr %3, i64 192
  %25 = load i64, ptr %24, align 8
  %26 = add nsw i64 %25, -1
  store i64 %26, ptr %24, align 8
  %27 = getelementptr inbounds nuw i8, ptr %3, i64 184
  %28 = load i64, ptr %27, align 8
  %29 = add nsw i64 %28, 1
  store i64 %29, ptr %27, align 8
  %30 = getelementptr inbounds nuw i8, ptr %3, i64 200
  store i64 0, ptr %30, align 8
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 64
  %32 = call i32 @pthread_cond_broadcast(ptr nonnull %31) #26
  %33 = call i32 @pthread_mutex_unlock(ptr %3) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #26
  ret ptr null
}

declare i64 @llvm.umax.i64(i64, i64) #25

declare i64 @llvm.smin.i64(i64, i64) #25

attributes #0 = { alwaysinline nounwind }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { noinline nounwind }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nofree nounwind memory(read, argmem: readwrite, inaccessiblemem: readwrite, target_mem0: none, target_mem1: none) }
attributes #5 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #6 = { nounwind }
attributes #7 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #9 = { noinline }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #11 = { nounwind }
attributes #12 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #14 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #15 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #16 = { mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) }
attributes #17 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #18 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #19 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #20 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: write, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #21 = { noreturn nounwind }
attributes #22 = { mustprogress nofree noinline norecurse nounwind willreturn memory(argmem: readwrite) }
attributes #23 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) }
attributes #24 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #25 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #26 = { nounwind }
attributes #27 = { nounwind allocsize(0,1) }
attributes #28 = { noreturn nounwind }
