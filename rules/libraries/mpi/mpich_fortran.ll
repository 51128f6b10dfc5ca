; Generated from mpich_fortran.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.anon = type { i32, i32, [5 x i32] }

@mpipriv2_ = external global [0 x i32], align 4
@mpipriv1_ = external global %struct.anon, align 4

define void @__enzyme_body_mpi_send_(ptr %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, ptr readonly captures(none) %4, ptr readonly captures(none) %5, ptr writeonly captures(none) initializes((0, 4)) %6) #0 {
  %8 = load i32, ptr %1, align 4
  %9 = load i32, ptr %2, align 4
  switch i32 %9, label %10 [
    i32 1275070505, label %12
    i32 1275070495, label %12
    i32 1275069479, label %11
    i32 1275069468, label %11
  ]

10:
  br label %12

11:
  br label %12

12:
  %13 = phi i32 [ %9, %10 ], [ 1275070475, %7 ], [ 1275070475, %7 ], [ 1275069450, %11 ]
  %14 = load i32, ptr %3, align 4
  %15 = load i32, ptr %4, align 4
  %16 = load i32, ptr %5, align 4
  %17 = call i32 @MPI_Send(ptr %0, i32 %8, i32 %13, i32 %14, i32 %15, i32 %16) #2
  store i32 %17, ptr %6, align 4
  ret void
}

declare i32 @MPI_Send(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef)

define void @__enzyme_body_mpi_recv_(ptr %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, ptr readonly captures(none) %4, ptr readonly captures(none) %5, ptr %6, ptr writeonly captures(none) initializes((0, 4)) %7) #0 {
  %9 = load i32, ptr %1, align 4
  %10 = load i32, ptr %2, align 4
  switch i32 %10, label %11 [
    i32 1275070505, label %13
    i32 1275070495, label %13
    i32 1275069479, label %12
    i32 1275069468, label %12
  ]

11:
  br label %13

12:
  br label %13

13:
  %14 = phi i32 [ %10, %11 ], [ 1275070475, %8 ], [ 1275070475, %8 ], [ 1275069450, %12 ]
  %15 = load i32, ptr %3, align 4
  %16 = load i32, ptr %4, align 4
  %17 = load i32, ptr %5, align 4
  %18 = icmp eq ptr %6, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %19 = select i1 %18, ptr inttoptr (i64 1 to ptr), ptr %6
  %20 = call i32 @MPI_Recv(ptr %0, i32 %9, i32 %14, i32 %15, i32 %16, i32 %17, ptr %19) #2
  store i32 %20, ptr %7, align 4
  ret void
}

declare i32 @MPI_Recv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef)

define void @__enzyme_body_mpi_isend_(ptr %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, ptr readonly captures(none) %4, ptr readonly captures(none) %5, ptr %6, ptr writeonly captures(none) initializes((0, 4)) %7) #0 {
  %9 = load i32, ptr %1, align 4
  %10 = load i32, ptr %2, align 4
  switch i32 %10, label %11 [
    i32 1275070505, label %13
    i32 1275070495, label %13
    i32 1275069479, label %12
    i32 1275069468, label %12
  ]

11:
  br label %13

12:
  br label %13

13:
  %14 = phi i32 [ %10, %11 ], [ 1275070475, %8 ], [ 1275070475, %8 ], [ 1275069450, %12 ]
  %15 = load i32, ptr %3, align 4
  %16 = load i32, ptr %4, align 4
  %17 = load i32, ptr %5, align 4
  %18 = call i32 @MPI_Isend(ptr %0, i32 %9, i32 %14, i32 %15, i32 %16, i32 %17, ptr %6) #2
  store i32 %18, ptr %7, align 4
  ret void
}

declare i32 @MPI_Isend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef)

define void @__enzyme_body_mpi_irecv_(ptr %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, ptr readonly captures(none) %4, ptr readonly captures(none) %5, ptr %6, ptr writeonly captures(none) initializes((0, 4)) %7) #0 {
  %9 = load i32, ptr %1, align 4
  %10 = load i32, ptr %2, align 4
  switch i32 %10, label %11 [
    i32 1275070505, label %13
    i32 1275070495, label %13
    i32 1275069479, label %12
    i32 1275069468, label %12
  ]

11:
  br label %13

12:
  br label %13

13:
  %14 = phi i32 [ %10, %11 ], [ 1275070475, %8 ], [ 1275070475, %8 ], [ 1275069450, %12 ]
  %15 = load i32, ptr %3, align 4
  %16 = load i32, ptr %4, align 4
  %17 = load i32, ptr %5, align 4
  %18 = call i32 @MPI_Irecv(ptr %0, i32 %9, i32 %14, i32 %15, i32 %16, i32 %17, ptr %6) #2
  store i32 %18, ptr %7, align 4
  ret void
}

declare i32 @MPI_Irecv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef)

define void @__enzyme_body_mpi_sendrecv_(ptr %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, ptr readonly captures(none) %4, ptr %5, ptr readonly captures(none) %6, ptr readonly captures(none) %7, ptr readonly captures(none) %8, ptr readonly captures(none) %9, ptr readonly captures(none) %10, ptr %11, ptr writeonly captures(none) initializes((0, 4)) %12) #0 {
  %14 = load i32, ptr %1, align 4
  %15 = load i32, ptr %2, align 4
  switch i32 %15, label %16 [
    i32 1275070505, label %18
    i32 1275070495, label %18
    i32 1275069479, label %17
    i32 1275069468, label %17
  ]

16:
  br label %18

17:
  br label %18

18:
  %19 = phi i32 [ %15, %16 ], [ 1275070475, %13 ], [ 1275070475, %13 ], [ 1275069450, %17 ]
  %20 = load i32, ptr %3, align 4
  %21 = load i32, ptr %4, align 4
  %22 = load i32, ptr %6, align 4
  %23 = load i32, ptr %7, align 4
  switch i32 %23, label %24 [
    i32 1275070505, label %26
    i32 1275070495, label %26
    i32 1275069479, label %25
    i32 1275069468, label %25
  ]

24:
  br label %26

25:
  br label %26

26:
  %27 = phi i32 [ %23, %24 ], [ 1275070475, %18 ], [ 1275070475, %18 ], [ 1275069450, %25 ]
  %28 = load i32, ptr %8, align 4
  %29 = load i32, ptr %9, align 4
  %30 = load i32, ptr %10, align 4
  %31 = icmp eq ptr %11, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %32 = select i1 %31, ptr inttoptr (i64 1 to ptr), ptr %11
  %33 = call i32 @MPI_Sendrecv(ptr %0, i32 %14, i32 %19, i32 %20, i32 %21, ptr %5, i32 %22, i32 %27, i32 %28, i32 %29, i32 %30, ptr %32) #2
  store i32 %33, ptr %12, align 4
  ret void
}

declare i32 @MPI_Sendrecv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef)

define void @__enzyme_body_mpi_wait_(ptr %0, ptr %1, ptr writeonly captures(none) initializes((0, 4)) %2) #0 {
  %4 = icmp eq ptr %1, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %5 = select i1 %4, ptr inttoptr (i64 1 to ptr), ptr %1
  %6 = call i32 @MPI_Wait(ptr %0, ptr %5) #2
  store i32 %6, ptr %2, align 4
  ret void
}

declare i32 @MPI_Wait(ptr noundef, ptr noundef)

define void @__enzyme_body_mpi_waitall_(ptr readonly captures(none) %0, ptr %1, ptr %2, ptr writeonly captures(none) initializes((0, 4)) %3) #0 {
  %5 = load i32, ptr %0, align 4
  %6 = icmp eq ptr %2, @mpipriv2_
  %7 = select i1 %6, ptr inttoptr (i64 1 to ptr), ptr %2
  %8 = call i32 @MPI_Waitall(i32 %5, ptr %1, ptr %7) #2
  store i32 %8, ptr %3, align 4
  ret void
}

declare i32 @MPI_Waitall(i32 noundef, ptr noundef, ptr noundef)

define void @__enzyme_body_mpi_bcast_(ptr %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, ptr readonly captures(none) %4, ptr writeonly captures(none) initializes((0, 4)) %5) #0 {
  %7 = load i32, ptr %1, align 4
  %8 = load i32, ptr %2, align 4
  switch i32 %8, label %9 [
    i32 1275070505, label %11
    i32 1275070495, label %11
    i32 1275069479, label %10
    i32 1275069468, label %10
  ]

9:
  br label %11

10:
  br label %11

11:
  %12 = phi i32 [ %8, %9 ], [ 1275070475, %6 ], [ 1275070475, %6 ], [ 1275069450, %10 ]
  %13 = load i32, ptr %3, align 4
  %14 = load i32, ptr %4, align 4
  %15 = call i32 @MPI_Bcast(ptr %0, i32 %7, i32 %12, i32 %13, i32 %14) #2
  store i32 %15, ptr %5, align 4
  ret void
}

declare i32 @MPI_Bcast(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef)

define void @__enzyme_body_mpi_reduce_(ptr %0, ptr %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, ptr readonly captures(none) %4, ptr readonly captures(none) %5, ptr readonly captures(none) %6, ptr writeonly captures(none) initializes((0, 4)) %7) #0 {
  %9 = load i32, ptr %2, align 4
  %10 = load i32, ptr %3, align 4
  switch i32 %10, label %11 [
    i32 1275070505, label %13
    i32 1275070495, label %13
    i32 1275069479, label %12
    i32 1275069468, label %12
  ]

11:
  br label %13

12:
  br label %13

13:
  %14 = phi i32 [ %10, %11 ], [ 1275070475, %8 ], [ 1275070475, %8 ], [ 1275069450, %12 ]
  %15 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %16 = select i1 %15, ptr inttoptr (i64 -1 to ptr), ptr %0
  %17 = load i32, ptr %4, align 4
  %18 = load i32, ptr %5, align 4
  %19 = load i32, ptr %6, align 4
  %20 = call i32 @MPI_Reduce(ptr %16, ptr %1, i32 %9, i32 %14, i32 %17, i32 %18, i32 %19) #2
  store i32 %20, ptr %7, align 4
  ret void
}

declare i32 @MPI_Reduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef)

define void @__enzyme_body_mpi_allreduce_(ptr %0, ptr %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, ptr readonly captures(none) %4, ptr readonly captures(none) %5, ptr writeonly captures(none) initializes((0, 4)) %6) #0 {
  %8 = load i32, ptr %2, align 4
  %9 = load i32, ptr %3, align 4
  switch i32 %9, label %10 [
    i32 1275070505, label %12
    i32 1275070495, label %12
    i32 1275069479, label %11
    i32 1275069468, label %11
  ]

10:
  br label %12

11:
  br label %12

12:
  %13 = phi i32 [ %9, %10 ], [ 1275070475, %7 ], [ 1275070475, %7 ], [ 1275069450, %11 ]
  %14 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %15 = select i1 %14, ptr inttoptr (i64 -1 to ptr), ptr %0
  %16 = load i32, ptr %4, align 4
  %17 = load i32, ptr %5, align 4
  %18 = call i32 @MPI_Allreduce(ptr %15, ptr %1, i32 %8, i32 %13, i32 %16, i32 %17) #2
  store i32 %18, ptr %6, align 4
  ret void
}

declare i32 @MPI_Allreduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef)

define void @__enzyme_body_mpi_gather_(ptr %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr %3, ptr readonly captures(none) %4, ptr readonly captures(none) %5, ptr readonly captures(none) %6, ptr readonly captures(none) %7, ptr writeonly captures(none) initializes((0, 4)) %8) #0 {
  %10 = load i32, ptr %1, align 4
  %11 = load i32, ptr %2, align 4
  switch i32 %11, label %12 [
    i32 1275070505, label %14
    i32 1275070495, label %14
    i32 1275069479, label %13
    i32 1275069468, label %13
  ]

12:
  br label %14

13:
  br label %14

14:
  %15 = phi i32 [ %11, %12 ], [ 1275070475, %9 ], [ 1275070475, %9 ], [ 1275069450, %13 ]
  %16 = load i32, ptr %4, align 4
  %17 = load i32, ptr %5, align 4
  switch i32 %17, label %18 [
    i32 1275070505, label %20
    i32 1275070495, label %20
    i32 1275069479, label %19
    i32 1275069468, label %19
  ]

18:
  br label %20

19:
  br label %20

20:
  %21 = phi i32 [ %17, %18 ], [ 1275070475, %14 ], [ 1275070475, %14 ], [ 1275069450, %19 ]
  %22 = icmp eq ptr %3, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %23 = select i1 %22, ptr inttoptr (i64 -1 to ptr), ptr %3
  %24 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %25 = select i1 %24, ptr inttoptr (i64 -1 to ptr), ptr %0
  %26 = load i32, ptr %6, align 4
  %27 = load i32, ptr %7, align 4
  %28 = call i32 @MPI_Gather(ptr %25, i32 %10, i32 %15, ptr %23, i32 %16, i32 %21, i32 %26, i32 %27) #2
  store i32 %28, ptr %8, align 4
  ret void
}

declare i32 @MPI_Gather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef)

define void @__enzyme_body_mpi_scatter_(ptr %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr %3, ptr readonly captures(none) %4, ptr readonly captures(none) %5, ptr readonly captures(none) %6, ptr readonly captures(none) %7, ptr writeonly captures(none) initializes((0, 4)) %8) #0 {
  %10 = load i32, ptr %1, align 4
  %11 = load i32, ptr %2, align 4
  switch i32 %11, label %12 [
    i32 1275070505, label %14
    i32 1275070495, label %14
    i32 1275069479, label %13
    i32 1275069468, label %13
  ]

12:
  br label %14

13:
  br label %14

14:
  %15 = phi i32 [ %11, %12 ], [ 1275070475, %9 ], [ 1275070475, %9 ], [ 1275069450, %13 ]
  %16 = load i32, ptr %4, align 4
  %17 = load i32, ptr %5, align 4
  switch i32 %17, label %18 [
    i32 1275070505, label %20
    i32 1275070495, label %20
    i32 1275069479, label %19
    i32 1275069468, label %19
  ]

18:
  br label %20

19:
  br label %20

20:
  %21 = phi i32 [ %17, %18 ], [ 1275070475, %14 ], [ 1275070475, %14 ], [ 1275069450, %19 ]
  %22 = icmp eq ptr %3, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %23 = select i1 %22, ptr inttoptr (i64 -1 to ptr), ptr %3
  %24 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %25 = select i1 %24, ptr inttoptr (i64 -1 to ptr), ptr %0
  %26 = load i32, ptr %6, align 4
  %27 = load i32, ptr %7, align 4
  %28 = call i32 @MPI_Scatter(ptr %25, i32 %10, i32 %15, ptr %23, i32 %16, i32 %21, i32 %26, i32 %27) #2
  store i32 %28, ptr %8, align 4
  ret void
}

declare i32 @MPI_Scatter(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef)

define void @__enzyme_body_mpi_allgather_(ptr %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr %3, ptr readonly captures(none) %4, ptr readonly captures(none) %5, ptr readonly captures(none) %6, ptr writeonly captures(none) initializes((0, 4)) %7) #0 {
  %9 = load i32, ptr %1, align 4
  %10 = load i32, ptr %2, align 4
  switch i32 %10, label %11 [
    i32 1275070505, label %13
    i32 1275070495, label %13
    i32 1275069479, label %12
    i32 1275069468, label %12
  ]

11:
  br label %13

12:
  br label %13

13:
  %14 = phi i32 [ %10, %11 ], [ 1275070475, %8 ], [ 1275070475, %8 ], [ 1275069450, %12 ]
  %15 = load i32, ptr %4, align 4
  %16 = load i32, ptr %5, align 4
  switch i32 %16, label %17 [
    i32 1275070505, label %19
    i32 1275070495, label %19
    i32 1275069479, label %18
    i32 1275069468, label %18
  ]

17:
  br label %19

18:
  br label %19

19:
  %20 = phi i32 [ %16, %17 ], [ 1275070475, %13 ], [ 1275070475, %13 ], [ 1275069450, %18 ]
  %21 = icmp eq ptr %3, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %22 = select i1 %21, ptr inttoptr (i64 -1 to ptr), ptr %3
  %23 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %24 = select i1 %23, ptr inttoptr (i64 -1 to ptr), ptr %0
  %25 = load i32, ptr %6, align 4
  %26 = call i32 @MPI_Allgather(ptr %24, i32 %9, i32 %14, ptr %22, i32 %15, i32 %20, i32 %25) #2
  store i32 %26, ptr %7, align 4
  ret void
}

declare i32 @MPI_Allgather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef)

attributes #0 = { nounwind }
attributes #2 = { nounwind }
