; The two cost models of LLVM's vectoriser disagree on this loop if it sees `maxnum`, and it then aborts.
; RUN: enzyme-opt %s -O2 --emit=obj -o %t
define double @largest(ptr %a, ptr %k, double %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi double [ 0.0, %entry ], [ %max, %loop ]
  %q = getelementptr i64, ptr %k, i64 %i
  %j = load i64, ptr %q
  %p = getelementptr double, ptr %a, i64 %j
  %x0 = load double, ptr %p
  %x1 = fmul double %x0, %c
  %x2 = fadd double %x1, %c
  %x3 = fmul double %x2, %c
  %x4 = fadd double %x3, %c
  %x5 = fmul double %x4, %c
  %x6 = fadd double %x5, %c
  %x7 = fmul double %x6, %c
  %max = call double @llvm.maxnum.f64(double %m, double %x7)
  %next = add i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret double %max
}
