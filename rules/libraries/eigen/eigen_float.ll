; Generated from eigen_float.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Planes = type { %struct.View, %struct.View, i64 }
%struct.View = type { ptr, i64 }
%struct.Spectrum = type { i64, ptr, ptr, float, ptr }
%struct.Side = type { i64, i64, %struct.Planes, %struct.Planes }

@.str = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1
@.str.1 = private unnamed_addr constant [176 x i8] c"error: two eigenvalues or singular values are equal here, and the function treats them differently, so it has no gradient\0Ahelp: use them symmetrically, or move off this point\0A\00", align 1
@.str.2 = private unnamed_addr constant [192 x i8] c"error: the function uses the vector of a repeated eigenvalue or singular value, which has no derivative\0Ahelp: move off this point, or give the function around the decomposition a custom rule\0A\00", align 1
@.str.3 = private unnamed_addr constant [208 x i8] c"error: the function depends on a choice that the decomposition leaves open: the basis of a null space, or the phase of a complex vector\0Ahelp: fix that choice in the function, or use what it leaves unchanged\0A\00", align 1

define void @svd.primal(i64 %0, i64 %1, i64 %2, ptr readnone captures(none) %3, i64 %4, ptr %5, ptr %6, i64 %7, i64 %8, ptr %9, i64 %10, i64 %11, ptr readonly captures(none) %12, ptr %13, ptr %14, i64 %15) #0 {
  call void %12(ptr %13, ptr %14, i64 %15, ptr %6, ptr %5, ptr %9) #20
  ret void
}

define void @__enzyme_body_enzyme.eigen.svd.float(i64 %0, i64 %1, i64 %2, ptr %3, i64 %4, ptr %5, ptr %6, i64 %7, ptr %8, i64 %9, ptr %10, ptr %11, ptr %12, i64 %13) #0 {
  %15 = call i64 @llvm.smin.i64(i64 %1, i64 %2)
  %16 = and i64 %13, 4
  %17 = icmp eq i64 %16, 0
  %18 = and i64 %13, 8
  %19 = icmp eq i64 %18, 0
  %20 = select i1 %19, i64 0, i64 %15
  %21 = select i1 %17, i64 %20, i64 %1
  %22 = and i64 %13, 16
  %23 = icmp eq i64 %22, 0
  %24 = and i64 %13, 32
  %25 = icmp eq i64 %24, 0
  %26 = select i1 %25, i64 0, i64 %15
  %27 = select i1 %23, i64 %26, i64 %2
  call void @operation.svd.float.rsssioi.stops(i64 %0, i64 %1, i64 %2, ptr %3, i64 %4, ptr %5, ptr %6, i64 %7, i64 %21, ptr %8, i64 %9, i64 %27, ptr %10, ptr %11, ptr %12, i64 %13) #20
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @operation.svd.float.rsssioi.stops(i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define void @svd__own.primal(i64 %0, i64 %1, i64 %2, ptr captures(address_is_null) %3, i64 %4, ptr captures(none) %5, ptr captures(address_is_null) %6, i64 %7, i64 %8, ptr captures(address_is_null) %9, i64 %10, i64 %11, ptr readnone captures(none) %12, ptr readnone captures(none) %13, ptr readnone captures(none) %14, i64 %15) #0 {
  %17 = alloca %struct.Planes, align 8
  %18 = alloca %struct.Planes, align 8
  %19 = alloca %struct.Planes, align 8
  %20 = alloca %struct.Planes, align 8
  %21 = alloca %struct.Planes, align 8
  %22 = alloca %struct.Planes, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #20
  %23 = trunc i64 %0 to i32
  %24 = icmp eq ptr %3, null
  br i1 %24, label %25, label %30

25:
  store ptr null, ptr %17, align 8
  %26 = getelementptr inbounds nuw i8, ptr %17, i64 8
  store i64 1, ptr %26, align 8
  %27 = getelementptr inbounds nuw i8, ptr %17, i64 16
  store ptr null, ptr %27, align 8
  %28 = getelementptr inbounds nuw i8, ptr %17, i64 24
  store i64 1, ptr %28, align 8
  %29 = getelementptr inbounds nuw i8, ptr %17, i64 32
  store i64 1, ptr %29, align 8
  br label %52

30:
  %31 = mul nsw i64 %2, %1
  %32 = shl i64 %31, 2
  %33 = call i64 @llvm.umax.i64(i64 %32, i64 1)
  %34 = call noalias ptr @calloc(i64 %33, i64 1) #21
  %35 = icmp eq ptr %34, null
  br i1 %35, label %36, label %37

36:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

37:
  %38 = call i64 @llvm.smax.i64(i64 %1, i64 1)
  store ptr %34, ptr %17, align 8
  %39 = getelementptr inbounds nuw i8, ptr %17, i64 8
  store i64 %38, ptr %39, align 8
  %40 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %41 = icmp eq i32 %23, 0
  br i1 %41, label %48, label %42

42:
  %43 = call noalias ptr @calloc(i64 %33, i64 1) #21
  %44 = icmp eq ptr %43, null
  br i1 %44, label %45, label %46

45:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

46:
  store ptr %43, ptr %40, align 8
  %47 = getelementptr inbounds nuw i8, ptr %17, i64 24
  store i64 %38, ptr %47, align 8
  br label %50

48:
  store ptr null, ptr %40, align 8
  %49 = getelementptr inbounds nuw i8, ptr %17, i64 24
  store i64 1, ptr %49, align 8
  br label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %17, i64 32
  store i64 1, ptr %51, align 8
  call fastcc void @split(i32 0, i32 0, i64 %1, i64 %2, ptr nonnull %3, i64 %4, ptr nonnull byval(%struct.Planes) align 8 %17)
  br label %52

52:
  %53 = load ptr, ptr %17, align 8
  %54 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %55 = load i64, ptr %54, align 8
  %56 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %57 = load ptr, ptr %56, align 8
  %58 = getelementptr inbounds nuw i8, ptr %17, i64 24
  %59 = load i64, ptr %58, align 8
  %60 = getelementptr inbounds nuw i8, ptr %17, i64 32
  %61 = call fastcc float @largest_in(i64 %1, i64 %2, ptr %53, i64 %55)
  %62 = icmp eq ptr %57, null
  br i1 %62, label %65, label %63

63:
  %64 = call fastcc float @largest_in(i64 %1, i64 %2, ptr nonnull %57, i64 %59)
  br label %65

65:
  %66 = phi float [ %64, %63 ], [ 0.000000e+00, %52 ]
  %67 = fadd float %61, %66
  %68 = fcmp une float %67, 0.000000e+00
  %69 = select i1 %68, float %67, float 1.000000e+00
  %70 = icmp slt i64 %1, %2
  %71 = call i64 @llvm.smax.i64(i64 %1, i64 %2)
  %72 = call i64 @llvm.smin.i64(i64 %1, i64 %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #20
  %73 = mul nsw i64 %2, %1
  %74 = shl i64 %73, 2
  %75 = call i64 @llvm.umax.i64(i64 %74, i64 1)
  %76 = call noalias ptr @calloc(i64 %75, i64 1) #21
  %77 = icmp eq ptr %76, null
  br i1 %77, label %78, label %79

78:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

79:
  %80 = call i64 @llvm.smax.i64(i64 %71, i64 1)
  store ptr %76, ptr %18, align 8
  %81 = getelementptr inbounds nuw i8, ptr %18, i64 8
  store i64 %80, ptr %81, align 8
  %82 = getelementptr inbounds nuw i8, ptr %18, i64 16
  %83 = icmp eq i32 %23, 0
  br i1 %83, label %90, label %84

84:
  %85 = call noalias ptr @calloc(i64 %75, i64 1) #21
  %86 = icmp eq ptr %85, null
  br i1 %86, label %87, label %88

87:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

88:
  store ptr %85, ptr %82, align 8
  %89 = getelementptr inbounds nuw i8, ptr %18, i64 24
  store i64 %80, ptr %89, align 8
  br label %92

90:
  store ptr null, ptr %82, align 8
  %91 = getelementptr inbounds nuw i8, ptr %18, i64 24
  store i64 1, ptr %91, align 8
  br label %92

92:
  %93 = getelementptr inbounds nuw i8, ptr %18, i64 32
  store i64 1, ptr %93, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %19) #20
  %94 = shl i64 %72, 2
  %95 = mul i64 %94, %72
  %96 = call i64 @llvm.umax.i64(i64 %95, i64 1)
  %97 = call noalias ptr @calloc(i64 %96, i64 1) #21
  %98 = icmp eq ptr %97, null
  br i1 %98, label %99, label %100

99:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

100:
  %101 = call i64 @llvm.smax.i64(i64 %72, i64 1)
  store ptr %97, ptr %19, align 8
  %102 = getelementptr inbounds nuw i8, ptr %19, i64 8
  store i64 %101, ptr %102, align 8
  %103 = getelementptr inbounds nuw i8, ptr %19, i64 16
  br i1 %83, label %110, label %104

104:
  %105 = call noalias ptr @calloc(i64 %96, i64 1) #21
  %106 = icmp eq ptr %105, null
  br i1 %106, label %107, label %108

107:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

108:
  store ptr %105, ptr %103, align 8
  %109 = getelementptr inbounds nuw i8, ptr %19, i64 24
  store i64 %101, ptr %109, align 8
  br label %112

110:
  store ptr null, ptr %103, align 8
  %111 = getelementptr inbounds nuw i8, ptr %19, i64 24
  store i64 1, ptr %111, align 8
  br label %112

112:
  %113 = getelementptr inbounds nuw i8, ptr %19, i64 32
  store i64 1, ptr %113, align 8
  %114 = fdiv float 1.000000e+00, %69
  br i1 %70, label %115, label %124

115:
  %116 = load i64, ptr %60, align 8
  %117 = sub nsw i64 0, %55
  store ptr %53, ptr %20, align 8
  %118 = getelementptr inbounds nuw i8, ptr %20, i64 8
  store i64 %117, ptr %118, align 8
  %119 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %120 = sub nsw i64 0, %59
  store ptr %57, ptr %119, align 8
  %121 = getelementptr inbounds nuw i8, ptr %20, i64 24
  store i64 %120, ptr %121, align 8
  %122 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %123 = sub nsw i64 0, %116
  store i64 %123, ptr %122, align 8
  br label %125

124:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %20, ptr nonnull align 8 dereferenceable(40) %17, i64 40, i1 false)
  br label %125

125:
  call fastcc void @sum_to(i32 0, i32 0, i64 %71, i64 %72, float %114, ptr nonnull byval(%struct.Planes) align 8 %20, ptr nonnull byval(%struct.Planes) align 8 %18)
  %126 = icmp sgt i64 %72, 0
  br i1 %126, label %127, label %129

127:
  %128 = add nuw i64 %101, 1
  br label %135

129:
  call fastcc void @orthogonalise(i64 %71, i64 %72, ptr nonnull byval(%struct.Planes) align 8 %18, ptr nonnull byval(%struct.Planes) align 8 %19)
  %130 = icmp sgt i64 %72, 0
  br i1 %130, label %131, label %141

131:
  %132 = load ptr, ptr %82, align 8
  %133 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %134 = load i64, ptr %133, align 8
  br label %150

135:
  %136 = phi i64 [ 0, %127 ], [ %139, %135 ]
  %137 = mul i64 %136, %128
  %138 = getelementptr inbounds float, ptr %97, i64 %137
  store float 1.000000e+00, ptr %138, align 4
  %139 = add nuw nsw i64 %136, 1
  %140 = icmp eq i64 %139, %72
  br i1 %140, label %129, label %135

141:
  %142 = icmp sgt i64 %72, 0
  br i1 %142, label %143, label %159

143:
  %144 = load ptr, ptr %82, align 8
  %145 = icmp eq ptr %144, null
  %146 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %147 = load i64, ptr %146, align 8
  %148 = icmp slt i64 %147, 0
  %149 = select i1 %148, i64 1, i64 %147
  br label %160

150:
  %151 = phi i64 [ 0, %131 ], [ %157, %150 ]
  %152 = call fastcc float @dot_of(i64 %71, ptr nonnull %76, i64 %80, i64 %151, ptr nonnull %76, i64 %80, i64 %151)
  %153 = call fastcc float @dot_of(i64 %71, ptr %132, i64 %134, i64 %151, ptr %132, i64 %134, i64 %151)
  %154 = fadd float %152, %153
  %155 = call float @llvm.sqrt.f32(float %154)
  %156 = getelementptr inbounds nuw float, ptr %5, i64 %151
  store float %155, ptr %156, align 4
  %157 = add nuw nsw i64 %151, 1
  %158 = icmp eq i64 %157, %72
  br i1 %158, label %141, label %150

159:
  br i1 %70, label %211, label %212

160:
  %161 = phi i64 [ 0, %143 ], [ %162, %195 ]
  %162 = add nuw nsw i64 %161, 1
  %163 = icmp slt i64 %162, %72
  br i1 %163, label %167, label %164

164:
  %165 = phi i64 [ %161, %160 ], [ %175, %167 ]
  %166 = icmp eq i64 %165, %161
  br i1 %166, label %183, label %178

167:
  %168 = phi i64 [ %175, %167 ], [ %161, %160 ]
  %169 = phi i64 [ %176, %167 ], [ %162, %160 ]
  %170 = getelementptr inbounds nuw float, ptr %5, i64 %169
  %171 = load float, ptr %170, align 4
  %172 = getelementptr inbounds float, ptr %5, i64 %168
  %173 = load float, ptr %172, align 4
  %174 = fcmp ogt float %171, %173
  %175 = select i1 %174, i64 %169, i64 %168
  %176 = add nuw nsw i64 %169, 1
  %177 = icmp eq i64 %176, %72
  br i1 %177, label %164, label %167

178:
  %179 = getelementptr inbounds nuw float, ptr %5, i64 %161
  %180 = load float, ptr %179, align 4
  %181 = getelementptr inbounds float, ptr %5, i64 %165
  %182 = load float, ptr %181, align 4
  store float %182, ptr %179, align 4
  store float %180, ptr %181, align 4
  call fastcc void @rotate(i64 %71, ptr nonnull byval(%struct.Planes) align 8 %18, i64 %161, i64 %165, float 0.000000e+00, float 1.000000e+00, float 0.000000e+00)
  call fastcc void @rotate(i64 %72, ptr nonnull byval(%struct.Planes) align 8 %19, i64 %161, i64 %165, float 0.000000e+00, float 1.000000e+00, float 0.000000e+00)
  br label %183

183:
  %184 = getelementptr inbounds nuw float, ptr %5, i64 %161
  %185 = load float, ptr %184, align 4
  %186 = fcmp ogt float %185, 0.000000e+00
  %187 = fdiv float 1.000000e+00, %185
  %188 = select i1 %186, float %187, float 0.000000e+00
  %189 = mul nuw nsw i64 %161, %80
  %190 = getelementptr inbounds nuw float, ptr %76, i64 %189
  %191 = mul nsw i64 %149, %161
  %192 = getelementptr inbounds float, ptr %144, i64 %191
  %193 = select i1 %145, ptr null, ptr %192
  %194 = icmp eq ptr %193, null
  br label %199

195:
  %196 = load float, ptr %184, align 4
  %197 = fmul float %69, %196
  store float %197, ptr %184, align 4
  %198 = icmp eq i64 %162, %72
  br i1 %198, label %159, label %160

199:
  %200 = phi i64 [ %209, %208 ], [ 0, %183 ]
  %201 = getelementptr inbounds nuw float, ptr %190, i64 %200
  %202 = load float, ptr %201, align 4
  %203 = fmul float %188, %202
  store float %203, ptr %201, align 4
  br i1 %194, label %208, label %204

204:
  %205 = getelementptr inbounds nuw float, ptr %193, i64 %200
  %206 = load float, ptr %205, align 4
  %207 = fmul float %188, %206
  store float %207, ptr %205, align 4
  br label %208

208:
  %209 = add nuw nsw i64 %200, 1
  %210 = icmp eq i64 %209, %71
  br i1 %210, label %195, label %199

211:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %21, ptr nonnull align 8 dereferenceable(40) %19, i64 40, i1 false)
  br label %213

212:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %21, ptr nonnull align 8 dereferenceable(40) %18, i64 40, i1 false)
  br label %213

213:
  call fastcc void @join(i32 0, i64 %1, i64 %72, ptr nonnull byval(%struct.Planes) align 8 %21, ptr %6, i64 %7)
  br i1 %70, label %214, label %215

214:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %22, ptr nonnull align 8 dereferenceable(40) %18, i64 40, i1 false)
  br label %216

215:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %22, ptr nonnull align 8 dereferenceable(40) %19, i64 40, i1 false)
  br label %216

216:
  call fastcc void @join(i32 0, i64 %2, i64 %72, ptr nonnull byval(%struct.Planes) align 8 %22, ptr %9, i64 %10)
  call void @free(ptr %97) #20
  %217 = load ptr, ptr %103, align 8
  call void @free(ptr %217) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %19) #20
  call void @free(ptr %76) #20
  %218 = load ptr, ptr %82, align 8
  call void @free(ptr %218) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #20
  call void @free(ptr %53) #20
  call void @free(ptr %57) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #20
  ret void
}

define internal fastcc void @sum_to(i32 range(i32 0, 2) %0, i32 range(i32 0, 6) %1, i64 %2, i64 %3, float %4, ptr readonly byval(%struct.Planes) align 8 captures(none) %5, ptr readonly byval(%struct.Planes) align 8 captures(none) %6) unnamed_addr #3 {
  %8 = load ptr, ptr %5, align 8
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %10 = load i64, ptr %9, align 8
  call fastcc void @add_to(i32 %0, i32 %1, i64 %2, i64 %3, float %4, ptr %8, i64 %10, ptr nonnull byval(%struct.View) align 8 %6)
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %26, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %17 = load i64, ptr %16, align 8
  %18 = sitofp i64 %17 to float
  %19 = fmul float %4, %18
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %21 = load i64, ptr %20, align 8
  %22 = sitofp i64 %21 to float
  %23 = fmul float %19, %22
  %24 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %25 = load i64, ptr %15, align 8
  call fastcc void @add_to(i32 %0, i32 %1, i64 %2, i64 %3, float %23, ptr nonnull %12, i64 %25, ptr nonnull byval(%struct.View) align 8 %24)
  br label %26

26:
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

define internal fastcc void @orthogonalise(i64 %0, i64 %1, ptr readonly byval(%struct.Planes) align 8 captures(none) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3) unnamed_addr #3 {
  %5 = icmp sgt i64 %1, 1
  %6 = load ptr, ptr %2, align 8
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %12 = load i64, ptr %11, align 8
  %13 = sitofp i64 %0 to float
  br label %14

14:
  %15 = phi i32 [ 0, %4 ], [ %24, %22 ]
  br i1 %5, label %17, label %22

16:
  ret void

17:
  %18 = phi i32 [ %76, %27 ], [ 0, %14 ]
  %19 = phi i64 [ %28, %27 ], [ 1, %14 ]
  br label %30

20:
  %21 = icmp ne i32 %76, 0
  br label %22

22:
  %23 = phi i1 [ false, %14 ], [ %21, %20 ]
  %24 = add nuw nsw i32 %15, 1
  %25 = icmp samesign ult i32 %15, 59
  %26 = select i1 %23, i1 %25, i1 false
  br i1 %26, label %14, label %16

27:
  %28 = add nuw nsw i64 %19, 1
  %29 = icmp eq i64 %28, %1
  br i1 %29, label %20, label %17

30:
  %31 = phi i32 [ %18, %17 ], [ %76, %75 ]
  %32 = phi i64 [ 0, %17 ], [ %77, %75 ]
  %33 = call fastcc float @dot_of(i64 %0, ptr %6, i64 %8, i64 %32, ptr %6, i64 %8, i64 %32)
  %34 = call fastcc float @dot_of(i64 %0, ptr %10, i64 %12, i64 %32, ptr %10, i64 %12, i64 %32)
  %35 = fadd float %33, %34
  %36 = call fastcc float @dot_of(i64 %0, ptr %6, i64 %8, i64 %19, ptr %6, i64 %8, i64 %19)
  %37 = call fastcc float @dot_of(i64 %0, ptr %10, i64 %12, i64 %19, ptr %10, i64 %12, i64 %19)
  %38 = fadd float %36, %37
  %39 = call fastcc float @dot_of(i64 %0, ptr %6, i64 %8, i64 %32, ptr %6, i64 %8, i64 %19)
  %40 = call fastcc float @dot_of(i64 %0, ptr %10, i64 %12, i64 %32, ptr %10, i64 %12, i64 %19)
  %41 = fadd float %39, %40
  %42 = call fastcc float @dot_of(i64 %0, ptr %6, i64 %8, i64 %32, ptr %10, i64 %12, i64 %19)
  %43 = call fastcc float @dot_of(i64 %0, ptr %10, i64 %12, i64 %32, ptr %6, i64 %8, i64 %19)
  %44 = fsub float %42, %43
  %45 = fmul float %41, %41
  %46 = fmul float %44, %44
  %47 = fadd float %45, %46
  %48 = call float @llvm.sqrt.f32(float %47)
  %49 = fmul float %35, %13
  %50 = call float @llvm.sqrt.f32(float %49)
  %51 = fmul float %50, 0x3E80000000000000
  %52 = call float @llvm.sqrt.f32(float %38)
  %53 = fmul float %51, %52
  %54 = fcmp ogt float %48, %53
  br i1 %54, label %55, label %75

55:
  %56 = fsub float %38, %35
  %57 = fmul float %48, 2.000000e+00
  %58 = fdiv float %56, %57
  %59 = fcmp olt float %58, 0.000000e+00
  %60 = select i1 %59, float -1.000000e+00, float 1.000000e+00
  %61 = call float @llvm.fabs.f32(float %58)
  %62 = fmul float %58, %58
  %63 = fadd float %62, 1.000000e+00
  %64 = call float @llvm.sqrt.f32(float %63)
  %65 = fadd float %61, %64
  %66 = fdiv float %60, %65
  %67 = fmul float %66, %66
  %68 = fadd float %67, 1.000000e+00
  %69 = call float @llvm.sqrt.f32(float %68)
  %70 = fdiv float 1.000000e+00, %69
  %71 = fmul float %66, %70
  %72 = fdiv float %71, %48
  %73 = fmul float %41, %72
  %74 = fmul float %44, %72
  call fastcc void @rotate(i64 %0, ptr nonnull byval(%struct.Planes) align 8 %2, i64 %32, i64 %19, float %70, float %73, float %74)
  call fastcc void @rotate(i64 %1, ptr nonnull byval(%struct.Planes) align 8 %3, i64 %32, i64 %19, float %70, float %73, float %74)
  br label %75

75:
  %76 = phi i32 [ 1, %55 ], [ %31, %30 ]
  %77 = add nuw nsw i64 %32, 1
  %78 = icmp eq i64 %77, %19
  br i1 %78, label %27, label %30
}

declare float @llvm.sqrt.f32(float) #5

define internal fastcc void @rotate(i64 %0, ptr readonly byval(%struct.Planes) align 8 captures(none) %1, i64 %2, i64 %3, float %4, float %5, float %6) unnamed_addr #3 {
  %8 = icmp sgt i64 %0, 0
  br i1 %8, label %9, label %26

9:
  %10 = load ptr, ptr %1, align 8
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = mul nsw i64 %12, %2
  %14 = mul nsw i64 %12, %3
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %18 = icmp eq ptr %16, null
  %19 = load i64, ptr %17, align 8
  %20 = mul nsw i64 %19, %2
  %21 = getelementptr float, ptr %16, i64 %20
  %22 = mul nsw i64 %19, %3
  %23 = getelementptr float, ptr %16, i64 %22
  %24 = mul nsw i64 %19, %2
  %25 = mul nsw i64 %19, %3
  br label %27

26:
  ret void

27:
  %28 = phi i64 [ 0, %9 ], [ %69, %68 ]
  %29 = getelementptr float, ptr %10, i64 %28
  %30 = getelementptr float, ptr %29, i64 %13
  %31 = load float, ptr %30, align 4
  %32 = getelementptr float, ptr %29, i64 %14
  %33 = load float, ptr %32, align 4
  br i1 %18, label %37, label %34

34:
  %35 = getelementptr float, ptr %21, i64 %28
  %36 = load float, ptr %35, align 4
  br label %37

37:
  %38 = phi float [ %36, %34 ], [ 0.000000e+00, %27 ]
  br i1 %18, label %42, label %39

39:
  %40 = getelementptr float, ptr %23, i64 %28
  %41 = load float, ptr %40, align 4
  br label %42

42:
  %43 = phi float [ %41, %39 ], [ 0.000000e+00, %37 ]
  %44 = fmul float %4, %31
  %45 = fmul float %5, %33
  %46 = fsub float %44, %45
  %47 = fmul float %6, %43
  %48 = fsub float %46, %47
  store float %48, ptr %30, align 4
  %49 = fmul float %4, %33
  %50 = fmul float %5, %31
  %51 = fadd float %50, %49
  %52 = fmul float %6, %38
  %53 = fsub float %51, %52
  store float %53, ptr %32, align 4
  br i1 %18, label %68, label %54

54:
  %55 = fmul float %4, %38
  %56 = fmul float %5, %43
  %57 = fsub float %55, %56
  %58 = fmul float %6, %33
  %59 = fadd float %58, %57
  %60 = getelementptr float, ptr %16, i64 %28
  %61 = getelementptr float, ptr %60, i64 %24
  store float %59, ptr %61, align 4
  %62 = fmul float %4, %43
  %63 = fmul float %5, %38
  %64 = fadd float %63, %62
  %65 = fmul float %6, %31
  %66 = fadd float %65, %64
  %67 = getelementptr float, ptr %60, i64 %25
  store float %66, ptr %67, align 4
  br label %68

68:
  %69 = add nuw nsw i64 %28, 1
  %70 = icmp eq i64 %69, %0
  br i1 %70, label %26, label %27
}

define internal fastcc void @join(i32 range(i32 0, 2) %0, i64 %1, i64 %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr captures(address_is_null) %4, i64 %5) unnamed_addr #3 {
  %7 = xor i32 %0, 1
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %9 = load ptr, ptr %8, align 8
  %10 = icmp ne ptr %9, null
  %11 = zext i1 %10 to i64
  %12 = shl i64 %1, %11
  %13 = mul nsw i64 %12, %2
  %14 = icmp eq i32 %0, 0
  br label %16

15:
  ret void

16:
  %17 = phi i32 [ -1, %6 ], [ %24, %21 ]
  %18 = phi i32 [ -1, %6 ], [ %22, %21 ]
  switch i32 %17, label %21 [
    i32 0, label %19
    i32 1, label %20
  ]

19:
  call fastcc void @clear(i64 %13, i64 1, ptr %4, i64 1)
  br label %21

20:
  call fastcc void @split(i32 %7, i32 0, i64 %1, i64 %2, ptr %4, i64 %5, ptr nonnull byval(%struct.Planes) align 8 %3)
  br label %21

21:
  %22 = add nsw i32 %18, 1
  %23 = sub nsw i32 0, %18
  %24 = select i1 %14, i32 %22, i32 %23
  %25 = icmp eq i32 %22, 2
  br i1 %25, label %15, label %16
}

define void @svd.tangent_after(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 1
  br i1 %4, label %10, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %10

9:
  call fastcc void @eigen_svd_map(i32 0, ptr %0)
  br label %10

10:
  ret void
}

define internal fastcc void @eigen_svd_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #6 {
  %3 = alloca %struct.Spectrum, align 8
  %4 = alloca %struct.Planes, align 8
  %5 = alloca %struct.Planes, align 8
  %6 = alloca %struct.Planes, align 8
  %7 = alloca %struct.Planes, align 8
  %8 = alloca %struct.Planes, align 8
  %9 = alloca %struct.Planes, align 8
  %10 = alloca %struct.Side, align 8
  %11 = alloca %struct.Side, align 8
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %15 = load i64, ptr %14, align 8
  %16 = call i64 @llvm.smin.i64(i64 %13, i64 %15)
  %17 = load i64, ptr %1, align 8
  %18 = and i64 %17, 4294967295
  %19 = icmp ne i64 %18, 0
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %21 = load i64, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 184
  %23 = load i64, ptr %22, align 8
  %24 = icmp ne i64 %21, 0
  %25 = icmp ne i64 %23, 0
  %26 = select i1 %24, i1 true, i1 %25
  %27 = select i1 %26, i64 0, i64 %16
  %28 = zext i1 %19 to i64
  %29 = shl i64 %13, %28
  %30 = shl i64 %29, 2
  %31 = mul i64 %30, %27
  %32 = call i64 @llvm.umax.i64(i64 %31, i64 1)
  %33 = call noalias ptr @calloc(i64 %32, i64 1) #21
  %34 = icmp eq ptr %33, null
  br i1 %34, label %35, label %36

35:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

36:
  %37 = zext i1 %19 to i64
  %38 = shl i64 %15, %37
  %39 = shl i64 %38, 2
  %40 = mul i64 %39, %27
  %41 = call i64 @llvm.umax.i64(i64 %40, i64 1)
  %42 = call noalias ptr @calloc(i64 %41, i64 1) #21
  %43 = icmp eq ptr %42, null
  br i1 %43, label %44, label %45

44:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

45:
  %46 = shl i64 %27, 2
  %47 = call i64 @llvm.umax.i64(i64 %46, i64 1)
  %48 = call noalias ptr @calloc(i64 %47, i64 1) #21
  %49 = icmp eq ptr %48, null
  br i1 %49, label %50, label %51

50:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

51:
  %52 = icmp ne i64 %27, 0
  br i1 %52, label %53, label %58

53:
  %54 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %55 = load ptr, ptr %54, align 8
  %56 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %57 = load i64, ptr %56, align 8
  call void @operation.svd__own.float.rsssioi.stops(i64 %17, i64 %13, i64 %15, ptr %55, i64 %57, ptr nonnull %48, ptr nonnull %33, i64 %13, i64 %16, ptr nonnull %42, i64 %15, i64 %16, ptr null, ptr null, ptr null, i64 0) #20
  br label %58

58:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #20
  %59 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %60 = load ptr, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %62 = load ptr, ptr %61, align 8
  %63 = getelementptr inbounds nuw i8, ptr %1, i64 296
  %64 = load ptr, ptr %63, align 8
  store i64 %16, ptr %3, align 8
  %65 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %60, ptr %65, align 8
  %66 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store ptr %62, ptr %66, align 8
  %67 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %68 = call fastcc float @largest_in(i64 1, i64 %16, ptr %60, i64 1)
  store float %68, ptr %67, align 8
  %69 = getelementptr inbounds nuw i8, ptr %3, i64 28
  store i32 0, ptr %69, align 4
  %70 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store ptr %64, ptr %70, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %71 = xor i1 %24, %25
  br i1 %71, label %72, label %77

72:
  %73 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %74 = load ptr, ptr %73, align 8
  %75 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %76 = load i64, ptr %75, align 8
  br label %77

77:
  %78 = phi ptr [ %74, %72 ], [ null, %58 ]
  %79 = phi i64 [ %76, %72 ], [ 1, %58 ]
  %80 = icmp eq ptr %78, null
  br i1 %80, label %81, label %86

81:
  store ptr null, ptr %4, align 8
  %82 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 1, ptr %82, align 8
  %83 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store ptr null, ptr %83, align 8
  %84 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 1, ptr %84, align 8
  %85 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 1, ptr %85, align 8
  br label %108

86:
  %87 = mul nsw i64 %15, %13
  %88 = shl i64 %87, 2
  %89 = call i64 @llvm.umax.i64(i64 %88, i64 1)
  %90 = call noalias ptr @calloc(i64 %89, i64 1) #21
  %91 = icmp eq ptr %90, null
  br i1 %91, label %92, label %93

92:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

93:
  %94 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  store ptr %90, ptr %4, align 8
  %95 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %94, ptr %95, align 8
  %96 = getelementptr inbounds nuw i8, ptr %4, i64 16
  br i1 %19, label %97, label %103

97:
  %98 = call noalias ptr @calloc(i64 %89, i64 1) #21
  %99 = icmp eq ptr %98, null
  br i1 %99, label %100, label %101

100:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

101:
  store ptr %98, ptr %96, align 8
  %102 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 %94, ptr %102, align 8
  br label %105

103:
  store ptr null, ptr %96, align 8
  %104 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 1, ptr %104, align 8
  br label %105

105:
  %106 = phi ptr [ %98, %101 ], [ null, %103 ]
  %107 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 1, ptr %107, align 8
  call fastcc void @split(i32 0, i32 0, i64 %13, i64 %15, ptr nonnull %78, i64 %79, ptr nonnull byval(%struct.Planes) align 8 %4)
  br label %108

108:
  %109 = phi ptr [ null, %81 ], [ %106, %105 ]
  %110 = phi ptr [ null, %81 ], [ %90, %105 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #20
  %111 = select i1 %52, i64 %27, i64 %21
  %112 = xor i1 %24, true
  %113 = or i1 %52, %112
  %114 = select i1 %52, i64 %27, i64 %23
  %115 = select i1 %52, ptr %33, ptr null
  %116 = select i1 %52, i64 %13, i64 1
  br i1 %113, label %122, label %117

117:
  %118 = getelementptr inbounds nuw i8, ptr %1, i64 96
  %119 = load ptr, ptr %118, align 8
  %120 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %121 = load i64, ptr %120, align 8
  br label %122

122:
  %123 = phi i64 [ %114, %108 ], [ %23, %117 ]
  %124 = phi ptr [ %115, %108 ], [ %119, %117 ]
  %125 = phi i64 [ %116, %108 ], [ %121, %117 ]
  %126 = icmp eq ptr %124, null
  br i1 %126, label %127, label %132

127:
  store ptr null, ptr %5, align 8
  %128 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 1, ptr %128, align 8
  %129 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store ptr null, ptr %129, align 8
  %130 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 1, ptr %130, align 8
  %131 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 1, ptr %131, align 8
  br label %153

132:
  %133 = shl i64 %13, 2
  %134 = mul i64 %133, %111
  %135 = call i64 @llvm.umax.i64(i64 %134, i64 1)
  %136 = call noalias ptr @calloc(i64 %135, i64 1) #21
  %137 = icmp eq ptr %136, null
  br i1 %137, label %138, label %139

138:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

139:
  %140 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  store ptr %136, ptr %5, align 8
  %141 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %140, ptr %141, align 8
  %142 = getelementptr inbounds nuw i8, ptr %5, i64 16
  br i1 %19, label %143, label %149

143:
  %144 = call noalias ptr @calloc(i64 %135, i64 1) #21
  %145 = icmp eq ptr %144, null
  br i1 %145, label %146, label %147

146:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

147:
  store ptr %144, ptr %142, align 8
  %148 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 %140, ptr %148, align 8
  br label %151

149:
  store ptr null, ptr %142, align 8
  %150 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 1, ptr %150, align 8
  br label %151

151:
  %152 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 1, ptr %152, align 8
  call fastcc void @split(i32 0, i32 0, i64 %13, i64 %111, ptr nonnull %124, i64 %125, ptr nonnull byval(%struct.Planes) align 8 %5)
  br label %153

153:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #20
  %154 = xor i1 %25, true
  %155 = select i1 %52, i1 true, i1 %154
  %156 = select i1 %52, ptr %42, ptr null
  %157 = select i1 %52, i64 %15, i64 1
  br i1 %155, label %163, label %158

158:
  %159 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %160 = load ptr, ptr %159, align 8
  %161 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %162 = load i64, ptr %161, align 8
  br label %163

163:
  %164 = phi ptr [ %156, %153 ], [ %160, %158 ]
  %165 = phi i64 [ %157, %153 ], [ %162, %158 ]
  %166 = icmp eq ptr %164, null
  br i1 %166, label %167, label %172

167:
  store ptr null, ptr %6, align 8
  %168 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 1, ptr %168, align 8
  %169 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store ptr null, ptr %169, align 8
  %170 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 1, ptr %170, align 8
  %171 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %171, align 8
  br label %193

172:
  %173 = shl i64 %15, 2
  %174 = mul i64 %173, %123
  %175 = call i64 @llvm.umax.i64(i64 %174, i64 1)
  %176 = call noalias ptr @calloc(i64 %175, i64 1) #21
  %177 = icmp eq ptr %176, null
  br i1 %177, label %178, label %179

178:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

179:
  %180 = call i64 @llvm.smax.i64(i64 %15, i64 1)
  store ptr %176, ptr %6, align 8
  %181 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %180, ptr %181, align 8
  %182 = getelementptr inbounds nuw i8, ptr %6, i64 16
  br i1 %19, label %183, label %189

183:
  %184 = call noalias ptr @calloc(i64 %175, i64 1) #21
  %185 = icmp eq ptr %184, null
  br i1 %185, label %186, label %187

186:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

187:
  store ptr %184, ptr %182, align 8
  %188 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 %180, ptr %188, align 8
  br label %191

189:
  store ptr null, ptr %182, align 8
  %190 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 1, ptr %190, align 8
  br label %191

191:
  %192 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %192, align 8
  call fastcc void @split(i32 0, i32 0, i64 %15, i64 %123, ptr nonnull %164, i64 %165, ptr nonnull byval(%struct.Planes) align 8 %6)
  br label %193

193:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #20
  %194 = mul nsw i64 %15, %13
  %195 = shl i64 %194, 2
  %196 = call i64 @llvm.umax.i64(i64 %195, i64 1)
  %197 = call noalias ptr @calloc(i64 %196, i64 1) #21
  %198 = icmp eq ptr %197, null
  br i1 %198, label %199, label %200

199:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

200:
  %201 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  store ptr %197, ptr %7, align 8
  %202 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %201, ptr %202, align 8
  %203 = getelementptr inbounds nuw i8, ptr %7, i64 16
  br i1 %19, label %204, label %210

204:
  %205 = call noalias ptr @calloc(i64 %196, i64 1) #21
  %206 = icmp eq ptr %205, null
  br i1 %206, label %207, label %208

207:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

208:
  store ptr %205, ptr %203, align 8
  %209 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 %201, ptr %209, align 8
  br label %212

210:
  store ptr null, ptr %203, align 8
  %211 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 1, ptr %211, align 8
  br label %212

212:
  %213 = phi ptr [ %205, %208 ], [ null, %210 ]
  %214 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %214, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #20
  br i1 %24, label %215, label %239

215:
  %216 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %217 = load ptr, ptr %216, align 8
  %218 = icmp eq ptr %217, null
  br i1 %218, label %239, label %219

219:
  %220 = shl i64 %13, 2
  %221 = mul i64 %220, %21
  %222 = call i64 @llvm.umax.i64(i64 %221, i64 1)
  %223 = call noalias ptr @calloc(i64 %222, i64 1) #21
  %224 = icmp eq ptr %223, null
  br i1 %224, label %225, label %226

225:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

226:
  store ptr %223, ptr %8, align 8
  %227 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %201, ptr %227, align 8
  %228 = getelementptr inbounds nuw i8, ptr %8, i64 16
  br i1 %19, label %229, label %235

229:
  %230 = call noalias ptr @calloc(i64 %222, i64 1) #21
  %231 = icmp eq ptr %230, null
  br i1 %231, label %232, label %233

232:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

233:
  store ptr %230, ptr %228, align 8
  %234 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store i64 %201, ptr %234, align 8
  br label %237

235:
  store ptr null, ptr %228, align 8
  %236 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store i64 1, ptr %236, align 8
  br label %237

237:
  %238 = getelementptr inbounds nuw i8, ptr %8, i64 32
  store i64 1, ptr %238, align 8
  br label %244

239:
  store ptr null, ptr %8, align 8
  %240 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 1, ptr %240, align 8
  %241 = getelementptr inbounds nuw i8, ptr %8, i64 16
  store ptr null, ptr %241, align 8
  %242 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store i64 1, ptr %242, align 8
  %243 = getelementptr inbounds nuw i8, ptr %8, i64 32
  store i64 1, ptr %243, align 8
  br label %244

244:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #20
  br i1 %25, label %245, label %270

245:
  %246 = getelementptr inbounds nuw i8, ptr %1, i64 152
  %247 = load ptr, ptr %246, align 8
  %248 = icmp eq ptr %247, null
  br i1 %248, label %270, label %249

249:
  %250 = shl i64 %15, 2
  %251 = mul i64 %250, %23
  %252 = call i64 @llvm.umax.i64(i64 %251, i64 1)
  %253 = call noalias ptr @calloc(i64 %252, i64 1) #21
  %254 = icmp eq ptr %253, null
  br i1 %254, label %255, label %256

255:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

256:
  %257 = call i64 @llvm.smax.i64(i64 %15, i64 1)
  store ptr %253, ptr %9, align 8
  %258 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 %257, ptr %258, align 8
  %259 = getelementptr inbounds nuw i8, ptr %9, i64 16
  br i1 %19, label %260, label %266

260:
  %261 = call noalias ptr @calloc(i64 %252, i64 1) #21
  %262 = icmp eq ptr %261, null
  br i1 %262, label %263, label %264

263:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

264:
  store ptr %261, ptr %259, align 8
  %265 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store i64 %257, ptr %265, align 8
  br label %268

266:
  store ptr null, ptr %259, align 8
  %267 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store i64 1, ptr %267, align 8
  br label %268

268:
  %269 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i64 1, ptr %269, align 8
  br label %275

270:
  store ptr null, ptr %9, align 8
  %271 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 1, ptr %271, align 8
  %272 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store ptr null, ptr %272, align 8
  %273 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store i64 1, ptr %273, align 8
  %274 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i64 1, ptr %274, align 8
  br label %275

275:
  %276 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %277 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %278 = getelementptr inbounds nuw i8, ptr %10, i64 56
  %279 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %280 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %281 = getelementptr inbounds nuw i8, ptr %11, i64 56
  %282 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %283 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %284 = load ptr, ptr %8, align 8
  %285 = icmp ne ptr %284, null
  %286 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %287 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %288 = load ptr, ptr %9, align 8
  %289 = icmp ne ptr %288, null
  %290 = getelementptr inbounds nuw i8, ptr %1, i64 152
  %291 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %292 = icmp eq i32 %0, 0
  br label %306

293:
  %294 = load ptr, ptr %9, align 8
  call void @free(ptr %294) #20
  %295 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %296 = load ptr, ptr %295, align 8
  call void @free(ptr %296) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #20
  %297 = load ptr, ptr %8, align 8
  call void @free(ptr %297) #20
  %298 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %299 = load ptr, ptr %298, align 8
  call void @free(ptr %299) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #20
  call void @free(ptr %197) #20
  call void @free(ptr %213) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #20
  %300 = load ptr, ptr %6, align 8
  call void @free(ptr %300) #20
  %301 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %302 = load ptr, ptr %301, align 8
  call void @free(ptr %302) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #20
  %303 = load ptr, ptr %5, align 8
  call void @free(ptr %303) #20
  %304 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %305 = load ptr, ptr %304, align 8
  call void @free(ptr %305) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #20
  call void @free(ptr %110) #20
  call void @free(ptr %109) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #20
  call void @free(ptr %48) #20
  call void @free(ptr %42) #20
  call void @free(ptr %33) #20
  ret void

306:
  %307 = phi i32 [ -1, %275 ], [ %329, %326 ]
  %308 = phi i32 [ -1, %275 ], [ %327, %326 ]
  switch i32 %307, label %314 [
    i32 0, label %309
    i32 1, label %312
    i32 2, label %313
  ]

309:
  %310 = load ptr, ptr %282, align 8
  %311 = load i64, ptr %283, align 8
  call fastcc void @split(i32 %0, i32 0, i64 %13, i64 %15, ptr %310, i64 %311, ptr nonnull byval(%struct.Planes) align 8 %7)
  br label %314

312:
  call fastcc void @clear(i64 %16, i64 1, ptr %62, i64 1)
  br label %314

313:
  store i64 %13, ptr %10, align 8
  store i64 %21, ptr %276, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %277, ptr nonnull align 8 dereferenceable(40) %5, i64 40, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %278, ptr nonnull align 8 dereferenceable(40) %8, i64 40, i1 false)
  store i64 %15, ptr %11, align 8
  store i64 %23, ptr %279, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %280, ptr nonnull align 8 dereferenceable(40) %6, i64 40, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %281, ptr nonnull align 8 dereferenceable(40) %9, i64 40, i1 false)
  call fastcc void @any_svd_map(i32 %0, ptr %3, ptr nonnull byval(%struct.Planes) align 8 %4, ptr nonnull byval(%struct.Planes) align 8 %7, ptr %10, ptr %11)
  br label %314

314:
  %315 = icmp eq i32 %307, 3
  %316 = select i1 %315, i1 %285, i1 false
  br i1 %316, label %317, label %320

317:
  %318 = load ptr, ptr %286, align 8
  %319 = load i64, ptr %287, align 8
  call fastcc void @join(i32 %0, i64 %13, i64 %21, ptr nonnull byval(%struct.Planes) align 8 %8, ptr %318, i64 %319)
  br label %320

320:
  %321 = icmp eq i32 %307, 4
  %322 = select i1 %321, i1 %289, i1 false
  br i1 %322, label %323, label %326

323:
  %324 = load ptr, ptr %290, align 8
  %325 = load i64, ptr %291, align 8
  call fastcc void @join(i32 %0, i64 %15, i64 %23, ptr nonnull byval(%struct.Planes) align 8 %9, ptr %324, i64 %325)
  br label %326

326:
  %327 = add nsw i32 %308, 1
  %328 = sub nsw i32 3, %308
  %329 = select i1 %292, i32 %327, i32 %328
  %330 = icmp eq i32 %327, 5
  br i1 %330, label %293, label %306
}

define void @svd.keep_after(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 1
  br i1 %4, label %77, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %77

9:
  %10 = load i64, ptr %0, align 8
  %11 = and i64 %10, 4294967295
  %12 = icmp ne i64 %11, 0
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load i64, ptr %13, align 8
  %15 = call i64 @llvm.smin.i64(i64 %3, i64 %14)
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %17 = load i64, ptr %16, align 8
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %19, label %23

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %21 = load i64, ptr %20, align 8
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %36, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %25 = load ptr, ptr %24, align 8
  %26 = icmp eq ptr %25, null
  br i1 %26, label %36, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %29 = load ptr, ptr %28, align 8
  %30 = icmp eq i64 %3, %14
  %31 = icmp eq i64 %10, 0
  %32 = select i1 %30, i1 %31, i1 false
  %33 = getelementptr inbounds float, ptr %29, i64 %15
  %34 = getelementptr inbounds i8, ptr %33, i64 -4
  %35 = sitofp i1 %32 to float
  call fastcc void @part_equal_values(i64 %15, ptr nonnull %34, i64 -1, float %35)
  br label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %39 = load i64, ptr %38, align 8
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %41, label %56

41:
  %42 = load i64, ptr %16, align 8
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %48, label %44

44:
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %46 = load i64, ptr %45, align 8
  %47 = icmp eq i64 %46, 0
  br i1 %47, label %48, label %56

48:
  %49 = load i64, ptr %2, align 8
  %50 = zext i1 %12 to i64
  %51 = shl i64 %49, %50
  %52 = load i64, ptr %13, align 8
  %53 = mul nsw i64 %51, %52
  %54 = load ptr, ptr %37, align 8
  %55 = call fastcc ptr @taped(i64 %53, ptr %54)
  store ptr %55, ptr %37, align 8
  br label %56

56:
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %58 = load ptr, ptr %57, align 8
  %59 = call fastcc ptr @taped(i64 %15, ptr %58)
  store ptr %59, ptr %57, align 8
  %60 = load i64, ptr %2, align 8
  %61 = zext i1 %12 to i64
  %62 = shl i64 %60, %61
  %63 = load i64, ptr %16, align 8
  %64 = mul nsw i64 %62, %63
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %66 = load ptr, ptr %65, align 8
  %67 = call fastcc ptr @taped(i64 %64, ptr %66)
  store ptr %67, ptr %65, align 8
  %68 = load i64, ptr %13, align 8
  %69 = zext i1 %12 to i64
  %70 = shl i64 %68, %69
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %72 = load i64, ptr %71, align 8
  %73 = mul nsw i64 %70, %72
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %75 = load ptr, ptr %74, align 8
  %76 = call fastcc ptr @taped(i64 %73, ptr %75)
  store ptr %76, ptr %74, align 8
  br label %77

77:
  ret void
}

define void @svd.reverse(ptr readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load i64, ptr %2, align 8
  %4 = icmp slt i64 %3, 1
  br i1 %4, label %10, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %10

9:
  call fastcc void @eigen_svd_map(i32 1, ptr %0)
  br label %10

10:
  ret void
}

define void @symmetric.primal(i64 %0, i64 %1, i64 %2, ptr readnone captures(none) %3, ptr readnone captures(none) %4, ptr readonly captures(none) %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, ptr writeonly captures(none) initializes((0, 4)) %11) #0 {
  %13 = call i32 %5(ptr %6, ptr %7, ptr %8, ptr %9, ptr %10) #20
  store i32 %13, ptr %11, align 4
  ret void
}

define void @symmetric__reduced.primal(i64 %0, i64 %1, i64 %2, ptr writeonly captures(address_is_null) %3, ptr readnone captures(none) %4, ptr readonly captures(none) %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, ptr writeonly captures(none) %11) #0 {
  %13 = and i64 %0, 4294967295
  %14 = icmp ne i64 %13, 0
  %15 = zext i1 %14 to i64
  %16 = shl i64 %1, %15
  %17 = mul nsw i64 %16, %1
  call fastcc void @clear(i64 %17, i64 1, ptr %3, i64 1)
  %18 = icmp sgt i64 %1, 0
  br i1 %18, label %19, label %22

19:
  %20 = zext i1 %14 to i64
  %21 = add nuw nsw i64 %1, 1
  br label %24

22:
  %23 = call i32 %5(ptr %6, ptr %7, ptr %8, ptr %9, ptr %10) #20
  store i32 %23, ptr %11, align 4
  ret void

24:
  %25 = phi i64 [ 0, %19 ], [ %29, %24 ]
  %26 = shl nuw i64 %25, %20
  %27 = mul nsw i64 %26, %21
  %28 = getelementptr inbounds float, ptr %3, i64 %27
  store float 1.000000e+00, ptr %28, align 4
  %29 = add nuw nsw i64 %25, 1
  %30 = icmp eq i64 %29, %1
  br i1 %30, label %22, label %24
}

define i32 @__enzyme_body_enzyme.eigen.symmetric.float(i64 %0, i64 %1, i64 %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10) #0 {
  %12 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #20
  %13 = call i64 @enzyme.iter.i64(i64 0, i64 1) #23
  %14 = icmp slt i64 %13, 2
  %15 = select i1 %14, i64 0, i64 2
  %16 = or i64 %15, %2
  call void @operation.symmetric.float.usioooooo.stops(i64 %0, i64 %1, i64 %16, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, ptr nonnull %12) #20
  %17 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #20
  ret i32 %17
}

declare i64 @enzyme.iter.i64(i64 noundef, i64 noundef) #7

declare void @operation.symmetric.float.usioooooo.stops(i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #2

define i32 @__enzyme_body_enzyme.eigen.tridiagonal.float(ptr readonly captures(none) %0, i64 %1, i64 %2, i64 %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, ptr %11) #0 {
  %13 = alloca i32, align 4
  %14 = icmp sgt i64 %2, 0
  br i1 %14, label %15, label %21

15:
  %16 = and i64 %1, 4294967295
  %17 = icmp ne i64 %16, 0
  %18 = zext i1 %17 to i64
  %19 = add nuw nsw i64 %2, 1
  %20 = select i1 %17, i64 2, i64 1
  br label %27

21:
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #20
  %22 = call i64 @enzyme.iter.i64(i64 0, i64 1) #23
  %23 = icmp slt i64 %22, 2
  %24 = select i1 %23, i64 0, i64 2
  %25 = or i64 %24, %3
  call void @operation.symmetric__reduced.float.usioooooo.stops(i64 %1, i64 %2, i64 %25, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, ptr %11, ptr nonnull %13) #20
  %26 = load i32, ptr %13, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #20
  ret i32 %26

27:
  %28 = phi i64 [ 0, %15 ], [ %34, %40 ]
  %29 = shl nuw i64 %28, %18
  %30 = mul nsw i64 %29, %19
  %31 = getelementptr inbounds float, ptr %4, i64 %30
  %32 = getelementptr inbounds nuw float, ptr %5, i64 %28
  %33 = load float, ptr %32, align 4
  store float %33, ptr %31, align 4
  %34 = add nuw nsw i64 %28, 1
  %35 = icmp slt i64 %34, %2
  br i1 %35, label %36, label %40

36:
  %37 = getelementptr inbounds nuw float, ptr %0, i64 %28
  %38 = load float, ptr %37, align 4
  %39 = getelementptr inbounds nuw float, ptr %31, i64 %20
  store float %38, ptr %39, align 4
  br label %40

40:
  %41 = icmp eq i64 %34, %2
  br i1 %41, label %21, label %27
}

declare void @operation.symmetric__reduced.float.usioooooo.stops(i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #2

define void @symmetric.tangent_after(ptr readonly captures(none) %0) #0 {
  call fastcc void @symmetric_map(i32 0, ptr %0)
  ret void
}

define internal fastcc void @symmetric_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #6 {
  %3 = alloca %struct.Spectrum, align 8
  %4 = alloca %struct.Planes, align 8
  %5 = alloca %struct.Planes, align 8
  %6 = alloca %struct.Planes, align 8
  %7 = alloca %struct.Planes, align 8
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %9 = load i64, ptr %8, align 8
  %10 = load i64, ptr %1, align 8
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %13 = load ptr, ptr %12, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #20
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %15 = load ptr, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 312
  %19 = load ptr, ptr %18, align 8
  store i64 %9, ptr %3, align 8
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr %15, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store ptr %17, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %23 = call fastcc float @largest_in(i64 1, i64 %9, ptr %15, i64 1)
  store float %23, ptr %22, align 8
  %24 = getelementptr inbounds nuw i8, ptr %3, i64 28
  store i32 0, ptr %24, align 4
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store ptr %19, ptr %25, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %26 = trunc i64 %10 to i32
  %27 = load ptr, ptr %11, align 8
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %34

29:
  store ptr null, ptr %4, align 8
  %30 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 1, ptr %30, align 8
  %31 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store ptr null, ptr %31, align 8
  %32 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 1, ptr %32, align 8
  %33 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 1, ptr %33, align 8
  br label %57

34:
  %35 = mul nsw i64 %9, %9
  %36 = shl i64 %35, 2
  %37 = call i64 @llvm.umax.i64(i64 %36, i64 1)
  %38 = call noalias ptr @calloc(i64 %37, i64 1) #21
  %39 = icmp eq ptr %38, null
  br i1 %39, label %40, label %41

40:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

41:
  %42 = call i64 @llvm.smax.i64(i64 %9, i64 1)
  store ptr %38, ptr %4, align 8
  %43 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %42, ptr %43, align 8
  %44 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %45 = icmp eq i32 %26, 0
  br i1 %45, label %52, label %46

46:
  %47 = call noalias ptr @calloc(i64 %37, i64 1) #21
  %48 = icmp eq ptr %47, null
  br i1 %48, label %49, label %50

49:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

50:
  store ptr %47, ptr %44, align 8
  %51 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 %42, ptr %51, align 8
  br label %54

52:
  store ptr null, ptr %44, align 8
  %53 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 1, ptr %53, align 8
  br label %54

54:
  %55 = phi ptr [ %47, %50 ], [ null, %52 ]
  %56 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 1, ptr %56, align 8
  call fastcc void @split(i32 0, i32 0, i64 %9, i64 %9, ptr nonnull %27, i64 %9, ptr nonnull byval(%struct.Planes) align 8 %4)
  br label %57

57:
  %58 = phi ptr [ null, %29 ], [ %55, %54 ]
  %59 = phi ptr [ null, %29 ], [ %38, %54 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #20
  %60 = mul nsw i64 %9, %9
  %61 = shl i64 %60, 2
  %62 = call i64 @llvm.umax.i64(i64 %61, i64 1)
  %63 = call noalias ptr @calloc(i64 %62, i64 1) #21
  %64 = icmp eq ptr %63, null
  br i1 %64, label %65, label %66

65:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

66:
  %67 = call i64 @llvm.smax.i64(i64 %9, i64 1)
  store ptr %63, ptr %5, align 8
  %68 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %67, ptr %68, align 8
  %69 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %70 = icmp ne i32 %26, 0
  br i1 %70, label %71, label %77

71:
  %72 = call noalias ptr @calloc(i64 %62, i64 1) #21
  %73 = icmp eq ptr %72, null
  br i1 %73, label %74, label %75

74:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

75:
  store ptr %72, ptr %69, align 8
  %76 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 %67, ptr %76, align 8
  br label %79

77:
  store ptr null, ptr %69, align 8
  %78 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 1, ptr %78, align 8
  br label %79

79:
  %80 = phi i64 [ %67, %75 ], [ 1, %77 ]
  %81 = phi ptr [ %72, %75 ], [ null, %77 ]
  %82 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 1, ptr %82, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #20
  %83 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %84 = load i64, ptr %83, align 8
  %85 = icmp eq i64 %84, 0
  %86 = icmp eq ptr %13, null
  %87 = select i1 %85, i1 true, i1 %86
  br i1 %87, label %106, label %88

88:
  %89 = call noalias ptr @calloc(i64 %62, i64 1) #21
  %90 = icmp eq ptr %89, null
  br i1 %90, label %91, label %92

91:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

92:
  store ptr %89, ptr %6, align 8
  %93 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %67, ptr %93, align 8
  %94 = getelementptr inbounds nuw i8, ptr %6, i64 16
  br i1 %70, label %95, label %101

95:
  %96 = call noalias ptr @calloc(i64 %62, i64 1) #21
  %97 = icmp eq ptr %96, null
  br i1 %97, label %98, label %99

98:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

99:
  store ptr %96, ptr %94, align 8
  %100 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 %67, ptr %100, align 8
  br label %103

101:
  store ptr null, ptr %94, align 8
  %102 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 1, ptr %102, align 8
  br label %103

103:
  %104 = phi ptr [ null, %101 ], [ %96, %99 ]
  %105 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %105, align 8
  br label %111

106:
  store ptr null, ptr %6, align 8
  %107 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 1, ptr %107, align 8
  %108 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store ptr null, ptr %108, align 8
  %109 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 1, ptr %109, align 8
  %110 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %110, align 8
  br label %111

111:
  %112 = phi ptr [ %89, %103 ], [ null, %106 ]
  %113 = phi ptr [ %104, %103 ], [ null, %106 ]
  %114 = icmp eq ptr %113, null
  %115 = sub nsw i64 0, %67
  %116 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %117 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %118 = sub nsw i64 0, %80
  %119 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %120 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %121 = add nuw nsw i64 %80, 1
  %122 = zext i1 %70 to i64
  %123 = shl i64 %9, %122
  %124 = mul nsw i64 %123, %9
  %125 = icmp ne ptr %112, null
  %126 = xor i32 %0, 1
  %127 = icmp eq i32 %0, 0
  br label %129

128:
  call void @free(ptr %112) #20
  call void @free(ptr %113) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #20
  call void @free(ptr %63) #20
  call void @free(ptr %81) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #20
  call void @free(ptr %59) #20
  call void @free(ptr %58) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #20
  ret void

129:
  %130 = phi i32 [ -1, %111 ], [ %143, %142 ]
  %131 = phi i32 [ -1, %111 ], [ %145, %142 ]
  switch i32 %131, label %138 [
    i32 0, label %132
    i32 1, label %133
    i32 2, label %134
    i32 3, label %135
    i32 4, label %136
  ]

132:
  call fastcc void @split(i32 %0, i32 2, i64 %9, i64 %9, ptr %13, i64 %9, ptr nonnull byval(%struct.Planes) align 8 %5)
  br label %138

133:
  call fastcc void @clear(i64 1, i64 %9, ptr %81, i64 %121)
  call fastcc void @clear(i64 %9, i64 1, ptr %17, i64 1)
  call fastcc void @clear(i64 %124, i64 1, ptr %13, i64 1)
  br label %138

134:
  store ptr %63, ptr %7, align 8
  store i64 %115, ptr %116, align 8
  store ptr %81, ptr %117, align 8
  store i64 %118, ptr %119, align 8
  store i64 -1, ptr %120, align 8
  call fastcc void @sum_to(i32 %0, i32 5, i64 %9, i64 %9, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %7, ptr nonnull byval(%struct.Planes) align 8 %5)
  br label %138

135:
  call fastcc void @eigen_map(i32 %0, ptr %3, ptr nonnull byval(%struct.Planes) align 8 %4, ptr nonnull byval(%struct.Planes) align 8 %5, ptr nonnull byval(%struct.Planes) align 8 %6)
  br label %138

136:
  br i1 %114, label %138, label %137

137:
  call fastcc void @keep_first_row_real(i32 %0, ptr %3, ptr nonnull byval(%struct.Planes) align 8 %4, ptr nonnull byval(%struct.Planes) align 8 %6)
  br label %138

138:
  %139 = icmp eq i32 %131, 5
  %140 = and i1 %139, %125
  br i1 %140, label %141, label %142

141:
  call fastcc void @split(i32 %126, i32 0, i64 %9, i64 %9, ptr %13, i64 %9, ptr nonnull byval(%struct.Planes) align 8 %6)
  br label %142

142:
  %143 = add nsw i32 %130, 1
  %144 = sub nsw i32 4, %130
  %145 = select i1 %127, i32 %143, i32 %144
  %146 = icmp eq i32 %143, 6
  br i1 %146, label %128, label %129
}

define void @symmetric.reverse(ptr readonly captures(none) %0) #0 {
  call fastcc void @symmetric_map(i32 1, ptr %0)
  ret void
}

define void @symmetric.keep_after(ptr captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %2, align 8
  %4 = and i64 %3, 1
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %15, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %15, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %13 = load i64, ptr %12, align 8
  %14 = load ptr, ptr %11, align 8
  call fastcc void @part_equal_values(i64 %13, ptr %14, i64 1, float 0xFFF0000000000000)
  br label %15

15:
  %16 = load i64, ptr %0, align 8
  %17 = and i64 %16, 4294967295
  %18 = icmp ne i64 %17, 0
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load i64, ptr %19, align 8
  %21 = zext i1 %18 to i64
  %22 = shl i64 %20, %21
  %23 = mul nsw i64 %22, %20
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %25 = load ptr, ptr %24, align 8
  %26 = call fastcc ptr @taped(i64 %23, ptr %25)
  store ptr %26, ptr %24, align 8
  %27 = load i64, ptr %19, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %29 = load ptr, ptr %28, align 8
  %30 = call fastcc ptr @taped(i64 %27, ptr %29)
  store ptr %30, ptr %28, align 8
  ret void
}

define internal fastcc void @split(i32 range(i32 0, 2) %0, i32 range(i32 0, 3) %1, i64 %2, i64 %3, ptr captures(address_is_null) %4, i64 %5, ptr readonly byval(%struct.Planes) align 8 captures(none) %6) unnamed_addr #3 {
  %8 = icmp eq ptr %4, null
  br i1 %8, label %72, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %11 = load ptr, ptr %10, align 8
  %12 = icmp ne ptr %11, null
  %13 = load ptr, ptr %6, align 8
  %14 = icmp sgt i64 %3, 0
  %15 = icmp samesign ult i32 %1, 2
  %16 = and i32 %1, 1
  %17 = icmp eq i32 %16, 0
  %18 = icmp slt i64 %5, 0
  %19 = sub nsw i64 0, %5
  %20 = select i1 %18, i64 %19, i64 1
  %21 = select i1 %18, i64 1, i64 %5
  %22 = zext i1 %12 to i64
  %23 = icmp eq i32 %0, 0
  br label %24

24:
  %25 = phi i64 [ 0, %9 ], [ %34, %33 ]
  %26 = icmp eq i64 %25, 0
  %27 = select i1 %26, i64 8, i64 24
  %28 = getelementptr inbounds nuw i8, ptr %6, i64 %27
  %29 = select i1 %26, ptr %13, ptr %11
  %30 = load i64, ptr %28, align 8
  br i1 %14, label %31, label %33

31:
  %32 = getelementptr float, ptr %4, i64 %25
  br label %37

33:
  %34 = add nuw nsw i64 %25, 1
  %35 = icmp eq i64 %25, 0
  %36 = and i1 %12, %35
  br i1 %36, label %24, label %72

37:
  %38 = phi i64 [ 0, %31 ], [ %51, %50 ]
  %39 = select i1 %15, i64 0, i64 %38
  %40 = add nuw nsw i64 %38, 1
  %41 = call i64 @llvm.smin.i64(i64 %2, i64 %40)
  %42 = select i1 %17, i64 %2, i64 %41
  %43 = icmp slt i64 %39, %42
  br i1 %43, label %44, label %50

44:
  %45 = mul nsw i64 %38, %21
  %46 = mul nsw i64 %38, %30
  %47 = getelementptr float, ptr %29, i64 %46
  %48 = mul nsw i64 %38, %30
  %49 = getelementptr float, ptr %29, i64 %48
  br label %53

50:
  %51 = add nuw nsw i64 %38, 1
  %52 = icmp eq i64 %51, %3
  br i1 %52, label %33, label %37

53:
  %54 = phi i64 [ %39, %44 ], [ %70, %69 ]
  %55 = mul nsw i64 %54, %20
  %56 = add nsw i64 %55, %45
  %57 = shl i64 %56, %22
  %58 = getelementptr float, ptr %32, i64 %57
  br i1 %23, label %64, label %59

59:
  %60 = getelementptr float, ptr %47, i64 %54
  %61 = load float, ptr %60, align 4
  %62 = load float, ptr %58, align 4
  %63 = fadd float %61, %62
  store float %63, ptr %58, align 4
  br label %69

64:
  %65 = load float, ptr %58, align 4
  %66 = getelementptr float, ptr %49, i64 %54
  %67 = load float, ptr %66, align 4
  %68 = fadd float %65, %67
  store float %68, ptr %66, align 4
  br label %69

69:
  %70 = add nuw nsw i64 %54, 1
  %71 = icmp eq i64 %70, %42
  br i1 %71, label %50, label %53

72:
  ret void
}

declare void @free(ptr allocptr captures(none)) #8

define internal fastcc float @largest_in(i64 %0, i64 %1, ptr readonly captures(address_is_null) %2, i64 %3) unnamed_addr #9 {
  %5 = icmp ne ptr %2, null
  %6 = icmp sgt i64 %1, 0
  %7 = and i1 %5, %6
  br i1 %7, label %8, label %34

8:
  %9 = icmp sgt i64 %0, 0
  %10 = icmp slt i64 %3, 0
  %11 = sub nsw i64 0, %3
  %12 = select i1 %10, i64 %11, i64 1
  %13 = select i1 %10, i64 1, i64 %3
  br label %14

14:
  %15 = phi i64 [ 0, %8 ], [ %22, %20 ]
  %16 = phi float [ 0.000000e+00, %8 ], [ %21, %20 ]
  br i1 %9, label %17, label %20

17:
  %18 = mul nsw i64 %15, %13
  %19 = getelementptr float, ptr %2, i64 %18
  br label %24

20:
  %21 = phi float [ %16, %14 ], [ %31, %24 ]
  %22 = add nuw nsw i64 %15, 1
  %23 = icmp eq i64 %22, %1
  br i1 %23, label %34, label %14

24:
  %25 = phi i64 [ 0, %17 ], [ %32, %24 ]
  %26 = phi float [ %16, %17 ], [ %31, %24 ]
  %27 = mul nsw i64 %25, %12
  %28 = getelementptr float, ptr %19, i64 %27
  %29 = load float, ptr %28, align 4
  %30 = call float @llvm.fabs.f32(float %29)
  %31 = call float @llvm.maxnum.f32(float %26, float %30)
  %32 = add nuw nsw i64 %25, 1
  %33 = icmp eq i64 %32, %0
  br i1 %33, label %20, label %24

34:
  %35 = phi float [ 0.000000e+00, %4 ], [ %21, %20 ]
  ret float %35
}

declare float @llvm.fabs.f32(float) #5

declare float @llvm.maxnum.f32(float, float) #5

declare noalias ptr @calloc(i64 noundef, i64 noundef) #10

declare void @enzyme.runtime.fail(ptr noundef) #11

define internal fastcc void @add_to(i32 range(i32 0, 2) %0, i32 range(i32 0, 6) %1, i64 %2, i64 %3, float %4, ptr %5, i64 %6, ptr byval(%struct.View) align 8 captures(none) %7) unnamed_addr #3 {
  %9 = icmp ne ptr %5, null
  %10 = load ptr, ptr %7, align 8
  %11 = icmp ne ptr %10, null
  %12 = select i1 %9, i1 %11, i1 false
  br i1 %12, label %13, label %115

13:
  %14 = icmp eq i32 %0, 0
  br i1 %14, label %18, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %17 = load i64, ptr %16, align 8
  store ptr %5, ptr %7, align 8
  store i64 %6, ptr %16, align 8
  br label %18

18:
  %19 = phi ptr [ %10, %15 ], [ %5, %13 ]
  %20 = phi i64 [ %17, %15 ], [ %6, %13 ]
  %21 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %22 = load i64, ptr %21, align 8
  %23 = icmp slt i64 %22, 0
  br i1 %23, label %24, label %30

24:
  %25 = sub nsw i64 0, %20
  %26 = sub nsw i64 0, %22
  store i64 %26, ptr %21, align 8
  %27 = icmp eq i32 %1, 0
  %28 = xor i32 %1, 3
  %29 = select i1 %27, i32 0, i32 %28
  br label %30

30:
  %31 = phi i64 [ %2, %24 ], [ %3, %18 ]
  %32 = phi i64 [ %3, %24 ], [ %2, %18 ]
  %33 = phi i32 [ %29, %24 ], [ %1, %18 ]
  %34 = phi i64 [ %25, %24 ], [ %20, %18 ]
  %35 = icmp sgt i64 %34, 0
  %36 = icmp sgt i64 %31, 0
  br i1 %35, label %52, label %37

37:
  br i1 %36, label %38, label %115

38:
  %39 = and i32 %33, 2
  %40 = icmp eq i32 %39, 0
  %41 = icmp samesign ugt i32 %33, 3
  %42 = zext i1 %41 to i64
  %43 = and i32 %33, 1
  %44 = icmp eq i32 %43, 0
  %45 = icmp samesign ult i32 %33, 4
  %46 = zext i1 %45 to i64
  %47 = icmp eq i64 %34, 0
  %48 = sub nsw i64 0, %34
  %49 = select i1 %47, i64 1, i64 %48
  %50 = load ptr, ptr %7, align 8
  %51 = load i64, ptr %21, align 8
  br label %89

52:
  br i1 %36, label %53, label %115

53:
  %54 = and i32 %33, 2
  %55 = icmp eq i32 %54, 0
  %56 = icmp samesign ugt i32 %33, 3
  %57 = zext i1 %56 to i64
  %58 = and i32 %33, 1
  %59 = icmp eq i32 %58, 0
  %60 = icmp samesign ult i32 %33, 4
  %61 = zext i1 %60 to i64
  %62 = load ptr, ptr %7, align 8
  %63 = load i64, ptr %21, align 8
  br label %64

64:
  %65 = phi i64 [ 0, %53 ], [ %77, %76 ]
  %66 = add nuw nsw i64 %65, %57
  %67 = select i1 %55, i64 0, i64 %66
  %68 = add nuw nsw i64 %65, %61
  %69 = call i64 @llvm.smin.i64(i64 %32, i64 %68)
  %70 = mul nuw nsw i64 %65, %34
  %71 = getelementptr float, ptr %19, i64 %70
  %72 = mul nsw i64 %63, %65
  %73 = getelementptr float, ptr %62, i64 %72
  %74 = select i1 %59, i64 %32, i64 %69
  %75 = icmp slt i64 %67, %74
  br i1 %75, label %79, label %76

76:
  %77 = add nuw nsw i64 %65, 1
  %78 = icmp eq i64 %77, %31
  br i1 %78, label %115, label %64

79:
  %80 = phi i64 [ %87, %79 ], [ %67, %64 ]
  %81 = getelementptr float, ptr %71, i64 %80
  %82 = load float, ptr %81, align 4
  %83 = fmul float %4, %82
  %84 = getelementptr float, ptr %73, i64 %80
  %85 = load float, ptr %84, align 4
  %86 = fadd float %83, %85
  store float %86, ptr %84, align 4
  %87 = add nuw nsw i64 %80, 1
  %88 = icmp slt i64 %87, %74
  br i1 %88, label %79, label %76

89:
  %90 = phi i64 [ 0, %38 ], [ %102, %101 ]
  %91 = add nuw nsw i64 %90, %42
  %92 = select i1 %40, i64 0, i64 %91
  %93 = add nuw nsw i64 %90, %46
  %94 = call i64 @llvm.smin.i64(i64 %32, i64 %93)
  %95 = select i1 %47, i64 0, i64 %90
  %96 = getelementptr float, ptr %19, i64 %95
  %97 = mul nsw i64 %51, %90
  %98 = getelementptr float, ptr %50, i64 %97
  %99 = select i1 %44, i64 %32, i64 %94
  %100 = icmp slt i64 %92, %99
  br i1 %100, label %104, label %101

101:
  %102 = add nuw nsw i64 %90, 1
  %103 = icmp eq i64 %102, %31
  br i1 %103, label %115, label %89

104:
  %105 = phi i64 [ %113, %104 ], [ %92, %89 ]
  %106 = mul nsw i64 %105, %49
  %107 = getelementptr float, ptr %96, i64 %106
  %108 = load float, ptr %107, align 4
  %109 = fmul float %4, %108
  %110 = getelementptr float, ptr %98, i64 %105
  %111 = load float, ptr %110, align 4
  %112 = fadd float %109, %111
  store float %112, ptr %110, align 4
  %113 = add nuw nsw i64 %105, 1
  %114 = icmp slt i64 %113, %99
  br i1 %114, label %104, label %101

115:
  ret void
}

define internal fastcc float @dot_of(i64 %0, ptr readonly captures(address_is_null) %1, i64 %2, i64 %3, ptr readonly captures(address_is_null) %4, i64 %5, i64 %6) unnamed_addr #9 {
  %8 = icmp ne ptr %1, null
  %9 = icmp ne ptr %4, null
  %10 = select i1 %8, i1 %9, i1 false
  %11 = icmp sgt i64 %0, 0
  %12 = and i1 %10, %11
  br i1 %12, label %13, label %18

13:
  %14 = mul nsw i64 %3, %2
  %15 = getelementptr float, ptr %1, i64 %14
  %16 = mul nsw i64 %6, %5
  %17 = getelementptr float, ptr %4, i64 %16
  br label %20

18:
  %19 = phi float [ 0.000000e+00, %7 ], [ %28, %20 ]
  ret float %19

20:
  %21 = phi i64 [ 0, %13 ], [ %29, %20 ]
  %22 = phi float [ 0.000000e+00, %13 ], [ %28, %20 ]
  %23 = getelementptr float, ptr %15, i64 %21
  %24 = load float, ptr %23, align 4
  %25 = getelementptr float, ptr %17, i64 %21
  %26 = load float, ptr %25, align 4
  %27 = fmul float %24, %26
  %28 = fadd float %22, %27
  %29 = add nuw nsw i64 %21, 1
  %30 = icmp slt i64 %29, %0
  br i1 %30, label %20, label %18
}

declare void @operation.svd__own.float.rsssioi.stops(i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, ptr noundef, i64 noundef) #2

define internal fastcc void @any_svd_map(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, ptr readonly byval(%struct.Planes) align 8 captures(none) %2, ptr byval(%struct.Planes) align 8 captures(none) %3, ptr nonnull captures(address) %4, ptr nonnull captures(address) %5) unnamed_addr #6 {
  %7 = alloca %struct.Planes, align 8
  %8 = alloca %struct.Planes, align 8
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %10 = load ptr, ptr %9, align 8
  %11 = icmp eq ptr %10, null
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %14 = load ptr, ptr %13, align 8
  %15 = icmp eq ptr %14, null
  %16 = select i1 %15, ptr %5, ptr null
  br label %17

17:
  %18 = phi ptr [ %16, %12 ], [ %4, %6 ]
  %19 = icmp eq ptr %18, %4
  %20 = select i1 %19, ptr %5, ptr %4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #20
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %22 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %23 = load ptr, ptr %22, align 8
  %24 = icmp eq ptr %23, null
  %25 = icmp eq ptr %18, null
  br i1 %25, label %70, label %26

26:
  %27 = load i64, ptr %18, align 8
  %28 = load i64, ptr %1, align 8
  %29 = shl i64 %27, 2
  %30 = mul i64 %29, %28
  %31 = call i64 @llvm.umax.i64(i64 %30, i64 1)
  %32 = call noalias ptr @calloc(i64 %31, i64 1) #21
  %33 = icmp eq ptr %32, null
  br i1 %33, label %34, label %35

34:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

35:
  %36 = call i64 @llvm.smax.i64(i64 %27, i64 1)
  store ptr %32, ptr %7, align 8
  %37 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %36, ptr %37, align 8
  %38 = getelementptr inbounds nuw i8, ptr %7, i64 16
  br i1 %24, label %45, label %39

39:
  %40 = call noalias ptr @calloc(i64 %31, i64 1) #21
  %41 = icmp eq ptr %40, null
  br i1 %41, label %42, label %43

42:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

43:
  store ptr %40, ptr %38, align 8
  %44 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 %36, ptr %44, align 8
  br label %47

45:
  store ptr null, ptr %38, align 8
  %46 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 1, ptr %46, align 8
  br label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %48, align 8
  %49 = load i64, ptr %20, align 8
  br i1 %19, label %50, label %51

50:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %8, ptr nonnull align 8 dereferenceable(40) %2, i64 40, i1 false)
  br label %68

51:
  %52 = load ptr, ptr %2, align 8
  %53 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %56 = load ptr, ptr %55, align 8
  %57 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %60 = load i64, ptr %59, align 8
  %61 = sub nsw i64 0, %54
  store ptr %52, ptr %8, align 8
  %62 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %61, ptr %62, align 8
  %63 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %64 = sub nsw i64 0, %58
  store ptr %56, ptr %63, align 8
  %65 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store i64 %64, ptr %65, align 8
  %66 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %67 = sub nsw i64 0, %60
  store i64 %67, ptr %66, align 8
  br label %68

68:
  call fastcc void @find_other_side(ptr %1, i64 %27, i64 %49, ptr nonnull byval(%struct.Planes) align 8 %8, ptr nonnull byval(%struct.Planes) align 8 %21, ptr nonnull byval(%struct.Planes) align 8 %7)
  %69 = getelementptr inbounds nuw i8, ptr %18, i64 16
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %69, ptr nonnull align 8 dereferenceable(40) %7, i64 40, i1 false)
  br label %87

70:
  %71 = call noalias dereferenceable_or_null(1) ptr @calloc(i64 1, i64 1) #21
  %72 = icmp eq ptr %71, null
  br i1 %72, label %73, label %74

73:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

74:
  store ptr %71, ptr %7, align 8
  %75 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 1, ptr %75, align 8
  %76 = getelementptr inbounds nuw i8, ptr %7, i64 16
  br i1 %24, label %83, label %77

77:
  %78 = call noalias dereferenceable_or_null(1) ptr @calloc(i64 1, i64 1) #21
  %79 = icmp eq ptr %78, null
  br i1 %79, label %80, label %81

80:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

81:
  store ptr %78, ptr %76, align 8
  %82 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 1, ptr %82, align 8
  br label %85

83:
  store ptr null, ptr %76, align 8
  %84 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 1, ptr %84, align 8
  br label %85

85:
  %86 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %86, align 8
  br label %87

87:
  %88 = load i64, ptr %4, align 8
  %89 = load i64, ptr %5, align 8
  %90 = icmp slt i64 %88, %89
  br i1 %90, label %91, label %101

91:
  %92 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %93 = load i64, ptr %92, align 8
  %94 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %95 = load i64, ptr %94, align 8
  %96 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %97 = load i64, ptr %96, align 8
  %98 = sub nsw i64 0, %93
  %99 = sub nsw i64 0, %95
  %100 = sub nsw i64 0, %97
  store i64 %98, ptr %92, align 8
  store i64 %99, ptr %94, align 8
  store i64 %100, ptr %96, align 8
  br label %101

101:
  %102 = phi ptr [ %4, %91 ], [ %5, %87 ]
  %103 = phi ptr [ %5, %91 ], [ %4, %87 ]
  %104 = load i64, ptr %103, align 8
  %105 = getelementptr inbounds nuw i8, ptr %103, i64 8
  %106 = load i64, ptr %105, align 8
  %107 = getelementptr inbounds nuw i8, ptr %103, i64 16
  %108 = getelementptr inbounds nuw i8, ptr %102, i64 16
  %109 = getelementptr inbounds nuw i8, ptr %103, i64 56
  %110 = getelementptr inbounds nuw i8, ptr %102, i64 56
  call fastcc void @svd_map(i32 %0, ptr %1, i64 %104, i64 %106, ptr nonnull byval(%struct.Planes) align 8 %107, ptr nonnull byval(%struct.Planes) align 8 %108, ptr nonnull byval(%struct.Planes) align 8 %3, ptr nonnull byval(%struct.Planes) align 8 %109, ptr nonnull byval(%struct.Planes) align 8 %110)
  %111 = load ptr, ptr %7, align 8
  call void @free(ptr %111) #20
  %112 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %113 = load ptr, ptr %112, align 8
  call void @free(ptr %113) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #20
  ret void
}

define internal fastcc void @find_other_side(ptr nonnull readonly captures(none) %0, i64 %1, i64 %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4, ptr readonly byval(%struct.Planes) align 8 captures(none) %5) unnamed_addr #6 {
  %7 = load i64, ptr %0, align 8
  call fastcc void @product(i32 0, i64 %1, i64 %7, i64 %2, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %3, ptr nonnull byval(%struct.Planes) align 8 %4, ptr nonnull byval(%struct.Planes) align 8 %5)
  %8 = load i64, ptr %0, align 8
  %9 = icmp sgt i64 %8, 0
  br i1 %9, label %10, label %29

10:
  %11 = icmp sgt i64 %1, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %14 = load ptr, ptr %5, align 8
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  %20 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %21 = load i64, ptr %20, align 8
  br label %22

22:
  %23 = phi i64 [ 0, %10 ], [ %31, %30 ]
  br i1 %11, label %24, label %30

24:
  %25 = mul nsw i64 %16, %23
  %26 = getelementptr float, ptr %14, i64 %25
  %27 = mul nsw i64 %21, %23
  %28 = getelementptr float, ptr %18, i64 %27
  br label %34

29:
  ret void

30:
  %31 = add nuw nsw i64 %23, 1
  %32 = load i64, ptr %0, align 8
  %33 = icmp slt i64 %31, %32
  br i1 %33, label %22, label %29

34:
  %35 = phi i64 [ 0, %24 ], [ %54, %53 ]
  %36 = load ptr, ptr %12, align 8
  %37 = getelementptr inbounds nuw float, ptr %36, i64 %23
  %38 = load float, ptr %37, align 4
  %39 = call float @llvm.fabs.f32(float %38)
  %40 = load float, ptr %13, align 8
  %41 = fmul float %40, 0x3EC0000000000000
  %42 = fadd float %41, 0x3C40000000000000
  %43 = fcmp ugt float %39, %42
  %44 = fdiv float 1.000000e+00, %38
  %45 = select i1 %43, float %44, float 0.000000e+00
  %46 = getelementptr float, ptr %26, i64 %35
  %47 = load float, ptr %46, align 4
  %48 = fmul float %47, %45
  store float %48, ptr %46, align 4
  br i1 %19, label %53, label %49

49:
  %50 = getelementptr float, ptr %28, i64 %35
  %51 = load float, ptr %50, align 4
  %52 = fmul float %45, %51
  store float %52, ptr %50, align 4
  br label %53

53:
  %54 = add nuw nsw i64 %35, 1
  %55 = icmp eq i64 %54, %1
  br i1 %55, label %30, label %34
}

define internal fastcc void @svd_map(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, i64 %2, i64 %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4, ptr readonly byval(%struct.Planes) align 8 captures(none) %5, ptr readonly byval(%struct.Planes) align 8 captures(none) %6, ptr readonly byval(%struct.Planes) align 8 captures(none) %7, ptr readonly byval(%struct.Planes) align 8 captures(none) %8) unnamed_addr #6 {
  %10 = alloca %struct.Planes, align 8
  %11 = alloca %struct.Planes, align 8
  %12 = alloca %struct.Planes, align 8
  %13 = alloca %struct.Planes, align 8
  %14 = alloca %struct.Planes, align 8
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
  %27 = alloca %struct.View, align 8
  %28 = alloca %struct.Planes, align 8
  %29 = alloca %struct.Planes, align 8
  %30 = alloca %struct.Planes, align 8
  %31 = load i64, ptr %1, align 8
  %32 = load ptr, ptr %7, align 8
  %33 = icmp ne ptr %32, null
  %34 = load ptr, ptr %8, align 8
  %35 = icmp ne ptr %34, null
  %36 = select i1 %33, i1 true, i1 %35
  %37 = select i1 %36, i64 %31, i64 0
  %38 = icmp sgt i64 %2, %31
  %39 = select i1 %33, i1 %38, i1 false
  %40 = select i1 %39, i64 %2, i64 0
  %41 = icmp ne i64 %40, 0
  %42 = sub nsw i64 %3, %31
  %43 = select i1 %41, i64 %42, i64 0
  %44 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %45 = load ptr, ptr %44, align 8
  %46 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %47 = icmp ne ptr %45, null
  %48 = icmp ne i32 %0, 0
  br i1 %48, label %49, label %50

49:
  call fastcc void @require_equal_adjoints(ptr %1)
  br label %50

50:
  %51 = icmp ne i64 %43, 0
  %52 = select i1 %48, i1 %51, i1 false
  br i1 %52, label %53, label %100

53:
  %54 = load ptr, ptr %4, align 8
  %55 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %56 = load i64, ptr %55, align 8
  %57 = load i64, ptr %46, align 8
  %58 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %59 = load i64, ptr %58, align 8
  %60 = icmp eq ptr %54, null
  %61 = icmp slt i64 %56, 0
  %62 = select i1 %61, i64 1, i64 %56
  %63 = mul nsw i64 %62, %31
  %64 = getelementptr inbounds float, ptr %54, i64 %63
  %65 = select i1 %60, ptr null, ptr %64
  store ptr %65, ptr %11, align 8
  %66 = getelementptr inbounds nuw i8, ptr %11, i64 8
  store i64 %56, ptr %66, align 8
  %67 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %68 = icmp eq ptr %45, null
  %69 = icmp slt i64 %57, 0
  %70 = select i1 %69, i64 1, i64 %57
  %71 = mul nsw i64 %70, %31
  %72 = getelementptr inbounds float, ptr %45, i64 %71
  %73 = select i1 %68, ptr null, ptr %72
  store ptr %73, ptr %67, align 8
  %74 = getelementptr inbounds nuw i8, ptr %11, i64 24
  store i64 %57, ptr %74, align 8
  %75 = getelementptr inbounds nuw i8, ptr %11, i64 32
  store i64 %59, ptr %75, align 8
  %76 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %77 = load i64, ptr %76, align 8
  %78 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %79 = load ptr, ptr %78, align 8
  %80 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %81 = load i64, ptr %80, align 8
  %82 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %83 = load i64, ptr %82, align 8
  %84 = icmp eq ptr %32, null
  %85 = icmp slt i64 %77, 0
  %86 = select i1 %85, i64 1, i64 %77
  %87 = mul nsw i64 %86, %31
  %88 = getelementptr inbounds float, ptr %32, i64 %87
  %89 = select i1 %84, ptr null, ptr %88
  store ptr %89, ptr %12, align 8
  %90 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i64 %77, ptr %90, align 8
  %91 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %92 = icmp eq ptr %79, null
  %93 = icmp slt i64 %81, 0
  %94 = select i1 %93, i64 1, i64 %81
  %95 = mul nsw i64 %94, %31
  %96 = getelementptr inbounds float, ptr %79, i64 %95
  %97 = select i1 %92, ptr null, ptr %96
  store ptr %97, ptr %91, align 8
  %98 = getelementptr inbounds nuw i8, ptr %12, i64 24
  store i64 %81, ptr %98, align 8
  %99 = getelementptr inbounds nuw i8, ptr %12, i64 32
  store i64 %83, ptr %99, align 8
  call fastcc void @require_any_basis(ptr %1, i64 %2, i64 %43, ptr nonnull byval(%struct.Planes) align 8 %11, ptr nonnull byval(%struct.Planes) align 8 %12)
  br label %100

100:
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #20
  %101 = shl i64 %2, 2
  %102 = mul i64 %101, %31
  %103 = call i64 @llvm.umax.i64(i64 %102, i64 1)
  %104 = call noalias ptr @calloc(i64 %103, i64 1) #21
  %105 = icmp eq ptr %104, null
  br i1 %105, label %106, label %107

106:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

107:
  %108 = call i64 @llvm.smax.i64(i64 %2, i64 1)
  store ptr %104, ptr %13, align 8
  %109 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store i64 %108, ptr %109, align 8
  %110 = getelementptr inbounds nuw i8, ptr %13, i64 16
  br i1 %47, label %111, label %117

111:
  %112 = call noalias ptr @calloc(i64 %103, i64 1) #21
  %113 = icmp eq ptr %112, null
  br i1 %113, label %114, label %115

114:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

115:
  store ptr %112, ptr %110, align 8
  %116 = getelementptr inbounds nuw i8, ptr %13, i64 24
  store i64 %108, ptr %116, align 8
  br label %119

117:
  store ptr null, ptr %110, align 8
  %118 = getelementptr inbounds nuw i8, ptr %13, i64 24
  store i64 1, ptr %118, align 8
  br label %119

119:
  %120 = getelementptr inbounds nuw i8, ptr %13, i64 32
  store i64 1, ptr %120, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #20
  %121 = shl i64 %37, 2
  %122 = mul i64 %121, %37
  %123 = call i64 @llvm.umax.i64(i64 %122, i64 1)
  %124 = call noalias ptr @calloc(i64 %123, i64 1) #21
  %125 = icmp eq ptr %124, null
  br i1 %125, label %126, label %127

126:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

127:
  %128 = call i64 @llvm.smax.i64(i64 %37, i64 1)
  store ptr %124, ptr %14, align 8
  %129 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i64 %128, ptr %129, align 8
  %130 = getelementptr inbounds nuw i8, ptr %14, i64 16
  br i1 %47, label %131, label %137

131:
  %132 = call noalias ptr @calloc(i64 %123, i64 1) #21
  %133 = icmp eq ptr %132, null
  br i1 %133, label %134, label %135

134:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

135:
  store ptr %132, ptr %130, align 8
  %136 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store i64 %128, ptr %136, align 8
  br label %139

137:
  store ptr null, ptr %130, align 8
  %138 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store i64 1, ptr %138, align 8
  br label %139

139:
  %140 = phi i64 [ %128, %135 ], [ 1, %137 ]
  %141 = phi ptr [ %132, %135 ], [ null, %137 ]
  %142 = getelementptr inbounds nuw i8, ptr %14, i64 32
  store i64 1, ptr %142, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #20
  %143 = call noalias ptr @calloc(i64 %123, i64 1) #21
  %144 = icmp eq ptr %143, null
  br i1 %144, label %145, label %146

145:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

146:
  store ptr %143, ptr %15, align 8
  %147 = getelementptr inbounds nuw i8, ptr %15, i64 8
  store i64 %128, ptr %147, align 8
  %148 = getelementptr inbounds nuw i8, ptr %15, i64 16
  br i1 %47, label %149, label %155

149:
  %150 = call noalias ptr @calloc(i64 %123, i64 1) #21
  %151 = icmp eq ptr %150, null
  br i1 %151, label %152, label %153

152:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

153:
  store ptr %150, ptr %148, align 8
  %154 = getelementptr inbounds nuw i8, ptr %15, i64 24
  store i64 %128, ptr %154, align 8
  br label %157

155:
  store ptr null, ptr %148, align 8
  %156 = getelementptr inbounds nuw i8, ptr %15, i64 24
  store i64 1, ptr %156, align 8
  br label %157

157:
  %158 = phi i64 [ %128, %153 ], [ 1, %155 ]
  %159 = phi ptr [ %150, %153 ], [ null, %155 ]
  %160 = getelementptr inbounds nuw i8, ptr %15, i64 32
  store i64 1, ptr %160, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #20
  %161 = call noalias ptr @calloc(i64 %123, i64 1) #21
  %162 = icmp eq ptr %161, null
  br i1 %162, label %163, label %164

163:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

164:
  store ptr %161, ptr %16, align 8
  %165 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store i64 %128, ptr %165, align 8
  %166 = getelementptr inbounds nuw i8, ptr %16, i64 16
  br i1 %47, label %167, label %173

167:
  %168 = call noalias ptr @calloc(i64 %123, i64 1) #21
  %169 = icmp eq ptr %168, null
  br i1 %169, label %170, label %171

170:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

171:
  store ptr %168, ptr %166, align 8
  %172 = getelementptr inbounds nuw i8, ptr %16, i64 24
  store i64 %128, ptr %172, align 8
  br label %175

173:
  store ptr null, ptr %166, align 8
  %174 = getelementptr inbounds nuw i8, ptr %16, i64 24
  store i64 1, ptr %174, align 8
  br label %175

175:
  %176 = phi i64 [ %128, %171 ], [ 1, %173 ]
  %177 = phi ptr [ %168, %171 ], [ null, %173 ]
  %178 = getelementptr inbounds nuw i8, ptr %16, i64 32
  store i64 1, ptr %178, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #20
  %179 = call noalias ptr @calloc(i64 %123, i64 1) #21
  %180 = icmp eq ptr %179, null
  br i1 %180, label %181, label %182

181:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

182:
  store ptr %179, ptr %17, align 8
  %183 = getelementptr inbounds nuw i8, ptr %17, i64 8
  store i64 %128, ptr %183, align 8
  %184 = getelementptr inbounds nuw i8, ptr %17, i64 16
  br i1 %47, label %185, label %191

185:
  %186 = call noalias ptr @calloc(i64 %123, i64 1) #21
  %187 = icmp eq ptr %186, null
  br i1 %187, label %188, label %189

188:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

189:
  store ptr %186, ptr %184, align 8
  %190 = getelementptr inbounds nuw i8, ptr %17, i64 24
  store i64 %128, ptr %190, align 8
  br label %193

191:
  store ptr null, ptr %184, align 8
  %192 = getelementptr inbounds nuw i8, ptr %17, i64 24
  store i64 1, ptr %192, align 8
  br label %193

193:
  %194 = phi i64 [ %128, %189 ], [ 1, %191 ]
  %195 = phi ptr [ %186, %189 ], [ null, %191 ]
  %196 = getelementptr inbounds nuw i8, ptr %17, i64 32
  store i64 1, ptr %196, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #20
  %197 = call noalias ptr @calloc(i64 %123, i64 1) #21
  %198 = icmp eq ptr %197, null
  br i1 %198, label %199, label %200

199:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

200:
  store ptr %197, ptr %18, align 8
  %201 = getelementptr inbounds nuw i8, ptr %18, i64 8
  store i64 %128, ptr %201, align 8
  %202 = getelementptr inbounds nuw i8, ptr %18, i64 16
  br i1 %47, label %203, label %209

203:
  %204 = call noalias ptr @calloc(i64 %123, i64 1) #21
  %205 = icmp eq ptr %204, null
  br i1 %205, label %206, label %207

206:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

207:
  store ptr %204, ptr %202, align 8
  %208 = getelementptr inbounds nuw i8, ptr %18, i64 24
  store i64 %128, ptr %208, align 8
  br label %211

209:
  store ptr null, ptr %202, align 8
  %210 = getelementptr inbounds nuw i8, ptr %18, i64 24
  store i64 1, ptr %210, align 8
  br label %211

211:
  %212 = phi i64 [ %128, %207 ], [ 1, %209 ]
  %213 = phi ptr [ %204, %207 ], [ null, %209 ]
  %214 = getelementptr inbounds nuw i8, ptr %18, i64 32
  store i64 1, ptr %214, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %19) #20
  %215 = shl i64 %31, 2
  %216 = mul i64 %215, %40
  %217 = call i64 @llvm.umax.i64(i64 %216, i64 1)
  %218 = call noalias ptr @calloc(i64 %217, i64 1) #21
  %219 = icmp eq ptr %218, null
  br i1 %219, label %220, label %221

220:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

221:
  %222 = call i64 @llvm.smax.i64(i64 %40, i64 1)
  store ptr %218, ptr %19, align 8
  %223 = getelementptr inbounds nuw i8, ptr %19, i64 8
  store i64 %222, ptr %223, align 8
  %224 = getelementptr inbounds nuw i8, ptr %19, i64 16
  br i1 %47, label %225, label %231

225:
  %226 = call noalias ptr @calloc(i64 %217, i64 1) #21
  %227 = icmp eq ptr %226, null
  br i1 %227, label %228, label %229

228:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

229:
  store ptr %226, ptr %224, align 8
  %230 = getelementptr inbounds nuw i8, ptr %19, i64 24
  store i64 %222, ptr %230, align 8
  br label %233

231:
  store ptr null, ptr %224, align 8
  %232 = getelementptr inbounds nuw i8, ptr %19, i64 24
  store i64 1, ptr %232, align 8
  br label %233

233:
  %234 = phi ptr [ %226, %229 ], [ null, %231 ]
  %235 = getelementptr inbounds nuw i8, ptr %19, i64 32
  store i64 1, ptr %235, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %20) #20
  %236 = shl i64 %31, 2
  %237 = mul i64 %236, %43
  %238 = call i64 @llvm.umax.i64(i64 %237, i64 1)
  %239 = call noalias ptr @calloc(i64 %238, i64 1) #21
  %240 = icmp eq ptr %239, null
  br i1 %240, label %241, label %242

241:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

242:
  %243 = call i64 @llvm.smax.i64(i64 %43, i64 1)
  store ptr %239, ptr %20, align 8
  %244 = getelementptr inbounds nuw i8, ptr %20, i64 8
  store i64 %243, ptr %244, align 8
  %245 = getelementptr inbounds nuw i8, ptr %20, i64 16
  br i1 %47, label %246, label %252

246:
  %247 = call noalias ptr @calloc(i64 %238, i64 1) #21
  %248 = icmp eq ptr %247, null
  br i1 %248, label %249, label %250

249:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

250:
  store ptr %247, ptr %245, align 8
  %251 = getelementptr inbounds nuw i8, ptr %20, i64 24
  store i64 %243, ptr %251, align 8
  br label %254

252:
  store ptr null, ptr %245, align 8
  %253 = getelementptr inbounds nuw i8, ptr %20, i64 24
  store i64 1, ptr %253, align 8
  br label %254

254:
  %255 = phi i64 [ %243, %250 ], [ 1, %252 ]
  %256 = phi ptr [ %247, %250 ], [ null, %252 ]
  %257 = getelementptr inbounds nuw i8, ptr %20, i64 32
  store i64 1, ptr %257, align 8
  br i1 %48, label %273, label %258

258:
  %259 = load ptr, ptr %6, align 8
  %260 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %261 = load i64, ptr %260, align 8
  %262 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %263 = load ptr, ptr %262, align 8
  %264 = call fastcc float @largest_in(i64 %2, i64 %31, ptr %259, i64 %261)
  %265 = icmp eq ptr %263, null
  br i1 %265, label %270, label %266

266:
  %267 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %268 = load i64, ptr %267, align 8
  %269 = call fastcc float @largest_in(i64 %2, i64 %31, ptr nonnull %263, i64 %268)
  br label %270

270:
  %271 = phi float [ %269, %266 ], [ 0.000000e+00, %258 ]
  %272 = fadd float %264, %271
  br label %273

273:
  %274 = phi float [ %272, %270 ], [ 0.000000e+00, %254 ]
  %275 = sub nsw i64 0, %128
  %276 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %277 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %278 = sub nsw i64 0, %140
  %279 = getelementptr inbounds nuw i8, ptr %26, i64 24
  %280 = getelementptr inbounds nuw i8, ptr %26, i64 32
  %281 = sub nsw i64 0, %128
  %282 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %283 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %284 = sub nsw i64 0, %140
  %285 = getelementptr inbounds nuw i8, ptr %25, i64 24
  %286 = getelementptr inbounds nuw i8, ptr %25, i64 32
  %287 = load ptr, ptr %4, align 8
  %288 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %289 = load i64, ptr %288, align 8
  %290 = load ptr, ptr %44, align 8
  %291 = load i64, ptr %46, align 8
  %292 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %293 = load i64, ptr %292, align 8
  %294 = sub nsw i64 0, %289
  %295 = getelementptr inbounds nuw i8, ptr %24, i64 8
  %296 = getelementptr inbounds nuw i8, ptr %24, i64 16
  %297 = sub nsw i64 0, %291
  %298 = getelementptr inbounds nuw i8, ptr %24, i64 24
  %299 = getelementptr inbounds nuw i8, ptr %24, i64 32
  %300 = sub nsw i64 0, %293
  %301 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %302 = load ptr, ptr %4, align 8
  %303 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %304 = load i64, ptr %303, align 8
  %305 = load ptr, ptr %44, align 8
  %306 = load i64, ptr %46, align 8
  %307 = icmp eq ptr %305, null
  %308 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %309 = load ptr, ptr %5, align 8
  %310 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %311 = load i64, ptr %310, align 8
  %312 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %313 = load ptr, ptr %312, align 8
  %314 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %315 = load i64, ptr %314, align 8
  %316 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %317 = load i64, ptr %316, align 8
  %318 = sub nsw i64 0, %311
  %319 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %320 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %321 = sub nsw i64 0, %315
  %322 = getelementptr inbounds nuw i8, ptr %21, i64 24
  %323 = getelementptr inbounds nuw i8, ptr %21, i64 32
  %324 = sub nsw i64 0, %317
  %325 = load ptr, ptr %6, align 8
  %326 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %327 = load i64, ptr %326, align 8
  %328 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %329 = load ptr, ptr %328, align 8
  %330 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %331 = load i64, ptr %330, align 8
  %332 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %333 = load i64, ptr %332, align 8
  %334 = sub nsw i64 0, %327
  %335 = getelementptr inbounds nuw i8, ptr %22, i64 8
  %336 = getelementptr inbounds nuw i8, ptr %22, i64 16
  %337 = sub nsw i64 0, %331
  %338 = getelementptr inbounds nuw i8, ptr %22, i64 24
  %339 = getelementptr inbounds nuw i8, ptr %22, i64 32
  %340 = sub nsw i64 0, %333
  %341 = load ptr, ptr %13, align 8
  %342 = load i64, ptr %109, align 8
  %343 = load ptr, ptr %110, align 8
  %344 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %345 = load i64, ptr %344, align 8
  %346 = load i64, ptr %120, align 8
  %347 = sub nsw i64 0, %342
  %348 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %349 = getelementptr inbounds nuw i8, ptr %23, i64 16
  %350 = sub nsw i64 0, %345
  %351 = getelementptr inbounds nuw i8, ptr %23, i64 24
  %352 = getelementptr inbounds nuw i8, ptr %23, i64 32
  %353 = sub nsw i64 0, %346
  %354 = icmp ne i64 %37, 0
  %355 = icmp eq ptr %177, null
  %356 = icmp eq ptr %159, null
  %357 = add nuw nsw i64 %140, 1
  %358 = add nuw nsw i64 %194, 1
  %359 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %360 = and i1 %48, %354
  %361 = load ptr, ptr %13, align 8
  %362 = load i64, ptr %109, align 8
  %363 = load ptr, ptr %110, align 8
  %364 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %365 = load i64, ptr %364, align 8
  %366 = load ptr, ptr %4, align 8
  %367 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %368 = load i64, ptr %367, align 8
  %369 = load ptr, ptr %44, align 8
  %370 = load i64, ptr %46, align 8
  %371 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %372 = load i64, ptr %371, align 8
  %373 = icmp eq ptr %366, null
  %374 = icmp slt i64 %368, 0
  %375 = select i1 %374, i64 1, i64 %368
  %376 = mul nsw i64 %375, %31
  %377 = getelementptr inbounds float, ptr %366, i64 %376
  %378 = select i1 %373, ptr null, ptr %377
  %379 = icmp eq ptr %369, null
  %380 = icmp slt i64 %370, 0
  %381 = select i1 %380, i64 1, i64 %370
  %382 = mul nsw i64 %381, %31
  %383 = getelementptr inbounds float, ptr %369, i64 %382
  %384 = select i1 %379, ptr null, ptr %383
  %385 = sub nsw i64 0, %368
  %386 = getelementptr inbounds nuw i8, ptr %28, i64 8
  %387 = getelementptr inbounds nuw i8, ptr %28, i64 16
  %388 = sub nsw i64 0, %370
  %389 = getelementptr inbounds nuw i8, ptr %28, i64 24
  %390 = getelementptr inbounds nuw i8, ptr %28, i64 32
  %391 = sub nsw i64 0, %372
  %392 = sub nsw i64 0, %243
  %393 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %394 = getelementptr inbounds nuw i8, ptr %29, i64 16
  %395 = sub nsw i64 0, %255
  %396 = getelementptr inbounds nuw i8, ptr %29, i64 24
  %397 = getelementptr inbounds nuw i8, ptr %29, i64 32
  %398 = load ptr, ptr %7, align 8
  %399 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %400 = load i64, ptr %399, align 8
  %401 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %402 = load ptr, ptr %401, align 8
  %403 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %404 = load i64, ptr %403, align 8
  %405 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %406 = load i64, ptr %405, align 8
  %407 = icmp eq ptr %398, null
  %408 = icmp slt i64 %400, 0
  %409 = select i1 %408, i64 1, i64 %400
  %410 = mul nsw i64 %409, %31
  %411 = getelementptr inbounds float, ptr %398, i64 %410
  %412 = select i1 %407, ptr null, ptr %411
  %413 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %414 = getelementptr inbounds nuw i8, ptr %30, i64 16
  %415 = icmp eq ptr %402, null
  %416 = icmp slt i64 %404, 0
  %417 = select i1 %416, i64 1, i64 %404
  %418 = mul nsw i64 %417, %31
  %419 = getelementptr inbounds float, ptr %402, i64 %418
  %420 = select i1 %415, ptr null, ptr %419
  %421 = getelementptr inbounds nuw i8, ptr %30, i64 24
  %422 = getelementptr inbounds nuw i8, ptr %30, i64 32
  br label %426

423:
  call void @free(ptr %239) #20
  call void @free(ptr %256) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %20) #20
  call void @free(ptr %218) #20
  call void @free(ptr %234) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %19) #20
  call void @free(ptr %197) #20
  call void @free(ptr %213) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #20
  call void @free(ptr %179) #20
  call void @free(ptr %195) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #20
  call void @free(ptr %161) #20
  call void @free(ptr %177) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #20
  call void @free(ptr %143) #20
  call void @free(ptr %159) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #20
  call void @free(ptr %124) #20
  call void @free(ptr %141) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #20
  %424 = load ptr, ptr %13, align 8
  call void @free(ptr %424) #20
  %425 = load ptr, ptr %110, align 8
  call void @free(ptr %425) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #20
  ret void

426:
  %427 = phi i32 [ -1, %273 ], [ %479, %478 ]
  %428 = phi i32 [ -1, %273 ], [ %481, %478 ]
  switch i32 %428, label %437 [
    i32 0, label %429
    i32 1, label %430
    i32 2, label %434
    i32 3, label %435
    i32 4, label %436
  ]

429:
  store ptr %309, ptr %21, align 8
  store i64 %318, ptr %319, align 8
  store ptr %313, ptr %320, align 8
  store i64 %321, ptr %322, align 8
  store i64 %324, ptr %323, align 8
  store ptr %325, ptr %22, align 8
  store i64 %334, ptr %335, align 8
  store ptr %329, ptr %336, align 8
  store i64 %337, ptr %338, align 8
  store i64 %340, ptr %339, align 8
  store ptr %341, ptr %23, align 8
  store i64 %347, ptr %348, align 8
  store ptr %343, ptr %349, align 8
  store i64 %350, ptr %351, align 8
  store i64 %353, ptr %352, align 8
  call fastcc void @product(i32 %0, i64 %31, i64 %2, i64 %31, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %21, ptr nonnull byval(%struct.Planes) align 8 %22, ptr nonnull byval(%struct.Planes) align 8 %23)
  br label %437

430:
  %431 = load ptr, ptr %301, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %10, ptr nonnull align 8 dereferenceable(40) %13, i64 40, i1 false)
  call fastcc void @column_dots(i32 range(i32 0, 2) %0, i64 %2, i64 %31, ptr %302, i64 %304, ptr nonnull byval(%struct.View) align 8 %13, ptr %431)
  br i1 %307, label %433, label %432

432:
  call fastcc void @column_dots(i32 range(i32 0, 2) %0, i64 %2, i64 %31, ptr nonnull %305, i64 %306, ptr nonnull byval(%struct.View) align 8 %308, ptr %431)
  br label %433

433:
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  br label %437

434:
  store ptr %287, ptr %24, align 8
  store i64 %294, ptr %295, align 8
  store ptr %290, ptr %296, align 8
  store i64 %297, ptr %298, align 8
  store i64 %300, ptr %299, align 8
  call fastcc void @product(i32 %0, i64 %37, i64 %37, i64 %2, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %24, ptr nonnull byval(%struct.Planes) align 8 %13, ptr nonnull byval(%struct.Planes) align 8 %14)
  br label %437

435:
  call fastcc void @sum_to(i32 %0, i32 0, i64 %37, i64 %37, float 5.000000e-01, ptr nonnull byval(%struct.Planes) align 8 %14, ptr nonnull byval(%struct.Planes) align 8 %15)
  store ptr %124, ptr %25, align 8
  store i64 %281, ptr %282, align 8
  store ptr %141, ptr %283, align 8
  store i64 %284, ptr %285, align 8
  store i64 -1, ptr %286, align 8
  call fastcc void @sum_to(i32 %0, i32 0, i64 %37, i64 %37, float 5.000000e-01, ptr nonnull byval(%struct.Planes) align 8 %25, ptr nonnull byval(%struct.Planes) align 8 %15)
  br label %437

436:
  call fastcc void @sum_to(i32 %0, i32 0, i64 %37, i64 %37, float 5.000000e-01, ptr nonnull byval(%struct.Planes) align 8 %14, ptr nonnull byval(%struct.Planes) align 8 %16)
  store ptr %124, ptr %26, align 8
  store i64 %275, ptr %276, align 8
  store ptr %141, ptr %277, align 8
  store i64 %278, ptr %279, align 8
  store i64 -1, ptr %280, align 8
  call fastcc void @sum_to(i32 %0, i32 0, i64 %37, i64 %37, float -5.000000e-01, ptr nonnull byval(%struct.Planes) align 8 %26, ptr nonnull byval(%struct.Planes) align 8 %16)
  br label %437

437:
  %438 = icmp eq i32 %428, 5
  %439 = select i1 %438, i1 %354, i1 false
  br i1 %439, label %440, label %442

440:
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float 1.000000e+00, float %274, ptr nonnull %161, i64 %128, ptr nonnull %179, i64 %128)
  br i1 %355, label %442, label %441

441:
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float 1.000000e+00, float %274, ptr nonnull %177, i64 %176, ptr %195, i64 %194)
  br label %442

442:
  %443 = icmp eq i32 %428, 6
  br i1 %443, label %444, label %445

444:
  call fastcc void @sum_to(i32 %0, i32 0, i64 %37, i64 %37, float -1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %17, ptr nonnull byval(%struct.Planes) align 8 %18)
  br label %445

445:
  %446 = icmp eq i32 %428, 7
  %447 = select i1 %446, i1 %354, i1 false
  br i1 %447, label %448, label %451

448:
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float -1.000000e+00, float %274, ptr nonnull %143, i64 %128, ptr nonnull %179, i64 %128)
  br i1 %356, label %450, label %449

449:
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float -1.000000e+00, float %274, ptr nonnull %159, i64 %158, ptr %195, i64 %194)
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float -1.000000e+00, float %274, ptr nonnull %143, i64 %128, ptr nonnull %197, i64 %128)
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float -1.000000e+00, float %274, ptr nonnull %159, i64 %158, ptr %213, i64 %212)
  br label %451

450:
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float -1.000000e+00, float %274, ptr nonnull %143, i64 %128, ptr nonnull %197, i64 %128)
  br label %451

451:
  %452 = icmp eq i32 %428, 8
  %453 = select i1 %452, i1 %354, i1 false
  %454 = select i1 %453, i1 %47, i1 false
  br i1 %454, label %455, label %456

455:
  store ptr %195, ptr %27, align 8
  store i64 %358, ptr %359, align 8
  call fastcc void @over_values(i32 %0, ptr %1, i64 1, float %274, ptr %141, i64 %357, ptr nonnull byval(%struct.View) align 8 %27)
  br label %456

456:
  %457 = icmp eq i32 %428, 9
  %458 = select i1 %457, i1 %360, i1 false
  br i1 %458, label %459, label %460

459:
  call fastcc void @require_defined_vectors(ptr %1, i64 %2, ptr nonnull byval(%struct.Planes) align 8 %7, ptr nonnull byval(%struct.Planes) align 8 %8, ptr nonnull byval(%struct.Planes) align 8 %17, ptr nonnull byval(%struct.Planes) align 8 %18)
  br label %460

460:
  switch i32 %428, label %463 [
    i32 10, label %461
    i32 11, label %462
  ]

461:
  call fastcc void @product(i32 %0, i64 %2, i64 %37, i64 %37, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %4, ptr nonnull byval(%struct.Planes) align 8 %17, ptr nonnull byval(%struct.Planes) align 8 %7)
  call fastcc void @product(i32 %0, i64 %37, i64 %37, i64 %37, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %5, ptr nonnull byval(%struct.Planes) align 8 %18, ptr nonnull byval(%struct.Planes) align 8 %8)
  br label %463

462:
  call fastcc void @product(i32 %0, i64 %40, i64 %37, i64 %37, float -1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %4, ptr nonnull byval(%struct.Planes) align 8 %14, ptr nonnull byval(%struct.Planes) align 8 %13)
  br label %463

463:
  %464 = icmp eq i32 %428, 12
  %465 = select i1 %464, i1 %41, i1 false
  br i1 %465, label %466, label %467

466:
  call fastcc void @over_values(i32 %0, ptr %1, i64 %2, float %274, ptr %361, i64 %362, ptr nonnull byval(%struct.View) align 8 %19)
  call fastcc void @over_values(i32 %0, ptr %1, i64 %2, float %274, ptr %363, i64 %365, ptr nonnull byval(%struct.View) align 8 %224)
  br label %467

467:
  %468 = icmp eq i32 %428, 13
  br i1 %468, label %469, label %470

469:
  call fastcc void @sum_to(i32 %0, i32 0, i64 %40, i64 %31, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %19, ptr nonnull byval(%struct.Planes) align 8 %7)
  br label %470

470:
  %471 = icmp eq i32 %428, 14
  %472 = select i1 %471, i1 %51, i1 false
  br i1 %472, label %473, label %474

473:
  store ptr %378, ptr %28, align 8
  store i64 %385, ptr %386, align 8
  store ptr %384, ptr %387, align 8
  store i64 %388, ptr %389, align 8
  store i64 %391, ptr %390, align 8
  call fastcc void @product(i32 %0, i64 %43, i64 %31, i64 %2, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %28, ptr nonnull byval(%struct.Planes) align 8 %19, ptr nonnull byval(%struct.Planes) align 8 %20)
  br label %474

474:
  %475 = icmp eq i32 %428, 15
  %476 = select i1 %475, i1 %51, i1 false
  br i1 %476, label %477, label %478

477:
  store ptr %239, ptr %29, align 8
  store i64 %392, ptr %393, align 8
  store ptr %256, ptr %394, align 8
  store i64 %395, ptr %396, align 8
  store i64 -1, ptr %397, align 8
  store ptr %412, ptr %30, align 8
  store i64 %400, ptr %413, align 8
  store ptr %420, ptr %414, align 8
  store i64 %404, ptr %421, align 8
  store i64 %406, ptr %422, align 8
  call fastcc void @product(i32 %0, i64 %2, i64 %43, i64 %31, float -1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %4, ptr nonnull byval(%struct.Planes) align 8 %29, ptr nonnull byval(%struct.Planes) align 8 %30)
  br label %478

478:
  %479 = add nsw i32 %427, 1
  %480 = sub nsw i32 14, %427
  %481 = select i1 %48, i32 %480, i32 %479
  %482 = icmp eq i32 %479, 16
  br i1 %482, label %423, label %426
}

define internal fastcc void @product(i32 range(i32 0, 2) %0, i64 %1, i64 %2, i64 %3, float %4, ptr readonly byval(%struct.Planes) align 8 captures(none) %5, ptr readonly byval(%struct.Planes) align 8 captures(none) %6, ptr readonly byval(%struct.Planes) align 8 captures(none) %7) unnamed_addr #6 {
  %9 = load ptr, ptr %5, align 8
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %11 = load i64, ptr %10, align 8
  call fastcc void @times(i32 %0, i64 %1, i64 %2, i64 %3, float %4, ptr %9, i64 %11, ptr nonnull byval(%struct.View) align 8 %6, ptr nonnull byval(%struct.View) align 8 %7)
  %12 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %13 = load ptr, ptr %12, align 8
  %14 = icmp eq ptr %13, null
  br i1 %14, label %36, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %17 = fneg float %4
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %19 = load i64, ptr %18, align 8
  %20 = sitofp i64 %19 to float
  %21 = fmul float %17, %20
  %22 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %23 = load i64, ptr %22, align 8
  %24 = sitofp i64 %23 to float
  %25 = fmul float %21, %24
  %26 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %27 = load i64, ptr %16, align 8
  call fastcc void @times(i32 %0, i64 %1, i64 %2, i64 %3, float %25, ptr nonnull %13, i64 %27, ptr nonnull byval(%struct.View) align 8 %26, ptr nonnull byval(%struct.View) align 8 %7)
  %28 = fmul float %4, %20
  %29 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %30 = load i64, ptr %29, align 8
  %31 = sitofp i64 %30 to float
  %32 = fmul float %28, %31
  %33 = getelementptr inbounds nuw i8, ptr %7, i64 16
  call fastcc void @times(i32 %0, i64 %1, i64 %2, i64 %3, float %32, ptr nonnull %13, i64 %27, ptr nonnull byval(%struct.View) align 8 %6, ptr nonnull byval(%struct.View) align 8 %33)
  %34 = fmul float %4, %24
  %35 = fmul float %34, %31
  call fastcc void @times(i32 %0, i64 %1, i64 %2, i64 %3, float %35, ptr %9, i64 %11, ptr nonnull byval(%struct.View) align 8 %26, ptr nonnull byval(%struct.View) align 8 %33)
  br label %36

36:
  ret void
}

define internal fastcc void @times(i32 range(i32 0, 2) %0, i64 %1, i64 %2, i64 %3, float %4, ptr %5, i64 %6, ptr byval(%struct.View) align 8 captures(none) %7, ptr byval(%struct.View) align 8 captures(none) %8) unnamed_addr #6 {
  %10 = alloca %struct.View, align 8
  %11 = alloca %struct.View, align 8
  %12 = alloca %struct.View, align 8
  %13 = icmp eq i32 %0, 0
  br i1 %13, label %16, label %14

14:
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %10, ptr nonnull align 8 dereferenceable(16) %7, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %7, ptr nonnull align 8 dereferenceable(16) %8, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(16) %8, ptr nonnull align 8 dereferenceable(16) %10, i64 16, i1 false)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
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
  br i1 %25, label %62, label %26

26:
  %27 = load ptr, ptr %7, align 8
  %28 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %29 = load i64, ptr %28, align 8
  %30 = icmp eq ptr %27, null
  %31 = icmp slt i64 %17, 1
  %32 = or i1 %31, %30
  %33 = icmp slt i64 %2, 1
  %34 = or i1 %33, %32
  br i1 %34, label %62, label %35

35:
  %36 = call i64 @enzyme.iter.i64(i64 0, i64 1) #23
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %38, label %41

38:
  %39 = call fastcc i32 @is_zero(i64 %17, i64 %2, ptr %27, i64 %29)
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %41, label %62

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
  store ptr %52, ptr %11, align 8
  %57 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %58 = call i64 @llvm.abs.i64(i64 %53, i1 true)
  store i64 %58, ptr %57, align 8
  %59 = load ptr, ptr %7, align 8
  store ptr %59, ptr %12, align 8
  %60 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %61 = call i64 @llvm.abs.i64(i64 %55, i1 true)
  store i64 %61, ptr %60, align 8
  call fastcc void @gemm(i64 %54, i64 %56, i64 %51, i64 %50, i64 %17, float %4, ptr nonnull byval(%struct.View) align 8 %11, ptr nonnull byval(%struct.View) align 8 %12, ptr nonnull byval(%struct.View) align 8 %8)
  br label %62

62:
  ret void
}

define internal fastcc void @gemm(i64 range(i64 0, 2) %0, i64 range(i64 0, 2) %1, i64 %2, i64 %3, i64 %4, float %5, ptr readonly byval(%struct.View) align 8 captures(none) %6, ptr readonly byval(%struct.View) align 8 captures(none) %7, ptr readonly byval(%struct.View) align 8 captures(none) %8) unnamed_addr #6 {
  %10 = alloca [8 x float], align 16
  %11 = icmp slt i64 %2, 8
  br i1 %11, label %15, label %12

12:
  %13 = srem i64 %3, 2
  %14 = sub nsw i64 %3, %13
  br label %15

15:
  %16 = phi i64 [ %14, %12 ], [ 0, %9 ]
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %21, label %18

18:
  %19 = srem i64 %4, 4
  %20 = sub nsw i64 %4, %19
  br label %21

21:
  %22 = phi i64 [ %20, %18 ], [ 0, %15 ]
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %32, label %24

24:
  %25 = shl i64 %2, 8
  %26 = call i64 @llvm.umax.i64(i64 %25, i64 1)
  %27 = call noalias ptr @calloc(i64 %26, i64 1) #21
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %30

29:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

30:
  %31 = call i64 @llvm.smax.i64(i64 %2, i64 1)
  br label %32

32:
  %33 = phi ptr [ %27, %30 ], [ null, %21 ]
  %34 = phi i64 [ %31, %30 ], [ 1, %21 ]
  %35 = icmp sgt i64 %22, 0
  br i1 %35, label %36, label %50

36:
  %37 = icmp sgt i64 %2, 0
  %38 = icmp eq i64 %0, 0
  %39 = load ptr, ptr %6, align 8
  %40 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %41 = load i64, ptr %40, align 8
  %42 = icmp sgt i64 %16, 0
  %43 = icmp eq i64 %1, 0
  %44 = load ptr, ptr %7, align 8
  %45 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %46 = load i64, ptr %45, align 8
  %47 = load ptr, ptr %8, align 8
  %48 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %49 = load i64, ptr %48, align 8
  br label %65

50:
  call void @free(ptr %33) #20
  %51 = icmp sgt i64 %3, 0
  br i1 %51, label %52, label %156

52:
  %53 = icmp eq i64 %1, 0
  %54 = load ptr, ptr %7, align 8
  %55 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %56 = load i64, ptr %55, align 8
  %57 = icmp sgt i64 %2, 0
  %58 = icmp eq i64 %0, 0
  %59 = load ptr, ptr %6, align 8
  %60 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %61 = load i64, ptr %60, align 8
  %62 = load ptr, ptr %8, align 8
  %63 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %64 = load i64, ptr %63, align 8
  br label %157

65:
  %66 = phi i64 [ %22, %36 ], [ %121, %118 ]
  %67 = phi i64 [ 0, %36 ], [ %119, %118 ]
  %68 = call i64 @llvm.smax.i64(i64 %66, i64 1)
  %69 = call i64 @llvm.smin.i64(i64 %68, i64 64)
  %70 = sub nsw i64 %22, %67
  %71 = call i64 @llvm.smin.i64(i64 %70, i64 64)
  %72 = icmp sgt i64 %70, 0
  br i1 %72, label %73, label %75

73:
  %74 = getelementptr float, ptr %39, i64 %67
  br label %80

75:
  br i1 %42, label %76, label %118

76:
  %77 = icmp sgt i64 %70, 0
  %78 = getelementptr float, ptr %44, i64 %67
  %79 = getelementptr float, ptr %44, i64 %67
  br label %102

80:
  %81 = phi i64 [ 0, %73 ], [ %90, %89 ]
  br i1 %37, label %82, label %89

82:
  %83 = getelementptr float, ptr %74, i64 %81
  %84 = add nuw nsw i64 %81, %67
  %85 = mul nsw i64 %41, %84
  %86 = getelementptr float, ptr %39, i64 %85
  %87 = mul nuw nsw i64 %81, %34
  %88 = getelementptr float, ptr %33, i64 %87
  br label %92

89:
  %90 = add nuw nsw i64 %81, 1
  %91 = icmp eq i64 %90, %69
  br i1 %91, label %75, label %80

92:
  %93 = phi i64 [ 0, %82 ], [ %100, %92 ]
  %94 = mul nsw i64 %41, %93
  %95 = getelementptr float, ptr %83, i64 %94
  %96 = getelementptr float, ptr %86, i64 %93
  %97 = select i1 %38, ptr %96, ptr %95
  %98 = load float, ptr %97, align 4
  %99 = getelementptr float, ptr %88, i64 %93
  store float %98, ptr %99, align 4
  %100 = add nuw nsw i64 %93, 1
  %101 = icmp eq i64 %100, %2
  br i1 %101, label %89, label %92

102:
  %103 = phi i64 [ 0, %76 ], [ %123, %122 ]
  br i1 %77, label %104, label %122

104:
  %105 = getelementptr float, ptr %44, i64 %103
  %106 = mul nsw i64 %46, %103
  %107 = getelementptr float, ptr %78, i64 %106
  %108 = getelementptr float, ptr %44, i64 %103
  %109 = getelementptr i8, ptr %108, i64 4
  %110 = or disjoint i64 %103, 1
  %111 = mul nsw i64 %46, %110
  %112 = getelementptr float, ptr %79, i64 %111
  %113 = mul nsw i64 %49, %103
  %114 = getelementptr inbounds float, ptr %47, i64 %113
  %115 = or disjoint i64 %103, 1
  %116 = mul nsw i64 %49, %115
  %117 = getelementptr inbounds float, ptr %47, i64 %116
  br label %125

118:
  %119 = add nuw nsw i64 %67, 64
  %120 = icmp slt i64 %119, %22
  %121 = add i64 %66, -64
  br i1 %120, label %65, label %50

122:
  %123 = add nuw nsw i64 %103, 2
  %124 = icmp slt i64 %123, %16
  br i1 %124, label %102, label %118

125:
  %126 = phi i64 [ 0, %104 ], [ %134, %131 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #20
  %127 = add nuw nsw i64 %126, %67
  %128 = getelementptr float, ptr %107, i64 %126
  %129 = add nuw nsw i64 %126, %67
  %130 = getelementptr float, ptr %112, i64 %126
  br label %136

131:
  %132 = mul nuw nsw i64 %126, %34
  %133 = getelementptr inbounds nuw float, ptr %33, i64 %132
  call fastcc void @add_two_columns(i64 %2, ptr %133, i64 %2, ptr %10, ptr %114, ptr %117)
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #20
  %134 = add nuw nsw i64 %126, 4
  %135 = icmp slt i64 %134, %71
  br i1 %135, label %125, label %122

136:
  %137 = phi i64 [ 0, %125 ], [ %154, %136 ]
  %138 = add nuw nsw i64 %127, %137
  %139 = mul nsw i64 %46, %138
  %140 = getelementptr float, ptr %105, i64 %139
  %141 = getelementptr float, ptr %128, i64 %137
  %142 = select i1 %43, ptr %141, ptr %140
  %143 = load float, ptr %142, align 4
  %144 = fmul float %5, %143
  %145 = getelementptr inbounds nuw float, ptr %10, i64 %137
  store float %144, ptr %145, align 4
  %146 = add nuw nsw i64 %129, %137
  %147 = mul nsw i64 %46, %146
  %148 = getelementptr float, ptr %109, i64 %147
  %149 = getelementptr float, ptr %130, i64 %137
  %150 = select i1 %43, ptr %149, ptr %148
  %151 = load float, ptr %150, align 4
  %152 = fmul float %5, %151
  %153 = getelementptr inbounds nuw i8, ptr %145, i64 16
  store float %152, ptr %153, align 4
  %154 = add nuw nsw i64 %137, 1
  %155 = icmp eq i64 %154, 4
  br i1 %155, label %131, label %136

156:
  ret void

157:
  %158 = phi i64 [ 0, %52 ], [ %169, %168 ]
  %159 = icmp slt i64 %158, %16
  %160 = select i1 %159, i64 %22, i64 0
  %161 = icmp slt i64 %160, %4
  br i1 %161, label %162, label %168

162:
  %163 = getelementptr float, ptr %54, i64 %158
  %164 = mul nsw i64 %56, %158
  %165 = getelementptr float, ptr %54, i64 %164
  %166 = mul nsw i64 %64, %158
  %167 = getelementptr float, ptr %62, i64 %166
  br label %171

168:
  %169 = add nuw nsw i64 %158, 1
  %170 = icmp eq i64 %169, %3
  br i1 %170, label %156, label %157

171:
  %172 = phi i64 [ %160, %162 ], [ %184, %183 ]
  %173 = mul nsw i64 %56, %172
  %174 = getelementptr float, ptr %163, i64 %173
  %175 = getelementptr float, ptr %165, i64 %172
  %176 = select i1 %53, ptr %175, ptr %174
  %177 = load float, ptr %176, align 4
  %178 = fmul float %5, %177
  br i1 %57, label %179, label %183

179:
  %180 = getelementptr float, ptr %59, i64 %172
  %181 = mul nsw i64 %61, %172
  %182 = getelementptr float, ptr %59, i64 %181
  br label %186

183:
  %184 = add nsw i64 %172, 1
  %185 = icmp eq i64 %184, %4
  br i1 %185, label %168, label %171

186:
  %187 = phi i64 [ 0, %179 ], [ %197, %186 ]
  %188 = mul nsw i64 %61, %187
  %189 = getelementptr float, ptr %180, i64 %188
  %190 = getelementptr float, ptr %182, i64 %187
  %191 = select i1 %58, ptr %190, ptr %189
  %192 = load float, ptr %191, align 4
  %193 = fmul float %178, %192
  %194 = getelementptr float, ptr %167, i64 %187
  %195 = load float, ptr %194, align 4
  %196 = fadd float %193, %195
  store float %196, ptr %194, align 4
  %197 = add nuw nsw i64 %187, 1
  %198 = icmp eq i64 %197, %2
  br i1 %198, label %183, label %186
}

declare i64 @llvm.abs.i64(i64, i1 immarg) #12

define internal fastcc range(i32 0, 2) i32 @is_zero(i64 range(i64 1, -9223372036854775808) %0, i64 range(i64 1, -9223372036854775808) %1, ptr nonnull readonly captures(none) %2, i64 %3) unnamed_addr #9 {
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

define internal fastcc void @add_two_columns(i64 %0, ptr noalias readonly captures(none) %1, i64 %2, ptr noalias nonnull readonly captures(none) %3, ptr noalias captures(none) %4, ptr noalias captures(none) %5) unnamed_addr #13 {
  %7 = icmp sgt i64 %0, 0
  br i1 %7, label %8, label %26

8:
  %9 = shl i64 %2, 3
  %10 = mul i64 %2, 12
  %11 = load float, ptr %3, align 4
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %13 = load float, ptr %12, align 4
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %15 = load float, ptr %14, align 4
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 12
  %17 = load float, ptr %16, align 4
  %18 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %19 = load float, ptr %18, align 4
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %21 = load float, ptr %20, align 4
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %23 = load float, ptr %22, align 4
  %24 = getelementptr inbounds nuw i8, ptr %3, i64 28
  %25 = load float, ptr %24, align 4
  br label %27

26:
  ret void

27:
  %28 = phi i64 [ 0, %8 ], [ %57, %27 ]
  %29 = getelementptr inbounds nuw float, ptr %1, i64 %28
  %30 = load float, ptr %29, align 4
  %31 = getelementptr float, ptr %29, i64 %2
  %32 = load float, ptr %31, align 4
  %33 = getelementptr i8, ptr %29, i64 %9
  %34 = load float, ptr %33, align 4
  %35 = getelementptr i8, ptr %29, i64 %10
  %36 = load float, ptr %35, align 4
  %37 = fmul float %30, %11
  %38 = fmul float %32, %13
  %39 = fadd float %37, %38
  %40 = fmul float %34, %15
  %41 = fmul float %36, %17
  %42 = fadd float %40, %41
  %43 = fadd float %39, %42
  %44 = getelementptr inbounds nuw float, ptr %4, i64 %28
  %45 = load float, ptr %44, align 4
  %46 = fadd float %45, %43
  store float %46, ptr %44, align 4
  %47 = fmul float %30, %19
  %48 = fmul float %32, %21
  %49 = fadd float %47, %48
  %50 = fmul float %34, %23
  %51 = fmul float %36, %25
  %52 = fadd float %50, %51
  %53 = fadd float %49, %52
  %54 = getelementptr inbounds nuw float, ptr %5, i64 %28
  %55 = load float, ptr %54, align 4
  %56 = fadd float %55, %53
  store float %56, ptr %54, align 4
  %57 = add nuw nsw i64 %28, 1
  %58 = icmp eq i64 %57, %0
  br i1 %58, label %26, label %27
}

define internal fastcc void @require_equal_adjoints(ptr nonnull readonly captures(none) %0) unnamed_addr #6 {
  %2 = load i64, ptr %0, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = load ptr, ptr %3, align 8
  %5 = call fastcc float @largest_in(i64 1, i64 %2, ptr %4, i64 1)
  %6 = icmp ne ptr %4, null
  %7 = icmp sgt i64 %2, 1
  %8 = and i1 %6, %7
  br i1 %8, label %9, label %20

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %11 = load float, ptr %10, align 8
  %12 = fcmp ogt float %11, 0x3C40000000000000
  %13 = select i1 %12, float %11, float 1.000000e+00
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %15 = load ptr, ptr %14, align 8
  %16 = fmul float %5, 3.906250e-03
  br label %21

17:
  %18 = add nuw nsw i64 %22, 1
  %19 = icmp slt i64 %18, %2
  br i1 %19, label %21, label %20

20:
  ret void

21:
  %22 = phi i64 [ 1, %9 ], [ %18, %17 ]
  %23 = getelementptr inbounds nuw float, ptr %4, i64 %22
  %24 = load float, ptr %23, align 4
  %25 = add nsw i64 %22, -1
  %26 = getelementptr inbounds float, ptr %4, i64 %25
  %27 = load float, ptr %26, align 4
  %28 = fsub float %24, %27
  %29 = call float @llvm.fabs.f32(float %28)
  %30 = getelementptr inbounds float, ptr %15, i64 %25
  %31 = load float, ptr %30, align 4
  %32 = getelementptr inbounds nuw float, ptr %15, i64 %22
  %33 = load float, ptr %32, align 4
  %34 = fsub float %31, %33
  %35 = call float @llvm.fabs.f32(float %34)
  %36 = call float @llvm.fabs.f32(float %31)
  %37 = fmul float %36, 0x3EE0000000000000
  %38 = fadd float %37, 0x3C40000000000000
  %39 = fcmp ole float %35, %38
  %40 = fcmp ogt float %29, %16
  %41 = select i1 %39, i1 %40, i1 false
  %42 = fmul float %29, %13
  %43 = fcmp ogt float %42, 3.906250e-03
  %44 = select i1 %41, i1 %43, i1 false
  br i1 %44, label %45, label %17

45:
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %47 = load ptr, ptr %46, align 8
  call fastcc void @fail_at(ptr %47, ptr nonnull @.str.1) #24
  unreachable
}

define internal fastcc void @require_any_basis(ptr nonnull readonly captures(none) %0, i64 %1, i64 range(i64 1, 0) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4) unnamed_addr #6 {
  %6 = alloca %struct.Planes, align 8
  %7 = alloca %struct.Planes, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %12 = load ptr, ptr %11, align 8
  %13 = call fastcc float @largest_in(i64 %1, i64 %2, ptr %8, i64 %10)
  %14 = icmp eq ptr %12, null
  br i1 %14, label %19, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %17 = load i64, ptr %16, align 8
  %18 = call fastcc float @largest_in(i64 %1, i64 %2, ptr nonnull %12, i64 %17)
  br label %19

19:
  %20 = phi float [ %18, %15 ], [ 0.000000e+00, %5 ]
  %21 = fadd float %13, %20
  %22 = fcmp oeq float %21, 0.000000e+00
  br i1 %22, label %125, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %25 = load ptr, ptr %24, align 8
  %26 = load i64, ptr %0, align 8
  %27 = getelementptr float, ptr %25, i64 %26
  %28 = getelementptr i8, ptr %27, i64 -4
  %29 = load float, ptr %28, align 4
  %30 = call float @llvm.fabs.f32(float %29)
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %32 = load float, ptr %31, align 8
  %33 = fmul float %32, 0x3EC0000000000000
  %34 = fadd float %33, 0x3C40000000000000
  %35 = fcmp ugt float %30, %34
  br i1 %35, label %39, label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %38 = load ptr, ptr %37, align 8
  call fastcc void @fail_at(ptr %38, ptr nonnull @.str.2) #24
  unreachable

39:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #20
  %40 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %41 = load ptr, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %43 = shl i64 %2, 2
  %44 = mul i64 %43, %2
  %45 = call i64 @llvm.umax.i64(i64 %44, i64 1)
  %46 = call noalias ptr @calloc(i64 %45, i64 1) #21
  %47 = icmp eq ptr %46, null
  br i1 %47, label %48, label %49

48:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

49:
  %50 = icmp eq ptr %41, null
  %51 = call i64 @llvm.smax.i64(i64 %2, i64 1)
  store ptr %46, ptr %6, align 8
  %52 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %51, ptr %52, align 8
  %53 = getelementptr inbounds nuw i8, ptr %6, i64 16
  br i1 %50, label %60, label %54

54:
  %55 = call noalias ptr @calloc(i64 %45, i64 1) #21
  %56 = icmp eq ptr %55, null
  br i1 %56, label %57, label %58

57:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

58:
  store ptr %55, ptr %53, align 8
  %59 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 %51, ptr %59, align 8
  br label %62

60:
  store ptr null, ptr %53, align 8
  %61 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 1, ptr %61, align 8
  br label %62

62:
  %63 = phi i64 [ %51, %58 ], [ 1, %60 ]
  %64 = phi ptr [ %55, %58 ], [ null, %60 ]
  %65 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %65, align 8
  %66 = load ptr, ptr %3, align 8
  %67 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %68 = load i64, ptr %67, align 8
  %69 = load i64, ptr %42, align 8
  %70 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %71 = load i64, ptr %70, align 8
  %72 = sub nsw i64 0, %68
  store ptr %66, ptr %7, align 8
  %73 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %72, ptr %73, align 8
  %74 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %75 = sub nsw i64 0, %69
  store ptr %41, ptr %74, align 8
  %76 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 %75, ptr %76, align 8
  %77 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %78 = sub nsw i64 0, %71
  store i64 %78, ptr %77, align 8
  call fastcc void @product(i32 0, i64 %2, i64 %2, i64 %1, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %7, ptr nonnull byval(%struct.Planes) align 8 %4, ptr nonnull byval(%struct.Planes) align 8 %6)
  %79 = icmp sgt i64 %2, 0
  br i1 %79, label %80, label %97

80:
  %81 = icmp eq ptr %64, null
  %82 = fmul float %21, 0x3F30000000000000
  br label %86

83:
  %84 = add nuw i64 %87, 1
  %85 = icmp eq i64 %90, %2
  br i1 %85, label %97, label %86

86:
  %87 = phi i64 [ 1, %80 ], [ %84, %83 ]
  %88 = phi i64 [ 0, %80 ], [ %90, %83 ]
  %89 = call i64 @llvm.smin.i64(i64 %2, i64 %87)
  %90 = add nuw nsw i64 %88, 1
  %91 = mul nuw nsw i64 %88, %51
  %92 = getelementptr float, ptr %46, i64 %91
  %93 = getelementptr float, ptr %46, i64 %88
  %94 = mul nuw nsw i64 %88, %63
  %95 = getelementptr float, ptr %64, i64 %94
  %96 = getelementptr float, ptr %64, i64 %88
  br label %101

97:
  call void @free(ptr %46) #20
  call void @free(ptr %64) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #20
  br label %125

98:
  %99 = add nuw nsw i64 %102, 1
  %100 = icmp eq i64 %99, %89
  br i1 %100, label %83, label %101

101:
  %102 = phi i64 [ 0, %86 ], [ %99, %98 ]
  %103 = getelementptr float, ptr %92, i64 %102
  %104 = load float, ptr %103, align 4
  %105 = mul nuw nsw i64 %102, %51
  %106 = getelementptr float, ptr %93, i64 %105
  %107 = load float, ptr %106, align 4
  br i1 %81, label %116, label %108

108:
  %109 = getelementptr float, ptr %95, i64 %102
  %110 = load float, ptr %109, align 4
  %111 = mul nuw nsw i64 %102, %63
  %112 = getelementptr float, ptr %96, i64 %111
  %113 = load float, ptr %112, align 4
  %114 = fadd float %110, %113
  %115 = call float @llvm.fabs.f32(float %114)
  br label %116

116:
  %117 = phi float [ %115, %108 ], [ 0.000000e+00, %101 ]
  %118 = fsub float %104, %107
  %119 = call float @llvm.fabs.f32(float %118)
  %120 = fadd float %119, %117
  %121 = fcmp ugt float %120, %82
  br i1 %121, label %122, label %98

122:
  %123 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %124 = load ptr, ptr %123, align 8
  call fastcc void @fail_at(ptr %124, ptr nonnull @.str.3) #24
  unreachable

125:
  ret void
}

define internal fastcc void @over_values(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, i64 %2, float %3, ptr %4, i64 %5, ptr byval(%struct.View) align 8 captures(none) %6) unnamed_addr #3 {
  %8 = icmp eq ptr %4, null
  br i1 %8, label %73, label %9

9:
  %10 = icmp eq i32 %0, 0
  br i1 %10, label %15, label %11

11:
  %12 = load ptr, ptr %6, align 8
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %14 = load i64, ptr %13, align 8
  store ptr %4, ptr %6, align 8
  store i64 %5, ptr %13, align 8
  br label %15

15:
  %16 = phi ptr [ %12, %11 ], [ %4, %9 ]
  %17 = phi i64 [ %14, %11 ], [ %5, %9 ]
  %18 = load i64, ptr %1, align 8
  %19 = icmp sgt i64 %18, 0
  br i1 %19, label %20, label %73

20:
  %21 = icmp sgt i64 %2, 0
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %24 = fmul float %3, 0x3F30000000000000
  %25 = load ptr, ptr %6, align 8
  %26 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %27 = load i64, ptr %26, align 8
  br label %28

28:
  %29 = phi i64 [ 0, %20 ], [ %40, %39 ]
  br i1 %21, label %30, label %39

30:
  %31 = mul nsw i64 %29, %17
  %32 = getelementptr float, ptr %16, i64 %31
  %33 = mul nsw i64 %27, %29
  %34 = getelementptr float, ptr %25, i64 %33
  %35 = mul nsw i64 %29, %17
  %36 = getelementptr float, ptr %16, i64 %35
  %37 = mul nsw i64 %27, %29
  %38 = getelementptr float, ptr %25, i64 %37
  br label %43

39:
  %40 = add nuw nsw i64 %29, 1
  %41 = load i64, ptr %1, align 8
  %42 = icmp slt i64 %40, %41
  br i1 %42, label %28, label %73

43:
  %44 = phi i64 [ 0, %30 ], [ %71, %70 ]
  %45 = load ptr, ptr %22, align 8
  %46 = getelementptr inbounds nuw float, ptr %45, i64 %29
  %47 = load float, ptr %46, align 4
  %48 = call float @llvm.fabs.f32(float %47)
  %49 = load float, ptr %23, align 8
  %50 = fmul float %49, 0x3EC0000000000000
  %51 = fadd float %50, 0x3C40000000000000
  %52 = fcmp ugt float %48, %51
  br i1 %52, label %53, label %60

53:
  %54 = getelementptr float, ptr %36, i64 %44
  %55 = load float, ptr %54, align 4
  %56 = fdiv float %55, %47
  %57 = getelementptr float, ptr %38, i64 %44
  %58 = load float, ptr %57, align 4
  %59 = fadd float %56, %58
  store float %59, ptr %57, align 4
  br label %70

60:
  br i1 %10, label %61, label %70

61:
  %62 = getelementptr float, ptr %32, i64 %44
  %63 = load float, ptr %62, align 4
  %64 = call float @llvm.fabs.f32(float %63)
  %65 = fcmp ogt float %64, %24
  %66 = select i1 %65, float 0x7FF8000000000000, float 0.000000e+00
  %67 = getelementptr float, ptr %34, i64 %44
  %68 = load float, ptr %67, align 4
  %69 = fadd float %68, %66
  store float %69, ptr %67, align 4
  br label %70

70:
  %71 = add nuw nsw i64 %44, 1
  %72 = icmp eq i64 %71, %2
  br i1 %72, label %39, label %43

73:
  ret void
}

define internal fastcc void @require_defined_vectors(ptr nonnull readonly captures(none) %0, i64 %1, ptr readonly byval(%struct.Planes) align 8 captures(none) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4, ptr readonly byval(%struct.Planes) align 8 captures(none) %5) unnamed_addr #6 {
  %7 = load i64, ptr %0, align 8
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %12 = load ptr, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %14 = load i64, ptr %13, align 8
  %15 = call fastcc float @largest_in(i64 %1, i64 %7, ptr %8, i64 %10)
  %16 = icmp eq ptr %12, null
  br i1 %16, label %19, label %17

17:
  %18 = call fastcc float @largest_in(i64 %1, i64 %7, ptr nonnull %12, i64 %14)
  br label %19

19:
  %20 = phi float [ %18, %17 ], [ 0.000000e+00, %6 ]
  %21 = fadd float %15, %20
  %22 = load ptr, ptr %3, align 8
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %26 = load ptr, ptr %25, align 8
  %27 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %28 = load i64, ptr %27, align 8
  %29 = call fastcc float @largest_in(i64 %7, i64 %7, ptr %22, i64 %24)
  %30 = icmp eq ptr %26, null
  br i1 %30, label %33, label %31

31:
  %32 = call fastcc float @largest_in(i64 %7, i64 %7, ptr nonnull %26, i64 %28)
  br label %33

33:
  %34 = phi float [ %32, %31 ], [ 0.000000e+00, %19 ]
  %35 = icmp sgt i64 %7, 0
  br i1 %35, label %36, label %96

36:
  %37 = fadd float %29, %34
  %38 = fadd float %21, %37
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %40 = load ptr, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %42 = load float, ptr %41, align 8
  %43 = fmul float %42, 0x3EC0000000000000
  %44 = fadd float %43, 0x3C40000000000000
  %45 = icmp sle i64 %1, %7
  %46 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %47 = load ptr, ptr %46, align 8
  %48 = icmp eq ptr %47, null
  %49 = select i1 %45, i1 %48, i1 false
  %50 = icmp eq ptr %8, null
  %51 = icmp slt i64 %10, 0
  %52 = select i1 %51, i64 1, i64 %10
  %53 = icmp slt i64 %14, 0
  %54 = select i1 %53, i64 1, i64 %14
  %55 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %56 = load ptr, ptr %55, align 8
  %57 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %58 = icmp eq ptr %56, null
  %59 = load i64, ptr %57, align 8
  %60 = add i64 %59, 1
  %61 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %62 = load ptr, ptr %61, align 8
  %63 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %64 = load i64, ptr %63, align 8
  %65 = add i64 %64, 1
  %66 = fmul float %38, 0x3F30000000000000
  %67 = icmp eq ptr %8, null
  %68 = icmp slt i64 %10, 0
  %69 = select i1 %68, i64 1, i64 %10
  %70 = icmp slt i64 %14, 0
  %71 = select i1 %70, i64 1, i64 %14
  %72 = icmp eq ptr %22, null
  %73 = icmp slt i64 %24, 0
  %74 = select i1 %73, i64 1, i64 %24
  %75 = icmp slt i64 %28, 0
  %76 = select i1 %75, i64 1, i64 %28
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %78 = icmp ne ptr %8, null
  %79 = icmp ne ptr %22, null
  %80 = load ptr, ptr %5, align 8
  %81 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %82 = load i64, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %84 = load ptr, ptr %83, align 8
  %85 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %86 = load i64, ptr %85, align 8
  %87 = load ptr, ptr %4, align 8
  %88 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %89 = load i64, ptr %88, align 8
  %90 = load i64, ptr %57, align 8
  %91 = fmul float %38, 0x3F30000000000000
  %92 = icmp eq ptr %84, null
  %93 = icmp eq ptr %12, null
  %94 = icmp eq ptr %12, null
  %95 = icmp eq ptr %26, null
  br label %97

96:
  ret void

97:
  %98 = phi i64 [ 0, %36 ], [ %276, %275 ]
  %99 = getelementptr inbounds nuw float, ptr %40, i64 %98
  %100 = load float, ptr %99, align 4
  %101 = call float @llvm.fabs.f32(float %100)
  %102 = fcmp ugt float %101, %44
  %103 = select i1 %102, i1 true, i1 %49
  br i1 %103, label %120, label %104

104:
  %105 = mul nsw i64 %98, %52
  %106 = getelementptr inbounds float, ptr %8, i64 %105
  %107 = select i1 %50, ptr null, ptr %106
  %108 = call fastcc float @largest_in(i64 %1, i64 1, ptr %107, i64 %10)
  br i1 %93, label %113, label %109

109:
  %110 = mul nsw i64 %98, %54
  %111 = getelementptr inbounds float, ptr %12, i64 %110
  %112 = call fastcc float @largest_in(i64 %1, i64 1, ptr nonnull %111, i64 %14)
  br label %113

113:
  %114 = phi float [ %112, %109 ], [ 0.000000e+00, %104 ]
  %115 = fadd float %108, %114
  %116 = fcmp ule float %115, 0.000000e+00
  br i1 %116, label %120, label %117

117:
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %119 = load ptr, ptr %118, align 8
  call fastcc void @fail_at(ptr %119, ptr nonnull @.str.2) #24
  unreachable

120:
  br i1 %58, label %134, label %121

121:
  %122 = mul i64 %60, %98
  %123 = getelementptr inbounds float, ptr %56, i64 %122
  %124 = load float, ptr %123, align 4
  %125 = mul i64 %65, %98
  %126 = getelementptr inbounds float, ptr %62, i64 %125
  %127 = load float, ptr %126, align 4
  %128 = fadd float %124, %127
  %129 = call float @llvm.fabs.f32(float %128)
  %130 = fcmp ogt float %129, %66
  br i1 %130, label %131, label %134

131:
  %132 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %133 = load ptr, ptr %132, align 8
  call fastcc void @fail_at(ptr %133, ptr nonnull @.str.3) #24
  unreachable

134:
  %135 = icmp eq i64 %98, 0
  br i1 %135, label %148, label %136

136:
  %137 = getelementptr float, ptr %40, i64 %98
  %138 = getelementptr i8, ptr %137, i64 -4
  %139 = load float, ptr %138, align 4
  %140 = fsub float %139, %100
  %141 = call float @llvm.fabs.f32(float %140)
  %142 = call float @llvm.fabs.f32(float %139)
  %143 = fmul float %142, 0x3EE0000000000000
  %144 = fadd float %143, 0x3C40000000000000
  %145 = fcmp ugt float %141, %144
  %146 = fcmp ugt float %141, %44
  %147 = and i1 %146, %145
  br i1 %147, label %148, label %161

148:
  %149 = add nuw nsw i64 %98, 1
  %150 = icmp slt i64 %149, %7
  br i1 %150, label %151, label %275

151:
  %152 = getelementptr inbounds nuw float, ptr %40, i64 %149
  %153 = load float, ptr %152, align 4
  %154 = fsub float %100, %153
  %155 = call float @llvm.fabs.f32(float %154)
  %156 = fmul float %101, 0x3EE0000000000000
  %157 = fadd float %156, 0x3C40000000000000
  %158 = fcmp ugt float %155, %157
  %159 = fcmp ugt float %155, %44
  %160 = and i1 %158, %159
  br i1 %160, label %275, label %161

161:
  %162 = mul nsw i64 %98, %69
  %163 = getelementptr inbounds float, ptr %8, i64 %162
  %164 = select i1 %67, ptr null, ptr %163
  %165 = call fastcc float @largest_in(i64 %1, i64 1, ptr %164, i64 %10)
  br i1 %94, label %170, label %166

166:
  %167 = mul nsw i64 %98, %71
  %168 = getelementptr inbounds float, ptr %12, i64 %167
  %169 = call fastcc float @largest_in(i64 %1, i64 1, ptr nonnull %168, i64 %14)
  br label %170

170:
  %171 = phi float [ %169, %166 ], [ 0.000000e+00, %161 ]
  %172 = fadd float %165, %171
  %173 = fcmp ule float %172, 0.000000e+00
  br i1 %173, label %174, label %187

174:
  %175 = mul nsw i64 %98, %74
  %176 = getelementptr inbounds float, ptr %22, i64 %175
  %177 = select i1 %72, ptr null, ptr %176
  %178 = call fastcc float @largest_in(i64 %7, i64 1, ptr %177, i64 %24)
  br i1 %95, label %183, label %179

179:
  %180 = mul nsw i64 %98, %76
  %181 = getelementptr inbounds float, ptr %26, i64 %180
  %182 = call fastcc float @largest_in(i64 %7, i64 1, ptr nonnull %181, i64 %28)
  br label %183

183:
  %184 = phi float [ %182, %179 ], [ 0.000000e+00, %174 ]
  %185 = fadd float %178, %184
  %186 = fcmp ule float %185, 0.000000e+00
  br i1 %186, label %275, label %187

187:
  %188 = load ptr, ptr %77, align 8
  %189 = icmp eq ptr %188, null
  %190 = and i1 %102, %189
  %191 = select i1 %190, i1 %78, i1 false
  %192 = select i1 %191, i1 %79, i1 false
  br i1 %192, label %193, label %206

193:
  %194 = mul nsw i64 %89, %98
  %195 = getelementptr float, ptr %87, i64 %194
  %196 = getelementptr float, ptr %80, i64 %98
  %197 = mul nsw i64 %90, %98
  %198 = getelementptr float, ptr %56, i64 %197
  %199 = getelementptr float, ptr %84, i64 %98
  %200 = mul nsw i64 %82, %98
  %201 = getelementptr float, ptr %80, i64 %200
  %202 = getelementptr float, ptr %87, i64 %98
  %203 = mul nsw i64 %86, %98
  %204 = getelementptr float, ptr %84, i64 %203
  %205 = getelementptr float, ptr %56, i64 %98
  br label %209

206:
  %207 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %208 = load ptr, ptr %207, align 8
  call fastcc void @fail_at(ptr %208, ptr nonnull @.str.2) #24
  unreachable

209:
  %210 = phi i64 [ 0, %193 ], [ %273, %272 ]
  %211 = call i64 @llvm.smin.i64(i64 %210, i64 %98)
  %212 = getelementptr inbounds nuw float, ptr %40, i64 %211
  %213 = load float, ptr %212, align 4
  %214 = call i64 @llvm.smax.i64(i64 %210, i64 %98)
  %215 = getelementptr inbounds nuw float, ptr %40, i64 %214
  %216 = load float, ptr %215, align 4
  %217 = fsub float %213, %216
  %218 = call float @llvm.fabs.f32(float %217)
  %219 = call float @llvm.fabs.f32(float %213)
  %220 = fmul float %219, 0x3EE0000000000000
  %221 = fadd float %220, 0x3C40000000000000
  %222 = fcmp ugt float %218, %221
  br i1 %222, label %223, label %229

223:
  %224 = getelementptr inbounds nuw float, ptr %40, i64 %210
  %225 = load float, ptr %224, align 4
  %226 = fsub float %225, %100
  %227 = call float @llvm.fabs.f32(float %226)
  %228 = fcmp ugt float %227, %44
  br i1 %228, label %272, label %229

229:
  %230 = getelementptr float, ptr %195, i64 %210
  %231 = load float, ptr %230, align 4
  %232 = mul nsw i64 %82, %210
  %233 = getelementptr float, ptr %196, i64 %232
  %234 = load float, ptr %233, align 4
  br i1 %58, label %243, label %235

235:
  %236 = getelementptr float, ptr %198, i64 %210
  %237 = load float, ptr %236, align 4
  %238 = mul nsw i64 %86, %210
  %239 = getelementptr float, ptr %199, i64 %238
  %240 = load float, ptr %239, align 4
  %241 = fadd float %237, %240
  %242 = call float @llvm.fabs.f32(float %241)
  br label %243

243:
  %244 = phi float [ %242, %235 ], [ 0.000000e+00, %229 ]
  %245 = fsub float %231, %234
  %246 = call float @llvm.fabs.f32(float %245)
  %247 = fadd float %246, %244
  %248 = fcmp ugt float %247, %91
  br i1 %248, label %269, label %249

249:
  %250 = getelementptr float, ptr %201, i64 %210
  %251 = load float, ptr %250, align 4
  %252 = mul nsw i64 %89, %210
  %253 = getelementptr float, ptr %202, i64 %252
  %254 = load float, ptr %253, align 4
  br i1 %92, label %263, label %255

255:
  %256 = getelementptr float, ptr %204, i64 %210
  %257 = load float, ptr %256, align 4
  %258 = mul nsw i64 %90, %210
  %259 = getelementptr float, ptr %205, i64 %258
  %260 = load float, ptr %259, align 4
  %261 = fadd float %257, %260
  %262 = call float @llvm.fabs.f32(float %261)
  br label %263

263:
  %264 = phi float [ %262, %255 ], [ 0.000000e+00, %249 ]
  %265 = fsub float %251, %254
  %266 = call float @llvm.fabs.f32(float %265)
  %267 = fadd float %266, %264
  %268 = fcmp ugt float %267, %91
  br i1 %268, label %269, label %272

269:
  %270 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %271 = load ptr, ptr %270, align 8
  call fastcc void @fail_at(ptr %271, ptr nonnull @.str.2) #24
  unreachable

272:
  %273 = add nuw nsw i64 %210, 1
  %274 = icmp eq i64 %273, %7
  br i1 %274, label %275, label %209

275:
  %276 = add nuw nsw i64 %98, 1
  %277 = icmp eq i64 %276, %7
  br i1 %277, label %96, label %97
}

define internal fastcc void @fail_at(ptr readonly captures(none) %0, ptr readonly captures(none) %1) unnamed_addr #14 {
  %3 = call i64 @strlen(ptr nonnull dereferenceable(1) %0) #25
  %4 = call i64 @strlen(ptr nonnull dereferenceable(1) %1) #25
  %5 = add i64 %3, 1
  %6 = add i64 %5, %4
  %7 = alloca i8, i64 %6, align 16
  %8 = call ptr @strcpy(ptr nonnull dereferenceable(1) %7, ptr nonnull dereferenceable(1) %0) #20
  %9 = call ptr @strcat(ptr nonnull dereferenceable(1) %7, ptr nonnull dereferenceable(1) %1) #20
  call void @enzyme.runtime.fail(ptr nonnull %7) #22
  unreachable
}

declare i64 @strlen(ptr captures(none)) #15

declare ptr @strcat(ptr noalias returned, ptr noalias readonly captures(none)) #16

declare ptr @strcpy(ptr noalias returned writeonly, ptr noalias readonly captures(none)) #16

define internal fastcc void @column_dots(i32 range(i32 0, 2) %0, i64 %1, i64 %2, ptr readonly captures(address_is_null) %3, i64 %4, ptr readonly byval(%struct.View) align 8 captures(none) %5, ptr captures(address_is_null) %6) unnamed_addr #3 {
  %8 = icmp ne ptr %3, null
  %9 = load ptr, ptr %5, align 8
  %10 = icmp ne ptr %9, null
  %11 = select i1 %8, i1 %10, i1 false
  %12 = icmp ne ptr %6, null
  %13 = and i1 %12, %11
  br i1 %13, label %14, label %92

14:
  %15 = icmp eq i32 %0, 0
  %16 = icmp sgt i64 %2, 0
  br i1 %15, label %30, label %17

17:
  br i1 %16, label %18, label %92

18:
  %19 = icmp sgt i64 %1, 0
  %20 = icmp slt i64 %4, 0
  %21 = sub nsw i64 0, %4
  %22 = select i1 %20, i64 %21, i64 1
  %23 = select i1 %20, i64 1, i64 %4
  %24 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %25 = load i64, ptr %24, align 8
  %26 = icmp slt i64 %25, 0
  %27 = sub nsw i64 0, %25
  %28 = select i1 %26, i64 %27, i64 1
  %29 = select i1 %26, i64 1, i64 %25
  br label %43

30:
  br i1 %16, label %31, label %92

31:
  %32 = icmp sgt i64 %1, 0
  %33 = icmp slt i64 %4, 0
  %34 = sub nsw i64 0, %4
  %35 = select i1 %33, i64 %34, i64 1
  %36 = select i1 %33, i64 1, i64 %4
  %37 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %38 = load i64, ptr %37, align 8
  %39 = icmp slt i64 %38, 0
  %40 = sub nsw i64 0, %38
  %41 = select i1 %39, i64 %40, i64 1
  %42 = select i1 %39, i64 1, i64 %38
  br label %67

43:
  %44 = phi i64 [ 0, %18 ], [ %52, %51 ]
  br i1 %19, label %45, label %51

45:
  %46 = mul nsw i64 %44, %23
  %47 = getelementptr float, ptr %3, i64 %46
  %48 = getelementptr inbounds nuw float, ptr %6, i64 %44
  %49 = mul nsw i64 %29, %44
  %50 = getelementptr float, ptr %9, i64 %49
  br label %54

51:
  %52 = add nuw nsw i64 %44, 1
  %53 = icmp eq i64 %52, %2
  br i1 %53, label %92, label %43

54:
  %55 = phi i64 [ 0, %45 ], [ %65, %54 ]
  %56 = mul nsw i64 %55, %22
  %57 = getelementptr float, ptr %47, i64 %56
  %58 = load float, ptr %57, align 4
  %59 = load float, ptr %48, align 4
  %60 = fmul float %58, %59
  %61 = mul nsw i64 %28, %55
  %62 = getelementptr float, ptr %50, i64 %61
  %63 = load float, ptr %62, align 4
  %64 = fadd float %60, %63
  store float %64, ptr %62, align 4
  %65 = add nuw nsw i64 %55, 1
  %66 = icmp eq i64 %65, %1
  br i1 %66, label %51, label %54

67:
  %68 = phi i64 [ 0, %31 ], [ %77, %76 ]
  br i1 %32, label %69, label %76

69:
  %70 = mul nsw i64 %68, %36
  %71 = getelementptr float, ptr %3, i64 %70
  %72 = mul nsw i64 %42, %68
  %73 = getelementptr float, ptr %9, i64 %72
  %74 = getelementptr inbounds nuw float, ptr %6, i64 %68
  %75 = load float, ptr %74, align 4
  br label %79

76:
  %77 = add nuw nsw i64 %68, 1
  %78 = icmp eq i64 %77, %2
  br i1 %78, label %92, label %67

79:
  %80 = phi float [ %75, %69 ], [ %89, %79 ]
  %81 = phi i64 [ 0, %69 ], [ %90, %79 ]
  %82 = mul nsw i64 %81, %35
  %83 = getelementptr float, ptr %71, i64 %82
  %84 = load float, ptr %83, align 4
  %85 = mul nsw i64 %41, %81
  %86 = getelementptr float, ptr %73, i64 %85
  %87 = load float, ptr %86, align 4
  %88 = fmul float %84, %87
  %89 = fadd float %80, %88
  store float %89, ptr %74, align 4
  %90 = add nuw nsw i64 %81, 1
  %91 = icmp eq i64 %90, %1
  br i1 %91, label %76, label %79

92:
  ret void
}

define internal fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, float %2, float %3, ptr captures(address_is_null) %4, i64 %5, ptr captures(none) %6, i64 %7) unnamed_addr #3 {
  %9 = icmp eq ptr %4, null
  br i1 %9, label %101, label %10

10:
  %11 = icmp eq i32 %0, 0
  br i1 %11, label %13, label %12

12:
  br label %13

13:
  %14 = phi ptr [ %4, %12 ], [ %6, %10 ]
  %15 = phi i64 [ %5, %12 ], [ %7, %10 ]
  %16 = phi ptr [ %6, %12 ], [ %4, %10 ]
  %17 = phi i64 [ %7, %12 ], [ %5, %10 ]
  %18 = load i64, ptr %1, align 8
  %19 = icmp sgt i64 %18, 0
  br i1 %19, label %20, label %101

20:
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %22 = fcmp olt float %2, 0.000000e+00
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %25 = fmul float %3, 0x3F30000000000000
  br label %26

26:
  %27 = phi i64 [ 0, %20 ], [ %40, %39 ]
  %28 = load i64, ptr %1, align 8
  %29 = icmp sgt i64 %28, 0
  br i1 %29, label %30, label %39

30:
  %31 = mul nsw i64 %27, %17
  %32 = getelementptr float, ptr %16, i64 %31
  %33 = mul nsw i64 %27, %15
  %34 = getelementptr float, ptr %14, i64 %33
  %35 = mul nsw i64 %27, %17
  %36 = getelementptr float, ptr %16, i64 %35
  %37 = mul nsw i64 %27, %15
  %38 = getelementptr float, ptr %14, i64 %37
  br label %43

39:
  %40 = add nuw nsw i64 %27, 1
  %41 = load i64, ptr %1, align 8
  %42 = icmp slt i64 %40, %41
  br i1 %42, label %26, label %101

43:
  %44 = phi i64 [ 0, %30 ], [ %98, %97 ]
  %45 = load ptr, ptr %21, align 8
  %46 = getelementptr inbounds nuw float, ptr %45, i64 %27
  %47 = load float, ptr %46, align 4
  %48 = getelementptr inbounds nuw float, ptr %45, i64 %44
  %49 = load float, ptr %48, align 4
  %50 = fmul float %2, %49
  %51 = fadd float %47, %50
  %52 = icmp eq i64 %44, %27
  br i1 %52, label %97, label %53

53:
  br i1 %22, label %54, label %74

54:
  %55 = call i64 @llvm.smin.i64(i64 %44, i64 %27)
  %56 = getelementptr inbounds nuw float, ptr %45, i64 %55
  %57 = load float, ptr %56, align 4
  %58 = call i64 @llvm.smax.i64(i64 %44, i64 %27)
  %59 = getelementptr inbounds nuw float, ptr %45, i64 %58
  %60 = load float, ptr %59, align 4
  %61 = fsub float %57, %60
  %62 = call float @llvm.fabs.f32(float %61)
  %63 = call float @llvm.fabs.f32(float %57)
  %64 = fmul float %63, 0x3EE0000000000000
  %65 = fadd float %64, 0x3C40000000000000
  %66 = fcmp ugt float %62, %65
  br i1 %66, label %67, label %87

67:
  %68 = fsub float %49, %47
  %69 = call float @llvm.fabs.f32(float %68)
  %70 = load float, ptr %24, align 8
  %71 = fmul float %70, 0x3EC0000000000000
  %72 = fadd float %71, 0x3C40000000000000
  %73 = fcmp ugt float %69, %72
  br i1 %73, label %80, label %87

74:
  %75 = call float @llvm.fabs.f32(float %51)
  %76 = load float, ptr %23, align 8
  %77 = fmul float %76, 0x3EC0000000000000
  %78 = fadd float %77, 0x3C40000000000000
  %79 = fcmp ugt float %75, %78
  br i1 %79, label %80, label %87

80:
  %81 = getelementptr float, ptr %36, i64 %44
  %82 = load float, ptr %81, align 4
  %83 = fdiv float %82, %51
  %84 = getelementptr float, ptr %38, i64 %44
  %85 = load float, ptr %84, align 4
  %86 = fadd float %85, %83
  store float %86, ptr %84, align 4
  br label %97

87:
  br i1 %11, label %88, label %97

88:
  %89 = getelementptr float, ptr %32, i64 %44
  %90 = load float, ptr %89, align 4
  %91 = call float @llvm.fabs.f32(float %90)
  %92 = fcmp ogt float %91, %25
  %93 = select i1 %92, float 0x7FF8000000000000, float 0.000000e+00
  %94 = getelementptr float, ptr %34, i64 %44
  %95 = load float, ptr %94, align 4
  %96 = fadd float %95, %93
  store float %96, ptr %94, align 4
  br label %97

97:
  %98 = add nuw nsw i64 %44, 1
  %99 = load i64, ptr %1, align 8
  %100 = icmp slt i64 %98, %99
  br i1 %100, label %43, label %39

101:
  ret void
}

define internal fastcc void @part_equal_values(i64 %0, ptr captures(none) %1, i64 range(i64 -1, 2) %2, float %3) unnamed_addr #13 {
  %5 = icmp sgt i64 %0, 0
  br i1 %5, label %7, label %6

6:
  ret void

7:
  %8 = phi i64 [ %12, %28 ], [ %0, %4 ]
  %9 = phi float [ %29, %28 ], [ %3, %4 ]
  %10 = phi float [ %13, %28 ], [ %3, %4 ]
  %11 = phi ptr [ %30, %28 ], [ %1, %4 ]
  %12 = add nsw i64 %8, -1
  %13 = load float, ptr %11, align 4
  %14 = fcmp oeq float %13, %10
  br i1 %14, label %15, label %22

15:
  %16 = call float @llvm.fabs.f32(float %13)
  %17 = fmul float %16, 0x3E90000000000000
  %18 = fadd float %13, %17
  %19 = fcmp oeq float %13, 0.000000e+00
  %20 = select i1 %19, float 0x3C30000000000000, float 0.000000e+00
  %21 = fadd float %20, %18
  store float %21, ptr %11, align 4
  br label %22

22:
  %23 = load float, ptr %11, align 4
  %24 = fcmp olt float %23, %9
  br i1 %24, label %25, label %28

25:
  %26 = fsub float %9, %23
  %27 = fadd float %23, %26
  store float %27, ptr %11, align 4
  br label %28

28:
  %29 = load float, ptr %11, align 4
  %30 = getelementptr inbounds float, ptr %11, i64 %2
  %31 = icmp sgt i64 %8, 1
  br i1 %31, label %7, label %6
}

define internal fastcc ptr @taped(i64 %0, ptr readonly captures(none) %1) unnamed_addr #6 {
  %3 = alloca %struct.View, align 8
  %4 = call i64 @llvm.smax.i64(i64 %0, i64 0)
  %5 = shl i64 %4, 2
  %6 = call ptr @enzyme.tape.allocate(i64 %5, i64 64) #20
  store ptr %6, ptr %3, align 8
  %7 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %7, ptr %8, align 8
  call fastcc void @copy_to(i64 %0, ptr %1, ptr nonnull byval(%struct.View) align 8 %3)
  ret ptr %6
}

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #2

define internal fastcc void @copy_to(i64 %0, ptr readonly captures(none) %1, ptr byval(%struct.View) align 8 captures(none) %2) unnamed_addr #17 {
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %5 = load i64, ptr %4, align 8
  %6 = icmp slt i64 %5, 0
  br i1 %6, label %7, label %9

7:
  %8 = sub nsw i64 0, %5
  store i64 %8, ptr %4, align 8
  br label %9

9:
  %10 = phi i64 [ %0, %7 ], [ 1, %3 ]
  %11 = phi i64 [ 1, %7 ], [ %0, %3 ]
  %12 = phi i64 [ -1, %7 ], [ 1, %3 ]
  %13 = icmp sgt i64 %10, 0
  br i1 %6, label %19, label %14

14:
  br i1 %13, label %15, label %59

15:
  %16 = icmp sgt i64 %11, 0
  %17 = load ptr, ptr %2, align 8
  %18 = load i64, ptr %4, align 8
  br label %24

19:
  br i1 %13, label %20, label %59

20:
  %21 = icmp sgt i64 %11, 0
  %22 = load ptr, ptr %2, align 8
  %23 = load i64, ptr %4, align 8
  br label %41

24:
  %25 = phi i64 [ 0, %15 ], [ %32, %31 ]
  br i1 %16, label %26, label %31

26:
  %27 = mul nuw nsw i64 %25, %12
  %28 = getelementptr float, ptr %1, i64 %27
  %29 = mul nsw i64 %18, %25
  %30 = getelementptr float, ptr %17, i64 %29
  br label %34

31:
  %32 = add nuw nsw i64 %25, 1
  %33 = icmp eq i64 %32, %10
  br i1 %33, label %59, label %24

34:
  %35 = phi i64 [ 0, %26 ], [ %39, %34 ]
  %36 = getelementptr float, ptr %28, i64 %35
  %37 = load float, ptr %36, align 4
  %38 = getelementptr float, ptr %30, i64 %35
  store float %37, ptr %38, align 4
  %39 = add nuw nsw i64 %35, 1
  %40 = icmp eq i64 %39, %11
  br i1 %40, label %31, label %34

41:
  %42 = phi i64 [ 0, %20 ], [ %48, %47 ]
  %43 = getelementptr float, ptr %1, i64 %42
  br i1 %21, label %44, label %47

44:
  %45 = mul nsw i64 %23, %42
  %46 = getelementptr float, ptr %22, i64 %45
  br label %50

47:
  %48 = add nuw nsw i64 %42, 1
  %49 = icmp eq i64 %48, %10
  br i1 %49, label %59, label %41

50:
  %51 = phi i64 [ 0, %44 ], [ %57, %50 ]
  %52 = mul i64 %12, %51
  %53 = sub i64 0, %52
  %54 = getelementptr float, ptr %43, i64 %53
  %55 = load float, ptr %54, align 4
  %56 = getelementptr float, ptr %46, i64 %51
  store float %55, ptr %56, align 4
  %57 = add nuw nsw i64 %51, 1
  %58 = icmp eq i64 %57, %11
  br i1 %58, label %47, label %50

59:
  ret void
}

define internal fastcc void @clear(i64 %0, i64 %1, ptr writeonly captures(address_is_null) %2, i64 range(i64 1, -9223372036854775808) %3) unnamed_addr #18 {
  %5 = icmp ne ptr %2, null
  %6 = icmp sgt i64 %1, 0
  %7 = and i1 %5, %6
  br i1 %7, label %8, label %23

8:
  %9 = icmp sgt i64 %0, 0
  br label %10

10:
  %11 = phi i64 [ 0, %8 ], [ %16, %15 ]
  br i1 %9, label %12, label %15

12:
  %13 = mul nuw nsw i64 %11, %3
  %14 = getelementptr float, ptr %2, i64 %13
  br label %18

15:
  %16 = add nuw nsw i64 %11, 1
  %17 = icmp eq i64 %16, %1
  br i1 %17, label %23, label %10

18:
  %19 = phi i64 [ 0, %12 ], [ %21, %18 ]
  %20 = getelementptr float, ptr %14, i64 %19
  store float 0.000000e+00, ptr %20, align 4
  %21 = add nuw nsw i64 %19, 1
  %22 = icmp eq i64 %21, %0
  br i1 %22, label %15, label %18

23:
  ret void
}

define internal fastcc void @eigen_map(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, ptr readonly byval(%struct.Planes) align 8 captures(none) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4) unnamed_addr #6 {
  %6 = alloca %struct.Planes, align 8
  %7 = alloca %struct.Planes, align 8
  %8 = alloca %struct.Planes, align 8
  %9 = alloca %struct.Planes, align 8
  %10 = alloca %struct.Planes, align 8
  %11 = alloca %struct.Planes, align 8
  %12 = alloca %struct.Planes, align 8
  %13 = load i64, ptr %1, align 8
  %14 = load ptr, ptr %4, align 8
  %15 = icmp eq ptr %14, null
  %16 = select i1 %15, i64 0, i64 %13
  %17 = icmp ne i32 %0, 0
  br i1 %17, label %18, label %19

18:
  call fastcc void @require_equal_adjoints(ptr %1)
  br label %19

19:
  %20 = icmp sgt i64 %13, 0
  %21 = select i1 %17, i1 %20, i1 false
  br i1 %21, label %22, label %38

22:
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %27 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %28 = load i64, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %30 = load ptr, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %32 = load i64, ptr %31, align 8
  %33 = icmp slt i64 %28, 0
  %34 = select i1 %33, i64 1, i64 %28
  %35 = icmp slt i64 %32, 0
  %36 = select i1 %35, i64 1, i64 %32
  %37 = icmp eq ptr %30, null
  br label %151

38:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #20
  %39 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %40 = load ptr, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %42 = shl i64 %13, 2
  %43 = mul i64 %42, %13
  %44 = call i64 @llvm.umax.i64(i64 %43, i64 1)
  %45 = call noalias ptr @calloc(i64 %44, i64 1) #21
  %46 = icmp eq ptr %45, null
  br i1 %46, label %47, label %48

47:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

48:
  %49 = icmp eq ptr %40, null
  %50 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  store ptr %45, ptr %7, align 8
  %51 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %50, ptr %51, align 8
  %52 = getelementptr inbounds nuw i8, ptr %7, i64 16
  br i1 %49, label %59, label %53

53:
  %54 = call noalias ptr @calloc(i64 %44, i64 1) #21
  %55 = icmp eq ptr %54, null
  br i1 %55, label %56, label %57

56:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

57:
  store ptr %54, ptr %52, align 8
  %58 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 %50, ptr %58, align 8
  br label %61

59:
  store ptr null, ptr %52, align 8
  %60 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 1, ptr %60, align 8
  br label %61

61:
  %62 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %62, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #20
  %63 = shl i64 %16, 2
  %64 = mul i64 %63, %16
  %65 = call i64 @llvm.umax.i64(i64 %64, i64 1)
  %66 = call noalias ptr @calloc(i64 %65, i64 1) #21
  %67 = icmp eq ptr %66, null
  br i1 %67, label %68, label %69

68:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

69:
  %70 = call i64 @llvm.smax.i64(i64 %16, i64 1)
  store ptr %66, ptr %8, align 8
  %71 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %70, ptr %71, align 8
  %72 = getelementptr inbounds nuw i8, ptr %8, i64 16
  br i1 %49, label %79, label %73

73:
  %74 = call noalias ptr @calloc(i64 %65, i64 1) #21
  %75 = icmp eq ptr %74, null
  br i1 %75, label %76, label %77

76:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

77:
  store ptr %74, ptr %72, align 8
  %78 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store i64 %70, ptr %78, align 8
  br label %81

79:
  store ptr null, ptr %72, align 8
  %80 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store i64 1, ptr %80, align 8
  br label %81

81:
  %82 = phi i64 [ %70, %77 ], [ 1, %79 ]
  %83 = phi ptr [ %74, %77 ], [ null, %79 ]
  %84 = getelementptr inbounds nuw i8, ptr %8, i64 32
  store i64 1, ptr %84, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #20
  %85 = call noalias ptr @calloc(i64 %65, i64 1) #21
  %86 = icmp eq ptr %85, null
  br i1 %86, label %87, label %88

87:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

88:
  store ptr %85, ptr %9, align 8
  %89 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 %70, ptr %89, align 8
  %90 = getelementptr inbounds nuw i8, ptr %9, i64 16
  br i1 %49, label %97, label %91

91:
  %92 = call noalias ptr @calloc(i64 %65, i64 1) #21
  %93 = icmp eq ptr %92, null
  br i1 %93, label %94, label %95

94:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #22
  unreachable

95:
  store ptr %92, ptr %90, align 8
  %96 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store i64 %70, ptr %96, align 8
  br label %99

97:
  store ptr null, ptr %90, align 8
  %98 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store i64 1, ptr %98, align 8
  br label %99

99:
  %100 = phi i64 [ %70, %95 ], [ 1, %97 ]
  %101 = phi ptr [ %92, %95 ], [ null, %97 ]
  %102 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i64 1, ptr %102, align 8
  %103 = load ptr, ptr %2, align 8
  %104 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %105 = load i64, ptr %104, align 8
  %106 = load ptr, ptr %39, align 8
  %107 = load i64, ptr %41, align 8
  %108 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %109 = load i64, ptr %108, align 8
  %110 = sub nsw i64 0, %105
  %111 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %112 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %113 = sub nsw i64 0, %107
  %114 = getelementptr inbounds nuw i8, ptr %12, i64 24
  %115 = getelementptr inbounds nuw i8, ptr %12, i64 32
  %116 = sub nsw i64 0, %109
  %117 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %118 = load ptr, ptr %2, align 8
  %119 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %120 = load i64, ptr %119, align 8
  %121 = load ptr, ptr %39, align 8
  %122 = load i64, ptr %41, align 8
  %123 = icmp eq ptr %121, null
  %124 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %125 = load ptr, ptr %2, align 8
  %126 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %127 = load i64, ptr %126, align 8
  %128 = load ptr, ptr %39, align 8
  %129 = load i64, ptr %41, align 8
  %130 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %131 = load i64, ptr %130, align 8
  %132 = sub nsw i64 0, %127
  %133 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %134 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %135 = sub nsw i64 0, %129
  %136 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %137 = getelementptr inbounds nuw i8, ptr %10, i64 32
  %138 = sub nsw i64 0, %131
  %139 = load ptr, ptr %52, align 8
  %140 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %141 = load i64, ptr %140, align 8
  %142 = sub nsw i64 0, %50
  %143 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %144 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %145 = sub nsw i64 0, %141
  %146 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %147 = getelementptr inbounds nuw i8, ptr %11, i64 32
  %148 = icmp ne i64 %16, 0
  %149 = icmp eq ptr %83, null
  %150 = icmp eq ptr %83, null
  br label %214

151:
  %152 = phi i64 [ 0, %22 ], [ %210, %209 ]
  %153 = icmp eq i64 %152, 0
  br i1 %153, label %172, label %154

154:
  %155 = load ptr, ptr %23, align 8
  %156 = getelementptr float, ptr %155, i64 %152
  %157 = getelementptr i8, ptr %156, i64 -4
  %158 = load float, ptr %157, align 4
  %159 = getelementptr inbounds nuw float, ptr %155, i64 %152
  %160 = load float, ptr %159, align 4
  %161 = fsub float %158, %160
  %162 = call float @llvm.fabs.f32(float %161)
  %163 = call float @llvm.fabs.f32(float %158)
  %164 = fmul float %163, 0x3EE0000000000000
  %165 = fadd float %164, 0x3C40000000000000
  %166 = fcmp ugt float %162, %165
  br i1 %166, label %167, label %193

167:
  %168 = load float, ptr %24, align 8
  %169 = fmul float %168, 0x3EC0000000000000
  %170 = fadd float %169, 0x3C40000000000000
  %171 = fcmp ugt float %162, %170
  br i1 %171, label %172, label %193

172:
  %173 = add nuw nsw i64 %152, 1
  %174 = load i64, ptr %1, align 8
  %175 = icmp slt i64 %173, %174
  br i1 %175, label %176, label %209

176:
  %177 = load ptr, ptr %25, align 8
  %178 = getelementptr inbounds nuw float, ptr %177, i64 %152
  %179 = load float, ptr %178, align 4
  %180 = getelementptr inbounds nuw float, ptr %177, i64 %173
  %181 = load float, ptr %180, align 4
  %182 = fsub float %179, %181
  %183 = call float @llvm.fabs.f32(float %182)
  %184 = call float @llvm.fabs.f32(float %179)
  %185 = fmul float %184, 0x3EE0000000000000
  %186 = fadd float %185, 0x3C40000000000000
  %187 = fcmp ugt float %183, %186
  br i1 %187, label %188, label %193

188:
  %189 = load float, ptr %26, align 8
  %190 = fmul float %189, 0x3EC0000000000000
  %191 = fadd float %190, 0x3C40000000000000
  %192 = fcmp ugt float %183, %191
  br i1 %192, label %209, label %193

193:
  %194 = mul nsw i64 %34, %152
  %195 = getelementptr inbounds float, ptr %14, i64 %194
  %196 = select i1 %15, ptr null, ptr %195
  %197 = call fastcc float @largest_in(i64 %13, i64 1, ptr %196, i64 %28)
  br i1 %37, label %202, label %198

198:
  %199 = mul nsw i64 %36, %152
  %200 = getelementptr inbounds float, ptr %30, i64 %199
  %201 = call fastcc float @largest_in(i64 %13, i64 1, ptr nonnull %200, i64 %32)
  br label %202

202:
  %203 = phi float [ %201, %198 ], [ 0.000000e+00, %193 ]
  %204 = fadd float %197, %203
  %205 = fcmp ule float %204, 0.000000e+00
  br i1 %205, label %209, label %206

206:
  %207 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %208 = load ptr, ptr %207, align 8
  call fastcc void @fail_at(ptr %208, ptr nonnull @.str.2) #24
  unreachable

209:
  %210 = add nuw nsw i64 %152, 1
  %211 = icmp slt i64 %210, %13
  br i1 %211, label %151, label %38

212:
  call void @free(ptr %85) #20
  call void @free(ptr %101) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #20
  call void @free(ptr %66) #20
  call void @free(ptr %83) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #20
  call void @free(ptr %45) #20
  %213 = load ptr, ptr %52, align 8
  call void @free(ptr %213) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #20
  ret void

214:
  %215 = phi i32 [ -1, %99 ], [ %243, %240 ]
  %216 = phi i32 [ -1, %99 ], [ %241, %240 ]
  switch i32 %215, label %223 [
    i32 0, label %217
    i32 1, label %218
    i32 2, label %222
  ]

217:
  store ptr %125, ptr %10, align 8
  store i64 %132, ptr %133, align 8
  store ptr %128, ptr %134, align 8
  store i64 %135, ptr %136, align 8
  store i64 %138, ptr %137, align 8
  store ptr %45, ptr %11, align 8
  store i64 %142, ptr %143, align 8
  store ptr %139, ptr %144, align 8
  store i64 %145, ptr %146, align 8
  store i64 -1, ptr %147, align 8
  call fastcc void @product(i32 %0, i64 %13, i64 %13, i64 %13, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %10, ptr nonnull byval(%struct.Planes) align 8 %3, ptr nonnull byval(%struct.Planes) align 8 %11)
  br label %223

218:
  %219 = load ptr, ptr %117, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %6, ptr nonnull align 8 dereferenceable(40) %7, i64 40, i1 false)
  call fastcc void @column_dots(i32 range(i32 0, 2) %0, i64 %13, i64 %13, ptr %118, i64 %120, ptr nonnull byval(%struct.View) align 8 %7, ptr %219)
  br i1 %123, label %221, label %220

220:
  call fastcc void @column_dots(i32 range(i32 0, 2) %0, i64 %13, i64 %13, ptr nonnull %121, i64 %122, ptr nonnull byval(%struct.View) align 8 %124, ptr %219)
  br label %221

221:
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  br label %223

222:
  store ptr %103, ptr %12, align 8
  store i64 %110, ptr %111, align 8
  store ptr %106, ptr %112, align 8
  store i64 %113, ptr %114, align 8
  store i64 %116, ptr %115, align 8
  call fastcc void @product(i32 %0, i64 %16, i64 %16, i64 %16, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %12, ptr nonnull byval(%struct.Planes) align 8 %7, ptr nonnull byval(%struct.Planes) align 8 %8)
  br label %223

223:
  %224 = icmp eq i32 %215, 3
  %225 = select i1 %224, i1 %148, i1 false
  br i1 %225, label %226, label %237

226:
  br i1 %17, label %234, label %227

227:
  %228 = call fastcc float @largest_in(i64 %13, i64 %13, ptr nonnull %66, i64 %70)
  br i1 %149, label %231, label %229

229:
  %230 = call fastcc float @largest_in(i64 %13, i64 %13, ptr nonnull %83, i64 %82)
  br label %231

231:
  %232 = phi float [ %230, %229 ], [ 0.000000e+00, %227 ]
  %233 = fadd float %228, %232
  br label %234

234:
  %235 = phi float [ %233, %231 ], [ 0.000000e+00, %226 ]
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float -1.000000e+00, float %235, ptr nonnull %66, i64 %70, ptr nonnull %85, i64 %70)
  br i1 %150, label %237, label %236

236:
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float -1.000000e+00, float %235, ptr nonnull %83, i64 %82, ptr %101, i64 %100)
  br label %237

237:
  %238 = icmp eq i32 %215, 4
  br i1 %238, label %239, label %240

239:
  call fastcc void @product(i32 %0, i64 %16, i64 %16, i64 %16, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %2, ptr nonnull byval(%struct.Planes) align 8 %9, ptr nonnull byval(%struct.Planes) align 8 %4)
  br label %240

240:
  %241 = add nsw i32 %216, 1
  %242 = sub nsw i32 3, %216
  %243 = select i1 %17, i32 %242, i32 %241
  %244 = icmp eq i32 %241, 5
  br i1 %244, label %212, label %214
}

define internal fastcc void @keep_first_row_real(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, ptr readonly byval(%struct.Planes) align 8 captures(none) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3) unnamed_addr #6 {
  %5 = load i64, ptr %1, align 8
  %6 = icmp eq i32 %0, 0
  br i1 %6, label %23, label %7

7:
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %12 = load ptr, ptr %11, align 8
  %13 = call fastcc float @largest_in(i64 %5, i64 %5, ptr %8, i64 %10)
  %14 = icmp eq ptr %12, null
  br i1 %14, label %19, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %17 = load i64, ptr %16, align 8
  %18 = call fastcc float @largest_in(i64 %5, i64 %5, ptr nonnull %12, i64 %17)
  br label %19

19:
  %20 = phi float [ %18, %15 ], [ 0.000000e+00, %7 ]
  %21 = fadd float %13, %20
  %22 = fmul float %21, 0x3F30000000000000
  br label %23

23:
  %24 = phi float [ %22, %19 ], [ 0.000000e+00, %4 ]
  %25 = icmp sgt i64 %5, 0
  br i1 %25, label %26, label %52

26:
  %27 = load ptr, ptr %2, align 8
  %28 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %29 = load i64, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %31 = load ptr, ptr %30, align 8
  %32 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %35 = load ptr, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %37 = load i64, ptr %36, align 8
  %38 = load ptr, ptr %3, align 8
  %39 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %40 = load i64, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %42 = load ptr, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %44 = load i64, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %46 = load ptr, ptr %45, align 8
  %47 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %48 = load i64, ptr %47, align 8
  %49 = load ptr, ptr %3, align 8
  %50 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %51 = load i64, ptr %50, align 8
  br label %53

52:
  ret void

53:
  %54 = phi i64 [ 0, %26 ], [ %129, %128 ]
  %55 = mul nsw i64 %29, %54
  %56 = getelementptr inbounds float, ptr %27, i64 %55
  %57 = load float, ptr %56, align 4
  %58 = call float @llvm.fabs.f32(float %57)
  %59 = fcmp olt float %58, 0x3F30000000000000
  br i1 %6, label %99, label %60

60:
  %61 = getelementptr float, ptr %27, i64 %55
  %62 = mul nsw i64 %33, %54
  %63 = getelementptr float, ptr %31, i64 %62
  %64 = mul nsw i64 %37, %54
  %65 = getelementptr float, ptr %35, i64 %64
  %66 = mul nsw i64 %40, %54
  %67 = getelementptr float, ptr %38, i64 %66
  br label %72

68:
  %69 = call float @llvm.fabs.f32(float %86)
  %70 = fcmp ogt float %69, %24
  %71 = select i1 %59, i1 %70, i1 false
  br i1 %71, label %89, label %92

72:
  %73 = phi i64 [ 0, %60 ], [ %87, %72 ]
  %74 = phi float [ 0.000000e+00, %60 ], [ %86, %72 ]
  %75 = getelementptr float, ptr %61, i64 %73
  %76 = load float, ptr %75, align 4
  %77 = getelementptr float, ptr %63, i64 %73
  %78 = load float, ptr %77, align 4
  %79 = fmul float %76, %78
  %80 = getelementptr float, ptr %65, i64 %73
  %81 = load float, ptr %80, align 4
  %82 = getelementptr float, ptr %67, i64 %73
  %83 = load float, ptr %82, align 4
  %84 = fmul float %81, %83
  %85 = fsub float %79, %84
  %86 = fadd float %74, %85
  %87 = add nuw nsw i64 %73, 1
  %88 = icmp eq i64 %87, %5
  br i1 %88, label %68, label %72

89:
  %90 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %91 = load ptr, ptr %90, align 8
  call fastcc void @fail_at(ptr %91, ptr nonnull @.str.3) #24
  unreachable

92:
  br i1 %59, label %128, label %93

93:
  %94 = fdiv float %86, %57
  %95 = mul nsw i64 %44, %54
  %96 = getelementptr inbounds float, ptr %42, i64 %95
  %97 = load float, ptr %96, align 4
  %98 = fsub float %97, %94
  store float %98, ptr %96, align 4
  br label %128

99:
  br i1 %59, label %128, label %100

100:
  %101 = mul nsw i64 %44, %54
  %102 = getelementptr inbounds float, ptr %42, i64 %101
  %103 = load float, ptr %102, align 4
  %104 = fneg float %103
  %105 = fdiv float %104, %57
  %106 = getelementptr float, ptr %27, i64 %55
  %107 = getelementptr float, ptr %42, i64 %101
  %108 = mul nsw i64 %48, %54
  %109 = getelementptr float, ptr %46, i64 %108
  %110 = mul nsw i64 %51, %54
  %111 = getelementptr float, ptr %49, i64 %110
  br label %112

112:
  %113 = phi i64 [ 0, %100 ], [ %126, %112 ]
  %114 = getelementptr float, ptr %109, i64 %113
  %115 = load float, ptr %114, align 4
  %116 = fmul float %105, %115
  %117 = getelementptr float, ptr %111, i64 %113
  %118 = load float, ptr %117, align 4
  %119 = fsub float %118, %116
  store float %119, ptr %117, align 4
  %120 = getelementptr float, ptr %106, i64 %113
  %121 = load float, ptr %120, align 4
  %122 = fmul float %105, %121
  %123 = getelementptr float, ptr %107, i64 %113
  %124 = load float, ptr %123, align 4
  %125 = fadd float %124, %122
  store float %125, ptr %123, align 4
  %126 = add nuw nsw i64 %113, 1
  %127 = icmp eq i64 %126, %5
  br i1 %127, label %128, label %112

128:
  %129 = add nuw nsw i64 %54, 1
  %130 = icmp eq i64 %129, %5
  br i1 %130, label %52, label %53
}

declare i64 @llvm.smin.i64(i64, i64) #19

declare i64 @llvm.smax.i64(i64, i64) #19

declare i64 @llvm.umax.i64(i64, i64) #19

attributes #0 = { nounwind }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { noinline nounwind }
attributes #7 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #8 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #9 = { nofree noinline norecurse nosync nounwind memory(argmem: read) }
attributes #10 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #11 = { noreturn nounwind }
attributes #12 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #13 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) }
attributes #14 = { cold noinline noreturn nounwind optsize }
attributes #15 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #16 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #17 = { nofree noinline norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #18 = { nofree noinline norecurse nosync nounwind memory(argmem: write) }
attributes #19 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #20 = { nounwind }
attributes #21 = { nounwind allocsize(0,1) }
attributes #22 = { noreturn nounwind }
attributes #23 = { nounwind willreturn memory(none) }
attributes #24 = { cold noreturn }
attributes #25 = { nounwind willreturn memory(read) }
