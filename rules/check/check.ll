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
@.str.6 = private unnamed_addr constant [14 x i8] c"note: checked\00", align 1
@.str.7 = private unnamed_addr constant [18 x i8] c"note: not checked\00", align 1
@.str.8 = private unnamed_addr constant [12 x i8] c"%s: %s: %s\0A\00", align 1
@leaves = internal unnamed_addr global ptr null, align 8
@.str.9 = private unnamed_addr constant [31 x i8] c"needs too much memory to trace\00", align 1
@tag_slots = internal unnamed_addr global ptr null, align 8
@.str.10 = private unnamed_addr constant [50 x i8] c"reaches too many separate blocks of active memory\00", align 1
@__libc_single_threaded = extern_weak global i8, align 1
@random_state = internal unnamed_addr global i64 0, align 8
@.str.11 = private unnamed_addr constant [41 x i8] c"this system cannot run `%s` in isolation\00", align 1
@lane = internal unnamed_addr global i64 0, align 8
@.str.12 = private unnamed_addr constant [54 x i8] c"the derivative of `%s` agrees with finite differences\00", align 1
@.str.13 = private unnamed_addr constant [73 x i8] c"`%s` was not seen to use both an active input and a finite active output\00", align 1
@__const.isolate.action = private unnamed_addr constant { %union.anon, %struct.__sigset_t, i32, [4 x i8], ptr } { %union.anon { ptr @on_signal }, %struct.__sigset_t zeroinitializer, i32 4, [4 x i8] zeroinitializer, ptr null }, align 8
@isolate.endings = internal unnamed_addr constant [8 x i32] [i32 31, i32 11, i32 7, i32 4, i32 8, i32 5, i32 6, i32 27], align 16
@.str.14 = private unnamed_addr constant [16 x i8] c"/proc/self/maps\00", align 1
@.str.15 = private unnamed_addr constant [2 x i8] c"r\00", align 1
@.str.16 = private unnamed_addr constant [10 x i8] c"/dev/null\00", align 1
@__const.discard_output.most = private unnamed_addr constant %struct.rlimit { i64 1024, i64 1024 }, align 8
@forbid_system_calls.rules = internal global [76 x %struct.sock_filter] [%struct.sock_filter { i16 32, i8 0, i8 0, i32 0 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 1 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 20 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 18 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 8 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 5 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 262 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 16 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 9 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 11 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 25 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 10 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 28 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 12 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 60 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 231 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 61 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 38 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 14 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 15 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 39 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 186 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 318 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 98 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 228 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 99 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 204 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 24 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 21, i8 0, i8 4, i32 157 }, %struct.sock_filter { i16 32, i8 0, i8 0, i32 16 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 1 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }, %struct.sock_filter { i16 21, i8 0, i8 4, i32 56 }, %struct.sock_filter { i16 32, i8 0, i8 0, i32 16 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 0 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }, %struct.sock_filter { i16 21, i8 0, i8 4, i32 302 }, %struct.sock_filter { i16 32, i8 0, i8 0, i32 32 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 0 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }, %struct.sock_filter { i16 21, i8 0, i8 4, i32 202 }, %struct.sock_filter { i16 32, i8 0, i8 0, i32 24 }, %struct.sock_filter { i16 21, i8 0, i8 1, i32 129 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 2147418112 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }, %struct.sock_filter { i16 6, i8 0, i8 0, i32 196608 }], align 16
@__const.forbid_system_calls.filter = private unnamed_addr constant { i16, [6 x i8], ptr } { i16 76, [6 x i8] zeroinitializer, ptr @forbid_system_calls.rules }, align 8
@.str.17 = private unnamed_addr constant [72 x i8] c"throws, exits or crashes, or keeps pointers where they cannot be traced\00", align 1
@.str.18 = private unnamed_addr constant [25 x i8] c"throws, exits or crashes\00", align 1
@last_seconds = internal unnamed_addr global double 0.000000e+00, align 8
@patience = internal unnamed_addr global i64 0, align 8
@.str.19 = private unnamed_addr constant [69 x i8] c"part of %s of `%s` is freed, has no shadow, or does not stay a float\00", align 1
@.str.20 = private unnamed_addr constant [91 x i8] c"part of %s of `%s` cannot be varied alone: it or its shadow is also reached in another way\00", align 1
@.str.21 = private unnamed_addr constant [75 x i8] c"the shadow of %s of `%s` has %ld bytes, but the function uses at least %ld\00", align 1
@.str.22 = private unnamed_addr constant [110 x i8] c"a block in the shadow of %s of `%s` is shorter than its primal: it ends at %p, where the shadow of %p belongs\00", align 1
@.str.23 = private unnamed_addr constant [78 x i8] c"the shadow of %s of `%s` overlaps %s%s at %p: it is too short, or given twice\00", align 1
@.str.24 = private unnamed_addr constant [15 x i8] c"the shadow of \00", align 1
@.str.25 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.26 = private unnamed_addr constant [60 x i8] c"%s of `%s` is used only by functions that have no body here\00", align 1
@.str.27 = private unnamed_addr constant [60 x i8] c"`%s` makes system call %ld, which cannot be repeated safely\00", align 1
@.str.28 = private unnamed_addr constant [78 x i8] c"the derivative of `%s` makes system call %ld, which cannot be repeated safely\00", align 1
@.str.29 = private unnamed_addr constant [98 x i8] c"the shadow of %s of `%s` lacks a block: the float at %p has its shadow at %p, which is not memory\00", align 1
@.str.30 = private unnamed_addr constant [70 x i8] c"the derivative of `%s` stops or crashes, though the function does not\00", align 1
@.str.31 = private unnamed_addr constant [39 x i8] c"`%s` does not end at inputs near these\00", align 1
@.str.34 = private unnamed_addr constant [50 x i8] c" (less the %.6g that it gives whatever the seeds)\00", align 1
@.str.35 = private unnamed_addr constant [11 x i8] c", lane %ld\00", align 1
@.str.36 = private unnamed_addr constant [13 x i8] c"%s of `%s`%s\00", align 1
@.str.37 = private unnamed_addr constant [26 x i8] c" along a random direction\00", align 1
@.str.38 = private unnamed_addr constant [172 x i8] c"%s: the derivative%s is %.9g%s, but finite differences give %.9g\0Ahelp: look at the custom rules and inactive declarations that it reaches, and at the shapes of its shadows\00", align 1
@.str.39 = private unnamed_addr constant [110 x i8] c"%s is at a kink, a jump or the edge of the domain: the slopes%s are %.6g and %.6g, and the derivative is %.6g\00", align 1
@.str.40 = private unnamed_addr constant [92 x i8] c"%s is badly scaled, or near a jump: finite differences%s cannot confirm the derivative %.6g\00", align 1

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
  %32 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %33 = icmp eq ptr %32, inttoptr (i64 -1 to ptr)
  %34 = select i1 %33, ptr null, ptr %32
  store ptr %34, ptr %28, align 8
  %35 = icmp eq ptr %34, null
  br i1 %35, label %36, label %40

36:
  %37 = load ptr, ptr @site, align 8
  %38 = getelementptr inbounds nuw i8, ptr %37, i64 8
  %39 = load ptr, ptr %38, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %39, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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
  %10 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %11 = icmp eq ptr %10, inttoptr (i64 -1 to ptr)
  %12 = select i1 %11, ptr null, ptr %10
  store ptr %12, ptr %6, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %18

14:
  %15 = load ptr, ptr @site, align 8
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %17 = load ptr, ptr %16, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %17, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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
  call void @_exit(i32 1) #24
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
  %17 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %18 = icmp eq ptr %17, inttoptr (i64 -1 to ptr)
  %19 = select i1 %18, ptr null, ptr %17
  store ptr %19, ptr %13, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %25

21:
  %22 = load ptr, ptr @site, align 8
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 8
  %24 = load ptr, ptr %23, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %24, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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
  call void @_exit(i32 1) #24
  unreachable

42:
  %43 = getelementptr inbounds nuw i8, ptr %34, i64 4176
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
  %116 = getelementptr inbounds nuw i8, ptr %115, i64 4024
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
  %133 = getelementptr inbounds nuw i8, ptr %115, i64 4038
  %134 = load i8, ptr %133, align 2
  %135 = zext i8 %134 to i32
  %136 = icmp eq i32 %1, %135
  br i1 %136, label %139, label %137

137:
  %138 = getelementptr inbounds nuw i8, ptr %115, i64 4042
  store i8 1, ptr %138, align 2
  br label %139

139:
  %140 = getelementptr inbounds nuw i8, ptr %115, i64 4016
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
  %19 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %20 = icmp eq ptr %19, inttoptr (i64 -1 to ptr)
  %21 = select i1 %20, ptr null, ptr %19
  store ptr %21, ptr %15, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %27

23:
  %24 = load ptr, ptr @site, align 8
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 8
  %26 = load ptr, ptr %25, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %26, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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
  %46 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %47 = icmp eq ptr %46, inttoptr (i64 -1 to ptr)
  %48 = select i1 %47, ptr null, ptr %46
  store ptr %48, ptr %42, align 8
  %49 = icmp eq ptr %48, null
  br i1 %49, label %50, label %54

50:
  %51 = load ptr, ptr @site, align 8
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %53 = load ptr, ptr %52, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %53, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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
  %15 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %16 = icmp eq ptr %15, inttoptr (i64 -1 to ptr)
  %17 = select i1 %16, ptr null, ptr %15
  store ptr %17, ptr %11, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %19, label %23

19:
  %20 = load ptr, ptr @site, align 8
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %22 = load ptr, ptr %21, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %22, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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
  %15 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %16 = icmp eq ptr %15, inttoptr (i64 -1 to ptr)
  %17 = select i1 %16, ptr null, ptr %15
  store ptr %17, ptr %11, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %19, label %23

19:
  %20 = load ptr, ptr @site, align 8
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %22 = load ptr, ptr %21, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %22, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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
  %11 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %12 = icmp eq ptr %11, inttoptr (i64 -1 to ptr)
  %13 = select i1 %12, ptr null, ptr %11
  store ptr %13, ptr %7, align 8
  %14 = icmp eq ptr %13, null
  br i1 %14, label %15, label %19

15:
  %16 = load ptr, ptr @site, align 8
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = load ptr, ptr %17, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %18, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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
  %69 = call i32 @mprotect(ptr %66, i64 %68, i32 3) #23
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
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %54, ptr nonnull @.str.10)
  call void @_exit(i32 1) #24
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
  %10 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %11 = icmp eq ptr %10, inttoptr (i64 -1 to ptr)
  %12 = select i1 %11, ptr null, ptr %10
  store ptr %12, ptr %6, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %18

14:
  %15 = load ptr, ptr @site, align 8
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %17 = load ptr, ptr %16, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %17, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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
  %34 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %35 = icmp eq ptr %34, inttoptr (i64 -1 to ptr)
  %36 = select i1 %35, ptr null, ptr %34
  store ptr %36, ptr %30, align 8
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %42

38:
  %39 = load ptr, ptr @site, align 8
  %40 = getelementptr inbounds nuw i8, ptr %39, i64 8
  %41 = load ptr, ptr %40, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %41, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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
  %14 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %15 = icmp eq ptr %14, inttoptr (i64 -1 to ptr)
  %16 = select i1 %15, ptr null, ptr %14
  store ptr %16, ptr %10, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %22

18:
  %19 = load ptr, ptr @site, align 8
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load ptr, ptr %20, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %21, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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
  %39 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %40 = icmp eq ptr %39, inttoptr (i64 -1 to ptr)
  %41 = select i1 %40, ptr null, ptr %39
  store ptr %41, ptr %35, align 8
  %42 = icmp eq ptr %41, null
  br i1 %42, label %43, label %47

43:
  %44 = load ptr, ptr @site, align 8
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 8
  %46 = load ptr, ptr %45, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %46, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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
  %39 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %40 = icmp eq ptr %39, inttoptr (i64 -1 to ptr)
  %41 = select i1 %40, ptr null, ptr %39
  store ptr %41, ptr %35, align 8
  %42 = icmp eq ptr %41, null
  br i1 %42, label %43, label %47

43:
  %44 = load ptr, ptr @site, align 8
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 8
  %46 = load ptr, ptr %45, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %46, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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
  %64 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %65 = icmp eq ptr %64, inttoptr (i64 -1 to ptr)
  %66 = select i1 %65, ptr null, ptr %64
  store ptr %66, ptr %60, align 8
  %67 = icmp eq ptr %66, null
  br i1 %67, label %68, label %72

68:
  %69 = load ptr, ptr @site, align 8
  %70 = getelementptr inbounds nuw i8, ptr %69, i64 8
  %71 = load ptr, ptr %70, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %71, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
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

define void @enzyme.check.run(ptr %0, ptr %1) #7 {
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
  %12 = call ptr @__errno_location() #25
  %13 = load i32, ptr %12, align 4
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %15 = atomicrmw add ptr %14, i64 1 monotonic, align 8
  %16 = add i64 %15, 1
  %17 = call ptr @getenv(ptr nonnull @.str) #23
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
  %26 = call ptr @mmap(ptr null, i64 671092816, i32 3, i32 16417, i32 -1, i64 0) #23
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
  %37 = call i64 (i64, ...) @syscall(i64 56, i64 0, i64 0, i64 0, i64 0, i64 0) #23
  br label %41

38:
  %39 = call i32 @fork() #23
  %40 = sext i32 %39 to i64
  br label %41

41:
  %42 = phi i64 [ %37, %36 ], [ %40, %38 ]
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %44, label %46

44:
  %45 = call i64 (i64, ...) @syscall(i64 157, i32 1, i32 9) #23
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
  call void @_exit(i32 0) #24
  unreachable

50:
  %51 = icmp sgt i64 %47, 0
  br i1 %51, label %52, label %69

52:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #23
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(144) %3, i8 0, i64 144, i1 false)
  br label %53

53:
  %54 = call i64 (i64, ...) @syscall(i64 61, i64 range(i64 1, -9223372036854775808) %47, ptr null, i32 1073741824, ptr nonnull %3) #23
  %55 = icmp slt i64 %54, 0
  br i1 %55, label %56, label %59

56:
  %57 = load i32, ptr %12, align 4
  %58 = icmp eq i32 %57, 4
  br i1 %58, label %53, label %59

59:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #23
  %60 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %61 = load i64, ptr %60, align 16
  %62 = atomicrmw or ptr %4, i64 %61 monotonic, align 8
  %63 = getelementptr inbounds nuw i8, ptr %26, i64 64
  %64 = load i64, ptr %63, align 16
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %76, label %66

66:
  %67 = getelementptr inbounds nuw i8, ptr %26, i64 72
  %68 = call i64 (i64, ...) @syscall(i64 1, i32 2, ptr nonnull %67, i64 %64) #23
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
  %78 = call i32 @munmap(ptr nonnull %26, i64 671092816) #23
  br label %79

79:
  store i32 %13, ptr %12, align 4
  br label %80

80:
  ret void
}

declare ptr @__errno_location() #8

declare ptr @getenv(ptr captures(none)) #9

declare i64 @strtoul(ptr readonly, ptr captures(none), i32 noundef) #10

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
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #23
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(152) %7, ptr nonnull align 8 dereferenceable(152) @__const.isolate.action, i64 152, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #23
  %10 = call i32 @sigfillset(ptr nonnull %8) #23
  br label %60

11:
  %12 = call i32 @sigprocmask(i32 2, ptr nonnull %8, ptr null) #23
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %9, i8 0, i64 16, i1 false)
  %13 = call i32 @setrlimit(i32 4, ptr nonnull %9) #23
  %14 = call noalias ptr @fopen(ptr nonnull @.str.14, ptr nonnull @.str.15)
  %15 = icmp eq ptr %14, null
  br i1 %15, label %97, label %16

16:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #23
  store ptr null, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #23
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #23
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
  %43 = call ptr @mmap(ptr null, i64 %42, i32 3, i32 16418, i32 -1, i64 0) #23
  %44 = ptrtoint ptr %43 to i64
  %45 = add i64 %44, -1
  %46 = icmp ult i64 %45, -2
  br i1 %46, label %47, label %51

47:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %43, ptr align 1 %22, i64 %42, i1 false)
  %48 = call ptr (ptr, i64, i64, i32, ...) @mremap(ptr nonnull %43, i64 %42, i64 %42, i32 3, ptr %22) #23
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
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #23
  br label %97

57:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #23
  %58 = call i32 @fclose(ptr nonnull %14)
  %59 = icmp eq i32 %58, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #23
  br i1 %59, label %68, label %97

60:
  %61 = phi i64 [ 0, %1 ], [ %66, %60 ]
  %62 = getelementptr inbounds nuw i32, ptr @isolate.endings, i64 %61
  %63 = load i32, ptr %62, align 4
  %64 = call i32 @sigaction(i32 %63, ptr nonnull %7, ptr null) #23
  %65 = call i32 @sigdelset(ptr nonnull %8, i32 %63) #23
  %66 = add nuw nsw i64 %61, 1
  %67 = icmp eq i64 %66, 8
  br i1 %67, label %11, label %60

68:
  %69 = call i64 (i64, ...) @syscall(i64 257, i32 -100, ptr nonnull @.str.16, i32 1) #23
  %70 = icmp sgt i64 %69, -1
  br i1 %70, label %71, label %97

71:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #23
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %3, ptr nonnull align 8 dereferenceable(16) @__const.discard_output.most, i64 16, i1 false)
  %72 = call i64 (i64, ...) @syscall(i64 436, i32 1024, i32 -1, i32 0) #23
  %73 = icmp eq i64 %72, 0
  br i1 %73, label %76, label %74

74:
  %75 = call i32 @getrlimit(i32 7, ptr nonnull %3) #23
  br label %76

76:
  %77 = load i64, ptr %3, align 8
  %78 = icmp sgt i64 %77, 0
  br i1 %78, label %82, label %79

79:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #23
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #23
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %2, ptr nonnull align 8 dereferenceable(16) @__const.forbid_system_calls.filter, i64 16, i1 false)
  %80 = call i32 (i32, ...) @prctl(i32 38, i32 1, i32 0, i32 0, i32 0) #23
  %81 = icmp eq i32 %80, 0
  br i1 %81, label %94, label %98

82:
  %83 = phi i64 [ %91, %90 ], [ 0, %76 ]
  %84 = icmp eq i64 %83, %69
  br i1 %84, label %90, label %85

85:
  %86 = call i64 (i64, ...) @syscall(i64 72, i64 %83, i32 1) #23
  %87 = icmp sgt i64 %86, -1
  br i1 %87, label %88, label %90

88:
  %89 = call i64 (i64, ...) @syscall(i64 33, i64 %69, i64 %83) #23
  br label %90

90:
  %91 = add nuw nsw i64 %83, 1
  %92 = load i64, ptr %3, align 8
  %93 = icmp slt i64 %91, %92
  br i1 %93, label %82, label %79

94:
  %95 = call i32 (i32, ...) @prctl(i32 22, i32 2, ptr nonnull %2) #23
  %96 = icmp eq i32 %95, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br i1 %96, label %103, label %99

97:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br label %99

98:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br label %99

99:
  %100 = load ptr, ptr @site, align 8
  %101 = getelementptr inbounds nuw i8, ptr %100, i64 8
  %102 = load ptr, ptr %101, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.11, ptr %102)
  br label %361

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
  br i1 %111, label %112, label %339

112:
  %113 = load ptr, ptr @shared, align 8
  %114 = getelementptr inbounds nuw i8, ptr %113, i64 16
  %115 = load i64, ptr %114, align 16
  %116 = and i64 %115, 2
  %117 = icmp eq i64 %116, 0
  br i1 %117, label %124, label %339

118:
  %119 = load ptr, ptr @shared, align 8
  %120 = getelementptr inbounds nuw i8, ptr %119, i64 16
  %121 = load i64, ptr %120, align 16
  %122 = and i64 %121, 2
  %123 = icmp eq i64 %122, 0
  br i1 %123, label %124, label %339

124:
  %125 = phi ptr [ %119, %118 ], [ %113, %112 ]
  %126 = getelementptr inbounds nuw i8, ptr %125, i64 8
  store i64 0, ptr %126, align 8
  %127 = getelementptr inbounds nuw i8, ptr %125, i64 40
  store i32 0, ptr %127, align 8
  %128 = getelementptr inbounds nuw i8, ptr %125, i64 32
  store i64 0, ptr %128, align 16
  %129 = call fastcc zeroext i1 @in_child(ptr nonnull @find_cells, x86_fp80 0xK00000000000000000000, i64 0) #23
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
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.27, ptr %137, i64 %139)
  br label %331

140:
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %137, ptr nonnull @.str.17)
  br label %331

141:
  %142 = getelementptr inbounds nuw i8, ptr %130, i64 16
  %143 = load i64, ptr %142, align 16
  %144 = and i64 %143, 2
  %145 = icmp eq i64 %144, 0
  br i1 %145, label %146, label %331

146:
  %147 = getelementptr inbounds nuw i8, ptr %130, i64 32
  %148 = load i64, ptr %147, align 16
  %149 = icmp sgt i64 %148, 0
  br i1 %149, label %150, label %152

150:
  %151 = getelementptr inbounds nuw i8, ptr %130, i64 4176
  br label %154

152:
  %153 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate, x86_fp80 0xK00000000000000000000, i64 0) #23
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
  %177 = call i32 @mprotect(ptr %174, i64 %176, i32 3) #23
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
  %201 = call i32 @mprotect(ptr %198, i64 %200, i32 3) #23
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
  %221 = getelementptr inbounds nuw i8, ptr %220, i64 4176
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
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.27, ptr %233, i64 %235)
  br label %331

236:
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %233, ptr nonnull @.str.18)
  br label %331

237:
  %238 = load double, ptr @last_seconds, align 8
  %239 = fmul double %238, 2.000000e+01
  %240 = fadd double %239, 1.000000e+00
  %241 = fptosi double %240 to i64
  store i64 %241, ptr @patience, align 8
  %242 = load ptr, ptr @shared, align 8
  %243 = getelementptr inbounds nuw i8, ptr %242, i64 4176
  %244 = getelementptr inbounds nuw i8, ptr %242, i64 32
  %245 = load i64, ptr %244, align 16
  %246 = icmp sgt i64 %245, 0
  br i1 %246, label %254, label %247

247:
  %248 = call fastcc zeroext i1 @in_child(ptr nonnull @differentiate, x86_fp80 0xK00000000000000000000, i64 0) #23
  br i1 %248, label %249, label %274

249:
  %250 = load ptr, ptr @site, align 8
  %251 = getelementptr inbounds nuw i8, ptr %250, i64 48
  %252 = load i64, ptr %251, align 8
  %253 = icmp sgt i64 %252, 0
  br i1 %253, label %305, label %331

254:
  %255 = phi ptr [ %270, %265 ], [ %243, %237 ]
  %256 = getelementptr inbounds nuw i8, ptr %255, i64 48
  %257 = load x86_fp80, ptr %256, align 16
  %258 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %257)
  %259 = fcmp ueq x86_fp80 %258, 0xK7FFF8000000000000000
  br i1 %259, label %265, label %260

260:
  %261 = getelementptr inbounds nuw i8, ptr %255, i64 32
  %262 = load x86_fp80, ptr %261, align 16
  %263 = fcmp une x86_fp80 %257, %262
  %264 = zext i1 %263 to i8
  br label %265

265:
  %266 = phi i8 [ 0, %254 ], [ %264, %260 ]
  %267 = getelementptr inbounds nuw i8, ptr %255, i64 24
  %268 = load i8, ptr %267, align 8
  %269 = or i8 %268, %266
  store i8 %269, ptr %267, align 8
  %270 = getelementptr inbounds nuw i8, ptr %255, i64 160
  %271 = load i64, ptr %244, align 16
  %272 = getelementptr inbounds %struct.Cell, ptr %243, i64 %271
  %273 = icmp ult ptr %270, %272
  br i1 %273, label %254, label %247

274:
  %275 = load ptr, ptr @shared, align 8
  %276 = getelementptr inbounds nuw i8, ptr %275, i64 8
  %277 = load i64, ptr %276, align 8
  %278 = icmp eq i64 %277, 0
  br i1 %278, label %284, label %279

279:
  %280 = load ptr, ptr @site, align 8
  %281 = getelementptr inbounds nuw i8, ptr %280, i64 8
  %282 = load ptr, ptr %281, align 8
  %283 = add nsw i64 %277, -1
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.28, ptr %282, i64 %283)
  br label %331

284:
  %285 = getelementptr inbounds nuw i8, ptr %275, i64 40
  %286 = load i32, ptr %285, align 8
  %287 = icmp eq i32 %286, 0
  %288 = load ptr, ptr @site, align 8
  br i1 %287, label %302, label %289

289:
  %290 = getelementptr inbounds nuw i8, ptr %288, i64 40
  %291 = load ptr, ptr %290, align 8
  %292 = sext i32 %286 to i64
  %293 = getelementptr %struct.Argument, ptr %291, i64 %292
  %294 = getelementptr i8, ptr %293, i64 -40
  %295 = load ptr, ptr %294, align 8
  %296 = getelementptr inbounds nuw i8, ptr %288, i64 8
  %297 = load ptr, ptr %296, align 8
  %298 = getelementptr inbounds nuw i8, ptr %275, i64 48
  %299 = load ptr, ptr %298, align 16
  %300 = getelementptr inbounds nuw i8, ptr %275, i64 56
  %301 = load ptr, ptr %300, align 8
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.29, ptr %295, ptr %297, ptr %299, ptr %301)
  br label %331

302:
  %303 = getelementptr inbounds nuw i8, ptr %288, i64 8
  %304 = load ptr, ptr %303, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.30, ptr %304)
  br label %331

305:
  %306 = phi i64 [ %326, %325 ], [ 0, %249 ]
  %307 = phi ptr [ %327, %325 ], [ %250, %249 ]
  %308 = load ptr, ptr @shared, align 8
  %309 = getelementptr inbounds nuw i8, ptr %308, i64 16
  %310 = load i64, ptr %309, align 16
  %311 = and i64 %310, 2
  %312 = icmp eq i64 %311, 0
  br i1 %312, label %313, label %331

313:
  %314 = getelementptr inbounds nuw i8, ptr %307, i64 40
  %315 = load ptr, ptr %314, align 8
  %316 = getelementptr inbounds nuw %struct.Argument, ptr %315, i64 %306
  %317 = getelementptr inbounds nuw i8, ptr %316, i64 32
  %318 = load i64, ptr %317, align 8
  %319 = icmp eq i64 %318, 0
  br i1 %319, label %320, label %325

320:
  %321 = trunc nuw nsw i64 %306 to i32
  %322 = call fastcc zeroext i1 @compare(i32 %321, x86_fp80 0xK00000000000000000000)
  br i1 %322, label %323, label %325

323:
  %324 = call fastcc zeroext i1 @compare(i32 %321, x86_fp80 0xK3FFF8000000000000000)
  br label %325

325:
  %326 = add nuw nsw i64 %306, 1
  %327 = load ptr, ptr @site, align 8
  %328 = getelementptr inbounds nuw i8, ptr %327, i64 48
  %329 = load i64, ptr %328, align 8
  %330 = icmp sgt i64 %329, %326
  br i1 %330, label %305, label %331

331:
  %332 = load i64, ptr @lane, align 8
  %333 = add nsw i64 %332, 1
  store i64 %333, ptr @lane, align 8
  %334 = load ptr, ptr @site, align 8
  %335 = getelementptr inbounds nuw i8, ptr %334, i64 56
  %336 = load i64, ptr %335, align 8
  %337 = icmp slt i64 %333, %336
  br i1 %337, label %118, label %338

338:
  br label %339

339:
  %340 = phi ptr [ %108, %103 ], [ %334, %338 ], [ %108, %112 ], [ %334, %118 ]
  %341 = load ptr, ptr @shared, align 8
  %342 = getelementptr inbounds nuw i8, ptr %341, i64 16
  %343 = load i64, ptr %342, align 16
  %344 = icmp eq i64 %343, %107
  br i1 %344, label %345, label %361

345:
  %346 = getelementptr inbounds nuw i8, ptr %341, i64 24
  %347 = load i64, ptr %346, align 8
  %348 = icmp ne i64 %347, 0
  %349 = and i64 %106, 1
  %350 = icmp eq i64 %349, 0
  %351 = select i1 %348, i1 %350, i1 false
  br i1 %351, label %352, label %355

352:
  %353 = getelementptr inbounds nuw i8, ptr %340, i64 8
  %354 = load ptr, ptr %353, align 8
  call void (i32, ptr, ...) @say(i32 0, ptr nonnull @.str.12, ptr %354)
  br label %361

355:
  %356 = icmp ne i64 %106, 0
  %357 = select i1 %348, i1 true, i1 %356
  br i1 %357, label %361, label %358

358:
  %359 = getelementptr inbounds nuw i8, ptr %340, i64 8
  %360 = load ptr, ptr %359, align 8
  call void (i32, ptr, ...) @say(i32 5, ptr nonnull @.str.13, ptr %360)
  br label %361

361:
  ret void
}

declare void @_exit(i32 noundef) #11

declare i64 @syscall(i64 noundef, ...) #12

declare i32 @dprintf(i32 noundef, ptr noundef, ...)

declare i32 @munmap(ptr noundef, i64 noundef) #12

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #14

define internal void @say(i32 range(i32 0, 7) %0, ptr readonly captures(none) %1, ...) unnamed_addr #15 {
  %3 = alloca [1024 x i8], align 16
  %4 = alloca [1 x %struct.__va_list_tag], align 16
  %5 = load ptr, ptr @shared, align 8
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %7 = load i64, ptr %6, align 16
  %8 = zext nneg i32 %0 to i64
  %9 = shl nuw nsw i64 1, %8
  %10 = and i64 %7, %9
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %12, label %38

12:
  %13 = shl nuw nsw i32 1, %0
  %14 = zext nneg i32 %13 to i64
  %15 = or i64 %7, %14
  store i64 %15, ptr %6, align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #23
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #23
  call void @llvm.va_start.p0(ptr nonnull %4)
  %16 = call i32 @vsnprintf(ptr nonnull %3, i64 1024, ptr %1, ptr nonnull %4) #23
  call void @llvm.va_end.p0(ptr %4)
  %17 = icmp eq i32 %0, 1
  %18 = icmp eq i32 %0, 0
  %19 = select i1 %18, ptr @.str.6, ptr @.str.7
  %20 = select i1 %17, ptr @.str.5, ptr %19
  %21 = load ptr, ptr @shared, align 8
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 64
  %23 = load i64, ptr %22, align 16
  %24 = sub i64 4096, %23
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 72
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 %23
  %27 = load ptr, ptr @site, align 8
  %28 = load ptr, ptr %27, align 8
  %29 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull %26, i64 %24, ptr nonnull @.str.8, ptr %28, ptr nonnull %20, ptr nonnull %3) #23
  %30 = sext i32 %29 to i64
  %31 = icmp ugt i64 %24, %30
  %32 = sub i64 4095, %23
  %33 = select i1 %31, i64 %30, i64 %32
  %34 = load ptr, ptr @shared, align 8
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 64
  %36 = load i64, ptr %35, align 16
  %37 = add i64 %33, %36
  store i64 %37, ptr %35, align 16
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #23
  br label %38

38:
  ret void
}

declare void @llvm.va_start.p0(ptr) #16

declare i32 @vsnprintf(ptr captures(none), i64 noundef, ptr readonly captures(none), ptr noundef) #17

declare void @llvm.va_end.p0(ptr) #16

declare i32 @snprintf(ptr noalias writeonly captures(none), i64 noundef, ptr readonly captures(none), ...) #17

declare i32 @mprotect(ptr noundef, i64 noundef, i32 noundef) #12

declare ptr @mmap(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i64 noundef) #12

declare i32 @fork() #17

define internal void @on_signal(i32 %0, ptr readonly captures(none) %1, ptr readnone captures(none) %2) #18 {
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
  call void @_exit(i32 1) #24
  unreachable
}

declare i32 @sigfillset(ptr noundef) #12

declare i32 @sigaction(i32 noundef, ptr noundef, ptr noundef) #12

declare i32 @sigdelset(ptr noundef, i32 noundef) #12

declare i32 @sigprocmask(i32 noundef, ptr noundef, ptr noundef) #12

declare i32 @setrlimit(i32 noundef, ptr noundef) #12

declare noalias ptr @fopen(ptr readonly captures(none), ptr readonly captures(none)) #17

declare ptr @mremap(ptr noundef, i64 noundef, i64 noundef, i32 noundef, ...) #12

declare i32 @fclose(ptr captures(none)) #17

declare i64 @__getdelim(ptr noundef, ptr noundef, i32 noundef, ptr noundef)

declare i32 @getrlimit(i32 noundef, ptr noundef) #12

declare i32 @prctl(i32 noundef, ...) #12

define internal fastcc zeroext i1 @in_child(ptr readonly captures(none) %0, x86_fp80 %1, i64 %2) unnamed_addr #19 {
  %4 = alloca %struct.rusage, align 8
  %5 = alloca %struct.itimerval, align 8
  %6 = load ptr, ptr @shared, align 8
  store i8 0, ptr %6, align 16
  %7 = call i64 (i64, ...) @syscall(i64 56, i64 0, i64 0, i64 0, i64 0, i64 0) #23
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %9, label %17

9:
  %10 = call i64 (i64, ...) @syscall(i64 157, i32 1, i32 9) #23
  %11 = icmp eq i64 %2, 0
  br i1 %11, label %15, label %12

12:
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %5, i8 0, i64 32, i1 false)
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i64 %2, ptr %13, align 8
  %14 = call i32 @setitimer(i32 2, ptr nonnull %5, ptr null) #23
  br label %15

15:
  call void %0(x86_fp80 %1) #23
  %16 = load ptr, ptr @shared, align 8
  store i8 1, ptr %16, align 16
  call void @_exit(i32 0) #26
  unreachable

17:
  %18 = icmp sgt i64 %7, 0
  br i1 %18, label %19, label %41

19:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #23
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(144) %4, i8 0, i64 144, i1 false)
  br label %20

20:
  %21 = call i64 (i64, ...) @syscall(i64 61, i64 range(i64 1, -9223372036854775808) %7, ptr null, i32 1073741824, ptr nonnull %4) #23
  %22 = icmp slt i64 %21, 0
  br i1 %22, label %23, label %27

23:
  %24 = call ptr @__errno_location() #25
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
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #23
  store double %40, ptr @last_seconds, align 8
  br label %41

41:
  %42 = load ptr, ptr @shared, align 8
  %43 = load i8, ptr %42, align 16
  %44 = trunc nuw i8 %43 to i1
  ret i1 %44
}

define internal void @find_cells(x86_fp80 %0) {
  %2 = call ptr @mmap(ptr null, i64 645160, i32 3, i32 16418, i32 -1, i64 0) #23
  %3 = icmp eq ptr %2, inttoptr (i64 -1 to ptr)
  %4 = select i1 %3, ptr null, ptr %2
  store ptr %4, ptr @tags, align 8
  %5 = call ptr @mmap(ptr null, i64 131072, i32 3, i32 16418, i32 -1, i64 0) #23
  %6 = icmp eq ptr %5, inttoptr (i64 -1 to ptr)
  %7 = select i1 %6, ptr null, ptr %5
  store ptr %7, ptr @tag_slots, align 8
  %8 = call ptr @mmap(ptr null, i64 536870912, i32 3, i32 16418, i32 -1, i64 0) #23
  %9 = icmp eq ptr %8, inttoptr (i64 -1 to ptr)
  %10 = select i1 %9, ptr null, ptr %8
  store ptr %10, ptr @leaves, align 8
  %11 = load ptr, ptr @tags, align 8
  %12 = icmp ne ptr %11, null
  %13 = load ptr, ptr @tag_slots, align 8
  %14 = icmp ne ptr %13, null
  %15 = select i1 %12, i1 %14, i1 false
  %16 = icmp ne ptr %10, null
  %17 = select i1 %15, i1 %16, i1 false
  %18 = load ptr, ptr @site, align 8
  br i1 %17, label %19, label %23

19:
  %20 = getelementptr inbounds nuw i8, ptr %18, i64 48
  %21 = load i64, ptr %20, align 8
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %26, label %64

23:
  %24 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %25 = load ptr, ptr %24, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %25, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
  unreachable

26:
  %27 = phi i64 [ %59, %26 ], [ 0, %19 ]
  %28 = phi ptr [ %60, %26 ], [ %18, %19 ]
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 40
  %30 = load ptr, ptr %29, align 8
  %31 = getelementptr inbounds nuw %struct.Argument, ptr %30, i64 %27
  %32 = load ptr, ptr @packed, align 8
  %33 = getelementptr inbounds nuw i8, ptr %31, i64 8
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr inbounds i8, ptr %32, i64 %34
  %36 = load ptr, ptr %35, align 8
  %37 = ptrtoint ptr %36 to i64
  %38 = lshr i64 %37, 48
  %39 = load i16, ptr @tag_count, align 2
  %40 = zext i16 %39 to i64
  %41 = icmp samesign ugt i64 %38, %40
  %42 = and i64 %37, -281474976710656
  %43 = select i1 %41, i64 0, i64 %42
  %44 = xor i64 %43, %37
  %45 = inttoptr i64 %44 to ptr
  %46 = load i64, ptr @lane, align 8
  %47 = getelementptr ptr, ptr %35, i64 %46
  %48 = getelementptr i8, ptr %47, i64 8
  %49 = load ptr, ptr %48, align 8
  %50 = getelementptr inbounds nuw i8, ptr %31, i64 16
  %51 = load i64, ptr %50, align 8
  %52 = icmp slt i64 %51, 0
  %53 = trunc nuw nsw i64 %27 to i32
  %54 = select i1 %52, i32 %53, i32 -1
  %55 = call fastcc ptr @tagged(ptr %45, ptr %49, i32 %54, i1 zeroext false)
  %56 = load ptr, ptr @packed, align 8
  %57 = load i64, ptr %33, align 8
  %58 = getelementptr inbounds i8, ptr %56, i64 %57
  store ptr %55, ptr %58, align 8
  %59 = add nuw nsw i64 %27, 1
  %60 = load ptr, ptr @site, align 8
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 48
  %62 = load i64, ptr %61, align 8
  %63 = icmp sgt i64 %62, %59
  br i1 %63, label %26, label %64

64:
  %65 = phi ptr [ %18, %19 ], [ %60, %26 ]
  %66 = getelementptr inbounds nuw i8, ptr %65, i64 24
  %67 = load ptr, ptr %66, align 8
  %68 = load ptr, ptr @packed, align 8
  call void %67(ptr %68)
  %69 = load ptr, ptr @shared, align 8
  %70 = getelementptr inbounds nuw i8, ptr %69, i64 4176
  %71 = getelementptr inbounds nuw i8, ptr %69, i64 32
  %72 = load i64, ptr %71, align 16
  %73 = icmp sgt i64 %72, 0
  br i1 %73, label %74, label %76

74:
  %75 = getelementptr inbounds nuw i8, ptr %69, i64 4176
  br label %84

76:
  %77 = phi ptr [ %70, %64 ], [ %141, %126 ]
  %78 = load ptr, ptr @shared, align 8
  %79 = getelementptr inbounds nuw i8, ptr %78, i64 4176
  %80 = getelementptr inbounds nuw i8, ptr %78, i64 32
  %81 = load i64, ptr %80, align 16
  %82 = getelementptr inbounds %struct.Cell, ptr %79, i64 %81
  %83 = icmp ult ptr %77, %82
  br i1 %83, label %152, label %146

84:
  %85 = phi ptr [ %139, %126 ], [ %75, %74 ]
  %86 = load ptr, ptr %85, align 16
  %87 = ptrtoint ptr %86 to i64
  %88 = load ptr, ptr @leaves, align 8
  %89 = lshr i64 %87, 22
  %90 = and i64 %89, 67108863
  %91 = getelementptr inbounds nuw ptr, ptr %88, i64 %90
  %92 = load ptr, ptr %91, align 8
  %93 = icmp eq ptr %92, null
  br i1 %93, label %94, label %103

94:
  %95 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %96 = icmp eq ptr %95, inttoptr (i64 -1 to ptr)
  %97 = select i1 %96, ptr null, ptr %95
  store ptr %97, ptr %91, align 8
  %98 = icmp eq ptr %97, null
  br i1 %98, label %99, label %103

99:
  %100 = load ptr, ptr @site, align 8
  %101 = getelementptr inbounds nuw i8, ptr %100, i64 8
  %102 = load ptr, ptr %101, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %102, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
  unreachable

103:
  %104 = lshr i64 %87, 2
  %105 = load ptr, ptr %91, align 8
  %106 = and i64 %104, 1048575
  %107 = getelementptr inbounds nuw %struct.Word, ptr %105, i64 %106
  %108 = load ptr, ptr @tags, align 8
  %109 = getelementptr inbounds nuw i8, ptr %85, i64 20
  %110 = load i16, ptr %109, align 4
  %111 = zext i16 %110 to i64
  %112 = getelementptr inbounds nuw %struct.Tag, ptr %108, i64 %111
  %113 = getelementptr inbounds nuw i8, ptr %112, i64 16
  %114 = load ptr, ptr %113, align 8
  %115 = icmp eq ptr %114, null
  br i1 %115, label %119, label %116

116:
  %117 = load ptr, ptr %85, align 16
  %118 = icmp ugt ptr %114, %117
  br i1 %118, label %119, label %126

119:
  %120 = getelementptr inbounds nuw i8, ptr %107, i64 18
  %121 = load i8, ptr %120, align 2
  %122 = icmp eq i8 %121, 6
  br i1 %122, label %126, label %123

123:
  %124 = icmp eq i8 %121, 7
  %125 = zext i1 %124 to i8
  br label %126

126:
  %127 = phi i8 [ 1, %119 ], [ 1, %116 ], [ %125, %123 ]
  %128 = getelementptr inbounds nuw i8, ptr %85, i64 25
  store i8 %127, ptr %128, align 1
  %129 = getelementptr inbounds nuw i8, ptr %107, i64 18
  %130 = load i8, ptr %129, align 2
  %131 = icmp ne i8 %130, 0
  %132 = getelementptr inbounds nuw i8, ptr %85, i64 24
  %133 = zext i1 %131 to i8
  store i8 %133, ptr %132, align 8
  %134 = getelementptr inbounds nuw i8, ptr %107, i64 19
  %135 = load i8, ptr %134, align 1
  %136 = getelementptr inbounds nuw i8, ptr %85, i64 26
  %137 = load i8, ptr %136, align 2
  %138 = or i8 %137, %135
  store i8 %138, ptr %136, align 2
  %139 = getelementptr inbounds nuw i8, ptr %85, i64 160
  %140 = load ptr, ptr @shared, align 8
  %141 = getelementptr inbounds nuw i8, ptr %140, i64 4176
  %142 = getelementptr inbounds nuw i8, ptr %140, i64 32
  %143 = load i64, ptr %142, align 16
  %144 = getelementptr inbounds %struct.Cell, ptr %141, i64 %143
  %145 = icmp ult ptr %139, %144
  br i1 %145, label %84, label %76

146:
  %147 = phi ptr [ %78, %76 ], [ %360, %357 ]
  %148 = getelementptr inbounds nuw i8, ptr %147, i64 16
  %149 = load i64, ptr %148, align 16
  %150 = and i64 %149, 2
  %151 = icmp eq i64 %150, 0
  br i1 %151, label %366, label %494

152:
  %153 = phi ptr [ %359, %357 ], [ %77, %76 ]
  %154 = phi i64 [ %358, %357 ], [ 1, %76 ]
  %155 = getelementptr inbounds nuw i8, ptr %153, i64 25
  %156 = load i8, ptr %155, align 1
  %157 = trunc nuw i8 %156 to i1
  br i1 %157, label %357, label %158

158:
  %159 = getelementptr inbounds nuw i8, ptr %153, i64 8
  %160 = load ptr, ptr %159, align 8
  %161 = getelementptr inbounds nuw i8, ptr %153, i64 22
  %162 = load i8, ptr %161, align 2
  %163 = icmp eq i8 %162, 1
  %164 = icmp eq i8 %162, 2
  %165 = select i1 %164, i64 8, i64 10
  %166 = select i1 %163, i64 4, i64 %165
  %167 = ptrtoint ptr %160 to i64
  %168 = and i64 %167, -4096
  %169 = add i64 %167, -1
  %170 = add i64 %169, %166
  %171 = and i64 %170, -4096
  %172 = icmp eq i64 %168, %171
  %173 = icmp eq i64 %171, %154
  %174 = select i1 %172, i1 %173, i1 false
  br i1 %174, label %182, label %175

175:
  %176 = inttoptr i64 %168 to ptr
  %177 = sub i64 %171, %168
  %178 = add i64 %177, 4096
  %179 = call i32 @mprotect(ptr %176, i64 %178, i32 3) #23
  %180 = icmp eq i32 %179, 0
  %181 = select i1 %180, i64 %171, i64 %154
  br label %182

182:
  %183 = phi i64 [ %154, %158 ], [ %181, %175 ]
  %184 = phi i1 [ true, %158 ], [ %180, %175 ]
  br i1 %184, label %185, label %339

185:
  %186 = load ptr, ptr @site, align 8
  %187 = getelementptr inbounds nuw i8, ptr %186, i64 40
  %188 = load ptr, ptr %187, align 8
  %189 = getelementptr inbounds nuw i8, ptr %153, i64 16
  %190 = load i32, ptr %189, align 16
  %191 = sext i32 %190 to i64
  %192 = getelementptr inbounds %struct.Argument, ptr %188, i64 %191
  %193 = load ptr, ptr @packed, align 8
  %194 = getelementptr inbounds nuw i8, ptr %192, i64 8
  %195 = load i64, ptr %194, align 8
  %196 = getelementptr inbounds i8, ptr %193, i64 %195
  %197 = load ptr, ptr %196, align 8
  %198 = ptrtoint ptr %197 to i64
  %199 = lshr i64 %198, 48
  %200 = load i16, ptr @tag_count, align 2
  %201 = zext i16 %200 to i64
  %202 = icmp samesign ugt i64 %199, %201
  %203 = and i64 %198, -281474976710656
  %204 = select i1 %202, i64 0, i64 %203
  %205 = xor i64 %204, %198
  %206 = inttoptr i64 %205 to ptr
  %207 = getelementptr inbounds nuw i8, ptr %153, i64 20
  %208 = load i64, ptr @lane, align 8
  %209 = icmp eq i64 %208, 0
  br i1 %209, label %210, label %235

210:
  %211 = trunc nuw i64 %199 to i16
  %212 = select i1 %202, i16 0, i16 %211
  %213 = load i16, ptr %207, align 4
  %214 = icmp eq i16 %213, %212
  %215 = getelementptr inbounds nuw i8, ptr %192, i64 24
  %216 = load i64, ptr %215, align 8
  %217 = icmp ne i64 %216, 0
  %218 = select i1 %217, i1 %214, i1 false
  br i1 %218, label %219, label %235

219:
  %220 = load ptr, ptr %153, align 16
  %221 = load i8, ptr %161, align 2
  %222 = icmp eq i8 %221, 1
  %223 = icmp eq i8 %221, 2
  %224 = select i1 %223, i64 8, i64 10
  %225 = select i1 %222, i64 4, i64 %224
  %226 = getelementptr inbounds nuw i8, ptr %220, i64 %225
  %227 = getelementptr inbounds i8, ptr %206, i64 %216
  %228 = icmp ugt ptr %226, %227
  br i1 %228, label %229, label %235

229:
  %230 = load ptr, ptr %192, align 8
  %231 = getelementptr inbounds nuw i8, ptr %186, i64 8
  %232 = load ptr, ptr %231, align 8
  %233 = ptrtoint ptr %226 to i64
  %234 = sub i64 %233, %205
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.21, ptr %230, ptr %232, i64 %216, i64 %234)
  br label %235

235:
  %236 = load ptr, ptr %159, align 8
  %237 = load ptr, ptr @tags, align 8
  %238 = load i16, ptr %207, align 4
  %239 = zext i16 %238 to i64
  %240 = getelementptr inbounds nuw %struct.Tag, ptr %237, i64 %239
  %241 = getelementptr inbounds nuw i8, ptr %240, i64 24
  %242 = load ptr, ptr %241, align 8
  %243 = icmp eq ptr %236, %242
  br i1 %243, label %244, label %255

244:
  %245 = load ptr, ptr @site, align 8
  %246 = getelementptr inbounds nuw i8, ptr %245, i64 40
  %247 = load ptr, ptr %246, align 8
  %248 = load i32, ptr %189, align 16
  %249 = sext i32 %248 to i64
  %250 = getelementptr inbounds %struct.Argument, ptr %247, i64 %249
  %251 = load ptr, ptr %250, align 8
  %252 = getelementptr inbounds nuw i8, ptr %245, i64 8
  %253 = load ptr, ptr %252, align 8
  %254 = load ptr, ptr %153, align 16
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.22, ptr %251, ptr %253, ptr %236, ptr %254)
  br label %255

255:
  %256 = load ptr, ptr %159, align 8
  %257 = ptrtoint ptr %256 to i64
  %258 = load ptr, ptr @leaves, align 8
  %259 = lshr i64 %257, 22
  %260 = and i64 %259, 67108863
  %261 = getelementptr inbounds nuw ptr, ptr %258, i64 %260
  %262 = load ptr, ptr %261, align 8
  %263 = icmp eq ptr %262, null
  br i1 %263, label %264, label %273

264:
  %265 = call ptr @mmap(ptr null, i64 25165824, i32 3, i32 16418, i32 -1, i64 0) #23
  %266 = icmp eq ptr %265, inttoptr (i64 -1 to ptr)
  %267 = select i1 %266, ptr null, ptr %265
  store ptr %267, ptr %261, align 8
  %268 = icmp eq ptr %267, null
  br i1 %268, label %269, label %273

269:
  %270 = load ptr, ptr @site, align 8
  %271 = getelementptr inbounds nuw i8, ptr %270, i64 8
  %272 = load ptr, ptr %271, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.4, ptr %272, ptr nonnull @.str.9)
  call void @_exit(i32 1) #24
  unreachable

273:
  %274 = lshr i64 %257, 2
  %275 = load ptr, ptr %261, align 8
  %276 = and i64 %274, 1048575
  %277 = getelementptr inbounds nuw %struct.Word, ptr %275, i64 %276
  %278 = getelementptr inbounds nuw i8, ptr %277, i64 12
  %279 = load i32, ptr %278, align 4
  %280 = icmp eq i32 %279, 0
  br i1 %280, label %281, label %284

281:
  %282 = getelementptr inbounds nuw i8, ptr %277, i64 8
  %283 = load i32, ptr %282, align 8
  br label %284

284:
  %285 = phi i32 [ %283, %281 ], [ %279, %273 ]
  %286 = icmp eq i32 %285, 0
  %287 = load ptr, ptr @shared, align 8
  %288 = zext i32 %285 to i64
  %289 = getelementptr inbounds nuw %struct.Cell, ptr %287, i64 %288
  br i1 %286, label %324, label %290

290:
  %291 = load ptr, ptr @site, align 8
  %292 = getelementptr inbounds nuw i8, ptr %291, i64 64
  %293 = load i64, ptr %292, align 8
  %294 = icmp eq i64 %293, 0
  br i1 %294, label %303, label %295

295:
  %296 = getelementptr inbounds nuw i8, ptr %153, i64 24
  %297 = load i8, ptr %296, align 8
  %298 = trunc nuw i8 %297 to i1
  br i1 %298, label %303, label %299

299:
  %300 = getelementptr inbounds nuw i8, ptr %289, i64 4040
  %301 = load i8, ptr %300, align 8
  %302 = trunc nuw i8 %301 to i1
  br i1 %302, label %303, label %319

303:
  %304 = getelementptr inbounds nuw i8, ptr %291, i64 40
  %305 = load ptr, ptr %304, align 8
  %306 = load i32, ptr %189, align 16
  %307 = sext i32 %306 to i64
  %308 = getelementptr inbounds %struct.Argument, ptr %305, i64 %307
  %309 = load ptr, ptr %308, align 8
  %310 = getelementptr inbounds nuw i8, ptr %291, i64 8
  %311 = load ptr, ptr %310, align 8
  %312 = select i1 %280, ptr @.str.25, ptr @.str.24
  %313 = getelementptr inbounds nuw i8, ptr %289, i64 4032
  %314 = load i32, ptr %313, align 16
  %315 = sext i32 %314 to i64
  %316 = getelementptr inbounds %struct.Argument, ptr %305, i64 %315
  %317 = load ptr, ptr %316, align 8
  %318 = load ptr, ptr %159, align 8
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.23, ptr %309, ptr %311, ptr nonnull %312, ptr %317, ptr %318)
  br label %319

319:
  %320 = load i32, ptr %278, align 4
  %321 = icmp eq i32 %320, 0
  br i1 %321, label %328, label %322

322:
  %323 = getelementptr inbounds nuw i8, ptr %289, i64 4042
  store i8 1, ptr %323, align 2
  br label %328

324:
  %325 = getelementptr inbounds nuw i8, ptr %277, i64 19
  %326 = load i8, ptr %325, align 1
  %327 = trunc nuw i8 %326 to i1
  br i1 %327, label %328, label %330

328:
  %329 = getelementptr inbounds nuw i8, ptr %153, i64 26
  store i8 1, ptr %329, align 2
  br label %330

330:
  %331 = load ptr, ptr @shared, align 8
  %332 = getelementptr inbounds nuw i8, ptr %331, i64 4176
  %333 = ptrtoint ptr %153 to i64
  %334 = ptrtoint ptr %332 to i64
  %335 = sub i64 %333, %334
  %336 = sdiv exact i64 %335, 160
  %337 = trunc i64 %336 to i32
  %338 = add i32 %337, 1
  store i32 %338, ptr %278, align 4
  br label %357

339:
  %340 = load ptr, ptr @shared, align 8
  %341 = getelementptr inbounds nuw i8, ptr %340, i64 40
  %342 = load i32, ptr %341, align 8
  %343 = icmp eq i32 %342, 0
  br i1 %343, label %344, label %349

344:
  %345 = load ptr, ptr %153, align 16
  %346 = getelementptr inbounds nuw i8, ptr %340, i64 48
  store ptr %345, ptr %346, align 16
  %347 = load ptr, ptr %159, align 8
  %348 = getelementptr inbounds nuw i8, ptr %340, i64 56
  store ptr %347, ptr %348, align 8
  br label %349

349:
  %350 = load i32, ptr %341, align 8
  %351 = icmp eq i32 %350, 0
  br i1 %351, label %352, label %356

352:
  %353 = getelementptr inbounds nuw i8, ptr %153, i64 16
  %354 = load i32, ptr %353, align 16
  %355 = add nsw i32 %354, 1
  store i32 %355, ptr %341, align 8
  br label %356

356:
  store i8 1, ptr %155, align 1
  br label %357

357:
  %358 = phi i64 [ %154, %152 ], [ %183, %330 ], [ %183, %356 ]
  %359 = getelementptr inbounds nuw i8, ptr %153, i64 160
  %360 = load ptr, ptr @shared, align 8
  %361 = getelementptr inbounds nuw i8, ptr %360, i64 4176
  %362 = getelementptr inbounds nuw i8, ptr %360, i64 32
  %363 = load i64, ptr %362, align 16
  %364 = getelementptr inbounds %struct.Cell, ptr %361, i64 %363
  %365 = icmp ult ptr %359, %364
  br i1 %365, label %152, label %146

366:
  %367 = load ptr, ptr @site, align 8
  %368 = getelementptr inbounds nuw i8, ptr %367, i64 48
  %369 = load i64, ptr %368, align 8
  %370 = icmp sgt i64 %369, 0
  br i1 %370, label %371, label %435

371:
  %372 = phi i64 [ %430, %429 ], [ 0, %366 ]
  %373 = phi ptr [ %431, %429 ], [ %367, %366 ]
  %374 = load i16, ptr @tag_count, align 2
  %375 = icmp eq i16 %374, 0
  br i1 %375, label %429, label %376

376:
  %377 = zext i16 %374 to i64
  %378 = load ptr, ptr @tags, align 8
  br label %380

379:
  br i1 %396, label %399, label %429

380:
  %381 = phi i64 [ 1, %376 ], [ %397, %392 ]
  %382 = phi i1 [ false, %376 ], [ %396, %392 ]
  %383 = getelementptr inbounds nuw %struct.Tag, ptr %378, i64 %381
  %384 = getelementptr inbounds nuw i8, ptr %383, i64 8
  %385 = load i32, ptr %384, align 8
  %386 = zext i32 %385 to i64
  %387 = icmp eq i64 %372, %386
  br i1 %387, label %388, label %392

388:
  %389 = getelementptr inbounds nuw i8, ptr %383, i64 32
  %390 = load i8, ptr %389, align 8
  %391 = zext nneg i8 %390 to i32
  br label %392

392:
  %393 = phi i32 [ 0, %380 ], [ %391, %388 ]
  %394 = zext i1 %382 to i32
  %395 = or i32 %393, %394
  %396 = icmp ne i32 %395, 0
  %397 = add nuw nsw i64 %381, 1
  %398 = icmp eq i64 %381, %377
  br i1 %398, label %379, label %380

399:
  %400 = getelementptr inbounds nuw i8, ptr %373, i64 40
  %401 = load ptr, ptr %400, align 8
  %402 = getelementptr inbounds nuw %struct.Argument, ptr %401, i64 %372
  %403 = getelementptr inbounds nuw i8, ptr %402, i64 32
  %404 = load i64, ptr %403, align 8
  %405 = icmp eq i64 %404, 0
  br i1 %405, label %406, label %429

406:
  %407 = load ptr, ptr @shared, align 8
  %408 = getelementptr inbounds nuw i8, ptr %407, i64 4176
  %409 = getelementptr inbounds nuw i8, ptr %407, i64 32
  %410 = load i64, ptr %409, align 16
  %411 = mul nsw i64 %410, 160
  %412 = getelementptr inbounds i8, ptr %408, i64 %411
  %413 = icmp sgt i64 %410, 0
  br i1 %413, label %415, label %425

414:
  br i1 %422, label %429, label %425

415:
  %416 = phi ptr [ %423, %415 ], [ %408, %406 ]
  %417 = phi i1 [ %422, %415 ], [ false, %406 ]
  %418 = getelementptr inbounds nuw i8, ptr %416, i64 16
  %419 = load i32, ptr %418, align 16
  %420 = zext i32 %419 to i64
  %421 = icmp eq i64 %372, %420
  %422 = or i1 %417, %421
  %423 = getelementptr inbounds nuw i8, ptr %416, i64 160
  %424 = icmp ult ptr %423, %412
  br i1 %424, label %415, label %414

425:
  %426 = load ptr, ptr %402, align 8
  %427 = getelementptr inbounds nuw i8, ptr %373, i64 8
  %428 = load ptr, ptr %427, align 8
  call void (i32, ptr, ...) @say(i32 5, ptr nonnull @.str.26, ptr %426, ptr %428)
  br label %429

429:
  %430 = add nuw nsw i64 %372, 1
  %431 = load ptr, ptr @site, align 8
  %432 = getelementptr inbounds nuw i8, ptr %431, i64 48
  %433 = load i64, ptr %432, align 8
  %434 = icmp sgt i64 %433, %430
  br i1 %434, label %371, label %435

435:
  %436 = load ptr, ptr @shared, align 8
  %437 = getelementptr inbounds nuw i8, ptr %436, i64 4176
  %438 = getelementptr inbounds nuw i8, ptr %436, i64 4176
  %439 = getelementptr inbounds nuw i8, ptr %436, i64 32
  %440 = load i64, ptr %439, align 16
  %441 = icmp sgt i64 %440, 0
  br i1 %441, label %451, label %442

442:
  %443 = phi ptr [ %436, %435 ], [ %488, %485 ]
  %444 = phi ptr [ %437, %435 ], [ %486, %485 ]
  %445 = phi ptr [ %438, %435 ], [ %489, %485 ]
  %446 = getelementptr inbounds nuw i8, ptr %443, i64 32
  %447 = ptrtoint ptr %444 to i64
  %448 = ptrtoint ptr %445 to i64
  %449 = sub i64 %447, %448
  %450 = sdiv exact i64 %449, 160
  store i64 %450, ptr %446, align 16
  br label %494

451:
  %452 = phi ptr [ %487, %485 ], [ %437, %435 ]
  %453 = phi ptr [ %486, %485 ], [ %437, %435 ]
  %454 = getelementptr inbounds nuw i8, ptr %452, i64 25
  %455 = load i8, ptr %454, align 1
  %456 = trunc nuw i8 %455 to i1
  br i1 %456, label %457, label %468

457:
  %458 = load ptr, ptr @site, align 8
  %459 = getelementptr inbounds nuw i8, ptr %458, i64 40
  %460 = load ptr, ptr %459, align 8
  %461 = getelementptr inbounds nuw i8, ptr %452, i64 16
  %462 = load i32, ptr %461, align 16
  %463 = sext i32 %462 to i64
  %464 = getelementptr inbounds %struct.Argument, ptr %460, i64 %463
  %465 = load ptr, ptr %464, align 8
  %466 = getelementptr inbounds nuw i8, ptr %458, i64 8
  %467 = load ptr, ptr %466, align 8
  call void (i32, ptr, ...) @say(i32 5, ptr nonnull @.str.19, ptr %465, ptr %467)
  br label %485

468:
  %469 = getelementptr inbounds nuw i8, ptr %452, i64 26
  %470 = load i8, ptr %469, align 2
  %471 = trunc nuw i8 %470 to i1
  br i1 %471, label %472, label %483

472:
  %473 = load ptr, ptr @site, align 8
  %474 = getelementptr inbounds nuw i8, ptr %473, i64 40
  %475 = load ptr, ptr %474, align 8
  %476 = getelementptr inbounds nuw i8, ptr %452, i64 16
  %477 = load i32, ptr %476, align 16
  %478 = sext i32 %477 to i64
  %479 = getelementptr inbounds %struct.Argument, ptr %475, i64 %478
  %480 = load ptr, ptr %479, align 8
  %481 = getelementptr inbounds nuw i8, ptr %473, i64 8
  %482 = load ptr, ptr %481, align 8
  call void (i32, ptr, ...) @say(i32 6, ptr nonnull @.str.20, ptr %480, ptr %482)
  br label %485

483:
  %484 = getelementptr inbounds nuw i8, ptr %453, i64 160
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 dereferenceable(160) %453, ptr nonnull align 16 dereferenceable(160) %452, i64 160, i1 false)
  br label %485

485:
  %486 = phi ptr [ %453, %457 ], [ %453, %472 ], [ %484, %483 ]
  %487 = getelementptr inbounds nuw i8, ptr %452, i64 160
  %488 = load ptr, ptr @shared, align 8
  %489 = getelementptr inbounds nuw i8, ptr %488, i64 4176
  %490 = getelementptr inbounds nuw i8, ptr %488, i64 32
  %491 = load i64, ptr %490, align 16
  %492 = getelementptr inbounds %struct.Cell, ptr %489, i64 %491
  %493 = icmp ult ptr %487, %492
  br i1 %493, label %451, label %442

494:
  ret void
}

define internal void @evaluate(x86_fp80 %0) {
  %2 = fcmp une x86_fp80 %0, 0xK00000000000000000000
  br i1 %2, label %3, label %32

3:
  %4 = load ptr, ptr @shared, align 8
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 4176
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
  %33 = load ptr, ptr @site, align 8
  %34 = getelementptr inbounds nuw i8, ptr %33, i64 16
  %35 = load ptr, ptr %34, align 8
  %36 = load ptr, ptr @packed, align 8
  call void %35(ptr %36)
  %37 = load ptr, ptr @shared, align 8
  %38 = getelementptr inbounds nuw i8, ptr %37, i64 4176
  %39 = getelementptr inbounds nuw i8, ptr %37, i64 32
  %40 = load i64, ptr %39, align 16
  %41 = icmp sgt i64 %40, 0
  br i1 %41, label %42, label %47

42:
  %43 = fcmp ogt x86_fp80 %0, 0xK00000000000000000000
  %44 = fcmp olt x86_fp80 %0, 0xK00000000000000000000
  %45 = select i1 %44, i64 80, i64 48
  %46 = select i1 %43, i64 64, i64 %45
  br label %48

47:
  ret void

48:
  %49 = phi ptr [ %38, %42 ], [ %64, %61 ]
  %50 = load ptr, ptr %49, align 16
  %51 = getelementptr inbounds nuw i8, ptr %49, i64 22
  %52 = load i8, ptr %51, align 2
  switch i8 %52, label %59 [
    i8 1, label %53
    i8 2, label %56
  ]

53:
  %54 = load float, ptr %50, align 1
  %55 = fpext float %54 to x86_fp80
  br label %61

56:
  %57 = load double, ptr %50, align 1
  %58 = fpext double %57 to x86_fp80
  br label %61

59:
  %60 = load x86_fp80, ptr %50, align 1
  br label %61

61:
  %62 = phi x86_fp80 [ %55, %53 ], [ %58, %56 ], [ %60, %59 ]
  %63 = getelementptr inbounds nuw i8, ptr %49, i64 %46
  store x86_fp80 %62, ptr %63, align 16
  %64 = getelementptr inbounds nuw i8, ptr %49, i64 160
  %65 = load i64, ptr %39, align 16
  %66 = getelementptr inbounds %struct.Cell, ptr %38, i64 %65
  %67 = icmp ult ptr %64, %66
  br i1 %67, label %48, label %47
}

define internal void @differentiate(x86_fp80 %0) {
  %2 = load ptr, ptr @shared, align 8
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 4176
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
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 4176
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

define internal fastcc zeroext i1 @compare(i32 %0, x86_fp80 %1) unnamed_addr #20 {
  %3 = alloca [512 x i8], align 16
  %4 = alloca [32 x i8], align 16
  %5 = alloca [96 x i8], align 16
  %6 = alloca [18 x %struct.Slopes], align 16
  %7 = load ptr, ptr @shared, align 8
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 4176
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %10 = load i64, ptr %9, align 16
  %11 = icmp sgt i64 %10, 0
  br i1 %11, label %12, label %67

12:
  %13 = load i64, ptr @random_state, align 8
  br label %14

14:
  %15 = phi i64 [ %62, %57 ], [ 0, %12 ]
  %16 = phi ptr [ %63, %57 ], [ %8, %12 ]
  %17 = phi i64 [ %58, %57 ], [ %13, %12 ]
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 23
  %19 = load i8, ptr %18, align 1
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %21, label %29

21:
  %22 = getelementptr inbounds nuw i8, ptr %16, i64 32
  %23 = load x86_fp80, ptr %22, align 16
  %24 = fptrunc x86_fp80 %23 to double
  %25 = bitcast double %24 to i64
  %26 = and i64 %25, 9218868437227405312
  %27 = bitcast i64 %26 to double
  %28 = fpext double %27 to x86_fp80
  br label %29

29:
  %30 = phi x86_fp80 [ %28, %21 ], [ 0xK00000000000000000000, %14 ]
  %31 = getelementptr inbounds nuw i8, ptr %16, i64 16
  %32 = load i32, ptr %31, align 16
  %33 = icmp eq i32 %32, %0
  br i1 %33, label %34, label %39

34:
  %35 = getelementptr inbounds nuw i8, ptr %16, i64 32
  %36 = load x86_fp80, ptr %35, align 16
  %37 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %36)
  %38 = fcmp one x86_fp80 %37, 0xK7FFF8000000000000000
  br label %39

39:
  %40 = phi i1 [ false, %29 ], [ %38, %34 ]
  br i1 %40, label %41, label %57

41:
  %42 = mul i64 %17, 6364136223846793005
  %43 = add i64 %42, 1442695040888963407
  store i64 %43, ptr @random_state, align 8
  %44 = lshr i64 %43, 50
  %45 = and i64 %44, 63
  %46 = or disjoint i64 %45, 64
  %47 = uitofp nneg i64 %46 to x86_fp80
  %48 = fneg x86_fp80 %47
  %49 = icmp slt i64 %43, 0
  %50 = select i1 %49, x86_fp80 %48, x86_fp80 %47
  %51 = fmul x86_fp80 %50, 0xK3FF88000000000000000
  %52 = fcmp une x86_fp80 %30, 0xK00000000000000000000
  %53 = select i1 %52, x86_fp80 %30, x86_fp80 0xK3FFF8000000000000000
  %54 = fcmp ogt x86_fp80 %53, %1
  %55 = select i1 %54, x86_fp80 %53, x86_fp80 %1
  %56 = fmul x86_fp80 %51, %55
  br label %57

57:
  %58 = phi i64 [ %43, %41 ], [ %17, %39 ]
  %59 = phi x86_fp80 [ %56, %41 ], [ 0xK00000000000000000000, %39 ]
  %60 = getelementptr inbounds nuw i8, ptr %16, i64 96
  store x86_fp80 %59, ptr %60, align 16
  %61 = zext i1 %40 to i64
  %62 = add nuw nsw i64 %15, %61
  %63 = getelementptr inbounds nuw i8, ptr %16, i64 160
  %64 = load i64, ptr %9, align 16
  %65 = getelementptr inbounds %struct.Cell, ptr %8, i64 %64
  %66 = icmp ult ptr %63, %65
  br i1 %66, label %14, label %67

67:
  %68 = phi i64 [ 0, %2 ], [ %62, %57 ]
  %69 = icmp eq i64 %68, 0
  br i1 %69, label %829, label %70

70:
  %71 = getelementptr inbounds nuw i8, ptr %7, i64 1
  %72 = load i8, ptr %71, align 1
  %73 = trunc nuw i8 %72 to i1
  %74 = select i1 %73, x86_fp80 0xK3FFB8000000000000000, x86_fp80 0xK3FF98000000000000000
  %75 = select i1 %73, x86_fp80 0xK3FF78000000000000000, x86_fp80 0xK3FED8000000000000000
  %76 = select i1 %73, x86_fp80 0xK3FF483126E978D4FE000, x86_fp80 0xK3FE7D6BF94D5E57A4000
  %77 = select i1 %73, i32 7, i32 18
  %78 = load i64, ptr %9, align 16
  %79 = mul nsw i64 %78, 160
  %80 = getelementptr inbounds i8, ptr %8, i64 %79
  %81 = icmp sgt i64 %78, 0
  br i1 %81, label %95, label %82

82:
  %83 = phi x86_fp80 [ %74, %70 ], [ %114, %113 ]
  %84 = phi x86_fp80 [ %75, %70 ], [ %115, %113 ]
  %85 = phi x86_fp80 [ %76, %70 ], [ %116, %113 ]
  %86 = phi i32 [ %77, %70 ], [ %117, %113 ]
  %87 = load i64, ptr @patience, align 8
  %88 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate, x86_fp80 %84, i64 %87) #23
  br i1 %88, label %89, label %93

89:
  %90 = fneg x86_fp80 %84
  %91 = load i64, ptr @patience, align 8
  %92 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate, x86_fp80 %90, i64 %91) #23
  br label %93

93:
  %94 = phi i1 [ false, %82 ], [ %92, %89 ]
  br i1 %94, label %130, label %120

95:
  %96 = phi i32 [ %117, %113 ], [ %77, %70 ]
  %97 = phi x86_fp80 [ %116, %113 ], [ %76, %70 ]
  %98 = phi x86_fp80 [ %115, %113 ], [ %75, %70 ]
  %99 = phi x86_fp80 [ %114, %113 ], [ %74, %70 ]
  %100 = phi ptr [ %118, %113 ], [ %8, %70 ]
  %101 = getelementptr inbounds nuw i8, ptr %100, i64 22
  %102 = load i8, ptr %101, align 2
  %103 = icmp eq i8 %102, 1
  br i1 %103, label %104, label %113

104:
  %105 = getelementptr inbounds nuw i8, ptr %100, i64 96
  %106 = load x86_fp80, ptr %105, align 16
  %107 = fcmp une x86_fp80 %106, 0xK00000000000000000000
  br i1 %107, label %112, label %108

108:
  %109 = getelementptr inbounds nuw i8, ptr %100, i64 24
  %110 = load i8, ptr %109, align 8
  %111 = trunc nuw i8 %110 to i1
  br i1 %111, label %112, label %113

112:
  br label %113

113:
  %114 = phi x86_fp80 [ 0xK3FFB8000000000000000, %112 ], [ %99, %108 ], [ %99, %95 ]
  %115 = phi x86_fp80 [ 0xK3FF78000000000000000, %112 ], [ %98, %108 ], [ %98, %95 ]
  %116 = phi x86_fp80 [ 0xK3FF483126E978D4FE000, %112 ], [ %97, %108 ], [ %97, %95 ]
  %117 = phi i32 [ 7, %112 ], [ %96, %108 ], [ %96, %95 ]
  %118 = getelementptr inbounds nuw i8, ptr %100, i64 160
  %119 = icmp ult ptr %118, %80
  br i1 %119, label %95, label %82

120:
  %121 = load double, ptr @last_seconds, align 8
  %122 = load i64, ptr @patience, align 8
  %123 = sitofp i64 %122 to double
  %124 = fmul double %123, 5.000000e-01
  %125 = fcmp ogt double %121, %124
  br i1 %125, label %126, label %130

126:
  %127 = load ptr, ptr @site, align 8
  %128 = getelementptr inbounds nuw i8, ptr %127, i64 8
  %129 = load ptr, ptr %128, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.31, ptr %129)
  br label %829

130:
  %131 = load ptr, ptr @shared, align 8
  %132 = getelementptr inbounds nuw i8, ptr %131, i64 4176
  %133 = getelementptr inbounds nuw i8, ptr %131, i64 32
  %134 = load i64, ptr %133, align 16
  %135 = icmp sgt i64 %134, 0
  br i1 %135, label %144, label %136

136:
  %137 = phi x86_fp80 [ 0xK00000000000000000000, %130 ], [ %185, %181 ]
  %138 = phi i64 [ 0, %130 ], [ %187, %181 ]
  %139 = load i64, ptr %133, align 16
  %140 = icmp sgt i64 %139, 0
  br i1 %140, label %141, label %223

141:
  %142 = load i64, ptr @random_state, align 8
  %143 = icmp samesign ugt i64 %138, 1
  br label %192

144:
  %145 = phi i64 [ %187, %181 ], [ 0, %130 ]
  %146 = phi x86_fp80 [ %185, %181 ], [ 0xK00000000000000000000, %130 ]
  %147 = phi ptr [ %188, %181 ], [ %132, %130 ]
  br i1 %94, label %148, label %156

148:
  %149 = getelementptr inbounds nuw i8, ptr %147, i64 64
  %150 = load x86_fp80, ptr %149, align 16
  %151 = getelementptr inbounds nuw i8, ptr %147, i64 80
  %152 = load x86_fp80, ptr %151, align 16
  %153 = fsub x86_fp80 %150, %152
  %154 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %153)
  %155 = fdiv x86_fp80 %154, %84
  br label %156

156:
  %157 = phi x86_fp80 [ %155, %148 ], [ 0xK00000000000000000000, %144 ]
  %158 = getelementptr inbounds nuw i8, ptr %147, i64 48
  %159 = load x86_fp80, ptr %158, align 16
  %160 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %159)
  %161 = getelementptr inbounds nuw i8, ptr %147, i64 24
  %162 = load i8, ptr %161, align 8
  %163 = trunc nuw i8 %162 to i1
  %164 = fcmp one x86_fp80 %160, 0xK7FFF8000000000000000
  %165 = select i1 %163, i1 %164, i1 false
  br i1 %165, label %166, label %181

166:
  %167 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %157)
  %168 = fcmp one x86_fp80 %167, 0xK7FFF8000000000000000
  %169 = select i1 %168, x86_fp80 %157, x86_fp80 0xK00000000000000000000
  %170 = fadd x86_fp80 %160, %169
  %171 = fcmp une x86_fp80 %170, 0xK00000000000000000000
  %172 = select i1 %171, x86_fp80 %170, x86_fp80 0xK3FFF8000000000000000
  %173 = fptrunc x86_fp80 %172 to double
  %174 = bitcast double %173 to i64
  %175 = and i64 %174, 9218868437227405312
  %176 = bitcast i64 %175 to double
  %177 = fpext double %176 to x86_fp80
  %178 = fcmp ogt x86_fp80 %177, 0xK3C178000000000000000
  %179 = select i1 %178, x86_fp80 %177, x86_fp80 0xK3C178000000000000000
  %180 = fdiv x86_fp80 0xK3FFF8000000000000000, %179
  br label %181

181:
  %182 = phi x86_fp80 [ %180, %166 ], [ 0xK00000000000000000000, %156 ]
  %183 = getelementptr inbounds nuw i8, ptr %147, i64 112
  store x86_fp80 %182, ptr %183, align 16
  %184 = fcmp ogt x86_fp80 %146, %182
  %185 = select i1 %184, x86_fp80 %146, x86_fp80 %182
  %186 = zext i1 %165 to i64
  %187 = add nuw nsw i64 %145, %186
  %188 = getelementptr inbounds nuw i8, ptr %147, i64 160
  %189 = load i64, ptr %133, align 16
  %190 = getelementptr inbounds %struct.Cell, ptr %132, i64 %189
  %191 = icmp ult ptr %188, %190
  br i1 %191, label %144, label %136

192:
  %193 = phi ptr [ %132, %141 ], [ %219, %217 ]
  %194 = phi i64 [ %142, %141 ], [ %218, %217 ]
  %195 = getelementptr inbounds nuw i8, ptr %193, i64 112
  %196 = load x86_fp80, ptr %195, align 16
  %197 = fcmp une x86_fp80 %196, 0xK00000000000000000000
  br i1 %197, label %198, label %217

198:
  %199 = fdiv x86_fp80 %196, %137
  %200 = fcmp ogt x86_fp80 %199, 0xK3FD78000000000000000
  %201 = select i1 %200, x86_fp80 %199, x86_fp80 0xK3FD78000000000000000
  br i1 %143, label %202, label %213

202:
  %203 = mul i64 %194, 6364136223846793005
  %204 = add i64 %203, 1442695040888963407
  store i64 %204, ptr @random_state, align 8
  %205 = lshr i64 %204, 50
  %206 = and i64 %205, 63
  %207 = or disjoint i64 %206, 64
  %208 = uitofp nneg i64 %207 to x86_fp80
  %209 = fneg x86_fp80 %208
  %210 = icmp slt i64 %204, 0
  %211 = select i1 %210, x86_fp80 %209, x86_fp80 %208
  %212 = fmul x86_fp80 %211, 0xK3FF88000000000000000
  br label %213

213:
  %214 = phi i64 [ %204, %202 ], [ %194, %198 ]
  %215 = phi x86_fp80 [ %212, %202 ], [ 0xK3FFF8000000000000000, %198 ]
  %216 = fmul x86_fp80 %201, %215
  store x86_fp80 %216, ptr %195, align 16
  br label %217

217:
  %218 = phi i64 [ %194, %192 ], [ %214, %213 ]
  %219 = getelementptr inbounds nuw i8, ptr %193, i64 160
  %220 = load i64, ptr %133, align 16
  %221 = getelementptr inbounds %struct.Cell, ptr %132, i64 %220
  %222 = icmp ult ptr %219, %221
  br i1 %222, label %192, label %223

223:
  %224 = icmp eq i64 %138, 0
  br i1 %224, label %829, label %225

225:
  %226 = call fastcc zeroext i1 @in_child(ptr nonnull @differentiate, x86_fp80 0xK3FFF8000000000000000, i64 0) #23
  %227 = load ptr, ptr @shared, align 8
  br i1 %226, label %258, label %228

228:
  %229 = getelementptr inbounds nuw i8, ptr %227, i64 8
  %230 = load i64, ptr %229, align 8
  %231 = icmp eq i64 %230, 0
  br i1 %231, label %237, label %232

232:
  %233 = load ptr, ptr @site, align 8
  %234 = getelementptr inbounds nuw i8, ptr %233, i64 8
  %235 = load ptr, ptr %234, align 8
  %236 = add nsw i64 %230, -1
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.28, ptr %235, i64 %236)
  br label %829

237:
  %238 = getelementptr inbounds nuw i8, ptr %227, i64 40
  %239 = load i32, ptr %238, align 8
  %240 = icmp eq i32 %239, 0
  %241 = load ptr, ptr @site, align 8
  br i1 %240, label %255, label %242

242:
  %243 = getelementptr inbounds nuw i8, ptr %241, i64 40
  %244 = load ptr, ptr %243, align 8
  %245 = sext i32 %239 to i64
  %246 = getelementptr %struct.Argument, ptr %244, i64 %245
  %247 = getelementptr i8, ptr %246, i64 -40
  %248 = load ptr, ptr %247, align 8
  %249 = getelementptr inbounds nuw i8, ptr %241, i64 8
  %250 = load ptr, ptr %249, align 8
  %251 = getelementptr inbounds nuw i8, ptr %227, i64 48
  %252 = load ptr, ptr %251, align 16
  %253 = getelementptr inbounds nuw i8, ptr %227, i64 56
  %254 = load ptr, ptr %253, align 8
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.29, ptr %248, ptr %250, ptr %252, ptr %254)
  br label %829

255:
  %256 = getelementptr inbounds nuw i8, ptr %241, i64 8
  %257 = load ptr, ptr %256, align 8
  call void (i32, ptr, ...) @say(i32 4, ptr nonnull @.str.30, ptr %257)
  br label %829

258:
  %259 = getelementptr inbounds nuw i8, ptr %227, i64 4176
  %260 = getelementptr inbounds nuw i8, ptr %227, i64 32
  %261 = load i64, ptr %260, align 16
  %262 = mul nsw i64 %261, 160
  %263 = getelementptr inbounds i8, ptr %259, i64 %262
  %264 = icmp sgt i64 %261, 0
  br i1 %264, label %265, label %271

265:
  %266 = load ptr, ptr @site, align 8
  %267 = getelementptr inbounds nuw i8, ptr %266, i64 64
  %268 = load i64, ptr %267, align 8
  %269 = icmp eq i64 %268, 0
  %270 = icmp eq i64 %68, 1
  br label %276

271:
  %272 = phi x86_fp80 [ 0xK00000000000000000000, %258 ], [ %310, %309 ]
  %273 = phi x86_fp80 [ 0xK00000000000000000000, %258 ], [ %311, %309 ]
  %274 = phi x86_fp80 [ 0xK00000000000000000000, %258 ], [ %312, %309 ]
  %275 = phi x86_fp80 [ 0xK3FFF8000000000000000, %258 ], [ %291, %309 ]
  br i1 %94, label %315, label %358

276:
  %277 = phi ptr [ %259, %265 ], [ %313, %309 ]
  %278 = phi x86_fp80 [ 0xK3FFF8000000000000000, %265 ], [ %291, %309 ]
  %279 = phi x86_fp80 [ 0xK00000000000000000000, %265 ], [ %312, %309 ]
  %280 = phi x86_fp80 [ 0xK00000000000000000000, %265 ], [ %311, %309 ]
  %281 = phi x86_fp80 [ 0xK00000000000000000000, %265 ], [ %310, %309 ]
  %282 = getelementptr inbounds nuw i8, ptr %277, i64 112
  %283 = getelementptr inbounds nuw i8, ptr %277, i64 96
  %284 = select i1 %269, ptr %283, ptr %282
  %285 = load x86_fp80, ptr %284, align 16
  br i1 %270, label %286, label %290

286:
  %287 = load x86_fp80, ptr %283, align 16
  %288 = fcmp une x86_fp80 %287, 0xK00000000000000000000
  br i1 %288, label %289, label %290

289:
  br label %290

290:
  %291 = phi x86_fp80 [ %287, %289 ], [ %278, %286 ], [ %278, %276 ]
  %292 = fcmp une x86_fp80 %285, 0xK00000000000000000000
  br i1 %292, label %293, label %309

293:
  %294 = getelementptr inbounds nuw i8, ptr %277, i64 144
  %295 = load x86_fp80, ptr %294, align 16
  %296 = getelementptr inbounds nuw i8, ptr %277, i64 128
  %297 = load x86_fp80, ptr %296, align 16
  %298 = fsub x86_fp80 %295, %297
  %299 = fmul x86_fp80 %285, %298
  %300 = fadd x86_fp80 %279, %299
  %301 = fmul x86_fp80 %285, %297
  %302 = fadd x86_fp80 %280, %301
  %303 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %285)
  %304 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %295)
  %305 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %297)
  %306 = fadd x86_fp80 %304, %305
  %307 = fmul x86_fp80 %303, %306
  %308 = fadd x86_fp80 %281, %307
  br label %309

309:
  %310 = phi x86_fp80 [ %308, %293 ], [ %281, %290 ]
  %311 = phi x86_fp80 [ %302, %293 ], [ %280, %290 ]
  %312 = phi x86_fp80 [ %300, %293 ], [ %279, %290 ]
  %313 = getelementptr inbounds nuw i8, ptr %277, i64 160
  %314 = icmp ult ptr %313, %263
  br i1 %314, label %276, label %271

315:
  %316 = mul nsw i64 %261, 160
  %317 = getelementptr inbounds i8, ptr %259, i64 %316
  %318 = icmp sgt i64 %261, 0
  br i1 %318, label %319, label %349

319:
  %320 = phi x86_fp80 [ %342, %341 ], [ 0xK00000000000000000000, %315 ]
  %321 = phi ptr [ %344, %341 ], [ %259, %315 ]
  %322 = phi x86_fp80 [ %343, %341 ], [ 0xK00000000000000000000, %315 ]
  %323 = getelementptr inbounds nuw i8, ptr %321, i64 112
  %324 = load x86_fp80, ptr %323, align 16
  %325 = fcmp une x86_fp80 %324, 0xK00000000000000000000
  br i1 %325, label %326, label %341

326:
  %327 = getelementptr inbounds nuw i8, ptr %321, i64 48
  %328 = load x86_fp80, ptr %327, align 16
  %329 = getelementptr inbounds nuw i8, ptr %321, i64 80
  %330 = load x86_fp80, ptr %329, align 16
  %331 = fsub x86_fp80 %328, %330
  %332 = fmul x86_fp80 %324, %331
  %333 = fdiv x86_fp80 %332, %84
  %334 = fadd x86_fp80 %322, %333
  %335 = getelementptr inbounds nuw i8, ptr %321, i64 64
  %336 = load x86_fp80, ptr %335, align 16
  %337 = fsub x86_fp80 %336, %328
  %338 = fmul x86_fp80 %324, %337
  %339 = fdiv x86_fp80 %338, %84
  %340 = fadd x86_fp80 %320, %339
  br label %341

341:
  %342 = phi x86_fp80 [ %340, %326 ], [ %320, %319 ]
  %343 = phi x86_fp80 [ %334, %326 ], [ %322, %319 ]
  %344 = getelementptr inbounds nuw i8, ptr %321, i64 160
  %345 = icmp ult ptr %344, %317
  br i1 %345, label %319, label %346

346:
  %347 = fadd x86_fp80 %342, %343
  %348 = fmul x86_fp80 %347, 0xK3FFE8000000000000000
  br label %349

349:
  %350 = phi x86_fp80 [ 0xK00000000000000000000, %315 ], [ %348, %346 ]
  %351 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %274)
  %352 = fcmp ueq x86_fp80 %351, 0xK7FFF8000000000000000
  br i1 %352, label %358, label %353

353:
  %354 = fsub x86_fp80 %274, %350
  %355 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %354)
  %356 = fmul x86_fp80 %85, %351
  %357 = fcmp ugt x86_fp80 %355, %356
  br i1 %357, label %358, label %768

358:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #23
  %359 = icmp eq i32 %86, 18
  %360 = zext nneg i32 %86 to i64
  br label %671

361:
  %362 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %272)
  %363 = fcmp one x86_fp80 %362, 0xK7FFF8000000000000000
  %364 = select i1 %363, x86_fp80 %272, x86_fp80 0xK00000000000000000000
  %365 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %274)
  %366 = fcmp ueq x86_fp80 %365, 0xK7FFF8000000000000000
  %367 = fmul x86_fp80 %85, %365
  %368 = fcmp une x86_fp80 %274, 0xK00000000000000000000
  %369 = add nsw i32 %86, -1
  %370 = zext nneg i32 %369 to i64
  br label %371

371:
  %372 = phi i64 [ 0, %361 ], [ %475, %473 ]
  %373 = phi i32 [ -1, %361 ], [ %474, %473 ]
  %374 = phi i1 [ false, %361 ], [ %395, %473 ]
  %375 = getelementptr inbounds nuw %struct.Slopes, ptr %6, i64 %372
  %376 = load x86_fp80, ptr %375, align 16
  %377 = getelementptr inbounds nuw i8, ptr %375, i64 16
  %378 = load x86_fp80, ptr %377, align 16
  br i1 %366, label %385, label %379

379:
  %380 = fadd x86_fp80 %376, %378
  %381 = fmul x86_fp80 %380, 0xK3FFE8000000000000000
  %382 = fsub x86_fp80 %274, %381
  %383 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %382)
  %384 = fcmp ugt x86_fp80 %383, %367
  br i1 %384, label %385, label %667

385:
  %386 = and i1 %368, %374
  br i1 %386, label %387, label %391

387:
  %388 = fcmp oeq x86_fp80 %376, 0xK00000000000000000000
  %389 = fcmp oeq x86_fp80 %378, 0xK00000000000000000000
  %390 = select i1 %388, i1 %389, i1 false
  br i1 %390, label %477, label %391

391:
  %392 = fcmp une x86_fp80 %376, 0xK00000000000000000000
  %393 = fcmp une x86_fp80 %378, 0xK00000000000000000000
  %394 = select i1 %392, i1 true, i1 %393
  %395 = or i1 %374, %394
  %396 = fadd x86_fp80 %376, %378
  %397 = fmul x86_fp80 %396, 0xK3FFE8000000000000000
  %398 = getelementptr i8, ptr %375, i64 48
  %399 = load x86_fp80, ptr %398, align 16
  %400 = getelementptr i8, ptr %375, i64 64
  %401 = load x86_fp80, ptr %400, align 16
  %402 = fadd x86_fp80 %399, %401
  %403 = fmul x86_fp80 %402, 0xK3FFE8000000000000000
  %404 = fsub x86_fp80 %397, %403
  %405 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %404)
  %406 = getelementptr inbounds nuw i8, ptr %375, i64 32
  %407 = load x86_fp80, ptr %406, align 16
  %408 = fadd x86_fp80 %407, %405
  %409 = icmp eq i64 %372, 0
  br i1 %409, label %420, label %410

410:
  %411 = getelementptr i8, ptr %375, i64 -48
  %412 = load x86_fp80, ptr %411, align 16
  %413 = getelementptr i8, ptr %375, i64 -32
  %414 = load x86_fp80, ptr %413, align 16
  %415 = fadd x86_fp80 %412, %414
  %416 = fmul x86_fp80 %415, 0xK3FFE8000000000000000
  %417 = fsub x86_fp80 %397, %416
  %418 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %417)
  %419 = fadd x86_fp80 %408, %418
  br label %420

420:
  %421 = phi x86_fp80 [ %419, %410 ], [ %408, %391 ]
  %422 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %421)
  %423 = fcmp ueq x86_fp80 %422, 0xK7FFF8000000000000000
  br i1 %423, label %473, label %424

424:
  %425 = icmp slt i32 %373, 0
  br i1 %425, label %471, label %426

426:
  br i1 %409, label %437, label %427

427:
  %428 = getelementptr i8, ptr %375, i64 -48
  %429 = load x86_fp80, ptr %428, align 16
  %430 = getelementptr i8, ptr %375, i64 -32
  %431 = load x86_fp80, ptr %430, align 16
  %432 = fadd x86_fp80 %429, %431
  %433 = fmul x86_fp80 %432, 0xK3FFE8000000000000000
  %434 = fsub x86_fp80 %397, %433
  %435 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %434)
  %436 = fadd x86_fp80 %408, %435
  br label %437

437:
  %438 = phi x86_fp80 [ %436, %427 ], [ %408, %426 ]
  %439 = zext nneg i32 %373 to i64
  %440 = getelementptr inbounds nuw %struct.Slopes, ptr %6, i64 %439
  %441 = load x86_fp80, ptr %440, align 16
  %442 = getelementptr inbounds nuw i8, ptr %440, i64 16
  %443 = load x86_fp80, ptr %442, align 16
  %444 = fadd x86_fp80 %441, %443
  %445 = fmul x86_fp80 %444, 0xK3FFE8000000000000000
  %446 = getelementptr i8, ptr %440, i64 48
  %447 = load x86_fp80, ptr %446, align 16
  %448 = getelementptr i8, ptr %440, i64 64
  %449 = load x86_fp80, ptr %448, align 16
  %450 = fadd x86_fp80 %447, %449
  %451 = fmul x86_fp80 %450, 0xK3FFE8000000000000000
  %452 = fsub x86_fp80 %445, %451
  %453 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %452)
  %454 = getelementptr inbounds nuw i8, ptr %440, i64 32
  %455 = load x86_fp80, ptr %454, align 16
  %456 = fadd x86_fp80 %455, %453
  %457 = icmp eq i32 %373, 0
  br i1 %457, label %468, label %458

458:
  %459 = getelementptr i8, ptr %440, i64 -48
  %460 = load x86_fp80, ptr %459, align 16
  %461 = getelementptr i8, ptr %440, i64 -32
  %462 = load x86_fp80, ptr %461, align 16
  %463 = fadd x86_fp80 %460, %462
  %464 = fmul x86_fp80 %463, 0xK3FFE8000000000000000
  %465 = fsub x86_fp80 %445, %464
  %466 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %465)
  %467 = fadd x86_fp80 %456, %466
  br label %468

468:
  %469 = phi x86_fp80 [ %467, %458 ], [ %456, %437 ]
  %470 = fcmp olt x86_fp80 %438, %469
  br i1 %470, label %471, label %473

471:
  %472 = trunc nuw nsw i64 %372 to i32
  br label %473

473:
  %474 = phi i32 [ %472, %471 ], [ %373, %468 ], [ %373, %420 ]
  %475 = add nuw nsw i64 %372, 1
  %476 = icmp eq i64 %475, %370
  br i1 %476, label %477, label %371

477:
  %478 = phi i32 [ %474, %473 ], [ %373, %387 ]
  %479 = icmp slt i32 %478, 0
  br i1 %479, label %480, label %487

480:
  %481 = zext nneg i32 %86 to i64
  %482 = getelementptr %struct.Slopes, ptr %6, i64 %481
  %483 = getelementptr i8, ptr %482, i64 -48
  %484 = load x86_fp80, ptr %483, align 16
  %485 = getelementptr i8, ptr %482, i64 -32
  %486 = load x86_fp80, ptr %485, align 16
  br label %667

487:
  %488 = zext nneg i32 %478 to i64
  %489 = getelementptr inbounds nuw %struct.Slopes, ptr %6, i64 %488
  %490 = load x86_fp80, ptr %489, align 16
  %491 = getelementptr inbounds nuw i8, ptr %489, i64 16
  %492 = load x86_fp80, ptr %491, align 16
  %493 = fadd x86_fp80 %490, %492
  %494 = fmul x86_fp80 %493, 0xK3FFE8000000000000000
  %495 = getelementptr i8, ptr %489, i64 48
  %496 = load x86_fp80, ptr %495, align 16
  %497 = getelementptr i8, ptr %489, i64 64
  %498 = load x86_fp80, ptr %497, align 16
  %499 = fadd x86_fp80 %496, %498
  %500 = fmul x86_fp80 %499, 0xK3FFE8000000000000000
  %501 = fsub x86_fp80 %494, %500
  %502 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %501)
  %503 = getelementptr inbounds nuw i8, ptr %489, i64 32
  %504 = load x86_fp80, ptr %503, align 16
  %505 = fadd x86_fp80 %504, %502
  %506 = icmp eq i32 %478, 0
  br i1 %506, label %517, label %507

507:
  %508 = getelementptr i8, ptr %489, i64 -48
  %509 = load x86_fp80, ptr %508, align 16
  %510 = getelementptr i8, ptr %489, i64 -32
  %511 = load x86_fp80, ptr %510, align 16
  %512 = fadd x86_fp80 %509, %511
  %513 = fmul x86_fp80 %512, 0xK3FFE8000000000000000
  %514 = fsub x86_fp80 %494, %513
  %515 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %514)
  %516 = fadd x86_fp80 %505, %515
  br label %517

517:
  %518 = phi x86_fp80 [ %516, %507 ], [ %505, %487 ]
  %519 = fsub x86_fp80 %274, %494
  %520 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %519)
  %521 = load x86_fp80, ptr %6, align 16
  %522 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %523 = load x86_fp80, ptr %522, align 16
  %524 = fsub x86_fp80 %523, %521
  %525 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %524)
  %526 = fadd x86_fp80 %521, %523
  %527 = fmul x86_fp80 %526, 0xK3FFE8000000000000000
  %528 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %527)
  %529 = fcmp ogt x86_fp80 %525, %528
  %530 = select i1 %529, x86_fp80 %525, x86_fp80 %528
  %531 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %494)
  %532 = fcmp ogt x86_fp80 %364, %531
  %533 = select i1 %532, x86_fp80 %364, x86_fp80 %531
  %534 = fcmp ogt x86_fp80 %530, %533
  %535 = select i1 %534, x86_fp80 %530, x86_fp80 %533
  %536 = fcmp one x86_fp80 %520, 0xK7FFF8000000000000000
  %537 = fsub x86_fp80 %498, %496
  %538 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %537)
  %539 = fsub x86_fp80 %492, %490
  %540 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %539)
  %541 = fmul x86_fp80 %540, 0xK3FFE8000000000000000
  %542 = fcmp ogt x86_fp80 %538, %541
  br i1 %542, label %543, label %555

543:
  %544 = getelementptr inbounds nuw i8, ptr %489, i64 80
  %545 = load x86_fp80, ptr %544, align 16
  %546 = fmul x86_fp80 %545, 0xK40028000000000000000
  %547 = fcmp ogt x86_fp80 %538, %546
  br i1 %547, label %548, label %555

548:
  %549 = fdiv x86_fp80 %520, 0xK4008FA00000000000000
  %550 = select i1 %536, x86_fp80 %549, x86_fp80 0xK00000000000000000000
  %551 = fcmp ogt x86_fp80 %538, %550
  %552 = fmul x86_fp80 %85, %535
  %553 = fcmp ogt x86_fp80 %540, %552
  %554 = and i1 %551, %553
  br i1 %554, label %667, label %555

555:
  %556 = fmul x86_fp80 %518, 0xK40028000000000000000
  %557 = fmul x86_fp80 %85, %364
  %558 = fadd x86_fp80 %557, %556
  %559 = fcmp ugt x86_fp80 %520, %558
  br i1 %559, label %560, label %564

560:
  %561 = fcmp one x86_fp80 %365, 0xK7FFF8000000000000000
  %562 = fmul x86_fp80 %365, 0xK3FF583126E978D4FE000
  %563 = fmul x86_fp80 %520, 0xK3FFD8000000000000000
  br label %582

564:
  %565 = fmul x86_fp80 %85, 0xK4003A000000000000000
  %566 = fcmp olt x86_fp80 %565, 0xK3FF583126E978D4FE000
  %567 = select i1 %566, x86_fp80 0xK3FF583126E978D4FE000, x86_fp80 %565
  %568 = fmul x86_fp80 %567, %535
  %569 = fcmp ugt x86_fp80 %518, %568
  br i1 %569, label %570, label %667

570:
  %571 = fcmp oeq x86_fp80 %274, 0xK00000000000000000000
  br i1 %571, label %572, label %667

572:
  %573 = fcmp oeq x86_fp80 %490, 0xK00000000000000000000
  %574 = fcmp oeq x86_fp80 %492, 0xK00000000000000000000
  %575 = select i1 %573, i1 %574, i1 false
  %576 = select i1 %575, i32 0, i32 3
  br label %667

577:
  %578 = add nuw nsw i32 %478, 1
  %579 = icmp slt i32 %578, %86
  br i1 %579, label %580, label %639

580:
  %581 = zext nneg i32 %578 to i64
  br label %645

582:
  %583 = phi i64 [ 0, %560 ], [ %637, %636 ]
  %584 = getelementptr inbounds nuw %struct.Slopes, ptr %6, i64 %583
  %585 = load x86_fp80, ptr %584, align 16
  %586 = getelementptr inbounds nuw i8, ptr %584, i64 16
  %587 = load x86_fp80, ptr %586, align 16
  %588 = fadd x86_fp80 %585, %587
  %589 = fmul x86_fp80 %588, 0xK3FFE8000000000000000
  %590 = fsub x86_fp80 %274, %589
  %591 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %590)
  %592 = icmp samesign ult i64 %583, %488
  %593 = fcmp ole x86_fp80 %591, %562
  %594 = and i1 %561, %593
  %595 = and i1 %592, %594
  br i1 %595, label %596, label %623

596:
  %597 = getelementptr i8, ptr %584, i64 48
  %598 = load x86_fp80, ptr %597, align 16
  %599 = getelementptr i8, ptr %584, i64 64
  %600 = load x86_fp80, ptr %599, align 16
  %601 = fadd x86_fp80 %598, %600
  %602 = fmul x86_fp80 %601, 0xK3FFE8000000000000000
  %603 = fsub x86_fp80 %589, %602
  %604 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %603)
  %605 = getelementptr inbounds nuw i8, ptr %584, i64 32
  %606 = load x86_fp80, ptr %605, align 16
  %607 = fadd x86_fp80 %606, %604
  %608 = icmp eq i64 %583, 0
  br i1 %608, label %619, label %609

609:
  %610 = getelementptr i8, ptr %584, i64 -48
  %611 = load x86_fp80, ptr %610, align 16
  %612 = getelementptr i8, ptr %584, i64 -32
  %613 = load x86_fp80, ptr %612, align 16
  %614 = fadd x86_fp80 %611, %613
  %615 = fmul x86_fp80 %614, 0xK3FFE8000000000000000
  %616 = fsub x86_fp80 %589, %615
  %617 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %616)
  %618 = fadd x86_fp80 %607, %617
  br label %619

619:
  %620 = phi x86_fp80 [ %618, %609 ], [ %607, %596 ]
  %621 = fmul x86_fp80 %620, 0xK40018000000000000000
  %622 = fcmp ugt x86_fp80 %591, %621
  br i1 %622, label %623, label %667

623:
  %624 = icmp samesign ugt i64 %583, %488
  %625 = fcmp olt x86_fp80 %591, %563
  %626 = and i1 %624, %625
  br i1 %626, label %627, label %636

627:
  %628 = getelementptr inbounds nuw i8, ptr %584, i64 32
  %629 = load x86_fp80, ptr %628, align 16
  %630 = fmul x86_fp80 %629, 0xK4008FA00000000000000
  %631 = fcmp ogt x86_fp80 %520, %630
  br i1 %631, label %632, label %636

632:
  %633 = fcmp oeq x86_fp80 %585, 0xK00000000000000000000
  %634 = fcmp oeq x86_fp80 %587, 0xK00000000000000000000
  %635 = select i1 %633, i1 %634, i1 false
  br i1 %635, label %636, label %667

636:
  %637 = add nuw nsw i64 %583, 1
  %638 = icmp eq i64 %637, %370
  br i1 %638, label %577, label %582

639:
  %640 = phi i1 [ true, %577 ], [ %659, %645 ]
  %641 = fdiv x86_fp80 %531, 0xK4004C800000000000000
  %642 = fcmp ugt x86_fp80 %518, %641
  %643 = select i1 %642, i1 %640, i1 false
  %644 = select i1 %642, i32 3, i32 1
  br i1 %643, label %663, label %667

645:
  %646 = phi i64 [ %581, %580 ], [ %660, %645 ]
  %647 = phi i1 [ true, %580 ], [ %659, %645 ]
  %648 = getelementptr inbounds nuw %struct.Slopes, ptr %6, i64 %646
  %649 = load x86_fp80, ptr %648, align 16
  %650 = getelementptr inbounds nuw i8, ptr %648, i64 16
  %651 = load x86_fp80, ptr %650, align 16
  %652 = fsub x86_fp80 %651, %649
  %653 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %652)
  %654 = getelementptr inbounds nuw i8, ptr %648, i64 32
  %655 = load x86_fp80, ptr %654, align 16
  %656 = fmul x86_fp80 %655, 0xK4008FA00000000000000
  %657 = fadd x86_fp80 %541, %656
  %658 = fcmp ole x86_fp80 %653, %657
  %659 = and i1 %647, %658
  %660 = add nuw nsw i64 %646, 1
  %661 = trunc nuw i64 %660 to i32
  %662 = icmp sgt i32 %86, %661
  br i1 %662, label %645, label %639

663:
  %664 = fdiv x86_fp80 %365, 0xK4004C800000000000000
  %665 = fcmp ule x86_fp80 %518, %664
  %666 = select i1 %665, i32 1, i32 3
  br label %667

667:
  %668 = phi i32 [ 2, %480 ], [ 3, %632 ], [ %644, %639 ], [ %666, %663 ], [ %576, %572 ], [ 2, %548 ], [ 0, %564 ], [ 3, %570 ], [ 0, %619 ], [ 0, %379 ]
  %669 = phi x86_fp80 [ %486, %480 ], [ %492, %632 ], [ %492, %639 ], [ %492, %663 ], [ %492, %572 ], [ %492, %548 ], [ %492, %564 ], [ %492, %570 ], [ %587, %619 ], [ %378, %379 ]
  %670 = phi x86_fp80 [ %484, %480 ], [ %490, %632 ], [ %490, %639 ], [ %490, %663 ], [ %490, %572 ], [ %490, %548 ], [ %490, %564 ], [ %490, %570 ], [ %585, %619 ], [ %376, %379 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #23
  br label %768

671:
  %672 = phi i64 [ 0, %358 ], [ %765, %764 ]
  %673 = phi x86_fp80 [ %83, %358 ], [ %766, %764 ]
  %674 = trunc i64 %672 to i32
  %675 = sub i32 32, %674
  %676 = uitofp nneg i32 %675 to x86_fp80
  %677 = fmul x86_fp80 %673, %676
  %678 = fmul x86_fp80 %677, 0xK3FFA8000000000000000
  %679 = select i1 %359, x86_fp80 %678, x86_fp80 %673
  %680 = getelementptr inbounds nuw %struct.Slopes, ptr %6, i64 %672
  %681 = load i64, ptr @patience, align 8
  %682 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate, x86_fp80 %679, i64 %681) #23
  br i1 %682, label %683, label %760

683:
  %684 = fneg x86_fp80 %679
  %685 = load i64, ptr @patience, align 8
  %686 = call fastcc zeroext i1 @in_child(ptr nonnull @evaluate, x86_fp80 %684, i64 %685) #23
  br i1 %686, label %687, label %760

687:
  %688 = load ptr, ptr @shared, align 8
  %689 = getelementptr inbounds nuw i8, ptr %688, i64 4176
  %690 = getelementptr inbounds nuw i8, ptr %688, i64 32
  %691 = load i64, ptr %690, align 16
  %692 = mul nsw i64 %691, 160
  %693 = getelementptr inbounds i8, ptr %689, i64 %692
  %694 = icmp sgt i64 %691, 0
  br i1 %694, label %695, label %751

695:
  %696 = load ptr, ptr @site, align 8
  %697 = getelementptr inbounds nuw i8, ptr %696, i64 64
  %698 = getelementptr inbounds nuw i8, ptr %688, i64 1
  br label %699

699:
  %700 = phi x86_fp80 [ 0xK00000000000000000000, %695 ], [ %746, %745 ]
  %701 = phi x86_fp80 [ 0xK00000000000000000000, %695 ], [ %747, %745 ]
  %702 = phi ptr [ %689, %695 ], [ %749, %745 ]
  %703 = phi x86_fp80 [ 0xK00000000000000000000, %695 ], [ %748, %745 ]
  %704 = getelementptr inbounds nuw i8, ptr %702, i64 112
  %705 = load x86_fp80, ptr %704, align 16
  %706 = fcmp une x86_fp80 %705, 0xK00000000000000000000
  br i1 %706, label %707, label %745

707:
  %708 = getelementptr inbounds nuw i8, ptr %702, i64 48
  %709 = load x86_fp80, ptr %708, align 16
  %710 = getelementptr inbounds nuw i8, ptr %702, i64 80
  %711 = load x86_fp80, ptr %710, align 16
  %712 = fsub x86_fp80 %709, %711
  %713 = fmul x86_fp80 %705, %712
  %714 = fdiv x86_fp80 %713, %679
  %715 = fadd x86_fp80 %703, %714
  %716 = getelementptr inbounds nuw i8, ptr %702, i64 64
  %717 = load x86_fp80, ptr %716, align 16
  %718 = fsub x86_fp80 %717, %709
  %719 = fmul x86_fp80 %705, %718
  %720 = fdiv x86_fp80 %719, %679
  %721 = fadd x86_fp80 %701, %720
  %722 = fcmp une x86_fp80 %717, %711
  br i1 %722, label %730, label %723

723:
  %724 = getelementptr inbounds nuw i8, ptr %702, i64 144
  %725 = load x86_fp80, ptr %724, align 16
  %726 = fcmp une x86_fp80 %725, 0xK00000000000000000000
  br i1 %726, label %730, label %727

727:
  %728 = load i64, ptr %697, align 8
  %729 = icmp eq i64 %728, 0
  br i1 %729, label %730, label %745

730:
  %731 = fmul x86_fp80 %705, %709
  %732 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %731)
  %733 = getelementptr inbounds nuw i8, ptr %702, i64 22
  %734 = load i8, ptr %733, align 2
  %735 = icmp eq i8 %734, 1
  br i1 %735, label %740, label %736

736:
  %737 = load i8, ptr %698, align 1
  %738 = trunc nuw i8 %737 to i1
  %739 = select i1 %738, x86_fp80 0xK3FE78000000000000000, x86_fp80 0xK3FCA8000000000000000
  br label %740

740:
  %741 = phi x86_fp80 [ 0xK3FE78000000000000000, %730 ], [ %739, %736 ]
  %742 = fmul x86_fp80 %732, %741
  %743 = fdiv x86_fp80 %742, %679
  %744 = fadd x86_fp80 %700, %743
  br label %745

745:
  %746 = phi x86_fp80 [ %700, %727 ], [ %744, %740 ], [ %700, %699 ]
  %747 = phi x86_fp80 [ %721, %727 ], [ %721, %740 ], [ %701, %699 ]
  %748 = phi x86_fp80 [ %715, %727 ], [ %715, %740 ], [ %703, %699 ]
  %749 = getelementptr inbounds nuw i8, ptr %702, i64 160
  %750 = icmp ult ptr %749, %693
  br i1 %750, label %699, label %751

751:
  %752 = phi x86_fp80 [ 0xK00000000000000000000, %687 ], [ %747, %745 ]
  %753 = phi x86_fp80 [ 0xK00000000000000000000, %687 ], [ %746, %745 ]
  %754 = phi x86_fp80 [ 0xK00000000000000000000, %687 ], [ %748, %745 ]
  store x86_fp80 %754, ptr %680, align 16
  %755 = getelementptr inbounds nuw i8, ptr %680, i64 10
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(6) %755, i8 0, i64 6, i1 false)
  %756 = getelementptr inbounds nuw i8, ptr %680, i64 16
  store x86_fp80 %752, ptr %756, align 16
  %757 = getelementptr inbounds nuw i8, ptr %680, i64 26
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(6) %757, i8 0, i64 6, i1 false)
  %758 = getelementptr inbounds nuw i8, ptr %680, i64 32
  store x86_fp80 %753, ptr %758, align 16
  %759 = getelementptr inbounds nuw i8, ptr %680, i64 42
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(6) %759, i8 0, i64 6, i1 false)
  br label %764

760:
  store x86_fp80 0xK7FFFC000000000000000, ptr %680, align 16
  %761 = getelementptr inbounds nuw i8, ptr %680, i64 10
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(6) %761, i8 0, i64 6, i1 false)
  %762 = getelementptr inbounds nuw i8, ptr %680, i64 16
  store x86_fp80 0xK7FFFC000000000000000, ptr %762, align 16
  %763 = getelementptr inbounds nuw i8, ptr %680, i64 26
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(22) %763, i8 0, i64 22, i1 false)
  br label %764

764:
  %765 = add nuw nsw i64 %672, 1
  %766 = fmul x86_fp80 %673, 0xK3FFD8000000000000000
  %767 = icmp eq i64 %765, %360
  br i1 %767, label %361, label %671

768:
  %769 = phi x86_fp80 [ 0xK00000000000000000000, %353 ], [ %669, %667 ]
  %770 = phi x86_fp80 [ 0xK00000000000000000000, %353 ], [ %670, %667 ]
  %771 = phi i32 [ 0, %353 ], [ %668, %667 ]
  %772 = icmp eq i32 %771, 3
  %773 = fcmp oeq x86_fp80 %1, 0xK00000000000000000000
  %774 = and i1 %773, %772
  br i1 %774, label %829, label %775

775:
  %776 = icmp eq i64 %68, 1
  %777 = icmp eq i64 %138, 1
  %778 = and i1 %776, %777
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #23
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #23
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(32) %4, i8 0, i64 32, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #23
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(96) %5, i8 0, i64 96, i1 false)
  %779 = fcmp une x86_fp80 %273, 0xK00000000000000000000
  br i1 %779, label %780, label %784

780:
  %781 = fdiv x86_fp80 %273, %275
  %782 = fptrunc x86_fp80 %781 to double
  %783 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull dereferenceable(1) %5, i64 96, ptr nonnull @.str.34, double %782) #23
  br label %784

784:
  %785 = load ptr, ptr @site, align 8
  %786 = getelementptr inbounds nuw i8, ptr %785, i64 56
  %787 = load i64, ptr %786, align 8
  %788 = icmp sgt i64 %787, 1
  br i1 %788, label %789, label %792

789:
  %790 = load i64, ptr @lane, align 8
  %791 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull dereferenceable(1) %4, i64 32, ptr nonnull @.str.35, i64 %790) #23
  br label %792

792:
  %793 = load ptr, ptr @site, align 8
  %794 = getelementptr inbounds nuw i8, ptr %793, i64 40
  %795 = load ptr, ptr %794, align 8
  %796 = sext i32 %0 to i64
  %797 = getelementptr inbounds %struct.Argument, ptr %795, i64 %796
  %798 = load ptr, ptr %797, align 8
  %799 = getelementptr inbounds nuw i8, ptr %793, i64 8
  %800 = load ptr, ptr %799, align 8
  %801 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr nonnull dereferenceable(1) %3, i64 512, ptr nonnull @.str.36, ptr %798, ptr %800, ptr nonnull %4) #23
  %802 = fdiv x86_fp80 %274, %275
  %803 = fadd x86_fp80 %802, 0xK00000000000000000000
  %804 = fptrunc x86_fp80 %803 to double
  %805 = select i1 %778, ptr @.str.25, ptr @.str.37
  switch i32 %771, label %823 [
    i32 1, label %806
    i32 2, label %812
    i32 3, label %822
  ]

806:
  %807 = fadd x86_fp80 %769, %770
  %808 = fmul x86_fp80 %807, 0xK3FFE8000000000000000
  %809 = fdiv x86_fp80 %808, %275
  %810 = fadd x86_fp80 %809, 0xK00000000000000000000
  %811 = fptrunc x86_fp80 %810 to double
  call void (i32, ptr, ...) @say(i32 1, ptr nonnull @.str.38, ptr nonnull %3, ptr nonnull %805, double %804, ptr nonnull %5, double %811)
  br label %828

812:
  %813 = fcmp olt x86_fp80 %275, 0xK00000000000000000000
  %814 = select i1 %813, x86_fp80 %770, x86_fp80 %769
  %815 = fdiv x86_fp80 %814, %275
  %816 = fadd x86_fp80 %815, 0xK00000000000000000000
  %817 = fptrunc x86_fp80 %816 to double
  %818 = select i1 %813, x86_fp80 %769, x86_fp80 %770
  %819 = fdiv x86_fp80 %818, %275
  %820 = fadd x86_fp80 %819, 0xK00000000000000000000
  %821 = fptrunc x86_fp80 %820 to double
  call void (i32, ptr, ...) @say(i32 2, ptr nonnull @.str.39, ptr nonnull %3, ptr nonnull %805, double %821, double %817, double %804)
  br label %828

822:
  call void (i32, ptr, ...) @say(i32 3, ptr nonnull @.str.40, ptr nonnull %3, ptr nonnull %805, double %804)
  br label %828

823:
  %824 = load ptr, ptr @shared, align 8
  %825 = getelementptr inbounds nuw i8, ptr %824, i64 24
  %826 = load i64, ptr %825, align 8
  %827 = add nsw i64 %826, 1
  store i64 %827, ptr %825, align 8
  br label %828

828:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #23
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #23
  br label %829

829:
  %830 = phi i1 [ false, %67 ], [ false, %126 ], [ false, %255 ], [ false, %223 ], [ false, %232 ], [ false, %242 ], [ true, %768 ], [ false, %828 ]
  ret i1 %830
}

declare i32 @setitimer(i32 noundef, ptr readonly captures(none), ptr captures(none)) #21

declare x86_fp80 @llvm.fabs.f80(x86_fp80) #22

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: write, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #7 = { noinline }
attributes #8 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #9 = { nofree nounwind memory(read) }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn }
attributes #11 = { noreturn }
attributes #12 = { nounwind }
attributes #14 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #15 = { nofree nounwind }
attributes #16 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #17 = { nofree nounwind }
attributes #18 = { noreturn }
attributes #19 = { noinline nounwind }
attributes #20 = { nounwind }
attributes #21 = { mustprogress nofree nounwind willreturn }
attributes #22 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #23 = { nounwind }
attributes #24 = { noreturn }
attributes #25 = { nounwind willreturn memory(none) }
attributes #26 = { noreturn nounwind }
