; Generated from runtime.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Entry = type { [2 x i64] }
%struct.rlimit = type { i64, i64 }

@enzyme.runtime.once = global i32 0, align 4
@enzyme.runtime.limit = global i64 -1, align 8
@enzyme.runtime.out_of_memory = internal constant [107 x i8] c"error: out of memory for a derivative's tape: lower --memory-budget, or see what is stored with --explain\0A\00", align 16
@enzyme.runtime.key = global i32 0, align 4
@enzyme.runtime.stack_key = global i32 0, align 4
@enzyme.runtime.never = global i8 0, align 1

define zeroext i1 @enzyme.runtime.is_mapped(i64 %0, i64 %1) #0 {
  %3 = alloca [1024 x i8], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #28
  %4 = call ptr @__errno_location() #29
  %5 = load i32, ptr %4, align 4
  %6 = inttoptr i64 %0 to ptr
  %7 = call i32 @mincore(ptr %6, i64 %1, ptr nonnull %3) #28
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %12, label %9

9:
  %10 = load i32, ptr %4, align 4
  %11 = icmp eq i32 %10, 11
  br label %12

12:
  %13 = phi i1 [ true, %2 ], [ %11, %9 ]
  store i32 %5, ptr %4, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #28
  ret i1 %13
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare ptr @__errno_location() #2

declare i32 @mincore(ptr noundef, i64 noundef, ptr noundef) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define i64 @enzyme.runtime.mapped_from(i64 %0, i64 %1, i1 zeroext %2) #0 {
  %4 = alloca [1024 x i8], align 16
  %5 = shl i64 %1, 10
  %6 = icmp ult i64 %5, %1
  br i1 %6, label %12, label %7

7:
  %8 = call ptr @__errno_location() #29
  br label %9

9:
  %10 = phi i64 [ %5, %7 ], [ %30, %29 ]
  %11 = phi i64 [ 0, %7 ], [ %15, %29 ]
  br label %14

12:
  %13 = phi i64 [ 0, %3 ], [ %15, %29 ]
  ret i64 %13

14:
  %15 = phi i64 [ %11, %9 ], [ %16, %28 ]
  %16 = add i64 %15, %10
  %17 = sub i64 0, %16
  %18 = select i1 %2, i64 %15, i64 %17
  %19 = add i64 %18, %0
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #28
  %20 = load i32, ptr %8, align 4
  %21 = inttoptr i64 %19 to ptr
  %22 = call i32 @mincore(ptr %21, i64 %10, ptr nonnull %4) #28
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %27, label %24

24:
  %25 = load i32, ptr %8, align 4
  %26 = icmp eq i32 %25, 11
  store i32 %20, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #28
  br i1 %26, label %28, label %29

27:
  store i32 %20, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #28
  br label %28

28:
  br label %14

29:
  %30 = lshr i64 %10, 1
  %31 = icmp ult i64 %30, %1
  br i1 %31, label %12, label %9
}

define void @enzyme.runtime.drop_scratch(ptr captures(none) %0, i64 %1, i1 zeroext %2) #0 {
  %4 = load ptr, ptr %0, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %7

6:
  ret void

7:
  %8 = phi ptr [ %26, %24 ], [ %4, %3 ]
  %9 = phi ptr [ %25, %24 ], [ %0, %3 ]
  %10 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %11 = load i64, ptr %10, align 8
  %12 = icmp ugt i64 %11, %1
  br i1 %12, label %13, label %24

13:
  br i1 %2, label %18, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %18, label %24

18:
  %19 = load ptr, ptr %8, align 8
  store ptr %19, ptr %9, align 8
  %20 = getelementptr inbounds nuw i8, ptr %8, i64 48
  %21 = load ptr, ptr %20, align 8
  %22 = load i64, ptr %10, align 8
  %23 = call i32 @munmap(ptr %21, i64 %22) #28
  call void @free(ptr %8) #28
  br label %24

24:
  %25 = phi ptr [ %9, %18 ], [ %8, %14 ], [ %8, %7 ]
  %26 = load ptr, ptr %25, align 8
  %27 = icmp eq ptr %26, null
  br i1 %27, label %6, label %7
}

declare i32 @munmap(ptr noundef, i64 noundef) #3

declare void @free(ptr allocptr captures(none)) #4

define ptr @enzyme.runtime.scratch_for(ptr captures(none) %0, i64 %1) #0 {
  %3 = alloca [1024 x i8], align 16
  %4 = alloca [1024 x i8], align 16
  %5 = alloca [1024 x i8], align 16
  %6 = alloca [1024 x i8], align 16
  %7 = call i64 @sysconf(i32 30) #28
  %8 = sub i64 0, %7
  %9 = and i64 %1, %8
  %10 = load ptr, ptr %0, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %49, label %12

12:
  %13 = phi ptr [ %45, %43 ], [ %10, %2 ]
  %14 = phi i64 [ %44, %43 ], [ 0, %2 ]
  %15 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %16 = load i64, ptr %15, align 8
  %17 = xor i64 %16, -1
  %18 = add i64 %9, %17
  %19 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %20 = load i64, ptr %19, align 8
  %21 = sub i64 %20, %16
  %22 = icmp ult i64 %18, %21
  br i1 %22, label %23, label %43

23:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #28
  %24 = call ptr @__errno_location() #29
  %25 = load i32, ptr %24, align 4
  %26 = inttoptr i64 %16 to ptr
  %27 = call i32 @mincore(ptr %26, i64 %7, ptr nonnull %6) #28
  %28 = icmp eq i32 %27, 0
  br i1 %28, label %41, label %29

29:
  %30 = load i32, ptr %24, align 4
  %31 = icmp eq i32 %30, 11
  store i32 %25, ptr %24, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #28
  br i1 %31, label %43, label %32

32:
  %33 = load i64, ptr %19, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #28
  %34 = load i32, ptr %24, align 4
  %35 = inttoptr i64 %33 to ptr
  %36 = call i32 @mincore(ptr %35, i64 %7, ptr nonnull %5) #28
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %42, label %38

38:
  %39 = load i32, ptr %24, align 4
  %40 = icmp eq i32 %39, 11
  store i32 %34, ptr %24, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #28
  br i1 %40, label %43, label %177

41:
  store i32 %25, ptr %24, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #28
  br label %43

42:
  store i32 %34, ptr %24, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #28
  br label %43

43:
  %44 = add i64 %14, 1
  %45 = load ptr, ptr %13, align 8
  %46 = icmp eq ptr %45, null
  br i1 %46, label %47, label %12

47:
  %48 = icmp ugt i64 %44, 3
  br label %49

49:
  %50 = phi i1 [ false, %2 ], [ %48, %47 ]
  %51 = shl i64 %7, 10
  %52 = icmp ult i64 %51, %7
  br i1 %52, label %74, label %53

53:
  %54 = call ptr @__errno_location() #29
  br label %55

55:
  %56 = phi i64 [ %51, %53 ], [ %72, %71 ]
  %57 = phi i64 [ 0, %53 ], [ %59, %71 ]
  br label %58

58:
  %59 = phi i64 [ %57, %55 ], [ %60, %70 ]
  %60 = add i64 %59, %56
  %61 = sub i64 %9, %60
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #28
  %62 = load i32, ptr %54, align 4
  %63 = inttoptr i64 %61 to ptr
  %64 = call i32 @mincore(ptr %63, i64 %56, ptr nonnull %4) #28
  %65 = icmp eq i32 %64, 0
  br i1 %65, label %69, label %66

66:
  %67 = load i32, ptr %54, align 4
  %68 = icmp eq i32 %67, 11
  store i32 %62, ptr %54, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #28
  br i1 %68, label %70, label %71

69:
  store i32 %62, ptr %54, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #28
  br label %70

70:
  br label %58

71:
  %72 = lshr i64 %56, 1
  %73 = icmp ult i64 %72, %7
  br i1 %73, label %74, label %55

74:
  %75 = phi i64 [ 0, %49 ], [ %59, %71 ]
  %76 = add i64 %7, %75
  %77 = sub i64 %9, %76
  br i1 %52, label %99, label %78

78:
  %79 = call ptr @__errno_location() #29
  br label %80

80:
  %81 = phi i64 [ %51, %78 ], [ %97, %96 ]
  %82 = phi i64 [ 0, %78 ], [ %84, %96 ]
  br label %83

83:
  %84 = phi i64 [ %82, %80 ], [ %85, %95 ]
  %85 = add i64 %84, %81
  %86 = add i64 %84, %9
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #28
  %87 = load i32, ptr %79, align 4
  %88 = inttoptr i64 %86 to ptr
  %89 = call i32 @mincore(ptr %88, i64 %81, ptr nonnull %3) #28
  %90 = icmp eq i32 %89, 0
  br i1 %90, label %94, label %91

91:
  %92 = load i32, ptr %79, align 4
  %93 = icmp eq i32 %92, 11
  store i32 %87, ptr %79, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #28
  br i1 %93, label %95, label %96

94:
  store i32 %87, ptr %79, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #28
  br label %95

95:
  br label %83

96:
  %97 = lshr i64 %81, 1
  %98 = icmp ult i64 %97, %7
  br i1 %98, label %99, label %80

99:
  %100 = phi i64 [ 0, %74 ], [ %84, %96 ]
  %101 = add i64 %100, %9
  br label %102

102:
  %103 = phi ptr [ %0, %99 ], [ %104, %106 ]
  %104 = load ptr, ptr %103, align 8
  %105 = icmp eq ptr %104, null
  br i1 %105, label %116, label %106

106:
  %107 = getelementptr inbounds nuw i8, ptr %104, i64 24
  %108 = load i64, ptr %107, align 8
  %109 = sub i64 %77, %108
  %110 = getelementptr inbounds nuw i8, ptr %104, i64 32
  %111 = load i64, ptr %110, align 8
  %112 = icmp uge i64 %109, %111
  %113 = sub i64 %101, %108
  %114 = icmp uge i64 %113, %111
  %115 = select i1 %112, i1 true, i1 %114
  br i1 %115, label %102, label %171

116:
  br i1 %50, label %117, label %140

117:
  %118 = load ptr, ptr %0, align 8
  %119 = icmp eq ptr %118, null
  br i1 %119, label %140, label %120

120:
  %121 = phi ptr [ %138, %136 ], [ %118, %117 ]
  %122 = phi ptr [ %137, %136 ], [ %0, %117 ]
  %123 = getelementptr inbounds nuw i8, ptr %121, i64 32
  %124 = load i64, ptr %123, align 8
  %125 = icmp eq i64 %124, 0
  br i1 %125, label %136, label %126

126:
  %127 = getelementptr inbounds nuw i8, ptr %121, i64 40
  %128 = load i64, ptr %127, align 8
  %129 = icmp eq i64 %128, 0
  br i1 %129, label %130, label %136

130:
  %131 = load ptr, ptr %121, align 8
  store ptr %131, ptr %122, align 8
  %132 = getelementptr inbounds nuw i8, ptr %121, i64 48
  %133 = load ptr, ptr %132, align 8
  %134 = load i64, ptr %123, align 8
  %135 = call i32 @munmap(ptr %133, i64 %134) #28
  call void @free(ptr %121) #28
  br label %136

136:
  %137 = phi ptr [ %122, %130 ], [ %121, %126 ], [ %121, %120 ]
  %138 = load ptr, ptr %137, align 8
  %139 = icmp eq ptr %138, null
  br i1 %139, label %140, label %120

140:
  %141 = sub i64 %101, %77
  %142 = lshr i64 %141, 3
  %143 = and i64 %142, %8
  %144 = shl i64 %7, 4
  %145 = add i64 %143, %144
  %146 = sub i64 %77, %145
  %147 = shl i64 %145, 1
  %148 = add i64 %147, %141
  %149 = add i64 %145, %7
  %150 = shl i64 %149, 1
  %151 = add i64 %150, %141
  %152 = call ptr @mmap(ptr null, i64 %151, i32 3, i32 16418, i32 -1, i64 0) #28
  %153 = icmp eq ptr %152, inttoptr (i64 -1 to ptr)
  br i1 %153, label %156, label %154

154:
  %155 = call noalias dereferenceable_or_null(56) ptr @malloc(i64 56) #30
  br label %156

156:
  %157 = phi ptr [ %155, %154 ], [ null, %140 ]
  %158 = icmp eq ptr %157, null
  br i1 %158, label %171, label %159

159:
  %160 = call i32 @munmap(ptr %152, i64 %7) #28
  %161 = getelementptr inbounds nuw i8, ptr %152, i64 %7
  %162 = getelementptr inbounds nuw i8, ptr %161, i64 %148
  %163 = call i32 @munmap(ptr %162, i64 %7) #28
  %164 = call i32 @madvise(ptr %161, i64 %148, i32 15) #28
  %165 = load ptr, ptr %0, align 8
  store ptr %165, ptr %157, align 8
  %166 = getelementptr inbounds nuw i8, ptr %157, i64 8
  %167 = getelementptr inbounds nuw i8, ptr %157, i64 24
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %166, i8 0, i64 16, i1 false)
  store i64 %146, ptr %167, align 8
  %168 = getelementptr inbounds nuw i8, ptr %157, i64 32
  store i64 %148, ptr %168, align 8
  %169 = getelementptr inbounds nuw i8, ptr %157, i64 40
  store i64 0, ptr %169, align 8
  %170 = getelementptr inbounds nuw i8, ptr %157, i64 48
  store ptr %161, ptr %170, align 8
  store ptr %157, ptr %0, align 8
  br label %171

171:
  %172 = phi ptr [ null, %156 ], [ %157, %159 ], [ %104, %106 ]
  %173 = icmp eq ptr %172, null
  br i1 %173, label %177, label %174

174:
  %175 = getelementptr inbounds nuw i8, ptr %172, i64 8
  store i64 %77, ptr %175, align 8
  %176 = getelementptr inbounds nuw i8, ptr %172, i64 16
  store i64 %101, ptr %176, align 8
  br label %177

177:
  %178 = phi ptr [ null, %171 ], [ %172, %174 ], [ %13, %38 ]
  ret ptr %178
}

declare i64 @sysconf(i32 noundef) #3

define void @enzyme.runtime.fail(ptr readonly captures(none) %0) #5 {
  %2 = call i64 @strlen(ptr nonnull dereferenceable(1) %0) #31
  %3 = call i64 @write(i32 2, ptr nonnull %0, i64 %2)
  call void @abort() #32
  unreachable
}

declare i64 @write(i32 noundef, ptr readonly captures(none), i64 noundef) #6

declare i64 @strlen(ptr captures(none)) #7

declare void @abort() #8

define void @enzyme.runtime.stop(i1 zeroext %0, ptr readonly captures(none) %1) #9 {
  br i1 %0, label %3, label %4

3:
  call void @enzyme.runtime.fail(ptr %1) #33
  unreachable

4:
  ret void
}

define nonnull ptr @enzyme.runtime.checked(ptr readnone returned captures(address_is_null, ret: address, provenance) %0) #10 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %3, label %4

3:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #33
  unreachable

4:
  ret ptr %0
}

define ptr @enzyme.runtime.new_chunk(ptr readonly captures(none) %0, i64 %1) #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %4 = load i8, ptr %3, align 8
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %8, label %6

6:
  %7 = call noalias ptr @malloc(i64 %1) #30
  br label %28

8:
  %9 = call ptr @mmap(ptr null, i64 %1, i32 3, i32 34, i32 -1, i64 0) #28
  %10 = icmp eq ptr %9, inttoptr (i64 -1 to ptr)
  br i1 %10, label %28, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %13 = load i64, ptr %12, align 8
  %14 = add i64 %13, 16
  %15 = icmp ugt i64 %1, %14
  br i1 %15, label %26, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %18 = load i64, ptr %17, align 8
  %19 = icmp ugt i64 %18, 67108863
  br i1 %19, label %26, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 121
  %22 = load i8, ptr %21, align 1
  %23 = trunc nuw i8 %22 to i1
  %24 = icmp ugt i64 %1, 8388607
  %25 = and i1 %24, %23
  br i1 %25, label %26, label %28

26:
  %27 = call i32 @madvise(ptr %9, i64 %1, i32 14) #28
  br label %28

28:
  %29 = phi ptr [ %7, %6 ], [ null, %8 ], [ %9, %26 ], [ %9, %20 ]
  ret ptr %29
}

declare noalias ptr @malloc(i64 noundef) #11

declare ptr @mmap(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i64 noundef) #3

declare i32 @madvise(ptr noundef, i64 noundef, i32 noundef) #3

define void @enzyme.runtime.drop_spares(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %8, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 120
  br label %9

8:
  ret void

9:
  %10 = phi ptr [ %3, %5 ], [ %25, %24 ]
  %11 = load ptr, ptr %10, align 8
  store ptr %11, ptr %2, align 8
  %12 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %13 = load ptr, ptr %12, align 8
  %14 = ptrtoint ptr %13 to i64
  %15 = ptrtoint ptr %10 to i64
  %16 = sub i64 %14, %15
  %17 = load i64, ptr %6, align 8
  %18 = sub i64 %17, %16
  store i64 %18, ptr %6, align 8
  %19 = load i8, ptr %7, align 8
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %21, label %23

21:
  %22 = call i32 @munmap(ptr nonnull %10, i64 %16) #28
  br label %24

23:
  call void @free(ptr %10) #28
  br label %24

24:
  %25 = load ptr, ptr %2, align 8
  %26 = icmp eq ptr %25, null
  br i1 %26, label %8, label %9
}

define void @enzyme.runtime.release(ptr captures(none) %0, ptr %1) #12 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %23, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  br label %8

8:
  %9 = phi ptr [ %4, %6 ], [ %18, %15 ]
  %10 = icmp ult ptr %9, %1
  br i1 %10, label %11, label %15

11:
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %13 = load ptr, ptr %12, align 8
  %14 = icmp ugt ptr %1, %13
  br i1 %14, label %15, label %20

15:
  %16 = load ptr, ptr %9, align 8
  store ptr %16, ptr %3, align 8
  %17 = load ptr, ptr %7, align 8
  store ptr %17, ptr %9, align 8
  store ptr %9, ptr %7, align 8
  %18 = load ptr, ptr %3, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %23, label %8

20:
  %21 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store ptr %1, ptr %0, align 8
  %22 = load ptr, ptr %21, align 8
  br label %24

23:
  store ptr %1, ptr %0, align 8
  br label %24

24:
  %25 = phi ptr [ %22, %20 ], [ null, %23 ]
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %25, ptr %26, align 8
  ret void
}

define void @enzyme.runtime.empty(ptr captures(none) %0) #0 {
  call void @enzyme.runtime.release(ptr %0, ptr null)
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %26, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 120
  br label %8

8:
  %9 = phi ptr [ %3, %5 ], [ %24, %23 ]
  %10 = load ptr, ptr %9, align 8
  store ptr %10, ptr %2, align 8
  %11 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %12 = load ptr, ptr %11, align 8
  %13 = ptrtoint ptr %12 to i64
  %14 = ptrtoint ptr %9 to i64
  %15 = sub i64 %13, %14
  %16 = load i64, ptr %6, align 8
  %17 = sub i64 %16, %15
  store i64 %17, ptr %6, align 8
  %18 = load i8, ptr %7, align 8
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %20, label %22

20:
  %21 = call i32 @munmap(ptr nonnull %9, i64 %15) #28
  br label %23

22:
  call void @free(ptr %9) #28
  br label %23

23:
  %24 = load ptr, ptr %2, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %26, label %8

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %28 = load ptr, ptr %27, align 8
  %29 = icmp eq ptr %28, null
  br i1 %29, label %50, label %30

30:
  %31 = phi ptr [ %48, %46 ], [ %28, %26 ]
  %32 = phi ptr [ %47, %46 ], [ %27, %26 ]
  %33 = getelementptr inbounds nuw i8, ptr %31, i64 32
  %34 = load i64, ptr %33, align 8
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %46, label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %31, i64 40
  %38 = load i64, ptr %37, align 8
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %40, label %46

40:
  %41 = load ptr, ptr %31, align 8
  store ptr %41, ptr %32, align 8
  %42 = getelementptr inbounds nuw i8, ptr %31, i64 48
  %43 = load ptr, ptr %42, align 8
  %44 = load i64, ptr %33, align 8
  %45 = call i32 @munmap(ptr %43, i64 %44) #28
  call void @free(ptr %31) #28
  br label %46

46:
  %47 = phi ptr [ %32, %40 ], [ %31, %36 ], [ %31, %30 ]
  %48 = load ptr, ptr %47, align 8
  %49 = icmp eq ptr %48, null
  br i1 %49, label %50, label %30

50:
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %52 = load ptr, ptr %51, align 8
  call void @free(ptr %52) #28
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %54 = load ptr, ptr %53, align 8
  call void @free(ptr %54) #28
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(48) %51, i8 0, i64 48, i1 false)
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #13

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #14

define void @enzyme.runtime.destroy(ptr captures(none) %0) #0 {
  call void @enzyme.runtime.empty(ptr %0)
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %21, label %5

5:
  %6 = phi ptr [ %19, %17 ], [ %3, %1 ]
  %7 = phi ptr [ %18, %17 ], [ %2, %1 ]
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %9 = load i64, ptr %8, align 8
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %17, label %11

11:
  %12 = load ptr, ptr %6, align 8
  store ptr %12, ptr %7, align 8
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 48
  %14 = load ptr, ptr %13, align 8
  %15 = load i64, ptr %8, align 8
  %16 = call i32 @munmap(ptr %14, i64 %15) #28
  call void @free(ptr %6) #28
  br label %17

17:
  %18 = phi ptr [ %7, %11 ], [ %6, %5 ]
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %5

21:
  call void @free(ptr %0) #28
  ret void
}

define void @enzyme.runtime.drop_stack(ptr %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %0, align 8
  %4 = sub i64 0, %3
  %5 = getelementptr inbounds i8, ptr %2, i64 %4
  %6 = call i32 @munmap(ptr nonnull %5, i64 %3) #28
  ret void
}

define void @enzyme.runtime.make_key() {
  %1 = call i32 @pthread_key_create(ptr nonnull @enzyme.runtime.key, ptr nonnull @enzyme.runtime.destroy) #28
  %2 = icmp eq i32 %1, 0
  br i1 %2, label %3, label %6

3:
  %4 = call i32 @pthread_key_create(ptr nonnull @enzyme.runtime.stack_key, ptr nonnull @enzyme.runtime.drop_stack) #28
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %7, label %6

6:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #33
  unreachable

7:
  ret void
}

declare i32 @pthread_key_create(ptr noundef, ptr noundef) #3

define noalias nonnull ptr @enzyme.runtime.new_arena(i64 %0) #10 {
  %2 = call noalias dereferenceable_or_null(128) ptr @calloc(i64 1, i64 128) #34
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %5

4:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #33
  unreachable

5:
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 40
  store i64 %0, ptr %6, align 8
  %7 = icmp eq i64 %0, 262144
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 120
  %9 = zext i1 %7 to i8
  store i8 %9, ptr %8, align 8
  ret ptr %2
}

declare noalias ptr @calloc(i64 noundef, i64 noundef) #16

define ptr @enzyme.runtime.current() #17 {
  %1 = load i32, ptr @enzyme.runtime.key, align 4
  %2 = call ptr @pthread_getspecific(i32 %1) #28
  ret ptr %2
}

declare ptr @pthread_getspecific(i32 noundef) #3

define nonnull ptr @enzyme.runtime.grow(ptr captures(none) %0, i64 %1) #18 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  br label %4

4:
  %5 = phi ptr [ %3, %2 ], [ %6, %8 ]
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %18, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %12 = ptrtoint ptr %10 to i64
  %13 = ptrtoint ptr %11 to i64
  %14 = sub i64 %12, %13
  %15 = icmp ult i64 %14, %1
  br i1 %15, label %4, label %16

16:
  %17 = load ptr, ptr %6, align 8
  store ptr %17, ptr %5, align 8
  br label %51

18:
  call void @enzyme.runtime.drop_spares(ptr %0)
  %19 = icmp slt i64 %1, 0
  br i1 %19, label %20, label %21

20:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #33
  unreachable

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %23 = load i64, ptr %22, align 8
  %24 = call i64 @llvm.umax.i64(i64 %1, i64 %23)
  %25 = add i64 %24, 16
  %26 = load i64, ptr @enzyme.runtime.limit, align 8
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %28 = load i64, ptr %27, align 8
  %29 = icmp ugt i64 %26, %28
  %30 = sub nuw i64 %26, %28
  %31 = and i64 %30, -16
  %32 = call i64 @llvm.umin.i64(i64 %25, i64 %31)
  %33 = select i1 %29, i64 %32, i64 0
  %34 = add nuw i64 %1, 16
  %35 = icmp ult i64 %33, %34
  br i1 %35, label %38, label %36

36:
  %37 = call ptr @enzyme.runtime.new_chunk(ptr %0, i64 %33)
  br label %38

38:
  %39 = phi ptr [ %37, %36 ], [ null, %21 ]
  %40 = icmp eq ptr %39, null
  br i1 %40, label %41, label %42

41:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #33
  unreachable

42:
  %43 = getelementptr inbounds nuw i8, ptr %39, i64 %33
  %44 = getelementptr inbounds nuw i8, ptr %39, i64 8
  store ptr %43, ptr %44, align 8
  %45 = load i64, ptr %27, align 8
  %46 = add i64 %45, %33
  store i64 %46, ptr %27, align 8
  %47 = load i64, ptr %22, align 8
  %48 = icmp ult i64 %47, 16777216
  br i1 %48, label %49, label %51

49:
  %50 = shl nuw nsw i64 %47, 1
  store i64 %50, ptr %22, align 8
  br label %51

51:
  %52 = phi ptr [ %6, %16 ], [ %39, %49 ], [ %39, %42 ]
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %54 = load ptr, ptr %53, align 8
  store ptr %54, ptr %52, align 8
  store ptr %52, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %52, i64 8
  %56 = load ptr, ptr %55, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %56, ptr %57, align 8
  %58 = getelementptr inbounds nuw i8, ptr %52, i64 16
  ret ptr %58
}

define ptr @enzyme.runtime.allocate(ptr captures(none) %0, i64 %1, i64 %2) #19 {
  %4 = add i64 %1, 15
  %5 = and i64 %4, -16
  %6 = call i64 @llvm.usub.sat.i64(i64 %2, i64 16)
  %7 = add i64 %5, %6
  %8 = load ptr, ptr %0, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %10 = load ptr, ptr %9, align 8
  %11 = ptrtoint ptr %10 to i64
  %12 = ptrtoint ptr %8 to i64
  %13 = sub i64 %11, %12
  %14 = icmp ugt i64 %7, %13
  br i1 %14, label %15, label %17

15:
  %16 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 %7) #35
  br label %17

17:
  %18 = phi ptr [ %16, %15 ], [ %8, %3 ]
  %19 = icmp ugt i64 %2, 16
  %20 = getelementptr inbounds nuw i8, ptr %18, i64 %7
  store ptr %20, ptr %0, align 8
  %21 = ptrtoint ptr %18 to i64
  %22 = sub i64 0, %21
  %23 = add i64 %2, -1
  %24 = and i64 %23, %22
  %25 = select i1 %19, i64 %24, i64 0
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 %25
  ret ptr %26
}

define ptr @enzyme.runtime.mark(ptr readonly captures(none) %0) #20 {
  %2 = load ptr, ptr %0, align 8
  ret ptr %2
}

define void @enzyme.runtime.lengthen(ptr captures(none) %0) #18 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, 0
  %5 = shl i64 %3, 1
  %6 = select i1 %4, i64 64, i64 %5
  store i64 %6, ptr %2, align 8
  %7 = load ptr, ptr %0, align 8
  %8 = shl i64 %6, 4
  %9 = call ptr @realloc(ptr %7, i64 %8) #36
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #33
  unreachable

12:
  store ptr %9, ptr %0, align 8
  ret void
}

declare noalias ptr @realloc(ptr allocptr captures(none), i64 noundef) #21

define void @enzyme.runtime.redo(ptr captures(none) %0, ptr %1, i64 %2) #19 {
  %4 = alloca i64, align 8
  %5 = icmp eq i64 %2, 0
  br i1 %5, label %10, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 64
  br label %11

10:
  ret void

11:
  %12 = phi i64 [ 0, %6 ], [ %36, %30 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store i64 0, ptr %4, align 8
  %13 = sub nuw i64 %2, %12
  %14 = call i64 @llvm.umin.i64(i64 %13, i64 8)
  %15 = icmp ugt i64 %13, 7
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 %12
  br i1 %15, label %17, label %19

17:
  %18 = load i64, ptr %16, align 1
  store i64 %18, ptr %4, align 8
  br label %20

19:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %4, ptr align 1 %16, i64 %14, i1 false)
  br label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 %12
  %22 = ptrtoint ptr %21 to i64
  %23 = shl i64 %22, 4
  %24 = or disjoint i64 %23, %14
  %25 = load i64, ptr %4, align 8
  %26 = load i64, ptr %8, align 8
  %27 = load i64, ptr %9, align 8
  %28 = icmp eq i64 %26, %27
  br i1 %28, label %29, label %30

29:
  call void @enzyme.runtime.lengthen(ptr nonnull %7) #35
  br label %30

30:
  %31 = load ptr, ptr %7, align 8
  %32 = load i64, ptr %8, align 8
  %33 = add i64 %32, 1
  store i64 %33, ptr %8, align 8
  %34 = getelementptr inbounds nuw %struct.Entry, ptr %31, i64 %32
  store i64 %24, ptr %34, align 8
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 8
  store i64 %25, ptr %35, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %36 = add i64 %12, 8
  %37 = icmp ult i64 %36, %2
  br i1 %37, label %11, label %10
}

define void @enzyme.runtime.defer(ptr captures(none) %0, ptr %1, ptr %2, i64 %3, i64 %4) {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %7 = ptrtoint ptr %1 to i64
  %8 = ptrtoint ptr %2 to i64
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %12 = load i64, ptr %11, align 8
  %13 = icmp eq i64 %10, %12
  br i1 %13, label %14, label %15

14:
  call void @enzyme.runtime.lengthen(ptr nonnull %6) #35
  br label %15

15:
  %16 = load ptr, ptr %6, align 8
  %17 = load i64, ptr %9, align 8
  %18 = add i64 %17, 1
  store i64 %18, ptr %9, align 8
  %19 = getelementptr inbounds nuw %struct.Entry, ptr %16, i64 %17
  store i64 %7, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  store i64 %8, ptr %20, align 8
  %21 = load i64, ptr %9, align 8
  %22 = load i64, ptr %11, align 8
  %23 = icmp eq i64 %21, %22
  br i1 %23, label %24, label %25

24:
  call void @enzyme.runtime.lengthen(ptr nonnull %6) #35
  br label %25

25:
  %26 = load ptr, ptr %6, align 8
  %27 = load i64, ptr %9, align 8
  %28 = add i64 %27, 1
  store i64 %28, ptr %9, align 8
  %29 = getelementptr inbounds nuw %struct.Entry, ptr %26, i64 %27
  store i64 %3, ptr %29, align 8
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 8
  store i64 %4, ptr %30, align 8
  ret void
}

define void @enzyme.runtime.settle(ptr captures(none) %0, i64 %1, i64 %2) {
  %4 = alloca i64, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %7 = load i64, ptr %6, align 8
  %8 = icmp ugt i64 %7, %1
  br i1 %8, label %15, label %9

9:
  store i64 %1, ptr %6, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %11 = load i64, ptr %10, align 8
  %12 = icmp ugt i64 %11, %2
  br i1 %12, label %13, label %47

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 72
  br label %32

15:
  %16 = phi i64 [ %30, %29 ], [ %7, %3 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %17 = load ptr, ptr %5, align 8
  %18 = getelementptr %struct.Entry, ptr %17, i64 %16
  %19 = getelementptr i8, ptr %18, i64 -16
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr i8, ptr %18, i64 -8
  %22 = load i64, ptr %21, align 8
  store i64 %22, ptr %4, align 8
  %23 = lshr i64 %20, 4
  %24 = inttoptr i64 %23 to ptr
  %25 = and i64 %20, 15
  %26 = icmp eq i64 %25, 8
  br i1 %26, label %27, label %28

27:
  store i64 %22, ptr %24, align 1
  br label %29

28:
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %24, ptr nonnull align 8 %4, i64 %25, i1 false)
  br label %29

29:
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %30 = add i64 %16, -1
  %31 = icmp ugt i64 %30, %1
  br i1 %31, label %15, label %9

32:
  %33 = phi i64 [ %11, %13 ], [ %45, %32 ]
  %34 = load ptr, ptr %14, align 8
  %35 = add i64 %33, -2
  store i64 %35, ptr %10, align 8
  %36 = getelementptr inbounds nuw %struct.Entry, ptr %34, i64 %35
  %37 = load i64, ptr %36, align 8
  %38 = inttoptr i64 %37 to ptr
  %39 = getelementptr inbounds nuw i8, ptr %36, i64 8
  %40 = load i64, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %36, i64 16
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %36, i64 24
  %44 = load i64, ptr %43, align 8
  call void %38(i64 %40, i64 %42, i64 %44)
  %45 = load i64, ptr %10, align 8
  %46 = icmp ugt i64 %45, %2
  br i1 %46, label %32, label %47

47:
  ret void
}

define ptr @enzyme.runtime.enter() #22 {
  %1 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %2 = load i32, ptr @enzyme.runtime.key, align 4
  %3 = call ptr @pthread_getspecific(i32 %2) #28
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %14

5:
  %6 = load i32, ptr @enzyme.runtime.key, align 4
  %7 = call noalias dereferenceable_or_null(128) ptr @calloc(i64 1, i64 128) #34
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %10

9:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #33
  unreachable

10:
  %11 = getelementptr inbounds nuw i8, ptr %7, i64 40
  store i64 262144, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 120
  store i8 1, ptr %12, align 8
  %13 = call i32 @pthread_setspecific(i32 %6, ptr nonnull %7) #28
  br label %14

14:
  %15 = phi ptr [ %3, %0 ], [ %7, %10 ]
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %15, i64 56
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %15, i64 80
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %22 = load ptr, ptr %21, align 8
  %23 = ptrtoint ptr %22 to i64
  %24 = ptrtoint ptr %16 to i64
  %25 = sub i64 %23, %24
  %26 = icmp ult i64 %25, 32
  br i1 %26, label %27, label %29

27:
  %28 = call ptr @enzyme.runtime.grow(ptr nonnull %15, i64 32) #35
  br label %29

29:
  %30 = phi ptr [ %28, %27 ], [ %16, %14 ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 32
  store ptr %31, ptr %15, align 8
  store ptr %16, ptr %30, align 8
  %32 = getelementptr inbounds nuw i8, ptr %30, i64 8
  store i64 %18, ptr %32, align 8
  %33 = getelementptr inbounds nuw i8, ptr %30, i64 16
  store i64 %20, ptr %33, align 8
  ret ptr %30
}

define void @enzyme.runtime.leave(ptr readonly captures(none) %0) #22 {
  %2 = alloca i64, align 8
  %3 = load i32, ptr @enzyme.runtime.key, align 4
  %4 = call ptr @pthread_getspecific(i32 %3) #28
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load i64, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 56
  %11 = load i64, ptr %10, align 8
  %12 = icmp ugt i64 %11, %6
  br i1 %12, label %19, label %13

13:
  store i64 %6, ptr %10, align 8
  %14 = getelementptr inbounds nuw i8, ptr %4, i64 80
  %15 = load i64, ptr %14, align 8
  %16 = icmp ugt i64 %15, %8
  br i1 %16, label %17, label %51

17:
  %18 = getelementptr inbounds nuw i8, ptr %4, i64 72
  br label %36

19:
  %20 = phi i64 [ %34, %33 ], [ %11, %1 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %21 = load ptr, ptr %9, align 8
  %22 = getelementptr %struct.Entry, ptr %21, i64 %20
  %23 = getelementptr i8, ptr %22, i64 -16
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr i8, ptr %22, i64 -8
  %26 = load i64, ptr %25, align 8
  store i64 %26, ptr %2, align 8
  %27 = lshr i64 %24, 4
  %28 = inttoptr i64 %27 to ptr
  %29 = and i64 %24, 15
  %30 = icmp eq i64 %29, 8
  br i1 %30, label %31, label %32

31:
  store i64 %26, ptr %28, align 1
  br label %33

32:
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %28, ptr nonnull align 8 %2, i64 %29, i1 false)
  br label %33

33:
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %34 = add i64 %20, -1
  %35 = icmp ugt i64 %34, %6
  br i1 %35, label %19, label %13

36:
  %37 = phi i64 [ %15, %17 ], [ %49, %36 ]
  %38 = load ptr, ptr %18, align 8
  %39 = add i64 %37, -2
  store i64 %39, ptr %14, align 8
  %40 = getelementptr inbounds nuw %struct.Entry, ptr %38, i64 %39
  %41 = load i64, ptr %40, align 8
  %42 = inttoptr i64 %41 to ptr
  %43 = getelementptr inbounds nuw i8, ptr %40, i64 8
  %44 = load i64, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %40, i64 16
  %46 = load i64, ptr %45, align 8
  %47 = getelementptr inbounds nuw i8, ptr %40, i64 24
  %48 = load i64, ptr %47, align 8
  call void %42(i64 %44, i64 %46, i64 %48)
  %49 = load i64, ptr %14, align 8
  %50 = icmp ugt i64 %49, %8
  br i1 %50, label %36, label %51

51:
  %52 = load ptr, ptr %0, align 8
  call void @enzyme.runtime.release(ptr %4, ptr %52)
  %53 = getelementptr inbounds nuw i8, ptr %4, i64 104
  %54 = load ptr, ptr %53, align 8
  %55 = icmp eq ptr %54, null
  br i1 %55, label %80, label %56

56:
  %57 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %58 = load ptr, ptr %57, align 8
  %59 = icmp eq ptr %58, null
  br i1 %59, label %60, label %80

60:
  %61 = phi ptr [ %78, %76 ], [ %54, %56 ]
  %62 = phi ptr [ %77, %76 ], [ %53, %56 ]
  %63 = getelementptr inbounds nuw i8, ptr %61, i64 32
  %64 = load i64, ptr %63, align 8
  %65 = icmp ugt i64 %64, 268435456
  br i1 %65, label %66, label %76

66:
  %67 = getelementptr inbounds nuw i8, ptr %61, i64 40
  %68 = load i64, ptr %67, align 8
  %69 = icmp eq i64 %68, 0
  br i1 %69, label %70, label %76

70:
  %71 = load ptr, ptr %61, align 8
  store ptr %71, ptr %62, align 8
  %72 = getelementptr inbounds nuw i8, ptr %61, i64 48
  %73 = load ptr, ptr %72, align 8
  %74 = load i64, ptr %63, align 8
  %75 = call i32 @munmap(ptr %73, i64 %74) #28
  call void @free(ptr %61) #28
  br label %76

76:
  %77 = phi ptr [ %62, %70 ], [ %61, %66 ], [ %61, %60 ]
  %78 = load ptr, ptr %77, align 8
  %79 = icmp eq ptr %78, null
  br i1 %79, label %80, label %60

80:
  %81 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %82 = load ptr, ptr %81, align 8
  %83 = icmp eq ptr %82, null
  br i1 %83, label %84, label %93

84:
  %85 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %86 = load i64, ptr %85, align 8
  %87 = getelementptr inbounds nuw i8, ptr %4, i64 64
  %88 = load i64, ptr %87, align 8
  %89 = shl i64 %88, 4
  %90 = add i64 %89, %86
  %91 = icmp ugt i64 %90, 268435456
  br i1 %91, label %92, label %93

92:
  call void @enzyme.runtime.empty(ptr %4)
  br label %93

93:
  ret void
}

define nonnull ptr @enzyme.runtime.open(ptr %0) {
  %2 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %3 = icmp eq ptr %0, null
  br i1 %3, label %4, label %11

4:
  %5 = call noalias dereferenceable_or_null(128) ptr @calloc(i64 1, i64 128) #34
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %8

7:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #33
  unreachable

8:
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 40
  store i64 512, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 120
  store i8 0, ptr %10, align 8
  br label %11

11:
  %12 = phi ptr [ %0, %1 ], [ %5, %8 ]
  %13 = load i32, ptr @enzyme.runtime.key, align 4
  %14 = call ptr @pthread_getspecific(i32 %13) #28
  %15 = getelementptr inbounds nuw i8, ptr %12, i64 96
  store ptr %14, ptr %15, align 8
  %16 = load i32, ptr @enzyme.runtime.key, align 4
  %17 = call i32 @pthread_setspecific(i32 %16, ptr nonnull %12) #28
  ret ptr %12
}

declare i32 @pthread_once(ptr noundef, ptr noundef)

declare i32 @pthread_setspecific(i32 noundef, ptr noundef) #3

define nonnull ptr @enzyme.runtime.frame(ptr readnone captures(ret: address, provenance) %0) #24 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 112
  ret ptr %2
}

define void @enzyme.runtime.close(ptr captures(none) %0, i1 zeroext %1) {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = load i32, ptr @enzyme.runtime.key, align 4
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %7 = load ptr, ptr %6, align 8
  %8 = call i32 @pthread_setspecific(i32 %5, ptr %7) #28
  br i1 %1, label %9, label %53

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %11 = load i64, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %16, label %21

16:
  store i64 0, ptr %13, align 8
  %17 = load i64, ptr %10, align 8
  %18 = icmp ugt i64 %17, %11
  br i1 %18, label %19, label %117

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 72
  br label %38

21:
  %22 = phi i64 [ %36, %35 ], [ %14, %9 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %23 = load ptr, ptr %12, align 8
  %24 = getelementptr %struct.Entry, ptr %23, i64 %22
  %25 = getelementptr i8, ptr %24, i64 -16
  %26 = load i64, ptr %25, align 8
  %27 = getelementptr i8, ptr %24, i64 -8
  %28 = load i64, ptr %27, align 8
  store i64 %28, ptr %4, align 8
  %29 = lshr i64 %26, 4
  %30 = inttoptr i64 %29 to ptr
  %31 = and i64 %26, 15
  %32 = icmp eq i64 %31, 8
  br i1 %32, label %33, label %34

33:
  store i64 %28, ptr %30, align 1
  br label %35

34:
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %30, ptr nonnull align 8 %4, i64 %31, i1 false)
  br label %35

35:
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %36 = add i64 %22, -1
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %16, label %21

38:
  %39 = phi i64 [ %17, %19 ], [ %51, %38 ]
  %40 = load ptr, ptr %20, align 8
  %41 = add i64 %39, -2
  store i64 %41, ptr %10, align 8
  %42 = getelementptr inbounds nuw %struct.Entry, ptr %40, i64 %41
  %43 = load i64, ptr %42, align 8
  %44 = inttoptr i64 %43 to ptr
  %45 = getelementptr inbounds nuw i8, ptr %42, i64 8
  %46 = load i64, ptr %45, align 8
  %47 = getelementptr inbounds nuw i8, ptr %42, i64 16
  %48 = load i64, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %42, i64 24
  %50 = load i64, ptr %49, align 8
  call void %44(i64 %46, i64 %48, i64 %50)
  %51 = load i64, ptr %10, align 8
  %52 = icmp ugt i64 %51, %11
  br i1 %52, label %38, label %117

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %56 = load i64, ptr %55, align 8
  %57 = icmp eq i64 %56, 0
  br i1 %57, label %58, label %64

58:
  store i64 0, ptr %55, align 8
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %60 = load i64, ptr %59, align 8
  %61 = icmp eq i64 %60, 0
  br i1 %61, label %96, label %62

62:
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 72
  br label %81

64:
  %65 = phi i64 [ %79, %78 ], [ %56, %53 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %66 = load ptr, ptr %54, align 8
  %67 = getelementptr %struct.Entry, ptr %66, i64 %65
  %68 = getelementptr i8, ptr %67, i64 -16
  %69 = load i64, ptr %68, align 8
  %70 = getelementptr i8, ptr %67, i64 -8
  %71 = load i64, ptr %70, align 8
  store i64 %71, ptr %3, align 8
  %72 = lshr i64 %69, 4
  %73 = inttoptr i64 %72 to ptr
  %74 = and i64 %69, 15
  %75 = icmp eq i64 %74, 8
  br i1 %75, label %76, label %77

76:
  store i64 %71, ptr %73, align 1
  br label %78

77:
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %73, ptr nonnull align 8 %3, i64 %74, i1 false)
  br label %78

78:
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %79 = add i64 %65, -1
  %80 = icmp eq i64 %79, 0
  br i1 %80, label %58, label %64

81:
  %82 = phi i64 [ %60, %62 ], [ %94, %81 ]
  %83 = load ptr, ptr %63, align 8
  %84 = add i64 %82, -2
  store i64 %84, ptr %59, align 8
  %85 = getelementptr inbounds nuw %struct.Entry, ptr %83, i64 %84
  %86 = load i64, ptr %85, align 8
  %87 = inttoptr i64 %86 to ptr
  %88 = getelementptr inbounds nuw i8, ptr %85, i64 8
  %89 = load i64, ptr %88, align 8
  %90 = getelementptr inbounds nuw i8, ptr %85, i64 16
  %91 = load i64, ptr %90, align 8
  %92 = getelementptr inbounds nuw i8, ptr %85, i64 24
  %93 = load i64, ptr %92, align 8
  call void %87(i64 %89, i64 %91, i64 %93)
  %94 = load i64, ptr %59, align 8
  %95 = icmp eq i64 %94, 0
  br i1 %95, label %96, label %81

96:
  call void @enzyme.runtime.empty(ptr %0)
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %98 = load ptr, ptr %97, align 8
  %99 = icmp eq ptr %98, null
  br i1 %99, label %116, label %100

100:
  %101 = phi ptr [ %114, %112 ], [ %98, %96 ]
  %102 = phi ptr [ %113, %112 ], [ %97, %96 ]
  %103 = getelementptr inbounds nuw i8, ptr %101, i64 32
  %104 = load i64, ptr %103, align 8
  %105 = icmp eq i64 %104, 0
  br i1 %105, label %112, label %106

106:
  %107 = load ptr, ptr %101, align 8
  store ptr %107, ptr %102, align 8
  %108 = getelementptr inbounds nuw i8, ptr %101, i64 48
  %109 = load ptr, ptr %108, align 8
  %110 = load i64, ptr %103, align 8
  %111 = call i32 @munmap(ptr %109, i64 %110) #28
  call void @free(ptr %101) #28
  br label %112

112:
  %113 = phi ptr [ %102, %106 ], [ %101, %100 ]
  %114 = load ptr, ptr %113, align 8
  %115 = icmp eq ptr %114, null
  br i1 %115, label %116, label %100

116:
  call void @free(ptr %0) #28
  br label %117

117:
  ret void
}

define ptr @enzyme.runtime.map(i1 zeroext %0, ptr %1) {
  br i1 %0, label %3, label %34

3:
  %4 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %5 = load i32, ptr @enzyme.runtime.key, align 4
  %6 = call ptr @pthread_getspecific(i32 %5) #28
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %17

8:
  %9 = load i32, ptr @enzyme.runtime.key, align 4
  %10 = call noalias dereferenceable_or_null(128) ptr @calloc(i64 1, i64 128) #34
  %11 = icmp eq ptr %10, null
  br i1 %11, label %12, label %13

12:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #33
  unreachable

13:
  %14 = getelementptr inbounds nuw i8, ptr %10, i64 40
  store i64 262144, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %10, i64 120
  store i8 1, ptr %15, align 8
  %16 = call i32 @pthread_setspecific(i32 %9, ptr nonnull %10) #28
  br label %17

17:
  %18 = phi ptr [ %6, %3 ], [ %10, %13 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 104
  %20 = ptrtoint ptr %1 to i64
  %21 = call ptr @enzyme.runtime.scratch_for(ptr nonnull %19, i64 %20)
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %24

23:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #33
  unreachable

24:
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 40
  %26 = load i64, ptr %25, align 8
  %27 = add i64 %26, 1
  store i64 %27, ptr %25, align 8
  %28 = getelementptr inbounds nuw i8, ptr %21, i64 48
  %29 = load ptr, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %21, i64 24
  %31 = load i64, ptr %30, align 8
  %32 = sub i64 %20, %31
  %33 = getelementptr inbounds nuw i8, ptr %29, i64 %32
  br label %34

34:
  %35 = phi ptr [ %33, %24 ], [ null, %2 ]
  ret ptr %35
}

define void @enzyme.runtime.unmap(ptr %0) {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %40, label %3

3:
  %4 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %5 = load i32, ptr @enzyme.runtime.key, align 4
  %6 = call ptr @pthread_getspecific(i32 %5) #28
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %17

8:
  %9 = load i32, ptr @enzyme.runtime.key, align 4
  %10 = call noalias dereferenceable_or_null(128) ptr @calloc(i64 1, i64 128) #34
  %11 = icmp eq ptr %10, null
  br i1 %11, label %12, label %13

12:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #33
  unreachable

13:
  %14 = getelementptr inbounds nuw i8, ptr %10, i64 40
  store i64 262144, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %10, i64 120
  store i8 1, ptr %15, align 8
  %16 = call i32 @pthread_setspecific(i32 %9, ptr nonnull %10) #28
  br label %17

17:
  %18 = phi ptr [ %6, %3 ], [ %10, %13 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 104
  %20 = ptrtoint ptr %0 to i64
  br label %21

21:
  %22 = phi ptr [ %19, %17 ], [ %23, %25 ]
  %23 = load ptr, ptr %22, align 8
  %24 = icmp eq ptr %23, null
  br i1 %24, label %40, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %23, i64 48
  %27 = load ptr, ptr %26, align 8
  %28 = ptrtoint ptr %27 to i64
  %29 = sub i64 %20, %28
  %30 = getelementptr inbounds nuw i8, ptr %23, i64 32
  %31 = load i64, ptr %30, align 8
  %32 = icmp ult i64 %29, %31
  br i1 %32, label %33, label %21

33:
  %34 = call i32 @madvise(ptr %27, i64 %31, i32 4) #28
  %35 = getelementptr inbounds nuw i8, ptr %23, i64 40
  %36 = load i64, ptr %35, align 8
  %37 = icmp ne i64 %36, 0
  %38 = sext i1 %37 to i64
  %39 = add i64 %36, %38
  store i64 %39, ptr %35, align 8
  br label %40

40:
  ret void
}

define i64 @enzyme.runtime.stack_gap(ptr %0) {
  %2 = alloca %struct.rlimit, align 8
  %3 = alloca %struct.rlimit, align 8
  %4 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %5 = load i32, ptr @enzyme.runtime.stack_key, align 4
  %6 = call ptr @pthread_getspecific(i32 %5) #28
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %31

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #28
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #28
  %9 = call i32 @getrlimit(i32 3, ptr nonnull %2) #28
  %10 = call i32 @getrlimit(i32 9, ptr nonnull %3) #28
  %11 = load i64, ptr %2, align 8
  %12 = call i64 @llvm.umax.i64(i64 %11, i64 8388608)
  %13 = call i64 @llvm.umin.i64(i64 %12, i64 268435456)
  %14 = shl nuw nsw i64 %13, 5
  %15 = load i64, ptr %3, align 8
  %16 = lshr i64 %15, 3
  %17 = call i64 @llvm.umin.i64(i64 %14, i64 %16)
  %18 = and i64 %17, 17178820608
  %19 = icmp samesign ugt i64 %18, %13
  br i1 %19, label %20, label %22

20:
  %21 = call ptr @mmap(ptr null, i64 %18, i32 3, i32 16418, i32 -1, i64 0) #28
  br label %22

22:
  %23 = phi ptr [ %21, %20 ], [ inttoptr (i64 -1 to ptr), %8 ]
  %24 = icmp eq ptr %23, inttoptr (i64 -1 to ptr)
  br i1 %24, label %41, label %25

25:
  %26 = call i32 @mprotect(ptr %23, i64 1048576, i32 0) #28
  %27 = getelementptr inbounds nuw i8, ptr %23, i64 %18
  %28 = getelementptr inbounds i8, ptr %27, i64 -16
  store i64 %18, ptr %28, align 8
  %29 = load i32, ptr @enzyme.runtime.stack_key, align 4
  %30 = call i32 @pthread_setspecific(i32 %29, ptr nonnull %28) #28
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #28
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #28
  br label %31

31:
  %32 = phi ptr [ %6, %1 ], [ %28, %25 ]
  %33 = ptrtoint ptr %32 to i64
  %34 = ptrtoint ptr %0 to i64
  %35 = sub i64 %33, %34
  %36 = load i64, ptr %32, align 8
  %37 = icmp ult i64 %35, %36
  %38 = add i64 %34, 4096
  %39 = sub i64 %38, %33
  %40 = select i1 %37, i64 0, i64 %39
  br label %42

41:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #28
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #28
  br label %42

42:
  %43 = phi i64 [ %40, %31 ], [ 0, %41 ]
  ret i64 %43
}

declare i32 @getrlimit(i32 noundef, ptr noundef) #3

declare i32 @mprotect(ptr noundef, i64 noundef, i32 noundef) #3

define ptr @enzyme.runtime.find_page(ptr readonly captures(none) %0, i64 %1) #25 {
  %3 = and i64 %1, 255
  %4 = getelementptr inbounds nuw ptr, ptr %0, i64 %3
  br label %5

5:
  %6 = phi ptr [ %4, %2 ], [ %7, %9 ]
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %13, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, %1
  br i1 %12, label %13, label %5

13:
  %14 = phi ptr [ null, %5 ], [ %7, %9 ]
  ret ptr %14
}

define void @enzyme.runtime.watch_store(ptr captures(none) %0, ptr captures(none) %1, ptr %2, i64 %3) {
  %5 = ptrtoint ptr %2 to i64
  %6 = add i64 %3, %5
  %7 = icmp ugt i64 %6, %5
  br i1 %7, label %8, label %10

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %11

10:
  ret void

11:
  %12 = phi i64 [ %5, %8 ], [ %55, %42 ]
  %13 = lshr i64 %12, 12
  %14 = and i64 %13, 255
  %15 = getelementptr inbounds nuw ptr, ptr %1, i64 %14
  br label %16

16:
  %17 = phi ptr [ %15, %11 ], [ %18, %20 ]
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %24, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, %13
  br i1 %23, label %24, label %16

24:
  %25 = phi ptr [ null, %16 ], [ %18, %20 ]
  %26 = icmp eq ptr %25, null
  br i1 %26, label %27, label %42

27:
  %28 = load ptr, ptr %0, align 8
  %29 = load ptr, ptr %9, align 8
  %30 = ptrtoint ptr %29 to i64
  %31 = ptrtoint ptr %28 to i64
  %32 = sub i64 %30, %31
  %33 = icmp ult i64 %32, 144
  br i1 %33, label %34, label %36

34:
  %35 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 144) #35
  br label %36

36:
  %37 = phi ptr [ %35, %34 ], [ %28, %27 ]
  %38 = getelementptr inbounds nuw i8, ptr %37, i64 144
  store ptr %38, ptr %0, align 8
  %39 = load ptr, ptr %15, align 8
  store ptr %39, ptr %37, align 8
  %40 = getelementptr inbounds nuw i8, ptr %37, i64 8
  store i64 %13, ptr %40, align 8
  %41 = getelementptr inbounds nuw i8, ptr %37, i64 16
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(128) %41, i8 0, i64 128, i1 false)
  store ptr %37, ptr %15, align 8
  br label %42

42:
  %43 = phi ptr [ %25, %24 ], [ %37, %36 ]
  %44 = trunc i64 %12 to i32
  %45 = lshr i32 %44, 2
  %46 = and i32 %45, 7
  %47 = shl nuw nsw i32 1, %46
  %48 = getelementptr inbounds nuw i8, ptr %43, i64 16
  %49 = lshr i64 %12, 5
  %50 = and i64 %49, 127
  %51 = getelementptr inbounds nuw i8, ptr %48, i64 %50
  %52 = load i8, ptr %51, align 1
  %53 = trunc nuw i32 %47 to i8
  %54 = or i8 %52, %53
  store i8 %54, ptr %51, align 1
  %55 = add i64 %12, 4
  %56 = icmp ult i64 %55, %6
  br i1 %56, label %11, label %10
}

define zeroext i1 @enzyme.runtime.watch_load(ptr readonly captures(none) %0, ptr %1, i64 %2) #25 {
  %4 = ptrtoint ptr %1 to i64
  %5 = add i64 %2, %4
  %6 = icmp ugt i64 %5, %4
  br i1 %6, label %7, label %39

7:
  %8 = phi i64 [ %37, %36 ], [ %4, %3 ]
  %9 = lshr i64 %8, 12
  %10 = and i64 %9, 255
  %11 = getelementptr inbounds nuw ptr, ptr %0, i64 %10
  br label %12

12:
  %13 = phi ptr [ %11, %7 ], [ %14, %16 ]
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %20, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %18 = load i64, ptr %17, align 8
  %19 = icmp eq i64 %18, %9
  br i1 %19, label %20, label %12

20:
  %21 = phi ptr [ null, %12 ], [ %14, %16 ]
  %22 = icmp eq ptr %21, null
  br i1 %22, label %36, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %25 = lshr i64 %8, 5
  %26 = and i64 %25, 127
  %27 = getelementptr inbounds nuw i8, ptr %24, i64 %26
  %28 = load i8, ptr %27, align 1
  %29 = zext i8 %28 to i32
  %30 = trunc i64 %8 to i32
  %31 = lshr i32 %30, 2
  %32 = and i32 %31, 7
  %33 = shl nuw nsw i32 1, %32
  %34 = and i32 %33, %29
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %36, label %39

36:
  %37 = add i64 %8, 4
  %38 = icmp ult i64 %37, %5
  br i1 %38, label %7, label %39

39:
  %40 = phi i1 [ false, %3 ], [ false, %36 ], [ true, %23 ]
  ret i1 %40
}

define void @enzyme_py_release_tapes() {
  %1 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %2 = load i32, ptr @enzyme.runtime.key, align 4
  %3 = call ptr @pthread_getspecific(i32 %2) #28
  %4 = icmp eq ptr %3, null
  br i1 %4, label %10, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %10

9:
  call void @enzyme.runtime.empty(ptr nonnull %3)
  br label %10

10:
  ret void
}

define void @enzyme_py_limit_tapes(i64 %0) #26 {
  store i64 %0, ptr @enzyme.runtime.limit, align 8
  ret void
}

define zeroext i1 @enzyme.runtime.readable(i64 %0, i64 %1) #0 {
  %3 = call i64 @sysconf(i32 30) #28
  %4 = icmp ult i64 %0, %1
  br i1 %4, label %5, label %12

5:
  %6 = sub i64 0, %3
  %7 = and i64 %0, %6
  %8 = inttoptr i64 %7 to ptr
  %9 = sub i64 %1, %7
  %10 = call i32 @madvise(ptr %8, i64 %9, i32 22) #28
  %11 = icmp eq i32 %10, 0
  br label %12

12:
  %13 = phi i1 [ false, %2 ], [ %11, %5 ]
  ret i1 %13
}

define i64 @enzyme.runtime.span(i64 %0, i64 %1, i64 %2, i64 %3) #0 {
  %5 = load i32, ptr @enzyme.runtime.key, align 4
  %6 = call ptr @pthread_getspecific(i32 %5) #28
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 121
  store i8 1, ptr %7, align 1
  %8 = icmp ult i64 %0, 2
  %9 = uitofp i64 %3 to double
  %10 = uitofp i64 %0 to double
  %11 = uitofp i64 %1 to double
  %12 = uitofp i64 %2 to double
  %13 = add i64 %0, -1
  br label %14

14:
  %15 = phi i32 [ 1, %4 ], [ %55, %53 ]
  %16 = phi i64 [ undef, %4 ], [ %54, %53 ]
  %17 = uitofp nneg i32 %15 to double
  br i1 %8, label %44, label %18

18:
  %19 = phi i64 [ %42, %39 ], [ 2, %14 ]
  %20 = phi i64 [ %32, %39 ], [ 2, %14 ]
  %21 = phi double [ %31, %39 ], [ 0x7FF0000000000000, %14 ]
  %22 = uitofp i64 %19 to double
  br label %33

23:
  %24 = uitofp i64 %19 to double
  %25 = fmul double %17, %24
  %26 = fmul double %25, %11
  %27 = fadd double %36, 1.000000e+00
  %28 = fmul double %27, %12
  %29 = fadd double %26, %28
  %30 = fcmp ule double %29, %21
  %31 = select i1 %30, double %29, double %21
  %32 = select i1 %30, i64 %19, i64 %20
  br i1 %30, label %39, label %44

33:
  %34 = phi i32 [ 0, %18 ], [ %37, %33 ]
  %35 = phi double [ %10, %18 ], [ %36, %33 ]
  %36 = fdiv double %35, %22
  %37 = add nuw nsw i32 %34, 1
  %38 = icmp eq i32 %37, %15
  br i1 %38, label %23, label %33

39:
  %40 = lshr i64 %19, 3
  %41 = add i64 %19, 1
  %42 = add i64 %41, %40
  %43 = icmp ugt i64 %42, %0
  br i1 %43, label %44, label %18

44:
  %45 = phi double [ 0x7FF0000000000000, %14 ], [ %31, %39 ], [ %31, %23 ]
  %46 = phi i64 [ 2, %14 ], [ %32, %39 ], [ %32, %23 ]
  %47 = fcmp ugt double %45, %9
  %48 = icmp ne i64 %46, 2
  %49 = select i1 %47, i1 %48, i1 false
  br i1 %49, label %53, label %50

50:
  %51 = add i64 %13, %46
  %52 = udiv i64 %51, %46
  br label %53

53:
  %54 = phi i64 [ %52, %50 ], [ %16, %44 ]
  %55 = add nuw nsw i32 %15, 1
  br i1 %49, label %14, label %56

56:
  ret i64 %54
}

declare i64 @llvm.usub.sat.i64(i64, i64) #27

declare i64 @llvm.umin.i64(i64, i64) #27

declare i64 @llvm.umax.i64(i64, i64) #27

attributes #0 = { nounwind }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nounwind }
attributes #4 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #5 = { cold nofree noinline noreturn optsize }
attributes #6 = { nofree }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #8 = { cold nofree noreturn nounwind }
attributes #9 = { alwaysinline nofree }
attributes #10 = { nofree }
attributes #11 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) }
attributes #12 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #13 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #14 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #16 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #17 = { alwaysinline nounwind }
attributes #18 = { cold noinline optsize }
attributes #19 = { alwaysinline }
attributes #20 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) }
attributes #21 = { mustprogress nounwind willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #22 = { noinline }
attributes #24 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #25 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #26 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #27 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #28 = { nounwind }
attributes #29 = { nounwind willreturn memory(none) }
attributes #30 = { nounwind allocsize(0) }
attributes #31 = { nounwind willreturn memory(read) }
attributes #32 = { noreturn nounwind }
attributes #33 = { cold noreturn }
attributes #34 = { nounwind allocsize(0,1) }
attributes #35 = { cold }
attributes #36 = { nounwind allocsize(1) }
