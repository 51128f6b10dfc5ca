; Generated from eigen_float.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Planes = type { %struct.View, %struct.View, i64 }
%struct.View = type { ptr, i64 }
%struct.Spectrum = type { i64, ptr, ptr, float, ptr }
%struct.Side = type { i64, i64, %struct.Planes, %struct.Planes }
%struct.Form = type { i64, i64, i64, [2 x %struct.Planes], %struct.Planes, %struct.Planes, [2 x float], ptr, ptr, ptr }
%struct.Block = type { i64, i64, float, float, float }

@.str = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1
@.str.1 = private unnamed_addr constant [176 x i8] c"error: two eigenvalues or singular values are equal here, and the function treats them differently, so it has no gradient\0Ahelp: use them symmetrically, or move off this point\0A\00", align 1
@.str.2 = private unnamed_addr constant [192 x i8] c"error: the function uses the vector of a repeated eigenvalue or singular value, which has no derivative\0Ahelp: move off this point, or give the function around the decomposition a custom rule\0A\00", align 1
@.str.3 = private unnamed_addr constant [208 x i8] c"error: the function depends on a choice that the decomposition leaves open: the basis of a null space, or the phase of a complex vector\0Ahelp: fix that choice in the function, or use what it leaves unchanged\0A\00", align 1
@.str.4 = private unnamed_addr constant [192 x i8] c"error: the Schur form has no derivative at a repeated eigenvalue, and the function uses that part of it\0Ahelp: move off this point, or give the function around the decomposition a custom rule\0A\00", align 1
@.str.5 = private unnamed_addr constant [127 x i8] c"error: the QZ iteration has not converged, so its result has no derivative\0Ahelp: allow it more steps, with `setMaxIterations`\0A\00", align 1

define void @svd.primal(i64 %0, i64 %1, i64 %2, ptr readnone captures(none) %3, i64 %4, ptr %5, ptr %6, i64 %7, i64 %8, ptr %9, i64 %10, i64 %11, ptr readonly captures(none) %12, ptr %13, ptr %14, i64 %15) #0 {
  call void %12(ptr %13, ptr %14, i64 %15, ptr %6, ptr %5, ptr %9) #26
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
  call void @operation.svd.float.rsssioi.stops(i64 %0, i64 %1, i64 %2, ptr %3, i64 %4, ptr %5, ptr %6, i64 %7, i64 %21, ptr %8, i64 %9, i64 %27, ptr %10, ptr %11, ptr %12, i64 %13) #26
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
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #26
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
  %34 = call noalias ptr @calloc(i64 %33, i64 1) #27
  %35 = icmp eq ptr %34, null
  br i1 %35, label %36, label %37

36:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  %43 = call noalias ptr @calloc(i64 %33, i64 1) #27
  %44 = icmp eq ptr %43, null
  br i1 %44, label %45, label %46

45:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #26
  %73 = mul nsw i64 %2, %1
  %74 = shl i64 %73, 2
  %75 = call i64 @llvm.umax.i64(i64 %74, i64 1)
  %76 = call noalias ptr @calloc(i64 %75, i64 1) #27
  %77 = icmp eq ptr %76, null
  br i1 %77, label %78, label %79

78:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  %85 = call noalias ptr @calloc(i64 %75, i64 1) #27
  %86 = icmp eq ptr %85, null
  br i1 %86, label %87, label %88

87:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %19) #26
  %94 = shl i64 %72, 2
  %95 = mul i64 %94, %72
  %96 = call i64 @llvm.umax.i64(i64 %95, i64 1)
  %97 = call noalias ptr @calloc(i64 %96, i64 1) #27
  %98 = icmp eq ptr %97, null
  br i1 %98, label %99, label %100

99:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

100:
  %101 = call i64 @llvm.smax.i64(i64 %72, i64 1)
  store ptr %97, ptr %19, align 8
  %102 = getelementptr inbounds nuw i8, ptr %19, i64 8
  store i64 %101, ptr %102, align 8
  %103 = getelementptr inbounds nuw i8, ptr %19, i64 16
  br i1 %83, label %110, label %104

104:
  %105 = call noalias ptr @calloc(i64 %96, i64 1) #27
  %106 = icmp eq ptr %105, null
  br i1 %106, label %107, label %108

107:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  %190 = getelementptr float, ptr %76, i64 %189
  %191 = mul nsw i64 %149, %161
  %192 = getelementptr float, ptr %144, i64 %191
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
  call void @free(ptr %97) #26
  %217 = load ptr, ptr %103, align 8
  call void @free(ptr %217) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %19) #26
  call void @free(ptr %76) #26
  %218 = load ptr, ptr %82, align 8
  call void @free(ptr %218) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #26
  call void @free(ptr %53) #26
  call void @free(ptr %57) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #26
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
  %33 = call noalias ptr @calloc(i64 %32, i64 1) #27
  %34 = icmp eq ptr %33, null
  br i1 %34, label %35, label %36

35:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

36:
  %37 = zext i1 %19 to i64
  %38 = shl i64 %15, %37
  %39 = shl i64 %38, 2
  %40 = mul i64 %39, %27
  %41 = call i64 @llvm.umax.i64(i64 %40, i64 1)
  %42 = call noalias ptr @calloc(i64 %41, i64 1) #27
  %43 = icmp eq ptr %42, null
  br i1 %43, label %44, label %45

44:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

45:
  %46 = shl i64 %27, 2
  %47 = call i64 @llvm.umax.i64(i64 %46, i64 1)
  %48 = call noalias ptr @calloc(i64 %47, i64 1) #27
  %49 = icmp eq ptr %48, null
  br i1 %49, label %50, label %51

50:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

51:
  %52 = icmp ne i64 %27, 0
  br i1 %52, label %53, label %58

53:
  %54 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %55 = load ptr, ptr %54, align 8
  %56 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %57 = load i64, ptr %56, align 8
  call void @operation.svd__own.float.rsssioi.stops(i64 %17, i64 %13, i64 %15, ptr %55, i64 %57, ptr nonnull %48, ptr nonnull %33, i64 %13, i64 %16, ptr nonnull %42, i64 %15, i64 %16, ptr null, ptr null, ptr null, i64 0) #26
  br label %58

58:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #26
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
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #26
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
  %90 = call noalias ptr @calloc(i64 %89, i64 1) #27
  %91 = icmp eq ptr %90, null
  br i1 %91, label %92, label %93

92:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

93:
  %94 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  store ptr %90, ptr %4, align 8
  %95 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %94, ptr %95, align 8
  %96 = getelementptr inbounds nuw i8, ptr %4, i64 16
  br i1 %19, label %97, label %103

97:
  %98 = call noalias ptr @calloc(i64 %89, i64 1) #27
  %99 = icmp eq ptr %98, null
  br i1 %99, label %100, label %101

100:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #26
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
  %136 = call noalias ptr @calloc(i64 %135, i64 1) #27
  %137 = icmp eq ptr %136, null
  br i1 %137, label %138, label %139

138:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

139:
  %140 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  store ptr %136, ptr %5, align 8
  %141 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %140, ptr %141, align 8
  %142 = getelementptr inbounds nuw i8, ptr %5, i64 16
  br i1 %19, label %143, label %149

143:
  %144 = call noalias ptr @calloc(i64 %135, i64 1) #27
  %145 = icmp eq ptr %144, null
  br i1 %145, label %146, label %147

146:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #26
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
  %176 = call noalias ptr @calloc(i64 %175, i64 1) #27
  %177 = icmp eq ptr %176, null
  br i1 %177, label %178, label %179

178:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

179:
  %180 = call i64 @llvm.smax.i64(i64 %15, i64 1)
  store ptr %176, ptr %6, align 8
  %181 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %180, ptr %181, align 8
  %182 = getelementptr inbounds nuw i8, ptr %6, i64 16
  br i1 %19, label %183, label %189

183:
  %184 = call noalias ptr @calloc(i64 %175, i64 1) #27
  %185 = icmp eq ptr %184, null
  br i1 %185, label %186, label %187

186:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #26
  %194 = mul nsw i64 %15, %13
  %195 = shl i64 %194, 2
  %196 = call i64 @llvm.umax.i64(i64 %195, i64 1)
  %197 = call noalias ptr @calloc(i64 %196, i64 1) #27
  %198 = icmp eq ptr %197, null
  br i1 %198, label %199, label %200

199:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

200:
  %201 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  store ptr %197, ptr %7, align 8
  %202 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %201, ptr %202, align 8
  %203 = getelementptr inbounds nuw i8, ptr %7, i64 16
  br i1 %19, label %204, label %210

204:
  %205 = call noalias ptr @calloc(i64 %196, i64 1) #27
  %206 = icmp eq ptr %205, null
  br i1 %206, label %207, label %208

207:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #26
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
  %223 = call noalias ptr @calloc(i64 %222, i64 1) #27
  %224 = icmp eq ptr %223, null
  br i1 %224, label %225, label %226

225:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

226:
  store ptr %223, ptr %8, align 8
  %227 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %201, ptr %227, align 8
  %228 = getelementptr inbounds nuw i8, ptr %8, i64 16
  br i1 %19, label %229, label %235

229:
  %230 = call noalias ptr @calloc(i64 %222, i64 1) #27
  %231 = icmp eq ptr %230, null
  br i1 %231, label %232, label %233

232:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #26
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
  %253 = call noalias ptr @calloc(i64 %252, i64 1) #27
  %254 = icmp eq ptr %253, null
  br i1 %254, label %255, label %256

255:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

256:
  %257 = call i64 @llvm.smax.i64(i64 %15, i64 1)
  store ptr %253, ptr %9, align 8
  %258 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 %257, ptr %258, align 8
  %259 = getelementptr inbounds nuw i8, ptr %9, i64 16
  br i1 %19, label %260, label %266

260:
  %261 = call noalias ptr @calloc(i64 %252, i64 1) #27
  %262 = icmp eq ptr %261, null
  br i1 %262, label %263, label %264

263:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @free(ptr %294) #26
  %295 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %296 = load ptr, ptr %295, align 8
  call void @free(ptr %296) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #26
  %297 = load ptr, ptr %8, align 8
  call void @free(ptr %297) #26
  %298 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %299 = load ptr, ptr %298, align 8
  call void @free(ptr %299) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #26
  call void @free(ptr %197) #26
  call void @free(ptr %213) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #26
  %300 = load ptr, ptr %6, align 8
  call void @free(ptr %300) #26
  %301 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %302 = load ptr, ptr %301, align 8
  call void @free(ptr %302) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #26
  %303 = load ptr, ptr %5, align 8
  call void @free(ptr %303) #26
  %304 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %305 = load ptr, ptr %304, align 8
  call void @free(ptr %305) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #26
  call void @free(ptr %110) #26
  call void @free(ptr %109) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #26
  call void @free(ptr %48) #26
  call void @free(ptr %42) #26
  call void @free(ptr %33) #26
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
  %13 = call i32 %5(ptr %6, ptr %7, ptr %8, ptr %9, ptr %10) #26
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
  %23 = call i32 %5(ptr %6, ptr %7, ptr %8, ptr %9, ptr %10) #26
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
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #26
  %13 = call i64 @enzyme.iter.i64(i64 0, i64 1) #29
  %14 = icmp slt i64 %13, 2
  %15 = select i1 %14, i64 0, i64 2
  %16 = or i64 %15, %2
  call void @operation.symmetric.float.usioooooo.stops(i64 %0, i64 %1, i64 %16, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, ptr nonnull %12) #26
  %17 = load i32, ptr %12, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #26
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
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #26
  %22 = call i64 @enzyme.iter.i64(i64 0, i64 1) #29
  %23 = icmp slt i64 %22, 2
  %24 = select i1 %23, i64 0, i64 2
  %25 = or i64 %24, %3
  call void @operation.symmetric__reduced.float.usioooooo.stops(i64 %1, i64 %2, i64 %25, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, ptr %11, ptr nonnull %13) #26
  %26 = load i32, ptr %13, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #26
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
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #26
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
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #26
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
  %38 = call noalias ptr @calloc(i64 %37, i64 1) #27
  %39 = icmp eq ptr %38, null
  br i1 %39, label %40, label %41

40:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  %47 = call noalias ptr @calloc(i64 %37, i64 1) #27
  %48 = icmp eq ptr %47, null
  br i1 %48, label %49, label %50

49:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #26
  %60 = mul nsw i64 %9, %9
  %61 = shl i64 %60, 2
  %62 = call i64 @llvm.umax.i64(i64 %61, i64 1)
  %63 = call noalias ptr @calloc(i64 %62, i64 1) #27
  %64 = icmp eq ptr %63, null
  br i1 %64, label %65, label %66

65:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  %72 = call noalias ptr @calloc(i64 %62, i64 1) #27
  %73 = icmp eq ptr %72, null
  br i1 %73, label %74, label %75

74:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #26
  %83 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %84 = load i64, ptr %83, align 8
  %85 = icmp eq i64 %84, 0
  %86 = icmp eq ptr %13, null
  %87 = select i1 %85, i1 true, i1 %86
  br i1 %87, label %106, label %88

88:
  %89 = call noalias ptr @calloc(i64 %62, i64 1) #27
  %90 = icmp eq ptr %89, null
  br i1 %90, label %91, label %92

91:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

92:
  store ptr %89, ptr %6, align 8
  %93 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %67, ptr %93, align 8
  %94 = getelementptr inbounds nuw i8, ptr %6, i64 16
  br i1 %70, label %95, label %101

95:
  %96 = call noalias ptr @calloc(i64 %62, i64 1) #27
  %97 = icmp eq ptr %96, null
  br i1 %97, label %98, label %99

98:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @free(ptr %112) #26
  call void @free(ptr %113) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #26
  call void @free(ptr %63) #26
  call void @free(ptr %81) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #26
  call void @free(ptr %59) #26
  call void @free(ptr %58) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #26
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

define void @schur.primal(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, ptr readnone captures(none) %5, ptr readnone captures(none) %6, ptr readnone captures(none) %7) #8 {
  ret void
}

define void @__enzyme_body_enzyme.eigen.schur.float(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, ptr %5, ptr %6, ptr %7) #0 {
  call void @operation.schur.float.rww.stops(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, ptr %5, ptr %6, ptr %7) #26
  ret void
}

declare void @operation.schur.float.rww.stops(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, ptr noundef) #2

define i64 @schur.writes(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, ptr readnone captures(none) %5, ptr readnone captures(none) %6, ptr readnone captures(none) %7) #8 {
  %9 = and i64 %0, 4294967295
  %10 = icmp ne i64 %9, 0
  %11 = zext i1 %10 to i64
  %12 = shl i64 %2, %11
  %13 = mul nsw i64 %12, %2
  ret i64 %13
}

define i64 @schur.rows(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, ptr readnone captures(none) %5, ptr readnone captures(none) %6, ptr readnone captures(none) %7) #8 {
  %9 = and i64 %0, 4294967295
  %10 = icmp ne i64 %9, 0
  %11 = zext i1 %10 to i64
  %12 = shl i64 %2, %11
  %13 = mul nsw i64 %12, %2
  ret i64 %13
}

define i64 @schur.step(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, ptr readnone captures(none) %5, ptr readnone captures(none) %6, ptr readnone captures(none) %7) #8 {
  %9 = and i64 %0, 4294967295
  %10 = icmp ne i64 %9, 0
  %11 = zext i1 %10 to i64
  %12 = shl i64 %2, %11
  %13 = mul nsw i64 %12, %2
  ret i64 %13
}

define void @qz.primal(i64 %0, i64 %1, ptr readnone captures(none) %2, ptr readnone captures(none) %3, ptr readnone captures(none) %4, ptr readnone captures(none) %5, ptr readnone captures(none) %6, ptr readnone captures(none) %7, ptr readonly captures(none) %8, ptr %9, ptr %10, ptr %11) #0 {
  call void %8(ptr %9, ptr %10, ptr %11) #26
  ret void
}

define void @__enzyme_body_enzyme.eigen.qz.float(i64 %0, i64 %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, ptr %11) #0 {
  call void @operation.qz.float.rrssssioii.stops(i64 %0, i64 %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, ptr %11) #26
  ret void
}

declare void @operation.qz.float.rrssssioii.stops(i64 noundef, i64 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #2

define void @schur.tangent_after(ptr readonly captures(none) %0) #0 {
  call fastcc void @schur_map(i32 0, ptr %0)
  ret void
}

define internal fastcc void @schur_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #6 {
  %3 = alloca %struct.Planes, align 8
  %4 = alloca %struct.Planes, align 8
  %5 = alloca %struct.Form, align 8
  %6 = alloca %struct.Planes, align 8
  %7 = alloca %struct.Planes, align 8
  %8 = alloca %struct.Planes, align 8
  %9 = alloca %struct.Planes, align 8
  %10 = alloca [2 x %struct.Planes], align 8
  %11 = alloca [2 x %struct.Planes], align 8
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %15 = load i64, ptr %14, align 8
  %16 = load i64, ptr %1, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #26
  %17 = trunc i64 %16 to i32
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %26

21:
  store ptr null, ptr %3, align 8
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 1, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store ptr null, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i64 1, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i64 1, ptr %25, align 8
  br label %48

26:
  %27 = mul nsw i64 %13, %13
  %28 = shl i64 %27, 2
  %29 = call i64 @llvm.umax.i64(i64 %28, i64 1)
  %30 = call noalias ptr @calloc(i64 %29, i64 1) #27
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %33

32:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

33:
  %34 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  store ptr %30, ptr %3, align 8
  %35 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %34, ptr %35, align 8
  %36 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %37 = icmp eq i32 %17, 0
  br i1 %37, label %44, label %38

38:
  %39 = call noalias ptr @calloc(i64 %29, i64 1) #27
  %40 = icmp eq ptr %39, null
  br i1 %40, label %41, label %42

41:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

42:
  store ptr %39, ptr %36, align 8
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i64 %34, ptr %43, align 8
  br label %46

44:
  store ptr null, ptr %36, align 8
  %45 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i64 1, ptr %45, align 8
  br label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i64 1, ptr %47, align 8
  call fastcc void @split(i32 0, i32 0, i64 %13, i64 %13, ptr nonnull %19, i64 %15, ptr nonnull byval(%struct.Planes) align 8 %3)
  br label %48

48:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #26
  store ptr null, ptr %4, align 8
  %49 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 1, ptr %49, align 8
  %50 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store ptr null, ptr %50, align 8
  %51 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 1, ptr %51, align 8
  %52 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 1, ptr %52, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #26
  store i64 %13, ptr %5, align 8
  %53 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 1, ptr %53, align 8
  %54 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i64 0, ptr %54, align 8
  %55 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %56 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %57 = load ptr, ptr %56, align 8
  %58 = icmp eq ptr %57, null
  br i1 %58, label %59, label %64

59:
  store ptr null, ptr %55, align 8
  %60 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 1, ptr %60, align 8
  %61 = getelementptr inbounds nuw i8, ptr %5, i64 40
  store ptr null, ptr %61, align 8
  %62 = getelementptr inbounds nuw i8, ptr %5, i64 48
  store i64 1, ptr %62, align 8
  %63 = getelementptr inbounds nuw i8, ptr %5, i64 56
  store i64 1, ptr %63, align 8
  br label %86

64:
  %65 = mul nsw i64 %13, %13
  %66 = shl i64 %65, 2
  %67 = call i64 @llvm.umax.i64(i64 %66, i64 1)
  %68 = call noalias ptr @calloc(i64 %67, i64 1) #27
  %69 = icmp eq ptr %68, null
  br i1 %69, label %70, label %71

70:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

71:
  %72 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  store ptr %68, ptr %55, align 8
  %73 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 %72, ptr %73, align 8
  %74 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %75 = icmp eq i32 %17, 0
  br i1 %75, label %82, label %76

76:
  %77 = call noalias ptr @calloc(i64 %67, i64 1) #27
  %78 = icmp eq ptr %77, null
  br i1 %78, label %79, label %80

79:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

80:
  store ptr %77, ptr %74, align 8
  %81 = getelementptr inbounds nuw i8, ptr %5, i64 48
  store i64 %72, ptr %81, align 8
  br label %84

82:
  store ptr null, ptr %74, align 8
  %83 = getelementptr inbounds nuw i8, ptr %5, i64 48
  store i64 1, ptr %83, align 8
  br label %84

84:
  %85 = getelementptr inbounds nuw i8, ptr %5, i64 56
  store i64 1, ptr %85, align 8
  call fastcc void @split(i32 0, i32 0, i64 %13, i64 %13, ptr nonnull %57, i64 %15, ptr nonnull byval(%struct.Planes) align 8 %55)
  br label %86

86:
  %87 = getelementptr inbounds nuw i8, ptr %5, i64 64
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %87, ptr nonnull align 8 dereferenceable(40) %4, i64 40, i1 false)
  %88 = getelementptr inbounds nuw i8, ptr %5, i64 104
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %88, ptr nonnull align 8 dereferenceable(40) %3, i64 40, i1 false)
  %89 = getelementptr inbounds nuw i8, ptr %5, i64 144
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %89, ptr nonnull align 8 dereferenceable(40) %3, i64 40, i1 false)
  %90 = getelementptr inbounds nuw i8, ptr %5, i64 184
  %91 = getelementptr inbounds nuw i8, ptr %5, i64 192
  %92 = getelementptr inbounds nuw i8, ptr %5, i64 200
  %93 = getelementptr inbounds nuw i8, ptr %5, i64 208
  %94 = getelementptr inbounds nuw i8, ptr %1, i64 136
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %90, i8 0, i64 24, i1 false)
  %95 = load ptr, ptr %94, align 8
  store ptr %95, ptr %93, align 8
  %96 = icmp eq i64 %13, 0
  br i1 %96, label %265, label %97

97:
  %98 = call fastcc i32 @find_blocks(ptr %5)
  %99 = icmp eq i32 %98, 0
  br i1 %99, label %265, label %100

100:
  %101 = getelementptr inbounds nuw i8, ptr %1, i64 48
  %102 = load ptr, ptr %101, align 8
  %103 = icmp eq ptr %102, null
  br i1 %103, label %118, label %104

104:
  %105 = mul nsw i64 %13, %13
  %106 = shl i64 %105, 2
  %107 = call i64 @llvm.umax.i64(i64 %106, i64 1)
  %108 = call noalias ptr @calloc(i64 %107, i64 1) #27
  %109 = icmp eq ptr %108, null
  br i1 %109, label %110, label %111

110:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

111:
  %112 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  %113 = icmp eq i32 %17, 0
  br i1 %113, label %118, label %114

114:
  %115 = call noalias ptr @calloc(i64 %107, i64 1) #27
  %116 = icmp eq ptr %115, null
  br i1 %116, label %117, label %118

117:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

118:
  %119 = phi i64 [ 1, %111 ], [ 1, %100 ], [ %112, %114 ]
  %120 = phi ptr [ null, %111 ], [ null, %100 ], [ %115, %114 ]
  %121 = phi i64 [ %112, %111 ], [ 1, %100 ], [ %112, %114 ]
  %122 = phi ptr [ %108, %111 ], [ null, %100 ], [ %108, %114 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #26
  %123 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %124 = load ptr, ptr %123, align 8
  %125 = icmp eq ptr %124, null
  br i1 %125, label %149, label %126

126:
  %127 = mul nsw i64 %13, %13
  %128 = shl i64 %127, 2
  %129 = call i64 @llvm.umax.i64(i64 %128, i64 1)
  %130 = call noalias ptr @calloc(i64 %129, i64 1) #27
  %131 = icmp eq ptr %130, null
  br i1 %131, label %132, label %133

132:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

133:
  %134 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  store ptr %130, ptr %6, align 8
  %135 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %134, ptr %135, align 8
  %136 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %137 = icmp eq i32 %17, 0
  br i1 %137, label %144, label %138

138:
  %139 = call noalias ptr @calloc(i64 %129, i64 1) #27
  %140 = icmp eq ptr %139, null
  br i1 %140, label %141, label %142

141:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

142:
  store ptr %139, ptr %136, align 8
  %143 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 %134, ptr %143, align 8
  br label %146

144:
  store ptr null, ptr %136, align 8
  %145 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 1, ptr %145, align 8
  br label %146

146:
  %147 = phi ptr [ null, %144 ], [ %139, %142 ]
  %148 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %148, align 8
  br label %154

149:
  store ptr null, ptr %6, align 8
  %150 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 1, ptr %150, align 8
  %151 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store ptr null, ptr %151, align 8
  %152 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 1, ptr %152, align 8
  %153 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %153, align 8
  br label %154

154:
  %155 = phi ptr [ %147, %146 ], [ null, %149 ]
  %156 = phi ptr [ %130, %146 ], [ null, %149 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #26
  %157 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %158 = load ptr, ptr %157, align 8
  %159 = icmp eq ptr %158, null
  br i1 %159, label %182, label %160

160:
  %161 = mul nsw i64 %13, %13
  %162 = shl i64 %161, 2
  %163 = call i64 @llvm.umax.i64(i64 %162, i64 1)
  %164 = call noalias ptr @calloc(i64 %163, i64 1) #27
  %165 = icmp eq ptr %164, null
  br i1 %165, label %166, label %167

166:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

167:
  %168 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  store ptr %164, ptr %7, align 8
  %169 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %168, ptr %169, align 8
  %170 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %171 = icmp eq i32 %17, 0
  br i1 %171, label %178, label %172

172:
  %173 = call noalias ptr @calloc(i64 %163, i64 1) #27
  %174 = icmp eq ptr %173, null
  br i1 %174, label %175, label %176

175:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

176:
  store ptr %173, ptr %170, align 8
  %177 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 %168, ptr %177, align 8
  br label %180

178:
  store ptr null, ptr %170, align 8
  %179 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 1, ptr %179, align 8
  br label %180

180:
  %181 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %181, align 8
  br label %187

182:
  store ptr null, ptr %7, align 8
  %183 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 1, ptr %183, align 8
  %184 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr null, ptr %184, align 8
  %185 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 1, ptr %185, align 8
  %186 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %186, align 8
  br label %187

187:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #26
  br i1 %125, label %211, label %188

188:
  %189 = mul nsw i64 %13, %13
  %190 = shl i64 %189, 2
  %191 = call i64 @llvm.umax.i64(i64 %190, i64 1)
  %192 = call noalias ptr @calloc(i64 %191, i64 1) #27
  %193 = icmp eq ptr %192, null
  br i1 %193, label %194, label %195

194:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

195:
  %196 = call i64 @llvm.smax.i64(i64 %13, i64 1)
  store ptr %192, ptr %8, align 8
  %197 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %196, ptr %197, align 8
  %198 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %199 = icmp eq i32 %17, 0
  br i1 %199, label %206, label %200

200:
  %201 = call noalias ptr @calloc(i64 %191, i64 1) #27
  %202 = icmp eq ptr %201, null
  br i1 %202, label %203, label %204

203:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

204:
  store ptr %201, ptr %198, align 8
  %205 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store i64 %196, ptr %205, align 8
  br label %208

206:
  store ptr null, ptr %198, align 8
  %207 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store i64 1, ptr %207, align 8
  br label %208

208:
  %209 = phi ptr [ null, %206 ], [ %201, %204 ]
  %210 = getelementptr inbounds nuw i8, ptr %8, i64 32
  store i64 1, ptr %210, align 8
  br label %216

211:
  store ptr null, ptr %8, align 8
  %212 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 1, ptr %212, align 8
  %213 = getelementptr inbounds nuw i8, ptr %8, i64 16
  store ptr null, ptr %213, align 8
  %214 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store i64 1, ptr %214, align 8
  %215 = getelementptr inbounds nuw i8, ptr %8, i64 32
  store i64 1, ptr %215, align 8
  br label %216

216:
  %217 = phi ptr [ %209, %208 ], [ null, %211 ]
  %218 = phi ptr [ %192, %208 ], [ null, %211 ]
  %219 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %220 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %221 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %222 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %223 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %224 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %225 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %226 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %227 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %228 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %229 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %230 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %231 = getelementptr inbounds nuw i8, ptr %10, i64 32
  %232 = getelementptr inbounds nuw i8, ptr %10, i64 40
  %233 = getelementptr inbounds nuw i8, ptr %11, i64 40
  %234 = icmp eq i32 %0, 0
  br label %239

235:
  call void @free(ptr %218) #26
  call void @free(ptr %217) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #26
  %236 = load ptr, ptr %7, align 8
  call void @free(ptr %236) #26
  %237 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %238 = load ptr, ptr %237, align 8
  call void @free(ptr %238) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #26
  call void @free(ptr %156) #26
  call void @free(ptr %155) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #26
  call void @free(ptr %122) #26
  call void @free(ptr %120) #26
  br label %265

239:
  %240 = phi i32 [ -1, %216 ], [ %261, %260 ]
  %241 = phi i32 [ -1, %216 ], [ %263, %260 ]
  switch i32 %241, label %260 [
    i32 0, label %242
    i32 1, label %249
    i32 2, label %251
    i32 3, label %257
  ]

242:
  %243 = load ptr, ptr %101, align 8
  %244 = load i64, ptr %219, align 8
  %245 = icmp eq i64 %244, 0
  store ptr %122, ptr %9, align 8
  br i1 %245, label %247, label %246

246:
  store i64 %121, ptr %220, align 8
  store ptr %120, ptr %221, align 8
  store i64 %119, ptr %222, align 8
  store i64 1, ptr %223, align 8
  br label %248

247:
  store i64 %121, ptr %224, align 8
  store ptr null, ptr %225, align 8
  store i64 1, ptr %226, align 8
  store i64 1, ptr %227, align 8
  br label %248

248:
  call fastcc void @split(i32 %0, i32 0, i64 %13, i64 %13, ptr %243, i64 %15, ptr nonnull byval(%struct.Planes) align 8 %9)
  br label %260

249:
  %250 = load ptr, ptr %123, align 8
  call fastcc void @split(i32 %0, i32 0, i64 %13, i64 %13, ptr %250, i64 %15, ptr nonnull byval(%struct.Planes) align 8 %6)
  br label %260

251:
  %252 = load ptr, ptr %101, align 8
  %253 = icmp eq ptr %252, null
  br i1 %253, label %255, label %254

254:
  store ptr %122, ptr %10, align 8
  store i64 %121, ptr %228, align 8
  store ptr %120, ptr %229, align 8
  store i64 %119, ptr %230, align 8
  store i64 1, ptr %231, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %232, ptr nonnull align 8 dereferenceable(40) %4, i64 40, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %11, ptr nonnull align 8 dereferenceable(40) %7, i64 40, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %233, ptr nonnull align 8 dereferenceable(40) %4, i64 40, i1 false)
  call fastcc void @form_map(i32 %0, ptr %5, ptr %10, ptr nonnull byval(%struct.Planes) align 8 %6, ptr %11, ptr nonnull byval(%struct.Planes) align 8 %8, ptr nonnull byval(%struct.Planes) align 8 %4)
  br label %255

255:
  %256 = icmp eq i32 %241, 3
  br i1 %256, label %257, label %260

257:
  %258 = load ptr, ptr %157, align 8
  call fastcc void @join(i32 %0, i64 %13, i64 %13, ptr nonnull byval(%struct.Planes) align 8 %7, ptr %258, i64 %15)
  %259 = load ptr, ptr %123, align 8
  call fastcc void @join(i32 %0, i64 %13, i64 %13, ptr nonnull byval(%struct.Planes) align 8 %8, ptr %259, i64 %15)
  br label %260

260:
  %261 = add nsw i32 %240, 1
  %262 = sub nsw i32 2, %240
  %263 = select i1 %234, i32 %261, i32 %262
  %264 = icmp eq i32 %261, 4
  br i1 %264, label %235, label %239

265:
  %266 = load ptr, ptr %55, align 8
  call void @free(ptr %266) #26
  %267 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %268 = load ptr, ptr %267, align 8
  call void @free(ptr %268) #26
  %269 = load ptr, ptr %87, align 8
  call void @free(ptr %269) #26
  %270 = getelementptr inbounds nuw i8, ptr %5, i64 80
  %271 = load ptr, ptr %270, align 8
  call void @free(ptr %271) #26
  %272 = load ptr, ptr %88, align 8
  call void @free(ptr %272) #26
  %273 = getelementptr inbounds nuw i8, ptr %5, i64 120
  %274 = load ptr, ptr %273, align 8
  call void @free(ptr %274) #26
  %275 = load ptr, ptr %91, align 8
  call void @free(ptr %275) #26
  %276 = load ptr, ptr %92, align 8
  call void @free(ptr %276) #26
  %277 = load i64, ptr %53, align 8
  %278 = icmp eq i64 %277, 2
  br i1 %278, label %279, label %283

279:
  %280 = load ptr, ptr %89, align 8
  call void @free(ptr %280) #26
  %281 = getelementptr inbounds nuw i8, ptr %5, i64 160
  %282 = load ptr, ptr %281, align 8
  call void @free(ptr %282) #26
  br label %283

283:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #26
  ret void
}

define void @schur.reverse(ptr readonly captures(none) %0) #0 {
  call fastcc void @schur_map(i32 1, ptr %0)
  ret void
}

define void @schur.keep_after(ptr captures(none) %0) #0 {
  %2 = load i64, ptr %0, align 8
  %3 = and i64 %2, 4294967295
  %4 = icmp ne i64 %3, 0
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i64, ptr %5, align 8
  %7 = zext i1 %4 to i64
  %8 = shl i64 %6, %7
  %9 = mul nsw i64 %8, %6
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %11 = load ptr, ptr %10, align 8
  %12 = call fastcc ptr @taped(i64 %9, ptr %11)
  store ptr %12, ptr %10, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %14 = load ptr, ptr %13, align 8
  %15 = call fastcc ptr @taped(i64 %9, ptr %14)
  store ptr %15, ptr %13, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %17 = load i64, ptr %16, align 8
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %28, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %21 = load ptr, ptr %20, align 8
  %22 = icmp eq ptr %21, null
  br i1 %22, label %28, label %23

23:
  %24 = load i64, ptr %0, align 8
  %25 = load i64, ptr %5, align 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %27 = load i64, ptr %26, align 8
  call fastcc void @part_diagonal(i64 %24, i64 %25, i64 %27, ptr %11)
  br label %28

28:
  ret void
}

define internal fastcc void @part_diagonal(i64 %0, i64 %1, i64 %2, ptr captures(address) %3) unnamed_addr #9 {
  %5 = and i64 %0, 4294967295
  %6 = icmp ne i64 %5, 0
  %7 = add nsw i64 %1, 1
  %8 = zext i1 %6 to i64
  %9 = shl i64 %7, %8
  %10 = icmp slt i64 %2, 0
  %11 = sub nsw i64 0, %2
  %12 = select i1 %10, i64 %11, i64 1
  %13 = zext i1 %6 to i64
  %14 = shl i64 %12, %13
  %15 = icmp sgt i64 %1, 1
  br i1 %15, label %16, label %19

16:
  %17 = sub nsw i64 %14, %9
  %18 = icmp eq i64 %0, 0
  br label %20

19:
  ret void

20:
  %21 = phi i64 [ %1, %16 ], [ %22, %64 ]
  %22 = add nsw i64 %21, -1
  %23 = mul nsw i64 %22, %9
  %24 = shl nsw i64 %23, 2
  %25 = getelementptr inbounds i8, ptr %3, i64 %24
  %26 = getelementptr inbounds float, ptr %25, i64 %17
  %27 = load float, ptr %26, align 4
  %28 = fcmp une float %27, 0.000000e+00
  br i1 %28, label %64, label %29

29:
  %30 = icmp slt i64 %21, %1
  br i1 %30, label %31, label %37

31:
  %32 = getelementptr inbounds float, ptr %25, i64 %14
  %33 = load float, ptr %32, align 4
  %34 = fcmp oeq float %33, 0.000000e+00
  %35 = icmp sgt i64 %23, 0
  %36 = and i1 %34, %35
  br i1 %36, label %39, label %64

37:
  %38 = icmp sgt i64 %23, 0
  br i1 %38, label %39, label %64

39:
  %40 = getelementptr inbounds nuw i8, ptr %25, i64 4
  %41 = load float, ptr %25, align 4
  br label %42

42:
  %43 = phi float [ %41, %39 ], [ %61, %60 ]
  %44 = phi ptr [ %3, %39 ], [ %62, %60 ]
  %45 = load float, ptr %44, align 4
  %46 = fcmp oeq float %45, %43
  br i1 %46, label %47, label %60

47:
  br i1 %18, label %53, label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %44, i64 4
  %50 = load float, ptr %49, align 4
  %51 = load float, ptr %40, align 4
  %52 = fcmp oeq float %50, %51
  br i1 %52, label %53, label %60

53:
  %54 = call float @llvm.fabs.f32(float %43)
  %55 = fmul float %54, 0x3E90000000000000
  %56 = fcmp oeq float %43, 0.000000e+00
  %57 = select i1 %56, float 0x3C30000000000000, float 0.000000e+00
  %58 = fadd float %55, %57
  %59 = fadd float %43, %58
  store float %59, ptr %25, align 4
  br label %60

60:
  %61 = phi float [ %43, %42 ], [ %43, %48 ], [ %59, %53 ]
  %62 = getelementptr inbounds float, ptr %44, i64 %9
  %63 = icmp ult ptr %62, %25
  br i1 %63, label %42, label %64

64:
  %65 = icmp sgt i64 %21, 2
  br i1 %65, label %20, label %19
}

define void @qz.tangent_after(ptr readonly captures(none) %0) #0 {
  call fastcc void @qz_map(i32 0, ptr %0)
  ret void
}

define internal fastcc void @qz_map(i32 range(i32 0, 2) %0, ptr readonly captures(none) %1) unnamed_addr #6 {
  %3 = alloca %struct.Form, align 8
  %4 = alloca %struct.Planes, align 8
  %5 = alloca %struct.Planes, align 8
  %6 = alloca %struct.Planes, align 8
  %7 = alloca %struct.Planes, align 8
  %8 = alloca [2 x %struct.Planes], align 16
  %9 = alloca %struct.Planes, align 8
  %10 = alloca [2 x %struct.Planes], align 8
  %11 = load i64, ptr %1, align 8
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %13 = load i64, ptr %12, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #26
  store i64 %11, ptr %3, align 8
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 2, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i64 0, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %18 = load ptr, ptr %17, align 8
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %25

20:
  store ptr null, ptr %16, align 8
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i64 1, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store ptr null, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store i64 1, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %3, i64 56
  store i64 1, ptr %24, align 8
  br label %38

25:
  %26 = mul nsw i64 %11, %11
  %27 = shl i64 %26, 2
  %28 = call i64 @llvm.umax.i64(i64 %27, i64 1)
  %29 = call noalias ptr @calloc(i64 %28, i64 1) #27
  %30 = icmp eq ptr %29, null
  br i1 %30, label %31, label %32

31:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

32:
  %33 = call i64 @llvm.smax.i64(i64 %11, i64 1)
  store ptr %29, ptr %16, align 8
  %34 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i64 %33, ptr %34, align 8
  %35 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store ptr null, ptr %35, align 8
  %36 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store i64 1, ptr %36, align 8
  %37 = getelementptr inbounds nuw i8, ptr %3, i64 56
  store i64 1, ptr %37, align 8
  call fastcc void @split(i32 0, i32 0, i64 %11, i64 %11, ptr nonnull %18, i64 %13, ptr nonnull byval(%struct.Planes) align 8 %16)
  br label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %3, i64 64
  %40 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %41 = load ptr, ptr %40, align 8
  %42 = icmp eq ptr %41, null
  br i1 %42, label %43, label %48

43:
  store ptr null, ptr %39, align 8
  %44 = getelementptr inbounds nuw i8, ptr %3, i64 72
  store i64 1, ptr %44, align 8
  %45 = getelementptr inbounds nuw i8, ptr %3, i64 80
  store ptr null, ptr %45, align 8
  %46 = getelementptr inbounds nuw i8, ptr %3, i64 88
  store i64 1, ptr %46, align 8
  %47 = getelementptr inbounds nuw i8, ptr %3, i64 96
  store i64 1, ptr %47, align 8
  br label %61

48:
  %49 = mul nsw i64 %11, %11
  %50 = shl i64 %49, 2
  %51 = call i64 @llvm.umax.i64(i64 %50, i64 1)
  %52 = call noalias ptr @calloc(i64 %51, i64 1) #27
  %53 = icmp eq ptr %52, null
  br i1 %53, label %54, label %55

54:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

55:
  %56 = call i64 @llvm.smax.i64(i64 %11, i64 1)
  store ptr %52, ptr %39, align 8
  %57 = getelementptr inbounds nuw i8, ptr %3, i64 72
  store i64 %56, ptr %57, align 8
  %58 = getelementptr inbounds nuw i8, ptr %3, i64 80
  store ptr null, ptr %58, align 8
  %59 = getelementptr inbounds nuw i8, ptr %3, i64 88
  store i64 1, ptr %59, align 8
  %60 = getelementptr inbounds nuw i8, ptr %3, i64 96
  store i64 1, ptr %60, align 8
  call fastcc void @split(i32 0, i32 0, i64 %11, i64 %11, ptr nonnull %41, i64 %13, ptr nonnull byval(%struct.Planes) align 8 %39)
  br label %61

61:
  %62 = getelementptr inbounds nuw i8, ptr %3, i64 104
  %63 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %64 = load ptr, ptr %63, align 8
  %65 = icmp eq ptr %64, null
  br i1 %65, label %66, label %71

66:
  store ptr null, ptr %62, align 8
  %67 = getelementptr inbounds nuw i8, ptr %3, i64 112
  store i64 1, ptr %67, align 8
  %68 = getelementptr inbounds nuw i8, ptr %3, i64 120
  store ptr null, ptr %68, align 8
  %69 = getelementptr inbounds nuw i8, ptr %3, i64 128
  store i64 1, ptr %69, align 8
  %70 = getelementptr inbounds nuw i8, ptr %3, i64 136
  store i64 1, ptr %70, align 8
  br label %84

71:
  %72 = mul nsw i64 %11, %11
  %73 = shl i64 %72, 2
  %74 = call i64 @llvm.umax.i64(i64 %73, i64 1)
  %75 = call noalias ptr @calloc(i64 %74, i64 1) #27
  %76 = icmp eq ptr %75, null
  br i1 %76, label %77, label %78

77:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

78:
  %79 = call i64 @llvm.smax.i64(i64 %11, i64 1)
  store ptr %75, ptr %62, align 8
  %80 = getelementptr inbounds nuw i8, ptr %3, i64 112
  store i64 %79, ptr %80, align 8
  %81 = getelementptr inbounds nuw i8, ptr %3, i64 120
  store ptr null, ptr %81, align 8
  %82 = getelementptr inbounds nuw i8, ptr %3, i64 128
  store i64 1, ptr %82, align 8
  %83 = getelementptr inbounds nuw i8, ptr %3, i64 136
  store i64 1, ptr %83, align 8
  call fastcc void @split(i32 0, i32 0, i64 %11, i64 %11, ptr nonnull %64, i64 %13, ptr nonnull byval(%struct.Planes) align 8 %62)
  br label %84

84:
  %85 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %86 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %87 = load ptr, ptr %86, align 8
  %88 = sub nsw i64 0, %13
  %89 = icmp eq ptr %87, null
  br i1 %89, label %90, label %95

90:
  store ptr null, ptr %85, align 8
  %91 = getelementptr inbounds nuw i8, ptr %3, i64 152
  store i64 1, ptr %91, align 8
  %92 = getelementptr inbounds nuw i8, ptr %3, i64 160
  store ptr null, ptr %92, align 8
  %93 = getelementptr inbounds nuw i8, ptr %3, i64 168
  store i64 1, ptr %93, align 8
  %94 = getelementptr inbounds nuw i8, ptr %3, i64 176
  store i64 1, ptr %94, align 8
  br label %108

95:
  %96 = mul nsw i64 %11, %11
  %97 = shl i64 %96, 2
  %98 = call i64 @llvm.umax.i64(i64 %97, i64 1)
  %99 = call noalias ptr @calloc(i64 %98, i64 1) #27
  %100 = icmp eq ptr %99, null
  br i1 %100, label %101, label %102

101:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

102:
  %103 = call i64 @llvm.smax.i64(i64 %11, i64 1)
  store ptr %99, ptr %85, align 8
  %104 = getelementptr inbounds nuw i8, ptr %3, i64 152
  store i64 %103, ptr %104, align 8
  %105 = getelementptr inbounds nuw i8, ptr %3, i64 160
  store ptr null, ptr %105, align 8
  %106 = getelementptr inbounds nuw i8, ptr %3, i64 168
  store i64 1, ptr %106, align 8
  %107 = getelementptr inbounds nuw i8, ptr %3, i64 176
  store i64 1, ptr %107, align 8
  call fastcc void @split(i32 0, i32 0, i64 %11, i64 %11, ptr nonnull %87, i64 %88, ptr nonnull byval(%struct.Planes) align 8 %85)
  br label %108

108:
  %109 = getelementptr inbounds nuw i8, ptr %3, i64 184
  %110 = getelementptr inbounds nuw i8, ptr %3, i64 192
  %111 = getelementptr inbounds nuw i8, ptr %3, i64 200
  %112 = getelementptr inbounds nuw i8, ptr %3, i64 208
  %113 = getelementptr inbounds nuw i8, ptr %1, i64 336
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %109, i8 0, i64 24, i1 false)
  %114 = load ptr, ptr %113, align 8
  store ptr %114, ptr %112, align 8
  %115 = icmp eq i64 %11, 0
  br i1 %115, label %259, label %116

116:
  %117 = call fastcc i32 @find_blocks(ptr %3)
  %118 = icmp eq i32 %117, 0
  br i1 %118, label %119, label %121

119:
  %120 = load ptr, ptr %113, align 8
  call fastcc void @fail_at(ptr %120, ptr nonnull @.str.5) #30
  unreachable

121:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #26
  %122 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %123 = load ptr, ptr %122, align 8
  %124 = icmp eq ptr %123, null
  br i1 %124, label %138, label %125

125:
  %126 = mul nsw i64 %11, %11
  %127 = shl i64 %126, 2
  %128 = call i64 @llvm.umax.i64(i64 %127, i64 1)
  %129 = call noalias ptr @calloc(i64 %128, i64 1) #27
  %130 = icmp eq ptr %129, null
  br i1 %130, label %131, label %132

131:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

132:
  %133 = call i64 @llvm.smax.i64(i64 %11, i64 1)
  store ptr %129, ptr %4, align 8
  %134 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %133, ptr %134, align 8
  %135 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store ptr null, ptr %135, align 8
  %136 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 1, ptr %136, align 8
  %137 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 1, ptr %137, align 8
  br label %143

138:
  store ptr null, ptr %4, align 8
  %139 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 1, ptr %139, align 8
  %140 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store ptr null, ptr %140, align 8
  %141 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 1, ptr %141, align 8
  %142 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 1, ptr %142, align 8
  br label %143

143:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #26
  %144 = getelementptr inbounds nuw i8, ptr %1, i64 120
  %145 = load ptr, ptr %144, align 8
  %146 = icmp eq ptr %145, null
  br i1 %146, label %160, label %147

147:
  %148 = mul nsw i64 %11, %11
  %149 = shl i64 %148, 2
  %150 = call i64 @llvm.umax.i64(i64 %149, i64 1)
  %151 = call noalias ptr @calloc(i64 %150, i64 1) #27
  %152 = icmp eq ptr %151, null
  br i1 %152, label %153, label %154

153:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

154:
  %155 = call i64 @llvm.smax.i64(i64 %11, i64 1)
  store ptr %151, ptr %5, align 8
  %156 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %155, ptr %156, align 8
  %157 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store ptr null, ptr %157, align 8
  %158 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 1, ptr %158, align 8
  %159 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 1, ptr %159, align 8
  br label %165

160:
  store ptr null, ptr %5, align 8
  %161 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 1, ptr %161, align 8
  %162 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store ptr null, ptr %162, align 8
  %163 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 1, ptr %163, align 8
  %164 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 1, ptr %164, align 8
  br label %165

165:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #26
  %166 = getelementptr inbounds nuw i8, ptr %1, i64 152
  %167 = load ptr, ptr %166, align 8
  %168 = icmp eq ptr %167, null
  br i1 %168, label %182, label %169

169:
  %170 = mul nsw i64 %11, %11
  %171 = shl i64 %170, 2
  %172 = call i64 @llvm.umax.i64(i64 %171, i64 1)
  %173 = call noalias ptr @calloc(i64 %172, i64 1) #27
  %174 = icmp eq ptr %173, null
  br i1 %174, label %175, label %176

175:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

176:
  %177 = call i64 @llvm.smax.i64(i64 %11, i64 1)
  store ptr %173, ptr %6, align 8
  %178 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %177, ptr %178, align 8
  %179 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store ptr null, ptr %179, align 8
  %180 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 1, ptr %180, align 8
  %181 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %181, align 8
  br label %187

182:
  store ptr null, ptr %6, align 8
  %183 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 1, ptr %183, align 8
  %184 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store ptr null, ptr %184, align 8
  %185 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 1, ptr %185, align 8
  %186 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %186, align 8
  br label %187

187:
  %188 = phi ptr [ %173, %176 ], [ null, %182 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #26
  %189 = getelementptr inbounds nuw i8, ptr %1, i64 184
  %190 = load ptr, ptr %189, align 8
  %191 = icmp eq ptr %190, null
  br i1 %191, label %205, label %192

192:
  %193 = mul nsw i64 %11, %11
  %194 = shl i64 %193, 2
  %195 = call i64 @llvm.umax.i64(i64 %194, i64 1)
  %196 = call noalias ptr @calloc(i64 %195, i64 1) #27
  %197 = icmp eq ptr %196, null
  br i1 %197, label %198, label %199

198:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

199:
  %200 = call i64 @llvm.smax.i64(i64 %11, i64 1)
  store ptr %196, ptr %7, align 8
  %201 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %200, ptr %201, align 8
  %202 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr null, ptr %202, align 8
  %203 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 1, ptr %203, align 8
  %204 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %204, align 8
  br label %210

205:
  store ptr null, ptr %7, align 8
  %206 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 1, ptr %206, align 8
  %207 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr null, ptr %207, align 8
  %208 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store i64 1, ptr %208, align 8
  %209 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %209, align 8
  br label %210

210:
  %211 = phi ptr [ %196, %199 ], [ null, %205 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #26
  %212 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %213 = load ptr, ptr %212, align 8
  store ptr %213, ptr %8, align 16
  %214 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %13, ptr %214, align 8
  %215 = getelementptr inbounds nuw i8, ptr %8, i64 16
  store ptr null, ptr %215, align 16
  %216 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store i64 1, ptr %216, align 8
  %217 = getelementptr inbounds nuw i8, ptr %8, i64 32
  store i64 1, ptr %217, align 16
  %218 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %219 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %220 = load ptr, ptr %219, align 8
  store ptr %220, ptr %218, align 8
  %221 = getelementptr inbounds nuw i8, ptr %8, i64 48
  store i64 %13, ptr %221, align 16
  %222 = getelementptr inbounds nuw i8, ptr %8, i64 56
  store ptr null, ptr %222, align 8
  %223 = getelementptr inbounds nuw i8, ptr %8, i64 64
  store i64 1, ptr %223, align 16
  %224 = getelementptr inbounds nuw i8, ptr %8, i64 72
  store i64 1, ptr %224, align 8
  %225 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %226 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %227 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %228 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %229 = getelementptr inbounds nuw i8, ptr %10, i64 40
  %230 = icmp eq i32 %0, 0
  br label %238

231:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #26
  call void @free(ptr %211) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #26
  call void @free(ptr %188) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #26
  %232 = load ptr, ptr %5, align 8
  call void @free(ptr %232) #26
  %233 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %234 = load ptr, ptr %233, align 8
  call void @free(ptr %234) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #26
  %235 = load ptr, ptr %4, align 8
  call void @free(ptr %235) #26
  %236 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %237 = load ptr, ptr %236, align 8
  call void @free(ptr %237) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #26
  br label %259

238:
  %239 = phi i32 [ -1, %210 ], [ %255, %254 ]
  %240 = phi i32 [ -1, %210 ], [ %257, %254 ]
  switch i32 %240, label %254 [
    i32 0, label %241
    i32 1, label %248
    i32 2, label %251
  ]

241:
  %242 = load ptr, ptr %212, align 8
  %243 = icmp eq ptr %242, null
  br i1 %243, label %244, label %247

244:
  %245 = load ptr, ptr %219, align 8
  %246 = icmp eq ptr %245, null
  br i1 %246, label %254, label %247

247:
  store ptr null, ptr %9, align 8
  store i64 1, ptr %225, align 8
  store ptr null, ptr %226, align 8
  store i64 1, ptr %227, align 8
  store i64 1, ptr %228, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %10, ptr nonnull align 8 dereferenceable(40) %4, i64 40, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %229, ptr nonnull align 8 dereferenceable(40) %5, i64 40, i1 false)
  call fastcc void @form_map(i32 %0, ptr %3, ptr %8, ptr nonnull byval(%struct.Planes) align 8 %9, ptr %10, ptr nonnull byval(%struct.Planes) align 8 %6, ptr nonnull byval(%struct.Planes) align 8 %7)
  br label %254

248:
  %249 = load ptr, ptr %122, align 8
  call fastcc void @join(i32 %0, i64 %11, i64 %11, ptr nonnull byval(%struct.Planes) align 8 %4, ptr %249, i64 %13)
  %250 = load ptr, ptr %144, align 8
  call fastcc void @join(i32 %0, i64 %11, i64 %11, ptr nonnull byval(%struct.Planes) align 8 %5, ptr %250, i64 %13)
  br label %254

251:
  %252 = load ptr, ptr %166, align 8
  call fastcc void @join(i32 %0, i64 %11, i64 %11, ptr nonnull byval(%struct.Planes) align 8 %6, ptr %252, i64 %13)
  %253 = load ptr, ptr %189, align 8
  call fastcc void @join(i32 %0, i64 %11, i64 %11, ptr nonnull byval(%struct.Planes) align 8 %7, ptr %253, i64 %88)
  br label %254

254:
  %255 = add nsw i32 %239, 1
  %256 = sub nsw i32 1, %239
  %257 = select i1 %230, i32 %255, i32 %256
  %258 = icmp eq i32 %255, 3
  br i1 %258, label %231, label %238

259:
  %260 = load ptr, ptr %16, align 8
  call void @free(ptr %260) #26
  %261 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %262 = load ptr, ptr %261, align 8
  call void @free(ptr %262) #26
  %263 = load ptr, ptr %39, align 8
  call void @free(ptr %263) #26
  %264 = getelementptr inbounds nuw i8, ptr %3, i64 80
  %265 = load ptr, ptr %264, align 8
  call void @free(ptr %265) #26
  %266 = load ptr, ptr %62, align 8
  call void @free(ptr %266) #26
  %267 = getelementptr inbounds nuw i8, ptr %3, i64 120
  %268 = load ptr, ptr %267, align 8
  call void @free(ptr %268) #26
  %269 = load ptr, ptr %110, align 8
  call void @free(ptr %269) #26
  %270 = load ptr, ptr %111, align 8
  call void @free(ptr %270) #26
  %271 = load i64, ptr %14, align 8
  %272 = icmp eq i64 %271, 2
  br i1 %272, label %273, label %277

273:
  %274 = load ptr, ptr %85, align 8
  call void @free(ptr %274) #26
  %275 = getelementptr inbounds nuw i8, ptr %3, i64 160
  %276 = load ptr, ptr %275, align 8
  call void @free(ptr %276) #26
  br label %277

277:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #26
  ret void
}

define void @qz.reverse(ptr readonly captures(none) %0) #0 {
  call fastcc void @qz_map(i32 1, ptr %0)
  ret void
}

define void @qz.keep_after(ptr captures(none) %0) #0 {
  %2 = load i64, ptr %0, align 8
  %3 = mul nsw i64 %2, %2
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %5 = load ptr, ptr %4, align 8
  %6 = call fastcc ptr @taped(i64 %3, ptr %5)
  store ptr %6, ptr %4, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %8 = load ptr, ptr %7, align 8
  %9 = call fastcc ptr @taped(i64 %3, ptr %8)
  store ptr %9, ptr %7, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %11 = load ptr, ptr %10, align 8
  %12 = call fastcc ptr @taped(i64 %3, ptr %11)
  store ptr %12, ptr %10, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %14 = load ptr, ptr %13, align 8
  %15 = call fastcc ptr @taped(i64 %3, ptr %14)
  store ptr %15, ptr %13, align 8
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

declare void @free(ptr allocptr captures(none)) #10

define internal fastcc float @largest_in(i64 %0, i64 %1, ptr readonly captures(address_is_null) %2, i64 %3) unnamed_addr #11 {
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

declare noalias ptr @calloc(i64 noundef, i64 noundef) #12

declare void @enzyme.runtime.fail(ptr noundef) #13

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

define internal fastcc float @dot_of(i64 %0, ptr readonly captures(address_is_null) %1, i64 %2, i64 %3, ptr readonly captures(address_is_null) %4, i64 %5, i64 %6) unnamed_addr #11 {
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
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #26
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
  %32 = call noalias ptr @calloc(i64 %31, i64 1) #27
  %33 = icmp eq ptr %32, null
  br i1 %33, label %34, label %35

34:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

35:
  %36 = call i64 @llvm.smax.i64(i64 %27, i64 1)
  store ptr %32, ptr %7, align 8
  %37 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %36, ptr %37, align 8
  %38 = getelementptr inbounds nuw i8, ptr %7, i64 16
  br i1 %24, label %45, label %39

39:
  %40 = call noalias ptr @calloc(i64 %31, i64 1) #27
  %41 = icmp eq ptr %40, null
  br i1 %41, label %42, label %43

42:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  %71 = call noalias dereferenceable_or_null(1) ptr @calloc(i64 1, i64 1) #27
  %72 = icmp eq ptr %71, null
  br i1 %72, label %73, label %74

73:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

74:
  store ptr %71, ptr %7, align 8
  %75 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 1, ptr %75, align 8
  %76 = getelementptr inbounds nuw i8, ptr %7, i64 16
  br i1 %24, label %83, label %77

77:
  %78 = call noalias dereferenceable_or_null(1) ptr @calloc(i64 1, i64 1) #27
  %79 = icmp eq ptr %78, null
  br i1 %79, label %80, label %81

80:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @free(ptr %111) #26
  %112 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %113 = load ptr, ptr %112, align 8
  call void @free(ptr %113) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #26
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #14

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
  %64 = getelementptr float, ptr %54, i64 %63
  %65 = select i1 %60, ptr null, ptr %64
  store ptr %65, ptr %11, align 8
  %66 = getelementptr inbounds nuw i8, ptr %11, i64 8
  store i64 %56, ptr %66, align 8
  %67 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %68 = icmp eq ptr %45, null
  %69 = icmp slt i64 %57, 0
  %70 = select i1 %69, i64 1, i64 %57
  %71 = mul nsw i64 %70, %31
  %72 = getelementptr float, ptr %45, i64 %71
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
  %88 = getelementptr float, ptr %32, i64 %87
  %89 = select i1 %84, ptr null, ptr %88
  store ptr %89, ptr %12, align 8
  %90 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i64 %77, ptr %90, align 8
  %91 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %92 = icmp eq ptr %79, null
  %93 = icmp slt i64 %81, 0
  %94 = select i1 %93, i64 1, i64 %81
  %95 = mul nsw i64 %94, %31
  %96 = getelementptr float, ptr %79, i64 %95
  %97 = select i1 %92, ptr null, ptr %96
  store ptr %97, ptr %91, align 8
  %98 = getelementptr inbounds nuw i8, ptr %12, i64 24
  store i64 %81, ptr %98, align 8
  %99 = getelementptr inbounds nuw i8, ptr %12, i64 32
  store i64 %83, ptr %99, align 8
  call fastcc void @require_any_basis(ptr %1, i64 %2, i64 %43, ptr nonnull byval(%struct.Planes) align 8 %11, ptr nonnull byval(%struct.Planes) align 8 %12)
  br label %100

100:
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #26
  %101 = shl i64 %2, 2
  %102 = mul i64 %101, %31
  %103 = call i64 @llvm.umax.i64(i64 %102, i64 1)
  %104 = call noalias ptr @calloc(i64 %103, i64 1) #27
  %105 = icmp eq ptr %104, null
  br i1 %105, label %106, label %107

106:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

107:
  %108 = call i64 @llvm.smax.i64(i64 %2, i64 1)
  store ptr %104, ptr %13, align 8
  %109 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store i64 %108, ptr %109, align 8
  %110 = getelementptr inbounds nuw i8, ptr %13, i64 16
  br i1 %47, label %111, label %117

111:
  %112 = call noalias ptr @calloc(i64 %103, i64 1) #27
  %113 = icmp eq ptr %112, null
  br i1 %113, label %114, label %115

114:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #26
  %121 = shl i64 %37, 2
  %122 = mul i64 %121, %37
  %123 = call i64 @llvm.umax.i64(i64 %122, i64 1)
  %124 = call noalias ptr @calloc(i64 %123, i64 1) #27
  %125 = icmp eq ptr %124, null
  br i1 %125, label %126, label %127

126:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

127:
  %128 = call i64 @llvm.smax.i64(i64 %37, i64 1)
  store ptr %124, ptr %14, align 8
  %129 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i64 %128, ptr %129, align 8
  %130 = getelementptr inbounds nuw i8, ptr %14, i64 16
  br i1 %47, label %131, label %137

131:
  %132 = call noalias ptr @calloc(i64 %123, i64 1) #27
  %133 = icmp eq ptr %132, null
  br i1 %133, label %134, label %135

134:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #26
  %143 = call noalias ptr @calloc(i64 %123, i64 1) #27
  %144 = icmp eq ptr %143, null
  br i1 %144, label %145, label %146

145:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

146:
  store ptr %143, ptr %15, align 8
  %147 = getelementptr inbounds nuw i8, ptr %15, i64 8
  store i64 %128, ptr %147, align 8
  %148 = getelementptr inbounds nuw i8, ptr %15, i64 16
  br i1 %47, label %149, label %155

149:
  %150 = call noalias ptr @calloc(i64 %123, i64 1) #27
  %151 = icmp eq ptr %150, null
  br i1 %151, label %152, label %153

152:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #26
  %161 = call noalias ptr @calloc(i64 %123, i64 1) #27
  %162 = icmp eq ptr %161, null
  br i1 %162, label %163, label %164

163:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

164:
  store ptr %161, ptr %16, align 8
  %165 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store i64 %128, ptr %165, align 8
  %166 = getelementptr inbounds nuw i8, ptr %16, i64 16
  br i1 %47, label %167, label %173

167:
  %168 = call noalias ptr @calloc(i64 %123, i64 1) #27
  %169 = icmp eq ptr %168, null
  br i1 %169, label %170, label %171

170:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #26
  %179 = call noalias ptr @calloc(i64 %123, i64 1) #27
  %180 = icmp eq ptr %179, null
  br i1 %180, label %181, label %182

181:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

182:
  store ptr %179, ptr %17, align 8
  %183 = getelementptr inbounds nuw i8, ptr %17, i64 8
  store i64 %128, ptr %183, align 8
  %184 = getelementptr inbounds nuw i8, ptr %17, i64 16
  br i1 %47, label %185, label %191

185:
  %186 = call noalias ptr @calloc(i64 %123, i64 1) #27
  %187 = icmp eq ptr %186, null
  br i1 %187, label %188, label %189

188:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #26
  %197 = call noalias ptr @calloc(i64 %123, i64 1) #27
  %198 = icmp eq ptr %197, null
  br i1 %198, label %199, label %200

199:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

200:
  store ptr %197, ptr %18, align 8
  %201 = getelementptr inbounds nuw i8, ptr %18, i64 8
  store i64 %128, ptr %201, align 8
  %202 = getelementptr inbounds nuw i8, ptr %18, i64 16
  br i1 %47, label %203, label %209

203:
  %204 = call noalias ptr @calloc(i64 %123, i64 1) #27
  %205 = icmp eq ptr %204, null
  br i1 %205, label %206, label %207

206:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %19) #26
  %215 = shl i64 %31, 2
  %216 = mul i64 %215, %40
  %217 = call i64 @llvm.umax.i64(i64 %216, i64 1)
  %218 = call noalias ptr @calloc(i64 %217, i64 1) #27
  %219 = icmp eq ptr %218, null
  br i1 %219, label %220, label %221

220:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

221:
  %222 = call i64 @llvm.smax.i64(i64 %40, i64 1)
  store ptr %218, ptr %19, align 8
  %223 = getelementptr inbounds nuw i8, ptr %19, i64 8
  store i64 %222, ptr %223, align 8
  %224 = getelementptr inbounds nuw i8, ptr %19, i64 16
  br i1 %47, label %225, label %231

225:
  %226 = call noalias ptr @calloc(i64 %217, i64 1) #27
  %227 = icmp eq ptr %226, null
  br i1 %227, label %228, label %229

228:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %20) #26
  %236 = shl i64 %31, 2
  %237 = mul i64 %236, %43
  %238 = call i64 @llvm.umax.i64(i64 %237, i64 1)
  %239 = call noalias ptr @calloc(i64 %238, i64 1) #27
  %240 = icmp eq ptr %239, null
  br i1 %240, label %241, label %242

241:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

242:
  %243 = call i64 @llvm.smax.i64(i64 %43, i64 1)
  store ptr %239, ptr %20, align 8
  %244 = getelementptr inbounds nuw i8, ptr %20, i64 8
  store i64 %243, ptr %244, align 8
  %245 = getelementptr inbounds nuw i8, ptr %20, i64 16
  br i1 %47, label %246, label %252

246:
  %247 = call noalias ptr @calloc(i64 %238, i64 1) #27
  %248 = icmp eq ptr %247, null
  br i1 %248, label %249, label %250

249:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  %377 = getelementptr float, ptr %366, i64 %376
  %378 = select i1 %373, ptr null, ptr %377
  %379 = icmp eq ptr %369, null
  %380 = icmp slt i64 %370, 0
  %381 = select i1 %380, i64 1, i64 %370
  %382 = mul nsw i64 %381, %31
  %383 = getelementptr float, ptr %369, i64 %382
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
  %411 = getelementptr float, ptr %398, i64 %410
  %412 = select i1 %407, ptr null, ptr %411
  %413 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %414 = getelementptr inbounds nuw i8, ptr %30, i64 16
  %415 = icmp eq ptr %402, null
  %416 = icmp slt i64 %404, 0
  %417 = select i1 %416, i64 1, i64 %404
  %418 = mul nsw i64 %417, %31
  %419 = getelementptr float, ptr %402, i64 %418
  %420 = select i1 %415, ptr null, ptr %419
  %421 = getelementptr inbounds nuw i8, ptr %30, i64 24
  %422 = getelementptr inbounds nuw i8, ptr %30, i64 32
  br label %426

423:
  call void @free(ptr %239) #26
  call void @free(ptr %256) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %20) #26
  call void @free(ptr %218) #26
  call void @free(ptr %234) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %19) #26
  call void @free(ptr %197) #26
  call void @free(ptr %213) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #26
  call void @free(ptr %179) #26
  call void @free(ptr %195) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #26
  call void @free(ptr %161) #26
  call void @free(ptr %177) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #26
  call void @free(ptr %143) #26
  call void @free(ptr %159) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #26
  call void @free(ptr %124) #26
  call void @free(ptr %141) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #26
  %424 = load ptr, ptr %13, align 8
  call void @free(ptr %424) #26
  %425 = load ptr, ptr %110, align 8
  call void @free(ptr %425) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #26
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
  %36 = call i64 @enzyme.iter.i64(i64 0, i64 1) #29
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
  %27 = call noalias ptr @calloc(i64 %26, i64 1) #27
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %30

29:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @free(ptr %33) #26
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
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #26
  %127 = add nuw nsw i64 %126, %67
  %128 = getelementptr float, ptr %107, i64 %126
  %129 = add nuw nsw i64 %126, %67
  %130 = getelementptr float, ptr %112, i64 %126
  br label %136

131:
  %132 = mul nuw nsw i64 %126, %34
  %133 = getelementptr inbounds nuw float, ptr %33, i64 %132
  call fastcc void @add_two_columns(i64 %2, ptr %133, i64 %2, ptr %10, ptr %114, ptr %117)
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #26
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

declare i64 @llvm.abs.i64(i64, i1 immarg) #15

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

define internal fastcc void @add_two_columns(i64 %0, ptr noalias readonly captures(none) %1, i64 %2, ptr noalias nonnull readonly captures(none) %3, ptr noalias captures(none) %4, ptr noalias captures(none) %5) unnamed_addr #9 {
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
  call fastcc void @fail_at(ptr %47, ptr nonnull @.str.1) #30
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
  call fastcc void @fail_at(ptr %38, ptr nonnull @.str.2) #30
  unreachable

39:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #26
  %40 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %41 = load ptr, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %43 = shl i64 %2, 2
  %44 = mul i64 %43, %2
  %45 = call i64 @llvm.umax.i64(i64 %44, i64 1)
  %46 = call noalias ptr @calloc(i64 %45, i64 1) #27
  %47 = icmp eq ptr %46, null
  br i1 %47, label %48, label %49

48:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  %55 = call noalias ptr @calloc(i64 %45, i64 1) #27
  %56 = icmp eq ptr %55, null
  br i1 %56, label %57, label %58

57:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @free(ptr %46) #26
  call void @free(ptr %64) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #26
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
  call fastcc void @fail_at(ptr %124, ptr nonnull @.str.3) #30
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
  %53 = icmp eq ptr %12, null
  %54 = icmp slt i64 %14, 0
  %55 = select i1 %54, i64 1, i64 %14
  %56 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %57 = load ptr, ptr %56, align 8
  %58 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %59 = icmp eq ptr %57, null
  %60 = load i64, ptr %58, align 8
  %61 = add i64 %60, 1
  %62 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %63 = load ptr, ptr %62, align 8
  %64 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %65 = load i64, ptr %64, align 8
  %66 = add i64 %65, 1
  %67 = fmul float %38, 0x3F30000000000000
  %68 = icmp eq ptr %8, null
  %69 = icmp slt i64 %10, 0
  %70 = select i1 %69, i64 1, i64 %10
  %71 = icmp eq ptr %12, null
  %72 = icmp slt i64 %14, 0
  %73 = select i1 %72, i64 1, i64 %14
  %74 = icmp eq ptr %22, null
  %75 = icmp slt i64 %24, 0
  %76 = select i1 %75, i64 1, i64 %24
  %77 = icmp eq ptr %26, null
  %78 = icmp slt i64 %28, 0
  %79 = select i1 %78, i64 1, i64 %28
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %81 = icmp ne ptr %8, null
  %82 = icmp ne ptr %22, null
  %83 = load ptr, ptr %5, align 8
  %84 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %85 = load i64, ptr %84, align 8
  %86 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %87 = load ptr, ptr %86, align 8
  %88 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %89 = load i64, ptr %88, align 8
  %90 = load ptr, ptr %4, align 8
  %91 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %92 = load i64, ptr %91, align 8
  %93 = load i64, ptr %58, align 8
  %94 = fmul float %38, 0x3F30000000000000
  %95 = icmp eq ptr %87, null
  br label %97

96:
  ret void

97:
  %98 = phi i64 [ 0, %36 ], [ %282, %281 ]
  %99 = getelementptr inbounds nuw float, ptr %40, i64 %98
  %100 = load float, ptr %99, align 4
  %101 = call float @llvm.fabs.f32(float %100)
  %102 = fcmp ugt float %101, %44
  %103 = select i1 %102, i1 true, i1 %49
  br i1 %103, label %122, label %104

104:
  %105 = mul nsw i64 %98, %52
  %106 = getelementptr float, ptr %8, i64 %105
  %107 = select i1 %50, ptr null, ptr %106
  %108 = mul nsw i64 %98, %55
  %109 = getelementptr float, ptr %12, i64 %108
  %110 = call fastcc float @largest_in(i64 %1, i64 1, ptr %107, i64 %10)
  %111 = icmp eq ptr %109, null
  %112 = select i1 %53, i1 true, i1 %111
  br i1 %112, label %115, label %113

113:
  %114 = call fastcc float @largest_in(i64 %1, i64 1, ptr nonnull %109, i64 %14)
  br label %115

115:
  %116 = phi float [ %114, %113 ], [ 0.000000e+00, %104 ]
  %117 = fadd float %110, %116
  %118 = fcmp ule float %117, 0.000000e+00
  br i1 %118, label %122, label %119

119:
  %120 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %121 = load ptr, ptr %120, align 8
  call fastcc void @fail_at(ptr %121, ptr nonnull @.str.2) #30
  unreachable

122:
  br i1 %59, label %136, label %123

123:
  %124 = mul i64 %61, %98
  %125 = getelementptr inbounds float, ptr %57, i64 %124
  %126 = load float, ptr %125, align 4
  %127 = mul i64 %66, %98
  %128 = getelementptr inbounds float, ptr %63, i64 %127
  %129 = load float, ptr %128, align 4
  %130 = fadd float %126, %129
  %131 = call float @llvm.fabs.f32(float %130)
  %132 = fcmp ogt float %131, %67
  br i1 %132, label %133, label %136

133:
  %134 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %135 = load ptr, ptr %134, align 8
  call fastcc void @fail_at(ptr %135, ptr nonnull @.str.3) #30
  unreachable

136:
  %137 = icmp eq i64 %98, 0
  br i1 %137, label %150, label %138

138:
  %139 = getelementptr float, ptr %40, i64 %98
  %140 = getelementptr i8, ptr %139, i64 -4
  %141 = load float, ptr %140, align 4
  %142 = fsub float %141, %100
  %143 = call float @llvm.fabs.f32(float %142)
  %144 = call float @llvm.fabs.f32(float %141)
  %145 = fmul float %144, 0x3EE0000000000000
  %146 = fadd float %145, 0x3C40000000000000
  %147 = fcmp ugt float %143, %146
  %148 = fcmp ugt float %143, %44
  %149 = and i1 %148, %147
  br i1 %149, label %150, label %163

150:
  %151 = add nuw nsw i64 %98, 1
  %152 = icmp slt i64 %151, %7
  br i1 %152, label %153, label %281

153:
  %154 = getelementptr inbounds nuw float, ptr %40, i64 %151
  %155 = load float, ptr %154, align 4
  %156 = fsub float %100, %155
  %157 = call float @llvm.fabs.f32(float %156)
  %158 = fmul float %101, 0x3EE0000000000000
  %159 = fadd float %158, 0x3C40000000000000
  %160 = fcmp ugt float %157, %159
  %161 = fcmp ugt float %157, %44
  %162 = and i1 %160, %161
  br i1 %162, label %281, label %163

163:
  %164 = mul nsw i64 %98, %70
  %165 = getelementptr float, ptr %8, i64 %164
  %166 = select i1 %68, ptr null, ptr %165
  %167 = mul nsw i64 %98, %73
  %168 = getelementptr float, ptr %12, i64 %167
  %169 = call fastcc float @largest_in(i64 %1, i64 1, ptr %166, i64 %10)
  %170 = icmp eq ptr %168, null
  %171 = select i1 %71, i1 true, i1 %170
  br i1 %171, label %174, label %172

172:
  %173 = call fastcc float @largest_in(i64 %1, i64 1, ptr nonnull %168, i64 %14)
  br label %174

174:
  %175 = phi float [ %173, %172 ], [ 0.000000e+00, %163 ]
  %176 = fadd float %169, %175
  %177 = fcmp ule float %176, 0.000000e+00
  br i1 %177, label %178, label %193

178:
  %179 = mul nsw i64 %98, %76
  %180 = getelementptr float, ptr %22, i64 %179
  %181 = select i1 %74, ptr null, ptr %180
  %182 = mul nsw i64 %98, %79
  %183 = getelementptr float, ptr %26, i64 %182
  %184 = call fastcc float @largest_in(i64 %7, i64 1, ptr %181, i64 %24)
  %185 = icmp eq ptr %183, null
  %186 = select i1 %77, i1 true, i1 %185
  br i1 %186, label %189, label %187

187:
  %188 = call fastcc float @largest_in(i64 %7, i64 1, ptr nonnull %183, i64 %28)
  br label %189

189:
  %190 = phi float [ %188, %187 ], [ 0.000000e+00, %178 ]
  %191 = fadd float %184, %190
  %192 = fcmp ule float %191, 0.000000e+00
  br i1 %192, label %281, label %193

193:
  %194 = load ptr, ptr %80, align 8
  %195 = icmp eq ptr %194, null
  %196 = and i1 %102, %195
  %197 = select i1 %196, i1 %81, i1 false
  %198 = select i1 %197, i1 %82, i1 false
  br i1 %198, label %199, label %212

199:
  %200 = mul nsw i64 %92, %98
  %201 = getelementptr float, ptr %90, i64 %200
  %202 = getelementptr float, ptr %83, i64 %98
  %203 = mul nsw i64 %93, %98
  %204 = getelementptr float, ptr %57, i64 %203
  %205 = getelementptr float, ptr %87, i64 %98
  %206 = mul nsw i64 %85, %98
  %207 = getelementptr float, ptr %83, i64 %206
  %208 = getelementptr float, ptr %90, i64 %98
  %209 = mul nsw i64 %89, %98
  %210 = getelementptr float, ptr %87, i64 %209
  %211 = getelementptr float, ptr %57, i64 %98
  br label %215

212:
  %213 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %214 = load ptr, ptr %213, align 8
  call fastcc void @fail_at(ptr %214, ptr nonnull @.str.2) #30
  unreachable

215:
  %216 = phi i64 [ 0, %199 ], [ %279, %278 ]
  %217 = call i64 @llvm.smin.i64(i64 %216, i64 %98)
  %218 = getelementptr inbounds nuw float, ptr %40, i64 %217
  %219 = load float, ptr %218, align 4
  %220 = call i64 @llvm.smax.i64(i64 %216, i64 %98)
  %221 = getelementptr inbounds nuw float, ptr %40, i64 %220
  %222 = load float, ptr %221, align 4
  %223 = fsub float %219, %222
  %224 = call float @llvm.fabs.f32(float %223)
  %225 = call float @llvm.fabs.f32(float %219)
  %226 = fmul float %225, 0x3EE0000000000000
  %227 = fadd float %226, 0x3C40000000000000
  %228 = fcmp ugt float %224, %227
  br i1 %228, label %229, label %235

229:
  %230 = getelementptr inbounds nuw float, ptr %40, i64 %216
  %231 = load float, ptr %230, align 4
  %232 = fsub float %231, %100
  %233 = call float @llvm.fabs.f32(float %232)
  %234 = fcmp ugt float %233, %44
  br i1 %234, label %278, label %235

235:
  %236 = getelementptr float, ptr %201, i64 %216
  %237 = load float, ptr %236, align 4
  %238 = mul nsw i64 %85, %216
  %239 = getelementptr float, ptr %202, i64 %238
  %240 = load float, ptr %239, align 4
  br i1 %59, label %249, label %241

241:
  %242 = getelementptr float, ptr %204, i64 %216
  %243 = load float, ptr %242, align 4
  %244 = mul nsw i64 %89, %216
  %245 = getelementptr float, ptr %205, i64 %244
  %246 = load float, ptr %245, align 4
  %247 = fadd float %243, %246
  %248 = call float @llvm.fabs.f32(float %247)
  br label %249

249:
  %250 = phi float [ %248, %241 ], [ 0.000000e+00, %235 ]
  %251 = fsub float %237, %240
  %252 = call float @llvm.fabs.f32(float %251)
  %253 = fadd float %252, %250
  %254 = fcmp ugt float %253, %94
  br i1 %254, label %275, label %255

255:
  %256 = getelementptr float, ptr %207, i64 %216
  %257 = load float, ptr %256, align 4
  %258 = mul nsw i64 %92, %216
  %259 = getelementptr float, ptr %208, i64 %258
  %260 = load float, ptr %259, align 4
  br i1 %95, label %269, label %261

261:
  %262 = getelementptr float, ptr %210, i64 %216
  %263 = load float, ptr %262, align 4
  %264 = mul nsw i64 %93, %216
  %265 = getelementptr float, ptr %211, i64 %264
  %266 = load float, ptr %265, align 4
  %267 = fadd float %263, %266
  %268 = call float @llvm.fabs.f32(float %267)
  br label %269

269:
  %270 = phi float [ %268, %261 ], [ 0.000000e+00, %255 ]
  %271 = fsub float %257, %260
  %272 = call float @llvm.fabs.f32(float %271)
  %273 = fadd float %272, %270
  %274 = fcmp ugt float %273, %94
  br i1 %274, label %275, label %278

275:
  %276 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %277 = load ptr, ptr %276, align 8
  call fastcc void @fail_at(ptr %277, ptr nonnull @.str.2) #30
  unreachable

278:
  %279 = add nuw nsw i64 %216, 1
  %280 = icmp eq i64 %279, %7
  br i1 %280, label %281, label %215

281:
  %282 = add nuw nsw i64 %98, 1
  %283 = icmp eq i64 %282, %7
  br i1 %283, label %96, label %97
}

define internal fastcc void @fail_at(ptr readonly captures(none) %0, ptr readonly captures(none) %1) unnamed_addr #16 {
  %3 = call i64 @strlen(ptr nonnull dereferenceable(1) %0) #31
  %4 = call i64 @strlen(ptr nonnull dereferenceable(1) %1) #31
  %5 = add i64 %3, 1
  %6 = add i64 %5, %4
  %7 = alloca i8, i64 %6, align 16
  %8 = call ptr @strcpy(ptr nonnull dereferenceable(1) %7, ptr nonnull dereferenceable(1) %0) #26
  %9 = call ptr @strcat(ptr nonnull dereferenceable(1) %7, ptr nonnull dereferenceable(1) %1) #26
  call void @enzyme.runtime.fail(ptr nonnull %7) #28
  unreachable
}

declare i64 @strlen(ptr captures(none)) #17

declare ptr @strcat(ptr noalias returned, ptr noalias readonly captures(none)) #18

declare ptr @strcpy(ptr noalias returned writeonly, ptr noalias readonly captures(none)) #18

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

define internal fastcc void @part_equal_values(i64 %0, ptr captures(none) %1, i64 range(i64 -1, 2) %2, float %3) unnamed_addr #9 {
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
  %6 = call ptr @enzyme.tape.allocate(i64 %5, i64 64) #26
  store ptr %6, ptr %3, align 8
  %7 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %7, ptr %8, align 8
  call fastcc void @copy_to(i64 %0, ptr %1, ptr nonnull byval(%struct.View) align 8 %3)
  ret ptr %6
}

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #2

define internal fastcc void @copy_to(i64 %0, ptr readonly captures(none) %1, ptr byval(%struct.View) align 8 captures(none) %2) unnamed_addr #19 {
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

define internal fastcc void @clear(i64 %0, i64 %1, ptr writeonly captures(address_is_null) %2, i64 %3) unnamed_addr #20 {
  %5 = icmp slt i64 %3, 0
  %6 = select i1 %5, i64 %0, i64 %1
  %7 = select i1 %5, i64 %1, i64 %0
  %8 = call i64 @llvm.abs.i64(i64 %3, i1 true)
  %9 = icmp ne ptr %2, null
  %10 = icmp sgt i64 %6, 0
  %11 = select i1 %9, i1 %10, i1 false
  br i1 %11, label %12, label %27

12:
  %13 = icmp sgt i64 %7, 0
  br label %14

14:
  %15 = phi i64 [ 0, %12 ], [ %20, %19 ]
  br i1 %13, label %16, label %19

16:
  %17 = mul nuw nsw i64 %15, %8
  %18 = getelementptr float, ptr %2, i64 %17
  br label %22

19:
  %20 = add nuw nsw i64 %15, 1
  %21 = icmp eq i64 %20, %6
  br i1 %21, label %27, label %14

22:
  %23 = phi i64 [ 0, %16 ], [ %25, %22 ]
  %24 = getelementptr float, ptr %18, i64 %23
  store float 0.000000e+00, ptr %24, align 4
  %25 = add nuw nsw i64 %23, 1
  %26 = icmp eq i64 %25, %7
  br i1 %26, label %19, label %22

27:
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
  %35 = icmp eq ptr %30, null
  %36 = icmp slt i64 %32, 0
  %37 = select i1 %36, i64 1, i64 %32
  br label %151

38:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #26
  %39 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %40 = load ptr, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %42 = shl i64 %13, 2
  %43 = mul i64 %42, %13
  %44 = call i64 @llvm.umax.i64(i64 %43, i64 1)
  %45 = call noalias ptr @calloc(i64 %44, i64 1) #27
  %46 = icmp eq ptr %45, null
  br i1 %46, label %47, label %48

47:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  %54 = call noalias ptr @calloc(i64 %44, i64 1) #27
  %55 = icmp eq ptr %54, null
  br i1 %55, label %56, label %57

56:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #26
  %63 = shl i64 %16, 2
  %64 = mul i64 %63, %16
  %65 = call i64 @llvm.umax.i64(i64 %64, i64 1)
  %66 = call noalias ptr @calloc(i64 %65, i64 1) #27
  %67 = icmp eq ptr %66, null
  br i1 %67, label %68, label %69

68:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

69:
  %70 = call i64 @llvm.smax.i64(i64 %16, i64 1)
  store ptr %66, ptr %8, align 8
  %71 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %70, ptr %71, align 8
  %72 = getelementptr inbounds nuw i8, ptr %8, i64 16
  br i1 %49, label %79, label %73

73:
  %74 = call noalias ptr @calloc(i64 %65, i64 1) #27
  %75 = icmp eq ptr %74, null
  br i1 %75, label %76, label %77

76:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #26
  %85 = call noalias ptr @calloc(i64 %65, i64 1) #27
  %86 = icmp eq ptr %85, null
  br i1 %86, label %87, label %88

87:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

88:
  store ptr %85, ptr %9, align 8
  %89 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 %70, ptr %89, align 8
  %90 = getelementptr inbounds nuw i8, ptr %9, i64 16
  br i1 %49, label %97, label %91

91:
  %92 = call noalias ptr @calloc(i64 %65, i64 1) #27
  %93 = icmp eq ptr %92, null
  br i1 %93, label %94, label %95

94:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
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
  br label %216

151:
  %152 = phi i64 [ 0, %22 ], [ %212, %211 ]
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
  br i1 %175, label %176, label %211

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
  br i1 %192, label %211, label %193

193:
  %194 = mul nsw i64 %34, %152
  %195 = getelementptr float, ptr %14, i64 %194
  %196 = select i1 %15, ptr null, ptr %195
  %197 = mul nsw i64 %37, %152
  %198 = getelementptr float, ptr %30, i64 %197
  %199 = call fastcc float @largest_in(i64 %13, i64 1, ptr %196, i64 %28)
  %200 = icmp eq ptr %198, null
  %201 = select i1 %35, i1 true, i1 %200
  br i1 %201, label %204, label %202

202:
  %203 = call fastcc float @largest_in(i64 %13, i64 1, ptr nonnull %198, i64 %32)
  br label %204

204:
  %205 = phi float [ %203, %202 ], [ 0.000000e+00, %193 ]
  %206 = fadd float %199, %205
  %207 = fcmp ule float %206, 0.000000e+00
  br i1 %207, label %211, label %208

208:
  %209 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %210 = load ptr, ptr %209, align 8
  call fastcc void @fail_at(ptr %210, ptr nonnull @.str.2) #30
  unreachable

211:
  %212 = add nuw nsw i64 %152, 1
  %213 = icmp slt i64 %212, %13
  br i1 %213, label %151, label %38

214:
  call void @free(ptr %85) #26
  call void @free(ptr %101) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #26
  call void @free(ptr %66) #26
  call void @free(ptr %83) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #26
  call void @free(ptr %45) #26
  %215 = load ptr, ptr %52, align 8
  call void @free(ptr %215) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #26
  ret void

216:
  %217 = phi i32 [ -1, %99 ], [ %245, %242 ]
  %218 = phi i32 [ -1, %99 ], [ %243, %242 ]
  switch i32 %217, label %225 [
    i32 0, label %219
    i32 1, label %220
    i32 2, label %224
  ]

219:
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
  br label %225

220:
  %221 = load ptr, ptr %117, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %6, ptr nonnull align 8 dereferenceable(40) %7, i64 40, i1 false)
  call fastcc void @column_dots(i32 range(i32 0, 2) %0, i64 %13, i64 %13, ptr %118, i64 %120, ptr nonnull byval(%struct.View) align 8 %7, ptr %221)
  br i1 %123, label %223, label %222

222:
  call fastcc void @column_dots(i32 range(i32 0, 2) %0, i64 %13, i64 %13, ptr nonnull %121, i64 %122, ptr nonnull byval(%struct.View) align 8 %124, ptr %221)
  br label %223

223:
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  br label %225

224:
  store ptr %103, ptr %12, align 8
  store i64 %110, ptr %111, align 8
  store ptr %106, ptr %112, align 8
  store i64 %113, ptr %114, align 8
  store i64 %116, ptr %115, align 8
  call fastcc void @product(i32 %0, i64 %16, i64 %16, i64 %16, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %12, ptr nonnull byval(%struct.Planes) align 8 %7, ptr nonnull byval(%struct.Planes) align 8 %8)
  br label %225

225:
  %226 = icmp eq i32 %217, 3
  %227 = select i1 %226, i1 %148, i1 false
  br i1 %227, label %228, label %239

228:
  br i1 %17, label %236, label %229

229:
  %230 = call fastcc float @largest_in(i64 %13, i64 %13, ptr nonnull %66, i64 %70)
  br i1 %149, label %233, label %231

231:
  %232 = call fastcc float @largest_in(i64 %13, i64 %13, ptr nonnull %83, i64 %82)
  br label %233

233:
  %234 = phi float [ %232, %231 ], [ 0.000000e+00, %229 ]
  %235 = fadd float %230, %234
  br label %236

236:
  %237 = phi float [ %235, %233 ], [ 0.000000e+00, %228 ]
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float -1.000000e+00, float %237, ptr nonnull %66, i64 %70, ptr nonnull %85, i64 %70)
  br i1 %150, label %239, label %238

238:
  call fastcc void @over_gaps(i32 range(i32 0, 2) %0, ptr nonnull %1, float -1.000000e+00, float %237, ptr nonnull %83, i64 %82, ptr %101, i64 %100)
  br label %239

239:
  %240 = icmp eq i32 %217, 4
  br i1 %240, label %241, label %242

241:
  call fastcc void @product(i32 %0, i64 %16, i64 %16, i64 %16, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %2, ptr nonnull byval(%struct.Planes) align 8 %9, ptr nonnull byval(%struct.Planes) align 8 %4)
  br label %242

242:
  %243 = add nsw i32 %218, 1
  %244 = sub nsw i32 3, %218
  %245 = select i1 %17, i32 %244, i32 %243
  %246 = icmp eq i32 %243, 5
  br i1 %246, label %214, label %216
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
  call fastcc void @fail_at(ptr %91, ptr nonnull @.str.3) #30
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

define internal fastcc range(i32 0, 2) i32 @find_blocks(ptr nonnull captures(none) %0) unnamed_addr #6 {
  %2 = alloca %struct.Planes, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #26
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %2, ptr nonnull align 8 dereferenceable(40) %3, i64 40, i1 false)
  %4 = load i64, ptr %0, align 8
  %5 = shl i64 %4, 5
  %6 = call i64 @llvm.umax.i64(i64 %5, i64 1)
  %7 = call noalias ptr @calloc(i64 %6, i64 1) #27
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %10

9:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 192
  store ptr %7, ptr %11, align 8
  %12 = shl i64 %4, 2
  %13 = call i64 @llvm.umax.i64(i64 %12, i64 1)
  %14 = call noalias ptr @calloc(i64 %13, i64 1) #27
  %15 = icmp eq ptr %14, null
  br i1 %15, label %16, label %17

16:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 200
  store ptr %14, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load i64, ptr %19, align 8
  %21 = icmp sgt i64 %20, 0
  br i1 %21, label %22, label %24

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 184
  br label %43

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %26 = load i64, ptr %0, align 8
  %27 = icmp slt i64 %26, 1
  br i1 %27, label %157, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %32 = load ptr, ptr %2, align 8
  %33 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %34 = load i64, ptr %33, align 8
  %35 = add i64 %34, 1
  %36 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %37 = load ptr, ptr %36, align 8
  %38 = icmp ne ptr %37, null
  %39 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %40 = load i64, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 72
  br label %50

43:
  %44 = phi i64 [ 0, %22 ], [ %48, %43 ]
  %45 = getelementptr inbounds nuw %struct.Planes, ptr %3, i64 %44
  %46 = call fastcc float @size_in(i64 %4, i64 %4, ptr nonnull byval(%struct.Planes) align 8 %45, i64 0, i64 0)
  %47 = getelementptr inbounds nuw float, ptr %23, i64 %44
  store float %46, ptr %47, align 4
  %48 = add nuw nsw i64 %44, 1
  %49 = icmp eq i64 %48, %20
  br i1 %49, label %24, label %43

50:
  %51 = phi i64 [ 0, %28 ], [ %154, %146 ]
  %52 = load i64, ptr %25, align 8
  %53 = icmp eq i64 %52, 2
  br i1 %53, label %54, label %61

54:
  %55 = load ptr, ptr %29, align 8
  %56 = load i64, ptr %30, align 8
  %57 = add i64 %56, 1
  %58 = mul i64 %57, %51
  %59 = getelementptr inbounds float, ptr %55, i64 %58
  %60 = load float, ptr %59, align 4
  br label %61

61:
  %62 = phi float [ %60, %54 ], [ 1.000000e+00, %50 ]
  %63 = load ptr, ptr %11, align 8
  %64 = load i64, ptr %31, align 8
  %65 = getelementptr inbounds %struct.Block, ptr %63, i64 %64
  %66 = mul i64 %35, %51
  %67 = getelementptr inbounds float, ptr %32, i64 %66
  %68 = load float, ptr %67, align 4
  br i1 %38, label %69, label %74

69:
  %70 = mul nsw i64 %40, %51
  %71 = getelementptr float, ptr %37, i64 %51
  %72 = getelementptr float, ptr %71, i64 %70
  %73 = load float, ptr %72, align 4
  br label %74

74:
  %75 = phi float [ %73, %69 ], [ 0.000000e+00, %61 ]
  store i64 %51, ptr %65, align 8
  %76 = getelementptr inbounds nuw i8, ptr %65, i64 8
  store i64 1, ptr %76, align 8
  %77 = getelementptr inbounds nuw i8, ptr %65, i64 16
  store float %68, ptr %77, align 8
  %78 = getelementptr inbounds nuw i8, ptr %65, i64 20
  store float %75, ptr %78, align 4
  %79 = getelementptr inbounds nuw i8, ptr %65, i64 24
  store float %62, ptr %79, align 8
  %80 = getelementptr inbounds nuw i8, ptr %65, i64 28
  store i32 0, ptr %80, align 4
  %81 = add nsw i64 %51, 1
  %82 = load i64, ptr %0, align 8
  %83 = icmp eq i64 %81, %82
  br i1 %83, label %144, label %84

84:
  %85 = call fastcc float @size_in(i64 1, i64 1, ptr nonnull byval(%struct.Planes) align 8 %2, i64 %81, i64 %51)
  %86 = fcmp oeq float %85, 0.000000e+00
  %87 = or i1 %38, %86
  %88 = select i1 %86, i32 7, i32 1
  br i1 %87, label %144, label %89

89:
  %90 = add nsw i64 %51, 2
  %91 = icmp slt i64 %90, %82
  br i1 %91, label %92, label %98

92:
  %93 = mul nsw i64 %34, %81
  %94 = getelementptr float, ptr %32, i64 %90
  %95 = getelementptr float, ptr %94, i64 %93
  %96 = load float, ptr %95, align 4
  %97 = fcmp une float %96, 0.000000e+00
  br i1 %97, label %144, label %98

98:
  %99 = load i64, ptr %25, align 8
  %100 = icmp eq i64 %99, 2
  br i1 %100, label %101, label %109

101:
  %102 = load ptr, ptr %41, align 8
  %103 = load i64, ptr %42, align 8
  %104 = add i64 %103, 1
  %105 = mul i64 %104, %81
  %106 = getelementptr inbounds float, ptr %102, i64 %105
  %107 = load float, ptr %106, align 4
  %108 = fdiv float %62, %107
  br label %109

109:
  %110 = phi float [ %108, %101 ], [ 1.000000e+00, %98 ]
  %111 = mul nsw i64 %34, %81
  %112 = getelementptr float, ptr %32, i64 %81
  %113 = getelementptr float, ptr %112, i64 %111
  %114 = load float, ptr %113, align 4
  %115 = fmul float %110, %114
  %116 = mul nsw i64 %34, %51
  %117 = getelementptr float, ptr %32, i64 %51
  %118 = getelementptr float, ptr %117, i64 %116
  %119 = load float, ptr %118, align 4
  %120 = fsub float %119, %115
  %121 = fmul float %120, 5.000000e-01
  %122 = fmul float %121, %121
  %123 = getelementptr float, ptr %112, i64 %116
  %124 = load float, ptr %123, align 4
  %125 = fmul float %110, %124
  %126 = getelementptr float, ptr %117, i64 %111
  %127 = load float, ptr %126, align 4
  %128 = fmul float %125, %127
  %129 = fadd float %122, %128
  %130 = call float @llvm.fabs.f32(float %129)
  %131 = call float @llvm.sqrt.f32(float %130)
  %132 = load ptr, ptr %11, align 8
  %133 = load i64, ptr %31, align 8
  %134 = getelementptr inbounds %struct.Block, ptr %132, i64 %133
  %135 = fadd float %115, %121
  %136 = fcmp olt float %62, 0.000000e+00
  %137 = fneg float %131
  %138 = select i1 %136, float %137, float %131
  store i64 %51, ptr %134, align 8
  %139 = getelementptr inbounds nuw i8, ptr %134, i64 8
  store i64 2, ptr %139, align 8
  %140 = getelementptr inbounds nuw i8, ptr %134, i64 16
  store float %135, ptr %140, align 8
  %141 = getelementptr inbounds nuw i8, ptr %134, i64 20
  store float %138, ptr %141, align 4
  %142 = getelementptr inbounds nuw i8, ptr %134, i64 24
  store float %62, ptr %142, align 8
  %143 = getelementptr inbounds nuw i8, ptr %134, i64 28
  store i32 0, ptr %143, align 4
  br label %144

144:
  %145 = phi i32 [ 0, %109 ], [ 7, %74 ], [ %88, %84 ], [ 1, %92 ]
  switch i32 %145, label %157 [
    i32 0, label %146
    i32 7, label %146
  ]

146:
  %147 = load ptr, ptr %11, align 8
  %148 = load i64, ptr %31, align 8
  %149 = add nsw i64 %148, 1
  store i64 %149, ptr %31, align 8
  %150 = getelementptr inbounds %struct.Block, ptr %147, i64 %148
  %151 = load i64, ptr %150, align 8
  %152 = getelementptr inbounds nuw i8, ptr %150, i64 8
  %153 = load i64, ptr %152, align 8
  %154 = add nsw i64 %153, %151
  %155 = load i64, ptr %0, align 8
  %156 = icmp slt i64 %154, %155
  br i1 %156, label %50, label %157

157:
  %158 = phi i32 [ 1, %24 ], [ 0, %144 ], [ 1, %146 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #26
  ret i32 %158
}

define internal fastcc void @form_map(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, ptr nonnull readonly captures(none) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr nonnull readonly captures(none) %4, ptr readonly byval(%struct.Planes) align 8 captures(none) %5, ptr readonly byval(%struct.Planes) align 8 captures(none) %6) unnamed_addr #6 {
  %8 = alloca %struct.Planes, align 8
  %9 = alloca %struct.Planes, align 8
  %10 = alloca %struct.Planes, align 8
  %11 = alloca [2 x %struct.Planes], align 16
  %12 = alloca [2 x %struct.Planes], align 16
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
  %25 = load i64, ptr %1, align 8
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 120
  %28 = load ptr, ptr %27, align 8
  %29 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %31 = load i64, ptr %30, align 8
  %32 = icmp eq i64 %31, 2
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #26
  %33 = shl i64 %25, 2
  %34 = mul i64 %33, %25
  %35 = call i64 @llvm.umax.i64(i64 %34, i64 1)
  %36 = call noalias ptr @calloc(i64 %35, i64 1) #27
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %39

38:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

39:
  %40 = icmp eq ptr %28, null
  %41 = call i64 @llvm.smax.i64(i64 %25, i64 1)
  store ptr %36, ptr %8, align 8
  %42 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %41, ptr %42, align 8
  %43 = getelementptr inbounds nuw i8, ptr %8, i64 16
  br i1 %40, label %50, label %44

44:
  %45 = call noalias ptr @calloc(i64 %35, i64 1) #27
  %46 = icmp eq ptr %45, null
  br i1 %46, label %47, label %48

47:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

48:
  store ptr %45, ptr %43, align 8
  %49 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store i64 %41, ptr %49, align 8
  br label %52

50:
  store ptr null, ptr %43, align 8
  %51 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store i64 1, ptr %51, align 8
  br label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %8, i64 32
  store i64 1, ptr %53, align 8
  br i1 %32, label %54, label %58

54:
  %55 = call noalias ptr @calloc(i64 %35, i64 1) #27
  %56 = icmp eq ptr %55, null
  br i1 %56, label %57, label %58

57:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

58:
  %59 = phi i64 [ 1, %52 ], [ %41, %54 ]
  %60 = phi ptr [ null, %52 ], [ %55, %54 ]
  %61 = call noalias ptr @calloc(i64 %35, i64 1) #27
  %62 = icmp eq ptr %61, null
  br i1 %62, label %63, label %64

63:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

64:
  br i1 %40, label %69, label %65

65:
  %66 = call noalias ptr @calloc(i64 %35, i64 1) #27
  %67 = icmp eq ptr %66, null
  br i1 %67, label %68, label %69

68:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

69:
  %70 = phi i64 [ 1, %64 ], [ %41, %65 ]
  %71 = phi ptr [ null, %64 ], [ %66, %65 ]
  br i1 %32, label %72, label %76

72:
  %73 = call noalias ptr @calloc(i64 %35, i64 1) #27
  %74 = icmp eq ptr %73, null
  br i1 %74, label %75, label %76

75:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

76:
  %77 = phi i64 [ 1, %69 ], [ %41, %72 ]
  %78 = phi ptr [ null, %69 ], [ %73, %72 ]
  %79 = call noalias ptr @calloc(i64 %35, i64 1) #27
  %80 = icmp eq ptr %79, null
  br i1 %80, label %81, label %82

81:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

82:
  br i1 %40, label %87, label %83

83:
  %84 = call noalias ptr @calloc(i64 %35, i64 1) #27
  %85 = icmp eq ptr %84, null
  br i1 %85, label %86, label %87

86:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

87:
  %88 = phi i64 [ 1, %82 ], [ %41, %83 ]
  %89 = phi ptr [ null, %82 ], [ %84, %83 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #26
  br i1 %32, label %90, label %99

90:
  %91 = call noalias ptr @calloc(i64 %35, i64 1) #27
  %92 = icmp eq ptr %91, null
  br i1 %92, label %93, label %94

93:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #28
  unreachable

94:
  store ptr %91, ptr %9, align 8
  %95 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 %41, ptr %95, align 8
  %96 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store ptr null, ptr %96, align 8
  %97 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store i64 1, ptr %97, align 8
  %98 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i64 1, ptr %98, align 8
  br label %104

99:
  store ptr null, ptr %9, align 8
  %100 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 1, ptr %100, align 8
  %101 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store ptr null, ptr %101, align 8
  %102 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store i64 1, ptr %102, align 8
  %103 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i64 1, ptr %103, align 8
  br label %104

104:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #26
  br i1 %32, label %105, label %110

105:
  store ptr %60, ptr %10, align 8
  %106 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i64 %59, ptr %106, align 8
  %107 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store ptr null, ptr %107, align 8
  %108 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i64 1, ptr %108, align 8
  %109 = getelementptr inbounds nuw i8, ptr %10, i64 32
  store i64 1, ptr %109, align 8
  br label %111

110:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %10, ptr nonnull align 8 dereferenceable(40) %8, i64 40, i1 false)
  br label %111

111:
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #26
  store ptr %61, ptr %11, align 16
  %112 = getelementptr inbounds nuw i8, ptr %11, i64 8
  store i64 %41, ptr %112, align 8
  %113 = getelementptr inbounds nuw i8, ptr %11, i64 16
  store ptr %71, ptr %113, align 16
  %114 = getelementptr inbounds nuw i8, ptr %11, i64 24
  store i64 %70, ptr %114, align 8
  %115 = getelementptr inbounds nuw i8, ptr %11, i64 32
  store i64 1, ptr %115, align 16
  %116 = getelementptr inbounds nuw i8, ptr %11, i64 40
  store ptr %78, ptr %116, align 8
  %117 = getelementptr inbounds nuw i8, ptr %11, i64 48
  store i64 %77, ptr %117, align 16
  %118 = getelementptr inbounds nuw i8, ptr %11, i64 56
  store ptr null, ptr %118, align 8
  %119 = getelementptr inbounds nuw i8, ptr %11, i64 64
  store i64 1, ptr %119, align 16
  %120 = getelementptr inbounds nuw i8, ptr %11, i64 72
  store i64 1, ptr %120, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #26
  store ptr %79, ptr %12, align 16
  %121 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i64 %41, ptr %121, align 8
  %122 = getelementptr inbounds nuw i8, ptr %12, i64 16
  store ptr %89, ptr %122, align 16
  %123 = getelementptr inbounds nuw i8, ptr %12, i64 24
  store i64 %88, ptr %123, align 8
  %124 = getelementptr inbounds nuw i8, ptr %12, i64 32
  store i64 1, ptr %124, align 16
  %125 = getelementptr inbounds nuw i8, ptr %12, i64 40
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %125, ptr nonnull align 8 dereferenceable(40) %9, i64 40, i1 false)
  %126 = icmp eq i32 %0, 0
  br i1 %126, label %131, label %127

127:
  %128 = call fastcc float @size_in(i64 %25, i64 %25, ptr nonnull byval(%struct.Planes) align 8 %5, i64 0, i64 0)
  %129 = call fastcc float @size_in(i64 %25, i64 %25, ptr nonnull byval(%struct.Planes) align 8 %6, i64 0, i64 0)
  %130 = fadd float %128, %129
  br label %131

131:
  %132 = phi float [ %130, %127 ], [ 0.000000e+00, %111 ]
  %133 = icmp sgt i64 %31, 0
  br i1 %133, label %134, label %137

134:
  %135 = getelementptr inbounds nuw i8, ptr %1, i64 184
  %136 = getelementptr inbounds nuw i8, ptr %1, i64 184
  br label %208

137:
  %138 = phi float [ %132, %131 ], [ %227, %225 ]
  %139 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %140 = getelementptr inbounds nuw i8, ptr %1, i64 152
  %141 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %142 = getelementptr inbounds nuw i8, ptr %1, i64 168
  %143 = getelementptr inbounds nuw i8, ptr %1, i64 176
  %144 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %145 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %146 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %147 = getelementptr inbounds nuw i8, ptr %13, i64 32
  %148 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %149 = getelementptr inbounds nuw i8, ptr %14, i64 16
  %150 = getelementptr inbounds nuw i8, ptr %14, i64 24
  %151 = getelementptr inbounds nuw i8, ptr %14, i64 32
  %152 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %153 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %154 = getelementptr inbounds nuw i8, ptr %15, i64 24
  %155 = getelementptr inbounds nuw i8, ptr %15, i64 32
  %156 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %157 = getelementptr inbounds nuw i8, ptr %1, i64 136
  %158 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %159 = getelementptr inbounds nuw i8, ptr %16, i64 16
  %160 = getelementptr inbounds nuw i8, ptr %16, i64 24
  %161 = getelementptr inbounds nuw i8, ptr %16, i64 32
  %162 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %163 = load i64, ptr %162, align 8
  %164 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %165 = load ptr, ptr %164, align 8
  %166 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %167 = load i64, ptr %166, align 8
  %168 = getelementptr inbounds nuw i8, ptr %10, i64 32
  %169 = load i64, ptr %168, align 8
  %170 = load i64, ptr %42, align 8
  %171 = load ptr, ptr %43, align 8
  %172 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %173 = load i64, ptr %172, align 8
  %174 = load i64, ptr %53, align 8
  %175 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %176 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %177 = getelementptr inbounds nuw i8, ptr %17, i64 24
  %178 = getelementptr inbounds nuw i8, ptr %17, i64 32
  %179 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %180 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %181 = getelementptr inbounds nuw i8, ptr %19, i64 16
  %182 = getelementptr inbounds nuw i8, ptr %19, i64 24
  %183 = getelementptr inbounds nuw i8, ptr %19, i64 32
  %184 = load ptr, ptr %10, align 8
  %185 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %186 = load i64, ptr %185, align 8
  %187 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %188 = load ptr, ptr %187, align 8
  %189 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %190 = load i64, ptr %189, align 8
  %191 = getelementptr inbounds nuw i8, ptr %10, i64 32
  %192 = load i64, ptr %191, align 8
  %193 = sub nsw i64 0, %186
  %194 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %195 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %196 = sub nsw i64 0, %190
  %197 = getelementptr inbounds nuw i8, ptr %20, i64 24
  %198 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %199 = sub nsw i64 0, %192
  %200 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %201 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %202 = getelementptr inbounds nuw i8, ptr %21, i64 24
  %203 = getelementptr inbounds nuw i8, ptr %21, i64 32
  %204 = getelementptr inbounds nuw i8, ptr %1, i64 144
  %205 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %206 = load ptr, ptr %8, align 8
  %207 = load ptr, ptr %10, align 8
  br label %236

208:
  %209 = phi i64 [ 0, %134 ], [ %228, %225 ]
  %210 = phi float [ %132, %134 ], [ %227, %225 ]
  br i1 %126, label %217, label %211

211:
  %212 = getelementptr inbounds nuw %struct.Planes, ptr %4, i64 %209
  %213 = call fastcc float @size_in(i64 %25, i64 %25, ptr nonnull byval(%struct.Planes) align 8 %212, i64 0, i64 0)
  %214 = getelementptr inbounds nuw float, ptr %135, i64 %209
  %215 = load float, ptr %214, align 4
  %216 = fmul float %213, %215
  br label %225

217:
  %218 = getelementptr inbounds nuw %struct.Planes, ptr %2, i64 %209
  %219 = call fastcc float @size_in(i64 %25, i64 %25, ptr nonnull byval(%struct.Planes) align 8 %218, i64 0, i64 0)
  %220 = getelementptr inbounds nuw float, ptr %136, i64 %209
  %221 = load float, ptr %220, align 4
  %222 = fcmp une float %221, 0.000000e+00
  %223 = select i1 %222, float %221, float 1.000000e+00
  %224 = fdiv float %219, %223
  br label %225

225:
  %226 = phi float [ %216, %211 ], [ %224, %217 ]
  %227 = fadd float %210, %226
  %228 = add nuw nsw i64 %209, 1
  %229 = icmp eq i64 %228, %31
  br i1 %229, label %137, label %208

230:
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #26
  %231 = load ptr, ptr %9, align 8
  call void @free(ptr %231) #26
  %232 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %233 = load ptr, ptr %232, align 8
  call void @free(ptr %233) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #26
  call void @free(ptr %79) #26
  call void @free(ptr %89) #26
  call void @free(ptr %78) #26
  call void @free(ptr %61) #26
  call void @free(ptr %71) #26
  call void @free(ptr %60) #26
  %234 = load ptr, ptr %8, align 8
  call void @free(ptr %234) #26
  %235 = load ptr, ptr %43, align 8
  call void @free(ptr %235) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #26
  ret void

236:
  %237 = phi i32 [ -1, %137 ], [ %400, %397 ]
  %238 = phi i32 [ -1, %137 ], [ %398, %397 ]
  %239 = phi float [ %138, %137 ], [ %312, %397 ]
  switch i32 %237, label %311 [
    i32 0, label %240
    i32 1, label %282
    i32 2, label %301
    i32 3, label %303
  ]

240:
  %241 = load i64, ptr %30, align 8
  %242 = icmp sgt i64 %241, 0
  br i1 %242, label %243, label %311

243:
  %244 = phi i64 [ %279, %243 ], [ 0, %240 ]
  %245 = load ptr, ptr %139, align 8
  %246 = load i64, ptr %140, align 8
  %247 = load ptr, ptr %141, align 8
  %248 = load i64, ptr %142, align 8
  %249 = load i64, ptr %143, align 8
  %250 = sub nsw i64 0, %246
  store ptr %245, ptr %13, align 8
  store i64 %250, ptr %144, align 8
  %251 = sub nsw i64 0, %248
  store ptr %247, ptr %145, align 8
  store i64 %251, ptr %146, align 8
  %252 = sub nsw i64 0, %249
  store i64 %252, ptr %147, align 8
  %253 = getelementptr inbounds nuw %struct.Planes, ptr %2, i64 %244
  %254 = load ptr, ptr %253, align 8
  %255 = getelementptr inbounds nuw i8, ptr %253, i64 8
  %256 = load i64, ptr %255, align 8
  %257 = getelementptr inbounds nuw i8, ptr %253, i64 16
  %258 = load ptr, ptr %257, align 8
  %259 = getelementptr inbounds nuw i8, ptr %253, i64 24
  %260 = load i64, ptr %259, align 8
  %261 = getelementptr inbounds nuw i8, ptr %253, i64 32
  %262 = load i64, ptr %261, align 8
  %263 = sub nsw i64 0, %256
  store ptr %254, ptr %14, align 8
  store i64 %263, ptr %148, align 8
  %264 = sub nsw i64 0, %260
  store ptr %258, ptr %149, align 8
  store i64 %264, ptr %150, align 8
  %265 = sub nsw i64 0, %262
  store i64 %265, ptr %151, align 8
  %266 = getelementptr inbounds nuw %struct.Planes, ptr %11, i64 %244
  %267 = load ptr, ptr %266, align 8
  %268 = getelementptr inbounds nuw i8, ptr %266, i64 8
  %269 = load i64, ptr %268, align 8
  %270 = getelementptr inbounds nuw i8, ptr %266, i64 16
  %271 = load ptr, ptr %270, align 8
  %272 = getelementptr inbounds nuw i8, ptr %266, i64 24
  %273 = load i64, ptr %272, align 8
  %274 = getelementptr inbounds nuw i8, ptr %266, i64 32
  %275 = load i64, ptr %274, align 8
  %276 = sub nsw i64 0, %269
  store ptr %267, ptr %15, align 8
  store i64 %276, ptr %152, align 8
  %277 = sub nsw i64 0, %273
  store ptr %271, ptr %153, align 8
  store i64 %277, ptr %154, align 8
  %278 = sub nsw i64 0, %275
  store i64 %278, ptr %155, align 8
  call fastcc void @product(i32 %0, i64 %25, i64 %25, i64 %25, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %13, ptr nonnull byval(%struct.Planes) align 8 %14, ptr nonnull byval(%struct.Planes) align 8 %15)
  %279 = add nuw nsw i64 %244, 1
  %280 = load i64, ptr %30, align 8
  %281 = icmp slt i64 %279, %280
  br i1 %281, label %243, label %311

282:
  %283 = load i64, ptr %30, align 8
  %284 = icmp sgt i64 %283, 0
  br i1 %284, label %285, label %300

285:
  %286 = phi i64 [ %297, %285 ], [ 0, %282 ]
  %287 = load ptr, ptr %26, align 8
  %288 = load i64, ptr %156, align 8
  %289 = load ptr, ptr %27, align 8
  %290 = load i64, ptr %29, align 8
  %291 = load i64, ptr %157, align 8
  %292 = sub nsw i64 0, %288
  store ptr %287, ptr %16, align 8
  store i64 %292, ptr %158, align 8
  %293 = sub nsw i64 0, %290
  store ptr %289, ptr %159, align 8
  store i64 %293, ptr %160, align 8
  %294 = sub nsw i64 0, %291
  store i64 %294, ptr %161, align 8
  %295 = getelementptr inbounds nuw %struct.Planes, ptr %11, i64 %286
  %296 = getelementptr inbounds nuw %struct.Planes, ptr %12, i64 %286
  call fastcc void @product(i32 %0, i64 %25, i64 %25, i64 %25, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %16, ptr nonnull byval(%struct.Planes) align 8 %295, ptr nonnull byval(%struct.Planes) align 8 %296)
  %297 = add nuw nsw i64 %286, 1
  %298 = load i64, ptr %30, align 8
  %299 = icmp slt i64 %297, %298
  br i1 %299, label %285, label %300

300:
  switch i32 %237, label %311 [
    i32 2, label %301
    i32 3, label %303
  ]

301:
  call fastcc void @turn_below(i32 %0, ptr %1, ptr %12, ptr nonnull byval(%struct.Planes) align 8 %10, ptr nonnull byval(%struct.Planes) align 8 %8)
  %302 = icmp eq i32 %237, 3
  br i1 %302, label %303, label %311

303:
  br i1 %126, label %304, label %307

304:
  %305 = call fastcc float @size_in(i64 %25, i64 %25, ptr nonnull byval(%struct.Planes) align 8 %8, i64 0, i64 0)
  %306 = fadd float %239, %305
  br label %307

307:
  %308 = phi float [ %239, %303 ], [ %306, %304 ]
  br i1 %32, label %309, label %310

309:
  call fastcc void @keep_diagonal(i32 %0, ptr %1, ptr nonnull byval(%struct.Planes) align 8 %9, ptr nonnull byval(%struct.Planes) align 8 %10, ptr nonnull byval(%struct.Planes) align 8 %8, float %308)
  br label %311

310:
  call fastcc void @turn_as_chosen(i32 %0, ptr %1, ptr nonnull byval(%struct.Planes) align 8 %3, ptr nonnull byval(%struct.Planes) align 8 %8, float %308)
  br label %311

311:
  %312 = phi float [ %308, %309 ], [ %308, %310 ], [ %239, %301 ], [ %239, %300 ], [ %239, %236 ], [ %239, %240 ], [ %239, %243 ]
  switch i32 %237, label %397 [
    i32 4, label %313
    i32 5, label %333
    i32 6, label %379
    i32 7, label %387
  ]

313:
  %314 = load i64, ptr %30, align 8
  %315 = icmp sgt i64 %314, 0
  br i1 %315, label %316, label %397

316:
  %317 = phi i64 [ %330, %329 ], [ 0, %313 ]
  %318 = icmp eq i64 %317, 0
  %319 = select i1 %318, i64 %170, i64 %163
  %320 = select i1 %318, ptr %171, ptr %165
  %321 = select i1 %318, i64 %173, i64 %167
  %322 = select i1 %318, i64 %174, i64 %169
  %323 = select i1 %318, ptr %206, ptr %207
  %324 = sub nsw i64 0, %319
  store ptr %323, ptr %17, align 8
  store i64 %324, ptr %175, align 8
  %325 = sub nsw i64 0, %321
  store ptr %320, ptr %176, align 8
  store i64 %325, ptr %177, align 8
  %326 = sub nsw i64 0, %322
  store i64 %326, ptr %178, align 8
  br i1 %318, label %328, label %327

327:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %18, ptr nonnull align 8 dereferenceable(40) %10, i64 40, i1 false)
  br label %329

328:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %18, ptr nonnull align 8 dereferenceable(40) %8, i64 40, i1 false)
  br label %329

329:
  call fastcc void @sum_to(i32 %0, i32 5, i64 %25, i64 %25, float -1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %17, ptr nonnull byval(%struct.Planes) align 8 %18)
  %330 = add nuw nsw i64 %317, 1
  %331 = load i64, ptr %30, align 8
  %332 = icmp slt i64 %330, %331
  br i1 %332, label %316, label %397

333:
  %334 = load i64, ptr %30, align 8
  %335 = icmp sgt i64 %334, 0
  br i1 %335, label %336, label %378

336:
  %337 = phi i64 [ %375, %374 ], [ 0, %333 ]
  %338 = getelementptr inbounds nuw %struct.Planes, ptr %12, i64 %337
  %339 = getelementptr inbounds nuw %struct.Planes, ptr %4, i64 %337
  call fastcc void @sum_to(i32 %0, i32 0, i64 %25, i64 %25, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %338, ptr nonnull byval(%struct.Planes) align 8 %339)
  %340 = getelementptr inbounds nuw %struct.Planes, ptr %179, i64 %337
  call fastcc void @product(i32 %0, i64 %25, i64 %25, i64 %25, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %340, ptr nonnull byval(%struct.Planes) align 8 %8, ptr nonnull byval(%struct.Planes) align 8 %339)
  %341 = load ptr, ptr %340, align 8
  %342 = getelementptr inbounds nuw i8, ptr %340, i64 8
  %343 = load i64, ptr %342, align 8
  %344 = getelementptr inbounds nuw i8, ptr %340, i64 16
  %345 = load ptr, ptr %344, align 8
  %346 = getelementptr inbounds nuw i8, ptr %340, i64 24
  %347 = load i64, ptr %346, align 8
  %348 = getelementptr inbounds nuw i8, ptr %340, i64 32
  %349 = load i64, ptr %348, align 8
  %350 = sub nsw i64 0, %343
  store ptr %341, ptr %19, align 8
  store i64 %350, ptr %180, align 8
  %351 = sub nsw i64 0, %347
  store ptr %345, ptr %181, align 8
  store i64 %351, ptr %182, align 8
  %352 = sub nsw i64 0, %349
  store i64 %352, ptr %183, align 8
  store ptr %184, ptr %20, align 8
  store i64 %193, ptr %194, align 8
  store ptr %188, ptr %195, align 8
  store i64 %196, ptr %197, align 8
  store i64 %199, ptr %198, align 8
  %353 = load ptr, ptr %339, align 8
  %354 = getelementptr inbounds nuw i8, ptr %339, i64 8
  %355 = load i64, ptr %354, align 8
  %356 = getelementptr inbounds nuw i8, ptr %339, i64 16
  %357 = load ptr, ptr %356, align 8
  %358 = getelementptr inbounds nuw i8, ptr %339, i64 24
  %359 = load i64, ptr %358, align 8
  %360 = getelementptr inbounds nuw i8, ptr %339, i64 32
  %361 = load i64, ptr %360, align 8
  %362 = sub nsw i64 0, %355
  store ptr %353, ptr %21, align 8
  store i64 %362, ptr %200, align 8
  %363 = sub nsw i64 0, %359
  store ptr %357, ptr %201, align 8
  store i64 %363, ptr %202, align 8
  %364 = sub nsw i64 0, %361
  store i64 %364, ptr %203, align 8
  call fastcc void @product(i32 %0, i64 %25, i64 %25, i64 %25, float -1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %19, ptr nonnull byval(%struct.Planes) align 8 %20, ptr nonnull byval(%struct.Planes) align 8 %21)
  %365 = icmp eq i64 %337, 0
  br i1 %365, label %367, label %366

366:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %22, ptr nonnull align 8 dereferenceable(40) %204, i64 40, i1 false)
  br label %368

367:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %22, ptr nonnull align 8 dereferenceable(40) %26, i64 40, i1 false)
  br label %368

368:
  br i1 %365, label %370, label %369

369:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %23, ptr nonnull align 8 dereferenceable(40) %8, i64 40, i1 false)
  br label %371

370:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %23, ptr nonnull align 8 dereferenceable(40) %10, i64 40, i1 false)
  br label %371

371:
  br i1 %365, label %373, label %372

372:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %24, ptr nonnull align 8 dereferenceable(40) %6, i64 40, i1 false)
  br label %374

373:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %24, ptr nonnull align 8 dereferenceable(40) %5, i64 40, i1 false)
  br label %374

374:
  call fastcc void @product(i32 %0, i64 %25, i64 %25, i64 %25, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %22, ptr nonnull byval(%struct.Planes) align 8 %23, ptr nonnull byval(%struct.Planes) align 8 %24)
  %375 = add nuw nsw i64 %337, 1
  %376 = load i64, ptr %30, align 8
  %377 = icmp slt i64 %375, %376
  br i1 %377, label %336, label %378

378:
  switch i32 %237, label %397 [
    i32 6, label %379
    i32 7, label %387
  ]

379:
  br i1 %126, label %384, label %380

380:
  %381 = load ptr, ptr %205, align 8
  %382 = icmp ne ptr %381, null
  %383 = zext i1 %382 to i32
  call fastcc void @require_gradient(ptr %1, i32 %383, ptr %4, ptr nonnull byval(%struct.Planes) align 8 %5, ptr nonnull byval(%struct.Planes) align 8 %6)
  br label %385

384:
  call fastcc void @settle_doubts(i32 0, ptr %1, ptr %4, ptr nonnull byval(%struct.Planes) align 8 %5, ptr nonnull byval(%struct.Planes) align 8 %6)
  br label %385

385:
  %386 = icmp eq i32 %237, 7
  br i1 %386, label %387, label %397

387:
  %388 = load i64, ptr %30, align 8
  %389 = icmp sgt i64 %388, 0
  br i1 %389, label %390, label %397

390:
  %391 = phi i64 [ %394, %390 ], [ 0, %387 ]
  %392 = trunc i64 %391 to i32
  %393 = getelementptr inbounds nuw %struct.Planes, ptr %4, i64 %391
  call fastcc void @clear_below(ptr %1, i32 %392, ptr nonnull byval(%struct.Planes) align 8 %393)
  %394 = add nuw nsw i64 %391, 1
  %395 = load i64, ptr %30, align 8
  %396 = icmp slt i64 %394, %395
  br i1 %396, label %390, label %397

397:
  %398 = add nsw i32 %238, 1
  %399 = sub nsw i32 6, %238
  %400 = select i1 %126, i32 %398, i32 %399
  %401 = icmp eq i32 %398, 8
  br i1 %401, label %230, label %236
}

define internal fastcc float @size_in(i64 %0, i64 %1, ptr readonly byval(%struct.Planes) align 8 captures(none) %2, i64 %3, i64 %4) unnamed_addr #21 {
  %6 = icmp ne i64 %0, 0
  %7 = icmp ne i64 %1, 0
  %8 = and i1 %6, %7
  br i1 %8, label %9, label %48

9:
  %10 = load ptr, ptr %2, align 8
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %14 = load ptr, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %16 = load i64, ptr %15, align 8
  %17 = icmp eq ptr %10, null
  br i1 %17, label %27, label %18

18:
  %19 = icmp slt i64 %12, 0
  %20 = sub nsw i64 0, %12
  %21 = select i1 %19, i64 %20, i64 1
  %22 = mul nsw i64 %21, %3
  %23 = select i1 %19, i64 1, i64 %12
  %24 = mul nsw i64 %23, %4
  %25 = getelementptr float, ptr %10, i64 %22
  %26 = getelementptr float, ptr %25, i64 %24
  br label %27

27:
  %28 = phi ptr [ %26, %18 ], [ null, %9 ]
  %29 = icmp eq ptr %14, null
  br i1 %29, label %39, label %30

30:
  %31 = icmp slt i64 %16, 0
  %32 = sub nsw i64 0, %16
  %33 = select i1 %31, i64 %32, i64 1
  %34 = mul nsw i64 %33, %3
  %35 = select i1 %31, i64 1, i64 %16
  %36 = mul nsw i64 %35, %4
  %37 = getelementptr float, ptr %14, i64 %34
  %38 = getelementptr float, ptr %37, i64 %36
  br label %39

39:
  %40 = phi ptr [ %38, %30 ], [ null, %27 ]
  %41 = call fastcc float @largest_in(i64 %0, i64 %1, ptr %28, i64 %12)
  %42 = icmp eq ptr %40, null
  br i1 %42, label %45, label %43

43:
  %44 = call fastcc float @largest_in(i64 %0, i64 %1, ptr nonnull %40, i64 %16)
  br label %45

45:
  %46 = phi float [ %44, %43 ], [ 0.000000e+00, %39 ]
  %47 = fadd float %41, %46
  br label %48

48:
  %49 = phi float [ %47, %45 ], [ 0.000000e+00, %5 ]
  ret float %49
}

define internal fastcc void @turn_below(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, ptr nonnull readonly captures(none) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4) unnamed_addr #6 {
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %7 = load i64, ptr %6, align 8
  %8 = add i64 %7, -1
  %9 = icmp eq i32 %0, 0
  br i1 %9, label %10, label %16

10:
  %11 = load i64, ptr %1, align 8
  %12 = call fastcc float @size_in(i64 %11, i64 %11, ptr nonnull byval(%struct.Planes) align 8 %2, i64 0, i64 0)
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %14 = call fastcc float @size_in(i64 %11, i64 %11, ptr nonnull byval(%struct.Planes) align 8 %13, i64 0, i64 0)
  %15 = fadd float %12, %14
  br label %16

16:
  %17 = phi float [ %15, %10 ], [ 0.000000e+00, %5 ]
  %18 = icmp sgt i64 %7, 1
  br i1 %18, label %19, label %22

19:
  %20 = add nsw i64 %7, -2
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 192
  br label %23

22:
  ret void

23:
  %24 = phi i64 [ 0, %19 ], [ %32, %31 ]
  %25 = sub i64 %20, %24
  %26 = select i1 %9, i64 %24, i64 %25
  %27 = sub nsw i64 %8, %26
  %28 = icmp sgt i64 %27, 0
  br i1 %28, label %29, label %31

29:
  %30 = add nsw i64 %26, 1
  br label %34

31:
  %32 = add nuw nsw i64 %24, 1
  %33 = icmp eq i64 %32, %8
  br i1 %33, label %22, label %23

34:
  %35 = phi i64 [ 0, %29 ], [ %42, %34 ]
  %36 = load ptr, ptr %21, align 8
  %37 = add nsw i64 %30, %35
  %38 = sub nsw i64 %8, %35
  %39 = select i1 %9, i64 %38, i64 %37
  %40 = getelementptr inbounds %struct.Block, ptr %36, i64 %39
  %41 = getelementptr inbounds %struct.Block, ptr %36, i64 %26
  call fastcc void @turn_between(i32 %0, ptr %1, ptr %40, ptr %41, ptr %2, ptr nonnull byval(%struct.Planes) align 8 %3, ptr nonnull byval(%struct.Planes) align 8 %4, float %17)
  %42 = add nuw nsw i64 %35, 1
  %43 = icmp eq i64 %42, %27
  br i1 %43, label %31, label %34
}

define internal fastcc void @keep_diagonal(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, ptr readonly byval(%struct.Planes) align 8 captures(none) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4, float %5) unnamed_addr #6 {
  %7 = alloca [4 x float], align 16
  %8 = alloca %struct.Planes, align 8
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 192
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %11 = load i64, ptr %10, align 8
  %12 = icmp sgt i64 %11, 0
  br i1 %12, label %13, label %43

13:
  %14 = load ptr, ptr %9, align 8
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 188
  %18 = load ptr, ptr %3, align 8
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %20 = load i64, ptr %19, align 8
  %21 = load ptr, ptr %4, align 8
  %22 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %23 = load i64, ptr %22, align 8
  %24 = icmp ne i32 %0, 0
  %25 = getelementptr inbounds nuw i8, ptr %7, i64 4
  %26 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %27 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %28 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %29 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %30 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %31 = getelementptr inbounds nuw i8, ptr %7, i64 4
  %32 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %33 = icmp eq i32 %0, 0
  %34 = fmul float %5, 0x3F30000000000000
  %35 = getelementptr inbounds nuw i8, ptr %1, i64 200
  br label %36

36:
  %37 = phi ptr [ %14, %13 ], [ %45, %44 ]
  %38 = getelementptr inbounds nuw i8, ptr %37, i64 8
  %39 = load i64, ptr %38, align 8
  %40 = icmp eq i64 %39, 2
  br i1 %40, label %41, label %44

41:
  %42 = getelementptr inbounds nuw i8, ptr %37, i64 24
  br label %50

43:
  ret void

44:
  %45 = getelementptr inbounds nuw i8, ptr %37, i64 32
  %46 = load ptr, ptr %9, align 8
  %47 = load i64, ptr %10, align 8
  %48 = getelementptr inbounds %struct.Block, ptr %46, i64 %47
  %49 = icmp ult ptr %45, %48
  br i1 %49, label %36, label %43

50:
  %51 = phi float [ -1.000000e+00, %41 ], [ %126, %125 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #26
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(16) %7, i8 0, i64 16, i1 false)
  %52 = load ptr, ptr %15, align 8
  %53 = load i64, ptr %37, align 8
  %54 = add nsw i64 %53, 1
  %55 = load i64, ptr %16, align 8
  %56 = add i64 %55, 1
  %57 = mul i64 %56, %54
  %58 = getelementptr inbounds float, ptr %52, i64 %57
  %59 = load float, ptr %58, align 4
  %60 = load float, ptr %42, align 8
  %61 = fmul float %51, %60
  %62 = fsub float %59, %61
  %63 = call float @llvm.fabs.f32(float %62)
  %64 = load float, ptr %17, align 4
  %65 = fmul float %64, 0x3EE0000000000000
  %66 = fcmp ole float %63, %65
  %67 = select i1 %66, float 0.000000e+00, float %62
  %68 = mul nsw i64 %20, %53
  %69 = getelementptr float, ptr %18, i64 %54
  %70 = getelementptr float, ptr %69, i64 %68
  %71 = mul nsw i64 %23, %53
  %72 = getelementptr float, ptr %21, i64 %54
  %73 = getelementptr float, ptr %72, i64 %71
  br i1 %24, label %74, label %79

74:
  %75 = load float, ptr %73, align 4
  %76 = load float, ptr %70, align 4
  %77 = fmul float %51, %76
  %78 = fadd float %75, %77
  br label %79

79:
  %80 = phi float [ %78, %74 ], [ 0.000000e+00, %50 ]
  %81 = fcmp une float %67, 0.000000e+00
  %82 = select i1 %24, i1 %81, i1 false
  br i1 %82, label %83, label %87

83:
  %84 = fmul float %67, 2.000000e+00
  %85 = fdiv float %80, %84
  store float %85, ptr %25, align 4
  %86 = fmul float %51, %85
  store float %86, ptr %26, align 8
  br label %87

87:
  %88 = load i64, ptr %1, align 8
  store ptr %7, ptr %8, align 8
  store i64 2, ptr %27, align 8
  store ptr null, ptr %28, align 8
  store i64 1, ptr %29, align 8
  store i64 1, ptr %30, align 8
  call fastcc void @residual(i32 %0, i64 %88, ptr nonnull %37, ptr nonnull %37, ptr nonnull byval(%struct.Planes) align 8 %15, ptr nonnull byval(%struct.Planes) align 8 %2, ptr nonnull byval(%struct.Planes) align 8 %3, ptr nonnull byval(%struct.Planes) align 8 %4, ptr nonnull byval(%struct.Planes) align 8 %8)
  %89 = load float, ptr %31, align 4
  %90 = load float, ptr %32, align 8
  %91 = fmul float %51, %90
  %92 = fadd float %89, %91
  %93 = select i1 %24, float %80, float %92
  %94 = select i1 %33, i1 %81, i1 false
  br i1 %94, label %95, label %104

95:
  %96 = fmul float %67, 2.000000e+00
  %97 = fdiv float %93, %96
  %98 = load float, ptr %73, align 4
  %99 = fadd float %97, %98
  store float %99, ptr %73, align 4
  %100 = fmul float %51, %93
  %101 = fdiv float %100, %96
  %102 = load float, ptr %70, align 4
  %103 = fadd float %101, %102
  store float %103, ptr %70, align 4
  br label %104

104:
  br i1 %81, label %125, label %105

105:
  %106 = call float @llvm.fabs.f32(float %93)
  br i1 %24, label %109, label %107

107:
  %108 = load float, ptr %17, align 4
  br label %109

109:
  %110 = phi float [ %108, %107 ], [ 1.000000e+00, %105 ]
  %111 = fmul float %34, %110
  %112 = fcmp ugt float %106, %111
  br i1 %112, label %113, label %125

113:
  br i1 %24, label %114, label %117

114:
  %115 = getelementptr inbounds nuw i8, ptr %1, i64 208
  %116 = load ptr, ptr %115, align 8
  call fastcc void @fail_at(ptr %116, ptr nonnull @.str.3) #30
  unreachable

117:
  %118 = load ptr, ptr %35, align 8
  %119 = load i64, ptr %37, align 8
  %120 = getelementptr i32, ptr %118, i64 %119
  %121 = getelementptr i8, ptr %120, i64 4
  store i32 2, ptr %121, align 4
  %122 = load ptr, ptr %35, align 8
  %123 = load i64, ptr %37, align 8
  %124 = getelementptr inbounds i32, ptr %122, i64 %123
  store i32 2, ptr %124, align 4
  br label %125

125:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #26
  %126 = fadd float %51, 2.000000e+00
  %127 = load i64, ptr %38, align 8
  %128 = icmp eq i64 %127, 2
  %129 = fcmp olt float %126, 2.000000e+00
  %130 = select i1 %128, i1 %129, i1 false
  br i1 %130, label %50, label %44
}

define internal fastcc void @turn_as_chosen(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, ptr readonly byval(%struct.Planes) align 8 captures(none) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, float %4) unnamed_addr #6 {
  %6 = alloca float, align 4
  %7 = alloca %struct.View, align 8
  %8 = alloca %struct.View, align 8
  %9 = alloca %struct.View, align 8
  %10 = alloca %struct.View, align 8
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 192
  %12 = load ptr, ptr %2, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %55, label %14

14:
  %15 = load ptr, ptr %11, align 8
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %17 = load ptr, ptr %3, align 8
  %18 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %21 = load ptr, ptr %20, align 8
  %22 = icmp eq ptr %21, null
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %24 = load i64, ptr %23, align 8
  %25 = add i64 %24, 1
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 104
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 112
  %28 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %29 = load i64, ptr %28, align 8
  %30 = icmp slt i64 %29, 0
  %31 = select i1 %30, i64 1, i64 %29
  %32 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %33 = getelementptr inbounds nuw i8, ptr %1, i64 120
  %34 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %35 = icmp slt i64 %29, 0
  %36 = select i1 %35, i64 1, i64 %29
  %37 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %38 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %39 = load ptr, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %41 = load i64, ptr %40, align 8
  %42 = icmp eq ptr %39, null
  %43 = icmp slt i64 %41, 0
  %44 = select i1 %43, i64 1, i64 %41
  %45 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %46 = icmp eq i32 %0, 0
  %47 = fmul float %4, 0x3EE0000000000000
  %48 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %49 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %50 = fmul float %4, 2.560000e+02
  %51 = load ptr, ptr %11, align 8
  %52 = load i64, ptr %16, align 8
  %53 = getelementptr inbounds %struct.Block, ptr %51, i64 %52
  %54 = icmp ult ptr %15, %53
  br i1 %54, label %56, label %55

55:
  ret void

56:
  %57 = phi ptr [ %137, %136 ], [ %15, %14 ]
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr inbounds nuw i8, ptr %57, i64 8
  %60 = load i64, ptr %59, align 8
  %61 = add i64 %58, -1
  %62 = add i64 %61, %60
  %63 = icmp eq i64 %58, %62
  br i1 %63, label %64, label %68

64:
  br i1 %22, label %136, label %65

65:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #26
  store float 0.000000e+00, ptr %6, align 4
  %66 = mul i64 %25, %58
  %67 = getelementptr inbounds float, ptr %21, i64 %66
  br label %72

68:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #26
  store float 0.000000e+00, ptr %6, align 4
  %69 = mul nsw i64 %19, %58
  %70 = getelementptr float, ptr %17, i64 %62
  %71 = getelementptr float, ptr %70, i64 %69
  br label %72

72:
  %73 = phi ptr [ %67, %65 ], [ %71, %68 ]
  %74 = load ptr, ptr %26, align 8
  %75 = load i64, ptr %27, align 8
  %76 = icmp eq ptr %74, null
  %77 = icmp slt i64 %75, 0
  %78 = select i1 %77, i64 1, i64 %75
  %79 = mul nsw i64 %78, %58
  %80 = getelementptr float, ptr %74, i64 %79
  %81 = select i1 %76, ptr null, ptr %80
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #26
  %82 = mul nsw i64 %31, %58
  %83 = getelementptr float, ptr %12, i64 %82
  store ptr %83, ptr %7, align 8
  store i64 %29, ptr %32, align 8
  br i1 %63, label %84, label %93

84:
  %85 = load ptr, ptr %33, align 8
  %86 = load i64, ptr %34, align 8
  %87 = icmp eq ptr %85, null
  %88 = icmp slt i64 %86, 0
  %89 = select i1 %88, i64 1, i64 %86
  %90 = mul nsw i64 %89, %58
  %91 = getelementptr float, ptr %85, i64 %90
  %92 = select i1 %87, ptr null, ptr %91
  br label %99

93:
  %94 = icmp slt i64 %75, 0
  %95 = select i1 %94, i64 1, i64 %75
  %96 = mul nsw i64 %95, %62
  %97 = getelementptr float, ptr %74, i64 %96
  %98 = select i1 %76, ptr null, ptr %97
  br label %99

99:
  %100 = phi ptr [ %92, %84 ], [ %98, %93 ]
  %101 = phi i64 [ %86, %84 ], [ %75, %93 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #26
  br i1 %63, label %102, label %106

102:
  %103 = mul nsw i64 %44, %58
  %104 = getelementptr float, ptr %39, i64 %103
  %105 = select i1 %42, ptr null, ptr %104
  store ptr %105, ptr %8, align 8
  store i64 %41, ptr %45, align 8
  br label %109

106:
  %107 = mul nsw i64 %36, %62
  %108 = getelementptr float, ptr %12, i64 %107
  store ptr %108, ptr %8, align 8
  store i64 %29, ptr %37, align 8
  br label %109

109:
  %110 = phi float [ -5.000000e-01, %106 ], [ 1.000000e+00, %102 ]
  br i1 %46, label %122, label %111

111:
  %112 = call i64 @enzyme.iter.i64(i64 0, i64 1) #29
  %113 = icmp eq i64 %112, 0
  br i1 %113, label %114, label %118

114:
  %115 = load float, ptr %73, align 4
  %116 = call float @llvm.fabs.f32(float %115)
  %117 = fcmp ugt float %116, %47
  br i1 %117, label %118, label %120

118:
  %119 = load float, ptr %73, align 4
  br label %120

120:
  %121 = phi float [ %119, %118 ], [ 0.000000e+00, %114 ]
  store float %121, ptr %6, align 4
  br label %122

122:
  %123 = load i64, ptr %1, align 8
  %124 = sub nsw i64 0, %75
  store ptr %6, ptr %9, align 8
  store i64 1, ptr %48, align 8
  call fastcc void @times(i32 %0, i64 1, i64 1, i64 %123, float %110, ptr %81, i64 %124, ptr nonnull byval(%struct.View) align 8 %8, ptr nonnull byval(%struct.View) align 8 %9)
  %125 = load i64, ptr %1, align 8
  %126 = fneg float %110
  %127 = sub nsw i64 0, %101
  store ptr %6, ptr %10, align 8
  store i64 1, ptr %49, align 8
  call fastcc void @times(i32 %0, i64 1, i64 1, i64 %125, float %126, ptr %100, i64 %127, ptr nonnull byval(%struct.View) align 8 %7, ptr nonnull byval(%struct.View) align 8 %10)
  br i1 %46, label %128, label %135

128:
  %129 = load float, ptr %6, align 4
  %130 = call float @llvm.fabs.f32(float %129)
  %131 = fcmp ugt float %130, %50
  br i1 %131, label %135, label %132

132:
  %133 = load float, ptr %73, align 4
  %134 = fadd float %129, %133
  store float %134, ptr %73, align 4
  br label %135

135:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #26
  br label %136

136:
  %137 = getelementptr inbounds nuw i8, ptr %57, i64 32
  %138 = load ptr, ptr %11, align 8
  %139 = load i64, ptr %16, align 8
  %140 = getelementptr inbounds %struct.Block, ptr %138, i64 %139
  %141 = icmp ult ptr %137, %140
  br i1 %141, label %56, label %55
}

define internal fastcc void @require_gradient(ptr nonnull readonly captures(none) %0, i32 range(i32 0, 2) %1, ptr nonnull readonly captures(none) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4) unnamed_addr #6 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8
  %9 = icmp sgt i64 %8, 0
  br i1 %9, label %10, label %18

10:
  %11 = load ptr, ptr %6, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 188
  %16 = icmp ne i32 %1, 0
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 200
  br label %25

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 16
  call fastcc void @settle_doubts(i32 1, ptr %0, ptr %2, ptr nonnull byval(%struct.Planes) align 8 %3, ptr nonnull byval(%struct.Planes) align 8 %4)
  %20 = load ptr, ptr %2, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %103, label %22

22:
  %23 = load ptr, ptr %6, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 200
  br label %89

25:
  %26 = phi ptr [ %11, %10 ], [ %76, %75 ]
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %29 = load i64, ptr %28, align 8
  %30 = add nsw i64 %29, %27
  %31 = load i64, ptr %12, align 8
  %32 = icmp eq i64 %31, 2
  %33 = icmp eq i64 %29, 2
  %34 = select i1 %32, i1 %33, i1 false
  br i1 %34, label %35, label %72

35:
  %36 = load ptr, ptr %13, align 8
  %37 = add nsw i64 %27, 1
  %38 = load i64, ptr %14, align 8
  %39 = add i64 %38, 1
  %40 = mul i64 %39, %37
  %41 = getelementptr inbounds float, ptr %36, i64 %40
  %42 = load float, ptr %41, align 4
  %43 = getelementptr inbounds nuw i8, ptr %26, i64 24
  %44 = load float, ptr %43, align 8
  %45 = fsub float %42, %44
  %46 = call float @llvm.fabs.f32(float %45)
  %47 = load float, ptr %15, align 4
  %48 = fmul float %47, 0x3EE0000000000000
  %49 = fcmp ole float %46, %48
  %50 = fcmp oeq float %45, 0.000000e+00
  %51 = select i1 %49, i1 true, i1 %50
  br i1 %51, label %58, label %52

52:
  %53 = fadd float %42, %44
  %54 = call float @llvm.fabs.f32(float %53)
  %55 = fcmp ole float %54, %48
  %56 = fcmp oeq float %53, 0.000000e+00
  %57 = select i1 %55, i1 true, i1 %56
  br i1 %57, label %58, label %72

58:
  %59 = call fastcc float @size_in(i64 %27, i64 2, ptr nonnull byval(%struct.Planes) align 8 %13, i64 0, i64 %27)
  %60 = load i64, ptr %0, align 8
  %61 = sub nsw i64 %60, %30
  %62 = call fastcc float @size_in(i64 2, i64 %61, ptr nonnull byval(%struct.Planes) align 8 %13, i64 %27, i64 %30)
  %63 = fadd float %59, %62
  %64 = fcmp ogt float %63, %48
  %65 = select i1 %16, i1 true, i1 %64
  br i1 %65, label %66, label %72

66:
  %67 = load ptr, ptr %17, align 8
  %68 = getelementptr i32, ptr %67, i64 %27
  %69 = getelementptr i8, ptr %68, i64 4
  store i32 2, ptr %69, align 4
  %70 = load ptr, ptr %17, align 8
  %71 = getelementptr inbounds i32, ptr %70, i64 %27
  store i32 2, ptr %71, align 4
  br label %72

72:
  %73 = load ptr, ptr %6, align 8
  %74 = icmp ult ptr %73, %26
  br i1 %74, label %81, label %75

75:
  %76 = getelementptr inbounds nuw i8, ptr %26, i64 32
  %77 = load ptr, ptr %6, align 8
  %78 = load i64, ptr %7, align 8
  %79 = getelementptr inbounds %struct.Block, ptr %77, i64 %78
  %80 = icmp ult ptr %76, %79
  br i1 %80, label %25, label %18

81:
  %82 = phi ptr [ %87, %86 ], [ %73, %72 ]
  %83 = call fastcc i32 @are_equal(ptr %0, ptr nonnull %26, ptr %82)
  %84 = icmp eq i32 %83, 0
  br i1 %84, label %86, label %85

85:
  call fastcc void @cast_doubt(ptr %0, ptr nonnull %26, ptr %82)
  br label %86

86:
  %87 = getelementptr inbounds nuw i8, ptr %82, i64 32
  %88 = icmp ult ptr %87, %26
  br i1 %88, label %81, label %75

89:
  %90 = phi ptr [ %23, %22 ], [ %105, %104 ]
  %91 = load ptr, ptr %6, align 8
  %92 = load i64, ptr %19, align 8
  %93 = getelementptr inbounds %struct.Block, ptr %91, i64 %92
  %94 = icmp ult ptr %90, %93
  br i1 %94, label %95, label %103

95:
  %96 = load ptr, ptr %24, align 8
  %97 = load i64, ptr %90, align 8
  %98 = getelementptr inbounds i32, ptr %96, i64 %97
  %99 = load i32, ptr %98, align 4
  %100 = icmp ne i32 %99, 0
  %101 = icmp ult ptr %91, %90
  %102 = and i1 %100, %101
  br i1 %102, label %108, label %104

103:
  ret void

104:
  %105 = getelementptr inbounds nuw i8, ptr %90, i64 32
  %106 = load ptr, ptr %2, align 8
  %107 = icmp eq ptr %106, null
  br i1 %107, label %103, label %89

108:
  %109 = phi ptr [ %114, %113 ], [ %91, %95 ]
  %110 = call fastcc i32 @are_equal(ptr %0, ptr nonnull %90, ptr %109)
  %111 = icmp eq i32 %110, 0
  br i1 %111, label %113, label %112

112:
  call fastcc void @require_alike(ptr %0, ptr nonnull %90, ptr %109, ptr nonnull byval(%struct.Planes) align 8 %2)
  br label %113

113:
  %114 = getelementptr inbounds nuw i8, ptr %109, i64 32
  %115 = load ptr, ptr %24, align 8
  %116 = load i64, ptr %90, align 8
  %117 = getelementptr inbounds i32, ptr %115, i64 %116
  %118 = load i32, ptr %117, align 4
  %119 = icmp ne i32 %118, 0
  %120 = icmp ult ptr %114, %90
  %121 = select i1 %119, i1 %120, i1 false
  br i1 %121, label %108, label %104
}

define internal fastcc void @settle_doubts(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, ptr nonnull readonly captures(none) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4) unnamed_addr #6 {
  %6 = alloca [4 x %struct.Planes], align 16
  %7 = alloca %struct.Planes, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #26
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 dereferenceable(40) %6, ptr nonnull align 8 dereferenceable(40) %3, i64 40, i1 false)
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 40
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %8, ptr nonnull align 8 dereferenceable(40) %4, i64 40, i1 false)
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 80
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 dereferenceable(40) %9, ptr nonnull align 8 dereferenceable(40) %2, i64 40, i1 false)
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 120
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 40
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(40) %10, ptr nonnull align 8 dereferenceable(40) %11, i64 40, i1 false)
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 192
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %14 = load i64, ptr %13, align 8
  %15 = icmp sgt i64 %14, 0
  br i1 %15, label %16, label %37

16:
  %17 = load ptr, ptr %12, align 8
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 200
  %19 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %20 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %21 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %22 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %23 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %24 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %25 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %26 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %27 = icmp eq i32 %0, 0
  br label %28

28:
  %29 = phi ptr [ %17, %16 ], [ %55, %54 ]
  %30 = load ptr, ptr %18, align 8
  %31 = load i64, ptr %29, align 8
  %32 = getelementptr inbounds i32, ptr %30, i64 %31
  %33 = load i32, ptr %32, align 4
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %54, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %29, i64 8
  br label %38

37:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #26
  ret void

38:
  %39 = phi i64 [ %31, %35 ], [ %72, %69 ]
  %40 = phi i64 [ 0, %35 ], [ %70, %69 ]
  %41 = getelementptr inbounds nuw %struct.Planes, ptr %6, i64 %40
  %42 = load ptr, ptr %41, align 8
  %43 = icmp eq ptr %42, null
  br i1 %43, label %69, label %44

44:
  %45 = icmp samesign ugt i64 %40, 1
  %46 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %47 = getelementptr inbounds nuw i8, ptr %41, i64 16
  %48 = getelementptr inbounds nuw i8, ptr %41, i64 24
  %49 = getelementptr inbounds nuw i8, ptr %41, i64 32
  %50 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %51 = getelementptr inbounds nuw i8, ptr %41, i64 16
  %52 = getelementptr inbounds nuw i8, ptr %41, i64 24
  %53 = getelementptr inbounds nuw i8, ptr %41, i64 32
  br label %60

54:
  %55 = getelementptr inbounds nuw i8, ptr %29, i64 32
  %56 = load ptr, ptr %12, align 8
  %57 = load i64, ptr %13, align 8
  %58 = getelementptr inbounds %struct.Block, ptr %56, i64 %57
  %59 = icmp ult ptr %55, %58
  br i1 %59, label %28, label %37

60:
  %61 = phi i64 [ %39, %44 ], [ %79, %78 ]
  %62 = load i64, ptr %29, align 8
  %63 = load i64, ptr %36, align 8
  %64 = add nsw i64 %63, %62
  %65 = icmp slt i64 %61, %64
  br i1 %65, label %66, label %69

66:
  %67 = load i64, ptr %1, align 8
  %68 = icmp sgt i64 %67, 0
  br i1 %68, label %82, label %78

69:
  %70 = add nuw nsw i64 %40, 1
  %71 = load ptr, ptr %18, align 8
  %72 = load i64, ptr %29, align 8
  %73 = getelementptr inbounds i32, ptr %71, i64 %72
  %74 = load i32, ptr %73, align 4
  %75 = icmp ne i32 %74, 0
  %76 = icmp samesign ult i64 %40, 3
  %77 = select i1 %75, i1 %76, i1 false
  br i1 %77, label %38, label %54

78:
  %79 = add nsw i64 %61, 1
  %80 = load ptr, ptr %41, align 8
  %81 = icmp eq ptr %80, null
  br i1 %81, label %69, label %60

82:
  %83 = phi i64 [ %178, %177 ], [ 0, %66 ]
  br i1 %45, label %84, label %91

84:
  %85 = load i64, ptr %29, align 8
  %86 = icmp sgt i64 %85, %83
  br i1 %86, label %91, label %87

87:
  %88 = load i64, ptr %36, align 8
  %89 = add nsw i64 %88, %85
  %90 = icmp slt i64 %83, %89
  br label %91

91:
  %92 = phi i1 [ false, %84 ], [ false, %82 ], [ %90, %87 ]
  br i1 %45, label %93, label %98

93:
  %94 = load i64, ptr %29, align 8
  %95 = load i64, ptr %36, align 8
  %96 = add nsw i64 %95, %94
  %97 = icmp sge i64 %83, %96
  br label %98

98:
  %99 = phi i1 [ false, %91 ], [ %97, %93 ]
  br i1 %92, label %100, label %105

100:
  %101 = load ptr, ptr %18, align 8
  %102 = getelementptr inbounds i32, ptr %101, i64 %61
  %103 = load i32, ptr %102, align 4
  %104 = icmp eq i32 %103, 1
  br i1 %104, label %177, label %105

105:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #26
  %106 = load ptr, ptr %41, align 8
  %107 = icmp eq ptr %106, null
  br i1 %99, label %108, label %136

108:
  %109 = load i64, ptr %50, align 8
  %110 = load ptr, ptr %51, align 8
  %111 = load i64, ptr %52, align 8
  %112 = load i64, ptr %53, align 8
  br i1 %107, label %122, label %113

113:
  %114 = icmp slt i64 %109, 0
  %115 = sub nsw i64 0, %109
  %116 = select i1 %114, i64 %115, i64 1
  %117 = mul nsw i64 %116, %61
  %118 = select i1 %114, i64 1, i64 %109
  %119 = mul nsw i64 %118, %83
  %120 = getelementptr float, ptr %106, i64 %117
  %121 = getelementptr float, ptr %120, i64 %119
  br label %122

122:
  %123 = phi ptr [ %121, %113 ], [ null, %108 ]
  store ptr %123, ptr %7, align 8
  store i64 %109, ptr %23, align 8
  %124 = icmp eq ptr %110, null
  br i1 %124, label %134, label %125

125:
  %126 = icmp slt i64 %111, 0
  %127 = sub nsw i64 0, %111
  %128 = select i1 %126, i64 %127, i64 1
  %129 = mul nsw i64 %128, %61
  %130 = select i1 %126, i64 1, i64 %111
  %131 = mul nsw i64 %130, %83
  %132 = getelementptr float, ptr %110, i64 %129
  %133 = getelementptr float, ptr %132, i64 %131
  br label %134

134:
  %135 = phi ptr [ %133, %125 ], [ null, %122 ]
  store ptr %135, ptr %24, align 8
  store i64 %111, ptr %25, align 8
  store i64 %112, ptr %26, align 8
  br label %164

136:
  %137 = load i64, ptr %46, align 8
  %138 = load ptr, ptr %47, align 8
  %139 = load i64, ptr %48, align 8
  %140 = load i64, ptr %49, align 8
  br i1 %107, label %150, label %141

141:
  %142 = icmp slt i64 %137, 0
  %143 = sub nsw i64 0, %137
  %144 = select i1 %142, i64 %143, i64 1
  %145 = mul nsw i64 %144, %83
  %146 = select i1 %142, i64 1, i64 %137
  %147 = mul nsw i64 %146, %61
  %148 = getelementptr float, ptr %106, i64 %145
  %149 = getelementptr float, ptr %148, i64 %147
  br label %150

150:
  %151 = phi ptr [ %149, %141 ], [ null, %136 ]
  store ptr %151, ptr %7, align 8
  store i64 %137, ptr %19, align 8
  %152 = icmp eq ptr %138, null
  br i1 %152, label %162, label %153

153:
  %154 = icmp slt i64 %139, 0
  %155 = sub nsw i64 0, %139
  %156 = select i1 %154, i64 %155, i64 1
  %157 = mul nsw i64 %156, %83
  %158 = select i1 %154, i64 1, i64 %139
  %159 = mul nsw i64 %158, %61
  %160 = getelementptr float, ptr %138, i64 %157
  %161 = getelementptr float, ptr %160, i64 %159
  br label %162

162:
  %163 = phi ptr [ %161, %153 ], [ null, %150 ]
  store ptr %163, ptr %20, align 8
  store i64 %139, ptr %21, align 8
  store i64 %140, ptr %22, align 8
  br label %164

164:
  %165 = phi ptr [ %151, %162 ], [ %123, %134 ]
  %166 = phi ptr [ %163, %162 ], [ %135, %134 ]
  br i1 %27, label %167, label %170

167:
  store float 0x7FF8000000000000, ptr %165, align 4
  %168 = icmp eq ptr %166, null
  br i1 %168, label %176, label %169

169:
  store float 0x7FF8000000000000, ptr %166, align 4
  br label %176

170:
  %171 = call fastcc float @size_in(i64 1, i64 1, ptr nonnull byval(%struct.Planes) align 8 %7, i64 0, i64 0)
  %172 = fcmp ogt float %171, 0.000000e+00
  br i1 %172, label %173, label %176

173:
  %174 = getelementptr inbounds nuw i8, ptr %1, i64 208
  %175 = load ptr, ptr %174, align 8
  call fastcc void @fail_at(ptr %175, ptr nonnull @.str.4) #30
  unreachable

176:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #26
  br label %177

177:
  %178 = add nuw nsw i64 %83, 1
  %179 = load i64, ptr %1, align 8
  %180 = icmp slt i64 %178, %179
  br i1 %180, label %82, label %78
}

define internal fastcc void @clear_below(ptr nonnull readonly captures(none) %0, i32 %1, ptr readonly byval(%struct.Planes) align 8 captures(none) %2) unnamed_addr #3 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %5 = load ptr, ptr %2, align 8
  %6 = icmp eq ptr %5, null
  br i1 %6, label %30, label %7

7:
  %8 = load ptr, ptr %4, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = icmp ne i32 %1, 0
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = icmp slt i64 %12, 0
  %14 = sub nsw i64 0, %12
  %15 = select i1 %13, i64 %14, i64 1
  %16 = select i1 %13, i64 1, i64 %12
  %17 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %20 = load i64, ptr %19, align 8
  %21 = icmp eq ptr %18, null
  %22 = icmp slt i64 %20, 0
  %23 = sub nsw i64 0, %20
  %24 = select i1 %22, i64 %23, i64 1
  %25 = select i1 %22, i64 1, i64 %20
  %26 = load ptr, ptr %4, align 8
  %27 = load i64, ptr %9, align 8
  %28 = getelementptr inbounds %struct.Block, ptr %26, i64 %27
  %29 = icmp ult ptr %8, %28
  br i1 %29, label %31, label %30

30:
  ret void

31:
  %32 = phi ptr [ %63, %47 ], [ %8, %7 ]
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %35 = load i64, ptr %34, align 8
  %36 = add nsw i64 %35, %33
  %37 = icmp eq i64 %35, 2
  %38 = select i1 %10, i1 %37, i1 false
  br i1 %38, label %39, label %47

39:
  %40 = add nsw i64 %33, 1
  %41 = mul nsw i64 %12, %40
  %42 = getelementptr float, ptr %5, i64 %33
  %43 = getelementptr float, ptr %42, i64 %41
  store float 0.000000e+00, ptr %43, align 4
  %44 = mul nsw i64 %12, %33
  %45 = getelementptr float, ptr %5, i64 %40
  %46 = getelementptr float, ptr %45, i64 %44
  store float 0.000000e+00, ptr %46, align 4
  br label %47

47:
  %48 = load i64, ptr %0, align 8
  %49 = sub nsw i64 %48, %36
  %50 = load i64, ptr %34, align 8
  %51 = mul nsw i64 %15, %36
  %52 = mul nsw i64 %16, %33
  %53 = getelementptr float, ptr %5, i64 %51
  %54 = getelementptr float, ptr %53, i64 %52
  call fastcc void @clear(i64 %49, i64 %50, ptr %54, i64 %12)
  %55 = load i64, ptr %0, align 8
  %56 = sub nsw i64 %55, %36
  %57 = load i64, ptr %34, align 8
  %58 = mul nsw i64 %24, %36
  %59 = mul nsw i64 %25, %33
  %60 = getelementptr float, ptr %18, i64 %58
  %61 = getelementptr float, ptr %60, i64 %59
  %62 = select i1 %21, ptr null, ptr %61
  call fastcc void @clear(i64 %56, i64 %57, ptr %62, i64 %20)
  %63 = getelementptr inbounds nuw i8, ptr %32, i64 32
  %64 = load ptr, ptr %4, align 8
  %65 = load i64, ptr %9, align 8
  %66 = getelementptr inbounds %struct.Block, ptr %64, i64 %65
  %67 = icmp ult ptr %63, %66
  br i1 %67, label %31, label %30
}

define internal fastcc void @turn_between(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, ptr nonnull readonly captures(none) %4, ptr readonly byval(%struct.Planes) align 8 captures(none) %5, ptr readonly byval(%struct.Planes) align 8 captures(none) %6, float %7) unnamed_addr #6 {
  %9 = alloca [8 x float], align 16
  %10 = alloca [2 x %struct.Planes], align 16
  %11 = alloca %struct.Planes, align 8
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %15 = load i64, ptr %14, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #26
  call void @llvm.memset.p0.i64(ptr nonnull align 16 dereferenceable(32) %9, i8 0, i64 32, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #26
  store ptr %9, ptr %10, align 16
  %16 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i64 %13, ptr %16, align 8
  %17 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %19 = load ptr, ptr %18, align 8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %24, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store ptr %22, ptr %17, align 16
  %23 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i64 1, ptr %23, align 8
  br label %26

24:
  store ptr null, ptr %17, align 16
  %25 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i64 1, ptr %25, align 8
  br label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %10, i64 32
  store i64 1, ptr %27, align 16
  %28 = getelementptr inbounds nuw i8, ptr %10, i64 40
  %29 = mul nsw i64 %15, %13
  %30 = getelementptr inbounds float, ptr %9, i64 %29
  store ptr %30, ptr %28, align 8
  %31 = getelementptr inbounds nuw i8, ptr %10, i64 48
  store i64 %13, ptr %31, align 16
  %32 = getelementptr inbounds nuw i8, ptr %10, i64 56
  store ptr null, ptr %32, align 8
  %33 = getelementptr inbounds nuw i8, ptr %10, i64 64
  store i64 1, ptr %33, align 16
  %34 = getelementptr inbounds nuw i8, ptr %10, i64 72
  store i64 1, ptr %34, align 8
  %35 = call fastcc i32 @are_equal(ptr %1, ptr %2, ptr %3)
  %36 = icmp ne i32 %35, 0
  %37 = icmp ne i32 %0, 0
  %38 = and i1 %37, %36
  br i1 %38, label %132, label %39

39:
  %40 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %41 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %42 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %43 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %44 = load ptr, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %46 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %47 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %48 = getelementptr inbounds nuw i8, ptr %11, i64 32
  br label %49

49:
  %50 = phi i32 [ -1, %39 ], [ %130, %127 ]
  %51 = phi i32 [ -1, %39 ], [ %128, %127 ]
  %52 = icmp eq i32 %50, 0
  br i1 %52, label %53, label %65

53:
  %54 = load i64, ptr %40, align 8
  %55 = icmp sgt i64 %54, 0
  br i1 %55, label %56, label %65

56:
  %57 = phi i64 [ %62, %56 ], [ 0, %53 ]
  %58 = load i64, ptr %1, align 8
  %59 = getelementptr inbounds nuw %struct.Planes, ptr %41, i64 %57
  %60 = getelementptr inbounds nuw %struct.Planes, ptr %4, i64 %57
  %61 = getelementptr inbounds nuw %struct.Planes, ptr %10, i64 %57
  call fastcc void @residual(i32 %0, i64 %58, ptr %2, ptr %3, ptr nonnull byval(%struct.Planes) align 8 %59, ptr nonnull byval(%struct.Planes) align 8 %60, ptr nonnull byval(%struct.Planes) align 8 %5, ptr nonnull byval(%struct.Planes) align 8 %6, ptr nonnull byval(%struct.Planes) align 8 %61)
  %62 = add nuw nsw i64 %57, 1
  %63 = load i64, ptr %40, align 8
  %64 = icmp slt i64 %62, %63
  br i1 %64, label %56, label %65

65:
  %66 = icmp eq i32 %50, 1
  %67 = and i1 %36, %66
  br i1 %67, label %68, label %80

68:
  %69 = fmul float %7, 0x3F30000000000000
  br label %70

70:
  %71 = phi i64 [ 0, %68 ], [ %78, %77 ]
  %72 = getelementptr inbounds nuw float, ptr %9, i64 %71
  %73 = load float, ptr %72, align 4
  %74 = call float @llvm.fabs.f32(float %73)
  %75 = fcmp ugt float %74, %69
  br i1 %75, label %76, label %77

76:
  call fastcc void @cast_doubt(ptr %1, ptr %2, ptr %3)
  br label %77

77:
  %78 = add nuw nsw i64 %71, 1
  %79 = icmp eq i64 %78, 8
  br i1 %79, label %132, label %70

80:
  switch i32 %50, label %127 [
    i32 2, label %84
    i32 3, label %81
  ]

81:
  %82 = load i64, ptr %42, align 8
  %83 = icmp sgt i64 %82, 0
  br i1 %83, label %85, label %127

84:
  call fastcc void @divide_by_gap(i32 %0, ptr %1, ptr %2, ptr %3, ptr %9)
  br label %127

85:
  %86 = phi i64 [ %124, %122 ], [ 0, %81 ]
  %87 = getelementptr inbounds nuw %struct.Planes, ptr %10, i64 %86
  %88 = icmp eq i64 %86, 0
  %89 = select i1 %88, ptr %6, ptr %5
  %90 = select i1 %88, ptr %44, ptr %19
  %91 = getelementptr inbounds nuw i8, ptr %89, i64 32
  %92 = load i64, ptr %91, align 8
  %93 = getelementptr inbounds nuw i8, ptr %89, i64 24
  %94 = load i64, ptr %93, align 8
  %95 = getelementptr inbounds nuw i8, ptr %89, i64 8
  %96 = load i64, ptr %95, align 8
  %97 = load ptr, ptr %89, align 8
  %98 = load i64, ptr %2, align 8
  %99 = load i64, ptr %3, align 8
  %100 = icmp eq ptr %97, null
  br i1 %100, label %110, label %101

101:
  %102 = icmp slt i64 %96, 0
  %103 = sub nsw i64 0, %96
  %104 = select i1 %102, i64 %103, i64 1
  %105 = mul nsw i64 %98, %104
  %106 = select i1 %102, i64 1, i64 %96
  %107 = mul nsw i64 %99, %106
  %108 = getelementptr float, ptr %97, i64 %105
  %109 = getelementptr float, ptr %108, i64 %107
  br label %110

110:
  %111 = phi ptr [ %109, %101 ], [ null, %85 ]
  store ptr %111, ptr %11, align 8
  store i64 %96, ptr %45, align 8
  %112 = icmp eq ptr %90, null
  br i1 %112, label %122, label %113

113:
  %114 = icmp slt i64 %94, 0
  %115 = sub nsw i64 0, %94
  %116 = select i1 %114, i64 %115, i64 1
  %117 = mul nsw i64 %98, %116
  %118 = select i1 %114, i64 1, i64 %94
  %119 = mul nsw i64 %99, %118
  %120 = getelementptr float, ptr %90, i64 %117
  %121 = getelementptr float, ptr %120, i64 %119
  br label %122

122:
  %123 = phi ptr [ %121, %113 ], [ null, %110 ]
  store ptr %123, ptr %46, align 8
  store i64 %94, ptr %47, align 8
  store i64 %92, ptr %48, align 8
  call fastcc void @sum_to(i32 %0, i32 0, i64 %13, i64 %15, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %87, ptr nonnull byval(%struct.Planes) align 8 %11)
  %124 = add nuw nsw i64 %86, 1
  %125 = load i64, ptr %42, align 8
  %126 = icmp slt i64 %124, %125
  br i1 %126, label %85, label %127

127:
  %128 = add nsw i32 %51, 1
  %129 = sub nsw i32 2, %51
  %130 = select i1 %37, i32 %129, i32 %128
  %131 = icmp eq i32 %128, 4
  br i1 %131, label %132, label %49

132:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #26
  ret void
}

define internal fastcc range(i32 0, 2) i32 @are_equal(ptr nonnull readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2) unnamed_addr #22 {
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %5 = load float, ptr %4, align 8
  %6 = call float @llvm.fabs.f32(float %5)
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %8 = load float, ptr %7, align 4
  %9 = call float @llvm.fabs.f32(float %8)
  %10 = fadd float %6, %9
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %12 = load float, ptr %11, align 8
  %13 = call float @llvm.fabs.f32(float %12)
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %15 = load float, ptr %14, align 4
  %16 = call float @llvm.fabs.f32(float %15)
  %17 = fadd float %13, %16
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %19 = load float, ptr %18, align 8
  %20 = fmul float %5, %19
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %22 = load float, ptr %21, align 8
  %23 = fmul float %12, %22
  %24 = fsub float %20, %23
  %25 = call float @llvm.fabs.f32(float %24)
  %26 = fmul float %8, %19
  %27 = fmul float %15, %22
  %28 = fsub float %26, %27
  %29 = call float @llvm.fabs.f32(float %28)
  %30 = fadd float %25, %29
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %32 = load float, ptr %31, align 8
  %33 = call float @llvm.fabs.f32(float %22)
  %34 = call float @llvm.fabs.f32(float %19)
  %35 = fadd float %34, %33
  %36 = fmul float %32, %35
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 188
  %38 = load float, ptr %37, align 4
  %39 = fadd float %10, %17
  %40 = fmul float %39, %38
  %41 = fadd float %36, %40
  %42 = fmul float %10, 0x3EE0000000000000
  %43 = fmul float %42, %34
  %44 = fmul float %41, 0x3EB0000000000000
  %45 = fadd float %43, %44
  %46 = fcmp ole float %30, %45
  %47 = zext i1 %46 to i32
  ret i32 %47
}

define internal fastcc void @residual(i32 range(i32 0, 2) %0, i64 %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, ptr readonly byval(%struct.Planes) align 8 captures(none) %4, ptr readonly byval(%struct.Planes) align 8 captures(none) %5, ptr readonly byval(%struct.Planes) align 8 captures(none) %6, ptr readonly byval(%struct.Planes) align 8 captures(none) %7, ptr readonly byval(%struct.Planes) align 8 captures(none) %8) unnamed_addr #6 {
  %10 = alloca %struct.Planes, align 8
  %11 = alloca %struct.Planes, align 8
  %12 = alloca %struct.Planes, align 8
  %13 = alloca %struct.Planes, align 8
  %14 = alloca %struct.Planes, align 8
  %15 = alloca %struct.Planes, align 8
  %16 = load i64, ptr %2, align 8
  %17 = load i64, ptr %3, align 8
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %19 = load i64, ptr %18, align 8
  %20 = add nsw i64 %19, %16
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %22 = load i64, ptr %21, align 8
  %23 = load ptr, ptr %5, align 8
  %24 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %25 = load i64, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %27 = load ptr, ptr %26, align 8
  %28 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %29 = load i64, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %31 = load i64, ptr %30, align 8
  %32 = icmp eq ptr %23, null
  br i1 %32, label %42, label %33

33:
  %34 = icmp slt i64 %25, 0
  %35 = sub nsw i64 0, %25
  %36 = select i1 %34, i64 %35, i64 1
  %37 = mul nsw i64 %36, %16
  %38 = select i1 %34, i64 1, i64 %25
  %39 = mul nsw i64 %38, %17
  %40 = getelementptr float, ptr %23, i64 %37
  %41 = getelementptr float, ptr %40, i64 %39
  br label %42

42:
  %43 = phi ptr [ %41, %33 ], [ null, %9 ]
  store ptr %43, ptr %10, align 8
  %44 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i64 %25, ptr %44, align 8
  %45 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %46 = icmp eq ptr %27, null
  br i1 %46, label %56, label %47

47:
  %48 = icmp slt i64 %29, 0
  %49 = sub nsw i64 0, %29
  %50 = select i1 %48, i64 %49, i64 1
  %51 = mul nsw i64 %50, %16
  %52 = select i1 %48, i64 1, i64 %29
  %53 = mul nsw i64 %52, %17
  %54 = getelementptr float, ptr %27, i64 %51
  %55 = getelementptr float, ptr %54, i64 %53
  br label %56

56:
  %57 = phi ptr [ %55, %47 ], [ null, %42 ]
  store ptr %57, ptr %45, align 8
  %58 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i64 %29, ptr %58, align 8
  %59 = getelementptr inbounds nuw i8, ptr %10, i64 32
  store i64 %31, ptr %59, align 8
  call fastcc void @sum_to(i32 %0, i32 0, i64 %19, i64 %22, float -1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %10, ptr nonnull byval(%struct.Planes) align 8 %8)
  %60 = icmp slt i64 %20, %1
  br i1 %60, label %61, label %139

61:
  %62 = load i64, ptr %18, align 8
  %63 = load i64, ptr %21, align 8
  %64 = sub nsw i64 %1, %20
  %65 = load ptr, ptr %4, align 8
  %66 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %67 = load i64, ptr %66, align 8
  %68 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %69 = load ptr, ptr %68, align 8
  %70 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %71 = load i64, ptr %70, align 8
  %72 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %73 = load i64, ptr %72, align 8
  %74 = icmp eq ptr %65, null
  br i1 %74, label %84, label %75

75:
  %76 = icmp slt i64 %67, 0
  %77 = sub nsw i64 0, %67
  %78 = select i1 %76, i64 %77, i64 1
  %79 = mul nsw i64 %78, %16
  %80 = select i1 %76, i64 1, i64 %67
  %81 = mul nsw i64 %80, %20
  %82 = getelementptr float, ptr %65, i64 %79
  %83 = getelementptr float, ptr %82, i64 %81
  br label %84

84:
  %85 = phi ptr [ %83, %75 ], [ null, %61 ]
  store ptr %85, ptr %11, align 8
  %86 = getelementptr inbounds nuw i8, ptr %11, i64 8
  store i64 %67, ptr %86, align 8
  %87 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %88 = icmp eq ptr %69, null
  br i1 %88, label %98, label %89

89:
  %90 = icmp slt i64 %71, 0
  %91 = sub nsw i64 0, %71
  %92 = select i1 %90, i64 %91, i64 1
  %93 = mul nsw i64 %92, %16
  %94 = select i1 %90, i64 1, i64 %71
  %95 = mul nsw i64 %94, %20
  %96 = getelementptr float, ptr %69, i64 %93
  %97 = getelementptr float, ptr %96, i64 %95
  br label %98

98:
  %99 = phi ptr [ %97, %89 ], [ null, %84 ]
  store ptr %99, ptr %87, align 8
  %100 = getelementptr inbounds nuw i8, ptr %11, i64 24
  store i64 %71, ptr %100, align 8
  %101 = getelementptr inbounds nuw i8, ptr %11, i64 32
  store i64 %73, ptr %101, align 8
  %102 = load ptr, ptr %7, align 8
  %103 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %104 = load i64, ptr %103, align 8
  %105 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %106 = load ptr, ptr %105, align 8
  %107 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %108 = load i64, ptr %107, align 8
  %109 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %110 = load i64, ptr %109, align 8
  %111 = icmp eq ptr %102, null
  br i1 %111, label %121, label %112

112:
  %113 = icmp slt i64 %104, 0
  %114 = sub nsw i64 0, %104
  %115 = select i1 %113, i64 %114, i64 1
  %116 = mul nsw i64 %115, %20
  %117 = select i1 %113, i64 1, i64 %104
  %118 = mul nsw i64 %117, %17
  %119 = getelementptr float, ptr %102, i64 %116
  %120 = getelementptr float, ptr %119, i64 %118
  br label %121

121:
  %122 = phi ptr [ %120, %112 ], [ null, %98 ]
  store ptr %122, ptr %12, align 8
  %123 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i64 %104, ptr %123, align 8
  %124 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %125 = icmp eq ptr %106, null
  br i1 %125, label %135, label %126

126:
  %127 = icmp slt i64 %108, 0
  %128 = sub nsw i64 0, %108
  %129 = select i1 %127, i64 %128, i64 1
  %130 = mul nsw i64 %129, %20
  %131 = select i1 %127, i64 1, i64 %108
  %132 = mul nsw i64 %131, %17
  %133 = getelementptr float, ptr %106, i64 %130
  %134 = getelementptr float, ptr %133, i64 %132
  br label %135

135:
  %136 = phi ptr [ %134, %126 ], [ null, %121 ]
  store ptr %136, ptr %124, align 8
  %137 = getelementptr inbounds nuw i8, ptr %12, i64 24
  store i64 %108, ptr %137, align 8
  %138 = getelementptr inbounds nuw i8, ptr %12, i64 32
  store i64 %110, ptr %138, align 8
  call fastcc void @product(i32 %0, i64 %62, i64 %63, i64 %64, float -1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %11, ptr nonnull byval(%struct.Planes) align 8 %12, ptr nonnull byval(%struct.Planes) align 8 %8)
  br label %139

139:
  %140 = icmp eq i64 %17, 0
  br i1 %140, label %222, label %141

141:
  %142 = load i64, ptr %21, align 8
  %143 = load i64, ptr %18, align 8
  %144 = load ptr, ptr %4, align 8
  %145 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %146 = load i64, ptr %145, align 8
  %147 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %148 = load ptr, ptr %147, align 8
  %149 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %150 = load i64, ptr %149, align 8
  %151 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %152 = load i64, ptr %151, align 8
  %153 = icmp eq ptr %144, null
  %154 = icmp slt i64 %146, 0
  %155 = select i1 %154, i64 1, i64 %146
  %156 = mul nsw i64 %155, %17
  %157 = getelementptr float, ptr %144, i64 %156
  %158 = select i1 %153, ptr null, ptr %157
  %159 = icmp eq ptr %148, null
  %160 = icmp slt i64 %150, 0
  %161 = select i1 %160, i64 1, i64 %150
  %162 = mul nsw i64 %161, %17
  %163 = getelementptr float, ptr %148, i64 %162
  %164 = select i1 %159, ptr null, ptr %163
  %165 = sub nsw i64 0, %146
  store ptr %158, ptr %13, align 8
  %166 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store i64 %165, ptr %166, align 8
  %167 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %168 = sub nsw i64 0, %150
  store ptr %164, ptr %167, align 8
  %169 = getelementptr inbounds nuw i8, ptr %13, i64 24
  store i64 %168, ptr %169, align 8
  %170 = getelementptr inbounds nuw i8, ptr %13, i64 32
  %171 = sub nsw i64 0, %152
  store i64 %171, ptr %170, align 8
  %172 = load ptr, ptr %6, align 8
  %173 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %174 = load i64, ptr %173, align 8
  %175 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %176 = load ptr, ptr %175, align 8
  %177 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %178 = load i64, ptr %177, align 8
  %179 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %180 = load i64, ptr %179, align 8
  %181 = icmp eq ptr %172, null
  br i1 %181, label %188, label %182

182:
  %183 = icmp slt i64 %174, 0
  %184 = sub nsw i64 0, %174
  %185 = select i1 %183, i64 %184, i64 1
  %186 = mul nsw i64 %185, %16
  %187 = getelementptr float, ptr %172, i64 %186
  br label %188

188:
  %189 = phi ptr [ %187, %182 ], [ null, %141 ]
  %190 = icmp eq ptr %176, null
  br i1 %190, label %197, label %191

191:
  %192 = icmp slt i64 %178, 0
  %193 = sub nsw i64 0, %178
  %194 = select i1 %192, i64 %193, i64 1
  %195 = mul nsw i64 %194, %16
  %196 = getelementptr float, ptr %176, i64 %195
  br label %197

197:
  %198 = phi ptr [ %196, %191 ], [ null, %188 ]
  %199 = sub nsw i64 0, %174
  store ptr %189, ptr %14, align 8
  %200 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i64 %199, ptr %200, align 8
  %201 = getelementptr inbounds nuw i8, ptr %14, i64 16
  %202 = sub nsw i64 0, %178
  store ptr %198, ptr %201, align 8
  %203 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store i64 %202, ptr %203, align 8
  %204 = getelementptr inbounds nuw i8, ptr %14, i64 32
  %205 = sub nsw i64 0, %180
  store i64 %205, ptr %204, align 8
  %206 = load ptr, ptr %8, align 8
  %207 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %208 = load i64, ptr %207, align 8
  %209 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %210 = load ptr, ptr %209, align 8
  %211 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %212 = load i64, ptr %211, align 8
  %213 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %214 = load i64, ptr %213, align 8
  %215 = sub nsw i64 0, %208
  store ptr %206, ptr %15, align 8
  %216 = getelementptr inbounds nuw i8, ptr %15, i64 8
  store i64 %215, ptr %216, align 8
  %217 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %218 = sub nsw i64 0, %212
  store ptr %210, ptr %217, align 8
  %219 = getelementptr inbounds nuw i8, ptr %15, i64 24
  store i64 %218, ptr %219, align 8
  %220 = getelementptr inbounds nuw i8, ptr %15, i64 32
  %221 = sub nsw i64 0, %214
  store i64 %221, ptr %220, align 8
  call fastcc void @product(i32 %0, i64 %142, i64 %143, i64 %17, float 1.000000e+00, ptr nonnull byval(%struct.Planes) align 8 %13, ptr nonnull byval(%struct.Planes) align 8 %14, ptr nonnull byval(%struct.Planes) align 8 %15)
  br label %222

222:
  ret void
}

define internal fastcc void @cast_doubt(ptr nonnull readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2) unnamed_addr #3 {
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %5 = load i64, ptr %4, align 8
  %6 = load i64, ptr %1, align 8
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load i64, ptr %7, align 8
  %9 = add nsw i64 %8, %6
  %10 = load i64, ptr %2, align 8
  %11 = add nsw i64 %10, %5
  %12 = sub i64 %9, %11
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %14 = call fastcc float @size_in(i64 %5, i64 %12, ptr nonnull byval(%struct.Planes) align 8 %13, i64 %10, i64 %11)
  %15 = sub nsw i64 %6, %10
  %16 = call fastcc float @size_in(i64 %15, i64 %8, ptr nonnull byval(%struct.Planes) align 8 %13, i64 %10, i64 %6)
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %18 = load i64, ptr %17, align 8
  %19 = icmp eq i64 %18, 2
  br i1 %19, label %28, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %22 = load float, ptr %21, align 8
  %23 = fmul float %22, 0x3EE0000000000000
  %24 = fcmp ogt float %14, %23
  br i1 %24, label %25, label %28

25:
  %26 = fcmp ogt float %16, %23
  %27 = select i1 %26, i32 2, i32 1
  br label %28

28:
  %29 = phi i32 [ 2, %3 ], [ 1, %20 ], [ %27, %25 ]
  %30 = load i64, ptr %1, align 8
  %31 = load i64, ptr %7, align 8
  %32 = add nsw i64 %31, %30
  %33 = icmp slt i64 %10, %32
  br i1 %33, label %34, label %36

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 200
  br label %37

36:
  ret void

37:
  %38 = phi i64 [ %10, %34 ], [ %45, %44 ]
  %39 = load ptr, ptr %35, align 8
  %40 = getelementptr inbounds i32, ptr %39, i64 %38
  %41 = load i32, ptr %40, align 4
  %42 = icmp eq i32 %41, 2
  br i1 %42, label %44, label %43

43:
  store i32 %29, ptr %40, align 4
  br label %44

44:
  %45 = add nsw i64 %38, 1
  %46 = load i64, ptr %1, align 8
  %47 = load i64, ptr %7, align 8
  %48 = add nsw i64 %47, %46
  %49 = icmp slt i64 %45, %48
  br i1 %49, label %37, label %36
}

define internal fastcc void @divide_by_gap(i32 range(i32 0, 2) %0, ptr nonnull readonly captures(none) %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3, ptr nonnull captures(none) %4) unnamed_addr #23 {
  %6 = alloca [64 x float], align 16
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %10 = load i64, ptr %9, align 8
  %11 = mul nsw i64 %10, %8
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %13 = load i64, ptr %12, align 8
  %14 = add nsw i64 %13, -1
  %15 = mul nsw i64 %14, %11
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #26
  %16 = mul nsw i64 %11, %13
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 120
  %18 = load ptr, ptr %17, align 8
  %19 = icmp ne ptr %18, null
  %20 = zext i1 %19 to i64
  %21 = shl i64 %16, %20
  call fastcc void @clear(i64 %21, i64 %21, ptr nonnull %6, i64 %21)
  %22 = icmp sgt i64 %13, 0
  br i1 %22, label %23, label %36

23:
  %24 = icmp sgt i64 %10, 0
  %25 = icmp sgt i64 %8, 0
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 24
  br label %28

28:
  %29 = phi i64 [ 0, %23 ], [ %54, %53 ]
  br i1 %24, label %30, label %53

30:
  %31 = mul nsw i64 %29, %11
  %32 = getelementptr inbounds nuw %struct.Planes, ptr %26, i64 %29
  %33 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %34 = getelementptr inbounds nuw %struct.Planes, ptr %27, i64 %29
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 8
  br label %37

36:
  br i1 %19, label %95, label %106

37:
  %38 = phi i64 [ 0, %30 ], [ %57, %56 ]
  br i1 %25, label %39, label %56

39:
  %40 = mul nuw nsw i64 %38, %8
  %41 = add nuw i64 %40, %31
  %42 = load ptr, ptr %32, align 8
  %43 = load i64, ptr %2, align 8
  %44 = load i64, ptr %33, align 8
  %45 = getelementptr float, ptr %42, i64 %43
  %46 = load ptr, ptr %34, align 8
  %47 = load i64, ptr %3, align 8
  %48 = add nsw i64 %47, %38
  %49 = load i64, ptr %35, align 8
  %50 = mul nsw i64 %48, %49
  %51 = getelementptr float, ptr %46, i64 %47
  %52 = getelementptr float, ptr %51, i64 %50
  br label %59

53:
  %54 = add nuw nsw i64 %29, 1
  %55 = icmp eq i64 %54, %13
  br i1 %55, label %36, label %28

56:
  %57 = add nuw nsw i64 %38, 1
  %58 = icmp eq i64 %57, %10
  br i1 %58, label %53, label %37

59:
  %60 = phi i64 [ 0, %39 ], [ %81, %80 ]
  %61 = add i64 %41, %60
  %62 = getelementptr float, ptr %45, i64 %60
  %63 = getelementptr float, ptr %6, i64 %61
  br label %67

64:
  %65 = add nsw i64 %60, %15
  %66 = getelementptr float, ptr %6, i64 %61
  br label %83

67:
  %68 = phi i64 [ 0, %59 ], [ %78, %67 ]
  %69 = add nsw i64 %43, %68
  %70 = mul nsw i64 %69, %44
  %71 = getelementptr float, ptr %62, i64 %70
  %72 = load float, ptr %71, align 4
  %73 = add nuw nsw i64 %68, %40
  %74 = mul nsw i64 %73, %21
  %75 = getelementptr float, ptr %63, i64 %74
  %76 = load float, ptr %75, align 4
  %77 = fadd float %72, %76
  store float %77, ptr %75, align 4
  %78 = add nuw nsw i64 %68, 1
  %79 = icmp eq i64 %78, %8
  br i1 %79, label %64, label %67

80:
  %81 = add nuw nsw i64 %60, 1
  %82 = icmp eq i64 %81, %8
  br i1 %82, label %56, label %59

83:
  %84 = phi i64 [ 0, %64 ], [ %93, %83 ]
  %85 = getelementptr float, ptr %52, i64 %84
  %86 = load float, ptr %85, align 4
  %87 = mul nuw nsw i64 %84, %8
  %88 = add nsw i64 %65, %87
  %89 = mul nsw i64 %88, %21
  %90 = getelementptr float, ptr %66, i64 %89
  %91 = load float, ptr %90, align 4
  %92 = fsub float %91, %86
  store float %92, ptr %90, align 4
  %93 = add nuw nsw i64 %84, 1
  %94 = icmp eq i64 %93, %10
  br i1 %94, label %80, label %83

95:
  %96 = load float, ptr %6, align 16
  %97 = getelementptr float, ptr %6, i64 %21
  %98 = getelementptr i8, ptr %97, i64 4
  store float %96, ptr %98, align 4
  %99 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %100 = load float, ptr %99, align 4
  %101 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %102 = load float, ptr %101, align 4
  %103 = fsub float %100, %102
  %104 = getelementptr inbounds nuw i8, ptr %6, i64 4
  store float %103, ptr %104, align 4
  %105 = fsub float %102, %100
  store float %105, ptr %97, align 4
  br label %106

106:
  %107 = icmp eq i32 %0, 0
  %108 = sub nsw i64 0, %21
  %109 = select i1 %107, i64 %21, i64 %108
  call fastcc void @solve_small(i64 %21, ptr nonnull %6, i64 %109, ptr %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #26
  ret void
}

define internal fastcc void @solve_small(i64 %0, ptr captures(none) %1, i64 %2, ptr nonnull captures(none) %3) unnamed_addr #9 {
  %5 = icmp sgt i64 %0, 0
  br i1 %5, label %6, label %22

6:
  %7 = icmp slt i64 %2, 0
  %8 = sub nsw i64 0, %2
  %9 = select i1 %7, i64 %8, i64 1
  %10 = select i1 %7, i64 1, i64 %2
  %11 = icmp slt i64 %2, 0
  %12 = sub nsw i64 0, %2
  %13 = select i1 %11, i64 %12, i64 1
  %14 = select i1 %11, i64 1, i64 %2
  %15 = icmp slt i64 %2, 0
  %16 = sub nsw i64 0, %2
  %17 = select i1 %15, i64 %16, i64 1
  %18 = select i1 %15, i64 1, i64 %2
  %19 = add i64 %17, %18
  br label %34

20:
  %21 = icmp eq i64 %36, %0
  br i1 %21, label %22, label %34

22:
  %23 = icmp sgt i64 %0, 0
  br i1 %23, label %24, label %120

24:
  %25 = icmp slt i64 %2, 0
  %26 = sub nsw i64 0, %2
  %27 = select i1 %25, i64 %26, i64 1
  %28 = select i1 %25, i64 1, i64 %2
  %29 = icmp slt i64 %2, 0
  %30 = sub nsw i64 0, %2
  %31 = select i1 %29, i64 %30, i64 1
  %32 = select i1 %29, i64 1, i64 %2
  %33 = add i64 %31, %32
  br label %111

34:
  %35 = phi i64 [ 0, %6 ], [ %36, %20 ]
  %36 = add nuw nsw i64 %35, 1
  %37 = icmp slt i64 %36, %0
  br i1 %37, label %38, label %42

38:
  %39 = mul nsw i64 %35, %10
  %40 = getelementptr float, ptr %1, i64 %39
  %41 = getelementptr float, ptr %1, i64 %39
  br label %48

42:
  %43 = phi i64 [ %35, %34 ], [ %60, %48 ]
  %44 = mul nsw i64 %35, %13
  %45 = getelementptr float, ptr %1, i64 %44
  %46 = mul nsw i64 %43, %13
  %47 = getelementptr float, ptr %1, i64 %46
  br label %75

48:
  %49 = phi i64 [ %35, %38 ], [ %60, %48 ]
  %50 = phi i64 [ %36, %38 ], [ %61, %48 ]
  %51 = mul nsw i64 %50, %9
  %52 = getelementptr float, ptr %40, i64 %51
  %53 = load float, ptr %52, align 4
  %54 = call float @llvm.fabs.f32(float %53)
  %55 = mul nsw i64 %49, %9
  %56 = getelementptr float, ptr %41, i64 %55
  %57 = load float, ptr %56, align 4
  %58 = call float @llvm.fabs.f32(float %57)
  %59 = fcmp ogt float %54, %58
  %60 = select i1 %59, i64 %50, i64 %49
  %61 = add nuw nsw i64 %50, 1
  %62 = icmp eq i64 %61, %0
  br i1 %62, label %42, label %48

63:
  %64 = getelementptr inbounds nuw float, ptr %3, i64 %35
  %65 = load float, ptr %64, align 4
  %66 = getelementptr inbounds float, ptr %3, i64 %43
  %67 = load float, ptr %66, align 4
  store float %67, ptr %64, align 4
  store float %65, ptr %66, align 4
  %68 = icmp slt i64 %36, %0
  br i1 %68, label %69, label %20

69:
  %70 = mul nsw i64 %35, %18
  %71 = mul i64 %35, %19
  %72 = getelementptr inbounds float, ptr %1, i64 %71
  %73 = mul nsw i64 %35, %17
  %74 = getelementptr float, ptr %1, i64 %73
  br label %84

75:
  %76 = phi i64 [ %35, %42 ], [ %82, %75 ]
  %77 = mul nsw i64 %76, %14
  %78 = getelementptr float, ptr %45, i64 %77
  %79 = load float, ptr %78, align 4
  %80 = getelementptr float, ptr %47, i64 %77
  %81 = load float, ptr %80, align 4
  store float %81, ptr %78, align 4
  store float %79, ptr %80, align 4
  %82 = add nuw nsw i64 %76, 1
  %83 = icmp eq i64 %82, %0
  br i1 %83, label %63, label %75

84:
  %85 = phi i64 [ %36, %69 ], [ %98, %92 ]
  %86 = mul nsw i64 %85, %17
  %87 = getelementptr float, ptr %1, i64 %86
  %88 = getelementptr float, ptr %87, i64 %70
  %89 = load float, ptr %88, align 4
  %90 = load float, ptr %72, align 4
  %91 = fdiv float %89, %90
  br label %100

92:
  %93 = load float, ptr %64, align 4
  %94 = fmul float %91, %93
  %95 = getelementptr inbounds nuw float, ptr %3, i64 %85
  %96 = load float, ptr %95, align 4
  %97 = fsub float %96, %94
  store float %97, ptr %95, align 4
  %98 = add nuw nsw i64 %85, 1
  %99 = icmp eq i64 %98, %0
  br i1 %99, label %20, label %84

100:
  %101 = phi i64 [ %36, %84 ], [ %109, %100 ]
  %102 = mul nsw i64 %101, %18
  %103 = getelementptr float, ptr %74, i64 %102
  %104 = load float, ptr %103, align 4
  %105 = fmul float %91, %104
  %106 = getelementptr float, ptr %87, i64 %102
  %107 = load float, ptr %106, align 4
  %108 = fsub float %107, %105
  store float %108, ptr %106, align 4
  %109 = add nuw nsw i64 %101, 1
  %110 = icmp eq i64 %109, %0
  br i1 %110, label %92, label %100

111:
  %112 = phi i64 [ %0, %24 ], [ %113, %121 ]
  %113 = add nsw i64 %112, -1
  %114 = icmp slt i64 %112, %0
  br i1 %114, label %115, label %121

115:
  %116 = mul nsw i64 %113, %27
  %117 = getelementptr float, ptr %1, i64 %116
  %118 = getelementptr inbounds nuw float, ptr %3, i64 %113
  %119 = load float, ptr %118, align 4
  br label %129

120:
  ret void

121:
  %122 = mul i64 %113, %33
  %123 = getelementptr inbounds float, ptr %1, i64 %122
  %124 = load float, ptr %123, align 4
  %125 = getelementptr inbounds nuw float, ptr %3, i64 %113
  %126 = load float, ptr %125, align 4
  %127 = fdiv float %126, %124
  store float %127, ptr %125, align 4
  %128 = icmp sgt i64 %112, 1
  br i1 %128, label %111, label %120

129:
  %130 = phi float [ %119, %115 ], [ %138, %129 ]
  %131 = phi i64 [ %112, %115 ], [ %139, %129 ]
  %132 = mul nsw i64 %131, %28
  %133 = getelementptr float, ptr %117, i64 %132
  %134 = load float, ptr %133, align 4
  %135 = getelementptr inbounds nuw float, ptr %3, i64 %131
  %136 = load float, ptr %135, align 4
  %137 = fmul float %134, %136
  %138 = fsub float %130, %137
  store float %138, ptr %118, align 4
  %139 = add nuw nsw i64 %131, 1
  %140 = icmp eq i64 %139, %0
  br i1 %140, label %121, label %129
}

define internal fastcc void @require_alike(ptr nonnull readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr readonly byval(%struct.Planes) align 8 captures(none) %3) unnamed_addr #6 {
  %5 = alloca [2 x float], align 4
  %6 = alloca [2 x float], align 4
  %7 = alloca [2 x float], align 4
  %8 = alloca %struct.Spectrum, align 8
  %9 = alloca %struct.Spectrum, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #26
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %11 = load float, ptr %10, align 8
  store float %11, ptr %5, align 4
  %12 = getelementptr inbounds nuw i8, ptr %5, i64 4
  store float %11, ptr %12, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #26
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #26
  call fastcc void @invariants(ptr %1, ptr nonnull byval(%struct.Planes) align 8 %3, ptr %6, ptr %7)
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 4
  %14 = getelementptr inbounds nuw i8, ptr %7, i64 4
  call fastcc void @invariants(ptr %2, ptr nonnull byval(%struct.Planes) align 8 %3, ptr %13, ptr %14)
  store i64 2, ptr %8, align 8
  %15 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store ptr %5, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %8, i64 16
  store ptr %6, ptr %16, align 8
  %17 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store float %11, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %8, i64 28
  store i32 0, ptr %18, align 4
  %19 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %21 = load ptr, ptr %20, align 8
  store ptr %21, ptr %19, align 8
  call fastcc void @require_equal_adjoints(ptr %8)
  store i64 2, ptr %9, align 8
  %22 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store ptr %5, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store ptr %7, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %25 = load float, ptr %10, align 8
  store float %25, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %9, i64 28
  store i32 0, ptr %26, align 4
  %27 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %28 = load ptr, ptr %20, align 8
  store ptr %28, ptr %27, align 8
  call fastcc void @require_equal_adjoints(ptr %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #26
  ret void
}

define internal fastcc void @invariants(ptr readonly captures(none) %0, ptr readonly byval(%struct.Planes) align 8 captures(none) %1, ptr nonnull writeonly captures(none) initializes((0, 4)) %2, ptr nonnull writeonly captures(none) initializes((0, 4)) %3) unnamed_addr #24 {
  %5 = load i64, ptr %0, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load i64, ptr %6, align 8
  %8 = add i64 %5, -1
  %9 = add i64 %8, %7
  %10 = load ptr, ptr %1, align 8
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = add i64 %12, 1
  %14 = mul i64 %13, %5
  %15 = getelementptr inbounds float, ptr %10, i64 %14
  %16 = load float, ptr %15, align 4
  %17 = mul i64 %13, %9
  %18 = getelementptr inbounds float, ptr %10, i64 %17
  %19 = load float, ptr %18, align 4
  %20 = fadd float %16, %19
  %21 = fmul float %20, 5.000000e-01
  store float %21, ptr %2, align 4
  %22 = icmp eq i64 %5, %9
  br i1 %22, label %23, label %34

23:
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %25 = load ptr, ptr %24, align 8
  %26 = icmp eq ptr %25, null
  br i1 %26, label %51, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %29 = load i64, ptr %28, align 8
  %30 = mul nsw i64 %29, %5
  %31 = getelementptr float, ptr %25, i64 %5
  %32 = getelementptr float, ptr %31, i64 %30
  %33 = load float, ptr %32, align 4
  br label %51

34:
  %35 = getelementptr float, ptr %10, i64 %5
  %36 = mul nsw i64 %12, %5
  %37 = getelementptr float, ptr %35, i64 %36
  %38 = load float, ptr %37, align 4
  %39 = fsub float %38, %21
  %40 = fmul float %39, %39
  %41 = mul nsw i64 %12, %9
  %42 = getelementptr float, ptr %35, i64 %41
  %43 = load float, ptr %42, align 4
  %44 = getelementptr float, ptr %10, i64 %9
  %45 = getelementptr float, ptr %44, i64 %36
  %46 = load float, ptr %45, align 4
  %47 = fmul float %43, %46
  %48 = fadd float %40, %47
  %49 = call float @llvm.fabs.f32(float %48)
  %50 = call float @llvm.sqrt.f32(float %49)
  br label %51

51:
  %52 = phi float [ %50, %34 ], [ %33, %27 ], [ 0.000000e+00, %23 ]
  store float %52, ptr %3, align 4
  ret void
}

declare i64 @llvm.smin.i64(i64, i64) #25

declare i64 @llvm.smax.i64(i64, i64) #25

declare i64 @llvm.umax.i64(i64, i64) #25

attributes #0 = { nounwind }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { noinline nounwind }
attributes #7 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #8 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #9 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) }
attributes #10 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #11 = { nofree noinline norecurse nosync nounwind memory(argmem: read) }
attributes #12 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #13 = { noreturn nounwind }
attributes #14 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #15 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #16 = { cold noinline noreturn nounwind optsize }
attributes #17 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #18 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #19 = { nofree noinline norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #20 = { nofree noinline norecurse nosync nounwind memory(argmem: write) }
attributes #21 = { nofree noinline norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #22 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: read) }
attributes #23 = { nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #24 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #25 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #26 = { nounwind }
attributes #27 = { nounwind allocsize(0,1) }
attributes #28 = { noreturn nounwind }
attributes #29 = { nounwind willreturn memory(none) }
attributes #30 = { cold noreturn }
attributes #31 = { nounwind willreturn memory(read) }
