; Generated from stdlib.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @__enzyme_body_qsort(ptr %0, i64 %1, i64 %2, ptr readonly captures(none) %3) {
  %5 = icmp ult i64 %1, 2
  %6 = icmp eq i64 %2, 0
  %7 = or i1 %5, %6
  br i1 %7, label %96, label %8

8:
  %9 = shl i64 %1, 4
  %10 = call noalias ptr @malloc(i64 %9) #20
  %11 = mul i64 %2, %1
  %12 = call noalias ptr @malloc(i64 %11) #20
  %13 = icmp ne ptr %10, null
  %14 = icmp ne ptr %12, null
  %15 = and i1 %13, %14
  br i1 %15, label %17, label %16

16:
  call void @abort() #21
  unreachable

17:
  %18 = getelementptr inbounds nuw i64, ptr %10, i64 %1
  br label %19

19:
  %20 = phi i64 [ %22, %19 ], [ 0, %17 ]
  %21 = getelementptr inbounds nuw i64, ptr %10, i64 %20
  store i64 %20, ptr %21, align 8
  %22 = add nuw i64 %20, 1
  %23 = icmp eq i64 %22, %1
  br i1 %23, label %24, label %19

24:
  %25 = phi ptr [ %26, %29 ], [ %10, %19 ]
  %26 = phi ptr [ %25, %29 ], [ %18, %19 ]
  %27 = phi i64 [ %30, %29 ], [ 1, %19 ]
  %28 = shl i64 %27, 1
  br label %32

29:
  %30 = shl i64 %27, 1
  %31 = icmp ult i64 %30, %1
  br i1 %31, label %24, label %78

32:
  %33 = phi i64 [ 0, %24 ], [ %44, %43 ]
  %34 = sub nuw i64 %1, %33
  %35 = icmp ugt i64 %34, %27
  %36 = add i64 %33, %27
  %37 = select i1 %35, i64 %36, i64 %1
  %38 = sub i64 %1, %37
  %39 = icmp ugt i64 %38, %27
  %40 = add i64 %37, %27
  %41 = select i1 %39, i64 %40, i64 %1
  %42 = icmp ult i64 %33, %41
  br i1 %42, label %46, label %43

43:
  %44 = add i64 %33, %28
  %45 = icmp ult i64 %44, %1
  br i1 %45, label %32, label %29

46:
  %47 = phi i64 [ %76, %65 ], [ %33, %32 ]
  %48 = phi i64 [ %71, %65 ], [ %37, %32 ]
  %49 = phi i64 [ %68, %65 ], [ %33, %32 ]
  %50 = icmp eq i64 %48, %41
  %51 = icmp ult i64 %49, %37
  %52 = icmp ult i64 %48, %41
  %53 = select i1 %51, i1 %52, i1 false
  br i1 %53, label %54, label %65

54:
  %55 = getelementptr inbounds nuw i64, ptr %25, i64 %49
  %56 = load i64, ptr %55, align 8
  %57 = mul i64 %56, %2
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 %57
  %59 = getelementptr inbounds nuw i64, ptr %25, i64 %48
  %60 = load i64, ptr %59, align 8
  %61 = mul i64 %60, %2
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 %61
  %63 = call i32 %3(ptr %58, ptr %62)
  %64 = icmp slt i32 %63, 1
  br label %65

65:
  %66 = phi i1 [ %64, %54 ], [ %50, %46 ]
  %67 = zext i1 %66 to i64
  %68 = add i64 %49, %67
  %69 = xor i1 %66, true
  %70 = zext i1 %69 to i64
  %71 = add i64 %48, %70
  %72 = select i1 %66, i64 %49, i64 %48
  %73 = getelementptr inbounds nuw i64, ptr %25, i64 %72
  %74 = load i64, ptr %73, align 8
  %75 = getelementptr inbounds nuw i64, ptr %26, i64 %47
  store i64 %74, ptr %75, align 8
  %76 = add nuw i64 %47, 1
  %77 = icmp ult i64 %76, %41
  br i1 %77, label %46, label %43

78:
  %79 = phi i64 [ %86, %78 ], [ 0, %29 ]
  %80 = mul i64 %79, %2
  %81 = getelementptr inbounds nuw i8, ptr %12, i64 %80
  %82 = getelementptr inbounds nuw i64, ptr %26, i64 %79
  %83 = load i64, ptr %82, align 8
  %84 = mul i64 %83, %2
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 %84
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %81, ptr align 1 %85, i64 %2, i1 false)
  %86 = add nuw i64 %79, 1
  %87 = icmp eq i64 %86, %1
  br i1 %87, label %89, label %78

88:
  call void @free(ptr %12) #22
  call void @free(ptr %10) #22
  br label %96

89:
  %90 = phi i64 [ %94, %89 ], [ 0, %78 ]
  %91 = mul i64 %90, %2
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 %91
  %93 = getelementptr inbounds nuw i8, ptr %12, i64 %91
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %92, ptr nonnull align 1 %93, i64 %2, i1 false)
  %94 = add nuw i64 %90, 1
  %95 = icmp eq i64 %94, %1
  br i1 %95, label %88, label %89

96:
  ret void
}

define void @__enzyme_body_qsort_r(ptr %0, i64 %1, i64 %2, ptr readonly captures(none) %3, ptr %4) {
  %6 = icmp ult i64 %1, 2
  %7 = icmp eq i64 %2, 0
  %8 = or i1 %6, %7
  br i1 %8, label %97, label %9

9:
  %10 = shl i64 %1, 4
  %11 = call noalias ptr @malloc(i64 %10) #20
  %12 = mul i64 %2, %1
  %13 = call noalias ptr @malloc(i64 %12) #20
  %14 = icmp ne ptr %11, null
  %15 = icmp ne ptr %13, null
  %16 = and i1 %14, %15
  br i1 %16, label %18, label %17

17:
  call void @abort() #21
  unreachable

18:
  %19 = getelementptr inbounds nuw i64, ptr %11, i64 %1
  br label %20

20:
  %21 = phi i64 [ %23, %20 ], [ 0, %18 ]
  %22 = getelementptr inbounds nuw i64, ptr %11, i64 %21
  store i64 %21, ptr %22, align 8
  %23 = add nuw i64 %21, 1
  %24 = icmp eq i64 %23, %1
  br i1 %24, label %25, label %20

25:
  %26 = phi ptr [ %27, %30 ], [ %11, %20 ]
  %27 = phi ptr [ %26, %30 ], [ %19, %20 ]
  %28 = phi i64 [ %31, %30 ], [ 1, %20 ]
  %29 = shl i64 %28, 1
  br label %33

30:
  %31 = shl i64 %28, 1
  %32 = icmp ult i64 %31, %1
  br i1 %32, label %25, label %79

33:
  %34 = phi i64 [ 0, %25 ], [ %45, %44 ]
  %35 = sub nuw i64 %1, %34
  %36 = icmp ugt i64 %35, %28
  %37 = add i64 %34, %28
  %38 = select i1 %36, i64 %37, i64 %1
  %39 = sub i64 %1, %38
  %40 = icmp ugt i64 %39, %28
  %41 = add i64 %38, %28
  %42 = select i1 %40, i64 %41, i64 %1
  %43 = icmp ult i64 %34, %42
  br i1 %43, label %47, label %44

44:
  %45 = add i64 %34, %29
  %46 = icmp ult i64 %45, %1
  br i1 %46, label %33, label %30

47:
  %48 = phi i64 [ %77, %66 ], [ %34, %33 ]
  %49 = phi i64 [ %72, %66 ], [ %38, %33 ]
  %50 = phi i64 [ %69, %66 ], [ %34, %33 ]
  %51 = icmp eq i64 %49, %42
  %52 = icmp ult i64 %50, %38
  %53 = icmp ult i64 %49, %42
  %54 = select i1 %52, i1 %53, i1 false
  br i1 %54, label %55, label %66

55:
  %56 = getelementptr inbounds nuw i64, ptr %26, i64 %50
  %57 = load i64, ptr %56, align 8
  %58 = mul i64 %57, %2
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 %58
  %60 = getelementptr inbounds nuw i64, ptr %26, i64 %49
  %61 = load i64, ptr %60, align 8
  %62 = mul i64 %61, %2
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 %62
  %64 = call i32 %3(ptr %59, ptr %63, ptr %4)
  %65 = icmp slt i32 %64, 1
  br label %66

66:
  %67 = phi i1 [ %65, %55 ], [ %51, %47 ]
  %68 = zext i1 %67 to i64
  %69 = add i64 %50, %68
  %70 = xor i1 %67, true
  %71 = zext i1 %70 to i64
  %72 = add i64 %49, %71
  %73 = select i1 %67, i64 %50, i64 %49
  %74 = getelementptr inbounds nuw i64, ptr %26, i64 %73
  %75 = load i64, ptr %74, align 8
  %76 = getelementptr inbounds nuw i64, ptr %27, i64 %48
  store i64 %75, ptr %76, align 8
  %77 = add nuw i64 %48, 1
  %78 = icmp ult i64 %77, %42
  br i1 %78, label %47, label %44

79:
  %80 = phi i64 [ %87, %79 ], [ 0, %30 ]
  %81 = mul i64 %80, %2
  %82 = getelementptr inbounds nuw i8, ptr %13, i64 %81
  %83 = getelementptr inbounds nuw i64, ptr %27, i64 %80
  %84 = load i64, ptr %83, align 8
  %85 = mul i64 %84, %2
  %86 = getelementptr inbounds nuw i8, ptr %0, i64 %85
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %82, ptr align 1 %86, i64 %2, i1 false)
  %87 = add nuw i64 %80, 1
  %88 = icmp eq i64 %87, %1
  br i1 %88, label %90, label %79

89:
  call void @free(ptr %13) #22
  call void @free(ptr %11) #22
  br label %97

90:
  %91 = phi i64 [ %95, %90 ], [ 0, %79 ]
  %92 = mul i64 %91, %2
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 %92
  %94 = getelementptr inbounds nuw i8, ptr %13, i64 %92
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %93, ptr nonnull align 1 %94, i64 %2, i1 false)
  %95 = add nuw i64 %91, 1
  %96 = icmp eq i64 %95, %1
  br i1 %96, label %89, label %90

97:
  ret void
}

define ptr @__enzyme_body_bsearch(ptr %0, ptr %1, i64 %2, i64 %3, ptr readonly captures(none) %4) {
  br label %6

6:
  %7 = phi i64 [ %2, %5 ], [ %21, %11 ]
  %8 = phi i64 [ 0, %5 ], [ %23, %11 ]
  %9 = phi ptr [ undef, %5 ], [ %24, %11 ]
  %10 = icmp ult i64 %8, %7
  br i1 %10, label %11, label %25

11:
  %12 = add i64 %8, %7
  %13 = lshr i64 %12, 1
  %14 = mul i64 %13, %3
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 %14
  %16 = call i32 %4(ptr %0, ptr %15)
  %17 = icmp eq i32 %16, 0
  %18 = icmp slt i32 %16, 0
  %19 = add nuw i64 %13, 1
  %20 = select i1 %18, i64 %13, i64 %7
  %21 = select i1 %17, i64 %7, i64 %20
  %22 = icmp slt i32 %16, 1
  %23 = select i1 %22, i64 %8, i64 %19
  %24 = select i1 %17, ptr %15, ptr %9
  br i1 %17, label %25, label %6

25:
  %26 = phi ptr [ %24, %11 ], [ null, %6 ]
  ret ptr %26
}

define range(i32 0, 23) i32 @__enzyme_body_posix_memalign(ptr writeonly captures(none) %0, i64 %1, i64 %2) #1 {
  %4 = icmp ugt i64 %1, 7
  %5 = call range(i64 1, 65) i64 @llvm.ctpop.i64(i64 %1)
  %6 = icmp samesign ult i64 %5, 2
  %7 = select i1 %4, i1 %6, i1 false
  br i1 %7, label %8, label %12

8:
  %9 = call noalias ptr @aligned_alloc(i64 %1, i64 %2) #23
  call void @llvm.assume(i1 true) [ "align"(ptr %9, i64 %1) ]
  %10 = icmp eq ptr %9, null
  br i1 %10, label %12, label %11

11:
  store ptr %9, ptr %0, align 8
  br label %12

12:
  %13 = phi i32 [ 22, %3 ], [ 0, %11 ], [ 12, %8 ]
  ret i32 %13
}

declare noalias ptr @aligned_alloc(i64 allocalign noundef, i64 noundef) #2

declare void @llvm.assume(i1 noundef) #3

define noalias ptr @__enzyme_body_reallocarray(ptr captures(none) %0, i64 %1, i64 %2) #4 {
  %4 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %1, i64 %2)
  %5 = extractvalue { i64, i1 } %4, 1
  %6 = extractvalue { i64, i1 } %4, 0
  %7 = select i1 %5, i64 -1, i64 %6
  %8 = call ptr @realloc(ptr %0, i64 %7) #23
  ret ptr %8
}

declare noalias ptr @realloc(ptr allocptr captures(none), i64 noundef) #5

declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #6

define ptr @__enzyme_body_strdup(ptr readonly captures(none) %0) #7 {
  %2 = call i64 @strlen(ptr nonnull dereferenceable(1) %0) #24
  %3 = add i64 %2, 1
  %4 = call noalias ptr @malloc(i64 %3) #20
  %5 = icmp eq ptr %4, null
  br i1 %5, label %8, label %6

6:
  %7 = call ptr @strcpy(ptr nonnull dereferenceable(1) %4, ptr nonnull dereferenceable(1) %0) #22
  br label %8

8:
  %9 = phi ptr [ %4, %6 ], [ null, %1 ]
  ret ptr %9
}

declare noalias ptr @malloc(i64 noundef) #8

declare i64 @strlen(ptr captures(none)) #9

declare ptr @strcpy(ptr noalias returned writeonly, ptr noalias readonly captures(none)) #10

define ptr @__enzyme_body_mempcpy(ptr writeonly captures(ret: address, provenance) %0, ptr readonly captures(none) %1, i64 %2) #11 {
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %0, ptr align 1 %1, i64 %2, i1 false)
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 %2
  ret ptr %4
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #12

define void @__enzyme_body_bcopy(ptr readonly captures(none) %0, ptr writeonly captures(none) %1, i64 %2) #11 {
  call void @llvm.memmove.p0.p0.i64(ptr align 1 %1, ptr align 1 %0, i64 %2, i1 false)
  ret void
}

declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #12

define void @__enzyme_body_bzero(ptr writeonly captures(none) %0, i64 %1) #13 {
  call void @llvm.memset.p0.i64(ptr align 1 %0, i8 0, i64 %1, i1 false)
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #14

define void @__enzyme_body_explicit_bzero(ptr writeonly captures(none) %0, i64 %1) #13 {
  call void @llvm.memset.p0.i64(ptr align 1 %0, i8 0, i64 %1, i1 false)
  ret void
}

define ptr @__enzyme_body___memcpy_chk(ptr returned writeonly captures(ret: address, provenance) %0, ptr readonly captures(none) %1, i64 %2, i64 %3) {
  %5 = icmp ugt i64 %2, %3
  br i1 %5, label %6, label %7

6:
  call void @__chk_fail() #25
  unreachable

7:
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %0, ptr align 1 %1, i64 %2, i1 false)
  ret ptr %0
}

declare void @__chk_fail() #15

define ptr @__enzyme_body___memmove_chk(ptr returned writeonly captures(ret: address, provenance) %0, ptr readonly captures(none) %1, i64 %2, i64 %3) {
  %5 = icmp ugt i64 %2, %3
  br i1 %5, label %6, label %7

6:
  call void @__chk_fail() #25
  unreachable

7:
  call void @llvm.memmove.p0.p0.i64(ptr align 1 %0, ptr align 1 %1, i64 %2, i1 false)
  ret ptr %0
}

define ptr @__enzyme_body___memset_chk(ptr returned writeonly captures(ret: address, provenance) %0, i32 %1, i64 %2, i64 %3) {
  %5 = icmp ugt i64 %2, %3
  br i1 %5, label %6, label %7

6:
  call void @__chk_fail() #25
  unreachable

7:
  %8 = trunc i32 %1 to i8
  call void @llvm.memset.p0.i64(ptr align 1 %0, i8 %8, i64 %2, i1 false)
  ret ptr %0
}

define i32 @__enzyme_body_htonl(i32 %0) #16 {
  %2 = call i32 @llvm.bswap.i32(i32 %0)
  ret i32 %2
}

declare i32 @llvm.bswap.i32(i32) #6

define i32 @__enzyme_body_ntohl(i32 %0) #16 {
  %2 = call i32 @llvm.bswap.i32(i32 %0)
  ret i32 %2
}

define zeroext i16 @__enzyme_body_htons(i16 zeroext %0) #16 {
  %2 = call i16 @llvm.bswap.i16(i16 %0)
  ret i16 %2
}

declare i16 @llvm.bswap.i16(i16) #6

define zeroext i16 @__enzyme_body_ntohs(i16 zeroext %0) #16 {
  %2 = call i16 @llvm.bswap.i16(i16 %0)
  ret i16 %2
}

declare void @abort() #17

declare void @free(ptr allocptr captures(none)) #18

declare i64 @llvm.ctpop.i64(i64) #19

attributes #1 = { mustprogress nofree nounwind willreturn memory(argmem: write, inaccessiblemem: readwrite) }
attributes #2 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized,aligned") allocsize(1) memory(inaccessiblemem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #4 = { mustprogress nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #5 = { mustprogress nounwind willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #6 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { mustprogress nofree nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none) }
attributes #8 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #11 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) }
attributes #12 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #13 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) }
attributes #14 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #15 = { noreturn }
attributes #16 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #17 = { cold nofree noreturn nounwind }
attributes #18 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #19 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #20 = { nounwind allocsize(0) }
attributes #21 = { noreturn nounwind }
attributes #22 = { nounwind }
attributes #23 = { nounwind allocsize(1) }
attributes #24 = { nounwind willreturn memory(read) }
attributes #25 = { noreturn }
