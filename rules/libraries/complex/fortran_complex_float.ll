; Generated from fortran_complex_float.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Planes = type { %struct.View, %struct.View, i64 }
%struct.View = type { ptr, i64 }
%struct.Matrix = type { ptr, ptr, i64, i64, i64, i64, i64 }

@.str = private unnamed_addr constant [87 x i8] c"error: cannot differentiate a complex BLAS call whose result has an increment of zero\0A\00", align 1
@.str.1 = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1
@.str.2 = private unnamed_addr constant [72 x i8] c"error: cannot differentiate a BLAS or LAPACK call with an invalid flag\0A\00", align 1

define void @general.tangent_before(ptr %0) #0 {
  %2 = call fastcc i32 @start_general(ptr %0)
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %5, label %4

4:
  call fastcc void @general_map(i32 0, ptr %0)
  br label %5

5:
  ret void
}

define internal fastcc range(i32 0, 2) i32 @start_general(ptr captures(none) %0) unnamed_addr #1 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 232
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %57, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load i64, ptr %6, align 8
  %8 = icmp slt i64 %7, 1
  br i1 %8, label %57, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = load i64, ptr %10, align 8
  %12 = icmp slt i64 %11, 1
  br i1 %12, label %57, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %15 = load i64, ptr %14, align 8
  %16 = icmp sgt i64 %15, -1
  br i1 %16, label %17, label %57

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %19 = load i64, ptr %18, align 8
  %20 = icmp sgt i64 %19, 1
  br i1 %20, label %21, label %26

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 256
  %23 = load i64, ptr %22, align 8
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %25, label %26

25:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #15
  unreachable

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %28 = load ptr, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 280
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %31 = load ptr, ptr %30, align 8
  br label %44

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %34 = load ptr, ptr %33, align 8
  %35 = call i64 @enzyme.iter.i64(i64 0, i64 1) #16
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %37, label %57

37:
  %38 = load float, ptr %34, align 4
  %39 = fcmp oeq float %38, 0.000000e+00
  br i1 %39, label %40, label %57

40:
  %41 = getelementptr inbounds nuw i8, ptr %34, i64 4
  %42 = load float, ptr %41, align 4
  %43 = fcmp une float %42, 0.000000e+00
  br i1 %43, label %57, label %54

44:
  %45 = phi i64 [ 0, %26 ], [ %52, %44 ]
  %46 = getelementptr inbounds nuw float, ptr %28, i64 %45
  %47 = load float, ptr %46, align 4
  %48 = getelementptr inbounds nuw float, ptr %29, i64 %45
  store float %47, ptr %48, align 4
  %49 = getelementptr inbounds nuw float, ptr %31, i64 %45
  %50 = load float, ptr %49, align 4
  %51 = getelementptr inbounds nuw i8, ptr %48, i64 8
  store float %50, ptr %51, align 4
  %52 = add nuw nsw i64 %45, 1
  %53 = icmp eq i64 %45, 0
  br i1 %53, label %44, label %32

54:
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store ptr null, ptr %55, align 8
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr null, ptr %56, align 8
  br label %57

57:
  %58 = phi i32 [ 0, %13 ], [ 1, %54 ], [ 1, %40 ], [ 0, %9 ], [ 0, %1 ], [ 0, %5 ], [ 1, %32 ], [ 1, %37 ]
  ret i32 %58
}

define internal fastcc void @general_map(i32 range(i32 0, 2) %0, ptr %1) unnamed_addr #1 {
  %3 = alloca %struct.Planes, align 8
  %4 = alloca %struct.Planes, align 8
  %5 = alloca %struct.Planes, align 8
  %6 = alloca %struct.Planes, align 8
  %7 = alloca %struct.Planes, align 8
  %8 = alloca %struct.Planes, align 8
  %9 = alloca %struct.Planes, align 8
  %10 = alloca %struct.Planes, align 8
  %11 = alloca %struct.Planes, align 8
  %12 = alloca %struct.Matrix, align 8
  %13 = alloca %struct.Matrix, align 8
  %14 = alloca %struct.Matrix, align 8
  %15 = alloca %struct.Planes, align 8
  %16 = alloca %struct.Planes, align 8
  %17 = alloca %struct.Planes, align 8
  %18 = alloca %struct.Planes, align 8
  %19 = alloca %struct.Planes, align 8
  %20 = alloca %struct.Planes, align 8
  %21 = alloca %struct.Planes, align 8
  %22 = alloca %struct.Planes, align 8
  %23 = alloca %struct.Planes, align 8
  %24 = alloca %struct.Planes, align 8
  %25 = alloca %struct.Planes, align 8
  %26 = alloca %struct.Planes, align 8
  %27 = alloca %struct.Planes, align 8
  %28 = alloca %struct.Planes, align 8
  %29 = alloca %struct.Planes, align 8
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %31 = load i64, ptr %30, align 8
  %32 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 280
  %37 = getelementptr inbounds nuw i8, ptr %1, i64 288
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #17
  %38 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %39 = load ptr, ptr %38, align 8
  %40 = icmp eq ptr %39, null
  br i1 %40, label %41, label %45

41:
  %42 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %43 = load ptr, ptr %42, align 8
  %44 = icmp eq ptr %43, null
  br label %45

45:
  %46 = phi i1 [ false, %2 ], [ %44, %41 ]
  %47 = getelementptr inbounds nuw i8, ptr %1, i64 80
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  br i1 %46, label %65, label %48

48:
  %49 = mul nsw i64 %35, %31
  %50 = shl i64 %49, 2
  %51 = call i64 @llvm.umax.i64(i64 %50, i64 1)
  %52 = call noalias ptr @calloc(i64 %51, i64 1) #18
  %53 = icmp eq ptr %52, null
  br i1 %53, label %54, label %55

54:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

55:
  %56 = call i64 @llvm.smax.i64(i64 %31, i64 1)
  store ptr %52, ptr %15, align 8
  %57 = getelementptr inbounds nuw i8, ptr %15, i64 8
  store i64 %56, ptr %57, align 8
  %58 = call noalias ptr @calloc(i64 %51, i64 1) #18
  %59 = icmp eq ptr %58, null
  br i1 %59, label %60, label %61

60:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

61:
  %62 = getelementptr inbounds nuw i8, ptr %15, i64 16
  store ptr %58, ptr %62, align 8
  %63 = getelementptr inbounds nuw i8, ptr %15, i64 24
  store i64 %56, ptr %63, align 8
  %64 = getelementptr inbounds nuw i8, ptr %15, i64 32
  store i64 1, ptr %64, align 8
  br label %70

65:
  store ptr null, ptr %15, align 8
  %66 = getelementptr inbounds nuw i8, ptr %15, i64 8
  store i64 1, ptr %66, align 8
  %67 = getelementptr inbounds nuw i8, ptr %15, i64 16
  store ptr null, ptr %67, align 8
  %68 = getelementptr inbounds nuw i8, ptr %15, i64 24
  store i64 1, ptr %68, align 8
  %69 = getelementptr inbounds nuw i8, ptr %15, i64 32
  store i64 1, ptr %69, align 8
  br label %70

70:
  %71 = phi ptr [ %58, %61 ], [ null, %65 ]
  %72 = phi ptr [ %52, %61 ], [ null, %65 ]
  %73 = load ptr, ptr %47, align 8
  %74 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %75 = load i64, ptr %74, align 8
  %76 = icmp eq i64 %75, 0
  br i1 %76, label %81, label %77

77:
  %78 = getelementptr inbounds nuw i8, ptr %12, i64 32
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %12, i8 0, i64 32, i1 false)
  store i64 1, ptr %78, align 8
  %79 = getelementptr inbounds nuw i8, ptr %12, i64 40
  store i64 %31, ptr %79, align 8
  %80 = getelementptr inbounds nuw i8, ptr %12, i64 48
  store i64 1, ptr %80, align 8
  br label %81

81:
  %82 = phi ptr [ %12, %77 ], [ %47, %70 ]
  call fastcc void @split(i32 0, i64 %31, i64 %35, ptr %73, ptr nonnull %82, ptr nonnull byval(%struct.Planes) align 8 %15)
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #17
  %83 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %84 = load ptr, ptr %83, align 8
  %85 = icmp eq ptr %84, null
  br i1 %85, label %86, label %90

86:
  %87 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %88 = load ptr, ptr %87, align 8
  %89 = icmp eq ptr %88, null
  br label %90

90:
  %91 = phi i1 [ false, %81 ], [ %89, %86 ]
  %92 = getelementptr inbounds nuw i8, ptr %1, i64 136
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  br i1 %91, label %110, label %93

93:
  %94 = mul nsw i64 %35, %33
  %95 = shl i64 %94, 2
  %96 = call i64 @llvm.umax.i64(i64 %95, i64 1)
  %97 = call noalias ptr @calloc(i64 %96, i64 1) #18
  %98 = icmp eq ptr %97, null
  br i1 %98, label %99, label %100

99:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

100:
  %101 = call i64 @llvm.smax.i64(i64 %35, i64 1)
  store ptr %97, ptr %16, align 8
  %102 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store i64 %101, ptr %102, align 8
  %103 = call noalias ptr @calloc(i64 %96, i64 1) #18
  %104 = icmp eq ptr %103, null
  br i1 %104, label %105, label %106

105:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

106:
  %107 = getelementptr inbounds nuw i8, ptr %16, i64 16
  store ptr %103, ptr %107, align 8
  %108 = getelementptr inbounds nuw i8, ptr %16, i64 24
  store i64 %101, ptr %108, align 8
  %109 = getelementptr inbounds nuw i8, ptr %16, i64 32
  store i64 1, ptr %109, align 8
  br label %115

110:
  store ptr null, ptr %16, align 8
  %111 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store i64 1, ptr %111, align 8
  %112 = getelementptr inbounds nuw i8, ptr %16, i64 16
  store ptr null, ptr %112, align 8
  %113 = getelementptr inbounds nuw i8, ptr %16, i64 24
  store i64 1, ptr %113, align 8
  %114 = getelementptr inbounds nuw i8, ptr %16, i64 32
  store i64 1, ptr %114, align 8
  br label %115

115:
  %116 = phi i64 [ %101, %106 ], [ 1, %110 ]
  %117 = phi ptr [ %103, %106 ], [ null, %110 ]
  %118 = phi ptr [ %97, %106 ], [ null, %110 ]
  %119 = load ptr, ptr %92, align 8
  %120 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %121 = load i64, ptr %120, align 8
  %122 = icmp eq i64 %121, 0
  br i1 %122, label %127, label %123

123:
  %124 = getelementptr inbounds nuw i8, ptr %13, i64 32
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %13, i8 0, i64 32, i1 false)
  store i64 1, ptr %124, align 8
  %125 = getelementptr inbounds nuw i8, ptr %13, i64 40
  store i64 %35, ptr %125, align 8
  %126 = getelementptr inbounds nuw i8, ptr %13, i64 48
  store i64 1, ptr %126, align 8
  br label %127

127:
  %128 = phi ptr [ %13, %123 ], [ %92, %115 ]
  call fastcc void @split(i32 0, i64 %35, i64 %33, ptr %119, ptr nonnull %128, ptr nonnull byval(%struct.Planes) align 8 %16)
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #17
  %129 = getelementptr inbounds nuw i8, ptr %1, i64 200
  %130 = load ptr, ptr %129, align 8
  %131 = icmp eq ptr %130, null
  %132 = getelementptr inbounds nuw i8, ptr %1, i64 224
  call void @llvm.lifetime.start.p0(ptr nonnull %14)
  br i1 %131, label %150, label %133

133:
  %134 = mul nsw i64 %33, %31
  %135 = shl i64 %134, 2
  %136 = call i64 @llvm.umax.i64(i64 %135, i64 1)
  %137 = call noalias ptr @calloc(i64 %136, i64 1) #18
  %138 = icmp eq ptr %137, null
  br i1 %138, label %139, label %140

139:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

140:
  %141 = call i64 @llvm.smax.i64(i64 %31, i64 1)
  store ptr %137, ptr %17, align 8
  %142 = getelementptr inbounds nuw i8, ptr %17, i64 8
  store i64 %141, ptr %142, align 8
  %143 = call noalias ptr @calloc(i64 %136, i64 1) #18
  %144 = icmp eq ptr %143, null
  br i1 %144, label %145, label %146

145:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

146:
  %147 = getelementptr inbounds nuw i8, ptr %17, i64 16
  store ptr %143, ptr %147, align 8
  %148 = getelementptr inbounds nuw i8, ptr %17, i64 24
  store i64 %141, ptr %148, align 8
  %149 = getelementptr inbounds nuw i8, ptr %17, i64 32
  store i64 1, ptr %149, align 8
  br label %155

150:
  store ptr null, ptr %17, align 8
  %151 = getelementptr inbounds nuw i8, ptr %17, i64 8
  store i64 1, ptr %151, align 8
  %152 = getelementptr inbounds nuw i8, ptr %17, i64 16
  store ptr null, ptr %152, align 8
  %153 = getelementptr inbounds nuw i8, ptr %17, i64 24
  store i64 1, ptr %153, align 8
  %154 = getelementptr inbounds nuw i8, ptr %17, i64 32
  store i64 1, ptr %154, align 8
  br label %155

155:
  %156 = phi ptr [ %143, %146 ], [ null, %150 ]
  %157 = phi ptr [ %137, %146 ], [ null, %150 ]
  %158 = load ptr, ptr %132, align 8
  %159 = getelementptr inbounds nuw i8, ptr %1, i64 248
  %160 = load i64, ptr %159, align 8
  %161 = icmp eq i64 %160, 0
  br i1 %161, label %166, label %162

162:
  %163 = getelementptr inbounds nuw i8, ptr %14, i64 32
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %14, i8 0, i64 32, i1 false)
  store i64 1, ptr %163, align 8
  %164 = getelementptr inbounds nuw i8, ptr %14, i64 40
  store i64 %31, ptr %164, align 8
  %165 = getelementptr inbounds nuw i8, ptr %14, i64 48
  store i64 1, ptr %165, align 8
  br label %166

166:
  %167 = phi ptr [ %14, %162 ], [ %132, %155 ]
  call fastcc void @split(i32 0, i64 %31, i64 %33, ptr %158, ptr nonnull %167, ptr nonnull byval(%struct.Planes) align 8 %17)
  call void @llvm.lifetime.end.p0(ptr nonnull %14)
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #17
  %168 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %169 = load ptr, ptr %168, align 8
  %170 = icmp eq ptr %169, null
  br i1 %170, label %188, label %171

171:
  %172 = mul nsw i64 %33, %31
  %173 = shl i64 %172, 2
  %174 = call i64 @llvm.umax.i64(i64 %173, i64 1)
  %175 = call noalias ptr @calloc(i64 %174, i64 1) #18
  %176 = icmp eq ptr %175, null
  br i1 %176, label %177, label %178

177:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

178:
  %179 = call i64 @llvm.smax.i64(i64 %31, i64 1)
  store ptr %175, ptr %18, align 8
  %180 = getelementptr inbounds nuw i8, ptr %18, i64 8
  store i64 %179, ptr %180, align 8
  %181 = call noalias ptr @calloc(i64 %174, i64 1) #18
  %182 = icmp eq ptr %181, null
  br i1 %182, label %183, label %184

183:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

184:
  %185 = getelementptr inbounds nuw i8, ptr %18, i64 16
  store ptr %181, ptr %185, align 8
  %186 = getelementptr inbounds nuw i8, ptr %18, i64 24
  store i64 %179, ptr %186, align 8
  %187 = getelementptr inbounds nuw i8, ptr %18, i64 32
  store i64 1, ptr %187, align 8
  br label %193

188:
  store ptr null, ptr %18, align 8
  %189 = getelementptr inbounds nuw i8, ptr %18, i64 8
  store i64 1, ptr %189, align 8
  %190 = getelementptr inbounds nuw i8, ptr %18, i64 16
  store ptr null, ptr %190, align 8
  %191 = getelementptr inbounds nuw i8, ptr %18, i64 24
  store i64 1, ptr %191, align 8
  %192 = getelementptr inbounds nuw i8, ptr %18, i64 32
  store i64 1, ptr %192, align 8
  br label %193

193:
  %194 = phi ptr [ %181, %184 ], [ null, %188 ]
  %195 = phi ptr [ %175, %184 ], [ null, %188 ]
  call fastcc void @product(i32 0, i64 %31, i64 %33, i64 %35, ptr nonnull byval(%struct.Planes) align 8 %15, ptr nonnull byval(%struct.Planes) align 8 %16, ptr nonnull byval(%struct.Planes) align 8 %18)
  call void @llvm.lifetime.start.p0(ptr nonnull %19) #17
  %196 = load ptr, ptr %83, align 8
  %197 = icmp eq ptr %196, null
  br i1 %197, label %215, label %198

198:
  %199 = mul nsw i64 %35, %31
  %200 = shl i64 %199, 2
  %201 = call i64 @llvm.umax.i64(i64 %200, i64 1)
  %202 = call noalias ptr @calloc(i64 %201, i64 1) #18
  %203 = icmp eq ptr %202, null
  br i1 %203, label %204, label %205

204:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

205:
  %206 = call i64 @llvm.smax.i64(i64 %31, i64 1)
  store ptr %202, ptr %19, align 8
  %207 = getelementptr inbounds nuw i8, ptr %19, i64 8
  store i64 %206, ptr %207, align 8
  %208 = call noalias ptr @calloc(i64 %201, i64 1) #18
  %209 = icmp eq ptr %208, null
  br i1 %209, label %210, label %211

210:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

211:
  %212 = getelementptr inbounds nuw i8, ptr %19, i64 16
  store ptr %208, ptr %212, align 8
  %213 = getelementptr inbounds nuw i8, ptr %19, i64 24
  store i64 %206, ptr %213, align 8
  %214 = getelementptr inbounds nuw i8, ptr %19, i64 32
  store i64 1, ptr %214, align 8
  br label %220

215:
  store ptr null, ptr %19, align 8
  %216 = getelementptr inbounds nuw i8, ptr %19, i64 8
  store i64 1, ptr %216, align 8
  %217 = getelementptr inbounds nuw i8, ptr %19, i64 16
  store ptr null, ptr %217, align 8
  %218 = getelementptr inbounds nuw i8, ptr %19, i64 24
  store i64 1, ptr %218, align 8
  %219 = getelementptr inbounds nuw i8, ptr %19, i64 32
  store i64 1, ptr %219, align 8
  br label %220

220:
  %221 = phi i64 [ %206, %211 ], [ 1, %215 ]
  %222 = phi ptr [ %208, %211 ], [ null, %215 ]
  %223 = phi ptr [ %202, %211 ], [ null, %215 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %20) #17
  %224 = load ptr, ptr %38, align 8
  %225 = icmp eq ptr %224, null
  br i1 %225, label %243, label %226

226:
  %227 = mul nsw i64 %35, %33
  %228 = shl i64 %227, 2
  %229 = call i64 @llvm.umax.i64(i64 %228, i64 1)
  %230 = call noalias ptr @calloc(i64 %229, i64 1) #18
  %231 = icmp eq ptr %230, null
  br i1 %231, label %232, label %233

232:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

233:
  %234 = call i64 @llvm.smax.i64(i64 %35, i64 1)
  store ptr %230, ptr %20, align 8
  %235 = getelementptr inbounds nuw i8, ptr %20, i64 8
  store i64 %234, ptr %235, align 8
  %236 = call noalias ptr @calloc(i64 %229, i64 1) #18
  %237 = icmp eq ptr %236, null
  br i1 %237, label %238, label %239

238:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

239:
  %240 = getelementptr inbounds nuw i8, ptr %20, i64 16
  store ptr %236, ptr %240, align 8
  %241 = getelementptr inbounds nuw i8, ptr %20, i64 24
  store i64 %234, ptr %241, align 8
  %242 = getelementptr inbounds nuw i8, ptr %20, i64 32
  store i64 1, ptr %242, align 8
  br label %248

243:
  store ptr null, ptr %20, align 8
  %244 = getelementptr inbounds nuw i8, ptr %20, i64 8
  store i64 1, ptr %244, align 8
  %245 = getelementptr inbounds nuw i8, ptr %20, i64 16
  store ptr null, ptr %245, align 8
  %246 = getelementptr inbounds nuw i8, ptr %20, i64 24
  store i64 1, ptr %246, align 8
  %247 = getelementptr inbounds nuw i8, ptr %20, i64 32
  store i64 1, ptr %247, align 8
  br label %248

248:
  %249 = phi ptr [ %236, %239 ], [ null, %243 ]
  %250 = phi ptr [ %230, %239 ], [ null, %243 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %21) #17
  %251 = call i64 @enzyme.iter.i64(i64 0, i64 1) #16
  %252 = icmp eq i64 %251, 0
  br i1 %252, label %253, label %260

253:
  %254 = load float, ptr %37, align 4
  %255 = fcmp oeq float %254, 0.000000e+00
  br i1 %255, label %256, label %260

256:
  %257 = getelementptr inbounds nuw i8, ptr %1, i64 292
  %258 = load float, ptr %257, align 4
  %259 = fcmp oeq float %258, 0.000000e+00
  br i1 %259, label %277, label %260

260:
  %261 = mul nsw i64 %33, %31
  %262 = shl i64 %261, 2
  %263 = call i64 @llvm.umax.i64(i64 %262, i64 1)
  %264 = call noalias ptr @calloc(i64 %263, i64 1) #18
  %265 = icmp eq ptr %264, null
  br i1 %265, label %266, label %267

266:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

267:
  %268 = call i64 @llvm.smax.i64(i64 %31, i64 1)
  store ptr %264, ptr %21, align 8
  %269 = getelementptr inbounds nuw i8, ptr %21, i64 8
  store i64 %268, ptr %269, align 8
  %270 = call noalias ptr @calloc(i64 %263, i64 1) #18
  %271 = icmp eq ptr %270, null
  br i1 %271, label %272, label %273

272:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

273:
  %274 = getelementptr inbounds nuw i8, ptr %21, i64 16
  store ptr %270, ptr %274, align 8
  %275 = getelementptr inbounds nuw i8, ptr %21, i64 24
  store i64 %268, ptr %275, align 8
  %276 = getelementptr inbounds nuw i8, ptr %21, i64 32
  store i64 1, ptr %276, align 8
  br label %282

277:
  store ptr null, ptr %21, align 8
  %278 = getelementptr inbounds nuw i8, ptr %21, i64 8
  store i64 1, ptr %278, align 8
  %279 = getelementptr inbounds nuw i8, ptr %21, i64 16
  store ptr null, ptr %279, align 8
  %280 = getelementptr inbounds nuw i8, ptr %21, i64 24
  store i64 1, ptr %280, align 8
  %281 = getelementptr inbounds nuw i8, ptr %21, i64 32
  store i64 1, ptr %281, align 8
  br label %282

282:
  %283 = phi ptr [ %270, %273 ], [ null, %277 ]
  %284 = phi ptr [ %264, %273 ], [ null, %277 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %22) #17
  %285 = mul nsw i64 %33, %31
  %286 = shl i64 %285, 2
  %287 = call i64 @llvm.umax.i64(i64 %286, i64 1)
  %288 = call noalias ptr @calloc(i64 %287, i64 1) #18
  %289 = icmp eq ptr %288, null
  br i1 %289, label %290, label %291

290:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

291:
  %292 = call i64 @llvm.smax.i64(i64 %31, i64 1)
  store ptr %288, ptr %22, align 8
  %293 = getelementptr inbounds nuw i8, ptr %22, i64 8
  store i64 %292, ptr %293, align 8
  %294 = call noalias ptr @calloc(i64 %287, i64 1) #18
  %295 = icmp eq ptr %294, null
  br i1 %295, label %296, label %297

296:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

297:
  %298 = getelementptr inbounds nuw i8, ptr %22, i64 16
  store ptr %294, ptr %298, align 8
  %299 = getelementptr inbounds nuw i8, ptr %22, i64 24
  store i64 %292, ptr %299, align 8
  %300 = getelementptr inbounds nuw i8, ptr %22, i64 32
  store i64 1, ptr %300, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %23) #17
  %301 = call noalias ptr @calloc(i64 %287, i64 1) #18
  %302 = icmp eq ptr %301, null
  br i1 %302, label %303, label %304

303:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

304:
  store ptr %301, ptr %23, align 8
  %305 = getelementptr inbounds nuw i8, ptr %23, i64 8
  store i64 %292, ptr %305, align 8
  %306 = call noalias ptr @calloc(i64 %287, i64 1) #18
  %307 = icmp eq ptr %306, null
  br i1 %307, label %308, label %309

308:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

309:
  %310 = getelementptr inbounds nuw i8, ptr %23, i64 16
  store ptr %306, ptr %310, align 8
  %311 = getelementptr inbounds nuw i8, ptr %23, i64 24
  store i64 %292, ptr %311, align 8
  %312 = getelementptr inbounds nuw i8, ptr %23, i64 32
  store i64 1, ptr %312, align 8
  %313 = icmp sgt i64 %33, 0
  %314 = icmp sgt i64 %31, 0
  %315 = getelementptr inbounds nuw i8, ptr %1, i64 232
  %316 = getelementptr inbounds nuw i8, ptr %1, i64 256
  %317 = getelementptr inbounds nuw i8, ptr %1, i64 264
  %318 = xor i32 %0, 1
  %319 = getelementptr inbounds nuw i8, ptr %1, i64 232
  %320 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %321 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %322 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %323 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %324 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %325 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %326 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %327 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %328 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %329 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %330 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %331 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %332 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %333 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %334 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %335 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %336 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %337 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %338 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %339 = getelementptr inbounds nuw i8, ptr %27, i64 16
  %340 = getelementptr inbounds nuw i8, ptr %1, i64 292
  %341 = getelementptr inbounds nuw i8, ptr %27, i64 24
  %342 = getelementptr inbounds nuw i8, ptr %27, i64 32
  %343 = getelementptr inbounds nuw i8, ptr %28, i64 8
  %344 = getelementptr inbounds nuw i8, ptr %28, i64 16
  %345 = getelementptr inbounds nuw i8, ptr %28, i64 24
  %346 = getelementptr inbounds nuw i8, ptr %28, i64 32
  %347 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %348 = getelementptr inbounds nuw i8, ptr %29, i64 16
  %349 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %350 = getelementptr inbounds nuw i8, ptr %29, i64 32
  %351 = getelementptr inbounds nuw i8, ptr %24, i64 8
  %352 = getelementptr inbounds nuw i8, ptr %24, i64 16
  %353 = getelementptr inbounds nuw i8, ptr %1, i64 284
  %354 = getelementptr inbounds nuw i8, ptr %24, i64 24
  %355 = getelementptr inbounds nuw i8, ptr %24, i64 32
  %356 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %357 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %358 = getelementptr inbounds nuw i8, ptr %25, i64 24
  %359 = getelementptr inbounds nuw i8, ptr %25, i64 32
  %360 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %361 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %362 = getelementptr inbounds nuw i8, ptr %26, i64 24
  %363 = getelementptr inbounds nuw i8, ptr %26, i64 32
  %364 = sub nsw i64 0, %116
  %365 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %366 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %367 = sub nsw i64 0, %116
  %368 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %369 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %370 = sub nsw i64 0, %221
  %371 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %372 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %373 = sub nsw i64 0, %221
  %374 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %375 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %376 = sub nsw i64 0, %292
  %377 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %378 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %379 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %380 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %381 = getelementptr inbounds nuw i8, ptr %1, i64 232
  %382 = icmp eq i32 %0, 0
  %383 = sub nsw i64 0, %292
  br label %385

384:
  call void @free(ptr %301) #17
  call void @free(ptr %306) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %23) #17
  call void @free(ptr %288) #17
  call void @free(ptr %294) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %22) #17
  call void @free(ptr %284) #17
  call void @free(ptr %283) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %21) #17
  call void @free(ptr %250) #17
  call void @free(ptr %249) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %20) #17
  call void @free(ptr %223) #17
  call void @free(ptr %222) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %19) #17
  call void @free(ptr %195) #17
  call void @free(ptr %194) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #17
  call void @free(ptr %157) #17
  call void @free(ptr %156) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #17
  call void @free(ptr %118) #17
  call void @free(ptr %117) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #17
  call void @free(ptr %72) #17
  call void @free(ptr %71) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #17
  ret void

385:
  %386 = phi i32 [ -1, %309 ], [ %429, %428 ]
  %387 = phi i32 [ -1, %309 ], [ %431, %428 ]
  switch i32 %387, label %428 [
    i32 0, label %389
    i32 1, label %393
    i32 2, label %394
    i32 3, label %395
    i32 4, label %396
    i32 5, label %401
    i32 6, label %388
    i32 7, label %426
  ]

388:
  br i1 %313, label %406, label %428

389:
  %390 = load ptr, ptr %83, align 8
  call fastcc void @split(i32 %0, i64 %31, i64 %35, ptr %390, ptr nonnull %47, ptr nonnull byval(%struct.Planes) align 8 %19)
  %391 = load ptr, ptr %38, align 8
  call fastcc void @split(i32 %0, i64 %35, i64 %33, ptr %391, ptr nonnull %92, ptr nonnull byval(%struct.Planes) align 8 %20)
  %392 = load ptr, ptr %381, align 8
  call fastcc void @split(i32 %0, i64 %31, i64 %33, ptr %392, ptr nonnull %132, ptr nonnull byval(%struct.Planes) align 8 %21)
  br label %428

393:
  call fastcc void @product(i32 %0, i64 %31, i64 %33, i64 %35, ptr nonnull byval(%struct.Planes) align 8 %15, ptr nonnull byval(%struct.Planes) align 8 %20, ptr nonnull byval(%struct.Planes) align 8 %22)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store ptr %118, ptr %3, align 8
  store i64 %364, ptr %365, align 8
  store ptr %117, ptr %366, align 8
  store i64 %367, ptr %368, align 8
  store i64 -1, ptr %369, align 8
  store ptr %223, ptr %4, align 8
  store i64 %370, ptr %371, align 8
  store ptr %222, ptr %372, align 8
  store i64 %373, ptr %374, align 8
  store i64 -1, ptr %375, align 8
  store ptr %288, ptr %5, align 8
  store i64 %376, ptr %377, align 8
  store ptr %294, ptr %378, align 8
  store i64 %383, ptr %379, align 8
  store i64 -1, ptr %380, align 8
  call fastcc void @product(i32 range(i32 0, 2) %0, i64 %33, i64 %31, i64 %35, ptr nonnull byval(%struct.Planes) align 8 %3, ptr nonnull byval(%struct.Planes) align 8 %4, ptr nonnull byval(%struct.Planes) align 8 %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %428

394:
  store ptr %36, ptr %24, align 8
  store i64 1, ptr %351, align 8
  store ptr %353, ptr %352, align 8
  store i64 1, ptr %354, align 8
  store i64 1, ptr %355, align 8
  store ptr %288, ptr %25, align 8
  store i64 1, ptr %356, align 8
  store ptr %294, ptr %357, align 8
  store i64 1, ptr %358, align 8
  store i64 1, ptr %359, align 8
  store ptr %301, ptr %26, align 8
  store i64 1, ptr %360, align 8
  store ptr %306, ptr %361, align 8
  store i64 1, ptr %362, align 8
  store i64 1, ptr %363, align 8
  call fastcc void @product(i32 %0, i64 1, i64 %285, i64 1, ptr nonnull byval(%struct.Planes) align 8 %24, ptr nonnull byval(%struct.Planes) align 8 %25, ptr nonnull byval(%struct.Planes) align 8 %26)
  br label %428

395:
  store ptr %37, ptr %27, align 8
  store i64 1, ptr %338, align 8
  store ptr %340, ptr %339, align 8
  store i64 1, ptr %341, align 8
  store i64 1, ptr %342, align 8
  store ptr %284, ptr %28, align 8
  store i64 1, ptr %343, align 8
  store ptr %283, ptr %344, align 8
  store i64 1, ptr %345, align 8
  store i64 1, ptr %346, align 8
  store ptr %301, ptr %29, align 8
  store i64 1, ptr %347, align 8
  store ptr %306, ptr %348, align 8
  store i64 1, ptr %349, align 8
  store i64 1, ptr %350, align 8
  call fastcc void @product(i32 %0, i64 1, i64 %285, i64 1, ptr nonnull byval(%struct.Planes) align 8 %27, ptr nonnull byval(%struct.Planes) align 8 %28, ptr nonnull byval(%struct.Planes) align 8 %29)
  br label %428

396:
  %397 = load ptr, ptr %168, align 8
  %398 = icmp eq ptr %397, null
  %399 = getelementptr inbounds nuw i8, ptr %397, i64 4
  %400 = select i1 %398, ptr null, ptr %399
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  store ptr %195, ptr %6, align 8
  store i64 -1, ptr %329, align 8
  store ptr %194, ptr %330, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %331, i8 -1, i64 16, i1 false)
  store ptr %397, ptr %7, align 8
  store i64 -1, ptr %332, align 8
  store ptr %400, ptr %333, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %334, i8 -1, i64 16, i1 false)
  store ptr %301, ptr %8, align 8
  store i64 -1, ptr %335, align 8
  store ptr %306, ptr %336, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %337, i8 -1, i64 16, i1 false)
  call fastcc void @product(i32 range(i32 0, 2) %0, i64 %285, i64 1, i64 1, ptr nonnull byval(%struct.Planes) align 8 %6, ptr nonnull byval(%struct.Planes) align 8 %7, ptr nonnull byval(%struct.Planes) align 8 %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  br label %428

401:
  %402 = load ptr, ptr %129, align 8
  %403 = icmp eq ptr %402, null
  %404 = getelementptr inbounds nuw i8, ptr %402, i64 4
  %405 = select i1 %403, ptr null, ptr %404
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  store ptr %157, ptr %9, align 8
  store i64 -1, ptr %320, align 8
  store ptr %156, ptr %321, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %322, i8 -1, i64 16, i1 false)
  store ptr %402, ptr %10, align 8
  store i64 -1, ptr %323, align 8
  store ptr %405, ptr %324, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %325, i8 -1, i64 16, i1 false)
  store ptr %301, ptr %11, align 8
  store i64 -1, ptr %326, align 8
  store ptr %306, ptr %327, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %328, i8 -1, i64 16, i1 false)
  call fastcc void @product(i32 range(i32 0, 2) %0, i64 %285, i64 1, i64 1, ptr nonnull byval(%struct.Planes) align 8 %9, ptr nonnull byval(%struct.Planes) align 8 %10, ptr nonnull byval(%struct.Planes) align 8 %11)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %428

406:
  %407 = phi i64 [ %409, %408 ], [ 0, %388 ]
  br i1 %314, label %411, label %408

408:
  %409 = add nuw nsw i64 %407, 1
  %410 = icmp eq i64 %409, %33
  br i1 %410, label %428, label %406

411:
  %412 = phi i64 [ %424, %411 ], [ 0, %406 ]
  %413 = load ptr, ptr %315, align 8
  %414 = load i64, ptr %316, align 8
  %415 = call i64 @llvm.abs.i64(i64 %414, i1 true)
  %416 = mul nuw nsw i64 %415, %412
  %417 = load i64, ptr %317, align 8
  %418 = call i64 @llvm.abs.i64(i64 %417, i1 true)
  %419 = mul nuw nsw i64 %418, %407
  %420 = add nuw nsw i64 %419, %416
  %421 = shl nsw i64 %420, 3
  %422 = getelementptr inbounds nuw i8, ptr %413, i64 %421
  %423 = getelementptr inbounds nuw i8, ptr %422, i64 4
  store float 0.000000e+00, ptr %423, align 4
  store float 0.000000e+00, ptr %422, align 4
  %424 = add nuw nsw i64 %412, 1
  %425 = icmp eq i64 %424, %31
  br i1 %425, label %408, label %411

426:
  %427 = load ptr, ptr %319, align 8
  call fastcc void @split(i32 %318, i64 %31, i64 %33, ptr %427, ptr nonnull %132, ptr nonnull byval(%struct.Planes) align 8 %23)
  br label %428

428:
  %429 = add nsw i32 %386, 1
  %430 = sub nsw i32 6, %386
  %431 = select i1 %382, i32 %429, i32 %430
  %432 = icmp eq i32 %429, 8
  br i1 %432, label %384, label %385
}

define void @general.keep_before(ptr captures(none) %0) #0 {
  %2 = call fastcc i32 @start_general(ptr %0)
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %42, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %6 = load ptr, ptr %5, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %12

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %18, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 80
  call fastcc void @keep(i64 %14, i64 %16, ptr nonnull %17)
  br label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %22, label %26

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %32, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %28 = load i64, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %30 = load i64, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 136
  call fastcc void @keep(i64 %28, i64 %30, ptr nonnull %31)
  br label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %34 = load ptr, ptr %33, align 8
  %35 = icmp eq ptr %34, null
  br i1 %35, label %42, label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %38 = load i64, ptr %37, align 8
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %40 = load i64, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 224
  call fastcc void @keep(i64 %38, i64 %40, ptr nonnull %41)
  br label %42

42:
  ret void
}

define internal fastcc void @keep(i64 %0, i64 %1, ptr captures(none) %2) unnamed_addr #1 {
  %4 = alloca %struct.Matrix, align 8
  %5 = alloca %struct.Planes, align 8
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %7 = load i64, ptr %6, align 8
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %9, label %68

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %10 = shl i64 %0, 2
  %11 = mul i64 %10, %1
  %12 = call i64 @llvm.umax.i64(i64 %11, i64 1)
  %13 = call noalias ptr @calloc(i64 %12, i64 1) #18
  %14 = icmp eq ptr %13, null
  br i1 %14, label %15, label %16

15:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

16:
  %17 = call i64 @llvm.smax.i64(i64 %0, i64 1)
  store ptr %13, ptr %5, align 8
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %17, ptr %18, align 8
  %19 = call noalias ptr @calloc(i64 %12, i64 1) #18
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %22

21:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

22:
  %23 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store ptr %19, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 %17, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 1, ptr %25, align 8
  %26 = load ptr, ptr %2, align 8
  %27 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %28 = load i64, ptr %27, align 8
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %34, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %4, i64 32
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %4, i8 0, i64 32, i1 false)
  store i64 1, ptr %31, align 8
  %32 = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 %0, ptr %32, align 8
  %33 = getelementptr inbounds nuw i8, ptr %4, i64 48
  store i64 1, ptr %33, align 8
  br label %34

34:
  %35 = phi ptr [ %4, %30 ], [ %2, %22 ]
  call fastcc void @split(i32 0, i64 %0, i64 %1, ptr %26, ptr nonnull %35, ptr nonnull byval(%struct.Planes) align 8 %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %36 = shl i64 %0, 3
  %37 = mul i64 %36, %1
  %38 = call ptr @enzyme.tape.allocate(i64 %37, i64 64) #17
  store ptr %38, ptr %2, align 8
  store i64 1, ptr %27, align 8
  %39 = icmp sgt i64 %1, 0
  br i1 %39, label %40, label %49

40:
  %41 = icmp sgt i64 %0, 0
  br label %42

42:
  %43 = phi i64 [ 0, %40 ], [ %51, %50 ]
  br i1 %41, label %44, label %50

44:
  %45 = mul nuw nsw i64 %43, %17
  %46 = getelementptr float, ptr %13, i64 %45
  %47 = mul nuw nsw i64 %43, %0
  %48 = getelementptr float, ptr %19, i64 %45
  br label %53

49:
  call void @free(ptr %13) #17
  call void @free(ptr %19) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  br label %68

50:
  %51 = add nuw nsw i64 %43, 1
  %52 = icmp eq i64 %51, %1
  br i1 %52, label %49, label %42

53:
  %54 = phi i64 [ 0, %44 ], [ %66, %53 ]
  %55 = getelementptr float, ptr %46, i64 %54
  %56 = load float, ptr %55, align 4
  %57 = load ptr, ptr %2, align 8
  %58 = add nuw nsw i64 %54, %47
  %59 = shl nuw nsw i64 %58, 1
  %60 = getelementptr inbounds nuw float, ptr %57, i64 %59
  store float %56, ptr %60, align 4
  %61 = getelementptr float, ptr %48, i64 %54
  %62 = load float, ptr %61, align 4
  %63 = load ptr, ptr %2, align 8
  %64 = getelementptr float, ptr %63, i64 %59
  %65 = getelementptr i8, ptr %64, i64 4
  store float %62, ptr %65, align 4
  %66 = add nuw nsw i64 %54, 1
  %67 = icmp eq i64 %66, %0
  br i1 %67, label %50, label %53

68:
  ret void
}

define void @general.reverse(ptr %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 232
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %18, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load i64, ptr %6, align 8
  %8 = icmp slt i64 %7, 1
  br i1 %8, label %18, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = load i64, ptr %10, align 8
  %12 = icmp slt i64 %11, 1
  br i1 %12, label %18, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %15 = load i64, ptr %14, align 8
  %16 = icmp sgt i64 %15, -1
  br i1 %16, label %17, label %18

17:
  call fastcc void @general_map(i32 1, ptr %0)
  br label %18

18:
  ret void
}

define void @__enzyme_body_cgemm_(ptr readonly captures(none) %0, ptr readonly captures(none) %1, ptr %2, ptr %3, ptr %4, ptr readonly captures(none) %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr readonly captures(none) %10, ptr %11, ptr %12) #0 {
  %14 = alloca i32, align 4
  %15 = alloca [2 x float], align 4
  %16 = alloca [2 x float], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #17
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %2, ptr %3, ptr %4, ptr %7, ptr %9, ptr %12, ptr nonnull %14) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #17
  %17 = load i8, ptr %0, align 1
  %18 = and i8 %17, -33
  %19 = icmp eq i8 %18, 67
  br i1 %19, label %28, label %20

20:
  %21 = or i8 %17, 32
  %22 = icmp eq i8 %21, 99
  %23 = select i1 %22, i8 116, i8 %21
  switch i8 %23, label %24 [
    i8 110, label %25
    i8 116, label %25
  ]

24:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #15
  unreachable

25:
  %26 = icmp eq i8 %23, 116
  %27 = zext i1 %26 to i64
  br label %28

28:
  %29 = phi i64 [ %27, %25 ], [ 2, %13 ]
  %30 = load i8, ptr %1, align 1
  %31 = and i8 %30, -33
  %32 = icmp eq i8 %31, 67
  br i1 %32, label %41, label %33

33:
  %34 = or i8 %30, 32
  %35 = icmp eq i8 %34, 99
  %36 = select i1 %35, i8 116, i8 %34
  switch i8 %36, label %37 [
    i8 110, label %38
    i8 116, label %38
  ]

37:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #15
  unreachable

38:
  %39 = icmp eq i8 %36, 116
  %40 = zext i1 %39 to i64
  br label %41

41:
  %42 = phi i64 [ %40, %38 ], [ 2, %28 ]
  %43 = load i32, ptr %2, align 4
  %44 = load i32, ptr %3, align 4
  %45 = load i32, ptr %4, align 4
  %46 = load float, ptr %5, align 4
  store float %46, ptr %15, align 4
  %47 = getelementptr inbounds nuw i8, ptr %15, i64 4
  %48 = getelementptr inbounds nuw i8, ptr %5, i64 4
  %49 = load float, ptr %48, align 4
  store float %49, ptr %47, align 4
  %50 = icmp eq i64 %29, 0
  br i1 %50, label %54, label %51

51:
  %52 = load i32, ptr %7, align 4
  %53 = sext i32 %52 to i64
  br label %54

54:
  %55 = phi i64 [ %53, %51 ], [ 1, %41 ]
  br i1 %50, label %56, label %59

56:
  %57 = load i32, ptr %7, align 4
  %58 = sext i32 %57 to i64
  br label %59

59:
  %60 = phi i64 [ %58, %56 ], [ 1, %54 ]
  %61 = icmp eq i64 %42, 0
  br i1 %61, label %65, label %62

62:
  %63 = load i32, ptr %9, align 4
  %64 = sext i32 %63 to i64
  br label %65

65:
  %66 = phi i64 [ %64, %62 ], [ 1, %59 ]
  br i1 %61, label %67, label %70

67:
  %68 = load i32, ptr %9, align 4
  %69 = sext i32 %68 to i64
  br label %70

70:
  %71 = phi i64 [ %69, %67 ], [ 1, %65 ]
  %72 = load float, ptr %10, align 4
  store float %72, ptr %16, align 4
  %73 = getelementptr inbounds nuw i8, ptr %16, i64 4
  %74 = getelementptr inbounds nuw i8, ptr %10, i64 4
  %75 = load float, ptr %74, align 4
  store float %75, ptr %73, align 4
  %76 = load i32, ptr %12, align 4
  %77 = sext i32 %76 to i64
  %78 = and i64 %42, 2
  %79 = sub nsw i64 1, %78
  %80 = and i64 %29, 2
  %81 = sub nsw i64 1, %80
  %82 = sext i32 %45 to i64
  %83 = sext i32 %44 to i64
  %84 = sext i32 %43 to i64
  call void @operation.general__gemm.float.rrrrw(i64 0, i64 %29, i64 %42, i64 %84, i64 %83, i64 %82, ptr nonnull %15, ptr %6, i64 %55, i64 %60, i64 %81, ptr %8, i64 %66, i64 %71, i64 %79, ptr nonnull %16, ptr %11, i64 1, i64 %77, i64 1) #17
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare void @operation.general__gemm.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define void @general__gemm.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr %6, ptr %7, i64 %8, i64 %9, i64 %10, ptr %11, i64 %12, i64 %13, i64 %14, ptr %15, ptr %16, i64 %17, i64 %18, i64 %19) #0 {
  %21 = alloca i8, align 1
  %22 = alloca i8, align 1
  %23 = alloca i64, align 8
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = alloca i64, align 8
  %28 = alloca i64, align 8
  %29 = icmp eq i64 %1, 2
  %30 = icmp eq i64 %1, 0
  %31 = select i1 %30, i8 78, i8 84
  %32 = select i1 %29, i8 67, i8 %31
  store i8 %32, ptr %21, align 1
  %33 = icmp eq i64 %2, 2
  %34 = icmp eq i64 %2, 0
  %35 = select i1 %34, i8 78, i8 84
  %36 = select i1 %33, i8 67, i8 %35
  store i8 %36, ptr %22, align 1
  store i64 %3, ptr %23, align 8
  store i64 %4, ptr %24, align 8
  store i64 %5, ptr %25, align 8
  %37 = add i64 %1, -1
  %38 = icmp ult i64 %37, 2
  %39 = zext i1 %38 to i64
  %40 = icmp eq i64 %0, %39
  %41 = select i1 %40, i64 %9, i64 %8
  store i64 %41, ptr %26, align 8
  %42 = add i64 %2, -1
  %43 = icmp ult i64 %42, 2
  %44 = zext i1 %43 to i64
  %45 = icmp eq i64 %0, %44
  %46 = select i1 %45, i64 %13, i64 %12
  store i64 %46, ptr %27, align 8
  %47 = icmp eq i64 %0, 0
  %48 = select i1 %47, i64 %18, i64 %17
  store i64 %48, ptr %28, align 8
  call void @cgemm_(ptr nonnull %21, ptr nonnull %22, ptr nonnull %23, ptr nonnull %24, ptr nonnull %25, ptr %6, ptr %7, ptr nonnull %26, ptr %11, ptr nonnull %27, ptr %15, ptr %16, ptr nonnull %28, i64 1, i64 1) #17
  ret void
}

declare void @cgemm_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef) #3

define void @__enzyme_body_cgemv_(ptr readonly captures(none) %0, ptr %1, ptr %2, ptr readonly captures(none) %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr readonly captures(none) %8, ptr %9, ptr %10) #0 {
  %12 = alloca i32, align 4
  %13 = alloca [2 x float], align 4
  %14 = alloca [2 x float], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #17
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %1, ptr %2, ptr %5, ptr %7, ptr %10, ptr null, ptr nonnull %12) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #17
  %15 = load i8, ptr %0, align 1
  %16 = and i8 %15, -33
  %17 = icmp eq i8 %16, 67
  br i1 %17, label %26, label %18

18:
  %19 = or i8 %15, 32
  %20 = icmp eq i8 %19, 99
  %21 = select i1 %20, i8 116, i8 %19
  switch i8 %21, label %22 [
    i8 110, label %23
    i8 116, label %23
  ]

22:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #15
  unreachable

23:
  %24 = icmp eq i8 %21, 116
  %25 = zext i1 %24 to i64
  br label %26

26:
  %27 = phi i64 [ %25, %23 ], [ 2, %11 ]
  %28 = icmp eq i64 %27, 0
  %29 = load i32, ptr %1, align 4
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %65, label %31

31:
  %32 = load i32, ptr %2, align 4
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %65, label %34

34:
  %35 = select i1 %28, ptr %1, ptr %2
  %36 = load i32, ptr %35, align 4
  %37 = sext i32 %36 to i64
  %38 = select i1 %28, ptr %2, ptr %1
  %39 = load i32, ptr %38, align 4
  %40 = sext i32 %39 to i64
  %41 = load float, ptr %3, align 4
  store float %41, ptr %13, align 4
  %42 = getelementptr inbounds nuw i8, ptr %13, i64 4
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %44 = load float, ptr %43, align 4
  store float %44, ptr %42, align 4
  br i1 %28, label %48, label %45

45:
  %46 = load i32, ptr %5, align 4
  %47 = sext i32 %46 to i64
  br label %48

48:
  %49 = phi i64 [ %47, %45 ], [ 1, %34 ]
  br i1 %28, label %50, label %53

50:
  %51 = load i32, ptr %5, align 4
  %52 = sext i32 %51 to i64
  br label %53

53:
  %54 = phi i64 [ %52, %50 ], [ 1, %48 ]
  %55 = and i64 %27, 2
  %56 = sub nsw i64 1, %55
  %57 = load i32, ptr %7, align 4
  %58 = sext i32 %57 to i64
  %59 = load float, ptr %8, align 4
  store float %59, ptr %14, align 4
  %60 = getelementptr inbounds nuw i8, ptr %14, i64 4
  %61 = getelementptr inbounds nuw i8, ptr %8, i64 4
  %62 = load float, ptr %61, align 4
  store float %62, ptr %60, align 4
  %63 = load i32, ptr %10, align 4
  %64 = sext i32 %63 to i64
  call void @operation.general__gemv.float.rrrrw(i64 0, i64 %27, i64 0, i64 %37, i64 1, i64 %40, ptr nonnull %13, ptr %4, i64 %49, i64 %54, i64 %56, ptr %6, i64 %58, i64 0, i64 1, ptr nonnull %14, ptr %9, i64 %64, i64 0, i64 1) #17
  br label %65

65:
  ret void
}

declare void @operation.general__gemv.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #3

define void @general__gemv.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr %6, ptr %7, i64 %8, i64 %9, i64 %10, ptr %11, i64 %12, i64 %13, i64 %14, ptr %15, ptr %16, i64 %17, i64 %18, i64 %19) #0 {
  %21 = alloca i8, align 1
  %22 = alloca i64, align 8
  %23 = alloca i64, align 8
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = add i64 %1, -1
  %28 = icmp ult i64 %27, 2
  %29 = icmp eq i64 %1, 2
  %30 = icmp eq i64 %1, 0
  %31 = select i1 %30, i8 78, i8 84
  %32 = select i1 %29, i8 67, i8 %31
  store i8 %32, ptr %21, align 1
  %33 = select i1 %28, i64 %5, i64 %3
  store i64 %33, ptr %22, align 8
  %34 = select i1 %28, i64 %3, i64 %5
  store i64 %34, ptr %23, align 8
  %35 = zext i1 %28 to i64
  %36 = icmp eq i64 %0, %35
  %37 = select i1 %36, i64 %9, i64 %8
  store i64 %37, ptr %24, align 8
  store i64 %12, ptr %25, align 8
  store i64 %17, ptr %26, align 8
  call void @cgemv_(ptr nonnull %21, ptr nonnull %22, ptr nonnull %23, ptr %6, ptr %7, ptr nonnull %24, ptr %11, ptr nonnull %25, ptr %15, ptr %16, ptr nonnull %26, i64 1) #17
  ret void
}

declare void @cgemv_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #3

define void @__enzyme_body_caxpy_(ptr %0, ptr readonly captures(none) %1, ptr %2, ptr %3, ptr %4, ptr %5) #0 {
  %7 = alloca i32, align 4
  %8 = alloca [2 x float], align 4
  %9 = alloca [2 x float], align 4
  %10 = alloca [2 x float], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %0, ptr %3, ptr %5, ptr null, ptr null, ptr null, ptr nonnull %7) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  %11 = load i32, ptr %0, align 4
  %12 = sext i32 %11 to i64
  store float 1.000000e+00, ptr %8, align 4
  %13 = getelementptr inbounds nuw i8, ptr %8, i64 4
  store float 0.000000e+00, ptr %13, align 4
  %14 = load i32, ptr %3, align 4
  %15 = sext i32 %14 to i64
  %16 = load float, ptr %1, align 4
  store float %16, ptr %9, align 4
  %17 = getelementptr inbounds nuw i8, ptr %9, i64 4
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %19 = load float, ptr %18, align 4
  store float %19, ptr %17, align 4
  store float 1.000000e+00, ptr %10, align 4
  %20 = getelementptr inbounds nuw i8, ptr %10, i64 4
  store float 0.000000e+00, ptr %20, align 4
  %21 = load i32, ptr %5, align 4
  %22 = sext i32 %21 to i64
  call void @operation.general__axpy.float.rrrrw(i64 0, i64 0, i64 0, i64 %12, i64 1, i64 1, ptr nonnull %8, ptr %2, i64 %15, i64 0, i64 1, ptr nonnull %9, i64 0, i64 0, i64 1, ptr nonnull %10, ptr %4, i64 %22, i64 0, i64 1) #17
  ret void
}

declare void @operation.general__axpy.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #3

define void @general__axpy.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr readnone captures(none) %6, ptr %7, i64 %8, i64 %9, i64 %10, ptr %11, i64 %12, i64 %13, i64 %14, ptr readnone captures(none) %15, ptr %16, i64 %17, i64 %18, i64 %19) #0 {
  %21 = alloca i64, align 8
  %22 = alloca i64, align 8
  %23 = alloca i64, align 8
  store i64 %3, ptr %21, align 8
  store i64 %8, ptr %22, align 8
  store i64 %17, ptr %23, align 8
  call void @caxpy_(ptr nonnull %21, ptr %11, ptr %7, ptr nonnull %22, ptr %16, ptr nonnull %23) #17
  ret void
}

declare void @caxpy_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #3

define void @__enzyme_body_cscal_(ptr %0, ptr readonly captures(none) %1, ptr %2, ptr %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca [2 x float], align 4
  %7 = alloca [2 x float], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %0, ptr %3, ptr null, ptr null, ptr null, ptr null, ptr nonnull %5) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  %8 = load i32, ptr %3, align 4
  %9 = icmp sgt i32 %8, 0
  br i1 %9, label %10, label %19

10:
  %11 = load i32, ptr %0, align 4
  %12 = sext i32 %11 to i64
  store float 0.000000e+00, ptr %6, align 4
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 4
  store float 0.000000e+00, ptr %13, align 4
  %14 = load float, ptr %1, align 4
  store float %14, ptr %7, align 4
  %15 = getelementptr inbounds nuw i8, ptr %7, i64 4
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %17 = load float, ptr %16, align 4
  store float %17, ptr %15, align 4
  %18 = zext nneg i32 %8 to i64
  call void @operation.general__scal.float.rrrrw(i64 0, i64 0, i64 0, i64 %12, i64 1, i64 0, ptr nonnull %6, ptr null, i64 0, i64 0, i64 1, ptr null, i64 0, i64 0, i64 1, ptr nonnull %7, ptr %2, i64 %18, i64 0, i64 1) #17
  br label %19

19:
  ret void
}

declare void @operation.general__scal.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #3

define void @general__scal.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr readnone captures(none) %6, ptr readnone captures(none) %7, i64 %8, i64 %9, i64 %10, ptr readnone captures(none) %11, i64 %12, i64 %13, i64 %14, ptr %15, ptr %16, i64 %17, i64 %18, i64 %19) #0 {
  %21 = alloca i64, align 8
  %22 = alloca i64, align 8
  store i64 %3, ptr %21, align 8
  store i64 %17, ptr %22, align 8
  call void @cscal_(ptr nonnull %21, ptr %15, ptr %16, ptr nonnull %22) #17
  ret void
}

declare void @cscal_(ptr noundef, ptr noundef, ptr noundef, ptr noundef) #3

define <2 x float> @__enzyme_body_cdotu_(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4) #4 {
  %6 = alloca i32, align 4
  %7 = alloca [2 x float], align 4
  %8 = alloca [2 x float], align 4
  %9 = alloca [2 x float], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %0, ptr %2, ptr %4, ptr null, ptr null, ptr null, ptr nonnull %6) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  %10 = load i32, ptr %0, align 4
  %11 = call i32 @llvm.smax.i32(i32 %10, i32 0)
  %12 = zext nneg i32 %11 to i64
  store float 1.000000e+00, ptr %8, align 4
  %13 = getelementptr inbounds nuw i8, ptr %8, i64 4
  store float 0.000000e+00, ptr %13, align 4
  %14 = load i32, ptr %2, align 4
  %15 = sext i32 %14 to i64
  %16 = load i32, ptr %4, align 4
  %17 = sext i32 %16 to i64
  store float 0.000000e+00, ptr %9, align 4
  %18 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store float 0.000000e+00, ptr %18, align 4
  call void @operation.general__dot.float.rrrrw(i64 0, i64 0, i64 0, i64 1, i64 1, i64 %12, ptr nonnull %8, ptr %1, i64 0, i64 %15, i64 1, ptr %3, i64 %17, i64 0, i64 1, ptr nonnull %9, ptr nonnull %7, i64 1, i64 1, i64 1) #17
  %19 = load float, ptr %7, align 4
  %20 = getelementptr inbounds nuw i8, ptr %7, i64 4
  %21 = load float, ptr %20, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  %22 = insertelement <2 x float> poison, float %19, i64 0
  %23 = insertelement <2 x float> %22, float %21, i64 1
  ret <2 x float> %23
}

define <2 x float> @__enzyme_body_cdotc_(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4) #4 {
  %6 = alloca i32, align 4
  %7 = alloca [2 x float], align 4
  %8 = alloca [2 x float], align 4
  %9 = alloca [2 x float], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  call void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr %0, ptr %2, ptr %4, ptr null, ptr null, ptr null, ptr nonnull %6) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  %10 = load i32, ptr %0, align 4
  %11 = call i32 @llvm.smax.i32(i32 %10, i32 0)
  %12 = zext nneg i32 %11 to i64
  store float 1.000000e+00, ptr %8, align 4
  %13 = getelementptr inbounds nuw i8, ptr %8, i64 4
  store float 0.000000e+00, ptr %13, align 4
  %14 = load i32, ptr %2, align 4
  %15 = sext i32 %14 to i64
  %16 = load i32, ptr %4, align 4
  %17 = sext i32 %16 to i64
  store float 0.000000e+00, ptr %9, align 4
  %18 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store float 0.000000e+00, ptr %18, align 4
  call void @operation.general__dot.float.rrrrw(i64 0, i64 1, i64 0, i64 1, i64 1, i64 %12, ptr nonnull %8, ptr %1, i64 0, i64 %15, i64 -1, ptr %3, i64 %17, i64 0, i64 1, ptr nonnull %9, ptr nonnull %7, i64 1, i64 1, i64 1) #17
  %19 = load float, ptr %7, align 4
  %20 = getelementptr inbounds nuw i8, ptr %7, i64 4
  %21 = load float, ptr %20, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  %22 = insertelement <2 x float> poison, float %19, i64 0
  %23 = insertelement <2 x float> %22, float %21, i64 1
  ret <2 x float> %23
}

define void @general__dot.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr readnone captures(none) %6, ptr %7, i64 %8, i64 %9, i64 %10, ptr %11, i64 %12, i64 %13, i64 %14, ptr readnone captures(none) %15, ptr writeonly captures(none) initializes((0, 8)) %16, i64 %17, i64 %18, i64 %19) #4 {
  %21 = alloca i64, align 8
  %22 = alloca i64, align 8
  %23 = alloca i64, align 8
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  %26 = alloca i64, align 8
  %27 = icmp eq i64 %1, 0
  br i1 %27, label %32, label %28

28:
  store i64 %5, ptr %21, align 8
  store i64 %9, ptr %22, align 8
  store i64 %12, ptr %23, align 8
  %29 = call <2 x float> @cdotc_(ptr nonnull %21, ptr %7, ptr nonnull %22, ptr %11, ptr nonnull %23) #17
  %30 = extractelement <2 x float> %29, i64 0
  %31 = extractelement <2 x float> %29, i64 1
  br label %36

32:
  store i64 %5, ptr %24, align 8
  store i64 %9, ptr %25, align 8
  store i64 %12, ptr %26, align 8
  %33 = call <2 x float> @cdotu_(ptr nonnull %24, ptr %7, ptr nonnull %25, ptr %11, ptr nonnull %26) #17
  %34 = extractelement <2 x float> %33, i64 0
  %35 = extractelement <2 x float> %33, i64 1
  br label %36

36:
  %37 = phi float [ %30, %28 ], [ %34, %32 ]
  %38 = phi float [ %31, %28 ], [ %35, %32 ]
  store float %37, ptr %16, align 4
  %39 = getelementptr inbounds nuw i8, ptr %16, i64 4
  store float %38, ptr %39, align 4
  ret void
}

declare <2 x float> @cdotc_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #3

declare <2 x float> @cdotu_(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #3

declare void @enzyme.runtime.fail(ptr noundef) #5

declare i64 @enzyme.iter.i64(i64 noundef, i64 noundef) #6

define internal fastcc void @product(i32 range(i32 0, 2) %0, i64 %1, i64 %2, i64 %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4, ptr readonly byval(%struct.Planes) align 8 captures(none) %5, ptr readonly byval(%struct.Planes) align 8 captures(none) %6) unnamed_addr #1 {
  %8 = load ptr, ptr %4, align 8
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %10 = load i64, ptr %9, align 8
  call fastcc void @times(i32 %0, i64 %1, i64 %2, i64 %3, float 1.000000e+00, ptr %8, i64 %10, ptr nonnull byval(%struct.View) align 8 %5, ptr nonnull byval(%struct.View) align 8 %6)
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %32, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %16 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %17 = load i64, ptr %16, align 8
  %18 = sitofp i64 %17 to float
  %19 = fneg float %18
  %20 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %21 = load i64, ptr %20, align 8
  %22 = sitofp i64 %21 to float
  %23 = fmul float %19, %22
  %24 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %25 = load i64, ptr %15, align 8
  call fastcc void @times(i32 %0, i64 %1, i64 %2, i64 %3, float %23, ptr nonnull %12, i64 %25, ptr nonnull byval(%struct.View) align 8 %24, ptr nonnull byval(%struct.View) align 8 %6)
  %26 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %27 = load i64, ptr %26, align 8
  %28 = sitofp i64 %27 to float
  %29 = fmul float %18, %28
  %30 = getelementptr inbounds nuw i8, ptr %6, i64 16
  call fastcc void @times(i32 %0, i64 %1, i64 %2, i64 %3, float %29, ptr nonnull %12, i64 %25, ptr nonnull byval(%struct.View) align 8 %5, ptr nonnull byval(%struct.View) align 8 %30)
  %31 = fmul float %22, %28
  call fastcc void @times(i32 %0, i64 %1, i64 %2, i64 %3, float %31, ptr %8, i64 %10, ptr nonnull byval(%struct.View) align 8 %24, ptr nonnull byval(%struct.View) align 8 %30)
  br label %32

32:
  ret void
}

define internal fastcc void @split(i32 range(i32 0, 2) %0, i64 %1, i64 %2, ptr captures(address_is_null) %3, ptr readonly captures(none) %4, ptr readonly byval(%struct.Planes) align 8 captures(none) %5) unnamed_addr #7 {
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %8 = load i64, ptr %7, align 8
  %9 = shl nsw i64 %8, 1
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 40
  %11 = load i64, ptr %10, align 8
  %12 = shl nsw i64 %11, 1
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne ptr %3, null
  %16 = load ptr, ptr %5, align 8
  %17 = icmp ne ptr %16, null
  %18 = select i1 %15, i1 %17, i1 false
  br i1 %18, label %19, label %93

19:
  %20 = icmp slt i64 %8, 0
  %21 = sub i64 1, %1
  %22 = mul i64 %9, %21
  %23 = select i1 %20, i64 %22, i64 0
  %24 = icmp slt i64 %11, 0
  %25 = sub i64 1, %2
  %26 = mul i64 %12, %25
  %27 = select i1 %24, i64 %26, i64 0
  %28 = getelementptr float, ptr %3, i64 %23
  %29 = getelementptr float, ptr %28, i64 %27
  %30 = icmp sgt i64 %2, 0
  br i1 %30, label %31, label %93

31:
  %32 = icmp sgt i64 %1, 0
  %33 = icmp eq i32 %0, 0
  %34 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %35 = load i64, ptr %34, align 8
  %36 = sitofp i64 %14 to float
  %37 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %38 = load ptr, ptr %37, align 8
  %39 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %40 = load i64, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %42 = load i64, ptr %41, align 8
  %43 = sitofp i64 %14 to float
  %44 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %45 = load ptr, ptr %44, align 8
  %46 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %47 = load i64, ptr %46, align 8
  br label %48

48:
  %49 = phi i64 [ 0, %31 ], [ %62, %61 ]
  br i1 %32, label %50, label %61

50:
  %51 = mul nsw i64 %49, %12
  %52 = getelementptr float, ptr %29, i64 %51
  %53 = mul nsw i64 %35, %49
  %54 = getelementptr float, ptr %16, i64 %53
  %55 = mul nsw i64 %40, %49
  %56 = getelementptr float, ptr %38, i64 %55
  %57 = mul nsw i64 %42, %49
  %58 = getelementptr float, ptr %16, i64 %57
  %59 = mul nsw i64 %47, %49
  %60 = getelementptr float, ptr %45, i64 %59
  br label %64

61:
  %62 = add nuw nsw i64 %49, 1
  %63 = icmp eq i64 %62, %2
  br i1 %63, label %93, label %48

64:
  %65 = phi i64 [ 0, %50 ], [ %91, %90 ]
  %66 = mul nsw i64 %65, %9
  %67 = getelementptr float, ptr %52, i64 %66
  br i1 %33, label %79, label %68

68:
  %69 = getelementptr float, ptr %54, i64 %65
  %70 = load float, ptr %69, align 4
  %71 = load float, ptr %67, align 4
  %72 = fadd float %70, %71
  store float %72, ptr %67, align 4
  %73 = getelementptr float, ptr %56, i64 %65
  %74 = load float, ptr %73, align 4
  %75 = fmul float %74, %36
  %76 = getelementptr inbounds nuw i8, ptr %67, i64 4
  %77 = load float, ptr %76, align 4
  %78 = fadd float %77, %75
  store float %78, ptr %76, align 4
  br label %90

79:
  %80 = load float, ptr %67, align 4
  %81 = getelementptr float, ptr %58, i64 %65
  %82 = load float, ptr %81, align 4
  %83 = fadd float %80, %82
  store float %83, ptr %81, align 4
  %84 = getelementptr inbounds nuw i8, ptr %67, i64 4
  %85 = load float, ptr %84, align 4
  %86 = fmul float %85, %43
  %87 = getelementptr float, ptr %60, i64 %65
  %88 = load float, ptr %87, align 4
  %89 = fadd float %86, %88
  store float %89, ptr %87, align 4
  br label %90

90:
  %91 = add nuw nsw i64 %65, 1
  %92 = icmp eq i64 %91, %1
  br i1 %92, label %61, label %64

93:
  ret void
}

declare i64 @llvm.abs.i64(i64, i1 immarg) #8

declare void @free(ptr allocptr captures(none)) #9

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #10

define internal fastcc void @times(i32 range(i32 0, 2) %0, i64 %1, i64 %2, i64 %3, float %4, ptr %5, i64 %6, ptr byval(%struct.View) align 8 captures(none) %7, ptr byval(%struct.View) align 8 captures(none) %8) unnamed_addr #1 {
  %10 = alloca float, align 4
  %11 = alloca float, align 4
  %12 = alloca %struct.View, align 8
  %13 = icmp eq i32 %0, 0
  br i1 %13, label %16, label %14

14:
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %12, ptr nonnull align 8 dereferenceable(16) %7, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %7, ptr nonnull align 8 dereferenceable(16) %8, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %8, ptr nonnull align 8 dereferenceable(16) %12, i64 16, i1 false)
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  %15 = sub nsw i64 0, %6
  br label %16

16:
  %17 = phi i64 [ %1, %14 ], [ %3, %9 ]
  %18 = phi i64 [ %3, %14 ], [ %1, %9 ]
  %19 = phi i64 [ %15, %14 ], [ %6, %9 ]
  %20 = icmp eq ptr %5, null
  %21 = load ptr, ptr %8, align 8
  %22 = icmp eq ptr %21, null
  %23 = select i1 %20, i1 true, i1 %22
  %24 = icmp slt i64 %18, 1
  %25 = or i1 %24, %23
  br i1 %25, label %61, label %26

26:
  %27 = load ptr, ptr %7, align 8
  %28 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %29 = load i64, ptr %28, align 8
  %30 = icmp eq ptr %27, null
  %31 = icmp slt i64 %17, 1
  %32 = or i1 %31, %30
  %33 = icmp slt i64 %2, 1
  %34 = or i1 %33, %32
  br i1 %34, label %61, label %35

35:
  %36 = call i64 @enzyme.iter.i64(i64 0, i64 1) #16
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %38, label %41

38:
  %39 = call fastcc i32 @is_zero(i64 %17, i64 %2, ptr %27, i64 %29)
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %41, label %61

41:
  %42 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %43 = load i64, ptr %42, align 8
  %44 = icmp slt i64 %43, 0
  br i1 %44, label %45, label %49

45:
  store ptr %5, ptr %7, align 8
  store i64 %19, ptr %28, align 8
  %46 = sub nsw i64 0, %29
  %47 = sub nsw i64 0, %19
  store ptr %5, ptr %7, align 8
  store i64 %47, ptr %28, align 8
  %48 = sub nsw i64 0, %43
  store i64 %48, ptr %42, align 8
  br label %49

49:
  %50 = phi i64 [ %18, %45 ], [ %2, %41 ]
  %51 = phi i64 [ %2, %45 ], [ %18, %41 ]
  %52 = phi ptr [ %27, %45 ], [ %5, %41 ]
  %53 = phi i64 [ %46, %45 ], [ %19, %41 ]
  %54 = lshr i64 %53, 63
  %55 = load i64, ptr %28, align 8
  %56 = lshr i64 %55, 63
  %57 = call i64 @llvm.abs.i64(i64 %53, i1 true)
  %58 = load ptr, ptr %7, align 8
  %59 = call i64 @llvm.abs.i64(i64 %55, i1 true)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  %60 = load i64, ptr %42, align 8
  store float %4, ptr %10, align 4
  store float 1.000000e+00, ptr %11, align 4
  call void @enzyme.library.fortran_blas_float.operation.gemm.float.rrrrw(i64 range(i64 0, 2) %54, i64 range(i64 0, 2) %56, i64 %51, i64 %50, i64 %17, ptr nonnull %10, ptr %52, i64 %57, ptr %58, i64 %59, ptr nonnull %11, ptr %21, i64 %60) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %61

61:
  ret void
}

define internal fastcc range(i32 0, 2) i32 @is_zero(i64 range(i64 1, -9223372036854775808) %0, i64 range(i64 1, -9223372036854775808) %1, ptr nonnull readonly captures(none) %2, i64 %3) unnamed_addr #11 {
  %5 = icmp slt i64 %3, 0
  %6 = select i1 %5, i64 %0, i64 %1
  %7 = select i1 %5, i64 %1, i64 %0
  %8 = call i64 @llvm.abs.i64(i64 %3, i1 true)
  br label %9

9:
  %10 = phi i64 [ 0, %4 ], [ %22, %21 ]
  %11 = mul nuw nsw i64 %10, %8
  %12 = getelementptr float, ptr %2, i64 %11
  br label %16

13:
  %14 = add nuw nsw i64 %17, 1
  %15 = icmp eq i64 %14, %7
  br i1 %15, label %21, label %16

16:
  %17 = phi i64 [ 0, %9 ], [ %14, %13 ]
  %18 = getelementptr float, ptr %12, i64 %17
  %19 = load float, ptr %18, align 4
  %20 = fcmp une float %19, 0.000000e+00
  br i1 %20, label %24, label %13

21:
  %22 = add nuw nsw i64 %10, 1
  %23 = icmp eq i64 %22, %6
  br i1 %23, label %24, label %9

24:
  %25 = phi i32 [ 0, %16 ], [ 1, %21 ]
  ret i32 %25
}

declare void @enzyme.library.fortran_blas_float.operation.gemm.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #3

declare noalias ptr @calloc(i64 noundef, i64 noundef) #12

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #3

declare void @enzyme.library.fortran_blas_float.operation.sizes.float.iiiiiio(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #3

declare void @operation.general__dot.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #3

declare i64 @llvm.smax.i64(i64, i64) #13

declare i64 @llvm.umax.i64(i64, i64) #13

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #14

declare i32 @llvm.smax.i32(i32, i32) #13

attributes #0 = { nounwind }
attributes #1 = { noinline nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind }
attributes #4 = { nounwind }
attributes #5 = { noreturn nounwind }
attributes #6 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #7 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #8 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #11 = { nofree noinline norecurse nosync nounwind memory(argmem: read) }
attributes #12 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #13 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #14 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #15 = { noreturn nounwind }
attributes #16 = { nounwind willreturn memory(none) }
attributes #17 = { nounwind }
attributes #18 = { nounwind allocsize(0,1) }
