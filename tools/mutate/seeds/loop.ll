define double @f(ptr %x, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %j, %loop ]
  %p = phi double [ 1.0, %entry ], [ %q, %loop ]
  %a = getelementptr double, ptr %x, i64 %i
  %v = load double, ptr %a
  %q = fmul double %p, %v
  %j = add i64 %i, 1
  %c = icmp ult i64 %j, %n
  br i1 %c, label %loop, label %done
done:
  ret double %q
}
define void @g(ptr %x, ptr %dx) {
  call void (...) @__enzyme_autodiff(ptr @f, metadata !"enzyme_dup", ptr %x, ptr %dx, i64 4)
  ret void
}
declare void @__enzyme_autodiff(...)
