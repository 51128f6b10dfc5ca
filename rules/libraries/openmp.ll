; Generated from openmp.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Private_float = type { ptr, float }
%struct.Private_double = type { ptr, double }
%struct.Site = type { i32, i32, [2 x i32], ptr }
%struct.Team = type { ptr, ptr, ptr, i32, i64, i64 }

@private_float = internal thread_local unnamed_addr global [1024 x %struct.Private_float] zeroinitializer, align 16
@private_double = internal thread_local unnamed_addr global [1024 x %struct.Private_double] zeroinitializer, align 16
@site = internal global %struct.Site { i32 0, i32 2, [2 x i32] zeroinitializer, ptr null }, align 8
@team = internal thread_local unnamed_addr global ptr null, align 8
@is_locked = internal global i32 0, align 4
@has_sums = internal thread_local unnamed_addr global i8 0, align 1
@.str = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1
@.str.1 = private unnamed_addr constant [108 x i8] c"error: the reverse of a parallel region was given fewer threads than the region had: set OMP_DYNAMIC=false\0A\00", align 1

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

declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #1

define void @add_atomically_float(ptr captures(address_is_null) %0, float %1) #2 {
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

define void @add_atomically_double(ptr captures(address_is_null) %0, double %1) #2 {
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
  %4 = call ptr @enzyme.runtime.enter() #16
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %7 = load ptr, ptr %6, align 8
  call void %5(ptr %7, ptr null)
  call void @enzyme.runtime.leave(ptr %4) #16
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

define ptr @record_team(ptr %0, ptr %1) {
  %3 = call ptr @enzyme.tape.allocate(i64 48, i64 64) #16
  store ptr %0, ptr %3, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %1, ptr %4, align 8
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 16
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %5, i8 0, i64 32, i1 false)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @site, i32 1, ptr nonnull @record_member, ptr nonnull %3)
  call void @enzyme.tape.defer(ptr nonnull @disband, ptr nonnull %3, i64 0, i64 0) #16
  ret ptr %3
}

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #6

define internal void @record_member(ptr readnone captures(none) %0, ptr readnone captures(none) %1, ptr %2) {
  %4 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @team)
  %5 = load ptr, ptr %4, align 8
  store ptr %2, ptr %4, align 8
  %6 = call noalias dereferenceable_or_null(32) ptr @calloc(i64 32, i64 1) #17
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %9

8:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

9:
  %10 = call ptr @enzyme.runtime.open(ptr null) #16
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
  call void @enzyme.runtime.close(ptr %27, i1 zeroext true) #16
  store ptr %5, ptr %4, align 8
  ret void
}

declare void @enzyme.tape.defer(ptr noundef, ptr noundef, i64 noundef, i64 noundef) #6

define internal void @disband(ptr readonly captures(none) %0) #7 {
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
  %10 = call ptr @enzyme.runtime.open(ptr %9) #16
  call void @enzyme.runtime.close(ptr %10, i1 zeroext false) #16
  %11 = load ptr, ptr %7, align 8
  call void @free(ptr %7) #16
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
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #18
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
  %22 = call ptr @enzyme.runtime.open(ptr %21) #16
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
  call void @enzyme.runtime.close(ptr %56, i1 zeroext true) #16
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

define void @__enzyme_body___kmpc_barrier(ptr readnone captures(none) %0, i32 %1) #7 {
  call void @operation.barrier.double..always() #16
  ret void
}

declare void @operation.barrier.double..always() #6

define void @event.primal() #8 {
  ret void
}

define void @event.keep_before(ptr writeonly captures(none) %0) #9 {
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

define void @event.reverse(ptr readonly captures(none) %0) #7 {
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
  %12 = call i32 @sched_yield() #16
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

declare i32 @sched_yield() #6

define i32 @__enzyme_body___kmpc_reduce_nowait(ptr %0, i32 %1, i32 %2, i64 %3, ptr readnone captures(none) %4, ptr readnone captures(none) %5, ptr %6) #7 {
  call void @__kmpc_critical(ptr %0, i32 %1, ptr %6) #16
  ret i32 1
}

declare void @__kmpc_critical(ptr noundef, i32 noundef, ptr noundef) #6

define i32 @__enzyme_body___kmpc_reduce(ptr %0, i32 %1, i32 %2, i64 %3, ptr readnone captures(none) %4, ptr readnone captures(none) %5, ptr %6) #7 {
  call void @__kmpc_critical(ptr %0, i32 %1, ptr %6) #16
  ret i32 1
}

define void @__enzyme_body___kmpc_end_reduce_nowait(ptr %0, i32 %1, ptr %2) #7 {
  call void @__kmpc_end_critical(ptr %0, i32 %1, ptr %2) #16
  ret void
}

declare void @__kmpc_end_critical(ptr noundef, i32 noundef, ptr noundef) #6

define void @__enzyme_body___kmpc_end_reduce(ptr %0, i32 %1, ptr %2) #7 {
  call void @__kmpc_end_critical(ptr %0, i32 %1, ptr %2) #16
  call void @operation.barrier.double..always() #16
  ret void
}

define void @add_float.primal(ptr captures(none) %0, ptr readonly captures(none) %1) #10 {
  %3 = load float, ptr %1, align 4
  %4 = atomicrmw fadd ptr %0, float %3 monotonic, align 4
  ret void
}

define void @add_float.tangent_before(ptr readonly captures(none) %0) #9 {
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

define void @add_float.reverse(ptr readonly captures(none) %0) #11 {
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

define void @add_double.primal(ptr captures(none) %0, ptr readonly captures(none) %1) #10 {
  %3 = load double, ptr %1, align 8
  %4 = atomicrmw fadd ptr %0, double %3 monotonic, align 8
  ret void
}

define void @add_double.tangent_before(ptr readonly captures(none) %0) #9 {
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

define void @add_double.reverse(ptr readonly captures(none) %0) #11 {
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

define void @lock.primal() #7 {
  %1 = atomicrmw xchg ptr @is_locked, i32 1 acquire, align 4
  %2 = icmp eq i32 %1, 0
  br i1 %2, label %7, label %3

3:
  %4 = call i32 @sched_yield() #16
  %5 = atomicrmw xchg ptr @is_locked, i32 1 acquire, align 4
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %7, label %3

7:
  ret void
}

define void @unlock.primal() #12 {
  store atomic i32 0, ptr @is_locked release, align 4
  ret void
}

declare ptr @enzyme.runtime.enter() #6

declare void @enzyme.runtime.leave(ptr noundef) #6

declare ptr @enzyme.runtime.open(ptr noundef) #6

declare i32 @omp_get_thread_num()

declare i32 @omp_get_num_threads()

declare void @enzyme.runtime.close(ptr noundef, i1 zeroext) #6

declare noalias ptr @calloc(i64 noundef, i64 noundef) #13

declare void @enzyme.runtime.fail(ptr noundef) #14

declare void @free(ptr allocptr captures(none)) #15

attributes #0 = { alwaysinline mustprogress nofree norecurse nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { alwaysinline mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nounwind }
attributes #7 = { nounwind }
attributes #8 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #9 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #10 = { mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) }
attributes #11 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #12 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #13 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #14 = { noreturn nounwind }
attributes #15 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #16 = { nounwind }
attributes #17 = { nounwind allocsize(0,1) }
attributes #18 = { noreturn nounwind }
