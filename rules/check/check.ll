; Generated from check.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%union.anon = type { ptr }
%struct.__sigset_t = type { [16 x i64] }
%struct.rlimit = type { i64, i64 }
%struct.sock_filter = type { i16, i8, i8, i32 }
%struct.Word = type { ptr, i32, i32, i16, i8, i8 }
%struct.Cell = type { ptr, ptr, i32, i16, i8, i8, i8, i8, i8, x86_fp80, x86_fp80, x86_fp80, x86_fp80, x86_fp80, x86_fp80, x86_fp80, x86_fp80 }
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
%struct.__va_list_tag = type { i32, i32, ptr, ptr }
%struct.itimerval = type { %struct.timeval, %struct.timeval }
%struct.Slopes = type { x86_fp80, x86_fp80, x86_fp80 }

@shared = internal unnamed_addr global ptr null, align 8
@enzyme.check.read_pointer.last_page = internal unnamed_addr global i64 1, align 8
@by_value = internal unnamed_addr global [256 x ptr] zeroinitializer, align 16
@tags = internal unnamed_addr global ptr null, align 8
@deciding = internal unnamed_addr global i32 0, align 4
@decided = internal unnamed_addr global i64 0, align 8
@enzyme.check.is_checking = weak hidden global i8 0, align 1
@.str = private unnamed_addr constant [22 x i8] c"ENZYME_PY_CHECK_CALLS\00", align 1
@site = internal unnamed_addr global ptr null, align 8
@packed = internal unnamed_addr global ptr null, align 8
@.str.1 = private unnamed_addr constant [52 x i8] c"%s: note: not checked: no process could be started\0A\00", align 1
@tag_count = internal unnamed_addr global i16 0, align 2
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
@isolate.endings = internal unnamed_addr constant [8 x i32] [i32 31, i32 11, i32 7, i32 4, i32 8, i32 5, i32 6, i32 27], align 16
@.str.15 = private unnamed_addr constant [16 x i8] c"/proc/self/maps\00", align 1
@.str.16 = private unnamed_addr constant [2 x i8] c"r\00", align 1
@.str.17 = private unnamed_addr constant [10 x i8] c"/dev/null\00", align 1
@__const.discard_output.most = private unnamed_addr constant %struct.rlimit { i64 1024, i64 1024 }, align 8
@forbid_system_calls.rules = internal global [78 x %struct.sock_filter] [%struct.sock_filter { i16 32, i8 0, i8 0, i32 0 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 1 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 20 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 18 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 8 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 5 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 262 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 16 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 9 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 11 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 25 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 10 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 28 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 12 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 60 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 231 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 61 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 38 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 14 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 15 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 27 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 39 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 186 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 318 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 98 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 228 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 99 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 204 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 24 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 4, i32 157 }, %struct.sock_filter { i16 32, i8 0, i8 0, i32 16 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 1 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }, %struct.sock_filter { i16 21, i8 0, i8 4, i32 56 }, %struct.sock_filter { i16 32, i8 0, i8 0, i32 16 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 0 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }, %struct.sock_filter { i16 21, i8 0, i8 4, i32 302 }, %struct.sock_filter { i16 32, i8 0, i8 0, i32 32 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 0 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }, %struct.sock_filter { i16 21, i8 0, i8 4, i32 202 }, %struct.sock_filter { i16 32, i8 0, i8 0, i32 24 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 129 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }], align 16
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
  %4 = load i16, ptr @tag_count, align 2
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
  %6 = load i16, ptr @tag_count, align 2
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
  %15 = load i16, ptr @tag_count, align 2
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
  %32 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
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
  %10 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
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
  call void @_exit(i32 1) #26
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
  %17 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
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
  call void @_exit(i32 1) #26
  unreachable

42:
  %43 = getelementptr inbounds nuw i8, ptr %34, i64 4208
  %44 = getelementptr inbounds %struct.Cell, ptr %43, i64 %36
  %45 = lshr i64 %9, 48
  %46 = load i16, ptr @tag_count, align 2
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
  %119 = load i16, ptr @tag_count, align 2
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
  %7 = select i1 %6, i64 8, i64 10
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
  %19 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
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
  %46 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
  unreachable

54:
  %55 = lshr i64 %38, 2
  %56 = load ptr, ptr %42, align 8
  %57 = and i64 %55, 1048575
  %58 = getelementptr inbounds nuw %struct.Word, ptr %56, i64 %57
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 18
  store i8 %37, ptr %59, align 2
  %60 = lshr i64 %38, 48
  %61 = load i16, ptr @tag_count, align 2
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
  %15 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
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
  %15 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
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
  %11 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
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
  %31 = load i16, ptr @tag_count, align 2
  %32 = zext i16 %31 to i64
  %33 = icmp samesign ugt i64 %30, %32
  %34 = and i64 %29, -281474976710656
  %35 = select i1 %33, i64 0, i64 %34
  %36 = xor i64 %35, %29
  %37 = inttoptr i64 %36 to ptr
  %38 = icmp eq ptr %1, %37
  %39 = select i1 %38, ptr %28, ptr %1
  br label %151

40:
  %41 = call fastcc ptr @origin_of(ptr %0)
  %42 = ptrtoint ptr %41 to i64
  %43 = lshr i64 %42, 48
  %44 = load i16, ptr @tag_count, align 2
  %45 = zext i16 %44 to i64
  %46 = add nsw i64 %43, -1
  %47 = icmp ult i64 %46, %45
  br i1 %47, label %48, label %151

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
  %58 = and i64 %57, -4096
  %59 = add i64 %57, 7
  %60 = and i64 %59, -4096
  %61 = icmp eq i64 %58, %60
  %62 = load i64, ptr @enzyme.check.read_pointer.last_page, align 8
  %63 = icmp eq i64 %60, %62
  %64 = select i1 %61, i1 %63, i1 false
  br i1 %64, label %72, label %65

65:
  %66 = inttoptr i64 %58 to ptr
  %67 = sub i64 %60, %58
  %68 = add i64 %67, 4096
  %69 = call i32 @mprotect(ptr %66, i64 %68, i32 3) #25
  %70 = icmp eq i32 %69, 0
  br i1 %70, label %71, label %85

71:
  store i64 %60, ptr @enzyme.check.read_pointer.last_page, align 8
  br label %72

72:
  %73 = load i16, ptr @tag_count, align 2
  %74 = zext i16 %73 to i64
  %75 = icmp samesign ugt i64 %43, %74
  %76 = select i1 %75, i64 0, i64 %50
  %77 = xor i64 %76, %42
  %78 = load ptr, ptr @tags, align 8
  %79 = select i1 %75, i64 0, i64 %43
  %80 = getelementptr inbounds nuw %struct.Tag, ptr %78, i64 %79
  %81 = load i64, ptr %80, align 8
  %82 = add i64 %77, %81
  %83 = inttoptr i64 %82 to ptr
  %84 = load ptr, ptr %83, align 8
  br label %85

85:
  %86 = phi ptr [ %84, %72 ], [ null, %65 ]
  %87 = load ptr, ptr @tags, align 8
  %88 = load i16, ptr @tag_count, align 2
  %89 = zext i16 %88 to i64
  %90 = icmp samesign ugt i64 %43, %89
  %91 = select i1 %90, i64 0, i64 %43
  %92 = getelementptr inbounds nuw %struct.Tag, ptr %87, i64 %91
  %93 = getelementptr inbounds nuw i8, ptr %92, i64 8
  %94 = load i32, ptr %93, align 8
  %95 = icmp eq i32 %94, -1
  br i1 %95, label %96, label %135

96:
  %97 = load ptr, ptr @site, align 8
  %98 = getelementptr inbounds nuw i8, ptr %97, i64 48
  %99 = load i64, ptr %98, align 8
  %100 = icmp sgt i64 %99, 0
  br i1 %100, label %101, label %135

101:
  %102 = getelementptr inbounds nuw i8, ptr %97, i64 40
  %103 = load ptr, ptr %102, align 8
  %104 = load ptr, ptr @packed, align 8
  %105 = select i1 %90, i64 0, i64 %50
  %106 = xor i64 %105, %42
  %107 = inttoptr i64 %106 to ptr
  br label %108

108:
  %109 = phi i64 [ 0, %101 ], [ %133, %131 ]
  %110 = phi i32 [ -1, %101 ], [ %132, %131 ]
  %111 = getelementptr inbounds nuw %struct.Argument, ptr %103, i64 %109
  %112 = getelementptr inbounds nuw i8, ptr %111, i64 16
  %113 = load i64, ptr %112, align 8
  %114 = icmp sgt i64 %113, -1
  br i1 %114, label %115, label %131

115:
  %116 = getelementptr inbounds nuw i8, ptr %111, i64 8
  %117 = load i64, ptr %116, align 8
  %118 = getelementptr inbounds i8, ptr %104, i64 %117
  %119 = load ptr, ptr %118, align 8
  %120 = ptrtoint ptr %119 to i64
  %121 = lshr i64 %120, 48
  %122 = icmp samesign ugt i64 %121, %89
  %123 = and i64 %120, -281474976710656
  %124 = select i1 %122, i64 0, i64 %123
  %125 = xor i64 %124, %120
  %126 = inttoptr i64 %125 to ptr
  %127 = getelementptr inbounds nuw i8, ptr %126, i64 %113
  %128 = icmp ugt ptr %127, %107
  %129 = trunc nuw nsw i64 %109 to i32
  %130 = select i1 %128, i32 %110, i32 %129
  br label %131

131:
  %132 = phi i32 [ %110, %108 ], [ %130, %115 ]
  %133 = add nuw nsw i64 %109, 1
  %134 = icmp eq i64 %133, %99
  br i1 %134, label %135, label %108

135:
  %136 = phi i32 [ %94, %85 ], [ -1, %96 ], [ %132, %131 ]
  %137 = call fastcc ptr @tagged(ptr %1, ptr %86, i32 %136, i1 zeroext true)
  %138 = icmp ne ptr %86, null
  %139 = icmp eq ptr %41, %0
  %140 = and i1 %139, %138
  br i1 %140, label %141, label %151

141:
  %142 = ptrtoint ptr %137 to i64
  %143 = lshr i64 %142, 48
  %144 = load i16, ptr @tag_count, align 2
  %145 = zext i16 %144 to i64
  %146 = icmp samesign ugt i64 %143, %145
  %147 = trunc nuw i64 %143 to i16
  %148 = select i1 %146, i16 0, i16 %147
  %149 = getelementptr inbounds nuw i8, ptr %23, i64 16
  store i16 %148, ptr %149, align 8
  %150 = getelementptr inbounds i8, ptr %41, i64 -8
  call fastcc void @note_bounds(ptr nonnull %150)
  call fastcc void @note_bounds(ptr %41)
  br label %151

151:
  %152 = phi ptr [ %39, %27 ], [ %137, %135 ], [ %1, %40 ], [ %137, %141 ]
  ret ptr %152
}

define internal fastcc ptr @tagged(ptr %0, ptr %1, i32 %2, i1 zeroext %3) unnamed_addr {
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
  %49 = load i16, ptr @tag_count, align 2
  %50 = icmp eq i16 %49, 16128
  br i1 %50, label %51, label %55

51:
  %52 = load ptr, ptr @site, align 8
  %53 = getelementptr inbounds nuw i8, ptr %52, i64 8
  %54 = load ptr, ptr %53, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %54, ptr nonnull @.str.11)
  call void @_exit(i32 1) #26
  unreachable

55:
  %56 = getelementptr inbounds nuw i16, ptr %19, i64 %48
  %57 = load ptr, ptr @tags, align 8
  %58 = add i16 %49, 1
  store i16 %58, ptr @tag_count, align 2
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
  %10 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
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
  %34 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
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
  %54 = load i16, ptr @tag_count, align 2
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
  %14 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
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
  %39 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
  unreachable

47:
  %48 = lshr i64 %31, 2
  %49 = load ptr, ptr %35, align 8
  %50 = and i64 %48, 1048575
  %51 = getelementptr inbounds nuw %struct.Word, ptr %49, i64 %50
  store ptr %1, ptr %51, align 8
  %52 = ptrtoint ptr %1 to i64
  %53 = lshr i64 %52, 48
  %54 = load i16, ptr @tag_count, align 2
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
  %6 = load i16, ptr @tag_count, align 2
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
  %39 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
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
  %64 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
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
  %81 = load i16, ptr @tag_count, align 2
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
  %5 = load i16, ptr @tag_count, align 2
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
  %5 = load i16, ptr @tag_count, align 2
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
  %12 = call ptr @__errno_location() #27
  %13 = load i32, ptr %12, align 4
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %15 = atomicrmw add ptr %14, i64 1 monotonic, align 8
  %16 = add i64 %15, 1
  %17 = call ptr @getenv(ptr nonnull @.str) #25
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
  %26 = call ptr @mmap(ptr null, i64 738201712, i32 3, i32 16417, i32 -1, i64 0) #25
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
  %37 = call i64 (i64, ...) @syscall(i64 56, i64 0, i64 0, i64 0, i64 0, i64 0) #25
  br label %41

38:
  %39 = call i32 @fork() #25
  %40 = sext i32 %39 to i64
  br label %41

41:
  %42 = phi i64 [ %37, %36 ], [ %40, %38 ]
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %44, label %46

44:
  %45 = call i64 (i64, ...) @syscall(i64 157, i32 1, i32 9) #25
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
  call void @_exit(i32 0) #26
  unreachable

50:
  %51 = icmp sgt i64 %47, 0
  br i1 %51, label %52, label %69

52:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(144) %3, i8 0, i64 144, i1 false)
  br label %53

53:
  %54 = call i64 (i64, ...) @syscall(i64 61, i64 range(i64 1, -9223372036854775808) %47, ptr null, i32 1073741824, ptr nonnull %3) #25
  %55 = icmp slt i64 %54, 0
  br i1 %55, label %56, label %59

56:
  %57 = load i32, ptr %12, align 4
  %58 = icmp eq i32 %57, 4
  br i1 %58, label %53, label %59

59:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  %60 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %61 = load i64, ptr %60, align 16
  %62 = atomicrmw or ptr %4, i64 %61 monotonic, align 8
  %63 = getelementptr inbounds nuw i8, ptr %26, i64 64
  %64 = load i64, ptr %63, align 16
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %76, label %66

66:
  %67 = getelementptr inbounds nuw i8, ptr %26, i64 72
  %68 = call i64 (i64, ...) @syscall(i64 1, i32 2, ptr nonnull %67, i64 %64) #25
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
  %78 = call i32 @munmap(ptr nonnull %26, i64 738201712) #25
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
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(152) %7, ptr nonnull align 8 dereferenceable(152) @__const.isolate.action, i64 152, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #25
  %10 = call i32 @sigfillset(ptr nonnull %8) #25
  br label %60

11:
  %12 = call i32 @sigprocmask(i32 2, ptr nonnull %8, ptr null) #25
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %9, i8 0, i64 16, i1 false)
  %13 = call i32 @setrlimit(i32 4, ptr nonnull %9) #25
  %14 = call noalias ptr @fopen(ptr nonnull @.str.15, ptr nonnull @.str.16)
  %15 = icmp eq ptr %14, null
  br i1 %15, label %97, label %16

16:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #25
  store ptr null, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #25
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #25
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
  %43 = call ptr @mmap(ptr null, i64 %42, i32 3, i32 16418, i32 -1, i64 0) #25
  %44 = ptrtoint ptr %43 to i64
  %45 = add i64 %44, -1
  %46 = icmp ult i64 %45, -2
  br i1 %46, label %47, label %51

47:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %43, ptr align 1 %22, i64 %42, i1 false)
  %48 = call ptr (ptr, i64, i64, i32, ...) @mremap(ptr nonnull %43, i64 %42, i64 %42, i32 3, ptr %22) #25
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
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  br label %97

57:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  %58 = call i32 @fclose(ptr nonnull %14)
  %59 = icmp eq i32 %58, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  br i1 %59, label %68, label %97

60:
  %61 = phi i64 [ 0, %1 ], [ %66, %60 ]
  %62 = getelementptr inbounds nuw i32, ptr @isolate.endings, i64 %61
  %63 = load i32, ptr %62, align 4
  %64 = call i32 @sigaction(i32 %63, ptr nonnull %7, ptr null) #25
  %65 = call i32 @sigdelset(ptr nonnull %8, i32 %63) #25
  %66 = add nuw nsw i64 %61, 1
  %67 = icmp eq i64 %66, 8
  br i1 %67, label %11, label %60

68:
  %69 = call i64 (i64, ...) @syscall(i64 257, i32 -100, ptr nonnull @.str.17, i32 1) #25
  %70 = icmp sgt i64 %69, -1
  br i1 %70, label %71, label %97

71:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %3, ptr nonnull align 8 dereferenceable(16) @__const.discard_output.most, i64 16, i1 false)
  %72 = call i64 (i64, ...) @syscall(i64 436, i32 1024, i32 -1, i32 0) #25
  %73 = icmp eq i64 %72, 0
  br i1 %73, label %76, label %74

74:
  %75 = call i32 @getrlimit(i32 7, ptr nonnull %3) #25
  br label %76

76:
  %77 = load i64, ptr %3, align 8
  %78 = icmp sgt i64 %77, 0
  br i1 %78, label %82, label %79

79:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #25
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %2, ptr nonnull align 8 dereferenceable(16) @__const.forbid_system_calls.filter, i64 16, i1 false)
  %80 = call i32 (i32, ...) @prctl(i32 38, i32 1, i32 0, i32 0, i32 0) #25
  %81 = icmp eq i32 %80, 0
  br i1 %81, label %94, label %98

82:
  %83 = phi i64 [ %91, %90 ], [ 0, %76 ]
  %84 = icmp eq i64 %83, %69
  br i1 %84, label %90, label %85

85:
  %86 = call i64 (i64, ...) @syscall(i64 72, i64 %83, i32 1) #25
  %87 = icmp sgt i64 %86, -1
  br i1 %87, label %88, label %90

88:
  %89 = call i64 (i64, ...) @syscall(i64 33, i64 %69, i64 %83) #25
  br label %90

90:
  %91 = add nuw nsw i64 %83, 1
  %92 = load i64, ptr %3, align 8
  %93 = icmp slt i64 %91, %92
  br i1 %93, label %82, label %79

94:
  %95 = call i32 (i32, ...) @prctl(i32 22, i32 2, ptr nonnull %2) #25
  %96 = icmp eq i32 %95, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br i1 %96, label %103, label %99

97:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br label %99

98:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br label %99

99:
  %100 = load ptr, ptr @site, align 8
  %101 = getelementptr inbounds nuw i8, ptr %100, i64 8
  %102 = load ptr, ptr %101, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.12, ptr %102)
  br label %368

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
  br i1 %111, label %112, label %346

112:
  %113 = load ptr, ptr @shared, align 8
  %114 = getelementptr inbounds nuw i8, ptr %113, i64 16
  %115 = load i64, ptr %114, align 16
  %116 = and i64 %115, 2
  %117 = icmp eq i64 %116, 0
  br i1 %117, label %124, label %346

118:
  %119 = load ptr, ptr @shared, align 8
  %120 = getelementptr inbounds nuw i8, ptr %119, i64 16
  %121 = load i64, ptr %120, align 16
  %122 = and i64 %121, 2
  %123 = icmp eq i64 %122, 0
  br i1 %123, label %124, label %346

124:
  %125 = phi ptr [ %119, %118 ], [ %113, %112 ]
  %126 = getelementptr inbounds nuw i8, ptr %125, i64 8
  store i64 0, ptr %126, align 8
  %127 = getelementptr inbounds nuw i8, ptr %125, i64 40
  store i32 0, ptr %127, align 8
  %128 = getelementptr inbounds nuw i8, ptr %125, i64 32
  store i64 0, ptr %128, align 16
  %129 = call fastcc zeroext i1 @in_child(ptr nonnull @find_cells, x86_fp80 0xK00000000000000000000, i64 0) #25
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
  br label %338

140:
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %137, ptr nonnull @.str.18)
  br label %338

141:
  %142 = getelementptr inbounds nuw i8, ptr %130, i64 16
  %143 = load i64, ptr %142, align 16
  %144 = and i64 %143, 2
  %145 = icmp eq i64 %144, 0
  br i1 %145, label %146, label %338

146:
  %147 = getelementptr inbounds nuw i8, ptr %130, i64 32
  %148 = load i64, ptr %147, align 16
  %149 = icmp sgt i64 %148, 0
  br i1 %149, label %150, label %152

150:
  %151 = getelementptr inbounds nuw i8, ptr %130, i64 4208
  br label %154

152:
  %153 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate, x86_fp80 0xK00000000000000000000, i64 0) #25
  br i1 %153, label %237, label %226

154:
  %155 = phi ptr [ %219, %216 ], [ %151, %150 ]
  %156 = phi i64 [ %205, %216 ], [ 1, %150 ]
  %157 = phi i64 [ %181, %216 ], [ 1, %150 ]
  %158 = load ptr, ptr %155, align 16
  %159 = getelementptr inbounds nuw i8, ptr %155, i64 22
  %160 = load i8, ptr %159, align 2
  %161 = icmp eq i8 %160, 1
  %162 = icmp eq i8 %160, 2
  %163 = select i1 %162, i64 8, i64 10
  %164 = select i1 %161, i64 4, i64 %163
  %165 = ptrtoint ptr %158 to i64
  %166 = and i64 %165, -4096
  %167 = add i64 %165, -1
  %168 = add i64 %167, %164
  %169 = and i64 %168, -4096
  %170 = icmp eq i64 %166, %169
  %171 = icmp eq i64 %169, %157
  %172 = select i1 %170, i1 %171, i1 false
  br i1 %172, label %180, label %173

173:
  %174 = inttoptr i64 %166 to ptr
  %175 = sub i64 %169, %166
  %176 = add i64 %175, 4096
  %177 = call i32 @mprotect(ptr %174, i64 %176, i32 3) #25
  %178 = icmp eq i32 %177, 0
  %179 = select i1 %178, i64 %169, i64 %157
  br label %180

180:
  %181 = phi i64 [ %157, %154 ], [ %179, %173 ]
  %182 = getelementptr inbounds nuw i8, ptr %155, i64 8
  %183 = load ptr, ptr %182, align 8
  %184 = load i8, ptr %159, align 2
  %185 = icmp eq i8 %184, 1
  %186 = icmp eq i8 %184, 2
  %187 = select i1 %186, i64 8, i64 10
  %188 = select i1 %185, i64 4, i64 %187
  %189 = ptrtoint ptr %183 to i64
  %190 = and i64 %189, -4096
  %191 = add i64 %189, -1
  %192 = add i64 %191, %188
  %193 = and i64 %192, -4096
  %194 = icmp eq i64 %190, %193
  %195 = icmp eq i64 %193, %156
  %196 = select i1 %194, i1 %195, i1 false
  br i1 %196, label %204, label %197

197:
  %198 = inttoptr i64 %190 to ptr
  %199 = sub i64 %193, %190
  %200 = add i64 %199, 4096
  %201 = call i32 @mprotect(ptr %198, i64 %200, i32 3) #25
  %202 = icmp eq i32 %201, 0
  %203 = select i1 %202, i64 %193, i64 %156
  br label %204

204:
  %205 = phi i64 [ %156, %180 ], [ %203, %197 ]
  %206 = load ptr, ptr %155, align 16
  %207 = load i8, ptr %159, align 2
  switch i8 %207, label %214 [
    i8 1, label %208
    i8 2, label %211
  ]

208:
  %209 = load float, ptr %206, align 1
  %210 = fpext float %209 to x86_fp80
  br label %216

211:
  %212 = load double, ptr %206, align 1
  %213 = fpext double %212 to x86_fp80
  br label %216

214:
  %215 = load x86_fp80, ptr %206, align 1
  br label %216

216:
  %217 = phi x86_fp80 [ %210, %208 ], [ %213, %211 ], [ %215, %214 ]
  %218 = getelementptr inbounds nuw i8, ptr %155, i64 32
  store x86_fp80 %217, ptr %218, align 16
  %219 = getelementptr inbounds nuw i8, ptr %155, i64 160
  %220 = load ptr, ptr @shared, align 8
  %221 = getelementptr inbounds nuw i8, ptr %220, i64 4208
  %222 = getelementptr inbounds nuw i8, ptr %220, i64 32
  %223 = load i64, ptr %222, align 16
  %224 = getelementptr inbounds %struct.Cell, ptr %221, i64 %223
  %225 = icmp ult ptr %219, %224
  br i1 %225, label %154, label %152

226:
  %227 = load ptr, ptr @shared, align 8
  %228 = getelementptr inbounds nuw i8, ptr %227, i64 8
  %229 = load i64, ptr %228, align 8
  %230 = icmp eq i64 %229, 0
  %231 = load ptr, ptr @site, align 8
  %232 = getelementptr inbounds nuw i8, ptr %231, i64 8
  %233 = load ptr, ptr %232, align 8
  br i1 %230, label %236, label %234

234:
  %235 = add nsw i64 %229, -1
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.28, ptr %233, i64 %235)
  br label %338

236:
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %233, ptr nonnull @.str.19)
  br label %338

237:
  %238 = load double, ptr @last_seconds, align 8
  %239 = fmul double %238, 2.000000e+01
  %240 = fadd double %239, 1.000000e+00
  %241 = fptosi double %240 to i64
  store i64 %241, ptr @patience, align 8
  %242 = load ptr, ptr @shared, align 8
  %243 = getelementptr inbounds nuw i8, ptr %242, i64 4208
  %244 = getelementptr inbounds nuw i8, ptr %242, i64 32
  %245 = load i64, ptr %244, align 16
  %246 = icmp sgt i64 %245, 0
  br i1 %246, label %252, label %247

247:
  %248 = load ptr, ptr @site, align 8
  %249 = getelementptr inbounds nuw i8, ptr %248, i64 64
  %250 = load i64, ptr %249, align 8
  %251 = icmp eq i64 %250, 0
  br i1 %251, label %272, label %274

252:
  %253 = phi ptr [ %268, %263 ], [ %243, %237 ]
  %254 = getelementptr inbounds nuw i8, ptr %253, i64 48
  %255 = load x86_fp80, ptr %254, align 16
  %256 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %255)
  %257 = fcmp ueq x86_fp80 %256, 0xK7FFF8000000000000000
  br i1 %257, label %263, label %258

258:
  %259 = getelementptr inbounds nuw i8, ptr %253, i64 32
  %260 = load x86_fp80, ptr %259, align 16
  %261 = fcmp une x86_fp80 %255, %260
  %262 = zext i1 %261 to i8
  br label %263

263:
  %264 = phi i8 [ 0, %252 ], [ %262, %258 ]
  %265 = getelementptr inbounds nuw i8, ptr %253, i64 24
  %266 = load i8, ptr %265, align 8
  %267 = or i8 %266, %264
  store i8 %267, ptr %265, align 8
  %268 = getelementptr inbounds nuw i8, ptr %253, i64 160
  %269 = load i64, ptr %244, align 16
  %270 = getelementptr inbounds %struct.Cell, ptr %243, i64 %269
  %271 = icmp ult ptr %268, %270
  br i1 %271, label %252, label %247

272:
  %273 = call fastcc zeroext i1 @in_child(ptr nonnull @find_more_outputs, x86_fp80 0xK3FF78000000000000000, i64 %241) #25
  br label %274

274:
  %275 = call fastcc zeroext i1 @in_child(ptr nonnull @differentiate, x86_fp80 0xK00000000000000000000, i64 0) #25
  br i1 %275, label %276, label %281

276:
  %277 = load ptr, ptr @site, align 8
  %278 = getelementptr inbounds nuw i8, ptr %277, i64 48
  %279 = load i64, ptr %278, align 8
  %280 = icmp sgt i64 %279, 0
  br i1 %280, label %312, label %338

281:
  %282 = load ptr, ptr @shared, align 8
  %283 = getelementptr inbounds nuw i8, ptr %282, i64 8
  %284 = load i64, ptr %283, align 8
  %285 = icmp eq i64 %284, 0
  br i1 %285, label %291, label %286

286:
  %287 = load ptr, ptr @site, align 8
  %288 = getelementptr inbounds nuw i8, ptr %287, i64 8
  %289 = load ptr, ptr %288, align 8
  %290 = add nsw i64 %284, -1
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.30, ptr %289, i64 %290)
  br label %338

291:
  %292 = getelementptr inbounds nuw i8, ptr %282, i64 40
  %293 = load i32, ptr %292, align 8
  %294 = icmp eq i32 %293, 0
  %295 = load ptr, ptr @site, align 8
  br i1 %294, label %309, label %296

296:
  %297 = getelementptr inbounds nuw i8, ptr %295, i64 40
  %298 = load ptr, ptr %297, align 8
  %299 = sext i32 %293 to i64
  %300 = getelementptr %struct.Argument, ptr %298, i64 %299
  %301 = getelementptr i8, ptr %300, i64 -40
  %302 = load ptr, ptr %301, align 8
  %303 = getelementptr inbounds nuw i8, ptr %295, i64 8
  %304 = load ptr, ptr %303, align 8
  %305 = getelementptr inbounds nuw i8, ptr %282, i64 48
  %306 = load ptr, ptr %305, align 16
  %307 = getelementptr inbounds nuw i8, ptr %282, i64 56
  %308 = load ptr, ptr %307, align 8
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.31, ptr %302, ptr %304, ptr %306, ptr %308)
  br label %338

309:
  %310 = getelementptr inbounds nuw i8, ptr %295, i64 8
  %311 = load ptr, ptr %310, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.32, ptr %311)
  br label %338

312:
  %313 = phi i64 [ %333, %332 ], [ 0, %276 ]
  %314 = phi ptr [ %334, %332 ], [ %277, %276 ]
  %315 = load ptr, ptr @shared, align 8
  %316 = getelementptr inbounds nuw i8, ptr %315, i64 16
  %317 = load i64, ptr %316, align 16
  %318 = and i64 %317, 2
  %319 = icmp eq i64 %318, 0
  br i1 %319, label %320, label %338

320:
  %321 = getelementptr inbounds nuw i8, ptr %314, i64 40
  %322 = load ptr, ptr %321, align 8
  %323 = getelementptr inbounds nuw %struct.Argument, ptr %322, i64 %313
  %324 = getelementptr inbounds nuw i8, ptr %323, i64 32
  %325 = load i64, ptr %324, align 8
  %326 = icmp eq i64 %325, 0
  br i1 %326, label %327, label %332

327:
  %328 = trunc nuw nsw i64 %313 to i32
  %329 = call fastcc zeroext i1 @compare(i32 %328, x86_fp80 0xK00000000000000000000)
  br i1 %329, label %330, label %332

330:
  %331 = call fastcc zeroext i1 @compare(i32 %328, x86_fp80 0xK3FFF8000000000000000)
  br label %332

332:
  %333 = add nuw nsw i64 %313, 1
  %334 = load ptr, ptr @site, align 8
  %335 = getelementptr inbounds nuw i8, ptr %334, i64 48
  %336 = load i64, ptr %335, align 8
  %337 = icmp sgt i64 %336, %333
  br i1 %337, label %312, label %338

338:
  %339 = load i64, ptr @lane, align 8
  %340 = add nsw i64 %339, 1
  store i64 %340, ptr @lane, align 8
  %341 = load ptr, ptr @site, align 8
  %342 = getelementptr inbounds nuw i8, ptr %341, i64 56
  %343 = load i64, ptr %342, align 8
  %344 = icmp slt i64 %340, %343
  br i1 %344, label %118, label %345

345:
  br label %346

346:
  %347 = phi ptr [ %108, %103 ], [ %341, %345 ], [ %108, %112 ], [ %341, %118 ]
  %348 = load ptr, ptr @shared, align 8
  %349 = getelementptr inbounds nuw i8, ptr %348, i64 16
  %350 = load i64, ptr %349, align 16
  %351 = icmp eq i64 %350, %107
  br i1 %351, label %352, label %368

352:
  %353 = getelementptr inbounds nuw i8, ptr %348, i64 24
  %354 = load i64, ptr %353, align 8
  %355 = icmp ne i64 %354, 0
  %356 = and i64 %106, 1
  %357 = icmp eq i64 %356, 0
  %358 = select i1 %355, i1 %357, i1 false
  br i1 %358, label %359, label %362

359:
  %360 = getelementptr inbounds nuw i8, ptr %347, i64 8
  %361 = load ptr, ptr %360, align 8
  call void (i32, ptr, ...) @say(i32 0, ptr nonnull @.str.13, ptr %361)
  br label %368

362:
  %363 = icmp ne i64 %106, 0
  %364 = select i1 %355, i1 true, i1 %363
  br i1 %364, label %368, label %365

365:
  %366 = getelementptr inbounds nuw i8, ptr %347, i64 8
  %367 = load ptr, ptr %366, align 8
  call void (i32, ptr, ...) @say(i32 5, ptr nonnull @.str.14, ptr %367)
  br label %368

368:
  ret void
}

declare void @_exit(i32 noundef) #13

declare i64 @syscall(i64 noundef, ...) #14

declare i32 @dprintf(i32 noundef, ptr noundef, ...)

declare i32 @munmap(ptr noundef, i64 noundef) #14

define internal void @say(i32 range(i32 0, 8) %0, ptr readonly captures(none) %1, ...) unnamed_addr #16 {
  %3 = alloca [2048 x i8], align 16
  %4 = alloca [1 x %struct.__va_list_tag], align 16
  %5 = load ptr, ptr @shared, align 8
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %7 = load i64, ptr %6, align 16
  %8 = zext nneg i32 %0 to i64
  %9 = shl nuw nsw i64 1, %8
  %10 = and i64 %7, %9
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %12, label %39

12:
  %13 = shl nuw nsw i32 1, %0
  %14 = zext nneg i32 %13 to i64
  %15 = or i64 %7, %14
  store i64 %15, ptr %6, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #25
  call void @llvm.va_start.p0(ptr nonnull %4)
  %16 = call i32 @vsnprintf(ptr nonnull %3, i64 2048, ptr %1, ptr nonnull %4) #25
  call void @llvm.va_end.p0(ptr %4)
  switch i32 %0, label %18 [
    i32 1, label %20
    i32 7, label %19
    i32 0, label %17
  ]

17:
  br label %20

18:
  br label %20

19:
  br label %20

20:
  %21 = phi ptr [ @.str.5, %12 ], [ @.str.8, %18 ], [ @.str.6, %19 ], [ @.str.7, %17 ]
  %22 = load ptr, ptr @shared, align 8
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 64
  %24 = load i64, ptr %23, align 16
  %25 = sub i64 4096, %24
  %26 = getelementptr inbounds nuw i8, ptr %22, i64 72
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 %24
  %28 = load ptr, ptr @site, align 8
  %29 = load ptr, ptr %28, align 8
  %30 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull %27, i64 %25, ptr nonnull @.str.9, ptr %29, ptr nonnull %21, ptr nonnull %3) #25
  %31 = sext i32 %30 to i64
  %32 = icmp ugt i64 %25, %31
  %33 = sub i64 4095, %24
  %34 = select i1 %32, i64 %31, i64 %33
  %35 = load ptr, ptr @shared, align 8
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 64
  %37 = load i64, ptr %36, align 16
  %38 = add i64 %34, %37
  store i64 %38, ptr %36, align 16
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  br label %39

39:
  ret void
}

declare void @llvm.va_start.p0(ptr) #17

declare i32 @vsnprintf(ptr captures(none), i64 noundef, ptr readonly captures(none), ptr noundef) #18

declare void @llvm.va_end.p0(ptr) #17

declare i32 @snprintf(ptr noalias writeonly captures(none), i64 noundef, ptr readonly captures(none), ...) #18

declare i32 @mprotect(ptr noundef, i64 noundef, i32 noundef) #14

declare ptr @mmap(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i64 noundef) #14

declare i32 @fork() #18

define internal void @on_signal(i32 %0, ptr readonly captures(none) %1, ptr readnone captures(none) %2) #19 {
  %4 = icmp eq i32 %0, 31
  br i1 %4, label %5, label %14

5:
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %7 = load i32, ptr %6, align 8
  %8 = icmp eq i32 %7, 234
  br i1 %8, label %14, label %9

9:
  %10 = add nsw i32 %7, 1
  %11 = sext i32 %10 to i64
  %12 = load ptr, ptr @shared, align 8
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i64 %11, ptr %13, align 8
  br label %14

14:
  call void @_exit(i32 1) #26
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

define internal fastcc zeroext i1 @in_child(ptr readonly captures(none) %0, x86_fp80 %1, i64 %2) unnamed_addr #20 {
  %4 = alloca %struct.rusage, align 8
  %5 = alloca %struct.itimerval, align 8
  %6 = load ptr, ptr @shared, align 8
  store i8 0, ptr %6, align 16
  %7 = call i64 (i64, ...) @syscall(i64 56, i64 0, i64 0, i64 0, i64 0, i64 0) #25
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %9, label %17

9:
  %10 = call i64 (i64, ...) @syscall(i64 157, i32 1, i32 9) #25
  %11 = icmp eq i64 %2, 0
  br i1 %11, label %15, label %12

12:
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %5, i8 0, i64 32, i1 false)
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i64 %2, ptr %13, align 8
  %14 = call i32 @setitimer(i32 2, ptr nonnull %5, ptr null) #25
  br label %15

15:
  call void %0(x86_fp80 %1) #25
  %16 = load ptr, ptr @shared, align 8
  store i8 1, ptr %16, align 16
  call void @_exit(i32 0) #28
  unreachable

17:
  %18 = icmp sgt i64 %7, 0
  br i1 %18, label %19, label %41

19:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #25
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(144) %4, i8 0, i64 144, i1 false)
  br label %20

20:
  %21 = call i64 (i64, ...) @syscall(i64 61, i64 range(i64 1, -9223372036854775808) %7, ptr null, i32 1073741824, ptr nonnull %4) #25
  %22 = icmp slt i64 %21, 0
  br i1 %22, label %23, label %27

23:
  %24 = call ptr @__errno_location() #27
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
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  store double %40, ptr @last_seconds, align 8
  br label %41

41:
  %42 = load ptr, ptr @shared, align 8
  %43 = load i8, ptr %42, align 16
  %44 = trunc nuw i8 %43 to i1
  ret i1 %44
}

define internal void @find_cells(x86_fp80 %0) {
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
  %19 = load i16, ptr @tag_count, align 2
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
  %35 = call fastcc ptr @tagged(ptr %25, ptr %29, i32 %34, i1 zeroext false)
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
  %57 = phi ptr [ %50, %44 ], [ %121, %106 ]
  %58 = load ptr, ptr @shared, align 8
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 4208
  %60 = getelementptr inbounds nuw i8, ptr %58, i64 32
  %61 = load i64, ptr %60, align 16
  %62 = getelementptr inbounds %struct.Cell, ptr %59, i64 %61
  %63 = icmp ult ptr %57, %62
  br i1 %63, label %132, label %126

64:
  %65 = phi ptr [ %119, %106 ], [ %55, %54 ]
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
  %75 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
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
  br i1 %98, label %99, label %106

99:
  %100 = getelementptr inbounds nuw i8, ptr %87, i64 18
  %101 = load i8, ptr %100, align 2
  %102 = icmp eq i8 %101, 6
  br i1 %102, label %106, label %103

103:
  %104 = icmp eq i8 %101, 7
  %105 = zext i1 %104 to i8
  br label %106

106:
  %107 = phi i8 [ 1, %99 ], [ 1, %96 ], [ %105, %103 ]
  %108 = getelementptr inbounds nuw i8, ptr %65, i64 25
  store i8 %107, ptr %108, align 1
  %109 = getelementptr inbounds nuw i8, ptr %87, i64 18
  %110 = load i8, ptr %109, align 2
  %111 = icmp ne i8 %110, 0
  %112 = getelementptr inbounds nuw i8, ptr %65, i64 24
  %113 = zext i1 %111 to i8
  store i8 %113, ptr %112, align 8
  %114 = getelementptr inbounds nuw i8, ptr %87, i64 19
  %115 = load i8, ptr %114, align 1
  %116 = getelementptr inbounds nuw i8, ptr %65, i64 26
  %117 = load i8, ptr %116, align 2
  %118 = or i8 %117, %115
  store i8 %118, ptr %116, align 2
  %119 = getelementptr inbounds nuw i8, ptr %65, i64 160
  %120 = load ptr, ptr @shared, align 8
  %121 = getelementptr inbounds nuw i8, ptr %120, i64 4208
  %122 = getelementptr inbounds nuw i8, ptr %120, i64 32
  %123 = load i64, ptr %122, align 16
  %124 = getelementptr inbounds %struct.Cell, ptr %121, i64 %123
  %125 = icmp ult ptr %119, %124
  br i1 %125, label %64, label %56

126:
  %127 = phi ptr [ %58, %56 ], [ %340, %337 ]
  %128 = getelementptr inbounds nuw i8, ptr %127, i64 16
  %129 = load i64, ptr %128, align 16
  %130 = and i64 %129, 2
  %131 = icmp eq i64 %130, 0
  br i1 %131, label %346, label %474

132:
  %133 = phi ptr [ %339, %337 ], [ %57, %56 ]
  %134 = phi i64 [ %338, %337 ], [ 1, %56 ]
  %135 = getelementptr inbounds nuw i8, ptr %133, i64 25
  %136 = load i8, ptr %135, align 1
  %137 = trunc nuw i8 %136 to i1
  br i1 %137, label %337, label %138

138:
  %139 = getelementptr inbounds nuw i8, ptr %133, i64 8
  %140 = load ptr, ptr %139, align 8
  %141 = getelementptr inbounds nuw i8, ptr %133, i64 22
  %142 = load i8, ptr %141, align 2
  %143 = icmp eq i8 %142, 1
  %144 = icmp eq i8 %142, 2
  %145 = select i1 %144, i64 8, i64 10
  %146 = select i1 %143, i64 4, i64 %145
  %147 = ptrtoint ptr %140 to i64
  %148 = and i64 %147, -4096
  %149 = add i64 %147, -1
  %150 = add i64 %149, %146
  %151 = and i64 %150, -4096
  %152 = icmp eq i64 %148, %151
  %153 = icmp eq i64 %151, %134
  %154 = select i1 %152, i1 %153, i1 false
  br i1 %154, label %162, label %155

155:
  %156 = inttoptr i64 %148 to ptr
  %157 = sub i64 %151, %148
  %158 = add i64 %157, 4096
  %159 = call i32 @mprotect(ptr %156, i64 %158, i32 3) #25
  %160 = icmp eq i32 %159, 0
  %161 = select i1 %160, i64 %151, i64 %134
  br label %162

162:
  %163 = phi i64 [ %134, %138 ], [ %161, %155 ]
  %164 = phi i1 [ true, %138 ], [ %160, %155 ]
  br i1 %164, label %165, label %319

165:
  %166 = load ptr, ptr @site, align 8
  %167 = getelementptr inbounds nuw i8, ptr %166, i64 40
  %168 = load ptr, ptr %167, align 8
  %169 = getelementptr inbounds nuw i8, ptr %133, i64 16
  %170 = load i32, ptr %169, align 16
  %171 = sext i32 %170 to i64
  %172 = getelementptr inbounds %struct.Argument, ptr %168, i64 %171
  %173 = load ptr, ptr @packed, align 8
  %174 = getelementptr inbounds nuw i8, ptr %172, i64 8
  %175 = load i64, ptr %174, align 8
  %176 = getelementptr inbounds i8, ptr %173, i64 %175
  %177 = load ptr, ptr %176, align 8
  %178 = ptrtoint ptr %177 to i64
  %179 = lshr i64 %178, 48
  %180 = load i16, ptr @tag_count, align 2
  %181 = zext i16 %180 to i64
  %182 = icmp samesign ugt i64 %179, %181
  %183 = and i64 %178, -281474976710656
  %184 = select i1 %182, i64 0, i64 %183
  %185 = xor i64 %184, %178
  %186 = inttoptr i64 %185 to ptr
  %187 = getelementptr inbounds nuw i8, ptr %133, i64 20
  %188 = load i64, ptr @lane, align 8
  %189 = icmp eq i64 %188, 0
  br i1 %189, label %190, label %215

190:
  %191 = trunc nuw i64 %179 to i16
  %192 = select i1 %182, i16 0, i16 %191
  %193 = load i16, ptr %187, align 4
  %194 = icmp eq i16 %193, %192
  %195 = getelementptr inbounds nuw i8, ptr %172, i64 24
  %196 = load i64, ptr %195, align 8
  %197 = icmp ne i64 %196, 0
  %198 = select i1 %197, i1 %194, i1 false
  br i1 %198, label %199, label %215

199:
  %200 = load ptr, ptr %133, align 16
  %201 = load i8, ptr %141, align 2
  %202 = icmp eq i8 %201, 1
  %203 = icmp eq i8 %201, 2
  %204 = select i1 %203, i64 8, i64 10
  %205 = select i1 %202, i64 4, i64 %204
  %206 = getelementptr inbounds nuw i8, ptr %200, i64 %205
  %207 = getelementptr inbounds i8, ptr %186, i64 %196
  %208 = icmp ugt ptr %206, %207
  br i1 %208, label %209, label %215

209:
  %210 = load ptr, ptr %172, align 8
  %211 = getelementptr inbounds nuw i8, ptr %166, i64 8
  %212 = load ptr, ptr %211, align 8
  %213 = ptrtoint ptr %206 to i64
  %214 = sub i64 %213, %185
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.22, ptr %210, ptr %212, i64 %196, i64 %214)
  br label %215

215:
  %216 = load ptr, ptr %139, align 8
  %217 = load ptr, ptr @tags, align 8
  %218 = load i16, ptr %187, align 4
  %219 = zext i16 %218 to i64
  %220 = getelementptr inbounds nuw %struct.Tag, ptr %217, i64 %219
  %221 = getelementptr inbounds nuw i8, ptr %220, i64 24
  %222 = load ptr, ptr %221, align 8
  %223 = icmp eq ptr %216, %222
  br i1 %223, label %224, label %235

224:
  %225 = load ptr, ptr @site, align 8
  %226 = getelementptr inbounds nuw i8, ptr %225, i64 40
  %227 = load ptr, ptr %226, align 8
  %228 = load i32, ptr %169, align 16
  %229 = sext i32 %228 to i64
  %230 = getelementptr inbounds %struct.Argument, ptr %227, i64 %229
  %231 = load ptr, ptr %230, align 8
  %232 = getelementptr inbounds nuw i8, ptr %225, i64 8
  %233 = load ptr, ptr %232, align 8
  %234 = load ptr, ptr %133, align 16
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.23, ptr %231, ptr %233, ptr %216, ptr %234)
  br label %235

235:
  %236 = load ptr, ptr %139, align 8
  %237 = ptrtoint ptr %236 to i64
  %238 = load ptr, ptr @leaves, align 8
  %239 = lshr i64 %237, 22
  %240 = and i64 %239, 67108863
  %241 = getelementptr inbounds nuw ptr, ptr %238, i64 %240
  %242 = load ptr, ptr %241, align 8
  %243 = icmp eq ptr %242, null
  br i1 %243, label %244, label %253

244:
  %245 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #25
  %246 = icmp eq ptr %245, inttoptr (i64 -1 to ptr)
  %247 = select i1 %246, ptr null, ptr %245
  store ptr %247, ptr %241, align 8
  %248 = icmp eq ptr %247, null
  br i1 %248, label %249, label %253

249:
  %250 = load ptr, ptr @site, align 8
  %251 = getelementptr inbounds nuw i8, ptr %250, i64 8
  %252 = load ptr, ptr %251, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %252, ptr nonnull @.str.10)
  call void @_exit(i32 1) #26
  unreachable

253:
  %254 = lshr i64 %237, 2
  %255 = load ptr, ptr %241, align 8
  %256 = and i64 %254, 1048575
  %257 = getelementptr inbounds nuw %struct.Word, ptr %255, i64 %256
  %258 = getelementptr inbounds nuw i8, ptr %257, i64 12
  %259 = load i32, ptr %258, align 4
  %260 = icmp eq i32 %259, 0
  br i1 %260, label %261, label %264

261:
  %262 = getelementptr inbounds nuw i8, ptr %257, i64 8
  %263 = load i32, ptr %262, align 8
  br label %264

264:
  %265 = phi i32 [ %263, %261 ], [ %259, %253 ]
  %266 = icmp eq i32 %265, 0
  %267 = load ptr, ptr @shared, align 8
  %268 = zext i32 %265 to i64
  %269 = getelementptr inbounds nuw %struct.Cell, ptr %267, i64 %268
  br i1 %266, label %304, label %270

270:
  %271 = load ptr, ptr @site, align 8
  %272 = getelementptr inbounds nuw i8, ptr %271, i64 64
  %273 = load i64, ptr %272, align 8
  %274 = icmp eq i64 %273, 0
  br i1 %274, label %283, label %275

275:
  %276 = getelementptr inbounds nuw i8, ptr %133, i64 24
  %277 = load i8, ptr %276, align 8
  %278 = trunc nuw i8 %277 to i1
  br i1 %278, label %283, label %279

279:
  %280 = getelementptr inbounds nuw i8, ptr %269, i64 4072
  %281 = load i8, ptr %280, align 8
  %282 = trunc nuw i8 %281 to i1
  br i1 %282, label %283, label %299

283:
  %284 = getelementptr inbounds nuw i8, ptr %271, i64 40
  %285 = load ptr, ptr %284, align 8
  %286 = load i32, ptr %169, align 16
  %287 = sext i32 %286 to i64
  %288 = getelementptr inbounds %struct.Argument, ptr %285, i64 %287
  %289 = load ptr, ptr %288, align 8
  %290 = getelementptr inbounds nuw i8, ptr %271, i64 8
  %291 = load ptr, ptr %290, align 8
  %292 = select i1 %260, ptr @.str.26, ptr @.str.25
  %293 = getelementptr inbounds nuw i8, ptr %269, i64 4064
  %294 = load i32, ptr %293, align 16
  %295 = sext i32 %294 to i64
  %296 = getelementptr inbounds %struct.Argument, ptr %285, i64 %295
  %297 = load ptr, ptr %296, align 8
  %298 = load ptr, ptr %139, align 8
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.24, ptr %289, ptr %291, ptr nonnull %292, ptr %297, ptr %298)
  br label %299

299:
  %300 = load i32, ptr %258, align 4
  %301 = icmp eq i32 %300, 0
  br i1 %301, label %308, label %302

302:
  %303 = getelementptr inbounds nuw i8, ptr %269, i64 4074
  store i8 1, ptr %303, align 2
  br label %308

304:
  %305 = getelementptr inbounds nuw i8, ptr %257, i64 19
  %306 = load i8, ptr %305, align 1
  %307 = trunc nuw i8 %306 to i1
  br i1 %307, label %308, label %310

308:
  %309 = getelementptr inbounds nuw i8, ptr %133, i64 26
  store i8 1, ptr %309, align 2
  br label %310

310:
  %311 = load ptr, ptr @shared, align 8
  %312 = getelementptr inbounds nuw i8, ptr %311, i64 4208
  %313 = ptrtoint ptr %133 to i64
  %314 = ptrtoint ptr %312 to i64
  %315 = sub i64 %313, %314
  %316 = sdiv exact i64 %315, 160
  %317 = trunc i64 %316 to i32
  %318 = add i32 %317, 1
  store i32 %318, ptr %258, align 4
  br label %337

319:
  %320 = load ptr, ptr @shared, align 8
  %321 = getelementptr inbounds nuw i8, ptr %320, i64 40
  %322 = load i32, ptr %321, align 8
  %323 = icmp eq i32 %322, 0
  br i1 %323, label %324, label %329

324:
  %325 = load ptr, ptr %133, align 16
  %326 = getelementptr inbounds nuw i8, ptr %320, i64 48
  store ptr %325, ptr %326, align 16
  %327 = load ptr, ptr %139, align 8
  %328 = getelementptr inbounds nuw i8, ptr %320, i64 56
  store ptr %327, ptr %328, align 8
  br label %329

329:
  %330 = load i32, ptr %321, align 8
  %331 = icmp eq i32 %330, 0
  br i1 %331, label %332, label %336

332:
  %333 = getelementptr inbounds nuw i8, ptr %133, i64 16
  %334 = load i32, ptr %333, align 16
  %335 = add nsw i32 %334, 1
  store i32 %335, ptr %321, align 8
  br label %336

336:
  store i8 1, ptr %135, align 1
  br label %337

337:
  %338 = phi i64 [ %134, %132 ], [ %163, %310 ], [ %163, %336 ]
  %339 = getelementptr inbounds nuw i8, ptr %133, i64 160
  %340 = load ptr, ptr @shared, align 8
  %341 = getelementptr inbounds nuw i8, ptr %340, i64 4208
  %342 = getelementptr inbounds nuw i8, ptr %340, i64 32
  %343 = load i64, ptr %342, align 16
  %344 = getelementptr inbounds %struct.Cell, ptr %341, i64 %343
  %345 = icmp ult ptr %339, %344
  br i1 %345, label %132, label %126

346:
  %347 = load ptr, ptr @site, align 8
  %348 = getelementptr inbounds nuw i8, ptr %347, i64 48
  %349 = load i64, ptr %348, align 8
  %350 = icmp sgt i64 %349, 0
  br i1 %350, label %351, label %415

351:
  %352 = phi i64 [ %410, %409 ], [ 0, %346 ]
  %353 = phi ptr [ %411, %409 ], [ %347, %346 ]
  %354 = load i16, ptr @tag_count, align 2
  %355 = icmp eq i16 %354, 0
  br i1 %355, label %409, label %356

356:
  %357 = zext i16 %354 to i64
  %358 = load ptr, ptr @tags, align 8
  br label %360

359:
  br i1 %376, label %379, label %409

360:
  %361 = phi i64 [ 1, %356 ], [ %377, %372 ]
  %362 = phi i1 [ false, %356 ], [ %376, %372 ]
  %363 = getelementptr inbounds nuw %struct.Tag, ptr %358, i64 %361
  %364 = getelementptr inbounds nuw i8, ptr %363, i64 8
  %365 = load i32, ptr %364, align 8
  %366 = zext i32 %365 to i64
  %367 = icmp eq i64 %352, %366
  br i1 %367, label %368, label %372

368:
  %369 = getelementptr inbounds nuw i8, ptr %363, i64 32
  %370 = load i8, ptr %369, align 8
  %371 = zext nneg i8 %370 to i32
  br label %372

372:
  %373 = phi i32 [ 0, %360 ], [ %371, %368 ]
  %374 = zext i1 %362 to i32
  %375 = or i32 %373, %374
  %376 = icmp ne i32 %375, 0
  %377 = add nuw nsw i64 %361, 1
  %378 = icmp eq i64 %361, %357
  br i1 %378, label %359, label %360

379:
  %380 = getelementptr inbounds nuw i8, ptr %353, i64 40
  %381 = load ptr, ptr %380, align 8
  %382 = getelementptr inbounds nuw %struct.Argument, ptr %381, i64 %352
  %383 = getelementptr inbounds nuw i8, ptr %382, i64 32
  %384 = load i64, ptr %383, align 8
  %385 = icmp eq i64 %384, 0
  br i1 %385, label %386, label %409

386:
  %387 = load ptr, ptr @shared, align 8
  %388 = getelementptr inbounds nuw i8, ptr %387, i64 4208
  %389 = getelementptr inbounds nuw i8, ptr %387, i64 32
  %390 = load i64, ptr %389, align 16
  %391 = mul nsw i64 %390, 160
  %392 = getelementptr inbounds i8, ptr %388, i64 %391
  %393 = icmp sgt i64 %390, 0
  br i1 %393, label %395, label %405

394:
  br i1 %402, label %409, label %405

395:
  %396 = phi ptr [ %403, %395 ], [ %388, %386 ]
  %397 = phi i1 [ %402, %395 ], [ false, %386 ]
  %398 = getelementptr inbounds nuw i8, ptr %396, i64 16
  %399 = load i32, ptr %398, align 16
  %400 = zext i32 %399 to i64
  %401 = icmp eq i64 %352, %400
  %402 = or i1 %397, %401
  %403 = getelementptr inbounds nuw i8, ptr %396, i64 160
  %404 = icmp ult ptr %403, %392
  br i1 %404, label %395, label %394

405:
  %406 = load ptr, ptr %382, align 8
  %407 = getelementptr inbounds nuw i8, ptr %353, i64 8
  %408 = load ptr, ptr %407, align 8
  call void (i32, ptr, ...) @say(i32 5, ptr nonnull @.str.27, ptr %406, ptr %408)
  br label %409

409:
  %410 = add nuw nsw i64 %352, 1
  %411 = load ptr, ptr @site, align 8
  %412 = getelementptr inbounds nuw i8, ptr %411, i64 48
  %413 = load i64, ptr %412, align 8
  %414 = icmp sgt i64 %413, %410
  br i1 %414, label %351, label %415

415:
  %416 = load ptr, ptr @shared, align 8
  %417 = getelementptr inbounds nuw i8, ptr %416, i64 4208
  %418 = getelementptr inbounds nuw i8, ptr %416, i64 4208
  %419 = getelementptr inbounds nuw i8, ptr %416, i64 32
  %420 = load i64, ptr %419, align 16
  %421 = icmp sgt i64 %420, 0
  br i1 %421, label %431, label %422

422:
  %423 = phi ptr [ %416, %415 ], [ %468, %465 ]
  %424 = phi ptr [ %417, %415 ], [ %466, %465 ]
  %425 = phi ptr [ %418, %415 ], [ %469, %465 ]
  %426 = getelementptr inbounds nuw i8, ptr %423, i64 32
  %427 = ptrtoint ptr %424 to i64
  %428 = ptrtoint ptr %425 to i64
  %429 = sub i64 %427, %428
  %430 = sdiv exact i64 %429, 160
  store i64 %430, ptr %426, align 16
  br label %474

431:
  %432 = phi ptr [ %467, %465 ], [ %417, %415 ]
  %433 = phi ptr [ %466, %465 ], [ %417, %415 ]
  %434 = getelementptr inbounds nuw i8, ptr %432, i64 25
  %435 = load i8, ptr %434, align 1
  %436 = trunc nuw i8 %435 to i1
  br i1 %436, label %437, label %448

437:
  %438 = load ptr, ptr @site, align 8
  %439 = getelementptr inbounds nuw i8, ptr %438, i64 40
  %440 = load ptr, ptr %439, align 8
  %441 = getelementptr inbounds nuw i8, ptr %432, i64 16
  %442 = load i32, ptr %441, align 16
  %443 = sext i32 %442 to i64
  %444 = getelementptr inbounds %struct.Argument, ptr %440, i64 %443
  %445 = load ptr, ptr %444, align 8
  %446 = getelementptr inbounds nuw i8, ptr %438, i64 8
  %447 = load ptr, ptr %446, align 8
  call void (i32, ptr, ...) @say(i32 5, ptr nonnull @.str.20, ptr %445, ptr %447)
  br label %465

448:
  %449 = getelementptr inbounds nuw i8, ptr %432, i64 26
  %450 = load i8, ptr %449, align 2
  %451 = trunc nuw i8 %450 to i1
  br i1 %451, label %452, label %463

452:
  %453 = load ptr, ptr @site, align 8
  %454 = getelementptr inbounds nuw i8, ptr %453, i64 40
  %455 = load ptr, ptr %454, align 8
  %456 = getelementptr inbounds nuw i8, ptr %432, i64 16
  %457 = load i32, ptr %456, align 16
  %458 = sext i32 %457 to i64
  %459 = getelementptr inbounds %struct.Argument, ptr %455, i64 %458
  %460 = load ptr, ptr %459, align 8
  %461 = getelementptr inbounds nuw i8, ptr %453, i64 8
  %462 = load ptr, ptr %461, align 8
  call void (i32, ptr, ...) @say(i32 6, ptr nonnull @.str.21, ptr %460, ptr %462)
  br label %465

463:
  %464 = getelementptr inbounds nuw i8, ptr %433, i64 160
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 dereferenceable(160) %433, ptr nonnull align 16 dereferenceable(160) %432, i64 160, i1 false)
  br label %465

465:
  %466 = phi ptr [ %433, %437 ], [ %433, %452 ], [ %464, %463 ]
  %467 = getelementptr inbounds nuw i8, ptr %432, i64 160
  %468 = load ptr, ptr @shared, align 8
  %469 = getelementptr inbounds nuw i8, ptr %468, i64 4208
  %470 = getelementptr inbounds nuw i8, ptr %468, i64 32
  %471 = load i64, ptr %470, align 16
  %472 = getelementptr inbounds %struct.Cell, ptr %469, i64 %471
  %473 = icmp ult ptr %467, %472
  br i1 %473, label %431, label %422

474:
  ret void
}

define internal void @evaluate(x86_fp80 %0) {
  %2 = fcmp une x86_fp80 %0, 0xK00000000000000000000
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
  %12 = load x86_fp80, ptr %11, align 16
  %13 = fcmp une x86_fp80 %12, 0xK00000000000000000000
  br i1 %13, label %14, label %27

14:
  %15 = load ptr, ptr %10, align 16
  %16 = getelementptr inbounds nuw i8, ptr %10, i64 22
  %17 = load i8, ptr %16, align 2
  %18 = getelementptr inbounds nuw i8, ptr %10, i64 32
  %19 = load x86_fp80, ptr %18, align 16
  %20 = fmul x86_fp80 %0, %12
  %21 = fadd x86_fp80 %20, %19
  switch i8 %17, label %26 [
    i8 1, label %22
    i8 2, label %24
  ]

22:
  %23 = fptrunc x86_fp80 %21 to float
  store float %23, ptr %15, align 1
  br label %27

24:
  %25 = fptrunc x86_fp80 %21 to double
  store double %25, ptr %15, align 1
  br label %27

26:
  store x86_fp80 %21, ptr %15, align 1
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
  %46 = fcmp ogt x86_fp80 %0, 0xK00000000000000000000
  %47 = fcmp olt x86_fp80 %0, 0xK00000000000000000000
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
  %58 = fpext float %57 to x86_fp80
  br label %64

59:
  %60 = load double, ptr %53, align 1
  %61 = fpext double %60 to x86_fp80
  br label %64

62:
  %63 = load x86_fp80, ptr %53, align 1
  br label %64

64:
  %65 = phi x86_fp80 [ %58, %56 ], [ %61, %59 ], [ %63, %62 ]
  %66 = getelementptr inbounds nuw i8, ptr %52, i64 %49
  store x86_fp80 %65, ptr %66, align 16
  %67 = getelementptr inbounds nuw i8, ptr %52, i64 160
  %68 = load i64, ptr %42, align 16
  %69 = getelementptr inbounds %struct.Cell, ptr %41, i64 %68
  %70 = icmp ult ptr %67, %69
  br i1 %70, label %51, label %50
}

define internal void @find_more_outputs(x86_fp80 %0) {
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
  %27 = load x86_fp80, ptr %26, align 16
  %28 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %27)
  %29 = fcmp ueq x86_fp80 %28, 0xK7FFF8000000000000000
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
  %39 = uitofp nneg i64 %38 to x86_fp80
  %40 = fneg x86_fp80 %39
  %41 = icmp slt i64 %35, 0
  %42 = select i1 %41, x86_fp80 %40, x86_fp80 %39
  %43 = fmul x86_fp80 %42, 0xK3FF88000000000000000
  %44 = fmul x86_fp80 %0, %43
  %45 = fadd x86_fp80 %27, %44
  switch i8 %33, label %50 [
    i8 1, label %46
    i8 2, label %48
  ]

46:
  %47 = fptrunc x86_fp80 %45 to float
  store float %47, ptr %31, align 1
  br label %51

48:
  %49 = fptrunc x86_fp80 %45 to double
  store double %49, ptr %31, align 1
  br label %51

50:
  store x86_fp80 %45, ptr %31, align 1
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
  %58 = fpext float %57 to x86_fp80
  br label %64

59:
  %60 = load double, ptr %53, align 1
  %61 = fpext double %60 to x86_fp80
  br label %64

62:
  %63 = load x86_fp80, ptr %53, align 1
  br label %64

64:
  %65 = phi x86_fp80 [ %58, %56 ], [ %61, %59 ], [ %63, %62 ]
  %66 = getelementptr inbounds nuw i8, ptr %20, i64 80
  store x86_fp80 %65, ptr %66, align 16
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
  %75 = load x86_fp80, ptr %74, align 16
  %76 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %75)
  %77 = fcmp ueq x86_fp80 %76, 0xK7FFF8000000000000000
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
  %84 = fpext float %83 to x86_fp80
  br label %90

85:
  %86 = load double, ptr %79, align 1
  %87 = fpext double %86 to x86_fp80
  br label %90

88:
  %89 = load x86_fp80, ptr %79, align 1
  br label %90

90:
  %91 = phi x86_fp80 [ %84, %82 ], [ %87, %85 ], [ %89, %88 ]
  %92 = fcmp une x86_fp80 %91, %75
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

define internal void @differentiate(x86_fp80 %0) {
  %2 = load ptr, ptr @shared, align 8
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 4208
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %5 = load i64, ptr %4, align 16
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %7, label %11

7:
  %8 = load ptr, ptr @site, align 8
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %10 = fcmp une x86_fp80 %0, 0xK00000000000000000000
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
  %22 = fcmp une x86_fp80 %0, 0xK00000000000000000000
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
  %33 = uitofp nneg i8 %32 to x86_fp80
  br label %34

34:
  %35 = phi x86_fp80 [ 0xK00000000000000000000, %25 ], [ %33, %29 ]
  %36 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %37 = load ptr, ptr %36, align 8
  %38 = getelementptr inbounds nuw i8, ptr %26, i64 22
  %39 = load i8, ptr %38, align 2
  br i1 %10, label %40, label %47

40:
  br i1 %28, label %44, label %41

41:
  %42 = getelementptr inbounds nuw i8, ptr %26, i64 96
  %43 = load x86_fp80, ptr %42, align 16
  br label %47

44:
  %45 = getelementptr inbounds nuw i8, ptr %26, i64 112
  %46 = load x86_fp80, ptr %45, align 16
  br label %47

47:
  %48 = phi x86_fp80 [ %46, %44 ], [ %43, %41 ], [ %35, %34 ]
  switch i8 %39, label %53 [
    i8 1, label %49
    i8 2, label %51
  ]

49:
  %50 = fptrunc x86_fp80 %48 to float
  store float %50, ptr %37, align 1
  br label %54

51:
  %52 = fptrunc x86_fp80 %48 to double
  store double %52, ptr %37, align 1
  br label %54

53:
  store x86_fp80 %48, ptr %37, align 1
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
  %68 = fpext float %67 to x86_fp80
  br label %74

69:
  %70 = load double, ptr %63, align 1
  %71 = fpext double %70 to x86_fp80
  br label %74

72:
  %73 = load x86_fp80, ptr %63, align 1
  br label %74

74:
  %75 = phi x86_fp80 [ %68, %66 ], [ %71, %69 ], [ %73, %72 ]
  br i1 %22, label %76, label %78

76:
  %77 = getelementptr inbounds nuw i8, ptr %61, i64 144
  store x86_fp80 %75, ptr %77, align 16
  br label %95

78:
  %79 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %75)
  %80 = fcmp ueq x86_fp80 %79, 0xK7FFF8000000000000000
  br i1 %80, label %92, label %81

81:
  %82 = load i64, ptr %24, align 8
  %83 = icmp eq i64 %82, 0
  br i1 %83, label %84, label %89

84:
  %85 = getelementptr inbounds nuw i8, ptr %61, i64 24
  %86 = load i8, ptr %85, align 8
  %87 = xor i8 %86, 1
  %88 = uitofp nneg i8 %87 to x86_fp80
  br label %89

89:
  %90 = phi x86_fp80 [ 0xK00000000000000000000, %81 ], [ %88, %84 ]
  %91 = fsub x86_fp80 %75, %90
  br label %92

92:
  %93 = phi x86_fp80 [ %91, %89 ], [ 0xK00000000000000000000, %78 ]
  %94 = getelementptr inbounds nuw i8, ptr %61, i64 128
  store x86_fp80 %93, ptr %94, align 16
  br label %95

95:
  %96 = getelementptr inbounds nuw i8, ptr %61, i64 160
  %97 = load i64, ptr %18, align 16
  %98 = getelementptr inbounds %struct.Cell, ptr %17, i64 %97
  %99 = icmp ult ptr %96, %98
  br i1 %99, label %60, label %59
}

define internal fastcc zeroext i1 @compare(i32 %0, x86_fp80 %1) unnamed_addr #21 {
  %3 = alloca [512 x i8], align 16
  %4 = alloca [32 x i8], align 16
  %5 = alloca [96 x i8], align 16
  %6 = alloca [1024 x i8], align 16
  %7 = alloca [18 x %struct.Slopes], align 16
  %8 = alloca [6 x i8], align 2
  %9 = alloca [22 x i8], align 2
  %10 = alloca %struct.Slopes, align 16
  %11 = load ptr, ptr @shared, align 8
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 4208
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 32
  %14 = load i64, ptr %13, align 16
  %15 = icmp sgt i64 %14, 0
  br i1 %15, label %16, label %71

16:
  %17 = load i64, ptr @random_state, align 8
  br label %18

18:
  %19 = phi i64 [ %66, %61 ], [ 0, %16 ]
  %20 = phi ptr [ %67, %61 ], [ %12, %16 ]
  %21 = phi i64 [ %62, %61 ], [ %17, %16 ]
  %22 = getelementptr inbounds nuw i8, ptr %20, i64 23
  %23 = load i8, ptr %22, align 1
  %24 = trunc nuw i8 %23 to i1
  br i1 %24, label %25, label %33

25:
  %26 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %27 = load x86_fp80, ptr %26, align 16
  %28 = fptrunc x86_fp80 %27 to double
  %29 = bitcast double %28 to i64
  %30 = and i64 %29, 9218868437227405312
  %31 = bitcast i64 %30 to double
  %32 = fpext double %31 to x86_fp80
  br label %33

33:
  %34 = phi x86_fp80 [ %32, %25 ], [ 0xK00000000000000000000, %18 ]
  %35 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %36 = load i32, ptr %35, align 16
  %37 = icmp eq i32 %36, %0
  br i1 %37, label %38, label %43

38:
  %39 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %40 = load x86_fp80, ptr %39, align 16
  %41 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %40)
  %42 = fcmp one x86_fp80 %41, 0xK7FFF8000000000000000
  br label %43

43:
  %44 = phi i1 [ false, %33 ], [ %42, %38 ]
  br i1 %44, label %45, label %61

45:
  %46 = mul i64 %21, 6364136223846793005
  %47 = add i64 %46, 1442695040888963407
  store i64 %47, ptr @random_state, align 8
  %48 = lshr i64 %47, 50
  %49 = and i64 %48, 63
  %50 = or disjoint i64 %49, 64
  %51 = uitofp nneg i64 %50 to x86_fp80
  %52 = fneg x86_fp80 %51
  %53 = icmp slt i64 %47, 0
  %54 = select i1 %53, x86_fp80 %52, x86_fp80 %51
  %55 = fmul x86_fp80 %54, 0xK3FF88000000000000000
  %56 = fcmp une x86_fp80 %34, 0xK00000000000000000000
  %57 = select i1 %56, x86_fp80 %34, x86_fp80 0xK3FFF8000000000000000
  %58 = fcmp ogt x86_fp80 %57, %1
  %59 = select i1 %58, x86_fp80 %57, x86_fp80 %1
  %60 = fmul x86_fp80 %55, %59
  br label %61

61:
  %62 = phi i64 [ %47, %45 ], [ %21, %43 ]
  %63 = phi x86_fp80 [ %60, %45 ], [ 0xK00000000000000000000, %43 ]
  %64 = getelementptr inbounds nuw i8, ptr %20, i64 96
  store x86_fp80 %63, ptr %64, align 16
  %65 = zext i1 %44 to i64
  %66 = add nuw nsw i64 %19, %65
  %67 = getelementptr inbounds nuw i8, ptr %20, i64 160
  %68 = load i64, ptr %13, align 16
  %69 = getelementptr inbounds %struct.Cell, ptr %12, i64 %68
  %70 = icmp ult ptr %67, %69
  br i1 %70, label %18, label %71

71:
  %72 = phi i64 [ 0, %2 ], [ %66, %61 ]
  %73 = icmp eq i64 %72, 0
  br i1 %73, label %991, label %74

74:
  %75 = getelementptr inbounds nuw i8, ptr %11, i64 1
  %76 = load i8, ptr %75, align 1
  %77 = trunc nuw i8 %76 to i1
  %78 = select i1 %77, x86_fp80 0xK3FFB8000000000000000, x86_fp80 0xK3FF98000000000000000
  %79 = select i1 %77, x86_fp80 0xK3FF78000000000000000, x86_fp80 0xK3FED8000000000000000
  %80 = select i1 %77, x86_fp80 0xK3FF483126E978D4FE000, x86_fp80 0xK3FE7D6BF94D5E57A4000
  %81 = select i1 %77, i32 7, i32 18
  %82 = load i64, ptr %13, align 16
  %83 = mul nsw i64 %82, 160
  %84 = getelementptr inbounds i8, ptr %12, i64 %83
  %85 = icmp sgt i64 %82, 0
  br i1 %85, label %99, label %86

86:
  %87 = phi x86_fp80 [ %78, %74 ], [ %118, %117 ]
  %88 = phi x86_fp80 [ %79, %74 ], [ %119, %117 ]
  %89 = phi x86_fp80 [ %80, %74 ], [ %120, %117 ]
  %90 = phi i32 [ %81, %74 ], [ %121, %117 ]
  %91 = load i64, ptr @patience, align 8
  %92 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate, x86_fp80 %88, i64 %91) #25
  br i1 %92, label %93, label %97

93:
  %94 = fneg x86_fp80 %88
  %95 = load i64, ptr @patience, align 8
  %96 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate, x86_fp80 %94, i64 %95) #25
  br label %97

97:
  %98 = phi i1 [ false, %86 ], [ %96, %93 ]
  br i1 %98, label %134, label %124

99:
  %100 = phi ptr [ %122, %117 ], [ %12, %74 ]
  %101 = phi i32 [ %121, %117 ], [ %81, %74 ]
  %102 = phi x86_fp80 [ %120, %117 ], [ %80, %74 ]
  %103 = phi x86_fp80 [ %119, %117 ], [ %79, %74 ]
  %104 = phi x86_fp80 [ %118, %117 ], [ %78, %74 ]
  %105 = getelementptr inbounds nuw i8, ptr %100, i64 22
  %106 = load i8, ptr %105, align 2
  %107 = icmp eq i8 %106, 1
  br i1 %107, label %108, label %117

108:
  %109 = getelementptr inbounds nuw i8, ptr %100, i64 96
  %110 = load x86_fp80, ptr %109, align 16
  %111 = fcmp une x86_fp80 %110, 0xK00000000000000000000
  br i1 %111, label %116, label %112

112:
  %113 = getelementptr inbounds nuw i8, ptr %100, i64 24
  %114 = load i8, ptr %113, align 8
  %115 = trunc nuw i8 %114 to i1
  br i1 %115, label %116, label %117

116:
  br label %117

117:
  %118 = phi x86_fp80 [ 0xK3FFB8000000000000000, %116 ], [ %104, %112 ], [ %104, %99 ]
  %119 = phi x86_fp80 [ 0xK3FF78000000000000000, %116 ], [ %103, %112 ], [ %103, %99 ]
  %120 = phi x86_fp80 [ 0xK3FF483126E978D4FE000, %116 ], [ %102, %112 ], [ %102, %99 ]
  %121 = phi i32 [ 7, %116 ], [ %101, %112 ], [ %101, %99 ]
  %122 = getelementptr inbounds nuw i8, ptr %100, i64 160
  %123 = icmp ult ptr %122, %84
  br i1 %123, label %99, label %86

124:
  %125 = load double, ptr @last_seconds, align 8
  %126 = load i64, ptr @patience, align 8
  %127 = sitofp i64 %126 to double
  %128 = fmul double %127, 5.000000e-01
  %129 = fcmp ogt double %125, %128
  br i1 %129, label %130, label %134

130:
  %131 = load ptr, ptr @site, align 8
  %132 = getelementptr inbounds nuw i8, ptr %131, i64 8
  %133 = load ptr, ptr %132, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.33, ptr %133)
  br label %991

134:
  %135 = load ptr, ptr @shared, align 8
  %136 = getelementptr inbounds nuw i8, ptr %135, i64 4208
  %137 = getelementptr inbounds nuw i8, ptr %135, i64 32
  %138 = load i64, ptr %137, align 16
  %139 = icmp sgt i64 %138, 0
  br i1 %139, label %148, label %140

140:
  %141 = phi x86_fp80 [ 0xK00000000000000000000, %134 ], [ %189, %185 ]
  %142 = phi i64 [ 0, %134 ], [ %191, %185 ]
  %143 = load i64, ptr %137, align 16
  %144 = icmp sgt i64 %143, 0
  br i1 %144, label %145, label %227

145:
  %146 = load i64, ptr @random_state, align 8
  %147 = icmp samesign ugt i64 %142, 1
  br label %196

148:
  %149 = phi i64 [ %191, %185 ], [ 0, %134 ]
  %150 = phi x86_fp80 [ %189, %185 ], [ 0xK00000000000000000000, %134 ]
  %151 = phi ptr [ %192, %185 ], [ %136, %134 ]
  br i1 %98, label %152, label %160

152:
  %153 = getelementptr inbounds nuw i8, ptr %151, i64 64
  %154 = load x86_fp80, ptr %153, align 16
  %155 = getelementptr inbounds nuw i8, ptr %151, i64 80
  %156 = load x86_fp80, ptr %155, align 16
  %157 = fsub x86_fp80 %154, %156
  %158 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %157)
  %159 = fdiv x86_fp80 %158, %88
  br label %160

160:
  %161 = phi x86_fp80 [ %159, %152 ], [ 0xK00000000000000000000, %148 ]
  %162 = getelementptr inbounds nuw i8, ptr %151, i64 48
  %163 = load x86_fp80, ptr %162, align 16
  %164 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %163)
  %165 = getelementptr inbounds nuw i8, ptr %151, i64 24
  %166 = load i8, ptr %165, align 8
  %167 = trunc nuw i8 %166 to i1
  %168 = fcmp one x86_fp80 %164, 0xK7FFF8000000000000000
  %169 = select i1 %167, i1 %168, i1 false
  br i1 %169, label %170, label %185

170:
  %171 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %161)
  %172 = fcmp one x86_fp80 %171, 0xK7FFF8000000000000000
  %173 = select i1 %172, x86_fp80 %161, x86_fp80 0xK00000000000000000000
  %174 = fadd x86_fp80 %164, %173
  %175 = fcmp une x86_fp80 %174, 0xK00000000000000000000
  %176 = select i1 %175, x86_fp80 %174, x86_fp80 0xK3FFF8000000000000000
  %177 = fptrunc x86_fp80 %176 to double
  %178 = bitcast double %177 to i64
  %179 = and i64 %178, 9218868437227405312
  %180 = bitcast i64 %179 to double
  %181 = fpext double %180 to x86_fp80
  %182 = fcmp ogt x86_fp80 %181, 0xK3C178000000000000000
  %183 = select i1 %182, x86_fp80 %181, x86_fp80 0xK3C178000000000000000
  %184 = fdiv x86_fp80 0xK3FFF8000000000000000, %183
  br label %185

185:
  %186 = phi x86_fp80 [ %184, %170 ], [ 0xK00000000000000000000, %160 ]
  %187 = getelementptr inbounds nuw i8, ptr %151, i64 112
  store x86_fp80 %186, ptr %187, align 16
  %188 = fcmp ogt x86_fp80 %150, %186
  %189 = select i1 %188, x86_fp80 %150, x86_fp80 %186
  %190 = zext i1 %169 to i64
  %191 = add nuw nsw i64 %149, %190
  %192 = getelementptr inbounds nuw i8, ptr %151, i64 160
  %193 = load i64, ptr %137, align 16
  %194 = getelementptr inbounds %struct.Cell, ptr %136, i64 %193
  %195 = icmp ult ptr %192, %194
  br i1 %195, label %148, label %140

196:
  %197 = phi ptr [ %136, %145 ], [ %223, %221 ]
  %198 = phi i64 [ %146, %145 ], [ %222, %221 ]
  %199 = getelementptr inbounds nuw i8, ptr %197, i64 112
  %200 = load x86_fp80, ptr %199, align 16
  %201 = fcmp une x86_fp80 %200, 0xK00000000000000000000
  br i1 %201, label %202, label %221

202:
  %203 = fdiv x86_fp80 %200, %141
  %204 = fcmp ogt x86_fp80 %203, 0xK3FD78000000000000000
  %205 = select i1 %204, x86_fp80 %203, x86_fp80 0xK3FD78000000000000000
  br i1 %147, label %206, label %217

206:
  %207 = mul i64 %198, 6364136223846793005
  %208 = add i64 %207, 1442695040888963407
  store i64 %208, ptr @random_state, align 8
  %209 = lshr i64 %208, 50
  %210 = and i64 %209, 63
  %211 = or disjoint i64 %210, 64
  %212 = uitofp nneg i64 %211 to x86_fp80
  %213 = fneg x86_fp80 %212
  %214 = icmp slt i64 %208, 0
  %215 = select i1 %214, x86_fp80 %213, x86_fp80 %212
  %216 = fmul x86_fp80 %215, 0xK3FF88000000000000000
  br label %217

217:
  %218 = phi i64 [ %208, %206 ], [ %198, %202 ]
  %219 = phi x86_fp80 [ %216, %206 ], [ 0xK3FFF8000000000000000, %202 ]
  %220 = fmul x86_fp80 %205, %219
  store x86_fp80 %220, ptr %199, align 16
  br label %221

221:
  %222 = phi i64 [ %198, %196 ], [ %218, %217 ]
  %223 = getelementptr inbounds nuw i8, ptr %197, i64 160
  %224 = load i64, ptr %137, align 16
  %225 = getelementptr inbounds %struct.Cell, ptr %136, i64 %224
  %226 = icmp ult ptr %223, %225
  br i1 %226, label %196, label %227

227:
  %228 = icmp eq i64 %142, 0
  br i1 %228, label %991, label %229

229:
  %230 = call fastcc zeroext i1 @in_child(ptr nonnull @differentiate, x86_fp80 0xK3FFF8000000000000000, i64 0) #25
  %231 = load ptr, ptr @shared, align 8
  br i1 %230, label %262, label %232

232:
  %233 = getelementptr inbounds nuw i8, ptr %231, i64 8
  %234 = load i64, ptr %233, align 8
  %235 = icmp eq i64 %234, 0
  br i1 %235, label %241, label %236

236:
  %237 = load ptr, ptr @site, align 8
  %238 = getelementptr inbounds nuw i8, ptr %237, i64 8
  %239 = load ptr, ptr %238, align 8
  %240 = add nsw i64 %234, -1
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.30, ptr %239, i64 %240)
  br label %991

241:
  %242 = getelementptr inbounds nuw i8, ptr %231, i64 40
  %243 = load i32, ptr %242, align 8
  %244 = icmp eq i32 %243, 0
  %245 = load ptr, ptr @site, align 8
  br i1 %244, label %259, label %246

246:
  %247 = getelementptr inbounds nuw i8, ptr %245, i64 40
  %248 = load ptr, ptr %247, align 8
  %249 = sext i32 %243 to i64
  %250 = getelementptr %struct.Argument, ptr %248, i64 %249
  %251 = getelementptr i8, ptr %250, i64 -40
  %252 = load ptr, ptr %251, align 8
  %253 = getelementptr inbounds nuw i8, ptr %245, i64 8
  %254 = load ptr, ptr %253, align 8
  %255 = getelementptr inbounds nuw i8, ptr %231, i64 48
  %256 = load ptr, ptr %255, align 16
  %257 = getelementptr inbounds nuw i8, ptr %231, i64 56
  %258 = load ptr, ptr %257, align 8
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.31, ptr %252, ptr %254, ptr %256, ptr %258)
  br label %991

259:
  %260 = getelementptr inbounds nuw i8, ptr %245, i64 8
  %261 = load ptr, ptr %260, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.32, ptr %261)
  br label %991

262:
  %263 = getelementptr inbounds nuw i8, ptr %231, i64 4208
  %264 = getelementptr inbounds nuw i8, ptr %231, i64 32
  %265 = load i64, ptr %264, align 16
  %266 = mul nsw i64 %265, 160
  %267 = getelementptr inbounds i8, ptr %263, i64 %266
  %268 = icmp sgt i64 %265, 0
  br i1 %268, label %269, label %275

269:
  %270 = load ptr, ptr @site, align 8
  %271 = getelementptr inbounds nuw i8, ptr %270, i64 64
  %272 = load i64, ptr %271, align 8
  %273 = icmp eq i64 %272, 0
  %274 = icmp eq i64 %72, 1
  br label %280

275:
  %276 = phi x86_fp80 [ 0xK3FFF8000000000000000, %262 ], [ %295, %313 ]
  %277 = phi x86_fp80 [ 0xK00000000000000000000, %262 ], [ %314, %313 ]
  %278 = phi x86_fp80 [ 0xK00000000000000000000, %262 ], [ %315, %313 ]
  %279 = phi x86_fp80 [ 0xK00000000000000000000, %262 ], [ %316, %313 ]
  br i1 %98, label %319, label %363

280:
  %281 = phi x86_fp80 [ 0xK00000000000000000000, %269 ], [ %316, %313 ]
  %282 = phi x86_fp80 [ 0xK00000000000000000000, %269 ], [ %315, %313 ]
  %283 = phi x86_fp80 [ 0xK00000000000000000000, %269 ], [ %314, %313 ]
  %284 = phi x86_fp80 [ 0xK3FFF8000000000000000, %269 ], [ %295, %313 ]
  %285 = phi ptr [ %263, %269 ], [ %317, %313 ]
  %286 = getelementptr inbounds nuw i8, ptr %285, i64 112
  %287 = getelementptr inbounds nuw i8, ptr %285, i64 96
  %288 = select i1 %273, ptr %287, ptr %286
  %289 = load x86_fp80, ptr %288, align 16
  br i1 %274, label %290, label %294

290:
  %291 = load x86_fp80, ptr %287, align 16
  %292 = fcmp une x86_fp80 %291, 0xK00000000000000000000
  br i1 %292, label %293, label %294

293:
  br label %294

294:
  %295 = phi x86_fp80 [ %291, %293 ], [ %284, %290 ], [ %284, %280 ]
  %296 = fcmp une x86_fp80 %289, 0xK00000000000000000000
  br i1 %296, label %297, label %313

297:
  %298 = getelementptr inbounds nuw i8, ptr %285, i64 144
  %299 = load x86_fp80, ptr %298, align 16
  %300 = getelementptr inbounds nuw i8, ptr %285, i64 128
  %301 = load x86_fp80, ptr %300, align 16
  %302 = fsub x86_fp80 %299, %301
  %303 = fmul x86_fp80 %289, %302
  %304 = fadd x86_fp80 %281, %303
  %305 = fmul x86_fp80 %289, %301
  %306 = fadd x86_fp80 %283, %305
  %307 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %289)
  %308 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %299)
  %309 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %301)
  %310 = fadd x86_fp80 %308, %309
  %311 = fmul x86_fp80 %307, %310
  %312 = fadd x86_fp80 %282, %311
  br label %313

313:
  %314 = phi x86_fp80 [ %306, %297 ], [ %283, %294 ]
  %315 = phi x86_fp80 [ %312, %297 ], [ %282, %294 ]
  %316 = phi x86_fp80 [ %304, %297 ], [ %281, %294 ]
  %317 = getelementptr inbounds nuw i8, ptr %285, i64 160
  %318 = icmp ult ptr %317, %267
  br i1 %318, label %280, label %275

319:
  %320 = mul nsw i64 %265, 160
  %321 = getelementptr inbounds i8, ptr %263, i64 %320
  %322 = icmp sgt i64 %265, 0
  br i1 %322, label %323, label %353

323:
  %324 = phi x86_fp80 [ %346, %345 ], [ 0xK00000000000000000000, %319 ]
  %325 = phi ptr [ %348, %345 ], [ %263, %319 ]
  %326 = phi x86_fp80 [ %347, %345 ], [ 0xK00000000000000000000, %319 ]
  %327 = getelementptr inbounds nuw i8, ptr %325, i64 112
  %328 = load x86_fp80, ptr %327, align 16
  %329 = fcmp une x86_fp80 %328, 0xK00000000000000000000
  br i1 %329, label %330, label %345

330:
  %331 = getelementptr inbounds nuw i8, ptr %325, i64 48
  %332 = load x86_fp80, ptr %331, align 16
  %333 = getelementptr inbounds nuw i8, ptr %325, i64 80
  %334 = load x86_fp80, ptr %333, align 16
  %335 = fsub x86_fp80 %332, %334
  %336 = fmul x86_fp80 %328, %335
  %337 = fdiv x86_fp80 %336, %88
  %338 = fadd x86_fp80 %326, %337
  %339 = getelementptr inbounds nuw i8, ptr %325, i64 64
  %340 = load x86_fp80, ptr %339, align 16
  %341 = fsub x86_fp80 %340, %332
  %342 = fmul x86_fp80 %328, %341
  %343 = fdiv x86_fp80 %342, %88
  %344 = fadd x86_fp80 %324, %343
  br label %345

345:
  %346 = phi x86_fp80 [ %344, %330 ], [ %324, %323 ]
  %347 = phi x86_fp80 [ %338, %330 ], [ %326, %323 ]
  %348 = getelementptr inbounds nuw i8, ptr %325, i64 160
  %349 = icmp ult ptr %348, %321
  br i1 %349, label %323, label %350

350:
  %351 = fadd x86_fp80 %346, %347
  %352 = fmul x86_fp80 %351, 0xK3FFE8000000000000000
  br label %353

353:
  %354 = phi x86_fp80 [ 0xK00000000000000000000, %319 ], [ %352, %350 ]
  %355 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %279)
  %356 = fcmp ueq x86_fp80 %355, 0xK7FFF8000000000000000
  br i1 %356, label %362, label %357

357:
  %358 = fsub x86_fp80 %279, %354
  %359 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %358)
  %360 = fmul x86_fp80 %89, %355
  %361 = fcmp ugt x86_fp80 %359, %360
  br i1 %361, label %362, label %905

362:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(6) %8, i8 0, i64 6, i1 false)
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(22) %9, i8 0, i64 22, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  call fastcc void @slopes_of_last(ptr dead_on_unwind writable sret(%struct.Slopes) align 16 %10, x86_fp80 %88)
  br label %367

363:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #25
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(6) %8, i8 0, i64 6, i1 false)
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(22) %9, i8 0, i64 22, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #25
  store x86_fp80 0xK7FFFC000000000000000, ptr %10, align 16
  %364 = getelementptr inbounds nuw i8, ptr %10, i64 10
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(6) %364, i8 0, i64 6, i1 false)
  %365 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store x86_fp80 0xK7FFFC000000000000000, ptr %365, align 16
  %366 = getelementptr inbounds nuw i8, ptr %10, i64 26
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(22) %366, i8 0, i64 22, i1 false)
  br label %367

367:
  %368 = icmp eq i32 %90, 18
  %369 = zext nneg i32 %90 to i64
  br label %803

370:
  %371 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %278)
  %372 = fcmp one x86_fp80 %371, 0xK7FFF8000000000000000
  %373 = select i1 %372, x86_fp80 %278, x86_fp80 0xK00000000000000000000
  %374 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %279)
  %375 = fcmp ueq x86_fp80 %374, 0xK7FFF8000000000000000
  %376 = fmul x86_fp80 %89, %374
  %377 = fcmp une x86_fp80 %279, 0xK00000000000000000000
  %378 = add nsw i32 %90, -1
  %379 = zext nneg i32 %378 to i64
  br label %380

380:
  %381 = phi i64 [ 0, %370 ], [ %484, %482 ]
  %382 = phi i32 [ -1, %370 ], [ %483, %482 ]
  %383 = phi i1 [ false, %370 ], [ %404, %482 ]
  %384 = getelementptr inbounds nuw %struct.Slopes, ptr %7, i64 %381
  %385 = load x86_fp80, ptr %384, align 16
  %386 = getelementptr inbounds nuw i8, ptr %384, i64 16
  %387 = load x86_fp80, ptr %386, align 16
  br i1 %375, label %394, label %388

388:
  %389 = fadd x86_fp80 %385, %387
  %390 = fmul x86_fp80 %389, 0xK3FFE8000000000000000
  %391 = fsub x86_fp80 %279, %390
  %392 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %391)
  %393 = fcmp ugt x86_fp80 %392, %376
  br i1 %393, label %394, label %680

394:
  %395 = and i1 %377, %383
  br i1 %395, label %396, label %400

396:
  %397 = fcmp oeq x86_fp80 %385, 0xK00000000000000000000
  %398 = fcmp oeq x86_fp80 %387, 0xK00000000000000000000
  %399 = select i1 %397, i1 %398, i1 false
  br i1 %399, label %486, label %400

400:
  %401 = fcmp une x86_fp80 %385, 0xK00000000000000000000
  %402 = fcmp une x86_fp80 %387, 0xK00000000000000000000
  %403 = select i1 %401, i1 true, i1 %402
  %404 = or i1 %383, %403
  %405 = fadd x86_fp80 %385, %387
  %406 = fmul x86_fp80 %405, 0xK3FFE8000000000000000
  %407 = getelementptr i8, ptr %384, i64 48
  %408 = load x86_fp80, ptr %407, align 16
  %409 = getelementptr i8, ptr %384, i64 64
  %410 = load x86_fp80, ptr %409, align 16
  %411 = fadd x86_fp80 %408, %410
  %412 = fmul x86_fp80 %411, 0xK3FFE8000000000000000
  %413 = fsub x86_fp80 %406, %412
  %414 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %413)
  %415 = getelementptr inbounds nuw i8, ptr %384, i64 32
  %416 = load x86_fp80, ptr %415, align 16
  %417 = fadd x86_fp80 %416, %414
  %418 = icmp eq i64 %381, 0
  br i1 %418, label %429, label %419

419:
  %420 = getelementptr i8, ptr %384, i64 -48
  %421 = load x86_fp80, ptr %420, align 16
  %422 = getelementptr i8, ptr %384, i64 -32
  %423 = load x86_fp80, ptr %422, align 16
  %424 = fadd x86_fp80 %421, %423
  %425 = fmul x86_fp80 %424, 0xK3FFE8000000000000000
  %426 = fsub x86_fp80 %406, %425
  %427 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %426)
  %428 = fadd x86_fp80 %417, %427
  br label %429

429:
  %430 = phi x86_fp80 [ %428, %419 ], [ %417, %400 ]
  %431 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %430)
  %432 = fcmp ueq x86_fp80 %431, 0xK7FFF8000000000000000
  br i1 %432, label %482, label %433

433:
  %434 = icmp slt i32 %382, 0
  br i1 %434, label %480, label %435

435:
  br i1 %418, label %446, label %436

436:
  %437 = getelementptr i8, ptr %384, i64 -48
  %438 = load x86_fp80, ptr %437, align 16
  %439 = getelementptr i8, ptr %384, i64 -32
  %440 = load x86_fp80, ptr %439, align 16
  %441 = fadd x86_fp80 %438, %440
  %442 = fmul x86_fp80 %441, 0xK3FFE8000000000000000
  %443 = fsub x86_fp80 %406, %442
  %444 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %443)
  %445 = fadd x86_fp80 %417, %444
  br label %446

446:
  %447 = phi x86_fp80 [ %445, %436 ], [ %417, %435 ]
  %448 = zext nneg i32 %382 to i64
  %449 = getelementptr inbounds nuw %struct.Slopes, ptr %7, i64 %448
  %450 = load x86_fp80, ptr %449, align 16
  %451 = getelementptr inbounds nuw i8, ptr %449, i64 16
  %452 = load x86_fp80, ptr %451, align 16
  %453 = fadd x86_fp80 %450, %452
  %454 = fmul x86_fp80 %453, 0xK3FFE8000000000000000
  %455 = getelementptr i8, ptr %449, i64 48
  %456 = load x86_fp80, ptr %455, align 16
  %457 = getelementptr i8, ptr %449, i64 64
  %458 = load x86_fp80, ptr %457, align 16
  %459 = fadd x86_fp80 %456, %458
  %460 = fmul x86_fp80 %459, 0xK3FFE8000000000000000
  %461 = fsub x86_fp80 %454, %460
  %462 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %461)
  %463 = getelementptr inbounds nuw i8, ptr %449, i64 32
  %464 = load x86_fp80, ptr %463, align 16
  %465 = fadd x86_fp80 %464, %462
  %466 = icmp eq i32 %382, 0
  br i1 %466, label %477, label %467

467:
  %468 = getelementptr i8, ptr %449, i64 -48
  %469 = load x86_fp80, ptr %468, align 16
  %470 = getelementptr i8, ptr %449, i64 -32
  %471 = load x86_fp80, ptr %470, align 16
  %472 = fadd x86_fp80 %469, %471
  %473 = fmul x86_fp80 %472, 0xK3FFE8000000000000000
  %474 = fsub x86_fp80 %454, %473
  %475 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %474)
  %476 = fadd x86_fp80 %465, %475
  br label %477

477:
  %478 = phi x86_fp80 [ %476, %467 ], [ %465, %446 ]
  %479 = fcmp olt x86_fp80 %447, %478
  br i1 %479, label %480, label %482

480:
  %481 = trunc nuw nsw i64 %381 to i32
  br label %482

482:
  %483 = phi i32 [ %481, %480 ], [ %382, %477 ], [ %382, %429 ]
  %484 = add nuw nsw i64 %381, 1
  %485 = icmp eq i64 %484, %379
  br i1 %485, label %486, label %380

486:
  %487 = phi i32 [ %382, %396 ], [ %483, %482 ]
  %488 = icmp slt i32 %487, 0
  br i1 %488, label %489, label %496

489:
  %490 = zext nneg i32 %90 to i64
  %491 = getelementptr %struct.Slopes, ptr %7, i64 %490
  %492 = getelementptr i8, ptr %491, i64 -48
  %493 = load x86_fp80, ptr %492, align 16
  %494 = getelementptr i8, ptr %491, i64 -32
  %495 = load x86_fp80, ptr %494, align 16
  br label %680

496:
  %497 = zext nneg i32 %487 to i64
  %498 = getelementptr inbounds nuw %struct.Slopes, ptr %7, i64 %497
  %499 = load x86_fp80, ptr %498, align 16
  %500 = getelementptr inbounds nuw i8, ptr %498, i64 16
  %501 = load x86_fp80, ptr %500, align 16
  %502 = fadd x86_fp80 %499, %501
  %503 = fmul x86_fp80 %502, 0xK3FFE8000000000000000
  %504 = getelementptr i8, ptr %498, i64 48
  %505 = load x86_fp80, ptr %504, align 16
  %506 = getelementptr i8, ptr %498, i64 64
  %507 = load x86_fp80, ptr %506, align 16
  %508 = fadd x86_fp80 %505, %507
  %509 = fmul x86_fp80 %508, 0xK3FFE8000000000000000
  %510 = fsub x86_fp80 %503, %509
  %511 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %510)
  %512 = getelementptr inbounds nuw i8, ptr %498, i64 32
  %513 = load x86_fp80, ptr %512, align 16
  %514 = fadd x86_fp80 %513, %511
  %515 = icmp eq i32 %487, 0
  br i1 %515, label %526, label %516

516:
  %517 = getelementptr i8, ptr %498, i64 -48
  %518 = load x86_fp80, ptr %517, align 16
  %519 = getelementptr i8, ptr %498, i64 -32
  %520 = load x86_fp80, ptr %519, align 16
  %521 = fadd x86_fp80 %518, %520
  %522 = fmul x86_fp80 %521, 0xK3FFE8000000000000000
  %523 = fsub x86_fp80 %503, %522
  %524 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %523)
  %525 = fadd x86_fp80 %514, %524
  br label %526

526:
  %527 = phi x86_fp80 [ %525, %516 ], [ %514, %496 ]
  %528 = fsub x86_fp80 %279, %503
  %529 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %528)
  %530 = load x86_fp80, ptr %7, align 16
  %531 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %532 = load x86_fp80, ptr %531, align 16
  %533 = fsub x86_fp80 %532, %530
  %534 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %533)
  %535 = fadd x86_fp80 %530, %532
  %536 = fmul x86_fp80 %535, 0xK3FFE8000000000000000
  %537 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %536)
  %538 = fcmp ogt x86_fp80 %534, %537
  %539 = select i1 %538, x86_fp80 %534, x86_fp80 %537
  %540 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %503)
  %541 = fcmp ogt x86_fp80 %373, %540
  %542 = select i1 %541, x86_fp80 %373, x86_fp80 %540
  %543 = fcmp ogt x86_fp80 %539, %542
  %544 = select i1 %543, x86_fp80 %539, x86_fp80 %542
  %545 = fcmp one x86_fp80 %529, 0xK7FFF8000000000000000
  %546 = fsub x86_fp80 %507, %505
  %547 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %546)
  %548 = fsub x86_fp80 %501, %499
  %549 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %548)
  %550 = fmul x86_fp80 %549, 0xK3FFE8000000000000000
  %551 = fcmp ogt x86_fp80 %547, %550
  br i1 %551, label %552, label %564

552:
  %553 = getelementptr inbounds nuw i8, ptr %498, i64 80
  %554 = load x86_fp80, ptr %553, align 16
  %555 = fmul x86_fp80 %554, 0xK40028000000000000000
  %556 = fcmp ogt x86_fp80 %547, %555
  br i1 %556, label %557, label %564

557:
  %558 = fdiv x86_fp80 %529, 0xK4008FA00000000000000
  %559 = select i1 %545, x86_fp80 %558, x86_fp80 0xK00000000000000000000
  %560 = fcmp ogt x86_fp80 %547, %559
  %561 = fmul x86_fp80 %89, %544
  %562 = fcmp ogt x86_fp80 %549, %561
  %563 = and i1 %560, %562
  br i1 %563, label %680, label %564

564:
  %565 = fmul x86_fp80 %527, 0xK40028000000000000000
  %566 = fmul x86_fp80 %89, %373
  %567 = fadd x86_fp80 %566, %565
  %568 = fcmp ugt x86_fp80 %529, %567
  br i1 %568, label %569, label %576

569:
  %570 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %279)
  %571 = fcmp one x86_fp80 %570, 0xK7FFF8000000000000000
  %572 = fmul x86_fp80 %570, 0xK3FF583126E978D4FE000
  %573 = fmul x86_fp80 %529, 0xK3FFD8000000000000000
  %574 = add nsw i32 %90, -1
  %575 = zext nneg i32 %574 to i64
  br label %594

576:
  %577 = fmul x86_fp80 %89, 0xK4003A000000000000000
  %578 = fcmp olt x86_fp80 %577, 0xK3FF583126E978D4FE000
  %579 = select i1 %578, x86_fp80 0xK3FF583126E978D4FE000, x86_fp80 %577
  %580 = fmul x86_fp80 %579, %544
  %581 = fcmp ugt x86_fp80 %527, %580
  br i1 %581, label %582, label %680

582:
  %583 = fcmp oeq x86_fp80 %279, 0xK00000000000000000000
  br i1 %583, label %584, label %680

584:
  %585 = fcmp oeq x86_fp80 %499, 0xK00000000000000000000
  %586 = fcmp oeq x86_fp80 %501, 0xK00000000000000000000
  %587 = select i1 %585, i1 %586, i1 false
  %588 = select i1 %587, i32 0, i32 3
  br label %680

589:
  %590 = add nuw nsw i32 %487, 1
  %591 = icmp slt i32 %590, %90
  br i1 %591, label %592, label %651

592:
  %593 = zext nneg i32 %590 to i64
  br label %657

594:
  %595 = phi i64 [ 0, %569 ], [ %649, %648 ]
  %596 = getelementptr inbounds nuw %struct.Slopes, ptr %7, i64 %595
  %597 = load x86_fp80, ptr %596, align 16
  %598 = getelementptr inbounds nuw i8, ptr %596, i64 16
  %599 = load x86_fp80, ptr %598, align 16
  %600 = fadd x86_fp80 %597, %599
  %601 = fmul x86_fp80 %600, 0xK3FFE8000000000000000
  %602 = fsub x86_fp80 %279, %601
  %603 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %602)
  %604 = icmp samesign ult i64 %595, %497
  %605 = fcmp ole x86_fp80 %603, %572
  %606 = and i1 %571, %605
  %607 = and i1 %604, %606
  br i1 %607, label %608, label %635

608:
  %609 = getelementptr i8, ptr %596, i64 48
  %610 = load x86_fp80, ptr %609, align 16
  %611 = getelementptr i8, ptr %596, i64 64
  %612 = load x86_fp80, ptr %611, align 16
  %613 = fadd x86_fp80 %610, %612
  %614 = fmul x86_fp80 %613, 0xK3FFE8000000000000000
  %615 = fsub x86_fp80 %601, %614
  %616 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %615)
  %617 = getelementptr inbounds nuw i8, ptr %596, i64 32
  %618 = load x86_fp80, ptr %617, align 16
  %619 = fadd x86_fp80 %618, %616
  %620 = icmp eq i64 %595, 0
  br i1 %620, label %631, label %621

621:
  %622 = getelementptr i8, ptr %596, i64 -48
  %623 = load x86_fp80, ptr %622, align 16
  %624 = getelementptr i8, ptr %596, i64 -32
  %625 = load x86_fp80, ptr %624, align 16
  %626 = fadd x86_fp80 %623, %625
  %627 = fmul x86_fp80 %626, 0xK3FFE8000000000000000
  %628 = fsub x86_fp80 %601, %627
  %629 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %628)
  %630 = fadd x86_fp80 %619, %629
  br label %631

631:
  %632 = phi x86_fp80 [ %630, %621 ], [ %619, %608 ]
  %633 = fmul x86_fp80 %632, 0xK40018000000000000000
  %634 = fcmp ugt x86_fp80 %603, %633
  br i1 %634, label %635, label %680

635:
  %636 = icmp samesign ugt i64 %595, %497
  %637 = fcmp olt x86_fp80 %603, %573
  %638 = and i1 %636, %637
  br i1 %638, label %639, label %648

639:
  %640 = getelementptr inbounds nuw i8, ptr %596, i64 32
  %641 = load x86_fp80, ptr %640, align 16
  %642 = fmul x86_fp80 %641, 0xK4008FA00000000000000
  %643 = fcmp ogt x86_fp80 %529, %642
  br i1 %643, label %644, label %648

644:
  %645 = fcmp oeq x86_fp80 %597, 0xK00000000000000000000
  %646 = fcmp oeq x86_fp80 %599, 0xK00000000000000000000
  %647 = select i1 %645, i1 %646, i1 false
  br i1 %647, label %648, label %680

648:
  %649 = add nuw nsw i64 %595, 1
  %650 = icmp eq i64 %649, %575
  br i1 %650, label %589, label %594

651:
  %652 = phi i1 [ true, %589 ], [ %671, %657 ]
  %653 = fdiv x86_fp80 %540, 0xK4004C800000000000000
  %654 = fcmp ugt x86_fp80 %527, %653
  %655 = select i1 %654, i1 %652, i1 false
  %656 = select i1 %654, i32 3, i32 1
  br i1 %655, label %675, label %680

657:
  %658 = phi i64 [ %593, %592 ], [ %672, %657 ]
  %659 = phi i1 [ true, %592 ], [ %671, %657 ]
  %660 = getelementptr inbounds nuw %struct.Slopes, ptr %7, i64 %658
  %661 = load x86_fp80, ptr %660, align 16
  %662 = getelementptr inbounds nuw i8, ptr %660, i64 16
  %663 = load x86_fp80, ptr %662, align 16
  %664 = fsub x86_fp80 %663, %661
  %665 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %664)
  %666 = getelementptr inbounds nuw i8, ptr %660, i64 32
  %667 = load x86_fp80, ptr %666, align 16
  %668 = fmul x86_fp80 %667, 0xK4008FA00000000000000
  %669 = fadd x86_fp80 %550, %668
  %670 = fcmp ole x86_fp80 %665, %669
  %671 = and i1 %659, %670
  %672 = add nuw nsw i64 %658, 1
  %673 = trunc nuw i64 %672 to i32
  %674 = icmp sgt i32 %90, %673
  br i1 %674, label %657, label %651

675:
  %676 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %279)
  %677 = fdiv x86_fp80 %676, 0xK4004C800000000000000
  %678 = fcmp ule x86_fp80 %527, %677
  %679 = select i1 %678, i32 1, i32 3
  br label %680

680:
  %681 = phi i32 [ 2, %489 ], [ 3, %644 ], [ %656, %651 ], [ %679, %675 ], [ %588, %584 ], [ 2, %557 ], [ 0, %576 ], [ 3, %582 ], [ 0, %631 ], [ 0, %388 ]
  %682 = phi x86_fp80 [ %495, %489 ], [ %501, %644 ], [ %501, %651 ], [ %501, %675 ], [ %501, %584 ], [ %501, %557 ], [ %501, %576 ], [ %501, %582 ], [ %599, %631 ], [ %387, %388 ]
  %683 = phi x86_fp80 [ %493, %489 ], [ %499, %644 ], [ %499, %651 ], [ %499, %675 ], [ %499, %584 ], [ %499, %557 ], [ %499, %576 ], [ %499, %582 ], [ %597, %631 ], [ %385, %388 ]
  %684 = load x86_fp80, ptr %10, align 16
  %685 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %686 = load x86_fp80, ptr %685, align 16
  %687 = getelementptr inbounds nuw i8, ptr %10, i64 32
  %688 = load x86_fp80, ptr %687, align 16
  %689 = fadd x86_fp80 %684, %686
  %690 = fmul x86_fp80 %689, 0xK3FFE8000000000000000
  %691 = fsub x86_fp80 %279, %690
  %692 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %691)
  %693 = icmp eq i32 %681, 0
  br i1 %693, label %694, label %704

694:
  %695 = fsub x86_fp80 %686, %684
  %696 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %695)
  %697 = fdiv x86_fp80 %692, 0xK4005C800000000000000
  %698 = fcmp olt x86_fp80 %696, %697
  br i1 %698, label %699, label %901

699:
  %700 = fmul x86_fp80 %278, 0xK3FF583126E978D4FE000
  %701 = fmul x86_fp80 %688, 0xK40028000000000000000
  %702 = fadd x86_fp80 %700, %701
  %703 = fcmp ogt x86_fp80 %692, %702
  br i1 %703, label %704, label %901

704:
  %705 = load ptr, ptr @shared, align 8
  %706 = getelementptr inbounds nuw i8, ptr %705, i64 4168
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %706, i8 0, i64 32, i1 false)
  %707 = load i64, ptr @patience, align 8
  %708 = mul nsw i64 %707, 100
  %709 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate_held, x86_fp80 0xK00000000000000000000, i64 %708) #25
  br i1 %709, label %710, label %783

710:
  %711 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate_held, x86_fp80 %88, i64 %708) #25
  br i1 %711, label %712, label %783

712:
  %713 = fneg x86_fp80 %88
  %714 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate_held, x86_fp80 %713, i64 %708) #25
  br i1 %714, label %715, label %783

715:
  %716 = load ptr, ptr @shared, align 8
  %717 = getelementptr inbounds nuw i8, ptr %716, i64 4208
  %718 = getelementptr inbounds nuw i8, ptr %716, i64 32
  %719 = load i64, ptr %718, align 16
  %720 = mul nsw i64 %719, 160
  %721 = getelementptr inbounds i8, ptr %717, i64 %720
  %722 = icmp sgt i64 %719, 0
  br i1 %722, label %723, label %783

723:
  %724 = load ptr, ptr @site, align 8
  %725 = getelementptr inbounds nuw i8, ptr %724, i64 64
  %726 = getelementptr inbounds nuw i8, ptr %716, i64 1
  br label %727

727:
  %728 = phi x86_fp80 [ 0xK00000000000000000000, %723 ], [ %774, %773 ]
  %729 = phi x86_fp80 [ 0xK00000000000000000000, %723 ], [ %775, %773 ]
  %730 = phi ptr [ %717, %723 ], [ %777, %773 ]
  %731 = phi x86_fp80 [ 0xK00000000000000000000, %723 ], [ %776, %773 ]
  %732 = getelementptr inbounds nuw i8, ptr %730, i64 112
  %733 = load x86_fp80, ptr %732, align 16
  %734 = fcmp une x86_fp80 %733, 0xK00000000000000000000
  br i1 %734, label %735, label %773

735:
  %736 = getelementptr inbounds nuw i8, ptr %730, i64 48
  %737 = load x86_fp80, ptr %736, align 16
  %738 = getelementptr inbounds nuw i8, ptr %730, i64 80
  %739 = load x86_fp80, ptr %738, align 16
  %740 = fsub x86_fp80 %737, %739
  %741 = fmul x86_fp80 %733, %740
  %742 = fdiv x86_fp80 %741, %88
  %743 = fadd x86_fp80 %731, %742
  %744 = getelementptr inbounds nuw i8, ptr %730, i64 64
  %745 = load x86_fp80, ptr %744, align 16
  %746 = fsub x86_fp80 %745, %737
  %747 = fmul x86_fp80 %733, %746
  %748 = fdiv x86_fp80 %747, %88
  %749 = fadd x86_fp80 %729, %748
  %750 = fcmp une x86_fp80 %745, %739
  br i1 %750, label %758, label %751

751:
  %752 = getelementptr inbounds nuw i8, ptr %730, i64 144
  %753 = load x86_fp80, ptr %752, align 16
  %754 = fcmp une x86_fp80 %753, 0xK00000000000000000000
  br i1 %754, label %758, label %755

755:
  %756 = load i64, ptr %725, align 8
  %757 = icmp eq i64 %756, 0
  br i1 %757, label %758, label %773

758:
  %759 = fmul x86_fp80 %733, %737
  %760 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %759)
  %761 = getelementptr inbounds nuw i8, ptr %730, i64 22
  %762 = load i8, ptr %761, align 2
  %763 = icmp eq i8 %762, 1
  br i1 %763, label %768, label %764

764:
  %765 = load i8, ptr %726, align 1
  %766 = trunc nuw i8 %765 to i1
  %767 = select i1 %766, x86_fp80 0xK3FE78000000000000000, x86_fp80 0xK3FCA8000000000000000
  br label %768

768:
  %769 = phi x86_fp80 [ 0xK3FE78000000000000000, %758 ], [ %767, %764 ]
  %770 = fmul x86_fp80 %760, %769
  %771 = fdiv x86_fp80 %770, %88
  %772 = fadd x86_fp80 %728, %771
  br label %773

773:
  %774 = phi x86_fp80 [ %728, %755 ], [ %772, %768 ], [ %728, %727 ]
  %775 = phi x86_fp80 [ %749, %755 ], [ %749, %768 ], [ %729, %727 ]
  %776 = phi x86_fp80 [ %743, %755 ], [ %743, %768 ], [ %731, %727 ]
  %777 = getelementptr inbounds nuw i8, ptr %730, i64 160
  %778 = icmp ult ptr %777, %721
  br i1 %778, label %727, label %779

779:
  %780 = fadd x86_fp80 %775, %776
  %781 = fmul x86_fp80 %780, 0xK3FFE8000000000000000
  %782 = fmul x86_fp80 %774, 0xK40028000000000000000
  br label %783

783:
  %784 = phi x86_fp80 [ 0xK7FFFC000000000000000, %704 ], [ 0xK00000000000000000000, %715 ], [ 0xK7FFFC000000000000000, %712 ], [ 0xK7FFFC000000000000000, %710 ], [ %781, %779 ]
  %785 = phi x86_fp80 [ 0xK00000000000000000000, %704 ], [ 0xK00000000000000000000, %715 ], [ 0xK00000000000000000000, %712 ], [ 0xK00000000000000000000, %710 ], [ %782, %779 ]
  %786 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate, x86_fp80 0xK00000000000000000000, i64 0) #25
  %787 = fsub x86_fp80 %279, %784
  %788 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %787)
  %789 = icmp eq i32 %681, 2
  br i1 %789, label %901, label %790

790:
  %791 = load ptr, ptr @shared, align 8
  %792 = getelementptr inbounds nuw i8, ptr %791, i64 4168
  %793 = load ptr, ptr %792, align 8
  %794 = icmp ne ptr %793, null
  %795 = fmul x86_fp80 %692, 0xK3FFC8000000000000000
  %796 = fcmp olt x86_fp80 %788, %795
  %797 = and i1 %796, %794
  br i1 %797, label %798, label %901

798:
  %799 = fadd x86_fp80 %278, %692
  %800 = fmul x86_fp80 %89, %799
  %801 = fadd x86_fp80 %800, %785
  %802 = fcmp ugt x86_fp80 %788, %801
  br i1 %802, label %901, label %900

803:
  %804 = phi i64 [ 0, %367 ], [ %897, %896 ]
  %805 = phi x86_fp80 [ %87, %367 ], [ %898, %896 ]
  %806 = trunc i64 %804 to i32
  %807 = sub i32 32, %806
  %808 = uitofp nneg i32 %807 to x86_fp80
  %809 = fmul x86_fp80 %805, %808
  %810 = fmul x86_fp80 %809, 0xK3FFA8000000000000000
  %811 = select i1 %368, x86_fp80 %810, x86_fp80 %805
  %812 = getelementptr inbounds nuw %struct.Slopes, ptr %7, i64 %804
  %813 = load i64, ptr @patience, align 8
  %814 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate, x86_fp80 %811, i64 %813) #25
  br i1 %814, label %815, label %892

815:
  %816 = fneg x86_fp80 %811
  %817 = load i64, ptr @patience, align 8
  %818 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate, x86_fp80 %816, i64 %817) #25
  br i1 %818, label %819, label %892

819:
  %820 = load ptr, ptr @shared, align 8
  %821 = getelementptr inbounds nuw i8, ptr %820, i64 4208
  %822 = getelementptr inbounds nuw i8, ptr %820, i64 32
  %823 = load i64, ptr %822, align 16
  %824 = mul nsw i64 %823, 160
  %825 = getelementptr inbounds i8, ptr %821, i64 %824
  %826 = icmp sgt i64 %823, 0
  br i1 %826, label %827, label %883

827:
  %828 = load ptr, ptr @site, align 8
  %829 = getelementptr inbounds nuw i8, ptr %828, i64 64
  %830 = getelementptr inbounds nuw i8, ptr %820, i64 1
  br label %831

831:
  %832 = phi x86_fp80 [ 0xK00000000000000000000, %827 ], [ %878, %877 ]
  %833 = phi x86_fp80 [ 0xK00000000000000000000, %827 ], [ %879, %877 ]
  %834 = phi ptr [ %821, %827 ], [ %881, %877 ]
  %835 = phi x86_fp80 [ 0xK00000000000000000000, %827 ], [ %880, %877 ]
  %836 = getelementptr inbounds nuw i8, ptr %834, i64 112
  %837 = load x86_fp80, ptr %836, align 16
  %838 = fcmp une x86_fp80 %837, 0xK00000000000000000000
  br i1 %838, label %839, label %877

839:
  %840 = getelementptr inbounds nuw i8, ptr %834, i64 48
  %841 = load x86_fp80, ptr %840, align 16
  %842 = getelementptr inbounds nuw i8, ptr %834, i64 80
  %843 = load x86_fp80, ptr %842, align 16
  %844 = fsub x86_fp80 %841, %843
  %845 = fmul x86_fp80 %837, %844
  %846 = fdiv x86_fp80 %845, %811
  %847 = fadd x86_fp80 %835, %846
  %848 = getelementptr inbounds nuw i8, ptr %834, i64 64
  %849 = load x86_fp80, ptr %848, align 16
  %850 = fsub x86_fp80 %849, %841
  %851 = fmul x86_fp80 %837, %850
  %852 = fdiv x86_fp80 %851, %811
  %853 = fadd x86_fp80 %833, %852
  %854 = fcmp une x86_fp80 %849, %843
  br i1 %854, label %862, label %855

855:
  %856 = getelementptr inbounds nuw i8, ptr %834, i64 144
  %857 = load x86_fp80, ptr %856, align 16
  %858 = fcmp une x86_fp80 %857, 0xK00000000000000000000
  br i1 %858, label %862, label %859

859:
  %860 = load i64, ptr %829, align 8
  %861 = icmp eq i64 %860, 0
  br i1 %861, label %862, label %877

862:
  %863 = fmul x86_fp80 %837, %841
  %864 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %863)
  %865 = getelementptr inbounds nuw i8, ptr %834, i64 22
  %866 = load i8, ptr %865, align 2
  %867 = icmp eq i8 %866, 1
  br i1 %867, label %872, label %868

868:
  %869 = load i8, ptr %830, align 1
  %870 = trunc nuw i8 %869 to i1
  %871 = select i1 %870, x86_fp80 0xK3FE78000000000000000, x86_fp80 0xK3FCA8000000000000000
  br label %872

872:
  %873 = phi x86_fp80 [ 0xK3FE78000000000000000, %862 ], [ %871, %868 ]
  %874 = fmul x86_fp80 %864, %873
  %875 = fdiv x86_fp80 %874, %811
  %876 = fadd x86_fp80 %832, %875
  br label %877

877:
  %878 = phi x86_fp80 [ %832, %859 ], [ %876, %872 ], [ %832, %831 ]
  %879 = phi x86_fp80 [ %853, %859 ], [ %853, %872 ], [ %833, %831 ]
  %880 = phi x86_fp80 [ %847, %859 ], [ %847, %872 ], [ %835, %831 ]
  %881 = getelementptr inbounds nuw i8, ptr %834, i64 160
  %882 = icmp ult ptr %881, %825
  br i1 %882, label %831, label %883

883:
  %884 = phi x86_fp80 [ 0xK00000000000000000000, %819 ], [ %879, %877 ]
  %885 = phi x86_fp80 [ 0xK00000000000000000000, %819 ], [ %878, %877 ]
  %886 = phi x86_fp80 [ 0xK00000000000000000000, %819 ], [ %880, %877 ]
  store x86_fp80 %886, ptr %812, align 16
  %887 = getelementptr inbounds nuw i8, ptr %812, i64 10
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(6) %887, i8 0, i64 6, i1 false)
  %888 = getelementptr inbounds nuw i8, ptr %812, i64 16
  store x86_fp80 %884, ptr %888, align 16
  %889 = getelementptr inbounds nuw i8, ptr %812, i64 26
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(6) %889, i8 0, i64 6, i1 false)
  %890 = getelementptr inbounds nuw i8, ptr %812, i64 32
  store x86_fp80 %885, ptr %890, align 16
  %891 = getelementptr inbounds nuw i8, ptr %812, i64 42
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(6) %891, i8 0, i64 6, i1 false)
  br label %896

892:
  store x86_fp80 0xK7FFFC000000000000000, ptr %812, align 16
  %893 = getelementptr inbounds nuw i8, ptr %812, i64 10
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 2 dereferenceable(6) %893, ptr nonnull align 2 dereferenceable(6) %8, i64 6, i1 false)
  %894 = getelementptr inbounds nuw i8, ptr %812, i64 16
  store x86_fp80 0xK7FFFC000000000000000, ptr %894, align 16
  %895 = getelementptr inbounds nuw i8, ptr %812, i64 26
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 2 dereferenceable(22) %895, ptr nonnull align 2 dereferenceable(22) %9, i64 22, i1 false)
  br label %896

896:
  %897 = add nuw nsw i64 %804, 1
  %898 = fmul x86_fp80 %805, 0xK3FFD8000000000000000
  %899 = icmp eq i64 %897, %369
  br i1 %899, label %370, label %803

900:
  br label %901

901:
  %902 = phi i32 [ 7, %900 ], [ %681, %798 ], [ 2, %783 ], [ %681, %790 ], [ 0, %699 ], [ 0, %694 ]
  %903 = phi x86_fp80 [ %684, %900 ], [ %683, %798 ], [ %683, %783 ], [ %683, %790 ], [ %683, %699 ], [ %683, %694 ]
  %904 = phi x86_fp80 [ %686, %900 ], [ %682, %798 ], [ %682, %783 ], [ %682, %790 ], [ %682, %699 ], [ %682, %694 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #25
  br label %905

905:
  %906 = phi i32 [ 0, %357 ], [ %902, %901 ]
  %907 = phi x86_fp80 [ 0xK00000000000000000000, %357 ], [ %903, %901 ]
  %908 = phi x86_fp80 [ 0xK00000000000000000000, %357 ], [ %904, %901 ]
  %909 = icmp eq i32 %906, 3
  %910 = fcmp oeq x86_fp80 %1, 0xK00000000000000000000
  %911 = and i1 %910, %909
  br i1 %911, label %991, label %912

912:
  %913 = icmp eq i64 %72, 1
  %914 = icmp eq i64 %142, 1
  %915 = and i1 %913, %914
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #25
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #25
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(32) %4, i8 0, i64 32, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #25
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(96) %5, i8 0, i64 96, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #25
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(1024) %6, i8 0, i64 1024, i1 false)
  br label %916

916:
  %917 = phi i64 [ 0, %912 ], [ %933, %926 ]
  %918 = phi i64 [ 0, %912 ], [ %934, %926 ]
  %919 = load ptr, ptr @shared, align 8
  %920 = getelementptr inbounds nuw i8, ptr %919, i64 4168
  %921 = getelementptr inbounds nuw ptr, ptr %920, i64 %918
  %922 = load ptr, ptr %921, align 8
  %923 = icmp ne ptr %922, null
  %924 = icmp ult i64 %917, 1024
  %925 = select i1 %923, i1 %924, i1 false
  br i1 %925, label %926, label %936

926:
  %927 = getelementptr inbounds nuw i8, ptr %6, i64 %917
  %928 = sub nuw nsw i64 1024, %917
  %929 = icmp eq i64 %918, 0
  %930 = select i1 %929, ptr @.str.26, ptr @.str.45
  %931 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull %927, i64 %928, ptr nonnull @.str.44, ptr nonnull %930, ptr nonnull %922) #25
  %932 = sext i32 %931 to i64
  %933 = add nsw i64 %917, %932
  %934 = add nuw nsw i64 %918, 1
  %935 = icmp eq i64 %934, 4
  br i1 %935, label %936, label %916

936:
  %937 = load i8, ptr %6, align 16
  %938 = icmp eq i8 %937, 0
  %939 = select i1 %938, ptr @.str.26, ptr @.str.35
  %940 = fcmp une x86_fp80 %277, 0xK00000000000000000000
  br i1 %940, label %941, label %945

941:
  %942 = fdiv x86_fp80 %277, %276
  %943 = fptrunc x86_fp80 %942 to double
  %944 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull dereferenceable(1) %5, i64 96, ptr nonnull @.str.36, double %943) #25
  br label %945

945:
  %946 = load ptr, ptr @site, align 8
  %947 = getelementptr inbounds nuw i8, ptr %946, i64 56
  %948 = load i64, ptr %947, align 8
  %949 = icmp sgt i64 %948, 1
  br i1 %949, label %950, label %953

950:
  %951 = load i64, ptr @lane, align 8
  %952 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull dereferenceable(1) %4, i64 32, ptr nonnull @.str.37, i64 %951) #25
  br label %953

953:
  %954 = load ptr, ptr @site, align 8
  %955 = getelementptr inbounds nuw i8, ptr %954, i64 40
  %956 = load ptr, ptr %955, align 8
  %957 = sext i32 %0 to i64
  %958 = getelementptr inbounds %struct.Argument, ptr %956, i64 %957
  %959 = load ptr, ptr %958, align 8
  %960 = getelementptr inbounds nuw i8, ptr %954, i64 8
  %961 = load ptr, ptr %960, align 8
  %962 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull dereferenceable(1) %3, i64 512, ptr nonnull @.str.38, ptr %959, ptr %961, ptr nonnull %4) #25
  %963 = fdiv x86_fp80 %279, %276
  %964 = fadd x86_fp80 %963, 0xK00000000000000000000
  %965 = fptrunc x86_fp80 %964 to double
  %966 = fadd x86_fp80 %907, %908
  %967 = fmul x86_fp80 %966, 0xK3FFE8000000000000000
  %968 = fdiv x86_fp80 %967, %276
  %969 = fadd x86_fp80 %968, 0xK00000000000000000000
  %970 = fptrunc x86_fp80 %969 to double
  %971 = select i1 %915, ptr @.str.26, ptr @.str.39
  switch i32 %906, label %985 [
    i32 1, label %972
    i32 7, label %973
    i32 2, label %974
    i32 3, label %984
  ]

972:
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.40, ptr nonnull %3, ptr nonnull %971, double %965, ptr nonnull %5, double %970)
  br label %990

973:
  call void (i32, ptr, ...) @say(i32 7, ptr nonnull @.str.41, ptr nonnull %3, ptr nonnull %971, double %965, double %970, ptr nonnull %6)
  br label %990

974:
  %975 = fcmp olt x86_fp80 %276, 0xK00000000000000000000
  %976 = select i1 %975, x86_fp80 %907, x86_fp80 %908
  %977 = fdiv x86_fp80 %976, %276
  %978 = fadd x86_fp80 %977, 0xK00000000000000000000
  %979 = fptrunc x86_fp80 %978 to double
  %980 = select i1 %975, x86_fp80 %908, x86_fp80 %907
  %981 = fdiv x86_fp80 %980, %276
  %982 = fadd x86_fp80 %981, 0xK00000000000000000000
  %983 = fptrunc x86_fp80 %982 to double
  call void (i32, ptr, ...) @say(i32 2, ptr nonnull @.str.42, ptr nonnull %3, ptr nonnull %971, double %983, double %979, double %965, ptr nonnull %939, ptr nonnull %6)
  br label %990

984:
  call void (i32, ptr, ...) @say(i32 3, ptr nonnull @.str.43, ptr nonnull %3, ptr nonnull %971, double %965, ptr nonnull %939, ptr nonnull %6)
  br label %990

985:
  %986 = load ptr, ptr @shared, align 8
  %987 = getelementptr inbounds nuw i8, ptr %986, i64 24
  %988 = load i64, ptr %987, align 8
  %989 = add nsw i64 %988, 1
  store i64 %989, ptr %987, align 8
  br label %990

990:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #25
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #25
  br label %991

991:
  %992 = phi i1 [ false, %71 ], [ false, %130 ], [ false, %259 ], [ false, %227 ], [ false, %236 ], [ false, %246 ], [ true, %905 ], [ false, %990 ]
  ret i1 %992
}

declare i32 @setitimer(i32 noundef, ptr readonly captures(none), ptr captures(none)) #22

define internal fastcc void @start_trace() unnamed_addr {
  %1 = call ptr @mmap(ptr null, i64 645160, i32 3, i32 16418, i32 -1, i64 0) #25
  %2 = icmp eq ptr %1, inttoptr (i64 -1 to ptr)
  %3 = select i1 %2, ptr null, ptr %1
  store ptr %3, ptr @tags, align 8
  %4 = call ptr @mmap(ptr null, i64 131072, i32 3, i32 16418, i32 -1, i64 0) #25
  %5 = icmp eq ptr %4, inttoptr (i64 -1 to ptr)
  %6 = select i1 %5, ptr null, ptr %4
  store ptr %6, ptr @tag_slots, align 8
  %7 = call ptr @mmap(ptr null, i64 536870912, i32 3, i32 16418, i32 -1, i64 0) #25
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
  call void @_exit(i32 1) #26
  unreachable

21:
  ret void
}

define internal fastcc void @slopes_of_last(ptr dead_on_unwind noalias nonnull writable sret(%struct.Slopes) align 16 captures(none) initializes((0, 48)) %0, x86_fp80 %1) unnamed_addr #23 {
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(48) %0, i8 0, i64 48, i1 false)
  %3 = load ptr, ptr @shared, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 4208
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %6 = load i64, ptr %5, align 16
  %7 = mul nsw i64 %6, 160
  %8 = getelementptr inbounds i8, ptr %4, i64 %7
  %9 = icmp sgt i64 %6, 0
  br i1 %9, label %10, label %19

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %12 = load ptr, ptr @site, align 8
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 64
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 1
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %16 = load x86_fp80, ptr %11, align 16
  %17 = load x86_fp80, ptr %15, align 16
  br label %21

18:
  store x86_fp80 %69, ptr %11, align 16
  store x86_fp80 %68, ptr %15, align 16
  br label %19

19:
  %20 = phi x86_fp80 [ %70, %18 ], [ 0xK00000000000000000000, %2 ]
  store x86_fp80 %20, ptr %0, align 16
  ret void

21:
  %22 = phi x86_fp80 [ %17, %10 ], [ %68, %67 ]
  %23 = phi x86_fp80 [ %16, %10 ], [ %69, %67 ]
  %24 = phi ptr [ %4, %10 ], [ %71, %67 ]
  %25 = phi x86_fp80 [ 0xK00000000000000000000, %10 ], [ %70, %67 ]
  %26 = getelementptr inbounds nuw i8, ptr %24, i64 112
  %27 = load x86_fp80, ptr %26, align 16
  %28 = fcmp une x86_fp80 %27, 0xK00000000000000000000
  br i1 %28, label %29, label %67

29:
  %30 = getelementptr inbounds nuw i8, ptr %24, i64 48
  %31 = load x86_fp80, ptr %30, align 16
  %32 = getelementptr inbounds nuw i8, ptr %24, i64 80
  %33 = load x86_fp80, ptr %32, align 16
  %34 = fsub x86_fp80 %31, %33
  %35 = fmul x86_fp80 %27, %34
  %36 = fdiv x86_fp80 %35, %1
  %37 = fadd x86_fp80 %25, %36
  %38 = getelementptr inbounds nuw i8, ptr %24, i64 64
  %39 = load x86_fp80, ptr %38, align 16
  %40 = fsub x86_fp80 %39, %31
  %41 = fmul x86_fp80 %27, %40
  %42 = fdiv x86_fp80 %41, %1
  %43 = fadd x86_fp80 %23, %42
  %44 = fcmp une x86_fp80 %39, %33
  br i1 %44, label %52, label %45

45:
  %46 = getelementptr inbounds nuw i8, ptr %24, i64 144
  %47 = load x86_fp80, ptr %46, align 16
  %48 = fcmp une x86_fp80 %47, 0xK00000000000000000000
  br i1 %48, label %52, label %49

49:
  %50 = load i64, ptr %13, align 8
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %52, label %67

52:
  %53 = fmul x86_fp80 %27, %31
  %54 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %53)
  %55 = getelementptr inbounds nuw i8, ptr %24, i64 22
  %56 = load i8, ptr %55, align 2
  %57 = icmp eq i8 %56, 1
  br i1 %57, label %62, label %58

58:
  %59 = load i8, ptr %14, align 1
  %60 = trunc nuw i8 %59 to i1
  %61 = select i1 %60, x86_fp80 0xK3FE78000000000000000, x86_fp80 0xK3FCA8000000000000000
  br label %62

62:
  %63 = phi x86_fp80 [ 0xK3FE78000000000000000, %52 ], [ %61, %58 ]
  %64 = fmul x86_fp80 %54, %63
  %65 = fdiv x86_fp80 %64, %1
  %66 = fadd x86_fp80 %22, %65
  br label %67

67:
  %68 = phi x86_fp80 [ %22, %49 ], [ %66, %62 ], [ %22, %21 ]
  %69 = phi x86_fp80 [ %43, %49 ], [ %43, %62 ], [ %23, %21 ]
  %70 = phi x86_fp80 [ %37, %49 ], [ %37, %62 ], [ %25, %21 ]
  %71 = getelementptr inbounds nuw i8, ptr %24, i64 160
  %72 = icmp ult ptr %71, %8
  br i1 %72, label %21, label %18
}

declare x86_fp80 @llvm.fabs.f80(x86_fp80) #24

define internal void @evaluate_held(x86_fp80 %0) {
  %2 = fcmp une x86_fp80 %0, 0xK00000000000000000000
  %3 = select i1 %2, i32 2, i32 1
  store i32 %3, ptr @deciding, align 4
  call fastcc void @start_trace()
  call void @evaluate(x86_fp80 %0)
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
attributes #23 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #24 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #25 = { nounwind }
attributes #26 = { noreturn }
attributes #27 = { nounwind willreturn memory(none) }
attributes #28 = { noreturn nounwind }
