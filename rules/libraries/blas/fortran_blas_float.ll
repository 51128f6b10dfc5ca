; Generated from fortran_blas_float.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.View = type { ptr, i64 }

@.str = private unnamed_addr constant [84 x i8] c"error: cannot differentiate a BLAS or LAPACK call with a size of more than 32 bits\0A\00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"T\00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"N\00", align 1
@.str.3 = private unnamed_addr constant [2 x i8] c"U\00", align 1
@.str.4 = private unnamed_addr constant [2 x i8] c"L\00", align 1
@.str.5 = private unnamed_addr constant [2 x i8] c"R\00", align 1
@.str.6 = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1
@is_wide.width = internal unnamed_addr global i32 0, align 4
@.str.7 = private unnamed_addr constant [72 x i8] c"error: cannot differentiate a BLAS or LAPACK call with an invalid flag\0A\00", align 1

define void @gemm.tangent_before(ptr captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = alloca float, align 4
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %11 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %13, label %20

13:
  %14 = load ptr, ptr %8, align 8
  %15 = load float, ptr %14, align 4
  %16 = fcmp oeq float %15, 0.000000e+00
  br i1 %16, label %17, label %20

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 120
  store ptr null, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store ptr null, ptr %19, align 8
  br label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %23 = load ptr, ptr %22, align 8
  %24 = icmp eq ptr %23, null
  br i1 %24, label %112, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %27 = load i64, ptr %26, align 8
  %28 = icmp slt i64 %27, 1
  br i1 %28, label %112, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %31 = load i64, ptr %30, align 8
  %32 = icmp slt i64 %31, 1
  br i1 %32, label %112, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %35 = load i64, ptr %34, align 8
  %36 = icmp slt i64 %35, 0
  br i1 %36, label %112, label %37

37:
  %38 = load i64, ptr %0, align 8
  %39 = icmp eq i64 %38, 0
  %40 = select i1 %39, i64 %27, i64 %35
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %42 = load i64, ptr %41, align 8
  %43 = icmp slt i64 %42, %40
  br i1 %43, label %112, label %44

44:
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %46 = load i64, ptr %45, align 8
  %47 = icmp eq i64 %46, 0
  %48 = select i1 %47, ptr %34, ptr %30
  %49 = load i64, ptr %48, align 8
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %51 = load i64, ptr %50, align 8
  %52 = icmp slt i64 %51, %49
  br i1 %52, label %112, label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %55 = load i64, ptr %54, align 8
  %56 = icmp slt i64 %55, %27
  br i1 %56, label %112, label %57

57:
  %58 = load i64, ptr %0, align 8
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %60 = load i64, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %62 = load i64, ptr %61, align 8
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %64 = load i64, ptr %63, align 8
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %66 = load i64, ptr %65, align 8
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 152
  call fastcc void @tangent_of_scaling(i32 0, i64 %62, i64 %64, ptr nonnull %67, ptr nonnull %21)
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %69 = load ptr, ptr %68, align 8
  %70 = icmp eq ptr %69, null
  br i1 %70, label %82, label %71

71:
  %72 = load ptr, ptr %8, align 8
  %73 = load float, ptr %72, align 4
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %75 = load i64, ptr %74, align 8
  %76 = load ptr, ptr %10, align 8
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %78 = load i64, ptr %77, align 8
  %79 = load ptr, ptr %22, align 8
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %81 = load i64, ptr %80, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store float %73, ptr %2, align 4
  store float 1.000000e+00, ptr %3, align 4
  call void @operation.gemm.float.rrrrw(i64 %58, i64 %60, i64 %62, i64 %64, i64 %66, ptr nonnull %2, ptr nonnull %69, i64 %75, ptr %76, i64 %78, ptr nonnull %3, ptr %79, i64 %81) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %82

82:
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %84 = load ptr, ptr %83, align 8
  %85 = icmp eq ptr %84, null
  br i1 %85, label %97, label %86

86:
  %87 = load ptr, ptr %8, align 8
  %88 = load float, ptr %87, align 4
  %89 = load ptr, ptr %9, align 8
  %90 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %91 = load i64, ptr %90, align 8
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %93 = load i64, ptr %92, align 8
  %94 = load ptr, ptr %22, align 8
  %95 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %96 = load i64, ptr %95, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store float %88, ptr %4, align 4
  store float 1.000000e+00, ptr %5, align 4
  call void @operation.gemm.float.rrrrw(i64 %58, i64 %60, i64 %62, i64 %64, i64 %66, ptr nonnull %4, ptr %89, i64 %91, ptr nonnull %84, i64 %93, ptr nonnull %5, ptr %94, i64 %96) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %97

97:
  %98 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %99 = load ptr, ptr %98, align 8
  %100 = icmp eq ptr %99, null
  br i1 %100, label %112, label %101

101:
  %102 = load float, ptr %99, align 4
  %103 = load ptr, ptr %9, align 8
  %104 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %105 = load i64, ptr %104, align 8
  %106 = load ptr, ptr %10, align 8
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %108 = load i64, ptr %107, align 8
  %109 = load ptr, ptr %22, align 8
  %110 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %111 = load i64, ptr %110, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store float %102, ptr %6, align 4
  store float 1.000000e+00, ptr %7, align 4
  call void @operation.gemm.float.rrrrw(i64 %58, i64 %60, i64 %62, i64 %64, i64 %66, ptr nonnull %6, ptr %103, i64 %105, ptr %106, i64 %108, ptr nonnull %7, ptr %109, i64 %111) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %112

112:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

define internal fastcc void @tangent_of_scaling(i32 range(i32 0, 3) %0, i64 %1, i64 %2, ptr readonly captures(none) %3, ptr readonly captures(none) %4) unnamed_addr #2 {
  %6 = alloca %struct.View, align 8
  %7 = load ptr, ptr %3, align 8
  %8 = load float, ptr %7, align 4
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %12 = load i64, ptr %11, align 8
  call fastcc void @scale(i32 %0, i64 %1, i64 %2, float %8, ptr %10, i64 %12)
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %22, label %16

16:
  %17 = load float, ptr %14, align 4
  %18 = load ptr, ptr %4, align 8
  %19 = load i64, ptr %11, align 8
  %20 = load ptr, ptr %9, align 8
  store ptr %20, ptr %6, align 8
  %21 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %19, ptr %21, align 8
  call fastcc void @add(i32 %0, i64 %1, i64 %2, float %17, ptr %18, i64 %19, ptr nonnull byval(%struct.View) align 8 %6)
  br label %22

22:
  ret void
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define void @gemm.keep_before(ptr %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %5 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %7, label %14

7:
  %8 = load ptr, ptr %2, align 8
  %9 = load float, ptr %8, align 4
  %10 = fcmp oeq float %9, 0.000000e+00
  br i1 %10, label %11, label %14

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 120
  store ptr null, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store ptr null, ptr %13, align 8
  br label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %17 = load ptr, ptr %16, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %156, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %21 = load i64, ptr %20, align 8
  %22 = icmp slt i64 %21, 1
  br i1 %22, label %156, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %25 = load i64, ptr %24, align 8
  %26 = icmp slt i64 %25, 1
  br i1 %26, label %156, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %29 = load i64, ptr %28, align 8
  %30 = icmp slt i64 %29, 0
  br i1 %30, label %156, label %31

31:
  %32 = load i64, ptr %0, align 8
  %33 = icmp eq i64 %32, 0
  %34 = select i1 %33, i64 %21, i64 %29
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %36 = load i64, ptr %35, align 8
  %37 = icmp slt i64 %36, %34
  br i1 %37, label %156, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %40 = load i64, ptr %39, align 8
  %41 = icmp eq i64 %40, 0
  %42 = select i1 %41, ptr %28, ptr %24
  %43 = load i64, ptr %42, align 8
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %45 = load i64, ptr %44, align 8
  %46 = icmp slt i64 %45, %43
  br i1 %46, label %156, label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %49 = load i64, ptr %48, align 8
  %50 = icmp slt i64 %49, %21
  br i1 %50, label %156, label %51

51:
  %52 = load ptr, ptr %2, align 8
  %53 = load float, ptr %52, align 4
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store float %53, ptr %54, align 8
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %56 = load ptr, ptr %55, align 8
  %57 = load float, ptr %56, align 4
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store float %57, ptr %58, align 8
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %60 = load ptr, ptr %59, align 8
  %61 = icmp eq ptr %60, null
  br i1 %61, label %62, label %66

62:
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %64 = load ptr, ptr %63, align 8
  %65 = icmp eq ptr %64, null
  br i1 %65, label %93, label %66

66:
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %68 = load i64, ptr %67, align 8
  %69 = icmp eq i64 %68, 0
  br i1 %69, label %74, label %70

70:
  %71 = load ptr, ptr %3, align 8
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %73 = load i64, ptr %72, align 8
  br label %89

74:
  %75 = load i64, ptr %0, align 8
  %76 = icmp eq i64 %75, 0
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %79 = select i1 %76, ptr %77, ptr %78
  %80 = load i64, ptr %79, align 8
  %81 = select i1 %76, ptr %78, ptr %77
  %82 = load i64, ptr %81, align 8
  %83 = load ptr, ptr %3, align 8
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %85 = load i64, ptr %84, align 8
  %86 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %82, i64 %80, ptr %83, i64 %85)
  %87 = extractvalue { ptr, i64 } %86, 0
  %88 = extractvalue { ptr, i64 } %86, 1
  br label %89

89:
  %90 = phi ptr [ %71, %70 ], [ %87, %74 ]
  %91 = phi i64 [ %73, %70 ], [ %88, %74 ]
  store ptr %90, ptr %3, align 8
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store i64 %91, ptr %92, align 8
  br label %93

93:
  %94 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %95 = load ptr, ptr %94, align 8
  %96 = icmp eq ptr %95, null
  br i1 %96, label %97, label %101

97:
  %98 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %99 = load ptr, ptr %98, align 8
  %100 = icmp eq ptr %99, null
  br i1 %100, label %129, label %101

101:
  %102 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %103 = load i64, ptr %102, align 8
  %104 = icmp eq i64 %103, 0
  br i1 %104, label %109, label %105

105:
  %106 = load ptr, ptr %4, align 8
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %108 = load i64, ptr %107, align 8
  br label %125

109:
  %110 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %111 = load i64, ptr %110, align 8
  %112 = icmp eq i64 %111, 0
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %115 = select i1 %112, ptr %113, ptr %114
  %116 = load i64, ptr %115, align 8
  %117 = select i1 %112, ptr %114, ptr %113
  %118 = load i64, ptr %117, align 8
  %119 = load ptr, ptr %4, align 8
  %120 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %121 = load i64, ptr %120, align 8
  %122 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %118, i64 %116, ptr %119, i64 %121)
  %123 = extractvalue { ptr, i64 } %122, 0
  %124 = extractvalue { ptr, i64 } %122, 1
  br label %125

125:
  %126 = phi ptr [ %106, %105 ], [ %123, %109 ]
  %127 = phi i64 [ %108, %105 ], [ %124, %109 ]
  store ptr %126, ptr %4, align 8
  %128 = getelementptr inbounds nuw i8, ptr %0, i64 136
  store i64 %127, ptr %128, align 8
  br label %129

129:
  %130 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %131 = load ptr, ptr %130, align 8
  %132 = icmp eq ptr %131, null
  br i1 %132, label %156, label %133

133:
  %134 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %135 = load i64, ptr %134, align 8
  %136 = icmp eq i64 %135, 0
  br i1 %136, label %141, label %137

137:
  %138 = load ptr, ptr %15, align 8
  %139 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %140 = load i64, ptr %139, align 8
  br label %152

141:
  %142 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %143 = load i64, ptr %142, align 8
  %144 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %145 = load i64, ptr %144, align 8
  %146 = load ptr, ptr %15, align 8
  %147 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %148 = load i64, ptr %147, align 8
  %149 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %145, i64 %143, ptr %146, i64 %148)
  %150 = extractvalue { ptr, i64 } %149, 0
  %151 = extractvalue { ptr, i64 } %149, 1
  br label %152

152:
  %153 = phi ptr [ %138, %137 ], [ %150, %141 ]
  %154 = phi i64 [ %140, %137 ], [ %151, %141 ]
  store ptr %153, ptr %15, align 8
  %155 = getelementptr inbounds nuw i8, ptr %0, i64 208
  store i64 %154, ptr %155, align 8
  br label %156

156:
  ret void
}

define void @gemm.reverse(ptr readonly %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = alloca float, align 4
  %8 = alloca float, align 4
  %9 = alloca float, align 4
  %10 = alloca float, align 4
  %11 = alloca float, align 4
  %12 = alloca float, align 4
  %13 = alloca float, align 4
  %14 = alloca %struct.View, align 8
  %15 = alloca %struct.View, align 8
  %16 = alloca %struct.View, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %189, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %23 = load i64, ptr %22, align 8
  %24 = icmp slt i64 %23, 1
  br i1 %24, label %189, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %27 = load i64, ptr %26, align 8
  %28 = icmp slt i64 %27, 1
  br i1 %28, label %189, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %31 = load i64, ptr %30, align 8
  %32 = icmp slt i64 %31, 0
  br i1 %32, label %189, label %33

33:
  %34 = load i64, ptr %0, align 8
  %35 = icmp eq i64 %34, 0
  %36 = select i1 %35, i64 %23, i64 %31
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %38 = load i64, ptr %37, align 8
  %39 = icmp slt i64 %38, %36
  br i1 %39, label %189, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %42 = load i64, ptr %41, align 8
  %43 = icmp eq i64 %42, 0
  %44 = select i1 %43, ptr %30, ptr %26
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %47 = load i64, ptr %46, align 8
  %48 = icmp slt i64 %47, %45
  br i1 %48, label %189, label %49

49:
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %51 = load i64, ptr %50, align 8
  %52 = icmp slt i64 %51, %23
  br i1 %52, label %189, label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %55 = load i64, ptr %54, align 8
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %57 = load i64, ptr %56, align 8
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %59 = load i64, ptr %58, align 8
  %60 = icmp sgt i64 %59, 0
  br i1 %60, label %61, label %180

61:
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %63 = load ptr, ptr %62, align 8
  %64 = icmp eq ptr %63, null
  br i1 %64, label %116, label %65

65:
  %66 = load i64, ptr %0, align 8
  %67 = icmp eq i64 %66, 0
  %68 = select i1 %67, i64 %55, i64 %59
  %69 = select i1 %67, i64 %59, i64 %55
  %70 = shl i64 %55, 2
  %71 = mul i64 %70, %59
  %72 = call i64 @llvm.umax.i64(i64 %71, i64 1)
  %73 = call noalias ptr @calloc(i64 %72, i64 1) #17
  %74 = icmp eq ptr %73, null
  br i1 %74, label %75, label %76

75:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #18
  unreachable

76:
  %77 = call i64 @llvm.smax.i64(i64 %68, i64 1)
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %79 = load i64, ptr %78, align 8
  br i1 %67, label %87, label %80

80:
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %82 = load ptr, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %84 = load i64, ptr %83, align 8
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %86 = load i64, ptr %85, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store float 1.000000e+00, ptr %2, align 4
  store float 1.000000e+00, ptr %3, align 4
  call void @operation.gemm.float.rrrrw(i64 %79, i64 1, i64 %59, i64 %55, i64 %57, ptr nonnull %2, ptr %82, i64 %84, ptr nonnull %19, i64 %86, ptr nonnull %3, ptr nonnull %73, i64 %77) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %96

87:
  %88 = icmp eq i64 %79, 0
  %89 = zext i1 %88 to i64
  %90 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %91 = load i64, ptr %90, align 8
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %93 = load ptr, ptr %92, align 8
  %94 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %95 = load i64, ptr %94, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store float 1.000000e+00, ptr %4, align 4
  store float 1.000000e+00, ptr %5, align 4
  call void @operation.gemm.float.rrrrw(i64 0, i64 %89, i64 %55, i64 %59, i64 %57, ptr nonnull %4, ptr nonnull %19, i64 %91, ptr %93, i64 %95, ptr nonnull %5, ptr nonnull %73, i64 %77) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %96

96:
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %98 = load ptr, ptr %97, align 8
  store ptr %98, ptr %14, align 8
  %99 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %100 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %101 = load i64, ptr %100, align 8
  store i64 %101, ptr %99, align 8
  %102 = call fastcc float @inner(i32 0, i64 %68, i64 %69, ptr nonnull %73, i64 %77, ptr nonnull byval(%struct.View) align 8 %14)
  %103 = load ptr, ptr %62, align 8
  %104 = load float, ptr %103, align 4
  %105 = fadd float %102, %104
  store float %105, ptr %103, align 4
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %107 = load ptr, ptr %106, align 8
  %108 = icmp eq ptr %107, null
  br i1 %108, label %115, label %109

109:
  %110 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %111 = load float, ptr %110, align 8
  store ptr %107, ptr %15, align 8
  %112 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %114 = load i64, ptr %113, align 8
  store i64 %114, ptr %112, align 8
  call fastcc void @add(i32 0, i64 %68, i64 %69, float %111, ptr nonnull %73, i64 %77, ptr nonnull byval(%struct.View) align 8 %15)
  br label %115

115:
  call void @free(ptr %73) #16
  br label %145

116:
  %117 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %118 = load ptr, ptr %117, align 8
  %119 = icmp eq ptr %118, null
  br i1 %119, label %145, label %120

120:
  %121 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %122 = load float, ptr %121, align 8
  %123 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %124 = load i64, ptr %123, align 8
  %125 = load i64, ptr %0, align 8
  %126 = icmp eq i64 %125, 0
  %127 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %128 = load i64, ptr %127, align 8
  br i1 %126, label %136, label %129

129:
  %130 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %131 = load ptr, ptr %130, align 8
  %132 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %133 = load i64, ptr %132, align 8
  %134 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %135 = load i64, ptr %134, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store float %122, ptr %6, align 4
  store float 1.000000e+00, ptr %7, align 4
  call void @operation.gemm.float.rrrrw(i64 %128, i64 1, i64 %59, i64 %55, i64 %57, ptr nonnull %6, ptr %131, i64 %133, ptr nonnull %19, i64 %135, ptr nonnull %7, ptr nonnull %118, i64 %124) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %145

136:
  %137 = icmp eq i64 %128, 0
  %138 = zext i1 %137 to i64
  %139 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %140 = load i64, ptr %139, align 8
  %141 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %142 = load ptr, ptr %141, align 8
  %143 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %144 = load i64, ptr %143, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  store float %122, ptr %8, align 4
  store float 1.000000e+00, ptr %9, align 4
  call void @operation.gemm.float.rrrrw(i64 0, i64 %138, i64 %55, i64 %59, i64 %57, ptr nonnull %8, ptr nonnull %19, i64 %140, ptr %142, i64 %144, ptr nonnull %9, ptr nonnull %118, i64 %124) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br label %145

145:
  %146 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %147 = load ptr, ptr %146, align 8
  %148 = icmp eq ptr %147, null
  br i1 %148, label %180, label %149

149:
  %150 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %151 = load i64, ptr %150, align 8
  %152 = icmp eq i64 %151, 0
  %153 = load i64, ptr %0, align 8
  br i1 %152, label %166, label %154

154:
  %155 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %156 = load float, ptr %155, align 8
  %157 = load ptr, ptr %18, align 8
  %158 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %159 = load i64, ptr %158, align 8
  %160 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %161 = load ptr, ptr %160, align 8
  %162 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %163 = load i64, ptr %162, align 8
  %164 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %165 = load i64, ptr %164, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  store float %156, ptr %10, align 4
  store float 1.000000e+00, ptr %11, align 4
  call void @operation.gemm.float.rrrrw(i64 1, i64 %153, i64 %57, i64 %59, i64 %55, ptr nonnull %10, ptr %157, i64 %159, ptr %161, i64 %163, ptr nonnull %11, ptr nonnull %147, i64 %165) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %180

166:
  %167 = icmp eq i64 %153, 0
  %168 = zext i1 %167 to i64
  %169 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %170 = load float, ptr %169, align 8
  %171 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %172 = load ptr, ptr %171, align 8
  %173 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %174 = load i64, ptr %173, align 8
  %175 = load ptr, ptr %18, align 8
  %176 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %177 = load i64, ptr %176, align 8
  %178 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %179 = load i64, ptr %178, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  store float %170, ptr %12, align 4
  store float 1.000000e+00, ptr %13, align 4
  call void @operation.gemm.float.rrrrw(i64 %168, i64 0, i64 %59, i64 %57, i64 %55, ptr nonnull %12, ptr %172, i64 %174, ptr %175, i64 %177, ptr nonnull %13, ptr nonnull %147, i64 %179) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  br label %180

180:
  %181 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %182 = load ptr, ptr %17, align 8
  %183 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %184 = load i64, ptr %183, align 8
  %185 = load ptr, ptr %18, align 8
  store ptr %185, ptr %16, align 8
  %186 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %187 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %188 = load i64, ptr %187, align 8
  store i64 %188, ptr %186, align 8
  call fastcc void @reverse_matrix_scaling(i32 0, i64 %55, i64 %57, ptr nonnull %181, ptr %182, i64 %184, ptr nonnull byval(%struct.View) align 8 %16)
  br label %189

189:
  ret void
}

define internal fastcc float @inner(i32 range(i32 0, 3) %0, i64 %1, i64 %2, ptr %3, i64 %4, ptr readonly byval(%struct.View) align 8 captures(none) %5) unnamed_addr #2 {
  %7 = alloca float, align 4
  %8 = icmp sgt i64 %2, 0
  br i1 %8, label %9, label %16

9:
  %10 = icmp samesign ult i32 %0, 2
  %11 = and i32 %0, 1
  %12 = icmp eq i32 %11, 0
  %13 = load ptr, ptr %5, align 8
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %15 = load i64, ptr %14, align 8
  br label %18

16:
  %17 = phi float [ 0.000000e+00, %6 ], [ %33, %18 ]
  ret float %17

18:
  %19 = phi float [ 0.000000e+00, %9 ], [ %33, %18 ]
  %20 = phi i64 [ 0, %9 ], [ %34, %18 ]
  %21 = select i1 %10, i64 0, i64 %20
  %22 = add nuw nsw i64 %20, 1
  %23 = call i64 @llvm.smin.i64(i64 %1, i64 %22)
  %24 = select i1 %12, i64 %1, i64 %23
  %25 = sub nsw i64 %24, %21
  %26 = mul nsw i64 %20, %4
  %27 = getelementptr float, ptr %3, i64 %21
  %28 = getelementptr float, ptr %27, i64 %26
  %29 = mul nsw i64 %15, %20
  %30 = getelementptr float, ptr %13, i64 %21
  %31 = getelementptr float, ptr %30, i64 %29
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #16
  call void @operation.dot.float.rrw(i64 %25, ptr %28, i64 1, ptr %31, i64 1, ptr nonnull %7) #16
  %32 = load float, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #16
  %33 = fadd float %19, %32
  %34 = add nuw nsw i64 %20, 1
  %35 = icmp eq i64 %34, %2
  br i1 %35, label %16, label %18
}

define internal fastcc void @add(i32 range(i32 0, 8) %0, i64 %1, i64 %2, float %3, ptr %4, i64 %5, ptr readonly byval(%struct.View) align 8 captures(none) %6) unnamed_addr #2 {
  %8 = alloca float, align 4
  %9 = icmp sgt i64 %2, 0
  br i1 %9, label %10, label %22

10:
  %11 = and i32 %0, 2
  %12 = icmp eq i32 %11, 0
  %13 = icmp samesign ugt i32 %0, 3
  %14 = zext i1 %13 to i64
  %15 = and i32 %0, 1
  %16 = icmp eq i32 %15, 0
  %17 = icmp samesign ult i32 %0, 4
  %18 = zext i1 %17 to i64
  %19 = load ptr, ptr %6, align 8
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %21 = load i64, ptr %20, align 8
  br label %23

22:
  ret void

23:
  %24 = phi i64 [ 0, %10 ], [ %37, %23 ]
  %25 = add nuw nsw i64 %24, %14
  %26 = select i1 %12, i64 0, i64 %25
  %27 = add nuw nsw i64 %24, %18
  %28 = call i64 @llvm.smin.i64(i64 %1, i64 %27)
  %29 = select i1 %16, i64 %1, i64 %28
  %30 = sub nsw i64 %29, %26
  %31 = mul nsw i64 %24, %5
  %32 = getelementptr float, ptr %4, i64 %26
  %33 = getelementptr float, ptr %32, i64 %31
  %34 = mul nsw i64 %21, %24
  %35 = getelementptr float, ptr %19, i64 %26
  %36 = getelementptr float, ptr %35, i64 %34
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  store float %3, ptr %8, align 4
  call void @operation.axpy.float.rrw(i64 %30, ptr nonnull %8, ptr %33, i64 1, ptr %36, i64 1) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  %37 = add nuw nsw i64 %24, 1
  %38 = icmp eq i64 %37, %2
  br i1 %38, label %22, label %23
}

declare void @free(ptr allocptr captures(none)) #3

define internal fastcc void @reverse_matrix_scaling(i32 range(i32 0, 3) %0, i64 %1, i64 %2, ptr readonly captures(none) %3, ptr %4, i64 %5, ptr readonly byval(%struct.View) align 8 captures(none) %6) unnamed_addr #2 {
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %9 = load ptr, ptr %8, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %16, label %11

11:
  %12 = call fastcc float @inner(i32 %0, i64 %1, i64 %2, ptr %4, i64 %5, ptr nonnull byval(%struct.View) align 8 %6)
  %13 = load ptr, ptr %8, align 8
  %14 = load float, ptr %13, align 4
  %15 = fadd float %12, %14
  store float %15, ptr %13, align 4
  br label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %18 = load float, ptr %17, align 8
  %19 = load ptr, ptr %6, align 8
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %21 = load i64, ptr %20, align 8
  call fastcc void @scale(i32 %0, i64 %1, i64 %2, float %18, ptr %19, i64 %21)
  ret void
}

define void @syrk.tangent_before(ptr captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  %5 = alloca float, align 4
  %6 = alloca %struct.View, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %9 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %11, label %17

11:
  %12 = load ptr, ptr %7, align 8
  %13 = load float, ptr %12, align 4
  %14 = fcmp oeq float %13, 0.000000e+00
  br i1 %14, label %15, label %17

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store ptr null, ptr %16, align 8
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %95, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %24, 1
  br i1 %25, label %95, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %28 = load i64, ptr %27, align 8
  %29 = icmp slt i64 %28, 0
  br i1 %29, label %95, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %32 = load i64, ptr %31, align 8
  %33 = icmp eq i64 %32, 0
  %34 = select i1 %33, i64 %24, i64 %28
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %36 = load i64, ptr %35, align 8
  %37 = icmp slt i64 %36, %34
  br i1 %37, label %95, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %40 = load i64, ptr %39, align 8
  %41 = icmp slt i64 %40, %24
  br i1 %41, label %95, label %42

42:
  %43 = load i64, ptr %0, align 8
  %44 = icmp eq i64 %43, 0
  %45 = select i1 %44, i32 2, i32 1
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %47 = load i64, ptr %46, align 8
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 104
  call fastcc void @tangent_of_scaling(i32 %45, i64 %47, i64 %47, ptr nonnull %48, ptr nonnull %18)
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %50 = load ptr, ptr %49, align 8
  %51 = icmp eq ptr %50, null
  br i1 %51, label %65, label %52

52:
  %53 = load i64, ptr %0, align 8
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %55 = load i64, ptr %54, align 8
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %57 = load i64, ptr %56, align 8
  %58 = load float, ptr %50, align 4
  %59 = load ptr, ptr %8, align 8
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %61 = load i64, ptr %60, align 8
  %62 = load ptr, ptr %19, align 8
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %64 = load i64, ptr %63, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store float %58, ptr %2, align 4
  store float 1.000000e+00, ptr %3, align 4
  call void @operation.syrk.float.rrrw(i64 %53, i64 %55, i64 %47, i64 %57, ptr nonnull %2, ptr %59, i64 %61, ptr nonnull %3, ptr %62, i64 %64) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %67 = load ptr, ptr %66, align 8
  %68 = icmp eq ptr %67, null
  br i1 %68, label %95, label %69

69:
  %70 = shl i64 %47, 2
  %71 = mul i64 %70, %47
  %72 = call i64 @llvm.umax.i64(i64 %71, i64 1)
  %73 = call noalias ptr @calloc(i64 %72, i64 1) #17
  %74 = icmp eq ptr %73, null
  br i1 %74, label %75, label %76

75:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #18
  unreachable

76:
  %77 = call i64 @llvm.smax.i64(i64 %47, i64 1)
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %79 = load i64, ptr %78, align 8
  %80 = icmp eq i64 %79, 0
  %81 = zext i1 %80 to i64
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %83 = load i64, ptr %82, align 8
  %84 = load ptr, ptr %7, align 8
  %85 = load float, ptr %84, align 4
  %86 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %87 = load i64, ptr %86, align 8
  %88 = load ptr, ptr %8, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store float %85, ptr %4, align 4
  store float 0.000000e+00, ptr %5, align 4
  call void @operation.gemm.float.rrrrw(i64 %79, i64 %81, i64 %47, i64 %47, i64 %83, ptr nonnull %4, ptr nonnull %67, i64 %87, ptr %88, i64 %87, ptr nonnull %5, ptr nonnull %73, i64 %77) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  %89 = load ptr, ptr %19, align 8
  store ptr %89, ptr %6, align 8
  %90 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %92 = load i64, ptr %91, align 8
  store i64 %92, ptr %90, align 8
  call fastcc void @add(i32 %45, i64 %47, i64 %47, float 1.000000e+00, ptr nonnull %73, i64 %77, ptr nonnull byval(%struct.View) align 8 %6)
  %93 = load ptr, ptr %19, align 8
  %94 = load i64, ptr %91, align 8
  call fastcc void @add_transposed(i32 %45, i64 %47, ptr nonnull %73, i64 %77, ptr %93, i64 %94)
  call void @free(ptr %73) #16
  br label %95

95:
  ret void
}

define internal fastcc void @add_transposed(i32 range(i32 1, 3) %0, i64 %1, ptr readonly captures(none) %2, i64 %3, ptr captures(none) %4, i64 %5) unnamed_addr #4 {
  %7 = icmp sgt i64 %1, 0
  br i1 %7, label %8, label %12

8:
  %9 = icmp samesign ult i32 %0, 2
  %10 = and i32 %0, 1
  %11 = icmp eq i32 %10, 0
  br label %13

12:
  ret void

13:
  %14 = phi i64 [ 0, %8 ], [ %25, %24 ]
  %15 = select i1 %9, i64 0, i64 %14
  %16 = add nuw nsw i64 %14, 1
  %17 = call i64 @llvm.smin.i64(i64 %1, i64 %16)
  %18 = select i1 %11, i64 %1, i64 %17
  %19 = icmp slt i64 %15, %18
  br i1 %19, label %20, label %24

20:
  %21 = getelementptr float, ptr %2, i64 %14
  %22 = mul nsw i64 %14, %5
  %23 = getelementptr float, ptr %4, i64 %22
  br label %27

24:
  %25 = add nuw nsw i64 %14, 1
  %26 = icmp eq i64 %25, %1
  br i1 %26, label %12, label %13

27:
  %28 = phi i64 [ %15, %20 ], [ %35, %27 ]
  %29 = mul nsw i64 %28, %3
  %30 = getelementptr float, ptr %21, i64 %29
  %31 = load float, ptr %30, align 4
  %32 = getelementptr float, ptr %23, i64 %28
  %33 = load float, ptr %32, align 4
  %34 = fadd float %31, %33
  store float %34, ptr %32, align 4
  %35 = add nuw nsw i64 %28, 1
  %36 = icmp eq i64 %35, %18
  br i1 %36, label %24, label %27
}

define void @syrk.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %4 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %6, label %12

6:
  %7 = load ptr, ptr %2, align 8
  %8 = load float, ptr %7, align 4
  %9 = fcmp oeq float %8, 0.000000e+00
  br i1 %9, label %10, label %12

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store ptr null, ptr %11, align 8
  br label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %15 = load ptr, ptr %14, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %108, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %19 = load i64, ptr %18, align 8
  %20 = icmp slt i64 %19, 1
  br i1 %20, label %108, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %23 = load i64, ptr %22, align 8
  %24 = icmp slt i64 %23, 0
  br i1 %24, label %108, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %27 = load i64, ptr %26, align 8
  %28 = icmp eq i64 %27, 0
  %29 = select i1 %28, i64 %19, i64 %23
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %31 = load i64, ptr %30, align 8
  %32 = icmp slt i64 %31, %29
  br i1 %32, label %108, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %35 = load i64, ptr %34, align 8
  %36 = icmp slt i64 %35, %19
  br i1 %36, label %108, label %37

37:
  %38 = load ptr, ptr %2, align 8
  %39 = load float, ptr %38, align 4
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store float %39, ptr %40, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %42 = load ptr, ptr %41, align 8
  %43 = load float, ptr %42, align 4
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 128
  store float %43, ptr %44, align 8
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %46 = load ptr, ptr %45, align 8
  %47 = icmp eq ptr %46, null
  br i1 %47, label %48, label %52

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %50 = load ptr, ptr %49, align 8
  %51 = icmp eq ptr %50, null
  br i1 %51, label %80, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %54 = load i64, ptr %53, align 8
  %55 = icmp eq i64 %54, 0
  br i1 %55, label %60, label %56

56:
  %57 = load ptr, ptr %3, align 8
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %59 = load i64, ptr %58, align 8
  br label %76

60:
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %62 = load i64, ptr %61, align 8
  %63 = icmp eq i64 %62, 0
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %66 = select i1 %63, ptr %64, ptr %65
  %67 = load i64, ptr %66, align 8
  %68 = select i1 %63, ptr %65, ptr %64
  %69 = load i64, ptr %68, align 8
  %70 = load ptr, ptr %3, align 8
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %72 = load i64, ptr %71, align 8
  %73 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %69, i64 %67, ptr %70, i64 %72)
  %74 = extractvalue { ptr, i64 } %73, 0
  %75 = extractvalue { ptr, i64 } %73, 1
  br label %76

76:
  %77 = phi ptr [ %57, %56 ], [ %74, %60 ]
  %78 = phi i64 [ %59, %56 ], [ %75, %60 ]
  store ptr %77, ptr %3, align 8
  %79 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store i64 %78, ptr %79, align 8
  br label %80

80:
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %82 = load ptr, ptr %81, align 8
  %83 = icmp eq ptr %82, null
  br i1 %83, label %108, label %84

84:
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %86 = load i64, ptr %85, align 8
  %87 = icmp eq i64 %86, 0
  br i1 %87, label %92, label %88

88:
  %89 = load ptr, ptr %13, align 8
  %90 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %91 = load i64, ptr %90, align 8
  br label %104

92:
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %94 = load i64, ptr %93, align 8
  %95 = load i64, ptr %0, align 8
  %96 = icmp eq i64 %95, 0
  %97 = select i1 %96, i32 2, i32 1
  %98 = load ptr, ptr %13, align 8
  %99 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %100 = load i64, ptr %99, align 8
  %101 = call fastcc { ptr, i64 } @on_tape(i32 range(i32 0, 8) %97, i64 %94, i64 %94, ptr %98, i64 %100)
  %102 = extractvalue { ptr, i64 } %101, 0
  %103 = extractvalue { ptr, i64 } %101, 1
  br label %104

104:
  %105 = phi ptr [ %89, %88 ], [ %102, %92 ]
  %106 = phi i64 [ %91, %88 ], [ %103, %92 ]
  store ptr %105, ptr %13, align 8
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store i64 %106, ptr %107, align 8
  br label %108

108:
  ret void
}

define void @syrk.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca %struct.View, align 8
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  %5 = alloca %struct.View, align 8
  %6 = alloca %struct.View, align 8
  %7 = alloca %struct.View, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %139, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load i64, ptr %13, align 8
  %15 = icmp slt i64 %14, 1
  br i1 %15, label %139, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %18 = load i64, ptr %17, align 8
  %19 = icmp slt i64 %18, 0
  br i1 %19, label %139, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, 0
  %24 = select i1 %23, i64 %14, i64 %18
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %26 = load i64, ptr %25, align 8
  %27 = icmp slt i64 %26, %24
  br i1 %27, label %139, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %30 = load i64, ptr %29, align 8
  %31 = icmp slt i64 %30, %14
  br i1 %31, label %139, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %36 = load i64, ptr %35, align 8
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %41, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %40 = load i64, ptr %39, align 8
  br label %41

41:
  %42 = phi i64 [ %40, %38 ], [ %34, %32 ]
  br i1 %37, label %43, label %46

43:
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %45 = load i64, ptr %44, align 8
  br label %46

46:
  %47 = phi i64 [ %45, %43 ], [ %34, %41 ]
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %49 = load i64, ptr %48, align 8
  %50 = icmp sgt i64 %49, 0
  br i1 %50, label %51, label %127

51:
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %54 = load ptr, ptr %53, align 8
  %55 = icmp eq ptr %54, null
  br i1 %55, label %56, label %60

56:
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %58 = load ptr, ptr %57, align 8
  %59 = icmp eq ptr %58, null
  br i1 %59, label %127, label %60

60:
  %61 = load i64, ptr %0, align 8
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %63 = load i64, ptr %62, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %64 = shl i64 %34, 2
  %65 = mul i64 %64, %34
  %66 = call i64 @llvm.umax.i64(i64 %65, i64 1)
  %67 = call noalias ptr @calloc(i64 %66, i64 1) #17
  %68 = icmp eq ptr %67, null
  br i1 %68, label %69, label %70

69:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #18
  unreachable

70:
  %71 = icmp eq i64 %61, 0
  %72 = select i1 %71, i32 2, i32 1
  %73 = call i64 @llvm.smax.i64(i64 %34, i64 1)
  store ptr %67, ptr %2, align 8
  %74 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i64 %73, ptr %74, align 8
  call fastcc void @assign(i32 range(i32 1, 8) %72, i64 %34, i64 %34, ptr nonnull %10, i64 %63, ptr nonnull byval(%struct.View) align 8 %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %75 = shl i64 %42, 2
  %76 = mul i64 %75, %47
  %77 = call i64 @llvm.umax.i64(i64 %76, i64 1)
  %78 = call noalias ptr @calloc(i64 %77, i64 1) #17
  %79 = icmp eq ptr %78, null
  br i1 %79, label %80, label %81

80:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #18
  unreachable

81:
  %82 = call i64 @llvm.smax.i64(i64 %42, i64 1)
  %83 = load i64, ptr %0, align 8
  %84 = icmp eq i64 %83, 0
  %85 = select i1 %84, i32 1, i32 2
  %86 = load ptr, ptr %9, align 8
  %87 = load i64, ptr %62, align 8
  call fastcc void @add_transposed(i32 %85, i64 %34, ptr %86, i64 %87, ptr nonnull %67, i64 %73)
  %88 = load i64, ptr %35, align 8
  %89 = icmp eq i64 %88, 0
  br i1 %89, label %94, label %90

90:
  %91 = load ptr, ptr %52, align 8
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %93 = load i64, ptr %92, align 8
  br label %94

94:
  %95 = phi i64 [ %93, %90 ], [ %73, %81 ]
  %96 = phi ptr [ %91, %90 ], [ %67, %81 ]
  br i1 %89, label %97, label %101

97:
  %98 = load ptr, ptr %52, align 8
  %99 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %100 = load i64, ptr %99, align 8
  br label %101

101:
  %102 = phi i64 [ %100, %97 ], [ %73, %94 ]
  %103 = phi ptr [ %98, %97 ], [ %67, %94 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store float 1.000000e+00, ptr %3, align 4
  store float 0.000000e+00, ptr %4, align 4
  call void @operation.gemm.float.rrrrw(i64 0, i64 0, i64 %42, i64 %47, i64 %34, ptr nonnull %3, ptr %96, i64 %95, ptr %103, i64 %102, ptr nonnull %4, ptr nonnull %78, i64 %82) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %104 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %105 = load ptr, ptr %104, align 8
  %106 = icmp eq ptr %105, null
  br i1 %106, label %117, label %107

107:
  %108 = load ptr, ptr %52, align 8
  store ptr %108, ptr %5, align 8
  %109 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %110 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %111 = load i64, ptr %110, align 8
  store i64 %111, ptr %109, align 8
  %112 = call fastcc float @inner(i32 0, i64 %42, i64 %47, ptr nonnull %78, i64 %82, ptr nonnull byval(%struct.View) align 8 %5)
  %113 = fmul float %112, 5.000000e-01
  %114 = load ptr, ptr %104, align 8
  %115 = load float, ptr %114, align 4
  %116 = fadd float %113, %115
  store float %116, ptr %114, align 4
  br label %117

117:
  %118 = load ptr, ptr %53, align 8
  %119 = icmp eq ptr %118, null
  br i1 %119, label %126, label %120

120:
  %121 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %122 = load float, ptr %121, align 8
  store ptr %118, ptr %6, align 8
  %123 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %124 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %125 = load i64, ptr %124, align 8
  store i64 %125, ptr %123, align 8
  call fastcc void @add(i32 0, i64 %42, i64 %47, float %122, ptr nonnull %78, i64 %82, ptr nonnull byval(%struct.View) align 8 %6)
  br label %126

126:
  call void @free(ptr %67) #16
  call void @free(ptr %78) #16
  br label %127

127:
  %128 = load i64, ptr %0, align 8
  %129 = icmp eq i64 %128, 0
  %130 = select i1 %129, i32 2, i32 1
  %131 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %132 = load ptr, ptr %8, align 8
  %133 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %134 = load i64, ptr %133, align 8
  %135 = load ptr, ptr %9, align 8
  store ptr %135, ptr %7, align 8
  %136 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %137 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %138 = load i64, ptr %137, align 8
  store i64 %138, ptr %136, align 8
  call fastcc void @reverse_matrix_scaling(i32 %130, i64 %34, i64 %34, ptr nonnull %131, ptr %132, i64 %134, ptr nonnull byval(%struct.View) align 8 %7)
  br label %139

139:
  ret void
}

define void @trsm.tangent_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %55, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %8 = load i64, ptr %7, align 8
  %9 = icmp slt i64 %8, 1
  br i1 %9, label %55, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8
  %13 = icmp slt i64 %12, 1
  br i1 %13, label %55, label %14

14:
  %15 = load i64, ptr %0, align 8
  %16 = icmp eq i64 %15, 0
  %17 = select i1 %16, ptr %7, ptr %11
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %20 = load i64, ptr %19, align 8
  %21 = icmp slt i64 %20, %18
  br i1 %21, label %55, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %24, %8
  br i1 %25, label %55, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %28 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %30, label %48

30:
  %31 = load ptr, ptr %27, align 8
  %32 = load float, ptr %31, align 4
  %33 = fcmp oeq float %32, 0.000000e+00
  br i1 %33, label %34, label %36

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr null, ptr %35, align 8
  br label %36

36:
  %37 = load ptr, ptr %27, align 8
  %38 = load float, ptr %37, align 4
  %39 = fcmp oeq float %38, 0.000000e+00
  br i1 %39, label %40, label %48

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %42 = load ptr, ptr %41, align 8
  %43 = icmp eq ptr %42, null
  br i1 %43, label %48, label %44

44:
  %45 = load float, ptr %42, align 4
  %46 = fcmp oeq float %45, 0.000000e+00
  %47 = zext i1 %46 to i32
  br label %48

48:
  %49 = phi i32 [ 0, %36 ], [ 0, %26 ], [ 1, %40 ], [ %47, %44 ]
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i32 %49, ptr %50, align 8
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %52 = load i64, ptr %51, align 8
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %54 = load i64, ptr %53, align 8
  call fastcc void @tangent_of_scaling(i32 0, i64 %52, i64 %54, ptr nonnull %27, ptr nonnull %2)
  br label %55

55:
  ret void
}

declare i64 @enzyme.iter.i64(i64 noundef, i64 noundef) #5

define void @trsm.tangent_after(ptr readonly captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca %struct.View, align 8
  %4 = alloca float, align 4
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = alloca float, align 4
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %99, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %14 = load i64, ptr %13, align 8
  %15 = icmp slt i64 %14, 1
  br i1 %15, label %99, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %18 = load i64, ptr %17, align 8
  %19 = icmp slt i64 %18, 1
  br i1 %19, label %99, label %20

20:
  %21 = load i64, ptr %0, align 8
  %22 = icmp eq i64 %21, 0
  %23 = select i1 %22, ptr %13, ptr %17
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %26 = load i64, ptr %25, align 8
  %27 = icmp slt i64 %26, %24
  br i1 %27, label %99, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %30 = load i64, ptr %29, align 8
  %31 = icmp slt i64 %30, %14
  br i1 %31, label %99, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %34 = load i32, ptr %33, align 8
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %36, label %99

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %39 = load ptr, ptr %38, align 8
  %40 = icmp eq ptr %39, null
  br i1 %40, label %81, label %41

41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %43 = load i64, ptr %42, align 8
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %45 = load i64, ptr %44, align 8
  %46 = load i64, ptr %0, align 8
  %47 = icmp eq i64 %46, 0
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %50 = select i1 %47, ptr %49, ptr %48
  %51 = load i64, ptr %50, align 8
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %53 = load i64, ptr %52, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %54 = shl i64 %51, 2
  %55 = mul i64 %54, %51
  %56 = call i64 @llvm.umax.i64(i64 %55, i64 1)
  %57 = call noalias ptr @calloc(i64 %56, i64 1) #17
  %58 = icmp eq ptr %57, null
  br i1 %58, label %59, label %60

59:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #18
  unreachable

60:
  %61 = icmp eq i64 %43, 0
  %62 = select i1 %61, i32 2, i32 1
  %63 = icmp eq i64 %45, 0
  %64 = select i1 %63, i32 0, i32 4
  %65 = or disjoint i32 %64, %62
  %66 = call i64 @llvm.smax.i64(i64 %51, i64 1)
  store ptr %57, ptr %3, align 8
  %67 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %66, ptr %67, align 8
  call fastcc void @assign(i32 range(i32 1, 8) %65, i64 %51, i64 %51, ptr nonnull %39, i64 %53, ptr nonnull byval(%struct.View) align 8 %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %68 = load i64, ptr %0, align 8
  %69 = icmp eq i64 %68, 0
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %71 = load i64, ptr %70, align 8
  %72 = load i64, ptr %49, align 8
  %73 = load i64, ptr %48, align 8
  %74 = load ptr, ptr %8, align 8
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %76 = load i64, ptr %75, align 8
  %77 = load ptr, ptr %9, align 8
  br i1 %69, label %79, label %78

78:
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store float -1.000000e+00, ptr %4, align 4
  store float 1.000000e+00, ptr %5, align 4
  call void @operation.gemm.float.rrrrw(i64 0, i64 %71, i64 %72, i64 %73, i64 %73, ptr nonnull %4, ptr %74, i64 %76, ptr nonnull %57, i64 %66, ptr nonnull %5, ptr %77, i64 %76) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %80

79:
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store float -1.000000e+00, ptr %6, align 4
  store float 1.000000e+00, ptr %7, align 4
  call void @operation.gemm.float.rrrrw(i64 %71, i64 0, i64 %72, i64 %73, i64 %72, ptr nonnull %6, ptr nonnull %57, i64 %66, ptr %74, i64 %76, ptr nonnull %7, ptr %77, i64 %76) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %80

80:
  call void @free(ptr %57) #16
  br label %81

81:
  %82 = load i64, ptr %0, align 8
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %84 = load i64, ptr %83, align 8
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %86 = load i64, ptr %85, align 8
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %88 = load i64, ptr %87, align 8
  %89 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %90 = load i64, ptr %89, align 8
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %92 = load i64, ptr %91, align 8
  %93 = load ptr, ptr %37, align 8
  %94 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %95 = load i64, ptr %94, align 8
  %96 = load ptr, ptr %9, align 8
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %98 = load i64, ptr %97, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store float 1.000000e+00, ptr %2, align 4
  call void @operation.trsm.float.rrw(i64 %82, i64 %84, i64 %86, i64 %88, i64 %90, i64 %92, ptr nonnull %2, ptr %93, i64 %95, ptr %96, i64 %98) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %99

99:
  ret void
}

define void @trsm.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %98, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %8 = load i64, ptr %7, align 8
  %9 = icmp slt i64 %8, 1
  br i1 %9, label %98, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8
  %13 = icmp slt i64 %12, 1
  br i1 %13, label %98, label %14

14:
  %15 = load i64, ptr %0, align 8
  %16 = icmp eq i64 %15, 0
  %17 = select i1 %16, ptr %7, ptr %11
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %20 = load i64, ptr %19, align 8
  %21 = icmp slt i64 %20, %18
  br i1 %21, label %98, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %24, %8
  br i1 %25, label %98, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %28 = load ptr, ptr %27, align 8
  %29 = load float, ptr %28, align 4
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store float %29, ptr %30, align 8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %32 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %34, label %48

34:
  %35 = load float, ptr %28, align 4
  %36 = fcmp oeq float %35, 0.000000e+00
  br i1 %36, label %37, label %39

37:
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr null, ptr %38, align 8
  br label %39

39:
  %40 = load float, ptr %28, align 4
  %41 = fcmp oeq float %40, 0.000000e+00
  br i1 %41, label %42, label %48

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %44 = load ptr, ptr %43, align 8
  %45 = icmp eq ptr %44, null
  %46 = zext i1 %45 to i32
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i32 %46, ptr %47, align 8
  br i1 %45, label %98, label %50

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i32 0, ptr %49, align 8
  br label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %54 = load i64, ptr %53, align 8
  %55 = icmp eq i64 %54, 0
  br i1 %55, label %60, label %56

56:
  %57 = load ptr, ptr %31, align 8
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %59 = load i64, ptr %58, align 8
  br label %80

60:
  %61 = load i64, ptr %0, align 8
  %62 = icmp eq i64 %61, 0
  %63 = select i1 %62, ptr %52, ptr %51
  %64 = load i64, ptr %63, align 8
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %66 = load i64, ptr %65, align 8
  %67 = icmp eq i64 %66, 0
  %68 = select i1 %67, i32 2, i32 1
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %70 = load i64, ptr %69, align 8
  %71 = icmp eq i64 %70, 0
  %72 = select i1 %71, i32 0, i32 4
  %73 = or disjoint i32 %72, %68
  %74 = load ptr, ptr %31, align 8
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %76 = load i64, ptr %75, align 8
  %77 = call fastcc { ptr, i64 } @on_tape(i32 range(i32 0, 8) %73, i64 %64, i64 %64, ptr %74, i64 %76)
  %78 = extractvalue { ptr, i64 } %77, 0
  %79 = extractvalue { ptr, i64 } %77, 1
  br label %80

80:
  %81 = phi ptr [ %57, %56 ], [ %78, %60 ]
  %82 = phi i64 [ %59, %56 ], [ %79, %60 ]
  store ptr %81, ptr %31, align 8
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store i64 %82, ptr %83, align 8
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %85 = load ptr, ptr %84, align 8
  %86 = icmp eq ptr %85, null
  br i1 %86, label %98, label %87

87:
  %88 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %89 = load i64, ptr %52, align 8
  %90 = load i64, ptr %51, align 8
  %91 = load ptr, ptr %2, align 8
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %93 = load i64, ptr %92, align 8
  %94 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %89, i64 %90, ptr %91, i64 %93)
  %95 = extractvalue { ptr, i64 } %94, 0
  %96 = extractvalue { ptr, i64 } %94, 1
  store ptr %95, ptr %88, align 8
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i64 %96, ptr %97, align 8
  br label %98

98:
  ret void
}

define internal fastcc { ptr, i64 } @on_tape(i32 range(i32 0, 8) %0, i64 %1, i64 %2, ptr readonly captures(none) %3, i64 %4) unnamed_addr #2 {
  %6 = alloca %struct.View, align 8
  %7 = icmp sgt i64 %1, 0
  %8 = icmp sgt i64 %2, 0
  %9 = and i1 %7, %8
  %10 = shl i64 %1, 2
  %11 = mul i64 %10, %2
  %12 = select i1 %9, i64 %11, i64 0
  %13 = call ptr @enzyme.tape.allocate(i64 %12, i64 64) #16
  store ptr %13, ptr %6, align 8
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %15 = select i1 %7, i64 %1, i64 1
  store i64 %15, ptr %14, align 8
  call fastcc void @assign(i32 %0, i64 %1, i64 %2, ptr %3, i64 %4, ptr nonnull byval(%struct.View) align 8 %6)
  %16 = insertvalue { ptr, i64 } poison, ptr %13, 0
  %17 = insertvalue { ptr, i64 } %16, i64 %15, 1
  ret { ptr, i64 } %17
}

define void @trsm.keep_after(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %53, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %8 = load i64, ptr %7, align 8
  %9 = icmp slt i64 %8, 1
  br i1 %9, label %53, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8
  %13 = icmp slt i64 %12, 1
  br i1 %13, label %53, label %14

14:
  %15 = load i64, ptr %0, align 8
  %16 = icmp eq i64 %15, 0
  %17 = select i1 %16, ptr %7, ptr %11
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %20 = load i64, ptr %19, align 8
  %21 = icmp slt i64 %20, %18
  br i1 %21, label %53, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %24, %8
  br i1 %25, label %53, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %28 = load ptr, ptr %27, align 8
  %29 = icmp eq ptr %28, null
  br i1 %29, label %53, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %32 = load i64, ptr %31, align 8
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %38, label %34

34:
  %35 = load ptr, ptr %2, align 8
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %37 = load i64, ptr %36, align 8
  br label %49

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %40 = load i64, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %42 = load i64, ptr %41, align 8
  %43 = load ptr, ptr %2, align 8
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %45 = load i64, ptr %44, align 8
  %46 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %42, i64 %40, ptr %43, i64 %45)
  %47 = extractvalue { ptr, i64 } %46, 0
  %48 = extractvalue { ptr, i64 } %46, 1
  br label %49

49:
  %50 = phi ptr [ %35, %34 ], [ %47, %38 ]
  %51 = phi i64 [ %37, %34 ], [ %48, %38 ]
  store ptr %50, ptr %2, align 8
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store i64 %51, ptr %52, align 8
  br label %53

53:
  ret void
}

define void @trsm.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  %5 = alloca %struct.View, align 8
  %6 = alloca %struct.View, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %9 = load ptr, ptr %8, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %111, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %13 = load i64, ptr %12, align 8
  %14 = icmp slt i64 %13, 1
  br i1 %14, label %111, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %17 = load i64, ptr %16, align 8
  %18 = icmp slt i64 %17, 1
  br i1 %18, label %111, label %19

19:
  %20 = load i64, ptr %0, align 8
  %21 = icmp eq i64 %20, 0
  %22 = select i1 %21, ptr %12, ptr %16
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %25 = load i64, ptr %24, align 8
  %26 = icmp slt i64 %25, %23
  br i1 %26, label %111, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %29 = load i64, ptr %28, align 8
  %30 = icmp slt i64 %29, %13
  br i1 %30, label %111, label %31

31:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #16
  store ptr %9, ptr %5, align 8
  %32 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %34 = load i64, ptr %33, align 8
  store i64 %34, ptr %32, align 8
  %35 = load ptr, ptr %7, align 8
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %37 = load i64, ptr %36, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %39 = load i32, ptr %38, align 8
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %41, label %59

41:
  %42 = load i64, ptr %0, align 8
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %44 = load i64, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %46 = load i64, ptr %45, align 8
  %47 = icmp eq i64 %46, 0
  %48 = zext i1 %47 to i64
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %50 = load i64, ptr %49, align 8
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %52 = load i64, ptr %51, align 8
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %56 = load ptr, ptr %55, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %58 = load i64, ptr %57, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store float 1.000000e+00, ptr %2, align 4
  call void @operation.trsm.float.rrw(i64 %42, i64 %44, i64 %48, i64 %50, i64 %52, i64 %54, ptr nonnull %2, ptr %56, i64 %58, ptr nonnull %9, i64 %34) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %59

59:
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %61 = load ptr, ptr %60, align 8
  %62 = icmp eq ptr %61, null
  br i1 %62, label %101, label %63

63:
  %64 = load i64, ptr %0, align 8
  %65 = icmp eq i64 %64, 0
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %68 = select i1 %65, ptr %67, ptr %66
  %69 = load i64, ptr %68, align 8
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %71 = load i64, ptr %70, align 8
  %72 = shl i64 %69, 2
  %73 = mul i64 %72, %69
  %74 = call i64 @llvm.umax.i64(i64 %73, i64 1)
  %75 = call noalias ptr @calloc(i64 %74, i64 1) #17
  %76 = icmp eq ptr %75, null
  br i1 %76, label %77, label %78

77:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #18
  unreachable

78:
  %79 = icmp eq i64 %64, %71
  %80 = call i64 @llvm.smax.i64(i64 %69, i64 1)
  %81 = zext i1 %65 to i64
  %82 = select i1 %65, ptr %66, ptr %67
  %83 = load i64, ptr %82, align 8
  %84 = select i1 %79, i64 %34, i64 %37
  %85 = select i1 %79, ptr %9, ptr %35
  %86 = select i1 %79, i64 %37, i64 %34
  %87 = select i1 %79, ptr %35, ptr %9
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store float 1.000000e+00, ptr %3, align 4
  store float 0.000000e+00, ptr %4, align 4
  call void @operation.gemm.float.rrrrw(i64 %64, i64 %81, i64 %69, i64 %69, i64 %83, ptr nonnull %3, ptr %85, i64 %84, ptr %87, i64 %86, ptr nonnull %4, ptr nonnull %75, i64 %80) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %88 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %89 = load i64, ptr %88, align 8
  %90 = icmp eq i64 %89, 0
  %91 = select i1 %90, i32 2, i32 1
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %93 = load i64, ptr %92, align 8
  %94 = icmp eq i64 %93, 0
  %95 = select i1 %94, i32 0, i32 4
  %96 = or disjoint i32 %95, %91
  %97 = load ptr, ptr %60, align 8
  store ptr %97, ptr %6, align 8
  %98 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %99 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %100 = load i64, ptr %99, align 8
  store i64 %100, ptr %98, align 8
  call fastcc void @add(i32 %96, i64 %69, i64 %69, float -1.000000e+00, ptr nonnull %75, i64 %80, ptr nonnull byval(%struct.View) align 8 %6)
  call void @free(ptr %75) #16
  br label %101

101:
  %102 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %103 = load i64, ptr %102, align 8
  %104 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %105 = load i64, ptr %104, align 8
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %108 = load ptr, ptr %107, align 8
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %110 = load i64, ptr %109, align 8
  call fastcc void @reverse_matrix_scaling(i32 0, i64 %103, i64 %105, ptr nonnull %106, ptr %108, i64 %110, ptr nonnull byval(%struct.View) align 8 %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #16
  br label %111

111:
  ret void
}

define void @gemv.tangent_before(ptr captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = alloca float, align 4
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %11 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %13, label %20

13:
  %14 = load ptr, ptr %8, align 8
  %15 = load float, ptr %14, align 4
  %16 = fcmp oeq float %15, 0.000000e+00
  br i1 %16, label %17, label %20

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store ptr null, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store ptr null, ptr %19, align 8
  br label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %22 = load ptr, ptr %21, align 8
  %23 = icmp eq ptr %22, null
  br i1 %23, label %106, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %26 = load i64, ptr %25, align 8
  %27 = icmp slt i64 %26, 1
  br i1 %27, label %106, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %30 = load i64, ptr %29, align 8
  %31 = icmp slt i64 %30, 1
  br i1 %31, label %106, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %34 = load i64, ptr %33, align 8
  %35 = icmp slt i64 %34, %26
  br i1 %35, label %106, label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %38 = load i64, ptr %37, align 8
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %106, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %42 = load i64, ptr %41, align 8
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %106, label %44

44:
  %45 = load i64, ptr %0, align 8
  %46 = icmp eq i64 %45, 0
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %49 = select i1 %46, ptr %48, ptr %47
  %50 = load i64, ptr %49, align 8
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 168
  call fastcc void @tangent_of_update(i64 %50, ptr nonnull %51, ptr nonnull %52)
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %54 = load ptr, ptr %53, align 8
  %55 = icmp eq ptr %54, null
  br i1 %55, label %70, label %56

56:
  %57 = load i64, ptr %0, align 8
  %58 = load i64, ptr %48, align 8
  %59 = load i64, ptr %47, align 8
  %60 = load ptr, ptr %8, align 8
  %61 = load float, ptr %60, align 4
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %63 = load i64, ptr %62, align 8
  %64 = load ptr, ptr %10, align 8
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %66 = load i64, ptr %65, align 8
  %67 = load ptr, ptr %21, align 8
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %69 = load i64, ptr %68, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store float %61, ptr %2, align 4
  store float 1.000000e+00, ptr %3, align 4
  call void @operation.gemv.float.rrrrw(i64 %57, i64 %58, i64 %59, ptr nonnull %2, ptr nonnull %54, i64 %63, ptr %64, i64 %66, ptr nonnull %3, ptr %67, i64 %69) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %70

70:
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %72 = load ptr, ptr %71, align 8
  %73 = icmp eq ptr %72, null
  br i1 %73, label %88, label %74

74:
  %75 = load i64, ptr %0, align 8
  %76 = load i64, ptr %48, align 8
  %77 = load i64, ptr %47, align 8
  %78 = load ptr, ptr %8, align 8
  %79 = load float, ptr %78, align 4
  %80 = load ptr, ptr %9, align 8
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %82 = load i64, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %84 = load i64, ptr %83, align 8
  %85 = load ptr, ptr %21, align 8
  %86 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %87 = load i64, ptr %86, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store float %79, ptr %4, align 4
  store float 1.000000e+00, ptr %5, align 4
  call void @operation.gemv.float.rrrrw(i64 %75, i64 %76, i64 %77, ptr nonnull %4, ptr %80, i64 %82, ptr nonnull %72, i64 %84, ptr nonnull %5, ptr %85, i64 %87) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %88

88:
  %89 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %90 = load ptr, ptr %89, align 8
  %91 = icmp eq ptr %90, null
  br i1 %91, label %106, label %92

92:
  %93 = load i64, ptr %0, align 8
  %94 = load i64, ptr %48, align 8
  %95 = load i64, ptr %47, align 8
  %96 = load float, ptr %90, align 4
  %97 = load ptr, ptr %9, align 8
  %98 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %99 = load i64, ptr %98, align 8
  %100 = load ptr, ptr %10, align 8
  %101 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %102 = load i64, ptr %101, align 8
  %103 = load ptr, ptr %21, align 8
  %104 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %105 = load i64, ptr %104, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store float %96, ptr %6, align 4
  store float 1.000000e+00, ptr %7, align 4
  call void @operation.gemv.float.rrrrw(i64 %93, i64 %94, i64 %95, ptr nonnull %6, ptr %97, i64 %99, ptr %100, i64 %102, ptr nonnull %7, ptr %103, i64 %105) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %106

106:
  ret void
}

define internal fastcc void @tangent_of_update(i64 %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2) unnamed_addr #2 {
  %4 = alloca float, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load float, ptr %5, align 4
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %10 = load i64, ptr %9, align 8
  %11 = call i64 @llvm.abs.i64(i64 %10, i1 true)
  %12 = icmp eq i64 %11, 1
  br i1 %12, label %13, label %14

13:
  call fastcc void @scale(i32 0, i64 %0, i64 1, float %6, ptr %8, i64 %10)
  br label %15

14:
  call fastcc void @scale(i32 0, i64 1, i64 %0, float %6, ptr %8, i64 %11)
  br label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %17 = load ptr, ptr %16, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %24, label %19

19:
  %20 = load float, ptr %17, align 4
  %21 = load ptr, ptr %2, align 8
  %22 = load i64, ptr %9, align 8
  %23 = load ptr, ptr %7, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store float %20, ptr %4, align 4
  call void @operation.axpy.float.rrw(i64 %0, ptr nonnull %4, ptr %21, i64 %22, ptr %23, i64 %22) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %24

24:
  ret void
}

define void @gemv.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %5 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %7, label %14

7:
  %8 = load ptr, ptr %2, align 8
  %9 = load float, ptr %8, align 4
  %10 = fcmp oeq float %9, 0.000000e+00
  br i1 %10, label %11, label %14

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store ptr null, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store ptr null, ptr %13, align 8
  br label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %127, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load i64, ptr %19, align 8
  %21 = icmp slt i64 %20, 1
  br i1 %21, label %127, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %24, 1
  br i1 %25, label %127, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %28 = load i64, ptr %27, align 8
  %29 = icmp slt i64 %28, %20
  br i1 %29, label %127, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %32 = load i64, ptr %31, align 8
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %127, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %36 = load i64, ptr %35, align 8
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %127, label %38

38:
  %39 = load ptr, ptr %2, align 8
  %40 = load float, ptr %39, align 4
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store float %40, ptr %41, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %43 = load ptr, ptr %42, align 8
  %44 = load float, ptr %43, align 4
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store float %44, ptr %45, align 8
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %47 = load ptr, ptr %46, align 8
  %48 = icmp eq ptr %47, null
  br i1 %48, label %49, label %53

49:
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %51 = load ptr, ptr %50, align 8
  %52 = icmp eq ptr %51, null
  br i1 %52, label %76, label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %55 = load i64, ptr %54, align 8
  %56 = icmp eq i64 %55, 0
  br i1 %56, label %61, label %57

57:
  %58 = load ptr, ptr %3, align 8
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %60 = load i64, ptr %59, align 8
  br label %72

61:
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %63 = load i64, ptr %62, align 8
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %65 = load i64, ptr %64, align 8
  %66 = load ptr, ptr %3, align 8
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %68 = load i64, ptr %67, align 8
  %69 = call fastcc { ptr, i64 } @on_tape(i32 0, i64 %65, i64 %63, ptr %66, i64 %68)
  %70 = extractvalue { ptr, i64 } %69, 0
  %71 = extractvalue { ptr, i64 } %69, 1
  br label %72

72:
  %73 = phi ptr [ %58, %57 ], [ %70, %61 ]
  %74 = phi i64 [ %60, %57 ], [ %71, %61 ]
  store ptr %73, ptr %3, align 8
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store i64 %74, ptr %75, align 8
  br label %76

76:
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %78 = load ptr, ptr %77, align 8
  %79 = icmp eq ptr %78, null
  br i1 %79, label %80, label %84

80:
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %82 = load ptr, ptr %81, align 8
  %83 = icmp eq ptr %82, null
  br i1 %83, label %103, label %84

84:
  %85 = load i64, ptr %0, align 8
  %86 = icmp eq i64 %85, 0
  %87 = select i1 %86, i64 16, i64 8
  %88 = getelementptr inbounds nuw i8, ptr %0, i64 %87
  %89 = load i64, ptr %88, align 8
  %90 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %91 = load i64, ptr %90, align 8
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 120
  store i64 %91, ptr %92, align 8
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %94 = load i64, ptr %93, align 8
  %95 = icmp ne i64 %94, 0
  %96 = icmp slt i64 %89, 1
  %97 = or i1 %96, %95
  br i1 %97, label %103, label %98

98:
  %99 = shl i64 %89, 2
  %100 = call ptr @enzyme.tape.allocate(i64 %99, i64 64) #16
  %101 = load ptr, ptr %4, align 8
  %102 = load i64, ptr %90, align 8
  call void @operation.copy.float.rw(i64 %89, ptr %101, i64 %102, ptr %100, i64 1) #16
  store ptr %100, ptr %4, align 8
  store i64 1, ptr %92, align 8
  br label %103

103:
  %104 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %105 = load ptr, ptr %104, align 8
  %106 = icmp eq ptr %105, null
  br i1 %106, label %127, label %107

107:
  %108 = load i64, ptr %0, align 8
  %109 = icmp eq i64 %108, 0
  %110 = select i1 %109, i64 8, i64 16
  %111 = getelementptr inbounds nuw i8, ptr %0, i64 %110
  %112 = load i64, ptr %111, align 8
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %114 = load i64, ptr %113, align 8
  %115 = getelementptr inbounds nuw i8, ptr %0, i64 192
  store i64 %114, ptr %115, align 8
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %117 = load i64, ptr %116, align 8
  %118 = icmp ne i64 %117, 0
  %119 = icmp slt i64 %112, 1
  %120 = or i1 %119, %118
  br i1 %120, label %127, label %121

121:
  %122 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %123 = shl i64 %112, 2
  %124 = call ptr @enzyme.tape.allocate(i64 %123, i64 64) #16
  %125 = load ptr, ptr %122, align 8
  %126 = load i64, ptr %113, align 8
  call void @operation.copy.float.rw(i64 %112, ptr %125, i64 %126, ptr %124, i64 1) #16
  store ptr %124, ptr %122, align 8
  store i64 1, ptr %115, align 8
  br label %127

127:
  ret void
}

define void @gemv.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %102, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = icmp slt i64 %12, 1
  br i1 %13, label %102, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %16 = load i64, ptr %15, align 8
  %17 = icmp slt i64 %16, 1
  br i1 %17, label %102, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %20 = load i64, ptr %19, align 8
  %21 = icmp slt i64 %20, %12
  br i1 %21, label %102, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %24 = load i64, ptr %23, align 8
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %102, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %28 = load i64, ptr %27, align 8
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %102, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %34 = load i64, ptr %33, align 8
  %35 = load i64, ptr %0, align 8
  %36 = icmp eq i64 %35, 0
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %39 = select i1 %36, ptr %38, ptr %37
  %40 = load i64, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %43 = load ptr, ptr %42, align 8
  %44 = icmp eq ptr %43, null
  br i1 %44, label %59, label %45

45:
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %47 = load i64, ptr %46, align 8
  %48 = load ptr, ptr %31, align 8
  %49 = load i64, ptr %37, align 8
  %50 = load i64, ptr %38, align 8
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %52 = load float, ptr %51, align 8
  %53 = select i1 %36, ptr %8, ptr %48
  %54 = select i1 %36, i64 %34, i64 %47
  %55 = select i1 %36, ptr %48, ptr %8
  %56 = select i1 %36, i64 %47, i64 %34
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %58 = load i64, ptr %57, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store float %52, ptr %2, align 4
  call void @operation.ger.float.rrrw(i64 %49, i64 %50, ptr nonnull %2, ptr %53, i64 %54, ptr %55, i64 %56, ptr nonnull %43, i64 %58) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %59

59:
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %61 = load ptr, ptr %60, align 8
  %62 = icmp eq ptr %61, null
  br i1 %62, label %79, label %63

63:
  %64 = shl i64 %40, 2
  %65 = call i64 @llvm.umax.i64(i64 %64, i64 1)
  %66 = call noalias ptr @calloc(i64 %65, i64 1) #17
  %67 = icmp eq ptr %66, null
  br i1 %67, label %68, label %69

68:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #18
  unreachable

69:
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %71 = load i64, ptr %0, align 8
  %72 = icmp eq i64 %71, 0
  %73 = zext i1 %72 to i64
  %74 = load i64, ptr %37, align 8
  %75 = load i64, ptr %38, align 8
  %76 = load ptr, ptr %41, align 8
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %78 = load i64, ptr %77, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store float 1.000000e+00, ptr %3, align 4
  store float 0.000000e+00, ptr %4, align 4
  call void @operation.gemv.float.rrrrw(i64 %73, i64 %74, i64 %75, ptr nonnull %3, ptr %76, i64 %78, ptr nonnull %8, i64 %34, ptr nonnull %4, ptr nonnull %66, i64 1) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call fastcc void @reverse_scaling(i64 %40, ptr %66, ptr nonnull %70, ptr nonnull %31)
  br label %96

79:
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %81 = load ptr, ptr %80, align 8
  %82 = icmp eq ptr %81, null
  br i1 %82, label %96, label %83

83:
  %84 = load i64, ptr %0, align 8
  %85 = icmp eq i64 %84, 0
  %86 = zext i1 %85 to i64
  %87 = load i64, ptr %37, align 8
  %88 = load i64, ptr %38, align 8
  %89 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %90 = load float, ptr %89, align 8
  %91 = load ptr, ptr %41, align 8
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %93 = load i64, ptr %92, align 8
  %94 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %95 = load i64, ptr %94, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  store float %90, ptr %5, align 4
  store float 1.000000e+00, ptr %6, align 4
  call void @operation.gemv.float.rrrrw(i64 %86, i64 %87, i64 %88, ptr nonnull %5, ptr %91, i64 %93, ptr nonnull %8, i64 %34, ptr nonnull %6, ptr nonnull %81, i64 %95) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  br label %96

96:
  %97 = load i64, ptr %0, align 8
  %98 = icmp eq i64 %97, 0
  %99 = select i1 %98, ptr %37, ptr %38
  %100 = load i64, ptr %99, align 8
  %101 = getelementptr inbounds nuw i8, ptr %0, i64 136
  call fastcc void @reverse_update(i64 %100, ptr nonnull %101, ptr nonnull %32)
  br label %102

102:
  ret void
}

define internal fastcc void @reverse_scaling(i64 %0, ptr nonnull %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3) unnamed_addr #2 {
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %18, label %10

10:
  %11 = load ptr, ptr %3, align 8
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %13 = load i64, ptr %12, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #16
  call void @operation.dot.float.rrw(i64 %0, ptr nonnull %1, i64 1, ptr %11, i64 %13, ptr nonnull %6) #16
  %14 = load float, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #16
  %15 = load ptr, ptr %7, align 8
  %16 = load float, ptr %15, align 4
  %17 = fadd float %14, %16
  store float %17, ptr %15, align 4
  br label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %27, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %24 = load float, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %26 = load i64, ptr %25, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store float %24, ptr %5, align 4
  call void @operation.axpy.float.rrw(i64 %0, ptr nonnull %5, ptr nonnull %1, i64 1, ptr nonnull %20, i64 %26) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %27

27:
  call void @free(ptr %1) #16
  ret void
}

define internal fastcc void @reverse_update(i64 %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2) unnamed_addr #2 {
  %4 = alloca float, align 4
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %20, label %8

8:
  %9 = load ptr, ptr %2, align 8
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %11 = load i64, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %15 = load i64, ptr %14, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #16
  call void @operation.dot.float.rrw(i64 %0, ptr %9, i64 %11, ptr %13, i64 %15, ptr nonnull %4) #16
  %16 = load float, ptr %4, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #16
  %17 = load ptr, ptr %5, align 8
  %18 = load float, ptr %17, align 4
  %19 = fadd float %16, %18
  store float %19, ptr %17, align 4
  br label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %22 = load float, ptr %21, align 8
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %24 = load ptr, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %26 = load i64, ptr %25, align 8
  %27 = call i64 @llvm.abs.i64(i64 %26, i1 true)
  %28 = icmp eq i64 %27, 1
  br i1 %28, label %29, label %30

29:
  call fastcc void @scale(i32 0, i64 %0, i64 1, float %22, ptr %24, i64 %26)
  br label %31

30:
  call fastcc void @scale(i32 0, i64 1, i64 %0, float %22, ptr %24, i64 %27)
  br label %31

31:
  ret void
}

define void @ger.tangent_before(ptr captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %8 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %10, label %17

10:
  %11 = load ptr, ptr %5, align 8
  %12 = load float, ptr %11, align 4
  %13 = fcmp oeq float %12, 0.000000e+00
  br i1 %13, label %14, label %17

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store ptr null, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store ptr null, ptr %16, align 8
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %93, label %21

21:
  %22 = load i64, ptr %0, align 8
  %23 = icmp slt i64 %22, 1
  br i1 %23, label %93, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %26 = load i64, ptr %25, align 8
  %27 = icmp slt i64 %26, 1
  br i1 %27, label %93, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %30 = load i64, ptr %29, align 8
  %31 = icmp slt i64 %30, %22
  br i1 %31, label %93, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %34 = load i64, ptr %33, align 8
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %93, label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %38 = load i64, ptr %37, align 8
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %93, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %42 = load ptr, ptr %41, align 8
  %43 = icmp eq ptr %42, null
  br i1 %43, label %57, label %44

44:
  %45 = load i64, ptr %0, align 8
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %47 = load i64, ptr %46, align 8
  %48 = load ptr, ptr %5, align 8
  %49 = load float, ptr %48, align 4
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %51 = load i64, ptr %50, align 8
  %52 = load ptr, ptr %7, align 8
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %56 = load i64, ptr %55, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store float %49, ptr %2, align 4
  call void @operation.ger.float.rrrw(i64 %45, i64 %47, ptr nonnull %2, ptr nonnull %42, i64 %51, ptr %52, i64 %54, ptr nonnull %19, i64 %56) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %59 = load ptr, ptr %58, align 8
  %60 = icmp eq ptr %59, null
  br i1 %60, label %75, label %61

61:
  %62 = load i64, ptr %0, align 8
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %64 = load i64, ptr %63, align 8
  %65 = load ptr, ptr %5, align 8
  %66 = load float, ptr %65, align 4
  %67 = load ptr, ptr %6, align 8
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %69 = load i64, ptr %68, align 8
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %71 = load i64, ptr %70, align 8
  %72 = load ptr, ptr %18, align 8
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %74 = load i64, ptr %73, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store float %66, ptr %3, align 4
  call void @operation.ger.float.rrrw(i64 %62, i64 %64, ptr nonnull %3, ptr %67, i64 %69, ptr nonnull %59, i64 %71, ptr %72, i64 %74) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %75

75:
  %76 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %77 = load ptr, ptr %76, align 8
  %78 = icmp eq ptr %77, null
  br i1 %78, label %93, label %79

79:
  %80 = load i64, ptr %0, align 8
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %82 = load i64, ptr %81, align 8
  %83 = load float, ptr %77, align 4
  %84 = load ptr, ptr %6, align 8
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %86 = load i64, ptr %85, align 8
  %87 = load ptr, ptr %7, align 8
  %88 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %89 = load i64, ptr %88, align 8
  %90 = load ptr, ptr %18, align 8
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %92 = load i64, ptr %91, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store float %83, ptr %4, align 4
  call void @operation.ger.float.rrrw(i64 %80, i64 %82, ptr nonnull %4, ptr %84, i64 %86, ptr %87, i64 %89, ptr %90, i64 %92) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %93

93:
  ret void
}

define void @ger.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %5 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %7, label %14

7:
  %8 = load ptr, ptr %2, align 8
  %9 = load float, ptr %8, align 4
  %10 = fcmp oeq float %9, 0.000000e+00
  br i1 %10, label %11, label %14

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store ptr null, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store ptr null, ptr %13, align 8
  br label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %87, label %18

18:
  %19 = load i64, ptr %0, align 8
  %20 = icmp slt i64 %19, 1
  br i1 %20, label %87, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %23 = load i64, ptr %22, align 8
  %24 = icmp slt i64 %23, 1
  br i1 %24, label %87, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %27 = load i64, ptr %26, align 8
  %28 = icmp slt i64 %27, %19
  br i1 %28, label %87, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %31 = load i64, ptr %30, align 8
  %32 = icmp eq i64 %31, 0
  br i1 %32, label %87, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %35 = load i64, ptr %34, align 8
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %87, label %37

37:
  %38 = load ptr, ptr %2, align 8
  %39 = load float, ptr %38, align 4
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store float %39, ptr %40, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %42 = load ptr, ptr %41, align 8
  %43 = icmp eq ptr %42, null
  br i1 %43, label %44, label %48

44:
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %46 = load ptr, ptr %45, align 8
  %47 = icmp eq ptr %46, null
  br i1 %47, label %63, label %48

48:
  %49 = load i64, ptr %0, align 8
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %51 = load i64, ptr %50, align 8
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store i64 %51, ptr %52, align 8
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %54 = load i64, ptr %53, align 8
  %55 = icmp ne i64 %54, 0
  %56 = icmp slt i64 %49, 1
  %57 = or i1 %56, %55
  br i1 %57, label %63, label %58

58:
  %59 = shl i64 %49, 2
  %60 = call ptr @enzyme.tape.allocate(i64 %59, i64 64) #16
  %61 = load ptr, ptr %3, align 8
  %62 = load i64, ptr %50, align 8
  call void @operation.copy.float.rw(i64 %49, ptr %61, i64 %62, ptr %60, i64 1) #16
  store ptr %60, ptr %3, align 8
  store i64 1, ptr %52, align 8
  br label %63

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %65 = load ptr, ptr %64, align 8
  %66 = icmp eq ptr %65, null
  br i1 %66, label %67, label %71

67:
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %69 = load ptr, ptr %68, align 8
  %70 = icmp eq ptr %69, null
  br i1 %70, label %87, label %71

71:
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %73 = load i64, ptr %72, align 8
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %75 = load i64, ptr %74, align 8
  %76 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store i64 %75, ptr %76, align 8
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %78 = load i64, ptr %77, align 8
  %79 = icmp ne i64 %78, 0
  %80 = icmp slt i64 %73, 1
  %81 = or i1 %80, %79
  br i1 %81, label %87, label %82

82:
  %83 = shl i64 %73, 2
  %84 = call ptr @enzyme.tape.allocate(i64 %83, i64 64) #16
  %85 = load ptr, ptr %4, align 8
  %86 = load i64, ptr %74, align 8
  call void @operation.copy.float.rw(i64 %73, ptr %85, i64 %86, ptr %84, i64 1) #16
  store ptr %84, ptr %4, align 8
  store i64 1, ptr %76, align 8
  br label %87

87:
  ret void
}

define void @ger.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  %5 = alloca float, align 4
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %73, label %9

9:
  %10 = load i64, ptr %0, align 8
  %11 = icmp slt i64 %10, 1
  br i1 %11, label %73, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = load i64, ptr %13, align 8
  %15 = icmp slt i64 %14, 1
  br i1 %15, label %73, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %18 = load i64, ptr %17, align 8
  %19 = icmp slt i64 %18, %10
  br i1 %19, label %73, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %22 = load i64, ptr %21, align 8
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %73, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %26, 0
  br i1 %27, label %73, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %31 = load ptr, ptr %30, align 8
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %37

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %35 = load ptr, ptr %34, align 8
  %36 = icmp eq ptr %35, null
  br i1 %36, label %55, label %37

37:
  %38 = load i64, ptr %0, align 8
  %39 = shl i64 %38, 2
  %40 = call i64 @llvm.umax.i64(i64 %39, i64 1)
  %41 = call noalias ptr @calloc(i64 %40, i64 1) #17
  %42 = icmp eq ptr %41, null
  br i1 %42, label %43, label %44

43:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #18
  unreachable

44:
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %46 = load i64, ptr %45, align 8
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %48 = load i64, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %50 = load ptr, ptr %49, align 8
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %52 = load i64, ptr %51, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store float 1.000000e+00, ptr %2, align 4
  store float 0.000000e+00, ptr %3, align 4
  call void @operation.gemv.float.rrrrw(i64 0, i64 %38, i64 %46, ptr nonnull %2, ptr nonnull %7, i64 %48, ptr %50, i64 %52, ptr nonnull %3, ptr nonnull %41, i64 1) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %53 = load i64, ptr %0, align 8
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 16
  call fastcc void @reverse_scaling(i64 %53, ptr %41, ptr nonnull %54, ptr nonnull %29)
  br label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %57 = load ptr, ptr %56, align 8
  %58 = icmp eq ptr %57, null
  br i1 %58, label %73, label %59

59:
  %60 = load i64, ptr %0, align 8
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %62 = load i64, ptr %61, align 8
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %64 = load float, ptr %63, align 8
  %65 = load ptr, ptr %6, align 8
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %67 = load i64, ptr %66, align 8
  %68 = load ptr, ptr %29, align 8
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %70 = load i64, ptr %69, align 8
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %72 = load i64, ptr %71, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store float %64, ptr %4, align 4
  store float 1.000000e+00, ptr %5, align 4
  call void @operation.gemv.float.rrrrw(i64 1, i64 %60, i64 %62, ptr nonnull %4, ptr %65, i64 %67, ptr %68, i64 %70, ptr nonnull %5, ptr nonnull %57, i64 %72) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %73

73:
  ret void
}

define void @symv.tangent_before(ptr captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = alloca float, align 4
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = alloca float, align 4
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %11 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %13, label %20

13:
  %14 = load ptr, ptr %8, align 8
  %15 = load float, ptr %14, align 4
  %16 = fcmp oeq float %15, 0.000000e+00
  br i1 %16, label %17, label %20

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store ptr null, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store ptr null, ptr %19, align 8
  br label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %22 = load ptr, ptr %21, align 8
  %23 = icmp eq ptr %22, null
  br i1 %23, label %95, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %26 = load i64, ptr %25, align 8
  %27 = icmp slt i64 %26, 1
  br i1 %27, label %95, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %30 = load i64, ptr %29, align 8
  %31 = icmp slt i64 %30, %26
  br i1 %31, label %95, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %34 = load i64, ptr %33, align 8
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %95, label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %38 = load i64, ptr %37, align 8
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %95, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 160
  call fastcc void @tangent_of_update(i64 %42, ptr nonnull %43, ptr nonnull %44)
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %46 = load ptr, ptr %45, align 8
  %47 = icmp eq ptr %46, null
  br i1 %47, label %61, label %48

48:
  %49 = load i64, ptr %0, align 8
  %50 = load i64, ptr %41, align 8
  %51 = load ptr, ptr %8, align 8
  %52 = load float, ptr %51, align 4
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %54 = load i64, ptr %53, align 8
  %55 = load ptr, ptr %10, align 8
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %57 = load i64, ptr %56, align 8
  %58 = load ptr, ptr %21, align 8
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %60 = load i64, ptr %59, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store float %52, ptr %2, align 4
  store float 1.000000e+00, ptr %3, align 4
  call void @operation.symv.float.rrrrw(i64 %49, i64 %50, ptr nonnull %2, ptr nonnull %46, i64 %54, ptr %55, i64 %57, ptr nonnull %3, ptr %58, i64 %60) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %61

61:
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %63 = load ptr, ptr %62, align 8
  %64 = icmp eq ptr %63, null
  br i1 %64, label %78, label %65

65:
  %66 = load i64, ptr %0, align 8
  %67 = load i64, ptr %41, align 8
  %68 = load ptr, ptr %8, align 8
  %69 = load float, ptr %68, align 4
  %70 = load ptr, ptr %9, align 8
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %72 = load i64, ptr %71, align 8
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %74 = load i64, ptr %73, align 8
  %75 = load ptr, ptr %21, align 8
  %76 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %77 = load i64, ptr %76, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store float %69, ptr %4, align 4
  store float 1.000000e+00, ptr %5, align 4
  call void @operation.symv.float.rrrrw(i64 %66, i64 %67, ptr nonnull %4, ptr %70, i64 %72, ptr nonnull %63, i64 %74, ptr nonnull %5, ptr %75, i64 %77) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %78

78:
  %79 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %80 = load ptr, ptr %79, align 8
  %81 = icmp eq ptr %80, null
  br i1 %81, label %95, label %82

82:
  %83 = load i64, ptr %0, align 8
  %84 = load i64, ptr %41, align 8
  %85 = load float, ptr %80, align 4
  %86 = load ptr, ptr %9, align 8
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %88 = load i64, ptr %87, align 8
  %89 = load ptr, ptr %10, align 8
  %90 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %91 = load i64, ptr %90, align 8
  %92 = load ptr, ptr %21, align 8
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %94 = load i64, ptr %93, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store float %85, ptr %6, align 4
  store float 1.000000e+00, ptr %7, align 4
  call void @operation.symv.float.rrrrw(i64 %83, i64 %84, ptr nonnull %6, ptr %86, i64 %88, ptr %89, i64 %91, ptr nonnull %7, ptr %92, i64 %94) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %95

95:
  ret void
}

define void @symv.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %5 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %7, label %14

7:
  %8 = load ptr, ptr %2, align 8
  %9 = load float, ptr %8, align 4
  %10 = fcmp oeq float %9, 0.000000e+00
  br i1 %10, label %11, label %14

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store ptr null, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store ptr null, ptr %13, align 8
  br label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %118, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load i64, ptr %19, align 8
  %21 = icmp slt i64 %20, 1
  br i1 %21, label %118, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %24 = load i64, ptr %23, align 8
  %25 = icmp slt i64 %24, %20
  br i1 %25, label %118, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %28 = load i64, ptr %27, align 8
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %118, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %32 = load i64, ptr %31, align 8
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %118, label %34

34:
  %35 = load ptr, ptr %2, align 8
  %36 = load float, ptr %35, align 4
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store float %36, ptr %37, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %39 = load ptr, ptr %38, align 8
  %40 = load float, ptr %39, align 4
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 152
  store float %40, ptr %41, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %43 = load ptr, ptr %42, align 8
  %44 = icmp eq ptr %43, null
  br i1 %44, label %45, label %49

45:
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %47 = load ptr, ptr %46, align 8
  %48 = icmp eq ptr %47, null
  br i1 %48, label %73, label %49

49:
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %51 = load i64, ptr %50, align 8
  %52 = icmp eq i64 %51, 0
  br i1 %52, label %57, label %53

53:
  %54 = load ptr, ptr %3, align 8
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %56 = load i64, ptr %55, align 8
  br label %69

57:
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %59 = load i64, ptr %58, align 8
  %60 = load i64, ptr %0, align 8
  %61 = icmp eq i64 %60, 0
  %62 = select i1 %61, i32 2, i32 1
  %63 = load ptr, ptr %3, align 8
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %65 = load i64, ptr %64, align 8
  %66 = call fastcc { ptr, i64 } @on_tape(i32 range(i32 0, 8) %62, i64 %59, i64 %59, ptr %63, i64 %65)
  %67 = extractvalue { ptr, i64 } %66, 0
  %68 = extractvalue { ptr, i64 } %66, 1
  br label %69

69:
  %70 = phi ptr [ %54, %53 ], [ %67, %57 ]
  %71 = phi i64 [ %56, %53 ], [ %68, %57 ]
  store ptr %70, ptr %3, align 8
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store i64 %71, ptr %72, align 8
  br label %73

73:
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %75 = load ptr, ptr %74, align 8
  %76 = icmp eq ptr %75, null
  br i1 %76, label %77, label %81

77:
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %79 = load ptr, ptr %78, align 8
  %80 = icmp eq ptr %79, null
  br i1 %80, label %97, label %81

81:
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %83 = load i64, ptr %82, align 8
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %85 = load i64, ptr %84, align 8
  %86 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store i64 %85, ptr %86, align 8
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %88 = load i64, ptr %87, align 8
  %89 = icmp ne i64 %88, 0
  %90 = icmp slt i64 %83, 1
  %91 = or i1 %90, %89
  br i1 %91, label %97, label %92

92:
  %93 = shl i64 %83, 2
  %94 = call ptr @enzyme.tape.allocate(i64 %93, i64 64) #16
  %95 = load ptr, ptr %4, align 8
  %96 = load i64, ptr %84, align 8
  call void @operation.copy.float.rw(i64 %83, ptr %95, i64 %96, ptr %94, i64 1) #16
  store ptr %94, ptr %4, align 8
  store i64 1, ptr %86, align 8
  br label %97

97:
  %98 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %99 = load ptr, ptr %98, align 8
  %100 = icmp eq ptr %99, null
  br i1 %100, label %118, label %101

101:
  %102 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %103 = load i64, ptr %102, align 8
  %104 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %105 = load i64, ptr %104, align 8
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store i64 %105, ptr %106, align 8
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %108 = load i64, ptr %107, align 8
  %109 = icmp ne i64 %108, 0
  %110 = icmp slt i64 %103, 1
  %111 = or i1 %110, %109
  br i1 %111, label %118, label %112

112:
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %114 = shl i64 %103, 2
  %115 = call ptr @enzyme.tape.allocate(i64 %114, i64 64) #16
  %116 = load ptr, ptr %113, align 8
  %117 = load i64, ptr %104, align 8
  call void @operation.copy.float.rw(i64 %103, ptr %116, i64 %117, ptr %115, i64 1) #16
  store ptr %115, ptr %113, align 8
  store i64 1, ptr %106, align 8
  br label %118

118:
  ret void
}

define void @symv.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = alloca %struct.View, align 8
  %5 = alloca %struct.View, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %91, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = load i64, ptr %10, align 8
  %12 = icmp slt i64 %11, 1
  br i1 %12, label %91, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %15 = load i64, ptr %14, align 8
  %16 = icmp slt i64 %15, %11
  br i1 %16, label %91, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %19 = load i64, ptr %18, align 8
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %91, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %91, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %28 = load ptr, ptr %27, align 8
  %29 = icmp eq ptr %28, null
  br i1 %29, label %59, label %30

30:
  %31 = load i64, ptr %0, align 8
  %32 = icmp eq i64 %31, 0
  %33 = select i1 %32, i32 2, i32 1
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %37 = load float, ptr %36, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %41 = load ptr, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %43 = load i64, ptr %42, align 8
  store ptr %28, ptr %4, align 8
  %44 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %46 = load i64, ptr %45, align 8
  store i64 %46, ptr %44, align 8
  call fastcc void @add_outer(i32 %33, i64 %35, float %37, ptr nonnull %7, i64 %39, ptr %41, i64 %43, ptr nonnull byval(%struct.View) align 8 %4)
  %47 = load i64, ptr %0, align 8
  %48 = icmp eq i64 %47, 0
  %49 = select i1 %48, i32 6, i32 5
  %50 = load i64, ptr %34, align 8
  %51 = load float, ptr %36, align 8
  %52 = load ptr, ptr %40, align 8
  %53 = load i64, ptr %42, align 8
  %54 = load ptr, ptr %6, align 8
  %55 = load i64, ptr %38, align 8
  %56 = load ptr, ptr %27, align 8
  store ptr %56, ptr %5, align 8
  %57 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %58 = load i64, ptr %45, align 8
  store i64 %58, ptr %57, align 8
  call fastcc void @add_outer(i32 %49, i64 %50, float %51, ptr %52, i64 %53, ptr %54, i64 %55, ptr nonnull byval(%struct.View) align 8 %5)
  br label %59

59:
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %62 = load ptr, ptr %61, align 8
  %63 = icmp eq ptr %62, null
  br i1 %63, label %64, label %68

64:
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %66 = load ptr, ptr %65, align 8
  %67 = icmp eq ptr %66, null
  br i1 %67, label %86, label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %70 = load i64, ptr %69, align 8
  %71 = shl i64 %70, 2
  %72 = call i64 @llvm.umax.i64(i64 %71, i64 1)
  %73 = call noalias ptr @calloc(i64 %72, i64 1) #17
  %74 = icmp eq ptr %73, null
  br i1 %74, label %75, label %76

75:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #18
  unreachable

76:
  %77 = load i64, ptr %0, align 8
  %78 = load ptr, ptr %26, align 8
  %79 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %80 = load i64, ptr %79, align 8
  %81 = load ptr, ptr %6, align 8
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %83 = load i64, ptr %82, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store float 1.000000e+00, ptr %2, align 4
  store float 0.000000e+00, ptr %3, align 4
  call void @operation.symv.float.rrrrw(i64 %77, i64 %70, ptr nonnull %2, ptr %78, i64 %80, ptr %81, i64 %83, ptr nonnull %3, ptr nonnull %73, i64 1) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %84 = load i64, ptr %69, align 8
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 16
  call fastcc void @reverse_scaling(i64 %84, ptr %73, ptr nonnull %85, ptr nonnull %60)
  br label %86

86:
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %88 = load i64, ptr %87, align 8
  %89 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %90 = getelementptr inbounds nuw i8, ptr %0, i64 160
  call fastcc void @reverse_update(i64 %88, ptr nonnull %89, ptr nonnull %90)
  br label %91

91:
  ret void
}

define internal fastcc void @add_outer(i32 range(i32 1, 8) %0, i64 %1, float %2, ptr %3, i64 %4, ptr readonly captures(none) %5, i64 %6, ptr readonly byval(%struct.View) align 8 captures(none) %7) unnamed_addr #2 {
  %9 = alloca float, align 4
  %10 = shl i64 %1, 2
  %11 = call i64 @llvm.umax.i64(i64 %10, i64 1)
  %12 = call noalias ptr @calloc(i64 %11, i64 1) #17
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %15

14:
  call void @enzyme.runtime.fail(ptr nonnull @.str.6) #18
  unreachable

15:
  call void @operation.copy.float.rw(i64 %1, ptr %3, i64 %4, ptr nonnull %12, i64 1) #16
  %16 = icmp sgt i64 %1, 0
  br i1 %16, label %17, label %30

17:
  %18 = and i32 %0, 2
  %19 = icmp eq i32 %18, 0
  %20 = icmp samesign ugt i32 %0, 3
  %21 = zext i1 %20 to i64
  %22 = and i32 %0, 1
  %23 = icmp eq i32 %22, 0
  %24 = icmp samesign ult i32 %0, 4
  %25 = zext i1 %24 to i64
  %26 = icmp slt i64 %6, 0
  %27 = load ptr, ptr %7, align 8
  %28 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %29 = load i64, ptr %28, align 8
  br label %31

30:
  call void @free(ptr %12) #16
  ret void

31:
  %32 = phi i64 [ 0, %17 ], [ %39, %31 ]
  %33 = add nuw nsw i64 %32, %21
  %34 = select i1 %19, i64 0, i64 %33
  %35 = add nuw nsw i64 %32, %25
  %36 = call i64 @llvm.smin.i64(i64 %1, i64 %35)
  %37 = select i1 %23, i64 %1, i64 %36
  %38 = sub nsw i64 %37, %34
  %39 = add nuw nsw i64 %32, 1
  %40 = sub nsw i64 %39, %1
  %41 = select i1 %26, i64 %40, i64 %32
  %42 = mul nsw i64 %41, %6
  %43 = getelementptr inbounds float, ptr %5, i64 %42
  %44 = load float, ptr %43, align 4
  %45 = fmul float %2, %44
  %46 = getelementptr inbounds nuw float, ptr %12, i64 %34
  %47 = mul nsw i64 %29, %32
  %48 = getelementptr float, ptr %27, i64 %34
  %49 = getelementptr float, ptr %48, i64 %47
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  store float %45, ptr %9, align 4
  call void @operation.axpy.float.rrw(i64 %38, ptr nonnull %9, ptr nonnull %46, i64 1, ptr %49, i64 1) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  %50 = icmp eq i64 %39, %1
  br i1 %50, label %30, label %31
}

define void @dot.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %38, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %21, label %12

12:
  %13 = load i64, ptr %0, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %19 = load i64, ptr %18, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #16
  call void @operation.dot.float.rrw(i64 %13, ptr nonnull %10, i64 %15, ptr %17, i64 %19, ptr nonnull %2) #16
  %20 = load float, ptr %2, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #16
  br label %21

21:
  %22 = phi float [ %20, %12 ], [ 0.000000e+00, %7 ]
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %35, label %26

26:
  %27 = load i64, ptr %0, align 8
  %28 = load ptr, ptr %8, align 8
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %30 = load i64, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %32 = load i64, ptr %31, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #16
  call void @operation.dot.float.rrw(i64 %27, ptr %28, i64 %30, ptr nonnull %24, i64 %32, ptr nonnull %3) #16
  %33 = load float, ptr %3, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #16
  %34 = fadd float %22, %33
  br label %35

35:
  %36 = phi float [ %34, %26 ], [ %22, %21 ]
  %37 = load ptr, ptr %4, align 8
  store float %36, ptr %37, align 4
  br label %38

38:
  ret void
}

define void @dot.keep_before(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %22, label %6

6:
  %7 = load i64, ptr %0, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i64 %9, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = load i64, ptr %11, align 8
  %13 = icmp ne i64 %12, 0
  %14 = icmp slt i64 %7, 1
  %15 = or i1 %14, %13
  br i1 %15, label %22, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %18 = shl i64 %7, 2
  %19 = call ptr @enzyme.tape.allocate(i64 %18, i64 64) #16
  %20 = load ptr, ptr %17, align 8
  %21 = load i64, ptr %8, align 8
  call void @operation.copy.float.rw(i64 %7, ptr %20, i64 %21, ptr %19, i64 1) #16
  store ptr %19, ptr %17, align 8
  store i64 1, ptr %10, align 8
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %41, label %26

26:
  %27 = load i64, ptr %0, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %29 = load i64, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store i64 %29, ptr %30, align 8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %32 = load i64, ptr %31, align 8
  %33 = icmp ne i64 %32, 0
  %34 = icmp slt i64 %27, 1
  %35 = or i1 %34, %33
  br i1 %35, label %41, label %36

36:
  %37 = shl i64 %27, 2
  %38 = call ptr @enzyme.tape.allocate(i64 %37, i64 64) #16
  %39 = load ptr, ptr %2, align 8
  %40 = load i64, ptr %28, align 8
  call void @operation.copy.float.rw(i64 %27, ptr %39, i64 %40, ptr %38, i64 1) #16
  store ptr %38, ptr %2, align 8
  store i64 1, ptr %30, align 8
  br label %41

41:
  ret void
}

define void @dot.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %34, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %19, label %10

10:
  %11 = load i64, ptr %0, align 8
  %12 = load float, ptr %3, align 4
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %14 = load ptr, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %18 = load i64, ptr %17, align 8
  call fastcc void @add_vector(i64 %11, float %12, ptr %14, i64 %16, ptr %8, i64 %18)
  br label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %21 = load ptr, ptr %20, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %32, label %23

23:
  %24 = load i64, ptr %0, align 8
  %25 = load ptr, ptr %2, align 8
  %26 = load float, ptr %25, align 4
  %27 = load ptr, ptr %6, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %29 = load i64, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %31 = load i64, ptr %30, align 8
  call fastcc void @add_vector(i64 %24, float %26, ptr %27, i64 %29, ptr %21, i64 %31)
  br label %32

32:
  %33 = load ptr, ptr %2, align 8
  store float 0.000000e+00, ptr %33, align 4
  br label %34

34:
  ret void
}

define internal fastcc void @add_vector(i64 %0, float %1, ptr %2, i64 %3, ptr nonnull %4, i64 %5) unnamed_addr #2 {
  %7 = alloca float, align 4
  %8 = icmp eq i64 %5, 0
  br i1 %8, label %9, label %14

9:
  %10 = icmp sgt i64 %0, 0
  br i1 %10, label %11, label %27

11:
  %12 = icmp slt i64 %3, 0
  %13 = load float, ptr %4, align 4
  br label %15

14:
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store float %1, ptr %7, align 4
  call void @operation.axpy.float.rrw(i64 %0, ptr nonnull %7, ptr %2, i64 %3, ptr nonnull %4, i64 %5) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br label %27

15:
  %16 = phi float [ %13, %11 ], [ %25, %15 ]
  %17 = phi i64 [ 0, %11 ], [ %18, %15 ]
  %18 = add nuw nsw i64 %17, 1
  %19 = sub nsw i64 %18, %0
  %20 = select i1 %12, i64 %19, i64 %17
  %21 = mul nsw i64 %20, %3
  %22 = getelementptr inbounds float, ptr %2, i64 %21
  %23 = load float, ptr %22, align 4
  %24 = fmul float %1, %23
  %25 = fadd float %16, %24
  store float %25, ptr %4, align 4
  %26 = icmp eq i64 %18, %0
  br i1 %26, label %27, label %15

27:
  ret void
}

define void @nrm2.tangent_after(ptr readonly captures(none) %0) #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %42, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = load ptr, ptr %6, align 8
  %8 = load float, ptr %7, align 4
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load ptr, ptr %10, align 8
  %12 = icmp ne ptr %11, null
  %13 = fcmp une float %8, 0.000000e+00
  %14 = select i1 %12, i1 %13, i1 false
  br i1 %14, label %15, label %40

15:
  %16 = load i64, ptr %0, align 8
  %17 = icmp sgt i64 %16, 0
  br i1 %17, label %18, label %40

18:
  %19 = load ptr, ptr %9, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %21 = load i64, ptr %20, align 8
  %22 = icmp slt i64 %21, 0
  br label %23

23:
  %24 = phi float [ 0.000000e+00, %18 ], [ %38, %23 ]
  %25 = phi i64 [ 0, %18 ], [ %26, %23 ]
  %26 = add nuw nsw i64 %25, 1
  %27 = sub nsw i64 %26, %16
  %28 = select i1 %22, i64 %27, i64 %25
  %29 = mul nsw i64 %28, %21
  %30 = getelementptr inbounds float, ptr %19, i64 %29
  %31 = load float, ptr %30, align 4
  %32 = fdiv float %31, %8
  %33 = select i1 %22, i64 %27, i64 %25
  %34 = mul nsw i64 %33, %21
  %35 = getelementptr inbounds float, ptr %11, i64 %34
  %36 = load float, ptr %35, align 4
  %37 = fmul float %32, %36
  %38 = fadd float %24, %37
  %39 = icmp eq i64 %26, %16
  br i1 %39, label %40, label %23

40:
  %41 = phi float [ 0.000000e+00, %5 ], [ 0.000000e+00, %15 ], [ %38, %23 ]
  store float %41, ptr %3, align 4
  br label %42

42:
  ret void
}

define void @nrm2.keep_after(ptr captures(none) initializes((72, 76)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %3 = load ptr, ptr %2, align 8
  %4 = load float, ptr %3, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store float %4, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %25, label %9

9:
  %10 = load i64, ptr %0, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i64 %12, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %15 = load i64, ptr %14, align 8
  %16 = icmp ne i64 %15, 0
  %17 = icmp slt i64 %10, 1
  %18 = or i1 %17, %16
  br i1 %18, label %25, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %21 = shl i64 %10, 2
  %22 = call ptr @enzyme.tape.allocate(i64 %21, i64 64) #16
  %23 = load ptr, ptr %20, align 8
  %24 = load i64, ptr %11, align 8
  call void @operation.copy.float.rw(i64 %10, ptr %23, i64 %24, ptr %22, i64 1) #16
  store ptr %22, ptr %20, align 8
  store i64 1, ptr %13, align 8
  br label %25

25:
  ret void
}

define void @nrm2.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %25, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %23, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %12 = load float, ptr %11, align 8
  %13 = fcmp une float %12, 0.000000e+00
  br i1 %13, label %14, label %23

14:
  %15 = load i64, ptr %0, align 8
  %16 = load float, ptr %3, align 4
  %17 = fdiv float %16, %12
  %18 = load ptr, ptr %6, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %22 = load i64, ptr %21, align 8
  call fastcc void @add_vector(i64 %15, float %17, ptr %18, i64 %20, ptr %8, i64 %22)
  br label %23

23:
  %24 = load ptr, ptr %2, align 8
  store float 0.000000e+00, ptr %24, align 4
  br label %25

25:
  ret void
}

define void @axpy.tangent_before(ptr captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %6 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %8, label %14

8:
  %9 = load ptr, ptr %4, align 8
  %10 = load float, ptr %9, align 4
  %11 = fcmp oeq float %10, 0.000000e+00
  br i1 %11, label %12, label %14

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store ptr null, ptr %13, align 8
  br label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %43, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %30, label %22

22:
  %23 = load i64, ptr %0, align 8
  %24 = load ptr, ptr %4, align 8
  %25 = load float, ptr %24, align 4
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %29 = load i64, ptr %28, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store float %25, ptr %2, align 4
  call void @operation.axpy.float.rrw(i64 %23, ptr nonnull %2, ptr nonnull %20, i64 %27, ptr nonnull %16, i64 %29) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %32 = load ptr, ptr %31, align 8
  %33 = icmp eq ptr %32, null
  br i1 %33, label %43, label %34

34:
  %35 = load i64, ptr %0, align 8
  %36 = load float, ptr %32, align 4
  %37 = load ptr, ptr %5, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %39 = load i64, ptr %38, align 8
  %40 = load ptr, ptr %15, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %42 = load i64, ptr %41, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store float %36, ptr %3, align 4
  call void @operation.axpy.float.rrw(i64 %35, ptr nonnull %3, ptr %37, i64 %39, ptr %40, i64 %42) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %43

43:
  ret void
}

define void @axpy.keep_before(ptr captures(none) initializes((32, 36)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %4 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %6, label %12

6:
  %7 = load ptr, ptr %2, align 8
  %8 = load float, ptr %7, align 4
  %9 = fcmp oeq float %8, 0.000000e+00
  br i1 %9, label %10, label %12

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store ptr null, ptr %11, align 8
  br label %12

12:
  %13 = load ptr, ptr %2, align 8
  %14 = load float, ptr %13, align 4
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store float %14, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %17 = load ptr, ptr %16, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %34, label %19

19:
  %20 = load i64, ptr %0, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %22 = load i64, ptr %21, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store i64 %22, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %25 = load i64, ptr %24, align 8
  %26 = icmp ne i64 %25, 0
  %27 = icmp slt i64 %20, 1
  %28 = or i1 %27, %26
  br i1 %28, label %34, label %29

29:
  %30 = shl i64 %20, 2
  %31 = call ptr @enzyme.tape.allocate(i64 %30, i64 64) #16
  %32 = load ptr, ptr %3, align 8
  %33 = load i64, ptr %21, align 8
  call void @operation.copy.float.rw(i64 %20, ptr %32, i64 %33, ptr %31, i64 1) #16
  store ptr %31, ptr %3, align 8
  store i64 1, ptr %23, align 8
  br label %34

34:
  ret void
}

define void @axpy.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %35, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %22, label %10

10:
  %11 = load i64, ptr %0, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %17 = load i64, ptr %16, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #16
  call void @operation.dot.float.rrw(i64 %11, ptr %13, i64 %15, ptr nonnull %4, i64 %17, ptr nonnull %2) #16
  %18 = load float, ptr %2, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #16
  %19 = load ptr, ptr %7, align 8
  %20 = load float, ptr %19, align 4
  %21 = fadd float %18, %20
  store float %21, ptr %19, align 4
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %35, label %26

26:
  %27 = load i64, ptr %0, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %29 = load float, ptr %28, align 8
  %30 = load ptr, ptr %3, align 8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %32 = load i64, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %34 = load i64, ptr %33, align 8
  call fastcc void @add_vector(i64 %27, float %29, ptr %30, i64 %32, ptr %24, i64 %34)
  br label %35

35:
  ret void
}

define void @scal.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %26, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %10 = load i64, ptr %9, align 8
  %11 = icmp slt i64 %10, 1
  br i1 %11, label %26, label %12

12:
  %13 = load i64, ptr %0, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %15 = load ptr, ptr %14, align 8
  %16 = load float, ptr %15, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store float %16, ptr %2, align 4
  call void @operation.scal.float.rw(i64 %13, ptr nonnull %2, ptr nonnull %6, i64 %10) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %26, label %20

20:
  %21 = load i64, ptr %0, align 8
  %22 = load float, ptr %18, align 4
  %23 = load ptr, ptr %4, align 8
  %24 = load i64, ptr %9, align 8
  %25 = load ptr, ptr %5, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store float %22, ptr %3, align 4
  call void @operation.axpy.float.rrw(i64 %21, ptr nonnull %3, ptr %23, i64 %24, ptr %25, i64 %24) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %26

26:
  ret void
}

define void @scal.keep_before(ptr captures(none) initializes((32, 36)) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8
  %4 = load float, ptr %3, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store float %4, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %29, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %11 = load i64, ptr %10, align 8
  %12 = icmp sgt i64 %11, 0
  br i1 %12, label %13, label %29

13:
  %14 = load i64, ptr %0, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store i64 %16, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %19 = load i64, ptr %18, align 8
  %20 = icmp ne i64 %19, 0
  %21 = icmp slt i64 %14, 1
  %22 = or i1 %21, %20
  br i1 %22, label %29, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %25 = shl i64 %14, 2
  %26 = call ptr @enzyme.tape.allocate(i64 %25, i64 64) #16
  %27 = load ptr, ptr %24, align 8
  %28 = load i64, ptr %15, align 8
  call void @operation.copy.float.rw(i64 %14, ptr %27, i64 %28, ptr %26, i64 1) #16
  store ptr %26, ptr %24, align 8
  store i64 1, ptr %17, align 8
  br label %29

29:
  ret void
}

define void @scal.reverse(ptr readonly captures(none) %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %31, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %10 = load i64, ptr %9, align 8
  %11 = icmp slt i64 %10, 1
  br i1 %11, label %31, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  br i1 %15, label %25, label %16

16:
  %17 = load i64, ptr %0, align 8
  %18 = load ptr, ptr %4, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %20 = load i64, ptr %19, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #16
  call void @operation.dot.float.rrw(i64 %17, ptr %18, i64 %20, ptr nonnull %6, i64 %10, ptr nonnull %3) #16
  %21 = load float, ptr %3, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #16
  %22 = load ptr, ptr %13, align 8
  %23 = load float, ptr %22, align 4
  %24 = fadd float %21, %23
  store float %24, ptr %22, align 4
  br label %25

25:
  %26 = load i64, ptr %0, align 8
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %28 = load float, ptr %27, align 8
  %29 = load ptr, ptr %5, align 8
  %30 = load i64, ptr %9, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store float %28, ptr %2, align 4
  call void @operation.scal.float.rw(i64 %26, ptr nonnull %2, ptr %29, i64 %30) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  br label %31

31:
  ret void
}

define void @copy.tangent_before(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %22, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load ptr, ptr %6, align 8
  %8 = icmp eq ptr %7, null
  %9 = load i64, ptr %0, align 8
  br i1 %8, label %15, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %14 = load i64, ptr %13, align 8
  call void @operation.copy.float.rw(i64 %9, ptr nonnull %7, i64 %12, ptr nonnull %3, i64 %14) #16
  br label %22

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %17 = load i64, ptr %16, align 8
  %18 = call i64 @llvm.abs.i64(i64 %17, i1 true)
  %19 = icmp eq i64 %18, 1
  br i1 %19, label %20, label %21

20:
  call fastcc void @scale(i32 0, i64 %9, i64 1, float 0.000000e+00, ptr nonnull %3, i64 %17)
  br label %22

21:
  call fastcc void @scale(i32 0, i64 1, i64 %9, float 0.000000e+00, ptr nonnull %3, i64 %18)
  br label %22

22:
  ret void
}

define void @copy.reverse(ptr readonly captures(none) %0) #6 {
  %2 = load i64, ptr %0, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  %6 = select i1 %5, i64 0, i64 %2
  %7 = icmp sgt i64 %6, 0
  br i1 %7, label %8, label %12

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  br label %13

12:
  ret void

13:
  %14 = phi i64 [ %6, %8 ], [ %15, %34 ]
  %15 = add nsw i64 %14, -1
  %16 = load ptr, ptr %3, align 8
  %17 = load i64, ptr %9, align 8
  %18 = icmp slt i64 %17, 0
  %19 = sub nsw i64 %14, %2
  %20 = select i1 %18, i64 %19, i64 %15
  %21 = mul nsw i64 %20, %17
  %22 = getelementptr inbounds float, ptr %16, i64 %21
  %23 = load float, ptr %22, align 4
  store float 0.000000e+00, ptr %22, align 4
  %24 = load ptr, ptr %10, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %34, label %26

26:
  %27 = load i64, ptr %11, align 8
  %28 = icmp slt i64 %27, 0
  %29 = select i1 %28, i64 %19, i64 %15
  %30 = mul nsw i64 %29, %27
  %31 = getelementptr inbounds float, ptr %24, i64 %30
  %32 = load float, ptr %31, align 4
  %33 = fadd float %23, %32
  store float %33, ptr %31, align 4
  br label %34

34:
  %35 = icmp sgt i64 %14, 1
  br i1 %35, label %13, label %12
}

define i64 @dot.writes(i64 %0, ptr readnone captures(none) %1, i64 %2, ptr readnone captures(none) %3, i64 %4, ptr readnone captures(none) %5) #7 {
  ret i64 1
}

declare i64 @llvm.abs.i64(i64, i1 immarg) #8

define i64 @dot.rows(i64 %0, ptr readnone captures(none) %1, i64 %2, ptr readnone captures(none) %3, i64 %4, ptr readnone captures(none) %5) #7 {
  ret i64 1
}

define i64 @dot.step(i64 %0, ptr readnone captures(none) %1, i64 %2, ptr readnone captures(none) %3, i64 %4, ptr readnone captures(none) %5) #7 {
  ret i64 0
}

define i64 @nrm2.writes(i64 %0, ptr readnone captures(none) %1, i64 %2, ptr readnone captures(none) %3) #7 {
  ret i64 1
}

define i64 @nrm2.rows(i64 %0, ptr readnone captures(none) %1, i64 %2, ptr readnone captures(none) %3) #7 {
  ret i64 1
}

define i64 @nrm2.step(i64 %0, ptr readnone captures(none) %1, i64 %2, ptr readnone captures(none) %3) #7 {
  ret i64 0
}

define range(i64 0, -9223372036854775808) i64 @axpy.writes(i64 %0, ptr readnone captures(none) %1, ptr readnone captures(none) %2, i64 %3, ptr readnone captures(none) %4, i64 %5) #7 {
  %7 = icmp sgt i64 %0, 0
  br i1 %7, label %8, label %13

8:
  %9 = add nsw i64 %0, -1
  %10 = call i64 @llvm.abs.i64(i64 %5, i1 true)
  %11 = mul nsw i64 %10, %9
  %12 = add nuw nsw i64 %11, 1
  br label %13

13:
  %14 = phi i64 [ %12, %8 ], [ 0, %6 ]
  ret i64 %14
}

define i64 @axpy.rows(i64 %0, ptr readnone captures(none) %1, ptr readnone captures(none) %2, i64 %3, ptr readnone captures(none) %4, i64 %5) #7 {
  ret i64 1
}

define range(i64 0, -9223372036854775808) i64 @axpy.step(i64 %0, ptr readnone captures(none) %1, ptr readnone captures(none) %2, i64 %3, ptr readnone captures(none) %4, i64 %5) #7 {
  %7 = call i64 @llvm.abs.i64(i64 %5, i1 true)
  ret i64 %7
}

define range(i64 0, -9223372036854775808) i64 @scal.writes(i64 %0, ptr readnone captures(none) %1, ptr readnone captures(none) %2, i64 %3) #7 {
  %5 = icmp sgt i64 %0, 0
  br i1 %5, label %6, label %11

6:
  %7 = add nsw i64 %0, -1
  %8 = call i64 @llvm.abs.i64(i64 %3, i1 true)
  %9 = mul nsw i64 %8, %7
  %10 = add nuw nsw i64 %9, 1
  br label %11

11:
  %12 = phi i64 [ %10, %6 ], [ 0, %4 ]
  ret i64 %12
}

define i64 @scal.rows(i64 %0, ptr readnone captures(none) %1, ptr readnone captures(none) %2, i64 %3) #7 {
  ret i64 1
}

define range(i64 0, -9223372036854775808) i64 @scal.step(i64 %0, ptr readnone captures(none) %1, ptr readnone captures(none) %2, i64 %3) #7 {
  %5 = call i64 @llvm.abs.i64(i64 %3, i1 true)
  ret i64 %5
}

define range(i64 0, -9223372036854775808) i64 @copy.writes(i64 %0, ptr readnone captures(none) %1, i64 %2, ptr readnone captures(none) %3, i64 %4) #7 {
  %6 = icmp sgt i64 %0, 0
  br i1 %6, label %7, label %12

7:
  %8 = add nsw i64 %0, -1
  %9 = call i64 @llvm.abs.i64(i64 %4, i1 true)
  %10 = mul nsw i64 %9, %8
  %11 = add nuw nsw i64 %10, 1
  br label %12

12:
  %13 = phi i64 [ %11, %7 ], [ 0, %5 ]
  ret i64 %13
}

define i64 @copy.rows(i64 %0, ptr readnone captures(none) %1, i64 %2, ptr readnone captures(none) %3, i64 %4) #7 {
  ret i64 1
}

define range(i64 0, -9223372036854775808) i64 @copy.step(i64 %0, ptr readnone captures(none) %1, i64 %2, ptr readnone captures(none) %3, i64 %4) #7 {
  %6 = call i64 @llvm.abs.i64(i64 %4, i1 true)
  ret i64 %6
}

define range(i64 0, -9223372036854775808) i64 @gemv.writes(i64 %0, i64 %1, i64 %2, ptr readnone captures(none) %3, ptr readnone captures(none) %4, i64 %5, ptr readnone captures(none) %6, i64 %7, ptr readnone captures(none) %8, ptr readnone captures(none) %9, i64 %10) #7 {
  %12 = icmp eq i64 %0, 0
  %13 = select i1 %12, i64 %1, i64 %2
  %14 = icmp sgt i64 %13, 0
  br i1 %14, label %15, label %20

15:
  %16 = add nsw i64 %13, -1
  %17 = call i64 @llvm.abs.i64(i64 %10, i1 true)
  %18 = mul nsw i64 %17, %16
  %19 = add nuw nsw i64 %18, 1
  br label %20

20:
  %21 = phi i64 [ %19, %15 ], [ 0, %11 ]
  ret i64 %21
}

define i64 @gemv.rows(i64 %0, i64 %1, i64 %2, ptr readnone captures(none) %3, ptr readnone captures(none) %4, i64 %5, ptr readnone captures(none) %6, i64 %7, ptr readnone captures(none) %8, ptr readnone captures(none) %9, i64 %10) #7 {
  ret i64 1
}

define range(i64 0, -9223372036854775808) i64 @gemv.step(i64 %0, i64 %1, i64 %2, ptr readnone captures(none) %3, ptr readnone captures(none) %4, i64 %5, ptr readnone captures(none) %6, i64 %7, ptr readnone captures(none) %8, ptr readnone captures(none) %9, i64 %10) #7 {
  %12 = call i64 @llvm.abs.i64(i64 %10, i1 true)
  ret i64 %12
}

define range(i64 0, -9223372036854775808) i64 @ger.writes(i64 %0, i64 %1, ptr readnone captures(none) %2, ptr readnone captures(none) %3, i64 %4, ptr readnone captures(none) %5, i64 %6, ptr readnone captures(none) %7, i64 %8) #7 {
  %10 = icmp sgt i64 %0, 0
  %11 = icmp sgt i64 %1, 0
  %12 = and i1 %10, %11
  br i1 %12, label %13, label %18

13:
  %14 = add nsw i64 %1, -1
  %15 = call i64 @llvm.abs.i64(i64 %8, i1 true)
  %16 = mul nsw i64 %15, %14
  %17 = add nuw nsw i64 %16, %0
  br label %18

18:
  %19 = phi i64 [ %17, %13 ], [ 0, %9 ]
  ret i64 %19
}

define i64 @ger.rows(i64 returned %0, i64 %1, ptr readnone captures(none) %2, ptr readnone captures(none) %3, i64 %4, ptr readnone captures(none) %5, i64 %6, ptr readnone captures(none) %7, i64 %8) #7 {
  ret i64 %0
}

define range(i64 0, -9223372036854775808) i64 @ger.step(i64 %0, i64 %1, ptr readnone captures(none) %2, ptr readnone captures(none) %3, i64 %4, ptr readnone captures(none) %5, i64 %6, ptr readnone captures(none) %7, i64 %8) #7 {
  %10 = call i64 @llvm.abs.i64(i64 %8, i1 true)
  ret i64 %10
}

define range(i64 0, -9223372036854775808) i64 @symv.writes(i64 %0, i64 %1, ptr readnone captures(none) %2, ptr readnone captures(none) %3, i64 %4, ptr readnone captures(none) %5, i64 %6, ptr readnone captures(none) %7, ptr readnone captures(none) %8, i64 %9) #7 {
  %11 = icmp sgt i64 %1, 0
  br i1 %11, label %12, label %17

12:
  %13 = add nsw i64 %1, -1
  %14 = call i64 @llvm.abs.i64(i64 %9, i1 true)
  %15 = mul nsw i64 %14, %13
  %16 = add nuw nsw i64 %15, 1
  br label %17

17:
  %18 = phi i64 [ %16, %12 ], [ 0, %10 ]
  ret i64 %18
}

define i64 @symv.rows(i64 %0, i64 %1, ptr readnone captures(none) %2, ptr readnone captures(none) %3, i64 %4, ptr readnone captures(none) %5, i64 %6, ptr readnone captures(none) %7, ptr readnone captures(none) %8, i64 %9) #7 {
  ret i64 1
}

define range(i64 0, -9223372036854775808) i64 @symv.step(i64 %0, i64 %1, ptr readnone captures(none) %2, ptr readnone captures(none) %3, i64 %4, ptr readnone captures(none) %5, i64 %6, ptr readnone captures(none) %7, ptr readnone captures(none) %8, i64 %9) #7 {
  %11 = call i64 @llvm.abs.i64(i64 %9, i1 true)
  ret i64 %11
}

define range(i64 0, -9223372036854775808) i64 @gemm.writes(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, ptr readnone captures(none) %5, ptr readnone captures(none) %6, i64 %7, ptr readnone captures(none) %8, i64 %9, ptr readnone captures(none) %10, ptr readnone captures(none) %11, i64 %12) #7 {
  %14 = icmp sgt i64 %2, 0
  %15 = icmp sgt i64 %3, 0
  %16 = and i1 %14, %15
  br i1 %16, label %17, label %22

17:
  %18 = add nsw i64 %3, -1
  %19 = call i64 @llvm.abs.i64(i64 %12, i1 true)
  %20 = mul nsw i64 %19, %18
  %21 = add nuw nsw i64 %20, %2
  br label %22

22:
  %23 = phi i64 [ %21, %17 ], [ 0, %13 ]
  ret i64 %23
}

define i64 @gemm.rows(i64 %0, i64 %1, i64 returned %2, i64 %3, i64 %4, ptr readnone captures(none) %5, ptr readnone captures(none) %6, i64 %7, ptr readnone captures(none) %8, i64 %9, ptr readnone captures(none) %10, ptr readnone captures(none) %11, i64 %12) #7 {
  ret i64 %2
}

define range(i64 0, -9223372036854775808) i64 @gemm.step(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, ptr readnone captures(none) %5, ptr readnone captures(none) %6, i64 %7, ptr readnone captures(none) %8, i64 %9, ptr readnone captures(none) %10, ptr readnone captures(none) %11, i64 %12) #7 {
  %14 = call i64 @llvm.abs.i64(i64 %12, i1 true)
  ret i64 %14
}

define range(i64 0, -9223372036854775808) i64 @syrk.writes(i64 %0, i64 %1, i64 %2, i64 %3, ptr readnone captures(none) %4, ptr readnone captures(none) %5, i64 %6, ptr readnone captures(none) %7, ptr readnone captures(none) %8, i64 %9) #7 {
  %11 = icmp sgt i64 %2, 0
  br i1 %11, label %12, label %17

12:
  %13 = add nsw i64 %2, -1
  %14 = call i64 @llvm.abs.i64(i64 %9, i1 true)
  %15 = mul nsw i64 %14, %13
  %16 = add nuw nsw i64 %15, %2
  br label %17

17:
  %18 = phi i64 [ %16, %12 ], [ 0, %10 ]
  ret i64 %18
}

define i64 @syrk.rows(i64 %0, i64 %1, i64 returned %2, i64 %3, ptr readnone captures(none) %4, ptr readnone captures(none) %5, i64 %6, ptr readnone captures(none) %7, ptr readnone captures(none) %8, i64 %9) #7 {
  ret i64 %2
}

define range(i64 0, -9223372036854775808) i64 @syrk.step(i64 %0, i64 %1, i64 %2, i64 %3, ptr readnone captures(none) %4, ptr readnone captures(none) %5, i64 %6, ptr readnone captures(none) %7, ptr readnone captures(none) %8, i64 %9) #7 {
  %11 = call i64 @llvm.abs.i64(i64 %9, i1 true)
  ret i64 %11
}

define range(i64 0, -9223372036854775808) i64 @trsm.writes(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr readnone captures(none) %6, ptr readnone captures(none) %7, i64 %8, ptr readnone captures(none) %9, i64 %10) #7 {
  %12 = icmp sgt i64 %4, 0
  %13 = icmp sgt i64 %5, 0
  %14 = and i1 %12, %13
  br i1 %14, label %15, label %20

15:
  %16 = add nsw i64 %5, -1
  %17 = call i64 @llvm.abs.i64(i64 %10, i1 true)
  %18 = mul nsw i64 %17, %16
  %19 = add nuw nsw i64 %18, %4
  br label %20

20:
  %21 = phi i64 [ %19, %15 ], [ 0, %11 ]
  ret i64 %21
}

define i64 @trsm.rows(i64 %0, i64 %1, i64 %2, i64 %3, i64 returned %4, i64 %5, ptr readnone captures(none) %6, ptr readnone captures(none) %7, i64 %8, ptr readnone captures(none) %9, i64 %10) #7 {
  ret i64 %4
}

define range(i64 0, -9223372036854775808) i64 @trsm.step(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr readnone captures(none) %6, ptr readnone captures(none) %7, i64 %8, ptr readnone captures(none) %9, i64 %10) #7 {
  %12 = call i64 @llvm.abs.i64(i64 %10, i1 true)
  ret i64 %12
}

define void @sizes.primal(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr writeonly captures(none) initializes((0, 4)) %6) #0 {
  %8 = alloca [6 x ptr], align 16
  %9 = call fastcc i32 @is_wide()
  store i32 %9, ptr %6, align 4
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %32, label %11

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #16
  store ptr %0, ptr %8, align 16
  %12 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store ptr %1, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %8, i64 16
  store ptr %2, ptr %13, align 16
  %14 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store ptr %3, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %8, i64 32
  store ptr %4, ptr %15, align 16
  %16 = getelementptr inbounds nuw i8, ptr %8, i64 40
  store ptr %5, ptr %16, align 8
  br label %18

17:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #16
  br label %32

18:
  %19 = phi i64 [ 0, %11 ], [ %30, %29 ]
  %20 = getelementptr inbounds nuw ptr, ptr %8, i64 %19
  %21 = load ptr, ptr %20, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %29, label %23

23:
  %24 = load i64, ptr %21, align 8
  %25 = load i32, ptr %21, align 8
  %26 = sext i32 %25 to i64
  %27 = icmp eq i64 %24, %26
  br i1 %27, label %29, label %28

28:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

29:
  %30 = add nuw nsw i64 %19, 1
  %31 = icmp eq i64 %30, 6
  br i1 %31, label %17, label %18

32:
  ret void
}

define internal fastcc range(i32 0, 2) i32 @is_wide() unnamed_addr #2 {
  %1 = alloca float, align 4
  %2 = alloca float, align 4
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = load atomic i32, ptr @is_wide.width seq_cst, align 4
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %8, label %12

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #16
  store float 1.000000e+00, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #16
  store float 0.000000e+00, ptr %2, align 4
  store i64 -4294967295, ptr %3, align 8
  store i64 1, ptr %4, align 8
  store i64 1, ptr %5, align 8
  call void @scopy_(ptr nonnull %3, ptr nonnull %1, ptr nonnull %4, ptr nonnull %2, ptr nonnull %5) #16
  %9 = load float, ptr %2, align 4
  %10 = fcmp une float %9, 0.000000e+00
  %11 = select i1 %10, i32 1, i32 2
  store atomic i32 %11, ptr @is_wide.width seq_cst, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #16
  br label %12

12:
  %13 = load atomic i32, ptr @is_wide.width seq_cst, align 4
  %14 = icmp eq i32 %13, 2
  %15 = zext i1 %14 to i32
  ret i32 %15
}

declare void @enzyme.runtime.fail(ptr noundef) #9

define void @widen.primal(ptr captures(none) %0) #0 {
  %2 = call fastcc i32 @is_wide()
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %7, label %4

4:
  %5 = load i32, ptr %0, align 4
  %6 = sext i32 %5 to i64
  store i64 %6, ptr %0, align 8
  br label %7

7:
  ret void
}

define float @__enzyme_body_sdot_(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4) #0 {
  %6 = alloca i32, align 4
  %7 = alloca float, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #16
  call void @operation.sizes.float.iiiiiio(ptr %0, ptr %2, ptr %4, ptr null, ptr null, ptr null, ptr nonnull %6) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #16
  %8 = load i32, ptr %0, align 4
  %9 = sext i32 %8 to i64
  %10 = load i32, ptr %2, align 4
  %11 = sext i32 %10 to i64
  %12 = load i32, ptr %4, align 4
  %13 = sext i32 %12 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #16
  call void @operation.dot.float.rrw(i64 %9, ptr %1, i64 %11, ptr %3, i64 %13, ptr nonnull %7) #16
  %14 = load float, ptr %7, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #16
  ret float %14
}

define float @__enzyme_body_snrm2_(ptr %0, ptr %1, ptr %2) #0 {
  %4 = alloca float, align 4
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #16
  call void @operation.sizes.float.iiiiiio(ptr %0, ptr %2, ptr null, ptr null, ptr null, ptr null, ptr nonnull %5) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #16
  %6 = load i32, ptr %0, align 4
  %7 = sext i32 %6 to i64
  %8 = load i32, ptr %2, align 4
  %9 = sext i32 %8 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #16
  call void @operation.nrm2.float.rw(i64 range(i64 -2147483648, 2147483648) %7, ptr %1, i64 range(i64 -2147483648, 2147483648) %9, ptr nonnull %4) #16
  %10 = load float, ptr %4, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #16
  ret float %10
}

define void @__enzyme_body_sscal_(ptr %0, ptr readonly captures(none) %1, ptr %2, ptr %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca float, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #16
  call void @operation.sizes.float.iiiiiio(ptr %0, ptr %3, ptr null, ptr null, ptr null, ptr null, ptr nonnull %5) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #16
  %7 = load i32, ptr %0, align 4
  %8 = sext i32 %7 to i64
  %9 = load float, ptr %1, align 4
  %10 = load i32, ptr %3, align 4
  %11 = sext i32 %10 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  store float %9, ptr %6, align 4
  call void @operation.scal.float.rw(i64 %8, ptr nonnull %6, ptr %2, i64 %11) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  ret void
}

define void @__enzyme_body_scopy_(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4) #0 {
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #16
  call void @operation.sizes.float.iiiiiio(ptr %0, ptr %2, ptr %4, ptr null, ptr null, ptr null, ptr nonnull %6) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #16
  %7 = load i32, ptr %0, align 4
  %8 = sext i32 %7 to i64
  %9 = load i32, ptr %2, align 4
  %10 = sext i32 %9 to i64
  %11 = load i32, ptr %4, align 4
  %12 = sext i32 %11 to i64
  call void @operation.copy.float.rw(i64 %8, ptr %1, i64 %10, ptr %3, i64 %12) #16
  ret void
}

define void @__enzyme_body_saxpy_(ptr %0, ptr readonly captures(none) %1, ptr %2, ptr %3, ptr %4, ptr %5) #0 {
  %7 = alloca i32, align 4
  %8 = alloca float, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #16
  call void @operation.sizes.float.iiiiiio(ptr %0, ptr %3, ptr %5, ptr null, ptr null, ptr null, ptr nonnull %7) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #16
  %9 = load i32, ptr %0, align 4
  %10 = sext i32 %9 to i64
  %11 = load float, ptr %1, align 4
  %12 = load i32, ptr %3, align 4
  %13 = sext i32 %12 to i64
  %14 = load i32, ptr %5, align 4
  %15 = sext i32 %14 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  store float %11, ptr %8, align 4
  call void @operation.axpy.float.rrw(i64 %10, ptr nonnull %8, ptr %2, i64 %13, ptr %4, i64 %15) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  ret void
}

define void @__enzyme_body_sgemv_(ptr readonly captures(none) %0, ptr %1, ptr %2, ptr readonly captures(none) %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr readonly captures(none) %8, ptr %9, ptr %10) #0 {
  %12 = alloca i32, align 4
  %13 = alloca float, align 4
  %14 = alloca float, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #16
  call void @operation.sizes.float.iiiiiio(ptr %1, ptr %2, ptr %5, ptr %7, ptr %10, ptr null, ptr nonnull %12) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #16
  %15 = load i8, ptr %0, align 1
  %16 = or i8 %15, 32
  %17 = icmp eq i8 %16, 99
  %18 = select i1 %17, i8 116, i8 %16
  switch i8 %18, label %19 [
    i8 116, label %20
    i8 110, label %20
  ]

19:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #18
  unreachable

20:
  %21 = icmp eq i8 %18, 116
  %22 = zext i1 %21 to i64
  %23 = load i32, ptr %1, align 4
  %24 = sext i32 %23 to i64
  %25 = load i32, ptr %2, align 4
  %26 = sext i32 %25 to i64
  %27 = load float, ptr %3, align 4
  %28 = load i32, ptr %5, align 4
  %29 = sext i32 %28 to i64
  %30 = load i32, ptr %7, align 4
  %31 = sext i32 %30 to i64
  %32 = load float, ptr %8, align 4
  %33 = load i32, ptr %10, align 4
  %34 = sext i32 %33 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  call void @llvm.lifetime.start.p0(ptr nonnull %14)
  store float %27, ptr %13, align 4
  store float %32, ptr %14, align 4
  call void @operation.gemv.float.rrrrw(i64 %22, i64 %24, i64 %26, ptr nonnull %13, ptr %4, i64 %29, ptr %6, i64 %31, ptr nonnull %14, ptr %9, i64 %34) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  call void @llvm.lifetime.end.p0(ptr nonnull %14)
  ret void
}

define void @__enzyme_body_sger_(ptr %0, ptr %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca float, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #16
  call void @operation.sizes.float.iiiiiio(ptr %0, ptr %1, ptr %4, ptr %6, ptr %8, ptr null, ptr nonnull %10) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #16
  %12 = load i32, ptr %0, align 4
  %13 = sext i32 %12 to i64
  %14 = load i32, ptr %1, align 4
  %15 = sext i32 %14 to i64
  %16 = load float, ptr %2, align 4
  %17 = load i32, ptr %4, align 4
  %18 = sext i32 %17 to i64
  %19 = load i32, ptr %6, align 4
  %20 = sext i32 %19 to i64
  %21 = load i32, ptr %8, align 4
  %22 = sext i32 %21 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  store float %16, ptr %11, align 4
  call void @operation.ger.float.rrrw(i64 %13, i64 %15, ptr nonnull %11, ptr %3, i64 %18, ptr %5, i64 %20, ptr %7, i64 %22) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  ret void
}

define void @__enzyme_body_ssymv_(ptr readonly captures(none) %0, ptr %1, ptr readonly captures(none) %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr readonly captures(none) %7, ptr %8, ptr %9) #0 {
  %11 = alloca i32, align 4
  %12 = alloca float, align 4
  %13 = alloca float, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #16
  call void @operation.sizes.float.iiiiiio(ptr %1, ptr %4, ptr %6, ptr %9, ptr null, ptr null, ptr nonnull %11) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #16
  %14 = load i8, ptr %0, align 1
  %15 = or i8 %14, 32
  switch i8 %15, label %16 [
    i8 117, label %17
    i8 108, label %17
  ]

16:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #18
  unreachable

17:
  %18 = icmp eq i8 %15, 117
  %19 = zext i1 %18 to i64
  %20 = load i32, ptr %1, align 4
  %21 = sext i32 %20 to i64
  %22 = load float, ptr %2, align 4
  %23 = load i32, ptr %4, align 4
  %24 = sext i32 %23 to i64
  %25 = load i32, ptr %6, align 4
  %26 = sext i32 %25 to i64
  %27 = load float, ptr %7, align 4
  %28 = load i32, ptr %9, align 4
  %29 = sext i32 %28 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  store float %22, ptr %12, align 4
  store float %27, ptr %13, align 4
  call void @operation.symv.float.rrrrw(i64 %19, i64 %21, ptr nonnull %12, ptr %3, i64 %24, ptr %5, i64 %26, ptr nonnull %13, ptr %8, i64 %29) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  ret void
}

define void @__enzyme_body_sgemm_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr %2, ptr %3, ptr %4, ptr readonly captures(none) %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr readonly captures(none) %10, ptr %11, ptr %12) #0 {
  %14 = alloca i32, align 4
  %15 = alloca float, align 4
  %16 = alloca float, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #16
  call void @operation.sizes.float.iiiiiio(ptr %2, ptr %3, ptr %4, ptr %7, ptr %9, ptr %12, ptr nonnull %14) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #16
  %17 = load i8, ptr %0, align 1
  %18 = or i8 %17, 32
  %19 = icmp eq i8 %18, 99
  %20 = select i1 %19, i8 116, i8 %18
  switch i8 %20, label %21 [
    i8 116, label %22
    i8 110, label %22
  ]

21:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #18
  unreachable

22:
  %23 = load i8, ptr %1, align 1
  %24 = or i8 %23, 32
  %25 = icmp eq i8 %24, 99
  %26 = select i1 %25, i8 116, i8 %24
  switch i8 %26, label %27 [
    i8 116, label %28
    i8 110, label %28
  ]

27:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #18
  unreachable

28:
  %29 = icmp eq i8 %26, 116
  %30 = icmp eq i8 %20, 116
  %31 = zext i1 %30 to i64
  %32 = zext i1 %29 to i64
  %33 = load i32, ptr %2, align 4
  %34 = sext i32 %33 to i64
  %35 = load i32, ptr %3, align 4
  %36 = sext i32 %35 to i64
  %37 = load i32, ptr %4, align 4
  %38 = sext i32 %37 to i64
  %39 = load float, ptr %5, align 4
  %40 = load i32, ptr %7, align 4
  %41 = sext i32 %40 to i64
  %42 = load i32, ptr %9, align 4
  %43 = sext i32 %42 to i64
  %44 = load float, ptr %10, align 4
  %45 = load i32, ptr %12, align 4
  %46 = sext i32 %45 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %15)
  call void @llvm.lifetime.start.p0(ptr nonnull %16)
  store float %39, ptr %15, align 4
  store float %44, ptr %16, align 4
  call void @operation.gemm.float.rrrrw(i64 %31, i64 %32, i64 %34, i64 %36, i64 %38, ptr nonnull %15, ptr %6, i64 %41, ptr %8, i64 %43, ptr nonnull %16, ptr %11, i64 %46) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %15)
  call void @llvm.lifetime.end.p0(ptr nonnull %16)
  ret void
}

define void @__enzyme_body_ssyrk_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr %2, ptr %3, ptr readonly captures(none) %4, ptr %5, ptr %6, ptr readonly captures(none) %7, ptr %8, ptr %9) #0 {
  %11 = alloca i32, align 4
  %12 = alloca float, align 4
  %13 = alloca float, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #16
  call void @operation.sizes.float.iiiiiio(ptr %2, ptr %3, ptr %6, ptr %9, ptr null, ptr null, ptr nonnull %11) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #16
  %14 = load i8, ptr %0, align 1
  %15 = or i8 %14, 32
  switch i8 %15, label %16 [
    i8 117, label %17
    i8 108, label %17
  ]

16:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #18
  unreachable

17:
  %18 = load i8, ptr %1, align 1
  %19 = or i8 %18, 32
  %20 = icmp eq i8 %19, 99
  %21 = select i1 %20, i8 116, i8 %19
  switch i8 %21, label %22 [
    i8 116, label %23
    i8 110, label %23
  ]

22:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #18
  unreachable

23:
  %24 = icmp eq i8 %21, 116
  %25 = icmp eq i8 %15, 117
  %26 = zext i1 %25 to i64
  %27 = zext i1 %24 to i64
  %28 = load i32, ptr %2, align 4
  %29 = sext i32 %28 to i64
  %30 = load i32, ptr %3, align 4
  %31 = sext i32 %30 to i64
  %32 = load float, ptr %4, align 4
  %33 = load i32, ptr %6, align 4
  %34 = sext i32 %33 to i64
  %35 = load float, ptr %7, align 4
  %36 = load i32, ptr %9, align 4
  %37 = sext i32 %36 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  store float %32, ptr %12, align 4
  store float %35, ptr %13, align 4
  call void @operation.syrk.float.rrrw(i64 %26, i64 %27, i64 %29, i64 %31, ptr nonnull %12, ptr %5, i64 %34, ptr nonnull %13, ptr %8, i64 %37) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  ret void
}

define void @__enzyme_body_strsm_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, ptr %4, ptr %5, ptr readonly captures(none) %6, ptr %7, ptr %8, ptr %9, ptr %10) #0 {
  %12 = alloca i32, align 4
  %13 = alloca float, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #16
  call void @operation.sizes.float.iiiiiio(ptr %4, ptr %5, ptr %8, ptr %10, ptr null, ptr null, ptr nonnull %12) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #16
  %14 = load i8, ptr %0, align 1
  %15 = or i8 %14, 32
  switch i8 %15, label %16 [
    i8 114, label %17
    i8 108, label %17
  ]

16:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #18
  unreachable

17:
  %18 = load i8, ptr %1, align 1
  %19 = or i8 %18, 32
  switch i8 %19, label %20 [
    i8 117, label %21
    i8 108, label %21
  ]

20:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #18
  unreachable

21:
  %22 = load i8, ptr %2, align 1
  %23 = or i8 %22, 32
  %24 = icmp eq i8 %23, 99
  %25 = select i1 %24, i8 116, i8 %23
  switch i8 %25, label %26 [
    i8 116, label %27
    i8 110, label %27
  ]

26:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #18
  unreachable

27:
  %28 = load i8, ptr %3, align 1
  %29 = or i8 %28, 32
  switch i8 %29, label %30 [
    i8 117, label %31
    i8 110, label %31
  ]

30:
  call void @enzyme.runtime.fail(ptr nonnull @.str.7) #18
  unreachable

31:
  %32 = icmp eq i8 %29, 117
  %33 = icmp eq i8 %25, 116
  %34 = zext i1 %33 to i64
  %35 = icmp eq i8 %19, 117
  %36 = zext i1 %35 to i64
  %37 = icmp eq i8 %15, 114
  %38 = zext i1 %37 to i64
  %39 = zext i1 %32 to i64
  %40 = load i32, ptr %4, align 4
  %41 = sext i32 %40 to i64
  %42 = load i32, ptr %5, align 4
  %43 = sext i32 %42 to i64
  %44 = load float, ptr %6, align 4
  %45 = load i32, ptr %8, align 4
  %46 = sext i32 %45 to i64
  %47 = load i32, ptr %10, align 4
  %48 = sext i32 %47 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  store float %44, ptr %13, align 4
  call void @operation.trsm.float.rrw(i64 %38, i64 %36, i64 %34, i64 %39, i64 %41, i64 %43, ptr nonnull %13, ptr %7, i64 %46, ptr %9, i64 %48) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  ret void
}

define void @dot.primal(i64 %0, ptr %1, i64 %2, ptr %3, i64 %4, ptr writeonly captures(none) initializes((0, 4)) %5) #0 {
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  store i64 %0, ptr %7, align 8
  store i64 %2, ptr %8, align 8
  store i64 %4, ptr %9, align 8
  %10 = call float @sdot_(ptr nonnull %7, ptr %1, ptr nonnull %8, ptr %3, ptr nonnull %9) #16
  store float %10, ptr %5, align 4
  ret void
}

declare float @sdot_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #10

define void @nrm2.primal(i64 %0, ptr %1, i64 %2, ptr writeonly captures(none) initializes((0, 4)) %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = call float @snrm2_(ptr nonnull %5, ptr %1, ptr nonnull %6) #16
  store float %7, ptr %3, align 4
  ret void
}

declare float @snrm2_(ptr noundef, ptr noundef, ptr noundef) #10

define void @axpy.primal(i64 %0, ptr %1, ptr %2, i64 %3, ptr %4, i64 %5) #0 {
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  store i64 %0, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  store i64 %5, ptr %9, align 8
  call void @saxpy_(ptr nonnull %7, ptr %1, ptr %2, ptr nonnull %8, ptr %4, ptr nonnull %9) #16
  ret void
}

declare void @saxpy_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #10

define void @scal.primal(i64 %0, ptr %1, ptr %2, i64 %3) #0 {
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %5, align 8
  store i64 %3, ptr %6, align 8
  call void @sscal_(ptr nonnull %5, ptr %1, ptr %2, ptr nonnull %6) #16
  ret void
}

declare void @sscal_(ptr noundef, ptr noundef, ptr noundef, ptr noundef) #10

define void @copy.primal(i64 %0, ptr %1, i64 %2, ptr %3, i64 %4) #0 {
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store i64 %0, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %4, ptr %8, align 8
  call void @scopy_(ptr nonnull %6, ptr %1, ptr nonnull %7, ptr %3, ptr nonnull %8) #16
  ret void
}

declare void @scopy_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #10

define void @gemv.primal(i64 %0, i64 %1, i64 %2, ptr %3, ptr %4, i64 %5, ptr %6, i64 %7, ptr %8, ptr %9, i64 %10) #0 {
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  %16 = alloca i64, align 8
  %17 = icmp eq i64 %0, 0
  %18 = select i1 %17, ptr @.str.2, ptr @.str.1
  store i64 %1, ptr %12, align 8
  store i64 %2, ptr %13, align 8
  store i64 %5, ptr %14, align 8
  store i64 %7, ptr %15, align 8
  store i64 %10, ptr %16, align 8
  call void @sgemv_(ptr nonnull %18, ptr nonnull %12, ptr nonnull %13, ptr %3, ptr %4, ptr nonnull %14, ptr %6, ptr nonnull %15, ptr %8, ptr %9, ptr nonnull %16, i64 1) #16
  ret void
}

declare void @sgemv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #10

define void @ger.primal(i64 %0, i64 %1, ptr %2, ptr %3, i64 %4, ptr %5, i64 %6, ptr %7, i64 %8) #0 {
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  store i64 %0, ptr %10, align 8
  store i64 %1, ptr %11, align 8
  store i64 %4, ptr %12, align 8
  store i64 %6, ptr %13, align 8
  store i64 %8, ptr %14, align 8
  call void @sger_(ptr nonnull %10, ptr nonnull %11, ptr %2, ptr %3, ptr nonnull %12, ptr %5, ptr nonnull %13, ptr %7, ptr nonnull %14) #16
  ret void
}

declare void @sger_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #10

define void @symv.primal(i64 %0, i64 %1, ptr %2, ptr %3, i64 %4, ptr %5, i64 %6, ptr %7, ptr %8, i64 %9) #0 {
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = icmp eq i64 %0, 0
  %16 = select i1 %15, ptr @.str.4, ptr @.str.3
  store i64 %1, ptr %11, align 8
  store i64 %4, ptr %12, align 8
  store i64 %6, ptr %13, align 8
  store i64 %9, ptr %14, align 8
  call void @ssymv_(ptr nonnull %16, ptr nonnull %11, ptr %2, ptr %3, ptr nonnull %12, ptr %5, ptr nonnull %13, ptr %7, ptr %8, ptr nonnull %14, i64 1) #16
  ret void
}

declare void @ssymv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #10

define void @syrk.primal(i64 %0, i64 %1, i64 %2, i64 %3, ptr %4, ptr %5, i64 %6, ptr %7, ptr %8, i64 %9) #0 {
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = icmp eq i64 %0, 0
  %16 = select i1 %15, ptr @.str.4, ptr @.str.3
  %17 = icmp eq i64 %1, 0
  %18 = select i1 %17, ptr @.str.2, ptr @.str.1
  store i64 %2, ptr %11, align 8
  store i64 %3, ptr %12, align 8
  store i64 %6, ptr %13, align 8
  store i64 %9, ptr %14, align 8
  call void @ssyrk_(ptr nonnull %16, ptr nonnull %18, ptr nonnull %11, ptr nonnull %12, ptr %4, ptr %5, ptr nonnull %13, ptr %7, ptr %8, ptr nonnull %14, i64 1, i64 1) #16
  ret void
}

declare void @ssyrk_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef) #10

define void @gemm.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, ptr %5, ptr %6, i64 %7, ptr %8, i64 %9, ptr %10, ptr %11, i64 %12) #0 {
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  %16 = alloca i64, align 8
  %17 = alloca i64, align 8
  %18 = alloca i64, align 8
  %19 = alloca i64, align 8
  %20 = icmp eq i64 %0, 0
  %21 = select i1 %20, ptr @.str.2, ptr @.str.1
  %22 = icmp eq i64 %1, 0
  %23 = select i1 %22, ptr @.str.2, ptr @.str.1
  store i64 %2, ptr %14, align 8
  store i64 %3, ptr %15, align 8
  store i64 %4, ptr %16, align 8
  store i64 %7, ptr %17, align 8
  store i64 %9, ptr %18, align 8
  store i64 %12, ptr %19, align 8
  call void @sgemm_(ptr nonnull %21, ptr nonnull %23, ptr nonnull %14, ptr nonnull %15, ptr nonnull %16, ptr %5, ptr %6, ptr nonnull %17, ptr %8, ptr nonnull %18, ptr %10, ptr %11, ptr nonnull %19, i64 1, i64 1) #16
  ret void
}

declare void @sgemm_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef) #10

define void @trsm.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr %6, ptr %7, i64 %8, ptr %9, i64 %10) #0 {
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  %16 = icmp eq i64 %0, 0
  %17 = select i1 %16, ptr @.str.4, ptr @.str.5
  %18 = icmp eq i64 %1, 0
  %19 = select i1 %18, ptr @.str.4, ptr @.str.3
  %20 = icmp eq i64 %2, 0
  %21 = select i1 %20, ptr @.str.2, ptr @.str.1
  %22 = icmp eq i64 %3, 0
  %23 = select i1 %22, ptr @.str.2, ptr @.str.3
  store i64 %4, ptr %12, align 8
  store i64 %5, ptr %13, align 8
  store i64 %8, ptr %14, align 8
  store i64 %10, ptr %15, align 8
  call void @strsm_(ptr nonnull %17, ptr nonnull %19, ptr nonnull %21, ptr nonnull %23, ptr nonnull %12, ptr nonnull %13, ptr %6, ptr %7, ptr nonnull %14, ptr %9, ptr nonnull %15, i64 1, i64 1, i64 1, i64 1) #16
  ret void
}

declare void @strsm_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef) #10

define internal fastcc void @scale(i32 range(i32 0, 3) %0, i64 %1, i64 %2, float %3, ptr captures(none) %4, i64 %5) unnamed_addr #11 {
  %7 = call i64 @enzyme.iter.i64(i64 0, i64 1) #15
  %8 = icmp eq i64 %7, 0
  %9 = fcmp oeq float %3, 1.000000e+00
  %10 = and i1 %9, %8
  br i1 %10, label %76, label %11

11:
  %12 = fcmp oeq float %3, 0.000000e+00
  %13 = and i1 %12, %8
  %14 = icmp sgt i64 %2, 0
  br i1 %13, label %20, label %15

15:
  br i1 %14, label %16, label %76

16:
  %17 = icmp samesign ult i32 %0, 2
  %18 = and i32 %0, 1
  %19 = icmp eq i32 %18, 0
  br label %43

20:
  br i1 %14, label %21, label %76

21:
  %22 = icmp samesign ult i32 %0, 2
  %23 = and i32 %0, 1
  %24 = icmp eq i32 %23, 0
  br label %25

25:
  %26 = phi i64 [ 0, %21 ], [ %36, %35 ]
  %27 = select i1 %22, i64 0, i64 %26
  %28 = add nuw nsw i64 %26, 1
  %29 = call i64 @llvm.smin.i64(i64 %1, i64 %28)
  %30 = select i1 %24, i64 %1, i64 %29
  %31 = icmp slt i64 %27, %30
  br i1 %31, label %32, label %35

32:
  %33 = mul nsw i64 %26, %5
  %34 = getelementptr float, ptr %4, i64 %33
  br label %38

35:
  %36 = add nuw nsw i64 %26, 1
  %37 = icmp eq i64 %36, %2
  br i1 %37, label %76, label %25

38:
  %39 = phi i64 [ %27, %32 ], [ %41, %38 ]
  %40 = getelementptr float, ptr %34, i64 %39
  store float 0.000000e+00, ptr %40, align 4
  %41 = add nuw nsw i64 %39, 1
  %42 = icmp eq i64 %41, %30
  br i1 %42, label %35, label %38

43:
  %44 = phi i64 [ 0, %16 ], [ %58, %57 ]
  %45 = select i1 %17, i64 0, i64 %44
  %46 = add nuw nsw i64 %44, 1
  %47 = call i64 @llvm.smin.i64(i64 %1, i64 %46)
  %48 = select i1 %19, i64 %1, i64 %47
  %49 = icmp slt i64 %45, %48
  br i1 %49, label %50, label %57

50:
  %51 = mul nsw i64 %44, %5
  %52 = getelementptr float, ptr %4, i64 %51
  %53 = mul nsw i64 %44, %5
  %54 = getelementptr float, ptr %4, i64 %53
  %55 = mul nsw i64 %44, %5
  %56 = getelementptr float, ptr %4, i64 %55
  br label %60

57:
  %58 = add nuw nsw i64 %44, 1
  %59 = icmp eq i64 %58, %2
  br i1 %59, label %76, label %43

60:
  %61 = phi i64 [ %45, %50 ], [ %74, %71 ]
  br i1 %12, label %62, label %67

62:
  %63 = getelementptr float, ptr %52, i64 %61
  %64 = load float, ptr %63, align 4
  %65 = call float @llvm.fabs.f32(float %64)
  %66 = fcmp ueq float %65, 0x7FF0000000000000
  br i1 %66, label %71, label %67

67:
  %68 = getelementptr float, ptr %54, i64 %61
  %69 = load float, ptr %68, align 4
  %70 = fmul float %3, %69
  br label %71

71:
  %72 = phi float [ %70, %67 ], [ 0.000000e+00, %62 ]
  %73 = getelementptr float, ptr %56, i64 %61
  store float %72, ptr %73, align 4
  %74 = add nuw nsw i64 %61, 1
  %75 = icmp eq i64 %74, %48
  br i1 %75, label %57, label %60

76:
  ret void
}

declare void @operation.gemm.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #10

declare noalias ptr @calloc(i64 noundef, i64 noundef) #12

declare void @operation.syrk.float.rrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #10

define internal fastcc void @assign(i32 range(i32 0, 8) %0, i64 %1, i64 %2, ptr readonly captures(none) %3, i64 %4, ptr readonly byval(%struct.View) align 8 captures(none) %5) unnamed_addr #13 {
  %7 = icmp sgt i64 %2, 0
  br i1 %7, label %8, label %20

8:
  %9 = and i32 %0, 2
  %10 = icmp eq i32 %9, 0
  %11 = icmp samesign ugt i32 %0, 3
  %12 = zext i1 %11 to i64
  %13 = and i32 %0, 1
  %14 = icmp eq i32 %13, 0
  %15 = icmp samesign ult i32 %0, 4
  %16 = zext i1 %15 to i64
  %17 = load ptr, ptr %5, align 8
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %19 = load i64, ptr %18, align 8
  br label %21

20:
  ret void

21:
  %22 = phi i64 [ 0, %8 ], [ %34, %33 ]
  %23 = add nuw nsw i64 %22, %12
  %24 = select i1 %10, i64 0, i64 %23
  %25 = add nuw nsw i64 %22, %16
  %26 = call i64 @llvm.smin.i64(i64 %1, i64 %25)
  %27 = mul nsw i64 %22, %4
  %28 = getelementptr float, ptr %3, i64 %27
  %29 = mul nsw i64 %19, %22
  %30 = getelementptr float, ptr %17, i64 %29
  %31 = select i1 %14, i64 %1, i64 %26
  %32 = icmp slt i64 %24, %31
  br i1 %32, label %36, label %33

33:
  %34 = add nuw nsw i64 %22, 1
  %35 = icmp eq i64 %34, %2
  br i1 %35, label %20, label %21

36:
  %37 = phi i64 [ %41, %36 ], [ %24, %21 ]
  %38 = getelementptr float, ptr %28, i64 %37
  %39 = load float, ptr %38, align 4
  %40 = getelementptr float, ptr %30, i64 %37
  store float %39, ptr %40, align 4
  %41 = add nuw nsw i64 %37, 1
  %42 = icmp slt i64 %41, %31
  br i1 %42, label %36, label %33
}

declare void @operation.trsm.float.rrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #10

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #10

declare void @operation.gemv.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #10

declare void @operation.ger.float.rrrw(i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #10

declare void @operation.symv.float.rrrrw(i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #10

declare void @operation.dot.float.rrw(i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #10

declare void @operation.axpy.float.rrw(i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #10

declare void @operation.scal.float.rw(i64 noundef, ptr noundef, ptr noundef, i64 noundef) #10

declare void @operation.copy.float.rw(i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #10

declare void @operation.sizes.float.iiiiiio(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #10

declare void @operation.nrm2.float.rw(i64 noundef, ptr noundef, i64 noundef, ptr noundef) #10

declare i64 @llvm.smax.i64(i64, i64) #14

declare float @llvm.fabs.f32(float) #14

declare i64 @llvm.smin.i64(i64, i64) #14

declare i64 @llvm.umax.i64(i64, i64) #14

attributes #0 = { nounwind }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noinline nounwind }
attributes #3 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #7 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #8 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { noreturn nounwind }
attributes #10 = { nounwind }
attributes #11 = { nofree noinline nosync nounwind memory(argmem: readwrite) }
attributes #12 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #13 = { nofree noinline norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #14 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #15 = { nounwind willreturn memory(none) }
attributes #16 = { nounwind }
attributes #17 = { nounwind allocsize(0,1) }
attributes #18 = { noreturn nounwind }
