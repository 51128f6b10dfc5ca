; Generated from products_float.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@.str = private unnamed_addr constant [78 x i8] c"error: cannot repeat a product of Eigen's whose result has a negative stride\0A\00", align 1
@.str.1 = private unnamed_addr constant [59 x i8] c"error: out of memory for the derivative of a library call\0A\00", align 1

define void @product_16(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, ptr readonly captures(none) %9, ptr readonly captures(none) %10, i64 %11, i64 %12, ptr readonly captures(none) %13, i64 %14, i64 %15, ptr captures(none) %16, i64 %17, i64 %18) #0 {
  %20 = alloca [15360 x float], align 64
  %21 = alloca [576 x float], align 64
  %22 = alloca [192 x float], align 64
  %23 = call i64 @llvm.abs.i64(i64 %18, i1 true)
  %24 = call i64 @llvm.abs.i64(i64 %17, i1 true)
  %25 = icmp samesign ult i64 %23, %24
  %26 = icmp eq i64 %7, 0
  %27 = xor i64 %7, 3
  %28 = select i1 %26, i64 0, i64 %27
  %29 = select i1 %25, i64 %28, i64 %6
  %30 = icmp eq i64 %6, 0
  %31 = xor i64 %6, 3
  %32 = select i1 %30, i64 0, i64 %31
  %33 = select i1 %25, i64 %32, i64 %7
  %34 = icmp eq i64 %8, 0
  %35 = xor i64 %8, 3
  %36 = select i1 %34, i64 0, i64 %35
  %37 = select i1 %25, i64 %36, i64 %8
  %38 = load float, ptr %9, align 4
  %39 = select i1 %25, ptr %13, ptr %10
  %40 = select i1 %25, i64 %15, i64 %11
  %41 = select i1 %25, i64 %14, i64 %12
  %42 = select i1 %25, i64 %11, i64 %15
  %43 = select i1 %25, i64 %12, i64 %14
  %44 = select i1 %25, ptr %10, ptr %13
  br i1 %25, label %46, label %45

45:
  br label %46

46:
  %47 = phi i64 [ %18, %45 ], [ %17, %19 ]
  %48 = phi i64 [ %17, %45 ], [ %18, %19 ]
  %49 = phi i64 [ %4, %45 ], [ %3, %19 ]
  %50 = phi i64 [ %3, %45 ], [ %4, %19 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %20) #14
  call void @llvm.lifetime.start.p0(ptr nonnull %21) #14
  call void @llvm.lifetime.start.p0(ptr nonnull %22) #14
  %51 = icmp sgt i64 %5, 0
  br i1 %51, label %52, label %597

52:
  %53 = icmp sgt i64 %50, 0
  %54 = icmp ne i64 %29, 0
  %55 = and i64 %29, 16
  %56 = icmp eq i64 %55, 0
  %57 = and i1 %54, %56
  %58 = icmp eq i64 %29, 3
  %59 = and i64 %29, 2
  %60 = icmp eq i64 %59, 0
  %61 = icmp eq i64 %29, 0
  %62 = and i64 %29, 2
  %63 = icmp eq i64 %62, 0
  %64 = icmp eq i64 %40, 1
  %65 = icmp eq i64 %29, 0
  %66 = and i64 %29, 2
  %67 = icmp eq i64 %66, 0
  %68 = and i64 %29, 4
  %69 = icmp eq i64 %68, 0
  %70 = and i64 %29, 8
  %71 = icmp ne i64 %70, 0
  %72 = icmp sgt i64 %49, 0
  %73 = icmp ne i64 %33, 0
  %74 = and i64 %33, 16
  %75 = icmp eq i64 %74, 0
  %76 = and i1 %73, %75
  %77 = icmp eq i64 %33, 3
  %78 = and i64 %33, 2
  %79 = icmp eq i64 %78, 0
  %80 = icmp ne i64 %37, 0
  %81 = and i64 %37, 16
  %82 = icmp eq i64 %81, 0
  %83 = and i1 %80, %82
  %84 = icmp eq i64 %37, 3
  %85 = and i64 %37, 2
  %86 = icmp eq i64 %85, 0
  %87 = icmp eq i64 %33, 0
  %88 = and i64 %33, 2
  %89 = icmp eq i64 %88, 0
  %90 = icmp eq i64 %33, 0
  %91 = xor i64 %33, 3
  %92 = select i1 %90, i64 0, i64 %91
  %93 = icmp eq i64 %92, 0
  %94 = and i64 %92, 2
  %95 = icmp eq i64 %94, 0
  %96 = icmp eq i64 %42, 1
  %97 = icmp eq i64 %92, 0
  %98 = and i64 %92, 2
  %99 = icmp eq i64 %98, 0
  %100 = and i64 %92, 4
  %101 = icmp eq i64 %100, 0
  %102 = and i64 %92, 16
  %103 = icmp eq i64 %102, 0
  %104 = and i64 %92, 8
  %105 = icmp ne i64 %104, 0
  %106 = icmp ne i64 %29, 0
  %107 = and i64 %29, 16
  %108 = icmp eq i64 %107, 0
  %109 = and i1 %106, %108
  %110 = icmp eq i64 %29, 3
  %111 = and i64 %29, 2
  %112 = icmp eq i64 %111, 0
  %113 = icmp eq i64 %37, 3
  %114 = and i64 %37, 2
  %115 = icmp eq i64 %114, 0
  %116 = icmp eq i64 %48, 1
  %117 = icmp eq i64 %37, 0
  %118 = and i64 %37, 2
  %119 = icmp eq i64 %118, 0
  %120 = trunc i64 %37 to i32
  %121 = and i32 %120, 1
  %122 = icmp eq i32 %121, 0
  %123 = lshr i64 %37, 2
  %124 = and i64 %123, 1
  %125 = xor i64 %124, 1
  %126 = and i32 %120, 2
  %127 = icmp eq i32 %126, 0
  %128 = lshr i64 %37, 2
  %129 = and i64 %128, 1
  %130 = getelementptr inbounds nuw i8, ptr %22, i64 16
  %131 = getelementptr inbounds nuw i8, ptr %22, i64 32
  %132 = getelementptr inbounds nuw i8, ptr %22, i64 48
  %133 = getelementptr inbounds nuw i8, ptr %22, i64 64
  %134 = getelementptr inbounds nuw i8, ptr %22, i64 80
  %135 = getelementptr inbounds nuw i8, ptr %22, i64 96
  %136 = getelementptr inbounds nuw i8, ptr %22, i64 112
  %137 = getelementptr inbounds nuw i8, ptr %22, i64 128
  %138 = getelementptr inbounds nuw i8, ptr %22, i64 144
  %139 = getelementptr inbounds nuw i8, ptr %22, i64 160
  %140 = getelementptr inbounds nuw i8, ptr %22, i64 176
  br label %141

141:
  %142 = phi i64 [ %5, %52 ], [ %179, %176 ]
  %143 = phi i64 [ 0, %52 ], [ %177, %176 ]
  %144 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %145 = call i64 @llvm.smin.i64(i64 %144, i64 96)
  %146 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %147 = call i64 @llvm.smin.i64(i64 %146, i64 96)
  %148 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %149 = call i64 @llvm.smin.i64(i64 %148, i64 96)
  %150 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %151 = call i64 @llvm.smin.i64(i64 %150, i64 96)
  %152 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %153 = call i64 @llvm.smin.i64(i64 %152, i64 96)
  %154 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %155 = call i64 @llvm.smin.i64(i64 %154, i64 96)
  br i1 %53, label %156, label %176

156:
  %157 = sub nsw i64 %5, %143
  %158 = call i64 @llvm.smin.i64(i64 %157, i64 96)
  %159 = add nsw i64 %158, %143
  %160 = mul nsw i64 %143, %41
  %161 = getelementptr float, ptr %39, i64 %160
  %162 = add nsw i64 %158, %143
  %163 = icmp sgt i64 %157, 0
  %164 = icmp sgt i64 %157, 0
  %165 = icmp sgt i64 %157, 0
  %166 = add nsw i64 %158, %143
  %167 = mul nsw i64 %143, %43
  %168 = getelementptr float, ptr %44, i64 %167
  %169 = add nsw i64 %158, %143
  %170 = getelementptr float, ptr %44, i64 %167
  %171 = add nsw i64 %158, %143
  %172 = icmp sgt i64 %157, 0
  %173 = icmp sgt i64 %157, 0
  %174 = icmp sgt i64 %157, 0
  %175 = add nsw i64 %158, %143
  br label %180

176:
  %177 = add nuw nsw i64 %143, 96
  %178 = icmp slt i64 %177, %5
  %179 = add i64 %142, -96
  br i1 %178, label %141, label %597

180:
  %181 = phi i64 [ 0, %156 ], [ %296, %295 ]
  %182 = sub nsw i64 %50, %181
  %183 = call i64 @llvm.smin.i64(i64 %182, i64 160)
  %184 = icmp sgt i64 %182, 0
  br i1 %184, label %189, label %185

185:
  br i1 %72, label %186, label %295

186:
  %187 = add nsw i64 %183, %181
  %188 = icmp sgt i64 %182, 0
  br label %298

189:
  %190 = phi i64 [ %293, %292 ], [ 0, %180 ]
  %191 = add nuw nsw i64 %190, %181
  br i1 %57, label %192, label %197

192:
  br i1 %58, label %292, label %193

193:
  %194 = icmp slt i64 %191, %159
  %195 = icmp samesign ule i64 %143, %191
  %196 = select i1 %60, i1 %194, i1 %195
  br i1 %196, label %197, label %292

197:
  %198 = sub nsw i64 %183, %190
  %199 = mul nsw i64 %190, %158
  %200 = getelementptr inbounds float, ptr %20, i64 %199
  %201 = mul nsw i64 %191, %40
  %202 = getelementptr float, ptr %161, i64 %201
  %203 = icmp slt i64 %198, 8
  %204 = or i1 %203, %61
  %205 = xor i1 %203, true
  br i1 %204, label %210, label %206

206:
  %207 = icmp sge i64 %191, %162
  %208 = icmp samesign ugt i64 %143, %191
  %209 = select i1 %63, i1 %208, i1 %207
  br label %210

210:
  %211 = phi i1 [ %205, %197 ], [ %209, %206 ]
  %212 = and i1 %64, %211
  br i1 %212, label %213, label %230

213:
  br i1 %165, label %214, label %292

214:
  %215 = phi i64 [ %221, %220 ], [ 0, %213 ]
  %216 = mul nsw i64 %215, %41
  %217 = getelementptr float, ptr %202, i64 %216
  %218 = shl i64 %215, 5
  %219 = getelementptr i8, ptr %200, i64 %218
  br label %223

220:
  %221 = add nuw nsw i64 %215, 1
  %222 = icmp eq i64 %221, %151
  br i1 %222, label %292, label %214

223:
  %224 = phi i64 [ 0, %214 ], [ %228, %223 ]
  %225 = getelementptr float, ptr %217, i64 %224
  %226 = load float, ptr %225, align 4
  %227 = getelementptr float, ptr %219, i64 %224
  store float %226, ptr %227, align 4
  %228 = add nuw nsw i64 %224, 1
  %229 = icmp eq i64 %228, 8
  br i1 %229, label %220, label %223

230:
  br i1 %211, label %232, label %231

231:
  br i1 %163, label %250, label %292

232:
  br i1 %164, label %233, label %292

233:
  %234 = phi i64 [ %240, %239 ], [ 0, %232 ]
  %235 = mul nsw i64 %234, %41
  %236 = getelementptr float, ptr %202, i64 %235
  %237 = shl i64 %234, 5
  %238 = getelementptr i8, ptr %200, i64 %237
  br label %242

239:
  %240 = add nuw nsw i64 %234, 1
  %241 = icmp eq i64 %240, %153
  br i1 %241, label %292, label %233

242:
  %243 = phi i64 [ 0, %233 ], [ %248, %242 ]
  %244 = mul nsw i64 %243, %40
  %245 = getelementptr float, ptr %236, i64 %244
  %246 = load float, ptr %245, align 4
  %247 = getelementptr float, ptr %238, i64 %243
  store float %246, ptr %247, align 4
  %248 = add nuw nsw i64 %243, 1
  %249 = icmp eq i64 %248, 8
  br i1 %249, label %239, label %242

250:
  %251 = phi i64 [ %260, %259 ], [ 0, %231 ]
  %252 = shl nuw nsw i64 %251, 5
  %253 = getelementptr inbounds nuw i8, ptr %200, i64 %252
  %254 = add nuw nsw i64 %251, %143
  %255 = mul nsw i64 %254, %40
  %256 = getelementptr float, ptr %39, i64 %255
  %257 = mul nsw i64 %254, %41
  %258 = getelementptr float, ptr %39, i64 %257
  br label %262

259:
  %260 = add nuw nsw i64 %251, 1
  %261 = icmp eq i64 %260, %155
  br i1 %261, label %292, label %250

262:
  %263 = phi i64 [ 0, %250 ], [ %290, %287 ]
  %264 = icmp sgt i64 %198, %263
  br i1 %264, label %265, label %287

265:
  %266 = or disjoint i64 %263, %191
  br i1 %65, label %274, label %267

267:
  %268 = icmp eq i64 %266, %254
  br i1 %268, label %272, label %269

269:
  %270 = icmp samesign ugt i64 %266, %254
  %271 = xor i1 %67, %270
  br label %272

272:
  %273 = phi i1 [ %271, %269 ], [ %69, %267 ]
  br i1 %273, label %274, label %278

274:
  %275 = mul nsw i64 %266, %40
  %276 = getelementptr float, ptr %258, i64 %275
  %277 = load float, ptr %276, align 4
  br label %287

278:
  br i1 %56, label %283, label %279

279:
  %280 = mul nsw i64 %266, %41
  %281 = getelementptr float, ptr %256, i64 %280
  %282 = load float, ptr %281, align 4
  br label %287

283:
  %284 = icmp eq i64 %266, %254
  %285 = and i1 %71, %284
  %286 = uitofp i1 %285 to float
  br label %287

287:
  %288 = phi float [ 0.000000e+00, %262 ], [ %277, %274 ], [ %282, %279 ], [ %286, %283 ]
  %289 = getelementptr inbounds nuw float, ptr %253, i64 %263
  store float %288, ptr %289, align 4
  %290 = add nuw nsw i64 %263, 1
  %291 = icmp eq i64 %290, 8
  br i1 %291, label %259, label %262

292:
  %293 = add nuw nsw i64 %190, 8
  %294 = icmp slt i64 %293, %183
  br i1 %294, label %189, label %185

295:
  %296 = add nuw nsw i64 %181, 160
  %297 = icmp slt i64 %296, %50
  br i1 %297, label %180, label %176

298:
  %299 = phi i64 [ %49, %186 ], [ %596, %593 ]
  %300 = phi i64 [ 0, %186 ], [ %594, %593 ]
  %301 = call i64 @llvm.smax.i64(i64 %299, i64 1)
  %302 = call i64 @llvm.smin.i64(i64 %301, i64 6)
  %303 = call i64 @llvm.smax.i64(i64 %299, i64 1)
  %304 = call i64 @llvm.smin.i64(i64 %303, i64 6)
  %305 = sub nsw i64 %49, %300
  %306 = call i64 @llvm.smin.i64(i64 %305, i64 6)
  br i1 %76, label %307, label %313

307:
  br i1 %77, label %593, label %308

308:
  %309 = add nsw i64 %306, %300
  %310 = icmp slt i64 %143, %309
  %311 = icmp slt i64 %300, %166
  %312 = select i1 %79, i1 %310, i1 %311
  br i1 %312, label %313, label %593

313:
  br i1 %83, label %314, label %320

314:
  br i1 %84, label %593, label %315

315:
  %316 = add nsw i64 %306, %300
  %317 = icmp slt i64 %181, %316
  %318 = icmp slt i64 %300, %187
  %319 = select i1 %86, i1 %317, i1 %318
  br i1 %319, label %320, label %593

320:
  %321 = mul nsw i64 %300, %42
  %322 = getelementptr float, ptr %168, i64 %321
  %323 = icmp slt i64 %305, 6
  br i1 %323, label %330, label %324

324:
  br i1 %87, label %422, label %325

325:
  %326 = add nuw nsw i64 %306, %300
  %327 = icmp slt i64 %143, %326
  %328 = icmp slt i64 %300, %169
  %329 = select i1 %89, i1 %328, i1 %327
  br i1 %329, label %330, label %422

330:
  %331 = getelementptr float, ptr %170, i64 %321
  %332 = icmp slt i64 %305, 6
  %333 = or i1 %332, %93
  %334 = xor i1 %332, true
  br i1 %333, label %340, label %335

335:
  %336 = icmp sge i64 %300, %171
  %337 = add nuw nsw i64 %306, %300
  %338 = icmp sge i64 %143, %337
  %339 = select i1 %95, i1 %338, i1 %336
  br label %340

340:
  %341 = phi i1 [ %334, %330 ], [ %339, %335 ]
  %342 = and i1 %96, %341
  br i1 %342, label %343, label %360

343:
  br i1 %174, label %344, label %422

344:
  %345 = phi i64 [ %351, %350 ], [ 0, %343 ]
  %346 = mul nsw i64 %345, %43
  %347 = getelementptr float, ptr %331, i64 %346
  %348 = mul nuw nsw i64 %345, 24
  %349 = getelementptr i8, ptr %21, i64 %348
  br label %353

350:
  %351 = add nuw nsw i64 %345, 1
  %352 = icmp eq i64 %351, %145
  br i1 %352, label %422, label %344

353:
  %354 = phi i64 [ 0, %344 ], [ %358, %353 ]
  %355 = getelementptr float, ptr %347, i64 %354
  %356 = load float, ptr %355, align 4
  %357 = getelementptr float, ptr %349, i64 %354
  store float %356, ptr %357, align 4
  %358 = add nuw nsw i64 %354, 1
  %359 = icmp eq i64 %358, 6
  br i1 %359, label %350, label %353

360:
  br i1 %341, label %362, label %361

361:
  br i1 %172, label %380, label %422

362:
  br i1 %173, label %363, label %422

363:
  %364 = phi i64 [ %370, %369 ], [ 0, %362 ]
  %365 = mul nsw i64 %364, %43
  %366 = getelementptr float, ptr %331, i64 %365
  %367 = mul nuw nsw i64 %364, 24
  %368 = getelementptr i8, ptr %21, i64 %367
  br label %372

369:
  %370 = add nuw nsw i64 %364, 1
  %371 = icmp eq i64 %370, %147
  br i1 %371, label %422, label %363

372:
  %373 = phi i64 [ 0, %363 ], [ %378, %372 ]
  %374 = mul nsw i64 %373, %42
  %375 = getelementptr float, ptr %366, i64 %374
  %376 = load float, ptr %375, align 4
  %377 = getelementptr float, ptr %368, i64 %373
  store float %376, ptr %377, align 4
  %378 = add nuw nsw i64 %373, 1
  %379 = icmp eq i64 %378, 6
  br i1 %379, label %369, label %372

380:
  %381 = phi i64 [ %390, %389 ], [ 0, %361 ]
  %382 = mul nuw nsw i64 %381, 24
  %383 = getelementptr inbounds nuw i8, ptr %21, i64 %382
  %384 = add nuw nsw i64 %381, %143
  %385 = mul nsw i64 %384, %42
  %386 = getelementptr float, ptr %44, i64 %385
  %387 = mul nsw i64 %384, %43
  %388 = getelementptr float, ptr %44, i64 %387
  br label %392

389:
  %390 = add nuw nsw i64 %381, 1
  %391 = icmp eq i64 %390, %149
  br i1 %391, label %422, label %380

392:
  %393 = phi i64 [ 0, %380 ], [ %420, %417 ]
  %394 = icmp sgt i64 %305, %393
  br i1 %394, label %395, label %417

395:
  %396 = add nuw nsw i64 %393, %300
  br i1 %97, label %404, label %397

397:
  %398 = icmp eq i64 %396, %384
  br i1 %398, label %402, label %399

399:
  %400 = icmp samesign ugt i64 %396, %384
  %401 = xor i1 %99, %400
  br label %402

402:
  %403 = phi i1 [ %401, %399 ], [ %101, %397 ]
  br i1 %403, label %404, label %408

404:
  %405 = mul nsw i64 %396, %42
  %406 = getelementptr float, ptr %388, i64 %405
  %407 = load float, ptr %406, align 4
  br label %417

408:
  br i1 %103, label %413, label %409

409:
  %410 = mul nsw i64 %396, %43
  %411 = getelementptr float, ptr %386, i64 %410
  %412 = load float, ptr %411, align 4
  br label %417

413:
  %414 = icmp eq i64 %396, %384
  %415 = and i1 %105, %414
  %416 = uitofp i1 %415 to float
  br label %417

417:
  %418 = phi float [ 0.000000e+00, %392 ], [ %407, %404 ], [ %412, %409 ], [ %416, %413 ]
  %419 = getelementptr inbounds nuw float, ptr %383, i64 %393
  store float %418, ptr %419, align 4
  %420 = add nuw nsw i64 %393, 1
  %421 = icmp eq i64 %420, 6
  br i1 %421, label %389, label %392

422:
  %423 = phi ptr [ %322, %325 ], [ %322, %324 ], [ %21, %362 ], [ %21, %343 ], [ %21, %361 ], [ %21, %369 ], [ %21, %350 ], [ %21, %389 ]
  %424 = phi i64 [ %43, %325 ], [ %43, %324 ], [ 6, %362 ], [ 6, %343 ], [ 6, %361 ], [ 6, %369 ], [ 6, %350 ], [ 6, %389 ]
  %425 = phi i64 [ %42, %325 ], [ %42, %324 ], [ 1, %362 ], [ 1, %343 ], [ 1, %361 ], [ 1, %369 ], [ 1, %350 ], [ 1, %389 ]
  br i1 %188, label %426, label %593

426:
  %427 = add nsw i64 %306, %300
  %428 = mul nsw i64 %300, %47
  %429 = getelementptr float, ptr %16, i64 %428
  %430 = add nsw i64 %306, %300
  %431 = icmp sgt i64 %305, 0
  %432 = icmp sgt i64 %305, 0
  %433 = shl nsw i64 %425, 3
  %434 = mul nsw i64 %425, 12
  %435 = shl nsw i64 %425, 4
  %436 = mul nsw i64 %425, 20
  br label %437

437:
  %438 = phi i64 [ 0, %426 ], [ %591, %590 ]
  %439 = add nuw nsw i64 %438, %181
  br i1 %109, label %440, label %445

440:
  br i1 %110, label %590, label %441

441:
  %442 = icmp slt i64 %439, %175
  %443 = icmp samesign ule i64 %143, %439
  %444 = select i1 %112, i1 %442, i1 %443
  br i1 %444, label %445, label %590

445:
  br i1 %83, label %446, label %452

446:
  br i1 %113, label %590, label %447

447:
  %448 = icmp slt i64 %439, %427
  %449 = add nuw nsw i64 %439, 8
  %450 = icmp samesign ult i64 %300, %449
  %451 = select i1 %115, i1 %448, i1 %450
  br i1 %451, label %452, label %590

452:
  %453 = mul nsw i64 %438, %158
  %454 = getelementptr inbounds float, ptr %20, i64 %453
  br label %455

455:
  %456 = phi <4 x float> [ zeroinitializer, %452 ], [ %520, %455 ]
  %457 = phi <4 x float> [ zeroinitializer, %452 ], [ %517, %455 ]
  %458 = phi <4 x float> [ zeroinitializer, %452 ], [ %512, %455 ]
  %459 = phi <4 x float> [ zeroinitializer, %452 ], [ %509, %455 ]
  %460 = phi <4 x float> [ zeroinitializer, %452 ], [ %504, %455 ]
  %461 = phi <4 x float> [ zeroinitializer, %452 ], [ %501, %455 ]
  %462 = phi <4 x float> [ zeroinitializer, %452 ], [ %496, %455 ]
  %463 = phi <4 x float> [ zeroinitializer, %452 ], [ %493, %455 ]
  %464 = phi <4 x float> [ zeroinitializer, %452 ], [ %488, %455 ]
  %465 = phi <4 x float> [ zeroinitializer, %452 ], [ %485, %455 ]
  %466 = phi <4 x float> [ zeroinitializer, %452 ], [ %480, %455 ]
  %467 = phi <4 x float> [ zeroinitializer, %452 ], [ %477, %455 ]
  %468 = phi i64 [ %158, %452 ], [ %521, %455 ]
  %469 = phi ptr [ %454, %452 ], [ %522, %455 ]
  %470 = phi ptr [ %423, %452 ], [ %523, %455 ]
  %471 = getelementptr inbounds nuw i8, ptr %469, i64 16
  %472 = load <4 x float>, ptr %471, align 16
  %473 = load <4 x float>, ptr %469, align 16
  %474 = load float, ptr %470, align 4
  %475 = insertelement <4 x float> poison, float %474, i64 0
  %476 = shufflevector <4 x float> %475, <4 x float> poison, <4 x i32> zeroinitializer
  %477 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %473, <4 x float> %476, <4 x float> %467)
  %478 = insertelement <4 x float> poison, float %474, i64 0
  %479 = shufflevector <4 x float> %478, <4 x float> poison, <4 x i32> zeroinitializer
  %480 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %472, <4 x float> %479, <4 x float> %466)
  %481 = getelementptr inbounds float, ptr %470, i64 %425
  %482 = load float, ptr %481, align 4
  %483 = insertelement <4 x float> poison, float %482, i64 0
  %484 = shufflevector <4 x float> %483, <4 x float> poison, <4 x i32> zeroinitializer
  %485 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %473, <4 x float> %484, <4 x float> %465)
  %486 = insertelement <4 x float> poison, float %482, i64 0
  %487 = shufflevector <4 x float> %486, <4 x float> poison, <4 x i32> zeroinitializer
  %488 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %472, <4 x float> %487, <4 x float> %464)
  %489 = getelementptr inbounds i8, ptr %470, i64 %433
  %490 = load float, ptr %489, align 4
  %491 = insertelement <4 x float> poison, float %490, i64 0
  %492 = shufflevector <4 x float> %491, <4 x float> poison, <4 x i32> zeroinitializer
  %493 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %473, <4 x float> %492, <4 x float> %463)
  %494 = insertelement <4 x float> poison, float %490, i64 0
  %495 = shufflevector <4 x float> %494, <4 x float> poison, <4 x i32> zeroinitializer
  %496 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %472, <4 x float> %495, <4 x float> %462)
  %497 = getelementptr inbounds i8, ptr %470, i64 %434
  %498 = load float, ptr %497, align 4
  %499 = insertelement <4 x float> poison, float %498, i64 0
  %500 = shufflevector <4 x float> %499, <4 x float> poison, <4 x i32> zeroinitializer
  %501 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %473, <4 x float> %500, <4 x float> %461)
  %502 = insertelement <4 x float> poison, float %498, i64 0
  %503 = shufflevector <4 x float> %502, <4 x float> poison, <4 x i32> zeroinitializer
  %504 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %472, <4 x float> %503, <4 x float> %460)
  %505 = getelementptr inbounds i8, ptr %470, i64 %435
  %506 = load float, ptr %505, align 4
  %507 = insertelement <4 x float> poison, float %506, i64 0
  %508 = shufflevector <4 x float> %507, <4 x float> poison, <4 x i32> zeroinitializer
  %509 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %473, <4 x float> %508, <4 x float> %459)
  %510 = insertelement <4 x float> poison, float %506, i64 0
  %511 = shufflevector <4 x float> %510, <4 x float> poison, <4 x i32> zeroinitializer
  %512 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %472, <4 x float> %511, <4 x float> %458)
  %513 = getelementptr inbounds i8, ptr %470, i64 %436
  %514 = load float, ptr %513, align 4
  %515 = insertelement <4 x float> poison, float %514, i64 0
  %516 = shufflevector <4 x float> %515, <4 x float> poison, <4 x i32> zeroinitializer
  %517 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %473, <4 x float> %516, <4 x float> %457)
  %518 = insertelement <4 x float> poison, float %514, i64 0
  %519 = shufflevector <4 x float> %518, <4 x float> poison, <4 x i32> zeroinitializer
  %520 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %472, <4 x float> %519, <4 x float> %456)
  %521 = add nsw i64 %468, -1
  %522 = getelementptr inbounds nuw i8, ptr %469, i64 32
  %523 = getelementptr inbounds float, ptr %470, i64 %424
  %524 = icmp eq i64 %521, 0
  br i1 %524, label %525, label %455

525:
  store <4 x float> %477, ptr %22, align 64
  store <4 x float> %480, ptr %130, align 16
  store <4 x float> %485, ptr %131, align 32
  store <4 x float> %488, ptr %132, align 16
  store <4 x float> %493, ptr %133, align 64
  store <4 x float> %496, ptr %134, align 16
  store <4 x float> %501, ptr %135, align 32
  store <4 x float> %504, ptr %136, align 16
  store <4 x float> %509, ptr %137, align 64
  store <4 x float> %512, ptr %138, align 16
  store <4 x float> %517, ptr %139, align 32
  store <4 x float> %520, ptr %140, align 16
  %526 = sub nsw i64 %183, %438
  %527 = call i64 @llvm.smin.i64(i64 %526, i64 8)
  %528 = mul nsw i64 %439, %48
  %529 = getelementptr float, ptr %429, i64 %528
  %530 = icmp sgt i64 %526, 7
  %531 = and i1 %116, %530
  br i1 %531, label %532, label %558

532:
  br i1 %117, label %538, label %533

533:
  %534 = icmp slt i64 %439, %430
  %535 = add nuw nsw i64 %527, %439
  %536 = icmp slt i64 %300, %535
  %537 = select i1 %119, i1 %536, i1 %534
  br i1 %537, label %558, label %538

538:
  br i1 %432, label %539, label %590

539:
  %540 = phi i64 [ %546, %545 ], [ 0, %538 ]
  %541 = shl i64 %540, 5
  %542 = getelementptr i8, ptr %22, i64 %541
  %543 = mul nsw i64 %540, %47
  %544 = getelementptr float, ptr %529, i64 %543
  br label %548

545:
  %546 = add nuw nsw i64 %540, 1
  %547 = icmp eq i64 %546, %302
  br i1 %547, label %590, label %539

548:
  %549 = phi i64 [ 0, %539 ], [ %556, %548 ]
  %550 = getelementptr float, ptr %542, i64 %549
  %551 = load float, ptr %550, align 4
  %552 = fmul float %38, %551
  %553 = getelementptr float, ptr %544, i64 %549
  %554 = load float, ptr %553, align 4
  %555 = fadd float %554, %552
  store float %555, ptr %553, align 4
  %556 = add nuw nsw i64 %549, 1
  %557 = icmp eq i64 %556, 8
  br i1 %557, label %545, label %548

558:
  br i1 %431, label %559, label %590

559:
  %560 = sub nsw i64 %300, %439
  br label %561

561:
  %562 = phi i64 [ 0, %559 ], [ %577, %576 ]
  %563 = add nsw i64 %560, %562
  %564 = add nsw i64 %563, %125
  %565 = call i64 @llvm.smin.i64(i64 %527, i64 %564)
  %566 = select i1 %122, i64 %527, i64 %565
  %567 = add nsw i64 %563, %129
  %568 = call i64 @llvm.smax.i64(i64 %567, i64 0)
  %569 = select i1 %127, i64 0, i64 %568
  %570 = icmp slt i64 %569, %566
  br i1 %570, label %571, label %576

571:
  %572 = shl i64 %562, 5
  %573 = getelementptr i8, ptr %22, i64 %572
  %574 = mul nsw i64 %562, %47
  %575 = getelementptr float, ptr %529, i64 %574
  br label %579

576:
  %577 = add nuw nsw i64 %562, 1
  %578 = icmp eq i64 %577, %304
  br i1 %578, label %590, label %561

579:
  %580 = phi i64 [ %569, %571 ], [ %588, %579 ]
  %581 = getelementptr float, ptr %573, i64 %580
  %582 = load float, ptr %581, align 4
  %583 = fmul float %38, %582
  %584 = mul nsw i64 %580, %48
  %585 = getelementptr float, ptr %575, i64 %584
  %586 = load float, ptr %585, align 4
  %587 = fadd float %586, %583
  store float %587, ptr %585, align 4
  %588 = add nuw nsw i64 %580, 1
  %589 = icmp eq i64 %588, %566
  br i1 %589, label %576, label %579

590:
  %591 = add nuw nsw i64 %438, 8
  %592 = icmp slt i64 %591, %183
  br i1 %592, label %437, label %593

593:
  %594 = add nuw nsw i64 %300, 6
  %595 = icmp slt i64 %594, %49
  %596 = add i64 %299, -6
  br i1 %595, label %298, label %295

597:
  call void @llvm.lifetime.end.p0(ptr nonnull %22) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %21) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %20) #14
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define void @product_32(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, ptr readonly captures(none) %9, ptr readonly captures(none) %10, i64 %11, i64 %12, ptr readonly captures(none) %13, i64 %14, i64 %15, ptr captures(none) %16, i64 %17, i64 %18) #0 {
  %20 = alloca [15360 x float], align 64
  %21 = alloca [576 x float], align 64
  %22 = alloca [192 x float], align 64
  %23 = call i64 @llvm.abs.i64(i64 %18, i1 true)
  %24 = call i64 @llvm.abs.i64(i64 %17, i1 true)
  %25 = icmp samesign ult i64 %23, %24
  %26 = icmp eq i64 %7, 0
  %27 = xor i64 %7, 3
  %28 = select i1 %26, i64 0, i64 %27
  %29 = select i1 %25, i64 %28, i64 %6
  %30 = icmp eq i64 %6, 0
  %31 = xor i64 %6, 3
  %32 = select i1 %30, i64 0, i64 %31
  %33 = select i1 %25, i64 %32, i64 %7
  %34 = icmp eq i64 %8, 0
  %35 = xor i64 %8, 3
  %36 = select i1 %34, i64 0, i64 %35
  %37 = select i1 %25, i64 %36, i64 %8
  %38 = load float, ptr %9, align 4
  %39 = select i1 %25, ptr %13, ptr %10
  %40 = select i1 %25, i64 %15, i64 %11
  %41 = select i1 %25, i64 %14, i64 %12
  %42 = select i1 %25, i64 %11, i64 %15
  %43 = select i1 %25, i64 %12, i64 %14
  %44 = select i1 %25, ptr %10, ptr %13
  br i1 %25, label %46, label %45

45:
  br label %46

46:
  %47 = phi i64 [ %18, %45 ], [ %17, %19 ]
  %48 = phi i64 [ %17, %45 ], [ %18, %19 ]
  %49 = phi i64 [ %4, %45 ], [ %3, %19 ]
  %50 = phi i64 [ %3, %45 ], [ %4, %19 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %20) #14
  call void @llvm.lifetime.start.p0(ptr nonnull %21) #14
  call void @llvm.lifetime.start.p0(ptr nonnull %22) #14
  %51 = icmp sgt i64 %5, 0
  br i1 %51, label %52, label %597

52:
  %53 = icmp sgt i64 %50, 0
  %54 = icmp ne i64 %29, 0
  %55 = and i64 %29, 16
  %56 = icmp eq i64 %55, 0
  %57 = and i1 %54, %56
  %58 = icmp eq i64 %29, 3
  %59 = and i64 %29, 2
  %60 = icmp eq i64 %59, 0
  %61 = icmp eq i64 %29, 0
  %62 = and i64 %29, 2
  %63 = icmp eq i64 %62, 0
  %64 = icmp eq i64 %40, 1
  %65 = icmp eq i64 %29, 0
  %66 = and i64 %29, 2
  %67 = icmp eq i64 %66, 0
  %68 = and i64 %29, 4
  %69 = icmp eq i64 %68, 0
  %70 = and i64 %29, 8
  %71 = icmp ne i64 %70, 0
  %72 = icmp sgt i64 %49, 0
  %73 = icmp ne i64 %33, 0
  %74 = and i64 %33, 16
  %75 = icmp eq i64 %74, 0
  %76 = and i1 %73, %75
  %77 = icmp eq i64 %33, 3
  %78 = and i64 %33, 2
  %79 = icmp eq i64 %78, 0
  %80 = icmp ne i64 %37, 0
  %81 = and i64 %37, 16
  %82 = icmp eq i64 %81, 0
  %83 = and i1 %80, %82
  %84 = icmp eq i64 %37, 3
  %85 = and i64 %37, 2
  %86 = icmp eq i64 %85, 0
  %87 = icmp eq i64 %33, 0
  %88 = and i64 %33, 2
  %89 = icmp eq i64 %88, 0
  %90 = icmp eq i64 %33, 0
  %91 = xor i64 %33, 3
  %92 = select i1 %90, i64 0, i64 %91
  %93 = icmp eq i64 %92, 0
  %94 = and i64 %92, 2
  %95 = icmp eq i64 %94, 0
  %96 = icmp eq i64 %42, 1
  %97 = icmp eq i64 %92, 0
  %98 = and i64 %92, 2
  %99 = icmp eq i64 %98, 0
  %100 = and i64 %92, 4
  %101 = icmp eq i64 %100, 0
  %102 = and i64 %92, 16
  %103 = icmp eq i64 %102, 0
  %104 = and i64 %92, 8
  %105 = icmp ne i64 %104, 0
  %106 = icmp ne i64 %29, 0
  %107 = and i64 %29, 16
  %108 = icmp eq i64 %107, 0
  %109 = and i1 %106, %108
  %110 = icmp eq i64 %29, 3
  %111 = and i64 %29, 2
  %112 = icmp eq i64 %111, 0
  %113 = icmp eq i64 %37, 3
  %114 = and i64 %37, 2
  %115 = icmp eq i64 %114, 0
  %116 = icmp eq i64 %48, 1
  %117 = icmp eq i64 %37, 0
  %118 = and i64 %37, 2
  %119 = icmp eq i64 %118, 0
  %120 = trunc i64 %37 to i32
  %121 = and i32 %120, 1
  %122 = icmp eq i32 %121, 0
  %123 = lshr i64 %37, 2
  %124 = and i64 %123, 1
  %125 = xor i64 %124, 1
  %126 = and i32 %120, 2
  %127 = icmp eq i32 %126, 0
  %128 = lshr i64 %37, 2
  %129 = and i64 %128, 1
  %130 = getelementptr inbounds nuw i8, ptr %22, i64 32
  %131 = getelementptr inbounds nuw i8, ptr %22, i64 64
  %132 = getelementptr inbounds nuw i8, ptr %22, i64 96
  %133 = getelementptr inbounds nuw i8, ptr %22, i64 128
  %134 = getelementptr inbounds nuw i8, ptr %22, i64 160
  %135 = getelementptr inbounds nuw i8, ptr %22, i64 192
  %136 = getelementptr inbounds nuw i8, ptr %22, i64 224
  %137 = getelementptr inbounds nuw i8, ptr %22, i64 256
  %138 = getelementptr inbounds nuw i8, ptr %22, i64 288
  %139 = getelementptr inbounds nuw i8, ptr %22, i64 320
  %140 = getelementptr inbounds nuw i8, ptr %22, i64 352
  br label %141

141:
  %142 = phi i64 [ %5, %52 ], [ %179, %176 ]
  %143 = phi i64 [ 0, %52 ], [ %177, %176 ]
  %144 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %145 = call i64 @llvm.smin.i64(i64 %144, i64 96)
  %146 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %147 = call i64 @llvm.smin.i64(i64 %146, i64 96)
  %148 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %149 = call i64 @llvm.smin.i64(i64 %148, i64 96)
  %150 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %151 = call i64 @llvm.smin.i64(i64 %150, i64 96)
  %152 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %153 = call i64 @llvm.smin.i64(i64 %152, i64 96)
  %154 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %155 = call i64 @llvm.smin.i64(i64 %154, i64 96)
  br i1 %53, label %156, label %176

156:
  %157 = sub nsw i64 %5, %143
  %158 = call i64 @llvm.smin.i64(i64 %157, i64 96)
  %159 = add nsw i64 %158, %143
  %160 = mul nsw i64 %143, %41
  %161 = getelementptr float, ptr %39, i64 %160
  %162 = add nsw i64 %158, %143
  %163 = icmp sgt i64 %157, 0
  %164 = icmp sgt i64 %157, 0
  %165 = icmp sgt i64 %157, 0
  %166 = add nsw i64 %158, %143
  %167 = mul nsw i64 %143, %43
  %168 = getelementptr float, ptr %44, i64 %167
  %169 = add nsw i64 %158, %143
  %170 = getelementptr float, ptr %44, i64 %167
  %171 = add nsw i64 %158, %143
  %172 = icmp sgt i64 %157, 0
  %173 = icmp sgt i64 %157, 0
  %174 = icmp sgt i64 %157, 0
  %175 = add nsw i64 %158, %143
  br label %180

176:
  %177 = add nuw nsw i64 %143, 96
  %178 = icmp slt i64 %177, %5
  %179 = add i64 %142, -96
  br i1 %178, label %141, label %597

180:
  %181 = phi i64 [ 0, %156 ], [ %296, %295 ]
  %182 = sub nsw i64 %50, %181
  %183 = call i64 @llvm.smin.i64(i64 %182, i64 160)
  %184 = icmp sgt i64 %182, 0
  br i1 %184, label %189, label %185

185:
  br i1 %72, label %186, label %295

186:
  %187 = add nsw i64 %183, %181
  %188 = icmp sgt i64 %182, 0
  br label %298

189:
  %190 = phi i64 [ %293, %292 ], [ 0, %180 ]
  %191 = add nuw nsw i64 %190, %181
  br i1 %57, label %192, label %197

192:
  br i1 %58, label %292, label %193

193:
  %194 = icmp slt i64 %191, %159
  %195 = icmp samesign ule i64 %143, %191
  %196 = select i1 %60, i1 %194, i1 %195
  br i1 %196, label %197, label %292

197:
  %198 = sub nsw i64 %183, %190
  %199 = mul nsw i64 %190, %158
  %200 = getelementptr inbounds float, ptr %20, i64 %199
  %201 = mul nsw i64 %191, %40
  %202 = getelementptr float, ptr %161, i64 %201
  %203 = icmp slt i64 %198, 16
  %204 = or i1 %203, %61
  %205 = xor i1 %203, true
  br i1 %204, label %210, label %206

206:
  %207 = icmp sge i64 %191, %162
  %208 = icmp samesign ugt i64 %143, %191
  %209 = select i1 %63, i1 %208, i1 %207
  br label %210

210:
  %211 = phi i1 [ %205, %197 ], [ %209, %206 ]
  %212 = and i1 %64, %211
  br i1 %212, label %213, label %230

213:
  br i1 %165, label %214, label %292

214:
  %215 = phi i64 [ %221, %220 ], [ 0, %213 ]
  %216 = mul nsw i64 %215, %41
  %217 = getelementptr float, ptr %202, i64 %216
  %218 = shl i64 %215, 6
  %219 = getelementptr i8, ptr %200, i64 %218
  br label %223

220:
  %221 = add nuw nsw i64 %215, 1
  %222 = icmp eq i64 %221, %151
  br i1 %222, label %292, label %214

223:
  %224 = phi i64 [ 0, %214 ], [ %228, %223 ]
  %225 = getelementptr float, ptr %217, i64 %224
  %226 = load float, ptr %225, align 4
  %227 = getelementptr float, ptr %219, i64 %224
  store float %226, ptr %227, align 4
  %228 = add nuw nsw i64 %224, 1
  %229 = icmp eq i64 %228, 16
  br i1 %229, label %220, label %223

230:
  br i1 %211, label %232, label %231

231:
  br i1 %163, label %250, label %292

232:
  br i1 %164, label %233, label %292

233:
  %234 = phi i64 [ %240, %239 ], [ 0, %232 ]
  %235 = mul nsw i64 %234, %41
  %236 = getelementptr float, ptr %202, i64 %235
  %237 = shl i64 %234, 6
  %238 = getelementptr i8, ptr %200, i64 %237
  br label %242

239:
  %240 = add nuw nsw i64 %234, 1
  %241 = icmp eq i64 %240, %153
  br i1 %241, label %292, label %233

242:
  %243 = phi i64 [ 0, %233 ], [ %248, %242 ]
  %244 = mul nsw i64 %243, %40
  %245 = getelementptr float, ptr %236, i64 %244
  %246 = load float, ptr %245, align 4
  %247 = getelementptr float, ptr %238, i64 %243
  store float %246, ptr %247, align 4
  %248 = add nuw nsw i64 %243, 1
  %249 = icmp eq i64 %248, 16
  br i1 %249, label %239, label %242

250:
  %251 = phi i64 [ %260, %259 ], [ 0, %231 ]
  %252 = shl nuw nsw i64 %251, 6
  %253 = getelementptr inbounds nuw i8, ptr %200, i64 %252
  %254 = add nuw nsw i64 %251, %143
  %255 = mul nsw i64 %254, %40
  %256 = getelementptr float, ptr %39, i64 %255
  %257 = mul nsw i64 %254, %41
  %258 = getelementptr float, ptr %39, i64 %257
  br label %262

259:
  %260 = add nuw nsw i64 %251, 1
  %261 = icmp eq i64 %260, %155
  br i1 %261, label %292, label %250

262:
  %263 = phi i64 [ 0, %250 ], [ %290, %287 ]
  %264 = icmp sgt i64 %198, %263
  br i1 %264, label %265, label %287

265:
  %266 = or disjoint i64 %263, %191
  br i1 %65, label %274, label %267

267:
  %268 = icmp eq i64 %266, %254
  br i1 %268, label %272, label %269

269:
  %270 = icmp samesign ugt i64 %266, %254
  %271 = xor i1 %67, %270
  br label %272

272:
  %273 = phi i1 [ %271, %269 ], [ %69, %267 ]
  br i1 %273, label %274, label %278

274:
  %275 = mul nsw i64 %266, %40
  %276 = getelementptr float, ptr %258, i64 %275
  %277 = load float, ptr %276, align 4
  br label %287

278:
  br i1 %56, label %283, label %279

279:
  %280 = mul nsw i64 %266, %41
  %281 = getelementptr float, ptr %256, i64 %280
  %282 = load float, ptr %281, align 4
  br label %287

283:
  %284 = icmp eq i64 %266, %254
  %285 = and i1 %71, %284
  %286 = uitofp i1 %285 to float
  br label %287

287:
  %288 = phi float [ 0.000000e+00, %262 ], [ %277, %274 ], [ %282, %279 ], [ %286, %283 ]
  %289 = getelementptr inbounds nuw float, ptr %253, i64 %263
  store float %288, ptr %289, align 4
  %290 = add nuw nsw i64 %263, 1
  %291 = icmp eq i64 %290, 16
  br i1 %291, label %259, label %262

292:
  %293 = add nuw nsw i64 %190, 16
  %294 = icmp slt i64 %293, %183
  br i1 %294, label %189, label %185

295:
  %296 = add nuw nsw i64 %181, 160
  %297 = icmp slt i64 %296, %50
  br i1 %297, label %180, label %176

298:
  %299 = phi i64 [ %49, %186 ], [ %596, %593 ]
  %300 = phi i64 [ 0, %186 ], [ %594, %593 ]
  %301 = call i64 @llvm.smax.i64(i64 %299, i64 1)
  %302 = call i64 @llvm.smin.i64(i64 %301, i64 6)
  %303 = call i64 @llvm.smax.i64(i64 %299, i64 1)
  %304 = call i64 @llvm.smin.i64(i64 %303, i64 6)
  %305 = sub nsw i64 %49, %300
  %306 = call i64 @llvm.smin.i64(i64 %305, i64 6)
  br i1 %76, label %307, label %313

307:
  br i1 %77, label %593, label %308

308:
  %309 = add nsw i64 %306, %300
  %310 = icmp slt i64 %143, %309
  %311 = icmp slt i64 %300, %166
  %312 = select i1 %79, i1 %310, i1 %311
  br i1 %312, label %313, label %593

313:
  br i1 %83, label %314, label %320

314:
  br i1 %84, label %593, label %315

315:
  %316 = add nsw i64 %306, %300
  %317 = icmp slt i64 %181, %316
  %318 = icmp slt i64 %300, %187
  %319 = select i1 %86, i1 %317, i1 %318
  br i1 %319, label %320, label %593

320:
  %321 = mul nsw i64 %300, %42
  %322 = getelementptr float, ptr %168, i64 %321
  %323 = icmp slt i64 %305, 6
  br i1 %323, label %330, label %324

324:
  br i1 %87, label %422, label %325

325:
  %326 = add nuw nsw i64 %306, %300
  %327 = icmp slt i64 %143, %326
  %328 = icmp slt i64 %300, %169
  %329 = select i1 %89, i1 %328, i1 %327
  br i1 %329, label %330, label %422

330:
  %331 = getelementptr float, ptr %170, i64 %321
  %332 = icmp slt i64 %305, 6
  %333 = or i1 %332, %93
  %334 = xor i1 %332, true
  br i1 %333, label %340, label %335

335:
  %336 = icmp sge i64 %300, %171
  %337 = add nuw nsw i64 %306, %300
  %338 = icmp sge i64 %143, %337
  %339 = select i1 %95, i1 %338, i1 %336
  br label %340

340:
  %341 = phi i1 [ %334, %330 ], [ %339, %335 ]
  %342 = and i1 %96, %341
  br i1 %342, label %343, label %360

343:
  br i1 %174, label %344, label %422

344:
  %345 = phi i64 [ %351, %350 ], [ 0, %343 ]
  %346 = mul nsw i64 %345, %43
  %347 = getelementptr float, ptr %331, i64 %346
  %348 = mul nuw nsw i64 %345, 24
  %349 = getelementptr i8, ptr %21, i64 %348
  br label %353

350:
  %351 = add nuw nsw i64 %345, 1
  %352 = icmp eq i64 %351, %145
  br i1 %352, label %422, label %344

353:
  %354 = phi i64 [ 0, %344 ], [ %358, %353 ]
  %355 = getelementptr float, ptr %347, i64 %354
  %356 = load float, ptr %355, align 4
  %357 = getelementptr float, ptr %349, i64 %354
  store float %356, ptr %357, align 4
  %358 = add nuw nsw i64 %354, 1
  %359 = icmp eq i64 %358, 6
  br i1 %359, label %350, label %353

360:
  br i1 %341, label %362, label %361

361:
  br i1 %172, label %380, label %422

362:
  br i1 %173, label %363, label %422

363:
  %364 = phi i64 [ %370, %369 ], [ 0, %362 ]
  %365 = mul nsw i64 %364, %43
  %366 = getelementptr float, ptr %331, i64 %365
  %367 = mul nuw nsw i64 %364, 24
  %368 = getelementptr i8, ptr %21, i64 %367
  br label %372

369:
  %370 = add nuw nsw i64 %364, 1
  %371 = icmp eq i64 %370, %147
  br i1 %371, label %422, label %363

372:
  %373 = phi i64 [ 0, %363 ], [ %378, %372 ]
  %374 = mul nsw i64 %373, %42
  %375 = getelementptr float, ptr %366, i64 %374
  %376 = load float, ptr %375, align 4
  %377 = getelementptr float, ptr %368, i64 %373
  store float %376, ptr %377, align 4
  %378 = add nuw nsw i64 %373, 1
  %379 = icmp eq i64 %378, 6
  br i1 %379, label %369, label %372

380:
  %381 = phi i64 [ %390, %389 ], [ 0, %361 ]
  %382 = mul nuw nsw i64 %381, 24
  %383 = getelementptr inbounds nuw i8, ptr %21, i64 %382
  %384 = add nuw nsw i64 %381, %143
  %385 = mul nsw i64 %384, %42
  %386 = getelementptr float, ptr %44, i64 %385
  %387 = mul nsw i64 %384, %43
  %388 = getelementptr float, ptr %44, i64 %387
  br label %392

389:
  %390 = add nuw nsw i64 %381, 1
  %391 = icmp eq i64 %390, %149
  br i1 %391, label %422, label %380

392:
  %393 = phi i64 [ 0, %380 ], [ %420, %417 ]
  %394 = icmp sgt i64 %305, %393
  br i1 %394, label %395, label %417

395:
  %396 = add nuw nsw i64 %393, %300
  br i1 %97, label %404, label %397

397:
  %398 = icmp eq i64 %396, %384
  br i1 %398, label %402, label %399

399:
  %400 = icmp samesign ugt i64 %396, %384
  %401 = xor i1 %99, %400
  br label %402

402:
  %403 = phi i1 [ %401, %399 ], [ %101, %397 ]
  br i1 %403, label %404, label %408

404:
  %405 = mul nsw i64 %396, %42
  %406 = getelementptr float, ptr %388, i64 %405
  %407 = load float, ptr %406, align 4
  br label %417

408:
  br i1 %103, label %413, label %409

409:
  %410 = mul nsw i64 %396, %43
  %411 = getelementptr float, ptr %386, i64 %410
  %412 = load float, ptr %411, align 4
  br label %417

413:
  %414 = icmp eq i64 %396, %384
  %415 = and i1 %105, %414
  %416 = uitofp i1 %415 to float
  br label %417

417:
  %418 = phi float [ 0.000000e+00, %392 ], [ %407, %404 ], [ %412, %409 ], [ %416, %413 ]
  %419 = getelementptr inbounds nuw float, ptr %383, i64 %393
  store float %418, ptr %419, align 4
  %420 = add nuw nsw i64 %393, 1
  %421 = icmp eq i64 %420, 6
  br i1 %421, label %389, label %392

422:
  %423 = phi ptr [ %322, %325 ], [ %322, %324 ], [ %21, %362 ], [ %21, %343 ], [ %21, %361 ], [ %21, %369 ], [ %21, %350 ], [ %21, %389 ]
  %424 = phi i64 [ %43, %325 ], [ %43, %324 ], [ 6, %362 ], [ 6, %343 ], [ 6, %361 ], [ 6, %369 ], [ 6, %350 ], [ 6, %389 ]
  %425 = phi i64 [ %42, %325 ], [ %42, %324 ], [ 1, %362 ], [ 1, %343 ], [ 1, %361 ], [ 1, %369 ], [ 1, %350 ], [ 1, %389 ]
  br i1 %188, label %426, label %593

426:
  %427 = add nsw i64 %306, %300
  %428 = mul nsw i64 %300, %47
  %429 = getelementptr float, ptr %16, i64 %428
  %430 = add nsw i64 %306, %300
  %431 = icmp sgt i64 %305, 0
  %432 = icmp sgt i64 %305, 0
  %433 = shl nsw i64 %425, 3
  %434 = mul nsw i64 %425, 12
  %435 = shl nsw i64 %425, 4
  %436 = mul nsw i64 %425, 20
  br label %437

437:
  %438 = phi i64 [ 0, %426 ], [ %591, %590 ]
  %439 = add nuw nsw i64 %438, %181
  br i1 %109, label %440, label %445

440:
  br i1 %110, label %590, label %441

441:
  %442 = icmp slt i64 %439, %175
  %443 = icmp samesign ule i64 %143, %439
  %444 = select i1 %112, i1 %442, i1 %443
  br i1 %444, label %445, label %590

445:
  br i1 %83, label %446, label %452

446:
  br i1 %113, label %590, label %447

447:
  %448 = icmp slt i64 %439, %427
  %449 = add nuw nsw i64 %439, 16
  %450 = icmp samesign ult i64 %300, %449
  %451 = select i1 %115, i1 %448, i1 %450
  br i1 %451, label %452, label %590

452:
  %453 = mul nsw i64 %438, %158
  %454 = getelementptr inbounds float, ptr %20, i64 %453
  br label %455

455:
  %456 = phi <8 x float> [ zeroinitializer, %452 ], [ %520, %455 ]
  %457 = phi <8 x float> [ zeroinitializer, %452 ], [ %517, %455 ]
  %458 = phi <8 x float> [ zeroinitializer, %452 ], [ %512, %455 ]
  %459 = phi <8 x float> [ zeroinitializer, %452 ], [ %509, %455 ]
  %460 = phi <8 x float> [ zeroinitializer, %452 ], [ %504, %455 ]
  %461 = phi <8 x float> [ zeroinitializer, %452 ], [ %501, %455 ]
  %462 = phi <8 x float> [ zeroinitializer, %452 ], [ %496, %455 ]
  %463 = phi <8 x float> [ zeroinitializer, %452 ], [ %493, %455 ]
  %464 = phi <8 x float> [ zeroinitializer, %452 ], [ %488, %455 ]
  %465 = phi <8 x float> [ zeroinitializer, %452 ], [ %485, %455 ]
  %466 = phi <8 x float> [ zeroinitializer, %452 ], [ %480, %455 ]
  %467 = phi <8 x float> [ zeroinitializer, %452 ], [ %477, %455 ]
  %468 = phi i64 [ %158, %452 ], [ %521, %455 ]
  %469 = phi ptr [ %454, %452 ], [ %522, %455 ]
  %470 = phi ptr [ %423, %452 ], [ %523, %455 ]
  %471 = getelementptr inbounds nuw i8, ptr %469, i64 32
  %472 = load <8 x float>, ptr %471, align 32
  %473 = load <8 x float>, ptr %469, align 32
  %474 = load float, ptr %470, align 4
  %475 = insertelement <8 x float> poison, float %474, i64 0
  %476 = shufflevector <8 x float> %475, <8 x float> poison, <8 x i32> zeroinitializer
  %477 = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %473, <8 x float> %476, <8 x float> %467)
  %478 = insertelement <8 x float> poison, float %474, i64 0
  %479 = shufflevector <8 x float> %478, <8 x float> poison, <8 x i32> zeroinitializer
  %480 = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %472, <8 x float> %479, <8 x float> %466)
  %481 = getelementptr inbounds float, ptr %470, i64 %425
  %482 = load float, ptr %481, align 4
  %483 = insertelement <8 x float> poison, float %482, i64 0
  %484 = shufflevector <8 x float> %483, <8 x float> poison, <8 x i32> zeroinitializer
  %485 = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %473, <8 x float> %484, <8 x float> %465)
  %486 = insertelement <8 x float> poison, float %482, i64 0
  %487 = shufflevector <8 x float> %486, <8 x float> poison, <8 x i32> zeroinitializer
  %488 = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %472, <8 x float> %487, <8 x float> %464)
  %489 = getelementptr inbounds i8, ptr %470, i64 %433
  %490 = load float, ptr %489, align 4
  %491 = insertelement <8 x float> poison, float %490, i64 0
  %492 = shufflevector <8 x float> %491, <8 x float> poison, <8 x i32> zeroinitializer
  %493 = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %473, <8 x float> %492, <8 x float> %463)
  %494 = insertelement <8 x float> poison, float %490, i64 0
  %495 = shufflevector <8 x float> %494, <8 x float> poison, <8 x i32> zeroinitializer
  %496 = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %472, <8 x float> %495, <8 x float> %462)
  %497 = getelementptr inbounds i8, ptr %470, i64 %434
  %498 = load float, ptr %497, align 4
  %499 = insertelement <8 x float> poison, float %498, i64 0
  %500 = shufflevector <8 x float> %499, <8 x float> poison, <8 x i32> zeroinitializer
  %501 = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %473, <8 x float> %500, <8 x float> %461)
  %502 = insertelement <8 x float> poison, float %498, i64 0
  %503 = shufflevector <8 x float> %502, <8 x float> poison, <8 x i32> zeroinitializer
  %504 = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %472, <8 x float> %503, <8 x float> %460)
  %505 = getelementptr inbounds i8, ptr %470, i64 %435
  %506 = load float, ptr %505, align 4
  %507 = insertelement <8 x float> poison, float %506, i64 0
  %508 = shufflevector <8 x float> %507, <8 x float> poison, <8 x i32> zeroinitializer
  %509 = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %473, <8 x float> %508, <8 x float> %459)
  %510 = insertelement <8 x float> poison, float %506, i64 0
  %511 = shufflevector <8 x float> %510, <8 x float> poison, <8 x i32> zeroinitializer
  %512 = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %472, <8 x float> %511, <8 x float> %458)
  %513 = getelementptr inbounds i8, ptr %470, i64 %436
  %514 = load float, ptr %513, align 4
  %515 = insertelement <8 x float> poison, float %514, i64 0
  %516 = shufflevector <8 x float> %515, <8 x float> poison, <8 x i32> zeroinitializer
  %517 = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %473, <8 x float> %516, <8 x float> %457)
  %518 = insertelement <8 x float> poison, float %514, i64 0
  %519 = shufflevector <8 x float> %518, <8 x float> poison, <8 x i32> zeroinitializer
  %520 = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %472, <8 x float> %519, <8 x float> %456)
  %521 = add nsw i64 %468, -1
  %522 = getelementptr inbounds nuw i8, ptr %469, i64 64
  %523 = getelementptr inbounds float, ptr %470, i64 %424
  %524 = icmp eq i64 %521, 0
  br i1 %524, label %525, label %455

525:
  store <8 x float> %477, ptr %22, align 64
  store <8 x float> %480, ptr %130, align 32
  store <8 x float> %485, ptr %131, align 64
  store <8 x float> %488, ptr %132, align 32
  store <8 x float> %493, ptr %133, align 64
  store <8 x float> %496, ptr %134, align 32
  store <8 x float> %501, ptr %135, align 64
  store <8 x float> %504, ptr %136, align 32
  store <8 x float> %509, ptr %137, align 64
  store <8 x float> %512, ptr %138, align 32
  store <8 x float> %517, ptr %139, align 64
  store <8 x float> %520, ptr %140, align 32
  %526 = sub nsw i64 %183, %438
  %527 = call i64 @llvm.smin.i64(i64 %526, i64 16)
  %528 = mul nsw i64 %439, %48
  %529 = getelementptr float, ptr %429, i64 %528
  %530 = icmp sgt i64 %526, 15
  %531 = and i1 %116, %530
  br i1 %531, label %532, label %558

532:
  br i1 %117, label %538, label %533

533:
  %534 = icmp slt i64 %439, %430
  %535 = add nuw nsw i64 %527, %439
  %536 = icmp slt i64 %300, %535
  %537 = select i1 %119, i1 %536, i1 %534
  br i1 %537, label %558, label %538

538:
  br i1 %432, label %539, label %590

539:
  %540 = phi i64 [ %546, %545 ], [ 0, %538 ]
  %541 = shl i64 %540, 6
  %542 = getelementptr i8, ptr %22, i64 %541
  %543 = mul nsw i64 %540, %47
  %544 = getelementptr float, ptr %529, i64 %543
  br label %548

545:
  %546 = add nuw nsw i64 %540, 1
  %547 = icmp eq i64 %546, %302
  br i1 %547, label %590, label %539

548:
  %549 = phi i64 [ 0, %539 ], [ %556, %548 ]
  %550 = getelementptr float, ptr %542, i64 %549
  %551 = load float, ptr %550, align 4
  %552 = fmul float %38, %551
  %553 = getelementptr float, ptr %544, i64 %549
  %554 = load float, ptr %553, align 4
  %555 = fadd float %554, %552
  store float %555, ptr %553, align 4
  %556 = add nuw nsw i64 %549, 1
  %557 = icmp eq i64 %556, 16
  br i1 %557, label %545, label %548

558:
  br i1 %431, label %559, label %590

559:
  %560 = sub nsw i64 %300, %439
  br label %561

561:
  %562 = phi i64 [ 0, %559 ], [ %577, %576 ]
  %563 = add nsw i64 %560, %562
  %564 = add nsw i64 %563, %125
  %565 = call i64 @llvm.smin.i64(i64 %527, i64 %564)
  %566 = select i1 %122, i64 %527, i64 %565
  %567 = add nsw i64 %563, %129
  %568 = call i64 @llvm.smax.i64(i64 %567, i64 0)
  %569 = select i1 %127, i64 0, i64 %568
  %570 = icmp slt i64 %569, %566
  br i1 %570, label %571, label %576

571:
  %572 = shl i64 %562, 6
  %573 = getelementptr i8, ptr %22, i64 %572
  %574 = mul nsw i64 %562, %47
  %575 = getelementptr float, ptr %529, i64 %574
  br label %579

576:
  %577 = add nuw nsw i64 %562, 1
  %578 = icmp eq i64 %577, %304
  br i1 %578, label %590, label %561

579:
  %580 = phi i64 [ %569, %571 ], [ %588, %579 ]
  %581 = getelementptr float, ptr %573, i64 %580
  %582 = load float, ptr %581, align 4
  %583 = fmul float %38, %582
  %584 = mul nsw i64 %580, %48
  %585 = getelementptr float, ptr %575, i64 %584
  %586 = load float, ptr %585, align 4
  %587 = fadd float %586, %583
  store float %587, ptr %585, align 4
  %588 = add nuw nsw i64 %580, 1
  %589 = icmp eq i64 %588, %566
  br i1 %589, label %576, label %579

590:
  %591 = add nuw nsw i64 %438, 16
  %592 = icmp slt i64 %591, %183
  br i1 %592, label %437, label %593

593:
  %594 = add nuw nsw i64 %300, 6
  %595 = icmp slt i64 %594, %49
  %596 = add i64 %299, -6
  br i1 %595, label %298, label %295

597:
  call void @llvm.lifetime.end.p0(ptr nonnull %22) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %21) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %20) #14
  ret void
}

define void @product_64(i64 %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, ptr readonly captures(none) %9, ptr readonly captures(none) %10, i64 %11, i64 %12, ptr readonly captures(none) %13, i64 %14, i64 %15, ptr captures(none) %16, i64 %17, i64 %18) #0 {
  %20 = alloca [15360 x float], align 64
  %21 = alloca [576 x float], align 64
  %22 = alloca [192 x float], align 64
  %23 = call i64 @llvm.abs.i64(i64 %18, i1 true)
  %24 = call i64 @llvm.abs.i64(i64 %17, i1 true)
  %25 = icmp samesign ult i64 %23, %24
  %26 = icmp eq i64 %7, 0
  %27 = xor i64 %7, 3
  %28 = select i1 %26, i64 0, i64 %27
  %29 = select i1 %25, i64 %28, i64 %6
  %30 = icmp eq i64 %6, 0
  %31 = xor i64 %6, 3
  %32 = select i1 %30, i64 0, i64 %31
  %33 = select i1 %25, i64 %32, i64 %7
  %34 = icmp eq i64 %8, 0
  %35 = xor i64 %8, 3
  %36 = select i1 %34, i64 0, i64 %35
  %37 = select i1 %25, i64 %36, i64 %8
  %38 = load float, ptr %9, align 4
  %39 = select i1 %25, ptr %13, ptr %10
  %40 = select i1 %25, i64 %15, i64 %11
  %41 = select i1 %25, i64 %14, i64 %12
  %42 = select i1 %25, i64 %11, i64 %15
  %43 = select i1 %25, i64 %12, i64 %14
  %44 = select i1 %25, ptr %10, ptr %13
  br i1 %25, label %46, label %45

45:
  br label %46

46:
  %47 = phi i64 [ %18, %45 ], [ %17, %19 ]
  %48 = phi i64 [ %17, %45 ], [ %18, %19 ]
  %49 = phi i64 [ %4, %45 ], [ %3, %19 ]
  %50 = phi i64 [ %3, %45 ], [ %4, %19 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %20) #14
  call void @llvm.lifetime.start.p0(ptr nonnull %21) #14
  call void @llvm.lifetime.start.p0(ptr nonnull %22) #14
  %51 = icmp sgt i64 %5, 0
  br i1 %51, label %52, label %597

52:
  %53 = icmp sgt i64 %50, 0
  %54 = icmp ne i64 %29, 0
  %55 = and i64 %29, 16
  %56 = icmp eq i64 %55, 0
  %57 = and i1 %54, %56
  %58 = icmp eq i64 %29, 3
  %59 = and i64 %29, 2
  %60 = icmp eq i64 %59, 0
  %61 = icmp eq i64 %29, 0
  %62 = and i64 %29, 2
  %63 = icmp eq i64 %62, 0
  %64 = icmp eq i64 %40, 1
  %65 = icmp eq i64 %29, 0
  %66 = and i64 %29, 2
  %67 = icmp eq i64 %66, 0
  %68 = and i64 %29, 4
  %69 = icmp eq i64 %68, 0
  %70 = and i64 %29, 8
  %71 = icmp ne i64 %70, 0
  %72 = icmp sgt i64 %49, 0
  %73 = icmp ne i64 %33, 0
  %74 = and i64 %33, 16
  %75 = icmp eq i64 %74, 0
  %76 = and i1 %73, %75
  %77 = icmp eq i64 %33, 3
  %78 = and i64 %33, 2
  %79 = icmp eq i64 %78, 0
  %80 = icmp ne i64 %37, 0
  %81 = and i64 %37, 16
  %82 = icmp eq i64 %81, 0
  %83 = and i1 %80, %82
  %84 = icmp eq i64 %37, 3
  %85 = and i64 %37, 2
  %86 = icmp eq i64 %85, 0
  %87 = icmp eq i64 %33, 0
  %88 = and i64 %33, 2
  %89 = icmp eq i64 %88, 0
  %90 = icmp eq i64 %33, 0
  %91 = xor i64 %33, 3
  %92 = select i1 %90, i64 0, i64 %91
  %93 = icmp eq i64 %92, 0
  %94 = and i64 %92, 2
  %95 = icmp eq i64 %94, 0
  %96 = icmp eq i64 %42, 1
  %97 = icmp eq i64 %92, 0
  %98 = and i64 %92, 2
  %99 = icmp eq i64 %98, 0
  %100 = and i64 %92, 4
  %101 = icmp eq i64 %100, 0
  %102 = and i64 %92, 16
  %103 = icmp eq i64 %102, 0
  %104 = and i64 %92, 8
  %105 = icmp ne i64 %104, 0
  %106 = icmp ne i64 %29, 0
  %107 = and i64 %29, 16
  %108 = icmp eq i64 %107, 0
  %109 = and i1 %106, %108
  %110 = icmp eq i64 %29, 3
  %111 = and i64 %29, 2
  %112 = icmp eq i64 %111, 0
  %113 = icmp eq i64 %37, 3
  %114 = and i64 %37, 2
  %115 = icmp eq i64 %114, 0
  %116 = icmp eq i64 %48, 1
  %117 = icmp eq i64 %37, 0
  %118 = and i64 %37, 2
  %119 = icmp eq i64 %118, 0
  %120 = trunc i64 %37 to i32
  %121 = and i32 %120, 1
  %122 = icmp eq i32 %121, 0
  %123 = lshr i64 %37, 2
  %124 = and i64 %123, 1
  %125 = xor i64 %124, 1
  %126 = and i32 %120, 2
  %127 = icmp eq i32 %126, 0
  %128 = lshr i64 %37, 2
  %129 = and i64 %128, 1
  %130 = getelementptr inbounds nuw i8, ptr %22, i64 64
  %131 = getelementptr inbounds nuw i8, ptr %22, i64 128
  %132 = getelementptr inbounds nuw i8, ptr %22, i64 192
  %133 = getelementptr inbounds nuw i8, ptr %22, i64 256
  %134 = getelementptr inbounds nuw i8, ptr %22, i64 320
  %135 = getelementptr inbounds nuw i8, ptr %22, i64 384
  %136 = getelementptr inbounds nuw i8, ptr %22, i64 448
  %137 = getelementptr inbounds nuw i8, ptr %22, i64 512
  %138 = getelementptr inbounds nuw i8, ptr %22, i64 576
  %139 = getelementptr inbounds nuw i8, ptr %22, i64 640
  %140 = getelementptr inbounds nuw i8, ptr %22, i64 704
  br label %141

141:
  %142 = phi i64 [ %5, %52 ], [ %179, %176 ]
  %143 = phi i64 [ 0, %52 ], [ %177, %176 ]
  %144 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %145 = call i64 @llvm.smin.i64(i64 %144, i64 96)
  %146 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %147 = call i64 @llvm.smin.i64(i64 %146, i64 96)
  %148 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %149 = call i64 @llvm.smin.i64(i64 %148, i64 96)
  %150 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %151 = call i64 @llvm.smin.i64(i64 %150, i64 96)
  %152 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %153 = call i64 @llvm.smin.i64(i64 %152, i64 96)
  %154 = call i64 @llvm.smax.i64(i64 %142, i64 1)
  %155 = call i64 @llvm.smin.i64(i64 %154, i64 96)
  br i1 %53, label %156, label %176

156:
  %157 = sub nsw i64 %5, %143
  %158 = call i64 @llvm.smin.i64(i64 %157, i64 96)
  %159 = add nsw i64 %158, %143
  %160 = mul nsw i64 %143, %41
  %161 = getelementptr float, ptr %39, i64 %160
  %162 = add nsw i64 %158, %143
  %163 = icmp sgt i64 %157, 0
  %164 = icmp sgt i64 %157, 0
  %165 = icmp sgt i64 %157, 0
  %166 = add nsw i64 %158, %143
  %167 = mul nsw i64 %143, %43
  %168 = getelementptr float, ptr %44, i64 %167
  %169 = add nsw i64 %158, %143
  %170 = getelementptr float, ptr %44, i64 %167
  %171 = add nsw i64 %158, %143
  %172 = icmp sgt i64 %157, 0
  %173 = icmp sgt i64 %157, 0
  %174 = icmp sgt i64 %157, 0
  %175 = add nsw i64 %158, %143
  br label %180

176:
  %177 = add nuw nsw i64 %143, 96
  %178 = icmp slt i64 %177, %5
  %179 = add i64 %142, -96
  br i1 %178, label %141, label %597

180:
  %181 = phi i64 [ 0, %156 ], [ %296, %295 ]
  %182 = sub nsw i64 %50, %181
  %183 = call i64 @llvm.smin.i64(i64 %182, i64 160)
  %184 = icmp sgt i64 %182, 0
  br i1 %184, label %189, label %185

185:
  br i1 %72, label %186, label %295

186:
  %187 = add nsw i64 %183, %181
  %188 = icmp sgt i64 %182, 0
  br label %298

189:
  %190 = phi i64 [ %293, %292 ], [ 0, %180 ]
  %191 = add nuw nsw i64 %190, %181
  br i1 %57, label %192, label %197

192:
  br i1 %58, label %292, label %193

193:
  %194 = icmp slt i64 %191, %159
  %195 = icmp samesign ule i64 %143, %191
  %196 = select i1 %60, i1 %194, i1 %195
  br i1 %196, label %197, label %292

197:
  %198 = sub nsw i64 %183, %190
  %199 = mul nsw i64 %190, %158
  %200 = getelementptr inbounds float, ptr %20, i64 %199
  %201 = mul nsw i64 %191, %40
  %202 = getelementptr float, ptr %161, i64 %201
  %203 = icmp slt i64 %198, 32
  %204 = or i1 %203, %61
  %205 = xor i1 %203, true
  br i1 %204, label %210, label %206

206:
  %207 = icmp sge i64 %191, %162
  %208 = icmp samesign ugt i64 %143, %191
  %209 = select i1 %63, i1 %208, i1 %207
  br label %210

210:
  %211 = phi i1 [ %205, %197 ], [ %209, %206 ]
  %212 = and i1 %64, %211
  br i1 %212, label %213, label %230

213:
  br i1 %165, label %214, label %292

214:
  %215 = phi i64 [ %221, %220 ], [ 0, %213 ]
  %216 = mul nsw i64 %215, %41
  %217 = getelementptr float, ptr %202, i64 %216
  %218 = shl i64 %215, 7
  %219 = getelementptr i8, ptr %200, i64 %218
  br label %223

220:
  %221 = add nuw nsw i64 %215, 1
  %222 = icmp eq i64 %221, %151
  br i1 %222, label %292, label %214

223:
  %224 = phi i64 [ 0, %214 ], [ %228, %223 ]
  %225 = getelementptr float, ptr %217, i64 %224
  %226 = load float, ptr %225, align 4
  %227 = getelementptr float, ptr %219, i64 %224
  store float %226, ptr %227, align 4
  %228 = add nuw nsw i64 %224, 1
  %229 = icmp eq i64 %228, 32
  br i1 %229, label %220, label %223

230:
  br i1 %211, label %232, label %231

231:
  br i1 %163, label %250, label %292

232:
  br i1 %164, label %233, label %292

233:
  %234 = phi i64 [ %240, %239 ], [ 0, %232 ]
  %235 = mul nsw i64 %234, %41
  %236 = getelementptr float, ptr %202, i64 %235
  %237 = shl i64 %234, 7
  %238 = getelementptr i8, ptr %200, i64 %237
  br label %242

239:
  %240 = add nuw nsw i64 %234, 1
  %241 = icmp eq i64 %240, %153
  br i1 %241, label %292, label %233

242:
  %243 = phi i64 [ 0, %233 ], [ %248, %242 ]
  %244 = mul nsw i64 %243, %40
  %245 = getelementptr float, ptr %236, i64 %244
  %246 = load float, ptr %245, align 4
  %247 = getelementptr float, ptr %238, i64 %243
  store float %246, ptr %247, align 4
  %248 = add nuw nsw i64 %243, 1
  %249 = icmp eq i64 %248, 32
  br i1 %249, label %239, label %242

250:
  %251 = phi i64 [ %260, %259 ], [ 0, %231 ]
  %252 = shl nuw nsw i64 %251, 7
  %253 = getelementptr inbounds nuw i8, ptr %200, i64 %252
  %254 = add nuw nsw i64 %251, %143
  %255 = mul nsw i64 %254, %40
  %256 = getelementptr float, ptr %39, i64 %255
  %257 = mul nsw i64 %254, %41
  %258 = getelementptr float, ptr %39, i64 %257
  br label %262

259:
  %260 = add nuw nsw i64 %251, 1
  %261 = icmp eq i64 %260, %155
  br i1 %261, label %292, label %250

262:
  %263 = phi i64 [ 0, %250 ], [ %290, %287 ]
  %264 = icmp sgt i64 %198, %263
  br i1 %264, label %265, label %287

265:
  %266 = or disjoint i64 %263, %191
  br i1 %65, label %274, label %267

267:
  %268 = icmp eq i64 %266, %254
  br i1 %268, label %272, label %269

269:
  %270 = icmp samesign ugt i64 %266, %254
  %271 = xor i1 %67, %270
  br label %272

272:
  %273 = phi i1 [ %271, %269 ], [ %69, %267 ]
  br i1 %273, label %274, label %278

274:
  %275 = mul nsw i64 %266, %40
  %276 = getelementptr float, ptr %258, i64 %275
  %277 = load float, ptr %276, align 4
  br label %287

278:
  br i1 %56, label %283, label %279

279:
  %280 = mul nsw i64 %266, %41
  %281 = getelementptr float, ptr %256, i64 %280
  %282 = load float, ptr %281, align 4
  br label %287

283:
  %284 = icmp eq i64 %266, %254
  %285 = and i1 %71, %284
  %286 = uitofp i1 %285 to float
  br label %287

287:
  %288 = phi float [ 0.000000e+00, %262 ], [ %277, %274 ], [ %282, %279 ], [ %286, %283 ]
  %289 = getelementptr inbounds nuw float, ptr %253, i64 %263
  store float %288, ptr %289, align 4
  %290 = add nuw nsw i64 %263, 1
  %291 = icmp eq i64 %290, 32
  br i1 %291, label %259, label %262

292:
  %293 = add nuw nsw i64 %190, 32
  %294 = icmp slt i64 %293, %183
  br i1 %294, label %189, label %185

295:
  %296 = add nuw nsw i64 %181, 160
  %297 = icmp slt i64 %296, %50
  br i1 %297, label %180, label %176

298:
  %299 = phi i64 [ %49, %186 ], [ %596, %593 ]
  %300 = phi i64 [ 0, %186 ], [ %594, %593 ]
  %301 = call i64 @llvm.smax.i64(i64 %299, i64 1)
  %302 = call i64 @llvm.smin.i64(i64 %301, i64 6)
  %303 = call i64 @llvm.smax.i64(i64 %299, i64 1)
  %304 = call i64 @llvm.smin.i64(i64 %303, i64 6)
  %305 = sub nsw i64 %49, %300
  %306 = call i64 @llvm.smin.i64(i64 %305, i64 6)
  br i1 %76, label %307, label %313

307:
  br i1 %77, label %593, label %308

308:
  %309 = add nsw i64 %306, %300
  %310 = icmp slt i64 %143, %309
  %311 = icmp slt i64 %300, %166
  %312 = select i1 %79, i1 %310, i1 %311
  br i1 %312, label %313, label %593

313:
  br i1 %83, label %314, label %320

314:
  br i1 %84, label %593, label %315

315:
  %316 = add nsw i64 %306, %300
  %317 = icmp slt i64 %181, %316
  %318 = icmp slt i64 %300, %187
  %319 = select i1 %86, i1 %317, i1 %318
  br i1 %319, label %320, label %593

320:
  %321 = mul nsw i64 %300, %42
  %322 = getelementptr float, ptr %168, i64 %321
  %323 = icmp slt i64 %305, 6
  br i1 %323, label %330, label %324

324:
  br i1 %87, label %422, label %325

325:
  %326 = add nuw nsw i64 %306, %300
  %327 = icmp slt i64 %143, %326
  %328 = icmp slt i64 %300, %169
  %329 = select i1 %89, i1 %328, i1 %327
  br i1 %329, label %330, label %422

330:
  %331 = getelementptr float, ptr %170, i64 %321
  %332 = icmp slt i64 %305, 6
  %333 = or i1 %332, %93
  %334 = xor i1 %332, true
  br i1 %333, label %340, label %335

335:
  %336 = icmp sge i64 %300, %171
  %337 = add nuw nsw i64 %306, %300
  %338 = icmp sge i64 %143, %337
  %339 = select i1 %95, i1 %338, i1 %336
  br label %340

340:
  %341 = phi i1 [ %334, %330 ], [ %339, %335 ]
  %342 = and i1 %96, %341
  br i1 %342, label %343, label %360

343:
  br i1 %174, label %344, label %422

344:
  %345 = phi i64 [ %351, %350 ], [ 0, %343 ]
  %346 = mul nsw i64 %345, %43
  %347 = getelementptr float, ptr %331, i64 %346
  %348 = mul nuw nsw i64 %345, 24
  %349 = getelementptr i8, ptr %21, i64 %348
  br label %353

350:
  %351 = add nuw nsw i64 %345, 1
  %352 = icmp eq i64 %351, %145
  br i1 %352, label %422, label %344

353:
  %354 = phi i64 [ 0, %344 ], [ %358, %353 ]
  %355 = getelementptr float, ptr %347, i64 %354
  %356 = load float, ptr %355, align 4
  %357 = getelementptr float, ptr %349, i64 %354
  store float %356, ptr %357, align 4
  %358 = add nuw nsw i64 %354, 1
  %359 = icmp eq i64 %358, 6
  br i1 %359, label %350, label %353

360:
  br i1 %341, label %362, label %361

361:
  br i1 %172, label %380, label %422

362:
  br i1 %173, label %363, label %422

363:
  %364 = phi i64 [ %370, %369 ], [ 0, %362 ]
  %365 = mul nsw i64 %364, %43
  %366 = getelementptr float, ptr %331, i64 %365
  %367 = mul nuw nsw i64 %364, 24
  %368 = getelementptr i8, ptr %21, i64 %367
  br label %372

369:
  %370 = add nuw nsw i64 %364, 1
  %371 = icmp eq i64 %370, %147
  br i1 %371, label %422, label %363

372:
  %373 = phi i64 [ 0, %363 ], [ %378, %372 ]
  %374 = mul nsw i64 %373, %42
  %375 = getelementptr float, ptr %366, i64 %374
  %376 = load float, ptr %375, align 4
  %377 = getelementptr float, ptr %368, i64 %373
  store float %376, ptr %377, align 4
  %378 = add nuw nsw i64 %373, 1
  %379 = icmp eq i64 %378, 6
  br i1 %379, label %369, label %372

380:
  %381 = phi i64 [ %390, %389 ], [ 0, %361 ]
  %382 = mul nuw nsw i64 %381, 24
  %383 = getelementptr inbounds nuw i8, ptr %21, i64 %382
  %384 = add nuw nsw i64 %381, %143
  %385 = mul nsw i64 %384, %42
  %386 = getelementptr float, ptr %44, i64 %385
  %387 = mul nsw i64 %384, %43
  %388 = getelementptr float, ptr %44, i64 %387
  br label %392

389:
  %390 = add nuw nsw i64 %381, 1
  %391 = icmp eq i64 %390, %149
  br i1 %391, label %422, label %380

392:
  %393 = phi i64 [ 0, %380 ], [ %420, %417 ]
  %394 = icmp sgt i64 %305, %393
  br i1 %394, label %395, label %417

395:
  %396 = add nuw nsw i64 %393, %300
  br i1 %97, label %404, label %397

397:
  %398 = icmp eq i64 %396, %384
  br i1 %398, label %402, label %399

399:
  %400 = icmp samesign ugt i64 %396, %384
  %401 = xor i1 %99, %400
  br label %402

402:
  %403 = phi i1 [ %401, %399 ], [ %101, %397 ]
  br i1 %403, label %404, label %408

404:
  %405 = mul nsw i64 %396, %42
  %406 = getelementptr float, ptr %388, i64 %405
  %407 = load float, ptr %406, align 4
  br label %417

408:
  br i1 %103, label %413, label %409

409:
  %410 = mul nsw i64 %396, %43
  %411 = getelementptr float, ptr %386, i64 %410
  %412 = load float, ptr %411, align 4
  br label %417

413:
  %414 = icmp eq i64 %396, %384
  %415 = and i1 %105, %414
  %416 = uitofp i1 %415 to float
  br label %417

417:
  %418 = phi float [ 0.000000e+00, %392 ], [ %407, %404 ], [ %412, %409 ], [ %416, %413 ]
  %419 = getelementptr inbounds nuw float, ptr %383, i64 %393
  store float %418, ptr %419, align 4
  %420 = add nuw nsw i64 %393, 1
  %421 = icmp eq i64 %420, 6
  br i1 %421, label %389, label %392

422:
  %423 = phi ptr [ %322, %325 ], [ %322, %324 ], [ %21, %362 ], [ %21, %343 ], [ %21, %361 ], [ %21, %369 ], [ %21, %350 ], [ %21, %389 ]
  %424 = phi i64 [ %43, %325 ], [ %43, %324 ], [ 6, %362 ], [ 6, %343 ], [ 6, %361 ], [ 6, %369 ], [ 6, %350 ], [ 6, %389 ]
  %425 = phi i64 [ %42, %325 ], [ %42, %324 ], [ 1, %362 ], [ 1, %343 ], [ 1, %361 ], [ 1, %369 ], [ 1, %350 ], [ 1, %389 ]
  br i1 %188, label %426, label %593

426:
  %427 = add nsw i64 %306, %300
  %428 = mul nsw i64 %300, %47
  %429 = getelementptr float, ptr %16, i64 %428
  %430 = add nsw i64 %306, %300
  %431 = icmp sgt i64 %305, 0
  %432 = icmp sgt i64 %305, 0
  %433 = shl nsw i64 %425, 3
  %434 = mul nsw i64 %425, 12
  %435 = shl nsw i64 %425, 4
  %436 = mul nsw i64 %425, 20
  br label %437

437:
  %438 = phi i64 [ 0, %426 ], [ %591, %590 ]
  %439 = add nuw nsw i64 %438, %181
  br i1 %109, label %440, label %445

440:
  br i1 %110, label %590, label %441

441:
  %442 = icmp slt i64 %439, %175
  %443 = icmp samesign ule i64 %143, %439
  %444 = select i1 %112, i1 %442, i1 %443
  br i1 %444, label %445, label %590

445:
  br i1 %83, label %446, label %452

446:
  br i1 %113, label %590, label %447

447:
  %448 = icmp slt i64 %439, %427
  %449 = add nuw nsw i64 %439, 32
  %450 = icmp samesign ult i64 %300, %449
  %451 = select i1 %115, i1 %448, i1 %450
  br i1 %451, label %452, label %590

452:
  %453 = mul nsw i64 %438, %158
  %454 = getelementptr inbounds float, ptr %20, i64 %453
  br label %455

455:
  %456 = phi <16 x float> [ zeroinitializer, %452 ], [ %520, %455 ]
  %457 = phi <16 x float> [ zeroinitializer, %452 ], [ %517, %455 ]
  %458 = phi <16 x float> [ zeroinitializer, %452 ], [ %512, %455 ]
  %459 = phi <16 x float> [ zeroinitializer, %452 ], [ %509, %455 ]
  %460 = phi <16 x float> [ zeroinitializer, %452 ], [ %504, %455 ]
  %461 = phi <16 x float> [ zeroinitializer, %452 ], [ %501, %455 ]
  %462 = phi <16 x float> [ zeroinitializer, %452 ], [ %496, %455 ]
  %463 = phi <16 x float> [ zeroinitializer, %452 ], [ %493, %455 ]
  %464 = phi <16 x float> [ zeroinitializer, %452 ], [ %488, %455 ]
  %465 = phi <16 x float> [ zeroinitializer, %452 ], [ %485, %455 ]
  %466 = phi <16 x float> [ zeroinitializer, %452 ], [ %480, %455 ]
  %467 = phi <16 x float> [ zeroinitializer, %452 ], [ %477, %455 ]
  %468 = phi i64 [ %158, %452 ], [ %521, %455 ]
  %469 = phi ptr [ %454, %452 ], [ %522, %455 ]
  %470 = phi ptr [ %423, %452 ], [ %523, %455 ]
  %471 = getelementptr inbounds nuw i8, ptr %469, i64 64
  %472 = load <16 x float>, ptr %471, align 64
  %473 = load <16 x float>, ptr %469, align 64
  %474 = load float, ptr %470, align 4
  %475 = insertelement <16 x float> poison, float %474, i64 0
  %476 = shufflevector <16 x float> %475, <16 x float> poison, <16 x i32> zeroinitializer
  %477 = call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %473, <16 x float> %476, <16 x float> %467)
  %478 = insertelement <16 x float> poison, float %474, i64 0
  %479 = shufflevector <16 x float> %478, <16 x float> poison, <16 x i32> zeroinitializer
  %480 = call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %472, <16 x float> %479, <16 x float> %466)
  %481 = getelementptr inbounds float, ptr %470, i64 %425
  %482 = load float, ptr %481, align 4
  %483 = insertelement <16 x float> poison, float %482, i64 0
  %484 = shufflevector <16 x float> %483, <16 x float> poison, <16 x i32> zeroinitializer
  %485 = call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %473, <16 x float> %484, <16 x float> %465)
  %486 = insertelement <16 x float> poison, float %482, i64 0
  %487 = shufflevector <16 x float> %486, <16 x float> poison, <16 x i32> zeroinitializer
  %488 = call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %472, <16 x float> %487, <16 x float> %464)
  %489 = getelementptr inbounds i8, ptr %470, i64 %433
  %490 = load float, ptr %489, align 4
  %491 = insertelement <16 x float> poison, float %490, i64 0
  %492 = shufflevector <16 x float> %491, <16 x float> poison, <16 x i32> zeroinitializer
  %493 = call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %473, <16 x float> %492, <16 x float> %463)
  %494 = insertelement <16 x float> poison, float %490, i64 0
  %495 = shufflevector <16 x float> %494, <16 x float> poison, <16 x i32> zeroinitializer
  %496 = call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %472, <16 x float> %495, <16 x float> %462)
  %497 = getelementptr inbounds i8, ptr %470, i64 %434
  %498 = load float, ptr %497, align 4
  %499 = insertelement <16 x float> poison, float %498, i64 0
  %500 = shufflevector <16 x float> %499, <16 x float> poison, <16 x i32> zeroinitializer
  %501 = call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %473, <16 x float> %500, <16 x float> %461)
  %502 = insertelement <16 x float> poison, float %498, i64 0
  %503 = shufflevector <16 x float> %502, <16 x float> poison, <16 x i32> zeroinitializer
  %504 = call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %472, <16 x float> %503, <16 x float> %460)
  %505 = getelementptr inbounds i8, ptr %470, i64 %435
  %506 = load float, ptr %505, align 4
  %507 = insertelement <16 x float> poison, float %506, i64 0
  %508 = shufflevector <16 x float> %507, <16 x float> poison, <16 x i32> zeroinitializer
  %509 = call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %473, <16 x float> %508, <16 x float> %459)
  %510 = insertelement <16 x float> poison, float %506, i64 0
  %511 = shufflevector <16 x float> %510, <16 x float> poison, <16 x i32> zeroinitializer
  %512 = call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %472, <16 x float> %511, <16 x float> %458)
  %513 = getelementptr inbounds i8, ptr %470, i64 %436
  %514 = load float, ptr %513, align 4
  %515 = insertelement <16 x float> poison, float %514, i64 0
  %516 = shufflevector <16 x float> %515, <16 x float> poison, <16 x i32> zeroinitializer
  %517 = call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %473, <16 x float> %516, <16 x float> %457)
  %518 = insertelement <16 x float> poison, float %514, i64 0
  %519 = shufflevector <16 x float> %518, <16 x float> poison, <16 x i32> zeroinitializer
  %520 = call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %472, <16 x float> %519, <16 x float> %456)
  %521 = add nsw i64 %468, -1
  %522 = getelementptr inbounds nuw i8, ptr %469, i64 128
  %523 = getelementptr inbounds float, ptr %470, i64 %424
  %524 = icmp eq i64 %521, 0
  br i1 %524, label %525, label %455

525:
  store <16 x float> %477, ptr %22, align 64
  store <16 x float> %480, ptr %130, align 64
  store <16 x float> %485, ptr %131, align 64
  store <16 x float> %488, ptr %132, align 64
  store <16 x float> %493, ptr %133, align 64
  store <16 x float> %496, ptr %134, align 64
  store <16 x float> %501, ptr %135, align 64
  store <16 x float> %504, ptr %136, align 64
  store <16 x float> %509, ptr %137, align 64
  store <16 x float> %512, ptr %138, align 64
  store <16 x float> %517, ptr %139, align 64
  store <16 x float> %520, ptr %140, align 64
  %526 = sub nsw i64 %183, %438
  %527 = call i64 @llvm.smin.i64(i64 %526, i64 32)
  %528 = mul nsw i64 %439, %48
  %529 = getelementptr float, ptr %429, i64 %528
  %530 = icmp sgt i64 %526, 31
  %531 = and i1 %116, %530
  br i1 %531, label %532, label %558

532:
  br i1 %117, label %538, label %533

533:
  %534 = icmp slt i64 %439, %430
  %535 = add nuw nsw i64 %527, %439
  %536 = icmp slt i64 %300, %535
  %537 = select i1 %119, i1 %536, i1 %534
  br i1 %537, label %558, label %538

538:
  br i1 %432, label %539, label %590

539:
  %540 = phi i64 [ %546, %545 ], [ 0, %538 ]
  %541 = shl i64 %540, 7
  %542 = getelementptr i8, ptr %22, i64 %541
  %543 = mul nsw i64 %540, %47
  %544 = getelementptr float, ptr %529, i64 %543
  br label %548

545:
  %546 = add nuw nsw i64 %540, 1
  %547 = icmp eq i64 %546, %302
  br i1 %547, label %590, label %539

548:
  %549 = phi i64 [ 0, %539 ], [ %556, %548 ]
  %550 = getelementptr float, ptr %542, i64 %549
  %551 = load float, ptr %550, align 4
  %552 = fmul float %38, %551
  %553 = getelementptr float, ptr %544, i64 %549
  %554 = load float, ptr %553, align 4
  %555 = fadd float %554, %552
  store float %555, ptr %553, align 4
  %556 = add nuw nsw i64 %549, 1
  %557 = icmp eq i64 %556, 32
  br i1 %557, label %545, label %548

558:
  br i1 %431, label %559, label %590

559:
  %560 = sub nsw i64 %300, %439
  br label %561

561:
  %562 = phi i64 [ 0, %559 ], [ %577, %576 ]
  %563 = add nsw i64 %560, %562
  %564 = add nsw i64 %563, %125
  %565 = call i64 @llvm.smin.i64(i64 %527, i64 %564)
  %566 = select i1 %122, i64 %527, i64 %565
  %567 = add nsw i64 %563, %129
  %568 = call i64 @llvm.smax.i64(i64 %567, i64 0)
  %569 = select i1 %127, i64 0, i64 %568
  %570 = icmp slt i64 %569, %566
  br i1 %570, label %571, label %576

571:
  %572 = shl i64 %562, 7
  %573 = getelementptr i8, ptr %22, i64 %572
  %574 = mul nsw i64 %562, %47
  %575 = getelementptr float, ptr %529, i64 %574
  br label %579

576:
  %577 = add nuw nsw i64 %562, 1
  %578 = icmp eq i64 %577, %304
  br i1 %578, label %590, label %561

579:
  %580 = phi i64 [ %569, %571 ], [ %588, %579 ]
  %581 = getelementptr float, ptr %573, i64 %580
  %582 = load float, ptr %581, align 4
  %583 = fmul float %38, %582
  %584 = mul nsw i64 %580, %48
  %585 = getelementptr float, ptr %575, i64 %584
  %586 = load float, ptr %585, align 4
  %587 = fadd float %586, %583
  store float %587, ptr %585, align 4
  %588 = add nuw nsw i64 %580, 1
  %589 = icmp eq i64 %588, %566
  br i1 %589, label %576, label %579

590:
  %591 = add nuw nsw i64 %438, 32
  %592 = icmp slt i64 %591, %183
  br i1 %592, label %437, label %593

593:
  %594 = add nuw nsw i64 %300, 6
  %595 = icmp slt i64 %594, %49
  %596 = add i64 %299, -6
  br i1 %595, label %298, label %295

597:
  call void @llvm.lifetime.end.p0(ptr nonnull %22) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %21) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %20) #14
  ret void
}

define void @solver(ptr readonly captures(none) %0, i64 %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, ptr %7, i64 %8, i64 %9, ptr %10, i64 %11, i64 %12) #2 {
  %14 = alloca [16 x <8 x float>], align 32
  %15 = alloca float, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #14
  store float -1.000000e+00, ptr %15, align 4
  %16 = icmp sgt i64 %4, 0
  br i1 %16, label %17, label %26

17:
  %18 = and i64 %6, 1
  %19 = icmp eq i64 %18, 0
  %20 = sub nsw i64 0, %8
  %21 = sub nsw i64 0, %9
  %22 = sub nsw i64 0, %11
  %23 = icmp sgt i64 %5, 0
  %24 = and i64 %6, 8
  %25 = icmp eq i64 %24, 0
  br label %27

26:
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #14
  ret void

27:
  %28 = phi i64 [ %4, %17 ], [ %207, %203 ]
  %29 = phi i64 [ 1, %17 ], [ %204, %203 ]
  %30 = phi i64 [ 0, %17 ], [ %205, %203 ]
  %31 = call i64 @llvm.smax.i64(i64 %28, i64 1)
  %32 = call i64 @llvm.smin.i64(i64 %31, i64 16)
  %33 = sub nsw i64 %4, %30
  %34 = call i64 @llvm.smin.i64(i64 %33, i64 16)
  %35 = add nuw nsw i64 %34, %30
  %36 = sub nsw i64 0, %29
  %37 = and i64 %29, %36
  %38 = shl nsw i64 %37, 4
  %39 = sub nsw i64 %4, %35
  %40 = call i64 @llvm.smin.i64(i64 %38, i64 %39)
  %41 = select i1 %19, i64 %30, i64 %39
  %42 = mul nsw i64 %41, %8
  %43 = mul nsw i64 %41, %9
  %44 = getelementptr float, ptr %7, i64 %42
  %45 = getelementptr float, ptr %44, i64 %43
  %46 = mul nsw i64 %41, %11
  %47 = getelementptr float, ptr %10, i64 %46
  br i1 %19, label %56, label %48

48:
  %49 = add nsw i64 %34, -1
  %50 = mul nsw i64 %49, %8
  %51 = mul nsw i64 %49, %9
  %52 = getelementptr float, ptr %45, i64 %50
  %53 = getelementptr float, ptr %52, i64 %51
  %54 = mul nsw i64 %49, %11
  %55 = getelementptr float, ptr %47, i64 %54
  br label %56

56:
  %57 = phi ptr [ %45, %27 ], [ %53, %48 ]
  %58 = phi i64 [ %8, %27 ], [ %20, %48 ]
  %59 = phi i64 [ %9, %27 ], [ %21, %48 ]
  %60 = phi ptr [ %47, %27 ], [ %55, %48 ]
  %61 = phi i64 [ %11, %27 ], [ %22, %48 ]
  br i1 %23, label %62, label %188

62:
  %63 = icmp sgt i64 %33, 0
  br label %64

64:
  %65 = phi i64 [ 0, %62 ], [ %135, %134 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #14
  %66 = mul nsw i64 %65, %12
  %67 = getelementptr float, ptr %60, i64 %66
  br i1 %63, label %68, label %134

68:
  %69 = sub nsw i64 %5, %65
  %70 = call i64 @llvm.smin.i64(i64 %69, i64 8)
  %71 = add nsw i64 %70, -1
  %72 = add nsw i64 %70, -1
  %73 = call i64 @llvm.smin.i64(i64 %71, i64 0)
  %74 = mul nsw i64 %73, %12
  %75 = call i64 @llvm.smin.i64(i64 %71, i64 1)
  %76 = mul nsw i64 %75, %12
  %77 = call i64 @llvm.smin.i64(i64 %71, i64 2)
  %78 = mul nsw i64 %77, %12
  %79 = call i64 @llvm.smin.i64(i64 %71, i64 3)
  %80 = mul nsw i64 %79, %12
  %81 = call i64 @llvm.smin.i64(i64 %71, i64 4)
  %82 = mul nsw i64 %81, %12
  %83 = call i64 @llvm.smin.i64(i64 %71, i64 5)
  %84 = mul nsw i64 %83, %12
  %85 = call i64 @llvm.smin.i64(i64 %71, i64 6)
  %86 = mul nsw i64 %85, %12
  %87 = call i64 @llvm.smin.i64(i64 %71, i64 7)
  %88 = mul nsw i64 %87, %12
  %89 = call i64 @llvm.smin.i64(i64 %72, i64 0)
  %90 = mul nsw i64 %89, %12
  %91 = call i64 @llvm.smin.i64(i64 %72, i64 1)
  %92 = mul nsw i64 %91, %12
  %93 = call i64 @llvm.smin.i64(i64 %72, i64 2)
  %94 = mul nsw i64 %93, %12
  %95 = call i64 @llvm.smin.i64(i64 %72, i64 3)
  %96 = mul nsw i64 %95, %12
  %97 = call i64 @llvm.smin.i64(i64 %72, i64 4)
  %98 = mul nsw i64 %97, %12
  %99 = call i64 @llvm.smin.i64(i64 %72, i64 5)
  %100 = mul nsw i64 %99, %12
  %101 = call i64 @llvm.smin.i64(i64 %72, i64 6)
  %102 = mul nsw i64 %101, %12
  %103 = call i64 @llvm.smin.i64(i64 %72, i64 7)
  %104 = mul nsw i64 %103, %12
  br label %105

105:
  %106 = phi i64 [ 0, %68 ], [ %186, %165 ]
  %107 = mul nsw i64 %106, %61
  %108 = getelementptr float, ptr %67, i64 %107
  %109 = getelementptr float, ptr %108, i64 %74
  %110 = load float, ptr %109, align 4
  %111 = insertelement <8 x float> poison, float %110, i64 0
  %112 = getelementptr float, ptr %108, i64 %76
  %113 = load float, ptr %112, align 4
  %114 = insertelement <8 x float> %111, float %113, i64 1
  %115 = getelementptr float, ptr %108, i64 %78
  %116 = load float, ptr %115, align 4
  %117 = insertelement <8 x float> %114, float %116, i64 2
  %118 = getelementptr float, ptr %108, i64 %80
  %119 = load float, ptr %118, align 4
  %120 = insertelement <8 x float> %117, float %119, i64 3
  %121 = getelementptr float, ptr %108, i64 %82
  %122 = load float, ptr %121, align 4
  %123 = insertelement <8 x float> %120, float %122, i64 4
  %124 = getelementptr float, ptr %108, i64 %84
  %125 = load float, ptr %124, align 4
  %126 = insertelement <8 x float> %123, float %125, i64 5
  %127 = getelementptr float, ptr %108, i64 %86
  %128 = load float, ptr %127, align 4
  %129 = insertelement <8 x float> %126, float %128, i64 6
  %130 = getelementptr float, ptr %108, i64 %88
  %131 = load float, ptr %130, align 4
  %132 = insertelement <8 x float> %129, float %131, i64 7
  %133 = icmp eq i64 %106, 0
  br i1 %133, label %140, label %137

134:
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #14
  %135 = add nuw nsw i64 %65, 8
  %136 = icmp slt i64 %135, %5
  br i1 %136, label %64, label %188

137:
  %138 = mul nsw i64 %106, %58
  %139 = getelementptr float, ptr %57, i64 %138
  br label %142

140:
  %141 = phi <8 x float> [ %132, %105 ], [ %153, %142 ]
  br i1 %25, label %156, label %165

142:
  %143 = phi i64 [ 0, %137 ], [ %154, %142 ]
  %144 = phi <8 x float> [ %132, %137 ], [ %153, %142 ]
  %145 = mul nsw i64 %143, %59
  %146 = getelementptr float, ptr %139, i64 %145
  %147 = load float, ptr %146, align 4
  %148 = insertelement <8 x float> poison, float %147, i64 0
  %149 = shufflevector <8 x float> %148, <8 x float> poison, <8 x i32> zeroinitializer
  %150 = getelementptr inbounds nuw <8 x float>, ptr %14, i64 %143
  %151 = load <8 x float>, ptr %150, align 32
  %152 = fmul <8 x float> %151, %149
  %153 = fsub <8 x float> %144, %152
  %154 = add nuw nsw i64 %143, 1
  %155 = icmp eq i64 %154, %106
  br i1 %155, label %140, label %142

156:
  %157 = mul nsw i64 %106, %58
  %158 = mul nsw i64 %106, %59
  %159 = getelementptr float, ptr %57, i64 %157
  %160 = getelementptr float, ptr %159, i64 %158
  %161 = load float, ptr %160, align 4
  %162 = insertelement <8 x float> poison, float %161, i64 0
  %163 = shufflevector <8 x float> %162, <8 x float> poison, <8 x i32> zeroinitializer
  %164 = fdiv <8 x float> %141, %163
  br label %165

165:
  %166 = phi <8 x float> [ %164, %156 ], [ %141, %140 ]
  %167 = getelementptr inbounds nuw <8 x float>, ptr %14, i64 %106
  store <8 x float> %166, ptr %167, align 32
  %168 = mul nsw i64 %106, %61
  %169 = getelementptr float, ptr %67, i64 %168
  %170 = extractelement <8 x float> %166, i64 0
  %171 = getelementptr float, ptr %169, i64 %90
  store float %170, ptr %171, align 4
  %172 = extractelement <8 x float> %166, i64 1
  %173 = getelementptr float, ptr %169, i64 %92
  store float %172, ptr %173, align 4
  %174 = extractelement <8 x float> %166, i64 2
  %175 = getelementptr float, ptr %169, i64 %94
  store float %174, ptr %175, align 4
  %176 = extractelement <8 x float> %166, i64 3
  %177 = getelementptr float, ptr %169, i64 %96
  store float %176, ptr %177, align 4
  %178 = extractelement <8 x float> %166, i64 4
  %179 = getelementptr float, ptr %169, i64 %98
  store float %178, ptr %179, align 4
  %180 = extractelement <8 x float> %166, i64 5
  %181 = getelementptr float, ptr %169, i64 %100
  store float %180, ptr %181, align 4
  %182 = extractelement <8 x float> %166, i64 6
  %183 = getelementptr float, ptr %169, i64 %102
  store float %182, ptr %183, align 4
  %184 = extractelement <8 x float> %166, i64 7
  %185 = getelementptr float, ptr %169, i64 %104
  store float %184, ptr %185, align 4
  %186 = add nuw nsw i64 %106, 1
  %187 = icmp eq i64 %186, %32
  br i1 %187, label %134, label %105

188:
  %189 = icmp eq i64 %40, 0
  br i1 %189, label %203, label %190

190:
  %191 = sub nsw i64 %39, %40
  %192 = select i1 %19, i64 %35, i64 %191
  %193 = sub nsw i64 %35, %38
  %194 = select i1 %19, i64 %193, i64 %39
  %195 = mul nsw i64 %192, %8
  %196 = mul nsw i64 %194, %9
  %197 = getelementptr float, ptr %7, i64 %195
  %198 = getelementptr float, ptr %197, i64 %196
  %199 = mul nsw i64 %194, %11
  %200 = getelementptr float, ptr %10, i64 %199
  %201 = mul nsw i64 %192, %11
  %202 = getelementptr float, ptr %10, i64 %201
  call void %0(i64 0, i64 0, i64 0, i64 %40, i64 %5, i64 %38, i64 0, i64 0, i64 0, ptr nonnull %15, ptr %198, i64 %8, i64 %9, ptr %200, i64 %11, i64 %12, ptr %202, i64 %11, i64 %12) #14
  br label %203

203:
  %204 = add nuw nsw i64 %29, 1
  %205 = add nuw nsw i64 %30, 16
  %206 = icmp slt i64 %205, %4
  %207 = add i64 %28, -16
  br i1 %206, label %27, label %26
}

define void @product.primal(ptr readonly captures(none) %0, ptr readnone captures(none) %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, i64 %9, i64 %10, ptr %11, ptr %12, i64 %13, i64 %14, ptr %15, i64 %16, i64 %17, ptr %18, i64 %19, i64 %20) #2 {
  call void %0(i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, i64 %9, i64 %10, ptr %11, ptr %12, i64 %13, i64 %14, ptr %15, i64 %16, i64 %17, ptr %18, i64 %19, i64 %20) #14
  ret void
}

define void @solve.primal(ptr readonly captures(none) %0, ptr readnone captures(none) %1, ptr %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, ptr %9, i64 %10, i64 %11, ptr %12, i64 %13, i64 %14) #2 {
  call void %0(ptr %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, ptr %9, i64 %10, i64 %11, ptr %12, i64 %13, i64 %14) #14
  ret void
}

define void @__enzyme_body_enzyme.eigen.product.float(ptr %0, ptr %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, i64 %9, i64 %10, ptr %11, ptr %12, i64 %13, i64 %14, ptr %15, i64 %16, i64 %17, ptr %18, i64 %19, i64 %20) #2 {
  call void @operation.product.float.iirrrw(ptr %0, ptr %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, i64 %9, i64 %10, ptr %11, ptr %12, i64 %13, i64 %14, ptr %15, i64 %16, i64 %17, ptr %18, i64 %19, i64 %20) #14
  ret void
}

declare void @operation.product.float.iirrrw(ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef) #3

define void @__enzyme_body_enzyme.eigen.solve.float(ptr %0, ptr %1, ptr %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, ptr %9, i64 %10, i64 %11, ptr %12, i64 %13, i64 %14) #2 {
  call void @operation.solve.float.iiirw(ptr %0, ptr %1, ptr %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, ptr %9, i64 %10, i64 %11, ptr %12, i64 %13, i64 %14) #14
  ret void
}

declare void @operation.solve.float.iiirw(ptr noundef, ptr noundef, ptr noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef, ptr noundef, i64 noundef, i64 noundef) #3

define range(i64 0, -9223372036854775808) i64 @product.writes(ptr readnone captures(none) %0, ptr readnone captures(none) %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, i64 %9, i64 %10, ptr readnone captures(none) %11, ptr readnone captures(none) %12, i64 %13, i64 %14, ptr readnone captures(none) %15, i64 %16, i64 %17, ptr readnone captures(none) %18, i64 %19, i64 %20) #2 {
  %22 = or i64 %20, %19
  %23 = icmp sgt i64 %22, -1
  br i1 %23, label %25, label %24

24:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #15
  unreachable

25:
  %26 = icmp sgt i64 %5, 0
  %27 = icmp sgt i64 %6, 0
  %28 = and i1 %26, %27
  br i1 %28, label %29, label %36

29:
  %30 = add nsw i64 %5, -1
  %31 = mul nsw i64 %19, %30
  %32 = add nsw i64 %6, -1
  %33 = mul nsw i64 %20, %32
  %34 = add nuw nsw i64 %31, 1
  %35 = add nuw nsw i64 %34, %33
  br label %36

36:
  %37 = phi i64 [ %35, %29 ], [ 0, %25 ]
  ret i64 %37
}

define range(i64 0, -9223372036854775808) i64 @product.rows(ptr readnone captures(none) %0, ptr readnone captures(none) %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, i64 %9, i64 %10, ptr readnone captures(none) %11, ptr readnone captures(none) %12, i64 %13, i64 %14, ptr readnone captures(none) %15, i64 %16, i64 %17, ptr readnone captures(none) %18, i64 %19, i64 %20) #2 {
  %22 = call i64 @llvm.abs.i64(i64 %20, i1 true)
  %23 = call i64 @llvm.abs.i64(i64 %19, i1 true)
  %24 = icmp samesign ult i64 %22, %23
  %25 = or i64 %20, %19
  %26 = icmp sgt i64 %25, -1
  br i1 %24, label %27, label %35

27:
  br i1 %26, label %29, label %28

28:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #15
  unreachable

29:
  %30 = icmp sgt i64 %6, 0
  %31 = add nsw i64 %6, -1
  %32 = mul nsw i64 %20, %31
  %33 = add nuw nsw i64 %32, 1
  %34 = select i1 %30, i64 %33, i64 0
  br label %43

35:
  br i1 %26, label %37, label %36

36:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #15
  unreachable

37:
  %38 = icmp sgt i64 %5, 0
  %39 = add nsw i64 %5, -1
  %40 = mul nsw i64 %19, %39
  %41 = add nuw nsw i64 %40, 1
  %42 = select i1 %38, i64 %41, i64 0
  br label %43

43:
  %44 = phi i64 [ %34, %29 ], [ %42, %37 ]
  ret i64 %44
}

define range(i64 1, -9223372036854775808) i64 @product.step(ptr readnone captures(none) %0, ptr readnone captures(none) %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, i64 %9, i64 %10, ptr readnone captures(none) %11, ptr readnone captures(none) %12, i64 %13, i64 %14, ptr readnone captures(none) %15, i64 %16, i64 %17, ptr readnone captures(none) %18, i64 %19, i64 %20) #4 {
  %22 = call i64 @llvm.smax.i64(i64 %19, i64 %20)
  %23 = call i64 @llvm.smax.i64(i64 %22, i64 1)
  ret i64 %23
}

define range(i64 0, -9223372036854775808) i64 @solve.writes(ptr readnone captures(none) %0, ptr readnone captures(none) %1, ptr readnone captures(none) %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, ptr readnone captures(none) %9, i64 %10, i64 %11, ptr readnone captures(none) %12, i64 %13, i64 %14) #2 {
  %16 = or i64 %14, %13
  %17 = icmp sgt i64 %16, -1
  br i1 %17, label %19, label %18

18:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #15
  unreachable

19:
  %20 = icmp sgt i64 %6, 0
  %21 = icmp sgt i64 %7, 0
  %22 = and i1 %20, %21
  br i1 %22, label %23, label %30

23:
  %24 = add nsw i64 %6, -1
  %25 = mul nsw i64 %13, %24
  %26 = add nsw i64 %7, -1
  %27 = mul nsw i64 %14, %26
  %28 = add nuw nsw i64 %25, 1
  %29 = add nuw nsw i64 %28, %27
  br label %30

30:
  %31 = phi i64 [ %29, %23 ], [ 0, %19 ]
  ret i64 %31
}

define range(i64 0, -9223372036854775808) i64 @solve.rows(ptr readnone captures(none) %0, ptr readnone captures(none) %1, ptr readnone captures(none) %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, ptr readnone captures(none) %9, i64 %10, i64 %11, ptr readnone captures(none) %12, i64 %13, i64 %14) #2 {
  %16 = call i64 @llvm.abs.i64(i64 %14, i1 true)
  %17 = call i64 @llvm.abs.i64(i64 %13, i1 true)
  %18 = icmp samesign ult i64 %16, %17
  %19 = or i64 %14, %13
  %20 = icmp sgt i64 %19, -1
  br i1 %18, label %21, label %29

21:
  br i1 %20, label %23, label %22

22:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #15
  unreachable

23:
  %24 = icmp sgt i64 %7, 0
  %25 = add nsw i64 %7, -1
  %26 = mul nsw i64 %14, %25
  %27 = add nuw nsw i64 %26, 1
  %28 = select i1 %24, i64 %27, i64 0
  br label %37

29:
  br i1 %20, label %31, label %30

30:
  call void @enzyme.runtime.fail(ptr nonnull @.str) #15
  unreachable

31:
  %32 = icmp sgt i64 %6, 0
  %33 = add nsw i64 %6, -1
  %34 = mul nsw i64 %13, %33
  %35 = add nuw nsw i64 %34, 1
  %36 = select i1 %32, i64 %35, i64 0
  br label %37

37:
  %38 = phi i64 [ %28, %23 ], [ %36, %31 ]
  ret i64 %38
}

define range(i64 1, -9223372036854775808) i64 @solve.step(ptr readnone captures(none) %0, ptr readnone captures(none) %1, ptr readnone captures(none) %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, i64 %8, ptr readnone captures(none) %9, i64 %10, i64 %11, ptr readnone captures(none) %12, i64 %13, i64 %14) #4 {
  %16 = call i64 @llvm.smax.i64(i64 %13, i64 %14)
  %17 = call i64 @llvm.smax.i64(i64 %16, i64 1)
  ret i64 %17
}

define void @product.tangent_before(ptr readonly %0) #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %124, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %47, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %12 = load ptr, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %18 = load i64, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %20 = load ptr, ptr %19, align 8
  %21 = load float, ptr %20, align 4
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %23 = load i64, ptr %22, align 8
  %24 = and i64 %23, -9
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %26 = load ptr, ptr %25, align 8
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %29 = load i64, ptr %27, align 8
  %30 = load i64, ptr %28, align 8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %32 = load i64, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %34 = load ptr, ptr %33, align 8
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 256
  %37 = load i64, ptr %35, align 8
  %38 = load i64, ptr %36, align 8
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %40 = load i64, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %42 = load ptr, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %45 = load i64, ptr %43, align 8
  %46 = load i64, ptr %44, align 8
  call fastcc void @add_product(ptr %12, i64 %14, i64 %16, i64 %18, float %21, i64 %24, ptr %26, i64 %29, i64 %30, i64 %32, ptr %34, i64 %37, i64 %38, i64 %40, ptr %42, i64 %45, i64 %46)
  br label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %50 = load ptr, ptr %49, align 8
  %51 = icmp eq ptr %50, null
  br i1 %51, label %88, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %54 = load ptr, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %56 = load i64, ptr %55, align 8
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %60 = load i64, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %62 = load ptr, ptr %61, align 8
  %63 = load float, ptr %62, align 4
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %65 = load i64, ptr %64, align 8
  %66 = load ptr, ptr %6, align 8
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %69 = load i64, ptr %67, align 8
  %70 = load i64, ptr %68, align 8
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %72 = load i64, ptr %71, align 8
  %73 = and i64 %72, -9
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %75 = load ptr, ptr %74, align 8
  %76 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 256
  %78 = load i64, ptr %76, align 8
  %79 = load i64, ptr %77, align 8
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %81 = load i64, ptr %80, align 8
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %83 = load ptr, ptr %82, align 8
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %86 = load i64, ptr %84, align 8
  %87 = load i64, ptr %85, align 8
  call fastcc void @add_product(ptr %54, i64 %56, i64 %58, i64 %60, float %63, i64 %65, ptr %66, i64 %69, i64 %70, i64 %73, ptr %75, i64 %78, i64 %79, i64 %81, ptr %83, i64 %86, i64 %87)
  br label %88

88:
  %89 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %90 = load ptr, ptr %89, align 8
  %91 = icmp eq ptr %90, null
  br i1 %91, label %124, label %92

92:
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %94 = load ptr, ptr %93, align 8
  %95 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %96 = load i64, ptr %95, align 8
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %98 = load i64, ptr %97, align 8
  %99 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %100 = load i64, ptr %99, align 8
  %101 = load float, ptr %90, align 4
  %102 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %103 = load i64, ptr %102, align 8
  %104 = load ptr, ptr %6, align 8
  %105 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %107 = load i64, ptr %105, align 8
  %108 = load i64, ptr %106, align 8
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %110 = load i64, ptr %109, align 8
  %111 = load ptr, ptr %48, align 8
  %112 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 256
  %114 = load i64, ptr %112, align 8
  %115 = load i64, ptr %113, align 8
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %117 = load i64, ptr %116, align 8
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %119 = load ptr, ptr %118, align 8
  %120 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %121 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %122 = load i64, ptr %120, align 8
  %123 = load i64, ptr %121, align 8
  call fastcc void @add_product(ptr %94, i64 %96, i64 %98, i64 %100, float %101, i64 %103, ptr %104, i64 %107, i64 %108, i64 %110, ptr %111, i64 %114, i64 %115, i64 %117, ptr %119, i64 %122, i64 %123)
  br label %124

124:
  ret void
}

define internal fastcc void @add_product(ptr %0, i64 %1, i64 %2, i64 %3, float %4, i64 %5, ptr %6, i64 %7, i64 %8, i64 %9, ptr %10, i64 %11, i64 %12, i64 %13, ptr %14, i64 %15, i64 %16) unnamed_addr #5 {
  %18 = alloca float, align 4
  store float %4, ptr %18, align 4
  call void @operation.product.float.iirrrw(ptr %0, ptr %0, i64 0, i64 0, i64 0, i64 %1, i64 %2, i64 %3, i64 %5, i64 %9, i64 %13, ptr nonnull %18, ptr %6, i64 %7, i64 %8, ptr %10, i64 %11, i64 %12, ptr %14, i64 %15, i64 %16) #14
  ret void
}

define void @product.keep_before(ptr captures(none) %0) #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %3 = load ptr, ptr %2, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %37, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %7 = load ptr, ptr %6, align 8
  %8 = load float, ptr %7, align 4
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store float %8, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %18

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %16 = load ptr, ptr %15, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %24, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %21 = load i64, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %23 = load i64, ptr %22, align 8
  call fastcc void @keep(ptr nonnull %19, i64 %21, i64 %23)
  br label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %26 = load ptr, ptr %25, align 8
  %27 = icmp eq ptr %26, null
  br i1 %27, label %28, label %32

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %30 = load ptr, ptr %29, align 8
  %31 = icmp eq ptr %30, null
  br i1 %31, label %37, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %36 = load i64, ptr %35, align 8
  call fastcc void @keep(ptr nonnull %10, i64 %34, i64 %36)
  br label %37

37:
  ret void
}

define internal fastcc void @keep(ptr captures(none) %0, i64 %1, i64 %2) unnamed_addr #5 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8
  %6 = icmp eq i64 %5, 0
  %7 = icmp ne i64 %1, 0
  %8 = and i1 %7, %6
  %9 = icmp ne i64 %2, 0
  %10 = and i1 %9, %8
  br i1 %10, label %11, label %97

11:
  %12 = shl i64 %1, 2
  %13 = mul i64 %12, %2
  %14 = call ptr @enzyme.tape.allocate(i64 %13, i64 64) #14
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store ptr %14, ptr %15, align 8
  %16 = icmp eq ptr %14, null
  br i1 %16, label %17, label %23

17:
  %18 = load ptr, ptr %0, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %22 = load i64, ptr %21, align 8
  br label %33

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %25 = load i64, ptr %24, align 8
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %27 = load i64, ptr %26, align 8
  %28 = call i64 @llvm.abs.i64(i64 %27, i1 true)
  %29 = call i64 @llvm.abs.i64(i64 %25, i1 true)
  %30 = icmp samesign ult i64 %28, %29
  %31 = select i1 %30, i64 %2, i64 1
  %32 = select i1 %30, i64 1, i64 %1
  br label %33

33:
  %34 = phi ptr [ %18, %17 ], [ %14, %23 ]
  %35 = phi i64 [ %20, %17 ], [ %31, %23 ]
  %36 = phi i64 [ %22, %17 ], [ %32, %23 ]
  %37 = load ptr, ptr %0, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %41 = load i64, ptr %40, align 8
  %42 = call i64 @llvm.abs.i64(i64 %41, i1 true)
  %43 = call i64 @llvm.abs.i64(i64 %39, i1 true)
  %44 = icmp samesign ult i64 %42, %43
  br i1 %44, label %45, label %46

45:
  br label %46

46:
  %47 = phi i64 [ %39, %33 ], [ %41, %45 ]
  %48 = phi i64 [ %41, %33 ], [ %39, %45 ]
  %49 = phi i64 [ %35, %33 ], [ %36, %45 ]
  %50 = phi i64 [ %36, %33 ], [ %35, %45 ]
  %51 = phi i64 [ %1, %33 ], [ %35, %45 ]
  %52 = phi i64 [ %2, %33 ], [ %1, %45 ]
  %53 = icmp eq i64 %47, 1
  %54 = icmp sgt i64 %52, 0
  br i1 %53, label %58, label %55

55:
  br i1 %54, label %56, label %97

56:
  %57 = icmp sgt i64 %51, 0
  br label %78

58:
  br i1 %54, label %59, label %97

59:
  %60 = icmp sgt i64 %51, 0
  br label %61

61:
  %62 = phi i64 [ 0, %59 ], [ %69, %68 ]
  br i1 %60, label %63, label %68

63:
  %64 = mul nsw i64 %62, %48
  %65 = getelementptr float, ptr %37, i64 %64
  %66 = mul nuw nsw i64 %62, %51
  %67 = getelementptr float, ptr %34, i64 %66
  br label %71

68:
  %69 = add nuw nsw i64 %62, 1
  %70 = icmp eq i64 %69, %52
  br i1 %70, label %97, label %61

71:
  %72 = phi i64 [ 0, %63 ], [ %76, %71 ]
  %73 = getelementptr float, ptr %65, i64 %72
  %74 = load float, ptr %73, align 4
  %75 = getelementptr float, ptr %67, i64 %72
  store float %74, ptr %75, align 4
  %76 = add nuw nsw i64 %72, 1
  %77 = icmp eq i64 %76, %51
  br i1 %77, label %68, label %71

78:
  %79 = phi i64 [ 0, %56 ], [ %86, %85 ]
  br i1 %57, label %80, label %85

80:
  %81 = mul nsw i64 %79, %48
  %82 = getelementptr float, ptr %37, i64 %81
  %83 = mul nsw i64 %79, %50
  %84 = getelementptr float, ptr %34, i64 %83
  br label %88

85:
  %86 = add nuw nsw i64 %79, 1
  %87 = icmp eq i64 %86, %52
  br i1 %87, label %97, label %78

88:
  %89 = phi i64 [ 0, %80 ], [ %95, %88 ]
  %90 = mul nsw i64 %89, %47
  %91 = getelementptr float, ptr %82, i64 %90
  %92 = load float, ptr %91, align 4
  %93 = mul nsw i64 %89, %49
  %94 = getelementptr float, ptr %84, i64 %93
  store float %92, ptr %94, align 4
  %95 = add nuw nsw i64 %89, 1
  %96 = icmp eq i64 %95, %51
  br i1 %96, label %85, label %88

97:
  ret void
}

define void @product.reverse(ptr readonly captures(none) %0) #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %11 = load i64, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %15 = load ptr, ptr %14, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %17, label %24

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %19 = load ptr, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %21 = load i64, ptr %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %23 = load i64, ptr %22, align 8
  br label %34

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %26 = load i64, ptr %25, align 8
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %28 = load i64, ptr %27, align 8
  %29 = call i64 @llvm.abs.i64(i64 %28, i1 true)
  %30 = call i64 @llvm.abs.i64(i64 %26, i1 true)
  %31 = icmp samesign ult i64 %29, %30
  %32 = select i1 %31, i64 %7, i64 1
  %33 = select i1 %31, i64 1, i64 %3
  br label %34

34:
  %35 = phi ptr [ %19, %17 ], [ %15, %24 ]
  %36 = phi i64 [ %21, %17 ], [ %32, %24 ]
  %37 = phi i64 [ %23, %17 ], [ %33, %24 ]
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %39 = load ptr, ptr %38, align 8
  %40 = icmp eq ptr %39, null
  br i1 %40, label %41, label %48

41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %43 = load ptr, ptr %42, align 8
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 256
  %47 = load i64, ptr %46, align 8
  br label %58

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %50 = load i64, ptr %49, align 8
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 256
  %52 = load i64, ptr %51, align 8
  %53 = call i64 @llvm.abs.i64(i64 %52, i1 true)
  %54 = call i64 @llvm.abs.i64(i64 %50, i1 true)
  %55 = icmp samesign ult i64 %53, %54
  %56 = select i1 %55, i64 %5, i64 1
  %57 = select i1 %55, i64 1, i64 %7
  br label %58

58:
  %59 = phi ptr [ %43, %41 ], [ %39, %48 ]
  %60 = phi i64 [ %45, %41 ], [ %56, %48 ]
  %61 = phi i64 [ %47, %41 ], [ %57, %48 ]
  %62 = icmp eq ptr %9, null
  br i1 %62, label %193, label %63

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %65 = load i64, ptr %64, align 8
  %66 = call fastcc i32 @is_unused(i64 %65, i64 %3, i64 %5, ptr nonnull %9, i64 %11, i64 %13)
  %67 = icmp eq i32 %66, 0
  br i1 %67, label %68, label %193

68:
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %70 = load ptr, ptr %69, align 8
  %71 = icmp eq ptr %70, null
  br i1 %71, label %147, label %72

72:
  %73 = shl i64 %3, 2
  %74 = mul i64 %73, %7
  %75 = call i64 @llvm.umax.i64(i64 %74, i64 1)
  %76 = call noalias ptr @calloc(i64 %75, i64 1) #16
  %77 = icmp eq ptr %76, null
  br i1 %77, label %78, label %79

78:
  call void @enzyme.runtime.fail(ptr nonnull @.str.1) #15
  unreachable

79:
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %81 = load ptr, ptr %80, align 8
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %83 = load i64, ptr %82, align 8
  %84 = icmp eq i64 %83, 0
  %85 = xor i64 %83, 3
  %86 = select i1 %84, i64 0, i64 %85
  call fastcc void @pull(ptr %81, i64 %3, i64 %7, i64 %5, float 1.000000e+00, i64 %65, ptr nonnull %9, i64 %11, i64 %13, i64 %86, ptr %59, i64 %61, i64 %60, i64 0, ptr nonnull %76, i64 1, i64 %3)
  %87 = icmp sgt i64 %7, 0
  br i1 %87, label %88, label %100

88:
  %89 = icmp sgt i64 %3, 0
  %90 = getelementptr inbounds nuw i8, ptr %0, i64 112
  br label %91

91:
  %92 = phi i64 [ 0, %88 ], [ %102, %101 ]
  br i1 %89, label %93, label %101

93:
  %94 = mul nuw nsw i64 %92, %3
  %95 = getelementptr float, ptr %76, i64 %94
  %96 = mul nsw i64 %92, %36
  %97 = getelementptr float, ptr %35, i64 %96
  %98 = mul nsw i64 %92, %37
  %99 = getelementptr float, ptr %35, i64 %98
  br label %104

100:
  call void @free(ptr %76) #14
  br label %147

101:
  %102 = add nuw nsw i64 %92, 1
  %103 = icmp eq i64 %102, %7
  br i1 %103, label %100, label %91

104:
  %105 = phi i64 [ 0, %93 ], [ %145, %139 ]
  %106 = getelementptr float, ptr %95, i64 %105
  %107 = load float, ptr %106, align 4
  %108 = load i64, ptr %90, align 8
  %109 = icmp eq i64 %108, 0
  br i1 %109, label %122, label %110

110:
  %111 = icmp eq i64 %105, %92
  br i1 %111, label %112, label %115

112:
  %113 = and i64 %108, 4
  %114 = icmp eq i64 %113, 0
  br label %120

115:
  %116 = icmp samesign ugt i64 %105, %92
  %117 = and i64 %108, 2
  %118 = icmp eq i64 %117, 0
  %119 = xor i1 %116, %118
  br label %120

120:
  %121 = phi i1 [ %114, %112 ], [ %119, %115 ]
  br i1 %121, label %122, label %126

122:
  %123 = mul nsw i64 %105, %36
  %124 = getelementptr float, ptr %99, i64 %123
  %125 = load float, ptr %124, align 4
  br label %139

126:
  %127 = and i64 %108, 16
  %128 = icmp eq i64 %127, 0
  br i1 %128, label %133, label %129

129:
  %130 = mul nsw i64 %105, %37
  %131 = getelementptr float, ptr %97, i64 %130
  %132 = load float, ptr %131, align 4
  br label %139

133:
  %134 = icmp eq i64 %105, %92
  %135 = and i64 %108, 8
  %136 = icmp ne i64 %135, 0
  %137 = and i1 %134, %136
  %138 = uitofp i1 %137 to float
  br label %139

139:
  %140 = phi float [ %125, %122 ], [ %132, %129 ], [ %138, %133 ]
  %141 = fmul float %107, %140
  %142 = load ptr, ptr %69, align 8
  %143 = load float, ptr %142, align 4
  %144 = fadd float %141, %143
  store float %144, ptr %142, align 4
  %145 = add nuw nsw i64 %105, 1
  %146 = icmp eq i64 %145, %3
  br i1 %146, label %101, label %104

147:
  %148 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %149 = load ptr, ptr %148, align 8
  %150 = icmp eq ptr %149, null
  br i1 %150, label %170, label %151

151:
  %152 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %153 = load ptr, ptr %152, align 8
  %154 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %155 = load float, ptr %154, align 8
  %156 = load i64, ptr %64, align 8
  %157 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %158 = load i64, ptr %157, align 8
  %159 = icmp eq i64 %158, 0
  %160 = xor i64 %158, 3
  %161 = select i1 %159, i64 0, i64 %160
  %162 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %163 = load i64, ptr %162, align 8
  %164 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %165 = load ptr, ptr %164, align 8
  %166 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %167 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %168 = load i64, ptr %166, align 8
  %169 = load i64, ptr %167, align 8
  call fastcc void @pull(ptr %153, i64 %3, i64 %7, i64 %5, float %155, i64 %156, ptr nonnull %9, i64 %11, i64 %13, i64 %161, ptr %59, i64 %61, i64 %60, i64 %163, ptr %165, i64 %168, i64 %169)
  br label %170

170:
  %171 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %172 = load ptr, ptr %171, align 8
  %173 = icmp eq ptr %172, null
  br i1 %173, label %193, label %174

174:
  %175 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %176 = load ptr, ptr %175, align 8
  %177 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %178 = load float, ptr %177, align 8
  %179 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %180 = load i64, ptr %179, align 8
  %181 = icmp eq i64 %180, 0
  %182 = xor i64 %180, 3
  %183 = select i1 %181, i64 0, i64 %182
  %184 = load i64, ptr %64, align 8
  %185 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %186 = load i64, ptr %185, align 8
  %187 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %188 = load ptr, ptr %187, align 8
  %189 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %190 = getelementptr inbounds nuw i8, ptr %0, i64 256
  %191 = load i64, ptr %189, align 8
  %192 = load i64, ptr %190, align 8
  call fastcc void @pull(ptr %176, i64 %7, i64 %5, i64 %3, float %178, i64 %183, ptr %35, i64 %37, i64 %36, i64 %184, ptr nonnull %9, i64 %11, i64 %13, i64 %186, ptr %188, i64 %191, i64 %192)
  br label %193

193:
  ret void
}

define internal fastcc range(i32 0, 2) i32 @is_unused(i64 %0, i64 %1, i64 %2, ptr readonly captures(none) %3, i64 %4, i64 %5) unnamed_addr #6 {
  %7 = call i64 @llvm.abs.i64(i64 %5, i1 true)
  %8 = call i64 @llvm.abs.i64(i64 %4, i1 true)
  %9 = icmp samesign ult i64 %7, %8
  %10 = select i1 %9, i64 %1, i64 %2
  %11 = icmp sgt i64 %10, 0
  br i1 %11, label %12, label %51

12:
  %13 = select i1 %9, i64 %2, i64 %1
  %14 = icmp sgt i64 %13, 0
  %15 = icmp eq i64 %0, 0
  %16 = and i64 %0, 2
  %17 = icmp eq i64 %16, 0
  %18 = and i64 %0, 4
  %19 = icmp eq i64 %18, 0
  br label %20

20:
  %21 = phi i64 [ 0, %12 ], [ %49, %48 ]
  br i1 %14, label %22, label %48

22:
  %23 = select i1 %9, i64 0, i64 %21
  %24 = select i1 %9, i64 %21, i64 0
  br label %25

25:
  %26 = phi i64 [ %46, %43 ], [ %23, %22 ]
  %27 = phi i64 [ %45, %43 ], [ %24, %22 ]
  %28 = phi i64 [ %44, %43 ], [ 0, %22 ]
  br i1 %15, label %36, label %29

29:
  %30 = icmp eq i64 %21, %28
  br i1 %30, label %34, label %31

31:
  %32 = icmp samesign ugt i64 %27, %26
  %33 = xor i1 %17, %32
  br label %34

34:
  %35 = phi i1 [ %33, %31 ], [ %19, %29 ]
  br i1 %35, label %36, label %43

36:
  %37 = mul nsw i64 %27, %4
  %38 = mul nsw i64 %26, %5
  %39 = getelementptr float, ptr %3, i64 %37
  %40 = getelementptr float, ptr %39, i64 %38
  %41 = load float, ptr %40, align 4
  %42 = fcmp une float %41, 0.000000e+00
  br i1 %42, label %55, label %43

43:
  %44 = add nuw nsw i64 %28, 1
  %45 = select i1 %9, i64 %21, i64 %44
  %46 = select i1 %9, i64 %44, i64 %21
  %47 = icmp eq i64 %44, %13
  br i1 %47, label %48, label %25

48:
  %49 = add nuw nsw i64 %21, 1
  %50 = icmp eq i64 %49, %10
  br i1 %50, label %51, label %20

51:
  %52 = call i64 @enzyme.iter.i64(i64 0, i64 1) #17
  %53 = icmp eq i64 %52, 0
  %54 = zext i1 %53 to i32
  br label %55

55:
  %56 = phi i32 [ %54, %51 ], [ 0, %36 ]
  ret i32 %56
}

define internal fastcc void @pull(ptr %0, i64 %1, i64 %2, i64 %3, float %4, i64 %5, ptr %6, i64 %7, i64 %8, i64 %9, ptr %10, i64 %11, i64 %12, i64 %13, ptr %14, i64 %15, i64 %16) unnamed_addr #5 {
  %18 = and i64 %13, -25
  call fastcc void @add_product(ptr %0, i64 %1, i64 %2, i64 %3, float %4, i64 %5, ptr %6, i64 %7, i64 %8, i64 %9, ptr %10, i64 %11, i64 %12, i64 %18, ptr %14, i64 %15, i64 %16)
  %19 = and i64 %13, 16
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %26, label %21

21:
  %22 = icmp eq i64 %18, 0
  %23 = and i64 %13, -29
  %24 = xor i64 %23, 7
  %25 = select i1 %22, i64 4, i64 %24
  call fastcc void @add_product(ptr %0, i64 %1, i64 %2, i64 %3, float %4, i64 %5, ptr %6, i64 %7, i64 %8, i64 %9, ptr %10, i64 %11, i64 %12, i64 %25, ptr %14, i64 %16, i64 %15)
  br label %26

26:
  ret void
}

declare void @free(ptr allocptr captures(none)) #7

define void @solve.tangent_after(ptr readonly captures(none) %0) #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %56, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %9 = load ptr, ptr %8, align 8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %34, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %19 = load i64, ptr %18, align 8
  %20 = and i64 %19, -9
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %22 = load ptr, ptr %21, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %25 = load i64, ptr %23, align 8
  %26 = load i64, ptr %24, align 8
  %27 = load ptr, ptr %2, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 232
  %30 = load i64, ptr %28, align 8
  %31 = load i64, ptr %29, align 8
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %33 = load ptr, ptr %32, align 8
  call fastcc void @add_product(ptr %13, i64 %15, i64 %17, i64 %15, float -1.000000e+00, i64 %20, ptr %22, i64 %25, i64 %26, i64 0, ptr %27, i64 %30, i64 %31, i64 0, ptr %33, i64 %30, i64 %31)
  br label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %36 = load i64, ptr %35, align 8
  %37 = load ptr, ptr %7, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %41 = load i64, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %43 = load ptr, ptr %42, align 8
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %45 = load ptr, ptr %44, align 8
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %47 = load i64, ptr %46, align 8
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %49 = load i64, ptr %48, align 8
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %51 = load ptr, ptr %50, align 8
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 232
  %54 = load i64, ptr %52, align 8
  %55 = load i64, ptr %53, align 8
  call void @operation.solve.float.iiirw(ptr %43, ptr %43, ptr %45, i64 0, i64 0, i64 0, i64 %47, i64 %49, i64 %36, ptr %37, i64 %39, i64 %41, ptr %51, i64 %54, i64 %55) #14
  br label %56

56:
  ret void
}

define void @solve.keep_after(ptr captures(none) %0) #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %10, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %9 = load i64, ptr %8, align 8
  call fastcc void @keep(ptr nonnull %7, i64 %9, i64 %9)
  br label %10

10:
  %11 = load ptr, ptr %3, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %22, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %15 = load ptr, ptr %14, align 8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %22, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %21 = load i64, ptr %20, align 8
  call fastcc void @keep(ptr nonnull %2, i64 %19, i64 %21)
  br label %22

22:
  ret void
}

define void @solve.reverse(ptr readonly captures(none) %0) #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %3 = load i64, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %8 = load ptr, ptr %7, align 8
  %9 = icmp eq ptr %8, null
  br i1 %9, label %90, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %12 = load ptr, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 232
  %15 = load i64, ptr %13, align 8
  %16 = load i64, ptr %14, align 8
  %17 = call fastcc i32 @is_unused(i64 0, i64 %3, i64 %5, ptr %12, i64 %15, i64 %16)
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %90

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %21 = load i64, ptr %20, align 8
  %22 = icmp eq i64 %21, 0
  %23 = xor i64 %21, 3
  %24 = select i1 %22, i64 0, i64 %23
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %26 = load ptr, ptr %25, align 8
  %27 = icmp eq ptr %26, null
  br i1 %27, label %28, label %35

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %30 = load ptr, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %32 = load i64, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %34 = load i64, ptr %33, align 8
  br label %45

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %37 = load i64, ptr %36, align 8
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %39 = load i64, ptr %38, align 8
  %40 = call i64 @llvm.abs.i64(i64 %39, i1 true)
  %41 = call i64 @llvm.abs.i64(i64 %37, i1 true)
  %42 = icmp samesign ult i64 %40, %41
  %43 = select i1 %42, i64 %3, i64 1
  %44 = select i1 %42, i64 1, i64 %3
  br label %45

45:
  %46 = phi ptr [ %30, %28 ], [ %26, %35 ]
  %47 = phi i64 [ %32, %28 ], [ %43, %35 ]
  %48 = phi i64 [ %34, %28 ], [ %44, %35 ]
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %50 = load ptr, ptr %49, align 8
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %52 = load ptr, ptr %51, align 8
  call void @operation.solve.float.iiirw(ptr %50, ptr %50, ptr %52, i64 0, i64 0, i64 0, i64 %3, i64 %5, i64 %24, ptr %46, i64 %48, i64 %47, ptr %12, i64 %15, i64 %16) #14
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %54 = load ptr, ptr %53, align 8
  %55 = icmp eq ptr %54, null
  br i1 %55, label %90, label %56

56:
  %57 = load ptr, ptr %51, align 8
  %58 = load ptr, ptr %11, align 8
  %59 = load i64, ptr %13, align 8
  %60 = load i64, ptr %14, align 8
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %62 = load ptr, ptr %61, align 8
  %63 = icmp eq ptr %62, null
  br i1 %63, label %64, label %66

64:
  %65 = load ptr, ptr %6, align 8
  br label %66

66:
  %67 = phi ptr [ %65, %64 ], [ %62, %56 ]
  br i1 %63, label %73, label %68

68:
  %69 = call i64 @llvm.abs.i64(i64 %60, i1 true)
  %70 = call i64 @llvm.abs.i64(i64 %59, i1 true)
  %71 = icmp samesign ult i64 %69, %70
  %72 = select i1 %71, i64 1, i64 %3
  br label %73

73:
  %74 = phi i64 [ %72, %68 ], [ %60, %66 ]
  br i1 %63, label %80, label %75

75:
  %76 = call i64 @llvm.abs.i64(i64 %60, i1 true)
  %77 = call i64 @llvm.abs.i64(i64 %59, i1 true)
  %78 = icmp samesign ult i64 %76, %77
  %79 = select i1 %78, i64 %5, i64 1
  br label %80

80:
  %81 = phi i64 [ %79, %75 ], [ %59, %73 ]
  %82 = load i64, ptr %20, align 8
  %83 = and i64 %82, -9
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %85 = load ptr, ptr %84, align 8
  %86 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %88 = load i64, ptr %86, align 8
  %89 = load i64, ptr %87, align 8
  call fastcc void @add_product(ptr %57, i64 %3, i64 %3, i64 %5, float -1.000000e+00, i64 0, ptr %58, i64 %59, i64 %60, i64 0, ptr %67, i64 %74, i64 %81, i64 %83, ptr %85, i64 %88, i64 %89)
  br label %90

90:
  ret void
}

declare i64 @llvm.abs.i64(i64, i1 immarg) #8

declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #9

declare <8 x float> @llvm.fmuladd.v8f32(<8 x float>, <8 x float>, <8 x float>) #9

declare <16 x float> @llvm.fmuladd.v16f32(<16 x float>, <16 x float>, <16 x float>) #9

declare void @enzyme.runtime.fail(ptr noundef) #10

declare ptr @enzyme.tape.allocate(i64 noundef, i64 noundef) #3

declare i64 @enzyme.iter.i64(i64 noundef, i64 noundef) #11

declare noalias ptr @calloc(i64 noundef, i64 noundef) #12

declare i64 @llvm.smin.i64(i64, i64) #13

declare i64 @llvm.smax.i64(i64, i64) #13

declare i64 @llvm.umax.i64(i64, i64) #13

attributes #0 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }
attributes #3 = { nounwind }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) }
attributes #5 = { noinline nounwind }
attributes #6 = { nofree noinline nosync nounwind memory(argmem: read) }
attributes #7 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #8 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { noreturn nounwind }
attributes #11 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #12 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) }
attributes #13 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #14 = { nounwind }
attributes #15 = { noreturn nounwind }
attributes #16 = { nounwind allocsize(0,1) }
attributes #17 = { nounwind willreturn memory(none) }
