@__enzyme_register_derivative_h = global [2 x ptr] [ptr @h, ptr @dh]
@__enzyme_inactivefn = global ptr @log_it
declare double @h(double)
declare { double, double } @dh(double, double)
declare void @log_it(double)
define double @f(double %x) {
  %y = call double @h(double %x)
  call void @log_it(double %y)
  ret double %y
}
define double @g(double %x) {
  %d = call double @__enzyme_fwddiff(ptr @f, double %x, double 1.0)
  ret double %d
}
declare double @__enzyme_fwddiff(ptr, double, double)
