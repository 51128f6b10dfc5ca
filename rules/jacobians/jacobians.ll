; Generated from jacobians.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.EnzymeSparseCalls = type { ptr, ptr, ptr, ptr, ptr }
%struct.Run = type { i64, i64, ptr, i64, ptr, i64 }
%struct.anon = type { i32, i32, i32 }
%struct.Node = type { i32, i32, i32, i32, i32 }
%struct.Plan = type { %struct.Graph, %struct.Graph, ptr, %struct.Sweep, %struct.Sweep }
%struct.Graph = type { i32, ptr, ptr }
%struct.Sweep = type { ptr, i32, i32, i32, i32, i64, i64, i64, i64, ptr, ptr, %struct.Graph, %struct.Graph, ptr }
%struct.Colouring = type { %struct.Colours, %struct.Colours }
%struct.Colours = type { i32, ptr }
%struct.List = type { ptr, i64, i64 }
%struct.Entry = type { i32, i32 }
%struct.Reading = type { i32, i32, i32 }

@enzyme.jacobians.novelty.count = internal global i64 0, align 8
@.str = private unnamed_addr constant [46 x i8] c"error: out of memory for a sparse derivative\0A\00", align 1
@new_sparse.calls = internal constant %struct.EnzymeSparseCalls { ptr @cover, ptr @add, ptr @weigh, ptr @evaluate, ptr @release }, align 8
@.str.1 = private unnamed_addr constant [69 x i8] c"error: a sparse derivative has more entries than an `int` can count\0A\00", align 1

define range(i32 -1, 1) i32 @enzyme.jacobians.dense_jacobian(ptr readonly captures(none) %0, ptr %1, i64 %2, ptr %3, i64 %4, ptr writeonly captures(none) %5, ptr %6) personality ptr @__gcc_personality_v0 {
  %8 = alloca %struct.Run, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %11 = icmp eq i64 %2, 0
  %12 = add i64 %2, -1
  %13 = load ptr, ptr %10, align 8
  %14 = icmp eq ptr %13, null
  br i1 %14, label %40, label %15

15:
  br i1 %11, label %21, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %18 = load i64, ptr %17, align 8
  %19 = add i64 %18, %12
  %20 = udiv i64 %19, %18
  br label %21

21:
  %22 = phi i64 [ %20, %16 ], [ 1, %15 ]
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %24 = load i64, ptr %23, align 8
  %25 = add i64 %24, 4
  %26 = mul i64 %25, %22
  br i1 %11, label %32, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %29 = load i64, ptr %28, align 8
  %30 = add i64 %29, %12
  %31 = udiv i64 %30, %29
  br label %32

32:
  %33 = phi i64 [ %31, %27 ], [ 1, %21 ]
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %35 = load i64, ptr %34, align 8
  %36 = add i64 %35, 4
  %37 = mul i64 %36, %33
  %38 = icmp ult i64 %26, %37
  %39 = select i1 %38, ptr %10, ptr %9
  br label %40

40:
  %41 = phi ptr [ %39, %32 ], [ %9, %7 ]
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %44 = icmp eq i64 %4, 0
  %45 = add i64 %4, -1
  %46 = load ptr, ptr %43, align 8
  %47 = icmp eq ptr %46, null
  br i1 %47, label %73, label %48

48:
  br i1 %44, label %54, label %49

49:
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %51 = load i64, ptr %50, align 8
  %52 = add i64 %51, %45
  %53 = udiv i64 %52, %51
  br label %54

54:
  %55 = phi i64 [ %53, %49 ], [ 1, %48 ]
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %57 = load i64, ptr %56, align 8
  %58 = add i64 %57, 4
  %59 = mul i64 %58, %55
  br i1 %44, label %65, label %60

60:
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %62 = load i64, ptr %61, align 8
  %63 = add i64 %62, %45
  %64 = udiv i64 %63, %62
  br label %65

65:
  %66 = phi i64 [ %64, %60 ], [ 1, %54 ]
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %68 = load i64, ptr %67, align 8
  %69 = add i64 %68, 4
  %70 = mul i64 %69, %66
  %71 = icmp ult i64 %59, %70
  %72 = select i1 %71, ptr %43, ptr %42
  br label %73

73:
  %74 = phi ptr [ %72, %65 ], [ %42, %40 ]
  %75 = load ptr, ptr %74, align 8
  %76 = icmp eq ptr %75, null
  br i1 %76, label %102, label %77

77:
  br i1 %44, label %84, label %78

78:
  %79 = getelementptr inbounds nuw i8, ptr %74, i64 8
  %80 = load i64, ptr %79, align 8
  %81 = add i64 %80, %45
  %82 = udiv i64 %81, %80
  %83 = shl i64 %82, 1
  br label %84

84:
  %85 = phi i64 [ %83, %78 ], [ 2, %77 ]
  %86 = getelementptr inbounds nuw i8, ptr %74, i64 8
  %87 = load i64, ptr %86, align 8
  %88 = add i64 %87, 4
  %89 = mul i64 %85, %88
  br i1 %11, label %95, label %90

90:
  %91 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %92 = load i64, ptr %91, align 8
  %93 = add i64 %92, %12
  %94 = udiv i64 %93, %92
  br label %95

95:
  %96 = phi i64 [ %94, %90 ], [ 1, %84 ]
  %97 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %98 = load i64, ptr %97, align 8
  %99 = add i64 %98, 4
  %100 = mul i64 %99, %96
  %101 = icmp ult i64 %89, %100
  br label %102

102:
  %103 = phi i1 [ false, %73 ], [ %101, %95 ]
  %104 = select i1 %103, i64 %4, i64 %2
  %105 = select i1 %103, ptr %74, ptr %41
  %106 = getelementptr inbounds nuw i8, ptr %105, i64 8
  %107 = load i64, ptr %106, align 8
  %108 = add i64 %2, 7
  %109 = and i64 %108, -16
  %110 = or disjoint i64 %109, 8
  %111 = mul i64 %107, %110
  %112 = add i64 %4, 7
  %113 = and i64 %112, -16
  %114 = or disjoint i64 %113, 8
  %115 = add i64 %114, %110
  %116 = shl i64 %115, 3
  %117 = mul i64 %116, %107
  %118 = or disjoint i64 %117, 64
  %119 = call noalias align 64 ptr @aligned_alloc(i64 64, i64 %118) #19
  %120 = icmp eq ptr %119, null
  br i1 %120, label %122, label %121

121:
  call void @llvm.memset.p0.i64(ptr nonnull align 64 dereferenceable(1) %119, i8 0, i64 %118, i1 false)
  br label %122

122:
  %123 = phi ptr [ %119, %121 ], [ null, %102 ]
  %124 = icmp eq ptr %123, null
  br i1 %124, label %237, label %125

125:
  %126 = getelementptr inbounds nuw double, ptr %123, i64 %111
  %127 = getelementptr inbounds nuw i8, ptr %105, i64 16
  %128 = load i64, ptr %127, align 8
  %129 = icmp eq i64 %128, 0
  %130 = select i1 %129, i64 1, i64 %107
  %131 = select i1 %129, i64 %110, i64 1
  %132 = getelementptr inbounds nuw i8, ptr %105, i64 24
  %133 = load i64, ptr %132, align 8
  %134 = icmp eq i64 %133, 0
  %135 = select i1 %134, i64 1, i64 %107
  %136 = select i1 %134, i64 %114, i64 1
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #20
  %137 = shl i64 %131, 3
  store i64 %137, ptr %8, align 8
  %138 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %139 = shl i64 %136, 3
  store i64 %139, ptr %138, align 8
  %140 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %141 = icmp eq i64 %104, 0
  %142 = add i64 %104, -1
  %143 = shl i64 %4, 3
  %144 = icmp eq i64 %2, 0
  %145 = icmp eq i64 %4, 0
  %146 = or i1 %103, %145
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %140, i8 0, i64 32, i1 false)
  br label %147

147:
  %148 = phi i64 [ %225, %223 ], [ %104, %125 ]
  %149 = phi i64 [ %224, %223 ], [ 0, %125 ]
  %150 = call i64 @llvm.umin.i64(i64 %107, i64 %148)
  %151 = call i64 @llvm.umin.i64(i64 %107, i64 %148)
  br i1 %141, label %156, label %152

152:
  %153 = load i64, ptr %106, align 8
  %154 = add i64 %142, %153
  %155 = udiv i64 %154, %153
  br label %156

156:
  %157 = phi i64 [ %155, %152 ], [ 1, %147 ]
  %158 = icmp ult i64 %149, %157
  br i1 %158, label %160, label %159

159:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #20
  br label %237

160:
  %161 = mul i64 %149, %107
  %162 = sub i64 %104, %161
  %163 = call i64 @llvm.umin.i64(i64 %162, i64 %107)
  %164 = icmp eq i64 %149, 0
  br i1 %164, label %166, label %165

165:
  call void @llvm.memset.p0.i64(ptr nonnull align 64 %123, i8 0, i64 %117, i1 false)
  br label %166

166:
  %167 = icmp eq i64 %163, 0
  br i1 %167, label %168, label %169

168:
  br i1 %44, label %186, label %185

169:
  %170 = phi i64 [ %183, %182 ], [ 0, %166 ]
  %171 = add i64 %170, %161
  br i1 %103, label %172, label %177

172:
  %173 = mul i64 %171, %135
  %174 = mul i64 %170, %136
  %175 = getelementptr double, ptr %126, i64 %173
  %176 = getelementptr double, ptr %175, i64 %174
  store double 1.000000e+00, ptr %176, align 8
  br label %182

177:
  %178 = mul i64 %171, %130
  %179 = mul i64 %170, %131
  %180 = getelementptr double, ptr %123, i64 %178
  %181 = getelementptr double, ptr %180, i64 %179
  store double 1.000000e+00, ptr %181, align 8
  br label %182

182:
  %183 = add nuw i64 %170, 1
  %184 = icmp eq i64 %183, %151
  br i1 %184, label %168, label %169

185:
  call void @llvm.memset.p0.i64(ptr align 8 %3, i8 0, i64 %143, i1 false)
  br label %186

186:
  %187 = load ptr, ptr %105, align 8
  invoke void %187(ptr %1, ptr nonnull %123, ptr %3, ptr nonnull %126, ptr %6, ptr nonnull %8)
          to label %188 unwind label %203

188:
  %189 = icmp ne i64 %163, 0
  %190 = select i1 %103, i1 %189, i1 false
  br i1 %190, label %195, label %191

191:
  br i1 %146, label %223, label %192

192:
  %193 = getelementptr double, ptr %5, i64 %161
  %194 = icmp eq i64 %163, 0
  br label %216

195:
  %196 = phi i64 [ %206, %205 ], [ 0, %188 ]
  br i1 %144, label %205, label %197

197:
  %198 = mul i64 %196, %131
  %199 = getelementptr double, ptr %123, i64 %198
  %200 = add i64 %196, %161
  %201 = mul i64 %200, %2
  %202 = getelementptr double, ptr %5, i64 %201
  br label %208

203:
  %204 = landingpad { ptr, i32 }
          cleanup
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #20
  call void @free(ptr %123) #20
  resume { ptr, i32 } %204

205:
  %206 = add nuw i64 %196, 1
  %207 = icmp ult i64 %206, %163
  br i1 %207, label %195, label %191

208:
  %209 = phi i64 [ 0, %197 ], [ %214, %208 ]
  %210 = mul i64 %209, %130
  %211 = getelementptr double, ptr %199, i64 %210
  %212 = load double, ptr %211, align 8
  %213 = getelementptr double, ptr %202, i64 %209
  store double %212, ptr %213, align 8
  %214 = add nuw i64 %209, 1
  %215 = icmp eq i64 %214, %2
  br i1 %215, label %205, label %208

216:
  %217 = phi i64 [ 0, %192 ], [ %227, %226 ]
  br i1 %194, label %226, label %218

218:
  %219 = mul i64 %217, %135
  %220 = getelementptr double, ptr %126, i64 %219
  %221 = mul i64 %217, %2
  %222 = getelementptr double, ptr %193, i64 %221
  br label %229

223:
  %224 = add i64 %149, 1
  %225 = sub i64 %148, %107
  br label %147

226:
  %227 = add nuw i64 %217, 1
  %228 = icmp ult i64 %227, %4
  br i1 %228, label %216, label %223

229:
  %230 = phi i64 [ 0, %218 ], [ %235, %229 ]
  %231 = mul i64 %230, %136
  %232 = getelementptr double, ptr %220, i64 %231
  %233 = load double, ptr %232, align 8
  %234 = getelementptr double, ptr %222, i64 %230
  store double %233, ptr %234, align 8
  %235 = add nuw i64 %230, 1
  %236 = icmp eq i64 %235, %150
  br i1 %236, label %226, label %229

237:
  %238 = phi i32 [ 0, %159 ], [ -1, %122 ]
  call void @free(ptr %123) #20
  ret i32 %238
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

define internal fastcc ptr @best_kernel(ptr readonly captures(ret: address, provenance) %0, i64 %1) unnamed_addr #2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %4 = icmp eq i64 %1, 0
  %5 = add i64 %1, -1
  %6 = add i64 %1, -1
  %7 = load ptr, ptr %3, align 8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %11

9:
  %10 = phi ptr [ %35, %28 ], [ %0, %2 ]
  ret ptr %10

11:
  br i1 %4, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %14 = load i64, ptr %13, align 8
  %15 = add i64 %5, %14
  %16 = udiv i64 %15, %14
  br label %17

17:
  %18 = phi i64 [ %16, %12 ], [ 1, %11 ]
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %20 = load i64, ptr %19, align 8
  %21 = add i64 %20, 4
  %22 = mul i64 %21, %18
  br i1 %4, label %28, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %25 = load i64, ptr %24, align 8
  %26 = add i64 %6, %25
  %27 = udiv i64 %26, %25
  br label %28

28:
  %29 = phi i64 [ %27, %23 ], [ 1, %17 ]
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %31 = load i64, ptr %30, align 8
  %32 = add i64 %31, 4
  %33 = mul i64 %32, %29
  %34 = icmp ult i64 %22, %33
  %35 = select i1 %34, ptr %3, ptr %0
  br label %9
}

declare i32 @__gcc_personality_v0(...)

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define i32 @enzyme.jacobians.join(ptr captures(none) %0, i32 %1, i32 %2) {
  %4 = icmp eq i32 %1, 0
  %5 = icmp eq i32 %1, %2
  %6 = or i1 %4, %5
  br i1 %6, label %11, label %7

7:
  %8 = icmp eq i32 %2, 0
  br i1 %8, label %11, label %9

9:
  %10 = call fastcc i32 @unite(ptr %0, i32 %1, i32 %2)
  br label %11

11:
  %12 = phi i32 [ %10, %9 ], [ %2, %3 ], [ %1, %7 ]
  ret i32 %12
}

define internal fastcc i32 @unite(ptr captures(none) %0, i32 range(i32 1, 0) %1, i32 range(i32 1, 0) %2) unnamed_addr #4 {
  %4 = zext i32 %1 to i64
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load i64, ptr %5, align 8
  %7 = icmp ugt i64 %6, %4
  %8 = select i1 %7, i32 %1, i32 0
  %9 = zext i32 %2 to i64
  %10 = icmp ugt i64 %6, %9
  %11 = select i1 %10, i32 %2, i32 0
  %12 = call i32 @llvm.umin.i32(i32 %8, i32 %11)
  %13 = call i32 @llvm.umax.i32(i32 %8, i32 %11)
  %14 = icmp eq i32 %12, 0
  br i1 %14, label %221, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %17 = mul i32 %12, 2481
  %18 = add i32 %17, %13
  %19 = and i32 %18, 4095
  %20 = zext nneg i32 %19 to i64
  %21 = getelementptr inbounds nuw %struct.anon, ptr %16, i64 %20
  %22 = load i32, ptr %21, align 4
  %23 = icmp eq i32 %22, %12
  br i1 %23, label %24, label %31

24:
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 4
  %26 = load i32, ptr %25, align 4
  %27 = icmp eq i32 %26, %13
  br i1 %27, label %28, label %31

28:
  %29 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %30 = load i32, ptr %29, align 4
  br label %221

31:
  %32 = load ptr, ptr %0, align 8
  %33 = zext i32 %12 to i64
  %34 = getelementptr inbounds nuw %struct.Node, ptr %32, i64 %33
  %35 = zext i32 %13 to i64
  %36 = getelementptr inbounds nuw %struct.Node, ptr %32, i64 %35
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %38 = load i64, ptr %37, align 8
  %39 = add nsw i64 %38, 8
  store i64 %39, ptr %37, align 8
  %40 = load i32, ptr %34, align 4
  %41 = icmp ult i32 %40, 49
  br i1 %41, label %42, label %175

42:
  %43 = load i32, ptr %36, align 4
  %44 = icmp ult i32 %43, 49
  br i1 %44, label %45, label %175

45:
  %46 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %47 = load i32, ptr %46, align 4
  %48 = getelementptr inbounds nuw i8, ptr %36, i64 8
  %49 = load i32, ptr %48, align 4
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %51 = add nuw nsw i32 %43, %40
  %52 = zext nneg i32 %51 to i64
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %54 = load i64, ptr %53, align 8
  %55 = add i64 %54, %52
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %57 = load i64, ptr %56, align 8
  %58 = icmp ugt i64 %55, %57
  br i1 %58, label %59, label %68

59:
  %60 = shl i64 %57, 1
  %61 = add i64 %60, %52
  %62 = load ptr, ptr %50, align 8
  %63 = shl i64 %61, 2
  %64 = call ptr @realloc(ptr %62, i64 %63) #19
  %65 = icmp eq ptr %64, null
  br i1 %65, label %66, label %67

66:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

67:
  store ptr %64, ptr %50, align 8
  store i64 %61, ptr %56, align 8
  br label %68

68:
  %69 = load ptr, ptr %50, align 8
  %70 = load i64, ptr %53, align 8
  %71 = shl i64 %70, 2
  %72 = getelementptr inbounds nuw i8, ptr %69, i64 %71
  %73 = zext i32 %47 to i64
  %74 = getelementptr inbounds nuw i32, ptr %69, i64 %73
  %75 = shl nuw nsw i32 %40, 2
  %76 = zext nneg i32 %75 to i64
  %77 = getelementptr inbounds nuw i8, ptr %74, i64 %76
  %78 = zext i32 %49 to i64
  %79 = getelementptr inbounds nuw i32, ptr %69, i64 %78
  %80 = shl nuw nsw i32 %43, 2
  %81 = zext nneg i32 %80 to i64
  %82 = getelementptr inbounds nuw i8, ptr %79, i64 %81
  %83 = icmp ne i32 %40, 0
  %84 = icmp ne i32 %43, 0
  %85 = and i1 %83, %84
  br i1 %85, label %91, label %86

86:
  %87 = phi ptr [ %74, %68 ], [ %104, %91 ]
  %88 = phi ptr [ %79, %68 ], [ %108, %91 ]
  %89 = phi i32 [ 0, %68 ], [ %98, %91 ]
  %90 = icmp ult ptr %87, %77
  br i1 %90, label %115, label %112

91:
  %92 = phi i32 [ %98, %91 ], [ 0, %68 ]
  %93 = phi ptr [ %108, %91 ], [ %79, %68 ]
  %94 = phi ptr [ %104, %91 ], [ %74, %68 ]
  %95 = load i32, ptr %94, align 4
  %96 = load i32, ptr %93, align 4
  %97 = call i32 @llvm.umin.i32(i32 %95, i32 %96)
  %98 = add i32 %92, 1
  %99 = zext i32 %92 to i64
  %100 = getelementptr inbounds nuw i32, ptr %72, i64 %99
  store i32 %97, ptr %100, align 4
  %101 = load i32, ptr %94, align 4
  %102 = icmp eq i32 %101, %97
  %103 = zext i1 %102 to i64
  %104 = getelementptr inbounds nuw i32, ptr %94, i64 %103
  %105 = load i32, ptr %93, align 4
  %106 = icmp eq i32 %105, %97
  %107 = zext i1 %106 to i64
  %108 = getelementptr inbounds nuw i32, ptr %93, i64 %107
  %109 = icmp ult ptr %104, %77
  %110 = icmp ult ptr %108, %82
  %111 = select i1 %109, i1 %110, i1 false
  br i1 %111, label %91, label %86

112:
  %113 = phi i32 [ %89, %86 ], [ %120, %115 ]
  %114 = icmp ult ptr %88, %82
  br i1 %114, label %124, label %133

115:
  %116 = phi i32 [ %120, %115 ], [ %89, %86 ]
  %117 = phi ptr [ %118, %115 ], [ %87, %86 ]
  %118 = getelementptr inbounds nuw i8, ptr %117, i64 4
  %119 = load i32, ptr %117, align 4
  %120 = add i32 %116, 1
  %121 = zext i32 %116 to i64
  %122 = getelementptr inbounds nuw i32, ptr %72, i64 %121
  store i32 %119, ptr %122, align 4
  %123 = icmp ult ptr %118, %77
  br i1 %123, label %115, label %112

124:
  %125 = phi i32 [ %129, %124 ], [ %113, %112 ]
  %126 = phi ptr [ %127, %124 ], [ %88, %112 ]
  %127 = getelementptr inbounds nuw i8, ptr %126, i64 4
  %128 = load i32, ptr %126, align 4
  %129 = add i32 %125, 1
  %130 = zext i32 %125 to i64
  %131 = getelementptr inbounds nuw i32, ptr %72, i64 %130
  store i32 %128, ptr %131, align 4
  %132 = icmp ult ptr %127, %82
  br i1 %132, label %124, label %133

133:
  %134 = phi i32 [ %113, %112 ], [ %129, %124 ]
  %135 = icmp eq i32 %134, %40
  %136 = icmp eq i32 %134, %43
  %137 = or i1 %135, %136
  br i1 %137, label %138, label %140

138:
  %139 = select i1 %135, i32 %12, i32 %13
  br label %217

140:
  %141 = zext i32 %134 to i64
  %142 = load i64, ptr %53, align 8
  %143 = add i64 %142, %141
  store i64 %143, ptr %53, align 8
  %144 = trunc i64 %142 to i32
  %145 = load i64, ptr %5, align 8
  %146 = icmp ugt i64 %145, 4294967294
  %147 = icmp ugt i64 %143, 4294967294
  %148 = select i1 %146, i1 true, i1 %147
  br i1 %148, label %149, label %150

149:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

150:
  %151 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %152 = load i64, ptr %151, align 8
  %153 = icmp ult i64 %145, %152
  br i1 %153, label %163, label %154

154:
  %155 = shl nuw nsw i64 %152, 1
  %156 = or disjoint i64 %155, 1
  %157 = load ptr, ptr %0, align 8
  %158 = mul nuw nsw i64 %156, 20
  %159 = call ptr @realloc(ptr %157, i64 %158) #19
  %160 = icmp eq ptr %159, null
  br i1 %160, label %161, label %162

161:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

162:
  store ptr %159, ptr %0, align 8
  store i64 %156, ptr %151, align 8
  br label %163

163:
  %164 = load ptr, ptr %0, align 8
  %165 = load i64, ptr %5, align 8
  %166 = add i64 %165, 1
  store i64 %166, ptr %5, align 8
  %167 = getelementptr inbounds nuw %struct.Node, ptr %164, i64 %165
  store i32 %134, ptr %167, align 4
  %168 = getelementptr inbounds nuw i8, ptr %167, i64 4
  store i32 0, ptr %168, align 4
  %169 = getelementptr inbounds nuw i8, ptr %167, i64 8
  store i32 %144, ptr %169, align 4
  %170 = getelementptr inbounds nuw i8, ptr %167, i64 12
  store i32 0, ptr %170, align 4
  %171 = getelementptr inbounds nuw i8, ptr %167, i64 16
  store i32 0, ptr %171, align 4
  %172 = load i64, ptr %5, align 8
  %173 = trunc i64 %172 to i32
  %174 = add i32 %173, -1
  br label %217

175:
  call fastcc void @shorten(ptr nonnull %0, i32 %12)
  call fastcc void @shorten(ptr nonnull %0, i32 %13)
  %176 = load i32, ptr %34, align 4
  %177 = load i32, ptr %36, align 4
  %178 = call i32 @llvm.umax.i32(i32 %176, i32 %177)
  %179 = getelementptr inbounds nuw i8, ptr %34, i64 4
  %180 = load i32, ptr %179, align 4
  %181 = getelementptr inbounds nuw i8, ptr %36, i64 4
  %182 = load i32, ptr %181, align 4
  %183 = call i32 @llvm.umax.i32(i32 %180, i32 %182)
  %184 = add i32 %183, 1
  %185 = load i64, ptr %5, align 8
  %186 = icmp ugt i64 %185, 4294967294
  br i1 %186, label %191, label %187

187:
  %188 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %189 = load i64, ptr %188, align 8
  %190 = icmp ugt i64 %189, 4294967294
  br i1 %190, label %191, label %192

191:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

192:
  %193 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %194 = load i64, ptr %193, align 8
  %195 = icmp ult i64 %185, %194
  br i1 %195, label %205, label %196

196:
  %197 = shl nuw nsw i64 %194, 1
  %198 = or disjoint i64 %197, 1
  %199 = load ptr, ptr %0, align 8
  %200 = mul nuw nsw i64 %198, 20
  %201 = call ptr @realloc(ptr %199, i64 %200) #19
  %202 = icmp eq ptr %201, null
  br i1 %202, label %203, label %204

203:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

204:
  store ptr %201, ptr %0, align 8
  store i64 %198, ptr %193, align 8
  br label %205

205:
  %206 = load ptr, ptr %0, align 8
  %207 = load i64, ptr %5, align 8
  %208 = add i64 %207, 1
  store i64 %208, ptr %5, align 8
  %209 = getelementptr inbounds nuw %struct.Node, ptr %206, i64 %207
  store i32 %178, ptr %209, align 4
  %210 = getelementptr inbounds nuw i8, ptr %209, i64 4
  store i32 %184, ptr %210, align 4
  %211 = getelementptr inbounds nuw i8, ptr %209, i64 8
  store i32 %12, ptr %211, align 4
  %212 = getelementptr inbounds nuw i8, ptr %209, i64 12
  store i32 %13, ptr %212, align 4
  %213 = getelementptr inbounds nuw i8, ptr %209, i64 16
  store i32 0, ptr %213, align 4
  %214 = load i64, ptr %5, align 8
  %215 = trunc i64 %214 to i32
  %216 = add i32 %215, -1
  br label %217

217:
  %218 = phi i32 [ %216, %205 ], [ %139, %138 ], [ %174, %163 ]
  store i32 %12, ptr %21, align 4
  %219 = getelementptr inbounds nuw i8, ptr %21, i64 4
  store i32 %13, ptr %219, align 4
  %220 = getelementptr inbounds nuw i8, ptr %21, i64 8
  store i32 %218, ptr %220, align 4
  br label %221

221:
  %222 = phi i32 [ %13, %3 ], [ %30, %28 ], [ %218, %217 ]
  ret i32 %222
}

define i32 @enzyme.jacobians.input_at(ptr readonly captures(none) %0, ptr %1) #2 {
  %3 = ptrtoint ptr %1 to i64
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %5 = load i64, ptr %4, align 8
  %6 = sub i64 %3, %5
  %7 = lshr i64 %6, 3
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %9 = load i64, ptr %8, align 8
  %10 = icmp ult i64 %7, %9
  %11 = trunc i64 %7 to i32
  %12 = add i32 %11, 1
  %13 = select i1 %10, i32 %12, i32 0
  ret i32 %13
}

define i32 @enzyme.jacobians.join_in_team(ptr captures(none) %0, i32 %1, i32 %2) {
  %4 = icmp eq i32 %1, 0
  %5 = icmp eq i32 %2, 0
  %6 = or i1 %4, %5
  %7 = icmp eq i32 %1, %2
  %8 = or i1 %7, %6
  br i1 %8, label %9, label %11

9:
  %10 = or i32 %2, %1
  br label %21

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %13 = atomicrmw xchg ptr %12, i32 1 acquire, align 8
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %19, label %15

15:
  %16 = call i32 @sched_yield() #20
  %17 = atomicrmw xchg ptr %12, i32 1 acquire, align 8
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %15

19:
  %20 = call fastcc i32 @unite(ptr %0, i32 %1, i32 %2)
  store atomic i32 0, ptr %12 release, align 8
  br label %21

21:
  %22 = phi i32 [ %10, %9 ], [ %20, %19 ]
  ret i32 %22
}

define void @enzyme.jacobians.join_into(ptr captures(none) %0, ptr captures(address_is_null) %1, ptr readonly captures(address_is_null) %2) {
  %4 = icmp ne ptr %1, null
  %5 = icmp ne ptr %2, null
  %6 = and i1 %4, %5
  br i1 %6, label %7, label %27

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %9 = atomicrmw xchg ptr %8, i32 1 acquire, align 8
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %15, label %11

11:
  %12 = call i32 @sched_yield() #20
  %13 = atomicrmw xchg ptr %8, i32 1 acquire, align 8
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %11

15:
  %16 = load i32, ptr %1, align 4
  %17 = load i32, ptr %2, align 4
  %18 = icmp eq i32 %16, 0
  %19 = icmp eq i32 %16, %17
  %20 = or i1 %18, %19
  br i1 %20, label %25, label %21

21:
  %22 = icmp eq i32 %17, 0
  br i1 %22, label %25, label %23

23:
  %24 = call fastcc i32 @unite(ptr %0, i32 %16, i32 %17)
  br label %25

25:
  %26 = phi i32 [ %24, %23 ], [ %17, %15 ], [ %16, %21 ]
  store i32 %26, ptr %1, align 4
  store atomic i32 0, ptr %8 release, align 8
  br label %27

27:
  ret void
}

define i64 @enzyme.jacobians.novelty() #5 {
  %1 = atomicrmw add ptr @enzyme.jacobians.novelty.count, i64 1 monotonic, align 8
  %2 = add i64 %1, 1
  ret i64 %2
}

define ptr @enzyme.jacobians.sparse_jacobian(ptr readonly captures(none) %0, i64 %1, i64 %2) #6 {
  %4 = call fastcc ptr @new_sparse(ptr %0, i32 0, i64 %1, i64 %2, i64 0) #22
  ret ptr %4
}

define internal fastcc ptr @new_sparse(ptr readonly captures(none) %0, i32 range(i32 0, 3) %1, i64 %2, i64 %3, i64 %4) unnamed_addr #7 {
  %6 = icmp ugt i64 %2, 134217728
  %7 = icmp ugt i64 %3, 134217728
  %8 = or i1 %6, %7
  %9 = icmp ugt i64 %4, 134217728
  %10 = or i1 %8, %9
  br i1 %10, label %65, label %11

11:
  %12 = call noalias dereferenceable_or_null(52016) ptr @calloc(i64 1, i64 52016) #23
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %15

14:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

15:
  %16 = trunc nuw nsw i64 %3 to i32
  %17 = trunc nuw nsw i64 %2 to i32
  store i32 %16, ptr %12, align 8
  %18 = getelementptr inbounds nuw i8, ptr %12, i64 4
  store i32 %17, ptr %18, align 4
  %19 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i32 0, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %12, i64 12
  store i32 0, ptr %20, align 4
  %21 = getelementptr inbounds nuw i8, ptr %12, i64 16
  store i32 0, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %12, i64 20
  store i32 -1, ptr %22, align 4
  %23 = getelementptr inbounds nuw i8, ptr %12, i64 24
  store i32 -1, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %12, i64 28
  %25 = getelementptr inbounds nuw i8, ptr %12, i64 56
  call void @llvm.memset.p0.i64(ptr nonnull align 4 dereferenceable(28) %24, i8 0, i64 28, i1 false)
  store ptr @new_sparse.calls, ptr %25, align 8
  %26 = getelementptr inbounds nuw i8, ptr %12, i64 64
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(160) %26, ptr nonnull align 8 dereferenceable(160) %0, i64 160, i1 false)
  %27 = getelementptr inbounds nuw i8, ptr %12, i64 224
  store i32 %1, ptr %27, align 8
  %28 = add nuw nsw i64 %4, 1
  %29 = call noalias ptr @calloc(i64 %28, i64 8) #23
  %30 = icmp eq ptr %29, null
  br i1 %30, label %31, label %32

31:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

32:
  %33 = getelementptr inbounds nuw i8, ptr %12, i64 592
  store ptr %29, ptr %33, align 8
  %34 = getelementptr inbounds nuw i8, ptr %12, i64 560
  store ptr %29, ptr %34, align 8
  %35 = getelementptr inbounds nuw i8, ptr %12, i64 568
  store i64 %28, ptr %35, align 8
  br label %59

36:
  %37 = add nuw nsw i64 %3, 1
  %38 = call noalias ptr @calloc(i64 %37, i64 8) #23
  %39 = icmp eq ptr %38, null
  br i1 %39, label %40, label %41

40:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

41:
  %42 = getelementptr inbounds nuw i8, ptr %12, i64 600
  store ptr %38, ptr %42, align 8
  %43 = add nuw nsw i64 %2, 1
  %44 = call noalias ptr @calloc(i64 %43, i64 8) #23
  %45 = icmp eq ptr %44, null
  br i1 %45, label %46, label %47

46:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

47:
  %48 = getelementptr inbounds nuw i8, ptr %12, i64 608
  store ptr %44, ptr %48, align 8
  %49 = call noalias ptr @calloc(i64 %37, i64 8) #23
  %50 = icmp eq ptr %49, null
  br i1 %50, label %51, label %52

51:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

52:
  %53 = getelementptr inbounds nuw i8, ptr %12, i64 616
  store ptr %49, ptr %53, align 8
  %54 = call noalias ptr @calloc(i64 %43, i64 4) #23
  %55 = icmp eq ptr %54, null
  br i1 %55, label %56, label %57

56:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

57:
  %58 = getelementptr inbounds nuw i8, ptr %12, i64 624
  store ptr %54, ptr %58, align 8
  call fastcc void @plan_anew(ptr nonnull %12) #22
  br label %65

59:
  %60 = phi i64 [ 0, %32 ], [ %63, %59 ]
  %61 = load ptr, ptr %33, align 8
  %62 = getelementptr inbounds nuw double, ptr %61, i64 %60
  store double 1.000000e+00, ptr %62, align 8
  %63 = add nuw i64 %60, 1
  %64 = icmp eq i64 %60, %4
  br i1 %64, label %36, label %59

65:
  %66 = phi ptr [ %12, %57 ], [ null, %5 ]
  ret ptr %66
}

define ptr @enzyme.jacobians.sparse_hessian(ptr readonly captures(none) %0, i64 %1, i64 %2, i32 %3) #6 {
  %5 = icmp eq i32 %3, 0
  %6 = select i1 %5, i32 1, i32 2
  %7 = call fastcc ptr @new_sparse(ptr %0, i32 %6, i64 %1, i64 %1, i64 %2) #22
  ret ptr %7
}

declare noalias ptr @aligned_alloc(i64 allocalign noundef, i64 noundef) #8

declare void @free(ptr allocptr captures(none)) #9

define internal fastcc void @shorten(ptr captures(none) %0, i32 %1) unnamed_addr {
  %3 = load ptr, ptr %0, align 8
  %4 = zext i32 %1 to i64
  %5 = getelementptr inbounds nuw %struct.Node, ptr %3, i64 %4
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 4
  %7 = load i32, ptr %6, align 4
  %8 = load i32, ptr %5, align 4
  %9 = icmp ugt i32 %7, %8
  br i1 %9, label %10, label %53

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %12 = load i64, ptr %11, align 8
  %13 = icmp slt i64 %12, 0
  br i1 %13, label %53, label %14

14:
  %15 = call fastcc i64 @walk(ptr nonnull %0, i32 %1)
  %16 = load i64, ptr %11, align 8
  %17 = sub i64 %16, %15
  store i64 %17, ptr %11, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %23 = load i64, ptr %22, align 8
  %24 = add i64 %23, %20
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %26 = load i64, ptr %25, align 8
  %27 = icmp ugt i64 %24, %26
  br i1 %27, label %28, label %37

28:
  %29 = shl i64 %26, 1
  %30 = add i64 %29, %20
  %31 = load ptr, ptr %21, align 8
  %32 = shl i64 %30, 2
  %33 = call ptr @realloc(ptr %31, i64 %32) #19
  %34 = icmp eq ptr %33, null
  br i1 %34, label %35, label %36

35:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

36:
  store ptr %33, ptr %21, align 8
  store i64 %30, ptr %25, align 8
  br label %37

37:
  %38 = load ptr, ptr %21, align 8
  %39 = load i64, ptr %22, align 8
  %40 = shl i64 %39, 2
  %41 = getelementptr inbounds nuw i8, ptr %38, i64 %40
  %42 = load ptr, ptr %18, align 8
  %43 = shl i64 %20, 2
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %41, ptr align 1 %42, i64 %43, i1 false)
  %44 = trunc i64 %20 to i32
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %46 = load i64, ptr %45, align 8
  %47 = trunc i64 %46 to i32
  store i32 %44, ptr %5, align 4
  store i32 0, ptr %6, align 4
  %48 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i32 %47, ptr %48, align 4
  %49 = getelementptr inbounds nuw i8, ptr %5, i64 12
  store i32 0, ptr %49, align 4
  %50 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i32 0, ptr %50, align 4
  %51 = load i64, ptr %45, align 8
  %52 = add i64 %51, %20
  store i64 %52, ptr %45, align 8
  br label %53

53:
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #10

declare noalias ptr @realloc(ptr allocptr captures(none), i64 noundef) #11

declare void @enzyme.runtime.fail(ptr noundef) #12

define internal fastcc i64 @walk(ptr captures(none) initializes((56, 64), (80, 88)) %0, i32 %1) unnamed_addr {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %4 = load i32, ptr %3, align 8
  %5 = add i32 %4, 1
  store i32 %5, ptr %3, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store i64 0, ptr %7, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store i64 0, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %12 = load i64, ptr %11, align 8
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %14, label %20

14:
  %15 = load ptr, ptr %6, align 8
  %16 = call dereferenceable_or_null(4) ptr @realloc(ptr %15, i64 4) #19
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %19

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

19:
  store ptr %16, ptr %6, align 8
  store i64 1, ptr %11, align 8
  br label %20

20:
  %21 = load ptr, ptr %6, align 8
  %22 = load i64, ptr %7, align 8
  %23 = add i64 %22, 1
  store i64 %23, ptr %7, align 8
  %24 = getelementptr inbounds nuw i32, ptr %21, i64 %22
  store i32 %1, ptr %24, align 4
  %25 = load i64, ptr %7, align 8
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %151, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 96
  br label %32

32:
  %33 = phi i64 [ %25, %27 ], [ %149, %146 ]
  %34 = phi i64 [ 0, %27 ], [ %148, %146 ]
  %35 = load ptr, ptr %6, align 8
  %36 = add i64 %33, -1
  store i64 %36, ptr %7, align 8
  %37 = getelementptr inbounds nuw i32, ptr %35, i64 %36
  %38 = load i32, ptr %37, align 4
  %39 = load ptr, ptr %0, align 8
  %40 = zext i32 %38 to i64
  %41 = getelementptr inbounds nuw %struct.Node, ptr %39, i64 %40
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 16
  %43 = load i32, ptr %42, align 4
  %44 = icmp eq i32 %43, %5
  br i1 %44, label %146, label %45

45:
  store i32 %5, ptr %42, align 4
  %46 = getelementptr inbounds nuw i8, ptr %41, i64 4
  %47 = load i32, ptr %46, align 4
  %48 = icmp eq i32 %47, 0
  br i1 %48, label %90, label %49

49:
  %50 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %51 = load i32, ptr %50, align 4
  %52 = load i64, ptr %10, align 8
  %53 = add i64 %52, 1
  %54 = load i64, ptr %11, align 8
  %55 = icmp ugt i64 %53, %54
  br i1 %55, label %56, label %65

56:
  %57 = shl i64 %54, 1
  %58 = or disjoint i64 %57, 1
  %59 = load ptr, ptr %6, align 8
  %60 = shl i64 %58, 2
  %61 = call ptr @realloc(ptr %59, i64 %60) #19
  %62 = icmp eq ptr %61, null
  br i1 %62, label %63, label %64

63:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

64:
  store ptr %61, ptr %6, align 8
  store i64 %58, ptr %11, align 8
  br label %65

65:
  %66 = load ptr, ptr %6, align 8
  %67 = load i64, ptr %7, align 8
  %68 = add i64 %67, 1
  store i64 %68, ptr %7, align 8
  %69 = getelementptr inbounds nuw i32, ptr %66, i64 %67
  store i32 %51, ptr %69, align 4
  %70 = getelementptr inbounds nuw i8, ptr %41, i64 12
  %71 = load i32, ptr %70, align 4
  %72 = load i64, ptr %10, align 8
  %73 = add i64 %72, 1
  %74 = load i64, ptr %11, align 8
  %75 = icmp ugt i64 %73, %74
  br i1 %75, label %76, label %85

76:
  %77 = shl i64 %74, 1
  %78 = or disjoint i64 %77, 1
  %79 = load ptr, ptr %6, align 8
  %80 = shl i64 %78, 2
  %81 = call ptr @realloc(ptr %79, i64 %80) #19
  %82 = icmp eq ptr %81, null
  br i1 %82, label %83, label %84

83:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

84:
  store ptr %81, ptr %6, align 8
  store i64 %78, ptr %11, align 8
  br label %85

85:
  %86 = load ptr, ptr %6, align 8
  %87 = load i64, ptr %7, align 8
  %88 = add i64 %87, 1
  store i64 %88, ptr %7, align 8
  %89 = getelementptr inbounds nuw i32, ptr %86, i64 %87
  store i32 %71, ptr %89, align 4
  br label %146

90:
  %91 = load i32, ptr %41, align 4
  %92 = zext i32 %91 to i64
  %93 = load i64, ptr %28, align 8
  %94 = add i64 %93, %92
  %95 = load i64, ptr %29, align 8
  %96 = icmp ugt i64 %94, %95
  br i1 %96, label %97, label %106

97:
  %98 = shl i64 %95, 1
  %99 = add i64 %98, %92
  %100 = load ptr, ptr %8, align 8
  %101 = shl i64 %99, 2
  %102 = call ptr @realloc(ptr %100, i64 %101) #19
  %103 = icmp eq ptr %102, null
  br i1 %103, label %104, label %105

104:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

105:
  store ptr %102, ptr %8, align 8
  store i64 %99, ptr %29, align 8
  br label %106

106:
  %107 = load ptr, ptr %8, align 8
  %108 = load i64, ptr %28, align 8
  %109 = shl i64 %108, 2
  %110 = getelementptr inbounds nuw i8, ptr %107, i64 %109
  %111 = load ptr, ptr %30, align 8
  %112 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %113 = load i32, ptr %112, align 4
  %114 = zext i32 %113 to i64
  %115 = getelementptr inbounds nuw i32, ptr %111, i64 %114
  %116 = load i32, ptr %41, align 4
  %117 = icmp eq i32 %116, 0
  br i1 %117, label %118, label %128

118:
  %119 = phi ptr [ %110, %106 ], [ %141, %140 ]
  %120 = load ptr, ptr %8, align 8
  %121 = ptrtoint ptr %119 to i64
  %122 = ptrtoint ptr %120 to i64
  %123 = sub i64 %121, %122
  %124 = ashr exact i64 %123, 2
  store i64 %124, ptr %9, align 8
  %125 = load i32, ptr %41, align 4
  %126 = zext i32 %125 to i64
  %127 = add i64 %34, %126
  br label %146

128:
  %129 = phi i64 [ %142, %140 ], [ 0, %106 ]
  %130 = phi ptr [ %141, %140 ], [ %110, %106 ]
  %131 = load ptr, ptr %31, align 8
  %132 = getelementptr inbounds nuw i32, ptr %115, i64 %129
  %133 = load i32, ptr %132, align 4
  %134 = zext i32 %133 to i64
  %135 = getelementptr inbounds nuw i32, ptr %131, i64 %134
  %136 = load i32, ptr %135, align 4
  %137 = icmp eq i32 %136, %5
  br i1 %137, label %140, label %138

138:
  %139 = getelementptr inbounds nuw i8, ptr %130, i64 4
  store i32 %133, ptr %130, align 4
  store i32 %5, ptr %135, align 4
  br label %140

140:
  %141 = phi ptr [ %139, %138 ], [ %130, %128 ]
  %142 = add nuw nsw i64 %129, 1
  %143 = load i32, ptr %41, align 4
  %144 = zext i32 %143 to i64
  %145 = icmp samesign ult i64 %142, %144
  br i1 %145, label %128, label %118

146:
  %147 = phi i64 [ %127, %118 ], [ %34, %85 ], [ %34, %32 ]
  %148 = add i64 %147, 1
  %149 = load i64, ptr %7, align 8
  %150 = icmp eq i64 %149, 0
  br i1 %150, label %151, label %32

151:
  %152 = phi i64 [ 0, %20 ], [ %148, %146 ]
  ret i64 %152
}

declare i32 @sched_yield() #13

define internal void @cover(ptr %0, ptr %1, ptr %2) {
  %4 = alloca %struct.Run, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 600
  %6 = load ptr, ptr %5, align 8
  %7 = load i32, ptr %0, align 8
  %8 = sext i32 %7 to i64
  %9 = shl nsw i64 %8, 3
  call void @llvm.memset.p0.i64(ptr align 8 %6, i8 0, i64 %9, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 544
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(48) %4, ptr nonnull readonly align 8 dereferenceable(48) %10, i64 48, i1 false)
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store ptr null, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 608
  %15 = load ptr, ptr %14, align 8
  %16 = load ptr, ptr %5, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %18 = load ptr, ptr %17, align 8
  call void %13(ptr %1, ptr %15, ptr %16, ptr %18, ptr %2, ptr nonnull %4)
  %19 = getelementptr inbounds nuw i8, ptr %4, i64 40
  %20 = load i64, ptr %19, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 640
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 2688
  %23 = load i64, ptr %22, align 8
  %24 = call i64 @llvm.umin.i64(i64 %23, i64 256)
  %25 = icmp eq i64 %23, 0
  br i1 %25, label %34, label %29

26:
  %27 = add nuw nsw i64 %30, 1
  %28 = icmp eq i64 %27, %24
  br i1 %28, label %34, label %29

29:
  %30 = phi i64 [ %27, %26 ], [ 0, %3 ]
  %31 = getelementptr inbounds nuw i64, ptr %21, i64 %30
  %32 = load i64, ptr %31, align 8
  %33 = icmp eq i64 %32, %20
  br i1 %33, label %54, label %26

34:
  call fastcc void @trace(ptr nonnull %0, ptr %1, ptr %2, i32 1)
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 2720
  %36 = load ptr, ptr %35, align 8
  call void @free(ptr %36) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %35, i8 0, i64 24, i1 false)
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 2744
  %38 = load ptr, ptr %37, align 8
  call void @free(ptr %38) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %37, i8 0, i64 24, i1 false)
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 2768
  %40 = load ptr, ptr %39, align 8
  call void @free(ptr %40) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %39, i8 0, i64 24, i1 false)
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 2792
  %42 = load ptr, ptr %41, align 8
  call void @free(ptr %42) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %41, i8 0, i64 24, i1 false)
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 2816
  %44 = load ptr, ptr %43, align 8
  call void @free(ptr %44) #20
  store ptr null, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 2704
  %46 = load i64, ptr %45, align 8
  %47 = icmp eq i64 %46, 0
  br i1 %47, label %49, label %48

48:
  call fastcc void @plan_anew(ptr nonnull %0) #22
  br label %49

49:
  %50 = load i64, ptr %22, align 8
  %51 = add i64 %50, 1
  store i64 %51, ptr %22, align 8
  %52 = and i64 %50, 255
  %53 = getelementptr inbounds nuw i64, ptr %21, i64 %52
  store i64 %20, ptr %53, align 8
  br label %54

54:
  ret void
}

define internal range(i32 0, 3) i32 @add(ptr initializes((2704, 2712)) %0, i64 %1, ptr readonly captures(none) %2, ptr readonly captures(none) %3) {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 2704
  store i64 0, ptr %5, align 8
  %6 = icmp eq i64 %1, 0
  br i1 %6, label %27, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 4
  br label %9

9:
  %10 = phi i64 [ 0, %7 ], [ %25, %24 ]
  %11 = getelementptr inbounds nuw i32, ptr %2, i64 %10
  %12 = load i32, ptr %11, align 4
  %13 = icmp slt i32 %12, 0
  br i1 %13, label %28, label %14

14:
  %15 = load i32, ptr %0, align 8
  %16 = icmp slt i32 %12, %15
  br i1 %16, label %17, label %28

17:
  %18 = getelementptr inbounds nuw i32, ptr %3, i64 %10
  %19 = load i32, ptr %18, align 4
  %20 = icmp slt i32 %19, 0
  br i1 %20, label %28, label %21

21:
  %22 = load i32, ptr %8, align 4
  %23 = icmp slt i32 %19, %22
  br i1 %23, label %24, label %28

24:
  call fastcc void @note_entry(ptr nonnull %0, i32 %12, i32 %19)
  %25 = add nuw i64 %10, 1
  %26 = icmp eq i64 %25, %1
  br i1 %26, label %27, label %9

27:
  call fastcc void @plan_anew(ptr %0) #22
  br label %28

28:
  %29 = phi i32 [ 0, %27 ], [ 2, %9 ], [ 2, %14 ], [ 2, %17 ], [ 2, %21 ]
  ret i32 %29
}

define internal void @weigh(ptr readonly captures(none) %0, double %1, ptr readonly captures(none) %2) #14 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 592
  %5 = load ptr, ptr %4, align 8
  store double %1, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 568
  %7 = load i64, ptr %6, align 8
  %8 = icmp ugt i64 %7, 1
  br i1 %8, label %10, label %9

9:
  ret void

10:
  %11 = phi i64 [ %17, %10 ], [ 1, %3 ]
  %12 = getelementptr double, ptr %2, i64 %11
  %13 = getelementptr i8, ptr %12, i64 -8
  %14 = load double, ptr %13, align 8
  %15 = load ptr, ptr %4, align 8
  %16 = getelementptr inbounds nuw double, ptr %15, i64 %11
  store double %14, ptr %16, align 8
  %17 = add nuw i64 %11, 1
  %18 = load i64, ptr %6, align 8
  %19 = icmp ult i64 %17, %18
  br i1 %19, label %10, label %9
}

define internal range(i32 0, 2) i32 @evaluate(ptr %0, ptr %1, ptr %2, ptr writeonly captures(address_is_null) %3, ptr writeonly captures(none) %4) {
  %6 = alloca %struct.Run, align 8
  %7 = alloca %struct.Run, align 8
  %8 = alloca [2 x ptr], align 16
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 600
  %10 = load ptr, ptr %9, align 8
  %11 = load i32, ptr %0, align 8
  %12 = sext i32 %11 to i64
  %13 = shl nsw i64 %12, 3
  call void @llvm.memset.p0.i64(ptr align 8 %10, i8 0, i64 %13, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #20
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 544
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(48) %7, ptr nonnull readonly align 8 dereferenceable(48) %14, i64 48, i1 false)
  %15 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store ptr null, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 608
  %19 = load ptr, ptr %18, align 8
  %20 = load ptr, ptr %9, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %22 = load ptr, ptr %21, align 8
  call void %17(ptr %1, ptr %19, ptr %20, ptr %22, ptr %2, ptr nonnull %7)
  %23 = getelementptr inbounds nuw i8, ptr %7, i64 40
  %24 = load i64, ptr %23, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #20
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 640
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 2688
  %27 = load i64, ptr %26, align 8
  %28 = call i64 @llvm.umin.i64(i64 %27, i64 256)
  %29 = icmp eq i64 %27, 0
  br i1 %29, label %38, label %33

30:
  %31 = add nuw nsw i64 %34, 1
  %32 = icmp eq i64 %31, %28
  br i1 %32, label %38, label %33

33:
  %34 = phi i64 [ %31, %30 ], [ 0, %5 ]
  %35 = getelementptr inbounds nuw i64, ptr %25, i64 %34
  %36 = load i64, ptr %35, align 8
  %37 = icmp eq i64 %36, %24
  br i1 %37, label %79, label %30

38:
  call fastcc void @trace(ptr nonnull %0, ptr %1, ptr %2, i32 0)
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 2704
  %40 = load i64, ptr %39, align 8
  %41 = icmp eq i64 %40, 0
  br i1 %41, label %74, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 2696
  %44 = load ptr, ptr %43, align 8
  %45 = load i32, ptr %44, align 4
  %46 = getelementptr inbounds nuw i8, ptr %44, i64 4
  %47 = load i32, ptr %46, align 4
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %49 = load i32, ptr %48, align 8
  %50 = icmp eq i32 %49, 1
  %51 = icmp sgt i32 %47, %45
  %52 = select i1 %50, i1 %51, i1 false
  %53 = select i1 %52, i32 %47, i32 %45
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 20
  store i32 %53, ptr %54, align 4
  %55 = select i1 %52, i32 %45, i32 %47
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %55, ptr %56, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %58 = load i32, ptr %57, align 8
  %59 = icmp sgt i32 %58, 0
  br i1 %59, label %62, label %60

60:
  %61 = icmp eq ptr %3, null
  br i1 %61, label %258, label %69

62:
  %63 = phi i64 [ %65, %62 ], [ 0, %42 ]
  %64 = getelementptr inbounds nuw double, ptr %4, i64 %63
  store double 0x7FF8000000000000, ptr %64, align 8
  %65 = add nuw nsw i64 %63, 1
  %66 = load i32, ptr %57, align 8
  %67 = sext i32 %66 to i64
  %68 = icmp slt i64 %65, %67
  br i1 %68, label %62, label %60

69:
  %70 = load ptr, ptr %9, align 8
  %71 = load i32, ptr %0, align 8
  %72 = sext i32 %71 to i64
  %73 = shl nsw i64 %72, 3
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %3, ptr align 8 %70, i64 %73, i1 false)
  br label %258

74:
  %75 = load i64, ptr %26, align 8
  %76 = add i64 %75, 1
  store i64 %76, ptr %26, align 8
  %77 = and i64 %75, 255
  %78 = getelementptr inbounds nuw i64, ptr %25, i64 %77
  store i64 %24, ptr %78, align 8
  br label %79

79:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #20
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 288
  store ptr %80, ptr %8, align 16
  %81 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 416
  store ptr %82, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 632
  %84 = getelementptr inbounds nuw i8, ptr %6, i64 8
  br label %87

85:
  %86 = icmp eq ptr %3, null
  br i1 %86, label %257, label %252

87:
  %88 = phi i64 [ 0, %79 ], [ %250, %249 ]
  %89 = getelementptr inbounds nuw ptr, ptr %8, i64 %88
  %90 = load ptr, ptr %89, align 8
  %91 = load ptr, ptr %90, align 8
  %92 = icmp eq ptr %91, null
  br i1 %92, label %249, label %93

93:
  %94 = load ptr, ptr %9, align 8
  %95 = load i32, ptr %0, align 8
  %96 = load i32, ptr %83, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(48) %6, ptr nonnull align 8 dereferenceable(48) %14, i64 48, i1 false)
  %97 = getelementptr inbounds nuw i8, ptr %90, i64 40
  %98 = load i64, ptr %97, align 8
  store i64 %98, ptr %6, align 8
  %99 = getelementptr inbounds nuw i8, ptr %90, i64 48
  %100 = load i64, ptr %99, align 8
  store i64 %100, ptr %84, align 8
  %101 = getelementptr inbounds nuw i8, ptr %90, i64 12
  %102 = load i32, ptr %101, align 4
  %103 = icmp sgt i32 %102, 0
  br i1 %103, label %104, label %248

104:
  %105 = getelementptr inbounds nuw i8, ptr %90, i64 56
  %106 = getelementptr inbounds nuw i8, ptr %90, i64 16
  %107 = getelementptr inbounds nuw i8, ptr %90, i64 24
  %108 = getelementptr inbounds nuw i8, ptr %90, i64 8
  %109 = getelementptr inbounds nuw i8, ptr %90, i64 64
  %110 = getelementptr inbounds nuw i8, ptr %90, i64 20
  %111 = getelementptr inbounds nuw i8, ptr %90, i64 32
  %112 = getelementptr inbounds nuw i8, ptr %90, i64 88
  %113 = getelementptr inbounds nuw i8, ptr %90, i64 80
  %114 = sext i32 %95 to i64
  %115 = shl nsw i64 %114, 3
  %116 = getelementptr inbounds nuw i8, ptr %90, i64 112
  %117 = getelementptr inbounds nuw i8, ptr %90, i64 120
  %118 = getelementptr inbounds nuw i8, ptr %90, i64 104
  br label %119

119:
  %120 = phi i64 [ 0, %104 ], [ %244, %243 ]
  %121 = load ptr, ptr %105, align 8
  %122 = load i32, ptr %106, align 8
  %123 = trunc nuw nsw i64 %120 to i32
  %124 = mul nsw i32 %122, %123
  %125 = sext i32 %124 to i64
  %126 = load i64, ptr %107, align 8
  %127 = mul i64 %126, %125
  %128 = getelementptr inbounds nuw double, ptr %121, i64 %127
  %129 = load i32, ptr %108, align 8
  %130 = icmp eq i32 %129, 0
  br i1 %130, label %133, label %131

131:
  %132 = load ptr, ptr %109, align 8
  br label %133

133:
  %134 = phi ptr [ %132, %131 ], [ %128, %119 ]
  br i1 %130, label %135, label %138

135:
  %136 = load i32, ptr %110, align 4
  %137 = icmp eq i32 %136, 0
  br i1 %137, label %140, label %138

138:
  %139 = shl i64 %126, 3
  call void @llvm.memset.p0.i64(ptr align 8 %128, i8 0, i64 %139, i1 false)
  br label %140

140:
  %141 = load i32, ptr %108, align 8
  %142 = or i32 %141, %96
  %143 = icmp eq i32 %142, 0
  br i1 %143, label %148, label %144

144:
  %145 = load ptr, ptr %109, align 8
  %146 = load i64, ptr %111, align 8
  %147 = shl i64 %146, 3
  call void @llvm.memset.p0.i64(ptr align 8 %145, i8 0, i64 %147, i1 false)
  br label %148

148:
  %149 = load i32, ptr %106, align 8
  %150 = icmp eq i32 %149, 0
  br i1 %150, label %151, label %171

151:
  %152 = load ptr, ptr %112, align 8
  %153 = load ptr, ptr %113, align 8
  %154 = getelementptr inbounds nuw i32, ptr %153, i64 %120
  %155 = load i32, ptr %154, align 4
  %156 = getelementptr i8, ptr %154, i64 4
  %157 = load i32, ptr %156, align 4
  %158 = icmp slt i32 %155, %157
  br i1 %158, label %159, label %170

159:
  %160 = sext i32 %155 to i64
  %161 = sext i32 %157 to i64
  br label %162

162:
  %163 = phi i64 [ %160, %159 ], [ %168, %162 ]
  %164 = getelementptr inbounds i32, ptr %152, i64 %163
  %165 = load i32, ptr %164, align 4
  %166 = sext i32 %165 to i64
  %167 = getelementptr inbounds double, ptr %134, i64 %166
  store double 1.000000e+00, ptr %167, align 8
  %168 = add nsw i64 %163, 1
  %169 = icmp eq i64 %168, %161
  br i1 %169, label %170, label %162

170:
  store i32 1, ptr %110, align 4
  br label %171

171:
  call void @llvm.memset.p0.i64(ptr align 8 %94, i8 0, i64 %115, i1 false)
  %172 = load ptr, ptr %90, align 8
  %173 = load ptr, ptr %172, align 8
  %174 = load ptr, ptr %109, align 8
  call void %173(ptr %1, ptr %128, ptr %94, ptr %174, ptr %2, ptr nonnull align 8 %6)
  %175 = load i32, ptr %108, align 8
  %176 = icmp eq i32 %175, 0
  %177 = select i1 %176, i64 64, i64 56
  %178 = getelementptr inbounds nuw i8, ptr %90, i64 %177
  %179 = load ptr, ptr %178, align 8
  %180 = load ptr, ptr %116, align 8
  %181 = load ptr, ptr %117, align 8
  %182 = icmp eq ptr %181, null
  %183 = load ptr, ptr %118, align 8
  %184 = getelementptr inbounds nuw i32, ptr %183, i64 %120
  %185 = load i32, ptr %184, align 4
  %186 = getelementptr i8, ptr %184, i64 4
  %187 = load i32, ptr %186, align 4
  %188 = icmp slt i32 %185, %187
  br i1 %182, label %206, label %189

189:
  br i1 %188, label %190, label %220

190:
  %191 = sext i32 %185 to i64
  %192 = sext i32 %187 to i64
  br label %193

193:
  %194 = phi i64 [ %191, %190 ], [ %204, %193 ]
  %195 = getelementptr inbounds i32, ptr %180, i64 %194
  %196 = load i32, ptr %195, align 4
  %197 = sext i32 %196 to i64
  %198 = getelementptr inbounds double, ptr %179, i64 %197
  %199 = load double, ptr %198, align 8
  %200 = getelementptr inbounds i32, ptr %181, i64 %194
  %201 = load i32, ptr %200, align 4
  %202 = sext i32 %201 to i64
  %203 = getelementptr inbounds double, ptr %4, i64 %202
  store double %199, ptr %203, align 8
  %204 = add nsw i64 %194, 1
  %205 = icmp eq i64 %204, %192
  br i1 %205, label %220, label %193

206:
  br i1 %188, label %207, label %220

207:
  %208 = sext i32 %185 to i64
  %209 = sext i32 %187 to i64
  br label %210

210:
  %211 = phi i64 [ %208, %207 ], [ %218, %210 ]
  %212 = getelementptr inbounds i32, ptr %180, i64 %211
  %213 = load i32, ptr %212, align 4
  %214 = sext i32 %213 to i64
  %215 = getelementptr inbounds double, ptr %179, i64 %214
  %216 = load double, ptr %215, align 8
  %217 = getelementptr inbounds double, ptr %4, i64 %211
  store double %216, ptr %217, align 8
  %218 = add nsw i64 %211, 1
  %219 = icmp eq i64 %218, %209
  br i1 %219, label %220, label %210

220:
  %221 = load i32, ptr %106, align 8
  %222 = icmp eq i32 %221, 0
  br i1 %222, label %223, label %243

223:
  %224 = load ptr, ptr %112, align 8
  %225 = load ptr, ptr %113, align 8
  %226 = getelementptr inbounds nuw i32, ptr %225, i64 %120
  %227 = load i32, ptr %226, align 4
  %228 = getelementptr i8, ptr %226, i64 4
  %229 = load i32, ptr %228, align 4
  %230 = icmp slt i32 %227, %229
  br i1 %230, label %231, label %242

231:
  %232 = sext i32 %227 to i64
  %233 = sext i32 %229 to i64
  br label %234

234:
  %235 = phi i64 [ %232, %231 ], [ %240, %234 ]
  %236 = getelementptr inbounds i32, ptr %224, i64 %235
  %237 = load i32, ptr %236, align 4
  %238 = sext i32 %237 to i64
  %239 = getelementptr inbounds double, ptr %134, i64 %238
  store double 0.000000e+00, ptr %239, align 8
  %240 = add nsw i64 %235, 1
  %241 = icmp eq i64 %240, %233
  br i1 %241, label %242, label %234

242:
  store i32 0, ptr %110, align 4
  br label %243

243:
  %244 = add nuw nsw i64 %120, 1
  %245 = load i32, ptr %101, align 4
  %246 = sext i32 %245 to i64
  %247 = icmp slt i64 %244, %246
  br i1 %247, label %119, label %248

248:
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  br label %249

249:
  %250 = add nuw nsw i64 %88, 1
  %251 = icmp eq i64 %88, 0
  br i1 %251, label %87, label %85

252:
  %253 = load ptr, ptr %9, align 8
  %254 = load i32, ptr %0, align 8
  %255 = sext i32 %254 to i64
  %256 = shl nsw i64 %255, 3
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %3, ptr align 8 %253, i64 %256, i1 false)
  br label %257

257:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #20
  br label %258

258:
  %259 = phi i32 [ 0, %257 ], [ 1, %69 ], [ 1, %60 ]
  ret i32 %259
}

define internal void @release(ptr captures(none) %0) #15 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 232
  call fastcc void @drop_plan(ptr nonnull %2)
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 2720
  %4 = load ptr, ptr %3, align 8
  call void @free(ptr %4) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %3, i8 0, i64 24, i1 false)
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 2744
  %6 = load ptr, ptr %5, align 8
  call void @free(ptr %6) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %5, i8 0, i64 24, i1 false)
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 2768
  %8 = load ptr, ptr %7, align 8
  call void @free(ptr %8) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %7, i8 0, i64 24, i1 false)
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 2792
  %10 = load ptr, ptr %9, align 8
  call void @free(ptr %10) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %9, i8 0, i64 24, i1 false)
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 2816
  %12 = load ptr, ptr %11, align 8
  call void @free(ptr %12) #20
  store ptr null, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 2696
  %14 = load ptr, ptr %13, align 8
  call void @free(ptr %14) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %13, i8 0, i64 24, i1 false)
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 592
  %16 = load ptr, ptr %15, align 8
  call void @free(ptr %16) #20
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 600
  %18 = load ptr, ptr %17, align 8
  call void @free(ptr %18) #20
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 608
  %20 = load ptr, ptr %19, align 8
  call void @free(ptr %20) #20
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %22 = load ptr, ptr %21, align 8
  call void @free(ptr %22) #20
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %24 = load ptr, ptr %23, align 8
  call void @free(ptr %24) #20
  call void @free(ptr %0) #20
  ret void
}

declare noalias ptr @calloc(i64 noundef, i64 noundef) #16

define internal fastcc void @plan_anew(ptr %0) unnamed_addr #7 {
  %2 = alloca %struct.Plan, align 8
  %3 = alloca %struct.Colouring, align 8
  %4 = alloca %struct.List, align 8
  %5 = alloca %struct.List, align 8
  %6 = load i32, ptr %0, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %8 = load i32, ptr %7, align 4
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 232
  %10 = load i32, ptr %9, align 8
  %11 = icmp sgt i32 %10, 0
  br i1 %11, label %12, label %23

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 2696
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 2704
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 2712
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 2704
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 248
  br label %30

19:
  %20 = load i32, ptr %9, align 8
  %21 = sext i32 %20 to i64
  %22 = icmp slt i64 %35, %21
  br i1 %22, label %30, label %23

23:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(312) %2, i8 0, i64 312, i1 false)
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 2696
  call fastcc void @graph_of(ptr dead_on_unwind writable sret(%struct.Graph) align 8 %2, ptr nonnull %24, i32 %6, i32 %8) #22
  %25 = load ptr, ptr %24, align 8
  call void @free(ptr %25) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %24, i8 0, i64 24, i1 false)
  %26 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %28 = load i32, ptr %27, align 8
  %29 = icmp eq i32 %28, 1
  br i1 %29, label %69, label %129

30:
  %31 = phi i64 [ 0, %12 ], [ %35, %19 ]
  %32 = load ptr, ptr %13, align 8
  %33 = getelementptr inbounds nuw i32, ptr %32, i64 %31
  %34 = load i32, ptr %33, align 4
  %35 = add nuw nsw i64 %31, 1
  %36 = getelementptr inbounds nuw i32, ptr %32, i64 %35
  %37 = load i32, ptr %36, align 4
  %38 = icmp slt i32 %34, %37
  br i1 %38, label %39, label %19

39:
  %40 = sext i32 %34 to i64
  %41 = trunc nuw nsw i64 %31 to i32
  br label %42

42:
  %43 = phi i64 [ %40, %39 ], [ %66, %57 ]
  %44 = load i64, ptr %15, align 8
  %45 = add i64 %44, 1
  %46 = load i64, ptr %16, align 8
  %47 = icmp ugt i64 %45, %46
  br i1 %47, label %48, label %57

48:
  %49 = shl i64 %46, 1
  %50 = or disjoint i64 %49, 1
  %51 = load ptr, ptr %14, align 8
  %52 = shl i64 %50, 3
  %53 = call ptr @realloc(ptr %51, i64 %52) #19
  %54 = icmp eq ptr %53, null
  br i1 %54, label %55, label %56

55:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

56:
  store ptr %53, ptr %14, align 8
  store i64 %50, ptr %16, align 8
  br label %57

57:
  %58 = load ptr, ptr %14, align 8
  %59 = load i64, ptr %17, align 8
  %60 = add i64 %59, 1
  store i64 %60, ptr %17, align 8
  %61 = getelementptr inbounds nuw %struct.Entry, ptr %58, i64 %59
  %62 = load ptr, ptr %18, align 8
  %63 = getelementptr inbounds i32, ptr %62, i64 %43
  %64 = load i32, ptr %63, align 4
  store i32 %41, ptr %61, align 4
  %65 = getelementptr inbounds nuw i8, ptr %61, i64 4
  store i32 %64, ptr %65, align 4
  %66 = add nsw i64 %43, 1
  %67 = trunc i64 %66 to i32
  %68 = icmp eq i32 %37, %67
  br i1 %68, label %19, label %42

69:
  %70 = load i32, ptr %2, align 8
  %71 = sext i32 %70 to i64
  %72 = add nsw i64 %71, 1
  %73 = call noalias ptr @calloc(i64 %72, i64 4) #23
  %74 = icmp eq ptr %73, null
  br i1 %74, label %75, label %76

75:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

76:
  %77 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %78 = load ptr, ptr %77, align 8
  %79 = getelementptr inbounds i32, ptr %78, i64 %71
  %80 = load i32, ptr %79, align 4
  %81 = sdiv i32 %80, 2
  %82 = add nsw i32 %81, %70
  %83 = sext i32 %82 to i64
  %84 = add nsw i64 %83, 1
  %85 = call noalias ptr @calloc(i64 %84, i64 4) #23
  %86 = icmp eq ptr %85, null
  br i1 %86, label %87, label %88

87:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

88:
  %89 = icmp sgt i32 %70, 0
  br i1 %89, label %90, label %125

90:
  %91 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %92 = zext nneg i32 %70 to i64
  %93 = load ptr, ptr %91, align 8
  br label %94

94:
  %95 = phi i64 [ 0, %90 ], [ %99, %106 ]
  %96 = phi i32 [ 0, %90 ], [ %107, %106 ]
  %97 = getelementptr inbounds nuw i32, ptr %78, i64 %95
  %98 = load i32, ptr %97, align 4
  %99 = add nuw nsw i64 %95, 1
  %100 = getelementptr inbounds nuw i32, ptr %78, i64 %99
  %101 = load i32, ptr %100, align 4
  %102 = icmp slt i32 %98, %101
  br i1 %102, label %103, label %106

103:
  %104 = sext i32 %98 to i64
  %105 = sext i32 %101 to i64
  br label %110

106:
  %107 = phi i32 [ %96, %94 ], [ %122, %121 ]
  %108 = getelementptr inbounds nuw i32, ptr %73, i64 %99
  store i32 %107, ptr %108, align 4
  %109 = icmp eq i64 %99, %92
  br i1 %109, label %125, label %94

110:
  %111 = phi i64 [ %104, %103 ], [ %123, %121 ]
  %112 = phi i32 [ %96, %103 ], [ %122, %121 ]
  %113 = getelementptr inbounds i32, ptr %93, i64 %111
  %114 = load i32, ptr %113, align 4
  %115 = sext i32 %114 to i64
  %116 = icmp slt i64 %95, %115
  br i1 %116, label %121, label %117

117:
  %118 = add nsw i32 %112, 1
  %119 = sext i32 %112 to i64
  %120 = getelementptr inbounds i32, ptr %85, i64 %119
  store i32 %114, ptr %120, align 4
  br label %121

121:
  %122 = phi i32 [ %118, %117 ], [ %112, %110 ]
  %123 = add nsw i64 %111, 1
  %124 = icmp eq i64 %123, %105
  br i1 %124, label %106, label %110

125:
  store i32 %70, ptr %26, align 8
  %126 = getelementptr inbounds nuw i8, ptr %2, i64 28
  store i32 0, ptr %126, align 4
  %127 = getelementptr inbounds nuw i8, ptr %2, i64 32
  store ptr %73, ptr %127, align 8
  %128 = getelementptr inbounds nuw i8, ptr %2, i64 40
  store ptr %85, ptr %128, align 8
  br label %130

129:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %26, ptr nonnull align 8 dereferenceable(24) %2, i64 24, i1 false)
  br label %130

130:
  %131 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %132 = load ptr, ptr %131, align 8
  %133 = load i32, ptr %26, align 8
  %134 = sext i32 %133 to i64
  %135 = getelementptr inbounds i32, ptr %132, i64 %134
  %136 = load i32, ptr %135, align 4
  %137 = sext i32 %136 to i64
  %138 = add nsw i64 %137, 1
  %139 = call noalias ptr @calloc(i64 %138, i64 4) #23
  %140 = icmp eq ptr %139, null
  br i1 %140, label %141, label %142

141:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

142:
  %143 = getelementptr inbounds nuw i8, ptr %2, i64 48
  store ptr %139, ptr %143, align 8
  %144 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %145 = getelementptr inbounds nuw i8, ptr %0, i64 160
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #20
  %146 = icmp eq i32 %28, 0
  br i1 %146, label %147, label %151

147:
  %148 = load ptr, ptr %145, align 8
  %149 = icmp ne ptr %148, null
  %150 = zext i1 %149 to i32
  call fastcc void @colour_jacobian(ptr dead_on_unwind writable sret(%struct.Colouring) align 8 %3, ptr %2, i32 %8, i32 %150) #22
  br label %152

151:
  call fastcc void @colour_hessian(ptr dead_on_unwind writable sret(%struct.Colouring) align 8 %3, ptr %2) #22
  br label %152

152:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %4, i8 0, i64 24, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %5, i8 0, i64 24, i1 false)
  %153 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %154 = load ptr, ptr %153, align 8
  %155 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %156 = load ptr, ptr %155, align 8
  %157 = load i32, ptr %3, align 8
  %158 = sext i32 %157 to i64
  %159 = add nsw i64 %158, 2
  %160 = call noalias ptr @calloc(i64 %159, i64 4) #23
  %161 = icmp eq ptr %160, null
  br i1 %161, label %162, label %163

162:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

163:
  %164 = getelementptr inbounds nuw i8, ptr %160, i64 4
  %165 = icmp sgt i32 %133, 0
  br i1 %165, label %166, label %325

166:
  %167 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %168 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %169 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %170 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %171 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %172 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %173 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %174 = getelementptr inbounds nuw i8, ptr %4, i64 16
  br label %177

175:
  %176 = icmp eq i64 %182, %134
  br i1 %176, label %325, label %177

177:
  %178 = phi i64 [ 0, %166 ], [ %182, %175 ]
  %179 = load ptr, ptr %167, align 8
  %180 = getelementptr inbounds nuw i32, ptr %179, i64 %178
  %181 = load i32, ptr %180, align 4
  %182 = add nuw nsw i64 %178, 1
  %183 = getelementptr inbounds nuw i32, ptr %179, i64 %182
  %184 = load i32, ptr %183, align 4
  %185 = icmp slt i32 %181, %184
  br i1 %185, label %186, label %190

186:
  %187 = load ptr, ptr %168, align 8
  %188 = sext i32 %181 to i64
  %189 = sext i32 %184 to i64
  br label %209

190:
  %191 = load ptr, ptr %169, align 8
  %192 = getelementptr inbounds nuw i32, ptr %191, i64 %178
  %193 = load i32, ptr %192, align 4
  %194 = getelementptr inbounds nuw i32, ptr %191, i64 %182
  %195 = load i32, ptr %194, align 4
  %196 = icmp slt i32 %193, %195
  br i1 %196, label %197, label %223

197:
  %198 = getelementptr inbounds nuw i32, ptr %156, i64 %178
  %199 = getelementptr inbounds nuw i32, ptr %154, i64 %178
  %200 = sext i32 %193 to i64
  %201 = load ptr, ptr %170, align 8
  %202 = trunc nuw nsw i64 %178 to i32
  %203 = load i64, ptr %171, align 8
  %204 = load i64, ptr %172, align 8
  %205 = load ptr, ptr %5, align 8
  %206 = load i64, ptr %173, align 8
  %207 = load i64, ptr %174, align 8
  %208 = load ptr, ptr %4, align 8
  br label %231

209:
  %210 = phi i64 [ %188, %186 ], [ %220, %209 ]
  %211 = getelementptr inbounds i32, ptr %187, i64 %210
  %212 = load i32, ptr %211, align 4
  %213 = sext i32 %212 to i64
  %214 = getelementptr inbounds i32, ptr %154, i64 %213
  %215 = load i32, ptr %214, align 4
  %216 = sext i32 %215 to i64
  %217 = getelementptr inbounds i32, ptr %164, i64 %216
  %218 = load i32, ptr %217, align 4
  %219 = add nsw i32 %218, 1
  store i32 %219, ptr %217, align 4
  %220 = add nsw i64 %210, 1
  %221 = icmp eq i64 %220, %189
  br i1 %221, label %190, label %209

222:
  store i64 %310, ptr %171, align 8
  store i64 %309, ptr %172, align 8
  store ptr %308, ptr %5, align 8
  store i64 %307, ptr %173, align 8
  store i64 %306, ptr %174, align 8
  store ptr %305, ptr %4, align 8
  br label %223

223:
  %224 = load i32, ptr %180, align 4
  %225 = load i32, ptr %183, align 4
  %226 = icmp slt i32 %224, %225
  br i1 %226, label %227, label %175

227:
  %228 = load ptr, ptr %168, align 8
  %229 = sext i32 %224 to i64
  %230 = sext i32 %225 to i64
  br label %314

231:
  %232 = phi ptr [ %208, %197 ], [ %305, %304 ]
  %233 = phi i64 [ %207, %197 ], [ %306, %304 ]
  %234 = phi i64 [ %206, %197 ], [ %307, %304 ]
  %235 = phi ptr [ %205, %197 ], [ %308, %304 ]
  %236 = phi i64 [ %204, %197 ], [ %309, %304 ]
  %237 = phi i64 [ %203, %197 ], [ %310, %304 ]
  %238 = phi i64 [ %200, %197 ], [ %311, %304 ]
  %239 = getelementptr inbounds i32, ptr %201, i64 %238
  %240 = load i32, ptr %239, align 4
  %241 = getelementptr inbounds i32, ptr %139, i64 %238
  store i32 %202, ptr %241, align 4
  %242 = load i32, ptr %198, align 4
  %243 = icmp eq i32 %242, -1
  br i1 %243, label %262, label %244

244:
  %245 = add i64 %237, 1
  %246 = icmp ugt i64 %245, %236
  br i1 %246, label %247, label %254

247:
  %248 = shl i64 %236, 1
  %249 = or disjoint i64 %248, 1
  %250 = mul i64 %249, 12
  %251 = call ptr @realloc(ptr %235, i64 %250) #19
  %252 = icmp eq ptr %251, null
  br i1 %252, label %253, label %254

253:
  store i64 %237, ptr %171, align 8
  store i64 %236, ptr %172, align 8
  store ptr %235, ptr %5, align 8
  store i64 %234, ptr %173, align 8
  store i64 %233, ptr %174, align 8
  store ptr %232, ptr %4, align 8
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

254:
  %255 = phi ptr [ %235, %244 ], [ %251, %247 ]
  %256 = phi i64 [ %236, %244 ], [ %249, %247 ]
  %257 = getelementptr inbounds nuw %struct.Reading, ptr %255, i64 %237
  %258 = load i32, ptr %198, align 4
  store i32 %258, ptr %257, align 4
  %259 = getelementptr inbounds nuw i8, ptr %257, i64 4
  store i32 %240, ptr %259, align 4
  %260 = getelementptr inbounds nuw i8, ptr %257, i64 8
  %261 = trunc nsw i64 %238 to i32
  store i32 %261, ptr %260, align 4
  br label %304

262:
  %263 = sext i32 %240 to i64
  %264 = getelementptr inbounds i32, ptr %154, i64 %263
  %265 = load i32, ptr %264, align 4
  %266 = sext i32 %265 to i64
  %267 = getelementptr inbounds i32, ptr %164, i64 %266
  %268 = load i32, ptr %267, align 4
  %269 = icmp eq i32 %268, 1
  %270 = add i64 %234, 1
  %271 = icmp ugt i64 %270, %233
  br i1 %269, label %272, label %288

272:
  br i1 %271, label %273, label %280

273:
  %274 = shl i64 %233, 1
  %275 = or disjoint i64 %274, 1
  %276 = mul i64 %275, 12
  %277 = call ptr @realloc(ptr %232, i64 %276) #19
  %278 = icmp eq ptr %277, null
  br i1 %278, label %279, label %280

279:
  store i64 %237, ptr %171, align 8
  store i64 %236, ptr %172, align 8
  store ptr %235, ptr %5, align 8
  store i64 %234, ptr %173, align 8
  store i64 %233, ptr %174, align 8
  store ptr %232, ptr %4, align 8
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

280:
  %281 = phi ptr [ %232, %272 ], [ %277, %273 ]
  %282 = phi i64 [ %233, %272 ], [ %275, %273 ]
  %283 = getelementptr inbounds nuw %struct.Reading, ptr %281, i64 %234
  %284 = load i32, ptr %264, align 4
  store i32 %284, ptr %283, align 4
  %285 = getelementptr inbounds nuw i8, ptr %283, i64 4
  store i32 %202, ptr %285, align 4
  %286 = getelementptr inbounds nuw i8, ptr %283, i64 8
  %287 = trunc nsw i64 %238 to i32
  store i32 %287, ptr %286, align 4
  br label %304

288:
  br i1 %271, label %289, label %296

289:
  %290 = shl i64 %233, 1
  %291 = or disjoint i64 %290, 1
  %292 = mul i64 %291, 12
  %293 = call ptr @realloc(ptr %232, i64 %292) #19
  %294 = icmp eq ptr %293, null
  br i1 %294, label %295, label %296

295:
  store i64 %237, ptr %171, align 8
  store i64 %236, ptr %172, align 8
  store ptr %235, ptr %5, align 8
  store i64 %234, ptr %173, align 8
  store i64 %233, ptr %174, align 8
  store ptr %232, ptr %4, align 8
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

296:
  %297 = phi ptr [ %232, %288 ], [ %293, %289 ]
  %298 = phi i64 [ %233, %288 ], [ %291, %289 ]
  %299 = getelementptr inbounds nuw %struct.Reading, ptr %297, i64 %234
  %300 = load i32, ptr %199, align 4
  store i32 %300, ptr %299, align 4
  %301 = getelementptr inbounds nuw i8, ptr %299, i64 4
  store i32 %240, ptr %301, align 4
  %302 = getelementptr inbounds nuw i8, ptr %299, i64 8
  %303 = trunc nsw i64 %238 to i32
  store i32 %303, ptr %302, align 4
  br label %304

304:
  %305 = phi ptr [ %297, %296 ], [ %281, %280 ], [ %232, %254 ]
  %306 = phi i64 [ %298, %296 ], [ %282, %280 ], [ %233, %254 ]
  %307 = phi i64 [ %270, %296 ], [ %270, %280 ], [ %234, %254 ]
  %308 = phi ptr [ %235, %296 ], [ %235, %280 ], [ %255, %254 ]
  %309 = phi i64 [ %236, %296 ], [ %236, %280 ], [ %256, %254 ]
  %310 = phi i64 [ %237, %296 ], [ %237, %280 ], [ %245, %254 ]
  %311 = add nsw i64 %238, 1
  %312 = trunc i64 %311 to i32
  %313 = icmp eq i32 %195, %312
  br i1 %313, label %222, label %231

314:
  %315 = phi i64 [ %229, %227 ], [ %323, %314 ]
  %316 = getelementptr inbounds i32, ptr %228, i64 %315
  %317 = load i32, ptr %316, align 4
  %318 = sext i32 %317 to i64
  %319 = getelementptr inbounds i32, ptr %154, i64 %318
  %320 = load i32, ptr %319, align 4
  %321 = sext i32 %320 to i64
  %322 = getelementptr inbounds i32, ptr %164, i64 %321
  store i32 0, ptr %322, align 4
  %323 = add nsw i64 %315, 1
  %324 = icmp eq i64 %323, %230
  br i1 %324, label %175, label %314

325:
  call void @free(ptr %160) #20
  %326 = call fastcc ptr @best_kernel(ptr nonnull %144, i64 %158)
  %327 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %328 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %329 = load i64, ptr %328, align 8
  %330 = icmp eq i64 %329, 0
  br i1 %330, label %336, label %331

331:
  %332 = load i32, ptr %327, align 8
  %333 = sext i32 %332 to i64
  %334 = call fastcc ptr @best_kernel(ptr nonnull %145, i64 %333)
  %335 = getelementptr inbounds nuw i8, ptr %2, i64 184
  call fastcc void @plan_sweep(ptr dead_on_unwind writable sret(%struct.Sweep) align 8 %335, ptr %334, i32 1, ptr %327, ptr %5, i32 %8, i32 %6, i32 %136) #22
  br label %336

336:
  %337 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %338 = load i64, ptr %337, align 8
  %339 = icmp eq i64 %338, 0
  %340 = load i64, ptr %328, align 8
  %341 = icmp ne i64 %340, 0
  %342 = select i1 %339, i1 %341, i1 false
  br i1 %342, label %345, label %343

343:
  %344 = getelementptr inbounds nuw i8, ptr %2, i64 56
  call fastcc void @plan_sweep(ptr dead_on_unwind writable sret(%struct.Sweep) align 8 %344, ptr %326, i32 0, ptr %3, ptr %4, i32 %8, i32 %6, i32 %136) #22
  br label %345

345:
  %346 = getelementptr inbounds nuw i8, ptr %0, i64 232
  %347 = load ptr, ptr %4, align 8
  call void @free(ptr %347) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %4, i8 0, i64 24, i1 false)
  %348 = load ptr, ptr %5, align 8
  call void @free(ptr %348) #20
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %5, i8 0, i64 24, i1 false)
  call fastcc void @drop_plan(ptr nonnull %346)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(312) %346, ptr nonnull align 8 dereferenceable(312) %2, i64 312, i1 false)
  %349 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %136, ptr %349, align 8
  %350 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %351 = load ptr, ptr %350, align 8
  %352 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store ptr %351, ptr %352, align 8
  %353 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %354 = load ptr, ptr %353, align 8
  %355 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store ptr %354, ptr %355, align 8
  %356 = load ptr, ptr %143, align 8
  %357 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store ptr %356, ptr %357, align 8
  %358 = load i32, ptr %3, align 8
  %359 = getelementptr inbounds nuw i8, ptr %0, i64 12
  store i32 %358, ptr %359, align 4
  %360 = load i32, ptr %327, align 8
  %361 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i32 %360, ptr %361, align 8
  %362 = load ptr, ptr %153, align 8
  call void @free(ptr %362) #20
  %363 = load ptr, ptr %155, align 8
  call void @free(ptr %363) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #20
  ret void
}

define internal fastcc void @trace(ptr initializes((2840, 2856)) %0, ptr %1, ptr %2, i32 range(i32 0, 2) %3) unnamed_addr {
  %5 = alloca %struct.Run, align 8
  %6 = load i32, ptr %0, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %8 = load i32, ptr %7, align 4
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 2720
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 608
  %11 = load ptr, ptr %10, align 8
  %12 = add i32 %8, 1
  %13 = ptrtoint ptr %11 to i64
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 2840
  store i64 %13, ptr %14, align 8
  %15 = zext i32 %8 to i64
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 2848
  store i64 %15, ptr %16, align 8
  %17 = icmp eq i32 %8, 0
  br i1 %17, label %18, label %28

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 2856
  store i32 0, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 2824
  store i32 0, ptr %20, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 2832
  store i64 0, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 2744
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 2752
  store i64 0, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 2728
  store i64 0, ptr %24, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 2816
  %26 = load ptr, ptr %25, align 8
  %27 = icmp eq ptr %26, null
  br i1 %27, label %33, label %40

28:
  %29 = phi i64 [ %30, %28 ], [ 0, %4 ]
  %30 = add nuw nsw i64 %29, 1
  %31 = getelementptr inbounds nuw i64, ptr %11, i64 %29
  store i64 %30, ptr %31, align 8
  %32 = icmp eq i64 %30, %15
  br i1 %32, label %18, label %28

33:
  %34 = zext i32 %12 to i64
  %35 = add nuw nsw i64 %34, 1
  %36 = call noalias ptr @calloc(i64 %35, i64 4) #23
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %39

38:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

39:
  store ptr %36, ptr %25, align 8
  br label %40

40:
  %41 = load ptr, ptr %25, align 8
  %42 = zext i32 %12 to i64
  %43 = shl nuw nsw i64 %42, 2
  call void @llvm.memset.p0.i64(ptr align 4 %41, i8 0, i64 %43, i1 false)
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 2860
  call void @llvm.memset.p0.i64(ptr nonnull align 4 dereferenceable(49152) %44, i8 0, i64 49152, i1 false)
  %45 = load i64, ptr %24, align 8
  %46 = icmp ugt i64 %45, 4294967294
  br i1 %46, label %50, label %47

47:
  %48 = load i64, ptr %23, align 8
  %49 = icmp ugt i64 %48, 4294967294
  br i1 %49, label %50, label %51

50:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

51:
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 2736
  %53 = load i64, ptr %52, align 8
  %54 = icmp ult i64 %45, %53
  br i1 %54, label %64, label %55

55:
  %56 = shl nuw nsw i64 %53, 1
  %57 = or disjoint i64 %56, 1
  %58 = load ptr, ptr %9, align 8
  %59 = mul nuw nsw i64 %57, 20
  %60 = call ptr @realloc(ptr %58, i64 %59) #19
  %61 = icmp eq ptr %60, null
  br i1 %61, label %62, label %63

62:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

63:
  store ptr %60, ptr %9, align 8
  store i64 %57, ptr %52, align 8
  br label %64

64:
  %65 = load ptr, ptr %9, align 8
  %66 = load i64, ptr %24, align 8
  %67 = add i64 %66, 1
  store i64 %67, ptr %24, align 8
  %68 = getelementptr inbounds nuw %struct.Node, ptr %65, i64 %66
  call void @llvm.memset.p0.i64(ptr nonnull align 4 dereferenceable(20) %68, i8 0, i64 20, i1 false)
  %69 = icmp eq i32 %12, 0
  br i1 %69, label %121, label %70

70:
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 2760
  br label %72

72:
  %73 = phi i32 [ 0, %70 ], [ %119, %110 ]
  %74 = load i64, ptr %23, align 8
  %75 = add i64 %74, 1
  %76 = load i64, ptr %71, align 8
  %77 = icmp ugt i64 %75, %76
  br i1 %77, label %78, label %87

78:
  %79 = shl i64 %76, 1
  %80 = or disjoint i64 %79, 1
  %81 = load ptr, ptr %22, align 8
  %82 = shl i64 %80, 2
  %83 = call ptr @realloc(ptr %81, i64 %82) #19
  %84 = icmp eq ptr %83, null
  br i1 %84, label %85, label %86

85:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

86:
  store ptr %83, ptr %22, align 8
  store i64 %80, ptr %71, align 8
  br label %87

87:
  %88 = load ptr, ptr %22, align 8
  %89 = load i64, ptr %23, align 8
  %90 = add i64 %89, 1
  store i64 %90, ptr %23, align 8
  %91 = getelementptr inbounds nuw i32, ptr %88, i64 %89
  store i32 %73, ptr %91, align 4
  %92 = load i64, ptr %24, align 8
  %93 = icmp ugt i64 %92, 4294967294
  br i1 %93, label %97, label %94

94:
  %95 = load i64, ptr %23, align 8
  %96 = icmp ugt i64 %95, 4294967294
  br i1 %96, label %97, label %98

97:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

98:
  %99 = load i64, ptr %52, align 8
  %100 = icmp ult i64 %92, %99
  br i1 %100, label %110, label %101

101:
  %102 = shl nuw nsw i64 %99, 1
  %103 = or disjoint i64 %102, 1
  %104 = load ptr, ptr %9, align 8
  %105 = mul nuw nsw i64 %103, 20
  %106 = call ptr @realloc(ptr %104, i64 %105) #19
  %107 = icmp eq ptr %106, null
  br i1 %107, label %108, label %109

108:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

109:
  store ptr %106, ptr %9, align 8
  store i64 %103, ptr %52, align 8
  br label %110

110:
  %111 = load ptr, ptr %9, align 8
  %112 = load i64, ptr %24, align 8
  %113 = add i64 %112, 1
  store i64 %113, ptr %24, align 8
  %114 = getelementptr inbounds nuw %struct.Node, ptr %111, i64 %112
  store i32 1, ptr %114, align 4
  %115 = getelementptr inbounds nuw i8, ptr %114, i64 4
  store i32 0, ptr %115, align 4
  %116 = getelementptr inbounds nuw i8, ptr %114, i64 8
  store i32 %73, ptr %116, align 4
  %117 = getelementptr inbounds nuw i8, ptr %114, i64 12
  store i32 0, ptr %117, align 4
  %118 = getelementptr inbounds nuw i8, ptr %114, i64 16
  store i32 0, ptr %118, align 4
  %119 = add nuw i32 %73, 1
  %120 = icmp eq i32 %73, %8
  br i1 %120, label %121, label %72

121:
  %122 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %123 = load ptr, ptr %122, align 8
  %124 = sext i32 %8 to i64
  %125 = shl nsw i64 %124, 2
  call void @llvm.memset.p0.i64(ptr align 4 %123, i8 0, i64 %125, i1 false)
  %126 = icmp sgt i32 %6, 0
  br i1 %126, label %127, label %132

127:
  %128 = sext i32 %12 to i64
  %129 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %130 = getelementptr inbounds nuw i8, ptr %0, i64 600
  %131 = zext nneg i32 %6 to i64
  br label %152

132:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #20
  %133 = getelementptr inbounds nuw i8, ptr %0, i64 544
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(48) %5, ptr nonnull readonly align 8 dereferenceable(48) %133, i64 48, i1 false)
  %134 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store ptr %9, ptr %134, align 8
  %135 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %136 = load ptr, ptr %135, align 8
  %137 = load ptr, ptr %10, align 8
  %138 = getelementptr inbounds nuw i8, ptr %0, i64 600
  %139 = load ptr, ptr %138, align 8
  %140 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %141 = load ptr, ptr %140, align 8
  call void %136(ptr %1, ptr %137, ptr %139, ptr %141, ptr %2, ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #20
  %142 = getelementptr inbounds nuw i8, ptr %0, i64 2704
  store i64 0, ptr %142, align 8
  %143 = icmp sgt i32 %6, 0
  br i1 %143, label %144, label %167

144:
  %145 = icmp eq i32 %3, 0
  %146 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %147 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %148 = getelementptr inbounds nuw i8, ptr %0, i64 2800
  %149 = getelementptr inbounds nuw i8, ptr %0, i64 2792
  %150 = getelementptr inbounds nuw i8, ptr %0, i64 632
  %151 = zext nneg i32 %6 to i64
  br label %162

152:
  %153 = phi i64 [ 0, %127 ], [ %158, %152 ]
  %154 = load ptr, ptr %129, align 8
  %155 = getelementptr inbounds nuw i64, ptr %154, i64 %153
  store i64 %128, ptr %155, align 8
  %156 = load ptr, ptr %130, align 8
  %157 = getelementptr inbounds nuw double, ptr %156, i64 %153
  store double 0.000000e+00, ptr %157, align 8
  %158 = add nuw nsw i64 %153, 1
  %159 = icmp eq i64 %158, %131
  br i1 %159, label %132, label %152

160:
  %161 = icmp eq i64 %172, %151
  br i1 %161, label %167, label %162

162:
  %163 = phi i64 [ 0, %144 ], [ %172, %160 ]
  br i1 %145, label %164, label %168

164:
  %165 = load i64, ptr %142, align 8
  %166 = icmp eq i64 %165, 0
  br i1 %166, label %168, label %167

167:
  ret void

168:
  %169 = load ptr, ptr %146, align 8
  %170 = getelementptr inbounds nuw i32, ptr %169, i64 %163
  %171 = load i32, ptr %170, align 4
  %172 = add nuw nsw i64 %163, 1
  %173 = getelementptr inbounds nuw i32, ptr %169, i64 %172
  %174 = load i32, ptr %173, align 4
  %175 = icmp slt i32 %171, %174
  br i1 %175, label %176, label %180

176:
  %177 = sext i32 %171 to i64
  %178 = sext i32 %174 to i64
  %179 = trunc nuw nsw i64 %172 to i32
  br label %194

180:
  %181 = load ptr, ptr %140, align 8
  %182 = getelementptr inbounds nuw i64, ptr %181, i64 %163
  %183 = load i64, ptr %182, align 8
  %184 = trunc i64 %183 to i32
  %185 = and i64 %183, 4294967295
  %186 = load i64, ptr %24, align 8
  %187 = icmp ugt i64 %186, %185
  %188 = select i1 %187, i32 %184, i32 0
  %189 = call fastcc i64 @walk(ptr nonnull %9, i32 %188)
  %190 = load i64, ptr %148, align 8
  %191 = icmp eq i64 %190, 0
  br i1 %191, label %160, label %192

192:
  %193 = trunc nuw nsw i64 %163 to i32
  br label %204

194:
  %195 = phi i64 [ %177, %176 ], [ %202, %194 ]
  %196 = load ptr, ptr %122, align 8
  %197 = load ptr, ptr %147, align 8
  %198 = getelementptr inbounds i32, ptr %197, i64 %195
  %199 = load i32, ptr %198, align 4
  %200 = sext i32 %199 to i64
  %201 = getelementptr inbounds i32, ptr %196, i64 %200
  store i32 %179, ptr %201, align 4
  %202 = add nsw i64 %195, 1
  %203 = icmp eq i64 %202, %178
  br i1 %203, label %180, label %194

204:
  %205 = phi i64 [ %220, %219 ], [ 0, %192 ]
  %206 = load ptr, ptr %149, align 8
  %207 = getelementptr inbounds nuw i32, ptr %206, i64 %205
  %208 = load i32, ptr %207, align 4
  %209 = icmp eq i32 %208, %8
  br i1 %209, label %210, label %211

210:
  store i32 1, ptr %150, align 8
  br label %219

211:
  %212 = load ptr, ptr %122, align 8
  %213 = sext i32 %208 to i64
  %214 = getelementptr inbounds i32, ptr %212, i64 %213
  %215 = load i32, ptr %214, align 4
  %216 = zext i32 %215 to i64
  %217 = icmp eq i64 %172, %216
  br i1 %217, label %219, label %218

218:
  call fastcc void @note_entry(ptr nonnull %0, i32 %193, i32 %208)
  br label %219

219:
  %220 = add nuw i64 %205, 1
  %221 = load i64, ptr %148, align 8
  %222 = icmp ult i64 %220, %221
  br i1 %222, label %204, label %160
}

define internal fastcc void @note_entry(ptr captures(none) %0, i32 %1, i32 %2) unnamed_addr {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 2696
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 2704
  %6 = load i64, ptr %5, align 8
  %7 = add i64 %6, 1
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 2712
  %9 = load i64, ptr %8, align 8
  %10 = icmp ugt i64 %7, %9
  br i1 %10, label %11, label %20

11:
  %12 = shl i64 %9, 1
  %13 = or disjoint i64 %12, 1
  %14 = load ptr, ptr %4, align 8
  %15 = shl i64 %13, 3
  %16 = call ptr @realloc(ptr %14, i64 %15) #19
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %19

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

19:
  store ptr %16, ptr %4, align 8
  store i64 %13, ptr %8, align 8
  br label %20

20:
  %21 = load ptr, ptr %4, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 2704
  %23 = load i64, ptr %22, align 8
  %24 = add i64 %23, 1
  store i64 %24, ptr %22, align 8
  %25 = getelementptr inbounds nuw %struct.Entry, ptr %21, i64 %23
  store i32 %1, ptr %25, align 4
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 4
  store i32 %2, ptr %26, align 4
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %28 = load i32, ptr %27, align 8
  %29 = icmp eq i32 %28, 0
  %30 = icmp eq i32 %1, %2
  %31 = or i1 %30, %29
  br i1 %31, label %52, label %32

32:
  %33 = load i64, ptr %5, align 8
  %34 = add i64 %33, 1
  %35 = load i64, ptr %8, align 8
  %36 = icmp ugt i64 %34, %35
  br i1 %36, label %37, label %46

37:
  %38 = shl i64 %35, 1
  %39 = or disjoint i64 %38, 1
  %40 = load ptr, ptr %4, align 8
  %41 = shl i64 %39, 3
  %42 = call ptr @realloc(ptr %40, i64 %41) #19
  %43 = icmp eq ptr %42, null
  br i1 %43, label %44, label %45

44:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

45:
  store ptr %42, ptr %4, align 8
  store i64 %39, ptr %8, align 8
  br label %46

46:
  %47 = load ptr, ptr %4, align 8
  %48 = load i64, ptr %22, align 8
  %49 = add i64 %48, 1
  store i64 %49, ptr %22, align 8
  %50 = getelementptr inbounds nuw %struct.Entry, ptr %47, i64 %48
  store i32 %2, ptr %50, align 4
  %51 = getelementptr inbounds nuw i8, ptr %50, i64 4
  store i32 %1, ptr %51, align 4
  br label %52

52:
  ret void
}

define internal fastcc void @drop_plan(ptr readonly captures(none) %0) unnamed_addr #15 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %3, %5
  br i1 %6, label %12, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %9 = load ptr, ptr %8, align 8
  call void @free(ptr %9) #20
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %11 = load ptr, ptr %10, align 8
  call void @free(ptr %11) #20
  br label %12

12:
  %13 = load ptr, ptr %4, align 8
  call void @free(ptr %13) #20
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = load ptr, ptr %14, align 8
  call void @free(ptr %15) #20
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %17 = load ptr, ptr %16, align 8
  call void @free(ptr %17) #20
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #20
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %21 = load ptr, ptr %20, align 8
  call void @free(ptr %21) #20
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %23 = load ptr, ptr %22, align 8
  call void @free(ptr %23) #20
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %25 = load ptr, ptr %24, align 8
  call void @free(ptr %25) #20
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %27 = load ptr, ptr %26, align 8
  call void @free(ptr %27) #20
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %29 = load ptr, ptr %28, align 8
  call void @free(ptr %29) #20
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %31 = load ptr, ptr %30, align 8
  call void @free(ptr %31) #20
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %33 = load ptr, ptr %32, align 8
  call void @free(ptr %33) #20
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %35 = load ptr, ptr %34, align 8
  call void @free(ptr %35) #20
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %37 = load ptr, ptr %36, align 8
  call void @free(ptr %37) #20
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 264
  %39 = load ptr, ptr %38, align 8
  call void @free(ptr %39) #20
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %41 = load ptr, ptr %40, align 8
  call void @free(ptr %41) #20
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %43 = load ptr, ptr %42, align 8
  call void @free(ptr %43) #20
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %45 = load ptr, ptr %44, align 8
  call void @free(ptr %45) #20
  ret void
}

define internal fastcc void @graph_of(ptr dead_on_unwind noalias nonnull writable sret(%struct.Graph) align 8 captures(none) %0, ptr readonly captures(none) %1, i32 %2, i32 %3) unnamed_addr #7 {
  %5 = alloca %struct.Graph, align 8
  %6 = load ptr, ptr %1, align 8
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load i64, ptr %7, align 8
  %9 = icmp ugt i64 %8, 2147483647
  br i1 %9, label %10, label %11

10:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #21
  unreachable

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #20
  store i32 %3, ptr %5, align 8
  %12 = getelementptr inbounds nuw i8, ptr %5, i64 4
  store i32 0, ptr %12, align 4
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %14 = sext i32 %3 to i64
  %15 = add nsw i64 %14, 2
  %16 = call noalias ptr @calloc(i64 %15, i64 4) #23
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %19

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

19:
  store ptr %16, ptr %13, align 8
  %20 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store ptr null, ptr %20, align 8
  %21 = load i64, ptr %7, align 8
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %26, label %23

23:
  %24 = load i64, ptr %7, align 8
  %25 = call i64 @llvm.umax.i64(i64 %24, i64 1)
  br label %32

26:
  call fastcc void @make_room(ptr %5) #22
  %27 = load i64, ptr %7, align 8
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %44, label %29

29:
  %30 = load ptr, ptr %20, align 8
  %31 = load ptr, ptr %13, align 8
  br label %54

32:
  %33 = phi i64 [ 0, %23 ], [ %42, %32 ]
  %34 = getelementptr inbounds nuw %struct.Entry, ptr %6, i64 %33
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 4
  %36 = load i32, ptr %35, align 4
  %37 = sext i32 %36 to i64
  %38 = getelementptr i32, ptr %16, i64 %37
  %39 = getelementptr i8, ptr %38, i64 8
  %40 = load i32, ptr %39, align 4
  %41 = add nsw i32 %40, 1
  store i32 %41, ptr %39, align 4
  %42 = add nuw i64 %33, 1
  %43 = icmp eq i64 %42, %25
  br i1 %43, label %26, label %32

44:
  call fastcc void @transposed(ptr dead_on_unwind writable sret(%struct.Graph) align 8 %0, ptr %5, i32 %2) #22
  %45 = load ptr, ptr %13, align 8
  call void @free(ptr %45) #20
  %46 = load ptr, ptr %20, align 8
  call void @free(ptr %46) #20
  %47 = icmp sgt i32 %2, 0
  br i1 %47, label %48, label %80

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %50 = load ptr, ptr %49, align 8
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %52 = load ptr, ptr %51, align 8
  %53 = zext nneg i32 %2 to i64
  br label %70

54:
  %55 = phi i64 [ 0, %29 ], [ %67, %54 ]
  %56 = getelementptr inbounds nuw %struct.Entry, ptr %6, i64 %55
  %57 = load i32, ptr %56, align 4
  %58 = getelementptr inbounds nuw i8, ptr %56, i64 4
  %59 = load i32, ptr %58, align 4
  %60 = sext i32 %59 to i64
  %61 = getelementptr i32, ptr %31, i64 %60
  %62 = getelementptr i8, ptr %61, i64 4
  %63 = load i32, ptr %62, align 4
  %64 = add nsw i32 %63, 1
  store i32 %64, ptr %62, align 4
  %65 = sext i32 %63 to i64
  %66 = getelementptr inbounds i32, ptr %30, i64 %65
  store i32 %57, ptr %66, align 4
  %67 = add nuw i64 %55, 1
  %68 = load i64, ptr %7, align 8
  %69 = icmp ult i64 %67, %68
  br i1 %69, label %54, label %44

70:
  %71 = phi i64 [ 0, %48 ], [ %74, %83 ]
  %72 = phi i32 [ 0, %48 ], [ %85, %83 ]
  %73 = phi i32 [ 0, %48 ], [ %84, %83 ]
  %74 = add nuw nsw i64 %71, 1
  %75 = getelementptr inbounds nuw i32, ptr %50, i64 %74
  %76 = load i32, ptr %75, align 4
  %77 = icmp slt i32 %73, %76
  br i1 %77, label %78, label %83

78:
  %79 = sext i32 %73 to i64
  br label %88

80:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #20
  ret void

81:
  %82 = trunc nsw i64 %102 to i32
  br label %83

83:
  %84 = phi i32 [ %73, %70 ], [ %82, %81 ]
  %85 = phi i32 [ %72, %70 ], [ %100, %81 ]
  %86 = getelementptr inbounds nuw i32, ptr %50, i64 %74
  store i32 %85, ptr %86, align 4
  %87 = icmp eq i64 %74, %53
  br i1 %87, label %80, label %70

88:
  %89 = phi i64 [ %79, %78 ], [ %102, %99 ]
  %90 = phi i32 [ -1, %78 ], [ %101, %99 ]
  %91 = phi i32 [ %72, %78 ], [ %100, %99 ]
  %92 = getelementptr inbounds i32, ptr %52, i64 %89
  %93 = load i32, ptr %92, align 4
  %94 = icmp eq i32 %93, %90
  br i1 %94, label %99, label %95

95:
  %96 = add nsw i32 %91, 1
  %97 = sext i32 %91 to i64
  %98 = getelementptr inbounds i32, ptr %52, i64 %97
  store i32 %93, ptr %98, align 4
  br label %99

99:
  %100 = phi i32 [ %96, %95 ], [ %91, %88 ]
  %101 = phi i32 [ %93, %95 ], [ %90, %88 ]
  %102 = add nsw i64 %89, 1
  %103 = load i32, ptr %75, align 4
  %104 = sext i32 %103 to i64
  %105 = icmp slt i64 %102, %104
  br i1 %105, label %88, label %81
}

define internal fastcc void @colour_jacobian(ptr dead_on_unwind noalias nonnull writable sret(%struct.Colouring) align 8 captures(none) initializes((0, 4), (8, 20), (24, 32)) %0, ptr nonnull readonly captures(none) %1, i32 %2, i32 range(i32 0, 2) %3) unnamed_addr #7 {
  %5 = alloca %struct.Graph, align 8
  %6 = alloca [2 x i64], align 16
  %7 = alloca %struct.Colouring, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #20
  call fastcc void @transposed(ptr dead_on_unwind writable sret(%struct.Graph) align 8 %5, ptr %1, i32 %2) #22
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #20
  store i64 0, ptr %6, align 16
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %9 = icmp eq i32 %3, 0
  br i1 %9, label %15, label %10

10:
  %11 = call fastcc i32 @longest_line(ptr %5) #22
  %12 = shl nuw i32 %11, 1
  %13 = zext i32 %12 to i64
  store i64 %13, ptr %8, align 8
  %14 = call fastcc i32 @longest_shared(ptr %1, i32 2, ptr %6) #22
  br label %16

15:
  store i64 9223372036854775807, ptr %8, align 8
  br label %16

16:
  %17 = phi i32 [ %14, %10 ], [ 2147483647, %15 ]
  %18 = load i64, ptr %8, align 8
  %19 = load i64, ptr %6, align 16
  %20 = icmp slt i64 %18, %19
  %21 = select i1 %20, i32 0, i32 %17
  call fastcc void @split_at(ptr dead_on_unwind writable sret(%struct.Colouring) align 8 %0, ptr %1, ptr %5, i32 %21)
  %22 = call i64 @llvm.smax.i64(i64 %18, i64 %19)
  %23 = load i32, ptr %0, align 8
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %26 = load i32, ptr %25, align 8
  %27 = sext i32 %26 to i64
  %28 = shl nsw i64 %27, 1
  %29 = add nsw i64 %28, %24
  %30 = icmp slt i64 %22, %29
  br i1 %30, label %31, label %52

31:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #20
  %32 = select i1 %20, i32 %17, i32 0
  call fastcc void @split_at(ptr dead_on_unwind writable sret(%struct.Colouring) align 8 %7, ptr %1, ptr %5, i32 %32)
  %33 = load i32, ptr %7, align 8
  %34 = sext i32 %33 to i64
  %35 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %36 = load i32, ptr %35, align 8
  %37 = sext i32 %36 to i64
  %38 = shl nsw i64 %37, 1
  %39 = add nsw i64 %38, %34
  %40 = icmp slt i64 %39, %29
  br i1 %40, label %41, label %46

41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %43 = load ptr, ptr %42, align 8
  call void @free(ptr %43) #20
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %45 = load ptr, ptr %44, align 8
  call void @free(ptr %45) #20
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(32) %0, ptr nonnull align 8 dereferenceable(32) %7, i64 32, i1 false)
  br label %51

46:
  %47 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %48 = load ptr, ptr %47, align 8
  call void @free(ptr %48) #20
  %49 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %50 = load ptr, ptr %49, align 8
  call void @free(ptr %50) #20
  br label %51

51:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #20
  br label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %54 = load ptr, ptr %53, align 8
  call void @free(ptr %54) #20
  %55 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %56 = load ptr, ptr %55, align 8
  call void @free(ptr %56) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #20
  ret void
}

define internal fastcc void @colour_hessian(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.Colouring) align 8 captures(none) %0, ptr nonnull readonly captures(none) %1) unnamed_addr #7 {
  %3 = alloca i64, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #20
  %4 = load i32, ptr %1, align 8
  %5 = call fastcc i32 @longest_shared(ptr %1, i32 1, ptr %3) #22
  %6 = call fastcc ptr @uncoloured(i32 %4)
  %7 = sext i32 %4 to i64
  %8 = add nsw i64 %7, 1
  %9 = call noalias ptr @calloc(i64 %8, i64 4) #23
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

12:
  %13 = call noalias ptr @calloc(i64 %8, i64 4) #23
  %14 = icmp eq ptr %13, null
  br i1 %14, label %15, label %16

15:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

16:
  %17 = call noalias ptr @calloc(i64 %8, i64 4) #23
  %18 = icmp eq ptr %17, null
  br i1 %18, label %19, label %20

19:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

20:
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %22 = load ptr, ptr %21, align 8
  %23 = load i32, ptr %1, align 8
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds i32, ptr %22, i64 %24
  %26 = load i32, ptr %25, align 4
  %27 = sext i32 %26 to i64
  %28 = add nsw i64 %27, 1
  %29 = call noalias ptr @calloc(i64 %28, i64 4) #23
  %30 = icmp eq ptr %29, null
  br i1 %30, label %31, label %32

31:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

32:
  %33 = call noalias ptr @calloc(i64 %8, i64 4) #23
  %34 = icmp eq ptr %33, null
  br i1 %34, label %35, label %36

35:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

36:
  %37 = call noalias ptr @calloc(i64 %28, i64 1) #23
  %38 = icmp eq ptr %37, null
  br i1 %38, label %45, label %39

39:
  %40 = icmp sgt i32 %26, 0
  br i1 %40, label %41, label %46

41:
  %42 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %43 = load ptr, ptr %42, align 8
  %44 = zext nneg i32 %26 to i64
  br label %53

45:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

46:
  %47 = icmp sgt i32 %4, 0
  br i1 %47, label %48, label %67

48:
  %49 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %50 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %51 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %52 = zext nneg i32 %4 to i64
  br label %74

53:
  %54 = phi i64 [ 0, %41 ], [ %65, %53 ]
  %55 = getelementptr inbounds nuw i32, ptr %43, i64 %54
  %56 = load i32, ptr %55, align 4
  %57 = sext i32 %56 to i64
  %58 = getelementptr inbounds i32, ptr %22, i64 %57
  %59 = load i32, ptr %58, align 4
  %60 = getelementptr inbounds i32, ptr %33, i64 %57
  %61 = load i32, ptr %60, align 4
  %62 = add nsw i32 %61, 1
  store i32 %62, ptr %60, align 4
  %63 = add nsw i32 %61, %59
  %64 = getelementptr inbounds nuw i32, ptr %29, i64 %54
  store i32 %63, ptr %64, align 4
  %65 = add nuw nsw i64 %54, 1
  %66 = icmp eq i64 %65, %44
  br i1 %66, label %46, label %53

67:
  %68 = phi i32 [ 0, %46 ], [ %260, %259 ]
  %69 = call fastcc { i32, ptr } @colour_apart(ptr %1, ptr %1, i32 %5, i32 2147483647) #22
  %70 = extractvalue { i32, ptr } %69, 1
  %71 = icmp sgt i32 %4, 0
  br i1 %71, label %72, label %263

72:
  %73 = zext nneg i32 %4 to i64
  br label %270

74:
  %75 = phi i64 [ 0, %48 ], [ %261, %259 ]
  %76 = phi i32 [ 0, %48 ], [ %260, %259 ]
  %77 = load ptr, ptr %21, align 8
  %78 = getelementptr i32, ptr %77, i64 %75
  %79 = getelementptr i8, ptr %78, i64 4
  %80 = load i32, ptr %79, align 4
  %81 = load i32, ptr %78, align 4
  %82 = sub nsw i32 %80, %81
  %83 = icmp eq i32 %80, %81
  %84 = icmp sgt i32 %82, %5
  %85 = select i1 %83, i1 true, i1 %84
  br i1 %85, label %259, label %86

86:
  %87 = getelementptr inbounds nuw i32, ptr %77, i64 %75
  %88 = load i32, ptr %87, align 4
  %89 = add nuw nsw i64 %75, 1
  %90 = getelementptr inbounds nuw i32, ptr %77, i64 %89
  %91 = load i32, ptr %90, align 4
  %92 = icmp slt i32 %88, %91
  br i1 %92, label %93, label %100

93:
  %94 = load ptr, ptr %49, align 8
  %95 = sext i32 %88 to i64
  %96 = sext i32 %91 to i64
  %97 = trunc nuw nsw i64 %89 to i32
  %98 = trunc nuw nsw i64 %89 to i32
  %99 = trunc nuw nsw i64 %89 to i32
  br label %108

100:
  %101 = icmp slt i32 %88, %91
  br i1 %101, label %103, label %102

102:
  br label %134

103:
  %104 = load ptr, ptr %50, align 8
  %105 = sext i32 %88 to i64
  %106 = sext i32 %91 to i64
  %107 = trunc nuw nsw i64 %89 to i32
  br label %157

108:
  %109 = phi i64 [ %95, %93 ], [ %122, %121 ]
  %110 = getelementptr inbounds i32, ptr %94, i64 %109
  %111 = load i32, ptr %110, align 4
  %112 = zext i32 %111 to i64
  %113 = icmp ne i64 %75, %112
  %114 = icmp sgt i32 %111, -1
  %115 = and i1 %113, %114
  br i1 %115, label %116, label %121

116:
  %117 = zext nneg i32 %111 to i64
  %118 = getelementptr inbounds nuw i32, ptr %6, i64 %117
  %119 = load i32, ptr %118, align 4
  %120 = icmp eq i32 %119, -1
  br i1 %120, label %121, label %124

121:
  %122 = add nsw i64 %109, 1
  %123 = icmp eq i64 %122, %96
  br i1 %123, label %100, label %108

124:
  %125 = sext i32 %119 to i64
  %126 = getelementptr inbounds i32, ptr %13, i64 %125
  %127 = load i32, ptr %126, align 4
  %128 = zext i32 %127 to i64
  %129 = icmp eq i64 %89, %128
  br i1 %129, label %130, label %132

130:
  %131 = getelementptr inbounds i32, ptr %17, i64 %125
  store i32 %97, ptr %131, align 4
  br label %132

132:
  store i32 %98, ptr %126, align 4
  %133 = getelementptr inbounds i32, ptr %9, i64 %125
  store i32 %99, ptr %133, align 4
  br label %121

134:
  %135 = phi i64 [ %140, %134 ], [ 0, %102 ]
  %136 = getelementptr inbounds nuw i32, ptr %9, i64 %135
  %137 = load i32, ptr %136, align 4
  %138 = zext i32 %137 to i64
  %139 = icmp eq i64 %89, %138
  %140 = add nuw nsw i64 %135, 1
  br i1 %139, label %134, label %141

141:
  %142 = trunc nuw nsw i64 %135 to i32
  %143 = getelementptr inbounds nuw i32, ptr %6, i64 %75
  store i32 %142, ptr %143, align 4
  %144 = add nsw i32 %142, 1
  %145 = call i32 @llvm.smax.i32(i32 %76, i32 %144)
  %146 = load ptr, ptr %21, align 8
  %147 = getelementptr inbounds nuw i32, ptr %146, i64 %75
  %148 = load i32, ptr %147, align 4
  %149 = getelementptr inbounds nuw i32, ptr %146, i64 %89
  %150 = load i32, ptr %149, align 4
  %151 = icmp slt i32 %148, %150
  br i1 %151, label %152, label %259

152:
  %153 = load ptr, ptr %51, align 8
  %154 = getelementptr inbounds nuw i32, ptr %6, i64 %75
  %155 = sext i32 %148 to i64
  %156 = sext i32 %150 to i64
  br label %210

157:
  %158 = phi i64 [ %105, %103 ], [ %171, %170 ]
  %159 = getelementptr inbounds i32, ptr %104, i64 %158
  %160 = load i32, ptr %159, align 4
  %161 = zext i32 %160 to i64
  %162 = icmp ne i64 %75, %161
  %163 = icmp sgt i32 %160, -1
  %164 = and i1 %162, %163
  br i1 %164, label %165, label %170

165:
  %166 = zext nneg i32 %160 to i64
  %167 = getelementptr inbounds nuw i32, ptr %6, i64 %166
  %168 = load i32, ptr %167, align 4
  %169 = icmp eq i32 %168, -1
  br i1 %169, label %170, label %173

170:
  %171 = add nsw i64 %158, 1
  %172 = icmp eq i64 %171, %106
  br i1 %172, label %102, label %157

173:
  %174 = getelementptr inbounds nuw i32, ptr %77, i64 %166
  %175 = load i32, ptr %174, align 4
  %176 = getelementptr inbounds nuw i8, ptr %174, i64 4
  %177 = load i32, ptr %176, align 4
  %178 = icmp slt i32 %175, %177
  br i1 %178, label %179, label %170

179:
  %180 = sext i32 %168 to i64
  %181 = getelementptr inbounds i32, ptr %17, i64 %180
  %182 = sext i32 %175 to i64
  %183 = sext i32 %177 to i64
  br label %184

184:
  %185 = phi i64 [ %182, %179 ], [ %198, %197 ]
  %186 = getelementptr inbounds i32, ptr %104, i64 %185
  %187 = load i32, ptr %186, align 4
  %188 = icmp ne i32 %187, %160
  %189 = icmp sgt i32 %187, -1
  %190 = and i1 %188, %189
  br i1 %190, label %191, label %197

191:
  %192 = getelementptr inbounds i8, ptr %37, i64 %185
  %193 = zext nneg i32 %187 to i64
  %194 = getelementptr inbounds nuw i32, ptr %6, i64 %193
  %195 = load i32, ptr %194, align 4
  %196 = icmp eq i32 %195, -1
  br i1 %196, label %197, label %200

197:
  %198 = add nsw i64 %185, 1
  %199 = icmp eq i64 %198, %183
  br i1 %199, label %170, label %184

200:
  %201 = load i32, ptr %181, align 4
  %202 = zext i32 %201 to i64
  %203 = icmp eq i64 %89, %202
  br i1 %203, label %207, label %204

204:
  %205 = load i8, ptr %192, align 1
  %206 = icmp eq i8 %205, 0
  br i1 %206, label %197, label %207

207:
  %208 = sext i32 %195 to i64
  %209 = getelementptr inbounds i32, ptr %9, i64 %208
  store i32 %107, ptr %209, align 4
  br label %197

210:
  %211 = phi i64 [ %155, %152 ], [ %257, %256 ]
  %212 = getelementptr inbounds i32, ptr %153, i64 %211
  %213 = load i32, ptr %212, align 4
  %214 = zext i32 %213 to i64
  %215 = icmp eq i64 %75, %214
  br i1 %215, label %256, label %216

216:
  %217 = sext i32 %213 to i64
  %218 = getelementptr i32, ptr %146, i64 %217
  %219 = getelementptr i8, ptr %218, i64 4
  %220 = load i32, ptr %219, align 4
  %221 = load i32, ptr %218, align 4
  %222 = sub nsw i32 %220, %221
  %223 = icmp sle i32 %222, %5
  %224 = icmp slt i32 %221, %220
  %225 = and i1 %223, %224
  br i1 %225, label %226, label %256

226:
  %227 = getelementptr inbounds i8, ptr %37, i64 %211
  %228 = sext i32 %221 to i64
  %229 = sext i32 %220 to i64
  br label %230

230:
  %231 = phi i64 [ %228, %226 ], [ %247, %246 ]
  %232 = getelementptr inbounds i32, ptr %153, i64 %231
  %233 = load i32, ptr %232, align 4
  %234 = icmp ne i32 %233, %213
  %235 = icmp sgt i32 %233, -1
  %236 = and i1 %234, %235
  br i1 %236, label %237, label %246

237:
  %238 = getelementptr inbounds i32, ptr %29, i64 %231
  %239 = zext nneg i32 %233 to i64
  %240 = getelementptr inbounds nuw i32, ptr %6, i64 %239
  %241 = load i32, ptr %240, align 4
  %242 = icmp eq i32 %241, -1
  %243 = zext nneg i32 %233 to i64
  %244 = icmp eq i64 %75, %243
  %245 = or i1 %242, %244
  br i1 %245, label %246, label %249

246:
  %247 = add nsw i64 %231, 1
  %248 = icmp eq i64 %247, %229
  br i1 %248, label %256, label %230

249:
  %250 = load i32, ptr %154, align 4
  %251 = icmp eq i32 %241, %250
  br i1 %251, label %252, label %246

252:
  %253 = load i32, ptr %238, align 4
  %254 = sext i32 %253 to i64
  %255 = getelementptr inbounds i8, ptr %37, i64 %254
  store i8 1, ptr %255, align 1
  store i8 1, ptr %227, align 1
  br label %246

256:
  %257 = add nsw i64 %211, 1
  %258 = icmp eq i64 %257, %156
  br i1 %258, label %259, label %210

259:
  %260 = phi i32 [ %76, %74 ], [ %145, %141 ], [ %145, %256 ]
  %261 = add nuw nsw i64 %75, 1
  %262 = icmp eq i64 %261, %52
  br i1 %262, label %67, label %74

263:
  %264 = extractvalue { i32, ptr } %69, 0
  %265 = add nsw i32 %264, %68
  call void @free(ptr %70) #20
  call void @free(ptr %9) #20
  call void @free(ptr %13) #20
  call void @free(ptr %17) #20
  call void @free(ptr %29) #20
  call void @free(ptr %33) #20
  call void @free(ptr %37) #20
  store i32 %265, ptr %0, align 8
  %266 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %6, ptr %266, align 8
  %267 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %268 = call fastcc ptr @uncoloured(i32 %4)
  store i32 0, ptr %267, align 8
  %269 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store ptr %268, ptr %269, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #20
  ret void

270:
  %271 = phi i64 [ 0, %72 ], [ %279, %278 ]
  %272 = getelementptr inbounds nuw i32, ptr %70, i64 %271
  %273 = load i32, ptr %272, align 4
  %274 = icmp eq i32 %273, -1
  br i1 %274, label %278, label %275

275:
  %276 = add nsw i32 %273, %68
  %277 = getelementptr inbounds nuw i32, ptr %6, i64 %271
  store i32 %276, ptr %277, align 4
  br label %278

278:
  %279 = add nuw nsw i64 %271, 1
  %280 = icmp eq i64 %279, %73
  br i1 %280, label %263, label %270
}

define internal fastcc void @plan_sweep(ptr dead_on_unwind noalias nonnull writable sret(%struct.Sweep) align 8 captures(none) initializes((0, 128)) %0, ptr %1, i32 range(i32 0, 2) %2, ptr nonnull readonly captures(none) %3, ptr nonnull readonly captures(none) %4, i32 %5, i32 %6, i32 %7) unnamed_addr #7 {
  %9 = alloca %struct.Graph, align 8
  %10 = alloca %struct.Graph, align 8
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %12 = load i64, ptr %11, align 8
  %13 = trunc i64 %12 to i32
  %14 = load i32, ptr %3, align 8
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %21, label %16

16:
  %17 = sext i32 %14 to i64
  %18 = add i64 %12, -1
  %19 = add i64 %18, %17
  %20 = udiv i64 %19, %12
  br label %21

21:
  %22 = phi i64 [ %20, %16 ], [ 1, %8 ]
  %23 = trunc i64 %22 to i32
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %25 = load i64, ptr %24, align 8
  %26 = shl i64 %12, 32
  %27 = ashr exact i64 %26, 32
  %28 = sext i32 %5 to i64
  %29 = icmp eq i64 %25, 0
  %30 = add nsw i64 %28, 7
  %31 = and i64 %30, -16
  %32 = or disjoint i64 %31, 8
  %33 = select i1 %29, i64 1, i64 %27
  %34 = select i1 %29, i64 %32, i64 1
  %35 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %36 = load i64, ptr %35, align 8
  %37 = sext i32 %6 to i64
  %38 = icmp eq i64 %36, 0
  %39 = add nsw i64 %37, 7
  %40 = and i64 %39, -16
  %41 = or disjoint i64 %40, 8
  %42 = select i1 %38, i64 1, i64 %27
  %43 = select i1 %38, i64 %41, i64 1
  %44 = icmp eq i32 %2, 0
  %45 = select i1 %44, i64 %33, i64 %42
  %46 = select i1 %44, i64 %34, i64 %43
  %47 = select i1 %44, i64 %42, i64 %33
  %48 = select i1 %44, i64 %43, i64 %34
  %49 = mul nsw i32 %23, %13
  %50 = icmp slt i32 %49, 33
  %51 = select i1 %44, i1 %50, i1 false
  %52 = zext i1 %51 to i32
  store ptr %1, ptr %0, align 8
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %2, ptr %53, align 8
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 12
  store i32 %23, ptr %54, align 4
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i32 %52, ptr %55, align 8
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 20
  store i32 0, ptr %56, align 4
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %58 = mul i64 %27, %32
  store i64 %58, ptr %57, align 8
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %60 = mul i64 %27, %41
  store i64 %60, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %68 = shl nsw i64 %34, 3
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(88) %61, i8 0, i64 88, i1 false)
  store i64 %68, ptr %61, align 8
  %69 = shl nsw i64 %43, 3
  store i64 %69, ptr %62, align 8
  %70 = shl i64 %22, 32
  %71 = ashr exact i64 %70, 32
  %72 = select i1 %51, i64 %71, i64 1
  %73 = shl i64 %58, 3
  %74 = mul i64 %73, %72
  %75 = add i64 %74, 64
  %76 = call noalias align 64 ptr @aligned_alloc(i64 64, i64 %75) #19
  %77 = icmp eq ptr %76, null
  br i1 %77, label %79, label %78

78:
  call void @llvm.memset.p0.i64(ptr nonnull align 64 %76, i8 0, i64 %75, i1 false)
  br label %79

79:
  %80 = phi ptr [ %76, %78 ], [ null, %21 ]
  %81 = icmp eq ptr %80, null
  br i1 %81, label %82, label %83

82:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

83:
  store ptr %80, ptr %63, align 8
  %84 = shl i64 %60, 3
  %85 = add i64 %84, 64
  %86 = call noalias align 64 ptr @aligned_alloc(i64 64, i64 %85) #19
  %87 = icmp eq ptr %86, null
  br i1 %87, label %89, label %88

88:
  call void @llvm.memset.p0.i64(ptr nonnull align 64 %86, i8 0, i64 %85, i1 false)
  br label %89

89:
  %90 = phi ptr [ %86, %88 ], [ null, %83 ]
  %91 = icmp eq ptr %90, null
  br i1 %91, label %92, label %93

92:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

93:
  store ptr %90, ptr %64, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #20
  store i32 %23, ptr %9, align 8
  %94 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store i32 0, ptr %94, align 4
  %95 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %96 = add i64 %70, 4294967296
  %97 = ashr exact i64 %96, 32
  %98 = add nsw i64 %97, 1
  %99 = call noalias ptr @calloc(i64 %98, i64 4) #23
  %100 = icmp eq ptr %99, null
  br i1 %100, label %101, label %102

101:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

102:
  store ptr %99, ptr %95, align 8
  %103 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store ptr null, ptr %103, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #20
  store i32 %23, ptr %10, align 8
  %104 = getelementptr inbounds nuw i8, ptr %10, i64 4
  store i32 0, ptr %104, align 4
  %105 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %106 = call noalias ptr @calloc(i64 %98, i64 4) #23
  %107 = icmp eq ptr %106, null
  br i1 %107, label %108, label %109

108:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

109:
  store ptr %106, ptr %105, align 8
  %110 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store ptr null, ptr %110, align 8
  %111 = select i1 %44, i32 %5, i32 %6
  %112 = icmp sgt i32 %111, 0
  br i1 %112, label %113, label %117

113:
  %114 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %115 = load ptr, ptr %114, align 8
  %116 = zext nneg i32 %111 to i64
  br label %124

117:
  call fastcc void @make_room(ptr %9) #22
  %118 = icmp sgt i32 %111, 0
  br i1 %118, label %119, label %139

119:
  %120 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %121 = load ptr, ptr %103, align 8
  %122 = load ptr, ptr %95, align 8
  %123 = zext nneg i32 %111 to i64
  br label %146

124:
  %125 = phi i64 [ 0, %113 ], [ %137, %136 ]
  %126 = getelementptr inbounds nuw i32, ptr %115, i64 %125
  %127 = load i32, ptr %126, align 4
  %128 = icmp eq i32 %127, -1
  br i1 %128, label %136, label %129

129:
  %130 = sdiv i32 %127, %13
  %131 = sext i32 %130 to i64
  %132 = getelementptr i32, ptr %99, i64 %131
  %133 = getelementptr i8, ptr %132, i64 8
  %134 = load i32, ptr %133, align 4
  %135 = add nsw i32 %134, 1
  store i32 %135, ptr %133, align 4
  br label %136

136:
  %137 = add nuw nsw i64 %125, 1
  %138 = icmp eq i64 %137, %116
  br i1 %138, label %117, label %124

139:
  %140 = load ptr, ptr %4, align 8
  %141 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %142 = load i64, ptr %141, align 8
  %143 = mul nuw nsw i64 %142, 12
  %144 = getelementptr inbounds nuw i8, ptr %140, i64 %143
  %145 = icmp eq i64 %142, 0
  br i1 %145, label %170, label %172

146:
  %147 = phi i64 [ 0, %119 ], [ %168, %167 ]
  %148 = load ptr, ptr %120, align 8
  %149 = getelementptr inbounds nuw i32, ptr %148, i64 %147
  %150 = load i32, ptr %149, align 4
  %151 = icmp eq i32 %150, -1
  br i1 %151, label %167, label %152

152:
  %153 = mul nsw i64 %45, %147
  %154 = srem i32 %150, %13
  %155 = zext i32 %154 to i64
  %156 = mul i64 %46, %155
  %157 = add i64 %156, %153
  %158 = trunc i64 %157 to i32
  %159 = sdiv i32 %150, %13
  %160 = sext i32 %159 to i64
  %161 = getelementptr i32, ptr %122, i64 %160
  %162 = getelementptr i8, ptr %161, i64 4
  %163 = load i32, ptr %162, align 4
  %164 = add nsw i32 %163, 1
  store i32 %164, ptr %162, align 4
  %165 = sext i32 %163 to i64
  %166 = getelementptr inbounds i32, ptr %121, i64 %165
  store i32 %158, ptr %166, align 4
  br label %167

167:
  %168 = add nuw nsw i64 %147, 1
  %169 = icmp eq i64 %168, %123
  br i1 %169, label %139, label %146

170:
  call fastcc void @make_room(ptr %10) #22
  %171 = icmp sgt i32 %23, 1
  br i1 %171, label %187, label %183

172:
  %173 = phi ptr [ %181, %172 ], [ %140, %139 ]
  %174 = load i32, ptr %173, align 4
  %175 = sdiv i32 %174, %13
  %176 = sext i32 %175 to i64
  %177 = getelementptr i32, ptr %106, i64 %176
  %178 = getelementptr i8, ptr %177, i64 8
  %179 = load i32, ptr %178, align 4
  %180 = add nsw i32 %179, 1
  store i32 %180, ptr %178, align 4
  %181 = getelementptr inbounds nuw i8, ptr %173, i64 12
  %182 = icmp ult ptr %181, %144
  br i1 %182, label %172, label %170

183:
  %184 = load i64, ptr %141, align 8
  %185 = sext i32 %7 to i64
  %186 = icmp ult i64 %184, %185
  br i1 %186, label %187, label %194

187:
  %188 = load i64, ptr %141, align 8
  %189 = add i64 %188, 1
  %190 = call noalias ptr @calloc(i64 %189, i64 4) #23
  %191 = icmp eq ptr %190, null
  br i1 %191, label %192, label %193

192:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

193:
  store ptr %190, ptr %67, align 8
  br label %194

194:
  %195 = icmp eq i64 %142, 0
  br i1 %195, label %201, label %196

196:
  %197 = load ptr, ptr %105, align 8
  %198 = load ptr, ptr %110, align 8
  %199 = load ptr, ptr %67, align 8
  %200 = icmp eq ptr %199, null
  br label %210

201:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %65, ptr nonnull align 8 dereferenceable(24) %9, i64 24, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %66, ptr nonnull align 8 dereferenceable(24) %10, i64 24, i1 false)
  %202 = icmp sgt i32 %23, 0
  %203 = select i1 %51, i1 %202, i1 false
  br i1 %203, label %204, label %238

204:
  %205 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %206 = load ptr, ptr %205, align 8
  %207 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %208 = load ptr, ptr %207, align 8
  %209 = and i64 %22, 2147483647
  br label %239

210:
  %211 = phi ptr [ %140, %196 ], [ %236, %235 ]
  %212 = load i32, ptr %211, align 4
  %213 = sdiv i32 %212, %13
  %214 = sext i32 %213 to i64
  %215 = getelementptr i32, ptr %197, i64 %214
  %216 = getelementptr i8, ptr %215, i64 4
  %217 = load i32, ptr %216, align 4
  %218 = add nsw i32 %217, 1
  store i32 %218, ptr %216, align 4
  %219 = getelementptr inbounds nuw i8, ptr %211, i64 4
  %220 = load i32, ptr %219, align 4
  %221 = zext i32 %220 to i64
  %222 = mul nsw i64 %47, %221
  %223 = load i32, ptr %211, align 4
  %224 = srem i32 %223, %13
  %225 = zext i32 %224 to i64
  %226 = mul i64 %48, %225
  %227 = add i64 %226, %222
  %228 = trunc i64 %227 to i32
  %229 = sext i32 %217 to i64
  %230 = getelementptr inbounds i32, ptr %198, i64 %229
  store i32 %228, ptr %230, align 4
  br i1 %200, label %235, label %231

231:
  %232 = getelementptr inbounds nuw i8, ptr %211, i64 8
  %233 = load i32, ptr %232, align 4
  %234 = getelementptr inbounds i32, ptr %199, i64 %229
  store i32 %233, ptr %234, align 4
  br label %235

235:
  %236 = getelementptr inbounds nuw i8, ptr %211, i64 12
  %237 = icmp ult ptr %236, %144
  br i1 %237, label %210, label %201

238:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #20
  ret void

239:
  %240 = phi i64 [ 0, %204 ], [ %260, %259 ]
  %241 = mul i64 %58, %240
  %242 = getelementptr inbounds nuw double, ptr %80, i64 %241
  %243 = getelementptr inbounds nuw i32, ptr %208, i64 %240
  %244 = load i32, ptr %243, align 4
  %245 = getelementptr i8, ptr %243, i64 4
  %246 = load i32, ptr %245, align 4
  %247 = icmp slt i32 %244, %246
  br i1 %247, label %248, label %259

248:
  %249 = sext i32 %244 to i64
  %250 = sext i32 %246 to i64
  br label %251

251:
  %252 = phi i64 [ %249, %248 ], [ %257, %251 ]
  %253 = getelementptr inbounds i32, ptr %206, i64 %252
  %254 = load i32, ptr %253, align 4
  %255 = sext i32 %254 to i64
  %256 = getelementptr inbounds double, ptr %242, i64 %255
  store double 1.000000e+00, ptr %256, align 8
  %257 = add nsw i64 %252, 1
  %258 = icmp eq i64 %257, %250
  br i1 %258, label %259, label %251

259:
  %260 = add nuw nsw i64 %240, 1
  %261 = icmp samesign ult i64 %260, %209
  br i1 %261, label %239, label %238
}

define internal fastcc void @make_room(ptr nonnull captures(none) %0) unnamed_addr #7 {
  %2 = load i32, ptr %0, align 8
  %3 = icmp sgt i32 %2, 0
  br i1 %3, label %4, label %6

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %21

6:
  %7 = phi i32 [ %2, %1 ], [ %31, %21 ]
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load ptr, ptr %8, align 8
  %10 = sext i32 %7 to i64
  %11 = getelementptr i32, ptr %9, i64 %10
  %12 = getelementptr i8, ptr %11, i64 4
  %13 = load i32, ptr %12, align 4
  %14 = sext i32 %13 to i64
  %15 = add nsw i64 %14, 1
  %16 = call noalias ptr @calloc(i64 %15, i64 4) #23
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %19

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %16, ptr %20, align 8
  ret void

21:
  %22 = phi i64 [ 0, %4 ], [ %24, %21 ]
  %23 = load ptr, ptr %5, align 8
  %24 = add nuw nsw i64 %22, 1
  %25 = getelementptr inbounds nuw i32, ptr %23, i64 %24
  %26 = load i32, ptr %25, align 4
  %27 = getelementptr inbounds nuw i32, ptr %23, i64 %22
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %29 = load i32, ptr %28, align 4
  %30 = add nsw i32 %29, %26
  store i32 %30, ptr %28, align 4
  %31 = load i32, ptr %0, align 8
  %32 = sext i32 %31 to i64
  %33 = icmp slt i64 %24, %32
  br i1 %33, label %21, label %6
}

define internal fastcc void @transposed(ptr dead_on_unwind noalias nonnull writable sret(%struct.Graph) align 8 captures(none) initializes((0, 8)) %0, ptr nonnull readonly captures(none) %1, i32 %2) unnamed_addr #7 {
  store i32 %2, ptr %0, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i32 0, ptr %4, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = sext i32 %2 to i64
  %7 = add nsw i64 %6, 2
  %8 = call noalias ptr @calloc(i64 %7, i64 4) #23
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %11

10:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

11:
  store ptr %8, ptr %5, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr null, ptr %12, align 8
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %14 = load ptr, ptr %13, align 8
  %15 = load i32, ptr %1, align 8
  %16 = sext i32 %15 to i64
  %17 = getelementptr inbounds i32, ptr %14, i64 %16
  %18 = load i32, ptr %17, align 4
  %19 = icmp sgt i32 %18, 0
  br i1 %19, label %20, label %23

20:
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %22 = load ptr, ptr %21, align 8
  br label %31

23:
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 8
  call fastcc void @make_room(ptr %0) #22
  %25 = load i32, ptr %1, align 8
  %26 = icmp sgt i32 %25, 0
  br i1 %26, label %27, label %48

27:
  %28 = load ptr, ptr %12, align 8
  %29 = load ptr, ptr %5, align 8
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 16
  br label %49

31:
  %32 = phi i64 [ 0, %20 ], [ %40, %31 ]
  %33 = getelementptr inbounds nuw i32, ptr %22, i64 %32
  %34 = load i32, ptr %33, align 4
  %35 = sext i32 %34 to i64
  %36 = getelementptr i32, ptr %8, i64 %35
  %37 = getelementptr i8, ptr %36, i64 8
  %38 = load i32, ptr %37, align 4
  %39 = add nsw i32 %38, 1
  store i32 %39, ptr %37, align 4
  %40 = add nuw nsw i64 %32, 1
  %41 = load i32, ptr %17, align 4
  %42 = sext i32 %41 to i64
  %43 = icmp slt i64 %40, %42
  br i1 %43, label %31, label %23

44:
  %45 = load i32, ptr %1, align 8
  %46 = sext i32 %45 to i64
  %47 = icmp slt i64 %54, %46
  br i1 %47, label %49, label %48

48:
  ret void

49:
  %50 = phi i64 [ 0, %27 ], [ %54, %44 ]
  %51 = load ptr, ptr %24, align 8
  %52 = getelementptr inbounds nuw i32, ptr %51, i64 %50
  %53 = load i32, ptr %52, align 4
  %54 = add nuw nsw i64 %50, 1
  %55 = getelementptr inbounds nuw i32, ptr %51, i64 %54
  %56 = load i32, ptr %55, align 4
  %57 = icmp slt i32 %53, %56
  br i1 %57, label %58, label %44

58:
  %59 = sext i32 %53 to i64
  %60 = sext i32 %56 to i64
  %61 = trunc nuw nsw i64 %50 to i32
  br label %62

62:
  %63 = phi i64 [ %59, %58 ], [ %74, %62 ]
  %64 = load ptr, ptr %30, align 8
  %65 = getelementptr inbounds i32, ptr %64, i64 %63
  %66 = load i32, ptr %65, align 4
  %67 = sext i32 %66 to i64
  %68 = getelementptr i32, ptr %29, i64 %67
  %69 = getelementptr i8, ptr %68, i64 4
  %70 = load i32, ptr %69, align 4
  %71 = add nsw i32 %70, 1
  store i32 %71, ptr %69, align 4
  %72 = sext i32 %70 to i64
  %73 = getelementptr inbounds i32, ptr %28, i64 %72
  store i32 %61, ptr %73, align 4
  %74 = add nsw i64 %63, 1
  %75 = icmp eq i64 %74, %60
  br i1 %75, label %44, label %62
}

define internal fastcc range(i32 0, -2147483648) i32 @longest_line(ptr nonnull readonly captures(none) %0) unnamed_addr #17 {
  %2 = load i32, ptr %0, align 8
  %3 = icmp sgt i32 %2, 0
  br i1 %3, label %4, label %8

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = zext nneg i32 %2 to i64
  br label %10

8:
  %9 = phi i32 [ 0, %1 ], [ %18, %10 ]
  ret i32 %9

10:
  %11 = phi i64 [ 0, %4 ], [ %19, %10 ]
  %12 = phi i32 [ 0, %4 ], [ %18, %10 ]
  %13 = getelementptr i32, ptr %6, i64 %11
  %14 = getelementptr i8, ptr %13, i64 4
  %15 = load i32, ptr %14, align 4
  %16 = load i32, ptr %13, align 4
  %17 = sub nsw i32 %15, %16
  %18 = call i32 @llvm.smax.i32(i32 %17, i32 %12)
  %19 = add nuw nsw i64 %11, 1
  %20 = icmp eq i64 %19, %7
  br i1 %20, label %8, label %10
}

define internal fastcc i32 @longest_shared(ptr nonnull readonly captures(none) %0, i32 range(i32 1, 3) %1, ptr nonnull writeonly captures(none) %2) unnamed_addr #7 {
  %4 = call fastcc i32 @longest_line(ptr %0) #22
  %5 = zext nneg i32 %4 to i64
  %6 = add nuw nsw i64 %5, 1
  %7 = call noalias ptr @calloc(i64 %6, i64 4) #23
  %8 = icmp eq ptr %7, null
  br i1 %8, label %16, label %9

9:
  %10 = load i32, ptr %0, align 8
  %11 = icmp sgt i32 %10, 0
  br i1 %11, label %12, label %17

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = load ptr, ptr %13, align 8
  %15 = zext nneg i32 %10 to i64
  br label %19

16:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

17:
  %18 = zext nneg i32 %1 to i64
  br label %39

19:
  %20 = phi i64 [ 0, %12 ], [ %30, %19 ]
  %21 = getelementptr i32, ptr %14, i64 %20
  %22 = getelementptr i8, ptr %21, i64 4
  %23 = load i32, ptr %22, align 4
  %24 = load i32, ptr %21, align 4
  %25 = sub nsw i32 %23, %24
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds i32, ptr %7, i64 %26
  %28 = load i32, ptr %27, align 4
  %29 = add nsw i32 %28, 1
  store i32 %29, ptr %27, align 4
  %30 = add nuw nsw i64 %20, 1
  %31 = icmp eq i64 %30, %15
  br i1 %31, label %17, label %19

32:
  call void @free(ptr %7) #20
  %33 = icmp samesign ugt i32 %4, 16
  %34 = shl nsw i64 %47, 1
  %35 = icmp sle i64 %34, %5
  %36 = select i1 %33, i1 %35, i1 false
  %37 = select i1 %36, i64 %47, i64 %5
  store i64 %37, ptr %2, align 8
  %38 = select i1 %36, i32 %49, i32 %4
  ret i32 %38

39:
  %40 = phi i64 [ %5, %17 ], [ %50, %39 ]
  %41 = phi i32 [ %4, %17 ], [ %49, %39 ]
  %42 = phi i64 [ %5, %17 ], [ %47, %39 ]
  %43 = phi i64 [ 0, %17 ], [ %54, %39 ]
  %44 = mul nsw i64 %43, %18
  %45 = add nsw i64 %44, %40
  %46 = icmp slt i64 %45, %42
  %47 = call i64 @llvm.smin.i64(i64 %45, i64 %42)
  %48 = trunc nuw nsw i64 %40 to i32
  %49 = select i1 %46, i32 %48, i32 %41
  %50 = add nsw i64 %40, -1
  %51 = getelementptr inbounds nuw i32, ptr %7, i64 %40
  %52 = load i32, ptr %51, align 4
  %53 = sext i32 %52 to i64
  %54 = add nsw i64 %43, %53
  %55 = icmp sgt i64 %40, 0
  br i1 %55, label %39, label %32
}

define internal fastcc void @split_at(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.Colouring) align 8 captures(none) initializes((0, 4), (8, 20), (24, 32)) %0, ptr nonnull readonly captures(none) %1, ptr nonnull readonly captures(none) %2, i32 %3) unnamed_addr #6 {
  %5 = call fastcc { i32, ptr } @colour_apart(ptr %2, ptr %1, i32 0, i32 %3) #22
  %6 = extractvalue { i32, ptr } %5, 0
  store i32 %6, ptr %0, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %8 = extractvalue { i32, ptr } %5, 1
  store ptr %8, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = call fastcc { i32, ptr } @colour_apart(ptr %1, ptr %2, i32 %3, i32 2147483647) #22
  %11 = extractvalue { i32, ptr } %10, 0
  store i32 %11, ptr %9, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = extractvalue { i32, ptr } %10, 1
  store ptr %13, ptr %12, align 8
  ret void
}

define internal fastcc { i32, ptr } @colour_apart(ptr nonnull readonly captures(none) %0, ptr nonnull readonly captures(none) %1, i32 %2, i32 %3) unnamed_addr #7 {
  %5 = load i32, ptr %0, align 8
  %6 = call fastcc ptr @uncoloured(i32 %5)
  %7 = load i32, ptr %0, align 8
  %8 = sext i32 %7 to i64
  %9 = add nsw i64 %8, 2
  %10 = call noalias ptr @calloc(i64 %9, i64 4) #23
  %11 = icmp eq ptr %10, null
  br i1 %11, label %12, label %13

12:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

13:
  %14 = getelementptr inbounds nuw i8, ptr %10, i64 4
  %15 = load i32, ptr %0, align 8
  %16 = icmp sgt i32 %15, 0
  br i1 %16, label %17, label %22

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 16
  br label %26

22:
  %23 = phi i32 [ 0, %13 ], [ %97, %96 ]
  call void @free(ptr %10) #20
  %24 = insertvalue { i32, ptr } poison, i32 %23, 0
  %25 = insertvalue { i32, ptr } %24, ptr %6, 1
  ret { i32, ptr } %25

26:
  %27 = phi i64 [ 0, %17 ], [ %98, %96 ]
  %28 = phi i32 [ 0, %17 ], [ %97, %96 ]
  %29 = load ptr, ptr %18, align 8
  %30 = getelementptr i32, ptr %29, i64 %27
  %31 = getelementptr i8, ptr %30, i64 4
  %32 = load i32, ptr %31, align 4
  %33 = load i32, ptr %30, align 4
  %34 = sub nsw i32 %32, %33
  %35 = icmp sgt i32 %34, %2
  br i1 %35, label %36, label %96

36:
  %37 = getelementptr inbounds nuw i32, ptr %29, i64 %27
  %38 = load i32, ptr %37, align 4
  %39 = add nuw nsw i64 %27, 1
  %40 = getelementptr inbounds nuw i32, ptr %29, i64 %39
  %41 = load i32, ptr %40, align 4
  %42 = icmp slt i32 %38, %41
  br i1 %42, label %43, label %96

43:
  %44 = load ptr, ptr %19, align 8
  %45 = load ptr, ptr %20, align 8
  %46 = sext i32 %38 to i64
  %47 = sext i32 %41 to i64
  %48 = trunc nuw nsw i64 %39 to i32
  br label %51

49:
  %50 = icmp eq i32 %81, 0
  br i1 %50, label %96, label %84

51:
  %52 = phi i64 [ %46, %43 ], [ %82, %80 ]
  %53 = phi i32 [ 0, %43 ], [ %81, %80 ]
  %54 = getelementptr inbounds i32, ptr %44, i64 %52
  %55 = load i32, ptr %54, align 4
  %56 = sext i32 %55 to i64
  %57 = getelementptr i32, ptr %45, i64 %56
  %58 = getelementptr i8, ptr %57, i64 4
  %59 = load i32, ptr %58, align 4
  %60 = load i32, ptr %57, align 4
  %61 = sub nsw i32 %59, %60
  %62 = icmp sgt i32 %61, %3
  br i1 %62, label %80, label %63

63:
  %64 = icmp slt i32 %60, %59
  br i1 %64, label %65, label %80

65:
  %66 = load ptr, ptr %21, align 8
  %67 = sext i32 %60 to i64
  %68 = sext i32 %59 to i64
  br label %69

69:
  %70 = phi i64 [ %67, %65 ], [ %78, %69 ]
  %71 = getelementptr inbounds i32, ptr %66, i64 %70
  %72 = load i32, ptr %71, align 4
  %73 = sext i32 %72 to i64
  %74 = getelementptr inbounds i32, ptr %6, i64 %73
  %75 = load i32, ptr %74, align 4
  %76 = sext i32 %75 to i64
  %77 = getelementptr inbounds i32, ptr %14, i64 %76
  store i32 %48, ptr %77, align 4
  %78 = add nsw i64 %70, 1
  %79 = icmp eq i64 %78, %68
  br i1 %79, label %80, label %69

80:
  %81 = phi i32 [ %53, %51 ], [ 1, %63 ], [ 1, %69 ]
  %82 = add nsw i64 %52, 1
  %83 = icmp eq i64 %82, %47
  br i1 %83, label %49, label %51

84:
  %85 = phi i64 [ %90, %84 ], [ 0, %49 ]
  %86 = getelementptr inbounds nuw i32, ptr %14, i64 %85
  %87 = load i32, ptr %86, align 4
  %88 = zext i32 %87 to i64
  %89 = icmp eq i64 %39, %88
  %90 = add nuw nsw i64 %85, 1
  br i1 %89, label %84, label %91

91:
  %92 = trunc nuw nsw i64 %85 to i32
  %93 = getelementptr inbounds nuw i32, ptr %6, i64 %27
  store i32 %92, ptr %93, align 4
  %94 = add nsw i32 %92, 1
  %95 = call i32 @llvm.smax.i32(i32 %28, i32 %94)
  br label %96

96:
  %97 = phi i32 [ %28, %49 ], [ %95, %91 ], [ %28, %26 ], [ %28, %36 ]
  %98 = add nuw nsw i64 %27, 1
  %99 = load i32, ptr %0, align 8
  %100 = sext i32 %99 to i64
  %101 = icmp slt i64 %98, %100
  br i1 %101, label %26, label %22
}

define internal fastcc ptr @uncoloured(i32 %0) unnamed_addr {
  %2 = sext i32 %0 to i64
  %3 = add nsw i64 %2, 1
  %4 = call noalias ptr @calloc(i64 %3, i64 4) #23
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %7

6:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #21
  unreachable

7:
  %8 = shl nsw i64 %2, 2
  call void @llvm.memset.p0.i64(ptr nonnull align 4 %4, i8 -1, i64 %8, i1 false)
  ret ptr %4
}

declare i64 @llvm.umin.i64(i64, i64) #18

declare i32 @llvm.umin.i32(i32, i32) #18

declare i32 @llvm.umax.i32(i32, i32) #18

declare i64 @llvm.umax.i64(i64, i64) #18

declare i32 @llvm.smax.i32(i32, i32) #18

declare i64 @llvm.smin.i64(i64, i64) #18

declare i64 @llvm.smax.i64(i64, i64) #18

attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { noinline }
attributes #5 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #6 = { cold }
attributes #7 = { cold noinline optsize }
attributes #8 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized,aligned") allocsize(1) memory(inaccessiblemem: readwrite) }
attributes #9 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #11 = { mustprogress nounwind willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #12 = { noreturn }
attributes #13 = { nounwind }
attributes #14 = { nofree norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #15 = { mustprogress nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none) }
attributes #16 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #17 = { cold nofree noinline norecurse nosync nounwind optsize memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #18 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #19 = { nounwind allocsize(1) }
attributes #20 = { nounwind }
attributes #21 = { noreturn }
attributes #22 = { cold }
attributes #23 = { nounwind allocsize(0,1) }
