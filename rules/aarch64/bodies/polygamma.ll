; Generated from polygamma.c by tools/build_bodies.py. Do not edit.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

define double @__enzyme_body_enzyme_polygamma(double %0, double %1) #0 {
  %3 = fptosi double %0 to i32
  %4 = icmp eq i32 %3, 0
  %5 = fcmp ogt double %1, 7.500000e-01
  %6 = fcmp olt double %1, 4.000000e+00
  %7 = and i1 %5, %6
  %8 = and i1 %4, %7
  br i1 %8, label %9, label %109

9:
  %10 = phi double [ %17, %9 ], [ 0.000000e+00, %2 ]
  %11 = phi i32 [ %18, %9 ], [ 0, %2 ]
  %12 = uitofp nneg i32 %11 to double
  %13 = fadd double %1, %12
  %14 = fadd double %12, 0x3FF762D86356BE3F
  %15 = fmul double %13, %14
  %16 = fdiv double 1.000000e+00, %15
  %17 = fadd double %10, %16
  %18 = add nuw nsw i32 %11, 1
  %19 = icmp eq i32 %18, 10
  br i1 %19, label %20, label %9

20:
  %21 = fadd double %1, 1.000000e+01
  %22 = fdiv double 1.000000e+00, %21
  %23 = fmul double %22, 0x3FB655DBFB5A1646
  %24 = fmul double %23, 5.000000e-01
  %25 = fadd double %24, %17
  %26 = fadd double %22, 0x3FB655DBFB5A1646
  %27 = fmul double %23, %26
  %28 = fmul double %27, 0x3FB5555555555555
  %29 = fadd double %25, %28
  %30 = fmul double %22, %27
  %31 = fmul double %22, %30
  %32 = fmul double %22, 0x3F7F2DE9B056DA9C
  %33 = fmul double %32, 0x3FB655DBFB5A1646
  %34 = fmul double %26, %33
  %35 = fadd double %31, %34
  %36 = fmul double %35, 0xBF81111111111111
  %37 = fadd double %29, %36
  %38 = fmul double %22, %35
  %39 = fmul double %22, %38
  %40 = fmul double %22, 0x3F0E6136A592CF92
  %41 = fmul double %40, 0x3FB655DBFB5A1646
  %42 = fmul double %26, %41
  %43 = fadd double %39, %42
  %44 = fmul double %43, 0x3F70410410410410
  %45 = fadd double %37, %44
  %46 = fmul double %22, %43
  %47 = fmul double %22, %46
  %48 = fmul double %22, 0x3E9D99C3807E167A
  %49 = fmul double %48, 0x3FB655DBFB5A1646
  %50 = fmul double %26, %49
  %51 = fadd double %47, %50
  %52 = fmul double %51, 0xBF71111111111111
  %53 = fadd double %45, %52
  %54 = fmul double %22, %51
  %55 = fmul double %22, %54
  %56 = fmul double %22, 0x3E2CD76DCA1C6164
  %57 = fmul double %56, 0x3FB655DBFB5A1646
  %58 = fmul double %26, %57
  %59 = fadd double %55, %58
  %60 = fmul double %59, 0x3F7F07C1F07C1F08
  %61 = fadd double %53, %60
  %62 = fmul double %22, %59
  %63 = fmul double %22, %62
  %64 = fmul double %22, 0x3DBC1A13EDB641B7
  %65 = fmul double %64, 0x3FB655DBFB5A1646
  %66 = fmul double %26, %65
  %67 = fadd double %63, %66
  %68 = fmul double %67, 0xBF95995995995995
  %69 = fadd double %61, %68
  %70 = fmul double %22, %67
  %71 = fmul double %22, %70
  %72 = fmul double %22, 0x3D4B6195330BA678
  %73 = fmul double %72, 0x3FB655DBFB5A1646
  %74 = fmul double %26, %73
  %75 = fadd double %71, %74
  %76 = fmul double %75, 0x3FB5555555555556
  %77 = fadd double %69, %76
  %78 = fmul double %22, %75
  %79 = fmul double %22, %78
  %80 = fmul double %22, 0x3CDAADD1B8AC733B
  %81 = fmul double %80, 0x3FB655DBFB5A1646
  %82 = fmul double %26, %81
  %83 = fadd double %79, %82
  %84 = fmul double %83, 0xBFDC5E5E5E5E5E5E
  %85 = fadd double %77, %84
  %86 = fmul double %22, %83
  %87 = fmul double %22, %86
  %88 = fmul double %22, 0x3C69FEAA6E7635A8
  %89 = fmul double %88, 0x3FB655DBFB5A1646
  %90 = fmul double %26, %89
  %91 = fadd double %87, %90
  %92 = fmul double %91, 0x40086E7F9B9FE6E8
  %93 = fadd double %85, %92
  %94 = fmul double %22, %91
  %95 = fmul double %22, %94
  %96 = fmul double %22, 0x3BF95401103605E2
  %97 = fmul double %96, 0x3FB655DBFB5A1646
  %98 = fmul double %26, %97
  %99 = fadd double %95, %98
  %100 = fmul double %99, 0xC03A74CA514CA515
  %101 = fadd double %93, %100
  %102 = fadd double %1, 0xBFF762D86356BE3F
  %103 = fadd double %102, 0xBC9B86A722197829
  %104 = fadd double %103, 0xB92E0D62A6BE90C7
  %105 = fmul double %104, %101
  %106 = fmul double %104, 0x3FB655DBFB5A1646
  %107 = call double @log1p(double %106) #3
  %108 = fadd double %105, %107
  br label %709

109:
  %110 = fcmp olt double %1, 0.000000e+00
  br i1 %110, label %262, label %111

111:
  %112 = shl nsw i32 %3, 1
  %113 = add nsw i32 %112, 10
  %114 = sitofp i32 %113 to double
  %115 = fcmp olt double %1, %114
  br i1 %115, label %116, label %134

116:
  %117 = add nsw i32 %3, 1
  %118 = icmp eq i32 %117, 0
  br label %119

119:
  %120 = phi double [ %1, %116 ], [ %132, %129 ]
  %121 = phi double [ 0.000000e+00, %116 ], [ %131, %129 ]
  %122 = fdiv double 1.000000e+00, %120
  br i1 %118, label %129, label %123

123:
  %124 = phi double [ %127, %123 ], [ 1.000000e+00, %119 ]
  %125 = phi i32 [ %126, %123 ], [ %117, %119 ]
  %126 = add nsw i32 %125, -1
  %127 = fmul double %122, %124
  %128 = icmp eq i32 %126, 0
  br i1 %128, label %129, label %123

129:
  %130 = phi double [ 1.000000e+00, %119 ], [ %127, %123 ]
  %131 = fadd double %121, %130
  %132 = fadd double %120, 1.000000e+00
  %133 = fcmp olt double %132, %114
  br i1 %133, label %119, label %134

134:
  %135 = phi double [ 0.000000e+00, %111 ], [ %131, %129 ]
  %136 = phi double [ %1, %111 ], [ %132, %129 ]
  %137 = fdiv double 1.000000e+00, %136
  %138 = icmp eq i32 %3, 0
  br i1 %138, label %145, label %139

139:
  %140 = phi double [ %143, %139 ], [ 1.000000e+00, %134 ]
  %141 = phi i32 [ %142, %139 ], [ %3, %134 ]
  %142 = add nsw i32 %141, -1
  %143 = fmul double %137, %140
  %144 = icmp eq i32 %142, 0
  br i1 %144, label %145, label %139

145:
  %146 = phi double [ 1.000000e+00, %134 ], [ %143, %139 ]
  br i1 %4, label %150, label %147

147:
  %148 = sitofp i32 %3 to double
  %149 = fdiv double %146, %148
  br label %153

150:
  %151 = call double @log(double %136) #3
  %152 = fneg double %151
  br label %153

153:
  %154 = phi double [ %149, %147 ], [ %152, %150 ]
  %155 = fmul double %137, %137
  %156 = fmul double %137, %146
  %157 = fmul double %137, %156
  %158 = add nsw i32 %3, 1
  %159 = sitofp i32 %158 to double
  %160 = fmul double %157, %159
  %161 = fmul double %160, 5.000000e-01
  %162 = fmul double %156, 5.000000e-01
  %163 = fadd double %162, %154
  %164 = fadd double %135, %163
  %165 = fmul double %161, 0x3FC5555555555555
  %166 = fadd double %164, %165
  %167 = add i32 %3, 2
  %168 = add nsw i32 %3, 3
  %169 = mul nsw i32 %168, %167
  %170 = sitofp i32 %169 to double
  %171 = fmul double %155, %170
  %172 = fmul double %171, 0x3FB5555555555555
  %173 = fmul double %161, %172
  %174 = fmul double %173, 0xBFA1111111111111
  %175 = fadd double %166, %174
  %176 = add i32 %3, 4
  %177 = add nsw i32 %3, 5
  %178 = mul nsw i32 %177, %176
  %179 = sitofp i32 %178 to double
  %180 = fmul double %155, %179
  %181 = fmul double %180, 0x3FA1111111111111
  %182 = fmul double %173, %181
  %183 = fmul double %182, 0x3F98618618618618
  %184 = fadd double %175, %183
  %185 = add i32 %3, 6
  %186 = add nsw i32 %3, 7
  %187 = mul nsw i32 %186, %185
  %188 = sitofp i32 %187 to double
  %189 = fmul double %155, %188
  %190 = fmul double %189, 0x3F92492492492492
  %191 = fmul double %182, %190
  %192 = fmul double %191, 0xBFA1111111111111
  %193 = fadd double %184, %192
  %194 = add i32 %3, 8
  %195 = add nsw i32 %3, 9
  %196 = mul nsw i32 %195, %194
  %197 = sitofp i32 %196 to double
  %198 = fmul double %155, %197
  %199 = fmul double %198, 0x3F86C16C16C16C17
  %200 = fmul double %191, %199
  %201 = fmul double %200, 0x3FB364D9364D9365
  %202 = fadd double %193, %201
  %203 = add i32 %3, 10
  %204 = add nsw i32 %3, 11
  %205 = mul nsw i32 %204, %203
  %206 = sitofp i32 %205 to double
  %207 = fmul double %155, %206
  %208 = fmul double %207, 0x3F7F07C1F07C1F08
  %209 = fmul double %200, %208
  %210 = fmul double %209, 0xBFD0330330330330
  %211 = fadd double %202, %210
  %212 = add i32 %3, 12
  %213 = add nsw i32 %3, 13
  %214 = mul nsw i32 %213, %212
  %215 = sitofp i32 %214 to double
  %216 = fmul double %155, %215
  %217 = fmul double %216, 0x3F76816816816817
  %218 = fmul double %209, %217
  %219 = fmul double %218, 0x3FF2AAAAAAAAAAAB
  %220 = fadd double %211, %219
  %221 = add i32 %3, 14
  %222 = add nsw i32 %3, 15
  %223 = mul nsw i32 %222, %221
  %224 = sitofp i32 %223 to double
  %225 = fmul double %155, %224
  %226 = fmul double %225, 0x3F71111111111111
  %227 = fmul double %218, %226
  %228 = fmul double %227, 0xC01C5E5E5E5E5E5E
  %229 = fadd double %220, %228
  %230 = add i32 %3, 16
  %231 = add nsw i32 %3, 17
  %232 = mul nsw i32 %231, %230
  %233 = sitofp i32 %232 to double
  %234 = fmul double %155, %233
  %235 = fmul double %234, 0x3F6AC5701AC5701B
  %236 = fmul double %227, %235
  %237 = fmul double %236, 0x404B7C4F8F13E3C5
  %238 = fadd double %229, %237
  %239 = add i32 %3, 18
  %240 = add nsw i32 %3, 19
  %241 = mul nsw i32 %240, %239
  %242 = sitofp i32 %241 to double
  %243 = fmul double %155, %242
  %244 = fmul double %243, 0x3F658ED2308158ED
  %245 = fmul double %236, %244
  %246 = fmul double %245, 0xC08088FE72CFE72D
  %247 = fadd double %238, %246
  %248 = icmp slt i32 %3, 2
  br i1 %248, label %256, label %249

249:
  %250 = phi i32 [ %254, %249 ], [ 2, %153 ]
  %251 = phi double [ %253, %249 ], [ %247, %153 ]
  %252 = uitofp nneg i32 %250 to double
  %253 = fmul double %251, %252
  %254 = add nuw i32 %250, 1
  %255 = icmp eq i32 %250, %3
  br i1 %255, label %256, label %249

256:
  %257 = phi double [ %247, %153 ], [ %253, %249 ]
  %258 = and i32 %3, 1
  %259 = icmp eq i32 %258, 0
  %260 = fneg double %257
  %261 = select i1 %259, double %260, double %257
  br label %709

262:
  %263 = call double @llvm.floor.f64(double %1)
  %264 = fsub double %1, %263
  %265 = fcmp ogt double %264, 0.000000e+00
  br i1 %265, label %266, label %709

266:
  %267 = fadd double %263, 1.000000e+00
  %268 = fsub double %267, %1
  %269 = and i32 %3, 1
  %270 = icmp eq i32 %269, 0
  %271 = select i1 %270, i32 1, i32 -1
  %272 = sitofp i32 %271 to double
  %273 = shl nsw i32 %3, 1
  %274 = add nsw i32 %273, 10
  %275 = sitofp i32 %274 to double
  %276 = fcmp olt double %264, %275
  br i1 %276, label %277, label %295

277:
  %278 = add nsw i32 %3, 1
  %279 = icmp eq i32 %278, 0
  br label %280

280:
  %281 = phi double [ %264, %277 ], [ %293, %290 ]
  %282 = phi double [ 0.000000e+00, %277 ], [ %292, %290 ]
  %283 = fdiv double 1.000000e+00, %281
  br i1 %279, label %290, label %284

284:
  %285 = phi double [ %288, %284 ], [ 1.000000e+00, %280 ]
  %286 = phi i32 [ %287, %284 ], [ %278, %280 ]
  %287 = add nsw i32 %286, -1
  %288 = fmul double %283, %285
  %289 = icmp eq i32 %287, 0
  br i1 %289, label %290, label %284

290:
  %291 = phi double [ 1.000000e+00, %280 ], [ %288, %284 ]
  %292 = fadd double %282, %291
  %293 = fadd double %281, 1.000000e+00
  %294 = fcmp olt double %293, %275
  br i1 %294, label %280, label %295

295:
  %296 = phi double [ 0.000000e+00, %266 ], [ %292, %290 ]
  %297 = phi double [ %264, %266 ], [ %293, %290 ]
  %298 = fdiv double 1.000000e+00, %297
  %299 = icmp eq i32 %3, 0
  br i1 %299, label %306, label %300

300:
  %301 = phi double [ %304, %300 ], [ 1.000000e+00, %295 ]
  %302 = phi i32 [ %303, %300 ], [ %3, %295 ]
  %303 = add nsw i32 %302, -1
  %304 = fmul double %298, %301
  %305 = icmp eq i32 %303, 0
  br i1 %305, label %306, label %300

306:
  %307 = phi double [ 1.000000e+00, %295 ], [ %304, %300 ]
  br i1 %4, label %311, label %308

308:
  %309 = sitofp i32 %3 to double
  %310 = fdiv double %307, %309
  br label %314

311:
  %312 = call double @log(double %297) #3
  %313 = fneg double %312
  br label %314

314:
  %315 = phi double [ %310, %308 ], [ %313, %311 ]
  %316 = add i32 %3, 1
  %317 = sitofp i32 %316 to double
  %318 = fmul double %298, %298
  %319 = fmul double %298, %307
  %320 = fmul double %298, %319
  %321 = fmul double %320, %317
  %322 = fmul double %321, 5.000000e-01
  %323 = fmul double %319, 5.000000e-01
  %324 = fadd double %323, %315
  %325 = fadd double %296, %324
  %326 = fmul double %322, 0x3FC5555555555555
  %327 = fadd double %325, %326
  %328 = add i32 %3, 2
  %329 = add nsw i32 %3, 3
  %330 = mul nsw i32 %329, %328
  %331 = sitofp i32 %330 to double
  %332 = fmul double %318, %331
  %333 = fmul double %332, 0x3FB5555555555555
  %334 = fmul double %322, %333
  %335 = fmul double %334, 0xBFA1111111111111
  %336 = fadd double %327, %335
  %337 = add i32 %3, 4
  %338 = add nsw i32 %3, 5
  %339 = mul nsw i32 %338, %337
  %340 = sitofp i32 %339 to double
  %341 = fmul double %318, %340
  %342 = fmul double %341, 0x3FA1111111111111
  %343 = fmul double %334, %342
  %344 = fmul double %343, 0x3F98618618618618
  %345 = fadd double %336, %344
  %346 = add i32 %3, 6
  %347 = add nsw i32 %3, 7
  %348 = mul nsw i32 %347, %346
  %349 = sitofp i32 %348 to double
  %350 = fmul double %318, %349
  %351 = fmul double %350, 0x3F92492492492492
  %352 = fmul double %343, %351
  %353 = fmul double %352, 0xBFA1111111111111
  %354 = fadd double %345, %353
  %355 = add i32 %3, 8
  %356 = add nsw i32 %3, 9
  %357 = mul nsw i32 %356, %355
  %358 = sitofp i32 %357 to double
  %359 = fmul double %318, %358
  %360 = fmul double %359, 0x3F86C16C16C16C17
  %361 = fmul double %352, %360
  %362 = fmul double %361, 0x3FB364D9364D9365
  %363 = fadd double %354, %362
  %364 = add i32 %3, 10
  %365 = add nsw i32 %3, 11
  %366 = mul nsw i32 %365, %364
  %367 = sitofp i32 %366 to double
  %368 = fmul double %318, %367
  %369 = fmul double %368, 0x3F7F07C1F07C1F08
  %370 = fmul double %361, %369
  %371 = fmul double %370, 0xBFD0330330330330
  %372 = fadd double %363, %371
  %373 = add i32 %3, 12
  %374 = add nsw i32 %3, 13
  %375 = mul nsw i32 %374, %373
  %376 = sitofp i32 %375 to double
  %377 = fmul double %318, %376
  %378 = fmul double %377, 0x3F76816816816817
  %379 = fmul double %370, %378
  %380 = fmul double %379, 0x3FF2AAAAAAAAAAAB
  %381 = fadd double %372, %380
  %382 = add i32 %3, 14
  %383 = add nsw i32 %3, 15
  %384 = mul nsw i32 %383, %382
  %385 = sitofp i32 %384 to double
  %386 = fmul double %318, %385
  %387 = fmul double %386, 0x3F71111111111111
  %388 = fmul double %379, %387
  %389 = fmul double %388, 0xC01C5E5E5E5E5E5E
  %390 = fadd double %381, %389
  %391 = add i32 %3, 16
  %392 = add nsw i32 %3, 17
  %393 = mul nsw i32 %392, %391
  %394 = sitofp i32 %393 to double
  %395 = fmul double %318, %394
  %396 = fmul double %395, 0x3F6AC5701AC5701B
  %397 = fmul double %388, %396
  %398 = fmul double %397, 0x404B7C4F8F13E3C5
  %399 = fadd double %390, %398
  %400 = add i32 %3, 18
  %401 = add nsw i32 %3, 19
  %402 = mul nsw i32 %401, %400
  %403 = sitofp i32 %402 to double
  %404 = fmul double %318, %403
  %405 = fmul double %404, 0x3F658ED2308158ED
  %406 = fmul double %397, %405
  %407 = fmul double %406, 0xC08088FE72CFE72D
  %408 = fadd double %399, %407
  %409 = icmp slt i32 %3, 2
  br i1 %409, label %417, label %410

410:
  %411 = phi i32 [ %415, %410 ], [ 2, %314 ]
  %412 = phi double [ %414, %410 ], [ %408, %314 ]
  %413 = uitofp nneg i32 %411 to double
  %414 = fmul double %412, %413
  %415 = add nuw i32 %411, 1
  %416 = icmp eq i32 %411, %3
  br i1 %416, label %417, label %410

417:
  %418 = phi double [ %408, %314 ], [ %414, %410 ]
  %419 = fneg double %418
  %420 = select i1 %270, double %419, double %418
  %421 = fsub double 1.000000e+00, %1
  %422 = fcmp olt double %421, %275
  br i1 %422, label %423, label %440

423:
  %424 = icmp eq i32 %316, 0
  br label %425

425:
  %426 = phi double [ %421, %423 ], [ %438, %435 ]
  %427 = phi double [ 0.000000e+00, %423 ], [ %437, %435 ]
  %428 = fdiv double 1.000000e+00, %426
  br i1 %424, label %435, label %429

429:
  %430 = phi double [ %433, %429 ], [ 1.000000e+00, %425 ]
  %431 = phi i32 [ %432, %429 ], [ %316, %425 ]
  %432 = add nsw i32 %431, -1
  %433 = fmul double %428, %430
  %434 = icmp eq i32 %432, 0
  br i1 %434, label %435, label %429

435:
  %436 = phi double [ 1.000000e+00, %425 ], [ %433, %429 ]
  %437 = fadd double %427, %436
  %438 = fadd double %426, 1.000000e+00
  %439 = fcmp olt double %438, %275
  br i1 %439, label %425, label %440

440:
  %441 = phi double [ 0.000000e+00, %417 ], [ %437, %435 ]
  %442 = phi double [ %421, %417 ], [ %438, %435 ]
  %443 = fdiv double 1.000000e+00, %442
  %444 = icmp eq i32 %3, 0
  br i1 %444, label %451, label %445

445:
  %446 = phi double [ %449, %445 ], [ 1.000000e+00, %440 ]
  %447 = phi i32 [ %448, %445 ], [ %3, %440 ]
  %448 = add nsw i32 %447, -1
  %449 = fmul double %443, %446
  %450 = icmp eq i32 %448, 0
  br i1 %450, label %451, label %445

451:
  %452 = phi double [ 1.000000e+00, %440 ], [ %449, %445 ]
  br i1 %4, label %456, label %453

453:
  %454 = sitofp i32 %3 to double
  %455 = fdiv double %452, %454
  br label %459

456:
  %457 = call double @log(double %442) #3
  %458 = fneg double %457
  br label %459

459:
  %460 = phi double [ %455, %453 ], [ %458, %456 ]
  %461 = fmul double %443, %443
  %462 = fmul double %443, %452
  %463 = fmul double %443, %462
  %464 = fmul double %463, %317
  %465 = fmul double %464, 5.000000e-01
  %466 = fmul double %462, 5.000000e-01
  %467 = fadd double %466, %460
  %468 = fadd double %441, %467
  %469 = fmul double %465, 0x3FC5555555555555
  %470 = fadd double %468, %469
  %471 = add i32 %3, 2
  %472 = add nsw i32 %3, 3
  %473 = mul nsw i32 %472, %471
  %474 = sitofp i32 %473 to double
  %475 = fmul double %461, %474
  %476 = fmul double %475, 0x3FB5555555555555
  %477 = fmul double %465, %476
  %478 = fmul double %477, 0xBFA1111111111111
  %479 = fadd double %470, %478
  %480 = add i32 %3, 4
  %481 = add nsw i32 %3, 5
  %482 = mul nsw i32 %481, %480
  %483 = sitofp i32 %482 to double
  %484 = fmul double %461, %483
  %485 = fmul double %484, 0x3FA1111111111111
  %486 = fmul double %477, %485
  %487 = fmul double %486, 0x3F98618618618618
  %488 = fadd double %479, %487
  %489 = add i32 %3, 6
  %490 = add nsw i32 %3, 7
  %491 = mul nsw i32 %490, %489
  %492 = sitofp i32 %491 to double
  %493 = fmul double %461, %492
  %494 = fmul double %493, 0x3F92492492492492
  %495 = fmul double %486, %494
  %496 = fmul double %495, 0xBFA1111111111111
  %497 = fadd double %488, %496
  %498 = add i32 %3, 8
  %499 = add nsw i32 %3, 9
  %500 = mul nsw i32 %499, %498
  %501 = sitofp i32 %500 to double
  %502 = fmul double %461, %501
  %503 = fmul double %502, 0x3F86C16C16C16C17
  %504 = fmul double %495, %503
  %505 = fmul double %504, 0x3FB364D9364D9365
  %506 = fadd double %497, %505
  %507 = add i32 %3, 10
  %508 = add nsw i32 %3, 11
  %509 = mul nsw i32 %508, %507
  %510 = sitofp i32 %509 to double
  %511 = fmul double %461, %510
  %512 = fmul double %511, 0x3F7F07C1F07C1F08
  %513 = fmul double %504, %512
  %514 = fmul double %513, 0xBFD0330330330330
  %515 = fadd double %506, %514
  %516 = add i32 %3, 12
  %517 = add nsw i32 %3, 13
  %518 = mul nsw i32 %517, %516
  %519 = sitofp i32 %518 to double
  %520 = fmul double %461, %519
  %521 = fmul double %520, 0x3F76816816816817
  %522 = fmul double %513, %521
  %523 = fmul double %522, 0x3FF2AAAAAAAAAAAB
  %524 = fadd double %515, %523
  %525 = add i32 %3, 14
  %526 = add nsw i32 %3, 15
  %527 = mul nsw i32 %526, %525
  %528 = sitofp i32 %527 to double
  %529 = fmul double %461, %528
  %530 = fmul double %529, 0x3F71111111111111
  %531 = fmul double %522, %530
  %532 = fmul double %531, 0xC01C5E5E5E5E5E5E
  %533 = fadd double %524, %532
  %534 = add i32 %3, 16
  %535 = add nsw i32 %3, 17
  %536 = mul nsw i32 %535, %534
  %537 = sitofp i32 %536 to double
  %538 = fmul double %461, %537
  %539 = fmul double %538, 0x3F6AC5701AC5701B
  %540 = fmul double %531, %539
  %541 = fmul double %540, 0x404B7C4F8F13E3C5
  %542 = fadd double %533, %541
  %543 = add i32 %3, 18
  %544 = add nsw i32 %3, 19
  %545 = mul nsw i32 %544, %543
  %546 = sitofp i32 %545 to double
  %547 = fmul double %461, %546
  %548 = fmul double %547, 0x3F658ED2308158ED
  %549 = fmul double %540, %548
  %550 = fmul double %549, 0xC08088FE72CFE72D
  %551 = fadd double %542, %550
  %552 = icmp slt i32 %3, 2
  br i1 %552, label %560, label %553

553:
  %554 = phi i32 [ %558, %553 ], [ 2, %459 ]
  %555 = phi double [ %557, %553 ], [ %551, %459 ]
  %556 = uitofp nneg i32 %554 to double
  %557 = fmul double %555, %556
  %558 = add nuw i32 %554, 1
  %559 = icmp eq i32 %554, %3
  br i1 %559, label %560, label %553

560:
  %561 = phi double [ %551, %459 ], [ %557, %553 ]
  %562 = fneg double %561
  %563 = select i1 %270, double %562, double %561
  %564 = fcmp olt double %268, %275
  br i1 %564, label %565, label %582

565:
  %566 = icmp eq i32 %316, 0
  br label %567

567:
  %568 = phi double [ %268, %565 ], [ %580, %577 ]
  %569 = phi double [ 0.000000e+00, %565 ], [ %579, %577 ]
  %570 = fdiv double 1.000000e+00, %568
  br i1 %566, label %577, label %571

571:
  %572 = phi double [ %575, %571 ], [ 1.000000e+00, %567 ]
  %573 = phi i32 [ %574, %571 ], [ %316, %567 ]
  %574 = add nsw i32 %573, -1
  %575 = fmul double %570, %572
  %576 = icmp eq i32 %574, 0
  br i1 %576, label %577, label %571

577:
  %578 = phi double [ 1.000000e+00, %567 ], [ %575, %571 ]
  %579 = fadd double %569, %578
  %580 = fadd double %568, 1.000000e+00
  %581 = fcmp olt double %580, %275
  br i1 %581, label %567, label %582

582:
  %583 = phi double [ 0.000000e+00, %560 ], [ %579, %577 ]
  %584 = phi double [ %268, %560 ], [ %580, %577 ]
  %585 = fdiv double 1.000000e+00, %584
  %586 = icmp eq i32 %3, 0
  br i1 %586, label %593, label %587

587:
  %588 = phi double [ %591, %587 ], [ 1.000000e+00, %582 ]
  %589 = phi i32 [ %590, %587 ], [ %3, %582 ]
  %590 = add nsw i32 %589, -1
  %591 = fmul double %585, %588
  %592 = icmp eq i32 %590, 0
  br i1 %592, label %593, label %587

593:
  %594 = phi double [ 1.000000e+00, %582 ], [ %591, %587 ]
  br i1 %4, label %598, label %595

595:
  %596 = sitofp i32 %3 to double
  %597 = fdiv double %594, %596
  br label %601

598:
  %599 = call double @log(double %584) #3
  %600 = fneg double %599
  br label %601

601:
  %602 = phi double [ %597, %595 ], [ %600, %598 ]
  %603 = fmul double %585, %585
  %604 = fmul double %585, %594
  %605 = fmul double %585, %604
  %606 = fmul double %605, %317
  %607 = fmul double %606, 5.000000e-01
  %608 = fmul double %604, 5.000000e-01
  %609 = fadd double %608, %602
  %610 = fadd double %583, %609
  %611 = fmul double %607, 0x3FC5555555555555
  %612 = fadd double %610, %611
  %613 = add i32 %3, 2
  %614 = add nsw i32 %3, 3
  %615 = mul nsw i32 %614, %613
  %616 = sitofp i32 %615 to double
  %617 = fmul double %603, %616
  %618 = fmul double %617, 0x3FB5555555555555
  %619 = fmul double %607, %618
  %620 = fmul double %619, 0xBFA1111111111111
  %621 = fadd double %612, %620
  %622 = add i32 %3, 4
  %623 = add nsw i32 %3, 5
  %624 = mul nsw i32 %623, %622
  %625 = sitofp i32 %624 to double
  %626 = fmul double %603, %625
  %627 = fmul double %626, 0x3FA1111111111111
  %628 = fmul double %619, %627
  %629 = fmul double %628, 0x3F98618618618618
  %630 = fadd double %621, %629
  %631 = add i32 %3, 6
  %632 = add nsw i32 %3, 7
  %633 = mul nsw i32 %632, %631
  %634 = sitofp i32 %633 to double
  %635 = fmul double %603, %634
  %636 = fmul double %635, 0x3F92492492492492
  %637 = fmul double %628, %636
  %638 = fmul double %637, 0xBFA1111111111111
  %639 = fadd double %630, %638
  %640 = add i32 %3, 8
  %641 = add nsw i32 %3, 9
  %642 = mul nsw i32 %641, %640
  %643 = sitofp i32 %642 to double
  %644 = fmul double %603, %643
  %645 = fmul double %644, 0x3F86C16C16C16C17
  %646 = fmul double %637, %645
  %647 = fmul double %646, 0x3FB364D9364D9365
  %648 = fadd double %639, %647
  %649 = add i32 %3, 10
  %650 = add nsw i32 %3, 11
  %651 = mul nsw i32 %650, %649
  %652 = sitofp i32 %651 to double
  %653 = fmul double %603, %652
  %654 = fmul double %653, 0x3F7F07C1F07C1F08
  %655 = fmul double %646, %654
  %656 = fmul double %655, 0xBFD0330330330330
  %657 = fadd double %648, %656
  %658 = add i32 %3, 12
  %659 = add nsw i32 %3, 13
  %660 = mul nsw i32 %659, %658
  %661 = sitofp i32 %660 to double
  %662 = fmul double %603, %661
  %663 = fmul double %662, 0x3F76816816816817
  %664 = fmul double %655, %663
  %665 = fmul double %664, 0x3FF2AAAAAAAAAAAB
  %666 = fadd double %657, %665
  %667 = add i32 %3, 14
  %668 = add nsw i32 %3, 15
  %669 = mul nsw i32 %668, %667
  %670 = sitofp i32 %669 to double
  %671 = fmul double %603, %670
  %672 = fmul double %671, 0x3F71111111111111
  %673 = fmul double %664, %672
  %674 = fmul double %673, 0xC01C5E5E5E5E5E5E
  %675 = fadd double %666, %674
  %676 = add i32 %3, 16
  %677 = add nsw i32 %3, 17
  %678 = mul nsw i32 %677, %676
  %679 = sitofp i32 %678 to double
  %680 = fmul double %603, %679
  %681 = fmul double %680, 0x3F6AC5701AC5701B
  %682 = fmul double %673, %681
  %683 = fmul double %682, 0x404B7C4F8F13E3C5
  %684 = fadd double %675, %683
  %685 = add i32 %3, 18
  %686 = add nsw i32 %3, 19
  %687 = mul nsw i32 %686, %685
  %688 = sitofp i32 %687 to double
  %689 = fmul double %603, %688
  %690 = fmul double %689, 0x3F658ED2308158ED
  %691 = fmul double %682, %690
  %692 = fmul double %691, 0xC08088FE72CFE72D
  %693 = fadd double %684, %692
  %694 = icmp slt i32 %3, 2
  br i1 %694, label %702, label %695

695:
  %696 = phi i32 [ %700, %695 ], [ 2, %601 ]
  %697 = phi double [ %699, %695 ], [ %693, %601 ]
  %698 = uitofp nneg i32 %696 to double
  %699 = fmul double %697, %698
  %700 = add nuw i32 %696, 1
  %701 = icmp eq i32 %696, %3
  br i1 %701, label %702, label %695

702:
  %703 = phi double [ %693, %601 ], [ %699, %695 ]
  %704 = fneg double %703
  %705 = select i1 %270, double %704, double %703
  %706 = fsub double %563, %705
  %707 = fmul double %706, %272
  %708 = fadd double %420, %707
  br label %709

709:
  %710 = phi double [ %108, %20 ], [ %261, %256 ], [ %708, %702 ], [ 0x7FF8000000000000, %262 ]
  ret double %710
}

define fp128 @__enzyme_body_enzyme_polygammal(fp128 %0, fp128 %1) #0 {
  %3 = fptosi fp128 %0 to i32
  %4 = icmp eq i32 %3, 0
  %5 = fcmp ogt fp128 %1, 0xL00000000000000003FFE800000000000
  %6 = fcmp olt fp128 %1, 0xL00000000000000004001000000000000
  %7 = and i1 %5, %6
  %8 = and i1 %4, %7
  br i1 %8, label %9, label %109

9:
  %10 = phi fp128 [ %17, %9 ], [ 0xL00000000000000000000000000000000, %2 ]
  %11 = phi i32 [ %18, %9 ], [ 0, %2 ]
  %12 = uitofp nneg i32 %11 to fp128
  %13 = fadd fp128 %1, %12
  %14 = fadd fp128 %12, 0xLF6E1A9C8865E0A4F3FFF762D86356BE3
  %15 = fmul fp128 %13, %14
  %16 = fdiv fp128 0xL00000000000000003FFF000000000000, %15
  %17 = fadd fp128 %10, %16
  %18 = add nuw nsw i32 %11, 1
  %19 = icmp eq i32 %18, 56
  br i1 %19, label %20, label %9

20:
  %21 = fadd fp128 %1, 0xL00000000000000004004C00000000000
  %22 = fdiv fp128 0xL00000000000000003FFF000000000000, %21
  %23 = fmul fp128 %22, 0xLC854D8EEB43F43983FF91D211F906313
  %24 = fmul fp128 %23, 0xL00000000000000003FFE000000000000
  %25 = fadd fp128 %24, %17
  %26 = fadd fp128 %22, 0xLC854D8EEB43F43983FF91D211F906313
  %27 = fmul fp128 %23, %26
  %28 = fmul fp128 %27, 0xL55555555555555553FFB555555555555
  %29 = fadd fp128 %25, %28
  %30 = fmul fp128 %22, %27
  %31 = fmul fp128 %22, %30
  %32 = fmul fp128 %22, 0xLE094F801A5562A273FF33D92C490A3B7
  %33 = fmul fp128 %32, 0xLC854D8EEB43F43983FF91D211F906313
  %34 = fmul fp128 %26, %33
  %35 = fadd fp128 %31, %34
  %36 = fmul fp128 %35, 0xL1111111111111111BFF8111111111111
  %37 = fadd fp128 %29, %36
  %38 = fmul fp128 %22, %35
  %39 = fmul fp128 %22, %38
  %40 = fmul fp128 %22, 0xLEC573F9364C20F843FE789F4CEF3015D
  %41 = fmul fp128 %40, 0xLC854D8EEB43F43983FF91D211F906313
  %42 = fmul fp128 %26, %41
  %43 = fadd fp128 %39, %42
  %44 = fmul fp128 %43, 0xL04104104104104103FF7041041041041
  %45 = fadd fp128 %37, %44
  %46 = fmul fp128 %22, %43
  %47 = fmul fp128 %22, %46
  %48 = fmul fp128 %22, 0xL62559F1C41C273A73FDBE8B6005EF360
  %49 = fmul fp128 %48, 0xLC854D8EEB43F43983FF91D211F906313
  %50 = fmul fp128 %26, %49
  %51 = fadd fp128 %47, %50
  %52 = fmul fp128 %51, 0xL1111111111111111BFF7111111111111
  %53 = fadd fp128 %45, %52
  %54 = fmul fp128 %22, %51
  %55 = fmul fp128 %22, %54
  %56 = fmul fp128 %22, 0xL7BC69418594B06D03FD02F20C6C0A05C
  %57 = fmul fp128 %56, 0xLC854D8EEB43F43983FF91D211F906313
  %58 = fmul fp128 %26, %57
  %59 = fadd fp128 %55, %58
  %60 = fmul fp128 %59, 0xL7C1F07C1F07C1F083FF7F07C1F07C1F0
  %61 = fadd fp128 %53, %60
  %62 = fmul fp128 %22, %59
  %63 = fmul fp128 %22, %62
  %64 = fmul fp128 %22, 0xLDA0C4BBEF195DC6E3FC478095F8E3CE4
  %65 = fmul fp128 %64, 0xLC854D8EEB43F43983FF91D211F906313
  %66 = fmul fp128 %26, %65
  %67 = fadd fp128 %63, %66
  %68 = fmul fp128 %67, 0xL5995995995995995BFF9599599599599
  %69 = fadd fp128 %61, %68
  %70 = fmul fp128 %22, %67
  %71 = fmul fp128 %22, %70
  %72 = fmul fp128 %22, 0xLD394F141265E121C3FB8D27B31674370
  %73 = fmul fp128 %72, 0xLC854D8EEB43F43983FF91D211F906313
  %74 = fmul fp128 %26, %73
  %75 = fadd fp128 %71, %74
  %76 = fmul fp128 %75, 0xL55555555555555563FFB555555555555
  %77 = fadd fp128 %69, %76
  %78 = fmul fp128 %22, %75
  %79 = fmul fp128 %22, %78
  %80 = fmul fp128 %22, 0xLC2E85D21CF6D31A83FAD2156FE4E766C
  %81 = fmul fp128 %80, 0xLC854D8EEB43F43983FF91D211F906313
  %82 = fmul fp128 %26, %81
  %83 = fadd fp128 %79, %82
  %84 = fmul fp128 %83, 0xLE5E5E5E5E5E5E5E6BFFDC5E5E5E5E5E5
  %85 = fadd fp128 %77, %84
  %86 = fmul fp128 %22, %83
  %87 = fmul fp128 %22, %86
  %88 = fmul fp128 %22, 0xL8D1F02DB3C8B27393FA166EE9AAE4611
  %89 = fmul fp128 %88, 0xLC854D8EEB43F43983FF91D211F906313
  %90 = fmul fp128 %26, %89
  %91 = fadd fp128 %87, %90
  %92 = fmul fp128 %91, 0xL7F9B9FE6E7F9B9FE400086E7F9B9FE6E
  %93 = fadd fp128 %85, %92
  %94 = fmul fp128 %22, %91
  %95 = fmul fp128 %22, %94
  %96 = fmul fp128 %22, 0xLDD5DEA58DCB0D1BB3F95BD433D377E57
  %97 = fmul fp128 %96, 0xLC854D8EEB43F43983FF91D211F906313
  %98 = fmul fp128 %26, %97
  %99 = fadd fp128 %95, %98
  %100 = fmul fp128 %99, 0xL4CA514CA514CA515C003A74CA514CA51
  %101 = fadd fp128 %93, %100
  %102 = fadd fp128 %1, 0xLF000000000000000BFFF762D86356BE3
  %103 = fadd fp128 %102, 0xL9000000000000000BFC9B86A72219782
  %104 = fadd fp128 %103, 0xL7000000000000000BF92E0D62A6BE90C
  %105 = fmul fp128 %104, %101
  %106 = fmul fp128 %104, 0xLC854D8EEB43F43983FF91D211F906313
  %107 = call fp128 @log1pl(fp128 %106) #3
  %108 = fadd fp128 %105, %107
  br label %709

109:
  %110 = fcmp olt fp128 %1, 0xL00000000000000000000000000000000
  br i1 %110, label %262, label %111

111:
  %112 = mul nsw i32 %3, 11
  %113 = add nsw i32 %112, 56
  %114 = sitofp i32 %113 to fp128
  %115 = fcmp olt fp128 %1, %114
  br i1 %115, label %116, label %134

116:
  %117 = add nsw i32 %3, 1
  %118 = icmp eq i32 %117, 0
  br label %119

119:
  %120 = phi fp128 [ %1, %116 ], [ %132, %129 ]
  %121 = phi fp128 [ 0xL00000000000000000000000000000000, %116 ], [ %131, %129 ]
  %122 = fdiv fp128 0xL00000000000000003FFF000000000000, %120
  br i1 %118, label %129, label %123

123:
  %124 = phi fp128 [ %127, %123 ], [ 0xL00000000000000003FFF000000000000, %119 ]
  %125 = phi i32 [ %126, %123 ], [ %117, %119 ]
  %126 = add nsw i32 %125, -1
  %127 = fmul fp128 %122, %124
  %128 = icmp eq i32 %126, 0
  br i1 %128, label %129, label %123

129:
  %130 = phi fp128 [ 0xL00000000000000003FFF000000000000, %119 ], [ %127, %123 ]
  %131 = fadd fp128 %121, %130
  %132 = fadd fp128 %120, 0xL00000000000000003FFF000000000000
  %133 = fcmp olt fp128 %132, %114
  br i1 %133, label %119, label %134

134:
  %135 = phi fp128 [ 0xL00000000000000000000000000000000, %111 ], [ %131, %129 ]
  %136 = phi fp128 [ %1, %111 ], [ %132, %129 ]
  %137 = fdiv fp128 0xL00000000000000003FFF000000000000, %136
  %138 = icmp eq i32 %3, 0
  br i1 %138, label %145, label %139

139:
  %140 = phi fp128 [ %143, %139 ], [ 0xL00000000000000003FFF000000000000, %134 ]
  %141 = phi i32 [ %142, %139 ], [ %3, %134 ]
  %142 = add nsw i32 %141, -1
  %143 = fmul fp128 %137, %140
  %144 = icmp eq i32 %142, 0
  br i1 %144, label %145, label %139

145:
  %146 = phi fp128 [ 0xL00000000000000003FFF000000000000, %134 ], [ %143, %139 ]
  br i1 %4, label %150, label %147

147:
  %148 = sitofp i32 %3 to fp128
  %149 = fdiv fp128 %146, %148
  br label %153

150:
  %151 = call fp128 @logl(fp128 %136) #3
  %152 = fneg fp128 %151
  br label %153

153:
  %154 = phi fp128 [ %149, %147 ], [ %152, %150 ]
  %155 = fmul fp128 %137, %137
  %156 = fmul fp128 %137, %146
  %157 = fmul fp128 %137, %156
  %158 = add nsw i32 %3, 1
  %159 = sitofp i32 %158 to fp128
  %160 = fmul fp128 %157, %159
  %161 = fmul fp128 %160, 0xL00000000000000003FFE000000000000
  %162 = fmul fp128 %156, 0xL00000000000000003FFE000000000000
  %163 = fadd fp128 %162, %154
  %164 = fadd fp128 %135, %163
  %165 = fmul fp128 %161, 0xL55555555555555553FFC555555555555
  %166 = fadd fp128 %164, %165
  %167 = add i32 %3, 2
  %168 = add nsw i32 %3, 3
  %169 = mul nsw i32 %168, %167
  %170 = sitofp i32 %169 to fp128
  %171 = fmul fp128 %155, %170
  %172 = fmul fp128 %171, 0xL55555555555555553FFB555555555555
  %173 = fmul fp128 %161, %172
  %174 = fmul fp128 %173, 0xL1111111111111111BFFA111111111111
  %175 = fadd fp128 %166, %174
  %176 = add i32 %3, 4
  %177 = add nsw i32 %3, 5
  %178 = mul nsw i32 %177, %176
  %179 = sitofp i32 %178 to fp128
  %180 = fmul fp128 %155, %179
  %181 = fmul fp128 %180, 0xL11111111111111113FFA111111111111
  %182 = fmul fp128 %173, %181
  %183 = fmul fp128 %182, 0xL86186186186186183FF9861861861861
  %184 = fadd fp128 %175, %183
  %185 = add i32 %3, 6
  %186 = add nsw i32 %3, 7
  %187 = mul nsw i32 %186, %185
  %188 = sitofp i32 %187 to fp128
  %189 = fmul fp128 %155, %188
  %190 = fmul fp128 %189, 0xL24924924924924923FF9249249249249
  %191 = fmul fp128 %182, %190
  %192 = fmul fp128 %191, 0xL1111111111111111BFFA111111111111
  %193 = fadd fp128 %184, %192
  %194 = add i32 %3, 8
  %195 = add nsw i32 %3, 9
  %196 = mul nsw i32 %195, %194
  %197 = sitofp i32 %196 to fp128
  %198 = fmul fp128 %155, %197
  %199 = fmul fp128 %198, 0xL6C16C16C16C16C173FF86C16C16C16C1
  %200 = fmul fp128 %191, %199
  %201 = fmul fp128 %200, 0xL4D9364D9364D93653FFB364D9364D936
  %202 = fadd fp128 %193, %201
  %203 = add i32 %3, 10
  %204 = add nsw i32 %3, 11
  %205 = mul nsw i32 %204, %203
  %206 = sitofp i32 %205 to fp128
  %207 = fmul fp128 %155, %206
  %208 = fmul fp128 %207, 0xL7C1F07C1F07C1F083FF7F07C1F07C1F0
  %209 = fmul fp128 %200, %208
  %210 = fmul fp128 %209, 0xL0330330330330330BFFD033033033033
  %211 = fadd fp128 %202, %210
  %212 = add i32 %3, 12
  %213 = add nsw i32 %3, 13
  %214 = mul nsw i32 %213, %212
  %215 = sitofp i32 %214 to fp128
  %216 = fmul fp128 %155, %215
  %217 = fmul fp128 %216, 0xL68168168168168173FF7681681681681
  %218 = fmul fp128 %209, %217
  %219 = fmul fp128 %218, 0xLAAAAAAAAAAAAAAAB3FFF2AAAAAAAAAAA
  %220 = fadd fp128 %211, %219
  %221 = add i32 %3, 14
  %222 = add nsw i32 %3, 15
  %223 = mul nsw i32 %222, %221
  %224 = sitofp i32 %223 to fp128
  %225 = fmul fp128 %155, %224
  %226 = fmul fp128 %225, 0xL11111111111111113FF7111111111111
  %227 = fmul fp128 %218, %226
  %228 = fmul fp128 %227, 0xLE5E5E5E5E5E5E5E6C001C5E5E5E5E5E5
  %229 = fadd fp128 %220, %228
  %230 = add i32 %3, 16
  %231 = add nsw i32 %3, 17
  %232 = mul nsw i32 %231, %230
  %233 = sitofp i32 %232 to fp128
  %234 = fmul fp128 %155, %233
  %235 = fmul fp128 %234, 0xLAC5701AC5701AC573FF6AC5701AC5701
  %236 = fmul fp128 %227, %235
  %237 = fmul fp128 %236, 0xL4F8F13E3C4F8F13E4004B7C4F8F13E3C
  %238 = fadd fp128 %229, %237
  %239 = add i32 %3, 18
  %240 = add nsw i32 %3, 19
  %241 = mul nsw i32 %240, %239
  %242 = sitofp i32 %241 to fp128
  %243 = fmul fp128 %155, %242
  %244 = fmul fp128 %243, 0xLD2308158ED2308163FF658ED2308158E
  %245 = fmul fp128 %236, %244
  %246 = fmul fp128 %245, 0xLCFE72CFE72CFE72DC008088FE72CFE72
  %247 = fadd fp128 %238, %246
  %248 = icmp slt i32 %3, 2
  br i1 %248, label %256, label %249

249:
  %250 = phi i32 [ %254, %249 ], [ 2, %153 ]
  %251 = phi fp128 [ %253, %249 ], [ %247, %153 ]
  %252 = uitofp nneg i32 %250 to fp128
  %253 = fmul fp128 %251, %252
  %254 = add nuw i32 %250, 1
  %255 = icmp eq i32 %250, %3
  br i1 %255, label %256, label %249

256:
  %257 = phi fp128 [ %247, %153 ], [ %253, %249 ]
  %258 = and i32 %3, 1
  %259 = icmp eq i32 %258, 0
  %260 = fneg fp128 %257
  %261 = select i1 %259, fp128 %260, fp128 %257
  br label %709

262:
  %263 = call fp128 @floorl(fp128 %1) #3
  %264 = fsub fp128 %1, %263
  %265 = fcmp ogt fp128 %264, 0xL00000000000000000000000000000000
  br i1 %265, label %266, label %709

266:
  %267 = fadd fp128 %263, 0xL00000000000000003FFF000000000000
  %268 = fsub fp128 %267, %1
  %269 = and i32 %3, 1
  %270 = icmp eq i32 %269, 0
  %271 = select i1 %270, i32 1, i32 -1
  %272 = sitofp i32 %271 to fp128
  %273 = mul nsw i32 %3, 11
  %274 = add nsw i32 %273, 56
  %275 = sitofp i32 %274 to fp128
  %276 = fcmp olt fp128 %264, %275
  br i1 %276, label %277, label %295

277:
  %278 = add nsw i32 %3, 1
  %279 = icmp eq i32 %278, 0
  br label %280

280:
  %281 = phi fp128 [ %264, %277 ], [ %293, %290 ]
  %282 = phi fp128 [ 0xL00000000000000000000000000000000, %277 ], [ %292, %290 ]
  %283 = fdiv fp128 0xL00000000000000003FFF000000000000, %281
  br i1 %279, label %290, label %284

284:
  %285 = phi fp128 [ %288, %284 ], [ 0xL00000000000000003FFF000000000000, %280 ]
  %286 = phi i32 [ %287, %284 ], [ %278, %280 ]
  %287 = add nsw i32 %286, -1
  %288 = fmul fp128 %283, %285
  %289 = icmp eq i32 %287, 0
  br i1 %289, label %290, label %284

290:
  %291 = phi fp128 [ 0xL00000000000000003FFF000000000000, %280 ], [ %288, %284 ]
  %292 = fadd fp128 %282, %291
  %293 = fadd fp128 %281, 0xL00000000000000003FFF000000000000
  %294 = fcmp olt fp128 %293, %275
  br i1 %294, label %280, label %295

295:
  %296 = phi fp128 [ 0xL00000000000000000000000000000000, %266 ], [ %292, %290 ]
  %297 = phi fp128 [ %264, %266 ], [ %293, %290 ]
  %298 = fdiv fp128 0xL00000000000000003FFF000000000000, %297
  %299 = icmp eq i32 %3, 0
  br i1 %299, label %306, label %300

300:
  %301 = phi fp128 [ %304, %300 ], [ 0xL00000000000000003FFF000000000000, %295 ]
  %302 = phi i32 [ %303, %300 ], [ %3, %295 ]
  %303 = add nsw i32 %302, -1
  %304 = fmul fp128 %298, %301
  %305 = icmp eq i32 %303, 0
  br i1 %305, label %306, label %300

306:
  %307 = phi fp128 [ 0xL00000000000000003FFF000000000000, %295 ], [ %304, %300 ]
  br i1 %4, label %311, label %308

308:
  %309 = sitofp i32 %3 to fp128
  %310 = fdiv fp128 %307, %309
  br label %314

311:
  %312 = call fp128 @logl(fp128 %297) #3
  %313 = fneg fp128 %312
  br label %314

314:
  %315 = phi fp128 [ %310, %308 ], [ %313, %311 ]
  %316 = add i32 %3, 1
  %317 = sitofp i32 %316 to fp128
  %318 = fmul fp128 %298, %298
  %319 = fmul fp128 %298, %307
  %320 = fmul fp128 %298, %319
  %321 = fmul fp128 %320, %317
  %322 = fmul fp128 %321, 0xL00000000000000003FFE000000000000
  %323 = fmul fp128 %319, 0xL00000000000000003FFE000000000000
  %324 = fadd fp128 %323, %315
  %325 = fadd fp128 %296, %324
  %326 = fmul fp128 %322, 0xL55555555555555553FFC555555555555
  %327 = fadd fp128 %325, %326
  %328 = add i32 %3, 2
  %329 = add nsw i32 %3, 3
  %330 = mul nsw i32 %329, %328
  %331 = sitofp i32 %330 to fp128
  %332 = fmul fp128 %318, %331
  %333 = fmul fp128 %332, 0xL55555555555555553FFB555555555555
  %334 = fmul fp128 %322, %333
  %335 = fmul fp128 %334, 0xL1111111111111111BFFA111111111111
  %336 = fadd fp128 %327, %335
  %337 = add i32 %3, 4
  %338 = add nsw i32 %3, 5
  %339 = mul nsw i32 %338, %337
  %340 = sitofp i32 %339 to fp128
  %341 = fmul fp128 %318, %340
  %342 = fmul fp128 %341, 0xL11111111111111113FFA111111111111
  %343 = fmul fp128 %334, %342
  %344 = fmul fp128 %343, 0xL86186186186186183FF9861861861861
  %345 = fadd fp128 %336, %344
  %346 = add i32 %3, 6
  %347 = add nsw i32 %3, 7
  %348 = mul nsw i32 %347, %346
  %349 = sitofp i32 %348 to fp128
  %350 = fmul fp128 %318, %349
  %351 = fmul fp128 %350, 0xL24924924924924923FF9249249249249
  %352 = fmul fp128 %343, %351
  %353 = fmul fp128 %352, 0xL1111111111111111BFFA111111111111
  %354 = fadd fp128 %345, %353
  %355 = add i32 %3, 8
  %356 = add nsw i32 %3, 9
  %357 = mul nsw i32 %356, %355
  %358 = sitofp i32 %357 to fp128
  %359 = fmul fp128 %318, %358
  %360 = fmul fp128 %359, 0xL6C16C16C16C16C173FF86C16C16C16C1
  %361 = fmul fp128 %352, %360
  %362 = fmul fp128 %361, 0xL4D9364D9364D93653FFB364D9364D936
  %363 = fadd fp128 %354, %362
  %364 = add i32 %3, 10
  %365 = add nsw i32 %3, 11
  %366 = mul nsw i32 %365, %364
  %367 = sitofp i32 %366 to fp128
  %368 = fmul fp128 %318, %367
  %369 = fmul fp128 %368, 0xL7C1F07C1F07C1F083FF7F07C1F07C1F0
  %370 = fmul fp128 %361, %369
  %371 = fmul fp128 %370, 0xL0330330330330330BFFD033033033033
  %372 = fadd fp128 %363, %371
  %373 = add i32 %3, 12
  %374 = add nsw i32 %3, 13
  %375 = mul nsw i32 %374, %373
  %376 = sitofp i32 %375 to fp128
  %377 = fmul fp128 %318, %376
  %378 = fmul fp128 %377, 0xL68168168168168173FF7681681681681
  %379 = fmul fp128 %370, %378
  %380 = fmul fp128 %379, 0xLAAAAAAAAAAAAAAAB3FFF2AAAAAAAAAAA
  %381 = fadd fp128 %372, %380
  %382 = add i32 %3, 14
  %383 = add nsw i32 %3, 15
  %384 = mul nsw i32 %383, %382
  %385 = sitofp i32 %384 to fp128
  %386 = fmul fp128 %318, %385
  %387 = fmul fp128 %386, 0xL11111111111111113FF7111111111111
  %388 = fmul fp128 %379, %387
  %389 = fmul fp128 %388, 0xLE5E5E5E5E5E5E5E6C001C5E5E5E5E5E5
  %390 = fadd fp128 %381, %389
  %391 = add i32 %3, 16
  %392 = add nsw i32 %3, 17
  %393 = mul nsw i32 %392, %391
  %394 = sitofp i32 %393 to fp128
  %395 = fmul fp128 %318, %394
  %396 = fmul fp128 %395, 0xLAC5701AC5701AC573FF6AC5701AC5701
  %397 = fmul fp128 %388, %396
  %398 = fmul fp128 %397, 0xL4F8F13E3C4F8F13E4004B7C4F8F13E3C
  %399 = fadd fp128 %390, %398
  %400 = add i32 %3, 18
  %401 = add nsw i32 %3, 19
  %402 = mul nsw i32 %401, %400
  %403 = sitofp i32 %402 to fp128
  %404 = fmul fp128 %318, %403
  %405 = fmul fp128 %404, 0xLD2308158ED2308163FF658ED2308158E
  %406 = fmul fp128 %397, %405
  %407 = fmul fp128 %406, 0xLCFE72CFE72CFE72DC008088FE72CFE72
  %408 = fadd fp128 %399, %407
  %409 = icmp slt i32 %3, 2
  br i1 %409, label %417, label %410

410:
  %411 = phi i32 [ %415, %410 ], [ 2, %314 ]
  %412 = phi fp128 [ %414, %410 ], [ %408, %314 ]
  %413 = uitofp nneg i32 %411 to fp128
  %414 = fmul fp128 %412, %413
  %415 = add nuw i32 %411, 1
  %416 = icmp eq i32 %411, %3
  br i1 %416, label %417, label %410

417:
  %418 = phi fp128 [ %408, %314 ], [ %414, %410 ]
  %419 = fneg fp128 %418
  %420 = select i1 %270, fp128 %419, fp128 %418
  %421 = fsub fp128 0xL00000000000000003FFF000000000000, %1
  %422 = fcmp olt fp128 %421, %275
  br i1 %422, label %423, label %440

423:
  %424 = icmp eq i32 %316, 0
  br label %425

425:
  %426 = phi fp128 [ %421, %423 ], [ %438, %435 ]
  %427 = phi fp128 [ 0xL00000000000000000000000000000000, %423 ], [ %437, %435 ]
  %428 = fdiv fp128 0xL00000000000000003FFF000000000000, %426
  br i1 %424, label %435, label %429

429:
  %430 = phi fp128 [ %433, %429 ], [ 0xL00000000000000003FFF000000000000, %425 ]
  %431 = phi i32 [ %432, %429 ], [ %316, %425 ]
  %432 = add nsw i32 %431, -1
  %433 = fmul fp128 %428, %430
  %434 = icmp eq i32 %432, 0
  br i1 %434, label %435, label %429

435:
  %436 = phi fp128 [ 0xL00000000000000003FFF000000000000, %425 ], [ %433, %429 ]
  %437 = fadd fp128 %427, %436
  %438 = fadd fp128 %426, 0xL00000000000000003FFF000000000000
  %439 = fcmp olt fp128 %438, %275
  br i1 %439, label %425, label %440

440:
  %441 = phi fp128 [ 0xL00000000000000000000000000000000, %417 ], [ %437, %435 ]
  %442 = phi fp128 [ %421, %417 ], [ %438, %435 ]
  %443 = fdiv fp128 0xL00000000000000003FFF000000000000, %442
  %444 = icmp eq i32 %3, 0
  br i1 %444, label %451, label %445

445:
  %446 = phi fp128 [ %449, %445 ], [ 0xL00000000000000003FFF000000000000, %440 ]
  %447 = phi i32 [ %448, %445 ], [ %3, %440 ]
  %448 = add nsw i32 %447, -1
  %449 = fmul fp128 %443, %446
  %450 = icmp eq i32 %448, 0
  br i1 %450, label %451, label %445

451:
  %452 = phi fp128 [ 0xL00000000000000003FFF000000000000, %440 ], [ %449, %445 ]
  br i1 %4, label %456, label %453

453:
  %454 = sitofp i32 %3 to fp128
  %455 = fdiv fp128 %452, %454
  br label %459

456:
  %457 = call fp128 @logl(fp128 %442) #3
  %458 = fneg fp128 %457
  br label %459

459:
  %460 = phi fp128 [ %455, %453 ], [ %458, %456 ]
  %461 = fmul fp128 %443, %443
  %462 = fmul fp128 %443, %452
  %463 = fmul fp128 %443, %462
  %464 = fmul fp128 %463, %317
  %465 = fmul fp128 %464, 0xL00000000000000003FFE000000000000
  %466 = fmul fp128 %462, 0xL00000000000000003FFE000000000000
  %467 = fadd fp128 %466, %460
  %468 = fadd fp128 %441, %467
  %469 = fmul fp128 %465, 0xL55555555555555553FFC555555555555
  %470 = fadd fp128 %468, %469
  %471 = add i32 %3, 2
  %472 = add nsw i32 %3, 3
  %473 = mul nsw i32 %472, %471
  %474 = sitofp i32 %473 to fp128
  %475 = fmul fp128 %461, %474
  %476 = fmul fp128 %475, 0xL55555555555555553FFB555555555555
  %477 = fmul fp128 %465, %476
  %478 = fmul fp128 %477, 0xL1111111111111111BFFA111111111111
  %479 = fadd fp128 %470, %478
  %480 = add i32 %3, 4
  %481 = add nsw i32 %3, 5
  %482 = mul nsw i32 %481, %480
  %483 = sitofp i32 %482 to fp128
  %484 = fmul fp128 %461, %483
  %485 = fmul fp128 %484, 0xL11111111111111113FFA111111111111
  %486 = fmul fp128 %477, %485
  %487 = fmul fp128 %486, 0xL86186186186186183FF9861861861861
  %488 = fadd fp128 %479, %487
  %489 = add i32 %3, 6
  %490 = add nsw i32 %3, 7
  %491 = mul nsw i32 %490, %489
  %492 = sitofp i32 %491 to fp128
  %493 = fmul fp128 %461, %492
  %494 = fmul fp128 %493, 0xL24924924924924923FF9249249249249
  %495 = fmul fp128 %486, %494
  %496 = fmul fp128 %495, 0xL1111111111111111BFFA111111111111
  %497 = fadd fp128 %488, %496
  %498 = add i32 %3, 8
  %499 = add nsw i32 %3, 9
  %500 = mul nsw i32 %499, %498
  %501 = sitofp i32 %500 to fp128
  %502 = fmul fp128 %461, %501
  %503 = fmul fp128 %502, 0xL6C16C16C16C16C173FF86C16C16C16C1
  %504 = fmul fp128 %495, %503
  %505 = fmul fp128 %504, 0xL4D9364D9364D93653FFB364D9364D936
  %506 = fadd fp128 %497, %505
  %507 = add i32 %3, 10
  %508 = add nsw i32 %3, 11
  %509 = mul nsw i32 %508, %507
  %510 = sitofp i32 %509 to fp128
  %511 = fmul fp128 %461, %510
  %512 = fmul fp128 %511, 0xL7C1F07C1F07C1F083FF7F07C1F07C1F0
  %513 = fmul fp128 %504, %512
  %514 = fmul fp128 %513, 0xL0330330330330330BFFD033033033033
  %515 = fadd fp128 %506, %514
  %516 = add i32 %3, 12
  %517 = add nsw i32 %3, 13
  %518 = mul nsw i32 %517, %516
  %519 = sitofp i32 %518 to fp128
  %520 = fmul fp128 %461, %519
  %521 = fmul fp128 %520, 0xL68168168168168173FF7681681681681
  %522 = fmul fp128 %513, %521
  %523 = fmul fp128 %522, 0xLAAAAAAAAAAAAAAAB3FFF2AAAAAAAAAAA
  %524 = fadd fp128 %515, %523
  %525 = add i32 %3, 14
  %526 = add nsw i32 %3, 15
  %527 = mul nsw i32 %526, %525
  %528 = sitofp i32 %527 to fp128
  %529 = fmul fp128 %461, %528
  %530 = fmul fp128 %529, 0xL11111111111111113FF7111111111111
  %531 = fmul fp128 %522, %530
  %532 = fmul fp128 %531, 0xLE5E5E5E5E5E5E5E6C001C5E5E5E5E5E5
  %533 = fadd fp128 %524, %532
  %534 = add i32 %3, 16
  %535 = add nsw i32 %3, 17
  %536 = mul nsw i32 %535, %534
  %537 = sitofp i32 %536 to fp128
  %538 = fmul fp128 %461, %537
  %539 = fmul fp128 %538, 0xLAC5701AC5701AC573FF6AC5701AC5701
  %540 = fmul fp128 %531, %539
  %541 = fmul fp128 %540, 0xL4F8F13E3C4F8F13E4004B7C4F8F13E3C
  %542 = fadd fp128 %533, %541
  %543 = add i32 %3, 18
  %544 = add nsw i32 %3, 19
  %545 = mul nsw i32 %544, %543
  %546 = sitofp i32 %545 to fp128
  %547 = fmul fp128 %461, %546
  %548 = fmul fp128 %547, 0xLD2308158ED2308163FF658ED2308158E
  %549 = fmul fp128 %540, %548
  %550 = fmul fp128 %549, 0xLCFE72CFE72CFE72DC008088FE72CFE72
  %551 = fadd fp128 %542, %550
  %552 = icmp slt i32 %3, 2
  br i1 %552, label %560, label %553

553:
  %554 = phi i32 [ %558, %553 ], [ 2, %459 ]
  %555 = phi fp128 [ %557, %553 ], [ %551, %459 ]
  %556 = uitofp nneg i32 %554 to fp128
  %557 = fmul fp128 %555, %556
  %558 = add nuw i32 %554, 1
  %559 = icmp eq i32 %554, %3
  br i1 %559, label %560, label %553

560:
  %561 = phi fp128 [ %551, %459 ], [ %557, %553 ]
  %562 = fneg fp128 %561
  %563 = select i1 %270, fp128 %562, fp128 %561
  %564 = fcmp olt fp128 %268, %275
  br i1 %564, label %565, label %582

565:
  %566 = icmp eq i32 %316, 0
  br label %567

567:
  %568 = phi fp128 [ %268, %565 ], [ %580, %577 ]
  %569 = phi fp128 [ 0xL00000000000000000000000000000000, %565 ], [ %579, %577 ]
  %570 = fdiv fp128 0xL00000000000000003FFF000000000000, %568
  br i1 %566, label %577, label %571

571:
  %572 = phi fp128 [ %575, %571 ], [ 0xL00000000000000003FFF000000000000, %567 ]
  %573 = phi i32 [ %574, %571 ], [ %316, %567 ]
  %574 = add nsw i32 %573, -1
  %575 = fmul fp128 %570, %572
  %576 = icmp eq i32 %574, 0
  br i1 %576, label %577, label %571

577:
  %578 = phi fp128 [ 0xL00000000000000003FFF000000000000, %567 ], [ %575, %571 ]
  %579 = fadd fp128 %569, %578
  %580 = fadd fp128 %568, 0xL00000000000000003FFF000000000000
  %581 = fcmp olt fp128 %580, %275
  br i1 %581, label %567, label %582

582:
  %583 = phi fp128 [ 0xL00000000000000000000000000000000, %560 ], [ %579, %577 ]
  %584 = phi fp128 [ %268, %560 ], [ %580, %577 ]
  %585 = fdiv fp128 0xL00000000000000003FFF000000000000, %584
  %586 = icmp eq i32 %3, 0
  br i1 %586, label %593, label %587

587:
  %588 = phi fp128 [ %591, %587 ], [ 0xL00000000000000003FFF000000000000, %582 ]
  %589 = phi i32 [ %590, %587 ], [ %3, %582 ]
  %590 = add nsw i32 %589, -1
  %591 = fmul fp128 %585, %588
  %592 = icmp eq i32 %590, 0
  br i1 %592, label %593, label %587

593:
  %594 = phi fp128 [ 0xL00000000000000003FFF000000000000, %582 ], [ %591, %587 ]
  br i1 %4, label %598, label %595

595:
  %596 = sitofp i32 %3 to fp128
  %597 = fdiv fp128 %594, %596
  br label %601

598:
  %599 = call fp128 @logl(fp128 %584) #3
  %600 = fneg fp128 %599
  br label %601

601:
  %602 = phi fp128 [ %597, %595 ], [ %600, %598 ]
  %603 = fmul fp128 %585, %585
  %604 = fmul fp128 %585, %594
  %605 = fmul fp128 %585, %604
  %606 = fmul fp128 %605, %317
  %607 = fmul fp128 %606, 0xL00000000000000003FFE000000000000
  %608 = fmul fp128 %604, 0xL00000000000000003FFE000000000000
  %609 = fadd fp128 %608, %602
  %610 = fadd fp128 %583, %609
  %611 = fmul fp128 %607, 0xL55555555555555553FFC555555555555
  %612 = fadd fp128 %610, %611
  %613 = add i32 %3, 2
  %614 = add nsw i32 %3, 3
  %615 = mul nsw i32 %614, %613
  %616 = sitofp i32 %615 to fp128
  %617 = fmul fp128 %603, %616
  %618 = fmul fp128 %617, 0xL55555555555555553FFB555555555555
  %619 = fmul fp128 %607, %618
  %620 = fmul fp128 %619, 0xL1111111111111111BFFA111111111111
  %621 = fadd fp128 %612, %620
  %622 = add i32 %3, 4
  %623 = add nsw i32 %3, 5
  %624 = mul nsw i32 %623, %622
  %625 = sitofp i32 %624 to fp128
  %626 = fmul fp128 %603, %625
  %627 = fmul fp128 %626, 0xL11111111111111113FFA111111111111
  %628 = fmul fp128 %619, %627
  %629 = fmul fp128 %628, 0xL86186186186186183FF9861861861861
  %630 = fadd fp128 %621, %629
  %631 = add i32 %3, 6
  %632 = add nsw i32 %3, 7
  %633 = mul nsw i32 %632, %631
  %634 = sitofp i32 %633 to fp128
  %635 = fmul fp128 %603, %634
  %636 = fmul fp128 %635, 0xL24924924924924923FF9249249249249
  %637 = fmul fp128 %628, %636
  %638 = fmul fp128 %637, 0xL1111111111111111BFFA111111111111
  %639 = fadd fp128 %630, %638
  %640 = add i32 %3, 8
  %641 = add nsw i32 %3, 9
  %642 = mul nsw i32 %641, %640
  %643 = sitofp i32 %642 to fp128
  %644 = fmul fp128 %603, %643
  %645 = fmul fp128 %644, 0xL6C16C16C16C16C173FF86C16C16C16C1
  %646 = fmul fp128 %637, %645
  %647 = fmul fp128 %646, 0xL4D9364D9364D93653FFB364D9364D936
  %648 = fadd fp128 %639, %647
  %649 = add i32 %3, 10
  %650 = add nsw i32 %3, 11
  %651 = mul nsw i32 %650, %649
  %652 = sitofp i32 %651 to fp128
  %653 = fmul fp128 %603, %652
  %654 = fmul fp128 %653, 0xL7C1F07C1F07C1F083FF7F07C1F07C1F0
  %655 = fmul fp128 %646, %654
  %656 = fmul fp128 %655, 0xL0330330330330330BFFD033033033033
  %657 = fadd fp128 %648, %656
  %658 = add i32 %3, 12
  %659 = add nsw i32 %3, 13
  %660 = mul nsw i32 %659, %658
  %661 = sitofp i32 %660 to fp128
  %662 = fmul fp128 %603, %661
  %663 = fmul fp128 %662, 0xL68168168168168173FF7681681681681
  %664 = fmul fp128 %655, %663
  %665 = fmul fp128 %664, 0xLAAAAAAAAAAAAAAAB3FFF2AAAAAAAAAAA
  %666 = fadd fp128 %657, %665
  %667 = add i32 %3, 14
  %668 = add nsw i32 %3, 15
  %669 = mul nsw i32 %668, %667
  %670 = sitofp i32 %669 to fp128
  %671 = fmul fp128 %603, %670
  %672 = fmul fp128 %671, 0xL11111111111111113FF7111111111111
  %673 = fmul fp128 %664, %672
  %674 = fmul fp128 %673, 0xLE5E5E5E5E5E5E5E6C001C5E5E5E5E5E5
  %675 = fadd fp128 %666, %674
  %676 = add i32 %3, 16
  %677 = add nsw i32 %3, 17
  %678 = mul nsw i32 %677, %676
  %679 = sitofp i32 %678 to fp128
  %680 = fmul fp128 %603, %679
  %681 = fmul fp128 %680, 0xLAC5701AC5701AC573FF6AC5701AC5701
  %682 = fmul fp128 %673, %681
  %683 = fmul fp128 %682, 0xL4F8F13E3C4F8F13E4004B7C4F8F13E3C
  %684 = fadd fp128 %675, %683
  %685 = add i32 %3, 18
  %686 = add nsw i32 %3, 19
  %687 = mul nsw i32 %686, %685
  %688 = sitofp i32 %687 to fp128
  %689 = fmul fp128 %603, %688
  %690 = fmul fp128 %689, 0xLD2308158ED2308163FF658ED2308158E
  %691 = fmul fp128 %682, %690
  %692 = fmul fp128 %691, 0xLCFE72CFE72CFE72DC008088FE72CFE72
  %693 = fadd fp128 %684, %692
  %694 = icmp slt i32 %3, 2
  br i1 %694, label %702, label %695

695:
  %696 = phi i32 [ %700, %695 ], [ 2, %601 ]
  %697 = phi fp128 [ %699, %695 ], [ %693, %601 ]
  %698 = uitofp nneg i32 %696 to fp128
  %699 = fmul fp128 %697, %698
  %700 = add nuw i32 %696, 1
  %701 = icmp eq i32 %696, %3
  br i1 %701, label %702, label %695

702:
  %703 = phi fp128 [ %693, %601 ], [ %699, %695 ]
  %704 = fneg fp128 %703
  %705 = select i1 %270, fp128 %704, fp128 %703
  %706 = fsub fp128 %563, %705
  %707 = fmul fp128 %706, %272
  %708 = fadd fp128 %420, %707
  br label %709

709:
  %710 = phi fp128 [ %108, %20 ], [ %261, %256 ], [ %708, %702 ], [ 0xL00000000000000007FFF800000000000, %262 ]
  ret fp128 %710
}

declare fp128 @floorl(fp128 noundef) #1

declare double @log1p(double noundef) #1

declare double @log(double noundef) #1

declare fp128 @log1pl(fp128 noundef) #1

declare fp128 @logl(fp128 noundef) #1

declare double @llvm.floor.f64(double) #2

attributes #0 = { nofree norecurse nosync nounwind memory(none) }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nounwind willreturn memory(none) }
