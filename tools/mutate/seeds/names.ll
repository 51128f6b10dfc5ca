%"a, b = {\22}" = type <{ i8, [2 x ptr] }>
%0 = type { i32 }
$"c d" = comdat any
@0 = private constant [9 x i8] c"@0 ; \22\0A}\00"
@"0" = global %"a, b = {\22}" <{ i8 1, [2 x ptr] [ptr @0, ptr getelementptr (i8, ptr @0, i64 2)] }>, align 4
@"\01-[x y:]" = thread_local(initialexec) global %0 zeroinitializer, section "s, align 3"
@"\C3\A9" = alias i32 (i32), ptr @"c d"
define linkonce_odr i32 @"c d"(i32 %"x, !dbg !1") "key"="#0 {" comdat {
"a: b":
  switch i32 %"x, !dbg !1", label %"0" [ i32 1, label %"}" ]
"}":
  %0 = call i32 asm sideeffect "mov $1, $0 # \22,)", "=r,r"(i32 7)
  ret i32 %0
"0":
  %"1" = load i32, ptr @"0", !my\20kind !0
  ret i32 %"1"
}
!\30named = !{!0}
!0 = !{!"!1 \22", ptr @0}
