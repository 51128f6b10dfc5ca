; Generated from polygamma.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define double @__enzyme_body_enzyme_polygamma(double %0, double %1) #0 {
  %3 = fptosi double %0 to i32
  %4 = fcmp olt double %1, 0.000000e+00
  br i1 %4, label %140, label %5

5:
  %6 = add nsw i32 %3, 10
  %7 = sitofp i32 %6 to double
  %8 = fcmp olt double %1, %7
  br i1 %8, label %9, label %19

9:
  %10 = add nsw i32 %3, 1
  br label %11

11:
  %12 = phi double [ %1, %9 ], [ %17, %11 ]
  %13 = phi double [ 0.000000e+00, %9 ], [ %16, %11 ]
  %14 = fdiv double 1.000000e+00, %12
  %15 = call double @llvm.powi.f64.i32(double %14, i32 %10)
  %16 = fadd double %13, %15
  %17 = fadd double %12, 1.000000e+00
  %18 = fcmp olt double %17, %7
  br i1 %18, label %11, label %19

19:
  %20 = phi double [ 0.000000e+00, %5 ], [ %16, %11 ]
  %21 = phi double [ %1, %5 ], [ %17, %11 ]
  %22 = fdiv double 1.000000e+00, %21
  %23 = call double @llvm.powi.f64.i32(double %22, i32 %3)
  %24 = icmp eq i32 %3, 0
  br i1 %24, label %28, label %25

25:
  %26 = sitofp i32 %3 to double
  %27 = fdiv double %23, %26
  br label %31

28:
  %29 = call double @llvm.log.f64(double %21)
  %30 = fneg double %29
  br label %31

31:
  %32 = phi double [ %27, %25 ], [ %30, %28 ]
  %33 = fmul double %22, %22
  %34 = fmul double %22, %23
  %35 = fmul double %22, %34
  %36 = add nsw i32 %3, 1
  %37 = sitofp i32 %36 to double
  %38 = fmul double %35, %37
  %39 = fmul double %38, 5.000000e-01
  %40 = fmul double %34, 5.000000e-01
  %41 = fadd double %40, %32
  %42 = fadd double %20, %41
  %43 = fmul double %39, 0x3FC5555555555555
  %44 = fadd double %42, %43
  %45 = add i32 %3, 2
  %46 = add nsw i32 %3, 3
  %47 = mul nsw i32 %46, %45
  %48 = sitofp i32 %47 to double
  %49 = fmul double %33, %48
  %50 = fmul double %49, 0x3FB5555555555555
  %51 = fmul double %39, %50
  %52 = fmul double %51, 0xBFA1111111111111
  %53 = fadd double %44, %52
  %54 = add i32 %3, 4
  %55 = add nsw i32 %3, 5
  %56 = mul nsw i32 %55, %54
  %57 = sitofp i32 %56 to double
  %58 = fmul double %33, %57
  %59 = fmul double %58, 0x3FA1111111111111
  %60 = fmul double %51, %59
  %61 = fmul double %60, 0x3F98618618618618
  %62 = fadd double %53, %61
  %63 = add i32 %3, 6
  %64 = add nsw i32 %3, 7
  %65 = mul nsw i32 %64, %63
  %66 = sitofp i32 %65 to double
  %67 = fmul double %33, %66
  %68 = fmul double %67, 0x3F92492492492492
  %69 = fmul double %60, %68
  %70 = fmul double %69, 0xBFA1111111111111
  %71 = fadd double %62, %70
  %72 = add i32 %3, 8
  %73 = add nsw i32 %3, 9
  %74 = mul nsw i32 %73, %72
  %75 = sitofp i32 %74 to double
  %76 = fmul double %33, %75
  %77 = fmul double %76, 0x3F86C16C16C16C17
  %78 = fmul double %69, %77
  %79 = fmul double %78, 0x3FB364D9364D9365
  %80 = fadd double %71, %79
  %81 = add i32 %3, 10
  %82 = add nsw i32 %3, 11
  %83 = mul nsw i32 %82, %81
  %84 = sitofp i32 %83 to double
  %85 = fmul double %33, %84
  %86 = fmul double %85, 0x3F7F07C1F07C1F08
  %87 = fmul double %78, %86
  %88 = fmul double %87, 0xBFD0330330330330
  %89 = fadd double %80, %88
  %90 = add i32 %3, 12
  %91 = add nsw i32 %3, 13
  %92 = mul nsw i32 %91, %90
  %93 = sitofp i32 %92 to double
  %94 = fmul double %33, %93
  %95 = fmul double %94, 0x3F76816816816817
  %96 = fmul double %87, %95
  %97 = fmul double %96, 0x3FF2AAAAAAAAAAAB
  %98 = fadd double %89, %97
  %99 = add i32 %3, 14
  %100 = add nsw i32 %3, 15
  %101 = mul nsw i32 %100, %99
  %102 = sitofp i32 %101 to double
  %103 = fmul double %33, %102
  %104 = fmul double %103, 0x3F71111111111111
  %105 = fmul double %96, %104
  %106 = fmul double %105, 0xC01C5E5E5E5E5E5E
  %107 = fadd double %98, %106
  %108 = add i32 %3, 16
  %109 = add nsw i32 %3, 17
  %110 = mul nsw i32 %109, %108
  %111 = sitofp i32 %110 to double
  %112 = fmul double %33, %111
  %113 = fmul double %112, 0x3F6AC5701AC5701B
  %114 = fmul double %105, %113
  %115 = fmul double %114, 0x404B7C4F8F13E3C5
  %116 = fadd double %107, %115
  %117 = add i32 %3, 18
  %118 = add nsw i32 %3, 19
  %119 = mul nsw i32 %118, %117
  %120 = sitofp i32 %119 to double
  %121 = fmul double %33, %120
  %122 = fmul double %121, 0x3F658ED2308158ED
  %123 = fmul double %114, %122
  %124 = fmul double %123, 0xC08088FE72CFE72D
  %125 = fadd double %116, %124
  %126 = icmp slt i32 %3, 2
  br i1 %126, label %134, label %127

127:
  %128 = phi i32 [ %132, %127 ], [ 2, %31 ]
  %129 = phi double [ %131, %127 ], [ %125, %31 ]
  %130 = uitofp nneg i32 %128 to double
  %131 = fmul double %129, %130
  %132 = add nuw i32 %128, 1
  %133 = icmp eq i32 %128, %3
  br i1 %133, label %134, label %127

134:
  %135 = phi double [ %125, %31 ], [ %131, %127 ]
  %136 = and i32 %3, 1
  %137 = icmp eq i32 %136, 0
  %138 = fneg double %135
  %139 = select i1 %137, double %138, double %135
  br label %537

140:
  %141 = call double @llvm.floor.f64(double %1)
  %142 = fsub double %1, %141
  %143 = fcmp ogt double %142, 0.000000e+00
  br i1 %143, label %144, label %537

144:
  %145 = call double @llvm.ceil.f64(double %1)
  %146 = fsub double %145, %1
  %147 = and i32 %3, 1
  %148 = icmp eq i32 %147, 0
  %149 = select i1 %148, i32 1, i32 -1
  %150 = sitofp i32 %149 to double
  %151 = add nsw i32 %3, 10
  %152 = sitofp i32 %151 to double
  %153 = fcmp olt double %142, %152
  br i1 %153, label %154, label %164

154:
  %155 = add nsw i32 %3, 1
  br label %156

156:
  %157 = phi double [ %142, %154 ], [ %162, %156 ]
  %158 = phi double [ 0.000000e+00, %154 ], [ %161, %156 ]
  %159 = fdiv double 1.000000e+00, %157
  %160 = call double @llvm.powi.f64.i32(double %159, i32 %155)
  %161 = fadd double %158, %160
  %162 = fadd double %157, 1.000000e+00
  %163 = fcmp olt double %162, %152
  br i1 %163, label %156, label %164

164:
  %165 = phi double [ 0.000000e+00, %144 ], [ %161, %156 ]
  %166 = phi double [ %142, %144 ], [ %162, %156 ]
  %167 = fdiv double 1.000000e+00, %166
  %168 = call double @llvm.powi.f64.i32(double %167, i32 %3)
  %169 = icmp eq i32 %3, 0
  br i1 %169, label %173, label %170

170:
  %171 = sitofp i32 %3 to double
  %172 = fdiv double %168, %171
  br label %176

173:
  %174 = call double @llvm.log.f64(double %166)
  %175 = fneg double %174
  br label %176

176:
  %177 = phi double [ %172, %170 ], [ %175, %173 ]
  %178 = add nsw i32 %3, 1
  %179 = sitofp i32 %178 to double
  %180 = fmul double %167, %167
  %181 = fmul double %167, %168
  %182 = fmul double %167, %181
  %183 = fmul double %182, %179
  %184 = fmul double %183, 5.000000e-01
  %185 = fmul double %181, 5.000000e-01
  %186 = fadd double %185, %177
  %187 = fadd double %165, %186
  %188 = fmul double %184, 0x3FC5555555555555
  %189 = fadd double %187, %188
  %190 = add i32 %3, 2
  %191 = add nsw i32 %3, 3
  %192 = mul nsw i32 %191, %190
  %193 = sitofp i32 %192 to double
  %194 = fmul double %180, %193
  %195 = fmul double %194, 0x3FB5555555555555
  %196 = fmul double %184, %195
  %197 = fmul double %196, 0xBFA1111111111111
  %198 = fadd double %189, %197
  %199 = add i32 %3, 4
  %200 = add nsw i32 %3, 5
  %201 = mul nsw i32 %200, %199
  %202 = sitofp i32 %201 to double
  %203 = fmul double %180, %202
  %204 = fmul double %203, 0x3FA1111111111111
  %205 = fmul double %196, %204
  %206 = fmul double %205, 0x3F98618618618618
  %207 = fadd double %198, %206
  %208 = add i32 %3, 6
  %209 = add nsw i32 %3, 7
  %210 = mul nsw i32 %209, %208
  %211 = sitofp i32 %210 to double
  %212 = fmul double %180, %211
  %213 = fmul double %212, 0x3F92492492492492
  %214 = fmul double %205, %213
  %215 = fmul double %214, 0xBFA1111111111111
  %216 = fadd double %207, %215
  %217 = add i32 %3, 8
  %218 = add nsw i32 %3, 9
  %219 = mul nsw i32 %218, %217
  %220 = sitofp i32 %219 to double
  %221 = fmul double %180, %220
  %222 = fmul double %221, 0x3F86C16C16C16C17
  %223 = fmul double %214, %222
  %224 = fmul double %223, 0x3FB364D9364D9365
  %225 = fadd double %216, %224
  %226 = add i32 %3, 10
  %227 = add nsw i32 %3, 11
  %228 = mul nsw i32 %227, %226
  %229 = sitofp i32 %228 to double
  %230 = fmul double %180, %229
  %231 = fmul double %230, 0x3F7F07C1F07C1F08
  %232 = fmul double %223, %231
  %233 = fmul double %232, 0xBFD0330330330330
  %234 = fadd double %225, %233
  %235 = add i32 %3, 12
  %236 = add nsw i32 %3, 13
  %237 = mul nsw i32 %236, %235
  %238 = sitofp i32 %237 to double
  %239 = fmul double %180, %238
  %240 = fmul double %239, 0x3F76816816816817
  %241 = fmul double %232, %240
  %242 = fmul double %241, 0x3FF2AAAAAAAAAAAB
  %243 = fadd double %234, %242
  %244 = add i32 %3, 14
  %245 = add nsw i32 %3, 15
  %246 = mul nsw i32 %245, %244
  %247 = sitofp i32 %246 to double
  %248 = fmul double %180, %247
  %249 = fmul double %248, 0x3F71111111111111
  %250 = fmul double %241, %249
  %251 = fmul double %250, 0xC01C5E5E5E5E5E5E
  %252 = fadd double %243, %251
  %253 = add i32 %3, 16
  %254 = add nsw i32 %3, 17
  %255 = mul nsw i32 %254, %253
  %256 = sitofp i32 %255 to double
  %257 = fmul double %180, %256
  %258 = fmul double %257, 0x3F6AC5701AC5701B
  %259 = fmul double %250, %258
  %260 = fmul double %259, 0x404B7C4F8F13E3C5
  %261 = fadd double %252, %260
  %262 = add i32 %3, 18
  %263 = add nsw i32 %3, 19
  %264 = mul nsw i32 %263, %262
  %265 = sitofp i32 %264 to double
  %266 = fmul double %180, %265
  %267 = fmul double %266, 0x3F658ED2308158ED
  %268 = fmul double %259, %267
  %269 = fmul double %268, 0xC08088FE72CFE72D
  %270 = fadd double %261, %269
  %271 = icmp slt i32 %3, 2
  br i1 %271, label %279, label %272

272:
  %273 = phi i32 [ %277, %272 ], [ 2, %176 ]
  %274 = phi double [ %276, %272 ], [ %270, %176 ]
  %275 = uitofp nneg i32 %273 to double
  %276 = fmul double %274, %275
  %277 = add nuw i32 %273, 1
  %278 = icmp eq i32 %273, %3
  br i1 %278, label %279, label %272

279:
  %280 = phi double [ %270, %176 ], [ %276, %272 ]
  %281 = fneg double %280
  %282 = select i1 %148, double %281, double %280
  %283 = fsub double 1.000000e+00, %1
  %284 = fcmp olt double %283, %152
  br i1 %284, label %285, label %293

285:
  %286 = phi double [ %291, %285 ], [ %283, %279 ]
  %287 = phi double [ %290, %285 ], [ 0.000000e+00, %279 ]
  %288 = fdiv double 1.000000e+00, %286
  %289 = call double @llvm.powi.f64.i32(double %288, i32 %178)
  %290 = fadd double %287, %289
  %291 = fadd double %286, 1.000000e+00
  %292 = fcmp olt double %291, %152
  br i1 %292, label %285, label %293

293:
  %294 = phi double [ 0.000000e+00, %279 ], [ %290, %285 ]
  %295 = phi double [ %283, %279 ], [ %291, %285 ]
  %296 = fdiv double 1.000000e+00, %295
  %297 = call double @llvm.powi.f64.i32(double %296, i32 %3)
  br i1 %169, label %301, label %298

298:
  %299 = sitofp i32 %3 to double
  %300 = fdiv double %297, %299
  br label %304

301:
  %302 = call double @llvm.log.f64(double %295)
  %303 = fneg double %302
  br label %304

304:
  %305 = phi double [ %300, %298 ], [ %303, %301 ]
  %306 = fmul double %296, %296
  %307 = fmul double %296, %297
  %308 = fmul double %296, %307
  %309 = fmul double %308, %179
  %310 = fmul double %309, 5.000000e-01
  %311 = fmul double %307, 5.000000e-01
  %312 = fadd double %311, %305
  %313 = fadd double %294, %312
  %314 = fmul double %310, 0x3FC5555555555555
  %315 = fadd double %313, %314
  %316 = add i32 %3, 2
  %317 = add nsw i32 %3, 3
  %318 = mul nsw i32 %317, %316
  %319 = sitofp i32 %318 to double
  %320 = fmul double %306, %319
  %321 = fmul double %320, 0x3FB5555555555555
  %322 = fmul double %310, %321
  %323 = fmul double %322, 0xBFA1111111111111
  %324 = fadd double %315, %323
  %325 = add i32 %3, 4
  %326 = add nsw i32 %3, 5
  %327 = mul nsw i32 %326, %325
  %328 = sitofp i32 %327 to double
  %329 = fmul double %306, %328
  %330 = fmul double %329, 0x3FA1111111111111
  %331 = fmul double %322, %330
  %332 = fmul double %331, 0x3F98618618618618
  %333 = fadd double %324, %332
  %334 = add i32 %3, 6
  %335 = add nsw i32 %3, 7
  %336 = mul nsw i32 %335, %334
  %337 = sitofp i32 %336 to double
  %338 = fmul double %306, %337
  %339 = fmul double %338, 0x3F92492492492492
  %340 = fmul double %331, %339
  %341 = fmul double %340, 0xBFA1111111111111
  %342 = fadd double %333, %341
  %343 = add i32 %3, 8
  %344 = add nsw i32 %3, 9
  %345 = mul nsw i32 %344, %343
  %346 = sitofp i32 %345 to double
  %347 = fmul double %306, %346
  %348 = fmul double %347, 0x3F86C16C16C16C17
  %349 = fmul double %340, %348
  %350 = fmul double %349, 0x3FB364D9364D9365
  %351 = fadd double %342, %350
  %352 = add i32 %3, 10
  %353 = add nsw i32 %3, 11
  %354 = mul nsw i32 %353, %352
  %355 = sitofp i32 %354 to double
  %356 = fmul double %306, %355
  %357 = fmul double %356, 0x3F7F07C1F07C1F08
  %358 = fmul double %349, %357
  %359 = fmul double %358, 0xBFD0330330330330
  %360 = fadd double %351, %359
  %361 = add i32 %3, 12
  %362 = add nsw i32 %3, 13
  %363 = mul nsw i32 %362, %361
  %364 = sitofp i32 %363 to double
  %365 = fmul double %306, %364
  %366 = fmul double %365, 0x3F76816816816817
  %367 = fmul double %358, %366
  %368 = fmul double %367, 0x3FF2AAAAAAAAAAAB
  %369 = fadd double %360, %368
  %370 = add i32 %3, 14
  %371 = add nsw i32 %3, 15
  %372 = mul nsw i32 %371, %370
  %373 = sitofp i32 %372 to double
  %374 = fmul double %306, %373
  %375 = fmul double %374, 0x3F71111111111111
  %376 = fmul double %367, %375
  %377 = fmul double %376, 0xC01C5E5E5E5E5E5E
  %378 = fadd double %369, %377
  %379 = add i32 %3, 16
  %380 = add nsw i32 %3, 17
  %381 = mul nsw i32 %380, %379
  %382 = sitofp i32 %381 to double
  %383 = fmul double %306, %382
  %384 = fmul double %383, 0x3F6AC5701AC5701B
  %385 = fmul double %376, %384
  %386 = fmul double %385, 0x404B7C4F8F13E3C5
  %387 = fadd double %378, %386
  %388 = add i32 %3, 18
  %389 = add nsw i32 %3, 19
  %390 = mul nsw i32 %389, %388
  %391 = sitofp i32 %390 to double
  %392 = fmul double %306, %391
  %393 = fmul double %392, 0x3F658ED2308158ED
  %394 = fmul double %385, %393
  %395 = fmul double %394, 0xC08088FE72CFE72D
  %396 = fadd double %387, %395
  %397 = icmp slt i32 %3, 2
  br i1 %397, label %405, label %398

398:
  %399 = phi i32 [ %403, %398 ], [ 2, %304 ]
  %400 = phi double [ %402, %398 ], [ %396, %304 ]
  %401 = uitofp nneg i32 %399 to double
  %402 = fmul double %400, %401
  %403 = add nuw i32 %399, 1
  %404 = icmp eq i32 %399, %3
  br i1 %404, label %405, label %398

405:
  %406 = phi double [ %396, %304 ], [ %402, %398 ]
  %407 = fneg double %406
  %408 = select i1 %148, double %407, double %406
  %409 = fcmp olt double %146, %152
  br i1 %409, label %410, label %418

410:
  %411 = phi double [ %416, %410 ], [ %146, %405 ]
  %412 = phi double [ %415, %410 ], [ 0.000000e+00, %405 ]
  %413 = fdiv double 1.000000e+00, %411
  %414 = call double @llvm.powi.f64.i32(double %413, i32 %178)
  %415 = fadd double %412, %414
  %416 = fadd double %411, 1.000000e+00
  %417 = fcmp olt double %416, %152
  br i1 %417, label %410, label %418

418:
  %419 = phi double [ 0.000000e+00, %405 ], [ %415, %410 ]
  %420 = phi double [ %146, %405 ], [ %416, %410 ]
  %421 = fdiv double 1.000000e+00, %420
  %422 = call double @llvm.powi.f64.i32(double %421, i32 %3)
  br i1 %169, label %426, label %423

423:
  %424 = sitofp i32 %3 to double
  %425 = fdiv double %422, %424
  br label %429

426:
  %427 = call double @llvm.log.f64(double %420)
  %428 = fneg double %427
  br label %429

429:
  %430 = phi double [ %425, %423 ], [ %428, %426 ]
  %431 = fmul double %421, %421
  %432 = fmul double %421, %422
  %433 = fmul double %421, %432
  %434 = fmul double %433, %179
  %435 = fmul double %434, 5.000000e-01
  %436 = fmul double %432, 5.000000e-01
  %437 = fadd double %436, %430
  %438 = fadd double %419, %437
  %439 = fmul double %435, 0x3FC5555555555555
  %440 = fadd double %438, %439
  %441 = add i32 %3, 2
  %442 = add nsw i32 %3, 3
  %443 = mul nsw i32 %442, %441
  %444 = sitofp i32 %443 to double
  %445 = fmul double %431, %444
  %446 = fmul double %445, 0x3FB5555555555555
  %447 = fmul double %435, %446
  %448 = fmul double %447, 0xBFA1111111111111
  %449 = fadd double %440, %448
  %450 = add i32 %3, 4
  %451 = add nsw i32 %3, 5
  %452 = mul nsw i32 %451, %450
  %453 = sitofp i32 %452 to double
  %454 = fmul double %431, %453
  %455 = fmul double %454, 0x3FA1111111111111
  %456 = fmul double %447, %455
  %457 = fmul double %456, 0x3F98618618618618
  %458 = fadd double %449, %457
  %459 = add i32 %3, 6
  %460 = add nsw i32 %3, 7
  %461 = mul nsw i32 %460, %459
  %462 = sitofp i32 %461 to double
  %463 = fmul double %431, %462
  %464 = fmul double %463, 0x3F92492492492492
  %465 = fmul double %456, %464
  %466 = fmul double %465, 0xBFA1111111111111
  %467 = fadd double %458, %466
  %468 = add i32 %3, 8
  %469 = add nsw i32 %3, 9
  %470 = mul nsw i32 %469, %468
  %471 = sitofp i32 %470 to double
  %472 = fmul double %431, %471
  %473 = fmul double %472, 0x3F86C16C16C16C17
  %474 = fmul double %465, %473
  %475 = fmul double %474, 0x3FB364D9364D9365
  %476 = fadd double %467, %475
  %477 = add i32 %3, 10
  %478 = add nsw i32 %3, 11
  %479 = mul nsw i32 %478, %477
  %480 = sitofp i32 %479 to double
  %481 = fmul double %431, %480
  %482 = fmul double %481, 0x3F7F07C1F07C1F08
  %483 = fmul double %474, %482
  %484 = fmul double %483, 0xBFD0330330330330
  %485 = fadd double %476, %484
  %486 = add i32 %3, 12
  %487 = add nsw i32 %3, 13
  %488 = mul nsw i32 %487, %486
  %489 = sitofp i32 %488 to double
  %490 = fmul double %431, %489
  %491 = fmul double %490, 0x3F76816816816817
  %492 = fmul double %483, %491
  %493 = fmul double %492, 0x3FF2AAAAAAAAAAAB
  %494 = fadd double %485, %493
  %495 = add i32 %3, 14
  %496 = add nsw i32 %3, 15
  %497 = mul nsw i32 %496, %495
  %498 = sitofp i32 %497 to double
  %499 = fmul double %431, %498
  %500 = fmul double %499, 0x3F71111111111111
  %501 = fmul double %492, %500
  %502 = fmul double %501, 0xC01C5E5E5E5E5E5E
  %503 = fadd double %494, %502
  %504 = add i32 %3, 16
  %505 = add nsw i32 %3, 17
  %506 = mul nsw i32 %505, %504
  %507 = sitofp i32 %506 to double
  %508 = fmul double %431, %507
  %509 = fmul double %508, 0x3F6AC5701AC5701B
  %510 = fmul double %501, %509
  %511 = fmul double %510, 0x404B7C4F8F13E3C5
  %512 = fadd double %503, %511
  %513 = add i32 %3, 18
  %514 = add nsw i32 %3, 19
  %515 = mul nsw i32 %514, %513
  %516 = sitofp i32 %515 to double
  %517 = fmul double %431, %516
  %518 = fmul double %517, 0x3F658ED2308158ED
  %519 = fmul double %510, %518
  %520 = fmul double %519, 0xC08088FE72CFE72D
  %521 = fadd double %512, %520
  %522 = icmp slt i32 %3, 2
  br i1 %522, label %530, label %523

523:
  %524 = phi i32 [ %528, %523 ], [ 2, %429 ]
  %525 = phi double [ %527, %523 ], [ %521, %429 ]
  %526 = uitofp nneg i32 %524 to double
  %527 = fmul double %525, %526
  %528 = add nuw i32 %524, 1
  %529 = icmp eq i32 %524, %3
  br i1 %529, label %530, label %523

530:
  %531 = phi double [ %521, %429 ], [ %527, %523 ]
  %532 = fneg double %531
  %533 = select i1 %148, double %532, double %531
  %534 = fsub double %408, %533
  %535 = fmul double %534, %150
  %536 = fadd double %282, %535
  br label %537

537:
  %538 = phi double [ %139, %134 ], [ %536, %530 ], [ 0x7FF8000000000000, %140 ]
  ret double %538
}

declare double @llvm.floor.f64(double) #1

declare double @llvm.ceil.f64(double) #1

declare double @llvm.powi.f64.i32(double, i32) #1

declare double @llvm.log.f64(double) #1

attributes #0 = { nofree norecurse nosync nounwind memory(none) }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
