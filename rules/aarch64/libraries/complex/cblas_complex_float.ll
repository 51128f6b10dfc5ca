; Generated from cblas_complex_float.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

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
  call void @enzyme.runtime.fail(ptr nonnull @.str) #13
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
  %35 = call i64 @enzyme.iter.i64(i64 0, i64 1) #14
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
  %13 = alloca %struct.Planes, align 8
  %14 = alloca %struct.Matrix, align 8
  %15 = alloca %struct.Planes, align 8
  %16 = alloca %struct.Matrix, align 8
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
  %30 = alloca %struct.Planes, align 8
  %31 = alloca %struct.Planes, align 8
  %32 = alloca %struct.Planes, align 8
  %33 = alloca %struct.Planes, align 8
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %37 = load i64, ptr %36, align 8
  %38 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %1, i64 280
  %41 = getelementptr inbounds nuw i8, ptr %1, i64 288
  %42 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %43 = load ptr, ptr %42, align 8
  %44 = icmp eq ptr %43, null
  br i1 %44, label %45, label %49

45:
  %46 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %47 = load ptr, ptr %46, align 8
  %48 = icmp eq ptr %47, null
  br label %49

49:
  %50 = phi i1 [ false, %2 ], [ %48, %45 ]
  %51 = getelementptr inbounds nuw i8, ptr %1, i64 80
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  br i1 %50, label %65, label %52

52:
  %53 = mul nsw i64 %39, %35
  %54 = shl i64 %53, 2
  %55 = call i64 @llvm.umax.i64(i64 %54, i64 1)
  %56 = call noalias ptr @calloc(i64 %55, i64 1) #15
  %57 = icmp eq ptr %56, null
  br i1 %57, label %58, label %59

58:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

59:
  %60 = call noalias ptr @calloc(i64 %55, i64 1) #15
  %61 = icmp eq ptr %60, null
  br i1 %61, label %62, label %63

62:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

63:
  %64 = call i64 @llvm.smax.i64(i64 %35, i64 1)
  br label %65

65:
  %66 = phi ptr [ %56, %63 ], [ null, %49 ]
  %67 = phi i64 [ %64, %63 ], [ 1, %49 ]
  %68 = phi ptr [ %60, %63 ], [ null, %49 ]
  %69 = load ptr, ptr %51, align 8
  %70 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %71 = load i64, ptr %70, align 8
  %72 = icmp eq i64 %71, 0
  br i1 %72, label %77, label %73

73:
  %74 = getelementptr inbounds nuw i8, ptr %12, i64 32
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %12, i8 0, i64 32, i1 false)
  store i64 1, ptr %74, align 8
  %75 = getelementptr inbounds nuw i8, ptr %12, i64 40
  store i64 %35, ptr %75, align 8
  %76 = getelementptr inbounds nuw i8, ptr %12, i64 48
  store i64 1, ptr %76, align 8
  br label %77

77:
  %78 = phi ptr [ %12, %73 ], [ %51, %65 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #16
  store ptr %66, ptr %13, align 8
  %79 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store i64 %67, ptr %79, align 8
  %80 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store ptr %68, ptr %80, align 8
  %81 = getelementptr inbounds nuw i8, ptr %13, i64 24
  store i64 %67, ptr %81, align 8
  %82 = getelementptr inbounds nuw i8, ptr %13, i64 32
  store i64 1, ptr %82, align 8
  call fastcc void @split(i32 0, i64 %35, i64 %39, ptr %69, ptr nonnull %78, ptr dead_on_return %13)
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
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
  %91 = phi i1 [ false, %77 ], [ %89, %86 ]
  %92 = getelementptr inbounds nuw i8, ptr %1, i64 136
  call void @llvm.lifetime.start.p0(ptr nonnull %14)
  br i1 %91, label %106, label %93

93:
  %94 = mul nsw i64 %39, %37
  %95 = shl i64 %94, 2
  %96 = call i64 @llvm.umax.i64(i64 %95, i64 1)
  %97 = call noalias ptr @calloc(i64 %96, i64 1) #15
  %98 = icmp eq ptr %97, null
  br i1 %98, label %99, label %100

99:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

100:
  %101 = call noalias ptr @calloc(i64 %96, i64 1) #15
  %102 = icmp eq ptr %101, null
  br i1 %102, label %103, label %104

103:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

104:
  %105 = call i64 @llvm.smax.i64(i64 %39, i64 1)
  br label %106

106:
  %107 = phi ptr [ %97, %104 ], [ null, %90 ]
  %108 = phi i64 [ %105, %104 ], [ 1, %90 ]
  %109 = phi ptr [ %101, %104 ], [ null, %90 ]
  %110 = load ptr, ptr %92, align 8
  %111 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %112 = load i64, ptr %111, align 8
  %113 = icmp eq i64 %112, 0
  br i1 %113, label %118, label %114

114:
  %115 = getelementptr inbounds nuw i8, ptr %14, i64 32
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %14, i8 0, i64 32, i1 false)
  store i64 1, ptr %115, align 8
  %116 = getelementptr inbounds nuw i8, ptr %14, i64 40
  store i64 %39, ptr %116, align 8
  %117 = getelementptr inbounds nuw i8, ptr %14, i64 48
  store i64 1, ptr %117, align 8
  br label %118

118:
  %119 = phi ptr [ %14, %114 ], [ %92, %106 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #16
  store ptr %107, ptr %15, align 8
  %120 = getelementptr inbounds nuw i8, ptr %15, i64 8
  store i64 %108, ptr %120, align 8
  %121 = getelementptr inbounds nuw i8, ptr %15, i64 16
  store ptr %109, ptr %121, align 8
  %122 = getelementptr inbounds nuw i8, ptr %15, i64 24
  store i64 %108, ptr %122, align 8
  %123 = getelementptr inbounds nuw i8, ptr %15, i64 32
  store i64 1, ptr %123, align 8
  call fastcc void @split(i32 0, i64 %39, i64 %37, ptr %110, ptr nonnull %119, ptr dead_on_return %15)
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %14)
  %124 = getelementptr inbounds nuw i8, ptr %1, i64 200
  %125 = load ptr, ptr %124, align 8
  %126 = icmp eq ptr %125, null
  %127 = getelementptr inbounds nuw i8, ptr %1, i64 224
  call void @llvm.lifetime.start.p0(ptr nonnull %16)
  br i1 %126, label %141, label %128

128:
  %129 = mul nsw i64 %37, %35
  %130 = shl i64 %129, 2
  %131 = call i64 @llvm.umax.i64(i64 %130, i64 1)
  %132 = call noalias ptr @calloc(i64 %131, i64 1) #15
  %133 = icmp eq ptr %132, null
  br i1 %133, label %134, label %135

134:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

135:
  %136 = call noalias ptr @calloc(i64 %131, i64 1) #15
  %137 = icmp eq ptr %136, null
  br i1 %137, label %138, label %139

138:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

139:
  %140 = call i64 @llvm.smax.i64(i64 %35, i64 1)
  br label %141

141:
  %142 = phi ptr [ %132, %139 ], [ null, %118 ]
  %143 = phi i64 [ %140, %139 ], [ 1, %118 ]
  %144 = phi ptr [ %136, %139 ], [ null, %118 ]
  %145 = load ptr, ptr %127, align 8
  %146 = getelementptr inbounds nuw i8, ptr %1, i64 248
  %147 = load i64, ptr %146, align 8
  %148 = icmp eq i64 %147, 0
  br i1 %148, label %153, label %149

149:
  %150 = getelementptr inbounds nuw i8, ptr %16, i64 32
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %16, i8 0, i64 32, i1 false)
  store i64 1, ptr %150, align 8
  %151 = getelementptr inbounds nuw i8, ptr %16, i64 40
  store i64 %35, ptr %151, align 8
  %152 = getelementptr inbounds nuw i8, ptr %16, i64 48
  store i64 1, ptr %152, align 8
  br label %153

153:
  %154 = phi ptr [ %16, %149 ], [ %127, %141 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #16
  store ptr %142, ptr %17, align 8
  %155 = getelementptr inbounds nuw i8, ptr %17, i64 8
  store i64 %143, ptr %155, align 8
  %156 = getelementptr inbounds nuw i8, ptr %17, i64 16
  store ptr %144, ptr %156, align 8
  %157 = getelementptr inbounds nuw i8, ptr %17, i64 24
  store i64 %143, ptr %157, align 8
  %158 = getelementptr inbounds nuw i8, ptr %17, i64 32
  store i64 1, ptr %158, align 8
  call fastcc void @split(i32 0, i64 %35, i64 %37, ptr %145, ptr nonnull %154, ptr dead_on_return %17)
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %16)
  %159 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %160 = load ptr, ptr %159, align 8
  %161 = icmp eq ptr %160, null
  br i1 %161, label %175, label %162

162:
  %163 = mul nsw i64 %37, %35
  %164 = shl i64 %163, 2
  %165 = call i64 @llvm.umax.i64(i64 %164, i64 1)
  %166 = call noalias ptr @calloc(i64 %165, i64 1) #15
  %167 = icmp eq ptr %166, null
  br i1 %167, label %168, label %169

168:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

169:
  %170 = call noalias ptr @calloc(i64 %165, i64 1) #15
  %171 = icmp eq ptr %170, null
  br i1 %171, label %172, label %173

172:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

173:
  %174 = call i64 @llvm.smax.i64(i64 %35, i64 1)
  br label %175

175:
  %176 = phi ptr [ %166, %173 ], [ null, %153 ]
  %177 = phi i64 [ %174, %173 ], [ 1, %153 ]
  %178 = phi ptr [ %170, %173 ], [ null, %153 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #16
  store ptr %66, ptr %18, align 8
  %179 = getelementptr inbounds nuw i8, ptr %18, i64 8
  store i64 %67, ptr %179, align 8
  %180 = getelementptr inbounds nuw i8, ptr %18, i64 16
  store ptr %68, ptr %180, align 8
  %181 = getelementptr inbounds nuw i8, ptr %18, i64 24
  store i64 %67, ptr %181, align 8
  %182 = getelementptr inbounds nuw i8, ptr %18, i64 32
  store i64 1, ptr %182, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %19) #16
  store ptr %107, ptr %19, align 8
  %183 = getelementptr inbounds nuw i8, ptr %19, i64 8
  store i64 %108, ptr %183, align 8
  %184 = getelementptr inbounds nuw i8, ptr %19, i64 16
  store ptr %109, ptr %184, align 8
  %185 = getelementptr inbounds nuw i8, ptr %19, i64 24
  store i64 %108, ptr %185, align 8
  %186 = getelementptr inbounds nuw i8, ptr %19, i64 32
  store i64 1, ptr %186, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %20) #16
  store ptr %176, ptr %20, align 8
  %187 = getelementptr inbounds nuw i8, ptr %20, i64 8
  store i64 %177, ptr %187, align 8
  %188 = getelementptr inbounds nuw i8, ptr %20, i64 16
  store ptr %178, ptr %188, align 8
  %189 = getelementptr inbounds nuw i8, ptr %20, i64 24
  store i64 %177, ptr %189, align 8
  %190 = getelementptr inbounds nuw i8, ptr %20, i64 32
  store i64 1, ptr %190, align 8
  call fastcc void @product(i32 0, i64 %35, i64 %37, i64 %39, ptr dead_on_return %18, ptr dead_on_return %19, ptr dead_on_return %20)
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %19) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %20) #16
  %191 = load ptr, ptr %83, align 8
  %192 = icmp eq ptr %191, null
  br i1 %192, label %206, label %193

193:
  %194 = mul nsw i64 %39, %35
  %195 = shl i64 %194, 2
  %196 = call i64 @llvm.umax.i64(i64 %195, i64 1)
  %197 = call noalias ptr @calloc(i64 %196, i64 1) #15
  %198 = icmp eq ptr %197, null
  br i1 %198, label %199, label %200

199:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

200:
  %201 = call noalias ptr @calloc(i64 %196, i64 1) #15
  %202 = icmp eq ptr %201, null
  br i1 %202, label %203, label %204

203:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

204:
  %205 = call i64 @llvm.smax.i64(i64 %35, i64 1)
  br label %206

206:
  %207 = phi ptr [ %197, %204 ], [ null, %175 ]
  %208 = phi i64 [ %205, %204 ], [ 1, %175 ]
  %209 = phi ptr [ %201, %204 ], [ null, %175 ]
  %210 = load ptr, ptr %42, align 8
  %211 = icmp eq ptr %210, null
  br i1 %211, label %225, label %212

212:
  %213 = mul nsw i64 %39, %37
  %214 = shl i64 %213, 2
  %215 = call i64 @llvm.umax.i64(i64 %214, i64 1)
  %216 = call noalias ptr @calloc(i64 %215, i64 1) #15
  %217 = icmp eq ptr %216, null
  br i1 %217, label %218, label %219

218:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

219:
  %220 = call noalias ptr @calloc(i64 %215, i64 1) #15
  %221 = icmp eq ptr %220, null
  br i1 %221, label %222, label %223

222:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

223:
  %224 = call i64 @llvm.smax.i64(i64 %39, i64 1)
  br label %225

225:
  %226 = phi ptr [ %216, %223 ], [ null, %206 ]
  %227 = phi i64 [ %224, %223 ], [ 1, %206 ]
  %228 = phi ptr [ %220, %223 ], [ null, %206 ]
  %229 = call i64 @enzyme.iter.i64(i64 0, i64 1) #14
  %230 = icmp eq i64 %229, 0
  br i1 %230, label %231, label %238

231:
  %232 = load float, ptr %41, align 4
  %233 = fcmp oeq float %232, 0.000000e+00
  br i1 %233, label %234, label %238

234:
  %235 = getelementptr inbounds nuw i8, ptr %1, i64 292
  %236 = load float, ptr %235, align 4
  %237 = fcmp oeq float %236, 0.000000e+00
  br i1 %237, label %251, label %238

238:
  %239 = mul nsw i64 %37, %35
  %240 = shl i64 %239, 2
  %241 = call i64 @llvm.umax.i64(i64 %240, i64 1)
  %242 = call noalias ptr @calloc(i64 %241, i64 1) #15
  %243 = icmp eq ptr %242, null
  br i1 %243, label %244, label %245

244:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

245:
  %246 = call noalias ptr @calloc(i64 %241, i64 1) #15
  %247 = icmp eq ptr %246, null
  br i1 %247, label %248, label %249

248:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

249:
  %250 = call i64 @llvm.smax.i64(i64 %35, i64 1)
  br label %251

251:
  %252 = phi ptr [ %242, %249 ], [ null, %234 ]
  %253 = phi i64 [ %250, %249 ], [ 1, %234 ]
  %254 = phi ptr [ %246, %249 ], [ null, %234 ]
  %255 = mul nsw i64 %37, %35
  %256 = shl i64 %255, 2
  %257 = call i64 @llvm.umax.i64(i64 %256, i64 1)
  %258 = call noalias ptr @calloc(i64 %257, i64 1) #15
  %259 = icmp eq ptr %258, null
  br i1 %259, label %260, label %261

260:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

261:
  %262 = call i64 @llvm.smax.i64(i64 %35, i64 1)
  %263 = ptrtoint ptr %258 to i64
  %264 = call noalias ptr @calloc(i64 %257, i64 1) #15
  %265 = icmp eq ptr %264, null
  br i1 %265, label %266, label %267

266:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

267:
  %268 = ptrtoint ptr %264 to i64
  %269 = call noalias ptr @calloc(i64 %257, i64 1) #15
  %270 = icmp eq ptr %269, null
  br i1 %270, label %271, label %272

271:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

272:
  %273 = ptrtoint ptr %269 to i64
  %274 = call noalias ptr @calloc(i64 %257, i64 1) #15
  %275 = icmp eq ptr %274, null
  br i1 %275, label %276, label %277

276:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

277:
  %278 = ptrtoint ptr %274 to i64
  %279 = icmp sgt i64 %37, 0
  %280 = icmp sgt i64 %35, 0
  %281 = getelementptr inbounds nuw i8, ptr %1, i64 232
  %282 = getelementptr inbounds nuw i8, ptr %1, i64 256
  %283 = getelementptr inbounds nuw i8, ptr %1, i64 264
  %284 = xor i32 %0, 1
  %285 = getelementptr inbounds nuw i8, ptr %1, i64 232
  %286 = getelementptr inbounds nuw i8, ptr %33, i64 8
  %287 = getelementptr inbounds nuw i8, ptr %33, i64 16
  %288 = getelementptr inbounds nuw i8, ptr %33, i64 24
  %289 = getelementptr inbounds nuw i8, ptr %33, i64 32
  %290 = ptrtoint ptr %142 to i64
  %291 = ptrtoint ptr %144 to i64
  %292 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %293 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %294 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %295 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %296 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %297 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %298 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %299 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %300 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %301 = ptrtoint ptr %176 to i64
  %302 = ptrtoint ptr %178 to i64
  %303 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %304 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %305 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %306 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %307 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %308 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %309 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %310 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %311 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %312 = ptrtoint ptr %41 to i64
  %313 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %314 = getelementptr inbounds nuw i8, ptr %30, i64 16
  %315 = getelementptr inbounds nuw i8, ptr %1, i64 292
  %316 = ptrtoint ptr %315 to i64
  %317 = getelementptr inbounds nuw i8, ptr %30, i64 24
  %318 = getelementptr inbounds nuw i8, ptr %30, i64 32
  %319 = ptrtoint ptr %252 to i64
  %320 = getelementptr inbounds nuw i8, ptr %31, i64 8
  %321 = getelementptr inbounds nuw i8, ptr %31, i64 16
  %322 = ptrtoint ptr %254 to i64
  %323 = getelementptr inbounds nuw i8, ptr %31, i64 24
  %324 = getelementptr inbounds nuw i8, ptr %31, i64 32
  %325 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %326 = getelementptr inbounds nuw i8, ptr %32, i64 16
  %327 = getelementptr inbounds nuw i8, ptr %32, i64 24
  %328 = getelementptr inbounds nuw i8, ptr %32, i64 32
  %329 = ptrtoint ptr %40 to i64
  %330 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %331 = getelementptr inbounds nuw i8, ptr %27, i64 16
  %332 = getelementptr inbounds nuw i8, ptr %1, i64 284
  %333 = ptrtoint ptr %332 to i64
  %334 = getelementptr inbounds nuw i8, ptr %27, i64 24
  %335 = getelementptr inbounds nuw i8, ptr %27, i64 32
  %336 = getelementptr inbounds nuw i8, ptr %28, i64 8
  %337 = getelementptr inbounds nuw i8, ptr %28, i64 16
  %338 = getelementptr inbounds nuw i8, ptr %28, i64 24
  %339 = getelementptr inbounds nuw i8, ptr %28, i64 32
  %340 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %341 = getelementptr inbounds nuw i8, ptr %29, i64 16
  %342 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %343 = getelementptr inbounds nuw i8, ptr %29, i64 32
  %344 = getelementptr inbounds nuw i8, ptr %24, i64 8
  %345 = getelementptr inbounds nuw i8, ptr %24, i64 16
  %346 = getelementptr inbounds nuw i8, ptr %24, i64 24
  %347 = getelementptr inbounds nuw i8, ptr %24, i64 32
  %348 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %349 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %350 = getelementptr inbounds nuw i8, ptr %25, i64 24
  %351 = getelementptr inbounds nuw i8, ptr %25, i64 32
  %352 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %353 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %354 = getelementptr inbounds nuw i8, ptr %26, i64 24
  %355 = getelementptr inbounds nuw i8, ptr %26, i64 32
  %356 = ptrtoint ptr %107 to i64
  %357 = sub nsw i64 0, %108
  %358 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %359 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %360 = ptrtoint ptr %109 to i64
  %361 = sub nsw i64 0, %108
  %362 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %363 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %364 = ptrtoint ptr %207 to i64
  %365 = sub nsw i64 0, %208
  %366 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %367 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %368 = ptrtoint ptr %209 to i64
  %369 = sub nsw i64 0, %208
  %370 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %371 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %372 = sub nsw i64 0, %262
  %373 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %374 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %375 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %376 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %377 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %378 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %379 = getelementptr inbounds nuw i8, ptr %21, i64 24
  %380 = getelementptr inbounds nuw i8, ptr %21, i64 32
  %381 = getelementptr inbounds nuw i8, ptr %22, i64 8
  %382 = getelementptr inbounds nuw i8, ptr %22, i64 16
  %383 = getelementptr inbounds nuw i8, ptr %22, i64 24
  %384 = getelementptr inbounds nuw i8, ptr %22, i64 32
  %385 = getelementptr inbounds nuw i8, ptr %1, i64 232
  %386 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %387 = getelementptr inbounds nuw i8, ptr %23, i64 16
  %388 = getelementptr inbounds nuw i8, ptr %23, i64 24
  %389 = getelementptr inbounds nuw i8, ptr %23, i64 32
  %390 = icmp eq i32 %0, 0
  br label %392

391:
  call void @free(ptr %269) #16
  call void @free(ptr %274) #16
  call void @free(ptr %258) #16
  call void @free(ptr %264) #16
  call void @free(ptr %252) #16
  call void @free(ptr %254) #16
  call void @free(ptr %226) #16
  call void @free(ptr %228) #16
  call void @free(ptr %207) #16
  call void @free(ptr %209) #16
  call void @free(ptr %176) #16
  call void @free(ptr %178) #16
  call void @free(ptr %142) #16
  call void @free(ptr %144) #16
  call void @free(ptr %107) #16
  call void @free(ptr %109) #16
  call void @free(ptr %66) #16
  call void @free(ptr %68) #16
  ret void

392:
  %393 = phi i32 [ -1, %277 ], [ %440, %439 ]
  %394 = phi i32 [ -1, %277 ], [ %442, %439 ]
  switch i32 %394, label %439 [
    i32 0, label %396
    i32 1, label %400
    i32 2, label %401
    i32 3, label %402
    i32 4, label %403
    i32 5, label %410
    i32 6, label %395
    i32 7, label %437
  ]

395:
  br i1 %279, label %417, label %439

396:
  %397 = load ptr, ptr %83, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %21) #16
  store ptr %207, ptr %21, align 8
  store i64 %208, ptr %377, align 8
  store ptr %209, ptr %378, align 8
  store i64 %208, ptr %379, align 8
  store i64 1, ptr %380, align 8
  call fastcc void @split(i32 %0, i64 %35, i64 %39, ptr %397, ptr nonnull %51, ptr dead_on_return %21)
  call void @llvm.lifetime.end.p0(ptr nonnull %21) #16
  %398 = load ptr, ptr %42, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %22) #16
  store ptr %226, ptr %22, align 8
  store i64 %227, ptr %381, align 8
  store ptr %228, ptr %382, align 8
  store i64 %227, ptr %383, align 8
  store i64 1, ptr %384, align 8
  call fastcc void @split(i32 %0, i64 %39, i64 %37, ptr %398, ptr nonnull %92, ptr dead_on_return %22)
  call void @llvm.lifetime.end.p0(ptr nonnull %22) #16
  %399 = load ptr, ptr %385, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %23) #16
  store ptr %252, ptr %23, align 8
  store i64 %253, ptr %386, align 8
  store ptr %254, ptr %387, align 8
  store i64 %253, ptr %388, align 8
  store i64 1, ptr %389, align 8
  call fastcc void @split(i32 %0, i64 %35, i64 %37, ptr %399, ptr nonnull %127, ptr dead_on_return %23)
  call void @llvm.lifetime.end.p0(ptr nonnull %23) #16
  br label %439

400:
  call void @llvm.lifetime.start.p0(ptr nonnull %24) #16
  store ptr %66, ptr %24, align 8
  store i64 %67, ptr %344, align 8
  store ptr %68, ptr %345, align 8
  store i64 %67, ptr %346, align 8
  store i64 1, ptr %347, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %25) #16
  store ptr %226, ptr %25, align 8
  store i64 %227, ptr %348, align 8
  store ptr %228, ptr %349, align 8
  store i64 %227, ptr %350, align 8
  store i64 1, ptr %351, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %26) #16
  store ptr %258, ptr %26, align 8
  store i64 %262, ptr %352, align 8
  store ptr %264, ptr %353, align 8
  store i64 %262, ptr %354, align 8
  store i64 1, ptr %355, align 8
  call fastcc void @product(i32 %0, i64 %35, i64 %37, i64 %39, ptr dead_on_return %24, ptr dead_on_return %25, ptr dead_on_return %26)
  call void @llvm.lifetime.end.p0(ptr nonnull %24) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %25) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %26) #16
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store i64 %356, ptr %3, align 8
  store i64 %357, ptr %358, align 8
  store i64 %360, ptr %359, align 8
  store i64 %361, ptr %362, align 8
  store i64 -1, ptr %363, align 8
  store i64 %364, ptr %4, align 8
  store i64 %365, ptr %366, align 8
  store i64 %368, ptr %367, align 8
  store i64 %369, ptr %370, align 8
  store i64 -1, ptr %371, align 8
  store i64 %263, ptr %5, align 8
  store i64 %372, ptr %373, align 8
  store i64 %268, ptr %374, align 8
  store i64 %372, ptr %375, align 8
  store i64 -1, ptr %376, align 8
  call fastcc void @product(i32 range(i32 0, 2) %0, i64 %37, i64 %35, i64 %39, ptr dead_on_return %3, ptr dead_on_return %4, ptr dead_on_return %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %439

401:
  store i64 %329, ptr %27, align 8
  store i64 1, ptr %330, align 8
  store i64 %333, ptr %331, align 8
  store i64 1, ptr %334, align 8
  store i64 1, ptr %335, align 8
  store i64 %263, ptr %28, align 8
  store i64 1, ptr %336, align 8
  store i64 %268, ptr %337, align 8
  store i64 1, ptr %338, align 8
  store i64 1, ptr %339, align 8
  store i64 %273, ptr %29, align 8
  store i64 1, ptr %340, align 8
  store i64 %278, ptr %341, align 8
  store i64 1, ptr %342, align 8
  store i64 1, ptr %343, align 8
  call fastcc void @product(i32 %0, i64 1, i64 %255, i64 1, ptr dead_on_return %27, ptr dead_on_return %28, ptr dead_on_return %29)
  br label %439

402:
  store i64 %312, ptr %30, align 8
  store i64 1, ptr %313, align 8
  store i64 %316, ptr %314, align 8
  store i64 1, ptr %317, align 8
  store i64 1, ptr %318, align 8
  store i64 %319, ptr %31, align 8
  store i64 1, ptr %320, align 8
  store i64 %322, ptr %321, align 8
  store i64 1, ptr %323, align 8
  store i64 1, ptr %324, align 8
  store i64 %273, ptr %32, align 8
  store i64 1, ptr %325, align 8
  store i64 %278, ptr %326, align 8
  store i64 1, ptr %327, align 8
  store i64 1, ptr %328, align 8
  call fastcc void @product(i32 %0, i64 1, i64 %255, i64 1, ptr dead_on_return %30, ptr dead_on_return %31, ptr dead_on_return %32)
  br label %439

403:
  %404 = load ptr, ptr %159, align 8
  %405 = ptrtoint ptr %404 to i64
  %406 = icmp eq ptr %404, null
  %407 = getelementptr inbounds nuw i8, ptr %404, i64 4
  %408 = select i1 %406, ptr null, ptr %407
  %409 = ptrtoint ptr %408 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  store i64 %301, ptr %6, align 8
  store i64 -1, ptr %303, align 8
  store i64 %302, ptr %304, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %305, i8 -1, i64 16, i1 false)
  store i64 %405, ptr %7, align 8
  store i64 -1, ptr %306, align 8
  store i64 %409, ptr %307, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %308, i8 -1, i64 16, i1 false)
  store i64 %273, ptr %8, align 8
  store i64 -1, ptr %309, align 8
  store i64 %278, ptr %310, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %311, i8 -1, i64 16, i1 false)
  call fastcc void @product(i32 range(i32 0, 2) %0, i64 %255, i64 1, i64 1, ptr dead_on_return %6, ptr dead_on_return %7, ptr dead_on_return %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  br label %439

410:
  %411 = load ptr, ptr %124, align 8
  %412 = ptrtoint ptr %411 to i64
  %413 = icmp eq ptr %411, null
  %414 = getelementptr inbounds nuw i8, ptr %411, i64 4
  %415 = select i1 %413, ptr null, ptr %414
  %416 = ptrtoint ptr %415 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  store i64 %290, ptr %9, align 8
  store i64 -1, ptr %292, align 8
  store i64 %291, ptr %293, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %294, i8 -1, i64 16, i1 false)
  store i64 %412, ptr %10, align 8
  store i64 -1, ptr %295, align 8
  store i64 %416, ptr %296, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %297, i8 -1, i64 16, i1 false)
  store i64 %273, ptr %11, align 8
  store i64 -1, ptr %298, align 8
  store i64 %278, ptr %299, align 8
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(16) %300, i8 -1, i64 16, i1 false)
  call fastcc void @product(i32 range(i32 0, 2) %0, i64 %255, i64 1, i64 1, ptr dead_on_return %9, ptr dead_on_return %10, ptr dead_on_return %11)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %439

417:
  %418 = phi i64 [ %420, %419 ], [ 0, %395 ]
  br i1 %280, label %422, label %419

419:
  %420 = add nuw nsw i64 %418, 1
  %421 = icmp eq i64 %420, %37
  br i1 %421, label %439, label %417

422:
  %423 = phi i64 [ %435, %422 ], [ 0, %417 ]
  %424 = load ptr, ptr %281, align 8
  %425 = load i64, ptr %282, align 8
  %426 = call i64 @llvm.abs.i64(i64 %425, i1 true)
  %427 = mul nuw nsw i64 %426, %423
  %428 = load i64, ptr %283, align 8
  %429 = call i64 @llvm.abs.i64(i64 %428, i1 true)
  %430 = mul nuw nsw i64 %429, %418
  %431 = add nuw nsw i64 %430, %427
  %432 = shl nsw i64 %431, 3
  %433 = getelementptr inbounds nuw i8, ptr %424, i64 %432
  %434 = getelementptr inbounds nuw i8, ptr %433, i64 4
  store float 0.000000e+00, ptr %434, align 4
  store float 0.000000e+00, ptr %433, align 4
  %435 = add nuw nsw i64 %423, 1
  %436 = icmp eq i64 %435, %35
  br i1 %436, label %419, label %422

437:
  %438 = load ptr, ptr %285, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %33) #16
  store ptr %269, ptr %33, align 8
  store i64 %262, ptr %286, align 8
  store ptr %274, ptr %287, align 8
  store i64 %262, ptr %288, align 8
  store i64 1, ptr %289, align 8
  call fastcc void @split(i32 %284, i64 %35, i64 %37, ptr %438, ptr nonnull %127, ptr dead_on_return %33)
  call void @llvm.lifetime.end.p0(ptr nonnull %33) #16
  br label %439

439:
  %440 = add nsw i32 %393, 1
  %441 = sub nsw i32 6, %393
  %442 = select i1 %390, i32 %440, i32 %441
  %443 = icmp eq i32 %440, 8
  br i1 %443, label %391, label %392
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
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %10 = shl i64 %0, 2
  %11 = mul i64 %10, %1
  %12 = call i64 @llvm.umax.i64(i64 %11, i64 1)
  %13 = call noalias ptr @calloc(i64 %12, i64 1) #15
  %14 = icmp eq ptr %13, null
  br i1 %14, label %15, label %16

15:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

16:
  %17 = call i64 @llvm.smax.i64(i64 %0, i64 1)
  %18 = call noalias ptr @calloc(i64 %12, i64 1) #15
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %21

20:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #13
  unreachable

21:
  %22 = load ptr, ptr %2, align 8
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %24 = load i64, ptr %23, align 8
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %30, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %4, i64 32
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %4, i8 0, i64 32, i1 false)
  store i64 1, ptr %27, align 8
  %28 = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 %0, ptr %28, align 8
  %29 = getelementptr inbounds nuw i8, ptr %4, i64 48
  store i64 1, ptr %29, align 8
  br label %30

30:
  %31 = phi ptr [ %4, %26 ], [ %2, %21 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #16
  store ptr %13, ptr %5, align 8
  %32 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %17, ptr %32, align 8
  %33 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store ptr %18, ptr %33, align 8
  %34 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 %17, ptr %34, align 8
  %35 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 1, ptr %35, align 8
  call fastcc void @split(i32 0, i64 %0, i64 %1, ptr %22, ptr nonnull %31, ptr dead_on_return %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %36 = shl i64 %0, 3
  %37 = mul i64 %36, %1
  %38 = call ptr @enzyme.tape.allocate(i64 %37, i64 64) #16
  store ptr %38, ptr %2, align 8
  store i64 1, ptr %23, align 8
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
  %48 = getelementptr float, ptr %18, i64 %45
  br label %53

49:
  call void @free(ptr %13) #16
  call void @free(ptr %18) #16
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

define void @__enzyme_body_cblas_cgemm(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr readonly captures(none) %6, ptr %7, i64 %8, ptr %9, i64 %10, ptr readonly captures(none) %11, ptr %12, i64 %13) #0 {
  %15 = alloca [2 x float], align 4
  %16 = alloca [2 x float], align 4
  %17 = trunc i64 %1 to i32
  %18 = add i32 %17, -111
  %19 = icmp ult i32 %18, 4
  br i1 %19, label %21, label %20

20:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #13
  unreachable

21:
  %22 = trunc i64 %2 to i32
  %23 = add i32 %22, -111
  %24 = icmp ult i32 %23, 4
  br i1 %24, label %26, label %25

25:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #13
  unreachable

26:
  %27 = trunc i64 %0 to i32
  %28 = add i32 %27, -101
  %29 = icmp ult i32 %28, 2
  br i1 %29, label %31, label %30

30:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #13
  unreachable

31:
  %32 = icmp eq i32 %27, 101
  %33 = add nsw i64 %2, -111
  %34 = add nsw i64 %1, -111
  %35 = zext i1 %32 to i64
  %36 = load float, ptr %6, align 4
  store float %36, ptr %15, align 4
  %37 = getelementptr inbounds nuw i8, ptr %15, i64 4
  %38 = getelementptr inbounds nuw i8, ptr %6, i64 4
  %39 = load float, ptr %38, align 4
  store float %39, ptr %37, align 4
  %40 = and i64 %1, -2
  %41 = icmp ne i64 %40, 112
  %42 = xor i1 %32, %41
  %43 = select i1 %42, i64 1, i64 %8
  %44 = select i1 %42, i64 %8, i64 1
  %45 = icmp sgt i64 %1, 112
  %46 = select i1 %45, i64 -1, i64 1
  %47 = and i64 %2, -2
  %48 = icmp ne i64 %47, 112
  %49 = xor i1 %32, %48
  %50 = select i1 %49, i64 1, i64 %10
  %51 = select i1 %49, i64 %10, i64 1
  %52 = icmp sgt i64 %2, 112
  %53 = select i1 %52, i64 -1, i64 1
  %54 = load float, ptr %11, align 4
  store float %54, ptr %16, align 4
  %55 = getelementptr inbounds nuw i8, ptr %16, i64 4
  %56 = getelementptr inbounds nuw i8, ptr %11, i64 4
  %57 = load float, ptr %56, align 4
  store float %57, ptr %55, align 4
  %58 = select i1 %32, i64 %13, i64 1
  %59 = select i1 %32, i64 1, i64 %13
  call void @operation.general__gemm.float.rrrrw(i64 %35, i64 %34, i64 %33, i64 %3, i64 %4, i64 %5, ptr nonnull %15, ptr %7, i64 %43, i64 %44, i64 %46, ptr %9, i64 %50, i64 %51, i64 %53, ptr nonnull %16, ptr %12, i64 %58, i64 %59, i64 1) #16
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare void @operation.general__gemm.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define void @general__gemm.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr %6, ptr %7, i64 %8, i64 %9, i64 %10, ptr %11, i64 %12, i64 %13, i64 %14, ptr %15, ptr %16, i64 %17, i64 %18, i64 %19) #0 {
  %21 = icmp eq i64 %0, 0
  %22 = select i1 %21, i64 102, i64 101
  %23 = add nsw i64 %1, 111
  %24 = add nsw i64 %2, 111
  %25 = add i64 %1, -1
  %26 = icmp ult i64 %25, 2
  %27 = zext i1 %26 to i64
  %28 = icmp eq i64 %0, %27
  %29 = select i1 %28, i64 %9, i64 %8
  %30 = add i64 %2, -1
  %31 = icmp ult i64 %30, 2
  %32 = zext i1 %31 to i64
  %33 = icmp eq i64 %0, %32
  %34 = select i1 %33, i64 %13, i64 %12
  %35 = icmp eq i64 %0, 0
  %36 = select i1 %35, i64 %18, i64 %17
  call void @cblas_cgemm(i64 %22, i64 %23, i64 %24, i64 %3, i64 %4, i64 %5, ptr %6, ptr %7, i64 %29, ptr %11, i64 %34, ptr %15, ptr %16, i64 %36) #16
  ret void
}

declare void @cblas_cgemm(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #3

define void @__enzyme_body_cblas_cgemv(i64 %0, i64 %1, i64 %2, i64 %3, ptr readonly captures(none) %4, ptr %5, i64 %6, ptr %7, i64 %8, ptr readonly captures(none) %9, ptr %10, i64 %11) #0 {
  %13 = alloca [2 x float], align 4
  %14 = alloca [2 x float], align 4
  %15 = trunc i64 %1 to i32
  %16 = add i32 %15, -111
  %17 = icmp ult i32 %16, 4
  br i1 %17, label %19, label %18

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #13
  unreachable

19:
  %20 = add nsw i64 %1, -111
  %21 = and i64 %1, -2
  %22 = icmp eq i64 %21, 112
  %23 = icmp ne i64 %2, 0
  %24 = icmp ne i64 %3, 0
  %25 = and i1 %23, %24
  br i1 %25, label %26, label %49

26:
  %27 = trunc i64 %0 to i32
  %28 = add i32 %27, -101
  %29 = icmp ult i32 %28, 2
  br i1 %29, label %31, label %30

30:
  call void @enzyme.runtime.fail(ptr nonnull @.str.2) #13
  unreachable

31:
  %32 = icmp eq i32 %27, 101
  %33 = zext i1 %32 to i64
  %34 = select i1 %22, i64 %3, i64 %2
  %35 = select i1 %22, i64 %2, i64 %3
  %36 = load float, ptr %4, align 4
  store float %36, ptr %13, align 4
  %37 = getelementptr inbounds nuw i8, ptr %13, i64 4
  %38 = getelementptr inbounds nuw i8, ptr %4, i64 4
  %39 = load float, ptr %38, align 4
  store float %39, ptr %37, align 4
  %40 = xor i1 %32, %22
  %41 = select i1 %40, i64 %6, i64 1
  %42 = select i1 %40, i64 1, i64 %6
  %43 = icmp sgt i64 %1, 112
  %44 = select i1 %43, i64 -1, i64 1
  %45 = load float, ptr %9, align 4
  store float %45, ptr %14, align 4
  %46 = getelementptr inbounds nuw i8, ptr %14, i64 4
  %47 = getelementptr inbounds nuw i8, ptr %9, i64 4
  %48 = load float, ptr %47, align 4
  store float %48, ptr %46, align 4
  call void @operation.general__gemv.float.rrrrw(i64 %33, i64 %20, i64 0, i64 %34, i64 1, i64 %35, ptr nonnull %13, ptr %5, i64 %41, i64 %42, i64 %44, ptr %7, i64 %8, i64 0, i64 1, ptr nonnull %14, ptr %10, i64 %11, i64 0, i64 1) #16
  br label %49

49:
  ret void
}

declare void @operation.general__gemv.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #3

define void @general__gemv.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr %6, ptr %7, i64 %8, i64 %9, i64 %10, ptr %11, i64 %12, i64 %13, i64 %14, ptr %15, ptr %16, i64 %17, i64 %18, i64 %19) #0 {
  %21 = add i64 %1, -1
  %22 = icmp ult i64 %21, 2
  %23 = icmp eq i64 %0, 0
  %24 = select i1 %23, i64 102, i64 101
  %25 = add nsw i64 %1, 111
  %26 = select i1 %22, i64 %5, i64 %3
  %27 = select i1 %22, i64 %3, i64 %5
  %28 = zext i1 %22 to i64
  %29 = icmp eq i64 %0, %28
  %30 = select i1 %29, i64 %9, i64 %8
  call void @cblas_cgemv(i64 %24, i64 %25, i64 %26, i64 %27, ptr %6, ptr %7, i64 %30, ptr %11, i64 %12, ptr %15, ptr %16, i64 %17) #16
  ret void
}

declare void @cblas_cgemv(i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #3

define void @__enzyme_body_cblas_caxpy(i64 %0, ptr readonly captures(none) %1, ptr %2, i64 %3, ptr %4, i64 %5) #0 {
  %7 = alloca [2 x float], align 4
  %8 = alloca [2 x float], align 4
  %9 = alloca [2 x float], align 4
  store float 1.000000e+00, ptr %7, align 4
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 4
  store float 0.000000e+00, ptr %10, align 4
  %11 = load float, ptr %1, align 4
  store float %11, ptr %8, align 4
  %12 = getelementptr inbounds nuw i8, ptr %8, i64 4
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %14 = load float, ptr %13, align 4
  store float %14, ptr %12, align 4
  store float 1.000000e+00, ptr %9, align 4
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store float 0.000000e+00, ptr %15, align 4
  call void @operation.general__axpy.float.rrrrw(i64 0, i64 0, i64 0, i64 %0, i64 1, i64 1, ptr nonnull %7, ptr %2, i64 %3, i64 0, i64 1, ptr nonnull %8, i64 0, i64 0, i64 1, ptr nonnull %9, ptr %4, i64 %5, i64 0, i64 1) #16
  ret void
}

declare void @operation.general__axpy.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #3

define void @general__axpy.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr readnone captures(none) %6, ptr %7, i64 %8, i64 %9, i64 %10, ptr %11, i64 %12, i64 %13, i64 %14, ptr readnone captures(none) %15, ptr %16, i64 %17, i64 %18, i64 %19) #0 {
  call void @cblas_caxpy(i64 %3, ptr %11, ptr %7, i64 %8, ptr %16, i64 %17) #16
  ret void
}

declare void @cblas_caxpy(i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef) #3

define void @__enzyme_body_cblas_cscal(i64 %0, ptr readonly captures(none) %1, ptr %2, i64 %3) #0 {
  %5 = alloca [2 x float], align 4
  %6 = alloca [2 x float], align 4
  %7 = icmp sgt i64 %3, 0
  br i1 %7, label %8, label %14

8:
  store float 0.000000e+00, ptr %5, align 4
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 4
  store float 0.000000e+00, ptr %9, align 4
  %10 = load float, ptr %1, align 4
  store float %10, ptr %6, align 4
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 4
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %13 = load float, ptr %12, align 4
  store float %13, ptr %11, align 4
  call void @operation.general__scal.float.rrrrw(i64 0, i64 0, i64 0, i64 %0, i64 1, i64 0, ptr nonnull %5, ptr null, i64 0, i64 0, i64 1, ptr null, i64 0, i64 0, i64 1, ptr nonnull %6, ptr %2, i64 %3, i64 0, i64 1) #16
  br label %14

14:
  ret void
}

declare void @operation.general__scal.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #3

define void @general__scal.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr readnone captures(none) %6, ptr readnone captures(none) %7, i64 %8, i64 %9, i64 %10, ptr readnone captures(none) %11, i64 %12, i64 %13, i64 %14, ptr %15, ptr %16, i64 %17, i64 %18, i64 %19) #0 {
  call void @cblas_cscal(i64 %3, ptr %15, ptr %16, i64 %17) #16
  ret void
}

declare void @cblas_cscal(i64 noundef, ptr noundef, ptr noundef, i64 noundef) #3

define { float, float } @__enzyme_body_cblas_cdotu(i64 %0, ptr %1, i64 %2, ptr %3, i64 %4) #0 {
  %6 = alloca [2 x float], align 4
  %7 = alloca [2 x float], align 4
  %8 = alloca [2 x float], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #16
  %9 = call i64 @llvm.smax.i64(i64 %0, i64 0)
  store float 1.000000e+00, ptr %7, align 4
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 4
  store float 0.000000e+00, ptr %10, align 4
  store float 0.000000e+00, ptr %8, align 4
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 4
  store float 0.000000e+00, ptr %11, align 4
  call void @operation.general__dot.float.rrrrw(i64 0, i64 0, i64 0, i64 1, i64 1, i64 %9, ptr nonnull %7, ptr %1, i64 0, i64 %2, i64 1, ptr %3, i64 %4, i64 0, i64 1, ptr nonnull %8, ptr nonnull %6, i64 1, i64 1, i64 1) #16
  %12 = load float, ptr %6, align 4
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 4
  %14 = load float, ptr %13, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  %15 = insertvalue { float, float } poison, float %12, 0
  %16 = insertvalue { float, float } %15, float %14, 1
  ret { float, float } %16
}

define { float, float } @__enzyme_body_cblas_cdotc(i64 %0, ptr %1, i64 %2, ptr %3, i64 %4) #0 {
  %6 = alloca [2 x float], align 4
  %7 = alloca [2 x float], align 4
  %8 = alloca [2 x float], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #16
  %9 = call i64 @llvm.smax.i64(i64 %0, i64 0)
  store float 1.000000e+00, ptr %7, align 4
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 4
  store float 0.000000e+00, ptr %10, align 4
  store float 0.000000e+00, ptr %8, align 4
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 4
  store float 0.000000e+00, ptr %11, align 4
  call void @operation.general__dot.float.rrrrw(i64 0, i64 1, i64 0, i64 1, i64 1, i64 %9, ptr nonnull %7, ptr %1, i64 0, i64 %2, i64 -1, ptr %3, i64 %4, i64 0, i64 1, ptr nonnull %8, ptr nonnull %6, i64 1, i64 1, i64 1) #16
  %12 = load float, ptr %6, align 4
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 4
  %14 = load float, ptr %13, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  %15 = insertvalue { float, float } poison, float %12, 0
  %16 = insertvalue { float, float } %15, float %14, 1
  ret { float, float } %16
}

define void @__enzyme_body_cblas_cdotu_sub(i64 %0, ptr %1, i64 %2, ptr %3, i64 %4, ptr writeonly captures(none) initializes((0, 8)) %5) #0 {
  %7 = alloca [2 x float], align 4
  %8 = alloca [2 x float], align 4
  %9 = alloca [2 x float], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #16
  %10 = call i64 @llvm.smax.i64(i64 %0, i64 0)
  store float 1.000000e+00, ptr %8, align 4
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 4
  store float 0.000000e+00, ptr %11, align 4
  store float 0.000000e+00, ptr %9, align 4
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store float 0.000000e+00, ptr %12, align 4
  call void @operation.general__dot.float.rrrrw(i64 0, i64 0, i64 0, i64 1, i64 1, i64 %10, ptr nonnull %8, ptr %1, i64 0, i64 %2, i64 1, ptr %3, i64 %4, i64 0, i64 1, ptr nonnull %9, ptr nonnull %7, i64 1, i64 1, i64 1) #16
  %13 = load float, ptr %7, align 4
  store float %13, ptr %5, align 4
  %14 = getelementptr inbounds nuw i8, ptr %7, i64 4
  %15 = load float, ptr %14, align 4
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 4
  store float %15, ptr %16, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  ret void
}

define void @__enzyme_body_cblas_cdotc_sub(i64 %0, ptr %1, i64 %2, ptr %3, i64 %4, ptr writeonly captures(none) initializes((0, 8)) %5) #0 {
  %7 = alloca [2 x float], align 4
  %8 = alloca [2 x float], align 4
  %9 = alloca [2 x float], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #16
  %10 = call i64 @llvm.smax.i64(i64 %0, i64 0)
  store float 1.000000e+00, ptr %8, align 4
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 4
  store float 0.000000e+00, ptr %11, align 4
  store float 0.000000e+00, ptr %9, align 4
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store float 0.000000e+00, ptr %12, align 4
  call void @operation.general__dot.float.rrrrw(i64 0, i64 1, i64 0, i64 1, i64 1, i64 %10, ptr nonnull %8, ptr %1, i64 0, i64 %2, i64 -1, ptr %3, i64 %4, i64 0, i64 1, ptr nonnull %9, ptr nonnull %7, i64 1, i64 1, i64 1) #16
  %13 = load float, ptr %7, align 4
  store float %13, ptr %5, align 4
  %14 = getelementptr inbounds nuw i8, ptr %7, i64 4
  %15 = load float, ptr %14, align 4
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 4
  store float %15, ptr %16, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  ret void
}

define void @general__dot.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, ptr readnone captures(none) %6, ptr %7, i64 %8, i64 %9, i64 %10, ptr %11, i64 %12, i64 %13, i64 %14, ptr readnone captures(none) %15, ptr %16, i64 %17, i64 %18, i64 %19) #0 {
  %21 = icmp eq i64 %1, 0
  br i1 %21, label %23, label %22

22:
  call void @cblas_cdotc_sub(i64 %5, ptr %7, i64 %9, ptr %11, i64 %12, ptr %16) #16
  br label %24

23:
  call void @cblas_cdotu_sub(i64 %5, ptr %7, i64 %9, ptr %11, i64 %12, ptr %16) #16
  br label %24

24:
  ret void
}

declare void @cblas_cdotc_sub(i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #3

declare void @cblas_cdotu_sub(i64 noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef) #3

declare void @enzyme.runtime.fail(ptr noundef) #4

declare i64 @enzyme.iter.i64(i64 noundef, i64 noundef) #5

define internal fastcc void @product(i32 range(i32 0, 2) %0, i64 %1, i64 %2, i64 %3, ptr dead_on_return nonnull readonly captures(none) %4, ptr dead_on_return nonnull readonly captures(none) %5, ptr dead_on_return nonnull readonly captures(none) %6) unnamed_addr #1 {
  %8 = load i64, ptr %4, align 8
  %9 = insertvalue [2 x i64] poison, i64 %8, 0
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %11 = load i64, ptr %10, align 8
  %12 = insertvalue [2 x i64] %9, i64 %11, 1
  %13 = load i64, ptr %5, align 8
  %14 = insertvalue [2 x i64] poison, i64 %13, 0
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %16 = load i64, ptr %15, align 8
  %17 = insertvalue [2 x i64] %14, i64 %16, 1
  %18 = load i64, ptr %6, align 8
  %19 = insertvalue [2 x i64] poison, i64 %18, 0
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %21 = load i64, ptr %20, align 8
  %22 = insertvalue [2 x i64] %19, i64 %21, 1
  call fastcc void @times(i32 %0, i64 %1, i64 %2, i64 %3, float 1.000000e+00, [2 x i64] %12, [2 x i64] %17, [2 x i64] %22)
  %23 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %24 = load ptr, ptr %23, align 8
  %25 = icmp eq ptr %24, null
  br i1 %25, label %87, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %28 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %29 = load i64, ptr %28, align 8
  %30 = sitofp i64 %29 to float
  %31 = fneg float %30
  %32 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %33 = load i64, ptr %32, align 8
  %34 = sitofp i64 %33 to float
  %35 = fmul float %31, %34
  %36 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %37 = load i64, ptr %23, align 8
  %38 = insertvalue [2 x i64] poison, i64 %37, 0
  %39 = load i64, ptr %27, align 8
  %40 = insertvalue [2 x i64] %38, i64 %39, 1
  %41 = load i64, ptr %36, align 8
  %42 = insertvalue [2 x i64] poison, i64 %41, 0
  %43 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %44 = load i64, ptr %43, align 8
  %45 = insertvalue [2 x i64] %42, i64 %44, 1
  %46 = load i64, ptr %6, align 8
  %47 = insertvalue [2 x i64] poison, i64 %46, 0
  %48 = load i64, ptr %20, align 8
  %49 = insertvalue [2 x i64] %47, i64 %48, 1
  call fastcc void @times(i32 %0, i64 %1, i64 %2, i64 %3, float %35, [2 x i64] %40, [2 x i64] %45, [2 x i64] %49)
  %50 = load i64, ptr %28, align 8
  %51 = sitofp i64 %50 to float
  %52 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %53 = load i64, ptr %52, align 8
  %54 = sitofp i64 %53 to float
  %55 = fmul float %51, %54
  %56 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %57 = load i64, ptr %23, align 8
  %58 = insertvalue [2 x i64] poison, i64 %57, 0
  %59 = load i64, ptr %27, align 8
  %60 = insertvalue [2 x i64] %58, i64 %59, 1
  %61 = load i64, ptr %5, align 8
  %62 = insertvalue [2 x i64] poison, i64 %61, 0
  %63 = load i64, ptr %15, align 8
  %64 = insertvalue [2 x i64] %62, i64 %63, 1
  %65 = load i64, ptr %56, align 8
  %66 = insertvalue [2 x i64] poison, i64 %65, 0
  %67 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %68 = load i64, ptr %67, align 8
  %69 = insertvalue [2 x i64] %66, i64 %68, 1
  call fastcc void @times(i32 %0, i64 %1, i64 %2, i64 %3, float %55, [2 x i64] %60, [2 x i64] %64, [2 x i64] %69)
  %70 = load i64, ptr %32, align 8
  %71 = sitofp i64 %70 to float
  %72 = load i64, ptr %52, align 8
  %73 = sitofp i64 %72 to float
  %74 = fmul float %71, %73
  %75 = load i64, ptr %4, align 8
  %76 = insertvalue [2 x i64] poison, i64 %75, 0
  %77 = load i64, ptr %10, align 8
  %78 = insertvalue [2 x i64] %76, i64 %77, 1
  %79 = load i64, ptr %36, align 8
  %80 = insertvalue [2 x i64] poison, i64 %79, 0
  %81 = load i64, ptr %43, align 8
  %82 = insertvalue [2 x i64] %80, i64 %81, 1
  %83 = load i64, ptr %56, align 8
  %84 = insertvalue [2 x i64] poison, i64 %83, 0
  %85 = load i64, ptr %67, align 8
  %86 = insertvalue [2 x i64] %84, i64 %85, 1
  call fastcc void @times(i32 %0, i64 %1, i64 %2, i64 %3, float %74, [2 x i64] %78, [2 x i64] %82, [2 x i64] %86)
  br label %87

87:
  ret void
}

define internal fastcc void @split(i32 range(i32 0, 2) %0, i64 %1, i64 %2, ptr captures(address_is_null) %3, ptr readonly captures(none) %4, ptr dead_on_return nonnull readonly captures(none) %5) unnamed_addr #6 {
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %8 = load i64, ptr %7, align 8
  %9 = shl nsw i64 %8, 1
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 40
  %11 = load i64, ptr %10, align 8
  %12 = shl nsw i64 %11, 1
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %14 = load i64, ptr %13, align 8
  %15 = icmp eq ptr %3, null
  br i1 %15, label %95, label %16

16:
  %17 = load ptr, ptr %5, align 8
  %18 = icmp eq ptr %17, null
  br i1 %18, label %95, label %19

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
  br i1 %30, label %31, label %95

31:
  %32 = icmp sgt i64 %1, 0
  %33 = icmp eq i32 %0, 0
  %34 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %35 = sitofp i64 %14 to float
  %36 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %37 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %38 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %39 = sitofp i64 %14 to float
  %40 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %41 = getelementptr inbounds nuw i8, ptr %5, i64 24
  br label %42

42:
  %43 = phi i64 [ 0, %31 ], [ %48, %47 ]
  br i1 %32, label %44, label %47

44:
  %45 = mul nsw i64 %43, %12
  %46 = getelementptr float, ptr %29, i64 %45
  br label %50

47:
  %48 = add nuw nsw i64 %43, 1
  %49 = icmp eq i64 %48, %2
  br i1 %49, label %95, label %42

50:
  %51 = phi i64 [ 0, %44 ], [ %93, %92 ]
  %52 = mul nsw i64 %51, %9
  %53 = getelementptr float, ptr %46, i64 %52
  br i1 %33, label %73, label %54

54:
  %55 = load ptr, ptr %5, align 8
  %56 = load i64, ptr %34, align 8
  %57 = mul nsw i64 %56, %43
  %58 = getelementptr float, ptr %55, i64 %51
  %59 = getelementptr float, ptr %58, i64 %57
  %60 = load float, ptr %59, align 4
  %61 = load float, ptr %53, align 4
  %62 = fadd float %60, %61
  store float %62, ptr %53, align 4
  %63 = load ptr, ptr %36, align 8
  %64 = load i64, ptr %37, align 8
  %65 = mul nsw i64 %64, %43
  %66 = getelementptr float, ptr %63, i64 %51
  %67 = getelementptr float, ptr %66, i64 %65
  %68 = load float, ptr %67, align 4
  %69 = fmul float %68, %35
  %70 = getelementptr inbounds nuw i8, ptr %53, i64 4
  %71 = load float, ptr %70, align 4
  %72 = fadd float %71, %69
  store float %72, ptr %70, align 4
  br label %92

73:
  %74 = load float, ptr %53, align 4
  %75 = load ptr, ptr %5, align 8
  %76 = load i64, ptr %38, align 8
  %77 = mul nsw i64 %76, %43
  %78 = getelementptr float, ptr %75, i64 %51
  %79 = getelementptr float, ptr %78, i64 %77
  %80 = load float, ptr %79, align 4
  %81 = fadd float %74, %80
  store float %81, ptr %79, align 4
  %82 = getelementptr inbounds nuw i8, ptr %53, i64 4
  %83 = load float, ptr %82, align 4
  %84 = fmul float %83, %39
  %85 = load ptr, ptr %40, align 8
  %86 = load i64, ptr %41, align 8
  %87 = mul nsw i64 %86, %43
  %88 = getelementptr float, ptr %85, i64 %51
  %89 = getelementptr float, ptr %88, i64 %87
  %90 = load float, ptr %89, align 4
  %91 = fadd float %84, %90
  store float %91, ptr %89, align 4
  br label %92

92:
  %93 = add nuw nsw i64 %51, 1
  %94 = icmp eq i64 %93, %1
  br i1 %94, label %47, label %50

95:
  ret void
}

declare i64 @llvm.abs.i64(i64, i1 immarg) #7

declare void @free(ptr allocptr captures(none)) #8

define internal fastcc void @times(i32 range(i32 0, 2) %0, i64 %1, i64 %2, i64 %3, float %4, [2 x i64] %5, [2 x i64] %6, [2 x i64] %7) unnamed_addr #1 {
  %9 = alloca float, align 4
  %10 = alloca float, align 4
  %11 = extractvalue [2 x i64] %6, 0
  %12 = inttoptr i64 %11 to ptr
  %13 = extractvalue [2 x i64] %6, 1
  %14 = extractvalue [2 x i64] %7, 0
  %15 = inttoptr i64 %14 to ptr
  %16 = extractvalue [2 x i64] %7, 1
  %17 = icmp eq i32 %0, 0
  br i1 %17, label %22, label %18

18:
  %19 = extractvalue [2 x i64] %5, 1
  %20 = sub nsw i64 0, %19
  %21 = insertvalue [2 x i64] %5, i64 %20, 1
  br label %22

22:
  %23 = phi i64 [ %1, %18 ], [ %3, %8 ]
  %24 = phi i64 [ %3, %18 ], [ %1, %8 ]
  %25 = phi ptr [ %12, %18 ], [ %15, %8 ]
  %26 = phi i64 [ %13, %18 ], [ %16, %8 ]
  %27 = phi ptr [ %15, %18 ], [ %12, %8 ]
  %28 = phi i64 [ %16, %18 ], [ %13, %8 ]
  %29 = phi [2 x i64] [ %21, %18 ], [ %5, %8 ]
  %30 = extractvalue [2 x i64] %29, 0
  %31 = icmp eq i64 %30, 0
  %32 = icmp eq ptr %25, null
  %33 = select i1 %31, i1 true, i1 %32
  %34 = icmp slt i64 %24, 1
  %35 = or i1 %34, %33
  br i1 %35, label %75, label %36

36:
  %37 = ptrtoint ptr %27 to i64
  %38 = insertvalue [2 x i64] poison, i64 %37, 0
  %39 = insertvalue [2 x i64] %38, i64 %28, 1
  %40 = icmp eq ptr %27, null
  %41 = icmp slt i64 %23, 1
  %42 = or i1 %41, %40
  %43 = icmp slt i64 %2, 1
  %44 = or i1 %43, %42
  br i1 %44, label %75, label %45

45:
  %46 = call i64 @enzyme.iter.i64(i64 0, i64 1) #14
  %47 = icmp eq i64 %46, 0
  br i1 %47, label %48, label %51

48:
  %49 = call fastcc i32 @is_zero(i64 %23, i64 %2, [2 x i64] %39)
  %50 = icmp eq i32 %49, 0
  br i1 %50, label %51, label %75

51:
  %52 = icmp slt i64 %26, 0
  br i1 %52, label %53, label %61

53:
  %54 = sub nsw i64 0, %28
  %55 = insertvalue [2 x i64] %39, i64 %54, 1
  %56 = extractvalue [2 x i64] %29, 1
  %57 = sub nsw i64 0, %56
  %58 = extractvalue [2 x i64] %29, 0
  %59 = inttoptr i64 %58 to ptr
  %60 = sub nsw i64 0, %26
  br label %61

61:
  %62 = phi i64 [ %24, %53 ], [ %2, %51 ]
  %63 = phi i64 [ %2, %53 ], [ %24, %51 ]
  %64 = phi i64 [ %60, %53 ], [ %26, %51 ]
  %65 = phi ptr [ %59, %53 ], [ %27, %51 ]
  %66 = phi i64 [ %57, %53 ], [ %28, %51 ]
  %67 = phi i64 [ %37, %53 ], [ %30, %51 ]
  %68 = phi [2 x i64] [ %55, %53 ], [ %29, %51 ]
  %69 = extractvalue [2 x i64] %68, 1
  %70 = lshr i64 %69, 63
  %71 = lshr i64 %66, 63
  %72 = call i64 @llvm.abs.i64(i64 %69, i1 true)
  %73 = call i64 @llvm.abs.i64(i64 %66, i1 true)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  %74 = inttoptr i64 %67 to ptr
  store float %4, ptr %9, align 4
  store float 1.000000e+00, ptr %10, align 4
  call void @enzyme.library.cblas_float.operation.gemm.float.rrrrw(i64 range(i64 0, 2) %70, i64 range(i64 0, 2) %71, i64 %63, i64 %62, i64 %23, ptr nonnull %9, ptr %74, i64 %72, ptr %65, i64 %73, ptr nonnull %10, ptr %25, i64 %64) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  br label %75

75:
  ret void
}

define internal fastcc range(i32 0, 2) i32 @is_zero(i64 range(i64 1, -9223372036854775808) %0, i64 range(i64 1, -9223372036854775808) %1, [2 x i64] %2) unnamed_addr #9 {
  %4 = extractvalue [2 x i64] %2, 1
  %5 = icmp slt i64 %4, 0
  br i1 %5, label %6, label %9

6:
  %7 = sub nsw i64 0, %4
  %8 = insertvalue [2 x i64] %2, i64 %7, 1
  br label %9

9:
  %10 = phi i64 [ %0, %6 ], [ %1, %3 ]
  %11 = phi i64 [ %1, %6 ], [ %0, %3 ]
  %12 = phi [2 x i64] [ %8, %6 ], [ %2, %3 ]
  %13 = phi i64 [ %7, %6 ], [ %4, %3 ]
  %14 = extractvalue [2 x i64] %12, 0
  %15 = inttoptr i64 %14 to ptr
  %16 = icmp eq i64 %14, 0
  br i1 %16, label %32, label %17

17:
  %18 = phi i64 [ %30, %29 ], [ 0, %9 ]
  %19 = mul nuw nsw i64 %18, %13
  %20 = getelementptr float, ptr %15, i64 %19
  br label %24

21:
  %22 = add nuw nsw i64 %25, 1
  %23 = icmp eq i64 %22, %11
  br i1 %23, label %29, label %24

24:
  %25 = phi i64 [ 0, %17 ], [ %22, %21 ]
  %26 = getelementptr float, ptr %20, i64 %25
  %27 = load float, ptr %26, align 4
  %28 = fcmp une float %27, 0.000000e+00
  br i1 %28, label %32, label %21

29:
  %30 = add nuw nsw i64 %18, 1
  %31 = icmp eq i64 %30, %10
  br i1 %31, label %32, label %17

32:
  %33 = phi i32 [ 1, %9 ], [ 0, %24 ], [ 1, %29 ]
  ret i32 %33
}

declare void @enzyme.library.cblas_float.operation.gemm.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef) #3

declare noalias ptr @calloc(i64 noundef, i64 noundef) #10

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #3

declare void @operation.general__dot.float.rrrrw(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef) #3

declare i64 @llvm.smax.i64(i64, i64) #11

declare i64 @llvm.umax.i64(i64, i64) #11

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #12

attributes #0 = { nounwind }
attributes #1 = { noinline nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind }
attributes #4 = { noreturn nounwind }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #7 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #9 = { nofree noinline norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #10 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #11 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #13 = { noreturn nounwind }
attributes #14 = { nounwind willreturn memory(none) }
attributes #15 = { nounwind allocsize(0,1) }
attributes #16 = { nounwind }
