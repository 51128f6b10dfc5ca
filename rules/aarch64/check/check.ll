; Generated from check.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%union.anon = type { ptr }
%struct.__sigset_t = type { [16 x i64] }
%struct.rlimit = type { i64, i64 }
%struct.sock_filter = type { i16, i8, i8, i32 }
%struct.Word = type { ptr, i32, i32, i16, i8, i8 }
%struct.Cell = type { ptr, ptr, i32, i16, i8, i8, i8, i8, i8, fp128, fp128, fp128, fp128, fp128, fp128, fp128, fp128 }
%struct.Tag = type { i64, i32, i8, ptr, ptr, i8 }
%struct.Argument = type { ptr, i64, i64, i64, i64 }
%struct.Decision = type { ptr, i32 }
%struct.rusage = type { %struct.timeval, %struct.timeval, %union.anon.10, %union.anon.11, %union.anon.12, %union.anon.13, %union.anon.14, %union.anon.15, %union.anon.16, %union.anon.17, %union.anon.18, %union.anon.19, %union.anon.20, %union.anon.21, %union.anon.22, %union.anon.23 }
%struct.timeval = type { i64, i64 }
%union.anon.10 = type { i64 }
%union.anon.11 = type { i64 }
%union.anon.12 = type { i64 }
%union.anon.13 = type { i64 }
%union.anon.14 = type { i64 }
%union.anon.15 = type { i64 }
%union.anon.16 = type { i64 }
%union.anon.17 = type { i64 }
%union.anon.18 = type { i64 }
%union.anon.19 = type { i64 }
%union.anon.20 = type { i64 }
%union.anon.21 = type { i64 }
%union.anon.22 = type { i64 }
%union.anon.23 = type { i64 }
%struct.sock_fprog = type { i16, ptr }
%struct.sigaction = type { %union.anon, %struct.__sigset_t, i32, ptr }
%struct.__va_list = type { ptr, ptr, ptr, i32, i32 }
%struct.itimerval = type { %struct.timeval, %struct.timeval }
%struct.Slopes = type { fp128, fp128, fp128 }

@shared = internal unnamed_addr global ptr null, align 8
@enzyme.check.read_pointer.last_page = internal unnamed_addr global i64 1, align 8
@by_value = internal unnamed_addr global [256 x ptr] zeroinitializer, align 8
@tags = internal unnamed_addr global ptr null, align 8
@deciding = internal unnamed_addr global i32 0, align 4
@decided = internal unnamed_addr global i64 0, align 8
@enzyme.check.is_checking = weak hidden global i8 0, align 1
@.str = private unnamed_addr constant [22 x i8] c"ENZYME_PY_CHECK_CALLS\00", align 1
@site = internal unnamed_addr global ptr null, align 8
@packed = internal unnamed_addr global ptr null, align 8
@.str.1 = private unnamed_addr constant [52 x i8] c"%s: note: not checked: no process could be started\0A\00", align 1
@tag_count = internal unnamed_addr global i16 0, align 4
@.str.2 = private unnamed_addr constant [66 x i8] c"has active floats that are not `float`, `double` or `long double`\00", align 1
@.str.3 = private unnamed_addr constant [27 x i8] c"has too many active floats\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"`%s` %s\00", align 1
@.str.5 = private unnamed_addr constant [27 x i8] c"error: derivative mismatch\00", align 1
@.str.6 = private unnamed_addr constant [18 x i8] c"warning: shortcut\00", align 1
@.str.7 = private unnamed_addr constant [14 x i8] c"note: checked\00", align 1
@.str.8 = private unnamed_addr constant [18 x i8] c"note: not checked\00", align 1
@.str.9 = private unnamed_addr constant [12 x i8] c"%s: %s: %s\0A\00", align 1
@leaves = internal unnamed_addr global ptr null, align 8
@.str.10 = private unnamed_addr constant [31 x i8] c"needs too much memory to trace\00", align 1
@tag_slots = internal unnamed_addr global ptr null, align 8
@.str.11 = private unnamed_addr constant [50 x i8] c"reaches too many separate blocks of active memory\00", align 1
@__libc_single_threaded = extern_weak global i8, align 1
@random_state = internal unnamed_addr global i64 0, align 8
@.str.12 = private unnamed_addr constant [41 x i8] c"this system cannot run `%s` in isolation\00", align 1
@lane = internal unnamed_addr global i64 0, align 8
@.str.13 = private unnamed_addr constant [54 x i8] c"the derivative of `%s` agrees with finite differences\00", align 1
@.str.14 = private unnamed_addr constant [73 x i8] c"`%s` was not seen to use both an active input and a finite active output\00", align 1
@__const.isolate.action = private unnamed_addr constant { %union.anon, %struct.__sigset_t, i32, [4 x i8], ptr } { %union.anon { ptr @on_signal }, %struct.__sigset_t zeroinitializer, i32 4, [4 x i8] zeroinitializer, ptr null }, align 8
@isolate.endings = internal unnamed_addr constant [8 x i32] [i32 31, i32 11, i32 7, i32 4, i32 8, i32 5, i32 6, i32 27], align 4
@.str.15 = private unnamed_addr constant [16 x i8] c"/proc/self/maps\00", align 1
@.str.16 = private unnamed_addr constant [2 x i8] c"r\00", align 1
@.str.17 = private unnamed_addr constant [10 x i8] c"/dev/null\00", align 1
@__const.discard_output.most = private unnamed_addr constant %struct.rlimit { i64 1024, i64 1024 }, align 8
@forbid_system_calls.rules = internal global [78 x %struct.sock_filter] [%struct.sock_filter { i16 32, i8 0, i8 0, i32 0 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 64 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 66 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 68 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 62 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 80 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 79 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 29 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 222 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 215 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 216 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 226 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 233 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 214 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 93 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 94 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 260 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 103 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 135 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 139 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 232 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 172 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 178 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 278 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 165 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 113 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 179 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 123 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 124 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 4, i32 167 }, %struct.sock_filter { i16 32, i8 0, i8 0, i32 16 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 1 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }, %struct.sock_filter { i16 21, i8 0, i8 4, i32 220 }, %struct.sock_filter { i16 32, i8 0, i8 0, i32 16 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 0 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }, %struct.sock_filter { i16 21, i8 0, i8 4, i32 261 }, %struct.sock_filter { i16 32, i8 0, i8 0, i32 32 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 0 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }, %struct.sock_filter { i16 21, i8 0, i8 4, i32 98 }, %struct.sock_filter { i16 32, i8 0, i8 0, i32 24 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 129 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }], align 4
@__const.forbid_system_calls.filter = private unnamed_addr constant { i16, [6 x i8], ptr } { i16 78, [6 x i8] zeroinitializer, ptr @forbid_system_calls.rules }, align 8
@.str.18 = private unnamed_addr constant [72 x i8] c"throws, exits or crashes, or keeps pointers where they cannot be traced\00", align 1
@.str.19 = private unnamed_addr constant [25 x i8] c"throws, exits or crashes\00", align 1
@last_seconds = internal unnamed_addr global double 0.000000e+00, align 8
@patience = internal unnamed_addr global i64 0, align 8
@.str.20 = private unnamed_addr constant [69 x i8] c"part of %s of `%s` is freed, has no shadow, or does not stay a float\00", align 1
@.str.21 = private unnamed_addr constant [91 x i8] c"part of %s of `%s` cannot be varied alone: it or its shadow is also reached in another way\00", align 1
@.str.22 = private unnamed_addr constant [75 x i8] c"the shadow of %s of `%s` has %ld bytes, but the function uses at least %ld\00", align 1
@.str.23 = private unnamed_addr constant [110 x i8] c"a block in the shadow of %s of `%s` is shorter than its primal: it ends at %p, where the shadow of %p belongs\00", align 1
@.str.24 = private unnamed_addr constant [78 x i8] c"the shadow of %s of `%s` overlaps %s%s at %p: it is too short, or given twice\00", align 1
@.str.25 = private unnamed_addr constant [15 x i8] c"the shadow of \00", align 1
@.str.26 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.27 = private unnamed_addr constant [60 x i8] c"%s of `%s` is used only by functions that have no body here\00", align 1
@.str.28 = private unnamed_addr constant [60 x i8] c"`%s` makes system call %ld, which cannot be repeated safely\00", align 1
@.str.30 = private unnamed_addr constant [78 x i8] c"the derivative of `%s` makes system call %ld, which cannot be repeated safely\00", align 1
@.str.31 = private unnamed_addr constant [98 x i8] c"the shadow of %s of `%s` lacks a block: the float at %p has its shadow at %p, which is not memory\00", align 1
@.str.32 = private unnamed_addr constant [70 x i8] c"the derivative of `%s` stops or crashes, though the function does not\00", align 1
@.str.33 = private unnamed_addr constant [39 x i8] c"`%s` does not end at inputs near these\00", align 1
@.str.35 = private unnamed_addr constant [25 x i8] c": the two sides part at \00", align 1
@.str.36 = private unnamed_addr constant [50 x i8] c" (less the %.6g that it gives whatever the seeds)\00", align 1
@.str.37 = private unnamed_addr constant [11 x i8] c", lane %ld\00", align 1
@.str.38 = private unnamed_addr constant [13 x i8] c"%s of `%s`%s\00", align 1
@.str.39 = private unnamed_addr constant [26 x i8] c" along a random direction\00", align 1
@.str.40 = private unnamed_addr constant [172 x i8] c"%s: the derivative%s is %.9g%s, but finite differences give %.9g\0Ahelp: look at the custom rules and inactive declarations that it reaches, and at the shapes of its shadows\00", align 1
@.str.41 = private unnamed_addr constant [223 x i8] c"%s: the derivative%s is %.9g, but finite differences give %.9g, since they go the other way at the branch at %s\0Ahelp: the derivative is that of the code that ran, so make the shortcut right to first order, as with a series\00", align 1
@.str.42 = private unnamed_addr constant [114 x i8] c"%s is at a kink, a jump or the edge of the domain: the slopes%s are %.6g and %.6g, and the derivative is %.6g%s%s\00", align 1
@.str.43 = private unnamed_addr constant [96 x i8] c"%s is badly scaled, or near a jump: finite differences%s cannot confirm the derivative %.6g%s%s\00", align 1
@.str.44 = private unnamed_addr constant [5 x i8] c"%s%s\00", align 1
@.str.45 = private unnamed_addr constant [9 x i8] c" and at \00", align 1

define ptr @enzyme.check.plain(ptr %0) #0 {
  %2 = ptrtoint ptr %0 to i64
  %3 = lshr i64 %2, 48
  %4 = load i16, ptr @tag_count, align 4
  %5 = zext i16 %4 to i64
  %6 = icmp samesign ugt i64 %3, %5
  %7 = and i64 %2, -281474976710656
  %8 = select i1 %6, i64 0, i64 %7
  %9 = xor i64 %8, %2
  %10 = inttoptr i64 %9 to ptr
  ret ptr %10
}

define void @enzyme.check.read_float(ptr %0, i32 %1) {
  %3 = call fastcc ptr @origin_of(ptr %0)
  %4 = ptrtoint ptr %0 to i64
  %5 = lshr i64 %4, 48
  %6 = load i16, ptr @tag_count, align 4
  %7 = zext i16 %6 to i64
  %8 = add nsw i64 %5, -1
  %9 = icmp ult i64 %8, %7
  br i1 %9, label %10, label %12

10:
  %11 = call fastcc ptr @cell_at(ptr %0, i32 %1)
  br label %12

12:
  %13 = ptrtoint ptr %3 to i64
  %14 = lshr i64 %13, 48
  %15 = load i16, ptr @tag_count, align 4
  %16 = zext i16 %15 to i64
  %17 = add nsw i64 %14, -1
  %18 = icmp ult i64 %17, %16
  br i1 %18, label %19, label %22

19:
  %20 = call fastcc ptr @cell_at(ptr %3, i32 %1)
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 23
  store i8 1, ptr %21, align 1
  br label %46

22:
  %23 = icmp eq ptr %3, null
  br i1 %23, label %46, label %24

24:
  %25 = load ptr, ptr @leaves, align 8
  %26 = lshr i64 %13, 22
  %27 = and i64 %26, 67108863
  %28 = getelementptr inbounds nuw ptr, ptr %25, i64 %27
  %29 = load ptr, ptr %28, align 8
  %30 = icmp eq ptr %29, null
  br i1 %30, label %31, label %40

31:
  %32 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %33 = icmp eq ptr %32, inttoptr (i64 -1 to ptr)
  %34 = select i1 %33, ptr null, ptr %32
  store ptr %34, ptr %28, align 8
  %35 = icmp eq ptr %34, null
  br i1 %35, label %36, label %40

36:
  %37 = load ptr, ptr @site, align 8
  %38 = getelementptr inbounds nuw i8, ptr %37, i64 8
  %39 = load ptr, ptr %38, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %39, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

40:
  %41 = lshr i64 %13, 2
  %42 = load ptr, ptr %28, align 8
  %43 = and i64 %41, 1048575
  %44 = getelementptr inbounds nuw %struct.Word, ptr %42, i64 %43
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 19
  store i8 1, ptr %45, align 1
  br label %46

46:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

define internal fastcc ptr @origin_of(ptr %0) unnamed_addr {
  %2 = ptrtoint ptr %0 to i64
  %3 = load ptr, ptr @leaves, align 8
  %4 = lshr i64 %2, 22
  %5 = and i64 %4, 67108863
  %6 = getelementptr inbounds nuw ptr, ptr %3, i64 %5
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %18

9:
  %10 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %11 = icmp eq ptr %10, inttoptr (i64 -1 to ptr)
  %12 = select i1 %11, ptr null, ptr %10
  store ptr %12, ptr %6, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %18

14:
  %15 = load ptr, ptr @site, align 8
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %17 = load ptr, ptr %16, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %17, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

18:
  %19 = lshr i64 %2, 2
  %20 = load ptr, ptr %6, align 8
  %21 = and i64 %19, 1048575
  %22 = getelementptr inbounds nuw %struct.Word, ptr %20, i64 %21
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 18
  %24 = load i8, ptr %23, align 2
  switch i8 %24, label %27 [
    i8 0, label %28
    i8 5, label %25
  ]

25:
  %26 = load ptr, ptr %22, align 8
  br label %28

27:
  br label %28

28:
  %29 = phi ptr [ %0, %18 ], [ %26, %25 ], [ null, %27 ]
  ret ptr %29
}

define internal fastcc nonnull ptr @cell_at(ptr %0, i32 %1) unnamed_addr {
  %3 = icmp eq i32 %1, 4
  br i1 %3, label %4, label %8

4:
  %5 = load ptr, ptr @site, align 8
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %7 = load ptr, ptr %6, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %7, ptr nonnull @.str.2)
  call void @_exit(i32 1) #27
  unreachable

8:
  %9 = ptrtoint ptr %0 to i64
  %10 = load ptr, ptr @leaves, align 8
  %11 = lshr i64 %9, 22
  %12 = and i64 %11, 67108863
  %13 = getelementptr inbounds nuw ptr, ptr %10, i64 %12
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %16, label %25

16:
  %17 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %18 = icmp eq ptr %17, inttoptr (i64 -1 to ptr)
  %19 = select i1 %18, ptr null, ptr %17
  store ptr %19, ptr %13, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %25

21:
  %22 = load ptr, ptr @site, align 8
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 8
  %24 = load ptr, ptr %23, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %24, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

25:
  %26 = lshr i64 %9, 2
  %27 = load ptr, ptr %13, align 8
  %28 = and i64 %26, 1048575
  %29 = getelementptr inbounds nuw %struct.Word, ptr %27, i64 %28
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %31 = load i32, ptr %30, align 8
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %33, label %111

33:
  %34 = load ptr, ptr @shared, align 8
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 32
  %36 = load i64, ptr %35, align 16
  %37 = icmp eq i64 %36, 4194304
  br i1 %37, label %38, label %42

38:
  %39 = load ptr, ptr @site, align 8
  %40 = getelementptr inbounds nuw i8, ptr %39, i64 8
  %41 = load ptr, ptr %40, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %41, ptr nonnull @.str.3)
  call void @_exit(i32 1) #27
  unreachable

42:
  %43 = getelementptr inbounds nuw i8, ptr %34, i64 4208
  %44 = getelementptr inbounds %struct.Cell, ptr %43, i64 %36
  %45 = lshr i64 %9, 48
  %46 = load i16, ptr @tag_count, align 4
  %47 = zext i16 %46 to i64
  %48 = icmp samesign ugt i64 %45, %47
  %49 = and i64 %9, -281474976710656
  %50 = select i1 %48, i64 0, i64 %49
  %51 = xor i64 %50, %9
  %52 = inttoptr i64 %51 to ptr
  %53 = load ptr, ptr @tags, align 8
  %54 = select i1 %48, i64 0, i64 %45
  %55 = getelementptr inbounds nuw %struct.Tag, ptr %53, i64 %54
  %56 = load i64, ptr %55, align 8
  %57 = add i64 %51, %56
  %58 = inttoptr i64 %57 to ptr
  %59 = getelementptr inbounds nuw i8, ptr %55, i64 8
  %60 = load i32, ptr %59, align 8
  %61 = icmp eq i32 %60, -1
  br i1 %61, label %62, label %98

62:
  %63 = load ptr, ptr @site, align 8
  %64 = getelementptr inbounds nuw i8, ptr %63, i64 48
  %65 = load i64, ptr %64, align 8
  %66 = icmp sgt i64 %65, 0
  br i1 %66, label %67, label %98

67:
  %68 = getelementptr inbounds nuw i8, ptr %63, i64 40
  %69 = load ptr, ptr %68, align 8
  %70 = load ptr, ptr @packed, align 8
  br label %71

71:
  %72 = phi i64 [ 0, %67 ], [ %96, %94 ]
  %73 = phi i32 [ -1, %67 ], [ %95, %94 ]
  %74 = getelementptr inbounds nuw %struct.Argument, ptr %69, i64 %72
  %75 = getelementptr inbounds nuw i8, ptr %74, i64 16
  %76 = load i64, ptr %75, align 8
  %77 = icmp sgt i64 %76, -1
  br i1 %77, label %78, label %94

78:
  %79 = getelementptr inbounds nuw i8, ptr %74, i64 8
  %80 = load i64, ptr %79, align 8
  %81 = getelementptr inbounds i8, ptr %70, i64 %80
  %82 = load ptr, ptr %81, align 8
  %83 = ptrtoint ptr %82 to i64
  %84 = lshr i64 %83, 48
  %85 = icmp samesign ugt i64 %84, %47
  %86 = and i64 %83, -281474976710656
  %87 = select i1 %85, i64 0, i64 %86
  %88 = xor i64 %87, %83
  %89 = inttoptr i64 %88 to ptr
  %90 = getelementptr inbounds nuw i8, ptr %89, i64 %76
  %91 = icmp ugt ptr %90, %52
  %92 = trunc nuw nsw i64 %72 to i32
  %93 = select i1 %91, i32 %73, i32 %92
  br label %94

94:
  %95 = phi i32 [ %73, %71 ], [ %93, %78 ]
  %96 = add nuw nsw i64 %72, 1
  %97 = icmp eq i64 %96, %65
  br i1 %97, label %98, label %71

98:
  %99 = phi i32 [ %60, %42 ], [ -1, %62 ], [ %95, %94 ]
  %100 = trunc nuw i64 %45 to i16
  %101 = select i1 %48, i16 0, i16 %100
  %102 = trunc i32 %1 to i8
  store ptr %52, ptr %44, align 16
  %103 = getelementptr inbounds nuw i8, ptr %44, i64 8
  store ptr %58, ptr %103, align 8
  %104 = getelementptr inbounds nuw i8, ptr %44, i64 16
  store i32 %99, ptr %104, align 16
  %105 = getelementptr inbounds nuw i8, ptr %44, i64 20
  store i16 %101, ptr %105, align 4
  %106 = getelementptr inbounds nuw i8, ptr %44, i64 22
  store i8 %102, ptr %106, align 2
  %107 = getelementptr inbounds nuw i8, ptr %44, i64 23
  call void @llvm.memset.p0.i64(ptr nonnull align 1 dereferenceable(137) %107, i8 0, i64 137, i1 false)
  %108 = load i64, ptr %35, align 16
  %109 = add nsw i64 %108, 1
  store i64 %109, ptr %35, align 16
  %110 = trunc i64 %109 to i32
  store i32 %110, ptr %30, align 8
  br label %111

111:
  %112 = load ptr, ptr @shared, align 8
  %113 = load i32, ptr %30, align 8
  %114 = zext i32 %113 to i64
  %115 = getelementptr inbounds nuw %struct.Cell, ptr %112, i64 %114
  %116 = getelementptr inbounds nuw i8, ptr %115, i64 4056
  %117 = load ptr, ptr %116, align 8
  %118 = lshr i64 %9, 48
  %119 = load i16, ptr @tag_count, align 4
  %120 = zext i16 %119 to i64
  %121 = icmp samesign ugt i64 %118, %120
  %122 = and i64 %9, -281474976710656
  %123 = select i1 %121, i64 0, i64 %122
  %124 = xor i64 %123, %9
  %125 = load ptr, ptr @tags, align 8
  %126 = select i1 %121, i64 0, i64 %118
  %127 = getelementptr inbounds nuw %struct.Tag, ptr %125, i64 %126
  %128 = load i64, ptr %127, align 8
  %129 = add i64 %124, %128
  %130 = inttoptr i64 %129 to ptr
  %131 = icmp eq ptr %117, %130
  br i1 %131, label %132, label %137

132:
  %133 = getelementptr inbounds nuw i8, ptr %115, i64 4070
  %134 = load i8, ptr %133, align 2
  %135 = zext i8 %134 to i32
  %136 = icmp eq i32 %1, %135
  br i1 %136, label %139, label %137

137:
  %138 = getelementptr inbounds nuw i8, ptr %115, i64 4074
  store i8 1, ptr %138, align 2
  br label %139

139:
  %140 = getelementptr inbounds nuw i8, ptr %115, i64 4048
  ret ptr %140
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define void @enzyme.check.write_float(ptr %0, i32 %1) {
  %3 = icmp eq i32 %1, 4
  br i1 %3, label %36, label %4

4:
  %5 = icmp ne i32 %1, 1
  %6 = icmp eq i32 %1, 2
  %7 = select i1 %6, i64 8, i64 16
  br label %8

8:
  %9 = phi i64 [ %33, %27 ], [ 0, %4 ]
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 %9
  %11 = ptrtoint ptr %10 to i64
  %12 = load ptr, ptr @leaves, align 8
  %13 = lshr i64 %11, 22
  %14 = and i64 %13, 67108863
  %15 = getelementptr inbounds nuw ptr, ptr %12, i64 %14
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %27

18:
  %19 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %20 = icmp eq ptr %19, inttoptr (i64 -1 to ptr)
  %21 = select i1 %20, ptr null, ptr %19
  store ptr %21, ptr %15, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %27

23:
  %24 = load ptr, ptr @site, align 8
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 8
  %26 = load ptr, ptr %25, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %26, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

27:
  %28 = lshr i64 %11, 2
  %29 = load ptr, ptr %15, align 8
  %30 = and i64 %28, 1048575
  %31 = getelementptr inbounds nuw %struct.Word, ptr %29, i64 %30
  %32 = getelementptr inbounds nuw i8, ptr %31, i64 18
  store i8 8, ptr %32, align 2
  %33 = add nuw nsw i64 %9, 4
  %34 = icmp samesign ugt i64 %7, %33
  %35 = select i1 %5, i1 %34, i1 false
  br i1 %35, label %8, label %36

36:
  %37 = trunc i32 %1 to i8
  %38 = ptrtoint ptr %0 to i64
  %39 = load ptr, ptr @leaves, align 8
  %40 = lshr i64 %38, 22
  %41 = and i64 %40, 67108863
  %42 = getelementptr inbounds nuw ptr, ptr %39, i64 %41
  %43 = load ptr, ptr %42, align 8
  %44 = icmp eq ptr %43, null
  br i1 %44, label %45, label %54

45:
  %46 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %47 = icmp eq ptr %46, inttoptr (i64 -1 to ptr)
  %48 = select i1 %47, ptr null, ptr %46
  store ptr %48, ptr %42, align 8
  %49 = icmp eq ptr %48, null
  br i1 %49, label %50, label %54

50:
  %51 = load ptr, ptr @site, align 8
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %53 = load ptr, ptr %52, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %53, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

54:
  %55 = lshr i64 %38, 2
  %56 = load ptr, ptr %42, align 8
  %57 = and i64 %55, 1048575
  %58 = getelementptr inbounds nuw %struct.Word, ptr %56, i64 %57
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 18
  store i8 %37, ptr %59, align 2
  %60 = lshr i64 %38, 48
  %61 = load i16, ptr @tag_count, align 4
  %62 = zext i16 %61 to i64
  %63 = add nsw i64 %60, -1
  %64 = icmp ult i64 %63, %62
  br i1 %64, label %65, label %67

65:
  %66 = call fastcc ptr @cell_at(ptr %0, i32 %1)
  br label %67

67:
  ret void
}

define void @enzyme.check.narrow() #3 {
  %1 = load ptr, ptr @shared, align 8
  %2 = getelementptr inbounds nuw i8, ptr %1, i64 1
  store i8 1, ptr %2, align 1
  ret void
}

define void @enzyme.check.write_integer(ptr %0, i64 %1) {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %31, label %4

4:
  %5 = phi i64 [ %29, %23 ], [ 0, %2 ]
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 %5
  %7 = ptrtoint ptr %6 to i64
  %8 = load ptr, ptr @leaves, align 8
  %9 = lshr i64 %7, 22
  %10 = and i64 %9, 67108863
  %11 = getelementptr inbounds nuw ptr, ptr %8, i64 %10
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %23

14:
  %15 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %16 = icmp eq ptr %15, inttoptr (i64 -1 to ptr)
  %17 = select i1 %16, ptr null, ptr %15
  store ptr %17, ptr %11, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %19, label %23

19:
  %20 = load ptr, ptr @site, align 8
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %22 = load ptr, ptr %21, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %22, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

23:
  %24 = lshr i64 %7, 2
  %25 = load ptr, ptr %11, align 8
  %26 = and i64 %24, 1048575
  %27 = getelementptr inbounds nuw %struct.Word, ptr %25, i64 %26
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 18
  store i8 7, ptr %28, align 2
  %29 = add i64 %5, 4
  %30 = icmp ult i64 %29, %1
  br i1 %30, label %4, label %31

31:
  ret void
}

define void @enzyme.check.fill(ptr %0, i64 %1) {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %31, label %4

4:
  %5 = phi i64 [ %29, %23 ], [ 0, %2 ]
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 %5
  %7 = ptrtoint ptr %6 to i64
  %8 = load ptr, ptr @leaves, align 8
  %9 = lshr i64 %7, 22
  %10 = and i64 %9, 67108863
  %11 = getelementptr inbounds nuw ptr, ptr %8, i64 %10
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %23

14:
  %15 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %16 = icmp eq ptr %15, inttoptr (i64 -1 to ptr)
  %17 = select i1 %16, ptr null, ptr %15
  store ptr %17, ptr %11, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %19, label %23

19:
  %20 = load ptr, ptr @site, align 8
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %22 = load ptr, ptr %21, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %22, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

23:
  %24 = lshr i64 %7, 2
  %25 = load ptr, ptr %11, align 8
  %26 = and i64 %24, 1048575
  %27 = getelementptr inbounds nuw %struct.Word, ptr %25, i64 %26
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 18
  store i8 8, ptr %28, align 2
  %29 = add i64 %5, 4
  %30 = icmp ult i64 %29, %1
  br i1 %30, label %4, label %31

31:
  ret void
}

define ptr @enzyme.check.read_pointer(ptr %0, ptr %1) {
  %3 = ptrtoint ptr %0 to i64
  %4 = load ptr, ptr @leaves, align 8
  %5 = lshr i64 %3, 22
  %6 = and i64 %5, 67108863
  %7 = getelementptr inbounds nuw ptr, ptr %4, i64 %6
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %19

10:
  %11 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %12 = icmp eq ptr %11, inttoptr (i64 -1 to ptr)
  %13 = select i1 %12, ptr null, ptr %11
  store ptr %13, ptr %7, align 8
  %14 = icmp eq ptr %13, null
  br i1 %14, label %15, label %19

15:
  %16 = load ptr, ptr @site, align 8
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = load ptr, ptr %17, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %18, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

19:
  %20 = lshr i64 %3, 2
  %21 = load ptr, ptr %7, align 8
  %22 = and i64 %20, 1048575
  %23 = getelementptr inbounds nuw %struct.Word, ptr %21, i64 %22
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 18
  %25 = load i8, ptr %24, align 2
  %26 = icmp eq i8 %25, 6
  br i1 %26, label %27, label %40

27:
  %28 = load ptr, ptr %23, align 8
  %29 = ptrtoint ptr %28 to i64
  %30 = lshr i64 %29, 48
  %31 = load i16, ptr @tag_count, align 4
  %32 = zext i16 %31 to i64
  %33 = icmp samesign ugt i64 %30, %32
  %34 = and i64 %29, -281474976710656
  %35 = select i1 %33, i64 0, i64 %34
  %36 = xor i64 %35, %29
  %37 = inttoptr i64 %36 to ptr
  %38 = icmp eq ptr %1, %37
  %39 = select i1 %38, ptr %28, ptr %1
  br label %156

40:
  %41 = call fastcc ptr @origin_of(ptr %0)
  %42 = ptrtoint ptr %41 to i64
  %43 = lshr i64 %42, 48
  %44 = load i16, ptr @tag_count, align 4
  %45 = zext i16 %44 to i64
  %46 = add nsw i64 %43, -1
  %47 = icmp ult i64 %46, %45
  br i1 %47, label %48, label %156

48:
  %49 = icmp samesign ugt i64 %43, %45
  %50 = and i64 %42, -281474976710656
  %51 = select i1 %49, i64 0, i64 %50
  %52 = xor i64 %51, %42
  %53 = load ptr, ptr @tags, align 8
  %54 = select i1 %49, i64 0, i64 %43
  %55 = getelementptr inbounds nuw %struct.Tag, ptr %53, i64 %54
  %56 = load i64, ptr %55, align 8
  %57 = add i64 %56, %52
  %58 = call i64 @sysconf(i32 30) #26
  %59 = sub nsw i64 0, %58
  %60 = and i64 %57, %59
  %61 = add i64 %57, 7
  %62 = call i64 @sysconf(i32 30) #26
  %63 = sub nsw i64 0, %62
  %64 = and i64 %61, %63
  %65 = icmp eq i64 %60, %64
  %66 = load i64, ptr @enzyme.check.read_pointer.last_page, align 8
  %67 = icmp eq i64 %64, %66
  %68 = select i1 %65, i1 %67, i1 false
  br i1 %68, label %77, label %69

69:
  %70 = inttoptr i64 %60 to ptr
  %71 = sub i64 %64, %60
  %72 = call i64 @sysconf(i32 30) #26
  %73 = add i64 %71, %72
  %74 = call i32 @mprotect(ptr %70, i64 %73, i32 3) #26
  %75 = icmp eq i32 %74, 0
  br i1 %75, label %76, label %90

76:
  store i64 %64, ptr @enzyme.check.read_pointer.last_page, align 8
  br label %77

77:
  %78 = load i16, ptr @tag_count, align 4
  %79 = zext i16 %78 to i64
  %80 = icmp samesign ugt i64 %43, %79
  %81 = select i1 %80, i64 0, i64 %50
  %82 = xor i64 %81, %42
  %83 = load ptr, ptr @tags, align 8
  %84 = select i1 %80, i64 0, i64 %43
  %85 = getelementptr inbounds nuw %struct.Tag, ptr %83, i64 %84
  %86 = load i64, ptr %85, align 8
  %87 = add i64 %82, %86
  %88 = inttoptr i64 %87 to ptr
  %89 = load ptr, ptr %88, align 8
  br label %90

90:
  %91 = phi ptr [ %89, %77 ], [ null, %69 ]
  %92 = load ptr, ptr @tags, align 8
  %93 = load i16, ptr @tag_count, align 4
  %94 = zext i16 %93 to i64
  %95 = icmp samesign ugt i64 %43, %94
  %96 = select i1 %95, i64 0, i64 %43
  %97 = getelementptr inbounds nuw %struct.Tag, ptr %92, i64 %96
  %98 = getelementptr inbounds nuw i8, ptr %97, i64 8
  %99 = load i32, ptr %98, align 8
  %100 = icmp eq i32 %99, -1
  br i1 %100, label %101, label %140

101:
  %102 = load ptr, ptr @site, align 8
  %103 = getelementptr inbounds nuw i8, ptr %102, i64 48
  %104 = load i64, ptr %103, align 8
  %105 = icmp sgt i64 %104, 0
  br i1 %105, label %106, label %140

106:
  %107 = getelementptr inbounds nuw i8, ptr %102, i64 40
  %108 = load ptr, ptr %107, align 8
  %109 = load ptr, ptr @packed, align 8
  %110 = select i1 %95, i64 0, i64 %50
  %111 = xor i64 %110, %42
  %112 = inttoptr i64 %111 to ptr
  br label %113

113:
  %114 = phi i64 [ 0, %106 ], [ %138, %136 ]
  %115 = phi i32 [ -1, %106 ], [ %137, %136 ]
  %116 = getelementptr inbounds nuw %struct.Argument, ptr %108, i64 %114
  %117 = getelementptr inbounds nuw i8, ptr %116, i64 16
  %118 = load i64, ptr %117, align 8
  %119 = icmp sgt i64 %118, -1
  br i1 %119, label %120, label %136

120:
  %121 = getelementptr inbounds nuw i8, ptr %116, i64 8
  %122 = load i64, ptr %121, align 8
  %123 = getelementptr inbounds i8, ptr %109, i64 %122
  %124 = load ptr, ptr %123, align 8
  %125 = ptrtoint ptr %124 to i64
  %126 = lshr i64 %125, 48
  %127 = icmp samesign ugt i64 %126, %94
  %128 = and i64 %125, -281474976710656
  %129 = select i1 %127, i64 0, i64 %128
  %130 = xor i64 %129, %125
  %131 = inttoptr i64 %130 to ptr
  %132 = getelementptr inbounds nuw i8, ptr %131, i64 %118
  %133 = icmp ugt ptr %132, %112
  %134 = trunc nuw nsw i64 %114 to i32
  %135 = select i1 %133, i32 %115, i32 %134
  br label %136

136:
  %137 = phi i32 [ %115, %113 ], [ %135, %120 ]
  %138 = add nuw nsw i64 %114, 1
  %139 = icmp eq i64 %138, %104
  br i1 %139, label %140, label %113

140:
  %141 = phi i32 [ %99, %90 ], [ -1, %101 ], [ %137, %136 ]
  %142 = call fastcc ptr @tagged(ptr %1, ptr %91, i32 %141, i1 true)
  %143 = icmp ne ptr %91, null
  %144 = icmp eq ptr %41, %0
  %145 = and i1 %144, %143
  br i1 %145, label %146, label %156

146:
  %147 = ptrtoint ptr %142 to i64
  %148 = lshr i64 %147, 48
  %149 = load i16, ptr @tag_count, align 4
  %150 = zext i16 %149 to i64
  %151 = icmp samesign ugt i64 %148, %150
  %152 = trunc nuw i64 %148 to i16
  %153 = select i1 %151, i16 0, i16 %152
  %154 = getelementptr inbounds nuw i8, ptr %23, i64 16
  store i16 %153, ptr %154, align 8
  %155 = getelementptr inbounds i8, ptr %41, i64 -8
  call fastcc void @note_bounds(ptr nonnull %155)
  call fastcc void @note_bounds(ptr %41)
  br label %156

156:
  %157 = phi ptr [ %39, %27 ], [ %142, %140 ], [ %1, %40 ], [ %142, %146 ]
  ret ptr %157
}

define internal fastcc ptr @tagged(ptr %0, ptr %1, i32 %2, i1 %3) unnamed_addr {
  %5 = zext i1 %3 to i8
  %6 = icmp ne ptr %0, %1
  %7 = ptrtoint ptr %0 to i64
  %8 = icmp uge ptr %0, inttoptr (i64 4096 to ptr)
  %9 = and i1 %8, %6
  %10 = icmp ult ptr %0, inttoptr (i64 281474976710656 to ptr)
  %11 = and i1 %10, %9
  br i1 %11, label %12, label %70

12:
  %13 = ptrtoint ptr %1 to i64
  %14 = sub i64 %13, %7
  %15 = sext i32 %2 to i64
  %16 = add i64 %14, %15
  %17 = mul i64 %16, -7046029254386353131
  %18 = lshr i64 %17, 48
  %19 = load ptr, ptr @tag_slots, align 8
  %20 = getelementptr inbounds nuw i16, ptr %19, i64 %18
  %21 = load i16, ptr %20, align 2
  %22 = icmp eq i16 %21, 0
  br i1 %22, label %47, label %23

23:
  %24 = trunc nuw i64 %18 to i16
  %25 = load ptr, ptr @tags, align 8
  br label %26

26:
  %27 = phi i16 [ %21, %23 ], [ %45, %41 ]
  %28 = phi i16 [ %24, %23 ], [ %42, %41 ]
  %29 = zext i16 %27 to i64
  %30 = getelementptr inbounds nuw %struct.Tag, ptr %25, i64 %29
  %31 = load i64, ptr %30, align 8
  %32 = icmp eq i64 %31, %14
  br i1 %32, label %33, label %41

33:
  %34 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %35 = load i32, ptr %34, align 8
  %36 = icmp eq i32 %35, %2
  br i1 %36, label %37, label %41

37:
  %38 = getelementptr inbounds nuw i8, ptr %30, i64 12
  %39 = load i8, ptr %38, align 4
  %40 = icmp eq i8 %39, %5
  br i1 %40, label %64, label %41

41:
  %42 = add i16 %28, 1
  %43 = zext i16 %42 to i64
  %44 = getelementptr inbounds nuw i16, ptr %19, i64 %43
  %45 = load i16, ptr %44, align 2
  %46 = icmp eq i16 %45, 0
  br i1 %46, label %47, label %26

47:
  %48 = phi i64 [ %18, %12 ], [ %43, %41 ]
  %49 = load i16, ptr @tag_count, align 4
  %50 = icmp eq i16 %49, 16128
  br i1 %50, label %51, label %55

51:
  %52 = load ptr, ptr @site, align 8
  %53 = getelementptr inbounds nuw i8, ptr %52, i64 8
  %54 = load ptr, ptr %53, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %54, ptr nonnull @.str.11)
  call void @_exit(i32 1) #27
  unreachable

55:
  %56 = getelementptr inbounds nuw i16, ptr %19, i64 %48
  %57 = load ptr, ptr @tags, align 8
  %58 = add i16 %49, 1
  store i16 %58, ptr @tag_count, align 4
  store i16 %58, ptr %56, align 2
  %59 = zext i16 %58 to i64
  %60 = getelementptr inbounds nuw %struct.Tag, ptr %57, i64 %59
  store i64 %14, ptr %60, align 8
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 8
  store i32 %2, ptr %61, align 8
  %62 = getelementptr inbounds nuw i8, ptr %60, i64 12
  store i8 %5, ptr %62, align 4
  %63 = getelementptr inbounds nuw i8, ptr %60, i64 13
  call void @llvm.memset.p0.i64(ptr nonnull align 1 dereferenceable(27) %63, i8 0, i64 27, i1 false)
  br label %64

64:
  %65 = phi i16 [ %58, %55 ], [ %27, %37 ]
  %66 = zext i16 %65 to i64
  %67 = shl nuw i64 %66, 48
  %68 = or i64 %67, %7
  %69 = inttoptr i64 %68 to ptr
  br label %70

70:
  %71 = phi ptr [ %69, %64 ], [ %0, %4 ]
  ret ptr %71
}

define internal fastcc void @note_bounds(ptr %0) unnamed_addr {
  %2 = ptrtoint ptr %0 to i64
  %3 = load ptr, ptr @leaves, align 8
  %4 = lshr i64 %2, 22
  %5 = and i64 %4, 67108863
  %6 = getelementptr inbounds nuw ptr, ptr %3, i64 %5
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %18

9:
  %10 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %11 = icmp eq ptr %10, inttoptr (i64 -1 to ptr)
  %12 = select i1 %11, ptr null, ptr %10
  store ptr %12, ptr %6, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %18

14:
  %15 = load ptr, ptr @site, align 8
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %17 = load ptr, ptr %16, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %17, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

18:
  %19 = lshr i64 %2, 2
  %20 = load ptr, ptr %6, align 8
  %21 = and i64 %19, 1048575
  %22 = getelementptr inbounds nuw %struct.Word, ptr %20, i64 %21
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 16
  %24 = load i16, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %26 = ptrtoint ptr %25 to i64
  %27 = load ptr, ptr @leaves, align 8
  %28 = lshr i64 %26, 22
  %29 = and i64 %28, 67108863
  %30 = getelementptr inbounds nuw ptr, ptr %27, i64 %29
  %31 = load ptr, ptr %30, align 8
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %42

33:
  %34 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %35 = icmp eq ptr %34, inttoptr (i64 -1 to ptr)
  %36 = select i1 %35, ptr null, ptr %34
  store ptr %36, ptr %30, align 8
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %42

38:
  %39 = load ptr, ptr @site, align 8
  %40 = getelementptr inbounds nuw i8, ptr %39, i64 8
  %41 = load ptr, ptr %40, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %41, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

42:
  %43 = lshr i64 %26, 2
  %44 = load ptr, ptr %30, align 8
  %45 = and i64 %43, 1048575
  %46 = getelementptr inbounds nuw %struct.Word, ptr %44, i64 %45
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 16
  %48 = load i16, ptr %47, align 8
  %49 = icmp ne i16 %24, 0
  %50 = icmp ne i16 %48, 0
  %51 = select i1 %49, i1 %50, i1 false
  br i1 %51, label %52, label %86

52:
  %53 = lshr i64 %2, 48
  %54 = load i16, ptr @tag_count, align 4
  %55 = zext i16 %54 to i64
  %56 = icmp samesign ugt i64 %53, %55
  %57 = and i64 %2, -281474976710656
  %58 = select i1 %56, i64 0, i64 %57
  %59 = xor i64 %58, %2
  %60 = load ptr, ptr @tags, align 8
  %61 = select i1 %56, i64 0, i64 %53
  %62 = getelementptr inbounds nuw %struct.Tag, ptr %60, i64 %61
  %63 = load i64, ptr %62, align 8
  %64 = add i64 %59, %63
  %65 = inttoptr i64 %64 to ptr
  %66 = load ptr, ptr %65, align 8
  %67 = getelementptr inbounds nuw i8, ptr %65, i64 8
  %68 = load ptr, ptr %67, align 8
  %69 = icmp ult ptr %66, %68
  br i1 %69, label %70, label %86

70:
  %71 = inttoptr i64 %59 to ptr
  %72 = ptrtoint ptr %68 to i64
  %73 = ptrtoint ptr %66 to i64
  %74 = sub i64 %72, %73
  %75 = getelementptr inbounds nuw i8, ptr %71, i64 8
  %76 = load ptr, ptr %75, align 8
  %77 = load ptr, ptr %71, align 8
  %78 = ptrtoint ptr %76 to i64
  %79 = ptrtoint ptr %77 to i64
  %80 = sub i64 %78, %79
  %81 = icmp slt i64 %74, %80
  br i1 %81, label %82, label %86

82:
  %83 = zext i16 %24 to i64
  %84 = getelementptr inbounds nuw %struct.Tag, ptr %60, i64 %83
  %85 = getelementptr inbounds nuw i8, ptr %84, i64 24
  store ptr %68, ptr %85, align 8
  br label %86

86:
  ret void
}

define ptr @enzyme.check.write_pointer(ptr %0, ptr %1) {
  br label %3

3:
  %4 = phi i64 [ %28, %22 ], [ 0, %2 ]
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 %4
  %6 = ptrtoint ptr %5 to i64
  %7 = load ptr, ptr @leaves, align 8
  %8 = lshr i64 %6, 22
  %9 = and i64 %8, 67108863
  %10 = getelementptr inbounds nuw ptr, ptr %7, i64 %9
  %11 = load ptr, ptr %10, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %22

13:
  %14 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %15 = icmp eq ptr %14, inttoptr (i64 -1 to ptr)
  %16 = select i1 %15, ptr null, ptr %14
  store ptr %16, ptr %10, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %22

18:
  %19 = load ptr, ptr @site, align 8
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load ptr, ptr %20, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %21, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

22:
  %23 = lshr i64 %6, 2
  %24 = load ptr, ptr %10, align 8
  %25 = and i64 %23, 1048575
  %26 = getelementptr inbounds nuw %struct.Word, ptr %24, i64 %25
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 18
  store i8 6, ptr %27, align 2
  %28 = add nuw nsw i64 %4, 4
  %29 = icmp eq i64 %4, 0
  br i1 %29, label %3, label %30

30:
  %31 = ptrtoint ptr %0 to i64
  %32 = load ptr, ptr @leaves, align 8
  %33 = lshr i64 %31, 22
  %34 = and i64 %33, 67108863
  %35 = getelementptr inbounds nuw ptr, ptr %32, i64 %34
  %36 = load ptr, ptr %35, align 8
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %47

38:
  %39 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %40 = icmp eq ptr %39, inttoptr (i64 -1 to ptr)
  %41 = select i1 %40, ptr null, ptr %39
  store ptr %41, ptr %35, align 8
  %42 = icmp eq ptr %41, null
  br i1 %42, label %43, label %47

43:
  %44 = load ptr, ptr @site, align 8
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 8
  %46 = load ptr, ptr %45, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %46, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

47:
  %48 = lshr i64 %31, 2
  %49 = load ptr, ptr %35, align 8
  %50 = and i64 %48, 1048575
  %51 = getelementptr inbounds nuw %struct.Word, ptr %49, i64 %50
  store ptr %1, ptr %51, align 8
  %52 = ptrtoint ptr %1 to i64
  %53 = lshr i64 %52, 48
  %54 = load i16, ptr @tag_count, align 4
  %55 = zext i16 %54 to i64
  %56 = icmp samesign ugt i64 %53, %55
  %57 = and i64 %52, -281474976710656
  %58 = select i1 %56, i64 0, i64 %57
  %59 = xor i64 %58, %52
  %60 = inttoptr i64 %59 to ptr
  ret ptr %60
}

define void @enzyme.check.copy(ptr %0, ptr %1, i64 %2) {
  %4 = ptrtoint ptr %0 to i64
  %5 = lshr i64 %4, 48
  %6 = load i16, ptr @tag_count, align 4
  %7 = zext i16 %6 to i64
  %8 = icmp samesign ugt i64 %5, %7
  %9 = and i64 %4, -281474976710656
  %10 = select i1 %8, i64 0, i64 %9
  %11 = xor i64 %10, %4
  %12 = ptrtoint ptr %1 to i64
  %13 = lshr i64 %12, 48
  %14 = icmp samesign ugt i64 %13, %7
  %15 = and i64 %12, -281474976710656
  %16 = select i1 %14, i64 0, i64 %15
  %17 = xor i64 %16, %12
  %18 = icmp ugt i64 %11, %17
  %19 = lshr i64 %2, 2
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %23, label %21

21:
  %22 = add nsw i64 %5, -1
  br label %24

23:
  ret void

24:
  %25 = phi i64 [ 0, %21 ], [ %91, %90 ]
  %26 = xor i64 %25, -1
  %27 = add nsw i64 %19, %26
  %28 = select i1 %18, i64 %27, i64 %25
  %29 = shl i64 %28, 2
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 %29
  %31 = ptrtoint ptr %30 to i64
  %32 = load ptr, ptr @leaves, align 8
  %33 = lshr i64 %31, 22
  %34 = and i64 %33, 67108863
  %35 = getelementptr inbounds nuw ptr, ptr %32, i64 %34
  %36 = load ptr, ptr %35, align 8
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %47

38:
  %39 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %40 = icmp eq ptr %39, inttoptr (i64 -1 to ptr)
  %41 = select i1 %40, ptr null, ptr %39
  store ptr %41, ptr %35, align 8
  %42 = icmp eq ptr %41, null
  br i1 %42, label %43, label %47

43:
  %44 = load ptr, ptr @site, align 8
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 8
  %46 = load ptr, ptr %45, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %46, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

47:
  %48 = lshr i64 %31, 2
  %49 = load ptr, ptr %35, align 8
  %50 = and i64 %48, 1048575
  %51 = getelementptr inbounds nuw %struct.Word, ptr %49, i64 %50
  %52 = load ptr, ptr %51, align 8
  %53 = getelementptr inbounds nuw i8, ptr %51, i64 18
  %54 = load i8, ptr %53, align 2
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 %29
  %56 = ptrtoint ptr %55 to i64
  %57 = load ptr, ptr @leaves, align 8
  %58 = lshr i64 %56, 22
  %59 = and i64 %58, 67108863
  %60 = getelementptr inbounds nuw ptr, ptr %57, i64 %59
  %61 = load ptr, ptr %60, align 8
  %62 = icmp eq ptr %61, null
  br i1 %62, label %63, label %72

63:
  %64 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %65 = icmp eq ptr %64, inttoptr (i64 -1 to ptr)
  %66 = select i1 %65, ptr null, ptr %64
  store ptr %66, ptr %60, align 8
  %67 = icmp eq ptr %66, null
  br i1 %67, label %68, label %72

68:
  %69 = load ptr, ptr @site, align 8
  %70 = getelementptr inbounds nuw i8, ptr %69, i64 8
  %71 = load ptr, ptr %70, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %71, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

72:
  %73 = lshr i64 %56, 2
  %74 = load ptr, ptr %60, align 8
  %75 = and i64 %73, 1048575
  %76 = getelementptr inbounds nuw %struct.Word, ptr %74, i64 %75
  %77 = icmp eq i8 %54, 0
  %78 = select i1 %77, ptr %30, ptr %52
  store ptr %78, ptr %76, align 8
  %79 = select i1 %77, i8 5, i8 %54
  %80 = getelementptr inbounds nuw i8, ptr %76, i64 18
  store i8 %79, ptr %80, align 2
  %81 = load i16, ptr @tag_count, align 4
  %82 = zext i16 %81 to i64
  %83 = icmp ult i64 %22, %82
  %84 = add i8 %54, -1
  %85 = icmp ult i8 %84, 4
  %86 = select i1 %83, i1 %85, i1 false
  br i1 %86, label %87, label %90

87:
  %88 = zext nneg i8 %54 to i32
  %89 = call fastcc ptr @cell_at(ptr %55, i32 %88)
  br label %90

90:
  %91 = add nuw nsw i64 %25, 1
  %92 = icmp eq i64 %91, %19
  br i1 %92, label %23, label %24
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

define void @enzyme.check.send_by_value(i64 %0, ptr %1) #5 {
  %3 = and i64 %0, 255
  %4 = getelementptr inbounds nuw ptr, ptr @by_value, i64 %3
  store ptr %1, ptr %4, align 8
  ret void
}

define void @enzyme.check.receive_by_value(i64 %0, ptr %1, i64 %2) {
  %4 = and i64 %0, 255
  %5 = getelementptr inbounds nuw ptr, ptr @by_value, i64 %4
  %6 = load ptr, ptr %5, align 8
  call void @enzyme.check.copy(ptr %1, ptr %6, i64 %2)
  ret void
}

define ptr @enzyme.check.hand_over(ptr %0) #3 {
  %2 = load ptr, ptr @tags, align 8
  %3 = ptrtoint ptr %0 to i64
  %4 = lshr i64 %3, 48
  %5 = load i16, ptr @tag_count, align 4
  %6 = zext i16 %5 to i64
  %7 = icmp samesign ugt i64 %4, %6
  %8 = select i1 %7, i64 0, i64 %4
  %9 = getelementptr inbounds nuw %struct.Tag, ptr %2, i64 %8
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i8 1, ptr %10, align 8
  %11 = and i64 %3, -281474976710656
  %12 = select i1 %7, i64 0, i64 %11
  %13 = xor i64 %12, %3
  %14 = inttoptr i64 %13 to ptr
  ret ptr %14
}

define ptr @enzyme.check.release(ptr %0) #6 {
  %2 = load ptr, ptr @tags, align 8
  %3 = ptrtoint ptr %0 to i64
  %4 = lshr i64 %3, 48
  %5 = load i16, ptr @tag_count, align 4
  %6 = zext i16 %5 to i64
  %7 = icmp samesign ugt i64 %4, %6
  %8 = select i1 %7, i64 0, i64 %4
  %9 = getelementptr inbounds nuw %struct.Tag, ptr %2, i64 %8
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %11 = load ptr, ptr %10, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %19, label %13

13:
  %14 = and i64 %3, -281474976710656
  %15 = select i1 %7, i64 0, i64 %14
  %16 = xor i64 %15, %3
  %17 = inttoptr i64 %16 to ptr
  %18 = icmp ugt ptr %11, %17
  br i1 %18, label %19, label %24

19:
  %20 = and i64 %3, -281474976710656
  %21 = select i1 %7, i64 0, i64 %20
  %22 = xor i64 %21, %3
  %23 = inttoptr i64 %22 to ptr
  store ptr %23, ptr %10, align 8
  br label %24

24:
  %25 = and i64 %3, -281474976710656
  %26 = select i1 %7, i64 0, i64 %25
  %27 = xor i64 %26, %3
  %28 = inttoptr i64 %27 to ptr
  ret ptr %28
}

define i32 @enzyme.check.decide(i32 %0, ptr %1) #7 {
  %3 = load i32, ptr @deciding, align 4
  %4 = icmp eq i32 %3, 0
  %5 = load i64, ptr @decided, align 8
  %6 = icmp eq i64 %5, 4194304
  %7 = select i1 %4, i1 true, i1 %6
  br i1 %7, label %41, label %8

8:
  %9 = load ptr, ptr @shared, align 8
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 671092848
  %11 = add nsw i64 %5, 1
  store i64 %11, ptr @decided, align 8
  %12 = getelementptr inbounds %struct.Decision, ptr %10, i64 %5
  %13 = icmp eq i32 %3, 1
  br i1 %13, label %14, label %17

14:
  store ptr %1, ptr %12, align 8
  %15 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i32 %0, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %12, i64 12
  store i32 0, ptr %16, align 4
  br label %17

17:
  %18 = load ptr, ptr %12, align 8
  %19 = icmp eq ptr %18, %1
  br i1 %19, label %21, label %20

20:
  store i32 0, ptr @deciding, align 4
  br label %41

21:
  %22 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %23 = load i32, ptr %22, align 8
  %24 = icmp eq i32 %23, %0
  br i1 %24, label %39, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %9, i64 4168
  br label %27

27:
  %28 = phi i64 [ 0, %25 ], [ %36, %33 ]
  %29 = getelementptr inbounds nuw ptr, ptr %26, i64 %28
  %30 = load ptr, ptr %29, align 8
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %33

32:
  store ptr %1, ptr %29, align 8
  br label %33

33:
  %34 = load ptr, ptr %29, align 8
  %35 = icmp eq ptr %34, %1
  %36 = add nuw nsw i64 %28, 1
  %37 = icmp eq i64 %36, 4
  %38 = select i1 %35, i1 true, i1 %37
  br i1 %38, label %39, label %27

39:
  %40 = load i32, ptr %22, align 8
  br label %41

41:
  %42 = phi i32 [ %0, %2 ], [ %0, %20 ], [ %40, %39 ]
  ret i32 %42
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #8

define void @enzyme.check.run(ptr %0, ptr %1) #9 {
  %3 = alloca %struct.rusage, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %5 = load atomic i64, ptr %4 monotonic, align 8
  %6 = load i8, ptr @enzyme.check.is_checking, align 1
  %7 = trunc nuw i8 %6 to i1
  %8 = and i64 %5, 2
  %9 = icmp ne i64 %8, 0
  %10 = select i1 %7, i1 true, i1 %9
  br i1 %10, label %80, label %11

11:
  %12 = call ptr @__errno_location() #28
  %13 = load i32, ptr %12, align 4
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %15 = atomicrmw add ptr %14, i64 1 monotonic, align 8
  %16 = add i64 %15, 1
  %17 = call ptr @getenv(ptr nonnull @.str) #26
  %18 = icmp eq ptr %17, null
  br i1 %18, label %25, label %19

19:
  %20 = load i8, ptr %17, align 1
  %21 = icmp eq i8 %20, 0
  br i1 %21, label %25, label %22

22:
  %23 = call i64 @strtoul(ptr nonnull captures(none) %17, ptr null, i32 10)
  %24 = icmp ugt i64 %16, %23
  br i1 %24, label %79, label %25

25:
  %26 = call ptr @mmap(ptr null, i64 738201712, i32 3, i32 16417, i32 -1, i64 0) #26
  %27 = icmp eq ptr %26, inttoptr (i64 -1 to ptr)
  %28 = select i1 %27, ptr null, ptr %26
  %29 = icmp eq ptr %28, null
  br i1 %29, label %46, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %26, i64 16
  store i64 %5, ptr %31, align 16
  %32 = icmp eq ptr @__libc_single_threaded, null
  br i1 %32, label %38, label %33

33:
  %34 = load i8, ptr @__libc_single_threaded, align 1
  %35 = icmp eq i8 %34, 0
  br i1 %35, label %38, label %36

36:
  %37 = call i64 (i64, ...) @syscall(i64 220, i64 0, i64 0, i64 0, i64 0, i64 0) #26
  br label %41

38:
  %39 = call i32 @fork() #26
  %40 = sext i32 %39 to i64
  br label %41

41:
  %42 = phi i64 [ %37, %36 ], [ %40, %38 ]
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %44, label %46

44:
  %45 = call i64 (i64, ...) @syscall(i64 167, i32 1, i32 9) #26
  br label %46

46:
  %47 = phi i64 [ -1, %25 ], [ %42, %41 ], [ 0, %44 ]
  %48 = icmp eq i64 %47, 0
  br i1 %48, label %49, label %50

49:
  store ptr %0, ptr @site, align 8
  store ptr %28, ptr @shared, align 8
  store ptr %1, ptr @packed, align 8
  call fastcc void @check_in_child(i64 %16)
  call void @_exit(i32 0) #27
  unreachable

50:
  %51 = icmp sgt i64 %47, 0
  br i1 %51, label %52, label %69

52:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #26
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(144) %3, i8 0, i64 144, i1 false)
  br label %53

53:
  %54 = call i64 (i64, ...) @syscall(i64 260, i64 range(i64 1, -9223372036854775808) %47, ptr null, i32 1073741824, ptr nonnull %3) #26
  %55 = icmp slt i64 %54, 0
  br i1 %55, label %56, label %59

56:
  %57 = load i32, ptr %12, align 4
  %58 = icmp eq i32 %57, 4
  br i1 %58, label %53, label %59

59:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #26
  %60 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %61 = load i64, ptr %60, align 16
  %62 = atomicrmw or ptr %4, i64 %61 monotonic, align 8
  %63 = getelementptr inbounds nuw i8, ptr %26, i64 64
  %64 = load i64, ptr %63, align 16
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %76, label %66

66:
  %67 = getelementptr inbounds nuw i8, ptr %26, i64 72
  %68 = call i64 (i64, ...) @syscall(i64 64, i32 2, ptr nonnull %67, i64 %64) #26
  br label %76

69:
  %70 = atomicrmw or ptr %4, i64 16 monotonic, align 8
  %71 = and i64 %70, 16
  %72 = icmp eq i64 %71, 0
  br i1 %72, label %73, label %76

73:
  %74 = load ptr, ptr %0, align 8
  %75 = call i32 (i32, ptr, ...) @dprintf(i32 2, ptr nonnull @.str.1, ptr %74)
  br label %76

76:
  br i1 %29, label %79, label %77

77:
  %78 = call i32 @munmap(ptr nonnull %26, i64 738201712) #26
  br label %79

79:
  store i32 %13, ptr %12, align 4
  br label %80

80:
  ret void
}

declare ptr @__errno_location() #10

declare ptr @getenv(ptr captures(none)) #11

declare i64 @strtoul(ptr readonly, ptr captures(none), i32 noundef) #12

define internal fastcc void @check_in_child(i64 %0) unnamed_addr {
  %2 = alloca %struct.sock_fprog, align 8
  %3 = alloca %struct.rlimit, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca %struct.sigaction, align 8
  %8 = alloca %struct.__sigset_t, align 8
  %9 = alloca %struct.rlimit, align 8
  store i8 1, ptr @enzyme.check.is_checking, align 1
  store i64 %0, ptr @random_state, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #26
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(152) %7, ptr nonnull align 8 dereferenceable(152) @__const.isolate.action, i64 152, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #26
  %10 = call i32 @sigfillset(ptr nonnull %8) #26
  br label %60

11:
  %12 = call i32 @sigprocmask(i32 2, ptr nonnull %8, ptr null) #26
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %9, i8 0, i64 16, i1 false)
  %13 = call i32 @setrlimit(i32 4, ptr nonnull %9) #26
  %14 = call noalias ptr @fopen(ptr nonnull @.str.15, ptr nonnull @.str.16)
  %15 = icmp eq ptr %14, null
  br i1 %15, label %97, label %16

16:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #26
  store ptr null, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #26
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #26
  store i64 0, ptr %6, align 8
  %17 = call i64 @__getdelim(ptr nonnull %4, ptr nonnull %6, i32 10, ptr nonnull %14)
  %18 = icmp slt i64 %17, 1
  br i1 %18, label %57, label %19

19:
  %20 = load ptr, ptr %4, align 8
  %21 = call i64 @strtoul(ptr %20, ptr nonnull %5, i32 16)
  %22 = inttoptr i64 %21 to ptr
  %23 = load ptr, ptr %5, align 8
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 1
  %25 = call i64 @strtoul(ptr nonnull %24, ptr nonnull %5, i32 16)
  %26 = load ptr, ptr %5, align 8
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 1
  %28 = load i8, ptr %27, align 1
  %29 = icmp eq i8 %28, 114
  br i1 %29, label %30, label %51

30:
  %31 = getelementptr inbounds nuw i8, ptr %26, i64 2
  %32 = load i8, ptr %31, align 1
  %33 = icmp eq i8 %32, 119
  br i1 %33, label %34, label %51

34:
  %35 = getelementptr inbounds nuw i8, ptr %26, i64 4
  %36 = load i8, ptr %35, align 1
  %37 = icmp ne i8 %36, 115
  %38 = load ptr, ptr @shared, align 8
  %39 = icmp eq ptr %38, %22
  %40 = select i1 %37, i1 true, i1 %39
  br i1 %40, label %51, label %41

41:
  %42 = sub i64 %25, %21
  %43 = call ptr @mmap(ptr null, i64 %42, i32 3, i32 16418, i32 -1, i64 0) #26
  %44 = ptrtoint ptr %43 to i64
  %45 = add i64 %44, -1
  %46 = icmp ult i64 %45, -2
  br i1 %46, label %47, label %51

47:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %43, ptr align 1 %22, i64 %42, i1 false)
  %48 = call ptr (ptr, i64, i64, i32, ...) @mremap(ptr nonnull %43, i64 %42, i64 %42, i32 3, ptr %22) #26
  %49 = icmp eq ptr %48, inttoptr (i64 -1 to ptr)
  %50 = zext i1 %49 to i32
  br label %51

51:
  %52 = phi i32 [ 3, %19 ], [ 3, %34 ], [ 3, %30 ], [ %50, %47 ], [ 1, %41 ]
  switch i32 %52, label %56 [
    i32 0, label %53
    i32 3, label %53
  ]

53:
  %54 = call i64 @__getdelim(ptr nonnull %4, ptr nonnull %6, i32 10, ptr nonnull %14)
  %55 = icmp slt i64 %54, 1
  br i1 %55, label %57, label %19

56:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #26
  br label %97

57:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #26
  %58 = call i32 @fclose(ptr nonnull %14)
  %59 = icmp eq i32 %58, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #26
  br i1 %59, label %68, label %97

60:
  %61 = phi i64 [ 0, %1 ], [ %66, %60 ]
  %62 = getelementptr inbounds nuw i32, ptr @isolate.endings, i64 %61
  %63 = load i32, ptr %62, align 4
  %64 = call i32 @sigaction(i32 %63, ptr nonnull %7, ptr null) #26
  %65 = call i32 @sigdelset(ptr nonnull %8, i32 %63) #26
  %66 = add nuw nsw i64 %61, 1
  %67 = icmp eq i64 %66, 8
  br i1 %67, label %11, label %60

68:
  %69 = call i64 (i64, ...) @syscall(i64 56, i32 -100, ptr nonnull @.str.17, i32 1) #26
  %70 = icmp sgt i64 %69, -1
  br i1 %70, label %71, label %97

71:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #26
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %3, ptr nonnull align 8 dereferenceable(16) @__const.discard_output.most, i64 16, i1 false)
  %72 = call i64 (i64, ...) @syscall(i64 436, i32 1024, i32 -1, i32 0) #26
  %73 = icmp eq i64 %72, 0
  br i1 %73, label %76, label %74

74:
  %75 = call i32 @getrlimit(i32 7, ptr nonnull %3) #26
  br label %76

76:
  %77 = load i64, ptr %3, align 8
  %78 = icmp sgt i64 %77, 0
  br i1 %78, label %82, label %79

79:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #26
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #26
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %2, ptr nonnull align 8 dereferenceable(16) @__const.forbid_system_calls.filter, i64 16, i1 false)
  %80 = call i32 (i32, ...) @prctl(i32 38, i32 1, i32 0, i32 0, i32 0) #26
  %81 = icmp eq i32 %80, 0
  br i1 %81, label %94, label %98

82:
  %83 = phi i64 [ %91, %90 ], [ 0, %76 ]
  %84 = icmp eq i64 %83, %69
  br i1 %84, label %90, label %85

85:
  %86 = call i64 (i64, ...) @syscall(i64 25, i64 %83, i32 1) #26
  %87 = icmp sgt i64 %86, -1
  br i1 %87, label %88, label %90

88:
  %89 = call i64 (i64, ...) @syscall(i64 24, i64 %69, i64 %83, i64 0) #26
  br label %90

90:
  %91 = add nuw nsw i64 %83, 1
  %92 = load i64, ptr %3, align 8
  %93 = icmp slt i64 %91, %92
  br i1 %93, label %82, label %79

94:
  %95 = call i32 (i32, ...) @prctl(i32 22, i32 2, ptr nonnull %2) #26
  %96 = icmp eq i32 %95, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br i1 %96, label %103, label %99

97:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br label %99

98:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br label %99

99:
  %100 = load ptr, ptr @site, align 8
  %101 = getelementptr inbounds nuw i8, ptr %100, i64 8
  %102 = load ptr, ptr %101, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.12, ptr %102)
  br label %378

103:
  %104 = load ptr, ptr @shared, align 8
  %105 = getelementptr inbounds nuw i8, ptr %104, i64 16
  %106 = load i64, ptr %105, align 16
  %107 = and i64 %106, -2
  store i64 %107, ptr %105, align 16
  store i64 0, ptr @lane, align 8
  %108 = load ptr, ptr @site, align 8
  %109 = getelementptr inbounds nuw i8, ptr %108, i64 56
  %110 = load i64, ptr %109, align 8
  %111 = icmp sgt i64 %110, 0
  br i1 %111, label %112, label %356

112:
  %113 = load ptr, ptr @shared, align 8
  %114 = getelementptr inbounds nuw i8, ptr %113, i64 16
  %115 = load i64, ptr %114, align 16
  %116 = and i64 %115, 2
  %117 = icmp eq i64 %116, 0
  br i1 %117, label %124, label %356

118:
  %119 = load ptr, ptr @shared, align 8
  %120 = getelementptr inbounds nuw i8, ptr %119, i64 16
  %121 = load i64, ptr %120, align 16
  %122 = and i64 %121, 2
  %123 = icmp eq i64 %122, 0
  br i1 %123, label %124, label %356

124:
  %125 = phi ptr [ %119, %118 ], [ %113, %112 ]
  %126 = getelementptr inbounds nuw i8, ptr %125, i64 8
  store i64 0, ptr %126, align 8
  %127 = getelementptr inbounds nuw i8, ptr %125, i64 40
  store i32 0, ptr %127, align 8
  %128 = getelementptr inbounds nuw i8, ptr %125, i64 32
  store i64 0, ptr %128, align 16
  %129 = call fastcc i1 @in_child(ptr nonnull @find_cells, fp128 0xL00000000000000000000000000000000, i64 0) #26
  %130 = load ptr, ptr @shared, align 8
  br i1 %129, label %141, label %131

131:
  %132 = getelementptr inbounds nuw i8, ptr %130, i64 8
  %133 = load i64, ptr %132, align 8
  %134 = icmp eq i64 %133, 0
  %135 = load ptr, ptr @site, align 8
  %136 = getelementptr inbounds nuw i8, ptr %135, i64 8
  %137 = load ptr, ptr %136, align 8
  br i1 %134, label %140, label %138

138:
  %139 = add nsw i64 %133, -1
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.28, ptr %137, i64 %139)
  br label %348

140:
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %137, ptr nonnull @.str.18)
  br label %348

141:
  %142 = getelementptr inbounds nuw i8, ptr %130, i64 16
  %143 = load i64, ptr %142, align 16
  %144 = and i64 %143, 2
  %145 = icmp eq i64 %144, 0
  br i1 %145, label %146, label %348

146:
  %147 = getelementptr inbounds nuw i8, ptr %130, i64 32
  %148 = load i64, ptr %147, align 16
  %149 = icmp sgt i64 %148, 0
  br i1 %149, label %150, label %152

150:
  %151 = getelementptr inbounds nuw i8, ptr %130, i64 4208
  br label %154

152:
  %153 = call fastcc i1 @in_child(ptr nonnull @evaluate, fp128 0xL00000000000000000000000000000000, i64 0) #26
  br i1 %153, label %247, label %236

154:
  %155 = phi ptr [ %229, %226 ], [ %151, %150 ]
  %156 = phi i64 [ %215, %226 ], [ 1, %150 ]
  %157 = phi i64 [ %186, %226 ], [ 1, %150 ]
  %158 = load ptr, ptr %155, align 16
  %159 = getelementptr inbounds nuw i8, ptr %155, i64 22
  %160 = load i8, ptr %159, align 2
  %161 = icmp eq i8 %160, 1
  %162 = icmp eq i8 %160, 2
  %163 = select i1 %162, i64 8, i64 16
  %164 = select i1 %161, i64 4, i64 %163
  %165 = ptrtoint ptr %158 to i64
  %166 = call i64 @sysconf(i32 30) #26
  %167 = sub nsw i64 0, %166
  %168 = and i64 %167, %165
  %169 = add i64 %165, -1
  %170 = add i64 %169, %164
  %171 = call i64 @sysconf(i32 30) #26
  %172 = sub nsw i64 0, %171
  %173 = and i64 %170, %172
  %174 = icmp eq i64 %168, %173
  %175 = icmp eq i64 %173, %157
  %176 = select i1 %174, i1 %175, i1 false
  br i1 %176, label %185, label %177

177:
  %178 = inttoptr i64 %168 to ptr
  %179 = sub i64 %173, %168
  %180 = call i64 @sysconf(i32 30) #26
  %181 = add i64 %179, %180
  %182 = call i32 @mprotect(ptr %178, i64 %181, i32 3) #26
  %183 = icmp eq i32 %182, 0
  %184 = select i1 %183, i64 %173, i64 %157
  br label %185

185:
  %186 = phi i64 [ %157, %154 ], [ %184, %177 ]
  %187 = getelementptr inbounds nuw i8, ptr %155, i64 8
  %188 = load ptr, ptr %187, align 8
  %189 = load i8, ptr %159, align 2
  %190 = icmp eq i8 %189, 1
  %191 = icmp eq i8 %189, 2
  %192 = select i1 %191, i64 8, i64 16
  %193 = select i1 %190, i64 4, i64 %192
  %194 = ptrtoint ptr %188 to i64
  %195 = call i64 @sysconf(i32 30) #26
  %196 = sub nsw i64 0, %195
  %197 = and i64 %196, %194
  %198 = add i64 %194, -1
  %199 = add i64 %198, %193
  %200 = call i64 @sysconf(i32 30) #26
  %201 = sub nsw i64 0, %200
  %202 = and i64 %199, %201
  %203 = icmp eq i64 %197, %202
  %204 = icmp eq i64 %202, %156
  %205 = select i1 %203, i1 %204, i1 false
  br i1 %205, label %214, label %206

206:
  %207 = inttoptr i64 %197 to ptr
  %208 = sub i64 %202, %197
  %209 = call i64 @sysconf(i32 30) #26
  %210 = add i64 %208, %209
  %211 = call i32 @mprotect(ptr %207, i64 %210, i32 3) #26
  %212 = icmp eq i32 %211, 0
  %213 = select i1 %212, i64 %202, i64 %156
  br label %214

214:
  %215 = phi i64 [ %156, %185 ], [ %213, %206 ]
  %216 = load ptr, ptr %155, align 16
  %217 = load i8, ptr %159, align 2
  switch i8 %217, label %224 [
    i8 1, label %218
    i8 2, label %221
  ]

218:
  %219 = load float, ptr %216, align 1
  %220 = fpext float %219 to fp128
  br label %226

221:
  %222 = load double, ptr %216, align 1
  %223 = fpext double %222 to fp128
  br label %226

224:
  %225 = load fp128, ptr %216, align 1
  br label %226

226:
  %227 = phi fp128 [ %220, %218 ], [ %223, %221 ], [ %225, %224 ]
  %228 = getelementptr inbounds nuw i8, ptr %155, i64 32
  store fp128 %227, ptr %228, align 16
  %229 = getelementptr inbounds nuw i8, ptr %155, i64 160
  %230 = load ptr, ptr @shared, align 8
  %231 = getelementptr inbounds nuw i8, ptr %230, i64 4208
  %232 = getelementptr inbounds nuw i8, ptr %230, i64 32
  %233 = load i64, ptr %232, align 16
  %234 = getelementptr inbounds %struct.Cell, ptr %231, i64 %233
  %235 = icmp ult ptr %229, %234
  br i1 %235, label %154, label %152

236:
  %237 = load ptr, ptr @shared, align 8
  %238 = getelementptr inbounds nuw i8, ptr %237, i64 8
  %239 = load i64, ptr %238, align 8
  %240 = icmp eq i64 %239, 0
  %241 = load ptr, ptr @site, align 8
  %242 = getelementptr inbounds nuw i8, ptr %241, i64 8
  %243 = load ptr, ptr %242, align 8
  br i1 %240, label %246, label %244

244:
  %245 = add nsw i64 %239, -1
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.28, ptr %243, i64 %245)
  br label %348

246:
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %243, ptr nonnull @.str.19)
  br label %348

247:
  %248 = load double, ptr @last_seconds, align 8
  %249 = fmul double %248, 2.000000e+01
  %250 = fadd double %249, 1.000000e+00
  %251 = fptosi double %250 to i64
  store i64 %251, ptr @patience, align 8
  %252 = load ptr, ptr @shared, align 8
  %253 = getelementptr inbounds nuw i8, ptr %252, i64 4208
  %254 = getelementptr inbounds nuw i8, ptr %252, i64 32
  %255 = load i64, ptr %254, align 16
  %256 = icmp sgt i64 %255, 0
  br i1 %256, label %262, label %257

257:
  %258 = load ptr, ptr @site, align 8
  %259 = getelementptr inbounds nuw i8, ptr %258, i64 64
  %260 = load i64, ptr %259, align 8
  %261 = icmp eq i64 %260, 0
  br i1 %261, label %282, label %284

262:
  %263 = phi ptr [ %278, %273 ], [ %253, %247 ]
  %264 = getelementptr inbounds nuw i8, ptr %263, i64 48
  %265 = load fp128, ptr %264, align 16
  %266 = call fp128 @llvm.fabs.f128(fp128 %265)
  %267 = fcmp ueq fp128 %266, 0xL00000000000000007FFF000000000000
  br i1 %267, label %273, label %268

268:
  %269 = getelementptr inbounds nuw i8, ptr %263, i64 32
  %270 = load fp128, ptr %269, align 16
  %271 = fcmp une fp128 %265, %270
  %272 = zext i1 %271 to i8
  br label %273

273:
  %274 = phi i8 [ 0, %262 ], [ %272, %268 ]
  %275 = getelementptr inbounds nuw i8, ptr %263, i64 24
  %276 = load i8, ptr %275, align 8
  %277 = or i8 %276, %274
  store i8 %277, ptr %275, align 8
  %278 = getelementptr inbounds nuw i8, ptr %263, i64 160
  %279 = load i64, ptr %254, align 16
  %280 = getelementptr inbounds %struct.Cell, ptr %253, i64 %279
  %281 = icmp ult ptr %278, %280
  br i1 %281, label %262, label %257

282:
  %283 = call fastcc i1 @in_child(ptr nonnull @find_more_outputs, fp128 0xL00000000000000003FF7000000000000, i64 %251) #26
  br label %284

284:
  %285 = call fastcc i1 @in_child(ptr nonnull @differentiate, fp128 0xL00000000000000000000000000000000, i64 0) #26
  br i1 %285, label %286, label %291

286:
  %287 = load ptr, ptr @site, align 8
  %288 = getelementptr inbounds nuw i8, ptr %287, i64 48
  %289 = load i64, ptr %288, align 8
  %290 = icmp sgt i64 %289, 0
  br i1 %290, label %322, label %348

291:
  %292 = load ptr, ptr @shared, align 8
  %293 = getelementptr inbounds nuw i8, ptr %292, i64 8
  %294 = load i64, ptr %293, align 8
  %295 = icmp eq i64 %294, 0
  br i1 %295, label %301, label %296

296:
  %297 = load ptr, ptr @site, align 8
  %298 = getelementptr inbounds nuw i8, ptr %297, i64 8
  %299 = load ptr, ptr %298, align 8
  %300 = add nsw i64 %294, -1
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.30, ptr %299, i64 %300)
  br label %348

301:
  %302 = getelementptr inbounds nuw i8, ptr %292, i64 40
  %303 = load i32, ptr %302, align 8
  %304 = icmp eq i32 %303, 0
  %305 = load ptr, ptr @site, align 8
  br i1 %304, label %319, label %306

306:
  %307 = getelementptr inbounds nuw i8, ptr %305, i64 40
  %308 = load ptr, ptr %307, align 8
  %309 = sext i32 %303 to i64
  %310 = getelementptr %struct.Argument, ptr %308, i64 %309
  %311 = getelementptr i8, ptr %310, i64 -40
  %312 = load ptr, ptr %311, align 8
  %313 = getelementptr inbounds nuw i8, ptr %305, i64 8
  %314 = load ptr, ptr %313, align 8
  %315 = getelementptr inbounds nuw i8, ptr %292, i64 48
  %316 = load ptr, ptr %315, align 16
  %317 = getelementptr inbounds nuw i8, ptr %292, i64 56
  %318 = load ptr, ptr %317, align 8
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.31, ptr %312, ptr %314, ptr %316, ptr %318)
  br label %348

319:
  %320 = getelementptr inbounds nuw i8, ptr %305, i64 8
  %321 = load ptr, ptr %320, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.32, ptr %321)
  br label %348

322:
  %323 = phi i64 [ %343, %342 ], [ 0, %286 ]
  %324 = phi ptr [ %344, %342 ], [ %287, %286 ]
  %325 = load ptr, ptr @shared, align 8
  %326 = getelementptr inbounds nuw i8, ptr %325, i64 16
  %327 = load i64, ptr %326, align 16
  %328 = and i64 %327, 2
  %329 = icmp eq i64 %328, 0
  br i1 %329, label %330, label %348

330:
  %331 = getelementptr inbounds nuw i8, ptr %324, i64 40
  %332 = load ptr, ptr %331, align 8
  %333 = getelementptr inbounds nuw %struct.Argument, ptr %332, i64 %323
  %334 = getelementptr inbounds nuw i8, ptr %333, i64 32
  %335 = load i64, ptr %334, align 8
  %336 = icmp eq i64 %335, 0
  br i1 %336, label %337, label %342

337:
  %338 = trunc nuw nsw i64 %323 to i32
  %339 = call fastcc i1 @compare(i32 %338, fp128 0xL00000000000000000000000000000000)
  br i1 %339, label %340, label %342

340:
  %341 = call fastcc i1 @compare(i32 %338, fp128 0xL00000000000000003FFF000000000000)
  br label %342

342:
  %343 = add nuw nsw i64 %323, 1
  %344 = load ptr, ptr @site, align 8
  %345 = getelementptr inbounds nuw i8, ptr %344, i64 48
  %346 = load i64, ptr %345, align 8
  %347 = icmp sgt i64 %346, %343
  br i1 %347, label %322, label %348

348:
  %349 = load i64, ptr @lane, align 8
  %350 = add nsw i64 %349, 1
  store i64 %350, ptr @lane, align 8
  %351 = load ptr, ptr @site, align 8
  %352 = getelementptr inbounds nuw i8, ptr %351, i64 56
  %353 = load i64, ptr %352, align 8
  %354 = icmp slt i64 %350, %353
  br i1 %354, label %118, label %355

355:
  br label %356

356:
  %357 = phi ptr [ %108, %103 ], [ %351, %355 ], [ %108, %112 ], [ %351, %118 ]
  %358 = load ptr, ptr @shared, align 8
  %359 = getelementptr inbounds nuw i8, ptr %358, i64 16
  %360 = load i64, ptr %359, align 16
  %361 = icmp eq i64 %360, %107
  br i1 %361, label %362, label %378

362:
  %363 = getelementptr inbounds nuw i8, ptr %358, i64 24
  %364 = load i64, ptr %363, align 8
  %365 = icmp ne i64 %364, 0
  %366 = and i64 %106, 1
  %367 = icmp eq i64 %366, 0
  %368 = select i1 %365, i1 %367, i1 false
  br i1 %368, label %369, label %372

369:
  %370 = getelementptr inbounds nuw i8, ptr %357, i64 8
  %371 = load ptr, ptr %370, align 8
  call void (i32, ptr, ...) @say(i32 0, ptr nonnull @.str.13, ptr %371)
  br label %378

372:
  %373 = icmp ne i64 %106, 0
  %374 = select i1 %365, i1 true, i1 %373
  br i1 %374, label %378, label %375

375:
  %376 = getelementptr inbounds nuw i8, ptr %357, i64 8
  %377 = load ptr, ptr %376, align 8
  call void (i32, ptr, ...) @say(i32 5, ptr nonnull @.str.14, ptr %377)
  br label %378

378:
  ret void
}

declare void @_exit(i32 noundef) #13

declare i64 @syscall(i64 noundef, ...) #14

declare i32 @dprintf(i32 noundef, ptr noundef, ...)

declare i32 @munmap(ptr noundef, i64 noundef) #14

define internal void @say(i32 range(i32 0, 8) %0, ptr readonly captures(none) %1, ...) unnamed_addr #16 {
  %3 = alloca [2048 x i8], align 1
  %4 = alloca %struct.__va_list, align 8
  %5 = alloca %struct.__va_list, align 8
  %6 = load ptr, ptr @shared, align 8
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %8 = load i64, ptr %7, align 16
  %9 = zext nneg i32 %0 to i64
  %10 = shl nuw nsw i64 1, %9
  %11 = and i64 %8, %10
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %13, label %40

13:
  %14 = shl nuw nsw i32 1, %0
  %15 = zext nneg i32 %14 to i64
  %16 = or i64 %8, %15
  store i64 %16, ptr %7, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #26
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #26
  call void @llvm.va_start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #26
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(32) %5, ptr nonnull align 8 dereferenceable(32) %4, i64 32, i1 false)
  %17 = call i32 @vsnprintf(ptr nonnull %3, i64 2048, ptr %1, ptr dead_on_return nonnull %5) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #26
  call void @llvm.va_end.p0(ptr %4)
  switch i32 %0, label %19 [
    i32 1, label %21
    i32 7, label %20
    i32 0, label %18
  ]

18:
  br label %21

19:
  br label %21

20:
  br label %21

21:
  %22 = phi ptr [ @.str.5, %13 ], [ @.str.8, %19 ], [ @.str.6, %20 ], [ @.str.7, %18 ]
  %23 = load ptr, ptr @shared, align 8
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 64
  %25 = load i64, ptr %24, align 16
  %26 = sub i64 4096, %25
  %27 = getelementptr inbounds nuw i8, ptr %23, i64 72
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 %25
  %29 = load ptr, ptr @site, align 8
  %30 = load ptr, ptr %29, align 8
  %31 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull %28, i64 %26, ptr nonnull @.str.9, ptr %30, ptr nonnull %22, ptr nonnull %3) #26
  %32 = sext i32 %31 to i64
  %33 = icmp ugt i64 %26, %32
  %34 = sub i64 4095, %25
  %35 = select i1 %33, i64 %32, i64 %34
  %36 = load ptr, ptr @shared, align 8
  %37 = getelementptr inbounds nuw i8, ptr %36, i64 64
  %38 = load i64, ptr %37, align 16
  %39 = add i64 %35, %38
  store i64 %39, ptr %37, align 16
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #26
  br label %40

40:
  ret void
}

declare void @llvm.va_start.p0(ptr) #17

declare i32 @vsnprintf(ptr captures(none), i64 noundef, ptr readonly captures(none), ptr dead_on_return noundef) #18

declare void @llvm.va_end.p0(ptr) #17

declare i32 @snprintf(ptr noalias writeonly captures(none), i64 noundef, ptr readonly captures(none), ...) #18

declare i64 @sysconf(i32 noundef) #14

declare i32 @mprotect(ptr noundef, i64 noundef, i32 noundef) #14

declare ptr @mmap(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i64 noundef) #14

declare i32 @fork() #18

define internal void @on_signal(i32 %0, ptr readonly captures(none) %1, ptr readnone captures(none) %2) #19 {
  %4 = icmp eq i32 %0, 31
  br i1 %4, label %5, label %14

5:
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %7 = load i32, ptr %6, align 8
  %8 = icmp eq i32 %7, 131
  br i1 %8, label %14, label %9

9:
  %10 = add nsw i32 %7, 1
  %11 = sext i32 %10 to i64
  %12 = load ptr, ptr @shared, align 8
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i64 %11, ptr %13, align 8
  br label %14

14:
  call void @_exit(i32 1) #27
  unreachable
}

declare i32 @sigfillset(ptr noundef) #14

declare i32 @sigaction(i32 noundef, ptr noundef, ptr noundef) #14

declare i32 @sigdelset(ptr noundef, i32 noundef) #14

declare i32 @sigprocmask(i32 noundef, ptr noundef, ptr noundef) #14

declare i32 @setrlimit(i32 noundef, ptr noundef) #14

declare noalias ptr @fopen(ptr readonly captures(none), ptr readonly captures(none)) #18

declare ptr @mremap(ptr noundef, i64 noundef, i64 noundef, i32 noundef, ...) #14

declare i32 @fclose(ptr captures(none)) #18

declare i64 @__getdelim(ptr noundef, ptr noundef, i32 noundef, ptr noundef)

declare i32 @getrlimit(i32 noundef, ptr noundef) #14

declare i32 @prctl(i32 noundef, ...) #14

define internal fastcc i1 @in_child(ptr readonly captures(none) %0, fp128 %1, i64 %2) unnamed_addr #20 {
  %4 = alloca %struct.rusage, align 8
  %5 = alloca %struct.itimerval, align 8
  %6 = load ptr, ptr @shared, align 8
  store i8 0, ptr %6, align 16
  %7 = call i64 (i64, ...) @syscall(i64 220, i64 0, i64 0, i64 0, i64 0, i64 0) #26
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %9, label %17

9:
  %10 = call i64 (i64, ...) @syscall(i64 167, i32 1, i32 9) #26
  %11 = icmp eq i64 %2, 0
  br i1 %11, label %15, label %12

12:
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %5, i8 0, i64 32, i1 false)
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i64 %2, ptr %13, align 8
  %14 = call i32 @setitimer(i32 2, ptr nonnull %5, ptr null) #26
  br label %15

15:
  call void %0(fp128 %1) #26
  %16 = load ptr, ptr @shared, align 8
  store i8 1, ptr %16, align 16
  call void @_exit(i32 0) #29
  unreachable

17:
  %18 = icmp sgt i64 %7, 0
  br i1 %18, label %19, label %41

19:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #26
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(144) %4, i8 0, i64 144, i1 false)
  br label %20

20:
  %21 = call i64 (i64, ...) @syscall(i64 260, i64 range(i64 1, -9223372036854775808) %7, ptr null, i32 1073741824, ptr nonnull %4) #26
  %22 = icmp slt i64 %21, 0
  br i1 %22, label %23, label %27

23:
  %24 = call ptr @__errno_location() #28
  %25 = load i32, ptr %24, align 4
  %26 = icmp eq i32 %25, 4
  br i1 %26, label %20, label %27

27:
  %28 = load i64, ptr %4, align 8
  %29 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %30 = load i64, ptr %29, align 8
  %31 = add nsw i64 %30, %28
  %32 = sitofp i64 %31 to double
  %33 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %36 = load i64, ptr %35, align 8
  %37 = add nsw i64 %36, %34
  %38 = sitofp i64 %37 to double
  %39 = fmul double %38, 0x3EB0C6F7A0B5ED8D
  %40 = fadd double %39, %32
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #26
  store double %40, ptr @last_seconds, align 8
  br label %41

41:
  %42 = load ptr, ptr @shared, align 8
  %43 = load i8, ptr %42, align 16
  %44 = trunc nuw i8 %43 to i1
  ret i1 %44
}

define internal void @find_cells(fp128 %0) {
  call fastcc void @start_trace()
  %2 = load ptr, ptr @site, align 8
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %4 = load i64, ptr %3, align 8
  %5 = icmp sgt i64 %4, 0
  br i1 %5, label %6, label %44

6:
  %7 = phi i64 [ %39, %6 ], [ 0, %1 ]
  %8 = phi ptr [ %40, %6 ], [ %2, %1 ]
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw %struct.Argument, ptr %10, i64 %7
  %12 = load ptr, ptr @packed, align 8
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr inbounds i8, ptr %12, i64 %14
  %16 = load ptr, ptr %15, align 8
  %17 = ptrtoint ptr %16 to i64
  %18 = lshr i64 %17, 48
  %19 = load i16, ptr @tag_count, align 4
  %20 = zext i16 %19 to i64
  %21 = icmp samesign ugt i64 %18, %20
  %22 = and i64 %17, -281474976710656
  %23 = select i1 %21, i64 0, i64 %22
  %24 = xor i64 %23, %17
  %25 = inttoptr i64 %24 to ptr
  %26 = load i64, ptr @lane, align 8
  %27 = getelementptr ptr, ptr %15, i64 %26
  %28 = getelementptr i8, ptr %27, i64 8
  %29 = load ptr, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %31 = load i64, ptr %30, align 8
  %32 = icmp slt i64 %31, 0
  %33 = trunc nuw nsw i64 %7 to i32
  %34 = select i1 %32, i32 %33, i32 -1
  %35 = call fastcc ptr @tagged(ptr %25, ptr %29, i32 %34, i1 false)
  %36 = load ptr, ptr @packed, align 8
  %37 = load i64, ptr %13, align 8
  %38 = getelementptr inbounds i8, ptr %36, i64 %37
  store ptr %35, ptr %38, align 8
  %39 = add nuw nsw i64 %7, 1
  %40 = load ptr, ptr @site, align 8
  %41 = getelementptr inbounds nuw i8, ptr %40, i64 48
  %42 = load i64, ptr %41, align 8
  %43 = icmp sgt i64 %42, %39
  br i1 %43, label %6, label %44

44:
  %45 = phi ptr [ %2, %1 ], [ %40, %6 ]
  %46 = getelementptr inbounds nuw i8, ptr %45, i64 24
  %47 = load ptr, ptr %46, align 8
  %48 = load ptr, ptr @packed, align 8
  call void %47(ptr %48)
  %49 = load ptr, ptr @shared, align 8
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 4208
  %51 = getelementptr inbounds nuw i8, ptr %49, i64 32
  %52 = load i64, ptr %51, align 16
  %53 = icmp sgt i64 %52, 0
  br i1 %53, label %54, label %56

54:
  %55 = getelementptr inbounds nuw i8, ptr %49, i64 4208
  br label %64

56:
  %57 = phi ptr [ %50, %44 ], [ %120, %104 ]
  %58 = load ptr, ptr @shared, align 8
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 4208
  %60 = getelementptr inbounds nuw i8, ptr %58, i64 32
  %61 = load i64, ptr %60, align 16
  %62 = getelementptr inbounds %struct.Cell, ptr %59, i64 %61
  %63 = icmp ult ptr %57, %62
  br i1 %63, label %131, label %125

64:
  %65 = phi ptr [ %118, %104 ], [ %55, %54 ]
  %66 = load ptr, ptr %65, align 16
  %67 = ptrtoint ptr %66 to i64
  %68 = load ptr, ptr @leaves, align 8
  %69 = lshr i64 %67, 22
  %70 = and i64 %69, 67108863
  %71 = getelementptr inbounds nuw ptr, ptr %68, i64 %70
  %72 = load ptr, ptr %71, align 8
  %73 = icmp eq ptr %72, null
  br i1 %73, label %74, label %83

74:
  %75 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %76 = icmp eq ptr %75, inttoptr (i64 -1 to ptr)
  %77 = select i1 %76, ptr null, ptr %75
  store ptr %77, ptr %71, align 8
  %78 = icmp eq ptr %77, null
  br i1 %78, label %79, label %83

79:
  %80 = load ptr, ptr @site, align 8
  %81 = getelementptr inbounds nuw i8, ptr %80, i64 8
  %82 = load ptr, ptr %81, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %82, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

83:
  %84 = lshr i64 %67, 2
  %85 = load ptr, ptr %71, align 8
  %86 = and i64 %84, 1048575
  %87 = getelementptr inbounds nuw %struct.Word, ptr %85, i64 %86
  %88 = load ptr, ptr @tags, align 8
  %89 = getelementptr inbounds nuw i8, ptr %65, i64 20
  %90 = load i16, ptr %89, align 4
  %91 = zext i16 %90 to i64
  %92 = getelementptr inbounds nuw %struct.Tag, ptr %88, i64 %91
  %93 = getelementptr inbounds nuw i8, ptr %92, i64 16
  %94 = load ptr, ptr %93, align 8
  %95 = icmp eq ptr %94, null
  br i1 %95, label %99, label %96

96:
  %97 = load ptr, ptr %65, align 16
  %98 = icmp ugt ptr %94, %97
  br i1 %98, label %99, label %104

99:
  %100 = getelementptr inbounds nuw i8, ptr %87, i64 18
  %101 = load i8, ptr %100, align 2
  %102 = and i8 %101, -2
  %103 = icmp eq i8 %102, 6
  br label %104

104:
  %105 = phi i1 [ %103, %99 ], [ true, %96 ]
  %106 = getelementptr inbounds nuw i8, ptr %65, i64 25
  %107 = zext i1 %105 to i8
  store i8 %107, ptr %106, align 1
  %108 = getelementptr inbounds nuw i8, ptr %87, i64 18
  %109 = load i8, ptr %108, align 2
  %110 = icmp ne i8 %109, 0
  %111 = getelementptr inbounds nuw i8, ptr %65, i64 24
  %112 = zext i1 %110 to i8
  store i8 %112, ptr %111, align 8
  %113 = getelementptr inbounds nuw i8, ptr %87, i64 19
  %114 = load i8, ptr %113, align 1
  %115 = getelementptr inbounds nuw i8, ptr %65, i64 26
  %116 = load i8, ptr %115, align 2
  %117 = or i8 %116, %114
  store i8 %117, ptr %115, align 2
  %118 = getelementptr inbounds nuw i8, ptr %65, i64 160
  %119 = load ptr, ptr @shared, align 8
  %120 = getelementptr inbounds nuw i8, ptr %119, i64 4208
  %121 = getelementptr inbounds nuw i8, ptr %119, i64 32
  %122 = load i64, ptr %121, align 16
  %123 = getelementptr inbounds %struct.Cell, ptr %120, i64 %122
  %124 = icmp ult ptr %118, %123
  br i1 %124, label %64, label %56

125:
  %126 = phi ptr [ %58, %56 ], [ %344, %341 ]
  %127 = getelementptr inbounds nuw i8, ptr %126, i64 16
  %128 = load i64, ptr %127, align 16
  %129 = and i64 %128, 2
  %130 = icmp eq i64 %129, 0
  br i1 %130, label %350, label %478

131:
  %132 = phi ptr [ %343, %341 ], [ %57, %56 ]
  %133 = phi i64 [ %342, %341 ], [ 1, %56 ]
  %134 = getelementptr inbounds nuw i8, ptr %132, i64 25
  %135 = load i8, ptr %134, align 1
  %136 = trunc nuw i8 %135 to i1
  br i1 %136, label %341, label %137

137:
  %138 = getelementptr inbounds nuw i8, ptr %132, i64 8
  %139 = load ptr, ptr %138, align 8
  %140 = getelementptr inbounds nuw i8, ptr %132, i64 22
  %141 = load i8, ptr %140, align 2
  %142 = icmp eq i8 %141, 1
  %143 = icmp eq i8 %141, 2
  %144 = select i1 %143, i64 8, i64 16
  %145 = select i1 %142, i64 4, i64 %144
  %146 = ptrtoint ptr %139 to i64
  %147 = call i64 @sysconf(i32 30) #26
  %148 = sub nsw i64 0, %147
  %149 = and i64 %148, %146
  %150 = add i64 %146, -1
  %151 = add i64 %150, %145
  %152 = call i64 @sysconf(i32 30) #26
  %153 = sub nsw i64 0, %152
  %154 = and i64 %151, %153
  %155 = icmp eq i64 %149, %154
  %156 = icmp eq i64 %154, %133
  %157 = select i1 %155, i1 %156, i1 false
  br i1 %157, label %166, label %158

158:
  %159 = inttoptr i64 %149 to ptr
  %160 = sub i64 %154, %149
  %161 = call i64 @sysconf(i32 30) #26
  %162 = add i64 %160, %161
  %163 = call i32 @mprotect(ptr %159, i64 %162, i32 3) #26
  %164 = icmp eq i32 %163, 0
  %165 = select i1 %164, i64 %154, i64 %133
  br label %166

166:
  %167 = phi i64 [ %133, %137 ], [ %165, %158 ]
  %168 = phi i1 [ true, %137 ], [ %164, %158 ]
  br i1 %168, label %169, label %323

169:
  %170 = load ptr, ptr @site, align 8
  %171 = getelementptr inbounds nuw i8, ptr %170, i64 40
  %172 = load ptr, ptr %171, align 8
  %173 = getelementptr inbounds nuw i8, ptr %132, i64 16
  %174 = load i32, ptr %173, align 16
  %175 = sext i32 %174 to i64
  %176 = getelementptr inbounds %struct.Argument, ptr %172, i64 %175
  %177 = load ptr, ptr @packed, align 8
  %178 = getelementptr inbounds nuw i8, ptr %176, i64 8
  %179 = load i64, ptr %178, align 8
  %180 = getelementptr inbounds i8, ptr %177, i64 %179
  %181 = load ptr, ptr %180, align 8
  %182 = ptrtoint ptr %181 to i64
  %183 = lshr i64 %182, 48
  %184 = load i16, ptr @tag_count, align 4
  %185 = zext i16 %184 to i64
  %186 = icmp samesign ugt i64 %183, %185
  %187 = and i64 %182, -281474976710656
  %188 = select i1 %186, i64 0, i64 %187
  %189 = xor i64 %188, %182
  %190 = inttoptr i64 %189 to ptr
  %191 = getelementptr inbounds nuw i8, ptr %132, i64 20
  %192 = load i64, ptr @lane, align 8
  %193 = icmp eq i64 %192, 0
  br i1 %193, label %194, label %219

194:
  %195 = trunc nuw i64 %183 to i16
  %196 = select i1 %186, i16 0, i16 %195
  %197 = load i16, ptr %191, align 4
  %198 = icmp eq i16 %197, %196
  %199 = getelementptr inbounds nuw i8, ptr %176, i64 24
  %200 = load i64, ptr %199, align 8
  %201 = icmp ne i64 %200, 0
  %202 = select i1 %201, i1 %198, i1 false
  br i1 %202, label %203, label %219

203:
  %204 = load ptr, ptr %132, align 16
  %205 = load i8, ptr %140, align 2
  %206 = icmp eq i8 %205, 1
  %207 = icmp eq i8 %205, 2
  %208 = select i1 %207, i64 8, i64 16
  %209 = select i1 %206, i64 4, i64 %208
  %210 = getelementptr inbounds nuw i8, ptr %204, i64 %209
  %211 = getelementptr inbounds i8, ptr %190, i64 %200
  %212 = icmp ugt ptr %210, %211
  br i1 %212, label %213, label %219

213:
  %214 = load ptr, ptr %176, align 8
  %215 = getelementptr inbounds nuw i8, ptr %170, i64 8
  %216 = load ptr, ptr %215, align 8
  %217 = ptrtoint ptr %210 to i64
  %218 = sub i64 %217, %189
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.22, ptr %214, ptr %216, i64 %200, i64 %218)
  br label %219

219:
  %220 = load ptr, ptr %138, align 8
  %221 = load ptr, ptr @tags, align 8
  %222 = load i16, ptr %191, align 4
  %223 = zext i16 %222 to i64
  %224 = getelementptr inbounds nuw %struct.Tag, ptr %221, i64 %223
  %225 = getelementptr inbounds nuw i8, ptr %224, i64 24
  %226 = load ptr, ptr %225, align 8
  %227 = icmp eq ptr %220, %226
  br i1 %227, label %228, label %239

228:
  %229 = load ptr, ptr @site, align 8
  %230 = getelementptr inbounds nuw i8, ptr %229, i64 40
  %231 = load ptr, ptr %230, align 8
  %232 = load i32, ptr %173, align 16
  %233 = sext i32 %232 to i64
  %234 = getelementptr inbounds %struct.Argument, ptr %231, i64 %233
  %235 = load ptr, ptr %234, align 8
  %236 = getelementptr inbounds nuw i8, ptr %229, i64 8
  %237 = load ptr, ptr %236, align 8
  %238 = load ptr, ptr %132, align 16
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.23, ptr %235, ptr %237, ptr %220, ptr %238)
  br label %239

239:
  %240 = load ptr, ptr %138, align 8
  %241 = ptrtoint ptr %240 to i64
  %242 = load ptr, ptr @leaves, align 8
  %243 = lshr i64 %241, 22
  %244 = and i64 %243, 67108863
  %245 = getelementptr inbounds nuw ptr, ptr %242, i64 %244
  %246 = load ptr, ptr %245, align 8
  %247 = icmp eq ptr %246, null
  br i1 %247, label %248, label %257

248:
  %249 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #26
  %250 = icmp eq ptr %249, inttoptr (i64 -1 to ptr)
  %251 = select i1 %250, ptr null, ptr %249
  store ptr %251, ptr %245, align 8
  %252 = icmp eq ptr %251, null
  br i1 %252, label %253, label %257

253:
  %254 = load ptr, ptr @site, align 8
  %255 = getelementptr inbounds nuw i8, ptr %254, i64 8
  %256 = load ptr, ptr %255, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %256, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

257:
  %258 = lshr i64 %241, 2
  %259 = load ptr, ptr %245, align 8
  %260 = and i64 %258, 1048575
  %261 = getelementptr inbounds nuw %struct.Word, ptr %259, i64 %260
  %262 = getelementptr inbounds nuw i8, ptr %261, i64 12
  %263 = load i32, ptr %262, align 4
  %264 = icmp eq i32 %263, 0
  br i1 %264, label %265, label %268

265:
  %266 = getelementptr inbounds nuw i8, ptr %261, i64 8
  %267 = load i32, ptr %266, align 8
  br label %268

268:
  %269 = phi i32 [ %267, %265 ], [ %263, %257 ]
  %270 = icmp eq i32 %269, 0
  %271 = load ptr, ptr @shared, align 8
  %272 = zext i32 %269 to i64
  %273 = getelementptr inbounds nuw %struct.Cell, ptr %271, i64 %272
  br i1 %270, label %308, label %274

274:
  %275 = load ptr, ptr @site, align 8
  %276 = getelementptr inbounds nuw i8, ptr %275, i64 64
  %277 = load i64, ptr %276, align 8
  %278 = icmp eq i64 %277, 0
  br i1 %278, label %287, label %279

279:
  %280 = getelementptr inbounds nuw i8, ptr %132, i64 24
  %281 = load i8, ptr %280, align 8
  %282 = trunc nuw i8 %281 to i1
  br i1 %282, label %287, label %283

283:
  %284 = getelementptr inbounds nuw i8, ptr %273, i64 4072
  %285 = load i8, ptr %284, align 8
  %286 = trunc nuw i8 %285 to i1
  br i1 %286, label %287, label %303

287:
  %288 = getelementptr inbounds nuw i8, ptr %275, i64 40
  %289 = load ptr, ptr %288, align 8
  %290 = load i32, ptr %173, align 16
  %291 = sext i32 %290 to i64
  %292 = getelementptr inbounds %struct.Argument, ptr %289, i64 %291
  %293 = load ptr, ptr %292, align 8
  %294 = getelementptr inbounds nuw i8, ptr %275, i64 8
  %295 = load ptr, ptr %294, align 8
  %296 = select i1 %264, ptr @.str.26, ptr @.str.25
  %297 = getelementptr inbounds nuw i8, ptr %273, i64 4064
  %298 = load i32, ptr %297, align 16
  %299 = sext i32 %298 to i64
  %300 = getelementptr inbounds %struct.Argument, ptr %289, i64 %299
  %301 = load ptr, ptr %300, align 8
  %302 = load ptr, ptr %138, align 8
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.24, ptr %293, ptr %295, ptr nonnull %296, ptr %301, ptr %302)
  br label %303

303:
  %304 = load i32, ptr %262, align 4
  %305 = icmp eq i32 %304, 0
  br i1 %305, label %312, label %306

306:
  %307 = getelementptr inbounds nuw i8, ptr %273, i64 4074
  store i8 1, ptr %307, align 2
  br label %312

308:
  %309 = getelementptr inbounds nuw i8, ptr %261, i64 19
  %310 = load i8, ptr %309, align 1
  %311 = trunc nuw i8 %310 to i1
  br i1 %311, label %312, label %314

312:
  %313 = getelementptr inbounds nuw i8, ptr %132, i64 26
  store i8 1, ptr %313, align 2
  br label %314

314:
  %315 = load ptr, ptr @shared, align 8
  %316 = getelementptr inbounds nuw i8, ptr %315, i64 4208
  %317 = ptrtoint ptr %132 to i64
  %318 = ptrtoint ptr %316 to i64
  %319 = sub i64 %317, %318
  %320 = sdiv exact i64 %319, 160
  %321 = trunc i64 %320 to i32
  %322 = add i32 %321, 1
  store i32 %322, ptr %262, align 4
  br label %341

323:
  %324 = load ptr, ptr @shared, align 8
  %325 = getelementptr inbounds nuw i8, ptr %324, i64 40
  %326 = load i32, ptr %325, align 8
  %327 = icmp eq i32 %326, 0
  br i1 %327, label %328, label %333

328:
  %329 = load ptr, ptr %132, align 16
  %330 = getelementptr inbounds nuw i8, ptr %324, i64 48
  store ptr %329, ptr %330, align 16
  %331 = load ptr, ptr %138, align 8
  %332 = getelementptr inbounds nuw i8, ptr %324, i64 56
  store ptr %331, ptr %332, align 8
  br label %333

333:
  %334 = load i32, ptr %325, align 8
  %335 = icmp eq i32 %334, 0
  br i1 %335, label %336, label %340

336:
  %337 = getelementptr inbounds nuw i8, ptr %132, i64 16
  %338 = load i32, ptr %337, align 16
  %339 = add nsw i32 %338, 1
  store i32 %339, ptr %325, align 8
  br label %340

340:
  store i8 1, ptr %134, align 1
  br label %341

341:
  %342 = phi i64 [ %133, %131 ], [ %167, %314 ], [ %167, %340 ]
  %343 = getelementptr inbounds nuw i8, ptr %132, i64 160
  %344 = load ptr, ptr @shared, align 8
  %345 = getelementptr inbounds nuw i8, ptr %344, i64 4208
  %346 = getelementptr inbounds nuw i8, ptr %344, i64 32
  %347 = load i64, ptr %346, align 16
  %348 = getelementptr inbounds %struct.Cell, ptr %345, i64 %347
  %349 = icmp ult ptr %343, %348
  br i1 %349, label %131, label %125

350:
  %351 = load ptr, ptr @site, align 8
  %352 = getelementptr inbounds nuw i8, ptr %351, i64 48
  %353 = load i64, ptr %352, align 8
  %354 = icmp sgt i64 %353, 0
  br i1 %354, label %355, label %419

355:
  %356 = phi i64 [ %414, %413 ], [ 0, %350 ]
  %357 = phi ptr [ %415, %413 ], [ %351, %350 ]
  %358 = load i16, ptr @tag_count, align 4
  %359 = icmp eq i16 %358, 0
  br i1 %359, label %413, label %360

360:
  %361 = zext i16 %358 to i64
  %362 = load ptr, ptr @tags, align 8
  br label %364

363:
  br i1 %380, label %383, label %413

364:
  %365 = phi i64 [ 1, %360 ], [ %381, %376 ]
  %366 = phi i1 [ false, %360 ], [ %380, %376 ]
  %367 = getelementptr inbounds nuw %struct.Tag, ptr %362, i64 %365
  %368 = getelementptr inbounds nuw i8, ptr %367, i64 8
  %369 = load i32, ptr %368, align 8
  %370 = zext i32 %369 to i64
  %371 = icmp eq i64 %356, %370
  br i1 %371, label %372, label %376

372:
  %373 = getelementptr inbounds nuw i8, ptr %367, i64 32
  %374 = load i8, ptr %373, align 8
  %375 = zext nneg i8 %374 to i32
  br label %376

376:
  %377 = phi i32 [ 0, %364 ], [ %375, %372 ]
  %378 = zext i1 %366 to i32
  %379 = or i32 %377, %378
  %380 = icmp ne i32 %379, 0
  %381 = add nuw nsw i64 %365, 1
  %382 = icmp eq i64 %365, %361
  br i1 %382, label %363, label %364

383:
  %384 = getelementptr inbounds nuw i8, ptr %357, i64 40
  %385 = load ptr, ptr %384, align 8
  %386 = getelementptr inbounds nuw %struct.Argument, ptr %385, i64 %356
  %387 = getelementptr inbounds nuw i8, ptr %386, i64 32
  %388 = load i64, ptr %387, align 8
  %389 = icmp eq i64 %388, 0
  br i1 %389, label %390, label %413

390:
  %391 = load ptr, ptr @shared, align 8
  %392 = getelementptr inbounds nuw i8, ptr %391, i64 4208
  %393 = getelementptr inbounds nuw i8, ptr %391, i64 32
  %394 = load i64, ptr %393, align 16
  %395 = mul nsw i64 %394, 160
  %396 = getelementptr inbounds i8, ptr %392, i64 %395
  %397 = icmp sgt i64 %394, 0
  br i1 %397, label %399, label %409

398:
  br i1 %406, label %413, label %409

399:
  %400 = phi ptr [ %407, %399 ], [ %392, %390 ]
  %401 = phi i1 [ %406, %399 ], [ false, %390 ]
  %402 = getelementptr inbounds nuw i8, ptr %400, i64 16
  %403 = load i32, ptr %402, align 16
  %404 = zext i32 %403 to i64
  %405 = icmp eq i64 %356, %404
  %406 = or i1 %401, %405
  %407 = getelementptr inbounds nuw i8, ptr %400, i64 160
  %408 = icmp ult ptr %407, %396
  br i1 %408, label %399, label %398

409:
  %410 = load ptr, ptr %386, align 8
  %411 = getelementptr inbounds nuw i8, ptr %357, i64 8
  %412 = load ptr, ptr %411, align 8
  call void (i32, ptr, ...) @say(i32 5, ptr nonnull @.str.27, ptr %410, ptr %412)
  br label %413

413:
  %414 = add nuw nsw i64 %356, 1
  %415 = load ptr, ptr @site, align 8
  %416 = getelementptr inbounds nuw i8, ptr %415, i64 48
  %417 = load i64, ptr %416, align 8
  %418 = icmp sgt i64 %417, %414
  br i1 %418, label %355, label %419

419:
  %420 = load ptr, ptr @shared, align 8
  %421 = getelementptr inbounds nuw i8, ptr %420, i64 4208
  %422 = getelementptr inbounds nuw i8, ptr %420, i64 4208
  %423 = getelementptr inbounds nuw i8, ptr %420, i64 32
  %424 = load i64, ptr %423, align 16
  %425 = icmp sgt i64 %424, 0
  br i1 %425, label %435, label %426

426:
  %427 = phi ptr [ %420, %419 ], [ %472, %469 ]
  %428 = phi ptr [ %421, %419 ], [ %470, %469 ]
  %429 = phi ptr [ %422, %419 ], [ %473, %469 ]
  %430 = getelementptr inbounds nuw i8, ptr %427, i64 32
  %431 = ptrtoint ptr %428 to i64
  %432 = ptrtoint ptr %429 to i64
  %433 = sub i64 %431, %432
  %434 = sdiv exact i64 %433, 160
  store i64 %434, ptr %430, align 16
  br label %478

435:
  %436 = phi ptr [ %471, %469 ], [ %421, %419 ]
  %437 = phi ptr [ %470, %469 ], [ %421, %419 ]
  %438 = getelementptr inbounds nuw i8, ptr %436, i64 25
  %439 = load i8, ptr %438, align 1
  %440 = trunc nuw i8 %439 to i1
  br i1 %440, label %441, label %452

441:
  %442 = load ptr, ptr @site, align 8
  %443 = getelementptr inbounds nuw i8, ptr %442, i64 40
  %444 = load ptr, ptr %443, align 8
  %445 = getelementptr inbounds nuw i8, ptr %436, i64 16
  %446 = load i32, ptr %445, align 16
  %447 = sext i32 %446 to i64
  %448 = getelementptr inbounds %struct.Argument, ptr %444, i64 %447
  %449 = load ptr, ptr %448, align 8
  %450 = getelementptr inbounds nuw i8, ptr %442, i64 8
  %451 = load ptr, ptr %450, align 8
  call void (i32, ptr, ...) @say(i32 5, ptr nonnull @.str.20, ptr %449, ptr %451)
  br label %469

452:
  %453 = getelementptr inbounds nuw i8, ptr %436, i64 26
  %454 = load i8, ptr %453, align 2
  %455 = trunc nuw i8 %454 to i1
  br i1 %455, label %456, label %467

456:
  %457 = load ptr, ptr @site, align 8
  %458 = getelementptr inbounds nuw i8, ptr %457, i64 40
  %459 = load ptr, ptr %458, align 8
  %460 = getelementptr inbounds nuw i8, ptr %436, i64 16
  %461 = load i32, ptr %460, align 16
  %462 = sext i32 %461 to i64
  %463 = getelementptr inbounds %struct.Argument, ptr %459, i64 %462
  %464 = load ptr, ptr %463, align 8
  %465 = getelementptr inbounds nuw i8, ptr %457, i64 8
  %466 = load ptr, ptr %465, align 8
  call void (i32, ptr, ...) @say(i32 6, ptr nonnull @.str.21, ptr %464, ptr %466)
  br label %469

467:
  %468 = getelementptr inbounds nuw i8, ptr %437, i64 160
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 dereferenceable(160) %437, ptr nonnull align 16 dereferenceable(160) %436, i64 160, i1 false)
  br label %469

469:
  %470 = phi ptr [ %437, %441 ], [ %437, %456 ], [ %468, %467 ]
  %471 = getelementptr inbounds nuw i8, ptr %436, i64 160
  %472 = load ptr, ptr @shared, align 8
  %473 = getelementptr inbounds nuw i8, ptr %472, i64 4208
  %474 = getelementptr inbounds nuw i8, ptr %472, i64 32
  %475 = load i64, ptr %474, align 16
  %476 = getelementptr inbounds %struct.Cell, ptr %473, i64 %475
  %477 = icmp ult ptr %471, %476
  br i1 %477, label %435, label %426

478:
  ret void
}

define internal void @evaluate(fp128 %0) {
  %2 = fcmp une fp128 %0, 0xL00000000000000000000000000000000
  br i1 %2, label %3, label %32

3:
  %4 = load ptr, ptr @shared, align 8
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 4208
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %7 = load i64, ptr %6, align 16
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %32

9:
  %10 = phi ptr [ %28, %27 ], [ %5, %3 ]
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 96
  %12 = load fp128, ptr %11, align 16
  %13 = fcmp une fp128 %12, 0xL00000000000000000000000000000000
  br i1 %13, label %14, label %27

14:
  %15 = load ptr, ptr %10, align 16
  %16 = getelementptr inbounds nuw i8, ptr %10, i64 22
  %17 = load i8, ptr %16, align 2
  %18 = getelementptr inbounds nuw i8, ptr %10, i64 32
  %19 = load fp128, ptr %18, align 16
  %20 = fmul fp128 %0, %12
  %21 = fadd fp128 %20, %19
  switch i8 %17, label %26 [
    i8 1, label %22
    i8 2, label %24
  ]

22:
  %23 = fptrunc fp128 %21 to float
  store float %23, ptr %15, align 1
  br label %27

24:
  %25 = fptrunc fp128 %21 to double
  store double %25, ptr %15, align 1
  br label %27

26:
  store fp128 %21, ptr %15, align 1
  br label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %10, i64 160
  %29 = load i64, ptr %6, align 16
  %30 = getelementptr inbounds %struct.Cell, ptr %5, i64 %29
  %31 = icmp ult ptr %28, %30
  br i1 %31, label %9, label %32

32:
  %33 = load i32, ptr @deciding, align 4
  %34 = icmp eq i32 %33, 0
  %35 = load ptr, ptr @site, align 8
  %36 = select i1 %34, i64 16, i64 24
  %37 = getelementptr inbounds nuw i8, ptr %35, i64 %36
  %38 = load ptr, ptr %37, align 8
  %39 = load ptr, ptr @packed, align 8
  call void %38(ptr %39)
  %40 = load ptr, ptr @shared, align 8
  %41 = getelementptr inbounds nuw i8, ptr %40, i64 4208
  %42 = getelementptr inbounds nuw i8, ptr %40, i64 32
  %43 = load i64, ptr %42, align 16
  %44 = icmp sgt i64 %43, 0
  br i1 %44, label %45, label %50

45:
  %46 = fcmp ogt fp128 %0, 0xL00000000000000000000000000000000
  %47 = fcmp olt fp128 %0, 0xL00000000000000000000000000000000
  %48 = select i1 %47, i64 80, i64 48
  %49 = select i1 %46, i64 64, i64 %48
  br label %51

50:
  ret void

51:
  %52 = phi ptr [ %41, %45 ], [ %67, %64 ]
  %53 = load ptr, ptr %52, align 16
  %54 = getelementptr inbounds nuw i8, ptr %52, i64 22
  %55 = load i8, ptr %54, align 2
  switch i8 %55, label %62 [
    i8 1, label %56
    i8 2, label %59
  ]

56:
  %57 = load float, ptr %53, align 1
  %58 = fpext float %57 to fp128
  br label %64

59:
  %60 = load double, ptr %53, align 1
  %61 = fpext double %60 to fp128
  br label %64

62:
  %63 = load fp128, ptr %53, align 1
  br label %64

64:
  %65 = phi fp128 [ %58, %56 ], [ %61, %59 ], [ %63, %62 ]
  %66 = getelementptr inbounds nuw i8, ptr %52, i64 %49
  store fp128 %65, ptr %66, align 16
  %67 = getelementptr inbounds nuw i8, ptr %52, i64 160
  %68 = load i64, ptr %42, align 16
  %69 = getelementptr inbounds %struct.Cell, ptr %41, i64 %68
  %70 = icmp ult ptr %67, %69
  br i1 %70, label %51, label %50
}

define internal void @find_more_outputs(fp128 %0) {
  %2 = load ptr, ptr @shared, align 8
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 4208
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %5 = load i64, ptr %4, align 16
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %7, label %9

7:
  %8 = load i64, ptr @random_state, align 8
  br label %19

9:
  %10 = load ptr, ptr @site, align 8
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %12 = load ptr, ptr %11, align 8
  %13 = load ptr, ptr @packed, align 8
  call void %12(ptr %13)
  %14 = load ptr, ptr @shared, align 8
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 4208
  %16 = getelementptr inbounds nuw i8, ptr %14, i64 32
  %17 = load i64, ptr %16, align 16
  %18 = icmp sgt i64 %17, 0
  br i1 %18, label %72, label %71

19:
  %20 = phi ptr [ %67, %64 ], [ %3, %7 ]
  %21 = phi i64 [ %52, %64 ], [ %8, %7 ]
  %22 = getelementptr inbounds nuw i8, ptr %20, i64 23
  %23 = load i8, ptr %22, align 1
  %24 = trunc nuw i8 %23 to i1
  br i1 %24, label %25, label %51

25:
  %26 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %27 = load fp128, ptr %26, align 16
  %28 = call fp128 @llvm.fabs.f128(fp128 %27)
  %29 = fcmp ueq fp128 %28, 0xL00000000000000007FFF000000000000
  br i1 %29, label %51, label %30

30:
  %31 = load ptr, ptr %20, align 16
  %32 = getelementptr inbounds nuw i8, ptr %20, i64 22
  %33 = load i8, ptr %32, align 2
  %34 = mul i64 %21, 6364136223846793005
  %35 = add i64 %34, 1442695040888963407
  store i64 %35, ptr @random_state, align 8
  %36 = lshr i64 %35, 50
  %37 = and i64 %36, 63
  %38 = or disjoint i64 %37, 64
  %39 = uitofp nneg i64 %38 to fp128
  %40 = fneg fp128 %39
  %41 = icmp slt i64 %35, 0
  %42 = select i1 %41, fp128 %40, fp128 %39
  %43 = fmul fp128 %42, 0xL00000000000000003FF8000000000000
  %44 = fmul fp128 %0, %43
  %45 = fadd fp128 %27, %44
  switch i8 %33, label %50 [
    i8 1, label %46
    i8 2, label %48
  ]

46:
  %47 = fptrunc fp128 %45 to float
  store float %47, ptr %31, align 1
  br label %51

48:
  %49 = fptrunc fp128 %45 to double
  store double %49, ptr %31, align 1
  br label %51

50:
  store fp128 %45, ptr %31, align 1
  br label %51

51:
  %52 = phi i64 [ %35, %50 ], [ %35, %48 ], [ %35, %46 ], [ %21, %25 ], [ %21, %19 ]
  %53 = load ptr, ptr %20, align 16
  %54 = getelementptr inbounds nuw i8, ptr %20, i64 22
  %55 = load i8, ptr %54, align 2
  switch i8 %55, label %62 [
    i8 1, label %56
    i8 2, label %59
  ]

56:
  %57 = load float, ptr %53, align 1
  %58 = fpext float %57 to fp128
  br label %64

59:
  %60 = load double, ptr %53, align 1
  %61 = fpext double %60 to fp128
  br label %64

62:
  %63 = load fp128, ptr %53, align 1
  br label %64

64:
  %65 = phi fp128 [ %58, %56 ], [ %61, %59 ], [ %63, %62 ]
  %66 = getelementptr inbounds nuw i8, ptr %20, i64 80
  store fp128 %65, ptr %66, align 16
  %67 = getelementptr inbounds nuw i8, ptr %20, i64 160
  %68 = load i64, ptr %4, align 16
  %69 = getelementptr inbounds %struct.Cell, ptr %3, i64 %68
  %70 = icmp ult ptr %67, %69
  br i1 %70, label %19, label %9

71:
  ret void

72:
  %73 = phi ptr [ %99, %94 ], [ %15, %9 ]
  %74 = getelementptr inbounds nuw i8, ptr %73, i64 80
  %75 = load fp128, ptr %74, align 16
  %76 = call fp128 @llvm.fabs.f128(fp128 %75)
  %77 = fcmp ueq fp128 %76, 0xL00000000000000007FFF000000000000
  br i1 %77, label %94, label %78

78:
  %79 = load ptr, ptr %73, align 16
  %80 = getelementptr inbounds nuw i8, ptr %73, i64 22
  %81 = load i8, ptr %80, align 2
  switch i8 %81, label %88 [
    i8 1, label %82
    i8 2, label %85
  ]

82:
  %83 = load float, ptr %79, align 1
  %84 = fpext float %83 to fp128
  br label %90

85:
  %86 = load double, ptr %79, align 1
  %87 = fpext double %86 to fp128
  br label %90

88:
  %89 = load fp128, ptr %79, align 1
  br label %90

90:
  %91 = phi fp128 [ %84, %82 ], [ %87, %85 ], [ %89, %88 ]
  %92 = fcmp une fp128 %91, %75
  %93 = zext i1 %92 to i8
  br label %94

94:
  %95 = phi i8 [ 0, %72 ], [ %93, %90 ]
  %96 = getelementptr inbounds nuw i8, ptr %73, i64 24
  %97 = load i8, ptr %96, align 8
  %98 = or i8 %97, %95
  store i8 %98, ptr %96, align 8
  %99 = getelementptr inbounds nuw i8, ptr %73, i64 160
  %100 = load i64, ptr %16, align 16
  %101 = getelementptr inbounds %struct.Cell, ptr %15, i64 %100
  %102 = icmp ult ptr %99, %101
  br i1 %102, label %72, label %71
}

define internal void @differentiate(fp128 %0) {
  %2 = load ptr, ptr @shared, align 8
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 4208
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %5 = load i64, ptr %4, align 16
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %7, label %11

7:
  %8 = load ptr, ptr @site, align 8
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %10 = fcmp une fp128 %0, 0xL00000000000000000000000000000000
  br label %25

11:
  %12 = load ptr, ptr @site, align 8
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 32
  %14 = load ptr, ptr %13, align 8
  %15 = load ptr, ptr @packed, align 8
  call void %14(ptr %15)
  %16 = load ptr, ptr @shared, align 8
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 4208
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 32
  %19 = load i64, ptr %18, align 16
  %20 = icmp sgt i64 %19, 0
  br i1 %20, label %21, label %59

21:
  %22 = fcmp une fp128 %0, 0xL00000000000000000000000000000000
  %23 = load ptr, ptr @site, align 8
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 64
  br label %60

25:
  %26 = phi ptr [ %3, %7 ], [ %55, %54 ]
  %27 = load i64, ptr %9, align 8
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %29, label %34

29:
  %30 = getelementptr inbounds nuw i8, ptr %26, i64 24
  %31 = load i8, ptr %30, align 8
  %32 = xor i8 %31, 1
  %33 = uitofp nneg i8 %32 to fp128
  br label %34

34:
  %35 = phi fp128 [ 0xL00000000000000000000000000000000, %25 ], [ %33, %29 ]
  %36 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %37 = load ptr, ptr %36, align 8
  %38 = getelementptr inbounds nuw i8, ptr %26, i64 22
  %39 = load i8, ptr %38, align 2
  br i1 %10, label %40, label %47

40:
  br i1 %28, label %44, label %41

41:
  %42 = getelementptr inbounds nuw i8, ptr %26, i64 96
  %43 = load fp128, ptr %42, align 16
  br label %47

44:
  %45 = getelementptr inbounds nuw i8, ptr %26, i64 112
  %46 = load fp128, ptr %45, align 16
  br label %47

47:
  %48 = phi fp128 [ %46, %44 ], [ %43, %41 ], [ %35, %34 ]
  switch i8 %39, label %53 [
    i8 1, label %49
    i8 2, label %51
  ]

49:
  %50 = fptrunc fp128 %48 to float
  store float %50, ptr %37, align 1
  br label %54

51:
  %52 = fptrunc fp128 %48 to double
  store double %52, ptr %37, align 1
  br label %54

53:
  store fp128 %48, ptr %37, align 1
  br label %54

54:
  %55 = getelementptr inbounds nuw i8, ptr %26, i64 160
  %56 = load i64, ptr %4, align 16
  %57 = getelementptr inbounds %struct.Cell, ptr %3, i64 %56
  %58 = icmp ult ptr %55, %57
  br i1 %58, label %25, label %11

59:
  ret void

60:
  %61 = phi ptr [ %17, %21 ], [ %96, %95 ]
  %62 = getelementptr inbounds nuw i8, ptr %61, i64 8
  %63 = load ptr, ptr %62, align 8
  %64 = getelementptr inbounds nuw i8, ptr %61, i64 22
  %65 = load i8, ptr %64, align 2
  switch i8 %65, label %72 [
    i8 1, label %66
    i8 2, label %69
  ]

66:
  %67 = load float, ptr %63, align 1
  %68 = fpext float %67 to fp128
  br label %74

69:
  %70 = load double, ptr %63, align 1
  %71 = fpext double %70 to fp128
  br label %74

72:
  %73 = load fp128, ptr %63, align 1
  br label %74

74:
  %75 = phi fp128 [ %68, %66 ], [ %71, %69 ], [ %73, %72 ]
  br i1 %22, label %76, label %78

76:
  %77 = getelementptr inbounds nuw i8, ptr %61, i64 144
  store fp128 %75, ptr %77, align 16
  br label %95

78:
  %79 = call fp128 @llvm.fabs.f128(fp128 %75)
  %80 = fcmp ueq fp128 %79, 0xL00000000000000007FFF000000000000
  br i1 %80, label %92, label %81

81:
  %82 = load i64, ptr %24, align 8
  %83 = icmp eq i64 %82, 0
  br i1 %83, label %84, label %89

84:
  %85 = getelementptr inbounds nuw i8, ptr %61, i64 24
  %86 = load i8, ptr %85, align 8
  %87 = xor i8 %86, 1
  %88 = uitofp nneg i8 %87 to fp128
  br label %89

89:
  %90 = phi fp128 [ 0xL00000000000000000000000000000000, %81 ], [ %88, %84 ]
  %91 = fsub fp128 %75, %90
  br label %92

92:
  %93 = phi fp128 [ %91, %89 ], [ 0xL00000000000000000000000000000000, %78 ]
  %94 = getelementptr inbounds nuw i8, ptr %61, i64 128
  store fp128 %93, ptr %94, align 16
  br label %95

95:
  %96 = getelementptr inbounds nuw i8, ptr %61, i64 160
  %97 = load i64, ptr %18, align 16
  %98 = getelementptr inbounds %struct.Cell, ptr %17, i64 %97
  %99 = icmp ult ptr %96, %98
  br i1 %99, label %60, label %59
}

define internal fastcc i1 @compare(i32 %0, fp128 %1) unnamed_addr #21 {
  %3 = alloca [512 x i8], align 1
  %4 = alloca [32 x i8], align 1
  %5 = alloca [96 x i8], align 1
  %6 = alloca [1024 x i8], align 4
  %7 = alloca [18 x %struct.Slopes], align 16
  %8 = load ptr, ptr @shared, align 8
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 4208
  %10 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %11 = load i64, ptr %10, align 16
  %12 = icmp sgt i64 %11, 0
  br i1 %12, label %13, label %68

13:
  %14 = load i64, ptr @random_state, align 8
  br label %15

15:
  %16 = phi i64 [ %63, %58 ], [ 0, %13 ]
  %17 = phi ptr [ %64, %58 ], [ %9, %13 ]
  %18 = phi i64 [ %59, %58 ], [ %14, %13 ]
  %19 = getelementptr inbounds nuw i8, ptr %17, i64 23
  %20 = load i8, ptr %19, align 1
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %22, label %30

22:
  %23 = getelementptr inbounds nuw i8, ptr %17, i64 32
  %24 = load fp128, ptr %23, align 16
  %25 = fptrunc fp128 %24 to double
  %26 = bitcast double %25 to i64
  %27 = and i64 %26, 9218868437227405312
  %28 = bitcast i64 %27 to double
  %29 = fpext double %28 to fp128
  br label %30

30:
  %31 = phi fp128 [ %29, %22 ], [ 0xL00000000000000000000000000000000, %15 ]
  %32 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %33 = load i32, ptr %32, align 16
  %34 = icmp eq i32 %33, %0
  br i1 %34, label %35, label %40

35:
  %36 = getelementptr inbounds nuw i8, ptr %17, i64 32
  %37 = load fp128, ptr %36, align 16
  %38 = call fp128 @llvm.fabs.f128(fp128 %37)
  %39 = fcmp one fp128 %38, 0xL00000000000000007FFF000000000000
  br label %40

40:
  %41 = phi i1 [ false, %30 ], [ %39, %35 ]
  br i1 %41, label %42, label %58

42:
  %43 = mul i64 %18, 6364136223846793005
  %44 = add i64 %43, 1442695040888963407
  store i64 %44, ptr @random_state, align 8
  %45 = lshr i64 %44, 50
  %46 = and i64 %45, 63
  %47 = or disjoint i64 %46, 64
  %48 = uitofp nneg i64 %47 to fp128
  %49 = fneg fp128 %48
  %50 = icmp slt i64 %44, 0
  %51 = select i1 %50, fp128 %49, fp128 %48
  %52 = fmul fp128 %51, 0xL00000000000000003FF8000000000000
  %53 = fcmp une fp128 %31, 0xL00000000000000000000000000000000
  %54 = select i1 %53, fp128 %31, fp128 0xL00000000000000003FFF000000000000
  %55 = fcmp ogt fp128 %54, %1
  %56 = select i1 %55, fp128 %54, fp128 %1
  %57 = fmul fp128 %52, %56
  br label %58

58:
  %59 = phi i64 [ %44, %42 ], [ %18, %40 ]
  %60 = phi fp128 [ %57, %42 ], [ 0xL00000000000000000000000000000000, %40 ]
  %61 = getelementptr inbounds nuw i8, ptr %17, i64 96
  store fp128 %60, ptr %61, align 16
  %62 = zext i1 %41 to i64
  %63 = add nuw nsw i64 %16, %62
  %64 = getelementptr inbounds nuw i8, ptr %17, i64 160
  %65 = load i64, ptr %10, align 16
  %66 = getelementptr inbounds %struct.Cell, ptr %9, i64 %65
  %67 = icmp ult ptr %64, %66
  br i1 %67, label %15, label %68

68:
  %69 = phi i64 [ 0, %2 ], [ %63, %58 ]
  %70 = icmp eq i64 %69, 0
  br i1 %70, label %715, label %71

71:
  %72 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %73 = load i8, ptr %72, align 1
  %74 = trunc nuw i8 %73 to i1
  %75 = select i1 %74, fp128 0xL00000000000000003FFB000000000000, fp128 0xL00000000000000003FF9000000000000
  %76 = select i1 %74, fp128 0xL00000000000000003FF7000000000000, fp128 0xL00000000000000003FED000000000000
  %77 = select i1 %74, fp128 0xLC0000000000000003FF40624DD2F1A9F, fp128 0xL80000000000000003FE7AD7F29ABCAF4
  %78 = select i1 %74, i32 7, i32 18
  %79 = load i64, ptr %10, align 16
  %80 = mul nsw i64 %79, 160
  %81 = getelementptr inbounds i8, ptr %9, i64 %80
  %82 = icmp sgt i64 %79, 0
  br i1 %82, label %96, label %83

83:
  %84 = phi fp128 [ %75, %71 ], [ %115, %114 ]
  %85 = phi fp128 [ %76, %71 ], [ %116, %114 ]
  %86 = phi fp128 [ %77, %71 ], [ %117, %114 ]
  %87 = phi i32 [ %78, %71 ], [ %118, %114 ]
  %88 = load i64, ptr @patience, align 8
  %89 = call fastcc i1 @in_child(ptr nonnull @evaluate, fp128 %85, i64 %88) #26
  br i1 %89, label %90, label %94

90:
  %91 = fneg fp128 %85
  %92 = load i64, ptr @patience, align 8
  %93 = call fastcc i1 @in_child(ptr nonnull @evaluate, fp128 %91, i64 %92) #26
  br label %94

94:
  %95 = phi i1 [ false, %83 ], [ %93, %90 ]
  br i1 %95, label %131, label %121

96:
  %97 = phi i32 [ %118, %114 ], [ %78, %71 ]
  %98 = phi fp128 [ %117, %114 ], [ %77, %71 ]
  %99 = phi fp128 [ %116, %114 ], [ %76, %71 ]
  %100 = phi fp128 [ %115, %114 ], [ %75, %71 ]
  %101 = phi ptr [ %119, %114 ], [ %9, %71 ]
  %102 = getelementptr inbounds nuw i8, ptr %101, i64 22
  %103 = load i8, ptr %102, align 2
  %104 = icmp eq i8 %103, 1
  br i1 %104, label %105, label %114

105:
  %106 = getelementptr inbounds nuw i8, ptr %101, i64 96
  %107 = load fp128, ptr %106, align 16
  %108 = fcmp une fp128 %107, 0xL00000000000000000000000000000000
  br i1 %108, label %113, label %109

109:
  %110 = getelementptr inbounds nuw i8, ptr %101, i64 24
  %111 = load i8, ptr %110, align 8
  %112 = trunc nuw i8 %111 to i1
  br i1 %112, label %113, label %114

113:
  br label %114

114:
  %115 = phi fp128 [ 0xL00000000000000003FFB000000000000, %113 ], [ %100, %109 ], [ %100, %96 ]
  %116 = phi fp128 [ 0xL00000000000000003FF7000000000000, %113 ], [ %99, %109 ], [ %99, %96 ]
  %117 = phi fp128 [ 0xLC0000000000000003FF40624DD2F1A9F, %113 ], [ %98, %109 ], [ %98, %96 ]
  %118 = phi i32 [ 7, %113 ], [ %97, %109 ], [ %97, %96 ]
  %119 = getelementptr inbounds nuw i8, ptr %101, i64 160
  %120 = icmp ult ptr %119, %81
  br i1 %120, label %96, label %83

121:
  %122 = load double, ptr @last_seconds, align 8
  %123 = load i64, ptr @patience, align 8
  %124 = sitofp i64 %123 to double
  %125 = fmul double %124, 5.000000e-01
  %126 = fcmp ogt double %122, %125
  br i1 %126, label %127, label %131

127:
  %128 = load ptr, ptr @site, align 8
  %129 = getelementptr inbounds nuw i8, ptr %128, i64 8
  %130 = load ptr, ptr %129, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.33, ptr %130)
  br label %715

131:
  %132 = load ptr, ptr @shared, align 8
  %133 = getelementptr inbounds nuw i8, ptr %132, i64 4208
  %134 = getelementptr inbounds nuw i8, ptr %132, i64 32
  %135 = load i64, ptr %134, align 16
  %136 = icmp sgt i64 %135, 0
  br i1 %136, label %145, label %137

137:
  %138 = phi fp128 [ 0xL00000000000000000000000000000000, %131 ], [ %186, %182 ]
  %139 = phi i64 [ 0, %131 ], [ %188, %182 ]
  %140 = load i64, ptr %134, align 16
  %141 = icmp sgt i64 %140, 0
  br i1 %141, label %142, label %224

142:
  %143 = load i64, ptr @random_state, align 8
  %144 = icmp samesign ugt i64 %139, 1
  br label %193

145:
  %146 = phi i64 [ %188, %182 ], [ 0, %131 ]
  %147 = phi fp128 [ %186, %182 ], [ 0xL00000000000000000000000000000000, %131 ]
  %148 = phi ptr [ %189, %182 ], [ %133, %131 ]
  br i1 %95, label %149, label %157

149:
  %150 = getelementptr inbounds nuw i8, ptr %148, i64 64
  %151 = load fp128, ptr %150, align 16
  %152 = getelementptr inbounds nuw i8, ptr %148, i64 80
  %153 = load fp128, ptr %152, align 16
  %154 = fsub fp128 %151, %153
  %155 = call fp128 @llvm.fabs.f128(fp128 %154)
  %156 = fdiv fp128 %155, %85
  br label %157

157:
  %158 = phi fp128 [ %156, %149 ], [ 0xL00000000000000000000000000000000, %145 ]
  %159 = getelementptr inbounds nuw i8, ptr %148, i64 48
  %160 = load fp128, ptr %159, align 16
  %161 = call fp128 @llvm.fabs.f128(fp128 %160)
  %162 = getelementptr inbounds nuw i8, ptr %148, i64 24
  %163 = load i8, ptr %162, align 8
  %164 = trunc nuw i8 %163 to i1
  %165 = fcmp one fp128 %161, 0xL00000000000000007FFF000000000000
  %166 = select i1 %164, i1 %165, i1 false
  br i1 %166, label %167, label %182

167:
  %168 = call fp128 @llvm.fabs.f128(fp128 %158)
  %169 = fcmp one fp128 %168, 0xL00000000000000007FFF000000000000
  %170 = select i1 %169, fp128 %158, fp128 0xL00000000000000000000000000000000
  %171 = fadd fp128 %161, %170
  %172 = fcmp une fp128 %171, 0xL00000000000000000000000000000000
  %173 = select i1 %172, fp128 %171, fp128 0xL00000000000000003FFF000000000000
  %174 = fptrunc fp128 %173 to double
  %175 = bitcast double %174 to i64
  %176 = and i64 %175, 9218868437227405312
  %177 = bitcast i64 %176 to double
  %178 = fpext double %177 to fp128
  %179 = fcmp ogt fp128 %178, 0xL00000000000000003C17000000000000
  %180 = select i1 %179, fp128 %178, fp128 0xL00000000000000003C17000000000000
  %181 = fdiv fp128 0xL00000000000000003FFF000000000000, %180
  br label %182

182:
  %183 = phi fp128 [ %181, %167 ], [ 0xL00000000000000000000000000000000, %157 ]
  %184 = getelementptr inbounds nuw i8, ptr %148, i64 112
  store fp128 %183, ptr %184, align 16
  %185 = fcmp ogt fp128 %147, %183
  %186 = select i1 %185, fp128 %147, fp128 %183
  %187 = zext i1 %166 to i64
  %188 = add nuw nsw i64 %146, %187
  %189 = getelementptr inbounds nuw i8, ptr %148, i64 160
  %190 = load i64, ptr %134, align 16
  %191 = getelementptr inbounds %struct.Cell, ptr %133, i64 %190
  %192 = icmp ult ptr %189, %191
  br i1 %192, label %145, label %137

193:
  %194 = phi ptr [ %133, %142 ], [ %220, %218 ]
  %195 = phi i64 [ %143, %142 ], [ %219, %218 ]
  %196 = getelementptr inbounds nuw i8, ptr %194, i64 112
  %197 = load fp128, ptr %196, align 16
  %198 = fcmp une fp128 %197, 0xL00000000000000000000000000000000
  br i1 %198, label %199, label %218

199:
  %200 = fdiv fp128 %197, %138
  %201 = fcmp ogt fp128 %200, 0xL00000000000000003FD7000000000000
  %202 = select i1 %201, fp128 %200, fp128 0xL00000000000000003FD7000000000000
  br i1 %144, label %203, label %214

203:
  %204 = mul i64 %195, 6364136223846793005
  %205 = add i64 %204, 1442695040888963407
  store i64 %205, ptr @random_state, align 8
  %206 = lshr i64 %205, 50
  %207 = and i64 %206, 63
  %208 = or disjoint i64 %207, 64
  %209 = uitofp nneg i64 %208 to fp128
  %210 = fneg fp128 %209
  %211 = icmp slt i64 %205, 0
  %212 = select i1 %211, fp128 %210, fp128 %209
  %213 = fmul fp128 %212, 0xL00000000000000003FF8000000000000
  br label %214

214:
  %215 = phi i64 [ %205, %203 ], [ %195, %199 ]
  %216 = phi fp128 [ %213, %203 ], [ 0xL00000000000000003FFF000000000000, %199 ]
  %217 = fmul fp128 %202, %216
  store fp128 %217, ptr %196, align 16
  br label %218

218:
  %219 = phi i64 [ %195, %193 ], [ %215, %214 ]
  %220 = getelementptr inbounds nuw i8, ptr %194, i64 160
  %221 = load i64, ptr %134, align 16
  %222 = getelementptr inbounds %struct.Cell, ptr %133, i64 %221
  %223 = icmp ult ptr %220, %222
  br i1 %223, label %193, label %224

224:
  %225 = icmp eq i64 %139, 0
  br i1 %225, label %715, label %226

226:
  %227 = call fastcc i1 @in_child(ptr nonnull @differentiate, fp128 0xL00000000000000003FFF000000000000, i64 0) #26
  %228 = load ptr, ptr @shared, align 8
  br i1 %227, label %259, label %229

229:
  %230 = getelementptr inbounds nuw i8, ptr %228, i64 8
  %231 = load i64, ptr %230, align 8
  %232 = icmp eq i64 %231, 0
  br i1 %232, label %238, label %233

233:
  %234 = load ptr, ptr @site, align 8
  %235 = getelementptr inbounds nuw i8, ptr %234, i64 8
  %236 = load ptr, ptr %235, align 8
  %237 = add nsw i64 %231, -1
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.30, ptr %236, i64 %237)
  br label %715

238:
  %239 = getelementptr inbounds nuw i8, ptr %228, i64 40
  %240 = load i32, ptr %239, align 8
  %241 = icmp eq i32 %240, 0
  %242 = load ptr, ptr @site, align 8
  br i1 %241, label %256, label %243

243:
  %244 = getelementptr inbounds nuw i8, ptr %242, i64 40
  %245 = load ptr, ptr %244, align 8
  %246 = sext i32 %240 to i64
  %247 = getelementptr %struct.Argument, ptr %245, i64 %246
  %248 = getelementptr i8, ptr %247, i64 -40
  %249 = load ptr, ptr %248, align 8
  %250 = getelementptr inbounds nuw i8, ptr %242, i64 8
  %251 = load ptr, ptr %250, align 8
  %252 = getelementptr inbounds nuw i8, ptr %228, i64 48
  %253 = load ptr, ptr %252, align 16
  %254 = getelementptr inbounds nuw i8, ptr %228, i64 56
  %255 = load ptr, ptr %254, align 8
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.31, ptr %249, ptr %251, ptr %253, ptr %255)
  br label %715

256:
  %257 = getelementptr inbounds nuw i8, ptr %242, i64 8
  %258 = load ptr, ptr %257, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.32, ptr %258)
  br label %715

259:
  %260 = getelementptr inbounds nuw i8, ptr %228, i64 4208
  %261 = getelementptr inbounds nuw i8, ptr %228, i64 32
  %262 = load i64, ptr %261, align 16
  %263 = mul nsw i64 %262, 160
  %264 = getelementptr inbounds i8, ptr %260, i64 %263
  %265 = icmp sgt i64 %262, 0
  br i1 %265, label %266, label %272

266:
  %267 = load ptr, ptr @site, align 8
  %268 = getelementptr inbounds nuw i8, ptr %267, i64 64
  %269 = load i64, ptr %268, align 8
  %270 = icmp eq i64 %269, 0
  %271 = icmp eq i64 %69, 1
  br label %277

272:
  %273 = phi fp128 [ 0xL00000000000000003FFF000000000000, %259 ], [ %292, %310 ]
  %274 = phi fp128 [ 0xL00000000000000000000000000000000, %259 ], [ %311, %310 ]
  %275 = phi fp128 [ 0xL00000000000000000000000000000000, %259 ], [ %312, %310 ]
  %276 = phi fp128 [ 0xL00000000000000000000000000000000, %259 ], [ %313, %310 ]
  br i1 %95, label %316, label %332

277:
  %278 = phi fp128 [ 0xL00000000000000000000000000000000, %266 ], [ %313, %310 ]
  %279 = phi fp128 [ 0xL00000000000000000000000000000000, %266 ], [ %312, %310 ]
  %280 = phi fp128 [ 0xL00000000000000000000000000000000, %266 ], [ %311, %310 ]
  %281 = phi fp128 [ 0xL00000000000000003FFF000000000000, %266 ], [ %292, %310 ]
  %282 = phi ptr [ %260, %266 ], [ %314, %310 ]
  %283 = getelementptr inbounds nuw i8, ptr %282, i64 112
  %284 = getelementptr inbounds nuw i8, ptr %282, i64 96
  %285 = select i1 %270, ptr %284, ptr %283
  %286 = load fp128, ptr %285, align 16
  br i1 %271, label %287, label %291

287:
  %288 = load fp128, ptr %284, align 16
  %289 = fcmp une fp128 %288, 0xL00000000000000000000000000000000
  br i1 %289, label %290, label %291

290:
  br label %291

291:
  %292 = phi fp128 [ %288, %290 ], [ %281, %287 ], [ %281, %277 ]
  %293 = fcmp une fp128 %286, 0xL00000000000000000000000000000000
  br i1 %293, label %294, label %310

294:
  %295 = getelementptr inbounds nuw i8, ptr %282, i64 144
  %296 = load fp128, ptr %295, align 16
  %297 = getelementptr inbounds nuw i8, ptr %282, i64 128
  %298 = load fp128, ptr %297, align 16
  %299 = fsub fp128 %296, %298
  %300 = fmul fp128 %286, %299
  %301 = fadd fp128 %278, %300
  %302 = fmul fp128 %286, %298
  %303 = fadd fp128 %280, %302
  %304 = call fp128 @llvm.fabs.f128(fp128 %286)
  %305 = call fp128 @llvm.fabs.f128(fp128 %296)
  %306 = call fp128 @llvm.fabs.f128(fp128 %298)
  %307 = fadd fp128 %305, %306
  %308 = fmul fp128 %304, %307
  %309 = fadd fp128 %279, %308
  br label %310

310:
  %311 = phi fp128 [ %303, %294 ], [ %280, %291 ]
  %312 = phi fp128 [ %309, %294 ], [ %279, %291 ]
  %313 = phi fp128 [ %301, %294 ], [ %278, %291 ]
  %314 = getelementptr inbounds nuw i8, ptr %282, i64 160
  %315 = icmp ult ptr %314, %264
  br i1 %315, label %277, label %272

316:
  %317 = call fastcc { fp128, fp128, fp128 } @slopes_of_last(fp128 %85)
  %318 = extractvalue { fp128, fp128, fp128 } %317, 0
  %319 = extractvalue { fp128, fp128, fp128 } %317, 1
  %320 = extractvalue { fp128, fp128, fp128 } %317, 2
  %321 = call fp128 @llvm.fabs.f128(fp128 %276)
  %322 = fcmp ueq fp128 %321, 0xL00000000000000007FFF000000000000
  br i1 %322, label %330, label %323

323:
  %324 = fadd fp128 %318, %319
  %325 = fmul fp128 %324, 0xL00000000000000003FFE000000000000
  %326 = fsub fp128 %276, %325
  %327 = call fp128 @llvm.fabs.f128(fp128 %326)
  %328 = fmul fp128 %86, %321
  %329 = fcmp ugt fp128 %327, %328
  br i1 %329, label %330, label %629

330:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #26
  %331 = fmul fp128 %320, 0xL00000000000000004002000000000000
  br label %333

332:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #26
  br label %333

333:
  %334 = phi fp128 [ %331, %330 ], [ 0xL00000000000000000000000000000000, %332 ]
  %335 = phi fp128 [ %319, %330 ], [ 0xL00000000000000007FFF800000000000, %332 ]
  %336 = phi fp128 [ %318, %330 ], [ 0xL00000000000000007FFF800000000000, %332 ]
  %337 = icmp eq i32 %87, 18
  %338 = zext nneg i32 %87 to i64
  br label %594

339:
  %340 = call fp128 @llvm.fabs.f128(fp128 %275)
  %341 = fcmp one fp128 %340, 0xL00000000000000007FFF000000000000
  %342 = select i1 %341, fp128 %275, fp128 0xL00000000000000000000000000000000
  %343 = call fp128 @llvm.fabs.f128(fp128 %276)
  %344 = fcmp ueq fp128 %343, 0xL00000000000000007FFF000000000000
  %345 = fmul fp128 %86, %343
  %346 = fcmp une fp128 %276, 0xL00000000000000000000000000000000
  %347 = add nsw i32 %87, -1
  %348 = zext nneg i32 %347 to i64
  br label %349

349:
  %350 = phi i64 [ 0, %339 ], [ %386, %384 ]
  %351 = phi i32 [ -1, %339 ], [ %385, %384 ]
  %352 = phi i1 [ false, %339 ], [ %373, %384 ]
  %353 = getelementptr inbounds nuw %struct.Slopes, ptr %7, i64 %350
  %354 = load fp128, ptr %353, align 16
  %355 = getelementptr inbounds nuw i8, ptr %353, i64 16
  %356 = load fp128, ptr %355, align 16
  br i1 %344, label %363, label %357

357:
  %358 = fadd fp128 %354, %356
  %359 = fmul fp128 %358, 0xL00000000000000003FFE000000000000
  %360 = fsub fp128 %276, %359
  %361 = call fp128 @llvm.fabs.f128(fp128 %360)
  %362 = fcmp ugt fp128 %361, %345
  br i1 %362, label %363, label %537

363:
  %364 = and i1 %346, %352
  br i1 %364, label %365, label %369

365:
  %366 = fcmp oeq fp128 %354, 0xL00000000000000000000000000000000
  %367 = fcmp oeq fp128 %356, 0xL00000000000000000000000000000000
  %368 = select i1 %366, i1 %367, i1 false
  br i1 %368, label %388, label %369

369:
  %370 = fcmp une fp128 %354, 0xL00000000000000000000000000000000
  %371 = fcmp une fp128 %356, 0xL00000000000000000000000000000000
  %372 = select i1 %370, i1 true, i1 %371
  %373 = or i1 %352, %372
  %374 = trunc nuw nsw i64 %350 to i32
  %375 = call fastcc fp128 @error_at(ptr nonnull readonly %7, i32 %374)
  %376 = call fp128 @llvm.fabs.f128(fp128 %375)
  %377 = fcmp ueq fp128 %376, 0xL00000000000000007FFF000000000000
  br i1 %377, label %384, label %378

378:
  %379 = icmp slt i32 %351, 0
  br i1 %379, label %383, label %380

380:
  %381 = call fastcc fp128 @error_at(ptr nonnull readonly %7, i32 %351)
  %382 = fcmp olt fp128 %375, %381
  br i1 %382, label %383, label %384

383:
  br label %384

384:
  %385 = phi i32 [ %374, %383 ], [ %351, %380 ], [ %351, %369 ]
  %386 = add nuw nsw i64 %350, 1
  %387 = icmp eq i64 %386, %348
  br i1 %387, label %388, label %349

388:
  %389 = phi i32 [ %385, %384 ], [ %351, %365 ]
  %390 = icmp slt i32 %389, 0
  br i1 %390, label %391, label %398

391:
  %392 = zext nneg i32 %87 to i64
  %393 = getelementptr %struct.Slopes, ptr %7, i64 %392
  %394 = getelementptr i8, ptr %393, i64 -48
  %395 = load fp128, ptr %394, align 16
  %396 = getelementptr i8, ptr %393, i64 -32
  %397 = load fp128, ptr %396, align 16
  br label %537

398:
  %399 = zext nneg i32 %389 to i64
  %400 = getelementptr inbounds nuw %struct.Slopes, ptr %7, i64 %399
  %401 = load fp128, ptr %400, align 16
  %402 = getelementptr inbounds nuw i8, ptr %400, i64 16
  %403 = load fp128, ptr %402, align 16
  %404 = call fastcc fp128 @error_at(ptr nonnull readonly %7, i32 %389)
  %405 = fadd fp128 %401, %403
  %406 = fmul fp128 %405, 0xL00000000000000003FFE000000000000
  %407 = fsub fp128 %276, %406
  %408 = call fp128 @llvm.fabs.f128(fp128 %407)
  %409 = load fp128, ptr %7, align 16
  %410 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %411 = load fp128, ptr %410, align 16
  %412 = fsub fp128 %411, %409
  %413 = call fp128 @llvm.fabs.f128(fp128 %412)
  %414 = fadd fp128 %409, %411
  %415 = fmul fp128 %414, 0xL00000000000000003FFE000000000000
  %416 = call fp128 @llvm.fabs.f128(fp128 %415)
  %417 = fcmp ogt fp128 %413, %416
  %418 = select i1 %417, fp128 %413, fp128 %416
  %419 = call fp128 @llvm.fabs.f128(fp128 %406)
  %420 = fcmp ogt fp128 %342, %419
  %421 = select i1 %420, fp128 %342, fp128 %419
  %422 = fcmp ogt fp128 %418, %421
  %423 = select i1 %422, fp128 %418, fp128 %421
  %424 = getelementptr inbounds nuw i8, ptr %400, i64 48
  %425 = load fp128, ptr %424, align 16
  %426 = getelementptr inbounds nuw i8, ptr %400, i64 64
  %427 = load fp128, ptr %426, align 16
  %428 = getelementptr inbounds nuw i8, ptr %400, i64 80
  %429 = load fp128, ptr %428, align 16
  %430 = fsub fp128 %427, %425
  %431 = call fp128 @llvm.fabs.f128(fp128 %430)
  %432 = fsub fp128 %403, %401
  %433 = call fp128 @llvm.fabs.f128(fp128 %432)
  %434 = fmul fp128 %433, 0xL00000000000000003FFE000000000000
  %435 = fcmp ogt fp128 %431, %434
  %436 = fmul fp128 %429, 0xL00000000000000004002000000000000
  %437 = fcmp ogt fp128 %431, %436
  %438 = select i1 %435, i1 %437, i1 false
  br i1 %438, label %439, label %447

439:
  %440 = fcmp one fp128 %408, 0xL00000000000000007FFF000000000000
  %441 = fdiv fp128 %408, 0xL00000000000000004008F40000000000
  %442 = select i1 %440, fp128 %441, fp128 0xL00000000000000000000000000000000
  %443 = fcmp ogt fp128 %431, %442
  %444 = fmul fp128 %86, %423
  %445 = fcmp ogt fp128 %433, %444
  %446 = and i1 %443, %445
  br i1 %446, label %537, label %447

447:
  %448 = fmul fp128 %404, 0xL00000000000000004002000000000000
  %449 = fmul fp128 %86, %342
  %450 = fadd fp128 %449, %448
  %451 = fcmp ugt fp128 %408, %450
  br i1 %451, label %452, label %456

452:
  %453 = fcmp one fp128 %343, 0xL00000000000000007FFF000000000000
  %454 = fmul fp128 %343, 0xLC0000000000000003FF50624DD2F1A9F
  %455 = fmul fp128 %408, 0xL00000000000000003FFD000000000000
  br label %474

456:
  %457 = fmul fp128 %86, 0xL00000000000000004003400000000000
  %458 = fcmp olt fp128 %457, 0xLC0000000000000003FF50624DD2F1A9F
  %459 = select i1 %458, fp128 0xLC0000000000000003FF50624DD2F1A9F, fp128 %457
  %460 = fmul fp128 %459, %423
  %461 = fcmp ugt fp128 %404, %460
  br i1 %461, label %462, label %537

462:
  %463 = fcmp oeq fp128 %276, 0xL00000000000000000000000000000000
  br i1 %463, label %464, label %537

464:
  %465 = fcmp oeq fp128 %401, 0xL00000000000000000000000000000000
  %466 = fcmp oeq fp128 %403, 0xL00000000000000000000000000000000
  %467 = select i1 %465, i1 %466, i1 false
  %468 = select i1 %467, i32 0, i32 3
  br label %537

469:
  %470 = add nuw nsw i32 %389, 1
  %471 = icmp slt i32 %470, %87
  br i1 %471, label %472, label %509

472:
  %473 = zext nneg i32 %470 to i64
  br label %515

474:
  %475 = phi i64 [ 0, %452 ], [ %507, %506 ]
  %476 = getelementptr inbounds nuw %struct.Slopes, ptr %7, i64 %475
  %477 = load fp128, ptr %476, align 16
  %478 = getelementptr inbounds nuw i8, ptr %476, i64 16
  %479 = load fp128, ptr %478, align 16
  %480 = getelementptr inbounds nuw i8, ptr %476, i64 32
  %481 = load fp128, ptr %480, align 16
  %482 = fadd fp128 %477, %479
  %483 = fmul fp128 %482, 0xL00000000000000003FFE000000000000
  %484 = fsub fp128 %276, %483
  %485 = call fp128 @llvm.fabs.f128(fp128 %484)
  %486 = icmp samesign ult i64 %475, %399
  %487 = fcmp ole fp128 %485, %454
  %488 = and i1 %453, %487
  %489 = and i1 %486, %488
  br i1 %489, label %490, label %495

490:
  %491 = trunc nuw nsw i64 %475 to i32
  %492 = call fastcc fp128 @error_at(ptr nonnull readonly %7, i32 %491)
  %493 = fmul fp128 %492, 0xL00000000000000004001000000000000
  %494 = fcmp ugt fp128 %485, %493
  br i1 %494, label %495, label %537

495:
  %496 = icmp samesign ugt i64 %475, %399
  %497 = fcmp olt fp128 %485, %455
  %498 = and i1 %496, %497
  %499 = fmul fp128 %481, 0xL00000000000000004008F40000000000
  %500 = fcmp ogt fp128 %408, %499
  %501 = select i1 %498, i1 %500, i1 false
  br i1 %501, label %502, label %506

502:
  %503 = fcmp oeq fp128 %477, 0xL00000000000000000000000000000000
  %504 = fcmp oeq fp128 %479, 0xL00000000000000000000000000000000
  %505 = select i1 %503, i1 %504, i1 false
  br i1 %505, label %506, label %537

506:
  %507 = add nuw nsw i64 %475, 1
  %508 = icmp eq i64 %507, %348
  br i1 %508, label %469, label %474

509:
  %510 = phi i1 [ true, %469 ], [ %529, %515 ]
  %511 = fdiv fp128 %419, 0xL00000000000000004004900000000000
  %512 = fcmp ugt fp128 %404, %511
  %513 = select i1 %512, i1 %510, i1 false
  %514 = select i1 %512, i32 3, i32 1
  br i1 %513, label %533, label %537

515:
  %516 = phi i64 [ %473, %472 ], [ %530, %515 ]
  %517 = phi i1 [ true, %472 ], [ %529, %515 ]
  %518 = getelementptr inbounds nuw %struct.Slopes, ptr %7, i64 %516
  %519 = load fp128, ptr %518, align 16
  %520 = getelementptr inbounds nuw i8, ptr %518, i64 16
  %521 = load fp128, ptr %520, align 16
  %522 = getelementptr inbounds nuw i8, ptr %518, i64 32
  %523 = load fp128, ptr %522, align 16
  %524 = fsub fp128 %521, %519
  %525 = call fp128 @llvm.fabs.f128(fp128 %524)
  %526 = fmul fp128 %523, 0xL00000000000000004008F40000000000
  %527 = fadd fp128 %434, %526
  %528 = fcmp ole fp128 %525, %527
  %529 = and i1 %517, %528
  %530 = add nuw nsw i64 %516, 1
  %531 = trunc nuw i64 %530 to i32
  %532 = icmp sgt i32 %87, %531
  br i1 %532, label %515, label %509

533:
  %534 = fdiv fp128 %343, 0xL00000000000000004004900000000000
  %535 = fcmp ule fp128 %404, %534
  %536 = select i1 %535, i32 1, i32 3
  br label %537

537:
  %538 = phi fp128 [ %395, %391 ], [ %401, %502 ], [ %401, %533 ], [ %401, %509 ], [ %401, %456 ], [ %401, %439 ], [ %401, %464 ], [ %401, %462 ], [ %477, %490 ], [ %354, %357 ]
  %539 = phi fp128 [ %397, %391 ], [ %403, %502 ], [ %403, %533 ], [ %403, %509 ], [ %403, %456 ], [ %403, %439 ], [ %403, %464 ], [ %403, %462 ], [ %479, %490 ], [ %356, %357 ]
  %540 = phi i32 [ 2, %391 ], [ 3, %502 ], [ %536, %533 ], [ %514, %509 ], [ 0, %456 ], [ 2, %439 ], [ %468, %464 ], [ 3, %462 ], [ 0, %490 ], [ 0, %357 ]
  %541 = fadd fp128 %335, %336
  %542 = fmul fp128 %541, 0xL00000000000000003FFE000000000000
  %543 = fsub fp128 %276, %542
  %544 = call fp128 @llvm.fabs.f128(fp128 %543)
  %545 = icmp eq i32 %540, 0
  br i1 %545, label %546, label %555

546:
  %547 = fsub fp128 %335, %336
  %548 = call fp128 @llvm.fabs.f128(fp128 %547)
  %549 = fdiv fp128 %544, 0xL00000000000000004005900000000000
  %550 = fcmp olt fp128 %548, %549
  br i1 %550, label %551, label %625

551:
  %552 = fmul fp128 %275, 0xLC0000000000000003FF50624DD2F1A9F
  %553 = fadd fp128 %552, %334
  %554 = fcmp ogt fp128 %544, %553
  br i1 %554, label %555, label %625

555:
  %556 = load ptr, ptr @shared, align 8
  %557 = getelementptr inbounds nuw i8, ptr %556, i64 4168
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %557, i8 0, i64 32, i1 false)
  %558 = load i64, ptr @patience, align 8
  %559 = mul nsw i64 %558, 100
  %560 = call fastcc i1 @in_child(ptr nonnull @evaluate_held, fp128 0xL00000000000000000000000000000000, i64 %559) #26
  br i1 %560, label %561, label %574

561:
  %562 = call fastcc i1 @in_child(ptr nonnull @evaluate_held, fp128 %85, i64 %559) #26
  br i1 %562, label %563, label %574

563:
  %564 = fneg fp128 %85
  %565 = call fastcc i1 @in_child(ptr nonnull @evaluate_held, fp128 %564, i64 %559) #26
  br i1 %565, label %566, label %574

566:
  %567 = call fastcc { fp128, fp128, fp128 } @slopes_of_last(fp128 %85)
  %568 = extractvalue { fp128, fp128, fp128 } %567, 0
  %569 = extractvalue { fp128, fp128, fp128 } %567, 1
  %570 = extractvalue { fp128, fp128, fp128 } %567, 2
  %571 = fadd fp128 %568, %569
  %572 = fmul fp128 %571, 0xL00000000000000003FFE000000000000
  %573 = fmul fp128 %570, 0xL00000000000000004002000000000000
  br label %574

574:
  %575 = phi fp128 [ %572, %566 ], [ 0xL00000000000000007FFF800000000000, %561 ], [ 0xL00000000000000007FFF800000000000, %555 ], [ 0xL00000000000000007FFF800000000000, %563 ]
  %576 = phi fp128 [ %573, %566 ], [ 0xL00000000000000000000000000000000, %561 ], [ 0xL00000000000000000000000000000000, %555 ], [ 0xL00000000000000000000000000000000, %563 ]
  %577 = call fastcc i1 @in_child(ptr nonnull @evaluate, fp128 0xL00000000000000000000000000000000, i64 0) #26
  %578 = fsub fp128 %276, %575
  %579 = call fp128 @llvm.fabs.f128(fp128 %578)
  %580 = icmp eq i32 %540, 2
  br i1 %580, label %625, label %581

581:
  %582 = load ptr, ptr @shared, align 8
  %583 = getelementptr inbounds nuw i8, ptr %582, i64 4168
  %584 = load ptr, ptr %583, align 8
  %585 = icmp ne ptr %584, null
  %586 = fmul fp128 %544, 0xL00000000000000003FFC000000000000
  %587 = fcmp olt fp128 %579, %586
  %588 = and i1 %587, %585
  br i1 %588, label %589, label %625

589:
  %590 = fadd fp128 %275, %544
  %591 = fmul fp128 %86, %590
  %592 = fadd fp128 %591, %576
  %593 = fcmp ugt fp128 %579, %592
  br i1 %593, label %625, label %624

594:
  %595 = phi i64 [ 0, %333 ], [ %621, %620 ]
  %596 = phi fp128 [ %84, %333 ], [ %622, %620 ]
  %597 = trunc i64 %595 to i32
  %598 = sub i32 32, %597
  %599 = uitofp nneg i32 %598 to fp128
  %600 = fmul fp128 %596, %599
  %601 = fmul fp128 %600, 0xL00000000000000003FFA000000000000
  %602 = select i1 %337, fp128 %601, fp128 %596
  %603 = getelementptr inbounds nuw %struct.Slopes, ptr %7, i64 %595
  %604 = load i64, ptr @patience, align 8
  %605 = call fastcc i1 @in_child(ptr nonnull @evaluate, fp128 %602, i64 %604) #26
  br i1 %605, label %606, label %617

606:
  %607 = fneg fp128 %602
  %608 = load i64, ptr @patience, align 8
  %609 = call fastcc i1 @in_child(ptr nonnull @evaluate, fp128 %607, i64 %608) #26
  br i1 %609, label %610, label %617

610:
  %611 = call fastcc { fp128, fp128, fp128 } @slopes_of_last(fp128 %602)
  %612 = extractvalue { fp128, fp128, fp128 } %611, 0
  %613 = extractvalue { fp128, fp128, fp128 } %611, 1
  %614 = extractvalue { fp128, fp128, fp128 } %611, 2
  store fp128 %612, ptr %603, align 16
  %615 = getelementptr inbounds nuw i8, ptr %603, i64 16
  store fp128 %613, ptr %615, align 16
  %616 = getelementptr inbounds nuw i8, ptr %603, i64 32
  store fp128 %614, ptr %616, align 16
  br label %620

617:
  store fp128 0xL00000000000000007FFF800000000000, ptr %603, align 16
  %618 = getelementptr inbounds nuw i8, ptr %603, i64 16
  store fp128 0xL00000000000000007FFF800000000000, ptr %618, align 16
  %619 = getelementptr inbounds nuw i8, ptr %603, i64 32
  store fp128 0xL00000000000000000000000000000000, ptr %619, align 16
  br label %620

620:
  %621 = add nuw nsw i64 %595, 1
  %622 = fmul fp128 %596, 0xL00000000000000003FFD000000000000
  %623 = icmp eq i64 %621, %338
  br i1 %623, label %339, label %594

624:
  br label %625

625:
  %626 = phi i32 [ 7, %624 ], [ %540, %589 ], [ 2, %574 ], [ %540, %581 ], [ 0, %551 ], [ 0, %546 ]
  %627 = phi fp128 [ %336, %624 ], [ %538, %589 ], [ %538, %574 ], [ %538, %581 ], [ %538, %551 ], [ %538, %546 ]
  %628 = phi fp128 [ %335, %624 ], [ %539, %589 ], [ %539, %574 ], [ %539, %581 ], [ %539, %551 ], [ %539, %546 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #26
  br label %629

629:
  %630 = phi i32 [ 0, %323 ], [ %626, %625 ]
  %631 = phi fp128 [ 0xL00000000000000000000000000000000, %323 ], [ %627, %625 ]
  %632 = phi fp128 [ 0xL00000000000000000000000000000000, %323 ], [ %628, %625 ]
  %633 = icmp eq i32 %630, 3
  %634 = fcmp oeq fp128 %1, 0xL00000000000000000000000000000000
  %635 = and i1 %634, %633
  br i1 %635, label %715, label %636

636:
  %637 = icmp eq i64 %69, 1
  %638 = icmp eq i64 %139, 1
  %639 = and i1 %637, %638
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #26
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #26
  call void @llvm.memset.p0.i64(ptr nonnull align 1 dereferenceable(32) %4, i8 0, i64 32, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #26
  call void @llvm.memset.p0.i64(ptr nonnull align 1 dereferenceable(96) %5, i8 0, i64 96, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #26
  call void @llvm.memset.p0.i64(ptr nonnull align 4 dereferenceable(1024) %6, i8 0, i64 1024, i1 false)
  br label %640

640:
  %641 = phi i64 [ 0, %636 ], [ %657, %650 ]
  %642 = phi i64 [ 0, %636 ], [ %658, %650 ]
  %643 = load ptr, ptr @shared, align 8
  %644 = getelementptr inbounds nuw i8, ptr %643, i64 4168
  %645 = getelementptr inbounds nuw ptr, ptr %644, i64 %642
  %646 = load ptr, ptr %645, align 8
  %647 = icmp ne ptr %646, null
  %648 = icmp ult i64 %641, 1024
  %649 = select i1 %647, i1 %648, i1 false
  br i1 %649, label %650, label %660

650:
  %651 = getelementptr inbounds nuw i8, ptr %6, i64 %641
  %652 = sub nuw nsw i64 1024, %641
  %653 = icmp eq i64 %642, 0
  %654 = select i1 %653, ptr @.str.26, ptr @.str.45
  %655 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull %651, i64 %652, ptr nonnull @.str.44, ptr nonnull %654, ptr nonnull %646) #26
  %656 = sext i32 %655 to i64
  %657 = add nsw i64 %641, %656
  %658 = add nuw nsw i64 %642, 1
  %659 = icmp eq i64 %658, 4
  br i1 %659, label %660, label %640

660:
  %661 = load i8, ptr %6, align 4
  %662 = icmp eq i8 %661, 0
  %663 = select i1 %662, ptr @.str.26, ptr @.str.35
  %664 = fcmp une fp128 %274, 0xL00000000000000000000000000000000
  br i1 %664, label %665, label %669

665:
  %666 = fdiv fp128 %274, %273
  %667 = fptrunc fp128 %666 to double
  %668 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull dereferenceable(1) %5, i64 96, ptr nonnull @.str.36, double %667) #26
  br label %669

669:
  %670 = load ptr, ptr @site, align 8
  %671 = getelementptr inbounds nuw i8, ptr %670, i64 56
  %672 = load i64, ptr %671, align 8
  %673 = icmp sgt i64 %672, 1
  br i1 %673, label %674, label %677

674:
  %675 = load i64, ptr @lane, align 8
  %676 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull dereferenceable(1) %4, i64 32, ptr nonnull @.str.37, i64 %675) #26
  br label %677

677:
  %678 = load ptr, ptr @site, align 8
  %679 = getelementptr inbounds nuw i8, ptr %678, i64 40
  %680 = load ptr, ptr %679, align 8
  %681 = sext i32 %0 to i64
  %682 = getelementptr inbounds %struct.Argument, ptr %680, i64 %681
  %683 = load ptr, ptr %682, align 8
  %684 = getelementptr inbounds nuw i8, ptr %678, i64 8
  %685 = load ptr, ptr %684, align 8
  %686 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull dereferenceable(1) %3, i64 512, ptr nonnull @.str.38, ptr %683, ptr %685, ptr nonnull %4) #26
  %687 = fdiv fp128 %276, %273
  %688 = fadd fp128 %687, 0xL00000000000000000000000000000000
  %689 = fptrunc fp128 %688 to double
  %690 = fadd fp128 %631, %632
  %691 = fmul fp128 %690, 0xL00000000000000003FFE000000000000
  %692 = fdiv fp128 %691, %273
  %693 = fadd fp128 %692, 0xL00000000000000000000000000000000
  %694 = fptrunc fp128 %693 to double
  %695 = select i1 %639, ptr @.str.26, ptr @.str.39
  switch i32 %630, label %709 [
    i32 1, label %696
    i32 7, label %697
    i32 2, label %698
    i32 3, label %708
  ]

696:
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.40, ptr nonnull %3, ptr nonnull %695, double %689, ptr nonnull %5, double %694)
  br label %714

697:
  call void (i32, ptr, ...) @say(i32 7, ptr nonnull @.str.41, ptr nonnull %3, ptr nonnull %695, double %689, double %694, ptr nonnull %6)
  br label %714

698:
  %699 = fcmp olt fp128 %273, 0xL00000000000000000000000000000000
  %700 = select i1 %699, fp128 %631, fp128 %632
  %701 = fdiv fp128 %700, %273
  %702 = fadd fp128 %701, 0xL00000000000000000000000000000000
  %703 = fptrunc fp128 %702 to double
  %704 = select i1 %699, fp128 %632, fp128 %631
  %705 = fdiv fp128 %704, %273
  %706 = fadd fp128 %705, 0xL00000000000000000000000000000000
  %707 = fptrunc fp128 %706 to double
  call void (i32, ptr, ...) @say(i32 2, ptr nonnull @.str.42, ptr nonnull %3, ptr nonnull %695, double %707, double %703, double %689, ptr nonnull %663, ptr nonnull %6)
  br label %714

708:
  call void (i32, ptr, ...) @say(i32 3, ptr nonnull @.str.43, ptr nonnull %3, ptr nonnull %695, double %689, ptr nonnull %663, ptr nonnull %6)
  br label %714

709:
  %710 = load ptr, ptr @shared, align 8
  %711 = getelementptr inbounds nuw i8, ptr %710, i64 24
  %712 = load i64, ptr %711, align 8
  %713 = add nsw i64 %712, 1
  store i64 %713, ptr %711, align 8
  br label %714

714:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #26
  br label %715

715:
  %716 = phi i1 [ false, %68 ], [ false, %127 ], [ false, %256 ], [ false, %224 ], [ false, %233 ], [ false, %243 ], [ true, %629 ], [ false, %714 ]
  ret i1 %716
}

declare i32 @setitimer(i32 noundef, ptr readonly captures(none), ptr captures(none)) #22

define internal fastcc void @start_trace() unnamed_addr {
  %1 = call ptr @mmap(ptr null, i64 645160, i32 3, i32 16418, i32 -1, i64 0) #26
  %2 = icmp eq ptr %1, inttoptr (i64 -1 to ptr)
  %3 = select i1 %2, ptr null, ptr %1
  store ptr %3, ptr @tags, align 8
  %4 = call ptr @mmap(ptr null, i64 131072, i32 3, i32 16418, i32 -1, i64 0) #26
  %5 = icmp eq ptr %4, inttoptr (i64 -1 to ptr)
  %6 = select i1 %5, ptr null, ptr %4
  store ptr %6, ptr @tag_slots, align 8
  %7 = call ptr @mmap(ptr null, i64 536870912, i32 3, i32 16418, i32 -1, i64 0) #26
  %8 = icmp eq ptr %7, inttoptr (i64 -1 to ptr)
  %9 = select i1 %8, ptr null, ptr %7
  store ptr %9, ptr @leaves, align 8
  %10 = load ptr, ptr @tags, align 8
  %11 = icmp ne ptr %10, null
  %12 = load ptr, ptr @tag_slots, align 8
  %13 = icmp ne ptr %12, null
  %14 = select i1 %11, i1 %13, i1 false
  %15 = icmp ne ptr %9, null
  %16 = select i1 %14, i1 %15, i1 false
  br i1 %16, label %21, label %17

17:
  %18 = load ptr, ptr @site, align 8
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %20 = load ptr, ptr %19, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %20, ptr nonnull @.str.10)
  call void @_exit(i32 1) #27
  unreachable

21:
  ret void
}

define internal fastcc { fp128, fp128, fp128 } @slopes_of_last(fp128 %0) unnamed_addr #23 {
  %2 = load ptr, ptr @shared, align 8
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 4208
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %5 = load i64, ptr %4, align 16
  %6 = mul nsw i64 %5, 160
  %7 = getelementptr inbounds i8, ptr %3, i64 %6
  %8 = icmp sgt i64 %5, 0
  br i1 %8, label %9, label %13

9:
  %10 = load ptr, ptr @site, align 8
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 64
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 1
  br label %20

13:
  %14 = phi fp128 [ 0xL00000000000000000000000000000000, %1 ], [ %67, %66 ]
  %15 = phi fp128 [ 0xL00000000000000000000000000000000, %1 ], [ %68, %66 ]
  %16 = phi fp128 [ 0xL00000000000000000000000000000000, %1 ], [ %69, %66 ]
  %17 = insertvalue { fp128, fp128, fp128 } poison, fp128 %16, 0
  %18 = insertvalue { fp128, fp128, fp128 } %17, fp128 %14, 1
  %19 = insertvalue { fp128, fp128, fp128 } %18, fp128 %15, 2
  ret { fp128, fp128, fp128 } %19

20:
  %21 = phi ptr [ %3, %9 ], [ %70, %66 ]
  %22 = phi fp128 [ 0xL00000000000000000000000000000000, %9 ], [ %69, %66 ]
  %23 = phi fp128 [ 0xL00000000000000000000000000000000, %9 ], [ %68, %66 ]
  %24 = phi fp128 [ 0xL00000000000000000000000000000000, %9 ], [ %67, %66 ]
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 112
  %26 = load fp128, ptr %25, align 16
  %27 = fcmp une fp128 %26, 0xL00000000000000000000000000000000
  br i1 %27, label %28, label %66

28:
  %29 = getelementptr inbounds nuw i8, ptr %21, i64 48
  %30 = load fp128, ptr %29, align 16
  %31 = getelementptr inbounds nuw i8, ptr %21, i64 80
  %32 = load fp128, ptr %31, align 16
  %33 = fsub fp128 %30, %32
  %34 = fmul fp128 %26, %33
  %35 = fdiv fp128 %34, %0
  %36 = fadd fp128 %22, %35
  %37 = getelementptr inbounds nuw i8, ptr %21, i64 64
  %38 = load fp128, ptr %37, align 16
  %39 = fsub fp128 %38, %30
  %40 = fmul fp128 %26, %39
  %41 = fdiv fp128 %40, %0
  %42 = fadd fp128 %24, %41
  %43 = fcmp une fp128 %38, %32
  br i1 %43, label %51, label %44

44:
  %45 = getelementptr inbounds nuw i8, ptr %21, i64 144
  %46 = load fp128, ptr %45, align 16
  %47 = fcmp une fp128 %46, 0xL00000000000000000000000000000000
  br i1 %47, label %51, label %48

48:
  %49 = load i64, ptr %11, align 8
  %50 = icmp eq i64 %49, 0
  br i1 %50, label %51, label %66

51:
  %52 = fmul fp128 %26, %30
  %53 = call fp128 @llvm.fabs.f128(fp128 %52)
  %54 = getelementptr inbounds nuw i8, ptr %21, i64 22
  %55 = load i8, ptr %54, align 2
  %56 = icmp eq i8 %55, 1
  br i1 %56, label %61, label %57

57:
  %58 = load i8, ptr %12, align 1
  %59 = trunc nuw i8 %58 to i1
  %60 = select i1 %59, fp128 0xL00000000000000003FE7000000000000, fp128 0xL00000000000000003FCA000000000000
  br label %61

61:
  %62 = phi fp128 [ 0xL00000000000000003FE7000000000000, %51 ], [ %60, %57 ]
  %63 = fmul fp128 %53, %62
  %64 = fdiv fp128 %63, %0
  %65 = fadd fp128 %23, %64
  br label %66

66:
  %67 = phi fp128 [ %42, %61 ], [ %42, %48 ], [ %24, %20 ]
  %68 = phi fp128 [ %65, %61 ], [ %23, %48 ], [ %23, %20 ]
  %69 = phi fp128 [ %36, %61 ], [ %36, %48 ], [ %22, %20 ]
  %70 = getelementptr inbounds nuw i8, ptr %21, i64 160
  %71 = icmp ult ptr %70, %7
  br i1 %71, label %20, label %13
}

declare fp128 @llvm.fabs.f128(fp128) #24

define internal fastcc fp128 @error_at(ptr nonnull readonly captures(none) %0, i32 %1) unnamed_addr #25 {
  %3 = sext i32 %1 to i64
  %4 = getelementptr inbounds %struct.Slopes, ptr %0, i64 %3
  %5 = load fp128, ptr %4, align 16
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %7 = load fp128, ptr %6, align 16
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %9 = load fp128, ptr %8, align 16
  %10 = fadd fp128 %5, %7
  %11 = fmul fp128 %10, 0xL00000000000000003FFE000000000000
  %12 = getelementptr i8, ptr %4, i64 48
  %13 = load fp128, ptr %12, align 16
  %14 = getelementptr i8, ptr %4, i64 64
  %15 = load fp128, ptr %14, align 16
  %16 = fadd fp128 %13, %15
  %17 = fmul fp128 %16, 0xL00000000000000003FFE000000000000
  %18 = fsub fp128 %11, %17
  %19 = call fp128 @llvm.fabs.f128(fp128 %18)
  %20 = fadd fp128 %9, %19
  %21 = icmp eq i32 %1, 0
  br i1 %21, label %32, label %22

22:
  %23 = getelementptr i8, ptr %4, i64 -48
  %24 = load fp128, ptr %23, align 16
  %25 = getelementptr i8, ptr %4, i64 -32
  %26 = load fp128, ptr %25, align 16
  %27 = fadd fp128 %24, %26
  %28 = fmul fp128 %27, 0xL00000000000000003FFE000000000000
  %29 = fsub fp128 %11, %28
  %30 = call fp128 @llvm.fabs.f128(fp128 %29)
  %31 = fadd fp128 %20, %30
  br label %32

32:
  %33 = phi fp128 [ %31, %22 ], [ %20, %2 ]
  ret fp128 %33
}

define internal void @evaluate_held(fp128 %0) {
  %2 = fcmp une fp128 %0, 0xL00000000000000000000000000000000
  %3 = select i1 %2, i32 2, i32 1
  store i32 %3, ptr @deciding, align 4
  call fastcc void @start_trace()
  call void @evaluate(fp128 %0)
  ret void
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: write, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #7 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #9 = { noinline }
attributes #10 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #11 = { nofree nounwind memory(read) }
attributes #12 = { mustprogress nocallback nofree nounwind willreturn }
attributes #13 = { noreturn }
attributes #14 = { nounwind }
attributes #16 = { nofree nounwind }
attributes #17 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #18 = { nofree nounwind }
attributes #19 = { noreturn }
attributes #20 = { noinline nounwind }
attributes #21 = { nounwind }
attributes #22 = { mustprogress nofree nounwind willreturn }
attributes #23 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #24 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #25 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) }
attributes #26 = { nounwind }
attributes #27 = { noreturn }
attributes #28 = { nounwind willreturn memory(none) }
attributes #29 = { noreturn nounwind }
