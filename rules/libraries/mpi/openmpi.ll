; Generated from openmpi.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.ompi_predefined_op_t = type opaque
%struct.ompi_predefined_datatype_t = type opaque
%struct.ompi_predefined_request_t = type opaque
%struct.anon.0 = type { ptr, i32, i32, %union.pthread_mutex_t }
%union.pthread_mutex_t = type { %struct.__pthread_mutex_s }
%struct.__pthread_mutex_s = type { i32, i32, i32, i32, i32, i16, i16, %struct.__pthread_internal_list }
%struct.__pthread_internal_list = type { ptr, ptr }
%struct.ompi_predefined_communicator_t = type opaque
%struct.ompi_status_public_t = type { i32, i32, i32, i32, i64 }
%struct.Collective = type { i64, i64, %struct.Buffer, %struct.Buffer, i64, i64, i64, i64, %struct.Integer }
%struct.Buffer = type { ptr, ptr, i64, ptr }
%struct.Integer = type { ptr, ptr, i64, i64 }

@ompi_mpi_op_sum = external global %struct.ompi_predefined_op_t, align 1
@ompi_mpi_int = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_request_null = external global %struct.ompi_predefined_request_t, align 1
@peers = weak global %struct.anon.0 zeroinitializer, align 8
@.str = private unnamed_addr constant [71 x i8] c"error: cannot differentiate an MPI collective on an intercommunicator\0A\00", align 1
@.str.1 = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1
@ompi_mpi_double = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_comm_null = external global %struct.ompi_predefined_communicator_t, align 1
@ompi_mpi_comm_world = external global %struct.ompi_predefined_communicator_t, align 1
@.str.2 = private unnamed_addr constant [58 x i8] c"error: MPI has no communicator left for adjoint messages\0A\00", align 1
@ompi_mpi_param_check = external global i8, align 1
@is_watched = internal thread_local unnamed_addr global i32 0, align 4
@pending = internal thread_local unnamed_addr global ptr null, align 8
@ompi_mpi_float = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_comm_self = external global %struct.ompi_predefined_communicator_t, align 1
@.str.3 = private unnamed_addr constant [182 x i8] c"error: cannot differentiate a message whose datatype is a variable, unless that is made of aligned doubles\0Ahelp: write the datatype at the call, or send the other fields separately\0A\00", align 1
@.str.4 = private unnamed_addr constant [73 x i8] c"error: cannot differentiate a message to or from outside MPI_COMM_WORLD\0A\00", align 1
@oldest = internal thread_local unnamed_addr global ptr null, align 8
@newest = internal thread_local unnamed_addr global ptr null, align 8
@.str.5 = private unnamed_addr constant [76 x i8] c"error: cannot differentiate a receive from MPI_ANY_SOURCE: name the sender\0A\00", align 1
@.str.6 = private unnamed_addr constant [105 x i8] c"error: cannot differentiate an MPI request that outlives the differentiated function: wait for it there\0A\00", align 1
@ompi_mpi_unsigned = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_long = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_unsigned_long = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_long_long_int = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_unsigned_long_long = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_short = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_c_bool = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_int32_t = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_uint32_t = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_int64_t = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_uint64_t = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_integer = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_integer4 = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_integer8 = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_logical = external global %struct.ompi_predefined_datatype_t, align 1
@.str.7 = private unnamed_addr constant [76 x i8] c"error: cannot differentiate an MPI gather or scatter between two datatypes\0A\00", align 1

define void @collective.primal(i64 %0, i64 %1, ptr %2, ptr %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr writeonly captures(none) initializes((0, 4)) %8) #0 {
  %10 = call fastcc i32 @exchange(i64 %0, i64 %1, ptr %2, ptr %3, i64 %4, i64 %5, i64 %6, i64 %7)
  store i32 %10, ptr %8, align 4
  ret void
}

define internal fastcc i32 @exchange(i64 %0, i64 %1, ptr %2, ptr %3, i64 %4, i64 %5, i64 %6, i64 %7) unnamed_addr #1 {
  %9 = icmp eq i64 %1, 0
  %10 = select i1 %9, ptr %2, ptr inttoptr (i64 1 to ptr)
  %11 = trunc i64 %4 to i32
  %12 = inttoptr i64 %5 to ptr
  switch i64 %0, label %31 [
    i64 0, label %13
    i64 1, label %17
    i64 2, label %21
    i64 3, label %24
    i64 4, label %28
  ]

13:
  %14 = trunc i64 %6 to i32
  %15 = inttoptr i64 %7 to ptr
  %16 = call i32 @MPI_Bcast(ptr %3, i32 %11, ptr %12, i32 %14, ptr %15) #17
  br label %36

17:
  %18 = trunc i64 %6 to i32
  %19 = inttoptr i64 %7 to ptr
  %20 = call i32 @MPI_Reduce(ptr %10, ptr %3, i32 %11, ptr %12, ptr nonnull @ompi_mpi_op_sum, i32 %18, ptr %19) #17
  br label %36

21:
  %22 = inttoptr i64 %7 to ptr
  %23 = call i32 @MPI_Allreduce(ptr %10, ptr %3, i32 %11, ptr %12, ptr nonnull @ompi_mpi_op_sum, ptr %22) #17
  br label %36

24:
  %25 = trunc i64 %6 to i32
  %26 = inttoptr i64 %7 to ptr
  %27 = call i32 @MPI_Gather(ptr %10, i32 %11, ptr %12, ptr %3, i32 %11, ptr %12, i32 %25, ptr %26) #17
  br label %36

28:
  %29 = inttoptr i64 %7 to ptr
  %30 = call i32 @MPI_Allgather(ptr %10, i32 %11, ptr %12, ptr %3, i32 %11, ptr %12, ptr %29) #17
  br label %36

31:
  %32 = select i1 %9, ptr %3, ptr inttoptr (i64 1 to ptr)
  %33 = trunc i64 %6 to i32
  %34 = inttoptr i64 %7 to ptr
  %35 = call i32 @MPI_Scatter(ptr %2, i32 %11, ptr %12, ptr %32, i32 %11, ptr %12, i32 %33, ptr %34) #17
  br label %36

36:
  %37 = phi i32 [ %35, %31 ], [ %16, %13 ], [ %20, %17 ], [ %23, %21 ], [ %27, %24 ], [ %30, %28 ]
  ret i32 %37
}

define void @collective.tangent_after(ptr readonly captures(none) %0) #0 {
  %2 = call fastcc { i64, i64 } @counts_of(ptr %0)
  %3 = extractvalue { i64, i64 } %2, 1
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %15

7:
  %8 = extractvalue { i64, i64 } %2, 0
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, ptrtoint (ptr @ompi_mpi_double to i64)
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
  %27 = icmp eq i64 %26, ptrtoint (ptr @ompi_mpi_double to i64)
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

define internal fastcc { i64, i64 } @counts_of(ptr readonly captures(none) %0) unnamed_addr #1 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %6 = load i64, ptr %5, align 8
  %7 = inttoptr i64 %6 to ptr
  %8 = call i32 @MPI_Comm_test_inter(ptr %7, ptr nonnull %4) #17
  %9 = load i32, ptr %4, align 4
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %12, label %11

11:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #19
  unreachable

12:
  %13 = load i64, ptr %5, align 8
  %14 = inttoptr i64 %13 to ptr
  %15 = call i32 @MPI_Comm_rank(ptr %14, ptr nonnull %2) #17
  %16 = load i64, ptr %5, align 8
  %17 = inttoptr i64 %16 to ptr
  %18 = call i32 @MPI_Comm_size(ptr %17, ptr nonnull %3) #17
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
  %45 = insertvalue { i64, i64 } poison, i64 %43, 0
  %46 = insertvalue { i64, i64 } %45, i64 %44, 1
  ret { i64, i64 } %46
}

declare void @free(ptr allocptr captures(none)) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define void @collective.reverse(ptr readonly captures(none) %0) #0 {
  call fastcc void @connect_peers()
  %2 = call fastcc { i64, i64 } @counts_of(ptr %0)
  %3 = extractvalue { i64, i64 } %2, 0
  %4 = extractvalue { i64, i64 } %2, 1
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %6 = load i64, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %8 = load i64, ptr %7, align 8
  %9 = icmp eq i64 %8, ptrtoint (ptr @ompi_mpi_double to i64)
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
  %53 = inttoptr i64 %8 to ptr
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %55 = load i64, ptr %54, align 8
  %56 = inttoptr i64 %55 to ptr
  %57 = call i32 @MPI_Reduce_scatter_block(ptr nonnull %13, ptr nonnull %19, i32 %52, ptr %53, ptr nonnull @ompi_mpi_op_sum, ptr %56) #17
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
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, @ompi_mpi_comm_null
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

declare i32 @MPI_Reduce_scatter_block(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef)

define internal fastcc void @add_to(ptr captures(address_is_null) %0, ptr nonnull readonly captures(none) %1, i64 %2, i64 %3) unnamed_addr #6 {
  %5 = icmp ne ptr %0, null
  %6 = icmp eq i64 %3, ptrtoint (ptr @ompi_mpi_double to i64)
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
  %10 = inttoptr i64 %2 to ptr
  %11 = trunc i64 %3 to i32
  %12 = trunc i64 %4 to i32
  %13 = inttoptr i64 %5 to ptr
  %14 = call i32 @MPI_Isend(ptr %0, i32 %9, ptr %10, i32 %11, i32 %12, ptr %13, ptr %6) #17
  store i32 %14, ptr %7, align 4
  ret void
}

declare i32 @MPI_Isend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef)

define void @receive.primal(ptr %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr %6, ptr writeonly captures(none) initializes((0, 4)) %7) #0 {
  %9 = trunc i64 %1 to i32
  %10 = inttoptr i64 %2 to ptr
  %11 = trunc i64 %3 to i32
  %12 = trunc i64 %4 to i32
  %13 = inttoptr i64 %5 to ptr
  %14 = call i32 @MPI_Irecv(ptr %0, i32 %9, ptr %10, i32 %11, i32 %12, ptr %13, ptr %6) #17
  store i32 %14, ptr %7, align 4
  ret void
}

declare i32 @MPI_Irecv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef)

define void @wait.primal(i64 %0, ptr %1, ptr %2, ptr writeonly captures(none) initializes((0, 4)) %3) #0 {
  %5 = call i32 @MPI_Wait(ptr %1, ptr %2) #17
  store i32 %5, ptr %3, align 4
  ret void
}

declare i32 @MPI_Wait(ptr noundef, ptr noundef)

define void @send.tangent_after(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, -2
  br i1 %4, label %41, label %5

5:
  %6 = call fastcc ptr @start_tangent(ptr %0, i32 0)
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %8 = load i64, ptr %7, align 8
  %9 = icmp eq i64 %8, ptrtoint (ptr @ompi_mpi_double to i64)
  %10 = icmp eq i64 %8, ptrtoint (ptr @ompi_mpi_float to i64)
  %11 = or i1 %9, %10
  br i1 %11, label %18, label %12

12:
  %13 = inttoptr i64 %8 to ptr
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %16 = call fastcc ptr @places_of(ptr %14, ptr nonnull %15, ptr %13)
  %17 = getelementptr inbounds nuw i8, ptr %6, i64 184
  store ptr %16, ptr %17, align 8
  store i64 ptrtoint (ptr @ompi_mpi_double to i64), ptr %7, align 8
  br label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %26, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %24 = load i64, ptr %23, align 8
  %25 = trunc i64 %24 to i32
  br label %26

26:
  %27 = phi i32 [ %25, %22 ], [ 0, %18 ]
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %29 = load i64, ptr %28, align 8
  %30 = inttoptr i64 %29 to ptr
  %31 = load i64, ptr %2, align 8
  %32 = trunc i64 %31 to i32
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %34 = load i64, ptr %33, align 8
  %35 = trunc i64 %34 to i32
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %37 = load i64, ptr %36, align 8
  %38 = inttoptr i64 %37 to ptr
  %39 = getelementptr inbounds nuw i8, ptr %6, i64 176
  %40 = call i32 @MPI_Isend(ptr %20, i32 %27, ptr %30, i32 %32, i32 %35, ptr %38, ptr nonnull %39) #17
  br label %41

41:
  ret void
}

define internal fastcc nonnull ptr @start_tangent(ptr readonly captures(none) %0, i32 range(i32 0, 2) %1) unnamed_addr #1 {
  %3 = call noalias dereferenceable_or_null(192) ptr @calloc(i64 192, i64 1) #18
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %6

5:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

6:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 dereferenceable(192) %3, ptr nonnull align 8 dereferenceable(192) %0, i64 192, i1 false)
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
  %4 = icmp eq i64 %3, -2
  br i1 %4, label %64, label %5

5:
  %6 = call fastcc ptr @start_tangent(ptr %0, i32 1)
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %8 = load i64, ptr %7, align 8
  %9 = icmp eq i64 %8, ptrtoint (ptr @ompi_mpi_double to i64)
  %10 = icmp eq i64 %8, ptrtoint (ptr @ompi_mpi_float to i64)
  %11 = or i1 %9, %10
  br i1 %11, label %18, label %12

12:
  %13 = inttoptr i64 %8 to ptr
  %14 = load ptr, ptr %6, align 8
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %16 = call fastcc ptr @places_of(ptr %14, ptr nonnull %15, ptr %13)
  %17 = getelementptr inbounds nuw i8, ptr %6, i64 184
  store ptr %16, ptr %17, align 8
  store i64 ptrtoint (ptr @ompi_mpi_double to i64), ptr %7, align 8
  br label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %39, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %24 = load i64, ptr %23, align 8
  %25 = trunc i64 %24 to i32
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %27 = load i64, ptr %26, align 8
  %28 = inttoptr i64 %27 to ptr
  %29 = load i64, ptr %2, align 8
  %30 = trunc i64 %29 to i32
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %32 = load i64, ptr %31, align 8
  %33 = trunc i64 %32 to i32
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %35 = load i64, ptr %34, align 8
  %36 = inttoptr i64 %35 to ptr
  %37 = getelementptr inbounds nuw i8, ptr %6, i64 176
  %38 = call i32 @MPI_Irecv(ptr nonnull %20, i32 %25, ptr %28, i32 %30, i32 %33, ptr %36, ptr nonnull %37) #17
  br label %64

39:
  %40 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %41 = load i64, ptr %40, align 8
  %42 = load i64, ptr %7, align 8
  %43 = icmp eq i64 %42, ptrtoint (ptr @ompi_mpi_double to i64)
  %44 = select i1 %43, i64 3, i64 2
  %45 = shl i64 %41, %44
  %46 = call i64 @llvm.umax.i64(i64 %45, i64 1)
  %47 = call noalias ptr @calloc(i64 %46, i64 1) #18
  %48 = icmp eq ptr %47, null
  br i1 %48, label %49, label %50

49:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

50:
  %51 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store ptr %47, ptr %51, align 8
  %52 = trunc i64 %41 to i32
  %53 = inttoptr i64 %42 to ptr
  %54 = load i64, ptr %2, align 8
  %55 = trunc i64 %54 to i32
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %57 = load i64, ptr %56, align 8
  %58 = trunc i64 %57 to i32
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %60 = load i64, ptr %59, align 8
  %61 = inttoptr i64 %60 to ptr
  %62 = getelementptr inbounds nuw i8, ptr %6, i64 176
  %63 = call i32 @MPI_Irecv(ptr nonnull %47, i32 %52, ptr %53, i32 %55, i32 %58, ptr %61, ptr nonnull %62) #17
  br label %64

64:
  ret void
}

define void @wait.tangent_after(ptr readonly captures(none) %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca %struct.ompi_status_public_t, align 8
  %5 = load i64, ptr %0, align 8
  %6 = inttoptr i64 %5 to ptr
  %7 = call fastcc ptr @complete(ptr %6)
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
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 176
  %15 = call i32 @MPI_Wait(ptr nonnull %14, ptr nonnull %4) #17
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 160
  %17 = load i32, ptr %16, align 8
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
  %26 = inttoptr i64 %25 to ptr
  %27 = call i32 @MPI_Get_count(ptr nonnull %4, ptr %26, ptr nonnull %2) #17
  %28 = load i32, ptr %2, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #17
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %30, label %57

30:
  %31 = load ptr, ptr %10, align 8
  %32 = load i64, ptr %24, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  %33 = inttoptr i64 %32 to ptr
  %34 = call i32 @MPI_Get_count(ptr %31, ptr %33, ptr nonnull %3) #17
  %35 = load i32, ptr %3, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #17
  %36 = sext i32 %35 to i64
  %37 = getelementptr inbounds nuw i8, ptr %13, i64 184
  %38 = load ptr, ptr %37, align 8
  %39 = icmp eq ptr %38, null
  br i1 %39, label %42, label %40

40:
  %41 = icmp sgt i32 %35, 0
  br i1 %41, label %48, label %57

42:
  %43 = load ptr, ptr %20, align 8
  %44 = load i64, ptr %24, align 8
  %45 = icmp eq i64 %44, ptrtoint (ptr @ompi_mpi_double to i64)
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
  %60 = getelementptr inbounds nuw i8, ptr %13, i64 184
  %61 = load ptr, ptr %60, align 8
  call void @free(ptr %61) #17
  call void @free(ptr %13) #17
  %62 = load i64, ptr %0, align 8
  %63 = inttoptr i64 %62 to ptr
  %64 = call fastcc ptr @complete(ptr %63)
  %65 = icmp eq ptr %64, null
  br i1 %65, label %11, label %12
}

define internal fastcc ptr @complete(ptr readnone captures(address) %0) unnamed_addr #7 {
  %2 = call align 8 ptr @llvm.threadlocal.address.p0(ptr align 8 @pending)
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %26, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 152
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, %0
  br i1 %8, label %20, label %13

9:
  %10 = getelementptr inbounds nuw i8, ptr %16, i64 152
  %11 = load ptr, ptr %10, align 8
  %12 = icmp eq ptr %11, %0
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
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 164
  store i32 1, ptr %25, align 4
  br label %26

26:
  %27 = phi ptr [ %21, %20 ], [ null, %1 ], [ %16, %13 ]
  ret ptr %27
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #8

define void @send.keep_after(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, -2
  br i1 %4, label %44, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, ptrtoint (ptr @ompi_mpi_double to i64)
  %9 = icmp eq i64 %7, ptrtoint (ptr @ompi_mpi_float to i64)
  %10 = or i1 %8, %9
  br i1 %10, label %17, label %11

11:
  %12 = inttoptr i64 %7 to ptr
  %13 = load ptr, ptr %0, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %15 = call fastcc ptr @places_of(ptr %13, ptr nonnull %14, ptr %12)
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store ptr %15, ptr %16, align 8
  store i64 ptrtoint (ptr @ompi_mpi_double to i64), ptr %6, align 8
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %22, label %21

21:
  call void @enzyme.tape.defer(ptr nonnull @release_places, ptr nonnull %19, i64 0, i64 0) #17
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %24 = load i64, ptr %23, align 8
  %25 = inttoptr i64 %24 to ptr
  %26 = load i64, ptr %2, align 8
  %27 = trunc i64 %26 to i32
  %28 = call fastcc ptr @peer_of(ptr %25, i32 %27)
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store ptr %28, ptr %29, align 8
  %30 = getelementptr inbounds nuw i8, ptr %28, i64 24
  %31 = atomicrmw add ptr %30, i32 1 monotonic, align 8
  %32 = load i32, ptr getelementptr inbounds nuw (i8, ptr @peers, i64 12), align 4
  %33 = urem i32 %31, %32
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i32 %33, ptr %34, align 8
  %35 = call noalias dereferenceable_or_null(20) ptr @calloc(i64 20, i64 1) #18
  %36 = icmp eq ptr %35, null
  br i1 %36, label %37, label %38

37:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #19
  unreachable

38:
  %39 = getelementptr inbounds nuw i8, ptr %35, i64 16
  store i32 %33, ptr %39, align 8
  %40 = load i64, ptr %2, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %42 = load i64, ptr %41, align 8
  %43 = load i64, ptr %23, align 8
  call fastcc void @post(ptr %35, i64 1, i64 ptrtoint (ptr @ompi_mpi_int to i64), i64 %40, i64 %42, i64 %43)
  br label %44

44:
  ret void
}

define internal fastcc nonnull ptr @peer_of(ptr %0, i32 %1) unnamed_addr #1 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = call fastcc i32 @world_rank_of(ptr %0, i32 %1)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  %6 = call i32 @pthread_mutex_lock(ptr nonnull getelementptr inbounds nuw (i8, ptr @peers, i64 16)) #17
  %7 = load i32, ptr getelementptr inbounds nuw (i8, ptr @peers, i64 12), align 4
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %13

9:
  %10 = call i32 @MPI_Comm_get_attr(ptr nonnull @ompi_mpi_comm_world, i32 0, ptr nonnull %3, ptr nonnull %4) #17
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
  br i1 %23, label %34, label %24

24:
  %25 = call noalias dereferenceable_or_null(32) ptr @calloc(i64 32, i64 1) #18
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
  store ptr @ompi_mpi_comm_null, ptr %31, align 8
  %32 = getelementptr inbounds nuw i8, ptr %25, i64 24
  store i32 0, ptr %32, align 8
  %33 = getelementptr inbounds nuw i8, ptr %25, i64 28
  store i32 0, ptr %33, align 4
  store ptr %25, ptr %15, align 8
  store i32 0, ptr getelementptr inbounds nuw (i8, ptr @peers, i64 8), align 8
  br label %34

34:
  %35 = phi ptr [ %25, %28 ], [ %16, %22 ]
  %36 = call i32 @pthread_mutex_unlock(ptr nonnull getelementptr inbounds nuw (i8, ptr @peers, i64 16)) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #17
  ret ptr %35
}

define internal fastcc void @post(ptr nonnull %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5) unnamed_addr #1 {
  call void @retire(ptr null)
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = trunc i64 %1 to i32
  %9 = inttoptr i64 %2 to ptr
  %10 = trunc i64 %3 to i32
  %11 = trunc i64 %4 to i32
  %12 = inttoptr i64 %5 to ptr
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = call i32 @MPI_Isend(ptr nonnull %7, i32 %8, ptr %9, i32 %10, i32 %11, ptr %12, ptr nonnull %13) #17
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
  %4 = icmp eq i64 %3, -2
  br i1 %4, label %40, label %5

5:
  call fastcc void @start(ptr %0, i32 1)
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, ptrtoint (ptr @ompi_mpi_double to i64)
  %9 = icmp eq i64 %7, ptrtoint (ptr @ompi_mpi_float to i64)
  %10 = or i1 %8, %9
  br i1 %10, label %17, label %11

11:
  %12 = inttoptr i64 %7 to ptr
  %13 = load ptr, ptr %0, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %15 = call fastcc ptr @places_of(ptr %13, ptr nonnull %14, ptr %12)
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store ptr %15, ptr %16, align 8
  store i64 ptrtoint (ptr @ompi_mpi_double to i64), ptr %6, align 8
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %22, label %21

21:
  call void @enzyme.tape.defer(ptr nonnull @release_places, ptr nonnull %19, i64 0, i64 0) #17
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %24 = load i64, ptr %23, align 8
  %25 = inttoptr i64 %24 to ptr
  %26 = load i64, ptr %2, align 8
  %27 = trunc i64 %26 to i32
  %28 = call fastcc ptr @peer_of(ptr %25, i32 %27)
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store ptr %28, ptr %29, align 8
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %31 = load i64, ptr %2, align 8
  %32 = trunc i64 %31 to i32
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %34 = load i64, ptr %33, align 8
  %35 = trunc i64 %34 to i32
  %36 = load i64, ptr %23, align 8
  %37 = inttoptr i64 %36 to ptr
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %39 = call i32 @MPI_Irecv(ptr nonnull %30, i32 1, ptr nonnull @ompi_mpi_int, i32 %32, i32 %35, ptr %37, ptr nonnull %38) #17
  br label %40

40:
  ret void
}

define internal fastcc void @start(ptr %0, i32 range(i32 0, 2) %1) unnamed_addr #1 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %4 = load i64, ptr %3, align 8
  %5 = icmp eq i64 %4, -1
  br i1 %5, label %6, label %7

6:
  call void @enzyme.runtime.fail(ptr nonnull @.str.5) #19
  unreachable

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %9 = load ptr, ptr %8, align 8
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 152
  store ptr %10, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store i32 %1, ptr %12, align 8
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
  %4 = inttoptr i64 %3 to ptr
  %5 = call fastcc ptr @complete(ptr %4)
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
  %13 = inttoptr i64 %12 to ptr
  %14 = call i32 @MPI_Get_count(ptr %10, ptr %13, ptr nonnull %2) #17
  %15 = load i32, ptr %2, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #17
  %16 = sext i32 %15 to i64
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 %16, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 176
  %19 = call i32 @MPI_Wait(ptr nonnull %18, ptr null) #17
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
  %16 = icmp eq i64 %15, ptrtoint (ptr @ompi_mpi_double to i64)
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
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 184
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
  %56 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %57 = load i32, ptr %56, align 8
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds nuw i8, ptr %52, i64 16
  %60 = load ptr, ptr %59, align 8
  %61 = ptrtoint ptr %60 to i64
  call fastcc void @post(ptr %21, i64 %13, i64 %50, i64 %55, i64 %58, i64 %61)
  br label %62

62:
  ret void
}

define void @receive.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, -2
  br i1 %4, label %10, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %7 = load i32, ptr %6, align 4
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
  %4 = icmp eq i64 %3, -2
  br i1 %4, label %57, label %5

5:
  call fastcc void @connect_peers()
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %9 = load i64, ptr %8, align 8
  %10 = icmp eq i64 %9, ptrtoint (ptr @ompi_mpi_double to i64)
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
  %19 = inttoptr i64 %9 to ptr
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %21 = load ptr, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 12
  %23 = load i32, ptr %22, align 4
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %25 = load i32, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %27 = load ptr, ptr %26, align 8
  %28 = call i32 @MPI_Recv(ptr nonnull %14, i32 %18, ptr %19, i32 %23, i32 %25, ptr %27, ptr null) #17
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 184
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

declare i32 @MPI_Recv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef)

define void @uneven.primal(i64 %0, i64 %1, ptr %2, ptr %3, i64 %4, ptr %5, ptr %6, i64 %7, i64 %8, i64 %9, ptr writeonly captures(none) initializes((0, 4)) %10) #0 {
  %12 = icmp eq i64 %1, 0
  %13 = select i1 %12, ptr %2, ptr inttoptr (i64 1 to ptr)
  switch i64 %0, label %25 [
    i64 3, label %14
    i64 4, label %20
  ]

14:
  %15 = trunc i64 %4 to i32
  %16 = inttoptr i64 %7 to ptr
  %17 = trunc i64 %8 to i32
  %18 = inttoptr i64 %9 to ptr
  %19 = call i32 @MPI_Gatherv(ptr %13, i32 %15, ptr %16, ptr %3, ptr %5, ptr %6, ptr %16, i32 %17, ptr %18) #17
  store i32 %19, ptr %10, align 4
  br label %32

20:
  %21 = trunc i64 %4 to i32
  %22 = inttoptr i64 %7 to ptr
  %23 = inttoptr i64 %9 to ptr
  %24 = call i32 @MPI_Allgatherv(ptr %13, i32 %21, ptr %22, ptr %3, ptr %5, ptr %6, ptr %22, ptr %23) #17
  store i32 %24, ptr %10, align 4
  br label %32

25:
  %26 = inttoptr i64 %7 to ptr
  %27 = select i1 %12, ptr %3, ptr inttoptr (i64 1 to ptr)
  %28 = trunc i64 %4 to i32
  %29 = trunc i64 %8 to i32
  %30 = inttoptr i64 %9 to ptr
  %31 = call i32 @MPI_Scatterv(ptr %2, ptr %5, ptr %6, ptr %26, ptr %27, i32 %28, ptr %26, i32 %29, ptr %30) #17
  store i32 %31, ptr %10, align 4
  br label %32

32:
  ret void
}

declare i32 @MPI_Gatherv(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef)

declare i32 @MPI_Allgatherv(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Scatterv(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef)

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
  %25 = icmp eq i64 %15, ptrtoint (ptr @ompi_mpi_double to i64)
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
  %86 = inttoptr i64 %15 to ptr
  %87 = trunc i64 %81 to i32
  %88 = inttoptr i64 %83 to ptr
  %89 = call i32 @MPI_Gatherv(ptr nonnull %29, i32 %85, ptr %86, ptr nonnull %39, ptr %13, ptr nonnull %8, ptr %86, i32 %87, ptr %88) #17
  br label %101

90:
  %91 = trunc i64 %79 to i32
  %92 = inttoptr i64 %15 to ptr
  %93 = inttoptr i64 %83 to ptr
  %94 = call i32 @MPI_Allgatherv(ptr nonnull %29, i32 %91, ptr %92, ptr nonnull %39, ptr %13, ptr nonnull %8, ptr %92, ptr %93) #17
  br label %101

95:
  %96 = inttoptr i64 %15 to ptr
  %97 = trunc i64 %79 to i32
  %98 = trunc i64 %81 to i32
  %99 = inttoptr i64 %83 to ptr
  %100 = call i32 @MPI_Scatterv(ptr nonnull %29, ptr %13, ptr nonnull %8, ptr %96, ptr nonnull %39, i32 %97, ptr %96, i32 %98, ptr %99) #17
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
  %171 = inttoptr i64 %15 to ptr
  %172 = getelementptr inbounds nuw i8, ptr %1, i64 168
  %173 = load i64, ptr %172, align 8
  %174 = inttoptr i64 %173 to ptr
  %175 = call i32 @MPI_Reduce_scatter(ptr nonnull %39, ptr nonnull %29, ptr %13, ptr %171, ptr nonnull @ompi_mpi_op_sum, ptr %174) #17
  br label %187

176:
  %177 = load i64, ptr %23, align 8
  %178 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %179 = load i64, ptr %178, align 8
  %180 = getelementptr inbounds nuw i8, ptr %1, i64 168
  %181 = load i64, ptr %180, align 8
  %182 = inttoptr i64 %15 to ptr
  %183 = trunc i64 %177 to i32
  %184 = trunc i64 %179 to i32
  %185 = inttoptr i64 %181 to ptr
  %186 = call i32 @MPI_Scatterv(ptr nonnull %39, ptr %13, ptr nonnull %8, ptr %182, ptr nonnull %29, i32 %183, ptr %182, i32 %184, ptr %185) #17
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
  %13 = call fastcc { i64, i64 } @counts_of(ptr nonnull %2)
  %14 = extractvalue { i64, i64 } %13, 1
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

define i32 @__enzyme_body_MPI_Isend(ptr %0, i32 %1, ptr %2, i32 %3, i32 %4, ptr %5, ptr %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = icmp eq ptr %2, @ompi_mpi_int
  %11 = icmp eq ptr %2, @ompi_mpi_unsigned
  %12 = or i1 %10, %11
  %13 = icmp eq ptr %2, @ompi_mpi_long
  %14 = or i1 %13, %12
  %15 = icmp eq ptr %2, @ompi_mpi_unsigned_long
  %16 = or i1 %15, %14
  %17 = icmp eq ptr %2, @ompi_mpi_long_long_int
  %18 = or i1 %17, %16
  %19 = icmp eq ptr %2, @ompi_mpi_unsigned_long_long
  %20 = or i1 %19, %18
  %21 = icmp eq ptr %2, @ompi_mpi_short
  %22 = or i1 %21, %20
  %23 = icmp eq ptr %2, @ompi_mpi_c_bool
  %24 = or i1 %23, %22
  %25 = icmp eq ptr %2, @ompi_mpi_int32_t
  %26 = or i1 %25, %24
  %27 = icmp eq ptr %2, @ompi_mpi_uint32_t
  %28 = or i1 %27, %26
  %29 = icmp eq ptr %2, @ompi_mpi_int64_t
  %30 = or i1 %29, %28
  %31 = icmp eq ptr %2, @ompi_mpi_uint64_t
  %32 = or i1 %31, %30
  %33 = icmp eq ptr %2, @ompi_mpi_integer
  %34 = or i1 %33, %32
  %35 = icmp eq ptr %2, @ompi_mpi_integer4
  %36 = or i1 %35, %34
  %37 = icmp eq ptr %2, @ompi_mpi_integer8
  %38 = or i1 %37, %36
  %39 = icmp eq ptr %2, @ompi_mpi_logical
  %40 = or i1 %39, %38
  %41 = icmp eq ptr %2, @ompi_mpi_double
  %42 = icmp eq ptr %2, @ompi_mpi_float
  %43 = or i1 %41, %40
  %44 = or i1 %43, %42
  %45 = zext i1 %44 to i32
  %46 = call zeroext i1 @__enzyme_is_constant(i32 %45) #20
  %47 = select i1 %46, ptr %2, ptr @ompi_mpi_double
  %48 = icmp eq ptr %47, @ompi_mpi_int
  %49 = icmp eq ptr %47, @ompi_mpi_unsigned
  %50 = or i1 %48, %49
  %51 = icmp eq ptr %47, @ompi_mpi_long
  %52 = or i1 %51, %50
  %53 = icmp eq ptr %47, @ompi_mpi_unsigned_long
  %54 = or i1 %53, %52
  %55 = icmp eq ptr %47, @ompi_mpi_long_long_int
  %56 = or i1 %55, %54
  %57 = icmp eq ptr %47, @ompi_mpi_unsigned_long_long
  %58 = or i1 %57, %56
  %59 = icmp eq ptr %47, @ompi_mpi_short
  %60 = or i1 %59, %58
  %61 = icmp eq ptr %47, @ompi_mpi_c_bool
  %62 = or i1 %61, %60
  %63 = icmp eq ptr %47, @ompi_mpi_int32_t
  %64 = or i1 %63, %62
  %65 = icmp eq ptr %47, @ompi_mpi_uint32_t
  %66 = or i1 %65, %64
  %67 = icmp eq ptr %47, @ompi_mpi_int64_t
  %68 = or i1 %67, %66
  %69 = icmp eq ptr %47, @ompi_mpi_uint64_t
  %70 = or i1 %69, %68
  %71 = icmp eq ptr %47, @ompi_mpi_integer
  %72 = or i1 %71, %70
  %73 = icmp eq ptr %47, @ompi_mpi_integer4
  %74 = or i1 %73, %72
  %75 = icmp eq ptr %47, @ompi_mpi_integer8
  %76 = or i1 %75, %74
  %77 = icmp eq ptr %47, @ompi_mpi_logical
  %78 = or i1 %77, %76
  br i1 %78, label %79, label %81

79:
  %80 = call i32 @__enzyme_real_MPI_Isend(ptr %0, i32 %1, ptr %2, i32 %3, i32 %4, ptr %5, ptr %6) #17
  br label %101

81:
  %82 = icmp eq ptr %47, @ompi_mpi_double
  %83 = icmp eq ptr %47, @ompi_mpi_float
  %84 = or i1 %82, %83
  br i1 %84, label %87, label %85

85:
  %86 = call i32 @__enzyme_refused_MPI_Isend() #17
  br label %101

87:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %88 = and i1 %42, %82
  br i1 %88, label %89, label %90

89:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable

90:
  %91 = sext i32 %1 to i64
  %92 = ptrtoint ptr %2 to i64
  %93 = sext i32 %3 to i64
  %94 = sext i32 %4 to i64
  %95 = ptrtoint ptr %5 to i64
  br i1 %82, label %96, label %97

96:
  call void @operation.send.double.roo.always(ptr %0, i64 %91, i64 %92, i64 %93, i64 %94, i64 %95, ptr nonnull %8, ptr nonnull %9) #17
  br label %98

97:
  call void @operation.send.float.roo.always(ptr %0, i64 %91, i64 %92, i64 %93, i64 %94, i64 %95, ptr nonnull %8, ptr nonnull %9) #17
  br label %98

98:
  %99 = load ptr, ptr %8, align 8
  store ptr %99, ptr %6, align 8
  %100 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  br label %101

101:
  %102 = phi i32 [ %80, %79 ], [ %100, %98 ], [ %86, %85 ]
  ret i32 %102
}

declare i32 @__enzyme_real_MPI_Isend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Isend()

define i32 @__enzyme_body_MPI_Irecv(ptr %0, i32 %1, ptr %2, i32 %3, i32 %4, ptr %5, ptr %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = icmp eq ptr %2, @ompi_mpi_int
  %11 = icmp eq ptr %2, @ompi_mpi_unsigned
  %12 = or i1 %10, %11
  %13 = icmp eq ptr %2, @ompi_mpi_long
  %14 = or i1 %13, %12
  %15 = icmp eq ptr %2, @ompi_mpi_unsigned_long
  %16 = or i1 %15, %14
  %17 = icmp eq ptr %2, @ompi_mpi_long_long_int
  %18 = or i1 %17, %16
  %19 = icmp eq ptr %2, @ompi_mpi_unsigned_long_long
  %20 = or i1 %19, %18
  %21 = icmp eq ptr %2, @ompi_mpi_short
  %22 = or i1 %21, %20
  %23 = icmp eq ptr %2, @ompi_mpi_c_bool
  %24 = or i1 %23, %22
  %25 = icmp eq ptr %2, @ompi_mpi_int32_t
  %26 = or i1 %25, %24
  %27 = icmp eq ptr %2, @ompi_mpi_uint32_t
  %28 = or i1 %27, %26
  %29 = icmp eq ptr %2, @ompi_mpi_int64_t
  %30 = or i1 %29, %28
  %31 = icmp eq ptr %2, @ompi_mpi_uint64_t
  %32 = or i1 %31, %30
  %33 = icmp eq ptr %2, @ompi_mpi_integer
  %34 = or i1 %33, %32
  %35 = icmp eq ptr %2, @ompi_mpi_integer4
  %36 = or i1 %35, %34
  %37 = icmp eq ptr %2, @ompi_mpi_integer8
  %38 = or i1 %37, %36
  %39 = icmp eq ptr %2, @ompi_mpi_logical
  %40 = or i1 %39, %38
  %41 = icmp eq ptr %2, @ompi_mpi_double
  %42 = icmp eq ptr %2, @ompi_mpi_float
  %43 = or i1 %41, %40
  %44 = or i1 %43, %42
  %45 = zext i1 %44 to i32
  %46 = call zeroext i1 @__enzyme_is_constant(i32 %45) #20
  %47 = select i1 %46, ptr %2, ptr @ompi_mpi_double
  %48 = icmp eq ptr %47, @ompi_mpi_int
  %49 = icmp eq ptr %47, @ompi_mpi_unsigned
  %50 = or i1 %48, %49
  %51 = icmp eq ptr %47, @ompi_mpi_long
  %52 = or i1 %51, %50
  %53 = icmp eq ptr %47, @ompi_mpi_unsigned_long
  %54 = or i1 %53, %52
  %55 = icmp eq ptr %47, @ompi_mpi_long_long_int
  %56 = or i1 %55, %54
  %57 = icmp eq ptr %47, @ompi_mpi_unsigned_long_long
  %58 = or i1 %57, %56
  %59 = icmp eq ptr %47, @ompi_mpi_short
  %60 = or i1 %59, %58
  %61 = icmp eq ptr %47, @ompi_mpi_c_bool
  %62 = or i1 %61, %60
  %63 = icmp eq ptr %47, @ompi_mpi_int32_t
  %64 = or i1 %63, %62
  %65 = icmp eq ptr %47, @ompi_mpi_uint32_t
  %66 = or i1 %65, %64
  %67 = icmp eq ptr %47, @ompi_mpi_int64_t
  %68 = or i1 %67, %66
  %69 = icmp eq ptr %47, @ompi_mpi_uint64_t
  %70 = or i1 %69, %68
  %71 = icmp eq ptr %47, @ompi_mpi_integer
  %72 = or i1 %71, %70
  %73 = icmp eq ptr %47, @ompi_mpi_integer4
  %74 = or i1 %73, %72
  %75 = icmp eq ptr %47, @ompi_mpi_integer8
  %76 = or i1 %75, %74
  %77 = icmp eq ptr %47, @ompi_mpi_logical
  %78 = or i1 %77, %76
  br i1 %78, label %79, label %81

79:
  %80 = call i32 @__enzyme_real_MPI_Irecv(ptr %0, i32 %1, ptr %2, i32 %3, i32 %4, ptr %5, ptr %6) #17
  br label %101

81:
  %82 = icmp eq ptr %47, @ompi_mpi_double
  %83 = icmp eq ptr %47, @ompi_mpi_float
  %84 = or i1 %82, %83
  br i1 %84, label %87, label %85

85:
  %86 = call i32 @__enzyme_refused_MPI_Irecv() #17
  br label %101

87:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %88 = and i1 %42, %82
  br i1 %88, label %89, label %90

89:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable

90:
  %91 = sext i32 %1 to i64
  %92 = ptrtoint ptr %2 to i64
  %93 = sext i32 %3 to i64
  %94 = sext i32 %4 to i64
  %95 = ptrtoint ptr %5 to i64
  br i1 %82, label %96, label %97

96:
  call void @operation.receive.double.woo.always(ptr %0, i64 %91, i64 %92, i64 %93, i64 %94, i64 %95, ptr nonnull %8, ptr nonnull %9) #17
  br label %98

97:
  call void @operation.receive.float.woo.always(ptr %0, i64 %91, i64 %92, i64 %93, i64 %94, i64 %95, ptr nonnull %8, ptr nonnull %9) #17
  br label %98

98:
  %99 = load ptr, ptr %8, align 8
  store ptr %99, ptr %6, align 8
  %100 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  br label %101

101:
  %102 = phi i32 [ %80, %79 ], [ %100, %98 ], [ %86, %85 ]
  ret i32 %102
}

declare i32 @__enzyme_real_MPI_Irecv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Irecv()

define i32 @__enzyme_body_MPI_Send(ptr %0, i32 %1, ptr %2, i32 %3, i32 %4, ptr %5) #0 {
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca %struct.ompi_status_public_t, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = icmp eq ptr %2, @ompi_mpi_int
  %13 = icmp eq ptr %2, @ompi_mpi_unsigned
  %14 = or i1 %12, %13
  %15 = icmp eq ptr %2, @ompi_mpi_long
  %16 = or i1 %15, %14
  %17 = icmp eq ptr %2, @ompi_mpi_unsigned_long
  %18 = or i1 %17, %16
  %19 = icmp eq ptr %2, @ompi_mpi_long_long_int
  %20 = or i1 %19, %18
  %21 = icmp eq ptr %2, @ompi_mpi_unsigned_long_long
  %22 = or i1 %21, %20
  %23 = icmp eq ptr %2, @ompi_mpi_short
  %24 = or i1 %23, %22
  %25 = icmp eq ptr %2, @ompi_mpi_c_bool
  %26 = or i1 %25, %24
  %27 = icmp eq ptr %2, @ompi_mpi_int32_t
  %28 = or i1 %27, %26
  %29 = icmp eq ptr %2, @ompi_mpi_uint32_t
  %30 = or i1 %29, %28
  %31 = icmp eq ptr %2, @ompi_mpi_int64_t
  %32 = or i1 %31, %30
  %33 = icmp eq ptr %2, @ompi_mpi_uint64_t
  %34 = or i1 %33, %32
  %35 = icmp eq ptr %2, @ompi_mpi_integer
  %36 = or i1 %35, %34
  %37 = icmp eq ptr %2, @ompi_mpi_integer4
  %38 = or i1 %37, %36
  %39 = icmp eq ptr %2, @ompi_mpi_integer8
  %40 = or i1 %39, %38
  %41 = icmp eq ptr %2, @ompi_mpi_logical
  %42 = or i1 %41, %40
  %43 = icmp eq ptr %2, @ompi_mpi_double
  %44 = icmp eq ptr %2, @ompi_mpi_float
  %45 = or i1 %43, %42
  %46 = or i1 %45, %44
  %47 = zext i1 %46 to i32
  %48 = call zeroext i1 @__enzyme_is_constant(i32 %47) #20
  %49 = select i1 %48, ptr %2, ptr @ompi_mpi_double
  %50 = icmp eq ptr %49, @ompi_mpi_int
  %51 = icmp eq ptr %49, @ompi_mpi_unsigned
  %52 = or i1 %50, %51
  %53 = icmp eq ptr %49, @ompi_mpi_long
  %54 = or i1 %53, %52
  %55 = icmp eq ptr %49, @ompi_mpi_unsigned_long
  %56 = or i1 %55, %54
  %57 = icmp eq ptr %49, @ompi_mpi_long_long_int
  %58 = or i1 %57, %56
  %59 = icmp eq ptr %49, @ompi_mpi_unsigned_long_long
  %60 = or i1 %59, %58
  %61 = icmp eq ptr %49, @ompi_mpi_short
  %62 = or i1 %61, %60
  %63 = icmp eq ptr %49, @ompi_mpi_c_bool
  %64 = or i1 %63, %62
  %65 = icmp eq ptr %49, @ompi_mpi_int32_t
  %66 = or i1 %65, %64
  %67 = icmp eq ptr %49, @ompi_mpi_uint32_t
  %68 = or i1 %67, %66
  %69 = icmp eq ptr %49, @ompi_mpi_int64_t
  %70 = or i1 %69, %68
  %71 = icmp eq ptr %49, @ompi_mpi_uint64_t
  %72 = or i1 %71, %70
  %73 = icmp eq ptr %49, @ompi_mpi_integer
  %74 = or i1 %73, %72
  %75 = icmp eq ptr %49, @ompi_mpi_integer4
  %76 = or i1 %75, %74
  %77 = icmp eq ptr %49, @ompi_mpi_integer8
  %78 = or i1 %77, %76
  %79 = icmp eq ptr %49, @ompi_mpi_logical
  %80 = or i1 %79, %78
  br i1 %80, label %81, label %83

81:
  %82 = call i32 @__enzyme_real_MPI_Send(ptr %0, i32 %1, ptr %2, i32 %3, i32 %4, ptr %5) #17
  br label %107

83:
  %84 = icmp eq ptr %49, @ompi_mpi_double
  %85 = icmp eq ptr %49, @ompi_mpi_float
  %86 = or i1 %84, %85
  br i1 %86, label %89, label %87

87:
  %88 = call i32 @__enzyme_refused_MPI_Send() #17
  br label %107

89:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #17
  %90 = and i1 %44, %84
  br i1 %90, label %91, label %92

91:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable

92:
  %93 = sext i32 %1 to i64
  %94 = ptrtoint ptr %2 to i64
  %95 = sext i32 %3 to i64
  %96 = sext i32 %4 to i64
  %97 = ptrtoint ptr %5 to i64
  br i1 %84, label %98, label %99

98:
  call void @operation.send.double.roo.always(ptr %0, i64 %93, i64 %94, i64 %95, i64 %96, i64 %97, ptr nonnull %10, ptr nonnull %11) #17
  br label %100

99:
  call void @operation.send.float.roo.always(ptr %0, i64 %93, i64 %94, i64 %95, i64 %96, i64 %97, ptr nonnull %10, ptr nonnull %11) #17
  br label %100

100:
  %101 = load ptr, ptr %10, align 8
  %102 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  %103 = icmp eq i32 %102, 0
  br i1 %103, label %104, label %107

104:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  store ptr %101, ptr %7, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %105 = ptrtoint ptr %101 to i64
  call void @operation.wait.double.ooo.always(i64 %105, ptr nonnull %7, ptr nonnull %9, ptr nonnull %8) #17
  %106 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  br label %107

107:
  %108 = phi i32 [ %82, %81 ], [ %88, %87 ], [ %106, %104 ], [ %102, %100 ]
  ret i32 %108
}

declare i32 @__enzyme_real_MPI_Send(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Send()

define i32 @__enzyme_body_MPI_Recv(ptr %0, i32 %1, ptr %2, i32 %3, i32 %4, ptr %5, ptr %6) #0 {
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca %struct.ompi_status_public_t, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = icmp eq ptr %2, @ompi_mpi_int
  %14 = icmp eq ptr %2, @ompi_mpi_unsigned
  %15 = or i1 %13, %14
  %16 = icmp eq ptr %2, @ompi_mpi_long
  %17 = or i1 %16, %15
  %18 = icmp eq ptr %2, @ompi_mpi_unsigned_long
  %19 = or i1 %18, %17
  %20 = icmp eq ptr %2, @ompi_mpi_long_long_int
  %21 = or i1 %20, %19
  %22 = icmp eq ptr %2, @ompi_mpi_unsigned_long_long
  %23 = or i1 %22, %21
  %24 = icmp eq ptr %2, @ompi_mpi_short
  %25 = or i1 %24, %23
  %26 = icmp eq ptr %2, @ompi_mpi_c_bool
  %27 = or i1 %26, %25
  %28 = icmp eq ptr %2, @ompi_mpi_int32_t
  %29 = or i1 %28, %27
  %30 = icmp eq ptr %2, @ompi_mpi_uint32_t
  %31 = or i1 %30, %29
  %32 = icmp eq ptr %2, @ompi_mpi_int64_t
  %33 = or i1 %32, %31
  %34 = icmp eq ptr %2, @ompi_mpi_uint64_t
  %35 = or i1 %34, %33
  %36 = icmp eq ptr %2, @ompi_mpi_integer
  %37 = or i1 %36, %35
  %38 = icmp eq ptr %2, @ompi_mpi_integer4
  %39 = or i1 %38, %37
  %40 = icmp eq ptr %2, @ompi_mpi_integer8
  %41 = or i1 %40, %39
  %42 = icmp eq ptr %2, @ompi_mpi_logical
  %43 = or i1 %42, %41
  %44 = icmp eq ptr %2, @ompi_mpi_double
  %45 = icmp eq ptr %2, @ompi_mpi_float
  %46 = or i1 %44, %43
  %47 = or i1 %46, %45
  %48 = zext i1 %47 to i32
  %49 = call zeroext i1 @__enzyme_is_constant(i32 %48) #20
  %50 = select i1 %49, ptr %2, ptr @ompi_mpi_double
  %51 = icmp eq ptr %50, @ompi_mpi_int
  %52 = icmp eq ptr %50, @ompi_mpi_unsigned
  %53 = or i1 %51, %52
  %54 = icmp eq ptr %50, @ompi_mpi_long
  %55 = or i1 %54, %53
  %56 = icmp eq ptr %50, @ompi_mpi_unsigned_long
  %57 = or i1 %56, %55
  %58 = icmp eq ptr %50, @ompi_mpi_long_long_int
  %59 = or i1 %58, %57
  %60 = icmp eq ptr %50, @ompi_mpi_unsigned_long_long
  %61 = or i1 %60, %59
  %62 = icmp eq ptr %50, @ompi_mpi_short
  %63 = or i1 %62, %61
  %64 = icmp eq ptr %50, @ompi_mpi_c_bool
  %65 = or i1 %64, %63
  %66 = icmp eq ptr %50, @ompi_mpi_int32_t
  %67 = or i1 %66, %65
  %68 = icmp eq ptr %50, @ompi_mpi_uint32_t
  %69 = or i1 %68, %67
  %70 = icmp eq ptr %50, @ompi_mpi_int64_t
  %71 = or i1 %70, %69
  %72 = icmp eq ptr %50, @ompi_mpi_uint64_t
  %73 = or i1 %72, %71
  %74 = icmp eq ptr %50, @ompi_mpi_integer
  %75 = or i1 %74, %73
  %76 = icmp eq ptr %50, @ompi_mpi_integer4
  %77 = or i1 %76, %75
  %78 = icmp eq ptr %50, @ompi_mpi_integer8
  %79 = or i1 %78, %77
  %80 = icmp eq ptr %50, @ompi_mpi_logical
  %81 = or i1 %80, %79
  br i1 %81, label %82, label %84

82:
  %83 = call i32 @__enzyme_real_MPI_Recv(ptr %0, i32 %1, ptr %2, i32 %3, i32 %4, ptr %5, ptr %6) #17
  br label %121

84:
  %85 = icmp eq ptr %50, @ompi_mpi_double
  %86 = icmp eq ptr %50, @ompi_mpi_float
  %87 = or i1 %85, %86
  br i1 %87, label %90, label %88

88:
  %89 = call i32 @__enzyme_refused_MPI_Recv() #17
  br label %121

90:
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #17
  %91 = and i1 %45, %85
  br i1 %91, label %92, label %93

92:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable

93:
  %94 = sext i32 %1 to i64
  %95 = ptrtoint ptr %2 to i64
  %96 = sext i32 %3 to i64
  %97 = sext i32 %4 to i64
  %98 = ptrtoint ptr %5 to i64
  br i1 %85, label %99, label %100

99:
  call void @operation.receive.double.woo.always(ptr %0, i64 %94, i64 %95, i64 %96, i64 %97, i64 %98, ptr nonnull %11, ptr nonnull %12) #17
  br label %101

100:
  call void @operation.receive.float.woo.always(ptr %0, i64 %94, i64 %95, i64 %96, i64 %97, i64 %98, ptr nonnull %11, ptr nonnull %12) #17
  br label %101

101:
  %102 = load ptr, ptr %11, align 8
  %103 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #17
  %104 = icmp eq i32 %103, 0
  br i1 %104, label %105, label %121

105:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  store ptr %102, ptr %8, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  %106 = ptrtoint ptr %102 to i64
  call void @operation.wait.double.ooo.always(i64 %106, ptr nonnull %8, ptr nonnull %10, ptr nonnull %9) #17
  %107 = icmp eq ptr %6, null
  br i1 %107, label %119, label %108

108:
  %109 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %110 = load i64, ptr %109, align 8
  %111 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i64 %110, ptr %111, align 8
  %112 = getelementptr inbounds nuw i8, ptr %10, i64 12
  %113 = load i32, ptr %112, align 4
  %114 = getelementptr inbounds nuw i8, ptr %6, i64 12
  store i32 %113, ptr %114, align 4
  %115 = load i32, ptr %10, align 8
  store i32 %115, ptr %6, align 8
  %116 = getelementptr inbounds nuw i8, ptr %10, i64 4
  %117 = load i32, ptr %116, align 4
  %118 = getelementptr inbounds nuw i8, ptr %6, i64 4
  store i32 %117, ptr %118, align 4
  br label %119

119:
  %120 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  br label %121

121:
  %122 = phi i32 [ %83, %82 ], [ %89, %88 ], [ %120, %119 ], [ %103, %101 ]
  ret i32 %122
}

declare i32 @__enzyme_real_MPI_Recv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Recv()

define i32 @__enzyme_body_MPI_Sendrecv(ptr %0, i32 %1, ptr %2, i32 %3, i32 %4, ptr %5, i32 %6, ptr %7, i32 %8, i32 %9, ptr %10, ptr %11) #0 {
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca %struct.ompi_status_public_t, align 8
  %16 = alloca ptr, align 8
  %17 = alloca i32, align 4
  %18 = alloca %struct.ompi_status_public_t, align 8
  %19 = alloca ptr, align 8
  %20 = alloca i32, align 4
  %21 = alloca ptr, align 8
  %22 = alloca i32, align 4
  %23 = icmp eq ptr %7, @ompi_mpi_int
  %24 = icmp eq ptr %7, @ompi_mpi_unsigned
  %25 = or i1 %23, %24
  %26 = icmp eq ptr %7, @ompi_mpi_long
  %27 = or i1 %26, %25
  %28 = icmp eq ptr %7, @ompi_mpi_unsigned_long
  %29 = or i1 %28, %27
  %30 = icmp eq ptr %7, @ompi_mpi_long_long_int
  %31 = or i1 %30, %29
  %32 = icmp eq ptr %7, @ompi_mpi_unsigned_long_long
  %33 = or i1 %32, %31
  %34 = icmp eq ptr %7, @ompi_mpi_short
  %35 = or i1 %34, %33
  %36 = icmp eq ptr %7, @ompi_mpi_c_bool
  %37 = or i1 %36, %35
  %38 = icmp eq ptr %7, @ompi_mpi_int32_t
  %39 = or i1 %38, %37
  %40 = icmp eq ptr %7, @ompi_mpi_uint32_t
  %41 = or i1 %40, %39
  %42 = icmp eq ptr %7, @ompi_mpi_int64_t
  %43 = or i1 %42, %41
  %44 = icmp eq ptr %7, @ompi_mpi_uint64_t
  %45 = or i1 %44, %43
  %46 = icmp eq ptr %7, @ompi_mpi_integer
  %47 = or i1 %46, %45
  %48 = icmp eq ptr %7, @ompi_mpi_integer4
  %49 = or i1 %48, %47
  %50 = icmp eq ptr %7, @ompi_mpi_integer8
  %51 = or i1 %50, %49
  %52 = icmp eq ptr %7, @ompi_mpi_logical
  %53 = or i1 %52, %51
  %54 = icmp eq ptr %7, @ompi_mpi_double
  %55 = icmp eq ptr %7, @ompi_mpi_float
  %56 = or i1 %54, %53
  %57 = or i1 %56, %55
  %58 = zext i1 %57 to i32
  %59 = call zeroext i1 @__enzyme_is_constant(i32 %58) #20
  %60 = select i1 %59, ptr %7, ptr @ompi_mpi_double
  %61 = icmp eq ptr %2, @ompi_mpi_int
  %62 = icmp eq ptr %2, @ompi_mpi_unsigned
  %63 = or i1 %61, %62
  %64 = icmp eq ptr %2, @ompi_mpi_long
  %65 = or i1 %64, %63
  %66 = icmp eq ptr %2, @ompi_mpi_unsigned_long
  %67 = or i1 %66, %65
  %68 = icmp eq ptr %2, @ompi_mpi_long_long_int
  %69 = or i1 %68, %67
  %70 = icmp eq ptr %2, @ompi_mpi_unsigned_long_long
  %71 = or i1 %70, %69
  %72 = icmp eq ptr %2, @ompi_mpi_short
  %73 = or i1 %72, %71
  %74 = icmp eq ptr %2, @ompi_mpi_c_bool
  %75 = or i1 %74, %73
  %76 = icmp eq ptr %2, @ompi_mpi_int32_t
  %77 = or i1 %76, %75
  %78 = icmp eq ptr %2, @ompi_mpi_uint32_t
  %79 = or i1 %78, %77
  %80 = icmp eq ptr %2, @ompi_mpi_int64_t
  %81 = or i1 %80, %79
  %82 = icmp eq ptr %2, @ompi_mpi_uint64_t
  %83 = or i1 %82, %81
  %84 = icmp eq ptr %2, @ompi_mpi_integer
  %85 = or i1 %84, %83
  %86 = icmp eq ptr %2, @ompi_mpi_integer4
  %87 = or i1 %86, %85
  %88 = icmp eq ptr %2, @ompi_mpi_integer8
  %89 = or i1 %88, %87
  %90 = icmp eq ptr %2, @ompi_mpi_logical
  %91 = or i1 %90, %89
  %92 = icmp eq ptr %2, @ompi_mpi_double
  %93 = icmp eq ptr %2, @ompi_mpi_float
  %94 = or i1 %92, %91
  %95 = or i1 %94, %93
  %96 = zext i1 %95 to i32
  %97 = call zeroext i1 @__enzyme_is_constant(i32 %96) #20
  %98 = select i1 %97, ptr %2, ptr @ompi_mpi_double
  %99 = icmp eq ptr %60, @ompi_mpi_int
  %100 = icmp eq ptr %60, @ompi_mpi_unsigned
  %101 = or i1 %99, %100
  %102 = icmp eq ptr %60, @ompi_mpi_long
  %103 = or i1 %102, %101
  %104 = icmp eq ptr %60, @ompi_mpi_unsigned_long
  %105 = or i1 %104, %103
  %106 = icmp eq ptr %60, @ompi_mpi_long_long_int
  %107 = or i1 %106, %105
  %108 = icmp eq ptr %60, @ompi_mpi_unsigned_long_long
  %109 = or i1 %108, %107
  %110 = icmp eq ptr %60, @ompi_mpi_short
  %111 = or i1 %110, %109
  %112 = icmp eq ptr %60, @ompi_mpi_c_bool
  %113 = or i1 %112, %111
  %114 = icmp eq ptr %60, @ompi_mpi_int32_t
  %115 = or i1 %114, %113
  %116 = icmp eq ptr %60, @ompi_mpi_uint32_t
  %117 = or i1 %116, %115
  %118 = icmp eq ptr %60, @ompi_mpi_int64_t
  %119 = or i1 %118, %117
  %120 = icmp eq ptr %60, @ompi_mpi_uint64_t
  %121 = or i1 %120, %119
  %122 = icmp eq ptr %60, @ompi_mpi_integer
  %123 = or i1 %122, %121
  %124 = icmp eq ptr %60, @ompi_mpi_integer4
  %125 = or i1 %124, %123
  %126 = icmp eq ptr %60, @ompi_mpi_integer8
  %127 = or i1 %126, %125
  %128 = icmp eq ptr %60, @ompi_mpi_logical
  %129 = or i1 %128, %127
  %130 = icmp eq ptr %98, @ompi_mpi_int
  %131 = icmp eq ptr %98, @ompi_mpi_unsigned
  %132 = or i1 %130, %131
  %133 = icmp eq ptr %98, @ompi_mpi_long
  %134 = or i1 %133, %132
  %135 = icmp eq ptr %98, @ompi_mpi_unsigned_long
  %136 = or i1 %135, %134
  %137 = icmp eq ptr %98, @ompi_mpi_long_long_int
  %138 = or i1 %137, %136
  %139 = icmp eq ptr %98, @ompi_mpi_unsigned_long_long
  %140 = or i1 %139, %138
  %141 = icmp eq ptr %98, @ompi_mpi_short
  %142 = or i1 %141, %140
  %143 = icmp eq ptr %98, @ompi_mpi_c_bool
  %144 = or i1 %143, %142
  %145 = icmp eq ptr %98, @ompi_mpi_int32_t
  %146 = or i1 %145, %144
  %147 = icmp eq ptr %98, @ompi_mpi_uint32_t
  %148 = or i1 %147, %146
  %149 = icmp eq ptr %98, @ompi_mpi_int64_t
  %150 = or i1 %149, %148
  %151 = icmp eq ptr %98, @ompi_mpi_uint64_t
  %152 = or i1 %151, %150
  %153 = icmp eq ptr %98, @ompi_mpi_integer
  %154 = or i1 %153, %152
  %155 = icmp eq ptr %98, @ompi_mpi_integer4
  %156 = or i1 %155, %154
  %157 = icmp eq ptr %98, @ompi_mpi_integer8
  %158 = or i1 %157, %156
  %159 = icmp eq ptr %98, @ompi_mpi_logical
  %160 = or i1 %159, %158
  %161 = xor i1 %129, %160
  br i1 %161, label %162, label %164

162:
  %163 = call i32 @__enzyme_refused_MPI_Sendrecv() #17
  br label %230

164:
  br i1 %129, label %165, label %167

165:
  %166 = call i32 @__enzyme_real_MPI_Sendrecv(ptr %0, i32 %1, ptr %2, i32 %3, i32 %4, ptr %5, i32 %6, ptr %7, i32 %8, i32 %9, ptr %10, ptr %11) #17
  br label %230

167:
  %168 = icmp eq ptr %60, @ompi_mpi_double
  %169 = icmp eq ptr %60, @ompi_mpi_float
  %170 = or i1 %168, %169
  br i1 %170, label %171, label %175

171:
  %172 = icmp eq ptr %98, @ompi_mpi_double
  %173 = icmp eq ptr %98, @ompi_mpi_float
  %174 = or i1 %172, %173
  br i1 %174, label %177, label %175

175:
  %176 = call i32 @__enzyme_refused_MPI_Sendrecv() #17
  br label %230

177:
  call void @llvm.lifetime.start.p0(ptr nonnull %19) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %20) #17
  %178 = and i1 %55, %168
  br i1 %178, label %179, label %180

179:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable

180:
  %181 = sext i32 %6 to i64
  %182 = ptrtoint ptr %7 to i64
  %183 = sext i32 %8 to i64
  %184 = sext i32 %9 to i64
  %185 = ptrtoint ptr %10 to i64
  br i1 %168, label %186, label %187

186:
  call void @operation.receive.double.woo.always(ptr %5, i64 %181, i64 %182, i64 %183, i64 %184, i64 %185, ptr nonnull %19, ptr nonnull %20) #17
  br label %188

187:
  call void @operation.receive.float.woo.always(ptr %5, i64 %181, i64 %182, i64 %183, i64 %184, i64 %185, ptr nonnull %19, ptr nonnull %20) #17
  br label %188

188:
  %189 = load ptr, ptr %19, align 8
  %190 = load i32, ptr %20, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %20) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %19) #17
  %191 = icmp eq i32 %190, 0
  br i1 %191, label %192, label %206

192:
  call void @llvm.lifetime.start.p0(ptr nonnull %21) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %22) #17
  %193 = and i1 %93, %172
  br i1 %193, label %194, label %195

194:
  call void @enzyme.runtime.fail(ptr nonnull @.str.3) #19
  unreachable

195:
  %196 = sext i32 %1 to i64
  %197 = ptrtoint ptr %2 to i64
  %198 = sext i32 %3 to i64
  %199 = sext i32 %4 to i64
  %200 = ptrtoint ptr %10 to i64
  br i1 %172, label %201, label %202

201:
  call void @operation.send.double.roo.always(ptr %0, i64 %196, i64 %197, i64 %198, i64 %199, i64 %200, ptr nonnull %21, ptr nonnull %22) #17
  br label %203

202:
  call void @operation.send.float.roo.always(ptr %0, i64 %196, i64 %197, i64 %198, i64 %199, i64 %200, ptr nonnull %21, ptr nonnull %22) #17
  br label %203

203:
  %204 = load ptr, ptr %21, align 8
  %205 = load i32, ptr %22, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %22) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %21) #17
  br label %206

206:
  %207 = phi ptr [ %204, %203 ], [ undef, %188 ]
  %208 = phi i32 [ %205, %203 ], [ %190, %188 ]
  %209 = icmp eq i32 %208, 0
  br i1 %209, label %210, label %230

210:
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #17
  store ptr %189, ptr %13, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #17
  %211 = ptrtoint ptr %189 to i64
  call void @operation.wait.double.ooo.always(i64 %211, ptr nonnull %13, ptr nonnull %15, ptr nonnull %14) #17
  %212 = icmp eq ptr %11, null
  br i1 %212, label %224, label %213

213:
  %214 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %215 = load i64, ptr %214, align 8
  %216 = getelementptr inbounds nuw i8, ptr %11, i64 16
  store i64 %215, ptr %216, align 8
  %217 = getelementptr inbounds nuw i8, ptr %15, i64 12
  %218 = load i32, ptr %217, align 4
  %219 = getelementptr inbounds nuw i8, ptr %11, i64 12
  store i32 %218, ptr %219, align 4
  %220 = load i32, ptr %15, align 8
  store i32 %220, ptr %11, align 8
  %221 = getelementptr inbounds nuw i8, ptr %15, i64 4
  %222 = load i32, ptr %221, align 4
  %223 = getelementptr inbounds nuw i8, ptr %11, i64 4
  store i32 %222, ptr %223, align 4
  br label %224

224:
  %225 = load i32, ptr %14, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #17
  %226 = icmp eq i32 %225, 0
  br i1 %226, label %227, label %230

227:
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #17
  store ptr %207, ptr %16, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #17
  %228 = ptrtoint ptr %207 to i64
  call void @operation.wait.double.ooo.always(i64 %228, ptr nonnull %16, ptr nonnull %18, ptr nonnull %17) #17
  %229 = load i32, ptr %17, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #17
  br label %230

230:
  %231 = phi i32 [ %163, %162 ], [ %166, %165 ], [ %176, %175 ], [ %208, %206 ], [ %229, %227 ], [ %225, %224 ]
  ret i32 %231
}

declare i32 @__enzyme_refused_MPI_Sendrecv()

declare i32 @__enzyme_real_MPI_Sendrecv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) #10

define i32 @__enzyme_body_MPI_Wait(ptr captures(none) %0, ptr writeonly captures(address_is_null) %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca %struct.ompi_status_public_t, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  %6 = load ptr, ptr %0, align 8
  store ptr %6, ptr %3, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  %7 = ptrtoint ptr %6 to i64
  call void @operation.wait.double.ooo.always(i64 %7, ptr nonnull %3, ptr nonnull %5, ptr nonnull %4) #17
  %8 = icmp eq ptr %1, null
  br i1 %8, label %20, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %11 = load i64, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i64 %11, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 12
  %14 = load i32, ptr %13, align 4
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 12
  store i32 %14, ptr %15, align 4
  %16 = load i32, ptr %5, align 8
  store i32 %16, ptr %1, align 8
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 4
  %18 = load i32, ptr %17, align 4
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 4
  store i32 %18, ptr %19, align 4
  br label %20

20:
  %21 = load ptr, ptr %3, align 8
  store ptr %21, ptr %0, align 8
  %22 = load i32, ptr %4, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #17
  ret i32 %22
}

define range(i32 0, 19) i32 @__enzyme_body_MPI_Waitall(i32 %0, ptr captures(none) %1, ptr writeonly captures(address_is_null) %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca %struct.ompi_status_public_t, align 8
  %7 = icmp sgt i32 %0, 0
  br i1 %7, label %8, label %42

8:
  %9 = icmp eq ptr %2, null
  %10 = icmp eq ptr %2, null
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 12
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 4
  %14 = zext nneg i32 %0 to i64
  br label %15

15:
  %16 = phi i64 [ 0, %8 ], [ %37, %35 ]
  %17 = phi i32 [ 0, %8 ], [ %36, %35 ]
  %18 = getelementptr inbounds nuw ptr, ptr %1, i64 %16
  %19 = getelementptr inbounds nuw %struct.ompi_status_public_t, ptr %2, i64 %16
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  %20 = load ptr, ptr %18, align 8
  store ptr %20, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  %21 = ptrtoint ptr %20 to i64
  call void @operation.wait.double.ooo.always(i64 %21, ptr nonnull %4, ptr nonnull %6, ptr nonnull %5) #17
  br i1 %10, label %30, label %22

22:
  %23 = load i64, ptr %11, align 8
  %24 = getelementptr inbounds nuw i8, ptr %19, i64 16
  store i64 %23, ptr %24, align 8
  %25 = load i32, ptr %12, align 4
  %26 = getelementptr inbounds nuw i8, ptr %19, i64 12
  store i32 %25, ptr %26, align 4
  %27 = load i32, ptr %6, align 8
  store i32 %27, ptr %19, align 8
  %28 = load i32, ptr %13, align 4
  %29 = getelementptr inbounds nuw i8, ptr %19, i64 4
  store i32 %28, ptr %29, align 4
  br label %30

30:
  %31 = load ptr, ptr %4, align 8
  store ptr %31, ptr %18, align 8
  %32 = load i32, ptr %5, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  br i1 %9, label %35, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %19, i64 8
  store i32 %32, ptr %34, align 8
  br label %35

35:
  %36 = or i32 %32, %17
  %37 = add nuw nsw i64 %16, 1
  %38 = icmp eq i64 %37, %14
  br i1 %38, label %39, label %15

39:
  %40 = icmp eq i32 %36, 0
  %41 = select i1 %40, i32 0, i32 18
  br label %42

42:
  %43 = phi i32 [ 0, %3 ], [ %41, %39 ]
  ret i32 %43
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
  %11 = getelementptr inbounds nuw ptr, ptr %2, i64 %10
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, @ompi_request_null
  br i1 %13, label %20, label %14

14:
  %15 = call i32 @MPI_Request_get_status(ptr %12, ptr nonnull %5, ptr null) #17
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

declare i32 @MPI_Request_get_status(ptr noundef, ptr noundef, ptr noundef)

define i32 @__enzyme_body_MPI_Waitany(i32 %0, ptr %1, ptr writeonly captures(none) initializes((0, 4)) %2, ptr writeonly captures(address_is_null) %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca %struct.ompi_status_public_t, align 8
  %9 = sext i32 %0 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  call void @operation.ready.double.io(i64 1, i64 range(i64 -2147483648, 2147483648) %9, ptr %1, ptr nonnull %5) #17
  %10 = load i32, ptr %5, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  %11 = icmp sgt i32 %10, -1
  br i1 %11, label %12, label %16

12:
  %13 = zext nneg i32 %10 to i64
  %14 = getelementptr inbounds nuw ptr, ptr %1, i64 %13
  %15 = load ptr, ptr %14, align 8
  br label %16

16:
  %17 = phi ptr [ %15, %12 ], [ @ompi_request_null, %4 ]
  %18 = icmp eq i32 %10, -1
  br i1 %18, label %36, label %19

19:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  store ptr %17, ptr %6, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  %20 = ptrtoint ptr %17 to i64
  call void @operation.wait.double.ooo.always(i64 %20, ptr nonnull %6, ptr nonnull %8, ptr nonnull %7) #17
  %21 = icmp eq ptr %3, null
  br i1 %21, label %33, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i64 %24, ptr %25, align 8
  %26 = getelementptr inbounds nuw i8, ptr %8, i64 12
  %27 = load i32, ptr %26, align 4
  %28 = getelementptr inbounds nuw i8, ptr %3, i64 12
  store i32 %27, ptr %28, align 4
  %29 = load i32, ptr %8, align 8
  store i32 %29, ptr %3, align 8
  %30 = getelementptr inbounds nuw i8, ptr %8, i64 4
  %31 = load i32, ptr %30, align 4
  %32 = getelementptr inbounds nuw i8, ptr %3, i64 4
  store i32 %31, ptr %32, align 4
  br label %33

33:
  %34 = load ptr, ptr %6, align 8
  %35 = load i32, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  br label %36

36:
  %37 = phi ptr [ %17, %16 ], [ %34, %33 ]
  %38 = phi i32 [ 0, %16 ], [ %35, %33 ]
  br i1 %11, label %39, label %42

39:
  %40 = zext nneg i32 %10 to i64
  %41 = getelementptr inbounds nuw ptr, ptr %1, i64 %40
  store ptr %37, ptr %41, align 8
  br label %42

42:
  %43 = phi i32 [ %10, %39 ], [ -32766, %36 ]
  store i32 %43, ptr %2, align 4
  ret i32 %38
}

define i32 @__enzyme_body_MPI_Testany(i32 %0, ptr %1, ptr writeonly captures(none) initializes((0, 4)) %2, ptr writeonly captures(none) initializes((0, 4)) %3, ptr writeonly captures(address_is_null) %4) #0 {
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca %struct.ompi_status_public_t, align 8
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
  %17 = getelementptr inbounds nuw ptr, ptr %1, i64 %16
  %18 = load ptr, ptr %17, align 8
  br label %19

19:
  %20 = phi ptr [ %18, %15 ], [ @ompi_request_null, %5 ]
  %21 = icmp eq i32 %11, -1
  br i1 %21, label %39, label %22

22:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  store ptr %20, ptr %7, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %23 = ptrtoint ptr %20 to i64
  call void @operation.wait.double.ooo.always(i64 %23, ptr nonnull %7, ptr nonnull %9, ptr nonnull %8) #17
  %24 = icmp eq ptr %4, null
  br i1 %24, label %36, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store i64 %27, ptr %28, align 8
  %29 = getelementptr inbounds nuw i8, ptr %9, i64 12
  %30 = load i32, ptr %29, align 4
  %31 = getelementptr inbounds nuw i8, ptr %4, i64 12
  store i32 %30, ptr %31, align 4
  %32 = load i32, ptr %9, align 8
  store i32 %32, ptr %4, align 8
  %33 = getelementptr inbounds nuw i8, ptr %9, i64 4
  %34 = load i32, ptr %33, align 4
  %35 = getelementptr inbounds nuw i8, ptr %4, i64 4
  store i32 %34, ptr %35, align 4
  br label %36

36:
  %37 = load ptr, ptr %7, align 8
  %38 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  br label %39

39:
  %40 = phi ptr [ %20, %19 ], [ %37, %36 ]
  %41 = phi i32 [ 0, %19 ], [ %38, %36 ]
  br i1 %14, label %42, label %45

42:
  %43 = zext nneg i32 %11 to i64
  %44 = getelementptr inbounds nuw ptr, ptr %1, i64 %43
  store ptr %40, ptr %44, align 8
  br label %45

45:
  %46 = phi i32 [ %11, %42 ], [ -32766, %39 ]
  store i32 %46, ptr %2, align 4
  ret i32 %41
}

define i32 @__enzyme_body_MPI_Test(ptr %0, ptr writeonly captures(none) initializes((0, 4)) %1, ptr writeonly captures(address_is_null) %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca %struct.ompi_status_public_t, align 8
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
  %12 = load ptr, ptr %0, align 8
  store ptr %12, ptr %5, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  %13 = ptrtoint ptr %12 to i64
  call void @operation.wait.double.ooo.always(i64 %13, ptr nonnull %5, ptr nonnull %7, ptr nonnull %6) #17
  %14 = icmp eq ptr %2, null
  br i1 %14, label %26, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store i64 %17, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %7, i64 12
  %20 = load i32, ptr %19, align 4
  %21 = getelementptr inbounds nuw i8, ptr %2, i64 12
  store i32 %20, ptr %21, align 4
  %22 = load i32, ptr %7, align 8
  store i32 %22, ptr %2, align 8
  %23 = getelementptr inbounds nuw i8, ptr %7, i64 4
  %24 = load i32, ptr %23, align 4
  %25 = getelementptr inbounds nuw i8, ptr %2, i64 4
  store i32 %24, ptr %25, align 4
  br label %26

26:
  %27 = load ptr, ptr %5, align 8
  store ptr %27, ptr %0, align 8
  %28 = load i32, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  br label %29

29:
  %30 = phi i32 [ %28, %26 ], [ 0, %3 ]
  ret i32 %30
}

define range(i32 0, 19) i32 @__enzyme_body_MPI_Testall(i32 %0, ptr %1, ptr writeonly captures(none) %2, ptr writeonly captures(address_is_null) %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca %struct.ompi_status_public_t, align 8
  %9 = icmp sgt i32 %0, 0
  br i1 %9, label %10, label %15

10:
  %11 = zext nneg i32 %0 to i64
  br label %23

12:
  %13 = icmp eq i32 %30, 0
  %14 = zext i1 %13 to i32
  store i32 %14, ptr %2, align 4
  br i1 %13, label %16, label %60

15:
  store i32 1, ptr %2, align 4
  br label %60

16:
  %17 = icmp eq ptr %3, null
  %18 = icmp eq ptr %3, null
  %19 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %20 = getelementptr inbounds nuw i8, ptr %8, i64 12
  %21 = getelementptr inbounds nuw i8, ptr %8, i64 4
  %22 = zext nneg i32 %0 to i64
  br label %33

23:
  %24 = phi i64 [ 0, %10 ], [ %31, %23 ]
  %25 = phi i32 [ 0, %10 ], [ %30, %23 ]
  %26 = getelementptr inbounds nuw ptr, ptr %1, i64 %24
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  call void @operation.ready.double.io(i64 0, i64 1, ptr %26, ptr nonnull %5) #17
  %27 = load i32, ptr %5, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  %28 = icmp eq i32 %27, -1
  %29 = zext i1 %28 to i32
  %30 = or i32 %25, %29
  %31 = add nuw nsw i64 %24, 1
  %32 = icmp eq i64 %31, %11
  br i1 %32, label %12, label %23

33:
  %34 = phi i64 [ 0, %16 ], [ %55, %53 ]
  %35 = phi i32 [ 0, %16 ], [ %54, %53 ]
  %36 = getelementptr inbounds nuw ptr, ptr %1, i64 %34
  %37 = getelementptr inbounds nuw %struct.ompi_status_public_t, ptr %3, i64 %34
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  %38 = load ptr, ptr %36, align 8
  store ptr %38, ptr %6, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  %39 = ptrtoint ptr %38 to i64
  call void @operation.wait.double.ooo.always(i64 %39, ptr nonnull %6, ptr nonnull %8, ptr nonnull %7) #17
  br i1 %18, label %48, label %40

40:
  %41 = load i64, ptr %19, align 8
  %42 = getelementptr inbounds nuw i8, ptr %37, i64 16
  store i64 %41, ptr %42, align 8
  %43 = load i32, ptr %20, align 4
  %44 = getelementptr inbounds nuw i8, ptr %37, i64 12
  store i32 %43, ptr %44, align 4
  %45 = load i32, ptr %8, align 8
  store i32 %45, ptr %37, align 8
  %46 = load i32, ptr %21, align 4
  %47 = getelementptr inbounds nuw i8, ptr %37, i64 4
  store i32 %46, ptr %47, align 4
  br label %48

48:
  %49 = load ptr, ptr %6, align 8
  store ptr %49, ptr %36, align 8
  %50 = load i32, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  br i1 %17, label %53, label %51

51:
  %52 = getelementptr inbounds nuw i8, ptr %37, i64 8
  store i32 %50, ptr %52, align 8
  br label %53

53:
  %54 = or i32 %50, %35
  %55 = add nuw nsw i64 %34, 1
  %56 = icmp eq i64 %55, %22
  br i1 %56, label %57, label %33

57:
  %58 = icmp eq i32 %54, 0
  %59 = select i1 %58, i32 0, i32 18
  br label %60

60:
  %61 = phi i32 [ 0, %12 ], [ 0, %15 ], [ %59, %57 ]
  ret i32 %61
}

define i32 @__enzyme_body_MPI_Bcast(ptr %0, i32 %1, ptr %2, i32 %3, ptr %4) #0 {
  %6 = alloca i32, align 4
  %7 = icmp eq ptr %2, @ompi_mpi_int
  %8 = icmp eq ptr %2, @ompi_mpi_unsigned
  %9 = or i1 %7, %8
  %10 = icmp eq ptr %2, @ompi_mpi_long
  %11 = or i1 %10, %9
  %12 = icmp eq ptr %2, @ompi_mpi_unsigned_long
  %13 = or i1 %12, %11
  %14 = icmp eq ptr %2, @ompi_mpi_long_long_int
  %15 = or i1 %14, %13
  %16 = icmp eq ptr %2, @ompi_mpi_unsigned_long_long
  %17 = or i1 %16, %15
  %18 = icmp eq ptr %2, @ompi_mpi_short
  %19 = or i1 %18, %17
  %20 = icmp eq ptr %2, @ompi_mpi_c_bool
  %21 = or i1 %20, %19
  %22 = icmp eq ptr %2, @ompi_mpi_int32_t
  %23 = or i1 %22, %21
  %24 = icmp eq ptr %2, @ompi_mpi_uint32_t
  %25 = or i1 %24, %23
  %26 = icmp eq ptr %2, @ompi_mpi_int64_t
  %27 = or i1 %26, %25
  %28 = icmp eq ptr %2, @ompi_mpi_uint64_t
  %29 = or i1 %28, %27
  %30 = icmp eq ptr %2, @ompi_mpi_integer
  %31 = or i1 %30, %29
  %32 = icmp eq ptr %2, @ompi_mpi_integer4
  %33 = or i1 %32, %31
  %34 = icmp eq ptr %2, @ompi_mpi_integer8
  %35 = or i1 %34, %33
  %36 = icmp eq ptr %2, @ompi_mpi_logical
  %37 = or i1 %36, %35
  br i1 %37, label %38, label %40

38:
  %39 = call i32 @__enzyme_real_MPI_Bcast(ptr %0, i32 %1, ptr %2, i32 %3, ptr %4) #17
  br label %57

40:
  %41 = icmp ne ptr %2, @ompi_mpi_double
  %42 = icmp ne ptr %2, @ompi_mpi_float
  %43 = and i1 %41, %42
  br i1 %43, label %44, label %46

44:
  %45 = call i32 @__enzyme_refused_MPI_Bcast() #17
  br label %57

46:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  %47 = sext i32 %1 to i64
  br i1 %41, label %51, label %48

48:
  %49 = sext i32 %3 to i64
  %50 = ptrtoint ptr %4 to i64
  call void @operation.collective.double.rwo.always(i64 0, i64 0, ptr %0, ptr %0, i64 %47, i64 ptrtoint (ptr @ompi_mpi_double to i64), i64 %49, i64 %50, ptr nonnull %6) #17
  br label %55

51:
  %52 = ptrtoint ptr %2 to i64
  %53 = sext i32 %3 to i64
  %54 = ptrtoint ptr %4 to i64
  call void @operation.collective.float.rwo.always(i64 0, i64 0, ptr %0, ptr %0, i64 %47, i64 %52, i64 %53, i64 %54, ptr nonnull %6) #17
  br label %55

55:
  %56 = load i32, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  br label %57

57:
  %58 = phi i32 [ %39, %38 ], [ %56, %55 ], [ %45, %44 ]
  ret i32 %58
}

declare i32 @__enzyme_real_MPI_Bcast(ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Bcast()

define i32 @__enzyme_body_MPI_Reduce(ptr %0, ptr %1, i32 %2, ptr %3, ptr %4, i32 %5, ptr %6) #0 {
  %8 = alloca i32, align 4
  %9 = icmp eq ptr %3, @ompi_mpi_int
  %10 = icmp eq ptr %3, @ompi_mpi_unsigned
  %11 = or i1 %9, %10
  %12 = icmp eq ptr %3, @ompi_mpi_long
  %13 = or i1 %12, %11
  %14 = icmp eq ptr %3, @ompi_mpi_unsigned_long
  %15 = or i1 %14, %13
  %16 = icmp eq ptr %3, @ompi_mpi_long_long_int
  %17 = or i1 %16, %15
  %18 = icmp eq ptr %3, @ompi_mpi_unsigned_long_long
  %19 = or i1 %18, %17
  %20 = icmp eq ptr %3, @ompi_mpi_short
  %21 = or i1 %20, %19
  %22 = icmp eq ptr %3, @ompi_mpi_c_bool
  %23 = or i1 %22, %21
  %24 = icmp eq ptr %3, @ompi_mpi_int32_t
  %25 = or i1 %24, %23
  %26 = icmp eq ptr %3, @ompi_mpi_uint32_t
  %27 = or i1 %26, %25
  %28 = icmp eq ptr %3, @ompi_mpi_int64_t
  %29 = or i1 %28, %27
  %30 = icmp eq ptr %3, @ompi_mpi_uint64_t
  %31 = or i1 %30, %29
  %32 = icmp eq ptr %3, @ompi_mpi_integer
  %33 = or i1 %32, %31
  %34 = icmp eq ptr %3, @ompi_mpi_integer4
  %35 = or i1 %34, %33
  %36 = icmp eq ptr %3, @ompi_mpi_integer8
  %37 = or i1 %36, %35
  %38 = icmp eq ptr %3, @ompi_mpi_logical
  %39 = or i1 %38, %37
  br i1 %39, label %40, label %42

40:
  %41 = call i32 @__enzyme_real_MPI_Reduce(ptr %0, ptr %1, i32 %2, ptr %3, ptr %4, i32 %5, ptr %6) #17
  br label %64

42:
  %43 = icmp eq ptr %3, @ompi_mpi_double
  %44 = icmp eq ptr %3, @ompi_mpi_float
  %45 = or i1 %43, %44
  %46 = icmp eq ptr %4, @ompi_mpi_op_sum
  %47 = and i1 %45, %46
  br i1 %47, label %50, label %48

48:
  %49 = call i32 @__enzyme_refused_MPI_Reduce() #17
  br label %64

50:
  %51 = icmp eq ptr %0, inttoptr (i64 1 to ptr)
  %52 = select i1 %51, ptr %1, ptr %0
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  %53 = zext i1 %51 to i64
  %54 = sext i32 %2 to i64
  br i1 %43, label %55, label %58

55:
  %56 = sext i32 %5 to i64
  %57 = ptrtoint ptr %6 to i64
  call void @operation.collective.double.rwo.always(i64 1, i64 %53, ptr %52, ptr %1, i64 %54, i64 ptrtoint (ptr @ompi_mpi_double to i64), i64 %56, i64 %57, ptr nonnull %8) #17
  br label %62

58:
  %59 = ptrtoint ptr %3 to i64
  %60 = sext i32 %5 to i64
  %61 = ptrtoint ptr %6 to i64
  call void @operation.collective.float.rwo.always(i64 1, i64 %53, ptr %52, ptr %1, i64 %54, i64 %59, i64 %60, i64 %61, ptr nonnull %8) #17
  br label %62

62:
  %63 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  br label %64

64:
  %65 = phi i32 [ %41, %40 ], [ %63, %62 ], [ %49, %48 ]
  ret i32 %65
}

declare i32 @__enzyme_real_MPI_Reduce(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Reduce()

define i32 @__enzyme_body_MPI_Allreduce(ptr %0, ptr %1, i32 %2, ptr %3, ptr %4, ptr %5) #0 {
  %7 = alloca i32, align 4
  %8 = icmp eq ptr %3, @ompi_mpi_int
  %9 = icmp eq ptr %3, @ompi_mpi_unsigned
  %10 = or i1 %8, %9
  %11 = icmp eq ptr %3, @ompi_mpi_long
  %12 = or i1 %11, %10
  %13 = icmp eq ptr %3, @ompi_mpi_unsigned_long
  %14 = or i1 %13, %12
  %15 = icmp eq ptr %3, @ompi_mpi_long_long_int
  %16 = or i1 %15, %14
  %17 = icmp eq ptr %3, @ompi_mpi_unsigned_long_long
  %18 = or i1 %17, %16
  %19 = icmp eq ptr %3, @ompi_mpi_short
  %20 = or i1 %19, %18
  %21 = icmp eq ptr %3, @ompi_mpi_c_bool
  %22 = or i1 %21, %20
  %23 = icmp eq ptr %3, @ompi_mpi_int32_t
  %24 = or i1 %23, %22
  %25 = icmp eq ptr %3, @ompi_mpi_uint32_t
  %26 = or i1 %25, %24
  %27 = icmp eq ptr %3, @ompi_mpi_int64_t
  %28 = or i1 %27, %26
  %29 = icmp eq ptr %3, @ompi_mpi_uint64_t
  %30 = or i1 %29, %28
  %31 = icmp eq ptr %3, @ompi_mpi_integer
  %32 = or i1 %31, %30
  %33 = icmp eq ptr %3, @ompi_mpi_integer4
  %34 = or i1 %33, %32
  %35 = icmp eq ptr %3, @ompi_mpi_integer8
  %36 = or i1 %35, %34
  %37 = icmp eq ptr %3, @ompi_mpi_logical
  %38 = or i1 %37, %36
  br i1 %38, label %39, label %41

39:
  %40 = call i32 @__enzyme_real_MPI_Allreduce(ptr %0, ptr %1, i32 %2, ptr %3, ptr %4, ptr %5) #17
  br label %61

41:
  %42 = icmp eq ptr %3, @ompi_mpi_double
  %43 = icmp eq ptr %3, @ompi_mpi_float
  %44 = or i1 %42, %43
  %45 = icmp eq ptr %4, @ompi_mpi_op_sum
  %46 = and i1 %44, %45
  br i1 %46, label %49, label %47

47:
  %48 = call i32 @__enzyme_refused_MPI_Allreduce() #17
  br label %61

49:
  %50 = icmp eq ptr %0, inttoptr (i64 1 to ptr)
  %51 = select i1 %50, ptr %1, ptr %0
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  %52 = zext i1 %50 to i64
  %53 = sext i32 %2 to i64
  br i1 %42, label %54, label %56

54:
  %55 = ptrtoint ptr %5 to i64
  call void @operation.collective.double.rwo.always(i64 2, i64 %52, ptr %51, ptr %1, i64 %53, i64 ptrtoint (ptr @ompi_mpi_double to i64), i64 0, i64 %55, ptr nonnull %7) #17
  br label %59

56:
  %57 = ptrtoint ptr %3 to i64
  %58 = ptrtoint ptr %5 to i64
  call void @operation.collective.float.rwo.always(i64 2, i64 %52, ptr %51, ptr %1, i64 %53, i64 %57, i64 0, i64 %58, ptr nonnull %7) #17
  br label %59

59:
  %60 = load i32, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  br label %61

61:
  %62 = phi i32 [ %40, %39 ], [ %60, %59 ], [ %48, %47 ]
  ret i32 %62
}

declare i32 @__enzyme_real_MPI_Allreduce(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Allreduce()

define i32 @__enzyme_body_MPI_Gather(ptr %0, i32 %1, ptr %2, ptr %3, i32 %4, ptr %5, i32 %6, ptr %7) #0 {
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = icmp eq ptr %0, inttoptr (i64 1 to ptr)
  %12 = select i1 %11, ptr %5, ptr %2
  %13 = icmp eq ptr %12, @ompi_mpi_int
  %14 = icmp eq ptr %12, @ompi_mpi_unsigned
  %15 = or i1 %13, %14
  %16 = icmp eq ptr %12, @ompi_mpi_long
  %17 = or i1 %16, %15
  %18 = icmp eq ptr %12, @ompi_mpi_unsigned_long
  %19 = or i1 %18, %17
  %20 = icmp eq ptr %12, @ompi_mpi_long_long_int
  %21 = or i1 %20, %19
  %22 = icmp eq ptr %12, @ompi_mpi_unsigned_long_long
  %23 = or i1 %22, %21
  %24 = icmp eq ptr %12, @ompi_mpi_short
  %25 = or i1 %24, %23
  %26 = icmp eq ptr %12, @ompi_mpi_c_bool
  %27 = or i1 %26, %25
  %28 = icmp eq ptr %12, @ompi_mpi_int32_t
  %29 = or i1 %28, %27
  %30 = icmp eq ptr %12, @ompi_mpi_uint32_t
  %31 = or i1 %30, %29
  %32 = icmp eq ptr %12, @ompi_mpi_int64_t
  %33 = or i1 %32, %31
  %34 = icmp eq ptr %12, @ompi_mpi_uint64_t
  %35 = or i1 %34, %33
  %36 = icmp eq ptr %12, @ompi_mpi_integer
  %37 = or i1 %36, %35
  %38 = icmp eq ptr %12, @ompi_mpi_integer4
  %39 = or i1 %38, %37
  %40 = icmp eq ptr %12, @ompi_mpi_integer8
  %41 = or i1 %40, %39
  %42 = icmp eq ptr %12, @ompi_mpi_logical
  %43 = or i1 %42, %41
  br i1 %43, label %44, label %46

44:
  %45 = call i32 @__enzyme_real_MPI_Gather(ptr %0, i32 %1, ptr %2, ptr %3, i32 %4, ptr %5, i32 %6, ptr %7) #17
  br label %82

46:
  %47 = icmp ne ptr %12, @ompi_mpi_double
  %48 = icmp ne ptr %12, @ompi_mpi_float
  %49 = and i1 %47, %48
  br i1 %49, label %50, label %52

50:
  %51 = call i32 @__enzyme_refused_MPI_Gather() #17
  br label %82

52:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %53 = call i32 @MPI_Comm_rank(ptr %7, ptr nonnull %9) #17
  %54 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  %55 = icmp eq i32 %54, %6
  %56 = icmp ne ptr %5, %12
  %57 = and i1 %56, %55
  br i1 %57, label %58, label %59

58:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #19
  unreachable

59:
  br i1 %11, label %60, label %68

60:
  %61 = sext i32 %54 to i64
  %62 = sext i32 %4 to i64
  %63 = mul nsw i64 %61, %62
  br i1 %47, label %66, label %64

64:
  %65 = getelementptr inbounds double, ptr %3, i64 %63
  br label %68

66:
  %67 = getelementptr inbounds float, ptr %3, i64 %63
  br label %68

68:
  %69 = phi i32 [ %1, %59 ], [ %4, %64 ], [ %4, %66 ]
  %70 = phi ptr [ %0, %59 ], [ %65, %64 ], [ %67, %66 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  %71 = zext i1 %11 to i64
  %72 = sext i32 %69 to i64
  br i1 %47, label %76, label %73

73:
  %74 = sext i32 %6 to i64
  %75 = ptrtoint ptr %7 to i64
  call void @operation.collective.double.rwo.always(i64 3, i64 %71, ptr %70, ptr %3, i64 %72, i64 ptrtoint (ptr @ompi_mpi_double to i64), i64 %74, i64 %75, ptr nonnull %10) #17
  br label %80

76:
  %77 = ptrtoint ptr %12 to i64
  %78 = sext i32 %6 to i64
  %79 = ptrtoint ptr %7 to i64
  call void @operation.collective.float.rwo.always(i64 3, i64 %71, ptr %70, ptr %3, i64 %72, i64 %77, i64 %78, i64 %79, ptr nonnull %10) #17
  br label %80

80:
  %81 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  br label %82

82:
  %83 = phi i32 [ %45, %44 ], [ %81, %80 ], [ %51, %50 ]
  ret i32 %83
}

declare i32 @__enzyme_real_MPI_Gather(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Gather()

define i32 @__enzyme_body_MPI_Allgather(ptr %0, i32 %1, ptr %2, ptr %3, i32 %4, ptr %5, ptr %6) #0 {
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = icmp eq ptr %0, inttoptr (i64 1 to ptr)
  %11 = select i1 %10, ptr %5, ptr %2
  %12 = icmp eq ptr %11, @ompi_mpi_int
  %13 = icmp eq ptr %11, @ompi_mpi_unsigned
  %14 = or i1 %12, %13
  %15 = icmp eq ptr %11, @ompi_mpi_long
  %16 = or i1 %15, %14
  %17 = icmp eq ptr %11, @ompi_mpi_unsigned_long
  %18 = or i1 %17, %16
  %19 = icmp eq ptr %11, @ompi_mpi_long_long_int
  %20 = or i1 %19, %18
  %21 = icmp eq ptr %11, @ompi_mpi_unsigned_long_long
  %22 = or i1 %21, %20
  %23 = icmp eq ptr %11, @ompi_mpi_short
  %24 = or i1 %23, %22
  %25 = icmp eq ptr %11, @ompi_mpi_c_bool
  %26 = or i1 %25, %24
  %27 = icmp eq ptr %11, @ompi_mpi_int32_t
  %28 = or i1 %27, %26
  %29 = icmp eq ptr %11, @ompi_mpi_uint32_t
  %30 = or i1 %29, %28
  %31 = icmp eq ptr %11, @ompi_mpi_int64_t
  %32 = or i1 %31, %30
  %33 = icmp eq ptr %11, @ompi_mpi_uint64_t
  %34 = or i1 %33, %32
  %35 = icmp eq ptr %11, @ompi_mpi_integer
  %36 = or i1 %35, %34
  %37 = icmp eq ptr %11, @ompi_mpi_integer4
  %38 = or i1 %37, %36
  %39 = icmp eq ptr %11, @ompi_mpi_integer8
  %40 = or i1 %39, %38
  %41 = icmp eq ptr %11, @ompi_mpi_logical
  %42 = or i1 %41, %40
  br i1 %42, label %43, label %45

43:
  %44 = call i32 @__enzyme_real_MPI_Allgather(ptr %0, i32 %1, ptr %2, ptr %3, i32 %4, ptr %5, ptr %6) #17
  br label %77

45:
  %46 = icmp ne ptr %11, @ompi_mpi_double
  %47 = icmp ne ptr %11, @ompi_mpi_float
  %48 = and i1 %46, %47
  br i1 %48, label %49, label %51

49:
  %50 = call i32 @__enzyme_refused_MPI_Allgather() #17
  br label %77

51:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  %52 = call i32 @MPI_Comm_rank(ptr %6, ptr nonnull %8) #17
  %53 = load i32, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  %54 = icmp eq ptr %5, %11
  br i1 %54, label %56, label %55

55:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #19
  unreachable

56:
  br i1 %10, label %57, label %65

57:
  %58 = sext i32 %53 to i64
  %59 = sext i32 %4 to i64
  %60 = mul nsw i64 %58, %59
  br i1 %46, label %63, label %61

61:
  %62 = getelementptr inbounds double, ptr %3, i64 %60
  br label %65

63:
  %64 = getelementptr inbounds float, ptr %3, i64 %60
  br label %65

65:
  %66 = phi i32 [ %1, %56 ], [ %4, %61 ], [ %4, %63 ]
  %67 = phi ptr [ %0, %56 ], [ %62, %61 ], [ %64, %63 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %68 = zext i1 %10 to i64
  %69 = sext i32 %66 to i64
  br i1 %46, label %72, label %70

70:
  %71 = ptrtoint ptr %6 to i64
  call void @operation.collective.double.rwo.always(i64 4, i64 %68, ptr %67, ptr %3, i64 %69, i64 ptrtoint (ptr @ompi_mpi_double to i64), i64 0, i64 %71, ptr nonnull %9) #17
  br label %75

72:
  %73 = ptrtoint ptr %11 to i64
  %74 = ptrtoint ptr %6 to i64
  call void @operation.collective.float.rwo.always(i64 4, i64 %68, ptr %67, ptr %3, i64 %69, i64 %73, i64 0, i64 %74, ptr nonnull %9) #17
  br label %75

75:
  %76 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  br label %77

77:
  %78 = phi i32 [ %44, %43 ], [ %76, %75 ], [ %50, %49 ]
  ret i32 %78
}

declare i32 @__enzyme_real_MPI_Allgather(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Allgather()

define i32 @__enzyme_body_MPI_Scatter(ptr %0, i32 %1, ptr %2, ptr %3, i32 %4, ptr %5, i32 %6, ptr %7) #0 {
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = icmp eq ptr %3, inttoptr (i64 1 to ptr)
  %12 = select i1 %11, ptr %2, ptr %5
  %13 = icmp eq ptr %12, @ompi_mpi_int
  %14 = icmp eq ptr %12, @ompi_mpi_unsigned
  %15 = or i1 %13, %14
  %16 = icmp eq ptr %12, @ompi_mpi_long
  %17 = or i1 %16, %15
  %18 = icmp eq ptr %12, @ompi_mpi_unsigned_long
  %19 = or i1 %18, %17
  %20 = icmp eq ptr %12, @ompi_mpi_long_long_int
  %21 = or i1 %20, %19
  %22 = icmp eq ptr %12, @ompi_mpi_unsigned_long_long
  %23 = or i1 %22, %21
  %24 = icmp eq ptr %12, @ompi_mpi_short
  %25 = or i1 %24, %23
  %26 = icmp eq ptr %12, @ompi_mpi_c_bool
  %27 = or i1 %26, %25
  %28 = icmp eq ptr %12, @ompi_mpi_int32_t
  %29 = or i1 %28, %27
  %30 = icmp eq ptr %12, @ompi_mpi_uint32_t
  %31 = or i1 %30, %29
  %32 = icmp eq ptr %12, @ompi_mpi_int64_t
  %33 = or i1 %32, %31
  %34 = icmp eq ptr %12, @ompi_mpi_uint64_t
  %35 = or i1 %34, %33
  %36 = icmp eq ptr %12, @ompi_mpi_integer
  %37 = or i1 %36, %35
  %38 = icmp eq ptr %12, @ompi_mpi_integer4
  %39 = or i1 %38, %37
  %40 = icmp eq ptr %12, @ompi_mpi_integer8
  %41 = or i1 %40, %39
  %42 = icmp eq ptr %12, @ompi_mpi_logical
  %43 = or i1 %42, %41
  br i1 %43, label %44, label %46

44:
  %45 = call i32 @__enzyme_real_MPI_Scatter(ptr %0, i32 %1, ptr %2, ptr %3, i32 %4, ptr %5, i32 %6, ptr %7) #17
  br label %82

46:
  %47 = icmp ne ptr %12, @ompi_mpi_double
  %48 = icmp ne ptr %12, @ompi_mpi_float
  %49 = and i1 %47, %48
  br i1 %49, label %50, label %52

50:
  %51 = call i32 @__enzyme_refused_MPI_Scatter() #17
  br label %82

52:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %53 = call i32 @MPI_Comm_rank(ptr %7, ptr nonnull %9) #17
  %54 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  %55 = icmp eq i32 %54, %6
  %56 = icmp ne ptr %2, %12
  %57 = and i1 %56, %55
  br i1 %57, label %58, label %59

58:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #19
  unreachable

59:
  br i1 %11, label %60, label %68

60:
  %61 = sext i32 %6 to i64
  %62 = sext i32 %1 to i64
  %63 = mul nsw i64 %61, %62
  br i1 %47, label %66, label %64

64:
  %65 = getelementptr inbounds double, ptr %0, i64 %63
  br label %68

66:
  %67 = getelementptr inbounds float, ptr %0, i64 %63
  br label %68

68:
  %69 = phi i32 [ %4, %59 ], [ %1, %64 ], [ %1, %66 ]
  %70 = phi ptr [ %3, %59 ], [ %65, %64 ], [ %67, %66 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  %71 = zext i1 %11 to i64
  %72 = sext i32 %69 to i64
  br i1 %47, label %76, label %73

73:
  %74 = sext i32 %6 to i64
  %75 = ptrtoint ptr %7 to i64
  call void @operation.collective.double.rwo.always(i64 5, i64 %71, ptr %0, ptr %70, i64 %72, i64 ptrtoint (ptr @ompi_mpi_double to i64), i64 %74, i64 %75, ptr nonnull %10) #17
  br label %80

76:
  %77 = ptrtoint ptr %12 to i64
  %78 = sext i32 %6 to i64
  %79 = ptrtoint ptr %7 to i64
  call void @operation.collective.float.rwo.always(i64 5, i64 %71, ptr %0, ptr %70, i64 %72, i64 %77, i64 %78, i64 %79, ptr nonnull %10) #17
  br label %80

80:
  %81 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  br label %82

82:
  %83 = phi i32 [ %45, %44 ], [ %81, %80 ], [ %51, %50 ]
  ret i32 %83
}

declare i32 @__enzyme_real_MPI_Scatter(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Scatter()

define i32 @__enzyme_body_MPI_Gatherv(ptr %0, i32 %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, i32 %7, ptr %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = icmp eq ptr %0, inttoptr (i64 1 to ptr)
  %13 = select i1 %12, ptr %6, ptr %2
  %14 = icmp eq ptr %13, @ompi_mpi_int
  %15 = icmp eq ptr %13, @ompi_mpi_unsigned
  %16 = or i1 %14, %15
  %17 = icmp eq ptr %13, @ompi_mpi_long
  %18 = or i1 %17, %16
  %19 = icmp eq ptr %13, @ompi_mpi_unsigned_long
  %20 = or i1 %19, %18
  %21 = icmp eq ptr %13, @ompi_mpi_long_long_int
  %22 = or i1 %21, %20
  %23 = icmp eq ptr %13, @ompi_mpi_unsigned_long_long
  %24 = or i1 %23, %22
  %25 = icmp eq ptr %13, @ompi_mpi_short
  %26 = or i1 %25, %24
  %27 = icmp eq ptr %13, @ompi_mpi_c_bool
  %28 = or i1 %27, %26
  %29 = icmp eq ptr %13, @ompi_mpi_int32_t
  %30 = or i1 %29, %28
  %31 = icmp eq ptr %13, @ompi_mpi_uint32_t
  %32 = or i1 %31, %30
  %33 = icmp eq ptr %13, @ompi_mpi_int64_t
  %34 = or i1 %33, %32
  %35 = icmp eq ptr %13, @ompi_mpi_uint64_t
  %36 = or i1 %35, %34
  %37 = icmp eq ptr %13, @ompi_mpi_integer
  %38 = or i1 %37, %36
  %39 = icmp eq ptr %13, @ompi_mpi_integer4
  %40 = or i1 %39, %38
  %41 = icmp eq ptr %13, @ompi_mpi_integer8
  %42 = or i1 %41, %40
  %43 = icmp eq ptr %13, @ompi_mpi_logical
  %44 = or i1 %43, %42
  br i1 %44, label %45, label %47

45:
  %46 = call i32 @__enzyme_real_MPI_Gatherv(ptr %0, i32 %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, i32 %7, ptr %8) #17
  br label %86

47:
  %48 = icmp ne ptr %13, @ompi_mpi_double
  %49 = icmp ne ptr %13, @ompi_mpi_float
  %50 = and i1 %48, %49
  br i1 %50, label %51, label %53

51:
  %52 = call i32 @__enzyme_refused_MPI_Gatherv() #17
  br label %86

53:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  %54 = call i32 @MPI_Comm_rank(ptr %8, ptr nonnull %10) #17
  %55 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #17
  %56 = icmp eq i32 %55, %7
  %57 = icmp ne ptr %6, %13
  %58 = and i1 %57, %56
  br i1 %58, label %59, label %60

59:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #19
  unreachable

60:
  br i1 %12, label %61, label %72

61:
  %62 = sext i32 %55 to i64
  %63 = getelementptr inbounds i32, ptr %5, i64 %62
  %64 = load i32, ptr %63, align 4
  %65 = sext i32 %64 to i64
  %66 = getelementptr inbounds double, ptr %3, i64 %65
  %67 = sext i32 %64 to i64
  %68 = getelementptr inbounds float, ptr %3, i64 %67
  %69 = select i1 %48, ptr %68, ptr %66
  %70 = getelementptr inbounds i32, ptr %4, i64 %62
  %71 = load i32, ptr %70, align 4
  br label %72

72:
  %73 = phi i32 [ %71, %61 ], [ %1, %60 ]
  %74 = phi ptr [ %69, %61 ], [ %0, %60 ]
  %75 = zext i1 %12 to i64
  %76 = sext i32 %73 to i64
  br i1 %48, label %80, label %77

77:
  %78 = sext i32 %7 to i64
  %79 = ptrtoint ptr %8 to i64
  call void @operation.uneven.double.rwiio.always(i64 3, i64 %75, ptr %74, ptr %3, i64 %76, ptr %4, ptr %5, i64 ptrtoint (ptr @ompi_mpi_double to i64), i64 %78, i64 %79, ptr nonnull %11) #17
  br label %84

80:
  %81 = ptrtoint ptr %13 to i64
  %82 = sext i32 %7 to i64
  %83 = ptrtoint ptr %8 to i64
  call void @operation.uneven.float.rwiio.always(i64 3, i64 %75, ptr %74, ptr %3, i64 %76, ptr %4, ptr %5, i64 %81, i64 %82, i64 %83, ptr nonnull %11) #17
  br label %84

84:
  %85 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #17
  br label %86

86:
  %87 = phi i32 [ %46, %45 ], [ %85, %84 ], [ %52, %51 ]
  ret i32 %87
}

declare i32 @__enzyme_real_MPI_Gatherv(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Gatherv()

define i32 @__enzyme_body_MPI_Allgatherv(ptr %0, i32 %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7) #0 {
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = icmp eq ptr %0, inttoptr (i64 1 to ptr)
  %12 = select i1 %11, ptr %6, ptr %2
  %13 = icmp eq ptr %12, @ompi_mpi_int
  %14 = icmp eq ptr %12, @ompi_mpi_unsigned
  %15 = or i1 %13, %14
  %16 = icmp eq ptr %12, @ompi_mpi_long
  %17 = or i1 %16, %15
  %18 = icmp eq ptr %12, @ompi_mpi_unsigned_long
  %19 = or i1 %18, %17
  %20 = icmp eq ptr %12, @ompi_mpi_long_long_int
  %21 = or i1 %20, %19
  %22 = icmp eq ptr %12, @ompi_mpi_unsigned_long_long
  %23 = or i1 %22, %21
  %24 = icmp eq ptr %12, @ompi_mpi_short
  %25 = or i1 %24, %23
  %26 = icmp eq ptr %12, @ompi_mpi_c_bool
  %27 = or i1 %26, %25
  %28 = icmp eq ptr %12, @ompi_mpi_int32_t
  %29 = or i1 %28, %27
  %30 = icmp eq ptr %12, @ompi_mpi_uint32_t
  %31 = or i1 %30, %29
  %32 = icmp eq ptr %12, @ompi_mpi_int64_t
  %33 = or i1 %32, %31
  %34 = icmp eq ptr %12, @ompi_mpi_uint64_t
  %35 = or i1 %34, %33
  %36 = icmp eq ptr %12, @ompi_mpi_integer
  %37 = or i1 %36, %35
  %38 = icmp eq ptr %12, @ompi_mpi_integer4
  %39 = or i1 %38, %37
  %40 = icmp eq ptr %12, @ompi_mpi_integer8
  %41 = or i1 %40, %39
  %42 = icmp eq ptr %12, @ompi_mpi_logical
  %43 = or i1 %42, %41
  br i1 %43, label %44, label %46

44:
  %45 = call i32 @__enzyme_real_MPI_Allgatherv(ptr %0, i32 %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7) #17
  br label %81

46:
  %47 = icmp ne ptr %12, @ompi_mpi_double
  %48 = icmp ne ptr %12, @ompi_mpi_float
  %49 = and i1 %47, %48
  br i1 %49, label %50, label %52

50:
  %51 = call i32 @__enzyme_refused_MPI_Allgatherv() #17
  br label %81

52:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  %53 = call i32 @MPI_Comm_rank(ptr %7, ptr nonnull %9) #17
  %54 = load i32, ptr %9, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  %55 = icmp eq ptr %6, %12
  br i1 %55, label %57, label %56

56:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #19
  unreachable

57:
  br i1 %11, label %58, label %69

58:
  %59 = sext i32 %54 to i64
  %60 = getelementptr inbounds i32, ptr %5, i64 %59
  %61 = load i32, ptr %60, align 4
  %62 = sext i32 %61 to i64
  %63 = getelementptr inbounds double, ptr %3, i64 %62
  %64 = sext i32 %61 to i64
  %65 = getelementptr inbounds float, ptr %3, i64 %64
  %66 = select i1 %47, ptr %65, ptr %63
  %67 = getelementptr inbounds i32, ptr %4, i64 %59
  %68 = load i32, ptr %67, align 4
  br label %69

69:
  %70 = phi i32 [ %68, %58 ], [ %1, %57 ]
  %71 = phi ptr [ %66, %58 ], [ %0, %57 ]
  %72 = zext i1 %11 to i64
  %73 = sext i32 %70 to i64
  br i1 %47, label %76, label %74

74:
  %75 = ptrtoint ptr %7 to i64
  call void @operation.uneven.double.rwiio.always(i64 4, i64 %72, ptr %71, ptr %3, i64 %73, ptr %4, ptr %5, i64 ptrtoint (ptr @ompi_mpi_double to i64), i64 0, i64 %75, ptr nonnull %10) #17
  br label %79

76:
  %77 = ptrtoint ptr %12 to i64
  %78 = ptrtoint ptr %7 to i64
  call void @operation.uneven.float.rwiio.always(i64 4, i64 %72, ptr %71, ptr %3, i64 %73, ptr %4, ptr %5, i64 %77, i64 0, i64 %78, ptr nonnull %10) #17
  br label %79

79:
  %80 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  br label %81

81:
  %82 = phi i32 [ %45, %44 ], [ %80, %79 ], [ %51, %50 ]
  ret i32 %82
}

declare i32 @__enzyme_real_MPI_Allgatherv(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Allgatherv()

define i32 @__enzyme_body_MPI_Scatterv(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, i32 %5, ptr %6, i32 %7, ptr %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = icmp eq ptr %4, inttoptr (i64 1 to ptr)
  %13 = select i1 %12, ptr %3, ptr %6
  %14 = icmp eq ptr %13, @ompi_mpi_int
  %15 = icmp eq ptr %13, @ompi_mpi_unsigned
  %16 = or i1 %14, %15
  %17 = icmp eq ptr %13, @ompi_mpi_long
  %18 = or i1 %17, %16
  %19 = icmp eq ptr %13, @ompi_mpi_unsigned_long
  %20 = or i1 %19, %18
  %21 = icmp eq ptr %13, @ompi_mpi_long_long_int
  %22 = or i1 %21, %20
  %23 = icmp eq ptr %13, @ompi_mpi_unsigned_long_long
  %24 = or i1 %23, %22
  %25 = icmp eq ptr %13, @ompi_mpi_short
  %26 = or i1 %25, %24
  %27 = icmp eq ptr %13, @ompi_mpi_c_bool
  %28 = or i1 %27, %26
  %29 = icmp eq ptr %13, @ompi_mpi_int32_t
  %30 = or i1 %29, %28
  %31 = icmp eq ptr %13, @ompi_mpi_uint32_t
  %32 = or i1 %31, %30
  %33 = icmp eq ptr %13, @ompi_mpi_int64_t
  %34 = or i1 %33, %32
  %35 = icmp eq ptr %13, @ompi_mpi_uint64_t
  %36 = or i1 %35, %34
  %37 = icmp eq ptr %13, @ompi_mpi_integer
  %38 = or i1 %37, %36
  %39 = icmp eq ptr %13, @ompi_mpi_integer4
  %40 = or i1 %39, %38
  %41 = icmp eq ptr %13, @ompi_mpi_integer8
  %42 = or i1 %41, %40
  %43 = icmp eq ptr %13, @ompi_mpi_logical
  %44 = or i1 %43, %42
  br i1 %44, label %45, label %47

45:
  %46 = call i32 @__enzyme_real_MPI_Scatterv(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, i32 %5, ptr %6, i32 %7, ptr %8) #17
  br label %86

47:
  %48 = icmp ne ptr %13, @ompi_mpi_double
  %49 = icmp ne ptr %13, @ompi_mpi_float
  %50 = and i1 %48, %49
  br i1 %50, label %51, label %53

51:
  %52 = call i32 @__enzyme_refused_MPI_Scatterv() #17
  br label %86

53:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #17
  %54 = call i32 @MPI_Comm_rank(ptr %8, ptr nonnull %10) #17
  %55 = load i32, ptr %10, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #17
  %56 = icmp eq i32 %55, %7
  %57 = icmp ne ptr %3, %13
  %58 = and i1 %57, %56
  br i1 %58, label %59, label %60

59:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #19
  unreachable

60:
  br i1 %12, label %61, label %72

61:
  %62 = sext i32 %55 to i64
  %63 = getelementptr inbounds i32, ptr %2, i64 %62
  %64 = load i32, ptr %63, align 4
  %65 = sext i32 %64 to i64
  %66 = getelementptr inbounds double, ptr %0, i64 %65
  %67 = sext i32 %64 to i64
  %68 = getelementptr inbounds float, ptr %0, i64 %67
  %69 = select i1 %48, ptr %68, ptr %66
  %70 = getelementptr inbounds i32, ptr %1, i64 %62
  %71 = load i32, ptr %70, align 4
  br label %72

72:
  %73 = phi i32 [ %71, %61 ], [ %5, %60 ]
  %74 = phi ptr [ %69, %61 ], [ %4, %60 ]
  %75 = zext i1 %12 to i64
  %76 = sext i32 %73 to i64
  br i1 %48, label %80, label %77

77:
  %78 = sext i32 %7 to i64
  %79 = ptrtoint ptr %8 to i64
  call void @operation.uneven.double.rwiio.always(i64 5, i64 %75, ptr %0, ptr %74, i64 %76, ptr %1, ptr %2, i64 ptrtoint (ptr @ompi_mpi_double to i64), i64 %78, i64 %79, ptr nonnull %11) #17
  br label %84

80:
  %81 = ptrtoint ptr %13 to i64
  %82 = sext i32 %7 to i64
  %83 = ptrtoint ptr %8 to i64
  call void @operation.uneven.float.rwiio.always(i64 5, i64 %75, ptr %0, ptr %74, i64 %76, ptr %1, ptr %2, i64 %81, i64 %82, i64 %83, ptr nonnull %11) #17
  br label %84

84:
  %85 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #17
  br label %86

86:
  %87 = phi i32 [ %46, %45 ], [ %85, %84 ], [ %52, %51 ]
  ret i32 %87
}

declare i32 @__enzyme_real_MPI_Scatterv(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) #10

declare i32 @__enzyme_refused_MPI_Scatterv()

declare i32 @MPI_Bcast(ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef)

declare i32 @MPI_Reduce(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef)

declare i32 @MPI_Allreduce(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Gather(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef)

declare i32 @MPI_Allgather(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Scatter(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef)

declare i32 @MPI_Comm_test_inter(ptr noundef, ptr noundef)

declare void @enzyme.runtime.fail(ptr noundef) #11

declare i32 @MPI_Comm_rank(ptr noundef, ptr noundef)

declare i32 @MPI_Comm_size(ptr noundef, ptr noundef)

declare noalias ptr @calloc(i64 noundef, i64 noundef) #12

declare i32 @pthread_mutex_lock(ptr noundef) #10

define internal fastcc void @connect_to(ptr nonnull initializes((12, 16)) %0) unnamed_addr #1 {
  %2 = alloca i32, align 4
  %3 = alloca [2 x i32], align 4
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #17
  %6 = call i32 @MPI_Comm_rank(ptr nonnull @ompi_mpi_comm_world, ptr nonnull %2) #17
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
  %16 = call i32 @MPI_Comm_group(ptr nonnull @ompi_mpi_comm_world, ptr nonnull %4) #17
  %17 = load ptr, ptr %4, align 8
  %18 = load i32, ptr %7, align 8
  %19 = load i32, ptr %2, align 4
  %20 = icmp eq i32 %18, %19
  %21 = select i1 %20, i32 1, i32 2
  %22 = call i32 @MPI_Group_incl(ptr %17, i32 %21, ptr nonnull %3, ptr nonnull %5) #17
  %23 = load ptr, ptr %5, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %25 = load i8, ptr @ompi_mpi_param_check, align 1
  store i8 0, ptr @ompi_mpi_param_check, align 1
  %26 = call i32 @MPI_Comm_create_group(ptr nonnull @ompi_mpi_comm_world, ptr %23, i32 -2, ptr nonnull %24) #17
  store i8 %25, ptr @ompi_mpi_param_check, align 1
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

declare i32 @MPI_Comm_group(ptr noundef, ptr noundef)

declare i32 @MPI_Group_incl(ptr noundef, i32 noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Group_free(ptr noundef)

declare i32 @MPI_Comm_create_group(ptr noundef, ptr noundef, i32 noundef, ptr noundef)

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

define internal fastcc nonnull ptr @places_of(ptr readnone captures(address_is_null) %0, ptr captures(none) %1, ptr %2) unnamed_addr #1 {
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
  %10 = call i32 @MPI_Type_get_true_extent(ptr %2, ptr nonnull %4, ptr nonnull %5) #17
  %11 = call i32 @MPI_Type_get_extent(ptr %2, ptr nonnull %6, ptr nonnull %7) #17
  %12 = call i32 @MPI_Type_size(ptr %2, ptr nonnull %8) #17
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
  %23 = call fastcc i32 @holds_only_doubles(ptr %2)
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
  %70 = call i32 @MPI_Pack(ptr nonnull %67, i32 %68, ptr %2, ptr nonnull %53, i32 %69, ptr nonnull %9, ptr nonnull @ompi_mpi_comm_self) #17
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

declare i32 @MPI_Type_get_true_extent(ptr noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Type_get_extent(ptr noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Type_size(ptr noundef, ptr noundef)

define internal fastcc range(i32 0, 2) i32 @holds_only_doubles(ptr %0) unnamed_addr #1 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  %7 = call i32 @MPI_Type_get_envelope(ptr %0, ptr nonnull %2, ptr nonnull %3, ptr nonnull %4, ptr nonnull %5) #17
  %8 = load i32, ptr %5, align 4
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %13

10:
  %11 = icmp eq ptr %0, @ompi_mpi_double
  %12 = zext i1 %11 to i32
  br label %57

13:
  %14 = load i32, ptr %4, align 4
  %15 = sext i32 %14 to i64
  %16 = shl nsw i64 %15, 3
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
  %34 = call i32 @MPI_Type_get_contents(ptr %0, i32 %22, i32 %23, i32 %14, ptr nonnull %33, ptr nonnull %28, ptr nonnull %18) #17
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
  %42 = getelementptr inbounds nuw ptr, ptr %18, i64 %40
  %43 = load ptr, ptr %42, align 8
  %44 = call fastcc i32 @holds_only_doubles(ptr %43)
  %45 = and i32 %44, %41
  %46 = load ptr, ptr %42, align 8
  %47 = call i32 @MPI_Type_get_envelope(ptr %46, ptr nonnull %6, ptr nonnull %6, ptr nonnull %6, ptr nonnull %5) #17
  %48 = load i32, ptr %5, align 4
  %49 = icmp eq i32 %48, 0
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

declare i32 @MPI_Pack(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Type_get_envelope(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Type_get_contents(ptr noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Type_free(ptr noundef)

declare i32 @MPI_Get_count(ptr noundef, ptr noundef, ptr noundef)

define internal void @release_places(ptr captures(none) %0) #14 {
  call void @free(ptr %0) #17
  ret void
}

define internal fastcc i32 @world_rank_of(ptr %0, i32 %1) unnamed_addr #1 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store i32 %1, ptr %3, align 4
  %8 = icmp eq ptr %0, @ompi_mpi_comm_world
  br i1 %8, label %28, label %9

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  %10 = call i32 @MPI_Comm_test_inter(ptr %0, ptr nonnull %6) #17
  %11 = load i32, ptr %6, align 4
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %15, label %13

13:
  %14 = call i32 @MPI_Comm_remote_group(ptr %0, ptr nonnull %4) #17
  br label %17

15:
  %16 = call i32 @MPI_Comm_group(ptr %0, ptr nonnull %4) #17
  br label %17

17:
  %18 = call i32 @MPI_Comm_group(ptr nonnull @ompi_mpi_comm_world, ptr nonnull %5) #17
  %19 = load ptr, ptr %4, align 8
  %20 = load ptr, ptr %5, align 8
  %21 = call i32 @MPI_Group_translate_ranks(ptr %19, i32 1, ptr nonnull %3, ptr %20, ptr nonnull %7) #17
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

declare i32 @MPI_Comm_get_attr(ptr noundef, i32 noundef, ptr noundef, ptr noundef)

declare i32 @MPI_Comm_remote_group(ptr noundef, ptr noundef)

declare i32 @MPI_Group_translate_ranks(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef)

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
  %12 = call i32 @MPI_Wait(ptr nonnull %10, ptr null) #17
  br label %15

13:
  %14 = call i32 @MPI_Test(ptr nonnull %10, ptr nonnull %2, ptr null) #17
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

declare i32 @MPI_Reduce_scatter(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef)

declare zeroext i1 @__enzyme_is_constant(i32 noundef) #15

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
