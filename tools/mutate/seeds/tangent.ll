%pair = type { double, i32 }
@enzyme_const = external global i32
@scale = global %pair { double 2.0, i32 3 }
define double @f(double %x, double %y) {
  %s = load %pair, ptr @scale
  %k = extractvalue %pair %s, 0
  %m = fdiv double %x, %k
  %r = call double @pow(double %m, double %y)
  ret double %r
}
define double @g(double %x) {
  %t = load i32, ptr @enzyme_const
  %d = call double (...) @__enzyme_fwddiff(ptr @f, double %x, double 1.0, i32 %t, double 3.0)
  ret double %d
}
declare double @pow(double, double)
declare double @__enzyme_fwddiff(...)
