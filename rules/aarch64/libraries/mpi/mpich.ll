; Generated from mpich.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.anon.0 = type { ptr, i32, i32, %union.pthread_mutex_t }
%union.pthread_mutex_t = type { %struct.__pthread_mutex_s, [8 x i8] }
%struct.__pthread_mutex_s = type { i32, i32, i32, i32, i32, i32, %struct.__pthread_internal_list }
%struct.__pthread_internal_list = type { ptr, ptr }
%struct.MPI_Status = type { i32, i32, i32, i32, i32 }
%struct.Collective = type { i64, i64, %struct.Buffer, %struct.Buffer, i64, i64, i64, i64, %struct.Integer }
%struct.Buffer = type { ptr, ptr, i64, ptr }
%struct.Integer = type { ptr, ptr, i64, i64 }

@peers = weak global %struct.anon.0 zeroinitializer, align 8
@.str = private unnamed_addr constant [71 x i8] c"error: cannot differentiate an MPI collective on an intercommunicator\0A\00", align 1
@.str.1 = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1
@.str.2 = private unnamed_addr constant [58 x i8] c"error: MPI has no communicator left for adjoint messages\0A\00", align 1
@is_watched = internal thread_local unnamed_addr global i32 0, align 4
@pending = internal thread_local unnamed_addr global ptr null, align 8
@.str.3 = private unnamed_addr constant [182 x i8] c"error: cannot differentiate a message whose datatype is a variable, unless that is made of aligned doubles\0Ahelp: write the datatype at the call, or send the other fields separately\0A\00", align 1
@.str.4 = private unnamed_addr constant [73 x i8] c"error: cannot differentiate a message to or from outside MPI_COMM_WORLD\0A\00", align 1
@oldest = internal thread_local unnamed_addr global ptr null, align 8
@newest = internal thread_local unnamed_addr global ptr null, align 8
@.str.5 = private unnamed_addr constant [76 x i8] c"error: cannot differentiate a receive from MPI_ANY_SOURCE: name the sender\0A\00", align 1
@.str.6 = private unnamed_addr constant [105 x i8] c"error: cannot differentiate an MPI request that outlives the differentiated function: wait for it there\0A\00", align 1
@.str.7 = private unnamed_addr constant [76 x i8] c"error: cannot differentiate an MPI gather or scatter between two datatypes\0A\00", align 1

define void @collective.primal(i64 %0, i64 %1, ptr %2, ptr %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr writeonly captures(none) initializes((0, 4)) %8) #0 {
  %10 = call fastcc i32 @exchange(i64 %0, i64 %1, ptr %2, ptr %3, i64 %4, i64 %5, i64 %6, i64 %7)
  store i32 %10, ptr %8, align 4
  ret void
}

define internal fastcc i32 @exchange(i64 %0, i64 %1, ptr %2, ptr %3, i64 %4, i64 %5, i64 %6, i64 %7) unnamed_addr #1 {
  %9 = icmp eq i64 %1, 0
  %10 = select i1 %9, ptr %2, ptr inttoptr (i64 -1 to ptr)
  %11 = trunc i64 %4 to i32
  %12 = trunc i64 %5 to i32
  switch i64 %0, label %31 [
    i64 0, label %13
    i64 1, label %17
    i64 2, label %21
    i64 3, label %24
    i64 4, label %28
  ]

13:
  %14 = trunc i64 %6 to i32
  %15 = trunc i64 %7 to i32
  %16 = call i32 @MPI_Bcast(ptr %3, i32 %11, i32 %12, i32 %14, i32 %15) #17
  br label %36

17:
  %18 = trunc i64 %6 to i32
  %19 = trunc i64 %7 to i32
  %20 = call i32 @MPI_Reduce(ptr %10, ptr %3, i32 %11, i32 %12, i32 1476395011, i32 %18, i32 %19) #17
  br label %36

21:
  %22 = trunc i64 %7 to i32
  %23 = call i32 @MPI_Allreduce(ptr %10, ptr %3, i32 %11, i32 %12, i32 1476395011, i32 %22) #17
  br label %36

24:
  %25 = trunc i64 %6 to i32
  %26 = trunc i64 %7 to i32
  %27 = call i32 @MPI_Gather(ptr %10, i32 %11, i32 %12, ptr %3, i32 %11, i32 %12, i32 %25, i32 %26) #17
  br label %36

28:
  %29 = trunc i64 %7 to i32
  %30 = call i32 @MPI_Allgather(ptr %10, i32 %11, i32 %12, ptr %3, i32 %11, i32 %12, i32 %29) #17
  br label %36

31:
  %32 = select i1 %9, ptr %3, ptr inttoptr (i64 -1 to ptr)
  %33 = trunc i64 %6 to i32
  %34 = trunc i64 %7 to i32
  %35 = call i32 @MPI_Scatter(ptr %2, i32 %11, i32 %12, ptr %32, i32 %11, i32 %12, i32 %33, i32 %34) #17
  br label %36

36:
  %37 = phi i32 [ %35, %31 ], [ %16, %13 ], [ %20, %17 ], [ %23, %21 ], [ %27, %24 ], [ %30, %28 ]
  ret i32 %37
}

define void @collective.tangent_after(ptr readonly captures(none) %0) #0 {
  %2 = call fastcc [2 x i64] @counts_of(ptr %0)
  %3 = extractvalue [2 x i64] %2, 1
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %15

7:
  %8 = extractvalue [2 x i64] %2, 0
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, 1275070475
  %12 = select i1 %11, i64 3, i64 2
  %13 = shl i64 %8, %12
  %14 = call i64 @llvm.umax.i64(i64 %13, i64 1)
  br label %15

15:
  %16 = phi i64 [ %14, %7 ], [ 1, %1 ]
  %17 = call noalias ptr @calloc(i64 %16, i64 1) #18
  %18 = icmp eq ptr %17, null
  br i1 %18, label %19, label %20

19:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %22 = load ptr, ptr %21, align 8
  %23 = icmp eq ptr %22, null
  br i1 %23, label %24, label %31

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, 1275070475
  %28 = select i1 %27, i64 3, i64 2
  %29 = shl i64 %3, %28
  %30 = call i64 @llvm.umax.i64(i64 %29, i64 1)
  br label %31

31:
  %32 = phi i64 [ %30, %24 ], [ 1, %20 ]
  %33 = call noalias ptr @calloc(i64 %32, i64 1) #18
  %34 = icmp eq ptr %33, null
  br i1 %34, label %35, label %36

35:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

36:
  %37 = load i64, ptr %0, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %39 = load i64, ptr %38, align 8
  %40 = icmp ne i64 %39, 0
  %41 = icmp ne ptr %22, null
  %42 = and i1 %41, %40
  %43 = zext i1 %42 to i64
  %44 = select i1 %6, ptr %17, ptr %5
  %45 = select i1 %23, ptr %33, ptr %22
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %47 = load i64, ptr %46, align 8
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %49 = load i64, ptr %48, align 8
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %51 = load i64, ptr %50, align 8
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %53 = load i64, ptr %52, align 8
  %54 = call fastcc i32 @exchange(i64 %37, i64 %43, ptr nonnull %44, ptr nonnull %45, i64 %47, i64 %49, i64 %51, i64 %53)
  call void @free(ptr %17) #17
  call void @free(ptr %33) #17
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

define internal fastcc [2 x i64] @counts_of(ptr readonly captures(none) %0) unnamed_addr #1 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %6 = load i64, ptr %5, align 8
  %7 = trunc i64 %6 to i32
  %8 = call i32 @MPI_Comm_test_inter(i32 %7, ptr nonnull %4) #17
  %9 = load i32, ptr %4, align 4
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %12, label %11

11:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #19
  unreachable

12:
  %13 = load i64, ptr %5, align 8
  %14 = trunc i64 %13 to i32
  %15 = call i32 @MPI_Comm_rank(i32 %14, ptr nonnull %2) #17
  %16 = load i64, ptr %5, align 8
  %17 = trunc i64 %16 to i32
  %18 = call i32 @MPI_Comm_size(i32 %17, ptr nonnull %3) #17
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %20 = load i64, ptr %19, align 8
  %21 = load i32, ptr %2, align 4
  %22 = sext i32 %21 to i64
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %24 = load i64, ptr %23, align 8
  %25 = icmp eq i64 %24, %22
  %26 = select i1 %25, i64 %20, i64 0
  %27 = load i64, ptr %0, align 8
  switch i64 %27, label %38 [
    i64 0, label %42
    i64 1, label %28
    i64 2, label %29
    i64 3, label %30
    i64 4, label %34
  ]

28:
  br label %42

29:
  br label %42

30:
  %31 = load i32, ptr %3, align 4
  %32 = sext i32 %31 to i64
  %33 = mul nsw i64 %26, %32
  br label %42

34:
  %35 = load i32, ptr %3, align 4
  %36 = sext i32 %35 to i64
  %37 = mul nsw i64 %20, %36
  br label %42

38:
  %39 = load i32, ptr %3, align 4
  %40 = sext i32 %39 to i64
  %41 = mul nsw i64 %26, %40
  br label %42

42:
  %43 = phi i64 [ %41, %38 ], [ %20, %34 ], [ %20, %28 ], [ %20, %29 ], [ %20, %30 ], [ %26, %12 ]
  %44 = phi i64 [ %20, %38 ], [ %37, %34 ], [ %26, %28 ], [ %20, %29 ], [ %33, %30 ], [ %20, %12 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #17
  %45 = insertvalue [2 x i64] poison, i64 %43, 0
  %46 = insertvalue [2 x i64] %45, i64 %44, 1
  ret [2 x i64] %46
}

declare void @free(ptr allocptr captures(none)) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define void @collective.reverse(ptr readonly captures(none) %0) #0 {
  call fastcc void @connect_peers()
  %2 = call fastcc [2 x i64] @counts_of(ptr %0)
  %3 = extractvalue [2 x i64] %2, 0
  %4 = extractvalue [2 x i64] %2, 1
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %6 = load i64, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %8 = load i64, ptr %7, align 8
  %9 = icmp eq i64 %8, 1275070475
  %10 = select i1 %9, i64 3, i64 2
  %11 = shl i64 %4, %10
  %12 = call i64 @llvm.umax.i64(i64 %11, i64 1)
  %13 = call noalias ptr @calloc(i64 %12, i64 1) #18
  %14 = icmp eq ptr %13, null
  br i1 %14, label %15, label %16

15:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

16:
  %17 = shl i64 %3, %10
  %18 = call i64 @llvm.umax.i64(i64 %17, i64 1)
  %19 = call noalias ptr @calloc(i64 %18, i64 1) #18
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %22

21:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %27, label %26

26:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %13, ptr nonnull align 1 %24, i64 %11, i1 false)
  call void @llvm.memset.p0.i64(ptr nonnull align 1 %24, i8 0, i64 %11, i1 false)
  br label %27

27:
  %28 = load i64, ptr %0, align 8
  switch i64 %28, label %58 [
    i64 0, label %29
    i64 1, label %35
    i64 2, label %41
    i64 3, label %45
    i64 4, label %51
  ]

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %31 = load i64, ptr %30, align 8
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %33 = load i64, ptr %32, align 8
  %34 = call fastcc i32 @exchange(i64 1, i64 0, ptr nonnull %13, ptr nonnull %19, i64 %6, i64 %8, i64 %31, i64 %33)
  br label %64

35:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %19, ptr nonnull align 1 %13, i64 %11, i1 false)
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %37 = load i64, ptr %36, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %39 = load i64, ptr %38, align 8
  %40 = call fastcc i32 @exchange(i64 0, i64 0, ptr null, ptr nonnull %19, i64 %6, i64 %8, i64 %37, i64 %39)
  br label %64

41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %43 = load i64, ptr %42, align 8
  %44 = call fastcc i32 @exchange(i64 2, i64 0, ptr nonnull %13, ptr nonnull %19, i64 %6, i64 %8, i64 0, i64 %43)
  br label %64

45:
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %47 = load i64, ptr %46, align 8
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %49 = load i64, ptr %48, align 8
  %50 = call fastcc i32 @exchange(i64 5, i64 0, ptr nonnull %13, ptr nonnull %19, i64 %6, i64 %8, i64 %47, i64 %49)
  br label %64

51:
  %52 = trunc i64 %6 to i32
  %53 = trunc i64 %8 to i32
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %55 = load i64, ptr %54, align 8
  %56 = trunc i64 %55 to i32
  %57 = call i32 @MPI_Reduce_scatter_block(ptr nonnull %13, ptr nonnull %19, i32 %52, i32 %53, i32 1476395011, i32 %56) #17
  br label %64

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %60 = load i64, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %62 = load i64, ptr %61, align 8
  %63 = call fastcc i32 @exchange(i64 3, i64 0, ptr nonnull %13, ptr nonnull %19, i64 %6, i64 %8, i64 %60, i64 %62)
  br label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %66 = load ptr, ptr %65, align 8
  call fastcc void @add_to(ptr %66, ptr %19, i64 %3, i64 %8)
  call void @free(ptr %13) #17
  call void @free(ptr %19) #17
  ret void
}

define internal fastcc void @connect_peers() unnamed_addr #1 {
  %1 = call i32 @pthread_mutex_lock(ptr nonnull getelementptr inbounds nuw (i8, ptr @peers, i64 16)) #17
  %2 = load i32, ptr getelementptr inbounds nuw (i8, ptr @peers, i64 8), align 8
  %3 = icmp ne i32 %2, 0
  %4 = load ptr, ptr @peers, align 8
  %5 = icmp eq ptr %4, null
  %6 = select i1 %3, i1 true, i1 %5
  br i1 %6, label %7, label %9

7:
  store i32 1, ptr getelementptr inbounds nuw (i8, ptr @peers, i64 8), align 8
  %8 = call i32 @pthread_mutex_unlock(ptr nonnull getelementptr inbounds nuw (i8, ptr @peers, i64 16)) #17
  ret void

9:
  %10 = phi ptr [ %16, %15 ], [ %4, %0 ]
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %12 = load i32, ptr %11, align 8
  %13 = icmp eq i32 %12, 67108864
  br i1 %13, label %14, label %15

14:
  call fastcc void @connect_to(ptr %10)
  br label %15

15:
  %16 = load ptr, ptr %10, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %7, label %9
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

declare i32 @MPI_Reduce_scatter_block(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef)

define internal fastcc void @add_to(ptr captures(address_is_null) %0, ptr nonnull readonly captures(none) %1, i64 %2, i64 %3) unnamed_addr #6 {
  %5 = icmp ne ptr %0, null
  %6 = icmp eq i64 %3, 1275070475
  %7 = and i1 %5, %6
  %8 = icmp sgt i64 %2, 0
  br i1 %7, label %9, label %19

9:
  br i1 %8, label %10, label %30

10:
  %11 = phi i64 [ %17, %10 ], [ 0, %9 ]
  %12 = getelementptr inbounds nuw double, ptr %1, i64 %11
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw double, ptr %0, i64 %11
  %15 = load double, ptr %14, align 8
  %16 = fadd double %13, %15
  store double %16, ptr %14, align 8
  %17 = add nuw nsw i64 %11, 1
  %18 = icmp eq i64 %17, %2
  br i1 %18, label %30, label %10

19:
  %20 = and i1 %5, %8
  br i1 %20, label %21, label %30

21:
  %22 = phi i64 [ %28, %21 ], [ 0, %19 ]
  %23 = getelementptr inbounds nuw float, ptr %1, i64 %22
  %24 = load float, ptr %23, align 4
  %25 = getelementptr inbounds nuw float, ptr %0, i64 %22
  %26 = load float, ptr %25, align 4
  %27 = fadd float %24, %26
  store float %27, ptr %25, align 4
  %28 = add nuw nsw i64 %22, 1
  %29 = icmp eq i64 %28, %2
  br i1 %29, label %30, label %21

30:
  ret void
}

define void @send.primal(ptr %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr %6, ptr writeonly captures(none) initializes((0, 4)) %7) #0 {
  %9 = trunc i64 %1 to i32
  %10 = trunc i64 %2 to i32
  %11 = trunc i64 %3 to i32
  %12 = trunc i64 %4 to i32
  %13 = trunc i64 %5 to i32
  %14 = call i32 @MPI_Isend(ptr %0, i32 %9, i32 %10, i32 %11, i32 %12, i32 %13, ptr %6) #17
  store i32 %14, ptr %7, align 4
  ret void
}

declare i32 @MPI_Isend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef)

define void @receive.primal(ptr %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr %6, ptr writeonly captures(none) initializes((0, 4)) %7) #0 {
  %9 = trunc i64 %1 to i32
  %10 = trunc i64 %2 to i32
  %11 = trunc i64 %3 to i32
  %12 = trunc i64 %4 to i32
  %13 = trunc i64 %5 to i32
  %14 = call i32 @MPI_Irecv(ptr %0, i32 %9, i32 %10, i32 %11, i32 %12, i32 %13, ptr %6) #17
  store i32 %14, ptr %7, align 4
  ret void
}

declare i32 @MPI_Irecv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef)

define void @wait.primal(i64 %0, ptr %1, ptr %2, ptr writeonly captures(none) initializes((0, 4)) %3) #0 {
  %5 = call i32 @MPI_Wait(ptr %1, ptr %2) #17
  store i32 %5, ptr %3, align 4
  ret void
}

declare i32 @MPI_Wait(ptr noundef, ptr noundef)

define void @send.tangent_after(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, -1
  br i1 %4, label %38, label %5

5:
  %6 = call fastcc ptr @start_tangent(ptr %0, i32 0)
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %8 = load i64, ptr %7, align 8
  switch i64 %8, label %9 [
    i64 1275070475, label %15
    i64 1275069450, label %15
  ]

9:
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %12 = trunc i64 %8 to i32
  %13 = call fastcc ptr @places_of(ptr %10, ptr nonnull %11, i32 %12)
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 176
  store ptr %13, ptr %14, align 8
  store i64 1275070475, ptr %7, align 8
  br label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %17 = load ptr, ptr %16, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %23, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %21 = load i64, ptr %20, align 8
  %22 = trunc i64 %21 to i32
  br label %23

23:
  %24 = phi i32 [ %22, %19 ], [ 0, %15 ]
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %26 = load i64, ptr %25, align 8
  %27 = trunc i64 %26 to i32
  %28 = load i64, ptr %2, align 8
  %29 = trunc i64 %28 to i32
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %31 = load i64, ptr %30, align 8
  %32 = trunc i64 %31 to i32
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %34 = load i64, ptr %33, align 8
  %35 = trunc i64 %34 to i32
  %36 = getelementptr inbounds nuw i8, ptr %6, i64 168
  %37 = call i32 @MPI_Isend(ptr %17, i32 %24, i32 %27, i32 %29, i32 %32, i32 %35, ptr nonnull %36) #17
  br label %38

38:
  ret void
}

define internal fastcc nonnull ptr @start_tangent(ptr readonly captures(none) %0, i32 range(i32 0, 2) %1) unnamed_addr #1 {
  %3 = call noalias dereferenceable_or_null(184) ptr @calloc(i64 184, i64 1) #18
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %6

5:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

6:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 dereferenceable(184) %3, ptr nonnull align 8 dereferenceable(184) %0, i64 184, i1 false)
  call fastcc void @start(ptr nonnull %3, i32 %1)
  %7 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @is_watched)
  %8 = load i32, ptr %7, align 4
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %11

10:
  store i32 1, ptr %7, align 4
  call void @enzyme.tape.defer(ptr nonnull @check_finished, ptr null, i64 0, i64 0) #17
  br label %11

11:
  ret ptr %3
}

define void @receive.tangent_after(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, -1
  br i1 %4, label %61, label %5

5:
  %6 = call fastcc ptr @start_tangent(ptr %0, i32 1)
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %8 = load i64, ptr %7, align 8
  switch i64 %8, label %9 [
    i64 1275070475, label %15
    i64 1275069450, label %15
  ]

9:
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %12 = trunc i64 %8 to i32
  %13 = call fastcc ptr @places_of(ptr %10, ptr nonnull %11, i32 %12)
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 176
  store ptr %13, ptr %14, align 8
  store i64 1275070475, ptr %7, align 8
  br label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %17 = load ptr, ptr %16, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %36, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %21 = load i64, ptr %20, align 8
  %22 = trunc i64 %21 to i32
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %24 = load i64, ptr %23, align 8
  %25 = trunc i64 %24 to i32
  %26 = load i64, ptr %2, align 8
  %27 = trunc i64 %26 to i32
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %29 = load i64, ptr %28, align 8
  %30 = trunc i64 %29 to i32
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %32 = load i64, ptr %31, align 8
  %33 = trunc i64 %32 to i32
  %34 = getelementptr inbounds nuw i8, ptr %6, i64 168
  %35 = call i32 @MPI_Irecv(ptr nonnull %17, i32 %22, i32 %25, i32 %27, i32 %30, i32 %33, ptr nonnull %34) #17
  br label %61

36:
  %37 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %38 = load i64, ptr %37, align 8
  %39 = load i64, ptr %7, align 8
  %40 = icmp eq i64 %39, 1275070475
  %41 = select i1 %40, i64 3, i64 2
  %42 = shl i64 %38, %41
  %43 = call i64 @llvm.umax.i64(i64 %42, i64 1)
  %44 = call noalias ptr @calloc(i64 %43, i64 1) #18
  %45 = icmp eq ptr %44, null
  br i1 %45, label %46, label %47

46:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

47:
  %48 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store ptr %44, ptr %48, align 8
  %49 = trunc i64 %38 to i32
  %50 = trunc i64 %39 to i32
  %51 = load i64, ptr %2, align 8
  %52 = trunc i64 %51 to i32
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %54 = load i64, ptr %53, align 8
  %55 = trunc i64 %54 to i32
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %57 = load i64, ptr %56, align 8
  %58 = trunc i64 %57 to i32
  %59 = getelementptr inbounds nuw i8, ptr %6, i64 168
  %60 = call i32 @MPI_Irecv(ptr nonnull %44, i32 %49, i32 %50, i32 %52, i32 %55, i32 %58, ptr nonnull %59) #17
  br label %61

61:
  ret void
}

define void @wait.tangent_after(ptr readonly captures(none) %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca %struct.MPI_Status, align 4
  %5 = load i64, ptr %0, align 8
  %6 = trunc i64 %5 to i32
  %7 = call fastcc ptr @complete(i32 %6)
  %8 = icmp eq ptr %7, null
  br i1 %8, label %11, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 40
  br label %12

11:
  ret void

12:
  %13 = phi ptr [ %7, %9 ], [ %64, %57 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 168
  %15 = call i32 @MPI_Wait(ptr nonnull %14, ptr nonnull %4) #17
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 156
  %17 = load i32, ptr %16, align 4
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %57, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %21 = load ptr, ptr %20, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %57, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %13, i64 40
  %25 = load i64, ptr %24, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #17
  %26 = trunc i64 %25 to i32
  %27 = call i32 @MPI_Get_count(ptr nonnull %4, i32 %26, ptr nonnull %2) #17
  %28 = load i32, ptr %2, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #17
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %30, label %57

30:
  %31 = load ptr, ptr %10, align 8
  %32 = load i64, ptr %24, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  %33 = trunc i64 %32 to i32
  %34 = call i32 @MPI_Get_count(ptr %31, i32 %33, ptr nonnull %3) #17
  %35 = load i32, ptr %3, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #17
  %36 = sext i32 %35 to i64
  %37 = getelementptr inbounds nuw i8, ptr %13, i64 176
  %38 = load ptr, ptr %37, align 8
  %39 = icmp eq ptr %38, null
  br i1 %39, label %42, label %40

40:
  %41 = icmp sgt i32 %35, 0
  br i1 %41, label %48, label %57

42:
  %43 = load ptr, ptr %20, align 8
  %44 = load i64, ptr %24, align 8
  %45 = icmp eq i64 %44, 1275070475
  %46 = select i1 %45, i64 3, i64 2
  %47 = shl nsw i64 %36, %46
  call void @llvm.memset.p0.i64(ptr align 1 %43, i8 0, i64 %47, i1 false)
  br label %57

48:
  %49 = phi i64 [ %55, %48 ], [ 0, %40 ]
  %50 = load ptr, ptr %20, align 8
  %51 = load ptr, ptr %37, align 8
  %52 = getelementptr inbounds nuw i64, ptr %51, i64 %49
  %53 = load i64, ptr %52, align 8
  %54 = getelementptr inbounds double, ptr %50, i64 %53
  store double 0.000000e+00, ptr %54, align 8
  %55 = add nuw nsw i64 %49, 1
  %56 = icmp eq i64 %55, %36
  br i1 %56, label %57, label %48

57:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  %58 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %59 = load ptr, ptr %58, align 8
  call void @free(ptr %59) #17
  %60 = getelementptr inbounds nuw i8, ptr %13, i64 176
  %61 = load ptr, ptr %60, align 8
  call void @free(ptr %61) #17
  call void @free(ptr %13) #17
  %62 = load i64, ptr %0, align 8
  %63 = trunc i64 %62 to i32
  %64 = call fastcc ptr @complete(i32 %63)
  %65 = icmp eq ptr %64, null
  br i1 %65, label %11, label %12
}

define internal fastcc ptr @complete(i32 %0) unnamed_addr #7 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @pending)
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %26, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 152
  %7 = load i32, ptr %6, align 8
  %8 = icmp eq i32 %7, %0
  br i1 %8, label %20, label %13

9:
  %10 = getelementptr inbounds nuw i8, ptr %16, i64 152
  %11 = load i32, ptr %10, align 8
  %12 = icmp eq i32 %11, %0
  br i1 %12, label %18, label %13

13:
  %14 = phi ptr [ %16, %9 ], [ %3, %5 ]
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 136
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %26, label %9

18:
  %19 = getelementptr inbounds nuw i8, ptr %14, i64 136
  br label %20

20:
  %21 = phi ptr [ %3, %5 ], [ %16, %18 ]
  %22 = phi ptr [ %2, %5 ], [ %19, %18 ]
  %23 = getelementptr inbounds nuw i8, ptr %21, i64 136
  %24 = load ptr, ptr %23, align 8
  store ptr %24, ptr %22, align 8
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 160
  store i32 1, ptr %25, align 8
  br label %26

26:
  %27 = phi ptr [ %21, %20 ], [ null, %1 ], [ %16, %13 ]
  ret ptr %27
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #8

define void @send.keep_after(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, -1
  br i1 %4, label %41, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load i64, ptr %6, align 8
  switch i64 %7, label %8 [
    i64 1275070475, label %14
    i64 1275069450, label %14
  ]

8:
  %9 = load ptr, ptr %0, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = trunc i64 %7 to i32
  %12 = call fastcc ptr @places_of(ptr %9, ptr nonnull %10, i32 %11)
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store ptr %12, ptr %13, align 8
  store i64 1275070475, ptr %6, align 8
  br label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %19, label %18

18:
  call void @enzyme.tape.defer(ptr nonnull @release_places, ptr nonnull %16, i64 0, i64 0) #17
  br label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %21 = load i64, ptr %20, align 8
  %22 = trunc i64 %21 to i32
  %23 = load i64, ptr %2, align 8
  %24 = trunc i64 %23 to i32
  %25 = call fastcc ptr @peer_of(i32 %22, i32 %24)
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store ptr %25, ptr %26, align 8
  %27 = getelementptr inbounds nuw i8, ptr %25, i64 20
  %28 = atomicrmw add ptr %27, i32 1 monotonic, align 4
  %29 = load i32, ptr getelementptr inbounds nuw (i8, ptr @peers, i64 12), align 4
  %30 = urem i32 %28, %29
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 164
  store i32 %30, ptr %31, align 4
  %32 = call noalias dereferenceable_or_null(20) ptr @calloc(i64 20, i64 1) #18
  %33 = icmp eq ptr %32, null
  br i1 %33, label %34, label %35

34:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

35:
  %36 = getelementptr inbounds nuw i8, ptr %32, i64 16
  store i32 %30, ptr %36, align 8
  %37 = load i64, ptr %2, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %39 = load i64, ptr %38, align 8
  %40 = load i64, ptr %20, align 8
  call fastcc void @post(ptr %32, i64 1, i64 1275069445, i64 %37, i64 %39, i64 %40)
  br label %41

41:
  ret void
}

define internal fastcc nonnull ptr @peer_of(i32 %0, i32 %1) unnamed_addr #1 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = call fastcc i32 @world_rank_of(i32 %0, i32 %1)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  %6 = call i32 @pthread_mutex_lock(ptr nonnull getelementptr inbounds nuw (i8, ptr @peers, i64 16)) #17
  %7 = load i32, ptr getelementptr inbounds nuw (i8, ptr @peers, i64 12), align 4
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %13

9:
  %10 = call i32 @MPI_Comm_get_attr(i32 1140850688, i32 1681915905, ptr nonnull %3, ptr nonnull %4) #17
  %11 = load ptr, ptr %3, align 8
  %12 = load i32, ptr %11, align 4
  store i32 %12, ptr getelementptr inbounds nuw (i8, ptr @peers, i64 12), align 4
  br label %13

13:
  br label %14

14:
  %15 = phi ptr [ %16, %18 ], [ @peers, %13 ]
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %24, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %20 = load i32, ptr %19, align 8
  %21 = icmp slt i32 %20, %5
  br i1 %21, label %14, label %22

22:
  %23 = icmp eq i32 %20, %5
  br i1 %23, label %33, label %24

24:
  %25 = call noalias dereferenceable_or_null(24) ptr @calloc(i64 24, i64 1) #18
  %26 = icmp eq ptr %25, null
  br i1 %26, label %27, label %28

27:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

28:
  store ptr %16, ptr %25, align 8
  %29 = getelementptr inbounds nuw i8, ptr %25, i64 8
  store i32 %5, ptr %29, align 8
  %30 = getelementptr inbounds nuw i8, ptr %25, i64 12
  store i32 0, ptr %30, align 4
  %31 = getelementptr inbounds nuw i8, ptr %25, i64 16
  store i32 67108864, ptr %31, align 8
  %32 = getelementptr inbounds nuw i8, ptr %25, i64 20
  store i32 0, ptr %32, align 4
  store ptr %25, ptr %15, align 8
  store i32 0, ptr getelementptr inbounds nuw (i8, ptr @peers, i64 8), align 8
  br label %33

33:
  %34 = phi ptr [ %25, %28 ], [ %16, %22 ]
  %35 = call i32 @pthread_mutex_unlock(ptr nonnull getelementptr inbounds nuw (i8, ptr @peers, i64 16)) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #17
  ret ptr %34
}

define internal fastcc void @post(ptr nonnull %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5) unnamed_addr #1 {
  call void @retire(ptr null)
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = trunc i64 %1 to i32
  %9 = trunc i64 %2 to i32
  %10 = trunc i64 %3 to i32
  %11 = trunc i64 %4 to i32
  %12 = trunc i64 %5 to i32
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = call i32 @MPI_Isend(ptr nonnull %7, i32 %8, i32 %9, i32 %10, i32 %11, i32 %12, ptr nonnull %13) #17
  %15 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @oldest)
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  %18 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @newest)
  %19 = load ptr, ptr %18, align 8
  %20 = select i1 %17, ptr %15, ptr %19
  store ptr %0, ptr %20, align 8
  store ptr %0, ptr %18, align 8
  call void @enzyme.tape.defer(ptr nonnull @retire, ptr nonnull %0, i64 0, i64 0) #17
  ret void
}

define void @receive.keep_after(ptr %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, -1
  br i1 %4, label %37, label %5

5:
  call fastcc void @start(ptr %0, i32 1)
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load i64, ptr %6, align 8
  switch i64 %7, label %8 [
    i64 1275070475, label %14
    i64 1275069450, label %14
  ]

8:
  %9 = load ptr, ptr %0, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = trunc i64 %7 to i32
  %12 = call fastcc ptr @places_of(ptr %9, ptr nonnull %10, i32 %11)
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store ptr %12, ptr %13, align 8
  store i64 1275070475, ptr %6, align 8
  br label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %19, label %18

18:
  call void @enzyme.tape.defer(ptr nonnull @release_places, ptr nonnull %16, i64 0, i64 0) #17
  br label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %21 = load i64, ptr %20, align 8
  %22 = trunc i64 %21 to i32
  %23 = load i64, ptr %2, align 8
  %24 = trunc i64 %23 to i32
  %25 = call fastcc ptr @peer_of(i32 %22, i32 %24)
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store ptr %25, ptr %26, align 8
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %28 = load i64, ptr %2, align 8
  %29 = trunc i64 %28 to i32
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %31 = load i64, ptr %30, align 8
  %32 = trunc i64 %31 to i32
  %33 = load i64, ptr %20, align 8
  %34 = trunc i64 %33 to i32
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %36 = call i32 @MPI_Irecv(ptr nonnull %27, i32 1, i32 1275069445, i32 %29, i32 %32, i32 %34, ptr nonnull %35) #17
  br label %37

37:
  ret void
}

define internal fastcc void @start(ptr %0, i32 range(i32 0, 2) %1) unnamed_addr #1 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %4 = load i64, ptr %3, align 8
  %5 = icmp eq i64 %4, -2
  br i1 %5, label %6, label %7

6:
  call void @enzyme.runtime.fail(ptr nonnull @.str.5) #19
  unreachable

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %9 = load ptr, ptr %8, align 8
  %10 = load i32, ptr %9, align 4
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 152
  store i32 %10, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 156
  store i32 %1, ptr %12, align 4
  %13 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @pending)
  br label %14

14:
  %15 = phi ptr [ %13, %7 ], [ %18, %14 ]
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 136
  br i1 %17, label %19, label %14

19:
  store ptr %0, ptr %15, align 8
  ret void
}

define void @wait.keep_after(ptr captures(none) initializes((104, 112)) %0) #0 {
  %2 = alloca i32, align 4
  %3 = load i64, ptr %0, align 8
  %4 = trunc i64 %3 to i32
  %5 = call fastcc ptr @complete(i32 %4)
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store ptr %5, ptr %6, align 8
  %7 = icmp eq ptr %5, null
  br i1 %7, label %20, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %12 = load i64, ptr %11, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #17
  %13 = trunc i64 %12 to i32
  %14 = call i32 @MPI_Get_count(ptr %10, i32 %13, ptr nonnull %2) #17
  %15 = load i32, ptr %2, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #17
  %16 = sext i32 %15 to i64
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 %16, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 168
  %19 = call i32 @MPI_Wait(ptr nonnull %18, ptr nonnull inttoptr (i64 1 to ptr)) #17
  br label %20

20:
  ret void
}

define void @wait.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %62, label %5

5:
  call fastcc void @connect_peers()
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %12, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %11 = load i64, ptr %10, align 8
  br label %12

12:
  %13 = phi i64 [ %11, %9 ], [ 0, %5 ]
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %15 = load i64, ptr %14, align 8
  %16 = icmp eq i64 %15, 1275070475
  %17 = select i1 %16, i64 3, i64 2
  %18 = shl i64 %13, %17
  %19 = add i64 %18, 16
  %20 = call i64 @llvm.umax.i64(i64 %19, i64 1)
  %21 = call noalias ptr @calloc(i64 %20, i64 1) #18
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %24

23:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

24:
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %26 = load ptr, ptr %25, align 8
  %27 = icmp eq ptr %26, null
  br i1 %27, label %32, label %28

28:
  %29 = icmp sgt i64 %13, 0
  br i1 %29, label %30, label %49

30:
  %31 = getelementptr inbounds nuw i8, ptr %21, i64 16
  br label %35

32:
  br i1 %8, label %49, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %21, i64 16
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %34, ptr nonnull align 1 %7, i64 %18, i1 false)
  call void @llvm.memset.p0.i64(ptr nonnull align 1 %7, i8 0, i64 %18, i1 false)
  br label %49

35:
  %36 = phi i64 [ 0, %30 ], [ %47, %46 ]
  %37 = load ptr, ptr %6, align 8
  %38 = icmp eq ptr %37, null
  br i1 %38, label %46, label %39

39:
  %40 = load ptr, ptr %25, align 8
  %41 = getelementptr inbounds nuw i64, ptr %40, i64 %36
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds double, ptr %37, i64 %42
  %44 = getelementptr inbounds nuw double, ptr %31, i64 %36
  %45 = load i64, ptr %43, align 1
  store i64 %45, ptr %44, align 1
  store i64 0, ptr %43, align 1
  br label %46

46:
  %47 = add nuw nsw i64 %36, 1
  %48 = icmp eq i64 %47, %13
  br i1 %48, label %49, label %35

49:
  %50 = load i64, ptr %14, align 8
  %51 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %52 = load ptr, ptr %51, align 8
  %53 = getelementptr inbounds nuw i8, ptr %52, i64 12
  %54 = load i32, ptr %53, align 4
  %55 = sext i32 %54 to i64
  %56 = getelementptr inbounds nuw i8, ptr %3, i64 164
  %57 = load i32, ptr %56, align 4
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds nuw i8, ptr %52, i64 16
  %60 = load i32, ptr %59, align 8
  %61 = sext i32 %60 to i64
  call fastcc void @post(ptr %21, i64 %13, i64 %50, i64 %55, i64 %58, i64 %61)
  br label %62

62:
  ret void
}

define void @receive.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, -1
  br i1 %4, label %10, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %7 = load i32, ptr %6, align 8
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %10

9:
  call fastcc void @fail_unfinished()
  unreachable

10:
  ret void
}

define internal fastcc void @fail_unfinished() unnamed_addr #9 {
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #19
  unreachable
}

define void @send.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, -1
  br i1 %4, label %57, label %5

5:
  call fastcc void @connect_peers()
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %9 = load i64, ptr %8, align 8
  %10 = icmp eq i64 %9, 1275070475
  %11 = select i1 %10, i64 3, i64 2
  %12 = shl i64 %7, %11
  %13 = call i64 @llvm.umax.i64(i64 %12, i64 1)
  %14 = call noalias ptr @calloc(i64 %13, i64 1) #18
  %15 = icmp eq ptr %14, null
  br i1 %15, label %16, label %17

16:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

17:
  %18 = trunc i64 %7 to i32
  %19 = trunc i64 %9 to i32
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %21 = load ptr, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 12
  %23 = load i32, ptr %22, align 4
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %25 = load i32, ptr %24, align 4
  %26 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %27 = load i32, ptr %26, align 8
  %28 = call i32 @MPI_Recv(ptr nonnull %14, i32 %18, i32 %19, i32 %23, i32 %25, i32 %27, ptr nonnull inttoptr (i64 1 to ptr)) #17
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %30 = load ptr, ptr %29, align 8
  %31 = icmp eq ptr %30, null
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %33 = load ptr, ptr %32, align 8
  br i1 %31, label %36, label %34

34:
  %35 = icmp eq ptr %33, null
  br i1 %35, label %56, label %39

36:
  %37 = load i64, ptr %6, align 8
  %38 = load i64, ptr %8, align 8
  call fastcc void @add_to(ptr %33, ptr %14, i64 %37, i64 %38)
  br label %56

39:
  %40 = phi ptr [ %54, %44 ], [ %33, %34 ]
  %41 = phi i64 [ %53, %44 ], [ 0, %34 ]
  %42 = load i64, ptr %6, align 8
  %43 = icmp slt i64 %41, %42
  br i1 %43, label %44, label %56

44:
  %45 = getelementptr inbounds nuw double, ptr %14, i64 %41
  %46 = load double, ptr %45, align 8
  %47 = load ptr, ptr %29, align 8
  %48 = getelementptr inbounds nuw i64, ptr %47, i64 %41
  %49 = load i64, ptr %48, align 8
  %50 = getelementptr inbounds double, ptr %40, i64 %49
  %51 = load double, ptr %50, align 8
  %52 = fadd double %46, %51
  store double %52, ptr %50, align 8
  %53 = add nuw nsw i64 %41, 1
  %54 = load ptr, ptr %32, align 8
  %55 = icmp eq ptr %54, null
  br i1 %55, label %56, label %39

56:
  call void @free(ptr %14) #17
  br label %57

57:
  ret void
}

declare i32 @MPI_Recv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef)

define void @uneven.primal(i64 %0, i64 %1, ptr %2, ptr %3, i64 %4, ptr %5, ptr %6, i64 %7, i64 %8, i64 %9, ptr writeonly captures(none) initializes((0, 4)) %10) #0 {
  %12 = icmp eq i64 %1, 0
  %13 = select i1 %12, ptr %2, ptr inttoptr (i64 -1 to ptr)
  switch i64 %0, label %25 [
    i64 3, label %14
    i64 4, label %20
  ]

14:
  %15 = trunc i64 %4 to i32
  %16 = trunc i64 %7 to i32
  %17 = trunc i64 %8 to i32
  %18 = trunc i64 %9 to i32
  %19 = call i32 @MPI_Gatherv(ptr %13, i32 %15, i32 %16, ptr %3, ptr %5, ptr %6, i32 %16, i32 %17, i32 %18) #17
  store i32 %19, ptr %10, align 4
  br label %32

20:
  %21 = trunc i64 %4 to i32
  %22 = trunc i64 %7 to i32
  %23 = trunc i64 %9 to i32
  %24 = call i32 @MPI_Allgatherv(ptr %13, i32 %21, i32 %22, ptr %3, ptr %5, ptr %6, i32 %22, i32 %23) #17
  store i32 %24, ptr %10, align 4
  br label %32

25:
  %26 = trunc i64 %7 to i32
  %27 = select i1 %12, ptr %3, ptr inttoptr (i64 -1 to ptr)
  %28 = trunc i64 %4 to i32
  %29 = trunc i64 %8 to i32
  %30 = trunc i64 %9 to i32
  %31 = call i32 @MPI_Scatterv(ptr %2, ptr %5, ptr %6, i32 %26, ptr %27, i32 %28, i32 %26, i32 %29, i32 %30) #17
  store i32 %31, ptr %10, align 4
  br label %32

32:
  ret void
}

declare i32 @MPI_Gatherv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef)

declare i32 @MPI_Allgatherv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef)

declare i32 @MPI_Scatterv(ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef)

define void @uneven.tangent_after(ptr readonly captures(none) %0) #0 {
  call fastcc void @uneven_map(i32 0, ptr %0)
  ret void
}

define internal fastcc void @uneven_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #1 {
  %3 = call fastcc i32 @blocks_of(ptr %1)
  %4 = add nsw i32 %3, 1
  %5 = sext i32 %4 to i64
  %6 = shl nsw i64 %5, 2
  %7 = call i64 @llvm.umax.i64(i64 %6, i64 1)
  %8 = call noalias ptr @calloc(i64 %7, i64 1) #18
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %11

10:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

11:
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 152
  %15 = load i64, ptr %14, align 8
  %16 = load i64, ptr %1, align 8
  %17 = icmp eq i64 %16, 5
  %18 = icmp sgt i32 %3, 0
  br i1 %18, label %19, label %22

19:
  %20 = zext nneg i32 %3 to i64
  %21 = load i32, ptr %8, align 4
  br label %58

22:
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %24 = load i64, ptr %23, align 8
  %25 = icmp eq i64 %15, 1275070475
  %26 = select i1 %25, i64 3, i64 2
  %27 = shl i64 %24, %26
  %28 = call i64 @llvm.umax.i64(i64 %27, i64 1)
  %29 = call noalias ptr @calloc(i64 %28, i64 1) #18
  %30 = icmp eq ptr %29, null
  br i1 %30, label %31, label %32

31:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

32:
  %33 = sext i32 %3 to i64
  %34 = getelementptr inbounds i32, ptr %8, i64 %33
  %35 = load i32, ptr %34, align 4
  %36 = sext i32 %35 to i64
  %37 = shl nsw i64 %36, %26
  %38 = call i64 @llvm.umax.i64(i64 %37, i64 1)
  %39 = call noalias ptr @calloc(i64 %38, i64 1) #18
  %40 = icmp eq ptr %39, null
  br i1 %40, label %41, label %42

41:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

42:
  %43 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %44 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %45 = select i1 %17, ptr %43, ptr %44
  %46 = load ptr, ptr %45, align 8
  %47 = select i1 %17, ptr %44, ptr %43
  %48 = load ptr, ptr %47, align 8
  %49 = zext i1 %17 to i32
  %50 = icmp eq i32 %0, %49
  br i1 %50, label %67, label %51

51:
  %52 = icmp sgt i32 %3, 0
  br i1 %52, label %53, label %139

53:
  %54 = icmp eq ptr %48, null
  %55 = getelementptr inbounds nuw i8, ptr %1, i64 120
  %56 = icmp eq i32 %0, 0
  %57 = zext nneg i32 %3 to i64
  br label %142

58:
  %59 = phi i32 [ %21, %19 ], [ %63, %58 ]
  %60 = phi i64 [ 0, %19 ], [ %64, %58 ]
  %61 = getelementptr inbounds nuw i32, ptr %13, i64 %60
  %62 = load i32, ptr %61, align 4
  %63 = add nsw i32 %62, %59
  %64 = add nuw nsw i64 %60, 1
  %65 = getelementptr inbounds nuw i32, ptr %8, i64 %64
  store i32 %63, ptr %65, align 4
  %66 = icmp eq i64 %64, %20
  br i1 %66, label %22, label %58

67:
  %68 = icmp eq i32 %0, 0
  %69 = icmp eq ptr %46, null
  br i1 %68, label %72, label %70

70:
  br i1 %69, label %74, label %71

71:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %29, ptr nonnull align 1 %46, i64 %27, i1 false)
  call void @llvm.memset.p0.i64(ptr nonnull align 1 %46, i8 0, i64 %27, i1 false)
  br label %74

72:
  br i1 %69, label %74, label %73

73:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %29, ptr nonnull align 1 %46, i64 %27, i1 false)
  br label %74

74:
  br i1 %68, label %75, label %77

75:
  %76 = load i64, ptr %1, align 8
  br label %77

77:
  %78 = phi i64 [ %76, %75 ], [ 3, %74 ]
  %79 = load i64, ptr %23, align 8
  %80 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %81 = load i64, ptr %80, align 8
  %82 = getelementptr inbounds nuw i8, ptr %1, i64 168
  %83 = load i64, ptr %82, align 8
  switch i64 %78, label %95 [
    i64 3, label %84
    i64 4, label %90
  ]

84:
  %85 = trunc i64 %79 to i32
  %86 = trunc i64 %15 to i32
  %87 = trunc i64 %81 to i32
  %88 = trunc i64 %83 to i32
  %89 = call i32 @MPI_Gatherv(ptr nonnull %29, i32 %85, i32 %86, ptr nonnull %39, ptr %13, ptr nonnull %8, i32 %86, i32 %87, i32 %88) #17
  br label %101

90:
  %91 = trunc i64 %79 to i32
  %92 = trunc i64 %15 to i32
  %93 = trunc i64 %83 to i32
  %94 = call i32 @MPI_Allgatherv(ptr nonnull %29, i32 %91, i32 %92, ptr nonnull %39, ptr %13, ptr nonnull %8, i32 %92, i32 %93) #17
  br label %101

95:
  %96 = trunc i64 %15 to i32
  %97 = trunc i64 %79 to i32
  %98 = trunc i64 %81 to i32
  %99 = trunc i64 %83 to i32
  %100 = call i32 @MPI_Scatterv(ptr nonnull %29, ptr %13, ptr nonnull %8, i32 %96, ptr nonnull %39, i32 %97, i32 %96, i32 %98, i32 %99) #17
  br label %101

101:
  %102 = icmp ne ptr %48, null
  %103 = icmp sgt i32 %3, 0
  %104 = and i1 %102, %103
  br i1 %104, label %105, label %196

105:
  %106 = getelementptr inbounds nuw i8, ptr %1, i64 120
  %107 = getelementptr inbounds nuw i8, ptr %1, i64 120
  %108 = zext nneg i32 %3 to i64
  br label %109

109:
  %110 = phi i64 [ 0, %105 ], [ %137, %122 ]
  br i1 %68, label %111, label %122

111:
  %112 = load ptr, ptr %106, align 8
  %113 = getelementptr inbounds nuw i32, ptr %112, i64 %110
  %114 = load i32, ptr %113, align 4
  %115 = sext i32 %114 to i64
  %116 = shl nsw i64 %115, %26
  %117 = getelementptr inbounds nuw i8, ptr %48, i64 %116
  %118 = getelementptr inbounds nuw i32, ptr %13, i64 %110
  %119 = load i32, ptr %118, align 4
  %120 = sext i32 %119 to i64
  %121 = shl nsw i64 %120, %26
  call void @llvm.memset.p0.i64(ptr nonnull align 1 %117, i8 0, i64 %121, i1 false)
  br label %122

122:
  %123 = load ptr, ptr %107, align 8
  %124 = getelementptr inbounds nuw i32, ptr %123, i64 %110
  %125 = load i32, ptr %124, align 4
  %126 = sext i32 %125 to i64
  %127 = shl nsw i64 %126, %26
  %128 = getelementptr inbounds nuw i8, ptr %48, i64 %127
  %129 = getelementptr inbounds nuw i32, ptr %8, i64 %110
  %130 = load i32, ptr %129, align 4
  %131 = sext i32 %130 to i64
  %132 = shl nsw i64 %131, %26
  %133 = getelementptr inbounds nuw i8, ptr %39, i64 %132
  %134 = getelementptr inbounds nuw i32, ptr %13, i64 %110
  %135 = load i32, ptr %134, align 4
  %136 = sext i32 %135 to i64
  call fastcc void @add_to(ptr nonnull %128, ptr %133, i64 %136, i64 %15)
  %137 = add nuw nsw i64 %110, 1
  %138 = icmp samesign ult i64 %137, %108
  br i1 %138, label %109, label %196

139:
  %140 = load i64, ptr %1, align 8
  %141 = icmp eq i64 %140, 4
  br i1 %141, label %170, label %176

142:
  %143 = phi i64 [ 0, %53 ], [ %168, %167 ]
  %144 = getelementptr inbounds nuw i32, ptr %8, i64 %143
  %145 = load i32, ptr %144, align 4
  %146 = sext i32 %145 to i64
  %147 = shl nsw i64 %146, %26
  %148 = getelementptr inbounds nuw i8, ptr %39, i64 %147
  br i1 %54, label %156, label %149

149:
  %150 = load ptr, ptr %55, align 8
  %151 = getelementptr inbounds nuw i32, ptr %150, i64 %143
  %152 = load i32, ptr %151, align 4
  %153 = sext i32 %152 to i64
  %154 = shl nsw i64 %153, %26
  %155 = getelementptr inbounds nuw i8, ptr %48, i64 %154
  br label %156

156:
  %157 = phi ptr [ %155, %149 ], [ null, %142 ]
  %158 = getelementptr inbounds nuw i32, ptr %13, i64 %143
  %159 = load i32, ptr %158, align 4
  %160 = sext i32 %159 to i64
  %161 = shl nsw i64 %160, %26
  %162 = icmp eq ptr %157, null
  br i1 %56, label %165, label %163

163:
  br i1 %162, label %167, label %164

164:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %148, ptr nonnull align 1 %157, i64 %161, i1 false)
  call void @llvm.memset.p0.i64(ptr nonnull align 1 %157, i8 0, i64 %161, i1 false)
  br label %167

165:
  br i1 %162, label %167, label %166

166:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %148, ptr nonnull align 1 %157, i64 %161, i1 false)
  br label %167

167:
  %168 = add nuw nsw i64 %143, 1
  %169 = icmp eq i64 %168, %57
  br i1 %169, label %139, label %142

170:
  %171 = trunc i64 %15 to i32
  %172 = getelementptr inbounds nuw i8, ptr %1, i64 168
  %173 = load i64, ptr %172, align 8
  %174 = trunc i64 %173 to i32
  %175 = call i32 @MPI_Reduce_scatter(ptr nonnull %39, ptr nonnull %29, ptr %13, i32 %171, i32 1476395011, i32 %174) #17
  br label %187

176:
  %177 = load i64, ptr %23, align 8
  %178 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %179 = load i64, ptr %178, align 8
  %180 = getelementptr inbounds nuw i8, ptr %1, i64 168
  %181 = load i64, ptr %180, align 8
  %182 = trunc i64 %15 to i32
  %183 = trunc i64 %177 to i32
  %184 = trunc i64 %179 to i32
  %185 = trunc i64 %181 to i32
  %186 = call i32 @MPI_Scatterv(ptr nonnull %39, ptr %13, ptr nonnull %8, i32 %182, ptr nonnull %29, i32 %183, i32 %182, i32 %184, i32 %185) #17
  br label %187

187:
  %188 = icmp eq i32 %0, 0
  %189 = icmp ne ptr %46, null
  %190 = select i1 %188, i1 %189, i1 false
  br i1 %190, label %191, label %194

191:
  %192 = load i64, ptr %23, align 8
  %193 = shl i64 %192, %26
  call void @llvm.memset.p0.i64(ptr nonnull align 1 %46, i8 0, i64 %193, i1 false)
  br label %194

194:
  %195 = load i64, ptr %23, align 8
  call fastcc void @add_to(ptr %46, ptr %29, i64 %195, i64 %15)
  br label %196

196:
  call void @free(ptr %8) #17
  call void @free(ptr %29) #17
  call void @free(ptr %39) #17
  ret void
}

define void @uneven.keep_after(ptr captures(none) %0) #0 {
  %2 = call fastcc i32 @blocks_of(ptr %0)
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %13, label %4

4:
  %5 = sext i32 %2 to i64
  %6 = shl nsw i64 %5, 2
  %7 = call ptr @enzyme.tape.allocate(i64 %6, i64 16) #17
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %9 = load ptr, ptr %8, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %7, ptr align 4 %9, i64 %6, i1 false)
  store ptr %7, ptr %8, align 8
  %10 = call ptr @enzyme.tape.allocate(i64 %6, i64 16) #17
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %12 = load ptr, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %10, ptr align 4 %12, i64 %6, i1 false)
  store ptr %10, ptr %11, align 8
  br label %13

13:
  ret void
}

define internal fastcc i32 @blocks_of(ptr readonly captures(none) %0) unnamed_addr #1 {
  %2 = alloca %struct.Collective, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(144) %2, i8 0, i64 144, i1 false)
  %3 = load i64, ptr %0, align 8
  %4 = icmp eq i64 %3, 4
  %5 = select i1 %4, i64 4, i64 3
  store i64 %5, ptr %2, align 8
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 80
  store i64 1, ptr %6, align 8
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 96
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %9 = load i64, ptr %8, align 8
  store i64 %9, ptr %7, align 8
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 104
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %12 = load i64, ptr %11, align 8
  store i64 %12, ptr %10, align 8
  %13 = call fastcc [2 x i64] @counts_of(ptr nonnull %2)
  %14 = extractvalue [2 x i64] %13, 1
  %15 = trunc i64 %14 to i32
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #17
  ret i32 %15
}

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #10

define void @uneven.reverse(ptr readonly captures(none) %0) #0 {
  call fastcc void @connect_peers()
  call fastcc void @uneven_map(i32 1, ptr %0)
  ret void
}

define i32 @__enzyme_body_MPI_Isend(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5, ptr %6) #0 {
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  switch i32 %2, label %10 [
    i32 1275070526, label %13
    i32 1275070522, label %13
    i32 1275070513, label %13
    i32 1275070489, label %13
    i32 1275070473, label %13
    i32 1275070472, label %13
    i32 1275070471, label %13
    i32 1275069501, label %13
    i32 1275069497, label %13
    i32 1275069488, label %13
    i32 1275069467, label %13
    i32 1275069446, label %13
    i32 1275069445, label %13
    i32 1275068931, label %13
    i32 1275068735, label %13
  ]

10:
  %11 = icmp eq i32 %2, 1275069469
  %12 = zext i1 %11 to i32
  br label %13

13:
  %14 = phi i32 [ 1, %7 ], [ %12, %10 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ]
  %15 = icmp eq i32 %2, 1275070475
  %16 = icmp eq i32 %2, 1275069450
  %17 = or i1 %15, %16
  %18 = zext i1 %17 to i32
  %19 = or i32 %14, %18
  %20 = call i1 @__enzyme_is_constant(i32 %19) #20
  %21 = select i1 %20, i32 %2, i32 1275070475
  switch i32 %21, label %22 [
    i32 1275070526, label %24
    i32 1275070522, label %24
    i32 1275070513, label %24
    i32 1275070489, label %24
    i32 1275070473, label %24
    i32 1275070472, label %24
    i32 1275070471, label %24
    i32 1275069501, label %24
    i32 1275069497, label %24
    i32 1275069488, label %24
    i32 1275069467, label %24
    i32 1275069446, label %24
    i32 1275069445, label %24
    i32 1275068931, label %24
    i32 1275068735, label %24
    i32 1275069469, label %24
  ]

22:
  %23 = icmp eq i32 %21, 1275070475
  switch i32 %21, label %26 [
    i32 1275070475, label %28
    i32 1275069450, label %28
  ]

24:
  %25 = call i32 @__enzyme_real_MPI_Isend(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5, ptr %6) #17
  br label %42

26:
  %27 = call i32 @__enzyme_refused_MPI_Isend() #17
  br label %42

28:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %29 = and i1 %16, %23
  br i1 %29, label %30, label %31

30:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable

31:
  %32 = sext i32 %1 to i64
  %33 = sext i32 %2 to i64
  %34 = sext i32 %3 to i64
  %35 = sext i32 %4 to i64
  %36 = sext i32 %5 to i64
  br i1 %23, label %37, label %38

37:
  call void @operation.send.double.roo.always(ptr %0, i64 %32, i64 %33, i64 %34, i64 %35, i64 %36, ptr nonnull %8, ptr nonnull %9) #17
  br label %39

38:
  call void @operation.send.float.roo.always(ptr %0, i64 %32, i64 %33, i64 %34, i64 %35, i64 %36, ptr nonnull %8, ptr nonnull %9) #17
  br label %39

39:
  %40 = load i32, ptr %8, align 4
  store i32 %40, ptr %6, align 4
  %41 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  br label %42

42:
  %43 = phi i32 [ %25, %24 ], [ %41, %39 ], [ %27, %26 ]
  ret i32 %43
}

declare i32 @__enzyme_real_MPI_Isend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Isend()

define i32 @__enzyme_body_MPI_Irecv(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5, ptr %6) #0 {
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  switch i32 %2, label %10 [
    i32 1275070526, label %13
    i32 1275070522, label %13
    i32 1275070513, label %13
    i32 1275070489, label %13
    i32 1275070473, label %13
    i32 1275070472, label %13
    i32 1275070471, label %13
    i32 1275069501, label %13
    i32 1275069497, label %13
    i32 1275069488, label %13
    i32 1275069467, label %13
    i32 1275069446, label %13
    i32 1275069445, label %13
    i32 1275068931, label %13
    i32 1275068735, label %13
  ]

10:
  %11 = icmp eq i32 %2, 1275069469
  %12 = zext i1 %11 to i32
  br label %13

13:
  %14 = phi i32 [ 1, %7 ], [ %12, %10 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ]
  %15 = icmp eq i32 %2, 1275070475
  %16 = icmp eq i32 %2, 1275069450
  %17 = or i1 %15, %16
  %18 = zext i1 %17 to i32
  %19 = or i32 %14, %18
  %20 = call i1 @__enzyme_is_constant(i32 %19) #20
  %21 = select i1 %20, i32 %2, i32 1275070475
  switch i32 %21, label %22 [
    i32 1275070526, label %24
    i32 1275070522, label %24
    i32 1275070513, label %24
    i32 1275070489, label %24
    i32 1275070473, label %24
    i32 1275070472, label %24
    i32 1275070471, label %24
    i32 1275069501, label %24
    i32 1275069497, label %24
    i32 1275069488, label %24
    i32 1275069467, label %24
    i32 1275069446, label %24
    i32 1275069445, label %24
    i32 1275068931, label %24
    i32 1275068735, label %24
    i32 1275069469, label %24
  ]

22:
  %23 = icmp eq i32 %21, 1275070475
  switch i32 %21, label %26 [
    i32 1275070475, label %28
    i32 1275069450, label %28
  ]

24:
  %25 = call i32 @__enzyme_real_MPI_Irecv(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5, ptr %6) #17
  br label %42

26:
  %27 = call i32 @__enzyme_refused_MPI_Irecv() #17
  br label %42

28:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %29 = and i1 %16, %23
  br i1 %29, label %30, label %31

30:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable

31:
  %32 = sext i32 %1 to i64
  %33 = sext i32 %2 to i64
  %34 = sext i32 %3 to i64
  %35 = sext i32 %4 to i64
  %36 = sext i32 %5 to i64
  br i1 %23, label %37, label %38

37:
  call void @operation.receive.double.woo.always(ptr %0, i64 %32, i64 %33, i64 %34, i64 %35, i64 %36, ptr nonnull %8, ptr nonnull %9) #17
  br label %39

38:
  call void @operation.receive.float.woo.always(ptr %0, i64 %32, i64 %33, i64 %34, i64 %35, i64 %36, ptr nonnull %8, ptr nonnull %9) #17
  br label %39

39:
  %40 = load i32, ptr %8, align 4
  store i32 %40, ptr %6, align 4
  %41 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  br label %42

42:
  %43 = phi i32 [ %25, %24 ], [ %41, %39 ], [ %27, %26 ]
  ret i32 %43
}

declare i32 @__enzyme_real_MPI_Irecv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Irecv()

define i32 @__enzyme_body_MPI_Send(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5) #0 {
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca %struct.MPI_Status, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  switch i32 %2, label %12 [
    i32 1275070526, label %15
    i32 1275070522, label %15
    i32 1275070513, label %15
    i32 1275070489, label %15
    i32 1275070473, label %15
    i32 1275070472, label %15
    i32 1275070471, label %15
    i32 1275069501, label %15
    i32 1275069497, label %15
    i32 1275069488, label %15
    i32 1275069467, label %15
    i32 1275069446, label %15
    i32 1275069445, label %15
    i32 1275068931, label %15
    i32 1275068735, label %15
  ]

12:
  %13 = icmp eq i32 %2, 1275069469
  %14 = zext i1 %13 to i32
  br label %15

15:
  %16 = phi i32 [ 1, %6 ], [ %14, %12 ], [ 1, %6 ], [ 1, %6 ], [ 1, %6 ], [ 1, %6 ], [ 1, %6 ], [ 1, %6 ], [ 1, %6 ], [ 1, %6 ], [ 1, %6 ], [ 1, %6 ], [ 1, %6 ], [ 1, %6 ], [ 1, %6 ], [ 1, %6 ]
  %17 = icmp eq i32 %2, 1275070475
  %18 = icmp eq i32 %2, 1275069450
  %19 = or i1 %17, %18
  %20 = zext i1 %19 to i32
  %21 = or i32 %16, %20
  %22 = call i1 @__enzyme_is_constant(i32 %21) #20
  %23 = select i1 %22, i32 %2, i32 1275070475
  switch i32 %23, label %24 [
    i32 1275070526, label %26
    i32 1275070522, label %26
    i32 1275070513, label %26
    i32 1275070489, label %26
    i32 1275070473, label %26
    i32 1275070472, label %26
    i32 1275070471, label %26
    i32 1275069501, label %26
    i32 1275069497, label %26
    i32 1275069488, label %26
    i32 1275069467, label %26
    i32 1275069446, label %26
    i32 1275069445, label %26
    i32 1275068931, label %26
    i32 1275068735, label %26
    i32 1275069469, label %26
  ]

24:
  %25 = icmp eq i32 %23, 1275070475
  switch i32 %23, label %28 [
    i32 1275070475, label %30
    i32 1275069450, label %30
  ]

26:
  %27 = call i32 @__enzyme_real_MPI_Send(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5) #17
  br label %48

28:
  %29 = call i32 @__enzyme_refused_MPI_Send() #17
  br label %48

30:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #17
  %31 = and i1 %18, %25
  br i1 %31, label %32, label %33

32:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable

33:
  %34 = sext i32 %1 to i64
  %35 = sext i32 %2 to i64
  %36 = sext i32 %3 to i64
  %37 = sext i32 %4 to i64
  %38 = sext i32 %5 to i64
  br i1 %25, label %39, label %40

39:
  call void @operation.send.double.roo.always(ptr %0, i64 %34, i64 %35, i64 %36, i64 %37, i64 %38, ptr nonnull %10, ptr nonnull %11) #17
  br label %41

40:
  call void @operation.send.float.roo.always(ptr %0, i64 %34, i64 %35, i64 %36, i64 %37, i64 %38, ptr nonnull %10, ptr nonnull %11) #17
  br label %41

41:
  %42 = load i32, ptr %10, align 4
  %43 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %45, label %48

45:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  store i32 %42, ptr %7, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %46 = sext i32 %42 to i64
  call void @operation.wait.double.ooo.always(i64 %46, ptr nonnull %7, ptr nonnull %9, ptr nonnull %8) #17
  %47 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  br label %48

48:
  %49 = phi i32 [ %27, %26 ], [ %29, %28 ], [ %47, %45 ], [ %43, %41 ]
  ret i32 %49
}

declare i32 @__enzyme_real_MPI_Send(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) #10

declare i32 @__enzyme_refused_MPI_Send()

define i32 @__enzyme_body_MPI_Recv(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5, ptr %6) #0 {
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca %struct.MPI_Status, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  switch i32 %2, label %13 [
    i32 1275070526, label %16
    i32 1275070522, label %16
    i32 1275070513, label %16
    i32 1275070489, label %16
    i32 1275070473, label %16
    i32 1275070472, label %16
    i32 1275070471, label %16
    i32 1275069501, label %16
    i32 1275069497, label %16
    i32 1275069488, label %16
    i32 1275069467, label %16
    i32 1275069446, label %16
    i32 1275069445, label %16
    i32 1275068931, label %16
    i32 1275068735, label %16
  ]

13:
  %14 = icmp eq i32 %2, 1275069469
  %15 = zext i1 %14 to i32
  br label %16

16:
  %17 = phi i32 [ 1, %7 ], [ %15, %13 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ], [ 1, %7 ]
  %18 = icmp eq i32 %2, 1275070475
  %19 = icmp eq i32 %2, 1275069450
  %20 = or i1 %18, %19
  %21 = zext i1 %20 to i32
  %22 = or i32 %17, %21
  %23 = call i1 @__enzyme_is_constant(i32 %22) #20
  %24 = select i1 %23, i32 %2, i32 1275070475
  switch i32 %24, label %25 [
    i32 1275070526, label %27
    i32 1275070522, label %27
    i32 1275070513, label %27
    i32 1275070489, label %27
    i32 1275070473, label %27
    i32 1275070472, label %27
    i32 1275070471, label %27
    i32 1275069501, label %27
    i32 1275069497, label %27
    i32 1275069488, label %27
    i32 1275069467, label %27
    i32 1275069446, label %27
    i32 1275069445, label %27
    i32 1275068931, label %27
    i32 1275068735, label %27
    i32 1275069469, label %27
  ]

25:
  %26 = icmp eq i32 %24, 1275070475
  switch i32 %24, label %29 [
    i32 1275070475, label %31
    i32 1275069450, label %31
  ]

27:
  %28 = call i32 @__enzyme_real_MPI_Recv(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5, ptr %6) #17
  br label %62

29:
  %30 = call i32 @__enzyme_refused_MPI_Recv() #17
  br label %62

31:
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #17
  %32 = and i1 %19, %26
  br i1 %32, label %33, label %34

33:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable

34:
  %35 = sext i32 %1 to i64
  %36 = sext i32 %2 to i64
  %37 = sext i32 %3 to i64
  %38 = sext i32 %4 to i64
  %39 = sext i32 %5 to i64
  br i1 %26, label %40, label %41

40:
  call void @operation.receive.double.woo.always(ptr %0, i64 %35, i64 %36, i64 %37, i64 %38, i64 %39, ptr nonnull %11, ptr nonnull %12) #17
  br label %42

41:
  call void @operation.receive.float.woo.always(ptr %0, i64 %35, i64 %36, i64 %37, i64 %38, i64 %39, ptr nonnull %11, ptr nonnull %12) #17
  br label %42

42:
  %43 = load i32, ptr %11, align 4
  %44 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #17
  %45 = icmp eq i32 %44, 0
  br i1 %45, label %46, label %62

46:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  store i32 %43, ptr %8, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  %47 = sext i32 %43 to i64
  call void @operation.wait.double.ooo.always(i64 %47, ptr nonnull %8, ptr nonnull %10, ptr nonnull %9) #17
  %48 = icmp eq ptr %6, inttoptr (i64 1 to ptr)
  br i1 %48, label %60, label %49

49:
  %50 = load i32, ptr %10, align 4
  store i32 %50, ptr %6, align 4
  %51 = getelementptr inbounds nuw i8, ptr %10, i64 4
  %52 = load i32, ptr %51, align 4
  %53 = getelementptr inbounds nuw i8, ptr %6, i64 4
  store i32 %52, ptr %53, align 4
  %54 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %55 = load i32, ptr %54, align 4
  %56 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i32 %55, ptr %56, align 4
  %57 = getelementptr inbounds nuw i8, ptr %10, i64 12
  %58 = load i32, ptr %57, align 4
  %59 = getelementptr inbounds nuw i8, ptr %6, i64 12
  store i32 %58, ptr %59, align 4
  br label %60

60:
  %61 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  br label %62

62:
  %63 = phi i32 [ %28, %27 ], [ %30, %29 ], [ %61, %60 ], [ %44, %42 ]
  ret i32 %63
}

declare i32 @__enzyme_real_MPI_Recv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Recv()

define i32 @__enzyme_body_MPI_Sendrecv(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4, ptr %5, i32 %6, i32 %7, i32 %8, i32 %9, i32 %10, ptr %11) #0 {
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca %struct.MPI_Status, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca %struct.MPI_Status, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  switch i32 %7, label %23 [
    i32 1275070526, label %26
    i32 1275070522, label %26
    i32 1275070513, label %26
    i32 1275070489, label %26
    i32 1275070473, label %26
    i32 1275070472, label %26
    i32 1275070471, label %26
    i32 1275069501, label %26
    i32 1275069497, label %26
    i32 1275069488, label %26
    i32 1275069467, label %26
    i32 1275069446, label %26
    i32 1275069445, label %26
    i32 1275068931, label %26
    i32 1275068735, label %26
  ]

23:
  %24 = icmp eq i32 %7, 1275069469
  %25 = zext i1 %24 to i32
  br label %26

26:
  %27 = phi i32 [ 1, %12 ], [ %25, %23 ], [ 1, %12 ], [ 1, %12 ], [ 1, %12 ], [ 1, %12 ], [ 1, %12 ], [ 1, %12 ], [ 1, %12 ], [ 1, %12 ], [ 1, %12 ], [ 1, %12 ], [ 1, %12 ], [ 1, %12 ], [ 1, %12 ], [ 1, %12 ]
  %28 = icmp eq i32 %7, 1275070475
  %29 = icmp eq i32 %7, 1275069450
  %30 = or i1 %28, %29
  %31 = zext i1 %30 to i32
  %32 = or i32 %27, %31
  %33 = call i1 @__enzyme_is_constant(i32 %32) #20
  %34 = select i1 %33, i32 %7, i32 1275070475
  switch i32 %2, label %35 [
    i32 1275070526, label %38
    i32 1275070522, label %38
    i32 1275070513, label %38
    i32 1275070489, label %38
    i32 1275070473, label %38
    i32 1275070472, label %38
    i32 1275070471, label %38
    i32 1275069501, label %38
    i32 1275069497, label %38
    i32 1275069488, label %38
    i32 1275069467, label %38
    i32 1275069446, label %38
    i32 1275069445, label %38
    i32 1275068931, label %38
    i32 1275068735, label %38
  ]

35:
  %36 = icmp eq i32 %2, 1275069469
  %37 = zext i1 %36 to i32
  br label %38

38:
  %39 = phi i32 [ 1, %26 ], [ %37, %35 ], [ 1, %26 ], [ 1, %26 ], [ 1, %26 ], [ 1, %26 ], [ 1, %26 ], [ 1, %26 ], [ 1, %26 ], [ 1, %26 ], [ 1, %26 ], [ 1, %26 ], [ 1, %26 ], [ 1, %26 ], [ 1, %26 ], [ 1, %26 ]
  %40 = icmp eq i32 %2, 1275070475
  %41 = icmp eq i32 %2, 1275069450
  %42 = or i1 %40, %41
  %43 = zext i1 %42 to i32
  %44 = or i32 %39, %43
  %45 = call i1 @__enzyme_is_constant(i32 %44) #20
  %46 = select i1 %45, i32 %2, i32 1275070475
  switch i32 %34, label %47 [
    i32 1275070526, label %50
    i32 1275070522, label %50
    i32 1275070513, label %50
    i32 1275070489, label %50
    i32 1275070473, label %50
    i32 1275070472, label %50
    i32 1275070471, label %50
    i32 1275069501, label %50
    i32 1275069497, label %50
    i32 1275069488, label %50
    i32 1275069467, label %50
    i32 1275069446, label %50
    i32 1275069445, label %50
    i32 1275068931, label %50
    i32 1275068735, label %50
  ]

47:
  %48 = icmp eq i32 %34, 1275069469
  %49 = zext i1 %48 to i32
  br label %50

50:
  %51 = phi i32 [ 1, %38 ], [ %49, %47 ], [ 1, %38 ], [ 1, %38 ], [ 1, %38 ], [ 1, %38 ], [ 1, %38 ], [ 1, %38 ], [ 1, %38 ], [ 1, %38 ], [ 1, %38 ], [ 1, %38 ], [ 1, %38 ], [ 1, %38 ], [ 1, %38 ], [ 1, %38 ]
  switch i32 %46, label %52 [
    i32 1275070526, label %55
    i32 1275070522, label %55
    i32 1275070513, label %55
    i32 1275070489, label %55
    i32 1275070473, label %55
    i32 1275070472, label %55
    i32 1275070471, label %55
    i32 1275069501, label %55
    i32 1275069497, label %55
    i32 1275069488, label %55
    i32 1275069467, label %55
    i32 1275069446, label %55
    i32 1275069445, label %55
    i32 1275068931, label %55
    i32 1275068735, label %55
  ]

52:
  %53 = icmp eq i32 %46, 1275069469
  %54 = zext i1 %53 to i32
  br label %55

55:
  %56 = phi i32 [ 1, %50 ], [ %54, %52 ], [ 1, %50 ], [ 1, %50 ], [ 1, %50 ], [ 1, %50 ], [ 1, %50 ], [ 1, %50 ], [ 1, %50 ], [ 1, %50 ], [ 1, %50 ], [ 1, %50 ], [ 1, %50 ], [ 1, %50 ], [ 1, %50 ], [ 1, %50 ]
  %57 = icmp eq i32 %51, %56
  br i1 %57, label %60, label %58

58:
  %59 = call i32 @__enzyme_refused_MPI_Sendrecv() #17
  br label %122

60:
  switch i32 %34, label %61 [
    i32 1275070526, label %63
    i32 1275070522, label %63
    i32 1275070513, label %63
    i32 1275070489, label %63
    i32 1275070473, label %63
    i32 1275070472, label %63
    i32 1275070471, label %63
    i32 1275069501, label %63
    i32 1275069497, label %63
    i32 1275069488, label %63
    i32 1275069467, label %63
    i32 1275069446, label %63
    i32 1275069445, label %63
    i32 1275068931, label %63
    i32 1275068735, label %63
    i32 1275069469, label %63
  ]

61:
  %62 = icmp eq i32 %34, 1275070475
  switch i32 %34, label %67 [
    i32 1275070475, label %65
    i32 1275069450, label %65
  ]

63:
  %64 = call i32 @__enzyme_real_MPI_Sendrecv(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4, ptr %5, i32 %6, i32 %7, i32 %8, i32 %9, i32 %10, ptr %11) #17
  br label %122

65:
  %66 = icmp eq i32 %46, 1275070475
  switch i32 %46, label %67 [
    i32 1275070475, label %69
    i32 1275069450, label %69
  ]

67:
  %68 = call i32 @__enzyme_refused_MPI_Sendrecv() #17
  br label %122

69:
  call void @llvm.lifetime.start.p0(ptr nonnull %19) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %20) #17
  %70 = and i1 %29, %62
  br i1 %70, label %71, label %72

71:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable

72:
  %73 = sext i32 %6 to i64
  %74 = sext i32 %7 to i64
  %75 = sext i32 %8 to i64
  %76 = sext i32 %9 to i64
  %77 = sext i32 %10 to i64
  br i1 %62, label %78, label %79

78:
  call void @operation.receive.double.woo.always(ptr %5, i64 %73, i64 %74, i64 %75, i64 %76, i64 %77, ptr nonnull %19, ptr nonnull %20) #17
  br label %80

79:
  call void @operation.receive.float.woo.always(ptr %5, i64 %73, i64 %74, i64 %75, i64 %76, i64 %77, ptr nonnull %19, ptr nonnull %20) #17
  br label %80

80:
  %81 = load i32, ptr %19, align 4
  %82 = load i32, ptr %20, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %20) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %19) #17
  %83 = icmp eq i32 %82, 0
  br i1 %83, label %84, label %98

84:
  call void @llvm.lifetime.start.p0(ptr nonnull %21) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %22) #17
  %85 = and i1 %41, %66
  br i1 %85, label %86, label %87

86:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable

87:
  %88 = sext i32 %1 to i64
  %89 = sext i32 %2 to i64
  %90 = sext i32 %3 to i64
  %91 = sext i32 %4 to i64
  %92 = sext i32 %10 to i64
  br i1 %66, label %93, label %94

93:
  call void @operation.send.double.roo.always(ptr %0, i64 %88, i64 %89, i64 %90, i64 %91, i64 %92, ptr nonnull %21, ptr nonnull %22) #17
  br label %95

94:
  call void @operation.send.float.roo.always(ptr %0, i64 %88, i64 %89, i64 %90, i64 %91, i64 %92, ptr nonnull %21, ptr nonnull %22) #17
  br label %95

95:
  %96 = load i32, ptr %21, align 4
  %97 = load i32, ptr %22, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %22) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %21) #17
  br label %98

98:
  %99 = phi i32 [ %96, %95 ], [ undef, %80 ]
  %100 = phi i32 [ %97, %95 ], [ %82, %80 ]
  %101 = icmp eq i32 %100, 0
  br i1 %101, label %102, label %122

102:
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #17
  store i32 %81, ptr %13, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #17
  %103 = sext i32 %81 to i64
  call void @operation.wait.double.ooo.always(i64 %103, ptr nonnull %13, ptr nonnull %15, ptr nonnull %14) #17
  %104 = icmp eq ptr %11, inttoptr (i64 1 to ptr)
  br i1 %104, label %116, label %105

105:
  %106 = load i32, ptr %15, align 4
  store i32 %106, ptr %11, align 4
  %107 = getelementptr inbounds nuw i8, ptr %15, i64 4
  %108 = load i32, ptr %107, align 4
  %109 = getelementptr inbounds nuw i8, ptr %11, i64 4
  store i32 %108, ptr %109, align 4
  %110 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %111 = load i32, ptr %110, align 4
  %112 = getelementptr inbounds nuw i8, ptr %11, i64 8
  store i32 %111, ptr %112, align 4
  %113 = getelementptr inbounds nuw i8, ptr %15, i64 12
  %114 = load i32, ptr %113, align 4
  %115 = getelementptr inbounds nuw i8, ptr %11, i64 12
  store i32 %114, ptr %115, align 4
  br label %116

116:
  %117 = load i32, ptr %14, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #17
  %118 = icmp eq i32 %117, 0
  br i1 %118, label %119, label %122

119:
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #17
  store i32 %99, ptr %16, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #17
  %120 = sext i32 %99 to i64
  call void @operation.wait.double.ooo.always(i64 %120, ptr nonnull %16, ptr nonnull %18, ptr nonnull %17) #17
  %121 = load i32, ptr %17, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #17
  br label %122

122:
  %123 = phi i32 [ %59, %58 ], [ %64, %63 ], [ %68, %67 ], [ %100, %98 ], [ %121, %119 ], [ %117, %116 ]
  ret i32 %123
}

declare i32 @__enzyme_refused_MPI_Sendrecv()

declare i32 @__enzyme_real_MPI_Sendrecv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) #10

define i32 @__enzyme_body_MPI_Wait(ptr captures(none) %0, ptr writeonly captures(address) %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca %struct.MPI_Status, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  %6 = load i32, ptr %0, align 4
  store i32 %6, ptr %3, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  %7 = sext i32 %6 to i64
  call void @operation.wait.double.ooo.always(i64 %7, ptr nonnull %3, ptr nonnull %5, ptr nonnull %4) #17
  %8 = icmp eq ptr %1, inttoptr (i64 1 to ptr)
  br i1 %8, label %20, label %9

9:
  %10 = load i32, ptr %5, align 4
  store i32 %10, ptr %1, align 4
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 4
  %12 = load i32, ptr %11, align 4
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 4
  store i32 %12, ptr %13, align 4
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %15 = load i32, ptr %14, align 4
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i32 %15, ptr %16, align 4
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 12
  %18 = load i32, ptr %17, align 4
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 12
  store i32 %18, ptr %19, align 4
  br label %20

20:
  %21 = load i32, ptr %3, align 4
  store i32 %21, ptr %0, align 4
  %22 = load i32, ptr %4, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #17
  ret i32 %22
}

define range(i32 0, 18) i32 @__enzyme_body_MPI_Waitall(i32 %0, ptr captures(none) %1, ptr writeonly captures(address) %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca %struct.MPI_Status, align 4
  %7 = icmp sgt i32 %0, 0
  br i1 %7, label %8, label %43

8:
  %9 = icmp eq ptr %2, inttoptr (i64 1 to ptr)
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 4
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 12
  %13 = zext nneg i32 %0 to i64
  br label %14

14:
  %15 = phi i64 [ 0, %8 ], [ %38, %36 ]
  %16 = phi i32 [ 0, %8 ], [ %37, %36 ]
  %17 = getelementptr inbounds nuw i32, ptr %1, i64 %15
  %18 = getelementptr inbounds nuw %struct.MPI_Status, ptr %2, i64 %15
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  %19 = load i32, ptr %17, align 4
  store i32 %19, ptr %4, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  %20 = sext i32 %19 to i64
  call void @operation.wait.double.ooo.always(i64 %20, ptr nonnull %4, ptr nonnull %6, ptr nonnull %5) #17
  %21 = icmp eq ptr %18, inttoptr (i64 1 to ptr)
  %22 = select i1 %9, i1 true, i1 %21
  br i1 %22, label %31, label %23

23:
  %24 = load i32, ptr %6, align 4
  store i32 %24, ptr %18, align 4
  %25 = load i32, ptr %10, align 4
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 4
  store i32 %25, ptr %26, align 4
  %27 = load i32, ptr %11, align 4
  %28 = getelementptr inbounds nuw i8, ptr %18, i64 8
  store i32 %27, ptr %28, align 4
  %29 = load i32, ptr %12, align 4
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 12
  store i32 %29, ptr %30, align 4
  br label %31

31:
  %32 = load i32, ptr %4, align 4
  store i32 %32, ptr %17, align 4
  %33 = load i32, ptr %5, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  br i1 %9, label %36, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %18, i64 16
  store i32 %33, ptr %35, align 4
  br label %36

36:
  %37 = or i32 %33, %16
  %38 = add nuw nsw i64 %15, 1
  %39 = icmp eq i64 %38, %13
  br i1 %39, label %40, label %14

40:
  %41 = icmp eq i32 %37, 0
  %42 = select i1 %41, i32 0, i32 17
  br label %43

43:
  %44 = phi i32 [ 0, %3 ], [ %42, %40 ]
  ret i32 %44
}

define void @ready.primal(i64 %0, i64 %1, ptr readonly captures(none) %2, ptr captures(none) initializes((0, 4)) %3) #0 {
  %5 = alloca i32, align 4
  %6 = icmp sgt i64 %1, 0
  %7 = icmp eq i64 %0, 0
  br label %8

8:
  store i32 -32766, ptr %3, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  br i1 %6, label %9, label %23

9:
  %10 = phi i64 [ %21, %20 ], [ 0, %8 ]
  %11 = getelementptr inbounds nuw i32, ptr %2, i64 %10
  %12 = load i32, ptr %11, align 4
  %13 = icmp eq i32 %12, 738197504
  br i1 %13, label %20, label %14

14:
  %15 = call i32 @MPI_Request_get_status(i32 %12, ptr nonnull %5, ptr nonnull inttoptr (i64 1 to ptr)) #17
  %16 = load i32, ptr %5, align 4
  %17 = icmp eq i32 %16, 0
  %18 = trunc nuw nsw i64 %10 to i32
  %19 = select i1 %17, i32 -1, i32 %18
  store i32 %19, ptr %3, align 4
  br i1 %17, label %20, label %23

20:
  %21 = add nuw nsw i64 %10, 1
  %22 = icmp eq i64 %21, %1
  br i1 %22, label %23, label %9

23:
  %24 = phi i1 [ false, %8 ], [ false, %20 ], [ true, %14 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  %25 = or i1 %7, %24
  br i1 %25, label %29, label %26

26:
  %27 = load i32, ptr %3, align 4
  %28 = icmp eq i32 %27, -1
  br i1 %28, label %8, label %29

29:
  ret void
}

declare i32 @MPI_Request_get_status(i32 noundef, ptr noundef, ptr noundef)

define i32 @__enzyme_body_MPI_Waitany(i32 %0, ptr %1, ptr writeonly captures(none) initializes((0, 4)) %2, ptr writeonly captures(address) %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca %struct.MPI_Status, align 4
  %9 = sext i32 %0 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  call void @operation.ready.double.io(i64 1, i64 range(i64 -2147483648, 2147483648) %9, ptr %1, ptr nonnull %5) #17
  %10 = load i32, ptr %5, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  %11 = icmp sgt i32 %10, -1
  br i1 %11, label %12, label %16

12:
  %13 = zext nneg i32 %10 to i64
  %14 = getelementptr inbounds nuw i32, ptr %1, i64 %13
  %15 = load i32, ptr %14, align 4
  br label %16

16:
  %17 = phi i32 [ %15, %12 ], [ 738197504, %4 ]
  %18 = icmp eq i32 %10, -1
  br i1 %18, label %36, label %19

19:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  store i32 %17, ptr %6, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  %20 = sext i32 %17 to i64
  call void @operation.wait.double.ooo.always(i64 %20, ptr nonnull %6, ptr nonnull %8, ptr nonnull %7) #17
  %21 = icmp eq ptr %3, inttoptr (i64 1 to ptr)
  br i1 %21, label %33, label %22

22:
  %23 = load i32, ptr %8, align 4
  store i32 %23, ptr %3, align 4
  %24 = getelementptr inbounds nuw i8, ptr %8, i64 4
  %25 = load i32, ptr %24, align 4
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 4
  store i32 %25, ptr %26, align 4
  %27 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %28 = load i32, ptr %27, align 4
  %29 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i32 %28, ptr %29, align 4
  %30 = getelementptr inbounds nuw i8, ptr %8, i64 12
  %31 = load i32, ptr %30, align 4
  %32 = getelementptr inbounds nuw i8, ptr %3, i64 12
  store i32 %31, ptr %32, align 4
  br label %33

33:
  %34 = load i32, ptr %6, align 4
  %35 = load i32, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  br label %36

36:
  %37 = phi i32 [ %17, %16 ], [ %34, %33 ]
  %38 = phi i32 [ 0, %16 ], [ %35, %33 ]
  br i1 %11, label %39, label %42

39:
  %40 = zext nneg i32 %10 to i64
  %41 = getelementptr inbounds nuw i32, ptr %1, i64 %40
  store i32 %37, ptr %41, align 4
  br label %42

42:
  %43 = phi i32 [ %10, %39 ], [ -32766, %36 ]
  store i32 %43, ptr %2, align 4
  ret i32 %38
}

define i32 @__enzyme_body_MPI_Testany(i32 %0, ptr %1, ptr writeonly captures(none) initializes((0, 4)) %2, ptr writeonly captures(none) initializes((0, 4)) %3, ptr writeonly captures(address) %4) #0 {
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca %struct.MPI_Status, align 4
  %10 = sext i32 %0 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  call void @operation.ready.double.io(i64 0, i64 range(i64 -2147483648, 2147483648) %10, ptr %1, ptr nonnull %6) #17
  %11 = load i32, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  %12 = icmp ne i32 %11, -1
  %13 = zext i1 %12 to i32
  store i32 %13, ptr %3, align 4
  %14 = icmp sgt i32 %11, -1
  br i1 %14, label %15, label %19

15:
  %16 = zext nneg i32 %11 to i64
  %17 = getelementptr inbounds nuw i32, ptr %1, i64 %16
  %18 = load i32, ptr %17, align 4
  br label %19

19:
  %20 = phi i32 [ %18, %15 ], [ 738197504, %5 ]
  %21 = icmp eq i32 %11, -1
  br i1 %21, label %39, label %22

22:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  store i32 %20, ptr %7, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %23 = sext i32 %20 to i64
  call void @operation.wait.double.ooo.always(i64 %23, ptr nonnull %7, ptr nonnull %9, ptr nonnull %8) #17
  %24 = icmp eq ptr %4, inttoptr (i64 1 to ptr)
  br i1 %24, label %36, label %25

25:
  %26 = load i32, ptr %9, align 4
  store i32 %26, ptr %4, align 4
  %27 = getelementptr inbounds nuw i8, ptr %9, i64 4
  %28 = load i32, ptr %27, align 4
  %29 = getelementptr inbounds nuw i8, ptr %4, i64 4
  store i32 %28, ptr %29, align 4
  %30 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %31 = load i32, ptr %30, align 4
  %32 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i32 %31, ptr %32, align 4
  %33 = getelementptr inbounds nuw i8, ptr %9, i64 12
  %34 = load i32, ptr %33, align 4
  %35 = getelementptr inbounds nuw i8, ptr %4, i64 12
  store i32 %34, ptr %35, align 4
  br label %36

36:
  %37 = load i32, ptr %7, align 4
  %38 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  br label %39

39:
  %40 = phi i32 [ %20, %19 ], [ %37, %36 ]
  %41 = phi i32 [ 0, %19 ], [ %38, %36 ]
  br i1 %14, label %42, label %45

42:
  %43 = zext nneg i32 %11 to i64
  %44 = getelementptr inbounds nuw i32, ptr %1, i64 %43
  store i32 %40, ptr %44, align 4
  br label %45

45:
  %46 = phi i32 [ %11, %42 ], [ -32766, %39 ]
  store i32 %46, ptr %2, align 4
  ret i32 %41
}

define i32 @__enzyme_body_MPI_Test(ptr %0, ptr writeonly captures(none) initializes((0, 4)) %1, ptr writeonly captures(address) %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca %struct.MPI_Status, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  call void @operation.ready.double.io(i64 0, i64 1, ptr %0, ptr nonnull %4) #17
  %8 = load i32, ptr %4, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  %9 = icmp ne i32 %8, -1
  %10 = zext i1 %9 to i32
  store i32 %10, ptr %1, align 4
  br i1 %9, label %11, label %29

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  %12 = load i32, ptr %0, align 4
  store i32 %12, ptr %5, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  %13 = sext i32 %12 to i64
  call void @operation.wait.double.ooo.always(i64 %13, ptr nonnull %5, ptr nonnull %7, ptr nonnull %6) #17
  %14 = icmp eq ptr %2, inttoptr (i64 1 to ptr)
  br i1 %14, label %26, label %15

15:
  %16 = load i32, ptr %7, align 4
  store i32 %16, ptr %2, align 4
  %17 = getelementptr inbounds nuw i8, ptr %7, i64 4
  %18 = load i32, ptr %17, align 4
  %19 = getelementptr inbounds nuw i8, ptr %2, i64 4
  store i32 %18, ptr %19, align 4
  %20 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %21 = load i32, ptr %20, align 4
  %22 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i32 %21, ptr %22, align 4
  %23 = getelementptr inbounds nuw i8, ptr %7, i64 12
  %24 = load i32, ptr %23, align 4
  %25 = getelementptr inbounds nuw i8, ptr %2, i64 12
  store i32 %24, ptr %25, align 4
  br label %26

26:
  %27 = load i32, ptr %5, align 4
  store i32 %27, ptr %0, align 4
  %28 = load i32, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  br label %29

29:
  %30 = phi i32 [ %28, %26 ], [ 0, %3 ]
  ret i32 %30
}

define range(i32 0, 18) i32 @__enzyme_body_MPI_Testall(i32 %0, ptr %1, ptr writeonly captures(none) %2, ptr writeonly captures(address) %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca %struct.MPI_Status, align 4
  %9 = icmp sgt i32 %0, 0
  br i1 %9, label %10, label %15

10:
  %11 = zext nneg i32 %0 to i64
  br label %22

12:
  %13 = icmp eq i32 %29, 0
  %14 = zext i1 %13 to i32
  store i32 %14, ptr %2, align 4
  br i1 %13, label %16, label %61

15:
  store i32 1, ptr %2, align 4
  br label %61

16:
  %17 = icmp eq ptr %3, inttoptr (i64 1 to ptr)
  %18 = getelementptr inbounds nuw i8, ptr %8, i64 4
  %19 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %20 = getelementptr inbounds nuw i8, ptr %8, i64 12
  %21 = zext nneg i32 %0 to i64
  br label %32

22:
  %23 = phi i64 [ 0, %10 ], [ %30, %22 ]
  %24 = phi i32 [ 0, %10 ], [ %29, %22 ]
  %25 = getelementptr inbounds nuw i32, ptr %1, i64 %23
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  call void @operation.ready.double.io(i64 0, i64 1, ptr %25, ptr nonnull %5) #17
  %26 = load i32, ptr %5, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  %27 = icmp eq i32 %26, -1
  %28 = zext i1 %27 to i32
  %29 = or i32 %24, %28
  %30 = add nuw nsw i64 %23, 1
  %31 = icmp eq i64 %30, %11
  br i1 %31, label %12, label %22

32:
  %33 = phi i64 [ 0, %16 ], [ %56, %54 ]
  %34 = phi i32 [ 0, %16 ], [ %55, %54 ]
  %35 = getelementptr inbounds nuw i32, ptr %1, i64 %33
  %36 = getelementptr inbounds nuw %struct.MPI_Status, ptr %3, i64 %33
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  %37 = load i32, ptr %35, align 4
  store i32 %37, ptr %6, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  %38 = sext i32 %37 to i64
  call void @operation.wait.double.ooo.always(i64 %38, ptr nonnull %6, ptr nonnull %8, ptr nonnull %7) #17
  %39 = icmp eq ptr %36, inttoptr (i64 1 to ptr)
  %40 = select i1 %17, i1 true, i1 %39
  br i1 %40, label %49, label %41

41:
  %42 = load i32, ptr %8, align 4
  store i32 %42, ptr %36, align 4
  %43 = load i32, ptr %18, align 4
  %44 = getelementptr inbounds nuw i8, ptr %36, i64 4
  store i32 %43, ptr %44, align 4
  %45 = load i32, ptr %19, align 4
  %46 = getelementptr inbounds nuw i8, ptr %36, i64 8
  store i32 %45, ptr %46, align 4
  %47 = load i32, ptr %20, align 4
  %48 = getelementptr inbounds nuw i8, ptr %36, i64 12
  store i32 %47, ptr %48, align 4
  br label %49

49:
  %50 = load i32, ptr %6, align 4
  store i32 %50, ptr %35, align 4
  %51 = load i32, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  br i1 %17, label %54, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %36, i64 16
  store i32 %51, ptr %53, align 4
  br label %54

54:
  %55 = or i32 %51, %34
  %56 = add nuw nsw i64 %33, 1
  %57 = icmp eq i64 %56, %21
  br i1 %57, label %58, label %32

58:
  %59 = icmp eq i32 %55, 0
  %60 = select i1 %59, i32 0, i32 17
  br label %61

61:
  %62 = phi i32 [ 0, %12 ], [ 0, %15 ], [ %60, %58 ]
  ret i32 %62
}

define i32 @__enzyme_body_MPI_Bcast(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4) #0 {
  %6 = alloca i32, align 4
  switch i32 %2, label %9 [
    i32 1275070526, label %7
    i32 1275070522, label %7
    i32 1275070513, label %7
    i32 1275070489, label %7
    i32 1275070473, label %7
    i32 1275070472, label %7
    i32 1275070471, label %7
    i32 1275069501, label %7
    i32 1275069497, label %7
    i32 1275069488, label %7
    i32 1275069467, label %7
    i32 1275069446, label %7
    i32 1275069445, label %7
    i32 1275068931, label %7
    i32 1275068735, label %7
    i32 1275069469, label %7
    i32 1275070475, label %11
    i32 1275069450, label %11
  ]

7:
  %8 = call i32 @__enzyme_real_MPI_Bcast(ptr %0, i32 %1, i32 %2, i32 %3, i32 %4) #17
  br label %23

9:
  %10 = call i32 @__enzyme_refused_MPI_Bcast() #17
  br label %23

11:
  %12 = icmp eq i32 %2, 1275070475
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  %13 = sext i32 %1 to i64
  br i1 %12, label %14, label %17

14:
  %15 = sext i32 %3 to i64
  %16 = sext i32 %4 to i64
  call void @operation.collective.double.rwo.always(i64 0, i64 0, ptr %0, ptr %0, i64 %13, i64 1275070475, i64 %15, i64 %16, ptr nonnull %6) #17
  br label %21

17:
  %18 = zext nneg i32 %2 to i64
  %19 = sext i32 %3 to i64
  %20 = sext i32 %4 to i64
  call void @operation.collective.float.rwo.always(i64 0, i64 0, ptr %0, ptr %0, i64 %13, i64 %18, i64 %19, i64 %20, ptr nonnull %6) #17
  br label %21

21:
  %22 = load i32, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  br label %23

23:
  %24 = phi i32 [ %8, %7 ], [ %22, %21 ], [ %10, %9 ]
  ret i32 %24
}

declare i32 @__enzyme_real_MPI_Bcast(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) #10

declare i32 @__enzyme_refused_MPI_Bcast()

define i32 @__enzyme_body_MPI_Reduce(ptr %0, ptr %1, i32 %2, i32 %3, i32 %4, i32 %5, i32 %6) #0 {
  %8 = alloca i32, align 4
  switch i32 %3, label %9 [
    i32 1275070526, label %15
    i32 1275070522, label %15
    i32 1275070513, label %15
    i32 1275070489, label %15
    i32 1275070473, label %15
    i32 1275070472, label %15
    i32 1275070471, label %15
    i32 1275069501, label %15
    i32 1275069497, label %15
    i32 1275069488, label %15
    i32 1275069467, label %15
    i32 1275069446, label %15
    i32 1275069445, label %15
    i32 1275068931, label %15
    i32 1275068735, label %15
    i32 1275069469, label %15
  ]

9:
  %10 = icmp eq i32 %3, 1275070475
  %11 = icmp eq i32 %3, 1275069450
  %12 = or i1 %10, %11
  %13 = icmp eq i32 %4, 1476395011
  %14 = and i1 %12, %13
  br i1 %14, label %19, label %17

15:
  %16 = call i32 @__enzyme_real_MPI_Reduce(ptr %0, ptr %1, i32 %2, i32 %3, i32 %4, i32 %5, i32 %6) #17
  br label %33

17:
  %18 = call i32 @__enzyme_refused_MPI_Reduce() #17
  br label %33

19:
  %20 = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %21 = select i1 %20, ptr %1, ptr %0
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  %22 = zext i1 %20 to i64
  %23 = sext i32 %2 to i64
  br i1 %10, label %24, label %27

24:
  %25 = sext i32 %5 to i64
  %26 = sext i32 %6 to i64
  call void @operation.collective.double.rwo.always(i64 1, i64 %22, ptr %21, ptr %1, i64 %23, i64 1275070475, i64 %25, i64 %26, ptr nonnull %8) #17
  br label %31

27:
  %28 = zext nneg i32 %3 to i64
  %29 = sext i32 %5 to i64
  %30 = sext i32 %6 to i64
  call void @operation.collective.float.rwo.always(i64 1, i64 %22, ptr %21, ptr %1, i64 %23, i64 %28, i64 %29, i64 %30, ptr nonnull %8) #17
  br label %31

31:
  %32 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  br label %33

33:
  %34 = phi i32 [ %16, %15 ], [ %32, %31 ], [ %18, %17 ]
  ret i32 %34
}

declare i32 @__enzyme_real_MPI_Reduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) #10

declare i32 @__enzyme_refused_MPI_Reduce()

define i32 @__enzyme_body_MPI_Allreduce(ptr %0, ptr %1, i32 %2, i32 %3, i32 %4, i32 %5) #0 {
  %7 = alloca i32, align 4
  switch i32 %3, label %8 [
    i32 1275070526, label %14
    i32 1275070522, label %14
    i32 1275070513, label %14
    i32 1275070489, label %14
    i32 1275070473, label %14
    i32 1275070472, label %14
    i32 1275070471, label %14
    i32 1275069501, label %14
    i32 1275069497, label %14
    i32 1275069488, label %14
    i32 1275069467, label %14
    i32 1275069446, label %14
    i32 1275069445, label %14
    i32 1275068931, label %14
    i32 1275068735, label %14
    i32 1275069469, label %14
  ]

8:
  %9 = icmp eq i32 %3, 1275070475
  %10 = icmp eq i32 %3, 1275069450
  %11 = or i1 %9, %10
  %12 = icmp eq i32 %4, 1476395011
  %13 = and i1 %11, %12
  br i1 %13, label %18, label %16

14:
  %15 = call i32 @__enzyme_real_MPI_Allreduce(ptr %0, ptr %1, i32 %2, i32 %3, i32 %4, i32 %5) #17
  br label %30

16:
  %17 = call i32 @__enzyme_refused_MPI_Allreduce() #17
  br label %30

18:
  %19 = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %20 = select i1 %19, ptr %1, ptr %0
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  %21 = zext i1 %19 to i64
  %22 = sext i32 %2 to i64
  br i1 %9, label %23, label %25

23:
  %24 = sext i32 %5 to i64
  call void @operation.collective.double.rwo.always(i64 2, i64 %21, ptr %20, ptr %1, i64 %22, i64 1275070475, i64 0, i64 %24, ptr nonnull %7) #17
  br label %28

25:
  %26 = zext nneg i32 %3 to i64
  %27 = sext i32 %5 to i64
  call void @operation.collective.float.rwo.always(i64 2, i64 %21, ptr %20, ptr %1, i64 %22, i64 %26, i64 0, i64 %27, ptr nonnull %7) #17
  br label %28

28:
  %29 = load i32, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  br label %30

30:
  %31 = phi i32 [ %15, %14 ], [ %29, %28 ], [ %17, %16 ]
  ret i32 %31
}

declare i32 @__enzyme_real_MPI_Allreduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) #10

declare i32 @__enzyme_refused_MPI_Allreduce()

define i32 @__enzyme_body_MPI_Gather(ptr %0, i32 %1, i32 %2, ptr %3, i32 %4, i32 %5, i32 %6, i32 %7) #0 {
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %12 = select i1 %11, i32 %5, i32 %2
  switch i32 %12, label %13 [
    i32 1275070526, label %15
    i32 1275070522, label %15
    i32 1275070513, label %15
    i32 1275070489, label %15
    i32 1275070473, label %15
    i32 1275070472, label %15
    i32 1275070471, label %15
    i32 1275069501, label %15
    i32 1275069497, label %15
    i32 1275069488, label %15
    i32 1275069467, label %15
    i32 1275069446, label %15
    i32 1275069445, label %15
    i32 1275068931, label %15
    i32 1275068735, label %15
    i32 1275069469, label %15
  ]

13:
  %14 = icmp eq i32 %12, 1275070475
  switch i32 %12, label %17 [
    i32 1275070475, label %19
    i32 1275069450, label %19
  ]

15:
  %16 = call i32 @__enzyme_real_MPI_Gather(ptr %0, i32 %1, i32 %2, ptr %3, i32 %4, i32 %5, i32 %6, i32 %7) #17
  br label %51

17:
  %18 = call i32 @__enzyme_refused_MPI_Gather() #17
  br label %51

19:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %20 = call i32 @MPI_Comm_rank(i32 %7, ptr nonnull %9) #17
  %21 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  %22 = icmp eq i32 %21, %6
  %23 = icmp ne i32 %5, %12
  %24 = and i1 %23, %22
  br i1 %24, label %25, label %26

25:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #19
  unreachable

26:
  br i1 %11, label %27, label %37

27:
  %28 = sext i32 %21 to i64
  %29 = sext i32 %4 to i64
  %30 = mul nsw i64 %28, %29
  %31 = getelementptr inbounds double, ptr %3, i64 %30
  %32 = sext i32 %21 to i64
  %33 = sext i32 %4 to i64
  %34 = mul nsw i64 %32, %33
  %35 = getelementptr inbounds float, ptr %3, i64 %34
  %36 = select i1 %14, ptr %31, ptr %35
  br label %37

37:
  %38 = phi i32 [ %4, %27 ], [ %1, %26 ]
  %39 = phi ptr [ %36, %27 ], [ %0, %26 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  %40 = zext i1 %11 to i64
  %41 = sext i32 %38 to i64
  br i1 %14, label %42, label %45

42:
  %43 = sext i32 %6 to i64
  %44 = sext i32 %7 to i64
  call void @operation.collective.double.rwo.always(i64 3, i64 %40, ptr %39, ptr %3, i64 %41, i64 1275070475, i64 %43, i64 %44, ptr nonnull %10) #17
  br label %49

45:
  %46 = zext nneg i32 %12 to i64
  %47 = sext i32 %6 to i64
  %48 = sext i32 %7 to i64
  call void @operation.collective.float.rwo.always(i64 3, i64 %40, ptr %39, ptr %3, i64 %41, i64 %46, i64 %47, i64 %48, ptr nonnull %10) #17
  br label %49

49:
  %50 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  br label %51

51:
  %52 = phi i32 [ %16, %15 ], [ %50, %49 ], [ %18, %17 ]
  ret i32 %52
}

declare i32 @__enzyme_real_MPI_Gather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) #10

declare i32 @__enzyme_refused_MPI_Gather()

define i32 @__enzyme_body_MPI_Allgather(ptr %0, i32 %1, i32 %2, ptr %3, i32 %4, i32 %5, i32 %6) #0 {
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %11 = select i1 %10, i32 %5, i32 %2
  switch i32 %11, label %12 [
    i32 1275070526, label %14
    i32 1275070522, label %14
    i32 1275070513, label %14
    i32 1275070489, label %14
    i32 1275070473, label %14
    i32 1275070472, label %14
    i32 1275070471, label %14
    i32 1275069501, label %14
    i32 1275069497, label %14
    i32 1275069488, label %14
    i32 1275069467, label %14
    i32 1275069446, label %14
    i32 1275069445, label %14
    i32 1275068931, label %14
    i32 1275068735, label %14
    i32 1275069469, label %14
  ]

12:
  %13 = icmp eq i32 %11, 1275070475
  switch i32 %11, label %16 [
    i32 1275070475, label %18
    i32 1275069450, label %18
  ]

14:
  %15 = call i32 @__enzyme_real_MPI_Allgather(ptr %0, i32 %1, i32 %2, ptr %3, i32 %4, i32 %5, i32 %6) #17
  br label %46

16:
  %17 = call i32 @__enzyme_refused_MPI_Allgather() #17
  br label %46

18:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  %19 = call i32 @MPI_Comm_rank(i32 %6, ptr nonnull %8) #17
  %20 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  %21 = icmp eq i32 %5, %11
  br i1 %21, label %23, label %22

22:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #19
  unreachable

23:
  br i1 %10, label %24, label %34

24:
  %25 = sext i32 %20 to i64
  %26 = sext i32 %4 to i64
  %27 = mul nsw i64 %25, %26
  %28 = getelementptr inbounds double, ptr %3, i64 %27
  %29 = sext i32 %20 to i64
  %30 = sext i32 %4 to i64
  %31 = mul nsw i64 %29, %30
  %32 = getelementptr inbounds float, ptr %3, i64 %31
  %33 = select i1 %13, ptr %28, ptr %32
  br label %34

34:
  %35 = phi i32 [ %4, %24 ], [ %1, %23 ]
  %36 = phi ptr [ %33, %24 ], [ %0, %23 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %37 = zext i1 %10 to i64
  %38 = sext i32 %35 to i64
  br i1 %13, label %39, label %41

39:
  %40 = sext i32 %6 to i64
  call void @operation.collective.double.rwo.always(i64 4, i64 %37, ptr %36, ptr %3, i64 %38, i64 1275070475, i64 0, i64 %40, ptr nonnull %9) #17
  br label %44

41:
  %42 = zext nneg i32 %11 to i64
  %43 = sext i32 %6 to i64
  call void @operation.collective.float.rwo.always(i64 4, i64 %37, ptr %36, ptr %3, i64 %38, i64 %42, i64 0, i64 %43, ptr nonnull %9) #17
  br label %44

44:
  %45 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  br label %46

46:
  %47 = phi i32 [ %15, %14 ], [ %45, %44 ], [ %17, %16 ]
  ret i32 %47
}

declare i32 @__enzyme_real_MPI_Allgather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) #10

declare i32 @__enzyme_refused_MPI_Allgather()

define i32 @__enzyme_body_MPI_Scatter(ptr %0, i32 %1, i32 %2, ptr %3, i32 %4, i32 %5, i32 %6, i32 %7) #0 {
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = icmp eq ptr %3, inttoptr (i64 -1 to ptr)
  %12 = select i1 %11, i32 %2, i32 %5
  switch i32 %12, label %13 [
    i32 1275070526, label %15
    i32 1275070522, label %15
    i32 1275070513, label %15
    i32 1275070489, label %15
    i32 1275070473, label %15
    i32 1275070472, label %15
    i32 1275070471, label %15
    i32 1275069501, label %15
    i32 1275069497, label %15
    i32 1275069488, label %15
    i32 1275069467, label %15
    i32 1275069446, label %15
    i32 1275069445, label %15
    i32 1275068931, label %15
    i32 1275068735, label %15
    i32 1275069469, label %15
  ]

13:
  %14 = icmp eq i32 %12, 1275070475
  switch i32 %12, label %17 [
    i32 1275070475, label %19
    i32 1275069450, label %19
  ]

15:
  %16 = call i32 @__enzyme_real_MPI_Scatter(ptr %0, i32 %1, i32 %2, ptr %3, i32 %4, i32 %5, i32 %6, i32 %7) #17
  br label %49

17:
  %18 = call i32 @__enzyme_refused_MPI_Scatter() #17
  br label %49

19:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %20 = call i32 @MPI_Comm_rank(i32 %7, ptr nonnull %9) #17
  %21 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  %22 = icmp eq i32 %21, %6
  %23 = icmp ne i32 %2, %12
  %24 = and i1 %23, %22
  br i1 %24, label %25, label %26

25:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #19
  unreachable

26:
  br i1 %11, label %27, label %35

27:
  %28 = sext i32 %6 to i64
  %29 = sext i32 %1 to i64
  %30 = mul nsw i64 %28, %29
  br i1 %14, label %31, label %33

31:
  %32 = getelementptr inbounds double, ptr %0, i64 %30
  br label %35

33:
  %34 = getelementptr inbounds float, ptr %0, i64 %30
  br label %35

35:
  %36 = phi i32 [ %4, %26 ], [ %1, %31 ], [ %1, %33 ]
  %37 = phi ptr [ %3, %26 ], [ %32, %31 ], [ %34, %33 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  %38 = zext i1 %11 to i64
  %39 = sext i32 %36 to i64
  br i1 %14, label %40, label %43

40:
  %41 = sext i32 %6 to i64
  %42 = sext i32 %7 to i64
  call void @operation.collective.double.rwo.always(i64 5, i64 %38, ptr %0, ptr %37, i64 %39, i64 1275070475, i64 %41, i64 %42, ptr nonnull %10) #17
  br label %47

43:
  %44 = zext nneg i32 %12 to i64
  %45 = sext i32 %6 to i64
  %46 = sext i32 %7 to i64
  call void @operation.collective.float.rwo.always(i64 5, i64 %38, ptr %0, ptr %37, i64 %39, i64 %44, i64 %45, i64 %46, ptr nonnull %10) #17
  br label %47

47:
  %48 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  br label %49

49:
  %50 = phi i32 [ %16, %15 ], [ %48, %47 ], [ %18, %17 ]
  ret i32 %50
}

declare i32 @__enzyme_real_MPI_Scatter(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) #10

declare i32 @__enzyme_refused_MPI_Scatter()

define i32 @__enzyme_body_MPI_Gatherv(ptr %0, i32 %1, i32 %2, ptr %3, ptr %4, ptr %5, i32 %6, i32 %7, i32 %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %13 = select i1 %12, i32 %6, i32 %2
  switch i32 %13, label %14 [
    i32 1275070526, label %16
    i32 1275070522, label %16
    i32 1275070513, label %16
    i32 1275070489, label %16
    i32 1275070473, label %16
    i32 1275070472, label %16
    i32 1275070471, label %16
    i32 1275069501, label %16
    i32 1275069497, label %16
    i32 1275069488, label %16
    i32 1275069467, label %16
    i32 1275069446, label %16
    i32 1275069445, label %16
    i32 1275068931, label %16
    i32 1275068735, label %16
    i32 1275069469, label %16
  ]

14:
  %15 = icmp eq i32 %13, 1275070475
  switch i32 %13, label %18 [
    i32 1275070475, label %20
    i32 1275069450, label %20
  ]

16:
  %17 = call i32 @__enzyme_real_MPI_Gatherv(ptr %0, i32 %1, i32 %2, ptr %3, ptr %4, ptr %5, i32 %6, i32 %7, i32 %8) #17
  br label %53

18:
  %19 = call i32 @__enzyme_refused_MPI_Gatherv() #17
  br label %53

20:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  %21 = call i32 @MPI_Comm_rank(i32 %8, ptr nonnull %10) #17
  %22 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #17
  %23 = icmp eq i32 %22, %7
  %24 = icmp ne i32 %6, %13
  %25 = and i1 %24, %23
  br i1 %25, label %26, label %27

26:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #19
  unreachable

27:
  br i1 %12, label %28, label %39

28:
  %29 = sext i32 %22 to i64
  %30 = getelementptr inbounds i32, ptr %5, i64 %29
  %31 = load i32, ptr %30, align 4
  %32 = sext i32 %31 to i64
  %33 = getelementptr inbounds double, ptr %3, i64 %32
  %34 = sext i32 %31 to i64
  %35 = getelementptr inbounds float, ptr %3, i64 %34
  %36 = select i1 %15, ptr %33, ptr %35
  %37 = getelementptr inbounds i32, ptr %4, i64 %29
  %38 = load i32, ptr %37, align 4
  br label %39

39:
  %40 = phi i32 [ %38, %28 ], [ %1, %27 ]
  %41 = phi ptr [ %36, %28 ], [ %0, %27 ]
  %42 = zext i1 %12 to i64
  %43 = sext i32 %40 to i64
  br i1 %15, label %44, label %47

44:
  %45 = sext i32 %7 to i64
  %46 = sext i32 %8 to i64
  call void @operation.uneven.double.rwiio.always(i64 3, i64 %42, ptr %41, ptr %3, i64 %43, ptr %4, ptr %5, i64 1275070475, i64 %45, i64 %46, ptr nonnull %11) #17
  br label %51

47:
  %48 = zext nneg i32 %13 to i64
  %49 = sext i32 %7 to i64
  %50 = sext i32 %8 to i64
  call void @operation.uneven.float.rwiio.always(i64 3, i64 %42, ptr %41, ptr %3, i64 %43, ptr %4, ptr %5, i64 %48, i64 %49, i64 %50, ptr nonnull %11) #17
  br label %51

51:
  %52 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #17
  br label %53

53:
  %54 = phi i32 [ %17, %16 ], [ %52, %51 ], [ %19, %18 ]
  ret i32 %54
}

declare i32 @__enzyme_real_MPI_Gatherv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) #10

declare i32 @__enzyme_refused_MPI_Gatherv()

define i32 @__enzyme_body_MPI_Allgatherv(ptr %0, i32 %1, i32 %2, ptr %3, ptr %4, ptr %5, i32 %6, i32 %7) #0 {
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = icmp eq ptr %0, inttoptr (i64 -1 to ptr)
  %12 = select i1 %11, i32 %6, i32 %2
  switch i32 %12, label %13 [
    i32 1275070526, label %15
    i32 1275070522, label %15
    i32 1275070513, label %15
    i32 1275070489, label %15
    i32 1275070473, label %15
    i32 1275070472, label %15
    i32 1275070471, label %15
    i32 1275069501, label %15
    i32 1275069497, label %15
    i32 1275069488, label %15
    i32 1275069467, label %15
    i32 1275069446, label %15
    i32 1275069445, label %15
    i32 1275068931, label %15
    i32 1275068735, label %15
    i32 1275069469, label %15
  ]

13:
  %14 = icmp eq i32 %12, 1275070475
  switch i32 %12, label %17 [
    i32 1275070475, label %19
    i32 1275069450, label %19
  ]

15:
  %16 = call i32 @__enzyme_real_MPI_Allgatherv(ptr %0, i32 %1, i32 %2, ptr %3, ptr %4, ptr %5, i32 %6, i32 %7) #17
  br label %48

17:
  %18 = call i32 @__enzyme_refused_MPI_Allgatherv() #17
  br label %48

19:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %20 = call i32 @MPI_Comm_rank(i32 %7, ptr nonnull %9) #17
  %21 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  %22 = icmp eq i32 %6, %12
  br i1 %22, label %24, label %23

23:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #19
  unreachable

24:
  br i1 %11, label %25, label %36

25:
  %26 = sext i32 %21 to i64
  %27 = getelementptr inbounds i32, ptr %5, i64 %26
  %28 = load i32, ptr %27, align 4
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds double, ptr %3, i64 %29
  %31 = sext i32 %28 to i64
  %32 = getelementptr inbounds float, ptr %3, i64 %31
  %33 = select i1 %14, ptr %30, ptr %32
  %34 = getelementptr inbounds i32, ptr %4, i64 %26
  %35 = load i32, ptr %34, align 4
  br label %36

36:
  %37 = phi i32 [ %35, %25 ], [ %1, %24 ]
  %38 = phi ptr [ %33, %25 ], [ %0, %24 ]
  %39 = zext i1 %11 to i64
  %40 = sext i32 %37 to i64
  br i1 %14, label %41, label %43

41:
  %42 = sext i32 %7 to i64
  call void @operation.uneven.double.rwiio.always(i64 4, i64 %39, ptr %38, ptr %3, i64 %40, ptr %4, ptr %5, i64 1275070475, i64 0, i64 %42, ptr nonnull %10) #17
  br label %46

43:
  %44 = zext nneg i32 %12 to i64
  %45 = sext i32 %7 to i64
  call void @operation.uneven.float.rwiio.always(i64 4, i64 %39, ptr %38, ptr %3, i64 %40, ptr %4, ptr %5, i64 %44, i64 0, i64 %45, ptr nonnull %10) #17
  br label %46

46:
  %47 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  br label %48

48:
  %49 = phi i32 [ %16, %15 ], [ %47, %46 ], [ %18, %17 ]
  ret i32 %49
}

declare i32 @__enzyme_real_MPI_Allgatherv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) #10

declare i32 @__enzyme_refused_MPI_Allgatherv()

define i32 @__enzyme_body_MPI_Scatterv(ptr %0, ptr %1, ptr %2, i32 %3, ptr %4, i32 %5, i32 %6, i32 %7, i32 %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = icmp eq ptr %4, inttoptr (i64 -1 to ptr)
  %13 = select i1 %12, i32 %3, i32 %6
  switch i32 %13, label %14 [
    i32 1275070526, label %16
    i32 1275070522, label %16
    i32 1275070513, label %16
    i32 1275070489, label %16
    i32 1275070473, label %16
    i32 1275070472, label %16
    i32 1275070471, label %16
    i32 1275069501, label %16
    i32 1275069497, label %16
    i32 1275069488, label %16
    i32 1275069467, label %16
    i32 1275069446, label %16
    i32 1275069445, label %16
    i32 1275068931, label %16
    i32 1275068735, label %16
    i32 1275069469, label %16
  ]

14:
  %15 = icmp eq i32 %13, 1275070475
  switch i32 %13, label %18 [
    i32 1275070475, label %20
    i32 1275069450, label %20
  ]

16:
  %17 = call i32 @__enzyme_real_MPI_Scatterv(ptr %0, ptr %1, ptr %2, i32 %3, ptr %4, i32 %5, i32 %6, i32 %7, i32 %8) #17
  br label %53

18:
  %19 = call i32 @__enzyme_refused_MPI_Scatterv() #17
  br label %53

20:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  %21 = call i32 @MPI_Comm_rank(i32 %8, ptr nonnull %10) #17
  %22 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #17
  %23 = icmp eq i32 %22, %7
  %24 = icmp ne i32 %3, %13
  %25 = and i1 %24, %23
  br i1 %25, label %26, label %27

26:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #19
  unreachable

27:
  br i1 %12, label %28, label %39

28:
  %29 = sext i32 %22 to i64
  %30 = getelementptr inbounds i32, ptr %2, i64 %29
  %31 = load i32, ptr %30, align 4
  %32 = sext i32 %31 to i64
  %33 = getelementptr inbounds double, ptr %0, i64 %32
  %34 = sext i32 %31 to i64
  %35 = getelementptr inbounds float, ptr %0, i64 %34
  %36 = select i1 %15, ptr %33, ptr %35
  %37 = getelementptr inbounds i32, ptr %1, i64 %29
  %38 = load i32, ptr %37, align 4
  br label %39

39:
  %40 = phi i32 [ %38, %28 ], [ %5, %27 ]
  %41 = phi ptr [ %36, %28 ], [ %4, %27 ]
  %42 = zext i1 %12 to i64
  %43 = sext i32 %40 to i64
  br i1 %15, label %44, label %47

44:
  %45 = sext i32 %7 to i64
  %46 = sext i32 %8 to i64
  call void @operation.uneven.double.rwiio.always(i64 5, i64 %42, ptr %0, ptr %41, i64 %43, ptr %1, ptr %2, i64 1275070475, i64 %45, i64 %46, ptr nonnull %11) #17
  br label %51

47:
  %48 = zext nneg i32 %13 to i64
  %49 = sext i32 %7 to i64
  %50 = sext i32 %8 to i64
  call void @operation.uneven.float.rwiio.always(i64 5, i64 %42, ptr %0, ptr %41, i64 %43, ptr %1, ptr %2, i64 %48, i64 %49, i64 %50, ptr nonnull %11) #17
  br label %51

51:
  %52 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #17
  br label %53

53:
  %54 = phi i32 [ %17, %16 ], [ %52, %51 ], [ %19, %18 ]
  ret i32 %54
}

declare i32 @__enzyme_real_MPI_Scatterv(ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) #10

declare i32 @__enzyme_refused_MPI_Scatterv()

declare i32 @MPI_Bcast(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef)

declare i32 @MPI_Reduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef)

declare i32 @MPI_Allreduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef)

declare i32 @MPI_Gather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef)

declare i32 @MPI_Allgather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef)

declare i32 @MPI_Scatter(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef)

declare i32 @MPI_Comm_test_inter(i32 noundef, ptr noundef)

declare void @enzyme.runtime.fail(ptr noundef) #11

declare i32 @MPI_Comm_rank(i32 noundef, ptr noundef)

declare i32 @MPI_Comm_size(i32 noundef, ptr noundef)

declare noalias ptr @calloc(i64 noundef, i64 noundef) #12

declare i32 @pthread_mutex_lock(ptr noundef) #10

define internal fastcc void @connect_to(ptr nonnull initializes((12, 16)) %0) unnamed_addr #1 {
  %2 = alloca i32, align 4
  %3 = alloca [2 x i32], align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #17
  %6 = call i32 @MPI_Comm_rank(i32 1140850688, ptr nonnull %2) #17
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %8 = load i32, ptr %7, align 8
  %9 = load i32, ptr %2, align 4
  %10 = icmp sgt i32 %8, %9
  %11 = zext i1 %10 to i32
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 12
  store i32 %11, ptr %12, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  store i32 %9, ptr %3, align 4
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 4
  store i32 %9, ptr %13, align 4
  %14 = select i1 %10, i64 4, i64 0
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 %14
  store i32 %8, ptr %15, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  %16 = call i32 @MPI_Comm_group(i32 1140850688, ptr nonnull %4) #17
  %17 = load i32, ptr %4, align 4
  %18 = load i32, ptr %7, align 8
  %19 = load i32, ptr %2, align 4
  %20 = icmp eq i32 %18, %19
  %21 = select i1 %20, i32 1, i32 2
  %22 = call i32 @MPI_Group_incl(i32 %17, i32 %21, ptr nonnull %3, ptr nonnull %5) #17
  %23 = load i32, ptr %5, align 4
  %24 = load i32, ptr getelementptr inbounds nuw (i8, ptr @peers, i64 12), align 4
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %26 = call i32 @MPI_Comm_create_group(i32 1140850688, i32 %23, i32 %24, ptr nonnull %25) #17
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %29, label %28

28:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #19
  unreachable

29:
  %30 = call i32 @MPI_Group_free(ptr nonnull %5) #17
  %31 = call i32 @MPI_Group_free(ptr nonnull %4) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #17
  ret void
}

declare i32 @pthread_mutex_unlock(ptr noundef) #10

declare i32 @MPI_Comm_group(i32 noundef, ptr noundef)

declare i32 @MPI_Group_incl(i32 noundef, i32 noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Comm_create_group(i32 noundef, i32 noundef, i32 noundef, ptr noundef)

declare i32 @MPI_Group_free(ptr noundef)

declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #13

declare void @enzyme.tape.defer(ptr noundef, ptr noundef, i64 noundef, i64 noundef) #10

define internal void @check_finished(ptr readnone captures(none) %0) #1 {
  %2 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @is_watched)
  store i32 0, ptr %2, align 4
  %3 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @pending)
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %7, label %6

6:
  call fastcc void @fail_unfinished()
  unreachable

7:
  ret void
}

define internal fastcc nonnull ptr @places_of(ptr readnone captures(address_is_null) %0, ptr captures(none) %1, i32 %2) unnamed_addr #1 {
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  store i32 0, ptr %9, align 4
  %10 = call i32 @MPI_Type_get_true_extent(i32 %2, ptr nonnull %4, ptr nonnull %5) #17
  %11 = call i32 @MPI_Type_get_extent(i32 %2, ptr nonnull %6, ptr nonnull %7) #17
  %12 = call i32 @MPI_Type_size(i32 %2, ptr nonnull %8) #17
  %13 = load i64, ptr %1, align 8
  %14 = icmp slt i64 %13, 1
  %15 = load i32, ptr %8, align 4
  %16 = icmp eq i32 %15, 0
  %17 = select i1 %14, i1 true, i1 %16
  %18 = select i1 %17, i64 0, i64 %13
  %19 = add nsw i64 %18, -1
  %20 = load i64, ptr %7, align 8
  %21 = mul nsw i64 %19, %20
  %22 = select i1 %17, i64 0, i64 %21
  %23 = call fastcc i32 @holds_only_doubles(i32 %2)
  %24 = icmp ne i32 %23, 0
  %25 = icmp ne ptr %0, null
  %26 = or i1 %25, %17
  %27 = select i1 %24, i1 %26, i1 false
  br i1 %27, label %28, label %35

28:
  %29 = load i64, ptr %4, align 8
  %30 = load i64, ptr %5, align 8
  %31 = or i64 %29, %22
  %32 = or i64 %31, %30
  %33 = and i64 %32, 7
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %36, label %35

35:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable

36:
  %37 = call i64 @llvm.smin.i64(i64 %22, i64 0)
  %38 = add nsw i64 %29, %37
  %39 = sdiv i64 %38, 8
  %40 = call i64 @llvm.abs.i64(i64 %22, i1 true)
  %41 = add nsw i64 %30, %40
  %42 = sdiv i64 %41, 8
  %43 = shl nsw i64 %42, 3
  %44 = call i64 @llvm.umax.i64(i64 %43, i64 1)
  %45 = call noalias ptr @calloc(i64 %44, i64 1) #18
  %46 = icmp eq ptr %45, null
  br i1 %46, label %47, label %48

47:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

48:
  %49 = load i32, ptr %8, align 4
  %50 = sext i32 %49 to i64
  %51 = mul nsw i64 %18, %50
  %52 = call i64 @llvm.umax.i64(i64 %51, i64 1)
  %53 = call noalias ptr @calloc(i64 %52, i64 1) #18
  %54 = icmp eq ptr %53, null
  br i1 %54, label %57, label %55

55:
  %56 = icmp sgt i64 %41, 7
  br i1 %56, label %59, label %58

57:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

58:
  br i1 %17, label %71, label %65

59:
  %60 = phi i64 [ %63, %59 ], [ 0, %55 ]
  %61 = add nsw i64 %60, %39
  %62 = getelementptr inbounds nuw i64, ptr %45, i64 %60
  store i64 %61, ptr %62, align 8
  %63 = add nuw nsw i64 %60, 1
  %64 = icmp eq i64 %63, %42
  br i1 %64, label %58, label %59

65:
  %66 = sub nsw i64 0, %39
  %67 = getelementptr inbounds i64, ptr %45, i64 %66
  %68 = trunc i64 %18 to i32
  %69 = mul i32 %49, %68
  %70 = call i32 @MPI_Pack(ptr nonnull %67, i32 %68, i32 %2, ptr nonnull %53, i32 %69, ptr nonnull %9, i32 1140850689) #17
  br label %71

71:
  call void @free(ptr %45) #17
  %72 = load i32, ptr %8, align 4
  %73 = sext i32 %72 to i64
  %74 = mul nsw i64 %18, %73
  %75 = sdiv i64 %74, 8
  store i64 %75, ptr %1, align 8
  %76 = icmp sgt i64 %74, 7
  br i1 %76, label %77, label %82

77:
  %78 = add nsw i64 %42, %39
  br label %83

79:
  %80 = add nuw nsw i64 %84, 1
  %81 = icmp eq i64 %80, %75
  br i1 %81, label %82, label %83

82:
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  ret ptr %53

83:
  %84 = phi i64 [ 0, %77 ], [ %80, %79 ]
  %85 = getelementptr inbounds nuw i64, ptr %53, i64 %84
  %86 = load i64, ptr %85, align 8
  %87 = icmp sge i64 %86, %39
  %88 = icmp slt i64 %86, %78
  %89 = select i1 %87, i1 %88, i1 false
  br i1 %89, label %79, label %90

90:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable
}

declare i32 @MPI_Type_get_true_extent(i32 noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Type_get_extent(i32 noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Type_size(i32 noundef, ptr noundef)

define internal fastcc range(i32 0, 2) i32 @holds_only_doubles(i32 %0) unnamed_addr #1 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  %7 = call i32 @MPI_Type_get_envelope(i32 %0, ptr nonnull %2, ptr nonnull %3, ptr nonnull %4, ptr nonnull %5) #17
  %8 = load i32, ptr %5, align 4
  %9 = icmp eq i32 %8, 1
  br i1 %9, label %10, label %13

10:
  %11 = icmp eq i32 %0, 1275070475
  %12 = zext i1 %11 to i32
  br label %57

13:
  %14 = load i32, ptr %4, align 4
  %15 = sext i32 %14 to i64
  %16 = shl nsw i64 %15, 2
  %17 = call i64 @llvm.umax.i64(i64 %16, i64 1)
  %18 = call noalias ptr @calloc(i64 %17, i64 1) #18
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %21

20:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

21:
  %22 = load i32, ptr %2, align 4
  %23 = load i32, ptr %3, align 4
  %24 = add nsw i32 %23, %22
  %25 = sext i32 %24 to i64
  %26 = shl nsw i64 %25, 3
  %27 = call i64 @llvm.umax.i64(i64 %26, i64 1)
  %28 = call noalias ptr @calloc(i64 %27, i64 1) #18
  %29 = icmp eq ptr %28, null
  br i1 %29, label %30, label %31

30:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

31:
  %32 = sext i32 %23 to i64
  %33 = getelementptr inbounds i64, ptr %28, i64 %32
  %34 = call i32 @MPI_Type_get_contents(i32 %0, i32 %22, i32 %23, i32 %14, ptr nonnull %33, ptr nonnull %28, ptr nonnull %18) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  %35 = load i32, ptr %4, align 4
  %36 = icmp sgt i32 %35, 0
  br i1 %36, label %39, label %37

37:
  %38 = phi i32 [ 1, %31 ], [ %45, %52 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  call void @free(ptr %18) #17
  call void @free(ptr %28) #17
  br label %57

39:
  %40 = phi i64 [ %53, %52 ], [ 0, %31 ]
  %41 = phi i32 [ %45, %52 ], [ 1, %31 ]
  %42 = getelementptr inbounds nuw i32, ptr %18, i64 %40
  %43 = load i32, ptr %42, align 4
  %44 = call fastcc i32 @holds_only_doubles(i32 %43)
  %45 = and i32 %44, %41
  %46 = load i32, ptr %42, align 4
  %47 = call i32 @MPI_Type_get_envelope(i32 %46, ptr nonnull %6, ptr nonnull %6, ptr nonnull %6, ptr nonnull %5) #17
  %48 = load i32, ptr %5, align 4
  %49 = icmp eq i32 %48, 1
  br i1 %49, label %52, label %50

50:
  %51 = call i32 @MPI_Type_free(ptr nonnull %42) #17
  br label %52

52:
  %53 = add nuw nsw i64 %40, 1
  %54 = load i32, ptr %4, align 4
  %55 = sext i32 %54 to i64
  %56 = icmp slt i64 %53, %55
  br i1 %56, label %39, label %37

57:
  %58 = phi i32 [ %12, %10 ], [ %38, %37 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #17
  ret i32 %58
}

declare i64 @llvm.abs.i64(i64, i1 immarg) #13

declare i32 @MPI_Pack(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef)

declare i32 @MPI_Type_get_envelope(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Type_get_contents(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Type_free(ptr noundef)

declare i32 @MPI_Get_count(ptr noundef, i32 noundef, ptr noundef)

define internal void @release_places(ptr captures(none) %0) #14 {
  call void @free(ptr %0) #17
  ret void
}

define internal fastcc i32 @world_rank_of(i32 %0, i32 %1) unnamed_addr #1 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store i32 %1, ptr %3, align 4
  %8 = icmp eq i32 %0, 1140850688
  br i1 %8, label %28, label %9

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  %10 = call i32 @MPI_Comm_test_inter(i32 %0, ptr nonnull %6) #17
  %11 = load i32, ptr %6, align 4
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %15, label %13

13:
  %14 = call i32 @MPI_Comm_remote_group(i32 %0, ptr nonnull %4) #17
  br label %17

15:
  %16 = call i32 @MPI_Comm_group(i32 %0, ptr nonnull %4) #17
  br label %17

17:
  %18 = call i32 @MPI_Comm_group(i32 1140850688, ptr nonnull %5) #17
  %19 = load i32, ptr %4, align 4
  %20 = load i32, ptr %5, align 4
  %21 = call i32 @MPI_Group_translate_ranks(i32 %19, i32 1, ptr nonnull %3, i32 %20, ptr nonnull %7) #17
  %22 = call i32 @MPI_Group_free(ptr nonnull %4) #17
  %23 = call i32 @MPI_Group_free(ptr nonnull %5) #17
  %24 = load i32, ptr %7, align 4
  %25 = icmp eq i32 %24, -32766
  br i1 %25, label %26, label %27

26:
  call void @enzyme.runtime.fail(ptr nonnull @.str.4) #19
  unreachable

27:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  br label %28

28:
  %29 = phi i32 [ %24, %27 ], [ %1, %2 ]
  ret i32 %29
}

declare i32 @MPI_Comm_get_attr(i32 noundef, i32 noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Comm_remote_group(i32 noundef, ptr noundef)

declare i32 @MPI_Group_translate_ranks(i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef)

define internal void @retire(ptr readnone captures(address_is_null) %0) #1 {
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #17
  store i32 1, ptr %2, align 4
  %3 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @oldest)
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %23, label %6

6:
  %7 = icmp eq ptr %0, null
  br label %8

8:
  %9 = phi ptr [ %4, %6 ], [ %21, %18 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 8
  br i1 %7, label %13, label %11

11:
  %12 = call i32 @MPI_Wait(ptr nonnull %10, ptr nonnull inttoptr (i64 1 to ptr)) #17
  br label %15

13:
  %14 = call i32 @MPI_Test(ptr nonnull %10, ptr nonnull %2, ptr nonnull inttoptr (i64 1 to ptr)) #17
  br label %15

15:
  %16 = load i32, ptr %2, align 4
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %23, label %18

18:
  %19 = load ptr, ptr %3, align 8
  %20 = load ptr, ptr %19, align 8
  store ptr %20, ptr %3, align 8
  call void @free(ptr %19) #17
  %21 = load ptr, ptr %3, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %8

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #17
  ret void
}

declare i32 @MPI_Test(ptr noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Reduce_scatter(ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef)

declare i1 @__enzyme_is_constant(i32 noundef) #15

declare void @operation.send.double.roo.always(ptr noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef) #10

declare void @operation.send.float.roo.always(ptr noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef) #10

declare void @operation.receive.double.woo.always(ptr noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef) #10

declare void @operation.receive.float.woo.always(ptr noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef) #10

declare void @operation.wait.double.ooo.always(i64 noundef, ptr noundef, ptr noundef, ptr noundef) #10

declare void @operation.ready.double.io(i64 noundef, i64 noundef, ptr noundef, ptr noundef) #10

declare void @operation.collective.double.rwo.always(i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef) #10

declare void @operation.collective.float.rwo.always(i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef) #10

declare void @operation.uneven.double.rwiio.always(i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef) #10

declare void @operation.uneven.float.rwiio.always(i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef) #10

declare i64 @llvm.umax.i64(i64, i64) #16

declare i64 @llvm.smin.i64(i64, i64) #16

attributes #0 = { nounwind }
attributes #1 = { noinline nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) }
attributes #7 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #9 = { noinline noreturn nounwind }
attributes #10 = { nounwind }
attributes #11 = { noreturn nounwind }
attributes #12 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #13 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #14 = { mustprogress nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #15 = { convergent mustprogress nofree nounwind willreturn memory(none) }
attributes #16 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #17 = { nounwind }
attributes #18 = { nounwind allocsize(0,1) }
attributes #19 = { noreturn nounwind }
attributes #20 = { convergent nounwind willreturn memory(none) }
