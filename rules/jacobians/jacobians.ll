; Generated from jacobians.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.EnzymeSparseCalls = type { ptr, ptr, ptr, ptr, ptr }
%struct.Run = type { i64, i64, ptr, i64, ptr, i64 }
%struct.anon = type { i32, i32, i32 }
%struct.Node = type { i32, i32, i32, i32, i32 }
%struct.Graph = type { i32, ptr, ptr }
%struct.Plan = type { %struct.Graph, %struct.Graph, ptr, %struct.Sweep, %struct.Sweep }
%struct.Sweep = type { ptr, i32, i32, i32, i64, i64, i64, i64, ptr, ptr, %struct.Graph, %struct.Graph, ptr }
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
  %119 = call noalias align 64 ptr @aligned_alloc(i64 64, i64 %118) #16
  %120 = icmp eq ptr %119, null
  br i1 %120, label %122, label %121

121:
  call void @llvm.memset.p0.i64(ptr nonnull align 64 dereferenceable(1) %119, i8 0, i64 %118, i1 false)
  br label %122

122:
  %123 = phi ptr [ %119, %121 ], [ null, %102 ]
  %124 = icmp eq ptr %123, null
  br i1 %124, label %234, label %125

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
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  %137 = shl i64 %131, 3
  store i64 %137, ptr %8, align 8
  %138 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %139 = shl i64 %136, 3
  store i64 %139, ptr %138, align 8
  %140 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %141 = icmp eq i64 %104, 0
  %142 = add i64 %104, -1
  %143 = icmp eq i64 %2, 0
  %144 = icmp eq i64 %4, 0
  %145 = or i1 %103, %144
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(32) %140, i8 0, i64 32, i1 false)
  br label %146

146:
  %147 = phi i64 [ %222, %220 ], [ %104, %125 ]
  %148 = phi i64 [ %221, %220 ], [ 0, %125 ]
  %149 = call i64 @llvm.umin.i64(i64 %107, i64 %147)
  %150 = call i64 @llvm.umin.i64(i64 %107, i64 %147)
  br i1 %141, label %155, label %151

151:
  %152 = load i64, ptr %106, align 8
  %153 = add i64 %142, %152
  %154 = udiv i64 %153, %152
  br label %155

155:
  %156 = phi i64 [ %154, %151 ], [ 1, %146 ]
  %157 = icmp ult i64 %148, %156
  br i1 %157, label %159, label %158

158:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  br label %234

159:
  %160 = mul i64 %148, %107
  %161 = sub i64 %104, %160
  %162 = call i64 @llvm.umin.i64(i64 %161, i64 %107)
  %163 = icmp eq i64 %148, 0
  br i1 %163, label %165, label %164

164:
  call void @llvm.memset.p0.i64(ptr nonnull align 64 %123, i8 0, i64 %117, i1 false)
  br label %165

165:
  %166 = icmp eq i64 %162, 0
  br i1 %166, label %167, label %172

167:
  %168 = load ptr, ptr %105, align 8
  invoke void %168(ptr %1, ptr nonnull %123, ptr %3, ptr nonnull %126, ptr %6, ptr nonnull %8)
          to label %169 unwind label %200

169:
  %170 = icmp ne i64 %162, 0
  %171 = select i1 %103, i1 %170, i1 false
  br i1 %171, label %192, label %188

172:
  %173 = phi i64 [ %186, %185 ], [ 0, %165 ]
  %174 = add i64 %173, %160
  br i1 %103, label %175, label %180

175:
  %176 = mul i64 %174, %135
  %177 = mul i64 %173, %136
  %178 = getelementptr double, ptr %126, i64 %176
  %179 = getelementptr double, ptr %178, i64 %177
  store double 1.000000e+00, ptr %179, align 8
  br label %185

180:
  %181 = mul i64 %174, %130
  %182 = mul i64 %173, %131
  %183 = getelementptr double, ptr %123, i64 %181
  %184 = getelementptr double, ptr %183, i64 %182
  store double 1.000000e+00, ptr %184, align 8
  br label %185

185:
  %186 = add nuw i64 %173, 1
  %187 = icmp eq i64 %186, %150
  br i1 %187, label %167, label %172

188:
  br i1 %145, label %220, label %189

189:
  %190 = getelementptr double, ptr %5, i64 %160
  %191 = icmp eq i64 %162, 0
  br label %213

192:
  %193 = phi i64 [ %203, %202 ], [ 0, %169 ]
  br i1 %143, label %202, label %194

194:
  %195 = mul i64 %193, %131
  %196 = getelementptr double, ptr %123, i64 %195
  %197 = add i64 %193, %160
  %198 = mul i64 %197, %2
  %199 = getelementptr double, ptr %5, i64 %198
  br label %205

200:
  %201 = landingpad { ptr, i32 }
          cleanup
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  call void @free(ptr %123) #17
  resume { ptr, i32 } %201

202:
  %203 = add nuw i64 %193, 1
  %204 = icmp ult i64 %203, %162
  br i1 %204, label %192, label %188

205:
  %206 = phi i64 [ 0, %194 ], [ %211, %205 ]
  %207 = mul i64 %206, %130
  %208 = getelementptr double, ptr %196, i64 %207
  %209 = load double, ptr %208, align 8
  %210 = getelementptr double, ptr %199, i64 %206
  store double %209, ptr %210, align 8
  %211 = add nuw i64 %206, 1
  %212 = icmp eq i64 %211, %2
  br i1 %212, label %202, label %205

213:
  %214 = phi i64 [ 0, %189 ], [ %224, %223 ]
  br i1 %191, label %223, label %215

215:
  %216 = mul i64 %214, %135
  %217 = getelementptr double, ptr %126, i64 %216
  %218 = mul i64 %214, %2
  %219 = getelementptr double, ptr %190, i64 %218
  br label %226

220:
  %221 = add i64 %148, 1
  %222 = sub i64 %147, %107
  br label %146

223:
  %224 = add nuw i64 %214, 1
  %225 = icmp ult i64 %224, %4
  br i1 %225, label %213, label %220

226:
  %227 = phi i64 [ 0, %215 ], [ %232, %226 ]
  %228 = mul i64 %227, %136
  %229 = getelementptr double, ptr %217, i64 %228
  %230 = load double, ptr %229, align 8
  %231 = getelementptr double, ptr %219, i64 %227
  store double %230, ptr %231, align 8
  %232 = add nuw i64 %227, 1
  %233 = icmp eq i64 %232, %149
  br i1 %233, label %223, label %226

234:
  %235 = phi i32 [ 0, %158 ], [ -1, %122 ]
  call void @free(ptr %123) #17
  ret i32 %235
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare i32 @__gcc_personality_v0(...)

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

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

define internal fastcc i32 @unite(ptr captures(none) %0, i32 range(i32 1, 0) %1, i32 range(i32 1, 0) %2) unnamed_addr #3 {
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
  %64 = call ptr @realloc(ptr %62, i64 %63) #16
  %65 = icmp eq ptr %64, null
  br i1 %65, label %66, label %67

66:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  %159 = call ptr @realloc(ptr %157, i64 %158) #16
  %160 = icmp eq ptr %159, null
  br i1 %160, label %161, label %162

161:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  %201 = call ptr @realloc(ptr %199, i64 %200) #16
  %202 = icmp eq ptr %201, null
  br i1 %202, label %203, label %204

203:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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

define i32 @enzyme.jacobians.input_at(ptr readonly captures(none) %0, ptr %1) #4 {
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
  %16 = call i32 @sched_yield() #17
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
  %12 = call i32 @sched_yield() #17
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

define ptr @enzyme.jacobians.sparse_jacobian(ptr readonly captures(none) %0, i64 %1, i64 %2) {
  %4 = call fastcc ptr @new_sparse(ptr %0, i32 0, i64 %1, i64 %2, i64 0)
  ret ptr %4
}

define internal fastcc ptr @new_sparse(ptr readonly captures(none) %0, i32 range(i32 0, 3) %1, i64 %2, i64 %3, i64 %4) unnamed_addr {
  %6 = icmp ugt i64 %2, 134217728
  %7 = icmp ugt i64 %3, 134217728
  %8 = or i1 %6, %7
  %9 = icmp ugt i64 %4, 134217728
  %10 = or i1 %8, %9
  br i1 %10, label %65, label %11

11:
  %12 = call noalias dereferenceable_or_null(52016) ptr @calloc(i64 1, i64 52016) #19
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %15

14:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  %29 = call noalias ptr @calloc(i64 %28, i64 8) #19
  %30 = icmp eq ptr %29, null
  br i1 %30, label %31, label %32

31:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  %38 = call noalias ptr @calloc(i64 %37, i64 8) #19
  %39 = icmp eq ptr %38, null
  br i1 %39, label %40, label %41

40:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

41:
  %42 = getelementptr inbounds nuw i8, ptr %12, i64 600
  store ptr %38, ptr %42, align 8
  %43 = add nuw nsw i64 %2, 1
  %44 = call noalias ptr @calloc(i64 %43, i64 8) #19
  %45 = icmp eq ptr %44, null
  br i1 %45, label %46, label %47

46:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

47:
  %48 = getelementptr inbounds nuw i8, ptr %12, i64 608
  store ptr %44, ptr %48, align 8
  %49 = call noalias ptr @calloc(i64 %37, i64 8) #19
  %50 = icmp eq ptr %49, null
  br i1 %50, label %51, label %52

51:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

52:
  %53 = getelementptr inbounds nuw i8, ptr %12, i64 616
  store ptr %49, ptr %53, align 8
  %54 = call noalias ptr @calloc(i64 %43, i64 4) #19
  %55 = icmp eq ptr %54, null
  br i1 %55, label %56, label %57

56:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

57:
  %58 = getelementptr inbounds nuw i8, ptr %12, i64 624
  store ptr %54, ptr %58, align 8
  call fastcc void @plan_anew(ptr nonnull %12)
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

define ptr @enzyme.jacobians.sparse_hessian(ptr readonly captures(none) %0, i64 %1, i64 %2, i32 %3) {
  %5 = icmp eq i32 %3, 0
  %6 = select i1 %5, i32 1, i32 2
  %7 = call fastcc ptr @new_sparse(ptr %0, i32 %6, i64 %1, i64 %1, i64 %2)
  ret ptr %7
}

declare noalias ptr @aligned_alloc(i64 allocalign noundef, i64 noundef) #6

declare void @free(ptr allocptr captures(none)) #7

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
  %33 = call ptr @realloc(ptr %31, i64 %32) #16
  %34 = icmp eq ptr %33, null
  br i1 %34, label %35, label %36

35:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #8

declare noalias ptr @realloc(ptr allocptr captures(none), i64 noundef) #9

declare void @enzyme.runtime.fail(ptr noundef) #10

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
  %16 = call dereferenceable_or_null(4) ptr @realloc(ptr %15, i64 4) #16
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %19

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  %61 = call ptr @realloc(ptr %59, i64 %60) #16
  %62 = icmp eq ptr %61, null
  br i1 %62, label %63, label %64

63:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  %81 = call ptr @realloc(ptr %79, i64 %80) #16
  %82 = icmp eq ptr %81, null
  br i1 %82, label %83, label %84

83:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  %102 = call ptr @realloc(ptr %100, i64 %101) #16
  %103 = icmp eq ptr %102, null
  br i1 %103, label %104, label %105

104:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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

declare i32 @sched_yield() #11

define internal void @cover(ptr %0, ptr %1, ptr %2) {
  %4 = alloca %struct.Run, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 600
  %6 = load ptr, ptr %5, align 8
  %7 = load i32, ptr %0, align 8
  %8 = sext i32 %7 to i64
  %9 = shl nsw i64 %8, 3
  call void @llvm.memset.p0.i64(ptr align 8 %6, i8 0, i64 %9, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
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
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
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
  call void @free(ptr %36) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %35, i8 0, i64 24, i1 false)
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 2744
  %38 = load ptr, ptr %37, align 8
  call void @free(ptr %38) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %37, i8 0, i64 24, i1 false)
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 2768
  %40 = load ptr, ptr %39, align 8
  call void @free(ptr %40) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %39, i8 0, i64 24, i1 false)
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 2792
  %42 = load ptr, ptr %41, align 8
  call void @free(ptr %42) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %41, i8 0, i64 24, i1 false)
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 2816
  %44 = load ptr, ptr %43, align 8
  call void @free(ptr %44) #17
  store ptr null, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 2704
  %46 = load i64, ptr %45, align 8
  %47 = icmp eq i64 %46, 0
  br i1 %47, label %49, label %48

48:
  call fastcc void @plan_anew(ptr nonnull %0)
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
  call fastcc void @plan_anew(ptr %0)
  br label %28

28:
  %29 = phi i32 [ 0, %27 ], [ 2, %9 ], [ 2, %14 ], [ 2, %17 ], [ 2, %21 ]
  ret i32 %29
}

define internal void @weigh(ptr readonly captures(none) %0, double %1, ptr readonly captures(none) %2) #12 {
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
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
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
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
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
  br i1 %61, label %265, label %69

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
  br label %265

74:
  %75 = load i64, ptr %26, align 8
  %76 = add i64 %75, 1
  store i64 %76, ptr %26, align 8
  %77 = and i64 %75, 255
  %78 = getelementptr inbounds nuw i64, ptr %25, i64 %77
  store i64 %24, ptr %78, align 8
  br label %79

79:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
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
  br i1 %86, label %264, label %259

87:
  %88 = phi i64 [ 0, %79 ], [ %257, %256 ]
  %89 = getelementptr inbounds nuw ptr, ptr %8, i64 %88
  %90 = load ptr, ptr %89, align 8
  %91 = load ptr, ptr %90, align 8
  %92 = icmp eq ptr %91, null
  br i1 %92, label %256, label %93

93:
  %94 = load ptr, ptr %9, align 8
  %95 = load i32, ptr %0, align 8
  %96 = load i32, ptr %83, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(48) %6, ptr nonnull align 8 dereferenceable(48) %14, i64 48, i1 false)
  %97 = getelementptr inbounds nuw i8, ptr %90, i64 8
  %98 = load i32, ptr %97, align 8
  %99 = icmp eq i32 %98, 0
  br i1 %99, label %100, label %104

100:
  %101 = getelementptr inbounds nuw i8, ptr %90, i64 12
  %102 = load i32, ptr %101, align 4
  %103 = icmp eq i32 %102, 1
  br label %104

104:
  %105 = phi i1 [ false, %93 ], [ %103, %100 ]
  %106 = getelementptr inbounds nuw i8, ptr %90, i64 40
  %107 = load i64, ptr %106, align 8
  store i64 %107, ptr %6, align 8
  %108 = getelementptr inbounds nuw i8, ptr %90, i64 48
  %109 = load i64, ptr %108, align 8
  store i64 %109, ptr %84, align 8
  %110 = getelementptr inbounds nuw i8, ptr %90, i64 12
  %111 = load i32, ptr %110, align 4
  %112 = icmp sgt i32 %111, 0
  br i1 %112, label %113, label %255

113:
  %114 = getelementptr inbounds nuw i8, ptr %90, i64 16
  %115 = getelementptr inbounds nuw i8, ptr %90, i64 56
  %116 = getelementptr inbounds nuw i8, ptr %90, i64 24
  %117 = getelementptr inbounds nuw i8, ptr %90, i64 64
  %118 = getelementptr inbounds nuw i8, ptr %90, i64 32
  %119 = getelementptr inbounds nuw i8, ptr %90, i64 88
  %120 = getelementptr inbounds nuw i8, ptr %90, i64 80
  %121 = sext i32 %95 to i64
  %122 = shl nsw i64 %121, 3
  %123 = getelementptr inbounds nuw i8, ptr %90, i64 112
  %124 = getelementptr inbounds nuw i8, ptr %90, i64 120
  %125 = getelementptr inbounds nuw i8, ptr %90, i64 104
  br label %126

126:
  %127 = phi i64 [ 0, %113 ], [ %251, %250 ]
  %128 = load i32, ptr %97, align 8
  %129 = icmp eq i32 %128, 0
  br i1 %129, label %130, label %134

130:
  %131 = load i32, ptr %114, align 8
  %132 = icmp eq i32 %131, 0
  %133 = select i1 %132, i1 true, i1 %105
  br i1 %133, label %138, label %134

134:
  %135 = load ptr, ptr %115, align 8
  %136 = load i64, ptr %116, align 8
  %137 = shl i64 %136, 3
  call void @llvm.memset.p0.i64(ptr align 8 %135, i8 0, i64 %137, i1 false)
  br label %138

138:
  %139 = load i32, ptr %97, align 8
  %140 = or i32 %139, %96
  %141 = icmp eq i32 %140, 0
  br i1 %141, label %146, label %142

142:
  %143 = load ptr, ptr %117, align 8
  %144 = load i64, ptr %118, align 8
  %145 = shl i64 %144, 3
  call void @llvm.memset.p0.i64(ptr align 8 %143, i8 0, i64 %145, i1 false)
  br label %146

146:
  br i1 %105, label %147, label %150

147:
  %148 = load i32, ptr %114, align 8
  %149 = icmp eq i32 %148, 0
  br i1 %149, label %150, label %174

150:
  %151 = load i32, ptr %97, align 8
  %152 = icmp eq i32 %151, 0
  %153 = select i1 %152, i64 56, i64 64
  %154 = getelementptr inbounds nuw i8, ptr %90, i64 %153
  %155 = load ptr, ptr %154, align 8
  %156 = load ptr, ptr %119, align 8
  %157 = load ptr, ptr %120, align 8
  %158 = getelementptr inbounds nuw i32, ptr %157, i64 %127
  %159 = load i32, ptr %158, align 4
  %160 = getelementptr i8, ptr %158, i64 4
  %161 = load i32, ptr %160, align 4
  %162 = icmp slt i32 %159, %161
  br i1 %162, label %163, label %174

163:
  %164 = sext i32 %159 to i64
  %165 = sext i32 %161 to i64
  br label %166

166:
  %167 = phi i64 [ %164, %163 ], [ %172, %166 ]
  %168 = getelementptr inbounds i32, ptr %156, i64 %167
  %169 = load i32, ptr %168, align 4
  %170 = sext i32 %169 to i64
  %171 = getelementptr inbounds double, ptr %155, i64 %170
  store double 1.000000e+00, ptr %171, align 8
  %172 = add nsw i64 %167, 1
  %173 = icmp eq i64 %172, %165
  br i1 %173, label %174, label %166

174:
  store i32 1, ptr %114, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %94, i8 0, i64 %122, i1 false)
  %175 = load ptr, ptr %90, align 8
  %176 = load ptr, ptr %175, align 8
  %177 = load ptr, ptr %115, align 8
  %178 = load ptr, ptr %117, align 8
  call void %176(ptr %1, ptr %177, ptr %94, ptr %178, ptr %2, ptr nonnull align 8 %6)
  %179 = load i32, ptr %97, align 8
  %180 = icmp eq i32 %179, 0
  %181 = select i1 %180, i64 64, i64 56
  %182 = getelementptr inbounds nuw i8, ptr %90, i64 %181
  %183 = load ptr, ptr %182, align 8
  %184 = load ptr, ptr %123, align 8
  %185 = load ptr, ptr %124, align 8
  %186 = icmp eq ptr %185, null
  %187 = load ptr, ptr %125, align 8
  %188 = getelementptr inbounds nuw i32, ptr %187, i64 %127
  %189 = load i32, ptr %188, align 4
  %190 = getelementptr i8, ptr %188, i64 4
  %191 = load i32, ptr %190, align 4
  %192 = icmp slt i32 %189, %191
  br i1 %186, label %210, label %193

193:
  br i1 %192, label %194, label %224

194:
  %195 = sext i32 %189 to i64
  %196 = sext i32 %191 to i64
  br label %197

197:
  %198 = phi i64 [ %195, %194 ], [ %208, %197 ]
  %199 = getelementptr inbounds i32, ptr %184, i64 %198
  %200 = load i32, ptr %199, align 4
  %201 = sext i32 %200 to i64
  %202 = getelementptr inbounds double, ptr %183, i64 %201
  %203 = load double, ptr %202, align 8
  %204 = getelementptr inbounds i32, ptr %185, i64 %198
  %205 = load i32, ptr %204, align 4
  %206 = sext i32 %205 to i64
  %207 = getelementptr inbounds double, ptr %4, i64 %206
  store double %203, ptr %207, align 8
  %208 = add nsw i64 %198, 1
  %209 = icmp eq i64 %208, %196
  br i1 %209, label %224, label %197

210:
  br i1 %192, label %211, label %224

211:
  %212 = sext i32 %189 to i64
  %213 = sext i32 %191 to i64
  br label %214

214:
  %215 = phi i64 [ %212, %211 ], [ %222, %214 ]
  %216 = getelementptr inbounds i32, ptr %184, i64 %215
  %217 = load i32, ptr %216, align 4
  %218 = sext i32 %217 to i64
  %219 = getelementptr inbounds double, ptr %183, i64 %218
  %220 = load double, ptr %219, align 8
  %221 = getelementptr inbounds double, ptr %4, i64 %215
  store double %220, ptr %221, align 8
  %222 = add nsw i64 %215, 1
  %223 = icmp eq i64 %222, %213
  br i1 %223, label %224, label %214

224:
  br i1 %105, label %250, label %225

225:
  %226 = load i32, ptr %97, align 8
  %227 = icmp eq i32 %226, 0
  %228 = select i1 %227, i64 56, i64 64
  %229 = getelementptr inbounds nuw i8, ptr %90, i64 %228
  %230 = load ptr, ptr %229, align 8
  %231 = load ptr, ptr %119, align 8
  %232 = load ptr, ptr %120, align 8
  %233 = getelementptr inbounds nuw i32, ptr %232, i64 %127
  %234 = load i32, ptr %233, align 4
  %235 = getelementptr i8, ptr %233, i64 4
  %236 = load i32, ptr %235, align 4
  %237 = icmp slt i32 %234, %236
  br i1 %237, label %238, label %249

238:
  %239 = sext i32 %234 to i64
  %240 = sext i32 %236 to i64
  br label %241

241:
  %242 = phi i64 [ %239, %238 ], [ %247, %241 ]
  %243 = getelementptr inbounds i32, ptr %231, i64 %242
  %244 = load i32, ptr %243, align 4
  %245 = sext i32 %244 to i64
  %246 = getelementptr inbounds double, ptr %230, i64 %245
  store double 0.000000e+00, ptr %246, align 8
  %247 = add nsw i64 %242, 1
  %248 = icmp eq i64 %247, %240
  br i1 %248, label %249, label %241

249:
  store i32 0, ptr %114, align 8
  br label %250

250:
  %251 = add nuw nsw i64 %127, 1
  %252 = load i32, ptr %110, align 4
  %253 = sext i32 %252 to i64
  %254 = icmp slt i64 %251, %253
  br i1 %254, label %126, label %255

255:
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  br label %256

256:
  %257 = add nuw nsw i64 %88, 1
  %258 = icmp eq i64 %88, 0
  br i1 %258, label %87, label %85

259:
  %260 = load ptr, ptr %9, align 8
  %261 = load i32, ptr %0, align 8
  %262 = sext i32 %261 to i64
  %263 = shl nsw i64 %262, 3
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %3, ptr align 8 %260, i64 %263, i1 false)
  br label %264

264:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  br label %265

265:
  %266 = phi i32 [ 0, %264 ], [ 1, %69 ], [ 1, %60 ]
  ret i32 %266
}

define internal void @release(ptr captures(none) %0) #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 232
  call fastcc void @drop_plan(ptr nonnull %2)
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 2720
  %4 = load ptr, ptr %3, align 8
  call void @free(ptr %4) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %3, i8 0, i64 24, i1 false)
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 2744
  %6 = load ptr, ptr %5, align 8
  call void @free(ptr %6) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %5, i8 0, i64 24, i1 false)
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 2768
  %8 = load ptr, ptr %7, align 8
  call void @free(ptr %8) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %7, i8 0, i64 24, i1 false)
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 2792
  %10 = load ptr, ptr %9, align 8
  call void @free(ptr %10) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %9, i8 0, i64 24, i1 false)
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 2816
  %12 = load ptr, ptr %11, align 8
  call void @free(ptr %12) #17
  store ptr null, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 2696
  %14 = load ptr, ptr %13, align 8
  call void @free(ptr %14) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %13, i8 0, i64 24, i1 false)
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 592
  %16 = load ptr, ptr %15, align 8
  call void @free(ptr %16) #17
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 600
  %18 = load ptr, ptr %17, align 8
  call void @free(ptr %18) #17
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 608
  %20 = load ptr, ptr %19, align 8
  call void @free(ptr %20) #17
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %22 = load ptr, ptr %21, align 8
  call void @free(ptr %22) #17
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %24 = load ptr, ptr %23, align 8
  call void @free(ptr %24) #17
  call void @free(ptr %0) #17
  ret void
}

declare noalias ptr @calloc(i64 noundef, i64 noundef) #14

define internal fastcc void @plan_anew(ptr %0) unnamed_addr {
  %2 = alloca i64, align 8
  %3 = alloca %struct.Graph, align 8
  %4 = alloca [2 x i64], align 16
  %5 = alloca %struct.Graph, align 8
  %6 = alloca %struct.Plan, align 8
  %7 = alloca %struct.Colouring, align 8
  %8 = alloca %struct.List, align 8
  %9 = alloca %struct.List, align 8
  %10 = load i32, ptr %0, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %12 = load i32, ptr %11, align 4
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 232
  %14 = load i32, ptr %13, align 8
  %15 = icmp sgt i32 %14, 0
  br i1 %15, label %16, label %27

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 2696
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 2704
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 2712
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 2704
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 248
  br label %144

23:
  %24 = load i32, ptr %13, align 8
  %25 = sext i32 %24 to i64
  %26 = icmp slt i64 %149, %25
  br i1 %26, label %144, label %27

27:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(312) %6, i8 0, i64 312, i1 false)
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 2696
  %29 = load ptr, ptr %28, align 8
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 2704
  %31 = load i64, ptr %30, align 8
  %32 = icmp ugt i64 %31, 2147483647
  br i1 %32, label %33, label %34

33:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #18
  unreachable

34:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
  store i32 %12, ptr %5, align 8
  %35 = getelementptr inbounds nuw i8, ptr %5, i64 4
  store i32 0, ptr %35, align 4
  %36 = sext i32 %12 to i64
  %37 = add nsw i64 %36, 2
  %38 = call noalias ptr @calloc(i64 %37, i64 4) #19
  %39 = icmp eq ptr %38, null
  br i1 %39, label %40, label %41

40:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

41:
  %42 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store ptr %38, ptr %42, align 8
  %43 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store ptr null, ptr %43, align 8
  %44 = icmp eq i64 %31, 0
  br i1 %44, label %45, label %69

45:
  %46 = icmp sgt i32 %12, 0
  br i1 %46, label %47, label %50

47:
  %48 = getelementptr i8, ptr %38, i64 4
  %49 = load i32, ptr %48, align 4
  br label %59

50:
  %51 = getelementptr i32, ptr %38, i64 %36
  %52 = getelementptr i8, ptr %51, i64 4
  %53 = load i32, ptr %52, align 4
  %54 = sext i32 %53 to i64
  %55 = add nsw i64 %54, 1
  %56 = call noalias ptr @calloc(i64 %55, i64 4) #19
  %57 = icmp eq ptr %56, null
  br i1 %57, label %58, label %68

58:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

59:
  %60 = phi i32 [ %49, %47 ], [ %66, %59 ]
  %61 = phi i64 [ 0, %47 ], [ %62, %59 ]
  %62 = add nuw nsw i64 %61, 1
  %63 = getelementptr inbounds nuw i32, ptr %38, i64 %61
  %64 = getelementptr inbounds nuw i8, ptr %63, i64 8
  %65 = load i32, ptr %64, align 4
  %66 = add nsw i32 %65, %60
  store i32 %66, ptr %64, align 4
  %67 = icmp eq i64 %62, %36
  br i1 %67, label %50, label %59

68:
  store ptr %56, ptr %43, align 8
  br i1 %44, label %81, label %89

69:
  %70 = phi i64 [ %79, %69 ], [ 0, %41 ]
  %71 = getelementptr inbounds nuw %struct.Entry, ptr %29, i64 %70
  %72 = getelementptr inbounds nuw i8, ptr %71, i64 4
  %73 = load i32, ptr %72, align 4
  %74 = sext i32 %73 to i64
  %75 = getelementptr i32, ptr %38, i64 %74
  %76 = getelementptr i8, ptr %75, i64 8
  %77 = load i32, ptr %76, align 4
  %78 = add nsw i32 %77, 1
  store i32 %78, ptr %76, align 4
  %79 = add nuw nsw i64 %70, 1
  %80 = icmp eq i64 %79, %31
  br i1 %80, label %45, label %69

81:
  call fastcc void @transposed(ptr dead_on_unwind nonnull writable sret(%struct.Graph) align 8 %6, ptr %5, i32 %10)
  call void @free(ptr %38) #17
  call void @free(ptr %56) #17
  %82 = icmp sgt i32 %10, 0
  br i1 %82, label %83, label %138

83:
  %84 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %85 = load ptr, ptr %84, align 8
  %86 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %87 = load ptr, ptr %86, align 8
  %88 = zext nneg i32 %10 to i64
  br label %104

89:
  %90 = phi i64 [ %102, %89 ], [ 0, %68 ]
  %91 = getelementptr inbounds nuw %struct.Entry, ptr %29, i64 %90
  %92 = load i32, ptr %91, align 4
  %93 = getelementptr inbounds nuw i8, ptr %91, i64 4
  %94 = load i32, ptr %93, align 4
  %95 = sext i32 %94 to i64
  %96 = getelementptr i32, ptr %38, i64 %95
  %97 = getelementptr i8, ptr %96, i64 4
  %98 = load i32, ptr %97, align 4
  %99 = add nsw i32 %98, 1
  store i32 %99, ptr %97, align 4
  %100 = sext i32 %98 to i64
  %101 = getelementptr inbounds i32, ptr %56, i64 %100
  store i32 %92, ptr %101, align 4
  %102 = add nuw i64 %90, 1
  %103 = icmp eq i64 %102, %31
  br i1 %103, label %81, label %89

104:
  %105 = phi i64 [ 0, %83 ], [ %108, %116 ]
  %106 = phi i32 [ 0, %83 ], [ %118, %116 ]
  %107 = phi i32 [ 0, %83 ], [ %117, %116 ]
  %108 = add nuw nsw i64 %105, 1
  %109 = getelementptr inbounds nuw i32, ptr %85, i64 %108
  %110 = load i32, ptr %109, align 4
  %111 = icmp slt i32 %107, %110
  br i1 %111, label %112, label %116

112:
  %113 = sext i32 %107 to i64
  br label %120

114:
  %115 = trunc nsw i64 %134 to i32
  br label %116

116:
  %117 = phi i32 [ %107, %104 ], [ %115, %114 ]
  %118 = phi i32 [ %106, %104 ], [ %132, %114 ]
  store i32 %118, ptr %109, align 4
  %119 = icmp eq i64 %108, %88
  br i1 %119, label %138, label %104

120:
  %121 = phi i64 [ %113, %112 ], [ %134, %131 ]
  %122 = phi i32 [ -1, %112 ], [ %133, %131 ]
  %123 = phi i32 [ %106, %112 ], [ %132, %131 ]
  %124 = getelementptr inbounds i32, ptr %87, i64 %121
  %125 = load i32, ptr %124, align 4
  %126 = icmp eq i32 %125, %122
  br i1 %126, label %131, label %127

127:
  %128 = add nsw i32 %123, 1
  %129 = sext i32 %123 to i64
  %130 = getelementptr inbounds i32, ptr %87, i64 %129
  store i32 %125, ptr %130, align 4
  br label %131

131:
  %132 = phi i32 [ %128, %127 ], [ %123, %120 ]
  %133 = phi i32 [ %125, %127 ], [ %122, %120 ]
  %134 = add nsw i64 %121, 1
  %135 = load i32, ptr %109, align 4
  %136 = sext i32 %135 to i64
  %137 = icmp slt i64 %134, %136
  br i1 %137, label %120, label %114

138:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
  %139 = load ptr, ptr %28, align 8
  call void @free(ptr %139) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %28, i8 0, i64 24, i1 false)
  %140 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %141 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %142 = load i32, ptr %141, align 8
  %143 = icmp eq i32 %142, 1
  br i1 %143, label %183, label %243

144:
  %145 = phi i64 [ 0, %16 ], [ %149, %23 ]
  %146 = load ptr, ptr %17, align 8
  %147 = getelementptr inbounds nuw i32, ptr %146, i64 %145
  %148 = load i32, ptr %147, align 4
  %149 = add nuw nsw i64 %145, 1
  %150 = getelementptr inbounds nuw i32, ptr %146, i64 %149
  %151 = load i32, ptr %150, align 4
  %152 = icmp slt i32 %148, %151
  br i1 %152, label %153, label %23

153:
  %154 = sext i32 %148 to i64
  %155 = trunc nuw nsw i64 %145 to i32
  br label %156

156:
  %157 = phi i64 [ %154, %153 ], [ %180, %171 ]
  %158 = load i64, ptr %19, align 8
  %159 = add i64 %158, 1
  %160 = load i64, ptr %20, align 8
  %161 = icmp ugt i64 %159, %160
  br i1 %161, label %162, label %171

162:
  %163 = shl i64 %160, 1
  %164 = or disjoint i64 %163, 1
  %165 = load ptr, ptr %18, align 8
  %166 = shl i64 %164, 3
  %167 = call ptr @realloc(ptr %165, i64 %166) #16
  %168 = icmp eq ptr %167, null
  br i1 %168, label %169, label %170

169:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

170:
  store ptr %167, ptr %18, align 8
  store i64 %164, ptr %20, align 8
  br label %171

171:
  %172 = load ptr, ptr %18, align 8
  %173 = load i64, ptr %21, align 8
  %174 = add i64 %173, 1
  store i64 %174, ptr %21, align 8
  %175 = getelementptr inbounds nuw %struct.Entry, ptr %172, i64 %173
  %176 = load ptr, ptr %22, align 8
  %177 = getelementptr inbounds i32, ptr %176, i64 %157
  %178 = load i32, ptr %177, align 4
  store i32 %155, ptr %175, align 4
  %179 = getelementptr inbounds nuw i8, ptr %175, i64 4
  store i32 %178, ptr %179, align 4
  %180 = add nsw i64 %157, 1
  %181 = trunc i64 %180 to i32
  %182 = icmp eq i32 %151, %181
  br i1 %182, label %23, label %156

183:
  %184 = load i32, ptr %6, align 8
  %185 = sext i32 %184 to i64
  %186 = add nsw i64 %185, 1
  %187 = call noalias ptr @calloc(i64 %186, i64 4) #19
  %188 = icmp eq ptr %187, null
  br i1 %188, label %189, label %190

189:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

190:
  %191 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %192 = load ptr, ptr %191, align 8
  %193 = getelementptr inbounds i32, ptr %192, i64 %185
  %194 = load i32, ptr %193, align 4
  %195 = sdiv i32 %194, 2
  %196 = add nsw i32 %195, %184
  %197 = sext i32 %196 to i64
  %198 = add nsw i64 %197, 1
  %199 = call noalias ptr @calloc(i64 %198, i64 4) #19
  %200 = icmp eq ptr %199, null
  br i1 %200, label %201, label %202

201:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

202:
  %203 = icmp sgt i32 %184, 0
  br i1 %203, label %204, label %239

204:
  %205 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %206 = zext nneg i32 %184 to i64
  %207 = load ptr, ptr %205, align 8
  br label %208

208:
  %209 = phi i64 [ 0, %204 ], [ %213, %220 ]
  %210 = phi i32 [ 0, %204 ], [ %221, %220 ]
  %211 = getelementptr inbounds nuw i32, ptr %192, i64 %209
  %212 = load i32, ptr %211, align 4
  %213 = add nuw nsw i64 %209, 1
  %214 = getelementptr inbounds nuw i32, ptr %192, i64 %213
  %215 = load i32, ptr %214, align 4
  %216 = icmp slt i32 %212, %215
  br i1 %216, label %217, label %220

217:
  %218 = sext i32 %212 to i64
  %219 = sext i32 %215 to i64
  br label %224

220:
  %221 = phi i32 [ %210, %208 ], [ %236, %235 ]
  %222 = getelementptr inbounds nuw i32, ptr %187, i64 %213
  store i32 %221, ptr %222, align 4
  %223 = icmp eq i64 %213, %206
  br i1 %223, label %239, label %208

224:
  %225 = phi i64 [ %218, %217 ], [ %237, %235 ]
  %226 = phi i32 [ %210, %217 ], [ %236, %235 ]
  %227 = getelementptr inbounds i32, ptr %207, i64 %225
  %228 = load i32, ptr %227, align 4
  %229 = sext i32 %228 to i64
  %230 = icmp slt i64 %209, %229
  br i1 %230, label %235, label %231

231:
  %232 = add nsw i32 %226, 1
  %233 = sext i32 %226 to i64
  %234 = getelementptr inbounds i32, ptr %199, i64 %233
  store i32 %228, ptr %234, align 4
  br label %235

235:
  %236 = phi i32 [ %232, %231 ], [ %226, %224 ]
  %237 = add nsw i64 %225, 1
  %238 = icmp eq i64 %237, %219
  br i1 %238, label %220, label %224

239:
  store i32 %184, ptr %140, align 8
  %240 = getelementptr inbounds nuw i8, ptr %6, i64 28
  store i32 0, ptr %240, align 4
  %241 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store ptr %187, ptr %241, align 8
  %242 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store ptr %199, ptr %242, align 8
  br label %244

243:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(24) %140, ptr nonnull align 8 dereferenceable(24) %6, i64 24, i1 false)
  br label %244

244:
  %245 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %246 = load ptr, ptr %245, align 8
  %247 = load i32, ptr %140, align 8
  %248 = sext i32 %247 to i64
  %249 = getelementptr inbounds i32, ptr %246, i64 %248
  %250 = load i32, ptr %249, align 4
  %251 = sext i32 %250 to i64
  %252 = add nsw i64 %251, 1
  %253 = call noalias ptr @calloc(i64 %252, i64 4) #19
  %254 = icmp eq ptr %253, null
  br i1 %254, label %255, label %256

255:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

256:
  %257 = getelementptr inbounds nuw i8, ptr %6, i64 48
  store ptr %253, ptr %257, align 8
  %258 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %259 = getelementptr inbounds nuw i8, ptr %0, i64 160
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #17
  %260 = icmp eq i32 %142, 0
  br i1 %260, label %261, label %335

261:
  %262 = load ptr, ptr %259, align 8
  %263 = icmp eq ptr %262, null
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  call fastcc void @transposed(ptr dead_on_unwind writable sret(%struct.Graph) align 8 %3, ptr nonnull readonly %6, i32 %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  store i64 0, ptr %4, align 16
  %264 = getelementptr inbounds nuw i8, ptr %4, i64 8
  br i1 %263, label %289, label %265

265:
  %266 = load i32, ptr %3, align 8
  %267 = icmp sgt i32 %266, 0
  br i1 %267, label %268, label %286

268:
  %269 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %270 = load ptr, ptr %269, align 8
  %271 = zext nneg i32 %266 to i64
  br label %272

272:
  %273 = phi i64 [ 0, %268 ], [ %281, %272 ]
  %274 = phi i32 [ 0, %268 ], [ %280, %272 ]
  %275 = getelementptr i32, ptr %270, i64 %273
  %276 = getelementptr i8, ptr %275, i64 4
  %277 = load i32, ptr %276, align 4
  %278 = load i32, ptr %275, align 4
  %279 = sub nsw i32 %277, %278
  %280 = call i32 @llvm.smax.i32(i32 %279, i32 %274)
  %281 = add nuw nsw i64 %273, 1
  %282 = icmp eq i64 %281, %271
  br i1 %282, label %283, label %272

283:
  %284 = zext nneg i32 %280 to i64
  %285 = shl nuw nsw i64 %284, 1
  br label %286

286:
  %287 = phi i64 [ 0, %265 ], [ %285, %283 ]
  store i64 %287, ptr %264, align 8
  %288 = call fastcc i32 @longest_shared(ptr nonnull readonly %6, i32 2, ptr %4)
  br label %290

289:
  store i64 9223372036854775807, ptr %264, align 8
  br label %290

290:
  %291 = phi i32 [ %288, %286 ], [ 2147483647, %289 ]
  %292 = load i64, ptr %264, align 8
  %293 = load i64, ptr %4, align 16
  %294 = icmp slt i64 %292, %293
  %295 = select i1 %294, i32 0, i32 %291
  %296 = call fastcc { i32, ptr } @colour_apart(ptr nonnull readonly %3, ptr nonnull readonly %6, i32 0, i32 %295)
  %297 = extractvalue { i32, ptr } %296, 0
  store i32 %297, ptr %7, align 8
  %298 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %299 = extractvalue { i32, ptr } %296, 1
  store ptr %299, ptr %298, align 8
  %300 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %301 = call fastcc { i32, ptr } @colour_apart(ptr nonnull readonly %6, ptr nonnull readonly %3, i32 %295, i32 2147483647)
  %302 = extractvalue { i32, ptr } %301, 0
  store i32 %302, ptr %300, align 8
  %303 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %304 = extractvalue { i32, ptr } %301, 1
  store ptr %304, ptr %303, align 8
  %305 = call i64 @llvm.smax.i64(i64 %292, i64 %293)
  %306 = sext i32 %297 to i64
  %307 = sext i32 %302 to i64
  %308 = shl nsw i64 %307, 1
  %309 = add nsw i64 %308, %306
  %310 = icmp slt i64 %305, %309
  br i1 %310, label %311, label %326

311:
  %312 = select i1 %294, i32 %291, i32 0
  %313 = call fastcc { i32, ptr } @colour_apart(ptr nonnull readonly %3, ptr nonnull readonly %6, i32 0, i32 %312)
  %314 = extractvalue { i32, ptr } %313, 0
  %315 = extractvalue { i32, ptr } %313, 1
  %316 = call fastcc { i32, ptr } @colour_apart(ptr nonnull readonly %6, ptr nonnull readonly %3, i32 %312, i32 2147483647)
  %317 = extractvalue { i32, ptr } %316, 0
  %318 = extractvalue { i32, ptr } %316, 1
  %319 = sext i32 %314 to i64
  %320 = sext i32 %317 to i64
  %321 = shl nsw i64 %320, 1
  %322 = add nsw i64 %321, %319
  %323 = icmp slt i64 %322, %309
  br i1 %323, label %324, label %325

324:
  call void @free(ptr %299) #17
  call void @free(ptr %304) #17
  store i32 %314, ptr %7, align 8
  store ptr %315, ptr %298, align 8
  store i32 %317, ptr %300, align 8
  store ptr %318, ptr %303, align 8
  br label %326

325:
  call void @free(ptr %315) #17
  call void @free(ptr %318) #17
  br label %326

326:
  %327 = phi ptr [ %304, %290 ], [ %318, %324 ], [ %304, %325 ]
  %328 = phi i32 [ %302, %290 ], [ %317, %324 ], [ %302, %325 ]
  %329 = phi ptr [ %299, %290 ], [ %315, %324 ], [ %299, %325 ]
  %330 = phi i32 [ %297, %290 ], [ %314, %324 ], [ %297, %325 ]
  %331 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %332 = load ptr, ptr %331, align 8
  call void @free(ptr %332) #17
  %333 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %334 = load ptr, ptr %333, align 8
  call void @free(ptr %334) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #17
  br label %599

335:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #17
  %336 = load i32, ptr %6, align 8
  %337 = call fastcc i32 @longest_shared(ptr nonnull readonly %6, i32 1, ptr %2)
  %338 = sext i32 %336 to i64
  %339 = add nsw i64 %338, 1
  %340 = call noalias ptr @calloc(i64 %339, i64 4) #19
  %341 = icmp eq ptr %340, null
  br i1 %341, label %342, label %343

342:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

343:
  %344 = shl nsw i64 %338, 2
  call void @llvm.memset.p0.i64(ptr nonnull align 4 %340, i8 -1, i64 %344, i1 false)
  %345 = call noalias ptr @calloc(i64 %339, i64 4) #19
  %346 = icmp eq ptr %345, null
  br i1 %346, label %347, label %348

347:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

348:
  %349 = call noalias ptr @calloc(i64 %339, i64 4) #19
  %350 = icmp eq ptr %349, null
  br i1 %350, label %351, label %352

351:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

352:
  %353 = call noalias ptr @calloc(i64 %339, i64 4) #19
  %354 = icmp eq ptr %353, null
  br i1 %354, label %355, label %356

355:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

356:
  %357 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %358 = load ptr, ptr %357, align 8
  %359 = getelementptr inbounds i32, ptr %358, i64 %338
  %360 = load i32, ptr %359, align 4
  %361 = sext i32 %360 to i64
  %362 = add nsw i64 %361, 1
  %363 = call noalias ptr @calloc(i64 %362, i64 4) #19
  %364 = icmp eq ptr %363, null
  br i1 %364, label %365, label %366

365:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

366:
  %367 = call noalias ptr @calloc(i64 %339, i64 4) #19
  %368 = icmp eq ptr %367, null
  br i1 %368, label %369, label %370

369:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

370:
  %371 = call noalias ptr @calloc(i64 %362, i64 1) #19
  %372 = icmp eq ptr %371, null
  br i1 %372, label %379, label %373

373:
  %374 = icmp sgt i32 %360, 0
  br i1 %374, label %375, label %380

375:
  %376 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %377 = load ptr, ptr %376, align 8
  %378 = zext nneg i32 %360 to i64
  br label %386

379:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

380:
  %381 = icmp sgt i32 %336, 0
  br i1 %381, label %382, label %400

382:
  %383 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %384 = zext nneg i32 %336 to i64
  %385 = load ptr, ptr %383, align 8
  br label %406

386:
  %387 = phi i64 [ 0, %375 ], [ %398, %386 ]
  %388 = getelementptr inbounds nuw i32, ptr %377, i64 %387
  %389 = load i32, ptr %388, align 4
  %390 = sext i32 %389 to i64
  %391 = getelementptr inbounds i32, ptr %358, i64 %390
  %392 = load i32, ptr %391, align 4
  %393 = getelementptr inbounds i32, ptr %367, i64 %390
  %394 = load i32, ptr %393, align 4
  %395 = add nsw i32 %394, 1
  store i32 %395, ptr %393, align 4
  %396 = add nsw i32 %394, %392
  %397 = getelementptr inbounds nuw i32, ptr %363, i64 %387
  store i32 %396, ptr %397, align 4
  %398 = add nuw nsw i64 %387, 1
  %399 = icmp eq i64 %398, %378
  br i1 %399, label %380, label %386

400:
  %401 = phi i32 [ 0, %380 ], [ %575, %574 ]
  %402 = call fastcc { i32, ptr } @colour_apart(ptr nonnull readonly %6, ptr nonnull readonly %6, i32 %337, i32 2147483647)
  %403 = extractvalue { i32, ptr } %402, 1
  br i1 %381, label %404, label %578

404:
  %405 = zext nneg i32 %336 to i64
  br label %585

406:
  %407 = phi i64 [ 0, %382 ], [ %576, %574 ]
  %408 = phi i32 [ 0, %382 ], [ %575, %574 ]
  %409 = getelementptr i32, ptr %358, i64 %407
  %410 = getelementptr i8, ptr %409, i64 4
  %411 = load i32, ptr %410, align 4
  %412 = load i32, ptr %409, align 4
  %413 = sub nsw i32 %411, %412
  %414 = icmp eq i32 %411, %412
  %415 = icmp sgt i32 %413, %337
  %416 = select i1 %414, i1 true, i1 %415
  br i1 %416, label %574, label %417

417:
  %418 = add nuw nsw i64 %407, 1
  %419 = getelementptr inbounds nuw i32, ptr %358, i64 %418
  %420 = load i32, ptr %419, align 4
  %421 = icmp slt i32 %412, %420
  br i1 %421, label %423, label %422

422:
  br label %457

423:
  %424 = sext i32 %412 to i64
  %425 = sext i32 %420 to i64
  %426 = trunc nuw nsw i64 %418 to i32
  %427 = trunc nuw nsw i64 %418 to i32
  br label %432

428:
  %429 = sext i32 %412 to i64
  %430 = sext i32 %420 to i64
  %431 = trunc nuw nsw i64 %418 to i32
  br label %475

432:
  %433 = phi i64 [ %424, %423 ], [ %445, %444 ]
  %434 = getelementptr inbounds i32, ptr %385, i64 %433
  %435 = load i32, ptr %434, align 4
  %436 = zext i32 %435 to i64
  %437 = icmp ne i64 %407, %436
  %438 = icmp sgt i32 %435, -1
  %439 = and i1 %438, %437
  br i1 %439, label %440, label %444

440:
  %441 = getelementptr inbounds nuw i32, ptr %340, i64 %436
  %442 = load i32, ptr %441, align 4
  %443 = icmp eq i32 %442, -1
  br i1 %443, label %444, label %447

444:
  %445 = add nsw i64 %433, 1
  %446 = icmp eq i64 %445, %425
  br i1 %446, label %428, label %432

447:
  %448 = sext i32 %442 to i64
  %449 = getelementptr inbounds i32, ptr %349, i64 %448
  %450 = load i32, ptr %449, align 4
  %451 = zext i32 %450 to i64
  %452 = icmp eq i64 %418, %451
  br i1 %452, label %453, label %455

453:
  %454 = getelementptr inbounds i32, ptr %353, i64 %448
  store i32 %426, ptr %454, align 4
  br label %455

455:
  store i32 %427, ptr %449, align 4
  %456 = getelementptr inbounds i32, ptr %345, i64 %448
  store i32 %427, ptr %456, align 4
  br label %444

457:
  %458 = phi i64 [ %463, %457 ], [ 0, %422 ]
  %459 = getelementptr inbounds nuw i32, ptr %345, i64 %458
  %460 = load i32, ptr %459, align 4
  %461 = zext i32 %460 to i64
  %462 = icmp eq i64 %418, %461
  %463 = add nuw nsw i64 %458, 1
  br i1 %462, label %457, label %464

464:
  %465 = trunc nuw nsw i64 %458 to i32
  %466 = getelementptr inbounds nuw i32, ptr %340, i64 %407
  store i32 %465, ptr %466, align 4
  %467 = add nsw i32 %465, 1
  %468 = call i32 @llvm.smax.i32(i32 %408, i32 %467)
  %469 = load i32, ptr %409, align 4
  %470 = load i32, ptr %419, align 4
  %471 = icmp slt i32 %469, %470
  br i1 %471, label %472, label %574

472:
  %473 = sext i32 %469 to i64
  %474 = sext i32 %470 to i64
  br label %527

475:
  %476 = phi i64 [ %429, %428 ], [ %488, %487 ]
  %477 = getelementptr inbounds i32, ptr %385, i64 %476
  %478 = load i32, ptr %477, align 4
  %479 = zext i32 %478 to i64
  %480 = icmp ne i64 %407, %479
  %481 = icmp sgt i32 %478, -1
  %482 = and i1 %481, %480
  br i1 %482, label %483, label %487

483:
  %484 = getelementptr inbounds nuw i32, ptr %340, i64 %479
  %485 = load i32, ptr %484, align 4
  %486 = icmp eq i32 %485, -1
  br i1 %486, label %487, label %490

487:
  %488 = add nsw i64 %476, 1
  %489 = icmp eq i64 %488, %430
  br i1 %489, label %422, label %475

490:
  %491 = getelementptr inbounds nuw i32, ptr %358, i64 %479
  %492 = load i32, ptr %491, align 4
  %493 = getelementptr inbounds nuw i8, ptr %491, i64 4
  %494 = load i32, ptr %493, align 4
  %495 = icmp slt i32 %492, %494
  br i1 %495, label %496, label %487

496:
  %497 = sext i32 %485 to i64
  %498 = getelementptr inbounds i32, ptr %353, i64 %497
  %499 = sext i32 %492 to i64
  %500 = sext i32 %494 to i64
  br label %501

501:
  %502 = phi i64 [ %499, %496 ], [ %515, %514 ]
  %503 = getelementptr inbounds i32, ptr %385, i64 %502
  %504 = load i32, ptr %503, align 4
  %505 = icmp ne i32 %504, %478
  %506 = icmp sgt i32 %504, -1
  %507 = and i1 %505, %506
  br i1 %507, label %508, label %514

508:
  %509 = getelementptr inbounds i8, ptr %371, i64 %502
  %510 = zext nneg i32 %504 to i64
  %511 = getelementptr inbounds nuw i32, ptr %340, i64 %510
  %512 = load i32, ptr %511, align 4
  %513 = icmp eq i32 %512, -1
  br i1 %513, label %514, label %517

514:
  %515 = add nsw i64 %502, 1
  %516 = icmp eq i64 %515, %500
  br i1 %516, label %487, label %501

517:
  %518 = load i32, ptr %498, align 4
  %519 = zext i32 %518 to i64
  %520 = icmp eq i64 %418, %519
  br i1 %520, label %524, label %521

521:
  %522 = load i8, ptr %509, align 1
  %523 = icmp eq i8 %522, 0
  br i1 %523, label %514, label %524

524:
  %525 = sext i32 %512 to i64
  %526 = getelementptr inbounds i32, ptr %345, i64 %525
  store i32 %431, ptr %526, align 4
  br label %514

527:
  %528 = phi i64 [ %473, %472 ], [ %572, %571 ]
  %529 = getelementptr inbounds i32, ptr %385, i64 %528
  %530 = load i32, ptr %529, align 4
  %531 = zext i32 %530 to i64
  %532 = icmp eq i64 %407, %531
  br i1 %532, label %571, label %533

533:
  %534 = sext i32 %530 to i64
  %535 = getelementptr i32, ptr %358, i64 %534
  %536 = getelementptr i8, ptr %535, i64 4
  %537 = load i32, ptr %536, align 4
  %538 = load i32, ptr %535, align 4
  %539 = sub nsw i32 %537, %538
  %540 = icmp sle i32 %539, %337
  %541 = icmp slt i32 %538, %537
  %542 = and i1 %541, %540
  br i1 %542, label %543, label %571

543:
  %544 = getelementptr inbounds i8, ptr %371, i64 %528
  %545 = sext i32 %538 to i64
  %546 = sext i32 %537 to i64
  br label %547

547:
  %548 = phi i64 [ %545, %543 ], [ %564, %563 ]
  %549 = getelementptr inbounds i32, ptr %385, i64 %548
  %550 = load i32, ptr %549, align 4
  %551 = icmp ne i32 %550, %530
  %552 = icmp sgt i32 %550, -1
  %553 = and i1 %551, %552
  br i1 %553, label %554, label %563

554:
  %555 = zext nneg i32 %550 to i64
  %556 = getelementptr inbounds nuw i32, ptr %340, i64 %555
  %557 = load i32, ptr %556, align 4
  %558 = icmp ne i32 %557, -1
  %559 = icmp ne i64 %407, %555
  %560 = and i1 %559, %558
  %561 = icmp eq i32 %557, %465
  %562 = select i1 %560, i1 %561, i1 false
  br i1 %562, label %566, label %563

563:
  %564 = add nsw i64 %548, 1
  %565 = icmp eq i64 %564, %546
  br i1 %565, label %571, label %547

566:
  %567 = getelementptr inbounds i32, ptr %363, i64 %548
  %568 = load i32, ptr %567, align 4
  %569 = sext i32 %568 to i64
  %570 = getelementptr inbounds i8, ptr %371, i64 %569
  store i8 1, ptr %570, align 1
  store i8 1, ptr %544, align 1
  br label %563

571:
  %572 = add nsw i64 %528, 1
  %573 = icmp eq i64 %572, %474
  br i1 %573, label %574, label %527

574:
  %575 = phi i32 [ %408, %406 ], [ %468, %464 ], [ %468, %571 ]
  %576 = add nuw nsw i64 %407, 1
  %577 = icmp eq i64 %576, %384
  br i1 %577, label %400, label %406

578:
  %579 = extractvalue { i32, ptr } %402, 0
  %580 = add nsw i32 %579, %401
  call void @free(ptr %403) #17
  call void @free(ptr %345) #17
  call void @free(ptr %349) #17
  call void @free(ptr %353) #17
  call void @free(ptr %363) #17
  call void @free(ptr %367) #17
  call void @free(ptr %371) #17
  store i32 %580, ptr %7, align 8
  %581 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %340, ptr %581, align 8
  %582 = call noalias ptr @calloc(i64 %339, i64 4) #19
  %583 = icmp eq ptr %582, null
  br i1 %583, label %584, label %596

584:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

585:
  %586 = phi i64 [ 0, %404 ], [ %594, %593 ]
  %587 = getelementptr inbounds nuw i32, ptr %403, i64 %586
  %588 = load i32, ptr %587, align 4
  %589 = icmp eq i32 %588, -1
  br i1 %589, label %593, label %590

590:
  %591 = add nsw i32 %588, %401
  %592 = getelementptr inbounds nuw i32, ptr %340, i64 %586
  store i32 %591, ptr %592, align 4
  br label %593

593:
  %594 = add nuw nsw i64 %586, 1
  %595 = icmp eq i64 %594, %405
  br i1 %595, label %578, label %585

596:
  %597 = getelementptr inbounds nuw i8, ptr %7, i64 16
  call void @llvm.memset.p0.i64(ptr nonnull align 4 %582, i8 -1, i64 %344, i1 false)
  store i32 0, ptr %597, align 8
  %598 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store ptr %582, ptr %598, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #17
  br label %599

599:
  %600 = phi ptr [ %582, %596 ], [ %327, %326 ]
  %601 = phi i32 [ 0, %596 ], [ %328, %326 ]
  %602 = phi ptr [ %340, %596 ], [ %329, %326 ]
  %603 = phi i32 [ %580, %596 ], [ %330, %326 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %8, i8 0, i64 24, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %9, i8 0, i64 24, i1 false)
  %604 = sext i32 %603 to i64
  %605 = add nsw i64 %604, 2
  %606 = call noalias ptr @calloc(i64 %605, i64 4) #19
  %607 = icmp eq ptr %606, null
  br i1 %607, label %608, label %609

608:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

609:
  %610 = getelementptr inbounds nuw i8, ptr %606, i64 4
  %611 = icmp sgt i32 %247, 0
  br i1 %611, label %612, label %788

612:
  %613 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %614 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %615 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %616 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %617 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %618 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %619 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %620 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %621 = load ptr, ptr %613, align 8
  %622 = load ptr, ptr %615, align 8
  %623 = load i64, ptr %617, align 8
  %624 = load i64, ptr %618, align 8
  %625 = load ptr, ptr %9, align 8
  %626 = load i64, ptr %619, align 8
  %627 = load i64, ptr %620, align 8
  %628 = load ptr, ptr %8, align 8
  %629 = load ptr, ptr %614, align 8
  %630 = load ptr, ptr %616, align 8
  %631 = load ptr, ptr %257, align 8
  %632 = load i32, ptr %140, align 8
  %633 = call i32 @llvm.smax.i32(i32 %632, i32 1)
  %634 = zext nneg i32 %633 to i64
  br label %637

635:
  %636 = icmp eq i64 %647, %634
  br i1 %636, label %788, label %637

637:
  %638 = phi ptr [ %628, %612 ], [ %679, %635 ]
  %639 = phi i64 [ %627, %612 ], [ %680, %635 ]
  %640 = phi i64 [ %626, %612 ], [ %681, %635 ]
  %641 = phi ptr [ %625, %612 ], [ %682, %635 ]
  %642 = phi i64 [ %624, %612 ], [ %683, %635 ]
  %643 = phi i64 [ %623, %612 ], [ %684, %635 ]
  %644 = phi i64 [ 0, %612 ], [ %647, %635 ]
  %645 = getelementptr inbounds nuw i32, ptr %621, i64 %644
  %646 = load i32, ptr %645, align 4
  %647 = add nuw nsw i64 %644, 1
  %648 = getelementptr inbounds nuw i32, ptr %621, i64 %647
  %649 = load i32, ptr %648, align 4
  %650 = icmp slt i32 %646, %649
  br i1 %650, label %651, label %654

651:
  %652 = sext i32 %646 to i64
  %653 = sext i32 %649 to i64
  br label %665

654:
  %655 = getelementptr inbounds nuw i32, ptr %622, i64 %644
  %656 = load i32, ptr %655, align 4
  %657 = getelementptr inbounds nuw i32, ptr %622, i64 %647
  %658 = load i32, ptr %657, align 4
  %659 = icmp slt i32 %656, %658
  br i1 %659, label %660, label %678

660:
  %661 = getelementptr inbounds nuw i32, ptr %600, i64 %644
  %662 = getelementptr inbounds nuw i32, ptr %602, i64 %644
  %663 = sext i32 %656 to i64
  %664 = trunc nuw nsw i64 %644 to i32
  br label %691

665:
  %666 = phi i64 [ %652, %651 ], [ %676, %665 ]
  %667 = getelementptr inbounds i32, ptr %629, i64 %666
  %668 = load i32, ptr %667, align 4
  %669 = sext i32 %668 to i64
  %670 = getelementptr inbounds i32, ptr %602, i64 %669
  %671 = load i32, ptr %670, align 4
  %672 = sext i32 %671 to i64
  %673 = getelementptr inbounds i32, ptr %610, i64 %672
  %674 = load i32, ptr %673, align 4
  %675 = add nsw i32 %674, 1
  store i32 %675, ptr %673, align 4
  %676 = add nsw i64 %666, 1
  %677 = icmp eq i64 %676, %653
  br i1 %677, label %654, label %665

678:
  %679 = phi ptr [ %638, %654 ], [ %768, %767 ]
  %680 = phi i64 [ %639, %654 ], [ %769, %767 ]
  %681 = phi i64 [ %640, %654 ], [ %770, %767 ]
  %682 = phi ptr [ %641, %654 ], [ %771, %767 ]
  %683 = phi i64 [ %642, %654 ], [ %772, %767 ]
  %684 = phi i64 [ %643, %654 ], [ %773, %767 ]
  %685 = load i32, ptr %645, align 4
  %686 = load i32, ptr %648, align 4
  %687 = icmp slt i32 %685, %686
  br i1 %687, label %688, label %635

688:
  %689 = sext i32 %685 to i64
  %690 = sext i32 %686 to i64
  br label %777

691:
  %692 = phi ptr [ %638, %660 ], [ %768, %767 ]
  %693 = phi i64 [ %639, %660 ], [ %769, %767 ]
  %694 = phi i64 [ %640, %660 ], [ %770, %767 ]
  %695 = phi ptr [ %641, %660 ], [ %771, %767 ]
  %696 = phi i64 [ %642, %660 ], [ %772, %767 ]
  %697 = phi i64 [ %643, %660 ], [ %773, %767 ]
  %698 = phi i64 [ %663, %660 ], [ %774, %767 ]
  %699 = getelementptr inbounds i32, ptr %630, i64 %698
  %700 = load i32, ptr %699, align 4
  %701 = getelementptr inbounds i32, ptr %631, i64 %698
  store i32 %664, ptr %701, align 4
  %702 = load i32, ptr %661, align 4
  %703 = icmp eq i32 %702, -1
  br i1 %703, label %723, label %704

704:
  %705 = add i64 %697, 1
  %706 = icmp ugt i64 %705, %696
  br i1 %706, label %707, label %715

707:
  %708 = shl i64 %696, 1
  %709 = or disjoint i64 %708, 1
  %710 = mul i64 %709, 12
  %711 = call ptr @realloc(ptr %695, i64 %710) #16
  %712 = icmp eq ptr %711, null
  br i1 %712, label %713, label %714

713:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

714:
  store ptr %711, ptr %9, align 8
  store i64 %709, ptr %618, align 8
  br label %715

715:
  %716 = phi ptr [ %711, %714 ], [ %695, %704 ]
  %717 = phi i64 [ %709, %714 ], [ %696, %704 ]
  store i64 %705, ptr %617, align 8
  %718 = getelementptr inbounds nuw %struct.Reading, ptr %716, i64 %697
  %719 = load i32, ptr %661, align 4
  store i32 %719, ptr %718, align 4
  %720 = getelementptr inbounds nuw i8, ptr %718, i64 4
  store i32 %700, ptr %720, align 4
  %721 = getelementptr inbounds nuw i8, ptr %718, i64 8
  %722 = trunc nsw i64 %698 to i32
  store i32 %722, ptr %721, align 4
  br label %767

723:
  %724 = sext i32 %700 to i64
  %725 = getelementptr inbounds i32, ptr %602, i64 %724
  %726 = load i32, ptr %725, align 4
  %727 = sext i32 %726 to i64
  %728 = getelementptr inbounds i32, ptr %610, i64 %727
  %729 = load i32, ptr %728, align 4
  %730 = icmp eq i32 %729, 1
  %731 = add i64 %694, 1
  %732 = icmp ugt i64 %731, %693
  br i1 %730, label %733, label %750

733:
  br i1 %732, label %734, label %742

734:
  %735 = shl i64 %693, 1
  %736 = or disjoint i64 %735, 1
  %737 = mul i64 %736, 12
  %738 = call ptr @realloc(ptr %692, i64 %737) #16
  %739 = icmp eq ptr %738, null
  br i1 %739, label %740, label %741

740:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

741:
  store ptr %738, ptr %8, align 8
  store i64 %736, ptr %620, align 8
  br label %742

742:
  %743 = phi ptr [ %738, %741 ], [ %692, %733 ]
  %744 = phi i64 [ %736, %741 ], [ %693, %733 ]
  store i64 %731, ptr %619, align 8
  %745 = getelementptr inbounds nuw %struct.Reading, ptr %743, i64 %694
  %746 = load i32, ptr %725, align 4
  store i32 %746, ptr %745, align 4
  %747 = getelementptr inbounds nuw i8, ptr %745, i64 4
  store i32 %664, ptr %747, align 4
  %748 = getelementptr inbounds nuw i8, ptr %745, i64 8
  %749 = trunc nsw i64 %698 to i32
  store i32 %749, ptr %748, align 4
  br label %767

750:
  br i1 %732, label %751, label %759

751:
  %752 = shl i64 %693, 1
  %753 = or disjoint i64 %752, 1
  %754 = mul i64 %753, 12
  %755 = call ptr @realloc(ptr %692, i64 %754) #16
  %756 = icmp eq ptr %755, null
  br i1 %756, label %757, label %758

757:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

758:
  store ptr %755, ptr %8, align 8
  store i64 %753, ptr %620, align 8
  br label %759

759:
  %760 = phi ptr [ %755, %758 ], [ %692, %750 ]
  %761 = phi i64 [ %753, %758 ], [ %693, %750 ]
  store i64 %731, ptr %619, align 8
  %762 = getelementptr inbounds nuw %struct.Reading, ptr %760, i64 %694
  %763 = load i32, ptr %662, align 4
  store i32 %763, ptr %762, align 4
  %764 = getelementptr inbounds nuw i8, ptr %762, i64 4
  store i32 %700, ptr %764, align 4
  %765 = getelementptr inbounds nuw i8, ptr %762, i64 8
  %766 = trunc nsw i64 %698 to i32
  store i32 %766, ptr %765, align 4
  br label %767

767:
  %768 = phi ptr [ %760, %759 ], [ %743, %742 ], [ %692, %715 ]
  %769 = phi i64 [ %761, %759 ], [ %744, %742 ], [ %693, %715 ]
  %770 = phi i64 [ %731, %759 ], [ %731, %742 ], [ %694, %715 ]
  %771 = phi ptr [ %695, %759 ], [ %695, %742 ], [ %716, %715 ]
  %772 = phi i64 [ %696, %759 ], [ %696, %742 ], [ %717, %715 ]
  %773 = phi i64 [ %697, %759 ], [ %697, %742 ], [ %705, %715 ]
  %774 = add nsw i64 %698, 1
  %775 = trunc i64 %774 to i32
  %776 = icmp eq i32 %658, %775
  br i1 %776, label %678, label %691

777:
  %778 = phi i64 [ %689, %688 ], [ %786, %777 ]
  %779 = getelementptr inbounds i32, ptr %629, i64 %778
  %780 = load i32, ptr %779, align 4
  %781 = sext i32 %780 to i64
  %782 = getelementptr inbounds i32, ptr %602, i64 %781
  %783 = load i32, ptr %782, align 4
  %784 = sext i32 %783 to i64
  %785 = getelementptr inbounds i32, ptr %610, i64 %784
  store i32 0, ptr %785, align 4
  %786 = add nsw i64 %778, 1
  %787 = icmp eq i64 %786, %690
  br i1 %787, label %635, label %777

788:
  call void @free(ptr %606) #17
  %789 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %790 = icmp eq i32 %603, 0
  %791 = add nsw i64 %604, -1
  %792 = load ptr, ptr %789, align 8
  %793 = icmp eq ptr %792, null
  br i1 %793, label %819, label %794

794:
  br i1 %790, label %800, label %795

795:
  %796 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %797 = load i64, ptr %796, align 8
  %798 = add i64 %797, %791
  %799 = udiv i64 %798, %797
  br label %800

800:
  %801 = phi i64 [ %799, %795 ], [ 1, %794 ]
  %802 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %803 = load i64, ptr %802, align 8
  %804 = add i64 %803, 4
  %805 = mul i64 %804, %801
  br i1 %790, label %811, label %806

806:
  %807 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %808 = load i64, ptr %807, align 8
  %809 = add i64 %808, %791
  %810 = udiv i64 %809, %808
  br label %811

811:
  %812 = phi i64 [ %810, %806 ], [ 1, %800 ]
  %813 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %814 = load i64, ptr %813, align 8
  %815 = add i64 %814, 4
  %816 = mul i64 %815, %812
  %817 = icmp ult i64 %805, %816
  %818 = select i1 %817, ptr %789, ptr %258
  br label %819

819:
  %820 = phi ptr [ %818, %811 ], [ %258, %788 ]
  %821 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %822 = sext i32 %601 to i64
  %823 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %824 = icmp eq i32 %601, 0
  %825 = add nsw i64 %822, -1
  %826 = load ptr, ptr %823, align 8
  %827 = icmp eq ptr %826, null
  br i1 %827, label %853, label %828

828:
  br i1 %824, label %834, label %829

829:
  %830 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %831 = load i64, ptr %830, align 8
  %832 = add i64 %831, %825
  %833 = udiv i64 %832, %831
  br label %834

834:
  %835 = phi i64 [ %833, %829 ], [ 1, %828 ]
  %836 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %837 = load i64, ptr %836, align 8
  %838 = add i64 %837, 4
  %839 = mul i64 %838, %835
  br i1 %824, label %845, label %840

840:
  %841 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %842 = load i64, ptr %841, align 8
  %843 = add i64 %842, %825
  %844 = udiv i64 %843, %842
  br label %845

845:
  %846 = phi i64 [ %844, %840 ], [ 1, %834 ]
  %847 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %848 = load i64, ptr %847, align 8
  %849 = add i64 %848, 4
  %850 = mul i64 %849, %846
  %851 = icmp ult i64 %839, %850
  %852 = select i1 %851, ptr %823, ptr %259
  br label %853

853:
  %854 = phi ptr [ %852, %845 ], [ %259, %819 ]
  %855 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %856 = load i64, ptr %855, align 8
  %857 = icmp eq i64 %856, 0
  br i1 %857, label %860, label %858

858:
  %859 = getelementptr inbounds nuw i8, ptr %6, i64 184
  call fastcc void @plan_sweep(ptr dead_on_unwind writable sret(%struct.Sweep) align 8 %859, ptr %854, i32 1, ptr %821, ptr %9, i32 %12, i32 %10, i32 %250)
  br label %860

860:
  %861 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %862 = load i64, ptr %861, align 8
  %863 = icmp eq i64 %862, 0
  %864 = icmp ne i64 %856, 0
  %865 = and i1 %864, %863
  br i1 %865, label %868, label %866

866:
  %867 = getelementptr inbounds nuw i8, ptr %6, i64 56
  call fastcc void @plan_sweep(ptr dead_on_unwind writable sret(%struct.Sweep) align 8 %867, ptr %820, i32 0, ptr %7, ptr %8, i32 %12, i32 %10, i32 %250)
  br label %868

868:
  %869 = getelementptr inbounds nuw i8, ptr %0, i64 232
  %870 = load ptr, ptr %8, align 8
  call void @free(ptr %870) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %8, i8 0, i64 24, i1 false)
  %871 = load ptr, ptr %9, align 8
  call void @free(ptr %871) #17
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(24) %9, i8 0, i64 24, i1 false)
  call fastcc void @drop_plan(ptr nonnull %869)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 dereferenceable(312) %869, ptr nonnull align 8 dereferenceable(312) %6, i64 312, i1 false)
  %872 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %250, ptr %872, align 8
  %873 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %874 = load ptr, ptr %873, align 8
  %875 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store ptr %874, ptr %875, align 8
  %876 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %877 = load ptr, ptr %876, align 8
  %878 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store ptr %877, ptr %878, align 8
  %879 = load ptr, ptr %257, align 8
  %880 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store ptr %879, ptr %880, align 8
  %881 = getelementptr inbounds nuw i8, ptr %0, i64 12
  store i32 %603, ptr %881, align 4
  %882 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i32 %601, ptr %882, align 8
  call void @free(ptr %602) #17
  call void @free(ptr %600) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #17
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #17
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
  %36 = call noalias ptr @calloc(i64 %35, i64 4) #19
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %39

38:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  %60 = call ptr @realloc(ptr %58, i64 %59) #16
  %61 = icmp eq ptr %60, null
  br i1 %61, label %62, label %63

62:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  %83 = call ptr @realloc(ptr %81, i64 %82) #16
  %84 = icmp eq ptr %83, null
  br i1 %84, label %85, label %86

85:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  %106 = call ptr @realloc(ptr %104, i64 %105) #16
  %107 = icmp eq ptr %106, null
  br i1 %107, label %108, label %109

108:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #17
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
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #17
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
  %16 = call ptr @realloc(ptr %14, i64 %15) #16
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %19

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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
  %42 = call ptr @realloc(ptr %40, i64 %41) #16
  %43 = icmp eq ptr %42, null
  br i1 %43, label %44, label %45

44:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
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

define internal fastcc void @drop_plan(ptr readonly captures(none) %0) unnamed_addr #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %3, %5
  br i1 %6, label %12, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %9 = load ptr, ptr %8, align 8
  call void @free(ptr %9) #17
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %11 = load ptr, ptr %10, align 8
  call void @free(ptr %11) #17
  br label %12

12:
  %13 = load ptr, ptr %4, align 8
  call void @free(ptr %13) #17
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = load ptr, ptr %14, align 8
  call void @free(ptr %15) #17
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %17 = load ptr, ptr %16, align 8
  call void @free(ptr %17) #17
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %19 = load ptr, ptr %18, align 8
  call void @free(ptr %19) #17
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %21 = load ptr, ptr %20, align 8
  call void @free(ptr %21) #17
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %23 = load ptr, ptr %22, align 8
  call void @free(ptr %23) #17
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %25 = load ptr, ptr %24, align 8
  call void @free(ptr %25) #17
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %27 = load ptr, ptr %26, align 8
  call void @free(ptr %27) #17
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %29 = load ptr, ptr %28, align 8
  call void @free(ptr %29) #17
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %31 = load ptr, ptr %30, align 8
  call void @free(ptr %31) #17
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %33 = load ptr, ptr %32, align 8
  call void @free(ptr %33) #17
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %35 = load ptr, ptr %34, align 8
  call void @free(ptr %35) #17
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %37 = load ptr, ptr %36, align 8
  call void @free(ptr %37) #17
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 264
  %39 = load ptr, ptr %38, align 8
  call void @free(ptr %39) #17
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %41 = load ptr, ptr %40, align 8
  call void @free(ptr %41) #17
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %43 = load ptr, ptr %42, align 8
  call void @free(ptr %43) #17
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %45 = load ptr, ptr %44, align 8
  call void @free(ptr %45) #17
  ret void
}

define internal fastcc void @plan_sweep(ptr dead_on_unwind noalias nonnull writable sret(%struct.Sweep) align 8 captures(none) initializes((0, 128)) %0, ptr %1, i32 range(i32 0, 2) %2, ptr nonnull readonly captures(none) %3, ptr nonnull readonly captures(none) %4, i32 %5, i32 %6, i32 %7) unnamed_addr {
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %10 = load i64, ptr %9, align 8
  %11 = trunc i64 %10 to i32
  %12 = load i32, ptr %3, align 8
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %19, label %14

14:
  %15 = sext i32 %12 to i64
  %16 = add i64 %10, -1
  %17 = add i64 %16, %15
  %18 = udiv i64 %17, %10
  br label %19

19:
  %20 = phi i64 [ %18, %14 ], [ 1, %8 ]
  %21 = trunc i64 %20 to i32
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %23 = load i64, ptr %22, align 8
  %24 = shl i64 %10, 32
  %25 = ashr exact i64 %24, 32
  %26 = sext i32 %5 to i64
  %27 = icmp eq i64 %23, 0
  %28 = add nsw i64 %26, 7
  %29 = and i64 %28, -16
  %30 = or disjoint i64 %29, 8
  %31 = select i1 %27, i64 1, i64 %25
  %32 = select i1 %27, i64 %30, i64 1
  %33 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %34 = load i64, ptr %33, align 8
  %35 = sext i32 %6 to i64
  %36 = icmp eq i64 %34, 0
  %37 = add nsw i64 %35, 7
  %38 = and i64 %37, -16
  %39 = or disjoint i64 %38, 8
  %40 = select i1 %36, i64 1, i64 %25
  %41 = select i1 %36, i64 %39, i64 1
  %42 = icmp eq i32 %2, 0
  %43 = select i1 %42, i64 %31, i64 %40
  %44 = select i1 %42, i64 %32, i64 %41
  %45 = select i1 %42, i64 %40, i64 %31
  %46 = select i1 %42, i64 %41, i64 %32
  call void @llvm.memset.p0.i64(ptr nonnull align 8 dereferenceable(128) %0, i8 0, i64 128, i1 false)
  store ptr %1, ptr %0, align 8
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %2, ptr %47, align 8
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 12
  store i32 %21, ptr %48, align 4
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %50 = mul i64 %25, %30
  store i64 %50, ptr %49, align 8
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %52 = mul i64 %25, %39
  store i64 %52, ptr %51, align 8
  %53 = shl nsw i64 %32, 3
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store i64 %53, ptr %54, align 8
  %55 = shl nsw i64 %41, 3
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store i64 %55, ptr %56, align 8
  %57 = shl i64 %50, 3
  %58 = add i64 %57, 64
  %59 = call noalias align 64 ptr @aligned_alloc(i64 64, i64 %58) #16
  %60 = icmp eq ptr %59, null
  br i1 %60, label %62, label %61

61:
  call void @llvm.memset.p0.i64(ptr nonnull align 64 %59, i8 0, i64 %58, i1 false)
  br label %62

62:
  %63 = phi ptr [ %59, %61 ], [ null, %19 ]
  %64 = icmp eq ptr %63, null
  br i1 %64, label %65, label %66

65:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

66:
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store ptr %63, ptr %67, align 8
  %68 = shl i64 %52, 3
  %69 = add i64 %68, 64
  %70 = call noalias align 64 ptr @aligned_alloc(i64 64, i64 %69) #16
  %71 = icmp eq ptr %70, null
  br i1 %71, label %73, label %72

72:
  call void @llvm.memset.p0.i64(ptr nonnull align 64 %70, i8 0, i64 %69, i1 false)
  br label %73

73:
  %74 = phi ptr [ %70, %72 ], [ null, %66 ]
  %75 = icmp eq ptr %74, null
  br i1 %75, label %76, label %77

76:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

77:
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 64
  store ptr %74, ptr %78, align 8
  %79 = shl i64 %20, 32
  %80 = add i64 %79, 4294967296
  %81 = ashr exact i64 %80, 32
  %82 = add nsw i64 %81, 1
  %83 = call noalias ptr @calloc(i64 %82, i64 4) #19
  %84 = icmp eq ptr %83, null
  br i1 %84, label %85, label %86

85:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

86:
  %87 = call noalias ptr @calloc(i64 %82, i64 4) #19
  %88 = icmp eq ptr %87, null
  br i1 %88, label %96, label %89

89:
  %90 = select i1 %42, i32 %5, i32 %6
  %91 = icmp sgt i32 %90, 0
  br i1 %91, label %92, label %97

92:
  %93 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %94 = load ptr, ptr %93, align 8
  %95 = zext nneg i32 %90 to i64
  br label %130

96:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

97:
  %98 = icmp sgt i32 %21, 0
  br i1 %98, label %99, label %104

99:
  %100 = and i64 %20, 2147483647
  %101 = call i64 @llvm.umax.i64(i64 %100, i64 1)
  %102 = getelementptr i8, ptr %83, i64 4
  %103 = load i32, ptr %102, align 4
  br label %121

104:
  %105 = shl i64 %20, 32
  %106 = ashr exact i64 %105, 32
  %107 = getelementptr i32, ptr %83, i64 %106
  %108 = getelementptr i8, ptr %107, i64 4
  %109 = load i32, ptr %108, align 4
  %110 = sext i32 %109 to i64
  %111 = add nsw i64 %110, 1
  %112 = call noalias ptr @calloc(i64 %111, i64 4) #19
  %113 = icmp eq ptr %112, null
  br i1 %113, label %120, label %114

114:
  %115 = icmp sgt i32 %90, 0
  br i1 %115, label %116, label %145

116:
  %117 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %118 = load ptr, ptr %117, align 8
  %119 = zext nneg i32 %90 to i64
  br label %152

120:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

121:
  %122 = phi i32 [ %103, %99 ], [ %128, %121 ]
  %123 = phi i64 [ 0, %99 ], [ %124, %121 ]
  %124 = add nuw nsw i64 %123, 1
  %125 = getelementptr inbounds nuw i32, ptr %83, i64 %123
  %126 = getelementptr inbounds nuw i8, ptr %125, i64 8
  %127 = load i32, ptr %126, align 4
  %128 = add nsw i32 %127, %122
  store i32 %128, ptr %126, align 4
  %129 = icmp eq i64 %124, %101
  br i1 %129, label %104, label %121

130:
  %131 = phi i64 [ 0, %92 ], [ %143, %142 ]
  %132 = getelementptr inbounds nuw i32, ptr %94, i64 %131
  %133 = load i32, ptr %132, align 4
  %134 = icmp eq i32 %133, -1
  br i1 %134, label %142, label %135

135:
  %136 = sdiv i32 %133, %11
  %137 = sext i32 %136 to i64
  %138 = getelementptr i32, ptr %83, i64 %137
  %139 = getelementptr i8, ptr %138, i64 8
  %140 = load i32, ptr %139, align 4
  %141 = add nsw i32 %140, 1
  store i32 %141, ptr %139, align 4
  br label %142

142:
  %143 = add nuw nsw i64 %131, 1
  %144 = icmp eq i64 %143, %95
  br i1 %144, label %97, label %130

145:
  %146 = load ptr, ptr %4, align 8
  %147 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %148 = load i64, ptr %147, align 8
  %149 = mul nuw nsw i64 %148, 12
  %150 = getelementptr inbounds nuw i8, ptr %146, i64 %149
  %151 = icmp eq i64 %148, 0
  br i1 %151, label %175, label %202

152:
  %153 = phi i64 [ 0, %116 ], [ %173, %172 ]
  %154 = getelementptr inbounds nuw i32, ptr %118, i64 %153
  %155 = load i32, ptr %154, align 4
  %156 = icmp eq i32 %155, -1
  br i1 %156, label %172, label %157

157:
  %158 = mul nsw i64 %43, %153
  %159 = srem i32 %155, %11
  %160 = zext i32 %159 to i64
  %161 = mul i64 %44, %160
  %162 = add i64 %161, %158
  %163 = trunc i64 %162 to i32
  %164 = sdiv i32 %155, %11
  %165 = sext i32 %164 to i64
  %166 = getelementptr i32, ptr %83, i64 %165
  %167 = getelementptr i8, ptr %166, i64 4
  %168 = load i32, ptr %167, align 4
  %169 = add nsw i32 %168, 1
  store i32 %169, ptr %167, align 4
  %170 = sext i32 %168 to i64
  %171 = getelementptr inbounds i32, ptr %112, i64 %170
  store i32 %163, ptr %171, align 4
  br label %172

172:
  %173 = add nuw nsw i64 %153, 1
  %174 = icmp eq i64 %173, %119
  br i1 %174, label %145, label %152

175:
  br i1 %98, label %176, label %179

176:
  %177 = getelementptr i8, ptr %87, i64 4
  %178 = load i32, ptr %177, align 4
  br label %188

179:
  %180 = getelementptr i32, ptr %87, i64 %106
  %181 = getelementptr i8, ptr %180, i64 4
  %182 = load i32, ptr %181, align 4
  %183 = sext i32 %182 to i64
  %184 = add nsw i64 %183, 1
  %185 = call noalias ptr @calloc(i64 %184, i64 4) #19
  %186 = icmp eq ptr %185, null
  br i1 %186, label %187, label %197

187:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

188:
  %189 = phi i32 [ %178, %176 ], [ %195, %188 ]
  %190 = phi i64 [ 0, %176 ], [ %191, %188 ]
  %191 = add nuw nsw i64 %190, 1
  %192 = getelementptr inbounds nuw i32, ptr %87, i64 %190
  %193 = getelementptr inbounds nuw i8, ptr %192, i64 8
  %194 = load i32, ptr %193, align 4
  %195 = add nsw i32 %194, %189
  store i32 %195, ptr %193, align 4
  %196 = icmp eq i64 %191, %106
  br i1 %196, label %179, label %188

197:
  %198 = icmp sgt i32 %21, 1
  %199 = sext i32 %7 to i64
  %200 = icmp ult i64 %148, %199
  %201 = or i1 %198, %200
  br i1 %201, label %213, label %220

202:
  %203 = phi ptr [ %211, %202 ], [ %146, %145 ]
  %204 = load i32, ptr %203, align 4
  %205 = sdiv i32 %204, %11
  %206 = sext i32 %205 to i64
  %207 = getelementptr i32, ptr %87, i64 %206
  %208 = getelementptr i8, ptr %207, i64 8
  %209 = load i32, ptr %208, align 4
  %210 = add nsw i32 %209, 1
  store i32 %210, ptr %208, align 4
  %211 = getelementptr inbounds nuw i8, ptr %203, i64 12
  %212 = icmp ult ptr %211, %150
  br i1 %212, label %202, label %175

213:
  %214 = add i64 %148, 1
  %215 = call noalias ptr @calloc(i64 %214, i64 4) #19
  %216 = icmp eq ptr %215, null
  br i1 %216, label %217, label %218

217:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

218:
  %219 = getelementptr inbounds nuw i8, ptr %0, i64 120
  store ptr %215, ptr %219, align 8
  br label %220

220:
  %221 = icmp eq i64 %148, 0
  br i1 %221, label %226, label %222

222:
  %223 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %224 = load ptr, ptr %223, align 8
  %225 = icmp eq ptr %224, null
  br label %235

226:
  %227 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store i32 %21, ptr %227, align 8
  %228 = getelementptr inbounds nuw i8, ptr %0, i64 76
  store i32 0, ptr %228, align 4
  %229 = getelementptr inbounds nuw i8, ptr %0, i64 80
  store ptr %83, ptr %229, align 8
  %230 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr %112, ptr %230, align 8
  %231 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store i32 %21, ptr %231, align 8
  %232 = getelementptr inbounds nuw i8, ptr %0, i64 100
  store i32 0, ptr %232, align 4
  %233 = getelementptr inbounds nuw i8, ptr %0, i64 104
  store ptr %87, ptr %233, align 8
  %234 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store ptr %185, ptr %234, align 8
  ret void

235:
  %236 = phi ptr [ %146, %222 ], [ %261, %260 ]
  %237 = load i32, ptr %236, align 4
  %238 = sdiv i32 %237, %11
  %239 = sext i32 %238 to i64
  %240 = getelementptr i32, ptr %87, i64 %239
  %241 = getelementptr i8, ptr %240, i64 4
  %242 = load i32, ptr %241, align 4
  %243 = add nsw i32 %242, 1
  store i32 %243, ptr %241, align 4
  %244 = getelementptr inbounds nuw i8, ptr %236, i64 4
  %245 = load i32, ptr %244, align 4
  %246 = zext i32 %245 to i64
  %247 = mul nsw i64 %45, %246
  %248 = load i32, ptr %236, align 4
  %249 = srem i32 %248, %11
  %250 = zext i32 %249 to i64
  %251 = mul i64 %46, %250
  %252 = add i64 %251, %247
  %253 = trunc i64 %252 to i32
  %254 = sext i32 %242 to i64
  %255 = getelementptr inbounds i32, ptr %185, i64 %254
  store i32 %253, ptr %255, align 4
  br i1 %225, label %260, label %256

256:
  %257 = getelementptr inbounds nuw i8, ptr %236, i64 8
  %258 = load i32, ptr %257, align 4
  %259 = getelementptr inbounds i32, ptr %224, i64 %254
  store i32 %258, ptr %259, align 4
  br label %260

260:
  %261 = getelementptr inbounds nuw i8, ptr %236, i64 12
  %262 = icmp ult ptr %261, %150
  br i1 %262, label %235, label %226
}

define internal fastcc void @transposed(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.Graph) align 8 captures(none) initializes((0, 8)) %0, ptr nonnull readonly captures(none) %1, i32 %2) unnamed_addr {
  store i32 %2, ptr %0, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i32 0, ptr %4, align 4
  %5 = sext i32 %2 to i64
  %6 = add nsw i64 %5, 2
  %7 = call noalias ptr @calloc(i64 %6, i64 4) #19
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %10

9:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr %7, ptr %11, align 8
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
  br label %54

23:
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %25 = icmp sgt i32 %2, 0
  br i1 %25, label %26, label %29

26:
  %27 = getelementptr i8, ptr %7, i64 4
  %28 = load i32, ptr %27, align 4
  br label %38

29:
  %30 = getelementptr i32, ptr %7, i64 %5
  %31 = getelementptr i8, ptr %30, i64 4
  %32 = load i32, ptr %31, align 4
  %33 = sext i32 %32 to i64
  %34 = add nsw i64 %33, 1
  %35 = call noalias ptr @calloc(i64 %34, i64 4) #19
  %36 = icmp eq ptr %35, null
  br i1 %36, label %37, label %47

37:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

38:
  %39 = phi i32 [ %28, %26 ], [ %45, %38 ]
  %40 = phi i64 [ 0, %26 ], [ %41, %38 ]
  %41 = add nuw nsw i64 %40, 1
  %42 = getelementptr inbounds nuw i32, ptr %7, i64 %40
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 8
  %44 = load i32, ptr %43, align 4
  %45 = add nsw i32 %44, %39
  store i32 %45, ptr %43, align 4
  %46 = icmp eq i64 %41, %5
  br i1 %46, label %29, label %38

47:
  store ptr %35, ptr %12, align 8
  %48 = load i32, ptr %1, align 8
  %49 = icmp sgt i32 %48, 0
  br i1 %49, label %50, label %69

50:
  %51 = load ptr, ptr %24, align 8
  %52 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %53 = zext nneg i32 %48 to i64
  br label %70

54:
  %55 = phi i64 [ 0, %20 ], [ %63, %54 ]
  %56 = getelementptr inbounds nuw i32, ptr %22, i64 %55
  %57 = load i32, ptr %56, align 4
  %58 = sext i32 %57 to i64
  %59 = getelementptr i32, ptr %7, i64 %58
  %60 = getelementptr i8, ptr %59, i64 8
  %61 = load i32, ptr %60, align 4
  %62 = add nsw i32 %61, 1
  store i32 %62, ptr %60, align 4
  %63 = add nuw nsw i64 %55, 1
  %64 = load i32, ptr %17, align 4
  %65 = sext i32 %64 to i64
  %66 = icmp slt i64 %63, %65
  br i1 %66, label %54, label %23

67:
  %68 = icmp eq i64 %74, %53
  br i1 %68, label %69, label %70

69:
  ret void

70:
  %71 = phi i64 [ 0, %50 ], [ %74, %67 ]
  %72 = getelementptr inbounds nuw i32, ptr %51, i64 %71
  %73 = load i32, ptr %72, align 4
  %74 = add nuw nsw i64 %71, 1
  %75 = getelementptr inbounds nuw i32, ptr %51, i64 %74
  %76 = load i32, ptr %75, align 4
  %77 = icmp slt i32 %73, %76
  br i1 %77, label %78, label %67

78:
  %79 = load ptr, ptr %52, align 8
  %80 = sext i32 %73 to i64
  %81 = sext i32 %76 to i64
  %82 = trunc nuw nsw i64 %71 to i32
  br label %83

83:
  %84 = phi i64 [ %80, %78 ], [ %94, %83 ]
  %85 = getelementptr inbounds i32, ptr %79, i64 %84
  %86 = load i32, ptr %85, align 4
  %87 = sext i32 %86 to i64
  %88 = getelementptr i32, ptr %7, i64 %87
  %89 = getelementptr i8, ptr %88, i64 4
  %90 = load i32, ptr %89, align 4
  %91 = add nsw i32 %90, 1
  store i32 %91, ptr %89, align 4
  %92 = sext i32 %90 to i64
  %93 = getelementptr inbounds i32, ptr %35, i64 %92
  store i32 %82, ptr %93, align 4
  %94 = add nsw i64 %84, 1
  %95 = icmp eq i64 %94, %81
  br i1 %95, label %67, label %83
}

define internal fastcc i32 @longest_shared(ptr nonnull readonly captures(none) %0, i32 range(i32 1, 3) %1, ptr nonnull writeonly captures(none) %2) unnamed_addr {
  %4 = load i32, ptr %0, align 8
  %5 = icmp sgt i32 %4, 0
  br i1 %5, label %6, label %21

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %8 = load ptr, ptr %7, align 8
  %9 = zext nneg i32 %4 to i64
  br label %10

10:
  %11 = phi i64 [ 0, %6 ], [ %19, %10 ]
  %12 = phi i32 [ 0, %6 ], [ %18, %10 ]
  %13 = getelementptr i32, ptr %8, i64 %11
  %14 = getelementptr i8, ptr %13, i64 4
  %15 = load i32, ptr %14, align 4
  %16 = load i32, ptr %13, align 4
  %17 = sub nsw i32 %15, %16
  %18 = call i32 @llvm.smax.i32(i32 %17, i32 %12)
  %19 = add nuw nsw i64 %11, 1
  %20 = icmp eq i64 %19, %9
  br i1 %20, label %21, label %10

21:
  %22 = phi i32 [ 0, %3 ], [ %18, %10 ]
  %23 = zext nneg i32 %22 to i64
  %24 = add nuw nsw i64 %23, 1
  %25 = call noalias ptr @calloc(i64 %24, i64 4) #19
  %26 = icmp eq ptr %25, null
  br i1 %26, label %33, label %27

27:
  %28 = icmp sgt i32 %4, 0
  br i1 %28, label %29, label %34

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %31 = load ptr, ptr %30, align 8
  %32 = zext nneg i32 %4 to i64
  br label %37

33:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

34:
  %35 = zext nneg i32 %1 to i64
  %36 = zext nneg i32 %22 to i64
  br label %57

37:
  %38 = phi i64 [ 0, %29 ], [ %48, %37 ]
  %39 = getelementptr i32, ptr %31, i64 %38
  %40 = getelementptr i8, ptr %39, i64 4
  %41 = load i32, ptr %40, align 4
  %42 = load i32, ptr %39, align 4
  %43 = sub nsw i32 %41, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds i32, ptr %25, i64 %44
  %46 = load i32, ptr %45, align 4
  %47 = add nsw i32 %46, 1
  store i32 %47, ptr %45, align 4
  %48 = add nuw nsw i64 %38, 1
  %49 = icmp eq i64 %48, %32
  br i1 %49, label %34, label %37

50:
  call void @free(ptr %25) #17
  %51 = icmp sgt i32 %22, 16
  %52 = shl nsw i64 %65, 1
  %53 = icmp sle i64 %52, %23
  %54 = select i1 %51, i1 %53, i1 false
  %55 = select i1 %54, i64 %65, i64 %23
  store i64 %55, ptr %2, align 8
  %56 = select i1 %54, i32 %67, i32 %22
  ret i32 %56

57:
  %58 = phi i64 [ %36, %34 ], [ %68, %57 ]
  %59 = phi i32 [ %22, %34 ], [ %67, %57 ]
  %60 = phi i64 [ %23, %34 ], [ %65, %57 ]
  %61 = phi i64 [ 0, %34 ], [ %72, %57 ]
  %62 = mul nsw i64 %61, %35
  %63 = add nsw i64 %62, %58
  %64 = icmp slt i64 %63, %60
  %65 = call i64 @llvm.smin.i64(i64 %63, i64 %60)
  %66 = trunc nuw nsw i64 %58 to i32
  %67 = select i1 %64, i32 %66, i32 %59
  %68 = add nsw i64 %58, -1
  %69 = getelementptr inbounds nuw i32, ptr %25, i64 %58
  %70 = load i32, ptr %69, align 4
  %71 = sext i32 %70 to i64
  %72 = add nsw i64 %61, %71
  %73 = icmp sgt i64 %58, 0
  br i1 %73, label %57, label %50
}

define internal fastcc { i32, ptr } @colour_apart(ptr nonnull readonly captures(none) %0, ptr nonnull readonly captures(none) %1, i32 %2, i32 %3) unnamed_addr {
  %5 = load i32, ptr %0, align 8
  %6 = sext i32 %5 to i64
  %7 = add nsw i64 %6, 1
  %8 = call noalias ptr @calloc(i64 %7, i64 4) #19
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %11

10:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

11:
  %12 = shl nsw i64 %6, 2
  call void @llvm.memset.p0.i64(ptr nonnull align 4 %8, i8 -1, i64 %12, i1 false)
  %13 = add nsw i64 %6, 2
  %14 = call noalias ptr @calloc(i64 %13, i64 4) #19
  %15 = icmp eq ptr %14, null
  br i1 %15, label %16, label %17

16:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #18
  unreachable

17:
  %18 = getelementptr inbounds nuw i8, ptr %14, i64 4
  %19 = icmp sgt i32 %5, 0
  br i1 %19, label %20, label %27

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %22 = load ptr, ptr %21, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %25 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %26 = zext nneg i32 %5 to i64
  br label %31

27:
  %28 = phi i32 [ 0, %17 ], [ %101, %100 ]
  call void @free(ptr %14) #17
  %29 = insertvalue { i32, ptr } poison, i32 %28, 0
  %30 = insertvalue { i32, ptr } %29, ptr %8, 1
  ret { i32, ptr } %30

31:
  %32 = phi i64 [ 0, %20 ], [ %102, %100 ]
  %33 = phi i32 [ 0, %20 ], [ %101, %100 ]
  %34 = getelementptr i32, ptr %22, i64 %32
  %35 = getelementptr i8, ptr %34, i64 4
  %36 = load i32, ptr %35, align 4
  %37 = load i32, ptr %34, align 4
  %38 = sub nsw i32 %36, %37
  %39 = icmp sgt i32 %38, %2
  br i1 %39, label %40, label %100

40:
  %41 = getelementptr inbounds nuw i32, ptr %22, i64 %32
  %42 = load i32, ptr %41, align 4
  %43 = add nuw nsw i64 %32, 1
  %44 = getelementptr inbounds nuw i32, ptr %22, i64 %43
  %45 = load i32, ptr %44, align 4
  %46 = icmp slt i32 %42, %45
  br i1 %46, label %47, label %100

47:
  %48 = load ptr, ptr %23, align 8
  %49 = load ptr, ptr %24, align 8
  %50 = sext i32 %42 to i64
  %51 = sext i32 %45 to i64
  %52 = trunc nuw nsw i64 %43 to i32
  br label %55

53:
  %54 = icmp eq i32 %85, 0
  br i1 %54, label %100, label %88

55:
  %56 = phi i64 [ %50, %47 ], [ %86, %84 ]
  %57 = phi i32 [ 0, %47 ], [ %85, %84 ]
  %58 = getelementptr inbounds i32, ptr %48, i64 %56
  %59 = load i32, ptr %58, align 4
  %60 = sext i32 %59 to i64
  %61 = getelementptr i32, ptr %49, i64 %60
  %62 = getelementptr i8, ptr %61, i64 4
  %63 = load i32, ptr %62, align 4
  %64 = load i32, ptr %61, align 4
  %65 = sub nsw i32 %63, %64
  %66 = icmp sgt i32 %65, %3
  br i1 %66, label %84, label %67

67:
  %68 = icmp slt i32 %64, %63
  br i1 %68, label %69, label %84

69:
  %70 = load ptr, ptr %25, align 8
  %71 = sext i32 %64 to i64
  %72 = sext i32 %63 to i64
  br label %73

73:
  %74 = phi i64 [ %71, %69 ], [ %82, %73 ]
  %75 = getelementptr inbounds i32, ptr %70, i64 %74
  %76 = load i32, ptr %75, align 4
  %77 = sext i32 %76 to i64
  %78 = getelementptr inbounds i32, ptr %8, i64 %77
  %79 = load i32, ptr %78, align 4
  %80 = sext i32 %79 to i64
  %81 = getelementptr inbounds i32, ptr %18, i64 %80
  store i32 %52, ptr %81, align 4
  %82 = add nsw i64 %74, 1
  %83 = icmp eq i64 %82, %72
  br i1 %83, label %84, label %73

84:
  %85 = phi i32 [ %57, %55 ], [ 1, %67 ], [ 1, %73 ]
  %86 = add nsw i64 %56, 1
  %87 = icmp eq i64 %86, %51
  br i1 %87, label %53, label %55

88:
  %89 = phi i64 [ %94, %88 ], [ 0, %53 ]
  %90 = getelementptr inbounds nuw i32, ptr %18, i64 %89
  %91 = load i32, ptr %90, align 4
  %92 = zext i32 %91 to i64
  %93 = icmp eq i64 %43, %92
  %94 = add nuw nsw i64 %89, 1
  br i1 %93, label %88, label %95

95:
  %96 = trunc nuw nsw i64 %89 to i32
  %97 = getelementptr inbounds nuw i32, ptr %8, i64 %32
  store i32 %96, ptr %97, align 4
  %98 = add nsw i32 %96, 1
  %99 = call i32 @llvm.smax.i32(i32 %33, i32 %98)
  br label %100

100:
  %101 = phi i32 [ %33, %53 ], [ %99, %95 ], [ %33, %31 ], [ %33, %40 ]
  %102 = add nuw nsw i64 %32, 1
  %103 = icmp eq i64 %102, %26
  br i1 %103, label %27, label %31
}

declare i64 @llvm.umin.i64(i64, i64) #15

declare i32 @llvm.umin.i32(i32, i32) #15

declare i32 @llvm.umax.i32(i32, i32) #15

declare i32 @llvm.smax.i32(i32, i32) #15

declare i64 @llvm.smin.i64(i64, i64) #15

declare i64 @llvm.umax.i64(i64, i64) #15

declare i64 @llvm.smax.i64(i64, i64) #15

attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { noinline }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) }
attributes #5 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #6 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized,aligned") allocsize(1) memory(inaccessiblemem: readwrite) }
attributes #7 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #9 = { mustprogress nounwind willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #10 = { noreturn }
attributes #11 = { nounwind }
attributes #12 = { nofree norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #13 = { mustprogress nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none) }
attributes #14 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #15 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #16 = { nounwind allocsize(1) }
attributes #17 = { nounwind }
attributes #18 = { noreturn }
attributes #19 = { nounwind allocsize(0,1) }
