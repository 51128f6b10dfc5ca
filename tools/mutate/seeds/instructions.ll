declare i32 @personality(...)
declare void @g(ptr byval({ i64, double }) align 8, ...)
define fastcc range(i32 0, 9) i32 @f(ptr noundef %p, <2 x double> %v, i64 %n) personality ptr @personality {
  %s = alloca double, i64 %n, align 16
  %w = shufflevector <2 x double> %v, <2 x double> splat (double 1.0), <2 x i32> <i32 0, i32 3>
  %e = extractelement <2 x double> %w, i32 1
  %o = atomicrmw volatile fadd ptr %p, double %e syncscope("one") seq_cst
  %x = cmpxchg weak ptr %p, i64 0, i64 %n acquire monotonic
  fence release
  %a = va_arg ptr %p, i32
  %t = fptrunc fast double %o to float
  store atomic float %t, ptr %s release, align 4
  invoke void (ptr, ...) @g(ptr byval({ i64, double }) %p, i32 %a) [ "deopt"(i64 %n) ] to label %next unwind label %pad
next:
  indirectbr ptr blockaddress(@f, %last), [label %last]
last:
  ret i32 0
pad:
  %l = landingpad { ptr, i32 } cleanup catch ptr null filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %l
}
