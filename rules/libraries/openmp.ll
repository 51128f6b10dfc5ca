; Generated from openmp.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Private_float = type { ptr, float }
%struct.Private_double = type { ptr, double }
%struct.Site = type { i32, i32, [2 x i32], ptr }
%struct.anon.1 = type { i64, i64, i64, i64, i64, ptr }
%struct.Team = type { ptr, ptr, ptr, i32, i64, i64 }
%struct.Opaque = type { [8 x i64] }
%struct.Hired = type { ptr, ptr, ptr }

@private_float = internal thread_local unnamed_addr global [1024 x %struct.Private_float] zeroinitializer, align 16
@private_double = internal thread_local unnamed_addr global [1024 x %struct.Private_double] zeroinitializer, align 16
@site = internal global %struct.Site { i32 0, i32 2, [2 x i32] zeroinitializer, ptr null }, align 8
@team = internal thread_local unnamed_addr global ptr null, align 8
@is_locked = internal global i32 0, align 4
@crew = internal thread_local unnamed_addr global ptr null, align 8
@newest = internal thread_local global %struct.anon.1 zeroinitializer, align 8
@.str = private unnamed_addr constant [90 x i8] c"error: a differentiated function joins a thread that it has not started: join it outside\0A\00", align 1
@has_sums = internal thread_local unnamed_addr global i8 0, align 1
@.str.1 = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1
@.str.2 = private unnamed_addr constant [108 x i8] c"error: the reverse of a parallel region was given fewer threads than the region had: set OMP_DYNAMIC=false\0A\00", align 1
@.str.3 = private unnamed_addr constant [55 x i8] c"error: the system has no thread left for a derivative\0A\00", align 1
@.str.4 = private unnamed_addr constant [88 x i8] c"error: a differentiated function returns before it has joined a thread that it started\0A\00", align 1
@.str.5 = private unnamed_addr constant [103 x i8] c"error: the reverse sweep cannot follow its threads: an exception has left code that synchronises them\0A\00", align 1

define void @add_privately_float(ptr %0, float %1) #0 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %25, label %4

4:
  %5 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_float)
  %6 = ptrtoint ptr %0 to i64
  %7 = lshr i64 %6, 2
  %8 = and i64 %7, 1023
  %9 = getelementptr inbounds nuw %struct.Private_float, ptr %5, i64 %8
  %10 = load ptr, ptr %9, align 16
  %11 = icmp eq ptr %10, %0
  br i1 %11, label %21, label %12

12:
  %13 = icmp eq ptr %10, null
  br i1 %13, label %18, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %16 = load float, ptr %15, align 8
  %17 = atomicrmw fadd ptr %10, float %16 monotonic, align 4
  br label %18

18:
  store ptr %0, ptr %9, align 16
  %19 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store float 0.000000e+00, ptr %19, align 8
  %20 = call align 1 ptr @llvm.threadlocal.address.p0(ptr align 1 @has_sums)
  store i8 1, ptr %20, align 1
  br label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %23 = load float, ptr %22, align 8
  %24 = fadd float %1, %23
  store float %24, ptr %22, align 8
  br label %25

25:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define void @add_atomically_float(ptr captures(address_is_null) %0, float %1) #3 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %6, label %4

4:
  %5 = atomicrmw fadd ptr %0, float %1 monotonic, align 4
  br label %6

6:
  ret void
}

define void @add_privately_double(ptr %0, double %1) #0 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %25, label %4

4:
  %5 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_double)
  %6 = ptrtoint ptr %0 to i64
  %7 = lshr i64 %6, 3
  %8 = and i64 %7, 1023
  %9 = getelementptr inbounds nuw %struct.Private_double, ptr %5, i64 %8
  %10 = load ptr, ptr %9, align 16
  %11 = icmp eq ptr %10, %0
  br i1 %11, label %21, label %12

12:
  %13 = icmp eq ptr %10, null
  br i1 %13, label %18, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %16 = load double, ptr %15, align 8
  %17 = atomicrmw fadd ptr %10, double %16 monotonic, align 8
  br label %18

18:
  store ptr %0, ptr %9, align 16
  %19 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store double 0.000000e+00, ptr %19, align 8
  %20 = call align 1 ptr @llvm.threadlocal.address.p0(ptr align 1 @has_sums)
  store i8 1, ptr %20, align 1
  br label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %23 = load double, ptr %22, align 8
  %24 = fadd double %1, %23
  store double %24, ptr %22, align 8
  br label %25

25:
  ret void
}

define void @add_atomically_double(ptr captures(address_is_null) %0, double %1) #3 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %6, label %4

4:
  %5 = atomicrmw fadd ptr %0, double %1 monotonic, align 8
  br label %6

6:
  ret void
}

define void @run_team(ptr %0, ptr %1) {
  %3 = alloca %struct.Team, align 8
  store ptr %0, ptr %3, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %1, ptr %4, align 8
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 16
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %5, i8 0, i64 32, i1 false)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @site, i32 1, ptr nonnull @run_member, ptr nonnull %3)
  ret void
}

declare void @__kmpc_fork_call(ptr noundef, i32 noundef, ptr noundef, ...)

define internal void @run_member(ptr readnone captures(none) %0, ptr readnone captures(none) %1, ptr readonly captures(none) %2) {
  %4 = call ptr @enzyme.runtime.enter() #25
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %7 = load ptr, ptr %6, align 8
  call void %5(ptr %7, ptr null)
  call void @enzyme.runtime.leave(ptr %4) #25
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #6

define ptr @record_team(ptr %0, ptr %1) {
  %3 = call ptr @enzyme.tape.allocate(i64 48, i64 64) #25
  store ptr %0, ptr %3, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %1, ptr %4, align 8
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 16
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %5, i8 0, i64 32, i1 false)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @site, i32 1, ptr nonnull @record_member, ptr nonnull %3)
  call void @enzyme.tape.defer(ptr nonnull @disband, ptr nonnull %3, i64 0, i64 0) #25
  ret ptr %3
}

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #7

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #8

define internal void @record_member(ptr readnone captures(none) %0, ptr readnone captures(none) %1, ptr %2) {
  %4 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @team)
  %5 = load ptr, ptr %4, align 8
  store ptr %2, ptr %4, align 8
  %6 = call noalias dereferenceable_or_null(32) ptr @calloc(i64 32, i64 1) #26
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %9

8:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #27
  unreachable

9:
  %10 = call ptr @enzyme.runtime.open(ptr null) #25
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store ptr %10, ptr %11, align 8
  %12 = call i32 @omp_get_thread_num()
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i32 %12, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %15 = ptrtoint ptr %6 to i64
  %16 = atomicrmw xchg ptr %14, i64 %15 monotonic, align 8
  %17 = inttoptr i64 %16 to ptr
  store ptr %17, ptr %6, align 8
  %18 = icmp eq i32 %12, 0
  br i1 %18, label %19, label %22

19:
  %20 = call i32 @omp_get_num_threads()
  %21 = getelementptr inbounds nuw i8, ptr %2, i64 24
  store i32 %20, ptr %21, align 8
  br label %22

22:
  %23 = load ptr, ptr %2, align 8
  %24 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %25 = load ptr, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %6, i64 16
  call void %23(ptr %25, ptr nonnull %26)
  %27 = load ptr, ptr %11, align 8
  call void @enzyme.runtime.close(ptr %27, i1 zeroext true) #25
  store ptr %5, ptr %4, align 8
  ret void
}

declare void @enzyme.tape.defer(ptr noundef, ptr noundef, i64 noundef, i64 noundef) #7

define internal void @disband(ptr readonly captures(none) %0) #9 {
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
  %10 = call ptr @enzyme.runtime.open(ptr %9) #25
  call void @enzyme.runtime.close(ptr %10, i1 zeroext false) #25
  %11 = load ptr, ptr %7, align 8
  call void @free(ptr %7) #25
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
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #27
  unreachable

11:
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %13 = load ptr, ptr %12, align 8
  %14 = call i32 @omp_get_thread_num()
  %15 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %16 = load i32, ptr %15, align 8
  %17 = icmp eq i32 %16, %14
  br i1 %17, label %18, label %57

18:
  %19 = phi ptr [ %13, %11 ], [ %59, %57 ]
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load ptr, ptr %20, align 8
  %22 = call ptr @enzyme.runtime.open(ptr %21) #25
  %23 = load ptr, ptr %2, align 8
  %24 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %25 = load ptr, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %19, i64 16
  call void %23(ptr %25, ptr nonnull %26)
  %27 = call align 1 ptr @llvm.threadlocal.address.p0(ptr align 1 @has_sums)
  %28 = load i8, ptr %27, align 1
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %30, label %55

30:
  %31 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_float)
  %32 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_double)
  br label %33

33:
  %34 = phi i64 [ 0, %30 ], [ %52, %51 ]
  %35 = getelementptr inbounds nuw %struct.Private_float, ptr %31, i64 %34
  %36 = load ptr, ptr %35, align 16
  %37 = icmp eq ptr %36, null
  br i1 %37, label %42, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %35, i64 8
  %40 = load float, ptr %39, align 8
  %41 = atomicrmw fadd ptr %36, float %40 monotonic, align 4
  br label %42

42:
  store ptr null, ptr %35, align 16
  %43 = getelementptr inbounds nuw i8, ptr %35, i64 8
  store float 0.000000e+00, ptr %43, align 8
  %44 = getelementptr inbounds nuw %struct.Private_double, ptr %32, i64 %34
  %45 = load ptr, ptr %44, align 16
  %46 = icmp eq ptr %45, null
  br i1 %46, label %51, label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %44, i64 8
  %49 = load double, ptr %48, align 8
  %50 = atomicrmw fadd ptr %45, double %49 monotonic, align 8
  br label %51

51:
  %52 = add nuw nsw i64 %34, 1
  %53 = icmp eq i64 %52, 1024
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(16) %44, i8 0, i64 16, i1 false)
  br i1 %53, label %54, label %33

54:
  store i8 1, ptr %27, align 1
  br label %55

55:
  store i8 0, ptr %27, align 1
  %56 = load ptr, ptr %20, align 8
  call void @enzyme.runtime.close(ptr %56, i1 zeroext true) #25
  store ptr %5, ptr %4, align 8
  ret void

57:
  %58 = phi ptr [ %59, %57 ], [ %13, %11 ]
  %59 = load ptr, ptr %58, align 8
  %60 = getelementptr inbounds nuw i8, ptr %59, i64 24
  %61 = load i32, ptr %60, align 8
  %62 = icmp eq i32 %61, %14
  br i1 %62, label %18, label %57
}

define void @barrier.primal() {
  %1 = call i32 @__kmpc_global_thread_num(ptr nonnull @site)
  call void @__kmpc_barrier(ptr nonnull @site, i32 %1)
  ret void
}

declare void @__kmpc_barrier(ptr noundef, i32 noundef)

define void @barrier.reverse(ptr readnone captures(none) %0) {
  %2 = call align 1 ptr @llvm.threadlocal.address.p0(ptr align 1 @has_sums)
  %3 = load i8, ptr %2, align 1
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %5, label %30

5:
  %6 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_float)
  %7 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_double)
  br label %8

8:
  %9 = phi i64 [ 0, %5 ], [ %27, %26 ]
  %10 = getelementptr inbounds nuw %struct.Private_float, ptr %6, i64 %9
  %11 = load ptr, ptr %10, align 16
  %12 = icmp eq ptr %11, null
  br i1 %12, label %17, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %15 = load float, ptr %14, align 8
  %16 = atomicrmw fadd ptr %11, float %15 monotonic, align 4
  br label %17

17:
  store ptr null, ptr %10, align 16
  %18 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store float 0.000000e+00, ptr %18, align 8
  %19 = getelementptr inbounds nuw %struct.Private_double, ptr %7, i64 %9
  %20 = load ptr, ptr %19, align 16
  %21 = icmp eq ptr %20, null
  br i1 %21, label %26, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %24 = load double, ptr %23, align 8
  %25 = atomicrmw fadd ptr %20, double %24 monotonic, align 8
  br label %26

26:
  %27 = add nuw nsw i64 %9, 1
  %28 = icmp eq i64 %27, 1024
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(16) %19, i8 0, i64 16, i1 false)
  br i1 %28, label %29, label %8

29:
  store i8 1, ptr %2, align 1
  br label %30

30:
  store i8 0, ptr %2, align 1
  %31 = call i32 @__kmpc_global_thread_num(ptr nonnull @site)
  call void @__kmpc_barrier(ptr nonnull @site, i32 %31)
  ret void
}

define void @__enzyme_body___kmpc_barrier(ptr readnone captures(none) %0, i32 %1) #9 {
  call void @operation.barrier.double..always() #25
  ret void
}

declare void @operation.barrier.double..always() #7

define void @event.primal() #10 {
  ret void
}

define void @event.keep_before(ptr writeonly captures(none) %0) #11 {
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

define void @event.reverse(ptr readonly captures(none) %0) #9 {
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
  %12 = call i32 @sched_yield() #25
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

declare i32 @sched_yield() #7

define i32 @__enzyme_body___kmpc_reduce_nowait(ptr %0, i32 %1, i32 %2, i64 %3, ptr readnone captures(none) %4, ptr readnone captures(none) %5, ptr %6) #9 {
  call void @__kmpc_critical(ptr %0, i32 %1, ptr %6) #25
  ret i32 1
}

declare void @__kmpc_critical(ptr noundef, i32 noundef, ptr noundef) #7

define i32 @__enzyme_body___kmpc_reduce(ptr %0, i32 %1, i32 %2, i64 %3, ptr readnone captures(none) %4, ptr readnone captures(none) %5, ptr %6) #9 {
  call void @__kmpc_critical(ptr %0, i32 %1, ptr %6) #25
  ret i32 1
}

define void @__enzyme_body___kmpc_end_reduce_nowait(ptr %0, i32 %1, ptr %2) #9 {
  call void @__kmpc_end_critical(ptr %0, i32 %1, ptr %2) #25
  ret void
}

declare void @__kmpc_end_critical(ptr noundef, i32 noundef, ptr noundef) #7

define void @__enzyme_body___kmpc_end_reduce(ptr %0, i32 %1, ptr %2) #9 {
  call void @__kmpc_end_critical(ptr %0, i32 %1, ptr %2) #25
  call void @operation.barrier.double..always() #25
  ret void
}

define void @add_float.primal(ptr captures(none) %0, ptr readonly captures(none) %1) #12 {
  %3 = load float, ptr %1, align 4
  %4 = atomicrmw fadd ptr %0, float %3 monotonic, align 4
  ret void
}

define void @add_float.tangent_before(ptr readonly captures(none) %0) #11 {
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

define void @add_float.reverse(ptr readonly captures(none) %0) #13 {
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

define void @add_double.primal(ptr captures(none) %0, ptr readonly captures(none) %1) #12 {
  %3 = load double, ptr %1, align 8
  %4 = atomicrmw fadd ptr %0, double %3 monotonic, align 8
  ret void
}

define void @add_double.tangent_before(ptr readonly captures(none) %0) #11 {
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

define void @add_double.reverse(ptr readonly captures(none) %0) #13 {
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

define void @lock.primal() #9 {
  %1 = atomicrmw xchg ptr @is_locked, i32 1 acquire, align 4
  %2 = icmp eq i32 %1, 0
  br i1 %2, label %7, label %3

3:
  %4 = call i32 @sched_yield() #25
  %5 = atomicrmw xchg ptr @is_locked, i32 1 acquire, align 4
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %7, label %3

7:
  ret void
}

define void @unlock.primal() #14 {
  store atomic i32 0, ptr @is_locked release, align 4
  ret void
}

define nonnull ptr @start_task(ptr %0, ptr readonly captures(none) %1, i64 %2, ptr %3) #9 {
  %5 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %6 = load ptr, ptr %5, align 8
  %7 = call fastcc ptr @new_task(ptr %0, ptr %1, i64 %2, ptr %3)
  %8 = call i32 @pthread_mutex_lock(ptr %6) #25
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
  %19 = call i32 @pthread_mutex_unlock(ptr %6) #25
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %11, i8 0, i64 16, i1 false)
  ret ptr %7
}

define internal fastcc noalias nonnull ptr @new_task(ptr %0, ptr readonly captures(none) %1, i64 %2, ptr %3) unnamed_addr #15 {
  %5 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %6 = load ptr, ptr %5, align 8
  %7 = add i64 %2, 112
  %8 = call i64 @llvm.umax.i64(i64 %7, i64 1)
  %9 = call noalias ptr @calloc(i64 %8, i64 1) #26
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #27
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
  %26 = call i32 @pthread_mutex_lock(ptr %6) #25
  %27 = getelementptr inbounds nuw i8, ptr %6, i64 192
  %28 = load i64, ptr %27, align 8
  %29 = add nsw i64 %28, 1
  store i64 %29, ptr %27, align 8
  %30 = call i32 @pthread_mutex_unlock(ptr %6) #25
  ret ptr %9
}

declare i32 @pthread_mutex_lock(ptr noundef) #7

define internal fastcc i64 @new_thread(ptr %0, ptr nonnull %1) unnamed_addr #15 {
  %3 = alloca %struct.Opaque, align 8
  %4 = alloca i64, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #25
  %5 = call i32 @pthread_attr_init(ptr nonnull %3) #25
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %7 = load i64, ptr %6, align 16
  %8 = call i32 @pthread_attr_setstacksize(ptr nonnull %3, i64 %7) #25
  %9 = call i32 @pthread_create(ptr nonnull %4, ptr nonnull %3, ptr %0, ptr nonnull %1) #25
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %12, label %11

11:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #27
  unreachable

12:
  %13 = call i32 @pthread_attr_destroy(ptr nonnull %3) #25
  %14 = load i64, ptr %4, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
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
  %10 = call ptr @enzyme.runtime.open(ptr null) #25
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store ptr %10, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 48
  call void %13(ptr nonnull %14, ptr nonnull %15)
  %16 = load ptr, ptr %11, align 8
  call void @enzyme.runtime.close(ptr %16, i1 zeroext true) #25
  br label %22

17:
  %18 = call ptr @enzyme.runtime.enter() #25
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %20 = load ptr, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 112
  call void %20(ptr nonnull %21, ptr null)
  call void @enzyme.runtime.leave(ptr %18) #25
  br label %22

22:
  %23 = call i32 @pthread_mutex_lock(ptr %2) #25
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
  %43 = call i32 @pthread_cond_broadcast(ptr nonnull %42) #25
  br label %44

44:
  %45 = call i32 @pthread_mutex_unlock(ptr %2) #25
  ret ptr null
}

declare i32 @pthread_mutex_unlock(ptr noundef) #7

define void @stack_of.primal(ptr %0) #9 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %6, label %3

3:
  %4 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @newest)
  %5 = call i32 @pthread_attr_getstacksize(ptr nonnull %0, ptr nonnull %4) #25
  br label %6

6:
  ret void
}

declare i32 @pthread_attr_getstacksize(ptr noundef, ptr noundef) #7

define void @stack.primal(i64 %0) #16 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @newest)
  store i64 %0, ptr %2, align 8
  ret void
}

define void @scoped.primal() #16 {
  %1 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @newest)
  %2 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 1, ptr %2, align 8
  ret void
}

define void @started.primal(ptr writeonly captures(none) initializes((0, 8)) %0) #17 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @newest)
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %4 = load i64, ptr %3, align 8
  store i64 %4, ptr %0, align 8
  ret void
}

define void @joining.primal(i64 %0) #9 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @pthread_mutex_lock(ptr %3) #25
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
  call void @enzyme.runtime.fail(ptr nonnull @.str) #27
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
  %30 = call i32 @pthread_mutex_unlock(ptr %5) #25
  ret void
}

declare void @enzyme.runtime.fail(ptr noundef) #18

define void @run_crew(ptr readonly captures(none) %0, ptr %1) {
  %3 = call fastcc ptr @lead(ptr %0, ptr %1)
  call void @dismiss(ptr nonnull %3)
  ret void
}

define internal void @dismiss(ptr captures(none) %0) #9 {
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
  %15 = call ptr @enzyme.runtime.open(ptr nonnull %12) #25
  call void @enzyme.runtime.close(ptr %15, i1 zeroext false) #25
  br label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %18 = load ptr, ptr %17, align 8
  call void @free(ptr %10) #25
  %19 = icmp eq ptr %18, null
  br i1 %19, label %5, label %9

20:
  %21 = call ptr @enzyme.runtime.open(ptr nonnull %7) #25
  call void @enzyme.runtime.close(ptr %21, i1 zeroext false) #25
  br label %22

22:
  call void @free(ptr %0) #25
  ret void
}

define internal fastcc nonnull ptr @lead(ptr readonly captures(none) %0, ptr %1) unnamed_addr #19 {
  %3 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %4 = load ptr, ptr %3, align 8
  %5 = call noalias dereferenceable_or_null(208) ptr @calloc(i64 208, i64 1) #26
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %8

7:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #27
  unreachable

8:
  store ptr %5, ptr %3, align 8
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 160
  call void %0(ptr %1, ptr nonnull %9)
  %10 = call i32 @pthread_mutex_lock(ptr nonnull %5) #25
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
  call void @enzyme.runtime.fail(ptr nonnull @.str.4) #27
  unreachable

30:
  %31 = call i32 @pthread_cond_wait(ptr nonnull %23, ptr nonnull %5) #25
  %32 = load i64, ptr %19, align 8
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %34, label %30

34:
  %35 = call i32 @pthread_mutex_unlock(ptr nonnull %5) #25
  store ptr %4, ptr %3, align 8
  ret ptr %5
}

define nonnull ptr @record_crew(ptr readonly captures(none) %0, ptr %1) {
  %3 = call ptr @enzyme.runtime.open(ptr null) #25
  %4 = call fastcc ptr @lead(ptr %0, ptr %1)
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 152
  store ptr %3, ptr %5, align 8
  call void @enzyme.runtime.close(ptr %3, i1 zeroext true) #25
  call void @enzyme.tape.defer(ptr nonnull @dismiss, ptr nonnull %4, i64 0, i64 0) #25
  ret ptr %4
}

declare ptr @enzyme.runtime.open(ptr noundef) #7

declare void @enzyme.runtime.close(ptr noundef, i1 zeroext) #7

define void @finish_task(ptr readonly captures(none) %0) #9 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @pthread_mutex_lock(ptr %3) #25
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %7 = load i64, ptr %6, align 8
  call fastcc void @pass(ptr %5, i64 %7)
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 96
  call fastcc void @await(ptr %8, ptr nonnull %9, i64 1)
  %10 = load ptr, ptr %2, align 8
  %11 = call i32 @pthread_mutex_unlock(ptr %10) #25
  ret void
}

define internal fastcc void @pass(ptr %0, i64 %1) unnamed_addr #15 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 176
  call fastcc void @await(ptr %0, ptr nonnull %3, i64 %1)
  %4 = add nsw i64 %1, -1
  call fastcc void @set_clock(ptr %0, i64 %4)
  ret void
}

define internal fastcc void @await(ptr %0, ptr readonly captures(none) %1, i64 %2) unnamed_addr #15 {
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
  call void @enzyme.runtime.fail(ptr nonnull @.str.5) #27
  unreachable

20:
  %21 = load i64, ptr %9, align 8
  br label %22

22:
  %23 = call i32 @pthread_cond_wait(ptr nonnull %10, ptr %0) #25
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
  %6 = call i32 @pthread_mutex_lock(ptr %2) #25
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 128
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 144
  store ptr %8, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 168
  %11 = load i64, ptr %10, align 8
  call fastcc void @set_clock(ptr %2, i64 %11)
  %12 = call i32 @pthread_mutex_unlock(ptr %2) #25
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 152
  %14 = load ptr, ptr %13, align 8
  %15 = call ptr @enzyme.runtime.open(ptr %14) #25
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 160
  call void %0(ptr %1, ptr nonnull %16)
  %17 = call align 1 ptr @llvm.threadlocal.address.p0(ptr align 1 @has_sums)
  %18 = load i8, ptr %17, align 1
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %20, label %45

20:
  %21 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_float)
  %22 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_double)
  br label %23

23:
  %24 = phi i64 [ 0, %20 ], [ %42, %41 ]
  %25 = getelementptr inbounds nuw %struct.Private_float, ptr %21, i64 %24
  %26 = load ptr, ptr %25, align 16
  %27 = icmp eq ptr %26, null
  br i1 %27, label %32, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %30 = load float, ptr %29, align 8
  %31 = atomicrmw fadd ptr %26, float %30 monotonic, align 4
  br label %32

32:
  store ptr null, ptr %25, align 16
  %33 = getelementptr inbounds nuw i8, ptr %25, i64 8
  store float 0.000000e+00, ptr %33, align 8
  %34 = getelementptr inbounds nuw %struct.Private_double, ptr %22, i64 %24
  %35 = load ptr, ptr %34, align 16
  %36 = icmp eq ptr %35, null
  br i1 %36, label %41, label %37

37:
  %38 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %39 = load double, ptr %38, align 8
  %40 = atomicrmw fadd ptr %35, double %39 monotonic, align 8
  br label %41

41:
  %42 = add nuw nsw i64 %24, 1
  %43 = icmp eq i64 %42, 1024
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(16) %34, i8 0, i64 16, i1 false)
  br i1 %43, label %44, label %23

44:
  store i8 1, ptr %17, align 1
  br label %45

45:
  store i8 0, ptr %17, align 1
  %46 = call i32 @pthread_mutex_lock(ptr %2) #25
  %47 = getelementptr inbounds nuw i8, ptr %2, i64 176
  call fastcc void @await(ptr %2, ptr nonnull %47, i64 0)
  %48 = getelementptr inbounds nuw i8, ptr %2, i64 192
  call fastcc void @await(ptr %2, ptr nonnull %48, i64 0)
  %49 = call i32 @pthread_mutex_unlock(ptr %2) #25
  %50 = load ptr, ptr %13, align 8
  call void @enzyme.runtime.close(ptr %50, i1 zeroext true) #25
  store ptr %5, ptr %4, align 8
  ret void
}

define internal fastcc void @set_clock(ptr %0, i64 %1) unnamed_addr #15 {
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
  %26 = call i32 @pthread_cond_broadcast(ptr nonnull %25) #25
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
  %38 = call i32 @pthread_detach(i64 %37) #25
  br label %5
}

define void @meeting.primal() #10 {
  ret void
}

define void @meeting.keep_before(ptr writeonly captures(none) initializes((0, 8)) %0) #11 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %3 = load ptr, ptr %2, align 8
  %4 = call fastcc i64 @draw_ticket(ptr %3)
  store i64 %4, ptr %0, align 8
  ret void
}

define internal fastcc i64 @draw_ticket(ptr captures(none) %0) unnamed_addr #20 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %3 = atomicrmw add ptr %2, i64 1 monotonic, align 8
  %4 = add i64 %3, 1
  ret i64 %4
}

define void @meeting.reverse(ptr readonly captures(none) %0) #9 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 @pthread_mutex_lock(ptr %3) #25
  %5 = load ptr, ptr %2, align 8
  %6 = load i64, ptr %0, align 8
  call fastcc void @pass(ptr %5, i64 %6)
  %7 = load ptr, ptr %2, align 8
  %8 = call i32 @pthread_mutex_unlock(ptr %7) #25
  ret void
}

define void @clauses.primal(i32 %0, i32 %1, ptr %2) #16 {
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
  store ptr @run_hired, ptr %3, align 8
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %4, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 16
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %10, i8 0, i64 32, i1 false)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @site, i32 1, ptr nonnull @run_member, ptr nonnull %3)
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
  %8 = call ptr @enzyme.tape.allocate(i64 48, i64 64) #25
  store ptr @run_hired, ptr %8, align 8
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store ptr %3, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %8, i64 16
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %10, i8 0, i64 32, i1 false)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @site, i32 1, ptr nonnull @record_member, ptr nonnull %8)
  call void @enzyme.tape.defer(ptr nonnull @disband, ptr nonnull %8, i64 0, i64 0) #25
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

define internal fastcc void @count_running(ptr %0, i64 range(i64 -2147483648, 2147483648) %1) unnamed_addr #15 {
  %3 = call i32 @pthread_mutex_lock(ptr %0) #25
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
  %12 = call i32 @pthread_cond_broadcast(ptr nonnull %11) #25
  %13 = call i32 @pthread_mutex_unlock(ptr %0) #25
  ret void
}

define void @wait_for_call.primal(ptr readonly captures(none) %0) #9 {
  %2 = load atomic i32, ptr %0 acquire, align 4
  %3 = icmp eq i32 %2, 2
  br i1 %3, label %8, label %4

4:
  %5 = call i32 @sched_yield() #25
  %6 = load atomic i32, ptr %0 acquire, align 4
  %7 = icmp eq i32 %6, 2
  br i1 %7, label %8, label %4

8:
  ret void
}

define void @__enzyme_body__ZNSt13__future_base12_Result_baseC2Ev(ptr writeonly captures(none) initializes((8, 16)) %0) #21 {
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
  call void @operation.wait_for_call.double.i(ptr %0) #25
  br label %8

8:
  %9 = atomicrmw xchg ptr %0, i32 2 acq_rel, align 4
  ret i32 0
}

declare void @operation.wait_for_call.double.i(ptr noundef) #7

declare ptr @enzyme.runtime.enter() #7

declare void @enzyme.runtime.leave(ptr noundef) #7

declare i32 @omp_get_thread_num()

declare i32 @omp_get_num_threads()

declare noalias ptr @calloc(i64 noundef, i64 noundef) #22

declare void @free(ptr allocptr captures(none)) #23

declare i32 @pthread_attr_init(ptr noundef) #7

declare i32 @pthread_attr_setstacksize(ptr noundef, i64 noundef) #7

declare i32 @pthread_create(ptr noundef, ptr noundef, ptr noundef, ptr noundef) #7

declare i32 @pthread_attr_destroy(ptr noundef) #7

declare i32 @pthread_cond_broadcast(ptr noundef) #7

declare i32 @pthread_cond_wait(ptr noundef, ptr noundef) #7

declare i32 @pthread_detach(i64 noundef) #7

define internal noalias ptr @reverse_task(ptr captures(none) %0) {
  %2 = alloca [2 x ptr], align 16
  %3 = load ptr, ptr %0, align 16
  %4 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @crew)
  store ptr %3, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #25
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(16) %2, i8 0, i64 16, i1 false)
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %6 = load ptr, ptr %5, align 8
  %7 = call ptr @enzyme.runtime.open(ptr %6) #25
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %9 = load ptr, ptr %8, align 16
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %11 = load ptr, ptr %10, align 16
  call void %9(ptr %11, ptr nonnull %2)
  %12 = call align 1 ptr @llvm.threadlocal.address.p0(ptr align 1 @has_sums)
  %13 = load i8, ptr %12, align 1
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %15, label %40

15:
  %16 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_float)
  %17 = call align 16 ptr @llvm.threadlocal.address.p0(ptr align 16 @private_double)
  br label %18

18:
  %19 = phi i64 [ 0, %15 ], [ %37, %36 ]
  %20 = getelementptr inbounds nuw %struct.Private_float, ptr %16, i64 %19
  %21 = load ptr, ptr %20, align 16
  %22 = icmp eq ptr %21, null
  br i1 %22, label %27, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %25 = load float, ptr %24, align 8
  %26 = atomicrmw fadd ptr %21, float %25 monotonic, align 4
  br label %27

27:
  store ptr null, ptr %20, align 16
  %28 = getelementptr inbounds nuw i8, ptr %20, i64 8
  store float 0.000000e+00, ptr %28, align 8
  %29 = getelementptr inbounds nuw %struct.Private_double, ptr %17, i64 %19
  %30 = load ptr, ptr %29, align 16
  %31 = icmp eq ptr %30, null
  br i1 %31, label %36, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %34 = load double, ptr %33, align 8
  %35 = atomicrmw fadd ptr %30, double %34 monotonic, align 8
  br label %36

36:
  %37 = add nuw nsw i64 %19, 1
  %38 = icmp eq i64 %37, 1024
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(16) %29, i8 0, i64 16, i1 false)
  br i1 %38, label %39, label %18

39:
  store i8 1, ptr %12, align 1
  br label %40

40:
  store i8 0, ptr %12, align 1
  %41 = load ptr, ptr %5, align 8
  call void @enzyme.runtime.close(ptr %41, i1 zeroext true) #25
  %42 = call i32 @pthread_mutex_lock(ptr %3) #25
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %44 = load i64, ptr %43, align 16
  call fastcc void @pass(ptr %3, i64 %44)
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store i64 1, ptr %45, align 16
  %46 = getelementptr inbounds nuw i8, ptr %3, i64 192
  %47 = load i64, ptr %46, align 8
  %48 = add nsw i64 %47, -1
  store i64 %48, ptr %46, align 8
  %49 = getelementptr inbounds nuw i8, ptr %3, i64 184
  %50 = load i64, ptr %49, align 8
  %51 = add nsw i64 %50, 1
  store i64 %51, ptr %49, align 8
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 200
  store i64 0, ptr %52, align 8
  %53 = getelementptr inbounds nuw i8, ptr %3, i64 64
  %54 = call i32 @pthread_cond_broadcast(ptr nonnull %53) #25
  %55 = call i32 @pthread_mutex_unlock(ptr %3) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #25
  ret ptr null
}

declare i64 @llvm.umax.i64(i64, i64) #24

attributes #0 = { alwaysinline mustprogress nofree norecurse nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { alwaysinline mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { nounwind }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #9 = { nounwind }
attributes #10 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #11 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #12 = { mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) }
attributes #13 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #14 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #15 = { noinline nounwind }
attributes #16 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #17 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: write, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #18 = { noreturn nounwind }
attributes #19 = { noinline }
attributes #20 = { mustprogress nofree noinline norecurse nounwind willreturn memory(argmem: readwrite) }
attributes #21 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) }
attributes #22 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #23 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #24 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #25 = { nounwind }
attributes #26 = { nounwind allocsize(0,1) }
attributes #27 = { noreturn nounwind }
