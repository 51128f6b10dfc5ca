; Generated from runtime.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.anon = type { [64 x ptr], i64, i8 }
%struct.Entry = type { [2 x i64] }
%struct.Window = type { i64, i64, i64, i64, i64, i64, i8 }
%struct.rlimit = type { i64, i64 }
%struct.Word = type { ptr, [2 x i64], [2 x double], i32, [2 x i16], i8, i8, i8, i8, i8 }
%struct.Environment = type { i32, i8, %struct.fenv_t }
%struct.fenv_t = type { i16, i16, i16, i16, i16, i16, i32, i16, i16, i32, i16, i16, i32 }
%struct.Header = type { ptr, i64, i64, i64 }
%struct.Field = type { i64, i64, i64, i64, i64, i64, i64, i64, ptr, ptr, ptr }
%struct.Span = type { ptr, i64, i64, i64 }
%struct.Pair = type { ptr, ptr, ptr, %struct.Field, ptr, ptr, ptr, %struct.Header, %struct.Header, i64, i64, i64, ptr, ptr, i8, i8, i8, i8, i8, i8, i8, i8 }
%struct.ShadowWord = type { ptr, ptr, i64, i64, ptr, ptr, ptr, i8, i8, i8, i8 }
%struct.ShadowBlock = type { ptr, i64, i64, i64, i64, ptr, ptr, ptr, ptr, ptr, ptr, ptr, i64, i8, i8, i8, i8, i8, i8 }
%struct.Position = type { i64, i64, i64 }
%struct.Memo = type { ptr, ptr, ptr }
%struct.Region = type { i64, i64, ptr, i8 }

@enzyme.runtime.once = global i32 0, align 4
@enzyme.runtime.limit = global i64 -1, align 8
@enzyme.runtime.out_of_memory = internal constant [81 x i8] c"error: out of memory for a derivative's tape: see what is stored with --explain\0A\00", align 16
@enzyme.runtime.key = global i32 0, align 4
@enzyme.runtime.stack_key = global i32 0, align 4
@enzyme.runtime.history.diverged = internal constant [96 x i8] c"error: a checkpointed loop took another way when it ran again: build with --disable=checkpoint\0A\00", align 16
@enzyme.runtime.moves.ignores_names = global i8 0, align 1
@enzyme.runtime.moves.moved_again = internal constant [108 x i8] c"error: a block of a shadow has moved between the halves of a split derivative: reserve its room beforehand\0A\00", align 16
@enzyme.runtime.never = global i8 0, align 1
@enzyme.runtime.pool = global %struct.anon zeroinitializer, align 8
@enzyme.runtime.reread.pages = global [64 x i64] zeroinitializer, align 16

define zeroext i1 @enzyme.runtime.is_mapped(i64 %0, i64 %1) #0 {
  %3 = alloca [1024 x i8], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #56
  %4 = call ptr @__errno_location() #59
  %5 = load i32, ptr %4, align 4
  %6 = inttoptr i64 %0 to ptr
  %7 = call i32 @mincore(ptr %6, i64 %1, ptr nonnull %3) #56
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %12, label %9

9:
  %10 = load i32, ptr %4, align 4
  %11 = icmp eq i32 %10, 11
  br label %12

12:
  %13 = phi i1 [ true, %2 ], [ %11, %9 ]
  store i32 %5, ptr %4, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #56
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
  %8 = call ptr @__errno_location() #59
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
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #56
  %20 = load i32, ptr %8, align 4
  %21 = inttoptr i64 %19 to ptr
  %22 = call i32 @mincore(ptr %21, i64 %10, ptr nonnull %4) #56
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %27, label %24

24:
  %25 = load i32, ptr %8, align 4
  %26 = icmp eq i32 %25, 11
  store i32 %20, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #56
  br i1 %26, label %28, label %29

27:
  store i32 %20, ptr %8, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #56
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
  %23 = call i32 @munmap(ptr %21, i64 %22) #56
  call void @free(ptr %8) #56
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
  %7 = call i64 @sysconf(i32 30) #56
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
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #56
  %24 = call ptr @__errno_location() #59
  %25 = load i32, ptr %24, align 4
  %26 = inttoptr i64 %16 to ptr
  %27 = call i32 @mincore(ptr %26, i64 %7, ptr nonnull %6) #56
  %28 = icmp eq i32 %27, 0
  br i1 %28, label %41, label %29

29:
  %30 = load i32, ptr %24, align 4
  %31 = icmp eq i32 %30, 11
  store i32 %25, ptr %24, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #56
  br i1 %31, label %43, label %32

32:
  %33 = load i64, ptr %19, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #56
  %34 = load i32, ptr %24, align 4
  %35 = inttoptr i64 %33 to ptr
  %36 = call i32 @mincore(ptr %35, i64 %7, ptr nonnull %5) #56
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %42, label %38

38:
  %39 = load i32, ptr %24, align 4
  %40 = icmp eq i32 %39, 11
  store i32 %34, ptr %24, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #56
  br i1 %40, label %43, label %177

41:
  store i32 %25, ptr %24, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #56
  br label %43

42:
  store i32 %34, ptr %24, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #56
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
  %54 = call ptr @__errno_location() #59
  br label %55

55:
  %56 = phi i64 [ %51, %53 ], [ %72, %71 ]
  %57 = phi i64 [ 0, %53 ], [ %59, %71 ]
  br label %58

58:
  %59 = phi i64 [ %57, %55 ], [ %60, %70 ]
  %60 = add i64 %59, %56
  %61 = sub i64 %9, %60
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #56
  %62 = load i32, ptr %54, align 4
  %63 = inttoptr i64 %61 to ptr
  %64 = call i32 @mincore(ptr %63, i64 %56, ptr nonnull %4) #56
  %65 = icmp eq i32 %64, 0
  br i1 %65, label %69, label %66

66:
  %67 = load i32, ptr %54, align 4
  %68 = icmp eq i32 %67, 11
  store i32 %62, ptr %54, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #56
  br i1 %68, label %70, label %71

69:
  store i32 %62, ptr %54, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #56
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
  %79 = call ptr @__errno_location() #59
  br label %80

80:
  %81 = phi i64 [ %51, %78 ], [ %97, %96 ]
  %82 = phi i64 [ 0, %78 ], [ %84, %96 ]
  br label %83

83:
  %84 = phi i64 [ %82, %80 ], [ %85, %95 ]
  %85 = add i64 %84, %81
  %86 = add i64 %84, %9
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #56
  %87 = load i32, ptr %79, align 4
  %88 = inttoptr i64 %86 to ptr
  %89 = call i32 @mincore(ptr %88, i64 %81, ptr nonnull %3) #56
  %90 = icmp eq i32 %89, 0
  br i1 %90, label %94, label %91

91:
  %92 = load i32, ptr %79, align 4
  %93 = icmp eq i32 %92, 11
  store i32 %87, ptr %79, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #56
  br i1 %93, label %95, label %96

94:
  store i32 %87, ptr %79, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #56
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
  %135 = call i32 @munmap(ptr %133, i64 %134) #56
  call void @free(ptr %121) #56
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
  %152 = call ptr @mmap(ptr null, i64 %151, i32 3, i32 16418, i32 -1, i64 0) #56
  %153 = icmp eq ptr %152, inttoptr (i64 -1 to ptr)
  br i1 %153, label %156, label %154

154:
  %155 = call noalias dereferenceable_or_null(56) ptr @malloc(i64 56) #60
  br label %156

156:
  %157 = phi ptr [ %155, %154 ], [ null, %140 ]
  %158 = icmp eq ptr %157, null
  br i1 %158, label %171, label %159

159:
  %160 = call i32 @munmap(ptr %152, i64 %7) #56
  %161 = getelementptr inbounds nuw i8, ptr %152, i64 %7
  %162 = getelementptr inbounds nuw i8, ptr %161, i64 %148
  %163 = call i32 @munmap(ptr %162, i64 %7) #56
  %164 = call i32 @madvise(ptr %161, i64 %148, i32 15) #56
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

define nonnull ptr @enzyme.runtime.new_loan(ptr captures(none) %0, i64 %1, i64 %2) #5 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = atomicrmw xchg ptr %4, i8 1 acquire, align 8
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %11, label %7

7:
  %8 = call i32 @sched_yield() #56
  %9 = atomicrmw xchg ptr %4, i8 1 acquire, align 8
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %11, label %7

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %13 = load atomic i64, ptr %12 acquire, align 8
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %32, label %15

15:
  %16 = phi i64 [ %30, %29 ], [ %13, %11 ]
  %17 = inttoptr i64 %16 to ptr
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %19 = load i64, ptr %18, align 8
  %20 = icmp eq i64 %19, %1
  br i1 %20, label %21, label %29

21:
  %22 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %23 = load i64, ptr %22, align 8
  %24 = icmp ugt i64 %23, %2
  br i1 %24, label %29, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %17, i64 24
  %27 = load i64, ptr %26, align 8
  %28 = icmp ugt i64 %2, %27
  br i1 %28, label %29, label %102

29:
  %30 = load atomic i64, ptr %17 acquire, align 8
  %31 = icmp eq i64 %30, 0
  br i1 %31, label %32, label %15

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %34 = load ptr, ptr %33, align 8
  %35 = icmp eq ptr %34, null
  br i1 %35, label %36, label %40

36:
  %37 = call noalias dereferenceable_or_null(72) ptr @calloc(i64 1, i64 72) #61
  %38 = icmp eq ptr %37, null
  br i1 %38, label %39, label %40

39:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

40:
  %41 = phi ptr [ %34, %32 ], [ %37, %36 ]
  %42 = load ptr, ptr %41, align 8
  store ptr %42, ptr %33, align 8
  %43 = getelementptr inbounds nuw i8, ptr %41, i64 64
  %44 = call ptr @enzyme.runtime.scratch_for(ptr nonnull %43, i64 %2)
  %45 = icmp eq ptr %44, null
  br i1 %45, label %46, label %47

46:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

47:
  %48 = getelementptr inbounds nuw i8, ptr %44, i64 8
  %49 = load i64, ptr %48, align 8
  %50 = add i64 %49, 1
  %51 = getelementptr inbounds nuw i8, ptr %44, i64 16
  %52 = load i64, ptr %51, align 8
  %53 = add i64 %52, 4095
  %54 = load atomic i64, ptr %12 acquire, align 8
  %55 = icmp eq i64 %54, 0
  br i1 %55, label %80, label %56

56:
  %57 = phi i64 [ %69, %68 ], [ %54, %47 ]
  %58 = inttoptr i64 %57 to ptr
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 56
  %60 = load ptr, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 48
  %62 = load ptr, ptr %61, align 8
  %63 = ptrtoint ptr %62 to i64
  %64 = sub i64 %2, %63
  %65 = getelementptr inbounds nuw i8, ptr %60, i64 32
  %66 = load i64, ptr %65, align 8
  %67 = icmp ult i64 %64, %66
  br i1 %67, label %71, label %68

68:
  %69 = load atomic i64, ptr %58 acquire, align 8
  %70 = icmp eq i64 %69, 0
  br i1 %70, label %80, label %56

71:
  %72 = getelementptr inbounds nuw i8, ptr %58, i64 56
  %73 = load ptr, ptr %72, align 8
  %74 = getelementptr inbounds nuw i8, ptr %73, i64 48
  %75 = load ptr, ptr %74, align 8
  %76 = ptrtoint ptr %75 to i64
  %77 = getelementptr inbounds nuw i8, ptr %73, i64 32
  %78 = load i64, ptr %77, align 8
  %79 = add i64 %78, %76
  br label %80

80:
  %81 = phi i64 [ %79, %71 ], [ %53, %47 ], [ %53, %68 ]
  %82 = phi i64 [ %76, %71 ], [ %50, %47 ], [ %50, %68 ]
  %83 = getelementptr inbounds nuw i8, ptr %44, i64 48
  %84 = load ptr, ptr %83, align 8
  %85 = ptrtoint ptr %84 to i64
  %86 = getelementptr inbounds nuw i8, ptr %44, i64 24
  %87 = load i64, ptr %86, align 8
  %88 = sub i64 %85, %87
  store ptr null, ptr %41, align 8
  %89 = getelementptr inbounds nuw i8, ptr %41, i64 8
  store i64 %1, ptr %89, align 8
  %90 = getelementptr inbounds nuw i8, ptr %41, i64 16
  store i64 %82, ptr %90, align 8
  %91 = getelementptr inbounds nuw i8, ptr %41, i64 24
  store i64 %81, ptr %91, align 8
  %92 = getelementptr inbounds nuw i8, ptr %41, i64 32
  store i64 %88, ptr %92, align 8
  %93 = getelementptr inbounds nuw i8, ptr %41, i64 40
  store i64 -1, ptr %93, align 8
  %94 = getelementptr inbounds nuw i8, ptr %41, i64 48
  store i64 0, ptr %94, align 8
  %95 = getelementptr inbounds nuw i8, ptr %41, i64 56
  store ptr %44, ptr %95, align 8
  br label %96

96:
  %97 = phi ptr [ %12, %80 ], [ %98, %96 ]
  %98 = load ptr, ptr %97, align 8
  %99 = icmp eq ptr %98, null
  br i1 %99, label %100, label %96

100:
  %101 = ptrtoint ptr %41 to i64
  store atomic i64 %101, ptr %97 release, align 8
  br label %102

102:
  %103 = phi ptr [ %41, %100 ], [ %17, %25 ]
  store atomic i8 0, ptr %4 release, align 8
  ret ptr %103
}

define nonnull ptr @enzyme.runtime.checked(ptr readnone returned captures(address_is_null, ret: address, provenance) %0) #6 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %3, label %4

3:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

4:
  ret ptr %0
}

declare noalias ptr @calloc(i64 noundef, i64 noundef) #7

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #8

define ptr @enzyme.runtime.lend(ptr captures(ret: address, provenance) %0, i64 %1, ptr %2) {
  %4 = ptrtoint ptr %2 to i64
  %5 = icmp ult ptr %2, inttoptr (i64 4097 to ptr)
  br i1 %5, label %35, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %8 = load atomic i64, ptr %7 acquire, align 8
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %27, label %10

10:
  %11 = phi i64 [ %25, %24 ], [ %8, %6 ]
  %12 = inttoptr i64 %11 to ptr
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, %1
  br i1 %15, label %16, label %24

16:
  %17 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %18 = load i64, ptr %17, align 8
  %19 = icmp ugt i64 %18, %4
  br i1 %19, label %24, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %12, i64 24
  %22 = load i64, ptr %21, align 8
  %23 = icmp ult i64 %22, %4
  br i1 %23, label %24, label %29

24:
  %25 = load atomic i64, ptr %12 acquire, align 8
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %27, label %10

27:
  %28 = call ptr @enzyme.runtime.new_loan(ptr %0, i64 %1, i64 %4) #63
  br label %29

29:
  %30 = phi ptr [ %28, %27 ], [ %12, %20 ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 32
  %32 = load i64, ptr %31, align 8
  %33 = add i64 %32, %4
  %34 = inttoptr i64 %33 to ptr
  br label %35

35:
  %36 = phi ptr [ %34, %29 ], [ %0, %3 ]
  ret ptr %36
}

define nonnull ptr @enzyme.runtime.lend_block(ptr captures(none) %0, i64 %1) {
  %3 = call i64 @llvm.smax.i64(i64 %1, i64 0)
  %4 = add nuw i64 %3, 127
  %5 = and i64 %4, -64
  %6 = call noalias align 64 ptr @aligned_alloc(i64 64, i64 %5) #64
  %7 = icmp eq ptr %6, null
  br i1 %7, label %12, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %10 = atomicrmw xchg ptr %9, i8 1 acquire, align 8
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %17, label %13

12:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

13:
  %14 = call i32 @sched_yield() #56
  %15 = atomicrmw xchg ptr %9, i8 1 acquire, align 8
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %17, label %13

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %19 = load ptr, ptr %18, align 8
  store ptr %19, ptr %6, align 64
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %3, ptr %20, align 8
  store ptr %6, ptr %18, align 8
  store atomic i8 0, ptr %9 release, align 8
  %21 = getelementptr inbounds nuw i8, ptr %6, i64 64
  call void @llvm.memset.p0.i64(ptr nonnull align 64 %21, i8 0, i64 %3, i1 false)
  ret ptr %21
}

declare noalias ptr @aligned_alloc(i64 allocalign noundef, i64 noundef) #10

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #11

define i64 @enzyme.runtime.lent_size(ptr readonly captures(none) %0, ptr %1, ptr %2) #0 {
  %4 = icmp eq ptr %1, null
  %5 = icmp eq ptr %2, %1
  %6 = or i1 %4, %5
  br i1 %6, label %32, label %7

7:
  %8 = ptrtoint ptr %2 to i64
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %10 = load atomic i64, ptr %9 acquire, align 8
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %29, label %12

12:
  %13 = phi i64 [ %25, %24 ], [ %10, %7 ]
  %14 = inttoptr i64 %13 to ptr
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 56
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 48
  %18 = load ptr, ptr %17, align 8
  %19 = ptrtoint ptr %18 to i64
  %20 = sub i64 %8, %19
  %21 = getelementptr inbounds nuw i8, ptr %16, i64 32
  %22 = load i64, ptr %21, align 8
  %23 = icmp ult i64 %20, %22
  br i1 %23, label %27, label %24

24:
  %25 = load atomic i64, ptr %14 acquire, align 8
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %29, label %12

27:
  %28 = call i64 @malloc_usable_size(ptr nonnull %1) #56
  br label %32

29:
  %30 = getelementptr inbounds i8, ptr %2, i64 -56
  %31 = load i64, ptr %30, align 8
  br label %32

32:
  %33 = phi i64 [ %31, %29 ], [ %28, %27 ], [ 0, %3 ]
  ret i64 %33
}

declare i64 @malloc_usable_size(ptr noundef) #3

define void @enzyme.runtime.mark_loan(ptr captures(none) %0, ptr %1, i64 %2, ptr %3, i64 %4) {
  %6 = ptrtoint ptr %1 to i64
  %7 = add i64 %2, %6
  %8 = icmp eq i64 %2, 0
  br i1 %8, label %86, label %9

9:
  %10 = ptrtoint ptr %3 to i64
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load atomic i64, ptr %11 acquire, align 8
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %86, label %14

14:
  %15 = phi i64 [ %27, %26 ], [ %12, %9 ]
  %16 = inttoptr i64 %15 to ptr
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 56
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 48
  %20 = load ptr, ptr %19, align 8
  %21 = ptrtoint ptr %20 to i64
  %22 = sub i64 %10, %21
  %23 = getelementptr inbounds nuw i8, ptr %18, i64 32
  %24 = load i64, ptr %23, align 8
  %25 = icmp ult i64 %22, %24
  br i1 %25, label %29, label %26

26:
  %27 = load atomic i64, ptr %16 acquire, align 8
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %86, label %14

29:
  %30 = load atomic i64, ptr %11 acquire, align 8
  %31 = icmp eq i64 %30, 0
  br i1 %31, label %49, label %32

32:
  %33 = phi i64 [ %47, %46 ], [ %30, %29 ]
  %34 = inttoptr i64 %33 to ptr
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %36 = load i64, ptr %35, align 8
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %38, label %46

38:
  %39 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %40 = load i64, ptr %39, align 8
  %41 = icmp ugt i64 %40, %6
  br i1 %41, label %46, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %34, i64 24
  %44 = load i64, ptr %43, align 8
  %45 = icmp ult i64 %44, %6
  br i1 %45, label %46, label %51

46:
  %47 = load atomic i64, ptr %34 acquire, align 8
  %48 = icmp eq i64 %47, 0
  br i1 %48, label %49, label %32

49:
  %50 = call ptr @enzyme.runtime.new_loan(ptr %0, i64 0, i64 %6) #63
  br label %51

51:
  %52 = phi ptr [ %50, %49 ], [ %34, %42 ]
  %53 = getelementptr inbounds nuw i8, ptr %52, i64 40
  %54 = load atomic i64, ptr %53 acquire, align 8
  %55 = icmp ugt i64 %54, %6
  br i1 %55, label %60, label %56

56:
  %57 = getelementptr inbounds nuw i8, ptr %52, i64 48
  %58 = load atomic i64, ptr %57 acquire, align 8
  %59 = icmp ugt i64 %7, %58
  br i1 %59, label %60, label %80

60:
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %62 = atomicrmw xchg ptr %61, i8 1 acquire, align 8
  %63 = icmp eq i8 %62, 0
  br i1 %63, label %68, label %64

64:
  %65 = call i32 @sched_yield() #56
  %66 = atomicrmw xchg ptr %61, i8 1 acquire, align 8
  %67 = icmp eq i8 %66, 0
  br i1 %67, label %68, label %64

68:
  %69 = load i64, ptr %53, align 8
  %70 = icmp ugt i64 %69, %6
  br i1 %70, label %71, label %73

71:
  %72 = and i64 %6, -4096
  store atomic i64 %72, ptr %53 release, align 8
  br label %73

73:
  %74 = getelementptr inbounds nuw i8, ptr %52, i64 48
  %75 = load i64, ptr %74, align 8
  %76 = icmp ugt i64 %7, %75
  br i1 %76, label %77, label %79

77:
  %78 = or i64 %7, 4095
  store atomic i64 %78, ptr %74 release, align 8
  br label %79

79:
  store atomic i8 0, ptr %61 release, align 8
  br label %80

80:
  %81 = getelementptr inbounds nuw i8, ptr %52, i64 32
  %82 = load i64, ptr %81, align 8
  %83 = add i64 %82, %6
  %84 = inttoptr i64 %83 to ptr
  %85 = trunc i64 %4 to i8
  call void @llvm.memset.p0.i64(ptr align 1 %84, i8 %85, i64 %2, i1 false)
  br label %86

86:
  ret void
}

define zeroext i1 @enzyme.runtime.misses_loan(ptr readonly captures(none) %0, ptr %1, i64 %2, ptr %3, i64 %4) #12 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load atomic i64, ptr %6 acquire, align 8
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %66, label %9

9:
  %10 = ptrtoint ptr %1 to i64
  %11 = add i64 %2, %10
  %12 = ptrtoint ptr %3 to i64
  br label %13

13:
  %14 = phi i64 [ %7, %9 ], [ %64, %63 ]
  %15 = inttoptr i64 %14 to ptr
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 40
  %17 = load atomic i64, ptr %16 acquire, align 8
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 48
  %19 = load atomic i64, ptr %18 acquire, align 8
  %20 = call i64 @llvm.umax.i64(i64 %10, i64 %17)
  %21 = call i64 @llvm.umin.i64(i64 %11, i64 %19)
  %22 = getelementptr inbounds nuw i8, ptr %15, i64 32
  %23 = load i64, ptr %22, align 8
  %24 = add i64 %23, %20
  %25 = inttoptr i64 %24 to ptr
  %26 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %27 = load i64, ptr %26, align 8
  %28 = icmp eq i64 %27, 0
  %29 = icmp ult i64 %20, %21
  %30 = sub nuw i64 %21, %20
  %31 = select i1 %28, i1 %29, i1 false
  br i1 %31, label %32, label %63

32:
  %33 = phi i64 [ %61, %60 ], [ 0, %13 ]
  %34 = getelementptr inbounds nuw i8, ptr %25, i64 %33
  %35 = load i8, ptr %34, align 1
  %36 = icmp eq i8 %35, 0
  br i1 %36, label %60, label %37

37:
  %38 = zext nneg i8 %35 to i64
  %39 = shl nuw i64 1, %38
  %40 = and i64 %39, %4
  %41 = icmp eq i64 %40, 0
  br i1 %41, label %66, label %42

42:
  %43 = load atomic i64, ptr %6 acquire, align 8
  %44 = icmp eq i64 %43, 0
  br i1 %44, label %66, label %45

45:
  %46 = phi i64 [ %58, %57 ], [ %43, %42 ]
  %47 = inttoptr i64 %46 to ptr
  %48 = getelementptr inbounds nuw i8, ptr %47, i64 56
  %49 = load ptr, ptr %48, align 8
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 48
  %51 = load ptr, ptr %50, align 8
  %52 = ptrtoint ptr %51 to i64
  %53 = sub i64 %12, %52
  %54 = getelementptr inbounds nuw i8, ptr %49, i64 32
  %55 = load i64, ptr %54, align 8
  %56 = icmp ult i64 %53, %55
  br i1 %56, label %60, label %57

57:
  %58 = load atomic i64, ptr %47 acquire, align 8
  %59 = icmp eq i64 %58, 0
  br i1 %59, label %66, label %45

60:
  %61 = add i64 %33, 4
  %62 = icmp ugt i64 %30, %61
  br i1 %62, label %32, label %63

63:
  %64 = load atomic i64, ptr %15 acquire, align 8
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %66, label %13

66:
  %67 = phi i1 [ false, %5 ], [ true, %57 ], [ true, %37 ], [ true, %42 ], [ false, %63 ]
  ret i1 %67
}

define void @enzyme.runtime.unmark_loan(ptr readonly captures(none) %0, ptr %1, i64 %2) #12 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load atomic i64, ptr %4 acquire, align 8
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %11, label %7

7:
  %8 = icmp eq ptr %1, null
  %9 = ptrtoint ptr %1 to i64
  %10 = add i64 %2, %9
  br label %12

11:
  ret void

12:
  %13 = phi i64 [ %5, %7 ], [ %40, %39 ]
  %14 = phi ptr [ undef, %7 ], [ %35, %39 ]
  %15 = inttoptr i64 %13 to ptr
  br i1 %8, label %34, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %15, i64 40
  %18 = load atomic i64, ptr %17 acquire, align 8
  %19 = getelementptr inbounds nuw i8, ptr %15, i64 48
  %20 = load atomic i64, ptr %19 acquire, align 8
  %21 = call i64 @llvm.umax.i64(i64 %9, i64 %18)
  %22 = call i64 @llvm.umin.i64(i64 %10, i64 %20)
  %23 = getelementptr inbounds nuw i8, ptr %15, i64 32
  %24 = load i64, ptr %23, align 8
  %25 = add i64 %24, %21
  %26 = inttoptr i64 %25 to ptr
  %27 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %28 = load i64, ptr %27, align 8
  %29 = icmp eq i64 %28, 0
  %30 = icmp ult i64 %21, %22
  %31 = select i1 %29, i1 %30, i1 false
  %32 = sub nuw i64 %22, %21
  %33 = select i1 %31, i64 %32, i64 0
  br label %34

34:
  %35 = phi ptr [ %14, %12 ], [ %26, %16 ]
  %36 = phi i64 [ 0, %12 ], [ %33, %16 ]
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %39, label %38

38:
  call void @llvm.memset.p0.i64(ptr align 1 %35, i8 0, i64 %36, i1 false)
  br label %39

39:
  %40 = load atomic i64, ptr %15 acquire, align 8
  %41 = icmp eq i64 %40, 0
  br i1 %41, label %11, label %12
}

define void @enzyme.runtime.close_ledger(ptr captures(none) %0, ptr captures(none) %1) #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load atomic i64, ptr %3 acquire, align 8
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %6, label %10

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %27, label %22

10:
  %11 = phi i64 [ %20, %10 ], [ %4, %2 ]
  %12 = inttoptr i64 %11 to ptr
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 56
  %14 = load ptr, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 48
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %14, i64 32
  %18 = load i64, ptr %17, align 8
  %19 = call i32 @madvise(ptr %16, i64 %18, i32 4) #56
  %20 = load atomic i64, ptr %12 acquire, align 8
  %21 = icmp eq i64 %20, 0
  br i1 %21, label %6, label %10

22:
  %23 = phi ptr [ %25, %22 ], [ %8, %6 ]
  %24 = load ptr, ptr %23, align 8
  store ptr %24, ptr %7, align 8
  call void @free(ptr %23) #56
  %25 = load ptr, ptr %7, align 8
  %26 = icmp eq ptr %25, null
  br i1 %26, label %27, label %22

27:
  br label %28

28:
  %29 = phi ptr [ %30, %28 ], [ %3, %27 ]
  %30 = load ptr, ptr %29, align 8
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %28

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %34 = load ptr, ptr %33, align 8
  store ptr %34, ptr %29, align 8
  br label %35

35:
  %36 = phi ptr [ %29, %32 ], [ %37, %35 ]
  %37 = load ptr, ptr %36, align 8
  %38 = icmp eq ptr %37, null
  br i1 %38, label %39, label %35

39:
  %40 = load ptr, ptr %1, align 8
  store ptr %40, ptr %36, align 8
  %41 = load ptr, ptr %3, align 8
  store ptr %41, ptr %1, align 8
  ret void
}

define void @enzyme.runtime.history.spread_sheets(ptr captures(none) initializes((4120, 4128)) %0, i64 %1) #13 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 4096
  %4 = load ptr, ptr %3, align 8
  call void @free(ptr %4) #56
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 4120
  store i64 %1, ptr %5, align 8
  %6 = sub i64 64, %1
  %7 = shl nuw i64 1, %6
  %8 = call noalias ptr @calloc(i64 %7, i64 8) #61
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %11

10:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

11:
  store ptr %8, ptr %3, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 4104
  %13 = load ptr, ptr %12, align 8
  %14 = icmp eq ptr %13, null
  br i1 %14, label %15, label %16

15:
  ret void

16:
  %17 = phi ptr [ %27, %16 ], [ %13, %11 ]
  %18 = load i64, ptr %17, align 8
  %19 = load ptr, ptr %3, align 8
  %20 = mul i64 %18, -7046029254386353131
  %21 = load i64, ptr %5, align 8
  %22 = lshr i64 %20, %21
  %23 = getelementptr inbounds nuw ptr, ptr %19, i64 %22
  %24 = load ptr, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %17, i64 8
  store ptr %24, ptr %25, align 8
  store ptr %17, ptr %23, align 8
  %26 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %27 = load ptr, ptr %26, align 8
  %28 = icmp eq ptr %27, null
  br i1 %28, label %15, label %16
}

define nonnull ptr @enzyme.runtime.history.shared_sheet_for(ptr captures(none) %0, i64 %1) #13 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 4096
  %4 = load ptr, ptr %3, align 8
  %5 = mul i64 %1, -7046029254386353131
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 4120
  %7 = load i64, ptr %6, align 8
  %8 = lshr i64 %5, %7
  %9 = getelementptr inbounds nuw ptr, ptr %4, i64 %8
  %10 = load atomic i64, ptr %9 acquire, align 8
  %11 = inttoptr i64 %10 to ptr
  %12 = icmp eq i64 %10, 0
  br i1 %12, label %21, label %13

13:
  %14 = phi ptr [ %19, %17 ], [ %11, %2 ]
  %15 = load i64, ptr %14, align 8
  %16 = icmp ne i64 %15, %1
  br i1 %16, label %17, label %21

17:
  %18 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %13

21:
  %22 = phi ptr [ %11, %2 ], [ %14, %13 ], [ null, %17 ]
  %23 = phi i1 [ true, %2 ], [ %16, %17 ], [ %16, %13 ]
  %24 = load ptr, ptr %3, align 8
  %25 = load i64, ptr %6, align 8
  %26 = lshr i64 %5, %25
  %27 = getelementptr inbounds nuw ptr, ptr %24, i64 %26
  br i1 %23, label %28, label %77

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 4153
  %30 = atomicrmw xchg ptr %29, i8 1 acquire, align 1
  %31 = icmp eq i8 %30, 0
  br i1 %31, label %36, label %32

32:
  %33 = call i32 @sched_yield() #56
  %34 = atomicrmw xchg ptr %29, i8 1 acquire, align 1
  %35 = icmp eq i8 %34, 0
  br i1 %35, label %36, label %32

36:
  %37 = load ptr, ptr %3, align 8
  %38 = load i64, ptr %6, align 8
  %39 = lshr i64 %5, %38
  %40 = getelementptr inbounds nuw ptr, ptr %37, i64 %39
  %41 = load atomic i64, ptr %40 acquire, align 8
  %42 = icmp eq i64 %41, 0
  br i1 %42, label %53, label %43

43:
  %44 = inttoptr i64 %41 to ptr
  br label %45

45:
  %46 = phi ptr [ %51, %49 ], [ %44, %43 ]
  %47 = load i64, ptr %46, align 8
  %48 = icmp eq i64 %47, %1
  br i1 %48, label %75, label %49

49:
  %50 = getelementptr inbounds nuw i8, ptr %46, i64 8
  %51 = load ptr, ptr %50, align 8
  %52 = icmp eq ptr %51, null
  br i1 %52, label %53, label %45

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 4112
  %55 = load ptr, ptr %54, align 8
  %56 = icmp eq ptr %55, null
  br i1 %56, label %60, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %55, i64 16
  %59 = load ptr, ptr %58, align 8
  store ptr %59, ptr %54, align 8
  br label %64

60:
  %61 = call noalias dereferenceable_or_null(5152) ptr @malloc(i64 5152) #60
  %62 = icmp eq ptr %61, null
  br i1 %62, label %63, label %64

63:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

64:
  %65 = phi ptr [ %55, %57 ], [ %61, %60 ]
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(1049) %65, i8 0, i64 1049, i1 false)
  store i64 %1, ptr %65, align 8
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 4104
  %67 = load ptr, ptr %66, align 8
  %68 = getelementptr inbounds nuw i8, ptr %65, i64 16
  store ptr %67, ptr %68, align 8
  store ptr %65, ptr %66, align 8
  %69 = load ptr, ptr %27, align 8
  %70 = getelementptr inbounds nuw i8, ptr %65, i64 8
  store ptr %69, ptr %70, align 8
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 4128
  %72 = load i64, ptr %71, align 8
  %73 = add i64 %72, 1
  store i64 %73, ptr %71, align 8
  %74 = ptrtoint ptr %65 to i64
  store atomic i64 %74, ptr %27 release, align 8
  br label %75

75:
  %76 = phi ptr [ %65, %64 ], [ %46, %45 ]
  store atomic i8 0, ptr %29 release, align 1
  br label %77

77:
  %78 = phi ptr [ %76, %75 ], [ %22, %21 ]
  ret ptr %78
}

define nonnull ptr @enzyme.runtime.history.sheet_for(ptr captures(none) %0, i64 %1) #13 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 4096
  %4 = load ptr, ptr %3, align 8
  %5 = mul i64 %1, -7046029254386353131
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 4120
  %7 = load i64, ptr %6, align 8
  %8 = lshr i64 %5, %7
  %9 = getelementptr inbounds nuw ptr, ptr %4, i64 %8
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %30, label %12

12:
  %13 = load i64, ptr %10, align 8
  %14 = icmp eq i64 %13, %1
  br i1 %14, label %25, label %18

15:
  %16 = load i64, ptr %21, align 8
  %17 = icmp eq i64 %16, %1
  br i1 %17, label %23, label %18

18:
  %19 = phi ptr [ %21, %15 ], [ %10, %12 ]
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load ptr, ptr %20, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %30, label %15

23:
  %24 = getelementptr inbounds nuw i8, ptr %19, i64 8
  br label %25

25:
  %26 = phi ptr [ %10, %12 ], [ %21, %23 ]
  %27 = phi ptr [ %9, %12 ], [ %24, %23 ]
  %28 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %29 = load ptr, ptr %28, align 8
  store ptr %29, ptr %27, align 8
  br label %56

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 4128
  %32 = load i64, ptr %31, align 8
  %33 = add i64 %32, 1
  store i64 %33, ptr %31, align 8
  %34 = shl i64 %33, 3
  %35 = sub i64 64, %7
  %36 = lshr i64 %34, %35
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %40, label %38

38:
  %39 = add i64 %7, -2
  call void @enzyme.runtime.history.spread_sheets(ptr %0, i64 %39)
  br label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 4112
  %42 = load ptr, ptr %41, align 8
  %43 = icmp eq ptr %42, null
  br i1 %43, label %47, label %44

44:
  %45 = getelementptr inbounds nuw i8, ptr %42, i64 16
  %46 = load ptr, ptr %45, align 8
  store ptr %46, ptr %41, align 8
  br label %51

47:
  %48 = call noalias dereferenceable_or_null(5152) ptr @malloc(i64 5152) #60
  %49 = icmp eq ptr %48, null
  br i1 %49, label %50, label %51

50:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

51:
  %52 = phi ptr [ %42, %44 ], [ %48, %47 ]
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(1049) %52, i8 0, i64 1049, i1 false)
  store i64 %1, ptr %52, align 8
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 4104
  %54 = load ptr, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %52, i64 16
  store ptr %54, ptr %55, align 8
  store ptr %52, ptr %53, align 8
  br label %56

56:
  %57 = phi ptr [ %26, %25 ], [ %52, %51 ]
  %58 = load ptr, ptr %3, align 8
  %59 = load i64, ptr %6, align 8
  %60 = lshr i64 %5, %59
  %61 = getelementptr inbounds nuw ptr, ptr %58, i64 %60
  %62 = load ptr, ptr %61, align 8
  %63 = getelementptr inbounds nuw i8, ptr %57, i64 8
  store ptr %62, ptr %63, align 8
  store ptr %57, ptr %61, align 8
  ret ptr %57
}

define void @enzyme.runtime.history.note_bytes(ptr captures(none) %0, ptr %1, i64 %2, i1 zeroext %3) #13 {
  %5 = ptrtoint ptr %1 to i64
  %6 = add i64 %2, %5
  %7 = icmp ugt i64 %6, %5
  br i1 %7, label %8, label %10

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 4152
  br label %11

10:
  ret void

11:
  %12 = phi i64 [ %5, %8 ], [ %33, %122 ]
  %13 = load i8, ptr %9, align 8
  %14 = trunc nuw i8 %13 to i1
  %15 = lshr i64 %12, 12
  br i1 %14, label %16, label %18

16:
  %17 = call ptr @enzyme.runtime.history.shared_sheet_for(ptr %0, i64 %15)
  br label %20

18:
  %19 = call ptr @enzyme.runtime.history.sheet_for(ptr %0, i64 %15)
  br label %20

20:
  %21 = phi ptr [ %17, %16 ], [ %19, %18 ]
  %22 = load i8, ptr %9, align 8
  %23 = getelementptr inbounds nuw i8, ptr %21, i64 24
  %24 = getelementptr inbounds nuw i8, ptr %21, i64 1048
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 1049
  %26 = getelementptr inbounds nuw i8, ptr %21, i64 536
  br label %27

27:
  %28 = phi i8 [ %22, %20 ], [ %110, %109 ]
  %29 = phi i64 [ %12, %20 ], [ %33, %109 ]
  %30 = and i64 %29, -64
  %31 = add i64 %30, 64
  %32 = icmp ult i64 %31, %6
  %33 = call i64 @llvm.umin.i64(i64 %31, i64 %6)
  %34 = lshr i64 %29, 6
  %35 = and i64 %34, 63
  %36 = getelementptr inbounds nuw i64, ptr %23, i64 %35
  %37 = add i64 %29, 64
  %38 = sub i64 %37, %33
  %39 = lshr i64 -1, %38
  %40 = and i64 %29, 63
  %41 = shl i64 %39, %40
  %42 = load atomic i64, ptr %36 acquire, align 8
  %43 = xor i64 %42, -1
  %44 = and i64 %41, %43
  %45 = icmp eq i64 %44, 0
  br i1 %45, label %109, label %46

46:
  %47 = trunc nuw i8 %28 to i1
  br i1 %47, label %48, label %55

48:
  %49 = atomicrmw xchg ptr %24, i8 1 acquire, align 1
  %50 = icmp eq i8 %49, 0
  br i1 %50, label %55, label %51

51:
  %52 = call i32 @sched_yield() #56
  %53 = atomicrmw xchg ptr %24, i8 1 acquire, align 1
  %54 = icmp eq i8 %53, 0
  br i1 %54, label %55, label %51

55:
  br i1 %3, label %56, label %106

56:
  %57 = load i64, ptr %36, align 8
  %58 = xor i64 %57, -1
  %59 = and i64 %41, %58
  %60 = and i64 %29, 4032
  %61 = getelementptr inbounds nuw i8, ptr %25, i64 %60
  %62 = lshr exact i64 %60, 3
  %63 = getelementptr inbounds nuw i8, ptr %26, i64 %62
  %64 = load i64, ptr %63, align 8
  %65 = or i64 %64, %59
  store i64 %65, ptr %63, align 8
  %66 = icmp eq i64 %59, -1
  br i1 %66, label %67, label %69

67:
  %68 = inttoptr i64 %30 to ptr
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 dereferenceable(64) %61, ptr nonnull align 64 dereferenceable(64) %68, i64 64, i1 false)
  br label %69

69:
  %70 = phi i64 [ %59, %56 ], [ 0, %67 ]
  %71 = icmp eq i64 %70, 0
  br i1 %71, label %106, label %72

72:
  %73 = inttoptr i64 %30 to ptr
  %74 = inttoptr i64 %30 to ptr
  %75 = inttoptr i64 %30 to ptr
  br label %76

76:
  %77 = phi i64 [ %70, %72 ], [ %104, %103 ]
  %78 = call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %77, i1 true)
  %79 = lshr exact i64 %77, %78
  %80 = and i64 %79, 255
  %81 = icmp eq i64 %80, 255
  br i1 %81, label %82, label %88

82:
  %83 = getelementptr inbounds nuw i8, ptr %61, i64 %78
  %84 = getelementptr inbounds nuw i8, ptr %75, i64 %78
  %85 = load i64, ptr %84, align 1
  store i64 %85, ptr %83, align 1
  %86 = shl i64 255, %78
  %87 = xor i64 %86, %77
  br label %103

88:
  %89 = and i64 %79, 15
  %90 = icmp eq i64 %89, 15
  br i1 %90, label %91, label %97

91:
  %92 = getelementptr inbounds nuw i8, ptr %61, i64 %78
  %93 = getelementptr inbounds nuw i8, ptr %74, i64 %78
  %94 = load i32, ptr %93, align 1
  store i32 %94, ptr %92, align 1
  %95 = shl i64 15, %78
  %96 = xor i64 %95, %77
  br label %103

97:
  %98 = getelementptr inbounds nuw i8, ptr %73, i64 %78
  %99 = load i8, ptr %98, align 1
  %100 = getelementptr inbounds nuw i8, ptr %61, i64 %78
  store i8 %99, ptr %100, align 1
  %101 = add i64 %77, -1
  %102 = and i64 %101, %77
  br label %103

103:
  %104 = phi i64 [ %87, %82 ], [ %96, %91 ], [ %102, %97 ]
  %105 = icmp eq i64 %104, 0
  br i1 %105, label %106, label %76

106:
  %107 = load i64, ptr %36, align 8
  %108 = or i64 %107, %41
  store atomic i64 %108, ptr %36 release, align 8
  br label %109

109:
  %110 = phi i8 [ 0, %106 ], [ %28, %27 ]
  %111 = and i64 %33, 4095
  %112 = icmp ne i64 %111, 0
  %113 = and i1 %32, %112
  br i1 %113, label %27, label %114

114:
  %115 = load i8, ptr %9, align 8
  %116 = trunc nuw i8 %115 to i1
  %117 = xor i1 %116, true
  %118 = trunc nuw i8 %110 to i1
  %119 = select i1 %117, i1 true, i1 %118
  br i1 %119, label %122, label %120

120:
  %121 = getelementptr inbounds nuw i8, ptr %21, i64 1048
  store atomic i8 0, ptr %121 release, align 8
  br label %122

122:
  %123 = icmp ult i64 %31, %6
  br i1 %123, label %11, label %10
}

define i64 @enzyme.runtime.history.pack_runs(ptr readonly captures(none) %0, ptr writeonly captures(address_is_null) %1) #14 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 4104
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %13, label %6

6:
  %7 = icmp eq ptr %1, null
  br label %8

8:
  %9 = phi ptr [ %4, %6 ], [ %40, %38 ]
  %10 = phi i64 [ 0, %6 ], [ %17, %38 ]
  %11 = getelementptr inbounds nuw i8, ptr %9, i64 536
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 1049
  br label %15

13:
  %14 = phi i64 [ 0, %2 ], [ %17, %38 ]
  ret i64 %14

15:
  %16 = phi i64 [ %60, %71 ], [ 0, %8 ]
  %17 = phi i64 [ %74, %71 ], [ %10, %8 ]
  %18 = icmp ult i64 %16, 4096
  br i1 %18, label %19, label %35

19:
  %20 = phi i64 [ %30, %31 ], [ undef, %15 ]
  %21 = phi i64 [ %33, %31 ], [ %16, %15 ]
  %22 = lshr i64 %21, 6
  %23 = getelementptr inbounds nuw i64, ptr %11, i64 %22
  %24 = load i64, ptr %23, align 8
  %25 = and i64 %21, 63
  %26 = lshr i64 %24, %25
  %27 = icmp eq i64 %26, 0
  %28 = call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %26, i1 true)
  %29 = add nuw nsw i64 %28, %21
  %30 = select i1 %27, i64 %20, i64 %29
  br i1 %27, label %31, label %35

31:
  %32 = or i64 %21, 63
  %33 = add nuw nsw i64 %32, 1
  %34 = icmp ult i64 %32, 4095
  br i1 %34, label %19, label %35

35:
  %36 = phi i64 [ 4096, %15 ], [ %30, %19 ], [ 4096, %31 ]
  %37 = icmp ult i64 %36, 4096
  br i1 %37, label %42, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %40 = load ptr, ptr %39, align 8
  %41 = icmp eq ptr %40, null
  br i1 %41, label %13, label %8

42:
  %43 = phi i64 [ %54, %55 ], [ undef, %35 ]
  %44 = phi i64 [ %57, %55 ], [ %36, %35 ]
  %45 = lshr i64 %44, 6
  %46 = getelementptr inbounds nuw i64, ptr %11, i64 %45
  %47 = load i64, ptr %46, align 8
  %48 = xor i64 %47, -1
  %49 = and i64 %44, 63
  %50 = lshr i64 %48, %49
  %51 = icmp eq i64 %50, 0
  %52 = call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %50, i1 true)
  %53 = add nuw nsw i64 %52, %44
  %54 = select i1 %51, i64 %43, i64 %53
  br i1 %51, label %55, label %59

55:
  %56 = or i64 %44, 63
  %57 = add nuw nsw i64 %56, 1
  %58 = icmp ult i64 %56, 4095
  br i1 %58, label %42, label %59

59:
  %60 = phi i64 [ %54, %42 ], [ 4096, %55 ]
  br i1 %7, label %71, label %61

61:
  %62 = load i64, ptr %9, align 8
  %63 = shl i64 %62, 25
  %64 = shl nuw nsw i64 %36, 13
  %65 = or disjoint i64 %63, %64
  %66 = sub i64 %60, %36
  %67 = or i64 %65, %66
  %68 = getelementptr inbounds nuw i8, ptr %1, i64 %17
  store i64 %67, ptr %68, align 1
  %69 = getelementptr inbounds nuw i8, ptr %68, i64 8
  %70 = getelementptr inbounds nuw i8, ptr %12, i64 %36
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %69, ptr nonnull align 1 %70, i64 %66, i1 false)
  br label %71

71:
  %72 = add i64 %17, 8
  %73 = sub i64 %72, %36
  %74 = add i64 %73, %60
  br label %15
}

define void @enzyme.runtime.history.clear_sheets(ptr captures(none) %0) #14 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 4104
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %9, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 4096
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 4120
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 4112
  br label %11

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 4128
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(4096) %0, i8 0, i64 4096, i1 false)
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %10, i8 0, i64 16, i1 false)
  ret void

11:
  %12 = phi ptr [ %3, %5 ], [ %22, %11 ]
  %13 = load i64, ptr %12, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = mul i64 %13, -7046029254386353131
  %16 = load i64, ptr %7, align 8
  %17 = lshr i64 %15, %16
  %18 = getelementptr inbounds nuw ptr, ptr %14, i64 %17
  store ptr null, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %20 = load ptr, ptr %19, align 8
  store ptr %20, ptr %2, align 8
  %21 = load ptr, ptr %8, align 8
  store ptr %21, ptr %19, align 8
  store ptr %12, ptr %8, align 8
  %22 = load ptr, ptr %2, align 8
  %23 = icmp eq ptr %22, null
  br i1 %23, label %9, label %11
}

define nonnull ptr @enzyme.runtime.history.pack_sheets(ptr captures(none) %0) #15 {
  %2 = call i64 @enzyme.runtime.history.pack_runs(ptr %0, ptr null)
  %3 = add i64 %2, 8
  %4 = call noalias ptr @malloc(i64 %3) #60
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %7

6:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

7:
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %9 = call i64 @enzyme.runtime.history.pack_runs(ptr %0, ptr nonnull %8)
  store i64 %9, ptr %4, align 8
  call void @enzyme.runtime.history.clear_sheets(ptr %0)
  ret ptr %4
}

declare noalias ptr @malloc(i64 noundef) #16

define void @enzyme.runtime.history.drop_sheets(ptr captures(address_is_null) %0) #17 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %26, label %3

3:
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 4104
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %11

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 4112
  %9 = load ptr, ptr %8, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %17, label %20

11:
  %12 = phi ptr [ %15, %11 ], [ %5, %3 ]
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %14 = load ptr, ptr %13, align 8
  store ptr %14, ptr %4, align 8
  call void @free(ptr %12) #56
  %15 = load ptr, ptr %4, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %7, label %11

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 4096
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #56
  call void @free(ptr %0) #56
  br label %26

20:
  %21 = phi ptr [ %24, %20 ], [ %9, %7 ]
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %23 = load ptr, ptr %22, align 8
  store ptr %23, ptr %8, align 8
  call void @free(ptr %21) #56
  %24 = load ptr, ptr %8, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %17, label %20

26:
  ret void
}

define void @enzyme.runtime.history.put_back(ptr readonly captures(none) %0, ptr captures(address_is_null) %1) #13 {
  %3 = load i64, ptr %0, align 8
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %8, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = icmp eq ptr %1, null
  br label %9

8:
  ret void

9:
  %10 = phi i64 [ 0, %5 ], [ %20, %17 ]
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 %10
  %12 = load i64, ptr %11, align 1
  %13 = lshr i64 %12, 13
  %14 = inttoptr i64 %13 to ptr
  %15 = and i64 %12, 8191
  br i1 %7, label %17, label %16

16:
  call void @enzyme.runtime.history.note_bytes(ptr nonnull %1, ptr %14, i64 %15, i1 zeroext true)
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %11, i64 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %14, ptr nonnull align 1 %18, i64 %15, i1 false)
  %19 = add i64 %10, 8
  %20 = add i64 %19, %15
  %21 = load i64, ptr %0, align 8
  %22 = icmp ult i64 %20, %21
  br i1 %22, label %9, label %8
}

define void @enzyme.runtime.fail(ptr readonly captures(none) %0) #18 {
  %2 = call i64 @strlen(ptr nonnull dereferenceable(1) %0) #65
  %3 = call i64 @write(i32 2, ptr nonnull %0, i64 %2)
  call void @abort() #66
  unreachable
}

declare i64 @write(i32 noundef, ptr readonly captures(none), i64 noundef) #19

declare i64 @strlen(ptr captures(none)) #20

declare void @abort() #21

define void @enzyme.runtime.stop(i1 zeroext %0, ptr readonly captures(none) %1) #22 {
  br i1 %0, label %3, label %4

3:
  call void @enzyme.runtime.fail(ptr %1) #62
  unreachable

4:
  ret void
}

define ptr @enzyme.runtime.new_chunk(ptr readonly captures(none) %0, i64 %1) #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %4 = load i8, ptr %3, align 8
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %40, label %6

6:
  %7 = add i64 %1, -16
  %8 = icmp ugt i64 %7, 16383
  br i1 %8, label %9, label %23

9:
  %10 = add i64 %1, -17
  %11 = and i64 %7, %10
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %16, label %23

13:
  %14 = add nuw nsw i32 %17, 1
  %15 = icmp eq i32 %14, 256
  br i1 %15, label %23, label %16

16:
  %17 = phi i32 [ %14, %13 ], [ 0, %9 ]
  %18 = atomicrmw xchg ptr getelementptr inbounds nuw (i8, ptr @enzyme.runtime.pool, i64 520), i8 1 acquire, align 8
  %19 = icmp eq i8 %18, 0
  br i1 %19, label %20, label %13

20:
  %21 = call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %7, i1 true)
  %22 = getelementptr inbounds nuw ptr, ptr @enzyme.runtime.pool, i64 %21
  br label %23

23:
  %24 = phi ptr [ %22, %20 ], [ null, %6 ], [ null, %9 ], [ null, %13 ]
  %25 = icmp eq ptr %24, null
  br i1 %25, label %28, label %26

26:
  %27 = load ptr, ptr %24, align 8
  br label %28

28:
  %29 = phi ptr [ %27, %26 ], [ null, %23 ]
  %30 = icmp eq ptr %29, null
  br i1 %30, label %35, label %31

31:
  %32 = load ptr, ptr %29, align 8
  store ptr %32, ptr %24, align 8
  %33 = load i64, ptr getelementptr inbounds nuw (i8, ptr @enzyme.runtime.pool, i64 512), align 8
  %34 = sub i64 %33, %1
  store i64 %34, ptr getelementptr inbounds nuw (i8, ptr @enzyme.runtime.pool, i64 512), align 8
  br label %35

35:
  br i1 %25, label %37, label %36

36:
  store atomic i8 0, ptr getelementptr inbounds nuw (i8, ptr @enzyme.runtime.pool, i64 520) release, align 8
  br label %37

37:
  br i1 %30, label %38, label %60

38:
  %39 = call noalias ptr @malloc(i64 %1) #60
  br label %60

40:
  %41 = call ptr @mmap(ptr null, i64 %1, i32 3, i32 34, i32 -1, i64 0) #56
  %42 = icmp eq ptr %41, inttoptr (i64 -1 to ptr)
  br i1 %42, label %60, label %43

43:
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %45 = load i64, ptr %44, align 8
  %46 = add i64 %45, 16
  %47 = icmp ugt i64 %1, %46
  br i1 %47, label %58, label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %50 = load i64, ptr %49, align 8
  %51 = icmp ugt i64 %50, 67108863
  br i1 %51, label %58, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 217
  %54 = load i8, ptr %53, align 1
  %55 = trunc nuw i8 %54 to i1
  %56 = icmp ugt i64 %1, 8388607
  %57 = and i1 %56, %55
  br i1 %57, label %58, label %60

58:
  %59 = call i32 @madvise(ptr %41, i64 %1, i32 14) #56
  br label %60

60:
  %61 = phi ptr [ %41, %52 ], [ null, %40 ], [ %41, %58 ], [ %39, %38 ], [ %29, %37 ]
  ret ptr %61
}

declare ptr @mmap(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i64 noundef) #3

declare i32 @madvise(ptr noundef, i64 noundef, i32 noundef) #3

define void @enzyme.runtime.drop_spares(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %8, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 216
  br label %9

8:
  ret void

9:
  %10 = phi ptr [ %3, %5 ], [ %55, %54 ]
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
  %22 = call i32 @munmap(ptr nonnull %10, i64 %16) #56
  br label %54

23:
  %24 = add i64 %16, -16
  %25 = icmp ugt i64 %24, 16383
  br i1 %25, label %26, label %40

26:
  %27 = add i64 %16, -17
  %28 = and i64 %24, %27
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %33, label %40

30:
  %31 = add nuw nsw i32 %34, 1
  %32 = icmp eq i32 %31, 256
  br i1 %32, label %40, label %33

33:
  %34 = phi i32 [ %31, %30 ], [ 0, %26 ]
  %35 = atomicrmw xchg ptr getelementptr inbounds nuw (i8, ptr @enzyme.runtime.pool, i64 520), i8 1 acquire, align 8
  %36 = icmp eq i8 %35, 0
  br i1 %36, label %37, label %30

37:
  %38 = call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %24, i1 true)
  %39 = getelementptr inbounds nuw ptr, ptr @enzyme.runtime.pool, i64 %38
  br label %40

40:
  %41 = phi ptr [ %39, %37 ], [ null, %23 ], [ null, %26 ], [ null, %30 ]
  %42 = icmp eq ptr %41, null
  br i1 %42, label %51, label %43

43:
  %44 = load i64, ptr getelementptr inbounds nuw (i8, ptr @enzyme.runtime.pool, i64 512), align 8
  %45 = add i64 %44, %16
  %46 = icmp ult i64 %45, 268435457
  br i1 %46, label %47, label %51

47:
  %48 = load ptr, ptr %41, align 8
  store ptr %48, ptr %10, align 8
  store ptr %10, ptr %41, align 8
  %49 = load i64, ptr getelementptr inbounds nuw (i8, ptr @enzyme.runtime.pool, i64 512), align 8
  %50 = add i64 %49, %16
  store i64 %50, ptr getelementptr inbounds nuw (i8, ptr @enzyme.runtime.pool, i64 512), align 8
  br label %52

51:
  call void @free(ptr nonnull %10) #56
  br label %52

52:
  br i1 %42, label %54, label %53

53:
  store atomic i8 0, ptr getelementptr inbounds nuw (i8, ptr @enzyme.runtime.pool, i64 520) release, align 8
  br label %54

54:
  %55 = load ptr, ptr %2, align 8
  %56 = icmp eq ptr %55, null
  br i1 %56, label %8, label %9
}

define void @enzyme.runtime.drop_pages(ptr captures(none) %0) #23 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8
  br label %4

4:
  %5 = phi ptr [ %10, %9 ], [ %3, %1 ]
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %9, label %14

8:
  call void @free(ptr %11) #56
  store ptr null, ptr %2, align 8
  ret void

9:
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %11 = load ptr, ptr %2, align 8
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 2048
  %13 = icmp ult ptr %10, %12
  br i1 %13, label %4, label %8

14:
  %15 = phi ptr [ %17, %14 ], [ %6, %4 ]
  %16 = load ptr, ptr %15, align 8
  store ptr %16, ptr %5, align 8
  call void @free(ptr %15) #56
  %17 = load ptr, ptr %5, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %9, label %14
}

define void @enzyme.runtime.release(ptr captures(none) %0, ptr %1) #13 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %224, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  br label %13

13:
  %14 = phi ptr [ %4, %6 ], [ %126, %123 ]
  %15 = icmp ult ptr %14, %1
  br i1 %15, label %16, label %27

16:
  %17 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %18 = load ptr, ptr %17, align 8
  %19 = icmp ugt ptr %1, %18
  br i1 %19, label %27, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %23 = load ptr, ptr %22, align 8
  %24 = icmp ule ptr %1, %23
  %25 = icmp ult ptr %23, %18
  %26 = and i1 %24, %25
  br i1 %26, label %136, label %128

27:
  %28 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %29 = load ptr, ptr %28, align 8
  %30 = load ptr, ptr %7, align 8
  %31 = icmp ule ptr %14, %30
  %32 = icmp ult ptr %30, %29
  %33 = and i1 %31, %32
  br i1 %33, label %39, label %34

34:
  %35 = load ptr, ptr %8, align 8
  %36 = icmp ule ptr %14, %35
  %37 = icmp ult ptr %35, %29
  %38 = and i1 %36, %37
  br i1 %38, label %55, label %50

39:
  %40 = phi ptr [ %46, %45 ], [ %30, %27 ]
  %41 = getelementptr inbounds nuw i8, ptr %40, i64 8
  %42 = load ptr, ptr %41, align 8
  %43 = icmp eq ptr %42, null
  br i1 %43, label %45, label %44

44:
  call void @enzyme.runtime.drop_pages(ptr nonnull %40) #63
  br label %45

45:
  %46 = load ptr, ptr %40, align 8
  store ptr %46, ptr %7, align 8
  %47 = icmp ule ptr %14, %46
  %48 = icmp ult ptr %46, %29
  %49 = and i1 %47, %48
  br i1 %49, label %39, label %34

50:
  %51 = load ptr, ptr %10, align 8
  %52 = icmp ule ptr %14, %51
  %53 = icmp ult ptr %51, %29
  %54 = and i1 %52, %53
  br i1 %54, label %106, label %101

55:
  %56 = phi ptr [ %97, %94 ], [ %35, %34 ]
  %57 = load ptr, ptr %56, align 8
  store ptr %57, ptr %8, align 8
  %58 = getelementptr inbounds nuw i8, ptr %56, i64 8
  %59 = load atomic i64, ptr %58 acquire, align 8
  %60 = icmp eq i64 %59, 0
  br i1 %60, label %61, label %65

61:
  %62 = getelementptr inbounds nuw i8, ptr %56, i64 24
  %63 = load ptr, ptr %62, align 8
  %64 = icmp eq ptr %63, null
  br i1 %64, label %82, label %77

65:
  %66 = phi i64 [ %75, %65 ], [ %59, %55 ]
  %67 = inttoptr i64 %66 to ptr
  %68 = getelementptr inbounds nuw i8, ptr %67, i64 56
  %69 = load ptr, ptr %68, align 8
  %70 = getelementptr inbounds nuw i8, ptr %69, i64 48
  %71 = load ptr, ptr %70, align 8
  %72 = getelementptr inbounds nuw i8, ptr %69, i64 32
  %73 = load i64, ptr %72, align 8
  %74 = call i32 @madvise(ptr %71, i64 %73, i32 4) #56
  %75 = load atomic i64, ptr %67 acquire, align 8
  %76 = icmp eq i64 %75, 0
  br i1 %76, label %61, label %65

77:
  %78 = phi ptr [ %80, %77 ], [ %63, %61 ]
  %79 = load ptr, ptr %78, align 8
  store ptr %79, ptr %62, align 8
  call void @free(ptr %78) #56
  %80 = load ptr, ptr %62, align 8
  %81 = icmp eq ptr %80, null
  br i1 %81, label %82, label %77

82:
  br label %83

83:
  %84 = phi ptr [ %85, %83 ], [ %58, %82 ]
  %85 = load ptr, ptr %84, align 8
  %86 = icmp eq ptr %85, null
  br i1 %86, label %87, label %83

87:
  %88 = getelementptr inbounds nuw i8, ptr %56, i64 16
  %89 = load ptr, ptr %88, align 8
  store ptr %89, ptr %84, align 8
  br label %90

90:
  %91 = phi ptr [ %84, %87 ], [ %92, %90 ]
  %92 = load ptr, ptr %91, align 8
  %93 = icmp eq ptr %92, null
  br i1 %93, label %94, label %90

94:
  %95 = load ptr, ptr %9, align 8
  store ptr %95, ptr %91, align 8
  %96 = load ptr, ptr %58, align 8
  store ptr %96, ptr %9, align 8
  %97 = load ptr, ptr %8, align 8
  %98 = icmp ule ptr %14, %97
  %99 = icmp ult ptr %97, %29
  %100 = and i1 %98, %99
  br i1 %100, label %55, label %50

101:
  %102 = load ptr, ptr %11, align 8
  %103 = icmp ule ptr %14, %102
  %104 = icmp ult ptr %102, %29
  %105 = and i1 %103, %104
  br i1 %105, label %112, label %123

106:
  %107 = phi ptr [ %108, %106 ], [ %51, %50 ]
  %108 = load ptr, ptr %107, align 8
  store ptr %108, ptr %10, align 8
  %109 = icmp ule ptr %14, %108
  %110 = icmp ult ptr %108, %29
  %111 = and i1 %109, %110
  br i1 %111, label %106, label %101

112:
  %113 = phi ptr [ %119, %112 ], [ %102, %101 ]
  %114 = load ptr, ptr %113, align 8
  store ptr %114, ptr %11, align 8
  %115 = getelementptr inbounds nuw i8, ptr %113, i64 8
  %116 = load ptr, ptr %115, align 8
  %117 = getelementptr inbounds nuw i8, ptr %113, i64 16
  %118 = load ptr, ptr %117, align 8
  call void %116(ptr %118)
  %119 = load ptr, ptr %11, align 8
  %120 = icmp ule ptr %14, %119
  %121 = icmp ult ptr %119, %29
  %122 = and i1 %120, %121
  br i1 %122, label %112, label %123

123:
  %124 = load ptr, ptr %14, align 8
  store ptr %124, ptr %3, align 8
  %125 = load ptr, ptr %12, align 8
  store ptr %125, ptr %14, align 8
  store ptr %14, ptr %12, align 8
  %126 = load ptr, ptr %3, align 8
  %127 = icmp eq ptr %126, null
  br i1 %127, label %224, label %13

128:
  %129 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %130 = load ptr, ptr %129, align 8
  %131 = icmp ule ptr %1, %130
  %132 = icmp ult ptr %130, %18
  %133 = and i1 %131, %132
  br i1 %133, label %134, label %147

134:
  %135 = getelementptr inbounds nuw i8, ptr %0, i64 128
  br label %153

136:
  %137 = phi ptr [ %143, %142 ], [ %23, %20 ]
  %138 = getelementptr inbounds nuw i8, ptr %137, i64 8
  %139 = load ptr, ptr %138, align 8
  %140 = icmp eq ptr %139, null
  br i1 %140, label %142, label %141

141:
  call void @enzyme.runtime.drop_pages(ptr nonnull %137) #63
  br label %142

142:
  %143 = load ptr, ptr %137, align 8
  store ptr %143, ptr %22, align 8
  %144 = icmp ule ptr %1, %143
  %145 = icmp ult ptr %143, %18
  %146 = and i1 %144, %145
  br i1 %146, label %136, label %128

147:
  %148 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %149 = load ptr, ptr %148, align 8
  %150 = icmp ule ptr %1, %149
  %151 = icmp ult ptr %149, %18
  %152 = and i1 %150, %151
  br i1 %152, label %205, label %199

153:
  %154 = phi ptr [ %130, %134 ], [ %195, %192 ]
  %155 = load ptr, ptr %154, align 8
  store ptr %155, ptr %129, align 8
  %156 = getelementptr inbounds nuw i8, ptr %154, i64 8
  %157 = load atomic i64, ptr %156 acquire, align 8
  %158 = icmp eq i64 %157, 0
  br i1 %158, label %159, label %163

159:
  %160 = getelementptr inbounds nuw i8, ptr %154, i64 24
  %161 = load ptr, ptr %160, align 8
  %162 = icmp eq ptr %161, null
  br i1 %162, label %180, label %175

163:
  %164 = phi i64 [ %173, %163 ], [ %157, %153 ]
  %165 = inttoptr i64 %164 to ptr
  %166 = getelementptr inbounds nuw i8, ptr %165, i64 56
  %167 = load ptr, ptr %166, align 8
  %168 = getelementptr inbounds nuw i8, ptr %167, i64 48
  %169 = load ptr, ptr %168, align 8
  %170 = getelementptr inbounds nuw i8, ptr %167, i64 32
  %171 = load i64, ptr %170, align 8
  %172 = call i32 @madvise(ptr %169, i64 %171, i32 4) #56
  %173 = load atomic i64, ptr %165 acquire, align 8
  %174 = icmp eq i64 %173, 0
  br i1 %174, label %159, label %163

175:
  %176 = phi ptr [ %178, %175 ], [ %161, %159 ]
  %177 = load ptr, ptr %176, align 8
  store ptr %177, ptr %160, align 8
  call void @free(ptr %176) #56
  %178 = load ptr, ptr %160, align 8
  %179 = icmp eq ptr %178, null
  br i1 %179, label %180, label %175

180:
  br label %181

181:
  %182 = phi ptr [ %183, %181 ], [ %156, %180 ]
  %183 = load ptr, ptr %182, align 8
  %184 = icmp eq ptr %183, null
  br i1 %184, label %185, label %181

185:
  %186 = getelementptr inbounds nuw i8, ptr %154, i64 16
  %187 = load ptr, ptr %186, align 8
  store ptr %187, ptr %182, align 8
  br label %188

188:
  %189 = phi ptr [ %182, %185 ], [ %190, %188 ]
  %190 = load ptr, ptr %189, align 8
  %191 = icmp eq ptr %190, null
  br i1 %191, label %192, label %188

192:
  %193 = load ptr, ptr %135, align 8
  store ptr %193, ptr %189, align 8
  %194 = load ptr, ptr %156, align 8
  store ptr %194, ptr %135, align 8
  %195 = load ptr, ptr %129, align 8
  %196 = icmp ule ptr %1, %195
  %197 = icmp ult ptr %195, %18
  %198 = and i1 %196, %197
  br i1 %198, label %153, label %147

199:
  %200 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %201 = load ptr, ptr %200, align 8
  %202 = icmp ule ptr %1, %201
  %203 = icmp ult ptr %201, %18
  %204 = and i1 %202, %203
  br i1 %204, label %211, label %222

205:
  %206 = phi ptr [ %207, %205 ], [ %149, %147 ]
  %207 = load ptr, ptr %206, align 8
  store ptr %207, ptr %148, align 8
  %208 = icmp ule ptr %1, %207
  %209 = icmp ult ptr %207, %18
  %210 = and i1 %208, %209
  br i1 %210, label %205, label %199

211:
  %212 = phi ptr [ %218, %211 ], [ %201, %199 ]
  %213 = load ptr, ptr %212, align 8
  store ptr %213, ptr %200, align 8
  %214 = getelementptr inbounds nuw i8, ptr %212, i64 8
  %215 = load ptr, ptr %214, align 8
  %216 = getelementptr inbounds nuw i8, ptr %212, i64 16
  %217 = load ptr, ptr %216, align 8
  call void %215(ptr %217)
  %218 = load ptr, ptr %200, align 8
  %219 = icmp ule ptr %1, %218
  %220 = icmp ult ptr %218, %18
  %221 = and i1 %219, %220
  br i1 %221, label %211, label %222

222:
  store ptr %1, ptr %0, align 8
  %223 = load ptr, ptr %21, align 8
  br label %225

224:
  store ptr %1, ptr %0, align 8
  br label %225

225:
  %226 = phi ptr [ %223, %222 ], [ null, %224 ]
  %227 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %226, ptr %227, align 8
  ret void
}

define void @enzyme.runtime.empty(ptr captures(none) %0) {
  call void @enzyme.runtime.release(ptr %0, ptr null)
  call void @enzyme.runtime.drop_spares(ptr %0)
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %25, label %5

5:
  %6 = phi ptr [ %23, %21 ], [ %3, %1 ]
  %7 = phi ptr [ %22, %21 ], [ %2, %1 ]
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %9 = load i64, ptr %8, align 8
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %21, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %13 = load i64, ptr %12, align 8
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %15, label %21

15:
  %16 = load ptr, ptr %6, align 8
  store ptr %16, ptr %7, align 8
  %17 = getelementptr inbounds nuw i8, ptr %6, i64 48
  %18 = load ptr, ptr %17, align 8
  %19 = load i64, ptr %8, align 8
  %20 = call i32 @munmap(ptr %18, i64 %19) #56
  call void @free(ptr %6) #56
  br label %21

21:
  %22 = phi ptr [ %7, %15 ], [ %6, %11 ], [ %6, %5 ]
  %23 = load ptr, ptr %22, align 8
  %24 = icmp eq ptr %23, null
  br i1 %24, label %25, label %5

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %27 = load ptr, ptr %26, align 8
  %28 = icmp eq ptr %27, null
  br i1 %28, label %54, label %29

29:
  %30 = phi ptr [ %52, %51 ], [ %27, %25 ]
  %31 = load ptr, ptr %30, align 8
  store ptr %31, ptr %26, align 8
  %32 = getelementptr inbounds nuw i8, ptr %30, i64 64
  %33 = load ptr, ptr %32, align 8
  %34 = icmp eq ptr %33, null
  br i1 %34, label %51, label %35

35:
  %36 = phi ptr [ %49, %47 ], [ %33, %29 ]
  %37 = phi ptr [ %48, %47 ], [ %32, %29 ]
  %38 = getelementptr inbounds nuw i8, ptr %36, i64 32
  %39 = load i64, ptr %38, align 8
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %47, label %41

41:
  %42 = load ptr, ptr %36, align 8
  store ptr %42, ptr %37, align 8
  %43 = getelementptr inbounds nuw i8, ptr %36, i64 48
  %44 = load ptr, ptr %43, align 8
  %45 = load i64, ptr %38, align 8
  %46 = call i32 @munmap(ptr %44, i64 %45) #56
  call void @free(ptr %36) #56
  br label %47

47:
  %48 = phi ptr [ %37, %41 ], [ %36, %35 ]
  %49 = load ptr, ptr %48, align 8
  %50 = icmp eq ptr %49, null
  br i1 %50, label %51, label %35

51:
  call void @free(ptr %30) #56
  %52 = load ptr, ptr %26, align 8
  %53 = icmp eq ptr %52, null
  br i1 %53, label %54, label %29

54:
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %56 = load ptr, ptr %55, align 8
  call void @enzyme.runtime.history.drop_sheets(ptr %56)
  store ptr null, ptr %55, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %58 = load ptr, ptr %57, align 8
  %59 = icmp eq ptr %58, null
  br i1 %59, label %63, label %60

60:
  %61 = load ptr, ptr %58, align 8
  call void @free(ptr %61) #56
  %62 = load ptr, ptr %57, align 8
  store ptr null, ptr %62, align 8
  br label %63

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %65 = load ptr, ptr %64, align 8
  call void @free(ptr %65) #56
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %67 = load ptr, ptr %66, align 8
  call void @free(ptr %67) #56
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(48) %64, i8 0, i64 48, i1 false)
  ret void
}

define void @enzyme.runtime.destroy(ptr captures(none) %0) {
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
  %16 = call i32 @munmap(ptr %14, i64 %15) #56
  call void @free(ptr %6) #56
  br label %17

17:
  %18 = phi ptr [ %7, %11 ], [ %6, %5 ]
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %5

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %23 = load ptr, ptr %22, align 8
  call void @free(ptr %23) #56
  call void @free(ptr %0) #56
  ret void
}

define void @enzyme.runtime.drop_stack(ptr %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %0, align 8
  %4 = sub i64 0, %3
  %5 = getelementptr inbounds i8, ptr %2, i64 %4
  %6 = call i32 @munmap(ptr nonnull %5, i64 %3) #56
  ret void
}

define void @enzyme.runtime.make_key() {
  %1 = call i32 @pthread_key_create(ptr nonnull @enzyme.runtime.key, ptr nonnull @enzyme.runtime.destroy) #56
  %2 = icmp eq i32 %1, 0
  br i1 %2, label %3, label %6

3:
  %4 = call i32 @pthread_key_create(ptr nonnull @enzyme.runtime.stack_key, ptr nonnull @enzyme.runtime.drop_stack) #56
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %7, label %6

6:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

7:
  ret void
}

declare i32 @pthread_key_create(ptr noundef, ptr noundef) #3

define noalias nonnull ptr @enzyme.runtime.new_arena(i64 %0) #6 {
  %2 = call noalias dereferenceable_or_null(224) ptr @calloc(i64 1, i64 224) #61
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %5

4:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

5:
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 40
  store i64 %0, ptr %6, align 8
  %7 = icmp eq i64 %0, 262144
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 216
  %9 = zext i1 %7 to i8
  store i8 %9, ptr %8, align 8
  ret ptr %2
}

define ptr @enzyme.runtime.current() #24 {
  %1 = load i32, ptr @enzyme.runtime.key, align 4
  %2 = call ptr @pthread_getspecific(i32 %1) #56
  ret ptr %2
}

declare ptr @pthread_getspecific(i32 noundef) #3

define nonnull ptr @enzyme.runtime.grow(ptr captures(none) %0, i64 %1) #5 {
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
  br label %71

18:
  call void @enzyme.runtime.drop_spares(ptr %0)
  %19 = icmp slt i64 %1, 0
  br i1 %19, label %30, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %22 = load i8, ptr %21, align 8
  %23 = trunc nuw i8 %22 to i1
  br i1 %23, label %36, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %26 = icmp ult i64 %1, 16777217
  br i1 %26, label %27, label %36

27:
  %28 = load i64, ptr %25, align 8
  %29 = icmp ult i64 %28, %1
  br i1 %29, label %31, label %36

30:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

31:
  %32 = phi i64 [ %33, %31 ], [ %28, %27 ]
  %33 = shl nuw nsw i64 %32, 1
  %34 = icmp ult i64 %33, %1
  br i1 %34, label %31, label %35

35:
  store i64 %33, ptr %25, align 8
  br label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %38 = load i64, ptr %37, align 8
  %39 = call i64 @llvm.umax.i64(i64 %1, i64 %38)
  %40 = add i64 %39, 16
  %41 = load i64, ptr @enzyme.runtime.limit, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %43 = load i64, ptr %42, align 8
  %44 = icmp ugt i64 %41, %43
  %45 = sub nuw i64 %41, %43
  %46 = and i64 %45, -16
  %47 = call i64 @llvm.umin.i64(i64 %40, i64 %46)
  %48 = select i1 %44, i64 %47, i64 0
  %49 = add nuw i64 %1, 16
  %50 = icmp ult i64 %48, %49
  br i1 %50, label %53, label %51

51:
  %52 = call ptr @enzyme.runtime.new_chunk(ptr %0, i64 %48)
  br label %53

53:
  %54 = phi ptr [ %52, %51 ], [ null, %36 ]
  %55 = icmp eq ptr %54, null
  br i1 %55, label %56, label %62

56:
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %58 = load ptr, ptr %57, align 8
  %59 = icmp eq ptr %58, null
  br i1 %59, label %61, label %60

60:
  call void @enzyme.runtime.fail(ptr nonnull %58) #62
  unreachable

61:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

62:
  %63 = getelementptr inbounds nuw i8, ptr %54, i64 %48
  %64 = getelementptr inbounds nuw i8, ptr %54, i64 8
  store ptr %63, ptr %64, align 8
  %65 = load i64, ptr %42, align 8
  %66 = add i64 %65, %48
  store i64 %66, ptr %42, align 8
  %67 = load i64, ptr %37, align 8
  %68 = icmp ult i64 %67, 16777216
  br i1 %68, label %69, label %71

69:
  %70 = shl nuw nsw i64 %67, 1
  store i64 %70, ptr %37, align 8
  br label %71

71:
  %72 = phi ptr [ %6, %16 ], [ %54, %69 ], [ %54, %62 ]
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %74 = load ptr, ptr %73, align 8
  store ptr %74, ptr %72, align 8
  store ptr %72, ptr %73, align 8
  %75 = getelementptr inbounds nuw i8, ptr %72, i64 8
  %76 = load ptr, ptr %75, align 8
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %76, ptr %77, align 8
  %78 = getelementptr inbounds nuw i8, ptr %72, i64 16
  ret ptr %78
}

define ptr @enzyme.runtime.allocate(ptr captures(none) %0, i64 %1, i64 %2) #25 {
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
  %16 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 %7) #63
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

define ptr @enzyme.runtime.mark(ptr readonly captures(none) %0) #26 {
  %2 = load ptr, ptr %0, align 8
  ret ptr %2
}

define void @enzyme.runtime.blame(ptr writeonly captures(none) initializes((200, 208)) %0, ptr %1) #27 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 200
  store ptr %1, ptr %3, align 8
  ret void
}

define ptr @enzyme.runtime.open_ledger(ptr captures(none) %0) {
  %2 = load ptr, ptr %0, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8
  %5 = ptrtoint ptr %4 to i64
  %6 = ptrtoint ptr %2 to i64
  %7 = sub i64 %5, %6
  %8 = icmp ult i64 %7, 48
  br i1 %8, label %9, label %11

9:
  %10 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 48) #63
  br label %11

11:
  %12 = phi ptr [ %10, %9 ], [ %2, %1 ]
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 48
  store ptr %13, ptr %0, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %15 = load ptr, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %17 = load ptr, ptr %16, align 8
  store ptr %15, ptr %12, align 8
  %18 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store ptr null, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %12, i64 16
  store ptr %17, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %12, i64 24
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %20, i8 0, i64 16, i1 false)
  store ptr null, ptr %16, align 8
  store ptr %12, ptr %14, align 8
  ret ptr %12
}

define void @enzyme.runtime.on_release(ptr captures(none) %0, ptr %1, ptr %2) {
  %4 = load ptr, ptr %0, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = ptrtoint ptr %6 to i64
  %8 = ptrtoint ptr %4 to i64
  %9 = sub i64 %7, %8
  %10 = icmp ult i64 %9, 32
  br i1 %10, label %11, label %13

11:
  %12 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 32) #63
  br label %13

13:
  %14 = phi ptr [ %12, %11 ], [ %4, %3 ]
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 32
  store ptr %15, ptr %0, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %17 = load ptr, ptr %16, align 8
  store ptr %17, ptr %14, align 8
  %18 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store ptr %1, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store ptr %2, ptr %19, align 8
  store ptr %14, ptr %16, align 8
  ret void
}

define void @enzyme.runtime.lengthen(ptr captures(none) %0) #5 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %2, align 8
  %4 = icmp eq i64 %3, 0
  %5 = shl i64 %3, 1
  %6 = select i1 %4, i64 64, i64 %5
  store i64 %6, ptr %2, align 8
  %7 = load ptr, ptr %0, align 8
  %8 = shl i64 %6, 4
  %9 = call ptr @realloc(ptr %7, i64 %8) #64
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

12:
  store ptr %9, ptr %0, align 8
  ret void
}

declare noalias ptr @realloc(ptr allocptr captures(none), i64 noundef) #28

define void @enzyme.runtime.redo(ptr captures(none) %0, ptr %1, i64 %2) #25 {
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
  call void @enzyme.runtime.lengthen(ptr nonnull %7) #63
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
  call void @enzyme.runtime.lengthen(ptr nonnull %6) #63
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
  call void @enzyme.runtime.lengthen(ptr nonnull %6) #63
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
  br i1 %12, label %13, label %55

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 72
  br label %40

15:
  %16 = phi i64 [ %38, %37 ], [ %7, %3 ]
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
  %25 = icmp eq i64 %23, 0
  br i1 %25, label %26, label %28

26:
  %27 = inttoptr i64 %22 to ptr
  call void @enzyme.runtime.history.put_back(ptr %27, ptr null)
  br label %33

28:
  %29 = and i64 %20, 15
  %30 = icmp eq i64 %29, 8
  br i1 %30, label %31, label %32

31:
  store i64 %22, ptr %24, align 1
  br label %33

32:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %24, ptr nonnull align 8 %4, i64 %29, i1 false)
  br label %33

33:
  %34 = icmp eq i64 %20, 0
  br i1 %34, label %35, label %37

35:
  %36 = inttoptr i64 %22 to ptr
  call void @free(ptr %36) #56
  br label %37

37:
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %38 = add i64 %16, -1
  %39 = icmp ugt i64 %38, %1
  br i1 %39, label %15, label %9

40:
  %41 = phi i64 [ %11, %13 ], [ %53, %40 ]
  %42 = load ptr, ptr %14, align 8
  %43 = add i64 %41, -2
  store i64 %43, ptr %10, align 8
  %44 = getelementptr inbounds nuw %struct.Entry, ptr %42, i64 %43
  %45 = load i64, ptr %44, align 8
  %46 = inttoptr i64 %45 to ptr
  %47 = getelementptr inbounds nuw i8, ptr %44, i64 8
  %48 = load i64, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %44, i64 16
  %50 = load i64, ptr %49, align 8
  %51 = getelementptr inbounds nuw i8, ptr %44, i64 24
  %52 = load i64, ptr %51, align 8
  call void %46(i64 %48, i64 %50, i64 %52)
  %53 = load i64, ptr %10, align 8
  %54 = icmp ugt i64 %53, %2
  br i1 %54, label %40, label %55

55:
  ret void
}

define ptr @enzyme.runtime.enter() #13 {
  %1 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %2 = load i32, ptr @enzyme.runtime.key, align 4
  %3 = call ptr @pthread_getspecific(i32 %2) #56
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %14

5:
  %6 = load i32, ptr @enzyme.runtime.key, align 4
  %7 = call noalias dereferenceable_or_null(224) ptr @calloc(i64 1, i64 224) #61
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %10

9:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

10:
  %11 = getelementptr inbounds nuw i8, ptr %7, i64 40
  store i64 262144, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 216
  store i8 1, ptr %12, align 8
  %13 = call i32 @pthread_setspecific(i32 %6, ptr nonnull %7) #56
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
  %28 = call ptr @enzyme.runtime.grow(ptr nonnull %15, i64 32) #63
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

define void @enzyme.runtime.leave(ptr readonly captures(none) %0) #13 {
  %2 = load i32, ptr @enzyme.runtime.key, align 4
  %3 = call ptr @pthread_getspecific(i32 %2) #56
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8
  call void @enzyme.runtime.settle(ptr %3, i64 %5, i64 %7)
  %8 = load ptr, ptr %0, align 8
  call void @enzyme.runtime.release(ptr %3, ptr %8)
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 200
  store ptr null, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 104
  %11 = load ptr, ptr %10, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %37, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %15 = load ptr, ptr %14, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %17, label %37

17:
  %18 = phi ptr [ %35, %33 ], [ %11, %13 ]
  %19 = phi ptr [ %34, %33 ], [ %10, %13 ]
  %20 = getelementptr inbounds nuw i8, ptr %18, i64 32
  %21 = load i64, ptr %20, align 8
  %22 = icmp ugt i64 %21, 268435456
  br i1 %22, label %23, label %33

23:
  %24 = getelementptr inbounds nuw i8, ptr %18, i64 40
  %25 = load i64, ptr %24, align 8
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %27, label %33

27:
  %28 = load ptr, ptr %18, align 8
  store ptr %28, ptr %19, align 8
  %29 = getelementptr inbounds nuw i8, ptr %18, i64 48
  %30 = load ptr, ptr %29, align 8
  %31 = load i64, ptr %20, align 8
  %32 = call i32 @munmap(ptr %30, i64 %31) #56
  call void @free(ptr %18) #56
  br label %33

33:
  %34 = phi ptr [ %19, %27 ], [ %18, %23 ], [ %18, %17 ]
  %35 = load ptr, ptr %34, align 8
  %36 = icmp eq ptr %35, null
  br i1 %36, label %37, label %17

37:
  %38 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %39 = load ptr, ptr %38, align 8
  %40 = icmp eq ptr %39, null
  br i1 %40, label %41, label %50

41:
  %42 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %43 = load i64, ptr %42, align 8
  %44 = getelementptr inbounds nuw i8, ptr %3, i64 64
  %45 = load i64, ptr %44, align 8
  %46 = shl i64 %45, 4
  %47 = add i64 %46, %43
  %48 = icmp ugt i64 %47, 268435456
  br i1 %48, label %49, label %50

49:
  call void @enzyme.runtime.empty(ptr %3)
  br label %50

50:
  ret void
}

define nonnull ptr @enzyme.runtime.open(ptr %0) {
  %2 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %3 = icmp eq ptr %0, null
  br i1 %3, label %4, label %11

4:
  %5 = call noalias dereferenceable_or_null(224) ptr @calloc(i64 1, i64 224) #61
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %8

7:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

8:
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 40
  store i64 512, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 216
  store i8 0, ptr %10, align 8
  br label %11

11:
  %12 = phi ptr [ %0, %1 ], [ %5, %8 ]
  %13 = load i32, ptr @enzyme.runtime.key, align 4
  %14 = call ptr @pthread_getspecific(i32 %13) #56
  %15 = getelementptr inbounds nuw i8, ptr %12, i64 96
  store ptr %14, ptr %15, align 8
  %16 = load i32, ptr @enzyme.runtime.key, align 4
  %17 = call i32 @pthread_setspecific(i32 %16, ptr nonnull %12) #56
  ret ptr %12
}

declare i32 @pthread_once(ptr noundef, ptr noundef)

declare i32 @pthread_setspecific(i32 noundef, ptr noundef) #3

define nonnull ptr @enzyme.runtime.frame(ptr readnone captures(ret: address, provenance) %0) #30 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 208
  ret ptr %2
}

define void @enzyme.runtime.close(ptr captures(none) %0, i1 zeroext %1) {
  %3 = alloca i64, align 8
  %4 = load i32, ptr @enzyme.runtime.key, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %6 = load ptr, ptr %5, align 8
  %7 = call i32 @pthread_setspecific(i32 %4, ptr %6) #56
  br i1 %1, label %8, label %58

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %52, label %12

12:
  %13 = phi ptr [ %20, %19 ], [ %10, %8 ]
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store i8 1, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %17 = load i64, ptr %16, align 8
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %19, label %22

19:
  %20 = load ptr, ptr %13, align 8
  store ptr %20, ptr %9, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %52, label %12

22:
  %23 = phi ptr [ %48, %45 ], [ %15, %12 ]
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %26 = load i64, ptr %25, align 8
  %27 = icmp ult i64 %24, %26
  br i1 %27, label %28, label %45

28:
  %29 = phi i64 [ %43, %37 ], [ %24, %22 ]
  %30 = phi i64 [ %42, %37 ], [ 0, %22 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store i64 0, ptr %3, align 8
  %31 = sub nuw i64 %26, %29
  %32 = icmp ugt i64 %31, 7
  %33 = inttoptr i64 %29 to ptr
  br i1 %32, label %34, label %36

34:
  %35 = load i64, ptr %33, align 1
  store i64 %35, ptr %3, align 8
  br label %37

36:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %3, ptr align 1 %33, i64 %31, i1 false)
  br label %37

37:
  %38 = lshr i64 %30, 32
  %39 = xor i64 %38, %30
  %40 = mul i64 %39, 2685821657736338717
  %41 = load i64, ptr %3, align 8
  %42 = add i64 %41, %40
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %43 = add i64 %29, 8
  %44 = icmp ult i64 %43, %26
  br i1 %44, label %28, label %45

45:
  %46 = phi i64 [ 0, %22 ], [ %42, %37 ]
  %47 = getelementptr inbounds nuw i8, ptr %23, i64 40
  store i64 %46, ptr %47, align 8
  %48 = getelementptr inbounds nuw i8, ptr %23, i64 56
  %49 = load i64, ptr %16, align 8
  %50 = getelementptr inbounds nuw %struct.Window, ptr %15, i64 %49
  %51 = icmp ult ptr %48, %50
  br i1 %51, label %22, label %19

52:
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %54 = load i64, ptr %53, align 8
  call void @enzyme.runtime.settle(ptr %0, i64 0, i64 %54)
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %56 = load ptr, ptr %55, align 8
  %57 = icmp eq ptr %56, null
  br i1 %57, label %101, label %84

58:
  call void @enzyme.runtime.settle(ptr %0, i64 0, i64 0)
  call void @enzyme.runtime.empty(ptr %0)
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %60 = load ptr, ptr %59, align 8
  %61 = icmp eq ptr %60, null
  br i1 %61, label %78, label %62

62:
  %63 = phi ptr [ %76, %74 ], [ %60, %58 ]
  %64 = phi ptr [ %75, %74 ], [ %59, %58 ]
  %65 = getelementptr inbounds nuw i8, ptr %63, i64 32
  %66 = load i64, ptr %65, align 8
  %67 = icmp eq i64 %66, 0
  br i1 %67, label %74, label %68

68:
  %69 = load ptr, ptr %63, align 8
  store ptr %69, ptr %64, align 8
  %70 = getelementptr inbounds nuw i8, ptr %63, i64 48
  %71 = load ptr, ptr %70, align 8
  %72 = load i64, ptr %65, align 8
  %73 = call i32 @munmap(ptr %71, i64 %72) #56
  call void @free(ptr %63) #56
  br label %74

74:
  %75 = phi ptr [ %64, %68 ], [ %63, %62 ]
  %76 = load ptr, ptr %75, align 8
  %77 = icmp eq ptr %76, null
  br i1 %77, label %78, label %62

78:
  %79 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %80 = load ptr, ptr %79, align 8
  call void @free(ptr %80) #56
  call void @free(ptr %0) #56
  br label %101

81:
  %82 = load ptr, ptr %85, align 8
  %83 = icmp eq ptr %82, null
  br i1 %83, label %101, label %84

84:
  %85 = phi ptr [ %82, %81 ], [ %56, %52 ]
  %86 = getelementptr inbounds nuw i8, ptr %85, i64 8
  %87 = load atomic i64, ptr %86 acquire, align 8
  %88 = icmp eq i64 %87, 0
  br i1 %88, label %81, label %89

89:
  %90 = phi i64 [ %99, %89 ], [ %87, %84 ]
  %91 = inttoptr i64 %90 to ptr
  %92 = getelementptr inbounds nuw i8, ptr %91, i64 56
  %93 = load ptr, ptr %92, align 8
  %94 = getelementptr inbounds nuw i8, ptr %93, i64 48
  %95 = load ptr, ptr %94, align 8
  %96 = getelementptr inbounds nuw i8, ptr %93, i64 32
  %97 = load i64, ptr %96, align 8
  %98 = call i32 @madvise(ptr %95, i64 %97, i32 4) #56
  %99 = load atomic i64, ptr %91 acquire, align 8
  %100 = icmp eq i64 %99, 0
  br i1 %100, label %81, label %89

101:
  ret void
}

define void @enzyme.runtime.reread.turn(ptr captures(none) %0) #31 {
  %2 = alloca i64, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %7

6:
  ret void

7:
  %8 = phi ptr [ %15, %14 ], [ %4, %1 ]
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 16
  store i8 1, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %14, label %17

14:
  %15 = load ptr, ptr %8, align 8
  store ptr %15, ptr %3, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %6, label %7

17:
  %18 = phi ptr [ %43, %40 ], [ %10, %7 ]
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %21 = load i64, ptr %20, align 8
  %22 = icmp ult i64 %19, %21
  br i1 %22, label %23, label %40

23:
  %24 = phi i64 [ %38, %32 ], [ %19, %17 ]
  %25 = phi i64 [ %37, %32 ], [ 0, %17 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store i64 0, ptr %2, align 8
  %26 = sub nuw i64 %21, %24
  %27 = icmp ugt i64 %26, 7
  %28 = inttoptr i64 %24 to ptr
  br i1 %27, label %29, label %31

29:
  %30 = load i64, ptr %28, align 1
  store i64 %30, ptr %2, align 8
  br label %32

31:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %2, ptr align 1 %28, i64 %26, i1 false)
  br label %32

32:
  %33 = lshr i64 %25, 32
  %34 = xor i64 %33, %25
  %35 = mul i64 %34, 2685821657736338717
  %36 = load i64, ptr %2, align 8
  %37 = add i64 %36, %35
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %38 = add i64 %24, 8
  %39 = icmp ult i64 %38, %21
  br i1 %39, label %23, label %40

40:
  %41 = phi i64 [ 0, %17 ], [ %37, %32 ]
  %42 = getelementptr inbounds nuw i8, ptr %18, i64 40
  store i64 %41, ptr %42, align 8
  %43 = getelementptr inbounds nuw i8, ptr %18, i64 56
  %44 = load i64, ptr %11, align 8
  %45 = getelementptr inbounds nuw %struct.Window, ptr %10, i64 %44
  %46 = icmp ult ptr %43, %45
  br i1 %46, label %17, label %14
}

define ptr @enzyme.runtime.map(i1 zeroext %0, ptr %1) {
  br i1 %0, label %3, label %34

3:
  %4 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %5 = load i32, ptr @enzyme.runtime.key, align 4
  %6 = call ptr @pthread_getspecific(i32 %5) #56
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %17

8:
  %9 = load i32, ptr @enzyme.runtime.key, align 4
  %10 = call noalias dereferenceable_or_null(224) ptr @calloc(i64 1, i64 224) #61
  %11 = icmp eq ptr %10, null
  br i1 %11, label %12, label %13

12:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

13:
  %14 = getelementptr inbounds nuw i8, ptr %10, i64 40
  store i64 262144, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %10, i64 216
  store i8 1, ptr %15, align 8
  %16 = call i32 @pthread_setspecific(i32 %9, ptr nonnull %10) #56
  br label %17

17:
  %18 = phi ptr [ %6, %3 ], [ %10, %13 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 104
  %20 = ptrtoint ptr %1 to i64
  %21 = call ptr @enzyme.runtime.scratch_for(ptr nonnull %19, i64 %20)
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %24

23:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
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
  %6 = call ptr @pthread_getspecific(i32 %5) #56
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %17

8:
  %9 = load i32, ptr @enzyme.runtime.key, align 4
  %10 = call noalias dereferenceable_or_null(224) ptr @calloc(i64 1, i64 224) #61
  %11 = icmp eq ptr %10, null
  br i1 %11, label %12, label %13

12:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

13:
  %14 = getelementptr inbounds nuw i8, ptr %10, i64 40
  store i64 262144, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %10, i64 216
  store i8 1, ptr %15, align 8
  %16 = call i32 @pthread_setspecific(i32 %9, ptr nonnull %10) #56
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
  %34 = call i32 @madvise(ptr %27, i64 %31, i32 4) #56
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
  %6 = call ptr @pthread_getspecific(i32 %5) #56
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %31

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #56
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #56
  %9 = call i32 @getrlimit(i32 3, ptr nonnull %2) #56
  %10 = call i32 @getrlimit(i32 9, ptr nonnull %3) #56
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
  %21 = call ptr @mmap(ptr null, i64 %18, i32 3, i32 16418, i32 -1, i64 0) #56
  br label %22

22:
  %23 = phi ptr [ %21, %20 ], [ inttoptr (i64 -1 to ptr), %8 ]
  %24 = icmp eq ptr %23, inttoptr (i64 -1 to ptr)
  br i1 %24, label %41, label %25

25:
  %26 = call i32 @mprotect(ptr %23, i64 1048576, i32 0) #56
  %27 = getelementptr inbounds nuw i8, ptr %23, i64 %18
  %28 = getelementptr inbounds i8, ptr %27, i64 -16
  store i64 %18, ptr %28, align 8
  %29 = load i32, ptr @enzyme.runtime.stack_key, align 4
  %30 = call i32 @pthread_setspecific(i32 %29, ptr nonnull %28) #56
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #56
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #56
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
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #56
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #56
  br label %42

42:
  %43 = phi i64 [ %40, %31 ], [ 0, %41 ]
  ret i64 %43
}

declare i32 @getrlimit(i32 noundef, ptr noundef) #3

declare i32 @mprotect(ptr noundef, i64 noundef, i32 noundef) #3

define void @enzyme_py_release_tapes() {
  %1 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %2 = load i32, ptr @enzyme.runtime.key, align 4
  %3 = call ptr @pthread_getspecific(i32 %2) #56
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
  br label %14

11:
  %12 = add nuw nsw i32 %15, 1
  %13 = icmp eq i32 %12, 256
  br i1 %13, label %32, label %14

14:
  %15 = phi i32 [ %12, %11 ], [ 0, %10 ]
  %16 = atomicrmw xchg ptr getelementptr inbounds nuw (i8, ptr @enzyme.runtime.pool, i64 520), i8 1 acquire, align 8
  %17 = icmp eq i8 %16, 0
  br i1 %17, label %18, label %11

18:
  %19 = phi i64 [ %30, %29 ], [ 0, %14 ]
  %20 = getelementptr inbounds nuw i8, ptr @enzyme.runtime.pool, i64 %19
  %21 = load ptr, ptr %20, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %29, label %24

23:
  store i64 0, ptr getelementptr inbounds nuw (i8, ptr @enzyme.runtime.pool, i64 512), align 8
  store atomic i8 0, ptr getelementptr inbounds nuw (i8, ptr @enzyme.runtime.pool, i64 520) release, align 8
  br label %32

24:
  %25 = phi ptr [ %27, %24 ], [ %21, %18 ]
  %26 = load ptr, ptr %25, align 8
  store ptr %26, ptr %20, align 8
  call void @free(ptr %25) #56
  %27 = load ptr, ptr %20, align 8
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %24

29:
  %30 = add nuw nsw i64 %19, 8
  %31 = icmp samesign ult i64 %19, 504
  br i1 %31, label %18, label %23

32:
  ret void
}

define void @enzyme_py_limit_tapes(i64 %0) #32 {
  store i64 %0, ptr @enzyme.runtime.limit, align 8
  ret void
}

define zeroext i1 @enzyme.runtime.readable(i64 %0, i64 %1) #0 {
  %3 = call i64 @sysconf(i32 30) #56
  %4 = icmp ult i64 %0, %1
  br i1 %4, label %5, label %12

5:
  %6 = sub i64 0, %3
  %7 = and i64 %0, %6
  %8 = inttoptr i64 %7 to ptr
  %9 = sub i64 %1, %7
  %10 = call i32 @madvise(ptr %8, i64 %9, i32 22) #56
  %11 = icmp eq i32 %10, 0
  br label %12

12:
  %13 = phi i1 [ false, %2 ], [ %11, %5 ]
  ret i1 %13
}

define ptr @enzyme.runtime.copy(ptr captures(none) %0, i64 %1, i64 %2) {
  %4 = call i64 @sysconf(i32 30) #56
  %5 = icmp ult i64 %1, %2
  br i1 %5, label %6, label %37

6:
  %7 = sub i64 0, %4
  %8 = and i64 %1, %7
  %9 = inttoptr i64 %8 to ptr
  %10 = sub i64 %2, %8
  %11 = call i32 @madvise(ptr %9, i64 %10, i32 22) #56
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %37

13:
  %14 = sub i64 %2, %1
  %15 = add i64 %14, 79
  %16 = and i64 %15, -16
  %17 = add i64 %16, 48
  %18 = load ptr, ptr %0, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load ptr, ptr %19, align 8
  %21 = ptrtoint ptr %20 to i64
  %22 = ptrtoint ptr %18 to i64
  %23 = sub i64 %21, %22
  %24 = icmp ugt i64 %17, %23
  br i1 %24, label %25, label %27

25:
  %26 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 %17) #63
  br label %27

27:
  %28 = phi ptr [ %26, %25 ], [ %18, %13 ]
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 %17
  store ptr %29, ptr %0, align 8
  %30 = ptrtoint ptr %28 to i64
  %31 = sub i64 0, %30
  %32 = and i64 %31, 63
  %33 = getelementptr inbounds nuw i8, ptr %28, i64 %32
  %34 = and i64 %1, 63
  %35 = getelementptr inbounds nuw i8, ptr %33, i64 %34
  %36 = inttoptr i64 %1 to ptr
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %35, ptr align 1 %36, i64 %14, i1 false)
  br label %37

37:
  %38 = phi ptr [ %35, %27 ], [ null, %6 ], [ null, %3 ]
  ret ptr %38
}

define ptr @enzyme.runtime.gather(ptr captures(none) %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6) #25 {
  %8 = zext i64 %3 to i128
  %9 = sext i64 %4 to i128
  %10 = add i64 %5, -1
  %11 = sext i64 %10 to i128
  %12 = mul nsw i128 %11, %9
  %13 = add nsw i128 %12, %8
  %14 = icmp ugt i64 %1, %3
  %15 = add i64 %6, %3
  %16 = icmp ugt i64 %15, %2
  %17 = or i1 %14, %16
  %18 = zext i64 %1 to i128
  %19 = icmp slt i128 %13, %18
  %20 = select i1 %17, i1 true, i1 %19
  br i1 %20, label %68, label %21

21:
  %22 = zext i64 %6 to i128
  %23 = add nuw nsw i128 %13, %22
  %24 = zext i64 %2 to i128
  %25 = icmp sgt i128 %23, %24
  br i1 %25, label %68, label %26

26:
  %27 = call i64 @sysconf(i32 30) #56
  %28 = icmp ult i64 %1, %2
  br i1 %28, label %29, label %68

29:
  %30 = sub i64 0, %27
  %31 = and i64 %1, %30
  %32 = inttoptr i64 %31 to ptr
  %33 = sub i64 %2, %31
  %34 = call i32 @madvise(ptr %32, i64 %33, i32 22) #56
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %36, label %68

36:
  %37 = mul i64 %6, %5
  %38 = add i64 %37, 15
  %39 = and i64 %38, -16
  %40 = add i64 %39, 48
  %41 = load ptr, ptr %0, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %43 = load ptr, ptr %42, align 8
  %44 = ptrtoint ptr %43 to i64
  %45 = ptrtoint ptr %41 to i64
  %46 = sub i64 %44, %45
  %47 = icmp ugt i64 %40, %46
  br i1 %47, label %48, label %50

48:
  %49 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 %40) #63
  br label %50

50:
  %51 = phi ptr [ %49, %48 ], [ %41, %36 ]
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 %40
  store ptr %52, ptr %0, align 8
  %53 = ptrtoint ptr %51 to i64
  %54 = sub i64 0, %53
  %55 = and i64 %54, 63
  %56 = getelementptr inbounds nuw i8, ptr %51, i64 %55
  %57 = icmp eq i64 %5, 0
  br i1 %57, label %68, label %58

58:
  %59 = inttoptr i64 %3 to ptr
  br label %60

60:
  %61 = phi i64 [ 0, %58 ], [ %66, %60 ]
  %62 = mul i64 %61, %6
  %63 = getelementptr inbounds nuw i8, ptr %56, i64 %62
  %64 = mul nsw i64 %61, %4
  %65 = getelementptr inbounds i8, ptr %59, i64 %64
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %63, ptr align 1 %65, i64 %6, i1 false)
  %66 = add nuw i64 %61, 1
  %67 = icmp eq i64 %66, %5
  br i1 %67, label %68, label %60

68:
  %69 = phi ptr [ null, %21 ], [ null, %7 ], [ null, %29 ], [ null, %26 ], [ %56, %50 ], [ %56, %60 ]
  ret ptr %69
}

define i64 @enzyme.runtime.span(i64 %0, i64 %1, i64 %2, i64 %3) #0 {
  %5 = load i32, ptr @enzyme.runtime.key, align 4
  %6 = call ptr @pthread_getspecific(i32 %5) #56
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 217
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

define ptr @enzyme.runtime.open_watch(ptr captures(none) %0, i64 %1) #25 {
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load ptr, ptr %4, align 8
  %6 = ptrtoint ptr %5 to i64
  %7 = ptrtoint ptr %3 to i64
  %8 = sub i64 %6, %7
  %9 = icmp ult i64 %8, 32
  br i1 %9, label %10, label %12

10:
  %11 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 32) #63
  br label %12

12:
  %13 = phi ptr [ %11, %10 ], [ %3, %2 ]
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 32
  store ptr %14, ptr %0, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %16 = load ptr, ptr %15, align 8
  %17 = icmp ne i64 %1, 0
  %18 = zext i1 %17 to i8
  store ptr %16, ptr %13, align 8
  %19 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store ptr null, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store i8 %18, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %13, i64 17
  call void @llvm.memset.p0.i64(ptr nonnull align 1 dereferenceable(7) %21, i8 0, i64 7, i1 false)
  store ptr %13, ptr %15, align 8
  ret ptr %13
}

define void @enzyme.runtime.watch.end(ptr captures(none) %0) #33 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %6, label %5

5:
  call void @enzyme.runtime.drop_pages(ptr %0) #63
  br label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 18
  store i8 1, ptr %7, align 2
  ret void
}

define nonnull ptr @enzyme.runtime.add_page(ptr captures(none) %0, i64 %1) #5 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 17
  %4 = atomicrmw xchg ptr %3, i8 1 acquire, align 1
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %10, label %6

6:
  %7 = call i32 @sched_yield() #56
  %8 = atomicrmw xchg ptr %3, i8 1 acquire, align 1
  %9 = icmp eq i8 %8, 0
  br i1 %9, label %10, label %6

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %20

14:
  %15 = call noalias dereferenceable_or_null(2048) ptr @calloc(i64 256, i64 8) #61
  %16 = icmp eq ptr %15, null
  br i1 %16, label %17, label %18

17:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

18:
  %19 = ptrtoint ptr %15 to i64
  store atomic i64 %19, ptr %11 release, align 8
  br label %20

20:
  %21 = load ptr, ptr %11, align 8
  %22 = and i64 %1, 255
  %23 = getelementptr inbounds nuw ptr, ptr %21, i64 %22
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %34, label %26

26:
  %27 = phi ptr [ %32, %31 ], [ %24, %20 ]
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %29 = load i64, ptr %28, align 8
  %30 = icmp eq i64 %29, %1
  br i1 %30, label %42, label %31

31:
  %32 = load ptr, ptr %27, align 8
  %33 = icmp eq ptr %32, null
  br i1 %33, label %34, label %26

34:
  %35 = call noalias dereferenceable_or_null(144) ptr @malloc(i64 144) #60
  %36 = icmp eq ptr %35, null
  br i1 %36, label %37, label %38

37:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

38:
  %39 = getelementptr inbounds nuw i8, ptr %35, i64 16
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(128) %39, i8 0, i64 128, i1 false)
  store ptr %24, ptr %35, align 8
  %40 = getelementptr inbounds nuw i8, ptr %35, i64 8
  store i64 %1, ptr %40, align 8
  %41 = ptrtoint ptr %35 to i64
  store atomic i64 %41, ptr %23 release, align 8
  br label %42

42:
  %43 = phi ptr [ %35, %38 ], [ %27, %26 ]
  store atomic i8 0, ptr %3 release, align 1
  ret ptr %43
}

declare i32 @sched_yield() #3

define void @enzyme.runtime.mark_words(ptr captures(none) %0, ptr %1, ptr %2, i64 %3, i64 %4) #13 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 18
  %7 = load i8, ptr %6, align 2
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %95, label %9

9:
  %10 = icmp ugt i64 %3, %4
  %11 = ptrtoint ptr %2 to i64
  %12 = ptrtoint ptr %1 to i64
  %13 = sub i64 %11, %12
  %14 = select i1 %10, i64 0, i64 %13
  %15 = add i64 %14, %4
  %16 = select i1 %10, i64 %3, i64 1
  %17 = select i1 %10, ptr %2, ptr %1
  %18 = ptrtoint ptr %17 to i64
  %19 = icmp ugt ptr %1, %17
  br i1 %19, label %95, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %23

23:
  %24 = phi i64 [ %12, %20 ], [ %31, %30 ]
  %25 = add i64 %15, %24
  %26 = icmp ult i64 %24, %25
  br i1 %26, label %27, label %30

27:
  %28 = add i64 %25, -1
  %29 = add i64 %25, -1
  br label %33

30:
  %31 = add i64 %24, %16
  %32 = icmp ugt i64 %31, %18
  br i1 %32, label %95, label %23

33:
  %34 = phi i64 [ %24, %27 ], [ %93, %91 ]
  %35 = load atomic i64, ptr %21 acquire, align 8
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %53, label %37

37:
  %38 = inttoptr i64 %35 to ptr
  %39 = lshr i64 %34, 12
  %40 = and i64 %39, 255
  %41 = getelementptr inbounds nuw ptr, ptr %38, i64 %40
  %42 = load atomic i64, ptr %41 acquire, align 8
  %43 = inttoptr i64 %42 to ptr
  %44 = icmp eq i64 %42, 0
  br i1 %44, label %53, label %45

45:
  %46 = phi ptr [ %51, %50 ], [ %43, %37 ]
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 8
  %48 = load i64, ptr %47, align 8
  %49 = icmp eq i64 %48, %39
  br i1 %49, label %53, label %50

50:
  %51 = load ptr, ptr %46, align 8
  %52 = icmp eq ptr %51, null
  br i1 %52, label %53, label %45

53:
  %54 = phi ptr [ null, %33 ], [ %43, %37 ], [ null, %50 ], [ %46, %45 ]
  %55 = icmp eq ptr %54, null
  br i1 %55, label %56, label %59

56:
  %57 = lshr i64 %34, 12
  %58 = call ptr @enzyme.runtime.add_page(ptr %0, i64 %57) #63
  br label %59

59:
  %60 = phi ptr [ %58, %56 ], [ %54, %53 ]
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 16
  %62 = lshr i64 %34, 5
  %63 = and i64 %62, 127
  %64 = getelementptr inbounds nuw i8, ptr %61, i64 %63
  %65 = load i8, ptr %22, align 8
  %66 = trunc nuw i8 %65 to i1
  %67 = or i64 %34, 31
  %68 = trunc i64 %34 to i32
  %69 = lshr i32 %68, 2
  %70 = and i32 %69, 7
  %71 = shl nsw i32 -1, %70
  br i1 %66, label %72, label %81

72:
  %73 = call i64 @llvm.umin.i64(i64 %67, i64 %29)
  %74 = trunc i64 %73 to i32
  %75 = lshr i32 %74, 2
  %76 = and i32 %75, 7
  %77 = shl nuw nsw i32 2, %76
  %78 = add nsw i32 %77, %71
  %79 = trunc i32 %78 to i8
  %80 = atomicrmw or ptr %64, i8 %79 monotonic, align 1
  br label %91

81:
  %82 = call i64 @llvm.umin.i64(i64 %67, i64 %28)
  %83 = trunc i64 %82 to i32
  %84 = lshr i32 %83, 2
  %85 = and i32 %84, 7
  %86 = shl nuw nsw i32 2, %85
  %87 = add nsw i32 %86, %71
  %88 = trunc i32 %87 to i8
  %89 = load i8, ptr %64, align 1
  %90 = or i8 %89, %88
  store i8 %90, ptr %64, align 1
  br label %91

91:
  %92 = or i64 %34, 31
  %93 = add i64 %92, 1
  %94 = icmp ult i64 %93, %25
  br i1 %94, label %33, label %30

95:
  ret void
}

define void @enzyme.runtime.test_words(ptr readonly captures(none) %0, ptr %1, ptr %2, i64 %3, i64 %4, ptr readonly captures(none) %5) #15 {
  %7 = icmp ugt i64 %3, %4
  %8 = ptrtoint ptr %2 to i64
  %9 = ptrtoint ptr %1 to i64
  %10 = sub i64 %8, %9
  %11 = select i1 %7, i64 0, i64 %10
  %12 = add i64 %11, %4
  %13 = select i1 %7, i64 %3, i64 1
  %14 = select i1 %7, ptr %2, ptr %1
  %15 = ptrtoint ptr %14 to i64
  %16 = icmp ugt ptr %1, %14
  br i1 %16, label %25, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %19

19:
  %20 = phi i64 [ %9, %17 ], [ %27, %26 ]
  %21 = add i64 %12, %20
  %22 = icmp ult i64 %20, %21
  br i1 %22, label %23, label %26

23:
  %24 = add i64 %21, -1
  br label %29

25:
  ret void

26:
  %27 = add i64 %20, %13
  %28 = icmp ugt i64 %27, %15
  br i1 %28, label %25, label %19

29:
  %30 = phi i64 [ %20, %23 ], [ %75, %73 ]
  %31 = load atomic i64, ptr %18 acquire, align 8
  %32 = icmp eq i64 %31, 0
  br i1 %32, label %49, label %33

33:
  %34 = inttoptr i64 %31 to ptr
  %35 = lshr i64 %30, 12
  %36 = and i64 %35, 255
  %37 = getelementptr inbounds nuw ptr, ptr %34, i64 %36
  %38 = load atomic i64, ptr %37 acquire, align 8
  %39 = inttoptr i64 %38 to ptr
  %40 = icmp eq i64 %38, 0
  br i1 %40, label %49, label %41

41:
  %42 = phi ptr [ %47, %46 ], [ %39, %33 ]
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 8
  %44 = load i64, ptr %43, align 8
  %45 = icmp eq i64 %44, %35
  br i1 %45, label %49, label %46

46:
  %47 = load ptr, ptr %42, align 8
  %48 = icmp eq ptr %47, null
  br i1 %48, label %49, label %41

49:
  %50 = phi ptr [ null, %29 ], [ %39, %33 ], [ null, %46 ], [ %42, %41 ]
  %51 = icmp eq ptr %50, null
  br i1 %51, label %73, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %50, i64 16
  %54 = lshr i64 %30, 5
  %55 = and i64 %54, 127
  %56 = getelementptr inbounds nuw i8, ptr %53, i64 %55
  %57 = load atomic i8, ptr %56 acquire, align 1
  %58 = or i64 %30, 31
  %59 = call i64 @llvm.umin.i64(i64 %58, i64 %24)
  %60 = trunc i64 %59 to i32
  %61 = lshr i32 %60, 2
  %62 = and i32 %61, 7
  %63 = shl nuw nsw i32 2, %62
  %64 = trunc i64 %30 to i32
  %65 = lshr i32 %64, 2
  %66 = and i32 %65, 7
  %67 = shl nsw i32 -1, %66
  %68 = add nsw i32 %63, %67
  %69 = trunc i32 %68 to i8
  %70 = and i8 %57, %69
  %71 = icmp eq i8 %70, 0
  br i1 %71, label %73, label %72

72:
  call void @enzyme.runtime.fail(ptr %5) #62
  unreachable

73:
  %74 = or i64 %30, 31
  %75 = add i64 %74, 1
  %76 = icmp ult i64 %75, %21
  br i1 %76, label %29, label %26
}

define void @enzyme.runtime.watch.store(i64 %0, ptr captures(none) %1, ptr %2, ptr %3, i64 %4, i64 %5) #25 {
  %7 = icmp eq i64 %0, 0
  br i1 %7, label %9, label %8

8:
  call void @enzyme.runtime.mark_words(ptr %1, ptr %2, ptr %3, i64 %4, i64 %5)
  br label %9

9:
  ret void
}

define void @enzyme.runtime.watch.load(i64 %0, ptr readonly captures(none) %1, ptr %2, ptr %3, i64 %4, i64 %5, ptr readonly captures(none) %6) #22 {
  %8 = icmp eq i64 %0, 0
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %11 = load atomic i64, ptr %10 acquire, align 8
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %14, label %13

13:
  call void @enzyme.runtime.test_words(ptr %1, ptr %2, ptr %3, i64 %4, i64 %5, ptr %6)
  br label %14

14:
  ret void
}

define void @enzyme.runtime.mark_links(ptr captures(none) %0, ptr %1, ptr readonly captures(address_is_null) %2, ptr readonly captures(none) %3, i64 %4) #13 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 18
  %7 = load i8, ptr %6, align 2
  %8 = trunc nuw i8 %7 to i1
  %9 = icmp ult i64 %4, 8
  %10 = or i1 %9, %8
  br i1 %10, label %13, label %11

11:
  %12 = icmp eq ptr %2, null
  br label %14

13:
  ret void

14:
  %15 = phi i64 [ 8, %11 ], [ %33, %30 ]
  %16 = phi i64 [ 0, %11 ], [ %15, %30 ]
  br i1 %12, label %25, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 %16
  %19 = load i64, ptr %18, align 1
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 %16
  %21 = load i64, ptr %20, align 1
  %22 = icmp eq i64 %21, %19
  %23 = icmp eq i64 %21, 0
  %24 = select i1 %23, i1 true, i1 %22
  br i1 %24, label %30, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 %16
  %27 = ptrtoint ptr %26 to i64
  %28 = xor i64 %27, 36028797018963968
  %29 = inttoptr i64 %28 to ptr
  call void @enzyme.runtime.mark_words(ptr %0, ptr %29, ptr %29, i64 0, i64 8)
  br label %30

30:
  %31 = load i8, ptr %6, align 2
  %32 = trunc nuw i8 %31 to i1
  %33 = add i64 %15, 8
  %34 = icmp ugt i64 %33, %4
  %35 = select i1 %32, i1 true, i1 %34
  br i1 %35, label %13, label %14
}

define void @enzyme.runtime.watch.store_links(i64 %0, ptr captures(none) %1, ptr %2, ptr readonly captures(address_is_null) %3, ptr readonly captures(none) %4, i64 %5) #25 {
  %7 = icmp eq i64 %0, 0
  br i1 %7, label %9, label %8

8:
  call void @enzyme.runtime.mark_links(ptr %1, ptr %2, ptr %3, ptr %4, i64 %5)
  br label %9

9:
  ret void
}

define void @enzyme.runtime.watch.load_link(i64 %0, ptr readonly captures(none) %1, ptr %2, ptr %3, i64 %4, i64 %5, ptr readonly captures(none) %6) #22 {
  %8 = ptrtoint ptr %2 to i64
  %9 = xor i64 %8, 36028797018963968
  %10 = inttoptr i64 %9 to ptr
  %11 = ptrtoint ptr %3 to i64
  %12 = xor i64 %11, 36028797018963968
  %13 = inttoptr i64 %12 to ptr
  %14 = icmp eq i64 %0, 0
  br i1 %14, label %20, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %17 = load atomic i64, ptr %16 acquire, align 8
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %20, label %19

19:
  call void @enzyme.runtime.test_words(ptr %1, ptr %10, ptr %13, i64 %4, i64 %5, ptr %6)
  br label %20

20:
  ret void
}

define void @enzyme.runtime.history.diverge() #34 {
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.history.diverged) #62
  unreachable
}

define void @enzyme.runtime.history.note_write(ptr readonly captures(none) %0, ptr captures(none) %1, ptr %2, i64 %3) #13 {
  %5 = ptrtoint ptr %2 to i64
  %6 = lshr i64 %5, 12
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 4096
  %8 = load ptr, ptr %7, align 8
  %9 = mul i64 %6, -7046029254386353131
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 4120
  %11 = load i64, ptr %10, align 8
  %12 = lshr i64 %9, %11
  %13 = getelementptr inbounds nuw ptr, ptr %8, i64 %12
  %14 = load atomic i64, ptr %13 acquire, align 8
  %15 = inttoptr i64 %14 to ptr
  %16 = add i64 %3, -1
  %17 = and i64 %5, 63
  %18 = sub nuw nsw i64 64, %17
  %19 = icmp ult i64 %16, %18
  %20 = icmp ne i64 %14, 0
  %21 = select i1 %19, i1 %20, i1 false
  br i1 %21, label %22, label %45

22:
  %23 = load i64, ptr %15, align 8
  %24 = icmp eq i64 %23, %6
  br i1 %24, label %25, label %45

25:
  %26 = getelementptr inbounds nuw i8, ptr %15, i64 24
  %27 = lshr i64 %5, 6
  %28 = and i64 %27, 63
  %29 = getelementptr inbounds nuw i64, ptr %26, i64 %28
  %30 = load atomic i64, ptr %29 acquire, align 8
  %31 = xor i64 %30, -1
  %32 = icmp eq i64 %30, -1
  br i1 %32, label %33, label %40

33:
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 4152
  %35 = load i8, ptr %34, align 8
  %36 = trunc nuw i8 %35 to i1
  br i1 %36, label %40, label %37

37:
  %38 = and i64 %27, 511
  %39 = getelementptr inbounds nuw i64, ptr %1, i64 %38
  store i64 %27, ptr %39, align 8
  br label %40

40:
  %41 = lshr i64 %31, %17
  %42 = sub i64 64, %3
  %43 = shl i64 %41, %42
  %44 = icmp eq i64 %43, 0
  br i1 %44, label %97, label %45

45:
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %47 = load ptr, ptr %46, align 8
  %48 = getelementptr inbounds nuw i8, ptr %47, i64 72
  %49 = load ptr, ptr %48, align 8
  %50 = icmp eq ptr %49, null
  br i1 %50, label %51, label %53

51:
  %52 = call ptr @llvm.frameaddress.p0(i32 0)
  br label %53

53:
  %54 = phi ptr [ %52, %51 ], [ %49, %45 ]
  %55 = icmp ugt ptr %54, %2
  br i1 %55, label %60, label %56

56:
  %57 = getelementptr inbounds nuw i8, ptr %47, i64 64
  %58 = load ptr, ptr %57, align 8
  %59 = icmp ult ptr %2, %58
  br i1 %59, label %95, label %60

60:
  br i1 %50, label %63, label %61

61:
  %62 = getelementptr inbounds nuw i8, ptr %47, i64 80
  br label %67

63:
  %64 = getelementptr inbounds nuw i8, ptr %47, i64 8
  %65 = load ptr, ptr %64, align 8
  %66 = getelementptr inbounds nuw i8, ptr %65, i64 16
  br label %67

67:
  %68 = phi ptr [ %62, %61 ], [ %66, %63 ]
  %69 = load ptr, ptr %68, align 8
  %70 = getelementptr inbounds nuw i8, ptr %47, i64 88
  %71 = load ptr, ptr %70, align 8
  %72 = icmp eq ptr %71, null
  %73 = icmp eq ptr %69, null
  %74 = select i1 %72, i1 true, i1 %73
  br i1 %74, label %95, label %75

75:
  %76 = phi ptr [ %93, %92 ], [ %69, %67 ]
  %77 = icmp ult ptr %76, %71
  br i1 %77, label %78, label %86

78:
  %79 = getelementptr inbounds nuw i8, ptr %76, i64 8
  %80 = load ptr, ptr %79, align 8
  %81 = icmp ugt ptr %71, %80
  br i1 %81, label %86, label %82

82:
  %83 = icmp ugt ptr %71, %2
  %84 = icmp uge ptr %2, %80
  %85 = or i1 %83, %84
  br label %95

86:
  %87 = icmp ult ptr %76, %2
  br i1 %87, label %88, label %92

88:
  %89 = getelementptr inbounds nuw i8, ptr %76, i64 8
  %90 = load ptr, ptr %89, align 8
  %91 = icmp ult ptr %2, %90
  br i1 %91, label %95, label %92

92:
  %93 = load ptr, ptr %76, align 8
  %94 = icmp eq ptr %93, null
  br i1 %94, label %95, label %75

95:
  %96 = phi i1 [ false, %56 ], [ %85, %82 ], [ true, %67 ], [ true, %92 ], [ false, %88 ]
  call void @enzyme.runtime.history.note_bytes(ptr %1, ptr %2, i64 %3, i1 zeroext %96)
  br label %97

97:
  ret void
}

define void @enzyme.runtime.history.note_writes(ptr readonly captures(none) %0, ptr captures(address_is_null) %1, ptr %2, ptr %3, i64 %4, i64 %5) #13 {
  %7 = icmp ugt i64 %4, %5
  br i1 %7, label %8, label %14

8:
  %9 = icmp ugt ptr %2, %3
  br i1 %9, label %48, label %10

10:
  %11 = icmp eq ptr %1, null
  %12 = icmp ult i64 %5, 65
  %13 = add i64 %5, -1
  br label %32

14:
  %15 = ptrtoint ptr %3 to i64
  %16 = ptrtoint ptr %2 to i64
  %17 = sub i64 %15, %16
  %18 = add i64 %17, %5
  %19 = icmp eq ptr %1, null
  br i1 %19, label %48, label %20

20:
  %21 = icmp ult i64 %18, 65
  br i1 %21, label %22, label %31

22:
  %23 = lshr i64 %16, 6
  %24 = and i64 %23, 511
  %25 = getelementptr inbounds nuw i64, ptr %1, i64 %24
  %26 = load i64, ptr %25, align 8
  %27 = add i64 %15, -1
  %28 = add i64 %27, %5
  %29 = lshr i64 %28, 6
  %30 = icmp eq i64 %26, %29
  br i1 %30, label %48, label %31

31:
  call void @enzyme.runtime.history.note_write(ptr %0, ptr nonnull %1, ptr %2, i64 %18)
  br label %48

32:
  %33 = phi ptr [ %2, %10 ], [ %46, %45 ]
  br i1 %11, label %45, label %34

34:
  br i1 %12, label %35, label %44

35:
  %36 = ptrtoint ptr %33 to i64
  %37 = lshr i64 %36, 6
  %38 = and i64 %37, 511
  %39 = getelementptr inbounds nuw i64, ptr %1, i64 %38
  %40 = load i64, ptr %39, align 8
  %41 = add i64 %13, %36
  %42 = lshr i64 %41, 6
  %43 = icmp eq i64 %40, %42
  br i1 %43, label %45, label %44

44:
  call void @enzyme.runtime.history.note_write(ptr %0, ptr nonnull %1, ptr %33, i64 %5)
  br label %45

45:
  %46 = getelementptr inbounds nuw i8, ptr %33, i64 %4
  %47 = icmp ugt ptr %46, %3
  br i1 %47, label %48, label %32

48:
  ret void
}

define void @enzyme.runtime.history.touch(ptr readonly captures(none) %0, ptr %1, i64 %2) #25 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %20, label %7

7:
  %8 = icmp ult i64 %2, 65
  br i1 %8, label %9, label %19

9:
  %10 = ptrtoint ptr %1 to i64
  %11 = lshr i64 %10, 6
  %12 = and i64 %11, 511
  %13 = getelementptr inbounds nuw i64, ptr %5, i64 %12
  %14 = load i64, ptr %13, align 8
  %15 = add i64 %10, -1
  %16 = add i64 %15, %2
  %17 = lshr i64 %16, 6
  %18 = icmp eq i64 %14, %17
  br i1 %18, label %20, label %19

19:
  call void @enzyme.runtime.history.note_write(ptr %0, ptr nonnull %5, ptr %1, i64 %2)
  br label %20

20:
  ret void
}

define void @enzyme.runtime.history.touch_each(ptr readonly captures(none) %0, ptr %1, ptr %2, i64 %3, i64 %4) #25 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %10, label %9

9:
  call void @enzyme.runtime.history.note_writes(ptr %0, ptr nonnull %7, ptr %1, ptr %2, i64 %3, i64 %4)
  br label %10

10:
  ret void
}

define void @enzyme.runtime.history.touch_columns(ptr readonly captures(none) %0, ptr %1, i64 %2, i64 %3, i64 %4) #25 {
  %6 = icmp eq i64 %2, 0
  br i1 %6, label %15, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %9 = load ptr, ptr %8, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %15, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 %2
  %13 = sub i64 0, %3
  %14 = getelementptr inbounds i8, ptr %12, i64 %13
  call void @enzyme.runtime.history.note_writes(ptr %0, ptr nonnull %9, ptr %1, ptr nonnull %14, i64 %4, i64 %3)
  br label %15

15:
  ret void
}

define i64 @enzyme.runtime.history.close_epoch(ptr readonly captures(none) %0) #15 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %17, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %9 = load ptr, ptr %8, align 8
  store ptr null, ptr %4, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = load ptr, ptr %10, align 8
  %12 = call ptr @enzyme.runtime.history.pack_sheets(ptr %11)
  %13 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store ptr %12, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 128
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %14, ptr nonnull align 8 dereferenceable(24) %15, i64 24, i1 false)
  %16 = load i64, ptr %12, align 8
  br label %17

17:
  %18 = phi i64 [ %16, %7 ], [ 0, %1 ]
  ret i64 %18
}

define nonnull ptr @enzyme.runtime.history.open_epoch(ptr captures(none) %0, ptr readonly captures(none) %1, i64 %2) #13 {
  %4 = call i64 @enzyme.runtime.history.close_epoch(ptr %0)
  %5 = add i64 %2, 88
  %6 = call noalias ptr @malloc(i64 %5) #60
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %9

8:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %11 = load ptr, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 128
  store ptr %11, ptr %6, align 8
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 40
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %13, i8 0, i64 32, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %14, ptr nonnull align 8 dereferenceable(24) %12, i64 24, i1 false)
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 64
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %15, i8 0, i64 24, i1 false)
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 88
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %16, ptr align 1 %1, i64 %2, i1 false)
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %25

20:
  %21 = call noalias dereferenceable_or_null(4160) ptr @calloc(i64 1, i64 4160) #61
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %24

23:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

24:
  store ptr %21, ptr %17, align 8
  call void @enzyme.runtime.history.spread_sheets(ptr nonnull %21, i64 58)
  br label %25

25:
  %26 = load ptr, ptr %17, align 8
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %28 = load ptr, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 176
  store ptr %26, ptr %29, align 8
  store ptr %6, ptr %10, align 8
  ret ptr %6
}

define i64 @enzyme.runtime.history.replays(ptr readonly captures(none) %0) #35 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 96
  %5 = load i64, ptr %4, align 8
  ret i64 %5
}

define ptr @enzyme.runtime.history.recall(ptr readonly captures(none) %0, i64 %1) #22 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %4 = load ptr, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 128
  %6 = load i64, ptr %5, align 8
  %7 = add i64 %6, %1
  store i64 %7, ptr %5, align 8
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 152
  %9 = load i64, ptr %8, align 8
  %10 = icmp ugt i64 %7, %9
  br i1 %10, label %11, label %12

11:
  call void @enzyme.runtime.history.diverge() #67
  unreachable

12:
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 200
  %14 = load ptr, ptr %13, align 8
  %15 = getelementptr inbounds i8, ptr %14, i64 %6
  ret ptr %15
}

define void @enzyme.runtime.history.remember(ptr readonly captures(none) %0, ptr readonly captures(none) %1, i64 %2) #25 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %34, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 152
  %11 = load i64, ptr %10, align 8
  %12 = add i64 %11, %2
  store i64 %12, ptr %10, align 8
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 176
  %14 = load i64, ptr %13, align 8
  %15 = icmp ugt i64 %12, %14
  br i1 %15, label %16, label %26

16:
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 200
  %18 = load ptr, ptr %17, align 8
  %19 = mul i64 %12, 3
  %20 = lshr i64 %19, 1
  %21 = add nuw i64 %20, 256
  store i64 %21, ptr %13, align 8
  %22 = call ptr @realloc(ptr %18, i64 %21) #64
  %23 = icmp eq ptr %22, null
  br i1 %23, label %24, label %25

24:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

25:
  store ptr %22, ptr %17, align 8
  br label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %5, i64 200
  %28 = load ptr, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %5, i64 128
  %30 = load i64, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %28, i64 %30
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %31, ptr align 1 %1, i64 %2, i1 false)
  %32 = load i64, ptr %29, align 8
  %33 = add i64 %32, %2
  store i64 %33, ptr %29, align 8
  br label %34

34:
  ret void
}

define ptr @enzyme.runtime.do_nothing(ptr readnone returned captures(ret: address, provenance) %0) #36 {
  ret ptr %0
}

define ptr @enzyme.runtime.unless_muted(ptr readnone captures(ret: address, provenance) %0) #13 {
  %2 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %3 = load i32, ptr @enzyme.runtime.key, align 4
  %4 = call ptr @pthread_getspecific(i32 %3) #56
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %15

6:
  %7 = load i32, ptr @enzyme.runtime.key, align 4
  %8 = call noalias dereferenceable_or_null(224) ptr @calloc(i64 1, i64 224) #61
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %11

10:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

11:
  %12 = getelementptr inbounds nuw i8, ptr %8, i64 40
  store i64 262144, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %8, i64 216
  store i8 1, ptr %13, align 8
  %14 = call i32 @pthread_setspecific(i32 %7, ptr nonnull %8) #56
  br label %15

15:
  %16 = phi ptr [ %4, %1 ], [ %8, %11 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 112
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %25

20:
  %21 = call noalias dereferenceable_or_null(4128) ptr @calloc(i64 1, i64 4128) #61
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %24

23:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

24:
  store ptr %21, ptr %17, align 8
  br label %25

25:
  %26 = phi ptr [ %21, %24 ], [ %18, %15 ]
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %28 = load i64, ptr %27, align 8
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %34, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %26, i64 24
  %32 = load i64, ptr %31, align 8
  %33 = add i64 %32, 1
  store i64 %33, ptr %31, align 8
  br label %34

34:
  %35 = phi ptr [ @enzyme.runtime.do_nothing, %30 ], [ %0, %25 ]
  ret ptr %35
}

define void @enzyme.runtime.trial_require(ptr %0, i1 zeroext %1) #0 {
  br i1 %1, label %3, label %11

3:
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 552
  %5 = load ptr, ptr %4, align 8
  %6 = call ptr @llvm.frameaddress.p0(i32 0)
  %7 = ptrtoint ptr %5 to i64
  %8 = ptrtoint ptr %6 to i64
  %9 = sub i64 %7, %8
  %10 = icmp ugt i64 %9, 524288
  br i1 %10, label %11, label %13

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 352
  call void @_longjmp(ptr nonnull %12, i32 1) #66
  unreachable

13:
  ret void
}

declare ptr @llvm.frameaddress.p0(i32 immarg) #37

declare void @_longjmp(ptr noundef, i32 noundef) #38

define void @enzyme.runtime.trial_doubt(ptr initializes((25, 26)) %0, i1 zeroext %1) #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 25
  store i8 1, ptr %3, align 1
  br i1 %1, label %4, label %7

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 12
  store i32 2, ptr %5, align 4
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 352
  call void @_longjmp(ptr nonnull %6, i32 1) #66
  unreachable

7:
  ret void
}

define zeroext i1 @enzyme.runtime.trial_is_own(ptr %0, ptr %1, i1 zeroext %2) #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 552
  %5 = load ptr, ptr %4, align 8
  %6 = icmp ult ptr %1, %5
  br i1 %6, label %7, label %10

7:
  %8 = call ptr @llvm.frameaddress.p0(i32 0)
  %9 = icmp ugt ptr %1, %8
  br i1 %9, label %61, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %24, label %14

14:
  %15 = phi ptr [ %22, %21 ], [ %12, %10 ]
  %16 = icmp ult ptr %15, %1
  br i1 %16, label %17, label %21

17:
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %19 = load ptr, ptr %18, align 8
  %20 = icmp ugt ptr %1, %19
  br i1 %20, label %21, label %61

21:
  %22 = load ptr, ptr %15, align 8
  %23 = icmp eq ptr %22, null
  br i1 %23, label %24, label %14

24:
  %25 = ptrtoint ptr %1 to i64
  %26 = lshr i64 %25, 12
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %28 = load ptr, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 32
  %30 = zext i1 %2 to i64
  %31 = getelementptr inbounds nuw [256 x i64], ptr %29, i64 %30
  %32 = and i64 %26, 255
  %33 = getelementptr inbounds nuw i64, ptr %31, i64 %32
  %34 = load i64, ptr %33, align 8
  %35 = add nuw nsw i64 %26, 1
  %36 = icmp eq i64 %34, %35
  br i1 %36, label %61, label %37

37:
  %38 = ptrtoint ptr %5 to i64
  %39 = and i64 %38, -4096
  %40 = inttoptr i64 %39 to ptr
  %41 = icmp eq i64 %26, 0
  br i1 %41, label %58, label %42

42:
  %43 = and i64 %25, -4096
  %44 = inttoptr i64 %43 to ptr
  %45 = select i1 %2, i32 23, i32 22
  %46 = call i32 @madvise(ptr %44, i64 1, i32 %45) #56
  %47 = icmp eq i32 %46, 0
  br i1 %47, label %51, label %48

48:
  %49 = call i32 @madvise(ptr %40, i64 1, i32 22) #56
  %50 = icmp eq i32 %49, 0
  br i1 %50, label %58, label %51

51:
  %52 = load ptr, ptr %4, align 8
  %53 = call ptr @llvm.frameaddress.p0(i32 0)
  %54 = ptrtoint ptr %52 to i64
  %55 = ptrtoint ptr %53 to i64
  %56 = sub i64 %54, %55
  %57 = icmp ugt i64 %56, 524288
  br i1 %57, label %58, label %60

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 352
  call void @_longjmp(ptr nonnull %59, i32 1) #66
  unreachable

60:
  store i64 %35, ptr %33, align 8
  br label %61

61:
  %62 = phi i1 [ true, %7 ], [ false, %24 ], [ false, %60 ], [ true, %17 ]
  ret i1 %62
}

define void @enzyme.runtime.trial_spread(ptr captures(none) %0, i64 %1) #5 {
  %3 = load ptr, ptr %0, align 8
  call void @free(ptr %3) #56
  %4 = call noalias ptr @calloc(i64 %1, i64 4) #61
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %7

6:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

7:
  store ptr %4, ptr %0, align 8
  %8 = add i64 %1, -1
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %8, ptr %9, align 8
  ret void
}

define ptr @enzyme.runtime.trial_word(ptr captures(none) %0, ptr %1, i1 zeroext %2) {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %5 = load ptr, ptr %4, align 8
  %6 = load ptr, ptr %5, align 8
  %7 = ptrtoint ptr %1 to i64
  %8 = lshr i64 %7, 3
  %9 = lshr i64 %7, 12
  %10 = lshr i64 %7, 43
  %11 = xor i64 %9, %10
  %12 = mul i64 %11, -7046029254386353131
  %13 = lshr i64 %12, 32
  %14 = add nuw nsw i64 %13, %8
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %16 = load i64, ptr %15, align 8
  %17 = and i64 %16, %14
  %18 = getelementptr inbounds nuw i32, ptr %6, i64 %17
  %19 = load i32, ptr %18, align 4
  %20 = icmp eq i32 %19, 0
  br i1 %20, label %39, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %23 = load ptr, ptr %22, align 8
  br label %28

24:
  %25 = getelementptr inbounds nuw i8, ptr %32, i64 40
  %26 = load i32, ptr %25, align 4
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %39, label %28

28:
  %29 = phi i32 [ %19, %21 ], [ %26, %24 ]
  %30 = add i32 %29, -1
  %31 = zext i32 %30 to i64
  %32 = getelementptr inbounds nuw %struct.Word, ptr %23, i64 %31
  %33 = load ptr, ptr %32, align 8
  %34 = icmp eq ptr %33, %1
  br i1 %34, label %35, label %24

35:
  %36 = zext i32 %29 to i64
  %37 = getelementptr inbounds nuw %struct.Word, ptr %23, i64 %36
  %38 = getelementptr inbounds i8, ptr %37, i64 -56
  br label %39

39:
  %40 = phi ptr [ %38, %35 ], [ null, %3 ], [ null, %24 ]
  %41 = icmp eq ptr %40, null
  %42 = and i1 %2, %41
  br i1 %42, label %43, label %135

43:
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %47 = load i64, ptr %46, align 8
  %48 = icmp eq i64 %45, %47
  br i1 %48, label %49, label %60

49:
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %51 = load ptr, ptr %50, align 8
  %52 = icmp eq i64 %47, 0
  %53 = shl i64 %47, 1
  %54 = select i1 %52, i64 8, i64 %53
  store i64 %54, ptr %46, align 8
  %55 = mul i64 %54, 56
  %56 = call ptr @realloc(ptr %51, i64 %55) #64
  %57 = icmp eq ptr %56, null
  br i1 %57, label %58, label %59

58:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

59:
  store ptr %56, ptr %50, align 8
  br label %60

60:
  %61 = load i64, ptr %44, align 8
  %62 = shl i64 %61, 1
  %63 = load ptr, ptr %4, align 8
  %64 = getelementptr inbounds nuw i8, ptr %63, i64 8
  %65 = load i64, ptr %64, align 8
  %66 = icmp ugt i64 %62, %65
  br i1 %66, label %67, label %100

67:
  %68 = shl i64 %65, 2
  %69 = add i64 %68, 4
  call void @enzyme.runtime.trial_spread(ptr %63, i64 %69) #63
  %70 = load i64, ptr %44, align 8
  %71 = icmp eq i64 %70, 0
  br i1 %71, label %100, label %72

72:
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %74

74:
  %75 = phi i64 [ 0, %72 ], [ %97, %74 ]
  %76 = load ptr, ptr %4, align 8
  %77 = load ptr, ptr %73, align 8
  %78 = getelementptr inbounds nuw %struct.Word, ptr %77, i64 %75
  %79 = load ptr, ptr %78, align 8
  %80 = load ptr, ptr %76, align 8
  %81 = ptrtoint ptr %79 to i64
  %82 = lshr i64 %81, 3
  %83 = lshr i64 %81, 12
  %84 = lshr i64 %81, 43
  %85 = xor i64 %83, %84
  %86 = mul i64 %85, -7046029254386353131
  %87 = lshr i64 %86, 32
  %88 = add nuw nsw i64 %87, %82
  %89 = getelementptr inbounds nuw i8, ptr %76, i64 8
  %90 = load i64, ptr %89, align 8
  %91 = and i64 %88, %90
  %92 = getelementptr inbounds nuw i32, ptr %80, i64 %91
  %93 = load i32, ptr %92, align 4
  %94 = getelementptr inbounds nuw i8, ptr %78, i64 40
  store i32 %93, ptr %94, align 8
  %95 = trunc i64 %75 to i32
  %96 = add i32 %95, 1
  store i32 %96, ptr %92, align 4
  %97 = add nuw i64 %75, 1
  %98 = load i64, ptr %44, align 8
  %99 = icmp ult i64 %97, %98
  br i1 %99, label %74, label %100

100:
  %101 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %102 = load ptr, ptr %101, align 8
  %103 = load i64, ptr %44, align 8
  %104 = getelementptr inbounds nuw %struct.Word, ptr %102, i64 %103
  %105 = load i64, ptr %1, align 8
  store ptr %1, ptr %104, align 8
  %106 = getelementptr inbounds nuw i8, ptr %104, i64 8
  store i64 %105, ptr %106, align 8
  %107 = getelementptr inbounds nuw i8, ptr %104, i64 16
  store i64 %105, ptr %107, align 8
  %108 = getelementptr inbounds nuw i8, ptr %104, i64 24
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %108, i8 0, i64 32, i1 false)
  %109 = load i64, ptr %44, align 8
  %110 = load ptr, ptr %4, align 8
  %111 = load ptr, ptr %101, align 8
  %112 = getelementptr inbounds nuw %struct.Word, ptr %111, i64 %109
  %113 = load ptr, ptr %112, align 8
  %114 = load ptr, ptr %110, align 8
  %115 = ptrtoint ptr %113 to i64
  %116 = lshr i64 %115, 3
  %117 = lshr i64 %115, 12
  %118 = lshr i64 %115, 43
  %119 = xor i64 %117, %118
  %120 = mul i64 %119, -7046029254386353131
  %121 = lshr i64 %120, 32
  %122 = add nuw nsw i64 %121, %116
  %123 = getelementptr inbounds nuw i8, ptr %110, i64 8
  %124 = load i64, ptr %123, align 8
  %125 = and i64 %122, %124
  %126 = getelementptr inbounds nuw i32, ptr %114, i64 %125
  %127 = load i32, ptr %126, align 4
  %128 = getelementptr inbounds nuw i8, ptr %112, i64 40
  store i32 %127, ptr %128, align 8
  %129 = trunc i64 %109 to i32
  %130 = add i32 %129, 1
  store i32 %130, ptr %126, align 4
  %131 = load ptr, ptr %101, align 8
  %132 = load i64, ptr %44, align 8
  %133 = add i64 %132, 1
  store i64 %133, ptr %44, align 8
  %134 = getelementptr inbounds nuw %struct.Word, ptr %131, i64 %132
  br label %135

135:
  %136 = phi ptr [ %134, %100 ], [ %40, %39 ]
  ret ptr %136
}

define double @enzyme.runtime.trial_read_parts(ptr %0, ptr %1, i64 %2, ptr writeonly captures(none) %3, i1 zeroext %4) #13 {
  %6 = icmp eq i64 %2, 0
  br i1 %6, label %10, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %12

10:
  %11 = phi double [ 0.000000e+00, %5 ], [ %72, %71 ]
  ret double %11

12:
  %13 = phi ptr [ %1, %7 ], [ %73, %71 ]
  %14 = phi i64 [ %2, %7 ], [ %75, %71 ]
  %15 = phi ptr [ %3, %7 ], [ %74, %71 ]
  %16 = phi double [ 0.000000e+00, %7 ], [ %72, %71 ]
  %17 = ptrtoint ptr %13 to i64
  %18 = and i64 %17, 7
  %19 = call zeroext i1 @enzyme.runtime.trial_is_own(ptr %0, ptr %13, i1 zeroext false)
  br i1 %19, label %29, label %20

20:
  %21 = sub nsw i64 0, %18
  %22 = getelementptr inbounds i8, ptr %13, i64 %21
  br i1 %4, label %23, label %26

23:
  %24 = load i8, ptr %8, align 8
  %25 = trunc nuw i8 %24 to i1
  br label %26

26:
  %27 = phi i1 [ false, %20 ], [ %25, %23 ]
  %28 = call ptr @enzyme.runtime.trial_word(ptr %0, ptr %22, i1 zeroext %27)
  br label %29

29:
  %30 = phi ptr [ %28, %26 ], [ null, %12 ]
  %31 = sub nuw nsw i64 8, %18
  %32 = call i64 @llvm.umin.i64(i64 %14, i64 %31)
  %33 = icmp eq ptr %30, null
  br i1 %33, label %65, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %36 = load i32, ptr %9, align 8
  %37 = sext i32 %36 to i64
  %38 = getelementptr inbounds i64, ptr %35, i64 %37
  %39 = getelementptr inbounds nuw i8, ptr %38, i64 %18
  switch i64 %32, label %44 [
    i64 8, label %40
    i64 4, label %42
  ]

40:
  %41 = load i64, ptr %39, align 1
  store i64 %41, ptr %15, align 1
  br label %45

42:
  %43 = load i32, ptr %39, align 1
  store i32 %43, ptr %15, align 1
  br label %45

44:
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %15, ptr nonnull align 1 %39, i64 %32, i1 false)
  br label %45

45:
  %46 = trunc nuw nsw i64 %32 to i16
  %47 = shl nsw i16 -1, %46
  %48 = xor i16 %47, -1
  %49 = trunc nuw nsw i64 %18 to i16
  %50 = shl nuw nsw i16 %48, %49
  %51 = trunc i16 %50 to i8
  %52 = getelementptr inbounds nuw i8, ptr %30, i64 49
  %53 = load i8, ptr %52, align 1
  %54 = xor i8 %53, -1
  %55 = and i8 %54, %51
  %56 = getelementptr inbounds nuw i8, ptr %30, i64 50
  %57 = load i8, ptr %56, align 2
  %58 = or i8 %55, %57
  store i8 %58, ptr %56, align 2
  %59 = getelementptr inbounds nuw i8, ptr %30, i64 24
  %60 = lshr i64 %18, 2
  %61 = getelementptr inbounds nuw double, ptr %59, i64 %60
  %62 = load double, ptr %61, align 8
  %63 = fmul double %62, 0.000000e+00
  %64 = fadd double %16, %63
  br label %71

65:
  switch i64 %32, label %70 [
    i64 8, label %66
    i64 4, label %68
  ]

66:
  %67 = load i64, ptr %13, align 1
  store i64 %67, ptr %15, align 1
  br label %71

68:
  %69 = load i32, ptr %13, align 1
  store i32 %69, ptr %15, align 1
  br label %71

70:
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %15, ptr align 1 %13, i64 %32, i1 false)
  br label %71

71:
  %72 = phi double [ %64, %45 ], [ %16, %66 ], [ %16, %68 ], [ %16, %70 ]
  %73 = getelementptr inbounds nuw i8, ptr %13, i64 %32
  %74 = getelementptr inbounds nuw i8, ptr %15, i64 %32
  %75 = sub i64 %14, %32
  %76 = icmp eq i64 %75, 0
  br i1 %76, label %10, label %12
}

define double @enzyme.runtime.trial_read(ptr %0, ptr %1, i64 %2, ptr writeonly captures(none) %3, i1 zeroext %4) {
  %6 = ptrtoint ptr %1 to i64
  %7 = lshr i64 %6, 31
  %8 = xor i64 %7, %6
  %9 = mul i64 %8, -7046029254386353131
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 312
  %11 = load i64, ptr %10, align 8
  %12 = add i64 %11, %9
  store i64 %12, ptr %10, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 320
  %14 = load i64, ptr %13, align 8
  %15 = add i64 %14, 1
  store i64 %15, ptr %13, align 8
  %16 = lshr i64 %6, 12
  switch i64 %2, label %30 [
    i64 8, label %17
    i64 4, label %17
  ]

17:
  %18 = add nsw i64 %2, -1
  %19 = and i64 %18, %6
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %21, label %30

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %23 = load ptr, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 32
  %25 = and i64 %16, 255
  %26 = getelementptr inbounds nuw i64, ptr %24, i64 %25
  %27 = load i64, ptr %26, align 8
  %28 = add nuw nsw i64 %16, 1
  %29 = icmp eq i64 %27, %28
  br i1 %29, label %32, label %30

30:
  %31 = call double @enzyme.runtime.trial_read_parts(ptr %0, ptr %1, i64 %2, ptr %3, i1 zeroext %4)
  br label %118

32:
  %33 = and i64 %6, 7
  %34 = sub nsw i64 0, %33
  %35 = getelementptr inbounds i8, ptr %1, i64 %34
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %37 = load ptr, ptr %36, align 8
  %38 = load ptr, ptr %37, align 8
  %39 = ptrtoint ptr %35 to i64
  %40 = lshr i64 %39, 3
  %41 = lshr i64 %39, 12
  %42 = lshr i64 %39, 43
  %43 = xor i64 %41, %42
  %44 = mul i64 %43, -7046029254386353131
  %45 = lshr i64 %44, 32
  %46 = add nuw nsw i64 %45, %40
  %47 = getelementptr inbounds nuw i8, ptr %37, i64 8
  %48 = load i64, ptr %47, align 8
  %49 = and i64 %48, %46
  %50 = getelementptr inbounds nuw i32, ptr %38, i64 %49
  %51 = load i32, ptr %50, align 4
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %71, label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %55 = load ptr, ptr %54, align 8
  br label %60

56:
  %57 = getelementptr inbounds nuw i8, ptr %64, i64 40
  %58 = load i32, ptr %57, align 4
  %59 = icmp eq i32 %58, 0
  br i1 %59, label %71, label %60

60:
  %61 = phi i32 [ %51, %53 ], [ %58, %56 ]
  %62 = add i32 %61, -1
  %63 = zext i32 %62 to i64
  %64 = getelementptr inbounds nuw %struct.Word, ptr %55, i64 %63
  %65 = load ptr, ptr %64, align 8
  %66 = icmp eq ptr %65, %35
  br i1 %66, label %67, label %56

67:
  %68 = zext i32 %61 to i64
  %69 = getelementptr inbounds nuw %struct.Word, ptr %55, i64 %68
  %70 = getelementptr inbounds i8, ptr %69, i64 -56
  br label %71

71:
  %72 = phi ptr [ %70, %67 ], [ null, %32 ], [ null, %56 ]
  %73 = icmp eq ptr %72, null
  br i1 %73, label %105, label %74

74:
  %75 = getelementptr inbounds nuw i8, ptr %72, i64 8
  %76 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %77 = load i32, ptr %76, align 8
  %78 = sext i32 %77 to i64
  %79 = getelementptr inbounds i64, ptr %75, i64 %78
  %80 = getelementptr inbounds nuw i8, ptr %79, i64 %33
  switch i64 %2, label %85 [
    i64 8, label %81
    i64 4, label %83
  ]

81:
  %82 = load i64, ptr %80, align 1
  store i64 %82, ptr %3, align 1
  br label %86

83:
  %84 = load i32, ptr %80, align 1
  store i32 %84, ptr %3, align 1
  br label %86

85:
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr nonnull align 1 %80, i64 %2, i1 false)
  br label %86

86:
  %87 = trunc i64 %2 to i32
  %88 = shl nsw i32 -1, %87
  %89 = xor i32 %88, -1
  %90 = trunc nuw nsw i64 %33 to i32
  %91 = shl i32 %89, %90
  %92 = trunc i32 %91 to i8
  %93 = getelementptr inbounds nuw i8, ptr %72, i64 49
  %94 = load i8, ptr %93, align 1
  %95 = xor i8 %94, -1
  %96 = and i8 %95, %92
  %97 = getelementptr inbounds nuw i8, ptr %72, i64 50
  %98 = load i8, ptr %97, align 2
  %99 = or i8 %96, %98
  store i8 %99, ptr %97, align 2
  %100 = getelementptr inbounds nuw i8, ptr %72, i64 24
  %101 = lshr i64 %33, 2
  %102 = getelementptr inbounds nuw double, ptr %100, i64 %101
  %103 = load double, ptr %102, align 8
  %104 = fmul double %103, 0.000000e+00
  br label %118

105:
  br i1 %4, label %106, label %112

106:
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %108 = load i8, ptr %107, align 8
  %109 = trunc nuw i8 %108 to i1
  br i1 %109, label %110, label %112

110:
  %111 = call double @enzyme.runtime.trial_read_parts(ptr %0, ptr %1, i64 %2, ptr %3, i1 zeroext true)
  br label %118

112:
  switch i64 %2, label %117 [
    i64 8, label %113
    i64 4, label %115
  ]

113:
  %114 = load i64, ptr %1, align 1
  store i64 %114, ptr %3, align 1
  br label %118

115:
  %116 = load i32, ptr %1, align 1
  store i32 %116, ptr %3, align 1
  br label %118

117:
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %1, i64 %2, i1 false)
  br label %118

118:
  %119 = phi double [ %31, %30 ], [ %104, %86 ], [ %111, %110 ], [ 0.000000e+00, %113 ], [ 0.000000e+00, %115 ], [ 0.000000e+00, %117 ]
  ret double %119
}

define void @enzyme.runtime.trial_give_room(ptr captures(none) %0, i32 %1, ptr %2, i64 %3) {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %8 = load ptr, ptr %7, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = ptrtoint ptr %6 to i64
  %11 = sub i64 %9, %10
  %12 = icmp ult i64 %11, 32
  br i1 %12, label %13, label %15

13:
  %14 = call ptr @enzyme.runtime.grow(ptr nonnull %5, i64 32) #63
  br label %15

15:
  %16 = phi ptr [ %14, %13 ], [ %6, %4 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 32
  store ptr %17, ptr %5, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %19 = load ptr, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %2, i64 %3
  store ptr %19, ptr %16, align 8
  %21 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store i32 %1, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %16, i64 12
  store i32 0, ptr %22, align 4
  %23 = getelementptr inbounds nuw i8, ptr %16, i64 16
  store ptr %2, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %16, i64 24
  store ptr %20, ptr %24, align 8
  store ptr %16, ptr %18, align 8
  ret void
}

define void @enzyme.runtime.trial_packs(ptr writeonly captures(none) initializes((30, 31)) %0, i1 zeroext %1) #27 {
  %3 = zext i1 %1 to i8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 30
  store i8 %3, ptr %4, align 2
  ret void
}

define void @enzyme.runtime.trial_write_parts(ptr %0, ptr %1, i64 %2, ptr readonly captures(none) %3, i32 %4, double %5) #13 {
  %7 = icmp eq i64 %2, 0
  br i1 %7, label %20, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %10 = sext i32 %4 to i64
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 30
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 552
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %16 = trunc i32 %4 to i16
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %19 = trunc i32 %4 to i16
  br label %21

20:
  ret void

21:
  %22 = phi ptr [ %1, %8 ], [ %234, %232 ]
  %23 = phi i64 [ %2, %8 ], [ %235, %232 ]
  %24 = phi ptr [ %3, %8 ], [ %233, %232 ]
  %25 = ptrtoint ptr %22 to i64
  %26 = and i64 %25, 7
  %27 = sub nuw nsw i64 8, %26
  %28 = call i64 @llvm.umin.i64(i64 %23, i64 %27)
  %29 = call zeroext i1 @enzyme.runtime.trial_is_own(ptr %0, ptr %22, i1 zeroext true)
  br i1 %29, label %30, label %36

30:
  switch i64 %28, label %35 [
    i64 8, label %31
    i64 4, label %33
  ]

31:
  %32 = load i64, ptr %24, align 1
  store i64 %32, ptr %22, align 1
  br label %232

33:
  %34 = load i32, ptr %24, align 1
  store i32 %34, ptr %22, align 1
  br label %232

35:
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %22, ptr align 1 %24, i64 %28, i1 false)
  br label %232

36:
  %37 = load ptr, ptr %9, align 8
  %38 = getelementptr inbounds i8, ptr %37, i64 %10
  %39 = load i8, ptr %38, align 1
  %40 = and i8 %39, 16
  %41 = icmp eq i8 %40, 0
  br i1 %41, label %159, label %42

42:
  %43 = load i32, ptr %11, align 8
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %45, label %159

45:
  %46 = load i8, ptr %12, align 2
  %47 = trunc nuw i8 %46 to i1
  br i1 %47, label %159, label %48

48:
  %49 = load ptr, ptr %13, align 8
  %50 = icmp eq ptr %49, null
  br i1 %50, label %72, label %51

51:
  %52 = getelementptr inbounds nuw i8, ptr %22, i64 %28
  br label %53

53:
  %54 = phi ptr [ %49, %51 ], [ %69, %67 ]
  %55 = phi i1 [ false, %51 ], [ %68, %67 ]
  %56 = getelementptr inbounds nuw i8, ptr %54, i64 8
  %57 = load i32, ptr %56, align 8
  %58 = icmp eq i32 %57, %4
  br i1 %58, label %59, label %67

59:
  %60 = getelementptr inbounds nuw i8, ptr %54, i64 16
  %61 = load ptr, ptr %60, align 8
  %62 = icmp ugt ptr %61, %22
  br i1 %62, label %67, label %63

63:
  %64 = getelementptr inbounds nuw i8, ptr %54, i64 24
  %65 = load ptr, ptr %64, align 8
  %66 = icmp ugt ptr %52, %65
  br i1 %66, label %67, label %81

67:
  %68 = or i1 %55, %58
  %69 = load ptr, ptr %54, align 8
  %70 = icmp eq ptr %69, null
  br i1 %70, label %71, label %53

71:
  br i1 %68, label %79, label %72

72:
  %73 = load ptr, ptr %14, align 8
  %74 = call ptr @llvm.frameaddress.p0(i32 0)
  %75 = ptrtoint ptr %73 to i64
  %76 = ptrtoint ptr %74 to i64
  %77 = sub i64 %75, %76
  %78 = icmp ugt i64 %77, 524288
  br i1 %78, label %79, label %81

79:
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 352
  call void @_longjmp(ptr nonnull %80, i32 1) #66
  unreachable

81:
  %82 = phi i1 [ true, %72 ], [ false, %63 ]
  %83 = sub nsw i64 0, %26
  %84 = getelementptr inbounds i8, ptr %22, i64 %83
  %85 = call ptr @enzyme.runtime.trial_word(ptr %0, ptr %84, i1 zeroext true)
  %86 = trunc nuw nsw i64 %28 to i16
  %87 = shl nsw i16 -1, %86
  %88 = xor i16 %87, -1
  %89 = trunc nuw nsw i64 %26 to i16
  %90 = shl nuw nsw i16 %88, %89
  %91 = trunc i16 %90 to i8
  %92 = load ptr, ptr %9, align 8
  %93 = getelementptr inbounds i8, ptr %92, i64 %10
  %94 = load i8, ptr %93, align 1
  %95 = and i8 %94, 7
  %96 = getelementptr inbounds nuw i8, ptr %85, i64 8
  %97 = load i32, ptr %11, align 8
  %98 = sext i32 %97 to i64
  %99 = getelementptr inbounds i64, ptr %96, i64 %98
  %100 = getelementptr inbounds nuw i8, ptr %99, i64 %26
  switch i64 %28, label %105 [
    i64 8, label %101
    i64 4, label %103
  ]

101:
  %102 = load i64, ptr %24, align 1
  store i64 %102, ptr %100, align 1
  br label %106

103:
  %104 = load i32, ptr %24, align 1
  store i32 %104, ptr %100, align 1
  br label %106

105:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %100, ptr align 1 %24, i64 %28, i1 false)
  br label %106

106:
  %107 = getelementptr inbounds nuw i8, ptr %85, i64 49
  %108 = load i8, ptr %107, align 1
  %109 = or i8 %108, %91
  store i8 %109, ptr %107, align 1
  %110 = xor i8 %91, -1
  %111 = getelementptr inbounds nuw i8, ptr %85, i64 51
  %112 = load i8, ptr %111, align 1
  %113 = and i8 %112, %110
  store i8 %113, ptr %111, align 1
  %114 = load i32, ptr %15, align 4
  %115 = icmp sgt i32 %114, 0
  %116 = getelementptr inbounds nuw i8, ptr %85, i64 48
  %117 = load i8, ptr %116, align 8
  %118 = zext i1 %115 to i8
  %119 = or i8 %117, %118
  store i8 %119, ptr %116, align 8
  %120 = lshr i64 %26, 2
  %121 = add nsw i64 %26, -1
  %122 = add nsw i64 %121, %28
  %123 = lshr i64 %122, 2
  %124 = icmp samesign ugt i64 %120, %123
  br i1 %124, label %155, label %125

125:
  %126 = getelementptr inbounds nuw i8, ptr %85, i64 44
  %127 = getelementptr inbounds nuw i8, ptr %85, i64 24
  %128 = icmp samesign ugt i8 %95, 1
  %129 = zext i1 %128 to i32
  %130 = getelementptr inbounds nuw i8, ptr %85, i64 52
  br label %131

131:
  %132 = phi i64 [ %120, %125 ], [ %153, %147 ]
  %133 = load ptr, ptr %9, align 8
  %134 = getelementptr inbounds nuw i16, ptr %126, i64 %132
  %135 = load i16, ptr %134, align 2
  %136 = zext i16 %135 to i64
  %137 = getelementptr inbounds nuw i8, ptr %133, i64 %136
  %138 = load i8, ptr %137, align 1
  %139 = and i8 %138, 7
  %140 = icmp samesign ult i8 %95, %139
  br i1 %140, label %142, label %141

141:
  store i16 %16, ptr %134, align 2
  br label %142

142:
  %143 = load i32, ptr %11, align 8
  %144 = icmp eq i32 %143, 0
  br i1 %144, label %145, label %147

145:
  %146 = getelementptr inbounds nuw double, ptr %127, i64 %132
  store double %5, ptr %146, align 8
  br label %147

147:
  %148 = trunc i64 %132 to i32
  %149 = shl nuw i32 %129, %148
  %150 = load i8, ptr %130, align 4
  %151 = trunc i32 %149 to i8
  %152 = or i8 %150, %151
  store i8 %152, ptr %130, align 4
  %153 = add nuw nsw i64 %132, 1
  %154 = icmp eq i64 %132, %123
  br i1 %154, label %155, label %131

155:
  br i1 %82, label %156, label %232

156:
  %157 = load i8, ptr %111, align 1
  %158 = or i8 %157, %91
  store i8 %158, ptr %111, align 1
  br label %232

159:
  %160 = sub nsw i64 0, %26
  %161 = getelementptr inbounds i8, ptr %22, i64 %160
  %162 = call ptr @enzyme.runtime.trial_word(ptr %0, ptr %161, i1 zeroext true)
  %163 = trunc nuw nsw i64 %28 to i16
  %164 = shl nsw i16 -1, %163
  %165 = xor i16 %164, -1
  %166 = trunc nuw nsw i64 %26 to i16
  %167 = shl nuw nsw i16 %165, %166
  %168 = trunc i16 %167 to i8
  %169 = load ptr, ptr %9, align 8
  %170 = getelementptr inbounds i8, ptr %169, i64 %10
  %171 = load i8, ptr %170, align 1
  %172 = and i8 %171, 7
  %173 = getelementptr inbounds nuw i8, ptr %162, i64 8
  %174 = load i32, ptr %17, align 8
  %175 = sext i32 %174 to i64
  %176 = getelementptr inbounds i64, ptr %173, i64 %175
  %177 = getelementptr inbounds nuw i8, ptr %176, i64 %26
  switch i64 %28, label %182 [
    i64 8, label %178
    i64 4, label %180
  ]

178:
  %179 = load i64, ptr %24, align 1
  store i64 %179, ptr %177, align 1
  br label %183

180:
  %181 = load i32, ptr %24, align 1
  store i32 %181, ptr %177, align 1
  br label %183

182:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %177, ptr align 1 %24, i64 %28, i1 false)
  br label %183

183:
  %184 = getelementptr inbounds nuw i8, ptr %162, i64 49
  %185 = load i8, ptr %184, align 1
  %186 = or i8 %185, %168
  store i8 %186, ptr %184, align 1
  %187 = xor i8 %168, -1
  %188 = getelementptr inbounds nuw i8, ptr %162, i64 51
  %189 = load i8, ptr %188, align 1
  %190 = and i8 %189, %187
  store i8 %190, ptr %188, align 1
  %191 = load i32, ptr %18, align 4
  %192 = icmp sgt i32 %191, 0
  %193 = getelementptr inbounds nuw i8, ptr %162, i64 48
  %194 = load i8, ptr %193, align 8
  %195 = zext i1 %192 to i8
  %196 = or i8 %194, %195
  store i8 %196, ptr %193, align 8
  %197 = lshr i64 %26, 2
  %198 = add nsw i64 %26, -1
  %199 = add nsw i64 %198, %28
  %200 = lshr i64 %199, 2
  %201 = icmp samesign ugt i64 %197, %200
  br i1 %201, label %232, label %202

202:
  %203 = getelementptr inbounds nuw i8, ptr %162, i64 44
  %204 = getelementptr inbounds nuw i8, ptr %162, i64 24
  %205 = icmp samesign ugt i8 %172, 1
  %206 = zext i1 %205 to i32
  %207 = getelementptr inbounds nuw i8, ptr %162, i64 52
  br label %208

208:
  %209 = phi i64 [ %197, %202 ], [ %230, %224 ]
  %210 = load ptr, ptr %9, align 8
  %211 = getelementptr inbounds nuw i16, ptr %203, i64 %209
  %212 = load i16, ptr %211, align 2
  %213 = zext i16 %212 to i64
  %214 = getelementptr inbounds nuw i8, ptr %210, i64 %213
  %215 = load i8, ptr %214, align 1
  %216 = and i8 %215, 7
  %217 = icmp samesign ult i8 %172, %216
  br i1 %217, label %219, label %218

218:
  store i16 %19, ptr %211, align 2
  br label %219

219:
  %220 = load i32, ptr %17, align 8
  %221 = icmp eq i32 %220, 0
  br i1 %221, label %222, label %224

222:
  %223 = getelementptr inbounds nuw double, ptr %204, i64 %209
  store double %5, ptr %223, align 8
  br label %224

224:
  %225 = trunc i64 %209 to i32
  %226 = shl nuw i32 %206, %225
  %227 = load i8, ptr %207, align 4
  %228 = trunc i32 %226 to i8
  %229 = or i8 %227, %228
  store i8 %229, ptr %207, align 4
  %230 = add nuw nsw i64 %209, 1
  %231 = icmp eq i64 %209, %200
  br i1 %231, label %232, label %208

232:
  %233 = getelementptr inbounds nuw i8, ptr %24, i64 %28
  %234 = getelementptr inbounds nuw i8, ptr %22, i64 %28
  %235 = sub i64 %23, %28
  %236 = icmp eq i64 %235, 0
  br i1 %236, label %20, label %21
}

define void @enzyme.runtime.trial_write(ptr %0, ptr %1, i64 %2, ptr readonly captures(none) %3, i32 %4, double %5) {
  %7 = ptrtoint ptr %1 to i64
  %8 = lshr i64 %7, 12
  switch i64 %2, label %30 [
    i64 8, label %9
    i64 4, label %9
  ]

9:
  %10 = add nsw i64 %2, -1
  %11 = and i64 %10, %7
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %13, label %30

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %15 = load ptr, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 2080
  %17 = and i64 %8, 255
  %18 = getelementptr inbounds nuw i64, ptr %16, i64 %17
  %19 = load i64, ptr %18, align 8
  %20 = add nuw nsw i64 %8, 1
  %21 = icmp eq i64 %19, %20
  br i1 %21, label %22, label %30

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %24 = load ptr, ptr %23, align 8
  %25 = sext i32 %4 to i64
  %26 = getelementptr inbounds i8, ptr %24, i64 %25
  %27 = load i8, ptr %26, align 1
  %28 = and i8 %27, 16
  %29 = icmp eq i8 %28, 0
  br i1 %29, label %31, label %30

30:
  call void @enzyme.runtime.trial_write_parts(ptr %0, ptr %1, i64 %2, ptr %3, i32 %4, double %5)
  br label %159

31:
  %32 = and i64 %7, 7
  %33 = sub nsw i64 0, %32
  %34 = getelementptr inbounds i8, ptr %1, i64 %33
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %36 = load ptr, ptr %35, align 8
  %37 = load ptr, ptr %36, align 8
  %38 = ptrtoint ptr %34 to i64
  %39 = lshr i64 %38, 3
  %40 = lshr i64 %38, 12
  %41 = lshr i64 %38, 43
  %42 = xor i64 %40, %41
  %43 = mul i64 %42, -7046029254386353131
  %44 = lshr i64 %43, 32
  %45 = add nuw nsw i64 %44, %39
  %46 = getelementptr inbounds nuw i8, ptr %36, i64 8
  %47 = load i64, ptr %46, align 8
  %48 = and i64 %47, %45
  %49 = getelementptr inbounds nuw i32, ptr %37, i64 %48
  %50 = load i32, ptr %49, align 4
  %51 = icmp eq i32 %50, 0
  br i1 %51, label %70, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %54 = load ptr, ptr %53, align 8
  br label %59

55:
  %56 = getelementptr inbounds nuw i8, ptr %63, i64 40
  %57 = load i32, ptr %56, align 4
  %58 = icmp eq i32 %57, 0
  br i1 %58, label %70, label %59

59:
  %60 = phi i32 [ %50, %52 ], [ %57, %55 ]
  %61 = add i32 %60, -1
  %62 = zext i32 %61 to i64
  %63 = getelementptr inbounds nuw %struct.Word, ptr %54, i64 %62
  %64 = load ptr, ptr %63, align 8
  %65 = icmp eq ptr %64, %34
  br i1 %65, label %66, label %55

66:
  %67 = zext i32 %60 to i64
  %68 = getelementptr inbounds nuw %struct.Word, ptr %54, i64 %67
  %69 = getelementptr inbounds i8, ptr %68, i64 -56
  br label %70

70:
  %71 = phi ptr [ %69, %66 ], [ null, %31 ], [ null, %55 ]
  %72 = icmp eq ptr %71, null
  br i1 %72, label %143, label %73

73:
  %74 = trunc i64 %2 to i32
  %75 = shl nsw i32 -1, %74
  %76 = xor i32 %75, -1
  %77 = trunc nuw nsw i64 %32 to i32
  %78 = shl i32 %76, %77
  %79 = trunc i32 %78 to i8
  %80 = and i8 %27, 7
  %81 = getelementptr inbounds nuw i8, ptr %71, i64 8
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %83 = load i32, ptr %82, align 8
  %84 = sext i32 %83 to i64
  %85 = getelementptr inbounds i64, ptr %81, i64 %84
  %86 = getelementptr inbounds nuw i8, ptr %85, i64 %32
  switch i64 %2, label %91 [
    i64 8, label %87
    i64 4, label %89
  ]

87:
  %88 = load i64, ptr %3, align 1
  store i64 %88, ptr %86, align 1
  br label %92

89:
  %90 = load i32, ptr %3, align 1
  store i32 %90, ptr %86, align 1
  br label %92

91:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %86, ptr align 1 %3, i64 %2, i1 false)
  br label %92

92:
  %93 = getelementptr inbounds nuw i8, ptr %71, i64 49
  %94 = load i8, ptr %93, align 1
  %95 = or i8 %94, %79
  store i8 %95, ptr %93, align 1
  %96 = xor i8 %79, -1
  %97 = getelementptr inbounds nuw i8, ptr %71, i64 51
  %98 = load i8, ptr %97, align 1
  %99 = and i8 %98, %96
  store i8 %99, ptr %97, align 1
  %100 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %101 = load i32, ptr %100, align 4
  %102 = icmp sgt i32 %101, 0
  %103 = getelementptr inbounds nuw i8, ptr %71, i64 48
  %104 = load i8, ptr %103, align 8
  %105 = zext i1 %102 to i8
  %106 = or i8 %104, %105
  store i8 %106, ptr %103, align 8
  %107 = lshr i64 %32, 2
  %108 = add i64 %2, -1
  %109 = add i64 %108, %32
  %110 = lshr i64 %109, 2
  %111 = icmp samesign ugt i64 %107, %110
  br i1 %111, label %159, label %112

112:
  %113 = getelementptr inbounds nuw i8, ptr %71, i64 44
  %114 = trunc i32 %4 to i16
  %115 = getelementptr inbounds nuw i8, ptr %71, i64 24
  %116 = icmp samesign ugt i8 %80, 1
  %117 = zext i1 %116 to i32
  %118 = getelementptr inbounds nuw i8, ptr %71, i64 52
  br label %119

119:
  %120 = phi i64 [ %107, %112 ], [ %141, %135 ]
  %121 = load ptr, ptr %23, align 8
  %122 = getelementptr inbounds nuw i16, ptr %113, i64 %120
  %123 = load i16, ptr %122, align 2
  %124 = zext i16 %123 to i64
  %125 = getelementptr inbounds nuw i8, ptr %121, i64 %124
  %126 = load i8, ptr %125, align 1
  %127 = and i8 %126, 7
  %128 = icmp samesign ult i8 %80, %127
  br i1 %128, label %130, label %129

129:
  store i16 %114, ptr %122, align 2
  br label %130

130:
  %131 = load i32, ptr %82, align 8
  %132 = icmp eq i32 %131, 0
  br i1 %132, label %133, label %135

133:
  %134 = getelementptr inbounds nuw double, ptr %115, i64 %120
  store double %5, ptr %134, align 8
  br label %135

135:
  %136 = trunc i64 %120 to i32
  %137 = shl nuw i32 %117, %136
  %138 = load i8, ptr %118, align 4
  %139 = trunc i32 %137 to i8
  %140 = or i8 %138, %139
  store i8 %140, ptr %118, align 4
  %141 = add nuw nsw i64 %120, 1
  %142 = icmp eq i64 %120, %110
  br i1 %142, label %159, label %119

143:
  %144 = icmp ugt i8 %27, 7
  %145 = call double @llvm.fabs.f64(double %5)
  %146 = fcmp ueq double %145, 0x7FF0000000000000
  %147 = or i1 %146, %144
  br i1 %147, label %158, label %148

148:
  %149 = call i32 @bcmp(ptr nonnull dereferenceable(4) %1, ptr nonnull dereferenceable(4) %3, i64 4)
  %150 = icmp eq i32 %149, 0
  br i1 %150, label %151, label %158

151:
  %152 = getelementptr inbounds nuw i8, ptr %1, i64 %2
  %153 = getelementptr inbounds i8, ptr %152, i64 -4
  %154 = getelementptr inbounds nuw i8, ptr %3, i64 %2
  %155 = getelementptr inbounds i8, ptr %154, i64 -4
  %156 = call i32 @bcmp(ptr nonnull dereferenceable(4) %153, ptr nonnull dereferenceable(4) %155, i64 4)
  %157 = icmp eq i32 %156, 0
  br i1 %157, label %159, label %158

158:
  call void @enzyme.runtime.trial_write_parts(ptr %0, ptr %1, i64 %2, ptr %3, i32 %4, double %5)
  br label %159

159:
  ret void
}

define void @enzyme.runtime.trial_copy(ptr %0, ptr %1, ptr %2, i64 %3, i32 %4, i32 %5) {
  %7 = alloca [8 x i8], align 1
  %8 = icmp ne ptr %2, null
  %9 = icmp ult ptr %2, %1
  %10 = and i1 %8, %9
  br i1 %10, label %11, label %14

11:
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 %3
  %13 = icmp ult ptr %1, %12
  br label %14

14:
  %15 = phi i1 [ %13, %11 ], [ false, %6 ]
  %16 = icmp eq i64 %3, 0
  br i1 %16, label %20, label %17

17:
  %18 = trunc i32 %4 to i8
  %19 = icmp slt i32 %4, 0
  br label %21

20:
  ret void

21:
  %22 = phi i64 [ 0, %17 ], [ %46, %44 ]
  %23 = phi i64 [ undef, %17 ], [ %39, %44 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #56
  br i1 %15, label %24, label %28

24:
  %25 = sub i64 %3, %22
  %26 = call i64 @llvm.umin.i64(i64 %25, i64 8)
  %27 = sub i64 %25, %26
  br label %28

28:
  %29 = phi i64 [ %26, %24 ], [ %23, %21 ]
  %30 = phi i64 [ %27, %24 ], [ %22, %21 ]
  br i1 %15, label %38, label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %1, i64 %30
  %33 = sub i64 %3, %22
  %34 = ptrtoint ptr %32 to i64
  %35 = and i64 %34, 7
  %36 = sub nuw nsw i64 8, %35
  %37 = call i64 @llvm.umin.i64(i64 %33, i64 %36)
  br label %38

38:
  %39 = phi i64 [ %29, %28 ], [ %37, %31 ]
  call void @llvm.memset.p0.i64(ptr nonnull align 1 dereferenceable(8) %7, i8 %18, i64 8, i1 false)
  %40 = getelementptr inbounds nuw i8, ptr %1, i64 %30
  br i1 %19, label %41, label %44

41:
  %42 = getelementptr inbounds nuw i8, ptr %2, i64 %30
  %43 = call double @enzyme.runtime.trial_read(ptr %0, ptr %42, i64 %39, ptr nonnull %7, i1 zeroext true)
  br label %44

44:
  %45 = phi double [ %43, %41 ], [ 0.000000e+00, %38 ]
  call void @enzyme.runtime.trial_write(ptr %0, ptr %40, i64 %39, ptr nonnull %7, i32 %5, double %45)
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #56
  %46 = add i64 %39, %22
  %47 = icmp ult i64 %46, %3
  br i1 %47, label %21, label %20
}

define ptr @enzyme.runtime.trial_allocate(ptr %0, i64 %1, i1 zeroext %2, i32 %3) {
  %5 = icmp ult i64 %1, 2147483648
  br i1 %5, label %6, label %14

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 552
  %8 = load ptr, ptr %7, align 8
  %9 = call ptr @llvm.frameaddress.p0(i32 0)
  %10 = ptrtoint ptr %8 to i64
  %11 = ptrtoint ptr %9 to i64
  %12 = sub i64 %10, %11
  %13 = icmp ugt i64 %12, 524288
  br i1 %13, label %14, label %16

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 352
  call void @_longjmp(ptr nonnull %15, i32 1) #66
  unreachable

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %46, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %22 = load i32, ptr %21, align 8
  %23 = add nsw i32 %22, 1
  br label %24

24:
  %25 = phi ptr [ %18, %20 ], [ %44, %43 ]
  %26 = phi i32 [ 0, %20 ], [ %39, %43 ]
  %27 = getelementptr inbounds nuw i8, ptr %25, i64 32
  %28 = load i32, ptr %27, align 8
  %29 = icmp eq i32 %28, %23
  br i1 %29, label %30, label %38

30:
  %31 = getelementptr inbounds nuw i8, ptr %25, i64 28
  %32 = load i32, ptr %31, align 4
  %33 = icmp eq i32 %32, %3
  br i1 %33, label %34, label %38

34:
  %35 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %36 = load i64, ptr %35, align 8
  %37 = icmp eq i64 %36, %1
  br i1 %37, label %92, label %38

38:
  %39 = add nuw nsw i32 %26, 1
  %40 = icmp samesign ult i32 %26, 63
  br i1 %40, label %41, label %43

41:
  %42 = load ptr, ptr %25, align 8
  br label %43

43:
  %44 = phi ptr [ %42, %41 ], [ null, %38 ]
  %45 = icmp eq ptr %44, null
  br i1 %45, label %46, label %24

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %48 = load ptr, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %50 = load ptr, ptr %49, align 8
  %51 = ptrtoint ptr %50 to i64
  %52 = ptrtoint ptr %48 to i64
  %53 = sub i64 %51, %52
  %54 = icmp ult i64 %53, 48
  br i1 %54, label %55, label %57

55:
  %56 = call ptr @enzyme.runtime.grow(ptr nonnull %47, i64 48) #63
  br label %57

57:
  %58 = phi ptr [ %56, %55 ], [ %48, %46 ]
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 48
  store ptr %59, ptr %47, align 8
  %60 = load ptr, ptr %17, align 8
  %61 = add nuw nsw i64 %1, 16
  %62 = and i64 %61, 4294967280
  %63 = add nuw nsw i64 %62, 48
  %64 = load ptr, ptr %49, align 8
  %65 = ptrtoint ptr %64 to i64
  %66 = ptrtoint ptr %59 to i64
  %67 = sub i64 %65, %66
  %68 = icmp ugt i64 %63, %67
  br i1 %68, label %69, label %71

69:
  %70 = call ptr @enzyme.runtime.grow(ptr nonnull %47, i64 %63) #63
  br label %71

71:
  %72 = phi ptr [ %70, %69 ], [ %59, %57 ]
  %73 = getelementptr inbounds nuw i8, ptr %72, i64 %63
  store ptr %73, ptr %47, align 8
  %74 = ptrtoint ptr %72 to i64
  %75 = sub i64 0, %74
  %76 = and i64 %75, 63
  %77 = getelementptr inbounds nuw i8, ptr %72, i64 %76
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %79 = load ptr, ptr %78, align 8
  %80 = sext i32 %3 to i64
  %81 = getelementptr inbounds i8, ptr %79, i64 %80
  %82 = load i8, ptr %81, align 1
  %83 = lshr i8 %82, 3
  %84 = and i8 %83, 1
  store ptr %60, ptr %58, align 8
  %85 = getelementptr inbounds nuw i8, ptr %58, i64 8
  store i64 %1, ptr %85, align 8
  %86 = getelementptr inbounds nuw i8, ptr %58, i64 16
  store ptr %77, ptr %86, align 8
  %87 = getelementptr inbounds nuw i8, ptr %58, i64 24
  store i8 %84, ptr %87, align 8
  %88 = getelementptr inbounds nuw i8, ptr %58, i64 25
  call void @llvm.memset.p0.i64(ptr nonnull align 1 dereferenceable(3) %88, i8 0, i64 3, i1 false)
  %89 = getelementptr inbounds nuw i8, ptr %58, i64 28
  store i32 %3, ptr %89, align 4
  %90 = getelementptr inbounds nuw i8, ptr %58, i64 32
  store i32 0, ptr %90, align 8
  %91 = getelementptr inbounds nuw i8, ptr %58, i64 36
  store i32 0, ptr %91, align 4
  store ptr %58, ptr %17, align 8
  br label %92

92:
  %93 = phi ptr [ %58, %71 ], [ %25, %34 ]
  %94 = getelementptr inbounds nuw i8, ptr %93, i64 32
  store i32 0, ptr %94, align 8
  %95 = getelementptr inbounds nuw i8, ptr %93, i64 16
  %96 = load ptr, ptr %95, align 8
  %97 = xor i1 %2, true
  %98 = sext i1 %97 to i8
  call void @llvm.memset.p0.i64(ptr align 1 %96, i8 %98, i64 %1, i1 false)
  ret ptr %96
}

define void @enzyme.runtime.trial_free(ptr captures(none) %0, ptr %1) #31 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %16, label %6

6:
  %7 = phi ptr [ %14, %13 ], [ %4, %2 ]
  %8 = icmp ult ptr %7, %1
  br i1 %8, label %9, label %13

9:
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %11 = load ptr, ptr %10, align 8
  %12 = icmp ugt ptr %1, %11
  br i1 %12, label %13, label %28

13:
  %14 = load ptr, ptr %7, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %16, label %6

16:
  %17 = ptrtoint ptr %1 to i64
  %18 = lshr i64 %17, 31
  %19 = xor i64 %18, %17
  %20 = mul i64 %19, -7046029254386353131
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %23 = load i32, ptr %22, align 8
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds i64, ptr %21, i64 %24
  %26 = load i64, ptr %25, align 8
  %27 = add i64 %26, %20
  store i64 %27, ptr %25, align 8
  br label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %30 = load ptr, ptr %29, align 8
  %31 = icmp eq ptr %30, null
  br i1 %31, label %34, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %35

34:
  ret void

35:
  %36 = phi ptr [ %30, %32 ], [ %47, %45 ]
  %37 = phi i32 [ 0, %32 ], [ %46, %45 ]
  %38 = getelementptr inbounds nuw i8, ptr %36, i64 16
  %39 = load ptr, ptr %38, align 8
  %40 = icmp eq ptr %39, %1
  br i1 %40, label %41, label %45

41:
  %42 = load i32, ptr %33, align 8
  %43 = add nsw i32 %42, 1
  %44 = getelementptr inbounds nuw i8, ptr %36, i64 32
  store i32 %43, ptr %44, align 8
  br label %45

45:
  %46 = add nuw nsw i32 %37, 1
  %47 = load ptr, ptr %36, align 8
  %48 = icmp ne ptr %47, null
  %49 = icmp samesign ult i32 %37, 63
  %50 = select i1 %48, i1 %49, i1 false
  br i1 %50, label %35, label %34
}

define ptr @enzyme.runtime.trial_reallocate(ptr %0, ptr %1, i64 %2, i32 %3) {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %21, label %8

8:
  %9 = phi ptr [ %16, %15 ], [ %6, %4 ]
  %10 = icmp ult ptr %9, %1
  br i1 %10, label %11, label %15

11:
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %13 = load ptr, ptr %12, align 8
  %14 = icmp ugt ptr %1, %13
  br i1 %14, label %15, label %18

15:
  %16 = load ptr, ptr %9, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %21, label %8

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %20 = load ptr, ptr %19, align 8
  br label %21

21:
  %22 = phi ptr [ %20, %18 ], [ null, %4 ], [ null, %15 ]
  %23 = icmp eq ptr %22, null
  br i1 %23, label %41, label %24

24:
  %25 = ptrtoint ptr %1 to i64
  br label %26

26:
  %27 = phi ptr [ %22, %24 ], [ %36, %35 ]
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 16
  %29 = load ptr, ptr %28, align 8
  %30 = ptrtoint ptr %29 to i64
  %31 = sub i64 %25, %30
  %32 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %33 = load i64, ptr %32, align 8
  %34 = icmp ugt i64 %31, %33
  br i1 %34, label %35, label %38

35:
  %36 = load ptr, ptr %27, align 8
  %37 = icmp eq ptr %36, null
  br i1 %37, label %41, label %26

38:
  %39 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %40 = load i64, ptr %39, align 8
  br label %43

41:
  %42 = call i64 @malloc_usable_size(ptr %1) #56
  br label %43

43:
  %44 = phi i64 [ %40, %38 ], [ %42, %41 ]
  %45 = call ptr @enzyme.runtime.trial_allocate(ptr %0, i64 %2, i1 zeroext false, i32 %3)
  %46 = call i64 @llvm.umin.i64(i64 %44, i64 %2)
  %47 = call double @enzyme.runtime.trial_read(ptr %0, ptr %1, i64 %46, ptr %45, i1 zeroext false)
  %48 = load ptr, ptr %5, align 8
  %49 = icmp eq ptr %48, null
  br i1 %49, label %60, label %50

50:
  %51 = phi ptr [ %58, %57 ], [ %48, %43 ]
  %52 = icmp ult ptr %51, %1
  br i1 %52, label %53, label %57

53:
  %54 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %55 = load ptr, ptr %54, align 8
  %56 = icmp ugt ptr %1, %55
  br i1 %56, label %57, label %72

57:
  %58 = load ptr, ptr %51, align 8
  %59 = icmp eq ptr %58, null
  br i1 %59, label %60, label %50

60:
  %61 = ptrtoint ptr %1 to i64
  %62 = lshr i64 %61, 31
  %63 = xor i64 %62, %61
  %64 = mul i64 %63, -7046029254386353131
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %67 = load i32, ptr %66, align 8
  %68 = sext i32 %67 to i64
  %69 = getelementptr inbounds i64, ptr %65, i64 %68
  %70 = load i64, ptr %69, align 8
  %71 = add i64 %70, %64
  store i64 %71, ptr %69, align 8
  br label %72

72:
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %74 = load ptr, ptr %73, align 8
  %75 = icmp eq ptr %74, null
  br i1 %75, label %94, label %76

76:
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %78

78:
  %79 = phi ptr [ %74, %76 ], [ %90, %88 ]
  %80 = phi i32 [ 0, %76 ], [ %89, %88 ]
  %81 = getelementptr inbounds nuw i8, ptr %79, i64 16
  %82 = load ptr, ptr %81, align 8
  %83 = icmp eq ptr %82, %1
  br i1 %83, label %84, label %88

84:
  %85 = load i32, ptr %77, align 8
  %86 = add nsw i32 %85, 1
  %87 = getelementptr inbounds nuw i8, ptr %79, i64 32
  store i32 %86, ptr %87, align 8
  br label %88

88:
  %89 = add nuw nsw i32 %80, 1
  %90 = load ptr, ptr %79, align 8
  %91 = icmp ne ptr %90, null
  %92 = icmp samesign ult i32 %80, 63
  %93 = select i1 %91, i1 %92, i1 false
  br i1 %93, label %78, label %94

94:
  ret ptr %45
}

define i32 @enzyme.runtime.trial_guard(ptr %0, ptr %1, i1 zeroext %2) {
  %4 = alloca i8, align 1
  br i1 %2, label %6, label %5

5:
  store i8 1, ptr %4, align 1
  call void @enzyme.runtime.trial_write_parts(ptr %0, ptr %1, i64 1, ptr nonnull readonly %4, i32 0, double 0.000000e+00)
  br label %6

6:
  %7 = phi i32 [ -1, %5 ], [ 1, %3 ]
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %9 = load i32, ptr %8, align 4
  %10 = add nsw i32 %9, %7
  store i32 %10, ptr %8, align 4
  ret i32 1
}

define void @enzyme.runtime.trial_expose(ptr readonly captures(none) %0, i1 zeroext %1) #31 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %5 = load i64, ptr %4, align 8
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %17, label %7

7:
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 27
  %10 = xor i1 %1, true
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %12

12:
  %13 = phi ptr [ %8, %7 ], [ %25, %24 ]
  %14 = load i8, ptr %9, align 1
  %15 = trunc nuw i8 %14 to i1
  %16 = or i1 %10, %15
  br i1 %16, label %18, label %17

17:
  ret void

18:
  %19 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %20 = load i32, ptr %11, align 8
  %21 = sext i32 %20 to i64
  %22 = getelementptr inbounds i64, ptr %19, i64 %21
  %23 = load ptr, ptr %13, align 8
  br label %30

24:
  %25 = getelementptr inbounds nuw i8, ptr %13, i64 56
  %26 = load ptr, ptr %3, align 8
  %27 = load i64, ptr %4, align 8
  %28 = getelementptr inbounds nuw %struct.Word, ptr %26, i64 %27
  %29 = icmp ult ptr %25, %28
  br i1 %29, label %12, label %17

30:
  %31 = phi ptr [ %39, %37 ], [ %22, %18 ]
  %32 = phi ptr [ %38, %37 ], [ %23, %18 ]
  %33 = load i8, ptr %32, align 1
  %34 = load i8, ptr %31, align 1
  %35 = icmp eq i8 %33, %34
  br i1 %35, label %37, label %36

36:
  store i8 %34, ptr %32, align 1
  store i8 %33, ptr %31, align 1
  br label %37

37:
  %38 = getelementptr inbounds nuw i8, ptr %32, i64 1
  %39 = getelementptr inbounds nuw i8, ptr %31, i64 1
  %40 = load ptr, ptr %13, align 8
  %41 = getelementptr inbounds nuw i8, ptr %40, i64 8
  %42 = icmp ult ptr %38, %41
  br i1 %42, label %30, label %24
}

define noalias nonnull ptr @enzyme.runtime.trial_lend(ptr %0, ptr %1, i64 %2) {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %5, label %45

5:
  %6 = add i64 %2, 1
  %7 = call noalias ptr @malloc(i64 %6) #60
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %10

9:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %13 = load i64, ptr %12, align 8
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %44, label %15

15:
  %16 = load ptr, ptr %11, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %18

18:
  %19 = phi ptr [ %16, %15 ], [ %26, %25 ]
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load i32, ptr %17, align 8
  %22 = sext i32 %21 to i64
  %23 = getelementptr inbounds i64, ptr %20, i64 %22
  %24 = load ptr, ptr %19, align 8
  br label %31

25:
  %26 = getelementptr inbounds nuw i8, ptr %19, i64 56
  %27 = load ptr, ptr %11, align 8
  %28 = load i64, ptr %12, align 8
  %29 = getelementptr inbounds nuw %struct.Word, ptr %27, i64 %28
  %30 = icmp ult ptr %26, %29
  br i1 %30, label %18, label %44

31:
  %32 = phi ptr [ %40, %38 ], [ %23, %18 ]
  %33 = phi ptr [ %39, %38 ], [ %24, %18 ]
  %34 = load i8, ptr %33, align 1
  %35 = load i8, ptr %32, align 1
  %36 = icmp eq i8 %34, %35
  br i1 %36, label %38, label %37

37:
  store i8 %35, ptr %33, align 1
  store i8 %34, ptr %32, align 1
  br label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %33, i64 1
  %40 = getelementptr inbounds nuw i8, ptr %32, i64 1
  %41 = load ptr, ptr %19, align 8
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %43 = icmp ult ptr %39, %42
  br i1 %43, label %31, label %25

44:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %7, ptr align 1 %1, i64 %2, i1 false)
  ret ptr %7

45:
  %46 = phi i64 [ %52, %45 ], [ 0, %3 ]
  %47 = getelementptr inbounds nuw i8, ptr %1, i64 %46
  %48 = call zeroext i1 @enzyme.runtime.trial_is_own(ptr %0, ptr %47, i1 zeroext true)
  %49 = ptrtoint ptr %47 to i64
  %50 = and i64 %49, 4095
  %51 = add i64 %46, 4096
  %52 = sub i64 %51, %50
  %53 = icmp ult i64 %52, %2
  br i1 %53, label %45, label %5
}

define void @enzyme.runtime.trial_take_back(ptr %0, ptr %1, i64 %2, ptr captures(none) %3, i32 %4) {
  %6 = icmp eq i64 %2, 0
  br i1 %6, label %7, label %43

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %41, label %12

12:
  %13 = load ptr, ptr %8, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %15

15:
  %16 = phi ptr [ %13, %12 ], [ %23, %22 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = load i32, ptr %14, align 8
  %19 = sext i32 %18 to i64
  %20 = getelementptr inbounds i64, ptr %17, i64 %19
  %21 = load ptr, ptr %16, align 8
  br label %28

22:
  %23 = getelementptr inbounds nuw i8, ptr %16, i64 56
  %24 = load ptr, ptr %8, align 8
  %25 = load i64, ptr %9, align 8
  %26 = getelementptr inbounds nuw %struct.Word, ptr %24, i64 %25
  %27 = icmp ult ptr %23, %26
  br i1 %27, label %15, label %41

28:
  %29 = phi ptr [ %37, %35 ], [ %20, %15 ]
  %30 = phi ptr [ %36, %35 ], [ %21, %15 ]
  %31 = load i8, ptr %30, align 1
  %32 = load i8, ptr %29, align 1
  %33 = icmp eq i8 %31, %32
  br i1 %33, label %35, label %34

34:
  store i8 %32, ptr %30, align 1
  store i8 %31, ptr %29, align 1
  br label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %30, i64 1
  %37 = getelementptr inbounds nuw i8, ptr %29, i64 1
  %38 = load ptr, ptr %16, align 8
  %39 = getelementptr inbounds nuw i8, ptr %38, i64 8
  %40 = icmp ult ptr %36, %39
  br i1 %40, label %28, label %22

41:
  %42 = icmp eq i64 %2, 0
  br i1 %42, label %51, label %52

43:
  %44 = phi i64 [ %49, %43 ], [ 0, %5 ]
  %45 = getelementptr inbounds nuw i8, ptr %1, i64 %44
  %46 = load i8, ptr %45, align 1
  %47 = getelementptr inbounds nuw i8, ptr %3, i64 %44
  %48 = load i8, ptr %47, align 1
  store i8 %48, ptr %45, align 1
  store i8 %46, ptr %47, align 1
  %49 = add nuw i64 %44, 1
  %50 = icmp eq i64 %49, %2
  br i1 %50, label %7, label %43

51:
  call void @free(ptr %3) #56
  ret void

52:
  %53 = phi i64 [ %61, %52 ], [ 0, %41 ]
  %54 = getelementptr inbounds nuw i8, ptr %1, i64 %53
  %55 = sub nuw i64 %2, %53
  %56 = ptrtoint ptr %54 to i64
  %57 = and i64 %56, 7
  %58 = sub nuw nsw i64 8, %57
  %59 = call i64 @llvm.umin.i64(i64 %55, i64 %58)
  %60 = getelementptr inbounds nuw i8, ptr %3, i64 %53
  call void @enzyme.runtime.trial_write(ptr %0, ptr %54, i64 %59, ptr %60, i32 %4, double 0.000000e+00)
  %61 = add i64 %59, %53
  %62 = icmp ult i64 %61, %2
  br i1 %62, label %52, label %51
}

define void @enzyme.runtime.trial_note(ptr captures(none) %0, double %1) #39 {
  %3 = bitcast double %1 to i64
  %4 = add i64 %3, 1
  %5 = lshr i64 %4, 31
  %6 = xor i64 %5, %4
  %7 = mul i64 %6, -7046029254386353131
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 312
  %9 = load i64, ptr %8, align 8
  %10 = add i64 %9, %7
  store i64 %10, ptr %8, align 8
  ret void
}

define double @enzyme.runtime.trial_shift(ptr captures(none) %0, double %1, i32 %2) #40 {
  %4 = fcmp oeq double %1, 0.000000e+00
  %5 = fcmp oeq double %1, 1.000000e+00
  %6 = or i1 %4, %5
  br i1 %6, label %7, label %26

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %9 = load ptr, ptr %8, align 8
  %10 = sext i32 %2 to i64
  %11 = getelementptr inbounds i8, ptr %9, i64 %10
  %12 = load i8, ptr %11, align 1
  %13 = and i8 %12, 32
  %14 = icmp eq i8 %13, 0
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 29
  %16 = load i8, ptr %15, align 1
  %17 = lshr exact i8 %13, 5
  %18 = or i8 %17, %16
  store i8 %18, ptr %15, align 1
  br i1 %14, label %26, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %21 = load i8, ptr %20, align 4
  %22 = trunc nuw i8 %21 to i1
  br i1 %22, label %23, label %26

23:
  %24 = fcmp une double %1, 0.000000e+00
  %25 = select i1 %24, double 1.070000e-02, double -1.070000e-02
  br label %26

26:
  %27 = phi double [ %25, %23 ], [ 0.000000e+00, %19 ], [ 0.000000e+00, %7 ], [ 0.000000e+00, %3 ]
  ret double %27
}

define nonnull ptr @enzyme.runtime.trial_result_error(ptr readnone captures(ret: address, provenance) %0) #30 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 344
  ret ptr %2
}

define void @enzyme.runtime.trial_turn(ptr %0, ptr captures(none) %1) #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 312
  %4 = load i64, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %6 = load i64, ptr %5, align 8
  %7 = sub i64 %4, %6
  store i64 %4, ptr %5, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 320
  %9 = load i64, ptr %8, align 8
  %10 = add i64 %9, 1
  store i64 %10, ptr %8, align 8
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load i64, ptr %11, align 8
  %13 = icmp eq i64 %7, %12
  br i1 %13, label %14, label %22

14:
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %16 = load i64, ptr %15, align 8
  %17 = add i64 %16, 1
  store i64 %17, ptr %15, align 8
  %18 = icmp eq i64 %16, 0
  br i1 %18, label %19, label %22

19:
  %20 = load i64, ptr %8, align 8
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 32
  store i64 %20, ptr %21, align 8
  br label %22

22:
  %23 = load i64, ptr %1, align 8
  %24 = add i64 %23, 1
  store i64 %24, ptr %1, align 8
  %25 = and i64 %24, %23
  %26 = icmp ne i64 %25, 0
  %27 = or i1 %13, %26
  br i1 %27, label %30, label %28

28:
  store i64 %7, ptr %11, align 8
  %29 = getelementptr inbounds nuw i8, ptr %1, i64 24
  store i64 0, ptr %29, align 8
  br label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %32 = load i64, ptr %31, align 8
  %33 = icmp ugt i64 %32, 2
  br i1 %33, label %34, label %40

34:
  %35 = load i64, ptr %8, align 8
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %37 = load i64, ptr %36, align 8
  %38 = sub i64 %35, %37
  %39 = icmp ugt i64 %38, 16384
  br label %40

40:
  %41 = phi i1 [ false, %30 ], [ %39, %34 ]
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %43 = load i32, ptr %42, align 8
  %44 = icmp eq i32 %43, 1
  %45 = select i1 %44, i1 true, i1 %41
  %46 = icmp ult i64 %24, 67108864
  %47 = select i1 %45, i1 %44, i1 %46
  br i1 %47, label %48, label %56

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 552
  %50 = load ptr, ptr %49, align 8
  %51 = call ptr @llvm.frameaddress.p0(i32 0)
  %52 = ptrtoint ptr %50 to i64
  %53 = ptrtoint ptr %51 to i64
  %54 = sub i64 %52, %53
  %55 = icmp ugt i64 %54, 524288
  br i1 %55, label %56, label %58

56:
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 352
  call void @_longjmp(ptr nonnull %57, i32 1) #66
  unreachable

58:
  ret void
}

define zeroext i1 @enzyme.runtime.trial_agree(ptr readonly captures(none) %0, ptr readonly captures(none) %1, i32 %2, i32 %3, double %4, i32 %5) #41 {
  %7 = alloca [2 x i64], align 16
  %8 = sext i32 %2 to i64
  %9 = getelementptr inbounds float, ptr %1, i64 %8
  %10 = icmp eq i32 %3, 0
  %11 = call double @llvm.fabs.f64(double %4)
  %12 = fcmp ueq double %11, 0x7FF0000000000000
  %13 = or i1 %10, %12
  br i1 %13, label %191, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %16 = call i32 @bcmp(ptr nonnull dereferenceable(4) %9, ptr nonnull dereferenceable(4) %15, i64 4)
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %25

18:
  %19 = icmp eq i32 %3, 3
  br i1 %19, label %191, label %20

20:
  %21 = load i64, ptr %1, align 8
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq i64 %21, %23
  br i1 %24, label %191, label %25

25:
  %26 = load i64, ptr %1, align 8
  %27 = inttoptr i64 %26 to ptr
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %29 = load ptr, ptr %28, align 8
  %30 = icmp eq ptr %29, null
  br i1 %30, label %44, label %31

31:
  %32 = phi ptr [ %39, %38 ], [ %29, %25 ]
  %33 = icmp ult ptr %32, %27
  br i1 %33, label %34, label %38

34:
  %35 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %36 = load ptr, ptr %35, align 8
  %37 = icmp ult ptr %36, %27
  br i1 %37, label %38, label %41

38:
  %39 = load ptr, ptr %32, align 8
  %40 = icmp eq ptr %39, null
  br i1 %40, label %44, label %31

41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %43 = load ptr, ptr %42, align 8
  br label %44

44:
  %45 = phi ptr [ %43, %41 ], [ null, %25 ], [ null, %38 ]
  %46 = icmp eq ptr %45, null
  br i1 %46, label %59, label %47

47:
  %48 = phi ptr [ %57, %56 ], [ %45, %44 ]
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 16
  %50 = load ptr, ptr %49, align 8
  %51 = ptrtoint ptr %50 to i64
  %52 = sub i64 %26, %51
  %53 = getelementptr inbounds nuw i8, ptr %48, i64 8
  %54 = load i64, ptr %53, align 8
  %55 = icmp ugt i64 %52, %54
  br i1 %55, label %56, label %59

56:
  %57 = load ptr, ptr %48, align 8
  %58 = icmp eq ptr %57, null
  br i1 %58, label %59, label %47

59:
  %60 = phi ptr [ null, %44 ], [ %48, %47 ], [ null, %56 ]
  %61 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %62 = load i64, ptr %61, align 8
  %63 = inttoptr i64 %62 to ptr
  %64 = load ptr, ptr %28, align 8
  %65 = icmp eq ptr %64, null
  br i1 %65, label %79, label %66

66:
  %67 = phi ptr [ %74, %73 ], [ %64, %59 ]
  %68 = icmp ult ptr %67, %63
  br i1 %68, label %69, label %73

69:
  %70 = getelementptr inbounds nuw i8, ptr %67, i64 8
  %71 = load ptr, ptr %70, align 8
  %72 = icmp ult ptr %71, %63
  br i1 %72, label %73, label %76

73:
  %74 = load ptr, ptr %67, align 8
  %75 = icmp eq ptr %74, null
  br i1 %75, label %79, label %66

76:
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %78 = load ptr, ptr %77, align 8
  br label %79

79:
  %80 = phi ptr [ %78, %76 ], [ null, %59 ], [ null, %73 ]
  %81 = icmp eq ptr %80, null
  br i1 %81, label %94, label %82

82:
  %83 = phi ptr [ %92, %91 ], [ %80, %79 ]
  %84 = getelementptr inbounds nuw i8, ptr %83, i64 16
  %85 = load ptr, ptr %84, align 8
  %86 = ptrtoint ptr %85 to i64
  %87 = sub i64 %62, %86
  %88 = getelementptr inbounds nuw i8, ptr %83, i64 8
  %89 = load i64, ptr %88, align 8
  %90 = icmp ugt i64 %87, %89
  br i1 %90, label %91, label %94

91:
  %92 = load ptr, ptr %83, align 8
  %93 = icmp eq ptr %92, null
  br i1 %93, label %94, label %82

94:
  %95 = phi ptr [ null, %79 ], [ %83, %82 ], [ null, %91 ]
  %96 = icmp ne ptr %60, null
  %97 = icmp ne ptr %95, null
  %98 = and i1 %96, %97
  br i1 %98, label %99, label %161

99:
  %100 = getelementptr inbounds nuw i8, ptr %60, i64 8
  %101 = load i64, ptr %100, align 8
  %102 = getelementptr inbounds nuw i8, ptr %95, i64 8
  %103 = load i64, ptr %102, align 8
  %104 = icmp eq i64 %101, %103
  br i1 %104, label %105, label %115

105:
  %106 = sub i64 %26, %62
  %107 = getelementptr inbounds nuw i8, ptr %60, i64 16
  %108 = load ptr, ptr %107, align 8
  %109 = getelementptr inbounds nuw i8, ptr %95, i64 16
  %110 = load ptr, ptr %109, align 8
  %111 = ptrtoint ptr %108 to i64
  %112 = ptrtoint ptr %110 to i64
  %113 = sub i64 %111, %112
  %114 = icmp eq i64 %106, %113
  br label %115

115:
  %116 = phi i1 [ false, %99 ], [ %114, %105 ]
  %117 = getelementptr inbounds nuw i8, ptr %95, i64 16
  %118 = load ptr, ptr %117, align 8
  %119 = icmp eq ptr %118, %63
  br i1 %119, label %120, label %129

120:
  %121 = getelementptr inbounds nuw i8, ptr %60, i64 24
  %122 = load i8, ptr %121, align 8
  %123 = trunc nuw i8 %122 to i1
  br i1 %123, label %124, label %129

124:
  %125 = getelementptr inbounds nuw i8, ptr %95, i64 24
  %126 = load i8, ptr %125, align 8
  %127 = trunc nuw i8 %126 to i1
  %128 = xor i1 %127, true
  br label %129

129:
  %130 = phi i1 [ false, %115 ], [ true, %120 ], [ %128, %124 ]
  %131 = select i1 %116, i1 %130, i1 false
  br i1 %131, label %132, label %191

132:
  %133 = getelementptr inbounds nuw i8, ptr %60, i64 16
  %134 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %135 = icmp slt i32 %5, 16
  %136 = add nsw i32 %5, 1
  br label %137

137:
  %138 = phi i64 [ 0, %132 ], [ %139, %156 ]
  %139 = add i64 %138, 4
  %140 = load i64, ptr %102, align 8
  %141 = icmp ugt i64 %139, %140
  br i1 %141, label %191, label %142

142:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #56
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(16) %7, i8 0, i64 16, i1 false)
  %143 = and i64 %138, -8
  %144 = load ptr, ptr %117, align 8
  %145 = getelementptr inbounds nuw i8, ptr %144, i64 %143
  %146 = load i64, ptr %102, align 8
  %147 = sub i64 %146, %143
  %148 = ptrtoint ptr %145 to i64
  %149 = and i64 %148, 7
  %150 = sub nuw nsw i64 8, %149
  %151 = call i64 @llvm.umin.i64(i64 %147, i64 %150)
  %152 = load ptr, ptr %133, align 8
  %153 = getelementptr inbounds nuw i8, ptr %152, i64 %143
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 %7, ptr align 1 %153, i64 %151, i1 false)
  %154 = load ptr, ptr %117, align 8
  %155 = getelementptr inbounds nuw i8, ptr %154, i64 %143
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %134, ptr align 1 %155, i64 %151, i1 false)
  br i1 %135, label %156, label %190

156:
  %157 = trunc i64 %138 to i32
  %158 = lshr exact i32 %157, 2
  %159 = and i32 %158, 1
  %160 = call zeroext i1 @enzyme.runtime.trial_agree(ptr %0, ptr nonnull %7, i32 %159, i32 2, double 0.000000e+00, i32 %136)
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #56
  br i1 %160, label %137, label %191

161:
  %162 = icmp eq i32 %3, 4
  br i1 %162, label %165, label %163

163:
  br i1 %17, label %191, label %164

164:
  switch i32 %3, label %165 [
    i32 1, label %191
    i32 3, label %177
  ]

165:
  %166 = load double, ptr %61, align 8
  %167 = call double @llvm.fabs.f64(double %166)
  %168 = fcmp ueq double %167, 0x7FF0000000000000
  br i1 %168, label %176, label %169

169:
  %170 = load double, ptr %1, align 8
  %171 = fsub double %170, %166
  %172 = call double @llvm.fabs.f64(double %171)
  %173 = fmul double %167, 0x3D70000000000000
  %174 = fadd double %4, %173
  %175 = fcmp ugt double %172, %174
  br i1 %175, label %176, label %191

176:
  switch i32 %3, label %177 [
    i32 4, label %191
    i32 1, label %191
  ]

177:
  %178 = load float, ptr %15, align 4
  %179 = fpext float %178 to double
  %180 = call double @llvm.fabs.f64(double %179)
  %181 = fcmp ueq double %180, 0x7FF0000000000000
  br i1 %181, label %191, label %182

182:
  %183 = load float, ptr %9, align 4
  %184 = fpext float %183 to double
  %185 = fsub double %184, %179
  %186 = call double @llvm.fabs.f64(double %185)
  %187 = fmul double %180, 0x3EA0000000000000
  %188 = fadd double %4, %187
  %189 = fcmp ole double %186, %188
  br label %191

190:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #56
  br label %191

191:
  %192 = phi i1 [ %10, %6 ], [ true, %18 ], [ true, %20 ], [ false, %177 ], [ true, %163 ], [ %189, %182 ], [ true, %169 ], [ false, %164 ], [ false, %176 ], [ false, %176 ], [ %116, %129 ], [ false, %190 ], [ %141, %156 ], [ %141, %137 ]
  ret i1 %192
}

define zeroext i1 @enzyme.runtime.trial_run(ptr %0, ptr readonly captures(none) %1, i32 %2, ptr %3) #13 {
  %5 = alloca i8, align 1
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load ptr, ptr %6, align 8
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %11

10:
  call void @enzyme.runtime.trial_spread(ptr nonnull %7, i64 1024) #63
  br label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %18, label %16

16:
  %17 = load ptr, ptr %12, align 8
  br label %30

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i32 %2, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 30
  store i8 0, ptr %21, align 2
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %23 = sext i32 %2 to i64
  %24 = getelementptr inbounds i64, ptr %22, i64 %23
  store i64 0, ptr %24, align 8
  %25 = call ptr @llvm.frameaddress.p0(i32 0)
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 552
  store ptr %25, ptr %26, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store volatile i8 0, ptr %5, align 1
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 352
  %28 = call i32 @_setjmp(ptr nonnull %27) #68
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %66, label %72

30:
  %31 = phi ptr [ %61, %30 ], [ %17, %16 ]
  %32 = load ptr, ptr %31, align 8
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %31, i64 16
  store i64 %33, ptr %34, align 8
  %35 = getelementptr inbounds nuw i8, ptr %31, i64 49
  store i8 0, ptr %35, align 1
  %36 = load ptr, ptr %12, align 8
  %37 = ptrtoint ptr %31 to i64
  %38 = ptrtoint ptr %36 to i64
  %39 = sub i64 %37, %38
  %40 = sdiv exact i64 %39, 56
  %41 = load ptr, ptr %6, align 8
  %42 = getelementptr inbounds nuw i8, ptr %36, i64 %39
  %43 = load ptr, ptr %42, align 8
  %44 = load ptr, ptr %41, align 8
  %45 = ptrtoint ptr %43 to i64
  %46 = lshr i64 %45, 3
  %47 = lshr i64 %45, 12
  %48 = lshr i64 %45, 43
  %49 = xor i64 %47, %48
  %50 = mul i64 %49, -7046029254386353131
  %51 = lshr i64 %50, 32
  %52 = add nuw nsw i64 %51, %46
  %53 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %54 = load i64, ptr %53, align 8
  %55 = and i64 %52, %54
  %56 = getelementptr inbounds nuw i32, ptr %44, i64 %55
  %57 = load i32, ptr %56, align 4
  %58 = getelementptr inbounds nuw i8, ptr %42, i64 40
  store i32 %57, ptr %58, align 8
  %59 = trunc i64 %40 to i32
  %60 = add i32 %59, 1
  store i32 %60, ptr %56, align 4
  %61 = getelementptr inbounds nuw i8, ptr %31, i64 56
  %62 = load ptr, ptr %12, align 8
  %63 = load i64, ptr %13, align 8
  %64 = getelementptr inbounds nuw %struct.Word, ptr %62, i64 %63
  %65 = icmp ult ptr %61, %64
  br i1 %65, label %30, label %18

66:
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %68 = load i32, ptr %67, align 8
  %69 = icmp eq i32 %2, 0
  %70 = select i1 %69, i32 %68, i32 -1
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 560
  call void %1(ptr %0, i32 %68, i32 %70, ptr %3, ptr nonnull %71)
  store volatile i8 1, ptr %5, align 1
  br label %72

72:
  %73 = load i64, ptr %19, align 8
  %74 = icmp eq i64 %73, 0
  br i1 %74, label %77, label %75

75:
  %76 = load ptr, ptr %12, align 8
  br label %80

77:
  %78 = load volatile i8, ptr %5, align 1
  %79 = trunc nuw i8 %78 to i1
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  ret i1 %79

80:
  %81 = phi ptr [ %97, %80 ], [ %76, %75 ]
  %82 = load ptr, ptr %6, align 8
  %83 = load ptr, ptr %81, align 8
  %84 = load ptr, ptr %82, align 8
  %85 = ptrtoint ptr %83 to i64
  %86 = lshr i64 %85, 3
  %87 = lshr i64 %85, 12
  %88 = lshr i64 %85, 43
  %89 = xor i64 %87, %88
  %90 = mul i64 %89, -7046029254386353131
  %91 = lshr i64 %90, 32
  %92 = add nuw nsw i64 %91, %86
  %93 = getelementptr inbounds nuw i8, ptr %82, i64 8
  %94 = load i64, ptr %93, align 8
  %95 = and i64 %92, %94
  %96 = getelementptr inbounds nuw i32, ptr %84, i64 %95
  store i32 0, ptr %96, align 4
  %97 = getelementptr inbounds nuw i8, ptr %81, i64 56
  %98 = load ptr, ptr %12, align 8
  %99 = load i64, ptr %19, align 8
  %100 = getelementptr inbounds nuw %struct.Word, ptr %98, i64 %99
  %101 = icmp ult ptr %97, %100
  br i1 %101, label %80, label %77
}

declare i32 @_setjmp(ptr noundef) #42

define i32 @enzyme.runtime.trial_verdict(ptr readonly captures(address_is_null) %0, i32 %1) #43 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %15, label %4

4:
  %5 = phi ptr [ %10, %9 ], [ %0, %2 ]
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %7 = load i32, ptr %6, align 8
  %8 = icmp eq i32 %7, %1
  br i1 %8, label %12, label %9

9:
  %10 = load ptr, ptr %5, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %15, label %4

12:
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 12
  %14 = load i32, ptr %13, align 4
  br label %15

15:
  %16 = phi i32 [ %14, %12 ], [ -1, %2 ], [ -1, %9 ]
  ret i32 %16
}

define void @enzyme.runtime.trial_list_shortcuts(ptr readonly captures(address_is_null) %0, ptr writeonly captures(none) %1) #44 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %16, label %4

4:
  %5 = phi ptr [ %14, %4 ], [ %0, %2 ]
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 12
  %7 = load i32, ptr %6, align 4
  %8 = icmp eq i32 %7, 1
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %10 = load i32, ptr %9, align 8
  %11 = sext i32 %10 to i64
  %12 = getelementptr inbounds i8, ptr %1, i64 %11
  %13 = zext i1 %8 to i8
  store i8 %13, ptr %12, align 1
  %14 = load ptr, ptr %5, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %16, label %4

16:
  ret void
}

define zeroext i1 @enzyme.runtime.trial_compare(ptr initializes((112, 120)) %0, ptr readonly captures(none) %1, ptr %2) {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store i64 4096, ptr %4, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %8 = load i64, ptr %7, align 8
  %9 = add i64 %8, 1
  store i64 %9, ptr %7, align 8
  %10 = call zeroext i1 @enzyme.runtime.trial_run(ptr %0, ptr %1, i32 0, ptr %2)
  %11 = load ptr, ptr %5, align 8
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %13 = load i64, ptr %12, align 8
  br i1 %10, label %14, label %16

14:
  %15 = call zeroext i1 @enzyme.runtime.trial_run(ptr %0, ptr %1, i32 1, ptr %2)
  br label %16

16:
  %17 = phi i1 [ false, %3 ], [ %15, %14 ]
  %18 = load ptr, ptr %5, align 8
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 16
  %20 = load i64, ptr %19, align 8
  %21 = add i64 %20, -1
  store i64 %21, ptr %19, align 8
  %22 = load ptr, ptr %5, align 8
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 24
  %24 = load i64, ptr %23, align 8
  %25 = icmp ne i64 %24, %13
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 26
  %27 = zext i1 %25 to i8
  store i8 %27, ptr %26, align 2
  br i1 %17, label %28, label %34

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %30 = load i64, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 336
  %32 = load i64, ptr %31, align 8
  %33 = icmp eq i64 %30, %32
  br label %34

34:
  %35 = phi i1 [ false, %16 ], [ %33, %28 ]
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %38 = load i64, ptr %37, align 8
  %39 = icmp ne i64 %38, 0
  %40 = select i1 %39, i1 %35, i1 false
  br i1 %40, label %41, label %55

41:
  %42 = load ptr, ptr %36, align 8
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 32
  br label %44

44:
  %45 = phi ptr [ %42, %41 ], [ %59, %58 ]
  %46 = phi i8 [ 0, %41 ], [ %80, %58 ]
  %47 = getelementptr inbounds nuw i8, ptr %45, i64 44
  %48 = getelementptr inbounds nuw i8, ptr %45, i64 51
  %49 = getelementptr inbounds nuw i8, ptr %45, i64 48
  %50 = getelementptr inbounds nuw i8, ptr %45, i64 50
  %51 = getelementptr inbounds nuw i8, ptr %45, i64 8
  %52 = getelementptr inbounds nuw i8, ptr %45, i64 24
  br label %66

53:
  %54 = select i1 %79, i32 3, i32 1
  br label %55

55:
  %56 = phi i32 [ 1, %34 ], [ %54, %53 ]
  %57 = phi i1 [ %35, %34 ], [ %64, %53 ]
  br i1 %57, label %112, label %118

58:
  %59 = getelementptr inbounds nuw i8, ptr %45, i64 56
  %60 = load ptr, ptr %36, align 8
  %61 = load i64, ptr %37, align 8
  %62 = getelementptr inbounds nuw %struct.Word, ptr %60, i64 %61
  %63 = icmp ult ptr %59, %62
  %64 = trunc nuw i8 %109 to i1
  %65 = select i1 %63, i1 %64, i1 false
  br i1 %65, label %44, label %53

66:
  %67 = phi i64 [ 0, %44 ], [ %110, %108 ]
  %68 = phi i8 [ 1, %44 ], [ %109, %108 ]
  %69 = phi i8 [ %46, %44 ], [ %80, %108 ]
  %70 = load ptr, ptr %43, align 8
  %71 = getelementptr inbounds nuw i16, ptr %47, i64 %67
  %72 = load i16, ptr %71, align 2
  %73 = zext i16 %72 to i64
  %74 = getelementptr inbounds nuw i8, ptr %70, i64 %73
  %75 = load i8, ptr %74, align 1
  %76 = zext i8 %75 to i32
  %77 = load i8, ptr %48, align 1
  %78 = or i8 %77, %69
  %79 = icmp ne i8 %78, 0
  %80 = zext i1 %79 to i8
  %81 = and i32 %76, 64
  %82 = icmp eq i32 %81, 0
  br i1 %82, label %83, label %91

83:
  %84 = load i8, ptr %50, align 2
  %85 = trunc i64 %67 to i32
  %86 = shl i32 %85, 2
  %87 = shl nuw nsw i32 15, %86
  %88 = trunc nuw i32 %87 to i8
  %89 = and i8 %84, %88
  %90 = icmp ne i8 %89, 0
  br label %91

91:
  %92 = phi i1 [ false, %66 ], [ %90, %83 ]
  %93 = load i8, ptr %49, align 8
  %94 = trunc nuw i8 %93 to i1
  br i1 %94, label %108, label %95

95:
  %96 = and i32 %76, 8
  %97 = icmp eq i32 %96, 0
  %98 = select i1 %97, i1 true, i1 %92
  br i1 %98, label %99, label %108

99:
  %100 = and i32 %76, 7
  %101 = getelementptr inbounds nuw double, ptr %52, i64 %67
  %102 = load double, ptr %101, align 8
  %103 = trunc nuw nsw i64 %67 to i32
  %104 = call zeroext i1 @enzyme.runtime.trial_agree(ptr %0, ptr nonnull %51, i32 %103, i32 %100, double %102, i32 0)
  %105 = icmp ne i8 %68, 0
  %106 = select i1 %104, i1 %105, i1 false
  %107 = zext i1 %106 to i8
  br label %108

108:
  %109 = phi i8 [ %68, %91 ], [ %107, %99 ], [ %68, %95 ]
  %110 = add nuw nsw i64 %67, 1
  %111 = icmp eq i64 %67, 0
  br i1 %111, label %66, label %58

112:
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 25
  %114 = load i8, ptr %113, align 1
  %115 = trunc nuw i8 %114 to i1
  %116 = select i1 %115, i32 2, i32 %56
  %117 = getelementptr inbounds nuw i8, ptr %0, i64 12
  store i32 %116, ptr %117, align 4
  br label %118

118:
  ret i1 %17
}

define nonnull ptr @enzyme.runtime.trial_try(ptr %0, i32 %1, ptr readonly captures(none) %2, ptr %3, i64 %4, ptr %5, i1 zeroext %6) {
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca %struct.Environment, align 4
  %13 = call ptr @__errno_location() #59
  %14 = load i32, ptr %13, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #56
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  call void @llvm.x86.sse.stmxcsr(ptr nonnull %10)
  %15 = load i32, ptr %10, align 4
  store i32 %15, ptr %12, align 4
  %16 = and i32 %15, 8064
  %17 = icmp ne i32 %16, 8064
  %18 = icmp ne ptr @feholdexcept, null
  %19 = and i1 %18, %17
  br i1 %19, label %20, label %27

20:
  %21 = icmp ne ptr @fesetenv, null
  %22 = getelementptr inbounds nuw i8, ptr %12, i64 4
  %23 = zext i1 %21 to i8
  store i8 %23, ptr %22, align 4
  br i1 %21, label %24, label %29

24:
  %25 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %26 = call i32 @feholdexcept(ptr nonnull %25) #56
  br label %33

27:
  %28 = getelementptr inbounds nuw i8, ptr %12, i64 4
  store i8 0, ptr %28, align 4
  br label %29

29:
  %30 = icmp eq i32 %16, 8064
  br i1 %30, label %33, label %31

31:
  %32 = or i32 %15, 8064
  store i32 %32, ptr %11, align 4
  call void @llvm.x86.sse.ldmxcsr(ptr nonnull %11)
  br label %33

33:
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  %34 = zext i1 %6 to i8
  %35 = add i64 %4, 560
  %36 = call noalias ptr @calloc(i64 1, i64 %35) #61
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %39

38:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

39:
  %40 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %41 = load i32, ptr @enzyme.runtime.key, align 4
  %42 = call ptr @pthread_getspecific(i32 %41) #56
  %43 = icmp eq ptr %42, null
  br i1 %43, label %44, label %53

44:
  %45 = load i32, ptr @enzyme.runtime.key, align 4
  %46 = call noalias dereferenceable_or_null(224) ptr @calloc(i64 1, i64 224) #61
  %47 = icmp eq ptr %46, null
  br i1 %47, label %48, label %49

48:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

49:
  %50 = getelementptr inbounds nuw i8, ptr %46, i64 40
  store i64 262144, ptr %50, align 8
  %51 = getelementptr inbounds nuw i8, ptr %46, i64 216
  store i8 1, ptr %51, align 8
  %52 = call i32 @pthread_setspecific(i32 %45, ptr nonnull %46) #56
  br label %53

53:
  %54 = phi ptr [ %42, %39 ], [ %46, %49 ]
  %55 = getelementptr inbounds nuw i8, ptr %54, i64 112
  %56 = load ptr, ptr %55, align 8
  %57 = icmp eq ptr %56, null
  br i1 %57, label %58, label %63

58:
  %59 = call noalias dereferenceable_or_null(4128) ptr @calloc(i64 1, i64 4128) #61
  %60 = icmp eq ptr %59, null
  br i1 %60, label %61, label %62

61:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

62:
  store ptr %59, ptr %55, align 8
  br label %63

63:
  %64 = phi ptr [ %59, %62 ], [ %56, %53 ]
  %65 = getelementptr inbounds nuw i8, ptr %36, i64 40
  store ptr %64, ptr %65, align 8
  %66 = getelementptr inbounds nuw i8, ptr %36, i64 8
  store i32 %1, ptr %66, align 8
  %67 = getelementptr inbounds nuw i8, ptr %36, i64 32
  store ptr %5, ptr %67, align 8
  %68 = getelementptr inbounds nuw i8, ptr %36, i64 24
  store i8 %34, ptr %68, align 8
  store ptr %0, ptr %36, align 8
  %69 = call zeroext i1 @enzyme.runtime.trial_compare(ptr nonnull %36, ptr %2, ptr %3)
  %70 = getelementptr inbounds nuw i8, ptr %36, i64 12
  %71 = load i32, ptr %70, align 4
  %72 = icmp eq i32 %71, 0
  br i1 %72, label %122, label %73

73:
  %74 = getelementptr inbounds nuw i8, ptr %36, i64 29
  %75 = load i8, ptr %74, align 1
  %76 = trunc nuw i8 %75 to i1
  br i1 %76, label %77, label %122

77:
  %78 = call noalias ptr @calloc(i64 1, i64 %35) #61
  %79 = icmp eq ptr %78, null
  br i1 %79, label %80, label %81

80:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

81:
  %82 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %83 = load i32, ptr @enzyme.runtime.key, align 4
  %84 = call ptr @pthread_getspecific(i32 %83) #56
  %85 = icmp eq ptr %84, null
  br i1 %85, label %86, label %95

86:
  %87 = load i32, ptr @enzyme.runtime.key, align 4
  %88 = call noalias dereferenceable_or_null(224) ptr @calloc(i64 1, i64 224) #61
  %89 = icmp eq ptr %88, null
  br i1 %89, label %90, label %91

90:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

91:
  %92 = getelementptr inbounds nuw i8, ptr %88, i64 40
  store i64 262144, ptr %92, align 8
  %93 = getelementptr inbounds nuw i8, ptr %88, i64 216
  store i8 1, ptr %93, align 8
  %94 = call i32 @pthread_setspecific(i32 %87, ptr nonnull %88) #56
  br label %95

95:
  %96 = phi ptr [ %84, %81 ], [ %88, %91 ]
  %97 = getelementptr inbounds nuw i8, ptr %96, i64 112
  %98 = load ptr, ptr %97, align 8
  %99 = icmp eq ptr %98, null
  br i1 %99, label %100, label %105

100:
  %101 = call noalias dereferenceable_or_null(4128) ptr @calloc(i64 1, i64 4128) #61
  %102 = icmp eq ptr %101, null
  br i1 %102, label %103, label %104

103:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

104:
  store ptr %101, ptr %97, align 8
  br label %105

105:
  %106 = phi ptr [ %101, %104 ], [ %98, %95 ]
  %107 = getelementptr inbounds nuw i8, ptr %78, i64 40
  store ptr %106, ptr %107, align 8
  %108 = getelementptr inbounds nuw i8, ptr %78, i64 8
  store i32 %1, ptr %108, align 8
  %109 = getelementptr inbounds nuw i8, ptr %78, i64 32
  store ptr %5, ptr %109, align 8
  %110 = getelementptr inbounds nuw i8, ptr %78, i64 24
  store i8 %34, ptr %110, align 8
  %111 = getelementptr inbounds nuw i8, ptr %78, i64 28
  store i8 1, ptr %111, align 4
  %112 = call zeroext i1 @enzyme.runtime.trial_compare(ptr nonnull %78, ptr %2, ptr %3)
  br i1 %112, label %113, label %118

113:
  %114 = getelementptr inbounds nuw i8, ptr %78, i64 12
  %115 = load i32, ptr %114, align 4
  %116 = icmp eq i32 %115, 0
  br i1 %116, label %117, label %118

117:
  store i32 0, ptr %70, align 4
  br label %118

118:
  %119 = getelementptr inbounds nuw i8, ptr %78, i64 72
  call void @enzyme.runtime.release(ptr nonnull %119, ptr null)
  call void @enzyme.runtime.drop_spares(ptr nonnull %119)
  %120 = getelementptr inbounds nuw i8, ptr %78, i64 48
  %121 = load ptr, ptr %120, align 8
  call void @free(ptr %121) #56
  call void @free(ptr nonnull %78) #56
  br label %122

122:
  %123 = load i32, ptr %70, align 4
  %124 = icmp eq i32 %123, 1
  br i1 %124, label %125, label %180

125:
  %126 = getelementptr inbounds nuw i8, ptr %36, i64 26
  %127 = load i8, ptr %126, align 2
  %128 = trunc nuw i8 %127 to i1
  br i1 %128, label %129, label %137

129:
  %130 = load ptr, ptr %65, align 8
  %131 = getelementptr inbounds nuw i8, ptr %130, i64 16
  %132 = load i64, ptr %131, align 8
  %133 = icmp eq i64 %132, 0
  br i1 %133, label %134, label %137

134:
  %135 = getelementptr inbounds nuw i8, ptr %36, i64 27
  store i8 1, ptr %135, align 1
  %136 = call zeroext i1 @enzyme.runtime.trial_run(ptr nonnull %36, ptr %2, i32 1, ptr %3)
  br label %137

137:
  %138 = load ptr, ptr %65, align 8
  %139 = getelementptr inbounds nuw i8, ptr %138, i64 16
  %140 = load i64, ptr %139, align 8
  %141 = add i64 %140, 1
  store i64 %141, ptr %139, align 8
  %142 = getelementptr inbounds nuw i8, ptr %36, i64 48
  %143 = getelementptr inbounds nuw i8, ptr %36, i64 56
  %144 = load i64, ptr %143, align 8
  %145 = icmp eq i64 %144, 0
  br i1 %145, label %180, label %146

146:
  %147 = load ptr, ptr %142, align 8
  %148 = getelementptr inbounds nuw i8, ptr %36, i64 88
  br label %149

149:
  %150 = phi ptr [ %147, %146 ], [ %175, %174 ]
  %151 = getelementptr inbounds nuw i8, ptr %150, i64 48
  %152 = load i8, ptr %151, align 8
  %153 = trunc nuw i8 %152 to i1
  br i1 %153, label %170, label %154

154:
  %155 = getelementptr inbounds nuw i8, ptr %150, i64 8
  %156 = load i64, ptr %155, align 8
  %157 = inttoptr i64 %156 to ptr
  %158 = load ptr, ptr %148, align 8
  %159 = icmp eq ptr %158, null
  br i1 %159, label %174, label %160

160:
  %161 = phi ptr [ %168, %167 ], [ %158, %154 ]
  %162 = icmp ult ptr %161, %157
  br i1 %162, label %163, label %167

163:
  %164 = getelementptr inbounds nuw i8, ptr %161, i64 8
  %165 = load ptr, ptr %164, align 8
  %166 = icmp ult ptr %165, %157
  br i1 %166, label %167, label %170

167:
  %168 = load ptr, ptr %161, align 8
  %169 = icmp eq ptr %168, null
  br i1 %169, label %174, label %160

170:
  %171 = getelementptr inbounds nuw i8, ptr %150, i64 8
  %172 = load i64, ptr %171, align 8
  %173 = getelementptr inbounds nuw i8, ptr %150, i64 16
  store i64 %172, ptr %173, align 8
  br label %174

174:
  %175 = getelementptr inbounds nuw i8, ptr %150, i64 56
  %176 = load ptr, ptr %142, align 8
  %177 = load i64, ptr %143, align 8
  %178 = getelementptr inbounds nuw %struct.Word, ptr %176, i64 %177
  %179 = icmp ult ptr %175, %178
  br i1 %179, label %149, label %180

180:
  %181 = getelementptr inbounds nuw i8, ptr %36, i64 72
  call void @enzyme.runtime.release(ptr nonnull %181, ptr null)
  call void @enzyme.runtime.drop_spares(ptr nonnull %181)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  %182 = getelementptr inbounds nuw i8, ptr %12, i64 4
  %183 = load i8, ptr %182, align 4
  %184 = trunc nuw i8 %183 to i1
  br i1 %184, label %185, label %188

185:
  %186 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %187 = call i32 @fesetenv(ptr nonnull %186) #56
  br label %193

188:
  call void @llvm.x86.sse.stmxcsr(ptr nonnull %8)
  %189 = load i32, ptr %8, align 4
  %190 = load i32, ptr %12, align 4
  %191 = icmp eq i32 %189, %190
  br i1 %191, label %193, label %192

192:
  store i32 %190, ptr %9, align 4
  call void @llvm.x86.sse.ldmxcsr(ptr nonnull %9)
  br label %193

193:
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  store i32 %14, ptr %13, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #56
  ret ptr %36
}

define ptr @enzyme.runtime.trial_results(ptr readonly captures(address_is_null, ret: address, provenance) %0) #43 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %13, label %3

3:
  %4 = phi ptr [ %10, %3 ], [ null, %1 ]
  %5 = phi ptr [ %11, %3 ], [ %0, %1 ]
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 12
  %7 = load i32, ptr %6, align 4
  %8 = icmp eq i32 %7, 1
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 560
  %10 = select i1 %8, ptr %9, ptr %4
  %11 = load ptr, ptr %5, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %3

13:
  %14 = phi ptr [ null, %1 ], [ %10, %3 ]
  ret ptr %14
}

define ptr @enzyme.runtime.mend_bytes(ptr captures(address_is_null) %0, ptr readonly captures(address_is_null) %1, i32 %2) #5 {
  %4 = icmp eq ptr %1, null
  br i1 %4, label %90, label %5

5:
  %6 = icmp eq ptr %0, null
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %8

8:
  %9 = phi ptr [ %1, %5 ], [ %30, %28 ]
  %10 = phi ptr [ null, %5 ], [ %29, %28 ]
  %11 = getelementptr inbounds nuw i8, ptr %9, i64 48
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 12
  %13 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %28, label %16

16:
  %17 = load ptr, ptr %11, align 8
  br label %18

18:
  %19 = phi ptr [ %39, %38 ], [ %10, %16 ]
  %20 = phi ptr [ %40, %38 ], [ %17, %16 ]
  %21 = load i32, ptr %12, align 4
  %22 = icmp eq i32 %21, 1
  br i1 %22, label %23, label %28

23:
  %24 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %25 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %26 = getelementptr inbounds nuw i8, ptr %20, i64 44
  %27 = getelementptr inbounds nuw i8, ptr %20, i64 52
  br label %32

28:
  %29 = phi ptr [ %10, %8 ], [ %19, %18 ], [ %39, %38 ]
  %30 = load ptr, ptr %9, align 8
  %31 = icmp eq ptr %30, null
  br i1 %31, label %90, label %8

32:
  %33 = phi i64 [ 0, %23 ], [ %88, %86 ]
  %34 = phi ptr [ %19, %23 ], [ %87, %86 ]
  %35 = load i64, ptr %24, align 8
  %36 = load i64, ptr %25, align 8
  %37 = icmp eq i64 %35, %36
  br i1 %37, label %38, label %45

38:
  %39 = phi ptr [ %87, %86 ], [ %34, %32 ]
  %40 = getelementptr inbounds nuw i8, ptr %20, i64 56
  %41 = load ptr, ptr %11, align 8
  %42 = load i64, ptr %13, align 8
  %43 = getelementptr inbounds nuw %struct.Word, ptr %41, i64 %42
  %44 = icmp ult ptr %40, %43
  br i1 %44, label %18, label %28

45:
  %46 = shl nuw nsw i64 %33, 3
  %47 = lshr i64 %36, %46
  %48 = trunc i64 %47 to i8
  %49 = load ptr, ptr %20, align 8
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 %33
  %51 = trunc nuw nsw i64 %33 to i32
  %52 = lshr i32 %51, 2
  %53 = zext nneg i32 %52 to i64
  %54 = getelementptr inbounds nuw i16, ptr %26, i64 %53
  %55 = load i16, ptr %54, align 2
  %56 = zext i16 %55 to i32
  %57 = icmp eq i32 %2, %56
  br i1 %57, label %58, label %86

58:
  %59 = lshr i64 %35, %46
  %60 = trunc i64 %59 to i8
  %61 = load i8, ptr %27, align 4
  %62 = zext i8 %61 to i32
  %63 = shl nuw nsw i32 1, %52
  %64 = and i32 %63, %62
  %65 = icmp eq i32 %64, 0
  %66 = icmp eq i8 %60, %48
  %67 = select i1 %65, i1 %66, i1 false
  br i1 %67, label %86, label %68

68:
  br i1 %6, label %85, label %69

69:
  %70 = load ptr, ptr %0, align 8
  %71 = load ptr, ptr %7, align 8
  %72 = ptrtoint ptr %71 to i64
  %73 = ptrtoint ptr %70 to i64
  %74 = sub i64 %72, %73
  %75 = icmp ult i64 %74, 32
  br i1 %75, label %76, label %78

76:
  %77 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 32) #63
  br label %78

78:
  %79 = phi ptr [ %77, %76 ], [ %70, %69 ]
  %80 = getelementptr inbounds nuw i8, ptr %79, i64 32
  store ptr %80, ptr %0, align 8
  %81 = load i8, ptr %50, align 1
  store ptr %34, ptr %79, align 8
  %82 = getelementptr inbounds nuw i8, ptr %79, i64 8
  store ptr %50, ptr %82, align 8
  %83 = getelementptr inbounds nuw i8, ptr %79, i64 16
  store i8 %81, ptr %83, align 8
  %84 = getelementptr inbounds nuw i8, ptr %79, i64 17
  call void @llvm.memset.p0.i64(ptr nonnull align 1 dereferenceable(7) %84, i8 0, i64 7, i1 false)
  br label %86

85:
  store i8 %48, ptr %50, align 1
  br label %86

86:
  %87 = phi ptr [ %34, %45 ], [ %34, %58 ], [ %79, %78 ], [ %34, %85 ]
  %88 = add nuw nsw i64 %33, 1
  %89 = icmp eq i64 %88, 8
  br i1 %89, label %38, label %32

90:
  %91 = phi ptr [ null, %3 ], [ %29, %28 ]
  ret ptr %91
}

define void @enzyme.runtime.mend(ptr readonly captures(none) %0, i32 %1) #25 {
  %3 = load ptr, ptr %0, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %7, label %5

5:
  %6 = call ptr @enzyme.runtime.mend_bytes(ptr null, ptr nonnull %3, i32 %1) #63
  br label %7

7:
  ret void
}

define ptr @enzyme.runtime.before_mending(ptr captures(address_is_null) %0, ptr readonly captures(none) %1, i32 %2) #25 {
  %4 = load ptr, ptr %1, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %8, label %6

6:
  %7 = call ptr @enzyme.runtime.mend_bytes(ptr %0, ptr nonnull %4, i32 %2) #63
  br label %8

8:
  %9 = phi ptr [ %7, %6 ], [ null, %3 ]
  ret ptr %9
}

define void @enzyme.runtime.unmend(ptr captures(none) %0, ptr readonly captures(address_is_null) %1, i32 %2) #25 {
  %4 = icmp eq ptr %1, null
  br i1 %4, label %37, label %5

5:
  %6 = icmp eq i32 %2, 0
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 64
  br label %10

10:
  %11 = phi ptr [ %1, %5 ], [ %35, %30 ]
  br i1 %6, label %30, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %14 = load ptr, ptr %13, align 8
  %15 = load i8, ptr %14, align 1
  %16 = ptrtoint ptr %14 to i64
  %17 = shl i64 %16, 4
  %18 = or disjoint i64 %17, 1
  %19 = zext i8 %15 to i64
  %20 = load i64, ptr %8, align 8
  %21 = load i64, ptr %9, align 8
  %22 = icmp eq i64 %20, %21
  br i1 %22, label %23, label %24

23:
  call void @enzyme.runtime.lengthen(ptr nonnull %7) #63
  br label %24

24:
  %25 = load ptr, ptr %7, align 8
  %26 = load i64, ptr %8, align 8
  %27 = add i64 %26, 1
  store i64 %27, ptr %8, align 8
  %28 = getelementptr inbounds nuw %struct.Entry, ptr %25, i64 %26
  store i64 %18, ptr %28, align 8
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 8
  store i64 %19, ptr %29, align 8
  br label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %32 = load i8, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %34 = load ptr, ptr %33, align 8
  store i8 %32, ptr %34, align 1
  %35 = load ptr, ptr %11, align 8
  %36 = icmp eq ptr %35, null
  br i1 %36, label %37, label %10

37:
  ret void
}

define void @enzyme.runtime.drop_trials(ptr captures(address_is_null) %0) #23 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %3, label %4

3:
  ret void

4:
  %5 = phi ptr [ %15, %4 ], [ %0, %1 ]
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 12
  %7 = load i32, ptr %6, align 4
  %8 = icmp eq i32 %7, 1
  %9 = sext i1 %8 to i64
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %11 = load ptr, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %13 = load i64, ptr %12, align 8
  %14 = add i64 %13, %9
  store i64 %14, ptr %12, align 8
  %15 = load ptr, ptr %5, align 8
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 48
  %17 = load ptr, ptr %16, align 8
  call void @free(ptr %17) #56
  call void @free(ptr nonnull %5) #56
  %18 = icmp eq ptr %15, null
  br i1 %18, label %3, label %4
}

define void @enzyme.runtime.close_trials(ptr captures(none) %0) #33 {
  %2 = load ptr, ptr %0, align 8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %5, label %4

4:
  call void @enzyme.runtime.drop_trials(ptr nonnull %2) #63
  store ptr null, ptr %0, align 8
  br label %5

5:
  ret void
}

define i64 @enzyme.runtime.moves.bytes_in(ptr readonly captures(none) %0, ptr readonly captures(none) %1, i1 zeroext %2) #45 {
  br i1 %2, label %4, label %10

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %6 = load i64, ptr %5, align 8
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %10, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 24
  br label %12

10:
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 8
  br label %12

12:
  %13 = phi ptr [ %9, %8 ], [ %11, %10 ]
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %51, label %18

18:
  %19 = load ptr, ptr %1, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %51, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %29, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %27 = load i64, ptr %26, align 8
  %28 = icmp slt i64 %27, 0
  br i1 %28, label %51, label %29

29:
  %30 = icmp eq i64 %16, 1
  br i1 %30, label %31, label %34

31:
  %32 = ptrtoint ptr %19 to i64
  %33 = call i64 @llvm.usub.sat.i64(i64 %14, i64 %32)
  br label %51

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %38 = load i64, ptr %37, align 8
  %39 = icmp eq i64 %38, 0
  %40 = select i1 %39, i64 1, i64 %14
  %41 = mul i64 %40, %36
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %43 = load i64, ptr %42, align 8
  %44 = icmp eq i64 %43, 0
  br i1 %44, label %48, label %45

45:
  %46 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %47 = load i64, ptr %46, align 8
  br label %48

48:
  %49 = phi i64 [ %47, %45 ], [ 1, %34 ]
  %50 = mul i64 %41, %49
  br label %51

51:
  %52 = phi i64 [ %50, %48 ], [ %33, %31 ], [ 0, %25 ], [ 0, %18 ], [ 0, %12 ]
  ret i64 %52
}

define i64 @enzyme.runtime.moves.mask_of(ptr readonly captures(none) %0, i64 %1, i64 %2, i8 signext %3) #46 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load i64, ptr %5, align 8
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %11, label %8

8:
  %9 = load i64, ptr %0, align 8
  %10 = urem i64 %1, %9
  br label %11

11:
  %12 = phi i64 [ %10, %8 ], [ %1, %4 ]
  %13 = load i64, ptr %0, align 8
  %14 = add i64 %2, -1
  %15 = icmp ult i64 %14, 140737488355327
  %16 = select i1 %15, i8 63, i8 102
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 32
  br label %19

18:
  ret i64 %42

19:
  %20 = phi i64 [ %12, %11 ], [ %44, %34 ]
  %21 = phi i64 [ 0, %11 ], [ %43, %34 ]
  %22 = phi i64 [ 0, %11 ], [ %42, %34 ]
  br i1 %7, label %27, label %23

23:
  %24 = load i64, ptr %0, align 8
  %25 = icmp eq i64 %20, %24
  %26 = select i1 %25, i64 0, i64 %20
  br label %27

27:
  %28 = phi i64 [ %26, %23 ], [ %20, %19 ]
  %29 = icmp ult i64 %28, %13
  br i1 %29, label %30, label %34

30:
  %31 = load ptr, ptr %17, align 8
  %32 = getelementptr inbounds nuw i8, ptr %31, i64 %28
  %33 = load i8, ptr %32, align 1
  br label %34

34:
  %35 = phi i8 [ %33, %30 ], [ 63, %27 ]
  %36 = icmp eq i8 %35, 63
  %37 = select i1 %36, i8 %16, i8 %35
  %38 = icmp eq i8 %37, %3
  %39 = shl nuw nsw i64 %21, 3
  %40 = shl nuw i64 255, %39
  %41 = select i1 %38, i64 %40, i64 0
  %42 = or i64 %41, %22
  %43 = add nuw nsw i64 %21, 1
  %44 = add i64 %28, 1
  %45 = icmp eq i64 %43, 8
  br i1 %45, label %18, label %19
}

define zeroext i1 @enzyme.runtime.moves.exchange(ptr readonly captures(none) %0, i8 signext %1, ptr captures(none) %2, i64 %3, i64 %4, ptr writeonly captures(address_is_null) %5, ptr readonly captures(address_is_null) %6) #14 {
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #56
  store i64 0, ptr %8, align 8
  %11 = icmp eq i8 %1, 102
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load i64, ptr %12, align 8
  %14 = select i1 %11, i64 -2, i64 -3
  %15 = and i64 %13, %14
  %16 = icmp eq i64 %15, 0
  %17 = icmp ult i64 %3, %4
  br i1 %17, label %18, label %29

18:
  %19 = load i64, ptr %8, align 8
  %20 = icmp eq ptr %6, null
  %21 = sub i64 0, %3
  %22 = getelementptr i8, ptr %6, i64 %21
  %23 = icmp eq ptr %6, null
  %24 = sub i64 0, %3
  %25 = getelementptr i8, ptr %6, i64 %24
  %26 = icmp eq ptr %5, null
  %27 = sub i64 0, %3
  %28 = getelementptr i8, ptr %5, i64 %27
  br label %32

29:
  %30 = load i64, ptr %8, align 8
  %31 = icmp ne i64 %30, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #56
  ret i1 %31

32:
  %33 = phi i64 [ %3, %18 ], [ %82, %75 ]
  %34 = phi i64 [ %19, %18 ], [ %81, %75 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  store i64 0, ptr %9, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  store i64 0, ptr %10, align 8
  %35 = sub nuw i64 %4, %33
  %36 = call i64 @llvm.umin.i64(i64 %35, i64 8)
  %37 = icmp ugt i64 %35, 7
  %38 = getelementptr inbounds nuw i8, ptr %2, i64 %33
  br i1 %37, label %39, label %46

39:
  %40 = load i64, ptr %38, align 8
  store i64 %40, ptr %9, align 8
  br i1 %23, label %44, label %41

41:
  %42 = getelementptr i8, ptr %25, i64 %33
  %43 = load i64, ptr %42, align 8
  br label %44

44:
  %45 = phi i64 [ %43, %41 ], [ 0, %39 ]
  store i64 %45, ptr %10, align 8
  br label %50

46:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %9, ptr align 1 %38, i64 %36, i1 false)
  %47 = getelementptr i8, ptr %22, i64 %33
  %48 = select i1 %20, ptr %8, ptr %47
  %49 = select i1 %20, i64 0, i64 %36
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %10, ptr align 1 %48, i64 %49, i1 false)
  br label %50

50:
  br i1 %16, label %54, label %51

51:
  %52 = load i64, ptr %9, align 8
  %53 = call i64 @enzyme.runtime.moves.mask_of(ptr %0, i64 %33, i64 %52, i8 signext %1)
  br label %54

54:
  %55 = phi i64 [ %53, %51 ], [ -1, %50 ]
  %56 = load i64, ptr %9, align 8
  %57 = and i64 %56, %55
  %58 = xor i64 %55, -1
  %59 = and i64 %56, %58
  %60 = load i64, ptr %10, align 8
  %61 = and i64 %60, %55
  %62 = or i64 %61, %59
  store i64 %62, ptr %9, align 8
  br i1 %26, label %65, label %63

63:
  %64 = getelementptr i8, ptr %28, i64 %33
  store i64 %57, ptr %64, align 8
  br label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %2, i64 %33
  br i1 %37, label %67, label %68

67:
  store i64 %62, ptr %66, align 8
  br label %69

68:
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %66, ptr nonnull align 8 %9, i64 %36, i1 false)
  br label %69

69:
  %70 = icmp eq i64 %57, 0
  %71 = select i1 %70, i1 true, i1 %16
  br i1 %71, label %75, label %72

72:
  %73 = call i64 @enzyme.runtime.moves.mask_of(ptr %0, i64 %33, i64 1, i8 signext %1)
  %74 = and i64 %73, %57
  br label %75

75:
  %76 = phi i64 [ %57, %69 ], [ %74, %72 ]
  %77 = and i64 %76, 2147483647
  %78 = icmp eq i64 %77, 0
  %79 = select i1 %78, i64 9223372034707292159, i64 -1
  %80 = and i64 %79, %76
  %81 = or i64 %80, %34
  store i64 %81, ptr %8, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  %82 = add i64 %33, 8
  %83 = icmp ult i64 %82, %4
  br i1 %83, label %32, label %29
}

define ptr @enzyme.runtime.moves.slot_for(ptr readonly captures(none) %0, i64 %1, ptr %2) #46 {
  %4 = ptrtoint ptr %2 to i64
  %5 = mul i64 %4, -7046029254386353131
  %6 = lshr i64 %5, 32
  %7 = load ptr, ptr %0, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load i64, ptr %8, align 8
  %10 = add i64 %9, -1
  br label %11

11:
  %12 = phi i64 [ %6, %3 ], [ %23, %11 ]
  %13 = phi ptr [ undef, %3 ], [ %21, %11 ]
  %14 = and i64 %10, %12
  %15 = mul i64 %14, %1
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 %15
  %17 = load ptr, ptr %16, align 8
  %18 = icmp ne ptr %17, null
  %19 = icmp ne ptr %17, %2
  %20 = and i1 %18, %19
  %21 = select i1 %20, ptr %13, ptr %16
  %22 = and i1 %18, %19
  %23 = add i64 %12, 1
  br i1 %22, label %11, label %24

24:
  ret ptr %21
}

define ptr @enzyme.runtime.moves.look_up(ptr captures(none) %0, i64 %1, ptr %2, i1 zeroext %3) #13 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i64, ptr %5, align 8
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %10, label %8

8:
  %9 = call ptr @enzyme.runtime.moves.slot_for(ptr %0, i64 %1, ptr %2)
  br label %10

10:
  %11 = phi ptr [ %9, %8 ], [ null, %4 ]
  %12 = icmp eq ptr %11, null
  br i1 %12, label %18, label %13

13:
  %14 = load ptr, ptr %11, align 8
  %15 = icmp eq ptr %14, null
  %16 = and i1 %3, %15
  %17 = select i1 %15, ptr null, ptr %11
  br i1 %16, label %19, label %49

18:
  br i1 %3, label %19, label %49

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %21 = load i64, ptr %20, align 8
  %22 = add i64 %21, 1
  store i64 %22, ptr %20, align 8
  %23 = shl i64 %22, 1
  %24 = icmp ugt i64 %23, %6
  br i1 %24, label %25, label %47

25:
  %26 = load ptr, ptr %0, align 8
  %27 = shl i64 %6, 1
  %28 = call i64 @llvm.umax.i64(i64 %27, i64 16)
  store i64 %28, ptr %5, align 8
  %29 = call noalias ptr @calloc(i64 %28, i64 %1) #61
  %30 = icmp eq ptr %29, null
  br i1 %30, label %31, label %32

31:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

32:
  store ptr %29, ptr %0, align 8
  %33 = mul i64 %6, %1
  %34 = getelementptr inbounds nuw i8, ptr %26, i64 %33
  %35 = icmp eq i64 %33, 0
  br i1 %35, label %45, label %36

36:
  %37 = phi ptr [ %43, %42 ], [ %26, %32 ]
  %38 = load ptr, ptr %37, align 8
  %39 = icmp eq ptr %38, null
  br i1 %39, label %42, label %40

40:
  %41 = call ptr @enzyme.runtime.moves.slot_for(ptr nonnull %0, i64 %1, ptr nonnull %38)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %41, ptr nonnull align 1 %37, i64 %1, i1 false)
  br label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %37, i64 %1
  %44 = icmp ult ptr %43, %34
  br i1 %44, label %36, label %45

45:
  call void @free(ptr %26) #56
  %46 = call ptr @enzyme.runtime.moves.slot_for(ptr nonnull %0, i64 %1, ptr %2)
  br label %47

47:
  %48 = phi ptr [ %46, %45 ], [ %11, %19 ]
  store ptr %2, ptr %48, align 8
  br label %49

49:
  %50 = phi ptr [ %17, %13 ], [ %48, %47 ], [ null, %18 ]
  ret ptr %50
}

define ptr @enzyme.runtime.moves.add_word(ptr captures(none) %0, ptr %1, ptr %2, i64 %3) #13 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %6 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %5, i64 64, ptr %2, i1 zeroext true)
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %13

10:
  store ptr %1, ptr %7, align 8
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 16
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %11, ptr align 1 %2, i64 %3, i1 false)
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 24
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %12, ptr align 1 %1, i64 %3, i1 false)
  br label %13

13:
  ret ptr %6
}

define void @enzyme.runtime.moves.header_on_entry(ptr dead_on_unwind noalias writable writeonly sret(%struct.Header) align 8 captures(none) %0, ptr captures(none) %1, ptr readonly captures(none) %2, ptr %3) #13 {
  %5 = alloca [4 x i64], align 16
  %6 = alloca [4 x i64], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #56
  store i64 0, ptr %5, align 16
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %9 = load i64, ptr %8, align 8
  store i64 %9, ptr %7, align 8
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %12 = load i64, ptr %11, align 8
  store i64 %12, ptr %10, align 16
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %15 = load i64, ptr %14, align 8
  store i64 %15, ptr %13, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #56
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 24
  br label %29

17:
  %18 = load i64, ptr %6, align 16
  %19 = inttoptr i64 %18 to ptr
  store ptr %19, ptr %0, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %21 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %22 = load i64, ptr %21, align 8
  store i64 %22, ptr %20, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %25 = load i64, ptr %24, align 16
  store i64 %25, ptr %23, align 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %27 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %28 = load i64, ptr %27, align 8
  store i64 %28, ptr %26, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #56
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #56
  ret void

29:
  %30 = phi i64 [ 0, %4 ], [ %40, %29 ]
  %31 = getelementptr inbounds nuw i64, ptr %5, i64 %30
  %32 = load i64, ptr %31, align 8
  %33 = getelementptr inbounds i8, ptr %3, i64 %32
  %34 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %16, i64 64, ptr %33, i1 zeroext false)
  %35 = icmp eq ptr %34, null
  %36 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %37 = select i1 %35, ptr %33, ptr %36
  %38 = load i64, ptr %37, align 8
  %39 = getelementptr inbounds nuw i64, ptr %6, i64 %30
  store i64 %38, ptr %39, align 8
  %40 = add nuw nsw i64 %30, 1
  %41 = icmp eq i64 %40, 4
  br i1 %41, label %17, label %29
}

define void @enzyme.runtime.moves.fit(ptr captures(none) %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr readonly captures(none) %5) #13 {
  %7 = alloca %struct.Header, align 8
  %8 = alloca %struct.Header, align 8
  %9 = alloca [3 x i64], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #56
  %10 = load ptr, ptr %3, align 8
  store ptr %10, ptr %7, align 8
  %11 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr inbounds i8, ptr %3, i64 %13
  %15 = load i64, ptr %14, align 8
  store i64 %15, ptr %11, align 8
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr inbounds i8, ptr %3, i64 %18
  %20 = load i64, ptr %19, align 8
  store i64 %20, ptr %16, align 8
  %21 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds i8, ptr %3, i64 %23
  %25 = load i64, ptr %24, align 8
  store i64 %25, ptr %21, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #56
  %26 = load ptr, ptr %2, align 8
  store ptr %26, ptr %8, align 8
  %27 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %28 = getelementptr inbounds i8, ptr %2, i64 %13
  %29 = load i64, ptr %28, align 8
  store i64 %29, ptr %27, align 8
  %30 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %31 = getelementptr inbounds i8, ptr %2, i64 %18
  %32 = load i64, ptr %31, align 8
  store i64 %32, ptr %30, align 8
  %33 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %34 = getelementptr inbounds i8, ptr %2, i64 %23
  %35 = load i64, ptr %34, align 8
  store i64 %35, ptr %33, align 8
  %36 = call i64 @enzyme.runtime.moves.bytes_in(ptr %1, ptr nonnull %8, i1 zeroext false)
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %38 = load i64, ptr %37, align 8
  %39 = and i64 %38, 2
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %43, label %41

41:
  %42 = call i64 @enzyme.runtime.moves.bytes_in(ptr %1, ptr nonnull %8, i1 zeroext true)
  br label %43

43:
  %44 = phi i64 [ %42, %41 ], [ %36, %6 ]
  %45 = call i64 @enzyme.runtime.moves.bytes_in(ptr %1, ptr nonnull %7, i1 zeroext false)
  %46 = call i64 @enzyme.runtime.moves.bytes_in(ptr %1, ptr nonnull %7, i1 zeroext true)
  %47 = icmp eq ptr %10, %26
  br i1 %47, label %146, label %48

48:
  %49 = call i64 @enzyme.runtime.moves.bytes_in(ptr %1, ptr nonnull %8, i1 zeroext true)
  %50 = icmp ugt i64 %36, %49
  %51 = icmp ugt i64 %45, %46
  %52 = select i1 %50, i1 true, i1 %51
  br i1 %52, label %146, label %53

53:
  %54 = icmp ult i64 %46, %44
  br i1 %54, label %55, label %76

55:
  %56 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %57 = load ptr, ptr %56, align 8
  %58 = icmp ne ptr %57, null
  %59 = and i64 %38, 8
  %60 = icmp eq i64 %59, 0
  %61 = and i1 %60, %58
  br i1 %61, label %63, label %62

62:
  call void @enzyme.runtime.fail(ptr %5) #62
  unreachable

63:
  %64 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %65 = load i64, ptr %64, align 8
  %66 = call ptr %57(i64 %44, i64 %65)
  %67 = icmp eq ptr %10, null
  br i1 %67, label %73, label %68

68:
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %66, ptr nonnull align 1 %10, i64 %45, i1 false)
  %69 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %70 = load ptr, ptr %69, align 8
  %71 = ptrtoint ptr %10 to i64
  %72 = load i64, ptr %64, align 8
  call void %70(i64 %71, i64 %46, i64 %72)
  br label %73

73:
  store ptr %66, ptr %7, align 8
  %74 = ptrtoint ptr %66 to i64
  %75 = add i64 %44, %74
  store i64 %75, ptr %21, align 8
  br label %76

76:
  %77 = load i64, ptr %37, align 8
  %78 = and i64 %77, 8
  %79 = icmp eq i64 %78, 0
  br i1 %79, label %80, label %146

80:
  %81 = icmp ult i64 %45, %44
  br i1 %81, label %82, label %86

82:
  %83 = load ptr, ptr %7, align 8
  %84 = getelementptr inbounds nuw i8, ptr %83, i64 %45
  %85 = sub nuw i64 %44, %45
  call void @llvm.memset.p0.i64(ptr align 1 %84, i8 0, i64 %85, i1 false)
  br label %86

86:
  %87 = load ptr, ptr %7, align 8
  %88 = ptrtoint ptr %87 to i64
  %89 = call i64 @llvm.umax.i64(i64 %45, i64 %36)
  %90 = add i64 %89, %88
  store i64 %90, ptr %11, align 8
  %91 = load i64, ptr %21, align 8
  %92 = load i64, ptr %12, align 8
  %93 = getelementptr inbounds i8, ptr %3, i64 %92
  store i64 %90, ptr %93, align 8
  %94 = load i64, ptr %17, align 8
  %95 = getelementptr inbounds i8, ptr %3, i64 %94
  store i64 %20, ptr %95, align 8
  %96 = load i64, ptr %22, align 8
  %97 = getelementptr inbounds i8, ptr %3, i64 %96
  store i64 %91, ptr %97, align 8
  store ptr %87, ptr %3, align 8
  %98 = icmp ule i64 %45, %36
  %99 = icmp ne ptr %26, null
  %100 = select i1 %98, i1 %99, i1 false
  br i1 %100, label %146, label %101

101:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #56
  %102 = load i64, ptr %12, align 8
  store i64 %102, ptr %9, align 16
  %103 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %104 = load i64, ptr %22, align 8
  store i64 %104, ptr %103, align 8
  %105 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store i64 0, ptr %105, align 16
  br label %113

106:
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %108 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %107, i64 64, ptr nonnull %3, i1 zeroext false)
  %109 = getelementptr inbounds nuw i8, ptr %108, i64 32
  store ptr %1, ptr %109, align 8
  %110 = getelementptr inbounds nuw i8, ptr %108, i64 48
  store ptr %4, ptr %110, align 8
  %111 = add i64 %36, %88
  store i64 %111, ptr %11, align 8
  %112 = icmp eq ptr %26, null
  br i1 %112, label %122, label %135

113:
  %114 = phi i64 [ 0, %101 ], [ %120, %113 ]
  %115 = getelementptr inbounds nuw i64, ptr %9, i64 %114
  %116 = load i64, ptr %115, align 8
  %117 = getelementptr inbounds i8, ptr %2, i64 %116
  %118 = getelementptr inbounds i8, ptr %3, i64 %116
  %119 = call ptr @enzyme.runtime.moves.add_word(ptr %0, ptr nonnull %117, ptr nonnull %118, i64 8)
  %120 = add nuw nsw i64 %114, 1
  %121 = icmp eq i64 %120, 3
  br i1 %121, label %106, label %113

122:
  %123 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %124 = load ptr, ptr %123, align 8
  %125 = icmp eq ptr %124, null
  br i1 %125, label %135, label %126

126:
  %127 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %128 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %127, i64 112, ptr %87, i1 zeroext true)
  %129 = getelementptr inbounds nuw i8, ptr %128, i64 105
  store i8 1, ptr %129, align 1
  %130 = getelementptr inbounds nuw i8, ptr %128, i64 8
  store i64 %46, ptr %130, align 8
  %131 = load ptr, ptr %0, align 8
  %132 = load ptr, ptr %123, align 8
  %133 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %134 = load i64, ptr %133, align 8
  call void @enzyme.runtime.defer(ptr %131, ptr %132, ptr %87, i64 %46, i64 %134)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(32) %7, ptr nonnull align 8 dereferenceable(32) %8, i64 32, i1 false)
  br label %135

135:
  %136 = load ptr, ptr %7, align 8
  %137 = load i64, ptr %11, align 8
  %138 = load i64, ptr %16, align 8
  %139 = load i64, ptr %21, align 8
  %140 = load i64, ptr %12, align 8
  %141 = getelementptr inbounds i8, ptr %3, i64 %140
  store i64 %137, ptr %141, align 8
  %142 = load i64, ptr %17, align 8
  %143 = getelementptr inbounds i8, ptr %3, i64 %142
  store i64 %138, ptr %143, align 8
  %144 = load i64, ptr %22, align 8
  %145 = getelementptr inbounds i8, ptr %3, i64 %144
  store i64 %139, ptr %145, align 8
  store ptr %136, ptr %3, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #56
  br label %146

146:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #56
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #56
  ret void
}

define void @enzyme.runtime.moves.note_read(ptr captures(none) %0, ptr %1, ptr %2, i64 %3, ptr %4, ptr %5, ptr readonly captures(none) %6) #13 {
  %8 = icmp eq ptr %2, null
  br i1 %8, label %101, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %11 = load i8, ptr %10, align 8
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %101, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 105
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %16

16:
  %17 = load i64, ptr %15, align 8
  %18 = and i64 %17, 4
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %23, label %20

20:
  %21 = atomicrmw xchg ptr %14, i8 1 acquire, align 1
  %22 = icmp eq i8 %21, 0
  br i1 %22, label %23, label %16

23:
  %24 = getelementptr inbounds nuw i8, ptr %4, i64 40
  %25 = icmp eq i64 %3, 0
  br i1 %25, label %35, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %28 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %30 = getelementptr inbounds nuw i8, ptr %4, i64 8
  br label %31

31:
  %32 = phi i64 [ 0, %26 ], [ %99, %98 ]
  %33 = load i64, ptr %24, align 8
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %35, label %49

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %37 = ptrtoint ptr %2 to i64
  %38 = lshr i64 %37, 3
  %39 = ptrtoint ptr %4 to i64
  %40 = lshr i64 %39, 3
  %41 = add nuw nsw i64 %40, %38
  %42 = and i64 %41, 255
  %43 = getelementptr inbounds nuw i64, ptr %36, i64 %42
  %44 = icmp ugt i64 %3, 8
  %45 = shl i64 %39, 20
  %46 = xor i64 %45, %37
  %47 = select i1 %44, i64 0, i64 %46
  store atomic i64 %47, ptr %43 release, align 8
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 105
  store atomic i8 0, ptr %48 release, align 1
  br label %101

49:
  %50 = load i64, ptr %24, align 8
  %51 = icmp sgt i64 %50, 0
  br i1 %51, label %52, label %56

52:
  %53 = sub i64 %3, %32
  %54 = getelementptr inbounds nuw i8, ptr %2, i64 %32
  %55 = getelementptr inbounds nuw i8, ptr %1, i64 %32
  br label %59

56:
  %57 = load i64, ptr %30, align 8
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %98, label %95

59:
  %60 = phi ptr [ %27, %52 ], [ %91, %90 ]
  %61 = load i64, ptr %60, align 8
  %62 = icmp slt i64 %61, %53
  br i1 %62, label %66, label %63

63:
  %64 = load i64, ptr %28, align 8
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %66, label %90

66:
  %67 = getelementptr inbounds i8, ptr %54, i64 %61
  %68 = getelementptr inbounds i8, ptr %55, i64 %61
  %69 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %29, i64 64, ptr nonnull %67, i1 zeroext false)
  %70 = getelementptr inbounds nuw i8, ptr %60, i64 8
  %71 = load i64, ptr %70, align 8
  %72 = icmp eq i64 %71, 1
  br i1 %72, label %73, label %84

73:
  %74 = icmp eq ptr %69, null
  br i1 %74, label %83, label %75

75:
  %76 = getelementptr inbounds nuw i8, ptr %69, i64 40
  %77 = load ptr, ptr %76, align 8
  %78 = icmp eq ptr %77, null
  br i1 %78, label %79, label %84

79:
  %80 = getelementptr inbounds nuw i8, ptr %69, i64 32
  %81 = load ptr, ptr %80, align 8
  %82 = icmp eq ptr %81, null
  br i1 %82, label %83, label %84

83:
  call void @enzyme.runtime.moves.fit(ptr %0, ptr nonnull %60, ptr %68, ptr nonnull %67, ptr %5, ptr %6)
  br label %84

84:
  %85 = call ptr @enzyme.runtime.moves.add_word(ptr %0, ptr %68, ptr nonnull %67, i64 8)
  %86 = load i64, ptr %70, align 8
  %87 = icmp eq i64 %86, 0
  br i1 %87, label %90, label %88

88:
  %89 = getelementptr inbounds nuw i8, ptr %85, i64 40
  store ptr %60, ptr %89, align 8
  br label %90

90:
  %91 = getelementptr inbounds nuw i8, ptr %60, i64 88
  %92 = load i64, ptr %24, align 8
  %93 = getelementptr inbounds %struct.Field, ptr %27, i64 %92
  %94 = icmp ult ptr %91, %93
  br i1 %94, label %59, label %56

95:
  %96 = load i64, ptr %4, align 8
  %97 = add i64 %96, %32
  br label %98

98:
  %99 = phi i64 [ %97, %95 ], [ %3, %56 ]
  %100 = icmp ult i64 %99, %3
  br i1 %100, label %31, label %35

101:
  ret void
}

define void @enzyme.runtime.moves.reading(ptr captures(none) %0, ptr %1, ptr %2, i64 %3, ptr %4, ptr %5, ptr readonly captures(none) %6) #25 {
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %9 = load i8, ptr %8, align 8
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %29, label %11

11:
  %12 = ptrtoint ptr %2 to i64
  %13 = ptrtoint ptr %4 to i64
  %14 = icmp ugt i64 %3, 8
  %15 = shl i64 %13, 20
  %16 = icmp eq i64 %15, %12
  %17 = or i1 %14, %16
  br i1 %17, label %28, label %18

18:
  %19 = xor i64 %15, %12
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %21 = lshr i64 %12, 3
  %22 = lshr i64 %13, 3
  %23 = add nuw nsw i64 %22, %21
  %24 = and i64 %23, 255
  %25 = getelementptr inbounds nuw i64, ptr %20, i64 %24
  %26 = load atomic i64, ptr %25 acquire, align 8
  %27 = icmp eq i64 %26, %19
  br i1 %27, label %29, label %28

28:
  call void @enzyme.runtime.moves.note_read(ptr %0, ptr %1, ptr %2, i64 %3, ptr %4, ptr %5, ptr %6)
  br label %29

29:
  ret void
}

define void @enzyme.runtime.moves.writing(ptr captures(none) %0, ptr %1, ptr %2, i64 %3, ptr %4, ptr %5) #13 {
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %9 = ptrtoint ptr %2 to i64
  %10 = lshr i64 %9, 3
  %11 = ptrtoint ptr %7 to i64
  %12 = lshr i64 %11, 3
  %13 = add nuw nsw i64 %12, %10
  %14 = and i64 %13, 255
  %15 = getelementptr inbounds nuw i64, ptr %8, i64 %14
  %16 = icmp ugt i64 %3, 8
  %17 = shl i64 %11, 20
  %18 = xor i64 %17, %9
  %19 = select i1 %16, i64 0, i64 %18
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %26, label %21

21:
  %22 = load atomic i64, ptr %15 acquire, align 8
  %23 = icmp eq i64 %22, %19
  %24 = icmp eq ptr %2, null
  %25 = or i1 %24, %23
  br i1 %25, label %136, label %28

26:
  %27 = icmp eq ptr %2, null
  br i1 %27, label %136, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %30 = load i8, ptr %29, align 8
  %31 = trunc nuw i8 %30 to i1
  br i1 %31, label %136, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 105
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %35

35:
  %36 = load i64, ptr %34, align 8
  %37 = and i64 %36, 4
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %42, label %39

39:
  %40 = atomicrmw xchg ptr %33, i8 1 acquire, align 1
  %41 = icmp eq i8 %40, 0
  br i1 %41, label %42, label %35

42:
  %43 = icmp ult i64 %3, 4
  br i1 %43, label %53, label %44

44:
  %45 = getelementptr inbounds nuw i8, ptr %4, i64 32
  br label %46

46:
  %47 = phi i64 [ 0, %44 ], [ %82, %81 ]
  %48 = load i64, ptr %7, align 8
  %49 = icmp eq i64 %48, 0
  br i1 %49, label %50, label %58

50:
  %51 = load i64, ptr %4, align 8
  %52 = icmp ult i64 %47, %51
  br i1 %52, label %58, label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %4, i64 40
  %55 = icmp eq i64 %3, 0
  br i1 %55, label %89, label %56

56:
  %57 = getelementptr inbounds nuw i8, ptr %4, i64 48
  br label %85

58:
  %59 = load ptr, ptr %45, align 8
  %60 = load i64, ptr %4, align 8
  %61 = urem i64 %47, %60
  %62 = getelementptr inbounds nuw i8, ptr %59, i64 %61
  %63 = load i8, ptr %62, align 1
  %64 = icmp eq i8 %63, 102
  br i1 %64, label %81, label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %1, i64 %47
  %67 = getelementptr inbounds nuw i8, ptr %2, i64 %47
  %68 = sub i64 %3, %47
  %69 = call i64 @llvm.umin.i64(i64 %68, i64 8)
  %70 = call ptr @enzyme.runtime.moves.add_word(ptr %0, ptr %66, ptr %67, i64 %69)
  %71 = getelementptr inbounds nuw i8, ptr %70, i64 56
  store i8 1, ptr %71, align 8
  %72 = getelementptr inbounds nuw i8, ptr %70, i64 48
  store ptr %5, ptr %72, align 8
  %73 = icmp ne i8 %63, 112
  %74 = getelementptr inbounds nuw i8, ptr %70, i64 57
  %75 = zext i1 %73 to i8
  store i8 %75, ptr %74, align 1
  %76 = icmp eq i8 %63, 105
  %77 = getelementptr inbounds nuw i8, ptr %70, i64 58
  %78 = load i8, ptr %77, align 2
  %79 = zext i1 %76 to i8
  %80 = or i8 %78, %79
  store i8 %80, ptr %77, align 2
  br label %81

81:
  %82 = add i64 %47, 8
  %83 = or disjoint i64 %82, 4
  %84 = icmp ugt i64 %83, %3
  br i1 %84, label %53, label %46

85:
  %86 = phi i64 [ 0, %56 ], [ %134, %133 ]
  %87 = load i64, ptr %54, align 8
  %88 = icmp eq i64 %87, 0
  br i1 %88, label %89, label %91

89:
  store atomic i64 %19, ptr %15 release, align 8
  %90 = getelementptr inbounds nuw i8, ptr %0, i64 105
  store atomic i8 0, ptr %90 release, align 1
  br label %136

91:
  %92 = load i64, ptr %54, align 8
  %93 = icmp sgt i64 %92, 0
  br i1 %93, label %94, label %98

94:
  %95 = sub i64 %3, %86
  %96 = getelementptr inbounds nuw i8, ptr %1, i64 %86
  %97 = getelementptr inbounds nuw i8, ptr %2, i64 %86
  br label %101

98:
  %99 = load i64, ptr %7, align 8
  %100 = icmp eq i64 %99, 0
  br i1 %100, label %133, label %130

101:
  %102 = phi ptr [ %57, %94 ], [ %126, %125 ]
  %103 = load i64, ptr %102, align 8
  %104 = icmp slt i64 %103, %95
  br i1 %104, label %108, label %105

105:
  %106 = load i64, ptr %7, align 8
  %107 = icmp eq i64 %106, 0
  br i1 %107, label %108, label %125

108:
  %109 = getelementptr inbounds i8, ptr %96, i64 %103
  %110 = getelementptr inbounds i8, ptr %97, i64 %103
  %111 = call ptr @enzyme.runtime.moves.add_word(ptr %0, ptr %109, ptr %110, i64 8)
  %112 = getelementptr inbounds nuw i8, ptr %111, i64 32
  %113 = load ptr, ptr %112, align 8
  %114 = icmp eq ptr %113, null
  br i1 %114, label %123, label %115

115:
  %116 = getelementptr inbounds nuw i8, ptr %102, i64 8
  %117 = load i64, ptr %116, align 8
  %118 = icmp eq i64 %117, 0
  br i1 %118, label %119, label %123

119:
  %120 = getelementptr inbounds nuw i8, ptr %113, i64 8
  %121 = load i64, ptr %120, align 8
  %122 = icmp eq i64 %121, 0
  br i1 %122, label %123, label %125

123:
  store ptr %102, ptr %112, align 8
  %124 = getelementptr inbounds nuw i8, ptr %111, i64 48
  store ptr %5, ptr %124, align 8
  br label %125

125:
  %126 = getelementptr inbounds nuw i8, ptr %102, i64 88
  %127 = load i64, ptr %54, align 8
  %128 = getelementptr inbounds %struct.Field, ptr %57, i64 %127
  %129 = icmp ult ptr %126, %128
  br i1 %129, label %101, label %98

130:
  %131 = load i64, ptr %4, align 8
  %132 = add i64 %131, %86
  br label %133

133:
  %134 = phi i64 [ %132, %130 ], [ %3, %98 ]
  %135 = icmp ult i64 %134, %3
  br i1 %135, label %85, label %89

136:
  ret void
}

define void @enzyme.runtime.moves.allocated(ptr captures(none) %0, ptr %1, i64 %2) #13 {
  %4 = icmp eq ptr %1, null
  br i1 %4, label %28, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %7 = load i8, ptr %6, align 8
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %28, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 105
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %12

12:
  %13 = load i64, ptr %11, align 8
  %14 = and i64 %13, 4
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %19, label %16

16:
  %17 = atomicrmw xchg ptr %10, i8 1 acquire, align 1
  %18 = icmp eq i8 %17, 0
  br i1 %18, label %19, label %12

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %21 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %20, i64 112, ptr nonnull %1, i1 zeroext true)
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 104
  store i8 1, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %21, i64 105
  store i8 0, ptr %23, align 1
  %24 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %25 = load i64, ptr %24, align 8
  %26 = call i64 @llvm.umax.i64(i64 %25, i64 %2)
  store i64 %26, ptr %24, align 8
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 105
  store atomic i8 0, ptr %27 release, align 1
  br label %28

28:
  ret void
}

define void @enzyme.runtime.moves.freeing(ptr captures(none) %0, ptr %1, i64 %2, ptr %3, ptr %4) #13 {
  %6 = icmp eq ptr %1, null
  br i1 %6, label %43, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %9 = load i8, ptr %8, align 8
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %43, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 105
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %14

14:
  %15 = load i64, ptr %13, align 8
  %16 = and i64 %15, 4
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %21, label %18

18:
  %19 = atomicrmw xchg ptr %12, i8 1 acquire, align 1
  %20 = icmp eq i8 %19, 0
  br i1 %20, label %21, label %14

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %23 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %22, i64 112, ptr nonnull %1, i1 zeroext true)
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 104
  %25 = load i8, ptr %24, align 8
  %26 = trunc nuw i8 %25 to i1
  br i1 %26, label %38, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %23, i64 105
  %29 = load i8, ptr %28, align 1
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %38, label %31

31:
  %32 = icmp eq i64 %2, -1
  br i1 %32, label %33, label %35

33:
  %34 = call i64 @malloc_usable_size(ptr nonnull %1) #56
  br label %35

35:
  %36 = phi i64 [ %34, %33 ], [ %2, %31 ]
  %37 = getelementptr inbounds nuw i8, ptr %23, i64 8
  store i64 %36, ptr %37, align 8
  br label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %23, i64 105
  store i8 1, ptr %39, align 1
  %40 = getelementptr inbounds nuw i8, ptr %23, i64 40
  store ptr %3, ptr %40, align 8
  %41 = getelementptr inbounds nuw i8, ptr %23, i64 48
  store ptr %4, ptr %41, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 105
  store atomic i8 0, ptr %42 release, align 1
  br label %43

43:
  ret void
}

define void @enzyme.runtime.moves.handing_over(ptr captures(none) %0, ptr %1, ptr %2) #13 {
  %4 = icmp eq ptr %1, null
  br i1 %4, label %24, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %7 = load i8, ptr %6, align 8
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %24, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 105
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %12

12:
  %13 = load i64, ptr %11, align 8
  %14 = and i64 %13, 4
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %19, label %16

16:
  %17 = atomicrmw xchg ptr %10, i8 1 acquire, align 1
  %18 = icmp eq i8 %17, 0
  br i1 %18, label %19, label %12

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %21 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %20, i64 112, ptr nonnull %1, i1 zeroext true)
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 56
  store ptr %2, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 105
  store atomic i8 0, ptr %23 release, align 1
  br label %24

24:
  ret void
}

define void @enzyme.runtime.moves.widen(ptr captures(none) %0, ptr %1, i64 %2, i64 %3, i64 %4, i64 %5) #13 {
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 2168
  %8 = ptrtoint ptr %1 to i64
  %9 = mul i64 %8, 246948723733
  %10 = lshr i64 %9, 32
  %11 = and i64 %10, 63
  %12 = getelementptr inbounds nuw %struct.Span, ptr %7, i64 %11
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load i64, ptr %13, align 8
  %15 = and i64 %14, 4
  %16 = icmp eq i64 %15, 0
  %17 = xor i64 %8, -1
  %18 = inttoptr i64 %17 to ptr
  %19 = select i1 %16, ptr %1, ptr %18
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 2160
  %21 = load atomic i64, ptr %20 acquire, align 8
  %22 = load atomic i64, ptr %12 acquire, align 8
  %23 = inttoptr i64 %22 to ptr
  %24 = icmp eq ptr %19, %23
  br i1 %24, label %25, label %45

25:
  %26 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %27 = load atomic i64, ptr %26 acquire, align 8
  %28 = icmp sgt i64 %27, %2
  br i1 %28, label %45, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %31 = load atomic i64, ptr %30 acquire, align 8
  %32 = icmp sgt i64 %3, %31
  br i1 %32, label %45, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %12, i64 24
  %35 = load atomic i64, ptr %34 acquire, align 8
  %36 = icmp sle i64 %4, %35
  %37 = and i64 %21, 1
  %38 = icmp eq i64 %37, 0
  %39 = select i1 %36, i1 %38, i1 false
  br i1 %39, label %40, label %45

40:
  %41 = load atomic i64, ptr %20 acquire, align 8
  %42 = icmp eq i64 %41, %21
  %43 = icmp eq ptr %1, null
  %44 = or i1 %43, %42
  br i1 %44, label %96, label %47

45:
  %46 = icmp eq ptr %1, null
  br i1 %46, label %96, label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %49 = load i8, ptr %48, align 8
  %50 = trunc nuw i8 %49 to i1
  br i1 %50, label %96, label %51

51:
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 105
  br label %53

53:
  %54 = load i64, ptr %13, align 8
  %55 = and i64 %54, 4
  %56 = icmp eq i64 %55, 0
  br i1 %56, label %60, label %57

57:
  %58 = atomicrmw xchg ptr %52, i8 1 acquire, align 1
  %59 = icmp eq i8 %58, 0
  br i1 %59, label %60, label %53

60:
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %62 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %61, i64 112, ptr %1, i1 zeroext true)
  %63 = getelementptr inbounds nuw i8, ptr %62, i64 16
  %64 = load i64, ptr %63, align 8
  %65 = icmp slt i64 %2, %64
  br i1 %65, label %66, label %67

66:
  store i64 %2, ptr %63, align 8
  br label %67

67:
  %68 = getelementptr inbounds nuw i8, ptr %62, i64 24
  %69 = load i64, ptr %68, align 8
  %70 = icmp sgt i64 %3, %69
  br i1 %70, label %71, label %72

71:
  store i64 %3, ptr %68, align 8
  br label %72

72:
  %73 = getelementptr inbounds nuw i8, ptr %62, i64 32
  %74 = load i64, ptr %73, align 8
  %75 = icmp sgt i64 %4, %74
  br i1 %75, label %76, label %77

76:
  store i64 %4, ptr %73, align 8
  br label %77

77:
  %78 = getelementptr inbounds nuw i8, ptr %62, i64 109
  %79 = load i8, ptr %78, align 1
  %80 = zext nneg i8 %79 to i64
  %81 = or i64 %5, %80
  %82 = icmp ne i64 %81, 0
  %83 = zext i1 %82 to i8
  store i8 %83, ptr %78, align 1
  %84 = load i64, ptr %20, align 8
  %85 = add i64 %84, 1
  store atomic i64 %85, ptr %20 release, align 8
  %86 = ptrtoint ptr %19 to i64
  store atomic i64 %86, ptr %12 release, align 8
  %87 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %88 = load i64, ptr %63, align 8
  store atomic i64 %88, ptr %87 release, align 8
  %89 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %90 = load i64, ptr %68, align 8
  store atomic i64 %90, ptr %89 release, align 8
  %91 = getelementptr inbounds nuw i8, ptr %12, i64 24
  %92 = load i64, ptr %73, align 8
  store atomic i64 %92, ptr %91 release, align 8
  %93 = load i64, ptr %20, align 8
  %94 = add i64 %93, 1
  store atomic i64 %94, ptr %20 release, align 8
  %95 = getelementptr inbounds nuw i8, ptr %0, i64 105
  store atomic i8 0, ptr %95 release, align 1
  br label %96

96:
  ret void
}

define void @enzyme.runtime.moves.touching(ptr captures(none) %0, ptr %1, i64 %2, i64 %3, i64 %4, i64 %5) #25 {
  %7 = call i64 @llvm.smin.i64(i64 %2, i64 %3)
  %8 = call i64 @llvm.smax.i64(i64 %2, i64 %3)
  %9 = add i64 %8, %4
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 2168
  %11 = ptrtoint ptr %1 to i64
  %12 = mul i64 %11, 246948723733
  %13 = lshr i64 %12, 32
  %14 = and i64 %13, 63
  %15 = getelementptr inbounds nuw %struct.Span, ptr %10, i64 %14
  %16 = icmp eq i64 %4, 0
  br i1 %16, label %29, label %17

17:
  %18 = load ptr, ptr %15, align 8
  %19 = icmp eq ptr %18, %1
  br i1 %19, label %20, label %28

20:
  %21 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %22 = load i64, ptr %21, align 8
  %23 = icmp slt i64 %7, %22
  br i1 %23, label %28, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %26 = load i64, ptr %25, align 8
  %27 = icmp sgt i64 %9, %26
  br i1 %27, label %28, label %29

28:
  call void @enzyme.runtime.moves.widen(ptr %0, ptr %1, i64 %7, i64 %9, i64 0, i64 %5)
  br label %29

29:
  ret void
}

define void @enzyme.runtime.moves.leading(ptr captures(none) %0, ptr %1, i64 %2) #25 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 2168
  %5 = ptrtoint ptr %1 to i64
  %6 = mul i64 %5, 246948723733
  %7 = lshr i64 %6, 32
  %8 = and i64 %7, 63
  %9 = getelementptr inbounds nuw %struct.Span, ptr %4, i64 %8
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, %1
  br i1 %11, label %12, label %16

12:
  %13 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %14 = load i64, ptr %13, align 8
  %15 = icmp sgt i64 %2, %14
  br i1 %15, label %16, label %17

16:
  call void @enzyme.runtime.moves.widen(ptr %0, ptr %1, i64 0, i64 0, i64 %2, i64 0)
  br label %17

17:
  ret void
}

define range(i32 -1, 2) i32 @enzyme.runtime.moves.by_start(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #47 {
  %3 = load ptr, ptr %0, align 8
  %4 = load ptr, ptr %3, align 8
  %5 = load ptr, ptr %1, align 8
  %6 = load ptr, ptr %5, align 8
  %7 = icmp ugt ptr %4, %6
  %8 = zext i1 %7 to i32
  %9 = icmp ult ptr %4, %6
  %10 = sext i1 %9 to i32
  %11 = add nsw i32 %10, %8
  ret i32 %11
}

define ptr @enzyme.runtime.moves.block_around(ptr readonly captures(none) %0, ptr readnone captures(address) %1) #46 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %4 = load i64, ptr %3, align 8
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %9, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %8 = load ptr, ptr %7, align 8
  br label %12

9:
  %10 = phi i64 [ 0, %2 ], [ %22, %12 ]
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 72
  br label %25

12:
  %13 = phi i64 [ %4, %6 ], [ %23, %12 ]
  %14 = phi i64 [ 0, %6 ], [ %22, %12 ]
  %15 = add i64 %13, %14
  %16 = lshr i64 %15, 1
  %17 = getelementptr inbounds nuw ptr, ptr %8, i64 %16
  %18 = load ptr, ptr %17, align 8
  %19 = load ptr, ptr %18, align 8
  %20 = icmp ugt ptr %19, %1
  %21 = add nuw i64 %16, 1
  %22 = select i1 %20, i64 %14, i64 %21
  %23 = select i1 %20, i64 %16, i64 %13
  %24 = icmp ult i64 %22, %23
  br i1 %24, label %12, label %9

25:
  %26 = phi i64 [ %27, %36 ], [ %10, %9 ]
  %27 = add i64 %26, -1
  %28 = icmp eq i64 %26, 0
  br i1 %28, label %43, label %29

29:
  %30 = load ptr, ptr %11, align 8
  %31 = getelementptr inbounds nuw ptr, ptr %30, i64 %27
  %32 = load ptr, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %32, i64 64
  %34 = load ptr, ptr %33, align 8
  %35 = icmp ugt ptr %34, %1
  br i1 %35, label %36, label %43

36:
  %37 = load ptr, ptr %32, align 8
  %38 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %39 = load i64, ptr %38, align 8
  %40 = call i64 @llvm.umax.i64(i64 %39, i64 1)
  %41 = getelementptr inbounds nuw i8, ptr %37, i64 %40
  %42 = icmp ugt ptr %41, %1
  br i1 %42, label %43, label %25

43:
  %44 = phi ptr [ null, %29 ], [ null, %25 ], [ %32, %36 ]
  ret ptr %44
}

define void @enzyme.runtime.moves.sort_blocks(ptr captures(none) %0) #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %5 = load i64, ptr %4, align 8
  %6 = shl i64 %5, 3
  %7 = add i64 %6, 8
  %8 = call ptr @realloc(ptr %3, i64 %7) #64
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %11

10:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store ptr %8, ptr %2, align 8
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %15 = load i64, ptr %14, align 8
  %16 = mul nuw nsw i64 %15, 112
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 %16
  %18 = icmp eq i64 %15, 0
  br i1 %18, label %19, label %23

19:
  %20 = phi i64 [ 0, %11 ], [ %32, %31 ]
  call void @qsort(ptr nonnull %8, i64 %20, i64 8, ptr nonnull @enzyme.runtime.moves.by_start)
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store i64 0, ptr %21, align 8
  %22 = icmp eq i64 %20, 0
  br i1 %22, label %35, label %36

23:
  %24 = phi i64 [ %32, %31 ], [ 0, %11 ]
  %25 = phi ptr [ %33, %31 ], [ %13, %11 ]
  %26 = load ptr, ptr %25, align 8
  %27 = icmp eq ptr %26, null
  br i1 %27, label %31, label %28

28:
  %29 = add i64 %24, 1
  %30 = getelementptr inbounds nuw ptr, ptr %8, i64 %24
  store ptr %25, ptr %30, align 8
  br label %31

31:
  %32 = phi i64 [ %29, %28 ], [ %24, %23 ]
  %33 = getelementptr inbounds nuw i8, ptr %25, i64 112
  %34 = icmp ult ptr %33, %17
  br i1 %34, label %23, label %19

35:
  ret void

36:
  %37 = phi ptr [ %93, %132 ], [ null, %19 ]
  %38 = phi i64 [ %134, %132 ], [ 0, %19 ]
  %39 = phi ptr [ %133, %132 ], [ null, %19 ]
  %40 = getelementptr inbounds nuw ptr, ptr %8, i64 %38
  %41 = load ptr, ptr %40, align 8
  %42 = icmp eq ptr %37, null
  br i1 %42, label %49, label %43

43:
  %44 = load ptr, ptr %41, align 8
  %45 = load ptr, ptr %37, align 8
  %46 = ptrtoint ptr %44 to i64
  %47 = ptrtoint ptr %45 to i64
  %48 = sub i64 %46, %47
  br label %49

49:
  %50 = phi i64 [ %48, %43 ], [ 0, %36 ]
  %51 = getelementptr inbounds nuw i8, ptr %41, i64 104
  %52 = load i8, ptr %51, align 8
  %53 = trunc nuw i8 %52 to i1
  br i1 %53, label %92, label %54

54:
  %55 = getelementptr inbounds nuw i8, ptr %41, i64 105
  %56 = load i8, ptr %55, align 1
  %57 = trunc nuw i8 %56 to i1
  br i1 %57, label %92, label %58

58:
  %59 = getelementptr inbounds nuw i8, ptr %41, i64 106
  %60 = load i8, ptr %59, align 2
  %61 = trunc nuw i8 %60 to i1
  %62 = or i1 %42, %61
  %63 = select i1 %61, ptr %41, ptr null
  br i1 %62, label %92, label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %41, i64 109
  %66 = load i8, ptr %65, align 1
  %67 = trunc nuw i8 %66 to i1
  br i1 %67, label %76, label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %37, i64 24
  %70 = load i64, ptr %69, align 8
  %71 = icmp slt i64 %50, %70
  br i1 %71, label %76, label %72

72:
  %73 = getelementptr inbounds nuw i8, ptr %37, i64 32
  %74 = load i64, ptr %73, align 8
  %75 = icmp sgt i64 %50, %74
  br i1 %75, label %92, label %76

76:
  %77 = getelementptr inbounds nuw i8, ptr %41, i64 24
  %78 = load i64, ptr %77, align 8
  %79 = icmp eq i64 %78, 0
  br i1 %79, label %85, label %80

80:
  %81 = getelementptr inbounds nuw i8, ptr %37, i64 24
  %82 = load i64, ptr %81, align 8
  %83 = add nsw i64 %78, %50
  %84 = call i64 @llvm.umax.i64(i64 %82, i64 %83)
  store i64 %84, ptr %81, align 8
  br label %85

85:
  %86 = getelementptr inbounds nuw i8, ptr %37, i64 32
  %87 = load i64, ptr %86, align 8
  %88 = getelementptr inbounds nuw i8, ptr %41, i64 32
  %89 = load i64, ptr %88, align 8
  %90 = add nsw i64 %89, %50
  %91 = call i64 @llvm.umax.i64(i64 %87, i64 %90)
  store i64 %91, ptr %86, align 8
  br label %92

92:
  %93 = phi ptr [ %41, %49 ], [ %37, %85 ], [ %37, %72 ], [ %63, %58 ], [ %41, %54 ]
  %94 = icmp eq ptr %93, null
  br i1 %94, label %101, label %95

95:
  %96 = getelementptr inbounds nuw i8, ptr %41, i64 56
  %97 = load ptr, ptr %96, align 8
  %98 = icmp eq ptr %97, null
  br i1 %98, label %101, label %99

99:
  %100 = getelementptr inbounds nuw i8, ptr %93, i64 56
  store ptr %97, ptr %100, align 8
  br label %101

101:
  %102 = getelementptr inbounds nuw i8, ptr %41, i64 105
  %103 = load i8, ptr %102, align 1
  %104 = trunc nuw i8 %103 to i1
  br i1 %104, label %105, label %112

105:
  %106 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %107 = load i64, ptr %106, align 8
  %108 = icmp eq i64 %107, 0
  br i1 %108, label %109, label %112

109:
  %110 = getelementptr inbounds nuw i8, ptr %41, i64 24
  %111 = load i64, ptr %110, align 8
  store i64 %111, ptr %106, align 8
  br label %112

112:
  %113 = load i8, ptr %51, align 8
  %114 = trunc nuw i8 %113 to i1
  br i1 %114, label %118, label %115

115:
  %116 = load i8, ptr %102, align 1
  %117 = trunc nuw i8 %116 to i1
  br i1 %117, label %118, label %132

118:
  %119 = ptrtoint ptr %39 to i64
  %120 = load ptr, ptr %41, align 8
  %121 = ptrtoint ptr %120 to i64
  %122 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %123 = load i64, ptr %122, align 8
  %124 = call i64 @llvm.umax.i64(i64 %123, i64 1)
  %125 = add i64 %124, %121
  %126 = call i64 @llvm.umax.i64(i64 %119, i64 %125)
  %127 = inttoptr i64 %126 to ptr
  %128 = getelementptr inbounds nuw i8, ptr %41, i64 64
  store ptr %127, ptr %128, align 8
  %129 = load i64, ptr %21, align 8
  %130 = add i64 %129, 1
  store i64 %130, ptr %21, align 8
  %131 = getelementptr inbounds nuw ptr, ptr %8, i64 %129
  store ptr %41, ptr %131, align 8
  br label %132

132:
  %133 = phi ptr [ %127, %118 ], [ %39, %115 ]
  %134 = add nuw i64 %38, 1
  %135 = icmp eq i64 %134, %20
  br i1 %135, label %35, label %36
}

declare void @qsort(ptr noundef, i64 noundef, i64 noundef, ptr captures(none)) #19

define i64 @enzyme.runtime.moves.extent_of(ptr captures(none) %0, ptr %1) #13 {
  %3 = call ptr @enzyme.runtime.moves.block_around(ptr %0, ptr %1)
  %4 = icmp eq ptr %3, null
  br i1 %4, label %13, label %5

5:
  %6 = load ptr, ptr %3, align 8
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 %8
  %10 = ptrtoint ptr %9 to i64
  %11 = ptrtoint ptr %1 to i64
  %12 = sub i64 %10, %11
  br label %22

13:
  %14 = icmp eq ptr %1, null
  br i1 %14, label %22, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %17 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %16, i64 112, ptr nonnull %1, i1 zeroext false)
  %18 = icmp eq ptr %17, null
  br i1 %18, label %22, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 24
  %21 = load i64, ptr %20, align 8
  br label %22

22:
  %23 = phi i64 [ %12, %5 ], [ %21, %19 ], [ 0, %15 ], [ 0, %13 ]
  ret i64 %23
}

define void @enzyme.runtime.moves.make_twin(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr %3) #13 {
  %5 = alloca [4 x i64], align 16
  %6 = alloca %struct.Header, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #56
  %7 = load ptr, ptr %2, align 8
  store ptr %7, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %2, i64 %10
  %12 = load i64, ptr %11, align 8
  store i64 %12, ptr %8, align 8
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds i8, ptr %2, i64 %15
  %17 = load i64, ptr %16, align 8
  store i64 %17, ptr %13, align 8
  %18 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds i8, ptr %2, i64 %20
  %22 = load i64, ptr %21, align 8
  store i64 %22, ptr %18, align 8
  %23 = call i64 @enzyme.runtime.moves.bytes_in(ptr %1, ptr nonnull %6, i1 zeroext false)
  %24 = call i64 @enzyme.runtime.moves.bytes_in(ptr %1, ptr nonnull %6, i1 zeroext true)
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %26 = load ptr, ptr %25, align 8
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %28 = load i64, ptr %27, align 8
  %29 = call ptr %26(i64 %24, i64 %28)
  %30 = icmp eq ptr %29, null
  br i1 %30, label %31, label %32

31:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

32:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %29, ptr align 1 %7, i64 %23, i1 false)
  %33 = getelementptr inbounds nuw i8, ptr %29, i64 %23
  %34 = sub i64 %24, %23
  call void @llvm.memset.p0.i64(ptr nonnull align 1 %33, i8 0, i64 %34, i1 false)
  %35 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %36 = load ptr, ptr %35, align 8
  %37 = call zeroext i1 @enzyme.runtime.moves.exchange(ptr %36, i8 signext 102, ptr nonnull %29, i64 0, i64 %23, ptr null, ptr null)
  %38 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %39 = load i64, ptr %38, align 8
  %40 = icmp eq i64 %39, 1
  br i1 %40, label %41, label %45

41:
  %42 = ptrtoint ptr %29 to i64
  %43 = add i64 %23, %42
  store i64 %43, ptr %8, align 8
  %44 = add i64 %24, %42
  store i64 %44, ptr %18, align 8
  br label %45

45:
  %46 = phi i64 [ %44, %41 ], [ %22, %32 ]
  %47 = phi i64 [ %43, %41 ], [ %12, %32 ]
  store ptr %29, ptr %6, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #56
  store i64 0, ptr %5, align 16
  %48 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %49 = load i64, ptr %9, align 8
  store i64 %49, ptr %48, align 8
  %50 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %51 = load i64, ptr %14, align 8
  store i64 %51, ptr %50, align 16
  %52 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %53 = load i64, ptr %19, align 8
  store i64 %53, ptr %52, align 8
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %55

55:
  %56 = phi i64 [ 0, %45 ], [ %80, %79 ]
  %57 = load ptr, ptr %0, align 8
  %58 = getelementptr inbounds nuw i8, ptr %57, i64 160
  %59 = load ptr, ptr %58, align 8
  %60 = load ptr, ptr %54, align 8
  %61 = icmp eq ptr %59, %60
  br i1 %61, label %82, label %62

62:
  %63 = getelementptr inbounds nuw i64, ptr %5, i64 %56
  %64 = load i64, ptr %63, align 8
  %65 = getelementptr inbounds i8, ptr %3, i64 %64
  %66 = getelementptr inbounds nuw i8, ptr %57, i64 176
  %67 = load ptr, ptr %66, align 8
  %68 = icmp eq ptr %67, null
  br i1 %68, label %79, label %69

69:
  %70 = ptrtoint ptr %65 to i64
  %71 = lshr i64 %70, 6
  %72 = and i64 %71, 511
  %73 = getelementptr inbounds nuw i64, ptr %67, i64 %72
  %74 = load i64, ptr %73, align 8
  %75 = add i64 %70, 7
  %76 = lshr i64 %75, 6
  %77 = icmp eq i64 %74, %76
  br i1 %77, label %79, label %78

78:
  call void @enzyme.runtime.history.note_write(ptr %57, ptr nonnull %67, ptr %65, i64 8)
  br label %79

79:
  %80 = add nuw nsw i64 %56, 1
  %81 = icmp eq i64 %80, 4
  br i1 %81, label %82, label %55

82:
  %83 = load i64, ptr %9, align 8
  %84 = getelementptr inbounds i8, ptr %3, i64 %83
  store i64 %47, ptr %84, align 8
  %85 = load i64, ptr %14, align 8
  %86 = getelementptr inbounds i8, ptr %3, i64 %85
  store i64 %17, ptr %86, align 8
  %87 = load i64, ptr %19, align 8
  %88 = getelementptr inbounds i8, ptr %3, i64 %87
  store i64 %46, ptr %88, align 8
  store ptr %29, ptr %3, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #56
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #56
  ret void
}

define void @enzyme.runtime.moves.cover(ptr captures(none) %0, ptr %1) #13 {
  %3 = icmp eq ptr %1, null
  br i1 %3, label %7, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %6 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %5, i64 64, ptr nonnull %1, i1 zeroext false)
  br label %7

7:
  %8 = phi ptr [ %6, %4 ], [ null, %2 ]
  %9 = icmp eq ptr %8, null
  br i1 %9, label %12, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 59
  store i8 1, ptr %11, align 1
  br label %12

12:
  ret void
}

define void @enzyme.runtime.moves.pair_up(ptr captures(none) %0, ptr %1, ptr byval(%struct.Pair) align 8 %2, ptr readonly captures(none) %3, i1 zeroext %4) #13 {
  %6 = alloca %struct.Header, align 8
  %7 = alloca %struct.Header, align 8
  %8 = alloca %struct.Pair, align 8
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 88
  %11 = load ptr, ptr %10, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #56
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %6, i8 0, i64 32, i1 false)
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %13 = load i64, ptr %12, align 8
  %14 = icmp ne i64 %13, 0
  %15 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, 0
  %18 = select i1 %14, i1 %17, i1 false
  br i1 %18, label %19, label %23

19:
  %20 = icmp eq ptr %1, null
  br i1 %20, label %321, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 243
  store i8 1, ptr %22, align 1
  br label %321

23:
  %24 = getelementptr inbounds nuw i8, ptr %2, i64 120
  %25 = load ptr, ptr %24, align 8
  %26 = icmp eq ptr %25, null
  br i1 %26, label %29, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %2, i64 136
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #56
  call void @enzyme.runtime.moves.header_on_entry(ptr dead_on_unwind nonnull writable sret(%struct.Header) align 8 %7, ptr %0, ptr nonnull %9, ptr nonnull %25)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(32) %28, ptr nonnull align 8 dereferenceable(32) %7, i64 32, i1 false)
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #56
  br label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %2, i64 128
  %31 = load ptr, ptr %30, align 8
  %32 = icmp eq ptr %31, null
  br i1 %32, label %61, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %2, i64 168
  %35 = load ptr, ptr %31, align 8
  %36 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %37 = load i64, ptr %36, align 8
  %38 = getelementptr inbounds i8, ptr %31, i64 %37
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %41 = load i64, ptr %40, align 8
  %42 = getelementptr inbounds i8, ptr %31, i64 %41
  %43 = load i64, ptr %42, align 8
  %44 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr inbounds i8, ptr %31, i64 %45
  %47 = load i64, ptr %46, align 8
  store ptr %35, ptr %34, align 8
  %48 = getelementptr inbounds nuw i8, ptr %2, i64 176
  store i64 %39, ptr %48, align 8
  %49 = getelementptr inbounds nuw i8, ptr %2, i64 184
  store i64 %43, ptr %49, align 8
  %50 = getelementptr inbounds nuw i8, ptr %2, i64 192
  store i64 %47, ptr %50, align 8
  %51 = load ptr, ptr %3, align 8
  %52 = getelementptr inbounds i8, ptr %3, i64 %37
  %53 = load i64, ptr %52, align 8
  %54 = getelementptr inbounds i8, ptr %3, i64 %41
  %55 = load i64, ptr %54, align 8
  %56 = getelementptr inbounds i8, ptr %3, i64 %45
  %57 = load i64, ptr %56, align 8
  store ptr %51, ptr %6, align 8
  %58 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %53, ptr %58, align 8
  %59 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i64 %55, ptr %59, align 8
  %60 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 %57, ptr %60, align 8
  br label %61

61:
  %62 = load ptr, ptr %24, align 8
  %63 = icmp eq ptr %62, null
  br i1 %63, label %67, label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %66 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %65, i64 64, ptr nonnull %62, i1 zeroext false)
  br label %67

67:
  %68 = phi ptr [ %66, %64 ], [ null, %61 ]
  %69 = getelementptr inbounds nuw i8, ptr %2, i64 136
  %70 = load ptr, ptr %69, align 8
  %71 = icmp eq ptr %68, null
  br i1 %71, label %76, label %72

72:
  %73 = getelementptr inbounds nuw i8, ptr %68, i64 24
  %74 = load i64, ptr %73, align 8
  %75 = inttoptr i64 %74 to ptr
  br label %78

76:
  %77 = load ptr, ptr %6, align 8
  br label %78

78:
  %79 = phi ptr [ %75, %72 ], [ %77, %76 ]
  %80 = icmp eq ptr %70, %79
  br i1 %80, label %81, label %87

81:
  %82 = icmp ne ptr %70, null
  %83 = load ptr, ptr %6, align 8
  %84 = icmp eq ptr %70, %83
  %85 = select i1 %82, i1 %84, i1 false
  br i1 %85, label %321, label %86

86:
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %69, i8 0, i64 32, i1 false)
  br label %87

87:
  %88 = getelementptr inbounds nuw i8, ptr %2, i64 168
  %89 = load ptr, ptr %88, align 8
  %90 = icmp ne ptr %89, null
  %91 = load ptr, ptr %6, align 8
  %92 = icmp ne ptr %89, %91
  %93 = select i1 %90, i1 %92, i1 false
  %94 = or i1 %4, %93
  %95 = getelementptr inbounds nuw i8, ptr %2, i64 96
  %96 = load ptr, ptr %95, align 8
  %97 = icmp eq ptr %96, null
  %98 = select i1 %94, i1 true, i1 %97
  br i1 %98, label %126, label %99

99:
  %100 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %101 = load i64, ptr %100, align 8
  %102 = and i64 %101, 8
  %103 = icmp eq i64 %102, 0
  br i1 %103, label %104, label %126

104:
  %105 = call i64 @enzyme.runtime.moves.bytes_in(ptr nonnull %9, ptr nonnull %6, i1 zeroext true)
  %106 = icmp eq i64 %105, 0
  br i1 %106, label %126, label %107

107:
  %108 = load ptr, ptr %30, align 8
  call void @enzyme.runtime.moves.make_twin(ptr %0, ptr nonnull %9, ptr %3, ptr %108)
  %109 = load ptr, ptr %30, align 8
  %110 = load ptr, ptr %109, align 8
  %111 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %112 = load i64, ptr %111, align 8
  %113 = getelementptr inbounds i8, ptr %109, i64 %112
  %114 = load i64, ptr %113, align 8
  %115 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %116 = load i64, ptr %115, align 8
  %117 = getelementptr inbounds i8, ptr %109, i64 %116
  %118 = load i64, ptr %117, align 8
  %119 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %120 = load i64, ptr %119, align 8
  %121 = getelementptr inbounds i8, ptr %109, i64 %120
  %122 = load i64, ptr %121, align 8
  store ptr %110, ptr %88, align 8
  %123 = getelementptr inbounds nuw i8, ptr %2, i64 176
  store i64 %114, ptr %123, align 8
  %124 = getelementptr inbounds nuw i8, ptr %2, i64 184
  store i64 %118, ptr %124, align 8
  %125 = getelementptr inbounds nuw i8, ptr %2, i64 192
  store i64 %122, ptr %125, align 8
  br label %127

126:
  br i1 %93, label %127, label %134

127:
  %128 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %129 = load i64, ptr %128, align 8
  %130 = icmp eq i64 %129, 0
  br i1 %130, label %135, label %131

131:
  %132 = call i64 @enzyme.runtime.moves.bytes_in(ptr nonnull %9, ptr nonnull %6, i1 zeroext true)
  %133 = icmp eq i64 %132, 0
  br i1 %133, label %134, label %135

134:
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %6, i8 0, i64 32, i1 false)
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %88, i8 0, i64 32, i1 false)
  br label %135

135:
  %136 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %137 = load i64, ptr %136, align 8
  %138 = and i64 %137, 1
  %139 = icmp eq i64 %138, 0
  br i1 %139, label %147, label %140

140:
  %141 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %142 = load i64, ptr %141, align 8
  %143 = icmp eq i64 %142, 0
  br i1 %143, label %148, label %144

144:
  %145 = call i64 @enzyme.runtime.moves.bytes_in(ptr nonnull %9, ptr nonnull %69, i1 zeroext true)
  %146 = icmp eq i64 %145, 0
  br i1 %146, label %147, label %148

147:
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %69, i8 0, i64 32, i1 false)
  br label %148

148:
  %149 = load ptr, ptr %69, align 8
  %150 = call ptr @enzyme.runtime.moves.block_around(ptr %0, ptr %149)
  %151 = load ptr, ptr %88, align 8
  %152 = call ptr @enzyme.runtime.moves.block_around(ptr %0, ptr %151)
  %153 = icmp eq ptr %150, null
  br i1 %153, label %159, label %154

154:
  %155 = getelementptr inbounds nuw i8, ptr %150, i64 104
  %156 = load i8, ptr %155, align 8
  %157 = trunc nuw i8 %156 to i1
  %158 = select i1 %157, ptr null, ptr %150
  br label %159

159:
  %160 = phi ptr [ null, %148 ], [ %158, %154 ]
  %161 = getelementptr inbounds nuw i8, ptr %2, i64 224
  store ptr %160, ptr %161, align 8
  %162 = icmp eq ptr %152, null
  br i1 %162, label %168, label %163

163:
  %164 = getelementptr inbounds nuw i8, ptr %152, i64 105
  %165 = load i8, ptr %164, align 1
  %166 = trunc nuw i8 %165 to i1
  %167 = select i1 %166, ptr null, ptr %152
  br label %168

168:
  %169 = phi ptr [ null, %159 ], [ %167, %163 ]
  %170 = getelementptr inbounds nuw i8, ptr %2, i64 232
  store ptr %169, ptr %170, align 8
  %171 = call i64 @enzyme.runtime.moves.bytes_in(ptr nonnull %9, ptr nonnull %69, i1 zeroext false)
  %172 = getelementptr inbounds nuw i8, ptr %2, i64 200
  store i64 %171, ptr %172, align 8
  %173 = call i64 @enzyme.runtime.moves.bytes_in(ptr nonnull %9, ptr nonnull %6, i1 zeroext false)
  %174 = getelementptr inbounds nuw i8, ptr %2, i64 208
  store i64 %173, ptr %174, align 8
  %175 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %176 = load i64, ptr %175, align 8
  %177 = icmp eq i64 %176, 0
  br i1 %177, label %178, label %234

178:
  %179 = icmp eq ptr %149, %151
  br i1 %179, label %321, label %180

180:
  %181 = icmp eq ptr %151, null
  br i1 %181, label %185, label %182

182:
  %183 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %184 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %183, i64 112, ptr nonnull %151, i1 zeroext false)
  br label %185

185:
  %186 = phi ptr [ %184, %182 ], [ null, %180 ]
  %187 = load ptr, ptr %170, align 8
  %188 = icmp eq ptr %187, null
  br i1 %188, label %189, label %202

189:
  %190 = icmp eq ptr %186, null
  br i1 %190, label %197, label %191

191:
  %192 = getelementptr inbounds nuw i8, ptr %186, i64 107
  %193 = load i8, ptr %192, align 1
  %194 = trunc nuw i8 %193 to i1
  %195 = icmp ne ptr %1, null
  %196 = or i1 %195, %194
  br i1 %196, label %202, label %199

197:
  %198 = icmp eq ptr %1, null
  br i1 %198, label %199, label %202

199:
  %200 = load ptr, ptr %88, align 8
  %201 = icmp eq ptr %200, null
  br i1 %201, label %202, label %212

202:
  %203 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %204 = load i64, ptr %203, align 8
  %205 = and i64 %204, -11
  %206 = icmp eq i64 %205, 0
  br i1 %206, label %212, label %207

207:
  br i1 %162, label %216, label %208

208:
  %209 = getelementptr inbounds nuw i8, ptr %152, i64 105
  %210 = load i8, ptr %209, align 1
  %211 = trunc nuw i8 %210 to i1
  br i1 %211, label %212, label %216

212:
  %213 = icmp eq ptr %1, null
  br i1 %213, label %321, label %214

214:
  %215 = getelementptr inbounds nuw i8, ptr %1, i64 243
  store i8 1, ptr %215, align 1
  br label %321

216:
  %217 = load ptr, ptr %69, align 8
  %218 = call i64 @enzyme.runtime.moves.extent_of(ptr %0, ptr %217)
  store i64 %218, ptr %172, align 8
  %219 = load ptr, ptr %88, align 8
  %220 = call i64 @enzyme.runtime.moves.extent_of(ptr %0, ptr %219)
  store i64 %220, ptr %174, align 8
  %221 = load i64, ptr %15, align 8
  %222 = icmp eq i64 %221, 0
  br i1 %222, label %234, label %223

223:
  %224 = getelementptr inbounds nuw i8, ptr %2, i64 144
  %225 = load i64, ptr %224, align 8
  %226 = load ptr, ptr %69, align 8
  %227 = ptrtoint ptr %226 to i64
  %228 = sub i64 %225, %227
  store i64 %228, ptr %172, align 8
  %229 = getelementptr inbounds nuw i8, ptr %2, i64 176
  %230 = load i64, ptr %229, align 8
  %231 = load ptr, ptr %88, align 8
  %232 = ptrtoint ptr %231 to i64
  %233 = sub i64 %230, %232
  store i64 %233, ptr %174, align 8
  br label %234

234:
  %235 = load ptr, ptr %69, align 8
  %236 = load ptr, ptr %88, align 8
  %237 = icmp eq ptr %235, %236
  br i1 %237, label %238, label %246

238:
  %239 = load i64, ptr %172, align 8
  %240 = load i64, ptr %174, align 8
  %241 = icmp eq i64 %239, %240
  br i1 %241, label %242, label %246

242:
  %243 = icmp ne ptr %1, null
  %244 = icmp ne i64 %240, 0
  %245 = and i1 %243, %244
  br i1 %245, label %246, label %321

246:
  br i1 %4, label %256, label %247

247:
  %248 = call noalias dereferenceable_or_null(248) ptr @malloc(i64 248) #60
  %249 = icmp eq ptr %248, null
  br i1 %249, label %250, label %251

250:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

251:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(248) %248, ptr nonnull align 8 dereferenceable(248) %2, i64 248, i1 false)
  %252 = getelementptr inbounds nuw i8, ptr %248, i64 8
  store ptr %1, ptr %252, align 8
  %253 = getelementptr inbounds nuw i8, ptr %248, i64 16
  store ptr %248, ptr %253, align 8
  %254 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %255 = load ptr, ptr %254, align 8
  store ptr %248, ptr %255, align 8
  store ptr %248, ptr %254, align 8
  br label %256

256:
  %257 = phi ptr [ %2, %246 ], [ %248, %251 ]
  %258 = load i64, ptr %172, align 8
  %259 = load i64, ptr %174, align 8
  %260 = call i64 @llvm.umax.i64(i64 %258, i64 %259)
  %261 = getelementptr inbounds nuw i8, ptr %11, i64 40
  %262 = icmp eq i64 %260, 0
  br i1 %262, label %321, label %263

263:
  %264 = getelementptr inbounds nuw i8, ptr %11, i64 48
  %265 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %266 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %267 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %268 = getelementptr inbounds nuw i8, ptr %2, i64 112
  %269 = getelementptr inbounds nuw i8, ptr %8, i64 120
  %270 = getelementptr inbounds nuw i8, ptr %8, i64 128
  %271 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %272 = load ptr, ptr %6, align 8
  %273 = getelementptr inbounds nuw i8, ptr %11, i64 8
  br label %274

274:
  %275 = phi i64 [ 0, %263 ], [ %319, %318 ]
  %276 = load i64, ptr %261, align 8
  %277 = icmp eq i64 %276, 0
  br i1 %277, label %321, label %278

278:
  %279 = load i64, ptr %261, align 8
  %280 = icmp sgt i64 %279, 0
  br i1 %280, label %281, label %283

281:
  %282 = sub i64 %260, %275
  br label %286

283:
  %284 = load i64, ptr %273, align 8
  %285 = icmp eq i64 %284, 0
  br i1 %285, label %318, label %315

286:
  %287 = phi ptr [ %264, %281 ], [ %311, %310 ]
  %288 = load i64, ptr %287, align 8
  %289 = icmp slt i64 %288, %282
  br i1 %289, label %293, label %290

290:
  %291 = load i64, ptr %265, align 8
  %292 = icmp eq i64 %291, 0
  br i1 %292, label %293, label %310

293:
  %294 = add i64 %288, %275
  %295 = add i64 %294, 8
  %296 = load i64, ptr %172, align 8
  %297 = icmp ugt i64 %295, %296
  %298 = load ptr, ptr %69, align 8
  %299 = getelementptr inbounds nuw i8, ptr %298, i64 %294
  %300 = select i1 %297, ptr null, ptr %299
  %301 = load i64, ptr %174, align 8
  %302 = icmp ugt i64 %295, %301
  %303 = load ptr, ptr %88, align 8
  %304 = getelementptr inbounds nuw i8, ptr %303, i64 %294
  %305 = select i1 %302, ptr null, ptr %304
  %306 = icmp eq ptr %300, %305
  br i1 %306, label %310, label %307

307:
  call void @enzyme.runtime.moves.cover(ptr %0, ptr %300)
  call void @enzyme.runtime.moves.cover(ptr %0, ptr %305)
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %8, i8 0, i64 24, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(88) %266, ptr nonnull align 8 dereferenceable(88) %287, i64 88, i1 false)
  %308 = load ptr, ptr %268, align 8
  store ptr %308, ptr %267, align 8
  store ptr %300, ptr %269, align 8
  store ptr %305, ptr %270, align 8
  %309 = getelementptr inbounds nuw i8, ptr %272, i64 %294
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(112) %271, i8 0, i64 112, i1 false)
  call void @enzyme.runtime.moves.pair_up(ptr %0, ptr nonnull %257, ptr nonnull byval(%struct.Pair) align 8 %8, ptr %309, i1 zeroext %4)
  br label %310

310:
  %311 = getelementptr inbounds nuw i8, ptr %287, i64 88
  %312 = load i64, ptr %261, align 8
  %313 = getelementptr inbounds %struct.Field, ptr %264, i64 %312
  %314 = icmp ult ptr %311, %313
  br i1 %314, label %286, label %283

315:
  %316 = load i64, ptr %11, align 8
  %317 = add i64 %316, %275
  br label %318

318:
  %319 = phi i64 [ %317, %315 ], [ %260, %283 ]
  %320 = icmp ult i64 %319, %260
  br i1 %320, label %274, label %321

321:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #56
  ret void
}

define void @enzyme.runtime.moves.join_ends(ptr captures(none) %0, ptr readonly captures(none) %1, ptr writeonly captures(none) %2) #13 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 16
  br label %11

11:
  %12 = phi i64 [ 8, %3 ], [ %80, %78 ]
  %13 = load ptr, ptr %1, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 %12
  %15 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %4, i64 64, ptr nonnull %14, i1 zeroext false)
  %16 = icmp eq ptr %15, null
  br i1 %16, label %82, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 32
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %82, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %25, label %82

25:
  %26 = load i64, ptr %5, align 8
  %27 = inttoptr i64 %26 to ptr
  %28 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %6, i64 112, ptr %27, i1 zeroext false)
  %29 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %30 = load i64, ptr %29, align 8
  %31 = inttoptr i64 %30 to ptr
  %32 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %6, i64 112, ptr %31, i1 zeroext false)
  %33 = load i64, ptr %29, align 8
  %34 = load i64, ptr %5, align 8
  %35 = sub i64 %33, %34
  %36 = load ptr, ptr %15, align 8
  %37 = load i64, ptr %36, align 8
  %38 = load ptr, ptr %1, align 8
  %39 = load i64, ptr %38, align 8
  %40 = sub i64 %37, %39
  %41 = getelementptr inbounds nuw i8, ptr %15, i64 24
  %42 = load i64, ptr %41, align 8
  %43 = load i64, ptr %7, align 8
  %44 = sub i64 %42, %43
  %45 = icmp eq i64 %35, %44
  br i1 %45, label %46, label %54

46:
  %47 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %48 = load ptr, ptr %47, align 8
  %49 = load i64, ptr %48, align 8
  %50 = load ptr, ptr %8, align 8
  %51 = load i64, ptr %50, align 8
  %52 = sub i64 %49, %51
  %53 = icmp eq i64 %40, %52
  br label %54

54:
  %55 = phi i1 [ false, %25 ], [ %53, %46 ]
  %56 = icmp eq ptr %28, null
  br i1 %56, label %65, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %28, i64 24
  %59 = load i64, ptr %58, align 8
  %60 = add i64 %59, -1
  %61 = icmp ult i64 %60, %35
  br i1 %61, label %62, label %65

62:
  %63 = or i64 %40, %35
  %64 = icmp sgt i64 %63, -1
  br label %65

65:
  %66 = phi i1 [ %64, %62 ], [ false, %57 ], [ false, %54 ]
  %67 = select i1 %55, i1 %66, i1 false
  br i1 %67, label %68, label %82

68:
  %69 = icmp eq ptr %32, null
  br i1 %69, label %78, label %70

70:
  %71 = getelementptr inbounds nuw i8, ptr %32, i64 24
  %72 = load i64, ptr %71, align 8
  %73 = icmp eq i64 %72, 0
  br i1 %73, label %74, label %82

74:
  %75 = getelementptr inbounds nuw i8, ptr %32, i64 105
  %76 = load i8, ptr %75, align 1
  %77 = trunc nuw i8 %76 to i1
  br i1 %77, label %82, label %78

78:
  store i64 %12, ptr %9, align 8
  store i64 8, ptr %10, align 8
  %79 = getelementptr inbounds nuw i8, ptr %15, i64 59
  store i8 1, ptr %79, align 1
  %80 = add nuw nsw i64 %12, 8
  %81 = icmp samesign ult i64 %12, 9
  br i1 %81, label %11, label %82

82:
  ret void
}

define void @enzyme.runtime.moves.recognise_containers(ptr captures(none) %0) #13 {
  %2 = alloca [4 x i64], align 16
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %5 = load i64, ptr %4, align 8
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %12, label %7

7:
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 24
  br label %13

12:
  ret void

13:
  %14 = phi ptr [ %8, %7 ], [ %69, %68 ]
  %15 = load ptr, ptr %14, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %68, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %14, i64 32
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %25, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %25, label %28

25:
  %26 = getelementptr inbounds nuw i8, ptr %14, i64 40
  %27 = load ptr, ptr %26, align 8
  br label %28

28:
  %29 = phi ptr [ %27, %25 ], [ %19, %21 ]
  %30 = icmp eq ptr %29, null
  br i1 %30, label %68, label %31

31:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #56
  store i64 0, ptr %2, align 16
  %32 = getelementptr inbounds nuw i8, ptr %29, i64 16
  %33 = load i64, ptr %32, align 8
  store i64 %33, ptr %9, align 8
  %34 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %35 = load i64, ptr %34, align 8
  store i64 %35, ptr %10, align 16
  %36 = getelementptr inbounds nuw i8, ptr %29, i64 32
  %37 = load i64, ptr %36, align 8
  store i64 %37, ptr %11, align 8
  %38 = getelementptr inbounds nuw i8, ptr %14, i64 48
  br label %40

39:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #56
  br label %68

40:
  %41 = phi i64 [ 0, %31 ], [ %66, %65 ]
  %42 = load ptr, ptr %14, align 8
  %43 = getelementptr inbounds nuw i64, ptr %2, i64 %41
  %44 = load i64, ptr %43, align 8
  %45 = getelementptr inbounds i8, ptr %42, i64 %44
  %46 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %3, i64 64, ptr %45, i1 zeroext false)
  %47 = icmp eq ptr %46, null
  br i1 %47, label %65, label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %46, i64 56
  %50 = load i8, ptr %49, align 8
  %51 = trunc nuw i8 %50 to i1
  br i1 %51, label %52, label %65

52:
  store ptr %29, ptr %18, align 8
  %53 = load ptr, ptr %38, align 8
  %54 = icmp eq ptr %53, null
  br i1 %54, label %55, label %58

55:
  %56 = getelementptr inbounds nuw i8, ptr %46, i64 48
  %57 = load ptr, ptr %56, align 8
  br label %58

58:
  %59 = phi ptr [ %57, %55 ], [ %53, %52 ]
  store ptr %59, ptr %38, align 8
  %60 = icmp eq ptr %46, %14
  br i1 %60, label %65, label %61

61:
  %62 = getelementptr inbounds nuw i8, ptr %46, i64 32
  store ptr null, ptr %62, align 8
  %63 = getelementptr inbounds nuw i8, ptr %46, i64 57
  store i8 1, ptr %63, align 1
  %64 = getelementptr inbounds nuw i8, ptr %46, i64 58
  store i8 0, ptr %64, align 2
  br label %65

65:
  %66 = add nuw nsw i64 %41, 1
  %67 = icmp eq i64 %66, 4
  br i1 %67, label %39, label %40

68:
  %69 = getelementptr inbounds nuw i8, ptr %14, i64 64
  %70 = load ptr, ptr %3, align 8
  %71 = load i64, ptr %4, align 8
  %72 = getelementptr inbounds nuw %struct.ShadowWord, ptr %70, i64 %71
  %73 = icmp ult ptr %69, %72
  br i1 %73, label %13, label %12
}

define void @enzyme.runtime.moves.find_pairs(ptr captures(none) %0) #13 {
  %2 = alloca %struct.Pair, align 8
  call void @enzyme.runtime.moves.recognise_containers(ptr %0)
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %5 = load i64, ptr %4, align 8
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %10, label %7

7:
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %18

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  call void @enzyme.runtime.moves.sort_blocks(ptr %0)
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 112
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 120
  %15 = getelementptr inbounds nuw i8, ptr %2, i64 128
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 136
  %17 = getelementptr inbounds nuw i8, ptr %2, i64 32
  br label %52

18:
  %19 = phi ptr [ %8, %7 ], [ %46, %45 ]
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %45, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %19, i64 16
  %24 = load i64, ptr %23, align 8
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %45, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %19, i64 24
  %28 = load i64, ptr %27, align 8
  %29 = icmp eq i64 %24, %28
  br i1 %29, label %45, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %19, i64 57
  %32 = load i8, ptr %31, align 1
  %33 = trunc nuw i8 %32 to i1
  br i1 %33, label %45, label %34

34:
  %35 = inttoptr i64 %24 to ptr
  %36 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %9, i64 112, ptr nonnull %35, i1 zeroext true)
  %37 = getelementptr inbounds nuw i8, ptr %36, i64 106
  store i8 1, ptr %37, align 2
  %38 = getelementptr inbounds nuw i8, ptr %19, i64 32
  %39 = load ptr, ptr %38, align 8
  %40 = icmp ne ptr %39, null
  %41 = getelementptr inbounds nuw i8, ptr %36, i64 107
  %42 = load i8, ptr %41, align 1
  %43 = zext i1 %40 to i8
  %44 = or i8 %42, %43
  store i8 %44, ptr %41, align 1
  br label %45

45:
  %46 = getelementptr inbounds nuw i8, ptr %19, i64 64
  %47 = load ptr, ptr %3, align 8
  %48 = load i64, ptr %4, align 8
  %49 = getelementptr inbounds nuw %struct.ShadowWord, ptr %47, i64 %48
  %50 = icmp ult ptr %46, %49
  br i1 %50, label %18, label %10

51:
  ret void

52:
  %53 = phi i32 [ 1, %10 ], [ %60, %59 ]
  %54 = load i64, ptr %11, align 8
  %55 = icmp eq i64 %54, 0
  br i1 %55, label %59, label %56

56:
  %57 = load ptr, ptr %3, align 8
  %58 = icmp ne i32 %53, 0
  br label %62

59:
  %60 = add nsw i32 %53, -1
  %61 = icmp eq i32 %53, 0
  br i1 %61, label %51, label %52

62:
  %63 = phi ptr [ %57, %56 ], [ %87, %86 ]
  %64 = load ptr, ptr %63, align 8
  %65 = icmp eq ptr %64, null
  br i1 %65, label %86, label %66

66:
  %67 = getelementptr inbounds nuw i8, ptr %63, i64 32
  %68 = load ptr, ptr %67, align 8
  %69 = icmp eq ptr %68, null
  br i1 %69, label %86, label %70

70:
  %71 = getelementptr inbounds nuw i8, ptr %63, i64 59
  %72 = load i8, ptr %71, align 1
  %73 = trunc nuw i8 %72 to i1
  br i1 %73, label %86, label %74

74:
  %75 = call ptr @enzyme.runtime.moves.block_around(ptr %0, ptr nonnull %64)
  %76 = icmp eq ptr %75, null
  br i1 %76, label %77, label %86

77:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #56
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %2, i8 0, i64 24, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(88) %12, ptr nonnull align 8 dereferenceable(88) %68, i64 88, i1 false)
  %78 = getelementptr inbounds nuw i8, ptr %63, i64 48
  %79 = load ptr, ptr %78, align 8
  store ptr %79, ptr %13, align 8
  store ptr %64, ptr %14, align 8
  store ptr %64, ptr %15, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(112) %16, i8 0, i64 112, i1 false)
  %80 = load i64, ptr %17, align 8
  %81 = icmp eq i64 %80, 0
  br i1 %81, label %82, label %83

82:
  call void @enzyme.runtime.moves.join_ends(ptr %0, ptr nonnull %63, ptr nonnull %12)
  br label %83

83:
  %84 = getelementptr inbounds nuw i8, ptr %63, i64 8
  %85 = load ptr, ptr %84, align 8
  call void @enzyme.runtime.moves.pair_up(ptr %0, ptr null, ptr nonnull byval(%struct.Pair) align 8 %2, ptr %85, i1 zeroext %58)
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #56
  br label %86

86:
  %87 = getelementptr inbounds nuw i8, ptr %63, i64 64
  %88 = load ptr, ptr %3, align 8
  %89 = load i64, ptr %11, align 8
  %90 = getelementptr inbounds nuw %struct.ShadowWord, ptr %88, i64 %89
  %91 = icmp ult ptr %87, %90
  br i1 %91, label %62, label %59
}

define void @enzyme.runtime.moves.link_pairs(ptr captures(none) %0) #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %4 = load i64, ptr %3, align 8
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %9, label %6

6:
  %7 = load ptr, ptr %2, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %13

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %11 = load ptr, ptr %10, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %54, label %57

13:
  %14 = phi ptr [ %7, %6 ], [ %49, %48 ]
  %15 = load ptr, ptr %14, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %48, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %14, i64 59
  %19 = load i8, ptr %18, align 1
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %35, label %21

21:
  %22 = call ptr @enzyme.runtime.moves.block_around(ptr %0, ptr nonnull %15)
  %23 = icmp eq ptr %22, null
  br i1 %23, label %24, label %35

24:
  %25 = getelementptr inbounds nuw i8, ptr %14, i64 16
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, 0
  br i1 %27, label %35, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %14, i64 57
  %30 = load i8, ptr %29, align 1
  %31 = trunc nuw i8 %30 to i1
  br i1 %31, label %35, label %32

32:
  %33 = inttoptr i64 %26 to ptr
  %34 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %8, i64 112, ptr nonnull %33, i1 zeroext false)
  br label %35

35:
  %36 = phi ptr [ %34, %32 ], [ null, %28 ], [ null, %24 ], [ null, %21 ], [ null, %17 ]
  %37 = icmp eq ptr %36, null
  br i1 %37, label %48, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %36, i64 105
  %40 = load i8, ptr %39, align 1
  %41 = trunc nuw i8 %40 to i1
  br i1 %41, label %48, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %14, i64 56
  %44 = load i8, ptr %43, align 8
  %45 = trunc nuw i8 %44 to i1
  br i1 %45, label %48, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %36, i64 108
  store i8 1, ptr %47, align 4
  br label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %14, i64 64
  %50 = load ptr, ptr %2, align 8
  %51 = load i64, ptr %3, align 8
  %52 = getelementptr inbounds nuw %struct.ShadowWord, ptr %50, i64 %51
  %53 = icmp ult ptr %49, %52
  br i1 %53, label %13, label %9

54:
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %73

57:
  %58 = phi ptr [ %71, %70 ], [ %11, %9 ]
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 240
  %60 = load i8, ptr %59, align 8
  %61 = trunc nuw i8 %60 to i1
  br i1 %61, label %70, label %62

62:
  %63 = getelementptr inbounds nuw i8, ptr %58, i64 232
  %64 = load ptr, ptr %63, align 8
  %65 = icmp eq ptr %64, null
  br i1 %65, label %70, label %66

66:
  %67 = getelementptr inbounds nuw i8, ptr %64, i64 96
  %68 = load i64, ptr %67, align 8
  %69 = add i64 %68, 1
  store i64 %69, ptr %67, align 8
  br label %70

70:
  %71 = load ptr, ptr %58, align 8
  %72 = icmp eq ptr %71, null
  br i1 %72, label %54, label %57

73:
  %74 = phi i32 [ 0, %54 ], [ %84, %83 ]
  %75 = load ptr, ptr %10, align 8
  %76 = icmp eq ptr %75, null
  br i1 %76, label %83, label %77

77:
  %78 = icmp eq i32 %74, 2
  br label %86

79:
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %152

83:
  %84 = add nuw nsw i32 %74, 1
  %85 = icmp eq i32 %84, 3
  br i1 %85, label %79, label %73

86:
  %87 = phi ptr [ %75, %77 ], [ %148, %147 ]
  %88 = getelementptr inbounds nuw i8, ptr %87, i64 240
  %89 = load i8, ptr %88, align 8
  %90 = trunc nuw i8 %89 to i1
  br i1 %90, label %147, label %91

91:
  %92 = getelementptr inbounds nuw i8, ptr %87, i64 32
  %93 = load i64, ptr %92, align 8
  %94 = icmp eq i64 %93, 0
  br i1 %94, label %95, label %100

95:
  %96 = getelementptr inbounds nuw i8, ptr %87, i64 224
  %97 = load ptr, ptr %96, align 8
  %98 = icmp eq ptr %97, null
  %99 = select i1 %98, i32 2, i32 1
  br label %100

100:
  %101 = phi i32 [ %99, %95 ], [ 0, %91 ]
  %102 = icmp eq i32 %74, %101
  br i1 %102, label %103, label %147

103:
  %104 = getelementptr inbounds nuw i8, ptr %87, i64 136
  %105 = load ptr, ptr %104, align 8
  %106 = icmp eq ptr %105, null
  br i1 %106, label %109, label %107

107:
  %108 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %55, i64 112, ptr nonnull %105, i1 zeroext false)
  br label %109

109:
  %110 = phi ptr [ %108, %107 ], [ null, %103 ]
  %111 = getelementptr inbounds nuw i8, ptr %87, i64 168
  %112 = load ptr, ptr %111, align 8
  %113 = icmp eq ptr %112, null
  br i1 %113, label %116, label %114

114:
  %115 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %56, i64 112, ptr nonnull %112, i1 zeroext false)
  br label %116

116:
  %117 = phi ptr [ %115, %114 ], [ null, %109 ]
  %118 = icmp eq ptr %110, null
  br i1 %118, label %128, label %119

119:
  %120 = getelementptr inbounds nuw i8, ptr %110, i64 80
  %121 = load ptr, ptr %120, align 8
  %122 = icmp eq ptr %121, null
  br i1 %122, label %123, label %134

123:
  br i1 %78, label %124, label %128

124:
  %125 = getelementptr inbounds nuw i8, ptr %110, i64 108
  %126 = load i8, ptr %125, align 4
  %127 = trunc nuw i8 %126 to i1
  br i1 %127, label %134, label %128

128:
  %129 = icmp eq ptr %117, null
  br i1 %129, label %134, label %130

130:
  %131 = getelementptr inbounds nuw i8, ptr %117, i64 88
  %132 = load ptr, ptr %131, align 8
  %133 = icmp ne ptr %132, null
  br label %134

134:
  %135 = phi i1 [ true, %124 ], [ true, %119 ], [ false, %128 ], [ %133, %130 ]
  %136 = zext i1 %135 to i8
  store i8 %136, ptr %88, align 8
  %137 = select i1 %118, i1 true, i1 %135
  br i1 %137, label %140, label %138

138:
  %139 = getelementptr inbounds nuw i8, ptr %110, i64 80
  store ptr %87, ptr %139, align 8
  br label %140

140:
  %141 = icmp eq ptr %117, null
  br i1 %141, label %147, label %142

142:
  %143 = load i8, ptr %88, align 8
  %144 = trunc nuw i8 %143 to i1
  br i1 %144, label %147, label %145

145:
  %146 = getelementptr inbounds nuw i8, ptr %117, i64 88
  store ptr %87, ptr %146, align 8
  br label %147

147:
  %148 = load ptr, ptr %87, align 8
  %149 = icmp eq ptr %148, null
  br i1 %149, label %83, label %86

150:
  %151 = trunc nuw i8 %265 to i1
  br i1 %151, label %152, label %155

152:
  %153 = load ptr, ptr %10, align 8
  %154 = icmp eq ptr %153, null
  br i1 %154, label %155, label %156

155:
  ret void

156:
  %157 = phi ptr [ %266, %264 ], [ %153, %152 ]
  %158 = phi i8 [ %265, %264 ], [ 0, %152 ]
  %159 = getelementptr inbounds nuw i8, ptr %157, i64 240
  %160 = load i8, ptr %159, align 8
  %161 = trunc nuw i8 %160 to i1
  br i1 %161, label %264, label %162

162:
  %163 = getelementptr inbounds nuw i8, ptr %157, i64 32
  %164 = load i64, ptr %163, align 8
  %165 = icmp eq i64 %164, 0
  br i1 %165, label %166, label %184

166:
  %167 = getelementptr inbounds nuw i8, ptr %157, i64 224
  %168 = load ptr, ptr %167, align 8
  %169 = icmp eq ptr %168, null
  br i1 %169, label %170, label %184

170:
  %171 = getelementptr inbounds nuw i8, ptr %157, i64 136
  %172 = load ptr, ptr %171, align 8
  %173 = icmp eq ptr %172, null
  br i1 %173, label %178, label %174

174:
  %175 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %80, i64 112, ptr nonnull %172, i1 zeroext false)
  %176 = getelementptr inbounds nuw i8, ptr %175, i64 88
  %177 = load ptr, ptr %176, align 8
  br label %178

178:
  %179 = phi ptr [ %177, %174 ], [ null, %170 ]
  %180 = icmp eq ptr %179, null
  br i1 %180, label %184, label %181

181:
  %182 = getelementptr inbounds nuw i8, ptr %179, i64 240
  %183 = load i8, ptr %182, align 8
  br label %184

184:
  %185 = phi i8 [ 0, %166 ], [ 0, %162 ], [ 1, %178 ], [ %183, %181 ]
  %186 = getelementptr inbounds nuw i8, ptr %157, i64 241
  store i8 %185, ptr %186, align 1
  %187 = load i64, ptr %163, align 8
  %188 = icmp eq i64 %187, 0
  br i1 %188, label %189, label %206

189:
  %190 = getelementptr inbounds nuw i8, ptr %157, i64 168
  %191 = load ptr, ptr %190, align 8
  %192 = icmp eq ptr %191, null
  br i1 %192, label %206, label %193

193:
  %194 = getelementptr inbounds nuw i8, ptr %157, i64 232
  %195 = load ptr, ptr %194, align 8
  %196 = icmp eq ptr %195, null
  br i1 %196, label %197, label %206

197:
  %198 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %81, i64 112, ptr nonnull %191, i1 zeroext false)
  %199 = getelementptr inbounds nuw i8, ptr %198, i64 80
  %200 = load ptr, ptr %199, align 8
  %201 = icmp eq ptr %200, null
  br i1 %201, label %206, label %202

202:
  %203 = getelementptr inbounds nuw i8, ptr %200, i64 240
  %204 = load i8, ptr %203, align 8
  %205 = trunc nuw i8 %204 to i1
  br label %206

206:
  %207 = phi i1 [ false, %193 ], [ false, %189 ], [ false, %184 ], [ true, %197 ], [ %205, %202 ]
  %208 = load i8, ptr %186, align 1
  %209 = trunc nuw i8 %208 to i1
  br i1 %209, label %210, label %232

210:
  %211 = getelementptr inbounds nuw i8, ptr %157, i64 136
  %212 = load ptr, ptr %211, align 8
  %213 = icmp eq ptr %212, null
  %214 = getelementptr inbounds nuw i8, ptr %157, i64 168
  %215 = load ptr, ptr %214, align 8
  %216 = icmp eq ptr %215, null
  br i1 %213, label %217, label %229

217:
  br i1 %216, label %222, label %218

218:
  %219 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %82, i64 112, ptr nonnull %215, i1 zeroext false)
  %220 = getelementptr inbounds nuw i8, ptr %219, i64 80
  %221 = load ptr, ptr %220, align 8
  br label %222

222:
  %223 = phi ptr [ %221, %218 ], [ null, %217 ]
  %224 = icmp eq ptr %223, null
  br i1 %224, label %229, label %225

225:
  %226 = getelementptr inbounds nuw i8, ptr %223, i64 240
  %227 = load i8, ptr %226, align 8
  %228 = trunc nuw i8 %227 to i1
  br label %229

229:
  %230 = phi i1 [ %228, %225 ], [ true, %222 ], [ %216, %210 ]
  %231 = zext i1 %230 to i32
  br label %232

232:
  %233 = phi i32 [ 0, %206 ], [ %231, %229 ]
  %234 = load i8, ptr %186, align 1
  %235 = trunc nuw i8 %234 to i1
  br i1 %235, label %236, label %246

236:
  %237 = getelementptr inbounds nuw i8, ptr %157, i64 232
  %238 = load ptr, ptr %237, align 8
  %239 = icmp eq ptr %238, null
  br i1 %239, label %246, label %240

240:
  %241 = getelementptr inbounds nuw i8, ptr %238, i64 96
  %242 = load i64, ptr %241, align 8
  %243 = icmp ugt i64 %242, 1
  %244 = zext i1 %243 to i32
  %245 = or i32 %233, %244
  br label %246

246:
  %247 = phi i32 [ %233, %236 ], [ %233, %232 ], [ %245, %240 ]
  %248 = icmp ne i32 %247, 0
  %249 = select i1 %207, i1 true, i1 %248
  br i1 %249, label %258, label %250

250:
  %251 = getelementptr inbounds nuw i8, ptr %157, i64 8
  %252 = load ptr, ptr %251, align 8
  %253 = icmp eq ptr %252, null
  br i1 %253, label %264, label %254

254:
  %255 = getelementptr inbounds nuw i8, ptr %252, i64 240
  %256 = load i8, ptr %255, align 8
  %257 = trunc nuw i8 %256 to i1
  br i1 %257, label %258, label %264

258:
  store i8 1, ptr %159, align 8
  %259 = getelementptr inbounds nuw i8, ptr %157, i64 8
  %260 = load ptr, ptr %259, align 8
  %261 = icmp eq ptr %260, null
  br i1 %261, label %264, label %262

262:
  %263 = getelementptr inbounds nuw i8, ptr %260, i64 243
  store i8 1, ptr %263, align 1
  br label %264

264:
  %265 = phi i8 [ %158, %156 ], [ 1, %262 ], [ 1, %258 ], [ %158, %254 ], [ %158, %250 ]
  %266 = load ptr, ptr %157, align 8
  %267 = icmp eq ptr %266, null
  br i1 %267, label %150, label %156
}

define void @enzyme.runtime.moves.measure_bare_blocks(ptr captures(none) %0) #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %5 = load i64, ptr %4, align 8
  %6 = shl nuw nsw i64 %5, 6
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 %6
  %8 = icmp eq i64 %5, 0
  br i1 %8, label %11, label %16

9:
  %10 = trunc nuw i8 %43 to i1
  br label %11

11:
  %12 = phi i1 [ false, %1 ], [ %10, %9 ]
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %46, label %50

16:
  %17 = phi i8 [ %43, %42 ], [ 0, %1 ]
  %18 = phi ptr [ %44, %42 ], [ %3, %1 ]
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %42, label %21

21:
  %22 = call ptr @enzyme.runtime.moves.block_around(ptr %0, ptr nonnull %19)
  %23 = icmp eq ptr %22, null
  br i1 %23, label %24, label %42

24:
  %25 = getelementptr inbounds nuw i8, ptr %18, i64 58
  %26 = load i8, ptr %25, align 2
  %27 = trunc nuw i8 %26 to i1
  br i1 %27, label %28, label %42

28:
  %29 = getelementptr inbounds nuw i8, ptr %18, i64 32
  %30 = load ptr, ptr %29, align 8
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %42

32:
  %33 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %34 = load ptr, ptr %33, align 8
  %35 = load i32, ptr %34, align 4
  %36 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %37 = load i64, ptr %36, align 8
  %38 = trunc i64 %37 to i32
  %39 = icmp ne i32 %35, %38
  %40 = zext i1 %39 to i8
  %41 = or i8 %17, %40
  br label %42

42:
  %43 = phi i8 [ %17, %16 ], [ %17, %21 ], [ %17, %28 ], [ %17, %24 ], [ %41, %32 ]
  %44 = getelementptr inbounds nuw i8, ptr %18, i64 64
  %45 = icmp ult ptr %44, %7
  br i1 %45, label %16, label %9

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %173

50:
  %51 = phi ptr [ %169, %168 ], [ %14, %11 ]
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 240
  %53 = load i8, ptr %52, align 8
  %54 = trunc nuw i8 %53 to i1
  br i1 %54, label %168, label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %51, i64 16
  %57 = load ptr, ptr %56, align 8
  %58 = icmp eq ptr %57, %51
  br i1 %58, label %67, label %59

59:
  %60 = phi ptr [ %65, %59 ], [ %57, %55 ]
  %61 = phi ptr [ %64, %59 ], [ %56, %55 ]
  %62 = getelementptr inbounds nuw i8, ptr %60, i64 16
  %63 = load ptr, ptr %62, align 8
  store ptr %63, ptr %61, align 8
  %64 = getelementptr inbounds nuw i8, ptr %63, i64 16
  %65 = load ptr, ptr %64, align 8
  %66 = icmp eq ptr %65, %63
  br i1 %66, label %67, label %59

67:
  %68 = phi ptr [ %51, %55 ], [ %63, %59 ]
  %69 = getelementptr inbounds nuw i8, ptr %51, i64 224
  %70 = load ptr, ptr %69, align 8
  %71 = icmp ne ptr %70, null
  %72 = getelementptr inbounds nuw i8, ptr %68, i64 244
  %73 = load i8, ptr %72, align 4
  %74 = zext i1 %71 to i8
  %75 = or i8 %73, %74
  store i8 %75, ptr %72, align 4
  br i1 %12, label %76, label %83

76:
  %77 = getelementptr inbounds nuw i8, ptr %51, i64 200
  %78 = load i64, ptr %77, align 8
  %79 = getelementptr inbounds nuw i8, ptr %51, i64 208
  %80 = load i64, ptr %79, align 8
  %81 = icmp ne i64 %78, %80
  %82 = zext i1 %81 to i8
  br label %83

83:
  %84 = phi i8 [ 0, %67 ], [ %82, %76 ]
  %85 = getelementptr inbounds nuw i8, ptr %68, i64 245
  %86 = load i8, ptr %85, align 1
  %87 = or i8 %86, %84
  store i8 %87, ptr %85, align 1
  %88 = getelementptr inbounds nuw i8, ptr %51, i64 32
  %89 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %90 = getelementptr inbounds nuw i8, ptr %51, i64 128
  %91 = getelementptr inbounds nuw i8, ptr %51, i64 232
  %92 = getelementptr inbounds nuw i8, ptr %51, i64 208
  %93 = getelementptr inbounds nuw i8, ptr %51, i64 200
  br label %94

94:
  %95 = phi i64 [ -32, %83 ], [ %166, %165 ]
  %96 = load i64, ptr %88, align 8
  %97 = icmp eq i64 %96, 0
  br i1 %97, label %98, label %168

98:
  %99 = load ptr, ptr %89, align 8
  %100 = icmp eq ptr %99, null
  br i1 %100, label %101, label %168

101:
  %102 = load ptr, ptr %90, align 8
  %103 = getelementptr inbounds i8, ptr %102, i64 %95
  %104 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %2, i64 64, ptr %103, i1 zeroext false)
  %105 = icmp eq ptr %104, null
  br i1 %105, label %123, label %106

106:
  %107 = getelementptr inbounds nuw i8, ptr %104, i64 58
  %108 = load i8, ptr %107, align 2
  %109 = trunc nuw i8 %108 to i1
  br i1 %109, label %110, label %123

110:
  %111 = getelementptr inbounds nuw i8, ptr %104, i64 32
  %112 = load ptr, ptr %111, align 8
  %113 = icmp eq ptr %112, null
  br i1 %113, label %114, label %123

114:
  %115 = getelementptr inbounds nuw i8, ptr %104, i64 8
  %116 = load ptr, ptr %115, align 8
  %117 = load i32, ptr %116, align 4
  %118 = getelementptr inbounds nuw i8, ptr %104, i64 24
  %119 = load i64, ptr %118, align 8
  %120 = trunc i64 %119 to i32
  %121 = icmp ne i32 %117, %120
  %122 = zext i1 %121 to i8
  br label %123

123:
  %124 = phi i8 [ 0, %110 ], [ 0, %106 ], [ 0, %101 ], [ %122, %114 ]
  %125 = load i8, ptr %85, align 1
  %126 = or i8 %125, %124
  store i8 %126, ptr %85, align 1
  %127 = load ptr, ptr %69, align 8
  %128 = icmp eq ptr %127, null
  br i1 %128, label %165, label %129

129:
  %130 = load ptr, ptr %91, align 8
  %131 = icmp eq ptr %130, null
  br i1 %131, label %165, label %132

132:
  %133 = load i64, ptr %92, align 8
  %134 = load i64, ptr %93, align 8
  %135 = icmp ugt i64 %133, %134
  br i1 %135, label %136, label %165

136:
  br i1 %105, label %145, label %137

137:
  %138 = getelementptr inbounds nuw i8, ptr %104, i64 57
  %139 = load i8, ptr %138, align 1
  %140 = trunc nuw i8 %139 to i1
  br i1 %140, label %141, label %145

141:
  %142 = getelementptr inbounds nuw i8, ptr %104, i64 8
  %143 = load ptr, ptr %142, align 8
  %144 = load i32, ptr %143, align 4
  br label %145

145:
  %146 = phi i32 [ %144, %141 ], [ 0, %137 ], [ 0, %136 ]
  %147 = icmp eq i32 %146, 0
  br i1 %147, label %158, label %148

148:
  %149 = zext i32 %146 to i64
  %150 = urem i64 %133, %149
  %151 = udiv i64 %133, %149
  %152 = icmp eq i64 %150, 0
  br i1 %152, label %153, label %158

153:
  %154 = getelementptr inbounds nuw i8, ptr %104, i64 24
  %155 = load i64, ptr %154, align 8
  %156 = and i64 %155, 4294967295
  %157 = mul i64 %156, %151
  br label %158

158:
  %159 = phi i64 [ %157, %153 ], [ 0, %148 ], [ 0, %145 ]
  %160 = icmp ne i64 %159, 0
  %161 = sub i64 %134, %159
  %162 = icmp ult i64 %161, 32
  %163 = and i1 %160, %162
  br i1 %163, label %164, label %165

164:
  store i64 %159, ptr %93, align 8
  br label %165

165:
  %166 = add nsw i64 %95, 4
  %167 = icmp slt i64 %95, 29
  br i1 %167, label %94, label %168

168:
  %169 = load ptr, ptr %51, align 8
  %170 = icmp eq ptr %169, null
  br i1 %170, label %46, label %50

171:
  %172 = trunc nuw i8 %325 to i1
  br i1 %172, label %173, label %176

173:
  %174 = load ptr, ptr %13, align 8
  %175 = icmp eq ptr %174, null
  br i1 %175, label %176, label %177

176:
  ret void

177:
  %178 = phi ptr [ %326, %324 ], [ %174, %173 ]
  %179 = phi i8 [ %325, %324 ], [ 0, %173 ]
  %180 = getelementptr inbounds nuw i8, ptr %178, i64 240
  %181 = load i8, ptr %180, align 8
  %182 = trunc nuw i8 %181 to i1
  br i1 %182, label %324, label %183

183:
  %184 = getelementptr inbounds nuw i8, ptr %178, i64 32
  %185 = load i64, ptr %184, align 8
  %186 = icmp eq i64 %185, 0
  br i1 %186, label %187, label %324

187:
  %188 = getelementptr inbounds nuw i8, ptr %178, i64 40
  %189 = load i64, ptr %188, align 8
  %190 = icmp eq i64 %189, 0
  br i1 %190, label %191, label %324

191:
  %192 = getelementptr inbounds nuw i8, ptr %178, i64 16
  %193 = load ptr, ptr %192, align 8
  %194 = icmp eq ptr %193, %178
  br i1 %194, label %203, label %195

195:
  %196 = phi ptr [ %201, %195 ], [ %193, %191 ]
  %197 = phi ptr [ %200, %195 ], [ %192, %191 ]
  %198 = getelementptr inbounds nuw i8, ptr %196, i64 16
  %199 = load ptr, ptr %198, align 8
  store ptr %199, ptr %197, align 8
  %200 = getelementptr inbounds nuw i8, ptr %199, i64 16
  %201 = load ptr, ptr %200, align 8
  %202 = icmp eq ptr %201, %199
  br i1 %202, label %203, label %195

203:
  %204 = phi ptr [ %178, %191 ], [ %199, %195 ]
  %205 = getelementptr inbounds nuw i8, ptr %178, i64 168
  %206 = load ptr, ptr %205, align 8
  %207 = icmp eq ptr %206, null
  br i1 %207, label %212, label %208

208:
  %209 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %47, i64 112, ptr nonnull %206, i1 zeroext false)
  %210 = getelementptr inbounds nuw i8, ptr %209, i64 80
  %211 = load ptr, ptr %210, align 8
  br label %212

212:
  %213 = phi ptr [ %211, %208 ], [ null, %203 ]
  %214 = icmp eq ptr %213, null
  br i1 %214, label %220, label %215

215:
  %216 = getelementptr inbounds nuw i8, ptr %213, i64 240
  %217 = load i8, ptr %216, align 8
  %218 = trunc nuw i8 %217 to i1
  %219 = select i1 %218, ptr null, ptr %213
  br label %220

220:
  %221 = phi ptr [ null, %212 ], [ %219, %215 ]
  %222 = icmp eq ptr %221, null
  br i1 %222, label %226, label %223

223:
  %224 = load ptr, ptr %205, align 8
  %225 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %48, i64 112, ptr %224, i1 zeroext false)
  br label %226

226:
  %227 = phi ptr [ %225, %223 ], [ null, %220 ]
  %228 = getelementptr inbounds nuw i8, ptr %178, i64 80
  %229 = load i64, ptr %228, align 8
  %230 = icmp eq i64 %229, 0
  br i1 %230, label %239, label %231

231:
  %232 = getelementptr inbounds nuw i8, ptr %204, i64 244
  %233 = load i8, ptr %232, align 4
  %234 = trunc nuw i8 %233 to i1
  br i1 %234, label %239, label %235

235:
  %236 = getelementptr inbounds nuw i8, ptr %204, i64 245
  %237 = load i8, ptr %236, align 1
  %238 = trunc nuw i8 %237 to i1
  br label %239

239:
  %240 = phi i1 [ false, %226 ], [ true, %231 ], [ %238, %235 ]
  %241 = getelementptr inbounds nuw i8, ptr %178, i64 136
  %242 = load ptr, ptr %241, align 8
  %243 = icmp eq ptr %242, null
  br i1 %243, label %251, label %244

244:
  %245 = getelementptr inbounds nuw i8, ptr %178, i64 224
  %246 = load ptr, ptr %245, align 8
  %247 = icmp ne ptr %246, null
  %248 = select i1 %247, i1 true, i1 %240
  br i1 %248, label %251, label %249

249:
  %250 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %49, i64 112, ptr nonnull %242, i1 zeroext false)
  br label %251

251:
  %252 = phi ptr [ %250, %249 ], [ null, %244 ], [ null, %239 ]
  %253 = icmp eq ptr %252, null
  br i1 %253, label %259, label %254

254:
  %255 = getelementptr inbounds nuw i8, ptr %252, i64 56
  %256 = load ptr, ptr %255, align 8
  %257 = icmp eq ptr %256, null
  br i1 %257, label %259, label %258

258:
  call void @enzyme.runtime.fail(ptr nonnull %256) #62
  unreachable

259:
  br i1 %222, label %324, label %260

260:
  %261 = getelementptr inbounds nuw i8, ptr %221, i64 32
  %262 = load i64, ptr %261, align 8
  %263 = icmp eq i64 %262, 0
  br i1 %263, label %264, label %324

264:
  %265 = getelementptr inbounds nuw i8, ptr %178, i64 208
  %266 = load i64, ptr %265, align 8
  %267 = getelementptr inbounds nuw i8, ptr %221, i64 200
  %268 = load i64, ptr %267, align 8
  %269 = call i64 @llvm.umax.i64(i64 %266, i64 %268)
  %270 = getelementptr inbounds nuw i8, ptr %178, i64 216
  %271 = load i64, ptr %270, align 8
  %272 = getelementptr inbounds nuw i8, ptr %221, i64 216
  %273 = load i64, ptr %272, align 8
  %274 = call i64 @llvm.umax.i64(i64 %271, i64 %273)
  br i1 %240, label %275, label %283

275:
  %276 = getelementptr inbounds nuw i8, ptr %227, i64 16
  %277 = load i64, ptr %276, align 8
  %278 = icmp eq i64 %277, 0
  br i1 %278, label %279, label %283

279:
  %280 = load ptr, ptr %205, align 8
  %281 = call i64 @malloc_usable_size(ptr %280) #56
  %282 = call i64 @llvm.umax.i64(i64 %269, i64 %281)
  br label %306

283:
  %284 = getelementptr inbounds nuw i8, ptr %204, i64 245
  %285 = load i8, ptr %284, align 1
  %286 = trunc nuw i8 %285 to i1
  br i1 %286, label %306, label %287

287:
  %288 = getelementptr inbounds nuw i8, ptr %178, i64 224
  %289 = load ptr, ptr %288, align 8
  %290 = icmp eq ptr %289, null
  br i1 %290, label %291, label %306

291:
  %292 = getelementptr inbounds nuw i8, ptr %178, i64 241
  %293 = load i8, ptr %292, align 1
  %294 = trunc nuw i8 %293 to i1
  br i1 %294, label %306, label %295

295:
  %296 = load ptr, ptr %241, align 8
  %297 = icmp eq ptr %296, null
  br i1 %297, label %306, label %298

298:
  %299 = getelementptr inbounds nuw i8, ptr %178, i64 200
  %300 = load i64, ptr %299, align 8
  %301 = call i64 @llvm.umax.i64(i64 %269, i64 %300)
  %302 = getelementptr inbounds nuw i8, ptr %227, i64 16
  %303 = load i64, ptr %302, align 8
  %304 = sub nsw i64 0, %303
  %305 = call i64 @llvm.umax.i64(i64 %274, i64 %304)
  br label %306

306:
  %307 = phi i64 [ %269, %283 ], [ %269, %287 ], [ %269, %291 ], [ %301, %298 ], [ %269, %295 ], [ %282, %279 ]
  %308 = phi i64 [ %274, %283 ], [ %274, %287 ], [ %274, %291 ], [ %305, %298 ], [ %274, %295 ], [ %274, %279 ]
  %309 = load i64, ptr %265, align 8
  %310 = icmp eq i64 %307, %309
  br i1 %310, label %311, label %321

311:
  %312 = load i64, ptr %267, align 8
  %313 = icmp eq i64 %307, %312
  br i1 %313, label %314, label %321

314:
  %315 = load i64, ptr %270, align 8
  %316 = icmp eq i64 %308, %315
  br i1 %316, label %317, label %321

317:
  %318 = load i64, ptr %272, align 8
  %319 = icmp ne i64 %308, %318
  %320 = zext i1 %319 to i8
  br label %321

321:
  %322 = phi i8 [ 1, %314 ], [ 1, %311 ], [ 1, %306 ], [ %320, %317 ]
  %323 = or i8 %322, %179
  store i64 %307, ptr %267, align 8
  store i64 %307, ptr %265, align 8
  store i64 %308, ptr %272, align 8
  store i64 %308, ptr %270, align 8
  br label %324

324:
  %325 = phi i8 [ %179, %177 ], [ %179, %187 ], [ %179, %183 ], [ %323, %321 ], [ %179, %260 ], [ %179, %259 ]
  %326 = load ptr, ptr %178, align 8
  %327 = icmp eq ptr %326, null
  br i1 %327, label %171, label %177
}

define void @enzyme.runtime.moves.drop_views(ptr readonly captures(none) %0) #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %8, label %16

5:
  %6 = shl i64 %23, 3
  %7 = add i64 %6, 8
  br label %8

8:
  %9 = phi i64 [ 8, %1 ], [ %7, %5 ]
  %10 = call noalias ptr @malloc(i64 %9) #60
  %11 = icmp eq ptr %10, null
  br i1 %11, label %15, label %12

12:
  %13 = load ptr, ptr %2, align 8
  %14 = icmp eq ptr %13, null
  br i1 %14, label %26, label %29

15:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

16:
  %17 = phi ptr [ %24, %16 ], [ %3, %1 ]
  %18 = phi i64 [ %23, %16 ], [ 0, %1 ]
  %19 = getelementptr inbounds nuw i8, ptr %17, i64 240
  %20 = load i8, ptr %19, align 8
  %21 = xor i8 %20, 1
  %22 = zext nneg i8 %21 to i64
  %23 = add i64 %18, %22
  %24 = load ptr, ptr %17, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %5, label %16

26:
  %27 = phi i64 [ 0, %12 ], [ %55, %54 ]
  call void @qsort(ptr nonnull %10, i64 %27, i64 8, ptr nonnull @enzyme.runtime.moves.by_start)
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %58, label %61

29:
  %30 = phi ptr [ %56, %54 ], [ %13, %12 ]
  %31 = phi i64 [ %55, %54 ], [ 0, %12 ]
  %32 = getelementptr inbounds nuw i8, ptr %30, i64 240
  %33 = load i8, ptr %32, align 8
  %34 = trunc nuw i8 %33 to i1
  br i1 %34, label %54, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %30, i64 32
  %37 = load i64, ptr %36, align 8
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %39, label %54

39:
  %40 = getelementptr inbounds nuw i8, ptr %30, i64 136
  %41 = load ptr, ptr %40, align 8
  %42 = icmp eq ptr %41, null
  br i1 %42, label %54, label %43

43:
  %44 = getelementptr inbounds nuw i8, ptr %30, i64 200
  %45 = load i64, ptr %44, align 8
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %54, label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %30, i64 224
  %49 = load ptr, ptr %48, align 8
  %50 = icmp eq ptr %49, null
  br i1 %50, label %51, label %54

51:
  %52 = add i64 %31, 1
  %53 = getelementptr inbounds nuw ptr, ptr %10, i64 %31
  store ptr %40, ptr %53, align 8
  br label %54

54:
  %55 = phi i64 [ %31, %29 ], [ %31, %47 ], [ %52, %51 ], [ %31, %43 ], [ %31, %39 ], [ %31, %35 ]
  %56 = load ptr, ptr %30, align 8
  %57 = icmp eq ptr %56, null
  br i1 %57, label %26, label %29

58:
  call void @free(ptr %10) #56
  %59 = load ptr, ptr %2, align 8
  %60 = icmp eq ptr %59, null
  br i1 %60, label %119, label %120

61:
  %62 = phi i64 [ %117, %115 ], [ 0, %26 ]
  %63 = phi ptr [ %116, %115 ], [ null, %26 ]
  %64 = getelementptr inbounds nuw ptr, ptr %10, i64 %62
  %65 = load ptr, ptr %64, align 8
  %66 = getelementptr inbounds i8, ptr %65, i64 -136
  %67 = icmp eq ptr %63, null
  br i1 %67, label %114, label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %63, i64 136
  %70 = load ptr, ptr %69, align 8
  %71 = getelementptr inbounds nuw i8, ptr %63, i64 200
  %72 = load i64, ptr %71, align 8
  %73 = getelementptr inbounds nuw i8, ptr %70, i64 %72
  %74 = load ptr, ptr %65, align 8
  %75 = icmp ugt ptr %73, %74
  br i1 %75, label %76, label %105

76:
  %77 = getelementptr inbounds i8, ptr %65, i64 -120
  %78 = load ptr, ptr %77, align 8
  %79 = icmp eq ptr %78, %66
  br i1 %79, label %88, label %80

80:
  %81 = phi ptr [ %86, %80 ], [ %78, %76 ]
  %82 = phi ptr [ %85, %80 ], [ %77, %76 ]
  %83 = getelementptr inbounds nuw i8, ptr %81, i64 16
  %84 = load ptr, ptr %83, align 8
  store ptr %84, ptr %82, align 8
  %85 = getelementptr inbounds nuw i8, ptr %84, i64 16
  %86 = load ptr, ptr %85, align 8
  %87 = icmp eq ptr %86, %84
  br i1 %87, label %88, label %80

88:
  %89 = phi ptr [ %66, %76 ], [ %84, %80 ]
  %90 = getelementptr inbounds nuw i8, ptr %89, i64 247
  store i8 1, ptr %90, align 1
  %91 = getelementptr inbounds nuw i8, ptr %63, i64 16
  %92 = load ptr, ptr %91, align 8
  %93 = icmp eq ptr %92, %63
  br i1 %93, label %102, label %94

94:
  %95 = phi ptr [ %100, %94 ], [ %92, %88 ]
  %96 = phi ptr [ %99, %94 ], [ %91, %88 ]
  %97 = getelementptr inbounds nuw i8, ptr %95, i64 16
  %98 = load ptr, ptr %97, align 8
  store ptr %98, ptr %96, align 8
  %99 = getelementptr inbounds nuw i8, ptr %98, i64 16
  %100 = load ptr, ptr %99, align 8
  %101 = icmp eq ptr %100, %98
  br i1 %101, label %102, label %94

102:
  %103 = phi ptr [ %63, %88 ], [ %98, %94 ]
  %104 = getelementptr inbounds nuw i8, ptr %103, i64 247
  store i8 1, ptr %104, align 1
  br label %105

105:
  %106 = load ptr, ptr %65, align 8
  %107 = getelementptr inbounds nuw i8, ptr %65, i64 64
  %108 = load i64, ptr %107, align 8
  %109 = getelementptr inbounds nuw i8, ptr %106, i64 %108
  %110 = load ptr, ptr %69, align 8
  %111 = load i64, ptr %71, align 8
  %112 = getelementptr inbounds nuw i8, ptr %110, i64 %111
  %113 = icmp ugt ptr %109, %112
  br i1 %113, label %114, label %115

114:
  br label %115

115:
  %116 = phi ptr [ %66, %114 ], [ %63, %105 ]
  %117 = add nuw i64 %62, 1
  %118 = icmp eq i64 %117, %27
  br i1 %118, label %58, label %61

119:
  ret void

120:
  %121 = phi ptr [ %159, %158 ], [ %59, %58 ]
  %122 = getelementptr inbounds nuw i8, ptr %121, i64 240
  %123 = load i8, ptr %122, align 8
  %124 = trunc nuw i8 %123 to i1
  br i1 %124, label %158, label %125

125:
  %126 = getelementptr inbounds nuw i8, ptr %121, i64 16
  %127 = load ptr, ptr %126, align 8
  %128 = icmp eq ptr %127, %121
  br i1 %128, label %137, label %129

129:
  %130 = phi ptr [ %135, %129 ], [ %127, %125 ]
  %131 = phi ptr [ %134, %129 ], [ %126, %125 ]
  %132 = getelementptr inbounds nuw i8, ptr %130, i64 16
  %133 = load ptr, ptr %132, align 8
  store ptr %133, ptr %131, align 8
  %134 = getelementptr inbounds nuw i8, ptr %133, i64 16
  %135 = load ptr, ptr %134, align 8
  %136 = icmp eq ptr %135, %133
  br i1 %136, label %137, label %129

137:
  %138 = phi ptr [ %121, %125 ], [ %133, %129 ]
  %139 = getelementptr inbounds nuw i8, ptr %138, i64 247
  %140 = load i8, ptr %139, align 1
  %141 = trunc nuw i8 %140 to i1
  br i1 %141, label %150, label %142

142:
  %143 = getelementptr inbounds nuw i8, ptr %121, i64 8
  %144 = load ptr, ptr %143, align 8
  %145 = icmp eq ptr %144, null
  br i1 %145, label %157, label %146

146:
  %147 = getelementptr inbounds nuw i8, ptr %144, i64 240
  %148 = load i8, ptr %147, align 8
  %149 = trunc nuw i8 %148 to i1
  store i8 %148, ptr %122, align 8
  br i1 %149, label %151, label %158

150:
  store i8 1, ptr %122, align 8
  br label %151

151:
  %152 = getelementptr inbounds nuw i8, ptr %121, i64 8
  %153 = load ptr, ptr %152, align 8
  %154 = icmp eq ptr %153, null
  br i1 %154, label %158, label %155

155:
  %156 = getelementptr inbounds nuw i8, ptr %153, i64 243
  store i8 1, ptr %156, align 1
  br label %158

157:
  store i8 0, ptr %122, align 8
  br label %158

158:
  %159 = load ptr, ptr %121, align 8
  %160 = icmp eq ptr %159, null
  br i1 %160, label %119, label %120
}

define void @enzyme.runtime.moves.form_groups(ptr captures(none) %0) #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %8, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %11

8:
  call void @enzyme.runtime.moves.measure_bare_blocks(ptr %0)
  call void @enzyme.runtime.moves.drop_views(ptr %0)
  %9 = load ptr, ptr %2, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %69, label %76

11:
  %12 = phi ptr [ %3, %5 ], [ %67, %66 ]
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 240
  %14 = load i8, ptr %13, align 8
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %66, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %12, i64 168
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %24, label %20

20:
  %21 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %6, i64 112, ptr nonnull %18, i1 zeroext false)
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 80
  %23 = load ptr, ptr %22, align 8
  br label %24

24:
  %25 = phi ptr [ %23, %20 ], [ null, %16 ]
  %26 = icmp eq ptr %25, null
  br i1 %26, label %66, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %25, i64 240
  %29 = load i8, ptr %28, align 8
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %66, label %31

31:
  %32 = load ptr, ptr %17, align 8
  %33 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %7, i64 112, ptr nonnull %32, i1 zeroext false)
  %34 = getelementptr inbounds nuw i8, ptr %33, i64 80
  %35 = load ptr, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 240
  %37 = load i8, ptr %36, align 8
  %38 = trunc nuw i8 %37 to i1
  %39 = select i1 %38, ptr null, ptr %35
  %40 = getelementptr inbounds nuw i8, ptr %39, i64 16
  %41 = load ptr, ptr %40, align 8
  %42 = icmp eq ptr %41, %39
  br i1 %42, label %43, label %48

43:
  %44 = phi ptr [ %39, %31 ], [ %52, %48 ]
  %45 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %46 = load ptr, ptr %45, align 8
  %47 = icmp eq ptr %46, %12
  br i1 %47, label %64, label %56

48:
  %49 = phi ptr [ %54, %48 ], [ %41, %31 ]
  %50 = phi ptr [ %53, %48 ], [ %40, %31 ]
  %51 = getelementptr inbounds nuw i8, ptr %49, i64 16
  %52 = load ptr, ptr %51, align 8
  store ptr %52, ptr %50, align 8
  %53 = getelementptr inbounds nuw i8, ptr %52, i64 16
  %54 = load ptr, ptr %53, align 8
  %55 = icmp eq ptr %54, %52
  br i1 %55, label %43, label %48

56:
  %57 = phi ptr [ %62, %56 ], [ %46, %43 ]
  %58 = phi ptr [ %61, %56 ], [ %45, %43 ]
  %59 = getelementptr inbounds nuw i8, ptr %57, i64 16
  %60 = load ptr, ptr %59, align 8
  store ptr %60, ptr %58, align 8
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 16
  %62 = load ptr, ptr %61, align 8
  %63 = icmp eq ptr %62, %60
  br i1 %63, label %64, label %56

64:
  %65 = phi ptr [ %45, %43 ], [ %61, %56 ]
  store ptr %44, ptr %65, align 8
  br label %66

66:
  %67 = load ptr, ptr %12, align 8
  %68 = icmp eq ptr %67, null
  br i1 %68, label %8, label %11

69:
  %70 = load ptr, ptr %2, align 8
  %71 = icmp eq ptr %70, null
  br i1 %71, label %117, label %72

72:
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %120

76:
  %77 = phi ptr [ %115, %114 ], [ %9, %8 ]
  %78 = getelementptr inbounds nuw i8, ptr %77, i64 240
  %79 = load i8, ptr %78, align 8
  %80 = trunc nuw i8 %79 to i1
  br i1 %80, label %114, label %81

81:
  %82 = getelementptr inbounds nuw i8, ptr %77, i64 16
  %83 = load ptr, ptr %82, align 8
  %84 = icmp eq ptr %83, %77
  br i1 %84, label %93, label %85

85:
  %86 = phi ptr [ %91, %85 ], [ %83, %81 ]
  %87 = phi ptr [ %90, %85 ], [ %82, %81 ]
  %88 = getelementptr inbounds nuw i8, ptr %86, i64 16
  %89 = load ptr, ptr %88, align 8
  store ptr %89, ptr %87, align 8
  %90 = getelementptr inbounds nuw i8, ptr %89, i64 16
  %91 = load ptr, ptr %90, align 8
  %92 = icmp eq ptr %91, %89
  br i1 %92, label %93, label %85

93:
  %94 = phi ptr [ %77, %81 ], [ %89, %85 ]
  %95 = getelementptr inbounds nuw i8, ptr %94, i64 244
  %96 = load i8, ptr %95, align 4
  %97 = getelementptr inbounds nuw i8, ptr %77, i64 244
  store i8 %96, ptr %97, align 4
  %98 = getelementptr inbounds nuw i8, ptr %77, i64 16
  %99 = load ptr, ptr %98, align 8
  %100 = icmp eq ptr %99, %77
  br i1 %100, label %109, label %101

101:
  %102 = phi ptr [ %107, %101 ], [ %99, %93 ]
  %103 = phi ptr [ %106, %101 ], [ %98, %93 ]
  %104 = getelementptr inbounds nuw i8, ptr %102, i64 16
  %105 = load ptr, ptr %104, align 8
  store ptr %105, ptr %103, align 8
  %106 = getelementptr inbounds nuw i8, ptr %105, i64 16
  %107 = load ptr, ptr %106, align 8
  %108 = icmp eq ptr %107, %105
  br i1 %108, label %109, label %101

109:
  %110 = phi ptr [ %77, %93 ], [ %105, %101 ]
  %111 = getelementptr inbounds nuw i8, ptr %110, i64 245
  %112 = load i8, ptr %111, align 1
  %113 = getelementptr inbounds nuw i8, ptr %77, i64 245
  store i8 %112, ptr %113, align 1
  br label %114

114:
  %115 = load ptr, ptr %77, align 8
  %116 = icmp eq ptr %115, null
  br i1 %116, label %69, label %76

117:
  %118 = load ptr, ptr %2, align 8
  %119 = icmp eq ptr %118, null
  br i1 %119, label %297, label %300

120:
  %121 = phi ptr [ %70, %72 ], [ %295, %294 ]
  %122 = getelementptr inbounds nuw i8, ptr %121, i64 240
  %123 = load i8, ptr %122, align 8
  %124 = trunc nuw i8 %123 to i1
  br i1 %124, label %294, label %125

125:
  %126 = getelementptr inbounds nuw i8, ptr %121, i64 224
  %127 = load ptr, ptr %126, align 8
  %128 = icmp eq ptr %127, null
  br i1 %128, label %129, label %144

129:
  %130 = getelementptr inbounds nuw i8, ptr %121, i64 136
  %131 = load ptr, ptr %130, align 8
  %132 = icmp eq ptr %131, null
  br i1 %132, label %137, label %133

133:
  %134 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %73, i64 112, ptr nonnull %131, i1 zeroext false)
  %135 = getelementptr inbounds nuw i8, ptr %134, i64 88
  %136 = load ptr, ptr %135, align 8
  br label %137

137:
  %138 = phi ptr [ %136, %133 ], [ null, %129 ]
  %139 = icmp eq ptr %138, null
  br i1 %139, label %164, label %140

140:
  %141 = getelementptr inbounds nuw i8, ptr %138, i64 240
  %142 = load i8, ptr %141, align 8
  %143 = trunc nuw i8 %142 to i1
  br i1 %143, label %164, label %144

144:
  %145 = getelementptr inbounds nuw i8, ptr %121, i64 232
  %146 = load ptr, ptr %145, align 8
  %147 = icmp eq ptr %146, null
  br i1 %147, label %148, label %164

148:
  %149 = getelementptr inbounds nuw i8, ptr %121, i64 168
  %150 = load ptr, ptr %149, align 8
  %151 = icmp eq ptr %150, null
  br i1 %151, label %156, label %152

152:
  %153 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %74, i64 112, ptr nonnull %150, i1 zeroext false)
  %154 = getelementptr inbounds nuw i8, ptr %153, i64 80
  %155 = load ptr, ptr %154, align 8
  br label %156

156:
  %157 = phi ptr [ %155, %152 ], [ null, %148 ]
  %158 = icmp eq ptr %157, null
  br i1 %158, label %164, label %159

159:
  %160 = getelementptr inbounds nuw i8, ptr %157, i64 240
  %161 = load i8, ptr %160, align 8
  %162 = trunc nuw i8 %161 to i1
  %163 = xor i1 %162, true
  br label %164

164:
  %165 = phi i1 [ false, %140 ], [ true, %144 ], [ %163, %159 ], [ false, %156 ], [ false, %137 ]
  %166 = load ptr, ptr %126, align 8
  %167 = icmp eq ptr %166, null
  br i1 %167, label %174, label %168

168:
  %169 = getelementptr inbounds nuw i8, ptr %121, i64 88
  %170 = load ptr, ptr %169, align 8
  %171 = getelementptr inbounds nuw i8, ptr %170, i64 24
  %172 = load i64, ptr %171, align 8
  %173 = icmp ult i64 %172, 8
  br label %174

174:
  %175 = phi i1 [ true, %164 ], [ %173, %168 ]
  %176 = getelementptr inbounds nuw i8, ptr %121, i64 243
  %177 = load i8, ptr %176, align 1
  %178 = trunc nuw i8 %177 to i1
  %179 = xor i1 %178, true
  %180 = select i1 %179, i1 %165, i1 false
  %181 = select i1 %180, i1 %175, i1 false
  br i1 %181, label %182, label %291

182:
  %183 = getelementptr inbounds nuw i8, ptr %121, i64 136
  %184 = load ptr, ptr %183, align 8
  %185 = icmp eq ptr %184, null
  br i1 %185, label %291, label %186

186:
  %187 = getelementptr inbounds nuw i8, ptr %121, i64 168
  %188 = load ptr, ptr %187, align 8
  %189 = icmp eq ptr %188, null
  br i1 %189, label %291, label %190

190:
  %191 = getelementptr inbounds nuw i8, ptr %121, i64 241
  %192 = load i8, ptr %191, align 1
  %193 = trunc nuw i8 %192 to i1
  br i1 %193, label %291, label %194

194:
  %195 = getelementptr inbounds nuw i8, ptr %121, i64 32
  %196 = load i64, ptr %195, align 8
  switch i64 %196, label %223 [
    i64 0, label %197
    i64 1, label %233
  ]

197:
  %198 = getelementptr inbounds nuw i8, ptr %121, i64 208
  %199 = load i64, ptr %198, align 8
  %200 = icmp eq i64 %199, 0
  br i1 %200, label %291, label %201

201:
  %202 = getelementptr inbounds nuw i8, ptr %121, i64 200
  %203 = load i64, ptr %202, align 8
  %204 = sub i64 %203, %199
  %205 = getelementptr inbounds nuw i8, ptr %121, i64 16
  %206 = load ptr, ptr %205, align 8
  %207 = icmp eq ptr %206, %121
  br i1 %207, label %216, label %208

208:
  %209 = phi ptr [ %214, %208 ], [ %206, %201 ]
  %210 = phi ptr [ %213, %208 ], [ %205, %201 ]
  %211 = getelementptr inbounds nuw i8, ptr %209, i64 16
  %212 = load ptr, ptr %211, align 8
  store ptr %212, ptr %210, align 8
  %213 = getelementptr inbounds nuw i8, ptr %212, i64 16
  %214 = load ptr, ptr %213, align 8
  %215 = icmp eq ptr %214, %212
  br i1 %215, label %216, label %208

216:
  %217 = phi ptr [ %121, %201 ], [ %212, %208 ]
  %218 = getelementptr inbounds nuw i8, ptr %217, i64 244
  %219 = load i8, ptr %218, align 4
  %220 = trunc nuw i8 %219 to i1
  %221 = select i1 %220, i64 16, i64 1
  %222 = icmp ult i64 %204, %221
  br label %272

223:
  %224 = getelementptr inbounds nuw i8, ptr %121, i64 144
  %225 = load i64, ptr %224, align 8
  %226 = getelementptr inbounds nuw i8, ptr %121, i64 176
  %227 = load i64, ptr %226, align 8
  %228 = icmp eq i64 %225, %227
  br i1 %228, label %233, label %229

229:
  %230 = getelementptr inbounds nuw i8, ptr %121, i64 40
  %231 = load i64, ptr %230, align 8
  %232 = icmp eq i64 %231, 0
  br label %233

233:
  %234 = phi i1 [ true, %194 ], [ true, %223 ], [ %232, %229 ]
  %235 = icmp eq i64 %196, 1
  br i1 %235, label %263, label %236

236:
  %237 = getelementptr inbounds nuw i8, ptr %121, i64 16
  %238 = load ptr, ptr %237, align 8
  %239 = icmp eq ptr %238, %121
  br i1 %239, label %248, label %240

240:
  %241 = phi ptr [ %246, %240 ], [ %238, %236 ]
  %242 = phi ptr [ %245, %240 ], [ %237, %236 ]
  %243 = getelementptr inbounds nuw i8, ptr %241, i64 16
  %244 = load ptr, ptr %243, align 8
  store ptr %244, ptr %242, align 8
  %245 = getelementptr inbounds nuw i8, ptr %244, i64 16
  %246 = load ptr, ptr %245, align 8
  %247 = icmp eq ptr %246, %244
  br i1 %247, label %248, label %240

248:
  %249 = phi ptr [ %121, %236 ], [ %244, %240 ]
  %250 = getelementptr inbounds nuw i8, ptr %249, i64 244
  %251 = load i8, ptr %250, align 4
  %252 = trunc nuw i8 %251 to i1
  br i1 %252, label %253, label %263

253:
  %254 = getelementptr inbounds nuw i8, ptr %121, i64 160
  %255 = load i64, ptr %254, align 8
  %256 = getelementptr inbounds nuw i8, ptr %121, i64 192
  %257 = load i64, ptr %256, align 8
  %258 = icmp eq i64 %255, %257
  br i1 %258, label %263, label %259

259:
  %260 = getelementptr inbounds nuw i8, ptr %121, i64 56
  %261 = load i64, ptr %260, align 8
  %262 = icmp eq i64 %261, 0
  br label %263

263:
  %264 = phi i1 [ true, %253 ], [ true, %248 ], [ true, %233 ], [ %262, %259 ]
  %265 = getelementptr inbounds nuw i8, ptr %121, i64 200
  %266 = load i64, ptr %265, align 8
  %267 = getelementptr inbounds nuw i8, ptr %121, i64 208
  %268 = load i64, ptr %267, align 8
  %269 = icmp eq i64 %266, %268
  %270 = select i1 %269, i1 %234, i1 false
  %271 = select i1 %270, i1 %264, i1 false
  br label %272

272:
  %273 = phi i1 [ %271, %263 ], [ %222, %216 ]
  br i1 %273, label %274, label %291

274:
  %275 = getelementptr inbounds nuw i8, ptr %121, i64 32
  %276 = load i64, ptr %275, align 8
  %277 = icmp eq i64 %276, 0
  br i1 %277, label %278, label %286

278:
  %279 = getelementptr inbounds nuw i8, ptr %121, i64 245
  %280 = load i8, ptr %279, align 1
  %281 = trunc nuw i8 %280 to i1
  br i1 %281, label %282, label %286

282:
  %283 = getelementptr inbounds nuw i8, ptr %121, i64 244
  %284 = load i8, ptr %283, align 4
  %285 = trunc nuw i8 %284 to i1
  br i1 %285, label %286, label %291

286:
  %287 = load i64, ptr %75, align 8
  %288 = trunc i64 %287 to i8
  %289 = lshr i8 %288, 3
  %290 = and i8 %289, 1
  br label %291

291:
  %292 = phi i8 [ 1, %282 ], [ 1, %272 ], [ 1, %174 ], [ %290, %286 ], [ 1, %197 ], [ 1, %186 ], [ 1, %190 ], [ 1, %182 ]
  %293 = getelementptr inbounds nuw i8, ptr %121, i64 246
  store i8 %292, ptr %293, align 2
  br label %294

294:
  %295 = load ptr, ptr %121, align 8
  %296 = icmp eq ptr %295, null
  br i1 %296, label %117, label %120

297:
  %298 = load ptr, ptr %2, align 8
  %299 = icmp eq ptr %298, null
  br i1 %299, label %339, label %342

300:
  %301 = phi ptr [ %337, %336 ], [ %118, %117 ]
  %302 = getelementptr inbounds nuw i8, ptr %301, i64 240
  %303 = load i8, ptr %302, align 8
  %304 = trunc nuw i8 %303 to i1
  br i1 %304, label %336, label %305

305:
  %306 = getelementptr inbounds nuw i8, ptr %301, i64 8
  %307 = load ptr, ptr %306, align 8
  %308 = icmp eq ptr %307, null
  br i1 %308, label %336, label %309

309:
  %310 = getelementptr inbounds nuw i8, ptr %307, i64 16
  %311 = load ptr, ptr %310, align 8
  %312 = icmp eq ptr %311, %307
  br i1 %312, label %313, label %318

313:
  %314 = phi ptr [ %307, %309 ], [ %322, %318 ]
  %315 = getelementptr inbounds nuw i8, ptr %301, i64 16
  %316 = load ptr, ptr %315, align 8
  %317 = icmp eq ptr %316, %301
  br i1 %317, label %334, label %326

318:
  %319 = phi ptr [ %324, %318 ], [ %311, %309 ]
  %320 = phi ptr [ %323, %318 ], [ %310, %309 ]
  %321 = getelementptr inbounds nuw i8, ptr %319, i64 16
  %322 = load ptr, ptr %321, align 8
  store ptr %322, ptr %320, align 8
  %323 = getelementptr inbounds nuw i8, ptr %322, i64 16
  %324 = load ptr, ptr %323, align 8
  %325 = icmp eq ptr %324, %322
  br i1 %325, label %313, label %318

326:
  %327 = phi ptr [ %332, %326 ], [ %316, %313 ]
  %328 = phi ptr [ %331, %326 ], [ %315, %313 ]
  %329 = getelementptr inbounds nuw i8, ptr %327, i64 16
  %330 = load ptr, ptr %329, align 8
  store ptr %330, ptr %328, align 8
  %331 = getelementptr inbounds nuw i8, ptr %330, i64 16
  %332 = load ptr, ptr %331, align 8
  %333 = icmp eq ptr %332, %330
  br i1 %333, label %334, label %326

334:
  %335 = phi ptr [ %315, %313 ], [ %331, %326 ]
  store ptr %314, ptr %335, align 8
  br label %336

336:
  %337 = load ptr, ptr %301, align 8
  %338 = icmp eq ptr %337, null
  br i1 %338, label %297, label %300

339:
  %340 = load ptr, ptr %2, align 8
  %341 = icmp eq ptr %340, null
  br i1 %341, label %369, label %370

342:
  %343 = phi ptr [ %367, %366 ], [ %298, %297 ]
  %344 = getelementptr inbounds nuw i8, ptr %343, i64 240
  %345 = load i8, ptr %344, align 8
  %346 = trunc nuw i8 %345 to i1
  br i1 %346, label %366, label %347

347:
  %348 = getelementptr inbounds nuw i8, ptr %343, i64 246
  %349 = load i8, ptr %348, align 2
  %350 = getelementptr inbounds nuw i8, ptr %343, i64 16
  %351 = load ptr, ptr %350, align 8
  %352 = icmp eq ptr %351, %343
  br i1 %352, label %361, label %353

353:
  %354 = phi ptr [ %359, %353 ], [ %351, %347 ]
  %355 = phi ptr [ %358, %353 ], [ %350, %347 ]
  %356 = getelementptr inbounds nuw i8, ptr %354, i64 16
  %357 = load ptr, ptr %356, align 8
  store ptr %357, ptr %355, align 8
  %358 = getelementptr inbounds nuw i8, ptr %357, i64 16
  %359 = load ptr, ptr %358, align 8
  %360 = icmp eq ptr %359, %357
  br i1 %360, label %361, label %353

361:
  %362 = phi ptr [ %343, %347 ], [ %357, %353 ]
  %363 = getelementptr inbounds nuw i8, ptr %362, i64 246
  %364 = load i8, ptr %363, align 2
  %365 = or i8 %364, %349
  store i8 %365, ptr %363, align 2
  br label %366

366:
  %367 = load ptr, ptr %343, align 8
  %368 = icmp eq ptr %367, null
  br i1 %368, label %339, label %342

369:
  ret void

370:
  %371 = phi ptr [ %394, %393 ], [ %340, %339 ]
  %372 = getelementptr inbounds nuw i8, ptr %371, i64 240
  %373 = load i8, ptr %372, align 8
  %374 = trunc nuw i8 %373 to i1
  br i1 %374, label %393, label %375

375:
  %376 = getelementptr inbounds nuw i8, ptr %371, i64 16
  %377 = load ptr, ptr %376, align 8
  %378 = icmp eq ptr %377, %371
  br i1 %378, label %387, label %379

379:
  %380 = phi ptr [ %385, %379 ], [ %377, %375 ]
  %381 = phi ptr [ %384, %379 ], [ %376, %375 ]
  %382 = getelementptr inbounds nuw i8, ptr %380, i64 16
  %383 = load ptr, ptr %382, align 8
  store ptr %383, ptr %381, align 8
  %384 = getelementptr inbounds nuw i8, ptr %383, i64 16
  %385 = load ptr, ptr %384, align 8
  %386 = icmp eq ptr %385, %383
  br i1 %386, label %387, label %379

387:
  %388 = phi ptr [ %371, %375 ], [ %383, %379 ]
  %389 = getelementptr inbounds nuw i8, ptr %388, i64 246
  %390 = load i8, ptr %389, align 2
  %391 = xor i8 %390, 1
  %392 = getelementptr inbounds nuw i8, ptr %371, i64 242
  store i8 %391, ptr %392, align 2
  br label %393

393:
  %394 = load ptr, ptr %371, align 8
  %395 = icmp eq ptr %394, null
  br i1 %395, label %369, label %370
}

define void @enzyme.runtime.moves.keep_blocks(ptr %0) #13 {
  %2 = alloca [4 x i64], align 16
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %12, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %21

12:
  %13 = load ptr, ptr %0, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 72
  %15 = getelementptr inbounds nuw i8, ptr %13, i64 80
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %131, label %18

18:
  %19 = ptrtoint ptr %0 to i64
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %123

21:
  %22 = phi ptr [ %4, %6 ], [ %121, %120 ]
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 240
  %24 = load i8, ptr %23, align 8
  %25 = trunc nuw i8 %24 to i1
  br i1 %25, label %120, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %22, i64 242
  %28 = load i8, ptr %27, align 2
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %30, label %120

30:
  %31 = getelementptr inbounds nuw i8, ptr %22, i64 120
  %32 = load ptr, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %22, i64 136
  %34 = load ptr, ptr %33, align 8
  %35 = getelementptr inbounds nuw i8, ptr %22, i64 144
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %22, i64 152
  %38 = load i64, ptr %37, align 8
  %39 = getelementptr inbounds nuw i8, ptr %22, i64 160
  %40 = load i64, ptr %39, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #56
  store i64 0, ptr %2, align 16
  %41 = getelementptr inbounds nuw i8, ptr %22, i64 40
  %42 = load i64, ptr %41, align 8
  store i64 %42, ptr %7, align 8
  %43 = getelementptr inbounds nuw i8, ptr %22, i64 48
  %44 = load i64, ptr %43, align 8
  store i64 %44, ptr %8, align 16
  %45 = getelementptr inbounds nuw i8, ptr %22, i64 56
  %46 = load i64, ptr %45, align 8
  store i64 %46, ptr %9, align 8
  br label %47

47:
  %48 = phi i64 [ 0, %30 ], [ %72, %71 ]
  %49 = load ptr, ptr %0, align 8
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 160
  %51 = load ptr, ptr %50, align 8
  %52 = load ptr, ptr %10, align 8
  %53 = icmp eq ptr %51, %52
  br i1 %53, label %74, label %54

54:
  %55 = getelementptr inbounds nuw i64, ptr %2, i64 %48
  %56 = load i64, ptr %55, align 8
  %57 = getelementptr inbounds i8, ptr %32, i64 %56
  %58 = getelementptr inbounds nuw i8, ptr %49, i64 176
  %59 = load ptr, ptr %58, align 8
  %60 = icmp eq ptr %59, null
  br i1 %60, label %71, label %61

61:
  %62 = ptrtoint ptr %57 to i64
  %63 = lshr i64 %62, 6
  %64 = and i64 %63, 511
  %65 = getelementptr inbounds nuw i64, ptr %59, i64 %64
  %66 = load i64, ptr %65, align 8
  %67 = add i64 %62, 7
  %68 = lshr i64 %67, 6
  %69 = icmp eq i64 %66, %68
  br i1 %69, label %71, label %70

70:
  call void @enzyme.runtime.history.note_write(ptr %49, ptr nonnull %59, ptr %57, i64 8)
  br label %71

71:
  %72 = add nuw nsw i64 %48, 1
  %73 = icmp eq i64 %72, 4
  br i1 %73, label %74, label %47

74:
  %75 = load i64, ptr %41, align 8
  %76 = getelementptr inbounds i8, ptr %32, i64 %75
  store i64 %36, ptr %76, align 8
  %77 = load i64, ptr %43, align 8
  %78 = getelementptr inbounds i8, ptr %32, i64 %77
  store i64 %38, ptr %78, align 8
  %79 = load i64, ptr %45, align 8
  %80 = getelementptr inbounds i8, ptr %32, i64 %79
  store i64 %40, ptr %80, align 8
  store ptr %34, ptr %32, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #56
  %81 = getelementptr inbounds nuw i8, ptr %22, i64 224
  %82 = load ptr, ptr %81, align 8
  %83 = icmp eq ptr %82, null
  br i1 %83, label %120, label %84

84:
  %85 = getelementptr inbounds nuw i8, ptr %22, i64 232
  %86 = load ptr, ptr %85, align 8
  %87 = icmp eq ptr %86, null
  br i1 %87, label %92, label %113

88:
  %89 = getelementptr inbounds nuw i8, ptr %110, i64 232
  %90 = load ptr, ptr %89, align 8
  %91 = icmp eq ptr %90, null
  br i1 %91, label %92, label %113

92:
  %93 = phi ptr [ %110, %88 ], [ %22, %84 ]
  %94 = getelementptr inbounds nuw i8, ptr %93, i64 168
  %95 = load ptr, ptr %94, align 8
  %96 = icmp eq ptr %95, null
  br i1 %96, label %101, label %97

97:
  %98 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %11, i64 112, ptr nonnull %95, i1 zeroext false)
  %99 = getelementptr inbounds nuw i8, ptr %98, i64 80
  %100 = load ptr, ptr %99, align 8
  br label %101

101:
  %102 = phi ptr [ %100, %97 ], [ null, %92 ]
  %103 = icmp eq ptr %102, null
  br i1 %103, label %109, label %104

104:
  %105 = getelementptr inbounds nuw i8, ptr %102, i64 240
  %106 = load i8, ptr %105, align 8
  %107 = trunc nuw i8 %106 to i1
  %108 = select i1 %107, ptr null, ptr %102
  br label %109

109:
  %110 = phi ptr [ null, %101 ], [ %108, %104 ]
  %111 = load ptr, ptr %81, align 8
  %112 = icmp eq ptr %111, null
  br i1 %112, label %120, label %88

113:
  %114 = phi ptr [ %82, %84 ], [ %111, %88 ]
  %115 = phi ptr [ %22, %84 ], [ %110, %88 ]
  %116 = getelementptr inbounds nuw i8, ptr %115, i64 232
  %117 = load ptr, ptr %116, align 8
  %118 = load ptr, ptr %117, align 8
  %119 = getelementptr inbounds nuw i8, ptr %114, i64 72
  store ptr %118, ptr %119, align 8
  br label %120

120:
  %121 = load ptr, ptr %22, align 8
  %122 = icmp eq ptr %121, null
  br i1 %122, label %12, label %21

123:
  %124 = phi i64 [ %16, %18 ], [ %126, %145 ]
  %125 = load ptr, ptr %14, align 8
  %126 = add i64 %124, -2
  %127 = getelementptr inbounds nuw %struct.Entry, ptr %125, i64 %126
  %128 = getelementptr inbounds nuw i8, ptr %127, i64 8
  %129 = load i64, ptr %128, align 8
  %130 = icmp eq i64 %129, %19
  br i1 %130, label %131, label %132

131:
  ret void

132:
  %133 = inttoptr i64 %129 to ptr
  %134 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %20, i64 112, ptr %133, i1 zeroext false)
  %135 = icmp eq ptr %134, null
  br i1 %135, label %145, label %136

136:
  %137 = getelementptr inbounds nuw i8, ptr %134, i64 72
  %138 = load ptr, ptr %137, align 8
  %139 = icmp eq ptr %138, null
  br i1 %139, label %145, label %140

140:
  %141 = ptrtoint ptr %138 to i64
  %142 = load ptr, ptr %14, align 8
  %143 = getelementptr inbounds nuw %struct.Entry, ptr %142, i64 %126
  %144 = getelementptr inbounds nuw i8, ptr %143, i64 8
  store i64 %141, ptr %144, align 8
  br label %145

145:
  %146 = icmp eq i64 %126, 0
  br i1 %146, label %131, label %123
}

define void @enzyme.runtime.moves.drop_journal(i64 %0, i64 %1, i64 %2) #17 {
  %4 = inttoptr i64 %0 to ptr
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 88
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %15

8:
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %10 = load ptr, ptr %9, align 8
  call void @free(ptr %10) #56
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %12 = load ptr, ptr %11, align 8
  call void @free(ptr %12) #56
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 72
  %14 = load ptr, ptr %13, align 8
  call void @free(ptr %14) #56
  call void @free(ptr %4) #56
  ret void

15:
  %16 = phi ptr [ %18, %15 ], [ %6, %3 ]
  %17 = load ptr, ptr %16, align 8
  store ptr %17, ptr %5, align 8
  call void @free(ptr %16) #56
  %18 = load ptr, ptr %5, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %8, label %15
}

define nonnull ptr @enzyme.runtime.open_journal(ptr %0, i64 %1) {
  %3 = call noalias dereferenceable_or_null(4216) ptr @calloc(i64 1, i64 4216) #61
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %6

5:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

6:
  store ptr %0, ptr %3, align 8
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i64 %1, ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 88
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 96
  store ptr %8, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %11 = load ptr, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %11, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %14 = ptrtoint ptr %3 to i64
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %18 = load i64, ptr %17, align 8
  %19 = icmp eq i64 %16, %18
  br i1 %19, label %20, label %21

20:
  call void @enzyme.runtime.lengthen(ptr nonnull %13) #63
  br label %21

21:
  %22 = load ptr, ptr %13, align 8
  %23 = load i64, ptr %15, align 8
  %24 = add i64 %23, 1
  store i64 %24, ptr %15, align 8
  %25 = getelementptr inbounds nuw %struct.Entry, ptr %22, i64 %23
  store i64 ptrtoint (ptr @enzyme.runtime.moves.drop_journal to i64), ptr %25, align 8
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 8
  store i64 %14, ptr %26, align 8
  %27 = load i64, ptr %15, align 8
  %28 = load i64, ptr %17, align 8
  %29 = icmp eq i64 %27, %28
  br i1 %29, label %30, label %31

30:
  call void @enzyme.runtime.lengthen(ptr nonnull %13) #63
  br label %31

31:
  %32 = load ptr, ptr %13, align 8
  %33 = load i64, ptr %15, align 8
  %34 = add i64 %33, 1
  store i64 %34, ptr %15, align 8
  %35 = getelementptr inbounds nuw %struct.Entry, ptr %32, i64 %33
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %35, i8 0, i64 16, i1 false)
  ret ptr %3
}

define void @enzyme.runtime.moves.carry(ptr readonly captures(none) %0, i32 %1) #13 {
  %3 = icmp eq i32 %1, 2
  %4 = select i1 %3, i8 105, i8 102
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %6 = icmp eq i32 %1, 3
  %7 = icmp ne i32 %1, 0
  %8 = zext i1 %7 to i8
  %9 = xor i1 %6, true
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %11

11:
  %12 = phi i64 [ 0, %2 ], [ %20, %139 ]
  %13 = phi ptr [ null, %2 ], [ %140, %139 ]
  %14 = phi i32 [ 0, %2 ], [ %141, %139 ]
  %15 = load ptr, ptr %5, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %19, label %17

17:
  %18 = icmp eq i32 %14, 0
  br label %24

19:
  %20 = phi i64 [ %12, %11 ], [ %132, %130 ]
  %21 = icmp ne i64 %20, 0
  %22 = icmp eq i32 %14, 0
  %23 = and i1 %22, %21
  br i1 %23, label %135, label %139

24:
  %25 = phi ptr [ %15, %17 ], [ %133, %130 ]
  %26 = phi i64 [ %12, %17 ], [ %132, %130 ]
  %27 = phi ptr [ %13, %17 ], [ %131, %130 ]
  %28 = getelementptr inbounds nuw i8, ptr %25, i64 240
  %29 = load i8, ptr %28, align 8
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %130, label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %25, i64 88
  %33 = load ptr, ptr %32, align 8
  br i1 %6, label %38, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %25, i64 242
  %36 = load i8, ptr %35, align 2
  %37 = icmp eq i8 %36, %8
  br label %38

38:
  %39 = phi i1 [ true, %31 ], [ %37, %34 ]
  br i1 %3, label %45, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %25, i64 32
  %42 = load i64, ptr %41, align 8
  %43 = icmp eq i64 %42, 0
  %44 = select i1 %43, i64 1, i64 9
  br label %45

45:
  %46 = phi i64 [ %44, %40 ], [ 2, %38 ]
  br i1 %39, label %47, label %130

47:
  %48 = getelementptr inbounds nuw i8, ptr %33, i64 24
  %49 = load i64, ptr %48, align 8
  %50 = and i64 %49, %46
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %130, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %25, i64 136
  %54 = load ptr, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %25, i64 168
  %56 = load ptr, ptr %55, align 8
  %57 = icmp eq ptr %54, %56
  %58 = or i1 %57, %9
  br i1 %58, label %63, label %59

59:
  %60 = getelementptr inbounds nuw i8, ptr %25, i64 242
  %61 = load i8, ptr %60, align 2
  %62 = trunc nuw i8 %61 to i1
  br label %63

63:
  %64 = phi i1 [ %57, %52 ], [ %62, %59 ]
  %65 = icmp eq ptr %54, null
  %66 = icmp eq ptr %56, null
  %67 = or i1 %65, %66
  br i1 %67, label %75, label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %33, i64 40
  %70 = load i64, ptr %69, align 8
  %71 = icmp eq i64 %70, 0
  br i1 %71, label %72, label %75

72:
  %73 = getelementptr inbounds nuw i8, ptr %25, i64 216
  %74 = load i64, ptr %73, align 8
  br label %75

75:
  %76 = phi i64 [ %74, %72 ], [ 0, %68 ], [ 0, %63 ]
  %77 = getelementptr inbounds nuw i8, ptr %25, i64 200
  %78 = load i64, ptr %77, align 8
  %79 = add i64 %78, %76
  %80 = getelementptr inbounds nuw i8, ptr %25, i64 208
  %81 = load i64, ptr %80, align 8
  %82 = add i64 %81, %76
  %83 = call i64 @llvm.umin.i64(i64 %79, i64 %82)
  %84 = select i1 %3, ptr %55, ptr %53
  %85 = load ptr, ptr %84, align 8
  %86 = sub i64 0, %76
  %87 = getelementptr inbounds i8, ptr %85, i64 %86
  %88 = select i1 %3, ptr %53, ptr %55
  %89 = load ptr, ptr %88, align 8
  %90 = getelementptr inbounds i8, ptr %89, i64 %86
  %91 = select i1 %64, i64 0, i64 %83
  switch i32 %14, label %118 [
    i32 0, label %92
    i32 1, label %95
  ]

92:
  %93 = add i64 %26, 8
  %94 = add i64 %93, %91
  br label %125

95:
  %96 = call zeroext i1 @enzyme.runtime.moves.exchange(ptr %33, i8 signext %4, ptr %87, i64 0, i64 %91, ptr %27, ptr null)
  br i1 %6, label %97, label %101

97:
  %98 = getelementptr inbounds nuw i8, ptr %25, i64 241
  %99 = load i8, ptr %98, align 1
  %100 = trunc nuw i8 %99 to i1
  br label %101

101:
  %102 = phi i1 [ false, %95 ], [ %100, %97 ]
  br i1 %102, label %103, label %105

103:
  %104 = call zeroext i1 @enzyme.runtime.moves.exchange(ptr %33, i8 signext %4, ptr %87, i64 0, i64 %91, ptr null, ptr %27)
  br label %105

105:
  %106 = or i1 %3, %102
  br i1 %106, label %110, label %107

107:
  %108 = call zeroext i1 @enzyme.runtime.moves.exchange(ptr %33, i8 signext %4, ptr %87, i64 %83, i64 %79, ptr null, ptr null)
  %109 = and i1 %6, %108
  br i1 %109, label %115, label %110

110:
  br i1 %96, label %111, label %125

111:
  %112 = load i64, ptr %10, align 8
  %113 = and i64 %112, 8
  %114 = icmp eq i64 %113, 0
  br i1 %114, label %125, label %115

115:
  %116 = getelementptr inbounds nuw i8, ptr %25, i64 112
  %117 = load ptr, ptr %116, align 8
  call void @enzyme.runtime.fail(ptr %117) #62
  unreachable

118:
  %119 = call zeroext i1 @enzyme.runtime.moves.exchange(ptr %33, i8 signext %4, ptr %90, i64 0, i64 %91, ptr null, ptr %27)
  %120 = getelementptr inbounds nuw i8, ptr %25, i64 242
  %121 = load i8, ptr %120, align 2
  %122 = trunc nuw i8 %121 to i1
  br i1 %122, label %125, label %123

123:
  %124 = call zeroext i1 @enzyme.runtime.moves.exchange(ptr %33, i8 signext %4, ptr %90, i64 %83, i64 %82, ptr null, ptr null)
  br label %125

125:
  %126 = phi i64 [ %94, %92 ], [ %26, %123 ], [ %26, %118 ], [ %26, %111 ], [ %26, %110 ]
  %127 = getelementptr i8, ptr %27, i64 %91
  %128 = getelementptr i8, ptr %127, i64 8
  %129 = select i1 %18, ptr %27, ptr %128
  br label %130

130:
  %131 = phi ptr [ %27, %24 ], [ %129, %125 ], [ %27, %47 ], [ %27, %45 ]
  %132 = phi i64 [ %26, %24 ], [ %126, %125 ], [ %26, %47 ], [ %26, %45 ]
  %133 = load ptr, ptr %25, align 8
  %134 = icmp eq ptr %133, null
  br i1 %134, label %19, label %24

135:
  %136 = call noalias ptr @malloc(i64 %20) #60
  %137 = icmp eq ptr %136, null
  br i1 %137, label %138, label %139

138:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

139:
  %140 = phi ptr [ %13, %19 ], [ %136, %135 ]
  %141 = add nuw nsw i32 %14, 1
  %142 = icmp ne i32 %141, 3
  %143 = select i1 %21, i1 %142, i1 false
  br i1 %143, label %11, label %144

144:
  br i1 %21, label %145, label %146

145:
  call void @free(ptr %140) #56
  br label %146

146:
  ret void
}

define void @enzyme.runtime.moves.clear_nameless(ptr readonly captures(none) %0, i1 zeroext %1) #15 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %5 = load i64, ptr %4, align 8
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %9, label %7

7:
  %8 = load ptr, ptr %3, align 8
  br label %10

9:
  ret void

10:
  %11 = phi ptr [ %35, %34 ], [ %8, %7 ]
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %34, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %11, i64 105
  %16 = load i8, ptr %15, align 1
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %18, label %34

18:
  %19 = getelementptr inbounds nuw i8, ptr %11, i64 104
  %20 = load i8, ptr %19, align 8
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %34, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %11, i64 40
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %34, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %28 = load i64, ptr %27, align 8
  %29 = call zeroext i1 @enzyme.runtime.moves.exchange(ptr nonnull %24, i8 signext 102, ptr nonnull %12, i64 0, i64 %28, ptr null, ptr null)
  %30 = and i1 %1, %29
  br i1 %30, label %31, label %34

31:
  %32 = getelementptr inbounds nuw i8, ptr %11, i64 48
  %33 = load ptr, ptr %32, align 8
  call void @enzyme.runtime.fail(ptr %33) #62
  unreachable

34:
  %35 = getelementptr inbounds nuw i8, ptr %11, i64 112
  %36 = load ptr, ptr %3, align 8
  %37 = load i64, ptr %4, align 8
  %38 = getelementptr inbounds nuw %struct.ShadowBlock, ptr %36, i64 %37
  %39 = icmp ult ptr %35, %38
  br i1 %39, label %10, label %9
}

define void @enzyme.runtime.moves.close_journal(ptr initializes((104, 105)) %0) #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store i8 1, ptr %2, align 8
  %3 = load i8, ptr @enzyme.runtime.moves.ignores_names, align 1
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %91, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %9 = load i64, ptr %8, align 8
  %10 = sub i64 0, %9
  %11 = icmp eq i64 %7, %10
  br i1 %11, label %91, label %12

12:
  call void @enzyme.runtime.moves.find_pairs(ptr %0)
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load i64, ptr %13, align 8
  %15 = and i64 %14, 1
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %91, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %24, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %27

24:
  call void @enzyme.runtime.moves.sort_blocks(ptr %0)
  %25 = load ptr, ptr %18, align 8
  %26 = icmp eq ptr %25, null
  br i1 %26, label %49, label %52

27:
  %28 = phi ptr [ %19, %21 ], [ %47, %46 ]
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 240
  %30 = load i8, ptr %29, align 8
  %31 = trunc nuw i8 %30 to i1
  br i1 %31, label %46, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %28, i64 136
  %34 = load ptr, ptr %33, align 8
  %35 = icmp eq ptr %34, null
  br i1 %35, label %39, label %36

36:
  %37 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %22, i64 112, ptr nonnull %34, i1 zeroext true)
  %38 = getelementptr inbounds nuw i8, ptr %37, i64 106
  store i8 1, ptr %38, align 2
  br label %39

39:
  %40 = getelementptr inbounds nuw i8, ptr %28, i64 168
  %41 = load ptr, ptr %40, align 8
  %42 = icmp eq ptr %41, null
  br i1 %42, label %46, label %43

43:
  %44 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %23, i64 112, ptr nonnull %41, i1 zeroext true)
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 106
  store i8 1, ptr %45, align 2
  br label %46

46:
  %47 = load ptr, ptr %28, align 8
  %48 = icmp eq ptr %47, null
  br i1 %48, label %24, label %27

49:
  call void @enzyme.runtime.moves.link_pairs(ptr %0)
  call void @enzyme.runtime.moves.form_groups(ptr %0)
  %50 = load ptr, ptr %18, align 8
  %51 = icmp eq ptr %50, null
  br i1 %51, label %76, label %77

52:
  %53 = phi ptr [ %74, %73 ], [ %25, %24 ]
  %54 = getelementptr inbounds nuw i8, ptr %53, i64 240
  %55 = load i8, ptr %54, align 8
  %56 = trunc nuw i8 %55 to i1
  br i1 %56, label %73, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %53, i64 224
  %59 = load ptr, ptr %58, align 8
  %60 = icmp eq ptr %59, null
  br i1 %60, label %65, label %61

61:
  %62 = getelementptr inbounds nuw i8, ptr %53, i64 136
  %63 = load ptr, ptr %62, align 8
  %64 = call ptr @enzyme.runtime.moves.block_around(ptr %0, ptr %63)
  store ptr %64, ptr %58, align 8
  br label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %53, i64 232
  %67 = load ptr, ptr %66, align 8
  %68 = icmp eq ptr %67, null
  br i1 %68, label %73, label %69

69:
  %70 = getelementptr inbounds nuw i8, ptr %53, i64 168
  %71 = load ptr, ptr %70, align 8
  %72 = call ptr @enzyme.runtime.moves.block_around(ptr %0, ptr %71)
  store ptr %72, ptr %66, align 8
  br label %73

73:
  %74 = load ptr, ptr %53, align 8
  %75 = icmp eq ptr %74, null
  br i1 %75, label %49, label %52

76:
  call void @enzyme.runtime.moves.carry(ptr %0, i32 2)
  call void @enzyme.runtime.moves.keep_blocks(ptr %0)
  call void @enzyme.runtime.moves.carry(ptr %0, i32 0)
  call void @enzyme.runtime.moves.clear_nameless(ptr %0, i1 zeroext false)
  br label %91

77:
  %78 = phi ptr [ %89, %88 ], [ %50, %49 ]
  %79 = getelementptr inbounds nuw i8, ptr %78, i64 240
  %80 = load i8, ptr %79, align 8
  %81 = trunc nuw i8 %80 to i1
  br i1 %81, label %88, label %82

82:
  %83 = getelementptr inbounds nuw i8, ptr %78, i64 224
  %84 = load ptr, ptr %83, align 8
  %85 = icmp eq ptr %84, null
  br i1 %85, label %88, label %86

86:
  %87 = getelementptr inbounds nuw i8, ptr %84, i64 40
  store ptr null, ptr %87, align 8
  br label %88

88:
  %89 = load ptr, ptr %78, align 8
  %90 = icmp eq ptr %89, null
  br i1 %90, label %76, label %77

91:
  ret void
}

define void @enzyme.runtime.moves.seed(ptr readonly captures(none) %0) #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %6

5:
  call void @enzyme.runtime.moves.carry(ptr %0, i32 1)
  ret void

6:
  %7 = phi ptr [ %30, %29 ], [ %3, %1 ]
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 240
  %9 = load i8, ptr %8, align 8
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %29, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 242
  %13 = load i8, ptr %12, align 2
  %14 = trunc nuw i8 %13 to i1
  %15 = select i1 %14, i64 136, i64 168
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 %15
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  %21 = icmp ne ptr %17, null
  %22 = select i1 %20, i1 %21, i1 false
  br i1 %22, label %23, label %29

23:
  %24 = getelementptr inbounds nuw i8, ptr %7, i64 128
  %25 = load ptr, ptr %24, align 8
  %26 = load ptr, ptr %25, align 8
  %27 = icmp eq ptr %26, %17
  br i1 %27, label %29, label %28

28:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.moves.moved_again) #62
  unreachable

29:
  %30 = load ptr, ptr %7, align 8
  %31 = icmp eq ptr %30, null
  br i1 %31, label %5, label %6
}

define void @enzyme.runtime.moves.deliver(ptr readonly captures(none) %0) #13 {
  %2 = load i8, ptr @enzyme.runtime.moves.ignores_names, align 1
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %5, label %4

4:
  call void @enzyme.runtime.moves.carry(ptr %0, i32 3)
  call void @enzyme.runtime.moves.clear_nameless(ptr %0, i1 zeroext true)
  br label %5

5:
  ret void
}

define void @enzyme.runtime.moves.repeat_string(ptr %0, ptr readonly captures(address) %1, i64 %2, ptr readonly captures(none) %3, ptr readonly captures(none) %4) #13 {
  %6 = icmp eq ptr %0, null
  br i1 %6, label %81, label %7

7:
  %8 = and i64 %2, -3
  %9 = icmp eq i64 %8, 0
  %10 = icmp slt i64 %2, 3
  br i1 %10, label %31, label %11

11:
  %12 = load ptr, ptr %0, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %31, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %16 = icmp eq ptr %12, %15
  br i1 %16, label %19, label %17

17:
  %18 = load i64, ptr %15, align 8
  br label %19

19:
  %20 = phi i64 [ %18, %17 ], [ 0, %14 ]
  %21 = load ptr, ptr %1, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %28, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %25 = icmp eq ptr %21, %24
  br i1 %25, label %28, label %26

26:
  %27 = load i64, ptr %24, align 8
  br label %28

28:
  %29 = phi i64 [ %27, %26 ], [ 0, %23 ], [ 0, %19 ]
  %30 = icmp eq i64 %20, %29
  br i1 %30, label %61, label %31

31:
  br i1 %9, label %42, label %32

32:
  %33 = load ptr, ptr %0, align 8
  %34 = icmp eq ptr %33, null
  br i1 %34, label %42, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %37 = icmp eq ptr %33, %36
  br i1 %37, label %42, label %38

38:
  %39 = load i64, ptr %36, align 8
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %42, label %41

41:
  call void %4(ptr nonnull %33)
  br label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %43, ptr %0, align 8
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %44, i8 0, i64 24, i1 false)
  %45 = icmp slt i64 %2, 2
  br i1 %45, label %81, label %46

46:
  %47 = load ptr, ptr %1, align 8
  %48 = icmp eq ptr %47, null
  br i1 %48, label %61, label %49

49:
  %50 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %51 = icmp eq ptr %47, %50
  br i1 %51, label %61, label %52

52:
  %53 = load i64, ptr %50, align 8
  %54 = icmp eq i64 %53, 0
  br i1 %54, label %61, label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %57 = load i64, ptr %56, align 8
  %58 = add i64 %57, 1
  %59 = call ptr %3(i64 %58)
  store ptr %59, ptr %0, align 8
  %60 = load i64, ptr %56, align 8
  store i64 %60, ptr %43, align 8
  br label %61

61:
  %62 = icmp eq i64 %2, 4
  br i1 %62, label %63, label %69

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %65 = load i64, ptr %64, align 8
  %66 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %67 = load i64, ptr %66, align 8
  %68 = call i64 @llvm.umin.i64(i64 %65, i64 %67)
  br label %69

69:
  %70 = phi i64 [ %68, %63 ], [ 0, %61 ]
  %71 = load ptr, ptr %0, align 8
  %72 = getelementptr inbounds nuw i8, ptr %71, i64 %70
  %73 = load ptr, ptr %1, align 8
  %74 = getelementptr inbounds nuw i8, ptr %73, i64 %70
  %75 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %76 = load i64, ptr %75, align 8
  %77 = sub i64 %76, %70
  %78 = add i64 %77, 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %72, ptr align 1 %74, i64 %78, i1 false)
  %79 = load i64, ptr %75, align 8
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %79, ptr %80, align 8
  br label %81

81:
  ret void
}

define void @enzyme.runtime.give_up_text(ptr captures(none) %0, ptr readonly captures(address_is_null) %1, ptr readonly captures(none) %2, i64 %3, i64 %4, ptr %5) {
  %7 = icmp eq ptr %1, null
  br i1 %7, label %46, label %8

8:
  %9 = getelementptr inbounds i8, ptr %1, i64 %4
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %46, label %12

12:
  %13 = getelementptr inbounds i8, ptr %1, i64 %3
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %46, label %16

16:
  %17 = getelementptr inbounds i8, ptr %2, i64 %3
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %14, %18
  br i1 %19, label %46, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %22 = ptrtoint ptr %5 to i64
  %23 = ptrtoint ptr %14 to i64
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %25 = load i64, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %27 = load i64, ptr %26, align 8
  %28 = icmp eq i64 %25, %27
  br i1 %28, label %29, label %30

29:
  call void @enzyme.runtime.lengthen(ptr nonnull %21) #63
  br label %30

30:
  %31 = load ptr, ptr %21, align 8
  %32 = load i64, ptr %24, align 8
  %33 = add i64 %32, 1
  store i64 %33, ptr %24, align 8
  %34 = getelementptr inbounds nuw %struct.Entry, ptr %31, i64 %32
  store i64 %22, ptr %34, align 8
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 8
  store i64 %23, ptr %35, align 8
  %36 = load i64, ptr %24, align 8
  %37 = load i64, ptr %26, align 8
  %38 = icmp eq i64 %36, %37
  br i1 %38, label %39, label %40

39:
  call void @enzyme.runtime.lengthen(ptr nonnull %21) #63
  br label %40

40:
  %41 = load ptr, ptr %21, align 8
  %42 = load i64, ptr %24, align 8
  %43 = add i64 %42, 1
  store i64 %43, ptr %24, align 8
  %44 = getelementptr inbounds nuw %struct.Entry, ptr %41, i64 %42
  store i64 %10, ptr %44, align 8
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 8
  store i64 1, ptr %45, align 8
  br label %46

46:
  ret void
}

define void @enzyme.runtime.moves.lend_text(ptr writeonly captures(address_is_null) %0, ptr readonly captures(none) %1) #48 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %5, label %4

4:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 dereferenceable(24) %0, ptr nonnull align 1 dereferenceable(24) %1, i64 24, i1 false)
  br label %5

5:
  ret void
}

define ptr @enzyme.runtime.history.begin_block(ptr captures(none) %0, ptr %1) #13 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %4 = load i64, ptr %3, align 8
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %6, label %28

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %8 = load i64, ptr %7, align 8
  %9 = add i64 %8, 1
  store i64 %9, ptr %7, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %8, %11
  br i1 %12, label %13, label %22

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %15 = load ptr, ptr %14, align 8
  %16 = shl i64 %9, 1
  store i64 %16, ptr %10, align 8
  %17 = shl i64 %9, 4
  %18 = call ptr @realloc(ptr %15, i64 %17) #64
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %21

20:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

21:
  store ptr %18, ptr %14, align 8
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %24 = load ptr, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %26 = load i64, ptr %25, align 8
  %27 = getelementptr inbounds nuw ptr, ptr %24, i64 %26
  store ptr %1, ptr %27, align 8
  br label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %30 = load i64, ptr %29, align 8
  %31 = add i64 %30, 1
  store i64 %31, ptr %29, align 8
  %32 = icmp eq ptr %1, null
  br i1 %32, label %57, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %35 = load ptr, ptr %34, align 8
  %36 = icmp eq ptr %35, null
  br i1 %36, label %47, label %37

37:
  %38 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %39 = load i64, ptr %38, align 8
  %40 = icmp ult i64 %39, 2
  br i1 %40, label %41, label %47

41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %43 = load ptr, ptr %42, align 8
  %44 = load ptr, ptr %1, align 8
  %45 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %46 = load i64, ptr %45, align 8
  call void @enzyme.runtime.history.note_bytes(ptr %43, ptr %44, i64 %46, i1 zeroext false)
  br label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %49 = load i64, ptr %48, align 8
  %50 = icmp eq i64 %49, 1
  br i1 %50, label %51, label %55

51:
  %52 = load ptr, ptr %1, align 8
  %53 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %54 = load i64, ptr %53, align 8
  call void @llvm.memset.p0.i64(ptr align 1 %52, i8 0, i64 %54, i1 false)
  br label %55

55:
  %56 = load ptr, ptr %1, align 8
  br label %57

57:
  %58 = phi ptr [ %56, %55 ], [ null, %28 ]
  ret ptr %58
}

define ptr @enzyme.runtime.history.take_block(ptr readonly captures(none) %0, i64 %1, i64 %2, i64 %3) #13 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 120
  %8 = load i64, ptr %7, align 8
  %9 = add i64 %8, %1
  store i64 %9, ptr %7, align 8
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %11 = load i64, ptr %10, align 8
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %37, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 136
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 160
  %17 = load i64, ptr %16, align 8
  %18 = icmp ult i64 %15, %17
  br i1 %18, label %20, label %19

19:
  call void @enzyme.runtime.history.diverge() #67
  unreachable

20:
  %21 = getelementptr inbounds nuw i8, ptr %6, i64 208
  %22 = load ptr, ptr %21, align 8
  %23 = getelementptr inbounds nuw ptr, ptr %22, i64 %15
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %35, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %24, i64 8
  %28 = load i64, ptr %27, align 8
  %29 = icmp eq i64 %28, %1
  br i1 %29, label %30, label %34

30:
  %31 = getelementptr inbounds nuw i8, ptr %24, i64 24
  %32 = load i64, ptr %31, align 8
  %33 = icmp eq i64 %32, %3
  br i1 %33, label %35, label %34

34:
  call void @enzyme.runtime.history.diverge() #67
  unreachable

35:
  %36 = call ptr @enzyme.runtime.history.begin_block(ptr %6, ptr %24)
  br label %77

37:
  %38 = getelementptr inbounds nuw i8, ptr %6, i64 88
  %39 = load ptr, ptr %38, align 8
  %40 = icmp ne ptr %39, null
  %41 = icmp ne i64 %2, 0
  %42 = and i1 %41, %40
  br i1 %42, label %43, label %52

43:
  %44 = getelementptr inbounds nuw i8, ptr %6, i64 256
  %45 = mul i64 %2, -7046029254386353131
  %46 = shl i64 %1, 1
  %47 = add i64 %45, %46
  %48 = or i64 %47, 1
  %49 = inttoptr i64 %48 to ptr
  %50 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %44, i64 16, ptr nonnull %49, i1 zeroext true)
  %51 = getelementptr inbounds nuw i8, ptr %50, i64 8
  br label %52

52:
  %53 = phi ptr [ %51, %43 ], [ null, %37 ]
  %54 = icmp eq ptr %53, null
  br i1 %54, label %57, label %55

55:
  %56 = load ptr, ptr %53, align 8
  br label %57

57:
  %58 = phi ptr [ %56, %55 ], [ null, %52 ]
  %59 = icmp eq ptr %58, null
  br i1 %59, label %77, label %60

60:
  %61 = getelementptr inbounds nuw i8, ptr %58, i64 8
  %62 = load i64, ptr %61, align 8
  %63 = icmp eq i64 %62, %1
  br i1 %63, label %64, label %77

64:
  %65 = getelementptr inbounds nuw i8, ptr %58, i64 16
  %66 = load i64, ptr %65, align 8
  %67 = icmp eq i64 %66, %2
  br i1 %67, label %68, label %77

68:
  %69 = getelementptr inbounds nuw i8, ptr %58, i64 24
  %70 = load i64, ptr %69, align 8
  %71 = icmp eq i64 %70, %3
  br i1 %71, label %72, label %77

72:
  %73 = getelementptr inbounds nuw i8, ptr %58, i64 64
  %74 = load ptr, ptr %73, align 8
  store ptr %74, ptr %53, align 8
  %75 = getelementptr inbounds nuw i8, ptr %58, i64 80
  store i8 0, ptr %75, align 8
  %76 = call ptr @enzyme.runtime.history.begin_block(ptr %6, ptr nonnull %58)
  br label %77

77:
  %78 = phi ptr [ %36, %35 ], [ %76, %72 ], [ inttoptr (i64 -1 to ptr), %68 ], [ inttoptr (i64 -1 to ptr), %64 ], [ inttoptr (i64 -1 to ptr), %60 ], [ inttoptr (i64 -1 to ptr), %57 ]
  ret ptr %78
}

define ptr @enzyme.runtime.history.hold_block(ptr readonly captures(none) %0, ptr %1, i64 %2, i64 %3, i64 %4) #13 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %7 = load ptr, ptr %6, align 8
  %8 = icmp ne ptr %1, null
  %9 = icmp ugt i64 %4, 1
  %10 = and i1 %8, %9
  br i1 %10, label %11, label %12

11:
  call void @llvm.memset.p0.i64(ptr nonnull align 1 %1, i8 0, i64 %2, i1 false)
  br label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %7, i64 88
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %40, label %16

16:
  br i1 %8, label %19, label %17

17:
  %18 = call ptr @enzyme.runtime.history.begin_block(ptr %7, ptr null)
  br label %40

19:
  %20 = call noalias dereferenceable_or_null(88) ptr @malloc(i64 88) #60
  %21 = icmp eq ptr %20, null
  br i1 %21, label %22, label %23

22:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

23:
  %24 = icmp eq i64 %4, 3
  %25 = select i1 %24, i64 0, i64 %3
  %26 = getelementptr inbounds nuw i8, ptr %20, i64 40
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %26, i8 0, i64 16, i1 false)
  %27 = getelementptr inbounds nuw i8, ptr %7, i64 216
  %28 = load ptr, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %20, i64 82
  call void @llvm.memset.p0.i64(ptr nonnull align 2 dereferenceable(6) %29, i8 0, i64 6, i1 false)
  store ptr %1, ptr %20, align 8
  %30 = getelementptr inbounds nuw i8, ptr %20, i64 8
  store i64 %2, ptr %30, align 8
  %31 = getelementptr inbounds nuw i8, ptr %20, i64 16
  store i64 %25, ptr %31, align 8
  %32 = getelementptr inbounds nuw i8, ptr %20, i64 24
  store i64 %4, ptr %32, align 8
  %33 = getelementptr inbounds nuw i8, ptr %20, i64 32
  store ptr null, ptr %33, align 8
  %34 = getelementptr inbounds nuw i8, ptr %20, i64 56
  store ptr %28, ptr %34, align 8
  %35 = getelementptr inbounds nuw i8, ptr %20, i64 64
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(18) %35, i8 0, i64 18, i1 false)
  %36 = getelementptr inbounds nuw i8, ptr %7, i64 232
  %37 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %36, i64 16, ptr nonnull %1, i1 zeroext true)
  %38 = getelementptr inbounds nuw i8, ptr %37, i64 8
  store ptr %20, ptr %38, align 8
  store ptr %20, ptr %27, align 8
  %39 = call ptr @enzyme.runtime.history.begin_block(ptr %7, ptr nonnull %20)
  br label %40

40:
  %41 = phi ptr [ %39, %23 ], [ %18, %17 ], [ %1, %12 ]
  ret ptr %41
}

define ptr @enzyme.runtime.history.shadow_block(ptr captures(none) %0, ptr %1, i64 %2, i64 %3, i64 %4) #13 {
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %12, label %40

12:
  %13 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %16, label %40

16:
  %17 = add i64 %2, 15
  %18 = and i64 %17, -16
  %19 = icmp ugt i64 %3, 16
  %20 = call i64 @llvm.usub.sat.i64(i64 %3, i64 16)
  %21 = add i64 %18, %20
  %22 = load ptr, ptr %0, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %24 = load ptr, ptr %23, align 8
  %25 = ptrtoint ptr %24 to i64
  %26 = ptrtoint ptr %22 to i64
  %27 = sub i64 %25, %26
  %28 = icmp ugt i64 %21, %27
  br i1 %28, label %29, label %31

29:
  %30 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 %21) #63
  br label %31

31:
  %32 = phi ptr [ %30, %29 ], [ %22, %16 ]
  %33 = getelementptr inbounds nuw i8, ptr %32, i64 %21
  store ptr %33, ptr %0, align 8
  %34 = ptrtoint ptr %32 to i64
  %35 = sub i64 0, %34
  %36 = add i64 %3, -1
  %37 = and i64 %36, %35
  %38 = select i1 %19, i64 %37, i64 0
  %39 = getelementptr inbounds nuw i8, ptr %32, i64 %38
  call void @llvm.memset.p0.i64(ptr align 1 %39, i8 0, i64 %2, i1 false)
  br label %89

40:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #56
  %41 = call ptr @enzyme.runtime.history.take_block(ptr %0, i64 %2, i64 %3, i64 %4)
  store ptr %41, ptr %6, align 8
  %42 = icmp eq ptr %41, inttoptr (i64 -1 to ptr)
  br i1 %42, label %43, label %51

43:
  %44 = add i64 %2, 1
  %45 = call i32 @posix_memalign(ptr nonnull %6, i64 %3, i64 %44) #56
  %46 = icmp eq i32 %45, 0
  br i1 %46, label %48, label %47

47:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

48:
  %49 = load ptr, ptr %6, align 8
  %50 = call ptr @enzyme.runtime.history.hold_block(ptr %0, ptr %49, i64 %2, i64 %3, i64 %4)
  br label %51

51:
  %52 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %53 = load i64, ptr %52, align 8
  %54 = icmp eq i64 %53, 0
  br i1 %54, label %55, label %87

55:
  %56 = load ptr, ptr %6, align 8
  %57 = icmp eq ptr %56, null
  br i1 %57, label %61, label %58

58:
  %59 = getelementptr inbounds nuw i8, ptr %8, i64 232
  %60 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %59, i64 16, ptr nonnull %56, i1 zeroext false)
  br label %61

61:
  %62 = phi ptr [ %60, %58 ], [ null, %55 ]
  %63 = icmp eq ptr %62, null
  br i1 %63, label %67, label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %62, i64 8
  %66 = load ptr, ptr %65, align 8
  br label %67

67:
  %68 = phi ptr [ %66, %64 ], [ null, %61 ]
  %69 = icmp eq ptr %1, null
  br i1 %69, label %73, label %70

70:
  %71 = getelementptr inbounds nuw i8, ptr %8, i64 232
  %72 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %71, i64 16, ptr nonnull %1, i1 zeroext false)
  br label %73

73:
  %74 = phi ptr [ %72, %70 ], [ null, %67 ]
  %75 = icmp eq ptr %74, null
  br i1 %75, label %79, label %76

76:
  %77 = getelementptr inbounds nuw i8, ptr %74, i64 8
  %78 = load ptr, ptr %77, align 8
  br label %79

79:
  %80 = phi ptr [ %78, %76 ], [ null, %73 ]
  %81 = getelementptr inbounds nuw i8, ptr %68, i64 81
  store i8 1, ptr %81, align 1
  %82 = icmp eq ptr %80, null
  br i1 %82, label %87, label %83

83:
  %84 = getelementptr inbounds nuw i8, ptr %80, i64 72
  %85 = load ptr, ptr %84, align 8
  %86 = getelementptr inbounds nuw i8, ptr %68, i64 64
  store ptr %85, ptr %86, align 8
  store ptr %68, ptr %84, align 8
  br label %87

87:
  %88 = load ptr, ptr %6, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #56
  br label %89

89:
  %90 = phi ptr [ %88, %87 ], [ %39, %31 ]
  ret ptr %90
}

declare i32 @posix_memalign(ptr noundef, i64 noundef, i64 noundef) #49

define void @enzyme.runtime.history.give_block(ptr captures(none) %0, ptr %1, ptr %2, i64 %3, i64 %4) #13 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %2, null
  br i1 %8, label %12, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 232
  %11 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %10, i64 16, ptr nonnull %2, i1 zeroext false)
  br label %12

12:
  %13 = phi ptr [ %11, %9 ], [ null, %5 ]
  %14 = icmp eq ptr %13, null
  br i1 %14, label %18, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %17 = load ptr, ptr %16, align 8
  br label %18

18:
  %19 = phi ptr [ %17, %15 ], [ null, %12 ]
  %20 = icmp eq ptr %19, null
  br i1 %20, label %34, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %7, i64 88
  %23 = load ptr, ptr %22, align 8
  %24 = icmp eq ptr %23, null
  br i1 %24, label %34, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %19, i64 24
  %27 = load i64, ptr %26, align 8
  %28 = icmp ult i64 %27, 2
  br i1 %28, label %29, label %34

29:
  %30 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %31 = load ptr, ptr %30, align 8
  %32 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %33 = load i64, ptr %32, align 8
  call void @enzyme.runtime.history.note_bytes(ptr %31, ptr %2, i64 %33, i1 zeroext true)
  br label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %7, i64 96
  %36 = load i64, ptr %35, align 8
  %37 = icmp eq i64 %36, 0
  %38 = icmp ne ptr %2, null
  %39 = and i1 %38, %37
  br i1 %39, label %40, label %105

40:
  br i1 %20, label %41, label %67

41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %43 = ptrtoint ptr %1 to i64
  %44 = ptrtoint ptr %2 to i64
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %46 = load i64, ptr %45, align 8
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %48 = load i64, ptr %47, align 8
  %49 = icmp eq i64 %46, %48
  br i1 %49, label %50, label %51

50:
  call void @enzyme.runtime.lengthen(ptr nonnull %42) #63
  br label %51

51:
  %52 = load ptr, ptr %42, align 8
  %53 = load i64, ptr %45, align 8
  %54 = add i64 %53, 1
  store i64 %54, ptr %45, align 8
  %55 = getelementptr inbounds nuw %struct.Entry, ptr %52, i64 %53
  store i64 %43, ptr %55, align 8
  %56 = getelementptr inbounds nuw i8, ptr %55, i64 8
  store i64 %44, ptr %56, align 8
  %57 = load i64, ptr %45, align 8
  %58 = load i64, ptr %47, align 8
  %59 = icmp eq i64 %57, %58
  br i1 %59, label %60, label %61

60:
  call void @enzyme.runtime.lengthen(ptr nonnull %42) #63
  br label %61

61:
  %62 = load ptr, ptr %42, align 8
  %63 = load i64, ptr %45, align 8
  %64 = add i64 %63, 1
  store i64 %64, ptr %45, align 8
  %65 = getelementptr inbounds nuw %struct.Entry, ptr %62, i64 %63
  store i64 %3, ptr %65, align 8
  %66 = getelementptr inbounds nuw i8, ptr %65, i64 8
  store i64 %4, ptr %66, align 8
  br label %105

67:
  %68 = getelementptr inbounds nuw i8, ptr %19, i64 32
  store ptr %1, ptr %68, align 8
  %69 = getelementptr inbounds nuw i8, ptr %19, i64 40
  store i64 %3, ptr %69, align 8
  %70 = getelementptr inbounds nuw i8, ptr %19, i64 48
  store i64 %4, ptr %70, align 8
  %71 = getelementptr inbounds nuw i8, ptr %19, i64 80
  store i8 1, ptr %71, align 8
  %72 = getelementptr inbounds nuw i8, ptr %7, i64 88
  %73 = load ptr, ptr %72, align 8
  %74 = icmp eq ptr %73, null
  br i1 %74, label %83, label %75

75:
  %76 = getelementptr inbounds nuw i8, ptr %19, i64 16
  %77 = load i64, ptr %76, align 8
  %78 = icmp eq i64 %77, 0
  br i1 %78, label %83, label %79

79:
  %80 = getelementptr inbounds nuw i8, ptr %7, i64 224
  %81 = load ptr, ptr %80, align 8
  %82 = getelementptr inbounds nuw i8, ptr %19, i64 64
  store ptr %81, ptr %82, align 8
  store ptr %19, ptr %80, align 8
  br label %83

83:
  %84 = getelementptr inbounds nuw i8, ptr %19, i64 72
  %85 = load ptr, ptr %84, align 8
  %86 = icmp eq ptr %85, null
  br i1 %86, label %105, label %87

87:
  %88 = getelementptr inbounds nuw i8, ptr %7, i64 224
  br label %89

89:
  %90 = phi ptr [ %85, %87 ], [ %103, %102 ]
  %91 = getelementptr inbounds nuw i8, ptr %90, i64 64
  %92 = load ptr, ptr %91, align 8
  store ptr %92, ptr %84, align 8
  %93 = getelementptr inbounds nuw i8, ptr %90, i64 80
  store i8 1, ptr %93, align 8
  %94 = load ptr, ptr %72, align 8
  %95 = icmp eq ptr %94, null
  br i1 %95, label %102, label %96

96:
  %97 = getelementptr inbounds nuw i8, ptr %90, i64 16
  %98 = load i64, ptr %97, align 8
  %99 = icmp eq i64 %98, 0
  br i1 %99, label %102, label %100

100:
  %101 = load ptr, ptr %88, align 8
  store ptr %101, ptr %91, align 8
  store ptr %90, ptr %88, align 8
  br label %102

102:
  %103 = load ptr, ptr %84, align 8
  %104 = icmp eq ptr %103, null
  br i1 %104, label %105, label %89

105:
  ret void
}

define ptr @enzyme.runtime.history.resize_block(ptr captures(none) %0, ptr %1, i64 %2) #13 {
  %4 = call i64 @malloc_usable_size(ptr %1) #56
  %5 = freeze i64 %4
  %6 = add i64 %2, -1
  %7 = icmp ult i64 %6, %5
  br i1 %7, label %28, label %8

8:
  %9 = icmp eq i64 %2, 0
  %10 = icmp ne ptr %1, null
  %11 = and i1 %10, %9
  br i1 %11, label %26, label %12

12:
  %13 = lshr i64 %5, 1
  %14 = add i64 %13, %5
  %15 = call i64 @llvm.umax.i64(i64 %2, i64 %14)
  %16 = call ptr @enzyme.runtime.history.take_block(ptr %0, i64 %15, i64 1, i64 0)
  %17 = icmp eq ptr %16, inttoptr (i64 -1 to ptr)
  br i1 %17, label %18, label %21

18:
  %19 = call noalias ptr @malloc(i64 %15) #60
  %20 = call ptr @enzyme.runtime.history.hold_block(ptr %0, ptr %19, i64 %15, i64 1, i64 0)
  br label %21

21:
  %22 = phi ptr [ %20, %18 ], [ %16, %12 ]
  %23 = icmp eq ptr %22, null
  br i1 %23, label %28, label %24

24:
  br i1 %10, label %25, label %26

25:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %22, ptr nonnull align 1 %1, i64 %5, i1 false)
  br label %26

26:
  %27 = phi ptr [ null, %8 ], [ %22, %25 ], [ %22, %24 ]
  call void @enzyme.runtime.history.give_block(ptr %0, ptr nonnull @free, ptr %1, i64 0, i64 0)
  br label %28

28:
  %29 = phi ptr [ %1, %3 ], [ %27, %26 ], [ null, %21 ]
  ret ptr %29
}

define void @enzyme.runtime.history.links_touch(ptr readonly captures(none) %0, ptr %1, i64 %2) #25 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %20, label %7

7:
  %8 = icmp ult i64 %2, 65
  br i1 %8, label %9, label %19

9:
  %10 = ptrtoint ptr %1 to i64
  %11 = lshr i64 %10, 6
  %12 = and i64 %11, 511
  %13 = getelementptr inbounds nuw i64, ptr %5, i64 %12
  %14 = load i64, ptr %13, align 8
  %15 = add i64 %10, -1
  %16 = add i64 %15, %2
  %17 = lshr i64 %16, 6
  %18 = icmp eq i64 %14, %17
  br i1 %18, label %20, label %19

19:
  call void @enzyme.runtime.history.note_write(ptr %0, ptr nonnull %5, ptr %1, i64 %2)
  br label %20

20:
  ret void
}

define void @enzyme.runtime.history.links_touch_each(ptr readonly captures(none) %0, ptr %1, ptr %2, i64 %3, i64 %4) #25 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %10, label %9

9:
  call void @enzyme.runtime.history.note_writes(ptr %0, ptr nonnull %7, ptr %1, ptr %2, i64 %3, i64 %4)
  br label %10

10:
  ret void
}

define void @enzyme.runtime.history.swap_links(ptr captures(none) %0) #14 {
  %2 = alloca [4096 x i8], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %3 = load i64, ptr %0, align 8
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %7, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %8

7:
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  ret void

8:
  %9 = phi i64 [ 0, %5 ], [ %17, %8 ]
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 %9
  %11 = load i64, ptr %10, align 1
  %12 = lshr i64 %11, 13
  %13 = inttoptr i64 %12 to ptr
  %14 = and i64 %11, 8191
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 %2, ptr align 1 %13, i64 %14, i1 false)
  %15 = getelementptr inbounds nuw i8, ptr %10, i64 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %13, ptr nonnull align 1 %15, i64 %14, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %15, ptr nonnull align 16 %2, i64 %14, i1 false)
  %16 = add i64 %9, 8
  %17 = add i64 %16, %14
  %18 = load i64, ptr %0, align 8
  %19 = icmp ult i64 %17, %18
  br i1 %19, label %8, label %7
}

define void @enzyme.runtime.history.drop_history(i64 %0, i64 %1, i64 %2) #13 {
  %4 = inttoptr i64 %0 to ptr
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 160
  store ptr %5, ptr %8, align 8
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %10 = load ptr, ptr %9, align 8
  %11 = load ptr, ptr %6, align 8
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 176
  store ptr %10, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %14 = load ptr, ptr %13, align 8
  %15 = load ptr, ptr %6, align 8
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 184
  store ptr %14, ptr %16, align 8
  %17 = getelementptr inbounds nuw i8, ptr %4, i64 56
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %29, label %20

20:
  %21 = phi ptr [ %27, %20 ], [ %18, %3 ]
  %22 = load ptr, ptr %21, align 8
  store ptr %22, ptr %17, align 8
  %23 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %24 = load ptr, ptr %23, align 8
  call void @free(ptr %24) #56
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %26 = load ptr, ptr %25, align 8
  call void @free(ptr %26) #56
  call void @free(ptr %21) #56
  %27 = load ptr, ptr %17, align 8
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %20

29:
  %30 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %31 = load ptr, ptr %30, align 8
  call void @enzyme.runtime.history.drop_sheets(ptr %31)
  %32 = getelementptr inbounds nuw i8, ptr %4, i64 40
  %33 = load ptr, ptr %32, align 8
  call void @enzyme.runtime.history.drop_sheets(ptr %33)
  %34 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %35 = load ptr, ptr %34, align 8
  call void @enzyme.runtime.history.drop_sheets(ptr %35)
  %36 = getelementptr inbounds nuw i8, ptr %4, i64 216
  %37 = load ptr, ptr %36, align 8
  %38 = icmp eq ptr %37, null
  br i1 %38, label %64, label %39

39:
  %40 = phi ptr [ %62, %61 ], [ %37, %29 ]
  %41 = getelementptr inbounds nuw i8, ptr %40, i64 56
  %42 = load ptr, ptr %41, align 8
  store ptr %42, ptr %36, align 8
  %43 = getelementptr inbounds nuw i8, ptr %40, i64 81
  %44 = load i8, ptr %43, align 1
  %45 = trunc nuw i8 %44 to i1
  br i1 %45, label %46, label %48

46:
  %47 = load ptr, ptr %40, align 8
  call void @free(ptr %47) #56
  br label %61

48:
  %49 = getelementptr inbounds nuw i8, ptr %40, i64 80
  %50 = load i8, ptr %49, align 8
  %51 = trunc nuw i8 %50 to i1
  br i1 %51, label %52, label %61

52:
  %53 = getelementptr inbounds nuw i8, ptr %40, i64 32
  %54 = load ptr, ptr %53, align 8
  %55 = load ptr, ptr %40, align 8
  %56 = ptrtoint ptr %55 to i64
  %57 = getelementptr inbounds nuw i8, ptr %40, i64 40
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr inbounds nuw i8, ptr %40, i64 48
  %60 = load i64, ptr %59, align 8
  call void %54(i64 %56, i64 %58, i64 %60)
  br label %61

61:
  call void @free(ptr %40) #56
  %62 = load ptr, ptr %36, align 8
  %63 = icmp eq ptr %62, null
  br i1 %63, label %64, label %39

64:
  %65 = getelementptr inbounds nuw i8, ptr %4, i64 208
  %66 = load ptr, ptr %65, align 8
  call void @free(ptr %66) #56
  %67 = getelementptr inbounds nuw i8, ptr %4, i64 232
  %68 = load ptr, ptr %67, align 8
  call void @free(ptr %68) #56
  %69 = getelementptr inbounds nuw i8, ptr %4, i64 256
  %70 = load ptr, ptr %69, align 8
  call void @free(ptr %70) #56
  %71 = getelementptr inbounds nuw i8, ptr %4, i64 200
  %72 = load ptr, ptr %71, align 8
  call void @free(ptr %72) #56
  ret void
}

define void @enzyme.runtime.history.open_history(ptr %0, ptr %1) #13 {
  %3 = load ptr, ptr %0, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load ptr, ptr %4, align 8
  %6 = ptrtoint ptr %5 to i64
  %7 = ptrtoint ptr %3 to i64
  %8 = sub i64 %6, %7
  %9 = icmp ult i64 %8, 288
  br i1 %9, label %10, label %12

10:
  %11 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 288) #63
  br label %12

12:
  %13 = phi ptr [ %11, %10 ], [ %3, %2 ]
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 288
  store ptr %14, ptr %0, align 8
  %15 = ptrtoint ptr %13 to i64
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %19 = load ptr, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %21 = load ptr, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %23 = load i64, ptr %22, align 8
  store ptr %17, ptr %13, align 8
  %24 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store ptr %0, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store ptr %19, ptr %25, align 8
  %26 = getelementptr inbounds nuw i8, ptr %13, i64 24
  store ptr %21, ptr %26, align 8
  %27 = getelementptr inbounds nuw i8, ptr %13, i64 32
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %27, i8 0, i64 32, i1 false)
  %28 = getelementptr inbounds nuw i8, ptr %13, i64 64
  store ptr %1, ptr %28, align 8
  %29 = getelementptr inbounds nuw i8, ptr %13, i64 72
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %29, i8 0, i64 32, i1 false)
  %30 = getelementptr inbounds nuw i8, ptr %13, i64 104
  store i64 %23, ptr %30, align 8
  %31 = getelementptr inbounds nuw i8, ptr %13, i64 112
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(168) %31, i8 0, i64 168, i1 false)
  store ptr %13, ptr %16, align 8
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 80
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %18, i8 0, i64 16, i1 false)
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %36 = load i64, ptr %35, align 8
  %37 = icmp eq i64 %34, %36
  br i1 %37, label %38, label %39

38:
  call void @enzyme.runtime.lengthen(ptr nonnull %32) #63
  br label %39

39:
  %40 = load ptr, ptr %32, align 8
  %41 = load i64, ptr %33, align 8
  %42 = add i64 %41, 1
  store i64 %42, ptr %33, align 8
  %43 = getelementptr inbounds nuw %struct.Entry, ptr %40, i64 %41
  store i64 ptrtoint (ptr @enzyme.runtime.history.drop_history to i64), ptr %43, align 8
  %44 = getelementptr inbounds nuw i8, ptr %43, i64 8
  store i64 %15, ptr %44, align 8
  %45 = load i64, ptr %33, align 8
  %46 = load i64, ptr %35, align 8
  %47 = icmp eq i64 %45, %46
  br i1 %47, label %48, label %49

48:
  call void @enzyme.runtime.lengthen(ptr nonnull %32) #63
  br label %49

49:
  %50 = load ptr, ptr %32, align 8
  %51 = load i64, ptr %33, align 8
  %52 = add i64 %51, 1
  store i64 %52, ptr %33, align 8
  %53 = getelementptr inbounds nuw %struct.Entry, ptr %50, i64 %51
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %53, i8 0, i64 16, i1 false)
  ret void
}

define void @enzyme.runtime.history.end_history(ptr captures(none) %0) #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 104
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %7 = load i64, ptr %6, align 8
  call void @enzyme.runtime.settle(ptr %0, i64 %5, i64 %7)
  ret void
}

define void @enzyme.runtime.history.touch_mended(ptr captures(address_is_null) %0, ptr readonly captures(none) %1, i32 %2) #13 {
  %4 = load ptr, ptr %1, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %30, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %30, label %10

10:
  %11 = call ptr @enzyme.runtime.mend_bytes(ptr %0, ptr nonnull %4, i32 %2) #63
  %12 = icmp eq ptr %11, null
  br i1 %12, label %30, label %13

13:
  %14 = phi ptr [ %28, %27 ], [ %11, %10 ]
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %16 = load ptr, ptr %15, align 8
  %17 = load ptr, ptr %7, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %27, label %19

19:
  %20 = ptrtoint ptr %16 to i64
  %21 = lshr i64 %20, 6
  %22 = and i64 %21, 511
  %23 = getelementptr inbounds nuw i64, ptr %17, i64 %22
  %24 = load i64, ptr %23, align 8
  %25 = icmp eq i64 %24, %21
  br i1 %25, label %27, label %26

26:
  call void @enzyme.runtime.history.note_write(ptr %0, ptr nonnull %17, ptr %16, i64 1)
  br label %27

27:
  %28 = load ptr, ptr %14, align 8
  %29 = icmp eq ptr %28, null
  br i1 %29, label %30, label %13

30:
  ret void
}

define i64 @enzyme.runtime.history.bytes_on(ptr readonly captures(none) %0) #46 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %23, label %5

5:
  %6 = load ptr, ptr %0, align 8
  %7 = ptrtoint ptr %6 to i64
  %8 = ptrtoint ptr %3 to i64
  %9 = sub i64 %7, %8
  %10 = load ptr, ptr %3, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %23, label %12

12:
  %13 = phi ptr [ %21, %12 ], [ %10, %5 ]
  %14 = phi i64 [ %20, %12 ], [ %9, %5 ]
  %15 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %16 = load ptr, ptr %15, align 8
  %17 = ptrtoint ptr %16 to i64
  %18 = ptrtoint ptr %13 to i64
  %19 = sub i64 %14, %18
  %20 = add i64 %19, %17
  %21 = load ptr, ptr %13, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %12

23:
  %24 = phi i64 [ 0, %1 ], [ %9, %5 ], [ %20, %12 ]
  ret i64 %24
}

define i64 @enzyme.runtime.history.pass_over(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr %2, i64 %3) #13 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %9 = load i64, ptr %8, align 8
  %10 = call i64 @enzyme.runtime.history.bytes_on(ptr nonnull %6)
  %11 = load ptr, ptr %1, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %14, label %13

13:
  call void %11(ptr %2, i64 %3, ptr null)
  br label %18

14:
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %16 = load ptr, ptr %15, align 8
  %17 = call ptr %16(ptr %2, i64 %3, ptr null)
  br label %18

18:
  %19 = load i64, ptr %8, align 8
  %20 = load ptr, ptr %5, align 8
  %21 = call i64 @enzyme.runtime.history.bytes_on(ptr %20)
  %22 = add i64 %10, %9
  %23 = sub i64 %19, %22
  %24 = add i64 %23, %21
  call void @enzyme.runtime.release(ptr %20, ptr %7)
  ret i64 %24
}

define i64 @enzyme.runtime.history.record_epoch(ptr captures(none) %0, ptr readonly captures(none) %1, ptr %2, i64 %3, i64 %4) #13 {
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %7 = load i64, ptr %6, align 8
  %8 = call ptr @enzyme.runtime.history.open_epoch(ptr %0, ptr %2, i64 %7)
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %10 = load ptr, ptr %9, align 8
  %11 = load ptr, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr %11, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %16, label %21

16:
  %17 = call noalias dereferenceable_or_null(4160) ptr @calloc(i64 1, i64 4160) #61
  %18 = icmp eq ptr %17, null
  br i1 %18, label %19, label %20

19:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

20:
  store ptr %17, ptr %13, align 8
  call void @enzyme.runtime.history.spread_sheets(ptr nonnull %17, i64 58)
  br label %21

21:
  %22 = load ptr, ptr %13, align 8
  %23 = load ptr, ptr %9, align 8
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 184
  store ptr %22, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %8, i64 32
  store i64 %4, ptr %25, align 8
  %26 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %27 = load i64, ptr %26, align 8
  %28 = icmp ult i64 %27, %3
  br i1 %28, label %29, label %61

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 256
  br label %32

32:
  %33 = load i8, ptr %2, align 1
  %34 = icmp eq i8 %33, 0
  br i1 %34, label %61, label %35

35:
  %36 = call i64 @enzyme.runtime.history.pass_over(ptr %0, ptr %1, ptr nonnull %2, i64 %4)
  %37 = load ptr, ptr %30, align 8
  %38 = icmp eq ptr %37, null
  br i1 %38, label %57, label %39

39:
  %40 = phi ptr [ %55, %39 ], [ %37, %35 ]
  %41 = getelementptr inbounds nuw i8, ptr %40, i64 16
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %40, i64 8
  %44 = load i64, ptr %43, align 8
  %45 = mul i64 %42, -7046029254386353131
  %46 = shl i64 %44, 1
  %47 = add i64 %46, %45
  %48 = or i64 %47, 1
  %49 = inttoptr i64 %48 to ptr
  %50 = call ptr @enzyme.runtime.moves.look_up(ptr nonnull %31, i64 16, ptr nonnull %49, i1 zeroext true)
  %51 = getelementptr inbounds nuw i8, ptr %50, i64 8
  %52 = getelementptr inbounds nuw i8, ptr %40, i64 64
  %53 = load ptr, ptr %52, align 8
  store ptr %53, ptr %30, align 8
  %54 = load ptr, ptr %51, align 8
  store ptr %54, ptr %52, align 8
  store ptr %40, ptr %51, align 8
  %55 = load ptr, ptr %30, align 8
  %56 = icmp eq ptr %55, null
  br i1 %56, label %57, label %39

57:
  %58 = load i64, ptr %26, align 8
  %59 = add i64 %58, 1
  store i64 %59, ptr %26, align 8
  %60 = icmp ult i64 %59, %3
  br i1 %60, label %32, label %61

61:
  store ptr null, ptr %12, align 8
  %62 = load ptr, ptr %9, align 8
  %63 = getelementptr inbounds nuw i8, ptr %62, i64 184
  store ptr null, ptr %63, align 8
  %64 = load ptr, ptr %13, align 8
  %65 = call ptr @enzyme.runtime.history.pack_sheets(ptr %64)
  %66 = getelementptr inbounds nuw i8, ptr %8, i64 16
  store ptr %65, ptr %66, align 8
  %67 = load i64, ptr %6, align 8
  %68 = add i64 %67, 88
  %69 = load i64, ptr %65, align 8
  %70 = add i64 %68, %69
  %71 = call i64 @enzyme.runtime.history.close_epoch(ptr %0)
  %72 = add i64 %70, %71
  ret i64 %72
}

define ptr @enzyme.runtime.history.run_loop(ptr captures(none) %0, ptr %1, ptr %2, ptr %3, ptr %4, i64 %5, i64 %6, i64 %7, i64 %8) #13 {
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %11 = load ptr, ptr %10, align 8
  %12 = load ptr, ptr %0, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = load ptr, ptr %13, align 8
  %15 = ptrtoint ptr %14 to i64
  %16 = ptrtoint ptr %12 to i64
  %17 = sub i64 %15, %16
  %18 = icmp ult i64 %17, 128
  br i1 %18, label %19, label %21

19:
  %20 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 128) #63
  br label %21

21:
  %22 = phi ptr [ %20, %19 ], [ %12, %9 ]
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 128
  store ptr %23, ptr %0, align 8
  store ptr %2, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %22, i64 8
  store ptr %3, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %22, i64 16
  store ptr %4, ptr %25, align 8
  %26 = getelementptr inbounds nuw i8, ptr %22, i64 24
  store i64 %5, ptr %26, align 8
  %27 = getelementptr inbounds nuw i8, ptr %22, i64 32
  store i64 %6, ptr %27, align 8
  %28 = getelementptr inbounds nuw i8, ptr %22, i64 40
  store i64 %7, ptr %28, align 8
  %29 = getelementptr inbounds nuw i8, ptr %22, i64 48
  store i64 %8, ptr %29, align 8
  %30 = getelementptr inbounds nuw i8, ptr %22, i64 56
  %31 = getelementptr inbounds nuw i8, ptr %22, i64 64
  %32 = getelementptr inbounds nuw i8, ptr %22, i64 72
  %33 = getelementptr inbounds nuw i8, ptr %22, i64 80
  %34 = getelementptr inbounds nuw i8, ptr %22, i64 104
  %35 = getelementptr inbounds nuw i8, ptr %11, i64 88
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(72) %30, i8 0, i64 72, i1 false)
  %36 = load ptr, ptr %35, align 8
  %37 = icmp eq ptr %36, null
  br i1 %37, label %51, label %38

38:
  %39 = load i8, ptr %1, align 1
  %40 = icmp eq i8 %39, 0
  br i1 %40, label %224, label %41

41:
  %42 = lshr i64 %7, 2
  br label %43

43:
  %44 = phi i64 [ 1, %41 ], [ %48, %43 ]
  %45 = call i64 @enzyme.runtime.history.pass_over(ptr %11, ptr nonnull %22, ptr nonnull %1, i64 %44)
  %46 = icmp ult i64 %45, %42
  %47 = zext i1 %46 to i64
  %48 = shl i64 %44, %47
  %49 = load i8, ptr %1, align 1
  %50 = icmp eq i8 %49, 0
  br i1 %50, label %224, label %43

51:
  %52 = getelementptr inbounds nuw i8, ptr %11, i64 120
  %53 = load i64, ptr %52, align 8
  %54 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %55 = load ptr, ptr %54, align 8
  %56 = call i64 @enzyme.runtime.history.bytes_on(ptr %55)
  %57 = getelementptr inbounds nuw i8, ptr %11, i64 112
  %58 = load i64, ptr %57, align 8
  %59 = add i64 %56, %53
  br label %60

60:
  %61 = phi i64 [ 0, %51 ], [ %88, %76 ]
  %62 = phi i64 [ 1, %51 ], [ %97, %76 ]
  %63 = load i8, ptr %1, align 1
  %64 = icmp eq i8 %63, 0
  br i1 %64, label %99, label %65

65:
  %66 = load ptr, ptr %54, align 8
  %67 = load ptr, ptr %66, align 8
  %68 = getelementptr inbounds nuw i8, ptr %66, i64 8
  %69 = load ptr, ptr %68, align 8
  %70 = ptrtoint ptr %69 to i64
  %71 = ptrtoint ptr %67 to i64
  %72 = sub i64 %70, %71
  %73 = icmp ult i64 %72, 16
  br i1 %73, label %74, label %76

74:
  %75 = call ptr @enzyme.runtime.grow(ptr nonnull %66, i64 16) #63
  br label %76

76:
  %77 = phi ptr [ %75, %74 ], [ %67, %65 ]
  %78 = getelementptr inbounds nuw i8, ptr %77, i64 16
  store ptr %78, ptr %66, align 8
  %79 = load ptr, ptr %31, align 8
  %80 = load ptr, ptr %24, align 8
  %81 = call ptr %80(ptr nonnull %1, i64 %62, ptr null)
  store ptr %79, ptr %77, align 8
  %82 = getelementptr inbounds nuw i8, ptr %77, i64 8
  store ptr %81, ptr %82, align 8
  store ptr %77, ptr %31, align 8
  %83 = load i64, ptr %52, align 8
  %84 = load ptr, ptr %54, align 8
  %85 = call i64 @enzyme.runtime.history.bytes_on(ptr %84)
  %86 = sub i64 %83, %59
  %87 = add i64 %86, %85
  %88 = add i64 %61, %62
  %89 = udiv i64 %87, %88
  %90 = add i64 %89, 1
  store i64 %90, ptr %30, align 8
  %91 = add i64 %87, %58
  store i64 %91, ptr %57, align 8
  %92 = shl i64 %88, 4
  %93 = load i64, ptr %28, align 8
  %94 = call i64 @llvm.usub.sat.i64(i64 %93, i64 %91)
  %95 = load i64, ptr %30, align 8
  %96 = udiv i64 %94, %95
  %97 = call i64 @llvm.umin.i64(i64 %92, i64 %96)
  %98 = icmp eq i64 %97, 0
  br i1 %98, label %99, label %60

99:
  %100 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %101 = load ptr, ptr %100, align 8
  %102 = getelementptr inbounds nuw i8, ptr %11, i64 56
  %103 = load ptr, ptr %102, align 8
  store ptr %103, ptr %32, align 8
  %104 = getelementptr inbounds nuw i8, ptr %11, i64 128
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %33, ptr nonnull align 8 dereferenceable(24) %104, i64 24, i1 false)
  %105 = load i8, ptr %1, align 1
  %106 = icmp eq i8 %105, 0
  br i1 %106, label %214, label %107

107:
  %108 = load i64, ptr %28, align 8
  %109 = lshr i64 %108, 1
  %110 = load i64, ptr %30, align 8
  %111 = udiv i64 %109, %110
  %112 = call i64 @llvm.umax.i64(i64 %111, i64 1)
  br label %113

113:
  %114 = phi i64 [ %131, %210 ], [ 0, %107 ]
  %115 = phi i64 [ %133, %210 ], [ 0, %107 ]
  %116 = phi i64 [ %211, %210 ], [ 1, %107 ]
  %117 = phi i64 [ %201, %210 ], [ %112, %107 ]
  %118 = call i64 @enzyme.runtime.history.record_epoch(ptr %11, ptr nonnull %22, ptr nonnull %1, i64 %116, i64 %117)
  %119 = load i64, ptr %29, align 8
  %120 = and i64 %119, 2
  %121 = icmp eq i64 %120, 0
  %122 = load i64, ptr %28, align 8
  br i1 %121, label %129, label %123

123:
  %124 = load i64, ptr %30, align 8
  %125 = add i64 %124, %118
  %126 = shl i64 %125, 6
  %127 = call i64 @llvm.umin.i64(i64 %126, i64 536870912)
  %128 = call i64 @llvm.umax.i64(i64 %122, i64 %127)
  br label %129

129:
  %130 = phi i64 [ %128, %123 ], [ %122, %113 ]
  %131 = add i64 %118, %114
  %132 = mul i64 %116, %117
  %133 = add i64 %115, %132
  %134 = load i64, ptr %26, align 8
  %135 = icmp eq i64 %134, 0
  br i1 %135, label %138, label %136

136:
  %137 = uitofp i64 %134 to double
  br label %175

138:
  %139 = load ptr, ptr %102, align 8
  %140 = getelementptr inbounds nuw i8, ptr %139, i64 88
  %141 = uitofp i64 %132 to double
  %142 = uitofp i64 %133 to double
  %143 = mul i64 %133, 3
  %144 = uitofp i64 %143 to double
  br label %145

145:
  %146 = phi i64 [ 1, %138 ], [ %173, %171 ]
  %147 = phi double [ 0.000000e+00, %138 ], [ %172, %171 ]
  %148 = shl nuw nsw i64 %146, 3
  %149 = getelementptr inbounds nuw i8, ptr %140, i64 %148
  %150 = load double, ptr %149, align 1
  %151 = call double @llvm.fabs.f64(double %150)
  %152 = fcmp ueq double %151, 0x7FF0000000000000
  br i1 %152, label %171, label %153

153:
  %154 = getelementptr inbounds nuw i8, ptr %1, i64 %148
  %155 = load double, ptr %154, align 1
  %156 = call double @llvm.fabs.f64(double %155)
  %157 = fcmp olt double %156, %151
  br i1 %157, label %158, label %171

158:
  %159 = fsub double %151, %156
  %160 = fdiv double %159, %141
  %161 = fmul double %160, 3.000000e+00
  %162 = fmul double %161, %142
  %163 = fcmp olt double %156, %162
  %164 = fdiv double %156, %160
  %165 = select i1 %163, double %164, double %144
  %166 = fadd double %165, %142
  %167 = fcmp oeq double %147, 0.000000e+00
  %168 = fcmp olt double %166, %147
  %169 = select i1 %167, i1 true, i1 %168
  %170 = select i1 %169, double %166, double %147
  br label %171

171:
  %172 = phi double [ %170, %158 ], [ %147, %153 ], [ %147, %145 ]
  %173 = add nuw nsw i64 %146, 1
  %174 = icmp eq i64 %173, 4
  br i1 %174, label %175, label %145

175:
  %176 = phi double [ %137, %136 ], [ %172, %171 ]
  %177 = fcmp une double %176, 0.000000e+00
  %178 = load i64, ptr %30, align 8
  br i1 %177, label %179, label %190

179:
  %180 = uitofp i64 %118 to double
  %181 = fmul double %176, %180
  %182 = uitofp i64 %178 to double
  %183 = fmul double %181, %182
  %184 = call double @llvm.sqrt.f64(double %183)
  %185 = fcmp olt double %184, 0x43D0000000000000
  %186 = select i1 %185, double %184, double 0x43D0000000000000
  %187 = fptoui double %186 to i64
  %188 = lshr i64 %178, 1
  %189 = add i64 %188, %187
  br label %192

190:
  %191 = add i64 %178, %131
  br label %192

192:
  %193 = phi i64 [ %189, %179 ], [ %191, %190 ]
  br i1 %121, label %200, label %194

194:
  %195 = load i64, ptr %30, align 8
  %196 = add i64 %195, %130
  %197 = call i64 @llvm.umin.i64(i64 %193, i64 %196)
  %198 = udiv i64 %197, %195
  %199 = call i64 @llvm.umax.i64(i64 %117, i64 %198)
  br label %200

200:
  %201 = phi i64 [ %199, %194 ], [ %117, %192 ]
  %202 = icmp ugt i64 %131, %130
  br i1 %202, label %203, label %210

203:
  %204 = udiv i64 %130, %118
  %205 = lshr i64 %204, 2
  %206 = call i64 @llvm.umax.i64(i64 %205, i64 1)
  %207 = udiv i64 %116, %206
  %208 = add i64 %116, 1
  %209 = add i64 %208, %207
  br label %210

210:
  %211 = phi i64 [ %209, %203 ], [ %116, %200 ]
  %212 = load i8, ptr %1, align 1
  %213 = icmp eq i8 %212, 0
  br i1 %213, label %214, label %113

214:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %34, ptr nonnull align 8 dereferenceable(24) %104, i64 24, i1 false)
  %215 = and i64 %8, 1
  %216 = icmp eq i64 %215, 0
  br i1 %216, label %217, label %222

217:
  %218 = icmp eq ptr %101, null
  br i1 %218, label %224, label %219

219:
  %220 = load ptr, ptr %100, align 8
  %221 = icmp eq ptr %220, null
  br i1 %221, label %222, label %224

222:
  %223 = call ptr @enzyme.runtime.history.open_epoch(ptr %11, ptr nonnull %1, i64 0)
  br label %224

224:
  ret ptr %22
}

define void @enzyme.runtime.history.unwind_epochs(ptr captures(none) %0, ptr readonly captures(none) %1, ptr readnone captures(address) %2, ptr captures(address_is_null) %3, ptr %4) #13 {
  %6 = alloca %struct.Position, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, %2
  br i1 %9, label %23, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 208
  br label %24

23:
  ret void

24:
  %25 = phi ptr [ %8, %10 ], [ %161, %154 ]
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %27 = load ptr, ptr %26, align 8
  call void @enzyme.runtime.history.put_back(ptr %27, ptr %3)
  %28 = getelementptr inbounds nuw i8, ptr %25, i64 24
  %29 = load i64, ptr %28, align 8
  %30 = icmp eq i64 %29, 0
  br i1 %30, label %154, label %31

31:
  %32 = load ptr, ptr %11, align 8
  %33 = load ptr, ptr %32, align 8
  %34 = load i64, ptr %12, align 8
  %35 = add i64 %34, 15
  %36 = and i64 %35, -16
  %37 = add i64 %36, 48
  %38 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %39 = load ptr, ptr %38, align 8
  %40 = ptrtoint ptr %39 to i64
  %41 = ptrtoint ptr %33 to i64
  %42 = sub i64 %40, %41
  %43 = icmp ugt i64 %37, %42
  br i1 %43, label %44, label %46

44:
  %45 = call ptr @enzyme.runtime.grow(ptr nonnull %32, i64 %37) #63
  br label %46

46:
  %47 = phi ptr [ %45, %44 ], [ %33, %31 ]
  %48 = getelementptr inbounds nuw i8, ptr %47, i64 %37
  store ptr %48, ptr %32, align 8
  %49 = ptrtoint ptr %47 to i64
  %50 = sub i64 0, %49
  %51 = and i64 %50, 63
  %52 = getelementptr inbounds nuw i8, ptr %47, i64 %51
  %53 = getelementptr inbounds nuw i8, ptr %25, i64 88
  %54 = load i64, ptr %12, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %52, ptr nonnull align 8 %53, i64 %54, i1 false)
  %55 = getelementptr inbounds nuw i8, ptr %32, i64 56
  %56 = load i64, ptr %55, align 8
  %57 = load i64, ptr %13, align 8
  %58 = load i64, ptr %28, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %6, ptr nonnull align 8 dereferenceable(24) %14, i64 24, i1 false)
  %59 = getelementptr inbounds nuw i8, ptr %25, i64 40
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %14, ptr nonnull align 8 dereferenceable(24) %59, i64 24, i1 false)
  store i64 0, ptr %13, align 8
  %60 = load i64, ptr %15, align 8
  %61 = add i64 %60, 1
  store i64 %61, ptr %15, align 8
  %62 = getelementptr inbounds nuw i8, ptr %32, i64 217
  store i8 1, ptr %62, align 1
  %63 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %64 = load ptr, ptr %63, align 8
  call void @enzyme.runtime.history.swap_links(ptr %64)
  %65 = icmp eq i64 %58, 1
  br i1 %65, label %66, label %71

66:
  %67 = load ptr, ptr %16, align 8
  %68 = getelementptr inbounds nuw i8, ptr %25, i64 32
  %69 = load i64, ptr %68, align 8
  %70 = call ptr %67(ptr %52, i64 %69, ptr null)
  br label %71

71:
  %72 = phi ptr [ %70, %66 ], [ null, %46 ]
  %73 = load i64, ptr %12, align 8
  %74 = add i64 %73, 88
  %75 = load ptr, ptr %26, align 8
  %76 = load i64, ptr %75, align 8
  %77 = add i64 %74, %76
  %78 = load ptr, ptr %63, align 8
  %79 = load i64, ptr %78, align 8
  %80 = add i64 %77, %79
  %81 = load i64, ptr %17, align 8
  %82 = and i64 %81, 2
  %83 = icmp eq i64 %82, 0
  br i1 %83, label %91, label %84

84:
  %85 = load i64, ptr %18, align 8
  %86 = load i64, ptr %19, align 8
  %87 = add i64 %86, %80
  %88 = shl i64 %87, 6
  %89 = call i64 @llvm.umin.i64(i64 %88, i64 536870912)
  %90 = call i64 @llvm.umax.i64(i64 %85, i64 %89)
  br label %93

91:
  %92 = load i64, ptr %20, align 8
  br label %93

93:
  %94 = phi i64 [ %90, %84 ], [ %92, %91 ]
  %95 = icmp ugt i64 %58, 1
  %96 = icmp ult i64 %58, 2
  br i1 %96, label %105, label %97

97:
  %98 = add i64 %58, -1
  %99 = lshr i64 %94, 1
  %100 = udiv i64 %99, %80
  %101 = call i64 @llvm.umax.i64(i64 %100, i64 2)
  %102 = add i64 %98, %101
  %103 = udiv i64 %102, %101
  %104 = getelementptr inbounds nuw i8, ptr %25, i64 32
  br label %109

105:
  %106 = getelementptr inbounds nuw i8, ptr %25, i64 64
  %107 = call i32 @bcmp(ptr nonnull dereferenceable(24) %14, ptr nonnull dereferenceable(24) %106, i64 24)
  %108 = icmp eq i32 %107, 0
  br i1 %108, label %119, label %118

109:
  %110 = phi i64 [ %103, %97 ], [ %112, %109 ]
  %111 = phi i64 [ %58, %97 ], [ %115, %109 ]
  %112 = call i64 @llvm.umin.i64(i64 %110, i64 %111)
  %113 = load i64, ptr %104, align 8
  %114 = call i64 @enzyme.runtime.history.record_epoch(ptr %0, ptr %1, ptr %52, i64 %112, i64 %113)
  %115 = sub i64 %111, %112
  %116 = icmp ne i64 %115, 0
  %117 = and i1 %95, %116
  br i1 %117, label %109, label %105

118:
  call void @enzyme.runtime.history.diverge() #67
  unreachable

119:
  %120 = load ptr, ptr %63, align 8
  call void @enzyme.runtime.history.swap_links(ptr %120)
  br i1 %95, label %121, label %122

121:
  call void @enzyme.runtime.history.unwind_epochs(ptr %0, ptr %1, ptr %25, ptr null, ptr %4)
  br label %150

122:
  %123 = load ptr, ptr %21, align 8
  call void %123(ptr %72, ptr %4)
  %124 = getelementptr inbounds nuw i8, ptr %25, i64 48
  %125 = load i64, ptr %124, align 8
  %126 = getelementptr inbounds nuw i8, ptr %25, i64 72
  %127 = load i64, ptr %126, align 8
  %128 = icmp samesign ult i64 %125, %127
  br i1 %128, label %129, label %150

129:
  %130 = load ptr, ptr %22, align 8
  %131 = getelementptr inbounds nuw ptr, ptr %130, i64 %125
  br label %132

132:
  %133 = phi ptr [ %145, %144 ], [ %131, %129 ]
  %134 = load ptr, ptr %133, align 8
  %135 = icmp eq ptr %134, null
  br i1 %135, label %144, label %136

136:
  %137 = getelementptr inbounds nuw i8, ptr %134, i64 24
  %138 = load i64, ptr %137, align 8
  %139 = icmp eq i64 %138, 2
  br i1 %139, label %140, label %144

140:
  %141 = load ptr, ptr %134, align 8
  %142 = getelementptr inbounds nuw i8, ptr %134, i64 8
  %143 = load i64, ptr %142, align 8
  call void @llvm.memset.p0.i64(ptr align 1 %141, i8 0, i64 %143, i1 false)
  br label %144

144:
  %145 = getelementptr inbounds nuw i8, ptr %133, i64 8
  %146 = load ptr, ptr %22, align 8
  %147 = load i64, ptr %126, align 8
  %148 = getelementptr inbounds nuw ptr, ptr %146, i64 %147
  %149 = icmp ult ptr %145, %148
  br i1 %149, label %132, label %150

150:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %14, ptr nonnull align 8 dereferenceable(24) %6, i64 24, i1 false)
  store i64 %57, ptr %13, align 8
  %151 = load i64, ptr %15, align 8
  %152 = add i64 %151, -1
  store i64 %152, ptr %15, align 8
  store i64 %56, ptr %55, align 8
  call void @enzyme.runtime.release(ptr nonnull %32, ptr %33)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  %153 = load ptr, ptr %26, align 8
  call void @enzyme.runtime.history.put_back(ptr %153, ptr null)
  br label %154

154:
  %155 = load ptr, ptr %7, align 8
  %156 = load ptr, ptr %155, align 8
  store ptr %156, ptr %7, align 8
  %157 = getelementptr inbounds nuw i8, ptr %155, i64 8
  %158 = load ptr, ptr %157, align 8
  call void @free(ptr %158) #56
  %159 = getelementptr inbounds nuw i8, ptr %155, i64 16
  %160 = load ptr, ptr %159, align 8
  call void @free(ptr %160) #56
  call void @free(ptr %155) #56
  %161 = load ptr, ptr %7, align 8
  %162 = icmp eq ptr %161, %2
  br i1 %162, label %23, label %24
}

define void @enzyme.runtime.history.reverse_loop(ptr captures(none) %0, ptr readonly captures(none) %1, ptr %2) #13 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %5 = load ptr, ptr %4, align 8
  %6 = call i64 @enzyme.runtime.history.close_epoch(ptr %5)
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %8, %10
  br i1 %11, label %78, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 96
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %16, label %27

16:
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 48
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %25

20:
  %21 = call noalias dereferenceable_or_null(4160) ptr @calloc(i64 1, i64 4160) #61
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %24

23:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

24:
  store ptr %21, ptr %17, align 8
  call void @enzyme.runtime.history.spread_sheets(ptr nonnull %21, i64 58)
  br label %25

25:
  %26 = load ptr, ptr %17, align 8
  br label %27

27:
  %28 = phi ptr [ %26, %25 ], [ null, %12 ]
  %29 = icmp eq ptr %28, null
  br i1 %29, label %76, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %32 = load i64, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %34 = getelementptr inbounds nuw i8, ptr %5, i64 208
  %35 = load i64, ptr %33, align 8
  %36 = icmp ult i64 %32, %35
  br i1 %36, label %47, label %37

37:
  %38 = load ptr, ptr %9, align 8
  call void @enzyme.runtime.history.unwind_epochs(ptr %5, ptr %1, ptr %38, ptr nonnull %28, ptr %2)
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %40 = call ptr @enzyme.runtime.history.pack_sheets(ptr nonnull %28)
  %41 = ptrtoint ptr %40 to i64
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %43 = load i64, ptr %42, align 8
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %45 = load i64, ptr %44, align 8
  %46 = icmp eq i64 %43, %45
  br i1 %46, label %69, label %70

47:
  %48 = phi i64 [ %66, %65 ], [ %32, %30 ]
  %49 = load ptr, ptr %34, align 8
  %50 = getelementptr inbounds nuw ptr, ptr %49, i64 %48
  %51 = load ptr, ptr %50, align 8
  %52 = icmp eq ptr %51, null
  br i1 %52, label %65, label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %51, i64 80
  %55 = load i8, ptr %54, align 8
  %56 = trunc nuw i8 %55 to i1
  br i1 %56, label %65, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %51, i64 24
  %59 = load i64, ptr %58, align 8
  %60 = icmp ult i64 %59, 2
  br i1 %60, label %61, label %65

61:
  %62 = load ptr, ptr %51, align 8
  %63 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %64 = load i64, ptr %63, align 8
  call void @enzyme.runtime.history.note_bytes(ptr nonnull %28, ptr %62, i64 %64, i1 zeroext true)
  br label %65

65:
  %66 = add i64 %48, 1
  %67 = load i64, ptr %33, align 8
  %68 = icmp ult i64 %66, %67
  br i1 %68, label %47, label %37

69:
  call void @enzyme.runtime.lengthen(ptr nonnull %39) #63
  br label %70

70:
  %71 = load ptr, ptr %39, align 8
  %72 = load i64, ptr %42, align 8
  %73 = add i64 %72, 1
  store i64 %73, ptr %42, align 8
  %74 = getelementptr inbounds nuw %struct.Entry, ptr %71, i64 %72
  store i64 0, ptr %74, align 8
  %75 = getelementptr inbounds nuw i8, ptr %74, i64 8
  store i64 %41, ptr %75, align 8
  br label %78

76:
  %77 = load ptr, ptr %9, align 8
  call void @enzyme.runtime.history.unwind_epochs(ptr %5, ptr %1, ptr %77, ptr %28, ptr %2)
  br label %78

78:
  %79 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %80 = load ptr, ptr %79, align 8
  %81 = icmp eq ptr %80, null
  br i1 %81, label %84, label %82

82:
  %83 = getelementptr inbounds nuw i8, ptr %1, i64 16
  br label %85

84:
  ret void

85:
  %86 = phi ptr [ %80, %82 ], [ %90, %85 ]
  %87 = load ptr, ptr %83, align 8
  %88 = getelementptr inbounds nuw i8, ptr %86, i64 8
  %89 = load ptr, ptr %88, align 8
  call void %87(ptr %89, ptr %2)
  %90 = load ptr, ptr %86, align 8
  %91 = icmp eq ptr %90, null
  br i1 %91, label %84, label %85
}

define ptr @enzyme.runtime.nest.open_nest(ptr captures(none) %0) #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %10

5:
  %6 = call noalias dereferenceable_or_null(4160) ptr @calloc(i64 1, i64 4160) #61
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %9

8:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

9:
  store ptr %6, ptr %2, align 8
  call void @enzyme.runtime.history.spread_sheets(ptr nonnull %6, i64 58)
  br label %10

10:
  %11 = load ptr, ptr %2, align 8
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 4104
  %13 = load ptr, ptr %12, align 8
  %14 = icmp eq ptr %13, null
  br i1 %14, label %16, label %15

15:
  call void @enzyme.runtime.history.clear_sheets(ptr %11)
  br label %16

16:
  %17 = load ptr, ptr %0, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %19 = load ptr, ptr %18, align 8
  %20 = ptrtoint ptr %19 to i64
  %21 = ptrtoint ptr %17 to i64
  %22 = sub i64 %20, %21
  %23 = icmp ult i64 %22, 32
  br i1 %23, label %24, label %26

24:
  %25 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 32) #63
  br label %26

26:
  %27 = phi ptr [ %25, %24 ], [ %17, %16 ]
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 32
  store ptr %28, ptr %0, align 8
  %29 = getelementptr inbounds nuw i8, ptr %27, i64 8
  store ptr null, ptr %29, align 8
  ret ptr %27
}

define void @enzyme.runtime.nest.note_in_nest(ptr readonly captures(none) %0, ptr %1, i64 %2) #13 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %5 = load ptr, ptr %4, align 8
  %6 = ptrtoint ptr %1 to i64
  %7 = lshr i64 %6, 12
  %8 = getelementptr inbounds nuw i8, ptr %5, i64 4096
  %9 = load ptr, ptr %8, align 8
  %10 = mul i64 %7, -7046029254386353131
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 4120
  %12 = load i64, ptr %11, align 8
  %13 = lshr i64 %10, %12
  %14 = getelementptr inbounds nuw ptr, ptr %9, i64 %13
  %15 = load atomic i64, ptr %14 acquire, align 8
  %16 = inttoptr i64 %15 to ptr
  %17 = add i64 %2, -1
  %18 = and i64 %6, 63
  %19 = sub nuw nsw i64 64, %18
  %20 = icmp ult i64 %17, %19
  %21 = icmp ne i64 %15, 0
  %22 = select i1 %20, i1 %21, i1 false
  br i1 %22, label %23, label %46

23:
  %24 = load i64, ptr %16, align 8
  %25 = icmp eq i64 %24, %7
  br i1 %25, label %26, label %46

26:
  %27 = getelementptr inbounds nuw i8, ptr %16, i64 24
  %28 = lshr i64 %6, 6
  %29 = and i64 %28, 63
  %30 = getelementptr inbounds nuw i64, ptr %27, i64 %29
  %31 = load atomic i64, ptr %30 acquire, align 8
  %32 = xor i64 %31, -1
  %33 = icmp eq i64 %31, -1
  br i1 %33, label %34, label %41

34:
  %35 = getelementptr inbounds nuw i8, ptr %5, i64 4152
  %36 = load i8, ptr %35, align 8
  %37 = trunc nuw i8 %36 to i1
  br i1 %37, label %41, label %38

38:
  %39 = and i64 %28, 511
  %40 = getelementptr inbounds nuw i64, ptr %5, i64 %39
  store i64 %28, ptr %40, align 8
  br label %41

41:
  %42 = lshr i64 %32, %18
  %43 = sub i64 64, %2
  %44 = shl i64 %42, %43
  %45 = icmp eq i64 %44, 0
  br i1 %45, label %48, label %46

46:
  %47 = load ptr, ptr %4, align 8
  call void @enzyme.runtime.history.note_bytes(ptr %47, ptr %1, i64 %2, i1 zeroext true)
  br label %48

48:
  ret void
}

define void @enzyme.runtime.nest.touch(ptr readonly captures(none) %0, ptr %1, i64 %2) #25 {
  %4 = icmp ult i64 %2, 65
  br i1 %4, label %5, label %17

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %7 = load ptr, ptr %6, align 8
  %8 = ptrtoint ptr %1 to i64
  %9 = lshr i64 %8, 6
  %10 = and i64 %9, 511
  %11 = getelementptr inbounds nuw i64, ptr %7, i64 %10
  %12 = load i64, ptr %11, align 8
  %13 = add i64 %8, -1
  %14 = add i64 %13, %2
  %15 = lshr i64 %14, 6
  %16 = icmp eq i64 %12, %15
  br i1 %16, label %18, label %17

17:
  call void @enzyme.runtime.nest.note_in_nest(ptr %0, ptr %1, i64 %2)
  br label %18

18:
  ret void
}

define void @enzyme.runtime.nest.touch_each(ptr readonly captures(none) %0, ptr %1, ptr %2, i64 %3, i64 %4) #13 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %7 = load ptr, ptr %6, align 8
  %8 = icmp ugt i64 %3, %4
  br i1 %8, label %9, label %30

9:
  %10 = icmp ugt ptr %1, %2
  br i1 %10, label %45, label %11

11:
  %12 = icmp ult i64 %4, 65
  %13 = add i64 %4, -1
  br label %14

14:
  %15 = phi ptr [ %1, %11 ], [ %28, %27 ]
  br i1 %12, label %16, label %26

16:
  %17 = load ptr, ptr %6, align 8
  %18 = ptrtoint ptr %15 to i64
  %19 = lshr i64 %18, 6
  %20 = and i64 %19, 511
  %21 = getelementptr inbounds nuw i64, ptr %17, i64 %20
  %22 = load i64, ptr %21, align 8
  %23 = add i64 %13, %18
  %24 = lshr i64 %23, 6
  %25 = icmp eq i64 %22, %24
  br i1 %25, label %27, label %26

26:
  call void @enzyme.runtime.nest.note_in_nest(ptr %0, ptr %15, i64 %4)
  br label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %15, i64 %3
  %29 = icmp ugt ptr %28, %2
  br i1 %29, label %45, label %14

30:
  %31 = getelementptr inbounds nuw i8, ptr %7, i64 4136
  %32 = load ptr, ptr %31, align 8
  %33 = icmp eq ptr %1, %32
  br i1 %33, label %34, label %39

34:
  %35 = getelementptr inbounds nuw i8, ptr %2, i64 %4
  %36 = getelementptr inbounds nuw i8, ptr %7, i64 4144
  %37 = load ptr, ptr %36, align 8
  %38 = icmp eq ptr %35, %37
  br i1 %38, label %45, label %39

39:
  store ptr %1, ptr %31, align 8
  %40 = getelementptr inbounds nuw i8, ptr %2, i64 %4
  %41 = getelementptr inbounds nuw i8, ptr %7, i64 4144
  store ptr %40, ptr %41, align 8
  %42 = ptrtoint ptr %40 to i64
  %43 = ptrtoint ptr %1 to i64
  %44 = sub i64 %42, %43
  call void @enzyme.runtime.history.note_bytes(ptr %7, ptr %1, i64 %44, i1 zeroext true)
  br label %45

45:
  ret void
}

define void @enzyme.runtime.nest.close_nest(ptr captures(none) %0, ptr captures(none) initializes((0, 8)) %1) #13 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %4 = load ptr, ptr %3, align 8
  %5 = call i64 @enzyme.runtime.history.pack_runs(ptr %4, ptr null)
  %6 = add i64 %5, 23
  %7 = and i64 %6, -16
  %8 = load ptr, ptr %0, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %10 = load ptr, ptr %9, align 8
  %11 = ptrtoint ptr %10 to i64
  %12 = ptrtoint ptr %8 to i64
  %13 = sub i64 %11, %12
  %14 = icmp ugt i64 %7, %13
  br i1 %14, label %15, label %17

15:
  %16 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 %7) #63
  br label %17

17:
  %18 = phi ptr [ %16, %15 ], [ %8, %2 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 %7
  store ptr %19, ptr %0, align 8
  store ptr %18, ptr %1, align 8
  %20 = load ptr, ptr %3, align 8
  %21 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %22 = call i64 @enzyme.runtime.history.pack_runs(ptr %20, ptr nonnull %21)
  %23 = load ptr, ptr %1, align 8
  store i64 %22, ptr %23, align 8
  %24 = load ptr, ptr %3, align 8
  call void @enzyme.runtime.history.clear_sheets(ptr %24)
  ret void
}

define void @enzyme.runtime.nest.redo_nest(ptr captures(none) %0, ptr captures(none) initializes((8, 16)) %1) #13 {
  %3 = load ptr, ptr %1, align 8
  %4 = load i64, ptr %3, align 8
  %5 = add i64 %4, 23
  %6 = and i64 %5, -16
  %7 = load ptr, ptr %0, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load ptr, ptr %8, align 8
  %10 = ptrtoint ptr %9 to i64
  %11 = ptrtoint ptr %7 to i64
  %12 = sub i64 %10, %11
  %13 = icmp ugt i64 %6, %12
  br i1 %13, label %14, label %16

14:
  %15 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 %6) #63
  br label %16

16:
  %17 = phi ptr [ %15, %14 ], [ %7, %2 ]
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 %6
  store ptr %18, ptr %0, align 8
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %17, ptr %19, align 8
  %20 = load i64, ptr %3, align 8
  store i64 %20, ptr %17, align 8
  %21 = load i64, ptr %3, align 8
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %26, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %25 = getelementptr inbounds nuw i8, ptr %17, i64 8
  br label %46

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %29 = load i64, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i64 %29, ptr %30, align 8
  %31 = load ptr, ptr %0, align 8
  %32 = getelementptr inbounds nuw i8, ptr %1, i64 24
  store ptr %31, ptr %32, align 8
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %36 = load i64, ptr %35, align 8
  %37 = icmp eq i64 %34, %36
  br i1 %37, label %38, label %39

38:
  call void @enzyme.runtime.lengthen(ptr nonnull %27) #63
  br label %39

39:
  %40 = ptrtoint ptr %17 to i64
  %41 = load ptr, ptr %27, align 8
  %42 = load i64, ptr %33, align 8
  %43 = add i64 %42, 1
  store i64 %43, ptr %33, align 8
  %44 = getelementptr inbounds nuw %struct.Entry, ptr %41, i64 %42
  store i64 1, ptr %44, align 8
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 8
  store i64 %40, ptr %45, align 8
  ret void

46:
  %47 = phi i64 [ 0, %23 ], [ %56, %46 ]
  %48 = getelementptr inbounds nuw i8, ptr %24, i64 %47
  %49 = load i64, ptr %48, align 1
  %50 = lshr i64 %49, 13
  %51 = inttoptr i64 %50 to ptr
  %52 = and i64 %49, 8191
  %53 = getelementptr inbounds nuw i8, ptr %25, i64 %47
  store i64 %49, ptr %53, align 1
  %54 = getelementptr inbounds nuw i8, ptr %53, i64 8
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %54, ptr align 1 %51, i64 %52, i1 false)
  %55 = add i64 %47, 8
  %56 = add i64 %55, %52
  %57 = load i64, ptr %3, align 8
  %58 = icmp ult i64 %56, %57
  br i1 %58, label %46, label %26
}

define void @enzyme.runtime.nest.undo_nest(ptr captures(none) %0, ptr readonly captures(none) %1) #13 {
  %3 = load ptr, ptr %1, align 8
  call void @enzyme.runtime.history.put_back(ptr %3, ptr null)
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %26, label %7

7:
  %8 = load ptr, ptr %0, align 8
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %8, %10
  br i1 %11, label %12, label %26

12:
  %13 = load ptr, ptr %1, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %16 = load i64, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %14, ptr nonnull align 8 %15, i64 %16, i1 false)
  %17 = load ptr, ptr %1, align 8
  %18 = ptrtoint ptr %17 to i64
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %20 = load ptr, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %22 = load i64, ptr %21, align 8
  %23 = getelementptr inbounds nuw %struct.Entry, ptr %20, i64 %22
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 8
  store i64 %18, ptr %24, align 8
  %25 = load ptr, ptr %4, align 8
  store ptr %25, ptr %0, align 8
  br label %26

26:
  ret void
}

define nonnull ptr @enzyme.runtime.history.fork_team(ptr %0) #13 {
  %2 = call i32 @pthread_once(ptr nonnull @enzyme.runtime.once, ptr nonnull @enzyme.runtime.make_key)
  %3 = load i32, ptr @enzyme.runtime.key, align 4
  %4 = call ptr @pthread_getspecific(i32 %3) #56
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %15

6:
  %7 = load i32, ptr @enzyme.runtime.key, align 4
  %8 = call noalias dereferenceable_or_null(224) ptr @calloc(i64 1, i64 224) #61
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %11

10:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

11:
  %12 = getelementptr inbounds nuw i8, ptr %8, i64 40
  store i64 262144, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %8, i64 216
  store i8 1, ptr %13, align 8
  %14 = call i32 @pthread_setspecific(i32 %7, ptr nonnull %8) #56
  br label %15

15:
  %16 = phi ptr [ %4, %1 ], [ %8, %11 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 160
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %26, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %18, i64 72
  store ptr %0, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %16, i64 16
  %23 = load ptr, ptr %22, align 8
  %24 = load ptr, ptr %17, align 8
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 80
  store ptr %23, ptr %25, align 8
  br label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %16, i64 176
  %28 = load ptr, ptr %27, align 8
  %29 = icmp eq ptr %28, null
  br i1 %29, label %48, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %28, i64 4120
  %32 = load i64, ptr %31, align 8
  %33 = call i64 @llvm.umin.i64(i64 %32, i64 50)
  %34 = getelementptr inbounds nuw i8, ptr %28, i64 4128
  %35 = load i64, ptr %34, align 8
  %36 = shl i64 %35, 1
  br label %37

37:
  %38 = phi i64 [ %33, %30 ], [ %42, %37 ]
  %39 = sub i64 64, %38
  %40 = lshr i64 %36, %39
  %41 = icmp eq i64 %40, 0
  %42 = add i64 %38, -2
  br i1 %41, label %43, label %37

43:
  %44 = icmp eq i64 %38, %32
  br i1 %44, label %46, label %45

45:
  call void @enzyme.runtime.history.spread_sheets(ptr nonnull %28, i64 %38)
  br label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %28, i64 4152
  store i8 1, ptr %47, align 8
  br label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %16, i64 184
  %50 = load ptr, ptr %49, align 8
  %51 = icmp eq ptr %50, null
  br i1 %51, label %70, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %50, i64 4120
  %54 = load i64, ptr %53, align 8
  %55 = call i64 @llvm.umin.i64(i64 %54, i64 50)
  %56 = getelementptr inbounds nuw i8, ptr %50, i64 4128
  %57 = load i64, ptr %56, align 8
  %58 = shl i64 %57, 1
  br label %59

59:
  %60 = phi i64 [ %55, %52 ], [ %64, %59 ]
  %61 = sub i64 64, %60
  %62 = lshr i64 %58, %61
  %63 = icmp eq i64 %62, 0
  %64 = add i64 %60, -2
  br i1 %63, label %65, label %59

65:
  %66 = icmp eq i64 %60, %54
  br i1 %66, label %68, label %67

67:
  call void @enzyme.runtime.history.spread_sheets(ptr nonnull %50, i64 %60)
  br label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %50, i64 4152
  store i8 1, ptr %69, align 8
  br label %70

70:
  ret ptr %16
}

define void @enzyme.runtime.history.join_team(ptr readonly captures(none) %0, i64 %1, i64 %2) #50 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %9, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %5, i64 4152
  store i8 0, ptr %8, align 8
  br label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %11 = load ptr, ptr %10, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %15, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %11, i64 4152
  store i8 0, ptr %14, align 8
  br label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %17 = load ptr, ptr %16, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %29, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 72
  store ptr null, ptr %20, align 8
  %21 = load ptr, ptr %16, align 8
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 120
  %23 = load i64, ptr %22, align 8
  %24 = add i64 %23, %2
  store i64 %24, ptr %22, align 8
  %25 = load ptr, ptr %16, align 8
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 144
  %27 = load i64, ptr %26, align 8
  %28 = add i64 %27, %1
  store i64 %28, ptr %26, align 8
  br label %29

29:
  ret void
}

define void @enzyme.runtime.history.as_member(ptr readonly captures(address) %0, ptr readonly captures(none) %1, ptr %2, ptr %3) #13 {
  %5 = load i32, ptr @enzyme.runtime.key, align 4
  %6 = call ptr @pthread_getspecific(i32 %5) #56
  %7 = icmp eq ptr %6, %0
  br i1 %7, label %8, label %9

8:
  call void %1(ptr %2, ptr %3)
  br label %22

9:
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 160
  %11 = load ptr, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 176
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 184
  %15 = load ptr, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %17 = load ptr, ptr %16, align 8
  store ptr %17, ptr %10, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %19 = load ptr, ptr %18, align 8
  store ptr %19, ptr %12, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %21 = load ptr, ptr %20, align 8
  store ptr %21, ptr %14, align 8
  call void %1(ptr %2, ptr %3)
  store ptr %11, ptr %10, align 8
  store ptr %13, ptr %12, align 8
  store ptr %15, ptr %14, align 8
  br label %22

22:
  ret void
}

define void @enzyme.runtime.image.drop_image(i64 %0, i64 %1, i64 %2) #17 {
  %4 = inttoptr i64 %0 to ptr
  %5 = load ptr, ptr %4, align 8
  call void @enzyme.runtime.history.drop_sheets(ptr %5)
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %7 = load ptr, ptr %6, align 8
  call void @free(ptr %7) #56
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %9 = load ptr, ptr %8, align 8
  call void @free(ptr %9) #56
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %11 = load ptr, ptr %10, align 8
  call void @free(ptr %11) #56
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %13 = load ptr, ptr %12, align 8
  call void @free(ptr %13) #56
  ret void
}

define void @enzyme.runtime.image.open_image(ptr captures(none) %0) #13 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = load ptr, ptr %0, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %8 = load ptr, ptr %7, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = ptrtoint ptr %6 to i64
  %11 = sub i64 %9, %10
  %12 = icmp ult i64 %11, 176
  br i1 %12, label %13, label %15

13:
  %14 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 176) #63
  br label %15

15:
  %16 = phi ptr [ %14, %13 ], [ %6, %1 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 176
  store ptr %17, ptr %0, align 8
  %18 = ptrtoint ptr %16 to i64
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store ptr %16, ptr %19, align 8
  %20 = call noalias dereferenceable_or_null(6144) ptr @calloc(i64 256, i64 24) #61
  %21 = icmp eq ptr %20, null
  br i1 %21, label %22, label %23

22:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

23:
  store ptr null, ptr %16, align 8
  %24 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store ptr %20, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %16, i64 16
  store i64 4096, ptr %25, align 8
  %26 = getelementptr inbounds nuw i8, ptr %16, i64 24
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(152) %26, i8 0, i64 152, i1 false)
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %29 = load i64, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %31 = load i64, ptr %30, align 8
  %32 = icmp eq i64 %29, %31
  br i1 %32, label %33, label %34

33:
  call void @enzyme.runtime.lengthen(ptr nonnull %27) #63
  br label %34

34:
  %35 = load ptr, ptr %27, align 8
  %36 = load i64, ptr %28, align 8
  %37 = add i64 %36, 1
  store i64 %37, ptr %28, align 8
  %38 = getelementptr inbounds nuw %struct.Entry, ptr %35, i64 %36
  store i64 ptrtoint (ptr @enzyme.runtime.image.drop_image to i64), ptr %38, align 8
  %39 = getelementptr inbounds nuw i8, ptr %38, i64 8
  store i64 %18, ptr %39, align 8
  %40 = load i64, ptr %28, align 8
  %41 = load i64, ptr %30, align 8
  %42 = icmp eq i64 %40, %41
  br i1 %42, label %43, label %44

43:
  call void @enzyme.runtime.lengthen(ptr nonnull %27) #63
  br label %44

44:
  %45 = load ptr, ptr %27, align 8
  %46 = load i64, ptr %28, align 8
  %47 = add i64 %46, 1
  store i64 %47, ptr %28, align 8
  %48 = getelementptr inbounds nuw %struct.Entry, ptr %45, i64 %46
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %48, i8 0, i64 16, i1 false)
  %49 = load ptr, ptr %16, align 8
  %50 = icmp eq ptr %49, null
  br i1 %50, label %51, label %56

51:
  %52 = call noalias dereferenceable_or_null(4160) ptr @calloc(i64 1, i64 4160) #61
  %53 = icmp eq ptr %52, null
  br i1 %53, label %54, label %55

54:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

55:
  store ptr %52, ptr %16, align 8
  call void @enzyme.runtime.history.spread_sheets(ptr nonnull %52, i64 58)
  br label %56

56:
  %57 = getelementptr inbounds nuw i8, ptr %16, i64 80
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.x86.sse.stmxcsr(ptr nonnull %4)
  %58 = load i32, ptr %4, align 4
  store i32 %58, ptr %57, align 4
  %59 = and i32 %58, 8064
  %60 = icmp ne i32 %59, 8064
  %61 = icmp ne ptr @feholdexcept, null
  %62 = and i1 %61, %60
  br i1 %62, label %63, label %70

63:
  %64 = icmp ne ptr @fesetenv, null
  %65 = getelementptr inbounds nuw i8, ptr %16, i64 84
  %66 = zext i1 %64 to i8
  store i8 %66, ptr %65, align 4
  br i1 %64, label %67, label %72

67:
  %68 = getelementptr inbounds nuw i8, ptr %16, i64 88
  %69 = call i32 @feholdexcept(ptr nonnull %68) #56
  br label %78

70:
  %71 = getelementptr inbounds nuw i8, ptr %16, i64 84
  store i8 0, ptr %71, align 4
  br label %72

72:
  %73 = load i32, ptr %57, align 4
  %74 = and i32 %73, 8064
  %75 = icmp eq i32 %74, 8064
  br i1 %75, label %78, label %76

76:
  %77 = or i32 %73, 8064
  store i32 %77, ptr %5, align 4
  call void @llvm.x86.sse.ldmxcsr(ptr nonnull %5)
  br label %78

78:
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %79 = getelementptr inbounds nuw i8, ptr %16, i64 84
  %80 = load i8, ptr %79, align 4
  %81 = trunc nuw i8 %80 to i1
  br i1 %81, label %82, label %85

82:
  %83 = getelementptr inbounds nuw i8, ptr %16, i64 88
  %84 = call i32 @fesetenv(ptr nonnull %83) #56
  br label %90

85:
  call void @llvm.x86.sse.stmxcsr(ptr nonnull %2)
  %86 = load i32, ptr %2, align 4
  %87 = load i32, ptr %57, align 4
  %88 = icmp eq i32 %86, %87
  br i1 %88, label %90, label %89

89:
  store i32 %87, ptr %3, align 4
  call void @llvm.x86.sse.ldmxcsr(ptr nonnull %3)
  br label %90

90:
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret void
}

define void @enzyme.runtime.image.keep_more(ptr captures(none) %0, ptr captures(none) %1, ptr %2, ptr %3, ptr %4) #13 {
  %6 = icmp eq ptr %3, %4
  br i1 %6, label %112, label %7

7:
  %8 = icmp ult ptr %3, %2
  br i1 %8, label %9, label %16

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load i64, ptr %10, align 8
  %12 = ptrtoint ptr %2 to i64
  %13 = ptrtoint ptr %3 to i64
  %14 = sub i64 %12, %13
  %15 = call i64 @llvm.umax.i64(i64 %11, i64 %14)
  store i64 %15, ptr %10, align 8
  br label %16

16:
  %17 = icmp ugt ptr %4, %2
  br i1 %17, label %18, label %25

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %20 = load i64, ptr %19, align 8
  %21 = ptrtoint ptr %4 to i64
  %22 = ptrtoint ptr %2 to i64
  %23 = sub i64 %21, %22
  %24 = call i64 @llvm.umax.i64(i64 %20, i64 %23)
  store i64 %24, ptr %19, align 8
  br label %25

25:
  %26 = load ptr, ptr %1, align 8
  %27 = icmp eq ptr %26, %2
  br i1 %27, label %28, label %53

28:
  %29 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %30 = load ptr, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 4096
  %32 = icmp ult ptr %3, %31
  br i1 %32, label %33, label %53

33:
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %35 = load ptr, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %4, i64 4096
  %37 = icmp ult ptr %35, %36
  br i1 %37, label %38, label %53

38:
  %39 = icmp ult ptr %3, %35
  br i1 %39, label %40, label %45

40:
  %41 = load ptr, ptr %0, align 8
  %42 = ptrtoint ptr %35 to i64
  %43 = ptrtoint ptr %3 to i64
  %44 = sub i64 %42, %43
  call void @enzyme.runtime.history.note_bytes(ptr %41, ptr %3, i64 %44, i1 zeroext true)
  store ptr %3, ptr %34, align 8
  br label %45

45:
  %46 = load ptr, ptr %29, align 8
  %47 = icmp ugt ptr %4, %46
  br i1 %47, label %48, label %112

48:
  %49 = load ptr, ptr %0, align 8
  %50 = ptrtoint ptr %4 to i64
  %51 = ptrtoint ptr %46 to i64
  %52 = sub i64 %50, %51
  call void @enzyme.runtime.history.note_bytes(ptr %49, ptr %46, i64 %52, i1 zeroext true)
  store ptr %4, ptr %29, align 8
  br label %112

53:
  %54 = load ptr, ptr %0, align 8
  %55 = ptrtoint ptr %4 to i64
  %56 = ptrtoint ptr %3 to i64
  %57 = sub i64 %55, %56
  %58 = lshr i64 %56, 12
  %59 = getelementptr inbounds nuw i8, ptr %54, i64 4096
  %60 = load ptr, ptr %59, align 8
  %61 = mul i64 %58, -7046029254386353131
  %62 = getelementptr inbounds nuw i8, ptr %54, i64 4120
  %63 = load i64, ptr %62, align 8
  %64 = lshr i64 %61, %63
  %65 = getelementptr inbounds nuw ptr, ptr %60, i64 %64
  %66 = load atomic i64, ptr %65 acquire, align 8
  %67 = inttoptr i64 %66 to ptr
  %68 = add i64 %57, -1
  %69 = and i64 %56, 63
  %70 = sub nuw nsw i64 64, %69
  %71 = icmp ult i64 %68, %70
  %72 = icmp ne i64 %66, 0
  %73 = select i1 %71, i1 %72, i1 false
  br i1 %73, label %74, label %97

74:
  %75 = load i64, ptr %67, align 8
  %76 = icmp eq i64 %75, %58
  br i1 %76, label %77, label %97

77:
  %78 = getelementptr inbounds nuw i8, ptr %67, i64 24
  %79 = lshr i64 %56, 6
  %80 = and i64 %79, 63
  %81 = getelementptr inbounds nuw i64, ptr %78, i64 %80
  %82 = load atomic i64, ptr %81 acquire, align 8
  %83 = xor i64 %82, -1
  %84 = icmp eq i64 %82, -1
  br i1 %84, label %85, label %92

85:
  %86 = getelementptr inbounds nuw i8, ptr %54, i64 4152
  %87 = load i8, ptr %86, align 8
  %88 = trunc nuw i8 %87 to i1
  br i1 %88, label %92, label %89

89:
  %90 = and i64 %79, 511
  %91 = getelementptr inbounds nuw i64, ptr %54, i64 %90
  store i64 %79, ptr %91, align 8
  br label %92

92:
  %93 = lshr i64 %83, %69
  %94 = sub i64 64, %57
  %95 = shl i64 %93, %94
  %96 = icmp eq i64 %95, 0
  br i1 %96, label %99, label %97

97:
  %98 = load ptr, ptr %0, align 8
  call void @enzyme.runtime.history.note_bytes(ptr %98, ptr %3, i64 %57, i1 zeroext true)
  br label %99

99:
  br i1 %27, label %100, label %109

100:
  %101 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %102 = load ptr, ptr %101, align 8
  %103 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %104 = load ptr, ptr %103, align 8
  %105 = ptrtoint ptr %102 to i64
  %106 = ptrtoint ptr %104 to i64
  %107 = sub i64 %105, %106
  %108 = icmp slt i64 %57, %107
  br i1 %108, label %112, label %109

109:
  store ptr %2, ptr %1, align 8
  %110 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr %3, ptr %110, align 8
  %111 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store ptr %4, ptr %111, align 8
  br label %112

112:
  ret void
}

define void @enzyme.runtime.image.keep(ptr readonly captures(none) %0, i64 %1, ptr %2, ptr %3, i64 %4) #25 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %9 = load ptr, ptr %8, align 8
  %10 = ptrtoint ptr %2 to i64
  %11 = mul i64 %10, -7046029254386353131
  %12 = lshr i64 %11, 56
  %13 = add i64 %12, %1
  %14 = and i64 %13, 255
  %15 = getelementptr inbounds nuw %struct.Memo, ptr %9, i64 %14
  %16 = icmp eq ptr %2, null
  br i1 %16, label %31, label %17

17:
  %18 = load ptr, ptr %15, align 8
  %19 = icmp eq ptr %18, %2
  br i1 %19, label %20, label %29

20:
  %21 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %22 = load ptr, ptr %21, align 8
  %23 = icmp ult ptr %3, %22
  br i1 %23, label %29, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 %4
  %26 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %27 = load ptr, ptr %26, align 8
  %28 = icmp ugt ptr %25, %27
  br i1 %28, label %29, label %31

29:
  %30 = getelementptr inbounds nuw i8, ptr %3, i64 %4
  call void @enzyme.runtime.image.keep_more(ptr %7, ptr nonnull %15, ptr nonnull %2, ptr %3, ptr %30)
  br label %31

31:
  ret void
}

define void @enzyme.runtime.image.keep_each(ptr readonly captures(none) %0, i64 %1, ptr %2, ptr %3, ptr %4, i64 %5, i64 %6) #25 {
  %8 = icmp ult i64 %5, 4096
  br i1 %8, label %19, label %9

9:
  %10 = icmp ugt ptr %3, %4
  br i1 %10, label %72, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %13 = ptrtoint ptr %2 to i64
  %14 = mul i64 %13, -7046029254386353131
  %15 = lshr i64 %14, 56
  %16 = add i64 %15, %1
  %17 = and i64 %16, 255
  %18 = icmp eq ptr %2, null
  br label %49

19:
  %20 = ptrtoint ptr %4 to i64
  %21 = ptrtoint ptr %3 to i64
  %22 = sub i64 %20, %21
  %23 = add i64 %22, %6
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %25 = load ptr, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %27 = load ptr, ptr %26, align 8
  %28 = ptrtoint ptr %2 to i64
  %29 = mul i64 %28, -7046029254386353131
  %30 = lshr i64 %29, 56
  %31 = add i64 %30, %1
  %32 = and i64 %31, 255
  %33 = getelementptr inbounds nuw %struct.Memo, ptr %27, i64 %32
  %34 = icmp eq ptr %2, null
  br i1 %34, label %72, label %35

35:
  %36 = load ptr, ptr %33, align 8
  %37 = icmp eq ptr %36, %2
  br i1 %37, label %38, label %47

38:
  %39 = getelementptr inbounds nuw i8, ptr %33, i64 8
  %40 = load ptr, ptr %39, align 8
  %41 = icmp ult ptr %3, %40
  br i1 %41, label %47, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 %23
  %44 = getelementptr inbounds nuw i8, ptr %33, i64 16
  %45 = load ptr, ptr %44, align 8
  %46 = icmp ugt ptr %43, %45
  br i1 %46, label %47, label %72

47:
  %48 = getelementptr inbounds nuw i8, ptr %3, i64 %23
  call void @enzyme.runtime.image.keep_more(ptr %25, ptr nonnull %33, ptr nonnull %2, ptr %3, ptr %48)
  br label %72

49:
  %50 = phi ptr [ %3, %11 ], [ %70, %69 ]
  %51 = load ptr, ptr %12, align 8
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %53 = load ptr, ptr %52, align 8
  %54 = getelementptr inbounds nuw %struct.Memo, ptr %53, i64 %17
  br i1 %18, label %69, label %55

55:
  %56 = load ptr, ptr %54, align 8
  %57 = icmp eq ptr %56, %2
  br i1 %57, label %58, label %67

58:
  %59 = getelementptr inbounds nuw i8, ptr %54, i64 8
  %60 = load ptr, ptr %59, align 8
  %61 = icmp ult ptr %50, %60
  br i1 %61, label %67, label %62

62:
  %63 = getelementptr inbounds nuw i8, ptr %50, i64 %6
  %64 = getelementptr inbounds nuw i8, ptr %54, i64 16
  %65 = load ptr, ptr %64, align 8
  %66 = icmp ugt ptr %63, %65
  br i1 %66, label %67, label %69

67:
  %68 = getelementptr inbounds nuw i8, ptr %50, i64 %6
  call void @enzyme.runtime.image.keep_more(ptr %51, ptr nonnull %54, ptr nonnull %2, ptr %50, ptr %68)
  br label %69

69:
  %70 = getelementptr inbounds nuw i8, ptr %50, i64 %5
  %71 = icmp ugt ptr %70, %4
  br i1 %71, label %72, label %49

72:
  ret void
}

define void @enzyme.runtime.image.log_result(ptr readonly captures(none) %0, i64 %1, i64 %2) #13 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %7 = load i64, ptr %6, align 8
  %8 = add i64 %7, 8
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 72
  %10 = load i64, ptr %9, align 8
  %11 = icmp ugt i64 %8, %10
  br i1 %11, label %12, label %22

12:
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 48
  %14 = load ptr, ptr %13, align 8
  %15 = mul i64 %7, 3
  %16 = lshr i64 %15, 1
  %17 = add nuw i64 %16, 256
  store i64 %17, ptr %9, align 8
  %18 = call ptr @realloc(ptr %14, i64 %17) #64
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %21

20:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

21:
  store ptr %18, ptr %13, align 8
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %5, i64 48
  %24 = load ptr, ptr %23, align 8
  %25 = load i64, ptr %6, align 8
  %26 = getelementptr inbounds nuw i8, ptr %24, i64 %25
  store i64 %1, ptr %26, align 1
  %27 = load i64, ptr %6, align 8
  %28 = add i64 %27, %2
  store i64 %28, ptr %6, align 8
  ret void
}

define range(i32 -1, 2) i32 @enzyme.runtime.image.by_address(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #45 {
  %3 = load i64, ptr %0, align 8
  %4 = load i64, ptr %1, align 8
  %5 = call i32 @llvm.ucmp.i32.i64(i64 %3, i64 %4)
  ret i32 %5
}

define void @enzyme.runtime.image.close_image(ptr readonly captures(none) %0) #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %3 = load ptr, ptr %2, align 8
  %4 = load ptr, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 4128
  %6 = load i64, ptr %5, align 8
  %7 = shl i64 %6, 5
  %8 = add i64 %7, 32
  %9 = call noalias ptr @malloc(i64 %8) #60
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

12:
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 4104
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %16, label %24

16:
  %17 = phi i64 [ 0, %12 ], [ %27, %24 ]
  call void @qsort(ptr nonnull %9, i64 %17, i64 32, ptr nonnull @enzyme.runtime.image.by_address)
  %18 = shl nuw nsw i64 %17, 5
  %19 = getelementptr inbounds nuw i8, ptr %9, i64 %18
  %20 = icmp eq i64 %17, 0
  br i1 %20, label %38, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 16
  br label %54

24:
  %25 = phi ptr [ %36, %24 ], [ %14, %12 ]
  %26 = phi i64 [ %27, %24 ], [ 0, %12 ]
  %27 = add i64 %26, 1
  %28 = getelementptr inbounds nuw %struct.Region, ptr %9, i64 %26
  %29 = load i64, ptr %25, align 8
  %30 = shl i64 %29, 12
  %31 = and i64 %30, 2251799813681152
  %32 = add nuw nsw i64 %31, 4096
  store i64 %31, ptr %28, align 8
  %33 = getelementptr inbounds nuw i8, ptr %28, i64 8
  store i64 %32, ptr %33, align 8
  %34 = getelementptr inbounds nuw i8, ptr %28, i64 16
  %35 = getelementptr inbounds nuw i8, ptr %25, i64 16
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %34, i8 0, i64 16, i1 false)
  %36 = load ptr, ptr %35, align 8
  %37 = icmp eq ptr %36, null
  br i1 %37, label %16, label %24

38:
  %39 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %40 = load i64, ptr %39, align 8
  %41 = shl i64 %40, 5
  %42 = add i64 %41, 32
  %43 = call ptr @realloc(ptr nonnull %9, i64 %42) #64
  %44 = icmp eq ptr %43, null
  br i1 %44, label %45, label %46

45:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

46:
  %47 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store ptr %43, ptr %47, align 8
  %48 = load ptr, ptr %3, align 8
  %49 = call ptr @enzyme.runtime.history.pack_sheets(ptr %48)
  %50 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store ptr %49, ptr %50, align 8
  %51 = load ptr, ptr %3, align 8
  call void @enzyme.runtime.history.drop_sheets(ptr %51)
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %53 = load ptr, ptr %52, align 8
  call void @free(ptr %53) #56
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %3, i8 0, i64 16, i1 false)
  ret void

54:
  %55 = phi ptr [ %9, %21 ], [ %74, %73 ]
  %56 = load i64, ptr %22, align 8
  %57 = icmp eq i64 %56, 0
  br i1 %57, label %70, label %58

58:
  %59 = load i64, ptr %55, align 8
  %60 = getelementptr %struct.Region, ptr %9, i64 %56
  %61 = getelementptr i8, ptr %60, i64 -24
  %62 = load i64, ptr %61, align 8
  %63 = load i64, ptr %23, align 8
  %64 = shl i64 %63, 1
  %65 = add i64 %64, %62
  %66 = icmp ugt i64 %59, %65
  br i1 %66, label %70, label %67

67:
  %68 = getelementptr inbounds nuw i8, ptr %55, i64 8
  %69 = load i64, ptr %68, align 8
  store i64 %69, ptr %61, align 8
  br label %73

70:
  %71 = add i64 %56, 1
  store i64 %71, ptr %22, align 8
  %72 = getelementptr inbounds nuw %struct.Region, ptr %9, i64 %56
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(32) %72, ptr nonnull align 8 dereferenceable(32) %55, i64 32, i1 false)
  br label %73

73:
  %74 = getelementptr inbounds nuw i8, ptr %55, i64 32
  %75 = icmp ult ptr %74, %19
  br i1 %75, label %54, label %38
}

define range(i64 0, 2) i64 @enzyme.runtime.image.has_image(ptr %0) #26 {
  %2 = ptrtoint ptr %0 to i64
  %3 = and i64 %2, 1
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %5, label %10

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %7 = load ptr, ptr %6, align 8
  %8 = icmp ne ptr %7, null
  %9 = zext i1 %8 to i64
  br label %10

10:
  %11 = phi i64 [ 0, %1 ], [ %9, %5 ]
  ret i64 %11
}

define ptr @enzyme.runtime.image.moved(ptr readonly captures(none) %0, ptr %1) #51 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %4 = load ptr, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %6 = load ptr, ptr %5, align 8
  %7 = ptrtoint ptr %1 to i64
  %8 = and i64 %7, 2251799813685247
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 40
  %10 = load i64, ptr %9, align 8
  %11 = icmp ugt i64 %10, 1
  br i1 %11, label %12, label %16

12:
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %14 = load i64, ptr %13, align 8
  %15 = add i64 %14, %8
  br label %19

16:
  %17 = phi ptr [ %6, %2 ], [ %26, %19 ]
  %18 = icmp eq i64 %10, 0
  br i1 %18, label %45, label %29

19:
  %20 = phi ptr [ %6, %12 ], [ %26, %19 ]
  %21 = phi i64 [ %10, %12 ], [ %27, %19 ]
  %22 = lshr i64 %21, 1
  %23 = getelementptr inbounds nuw %struct.Region, ptr %20, i64 %22
  %24 = load i64, ptr %23, align 8
  %25 = icmp ult i64 %15, %24
  %26 = select i1 %25, ptr %20, ptr %23
  %27 = sub i64 %21, %22
  %28 = icmp ugt i64 %27, 1
  br i1 %28, label %19, label %16

29:
  %30 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %31 = load i64, ptr %30, align 8
  %32 = add i64 %31, %8
  %33 = load i64, ptr %17, align 8
  %34 = icmp ult i64 %32, %33
  br i1 %34, label %45, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %37 = load i64, ptr %36, align 8
  %38 = add i64 %37, %31
  %39 = icmp ugt i64 %8, %38
  br i1 %39, label %45, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %42 = load ptr, ptr %41, align 8
  %43 = sub i64 %8, %33
  %44 = getelementptr inbounds nuw i8, ptr %42, i64 %43
  br label %48

45:
  %46 = getelementptr inbounds nuw i8, ptr %4, i64 168
  %47 = load ptr, ptr %46, align 8
  br label %48

48:
  %49 = phi ptr [ %44, %40 ], [ %47, %45 ]
  ret ptr %49
}

define void @enzyme.runtime.image.unfold(ptr captures(none) %0) #13 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %7 = load ptr, ptr %6, align 8
  %8 = load ptr, ptr %0, align 8
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 160
  store ptr %8, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 56
  store i64 0, ptr %10, align 8
  %11 = load ptr, ptr %0, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %13 = load ptr, ptr %12, align 8
  %14 = ptrtoint ptr %13 to i64
  %15 = ptrtoint ptr %11 to i64
  %16 = sub i64 %14, %15
  %17 = icmp ult i64 %16, 4144
  br i1 %17, label %18, label %20

18:
  %19 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 4144) #63
  br label %20

20:
  %21 = phi ptr [ %19, %18 ], [ %11, %1 ]
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 4144
  store ptr %22, ptr %0, align 8
  %23 = ptrtoint ptr %21 to i64
  %24 = sub i64 0, %23
  %25 = and i64 %24, 63
  %26 = getelementptr inbounds nuw i8, ptr %21, i64 %25
  %27 = getelementptr inbounds nuw i8, ptr %7, i64 168
  store ptr %26, ptr %27, align 8
  %28 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %29 = getelementptr inbounds nuw i8, ptr %7, i64 40
  %30 = load i64, ptr %29, align 8
  %31 = icmp eq i64 %30, 0
  br i1 %31, label %34, label %32

32:
  %33 = load ptr, ptr %28, align 8
  br label %39

34:
  %35 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %36 = load ptr, ptr %35, align 8
  %37 = load i64, ptr %36, align 8
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %84, label %120

39:
  %40 = phi ptr [ %79, %76 ], [ %33, %32 ]
  %41 = getelementptr inbounds nuw i8, ptr %40, i64 8
  %42 = load i64, ptr %41, align 8
  %43 = load i64, ptr %40, align 8
  %44 = sub i64 %42, %43
  %45 = add i64 %44, 8192
  %46 = icmp ugt i64 %45, 1048576
  %47 = getelementptr inbounds nuw i8, ptr %40, i64 24
  %48 = zext i1 %46 to i8
  store i8 %48, ptr %47, align 8
  br i1 %46, label %49, label %51

49:
  %50 = call ptr @mmap(ptr null, i64 %45, i32 3, i32 16418, i32 -1, i64 0) #56
  br label %70

51:
  %52 = add i64 %44, 8207
  %53 = and i64 %52, -16
  %54 = add i64 %53, 4080
  %55 = load ptr, ptr %0, align 8
  %56 = load ptr, ptr %12, align 8
  %57 = ptrtoint ptr %56 to i64
  %58 = ptrtoint ptr %55 to i64
  %59 = sub i64 %57, %58
  %60 = icmp ugt i64 %54, %59
  br i1 %60, label %61, label %63

61:
  %62 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 %54) #63
  br label %63

63:
  %64 = phi ptr [ %62, %61 ], [ %55, %51 ]
  %65 = getelementptr inbounds nuw i8, ptr %64, i64 %54
  store ptr %65, ptr %0, align 8
  %66 = ptrtoint ptr %64 to i64
  %67 = sub i64 0, %66
  %68 = and i64 %67, 4095
  %69 = getelementptr inbounds nuw i8, ptr %64, i64 %68
  br label %70

70:
  %71 = phi ptr [ %50, %49 ], [ %69, %63 ]
  %72 = ptrtoint ptr %71 to i64
  %73 = add i64 %72, -1
  %74 = icmp ult i64 %73, -2
  br i1 %74, label %76, label %75

75:
  call void @enzyme.runtime.fail(ptr nonnull @enzyme.runtime.out_of_memory) #62
  unreachable

76:
  %77 = getelementptr inbounds nuw i8, ptr %71, i64 4096
  %78 = getelementptr inbounds nuw i8, ptr %40, i64 16
  store ptr %77, ptr %78, align 8
  %79 = getelementptr inbounds nuw i8, ptr %40, i64 32
  %80 = load ptr, ptr %28, align 8
  %81 = load i64, ptr %29, align 8
  %82 = getelementptr inbounds nuw %struct.Region, ptr %80, i64 %81
  %83 = icmp ult ptr %79, %82
  br i1 %83, label %39, label %34

84:
  %85 = getelementptr inbounds nuw i8, ptr %7, i64 120
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.x86.sse.stmxcsr(ptr nonnull %4)
  %86 = load i32, ptr %4, align 4
  store i32 %86, ptr %85, align 4
  %87 = and i32 %86, 8064
  %88 = icmp ne i32 %87, 8064
  %89 = icmp ne ptr @feholdexcept, null
  %90 = and i1 %89, %88
  br i1 %90, label %91, label %98

91:
  %92 = icmp ne ptr @fesetenv, null
  %93 = getelementptr inbounds nuw i8, ptr %7, i64 124
  %94 = zext i1 %92 to i8
  store i8 %94, ptr %93, align 4
  br i1 %92, label %95, label %100

95:
  %96 = getelementptr inbounds nuw i8, ptr %7, i64 128
  %97 = call i32 @feholdexcept(ptr nonnull %96) #56
  br label %106

98:
  %99 = getelementptr inbounds nuw i8, ptr %7, i64 124
  store i8 0, ptr %99, align 4
  br label %100

100:
  %101 = load i32, ptr %85, align 4
  %102 = and i32 %101, 8064
  %103 = icmp eq i32 %102, 8064
  br i1 %103, label %106, label %104

104:
  %105 = or i32 %101, 8064
  store i32 %105, ptr %5, align 4
  call void @llvm.x86.sse.ldmxcsr(ptr nonnull %5)
  br label %106

106:
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %107 = getelementptr inbounds nuw i8, ptr %7, i64 84
  %108 = load i8, ptr %107, align 4
  %109 = trunc nuw i8 %108 to i1
  br i1 %109, label %110, label %113

110:
  %111 = getelementptr inbounds nuw i8, ptr %7, i64 88
  %112 = call i32 @fesetenv(ptr nonnull %111) #56
  br label %119

113:
  %114 = getelementptr inbounds nuw i8, ptr %7, i64 80
  call void @llvm.x86.sse.stmxcsr(ptr nonnull %2)
  %115 = load i32, ptr %2, align 4
  %116 = load i32, ptr %114, align 4
  %117 = icmp eq i32 %115, %116
  br i1 %117, label %119, label %118

118:
  store i32 %116, ptr %3, align 4
  call void @llvm.x86.sse.ldmxcsr(ptr nonnull %3)
  br label %119

119:
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret void

120:
  %121 = phi ptr [ %176, %170 ], [ %36, %34 ]
  %122 = phi i64 [ %175, %170 ], [ 0, %34 ]
  %123 = getelementptr inbounds nuw i8, ptr %121, i64 8
  %124 = getelementptr inbounds nuw i8, ptr %123, i64 %122
  %125 = load i64, ptr %124, align 1
  %126 = lshr i64 %125, 13
  %127 = and i64 %125, 8191
  %128 = load ptr, ptr %6, align 8
  %129 = getelementptr inbounds nuw i8, ptr %128, i64 32
  %130 = load ptr, ptr %129, align 8
  %131 = getelementptr inbounds nuw i8, ptr %128, i64 40
  %132 = load i64, ptr %131, align 8
  %133 = icmp ugt i64 %132, 1
  br i1 %133, label %134, label %138

134:
  %135 = getelementptr inbounds nuw i8, ptr %128, i64 16
  %136 = load i64, ptr %135, align 8
  %137 = add i64 %136, %126
  br label %141

138:
  %139 = phi ptr [ %130, %120 ], [ %148, %141 ]
  %140 = icmp eq i64 %132, 0
  br i1 %140, label %167, label %151

141:
  %142 = phi ptr [ %130, %134 ], [ %148, %141 ]
  %143 = phi i64 [ %132, %134 ], [ %149, %141 ]
  %144 = lshr i64 %143, 1
  %145 = getelementptr inbounds nuw %struct.Region, ptr %142, i64 %144
  %146 = load i64, ptr %145, align 8
  %147 = icmp ult i64 %137, %146
  %148 = select i1 %147, ptr %142, ptr %145
  %149 = sub i64 %143, %144
  %150 = icmp ugt i64 %149, 1
  br i1 %150, label %141, label %138

151:
  %152 = getelementptr inbounds nuw i8, ptr %128, i64 16
  %153 = load i64, ptr %152, align 8
  %154 = add i64 %153, %126
  %155 = load i64, ptr %139, align 8
  %156 = icmp ult i64 %154, %155
  br i1 %156, label %167, label %157

157:
  %158 = getelementptr inbounds nuw i8, ptr %139, i64 8
  %159 = load i64, ptr %158, align 8
  %160 = add i64 %159, %153
  %161 = icmp ugt i64 %126, %160
  br i1 %161, label %167, label %162

162:
  %163 = getelementptr inbounds nuw i8, ptr %139, i64 16
  %164 = load ptr, ptr %163, align 8
  %165 = sub i64 %126, %155
  %166 = getelementptr inbounds nuw i8, ptr %164, i64 %165
  br label %170

167:
  %168 = getelementptr inbounds nuw i8, ptr %128, i64 168
  %169 = load ptr, ptr %168, align 8
  br label %170

170:
  %171 = phi ptr [ %166, %162 ], [ %169, %167 ]
  %172 = getelementptr inbounds nuw i8, ptr %121, i64 %122
  %173 = getelementptr inbounds nuw i8, ptr %172, i64 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %171, ptr nonnull align 1 %173, i64 %127, i1 false)
  %174 = add i64 %122, 8
  %175 = add i64 %174, %127
  %176 = load ptr, ptr %35, align 8
  %177 = load i64, ptr %176, align 8
  %178 = icmp ult i64 %175, %177
  br i1 %178, label %120, label %84
}

define i64 @enzyme.runtime.image.recall_result(ptr readonly captures(none) %0, i64 %1) #15 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %4 = load ptr, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 56
  %6 = load i64, ptr %5, align 8
  %7 = add i64 %6, %1
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 64
  %9 = load i64, ptr %8, align 8
  %10 = icmp ugt i64 %7, %9
  br i1 %10, label %11, label %12

11:
  call void @enzyme.runtime.history.diverge() #67
  unreachable

12:
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %14 = load ptr, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 %6
  %16 = load i64, ptr %15, align 1
  store i64 %7, ptr %5, align 8
  ret i64 %16
}

define void @enzyme.runtime.image.fold(ptr captures(none) %0) #13 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %5 = load ptr, ptr %4, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 124
  %7 = load i8, ptr %6, align 4
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %9, label %12

9:
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 128
  %11 = call i32 @fesetenv(ptr nonnull %10) #56
  br label %18

12:
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 120
  call void @llvm.x86.sse.stmxcsr(ptr nonnull %2)
  %14 = load i32, ptr %2, align 4
  %15 = load i32, ptr %13, align 4
  %16 = icmp eq i32 %14, %15
  br i1 %16, label %18, label %17

17:
  store i32 %15, ptr %3, align 4
  call void @llvm.x86.sse.ldmxcsr(ptr nonnull %3)
  br label %18

18:
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %20 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %21 = load i64, ptr %20, align 8
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %25, label %23

23:
  %24 = load ptr, ptr %19, align 8
  br label %28

25:
  %26 = getelementptr inbounds nuw i8, ptr %5, i64 160
  %27 = load ptr, ptr %26, align 8
  call void @enzyme.runtime.release(ptr %0, ptr %27)
  call void @enzyme.runtime.drop_spares(ptr %0)
  ret void

28:
  %29 = phi ptr [ %44, %43 ], [ %24, %23 ]
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %31 = load i8, ptr %30, align 8
  %32 = trunc nuw i8 %31 to i1
  br i1 %32, label %33, label %43

33:
  %34 = getelementptr inbounds nuw i8, ptr %29, i64 16
  %35 = load ptr, ptr %34, align 8
  %36 = getelementptr inbounds i8, ptr %35, i64 -4096
  %37 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %38 = load i64, ptr %37, align 8
  %39 = load i64, ptr %29, align 8
  %40 = add i64 %38, 8192
  %41 = sub i64 %40, %39
  %42 = call i32 @munmap(ptr nonnull %36, i64 %41) #56
  br label %43

43:
  %44 = getelementptr inbounds nuw i8, ptr %29, i64 32
  %45 = load ptr, ptr %19, align 8
  %46 = load i64, ptr %20, align 8
  %47 = getelementptr inbounds nuw %struct.Region, ptr %45, i64 %46
  %48 = icmp ult ptr %44, %47
  br i1 %48, label %28, label %25
}

define i64 @enzyme.runtime.reread.hash_of(ptr readonly captures(none) %0) #31 {
  %2 = alloca i64, align 8
  %3 = load i64, ptr %0, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load i64, ptr %4, align 8
  %6 = icmp ult i64 %3, %5
  br i1 %6, label %9, label %7

7:
  %8 = phi i64 [ 0, %1 ], [ %23, %18 ]
  ret i64 %8

9:
  %10 = phi i64 [ %24, %18 ], [ %3, %1 ]
  %11 = phi i64 [ %23, %18 ], [ 0, %1 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store i64 0, ptr %2, align 8
  %12 = sub nuw i64 %5, %10
  %13 = icmp ugt i64 %12, 7
  %14 = inttoptr i64 %10 to ptr
  br i1 %13, label %15, label %17

15:
  %16 = load i64, ptr %14, align 1
  store i64 %16, ptr %2, align 8
  br label %18

17:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %2, ptr align 1 %14, i64 %12, i1 false)
  br label %18

18:
  %19 = lshr i64 %11, 32
  %20 = xor i64 %19, %11
  %21 = mul i64 %20, 2685821657736338717
  %22 = load i64, ptr %2, align 8
  %23 = add i64 %22, %21
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %24 = add i64 %10, 8
  %25 = icmp ult i64 %24, %5
  br i1 %25, label %9, label %7
}

define ptr @enzyme.runtime.reread.begin_call(ptr captures(none) %0, i64 %1) {
  %3 = mul i64 %1, 56
  %4 = add i64 %3, 39
  %5 = and i64 %4, -16
  %6 = load ptr, ptr %0, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %8 = load ptr, ptr %7, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = ptrtoint ptr %6 to i64
  %11 = sub i64 %9, %10
  %12 = icmp ugt i64 %5, %11
  br i1 %12, label %13, label %15

13:
  %14 = call ptr @enzyme.runtime.grow(ptr nonnull %0, i64 %5) #63
  br label %15

15:
  %16 = phi ptr [ %14, %13 ], [ %6, %2 ]
  %17 = add i64 %3, 24
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 %5
  store ptr %18, ptr %0, align 8
  call void @llvm.memset.p0.i64(ptr align 1 %16, i8 0, i64 %17, i1 false)
  %19 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store i64 %1, ptr %19, align 8
  ret ptr %16
}

define void @enzyme.runtime.reread.widen_window(ptr captures(none) %0, i64 %1, i64 %2, ptr %3, i64 %4) #52 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = getelementptr inbounds nuw %struct.Window, ptr %6, i64 %1
  %8 = ptrtoint ptr %3 to i64
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %10 = load i64, ptr %9, align 8
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %15, label %12

12:
  %13 = load i64, ptr %7, align 8
  %14 = icmp ugt i64 %13, %8
  br i1 %14, label %15, label %16

15:
  store i64 %8, ptr %7, align 8
  br label %16

16:
  %17 = add i64 %4, %8
  %18 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %19 = load i64, ptr %18, align 8
  %20 = icmp ugt i64 %17, %19
  br i1 %20, label %21, label %22

21:
  store i64 %17, ptr %18, align 8
  br label %22

22:
  %23 = add i64 %10, %4
  store i64 %23, ptr %9, align 8
  %24 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 %2, ptr %24, align 8
  ret void
}

define void @enzyme.runtime.reread.watch_handed(ptr readonly captures(none) %0, i64 %1) #31 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %10, label %8

8:
  %9 = icmp eq i64 %1, 0
  br label %11

10:
  ret void

11:
  %12 = phi ptr [ %6, %8 ], [ %20, %18 ]
  %13 = phi i32 [ 0, %8 ], [ %19, %18 ]
  %14 = getelementptr inbounds nuw i8, ptr %12, i64 24
  %15 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %18, label %24

18:
  %19 = add nuw nsw i32 %13, 1
  %20 = load ptr, ptr %12, align 8
  %21 = icmp ne ptr %20, null
  %22 = icmp samesign ult i32 %13, 7
  %23 = select i1 %21, i1 %22, i1 false
  br i1 %23, label %11, label %10

24:
  %25 = phi ptr [ %85, %84 ], [ %14, %11 ]
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 24
  %27 = load i64, ptr %26, align 8
  %28 = icmp eq i64 %27, 2
  br i1 %28, label %29, label %84

29:
  br i1 %9, label %59, label %30

30:
  %31 = load i64, ptr %25, align 8
  %32 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %33 = load i64, ptr %32, align 8
  %34 = icmp ult i64 %31, %33
  br i1 %34, label %35, label %52

35:
  %36 = phi i64 [ %50, %44 ], [ %31, %30 ]
  %37 = phi i64 [ %49, %44 ], [ 0, %30 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store i64 0, ptr %4, align 8
  %38 = sub nuw i64 %33, %36
  %39 = icmp ugt i64 %38, 7
  %40 = inttoptr i64 %36 to ptr
  br i1 %39, label %41, label %43

41:
  %42 = load i64, ptr %40, align 1
  store i64 %42, ptr %4, align 8
  br label %44

43:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %4, ptr align 1 %40, i64 %38, i1 false)
  br label %44

44:
  %45 = lshr i64 %37, 32
  %46 = xor i64 %45, %37
  %47 = mul i64 %46, 2685821657736338717
  %48 = load i64, ptr %4, align 8
  %49 = add i64 %48, %47
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %50 = add i64 %36, 8
  %51 = icmp ult i64 %50, %33
  br i1 %51, label %35, label %52

52:
  %53 = phi i64 [ 0, %30 ], [ %49, %44 ]
  %54 = getelementptr inbounds nuw i8, ptr %25, i64 40
  %55 = load i64, ptr %54, align 8
  %56 = icmp eq i64 %53, %55
  br i1 %56, label %59, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %25, i64 32
  store i64 0, ptr %58, align 8
  store i64 0, ptr %32, align 8
  br label %59

59:
  %60 = load i64, ptr %25, align 8
  %61 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %62 = load i64, ptr %61, align 8
  %63 = icmp ult i64 %60, %62
  br i1 %63, label %64, label %81

64:
  %65 = phi i64 [ %79, %73 ], [ %60, %59 ]
  %66 = phi i64 [ %78, %73 ], [ 0, %59 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store i64 0, ptr %3, align 8
  %67 = sub nuw i64 %62, %65
  %68 = icmp ugt i64 %67, 7
  %69 = inttoptr i64 %65 to ptr
  br i1 %68, label %70, label %72

70:
  %71 = load i64, ptr %69, align 1
  store i64 %71, ptr %3, align 8
  br label %73

72:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %3, ptr align 1 %69, i64 %67, i1 false)
  br label %73

73:
  %74 = lshr i64 %66, 32
  %75 = xor i64 %74, %66
  %76 = mul i64 %75, 2685821657736338717
  %77 = load i64, ptr %3, align 8
  %78 = add i64 %77, %76
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %79 = add i64 %65, 8
  %80 = icmp ult i64 %79, %62
  br i1 %80, label %64, label %81

81:
  %82 = phi i64 [ 0, %59 ], [ %78, %73 ]
  %83 = getelementptr inbounds nuw i8, ptr %25, i64 40
  store i64 %82, ptr %83, align 8
  br label %84

84:
  %85 = getelementptr inbounds nuw i8, ptr %25, i64 56
  %86 = load i64, ptr %15, align 8
  %87 = getelementptr inbounds nuw %struct.Window, ptr %14, i64 %86
  %88 = icmp ult ptr %85, %87
  br i1 %88, label %24, label %18
}

define void @enzyme.runtime.reread.end_call(ptr captures(none) %0, ptr %1) #0 {
  %3 = alloca i64, align 8
  call void @enzyme.runtime.reread.watch_handed(ptr %0, i64 1)
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %6 = load i64, ptr %5, align 8
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %8, label %11

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %10 = load ptr, ptr %9, align 8
  store ptr %10, ptr %1, align 8
  store ptr %1, ptr %9, align 8
  ret void

11:
  %12 = phi ptr [ %88, %85 ], [ %4, %2 ]
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 24
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq i64 %14, 2
  br i1 %15, label %16, label %21

16:
  %17 = load i64, ptr %12, align 8
  %18 = and i64 %17, -8
  %19 = add i64 %18, 8
  %20 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i64 %19, ptr %20, align 8
  br label %21

21:
  %22 = load i64, ptr %12, align 8
  %23 = icmp ult i64 %22, 4096
  br i1 %23, label %61, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %26 = load i64, ptr %25, align 8
  %27 = sub i64 %26, %22
  %28 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %29 = load i64, ptr %28, align 8
  %30 = icmp ugt i64 %27, %29
  br i1 %30, label %61, label %31

31:
  %32 = load i64, ptr %13, align 8
  %33 = icmp eq i64 %32, 2
  br i1 %33, label %34, label %63

34:
  %35 = lshr i64 %22, 12
  %36 = and i64 %35, 63
  %37 = getelementptr inbounds nuw i64, ptr @enzyme.runtime.reread.pages, i64 %36
  %38 = and i64 %22, 3
  %39 = icmp ne i64 %38, 0
  %40 = and i64 %22, 4092
  %41 = icmp samesign ugt i64 %40, 4088
  %42 = select i1 %39, i1 true, i1 %41
  br i1 %42, label %61, label %43

43:
  %44 = load atomic i64, ptr %37 acquire, align 8
  %45 = icmp eq i64 %44, %35
  br i1 %45, label %58, label %46

46:
  %47 = call i64 @sysconf(i32 30) #56
  %48 = icmp ult i64 %22, -8
  br i1 %48, label %49, label %58

49:
  %50 = add nuw i64 %22, 8
  %51 = sub i64 0, %47
  %52 = and i64 %22, %51
  %53 = inttoptr i64 %52 to ptr
  %54 = sub i64 %50, %52
  %55 = call i32 @madvise(ptr %53, i64 %54, i32 22) #56
  %56 = icmp eq i32 %55, 0
  br i1 %56, label %57, label %58

57:
  store atomic i64 %35, ptr %37 release, align 8
  br label %58

58:
  %59 = load atomic i64, ptr %37 acquire, align 8
  %60 = icmp eq i64 %59, %35
  br i1 %60, label %63, label %61

61:
  %62 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i64 0, ptr %62, align 8
  br label %63

63:
  %64 = load i64, ptr %12, align 8
  %65 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %66 = load i64, ptr %65, align 8
  %67 = icmp ult i64 %64, %66
  br i1 %67, label %68, label %85

68:
  %69 = phi i64 [ %83, %77 ], [ %64, %63 ]
  %70 = phi i64 [ %82, %77 ], [ 0, %63 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store i64 0, ptr %3, align 8
  %71 = sub nuw i64 %66, %69
  %72 = icmp ugt i64 %71, 7
  %73 = inttoptr i64 %69 to ptr
  br i1 %72, label %74, label %76

74:
  %75 = load i64, ptr %73, align 1
  store i64 %75, ptr %3, align 8
  br label %77

76:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %3, ptr align 1 %73, i64 %71, i1 false)
  br label %77

77:
  %78 = lshr i64 %70, 32
  %79 = xor i64 %78, %70
  %80 = mul i64 %79, 2685821657736338717
  %81 = load i64, ptr %3, align 8
  %82 = add i64 %81, %80
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %83 = add i64 %69, 8
  %84 = icmp ult i64 %83, %66
  br i1 %84, label %68, label %85

85:
  %86 = phi i64 [ 0, %63 ], [ %82, %77 ]
  %87 = getelementptr inbounds nuw i8, ptr %12, i64 32
  store i64 %86, ptr %87, align 8
  %88 = getelementptr inbounds nuw i8, ptr %12, i64 56
  %89 = load i64, ptr %5, align 8
  %90 = getelementptr inbounds nuw %struct.Window, ptr %4, i64 %89
  %91 = icmp ult ptr %88, %90
  br i1 %91, label %11, label %8
}

define zeroext i1 @enzyme.runtime.reread.has_changed(ptr captures(none) %0, ptr captures(address) %1) #31 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %48, label %8

8:
  %9 = phi ptr [ %16, %15 ], [ %6, %2 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store i8 1, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %13 = load i64, ptr %12, align 8
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %15, label %18

15:
  %16 = load ptr, ptr %9, align 8
  store ptr %16, ptr %5, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %48, label %8

18:
  %19 = phi ptr [ %44, %41 ], [ %11, %8 ]
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %22 = load i64, ptr %21, align 8
  %23 = icmp ult i64 %20, %22
  br i1 %23, label %24, label %41

24:
  %25 = phi i64 [ %39, %33 ], [ %20, %18 ]
  %26 = phi i64 [ %38, %33 ], [ 0, %18 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store i64 0, ptr %4, align 8
  %27 = sub nuw i64 %22, %25
  %28 = icmp ugt i64 %27, 7
  %29 = inttoptr i64 %25 to ptr
  br i1 %28, label %30, label %32

30:
  %31 = load i64, ptr %29, align 1
  store i64 %31, ptr %4, align 8
  br label %33

32:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %4, ptr align 1 %29, i64 %27, i1 false)
  br label %33

33:
  %34 = lshr i64 %26, 32
  %35 = xor i64 %34, %26
  %36 = mul i64 %35, 2685821657736338717
  %37 = load i64, ptr %4, align 8
  %38 = add i64 %37, %36
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %39 = add i64 %25, 8
  %40 = icmp ult i64 %39, %22
  br i1 %40, label %24, label %41

41:
  %42 = phi i64 [ 0, %18 ], [ %38, %33 ]
  %43 = getelementptr inbounds nuw i8, ptr %19, i64 40
  store i64 %42, ptr %43, align 8
  %44 = getelementptr inbounds nuw i8, ptr %19, i64 56
  %45 = load i64, ptr %12, align 8
  %46 = getelementptr inbounds nuw %struct.Window, ptr %11, i64 %45
  %47 = icmp ult ptr %44, %46
  br i1 %47, label %18, label %15

48:
  %49 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %50 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %51 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %52 = load i8, ptr %51, align 8
  %53 = trunc nuw i8 %52 to i1
  br i1 %53, label %54, label %126

54:
  %55 = phi ptr [ %123, %122 ], [ %49, %48 ]
  %56 = load i64, ptr %50, align 8
  %57 = getelementptr inbounds nuw %struct.Window, ptr %49, i64 %56
  %58 = icmp ult ptr %55, %57
  br i1 %58, label %59, label %126

59:
  %60 = getelementptr inbounds nuw i8, ptr %55, i64 24
  %61 = load i64, ptr %60, align 8
  %62 = icmp eq i64 %61, 2
  br i1 %62, label %63, label %83

63:
  %64 = getelementptr inbounds nuw i8, ptr %55, i64 32
  %65 = load i64, ptr %64, align 8
  %66 = icmp eq i64 %65, 0
  br i1 %66, label %73, label %67

67:
  %68 = load i64, ptr %55, align 8
  %69 = shl i64 %68, 3
  %70 = and i64 %69, 56
  %71 = shl i64 %65, %70
  %72 = icmp ugt i64 %71, 140737488355327
  br i1 %72, label %73, label %120

73:
  %74 = getelementptr inbounds nuw i8, ptr %55, i64 40
  %75 = load i64, ptr %74, align 8
  %76 = icmp eq i64 %75, 0
  br i1 %76, label %83, label %77

77:
  %78 = load i64, ptr %55, align 8
  %79 = shl i64 %78, 3
  %80 = and i64 %79, 56
  %81 = shl i64 %75, %80
  %82 = icmp ugt i64 %81, 140737488355327
  br i1 %82, label %83, label %120

83:
  %84 = getelementptr inbounds nuw i8, ptr %55, i64 40
  %85 = load i64, ptr %84, align 8
  %86 = getelementptr inbounds nuw i8, ptr %55, i64 32
  %87 = load i64, ptr %86, align 8
  %88 = icmp eq i64 %85, %87
  br i1 %88, label %120, label %89

89:
  %90 = load i64, ptr %55, align 8
  %91 = getelementptr inbounds nuw i8, ptr %55, i64 8
  %92 = load i64, ptr %91, align 8
  %93 = icmp ult i64 %90, %92
  br i1 %93, label %94, label %111

94:
  %95 = phi i64 [ %109, %103 ], [ %90, %89 ]
  %96 = phi i64 [ %108, %103 ], [ 0, %89 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store i64 0, ptr %3, align 8
  %97 = sub nuw i64 %92, %95
  %98 = icmp ugt i64 %97, 7
  %99 = inttoptr i64 %95 to ptr
  br i1 %98, label %100, label %102

100:
  %101 = load i64, ptr %99, align 1
  store i64 %101, ptr %3, align 8
  br label %103

102:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %3, ptr align 1 %99, i64 %97, i1 false)
  br label %103

103:
  %104 = lshr i64 %96, 32
  %105 = xor i64 %104, %96
  %106 = mul i64 %105, 2685821657736338717
  %107 = load i64, ptr %3, align 8
  %108 = add i64 %107, %106
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %109 = add i64 %95, 8
  %110 = icmp ult i64 %109, %92
  br i1 %110, label %94, label %111

111:
  %112 = phi i64 [ 0, %89 ], [ %108, %103 ]
  %113 = load i64, ptr %84, align 8
  %114 = icmp eq i64 %112, %113
  %115 = getelementptr inbounds nuw i8, ptr %55, i64 48
  %116 = zext i1 %114 to i8
  store i8 %116, ptr %115, align 8
  br i1 %114, label %117, label %122

117:
  %118 = load i64, ptr %60, align 8
  %119 = icmp eq i64 %118, 0
  br i1 %119, label %126, label %122

120:
  %121 = getelementptr inbounds nuw i8, ptr %55, i64 48
  store i8 0, ptr %121, align 8
  br label %122

122:
  %123 = getelementptr inbounds nuw i8, ptr %55, i64 56
  %124 = load i8, ptr %51, align 8
  %125 = trunc nuw i8 %124 to i1
  br i1 %125, label %54, label %126

126:
  %127 = phi i1 [ false, %48 ], [ false, %122 ], [ false, %54 ], [ true, %117 ]
  ret i1 %127
}

define zeroext i1 @enzyme.runtime.reread.had_changed(ptr readnone captures(none) %0, ptr readonly captures(address) %1) #0 {
  %3 = alloca i64, align 8
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %6 = load i64, ptr %5, align 8
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %57, label %8

8:
  %9 = phi ptr [ %53, %52 ], [ %4, %2 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 48
  %11 = load i8, ptr %10, align 8
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %13, label %52

13:
  %14 = load i64, ptr %9, align 8
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %16 = load i64, ptr %15, align 8
  %17 = call i64 @sysconf(i32 30) #56
  %18 = icmp ult i64 %14, %16
  br i1 %18, label %19, label %52

19:
  %20 = sub i64 0, %17
  %21 = and i64 %14, %20
  %22 = inttoptr i64 %21 to ptr
  %23 = sub i64 %16, %21
  %24 = call i32 @madvise(ptr %22, i64 %23, i32 22) #56
  %25 = icmp eq i32 %24, 0
  br i1 %25, label %26, label %52

26:
  %27 = load i64, ptr %9, align 8
  %28 = load i64, ptr %15, align 8
  %29 = icmp ult i64 %27, %28
  br i1 %29, label %30, label %47

30:
  %31 = phi i64 [ %45, %39 ], [ %27, %26 ]
  %32 = phi i64 [ %44, %39 ], [ 0, %26 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store i64 0, ptr %3, align 8
  %33 = sub nuw i64 %28, %31
  %34 = icmp ugt i64 %33, 7
  %35 = inttoptr i64 %31 to ptr
  br i1 %34, label %36, label %38

36:
  %37 = load i64, ptr %35, align 1
  store i64 %37, ptr %3, align 8
  br label %39

38:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %3, ptr align 1 %35, i64 %33, i1 false)
  br label %39

39:
  %40 = lshr i64 %32, 32
  %41 = xor i64 %40, %32
  %42 = mul i64 %41, 2685821657736338717
  %43 = load i64, ptr %3, align 8
  %44 = add i64 %43, %42
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %45 = add i64 %31, 8
  %46 = icmp ult i64 %45, %28
  br i1 %46, label %30, label %47

47:
  %48 = phi i64 [ 0, %26 ], [ %44, %39 ]
  %49 = getelementptr inbounds nuw i8, ptr %9, i64 40
  %50 = load i64, ptr %49, align 8
  %51 = icmp eq i64 %48, %50
  br i1 %51, label %57, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %54 = load i64, ptr %5, align 8
  %55 = getelementptr inbounds nuw %struct.Window, ptr %4, i64 %54
  %56 = icmp ult ptr %53, %55
  br i1 %56, label %8, label %57

57:
  %58 = phi i1 [ false, %2 ], [ false, %52 ], [ true, %47 ]
  ret i1 %58
}

declare i64 @llvm.cttz.i64(i64, i1 immarg) #53

declare double @llvm.fabs.f64(double) #54

declare void @llvm.x86.sse.stmxcsr(ptr) #55

declare extern_weak i32 @feholdexcept(ptr noundef) #3

declare extern_weak i32 @fesetenv(ptr noundef) #3

declare void @llvm.x86.sse.ldmxcsr(ptr) #56

declare double @llvm.sqrt.f64(double) #54

declare i64 @llvm.smax.i64(i64, i64) #57

declare i64 @llvm.umax.i64(i64, i64) #57

declare i64 @llvm.umin.i64(i64, i64) #57

declare i64 @llvm.usub.sat.i64(i64, i64) #57

declare i32 @bcmp(ptr captures(none), ptr captures(none), i64) #58

declare i64 @llvm.smin.i64(i64, i64) #57

declare range(i32 -1, 2) i32 @llvm.ucmp.i32.i64(i64, i64) #57

attributes #0 = { nounwind }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nounwind }
attributes #4 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #5 = { cold noinline optsize }
attributes #6 = { nofree }
attributes #7 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #10 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized,aligned") allocsize(1) memory(inaccessiblemem: readwrite) }
attributes #11 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #12 = { nofree norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #13 = { noinline }
attributes #14 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #15 = { nofree noinline }
attributes #16 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) }
attributes #17 = { noinline nounwind memory(readwrite, target_mem0: none, target_mem1: none) }
attributes #18 = { cold nofree noinline noreturn optsize }
attributes #19 = { nofree }
attributes #20 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #21 = { cold nofree noreturn nounwind }
attributes #22 = { alwaysinline nofree }
attributes #23 = { cold noinline nounwind optsize memory(readwrite, target_mem0: none, target_mem1: none) }
attributes #24 = { alwaysinline nounwind }
attributes #25 = { alwaysinline }
attributes #26 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) }
attributes #27 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) }
attributes #28 = { mustprogress nounwind willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #30 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #31 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #32 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #33 = { alwaysinline nounwind memory(readwrite, target_mem0: none, target_mem1: none) }
attributes #34 = { cold nofree noinline noreturn }
attributes #35 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #36 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #37 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #38 = { noreturn nounwind }
attributes #39 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) }
attributes #40 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #41 = { nofree nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #42 = { nounwind returns_twice }
attributes #43 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #44 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #45 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: read) }
attributes #46 = { nofree noinline norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #47 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #48 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) }
attributes #49 = { nofree nounwind }
attributes #50 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #51 = { alwaysinline nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #52 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) }
attributes #53 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #54 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #55 = { nounwind memory(argmem: write) }
attributes #56 = { nounwind }
attributes #57 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #58 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #59 = { nounwind willreturn memory(none) }
attributes #60 = { nounwind allocsize(0) }
attributes #61 = { nounwind allocsize(0,1) }
attributes #62 = { cold noreturn }
attributes #63 = { cold }
attributes #64 = { nounwind allocsize(1) }
attributes #65 = { nounwind willreturn memory(read) }
attributes #66 = { noreturn nounwind }
attributes #67 = { noreturn }
attributes #68 = { nounwind returns_twice }
